"""The solver: it narrows a position's bounds one null-window probe at a time."""

import contextlib
import functools
import math
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.jit.kernel import can_run_native
from cxkit.search.solver.book import Book, shipped_book
from cxkit.search.solver.protocol import LIMIT, LOWER, NODES, SPENT, UPPER
from cxkit.search.solver.scores import Bounds, Window, blocks_first, without_search
from cxkit.search.solver.slow_positions import NO_POSITIONS, shipped_slow_positions
from cxkit.search.solver.workers import SearchWorker, TranspositionTable
from cxkit.validation import whole_number

Item = TypeVar("Item")
Result = TypeVar("Result")

EXACT: Window = (-math.inf, math.inf)
WEAK: Window = (-1, 1)
"""Tells only win, draw and loss apart."""

DEFAULT_TABLE_MB = 64
MAX_TABLE_MB = 65_536
INTERPRETED_TABLE_MB = 2
INLINE_NODES = 200_000  # About 10 ms. Longer searches go to threads, which the caller can stop.
INTERPRETED_INLINE_NODES = 30
SHALLOW_NODES = 30  # Enough to see a loss within a few moves.
FIRST_ROUND_NODES, ROUND_GROWTH = 50_000, 8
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
            self.table = TranspositionTable(rules, size << 20, self.native)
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
        if not self._idle:  # A worker is idle only after it has run the kernel.
            empty = Position.from_moves((), self.rules)
            self.bounds(empty, within=without_search(empty), nodes=0)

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
        progress = new_progress([within or self.known(position)])
        self.narrow(position, progress, window, deadline=deadline, nodes=nodes, threads=threads)
        return _bounds_in(progress)

    def narrow_all(
        self,
        positions: Sequence[Position],
        progress: NDArray[Any],
        window: Window,
        *,
        deadline: float,
        threads: int,
    ) -> None:
        """`narrow` under one deadline. Each gets an equal share, then the unsolved get the rest."""
        for shares in (range(len(positions), 0, -1), [1] * len(positions)):
            for position, row, share in zip(positions, progress[:, None], shares, strict=True):
                now = time.perf_counter()
                end = now + (deadline - now) / share
                self.narrow(position, row, window, deadline=end, threads=threads)

    def narrow(
        self,
        position: Position,
        progress: NDArray[Any],
        window: Window,
        *,
        deadline: float = math.inf,
        nodes: int = UNLIMITED,
        threads: int = 1,
    ) -> None:
        """As `bounds`, in place on one row of `progress`, which stays true even after Ctrl-C."""
        if _bounds_in(progress).settles(window) or self.time_left(deadline) <= 0:
            return
        boards = np.array([position.board], np.int8)
        marks = np.array([position.mark], np.int8)
        limit = int(progress[0, SPENT]) + nodes
        if self.narrow_briefly(boards, marks, progress, window, nodes):
            return
        while (left := limit - int(progress[0, SPENT])) > 0 and self.time_left(deadline) > 0:
            self._narrow_in_threads(boards, marks, progress, window, left, deadline, threads)
            if _bounds_in(progress).settles(window):
                return

    def narrow_briefly(
        self,
        boards: NDArray[Any],
        marks: NDArray[Any],
        progress: NDArray[Any],
        window: Window,
        nodes: int = UNLIMITED,
    ) -> int:
        """Search many positions in this thread, for at most INLINE_NODES. See `mtd.narrow`."""
        with self._worker() as worker:
            worker.allow(min(nodes, INLINE_NODES if self.native else INTERPRETED_INLINE_NODES))
            return worker.narrow(boards, marks, progress, window)

    def best_move(
        self,
        position: Position,
        window: Window = EXACT,
        *,
        deadline: float = math.inf,
        threads: int = 1,
    ) -> int | None:
        """A move that keeps the score, as far as the window tells; None if time runs out."""
        lower, upper = bounds = self.bounds(position, window, deadline=deadline, threads=threads)
        if not bounds.settles(window):
            return None
        children = {move: position.play(move) for move in blocks_first(position)}
        if lower < upper <= window[0]:  # Any move will do, but not one that plainly loses sooner.
            return min(
                children, key=lambda move: self.bounds(children[move], nodes=SHALLOW_NODES).lower
            )
        goal = min(lower, window[1])
        moves = sorted(children, key=lambda move: self.known(children[move]).upper > -goal)
        # The AND/OR search is slow to refute a wrong move, and has the right one in its table: so
        # each move gets a few nodes in turn, and then more.
        nodes = FIRST_ROUND_NODES if self.table.search == "and-or" else UNLIMITED
        while moves:
            for move in moves.copy():
                reply = self.bounds(
                    children[move],
                    (-goal, 1 - goal),
                    deadline=deadline,
                    nodes=nodes,
                    threads=threads,
                )
                if reply.upper <= -goal:
                    return move
                if reply.lower > -goal:
                    moves.remove(move)
            if self.time_left(deadline) <= 0:
                break
            nodes = min(ROUND_GROWTH * nodes, UNLIMITED)
        return None

    def checked_move(self, position: Position, move: int, deadline: float) -> int | None:
        """`move` if it keeps the position's value, else one that does. None if time runs out."""
        for goal in (1, 0):  # A win, then a draw.
            reached = -self.bounds(position.play(move), (-goal, 1 - goal), deadline=deadline)
            if reached.upper >= goal:
                return move if reached.lower >= goal else None
            window = goal - 1, goal
            if self.bounds(position, window, deadline=deadline).upper >= goal:
                return self.best_move(position, window, deadline=deadline)
        return move

    def map(
        self, function: Callable[[Item], Result], items: Iterable[Item], threads: int
    ) -> Generator[Result, None, None]:
        """`function` of each item, in order, on several threads. Closing it stops the searches."""
        if threads == 1:
            yield from map(function, items)
            return
        self.warm_up()  # Here, Ctrl-C can interrupt it.
        pending: list[Future[Result]] = []
        with self.pool(threads) as pool:
            for item in items:
                pending.append(pool.submit(function, item))
                if len(pending) > BATCH_WINDOW * threads:
                    yield result_of(pending.pop(0))
            yield from map(result_of, pending)

    @contextlib.contextmanager
    def pool(self, threads: int) -> Iterator[ThreadPoolExecutor]:
        """Threads whose searches all run out of time when the block is left."""
        abandoned = threading.Event()
        pool = ThreadPoolExecutor(threads, "solver", setattr, (self._batch, "abandoned", abandoned))
        try:
            yield pool
        finally:
            abandoned.set()
            pool.shutdown(cancel_futures=True)

    def time_left(self, deadline: float) -> float:
        """The seconds until a deadline; none in a thread whose `pool` has been left."""
        abandoned = getattr(self._batch, "abandoned", None)
        return 0 if abandoned and abandoned.is_set() else deadline - time.perf_counter()

    def _narrow_in_threads(
        self,
        boards: NDArray[Any],
        marks: NDArray[Any],
        progress: NDArray[Any],
        window: Window,
        nodes: int,
        deadline: float,
        threads: int,
    ) -> None:
        """Search one position until the first thread returns, or time runs out."""
        copies = np.repeat(progress[None], threads, axis=0)
        try:
            with contextlib.ExitStack() as stack:
                workers = [stack.enter_context(self._worker()) for _ in range(threads)]
                pool = stack.enter_context(ThreadPoolExecutor(threads, "probe"))
                runs = []
                for number, (worker, copy) in enumerate(zip(workers, copies, strict=True), 1):
                    worker.allow(nodes, thread_id=number if threads > 1 else 0)
                    stack.callback(worker.local.__setitem__, LIMIT, 0)
                    runs.append(pool.submit(worker.narrow, boards, marks, copy, window))
                while (left := self.time_left(deadline)) > 0:
                    for run in wait(runs, min(left, POLL_SECONDS), FIRST_COMPLETED).done:
                        run.result()  # It raises what the thread raised.
                        return
        finally:
            lowers, uppers, spent = copies[:, 0].T
            progress[0] = lowers.max(), uppers.min(), spent.max()

    def _slow_positions(self) -> NDArray[Any]:
        """They go with the kit's own book. In Python, searches are too short to need them."""
        is_used = self.native and self.book and self.book is shipped_book(self.rules)
        return shipped_slow_positions(self.rules) if is_used else NO_POSITIONS

    @contextlib.contextmanager
    def _worker(self) -> Iterator[SearchWorker]:
        try:
            worker = self._idle.pop()
        except IndexError:
            worker = SearchWorker(self.table, self._slow_positions())
            self._workers.append(worker)
        yield worker
        self._idle.append(worker)  # Not after an interrupt, which may leave its kernel running.


@functools.lru_cache(maxsize=2)
def shared_solver(rules: Rules, book: Book | None, native: bool, table_mb: int, /) -> Solver:
    """The solver that agents and analysis share, so that its table is kept between calls."""
    return Solver(rules, table_mb=table_mb, book=book, native=native)


def self_test(rules: Rules) -> list[int]:
    """What a short search proves, and how many nodes it takes. It calls every kernel."""
    solver = Solver(rules, table_mb=1)
    bounds = solver.bounds(Position.from_moves((), rules), nodes=SELF_TEST_NODES)
    return [*bounds, solver.nodes]


def new_progress(known: Iterable[Bounds]) -> NDArray[Any]:
    """A row of progress for each position, from its bounds before any search."""
    return np.array([[*bounds, 0] for bounds in known], np.int64)


def _bounds_in(progress: NDArray[Any]) -> Bounds:
    return Bounds(int(progress[0, LOWER]), int(progress[0, UPPER]))


def result_of(future: "Future[Result]") -> Result:
    """Wait in short steps: on Windows, Ctrl-C cannot interrupt one long wait."""
    while not wait([future], POLL_SECONDS).done:
        pass
    return future.result()
