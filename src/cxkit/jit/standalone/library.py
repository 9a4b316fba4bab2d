"""The machine code of a user's Numba functions, mapped into this process.

A *package* is the plain data that `user_compiler` writes:

    cpuid       as in `machine_code`
    runtime     [{level: image}]: the parts of the run-time library that the code needs
    units       [{level: image, "links"}]: functions that were compiled together
    reads       {function's place: the global and closure variables that Numba freezes}
    functions   {function's key: [{"unit", "entry", "parameters", "table", ...}]}, by signature
    containers  {text of a typed Dict's or List's types: its kind}
    constants   {digest of a pickle in the code: the exception or the value that it holds}
"""

import ast
import collections
import ctypes
import hashlib
import os
from typing import Any

import numpy as np

from cxkit.jit import machine_code
from cxkit.jit.machine_code import (
    Package,
    UnusableError,
    map_image,
    process_symbol,
    processor_level,
)

SLOT, NUMPY_API, UNPICKLE = "slot:", "numpy:", "numba_unpickle"
"""Symbols that the loader supplies: a word that it fills, and a function of NumPy by its number."""
RANDOM_KEY = f"{SLOT}random_key"
ENVIRONMENT = f"{SLOT}environment"

_METH_FASTCALL = 0x80
_OBJECT_HEADER_BYTES = 16


class _MethodDef(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("function", ctypes.c_void_p),
        ("flags", ctypes.c_int),
        ("doc", ctypes.c_char_p),
    )


def _python_api(name: str, result: Any, *parameters: Any) -> Any:
    return ctypes.PYFUNCTYPE(result, *parameters)(process_symbol(name))


def constant_name(pickled: bytes) -> str:
    """What a pickle in the machine code is called in `constants`."""
    return hashlib.sha256(pickled).hexdigest()[:16]


class Library:
    """A package, whose images are mapped as they are needed. They stay until the process ends."""

    def __init__(self, package: Package) -> None:
        self.package, self.level = package, processor_level(package["cpuid"])
        if object.__basicsize__ != _OBJECT_HEADER_BYTES:
            raise UnusableError("it is not for a free-threaded or debug build of Python")
        self.slots: dict[str, ctypes.c_void_p] = collections.defaultdict(ctypes.c_void_p)
        self._mapped: dict[tuple[str, int], dict[str, int]] = {}
        self._methods: dict[int, _MethodDef] = {}
        self._new_function = _python_api(
            "PyCFunction_NewEx",
            ctypes.py_object,
            ctypes.c_void_p,
            ctypes.py_object,
            ctypes.c_void_p,
        )
        self._unpickle = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_int)(
            lambda data, size: ast.literal_eval(self.constant(data, size)["value"])
        )
        self._environment = ctypes.create_string_buffer(64)  # Numba only tests that it is there.
        self.slots[ENVIRONMENT].value = ctypes.addressof(self._environment)
        self._create_random_key()
        # As Python exits it frees the agent's containers, which runs this code: never unmap it.
        _python_api("Py_IncRef", None, ctypes.py_object)((self, machine_code._mappings))

    def address(self, variant: dict[str, Any]) -> int:
        """Where the code of a function starts, for one of its signatures."""
        return self._entries("units", variant["unit"])[variant["entry"]]

    def python_function(self, variant: dict[str, Any], table: tuple[Any, ...]) -> Any:
        """A built-in function that runs that code. `table` holds the objects that it refers to."""
        address = self.address(variant)
        method = _MethodDef(b"machine_code", address, _METH_FASTCALL, None)
        method = self._methods.setdefault(address, method)
        return self._new_function(ctypes.addressof(method), table, None)

    def constant(self, address: int, size: int) -> Any:
        """What the pickle at an address holds. Reading the pickle itself might need Numba."""
        return self.package["constants"][constant_name(ctypes.string_at(address, size))]

    def _entries(self, part: str, number: int) -> dict[str, int]:
        if (part, number) not in self._mapped:
            image = self.package[part][number][self.level]
            self._mapped[part, number] = map_image(image, self._resolve)
        return self._mapped[part, number]

    def _resolve(self, symbol: str) -> int:
        if symbol.startswith(SLOT):
            return ctypes.addressof(self.slots[symbol])
        if symbol.startswith(NUMPY_API):
            read = _python_api(
                "PyCapsule_GetPointer", ctypes.c_void_p, ctypes.py_object, ctypes.c_void_p
            )
            table = read(np._core.multiarray._ARRAY_API, None)  # type: ignore[attr-defined]
            return ctypes.c_uint64.from_address(table + 8 * int(symbol.partition(":")[2])).value
        if symbol == UNPICKLE:
            return ctypes.cast(self._unpickle, ctypes.c_void_p).value or 0
        for number, images in enumerate(self.package["runtime"]):
            if symbol in images[self.level]["entries"]:
                return self._entries("runtime", number)[symbol]
        return process_symbol(symbol)

    def _create_random_key(self) -> None:
        """Each thread has its own random generators, and a forked process gets new ones."""
        libc, key = ctypes.CDLL(None), ctypes.c_uint()
        if libc.pthread_key_create(ctypes.byref(key), libc.free):
            raise UnusableError("the process has no thread-local storage left")
        self.slots[RANDOM_KEY].value = key.value
        os.register_at_fork(after_in_child=lambda: libc.pthread_setspecific(key, None))
