"""The exported `perfect` file, judged by BitBully and played through the stock host.

python benchmarks/perfect_export.py --positions 1000 --cnudde --games 100
"""

import argparse
import random
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from perfect_traps import keeping_moves
from solver_speed import DATA, random_position

import cxkit
from cxkit.board import Position
from cxkit.host.environments import host


def timed_agent(path, seconds):
    agent = cxkit.load(path)

    def timed(obs, config):
        start = time.perf_counter()
        move = agent(obs, config)
        seconds.append(time.perf_counter() - start)
        return move

    return timed


def judge_moves(path, count, cnudde):
    """Print the share of good moves, and return whether it is all of them."""
    seconds, rng = [], random.Random(7)
    agent = timed_agent(path, seconds)
    positions = [random_position(n % 21, rng) for n in range(count)]
    rng.shuffle(positions)
    moves = [agent(each.observation(), each.configuration()) for each in positions]
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    good = [move in keeping_moves(each) for each, move in zip(positions, moves, strict=True)]
    print(f"{count} random positions of 0 to 20 stones: {np.mean(good):.1%} good", flush=True)
    if cnudde:
        grade = cxkit.score(agent, DATA / "refmoves1k_kaggle")
        print(f"Cnudde's set: {grade.good:.1f}% good, {grade.perfect:.1f}% perfect")
        good.append(grade.good == 100)
    first, *rest = seconds
    print(f"first move {first:.1f} s; then mean {np.mean(rest):.2f} s, longest {max(rest):.2f} s")
    return all(good)


def bitbully(obs, config):
    return random.choice(keeping_moves(Position.from_observation(obs, config), "fastest"))


def play_game(path, number):
    """Whether the file wins as first player, and what is left of its bank."""
    random.seed(number)
    others = ["negamax", "random", cxkit.load("lookahead"), cxkit.load("mcts:nodes=500")]
    opponents = [bitbully, str(path), bitbully, *others]
    last = host().make("connectx").run([str(path), opponents[number % len(opponents)]])[-1]
    return [seat.reward for seat in last] == [1, -1], last[0].observation.remainingOverageTime


def play_first(path, games):
    """Print the results as first player, and return whether all are wins.

    Each game has a new process, as on Kaggle, so each pays for compiling and an empty table.
    """
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        won, banks = zip(*pool.map(play_game, [path] * games, range(games)), strict=True)
    print(f"first player: won {sum(won)} of {games}; least bank left {min(banks):.1f} of 60 s")
    return all(won)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=42)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--cnudde", action="store_true", help="also grade it on Cnudde's set")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "perfect_agent.py")
        cxkit.export("perfect", path, verify=False, quiet=True)
        print(f"the file has {path.stat().st_size / 1e6:.2f} MB")
        moves_are_good = not args.positions or judge_moves(path, args.positions, args.cnudde)
        games_are_won = not args.games or play_first(path, args.games)
    return int(not (moves_are_good and games_are_won))


if __name__ == "__main__":
    sys.exit(main())
