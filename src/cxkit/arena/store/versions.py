"""Keeping a run that resumes to one version of each agent.

A version is the agent's fingerprint, the files that it has been seen to read in any game, and the
revisions of the rungs that it has been seen to call. What it writes is no part of it. The processes
that play report these, and a game is saved only after they have been compared with the folder's.
"""

import contextlib
import fnmatch
import math
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from cxkit.agents.registry import RUNGS, rung_of
from cxkit.arena.store.fingerprint import fingerprint
from cxkit.arena.store.migrations import migrated
from cxkit.errors import FileError
from cxkit.sources.entrant import Entrant
from cxkit.sources.usage import ABSENT, FILE_KINDS, UsageLog, Use, is_pattern, version_of

USAGE_LOG = ".usage"
"""In the run's folder, for as long as it lasts."""
WRITTEN = None
"""In place of the version of a file that the agent writes."""
COPYING_SECONDS = 60
"""Files whose times are this close may have been copied together, in any order."""


class Version:
    """One agent of a run. `stored` is what the folder holds of it, as of its game at `played_at`.

    `change` is None if it is the agent that played there, and else says what differs, or is "".
    """

    def __init__(self, entrant: Entrant, stored: Any = None, played_at: float = math.inf) -> None:
        self.entrant, self.fingerprint, self._played_at = entrant, fingerprint(entrant), played_at
        self._written: set[Path] = set()
        self._writable: set[Path] = set()
        """Opened for reading and writing, as a database is. It counts unless the run changes it."""
        self._is_migrated = isinstance(stored, str)
        old, files, rungs = self.fingerprint, {}, dict[str, int]()
        if isinstance(stored, str):
            old, covered, rungs = migrated(entrant, stored)
            files = {self._key(file): version_of(file) for file in covered}
            self._played_at += COPYING_SECONDS
        elif stored:
            old, files, rungs = stored["fingerprint"], stored["files"], stored.get("rungs", {})
        self._files: dict[str, str | None] = dict(files)
        self._rungs: dict[str, int] = dict(rungs)
        optional = stored if isinstance(stored, dict) else {}
        self._left: dict[str, str] = dict(optional.get("left", {}))
        """The version in which the last run left each file that the agent wrote."""
        self._notebook: dict[str, str] = optional.get("notebook", {})
        """The moves and the values of the agent that a notebook's first run left."""
        self.change = self._difference() if old == self.fingerprint else ""
        if self.change is not None or not self._notebook:
            self._notebook = self._notebook_now()
        if self.change is not None or not stored:
            self._files, self._rungs, self._left = {}, {}, {}
            self._played_at, self._is_migrated = math.inf, False
        own = entrant.parsed.name if entrant.parsed else rung_of(entrant.function)[0]
        if entrant.is_rung and own in RUNGS:  # It plays in the referee's process, unwatched.
            self.note_rung(own)

    def to_dict(self) -> dict[str, Any]:
        """What the folder is to hold."""
        parts = {"files": self._files, "rungs": self._rungs, "left": self._left}
        return {"fingerprint": self.fingerprint, **parts, "notebook": self._notebook}

    def note_rung(self, name: str) -> bool:
        """Add a rung, or raise if it is another revision. Return whether `to_dict` has changed."""
        if is_new := name not in self._rungs:  # Old folders left out those that no source named.
            self._rungs[name] = 1 if self._is_migrated else self._revision(name)
        if self._rungs[name] != self._revision(name):
            raise FileError(f"{self.entrant.name} changed (this cxkit has another {name})")
        return is_new

    def note_written(self, path: Path) -> bool:
        """Leave out a file, and the lists that hold it. Return whether `to_dict` has changed."""
        self._written |= {path, path.parent}
        was_left = self._left.pop(self._key(path), None)
        keys = [key for key in self._files if self._has_version(key) and self._is_written(key)]
        self._files |= dict.fromkeys(keys, WRITTEN)
        return bool(keys or was_left)

    def note_read(self, use: Use) -> bool:
        """Add a file, or raise if it is another version. Return whether `to_dict` has changed."""
        path, key = Path(use.name), self._key(Path(use.name))
        if use.kind == "read_write":
            self._writable.add(path)
        if is_new := key not in self._files:
            # Earlier games may have looked for it with `os.path.exists`, which leaves no trace.
            is_later = path.is_file() and _changed_at(path) > self._played_at
            self._files[key] = ABSENT if is_later and path not in self._writable else use.version
        elif self._files[key] is WRITTEN and use.kind == "read" and key in self._left:
            self._files[key] = self._left.pop(key)  # In this run it has only read the file.
        if self._is_written(key) or (path in self._writable and self._files[key] != use.version):
            is_new, self._files[key] = self._has_version(key), WRITTEN
        if self._files[key] not in (WRITTEN, use.version):
            raise FileError(f"{self.entrant.name} changed during the run ({self._reads(key)})")
        return is_new

    def finish(self) -> None:
        """Store the names of the files that it wrote, since it may read them in the next run."""
        for path in self._writable:
            if self._files[self._key(path)] != version_of(path):
                self._written.add(path)
        for path in filter(Path.is_file, self._written):
            self._files[self._key(path)], self._left[self._key(path)] = WRITTEN, version_of(path)

    def _difference(self) -> str | None:
        if revised := [name for name, was in self._rungs.items() if was != self._revision(name)]:
            return f"this cxkit has another {', '.join(revised)}"
        for key, was in self._files.items():
            if was not in (WRITTEN, version_of(self._path(key))):
                return self._reads(key)
        # Values alone may differ by a duration, and moves alone by a clock.
        then, now = self._notebook, self._notebook_now()
        pairs = zip(then.get("moves", "").split(), now.get("moves", "").split(), strict=False)
        if then.get("values") != now.get("values") and any(a != b for a, b in pairs):
            return "each run of it leaves another agent: give its training a seed"
        return None

    def _notebook_now(self) -> dict[str, str]:
        runs = (use for use in self.entrant.usage.uses if use.kind == "notebook")
        return next(({"moves": use.name, "values": use.version} for use in runs), {})

    def _revision(self, rung: str) -> int:
        return RUNGS[rung].revision_on(self.entrant.rules) if rung in RUNGS else 0

    def _reads(self, key: str) -> str:
        return f"it reads {self._path(key).removeprefix(f'{Path.cwd()}{os.sep}')}"

    def _is_written(self, key: str) -> bool:
        if is_pattern(path := self._path(key)):
            return any(fnmatch.fnmatch(str(each), path) for each in self._written)
        return Path(path) in self._written

    def _has_version(self, key: str) -> bool:
        return self._files.get(key, WRITTEN) is not WRITTEN

    def _key(self, path: Path) -> str:
        """A path from the agent's folder if it is in the project, so that the project can move."""
        if path.is_relative_to(self.entrant.folder) or path.is_relative_to(Path.cwd()):
            with contextlib.suppress(ValueError):  # It is on another drive.
                path = Path(os.path.relpath(path, self.entrant.folder))
        return path.as_posix()

    def _path(self, key: str) -> str:
        return os.path.normpath(self.entrant.folder / key)


