"""Steps a second of the learning environments, against PettingZoo's and the host's.

Every learner picks a random open move, and that is timed too.
"""

import random
import time
import warnings
from collections.abc import Callable

import gymnasium
import numpy as np

from cxkit.host.environments import make_environment
from cxkit.learn import ConnectXVectorEnv

SECONDS = 3
BOARDS = 4096


def rate(step: Callable[[], int]) -> float:
    """`step` returns how many steps it made."""
    for _ in range(20):  # Compiles.
        step()
    steps, started = 0, time.process_time()
    while (spent := time.process_time() - started) < SECONDS:
        steps += sum(step() for _ in range(10))
    return steps / spent


def pettingzoo() -> Callable[[], int]:
    with warnings.catch_warnings(action="ignore"):
        from pettingzoo.classic import connect_four_v3

        env = connect_four_v3.env()
    env.reset()

    def step() -> int:
        observation, _, over, _, _ = env.last()
        if over:
            env.reset()
            return 0
        env.step(random.choice(np.flatnonzero(observation["action_mask"])))
        return 1

    return step


def vector() -> Callable[[], int]:
    """Both sides, so that a step is one move, as in PettingZoo. Restarts are not counted."""
    env, dice = ConnectXVectorEnv(BOARDS, opponent=None), np.random.default_rng(0)
    env.reset(seed=0)
    restarting = 0

    def step() -> int:
        nonlocal restarting
        moves = BOARDS - restarting
        actions = (dice.random((BOARDS, 7), np.float32) + env.action_masks()).argmax(axis=1)
        restarting = np.count_nonzero(env.step(actions)[2])
        return moves

    return step


def host() -> Callable[[], int]:
    trainer = make_environment("connectx").train([None, "random"])
    obs = trainer.reset()

    def step() -> int:
        nonlocal obs
        obs, _, over, _ = trainer.step(random.choice([c for c in range(7) if not obs["board"][c]]))
        if over:
            obs = trainer.reset()
        return 1

    return step


def single() -> Callable[[], int]:
    env = gymnasium.make("cxkit.learn:ConnectX-v0", opponent="random", seat="first")
    env.reset(seed=0)
    masks = env.unwrapped.action_masks

    def step() -> int:
        if env.step(random.choice(masks().nonzero()[0]))[2]:
            env.reset()
        return 1

    return step


if __name__ == "__main__":
    for ours, theirs in ((vector, pettingzoo), (single, host)):
        fast, slow = rate(ours()), rate(theirs())
        print(f"{ours.__name__}: {fast:,.0f}/s, {theirs.__name__} {slow:,.0f}: {fast / slow:.0f}×")
