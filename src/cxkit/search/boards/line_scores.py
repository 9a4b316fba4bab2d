"""A score for each cell from the open lines through it, and quick games that follow those scores.

A line is open for a side while the other has no stone in it. It adds to the score of each of its
cells, steeply more with each stone: for its owner to extend it, and for the other side to block it.
So the best cells are near the stones, a win outranks everything, and a block everything else.
"""

import random

import numpy as np

from cxkit.board.grids import line_indices
from cxkit.board.rules import MAX_SIDE, Rules
from cxkit.jit.intrinsics import not_literal
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory, allocate
from cxkit.jit.random import randrange
from cxkit.search.boards.geometry import MAX_CELLS, MAX_CROSSINGS
from cxkit.search.boards.lineboard import LINE_COUNTS, count_stone, empty_line_counts

EXTEND, OBSTRUCT = 6, 5  # What an open line with no stones gives for attack, and for defence.
GROWTH = 4  # Each stone multiplies that by this, or on long lines by less.
MAX_GAIN = GROWTH**4  # The most that a line can grow before it lacks only one stone.
BLOCK, WIN = 1 << 26, 1 << 36  # Each outweighs any sum of lesser lines, whatever the noise.
NOISE = range(16, 32)  # In a playout, each score is multiplied by one of these.
CELL_BITS = 12
MAX_PLAYOUT_MOVES = 30
DISCOUNT = 0.97  # A playout's result counts this much less for each move, as luck plays more part.

LAYOUT = [
    ("rng_state", np.int64),
    *((name, np.int64, MAX_SIDE + 2) for name in ("attack", "defence")),  # By a line's stones.
    ("scores", np.int64, 2 * MAX_CELLS),  # At side * MAX_CELLS + cell.
    ("noise", np.int64, 2 * MAX_CELLS),
    ("line_cells", np.int16, MAX_CROSSINGS),  # At line * inarow.
    *LINE_COUNTS,
]


def new_scores(rules: Rules, native: bool) -> Memory:
    """The scores of an empty board."""
    counts, rng = empty_line_counts(rules), random.Random(0)
    length = counts["inarow"]
    growth = min(GROWTH, MAX_GAIN ** (1 / max(1, length - 2)))
    attack = [*(round(EXTEND * growth**stones) for stones in range(length - 1)), WIN, WIN]
    defence = [*(round(OBSTRUCT * growth**stones) for stones in range(length - 1)), BLOCK, BLOCK]
    empty = np.zeros(MAX_CELLS, np.int64)
    empty[: rules.cells] = np.diff(counts["first_line"]) * (attack[0] + defence[0])
    return allocate(
        LAYOUT,
        native,
        attack=attack,
        defence=defence,
        scores=np.tile(empty, 2),
        noise=[NOISE[int(rng.random() * len(NOISE))] for _ in range(2 * rules.cells)],
        line_cells=line_indices(rules.rows, rules.columns, rules.inarow).ravel(),
        **counts,
    )


@kernel
def _change(state: Memory, cell: int, side: int, change: int) -> None:
    """Add a stone (`change` is 1) or take one away (-1)."""
    own, other = side * MAX_CELLS, (1 - side) * MAX_CELLS
    for index in range(state.first_line[cell], state.first_line[cell + 1]):
        line = state.lines[index]
        mine, theirs = count_stone(state, line, side, change)
        if mine and theirs:
            continue
        own_gain = other_gain = 0
        if theirs == 0:
            own_gain += state.attack[mine + 1] - state.attack[mine]
            other_gain += state.defence[mine + 1] - state.defence[mine]
        if mine == 0:  # The stone closes the line to the other side.
            own_gain -= state.defence[theirs]
            other_gain -= state.attack[theirs]
        for place in range(line * state.inarow, (line + 1) * state.inarow):
            state.scores[own + state.line_cells[place]] += change * own_gain
            state.scores[other + state.line_cells[place]] += change * other_gain
    state.cells[cell] = side + 1 if change > 0 else 0
    if state.gravity:
        state.landing[cell % state.columns] -= change * state.columns


@kernel
def follow(state: Memory, cells: Memory) -> None:
    """Set up a position, changing only the cells that differ."""
    for cell in range(state.size):
        while state.cells[cell] != cells[cell]:
            present = state.cells[cell]
            _change(state, cell, (present or cells[cell]) - 1, -1 if present else 1)


@kernel(forceinline=True)
def cell_score(state: Memory, cell: int, side: int) -> int:
    """How good a cell looks to a side; at least 1."""
    return 1 + int(state.scores[side * MAX_CELLS + cell])


@kernel
def _noisy_best_cell(state: Memory, side: int) -> int:
    """The open cell with the best score after noise, or -1 on a full board."""
    best, shift = 0, randrange(state, state.size)
    if state.gravity:
        for column in range(state.columns):
            cell = state.landing[column]
            if cell >= 0:
                score, above = cell_score(state, cell, side), cell - state.columns
                if score < WIN and above >= 0 and cell_score(state, above, 1 - side) >= WIN:
                    score = 1  # It would lift the opponent to a winning cell.
                best = max(best, score * state.noise[shift + cell] << CELL_BITS | cell)
    else:
        for cell in range(state.size):  # With no branch, so that it is vectorised.
            score = cell_score(state, cell, side) * (state.cells[cell] == 0)
            best = max(best, score * state.noise[shift + cell] << CELL_BITS | cell)
    return best & (1 << CELL_BITS) - 1 if best >> CELL_BITS else -1


@kernel
def guided_playout(state: Memory, side: int) -> float:
    """Play on from the position last followed; the result for `side`, who is to move."""
    value = 1.0
    for _ in range(MAX_PLAYOUT_MOVES):
        cell = _noisy_best_cell(state, side)
        if cell < 0:
            break
        if cell_score(state, cell, side) >= WIN:
            return value
        _change(state, cell, side, not_literal(1))
        side, value = 1 - side, -value * DISCOUNT
    return 0.0
