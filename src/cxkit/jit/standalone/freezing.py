"""Telling which machine code belongs to a function.

Numba freezes a function's globals and closure variables as it compiles it. So the same `def` is
other code if they have other values, and its *key* is a digest of all that it reaches. Most arrays
count only by their type and shape: the code reads those through a *link*, which is an address that
is filled in before each call. Only small global arrays are compiled in, where LLVM can fold them.
"""

import contextlib
import ctypes
import enum
import functools
import hashlib
from collections.abc import Callable
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from cxkit.jit.standalone.expressions import Expression
from cxkit.jit.standalone.program import Program

COMPILED_IN_BYTES = 256
COPIED_BYTES = 10**6
"""Numba keeps its own copy of a global array up to this size, and reads a larger one in place."""

_C_FUNCTION = ctypes._CFuncPtr  # type: ignore[attr-defined]


class Linked:
    """An array or a C function that machine code reaches by its address."""

    def __init__(self, value: Any, *, in_closure: bool) -> None:
        self.original = self.value = value
        self.in_closure = in_closure
        if isinstance(value, np.ndarray):
            if value.nbytes <= COPIED_BYTES or not value.flags.forc:
                self.value = value.copy(order="A")
            self.address = self.value.ctypes.data
        else:
            self.address = ctypes.cast(value, ctypes.c_void_p).value


class Definition:
    """A function or class of the user's, as compiled code sees it."""

    def __init__(self, program: Program, place: str) -> None:
        self.program, self.place = program, place
        self.links: list[Linked] = []

    def read_parts(self) -> dict[str, Any]:
        """All the values, by name, that its code depends on."""
        raise NotImplementedError

    @functools.cached_property
    def parts(self) -> dict[str, Any]:
        """Those values as they were at its first use."""
        return self.read_parts()

    @property
    def reached(self) -> list["Definition"]:
        """It, and all the definitions that it uses directly or through others."""
        return self._digested[0]

    @property
    def key(self) -> str:
        """The name of its machine code."""
        return self._digested[1]

    @property
    def is_frozen(self) -> bool:
        """Whether its key has been worked out."""
        return "_digested" in vars(self)

    def freeze(self) -> None:
        """Give it and all that it reaches their keys, and make them known to the program."""
        self.program.definitions |= {each.key: each for each in self.reached}

    @functools.cached_property
    def _digested(self) -> tuple[list["Definition"], str]:
        reached: list[Definition] = [self]

        def number(definition: Definition) -> str:
            if definition not in reached:
                reached.append(definition)
            return f"#{reached.index(definition)}"

        digest = hashlib.sha256()
        for each in reached:
            digest.update(f"{each.place}{text_of(each.parts, self.program, number)}".encode())
        return reached, f"{self.place}:{digest.hexdigest()[:16]}"

    def frozen(self, value: Any, *, in_closure: bool = False) -> Any:
        """A value that it reads, with links in place of arrays and C functions."""
        if isinstance(value, tuple):
            items = [self.frozen(each, in_closure=in_closure) for each in value]
            return getattr(value, "_make", tuple)(items)
        if isinstance(value, np.ndarray) and value.nbytes <= COMPILED_IN_BYTES and not in_closure:
            return value.copy(order="A")
        if isinstance(value, np.ndarray | _C_FUNCTION):
            self.links.append(Linked(value, in_closure=in_closure))
            return self.links[-1]
        return value


class PlainFunction(Definition):
    """A function of the user's."""

    def __init__(self, program: Program, function: FunctionType) -> None:
        super().__init__(program, program.place(function.__code__))
        self.py_func = function

    def closure(self) -> dict[str, Any]:
        """The present values of its closure variables."""
        values, function = {}, self.py_func
        for name, cell in zip(
            function.__code__.co_freevars, function.__closure__ or (), strict=True
        ):
            with contextlib.suppress(ValueError):  # It has no value yet.
                values[name] = cell.cell_contents
        return values

    def read_parts(self) -> dict[str, Any]:
        if self.program.compiler:
            self.program.compiler.note_reads(self)
        closure, function = self.closure(), self.py_func
        scope = function.__globals__ | closure
        names = [name for name in self.program.lookup("reads", self.place) or () if name in scope]
        return {
            "variables": {n: self.frozen(scope[n], in_closure=n in closure) for n in names},
            "defaults": function.__defaults__,
        }


def definition_of(value: Any, program: Program) -> Definition | None:
    """The definition behind a value, if it is a function or a jitclass of the user's."""
    if isinstance(value, Definition):
        return value
    if isinstance(value, FunctionType) and value.__globals__ is program.globals:
        if "_definition" not in vars(value):
            vars(value)["_definition"] = PlainFunction(program, value)
    elif not isinstance(value, type):
        return None
    found: Definition | None = vars(value).get("_definition")
    return found


def _key_of(definition: Definition) -> str:
    definition.freeze()
    return definition.key


def text_of(value: Any, program: Program, named: Callable[[Definition], str] = _key_of) -> str:
    """Text that differs for values that compile differently, under any Python and NumPy."""

    def texts(*values: Any) -> str:
        return f"({','.join(text_of(each, program, named) for each in values)})"

    if definition := definition_of(value, program):
        return named(definition)
    match value:
        case Expression() if value._steps[0][0] == "typeof":
            return f"typeof({type_text(value._steps[0][1])}){texts(*value._steps[1:])}"
        case Expression():
            return texts(*value._steps)
        case Linked(value=np.ndarray() as array):
            return f"{type_text(array)}{array.shape}"
        case Linked(value=function):
            return texts(function.restype, *(function.argtypes or ()))
        case np.ndarray() | np.generic():
            return f"{type_text(value)}{value.shape}{value.tobytes().hex()}"
        case np.dtype():
            return str(value.descr)
        case enum.Enum():
            return texts(type(value), value.value)
        case None | int() | float() | complex() | str() | bytes() | slice():
            return repr(value)
        case tuple() | list():
            return texts(type(value), *value)
        case dict():
            return texts(*value.items())
        case SimpleNamespace():
            return texts(vars(value))
        case type():
            program.classes[value.__name__] = value
            members = [each.value for each in value] if issubclass(value, enum.Enum) else []
            return f"{value.__name__}{getattr(value, '_fields', '')}{texts(*members)}"
        case ModuleType():
            return value.__name__
    owner = type(getattr(value, "__self__", None)).__name__  # `random.seed` or `np.random.seed`?
    name = getattr(value, "__name__", type(value).__name__)
    return f"{name} of {owner if owner in ('Random', 'RandomState') else ''}"


def type_text(value: Any) -> str:
    """Text that differs for values to which Numba gives different types."""
    match value:
        case np.ndarray(flags=flags):
            order = "C" if flags.c_contiguous else "F" if flags.f_contiguous else "A"
            name = value.dtype.descr if value.dtype.names else value.dtype.name
            return f"{'' if flags.writeable else 'readonly '}{name}[{value.ndim}{order}]"
        case np.generic():
            return str(value.dtype.descr if value.dtype.names else value.dtype.name)
        case np.dtype():
            return f"dtype({value.descr})"
        case tuple():
            return f"{type(value).__name__}({', '.join(map(type_text, value))})"
        case list():
            return f"list({', '.join(map(type_text, value[:1]))})"
    if type(value) is int:
        return "int64" if value < 2**63 else "uint64"
    if type(value) is float:
        return "float64"
    return str(getattr(value, "_type_name", None) or type(value).__name__)
