"""The running totals of a tournament. Only a small sample of game records is kept."""

import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from cxkit.arena.play.schedule import Schedule
from cxkit.arena.stats.elo import Pentanomial
from cxkit.board.record import GameRecord

FORFEITS_KEPT = 5
"""How many forfeits the report shows for each agent and reason. The games file has them all."""
LOSSES_KEPT = 3


class Pairing:
    """The games between two agents, from the first one's side. They may come in any order."""

    def __init__(self) -> None:
        self.results = [0, 0, 0]
        """Losses, draws and wins."""
        self.varies = False
        """Whether the same opening and seats have ever led to two different games."""
        self._played = bytearray()
        """By its number, 1 more than each game's half points; 0 until it is counted."""
        self._every, self._distinct = Pentanomial(), Pentanomial()
        self._unpaired: dict[int, tuple[int, int]] = {}
        self._games: dict[tuple[int, int], int] = {}
        self._paired_openings: set[int] = set()

    def has(self, number: int) -> bool:
        """Whether this game has been counted."""
        return number < len(self._played) and self._played[number] > 0

    def add(self, number: int, half_points: int, opening: int, game: int) -> None:
        """Count a game, given its score in half points and hashes of its opening and its moves."""
        self._played += bytes(max(0, number + 1 - len(self._played)))
        self._played[number] = 1 + half_points
        self.results[half_points] += 1
        if not self.varies and self._games.setdefault((opening, number % 2), game) != game:
            self.varies, self._games, self._paired_openings = True, {}, set()
        partner = self._unpaired.pop(number ^ 1, None)  # Games 2k and 2k + 1 form a pair.
        if partner is None:
            self._unpaired[number] = half_points, opening
            return
        pair_score = half_points + partner[0]
        self._every.pairs[pair_score] += 1
        if not self.varies and opening not in self._paired_openings:
            self._paired_openings.add(opening)
            self._distinct.pairs[pair_score] += 1

    def pentanomial(self) -> Pentanomial:
        """The results to rate by: every game, or each opening once if the agents are deterministic.

        A game that random agents happen to repeat is still an independent sample.
        """
        counts = Pentanomial(list((self._every if self.varies else self._distinct).pairs))
        for half_points, opening in self._unpaired.values():
            if opening not in self._paired_openings:
                counts.singles[half_points] += 1
        return counts

    def pair_scores(self) -> NDArray[np.uint8]:
        """The half points from each pair of games, in order, once all have been counted."""
        games = np.array(self._played, np.uint8) - np.uint8(1)
        return games[:-1:2] + games[1::2]

    @property
    def repeats(self) -> int:
        """How many games are left out of `pentanomial` as repeats."""
        return sum(self.results) - self.pentanomial().games


@dataclass
class PlayerStats:
    """One agent's totals."""

    seats: tuple[list[int], list[int]] = field(default_factory=lambda: ([0, 0, 0], [0, 0, 0]))
    """Losses, draws and wins as the first player, and as the second."""
    forfeits: int = 0
    has_moved: bool = False
    """Whether it has made a legal move of its own."""
    moves: int = 0
    seconds: float = 0.0
    longest_move: float = 0.0
    bank_used: float = 0.0
    samples: dict[str, list[GameRecord]] = field(default_factory=dict)
    """Its earliest lost games, by the reason that they ended."""

    @property
    def never_moved(self) -> bool:
        """Whether it has forfeited every time that it was asked for a move."""
        return self.forfeits > 0 and not self.has_moved

    def add_times(self, seconds: Sequence[float], act_timeout: float) -> None:
        """Count the times of its moves in one game."""
        self.moves += len(seconds)
        self.seconds += sum(seconds)
        longest = max(seconds, default=0.0)
        self.longest_move = max(self.longest_move, longest)
        if longest > act_timeout:
            overtime = sum(each - act_timeout for each in seconds if each > act_timeout)
            self.bank_used = max(self.bank_used, overtime)

    def add_loss(self, record: GameRecord) -> None:
        """Count a forfeit, and keep the game if it is among the earliest lost for its reason."""
        forfeited = record.forfeiter is not None
        self.forfeits += forfeited
        samples = self.samples.setdefault(record.reason, [])
        kept = FORFEITS_KEPT if forfeited else LOSSES_KEPT
        if len(samples) < kept or record.tags["game"] <= samples[-1].tags["game"]:
            bisect.insort(samples, record, key=lambda each: (each.tags["game"], each.players))
            del samples[kept:]


class Scoreboard:
    """Counts each game of a schedule once."""

    def __init__(self, schedule: Schedule) -> None:
        self.schedule, self.games = schedule, 0
        self.pairings = {pairing: Pairing() for pairing in schedule.pairings}
        self.players = {name: PlayerStats() for name in schedule.lineup.names}
        self._places = {name: place for place, name in enumerate(self.players)}
        self._act_timeout = schedule.lineup.config.configuration["actTimeout"]

    def has(self, a: int, b: int, number: int) -> bool:
        """Whether a game of the schedule has been counted."""
        return self.pairings[a, b].has(number)

    def add(self, record: GameRecord) -> None:
        """Count a game, unless it has been counted or is not in this schedule."""
        number, plies = record.tags["game"], record.tags["opening"]
        first, second = (self._places.get(name, -1) for name in record.players)
        pairing = self.pairings.get((second, first) if number % 2 else (first, second))
        if pairing is None or number >= self.schedule.games or pairing.has(number):
            return
        self.games += 1
        half_points = 1 - record.result if number % 2 else 1 + record.result
        pairing.add(
            number, half_points, hash(record.moves[:plies]), hash((record.moves, half_points))
        )
        for seat, result in enumerate((record.result, -record.result)):
            stats = self.players[record.players[seat]]
            stats.seats[seat][1 + result] += 1
            first_move = plies + (plies + seat) % 2  # The seat's first ply after the opening.
            stats.has_moved = stats.has_moved or first_move < len(record.moves)
            stats.add_times(record.seconds[first_move::2], self._act_timeout)
            if result < 0:
                stats.add_loss(record)
