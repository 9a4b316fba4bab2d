"""Fingerprints, which tell a resumed tournament whether an agent has changed."""

import contextlib
import hashlib
import inspect
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from cxkit.arena.pickling import NEW_GENERATOR, is_users
from cxkit.sources import dependencies
from cxkit.sources.specs import ParsedSpec
from cxkit.version import __version__


def fingerprint(function: Any, parsed: ParsedSpec | None, files: list[Path]) -> str:
    """Text that is the same in a later run only if the agent is: a callable, or a parsed spec."""
    if parsed is None:
        return digest_of_function(function)
    options = [f"{k}={v}" for k, v in sorted(parsed.options.items()) if k != "model"]
    version = __version__ if parsed.kind == "rung" else ""
    own = dependencies.without_logs(files)
    digest = dependencies.digest_of_files(own) if own else ""
    return " ".join(filter(None, [parsed.kind, parsed.name, *options, version, digest]))


def digest_of_function(function: Any) -> str:
    """A digest of a callable's code and of the values that it uses.

    A pickle would not do: it differs from run to run, with line numbers, paths and set order.
    """
    digest = hashlib.sha256()
    seen: dict[int, Any] = {}  # Holding each object keeps its id from being used again.
    waiting = [function]
    while waiting:
        value = waiting.pop()
        if value is None or type(value) in (bool, int, float, complex, str):
            digest.update(f"{value:#x},".encode() if type(value) is int else b"%a," % value)
        elif type(value) in (bytes, bytearray):
            digest.update(value)
        elif id(value) not in seen or type(value) in (tuple, frozenset):
            seen[id(value)] = value
            waiting += [*_parts(value), type(value).__name__]
    return digest.hexdigest()


def _parts(value: Any) -> list[Any]:
    if type(value) in (list, tuple):
        return [len(value), *value]
    if type(value) in NEW_GENERATOR:  # Its state never reaches a game.
        return []
    if type(value) is dict:
        return [part for item in value.items() for part in item]
    if isinstance(value, set | frozenset):
        return sorted(map(digest_of_function, value))
    if isinstance(value, CodeType):
        return [value.co_code, value.co_consts, value.co_names, value.co_argcount]
    if isinstance(value, ModuleType):
        return [value.__name__, _members(value) if is_users(value.__name__) else None]
    if isinstance(value, type):
        own = is_users(value.__module__)
        return [value.__qualname__, (value.__bases__, _members(value)) if own else None]
    if isinstance(value, FunctionType):
        held = []
        for cell in value.__closure__ or ():
            with contextlib.suppress(ValueError):  # The cell is empty.
                held.append(cell.cell_contents)
        if not is_users(value.__module__):
            return [value.__module__, value.__qualname__, held]
        used = [value.__globals__.get(name) for name in _names(value.__code__)]
        return [value.__code__, value.__defaults__, value.__kwdefaults__, vars(value), held, used]
    if isinstance(value, MethodType):
        return [value.__func__, value.__self__]
    for wrapped in ("py_func", "__wrapped__", "fget"):  # Numba, caches and properties.
        if inspect.getattr_static(value, wrapped, None) is not None:
            return [getattr(value, wrapped)]
    try:
        recipe = value.__reduce_ex__(4)
    except Exception:
        return []
    return [list(part) if isinstance(part, Iterator) else part for part in recipe]


def _members(owner: Any) -> dict[str, Any]:
    return {
        name: each
        for name, each in vars(owner).items()
        if not name.startswith("__") or isinstance(each, FunctionType)
    }


def _names(code: CodeType) -> list[str]:
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return [*code.co_names, *(name for each in inner for name in _names(each))]
