"""Pons's scores, and what is known about one.

A score is for the player to move: 0 is a draw, and a win is worth one more than the number of
stones that the winner has left unplayed. So a faster win scores more, a slower loss nearer 0.
"""

from collections.abc import Iterable
from typing import NamedTuple

from cxkit.board.helpers import opponent
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.board.symmetry import centre_order

Window = tuple[float, float]
"""A score at or beyond either end need not be told more exactly."""


def sign(score: int) -> int:
    """1 for a win, 0 for a draw and -1 for a loss."""
    return (score > 0) - (score < 0)


class Bounds(NamedTuple):
    """The score is at least `lower` and at most `upper`."""

    lower: int
    upper: int

    @property
    def score(self) -> int | None:
        """The exact score, if it is known."""
        return self.lower if self.lower == self.upper else None

    @property
    def signs(self) -> "Bounds":
        """The bounds on win, draw or loss."""
        return Bounds(sign(self.lower), sign(self.upper))

    @property
    def value(self) -> int | None:
        """Win, draw or loss as 1, 0 or -1, if that is known."""
        return self.signs.score

    def settles(self, window: Window) -> bool:
        """Whether the score is known, or proved to be at or beyond an end of the window."""
        return max(self.lower, window[0]) >= min(self.upper, window[1])

    def __neg__(self) -> "Bounds":
        return Bounds(-self.upper, -self.lower)

    def __and__(self, other: "Bounds") -> "Bounds":
        return Bounds(max(self.lower, other.lower), min(self.upper, other.upper))


def best_of(moves: Iterable[Bounds]) -> Bounds:
    """The bounds of a position, from those of all its moves."""
    lowers, uppers = zip(*moves, strict=True)
    return Bounds(max(lowers), max(uppers))


def centre_first(position: Position) -> list[int]:
    """The moves of an unfinished game, the likeliest to be best first."""
    return [move for move in centre_order(position.rules) if not position.board[move]]


def blocks_first(position: Position) -> list[int]:
    """As `centre_first`, but blocks lead: an opponent with two threats may see only one."""
    blocks = position.winning_moves(opponent(position.mark))
    return sorted(centre_first(position), key=lambda move: move not in blocks)


def without_search(position: Position) -> Bounds:
    """What the rules alone say. In a finished game, it is the score that was reached."""
    empty_count = position.board.count(0)
    if position.winner:
        score = win_score(empty_count) * (1 if position.winner == position.mark else -1)
        return Bounds(score, score)
    return widest_bounds(position.rules, empty_count)


def win_score(empty_count: int) -> int:
    """The winner's score in a game that ended with so many empty cells."""
    return empty_count // 2 + 1


def widest_bounds(rules: Rules, empty_count: int) -> Bounds:
    """The scores that are possible with so many empty cells, when nobody has won yet."""
    if rules.inarow > max(rules.rows, rules.columns):
        return Bounds(0, 0)
    win_now = win_score(empty_count - 1)
    return Bounds(win_now if rules.inarow == 1 else -(empty_count // 2), win_now)
