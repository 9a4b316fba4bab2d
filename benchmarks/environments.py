"""Steps a second of the learning environments, against pgx's and the host's, by CPU time.

pip install --no-deps pgx svgwrite

The vector environment and pgx play the same random games on 4,096 boards, both sides of each.
Every step gives observations, masks, rewards and the ends of games, and finished boards restart.
Ours spends a step on a restart, as Gymnasium does; only steps that make a move are counted.
"""

import functools
import os
import random
import time
from collections.abc import Callable
from typing import NamedTuple

import gymnasium
import jax
import jax.numpy as jnp
import numpy as np

import cxkit
from cxkit.host.environments import make_environment
from cxkit.learn import ConnectXVectorEnv

BOARDS, STEPS, COLUMNS = 4096, 64, 7
ROUNDS, SECONDS = 5, 0.2

Run = Callable[[], int]
"""Plays for a while, and returns how many steps it made."""


class Rollout(NamedTuple):
    """Arrays of shape (steps, boards, ...): each action, and what followed it."""

    actions: np.ndarray
    observations: np.ndarray
    masks: np.ndarray
    rewards: np.ndarray
    ended: np.ndarray


def random_actions(masks: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    return (rng.random(masks.shape, np.float32) + masks).argmax(axis=1)


def our_rollout() -> tuple[np.ndarray, Rollout]:
    """Our actions for a rollout, and the first STEPS moves on each board without the restarts."""
    env, rng, steps = ConnectXVectorEnv(BOARDS, opponent=None), np.random.default_rng(0), []
    env.reset(seed=0)
    for _ in range(STEPS + STEPS // 7):  # A game has seven moves or more.
        actions = random_actions(env.action_masks(), rng)
        observations, rewards, ended, _, _ = env.step(actions)
        steps.append((actions, observations.astype(bool), env.action_masks(), rewards, ended))
    ours = Rollout(*map(np.array, zip(*steps, strict=True)))
    is_restart = np.vstack([np.zeros(BOARDS, bool), ours.ended[:-1]])
    moves = np.argsort(is_restart, axis=0, kind="stable")[:STEPS]
    return ours.actions, Rollout(*(each[moves, np.arange(BOARDS)] for each in ours))


def our_run(actions: np.ndarray | None) -> Run:
    """Plays these actions, or else chooses random ones."""
    env, rng = ConnectXVectorEnv(BOARDS, opponent=None), np.random.default_rng(0)

    def run() -> int:
        env.reset()
        masks, moves, restarting = env.action_masks(), 0, 0
        for step in range(STEPS):
            _, _, ended, _, _ = env.step(
                random_actions(masks, rng) if actions is None else actions[step]
            )
            masks = env.action_masks()
            moves += BOARDS - restarting
            restarting = np.count_nonzero(ended)
        return moves

    return run


def pgx_runs(expected: Rollout) -> tuple[dict[str, Run], dict[str, Run]]:
    """Each way to run pgx: on the given actions, and choosing random ones."""
    import pgx  # Importing it starts XLA, which must come after the choice of one core.
    from pgx.experimental import auto_reset

    env, key = pgx.make("connect_four"), jax.random.key(0)
    init = jax.jit(lambda: jax.vmap(env.init)(jax.random.split(key, BOARDS)))
    actions = jnp.asarray(expected.actions, jnp.int32)

    def step(state, action):
        # One key for all boards and steps spares pgx its random numbers: they only name the seats.
        return jax.vmap(auto_reset(env.step, env.init), (0, 0, None))(state, action, key)

    def random_step(state, key):
        scores = jax.random.uniform(key, (BOARDS, COLUMNS)) + state.legal_action_mask
        return step(state, scores.argmax(axis=1))

    def keeping_outputs(state, action):
        after = step(state, action)
        reward = jnp.where(state.current_player, after.rewards[:, 1], after.rewards[:, 0])
        return after, (after.observation, after.legal_action_mask, reward, after.terminated)

    def counted(rollout) -> Run:
        def run() -> int:
            jax.block_until_ready(rollout(init()))
            return STEPS * BOARDS

        return run

    def ways(step, inputs) -> dict[str, Run]:
        def loop(jitted):
            rows = list(inputs)
            return lambda state: functools.reduce(jitted, rows, state)

        scan = jax.jit(functools.partial(jax.lax.scan, lambda *both: (step(*both), None)))
        return {
            "pgx, a jitted step": counted(loop(jax.jit(step))),
            "pgx, a jitted step, donating its state": counted(
                loop(jax.jit(step, donate_argnums=0))
            ),
            "pgx, lax.scan": counted(lambda state: scan(state, inputs)),
        }

    check(expected, *map(np.asarray, jax.lax.scan(keeping_outputs, init(), actions)[1]))
    return ways(step, actions), ways(random_step, jax.random.split(key, STEPS))


def check(ours: Rollout, observations, masks, rewards, ended) -> None:
    """pgx's answers must be ours. Where a game ends, it shows the next game's empty board."""
    assert ended.any()
    assert (ended == ours.ended).all()
    assert (rewards == ours.rewards).all()
    assert (masks == ours.masks)[~ended].all()
    assert (np.moveaxis(observations, -1, 2) == ours.observations)[~ended].all()
    print(f"Both agree on {ended.size:,} steps, in which {ended.sum():,} games end.")


def train_run(env) -> Run:
    trainer = env.train([None, "random"])

    def run() -> int:
        obs, over, steps = trainer.reset(), False, 0
        while not over:
            moves = [column for column in range(COLUMNS) if not obs["board"][column]]
            obs, _, over, _ = trainer.step(random.choice(moves))
            steps += 1
        return steps

    return run


def single_run() -> Run:
    env = gymnasium.make("cxkit.learn:ConnectX-v0", opponent="random", seat="first")

    def run() -> int:
        env.reset()
        over, steps = False, 0
        while not over:
            over = env.step(random.choice(env.unwrapped.action_masks().nonzero()[0]))[2]
            steps += 1
        return steps

    return run


def opponent_run(opponent: str) -> Run:
    env, rng = ConnectXVectorEnv(BOARDS, opponent), np.random.default_rng(0)
    env.reset(seed=0)

    def run() -> int:
        return BOARDS - env.step(random_actions(env.action_masks(), rng))[2].sum()

    for _ in range(20):  # Compiles, and spreads the boards over the stages of a game.
        run()
    return run


def rate(run: Run) -> float:
    steps, started = 0, time.process_time()
    while (spent := time.process_time() - started) < SECONDS:
        steps += run()
    return steps / spent


def compare(title: str, ours: Run, peers: dict[str, Run]) -> None:
    """Print the median rate of each, over rounds in which all take turns."""
    runs = {"cxkit": ours} | peers
    for run in runs.values():
        run()  # Compiles.
    rates = np.median([[rate(run) for run in runs.values()] for _ in range(ROUNDS)], axis=0)
    print(f"\n{title}: {rates[0] / rates[1:].max():.1f} times the peer's best")
    for name, each in zip(runs, rates, strict=True):
        print(f"  {name:<40}{each:>12,.0f} steps a second")


if __name__ == "__main__":
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # One core, so XLA uses one thread.
    actions, expected = our_rollout()
    given, choosing = pgx_runs(expected)
    compare("Vector, given the actions", our_run(actions), given)
    compare("Vector, choosing random actions too", our_run(None), choosing)
    hosts = {"the host's env.train": train_run(make_environment("connectx"))}
    compare("One board, against random", single_run(), hosts)
    compare("env.train of cxkit.make, against random", train_run(cxkit.make("connectx")), hosts)
    print("\nVector, choosing random actions, against")
    for opponent in ("random", "win-or-block", "learned", "lookahead:depth=4"):
        print(f"  {opponent:<40}{rate(opponent_run(opponent)):>12,.0f} steps a second")
