"""A good bot with no search, as an opponent for benchmarks. It is a whole submission.

It plays the cell whose open lines sum highest. A line is open for a side while the other has no
stone in it, and its weight rises steeply with its stones. So it always wins or blocks if it can.
"""

import functools

import numpy as np

GROWTH = 4.0  # Each stone multiplies a line's weight by this. On 15 × 15, 3 and 6 play worse.
ATTACK = 1.2  # An own line counts so many times the opponent's line of as many stones.
BLOCK, WIN = 1e100, 1e200  # Above any sum of shorter lines.


@functools.cache
def all_lines(rows, columns, inarow):
    """The cells of every line, with shape (lines, inarow)."""
    lines = [
        [(row + step * down) * columns + column + step * right for step in range(inarow)]
        for row in range(rows)
        for column in range(columns)
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
        if row + (inarow - 1) * down < rows and 0 <= column + (inarow - 1) * right < columns
    ]
    return np.array(lines, np.intp).reshape(-1, inarow)


def cell_scores(board, mark, lines):
    """For each cell, the summed weights of the open lines through it."""
    inarow, contents = lines.shape[1], board[lines]
    mine, theirs = (contents == mark).sum(axis=1), (contents == 3 - mark).sum(axis=1)
    attack = np.where(mine == inarow - 1, WIN, ATTACK * GROWTH**mine)
    defence = np.where(theirs == inarow - 1, BLOCK, GROWTH**theirs)
    weights = attack * (theirs == 0) + defence * (mine == 0)
    return np.bincount(lines.ravel(), weights.repeat(inarow), len(board))


def agent(obs, config):
    rows, columns, board = config["rows"], config["columns"], np.array(obs["board"], np.int8)
    gravity = config.get("gravity", True)
    playable = board == 0
    if gravity:
        playable[:-columns] &= board[columns:] != 0
    cells = np.flatnonzero(playable)
    scores = cell_scores(board, obs["mark"], all_lines(rows, columns, config["inarow"]))[cells]
    best = cells[scores == scores.max()]
    from_centre = np.hypot(best // columns - (rows - 1) / 2, best % columns - (columns - 1) / 2)
    cell = int(best[from_centre.argmin()])
    return cell % columns if gravity else cell
