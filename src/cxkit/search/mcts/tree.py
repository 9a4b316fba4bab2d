"""Monte Carlo tree search, with playouts or an evaluator. `kernels` has its steps."""

import functools
import math
import time
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.jit.kernel import is_compiled
from cxkit.jit.memory import Memory, allocate
from cxkit.jit.random import MODULUS
from cxkit.models.model import Boards, Floats
from cxkit.search.boards.interface import KernelBoard, bindings, open_cells, per_thread
from cxkit.search.boards.line_scores import new_scores
from cxkit.search.mcts.kernels import (
    OPEN,
    expand_and_backup,
    keep_subtree,
    layout,
    non_losing_moves,
    reset,
    select_leaves,
)
from cxkit.search.mcts.playouts import play_out
from cxkit.search.thoughts import SearchInfo, report

Evaluator = Callable[[Boards, NDArray[Any]], tuple[Floats, Floats]]
"""From boards (n, cells) and the marks to move (n,), to logits (n, actions) and values (n,)."""

MAX_NODES, INTERPRETED_MAX_NODES = 1 << 22, 1 << 17
MAX_UNIFORM_ACTIONS = 9
"""With more moves than this to choose from, open lines guide the priors and the playouts."""
CELLS_BETWEEN_CLOCK_READS = 10_000  # Playouts times the board's cells: about a millisecond.
VISITS_PER_BATCHED_LEAF = 4
"""A batch is at most the root's visits over this: a small tree has few leaves worth a look."""
C_PUCT, FPU_REDUCTION = 1.5, 0.1
UNIFORM_C_PUCT, UNIFORM_FPU_REDUCTION = 3.0, -2.0
"""With no priors to go by, a negative reduction gives every move a first playout."""
SELF_TEST_NODES = 20

FORCED = "It has no scores: it had a win, or no choice that mattered, so it did not search."
UNSAFE = "A move with no figures loses at once, so it was not searched."
PRUNED = "A move with no figures was pruned: it loses at once, or lies on fewer open lines."


def is_guided(rules: Rules) -> bool:
    """Whether playouts on this board follow `line_scores`, or are uniformly random."""
    return rules.actions > MAX_UNIFORM_ACTIONS


def non_losing_cells(board: KernelBoard, cells: Sequence[int], mark: int) -> list[int]:
    """The cell that wins; or those that do not lose at once; or, in a lost game, just one."""
    rules = board.rules
    count = board.bind(non_losing_moves)(board.memory, board.pack(cells), int(mark) - 1)
    found = [int(cell) for cell in board.memory["moves"][:count]] or open_cells(cells, rules)[:1]
    if len(found) == 1:
        report(
            cells, mark, lambda *_: SearchInfo("forced move", found[0] % rules.actions, note=FORCED)
        )
    return found


