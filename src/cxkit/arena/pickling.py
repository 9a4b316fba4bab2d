"""Functions and objects as agents: sending one to another process, and noticing that it changed."""

import contextlib
import functools
import hashlib
import inspect
import io
import random
import sys
import sysconfig
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import cloudpickle
import numpy as np

from cxkit.errors import SpecError

_NEW_GENERATOR: dict[type, Callable[[int], Any]] = {
    random.Random: random.Random,
    np.random.RandomState: np.random.RandomState,
    np.random.Generator: np.random.default_rng,
}
_CachedFunction = type(functools.cache(len))


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Each game gets a fresh copy of an agent, so a generator's state must not be copied too.

    Otherwise `from random import choice` would give the same "random" moves in every game.
    """

    def reducer_override(self, value: Any) -> Any:
        if type(value) in _NEW_GENERATOR:
            return _generator, (type(value), value is _generator(type(value), is_global=True))
        if isinstance(value, _CachedFunction) and _is_users(value.__module__):
            return _cached, (value.__wrapped__, value.cache_parameters())
        return super().reducer_override(value)


def _generator(kind: type, is_global: bool) -> Any:
    """Python's or NumPy's global generator, or a new one that the game's seed decides."""
    if not is_global:
        return _NEW_GENERATOR[kind](random.getrandbits(32))
    method: Any = random.choice if kind is random.Random else np.random.choice
    return method.__self__


def _cached(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)


def pickled(function: Any, name: str) -> bytes:
    """A callable for another process, with the user's own modules inside it where they fit."""

    def dumped() -> bytes:
        file = io.BytesIO()
        _Pickler(file).dump(function)
        return file.getvalue()

    # If one of those modules holds a lock, say, the worker has to import it instead.
    with contextlib.suppress(Exception), _users_modules_by_value():
        return dumped()
    try:
        return dumped()
    except Exception as error:
        raise SpecError(
            f"{name} cannot be sent to a worker process ({' '.join(str(error).split())[:100]}): "
            "create that object inside the agent, or put the agent in a file."
        ) from error


@contextlib.contextmanager
def _users_modules_by_value() -> Iterator[None]:
    registered = cloudpickle.list_registry_pickle_by_value()
    with contextlib.ExitStack() as stack:
        for name, module in list(sys.modules.items()):
            if _is_users(name) and name not in registered and vars(module).get("__name__") == name:
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
        yield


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
    if type(value) in _NEW_GENERATOR:  # Its state never reaches a game.
        return []
    if type(value) is dict:
        return [part for item in value.items() for part in item]
    if isinstance(value, set | frozenset):
        return sorted(map(digest_of_function, value))
    if isinstance(value, CodeType):
        return [value.co_code, value.co_consts, value.co_names, value.co_argcount]
    if isinstance(value, ModuleType):
        return [value.__name__, _members(value) if _is_users(value.__name__) else None]
    if isinstance(value, type):
        own = _is_users(value.__module__)
        return [value.__qualname__, (value.__bases__, _members(value)) if own else None]
    if isinstance(value, FunctionType):
        held = []
        for cell in value.__closure__ or ():
            with contextlib.suppress(ValueError):  # The cell is empty.
                held.append(cell.cell_contents)
        if not _is_users(value.__module__):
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


def _is_users(module: str | None) -> bool:
    """Whether a module is the user's own work, not part of Python or of an installed package."""
    if module is None or module == "__main__" or module not in sys.modules:
        return True
    file = getattr(sys.modules[module], "__dict__", {}).get("__file__")
    return (
        isinstance(file, str)
        and file.endswith(".py")
        and not file.startswith(_installed_folders())
        and not any(part in file for part in ("site-packages", "dist-packages"))
    )


@functools.cache
def _installed_folders() -> tuple[str, ...]:
    return sysconfig.get_path("stdlib"), str(Path(__file__).parents[1])
