"""A tournament's folder: the games so far, and a manifest of their settings and agents."""

import codecs
import contextlib
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from cxkit.arena.store.fingerprint import revised_rungs
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules
from cxkit.errors import FileError, InputError
from cxkit.files import GAMES, MANIFEST, SUPERSEDED, read_text, write_file
from cxkit.outputs import lock

VERSION = 3
"""Version 3 has the setting `openings`. Before it, each pairing had its own."""
LONGEST_LINE = 1_000_000


class ResultStore:
    """The games file of a folder that this process has locked."""

    def __init__(self, folder: Path, rules: Rules) -> None:
        self.folder, self._rules, self._path = folder, rules, folder / GAMES
        self._file: BinaryIO | None = None

    @property
    def has_games(self) -> bool:
        """Whether a run has saved anything here."""
        return self._path.exists() and self._path.stat().st_size > 0

    def dealing(self) -> Any:
        """How its games' openings were dealt, as the rest must be too. None if it has no games."""
        return self._manifest()[0].get("openings") if self.has_games else None

    def check_resumable(
        self, settings: dict[str, Any], agents: dict[str, str], replay_changed: bool
    ) -> None:
        """Refuse settings or fingerprints that differ from the manifest's; then update it."""
        settings = json.loads(json.dumps(settings, default=repr))
        known: dict[str, str] = {}
        if self.has_games:
            old, known = self._manifest()
            for name in dict.fromkeys([*Rules.__slots__, *settings, *old]):
                if old.get(name) != settings.get(name):
                    kind = "board" if name in Rules.__slots__ else "setup"
                    raise FileError(
                        f"the {kind} has changed since the games in {self.folder} were played, "
                        f"{name} from {old.get(name)} to {settings.get(name)}: "
                        "change it back, or choose another --out."
                    )
            changed = [name for name in agents if known.get(name, agents[name]) != agents[name]]
            if changed and not replay_changed:
                revised = {
                    rung for name in changed for rung in revised_rungs(known[name], agents[name])
                }
                cause = f" (this cxkit has another {', '.join(sorted(revised))})" if revised else ""
                raise FileError(
                    f"{', '.join(changed)} changed after the games in {self.folder} were played"
                    f"{cause}: "
                    "pass --replay-changed to play those games again, or choose another --out."
                )
            if changed:
                self._supersede(set(changed))
        manifest = {"version": VERSION, "settings": settings, "agents": known | agents}
        write_file(self.folder / MANIFEST, json.dumps(manifest, indent=2) + "\n")

    def _manifest(self) -> tuple[dict[str, Any], dict[str, str]]:
        path = self.folder / MANIFEST
        if not path.exists():
            raise FileError(
                f"{self.folder} has games but no {MANIFEST} to say who played them: "
                "choose another --out."
            )
        text = read_text(path)
        try:
            manifest = json.loads(text)
            if manifest["version"] in (1, 2):
                scattered = manifest["settings"].pop("scattered_openings", True)
                manifest["settings"]["openings"] = "scattered" if scattered else "by_pairing"
            if manifest["version"] in (1, 2, VERSION):
                return dict(manifest["settings"]), dict(manifest["agents"])
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise FileError(f"{path} is damaged: restore it, or choose another --out.") from error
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
        self._path.touch()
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
            raise FileError("this game is not from this tournament: remove it.")
        return record

    def append(self, record: GameRecord) -> None:
        """Add a game. The write is unbuffered, so the game survives if this process is killed."""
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
