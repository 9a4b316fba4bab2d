"""The NNUE's board with gravity. `lineboard` documents the operations.

Its features are each line's stones, and each column's threats. Connect Four is decided by who is
left to fill which cell, so no feature depends on the board's size but through that: a row's parity
is counted from the top, and a model has two sets of weights, by whether the mover would fill the
board's last cell.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.grids import line_indices
from cxkit.board.rules import MAX_SIDE, Rules
from cxkit.jit.intrinsics import popcount
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory
from cxkit.jit.pointers import pointer
from cxkit.models.nnue import INAROWS
from cxkit.search.boards.geometry import MAX_CELLS, MAX_LINES, crossings
from cxkit.search.boards.nnue import accumulator
from cxkit.search.boards.nnue.accumulator import (
    FIRST_FEATURE,
    NO_FEATURE,
    add_change,
    move_weight,
    pop,
    push,
    update,
)

# Features, in blocks. "Owners" has a bit for each side that would complete a line on a cell.
#
#   QUIET    a column with stones and no threat: 0 to 3 empty cells, or more by their parity
#   LOWEST   a column's lowest threat: (owners, parity, distance from the stones, owners just above)
#   ABOVE    its others: (the lowest's owners, its parity, owners on even rows, owners on odd rows)
#   LINES    (direction, its lowest cell's parity, that cell's height, mask of stones, their side)
#
# A line with both sides' stones has the full mask, which no open line has.
DISTANCES, HEIGHTS, LINE_KINDS = 5, 3, 18
QUIET = FIRST_FEATURE
LOWEST = QUIET + 6
ABOVE = LOWEST + 4 * 2 * DISTANCES * 4
LINES = ABOVE + 4 * 2 * 4 * 4

# A column's state is so many words. Its threats are a bit for each height, one word a side.
THREATS, HEIGHT = 0, 2
LOWEST_FEATURE = 3  # Its QUIET or LOWEST feature.
ABOVE_FEATURE = 4
NUMBER, COLUMN_WORDS = 5, 6
EVERY_OTHER_ROW = 0x5555555555555555
PLACE_BITS, PLACE_MASK = 3, 7

_LONGEST = INAROWS[-1]

LAYOUT = [
    *accumulator.layout(LINES + (LINE_KINDS << _LONGEST + 1)),
    *((name, np.int64) for name in ("inarow", "top")),
    ("state", np.int64, COLUMN_WORDS * MAX_SIDE),
    # For `undo`, columns' earlier states. Each stone saves one, and so does each new threat.
    ("trail", np.int64, COLUMN_WORDS * 3 * MAX_CELLS),
    ("wins", np.int64, 2 * (MAX_CELLS + 1)),  # The columns that win at once, at 2 * stones + side.
    ("first_crossing", np.int32, MAX_CELLS + 1),
    ("crossings", np.int32, MAX_LINES * _LONGEST),  # A line through a cell, and its place there.
    ("masks", np.int32, MAX_LINES),  # Side 0's stones, and above them side 1's.
    ("line_base", np.int16, MAX_LINES),  # The first feature of a line's kind.
    ("line_cells", np.int16, MAX_LINES * _LONGEST),
    ("offset_of", np.int16, 4**_LONGEST),  # A line's feature less its base, by its `masks`.
    ("gap_of", np.int8, 4**_LONGEST),  # The place of the one cell that a line lacks, or -1.
    ("column_of", np.int8, MAX_CELLS),
    ("height_of", np.int8, MAX_CELLS),
]


def first_values(rules: Rules) -> dict[str, Any]:
    """LAYOUT for the empty board, less the weights."""
    inarow, full = rules.inarow, (1 << rules.inarow) - 1
    lines = line_indices(rules.rows, rules.columns, inarow)[:, ::-1]  # The lowest cell first.
    row, column = np.divmod(np.arange(rules.cells), rules.columns)
    height, lowest, highest = rules.rows - 1 - row, lines[:, 0], lines[:, -1]
    direction = np.where(row[lowest] == row[highest], 0, 1 + (column[lowest] != column[highest]))
    kind = (2 * direction + row[lowest] % 2) * HEIGHTS + np.minimum(height[lowest], HEIGHTS - 1)
    first_crossing, line, place = crossings(rules)

    second, first = np.divmod(np.arange(4**inarow), full + 1)
    is_dead = (first > 0) & (second > 0)
    mask = np.where(is_dead, full, first | second)
    gap_of = np.full(full + 1, -1)
    gap_of[full ^ 1 << np.arange(inarow)] = range(inarow)
    state = np.zeros((rules.columns, COLUMN_WORDS), int)
    state[:, NUMBER] = range(rules.columns)
    return {
        "inarow": inarow,
        "top": rules.rows - 1,
        "state": state.ravel(),
        "first_crossing": first_crossing,
        "crossings": line << PLACE_BITS | inarow - 1 - place,
        "line_base": LINES + (kind << inarow + 1),
        "line_cells": lines.ravel(),
        "offset_of": 2 * mask + ((second > 0) & ~is_dead),
        "gap_of": gap_of[mask],
        "column_of": column,
        "height_of": height,
        **accumulator.first_values(rules),
    }


def weight_indices(rules: Rules) -> NDArray[np.intp]:
    """Shape (features, 2): each feature's place in the model, with either side to move."""
    inarow, owners = rules.inarow, [0, 2, 1, 3]
    features = np.arange(LINES + (LINE_KINDS << inarow + 1))
    lowest = features[LOWEST:ABOVE].reshape(4, 2, DISTANCES, 4)
    above = features[ABOVE:LINES].reshape(4, 2, 4, 4)
    lines = features[LINES:].reshape(3, -1, 1 << inarow, 2)
    # A line across and its mirror image share weights. Empty and dead lines count for nothing.
    mirrored = [int(f"{mask:0{inarow}b}"[::-1], 2) for mask in range(1 << inarow)]
    lines[0] = np.minimum(lines[0], lines[0][:, mirrored])
    lines[:, :, [0, -1]] = NO_FEATURE
    swapped = np.concatenate(
        [
            features[:LOWEST],
            lowest[owners][..., owners].ravel(),
            above[owners][:, :, owners][..., owners].ravel(),
            lines[..., ::-1].ravel(),
        ]
    )
    fills_last = np.arange(2) == (rules.cells - 1) % 2
    indices = np.column_stack([features, swapped])
    return np.asarray(indices + len(features) * (fills_last & (indices != NO_FEATURE)))


