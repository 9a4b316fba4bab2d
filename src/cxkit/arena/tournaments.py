"""Playing a schedule of games, and resuming it from a folder."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cxkit.arena.play.dask_backend import play_on_cluster
from cxkit.arena.play.pool import play_on_pool
from cxkit.arena.play.runner import TournamentConfig
from cxkit.arena.play.schedule import Schedule, pairings
from cxkit.arena.stats.scoreboard import Scoreboard
from cxkit.arena.stats.standings import Standings
from cxkit.arena.store.folder import ResultStore, open_store
from cxkit.draw.progress import progress_bar
from cxkit.paths import user_path


@contextlib.contextmanager
def resuming(
    out: str | os.PathLike[str],
    contest: TournamentConfig,
    schedule: Schedule,
    replay_changed: bool,
) -> Iterator[tuple[TournamentConfig, Schedule, ResultStore]]:
    """Lock a folder, check that its games are of this run, and give it as they were played."""
    config = contest.config
    settings = config.configuration | {
        "gravity": config.rules.gravity,
        "bank": config.bank,
        "memory_mb": config.memory_mb,
        "seed": schedule.seed,
        "opening_plies": schedule.plies,
        "balanced": bool(schedule.balanced),
    }
    with open_store(user_path(out), config.rules) as store:
        players = store.with_stored_names(contest.players)
        everyone = pairings([player.name for player in players], schedule.seed)
        planned = set(map(frozenset, schedule.seeds))
        seeds = {pair: seed for pair, seed in everyone.items() if frozenset(pair) in planned}
        schedule = replace(schedule, seeds=seeds, dealing=store.dealing() or schedule.dealing)
        settings["openings"] = schedule.dealing
        with store.resumed(settings, players, replay_changed) as log:
            contest = replace(contest, players=players, config=replace(config, usage_log=log))
            yield contest, schedule, store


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
    bar = progress_bar(title, shown=progress, if_stopped=if_stopped)
    with bar as report, contextlib.closing(results):
        report(scoreboard.games, len(schedule))
        for game, outcome in results:
            record = contest.record(game, outcome)
            if store:
                store.append(record)
            scoreboard.add(record)
            report(scoreboard.games, len(schedule))
    referee = " · through kaggle_environments" if contest.config.host else ""
    conditions = schedule.openings_in_words() + referee
    return Standings.of(scoreboard, schedule.rules, conditions, schedule.dealing == "shared")
