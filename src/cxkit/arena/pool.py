"""Playing games on worker processes, and deciding who is to blame when one dies."""

import collections
import os
import pickle
import queue
import signal
import time
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path
from typing import Self

from cxkit.arena.config import whole_number
from cxkit.arena.referee import Outcome
from cxkit.arena.runner import Contest, Game, forfeit_of_mover
from cxkit.errors import InputError
from cxkit.process.child import Events, WorkerProcess

INSPECTION_SECONDS = 0.05
BATCH_SECONDS = 0.02
MOST_WORKERS = 256
RETRIES = 2
"""How often a game is played again when its worker's death may be no agent's fault."""

Results = Generator[tuple[Game, Outcome], None, None]

_FROM_OUTSIDE = ("SIGKILL", "SIGTERM", "SIGINT", "SIGHUP")


def worker_count(workers: int | None) -> int:
    """The number asked for, checked; by default, one a core."""
    if workers is not None:
        return whole_number("workers", workers, 1, MOST_WORKERS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Batches:
    """Cuts games into batches of about `seconds`, by how long each pairing's games have taken.

    Quick games share the cost of a message, and slow ones are spread evenly over the workers.
    """

    OVERHEAD_SECONDS = 0.0002

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._pace: dict[tuple[int, int], float] = {}

    def take(self, games: Iterator[Game]) -> list[Game]:
        """The next batch, which is empty at the end."""
        batch, room = [], self._seconds
        for game in games:
            batch.append(game)
            room -= self._pace.get(game[:2], self._seconds)
            if room <= 0:
                break
        return batch

    def is_short(self, games: Iterable[Game]) -> bool:
        """Whether these games take less time than a batch."""
        return sum(self._pace.get(game[:2], self._seconds) for game in games) < self._seconds

    def learn(self, game: Game, outcome: Outcome) -> None:
        """Note how long a game took."""
        took = sum(outcome.seconds) + self.OVERHEAD_SECONDS
        self._pace[game[:2]] = (self._pace.get(game[:2], took) + took) / 2


class Pool:
    """Worker processes for one contest. They start when there is a game for them."""

    def __init__(self, contest: Contest, size: int, folder: Path | None = None) -> None:
        self._contest, self._terms = pickle.dumps(contest.packed()), contest.terms
        self._size, self._folder = size, folder
        self._workers: list[WorkerProcess] = []
        self._events: Events = queue.SimpleQueue()
        self._batches = Batches(BATCH_SECONDS)
        self._retries: collections.Counter[Game] = collections.Counter()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """End the workers."""
        for worker in self._workers:
            worker.dismiss()
        while self._workers:
            self._workers.pop().close()

    def play(self, games: Iterable[Game]) -> Results:
        """Yield each game with its outcome, as it finishes."""
        waiting, inspect_at = iter(games), 0.0
        while True:
            self._hand_out(waiting)
            if not any(worker.owed for worker in self._workers):
                return
            if (now := time.perf_counter()) >= inspect_at:
                inspect_at = now + INSPECTION_SECONDS
                for worker in self._workers:
                    worker.inspect(self._terms.memory_mb)
            try:
                events = [self._events.get(timeout=INSPECTION_SECONDS)]
            except queue.Empty:
                continue
            events += [self._events.get() for _ in range(self._events.qsize())]
            for worker, reply in events:
                if reply is None:
                    yield from self._replace(worker)
                elif isinstance(reply, InputError):
                    raise reply
                else:
                    game, outcome = worker.owed.popleft(), Outcome(*reply)
                    worker.played += 1
                    self._batches.learn(game, outcome)
                    yield game, outcome

    def _hand_out(self, waiting: Iterator[Game]) -> None:
        while len(self._workers) < self._size and (batch := self._batches.take(waiting)):
            self._start(batch)
        for worker in self._workers:
            owed = worker.owed
            short = len(owed) < 16 and self._batches.is_short(owed)
            if short and (batch := self._batches.take(waiting)):
                worker.send(batch)

    def _start(self, games: list[Game]) -> None:
        try:
            self._workers.append(WorkerProcess(self._contest, self._events, self._folder))
        except OSError as error:
            raise InputError(
                f"cannot start a worker process: {error.strerror}. "
                "Use fewer --workers, or make room in the temporary folder."
            ) from error
        self._workers[-1].send(games)

    def _replace(self, worker: WorkerProcess) -> Results:
        """Settle the game that a dead worker was playing, and give its others to a new one."""
        forfeit = self._blame(worker) if worker.owed else None
        self._workers.remove(worker)
        worker.close()
        if forfeit:
            yield worker.owed.popleft(), forfeit
        if worker.owed:
            self._start(list(worker.owed))

    def _blame(self, worker: WorkerProcess) -> Outcome | None:
        """The forfeit of the side to move, or None if the game is to be played again."""
        death, game, sheet = _death(worker.exit_status()), worker.owed[0], worker.sheet
        if worker.condemned == "timeout":
            doubtful = not sheet.overdue(time.perf_counter())
            reason, headline = "timeout", "It used up its bank and had to be killed."
        elif worker.condemned == "memory":
            doubtful = worker.played > 0  # An earlier game's agents may hold the memory.
            reason = "error"
            headline = f"It passed the memory cap of {self._terms.memory_mb:,g} MB."
        else:
            doubtful = death in _FROM_OUTSIDE
            reason, headline = "error", f"Its process ended with {death}."
        if (doubtful or not sheet.in_game) and self._retries[game] < RETRIES:
            self._retries[game] += 1
            return None
        if sheet.in_game:
            return forfeit_of_mover(sheet, reason, f"{headline}\n{worker.last_words()}".strip())
        if worker.condemned == "memory":
            raise InputError(
                f"a worker needs more than {self._terms.memory_mb:,g} MB before any agent moves: "
                "raise --memory-mb."
            )
        words = worker.last_words().rpartition("\n")[2]
        raise InputError(
            f"worker processes keep ending before their game, with {words or death}: "
            "check that this Python can import cxkit and the agents' libraries."
        )


def play_on_pool(contest: Contest, games: Iterable[Game], workers: int | None) -> Results:
    """Yield each game with its outcome. The workers end when the generator is closed."""
    with Pool(contest, worker_count(workers)) as pool:
        yield from pool.play(games)


def in_order(results: Results) -> Results:
    """The results of one pairing, by the games' numbers."""
    early: dict[int, tuple[Game, Outcome]] = {}
    number = 0
    try:
        for game, outcome in results:
            early[game.number] = game, outcome
            while number in early:
                yield early.pop(number)
                number += 1
    finally:
        results.close()


def _death(status: int) -> str:
    names = {-each.value: each.name for each in signal.Signals}
    return names.get(status, f"exit status {status}")
