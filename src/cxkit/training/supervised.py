"""A network with one hidden layer learns best moves from examples, seen under every symmetry."""

import hashlib
from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from cxkit.board.rules import Rules
from cxkit.board.symmetry import symmetries
from cxkit.errors import InputError
from cxkit.models.model import own_view
from cxkit.training.datasets import labelled_positions
from cxkit.training.example_files import read_examples
from cxkit.training.method import setting
from cxkit.training.mlp import Dense, DenseMethod, falling

BATCH = 512


@dataclass(frozen=True)
class Settings:
    steps: int = setting(10_000, "Steps, each on 512 examples.")
    data: str = setting(None, "A CSV of examples.  [default: positions that the solver labels]")
    positions: int = setting(10_000, "How many the solver labels, on boards of over 10 cells.")
    width: int = setting(None, "Hidden units.  [default: 9 for each cell]", high=100_000)
    rate: float = setting(0.02, "The first learning rate.", 0, 1)


class Supervised(DenseMethod):
    """A network learns best moves from a CSV, or from the solver."""

    settings_type = Settings
    game = "tictactoe"
    unit = "steps"
    round_size = 250

    def __init__(self, rules: Rules, settings: Settings, random: np.random.Generator) -> None:
        super().__init__(rules, settings, random)
        self.budget, width = settings.steps, settings.width or 9 * rules.cells
        parameters = width * (rules.cells + rules.actions + BATCH)
        batches = 10 * self.round_size * BATCH * rules.cells
        self.require_memory(24 * parameters + batches, "lower --width or choose a smaller board")
        if settings.data is None:
            labelled = labelled_positions(rules, settings.positions, random)
        else:
            labelled = read_examples(settings.data, rules)
        if not labelled:
            raise InputError(f"the solver can label no positions on {rules}: give --data.")
        boards = np.array([position.board for position, _ in labelled])
        self.views = own_view(boards, np.array([position.mark for position, _ in labelled]))
        self.best = np.array([np.isin(range(rules.actions), good) for _, good in labelled])
        self.dense = Dense(rules, "signed", [width, rules.actions], _loss, random)

    def learn(self, done: int, count: int, random: np.random.Generator) -> dict[str, float]:
        picks = random.integers(len(self.views), size=(count, BATCH, 1))
        turned = random.choice(symmetries(self.rules), (count, BATCH))
        views, best = self.views[picks, turned], self.best[picks, turned[..., : self.rules.actions]]
        return {
            "loss": self.dense.fit(falling(self.settings.rate, done / self.budget), views, best)
        }

    def recipe(self) -> dict[str, Any]:
        digest = hashlib.sha256(self.views.tobytes() + self.best.tobytes()).hexdigest()[:12]
        return super().recipe() | {"data": f"of digest {digest}"}


def _loss(outputs: Any, best: Any) -> Any:
    """Cross-entropy: minus the log of the chance given to the best moves together."""
    return -jax.nn.logsumexp(jnp.where(best, jax.nn.log_softmax(outputs), -1e9), axis=1).mean()
