"""The ladder: every rung exported to a single file, and the files played against each other."""

import math
from dataclasses import replace

from cxkit.agents.registry import RUNGS
from cxkit.arena.play.config import match_config
from cxkit.arena.play.openings import checked_plies
from cxkit.arena.play.runner import Lineup
from cxkit.arena.play.schedule import MOST_GAMES, Schedule
from cxkit.arena.stats.standings import Standings
from cxkit.arena.tournaments import play_schedule
from cxkit.board.rules import Rules
from cxkit.bundle.exporter.main import export, rung_filename
from cxkit.draw.progress import progress_bar
from cxkit.process.guard import Guard
from cxkit.search.solver.book import shipped_book
from cxkit.sources.entrant import Entrant, warn_no_model
from cxkit.validation import whole_number, worker_count

GAMES_IN_ALL = 300
"""On the usual board. The pairings share them, so more rungs take no longer."""
MOST_WORKERS = 4
"""Each worker imports the host and loads every rung, so more would gain little."""
UNSOLVED_SECONDS = {"seconds": 0.1}
"""For `perfect` on a board that has no book, where it would use all of every move's time."""


def ladder(
    rules: Rules,
    games: int | None = None,
    *,
    fast: bool = False,
    seed: int = 0,
    workers: int | None = None,
) -> Standings:
    """A round robin of the exported rungs: through the host, or if `fast` our own referee."""
    if games is None:  # A larger board has longer games, and slower moves in them.
        share = GAMES_IN_ALL / math.comb(len(RUNGS), 2) / max(1, rules.cells / Rules().cells) ** 1.5
        games = 2 * math.ceil(share / 2)
    games = whole_number("games", games, 1, MOST_GAMES)
    # Where a book can tell, deal only drawn openings, so that every loss is the loser's own.
    plies, balanced = min(2, checked_plies(None, rules)), shipped_book(rules) is not None
    warn_no_model("learned", rules)
    with Guard() as guard:
        files = {name: guard.folder / rung_filename(name) for name in RUNGS}
        with progress_bar("Exporting") as report:
            for done, (name, rung) in enumerate(RUNGS.items()):
                report(done, len(RUNGS))
                quick = UNSOLVED_SECONDS if name == "perfect" and not balanced else rung.quick
                options = ",".join(f"{option}={value}" for option, value in quick.items())
                export(f"{name}:{options}".rstrip(":"), files[name], verify=False, quiet=True)
        entrants = [Entrant.of(files[name], rules, name) for name in RUNGS]
        # The kit wrote these files, so they may share the referee's process.
        lineup = Lineup(entrants, replace(match_config(rules, host=not fast), isolate=False))
        schedule = Schedule(lineup, games, seed, plies, balanced, "by_pairing")
        return play_schedule(schedule, workers=workers or min(MOST_WORKERS, worker_count(None)))
