"""UCB1 in Python over random playouts in Numba, one call for each."""

import math
import random

import numpy as np
from numba import njit


@njit
def seed(number):
    random.seed(number)
    np.random.seed(number)


@njit
def wins(grid, row, column):
    for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
        length = 1
        for sign in (1, -1):
            r, c = row + sign * down, column + sign * right
            while 0 <= r < 6 and 0 <= c < 7 and grid[r, c] == grid[row, column]:
                length, r, c = length + 1, r + sign * down, c + sign * right
        if length >= 4:
            return True
    return False


@njit
def playout(start, column, mark):
    """1 if `mark` wins after playing in `column`, 0 if it loses, and about a half for a draw."""
    grid, turn = start.copy(), mark
    while True:
        row = 5
        while grid[row, column]:
            row -= 1
        grid[row, column] = turn
        if wins(grid, row, column):
            return 1.0 if turn == mark else 0.0
        free = np.flatnonzero(grid[0] == 0)
        if not len(free):
            return 0.4 + 0.2 * random.random()
        column, turn = free[np.random.randint(len(free))], 3 - turn


def agent(obs, config):
    seed(obs.step)
    grid = np.array(obs.board, np.int8).reshape(6, 7)
    columns = [column for column in range(7) if not obs.board[column]]
    totals, visits = dict.fromkeys(columns, 0.0), dict.fromkeys(columns, 1)
    for count in range(1, 10 ** config.get("effort", 3)):
        bonus = 2 * math.log(count)
        column = max(columns, key=lambda c: totals[c] / visits[c] + math.sqrt(bonus / visits[c]))
        for _ in range(10):
            totals[column] += playout(grid, column, obs.mark)
        visits[column] += 10
    return max(columns, key=visits.get)
