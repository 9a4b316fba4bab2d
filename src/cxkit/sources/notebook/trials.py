"""Whether playing games changes an agent, found by playing some."""

import contextlib
import sys
import time
from collections.abc import Callable
from types import ModuleType
from typing import Any

import cloudpickle

from cxkit.board.position import Position
from cxkit.sources.entry_point import adapt_signature

GAME_SECONDS = 0.25


def changes_as_it_plays(agent: Callable[..., Any], modules: list[ModuleType]) -> bool:
    """Whether a game changes the agent, or what it uses of `modules`. If it fails, it may.

    One game comes first, since an agent may load what it needs at its first move.
    """
    try:
        _play(agent, opening=2)
        before = _state(agent, modules)
        _play(agent, opening=4)
        return _state(agent, modules) != before
    except Exception:
        return True


def _play(agent: Callable[..., Any], opening: int) -> None:
    position, end = Position.from_moves().play(opening), time.perf_counter() + GAME_SECONDS
    while not position.is_over and time.perf_counter() < end:
        move = adapt_signature(agent)(position.observation(), position.configuration())
        legal = position.legal_moves
        position = position.play(int(move) if move in legal else legal[0])


def _state(agent: Callable[..., Any], modules: list[ModuleType]) -> bytes:
    with contextlib.ExitStack() as stack:
        for module in modules:
            if sys.modules.get(module.__name__) is module:
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
        return bytes(cloudpickle.dumps(agent))
