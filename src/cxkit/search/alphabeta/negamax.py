"""Alpha-beta with iterative deepening and a transposition table, on either board kernel.

Only moves that do not lose at once are played, so inside the tree the side to move never has a
win in one. A game won by stone number n scores `WIN - n`: a faster win scores more, a slower loss
less badly, and a score means the same at any distance from the root.

With `FULL_WIDTH` bound, it gives exactly the value of plain minimax at each depth: nothing is
extended or left out, and the last ply tries even the moves that lose at once.

With `SELECTIVE` bound, the evaluation and the moves' scores are logits, and unlikely moves are
searched less deeply or not at all. A win that it claims is still proven.
"""

import numpy as np

from cxkit.jit.intrinsics import not_literal
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Layout, Memory
from cxkit.jit.pointers import pointer
from cxkit.models.nnue import LOGIT
from cxkit.search.boards.geometry import MANY_MOVES, MAX_CELLS
from cxkit.search.boards.lineboard import (
    evaluate,
    is_threatened,
    legal_moves,
    load,
    move_score,
    play,
    plies_to_win,
    safe_moves,
    undo,
    winning_cell,
)

FULL_WIDTH = SELECTIVE = False

WIN = 1 << 62
DECIDED = WIN - MAX_CELLS - 2
"""Scores at least this far from 0 are wins and losses, not estimates."""
UNPROVEN = MAX_CELLS + 3
UNPROVEN_WIN = DECIDED - UNPROVEN
"""From here to DECIDED are wins that pruning left unproven. Each is UNPROVEN below a true one."""

MAX_PLY = 128
BEAM = 16
"""Of MANY_MOVES or more, a search that is not SELECTIVE tries only so many."""

# A SELECTIVE search's reverse futility pruning and late-move reductions (LMR).
FUTILITY_MARGIN = LOGIT // 2
LMR_UNIT = 100  # The terms below are in hundredths of a ply.
LMR_PER_LOGIT = 130
LMR_PER_MOVE = 10
LMR_PER_DEPTH = 6
LMR_PV_ALLOWANCE = 50
LMR_MAX_DEPTH = 12  # Reductions stop growing at this depth.

EXACT, LOWER, UPPER = 0, 1, 2

# A transposition table entry is three words: the key, | move | bound | depth | age |, the score.
ENTRY_WORDS = 3
DEPTH_SHIFT, BOUND_SHIFT, MOVE_SHIFT = 20, 27, 29
AGE_MASK, DEPTH_MASK, BOUND_MASK = 0xFFFFF, 0x7F, 3
CELL_BITS, CELL_MASK = 12, 0xFFF
TT_MOVE_RANK = 1 << 36


def layout(slots: int) -> Layout:
    """The memory of a search whose table has room for so many positions."""
    return [
        *((name, np.int64) for name in ("limit", "resumes", "max_depth", "mask", "age")),
        *((name, np.int64) for name in ("depth", "move", "score")),
        # `move` and `score` follow the depth in progress. These are the last completed depth's.
        *((name, np.int64) for name in ("completed_move", "completed_score")),
        ("only_cell", np.int64),  # The one move that the root may play, or -1 for any.
        ("ranked", np.int64, MAX_PLY * MAX_CELLS),  # Each ply's moves: a score, then a cell.
        ("best_at", np.int64, MAX_CELLS),  # The last depth at which each root move was the best.
        ("table", np.int64, ENTRY_WORDS * slots),
    ]


@kernel(forceinline=True)
def _rank_moves(board: Memory, search: Memory, count: int, first: int, tt_move: int) -> int:
    """Copy `board.moves` to `search.ranked` from `first`, with ranks; return the highest score."""
    highest = -TT_MOVE_RANK
    for index in range(count):
        cell = not_literal(board.moves[index])
        if FULL_WIDTH and first == 0:  # So ties go to an earlier depth's choice, then the centre.
            score = search.best_at[cell]
        else:
            score = move_score(board, cell) if count > 1 else 0
            highest = max(highest, score)
            score = TT_MOVE_RANK if cell == tt_move else score
        search.ranked[first + index] = (score << CELL_BITS | CELL_MASK - index) << CELL_BITS | cell
    return highest


