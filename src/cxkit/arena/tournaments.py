"""Round robins and gauntlets."""

import contextlib
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from cxkit.arena.play.config import MEMORY_MB, match_config
from cxkit.arena.play.dask_backend import play_on_cluster
from cxkit.arena.play.openings import checked_plies
from cxkit.arena.play.players import Player
from cxkit.arena.play.pool import play_on_pool
from cxkit.arena.play.runner import TournamentConfig
from cxkit.arena.play.schedule import MOST_GAMES, Schedule, pairings
from cxkit.arena.roster import Agents, Roster
from cxkit.arena.stats.scoreboard import Scoreboard
from cxkit.arena.stats.standings import Standings
from cxkit.arena.store.folder import ResultStore, open_store
from cxkit.board.protocol import Configuration
from cxkit.draw.notebooks import shown_in_notebook
from cxkit.draw.progress import progress_bar
from cxkit.errors import FileError, InputError
from cxkit.files import check_writable, write_file
from cxkit.host.episodes import BANK_SECONDS
from cxkit.paths import user_path
from cxkit.sources.dependencies import without_logs
from cxkit.validation import whole_number, worker_count

REPORT, CSV = "report.html", "standings.csv"
NOT_SAVED = 'No games were saved. With out="folder" (--out), a stopped tournament can resume.'


def tournament(
    agents: Agents,
    games: int = 100,
    out: str | os.PathLike[str] | None = None,
    *,
    configuration: Configuration = None,
    gauntlet: bool = False,
    opening_plies: int | None = None,
    balanced: bool = False,
    seed: int = 0,
    workers: int | None = None,
    client: Any = None,
    bank: float = BANK_SECONDS,
    memory_mb: float = MEMORY_MB,
    replay_changed: bool = False,
    progress: bool = True,
    **sizes: Any,
) -> Standings:
    """Play `games` games in each pairing of agents, and rate them.

    `agents` holds specs, functions and folders, or maps names to specs. In a `gauntlet`, the
    first of them meets each of the rest. With `out`, games are saved as they end, the same call
    resumes, and the folder gets a report and a CSV file. `client` is a Dask client or a
    scheduler's address. The board comes from `configuration`, or from the keywords `game`,
    `rows`, `columns`, `inarow` and `gravity`.
    """
    agents = list(agents) if isinstance(agents, Iterator) else agents
    specs = agents.values() if isinstance(agents, Mapping) else agents
    named = specs if isinstance(specs, Iterable) and not isinstance(specs, str) else ()
    config = match_config(configuration, sizes, bank=bank, memory_mb=memory_mb, agents=named)
    roster = Roster.of(agents, config.rules)
    groups, contest = roster.groups, TournamentConfig(roster.players, config)
    if len(groups if gauntlet else contest.players) < 2:
        needs = (
            "a gauntlet needs a challenger and a field" if gauntlet else "a tournament needs two"
        )
        raise InputError(f"too few agents, as {needs}: add one, such as negamax.")
    if client is not None and workers is not None:
        raise InputError("a Dask cluster has its own workers: drop --workers or --scheduler.")
    if out == "":
        raise InputError("the folder's name is empty: name one, or . for the current folder.")
    seed = whole_number("seed", seed, 0)
    schedule = Schedule(
        config.rules,
        pairings(contest.names, seed, len(groups[0]) if gauntlet else 0),
        whole_number("games", games, 1, MOST_GAMES),
        checked_plies(opening_plies, config.rules),
        balanced,
    )
    where = {"workers": worker_count(workers), "client": client, "progress": progress}
    entered: dict[str, Any] = {"entries": roster.entries, "identical": roster.identical()}
    if out is None:
        standings = play_schedule(contest, schedule, if_stopped=NOT_SAVED, **where)
        return shown_in_notebook(replace(standings, **entered), progress)
    settings = config.configuration | {
        "gravity": config.rules.gravity,
        "bank": config.bank,
        "memory_mb": config.memory_mb,
        "seed": seed,
        "opening_plies": schedule.plies,
        "balanced": bool(balanced),
    }
    fingerprints = {player.name: player.fingerprint() for player in contest.players}
    with open_store(user_path(out), config.rules) as store:
        schedule = replace(schedule, scattered=store.has_scattered_openings())
        settings["scattered_openings"] = schedule.scattered
        for name in (CSV, REPORT):
            inputs = (file for player in contest.players for file in player.files)
            check_writable(store.folder / name, *inputs)
        store.check_resumable(settings, fingerprints, replay_changed)
        saved = f"Finished games are in {out}: run the same again to resume."
        standings = play_schedule(contest, schedule, store=store, if_stopped=saved, **where)
        standings = replace(standings, **entered)
        write_file(store.folder / CSV, "\ufeff" + standings.to_csv())  # Excel needs the BOM.
        write_file(store.folder / REPORT, standings.to_html())
    return shown_in_notebook(standings, progress)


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
    return Standings.of(scoreboard, schedule.rules, schedule.openings_in_words() + referee)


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
