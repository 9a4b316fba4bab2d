"""Two agents, seats alternating."""

from dataclasses import dataclass, replace
from typing import Any

from cxkit.arena.evaluation import play_here
from cxkit.arena.play.config import MatchConfig, match_config
from cxkit.arena.play.openings import checked_plies
from cxkit.arena.play.runner import TournamentConfig
from cxkit.arena.play.schedule import MOST_GAMES, Schedule, pairing_seed
from cxkit.arena.roster import load_two_players
from cxkit.arena.stats.standings import Standing, Standings
from cxkit.arena.tournaments import play_schedule
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules
from cxkit.draw.tables import Block, Cell
from cxkit.draw.text import percent
from cxkit.process.seeding import random_state_kept
from cxkit.sources.specs import Spec
from cxkit.validation import whole_number


@dataclass(frozen=True)
class MatchResult:
    """A match, from the side of the agent named first."""

    own: Standing
    opponent: Standing
    standings: Standings

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {key: getattr(self.own, key) for key in ("wins", "draws", "losses", "forfeits")}

    def notes(self) -> list[Block]:
        """Lines on forfeits and repeats."""
        return self.standings.notes()

    def blocks(self) -> list[Block]:
        """The printout."""
        own = self.own
        # Two ratings average 0, so their difference is twice either one.
        elo, low, high = (round(2 * each) for each in (own.rating, own.low, own.high))
        return [
            Cell(
                f"{own.name} against {self.opponent.name}: "
                f"won {own.wins:,}, drew {own.draws:,}, lost {own.losses:,}",
                "strong",
            ),
            f"Score {percent(own.score, 1)} · Elo {elo:+} (95 % interval {low:+} to {high:+})",
            Cell(self.standings.heading(), "quiet"),
            "",
            self.standings.by_seat(),
            *(["", *notes] if (notes := self.notes()) else []),
        ]


def plan_match(
    a: Spec,
    b: Spec,
    config: MatchConfig,
    games: int,
    seed: int,
    plies: int | None,
    balanced: bool = False,
) -> tuple[TournamentConfig, Schedule]:
    """A match in which `a` begins the first game."""
    games = whole_number("games", games, 1, MOST_GAMES)
    seed, plies = whole_number("seed", seed, 0), checked_plies(plies, config.rules)
    schedule = Schedule(config.rules, seed, {(0, 1): pairing_seed(seed)}, games, plies, balanced)
    return TournamentConfig(load_two_players(a, b, config.rules), config), schedule


def match(
    a: Spec,
    b: Spec,
    config: MatchConfig,
    games: int,
    *,
    seed: int = 0,
    workers: int | None = None,
    opening_plies: int = 0,
    progress: bool = True,
) -> MatchResult:
    """Play a match and total it. As on the host, an agent may print as much as it likes."""
    contest, schedule = plan_match(
        a, b, replace(config, limit_output=False), games, seed, opening_plies
    )
    standings = play_schedule(contest, schedule, workers=workers, progress=progress)
    return MatchResult(standings[contest.names[0]], standings[contest.names[1]], standings)


def play_games_here(a: Spec, b: Spec, rules: Rules, games: int, seed: int) -> list[GameRecord]:
    """Games from paired openings, with no process to start. `b` plays first in every other."""
    config = MatchConfig(match_config(rules).configuration)
    contest, schedule = plan_match(a, b, config, games, seed, None)
    with random_state_kept():
        results = play_here(contest, schedule.remaining(), debug=False)
        return [contest.record(game, outcome) for game, outcome in results]