class MCTS:
    """Search trees for one board, with their memory."""

    def __init__(self, rules: Rules, native: bool = True) -> None:
        self.board = KernelBoard(rules, native)
        self.tree = allocate(
            layout(MAX_NODES if self.board.native else INTERPRETED_MAX_NODES), self.board.native
        )
        self._root: tuple[Boards, int] | None = None  # The position and mover of a single root.

    @functools.cached_property
    def _scores(self) -> Memory:
        return new_scores(self.board.rules, self.board.native)

    def play_out(
        self, cells: Sequence[int], mark: int, nodes: float, deadline: float, *, keep: bool = False
    ) -> None:
        """Search one position with playouts. Unless `keep`, they depend on the position alone.

        With `keep`, it goes on from what the last search found, if the position follows from it.
        """
        board, tree = self.board, self.tree
        guided = is_guided(board.rules)
        non_losing_cells(board, cells, mark)  # Loads the board.
        self._set_roots(np.array([cells], np.int8), np.array([mark]), keep)
        tree["c_puct"] = C_PUCT if guided else UNIFORM_C_PUCT
        tree["fpu_reduction"] = FPU_REDUCTION if guided else UNIFORM_FPU_REDUCTION
        tree["rng_state"] = self._scores["rng_state"] = int(board.memory["key"]) % (MODULUS - 1) + 1
        path = np.zeros(len(cells), np.int64) if board.native else [0] * len(cells)
        run = board.bind(play_out)
        step = CELLS_BETWEEN_CLOCK_READS // len(cells) if board.native else 1
        while nodes > 0:
            done = run(board.memory, tree, self._scores, path, int(min(nodes, step)), int(guided))
            nodes -= done
            if done < step or time.perf_counter() > deadline:
                break
        report(cells, mark, self._thought)

    def search(
        self,
        evaluator: Evaluator,
        boards: Boards,
        marks: NDArray[Any],
        nodes: float,
        deadline: float = math.inf,
        *,
        batch_size: int = 1,
        keep: bool = False,
        c_puct: float = C_PUCT,
        fpu_reduction: float = FPU_REDUCTION,
    ) -> None:
        """Search each position for `nodes` simulations. `keep` is as in `play_out`.

        One call of the evaluator gets up to `batch_size` leaves from each position's tree.
        """
        board, tree = self.board, self.tree
        self._set_roots(boards, marks, keep)
        tree["c_puct"], tree["fpu_reduction"] = c_puct, fpu_reduction
        leaves = np.zeros((len(boards) * batch_size, boards.shape[1]), np.int8)
        found = np.zeros((len(leaves), 2), np.int64)
        roots = board.pack_all(boards, marks)
        select, backup = board.bind(select_leaves), board.bind(expand_and_backup)
        visits = int(tree["visits"][0])
        while nodes > 0:
            size = int(min(nodes, batch_size, 1 + visits // VISITS_PER_BATCHED_LEAF))
            count, simulations = select(board.memory, tree, *roots, size, leaves, found)
            if count > 0:
                logits, values = evaluator(leaves[:count], found[:count, 1])
                backup(tree, found, *(np.array(x, np.float32, order="C") for x in (logits, values)))
            nodes, visits = nodes - simulations, visits + simulations
            if not simulations or time.perf_counter() > deadline:
                break
        report(boards[0], marks[0], self._thought)

    def _set_roots(self, boards: Boards, marks: NDArray[Any], keep: bool) -> None:
        node = self._find(boards[0], int(marks[0])) if keep else 0
        self._root = None  # An interrupt must not leave it with another position's tree.
        if node:
            self.board.bind(keep_subtree)(self.tree, node)
        else:
            self.board.bind(reset)(self.tree, len(boards))
        if len(boards) == 1:
            self._root = boards[0].copy(), int(marks[0])

    def _find(self, cells: Boards, mark: int) -> int:
        """The node below the root that holds a position, or 0."""
        if self._root is None:
            return 0
        tree, node = self.tree, 0
        before, mover = self._root
        added = {int(cell): int(cells[cell]) for cell in np.flatnonzero(cells != before)}
        while added:
            first = int(tree["first"][node])
            children = range(first, first + int(tree["children"][node]))
            on_the_way = [each for each in children if added.get(tree["cell"][each]) == mover]
            if not on_the_way:
                return 0
            node = max(on_the_way, key=lambda each: tree["visits"][each])
            del added[tree["cell"][node]]
            mover = 3 - mover
        return node if mover == mark else 0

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
        worse = proofs == -1 if proof == OPEN else proofs != -proof
        if not worse.all():  # Every move that a pruned root kept may lose.
            weights[worse] = 0
        value = -tree["total"][root] / max(tree["visits"][root], 1)
        return np.array(tree["cell"][span], np.int64), weights / (weights.sum() or 1), float(value)

    def best_cell(self, root: int = 0) -> int:
        """The most visited move."""
        cells, weights, _ = self.root_policy(root)
        return int(cells[weights.argmax()])

    def _thought(self, position: Position, deadline: float) -> SearchInfo:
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
        is_partial = len(shares) < len(position.legal_moves)
        note = PRUNED if tree["pruned"][0] else UNSAFE if is_partial else ""
        return SearchInfo("MCTS", move, figures, None, int(tree["visits"][0]), tuple(line), note)


@per_thread
def mcts_for(rules: Rules, native: bool, *owner: Hashable) -> MCTS:
    """This thread's trees. An `owner`, such as an agent and its seat, gets some of its own."""
    return MCTS(rules, native)


def is_ready(rules: Rules, with_model: bool) -> bool:
    """Whether that search for this board needs no more compiling."""
    kernels = expand_and_backup if with_model else play_out, keep_subtree
    return all(is_compiled(each, **bindings(rules)) for each in kernels)


def warm_up(rules: Rules, with_model: bool) -> None:
    """Compile a search for this board, so that no deadline has to pay for it."""
    if not is_ready(rules, with_model):
        _short_search(mcts_for(rules, True), with_model)


def self_test(rules: Rules) -> list[int]:
    """The visits after two short searches, by playouts and by a model. It calls every kernel."""
    search = MCTS(rules)
    return [*_short_search(search, with_model=False), *_short_search(search, with_model=True)]


def _short_search(search: MCTS, with_model: bool) -> list[int]:
    rules = search.board.rules
    empty = np.zeros((1, rules.cells), np.int8)

    def evaluate(boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        logits = np.tile(np.arange(rules.actions, dtype=np.float32) % 3, (len(boards), 1))
        return logits, np.full(len(boards), 0.25, np.float32)

    if with_model:
        non_losing_cells(search.board, empty[0].tolist(), 1)
        search.search(evaluate, empty, np.array([1]), SELF_TEST_NODES, batch_size=4)
    else:
        search.play_out(empty[0].tolist(), 1, SELF_TEST_NODES, math.inf)
    visits = [int(count) for count in search.tree["visits"][:SELF_TEST_NODES]]
    search.board.bind(keep_subtree)(search.tree, 0)
    return visits
