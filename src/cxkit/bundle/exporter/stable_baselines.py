"""The Stable-Baselines3 models that an agent uses. One that it asks only to `predict` is written
in NumPy; any other is written as it is, and needs its library on the server.
"""

import dis
import itertools
import sys
from collections.abc import Iterable
from types import CodeType
from typing import Any

from cxkit.errors import InputError

_BASES = {"base_class": "BaseAlgorithm", "policies": "BasePolicy"}


def is_model(value: Any) -> bool:
    """Whether this is a model or a policy. The library is not imported to find out."""
    return any(
        getattr(sys.modules.get(f"stable_baselines3.common.{module}"), name, None)
        in type(value).__mro__
        for module, name in _BASES.items()
    )


class Predictors:
    """The models that one export has met. Each is converted once."""

    def __init__(self) -> None:
        self.pairs: list[tuple[Any, Any]] = []
        """Each model, and what takes its place."""
        self.obstacle = ""
        """Why models are written as they are, if they are."""

    def of(self, model: Any) -> Any:
        """What takes a model's place, or None."""
        if not self.obstacle and not any(each is model for each, _ in self.pairs):
            from cxkit.learn.pytorch.predicting import predictor_of

            try:
                self.pairs.append((model, predictor_of(model)))
            except InputError as error:
                self.obstacle = f"Its {type(model).__name__} is not written in NumPy: {error}"
        return next((predictor for each, predictor in self.pairs if each is model), None)

    def give_up(self, obstacle: str) -> None:
        """Write every model as it is from now on."""
        self.pairs, self.obstacle = [], obstacle

    def give_up_for(self, lacked: Iterable[str], code: Iterable[CodeType]) -> bool:
        """Stop converting if the agent was seen to want more than `predict`, or if it may.

        A line that no game reached counts if it takes another attribute from the same variable.
        """
        if not self.pairs:
            return False
        steps = [
            (first.argval, second.argval)
            for each in code
            for first, second in itertools.pairwise(dis.get_instructions(each))
            if second.opname in ("LOAD_ATTR", "LOAD_METHOD")
        ]
        owners = ["policy", *(owner for owner, name in steps if name == "predict")]
        named = {name for owner, name in steps if owner in owners}
        wanted = set(lacked)
        for model, predictor in self.pairs:
            has = {*dir(model), *dir(getattr(model, "policy", model))}
            wanted |= named & has - set(dir(predictor))
        if wanted:
            self.give_up(
                f"It uses its model's `{min(wanted)}`, and only `predict` is written in NumPy: "
                "call that alone, or export cxkit.learn.as_agent(model)."
            )
        return bool(wanted)

    def describe(self) -> list[str]:
        """The summary's lines."""
        names = sorted({type(model).__name__ for model, _ in self.pairs})
        lines = [f"Its {name}'s `predict` is written in NumPy." for name in names]
        return [*lines, self.obstacle] if self.obstacle else lines
