"""An agent's rating on the levels' scale, from games against the levels nearest to it."""

import collections
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from cxkit.agents.levels import LEVELS, RATED_BOARD
from cxkit.arena.play.config import MatchConfig
from cxkit.arena.play.openings import DEFAULT_PLIES, Openings
from cxkit.arena.play.pool import Play
from cxkit.arena.play.runner import GameTask, Lineup
from cxkit.arena.play.schedule import pairing_seed
from cxkit.arena.stats.elo import Rating, performance
from cxkit.arena.stats.scoreboard import Pairing
from cxkit.board.record import GameRecord
from cxkit.sources.entrant import Entrant

RATING_SECONDS = 60
SPREAD = 200
"""Opponents are drawn from within so many Elo of the estimate, where a game tells most."""
FIRST_ROUND, GROWTH = 2, 4
"""A round has at least 2 pairs of games, and a quarter as many as were played before it."""


@dataclass
class Gauntlet:
    """An agent's games against the levels."""

    pairings: dict[int, Pairing] = field(default_factory=lambda: collections.defaultdict(Pairing))
    """By level."""
    games: int = 0
    forfeits: int = 0
    first_forfeit: GameRecord | None = None

    def play(
        self, lineup: Lineup, play: Play, seed: int, is_enough: Callable[[], bool]
    ) -> Iterator[GameRecord]:
        """Play rounds until that is enough, and yield each game once it is counted.

        `lineup` is from `with_levels`. A round's opponents depend on whole earlier rounds alone, so
        a seed gives the same games in whatever order they end.
        """
        seed = pairing_seed(seed)
        openings, rng = Openings(RATED_BOARD, DEFAULT_PLIES, seed), random.Random(seed)
        while not is_enough():
            played, estimate, games = self.games // 2, self.rating().elo, []
            for pair in range(played, played + max(FIRST_ROUND, played // GROWTH)):
                level = nearest_level(estimate + rng.uniform(-SPREAD, SPREAD))
                for number, seats in enumerate([(0, level), (level, 0)], 2 * pair):
                    games.append(GameTask(*seats, number, seed + number, openings[pair]))
            for game, outcome in play(games):
                self._add(game, record := lineup.record(game, outcome))
                yield record

    def _add(self, game: GameTask, record: GameRecord) -> None:
        seat, level = int(game.first != 0), game.first + game.second
        half_points = 1 - record.result if seat else 1 + record.result
        # A level varies its games, so no pair is a repeat: each gets an opening's key of its own.
        self.pairings[level].add(game.number, half_points, game.number // 2, 0)
        self.games += 1
        if record.forfeiter == seat:
            self.forfeits += 1
            self.first_forfeit = self.first_forfeit or record

    def rating(self) -> Rating:
        """The rating so far. Before any game it is the middle of the scale, give or take half."""
        if not self.games:
            top = LEVELS[len(LEVELS)].elo
            return Rating(top / 2, 0, top)
        levels = sorted(self.pairings.items())
        return performance({LEVELS[level].elo: each.pentanomial() for level, each in levels})


def nearest_level(elo: float) -> int:
    """The level whose rating is closest."""
    return min(LEVELS, key=lambda level: abs(LEVELS[level].elo - elo))


def with_levels(player: Entrant, config: MatchConfig) -> Lineup:
    """The player at index 0, and each level at its own number."""
    return Lineup([player, *(Entrant.of(f"level-{n}", RATED_BOARD) for n in LEVELS)], config)
