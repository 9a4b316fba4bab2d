"""Calibrate the levels: their ratings, the steps between them, and the time of a move.

    python benchmarks/levels.py                       6 x 7 x 4, from which the ratings come
    python benchmarks/levels.py --board 7 9 5         the order on another board
    python benchmarks/levels.py --board 9 9 5 --no-gravity

Each level meets the next and the next but one, in pairs of games from a tournament's random
openings. One Bradley-Terry fit gives the ratings, with level-1 at 0. The same seed and `--share`
give the same games.
"""

import argparse
import collections
import random
import time

from cxkit.agents.levels import LEVELS, level_agent, warm_up
from cxkit.arena.play.openings import Openings, checked_plies
from cxkit.arena.stats.elo import Pentanomial, difference, rate
from cxkit.board import Position
from cxkit.board.rules import Rules

PAIRS = {10: 300, 11: 200, 12: 100}
"""The pairs of games in a pairing, by its higher level. The quick levels play 400."""

seconds, moves = collections.Counter(), collections.Counter()


def half_points(level, opponent, opening, rules):
    """What a level takes from the two games of an opening."""
    total = 0
    for seats in ((level, opponent), (opponent, level)):
        agents, position = list(map(level_agent, seats)), Position.from_moves(opening, rules)
        while not position.is_over:
            seat, obs, started = position.mark - 1, position.observation(), time.process_time()
            move = agents[seat](obs, rules)
            seconds[seats[seat]] += time.process_time() - started
            moves[seats[seat]] += 1
            position = position.play(move)
        total += 2 * (seats[position.winner - 1] == level) if position.winner else 1
    return total


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--board", type=int, nargs=3, default=(6, 7, 4))
    parser.add_argument("--no-gravity", action="store_true")
    parser.add_argument("--share", type=float, default=1.0, help="multiplies the number of games")
    parser.add_argument("--neighbours-only", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rules = Rules(*options.board, gravity=not options.no_gravity)
    random.seed(options.seed)
    results = {}
    for level in list(LEVELS)[1:]:
        warm_up(level, rules)
        for opponent in range(max(1, level - (1 if options.neighbours_only else 2)), level):
            openings = Openings(rules, checked_plies(None, rules), random.getrandbits(32))
            pairs = max(1, round(options.share * PAIRS.get(level, 400) / (level - opponent)))
            results[level - 1, opponent - 1] = counts = Pentanomial()
            for number in range(pairs):
                counts.pairs[half_points(level, opponent, openings[number], rules)] += 1
            elo, low, high = difference(counts)
            print(
                f"level-{level} against level-{opponent}, {counts.games} games: "
                f"{elo:+.0f} ({low:+.0f} to {high:+.0f})",
                flush=True,
            )
    ratings = [each.elo for each in rate(len(LEVELS), results)]
    print(f"\n{rules}\nlevel  measured  step  fixed  ms a move (CPU)")
    for (level, settings), elo in zip(LEVELS.items(), ratings, strict=True):
        step = elo - ratings[max(0, level - 2)]
        milliseconds = 1000 * seconds[level] / moves[level]
        print(f"{level:5}{elo - ratings[0]:10.0f}{step:6.0f}{settings.elo:7}{milliseconds:8.2f}")


if __name__ == "__main__":
    main()
