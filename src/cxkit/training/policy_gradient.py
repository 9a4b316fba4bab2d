"""A memoryless policy network, trained by policy gradient in two phases.

First it sees random boards, and is rewarded for legal moves. Then it plays earlier copies of
itself for +1, 0 or -1; an illegal move loses. Nothing is masked while it learns. One more output
learns the reward to expect, and a move is made likelier by how far it beat that.
"""

from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from cxkit.board.rules import Rules
from cxkit.models.model import Boards
from cxkit.search.batch import ILLEGAL, PLAYING, WON, Batch
from cxkit.training.method import setting
from cxkit.training.mlp import Dense, DenseMethod, falling

GAMES_A_STEP = 256
COPIES = 12
ENTROPY = 0.25
"""The bonus for staying undecided, which keeps rare lines in practice."""


@dataclass(frozen=True)
class Settings:
    legal_steps: int = setting(200, "Steps of phase one, each on 1,024 random boards.", 0)
    steps: int = setting(2_000, "Steps of phase two, each on 256 games.", 0)
    width: int = setting(128, "Units in each of the two hidden layers.", high=8192)
    rate: float = setting(0.003, "The first learning rate.", 0, 1)


class Policy(DenseMethod):
    """A feed-forward policy learns legal moves, then plays earlier copies of itself."""

    settings_type = Settings
    game = "tictactoe"
    unit = "steps"
    round_size = 100

    def __init__(self, rules: Rules, settings: Settings, random: np.random.Generator) -> None:
        super().__init__(rules, settings, random)
        self.budget = settings.legal_steps + settings.steps
        parameters = settings.width * (4 * rules.cells + settings.width)
        examples = GAMES_A_STEP * rules.cells * (8 * rules.cells + 16 * settings.width)
        self.require_memory(4 * (COPIES + 6) * parameters + examples, "choose a smaller board")
        widths = [settings.width, settings.width, rules.actions + 1]
        self.dense = Dense(rules, "states", widths, _loss, random)
        self.batch = Batch(rules, GAMES_A_STEP)
        self.state = {
            f"copies.{number}": np.zeros((COPIES, *leaf.shape), np.float32)
            for number, leaf in enumerate(jax.tree.leaves(self.dense.weights))
        }

    def learn(self, done: int, count: int, random: np.random.Generator) -> dict[str, float]:
        rewards = []
        for step in range(done, done + count):
            played = step - self.settings.legal_steps
            if played < 0:
                rewards.append(self._learn_legality(random))
            else:
                rewards.append(self._learn_to_win(played, random))
        views = self._random_boards(10_000 if self.rules.cells < 100 else 1_000, random)
        moves = self.dense.outputs(views)[:, :-1].argmax(axis=1)
        legal = views[np.arange(len(views)), moves] == 0
        return {"reward": float(np.mean(rewards)), "legal %": 100 * float(legal.mean())}

    def _random_boards(self, count: int, random: np.random.Generator) -> Boards:
        """Boards filled at random, from nearly empty to nearly full, each with a legal move."""
        rules = self.rules
        filled = random.random((count, rules.cells)) < random.random((count, 1))
        filled[np.arange(count), random.integers(rules.actions, size=count)] = False
        if rules.gravity:
            filled = np.sort(filled.reshape(count, rules.rows, -1), axis=1).reshape(count, -1)
        return np.asarray(filled * random.choice([-1, 1], filled.shape), np.int8)

    def _learn_legality(self, random: np.random.Generator) -> float:
        views = self._random_boards(4 * GAMES_A_STEP, random)
        moves = _sample(self.dense.outputs(views), random)
        rewards = np.where(views[np.arange(len(views)), moves], -1.0, 1.0)
        return self._step(self.settings.rate, views, moves, rewards, np.ones(len(views)))

    def _learn_to_win(self, played: int, random: np.random.Generator) -> float:
        rules, batch, span = self.rules, self.batch, -(-self.settings.steps // COPIES)
        if played % span == 0:
            leaves = jax.tree.leaves(self.dense.weights)
            for copies, leaf in zip(self.state.values(), leaves, strict=True):
                copies[played // span] = leaf
        # Half the games are against the first copy, which knows only the rules.
        age = random.integers(played // span + 1) * random.integers(2)
        earlier = [copies[age] for copies in self.state.values()]
        opponent = list(zip(earlier[::2], earlier[1::2], strict=True))

        mark, turns = 1 + played % 2, (rules.cells + 1) // 2
        views = np.zeros((turns, GAMES_A_STEP, rules.cells), np.int8)
        moves, counted = np.zeros((2, turns, GAMES_A_STEP), int)
        rewards, playing = np.zeros(GAMES_A_STEP), np.ones(GAMES_A_STEP, bool)
        batch.clear(playing)
        for ply in range(rules.cells):
            ours, seen = ply % 2 + 1 == mark, batch.views()
            if ours:
                chosen = moves[ply // 2] = _sample(self.dense.outputs(seen), random)
                views[ply // 2], counted[ply // 2] = seen, playing
            else:
                chosen = _sample(self.dense.outputs(seen, opponent), random, batch.legal())
            outcomes = batch.play(chosen, playing)
            rewards += (outcomes == WON) * (1 if ours else -1) - (outcomes == ILLEGAL)
            playing &= outcomes == PLAYING
            if not playing.any():
                break
        rate = falling(self.settings.rate, played / self.settings.steps)
        flat = views.reshape(-1, rules.cells), moves.ravel(), np.tile(rewards, turns)
        self._step(rate, *flat, counted.ravel())
        return float(rewards.mean())

    def _step(self, rate: float, views: Any, moves: Any, rewards: Any, counted: Any) -> float:
        self.dense.fit(rate, views[None], moves[None], rewards[None], counted[None])
        return float(rewards.mean())


def _sample(outputs: Any, random: np.random.Generator, allowed: Any = True) -> Any:
    """A move from each row's softmax: the largest logit after Gumbel noise."""
    logits = outputs[:, :-1]
    return np.where(allowed, logits + random.gumbel(size=logits.shape), -np.inf).argmax(axis=1)


def _loss(outputs: Any, moves: Any, rewards: Any, counted: Any) -> Any:
    chances, surprise = jax.nn.log_softmax(outputs[:, :-1]), rewards - jnp.tanh(outputs[:, -1])
    taken = jnp.take_along_axis(chances, moves[:, None], axis=1)[:, 0]
    entropy = -(jnp.exp(chances) * chances).sum(axis=1)
    losses = -jax.lax.stop_gradient(surprise) * taken + surprise**2 / 2 - ENTROPY * entropy
    return (losses * counted).sum() / jnp.maximum(counted.sum(), 1)
