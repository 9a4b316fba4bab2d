"""The games of a tournament: pairings, seats, openings and seeds."""

import hashlib
import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from cxkit.arena.play.openings import Openings, checked_plies
from cxkit.arena.play.runner import GameTask, Lineup
from cxkit.errors import InputError, option
from cxkit.validation import whole_number

MOST_GAMES = 10_000_000
FEW_PAIRINGS = 45
LONG_TURN = 200
"""Games at a time in a larger field, whose agents' processes cannot all be kept running."""

Dealing = Literal["shared", "match", "by_pairing", "scattered"]
"""How openings and seeds are dealt.

- `shared`: pair k has one opening and one seed in every pairing and in both its games, so an
  agent's results do not depend on its name.
- `match`: the first of two players begins, and each game has its own seed.
- `by_pairing`: each pairing has its own openings, and each game its own seed.
- `scattered`: the same, and without gravity the stones lie anywhere on the board.
"""


@dataclass
class Schedule:
    """Games 2k and 2k + 1 of a pairing share an opening, with the seats swapped.

    A game depends only on the seed, its pairing and its number, so a longer schedule, or one with
    more agents, holds all the games of a shorter one.
    """

    lineup: Lineup
    games: int
    """How many games each pairing plays."""
    seed: int
    opening_plies: int | None
    balanced: bool = False
    dealing: Dealing = "shared"
    challengers: int = 0
    """In a gauntlet, so many of the first players each meet all the rest."""

    def __post_init__(self) -> None:
        self.games = whole_number("games", self.games, 1, MOST_GAMES)
        self.seed = whole_number("seed", self.seed, 0)
        self.plies = checked_plies(self.opening_plies, self.lineup.config.rules)
        if self.balanced and not self.plies:
            raise InputError(
                f"{option('balanced', True)} has no effect on games from the empty board: "
                f"drop it, or raise {option('opening_plies')}."
            )
        self.pairings: dict[tuple[int, int], int] = {}
        """Each with its seed. The first player of the two begins game 0."""
        if self.dealing == "match":
            self.pairings[0, 1] = pairing_seed(self.seed)
            return
        names, common = self.lineup.names, pairing_seed(self.seed)
        for a, b in itertools.combinations(sorted(range(len(names)), key=names.__getitem__), 2):
            if self.challengers and (a < self.challengers) == (b < self.challengers):
                continue
            own = pairing_seed(self.seed, names[a], names[b])
            if self.dealing == "shared":  # By lot, or an odd game would favour the earlier name.
                self.pairings[(a, b) if own % 2 else (b, a)] = common
            else:
                self.pairings[a, b] = own

    def __len__(self) -> int:
        return self.games * len(self.pairings)

    def __str__(self) -> str:
        kind = "balanced" if self.balanced else "random"
        start = f"{kind} {self.plies}-ply openings" if self.plies else "from the empty board"
        return f"{start} · through kaggle_environments" if self.lineup.config.host else start

    def remaining(
        self, is_played: Callable[[int, int, int], bool] = lambda a, b, number: False
    ) -> Iterator[GameTask]:
        """The games to play, some from each pairing in turn so that none lags behind."""
        rules, scattered = self.lineup.config.rules, self.dealing == "scattered"
        books = {
            seed: Openings(rules, self.plies, seed, balanced=self.balanced, scattered=scattered)
            for seed in set(self.pairings.values())
        }
        turn = 2 if len(self.pairings) <= FEW_PAIRINGS else LONG_TURN
        for start in range(0, self.games, turn):
            for (a, b), seed in self.pairings.items():
                for number in range(start, min(start + turn, self.games)):
                    if not is_played(a, b, number):
                        seats = (b, a) if number % 2 else (a, b)
                        offset = number // 2 if self.dealing == "shared" else number
                        yield GameTask(*seats, number, seed + offset + 1, books[seed][number // 2])


def pairing_seed(seed: int, *names: str) -> int:
    """A seed far from that of any other pairing, so that their games are independent."""
    digest = hashlib.sha256(ascii((seed, *names)).encode()).digest()
    return int.from_bytes(digest[:7])  # 56 bits, so that adding a game's number fits in 64.
