"""An n-tuple network as the evaluation of the alpha-beta search.

Each tuple's index into the weights is kept up to date move by move, and a leaf sums the weights.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.rules import Rules
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Layout, Memory
from cxkit.jit.pointers import pointer
from cxkit.models.ntuple import PLAYABLE, STATES, TupleNetwork, symmetric_tuples
from cxkit.search.boards.geometry import MAX_CELLS
from cxkit.search.boards.lineboard import load as board_load
from cxkit.search.boards.lineboard import play as board_play
from cxkit.search.boards.lineboard import undo as board_undo
from cxkit.search.boards.select import Evaluation
from cxkit.search.iterative_deepening import SELF_TEST_NODES, Searcher

Updates = tuple[NDArray[Any], NDArray[Any]]  # `first` and `changes`: see `index_updates`.

MAX_WEIGHTS, MAX_TUPLES, MAX_CHANGES = 1 << 26, 1 << 13, 1 << 18

LAYOUT = [
    *((name, np.int64) for name in ("tuple_count", "weights_per_side")),
    *((name, np.int32, MAX_TUPLES) for name in ("indices", "empty_indices")),
    ("first_change", np.int32, MAX_CELLS + 1),
    ("changes", np.int32, 3 * MAX_CHANGES),
    ("weights", np.int8, MAX_WEIGHTS),
]


@dataclass(frozen=True)
class TupleEvaluation(Evaluation):
    """For a model that `fits`. Only in machine code: as Python lists, its weights are too large."""

    model: TupleNetwork

    def bindings(self, rules: Rules) -> dict[str, Hashable]:
        return {"load": load, "play": play, "undo": undo, "evaluate": evaluate}

    def fields(self, rules: Rules) -> tuple[Layout, dict[str, Any]]:
        empty_indices, (first, changes) = index_updates(rules, self.model.arrays["tuples"])
        weights = self.model.arrays["weights"]
        return LAYOUT, {
            "tuple_count": len(empty_indices),
            "weights_per_side": weights[0].size,
            "empty_indices": empty_indices,
            "first_change": 3 * first,
            "changes": changes.ravel(),
            "weights": weights.ravel(),
        }

    def node_cost(self, rules: Rules) -> int:
        return 5

    def value(self, score: int, board: Memory) -> float:
        return float(np.tanh(score * self.model.details["step"]))


def fits(model: TupleNetwork) -> bool:
    """Whether the search's memory has room for a model. A tuple has up to 8 symmetric copies."""
    return (
        model.arrays["weights"].size <= MAX_WEIGHTS
        and 8 * len(model.arrays["tuples"]) <= MAX_TUPLES
    )


def index_updates(rules: Rules, tuples: NDArray[Any]) -> tuple[NDArray[Any], Updates]:
    """Each symmetric tuple's weight index on the empty board, and how moves change the indices.

    For a move to `cell`, each row of `changes[first[cell] : first[cell + 1]]` is a tuple's number,
    then what a stone of mark 1 and of mark 2 adds to its index. That covers both the filled cell
    and the one above it, which becomes playable.
    """
    cells, columns = symmetric_tuples(rules, tuples), rules.columns
    count, length = cells.shape
    # The place value of each cell in each tuple, or 0. An extra row of cells is above the board.
    place = np.zeros((columns + rules.cells, count), np.int32)
    place[cells + columns, np.arange(count)[:, None]] = STATES ** np.arange(length)
    playable = PLAYABLE if rules.gravity else 0
    table_starts = np.arange(count) % len(tuples) * STATES**length
    empty_indices = table_starts + playable * place[-columns:].sum(axis=0)
    here, above = place[columns:], playable * place[:-columns]
    cell, number = np.nonzero(here | above)
    added = [(mark - playable) * here[cell, number] + above[cell, number] for mark in (1, 2)]
    first = np.searchsorted(cell, np.arange(rules.cells + 1))
    changes = np.stack([number, *added], axis=1).astype(np.int32)
    return empty_indices.astype(np.uint32), (first, changes)


@kernel(forceinline=True)
def _change(board: Memory, cell: int, side: int, sign: int) -> None:
    indices, changes = pointer(board.indices), pointer(board.changes)
    for row in range(board.first_change[cell], board.first_change[cell + 1], 3):
        indices[changes[row]] += sign * changes[row + 1 + side]


@kernel
def load(board: Memory, cells: Memory, side: int) -> None:
    board_load(board, cells, side)
    for number in range(board.tuple_count):
        board.indices[number] = board.empty_indices[number]
    for cell in range(board.size):
        if cells[cell]:
            _change(board, cell, cells[cell] - 1, 1)


@kernel(forceinline=True)
def play(board: Memory, cell: int) -> None:
    _change(board, cell, board.side, 1)
    board_play(board, cell)


@kernel(forceinline=True)
def undo(board: Memory, cell: int) -> None:
    board_undo(board, cell)
    _change(board, cell, board.side, -1)


@kernel(forceinline=True)
def evaluate(board: Memory) -> int:
    indices, weights = pointer(board.indices), pointer(board.weights)
    first, total = board.side * board.weights_per_side, 0
    for number in range(board.tuple_count):
        total += weights[first + indices[number]]
    return -total  # The weights are for the side that has just moved.


def self_test(rules: Rules) -> list[int]:
    """The result of a short search of the empty board, by one tuple with arbitrary weights."""
    weights = (np.arange(2 * STATES) % 5).astype(np.int8).reshape(2, 1, STATES)
    arrays = {"tuples": np.array([[rules.cells - 1]]), "weights": weights}
    searcher = Searcher(rules, True, TupleEvaluation(TupleNetwork(rules, arrays)))
    return list(searcher.search([0] * rules.cells, 1, nodes=SELF_TEST_NODES))
