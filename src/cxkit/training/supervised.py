"""Supervised learning of best moves, with one hidden layer and augmentation by symmetry."""

import hashlib
from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from numpy.random import Generator

from cxkit.board.rules import Rules
from cxkit.data.example_files import read_examples
from cxkit.data.labels import SMALL_BOARD, labelled_positions
from cxkit.errors import InputError, option
from cxkit.models.model import own_view
from cxkit.training.method import setting
from cxkit.training.mlp import BYTES_PER_PARAM, MLP, MLPMethod

BATCH_SIZE = 512


@dataclass(frozen=True)
class Settings:
    steps: int = setting(10_000, "Steps, each on 512 examples.")
    data: str = setting(None, "A CSV of examples.  [default: positions that the solver labels]")
    first: str = setting(None, "Who moves in the CSV's rows of equal stones.", choices=("x", "o"))
    positions: int = setting(10_000, "How many the solver labels, on boards of over 10 cells.")
    width: int = setting(None, "Hidden units.  [default: 9 for each cell]", high=100_000)
    rate: float = setting(0.02, "The first learning rate.", 0, 1)


class Supervised(MLPMethod):
    """A network learns best moves from a CSV, or from the solver."""

    settings_type = Settings
    game = "tictactoe"
    unit = "steps"
    round_size = 250

    def __init__(self, rules: Rules, settings: Settings, rng: Generator) -> None:
        super().__init__(rules, settings, rng)
        self.budget, width = settings.steps, settings.width or 9 * rules.cells
        params = width * (rules.cells + rules.actions + BATCH_SIZE)  # Activations count too.
        batch_bytes = 10 * self.round_size * BATCH_SIZE * rules.cells  # With 8-byte indices.
        fix = f"lower {option('width')} or choose a smaller board"
        self.require_memory(BYTES_PER_PARAM * params + batch_bytes, fix)
        if settings.data is None:
            if settings.first:
                raise InputError(f"{option('first')} is for a file: give {option('data')} too.")
            labelled = labelled_positions(rules, settings.positions, rng)
        else:
            labelled = read_examples(settings.data, rules, settings.positions, settings.first)
        if not labelled:
            raise InputError(
                f"the solver can label no positions on {rules}: give {option('data')}."
            )
        boards = np.array([position.board for position, _ in labelled])
        self.views = own_view(boards, np.array([position.mark for position, _ in labelled]))
        self.best = np.array([np.isin(range(rules.actions), good) for _, good in labelled])
        self.mlp = MLP(rules, "signed", [width, rules.actions], _loss, rng)

    def learn(self, done: int, count: int, rng: Generator) -> dict[str, float]:
        rows = rng.integers(len(self.views), size=(count, BATCH_SIZE))
        rate = self.learning_rate(done / self.budget)
        return {"loss": self.mlp.fit(rate, *self.augment(self.views, self.best, rows, rng))}

    def resume_key(self) -> dict[str, Any]:
        digest = hashlib.sha256(self.views.tobytes() + self.best.tobytes()).hexdigest()[:12]
        key = super().resume_key() | {"data": f"of digest {digest}"}
        if self.settings.data is None and self.rules.cells > SMALL_BOARD:
            del key["data"]  # Which random positions get labelled depends on the release.
        return key | {"labels": "from a file" if self.settings.data else "from the solver"}


def _loss(logits: Any, is_best: Any) -> Any:
    """Minus the log of the best moves' total probability. Both arrays are (batch, actions)."""
    log_probs = jnp.where(is_best, jax.nn.log_softmax(logits), -1e9)
    return -jax.nn.logsumexp(log_probs, axis=1).mean()
