"""Our `negamax` against the host's, and agents on many boards at once against one at a time."""

import random
import time

import numpy as np

import cxkit
from cxkit.agents.batches import batch_player
from cxkit.board import Position, Rules
from cxkit.host.environments import host


def per_second(run, count):
    run()  # Compile.
    start, rounds = time.process_time(), 0
    while (seconds := time.process_time() - start) < 0.5:
        run()
        rounds += 1
    return rounds * count / seconds


def negamax():
    def rate(evaluate, games):
        random.seed(0)
        agents = ["random", "negamax"]
        return per_second(lambda: evaluate("connectx", agents, num_episodes=games), games)

    ours, theirs = rate(cxkit.evaluate, 200), rate(host().evaluate, 5)
    print(
        f"random against negamax: {ours:.0f} games/s, the host {theirs:.1f}: {ours / theirs:.0f}×"
    )


def batch(spec, positions):
    agent, rules, rng = cxkit.load(spec), Rules(), np.random.default_rng(0)
    boards = np.array([each.board for each in positions], np.int8)
    marks = np.array([each.mark for each in positions])
    calls = [(each.observation(), each.configuration()) for each in positions]
    play = batch_player(agent, rules)
    together = per_second(lambda: play(boards, marks, rng), len(calls))
    alone = per_second(lambda: [agent(*each) for each in calls], len(calls))
    print(f"{spec}: {together:,.0f} moves/s, one at a time {alone:,.0f}: {together / alone:.1f}×")


def main():
    negamax()
    rng, positions = random.Random(0), [Position.from_moves()]
    while len(positions) < 1024:
        after = positions[-1].play(rng.choice(positions[-1].legal_moves))
        positions.append(positions[0] if after.is_over else after)
    rng.shuffle(positions)  # Neighbouring boards of an environment are of different games.
    for spec in ("win-or-block", "learned", "lookahead:depth=4"):
        batch(spec, positions)


if __name__ == "__main__":
    main()
