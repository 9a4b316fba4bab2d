"""`@jitclass` in an export: an instance is a handle to the fields that machine code works on.

A class that was not compiled has ordinary attributes instead, and its methods run in Python.
"""

import functools
import typing
from types import FunctionType
from typing import Any

from cxkit.jit.standalone.expressions import Expression
from cxkit.jit.standalone.freezing import Definition
from cxkit.jit.standalone.functions import Function, operations
from cxkit.jit.standalone.program import Program


class JitClass(Definition):
    """The definition behind `cls`, which is the class that the user's code sees."""

    def __init__(self, program: Program, original: type, spec: Any) -> None:
        super().__init__(program, original.__qualname__)
        self.original, self.spec = original, dict(spec or ())
        self.members: dict[str, Any] = {}
        """Each method; a property is (getter, setter), and a static method is (method,)."""
        attributes: dict[str, Any] = {"_definition": self, "__new__": lambda *_, **__: self._new()}
        for base in reversed(original.__mro__[:-1]):
            for name, member in vars(base).items():
                attributes |= self._compiled_member(name, member)
        attributes["class_type"] = Expression(program, ("value", self)).class_type
        self.cls: Any = type(original.__name__, (original,), attributes)

    def read_parts(self) -> dict[str, Any]:
        hints = typing.get_type_hints(self.original, self.program.globals)
        fields = {name: _hint_parts(hint) for name, hint in hints.items()} | self.spec
        return {"fields": fields, "members": self.members}

    def wrap(self, capsule: Any) -> Any:
        """The Python object for an instance in machine code."""
        instance = object.__new__(self.cls)
        instance._native, instance._type_name = capsule, self._type_name
        return instance

    def _compiled_member(self, name: str, member: Any) -> dict[str, Any]:
        def compiled(function: Any) -> Any:
            return function and Function(self.program, function, [], {})

        if isinstance(member, FunctionType) and not name.startswith("__annotate"):
            self.members[name] = compiled(member)
            return {name: self.members[name]}
        if isinstance(member, property):
            self.members[name] = compiled(member.fget), compiled(member.fset)
            return {name: property(*self.members[name])}
        if isinstance(member, staticmethod):
            self.members[name] = (compiled(member.__func__),)
            return {name: staticmethod(*self.members[name])}
        return {}

    def _new(self) -> Any:
        new = operations(self.program, self._type_name).get("new")
        return new() if new else object.__new__(self.cls)

    @functools.cached_property
    def _type_name(self) -> str:
        """Its key. Asking also gives the class a property for each field that was compiled."""
        self.freeze()
        found = operations(self.program, self.key)
        for name in found:
            action, _, field = name.partition(" ")
            if action == "get":
                setattr(self.cls, field, property(found[name], found.get(f"set {field}")))
        return self.key


class DeferredType(Definition):
    """`numba.deferred_type()`, by which a jitclass holds instances of itself."""

    def __init__(self, program: Program) -> None:
        super().__init__(program, "deferred_type")
        self._type = None

    def define(self, numba_type: Any) -> None:
        self._type = numba_type

    def read_parts(self) -> dict[str, Any]:
        return {"type": self._type}


def _hint_parts(hint: Any) -> Any:
    """An annotation such as `list[int]` as (`list`, `int`); any other as it is."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is None:
        return hint
    return origin if origin in (list, dict, set, tuple) else "union", *map(_hint_parts, arguments)


def blank(cls: Any) -> Any:
    """An instance of a jitclass, real or not, made without calling `__init__`."""
    if "_definition" in vars(cls):
        return cls.__new__(cls)
    from cxkit.jit.standalone.instances import blank_instance

    return blank_instance(cls)
