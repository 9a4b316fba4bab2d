"""`numba.typed.Dict` and `List` in an export: handles to the containers that machine code uses.

A container whose types were not compiled keeps its items in a `dict` or a `list` instead.
Keys and indices are checked here, since Numba's code never frees what it holds as it raises.
"""

import operator
from collections.abc import Callable, Iterable, Iterator, MutableMapping, MutableSequence
from typing import Any, ClassVar, Self

from cxkit.jit.standalone.conversion import Kind
from cxkit.jit.standalone.expressions import Expression
from cxkit.jit.standalone.freezing import text_of
from cxkit.jit.standalone.functions import operations
from cxkit.jit.standalone.program import Program


class Container:
    """Its types are given, or else are those of the first item."""

    _program: ClassVar[Program]
    _IN_PYTHON: ClassVar[dict[str, Callable[..., Any]]]
    """Each operation on a plain container. The compiler compiles these same functions."""
    _type_name: str | None = None
    _typed = False

    def __init__(self, plain: Any) -> None:
        self._operations, self._store = self._IN_PYTHON, plain

    @classmethod
    def _wrap(cls, kind: Kind, capsule: Any) -> Self:
        made = cls.__new__(cls)
        made._operations, made._store = operations(cls._program, kind[1]), None
        made._native, made._type_name, made._typed = capsule, kind[1], True  # type: ignore[attr-defined]
        return made

    def _set_types(self, *types: Any) -> Self:
        self._typed, program, name = True, self._program, type(self).__name__
        text = name + text_of(types, program)
        if program.compiler:
            program.compiler.note_container(text, name, types)
        kind = program.lookup("containers", text)
        if kind and (new := operations(program, kind[1]).get("new")):
            vars(self).update(vars(new()))
        return self

    def _set_types_of(self, *values: Any) -> None:
        self._set_types(*(Expression(self._program, ("typeof", each)) for each in values))

    def _do(self, name: str, *arguments: Any) -> Any:
        return self._operations[name](self if self._store is None else self._store, *arguments)

    def __len__(self) -> int:
        return int(self._do("length"))

    def clear(self) -> None:
        self._do("clear")

    def _empty_copy(self) -> Self:
        if self._store is None:
            return self._operations["new"]()  # type: ignore[no-any-return]
        made = type(self)()  # type: ignore[call-arg]
        made._typed = self._typed
        return made


def _get(container: Any, key: Any) -> Any:
    return container[key]


def _set(container: Any, key: Any, value: Any) -> None:
    container[key] = value


def _delete(container: Any, key: Any) -> None:
    del container[key]


_COMMON: dict[str, Callable[..., Any]] = {
    "length": lambda container: len(container),
    "clear": lambda container: container.clear(),
    "get": _get,
    "set": _set,
    "delete": _delete,
}


class Dict(Container, MutableMapping[Any, Any]):
    """A typed dictionary."""

    _IN_PYTHON: ClassVar = _COMMON | {
        "contains": lambda container, key: key in container,
        "keys": lambda container: list(container.keys()),
        "popitem": lambda container: container.popitem(),
    }

    def __init__(self, items: Any = ()) -> None:
        super().__init__({})
        self.update(items)

    @classmethod
    def empty(cls, key_type: Any, value_type: Any, n_keys: int = 0) -> Self:
        return cls()._set_types(key_type, value_type)

    def __getitem__(self, key: Any) -> Any:
        return self._do("get", self._checked(key))

    def __setitem__(self, key: Any, value: Any) -> None:
        if not self._typed:
            self._set_types_of(key, value)
        self._do("set", key, value)

    def __delitem__(self, key: Any) -> None:
        self._do("delete", self._checked(key))

    def __contains__(self, key: Any) -> bool:
        return bool(self._do("contains", key))

    def __iter__(self) -> Iterator[Any]:
        keys: list[Any] = self._do("keys")
        return iter(keys)

    def get(self, key: Any, default: Any = None) -> Any:
        return self._do("get", key) if key in self else default

    def copy(self) -> Self:
        made = self._empty_copy()
        made.update(self)
        return made

    def popitem(self) -> Any:
        if not self:
            raise KeyError("the dictionary is empty")
        return self._do("popitem")

    def _checked(self, key: Any) -> Any:
        if key not in self:
            raise KeyError(key)
        return key

    def __repr__(self) -> str:
        return f"Dict({dict(self)})"


class List(Container, MutableSequence[Any]):
    """A typed list."""

    _IN_PYTHON: ClassVar = _COMMON | {
        "append": lambda container, item: container.append(item),
    }

    def __init__(self, items: Iterable[Any] = ()) -> None:
        super().__init__([])
        self.extend(items)

    @classmethod
    def empty_list(cls, item_type: Any, allocated: int = 0) -> Self:
        return cls()._set_types(item_type)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return self._empty_copy()._replace([self[each] for each in range(len(self))[index]])
        return self._do("get", self._checked(index))

    def __setitem__(self, index: Any, item: Any) -> None:
        if isinstance(index, slice):
            self._through_list(operator.setitem, index, item)
        else:
            self._do("set", self._checked(index), item)

    def __delitem__(self, index: Any) -> None:
        if isinstance(index, slice):
            self._through_list(operator.delitem, index)
        else:
            self._do("delete", self._checked(index))

    def append(self, value: Any) -> None:
        if not self._typed:
            self._set_types_of(value)
        self._do("append", value)

    def insert(self, index: int, value: Any) -> None:
        moved = [self[each] for each in range(len(self))[index:]]
        self.append(value)
        for each, item in enumerate([value, *moved], len(self) - len(moved) - 1):
            self[each] = item

    def copy(self) -> Self:
        return self._empty_copy()._replace(list(self))

    def sort(self, key: Any = None, reverse: bool = False) -> None:
        self._replace(sorted(self, key=key, reverse=reverse))

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, List | list) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"List({list(self)})"

    def _checked(self, index: int) -> int:
        if not -len(self) <= index < len(self):
            raise IndexError("list index out of range")
        return index

    def _through_list(self, change: Callable[..., None], *arguments: Any) -> None:
        items = list(self)
        change(items, *arguments)
        self._replace(items)

    def _replace(self, items: list[Any]) -> Self:
        self.clear()
        self.extend(items)
        return self
