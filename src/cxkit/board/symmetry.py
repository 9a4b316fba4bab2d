"""The reflections and turns that leave a game unchanged."""

import numpy as np
from numpy.typing import NDArray

from cxkit.board.rules import Rules


def symmetries(rules: Rules) -> NDArray[np.intp]:
    """Shape (symmetries, cells), the identity first: `board[row]` is the board seen another way.

    `row[: rules.actions]` rearranges a list of moves' values to match.
    """
    grid = np.arange(rules.cells).reshape(rules.rows, rules.columns)
    views = [grid, grid[:, ::-1]]
    if not rules.gravity:
        views += [view[::-1] for view in views]
        if rules.rows == rules.columns:
            views += [view.T for view in views]
    return np.array([view.ravel() for view in views])
