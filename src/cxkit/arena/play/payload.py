"""The files that agents need on another machine: finding them here, and unpacking them there.

A remote worker mirrors this machine's folders under a temporary one. A file that an agent has been
seen to read is there in full. Every other file beside it is a placeholder of the same name and
size, so that none looks absent. When a game opens one, the file is sent and the game replayed.
"""

import contextlib
import importlib.util
import os
import re
import tempfile
import uuid
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath
from typing import Any

from cxkit.arena.play.config import MatchConfig
from cxkit.arena.play.pool import Worker
from cxkit.arena.play.referee import Outcome
from cxkit.arena.play.runner import GameTask, Lineup
from cxkit.board.arguments import BANK_SECONDS
from cxkit.errors import InputError
from cxkit.files import read_bytes
from cxkit.process.guard import Guard
from cxkit.sources.entrant import TRIAL_SECONDS, Entrant
from cxkit.sources.usage import ABSENT, FILE_KINDS, UsageLog, Use, is_pattern, version_of
from cxkit.validation import worker_count
from cxkit.version import __version__

MOST_NAMES = 50_000
NOBODY = -1
"""In place of the player who read a file from compiled code."""

_compared_runs: set[str] = set()
"""On a Dask worker, those whose agents have been seen to find their files there."""

Uses = list[tuple[int, Use]]
"""By player. From a worker, a path in its mirror is relative, and any other is absolute."""


@dataclass(frozen=True, eq=False)
class Payload:
    """A tournament with its files. Its paths are mirrored, and so suit any operating system."""

    version: str
    run: str
    """Tells it from the payloads of other runs."""
    number: int
    """It grows whenever files are added."""
    lineup: Lineup
    working_folder: PurePosixPath
    files: dict[PurePosixPath, tuple[bytes, int]]
    """The contents and the mode of each."""
    placeholders: dict[PurePosixPath, int | None]
    """The size of each, or None for a folder."""


def _mirrored(path: PurePath) -> PurePosixPath:
    """A path on the client as one below the remote root. A drive's letter becomes a folder."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (it also removes "..")
    return PurePosixPath(re.sub(r"\W", "", whole.drive), *whole.parts[1:])


def _on_client(name: str) -> Path:
    """The path here of one that a worker reports."""
    path = PurePosixPath(name)
    if os.name == "nt" and not path.is_absolute():
        return Path(f"{path.parts[0]}:/", *path.parts[1:])
    return Path("/", path)


def _moved(player: Entrant, move: Callable[[Any], Any]) -> Entrant:
    """A copy of a player, with each of its paths passed through `move`."""
    if (parsed := player.parsed) is None:
        return player
    files = {name: str(move(PurePath(path))) for name, path in parsed.file_options.items()}
    path: Any = move(parsed.path) if parsed.path.name else PurePosixPath()
    parsed = replace(parsed, path=path, options=parsed.options | files)
    is_relative = not PurePath(player.filename).is_absolute()
    filename = player.filename.replace(os.sep, "/") if is_relative else ""
    return replace(player, parsed=parsed, filename=filename)


def _observed(player: Entrant, config: MatchConfig, folder: Path | None = None) -> Entrant:
    """An agent that hangs is given about as long as two games would give it."""
    seconds = 2 * (config.configuration["actTimeout"] + config.bank + TRIAL_SECONDS)
    return player.observed(max(seconds, BANK_SECONDS), folder)


def _is_a_setting(file: Path, player: Entrant) -> bool:
    """Whether a file is in one of the home folder's hidden ones, where passwords are kept too."""
    is_own = any(map(file.is_relative_to, {player.folder, Path.cwd()} - {Path.home()}))
    return not is_own and str(file).startswith(f"{Path.home()}{os.sep}.")


def _did_not_travel(player: Entrant, what: object) -> InputError:
    return InputError(
        f"{player.name} uses {what}, which is not the same on a Dask worker: install it there, or "
        "put it beside the agent and use a relative path."
    )


