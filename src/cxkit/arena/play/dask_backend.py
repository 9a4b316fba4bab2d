"""The same games on a Dask cluster.

Each task hands its games to a worker process of ours, so an agent's crash is a forfeit and never
Dask's trouble. The agents' files travel in a `Payload`.
"""

import contextlib
import functools
import pickle
import warnings
import weakref
from collections.abc import Iterable
from typing import Any

from cxkit.arena.play.payload import Payload, PayloadBuilder, RemoteWorker, Uses
from cxkit.arena.play.pool import Results, play_in_batches
from cxkit.arena.play.referee import Outcome
from cxkit.arena.play.runner import GameTask, Lineup
from cxkit.errors import InputError

TASK_SECONDS = 0.5
CONNECT_SECONDS = 10
TASK_RETRIES = 2

_idle: weakref.WeakKeyDictionary[Payload, list[RemoteWorker]] = weakref.WeakKeyDictionary()
"""On a Dask worker, our workers between tasks."""


def _play_batch(payload: Payload, games: bytes) -> tuple[int, list[Outcome], Uses]:
    """The task. Its games come pickled, or Dask would search each of them for futures."""
    try:
        worker = _idle.setdefault(payload, []).pop()
    except IndexError:
        worker = RemoteWorker(payload)
        # Dask drops the payload when the run ends, even if the client is killed.
        weakref.finalize(payload, worker.close)
    outcomes, uses = worker.play(pickle.loads(games), TASK_SECONDS)
    _idle[payload].append(worker)
    return payload.number, outcomes, uses


def play_on_cluster(lineup: Lineup, games: Iterable[GameTask], client: Any) -> Results:
    """Yield each game with its outcome. `client` is a Dask client or a scheduler's address."""

    @functools.lru_cache(maxsize=1)
    def payload(number: int) -> Any:
        """A task, not scattered data, so that Dask can make it again when a worker dies."""
        with warnings.catch_warnings(action="ignore"):  # It would warn of a large graph.
            return client.submit(pickle.loads, pickle.dumps(builder.payload()), pure=False)

    def submit(batch: list[GameTask]) -> Any:
        arguments = payload(builder.number), pickle.dumps(batch)
        return client.submit(_play_batch, *arguments, pure=False, retries=TASK_RETRIES)

    def collect(task: Any, batch: list[GameTask]) -> list[Outcome]:
        """A task's outcomes; or none, if its games must be played again with more files."""
        number, outcomes, uses = task.result()
        lacked_files = number < builder.number or builder.add_missing(uses)
        return [] if lacked_files else list(outcomes)

    def threads() -> int:
        if not (count := sum(client.nthreads().values())):
            warnings.warn("the Dask scheduler has no workers: waiting for one.", stacklevel=1)
        return max(1, int(count))

    with contextlib.ExitStack() as stack:
        if isinstance(client, str):
            client = stack.enter_context(_connect(client))
        builder = PayloadBuilder(lineup)
        stack.callback(payload.cache_clear)
        try:
            yield from play_in_batches(games, submit, threads, TASK_SECONDS, collect)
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
        raise InputError("a scheduler needs Dask: pip install distributed.") from None
    try:
        return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"no Dask scheduler answers at {address}: start one with `dask scheduler`, "
            "and give the address that it prints."
        ) from error
