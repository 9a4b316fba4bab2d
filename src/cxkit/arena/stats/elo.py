"""Bradley–Terry ratings on the Elo scale, with intervals that respect the pairing of games.

A draw is half a win. The two games of an opening are not independent: a lopsided opening gives
each side one, whoever plays. So the variance is estimated from the scores of pairs.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

ELO = 400 / math.log(10)
"""Elo points in one unit of log-odds."""

CONFIDENCE = 0.95
VIRTUAL_DRAWS = 1.0
"""Draws added to each agent's results, so that a perfect score has a finite rating."""
PRIOR_WEIGHT = 0.5
"""In points squared: the weight of the prior that games vary like independent coin flips."""
PRIOR_DEGREES_OF_FREEDOM = 20
"""What that prior adds to the degrees of freedom of Student's t."""
MAX_ITERATIONS, TOLERANCE = 200, 1e-9
FAR = 100  # In log-odds: no interval reaches so far beyond an opponent.
LOG_SLOPE_DEVIATION = 0.3
"""The standard deviation of the prior on log(slope) in `performance`. Elo's curve has slope 1."""


@dataclass
class Pentanomial:
    """One agent's results against another, counted by pairs of games that share an opening."""

    pairs: list[int] = field(default_factory=lambda: [0] * 5)
    """How many pairs of games gave it 0, ½, 1, 1½ and 2 points."""
    singles: list[int] = field(default_factory=lambda: [0] * 3)
    """How many unpaired games gave it 0, ½ and 1 point."""

    @property
    def games(self) -> int:
        """How many games there are."""
        return 2 * sum(self.pairs) + sum(self.singles)

    @property
    def samples(self) -> int:
        """How many independent results there are: a pair counts once."""
        return sum(self.pairs) + sum(self.singles)

    @property
    def points(self) -> float:
        """Its score, a draw being half a point."""
        return sum(count * points for _, points, count in self._outcomes())

    def sums_of_squares(self) -> tuple[float, float]:
        """About the mean: as observed, and as expected of independent games without draws."""
        mean = self.points / self.games
        observed = sum(
            count * (points - games * mean) ** 2 for games, points, count in self._outcomes()
        )
        independent = self.games**2 * mean * (1 - mean) / max(1, self.games - 1)
        return observed, independent * (self.samples - 1) / self.samples

    def _outcomes(self) -> list[tuple[int, float, int]]:
        """For each kind of result: its games, its points, and how often it occurred."""
        return [
            (games, half_points / 2, count)
            for games, counts in ((1, self.singles), (2, self.pairs))
            for half_points, count in enumerate(counts)
        ]


class Rating(NamedTuple):
    """An estimate and its 95 % interval."""

    elo: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """Half the width of the interval."""
        return (self.high - self.low) / 2

    def rounded(self) -> "Rating":
        """To a tenth of a point."""
        return Rating(*(round(each, 1) + 0.0 for each in self))  # Adding 0.0 turns -0.0 into 0.0.


def rate(
    agents: int,
    results: Mapping[tuple[int, int], Pentanomial],
    pair_scores: Mapping[tuple[int, int], NDArray[Any]] | None = None,
    anchors: Mapping[int, float] | None = None,
) -> list[Rating]:
    """Each agent's rating, the mean being 0. Games must link every agent to the others.

    If the pairings were dealt the same openings, `pair_scores` has their scores from each.
    `anchors` are agents whose ratings are fixed. They set the scale in place of the mean.
    """
    from scipy.special import expit, stdtrit

    results = {pairing: each for pairing, each in results.items() if each.games}
    pairings = np.array(list(results))
    # Each agent's virtual draws are spread evenly over its opponents.
    virtual = (VIRTUAL_DRAWS / 2 / np.bincount(pairings.ravel()))[pairings].sum(axis=1)
    games = np.array([each.games for each in results.values()]) + virtual
    points = np.array([each.points for each in results.values()]) + virtual / 2

    fixed = {agent: elo / ELO for agent, elo in (anchors or {}).items()}
    centre = sum(fixed.values()) / max(1, len(fixed))
    strength = np.array([fixed.get(agent, centre) for agent in range(agents)])
    for _ in range(MAX_ITERATIONS):  # Newton's method, in short steps that cannot overshoot.
        expected = expit(strength[pairings[:, 0]] - strength[pairings[:, 1]])
        information = games * expected * (1 - expected)
        inverse = _inverse(_laplacian(agents, pairings, information), list(fixed))
        step = inverse @ _by_agent(agents, pairings, points - games * expected)
        strength += step / max(1, abs(step).max())
        if abs(step).max() < TOLERANCE:
            break

    # A pairing's dispersion is its variance over that of independent games. With few games or a
    # lopsided score it is shrunk towards the whole field's. The covariance is a sandwich estimate.
    observed, independent = np.array([each.sums_of_squares() for each in results.values()]).T
    overall = (observed.sum() + PRIOR_WEIGHT) / (independent.sum() + PRIOR_WEIGHT)
    dispersion = (observed + overall * PRIOR_WEIGHT) / (independent + PRIOR_WEIGHT)
    covariance = inverse @ _laplacian(agents, pairings, dispersion * information) @ inverse
    degrees = sum(each.samples for each in results.values()) + PRIOR_DEGREES_OF_FREEDOM
    variance = covariance.diagonal()
    if pair_scores:
        rows = [row for row, pairing in enumerate(results) if pairing in pair_scores]
        scores = np.array([pair_scores[pairing] for pairing in results if pairing in pair_scores])
        variance = variance * _design_effect(inverse, pairings[rows], scores)
    margins = stdtrit(degrees, (1 + CONFIDENCE) / 2) * np.sqrt(variance)
    return [
        Rating(float(ELO * value), float(ELO * (value - margin)), float(ELO * (value + margin)))
        for value, margin in zip(strength, margins, strict=True)
    ]


