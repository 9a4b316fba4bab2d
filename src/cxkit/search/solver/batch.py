"""Solving many positions at once, on every core.

Positions are arrays: `boards` (count, cells) in the host's layout and `marks` (count,), the players
to move. Compiled code works through them, and only a position that is still unsolved after some
milliseconds returns to Python, where it gets its deadline.
"""

import contextlib
import functools
import math
import queue
import time
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, wait
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.board.symmetry import centre_order
from cxkit.search.boards.batch import DRAWN, ILLEGAL, WON, BoardBatch
from cxkit.search.solver.protocol import LOWER, SPENT, UPPER
from cxkit.search.solver.scores import Window, widest_bounds, win_score
from cxkit.search.solver.solver import POLL_SECONDS, Solver, new_progress

Array = NDArray[Any]

NO_MOVE = -10_000
"""Both bounds of an illegal move."""
BLOCK_CELLS = 1 << 24  # How many cells of positions, or of their children, are held at once.
RANGE_ROWS = 1024  # How many rows a thread takes at once.


def solve_boards(
    solver: Solver,
    boards: Array,
    marks: Array,
    window: Window,
    *,
    each: bool = False,
    seconds: float = math.inf,
    threads: int = 1,
) -> Generator[Array, None, None]:
    """The bounds of unfinished positions, in order, in runs of shape (some, 2) as they are found.

    With `each` they are (some, actions, 2): every move's, for the player who makes it. `seconds` is
    for one position with all its moves. Closing the generator stops the searches.
    """
    rules = solver.rules
    order = np.array(centre_order(rules))
    per_position = len(order) if each else 1
    per_block = max(1, BLOCK_CELLS // (per_position * rules.cells))
    for start in range(0, len(boards), per_block):
        part = slice(start, start + per_block)
        if each:
            block = _Block.of_moves(solver, boards[part], marks[part], order)
        else:
            block = _Block(solver, boards[part], marks[part], 1)
        searched = (-window[1], -window[0]) if each else window
        with contextlib.closing(block.solve(searched, seconds, threads)) as runs:
            for bounds in runs:
                yield -bounds[:, order.argsort(), ::-1] if each else bounds[:, 0]


class _Block:
    """Rows for `mtd.narrow`. Each `group` of rows in turn belongs to one position of the batch."""

    def __init__(self, solver: Solver, boards: Array, marks: Array, group: int) -> None:
        self.solver, self.group = solver, group
        self.boards = np.ascontiguousarray(boards, np.int8)
        self.marks = np.ascontiguousarray(marks, np.int8)
        self.empty_counts = (self.boards == 0).sum(axis=1)
        self.progress = _first_progress(solver.rules)[self.empty_counts]

    @classmethod
    def of_moves(cls, solver: Solver, boards: Array, marks: Array, order: Array) -> "_Block":
        """The positions after each move, in `order`. Those that need no search are settled."""
        repeated = np.repeat(boards, len(order), axis=0), np.repeat(marks, len(order))
        children = BoardBatch.of(solver.rules, *repeated)
        outcomes = children.play(np.tile(order, len(boards)), np.ones(len(children.marks), bool))
        block = cls(solver, children.boards, children.marks, len(order))
        bounds = block.progress[:, :SPENT]
        bounds[outcomes == DRAWN], bounds[outcomes == ILLEGAL] = 0, -NO_MOVE
        empty_counts: Any = block.empty_counts[outcomes == WON, None]
        bounds[outcomes == WON] = -win_score(empty_counts)
        return block

    def solve(self, window: Window, seconds: float, threads: int) -> Generator[Array, None, None]:
        """Runs of bounds, (some, group, 2), as the leading groups are finished."""
        self._read_book()
        count = len(self.boards) // self.group
        bounds = self.progress[:, :SPENT].reshape(count, self.group, 2)
        is_open = np.maximum(bounds[..., LOWER], window[0]) < np.minimum(
            bounds[..., UPPER], window[1]
        )
        if seconds <= 0 or not is_open.any():
            yield bounds.copy()
            return
        self.solver.warm_up()  # Here, Ctrl-C can interrupt it.
        # Starting threads takes longer than a thousand endings do.
        done = self._narrow_briefly(0, count, window)
        if done:
            yield bounds[:done].copy()
        if done == count:
            return
        at_once = min(threads, count - done)
        is_finished = np.zeros(count + 1, bool)
        waiting: queue.PriorityQueue[tuple[int, int]] = queue.PriorityQueue()

        def add(start: int, stop: int) -> None:
            waiting.put((start, stop))
            with contextlib.suppress(RuntimeError):  # The pool has been left.
                steps.append(pool.submit(step))

        def step() -> None:
            """Take the first range of groups, and hand on whatever follows a hard one."""
            start, stop = waiting.get()
            hard = start + self._narrow_briefly(start, stop, window)
            is_finished[start:hard] = True
            if hard + 1 < stop:
                add(hard + 1, stop)
            if hard < stop:
                self._finish(hard, window, seconds, threads // at_once)
                is_finished[hard] = True

        with self.solver.pool(at_once) as pool:
            steps: deque[Future[None]] = deque()
            size = min(RANGE_ROWS // self.group + 1, -((done - count) // at_once))
            for start in range(done, count, size):
                add(start, min(start + size, count))
            while done < count:
                # A step may finish some groups and then meet a hard one: do not wait for its end.
                if wait([steps[0]], POLL_SECONDS).done:
                    steps.popleft().result()  # It raises what the thread raised.
                if finished := int(is_finished[done:].argmin()):
                    yield bounds[done : done + finished].copy()
                    done += finished

    def _read_book(self) -> None:
        book = self.solver.book
        stones = self.solver.rules.cells - self.empty_counts
        is_open = self.progress[:, LOWER] < self.progress[:, UPPER]
        for row in np.flatnonzero(is_open & (stones <= book.stones)).tolist() if book else ():
            self.progress[row, :SPENT] = self.solver.known(self._position(row))

    def _narrow_briefly(self, start: int, stop: int, window: Window) -> int:
        """How many of these groups, from the first, are finished in a moment."""
        rows = slice(start * self.group, stop * self.group)
        arrays = self.boards[rows], self.marks[rows], self.progress[rows]
        return self.solver.narrow_briefly(*arrays, window) // self.group

    def _finish(self, index: int, window: Window, seconds: float, threads: int) -> None:
        """Give one group its time."""
        rows = range(index * self.group, (index + 1) * self.group)
        self.solver.narrow_all(
            [self._position(row) for row in rows],
            self.progress[rows.start : rows.stop],
            window,
            deadline=time.perf_counter() + seconds,
            threads=threads,
        )

    def _position(self, row: int) -> Position:
        cells = tuple(self.boards[row].tolist())
        return Position(self.solver.rules, cells, int(self.marks[row]), None, None)


@functools.lru_cache(maxsize=2)
def _first_progress(rules: Rules) -> Array:
    """The progress of an unfinished position before any search, by its number of empty cells."""
    return new_progress(widest_bounds(rules, count) for count in range(rules.cells + 1))