@kernel(forceinline=True)
def _next_move(search: Memory, start: int, end: int) -> int:
    """One step of a selection sort: most nodes cut off before the later moves are needed."""
    ranked, best = pointer(search.ranked), start
    for index in range(start + 1, end):
        best = index if ranked[index] > ranked[best] else best
    move: int = ranked[best]
    ranked[best] = ranked[start]
    return move


@kernel(forceinline=True)
def _reduction(depth: int, index: int, shortfall: int, is_pv_node: bool) -> int:
    """Late-move reduction, in plies, for a move whose logit is `shortfall` below the highest."""
    reduction = LMR_PER_LOGIT * shortfall // LOGIT + LMR_PER_MOVE * index
    reduction += LMR_PER_DEPTH * min(depth, LMR_MAX_DEPTH) - LMR_PV_ALLOWANCE * is_pv_node
    return max(reduction, 0) // LMR_UNIT


@kernel
def _negamax(board: Memory, search: Memory, depth: int, ply: int, alpha: int, beta: int) -> int:
    """The position's score if it is between `alpha` and `beta`, else a bound beyond the one passed.

    Once the node limit is reached, the score means nothing and nothing is stored.
    """
    stones: int = board.stones
    if stones == board.size:
        return 0
    forced = not FULL_WIDTH and winning_cell(board, 1 - board.side) >= 0
    plies = 0 if forced or ply == 0 else plies_to_win(board)
    if plies:
        return WIN - stones - plies
    if (depth <= 0 and not forced) or ply == MAX_PLY - 1:
        return max(1 - DECIDED, min(evaluate(board), DECIDED - 1))
    # A search that reaches the end of the game can be exact, so it prunes nothing.
    prunes = SELECTIVE and depth < board.size - stones
    if prunes and ply > 0 and not forced and abs(beta) < UNPROVEN_WIN and not is_threatened(board):
        static = evaluate(board)
        if static - FUTILITY_MARGIN * (depth + 1) >= beta:  # Reverse futility pruning.
            return static
    if ply == 0 and search.only_cell >= 0:
        count, board.moves[0], board.is_partial = 1, search.only_cell, 0
    else:
        count = legal_moves(board) if FULL_WIDTH and depth == 1 else safe_moves(board)
    if count == 0:
        return stones + 2 - WIN
    if alpha >= WIN - stones - 3:  # Mate distance pruning: no win from here is faster.
        return WIN - stones - 3

    slot, tt_move = ENTRY_WORDS * (board.key & search.mask), -1
    uses_table = depth > (0 if SELECTIVE else 1)  # Near a leaf, searching is cheaper.
    entry = search.table[slot + 1] if uses_table else 0
    current = entry & AGE_MASK == search.age
    stored_depth = entry >> DEPTH_SHIFT & DEPTH_MASK
    if current and search.table[slot] == board.key:
        bound, score = entry >> BOUND_SHIFT & BOUND_MASK, search.table[slot + 2]
        tt_move = entry >> MOVE_SHIFT & CELL_MASK
        is_cutoff = (bound != UPPER and score >= beta) or (bound != LOWER and score <= alpha)
        is_proof = SELECTIVE and (score >= DECIDED if score >= beta else score <= -DECIDED)
        if is_cutoff and (stored_depth >= depth or is_proof) and ply > 0:
            return int(score)

    first = ply * board.size
    highest = _rank_moves(board, search, count, first, tt_move)
    width, is_partial = count, board.is_partial != 0
    if count >= MANY_MOVES and not FULL_WIDTH and not SELECTIVE:
        width, is_partial = BEAM, True
    child_depth = depth if forced and ply > 0 else depth - 1  # A forced reply costs no depth.
    best, best_cell, bound = -WIN, tt_move, UPPER
    for index in range(width):
        move = _next_move(search, first + index, first + count)
        cell, reduction = move & CELL_MASK, 0
        if prunes and index > 0:
            shortfall = highest - (move >> 2 * CELL_BITS)
            reduction = _reduction(depth, index, shortfall, beta - alpha > 1)
            # Late-move pruning. It waits for a move that does not lose, so a loss stays a proof.
            if reduction > child_depth + 1 and best > -UNPROVEN_WIN and ply > 0:
                break
            reduction = min(reduction, child_depth)
        play(board, cell)
        # Principal variation search: later moves get a null window first.
        score = alpha + 1
        if reduction:
            score = -_negamax(board, search, child_depth - reduction, ply + 1, -alpha - 1, -alpha)
        if index > 0 and score > alpha:
            score = -_negamax(board, search, child_depth, ply + 1, -alpha - 1, -alpha)
        if index == 0 or alpha < score < beta:
            score = -_negamax(board, search, child_depth, ply + 1, -beta, -alpha)
        undo(board, cell)
        if board.nodes >= search.limit:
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

    if is_partial and best <= -DECIDED:  # A move that was left out might hold.
        best += UNPROVEN
    if uses_table and (not current or depth + 2 >= stored_depth):
        search.table[slot], search.table[slot + 2] = board.key, best
        result = best_cell << MOVE_SHIFT | bound << BOUND_SHIFT
        search.table[slot + 1] = result | depth << DEPTH_SHIFT | search.age
    return best


