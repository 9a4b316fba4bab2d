"""Running the alpha-beta search to a depth, for an amount of work, or until a time."""

import functools
import math
import threading
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from cxkit.board.lines import landing_cell
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.jit.kernel import is_compiled
from cxkit.jit.memory import Memory, allocate
from cxkit.search.alphabeta.multipv import alphabeta_thought
from cxkit.search.alphabeta.negamax import MAX_PLY, deepen, layout
from cxkit.search.boards.interface import (
    BUILT_IN,
    Evaluation,
    KernelBoard,
    bindings,
    open_cells,
    per_thread,
)
from cxkit.search.thoughts import report

T = TypeVar("T")

UNLIMITED = 1 << 62
TABLE_SLOTS, INTERPRETED_TABLE_SLOTS = 1 << 20, 1 << 16
SELF_TEST_NODES = 2_000
INLINE_NODES = 20_000
"""Nodes searched in the calling thread: about a millisecond, too short to need a timer."""


class SearchResult(NamedTuple):
    """What a search found."""

    move: int
    score: int
    """For the player to move. From `negamax.DECIDED` up it is a win, by stone `WIN - score`."""
    depth: int
    """The deepest search that was completed, in plies."""
    nodes: int
    is_finished: bool
    """Whether it reached its depth or a result, and so was stopped by no limit of nodes or time."""


class Searcher:
    """The alpha-beta search for one board, with its memory."""

    def __init__(
        self, rules: Rules, native: bool = True, evaluation: Evaluation = BUILT_IN
    ) -> None:
        self.board, self.evaluation = KernelBoard(rules, native, evaluation), evaluation
        self.slots = TABLE_SLOTS if self.board.native else INTERPRETED_TABLE_SLOTS
        self.memory = allocate(layout(self.slots), self.board.native)
        self._deepen = self.board.bind(deepen, **evaluation.bindings(rules))
        empty = self.board.pack([0] * rules.cells)
        self._deepen(self.board.memory, self.memory, empty, 0, 0, 1, -1)  # Compile off the clock.

    def search(
        self,
        cells: Sequence[int],
        mark: int,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        deadline: float = math.inf,
        only_move: int | None = None,
    ) -> SearchResult:
        """The best move found within all the limits. `deadline` is on `time.perf_counter`.

        With `only_move`, which must neither win nor lose at once, the score is that move's.
        """
        board, rules, memory = self.board, self.board.rules, self.memory
        plies, nodes = min(depth or MAX_PLY, MAX_PLY), min(nodes or UNLIMITED, UNLIMITED)
        slots = self.slots_for(plies, nodes)
        only_cell = (
            -1
            if only_move is None
            else landing_cell(cells, only_move, rules.columns, rules.gravity)
        )
        arguments = board.memory, memory, board.pack(cells), int(mark) - 1, plies, slots, only_cell
        inline_nodes = INLINE_NODES // self.evaluation.node_cost if board.native else 0
        memory["limit"], memory["resumes"] = min(nodes, inline_nodes), 0
        cell, score, reached, searched, finished = self._deepen(*arguments)
        if not finished and searched < nodes:
            memory["limit"], memory["resumes"] = nodes, 1
            run_until = _run_native_until if board.native else _run_interpreted_until
            rest = run_until(lambda: self._deepen(*arguments), memory, deadline)
            cell, score, reached, searched, finished = rest
        move = (cell if cell >= 0 else open_cells(cells, rules)[0]) % rules.actions
        result = SearchResult(move, score, reached, searched, bool(finished))
        report(cells, mark, functools.partial(alphabeta_thought, self, result, depth))
        return result

    def slots_for(self, depth: int, nodes: int) -> int:
        """How much of the table a search uses. A small part stays in the processor's cache."""
        return min(self.slots, 1 << min(nodes.bit_length(), 2 * depth + 2))

    def completed(self, result: SearchResult) -> tuple[int, int]:
        """The best move and its score at the depth that the last search completed."""
        if result.is_finished:
            return result.move, result.score
        cell, score = int(self.memory["completed_move"]), int(self.memory["completed_score"])
        return cell % self.board.rules.actions, score


searcher = per_thread(Searcher)


def is_ready(rules: Rules, evaluation: Evaluation = BUILT_IN) -> bool:
    """Whether the search for this board needs no more compiling."""
    return is_compiled(deepen, **bindings(rules, evaluation))


def self_test(rules: Rules) -> list[int]:
    """The result of a short search of the empty board. It calls every kernel."""
    return list(Searcher(rules).search([0] * rules.cells, 1, nodes=SELF_TEST_NODES))


def search(
    position: Position,
    evaluation: Evaluation = BUILT_IN,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    deadline: float = math.inf,
) -> SearchResult:
    """Search an unfinished position, compiling first if need be."""
    return searcher(position.rules, True, evaluation).search(
        position.board, position.mark, depth=depth, nodes=nodes, deadline=deadline
    )


def _run_interpreted_until(run: Callable[[], T], memory: Memory, deadline: float) -> T:
    """Run a kernel in this thread, so that an exception in a user's heuristic reaches them."""
    seconds = min(deadline - time.perf_counter(), threading.TIMEOUT_MAX)
    timer = threading.Timer(seconds, memory.__setitem__, ("limit", 0))
    timer.daemon = True
    timer.start()
    try:
        return run()
    finally:
        timer.cancel()
        timer.join()


def _run_native_until(run: Callable[[], T], memory: Memory, deadline: float) -> T:
    """Run machine code, which cannot read the clock or see Ctrl-C, and stop it on either."""
    results: list[T] = []
    thread = threading.Thread(target=lambda: results.append(run()), daemon=True)
    thread.start()
    try:
        while thread.is_alive() and (left := deadline - time.perf_counter()) > 0:
            thread.join(min(left, 0.1))
    finally:
        memory["limit"] = 0
        thread.join()
    return results[0]
