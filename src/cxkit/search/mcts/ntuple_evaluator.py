"""An n-tuple network as a compiled evaluator for MCTS.

It values the position after each safe move of a leaf. Those values give the priors, and the best of
them is the leaf's value. Each tuple's index into the weights is kept from one leaf to
the next, and changed only for the cells in which they differ.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.rules import Rules
from cxkit.jit.kernel import is_compiled, kernel
from cxkit.jit.memory import Memory
from cxkit.models.model import Boards, Floats
from cxkit.models.ntuple import PLAYABLE, STATES, TupleNetwork, symmetric_tuples
from cxkit.search.boards.interface import KernelBoard, bindings, per_thread
from cxkit.search.boards.lineboard import load, safe_moves

Updates = tuple[NDArray[Any], NDArray[Any]]  # `first` and `changes`: see `index_updates`.

LOGIT_SCALE = 3.0
"""A move's logit is so many times its value."""


class TupleEvaluator:
    """An `Evaluator` for one model. One thread at a time."""

    def __init__(self, model: TupleNetwork) -> None:
        self.model, self.board = model, KernelBoard(model.rules)
        indices, updates = index_updates(model.rules, model.arrays["tuples"])
        cells = np.zeros(model.rules.cells, np.int8)  # Those that `indices` are for.
        weights = np.require(model.arrays["weights"], np.int8, ["C", "W"]).reshape(2, -1)
        self.tables = (cells, indices), updates, weights
        self(cells[None].copy(), np.array([1]))  # Compile before any clock.

    def __call__(self, boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        logits = np.zeros((len(boards), self.model.rules.actions), np.float32)
        values = np.zeros(len(boards), np.float32)
        self.board.bind(_evaluate)(
            self.board.memory,
            (boards, marks.astype(np.int64)),
            *self.tables,
            float(self.model.details["step"]),
            logits,
            values,
        )
        return logits, values


tuple_evaluator = per_thread(TupleEvaluator)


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
def follow(kept: tuple[Memory, Memory], leaf: Memory, updates: Updates) -> None:
    """Make the kept cells and indices those of a leaf."""
    cells, indices = kept
    first, changes = updates
    for cell in range(len(cells)):
        old, new = cells[cell], leaf[cell]
        if old != new:
            cells[cell] = new
            for row in range(first[cell], first[cell + 1]):
                added = (changes[row, new] if new else 0) - (changes[row, old] if old else 0)
                indices[np.uint32(changes[row, 0])] += added


@kernel(forceinline=True)
def gain(cell: int, mark: int, indices: Memory, updates: Updates, weights: Memory) -> int:
    """What a stone adds to the sum of the weights."""
    first, changes = updates
    total = 0
    for row in range(first[cell], first[cell + 1]):
        index = indices[np.uint32(changes[row, 0])]
        total += weights[np.uint32(index + changes[row, mark])] - weights[index]
    return total


@kernel(per_leaf=True)
def _evaluate(
    board: Memory,
    positions: tuple[Memory, Memory],
    kept: tuple[Memory, Memory],
    updates: Updates,
    weights: Memory,
    step: float,
    logits: Memory,
    values: Memory,
) -> None:
    """Fill `logits` and `values`. `weights[side]` value a position for the other side."""
    leaves, marks = positions
    indices = kept[1]
    for leaf in range(len(leaves)):
        mark = marks[leaf]
        follow(kept, leaves[leaf], updates)
        load(board, leaves[leaf], mark - 1)
        after = weights[2 - mark]
        unchanged, best = 0, -1.0
        for index in indices:
            unchanged += after[index]
        for slot in range(safe_moves(board)):
            cell = board.moves[slot]
            value = math.tanh(step * (unchanged + gain(cell, mark, indices, updates, after)))
            logits[leaf, cell % logits.shape[1]] = LOGIT_SCALE * value
            best = max(best, value)
        values[leaf] = best


def is_ready(rules: Rules) -> bool:
    """Whether the evaluator for this board needs no more compiling."""
    return is_compiled(_evaluate, **bindings(rules))


def self_test(rules: Rules) -> list[int]:
    """What one tuple with arbitrary weights makes of the empty board, in hundredths."""
    weights = (np.arange(2 * STATES) % 5).astype(np.int8).reshape(2, 1, STATES)
    arrays = {"tuples": np.array([[rules.cells - 1]]), "weights": weights}
    evaluator = TupleEvaluator(TupleNetwork(rules, arrays, {"step": 1 / 8}))
    logits, values = evaluator(np.zeros((1, rules.cells), np.int8), np.array([1]))
    return [round(100 * float(each)) for each in (*logits[0], *values)]
