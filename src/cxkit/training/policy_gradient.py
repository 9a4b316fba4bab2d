"""REINFORCE with a learned baseline and an entropy bonus, in two phases.

First the policy sees random boards, and is rewarded for legal moves. Then it plays a pool of its
earlier selves for +1, 0 or -1. Illegal moves are never masked while it learns: they lose.
"""

import math
from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from numpy.random import Generator

from cxkit.board.rules import Rules
from cxkit.models.model import Boards
from cxkit.search.boards.batch import ILLEGAL, PLAYING, WON, BoardBatch
from cxkit.training.method import setting
from cxkit.training.mlp import BYTES_PER_PARAM, MLP, MLPMethod, Params

GAMES_PER_STEP = 256
BOARDS_PER_STEP = 1024
POOL_SIZE = 12  # Earlier policies kept as opponents, evenly spaced over phase two.
ENTROPY_BONUS = 0.25  # Keeps the policy exploring, so that rare lines are still practised.


@dataclass(frozen=True)
class Settings:
    legal_steps: int = setting(200, "Steps of phase one, each on 1,024 random boards.", 0)
    steps: int = setting(2_000, "Steps of phase two, each on 256 games.", 0)
    width: int = setting(128, "Units in each of the two hidden layers.", high=8192)
    rate: float = setting(0.003, "The first learning rate.", 0, 1)


class PolicyGradient(MLPMethod):
    """A feed-forward policy learns legal moves, then plays earlier copies of itself."""

    settings_type = Settings
    game = "tictactoe"
    unit = "steps"
    round_size = 100

    def __init__(self, rules: Rules, settings: Settings, rng: Generator) -> None:
        super().__init__(rules, settings, rng)
        self.budget = settings.legal_steps + settings.steps
        params = settings.width * (4 * rules.cells + settings.width)
        batch_bytes = GAMES_PER_STEP * rules.cells * (8 * rules.cells + 16 * settings.width)
        bytes_per_param = BYTES_PER_PARAM + 4 * POOL_SIZE  # The pool is float32.
        self.require_memory(bytes_per_param * params + batch_bytes, "choose a smaller board")
        widths = [settings.width, settings.width, rules.actions + 1]  # The logits, then the value.
        self.mlp = MLP(rules, "states", widths, _loss, rng)
        self.batch = BoardBatch(rules, GAMES_PER_STEP)
        self.state = {
            f"copies.{number}": np.zeros((POOL_SIZE, *leaf.shape), np.float32)
            for number, leaf in enumerate(jax.tree.leaves(self.mlp.params))
        }

    def learn(self, done: int, count: int, rng: Generator) -> dict[str, float]:
        rewards = []
        for step in range(done, done + count):
            if step < self.settings.legal_steps:
                rewards.append(self._learn_legality(rng))
            else:
                rewards.append(self._learn_to_win(step - self.settings.legal_steps, rng))
        views = self._random_boards(10_000 if self.rules.cells < 100 else 1_000, rng)
        moves = self.mlp.outputs(views)[:, :-1].argmax(axis=1)
        legal = views[np.arange(len(views)), moves] == 0
        return {"reward": float(np.mean(rewards)), "legal %": 100 * float(legal.mean())}

    def _random_boards(self, count: int, rng: Generator) -> Boards:
        """Random views (count, cells), from nearly empty to nearly full, each with a legal move."""
        rules = self.rules
        filled = rng.random((count, rules.cells)) < rng.random((count, 1))
        filled[np.arange(count), rng.integers(rules.actions, size=count)] = False
        if rules.gravity:  # Sorting each column makes its stones fall.
            filled = np.sort(filled.reshape(count, rules.rows, -1), axis=1).reshape(count, -1)
        return np.asarray(filled * rng.choice([-1, 1], filled.shape), np.int8)

    def _learn_legality(self, rng: Generator) -> float:
        views = self._random_boards(BOARDS_PER_STEP, rng)
        moves = _sample(self.mlp.outputs(views), rng)
        rewards = np.where(views[np.arange(len(views)), moves], -1.0, 1.0)
        batch = views, moves, rewards, np.ones(len(views))
        self.mlp.fit(self.settings.rate, *(array[None] for array in batch))
        return float(rewards.mean())

    def _opponent(self, step: int, rng: Generator) -> Params:
        """Add the policy to the pool when that is due, then draw an opponent from the pool."""
        newest, since = divmod(step, math.ceil(self.settings.steps / POOL_SIZE))
        pool = self.state.values()
        if since == 0:
            for copies, leaf in zip(pool, jax.tree.leaves(self.mlp.params), strict=True):
                copies[newest] = leaf
        # Half the steps are against the oldest, which knows only the rules.
        index = rng.integers(newest + 1) * rng.integers(2)
        leaves = [copies[index] for copies in pool]
        return list(zip(leaves[::2], leaves[1::2], strict=True))

    def _learn_to_win(self, step: int, rng: Generator) -> float:
        rules, batch, opponent = self.rules, self.batch, self._opponent(step, rng)
        mark, turns = 1 + step % 2, (rules.cells + 1) // 2
        views = np.zeros((turns, GAMES_PER_STEP, rules.cells), np.int8)
        moves, mask = np.zeros((2, turns, GAMES_PER_STEP), int)  # The mask is 0 after a game ends.
        rewards, playing = np.zeros(GAMES_PER_STEP), np.ones(GAMES_PER_STEP, bool)
        batch.reset(playing)
        for ply in range(rules.cells):
            turn, is_ours, view = ply // 2, ply % 2 + 1 == mark, batch.views()
            if is_ours:
                chosen = _sample(self.mlp.outputs(view), rng)
                views[turn], moves[turn], mask[turn] = view, chosen, playing
            else:
                chosen = _sample(self.mlp.outputs(view, opponent), rng, batch.legal())
            outcomes = batch.play(chosen, playing)
            rewards += (outcomes == WON) * (1 if is_ours else -1) - (outcomes == ILLEGAL)
            playing &= outcomes == PLAYING
            if not playing.any():
                break
        returns = np.tile(rewards, turns)  # Undiscounted: every move gets its game's result.
        flat = views.reshape(-1, rules.cells), moves.ravel(), returns, mask.ravel()
        rate = self.learning_rate(step / self.settings.steps)
        self.mlp.fit(rate, *(array[None] for array in flat))
        return float(rewards.mean())


def _sample(outputs: Any, rng: Generator, allowed: Any = True) -> Any:
    """Sample a move from each row's softmax, by the Gumbel-max trick."""
    logits = outputs[:, :-1]
    return np.where(allowed, logits + rng.gumbel(size=logits.shape), -np.inf).argmax(axis=1)


def _loss(outputs: Any, moves: Any, returns: Any, mask: Any) -> Any:
    """`outputs` is (batch, actions + 1); the other arrays are (batch,)."""
    log_probs = jax.nn.log_softmax(outputs[:, :-1])
    advantage = returns - jnp.tanh(outputs[:, -1])
    log_prob_taken = jnp.take_along_axis(log_probs, moves[:, None], axis=1)[:, 0]
    entropy = -(jnp.exp(log_probs) * log_probs).sum(axis=1)
    policy_loss = -jax.lax.stop_gradient(advantage) * log_prob_taken
    losses = policy_loss + advantage**2 / 2 - ENTROPY_BONUS * entropy
    return (losses * mask).sum() / jnp.maximum(mask.sum(), 1)
