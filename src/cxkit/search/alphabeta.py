"""Alpha-beta with iterative deepening and a transposition table, on either board kernel.

Only moves that do not lose at once are played, so inside the tree the side to move never has a
win in one. A game won by stone number n scores `WIN - n`: a faster win scores more, a slower loss
less badly, and a score means the same at any distance from the root.
"""

import numpy as np

from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Layout, Memory
from cxkit.search.geometry import MAX_CELLS
from cxkit.search.lineboard import evaluate, load, play, promise, safe_moves, undo, winning_cell

WIN = 1 << 21
DECIDED = WIN - MAX_CELLS - 2
"""Scores at least this far from 0 are wins and losses, not estimates."""

MAX_PLY = 128
MAX_MOVES = 64
BEAM = 16
"""Of MAX_MOVES moves or more, as on a large board without gravity, only so many are tried."""

EXACT, LOWER, UPPER = 0, 1, 2


def layout(slots: int) -> Layout:
    """The memory of a search whose table has room for so many positions."""
    return [
        *((name, np.int64) for name in ("limit", "mask", "age", "depth", "move", "score")),
        ("ranked", np.int64, MAX_PLY * MAX_MOVES),  # Each ply's moves, as promise << 12 | cell.
        ("table", np.int64, 2 * slots),
    ]


@kernel
def _rank_moves(board: Memory, search: Memory, count: int, first: int, favourite: int) -> int:
    """Sort the safe moves into `search.ranked` from `first`; return how many were kept."""
    room = BEAM if count >= MAX_MOVES else count
    kept = 0
    for index in range(count):
        cell = board.moves[index]
        worth = WIN if cell == favourite or count == 1 else promise(board, cell)
        slot = first + kept
        while slot > first and search.ranked[slot - 1] >> 12 < worth:
            search.ranked[slot] = search.ranked[slot - 1]
            slot -= 1
        search.ranked[slot] = worth << 12 | cell
        kept = min(kept + 1, room)
    return kept


@kernel
def _negamax(board: Memory, search: Memory, depth: int, ply: int, alpha: int, beta: int) -> int:
    """The position's score if it is between `alpha` and `beta`, else a bound beyond the one passed.

    Once the work limit is reached, the score means nothing and nothing is stored.
    """
    stones: int = board.stones
    if stones == board.size:
        return 0
    forced = winning_cell(board, 1 - board.side) >= 0
    if (depth <= 0 and not forced) or ply == MAX_PLY - 1:
        return max(1 - DECIDED, min(evaluate(board), DECIDED - 1))
    count = safe_moves(board)
    if count == 0:
        return stones + 2 - WIN
    if alpha >= WIN - stones - 3:  # No win from here could be faster than one in hand.
        return WIN - stones - 3

    # An entry is a key and a word: age (20 bits), depth (7), bound (2), move (12), then the score.
    slot, favourite = 2 * (board.key & search.mask), -1
    entry = search.table[slot + 1] if depth > 1 else 0  # Near a leaf, searching is cheaper.
    current = entry & 0xFFFFF == search.age
    stored_depth = entry >> 20 & 0x7F
    if current and search.table[slot] == board.key:
        bound, favourite, score = entry >> 27 & 3, entry >> 29 & 0xFFF, entry >> 41
        settled = (bound != UPPER and score >= beta) or (bound != LOWER and score <= alpha)
        if settled and stored_depth >= depth and ply > 0:
            return int(score)

    first = ply * MAX_MOVES
    count = _rank_moves(board, search, count, first, favourite)
    below = depth if forced and ply > 0 else depth - 1  # A forced reply costs no depth.
    best, best_cell, bound = -WIN, favourite, UPPER
    for index in range(count):
        cell = search.ranked[first + index] & 0xFFF
        play(board, cell)
        # After the first move, ask only whether a move is better; how much better, only if it is.
        score = alpha + 1
        if index > 0:
            score = -_negamax(board, search, below, ply + 1, -alpha - 1, -alpha)
        if index == 0 or alpha < score < beta:
            score = -_negamax(board, search, below, ply + 1, -beta, -alpha)
        undo(board, cell)
        if board.work >= search.limit:
            return 0
        if score > best:
            best, best_cell = score, cell
        if score > alpha:
            alpha, bound = score, EXACT
            if ply == 0:
                search.move, search.score = cell, score
        if score >= beta:
            bound = LOWER
            break

    if depth > 1 and (not current or depth + 2 >= stored_depth):
        search.table[slot] = board.key
        search.table[slot + 1] = (
            best << 41 | best_cell << 29 | bound << 27 | depth << 20 | search.age
        )
    return best


@kernel
def deepen(
    board: Memory, search: Memory, cells: Memory, side: int, depth: int, work: int, slots: int
) -> tuple[int, int, int, int, bool]:
    """Search ever deeper, up to `depth`, until `board.work` reaches `work`.

    With `slots` of table it starts afresh on `cells`; with 0 it goes on where it stopped. Returns
    the best cell (-1 if all are as bad), its score, the last depth completed, the work done, and
    whether it finished.
    """
    if slots:
        load(board, cells, side)
        _forget(board, search, slots)
        search.limit = work
        if winning_cell(board, side) >= 0:
            return winning_cell(board, side), WIN - board.stones - 1, 1, 0, True
        if safe_moves(board) == 0:
            return winning_cell(board, 1 - side), board.stones + 2 - WIN, 2, 0, True
        search.move = board.moves[0]
    depth = min(depth, board.size - board.stones, MAX_PLY - 1)
    root = depth - depth  # A literal 0 would make Numba compile a second search just for it.
    while search.depth < depth and board.work < search.limit:
        score = _negamax(board, search, search.depth + 1, root, -WIN, root + WIN)
        if board.work < search.limit:
            search.depth += 1
            # Forced replies can reveal a long win first. It is the fastest once no shorter one
            # could hide: a win is seen two plies early, when the loser has no safe move.
            if abs(score) >= DECIDED and search.depth + 2 >= WIN - abs(score) - board.stones:
                depth = search.depth
    return search.move, search.score, search.depth, board.work, search.depth >= depth


@kernel
def _forget(board: Memory, search: Memory, slots: int) -> None:
    """Make earlier searches invisible, so that the same question always gets the same answer."""
    search.age += 1
    if search.age > 0xFFFFF:
        search.age = 1
        for index in range(len(search.table)):
            search.table[index] = 0
    search.mask = slots - 1
    search.depth = search.score = board.work = 0
