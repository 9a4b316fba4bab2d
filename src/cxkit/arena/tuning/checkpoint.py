"""`tuning.json`, from which a run resumes: its settings, SPSA's path, and the final test."""

import contextlib
import json
import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from cxkit.arena.store.versions import USAGE_LOG, Version, is_stored_version, last_saved, watching
from cxkit.arena.tuning.spsa import Points
from cxkit.errors import FileError, option
from cxkit.files import check_writable, read_text, write_file
from cxkit.outputs import lock
from cxkit.resuming import check_same_run
from cxkit.sources.entrant import Entrant
from cxkit.sources.usage import UsageLog

VERSION = 2
"""In version 1, `agent` was only a fingerprint."""
FILENAME = "tuning.json"
SECONDS_BETWEEN_SAVES = 2


@dataclass
class Checkpoint:
    """The state of a run."""

    settings: dict[str, Any]
    agent: Any
    """The function's `Version`, as it is stored."""
    path: list[Points]
    """The starting point, then the point after each round."""
    tests: dict[str, list[int]]
    """By the number of rounds before it, a final test's pairs that scored 0, ½, 1, 1½ and 2."""


class Run(NamedTuple):
    """A run in progress."""

    state: Checkpoint
    log: UsageLog | None = None
    """For the workers."""
    check: Callable[[], None] = lambda: None
    """Raises if the function has changed. Call it before games count."""
    save: Callable[[], None] = lambda: None
    """Saves now and then."""


@contextlib.contextmanager
def resumed(fresh: Checkpoint, folder: Path | None, entrant: Entrant) -> Iterator[Run]:
    """Lock the folder, and go on from its checkpoint. However the block ends, progress is saved."""
    if folder is None:
        yield Run(fresh)
        return
    file, elsewhere = folder / FILENAME, f"choose another {option('out')}"
    check_writable(file)
    folder.mkdir(parents=True, exist_ok=True)
    with lock(folder):
        state = _read(file) if file.exists() else fresh
        if state is not fresh:
            check_same_run(
                folder, state.settings, fresh.settings, f"change that back, or {elsewhere}"
            )
        version = Version(entrant, state.agent, last_saved(file) if state.agent else math.inf)
        fix, saved_at = f"change it back, or {elsewhere}", -math.inf
        if version.change is not None:
            cause = version.change and f" ({version.change})"
            raise FileError(f"the function has changed since the run in {folder}{cause}: {fix}.")

        def save(interval: float = 0) -> None:
            nonlocal saved_at
            if len(state.path) > 1 and time.monotonic() >= saved_at + interval:
                contents = {"version": VERSION, **vars(state), "agent": version.to_dict()}
                write_file(file, json.dumps(contents, default=np.ndarray.tolist) + "\n")
                saved_at = time.monotonic()

        log = UsageLog(folder.absolute() / USAGE_LOG)
        with watching([version], log, save, fix) as check:
            yield Run(state, log, check, lambda: save(SECONDS_BETWEEN_SAVES))


def _read(file: Path) -> Checkpoint:
    text = read_text(file)
    try:
        saved = json.loads(text)
        if (version := saved["version"]) in (1, VERSION):
            path = np.array(saved["path"], float)
            tests = {rounds: list(map(int, pairs)) for rounds, pairs in saved["tests"].items()}
            is_whole = path.shape[1:] == (len(saved["settings"]["parameters"]),)
            is_whole &= is_stored_version(saved["agent"])
            if not (is_whole and np.isfinite(path).all() and {*map(len, tests.values())} <= {5}):
                raise ValueError
            return Checkpoint(saved["settings"], saved["agent"], list(path), tests)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise FileError(
            f"{file} is damaged: restore it, or choose another {option('out')}."
        ) from error
    raise FileError(f"{file} has version {version!r}: upgrade cxkit.")
