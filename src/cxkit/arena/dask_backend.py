"""The same games on a Dask cluster.

Each task hands its games to a worker process of ours, so an agent's crash is a forfeit and never
Dask's trouble. The agents' files travel in a `Payload`.
"""

import contextlib
import pickle
import threading
import uuid
import warnings
from collections.abc import Iterable
from typing import Any

from cxkit.arena.payload import Payload, PayloadBuilder, RemoteWorker
from cxkit.arena.pool import Results, play_in_batches
from cxkit.arena.referee import Outcome
from cxkit.arena.runner import GameTask, TournamentConfig
from cxkit.errors import InputError

TASK_SECONDS = 0.5
CONNECT_SECONDS = 10
IDLE_SECONDS = 5
"""How long a worker process waits for another task, in case the client has been killed."""
TASK_RETRIES = 2

_idle: dict[RemoteWorker, threading.Timer] = {}
"""On a Dask worker, our workers between tasks, each with the timer that will end it."""
_idle_lock = threading.Lock()


def _play_batch(payload: Payload, games: bytes) -> tuple[list[Outcome], set[str]]:
    """The task. Its games come pickled, or Dask would search each of them for futures."""
    [worker] = _take_idle(payload.key, 1) or [RemoteWorker(payload)]
    try:
        result = worker.play(pickle.loads(games), TASK_SECONDS)
    except BaseException:
        worker.close()
        raise
    with _idle_lock:
        timer = _idle[worker] = threading.Timer(IDLE_SECONDS, _close_idle, [payload.key, 1])
        timer.daemon = True
        timer.start()
    return result


def _take_idle(key: str, most: int | None) -> list[RemoteWorker]:
    with _idle_lock:
        taken = [worker for worker in _idle if worker.key.startswith(key)][:most]
        for worker in taken:
            _idle.pop(worker).cancel()
    return taken


def _close_idle(key: str, most: int | None = None) -> None:
    for worker in _take_idle(key, most):
        worker.close()


def play_on_cluster(contest: TournamentConfig, games: Iterable[GameTask], client: Any) -> Results:
    """Yield each game with its outcome. `client` is a Dask client or a scheduler's address."""
    with contextlib.ExitStack() as stack:
        if isinstance(client, str):
            client = stack.enter_context(_connect(client))
        builder = stack.enter_context(contextlib.closing(PayloadBuilder(contest)))
        run = stack.enter_context(contextlib.closing(_ClusterRun(client, builder)))
        try:
            yield from play_in_batches(games, run.submit, run.threads, TASK_SECONDS, run.collect)
        except InputError:
            raise
        except Exception as error:
            cause = f"{type(error).__name__}: {' '.join(str(error).split())[:150]}"
            raise InputError(
                f"the Dask cluster failed ({cause}): check that it runs and that its workers have "
                "cxkit, then run the same command again."
            ) from error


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


class _ClusterRun:
    """The tasks of one run. It sends a new payload whenever the agents turn out to need more."""

    def __init__(self, client: Any, builder: PayloadBuilder) -> None:
        self._client, self._builder, self._key = client, builder, f"cxkit-{uuid.uuid4().hex}"
        self._payload_futures: dict[int, Any] = {}
        """By the number of files in the payload, which only grows."""
        self._files_sent: dict[Any, int] = {}

    def threads(self) -> int:
        threads: int = sum(self._client.nthreads().values())
        if not threads:
            warnings.warn("the Dask scheduler has no workers: waiting for one.", stacklevel=1)
        return max(1, threads)

    def submit(self, batch: list[GameTask]) -> Any:
        count = len(self._builder.files)
        if count not in self._payload_futures:
            payload = self._builder.payload(f"{self._key}-{count}-files")
            # As a task, not as scattered data, so that Dask can make it again when a worker dies.
            with warnings.catch_warnings(action="ignore"):  # It would warn of a large graph.
                future = self._client.submit(pickle.loads, pickle.dumps(payload), key=payload.key)
            self._payload_futures[count] = future
        arguments = self._payload_futures[count], pickle.dumps(batch)
        task = self._client.submit(_play_batch, *arguments, pure=False, retries=TASK_RETRIES)
        self._files_sent[task] = count
        return task

    def collect(self, task: Any, batch: list[GameTask]) -> list[Outcome]:
        """A task's outcomes; or none, if its games must be played again with more files."""
        outcomes, missing = task.result()
        if self._files_sent.pop(task) < len(self._builder.files):
            return []
        return [] if self._builder.add_missing(batch, outcomes, missing) else list(outcomes)

    def close(self) -> None:
        with contextlib.suppress(Exception):
            self._client.cancel([*self._payload_futures.values(), *self._files_sent])
            self._client.run(_close_idle, self._key, on_error="ignore")
