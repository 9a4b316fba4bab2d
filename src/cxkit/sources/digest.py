"""A digest of a callable, which is the same in a later run only if its code and its values are.

The kit's own code is never hashed, and its layout never shows, so that an unchanged agent keeps its
digest in every release:

- A function of the kit's is known by its name.
- An agent or a model that the kit builds is known by its kind and its options or fields. One that
  a later release adds must be None by default.
"""

import contextlib
import dataclasses
import datetime
import hashlib
import inspect
import time
from collections.abc import Iterator
from pathlib import PurePath
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from cxkit.agents.built import BuiltAgent
from cxkit.sources.modules import is_kit, notebook_folders
from cxkit.sources.pickling import NEW_GENERATOR, is_users

_DAY = 86_400


class Digest:
    """Hashes a callable's code and the values that it uses.

    A pickle would not do: it differs from run to run, with line numbers, paths and set order.
    """

    def of(self, root: Any) -> str:
        """The digest of the numbers, strings and bytes that an object is made of, depth first."""
        digest, stack = hashlib.sha256(), [root]
        seen: dict[int, Any] = {}  # Holding each object keeps its id from being used again.
        while stack:
            kind = type(value := stack.pop())
            if kind in (bytes, bytearray):
                digest.update(value)
            elif value is None or kind in (bool, int, float, complex, str):
                digest.update(self._constant(value))
            elif id(value) not in seen or kind in (tuple, frozenset):
                seen[id(value)] = value
                stack += self._kits_parts(value) or [*self._parts(value), kind.__name__]
        return digest.hexdigest()

    def _constant(self, value: Any) -> bytes:
        # Python refuses to write a huge integer in decimal.
        return f"{value:#x},".encode() if type(value) is int else b"%a," % value

    def _kits_parts(self, value: Any) -> list[Any] | None:
        """The parts of something that the kit made. None for anything else."""
        if isinstance(value, BuiltAgent):
            rung = value.function if value.kind == "rung" else None
            return ["cxkit", value.kind, rung, _given(value.options)]
        if isinstance(value, FunctionType) and is_kit(value.__globals__.get("__name__")):
            loaded = vars(value).get("loaded_from_file")
            return loaded or ["cxkit", value.__qualname__, closure_of(value)]
        if dataclasses.is_dataclass(value) and is_kit(type(value).__module__):
            names = (each.name for each in dataclasses.fields(value) if each.init)
            return [getattr(value, "kind", None), _given({n: getattr(value, n) for n in names})]
        return None

    def _parts(self, value: Any) -> list[Any]:
        if type(value) in (list, tuple):
            return [len(value), *value]
        if type(value) in NEW_GENERATOR:  # Its state never reaches a game.
            return []
        if type(value) is dict:
            return [part for item in value.items() for part in item]
        if isinstance(value, set | frozenset):
            return sorted(self.of(each) for each in value)
        if isinstance(value, CodeType):
            return [value.co_code, value.co_consts, value.co_names, value.co_argcount]
        if isinstance(value, ModuleType):
            return [value.__name__, _members(value) if is_users(value.__name__) else None]
        if isinstance(value, type):
            own = is_users(value.__module__)
            return [value.__qualname__, (value.__bases__, _members(value)) if own else None]
        if isinstance(value, FunctionType):
            return self._function_parts(value)
        if isinstance(value, MethodType):
            return [value.__func__, value.__self__]
        if hasattr(type(value), "untyped_storage"):  # A tensor's pickle holds its address.
            return [str(value.dtype), value.detach().cpu().to_dense().double().numpy()]
        for wrapped in ("py_func", "__wrapped__", "fget"):  # Numba, caches and properties.
            if inspect.getattr_static(value, wrapped, None) is not None:
                return [getattr(value, wrapped)]
        try:
            recipe = value.__reduce_ex__(4)
        except Exception:
            return []
        return [list(part) if isinstance(part, Iterator) else part for part in recipe]

    def _function_parts(self, function: FunctionType) -> list[Any]:
        if not is_users(function.__module__):
            return [function.__module__, function.__qualname__, closure_of(function)]
        code, defaults = function.__code__, (function.__defaults__, function.__kwdefaults__)
        used = [function.__globals__.get(each) for each in names_in(code)]
        return [code, *defaults, vars(function), closure_of(function), used]


class ValuesDigest(Digest):
    """Leaves out what differs in each run of a notebook: its stand-in's paths, and the time.

    `started` is the reading of `time.perf_counter` before that run.
    """

    def __init__(self, started: float) -> None:
        now, counter = time.time(), time.perf_counter()
        seconds = [(now - _DAY, now + _DAY), (started, counter)]
        self._times = [*seconds, *((low * 1e9, high * 1e9) for low, high in seconds)]

    def _constant(self, value: Any) -> bytes:
        is_time = type(value) in (int, float) and any(a <= value <= b for a, b in self._times)
        is_path = type(value) is str and value.startswith(tuple(notebook_folders))
        return b"" if is_time or is_path else super()._constant(value)

    def _parts(self, value: Any) -> list[Any]:
        is_left_out = isinstance(value, PurePath | datetime.date)
        return [] if is_left_out else super()._parts(value)


def closure_of(function: FunctionType) -> list[Any]:
    """The values that a function keeps from the one that made it."""
    values = []
    for cell in function.__closure__ or ():
        with contextlib.suppress(ValueError):  # The cell is empty.
            values.append(cell.cell_contents)
    return values


def _given(options: dict[str, Any]) -> list[tuple[str, Any]]:
    return [(name, value) for name, value in sorted(options.items()) if value is not None]


def _members(owner: Any) -> dict[str, Any]:
    return {
        name: each
        for name, each in vars(owner).items()
        if not name.startswith("__") or isinstance(each, FunctionType)
    }


def names_in(code: CodeType) -> list[str]:
    """The globals and attributes that code uses, with the functions inside it."""
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return [*code.co_names, *(name for each in inner for name in names_in(each))]
