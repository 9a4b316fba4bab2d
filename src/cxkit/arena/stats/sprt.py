"""The generalised sequential probability ratio test (SPRT), on pentanomial counts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from cxkit.arena.stats.elo import ELO
from cxkit.errors import InputError

PAIR_SCORES = (0.0, 0.25, 0.5, 0.75, 1.0)
MAX_ELO = 3000
"""Larger bounds are clipped to this, so that an expected score never rounds to 0 or 1."""
MAX_ITERATIONS, TOLERANCE = 100, 1e-9


@dataclass(frozen=True)
class SPRT:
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
        """Of `elo1` against `elo0`, given how many pairs scored 0, ½, 1, 1½ and 2 points."""
        null, alternative = (
            _constrained_log_likelihood(pairs, _expected_score(elo))
            for elo in (self.elo0, self.elo1)
        )
        return alternative - null

    def passes(self, ratio: float) -> bool | None:
        """The decision at a log-likelihood ratio, or None if it takes more games."""
        lower, upper = self.bounds
        return None if lower < ratio < upper else ratio >= upper


def _expected_score(elo: float) -> float:
    clipped = max(-MAX_ELO, min(MAX_ELO, elo))
    return 1 / (1 + math.exp(-clipped / ELO))


def _constrained_log_likelihood(pairs: Sequence[int], mean: float) -> float:
    """The greatest log-likelihood under this mean score, less the unconstrained maximum.

    The best distribution is the observed one with each share divided by 1 + λ × (score - mean),
    where the Lagrange multiplier λ maximises the concave sum below. λ may end on a limit, where
    the distribution puts weight on a score never seen: so a run of equal results ends the test.
    """
    seen = [(count, score - mean) for count, score in zip(pairs, PAIR_SCORES, strict=True) if count]
    low, high, lagrange = -1 / (1 - mean), 1 / mean, 0.0
    for _ in range(MAX_ITERATIONS):  # Newton's method, falling back on bisection.
        terms = [(count, gap / (1 + lagrange * gap)) for count, gap in seen]
        gradient = sum(count * term for count, term in terms)
        if abs(gradient) < TOLERANCE or high - low < TOLERANCE:
            break
        low, high = (lagrange, high) if gradient > 0 else (low, lagrange)
        lagrange += gradient / sum(count * term**2 for count, term in terms)
        if not low < lagrange < high:
            lagrange = (low + high) / 2
    return -sum(count * math.log1p(lagrange * gap) for count, gap in seen)
