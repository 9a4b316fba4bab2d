"""Whether playing games changes an agent, found by playing some."""

import sys
import time
from collections.abc import Callable
from types import ModuleType
from typing import Any

import cloudpickle

from cxkit.board.position import Position
from cxkit.sources.entry_point import adapt_signature
from cxkit.sources.pickling import modules_by_value

GAME_SECONDS = 0.25


def games_that_change(agent: Callable[..., Any], modules: list[ModuleType]) -> tuple[bool, bool]:
    """Whether a first and a second game change the agent, or what it uses of `modules`.

    An agent that only the first changes loads what it needs at its first move. One that fails
    may be changed by any game.
    """
    try:
        states = [_state(agent, modules)]
        for opening in (2, 4):
            _play(agent, opening)
            states.append(_state(agent, modules))
    except Exception:
        return True, True
    return states[0] != states[1], states[1] != states[2]


def _play(agent: Callable[..., Any], opening: int) -> None:
    position, end = Position.from_moves().play(opening), time.perf_counter() + GAME_SECONDS
    while not position.is_over and time.perf_counter() < end:
        move = adapt_signature(agent)(position.observation(), position.configuration())
        legal = position.legal_moves
        position = position.play(int(move) if move in legal else legal[0])


def _state(agent: Callable[..., Any], modules: list[ModuleType]) -> bytes:
    with modules_by_value(m.__name__ for m in modules if sys.modules.get(m.__name__) is m):
        return bytes(cloudpickle.dumps(agent))
