"""Carrying data: small values as literals that can be read, large ones compressed."""

import base64
import bz2
import copyreg
import ctypes
import gc
import io
import math
import pickle
import re
import sys
from collections.abc import Iterable
from keyword import iskeyword
from pathlib import Path, PurePath
from types import BuiltinFunctionType, FunctionType, MappingProxyType, ModuleType
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from cxkit.bundle.exporter import runtime
from cxkit.bundle.exporter.walker import CyclicReference, ExportError
from cxkit.sources.execution import describe

if TYPE_CHECKING:
    from cxkit.bundle.exporter.serializer import Serializer

LONGEST_LITERAL = 400
"""The most items, or ten times as many characters, that are written out to be read."""

_PROTOCOL = 4
_LINE = 120
_SAMPLE = 100_000
_CODE = (type, FunctionType, BuiltinFunctionType, ModuleType)


def packed(data: bytes) -> str:
    """Bytes as a string literal for `runtime.unpack`.

    Unlike zlib, which has several implementations, bzip2 gives the same bytes everywhere. Data
    that it cannot shrink, such as trained weights, is not made to wait for it in every game.
    """
    stride = max(_SAMPLE, len(data) // 4)
    sample = b"".join(data[start : start + _SAMPLE] for start in range(0, len(data), stride))
    shrinks = len(bz2.compress(sample)) < 0.9 * len(sample)
    letters = base64.b64encode(bz2.compress(data) if shrinks else data).decode()
    lines = (letters[start : start + _LINE] for start in range(0, len(letters), _LINE))
    return "\n".join([f'"""{"bz2" if shrinks else "plain"}:', *lines, '"""'])


def literal(value: Any) -> str | None:
    """Source for a value that has no identity worth keeping, else None."""
    kind = type(value)
    if kind is float and not math.isfinite(value):
        return f'float("{value}")'
    if kind is int and value.bit_length() > 10_000:
        return hex(value)
    if kind is complex:
        return f"complex({literal(value.real)}, {literal(value.imag)})"
    if kind in (str, bytes) and len(value) > 10 * LONGEST_LITERAL:
        return None
    plain = value is None or value is ... or kind in (bool, int, float, str, bytes, range)
    return repr(value) if plain else None


def emit_value(serializer: "Serializer", value: Any) -> str:
    """Write down anything that is not code."""
    kind = type(value)
    if isinstance(value, ctypes.CDLL):  # Its recipe would hold a raw pointer.
        raise _refusal(serializer, value)
    if kind in (str, bytes):
        text = _unpacking(
            serializer, value.encode(errors="surrogatepass") if kind is str else value
        )
        return serializer.define(value, text + ".decode()" * (kind is str), "text")
    if isinstance(value, PurePath):
        path = serializer.relocated(str(value)).replace("\\", "/")
        return serializer.call(serializer.expression(Path), {}, path)
    if kind in (np.ndarray, np.memmap) and value.dtype.kind in "biufc":
        return serializer.define(value, _array(serializer, np.asarray(value)), "array")
    if isinstance(value, np.generic) and value.dtype.kind in "biuf" and value.itemsize <= 8:
        return serializer.call(f"{serializer.expression(np)}.{value.dtype.name}", {}, value.item())
    if isinstance(value, np.lib.npyio.NpzFile):  # It holds its file open, but is read as a dict.
        return serializer.define(value, serializer.expression(dict(value)), "arrays")
    if kind in (np.random.Generator, np.random.RandomState):
        return _generator(serializer, value)
    if isinstance(value, np.dtype) and value.kind in "biufc":
        return serializer.call(f"{serializer.expression(np)}.dtype", {}, value.str)
    if kind is re.Pattern:
        text = serializer.call(
            f"{serializer.expression(re)}.compile", {}, value.pattern, value.flags
        )
        return serializer.define(value, text, "pattern")
    if kind is TypeVar:
        return serializer.define(
            value, serializer.call(serializer.expression(kind), {}, value.__name__), "T"
        )
    if kind in (type({}.keys()), type({}.values()), type({}.items())):
        return (
            f"{serializer.expression(dict(value.mapping))}.{kind.__name__.removeprefix('dict_')}()"
        )
    if kind.__module__.startswith("numba.typed."):
        return _typed_container(serializer, value)
    if kind is MappingProxyType:
        return serializer.call(serializer.expression(kind), {}, dict(value))
    if _is_large(value) and (_length(value) > 32 or serializer.nesting() > 2):
        return serializer.define(value, _table(serializer, value), "table")
    if kind in (list, dict, set, tuple, frozenset):
        return _container(serializer, value)
    return _instance(serializer, value)


def _unpacking(serializer: "Serializer", data: bytes) -> str:
    return f"{serializer.expression(runtime.unpack)}({packed(data)})"


def _array(serializer: "Serializer", array: Any) -> str:
    numpy = serializer.expression(np)
    is_plain = array.dtype.isnative and array.itemsize <= 8 and array.flags.c_contiguous
    if 0 < array.size <= LONGEST_LITERAL and is_plain:

        def nested(rows: Any) -> str:
            if not isinstance(rows, list):
                return str(literal(rows))
            return serializer.program.bracketed("[", map(nested, rows), "]")

        return f"{numpy}.array({nested(array.tolist())}, dtype={array.dtype.name!r})"
    order = "F" if np.isfortran(array) else "C"
    flat = (
        f"{numpy}.frombuffer({_unpacking(serializer, array.tobytes(order))}, {array.dtype.str!r})"
    )
    shape = f"{array.shape}" + ', order="F"' * (order == "F")
    return f"{flat}.copy().reshape({shape})"


def _generator(serializer: "Serializer", dice: Any) -> str:
    """One of NumPy's generators, by public names: its pickle is tied to NumPy's version."""
    is_modern = isinstance(dice, np.random.Generator)
    state = dice.bit_generator.state if is_modern else dice.get_state(legacy=False)
    random = f"{serializer.expression(np)}.random"
    made = f"{random}.{type(dice).__name__}({random}.{state['bit_generator']}())"
    name, text = serializer.define(dice, made, "generator"), serializer.expression(state)
    setting = f"bit_generator.state = {text}" if is_modern else f"set_state({text})"
    serializer.program.add(f"{name}.{setting}")
    return name


def numba_type(serializer: "Serializer", value: Any) -> str | None:
    """Source for one of `numba.types`, such as `UniTuple(int64, 2)`; None for anything else."""
    types = sys.modules.get("numba.core.types")
    if not types or not issubclass(type(value), types.Type):
        return None
    words = re.compile(r"\b(?!True|False)[A-Za-z]\w+\b(?!=)")
    if not all(hasattr(types, word) for word in words.findall(repr(value))):
        return None
    return words.sub(lambda word: f"{serializer.expression(types)}.{word[0]}", repr(value))


def _typed_container(serializer: "Serializer", value: Any) -> str:
    """Numba's `typed.Dict` or `typed.List`, with the types that it was given."""
    cls, is_dict = serializer.expression(type(value)), hasattr(value, "keys")
    if not value._typed:
        return serializer.define(value, f"{cls}()", "table")
    kind = value._numba_type_
    parts = (kind.key_type, kind.value_type) if is_dict else (kind.item_type,)
    arguments = ", ".join(map(serializer.expression, parts))
    name = serializer.define(
        value, f"{cls}.{'empty' if is_dict else 'empty_list'}({arguments})", "table"
    )
    if len(value):
        contents = serializer.expression(dict(value) if is_dict else list(value))
        serializer.program.add(f"{name}.{'update' if is_dict else 'extend'}({contents})")
    return name


def _container(serializer: "Serializer", value: Any) -> str:
    try:
        text = _display(serializer, value)
    except CyclicReference as cycle:
        if cycle.value is not value or type(value) not in (list, dict):
            raise
        name = serializer.define(value, f"{type(value).__name__}()", "cycle")
        method = "extend" if type(value) is list else "update"
        serializer.defer_on_cycle(
            lambda: serializer.program.add(f"{name}.{method}({_display(serializer, value)})")
        )
        return name
    if type(value) is tuple and "\n" not in text:
        return text
    return serializer.define(value, text, "table")


def _display(serializer: "Serializer", value: Any) -> str:
    bracketed, expression = serializer.program.bracketed, serializer.expression
    if type(value) is dict:
        entries = (
            f"{expression(key, '[key]')}: {expression(each, f'[{key!r:.30}]')}"
            for key, each in list(value.items())
        )
        return bracketed("{", entries, "}")
    items = [serializer.expression(each, f"[{n}]") for n, each in enumerate(_in_order(value))]
    if type(value) is list:
        return bracketed("[", items, "]")
    if type(value) is tuple:
        return bracketed("(", items, ",)" if len(items) == 1 else ")")
    text = bracketed("{", items, "}") if items else "set()"
    return text if type(value) is set else f"frozenset({text})"


def _in_order(items: Iterable[Any]) -> list[Any]:
    """A set of strings comes in another order in each process; an export must not."""
    return sorted(items, key=repr) if isinstance(items, set | frozenset) else list(items)


def _instance(serializer: "Serializer", value: Any) -> str:
    """Any other object, by the recipe that `copy` and `pickle` would follow."""
    make, arguments, state, items, entries = _reduce(serializer, value)
    if make is copyreg.__newobj__:  # type: ignore[attr-defined]
        cls = serializer.expression(arguments[0], type(value).__name__)
        text = serializer.call(f"{cls}.__new__", {}, *arguments)
    else:
        text = serializer.call(serializer.expression(make), {}, *arguments)
    name = serializer.define(value, text, type(value).__name__.lower().strip("_") or "thing")
    items, entries = list(items or ()), dict(entries or ())

    def fill() -> None:
        statements = []
        if items:
            statements.append(f"{name}.extend({serializer.expression(items)})")
        if entries:
            statements.append(f"{name}.update({serializer.expression(entries)})")
        if type(state) is dict and are_names(state) and not hasattr(type(value), "__setstate__"):
            statements.append(serializer.call(f"vars({name}).update", state, label="."))
        elif state is not None:
            statements.append(f"{serializer.expression(runtime.restore)}({name}, {_state(state)})")
        for statement in statements:
            serializer.program.add(statement)

    def _state(state: Any) -> str:
        return serializer.expression(state.copy() if type(state) is dict else state)

    serializer.defer_on_cycle(fill)
    return name


def are_names(state: dict[Any, Any]) -> bool:
    """Whether these keys can be written as keyword arguments."""
    return all(type(key) is str and key.isidentifier() and not iskeyword(key) for key in state)


def _reduce(serializer: "Serializer", value: Any) -> tuple[Any, ...]:
    try:
        reducer = copyreg.dispatch_table.get(type(value))
        recipe = reducer(value) if reducer else value.__reduce_ex__(_PROTOCOL)
        if not isinstance(recipe, tuple):
            raise TypeError("it has no recipe")
    except Exception as error:
        raise _refusal(serializer, value) from error
    return (*recipe, None, None, None)[:5]


def _refusal(serializer: "Serializer", value: Any, verb: str = "is") -> ExportError:
    kind = type(value).__name__
    if isinstance(value, io.IOBase):
        fix = "Read it into a variable first, or open it inside the function that uses it"
        return serializer.refusal(f"it {verb} an open file", fix)
    if isinstance(value, ctypes.CDLL):
        fix = "Load it inside the function that uses it, and --include it if it is your own"
        return serializer.refusal(f"it {verb} a library that ctypes loaded into this process", fix)
    what = "a lock" if kind.lower().endswith("lock") else f"a {kind}"
    fix = "Make it inside the function that uses it, or do without it"
    return serializer.refusal(f"it {verb} {what}, which exists only in this process", fix)


def _length(value: Any) -> int:
    return len(value) if isinstance(value, list | tuple | dict | set | frozenset) else 0


def _is_large(value: Any) -> bool:
    if _length(value) > LONGEST_LITERAL:
        return True
    pending, seen, count = [value], set(), 0
    while pending and count <= 5 * LONGEST_LITERAL:
        each = pending.pop()
        count += 1
        if id(each) not in seen and not isinstance(each, _CODE):
            seen.add(id(each))
            pending += gc.get_referents(each)[: 5 * LONGEST_LITERAL + 1]
    return bool(pending)


def external_ref(index: int) -> Any:
    """Marks, in a table, an object that the export defines as source. It is never called."""
    raise NotImplementedError


def _table(serializer: "Serializer", value: Any) -> str:
    """Data too large to read. Pickle holds it, but none of the code that it points to."""
    named: list[str] = []
    last: list[Any] = [value]

    class Writer(pickle.Pickler):
        def reducer_override(self, each: Any) -> Any:
            last[0] = each
            is_code = isinstance(each, (*_CODE, ctypes.CDLL)) or hasattr(type(each), "__get__")
            if each is external_ref or not (is_code or serializer.is_known(each)):
                return NotImplemented
            named.append(serializer.expression(each, getattr(each, "__name__", "")))
            return external_ref, (len(named) - 1,)

    is_set = type(value) in (set, frozenset)
    buffer = io.BytesIO()
    try:
        Writer(buffer, _PROTOCOL).dump(_in_order(value) if is_set else value)
    except (CyclicReference, ExportError):
        raise
    except RecursionError as error:
        raise serializer.refusal(describe(error), "Store it less deeply nested") from error
    except Exception as error:
        raise _refusal(serializer, last[0], "holds") from error
    reader = serializer.expression(runtime.unpack_table)
    text = f"{reader}({packed(buffer.getvalue())}, [{', '.join(named)}])"
    return f"{type(value).__name__}({text})" if is_set else text
