"""A cache of evaluations, in which a position and its mirror images share an entry."""

import numpy as np
from numpy.random import Generator

from cxkit.board.rules import Rules
from cxkit.board.symmetry import symmetries
from cxkit.models.model import Array, Boards, Floats
from cxkit.search.mcts.tree import Evaluator

CACHE_BYTES = 32_000_000


class EvaluationCache:
    """An evaluator that asks another about each position once, for as long as it keeps its slot.

    A board's key is the least of its images' 64-bit Zobrist hashes. Its stones say who is to move.
    """

    def __init__(self, rules: Rules, evaluator: Evaluator, rng: Generator) -> None:
        self._evaluator, self._actions = evaluator, rules.actions
        # For each symmetry, where it takes each cell.
        self._places = symmetries(rules).argsort(axis=1)
        self._zobrist = rng.integers(2**63, size=rules.cells)[self._places].T
        slots = CACHE_BYTES // (4 * rules.actions + 12)
        self._keys = np.zeros(slots, np.int64)
        self._answers = np.zeros((slots, rules.actions + 1), np.float32)  # Logits, then the value.

    def __call__(self, boards: Boards, marks: Array) -> tuple[Floats, Floats]:
        hashes = np.array([0, 1, -1])[boards] @ self._zobrist + 1  # An empty slot's key is 0.
        keys, places = hashes.min(axis=1), self._places[hashes.argmin(axis=1), : self._actions]
        slots = keys % len(self._keys)
        answers = self._answers[slots]
        if len(missed := np.flatnonzero(self._keys[slots] != keys)):
            _, first, copies = np.unique(keys[missed], return_index=True, return_inverse=True)
            asked = missed[first]
            logits, values = self._evaluator(boards[asked], marks[asked])
            new = np.empty((len(asked), self._actions + 1), np.float32)
            np.put_along_axis(new, places[asked], logits, axis=1)
            new[:, -1] = values
            self._keys[slots[asked]], self._answers[slots[asked]] = keys[asked], new
            answers[missed] = new[copies]
        return np.take_along_axis(answers, places, axis=1), answers[:, -1]
