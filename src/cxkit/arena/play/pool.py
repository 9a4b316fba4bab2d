"""Playing games on worker processes, each of which holds a referee."""

import collections
import contextlib
import contextvars
import itertools
import math
import os
import queue
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from cxkit.arena.play.agent_process import watched
from cxkit.arena.play.referee import Forfeit, Outcome, forfeited
from cxkit.arena.play.runner import RETRIES, GameTask, Lineup, Runner
from cxkit.errors import InputError, option
from cxkit.process.agent_child import AgentChild, forfeit_for
from cxkit.process.child import ChildDied, repeatable_environment
from cxkit.process.scoresheet import GAME, Scoresheet
from cxkit.validation import worker_count

BATCH_SECONDS = 0.05
GRACE_SECONDS = 1.0
"""Past a deadline, for a worker to interrupt its agent and so avoid a restart."""

_WAKE_SECONDS = 0.5
"""Between looks for new Dask workers, and on Windows for Ctrl-C."""

Results = Generator[tuple[GameTask, Outcome], None, None]
Play = Callable[[Iterable[GameTask]], Results]


class Worker:
    """A worker process, which starts when it is first needed and again after it dies."""

    def __init__(self, lineup: Lineup, folder: Path | None = None) -> None:
        self._lineup, self._folder = lineup.packed(), folder
        self._child: AgentChild | None = None
        self._lock, self._is_cancelled = threading.Lock(), False

    def play(
        self, games: Sequence[GameTask], seconds: float = math.inf, retries: int = RETRIES
    ) -> list[Outcome]:
        """The outcomes of the first of these games: as many as begin within `seconds`."""
        was_used, child = self._child is not None, self._child or self._new_child()
        try:
            if not was_used:
                child.start(WorkerServer, self._lineup)
            return list(map(Outcome._make, child.ask("play", list(map(tuple, games)), seconds)))
        except ChildDied as error:  # The worker's own death, or an agent's before its game.
            death, place = error, int(child.sheet.cells[GAME])
        except BaseException:
            self.cancel()
            raise
        moves, times = child.sheet.read()
        forfeit = forfeited(len(moves) % 2, Forfeit(*forfeit_for(death)), moves, times)
        is_doubtful = {
            "crash": death.is_from_outside,
            "memory": was_used or place > 1,
            "timeout": not child.sheet.is_overdue(),  # The move came just as it was killed.
        }[death.cause]
        self.close()
        if place > 1:  # The outcomes of the earlier games died with it.
            earlier = self.play(games[: place - 1])
            return earlier if is_doubtful or len(earlier) < place - 1 else [*earlier, forfeit]
        if (is_doubtful or not place) and retries:
            return self.play(games[:1], seconds, retries - 1)
        if not place:
            raise _failure_to_start(death, self._lineup.config.memory_mb)
        return [forfeit]

    def _new_child(self) -> AgentChild:
        with self._lock:
            if self._is_cancelled:
                raise InterruptedError
            config, env = self._lineup.config, repeatable_environment()
            self._child = AgentChild(config.memory_mb, GRACE_SECONDS, cwd=self._folder, env=env)
            return self._child

    def cancel(self) -> None:
        """Kill the process, from any thread, so that this `play` and any later one raise."""
        with self._lock:
            self._is_cancelled = True
            if child := self._child:
                child.kill()

    def close(self) -> None:
        """End the process, after those of its agents."""
        if child := self._child:
            with child, contextlib.suppress(ChildDied):
                self._child = None
                child.ask("close")


class WorkerServer:
    """The object in a worker process."""

    def __init__(self, sheet: Path, lineup: Lineup) -> None:
        self._keeps_moves = lineup.keeps_moves
        scoresheet = Scoresheet(sheet, keeps_moves=lineup.keeps_moves)
        if lineup.players and not lineup.config.isolate:  # In tuning, it plays in this process.
            watched(lineup.players[0], 0, lineup.config, scoresheet)
        self._runner = Runner(lineup, scoresheet, interruptible=False)
        self._folder = Path.cwd().as_posix()
        running = contextlib.ExitStack()
        running.enter_context(self._runner.running())
        self.close = running.close

    def play(self, games: list[tuple[Any, ...]], seconds: float) -> list[tuple[Any, ...]]:
        """Play until `seconds` have passed. Plain tuples travel much faster than named ones."""
        outcomes: list[tuple[Any, ...]] = []
        stop_at = time.perf_counter() + seconds
        for place, game in enumerate(map(GameTask._make, games), 1):
            if game.seed is not None:  # Otherwise it goes on from the last game.
                if outcomes and time.perf_counter() > stop_at:
                    break
                os.chdir(self._folder)
            moves, result, reason, times, detail = self._runner.play(game, place)
            if not self._keeps_moves:
                moves, times = (), (sum(times),)
            outcomes.append((moves, result, reason, times, detail))
        return outcomes


