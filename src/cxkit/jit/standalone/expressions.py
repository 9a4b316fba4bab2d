"""Numba's modules, types and signatures, as expressions that only the compiler evaluates."""

import contextlib
import numbers
from collections.abc import Callable
from typing import Any

import numpy as np

from cxkit.jit.standalone.program import Program

Step = tuple[Any, ...]
"""("import", name), ("value", object), ("typeof", value), ("attribute", name), ("item", key) or
("call", arguments, keywords)."""

_NUMPY_NAMES = {"boolean": "bool", "byte": "uint8", "char": "int8", "uchar": "uint8"}


class Expression:
    """Something of Numba's, such as `numba.types.int8[:, ::1]`, as the steps that lead to it."""

    def __init__(
        self, program: Program, *steps: Step, in_python: Callable[..., Any] | None = None
    ) -> None:
        self._program, self._steps, self._in_python = program, steps, in_python

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name == "dtype" and (dtype := self._number_type()) is not None:
            return dtype  # So NumPy takes `numba.int8` as a dtype.
        if name in self._program.containers and self._name() != "types":
            return self._program.containers[name]
        return self._then("attribute", name)

    def __getitem__(self, key: Any) -> "Expression":
        return self._then("item", key)

    def __iter__(self) -> Any:
        raise TypeError(f"Numba's `{self._name()}` works only in a compiled function")

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        if function := self._in_python or self._program.in_python.get(self._name()):
            return function(*arguments, **keywords)
        is_cast = len(arguments) == 1 and isinstance(arguments[0], numbers.Real | np.bool_)
        if is_cast and (dtype := self._number_type()) is not None:
            return cast_number(arguments[0], dtype)
        return self._then("call", arguments, keywords)

    def _then(self, *step: Any) -> "Expression":
        return Expression(self._program, *self._steps, step)

    def _name(self) -> str:
        action, name, *_ = self._steps[-1]
        return name.rpartition(".")[2] if action in ("import", "attribute") else ""

    def _number_type(self) -> np.dtype[Any] | None:
        name = self._name()
        with contextlib.suppress(TypeError):
            if (dtype := np.dtype(_NUMPY_NAMES.get(name, name))).kind in "biufc":
                return dtype
        return None


def cast_number(value: Any, dtype: np.dtype[Any]) -> Any:
    """A number in a machine type, as C casts it: a fraction is dropped, and an integer wraps."""
    if dtype.kind in "iu":
        return np.uint64(int(value) % 2**64).astype(dtype)
    return dtype.type(value)
