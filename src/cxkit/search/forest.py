"""Running the tree search with playouts or with a model, and reading its result."""

import math
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.rules import Rules
from cxkit.jit.kernel import is_compiled
from cxkit.jit.memory import allocate
from cxkit.models.model import Boards, Floats
from cxkit.search.boards import Engine, bindings, open_cells, per_thread
from cxkit.search.dice import MODULUS
from cxkit.search.tree import (
    OPEN,
    find_leaves,
    judge_leaves,
    layout,
    plant,
    play_out,
    shortlist,
)

Judge = Callable[[Boards, NDArray[Any]], tuple[Floats, Floats]]

MAX_NODES = 1 << 22
SELF_TEST_NODES = 20


def sensible_cells(engine: Engine, board: Sequence[int], mark: int) -> list[int]:
    """The cell that wins; or those that do not lose at once; or, in a lost game, just one."""
    rules = engine.rules
    count = engine.bind(shortlist)(engine.board, engine.cells(board), int(mark) - 1)
    cells = [int(cell) for cell in engine.board["moves"][:count]]
    return cells or open_cells(board, rules)[:1]


class Forest:
    """Search trees for one board, with their memory."""

    def __init__(self, rules: Rules, native: bool = True) -> None:
        self.engine = Engine(rules, native)
        self.tree = allocate(
            layout(MAX_NODES if self.engine.native else 1 << 17), self.engine.native
        )

    def play_out(self, board: Sequence[int], mark: int, nodes: float, deadline: float) -> None:
        """Search one position with random playouts, which depend on the position alone."""
        engine, tree = self.engine, self.tree
        sensible_cells(engine, board, mark)  # Loads the board.
        self._plant(1, curiosity=3.0, caution=-2.0)  # Every move gets a first playout.
        tree["dice"] = int(engine.board["key"]) % (MODULUS - 1) + 1
        path = np.zeros(len(board), np.int64) if engine.native else [0] * len(board)
        run, work = engine.bind(play_out), 20_000 if engine.native else 0
        while nodes > 0:
            done = run(engine.board, tree, path, int(min(nodes, MAX_NODES)), work)
            nodes -= done
            if done < 0 or time.perf_counter() > deadline:
                break

    def consult(
        self,
        judge: Judge,
        boards: Boards,
        marks: NDArray[Any],
        nodes: int,
        deadline: float = math.inf,
    ) -> None:
        """Search each position with up to `nodes` calls of `judge`, one batch of leaves a call."""
        engine = self.engine
        self._plant(len(boards), curiosity=1.5, caution=0.1)
        leaves, found = np.zeros_like(boards), np.zeros((len(boards), 2), np.int64)
        roots: tuple[Any, Any] = (
            (boards, marks.astype(np.int64)) if engine.native else (boards.tolist(), marks.tolist())
        )
        find, take = engine.bind(find_leaves), engine.bind(judge_leaves)
        for _ in range(nodes):
            count = find(engine.board, self.tree, *roots, leaves, found)
            if count > 0:
                logits, values = judge(leaves[:count], found[:count, 1])
                take(
                    self.tree,
                    found,
                    *(np.array(x, np.float32, order="C") for x in (logits, values)),
                )
            if count < 0 or time.perf_counter() > deadline:
                break

    def _plant(self, roots: int, curiosity: float, caution: float) -> None:
        self.tree["curiosity"], self.tree["caution"] = curiosity, caution
        self.engine.bind(plant)(self.tree, roots)

    def verdict(self, root: int = 0) -> tuple[NDArray[np.int64], NDArray[np.float64], float]:
        """A root's moves as cells, the weight that the search gives each, and the mover's value.

        Weights follow visits, but a move proven worse than another has none.
        """
        tree = self.tree
        first = int(tree["first"][root])
        span = slice(first, first + int(tree["children"][root]))
        proofs = np.array(tree["proof"][span])
        weights = np.array(tree["visits"][span], float) + tree["prior"][span]
        proof = tree["proof"][root]
        weights[proofs == -1 if proof == OPEN else proofs != -proof] = 0
        value = -tree["total"][root] / max(tree["visits"][root], 1)
        return np.array(tree["cell"][span], np.int64), weights / (weights.sum() or 1), float(value)

    def best_cell(self, root: int = 0) -> int:
        """The move that the search favours."""
        cells, weights, _ = self.verdict(root)
        return int(cells[weights.argmax()])


forest = per_thread(Forest)


def is_ready(rules: Rules, with_model: bool) -> bool:
    """Whether that search for this board needs no more compiling."""
    return is_compiled(judge_leaves if with_model else play_out, **bindings(rules))


def self_test(rules: Rules) -> list[int]:
    """The visits after two short searches, by playouts and by a model. It calls every kernel."""
    search, empty = Forest(rules), np.zeros((1, rules.cells), np.int8)

    def evaluate(boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        logits = np.tile(np.arange(rules.actions, dtype=np.float32) % 3, (len(boards), 1))
        return logits, np.full(len(boards), 0.25, np.float32)

    search.play_out(empty[0].tolist(), 1, SELF_TEST_NODES, math.inf)
    visits = search.tree["visits"][:SELF_TEST_NODES].tolist()
    search.consult(evaluate, empty, np.array([1]), SELF_TEST_NODES)
    return [*visits, *search.tree["visits"][:SELF_TEST_NODES].tolist()]
