"""The same games on a Dask cluster.

Each task hands its games to a worker process of ours, so an agent's crash is a forfeit and never
Dask's trouble. The agents' files travel inside the work and are unpacked in a temporary folder.
"""

import contextlib
import functools
import os
import pickle
import queue
import tempfile
import threading
import uuid
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cxkit.arena.pool import Batches, Pool, Results
from cxkit.arena.referee import Outcome
from cxkit.arena.runner import Contest, Game
from cxkit.errors import InputError
from cxkit.files import write_file
from cxkit.sources.text import read_bytes
from cxkit.version import __version__

TASK_SECONDS = 0.5
CONNECT_SECONDS = 10
IDLE_SECONDS = 5
"""How long a worker process waits for another task, in case the client has been killed."""
TASK_RETRIES = 2


@dataclass(frozen=True)
class Luggage:
    """A contest, with all that it reads from the client's disk."""

    run: str
    version: str
    contest: Contest
    working_folder: Path
    files: dict[Path, bytes]


class _Station:
    """Unpacked luggage and a worker process, kept between the tasks of a run."""

    def __init__(self, luggage: Luggage) -> None:
        if luggage.version != __version__:
            raise InputError(
                f"a Dask worker has cxkit {__version__}, not {luggage.version}: install the same."
            )
        self._folder = tempfile.TemporaryDirectory(prefix="cxkit-", ignore_cleanup_errors=True)
        self.run, self.root = luggage.run, Path(self._folder.name).resolve()
        self.timer: threading.Timer | None = None
        for path, contents in luggage.files.items():
            write_file(self._here(path), contents)
        working_folder = self._here(luggage.working_folder)
        working_folder.mkdir(parents=True, exist_ok=True)
        entrants = [entrant.moved(self._here) for entrant in luggage.contest.entrants]
        self.pool = Pool(Contest(entrants, luggage.contest.terms), 1, working_folder)

    def _here(self, path: Path) -> Path:
        """The client's folders are mirrored under the root, so relative paths stay as they are."""
        if not path.is_absolute():
            return path
        return self.root / Path(os.path.normpath(path)).relative_to(path.anchor)

    def close(self) -> None:
        self.pool.close()
        self._folder.cleanup()


_idle: list[_Station] = []
_idle_lock = threading.Lock()


def _play_batch(luggage: Luggage, games: bytes) -> list[tuple[Game, Outcome]]:
    """The task. Its games come pickled, or Dask would search each of them for futures."""
    taken = _take_idle(luggage.run, 1)
    station = taken[0] if taken else _Station(luggage)
    try:
        results = list(station.pool.play(pickle.loads(games)))
    except BaseException:
        station.close()
        raise
    station.timer = threading.Timer(IDLE_SECONDS, _close_idle, [luggage.run, 1])
    station.timer.daemon = True
    with _idle_lock:
        _idle.append(station)
        station.timer.start()
    root = str(station.root)
    return [(game, each._replace(detail=each.detail.replace(root, ""))) for game, each in results]


def _take_idle(run: str, most: int | None) -> list[_Station]:
    with _idle_lock:
        taken = [station for station in _idle if station.run == run][:most]
        for station in taken:
            _idle.remove(station)
            if station.timer:
                station.timer.cancel()
    return taken


def _close_idle(run: str, most: int | None = None) -> None:
    for station in _take_idle(run, most):
        station.close()


def play_on_cluster(contest: Contest, games: Iterable[Game], client: Any) -> Results:
    """Yield each game with its outcome. `client` is a Dask client or a scheduler's address."""
    with contextlib.ExitStack() as stack:
        if isinstance(client, str):
            client = stack.enter_context(_connect(client))
        files = {path: read_bytes(path) for each in contest.entrants for path in each.files}
        luggage = Luggage(uuid.uuid4().hex, __version__, contest.packed(), Path.cwd(), files)
        try:
            yield from _run_tasks(client, luggage, games)
        finally:
            with contextlib.suppress(Exception):
                client.run(_close_idle, luggage.run, on_error="ignore")


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise InputError("--scheduler needs Dask: pip install distributed.") from None
    try:
        return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"no Dask scheduler answers at {address}: start one with `dask scheduler`, "
            "and give the address that it prints."
        ) from error


def _run_tasks(client: Any, luggage: Luggage, games: Iterable[Game]) -> Results:
    # As a task, not as scattered data, so that Dask can make it again when a worker dies.
    with warnings.catch_warnings(action="ignore"):  # It would warn of a large graph.
        parcel = client.submit(pickle.loads, pickle.dumps(luggage), key=f"cxkit-{luggage.run}")
    submit = functools.partial(client.submit, _play_batch, parcel, pure=False, retries=TASK_RETRIES)
    waiting, batches = iter(games), Batches(TASK_SECONDS)
    running: set[Any] = set()
    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
    try:
        while True:
            threads = sum(client.nthreads().values())
            if not threads:
                warnings.warn("the Dask scheduler has no workers: waiting for one.", stacklevel=1)
            while len(running) < max(1, 2 * threads) and (batch := batches.take(waiting)):
                running.add(task := submit(pickle.dumps(batch)))
                task.add_done_callback(finished.put)
            if not running:
                return
            with contextlib.suppress(queue.Empty):
                finished.get(timeout=2)  # Not for ever: workers that join need tasks too.
            for task in [task for task in running if task.done()]:
                running.remove(task)
                for game, outcome in task.result():
                    batches.learn(game, outcome)
                    yield game, outcome
    except InputError:
        raise
    except Exception as error:
        cause = f"{type(error).__name__}: {' '.join(str(error).split())[:150]}"
        raise InputError(
            f"the Dask cluster failed ({cause}): check that it runs and that its workers have "
            "cxkit, then run the same command again."
        ) from error
    finally:
        with contextlib.suppress(Exception):
            client.cancel([parcel, *running])
