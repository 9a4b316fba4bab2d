"""Running the alpha-beta search to a depth, for an amount of work, or until a time."""

import math
import threading
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.jit.kernel import is_compiled
from cxkit.jit.memory import Memory, allocate
from cxkit.search.alphabeta import MAX_PLY, deepen, layout
from cxkit.search.boards import Engine, bindings, open_cells, per_thread

T = TypeVar("T")

UNLIMITED = 1 << 62
SELF_TEST_NODES = 2_000
UNWATCHED_WORK = 20_000
"""Compiled work that ends within about a millisecond, and so needs no eye on the clock."""


class SearchResult(NamedTuple):
    """What a search found."""

    move: int
    score: int
    """For the player to move. From `alphabeta.DECIDED` up it is a win, by stone `WIN - score`."""
    depth: int
    """The deepest search that was completed, in plies."""
    nodes: int


class Searcher:
    """The alpha-beta search for one board, with its memory."""

    def __init__(self, rules: Rules, native: bool = True) -> None:
        self.engine = Engine(rules, native)
        self.slots = 1 << (20 if self.engine.native else 16)
        self.memory = allocate(layout(self.slots), self.engine.native)
        self.deepen = self.engine.bind(deepen)
        self.search([0] * rules.cells, 1, depth=1, nodes=1)  # Compile now, not on the clock.

    def search(
        self,
        board: Sequence[int],
        mark: int,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        deadline: float = math.inf,
    ) -> SearchResult:
        """The best move found within all the limits. `deadline` is on `time.perf_counter`."""
        engine, rules = self.engine, self.engine.rules
        depth, nodes = min(depth or MAX_PLY, MAX_PLY), min(nodes or UNLIMITED, UNLIMITED)
        position = engine.board, self.memory, engine.cells(board), int(mark) - 1, depth
        # A small table stays in the processor's cache, which matters to a short search.
        slots = min(self.slots, 1 << min(nodes.bit_length(), 2 * depth + 2))
        at_once = min(nodes, UNWATCHED_WORK if engine.native else 0)
        cell, score, reached, work, finished = self.deepen(*position, at_once, slots)
        if not finished and work < nodes:
            self.memory["limit"] = nodes
            rest = _watch(lambda: self.deepen(*position, nodes, 0), self.memory, deadline)
            cell, score, reached, work, _ = rest
        move = (cell if cell >= 0 else open_cells(board, rules)[0]) % rules.actions
        return SearchResult(move, score, reached, work)


searcher = per_thread(Searcher)


def is_ready(rules: Rules) -> bool:
    """Whether the search for this board needs no more compiling."""
    return is_compiled(deepen, **bindings(rules))


def self_test(rules: Rules) -> list[int]:
    """The result of a short search of the empty board. It calls every kernel."""
    return list(Searcher(rules).search([0] * rules.cells, 1, nodes=SELF_TEST_NODES))


def search(
    position: Position,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    deadline: float = math.inf,
) -> SearchResult:
    """Search an unfinished position, compiling first if need be."""
    limits = {"depth": depth, "nodes": nodes}
    return searcher(position.rules, True).search(
        position.board, position.mark, deadline=deadline, **limits
    )


def _watch(run: Callable[[], T], memory: Memory, deadline: float) -> T:
    """Run a kernel, which cannot read the clock or see Ctrl-C, and stop it on either."""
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