def _inverse(hessian: NDArray[Any], fixed: list[int]) -> NDArray[Any]:
    """Games determine only differences, so either some ratings or the mean must stay put."""
    agents = len(hessian)
    if not fixed:
        return np.linalg.inv(hessian + 1 / agents) - 1 / agents
    free = np.ix_(*[np.setdiff1d(range(agents), fixed)] * 2)
    inverse = np.zeros_like(hessian)
    inverse[free] = np.linalg.inv(hessian[free])
    return inverse


def _by_agent(agents: int, pairings: NDArray[Any], values: NDArray[Any]) -> NDArray[Any]:
    """Each agent's total. A pairing's value counts for its first agent, and against its second."""
    totals = np.zeros((agents, *values.shape[1:]))
    np.add.at(totals, pairings[:, 0], values)
    np.subtract.at(totals, pairings[:, 1], values)
    return totals


def _laplacian(agents: int, pairings: NDArray[Any], weights: NDArray[Any]) -> NDArray[Any]:
    """Shape (agents, agents): the Laplacian of the graph whose weighted edges are the pairings."""
    edges = np.zeros((agents, agents))
    np.add.at(edges, (pairings, pairings[:, ::-1]), weights[:, None])
    return np.asarray(np.diag(edges.sum(axis=1)) - edges)


def _design_effect(
    inverse: NDArray[Any], pairings: NDArray[Any], scores: NDArray[Any]
) -> NDArray[Any] | float:
    """By how much shared openings multiply each rating's variance; never less than 1.

    An opening that an agent plays badly costs it against every opponent, so those results are one
    cluster. `scores` is (pairings, openings).
    """
    if not scores.size:
        return 1.0
    agents, residuals = len(inverse), scores - scores.mean(axis=1, keepdims=True)
    clustered = ((inverse @ _by_agent(agents, pairings, residuals)) ** 2).sum(axis=1)
    squares = _laplacian(agents, pairings, (residuals**2).sum(axis=1))
    independent = (inverse @ squares @ inverse).diagonal()
    return np.asarray(np.maximum(1, clustered / np.maximum(independent, np.finfo(float).tiny)))


def performance(results: Mapping[float, Pentanomial]) -> Rating:
    """An agent's rating: that of an opponent against whom it would score 50 %.

    `results` has its games against each opponent, by that opponent's fixed rating.

    An erratic agent's score falls more slowly with its opponent's rating than Elo's curve says, so
    the curve's slope is fitted too. Otherwise its rating would follow the opponents that it met.

    The interval holds the ratings that a likelihood-ratio test accepts, so it is right for few
    games or a lopsided score too. The dispersion of the pairs scales it, as in `rate`.
    """
    from scipy.optimize import brentq, minimize_scalar
    from scipy.special import log_expit, stdtrit

    opponents = np.array(list(results)) / ELO
    games = np.array([each.games for each in results.values()], float)
    virtual = VIRTUAL_DRAWS * games / games.sum()
    points = np.array([each.points for each in results.values()]) + virtual / 2
    games += virtual

    def loss(log_slope: float, strength: float) -> float:
        lead = math.exp(log_slope) * (strength - opponents)
        fit = points @ log_expit(lead) + (games - points) @ log_expit(-lead)
        return float((log_slope / LOG_SLOPE_DEVIATION) ** 2 / 2 - fit)

    def log_likelihood(strength: float) -> float:
        """At the likeliest slope."""
        return -float(minimize_scalar(loss, bounds=(-2, 2), args=(strength,)).fun)

    least, most = opponents.min() - FAR, opponents.max() + FAR
    best = float(minimize_scalar(lambda s: -log_likelihood(s), bounds=(least, most)).x)
    observed, independent = np.sum([each.sums_of_squares() for each in results.values()], axis=0)
    dispersion = (observed + PRIOR_WEIGHT) / (independent + PRIOR_WEIGHT)
    degrees = sum(each.samples for each in results.values()) + PRIOR_DEGREES_OF_FREEDOM
    limit = log_likelihood(best) - dispersion * stdtrit(degrees, (1 + CONFIDENCE) / 2) ** 2 / 2
    low, high = (brentq(lambda s: log_likelihood(s) - limit, best, end) for end in (least, most))
    return Rating(ELO * best, ELO * low, ELO * high)


def difference(results: Pentanomial) -> Rating:
    """How much stronger an agent is than its opponent."""
    own = rate(2, {(0, 1): results})[0]
    return Rating(2 * own.elo, 2 * own.low, 2 * own.high)
