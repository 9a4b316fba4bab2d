"""`compare`: play pairs of games until the SPRT says whether one agent is stronger."""

import contextlib
import os
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, Literal

from cxkit.arena.matches import MatchResult
from cxkit.arena.play.config import match_config
from cxkit.arena.play.pool import in_order, play_on_pool
from cxkit.arena.play.schedule import MOST_GAMES, Schedule
from cxkit.arena.roster import name_and_spec, two_players
from cxkit.arena.stats.elo import difference
from cxkit.arena.stats.scoreboard import Scoreboard
from cxkit.arena.stats.sprt import SPRT
from cxkit.arena.stats.standings import Standings
from cxkit.arena.store.folder import ResultStore
from cxkit.arena.tournaments import advice_if_stopped, resuming
from cxkit.board.arguments import BANK_SECONDS
from cxkit.board.protocol import Configuration
from cxkit.board.record import GameRecord
from cxkit.draw.notebooks import shown_in_notebook
from cxkit.draw.progress import progress_bar
from cxkit.draw.tables import Block, Cell, Printout
from cxkit.errors import option
from cxkit.sources.entrant import MEMORY_MB
from cxkit.sources.specs import Spec
from cxkit.validation import whole_number

MAX_GAMES = 20_000
MAX_REPEATED_GAMES = 64
"""Give up once this many games have been exact repeats: both agents are deterministic."""

Verdict = Literal["stronger", "not stronger", "undecided"]


@dataclass(frozen=True, repr=False)
class Comparison(Printout):
    """How the first agent compares with the second."""

    verdict: Verdict
    games: int
    elo: float
    low: float
    high: float
    pairs: tuple[int, ...]
    """How many pairs of games gave the first agent 0, ½, 1, 1½ and 2 points."""
    log_likelihood_ratio: float
    test: SPRT
    match: MatchResult

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {key: getattr(self, key) for key in ("verdict", "games", "elo", "low", "high")}

    def notes(self) -> list[Block]:
        """Lines on forfeits and repeats."""
        return self.match.notes()

    def blocks(self) -> list[Block]:
        """The printout."""
        a, b, test = self.match.name, self.match.opponent, self.test
        margin = f" by more than {test.elo0:g} Elo" if test.elo0 else ""
        standings = self.match.standings
        if standings.never_moved:
            stop = f"{' and '.join(standings.never_moved)} never made a move"
        elif standings.repeats:
            stop = f"{a} and {b} only repeat their games"
        else:
            stop = f"{a} and {b} reached {option('max_games', self.games)}"
        sentence, tone = {
            "stronger": (f"{a} is stronger than {b}{margin}.", "good"),
            "not stronger": (f"{a} is not stronger than {b} by {test.elo1:g} Elo.", "bad"),
            "undecided": (f"Undecided: {stop}.", "strong"),
        }[self.verdict]
        lower, upper = test.bounds
        return [
            Cell(sentence, tone),
            f"Log-likelihood ratio {self.log_likelihood_ratio:.2f}, between limits of {lower:.2f} "
            f"({test.elo0:g} Elo) and {upper:.2f} ({test.elo1:g} Elo)",
            f"Pairs that scored 0, 0.5, 1, 1.5 and 2: {', '.join(map(str, self.pairs))}",
            "",
            *self.match.blocks(),
        ]


def compare(
    a: Spec,
    b: Spec,
    *,
    elo0: float = SPRT.elo0,
    elo1: float = SPRT.elo1,
    alpha: float = SPRT.alpha,
    beta: float = SPRT.beta,
    max_games: int = MAX_GAMES,
    out: str | os.PathLike[str] | None = None,
    configuration: Configuration = None,
    opening_plies: int | None = None,
    balanced: bool = False,
    seed: int = 0,
    workers: int | None = None,
    bank: float = BANK_SECONDS,
    memory_mb: float = MEMORY_MB,
    replay_changed: bool = False,
    progress: bool = True,
    **sizes: Any,
) -> Comparison:
    """Test whether `a` is `elo1` stronger than `b`, or only `elo0`, on pairs of games.

    `alpha` is the chance of a wrong "stronger", and `beta` of a wrong "not stronger". The other
    arguments are those of `tournament`.
    """
    test = SPRT(elo0, elo1, alpha, beta)
    max_games = whole_number("max_games", max_games, 1, MOST_GAMES)
    specs = [spec for _, spec in map(name_and_spec, (a, b))]
    config = match_config(configuration, sizes, bank=bank, memory_mb=memory_mb, agents=specs)
    schedule = Schedule(
        two_players(a, b, config), max_games, seed, opening_plies, balanced, "match"
    )
    (lower, upper), ratio, passes = test.bounds, 0.0, None
    with (
        resuming(out, schedule, replay_changed) as (schedule, store),
        progress_bar("Evidence, in %", shown=progress, if_stopped=advice_if_stopped(out)) as report,
        contextlib.closing(_games_in_order(schedule, store, workers)) as records,
    ):
        scoreboard, lineup = Scoreboard(schedule), schedule.lineup
        pairing = scoreboard.pairings[0, 1]
        for record in records:
            scoreboard.add(record)
            if scoreboard.games % 2 == 0:
                ratio = test.log_likelihood_ratio(pairing.pentanomial().pairs)
                passes = test.passes(ratio)
                if passes is not None or pairing.repeats >= MAX_REPEATED_GAMES:
                    break
                report(int(100 * ratio / (upper if ratio > 0 else lower)), 100)
    standings = Standings.of(scoreboard)
    if standings.never_moved:
        passes = None
    counts = pairing.pentanomial()
    elo, low, high = difference(counts).rounded()
    comparison = Comparison(
        "undecided" if passes is None else "stronger" if passes else "not stronger",
        scoreboard.games,
        elo,
        low,
        high,
        tuple(counts.pairs),
        ratio,
        test,
        MatchResult(lineup.names[0], lineup.names[1], standings),
    )
    return shown_in_notebook(comparison, progress)


def _games_in_order(
    schedule: Schedule, store: ResultStore | None, workers: int | None
) -> Generator[GameRecord, None, None]:
    """The stored games, then new ones. In this order, the verdict depends on no timing."""
    stored = 0
    for record in store.records() if store else ():
        if record.tags["game"] == stored < schedule.games:
            stored += 1
            yield record
    games = schedule.remaining(lambda a, b, number: number < stored)
    results = in_order(play_on_pool(schedule.lineup, games, workers), stored)
    with contextlib.closing(results):
        for game, outcome in results:
            record = schedule.lineup.record(game, outcome)
            if store:
                store.append(record)
            yield record
