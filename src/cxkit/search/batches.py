"""A move for each of many boards, in one compiled call.

Each function takes `boards` (count, cells) and `marks` (count,) of unfinished games, unchecked.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from cxkit.board.rules import Rules
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory
from cxkit.models.model import Boards, Model
from cxkit.search.alphabeta.iterative_deepening import INLINE_NODES, UNLIMITED, Searcher, searcher
from cxkit.search.alphabeta.negamax import MAX_PLY, deepen
from cxkit.search.boards.interface import BUILT_IN, Evaluation, KernelBoard, per_thread
from cxkit.search.boards.lineboard import load, winning_cell
from cxkit.search.mcts.kernels import non_losing_moves
from cxkit.search.mcts.ntuple_evaluator import TupleEvaluator, Updates, follow, gain

Array = NDArray[Any]

_board = per_thread(KernelBoard)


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


def searchers_for_play(
    rules: Rules, evaluation: Evaluation, boards: Boards, marks: Array
) -> Iterator[tuple[Searcher, Array]]:
    """Each search that an agent with this evaluation uses on these boards, with a mask of them."""
    turns = 2 * np.count_nonzero(boards, axis=1) + marks - 1
    by_form = defaultdict(list)
    for turn in np.unique(turns).tolist():
        by_form[evaluation.for_play(rules, *divmod(turn, 2))].append(turn)
    for form, own in by_form.items():
        yield searcher(rules, True, form), np.isin(turns, own)


def alphabeta_moves(
    search: Searcher, boards: Boards, marks: Array, depth: int | None, nodes: int | None
) -> Array:
    """The moves of a search within both limits, up to the first board on which that is not quick.

    A longer search needs a clock, and so a call of its own.
    """
    rules, depth = search.board.rules, min(depth or MAX_PLY, MAX_PLY)
    nodes = min(nodes or UNLIMITED, UNLIMITED)
    limit = min(nodes, INLINE_NODES // search.evaluation.node_cost)
    cells, _ = _alphabeta(search, boards, marks, np.full(len(boards), -1), depth, nodes, limit)
    return _moves(rules, boards[: len(cells)], cells)


def alphabeta_scores(
    search: Searcher, boards: Boards, marks: Array, cells: Array, depth: int, nodes: int
) -> Array:
    """For each board, the score of the move to its cell, which must not win or lose at once."""
    return _alphabeta(search, boards, marks, cells, depth, nodes, limit=nodes)[1]


def _alphabeta(
    search: Searcher, boards: Boards, marks: Array, only: Array, depth: int, nodes: int, limit: int
) -> tuple[Array, Array]:
    """Best cells and their scores, up to the first search that `limit` stops short of `nodes`."""
    board, cells, scores = search.board, only.astype(np.int64), np.empty(len(boards), np.int64)
    search.memory["limit"], search.memory["resumes"] = limit, 0
    arguments = boards, marks, depth, nodes, search.slots_for(depth, nodes), cells, scores
    count = board.bind(_alphabeta_cells)(board.memory, search.memory, *arguments)
    return cells[:count], scores[:count]


def tuple_moves(evaluator: TupleEvaluator, boards: Boards, marks: Array) -> Array:
    """A win, or else the move that an n-tuple network values most of those that do not lose."""
    board, cells = evaluator.board, np.empty(len(boards), np.int64)
    board.bind(_tuple_cells)(board.memory, boards, marks, *evaluator.tables, cells)
    return _moves(board.rules, boards, cells)


def forced_moves(board: KernelBoard, boards: Boards, marks: Array) -> Array:
    """The move that `non_losing_cells` leaves, or -1 where it leaves a choice."""
    mask = non_losing_mask(board, boards, marks)
    return np.where(mask.sum(axis=1) > 1, -1, mask.argmax(axis=1))


def non_losing_mask(board: KernelBoard, boards: Boards, marks: Array) -> Array:
    """Shape (count, actions): the moves that `non_losing_cells` leaves."""
    mask = np.zeros((len(boards), board.rules.actions), bool)
    board.bind(_mark_non_losing)(board.memory, *board.pack_all(boards, marks), mask)
    lost = np.flatnonzero(~mask.any(axis=1))
    mask[lost, _moves(board.rules, boards[lost], np.full(len(lost), -1))] = True
    return mask


def logit_moves(model: Model, boards: Boards, marks: Array) -> Array:
    """The legal move with the highest logit, of those that do not lose if the model has tactics."""
    allowed = boards[:, : model.rules.actions] == 0
    if model.details.get("tactics"):
        allowed = non_losing_mask(_board(model.rules), boards, marks)
    return np.asarray(np.where(allowed, model.evaluate(boards, marks)[0], -np.inf).argmax(axis=1))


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
    board: Memory,
    search: Memory,
    boards: Array,
    marks: Array,
    depth: int,
    nodes: int,
    slots: int,
    cells: Array,
    scores: Array,
) -> int:
    """`cells` holds the only cell to search on each board, or -1, and receives the best."""
    for game in range(len(boards)):
        found = deepen(board, search, boards[game], marks[game] - 1, depth, slots, cells[game])
        cells[game], scores[game], _, searched, is_finished = found
        if not is_finished and searched < nodes:
            return game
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


@kernel
def _mark_non_losing(board: Memory, boards: Array, marks: Array, mask: Array) -> None:
    for game in range(len(boards)):
        for slot in range(non_losing_moves(board, boards[game], marks[game] - 1)):
            mask[game, board.moves[slot] % mask.shape[1]] = True