@kernel
def _start(
    board: Memory, search: Memory, cells: Memory, side: int, depth: int, slots: int, only_cell: int
) -> None:
    """Set up a search of `cells` to `depth`, with so many slots of table.

    Unless `only_cell` is -1, it is the root's only move, and must neither win nor lose at once.
    """
    load(board, cells, side)
    search.age += 1  # Age out the table, so that a search does not depend on earlier ones.
    if search.age > AGE_MASK:
        search.age = 1
        for index in range(len(search.table)):
            search.table[index] = 0
    for cell in range(board.size):
        search.best_at[cell] = 0
    search.mask = slots - 1
    search.move = search.only_cell = only_cell
    search.depth = search.score = board.nodes = 0
    search.max_depth = min(depth, board.size - board.stones, MAX_PLY - 1)
    if only_cell >= 0:
        return
    if winning_cell(board, side) >= 0:
        search.move, search.score = winning_cell(board, side), WIN - board.stones - 1
        search.depth = search.max_depth = 1
    elif (legal_moves(board) if FULL_WIDTH else safe_moves(board)) == 0:
        search.move, search.score = winning_cell(board, 1 - side), board.stones + 2 - WIN
        search.depth = search.max_depth = 2
    else:
        search.move = board.moves[0]


@kernel
def deepen(
    board: Memory, search: Memory, cells: Memory, side: int, depth: int, slots: int, only_cell: int
) -> tuple[int, int, int, int, bool]:
    """Go on to ever greater depths, until `board.nodes` reaches `search.limit`.

    It begins with `_start`, or with `search.resumes` set goes on where it stopped. Return the best
    cell (-1 if all are as bad), its score, the last depth completed, the nodes searched, and
    whether it finished.
    """
    if not search.resumes:
        _start(board, search, cells, side, depth, slots, only_cell)
    root, infinity = not_literal(0), not_literal(WIN)
    while search.depth < search.max_depth and board.nodes < search.limit:
        score = _negamax(board, search, search.depth + 1, root, -infinity, infinity)
        if board.nodes < search.limit:
            search.depth += 1
            search.best_at[search.move] = search.depth
            search.completed_move = search.move
            search.completed_score = search.score = score
            # Forced replies can reveal a long win first. It is the fastest once no shorter one
            # could hide: a win is seen two plies early, when the loser has no safe move.
            if (
                abs(score) >= UNPROVEN_WIN
                and search.depth + 2 >= (WIN - abs(score)) % UNPROVEN - board.stones
            ):
                search.max_depth = search.depth
    return search.move, search.score, search.depth, board.nodes, search.depth >= search.max_depth
