"""What a training method is: settings, and rounds of learning whose state can be stored."""

from abc import ABC, abstractmethod
from dataclasses import asdict, field
from typing import Any, ClassVar

import numpy as np

from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.models.archive import Arrays
from cxkit.models.model import Model

MAX_BYTES = 3_000_000_000


def setting(default: Any, meaning: str, low: float = 1, high: float = 1e12, **more: Any) -> Any:
    """A field of a method's `Settings`, and so a flag and a keyword.

    A default of None depends on the board. `choices=` lists the words that it may be.
    """
    return field(default=default, metadata={"help": meaning, "low": low, "high": high} | more)


class Method(ABC):
    """One way to learn. Everything that a round changes is in `snapshot`, and a round takes all
    its randomness from the generator that it is handed, so a resumed run equals an unbroken one.
    """

    settings_type: ClassVar[type[Any]]
    game: ClassVar[str]
    """The game that it learns unless told otherwise."""
    unit: ClassVar[str]
    """What it counts, and the setting that says how many: games, episodes or steps."""

    state: Arrays
    budget: int
    """How many units to train for."""
    round_size: int

    def __init__(self, rules: Rules, settings: Any, random: np.random.Generator) -> None:
        self.rules, self.settings, self.state = rules, settings, {}

    @abstractmethod
    def learn(self, done: int, count: int, random: np.random.Generator) -> dict[str, float]:
        """Train for `count` more units; return figures for the learning curve."""

    @abstractmethod
    def model(self) -> Model:
        """The model as it stands."""

    def recipe(self) -> dict[str, Any]:
        """What a resumed run must share: all but its length, its threads and its search at play."""
        settings, free = asdict(self.settings), (self.unit, "workers", "nodes")
        return {name: settings[name] for name in settings if name not in free}

    def snapshot(self) -> Arrays:
        """All that `learn` has changed, for a checkpoint."""
        return self.state

    def restore(self, arrays: Arrays) -> None:
        """Go back to a snapshot."""
        for name, array in self.state.items():
            array[...] = arrays[name]

    def require_memory(self, size: float, fix: str) -> None:
        """Refuse a board that would need more than MAX_BYTES."""
        if size > MAX_BYTES:
            raise InputError(
                f"training on {self.rules} would need {min(size, 10**300) / 1e9:,.1f} GB, "
                f"and the limit is {MAX_BYTES / 1e9:g} GB: {fix}."
            )


def require_a_choice(rules: Rules) -> None:
    """Refuse the one game that a learner which always takes a win cannot play at all."""
    if rules.inarow == 1:
        raise InputError("with inarow 1 the first move wins: give --inarow 2 or more.")
