"""Players from specs, with names that tell them apart."""

import itertools
from collections.abc import Container
from dataclasses import replace

from cxkit.agents.registry import RUNGS
from cxkit.arena.play.config import MatchConfig
from cxkit.arena.play.runner import Lineup
from cxkit.errors import SpecError
from cxkit.paths import is_folder
from cxkit.sources.entrant import Entrant
from cxkit.sources.specs import Spec


def two_players(a: Spec, b: Spec, config: MatchConfig) -> Lineup:
    """The two sides of a match."""
    for spec in (a, b):
        if is_agent_folder(spec):
            raise SpecError(f"{spec} is a folder: name one agent in it, or run a tournament.")
    first, second = (Entrant.of(spec, config.rules) for spec in (a, b))
    return Lineup([first, with_unique_name(second, {first.name})], config)


def with_unique_name(player: Entrant, taken: Container[str]) -> Entrant:
    """The player, with `#2` or a later number after its name if that is taken."""
    numbered = (f"{player.name} #{number}" for number in itertools.count(2))
    names = itertools.chain([player.name], numbered)
    return replace(player, name=next(name for name in names if name not in taken))


def is_agent_folder(spec: object) -> bool:
    """Whether a spec is a folder. A rung's name is a rung, even beside a folder of that name."""
    return is_folder(spec) and spec not in ("negamax", *RUNGS)
