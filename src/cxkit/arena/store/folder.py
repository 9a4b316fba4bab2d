"""A tournament's folder: the games so far, and a manifest of their settings and agents."""

import codecs
import contextlib
import json
import math
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

from cxkit.arena.store.migrations import former_names
from cxkit.arena.store.versions import USAGE_LOG, Version, is_stored_version, last_saved, watching
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules
from cxkit.errors import FileError, InputError, option
from cxkit.files import GAMES, MANIFEST, SUPERSEDED, read_text, write_file
from cxkit.outputs import lock
from cxkit.resuming import check_same_run
from cxkit.sources.entrant import Entrant
from cxkit.sources.usage import UsageLog

VERSION = 3
"""Before version 3, each pairing had its own openings, and an agent was only a fingerprint."""
LONGEST_LINE = 1_000_000


class ResultStore:
    """The games file of a folder that this process has locked."""

    def __init__(self, folder: Path, rules: Rules) -> None:
        self.folder, self._rules, self._path = folder, rules, folder / GAMES
        self._file: BinaryIO | None = None
        self._check_versions: Callable[[], None] = lambda: None
        self._manifest: dict[str, Any] = {"settings": {}, "agents": {}, "former_names": {}}
        if self.has_games:
            self._manifest |= self._read_manifest()

    @property
    def has_games(self) -> bool:
        """Whether a run has saved anything here."""
        return self._path.exists() and self._path.stat().st_size > 0

    def dealing(self) -> Any:
        """How its games' openings were dealt, as the rest must be too. None if it has no games."""
        return self._manifest["settings"].get("openings")

    def with_stored_names(self, entrants: Sequence[Entrant]) -> list[Entrant]:
        """The same entrants. One that an earlier release named otherwise keeps that name here."""
        names = self._manifest["former_names"]
        names |= former_names(entrants, self._manifest["agents"])
        return [replace(each, name=names.get(each.name, each.name)) for each in entrants]

    @contextlib.contextmanager
    def resumed(
        self, settings: dict[str, Any], entrants: Sequence[Entrant], replay_changed: bool
    ) -> Iterator[UsageLog]:
        """Refuse other settings or versions. Yield the log for the players' processes."""
        agents, elsewhere = self._manifest["agents"], f"choose another {option('out')}"
        replay = option("replay_changed", True)
        if self.has_games:
            fix = f"change that back, or {elsewhere}"
            check_same_run(self.folder, self._manifest["settings"], settings, fix)
        played_at = last_saved(self._path) if self.has_games else math.inf
        versions = [Version(each, agents.get(each.name), played_at) for each in entrants]
        if changes := {v.entrant.name: v.change for v in versions if v.change is not None}:
            if not replay_changed:
                causes = "; ".join(filter(None, dict.fromkeys(changes.values())))
                raise FileError(
                    f"{', '.join(changes)} changed after the games in {self.folder} were played"
                    f"{causes and f' ({causes})'}: "
                    f"pass {replay} to play those games again, or {elsewhere}."
                )
            self._supersede(set(changes))

        def save() -> None:
            agents.update((each.entrant.name, each.to_dict()) for each in versions)
            manifest = {"version": VERSION, **self._manifest, "settings": settings}
            if (text := json.dumps(manifest, indent=2, default=repr)) != saved[-1]:
                write_file(self.folder / MANIFEST, f"{text}\n")
                saved[-1] = text

        saved, log = [""], UsageLog(self.folder.absolute() / USAGE_LOG)
        save()
        fix = f"run the same again with {replay}"
        with watching(versions, log, save, fix) as self._check_versions:
            yield log

    def _read_manifest(self) -> dict[str, Any]:
        path = self.folder / MANIFEST
        if not path.exists():
            raise FileError(
                f"{self.folder} has games but no {MANIFEST} to say who played them: "
                f"choose another {option('out')}."
            )
        text = read_text(path)
        try:
            manifest = json.loads(text)
            if manifest["version"] in (1, 2):
                scattered = manifest["settings"].pop("scattered_openings", True)
                manifest["settings"]["openings"] = "scattered" if scattered else "by_pairing"
            if manifest["version"] in (1, 2, VERSION):
                if not all(map(is_stored_version, manifest["agents"].values())):
                    raise ValueError
                return {key: dict(part) for key, part in manifest.items() if key != "version"}
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise FileError(
                f"{path} is damaged: restore it, or choose another {option('out')}."
            ) from error
        raise FileError(f"{path} has version {manifest['version']!r}: upgrade cxkit.")

    def _supersede(self, names: set[str]) -> None:
        """Move the games of these agents to the file of superseded games."""

        def kept_lines() -> Iterator[bytes]:
            with (self.folder / SUPERSEDED).open("ab") as superseded:
                for record in self.records():
                    line = f"{record.to_json()}\n".encode()
                    if names.isdisjoint(record.players):
                        yield line
                    else:
                        superseded.write(line)

        write_file(self._path, kept_lines())

    def records(self) -> Iterator[GameRecord]:
        """The games so far. A last line that a crash left unfinished is cut from the file."""
        self._path.open("ab").close()  # `touch` would change the time of its last game.
        with self._path.open("r+b") as file:
            if file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):  # We append UTF-8.
                raise FileError(f"{self._path} has been saved as UTF-16: save it as UTF-8.")
            file.seek(0)
            for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), b""), 1):
                text = line.decode("utf-8-sig", errors="replace")
                try:
                    record = self._checked(text) if text.strip() else None
                except InputError as error:
                    start = file.tell() - len(line)
                    if not _is_cut_short(text) or file.read(LONGEST_LINE).strip():
                        raise FileError(f"{self._path}:{number}: {error}") from error
                    file.truncate(start)
                    return
                if not line.endswith(b"\n"):
                    file.write(b"\n")
                if record:
                    yield record

    def _checked(self, line: str) -> GameRecord:
        record = GameRecord.from_json(line)
        places = (record.tags.get(name) for name in ("game", "opening"))
        if record.rules != self._rules or not all(type(at) is int and at >= 0 for at in places):
            raise FileError("this game is not from this tournament: remove that line.")
        return record

    def append(self, record: GameRecord) -> None:
        """Add a game. The write is unbuffered, so the game survives if this process is killed."""
        self._check_versions()
        if self._file is None:
            self._file = self._path.open("ab", buffering=0)
        line = f"{record.to_json()}\n".encode()
        while line:  # On a nearly full disk, a write may be partial before it fails.
            line = line[self._file.write(line) :]

    def close(self) -> None:
        """Flush the games to the disk."""
        if self._file is not None:
            with self._file:
                os.fsync(self._file.fileno())


def _is_cut_short(line: str) -> bool:
    """Whether a line is the start of one record, and so holds no game that could be lost."""
    text, opening = line.strip().strip("\0"), '{"version":'  # A power cut can leave zeros.
    try:
        json.JSONDecoder().raw_decode(text)
    except (ValueError, RecursionError):
        return text.startswith(opening) or opening.startswith(text)
    return False


@contextlib.contextmanager
def open_store(folder: Path, rules: Rules) -> Iterator[ResultStore]:
    """Lock a folder for one run. The system frees the lock however the run ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with (
            lock(folder),
            contextlib.closing(ResultStore(folder, rules)) as store,
        ):
            yield store
    except OSError as error:
        raise FileError(
            f"cannot write in {folder}: {error.strerror or error}. "
            "Correct that; the same command then goes on from the last game saved."
        ) from error
