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
from cxkit.search.solver.protocol import LIMIT, NODES, STOPPED, THREAD_ID, SearchWorker
from cxkit.search.solver.scores import Bounds, blocks_first, without_search
from cxkit.search.solver.workers import TranspositionTable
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
INLINE_NODES = 200_000  # About 10 ms. Longer probes go to threads, which the caller can stop.
INTERPRETED_INLINE_NODES = 30
SHALLOW_NODES = 30  # Enough to see a loss within a few moves.
SCOUT_GROWTH = 0.28
"""With n empty cells, 2 ** (SCOUT_GROWTH * n) nodes look for a quick win: a sliver of the whole."""
SELF_TEST_NODES = 5_000
POLL_SECONDS = 0.05
UNLIMITED = 1 << 60
BATCH_WINDOW = 256  # For each thread, how far a batch may run ahead of its oldest unfinished item.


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
            self._table = TranspositionTable(rules, size << 20, self.native)
        except MemoryError:
            raise InputError(
                f"there is no memory for a table of {table_mb} MB: give less."
            ) from None
        self._workers: list[SearchWorker] = []
        self._idle: list[SearchWorker] = []
        self._batch = threading.local()  # In a batch's threads, `abandoned` is its Event.

    @property
    def nodes(self) -> int:
        """How many positions have been searched."""
        return sum(int(worker.local[NODES]) for worker in self._workers)

    def warm_up(self) -> None:
        """Compile the kernel now, so that no deadline has to pay for it."""
        empty = Position.from_moves((), self.rules)
        if without_search(empty).score is None:
            with self._worker(empty) as worker:
                worker.local[LIMIT] = 0
                worker.probe(1)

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
        with self._worker(position) as worker:
            limit = int(worker.local[NODES]) + nodes
            # A quick win is far cheaper to find with a near horizon, so spend a little on that.
            scout_bits = min(SCOUT_GROWTH * position.board.count(0), UNLIMITED.bit_length() - 1)
            scouting_ends = int(worker.local[NODES]) + 2**scout_bits
            while (low := max(lower, window[0])) < (high := min(upper, window[1])):
                if worker.local[NODES] < scouting_ends and max(upper, -lower) > 2:
                    target = upper - 1 if upper >= -lower else lower + 2
                    target = min(max(target, lower + 1), upper)
                else:
                    target = _next_target(int(low), int(high))
                score = self._probe(worker, position, target, limit, deadline, threads)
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
            return min(
                children, key=lambda move: self.bounds(children[move], nodes=SHALLOW_NODES).lower
            )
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
        worker: SearchWorker,
        position: Position,
        target: int,
        limit: int,
        deadline: float,
        threads: int,
    ) -> int:
        if self._time_left(deadline) <= 0:
            return STOPPED
        inline_nodes = INLINE_NODES if self.native else INTERPRETED_INLINE_NODES
        worker.local[LIMIT], worker.local[THREAD_ID] = (
            min(worker.local[NODES] + inline_nodes, limit),
            0,
        )
        score = worker.probe(target)
        if score != STOPPED or worker.local[NODES] > limit:
            return score
        with contextlib.ExitStack() as stack:
            workers = [
                worker,
                *(stack.enter_context(self._worker(position)) for _ in range(threads - 1)),
            ]
            pool = stack.enter_context(ThreadPoolExecutor(threads, "probe"))
            for number, each in enumerate(workers, 1):
                each.local[LIMIT] = each.local[NODES] + limit - worker.local[NODES]
                each.local[THREAD_ID] = number if threads > 1 else 0
                stack.callback(each.local.__setitem__, LIMIT, 0)
            runs = [pool.submit(each.probe, target) for each in workers]
            while (left := self._time_left(deadline)) > 0:
                for run in wait(runs, min(left, POLL_SECONDS), FIRST_COMPLETED).done:
                    return run.result()
        return STOPPED

    def _time_left(self, deadline: float) -> float:
        abandoned = getattr(self._batch, "abandoned", None)
        return 0 if abandoned and abandoned.is_set() else deadline - time.perf_counter()

    @contextlib.contextmanager
    def _worker(self, position: Position) -> Iterator[SearchWorker]:
        try:
            worker = self._idle.pop()
        except IndexError:
            worker = self._table.new_worker()
            self._workers.append(worker)
        worker.load(position)
        yield worker
        self._idle.append(worker)  # Not after an interrupt, which may leave its kernel running.


def self_test(rules: Rules) -> list[int]:
    """What a short search proves, and how many nodes it takes. It calls every kernel."""
    solver = Solver(rules, table_mb=1)
    bounds = solver.bounds(Position.from_moves((), rules), nodes=SELF_TEST_NODES)
    return [*bounds, solver.nodes]


def _next_target(lower: int, upper: int) -> int:
    """Settle win, draw or loss first, and then walk outwards.

    Proving that a side gets at least so much is cheap and often overshoots. Proving that it gets
    no more is costly, and this order does that only once.
    """
    if lower < 1 <= upper:
        return 1
    if lower > 0:
        return min(lower + (2 if lower > 3 else 1), upper)
    return max(upper - 1 if upper < -3 else upper, lower + 1)


def _result(future: "Future[Result]") -> Result:
    """Wait in short steps: on Windows, Ctrl-C cannot interrupt one long wait."""
    while not wait([future], POLL_SECONDS).done:
        pass
    return future.result()
