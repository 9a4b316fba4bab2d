"""An evaluation that is a sum over windows and cells, from tables, kept up to date move by move.

A window's code is its cells as a number in base 3, plus where its table starts. A move adds a power
of 3 to the code of each window through its cell, and the difference of two entries to the sum.
Scores are for one player, `board.mark`, whoever is to move.

The sum is a fixed-point number, so it is exact. Where that would round small scores away beside
huge ones, each leaf adds up floats instead, which is a few times slower.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cxkit.board.grids import line_indices
from cxkit.board.rules import Rules
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Layout, Memory
from cxkit.search.alphabeta.evaluations.floats import heuristic_value, score_of
from cxkit.search.alphabeta.iterative_deepening import SELF_TEST_NODES, Searcher
from cxkit.search.boards.geometry import MAX_CELLS, MAX_CROSSINGS, MAX_LINES, crossings
from cxkit.search.boards.interface import Evaluation
from cxkit.search.boards.lineboard import load as board_load
from cxkit.search.boards.lineboard import play as board_play
from cxkit.search.boards.lineboard import undo as board_undo

MAX_ENTRIES = 3**11
SCORE_BITS = 60
"""Scores are fixed-point numbers, scaled so that no sum needs more bits than this."""
MAX_ROUNDING = 2.0**-30
"""The share of itself by which a score may be rounded to fixed point."""

LAYOUT = [
    *((name, np.int64) for name in ("mark", "total", "window_count", "failed")),
    ("unit", np.float64),  # What a fixed-point 1 stands for; 0 if the floats are used.
    ("cell_floats", np.float64, 2 * MAX_CELLS),
    ("window_floats", np.float64, MAX_ENTRIES),
    ("earlier_totals", np.int64, MAX_CELLS),  # For `undo`, by the number of stones.
    ("cell_scores", np.int64, 2 * MAX_CELLS),  # At 2 * cell + side.
    ("first_crossing", np.int32, MAX_CELLS + 1),  # Where a cell's windows start in `crossings`.
    ("codes", np.int32, MAX_LINES),
    ("table_starts", np.int32, MAX_LINES),
    ("crossings", np.int32, 2 * MAX_CROSSINGS),  # Pairs of a window and the cell's power of 3.
    ("window_scores", np.int64, MAX_ENTRIES),
]


class Tables(NamedTuple):
    """A heuristic for one board and one player, as the kernels read it."""

    mark: int
    table_starts: NDArray[np.int64]
    window_floats: NDArray[np.float64]
    cell_floats: NDArray[np.float64]
    window_scores: NDArray[np.int64]
    cell_scores: NDArray[np.int64]
    unit: float

    @classmethod
    def of(cls, rules: Rules, mark: int, windows: NDArray[Any], cells: NDArray[Any]) -> "Tables":
        """From scores of shape (1 or windows, 3 ** inarow), and (cells,) for `mark`'s stones."""
        count, codes = len(line_indices(rules.rows, rules.columns, rules.inarow)), windows.shape[1]
        starts = np.arange(count) * (codes if len(windows) > 1 else 0)
        by_side = np.outer(cells, (1.0, -1.0) if mark == 1 else (-1.0, 1.0)).ravel()
        # The search evaluates no finished game, so the size of a full window's score is of no use.
        unfinished = windows.astype(float)
        unfinished[:, [codes // 2, codes - 1]] = 0
        scores = np.concatenate([unfinished.ravel(), by_side])
        with np.errstate(all="ignore"):
            largest = count * np.abs(unfinished).max() + np.abs(cells).sum()
            unit = 2.0 ** (math.frexp(largest)[1] - SCORE_BITS)  # It keeps integers exact.
            fixed = np.rint(scores / unit)
            is_close = np.abs(fixed * unit - scores) <= MAX_ROUNDING * np.abs(scores)
        if not (math.isfinite(largest) and is_close.all()):
            fixed, unit = np.zeros(len(scores)), 0.0
        window_scores, cell_scores = np.split(fixed.astype(np.int64), [windows.size])
        return cls(mark, starts, windows.ravel(), by_side, window_scores, cell_scores, unit)

    def write_to(self, board: Memory) -> None:
        """Make a board evaluate by these tables, from the next position that it loads."""
        board["mark"], board["unit"] = self.mark, self.unit
        floats = () if self.unit else ("window_floats", "cell_floats")
        for name in ("table_starts", "window_scores", "cell_scores", *floats):
            values = getattr(self, name)
            board[name][: len(values)] = values if isinstance(board, np.void) else values.tolist()


@dataclass(frozen=True)
class WindowEvaluation(Evaluation):
    """Full-width minimax over the `Tables` that were last written to the board."""

    def bindings(self, rules: Rules) -> dict[str, Hashable]:
        return {"load": load, "play": play, "undo": undo, "evaluate": evaluate, "FULL_WIDTH": True}

    def fields(self, rules: Rules) -> tuple[Layout, dict[str, Any]]:
        first, window, place = crossings(rules)
        return LAYOUT, {
            "window_count": len(window) // rules.inarow,
            "first_crossing": 2 * first,
            "crossings": np.column_stack([window, 3 ** (rules.inarow - 1 - place)]).ravel(),
        }

    def value(self, score: int, board: Memory) -> float:
        return score * float(board["unit"]) if board["unit"] else heuristic_value(score)


@kernel(forceinline=True)
def _add_stone(board: Memory, cell: int, side: int) -> None:
    total = board.total + board.cell_scores[2 * cell + side]
    for index in range(board.first_crossing[cell], board.first_crossing[cell + 1], 2):
        # Numba checks a signed index for being negative, and an unsigned one not.
        window = np.uint32(board.crossings[np.uint32(index)])
        before = board.codes[window]
        after = before + (side + 1) * board.crossings[np.uint32(index + 1)]
        total += board.window_scores[np.uint32(after)] - board.window_scores[np.uint32(before)]
        board.codes[window] = after
    board.total = total


@kernel
def load(board: Memory, cells: Memory, side: int) -> None:
    board_load(board, cells, side)
    board.total = 0
    for window in range(board.window_count):
        board.codes[window] = board.table_starts[window]
        board.total += board.window_scores[board.codes[window]]
    for cell in range(board.size):
        if cells[cell]:
            _add_stone(board, cell, cells[cell] - 1)


@kernel(forceinline=True)
def play(board: Memory, cell: int) -> None:
    board.earlier_totals[board.stones] = board.total
    _add_stone(board, cell, board.side)
    board_play(board, cell)


@kernel(forceinline=True)
def undo(board: Memory, cell: int) -> None:
    board_undo(board, cell)
    board.total = board.earlier_totals[board.stones]
    piece = board.side + 1
    for index in range(board.first_crossing[cell], board.first_crossing[cell + 1], 2):
        window = np.uint32(board.crossings[np.uint32(index)])
        board.codes[window] -= piece * board.crossings[np.uint32(index + 1)]


@kernel
def _float_total(board: Memory) -> float:
    """Neumaier's compensated sum, in which small scores outlive huge ones that cancel."""
    total = lost = 0.0
    for index in range(board.window_count + board.size):
        cell = index - board.window_count
        if cell < 0:
            term = board.window_floats[board.codes[index]]
        else:
            term = board.cell_floats[2 * cell + board.cells[cell] - 1] if board.cells[cell] else 0.0
        after = total + term
        lost += (total - after) + term if abs(total) >= abs(term) else (term - after) + total
        total = after
    return total if math.isnan(lost) or math.isinf(total) else total + lost


@kernel(forceinline=True)
def evaluate(board: Memory) -> int:
    if not board.unit:
        return score_of(board, _float_total(board))
    total: int = board.total
    return total if board.side + 1 == board.mark else -total


def self_test(rules: Rules) -> list[int]:
    """The result of a short search of the empty board, by arbitrary tables."""
    searcher = Searcher(rules, True, WindowEvaluation())
    if 3**rules.inarow <= MAX_ENTRIES:
        windows = np.arange(3**rules.inarow)[None] % 7
        Tables.of(rules, 1, windows, np.arange(rules.cells) % 3).write_to(searcher.board.memory)
    return list(searcher.search([0] * rules.cells, 1, nodes=SELF_TEST_NODES))
