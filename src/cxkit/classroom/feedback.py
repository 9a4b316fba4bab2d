"""Feedback for the authors of a tournament's agents: a check, a review, and a page for each."""

import contextvars
import itertools
import re
from collections.abc import Iterable

from cxkit.analysis.reviews.annotate import review_game
from cxkit.analysis.reviews.result import Review
from cxkit.arena.play.config import MatchConfig
from cxkit.arena.stats.report import Feedback, report_page
from cxkit.arena.stats.standings import Standings
from cxkit.arena.store.folder import ResultStore
from cxkit.board.record import GameRecord
from cxkit.classroom.folders import Entry
from cxkit.classroom.mistakes import sample_games, typical_mistakes
from cxkit.draw.progress import progress_bar
from cxkit.outputs import write_output

FEEDBACK = "feedback"
"""The folder of the agents' own pages, inside the tournament's."""
SECONDS_PER_REVIEW = 1.0
LONGEST_FILE_NAME = 80


def write_feedback(
    standings: Standings, entries: list[Entry], store: ResultStore, config: MatchConfig, shown: bool
) -> None:
    """Check and review each entry, add what was found to the standings, and write its page."""
    from cxkit.bundle.checker.findings import SLOWDOWN
    from cxkit.classroom.checks import check_entries

    reports = contextvars.Context().run(  # Outside the command line's context: these go on pages.
        check_entries,
        entries,
        configuration=config.rules.configuration()
        | {"actTimeout": config.configuration["actTimeout"]},
        bank=config.bank,
        seed=0,
        slowdown=SLOWDOWN,
        quiet=not shown,
    )
    samples = sample_games(store.records(), [line.name for line in standings.standings])
    reviews = _reviews({name: samples.get(name, []) for name in reports}, shown)
    for name, page in _page_names(reports).items():
        feedback = Feedback(f"{FEEDBACK}/{page}", reports[name].ok, str(reports[name]))
        if reviews[name]:
            summary, mistakes = typical_mistakes(name, reviews[name])
            feedback = feedback._replace(summary=summary, mistakes=mistakes)
        standings.feedback[name] = feedback
        write_output(store.folder / feedback.page, report_page(standings, name), "tournament")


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
