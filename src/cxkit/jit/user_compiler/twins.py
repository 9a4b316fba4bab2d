"""Turning an export's stand-ins back into the real things, for Numba to compile."""

import builtins
import ctypes
import functools
import importlib
from types import CellType, FunctionType, ModuleType, SimpleNamespace
from typing import Any

import numba
import numpy as np
from numba.experimental import jitclass
from numba.extending import as_numba_type, register_jitable

from cxkit.jit.standalone.classes import DeferredType, JitClass
from cxkit.jit.standalone.containers import Container
from cxkit.jit.standalone.expressions import Expression
from cxkit.jit.standalone.freezing import Definition, Linked, PlainFunction, definition_of, text_of
from cxkit.jit.standalone.functions import Function
from cxkit.jit.standalone.program import Program
from cxkit.jit.user_compiler.kinds import Kinds, Unsupported

NO_WRAPPERS = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}

_OF_CLASS_STATEMENT = ("__static_attributes__", "__firstlineno__")
_SERIAL = {
    "get_num_threads": numba.njit(lambda: 1),
    "get_thread_id": numba.njit(lambda: 0),
    "set_num_threads": numba.njit(lambda count: None),
}


class _Huge(np.ndarray[Any, Any]):
    """Numba does not copy an array of this size into its code. It reads it through an address."""

    nbytes = 2**62


