"""Options for a user's function, as in `mine.py:agent:depth=4,three=12`.

The function is an agent with more parameters, `agent(obs, config, three=10)`, or it builds one,
as `build(three=10)` does.
"""

import ast
import contextlib
import functools
from collections.abc import Callable, Collection, Iterable
from inspect import Parameter
from typing import Any

from cxkit.agents.signatures import signature
from cxkit.errors import SpecError
from cxkit.sources.entry_point import Candidate
from cxkit.validation import checked_option

_BY_KEYWORD = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
_TYPES = {kind.__name__: kind for kind in (bool, int, float, str)}


def with_options(function: Callable[..., Any], options: dict[str, Any]) -> Callable[..., Any]:
    """The agent that a function is, or builds, with these options. Text is converted."""
    if not options:
        return function
    name, parameters = _name(function), parameters_for(function, options)
    values = {option: from_text(value, parameters[option]) for option, value in options.items()}
    if not _is_builder(function, options):
        agent = functools.partial(function, **values)
        vars(agent)["__name__"] = name
        return agent
    try:
        signature(function).bind(**values)
    except TypeError as error:
        raise SpecError(f"{name} cannot be called ({error}): give it a default.") from None
    built: Callable[..., Any] = function(**values)
    if not callable(built):
        raise SpecError(
            f"{name} returned {built!r:.40}, not an agent: return a function of (obs, config), "
            "or take those two before the options."
        )
    return built


def parameters_for(function: Callable[..., Any], options: Iterable[str]) -> dict[str, Parameter]:
    """The parameter that takes each option."""
    parameters = signature(function).parameters.values()
    named = {each.name: each for each in parameters if each.kind in _BY_KEYWORD}
    if all(each.kind is not each.VAR_KEYWORD for each in parameters):
        _check_names(_name(function), options, named)
    return {name: named.get(name) or Parameter(name, Parameter.KEYWORD_ONLY) for name in options}


def check_definition(tree: ast.Module, name: str, options: Iterable[str]) -> None:
    """Refuse a mistyped option without running the file, if the file ends up with a plain `def`."""
    named = (node for node in ast.walk(tree) if name in (vars(node).get(k) for k in ("name", "id")))
    match list(named):
        case [ast.FunctionDef(decorator_list=[], args=arguments)] if not arguments.kwarg:
            _check_names(
                name, options, [each.arg for each in arguments.args + arguments.kwonlyargs]
            )


def declared_type(parameter: Parameter) -> type | None:
    """bool, int, float or str, if that is the parameter's annotation."""
    return _TYPES.get(str(getattr(parameter.annotation, "__name__", parameter.annotation)))


def _check_names(function: str, options: Iterable[str], parameters: Collection[str]) -> None:
    for option in options:
        if option not in parameters:
            raise SpecError(
                f"{function} has no option {option!r}: its parameters are "
                f"({', '.join(parameters)}). Add `{option}=...` to them, or choose another."
            )


def _is_builder(function: Callable[..., Any], options: dict[str, Any]) -> bool:
    """Whether a function has no place for the observation."""
    first = next(iter(signature(function).parameters.values()))
    if first.kind in (first.KEYWORD_ONLY, first.VAR_KEYWORD) or first.name in options:
        return True
    is_observation = Candidate("", [(first.name, False)]).takes_observation
    return first.default is not first.empty and not is_observation


def from_text(text: Any, parameter: Parameter) -> Any:
    """A value of the parameter's type. A default of 10 admits 2.5, but the annotation `int` not."""
    if not isinstance(text, str):
        return text
    declared = declared_type(parameter)
    kind = declared or type(parameter.default)
    if kind in (str, bool):
        return checked_option(parameter.name, text, kind)
    for number in (int,) if declared is int else (int, float):
        with contextlib.suppress(ValueError):
            return number(text)
    if kind in (int, float):
        wanted = "a whole number" if declared is int else "a number"
        raise SpecError(f"{parameter.name} cannot be {text!r}: give {wanted}.")
    return {"true": True, "false": False, "none": None}.get(text.lower(), text)


def _name(function: Callable[..., Any]) -> str:
    return str(getattr(function, "__name__", type(function).__name__))
