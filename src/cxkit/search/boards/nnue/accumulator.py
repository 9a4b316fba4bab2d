"""The NNUE's hidden layer before its ReLU, kept for each number of stones so that undoing is free.

A board names each feature by whose it is, and the network by whether it is the mover's. So a row
holds the hidden units twice: with side 0 to move, then with side 1. The accumulator sums the rows
of the features that stones have brought, less those that they ended. Lines that no stone touches
therefore count for nothing, however large the board.
"""

from typing import Any

import numpy as np

from cxkit.board.rules import Rules
from cxkit.jit.intrinsics import not_literal
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Layout, Memory
from cxkit.jit.pointers import pointer
from cxkit.jit.vectors import ROW_LENGTH, add_rows
from cxkit.models.nnue import HIDDEN_UNITS, LEAK
from cxkit.search.boards.geometry import MAX_CELLS, shared_layout, shared_values

PHASE_STARTS = (6, 12, 20, 30, 44, 62, 86)
"""A game's phase is how many of these its number of empty cells reaches."""

MOST_CHANGES = 128  # A stone changes up to 57 cells, for both sides.

NO_FEATURE, PHASES = 0, 1
FIRST_FEATURE = PHASES + 2 * (len(PHASE_STARTS) + 1)
"""The features below this are the hidden units' biases: by phase, and by the parity of the rows."""


def layout(features: int) -> Layout:
    """The fields that both boards have."""
    return [
        ("rows", np.int16, features * ROW_LENGTH),
        ("sums", np.int32, (MAX_CELLS + 2) * ROW_LENGTH),  # Zeros, then by the number of stones.
        ("changes", np.int32, 2 * MOST_CHANGES),  # A move's: features that it adds and removes.
        ("policy", np.int16, 2 * features),  # At 2 * feature + the side to move.
        ("phase", np.int16, MAX_CELLS + 1),  # Its feature, by the number of stones.
        ("played", np.int16, MAX_CELLS),  # The cell of each stone, in order.
        ("trail_end", np.int64, MAX_CELLS + 1),  # How much of `trail` so many stones use.
        *shared_layout(MAX_CELLS),
    ]


def first_values(rules: Rules) -> dict[str, Any]:
    """The constant part of `layout`."""
    phases = np.searchsorted(PHASE_STARTS, np.arange(rules.cells, -1, -1), side="right")
    odd_rows = rules.gravity and rules.rows % 2
    return {"phase": PHASES + 2 * phases + odd_rows, **shared_values(rules)}


@kernel(forceinline=True)
def add_change(board: Memory, count: int, added: int, removed: int) -> int:
    """List one more change of feature after the first `count`; return the new count."""
    changes = pointer(board.changes)
    changes[2 * count], changes[2 * count + 1] = added, removed
    return count + 1


@kernel(forceinline=True)
def update(board: Memory, count: int) -> None:
    """Make this position's sum from that with one stone fewer, and the changes listed."""
    add_rows(pointer(board.sums), board.stones, pointer(board.rows), pointer(board.changes), count)


@kernel(forceinline=True)
def move_weight(board: Memory, feature: int) -> int:
    """What a feature adds to a move's logit."""
    weight: int = pointer(board.policy)[2 * feature + board.side]
    return weight


@kernel(forceinline=True)
def start(board: Memory) -> None:
    """Set the sum of the empty board."""
    update(board, add_change(board, not_literal(0), board.phase[0], NO_FEATURE))


@kernel(forceinline=True)
def push(board: Memory, cell: int) -> int:
    """Put down a stone for the side to move, and pass the turn. Start the list of changes."""
    stones, side, phase = board.stones, board.side, pointer(board.phase)
    pointer(board.played)[stones] = cell
    pointer(board.cells)[cell] = side + 1
    board.key ^= pointer(board.keys)[2 * cell + side]
    board.stones, board.side = stones + 1, 1 - side
    board.nodes += 1
    return add_change(board, not_literal(0), phase[stones + 1], phase[stones])


@kernel(forceinline=True)
def pop(board: Memory, cell: int) -> None:
    """Take back the last stone, and give the turn to its side."""
    cells = pointer(board.cells)
    board.side = cells[cell] - 1
    cells[cell] = 0
    board.key ^= pointer(board.keys)[2 * cell + board.side]
    board.stones -= 1


@kernel(forceinline=True)
def evaluate(board: Memory) -> int:
    """The logit that the side to move wins."""
    sums, half = pointer(board.sums), HIDDEN_UNITS // 2
    first, score = (board.stones + 1) * ROW_LENGTH + board.side * HIDDEN_UNITS, 0
    for unit in range(half):
        plus, minus = sums[first + unit], sums[first + half + unit]
        score += max(plus, plus >> LEAK) - max(minus, minus >> LEAK)
    return score
