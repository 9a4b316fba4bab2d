"""Calling an agent as its author meant, where the host would fill its parameters wrongly."""

import ast
import inspect
import re
from collections.abc import Callable
from inspect import Parameter
from typing import Any

from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.errors import SpecError

AGENT_NAME = re.compile(r"(?i)agent|^act$|player|bot$|policy")
OBSERVATION_NAME = re.compile(r"(?i)_*(obs.*|ob|o|state)$")
CONFIGURATION_NAME = re.compile(r"(?i).*(conf|cfg).*|_*(c|env|rules|settings)?$")
_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)


def could_be_agent(function: ast.FunctionDef) -> bool:
    """Whether a function's parameters look like `(obs, config)`."""
    positional = [*function.args.posonlyargs, *function.args.args]
    fits = len(positional) - len(function.args.defaults) <= 2
    return fits and bool(positional and OBSERVATION_NAME.match(positional[0].arg))


def intended_arguments(agent: Callable[..., Any]) -> tuple[int, str | None]:
    """How many of `(obs, config)` to pass by position, and any keyword that takes `config`."""
    if inspect.isclass(agent):
        name = agent.__name__
        raise SpecError(f"{name} is a class: give an object, such as `agent = {name}()`.")
    parameters = _parameters(agent)
    if parameters is None:
        return 2, None
    positional = [each for each in parameters if each.kind in _POSITIONAL]
    count = min(2, len(positional))
    if any(each.kind is each.VAR_POSITIONAL for each in parameters):
        count = 2
    elif count == 2 and not _takes_configuration(positional[1]):
        count = 1
    passed = positional[:count]
    others = [
        each
        for each in parameters
        if each not in passed and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]
    named = (each.name for each in others if CONFIGURATION_NAME.match(each.name))
    keyword = next(named, None) if count == 1 else None
    for each in others:
        if each.default is each.empty and each.name != keyword:
            raise SpecError(
                f"{getattr(agent, '__name__', 'the agent')} needs `{each.name}`, but an agent gets "
                "only (obs, config): give it a default, or fix it with functools.partial."
            )
    return count, keyword


def as_intended(agent: Callable[..., Any]) -> Agent:
    """A callable as a plain function of `(obs, config)`; itself if it is one already."""
    count, keyword = intended_arguments(agent)
    if inspect.isfunction(agent) and count == agent.__code__.co_argcount == 2:
        return agent

    def plain(obs: Observation, config: Configuration) -> Any:
        return agent(*(obs, config)[:count], **({keyword: config} if keyword else {}))

    plain.__name__ = getattr(agent, "__name__", type(agent).__name__)
    return plain


def _takes_configuration(second: Parameter) -> bool:
    return second.default is second.empty or bool(CONFIGURATION_NAME.match(second.name))


def _parameters(agent: Callable[..., Any]) -> list[Parameter] | None:
    """The parameters of a callable, seen through decorators that take only `*args`."""
    for follow in (False, True):
        try:
            parameters = list(inspect.signature(agent, follow_wrapped=follow).parameters.values())
        except (TypeError, ValueError):
            continue
        if not parameters or parameters[0].kind is not Parameter.VAR_POSITIONAL:
            return parameters
    if inspect.isfunction(agent):  # A decorator without `functools.wraps` leaves only its closure.
        held = inspect.getclosurevars(agent).nonlocals.values()
        inner = [each for each in held if inspect.isfunction(each) and each is not agent]
        if len(inner) == 1 and (found := _parameters(inner[0])) and len(found) == 1:
            return found
    return None
