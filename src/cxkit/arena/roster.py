"""Players from specs, with names that tell them apart."""

import itertools
import os
import re
from collections.abc import Container
from dataclasses import replace

from cxkit.agents.registry import LEVEL_NUMBERS, NAMED_AGENTS, rung_of
from cxkit.arena.play.config import MatchConfig
from cxkit.arena.play.runner import Lineup
from cxkit.errors import SpecError
from cxkit.paths import is_folder
from cxkit.sources.entrant import Entrant
from cxkit.sources.specs import Spec


def two_players(a: Spec, b: Spec, config: MatchConfig) -> Lineup:
    """The two sides of a match."""
    players = []
    for name, spec in map(name_and_spec, (a, b)):
        if is_agent_folder(spec):
            raise SpecError(f"{spec} is a folder: name one agent in it, or run a tournament.")
        players.append(Entrant.of(spec, config.rules, name))
    first, second = players
    return Lineup([first, with_unique_name(second, {first.name})], config)


def name_and_spec(given: Spec) -> tuple[str | None, Spec]:
    """The two parts of `NAME=SPEC`. A path that exists is a path, whatever signs it holds."""
    if isinstance(given, str) and (found := re.fullmatch(r"([^=:/\\]+)=(.+)", given)):
        is_path = os.path.exists(given.partition(":")[0])  # noqa: PTH110 (it forgives long names)
        return (None, given) if is_path else (found[1], found[2])
    return None, given


def with_unique_name(player: Entrant, taken: Container[str]) -> Entrant:
    """The player, with `#2` or a later number after its name if that is taken."""
    numbered = (f"{player.name} #{number}" for number in itertools.count(2))
    names = itertools.chain([player.name], numbered)
    return replace(player, name=next(name for name in names if name not in taken))


def level_of(player: Entrant) -> int | None:
    """The level that a player is, under whatever name it plays."""
    name = player.parsed.name if player.parsed else rung_of(player.function)[0]
    return LEVEL_NUMBERS.get(name) if player.is_rung else None


def is_agent_folder(spec: object) -> bool:
    """Whether a spec is a folder. A rung's name is a rung, even beside a folder of that name."""
    return is_folder(spec) and spec not in ("negamax", *NAMED_AGENTS)
