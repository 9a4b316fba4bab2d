"""A move for each of many boards, in one compiled call.

Each function takes `boards` (count, cells) and `marks` (count,) of unfinished games, unchecked.
"""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from cxkit.board.rules import Rules
from cxkit.jit.intrinsics import not_literal
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory
from cxkit.models.model import Boards
from cxkit.search.alphabeta.iterative_deepening import INLINE_NODES, UNLIMITED, Searcher
from cxkit.search.alphabeta.negamax import MAX_PLY, deepen
from cxkit.search.boards.interface import BUILT_IN, Evaluation, KernelBoard, per_thread
from cxkit.search.boards.lineboard import load, winning_cell
from cxkit.search.mcts.kernels import non_losing_moves
from cxkit.search.mcts.ntuple_evaluator import TupleEvaluator, Updates, follow, gain

Array = NDArray[Any]


@dataclass(frozen=True)
class _OnLineboard(Evaluation):
    runs_on_bitboard: ClassVar[bool] = False


@per_thread
def _board_in_move_order(rules: Rules) -> KernelBoard:
    """A board whose `winning_cell` is the lowest move. A bitboard's goes column by column."""
    return KernelBoard(rules, True, BUILT_IN if rules.gravity else _OnLineboard())


def simple_moves(rules: Rules, boards: Boards, marks: Array, draws: Array, sides: int) -> Array:
    """A move that completes a line, or else the legal move that `draws`, from 0 up to 1, picks.

    sides: whose lines count: 0 for nobody's, 1 for the mover's, 2 for then the opponent's too.
    """
    board, moves = _board_in_move_order(rules), np.empty(len(boards), np.int64)
    board.bind(_simple_moves)(board.memory, boards, marks, draws, sides, moves)
    return moves


def alphabeta_moves(searcher: Searcher, boards: Boards, marks: Array, depth: int) -> Array:
    """The moves of a search to `depth`, up to the first board on which that is not quick.

    A longer search needs a clock, and so a call of its own.
    """
    board, cells, depth = searcher.board, np.empty(len(boards), np.int64), min(depth, MAX_PLY)
    searcher.memory["limit"], searcher.memory["resumes"] = INLINE_NODES, 0
    arguments = boards, marks, depth, searcher.slots_for(depth, UNLIMITED), cells
    count = board.bind(_alphabeta_cells)(board.memory, searcher.memory, *arguments)
    return _moves(board.rules, boards[:count], cells[:count])


def tuple_moves(evaluator: TupleEvaluator, boards: Boards, marks: Array) -> Array:
    """A win, or else the move that an n-tuple network values most of those that do not lose."""
    board, cells = evaluator.board, np.empty(len(boards), np.int64)
    board.bind(_tuple_cells)(board.memory, boards, marks, *evaluator.tables, cells)
    return _moves(board.rules, boards, cells)


def _moves(rules: Rules, boards: Boards, cells: Array) -> Array:
    """The moves that fill cells. For -1, where all moves are as bad, the first legal one."""
    first_legal = (boards[:, : rules.actions] == 0).argmax(axis=1)
    return np.where(cells < 0, first_legal, cells % rules.actions)


@kernel
def _simple_moves(
    board: Memory, boards: Array, marks: Array, draws: Array, sides: int, moves: Array
) -> None:
    actions = board.columns if board.gravity else board.size
    for game in range(len(boards)):
        side, cell = marks[game] - 1, -1
        if sides:
            load(board, boards[game], side)
            cell = winning_cell(board, side)
        if cell < 0 and sides == 2:
            cell = winning_cell(board, 1 - side)
        if cell < 0:  # Count the legal moves, then the moves up to the one that is drawn.
            count = seen = cell = 0
            for move in range(actions):
                count += boards[game, move] == 0
            for move in range(actions):
                seen += boards[game, move] == 0
                cell += seen <= int(draws[game] * count)
        moves[game] = cell % actions


@kernel
def _alphabeta_cells(
    board: Memory, search: Memory, boards: Array, marks: Array, depth: int, slots: int, cells: Array
) -> int:
    for game in range(len(boards)):
        found = deepen(board, search, boards[game], marks[game] - 1, depth, slots, not_literal(-1))
        if not found[4]:
            return game
        cells[game] = found[0]
    return len(boards)


@kernel
def _tuple_cells(
    board: Memory,
    boards: Array,
    marks: Array,
    kept: tuple[Memory, Memory],
    updates: Updates,
    weights: Memory,
    cells: Array,
) -> None:
    for game in range(len(boards)):
        mark = marks[game]
        count = non_losing_moves(board, boards[game], mark - 1)
        cells[game] = board.moves[0] if count else -1
        if count > 1:
            follow(kept, boards[game], updates)
            best = -UNLIMITED
            for slot in range(count):
                value = gain(board.moves[slot], mark, kept[1], updates, weights[2 - mark])
                if value > best:
                    cells[game], best = board.moves[slot], value
