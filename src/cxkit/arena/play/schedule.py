"""The games of a tournament: pairings, seats, openings and seeds."""

import hashlib
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from cxkit.arena.play.openings import Openings
from cxkit.arena.play.runner import GameTask
from cxkit.board.rules import Rules
from cxkit.errors import InputError, option

MOST_GAMES = 10_000_000
FEW_PAIRINGS = 45
LONG_TURN = 200
"""Games at a time in a larger field, whose agents' processes cannot all be kept running."""

Dealing = Literal["shared", "by_pairing", "scattered"]
"""How openings and seeds are dealt.

- `shared`: pair k has one opening and one seed in every pairing and in both its games, so an
  agent's results do not depend on its name.
- `by_pairing`: each pairing has its own openings, and each game its own seed.
- `scattered`: the same, and without gravity the stones lie anywhere on the board.
"""


@dataclass(frozen=True)
class Schedule:
    """Games 2k and 2k + 1 of a pairing share an opening, with the seats swapped.

    A game depends only on the seed, its pairing and its number, so a longer schedule, or one with
    more agents, holds all the games of a shorter one.
    """

    rules: Rules
    seed: int
    seeds: dict[tuple[int, int], int]
    """The pairings, each with a seed of its own. The first player of the two begins game 0."""
    games: int
    """How many games each pairing plays."""
    plies: int
    balanced: bool = False
    dealing: Dealing = "by_pairing"

    def __post_init__(self) -> None:
        if self.balanced and not self.plies:
            raise InputError(
                f"{option('balanced', True)} has no effect on games from the empty board: "
                f"drop it, or raise {option('opening_plies')}."
            )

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
        is_shared, scattered = self.dealing == "shared", self.dealing == "scattered"
        seeds = dict.fromkeys(self.seeds, pairing_seed(self.seed)) if is_shared else self.seeds
        books = {
            seed: Openings(
                self.rules, self.plies, seed, balanced=self.balanced, scattered=scattered
            )
            for seed in set(seeds.values())
        }
        turn = 2 if len(self.seeds) <= FEW_PAIRINGS else LONG_TURN
        for start in range(0, self.games, turn):
            for (a, b), seed in seeds.items():
                for number in range(start, min(start + turn, self.games)):
                    if not is_played(a, b, number):
                        seats = (b, a) if number % 2 else (a, b)
                        offset = number // 2 if is_shared else number
                        yield GameTask(*seats, number, seed + offset + 1, books[seed][number // 2])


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
