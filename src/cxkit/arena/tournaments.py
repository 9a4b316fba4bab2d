"""Round robins and gauntlets."""

import contextlib
import os
from typing import Any

from cxkit.arena.config import MEMORY_MB, contest_terms, whole_number
from cxkit.arena.dask_backend import play_on_cluster
from cxkit.arena.openings import checked_plies
from cxkit.arena.players import Entrant
from cxkit.arena.pool import play_on_pool, worker_count
from cxkit.arena.roster import Agents, enrol
from cxkit.arena.runner import Contest
from cxkit.arena.schedule import MOST_GAMES, Schedule, pairings
from cxkit.arena.scoreboard import Tally
from cxkit.arena.standings import Standings
from cxkit.arena.store import Ledger, open_ledger
from cxkit.board.protocol import Configuration
from cxkit.draw.progress import progress_bar
from cxkit.errors import FileError, InputError
from cxkit.files import write_file
from cxkit.host.episodes import BANK_SECONDS
from cxkit.paths import user_path
from cxkit.sources.dependencies import without_logs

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
    terms = contest_terms(configuration, sizes, bank=bank, memory_mb=memory_mb)
    groups = enrol(agents, terms.rules)
    contest = Contest([entrant for group in groups for entrant in group], terms)
    if len(groups if gauntlet else contest.entrants) < 2:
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
        terms.rules,
        pairings(contest.names, seed, len(groups[0]) if gauntlet else 0),
        whole_number("games", games, 1, MOST_GAMES),
        checked_plies(opening_plies, terms.rules),
        balanced,
    )
    where = {"workers": worker_count(workers), "client": client, "progress": progress}
    if out is None:
        return play_schedule(contest, schedule, **where)
    settings = terms.configuration | {
        "gravity": terms.rules.gravity,
        "bank": terms.bank,
        "memory_mb": terms.memory_mb,
        "seed": seed,
        "opening_plies": schedule.plies,
        "balanced": bool(balanced),
    }
    fingerprints = {entrant.name: entrant.fingerprint() for entrant in contest.entrants}
    with open_ledger(user_path(out), terms.rules) as ledger:
        ledger.admit(settings, fingerprints, replay_changed)
        standings = play_schedule(contest, schedule, ledger=ledger, **where)
        write_file(ledger.folder / CSV, "\ufeff" + standings.to_csv())  # Excel needs the BOM.
        write_file(ledger.folder / REPORT, standings.to_html())
    return standings


def play_schedule(
    contest: Contest,
    schedule: Schedule,
    *,
    workers: int | None = None,
    client: Any = None,
    ledger: Ledger | None = None,
    progress: bool = True,
    title: str = "Playing",
) -> Standings:
    """Play the games of a schedule that the ledger lacks."""
    free = contest.terms.configuration["actTimeout"]
    tally = Tally(contest.names, schedule.seeds, schedule.games, free)
    for record in ledger.records() if ledger else ():
        tally.add(record)
    games = schedule.remaining(tally.has)
    results = (
        play_on_pool(contest, games, workers)
        if client is None
        else play_on_cluster(contest, games, client)
    )
    watched = [_Watched(each) for each in contest.entrants] if ledger and client is None else []
    with progress_bar(title, shown=progress) as report, contextlib.closing(results):
        report(tally.games, len(schedule))
        for game, outcome in results:
            record = contest.record(game, outcome)
            if watched:
                watched[game.first].check()
                watched[game.second].check()
            if ledger:
                ledger.append(record)
            tally.add(record)
            report(tally.games, len(schedule))
    referee = " · through kaggle_environments" * contest.terms.host
    return Standings.of(tally, schedule.rules, schedule.openings_in_words() + referee)


class _Watched:
    """The files that an agent reads from the disk while it plays, which must stay as they were."""

    def __init__(self, entrant: Entrant) -> None:
        self._name = entrant.name
        self._files = without_logs(entrant.files)[entrant.source is not None :]
        self._stamps = self._read_stamps()

    def _read_stamps(self) -> list[int | None]:
        return [file.stat().st_mtime_ns if file.exists() else None for file in self._files]

    def check(self) -> None:
        if self._files and self._read_stamps() != self._stamps:
            raise FileError(
                f"a file that {self._name} reads changed during the run: "
                "run the same command again with --replay-changed."
            )