@kernel(forceinline=True)
def _owners(first: int, second: int, rows: int) -> int:
    """Which sides have a threat on some of `rows`, given their threats in a column."""
    return int(first & rows != 0) + 2 * int(second & rows != 0)


@kernel(forceinline=True)
def _save(board: Memory, column: int) -> None:
    """Keep a column's state for `undo`, before it changes."""
    end = pointer(board.trail_end)[board.stones]
    for word in range(COLUMN_WORDS):
        pointer(board.trail)[end + word] = pointer(board.state)[COLUMN_WORDS * column + word]
    pointer(board.trail_end)[board.stones] = end + COLUMN_WORDS


@kernel(forceinline=True)
def _refresh(board: Memory, column: int, changes: int) -> int:
    """Bring a column's features and winning moves up to date with its height and threats."""
    state, at, wins = pointer(board.state), COLUMN_WORDS * column, pointer(board.wins)
    height = state[at + HEIGHT]
    first, second = state[at + THREATS] >> height, state[at + THREATS + 1] >> height
    for side in range(2):
        here = (second if side else first) & 1
        index = 2 * board.stones + side
        wins[index] = wins[index] & ~(1 << column) | here << column

    empty = board.top + 1 - height
    feature = QUIET + min(empty, 4 + (empty & 1)) if height else NO_FEATURE
    others = NO_FEATURE
    threats = first | second
    if threats:
        lowest = threats & -threats
        distance = popcount(lowest - 1)
        kind = 2 * _owners(first, second, lowest) + (empty - 1 - distance & 1)
        feature = LOWEST + (kind * DISTANCES + min(distance, DISTANCES - 1)) * 4
        feature += _owners(first, second, lowest << 1)
        even_rows, rest = EVERY_OTHER_ROW >> (empty - 1 & 1), threats ^ lowest
        others = ABOVE + (kind * 4 + _owners(first, second, rest & even_rows)) * 4
        others += _owners(first, second, rest & ~even_rows)
    changes = add_change(board, changes, feature, state[at + LOWEST_FEATURE])
    changes = add_change(board, changes, others, state[at + ABOVE_FEATURE])
    state[at + LOWEST_FEATURE], state[at + ABOVE_FEATURE] = feature, others
    return changes


