"""Following a notebook's variable, so that a board plays the agent that it holds now."""

import dis
import functools
import inspect
import traceback
from collections.abc import Callable, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from cxkit.draw.notebooks import ipython_shell

Current = Callable[[], Any]
"""Gives what has taken the place of a value, or else the value."""

_seated: WeakKeyDictionary[Any, dict[str, list[Any]]] = WeakKeyDictionary()
"""For each run of a cell, the values that each variable has passed to boards."""


def followers(specs: Sequence[Any]) -> list[Current]:
    """For each of the specs in the call being made, a function that gives its successor."""
    if not (shell := ipython_shell()):
        return [functools.partial(lambda value: value, spec) for spec in specs]
    return [
        _follower(spec, shell, place_from_end=sum(each is spec for each in specs[seat:]))
        for seat, spec in enumerate(specs)
    ]


def _follower(value: Any, shell: Any, place_from_end: int = 1) -> Current:
    """Follow the variable in which `value` was passed, or else any that holds it."""
    variables = shell.user_ns
    passed = _names_passed(value, variables)[-place_from_end:]
    name = passed[0] if passed else ""
    follow_others = _holders_follower(value, shell, except_for=name)
    if not name:
        return follow_others
    cell = shell.displayhook.exec_result  # None in a widget's callback.
    values = _seated.setdefault(cell, {}).setdefault(name, []) if cell else []
    values.append(value)

    def current() -> Any:
        # A loop's variable belongs to its last board, and the others keep their own agents.
        now = variables.get(name, value) if values[-1] is value else value
        is_of_loop = any(each is not value for each in values)
        return follow_others() if now is value and is_of_loop else now

    return current


def _holders_follower(value: Any, shell: Any, except_for: str) -> Current:
    """For an agent that came in a list, as `module.agent`, as `bot.act` or in a `partial`."""
    if not callable(value):
        return lambda: value
    for scope in (shell.user_ns, getattr(inspect.unwrap(value), "__globals__", {})):
        holders = (name for name, each in list(scope.items()) if each is value)
        if names := [name for name in holders if name != except_for and name[0] != "_"]:
            own = [name for name in names if name == getattr(value, "__name__", None)]
            return functools.partial(_successor, value, scope, own or names)
    if inspect.ismethod(value):
        owner = _follower(value.__self__, shell)
        return lambda: getattr(owner(), value.__name__, value)
    if isinstance(value, functools.partial):
        function = _follower(value.func, shell)
        return lambda: functools.partial(function(), *value.args, **value.keywords)
    return lambda: value


def _names_passed(value: Any, variables: dict[str, Any]) -> list[str]:
    """The variables that hold `value`, in the order in which the running cell has read them.

    After `old = my_agent` both hold it, and only the call shows which of them was meant.
    """
    for frame, _ in traceback.walk_stack(inspect.currentframe()):
        if frame.f_globals is not variables:
            continue
        names = [
            step.argval
            for step in dis.get_instructions(frame.f_code)
            if step.offset < frame.f_lasti and step.opname in ("LOAD_NAME", "LOAD_GLOBAL")
            if variables.get(step.argval) is value
        ]
        if names:
            return names
    return []


def _successor(value: Any, scope: dict[str, Any], names: list[str]) -> Any:
    present = (scope.get(name) for name in names)
    return next((each for each in present if callable(each) and each is not value), value)
