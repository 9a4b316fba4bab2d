"""The two seats at an interactive board, each taken by a person or an agent."""

import functools
import inspect
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cxkit.agents.registry import RUNGS, warm_up
from cxkit.arena.config import MatchConfig
from cxkit.arena.referee import Referee, Turn
from cxkit.board.position import Position
from cxkit.board.protocol import Agent
from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.host.episodes import UNNAMED
from cxkit.process.capture import capture_output
from cxkit.sources.loader import agent_factory
from cxkit.sources.specs import check_board, is_source_text

TurnFunction = Callable[[Position, float], Turn]
"""Takes an agent's turn, given the position and the seconds in its bank."""


class Seat(NamedTuple):
    """A person, or an agent."""

    name: str
    spec: Any = None
    start_game: Callable[[], TurnFunction] | None = None
    """Gives the agent for one game. A person has neither this nor a spec."""


def seats_for(
    specs: Sequence[Any], configuration: dict[str, Any], names: Sequence[str] | None = None
) -> tuple[Seat, Seat]:
    """Two seats from their specs, in which None is a person. Agents play in this process."""
    for what, pair in (("players", specs), ("names", names or UNNAMED)):
        if not isinstance(pair, list | tuple) or len(pair) != 2:
            example = "[my_agent, None]" if what == "players" else '["Ann", "Bo"]'
            raise InputError(f"a game takes a list of two {what}, such as {example}.")
    rules = Rules.of(configuration)

    def seat(spec: Any, name: str) -> Seat:
        if spec is None:
            return Seat(name)
        if not is_source_text(spec):
            check_board(spec, rules)
        new_agent = agent_factory(spec)

        def start_game() -> TurnFunction:
            agent = warmed_up(new_agent(), rules)
            return functools.partial(take_turn, agent, configuration)

        return Seat(name, spec, start_game)

    first, second = map(seat, specs, map(str, names or default_names(specs)))
    return first, second


def warmed_up(agent: Any, rules: Rules) -> Any:
    """The same agent. If it is a rung, it has now compiled, and so will not on its clock."""
    if inspect.isfunction(agent):
        _, arguments = vars(agent).get("made_by", ("", {}))  # A rung with options has this.
        for name, rung in RUNGS.items():
            if rung.agent is arguments.get("rung", agent):
                warm_up(name, arguments.get("settings", {}), rules)
    return agent


def take_turn(agent: Agent, configuration: dict[str, Any], position: Position, bank: float) -> Turn:
    """One move of an agent, judged as the host would judge it, with what the agent printed."""
    with capture_output() as output:
        turn = Referee(MatchConfig(configuration)).play_move(agent, position, bank)
    return turn._replace(printed=output.getvalue())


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
