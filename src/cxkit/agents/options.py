"""Checking the values of agents' options."""

import math
import numbers
import os
from typing import Any

from cxkit.errors import SpecError


def checked_option(option: str, value: Any, kind: type) -> Any:
    """One option as a `kind`. Numbers must be above 0."""
    if kind is str:
        return os.fspath(value)
    if kind is bool:
        words = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
        if str(value).lower() not in words:
            raise SpecError(f"{option} cannot be {value!r}: give true or false.")
        return words[str(value).lower()]
    try:
        number = kind(str(value) if isinstance(value, numbers.Real | str) else "")
    except ValueError:
        number = 0
    if not 0 < number < math.inf:
        wanted = "a whole number of 1 or more" if kind is int else "a number above 0"
        raise SpecError(f"{option} cannot be {value!r}: give {wanted}.")
    return number


def check_positive(**options: float | None) -> None:
    """Refuse a direct call's bad limit as a spec would. Only seconds may be a fraction."""
    for option, value in options.items():
        if value is not None and not (type(value) is int and value > 0):
            checked_option(option, value, float if option.endswith("seconds") else int)
