"""Ways to play and to look at games: the notebook, the web app, the terminal and reports."""

from cxkit.ui.making import make, patch

__all__ = ["make", "patch"]