class PayloadBuilder:
    """On the client, gathers the files that the agents read. Each is first observed here."""

    def __init__(self, lineup: Lineup) -> None:
        config = lineup.config
        self._log = config.usage_log

        def observed(player: Entrant) -> Entrant:
            return player if player.is_rung else _observed(player, config)

        with ThreadPoolExecutor(worker_count(None)) as threads:
            players = list(threads.map(observed, lineup.packed().players))
        self._lineup = Lineup(players, replace(lineup.config, usage_log=None))
        self._run = uuid.uuid4().hex
        self.number = 0
        """That of the next payload."""
        self.files: dict[Path, tuple[bytes, int]] = {}
        self._versions: dict[Path, str] = {}
        """Of the files that have been sent, and of the folders."""
        self._sizes: dict[Path, int | None] = {}
        self._handled: set[tuple[int, Use]] = set()
        for folder in dict.fromkeys(
            [Path.cwd(), *(each.folder for each in players if not each.is_rung)]
        ):
            self._add_names(folder)
        for player in players:
            self._add(file for file in player.files if not _is_a_setting(file, player))
            for file in (*player.usage.read, *player.usage.written):
                is_shared = file.parent in (Path.home(), Path(tempfile.gettempdir()))
                if not is_shared and not _is_a_setting(file, player):
                    self._add_names(file.parent, has_subfolders=False)

    def payload(self) -> Payload:
        """All that has been gathered so far."""
        players = [_moved(player, _mirrored) for player in self._lineup.players]
        files = {_mirrored(path): contents for path, contents in self.files.items()}
        sizes = {
            _mirrored(path): size for path, size in self._sizes.items() if path not in self.files
        }
        lineup = replace(self._lineup, players=players)
        cwd = _mirrored(Path.cwd())
        return Payload(__version__, self._run, self.number, lineup, cwd, files, sizes)

    def add_missing(self, uses: Uses) -> bool:
        """Whether remote games lacked files, which are now added. Raises if those cannot travel."""
        uses = [each for each in uses if each not in self._handled]
        written = {use.name for _, use in uses if use.kind == "written"}
        lacked = []
        for index, (kind, name, version) in uses:
            player, path = self._lineup.players[index], _on_client(name)
            if kind == "library" and version == ABSENT and importlib.util.find_spec(name):
                raise _did_not_travel(player, f"the library {name}")
            if kind not in FILE_KINDS or version_of(path) in (ABSENT, version):
                continue
            if not PurePosixPath(name).is_absolute():
                lacked += [] if path in self._versions else [path]
            elif name not in written:
                raise _did_not_travel(player, path)
        if lacked:
            self._add(lacked)
            self.number += 1
            return True
        self._handled.update(uses)
        for index, use in uses:
            if self._log and use.kind == "rung":
                self._log.add(index, use)
            elif self._log and index != NOBODY and use.kind in (*FILE_KINDS, "written"):
                path = _on_client(use.name)  # The agent may have changed its copy since.
                version = self._versions.get(path) or version_of(path)
                self._log.add(index, Use(use.kind, str(path), version))
        return False

    def _add(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if is_pattern(path):
                self._versions[path] = version_of(path)
                self._add_names(next(filter(Path.is_dir, path.parents)))
            elif path.is_dir():
                self._add_names(path)
            elif path.is_file() and path not in self.files:  # A temporary file may be gone.
                self._versions[path] = version_of(path)
                self.files[path] = read_bytes(path), path.stat().st_mode

    def _add_names(self, top: Path, *, has_subfolders: bool = True) -> None:
        """Add a folder's placeholders. Hidden folders and virtual environments stay empty."""
        if top in self._versions:
            return
        for parent, folders, names in os.walk(top, followlinks=True):
            self._versions[Path(parent)], self._sizes[Path(parent)] = version_of(parent), None
            inside = [Path(parent, name) for name in folders if name != "__pycache__"]
            self._sizes |= dict.fromkeys(inside)
            folders[:] = [
                each.name
                for each in inside
                if has_subfolders and each.name[0] != "."
                if not os.path.exists(each / "pyvenv.cfg")  # noqa: PTH110
            ]
            for name in names:
                with contextlib.suppress(OSError):  # It is a broken link.
                    self._sizes[Path(parent, name)] = Path(parent, name).stat().st_size
            if len(self._sizes) > MOST_NAMES:
                raise InputError(
                    f"{top} holds over {MOST_NAMES:,} files, too many to list for a Dask cluster: "
                    "keep the agents in a smaller folder, and run from there."
                )


class RemoteWorker:
    """A Dask worker's copy of the agents' files, and the process that plays them."""

    def __init__(self, payload: Payload) -> None:
        if payload.version != __version__:
            raise InputError(
                f"a Dask worker has cxkit {__version__}, not {payload.version}: install the same."
            )
        with contextlib.ExitStack() as stack:
            folder = stack.enter_context(Guard()).folder
            self._root, log = folder / "root", UsageLog(folder / "usage")
            self._unread = list(self._unpack(payload))
            self._new_uses = stack.enter_context(log.reader())
            self._uses: Uses = []
            players = [_moved(each, self._root.joinpath) for each in payload.lineup.players]
            config, cwd = payload.lineup.config, self._root / payload.working_folder
            if payload.run not in _compared_runs:
                for player in players:
                    self._compare_trial(player, config, cwd)
                _compared_runs.add(payload.run)
            if not any(each.usage.is_opaque for each in players):
                self._unread = []
            self._worker = Worker(Lineup(players, replace(config, usage_log=log)), cwd)
            stack.callback(self._worker.close)
            self.close = stack.pop_all().close
            """Ends the process, and removes the files."""

    def _unpack(self, payload: Payload) -> Iterator[Path]:
        """Write the mirror, and yield each placeholder, which has never been accessed."""
        for name, size in payload.placeholders.items():
            path = self._root / name
            (path if size is None else path.parent).mkdir(parents=True, exist_ok=True)
            if size is not None:
                with path.open("wb") as file:
                    file.truncate(size)
                os.utime(path, (0, path.stat().st_mtime))
                yield path
        for name, (contents, mode) in payload.files.items():
            (path := self._root / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents)
            path.chmod(mode)

    def _compare_trial(self, player: Entrant, config: MatchConfig, cwd: Path) -> None:
        """Refuse an agent that does without a file here, as one may that tests an absolute path."""

        def used(entrant: Entrant) -> dict[tuple[str, str], PurePath]:
            """Files of one type in one folder count as one: another game may need another."""
            usage = entrant.usage  # A Windows path splits at both kinds of slash.
            files = (PureWindowsPath(path) for path in usage.read if path.suffix != ".py")
            binaries = map(PureWindowsPath, [*usage.programs, *usage.shared_libraries])
            return {(p.parent.name, p.suffix): p for p in files} | {
                ("", p.name): p for p in binaries
            }

        if wanted := used(player):
            found = used(_observed(player, config, cwd))
            for key in wanted.keys() - found.keys():
                raise _did_not_travel(player, wanted[key].as_posix())

    def play(self, games: list[GameTask], seconds: float) -> tuple[list[Outcome], Uses]:
        """The outcomes, and all that the agents have used here so far."""
        root, outcomes = self._root, self._worker.play(games, seconds)
        accessed = (path for path in self._unread if path.exists() and path.stat().st_atime)
        for index, use in [*self._new_uses(), *((NOBODY, Use("read", str(p))) for p in accessed)]:
            path = Path(use.name)
            name = (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
            self._uses.append((index, use._replace(name=name)))
        self._uses = list(dict.fromkeys(self._uses))
        outcomes = [each._replace(detail=each.detail.replace(str(root), "")) for each in outcomes]
        return outcomes, self._uses
