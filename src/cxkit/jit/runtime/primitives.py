"""Raw memory and C calls for the run-time library. Every address is an integer."""

import collections
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])

WORD = 8

EXPORTS: dict[str, dict[str, tuple[Any, Any]]] = collections.defaultdict(dict)
"""For each module, its C functions: {symbol: (Numba function, signature)}."""


def internal(function: F, **options: Any) -> F:
    """Mark a function that only the library calls."""
    options |= {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}
    return cast(F, numba.njit(_nrt=False, **options)(function))


def exported(*symbols: str, signature: Any = None) -> Callable[[F], F]:
    """Mark a C function. Unless `signature` says otherwise, each parameter is a whole register."""

    def mark(function: F) -> F:
        compiled = internal(function)
        parameters = signature or (types.int64,) * function.__code__.co_argcount
        EXPORTS[function.__module__] |= dict.fromkeys(symbols, (compiled, parameters))
        return compiled

    return mark


def c_function(name: str, arity: int, result: Any = types.int64) -> Any:
    """A function of the C library or of Python, whose parameters are integers or addresses."""
    return types.ExternalFunction(name, result(*[types.int64] * arity))


def pointer_to(item: Any) -> Any:
    """A function that gives, for an address, a pointer to items of this type."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(signature.return_type))

    return intrinsic(lambda context, address: (types.CPointer(item)(types.int64), generate))


def _emit_call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    address, *values = arguments
    function = ir.FunctionType(ir.IntType(32), [each.type for each in values])
    return builder.call(builder.inttoptr(address, function.as_pointer()), values)


words = pointer_to(types.int64)
call = intrinsic(lambda context, function, a, b, c: (types.int32(*[types.int64] * 4), _emit_call))
"""Call the C function at an address. One that has under three parameters ignores the rest."""

malloc, realloc = c_function("malloc", 1), c_function("realloc", 2)
calloc, free = c_function("calloc", 2), c_function("free", 1, types.none)
memmove, memcmp = c_function("memmove", 3), c_function("memcmp", 3, types.int32)


@internal
def copy(target: int, source: int, size: int) -> None:
    """Copy bytes. Most keys and values are one word, which needs no call."""
    if size == WORD:
        words(target)[0] = words(source)[0]
    else:
        memmove(target, source, size)


@internal
def notify(function: int, item: int) -> None:
    """Call a function that counts references on an item, if its type has one."""
    if function:
        call(function, item, 0, 0)
