"""Kernels: plain Python functions that Numba compiles on request.

`@kernel` only marks a function, so importing a kernel never loads Numba. `compiled(f)` returns a
twin of `f` in which every kernel that it calls by name is compiled too; `interpreted(f)` returns
a twin that stays in Python. Both take keywords that replace the globals of those names in every
kernel reached. Numba freezes globals into the machine code, so this specialises one source for a
board size (`HEIGHT=6`), or swaps a step of a search (`evaluate=other_kernel`), at no cost per call.
A keyword that no kernel reads is an error. Bindings that several kernels share, such as a board's
operations, are passed as one mapping, and each kernel takes from it what it reads.

Where an export, or the installed kit, carries machine code for a kernel, `compiled(f)` is that
code, and Numba is not imported.
"""

import contextlib
import functools
import hashlib
import importlib
from collections.abc import Callable, Hashable, Iterator, Mapping
from types import CodeType, FunctionType, MappingProxyType
from typing import Any, NamedTuple, TypeVar, cast, overload

from cxkit.jit.machine_code import KERNELS, MachineKernel

F = TypeVar("F", bound=Callable[..., Any])
Bindings = tuple[tuple[str, Hashable, str], ...]
"""Each binding's name, its value, and text that identifies that value."""
Shared = Mapping[str, Hashable]

_NOTHING_SHARED: Shared = MappingProxyType({})


class Call(NamedTuple):
    """A call from Python to a compiled kernel."""

    name: str
    dispatcher: Any
    arguments: tuple[Any, ...]


_twins: dict[tuple[Callable[..., Any], str, bool], Any] = {}
_recordings: list[list[Call]] = []
_IS_INSTALLED = __name__.partition(".")[0] == "cxkit"  # An exported copy has another name.


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(**options: Any) -> Callable[[F], F]: ...
def kernel(function: Any = None, /, **options: Any) -> Any:
    """Mark a function as compilable. Options go to `numba.njit`, except these:

    allocates: it makes arrays. Other kernels skip reference counting, which is much faster.
    per_leaf:  Python calls it for every leaf of a search. Numba's calls cost far less than those
               through ctypes, so the installed kit compiles it even if it ships its machine code.
    native:    a function that builds the Numba intrinsic to use in place of the Python body.
    """

    def mark(function: F) -> F:
        function.__dict__["kernel_options"] = options
        return function

    return mark if function is None else mark(function)


@functools.cache
def has_numba() -> bool:
    """Whether Numba can be imported, and NUMBA_DISABLE_JIT is not set. Asking imports it."""
    try:
        numba = importlib.import_module("numba")
    except Exception:  # Beside the wrong NumPy or LLVM, it raises more than ImportError.
        return False
    return not numba.config.DISABLE_JIT


def can_run_native() -> bool:
    """Whether `compiled` gives machine code, be it carried or Numba's."""
    return bool(KERNELS or _shipped()[0]) or has_numba()


def can_specialise(**bindings: Hashable) -> bool:
    """Whether kernels may have these bindings. An export compiles none that it does not carry."""
    suffix = _digest(_frozen(bindings))
    carried = KERNELS or _shipped()[0]
    if not carried or any(name.endswith(suffix) for name in carried):
        return True
    return not KERNELS and has_numba()


def compiled(function: F, shared: Shared = _NOTHING_SHARED, /, **bindings: Hashable) -> F:
    """The compiled twin of a kernel; without Numba, the interpreted one."""
    frozen = _checked(function, shared, bindings)
    name = _name(function, frozen)
    if name in KERNELS:
        return cast(F, KERNELS[name])
    if name in _shipped()[0] and not _recordings and not (_is_per_leaf(function) and has_numba()):
        return cast(F, _shipped_kernel(function, frozen))
    twin = _entry_point(function, frozen, has_numba())
    if not _recordings:
        return cast(F, twin)
    calls = _recordings[-1]

    def recorded(*arguments: Any) -> Any:
        calls.append(Call(name, twin, arguments))
        return twin(*arguments)

    return cast(F, recorded)


def interpreted(function: F, shared: Shared = _NOTHING_SHARED, /, **bindings: Hashable) -> F:
    """The twin of a kernel that runs in Python, and so starts at once."""
    return cast(F, _entry_point(function, _checked(function, shared, bindings), False))


def is_compiled(function: Callable[..., Any], /, **bindings: Hashable) -> bool:
    """Whether `compiled(function, **bindings)` has run as machine code. Never loads Numba."""
    frozen = _frozen(bindings)
    if _name(function, frozen) in (KERNELS or ({} if _is_per_leaf(function) else _shipped()[0])):
        return True
    key = function, _fingerprint(function, frozen), True
    return bool(getattr(_twins.get(key), "signatures", None))


@contextlib.contextmanager
def recorded_calls() -> Iterator[list[Call]]:
    """Collect the calls to every kernel that `compiled` returns within this block."""
    _recordings.append([])
    try:
        yield _recordings[-1]
    finally:
        _recordings.pop()


@functools.cache
def _shipped() -> tuple[dict[str, Any], str]:
    """The kernels that the installed kit can run without compiling, and their processor level."""
    if not _IS_INSTALLED:
        return {}, ""
    from cxkit.jit.shipped import runnable_kernels

    return runnable_kernels()


@functools.cache
def _shipped_kernel(function: Callable[..., Any], bindings: Bindings) -> MachineKernel:
    def compile_instead(*arguments: Any) -> Any:
        return _entry_point(function, bindings, has_numba())(*arguments)

    name, (kernels, level) = _name(function, bindings), _shipped()
    return MachineKernel(name, kernels[name], level, for_other_types=compile_instead)


