"""Fitting Python's values to the types that machine code was compiled for.

A *kind* is a Numba type as plain data:

    ["number", dtype]    ["array", dtype, dimensions, layout, is writable]    ["record", dtype]
    ["tuple", kinds]     ["named tuple", name, fields, kinds]                 ["enum", name, kind]
    ["none"]             ["optional", kind]       ["list", kind]              ["str"]
    ["Dict", name]       ["List", name]           ["jitclass", key]           ["generator"]
    ["constant", text]   a function or a type that is passed as an argument

The machine code itself converts numbers, arrays, tuples, lists and handles to typed containers.
It calls `encode` and `decode` for the other kinds.
"""

import ast
import collections
import ctypes
import enum
import functools
import numbers
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from cxkit.jit.standalone.expressions import cast_number
from cxkit.jit.standalone.freezing import definition_of, text_of
from cxkit.jit.standalone.program import Program

Kind = Sequence[Any]


class Mismatch(Exception):
    """A value cannot be given a kind."""


def dtype_text(dtype: np.dtype[Any]) -> str:
    """A dtype as it stands in a kind."""
    return repr(np.lib.format.dtype_to_descr(dtype))


@functools.cache
def dtype_from(text: str) -> np.dtype[Any]:
    """The dtype that `dtype_text` describes."""
    return np.lib.format.descr_to_dtype(ast.literal_eval(text))


def encode(program: Program, kind: Kind, value: Any) -> Any:
    """A value as numbers, arrays and tuples; NotImplemented if it is not of this kind."""
    match kind:
        case ["str"] if isinstance(value, str):
            points = np.frombuffer(value.encode("utf-32-le", "surrogatepass"), np.uint32)
            points = points.astype(np.min_scalar_type(points.max(initial=0)))
            return points.view(np.uint8), len(points), points.itemsize, int(value.isascii())
        case ["named tuple", name, fields, _] if _is_named_tuple(value, name, fields):
            program.classes[name] = type(value)
            return tuple(value)
        case ["enum", name, _] if isinstance(value, enum.Enum) and type(value).__name__ == name:
            program.classes[name] = type(value)
            return value.value
        case ["record", dtype] if isinstance(value, np.void) and value.dtype == dtype_from(dtype):
            return np.frombuffer(value, np.uint8).ctypes.data
        case ["generator"] if isinstance(value, np.random.Generator):
            bits: Any = value.bit_generator.ctypes
            pointers = bits.state, bits.next_uint64, bits.next_uint32, bits.next_double
            return tuple(ctypes.cast(each, ctypes.c_void_p).value for each in pointers)
        case ["constant", text] if _is_constant(program, value, text):
            return None
    return NotImplemented


def decode(program: Program, kind: Kind, value: Any) -> Any:
    """The Python object for what machine code returned as this kind."""
    match kind:
        case ["named tuple", name, fields, _]:
            if name not in program.classes:
                program.classes[name] = collections.namedtuple(name, fields)
            return program.classes[name](*value)
        case ["enum", name, _]:
            return program.classes[name](value)
        case ["record", text]:
            dtype = np.dtype((np.record, dtype_from(text)))
            return np.frombuffer(bytearray(ctypes.string_at(value, dtype.itemsize)), dtype)[0]
        case ["jitclass", key]:
            return program.definitions[key].wrap(value)
    return program.containers[kind[0]]._wrap(kind, value)


def _is_named_tuple(value: Any, name: str, fields: list[str]) -> bool:
    return type(value).__name__ == name and list(getattr(value, "_fields", ())) == fields


def _is_constant(program: Program, value: Any, text: str) -> bool:
    if not (definition := definition_of(value, program)):
        return (callable(value) or isinstance(value, np.dtype)) and text_of(value, program) == text
    # Its links are filled in before the call, so it must be frozen by then, and be the only
    # function that its key can mean.
    if not definition.is_frozen or definition.key != text:
        return False
    return not any(link.in_closure for each in definition.reached for link in each.links)


