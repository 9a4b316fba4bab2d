"""Negamax on bitboards, with a table in arrays."""

import numpy as np
from numba import njit

ORDER = np.array([3, 2, 4, 1, 5, 0, 6])
KEYS, BOUNDS = np.zeros(262_139, np.int64), np.zeros(262_139, np.int16)


@njit
def has_four(bits):
    for step in (1, 6, 7, 8):
        pairs = bits & bits >> step
        if pairs & pairs >> 2 * step:
            return True
    return False


@njit
def negamax(own, both, depth, alpha, beta, keys, bounds):
    if has_four(own ^ both):
        return -100 - depth
    if depth == 0:
        return 0
    key = (own + both) * 32 + depth
    slot = key % len(keys)
    if keys[slot] == key and bounds[slot] <= alpha:
        return alpha
    for column in ORDER:
        if not both & 32 << 7 * column:
            after = both | both + (1 << 7 * column)
            alpha = max(alpha, -negamax(own ^ both, after, depth - 1, -beta, -alpha, keys, bounds))
            if alpha >= beta:
                return alpha
    keys[slot], bounds[slot] = key, alpha
    return alpha


def agent(obs, config):
    own = both = 0
    for cell, mark in enumerate(obs.board):
        stone = 1 << 7 * (cell % 7) + 5 - cell // 7
        own, both = own | stone * (mark == obs.mark), both | stone * (mark > 0)
    depth = config.get("effort", 10)

    def score(column):
        after = both | both + (1 << 7 * column)
        return -negamax(own ^ both, after, depth, -999, 999, KEYS, BOUNDS)

    return max((column for column in ORDER.tolist() if not obs.board[column]), key=score)
