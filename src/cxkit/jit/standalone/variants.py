"""The machine code of one function for one signature, ready to be called from Python."""

import ast
import builtins
import ctypes
import functools
import textwrap
from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np

from cxkit.jit.standalone.conversion import Conversion, Mismatch, decode, dtype_from, encode
from cxkit.jit.standalone.freezing import Definition
from cxkit.jit.standalone.program import Program

OBJECTS = {
    "NotImplemented": NotImplemented, "None": None, "True": True, "False": False,
    "int": int, "float": float, "complex": complex, "tuple": tuple, "list": list,
    "ndarray": np.ndarray, "_native": "_native", "copy": "copy",
}  # fmt: skip
"""What the machine code may name in its table, beside dtypes and functions of this module."""


class _ExceptionInfo(ctypes.Structure):
    """How Numba's code passes an exception up. Its last three fields serve run-time arguments."""

    _fields_ = (
        ("pickle", ctypes.c_void_p),
        ("size", ctypes.c_int),
        ("values", ctypes.c_void_p),
        ("box_values", ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p)),
        ("is_allocated", ctypes.c_int),
    )


class Variant:
    """Its functions return NotImplemented, and run nothing, for arguments of other types.

    exact:    takes just the types that Numba would compile this signature for.
    casting:  also takes any number, which it casts, and any array that the code can read.
    """

    def __init__(self, program: Program, data: dict[str, Any], caller: Definition | None) -> None:
        assert program.library
        self._program, self._library, self._data = program, program.library, data
        self._caller = caller
        self._links = self._library.package["units"][data["unit"]]["links"]
        self._addresses: list[tuple[ctypes.c_void_p, int]] = []
        self._targets: dict[str, Any] = {}  # Held, so that the addresses stay good.
        self._definitions_seen = -1

    @functools.cached_property
    def exact(self) -> Callable[..., Any]:
        return self._function(casts=False)

    @functools.cached_property
    def casting(self) -> Callable[..., Any]:
        return self._function(casts=True)

    @property
    def address(self) -> int:
        """Where its code starts, with its links filled in."""
        self._fill_links()
        return self._library.address(self._data)

    def conversion(self, arguments: tuple[Any, ...], *, casts: bool) -> Conversion | None:
        """The arguments in this signature's types, if they can have those."""
        kinds, copies = self._data["parameters"], not (casts or self._data["keeps_arrays"])
        try:
            return Conversion(self._program, kinds, arguments, casts=casts, copies=copies)
        except Mismatch:
            return None

    def _function(self, *, casts: bool) -> Callable[..., Any]:
        table = casts, *(self._table_entry(*entry) for entry in self._data["table"])
        function: Callable[..., Any] = self._library.python_function(self._data, table)
        if not self._links:
            return function

        def linked(*arguments: Any) -> Any:
            self._fill_links()
            return function(*arguments)

        return linked

    def _table_entry(self, what: str, detail: Any = None) -> Any:
        match what:
            case "dtype":
                return dtype_from(detail)
            case "scalar":
                return dtype_from(detail).type
            case "encode":
                return functools.partial(encode, self._program, detail)
            case "decode":
                return functools.partial(decode, self._program, detail)
            case "raise":
                return self._raise
        return OBJECTS[what]

    def _fill_links(self) -> None:
        """Point the code at this run's arrays. The other seat's run shares the same code."""
        if self._definitions_seen != len(self._program.definitions):
            self._definitions_seen = len(self._program.definitions)
            reached = self._caller.reached if self._caller else ()
            owners = self._program.definitions | {each.key: each for each in reached}
            self._addresses = [
                (self._library.slots[slot], self._address_of(slot, owners[key], target))
                for slot, key, target in self._links
                if key in owners  # The others belong to functions that this one cannot reach.
            ]
        for slot, address in self._addresses:
            slot.value = address

    def _address_of(self, slot: str, owner: Any, target: int | str) -> int:
        if isinstance(target, int):
            self._targets[slot] = owner.links[target]
            return int(owner.links[target].address)
        # The body of a `with objmode`, as a function that sees the owner's variables.
        closure = owner.closure()
        source = f"def outer({', '.join(closure)}):\n{textwrap.indent(target, ' ')}\n return block"
        made: dict[str, Any] = {}
        exec(
            compile(source, f"<objmode in {owner.place}>", "exec"), owner.py_func.__globals__, made
        )
        return id(self._targets.setdefault(slot, made["outer"](**closure)))

    def _raise(self, address: int) -> NoReturn:
        info = _ExceptionInfo.from_address(address)
        error = self._library.constant(info.pickle, info.size)
        values = iter(info.box_values(info.values) if info.is_allocated else ())
        if info.is_allocated:
            ctypes.CDLL(None).free(ctypes.c_void_p(address))
        arguments = [
            ast.literal_eval(each) if each else next(values) for each in error["arguments"]
        ]
        known = vars(builtins) | self._program.classes
        raise next(known[name] for name in error["classes"] if name in known)(*arguments)
