"""What `refute` found."""

from dataclasses import dataclass
from typing import Any, Literal

from cxkit.analysis.reviews.result import Review, Reviewed, ReviewedMove
from cxkit.board.describe import forfeit_cause, place_name
from cxkit.board.notation import format_moves
from cxkit.board.position import Position
from cxkit.draw.replays import replay_page
from cxkit.draw.tables import Block, Cell, blocks_html
from cxkit.draw.text import VALUE_WORDS, counted
from cxkit.errors import option


@dataclass(frozen=True, repr=False)
class Refutation(Reviewed):
    """The worst game that was found for an agent that moves first. A notebook shows its replay."""

    name: str
    review: Review | None
    """That game with each move's value; None if the agent won every game."""
    games: int
    """How many games the search finished."""
    replays: int = 0
    """How often the second player's moves were then played again,"""
    worked: int = 0
    """and how often they did as well."""

    @property
    def moves(self) -> list[int] | None:
        """Both players' moves from the empty board, counted from 0; None if nothing was found."""
        return list(self.review.game.moves) if self.review else None

    @property
    def outcome(self) -> Literal["loss", "draw"] | None:
        """How the game ends for the agent. A forfeit is a loss."""
        if self.review is None:
            return None
        return "loss" if self.review.game.result else "draw"

    @property
    def mistakes(self) -> list[ReviewedMove]:
        """The agent's moves that threw away a win or a draw. Each has the right moves as `best`."""
        return [move for move in self.review.moves_of(0) if move.kind] if self.review else []

    def mistake_positions(self) -> list[Position]:
        if self.review is None:
            return []
        game = self.review.game
        forfeited = [game.position()] if game.forfeiter == 0 else []
        return [*map(self.review.before, self.mistakes), *forfeited]

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        keys = ("name", "outcome", "moves", "games", "replays", "worked")
        mistakes = [move.as_dict() for move in self.mistakes]
        return {key: getattr(self, key) for key in keys} | {"mistakes": mistakes}

    def blocks(self) -> list[Block]:
        """The printout."""
        sentences = self._sentences()
        return [*sentences, "", str(self.review.game.position())] if self.review else sentences

    def html(self) -> str:
        """One page that needs nothing else: the replay, or what was tried."""
        return self.review.html() if self.review else replay_page([], self.name, self._repr_html_())

    def _repr_html_(self) -> str:
        return blocks_html(self._sentences()) + (self.review._repr_html_() if self.review else "")

    def _sentences(self) -> list[Block]:
        tried = counted(self.games, "game")
        if self.review is None:
            if not self.games:
                return [f"{self.name} finished no game in the time: raise {option('seconds')}."]
            return [
                Cell(f"Nothing found: {self.name} moved first in {tried}, and won each.", "strong"),
                "That is no proof that it cannot be beaten.",
            ]
        game = self.review.game
        line = format_moves(game.moves, game.rules) or "the empty board"
        if game.forfeiter is not None:
            headline = f"{self.name} moves first and forfeits after {line}: {forfeit_cause(game)}"
        elif game.result:
            headline = f"{self.name} moves first and loses: {line}"
        else:
            headline = f"{self.name} lost none of {tried}, but it moves first and draws: {line}"
        blocks: list[Block] = [Cell(headline, "strong")]
        for move in self.mistakes:
            right = " or ".join(place_name(game.rules, each) for each in move.best)
            before, after = VALUE_WORDS[move.before], VALUE_WORDS[move.after]
            blocks.append(
                f"Move {move.ply}, {place_name(game.rules, move.column)}, turned a {before} "
                f"into a {after}{' (estimate)' * move.estimate}."
                + (f" Right: {right}." if right else "")
            )
        if not self.mistakes and game.forfeiter is None:
            blocks.append(
                "No mistake was found in the time."
                if any(self.review.guessed)
                else "It made no mistake: the first player can do no better on this board."
            )
        if not self.replays:
            return [*blocks, "There was no time to play the line again."]
        varies = "It does not always play alike. " * (self.worked < self.replays)
        return [
            *blocks,
            f"{varies}The line worked in {self.worked} of {counted(self.replays, 'replay')}.",
        ]
