"""Which of a notebook's values can be changed in place, and which share something that can."""

import collections
import enum
import numbers
import os
import re
import sys
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any, NamedTuple

import numpy as np

from cxkit.sources.modules import is_kit, is_library
from cxkit.sources.notebook.slicer import Binding

_IMMUTABLE = (
    *(str, bytes, numbers.Number, np.number, np.bool_, np.dtype, np.ufunc, range, type(None)),
    *(os.PathLike, enum.Enum, re.Pattern),
)
_MUTABLE_CONTAINERS = (list, dict, set, bytearray, collections.deque, collections.Counter)


class Parts(NamedTuple):
    """The mutable objects in a value, by their ids."""

    objects: dict[int, object]
    is_opaque: bool
    """Whether it holds more than containers, arrays and numbers, and so may hold anything."""


def parts_of(value: object, namespace: dict[str, Any]) -> Parts:
    """Look into a value of the notebook whose globals are `namespace`."""
    objects: dict[int, object] = {}
    is_opaque, pending = False, _members(value, namespace)
    while pending:
        part = pending.pop()
        if isinstance(part, _IMMUTABLE) or id(part) in objects or _is_library_code(part):
            continue
        if type(part) in (tuple, frozenset):
            pending += part
            continue
        objects[id(part)] = part
        if type(part) in _MUTABLE_CONTAINERS:
            pending += [*part, *part.values()] if isinstance(part, dict) else part
        elif type(part) is np.ndarray and not part.dtype.hasobject:
            pending.append(part.base)
        else:
            is_opaque = True
    return Parts(objects, is_opaque)


def _members(value: Any, namespace: dict[str, Any]) -> list[Any]:
    """A plain function or class of the notebook is only as mutable as the data on it."""
    if isinstance(value, FunctionType) and value.__globals__ is namespace:
        if not value.__closure__ and not vars(value):
            return [value.__defaults__, *(value.__kwdefaults__ or {}).values()]
    elif isinstance(value, type) and value.__module__ == namespace["__name__"]:
        own = (each for each in value.__mro__ if each.__module__ == value.__module__)
        members = [pair for each in own for pair in vars(each).items()]
        if all(name.startswith("_") or hasattr(each, "__get__") for name, each in members):
            return [each for name, each in members if name[:2] != "__" and not callable(each)]
    return [value]


def _is_library_code(value: Any) -> bool:
    if isinstance(value, ModuleType):
        return is_library(value.__name__) or is_kit(value.__name__)
    if isinstance(value, BuiltinFunctionType):
        return isinstance(value.__self__, ModuleType | None)
    if not callable(value):
        return False
    # An imported function or class is found under its own name. A closure is not.
    module = sys.modules.get(str(getattr(value, "__module__", "")))
    is_member = getattr(module, str(getattr(value, "__name__", "")), None) is value
    return is_member and _is_library_code(module)


class Sharing:
    """The values that were seen to be mutable, in groups that may share a mutable object."""

    def __init__(self) -> None:
        self.groups: dict[Binding, set[Binding]] = {}
        self.nested: set[Binding] = set()
        """Those that are more than one list or array of numbers."""
        self._objects: dict[Binding, dict[int, object]] = {}

    def observe(self, values: dict[Binding, Parts]) -> None:
        """Take in the values that one statement has just used or made."""
        values = {binding: parts for binding, parts in values.items() if parts.objects}
        for binding, parts in values.items():
            self.groups.setdefault(binding, {binding})
            self._objects.setdefault(binding, {}).update(parts.objects)
            if parts.is_opaque or len(parts.objects) > 1:
                self.nested.add(binding)
        for one, parts in values.items():
            for other in values:
                if parts.is_opaque or not self._objects[one].keys().isdisjoint(
                    self._objects[other]
                ):
                    self.join(one, other)

    def join(self, one: Binding, other: Binding) -> None:
        """Put two mutable values in one group."""
        group = self.groups[one] | self.groups[other]
        self.groups.update(dict.fromkeys(group, group))
