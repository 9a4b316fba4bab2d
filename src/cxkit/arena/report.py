"""A tournament's report: one HTML page with the tables, a plot, and games to step through."""

import jinja2

from cxkit.arena.standings import Standings, cause, where
from cxkit.board.describe import replay_data
from cxkit.draw.ratings import rating_plot
from cxkit.draw.replays import ICON, image_tag, replay_page, static_text
from cxkit.draw.tables import printable


def report_page(standings: Standings) -> str:
    """The page. It loads nothing, and names and tracebacks in it are text."""
    games = [
        {
            "number": number,
            "loser": record.players[record.result == 1],
            "winner": record.players[record.result != 1],
            "seat": "second" if record.result == 1 else "first",
            "where": where(record),
            "cause": cause(record),
            "record": record,
        }
        for number, record in enumerate(standings.lost_games)
    ]
    ratings = [(line.name, line.rating, line.low, line.high) for line in standings.standings]
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    environment.filters["printable"] = printable
    page = environment.from_string(static_text("cxkit.arena", "report.html")).render(
        standings=standings,
        icon=ICON,
        plot=image_tag(rating_plot(ratings), "Each agent's rating with its 95 % interval"),
        games=games,
        replays=replay_page([replay_data(record) for record in standings.lost_games]),
    )
    return page.encode(errors="replace").decode()  # A file's name need not be valid Unicode.
