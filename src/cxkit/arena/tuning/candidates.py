"""The user's function with one set of values: as a player for a worker, and as an agent here."""

import functools
import pickle
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from cxkit.arena.tuning.parameters import Values
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.errors import SpecError
from cxkit.sources.entrant import Entrant
from cxkit.sources.entry_point import adapt_signature
from cxkit.sources.loader import agent_factory
from cxkit.sources.options import with_options
from cxkit.sources.specs import Spec


class Candidates:
    """The agents that a function, or a spec that names one, gives for different values."""

    def __init__(self, build: Spec, rules: Rules) -> None:
        self._build, self.entrant = build, Entrant.of(build, rules)
        parsed = self.entrant.parsed
        if parsed and (parsed.kind in ("rung", "negamax") or not parsed.name):
            raise SpecError(f"cannot tune {build}: name a function of yours, as in mine.py:agent.")
        self.options: dict[str, Any] = parsed.options if parsed else {}
        """Those that the spec gives."""
        self.packed = self.entrant.packed()
        self.function: Any = build
        if parsed:
            self.entrant = self.packed
            self.function = vars(self._loaded({}))["loaded_from_file"][0]

    def player(self, values: Values) -> Entrant:
        """A player that a worker can be sent."""
        player = self.packed
        if player.parsed:
            return replace(player, parsed=replace(player.parsed, options=self.options | values))
        assert isinstance(player.function, bytes)
        return replace(player, function=pickle.dumps(_BuiltAtFirstMove(player.function, values)))

    def agent(self, values: Values) -> Agent:
        """A plain agent in this process."""
        if callable(self._build):
            return adapt_signature(with_options(self._build, values))
        return self._loaded(self.options | values)

    def _loaded(self, options: dict[str, Any]) -> Agent:
        assert self.packed.parsed
        parsed = replace(self.packed.parsed, options=options)
        return agent_factory(parsed, source=self.packed.source or None)()

    def spec(self, values: Values) -> str | None:
        """The spec for these values; None if the function was given as an object."""
        if (parsed := self.packed.parsed) is None:
            return None
        options = ",".join(f"{name}={value}" for name, value in (self.options | values).items())
        return f"{parsed.path}:{parsed.name}:{options}"


@dataclass
class _BuiltAtFirstMove:
    """So the function is pickled only once, and an exception in it is a forfeit with its trace."""

    pickled_function: bytes
    values: Values

    @functools.cached_property
    def _agent(self) -> Callable[..., int]:
        return adapt_signature(with_options(pickle.loads(self.pickled_function), self.values))

    def __call__(self, obs: Observation, config: Configuration) -> int:
        return self._agent(obs, config)
