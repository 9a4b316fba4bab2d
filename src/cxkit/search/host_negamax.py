"""The search of the host's `negamax`, on our boards: full width, five plies, and no pruning.

The host breaks each tie anywhere in its tree with a coin flip. Below the root a flip changes no
score, so the kernel only counts them, and the agent then draws that many. Scores here are twice
the host's, which makes them whole numbers.
"""

import numpy as np

from cxkit.board.rules import MAX_SIDE, Rules
from cxkit.jit.intrinsics import not_literal
from cxkit.jit.kernel import is_compiled, kernel
from cxkit.jit.memory import Memory, allocate
from cxkit.search.boards.interface import KernelBoard, bindings, per_thread
from cxkit.search.boards.lineboard import load, play, undo, winning_cell

PLIES_PLAYED = 4
"""The moves of the ply after these are scored without being played."""

LAYOUT = [
    ("ties", np.int64),
    ("landing", np.int64, MAX_SIDE),  # The lowest empty cell of a column; negative when full.
    ("scores", np.int64, MAX_SIDE),  # Of the root's moves.
    ("ties_below", np.int64, MAX_SIDE),  # The ties under each of those.
]


class HostSearch:
    """That search for one board, with its memory."""

    def __init__(self, rules: Rules, native: bool) -> None:
        self.board = KernelBoard(rules, native)
        self.memory = allocate(LAYOUT, self.board.native)

    def search(self, cells: list[int], mark: int) -> tuple[int, list[int], list[int]]:
        """The leftmost column that wins at once, or -1. Then each column's score and ties."""
        board, memory, columns = self.board, self.memory, self.board.rules.columns
        win = board.bind(_search_root)(board.memory, memory, board.pack(cells), mark - 1)
        scores, ties = (list(map(int, memory[name][:columns])) for name in ("scores", "ties_below"))
        return win, scores, ties


host_search = per_thread(HostSearch)


@kernel(forceinline=True)
def _neighbours(board: Memory, cell: int, column: int) -> int:
    """The mover's stones left of, right of and below a cell. One in the bottom row is not below."""
    mark, below = board.side + 1, cell + board.columns
    count = int(column > 0 and board.cells[cell - 1] == mark)
    count += int(column < board.columns - 1 and board.cells[cell + 1] == mark)
    return count + int(below < board.size - board.columns and board.cells[below] == mark)


@kernel
def _negamax(board: Memory, search: Memory, plies: int) -> int:
    if board.stones == board.size:
        return 0
    win_score: int = board.size + 1 - board.stones
    if winning_cell(board, board.side) >= 0:
        return win_score
    best: int = -2 * board.size
    for column in range(board.columns):
        cell, ties_before = search.landing[column], search.ties
        if cell < 0:
            continue
        if plies == 0:
            score = win_score + 2 * _neighbours(board, cell, column)
        else:
            search.landing[column] = cell - board.columns
            play(board, cell)
            score = -_negamax(board, search, plies - 1)
            undo(board, cell)
            search.landing[column] = cell
        if plies == PLIES_PLAYED:
            search.scores[column], search.ties_below[column] = score, search.ties - ties_before
        search.ties += score == best
        best = max(best, score)
    return best


@kernel
def _search_root(board: Memory, search: Memory, cells: Memory, side: int) -> int:
    load(board, cells, side)
    if winning_cell(board, side) >= 0:
        return int(winning_cell(board, side) % board.columns)
    for column in range(board.columns):
        cell = board.size - board.columns + column
        while cell >= 0 and cells[cell]:
            cell -= board.columns
        search.landing[column] = cell
    _negamax(board, search, not_literal(PLIES_PLAYED))
    return -1


def is_ready(rules: Rules) -> bool:
    """Whether the search for this board needs no more compiling."""
    return is_compiled(_search_root, **bindings(rules))


def self_test(rules: Rules) -> list[int]:
    """The scores and ties of the empty board."""
    _, scores, ties = HostSearch(rules, True).search([0] * rules.cells, 1)
    return scores + ties
