"""The parameters to tune: their ranges and starting values, and the points that SPSA moves."""

import inspect
import math
import numbers
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from cxkit.arena.tuning.spsa import PAIRS_PER_ROUND
from cxkit.errors import InputError
from cxkit.sources.options import declared_type, from_text, parameters_for
from cxkit.validation import python_value

Ranges = Mapping[str, tuple[float, float]]
Values = dict[str, float]

MAX_PARAMETERS = 100
DIGITS = 3
"""Values are rounded to about a thousandth of their range, so what is printed is what played."""


@dataclass(frozen=True)
class Parameter:
    """A keyword of the user's function."""

    name: str
    low: float
    high: float
    start: float
    """The function's default, even outside the range, or else the middle of the range."""
    is_whole: bool

    @property
    def min_step(self) -> float:
        """The least perturbation that makes two whole numbers differ, as a share of the range."""
        return 0.51 / (self.high - self.low) if self.is_whole else 0.0

    @property
    def is_short(self) -> bool:
        """Whether it has so few values that one round can try them all."""
        return self.is_whole and self.high - self.low <= PAIRS_PER_ROUND / 2

    def coordinate(self, value: float) -> float:
        """A value's place in the range, from 0 to 1."""
        return min(max((value - self.low) / (self.high - self.low), 0.0), 1.0)

    def value(self, coordinate: float) -> float:
        """The value at a place, which is clipped to the range."""
        value = self.low + float(coordinate) * (self.high - self.low)
        if self.is_whole:
            return min(max(math.floor(value + 0.5), int(self.low)), int(self.high))
        value = round(value, DIGITS - math.floor(math.log10(self.high - self.low)))
        return float(min(max(value, self.low), self.high))


def values_at(parameters: list[Parameter], point: Iterable[float]) -> Values:
    """The keywords for a point."""
    return {each.name: each.value(x) for each, x in zip(parameters, point, strict=True)}


def checked_parameters(
    function: Callable[..., Any], ranges: Ranges, options: Mapping[str, Any]
) -> list[Parameter]:
    """A parameter for each range. A spec's `options` take the place of the function's defaults."""
    if not isinstance(ranges, Mapping) or not 1 <= len(ranges) <= MAX_PARAMETERS:
        raise InputError(
            f"give from 1 to {MAX_PARAMETERS} parameters to tune, each with its range, "
            'as in {"three": (0, 50)}.'
        )
    parameters = []
    for name, declared in parameters_for(function, ranges).items():
        default = from_text(options[name], declared) if name in options else declared.default
        parameters.append(_parameter(declared, python_value(default), ranges[name]))
    return parameters


def parse_ranges(words: Iterable[str]) -> Ranges:
    """The ranges in words such as `three=0:50`."""
    ranges = {}
    for word in words:
        name, _, limits = word.partition("=")
        try:
            low, high = (
                int(each) if each.lstrip("+-").isdecimal() else float(each)
                for each in limits.split(":")
            )
        except ValueError:
            raise InputError(f"{word!r} is not a range: write it like three=0:50.") from None
        if name in ranges:
            raise InputError(f"{name} has two ranges: give one.")
        ranges[name] = low, high
    return ranges


def _parameter(declared: inspect.Parameter, default: Any, limits: Any) -> Parameter:
    name, kind = declared.name, declared_type(declared)
    ends = list(map(python_value, limits)) if isinstance(limits, Iterable) else []
    if len(ends) != 2 or not all(map(_is_number, ends)) or ends[0] >= ends[1]:
        raise InputError(
            f"the range of {name} cannot be {limits!r:.60}: give two numbers, the lower first."
        )
    low, high = ends
    if default is not declared.empty and default is not None and not _is_number(default):
        raise InputError(f"{name} is {default!r:.40} by default: only a number can be tuned.")
    all_ints = all(type(each) is int for each in (declared.default, low, high))
    is_whole = kind is int or (kind is None and all_ints)
    if is_whole and (low % 1 or high % 1):
        raise InputError(f"{name} is annotated as an int: give its range in whole numbers.")
    middle = Parameter(name, low, high, 0, is_whole).value(0.5)
    return Parameter(name, low, high, default if _is_number(default) else middle, is_whole)


def _is_number(value: Any) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool) and math.isfinite(value)
