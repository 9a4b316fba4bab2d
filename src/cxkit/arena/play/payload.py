"""The files that agents need on another machine: finding them here, and unpacking them there.

They are found by playing here and logging what the agents open. A remote worker mirrors this
machine's folders under a temporary one, and reports each file that an agent missed there.
"""

import contextlib
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path, PurePath, PurePosixPath
from typing import Any

from cxkit.arena.play.players import Player
from cxkit.arena.play.pool import Worker
from cxkit.arena.play.referee import Outcome
from cxkit.arena.play.runner import GameTask, TournamentConfig
from cxkit.errors import InputError
from cxkit.files import read_bytes, write_file
from cxkit.process.guard import Guard
from cxkit.sources.dependencies import opened_files
from cxkit.version import __version__

_NOT_FOUND = re.compile(r"(?i)ImportError|OSError|not ?found|no such file|unable to open|t exist")
"""In a forfeit's headline, for the imports and the compiled libraries that the log cannot see."""


@dataclass(frozen=True, eq=False)
class Payload:
    """A tournament with its files. Its paths are mirrored, and so suit any operating system."""

    version: str
    contest: TournamentConfig
    working_folder: PurePosixPath
    files: dict[PurePosixPath, bytes]


def _mirrored(path: PurePath) -> PurePosixPath:
    """A path on the client as one below the remote root. A drive's letter becomes a folder."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (it also removes "..")
    return PurePosixPath(re.sub(r"\W", "", whole.drive), *whole.parts[1:])


def _moved(player: Player, move: Callable[[Any], Any]) -> Player:
    """A copy of a player, with each of its paths passed through `move`."""
    if (parsed := player.parsed) is None:
        return player
    files = {name: str(move(PurePath(path))) for name, path in parsed.file_options.items()}
    options = parsed.options | files
    parsed = replace(parsed, path=move(parsed.path), options=options)
    is_relative = not PurePath(player.filename).is_absolute()
    filename = player.filename.replace(os.sep, "/") if is_relative else ""
    return replace(player, parsed=parsed, filename=filename)


def _logging_to(log: Path, contest: TournamentConfig, players: list[Player]) -> TournamentConfig:
    log.touch()
    return TournamentConfig(players, replace(contest.config, open_log=str(log)))


class PayloadBuilder:
    """On the client, gathers the files that the agents open. Each first plays two trial games."""

    def __init__(self, contest: TournamentConfig) -> None:
        self._contest, self._guard = contest.packed(), Guard()
        self._log = self._guard.folder / "opened"
        players = [*self._contest.players, Player.of("random", contest.config.rules)]
        self._worker = Worker(_logging_to(self._log, contest, players))
        self._own_faults: set[tuple[int, str]] = set()
        """Each player's kinds of forfeit that happen here too."""
        self.files: dict[Path, bytes] = {}
        named = [file for player in contest.players for file in player.files[1:]]
        self._named_data = [file for file in named if file.suffix != ".py"]
        own = [file for player in contest.players for file in player.files[:1]]
        self._folders = [Path.cwd(), *(file.parent for file in own)]
        trials = [
            GameTask(*seats, 0, 0)
            for index, player in enumerate(contest.players)
            for seats in ((index, len(players) - 1), (len(players) - 1, index))
            if not player.is_rung
        ]
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(self.close)
            self._add([*own, *(file for file in named if file.suffix == ".py")])
            self._play_here(trials, set())
            on_failure.pop_all()

    def payload(self) -> Payload:
        """All that has been gathered so far."""
        players = [_moved(player, _mirrored) for player in self._contest.players]
        files = {_mirrored(path): contents for path, contents in self.files.items()}
        contest = TournamentConfig(players, self._contest.config)
        return Payload(__version__, contest, _mirrored(Path.cwd()), files)

    def add_missing(self, games: list[GameTask], outcomes: list[Outcome], missed: set[str]) -> bool:
        """Whether remote games lacked files, which are now added. Raises if those cannot travel."""
        lacked = {path for path in map(self._on_client, missed) if path.is_file()}
        failed = {
            fault: game
            for game, outcome in zip(games, outcomes, strict=False)
            if (fault := _not_found(game, outcome)) and fault not in self._own_faults
        }
        if not lacked and not failed:
            return False
        before = len(self.files)
        self._play_here(games[: len(outcomes)] if lacked else failed.values(), lacked)
        unexplained = [fault for fault in failed if fault not in self._own_faults]
        if unexplained and len(self.files) == before and not lacked:
            self._add(self._named_data)
        if len(self.files) > before:
            return True
        if lacked:
            raise InputError(
                f"{min(lacked)} did not travel to the Dask workers, and an agent opens it: "
                "put it beside the agent, and open it by a relative path as the agent loads."
            )
        if unexplained:
            index, headline = unexplained[0]
            raise InputError(
                f"{self._contest.names[index]} fails on a Dask worker and not here ({headline}): "
                "install that library on the workers, or if a file did not travel, open it from "
                "Python as the agent loads."
            )
        return False

    def _on_client(self, missed: str) -> Path:
        """The path here of one that a worker missed. A relative one is a mirrored one."""
        path = PurePosixPath(missed)
        if os.name == "nt" and not path.is_absolute():
            return Path(f"{path.parts[0]}:/", *path.parts[1:])
        return Path("/", path)

    def _play_here(self, games: Iterable[GameTask], wanted: set[Path]) -> None:
        """Add what the agents open in their own folders, or among `wanted`. Nothing else goes."""
        for game in games:
            [outcome] = self._worker.play([game])
            if fault := _not_found(game, outcome):
                self._own_faults.add(fault)
        self._worker.close()
        for path in filter(Path.is_file, opened_files(self._log)):
            if path in wanted or any(map(path.is_relative_to, self._folders)):
                self._add([path])

    def _add(self, paths: list[Path]) -> None:
        self.files |= {path: read_bytes(path) for path in paths if path not in self.files}

    def close(self) -> None:
        """End the local worker."""
        self._worker.close()
        self._guard.close()


