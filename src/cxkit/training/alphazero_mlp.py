"""AlphaZero for the kit's own network: an MLP over the board's open lines, in JAX."""

from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from numpy.random import Generator

from cxkit.board.rules import Rules
from cxkit.errors import option
from cxkit.models.graph import Graph
from cxkit.models.model import Array, Boards, Floats, own_view
from cxkit.training import alphazero
from cxkit.training.method import setting
from cxkit.training.mlp import BYTES_PER_PARAM, MLP, MLPMethod

VALUE_LOSS_WEIGHT = 2


@dataclass(frozen=True)
class Settings(alphazero.Settings):
    width: int = setting(256, "Units in each hidden layer.", high=8192)
    layers: int = setting(2, "Hidden layers.", high=32)


class MLPAlphaZero(alphazero.AlphaZero, MLPMethod):
    """A policy-and-value network learns by self-play with tree search."""

    settings_type = Settings
    parallel_games = 1024
    learns_tactics = False  # Its model is given them.

    def __init__(self, rules: Rules, settings: Settings, rng: Generator) -> None:
        super().__init__(rules, settings, rng)
        params = settings.width * (14 * rules.cells + settings.layers * settings.width)  # Roughly.
        fix = f"lower {option('width')} or choose a smaller board"
        self.require_memory(BYTES_PER_PARAM * params + self.buffer_bytes, fix)
        widths = [settings.width] * settings.layers + [rules.actions + 1]  # Logits, then the value.
        self.mlp = MLP(rules, "lines", widths, _loss, rng)

    def evaluate(self, boards: Boards, marks: Array) -> tuple[Floats, Floats]:
        outputs = self.mlp.outputs(own_view(boards, marks))
        return outputs[:, :-1], np.tanh(outputs[:, -1])

    def fit(self, rate: float, views: Array, policies: Array, values: Array) -> float:
        return self.mlp.fit(rate, views, policies, values)

    def model(self, **details: Any) -> Graph:
        return super().model(tactics=True, nodes=self.settings.nodes)


def _loss(outputs: Array, policies: Array, values: Array) -> Array:
    """Cross-entropy on the policy, and on the last output, whose tanh is the value."""
    policy_loss = -(policies * jax.nn.log_softmax(outputs[:, :-1])).sum(axis=1)
    value_loss = jnp.logaddexp(outputs[:, -1], -outputs[:, -1]) - values * outputs[:, -1]
    return (policy_loss + VALUE_LOSS_WEIGHT * value_loss).mean()
