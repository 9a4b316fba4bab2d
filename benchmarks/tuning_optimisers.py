"""The kit's SPSA against CMA-ES (`pip install cma`), each given the same number of games.

python benchmarks/tuning_optimisers.py --games 4000 --seeds 3

They tune the five weights of a window heuristic at depth 3, each from -10 to 10. A result is its
share of the points against fixed sensible weights, on other openings.
"""

import argparse
import itertools

import cma
import numpy as np

from cxkit.arena.play.openings import Openings
from cxkit.arena.tuning import spsa
from cxkit.board import Position, Rules
from cxkit.search.alphabeta.evaluations.windows import Tables, WindowEvaluation
from cxkit.search.alphabeta.iterative_deepening import Searcher

RULES, DEPTH, LIMIT = Rules(), 3, 10
TEST_PAIRS, TUNING_PAIRS = 250, 750
STARTS = {"wrong signs": [-2, -5, 2, 5, -3], "zeros": [0, 0, 0, 0, 0]}
REFERENCE = [2, 5, -2, -5, 3]  # Own twos and threes, the opponent's, and the centre column.
CENTRE = np.arange(RULES.cells) % RULES.columns == RULES.columns // 2
WINDOWS = list(itertools.product((0, 1, 2), repeat=RULES.inarow))
FEATURES = {
    mark: np.array(
        [
            [w.count(owner) == count == 4 - w.count(0) for w in WINDOWS]
            for owner in (mark, 3 - mark)
            for count in (2, 3)
        ]
    )
    for mark in (1, 2)
}
SEARCHERS = {mark: Searcher(RULES, True, WindowEvaluation()) for mark in (1, 2)}
_openings = Openings(RULES, 4, seed=0)
OPENINGS = [Position.from_moves(_openings[n]) for n in range(TEST_PAIRS + TUNING_PAIRS)]


def as_point(weights):
    return (np.array(weights) + LIMIT) / (2 * LIMIT)


def play(first, second, position):
    """1, 0 or -1 for the first player."""
    for mark, point in enumerate((first, second), 1):
        weights = (2 * np.clip(point, 0, 1) - 1) * LIMIT
        tables = Tables.of(RULES, mark, weights[None, :4] @ FEATURES[mark], weights[4] * CENTRE)
        tables.write_to(SEARCHERS[mark].board.memory)
    while not position.is_over:
        found = SEARCHERS[position.mark].search(position.board, position.mark, depth=DEPTH)
        position = position.play(found.move)
    return {1: 1, None: 0, 2: -1}[position.winner]


def pair(a, b, opening):
    return (play(a, b, opening) - play(b, a, opening)) / 2


def tuning_openings(seed):
    return itertools.cycle(np.random.default_rng(seed).permutation(OPENINGS[TEST_PAIRS:]))


def by_spsa(start, games, seed):
    path, openings = [start], tuning_openings(seed)
    for number in range(games // (2 * spsa.PAIRS_PER_ROUND)):
        nudges = spsa.perturbations(seed, number, np.zeros(len(start)))
        results = [pair(path[-1] + each, path[-1] - each, next(openings)) for each in nudges]
        path.append(spsa.step(path[-1], number, nudges, results))
    return spsa.estimate(path)


def by_cma(pairs_each, population=16):
    """Each candidate plays the mean of the distribution, on openings that its generation shares."""

    def optimise(start, games, seed):
        options = {"bounds": [0, 1], "popsize": population, "seed": seed + 1, "verbose": -9}
        strategy = cma.CMAEvolutionStrategy(start, spsa.PERTURBATION, options)
        path, openings = [start], tuning_openings(seed)
        for _ in range(games // (2 * pairs_each * population)):
            candidates, shared = strategy.ask(), list(itertools.islice(openings, pairs_each))
            losses = [-sum(pair(each, path[-1], one) for one in shared) for each in candidates]
            strategy.tell(candidates, losses)
            path.append(np.array(strategy.result.xfavorite))
        return spsa.estimate(path)

    return optimise


def points_against_reference(point):
    results = [pair(point, as_point(REFERENCE), each) for each in OPENINGS[:TEST_PAIRS]]
    return 50 + 50 * np.mean(results)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seeds", type=int, default=3)
    args = parser.parse_args()
    optimisers = {"SPSA": by_spsa, "CMA-ES, 2 pairs": by_cma(2), "CMA-ES, 8 pairs": by_cma(8)}
    for label, weights in STARTS.items():
        start = as_point(weights)
        print(f"From {label}, which take {points_against_reference(start):.1f} %:")
        for name, optimise in optimisers.items():
            found = [optimise(start, args.games, seed) for seed in range(args.seeds)]
            shares = list(map(points_against_reference, found))
            print(f"  {name}: mean {np.mean(shares):.1f} %, {min(shares):.1f} to {max(shares):.1f}")


if __name__ == "__main__":
    main()