class Twins:
    """The real twin of each definition. Two definitions with one key share it."""

    def __init__(self, kinds: Kinds) -> None:
        self.kinds = kinds
        self.made: dict[str, Any] = {}
        self.owners: dict[FunctionType, PlainFunction] = {}
        """The definition behind each Python function that Numba is given."""
        self.links: dict[int, tuple[str, int | str]] = {}
        """What each address in the code stands for: a function's key, and a link or a block."""
        self._placeholders: list[Any] = []
        self._undefined: list[tuple[Any, DeferredType]] = []
        self._open_classes = 0

    def real(self, value: Any, program: Program, owner: Definition | None = None) -> Any:
        """A value as it would be under Numba. `owner` is the function that reads it."""
        real = functools.partial(self.real, program=program, owner=owner)
        if definition := definition_of(value, program):
            return self.twin(definition)
        match value:
            case Expression():
                return functools.reduce(functools.partial(self._step, program), value._steps, None)
            case Linked() if owner:
                return self._placeholder(value, owner)
            case tuple():
                return getattr(value, "_make", tuple)(list(map(real, value)))
            case list():
                return list(map(real, value))
            case dict():
                return {key: real(each) for key, each in value.items()}
            case SimpleNamespace():  # A module of the user's that is imported inside a function.
                return _module("module", real(vars(value)))
            case type() if issubclass(value, Container):
                return getattr(numba.typed, value.__name__)
        return value

    def type_of(self, value: Any, program: Program) -> Any:
        """The type that Numba would give to an argument."""
        if name := getattr(value, "_type_name", None):
            return self.kinds.types[name]
        if isinstance(value, tuple):
            items = [self.type_of(each, program) for each in value]
            return numba.types.BaseTuple.from_types(items, type(value))
        if isinstance(value, list) and value:
            return numba.types.List(self.type_of(value[0], program), reflected=True)
        try:
            found = numba.typeof(self.real(value, program))
        except ValueError:
            raise Unsupported(f"it is given a {type(value).__name__} that has no type") from None
        if callable(value) or isinstance(value, np.dtype):
            self.kinds.constants[found] = text_of(value, program)
        return found

    def twin(self, definition: Definition) -> Any:
        """The real function, class or type."""
        definition.freeze()
        if definition.key not in self.made:
            try:
                self._make(definition)
            except BaseException:
                self.made.pop(definition.key, None)
                raise
            while self._undefined and not self._open_classes:
                real, deferred = self._undefined.pop()
                real.define(self.real(deferred.parts["type"], deferred.program))
        return self.made[definition.key]

    def link(self, key: str, target: int | str) -> int:
        """A new address, which stands for a link."""
        self._placeholders.append(marker := object())
        self.links[id(marker)] = key, target
        return id(marker)

    def _make(self, definition: Any) -> None:
        if isinstance(definition, JitClass):
            self._make_class(definition)
        elif isinstance(definition, DeferredType):
            self.made[definition.key] = numba.deferred_type()
            self._undefined.append((self.made[definition.key], definition))
        elif isinstance(definition, Function):
            self._make_dispatcher(definition)
        else:
            self.made[definition.key] = register_jitable(self._empty_copy(definition))
            self._fill(self.made[definition.key], definition)

    def _make_dispatcher(self, function: Function) -> None:
        options = self.real(function.options, function.program)
        if options.get("forceobj"):
            raise Unsupported("it has forceobj=True")
        copy = self._empty_copy(function)
        dispatcher = self.made[function.key] = numba.njit(**options | NO_WRAPPERS)(copy)
        self._fill(copy, function)
        for signature in function.declared:
            dispatcher.compile(self.real(signature, function.program))
        if function.declared:
            dispatcher.disable_compile()

    def _make_class(self, definition: JitClass) -> None:
        copies: dict[Function, FunctionType] = {}

        def copy(method: Function | None) -> Any:
            return method and copies.setdefault(method, self._empty_copy(method))

        def member(given: Any) -> Any:
            if not isinstance(given, tuple):
                return copy(given)
            return (property if len(given) == 2 else staticmethod)(*map(copy, given))

        self._open_classes += 1
        try:
            fields = self.real(definition.parts["fields"], definition.program)
        finally:
            self._open_classes -= 1
        members = {name: member(each) for name, each in definition.members.items()}
        # From Python 3.13, Numba expects what a `class` statement leaves.
        members |= {n: v for n, v in vars(definition.original).items() if n in _OF_CLASS_STATEMENT}
        spec = {name: _field_type(hint) for name, hint in fields.items()}
        cls = self.made[definition.key] = jitclass(
            type(definition.original.__name__, (), members), spec
        )
        instance_type = self.kinds.types[definition.key] = cls.class_type.instance_type
        self.kinds.class_keys[instance_type] = definition.key
        accessors = [each for pair in instance_type.jit_props.values() for each in pair.values()]
        methods = instance_type.jit_methods | instance_type.jit_static_methods
        dispatchers = {each.py_func: each for each in (*methods.values(), *accessors)}
        for method, made in copies.items():
            dispatchers[made].targetoptions.update(NO_WRAPPERS)
            self.made.setdefault(method.key, dispatchers[made])
        for method, made in copies.items():
            self._fill(made, method)

    def _empty_copy(self, definition: PlainFunction) -> FunctionType:
        """The function with no variables yet, so that it can refer to itself."""
        function = definition.py_func
        scope = {"__name__": "__main__", "__builtins__": vars(builtins)}
        cells = tuple(CellType(None) for _ in function.__code__.co_freevars)
        copy = FunctionType(function.__code__, scope, function.__name__, None, cells)
        copy.__kwdefaults__ = function.__kwdefaults__
        copy.__defaults__ = self.real(function.__defaults__, definition.program)
        self.owners[copy] = definition
        return copy

    def _fill(self, copy: FunctionType, definition: PlainFunction) -> None:
        variables = self.real(definition.parts["variables"], definition.program, definition)
        # The rest serve `objmode`, whose blocks Numba parses although Python runs them.
        copy.__globals__.update(definition.py_func.__globals__ | copy.__globals__ | variables)
        closure = definition.closure() | variables
        for name, cell in zip(copy.__code__.co_freevars, copy.__closure__ or (), strict=True):
            cell.cell_contents = closure.get(name)

    def _placeholder(self, linked: Linked, owner: Definition) -> Any:
        """A value of the same type at an address of its own."""
        value, target = linked.value, (owner.key, owner.links.index(linked))
        if not isinstance(value, np.ndarray):
            return ctypes.CFUNCTYPE(value.restype, *value.argtypes or ())(self.link(*target))
        array = np.zeros(value.shape, value.dtype, "C" if value.flags.c_contiguous else "F")
        self._placeholders.append(array := array.view(_Huge))
        self.links[array.ctypes.data] = target
        return array

    def _step(self, program: Program, value: Any, step: tuple[Any, ...]) -> Any:
        real = functools.partial(self.real, program=program)
        match step:
            case ("import", name):
                return _serial_module(name)
            case ("value", given):
                return real(given)
            case ("typeof", given):
                return self.type_of(given, program)
            case ("attribute", name):
                return getattr(value, name)
            case ("item", key):
                return value[real(key)]
        return value(*real(step[1]), **real(step[2]))


@functools.cache
def _serial_module(name: str) -> ModuleType:
    """One of Numba's modules, as it would be with one thread."""
    module = importlib.import_module(name)
    return _module(name, vars(module) | _SERIAL) if hasattr(module, "get_thread_id") else module


def _module(name: str, attributes: dict[str, Any]) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(attributes)
    return module


def _field_type(hint: Any) -> Any:
    """The Numba type for a field's type, or for its annotation in parts."""
    return as_numba_type(_annotation(hint))


def _annotation(hint: Any) -> Any:
    if not isinstance(hint, tuple):
        return hint
    origin, *arguments = hint
    if origin != "union":
        return origin[tuple(map(_annotation, arguments))]
    (only,) = (each for each in arguments if each is not type(None))
    return numba.optional(_field_type(only))
