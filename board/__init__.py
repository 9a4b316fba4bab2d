"""`from board import drop_piece, check_winning_move` in a checkout. The code is `cxkit.board`."""

from cxkit.board import *  # noqa: F403
from cxkit.board import __all__ as __all__
