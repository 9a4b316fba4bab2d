"""The environments against real opponents, and the course's calls, by CPU time.

OMP_NUM_THREADS=1 python benchmarks/learning_speed.py [--baseline PYTHON]

PYTHON is an interpreter with another version of cxkit. The two take turns, each in processes of its
own. Then the vector environment is set against its opponent's kernel or forward pass alone.
"""

import argparse
import json
import random
import subprocess
import sys
import time

import numpy as np

import cxkit
from cxkit.learn import ConnectXVectorEnv, as_agent

BOARDS, ROUNDS, SECONDS = 1024, 2, 1.0


def rate(run):
    run()  # Compiles.
    count, started = 0, time.process_time()
    while (spent := time.process_time() - started) < SECONDS:
        count += run()
    return float(count / spent)


def vector_steps(opponent):
    """One step of random actions, which are chosen on the clock. A restart counts as no step."""
    env, rng = ConnectXVectorEnv(BOARDS, opponent), np.random.default_rng(0)
    env.reset(seed=0)

    def run():
        actions = (rng.random((BOARDS, 7), np.float32) + env.action_masks()).argmax(axis=1)
        return BOARDS - env.step(actions)[2].sum()

    for _ in range(10):  # Spreads the boards over the stages of a game.
        run()
    return run


def train_steps():
    trainer = cxkit.make("connectx").train([None, "random"])

    def run():
        obs, over, steps = trainer.reset(), False, 0
        while not over:
            obs, _, over, _ = trainer.step(random.choice([c for c in range(7) if not obs.board[c]]))
            steps += 1
        return steps

    return run


def negamax_games():
    games = 1

    def run():  # Longer calls for as long as they are quick, so that starting one does not count.
        nonlocal games
        started, played = time.process_time(), games
        cxkit.evaluate("connectx", ["random", "negamax"], num_episodes=played)
        games *= 2 if time.process_time() - started < 0.2 else 1
        return played

    return run


def rates():
    random.seed(0)
    opponents = ("win-or-block", "learned", "lookahead:depth=4")
    found = {f"vector steps against {each}": rate(vector_steps(each)) for each in opponents}
    found["env.train steps against random"] = rate(train_steps())
    return found | {"evaluate games against negamax": rate(negamax_games())}


def compare(pythons):
    def measured(python):
        return json.loads(subprocess.check_output([python, __file__, "--rates"]).splitlines()[-1])

    rounds = [[measured(python) for python in pythons] for _ in range(ROUNDS)]
    for name in rounds[0][0]:
        ours, *others = np.mean([[each[name] for each in turns] for turns in rounds], axis=0)
        against = "".join(f"; the baseline {each:,.1f}: {ours / each:.0f}×" for each in others)
        print(f"{name}: {ours:,.0f} a second{against}")


def share_in(owner, name, opponent):
    """The share of the environment's time that is spent in one function: the speed that it
    reaches, as a share of what that function alone would allow on the same positions.
    """
    function, inside = getattr(owner, name), [0.0]

    def timed(*arguments):
        started = time.process_time()
        answer = function(*arguments)
        inside[0] += time.process_time() - started
        return answer

    setattr(owner, name, timed)
    run = vector_steps(opponent)
    inside[0], started = 0.0, time.process_time()
    steps = sum(run() for _ in range(50))
    spent = time.process_time() - started
    setattr(owner, name, function)
    return f"{steps / spent:,.0f} steps a second, {inside[0] / spent:.0%} of the most possible"


def shares():
    import torch  # A baseline may have none of these.
    from torch import nn

    from cxkit.models.graph import Graph
    from cxkit.search import batches

    print("lookahead:depth=4:", share_in(batches, "_alphabeta", "lookahead:depth=4"))
    torch.manual_seed(0)
    convolutions = nn.Conv2d(2, 16, 3, padding=1), nn.ReLU(), nn.Conv2d(16, 16, 3, padding=1)
    net = nn.Sequential(*convolutions, nn.ReLU(), nn.Flatten(), nn.Linear(16 * 42, 7))
    print("a network of two convolutions:", share_in(Graph, "outputs", as_agent(net)))
    for level in ("level-3", "level-7"):
        print(f"{level}: {rate(vector_steps(level)):,.0f} steps a second")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--baseline", metavar="PYTHON")
    parser.add_argument("--rates", action="store_true", help="print this version's rates, as JSON")
    options = parser.parse_args()
    if options.rates:
        print(json.dumps(rates()))
    else:
        compare([sys.executable, *filter(None, [options.baseline])])
        shares()
