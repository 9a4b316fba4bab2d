"""A tournament's report: one HTML page with the tables, a plot, and games to step through."""

from cxkit.board.describe import replay_data
from cxkit.board.notation import format_moves
from cxkit.board.record import GameRecord
from cxkit.draw.ratings import RatingRow, rating_plot
from cxkit.draw.replays import ICON, image_tag, replay_page, static_text
from cxkit.draw.tables import Printout
from cxkit.draw.text import printable

CAUSE_LIMIT = 300


def report_page(standings: Printout, ratings: list[RatingRow], lost_games: list[GameRecord]) -> str:
    """The page for a `Standings`. It loads nothing, and names and tracebacks in it stay text."""
    import jinja2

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
        for number, record in enumerate(lost_games)
    ]
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    environment.filters["printable"] = printable
    page = environment.from_string(static_text("cxkit.arena", "report.html")).render(
        standings=standings,
        icon=ICON,
        plot=image_tag(rating_plot(ratings), "Each agent's rating with its 95 % interval"),
        games=games,
        replays=replay_page([replay_data(record) for record in lost_games]),
    )
    return page.encode(errors="replace").decode()  # A file's name need not be valid Unicode.


def where(record: GameRecord) -> str:
    """The position in which a game ended, as a move string."""
    moves = format_moves(record.moves, record.rules)
    return f"after {moves}" if moves else "on the empty board"


def cause(record: GameRecord) -> str:
    """A forfeit's detail in one line. The host's is a bare traceback, which ends with the cause."""
    lines = record.detail.splitlines() or [""]
    line = lines[-1] if "Traceback (most recent call last)" in lines[0] else lines[0]
    return line[:CAUSE_LIMIT]
