"""Bradley–Terry ratings on the Elo scale, with intervals that respect the pairing of games.

A draw is half a win. The two games of an opening are not independent: a lopsided opening gives
each side one, whoever plays. So the noise is measured on the scores of pairs, not assumed.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

ELO = 400 / math.log(10)
"""Elo points in one unit of log-odds."""

CONFIDENCE = 0.95
VIRTUAL_DRAWS = 1.0
"""Each agent's, spread over its opponents. They keep the rating of a perfect score finite."""
ASSUMED_NOISE = 0.5
"""The weight, in points squared, of the guess that games are as noisy as independent coin flips."""


@dataclass
class Evidence:
    """One agent's results against another."""

    pairs: list[int] = field(default_factory=lambda: [0] * 5)
    """How many pairs of games gave it 0, ½, 1, 1½ and 2 points."""
    singles: list[int] = field(default_factory=lambda: [0] * 3)
    """How many games without a twin gave it 0, ½ and 1 point."""

    @property
    def games(self) -> int:
        """How many games there are."""
        return 2 * sum(self.pairs) + sum(self.singles)

    @property
    def points(self) -> float:
        """Its score."""
        return sum(halves * n for each in self._kinds() for halves, n in enumerate(each)) / 2

    def noise(self) -> tuple[float, float]:
        """The sum of squares about the mean, and what independent games with no draws give."""
        mean, samples = self.points / self.games, sum(self.pairs) + sum(self.singles)
        observed = sum(
            count * (halves / 2 - size * mean) ** 2
            for size, counts in enumerate(self._kinds(), 1)
            for halves, count in enumerate(counts)
        )
        independent = self.games**2 * mean * (1 - mean) / max(1, self.games - 1)
        return observed, independent * (samples - 1) / samples

    def _kinds(self) -> tuple[list[int], list[int]]:
        return self.singles, self.pairs


class Rating(NamedTuple):
    """An estimate and its 95 % interval."""

    elo: float
    low: float
    high: float


def rate(agents: int, results: Mapping[tuple[int, int], Evidence]) -> list[Rating]:
    """Each agent's rating, the mean being 0. Games must link every agent to the others."""
    from scipy.special import expit, stdtrit

    results = {pairing: each for pairing, each in results.items() if each.games}
    sides = np.zeros((len(results), agents))  # (pairing, agent): 1 for the scorer, -1 its opponent
    for row, (scorer, opponent) in enumerate(results):
        sides[row, [scorer, opponent]] = 1, -1
    virtual = abs(sides) @ (VIRTUAL_DRAWS / 2 / abs(sides).sum(axis=0))
    games = np.array([each.games for each in results.values()]) + virtual
    points = np.array([each.points for each in results.values()]) + virtual / 2

    strength = np.zeros(agents)
    for _ in range(200):  # Newton's method, with short steps so that it cannot overshoot.
        expected = expit(sides @ strength)
        information = games * expected * (1 - expected)
        # Only differences are determined; adding 1/agents everywhere pins the mean at 0.
        inverse = np.linalg.inv(sides.T * information @ sides + 1 / agents) - 1 / agents
        step = inverse @ (sides.T @ (points - games * expected))
        strength += step / max(1, abs(step).max())
        if abs(step).max() < 1e-9:
            break

    # A pairing's noise, as a multiple of independent games', leans on the whole field's where it
    # has few games or a lopsided score. The sandwich formula carries it to the ratings.
    observed, independent = np.array([each.noise() for each in results.values()]).T
    overall = (observed.sum() + ASSUMED_NOISE) / (independent.sum() + ASSUMED_NOISE)
    dispersion = (observed + overall * ASSUMED_NOISE) / (independent + ASSUMED_NOISE)
    covariance = inverse @ (sides.T * (dispersion * information) @ sides) @ inverse
    samples = sum(sum(each.pairs) + sum(each.singles) for each in results.values())
    margins = stdtrit(samples + 20, (1 + CONFIDENCE) / 2) * np.sqrt(covariance.diagonal())
    return [
        Rating(float(ELO * value), float(ELO * (value - margin)), float(ELO * (value + margin)))
        for value, margin in zip(strength, margins, strict=True)
    ]


def difference(evidence: Evidence) -> Rating:
    """How much stronger an agent is than its opponent."""
    own = rate(2, {(0, 1): evidence})[0]
    return Rating(2 * own.elo, 2 * own.low, 2 * own.high)
