"""Running totals of a contest, in memory that does not grow with its games' records."""

import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from cxkit.arena.elo import Evidence
from cxkit.board.record import GameRecord

FORFEITS_KEPT = 5
"""Of each agent and reason, for the report. The games file has them all."""
LOSSES_KEPT = 3


class Pairing:
    """The games between two agents, from the first one's side. They may come in any order."""

    def __init__(self) -> None:
        self.results = [0, 0, 0]
        """Losses, draws and wins."""
        self.varies = False
        """Whether the same opening and seats have ever led to two different games."""
        self._played = bytearray()
        self._every, self._distinct = Evidence(), Evidence()
        self._untwinned: dict[int, tuple[int, int]] = {}
        self._games: dict[tuple[int, int], int] = {}
        self._paired_openings: set[int] = set()

    def has(self, number: int) -> bool:
        """Whether this game has been counted."""
        return number < len(self._played) and self._played[number] == 1

    def add(self, number: int, halves: int, opening: int, game: int) -> None:
        """Count a game, given its score in half points and hashes of its opening and its course."""
        self._played += bytes(max(0, number + 1 - len(self._played)))
        self._played[number] = 1
        self.results[halves] += 1
        if not self.varies and self._games.setdefault((opening, number % 2), game) != game:
            self.varies, self._games, self._paired_openings = True, {}, set()
        if (twin := self._untwinned.pop(number ^ 1, None)) is None:
            self._untwinned[number] = halves, opening
            return
        self._every.pairs[halves + twin[0]] += 1
        if not self.varies and opening not in self._paired_openings:
            self._paired_openings.add(opening)
            self._distinct.pairs[halves + twin[0]] += 1

    def evidence(self) -> Evidence:
        """The games that tell something: all of them, unless every replay has been a repeat.

        Agents that choose at random may repeat a game by chance, and that is evidence.
        """
        evidence = Evidence(list((self._every if self.varies else self._distinct).pairs))
        for halves, opening in self._untwinned.values():
            evidence.singles[halves] += opening not in self._paired_openings
        return evidence

    @property
    def repeats(self) -> int:
        """How many games are left out of the evidence."""
        return sum(self.results) - self.evidence().games


@dataclass
class Account:
    """One agent's totals."""

    seats: tuple[list[int], list[int]] = field(default_factory=lambda: ([0, 0, 0], [0, 0, 0]))
    """Losses, draws and wins as the first player, and as the second."""
    forfeits: int = 0
    moves: int = 0
    seconds: float = 0.0
    longest_move: float = 0.0
    bank_used: float = 0.0
    samples: dict[str, list[GameRecord]] = field(default_factory=dict)
    """Its earliest lost games, by the reason that they ended."""


class Tally:
    """Counts each game of a schedule once."""

    def __init__(
        self, names: Sequence[str], pairings: Iterable[tuple[int, int]], games: int, free: float
    ) -> None:
        self.pairings = {pairing: Pairing() for pairing in pairings}
        self.accounts = {name: Account() for name in names}
        self.games = 0
        self._places = {name: place for place, name in enumerate(names)}
        self._games_wanted, self._free = games, free

    def has(self, a: int, b: int, number: int) -> bool:
        """Whether a game of the schedule has been counted."""
        return self.pairings[a, b].has(number)

    def add(self, record: GameRecord) -> None:
        """Count a game, unless it has been counted or is not in this schedule."""
        number, plies = record.tags["game"], record.tags["opening"]
        first, second = (self._places.get(name, -1) for name in record.players)
        pairing = self.pairings.get((second, first) if number % 2 else (first, second))
        if pairing is None or number >= self._games_wanted or pairing.has(number):
            return
        self.games += 1
        halves = 1 - record.result if number % 2 else 1 + record.result
        pairing.add(number, halves, hash(record.moves[:plies]), hash((record.moves, halves)))
        for seat, result in enumerate((record.result, -record.result)):
            account = self.accounts[record.players[seat]]
            account.seats[seat][1 + result] += 1
            if seconds := record.seconds[plies + (plies + seat) % 2 :: 2]:
                account.moves += len(seconds)
                account.seconds += sum(seconds)
                longest = max(seconds)
                account.longest_move = max(account.longest_move, longest)
                if longest > self._free:
                    used = sum(each - self._free for each in seconds if each > self._free)
                    account.bank_used = max(account.bank_used, used)
            if result < 0:
                forfeited = record.forfeiter is not None
                account.forfeits += forfeited
                samples = account.samples.setdefault(record.reason, [])
                kept = FORFEITS_KEPT if forfeited else LOSSES_KEPT
                if len(samples) < kept or number <= samples[-1].tags["game"]:
                    bisect.insort(samples, record, key=lambda r: (r.tags["game"], r.players))
                    del samples[kept:]
