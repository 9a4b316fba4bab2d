"""Two agents, seats alternating."""

import functools
from dataclasses import dataclass, replace
from typing import Any

from cxkit.agents.levels import RATED_BOARD
from cxkit.arena.evaluation import play_here
from cxkit.arena.play.config import MatchConfig, match_config
from cxkit.arena.play.schedule import Schedule
from cxkit.arena.rating import Gauntlet, with_levels
from cxkit.arena.roster import two_players
from cxkit.arena.stats.elo import Rating
from cxkit.arena.stats.standings import Standings
from cxkit.arena.tournaments import play_schedule
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules
from cxkit.draw.tables import Block, Cell
from cxkit.draw.text import percent
from cxkit.process.seeding import random_state_kept
from cxkit.sources.entrant import Entrant
from cxkit.sources.specs import Spec


@dataclass(frozen=True)
class MatchResult:
    """A match, from the side of the agent named first."""

    name: str
    opponent: str
    standings: Standings

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        own = self.standings[self.name]
        return {key: getattr(own, key) for key in ("wins", "draws", "losses", "forfeits")}

    def notes(self) -> list[Block]:
        """Lines on forfeits and repeats."""
        return self.standings.notes()

    def blocks(self) -> list[Block]:
        """The printout."""
        own = self.standings[self.name]
        # Two ratings average 0, so their difference is twice either one.
        elo, low, high = (round(2 * each) for each in (own.rating, own.low, own.high))
        return [
            Cell(
                f"{own.name} against {self.opponent}: "
                f"won {own.wins:,}, drew {own.draws:,}, lost {own.losses:,}",
                "strong",
            ),
            f"Score {percent(own.score, 1)} · Elo {elo:+} (95 % interval {low:+} to {high:+})",
            Cell(self.standings.heading(), "quiet"),
            "",
            self.standings.by_seat(),
            *(["", *notes] if (notes := self.notes()) else []),
        ]


def match(
    a: Spec,
    b: Spec,
    config: MatchConfig,
    games: int,
    *,
    seed: int = 0,
    workers: int | None = None,
    opening_plies: int = 0,
) -> MatchResult:
    """Play a match and total it. As on the host, an agent may print as much as it likes."""
    lineup = two_players(a, b, replace(config, limit_output=False))
    schedule = Schedule(lineup, games, seed, opening_plies, dealing="match")
    return MatchResult(lineup.names[0], lineup.names[1], play_schedule(schedule, workers=workers))


def play_games_here(a: Spec, b: Spec, rules: Rules, games: int, seed: int) -> list[GameRecord]:
    """Games from paired openings, with no process to start. `b` plays first in every other."""
    lineup = two_players(a, b, MatchConfig(match_config(rules).configuration))
    planned = Schedule(lineup, games, seed, None, dealing="match").remaining()
    with random_state_kept():
        return [lineup.record(*result) for result in play_here(lineup, planned, debug=False)]


def rate_here(agent: Spec, games: int) -> Rating:
    """A rating from at least so many games, with no process to start. Its seed is always 0."""
    config = MatchConfig(match_config(RATED_BOARD).configuration)
    lineup, gauntlet = with_levels(Entrant.of(agent, RATED_BOARD), config), Gauntlet()
    play = functools.partial(play_here, lineup, debug=False)
    with random_state_kept():
        list(gauntlet.play(lineup, play, 0, lambda: gauntlet.games >= games))
    return gauntlet.rating()