def _failure_to_start(death: ChildDied, memory_mb: float) -> InputError:
    if death.cause == "memory":
        return InputError(
            f"a process needs more than {memory_mb:,g} MB before any agent moves: "
            f"raise {option('memory_mb')}."
        )
    last_line = death.crash_log.rpartition("\n")[2]
    return InputError(
        f"worker processes keep ending before their game, with {last_line or death.ending}: "
        "check that this Python can import cxkit and the agents' libraries."
    )


def play_in_batches(
    games: Iterable[GameTask],
    submit: Callable[[list[GameTask]], Any],
    workers: Callable[[], int],
    seconds: float,
    collect: Callable[[Any, list[GameTask]], list[Outcome]] = lambda task, batch: task.result(),
    block: int = 1,
    deadline: float = math.inf,
) -> Results:
    """Yield each game with its outcome, from batches that take about `seconds` each.

    `submit` gives a future, and `collect` its outcomes. Games that have none are submitted again.
    Quick games thus share the cost of a message, and slow ones spread evenly over the workers.
    Each `block` games in a row stay together. At `deadline`, on `time.perf_counter`, it raises
    `TimeoutError`.
    """
    unplayed, returned = iter(games), collections.deque[GameTask]()
    running: dict[Any, list[GameTask]] = {}
    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
    size = block
    while True:
        for _ in range(2 * workers() - len(running)):  # Each has its next batch waiting.
            batch = [returned.popleft() for _ in range(min(size, len(returned)))]
            if batch := batch + list(itertools.islice(unplayed, size - len(batch))):
                running[task := submit(batch)] = batch
                task.add_done_callback(finished.put)
        if not running:
            return
        if (left := deadline - time.perf_counter()) <= 0:
            raise TimeoutError
        try:
            task = finished.get(timeout=min(left, _WAKE_SECONDS))
        except queue.Empty:
            continue
        batch = running.pop(task)
        outcomes = collect(task, batch)
        returned.extendleft(reversed(batch[len(outcomes) :]))
        is_quick = (
            len(outcomes) == len(batch) and sum(sum(o.seconds) for o in outcomes) < seconds / 2
        )
        size = block * max(1, (2 if is_quick else 1) * len(outcomes) // block)
        yield from zip(batch, outcomes, strict=False)


def play_on_pool(
    lineup: Lineup, games: Iterable[GameTask], workers: int | None, block: int = 1
) -> Results:
    """Yield each game with its outcome. The workers end when the generator is closed."""
    with worker_pool(lineup, workers, block) as play:
        yield from play(games)


@contextlib.contextmanager
def worker_pool(
    lineup: Lineup, workers: int | None, block: int = 1, deadline: float = math.inf
) -> Iterator[Play]:
    """Yield a function that plays games, on workers that last from one call to the next."""
    lineup = lineup.packed()
    pool = [Worker(lineup) for _ in range(worker_count(workers))]
    idle = list(pool)

    def play(batch: list[GameTask]) -> list[Outcome]:
        worker = idle.pop()
        try:
            return worker.play(batch, BATCH_SECONDS)
        finally:
            idle.append(worker)

    threads = ThreadPoolExecutor(len(pool), "cxkit worker")
    try:
        yield lambda games: play_in_batches(
            games,
            lambda batch: threads.submit(contextvars.copy_context().run, play, batch),
            pool.__len__,
            BATCH_SECONDS,
            block=block,
            deadline=deadline,
        )
    except BaseException:
        for worker in pool:
            worker.cancel()
        raise
    finally:
        threads.shutdown(cancel_futures=True)
        with ThreadPoolExecutor(len(pool)) as closers:
            list(closers.map(Worker.close, pool))


def in_order(results: Results, number: int = 0) -> Results:
    """The results of one pairing by the games' numbers, of which `number` is the first."""
    early: dict[int, tuple[GameTask, Outcome]] = {}
    with contextlib.closing(results):
        for game, outcome in results:
            early[game.number] = game, outcome
            while number in early:
                yield early.pop(number)
                number += 1
