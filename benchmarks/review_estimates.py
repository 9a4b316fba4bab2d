"""How well review's estimates agree with the solver, where the solver can say.

Each game is reviewed twice: solved throughout, and with its opening left to the estimates.
"""

import argparse
import random
from unittest import mock

import numpy as np

import cxkit
from cxkit.analysis.reviews import annotate as reviewing
from cxkit.analysis.values import solved_value
from cxkit.board import Position

OPENING = 20
PLAYERS = ("lookahead:depth=4", "lookahead:depth=8", "learned")


def seeded_game(rng):
    agents = [cxkit.load(rng.choice(PLAYERS)) for _ in range(2)]
    position, moves = Position.from_moves(""), []
    while not position.is_over:
        if position.ply < 2 or rng.random() < 0.08:
            moves.append(rng.choice(position.legal_moves))
        else:
            moves.append(agents[position.ply % 2](position.observation(), position.configuration()))
        position = position.play(moves[-1])
    return moves


def openings(games, solved_from):
    """For each opening move, the value before it and whether it is marked as a mistake."""

    def value(position, seconds):
        known = position.ply >= solved_from or position.is_over
        return solved_value(position, 60) if known else None

    with mock.patch.object(reviewing, "solved_value", value):
        moves = [move for game in games for move in cxkit.review(game).moves[:OPENING]]
    return np.array([m.before for m in moves]), np.array([m.after < m.before for m in moves])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    rng = random.Random(0)
    games = [seeded_game(rng) for _ in range(parser.parse_args().games)]
    (values, mistakes), (guesses, marked) = openings(games, 0), openings(games, OPENING)
    print(f"{len(values)} moves, of which {mistakes.mean():.0%} are mistakes")
    print(f"values right: {np.mean(guesses == values):.0%}")
    print(f"mistakes found: {marked[mistakes].mean():.0%}")
    print(f"marks that are mistakes: {mistakes[marked].mean():.0%}")


if __name__ == "__main__":
    main()
