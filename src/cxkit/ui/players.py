"""The players at a board: people, and agents that move one turn at a time."""

import contextlib
import functools
import io
import math
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cxkit.arena.referee import Referee
from cxkit.arena.scoresheet import Scoresheet
from cxkit.arena.terms import Terms
from cxkit.board.position import Position
from cxkit.board.protocol import Agent
from cxkit.board.rules import Rules
from cxkit.errors import InputError, SpecError
from cxkit.host.episodes import UNNAMED
from cxkit.sources.files import source_loader
from cxkit.sources.specs import loader

PRINT_LIMIT = 10_000
"""Characters kept of what an agent prints in a move, as in the host."""


class Turn(NamedTuple):
    """A move, or the forfeit that came in its place."""

    move: int | None
    seconds: float = 0.0
    overtime: float = 0.0
    """What it took from the player's bank."""
    printed: str = ""
    forfeit: str = ""
    """The reason, as in a `GameRecord`."""
    detail: str = ""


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
        check_agent_fits(spec, Rules.of(configuration))
        new_agent = source_loader(spec) if is_source_text(spec) else loader(spec)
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


def check_agent_fits(spec: Any, rules: Rules) -> None:
    """Refuse the host's `negamax` where a move is a cell, not a column."""
    if isinstance(spec, str) and spec == "negamax" and not rules.gravity:
        raise SpecError("negamax plays only games with gravity: choose lookahead.")


class _Printed(io.StringIO):
    """Keeps the start of what is printed, however much follows."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, PRINT_LIMIT - self.tell())])
        return len(text)

    def close(self) -> None:
        """Stay open to be read."""


def take_turn(agent: Agent, configuration: dict[str, Any], position: Position, bank: float) -> Turn:
    """One move of an agent, judged by the referee as the host would judge it."""
    referee = Referee(Terms(configuration), Scoresheet())
    opening, printed = position.moves or (), _Printed()
    agents: list[Agent] = [_leave, _leave]
    agents[position.mark - 1] = agent
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
        outcome = referee.play(agents, opening, (bank, bank))
    ply = len(opening)
    seconds = math.fsum(outcome.seconds[ply : ply + 1])
    spent = seconds, max(0.0, seconds - configuration["actTimeout"]), printed.getvalue()
    if len(outcome.moves) > ply:
        return Turn(outcome.moves[ply], *spent)
    return Turn(None, *spent, outcome.reason, outcome.detail)


def _leave(obs: Any, config: Any) -> int:
    """An opponent who forfeits at once, and so hands the game back after one move."""
    return -1
