"""The players at a board: people and agents."""

import functools
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.host.episodes import UNNAMED
from cxkit.sources.loader import source_loader
from cxkit.sources.specs import check_board, loader
from cxkit.ui.turns import Turn, take_turn

Thinker = Callable[[Position, float], Turn]
"""Takes a turn, given the position and the seconds in its bank."""


@dataclass(frozen=True)
class Player:
    """A person, or an agent."""

    name: str
    new_thinker: Callable[[], Thinker] | None = None
    """Gives the agent for one game. A person has none."""


def seated_players(
    specs: Sequence[Any], configuration: dict[str, Any], names: Sequence[str] | None = None
) -> tuple[Player, Player]:
    """Two players from their specs, in which None is a person."""
    for what, pair in (("players", specs), ("names", names or UNNAMED)):
        if not isinstance(pair, list | tuple) or len(pair) != 2:
            example = "[my_agent, None]" if what == "players" else '["Ann", "Bo"]'
            raise InputError(f"a game takes a list of two {what}, such as {example}.")

    def player(spec: Any, name: str) -> Player:
        if spec is None:
            return Player(name)
        if is_source_text(spec):
            new_agent = source_loader(spec)
        else:
            check_board(spec, Rules.of(configuration))
            new_agent = loader(spec)
        return Player(name, lambda: functools.partial(take_turn, new_agent(), configuration))

    first, second = map(player, specs, map(str, names or default_names(specs)))
    return first, second


def default_names(specs: Sequence[Any]) -> Sequence[str]:
    """What to call two players who have not been named."""
    if all(spec is None for spec in specs):
        return UNNAMED
    return ["You" if spec is None else agent_name(spec) for spec in specs]


def agent_name(spec: Any) -> str:
    """A spec as typed, or a function's name."""
    if isinstance(spec, str | os.PathLike) and not is_source_text(spec):
        return os.fspath(spec) if isinstance(spec, str) else Path(spec).name
    name = getattr(getattr(spec, "func", spec), "__name__", type(spec).__name__)
    return "agent" if name in ("<lambda>", "str") else str(name)


def is_source_text(spec: Any) -> bool:
    """Whether a spec is an agent's own source, which the host accepts in place of a path."""
    return isinstance(spec, str) and bool(re.search(r"\n|^def |=\s*lambda\b.*:", spec))
