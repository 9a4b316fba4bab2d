"""Playing a schedule of games, and resuming it from a folder."""

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cxkit.agents.levels import RATED_BOARD
from cxkit.arena.play.dask_backend import play_on_cluster
from cxkit.arena.play.pool import play_on_pool
from cxkit.arena.play.runner import Lineup
from cxkit.arena.play.schedule import Schedule
from cxkit.arena.rating import RATING_SECONDS
from cxkit.arena.stats.scoreboard import Scoreboard
from cxkit.arena.stats.standings import Standings
from cxkit.arena.store.folder import ResultStore, open_store
from cxkit.draw.progress import progress_bar
from cxkit.errors import InputError, on_command_line, option
from cxkit.paths import user_path

MEASURING_SECONDS, MEASURING_GAMES = 20, 10
LONG_RUN_SECONDS = 180
LARGE_FIELD = 10


@contextlib.contextmanager
def resuming(
    out: str | os.PathLike[str] | None, schedule: Schedule, replay_changed: bool
) -> Iterator[tuple[Schedule, ResultStore | None]]:
    """Lock any folder, check that its games are of this run, and give it as they were played."""
    if (folder := run_folder(out)) is None:
        if replay_changed:
            raise InputError(
                f"{option('replay_changed', True)} needs a folder: name one with {option('out')}."
            )
        yield schedule, None
        return
    config = schedule.lineup.config
    with open_store(folder, config.rules) as store:
        players = store.with_stored_names(schedule.lineup.with_notebooks_run().players)
        dealing = store.dealing() or schedule.dealing
        settings = config.settings() | {
            "memory_mb": config.memory_mb,
            "seed": schedule.seed,
            "opening_plies": schedule.plies,
            "balanced": bool(schedule.balanced),
            "openings": dealing,
        }
        if schedule.dealing == "match":  # Its verdict is about one of the two.
            settings["compared"] = [player.name for player in players]
        with store.resumed(settings, players, replay_changed) as log:
            lineup = Lineup(players, replace(config, usage_log=log))
            yield replace(schedule, lineup=lineup, dealing=dealing), store


def run_folder(out: str | os.PathLike[str] | None) -> Path | None:
    """The folder in which a run is saved, if any."""
    if out == "":
        raise InputError("the folder's name is empty: name one, or . for the current folder.")
    return None if out is None else user_path(out)


def advice_if_stopped(out: object) -> str:
    """What Ctrl-C prints."""
    if out is None:
        return f"Nothing was saved. With {option('out', 'results')}, a stopped run can resume."
    return f"Finished games are in {out}: run the same again to resume."


def play_schedule(
    schedule: Schedule,
    store: ResultStore | None = None,
    *,
    workers: int | None = None,
    client: Any = None,
    progress: bool = True,
    if_stopped: str = "",
) -> Standings:
    """Play the games of a schedule that the store lacks."""
    lineup, scoreboard = schedule.lineup, Scoreboard(schedule)
    for record in store.records() if store else ():
        scoreboard.add(record)
    games = schedule.remaining(scoreboard.has)
    results = (
        play_on_pool(lineup, games, workers)
        if client is None
        else play_on_cluster(lineup, games, client)
    )
    bar = progress_bar("Playing", shown=progress, if_stopped=if_stopped)
    with bar as report, contextlib.closing(results):
        report(scoreboard.games, len(schedule))
        forecast = _Forecast(len(schedule) - scoreboard.games if progress else 0, lineup)
        for game, outcome in results:
            record = lineup.record(game, outcome)
            if store:
                store.append(record)
            scoreboard.add(record)
            forecast.count_game()
            report(scoreboard.games, len(schedule))
    return Standings.of(scoreboard)


class _Forecast:
    """Says how long a long run will take, and again if that turns out to be twice as long."""

    def __init__(self, games: int, lineup: Lineup) -> None:
        self._games, self._played, self._lineup = games, 0, lineup
        self._started = self._told = 0.0

    def count_game(self) -> None:
        self._played += 1
        if self._played == 1:  # The first game waited for processes to start.
            self._started = time.monotonic()
        elapsed = time.monotonic() - self._started
        if elapsed < MEASURING_SECONDS or self._played < MEASURING_GAMES:
            return
        left = (self._games - self._played) * elapsed / (self._played - 1)
        if left > LONG_RUN_SECONDS and elapsed + left > 2 * self._told:
            self._told = elapsed + left
            message = f"At this pace the other games will take about {_span(left)}."
            print(message + self._quicker_way(left), file=sys.stderr)

    def _quicker_way(self, left: float) -> str:
        count = len(self._lineup.players)
        seconds = count * RATING_SECONDS
        if count < LARGE_FIELD or seconds > left or self._lineup.config.rules != RATED_BOARD:
            return ""
        command = "cxkit rate" if on_command_line.get() else "cxkit.rate"
        return f" `{command}` ranks these {count} agents in at most {_span(seconds)}."


def _span(seconds: float) -> str:
    return f"{seconds / 60:.0f} minutes" if seconds < 7200 else f"{seconds / 3600:,.0f} hours"
