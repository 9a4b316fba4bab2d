"""Does `cxkit.rate` agree with a long round robin, and do its intervals hold?

    python benchmarks/ratings.py
    python benchmarks/ratings.py --quick --seconds 10 --games 40

None of these agents played in the levels' calibration, and no level plays in the round robin. Each
is rated twice, with two seeds. The rerun has an error of its own, so it should fall inside the
first 95 % interval 83 % of the time, and differ by less than both margins allow 95 % of the time.
"""

import argparse
import math
import random

from scipy.stats import spearmanr

import cxkit
from cxkit.agents import minimax, window_heuristic, with_solver


def leftmost(obs, config):
    return obs.board.index(0)


def central(obs, config):
    moves = [move for move in range(config.columns) if not obs.board[move]]
    return min(moves, key=lambda move: abs(2 * move + 1 - config.columns))


def careless(obs, config):
    """A good search, but one move in five is random."""
    agent = cxkit.agents.random_agent if random.random() < 0.2 else cxkit.agents.learned
    return agent(obs, config)


def threes(window, mark):
    """The course's heuristic."""
    own, others, empty = window.count(mark), window.count(3 - mark), window.count(0)
    return (
        10**6 * (own == 4)
        - 10**4 * (others == 4)
        + (empty == 1) * ((own == 3) - 100 * (others == 3))
    )


def agents(quick):
    """Agents of different kinds, by name."""
    specs = ["win-if-possible", "win-or-block", "negamax", "learned"]
    specs += [f"lookahead:depth={depth}" for depth in (1, 2, 4, 7)]
    specs += [f"mcts:nodes={nodes}" for nodes in (10, 60, 400)]
    named = {spec: spec for spec in specs}
    named |= {each.__name__: each for each in (leftmost, central, careless)}
    named["course, depth 3"] = minimax(window_heuristic(threes), depth=3)
    if not quick:
        named |= {spec: spec for spec in ("lookahead", "mcts", "learned:nodes=100")}
        named["solved endgames"] = with_solver(cxkit.load("lookahead:depth=2"), min_stones=16)
    return named


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seconds", type=float, default=60, help="for each rating")
    parser.add_argument("--games", type=int, default=400, help="a pairing of the round robin")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--quick", action="store_true", help="only the 15 quickest agents")
    options = parser.parse_args()
    named, shared = agents(options.quick), {"workers": options.workers, "progress": False}
    first, second = (cxkit.rate(named, options.seconds, seed=seed, **shared) for seed in (1, 2))
    standings = cxkit.tournament(named, options.games, **shared)
    print(f"{'agent':22}{'rating':>7}{'+/-':>5}{'games':>7}{'rerun':>7}{'round robin':>13}")
    margins, inside, agree = [], 0, 0
    for one in first:
        other = second[one.name]
        margin, other_margin = ((each.high - each.low) / 2 for each in (one, other))
        margins.append(margin)
        inside += one.low <= other.elo <= one.high
        agree += abs(one.elo - other.elo) <= math.hypot(margin, other_margin)
        print(
            f"{one.name:22}{one.elo:7.0f}{margin:5.0f}{one.games:7}{other.elo:7.0f}"
            f"{standings[one.name].rating:13.0f}"
        )
    correlation = spearmanr([(one.elo, standings[one.name].rating) for one in first]).statistic
    print(f"rank correlation {correlation:.3f}; widest interval +/-{max(margins):.0f}")
    print(f"of {len(first)} reruns, {inside} inside the interval and {agree} within both margins")


if __name__ == "__main__":
    main()
