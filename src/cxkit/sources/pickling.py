"""Sending a function or a callable object to another process."""

import contextlib
import functools
import io
import itertools
import operator
import pickle
import pickletools
import random
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from types import MethodType
from typing import Any

import cloudpickle
import numpy as np

from cxkit.errors import SpecError
from cxkit.sources.modules import is_kit, is_library, notebook_folders

NEW_GENERATOR: dict[type, Callable[[int], Any]] = {
    random.Random: random.Random,
    np.random.RandomState: np.random.RandomState,
    np.random.Generator: np.random.default_rng,
}
_CachedFunction = type(functools.cache(len))


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Each game gets a fresh copy of an agent, so a generator's state must not be copied too.

    Otherwise `from random import choice` would give the same "random" moves in every game.
    """

    keeps_generators = False
    stand_ins: Sequence[tuple[Any, Any]] = ()

    def reducer_override(self, value: Any) -> Any:
        for original, stand_in in self.stand_ins:
            if value is original:
                return operator.getitem, ([stand_in], 0)
            if type(value) is MethodType and value.__self__ is original:
                return getattr, (stand_in, value.__name__, None)
        if type(value) in NEW_GENERATOR:
            is_global = value is _generator(type(value), is_global=True)
            if is_global or not self.keeps_generators:
                return _generator, (type(value), is_global)
        if isinstance(value, _CachedFunction) and is_users(value.__module__):
            return _cached, (value.__wrapped__, value.cache_parameters())
        if type(value).__name__ == "CPUDispatcher" and is_users(value.py_func.__module__):
            state = value._reduce_states()
            return _blank_dispatcher, (type(value), state["uuid"]), state, None, None, _set_up
        if isinstance(value, Path):  # A `WindowsPath` cannot be rebuilt on Linux.
            return Path, (value.as_posix(),)
        return super().reducer_override(value)


def _generator(kind: type, is_global: bool) -> Any:
    """Python's or NumPy's global generator, or a new one that the game's seed decides."""
    if not is_global:
        return NEW_GENERATOR[kind](random.getrandbits(32))
    method: Any = random.choice if kind is random.Random else np.random.choice
    return method.__self__


def _cached(function: Callable[..., Any], parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)


def _blank_dispatcher(kind: Any, uuid: str) -> Any:
    """A Numba function is rebuilt in two steps, since its own pickle fails if it is recursive."""
    return kind._memo.get(uuid) or kind.__new__(kind)


def _set_up(dispatcher: Any, state: dict[str, Any]) -> None:
    if hasattr(dispatcher, "py_func"):  # This process has it already, and may have compiled it.
        return
    if (function := state["py_func"]).__module__ not in sys.modules:
        function.__module__ = "__main__"  # Numba links a recursive call by its module.
    type(dispatcher).__init__(dispatcher, function, state["locals"], state["targetoptions"])
    dispatcher._set_uuid(state["uuid"])
    for signature in state["sigs"]:
        dispatcher.compile(signature)
    dispatcher._can_compile = state["can_compile"]


def pickled(
    function: Any,
    name: str,
    *,
    keep_generators: bool = False,
    stand_ins: Sequence[tuple[Any, Any]] = (),
) -> bytes:
    """A callable for another process, with the user's own modules inside it where they fit.

    The first object of each pair in `stand_ins` arrives as the second.
    """

    def dumped() -> bytes:
        file = io.BytesIO()
        pickler = _Pickler(file)
        pickler.keeps_generators, pickler.stand_ins = keep_generators, stand_ins
        pickler.dump(function)
        return _with_original_paths(file.getvalue())

    # If one of those modules holds a lock, say, the worker has to import it instead.
    with contextlib.suppress(Exception), modules_by_value(filter(is_users, list(sys.modules))):
        return dumped()
    try:
        return dumped()
    except Exception as error:
        raise SpecError(
            f"{name} cannot be sent to a worker process ({' '.join(str(error).split())[:100]}): "
            "create that object inside the agent, or put the agent in a file."
        ) from error


def _with_original_paths(data: bytes) -> bytes:
    """A pickle whose strings name no stand-in for a notebook's folder, which goes with its run."""
    for root, original in notebook_folders.items():
        if root.encode() in data:
            parts = []
            for (opcode, value, start), (*_, end) in itertools.pairwise(pickletools.genops(data)):
                if isinstance(value, str) and root in value:
                    text = value.replace(root, original).encode(errors="surrogatepass")
                    parts.append(pickle.BINUNICODE + len(text).to_bytes(4, "little") + text)
                elif opcode.name != "FRAME":  # Frames are optional, and hold a length.
                    parts.append(data[start:end])
            data = b"".join([*parts, pickle.STOP])
    return data


@contextlib.contextmanager
def modules_by_value(names: Iterable[str]) -> Iterator[None]:
    """Within the block, cloudpickle copies what these modules define, where it would name it."""
    registered = cloudpickle.list_registry_pickle_by_value()
    with contextlib.ExitStack() as stack:
        for name in names:
            module = sys.modules[name]
            if name not in registered and vars(module).get("__name__") == name:
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
        yield


def is_users(module: str | None) -> bool:
    """Whether a module is the user's own work, not part of Python or of an installed package."""
    if module is None or module == "__main__" or module not in sys.modules:
        return True
    if module.startswith("_cxkit_"):  # The loader made it, and no other process can import it.
        return True
    file = getattr(sys.modules[module], "__dict__", {}).get("__file__")
    return str(file).endswith(".py") and not is_kit(module) and not is_library(module)
