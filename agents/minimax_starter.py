"""Minimax on a heuristic of your own. Change the heuristic."""

import numpy as np

from cxkit.agents import minimax
from cxkit.board import Configuration, opponent, windows


def heuristic(grid: np.ndarray, mark: int, config: Configuration) -> float:
    """How good `grid` is for `mark`: each stone in a line that is still open triples its worth."""
    lines = windows(grid, config)
    mine, theirs = (lines == mark).sum(axis=1), (lines == opponent(mark)).sum(axis=1)
    return float((3.0 ** mine[theirs == 0]).sum() - (3.0 ** theirs[mine == 0]).sum())


agent = minimax(heuristic, depth=3)
