"""The games of a tournament: pairings, seats, openings and seeds."""

import hashlib
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from cxkit.arena.play.openings import Openings
from cxkit.arena.play.runner import GameTask
from cxkit.board.rules import Rules

MOST_GAMES = 10_000_000
FEW_PAIRINGS = 45
LONG_TURN = 200
"""Games at a time in a larger field, whose agents' processes cannot all be kept running."""


@dataclass(frozen=True)
class Schedule:
    """Games 2k and 2k + 1 of a pairing share an opening, with the seats swapped.

    A game depends only on its pairing's seed and its number, so a longer schedule, or one with
    more agents, holds all the games of a shorter one.
    """

    rules: Rules
    seeds: dict[tuple[int, int], int]
    """The pairings, each with its seed. The first player of the two begins game 0."""
    games: int
    """How many games each pairing plays."""
    plies: int
    balanced: bool = False
    scattered: bool = False
    """Whether openings without gravity use the whole board, as an older folder's do."""

    def __len__(self) -> int:
        return self.games * len(self.seeds)

    def openings_in_words(self) -> str:
        """Where the games start."""
        kind = "balanced" if self.balanced else "random"
        return f"{kind} {self.plies}-ply openings" if self.plies else "from the empty board"

    def remaining(
        self, is_played: Callable[[int, int, int], bool] = lambda a, b, number: False
    ) -> Iterator[GameTask]:
        """The games to play, some from each pairing in turn so that none lags behind."""
        books = {
            pairing: Openings(
                self.rules, self.plies, seed, balanced=self.balanced, scattered=self.scattered
            )
            for pairing, seed in self.seeds.items()
        }
        turn = 2 if len(self.seeds) <= FEW_PAIRINGS else LONG_TURN
        for start in range(0, self.games, turn):
            for (a, b), seed in self.seeds.items():
                for number in range(start, min(start + turn, self.games)):
                    if not is_played(a, b, number):
                        seats = (b, a) if number % 2 else (a, b)
                        yield GameTask(*seats, number, seed + number + 1, books[a, b][number // 2])


def pairing_seed(seed: int, *names: str) -> int:
    """A seed far from that of any other pairing, so that their games are independent."""
    digest = hashlib.sha256(ascii((seed, *names)).encode()).digest()
    return int.from_bytes(digest[:7])  # 56 bits, so that adding a game's number fits in 64.


def pairings(names: Sequence[str], seed: int, challengers: int = 0) -> dict[tuple[int, int], int]:
    """A round robin; or a gauntlet, in which the first `challengers` each meet all the rest."""
    by_name = sorted(range(len(names)), key=names.__getitem__)
    return {
        (a, b): pairing_seed(seed, names[a], names[b])
        for a, b in itertools.combinations(by_name, 2)
        if not challengers or (a < challengers) != (b < challengers)
    }
