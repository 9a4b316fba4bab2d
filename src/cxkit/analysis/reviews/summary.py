"""Where a player errs over many games: by ply, and by kind."""

import html
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from cxkit.analysis.reviews.result import KINDS, NAME_LIMIT, Review, Reviewed, ReviewedMove
from cxkit.board.describe import distinct_names, forfeit_cause
from cxkit.board.position import Position
from cxkit.draw.replays import framed, replay_page
from cxkit.draw.tables import Bar, Block, Cell, Table, Value
from cxkit.draw.text import counted, duration, printable
from cxkit.errors import option

HEADINGS = ("Ply", "Moves", *(kind.capitalize() for kind in KINDS), "Wrong", "")
MAX_ROWS = 14
SAMPLE_GAMES = 40
LOSSES_SHOWN = 20
FORFEITS_SHOWN = 5


@dataclass(frozen=True, repr=False)
class ReviewSummary(Reviewed):
    """The reviews of many games, seen from one player, or from every player if it is None."""

    player: str | None
    reviews: tuple[Review, ...]

    def _moves(self, review: Review) -> Iterator[ReviewedMove]:
        """The moves that the player chose."""
        for move in review.moves:
            if not move.dealt and self.player in (None, review.game.players[1 - move.ply % 2]):
                yield move

    @property
    def losses(self) -> dict[int, Review]:
        """The games that the player lost, forfeits first, by their number from 1."""
        lost = [
            (number, each)
            for number, each in enumerate(self.reviews, 1)
            if each.loser is not None and self.player in (None, each.game.players[each.loser])
        ]
        return dict(sorted(lost, key=lambda pair: pair[1].game.forfeiter is None))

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
        return sum(each.game.forfeiter is not None for each in self.losses.values())

    def as_dict(self) -> dict[str, Any]:
        """What `cxkit review --json` prints."""
        return {
            "player": self.player,
            "games": len(self.reviews),
            "forfeits": self.forfeits,
            "by_kind": self.by_kind,
            "by_ply": self.by_ply,
            "mistakes": [
                {"game": number - 1} | move.as_dict()
                for number, moves in self._mistakes_by_game().items()
                for move in moves
            ],
            "losses": [
                {"game": number - 1, "episode": each.game.tags.get("episode")}
                | {key: value for key, value in each.as_dict().items() if key != "moves"}
                for number, each in self.losses.items()
            ],
        }

    def _mistakes_by_game(self) -> dict[int, list[ReviewedMove]]:
        """The player's mistakes in each game that has any, by its number from 1."""
        games = ([move for move in self._moves(each) if move.kind] for each in self.reviews)
        return {number: moves for number, moves in enumerate(games, 1) if moves}

    def mistake_positions(self) -> list[Position]:
        return [each.before(move) for each, move in self.mistakes]

    def summary(self) -> str:
        """The totals, in a sentence or two."""
        mistakes, games = self.mistakes, counted(len(self.reviews), "game")
        text = f"{self.player or 'All players'}: {counted(len(mistakes), 'mistake')} in {games}"
        text += f", and {counted(self.forfeits, 'forfeit')}." if self.forfeits else "."
        if guesses := sum(move.estimate for _, move in mistakes):
            text += f" Estimates, not solved in time: {guesses:,} of the mistakes."
        return text

    def _table(self) -> Table:
        """A row for each span of plies, and one for them all."""
        moves = [move for each in self.reviews for move in self._moves(each)]
        last = max((move.ply for move in moves), default=1)
        # A span of even length gives both players the same number of moves.
        step = 1 if last <= MAX_ROWS else 2 * math.ceil(last / (2 * MAX_ROWS))
        spans = [range(start, min(last + 1, start + step)) for start in range(1, last + 1, step)]
        most = max(1, *(sum(m.ply in span for m in moves if m.kind) for span in spans))

        def row(label: str, span: range, tone: str = "") -> list[Value]:
            kinds = Counter(move.kind for move in moves if move.ply in span)
            wrong, made = kinds.total() - kinds[None], kinds.total()
            counts = (f"{count:,}" for count in (made, *(kinds[kind] for kind in KINDS)))
            texts = label, *counts, f"{wrong / max(1, made):.0%}"
            return [*(Cell(text, tone) for text in texts), Bar(0 if tone else wrong / most)]

        rows = [
            row(f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0]), span)
            for span in spans
            if any(move.ply in span for move in moves)
        ]
        return Table("Mistakes", HEADINGS, [*rows, row("All", range(last + 1), "strong")])

    def _losses_table(self) -> Table:
        """A row for each of the first losses, with its cause."""
        losses = list(self.losses.items())[:LOSSES_SHOWN]
        has_episodes = any("episode" in each.game.tags for _, each in losses)
        rows = []
        for number, each in losses:
            loser, winner = distinct_names(each.game)[:: -1 if each.loser else 1]
            episode = [str(each.game.tags.get("episode", ""))] * has_episodes
            name = printable(winner if self.player else loser, NAME_LIMIT)
            rows.append([str(number), *episode, name, each.cause()])
        headings = ["Game", *["Episode"] * has_episodes, "Lost to" if self.player else "Loser"]
        last = len(headings)
        return Table("Losses", [*headings, "Why"], rows, wrapped=last, left=(last - 1,))

    def _forfeit_notes(self) -> Iterator[Block]:
        """The first forfeit for each different cause, with its traceback and its move times."""
        first: dict[tuple[str, str], int] = {}
        for number, each in self.losses.items():
            if (seat := each.game.forfeiter) is not None:
                cause = re.sub(r"[0-9]+", "", forfeit_cause(each.game))
                first.setdefault((each.game.players[seat], cause), number)
        for (name, _), number in list(first.items())[:FORFEITS_SHOWN]:
            game = self.reviews[number - 1].game
            yield from ("", Cell(f"Game {number}, forfeited by {name}:", "bad"), game.detail)
            if times := [each for each in game.seconds[game.forfeiter :: 2] if each]:
                yield f"Its moves took: {', '.join(map(duration, times))}."

    def _html_table(self) -> str:
        losses = self._losses_table().html() if self.losses else ""
        return f"<p>{html.escape(self.summary())}</p>{self._table().html()}{losses}"

    def html(self) -> str:
        """One page that needs nothing else: the tables, and replays of losses and mistakes."""
        mistakes, losses = self._mistakes_by_game(), self.losses
        notable = list(dict.fromkeys([*losses, *mistakes]))
        games, share = [], 1 / max(1, len(notable[:SAMPLE_GAMES]))  # Together, one game's time.
        for number in notable[:SAMPLE_GAMES]:
            each = self.reviews[number - 1]
            data = replace(each, seconds=each.seconds * share).replay_with_lines()
            games.append(data | {"number": number})
            if number in mistakes and (number not in losses or each.game.forfeiter is None):
                games[-1]["start"] = mistakes[number][-1].ply
        shown = f"{len(games)} of {counted(len(notable), 'game')}"
        note = f"<p>Below: {shown} with a loss or a mistake.</p>" if games else ""
        preface = f'<div class="cx-card cx-totals">{self._html_table()}{note}</div>'
        return replay_page(games, f"Mistakes: {self.player or 'all players'}", preface)

    def blocks(self) -> list[Block]:
        """The totals, the mistakes by ply, and why each game was lost."""
        blocks: list[Block] = [Cell(self.summary(), "strong"), "", self._table()]
        if not (losses := list(self.losses)):
            return blocks
        lost = len(losses)
        more = f"The first {LOSSES_SHOWN} of {lost:,} losses. " if lost > LOSSES_SHOWN else ""
        hint = Cell(
            f"{more}To see one game, add {option('number', losses[0])} or another.", "quiet"
        )
        return [*blocks, "", self._losses_table(), hint, *self._forfeit_notes()]

    def _repr_html_(self) -> str:
        return framed(self.html(), self._html_table())
