"""The points that `perfect` drops as second player, against those dropped by the best exact score.

Each opponent plays BitBully's perfect moves, except that now and then it lets a weaker agent move.
None of those agents is the model that the traps were planned against. The baseline plays
BitBully's best score, and of equals the most central. Both meet the same seeded opponents.

python benchmarks/perfect_traps.py --games 288
"""

import argparse
import functools
import itertools
import multiprocessing
import random

import numpy as np
from bitbully import BitBully, Board

import cxkit
from cxkit.board import Position

SLIPS = (
    "win-or-block",
    "lookahead:depth=2",
    "lookahead:depth=4",
    "lookahead:depth=7",
    "mcts:nodes=100",
    "learned",
)
SLIP_RATES = (0.1, 0.2, 0.3, 0.4)
STYLES = (
    "fastest",
    "any",
)  # Which of the moves that keep the value it plays when it does not slip.
FIELD = list(itertools.product(STYLES, SLIP_RATES, SLIPS))

oracle = functools.cache(BitBully)
load = functools.cache(cxkit.load)


@functools.cache
def true_scores(position):
    return oracle().score_all_moves(Board(position.grid[::-1].T.tolist()))


def best_score(position):
    scores = true_scores(position)
    return max(sorted(scores), key=lambda move: (scores[move], -abs(move - 3)))


def keeping_moves(position, style="any"):
    scores = true_scores(position)
    rank = np.sign if style == "any" else int
    return [move for move in sorted(scores) if rank(scores[move]) == rank(max(scores.values()))]


def ask(spec, position):
    return load(spec)(position.observation(), position.configuration())


def dropped(second, game):
    """The points that the second player drops in one game."""
    style, slip_rate, slip = FIELD[game % len(FIELD)]
    slips, choices = random.Random(game), random.Random(f"choices {game}")
    random.seed(game)
    position = Position.from_moves()
    while not position.is_over:
        if position.mark == 2:
            move = second(position)
        elif slips.random() < slip_rate:
            move = ask(slip, position)
        else:
            move = choices.choice(keeping_moves(position, style))
        position = position.play(move)
    return {1: 1.0, None: 0.5, 2: 0.0}[position.winner]


def both_seconds(game):
    return dropped(functools.partial(ask, "perfect"), game), dropped(best_score, game)


def report(name, ours, baseline):
    """The ratio of points dropped, with a 95 % interval from resampling the pairs of games."""
    samples = np.random.default_rng(0).integers(len(ours), size=(2000, len(ours)))
    ratios = ours[samples].sum(axis=1) / np.maximum(baseline[samples].sum(axis=1), 0.5)
    low, high = np.percentile(ratios, [2.5, 97.5])
    print(
        f"{name:18}{len(ours):4} games   baseline drops {baseline.mean():5.1%}   "
        f"perfect {ours.mean():5.1%}   ratio {ours.sum() / max(baseline.sum(), 0.5):.2f} "
        f"({low:.2f} to {high:.2f})",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=24)
    parser.add_argument("--workers", type=int, default=2)
    args = parser.parse_args()
    games, pairs = range(args.games), []
    with multiprocessing.Pool(args.workers) as pool:
        for pair in pool.imap(both_seconds, games):
            pairs.append(pair)
            if len(pairs) % len(FIELD) == 0 or len(pairs) == args.games:
                report("all", *np.transpose(pairs))
    ours, baseline = np.transpose(pairs)
    for trait in (*SLIP_RATES, *STYLES, *SLIPS):
        chosen = np.array([trait in FIELD[game % len(FIELD)] for game in games])
        if chosen.any():
            report(str(trait), ours[chosen], baseline[chosen])


if __name__ == "__main__":
    main()
