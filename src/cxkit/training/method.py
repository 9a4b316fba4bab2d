"""The interface between the training loop and an algorithm."""

from abc import ABC, abstractmethod
from dataclasses import asdict, field
from typing import Any, ClassVar

import numpy as np
from numpy.random import Generator

from cxkit.board.rules import Rules
from cxkit.board.symmetry import symmetries
from cxkit.errors import InputError
from cxkit.models.archive import Arrays
from cxkit.models.file import AnyModel
from cxkit.models.model import Array

MAX_BYTES = 3_000_000_000
WEIGHT_DECAY = 0.02
FINAL_RATE = 0.02  # The last learning rate, as a share of the first.


def setting(default: Any, meaning: str, low: float = 1, high: float = 1e12, **more: Any) -> Any:
    """A field of a method's `Settings`, which becomes a keyword of `train` and a flag.

    A default of None depends on the board. `choices=` lists the values of a text setting.
    """
    return field(default=default, metadata={"help": meaning, "low": low, "high": high} | more)


class Method(ABC):
    """A training algorithm, which learns in rounds. A resumed run equals an uninterrupted one,
    because `snapshot` holds all that a round changes and each round is given its own `rng`.
    """

    settings_type: ClassVar[type[Any]]
    game: ClassVar[str]  # The default game.
    unit: ClassVar[str]  # "games", "episodes" or "steps": also the setting that says how many.
    budget: int  # Units in the whole run.
    round_size: int  # Units in a round.
    state: Arrays  # What the default `snapshot` stores.
    time_used = 0.0  # The share of the run's `minutes` that has passed, if it has such a limit.

    def __init__(self, rules: Rules, settings: Any, rng: Generator) -> None:
        self.rules, self.settings, self.state = rules, settings, {}

    @abstractmethod
    def learn(self, done: int, count: int, rng: Generator) -> dict[str, float]:
        """Train for `count` units after the first `done`; return metrics for the curve."""

    @abstractmethod
    def model(self) -> AnyModel:
        """The model so far."""

    def measured_model(self) -> AnyModel:
        """What the curve measures: the model, or a stand-in for one that is slow to make."""
        return self.model()

    def use_all_the_time(self) -> None:  # noqa: B027
        """The run has `minutes`: drop a default budget, if the method has no need of one."""

    def learning_rate(self, progress: float) -> float:
        """A cosine decay, by the larger of `progress` and `time_used`, each from 0 to 1."""
        cosine = np.cos(np.pi * max(progress, self.time_used))
        return float(self.settings.rate * (1 + FINAL_RATE + (1 - FINAL_RATE) * cosine) / 2)

    def augment(self, views: Array, policies: Array, rows: Array, rng: Generator) -> list[Array]:
        """These `rows` (steps, batch) of both arrays, each under a random symmetry of the board."""
        symmetry, rows = rng.choice(symmetries(self.rules), rows.shape), rows[..., None]
        return [views[rows, symmetry], policies[rows, symmetry[..., : self.rules.actions]]]

    def resume_key(self) -> dict[str, Any]:
        """The settings that must be unchanged for a checkpoint to resume."""
        settings, may_change = asdict(self.settings), (self.unit, "workers", "nodes")
        return {name: settings[name] for name in settings if name not in may_change}

    def snapshot(self) -> Arrays:
        """All that `learn` has changed, for a checkpoint."""
        return self.state

    def restore(self, arrays: Arrays) -> None:
        """Load a snapshot."""
        for name, array in self.state.items():
            array[...] = arrays[name]

    def require_memory(self, size: float, fix: str) -> None:
        """Refuse a run that needs `size` bytes, if that is over the limit."""
        if size > MAX_BYTES:
            raise InputError(
                f"training on {self.rules} would need {min(size, 10**300) / 1e9:,.1f} GB, "
                f"and the limit is {MAX_BYTES / 1e9:g} GB: {fix}."
            )

    def require_a_choice(self) -> None:
        """Refuse inarow 1, where a method that always takes a win has no position to learn from."""
        if self.rules.inarow == 1:
            raise InputError("with inarow 1 the first move wins: choose an inarow of 2 or more.")

    @property
    def game_cost(self) -> float:
        """A game's work relative to 6 × 7: its length and a move's cost both grow with cells."""
        return (self.rules.cells / Rules().cells) ** 2
