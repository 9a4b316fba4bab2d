"""Writing Numba's own objects: types, typed containers, jitclass instances and decorators."""

import functools
import sys
from collections.abc import Callable
from typing import Any

from cxkit.bundle.exporter.walker import CyclicReference, ObjectWalker

_DEFAULT_OPTIONS = {"nopython": True, "boundscheck": None}


class NumbaValues:
    """Writes them for one walk. `kit_name(module, name)` is source for a name in cxkit."""

    def __init__(self, walker: ObjectWalker, kit_name: Callable[[str, str], str]) -> None:
        self.walker, self.kit_name = walker, kit_name
        self._by_address: dict[int, Any] = {}
        self._undefined: list[Any] = []

    def emit(self, value: Any) -> str | None:
        """Source for one of these objects; None for anything else."""
        if not (types := sys.modules.get("numba.core.types")):
            return None
        if issubclass(type(value), types.Type):
            return self._type(types, value)
        if value is (numba := sys.modules["numba"]).objmode:
            return f"{self.walker.expression(numba)}.objmode"
        if type(value).__module__.startswith("numba.typed."):
            return self._container(value)
        if type(value).__module__.startswith("numba.experimental.jitclass.box"):
            return self._instance(value)
        return None

    def _type(self, types: Any, value: Any) -> str:
        walker, module = self.walker, self.walker.expression(types)
        match value:
            case types.Boolean():
                return f"{module}.boolean"
            case _ if getattr(types, value.name, None) == value:
                return f"{module}.{value.name}"
            case types.Array(mutable=is_writable):
                readonly = {} if is_writable else {"readonly": True}
                return walker.call(
                    f"{module}.Array", readonly, value.dtype, value.ndim, value.layout
                )
            case types.Record():
                return walker.call(
                    f"{walker.expression(sys.modules['numba'])}.from_dtype", {}, value.dtype
                )
            case types.ClassInstanceType():
                return f"{walker.expression(_class_of(value))}.class_type.instance_type"
            case types.DeferredType():
                name = walker.define(
                    value, f"{module}.deferred_type()", "deferred", anonymous=False
                )
                self._undefined.append(value)
                walker.defer_on_cycle(self._define_types)
                return name
        cls = type(value).__name__
        if not (fields := _CONSTRUCTORS.get(cls)):
            raise walker.error(f"it is the Numba type {value}", "Make it inside the function")
        return walker.call(
            f"{module}.{cls}", {}, *(getattr(value, each) for each in fields.split())
        )

    def _define_types(self) -> None:
        """Say what each deferred type is. That must come before the first value of such a type."""
        while self._undefined:
            deferred = self._undefined.pop()
            try:
                name = self.walker.expression(deferred)
                self.walker.module.add(self.walker.call(f"{name}.define", {}, deferred.get()))
            except CyclicReference:
                self._undefined.append(deferred)
                raise

    def _container(self, value: Any) -> str:
        walker, is_dict = self.walker, hasattr(value, "keys")
        cls = walker.expression(type(value))
        if not value._typed:
            return walker.define(value, f"{cls}()", "table")
        if (first := self._by_address.setdefault(value._opaque.data, value)) is not value:
            return walker.expression(first)
        kind = value._numba_type_
        parts = (kind.key_type, kind.value_type) if is_dict else (kind.item_type,)
        empty = walker.call(f"{cls}.{'empty' if is_dict else 'empty_list'}", {}, *parts)
        self._define_types()
        name = walker.define(value, empty, "table")
        if len(value):
            fill, contents = ("update", dict(value)) if is_dict else ("extend", list(value))
            walker.defer_on_cycle(
                lambda: walker.module.add(walker.call(f"{name}.{fill}", {}, contents))
            )
        return name

    def _instance(self, value: Any) -> str:
        """Numba makes a new object each time that Python reads one, so it goes by address."""
        from numba.experimental.jitclass import _box

        walker, kind = self.walker, value._numba_type_
        if (first := self._by_address.setdefault(_box.box_get_dataptr(value), value)) is not value:
            return walker.expression(first)
        blank = walker.call(
            self.kit_name("cxkit.jit.standalone.classes", "blank"), {}, _class_of(kind)
        )
        self._define_types()
        name = walker.define(value, blank, "instance", anonymous=False)

        def assign(field: str, held: Any) -> None:
            walker.module.add(f"{name}.{field} = {walker.expression(held, f'.{field}')}")

        for field in kind.struct:
            walker.defer_on_cycle(functools.partial(assign, field, getattr(value, field)))
        return name


_CONSTRUCTORS = {
    "UniTuple": "dtype count",
    "Tuple": "types",
    "NamedUniTuple": "dtype count instance_class",
    "NamedTuple": "types instance_class",
    "DictType": "key_type value_type",
    "ListType": "item_type",
    "List": "dtype reflected",
    "Set": "dtype reflected",
    "Optional": "type",
    "Omitted": "value",
    "EnumMember": "instance_class dtype",
    "IntEnumMember": "instance_class dtype",
    "CPointer": "dtype",
}
"""The attributes from which each class of type is made."""


def _class_of(instance_type: Any) -> Any:
    from numba.extending import as_numba_type

    return next(cls for cls, each in as_numba_type.lookup.items() if each == instance_type)


def numba_decorator(walker: ObjectWalker, dispatcher: Any) -> str:
    """The decorator that gives a Numba function its present options, except `cache=True`."""
    options = {
        name: value
        for name, value in sorted(dispatcher.targetoptions.items())
        if name not in _DEFAULT_OPTIONS or value != _DEFAULT_OPTIONS[name]
    }
    if dispatcher.locals:
        # Compiling adds an entry, such as `total.1`, for each assignment.
        options["locals"] = {name: t for name, t in dispatcher.locals.items() if "." not in name}
    arguments = [f"{name}={walker.expression(value)}" for name, value in options.items()]
    if not dispatcher._can_compile:  # It was given signatures, which may convert its arguments.
        signatures = [
            walker.call(walker.expression(each.return_type), {}, *each.args)
            for each in dispatcher.nopython_signatures
        ]
        arguments.insert(0, f"[{', '.join(signatures)}]")
    name = f"{walker.expression(sys.modules['numba'])}.{'jit' if 'forceobj' in options else 'njit'}"
    return f"{name}({', '.join(arguments)})" if arguments else name