class Conversion:
    """The arguments of one call, converted to the kinds of one signature.

    casts:   convert numbers as Numba does for a declared signature, even where that loses digits.
    copies:  an array may be replaced by a copy, since the function can keep no reference to it.
    """

    def __init__(
        self,
        program: Program,
        kinds: Sequence[Kind],
        values: Sequence[Any],
        *,
        casts: bool,
        copies: bool,
    ) -> None:
        self._program, self._casts, self._copies = program, casts, copies
        self._arrays = list(_arrays_in(values))
        self._after: list[Callable[[], None]] = []
        self.cost = (0, 0, 0)
        """How many conversions were unsafe, safe, and mere widenings. Numba ranks them so too."""
        self.values = self._items(kinds, values)

    def copy_back(self) -> None:
        """Carry what the function wrote into copies over to the originals."""
        for action in self._after:
            action()

    def _items(self, kinds: Sequence[Kind], values: Sequence[Any]) -> tuple[Any, ...]:
        if len(kinds) != len(values):
            raise Mismatch
        return tuple(map(self._convert, kinds, values))

    def _convert(self, kind: Kind, value: Any) -> Any:
        match kind:
            case ["number", dtype] if isinstance(value, numbers.Number | np.bool_):
                return self._number(dtype_from(dtype), value)
            case ["array", dtype, ndim, *rest] if isinstance(value, np.ndarray):
                if value.ndim == ndim:
                    return self._array(np.asarray(value), dtype_from(dtype), *rest)
            case ["tuple", kinds] if isinstance(value, tuple):
                return self._items(kinds, value)
            case ["named tuple", name, fields, kinds] if _is_named_tuple(value, name, fields):
                return value._make(self._items(kinds, value))
            case ["none"] | ["optional", _] if value is None:
                return None
            case ["optional", inner]:
                return self._convert(inner, value)
            case ["list", inner] if isinstance(value, list):
                return self._list(inner, value)
            case ["Dict" | "List" | "jitclass", name]:
                if getattr(value, "_type_name", None) == name:
                    return value
            case _ if encode(self._program, kind, value) is not NotImplemented:
                return value
        raise Mismatch

    def _number(self, dtype: np.dtype[Any], value: Any) -> Any:
        own = np.asarray(value).dtype
        if own.kind not in "biufc" or (own.kind == "c" and dtype.kind != "c"):
            raise Mismatch
        try:
            with np.errstate(all="ignore"):
                converted = cast_number(value, dtype)
        except (ValueError, OverflowError):  # NaN or infinity, to an integer.
            raise Mismatch from None
        if own != dtype:
            drops_fraction = own.kind in "fc" and dtype.kind in "biu"
            is_exact = converted.item() == np.asarray(value).item() and not drops_fraction
            if not (is_exact or self._casts):
                raise Mismatch
            self._count(0 if not np.can_cast(own, dtype) else 1 if own.kind != dtype.kind else 2)
        return converted

    def _array(self, array: Any, dtype: np.dtype[Any], layout: str, is_writable: bool) -> Any:
        has_layout = layout == "A" or array.flags[f"{layout}_CONTIGUOUS"]
        if array.dtype == dtype and has_layout and (array.flags.writeable or not is_writable):
            if layout == "A":
                self._count(2)
            return array
        kinds = {array.dtype.kind, dtype.kind}
        widens = (kinds <= {"i", "u"} or len(kinds) == 1) and np.can_cast(array.dtype, dtype)
        is_shared = sum(np.may_share_memory(array, each) for each in self._arrays) > 1
        if not (self._copies and widens) or is_shared:
            raise Mismatch
        copy = array.astype(dtype, order="F" if layout == "F" else "C")
        if array.flags.writeable:
            self._after.append(lambda: np.copyto(array, copy, casting="unsafe"))
        self._count(1)
        return copy

    def _list(self, kind: Kind, items: list[Any]) -> list[Any]:
        copy = [self._convert(kind, each) for each in items]
        before = list(copy)

        def copy_back() -> None:
            if list(map(id, copy)) != list(map(id, before)):
                items[:] = copy

        self._after.append(copy_back)
        return copy

    def _count(self, rank: int) -> None:
        unsafe, safe, widened = (count + (rank == each) for each, count in enumerate(self.cost))
        self.cost = unsafe, safe, widened


def _arrays_in(values: Sequence[Any]) -> Iterator[Any]:
    for value in values:
        if isinstance(value, np.ndarray):
            yield value
        elif isinstance(value, tuple | list):
            yield from _arrays_in(value)
