"""`cxkit.tournament`: the arena's tournament, and then feedback for the agents' authors."""

import functools
import itertools
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from cxkit.analysis.reviews.annotate import review_game
from cxkit.analysis.reviews.result import Review
from cxkit.arena import tournaments
from cxkit.arena.roster import Agents, is_agent_folder
from cxkit.arena.stats.report import Feedback, agent_page
from cxkit.arena.stats.standings import Standings
from cxkit.arena.store.folder import open_store
from cxkit.board.arguments import BANK_SECONDS
from cxkit.board.protocol import field
from cxkit.board.record import GameRecord
from cxkit.classroom.mistakes import sample_games, typical_mistakes
from cxkit.draw.progress import progress_bar
from cxkit.errors import InputError
from cxkit.files import write_file
from cxkit.paths import user_path

FEEDBACK = "feedback"
"""The folder of the agents' own pages, inside the tournament's."""
SECONDS_PER_REVIEW = 1.0
LONGEST_FILE_NAME = 80


@functools.wraps(tournaments.tournament, assigned=())  # So that `help` shows every keyword.
def tournament(
    agents: Agents,
    games: int = 100,
    out: str | os.PathLike[str] | None = None,
    *,
    feedback: bool | None = None,
    **options: Any,
) -> Standings:
    """With `feedback`, which is the default for a folder of agents with `out`, each file is also
    checked and its games reviewed. The report then has both, and so has a page for each author.
    """
    if feedback and out is None:
        raise InputError("feedback is written with the report: name a folder with --out (out=).")
    agents = list(agents) if isinstance(agents, Iterator) else agents
    if feedback is None:
        specs = agents if isinstance(agents, Iterable) and not isinstance(agents, str) else [agents]
        feedback = not isinstance(agents, Mapping) and any(map(is_agent_folder, specs))
    standings = tournaments.tournament(agents, games, out, **options)
    if feedback and out is not None:
        _add_feedback(standings, user_path(out), options)
    return standings


tournament.__doc__ = f"{tournaments.tournament.__doc__}\n    {tournament.__doc__}"


def _add_feedback(standings: Standings, folder: Path, options: dict[str, Any]) -> None:
    """Check and review each entry, write its page, and write the report again."""
    from cxkit.bundle.checker.findings import SLOWDOWN
    from cxkit.bundle.entries import check_entries

    shown = options.get("progress", True)
    clock = {"actTimeout": field(options.get("configuration"), "actTimeout")}
    reports = check_entries(
        standings.entries,
        configuration=standings.rules.configuration() | (clock if clock["actTimeout"] else {}),
        bank=options.get("bank", BANK_SECONDS),
        seed=0,
        slowdown=SLOWDOWN,
        quiet=not shown,
    )
    with open_store(folder, standings.rules) as store:
        samples = sample_games(store.records(), [line.name for line in standings.standings])
    reviews = _reviews({name: samples.get(name, []) for name in reports}, shown)
    for name, page in _page_names(reports).items():
        feedback = Feedback(f"{FEEDBACK}/{page}", reports[name].ok, str(reports[name]))
        if reviews[name]:
            summary, mistakes = typical_mistakes(name, reviews[name])
            feedback = feedback._replace(summary=summary, mistakes=mistakes)
        standings.feedback[name] = feedback
        write_file(
            folder / feedback.page, agent_page(standings, name, standings.lost_games, feedback)
        )
    write_file(folder / tournaments.REPORT, standings.to_html())


def _reviews(samples: dict[str, list[GameRecord]], shown: bool) -> dict[str, list[Review]]:
    """The review of each game. One that is in two agents' samples is reviewed once."""
    games = {id(game): game for sample in samples.values() for game in sample}
    done: dict[int, Review] = {}
    with progress_bar("Reviewing", shown=shown) as report:
        for key, game in games.items():
            report(len(done), len(games))
            done[key] = review_game(game, SECONDS_PER_REVIEW)
    return {name: [done[id(game)] for game in sample] for name, sample in samples.items()}


def _page_names(names: Iterable[str]) -> dict[str, str]:
    """A file name for each agent, distinct even where case does not count."""
    pages: dict[str, str] = {}
    for name in names:
        stem = re.sub(r"[^\w.-]+", "_", name).strip("._-")[-LONGEST_FILE_NAME:]
        taken = {page.casefold() for page in pages.values()}
        choices = (f"{stem}{f'-{number}' * (number > 1)}.html" for number in itertools.count(1))
        pages[name] = next(page for page in choices if page.casefold() not in taken)
    return pages
