"""`from agents import win_or_block` in a checkout, and starters to edit. See README.md here."""

from cxkit.agents import *  # noqa: F403
from cxkit.agents import __all__ as __all__
