"""`cxkit.tournament`: round robins and gauntlets, of specs and of folders of agents."""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cxkit.arena.play.config import match_config
from cxkit.arena.play.runner import Lineup
from cxkit.arena.play.schedule import Schedule
from cxkit.arena.stats.standings import Standings
from cxkit.arena.tournaments import advice_if_stopped, play_schedule, resuming
from cxkit.board.arguments import BANK_SECONDS
from cxkit.board.protocol import Configuration
from cxkit.classroom.feedback import write_feedback
from cxkit.classroom.folders import other_files
from cxkit.classroom.roster import Agents, Roster, specs_in
from cxkit.draw.notebooks import shown_in_notebook
from cxkit.errors import InputError, option
from cxkit.files import check_writable
from cxkit.outputs import write_output
from cxkit.sources.entrant import MEMORY_MB
from cxkit.validation import worker_count

REPORT, CSV = "report.html", "standings.csv"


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
    feedback: bool | None = None,
    progress: bool = True,
    **sizes: Any,
) -> Standings:
    """Play `games` games in each pairing of agents, and rate them.

    `agents` holds specs, functions and folders, or maps names to specs. In a `gauntlet`, the
    first of them meets each of the rest. With `out`, games are saved as they end, the same call
    resumes, and the folder gets a report and a CSV file. `client` is a Dask client or a
    scheduler's address. The board comes from `configuration`, or from the keywords `game`,
    `rows`, `columns`, `inarow` and `gravity`.

    With `feedback`, which is the default for a folder of agents with `out`, each file is also
    checked and its games reviewed. The report then has both, and so has a page for each author.
    """
    if feedback and out is None:
        raise InputError(
            f"{option('feedback', True)} needs a folder: name one with {option('out')}."
        )
    if client is not None and workers is not None:
        raise InputError(f"a Dask cluster has its own workers: drop {option('workers')}.")
    agents = list(agents) if isinstance(agents, Iterator) else agents
    config = match_config(
        configuration, sizes, bank=bank, memory_mb=memory_mb, agents=specs_in(agents)
    )
    roster = Roster.of(agents, config.rules)
    if len(roster.groups if gauntlet else roster.players) < 2:
        needs = (
            "a gauntlet needs a challenger and a field" if gauntlet else "a tournament needs two"
        )
        raise InputError(f"too few agents, as {needs}: add one, such as negamax.")
    lineup, challengers = Lineup(roster.players, config), len(roster.groups[0]) if gauntlet else 0
    schedule = Schedule(lineup, games, seed, opening_plies, balanced, challengers=challengers)
    workers, advice = worker_count(workers), advice_if_stopped(out)
    with resuming(out, schedule, replay_changed) as (schedule, store):
        inputs = [file for player in lineup.players for file in player.files]
        for path in (store.folder / CSV, store.folder / REPORT) if store else ():
            check_writable(path, *inputs)
        standings = replace(
            play_schedule(
                schedule,
                store,
                workers=workers,
                client=client,
                progress=progress,
                if_stopped=advice,
            ),
            refused={each.name: each.reason for each in roster.entries if each.is_fault},
            other_files=other_files(roster.entries),
            identical=roster.identical(),
        )
        if store:
            table = "\ufeff" + standings.to_csv()  # Excel needs the BOM.
            write_output(store.folder / CSV, table, "tournament")
            if roster.has_folder if feedback is None else feedback:
                write_feedback(standings, roster.entries, store, config, progress)
            write_output(store.folder / REPORT, standings.to_html(), "tournament")
    return shown_in_notebook(standings, progress)
