"""The solver: it narrows a position's bounds one null-window probe at a time."""

import contextlib
import math
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import TypeVar

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.jit.kernel import can_run_native
from cxkit.search.book import Book
from cxkit.search.solver.probers import Table
from cxkit.search.solver.protocol import LIMIT, NODES, STOPPED, TEAMED, Prober
from cxkit.search.solver.scores import Bounds, blocks_first, without_search
from cxkit.validation import whole_number

Item = TypeVar("Item")
Result = TypeVar("Result")

Window = tuple[float, float]
EXACT: Window = (-math.inf, math.inf)
WEAK: Window = (-1, 1)
"""Tells only win, draw and loss apart."""

DEFAULT_TABLE_MB = 64
MAX_TABLE_MB = 65_536
INTERPRETED_TABLE_MB = 2
SPRINT_NODES = (
    200_000  # About 10 ms. Longer probes go to threads, so that the caller can stop them.
)
INTERPRETED_SPRINT_NODES = 30
GLANCE = 30  # Nodes.
SELF_TEST_NODES = 5_000
POLL_SECONDS = 0.05
UNLIMITED = 1 << 60
BATCH_WINDOW = 256  # Items a thread that a batch may run ahead of the oldest unfinished one.


class Solver:
    """Solves positions of one game, and keeps its table between them. Threads may share it."""

    def __init__(
        self,
        rules: Rules,
        *,
        table_mb: int = DEFAULT_TABLE_MB,
        book: Book | None = None,
        native: bool = True,
    ) -> None:
        table_mb = whole_number("the table's size in MB", table_mb, 1, MAX_TABLE_MB)
        self.rules, self.book = rules, book
        self.native = native and can_run_native()
        try:
            size = table_mb if self.native else INTERPRETED_TABLE_MB
            self._table = Table(rules, size << 20, self.native)
        except MemoryError:
            raise InputError(
                f"there is no memory for a table of {table_mb} MB: give less."
            ) from None
        self._probers: list[Prober] = []
        self._idle: list[Prober] = []
        self._batch = threading.local()  # In a batch's threads, `abandoned` is its Event.

    @property
    def nodes(self) -> int:
        """How many positions have been searched."""
        return sum(int(prober.own[NODES]) for prober in self._probers)

    def warm_up(self) -> None:
        """Compile the kernel now, so that no deadline has to pay for it."""
        empty = Position.from_moves((), self.rules)
        if without_search(empty).score is None:
            with self._prober(empty) as prober:
                prober.own[LIMIT] = 0
                prober.probe(1)

    def known(self, position: Position) -> Bounds:
        """What the rules and the book say about a position."""
        bounds = without_search(position)
        entry = self.book.get(position) if self.book else None
        return bounds & entry if entry else bounds

    def bounds(
        self,
        position: Position,
        window: Window = EXACT,
        *,
        within: Bounds | None = None,
        deadline: float = math.inf,
        nodes: int = UNLIMITED,
        threads: int = 1,
    ) -> Bounds:
        """Search until the score is known or proved to be at or beyond an end of the window.

        At `deadline`, on `time.perf_counter`, or after so many `nodes`, it returns what has been
        proved so far. Pass that as `within` to go on from there.
        """
        lower, upper = within or self.known(position)
        if max(lower, window[0]) >= min(upper, window[1]):
            return Bounds(lower, upper)
        with self._prober(position) as prober:
            limit = int(prober.own[NODES]) + nodes
            # A quick win is far cheaper to find with a near horizon, so spend a little on that.
            scouting_ends = int(prober.own[NODES]) + 2 ** min(0.28 * position.board.count(0), 60)
            while (low := max(lower, window[0])) < (high := min(upper, window[1])):
                if prober.own[NODES] < scouting_ends and max(upper, -lower) > 2:
                    target = upper - 1 if upper >= -lower else lower + 2
                    target = min(max(target, lower + 1), upper)
                else:
                    target = _next_target(int(low), int(high))
                score = self._probe(prober, position, target, limit, deadline, threads)
                if score == STOPPED:
                    break
                lower, upper = (score, upper) if score >= target else (lower, score)
        return Bounds(lower, upper)

    def best_move(
        self,
        position: Position,
        window: Window = EXACT,
        *,
        deadline: float = math.inf,
        threads: int = 1,
    ) -> int | None:
        """A move that keeps the score, as far as the window tells; None if time runs out."""
        lower, upper = self.bounds(position, window, deadline=deadline, threads=threads)
        if max(lower, window[0]) < min(upper, window[1]):
            return None
        children = {move: position.play(move) for move in blocks_first(position)}
        if lower < upper <= window[0]:  # Any move will do, but not one that plainly loses sooner.
            return min(children, key=lambda move: self.bounds(children[move], nodes=GLANCE).lower)
        goal = min(lower, window[1])
        for move in sorted(children, key=lambda move: self.known(children[move]).upper > -goal):
            reply = self.bounds(
                children[move], (-goal, 1 - goal), deadline=deadline, threads=threads
            )
            if reply.upper <= -goal:
                return move
        return None

    def map(
        self, function: Callable[[Item], Result], items: Iterable[Item], threads: int
    ) -> Generator[Result, None, None]:
        """`function` of each item, in order, on several threads. Closing it stops the searches."""
        if threads == 1:
            yield from map(function, items)
            return
        self.warm_up()  # Here, Ctrl-C can interrupt it.
        abandoned = threading.Event()
        pool = ThreadPoolExecutor(threads, "solver", setattr, (self._batch, "abandoned", abandoned))
        pending: list[Future[Result]] = []
        try:
            for item in items:
                pending.append(pool.submit(function, item))
                if len(pending) > BATCH_WINDOW * threads:
                    yield _result(pending.pop(0))
            yield from map(_result, pending)
        finally:
            abandoned.set()
            pool.shutdown(cancel_futures=True)

    def _probe(
        self,
        prober: Prober,
        position: Position,
        target: int,
        limit: int,
        deadline: float,
        threads: int,
    ) -> int:
        if self._time_left(deadline) <= 0:
            return STOPPED
        sprint = SPRINT_NODES if self.native else INTERPRETED_SPRINT_NODES
        prober.own[LIMIT], prober.own[TEAMED] = min(prober.own[NODES] + sprint, limit), 0
        score = prober.probe(target)
        if score != STOPPED or prober.own[NODES] > limit:
            return score
        with contextlib.ExitStack() as stack:
            team = [
                prober,
                *(stack.enter_context(self._prober(position)) for _ in range(threads - 1)),
            ]
            pool = stack.enter_context(ThreadPoolExecutor(threads, "probe"))
            for number, member in enumerate(team, 1):
                member.own[LIMIT] = member.own[NODES] + limit - prober.own[NODES]
                member.own[TEAMED] = number if threads > 1 else 0
                stack.callback(member.own.__setitem__, LIMIT, 0)
            runs = [pool.submit(member.probe, target) for member in team]
            while (left := self._time_left(deadline)) > 0:
                for run in wait(runs, min(left, POLL_SECONDS), FIRST_COMPLETED).done:
                    return run.result()
        return STOPPED

    def _time_left(self, deadline: float) -> float:
        abandoned = getattr(self._batch, "abandoned", None)
        return 0 if abandoned and abandoned.is_set() else deadline - time.perf_counter()

    @contextlib.contextmanager
    def _prober(self, position: Position) -> Iterator[Prober]:
        try:
            prober = self._idle.pop()
        except IndexError:
            prober = self._table.new_prober()
            self._probers.append(prober)
        prober.load(position)
        yield prober
        self._idle.append(prober)  # Not after an interrupt, which may leave its kernel running.


def self_test(rules: Rules) -> list[int]:
    """What a short search proves, and how many nodes it takes. It calls every kernel."""
    solver = Solver(rules, table_mb=1)
    bounds = solver.bounds(Position.from_moves((), rules), nodes=SELF_TEST_NODES)
    return [*bounds, solver.nodes]


def _next_target(lower: int, upper: int) -> int:
    """Settle win, draw or loss first, and then walk outwards.

    Proving that a side gets at least so much is cheap and often overshoots. Proving that it gets
    no more is dear, and this order does that only once.
    """
    if lower < 1 <= upper:
        return 1
    return (
        min(lower + 1 + (lower > 3), upper) if lower > 0 else max(upper - (upper < -3), lower + 1)
    )


def _result(future: "Future[Result]") -> Result:
    """Wait in short steps: on Windows, Ctrl-C cannot interrupt one long wait."""
    while not wait([future], POLL_SECONDS).done:
        pass
    return future.result()
