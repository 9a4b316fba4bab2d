"""A tournament's report: one HTML page with the tables, a part for each agent, and replays."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cxkit.board.describe import forfeit_cause, replay_data
from cxkit.board.notation import format_moves
from cxkit.board.record import GameRecord
from cxkit.draw.pictures import image_tag
from cxkit.draw.plots import rating_plot
from cxkit.draw.replays import ICON, replay_page, static_text
from cxkit.draw.text import counted, duration, percent, printable

if TYPE_CHECKING:
    import jinja2


class Example(NamedTuple):
    """A link to a replay."""

    label: str
    remark: str
    replay: dict[str, Any]


class Topic(NamedTuple):
    """One kind of mistake or forfeit, with games that show it."""

    heading: str
    examples: list[Example]
    detail: str = ""


class Feedback(NamedTuple):
    """What the report tells an agent's author, beyond its results."""

    page: str
    """Where the agent's own page lies, from the report."""
    passes: bool
    diagnosis: str
    """What `cxkit check` says."""
    summary: str = ""
    """The mistakes, counted; empty if no game was reviewed."""
    mistakes: Sequence[Topic] = ()


def where(record: GameRecord) -> str:
    """The position in which a game ended, as a move string."""
    moves = format_moves(record.moves, record.rules)
    return f"after {moves}" if moves else "on the empty board"


def against(record: GameRecord, seat: int) -> str:
    """A game as the player in one seat would name it."""
    return f"Against {printable(record.players[1 - seat])}, playing {('first', 'second')[seat]}"


def report_page(standings: Any, author: str | None = None) -> str:
    """The page for a `Standings`. It loads nothing, and names and tracebacks in it stay text.

    For an `author` it holds that agent's part alone, and so nothing of the others' code.
    """
    ratings = [(line.name, line.rating, line.low, line.high) for line in standings.standings]
    names, plot = [author], None
    if author is None:
        names = list(dict.fromkeys([*(row[0] for row in ratings), *standings.feedback]))
        plot = image_tag(rating_plot(ratings), "Each agent's rating with its 95 % interval")
    replays: list[dict[str, Any]] = []

    def number_of(example: Example) -> int:
        replays.append(example.replay)
        return len(replays) - 1

    parts = []
    for name in names:
        lost = [each for each in standings.lost_games if each.players[each.result == 1] == name]
        parts.append((name, standings.feedback.get(name), _forfeits(lost), _losses(lost)))
    page = _template().render(
        standings=standings,
        parts=parts,
        icon=ICON,
        plot=plot,
        number_of=number_of,
        replay_page=lambda: replay_page(replays) if replays else "",
    )
    return page.encode(errors="replace").decode()  # A file's name need not be valid Unicode.


@functools.cache
def _template() -> "jinja2.Template":
    import jinja2

    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {each.__name__: each for each in (counted, duration, percent, printable)}
    return environment.from_string(static_text("cxkit.arena", "report.html"))


def _forfeits(lost: list[GameRecord]) -> list[Topic]:
    """An agent's forfeits, grouped by their cause."""
    topics: dict[str, Topic] = {}
    for record in lost:
        if record.forfeiter is not None:
            heading = f"{record.reason.capitalize()}: {forfeit_cause(record)}"
            topic = topics.setdefault(heading, Topic(heading, [], record.detail.partition("\n")[2]))
            label = against(record, record.forfeiter)
            topic.examples.append(Example(label, where(record), replay_data(record)))
    return list(topics.values())


def _losses(lost: list[GameRecord]) -> list[Example]:
    return [
        Example(
            against(each, each.result == 1), f"lost on move {len(each.moves)}", replay_data(each)
        )
        for each in lost
        if each.forfeiter is None
    ]
