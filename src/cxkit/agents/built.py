"""The one type of every agent that the kit builds."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules

Kind = Literal["rung", "level", "minimax", "with_solver", "model", "policy", "adapted"]


@dataclass(eq=False, repr=False)
class BuiltAgent:
    """An agent that plays `function(obs, config, **options)`.

    `kind` and `options` are all that decides its moves, so they are what a tournament knows it by.
    Search trees and tables are kept elsewhere, and are never pickled or exported with it.
    """

    kind: Kind
    function: Callable[..., int]
    options: dict[str, Any]
    name: str
    """Such as `lookahead:depth=4` or `minimax(score, depth=3)`."""
    rules: Rules | None = None
    """The board that its model was made for, if it holds one."""

    def __call__(self, obs: Observation, config: Configuration) -> int:
        return self.function(obs, config, **self.options)

    def __repr__(self) -> str:
        return f"<agent {self.name}>"

    @property
    def __name__(self) -> str:
        return self.name

    @__name__.setter
    def __name__(self, name: str) -> None:
        self.name = name


def name_of(value: object) -> str:
    """The name of a function or an agent, also under `functools.partial`; an object's class."""
    named = value if hasattr(value, "__name__") else getattr(value, "func", value)
    return str(getattr(named, "__name__", type(named).__name__)).strip("<>")


def call_name(builder: str, subject: str, **settings: object) -> str:
    """A name that reads as the call which built an agent. A setting of None is left out."""
    given = (f"{name}={value}" for name, value in settings.items() if value is not None)
    return f"{builder}({', '.join([subject, *given])})"
