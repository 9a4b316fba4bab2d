"""Is one agent stronger than another? Play only until the answer is known."""

import contextlib
from dataclasses import dataclass
from typing import Any, Literal

from cxkit.arena.config import MEMORY_MB, contest_terms, whole_number
from cxkit.arena.elo import difference
from cxkit.arena.matches import MatchResult, arrange
from cxkit.arena.pool import in_order, play_on_pool
from cxkit.arena.schedule import MOST_GAMES
from cxkit.arena.scoreboard import Tally
from cxkit.arena.sprt import SequentialTest
from cxkit.arena.standings import Standings
from cxkit.board.protocol import Configuration
from cxkit.draw.progress import progress_bar
from cxkit.draw.tables import Block, Cell, blocks_as_html, blocks_as_text
from cxkit.host.episodes import BANK_SECONDS
from cxkit.sources.specs import Spec

MAX_GAMES = 20_000
REPEATS_ENDURED = 64
"""After this many games have only repeated others, the agents have nothing new to show."""

Verdict = Literal["stronger", "not stronger", "undecided"]


@dataclass(frozen=True, repr=False)
class Comparison:
    """How the first agent compares with the second."""

    verdict: Verdict
    games: int
    elo: float
    low: float
    high: float
    pairs: tuple[int, ...]
    """How many pairs of games gave the first agent 0, ½, 1, 1½ and 2 points."""
    log_likelihood_ratio: float
    test: SequentialTest
    match: MatchResult

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {key: getattr(self, key) for key in ("verdict", "games", "elo", "low", "high")}

    def notes(self) -> list[Block]:
        """Lines on forfeits and repeats."""
        return self.match.notes()

    def blocks(self) -> list[Block]:
        """The printout."""
        a, b, test = self.match.own.name, self.match.opponent.name, self.test
        margin = f" by more than {test.elo0:g} Elo" if test.elo0 else ""
        stop = "only repeat their games" if self.match.standings.repeats else "reached --max-games"
        sentence, tone = {
            "stronger": (f"{a} is stronger than {b}{margin}.", "good"),
            "not stronger": (f"{a} is not stronger than {b} by {test.elo1:g} Elo.", "bad"),
            "undecided": (f"Undecided: {a} and {b} {stop}.", "strong"),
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

    def __repr__(self) -> str:
        return blocks_as_text(self.blocks())

    def _repr_html_(self) -> str:
        return blocks_as_html(self.blocks())


def compare(
    a: Spec,
    b: Spec,
    *,
    elo0: float = SequentialTest.elo0,
    elo1: float = SequentialTest.elo1,
    alpha: float = SequentialTest.alpha,
    beta: float = SequentialTest.beta,
    max_games: int = MAX_GAMES,
    configuration: Configuration = None,
    opening_plies: int | None = None,
    balanced: bool = False,
    seed: int = 0,
    workers: int | None = None,
    bank: float = BANK_SECONDS,
    memory_mb: float = MEMORY_MB,
    progress: bool = True,
    **sizes: Any,
) -> Comparison:
    """Test whether `a` is `elo1` stronger than `b`, or only `elo0`, on pairs of games.

    `alpha` is the chance of a wrong "stronger", and `beta` of a wrong "not stronger". The other
    arguments are those of `tournament`.
    """
    test = SequentialTest(elo0, elo1, alpha, beta)
    max_games = whole_number("max_games", max_games, 1, MOST_GAMES)
    terms = contest_terms(configuration, sizes, bank=bank, memory_mb=memory_mb)
    contest, schedule = arrange(a, b, terms, max_games, seed, opening_plies, balanced)
    tally = Tally(contest.names, schedule.seeds, schedule.games, terms.configuration["actTimeout"])
    pairing, ratio, passes = tally.pairings[0, 1], 0.0, None
    # In order, or quick games would count before slow ones, and the verdict vary with the workers.
    results = in_order(play_on_pool(contest, schedule.remaining(), workers))
    with progress_bar("Evidence, in %", shown=progress) as report, contextlib.closing(results):
        for game, outcome in results:
            tally.add(contest.record(game, outcome))
            if game.number % 2:
                ratio = test.log_likelihood_ratio(pairing.evidence().pairs)
                passes = test.passes(ratio)
                if passes is not None or pairing.repeats >= REPEATS_ENDURED:
                    break
                report(int(100 * ratio / test.bounds[ratio > 0]), 100)
    standings = Standings.of(tally, terms.rules, schedule.openings_in_words())
    evidence = pairing.evidence()
    elo, low, high = (round(each, 1) + 0.0 for each in difference(evidence))
    return Comparison(
        "undecided" if passes is None else "stronger" if passes else "not stronger",
        tally.games,
        elo,
        low,
        high,
        tuple(evidence.pairs),
        ratio,
        test,
        MatchResult(standings[contest.names[0]], standings[contest.names[1]], standings),
    )