def _name(function: Callable[..., Any], bindings: Bindings) -> str:
    """What a kernel is called in a package of machine code: the same under any Python."""
    return f"{_path(function)}:{_digest(bindings)}"


def _path(function: Any) -> str:
    return f"{function.__module__.partition('.')[2]}.{function.__name__}"


@functools.cache
def _digest(bindings: Bindings) -> str:
    texts = [(name, text) for name, _, text in bindings]
    return hashlib.sha256(repr(texts).encode()).hexdigest()[:12]


def _frozen(bindings: dict[str, Hashable]) -> Bindings:
    """Bindings as a cache's key."""
    return tuple((name, value, _binding_text(value)) for name, value in sorted(bindings.items()))


def _checked(function: Callable[..., Any], shared: Shared, bindings: Shared) -> Bindings:
    """All the bindings, frozen. Those given by keyword must be read by some kernel reached."""
    frozen = _frozen({**shared, **bindings})
    if unread := sorted(bindings.keys() - _names_read(function, frozen)):
        raise TypeError(f"no kernel that {function.__name__} calls reads {', '.join(unread)}")
    return frozen


@functools.cache
def _names_read(function: Any, bindings: Bindings) -> frozenset[str]:
    return frozenset(
        name for each in _reached(function, bindings) for name in _global_names(each.__code__)
    )


def _reached(function: Any, bindings: Bindings) -> list[Any]:
    """A kernel, and all those that it calls directly or through others."""
    reached = [function]
    for current in reached:
        scope = _scope(current, bindings)
        for name in _global_names(current.__code__):
            if _is_kernel(scope.get(name)) and scope[name] not in reached:
                reached.append(scope[name])
    return reached


def _scope(function: Any, bindings: Bindings) -> dict[str, Any]:
    """A copy of a kernel's globals, with the bindings in place."""
    return {**function.__globals__, **{name: value for name, value, _ in bindings}}


def _binding_text(value: Any) -> str:
    """Text that tells bound values apart. The caches hold a function, so its id is not reused."""
    if _is_kernel(value):
        return _path(value)
    return f"function@{id(value)}" if callable(value) else _constant_text(value)


@functools.cache
def _entry_point(function: Callable[..., Any], bindings: Bindings, jit: bool) -> Any:
    twin = _twin(function, bindings, jit)
    # An exported copy lives under another name and has no folder to keep a cache in.
    is_installed = function.__module__.partition(".")[0] == "cxkit"
    # An id means nothing to another process, so a kernel with a plain function bound is not kept.
    has_ids = any(callable(value) and not _is_kernel(value) for _, value, _ in bindings)
    if hasattr(twin, "enable_caching") and is_installed and not has_ids:
        from cxkit.jit.cache import enable_cache

        enable_cache(twin)
    return twin


def _twin(function: Any, bindings: Bindings, jit: bool) -> Any:
    fingerprint = _fingerprint(function, bindings)
    key = function, fingerprint, jit
    if key not in _twins:
        scope = _scope(function, bindings)
        twin = FunctionType(function.__code__, scope, function.__name__, function.__defaults__)
        # Numba's disk cache and its symbols go by name, and miss a change in a callee's file.
        twin.__qualname__ = f"{function.__name__}_{fingerprint}"
        _twins[key] = _jit(twin, function.kernel_options) if jit else twin
        for name in _global_names(function.__code__):
            if _is_kernel(scope.get(name)):
                scope[name] = _twin(scope[name], bindings, jit)
    return _twins[key]


def _jit(function: FunctionType, options: dict[str, Any]) -> Any:
    import numba

    if "native" in options:
        return options["native"]()
    options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True} | options
    options.pop("per_leaf", None)
    return numba.njit(_nrt=options.pop("allocates", False), **options)(function)


@functools.cache
def _fingerprint(function: Any, bindings: Bindings) -> str:
    """A digest of all the code and constants that go into a kernel's machine code."""
    digest, texts = hashlib.sha256(), {name: text for name, _, text in bindings}
    reached = _reached(function, bindings)
    for current in reached:
        options = dict(current.kernel_options)
        native = options.pop("native", current)
        for code in (*code_objects(current.__code__), *code_objects(native.__code__)):
            literals = [each for each in code.co_consts if not isinstance(each, CodeType)]
            digest.update(repr((code.co_code, code.co_names, literals, options)).encode())
        scope = _scope(current, bindings)
        for name in _global_names(current.__code__):
            value: Any = scope.get(name)
            if _is_kernel(value):
                digest.update(f"{name}:{reached.index(value)}".encode())
            else:
                digest.update(f"{name}={texts.get(name) or _constant_text(value)}".encode())
    return digest.hexdigest()[:12]


def _constant_text(value: Any) -> str:
    """A constant with its type, since equal values of two types compile differently."""
    if isinstance(value, tuple):
        return f"({','.join(map(_constant_text, value))})"
    if isinstance(value, int | float):
        return f"{type(value).__name__}({value!r})"
    if hasattr(value, "tobytes") and not isinstance(value, type):
        return f"{value.dtype}{value.shape}{value.tobytes().hex()}"
    return ""


def _is_per_leaf(function: Any) -> bool:
    return bool(function.kernel_options.get("per_leaf"))


def _is_kernel(value: object) -> bool:
    return isinstance(value, FunctionType) and hasattr(value, "kernel_options")


def code_objects(code: CodeType) -> Iterator[CodeType]:
    """Some code, and that of all the functions and classes within it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_objects(constant)


def _global_names(code: CodeType) -> list[str]:
    return [name for each in code_objects(code) for name in each.co_names]
