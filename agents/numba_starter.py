"""An engine of your own in Numba: alpha-beta on bitboards, with a table and a clock.

`cxkit export` compiles it, so it is as fast on Kaggle's server as here. First improve `evaluate`.

A bitboard has one bit for each cell. The spare row keeps a line from running into the next column:

    6 13 20 27 34 41 48    spare
    5 12 19 26 33 40 47
    .  .  .  .  .  .  .
    0  7 14 21 28 35 42
"""

import time

import numpy as np
from numba import njit, objmode

SECONDS = 0.1  # For each move. Kaggle allows 2, so raise it before you submit.

ROWS, COLUMNS = 6, 7  # Kaggle's board, with four in a row.
HEIGHT = ROWS + 1
BOTTOM = sum(1 << HEIGHT * column for column in range(COLUMNS))
FIRST_COLUMN = (1 << ROWS) - 1
BOARD = BOTTOM * FIRST_COLUMN
CENTRE = FIRST_COLUMN << HEIGHT * (COLUMNS // 2)
CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)
WIN = 1000  # Less the number of stones, so that a quicker win scores more.

# The transposition table has a row for each position: what an earlier search found there.
KEY, DEPTH, LOWER, UPPER, MOVE = range(5)
TABLE = np.zeros((262_139, 5), np.int64)  # A prime number of rows spreads the keys.
NODES, STOPPED = range(2)


@njit
def count(bits):
    total = 0
    while bits:
        bits &= bits - 1
        total += 1
    return total


@njit
def winning_cells(own, both):
    """The empty cells that would give `own` four in a row."""
    cells = own << 1 & own << 2 & own << 3
    for step in (HEIGHT - 1, HEIGHT, HEIGHT + 1):
        before, after = own << step & own << 2 * step, own >> step & own >> 2 * step
        cells |= before & (own << 3 * step | own >> step) | after & (own >> 3 * step | own << step)
    return cells & BOARD & ~both


@njit
def evaluate(own, both):
    """How good a position is for the player to move, whose stones are `own`."""
    other = own ^ both
    threats = count(winning_cells(own, both)) - count(winning_cells(other, both))
    return 4 * threats + count(own & CENTRE) - count(other & CENTRE)


@njit
def is_late(deadline):
    with objmode(now="float64"):  # Numba has no clock, so this line runs in Python.
        now = time.perf_counter()
    return now > deadline


@njit
def negamax(own, both, depth, alpha, beta, table, state, deadline):
    """The score for the player to move, and the best column. Both are void once it has stopped."""
    state[NODES] += 1
    if state[NODES] % 4096 == 0 and is_late(deadline):
        state[STOPPED] = 1
    playable = both + BOTTOM & BOARD
    if state[STOPPED] or not playable:
        return 0, -1
    wins = winning_cells(own, both) & playable
    if wins:
        return WIN - count(both), count((wins & -wins) - 1) // HEIGHT
    if depth == 0:
        return evaluate(own, both), -1

    key = own + both + BOTTOM
    entry, first = table[key % len(table)], -1
    if entry[KEY] == key:
        first = entry[MOVE]
        if entry[DEPTH] >= depth and (entry[LOWER] >= beta or entry[LOWER] == entry[UPPER]):
            return entry[LOWER], first
        if entry[DEPTH] >= depth and entry[UPPER] <= alpha:
            return entry[UPPER], first

    best, best_column = -2 * WIN, -1
    for index in range(-1, COLUMNS):  # The table's move, then the rest.
        column = first if index < 0 else CENTRE_FIRST[index]
        if column < 0 or (index >= 0 and column == first):
            continue
        stone = playable & FIRST_COLUMN << HEIGHT * column
        if stone:
            other, after, floor = own ^ both, both | stone, max(alpha, best)
            reply, _ = negamax(other, after, depth - 1, -beta, -floor, table, state, deadline)
            if -reply > best:
                best, best_column = -reply, column
            if best >= beta:
                break

    if not state[STOPPED]:
        entry[KEY], entry[DEPTH], entry[MOVE] = key, depth, best_column
        entry[LOWER] = best if best > alpha else -2 * WIN
        entry[UPPER] = best if best < beta else 2 * WIN
    return best, best_column


def agent(obs, config):
    if (config.rows, config.columns, config.inarow) != (ROWS, COLUMNS, 4):
        raise ValueError("this engine plays only Kaggle's board")
    own = both = 0
    for cell, mark in enumerate(obs.board):
        stone = 1 << HEIGHT * (cell % COLUMNS) + ROWS - 1 - cell // COLUMNS
        own |= stone if mark == obs.mark else 0
        both |= stone if mark else 0

    state = np.zeros(2, np.int64)
    score, move = negamax(own, both, 1, -2 * WIN, 2 * WIN, TABLE, state, np.inf)
    deadline = time.perf_counter() + SECONDS  # Only now, since the first call may compile.
    for depth in range(2, obs.board.count(0) + 1):  # Iterative deepening.
        if abs(score) > WIN // 2:
            break
        found = negamax(own, both, depth, -2 * WIN, 2 * WIN, TABLE, state, deadline)
        if state[STOPPED]:
            break
        score, move = found
    return move
