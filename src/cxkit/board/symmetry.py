"""The board's symmetries, and the order of moves from its centre outwards."""

import functools

import numpy as np
from numpy.typing import NDArray

from cxkit.board.rules import Rules


def mirror_move(move: int, rules: Rules) -> int:
    """A move or a cell, reflected left to right."""
    row, column = divmod(move, rules.columns)
    return row * rules.columns + rules.columns - 1 - column


def symmetries(rules: Rules) -> NDArray[np.intp]:
    """The reflections and rotations that keep the rules, as permutations: (symmetries, cells).

    The identity is first. For each, `board[permutation]` is the transformed board, and
    `policy[permutation[: rules.actions]]` the matching policy.
    """
    grid = np.arange(rules.cells).reshape(rules.rows, rules.columns)
    views = [grid, grid[:, ::-1]]
    if not rules.gravity:
        views += [view[::-1] for view in views]
        if rules.rows == rules.columns:
            views += [view.T for view in views]
    return np.array([view.ravel() for view in views])


@functools.lru_cache(maxsize=16)
def centre_order(rules: Rules) -> tuple[int, ...]:
    """Every move, the nearest to the centre first: (3, 2, 4, 1, 5, 0, 6) on seven columns."""

    def squared_distance(move: int) -> float:
        row, column = divmod(move, rules.columns)
        down = 0 if rules.gravity else row - (rules.rows - 1) / 2
        return down**2 + (column - (rules.columns - 1) / 2) ** 2

    return tuple(sorted(range(rules.actions), key=squared_distance))
