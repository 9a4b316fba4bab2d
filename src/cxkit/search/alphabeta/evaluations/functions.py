"""An evaluation that calls a user's `heuristic(grid, mark, config)` at every leaf.

The board holds the function, so one search serves every heuristic. In Python it is a closure. In
machine code it is the address of a small compiled adapter around the user's Numba function.
"""

import ctypes
import functools
import importlib
import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from cxkit.board.rules import Rules
from cxkit.jit.intrinsics import call_with_record
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Layout, Memory
from cxkit.search.alphabeta.evaluations.floats import heuristic_value, score_of
from cxkit.search.alphabeta.iterative_deepening import SELF_TEST_NODES, Searcher
from cxkit.search.boards.geometry import MAX_CELLS
from cxkit.search.boards.interface import Evaluation

LAYOUT = [
    *((name, np.int64) for name in ("mark", "heuristic", "failed")),
    ("grid", np.int64, MAX_CELLS),  # The copy of the cells that a Numba function is given.
]


class NumbaConfig(NamedTuple):
    """What a Numba function gets as `config`, since it cannot take the host's dictionary."""

    rows: int
    columns: int
    inarow: int
    gravity: bool


@dataclass(frozen=True)
class FunctionEvaluation(Evaluation):
    """Full-width minimax over `board.heuristic`, which scores the board for `board.mark`."""

    def bindings(self, rules: Rules) -> dict[str, Hashable]:
        return {"evaluate": evaluate, "FULL_WIDTH": True}

    def fields(self, rules: Rules) -> tuple[Layout, dict[str, Any]]:
        return LAYOUT, {}

    def value(self, score: int, board: Memory) -> float:
        return heuristic_value(score)


@kernel(forceinline=True)
def evaluate(board: Memory) -> int:
    return score_of(board, call_with_record(board.heuristic, board))


def is_numba_function(function: object) -> bool:
    """Whether a function was made by `numba.njit`. Asking does not import Numba."""
    is_numbas = type(function).__module__.startswith("numba.") or hasattr(function, "numba")
    return is_numbas and hasattr(function, "py_func")


@functools.lru_cache(maxsize=16)
def numba_adapter(heuristic: Callable[..., Any], rules: Rules, board_type: np.dtype[Any]) -> Any:
    """A C function of a board, which gives the heuristic's value, or NaN if it raises."""
    # In an export, the heuristic comes with what takes Numba's place.
    numba = getattr(heuristic, "numba", None) or importlib.import_module("numba")
    config = NumbaConfig(rules.rows, rules.columns, rules.inarow, rules.gravity)
    size, shape = rules.cells, (rules.rows, rules.columns)

    def adapter(board: Memory) -> float:
        for cell in range(size):
            board.grid[cell] = board.cells[cell]
        try:
            return float(heuristic(board.grid[:size].reshape(shape), board.mark, config))
        except Exception:
            return math.nan

    return numba.cfunc(numba.float64(numba.from_dtype(board_type)))(adapter)


def self_test(rules: Rules) -> list[int]:
    """The result of a short search of the empty board, by an arbitrary C function."""
    searcher = Searcher(rules, True, FunctionEvaluation())
    board = searcher.board.memory
    function = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_void_p)(
        lambda address: board["cells"][rules.cells - 2]
    )
    board["mark"], board["heuristic"] = 1, ctypes.cast(function, ctypes.c_void_p).value
    return list(searcher.search([0] * rules.cells, 1, nodes=SELF_TEST_NODES // 10))
