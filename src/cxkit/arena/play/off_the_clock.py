"""What no agent is charged for: importing the host, and compiling with Numba.

Under the host the first has already happened, and an export holds its Numba code compiled. A file
runs anew in each game, so Numba would compile it in each. Its machine code is kept instead, and is
used again by a function with the same code and the same frozen globals.
"""

import contextlib
import gc
import hashlib
import sys
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec, PathFinder
from types import CodeType, ModuleType
from typing import Any

import numpy as np

from cxkit.process.scoresheet import Scoresheet
from cxkit.sources.digest import closure_of, names_in
from cxkit.sources.pickling import is_users

_LARGEST_FROZEN_ARRAY = 1_000_000
"""In bytes. Numba keeps only the address of a larger one."""


@contextlib.contextmanager
def setup_uncharged(sheet: Scoresheet) -> Iterator[None]:
    """Within the block, stop the clock for the host's import and for Numba."""
    with contextlib.ExitStack() as stack:

        @contextlib.contextmanager
        def importing_numba() -> Iterator[None]:
            with sheet.off_the_clock():
                yield
            stack.enter_context(_compiling_once(sheet))

        if "numba" in sys.modules:
            stack.enter_context(_compiling_once(sheet))
        hook = _ImportHook({"kaggle_environments": sheet.off_the_clock, "numba": importing_numba})
        sys.meta_path.insert(0, hook)
        stack.callback(sys.meta_path.remove, hook)
        yield


class _ImportHook:
    """On `sys.meta_path`, it runs some modules' imports inside a `contextmanager` each."""

    def __init__(self, contexts: dict[str, Callable[[], Any]]) -> None:
        self._contexts = contexts

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name) if name in self._contexts else None
        if spec and spec.loader:
            vars(spec.loader)["exec_module"] = self._contexts[name]()(spec.loader.exec_module)
        return spec


@contextlib.contextmanager
def _compiling_once(sheet: Scoresheet) -> Iterator[None]:
    from numba.core import sigutils, types
    from numba.core.dispatcher import Dispatcher

    compile_anew = Dispatcher.compile
    of_one_game = types.ClassInstanceType | types.BaseNamedTuple | types.EnumMember
    kept: dict[CodeType, tuple[object, dict[object, Any]]] = {}
    """For each function, what it had frozen and its results by signature."""

    def declare(result: Any) -> None:
        context = result.target_context
        context.insert_user_function(result.entry_point, result.fndesc, [result.library])

    def compile_once(dispatcher: Any, signature: Any) -> Any:
        arguments, returned = sigutils.normalize_signature(signature)
        if not dispatcher._can_compile or arguments in dispatcher.overloads:
            return compile_anew(dispatcher, signature)
        function, results = dispatcher.py_func, {}
        if is_users(function.__module__) and not any(isinstance(a, of_one_game) for a in arguments):
            with contextlib.suppress(_NotFrozen):
                frozen = _frozen(dispatcher, (), set())
                if kept.get(function.__code__, (None,))[0] != frozen:
                    kept[function.__code__] = frozen, {}
                results = kept[function.__code__][1]
        if result := results.get((arguments, returned)):
            declare(result)
            dispatcher.add_overload(result)
            return result.entry_point
        is_outermost = not sheet.is_stopped
        with sheet.off_the_clock():
            if is_outermost and any(earlier for _, earlier in kept.values()):
                gc.collect()  # A finished game's functions take their declarations with them.
                for _, earlier in kept.values():
                    for result in earlier.values():
                        declare(result)
            entry_point = compile_anew(dispatcher, signature)
        if not (result := dispatcher.overloads[arguments]).objectmode:
            results[arguments, returned] = result
        return entry_point

    Dispatcher.compile = compile_once
    try:
        yield
    finally:
        Dispatcher.compile = compile_anew


class _NotFrozen(Exception):
    """Compiled code would still refer to this value, which belongs to one game."""


def _frozen(value: Any, names: tuple[str, ...], seen: set[object]) -> object:
    """All that Numba takes from a global. `names` are those in the code that uses it."""
    if value is None or type(value) in (bool, int, float, complex, str, bytes):
        return repr(value)
    if isinstance(value, np.ndarray | np.generic):
        if value.nbytes > _LARGEST_FROZEN_ARRAY or not value.flags.forc:
            raise _NotFrozen
        return value.dtype, value.shape, value.strides, hashlib.sha256(value.tobytes()).digest()
    if type(value) is tuple:
        return tuple(_frozen(each, names, seen) for each in value)
    if isinstance(value, ModuleType) and is_users(value.__name__):
        is_new = (key := (id(value), names)) not in seen
        seen.add(key)
        return _frozen_members(vars(value), names, seen) if is_new else value.__name__
    if hasattr(value, "targetoptions") and hasattr(value, "py_func"):
        return _frozen_function(value, seen)
    is_class_of_user = hasattr(value, "class_type")  # A `jitclass` claims to be Numba's.
    is_code = callable(value) and not is_users(getattr(value, "__module__", "numpy"))
    if isinstance(value, ModuleType | np.dtype) or (is_code and not is_class_of_user):
        return value
    raise _NotFrozen


def _frozen_function(dispatcher: Any, seen: set[object]) -> object:
    from numba import objmode

    function = dispatcher.py_func
    if id(dispatcher) in seen:
        return function.__code__
    seen.add(id(dispatcher))
    names = tuple(names_in(function.__code__))
    used = [function.__globals__[name] for name in names if name in function.__globals__]
    has_objmode = "objmode" in names or any(each is objmode for each in used)
    if has_objmode and not all(isinstance(each, ModuleType) or callable(each) for each in used):
        raise _NotFrozen  # Such a block reads its globals as it runs.
    values = function.__defaults__, tuple(closure_of(function))
    options = repr(dispatcher.targetoptions), repr(dispatcher.locals)
    declared = None if dispatcher._can_compile else tuple(dispatcher.overloads)
    members = _frozen_members(function.__globals__, names, seen)
    return function.__code__, options, declared, _frozen(values, names, seen), members


def _frozen_members(members: dict[str, Any], names: tuple[str, ...], seen: set[object]) -> object:
    return [(name, _frozen(members[name], names, seen)) for name in names if name in members]
