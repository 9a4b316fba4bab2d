"""The list of training methods, and checking their settings."""

import dataclasses
import os
import pkgutil
from typing import Any

from cxkit.errors import InputError
from cxkit.training.method import Method
from cxkit.validation import real_number, whole_number

DEFAULT_OPPONENT = "lookahead:depth=2"
"""For the curve: quick, and it punishes every move that loses at once, as random play does not."""

# By name and not by import, so that a method which needs no JAX does not load it.
METHODS = {
    "qtable": "cxkit.training.qtable:QLearning",
    "supervised": "cxkit.training.supervised:Supervised",
    "policy": "cxkit.training.policy_gradient:PolicyGradient",
    "ntuple": "cxkit.training.ntuple:NTupleTD",
    "nnue": "cxkit.training.nnue:NNUETD",
    "alphazero": "cxkit.training.alphazero_mlp:MLPAlphaZero",
}
OWN_NETWORK = "cxkit.training.alphazero_torch:TorchAlphaZero"


def find_method(name: str) -> type[Method]:
    """The class of a method."""
    if name not in METHODS:
        raise InputError(f"there is no method called {name!r}: choose from {', '.join(METHODS)}.")
    method: type[Method] = pkgutil.resolve_name(METHODS[name])
    return method


def checked_settings(method: type[Method], given: dict[str, Any]) -> Any:
    """A method's `Settings` from keywords. None stands for the default."""
    fields = {each.name: each for each in dataclasses.fields(method.settings_type)}
    for name in given:
        if name not in fields:
            raise InputError(f"this method has no setting {name!r}: it takes {', '.join(fields)}.")
    present = {name: value for name, value in given.items() if value is not None}
    return method.settings_type(**{name: _checked(fields[name], present[name]) for name in present})


def _checked(field: "dataclasses.Field[Any]", value: Any) -> Any:
    if field.type is not str:
        number = whole_number if field.type is int else real_number
        return number(field.name, value, field.metadata["low"], field.metadata["high"])
    choices = field.metadata.get("choices")
    if not isinstance(value, str | os.PathLike) or (choices and value not in choices):
        wanted = " or ".join(choices or ["a path"])
        raise InputError(f"{field.name} cannot be {value!r}: give {wanted}.")
    return os.fspath(value)
