"""Writing data: small values as literals that can be read, large ones compressed."""

import base64
import bz2
import copyreg
import ctypes
import gc
import io
import math
import os
import pickle
import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath
from types import BuiltinFunctionType, FunctionType, MappingProxyType, ModuleType
from typing import Any, TypeVar

import numpy as np

from cxkit.bundle.exporter import runtime
from cxkit.bundle.exporter.stable_baselines import is_model
from cxkit.bundle.exporter.walker import CyclicReference, ExportError, ObjectWalker, are_identifiers
from cxkit.sources.execution import describe

LONGEST_LITERAL = 400
"""The most items, or ten times as many characters, that are written out to be read."""

_MOST_OBJECTS = 5 * LONGEST_LITERAL
"""A value that reaches more objects is pickled, unless it is short and near its variable."""
_SHORT_ITEMS, _NEAR_DEPTH = 32, 2
_LONGEST_DECIMAL_BITS = 10_000  # Python refuses to read a decimal of over 4,300 digits.
_PROTOCOL = 4
_LINE_LENGTH = 120
_SAMPLE_BYTES = 100_000
_GPU_NAMES = ("cuda", "cuda:0", "mps")
_CODE = (type, FunctionType, BuiltinFunctionType, ModuleType)


def packed(data: bytes) -> str:
    """Bytes as a string literal for `runtime.unpack`.

    Unlike zlib, which has several implementations, bzip2 gives the same bytes everywhere. Data
    that it cannot shrink, such as trained weights, is not made to wait for it in every game.
    """
    stride = max(_SAMPLE_BYTES, len(data) // 4)
    sample = b"".join(data[start : start + _SAMPLE_BYTES] for start in range(0, len(data), stride))
    # What is small enough to be its own sample, like `perfect`'s book, unpacks in a moment.
    shrinks = len(bz2.compress(sample)) < (0.95 if sample == data else 0.9) * len(sample)
    letters = base64.b64encode(bz2.compress(data) if shrinks else data).decode()
    lines = (
        letters[start : start + _LINE_LENGTH] for start in range(0, len(letters), _LINE_LENGTH)
    )
    return "\n".join([f'"""{"bz2" if shrinks else "plain"}:', *lines, '"""'])


def literal(value: Any) -> str | None:
    """Source for a number, a short string or another such constant; None for anything else."""
    kind = type(value)
    if kind is float and not math.isfinite(value):
        return f'float("{value}")'
    if kind is int and value.bit_length() > _LONGEST_DECIMAL_BITS:
        return hex(value)
    if kind is complex:
        return f"complex({literal(value.real)}, {literal(value.imag)})"
    if kind in (str, bytes) and len(value) > 10 * LONGEST_LITERAL:
        return None
    plain = value is None or value is ... or kind in (bool, int, float, str, bytes, range)
    return repr(value) if plain else None


def on_cpu(value: Any) -> Any:
    """PyTorch's tensors and devices as on the server, which has no GPU. Anything else is itself."""
    if not (torch := sys.modules.get("torch")):
        return value
    if type(value) is torch.Tensor:
        return value if value.is_cpu else value.detach().cpu()
    if type(value) is torch.device and value.type != "cpu":
        return torch.device("cpu")
    return "cpu" if type(value) is str and value in _GPU_NAMES else value


def emit_value(walker: ObjectWalker, value: Any) -> str:
    """Source for anything that is not code."""
    kind = type(value)
    if kind in (str, bytes):
        text = _unpacking(walker, value.encode(errors="surrogatepass") if kind is str else value)
        return walker.define(value, f"{text}.decode()" if kind is str else text, "text")
    if isinstance(value, PurePath):
        return walker.call(walker.expression(Path), {}, str(value).replace(os.sep, "/"))
    if kind in (np.ndarray, np.memmap) and value.dtype.kind in "biufc":
        walker.has_shared_memory |= kind is np.memmap and value.mode in ("r+", "w+")
        return walker.define(value, _array(walker, np.asarray(value)), "array")
    if isinstance(value, np.generic) and value.dtype.kind in "biuf" and value.itemsize <= 8:
        return walker.call(f"{walker.expression(np)}.{value.dtype.name}", {}, value.item())
    if isinstance(value, np.lib.npyio.NpzFile):  # It holds its file open, but is read as a dict.
        return walker.define(value, walker.expression(dict(value)), "arrays")
    if kind in (np.random.Generator, np.random.RandomState):
        return _generator(walker, value)
    if isinstance(value, np.dtype) and value.kind in "biufc":
        return walker.call(f"{walker.expression(np)}.dtype", {}, value.str)
    if kind is re.Pattern:
        text = walker.call(f"{walker.expression(re)}.compile", {}, value.pattern, value.flags)
        return walker.define(value, text, "pattern")
    if kind is TypeVar:
        return walker.define(value, walker.call(walker.expression(kind), {}, value.__name__), "T")
    if kind in (type({}.keys()), type({}.values()), type({}.items())):
        return f"{walker.expression(dict(value.mapping))}.{kind.__name__.removeprefix('dict_')}()"
    if kind is MappingProxyType:
        return walker.call(walker.expression(kind), {}, dict(value))
    if _is_large(value) and (_length(value) > _SHORT_ITEMS or walker.depth() > _NEAR_DEPTH):
        return walker.define(value, _pickled(walker, value), "table")
    if kind in (list, dict, set, tuple, frozenset):
        return _container(walker, value)
    return _instance(walker, value)


def _unpacking(walker: ObjectWalker, data: bytes) -> str:
    return f"{walker.expression(runtime.unpack)}({packed(data)})"


def _array(walker: ObjectWalker, array: Any) -> str:
    numpy = walker.expression(np)
    is_plain = array.dtype.isnative and array.itemsize <= 8 and array.flags.c_contiguous
    if 0 < array.size <= LONGEST_LITERAL and is_plain:

        def nested(rows: Any) -> str:
            if not isinstance(rows, list):
                return str(literal(rows))
            return walker.module.bracketed("[", map(nested, rows), "]")

        return f"{numpy}.array({nested(array.tolist())}, dtype={array.dtype.name!r})"
    order = "F" if np.isfortran(array) else "C"
    flat = f"{numpy}.frombuffer({_unpacking(walker, array.tobytes(order))}, {array.dtype.str!r})"
    shape = f'{array.shape}, order="F"' if order == "F" else array.shape
    return f"{flat}.copy().reshape({shape})"


def _generator(walker: ObjectWalker, generator: Any) -> str:
    """One of NumPy's generators, by public names: its pickle is tied to NumPy's version."""
    is_modern = isinstance(generator, np.random.Generator)
    state = generator.bit_generator.state if is_modern else generator.get_state(legacy=False)
    random = f"{walker.expression(np)}.random"
    made = f"{random}.{type(generator).__name__}({random}.{state['bit_generator']}())"
    name, text = walker.define(generator, made, "generator"), walker.expression(state)
    setting = f"bit_generator.state = {text}" if is_modern else f"set_state({text})"
    walker.module.add(f"{name}.{setting}")
    return name


def _container(walker: ObjectWalker, value: Any) -> str:
    try:
        text = _container_literal(walker, value)
    except CyclicReference as cycle:
        if cycle.value is not value or type(value) not in (list, dict):
            raise
        name = walker.define(value, f"{type(value).__name__}()", "cycle")
        method = "extend" if type(value) is list else "update"
        walker.defer_on_cycle(
            lambda: walker.module.add(f"{name}.{method}({_container_literal(walker, value)})")
        )
        return name
    if type(value) is tuple and "\n" not in text:
        return text
    return walker.define(value, text, "table")


def _container_literal(walker: ObjectWalker, value: Any) -> str:
    bracketed, expression = walker.module.bracketed, walker.expression
    if type(value) is dict:
        entries = (
            f"{expression(key, '[key]')}: {expression(each, f'[{key!r:.30}]')}"
            for key, each in list(value.items())
        )
        return bracketed("{", entries, "}")
    items = [expression(each, f"[{n}]") for n, each in enumerate(_in_order(value))]
    if type(value) is list:
        return bracketed("[", items, "]")
    if type(value) is tuple:
        return bracketed("(", items, ",)" if len(items) == 1 else ")")
    text = bracketed("{", items, "}") if items else "set()"
    return text if type(value) is set else f"frozenset({text})"


def _in_order(items: Iterable[Any]) -> list[Any]:
    """The items, sorted if they are a set, so that every process writes the same export."""
    return sorted(items, key=repr) if isinstance(items, set | frozenset) else list(items)


def _instance(walker: ObjectWalker, value: Any) -> str:
    """Any other object, rebuilt from its `__reduce_ex__` as `pickle` would."""
    make, arguments, state, items, entries = _reduce(walker, value)
    if make is copyreg.__newobj__:  # type: ignore[attr-defined]
        cls = walker.expression(arguments[0], type(value).__name__)
        text = walker.call(f"{cls}.__new__", {}, *arguments)
    else:
        text = walker.call(walker.expression(make), {}, *arguments)
    name = walker.define(value, text, type(value).__name__.lower().strip("_") or "thing")
    items, entries = list(items or ()), dict(entries or ())

    def fill() -> None:  # It may be deferred halfway, so it adds nothing until all is written.
        statements = []
        if items:
            statements.append(f"{name}.extend({walker.expression(items)})")
        if entries:
            statements.append(f"{name}.update({walker.expression(entries)})")
        if (
            type(state) is dict
            and are_identifiers(state)
            and not hasattr(type(value), "__setstate__")
        ):
            statements.append(walker.call(f"vars({name}).update", state, label="."))
        elif state is not None:
            restore = walker.expression(runtime.restore)
            copy = walker.expression(state.copy() if type(state) is dict else state)
            statements.append(f"{restore}({name}, {copy})")
        for statement in statements:
            walker.module.add(statement)

    walker.defer_on_cycle(fill)
    return name


def _reduce(walker: ObjectWalker, value: Any) -> tuple[Any, ...]:
    try:
        reducer = copyreg.dispatch_table.get(type(value))
        reduction = reducer(value) if reducer else on_cpu(value).__reduce_ex__(_PROTOCOL)
        if not isinstance(reduction, tuple):
            raise TypeError("it cannot be rebuilt")
    except Exception as error:
        raise _cannot_export(walker, value) from error
    return (*reduction, None, None, None)[:5]


def _cannot_export(walker: ObjectWalker, value: Any, verb: str = "is") -> ExportError:
    kind = type(value).__name__
    if isinstance(value, io.IOBase):
        fix = "Read it into a variable first, or open it inside the function that uses it"
        return walker.error(f"it {verb} an open file", fix)
    what = "a lock" if kind.lower().endswith("lock") else f"a {kind}"
    fix = "Make it inside the function that uses it, or do without it"
    return walker.error(f"it {verb} {what}, which exists only in this process", fix)


def _length(value: Any) -> int:
    return len(value) if isinstance(value, list | tuple | dict | set | frozenset) else 0


def _is_large(value: Any) -> bool:
    if _length(value) > LONGEST_LITERAL:
        return True
    pending, seen, count = [value], set(), 0
    while pending and count <= _MOST_OBJECTS:
        each = pending.pop()
        count += 1
        if id(each) not in seen and not isinstance(each, _CODE):
            seen.add(id(each))
            pending += gc.get_referents(each)[: _MOST_OBJECTS + 1]
    return bool(pending)


def external_ref(index: int) -> Any:
    """Marks, in a pickle, an object that the export defines as source. It is never called."""
    raise NotImplementedError


def _pickled(walker: ObjectWalker, value: Any) -> str:
    """Source for large data, as a pickle. The functions and classes in it are written as source."""
    named: list[str] = []
    last: list[Any] = [value]

    class Writer(pickle.Pickler):
        def reducer_override(self, each: Any) -> Any:
            last[0] = each
            if (moved := on_cpu(each)) is not each:
                return moved.__reduce_ex__(_PROTOCOL)
            is_code = isinstance(each, (*_CODE, ctypes.CDLL)) or hasattr(type(each), "__get__")
            is_code = is_code or (is_model(each) and each is not value)
            if each is external_ref or not (is_code or walker.is_written(each)):
                return NotImplemented
            named.append(walker.expression(each, getattr(each, "__name__", "")))
            return external_ref, (len(named) - 1,)

    is_set = type(value) in (set, frozenset)
    buffer = io.BytesIO()
    try:
        Writer(buffer, _PROTOCOL).dump(_in_order(value) if is_set else value)
    except (CyclicReference, ExportError):
        raise
    except RecursionError as error:
        raise walker.error(describe(error), "Store it less deeply nested") from error
    except Exception as error:
        raise _cannot_export(walker, last[0], "holds") from error
    reader = walker.expression(runtime.unpack_table)
    text = f"{reader}({packed(buffer.getvalue())}, [{', '.join(named)}])"
    return f"{type(value).__name__}({text})" if is_set else text