def _not_found(game: GameTask, outcome: Outcome) -> tuple[int, str] | None:
    """The player and the exception, if a game was forfeited for want of a file or a module."""
    headline = outcome.detail.partition("\n")[0]
    if outcome.reason != "error" or not _NOT_FOUND.search(headline):
        return None
    without_folders = re.sub(r"[^\s'\"]*[/\\]", "", headline)
    return game.second if outcome.result == 1 else game.first, without_folders


class RemoteWorker:
    """A Dask worker's copy of the agents' files, and the process that plays them."""

    def __init__(self, payload: Payload) -> None:
        if payload.version != __version__:
            raise InputError(
                f"a Dask worker has cxkit {__version__}, not {payload.version}: install the same."
            )
        self._guard = Guard()
        self._root, self._log = self._guard.folder / "root", self._guard.folder / "opened"
        for path, contents in payload.files.items():
            write_file(self._root / path, contents)
        (self._root / payload.working_folder).mkdir(parents=True, exist_ok=True)
        players = [_moved(player, self._root.joinpath) for player in payload.contest.players]
        contest = _logging_to(self._log, payload.contest, players)
        self._worker = Worker(contest, self._root / payload.working_folder)

    def play(self, games: list[GameTask], seconds: float) -> tuple[list[Outcome], set[str]]:
        """The outcomes, and the files that agents could not open: mirrored, or else absolute."""
        root, outcomes = self._root, self._worker.play(games, seconds)
        missed = {
            (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
            for path in opened_files(self._log)
            if not path.exists()
        }
        outcomes = [each._replace(detail=each.detail.replace(str(root), "")) for each in outcomes]
        return outcomes, missed

    def close(self) -> None:
        """End the process, and remove the files."""
        self._worker.close()
        self._guard.close()
