"""Checking the numbers that users give. NumPy's count as Python's, and come back as Python's."""

import math
import numbers
import os
from typing import Any

import numpy as np

from cxkit.errors import InputError, SpecError

MAX_WORKERS = 256

_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def whole_number(
    name: str, value: Any, least: int, most: float = math.inf, error: type[InputError] = InputError
) -> int:
    """`value` as an int from `least` to `most`, or an `error` about `name`."""
    if not _is_in_range(value, numbers.Integral, least, most):
        raise error(f"{name} cannot be {value!r:.60}: give a whole number {_span(least, most)}.")
    return int(value)


def real_number(name: str, value: Any, least: float = 0, most: float = math.inf) -> float:
    """`value` as a float from `least` to `most`, or an error about `name`. NaN is refused."""
    if not _is_in_range(value, numbers.Real, least, most):
        raise InputError(f"{name} cannot be {value!r:.60}: give a number {_span(least, most)}.")
    return float(value)


def python_value(value: Any) -> Any:
    """A NumPy scalar as the Python value that JSON and the host accept; anything else as it is."""
    return value.item() if isinstance(value, np.generic) else value


def worker_count(workers: int | None, name: str = "workers") -> int:
    """The number of workers or threads asked for; by default, one for each core that we may use."""
    if workers is not None:
        return whole_number(name, workers, 1, MAX_WORKERS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def checked_option(option: str, value: Any, kind: type) -> Any:
    """An agent's option, given as a value or as text, as a `kind`. Numbers must be above 0."""
    if kind is str:
        return os.fspath(value)
    if kind is bool:
        if str(value).lower() not in _BOOLEANS:
            raise SpecError(f"{option} cannot be {value!r}: give true or false.")
        return _BOOLEANS[str(value).lower()]
    try:
        number = kind(str(value))  # Through text, so that neither 2.5 nor True passes for an int.
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        wanted = "a whole number of 1 or more" if kind is int else "a number above 0"
        raise SpecError(f"{option} cannot be {value!r}: give {wanted}.")
    return number


def check_positive(**limits: float | None) -> None:
    """Refuse a bad search limit in a direct call, as in a spec. Only `seconds` may be a float."""
    for option, value in limits.items():
        if value is not None and not (type(value) is int and value > 0):  # This runs every move.
            checked_option(option, value, float if option.endswith("seconds") else int)


def _is_in_range(value: Any, kind: type, least: float, most: float) -> bool:
    is_number = isinstance(value, kind) and not isinstance(value, bool)
    return is_number and bool(least <= value <= most)


def _span(least: float, most: float) -> str:
    return f"of {least:g} or more" if most == math.inf else f"from {least:g} to {most:,.0f}"