def _changed_at(path: Path) -> float:
    """When a file was last written, or else moved into its place."""
    return max(path.stat().st_mtime, path.stat().st_ctime)


def last_saved(path: Path) -> float:
    """When a run's file was written; or, if it has been copied since, when all others had been."""
    is_copy = _changed_at(path) > path.stat().st_mtime + 1
    return _changed_at(path) + COPYING_SECONDS * is_copy


def is_stored_version(stored: Any) -> bool:
    """Whether a value from a folder's file is one that `Version` takes."""
    match stored:
        case {"fingerprint": str(), "files": dict()}:
            return all(type(stored.get(name, {})) is dict for name in ("rungs", "left", "notebook"))
    return isinstance(stored, str)


@contextlib.contextmanager
def watching(
    versions: Sequence[Version], log: UsageLog, save: Callable[[], None], fix: str
) -> Iterator[Callable[[], None]]:
    """Yield the check to make before games count. `save` is called for new files, and last."""
    # A rung plays in the referee's process, which is not watched.
    rungs = [each.entrant for each in versions if each.entrant.is_rung]
    models = {
        rung.own_file: (rung.name, version_of(rung.own_file)) for rung in rungs if rung.own_file
    }

    def note_writes(uses: list[tuple[int, Use]]) -> bool:
        writes = [(versions[i], Path(use.name)) for i, use in uses if use.kind == "written"]
        return sum(version.note_written(path) for version, path in writes) > 0

    def check() -> None:
        for file, (name, version) in models.items():
            if version_of(file) != version:
                raise FileError(f"{name} changed during the run (it reads {file}): {fix}.")
        if uses := new_uses():
            has_grown = note_writes(uses)
            try:
                for index, use in uses:
                    if use.kind in FILE_KINDS:
                        has_grown |= versions[index].note_read(use)
                    elif use.kind == "rung":
                        has_grown |= versions[index].note_rung(use.name)
            except FileError as error:
                raise FileError(f"{error}: {fix}.") from None
            if has_grown:
                save()

    with log.reader() as new_uses:
        for index, version in enumerate(versions):  # A notebook has already run.
            log.add(index, *version.entrant.usage.uses)
        try:
            yield check
        finally:
            note_writes(new_uses())  # An agent may write as its process ends.
            for version in versions:
                version.finish()
            save()
