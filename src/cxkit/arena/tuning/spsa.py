"""SPSA (Spall, 1992) on pairs of games, as chess engines are tuned.

A point has one coordinate for each parameter, from 0 to 1 across its range. For each pair of games,
every coordinate is perturbed up or down at random, and that point plays the one perturbed the
opposite way. The result, times the perturbation, estimates the gradient of strength. A round
averages several pairs, so that workers can share it.

Gains depend on the round alone, so a longer run begins with exactly the rounds of a shorter one.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]

PAIRS_PER_ROUND = 16
PERTURBATION, LEARNING_RATE = 0.2, 0.5  # At the start. Spall calls them c and a.
PERTURBATION_DECAY, LEARNING_RATE_DECAY = 0.101, 0.602  # Spall's gamma and alpha.
STABILITY = 10  # Spall's A: the gains begin to fall after about so many rounds.
AVERAGED_SHARE = 0.3


def perturbations(
    seed: int, round_number: int, min_steps: Points, swept: Sequence[int] = ()
) -> Points:
    """The perturbations of one round, with shape (pairs, parameters).

    None is under its `min_steps`, but those of the `swept` parameters take every size up to the
    whole range.
    """
    rng = np.random.default_rng([seed, round_number])
    size = PERTURBATION * _decay(round_number) ** PERTURBATION_DECAY
    signs = rng.choice((-1.0, 1.0), (PAIRS_PER_ROUND, len(min_steps)))
    sizes = np.tile(np.maximum(size, min_steps), (PAIRS_PER_ROUND, 1))
    for parameter in swept:
        sizes[:, parameter] = (1 + rng.permutation(PAIRS_PER_ROUND)) / PAIRS_PER_ROUND
    return np.asarray(signs * sizes)


def step(point: Points, round_number: int, deltas: Points, results: Sequence[float]) -> Points:
    """The next point. A result is from -1 to 1, for `point + delta` against `point - delta`."""
    gradient = np.asarray(results) @ np.sign(deltas) / len(deltas)
    rate = LEARNING_RATE * _decay(round_number) ** LEARNING_RATE_DECAY
    return np.asarray(np.clip(point + rate * gradient, 0, 1))


def estimate(path: Sequence[Points]) -> Points:
    """The mean of the last points, which is less noisy than the last one (Polyak averaging)."""
    mean: Points = np.mean(path[-max(1, int(AVERAGED_SHARE * len(path))) :], axis=0)
    return mean


def _decay(round_number: int) -> float:
    return STABILITY / (STABILITY + round_number)
