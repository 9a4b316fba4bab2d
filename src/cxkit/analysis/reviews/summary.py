"""Where a player errs over many games: by ply, and by kind."""

import html
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text

from cxkit.analysis.reviews.result import KINDS, Review, ReviewedMove, write_positions
from cxkit.draw.replays import framed, replay_page
from cxkit.draw.text import as_text, counted, plain, text_table
from cxkit.errors import InputError
from cxkit.files import write_file

HEADINGS = ("Ply", "Moves", *(kind.capitalize() for kind in KINDS), "Wrong")
MOST_ROWS = 14
SAMPLE_GAMES = 40
BAR_WIDTH = 20


@dataclass(frozen=True, repr=False)
class Habits:
    """The reviews of many games, seen from one player, or from every player if it is None."""

    player: str | None
    reviews: tuple[Review, ...]

    def _moves(self, review: Review) -> Iterator[ReviewedMove]:
        """The moves that the player chose; a tournament's openings are given."""
        given = review.game.tags.get("opening") if isinstance(review.game.tags, dict) else 0
        for move in review.moves[given if isinstance(given, int) else 0 :]:
            if self.player in (None, review.game.players[1 - move.ply % 2]):
                yield move

    @property
    def mistakes(self) -> list[tuple[Review, ReviewedMove]]:
        """Each of the player's mistakes, with its game."""
        return [(each, move) for each in self.reviews for move in self._moves(each) if move.kind]

    @property
    def by_kind(self) -> dict[str, int]:
        """How many mistakes there are of each kind."""
        counts = Counter(move.kind for _, move in self.mistakes)
        return {kind: counts[kind] for kind in KINDS}

    @property
    def by_ply(self) -> dict[int, int]:
        """How many mistakes there are at each ply that has any, counted from 1."""
        return dict(sorted(Counter(move.ply for _, move in self.mistakes).items()))

    @property
    def forfeits(self) -> int:
        """How many games the player forfeited."""
        games = (each.game for each in self.reviews)
        losers = (game.players[game.forfeiter] for game in games if game.forfeiter is not None)
        return sum(self.player in (None, name) for name in losers)

    def as_dict(self) -> dict[str, Any]:
        """What `cxkit review --json` prints."""
        numbers = {id(each): number for number, each in enumerate(self.reviews)}
        return {
            "player": self.player,
            "games": len(self.reviews),
            "forfeits": self.forfeits,
            "by_kind": self.by_kind,
            "by_ply": self.by_ply,
            "mistakes": [
                {"game": numbers[id(each)]} | move.as_dict() for each, move in self.mistakes
            ],
        }

    def write_positions(self, path: str | os.PathLike[str]) -> int:
        """Write the position before each mistake for `cxkit score`, and return how many."""
        boards = sorted({str(each.game.rules) for each, _ in self.mistakes})
        if len(boards) > 1:
            raise InputError(
                f"a file of positions is for one board, but these games use {' and '.join(boards)}"
                ": review them apart."
            )
        return write_positions(path, (each.before(move) for each, move in self.mistakes))

    def summary(self) -> str:
        """The totals, in a sentence or two."""
        mistakes, games = self.mistakes, counted(len(self.reviews), "game")
        text = f"{self.player or 'All players'}: {counted(len(mistakes), 'mistake')} in {games}"
        text += f", and {counted(self.forfeits, 'forfeit')}." if self.forfeits else "."
        if guesses := sum(move.estimate for _, move in mistakes):
            text += f" Estimates, not solved in time: {guesses:,} of the mistakes."
        return text

    def _rows(self) -> list[tuple[list[str], float]]:
        """For each span of plies and then for all, its cells and its share of the most mistakes."""
        moves = [move for each in self.reviews for move in self._moves(each)]
        last = max((move.ply for move in moves), default=1)
        step = 1 if last <= MOST_ROWS else 2 * -(-last // (2 * MOST_ROWS))
        spans = [range(start, min(last + 1, start + step)) for start in range(1, last + 1, step)]
        spans = [span for span in spans if any(move.ply in span for move in moves)]
        most = max([1, *(sum(m.ply in span for m in moves if m.kind) for span in spans)])

        def row(label: str, span: range) -> tuple[list[str], float]:
            kinds = Counter(move.kind for move in moves if move.ply in span)
            wrong, made = kinds.total() - kinds[None], kinds.total()
            counts = (f"{count:,}" for count in (made, *(kinds[kind] for kind in KINDS)))
            return [label, *counts, f"{wrong / max(1, made):.0%}"], wrong / most

        labels = (f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans)
        return [*map(row, labels, spans), (row("All", range(last + 1))[0], 0)]

    def _html_table(self) -> str:
        headings = "".join(f"<th>{heading}" for heading in HEADINGS)
        rows = "".join(
            f'<tr><td>{"<td>".join(cells)}<td><div style="width:{share:.0%}"></div>'
            for cells, share in self._rows()
        )
        return f"<p>{html.escape(self.summary())}</p><table><tr>{headings}<th>{rows}</table>"

    def html(self) -> str:
        """One page that needs nothing else: the table, and replays of games with mistakes."""
        erred = list({id(each): each for each, _ in self.mistakes}.values())
        games = []
        for each in erred[:SAMPLE_GAMES]:
            last = max(move.ply for move in self._moves(each) if move.kind)
            games.append(each.replay_data() | {"start": last})
        note = f"<p>Below: {len(games)} of {counted(len(erred), 'game')} with a mistake.</p>"
        preface = f'<div class="cx-card cx-habits">{self._html_table()}{note * bool(games)}</div>'
        return replay_page(games, f"Mistakes: {self.player or 'all players'}", preface)

    def write_html(self, path: str | os.PathLike[str]) -> None:
        """Write `html()` to a file."""
        write_file(path, self.html())

    def __rich__(self) -> RenderableType:
        table = text_table(*HEADINGS, "", numeric=range(6))
        for cells, share in self._rows():
            bar = Text("█" * round(share * BAR_WIDTH), "red")
            table.add_row(*cells, bar, style="bold" if cells[0] == "All" else "")
        return Group(Text(plain(self.summary()), "bold"), table)

    def __repr__(self) -> str:
        return as_text(self.__rich__())

    def _repr_html_(self) -> str:
        return framed(self.html(), self._html_table())
