"""Minimax on a grid that is copied at each move, as in Kaggle's course."""

import numpy as np
from numba import njit

WORTH = np.array([0.0, 1.0, 10.0, 100.0, 1e6])


@njit
def drop(grid, column, mark):
    after = grid.copy()
    after[np.max(np.where(grid[:, column] == 0)[0]), column] = mark
    return after


@njit
def worth(window, mark):
    own, other = np.count_nonzero(window == mark), np.count_nonzero(window == 3 - mark)
    return WORTH[own] * (other == 0) - WORTH[other] * (own == 0)


@njit
def heuristic(grid, mark):
    total = 0.0
    for row in range(6):
        for column in range(7):
            if column < 4:
                total += worth(grid[row, column : column + 4], mark)
            if row < 3:
                total += worth(grid[row : row + 4, column], mark)
            if row < 3 and column < 4:
                square = grid[row : row + 4, column : column + 4]
                total += worth(np.diag(square), mark) + worth(np.diag(square[::-1]), mark)
    return total


@njit
def minimax(grid, depth, mark):
    value = heuristic(grid, mark)
    columns = [column for column in range(7) if grid[0, column] == 0]
    if depth == 0 or abs(value) > 1e5 or not columns:
        return value
    best = -np.inf
    for column in columns:
        best = max(best, -minimax(drop(grid, column, mark), depth - 1, 3 - mark))
    return best


def agent(obs, config):
    grid, depth = np.array(obs.board).reshape(6, 7), config.get("effort", 3)
    columns = [column for column in range(7) if grid[0, column] == 0]
    return min(columns, key=lambda c: minimax(drop(grid, c, obs.mark), depth, 3 - obs.mark))
