"""The list of training methods, and checking their settings."""

import dataclasses
import importlib
import numbers
import os
from typing import Any

from cxkit.errors import InputError
from cxkit.training.method import Method

METHODS = {
    "qtable": "QTable",
    "supervised": "Supervised",
    "policy": "Policy",
    "ntuple": "NTuple",
    "alphazero": "AlphaZero",
}
"""Each method's class, in the module of its name. Some load JAX, so none is imported early."""


def find_method(name: str) -> type[Method]:
    """The class of a method."""
    if name not in METHODS:
        raise InputError(f"there is no method called {name!r}: choose from {', '.join(METHODS)}.")
    method: type[Method] = getattr(
        importlib.import_module("cxkit.training." + {"policy": "policy_gradient"}.get(name, name)),
        METHODS[name],
    )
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
    low, high, choices = (
        field.metadata["low"],
        field.metadata["high"],
        field.metadata.get("choices"),
    )
    if field.type is str:
        if isinstance(value, str | os.PathLike) and (not choices or value in choices):
            return os.fspath(value)
        wanted = " or ".join(choices or ["a path"])
    else:
        whole = field.type is int
        is_number = isinstance(value, numbers.Integral if whole else numbers.Real)
        if is_number and low <= value <= high:
            return int(value) if whole else float(value)
        wanted = f"a {'whole ' * whole}number from {low:g} to {high:,.0f}"
    raise InputError(f"{field.name} cannot be {value!r}: give {wanted}.")
