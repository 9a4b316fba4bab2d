"""Playing a schedule of games, and resuming it from a folder."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cxkit.arena.play.dask_backend import play_on_cluster
from cxkit.arena.play.players import Player
from cxkit.arena.play.pool import play_on_pool
from cxkit.arena.play.runner import TournamentConfig
from cxkit.arena.play.schedule import Schedule
from cxkit.arena.stats.scoreboard import Scoreboard
from cxkit.arena.stats.standings import Standings
from cxkit.arena.store.folder import ResultStore, open_store
from cxkit.draw.progress import progress_bar
from cxkit.errors import FileError
from cxkit.paths import user_path
from cxkit.sources.dependencies import without_logs


@contextlib.contextmanager
def resuming(
    out: str | os.PathLike[str],
    contest: TournamentConfig,
    schedule: Schedule,
    replay_changed: bool,
) -> Iterator[tuple[Schedule, ResultStore]]:
    """Lock a folder, check that its games are of this run, and give their schedule."""
    config = contest.config
    settings = config.configuration | {
        "gravity": config.rules.gravity,
        "bank": config.bank,
        "memory_mb": config.memory_mb,
        "seed": schedule.seed,
        "opening_plies": schedule.plies,
        "balanced": bool(schedule.balanced),
    }
    fingerprints = {player.name: player.fingerprint() for player in contest.players}
    with open_store(user_path(out), config.rules) as store:
        schedule = replace(schedule, dealing=store.dealing() or schedule.dealing)
        settings["openings"] = schedule.dealing
        store.check_resumable(settings, fingerprints, replay_changed)
        yield schedule, store


def play_schedule(
    contest: TournamentConfig,
    schedule: Schedule,
    *,
    workers: int | None = None,
    client: Any = None,
    store: ResultStore | None = None,
    progress: bool = True,
    title: str = "Playing",
    if_stopped: str = "",
) -> Standings:
    """Play the games of a schedule that the store lacks."""
    free = contest.config.configuration["actTimeout"]
    scoreboard = Scoreboard(contest.names, schedule.seeds, schedule.games, free)
    for record in store.records() if store else ():
        scoreboard.add(record)
    games = schedule.remaining(scoreboard.has)
    results = (
        play_on_pool(contest, games, workers)
        if client is None
        else play_on_cluster(contest, games, client)
    )
    watched = [_FileWatch(each) for each in contest.players] if store and client is None else []
    bar = progress_bar(title, shown=progress, if_stopped=if_stopped)
    with bar as report, contextlib.closing(results):
        report(scoreboard.games, len(schedule))
        for game, outcome in results:
            record = contest.record(game, outcome)
            if watched:
                watched[game.first].check()
                watched[game.second].check()
            if store:
                store.append(record)
            scoreboard.add(record)
            report(scoreboard.games, len(schedule))
    referee = " · through kaggle_environments" if contest.config.host else ""
    conditions = schedule.openings_in_words() + referee
    return Standings.of(scoreboard, schedule.rules, conditions, schedule.dealing == "shared")


class _FileWatch:
    """The files that an agent reads from the disk while it plays, which must stay as they were."""

    def __init__(self, player: Player) -> None:
        self._name = player.name
        self._files = without_logs(player.files)
        if player.source is not None:  # Its own file was read at the start, so that may change.
            self._files = self._files[1:]
        self._stamps = self._read_stamps()

    def _read_stamps(self) -> list[int | None]:
        return [file.stat().st_mtime_ns if file.exists() else None for file in self._files]

    def check(self) -> None:
        if self._files and self._read_stamps() != self._stamps:
            raise FileError(
                f"a file that {self._name} reads changed during the run: "
                "run the same command again with --replay-changed."
            )
