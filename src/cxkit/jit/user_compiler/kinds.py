"""Numba's types as the plain data that `standalone.conversion` describes."""

import hashlib
from typing import Any

from numba import types
from numba.np.numpy_support import as_dtype

from cxkit.jit.standalone.conversion import Kind, dtype_text


class Unsupported(Exception):
    """Why a function cannot be machine code, as a clause: "it uses np.linalg"."""


class Kinds:
    """The kinds of the types that one compiler has met."""

    def __init__(self) -> None:
        self.types: dict[str, Any] = {}
        """The type of each typed container and jitclass, by the name in its kind."""
        self.class_keys: dict[Any, str] = {}
        self.constants: dict[Any, str] = {}
        """The text of each function or type that was passed as an argument, by its Numba type."""

    def of(self, numba_type: Any) -> Kind:
        """The kind of a type whose values can pass between Python and machine code."""
        match numba_type:
            case _ if numba_type in self.constants:
                return ["constant", self.constants[numba_type]]
            case types.Boolean() | types.Number():
                return ["number", dtype_text(as_dtype(types.unliteral(numba_type)))]
            case types.Array(dtype=item, ndim=ndim, layout=layout, mutable=is_writable):
                return ["array", dtype_text(as_dtype(item)), ndim, layout, is_writable]
            case types.Record():
                return ["record", dtype_text(as_dtype(numba_type))]
            case types.BaseNamedTuple(instance_class=cls):
                return ["named tuple", cls.__name__, list(cls._fields), self._all(numba_type)]
            case types.BaseTuple():
                return ["tuple", self._all(numba_type)]
            case types.EnumMember(instance_class=cls, dtype=item):
                return ["enum", cls.__name__, self.of(item)]
            case types.NoneType():
                return ["none"]
            case types.Optional(type=inner):
                return ["optional", self.of(inner)]
            case types.DeferredType():
                return self.of(numba_type.get())
            case types.UnicodeType() | types.StringLiteral():
                return ["str"]
            case types.List(dtype=item):
                return ["list", self.of(item)]
            case types.NumPyRandomGeneratorType():
                return ["generator"]
            case types.DictType(key_type=key, value_type=value):
                return self._container("Dict", types.DictType(key, value), key, value)
            case types.ListType(item_type=item):
                return self._container("List", numba_type, item)
            case _ if numba_type in self.class_keys:
                return ["jitclass", self.class_keys[numba_type]]
        raise Unsupported(f"a value of type {numba_type} passes between it and Python")

    def _all(self, numba_types: Any) -> list[Kind]:
        return [self.of(each) for each in numba_types]

    def _container(self, cls: str, numba_type: Any, *parts: Any) -> Kind:
        name = f"{cls}:{hashlib.sha256(repr(self._all(parts)).encode()).hexdigest()[:16]}"
        self.types[name] = numba_type
        return [cls, name]
