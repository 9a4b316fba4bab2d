"""The search for boards too large for `negamax`, or without gravity for `no_gravity`.

It is the same null-window negamax as `negamax`, one child at a time on the line-counting board. A
table entry is two words: the bounds, and the bounds mixed with the position's 62-bit Zobrist key,
so an entry that two threads wrote half of each matches no position.
"""

from typing import Any

from numpy.typing import NDArray

from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory
from cxkit.jit.simd import Pointer, inline
from cxkit.search.boards.lineboard import load, move_score, play, safe_moves, undo, winning_cell
from cxkit.search.solver.protocol import LIMIT, NODES, STOPPED, TABLE_BITS, THREAD_ID

LINES = 4  # In a thread's own memory: how many lines the board has.
STACK = 5  # Where the ranked moves of the nodes on the current path start.
FIELD_BITS = 12  # Holds a cell, or a bound's distance from the widest possible.
FIELD, WIDEST = (1 << FIELD_BITS) - 1, 1 << FIELD_BITS - 1
BUCKET = 4  # Words: the costliest entry, then the newest.


@inline
def _score_range(board: Memory, lines: int, empty_count: int) -> tuple[int, int]:
    """Bounds from the stones that each side still lacks, when neither wins on its next move."""
    mine = theirs = -empty_count  # The most stones in a line that the other side has not blocked.
    for line in range(lines):
        own, other = board.counts[2 * line + board.side], board.counts[2 * line + 1 - board.side]
        mine = max(mine, own if other == 0 else -empty_count)
        theirs = max(theirs, other if own == 0 else -empty_count)
    my_moves, their_moves = max(board.inarow - mine, 2), max(board.inarow - theirs, 2)
    return -max(empty_count // 2 + 1 - their_moves, 0), max(
        (empty_count + 1) // 2 + 1 - my_moves, 0
    )


@inline
def _look_up(table: Pointer, bucket: int, key: int) -> tuple[int, int]:
    for entry in range(bucket, bucket + BUCKET, 2):
        data = table[entry]
        if table[entry + 1] ^ data == key:
            return (data >> FIELD_BITS & FIELD) - WIDEST, WIDEST - (data & FIELD)
    return -WIDEST, WIDEST


@inline
def _store(table: Pointer, bucket: int, key: int, lower: int, upper: int, nodes: int) -> None:
    data = (min(nodes, 1 << 36) << FIELD_BITS | lower + WIDEST) << FIELD_BITS | WIDEST - upper
    costliest = table[bucket]
    entry = bucket if data >= costliest or table[bucket + 1] ^ costliest == key else bucket + 2
    table[entry], table[entry + 1] = data, data ^ key


@kernel(no_cpython_wrapper=True)
def search(table: Pointer, local: Pointer, board: Memory, top: int, target: int) -> int:
    """As `negamax.search`, for a mover with no win on this move. `local[top:]` is free."""
    nodes = local[NODES]
    empty_count: int = board.size - board.stones
    local[NODES] += 2 + local[LINES] // 8  # In units of about one bitboard node's time.
    if local[NODES] > local[LIMIT]:
        return STOPPED
    count = safe_moves(board)
    if count == 0:
        return -(empty_count // 2)

    key = board.key ^ board.side
    bucket = (key >> 62 - local[TABLE_BITS]) * BUCKET
    lower, upper = _score_range(board, local[LINES], empty_count)
    if lower < target <= upper:
        known = _look_up(table, bucket, key)
        lower, upper = max(lower, known[0]), min(upper, known[1])
    if lower >= target or upper < target:
        return lower if lower >= target else upper

    for index in range(count):
        cell = board.moves[index]
        # Threads break ties differently, so they fill the table for each other.
        tie = (count - index) * (1 + local[THREAD_ID] * (empty_count + index)) & FIELD
        local[top + index] = (move_score(board, cell) << FIELD_BITS | tie) << FIELD_BITS | cell
    best = -WIDEST
    for first in range(top, top + count):
        for other in range(first + 1, top + count):
            if local[other] > local[first]:
                local[first], local[other] = local[other], local[first]
        local[NODES] += count // 32
        play(board, local[first] & FIELD)
        score = search(table, local, board, top + count, 1 - target)
        undo(board, local[first] & FIELD)
        if score == STOPPED:
            return STOPPED
        best = max(best, -score)
        if best >= target:
            break
    lower, upper = (best, upper) if best >= target else (lower, best)
    _store(table, bucket, key, lower, upper, local[NODES] - nodes)
    return best


@inline
def root_of(board: Memory, cells: NDArray[Any], mark: int) -> tuple[None, int]:
    """Set up a position. The board then holds it all, so this returns only its empty cells."""
    load(board, cells, mark - 1)
    return None, board.size - board.stones


@inline
def probe(
    table: Pointer, local: Pointer, board: Memory, root: None, empty_count: int, target: int
) -> int:
    """`search` from any unfinished position."""
    if winning_cell(board, board.side) >= 0:
        return (empty_count + 1) // 2
    return search(table, local, board, local[STACK], target)
