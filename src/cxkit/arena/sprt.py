"""A generalised sequential probability ratio test on the scores of game pairs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from cxkit.arena.elo import ELO
from cxkit.errors import InputError

PAIR_SCORES = (0.0, 0.25, 0.5, 0.75, 1.0)
WIDEST_ELO = 3000
"""Bounds past this act as this: no number of games could tell them apart."""


@dataclass(frozen=True)
class SequentialTest:
    """Is an agent `elo1` stronger than its opponent, or only `elo0`?"""

    elo0: float = 0.0
    elo1: float = 30.0
    alpha: float = 0.05
    """The chance of passing an agent that is only `elo0` stronger."""
    beta: float = 0.05
    """The chance of failing one that is `elo1` stronger."""

    def __post_init__(self) -> None:
        if not -math.inf < self.elo0 < self.elo1 < math.inf:
            raise InputError(
                f"the bounds cannot be {self.elo0:g} and {self.elo1:g}: "
                "give finite numbers, with elo0 below elo1."
            )
        for name, chance in (("alpha", self.alpha), ("beta", self.beta)):
            if not 0 < chance < 0.5:
                raise InputError(f"{name} cannot be {chance:g}: give a chance between 0 and 0.5.")

    @property
    def bounds(self) -> tuple[float, float]:
        """Wald's limits on the log-likelihood ratio: fail at the first, pass at the second."""
        return (
            math.log(self.beta) - math.log1p(-self.alpha),
            math.log1p(-self.beta) - math.log(self.alpha),
        )

    def log_likelihood_ratio(self, pairs: Sequence[int]) -> float:
        """The evidence for `elo1` over `elo0` in these counts of pairs scoring 0, ½, … 2."""
        return _misfit(pairs, _score(self.elo0)) - _misfit(pairs, _score(self.elo1))

    def passes(self, ratio: float) -> bool | None:
        """The decision at a log-likelihood ratio, or None if it takes more games."""
        lower, upper = self.bounds
        return None if lower < ratio < upper else ratio >= upper


def _score(elo: float) -> float:
    return 1 / (1 + math.exp(-max(-WIDEST_ELO, min(WIDEST_ELO, elo)) / ELO))


def _misfit(pairs: Sequence[int], mean: float) -> float:
    """The log-likelihood lost by the best distribution of pair scores that has this mean.

    That distribution is the observed one with each share divided by 1 + tilt × (score - mean).
    The tilt maximises the concave sum below. It may rest on a limit, where the distribution
    puts weight on a score never seen: that is why a run of equal results still ends the test.
    """
    seen = [(count, score - mean) for count, score in zip(pairs, PAIR_SCORES, strict=True) if count]
    low, high, tilt = -1 / (1 - mean), 1 / mean, 0.0
    for _ in range(100):  # Newton's method, falling back on bisection.
        terms = [(count, gap / (1 + tilt * gap)) for count, gap in seen]
        slope = sum(count * term for count, term in terms)
        if abs(slope) < 1e-9 or high - low < 1e-9:
            break
        low, high = (tilt, high) if slope > 0 else (low, tilt)
        tilt += slope / sum(count * term**2 for count, term in terms)
        if not low < tilt < high:
            tilt = (low + high) / 2
    return sum(count * math.log1p(tilt * gap) for count, gap in seen)