@kernel
def _add_threat(board: Memory, cell: int, side: int, changes: int) -> int:
    column, bit = board.column_of[cell], 1 << board.height_of[cell]
    if board.state[COLUMN_WORDS * column + THREATS + side] & bit:
        return changes
    _save(board, column)
    board.state[COLUMN_WORDS * column + THREATS + side] |= bit
    return _refresh(board, column, changes)


@kernel
def play(board: Memory, cell: int) -> None:
    side, column, wins = board.side, pointer(board.column_of)[cell], pointer(board.wins)
    changes = push(board, cell)
    stones, trail_end = board.stones, pointer(board.trail_end)
    trail_end[stones] = trail_end[stones - 1]
    wins[2 * stones], wins[2 * stones + 1] = wins[2 * stones - 2], wins[2 * stones - 1]
    _save(board, column)
    pointer(board.state)[COLUMN_WORDS * column + HEIGHT] = pointer(board.height_of)[cell] + 1
    changes = _refresh(board, column, changes)

    masks, offset_of = pointer(board.masks), pointer(board.offset_of)
    stone = 1 << side * board.inarow
    for index in range(board.first_crossing[cell], board.first_crossing[cell + 1]):
        crossing = pointer(board.crossings)[index]
        line = crossing >> PLACE_BITS
        before, base = masks[line], pointer(board.line_base)[line]
        after = masks[line] = before | stone << (crossing & PLACE_MASK)
        changes = add_change(board, changes, base + offset_of[after], base + offset_of[before])
        gap = pointer(board.gap_of)[after]
        if gap >= 0:
            changes = _add_threat(board, board.line_cells[line * board.inarow + gap], side, changes)
    update(board, changes)


@kernel
def undo(board: Memory, cell: int) -> None:
    pop(board, cell)
    trail, trail_end = pointer(board.trail), pointer(board.trail_end)
    stone = 1 << board.side * board.inarow
    for index in range(board.first_crossing[cell], board.first_crossing[cell + 1]):
        crossing = pointer(board.crossings)[index]
        pointer(board.masks)[crossing >> PLACE_BITS] ^= stone << (crossing & PLACE_MASK)
    saved = trail_end[board.stones + 1]
    while saved > trail_end[board.stones]:
        saved -= COLUMN_WORDS
        at = COLUMN_WORDS * trail[saved + NUMBER]
        for word in range(NUMBER):
            pointer(board.state)[at + word] = trail[saved + word]


@kernel(forceinline=True)
def _landing(board: Memory, column: int) -> int:
    """The cell that a move fills; negative if the column is full."""
    height = pointer(board.state)[COLUMN_WORDS * column + HEIGHT]
    cell: int = (board.top - height) * board.columns + column
    return cell


@kernel(forceinline=True)
def winning_cell(board: Memory, side: int) -> int:
    columns = pointer(board.wins)[2 * board.stones + side]
    return _landing(board, popcount((columns & -columns) - 1)) if columns else -1


@kernel
def safe_moves(board: Memory) -> int:
    other, state, count = 1 - board.side, pointer(board.state), 0
    forced = pointer(board.wins)[2 * board.stones + other]
    if forced & (forced - 1):
        return 0
    for rank in range(board.columns):
        column = pointer(board.order)[rank]
        at, cell = COLUMN_WORDS * column, _landing(board, column)
        lifts = state[at + THREATS + other] >> state[at + HEIGHT] + 1 & 1
        pointer(board.moves)[count] = cell
        count += (cell >= 0) & (lifts == 0) & ((forced == 0) | (forced == 1 << column))
    return count


@kernel(forceinline=True)
def move_score(board: Memory, cell: int) -> int:
    at = COLUMN_WORDS * pointer(board.column_of)[cell]
    score = move_weight(board, pointer(board.state)[at + LOWEST_FEATURE])
    for index in range(board.first_crossing[cell], board.first_crossing[cell + 1]):
        line = pointer(board.crossings)[index] >> PLACE_BITS
        offset = pointer(board.offset_of)[pointer(board.masks)[line]]
        score += move_weight(board, pointer(board.line_base)[line] + offset)
    return score
