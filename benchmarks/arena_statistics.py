"""In seeded simulation: how often the intervals cover the truth, and how often the test errs."""

import itertools

import numpy as np

from cxkit.arena.stats.elo import Pentanomial, rate
from cxkit.arena.stats.sprt import SPRT

FIELDS = {
    "two equal agents": ([0, 0], 100, 0, 0),
    "two agents, 20 games": ([0, 100], 20, 0, 0),
    "two agents far apart": ([0, 400], 100, 0, 0),
    "many draws": ([0, 50, 100], 100, 0.7, 0),
    "lopsided openings": ([0, 50, 100], 100, 0.1, 0.9),
    "a class, 4 games a pairing": (list(range(0, 400, 25)), 4, 0.2, 0.5),
    "a ladder": ([0, 150, 400, 700, 800, 1000], 20, 0.1, 0.3),
}
"""True ratings, games a pairing, and from 0 to 1 how drawish and how lopsided openings are."""


def pair_chances(lead, drawish=0.0, lopsided=0.0):
    """The chance of each pair score. An opening helps one seat as much as it hurts the other."""
    score = 1 / (1 + 10 ** (-lead / 400))
    swing = lopsided * min(score, 1 - score)

    def game(mean):
        draw = 2 * drawish * min(mean, 1 - mean)
        return [1 - mean - draw / 2, draw, mean - draw / 2]

    return np.convolve(game(score + swing), game(score - swing))


def coverage(truth, games, drawish, lopsided, runs, seed=0):
    """The share of 95 % intervals that hold the true rating."""
    random, truth = np.random.default_rng(seed), np.array(truth) - np.mean(truth)
    chances = {
        (a, b): pair_chances(truth[a] - truth[b], drawish, lopsided)
        for a, b in itertools.combinations(range(len(truth)), 2)
    }
    covered = []
    for _ in range(runs):
        counts = {key: random.multinomial(games // 2, p).tolist() for key, p in chances.items()}
        ratings = rate(len(truth), {key: Pentanomial(pairs) for key, pairs in counts.items()})
        covered += [
            each.low <= true <= each.high for each, true in zip(ratings, truth, strict=True)
        ]
    return np.mean(covered)


def passing(test, lead, drawish, lopsided, runs, seed=0):
    """The share of sequential tests that an agent with this lead passes."""
    random, chances, passed = np.random.default_rng(seed), pair_chances(lead, drawish, lopsided), 0
    for _ in range(runs):
        pairs = [0] * 5
        for score in random.choice(5, 5000, p=chances):
            pairs[score] += 1
            if (passes := test.passes(test.log_likelihood_ratio(pairs))) is not None:
                break
        passed += passes
    return passed / runs


def main():
    print("95 % intervals that cover the true rating:")
    for name, field in FIELDS.items():
        print(f"  {name:28} {coverage(*field, runs=4000 // len(field[0])):.1%}")
    test = SPRT()
    print(f"Errors in 500 sequential tests each, where {test.alpha:.0%} is stated:")
    for name, style in {"no draws": (0, 0), "draws and lopsided openings": (0.5, 0.8)}.items():
        wrong_pass = passing(test, test.elo0, *style, runs=500)
        wrong_fail = 1 - passing(test, test.elo1, *style, runs=500)
        print(f"  {name:28} {wrong_pass:.1%} passed wrongly, {wrong_fail:.1%} failed wrongly")


if __name__ == "__main__":
    main()
