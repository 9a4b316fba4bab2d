"""Monte Carlo tree search, with random playouts or an evaluator. `mcts_kernels` has its steps."""

import math
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.jit.kernel import is_compiled
from cxkit.jit.memory import allocate
from cxkit.jit.random import MODULUS
from cxkit.models.model import Boards, Floats
from cxkit.search.boards.select import KernelBoard, bindings, open_cells, per_thread
from cxkit.search.mcts_kernels import (
    OPEN,
    expand_and_backup,
    layout,
    non_losing_moves,
    play_out,
    reset,
    select_leaves,
)
from cxkit.search.thoughts import Thought, report

Evaluator = Callable[[Boards, NDArray[Any]], tuple[Floats, Floats]]
"""From boards (n, cells) and the marks to move (n,), to logits (n, actions) and values (n,)."""

MAX_NODES, INTERPRETED_MAX_NODES = 1 << 22, 1 << 17
NODES_BETWEEN_CLOCK_READS = 20_000
SELF_TEST_NODES = 20


def non_losing_cells(board: KernelBoard, cells: Sequence[int], mark: int) -> list[int]:
    """The cell that wins; or those that do not lose at once; or, in a lost game, just one."""
    rules = board.rules
    count = board.bind(non_losing_moves)(board.memory, board.pack(cells), int(mark) - 1)
    found = [int(cell) for cell in board.memory["moves"][:count]] or open_cells(cells, rules)[:1]
    if len(found) == 1:
        report(cells, mark, lambda *_: Thought("forced move", found[0] % rules.actions))
    return found


class MCTS:
    """Search trees for one board, with their memory."""

    def __init__(self, rules: Rules, native: bool = True) -> None:
        self.board = KernelBoard(rules, native)
        self.tree = allocate(
            layout(MAX_NODES if self.board.native else INTERPRETED_MAX_NODES), self.board.native
        )

    def play_out(self, cells: Sequence[int], mark: int, nodes: float, deadline: float) -> None:
        """Search one position with random playouts, which depend on the position alone."""
        board, tree = self.board, self.tree
        non_losing_cells(board, cells, mark)  # Loads the board.
        self._reset(1, c_puct=3.0, fpu_reduction=-2.0)  # Every move gets a first playout.
        tree["rng_state"] = int(board.memory["key"]) % (MODULUS - 1) + 1
        path = np.zeros(len(cells), np.int64) if board.native else [0] * len(cells)
        run, batch = board.bind(play_out), NODES_BETWEEN_CLOCK_READS if board.native else 0
        while nodes > 0:
            done = run(board.memory, tree, path, int(min(nodes, MAX_NODES)), batch)
            nodes -= done
            if done < 0 or time.perf_counter() > deadline:
                break
        report(cells, mark, self._thought)

    def search(
        self,
        evaluator: Evaluator,
        boards: Boards,
        marks: NDArray[Any],
        nodes: int,
        deadline: float = math.inf,
    ) -> None:
        """Search each position for `nodes` simulations, evaluating their leaves in batches."""
        board = self.board
        self._reset(len(boards), c_puct=1.5, fpu_reduction=0.1)
        leaves, found = np.zeros_like(boards), np.zeros((len(boards), 2), np.int64)
        roots: tuple[Any, Any] = (
            (boards, marks.astype(np.int64)) if board.native else (boards.tolist(), marks.tolist())
        )
        select, backup = board.bind(select_leaves), board.bind(expand_and_backup)
        for _ in range(nodes):
            count = select(board.memory, self.tree, *roots, leaves, found)
            if count > 0:
                logits, values = evaluator(leaves[:count], found[:count, 1])
                backup(
                    self.tree,
                    found,
                    *(np.array(x, np.float32, order="C") for x in (logits, values)),
                )
            if count < 0 or time.perf_counter() > deadline:
                break
        report(boards[0], marks[0], self._thought)

    def _reset(self, roots: int, c_puct: float, fpu_reduction: float) -> None:
        self.tree["c_puct"], self.tree["fpu_reduction"] = c_puct, fpu_reduction
        self.board.bind(reset)(self.tree, roots)

    def root_policy(self, root: int = 0) -> tuple[NDArray[np.int64], NDArray[np.float64], float]:
        """A root's moves as cells, their share of the visits, and the mover's value.

        A move that is proven worse than another gets no share.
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
        """The most visited move."""
        cells, weights, _ = self.root_policy(root)
        return int(cells[weights.argmax()])

    def _thought(self, position: Position, deadline: float) -> Thought:
        """The first root's moves, and the line of most visited moves."""
        tree, actions = self.tree, position.rules.actions
        shares, values, priors = {}, {}, {}
        cells, weights, _ = self.root_policy()
        for node, (cell, share) in enumerate(
            zip(cells.tolist(), weights, strict=True), tree["first"][0]
        ):
            move, proof = cell % actions, int(tree["proof"][node])
            shares[move], priors[move] = float(share), float(tree["prior"][node])
            if proof != OPEN:
                values[move] = proof * math.inf if proof else 0.0
            elif tree["visits"][node]:
                values[move] = float(tree["total"][node] / tree["visits"][node])
        line, node = [], 0
        while tree["children"][node] > 0 and tree["visits"][node]:
            cells, weights, _ = self.root_policy(node)
            line.append(int(cells[weights.argmax()]) % actions)
            node = int(tree["first"][node] + weights.argmax())
        figures = {"share of visits": shares, "Q-value": values}
        if len(set(priors.values())) > 1:
            figures["probability"] = priors
        move = self.best_cell() % actions
        return Thought("MCTS", move, figures, nodes=int(tree["visits"][0]), line=tuple(line))


mcts_for = per_thread(MCTS)


def is_ready(rules: Rules, with_model: bool) -> bool:
    """Whether that search for this board needs no more compiling."""
    return is_compiled(expand_and_backup if with_model else play_out, **bindings(rules))


def self_test(rules: Rules) -> list[int]:
    """The visits after two short searches, by playouts and by a model. It calls every kernel."""
    search, empty = MCTS(rules), np.zeros((1, rules.cells), np.int8)

    def evaluate(boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        logits = np.tile(np.arange(rules.actions, dtype=np.float32) % 3, (len(boards), 1))
        return logits, np.full(len(boards), 0.25, np.float32)

    search.play_out(empty[0].tolist(), 1, SELF_TEST_NODES, math.inf)
    visits = search.tree["visits"][:SELF_TEST_NODES].tolist()
    search.search(evaluate, empty, np.array([1]), SELF_TEST_NODES)
    return [*visits, *search.tree["visits"][:SELF_TEST_NODES].tolist()]
