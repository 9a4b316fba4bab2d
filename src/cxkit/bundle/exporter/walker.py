"""The state of the walk over the graph of objects that an agent uses.

Each object is rebuilt from its live value, and written once. The variables of all modules and
closures become globals of one file, and are renamed only where two would collide.
"""

import abc
import ast
import contextlib
import keyword
from collections.abc import Callable, Hashable, Iterator
from types import CellType, FunctionType, ModuleType
from typing import Any

from cxkit.bundle.exporter import runtime
from cxkit.bundle.exporter.carried_files import CarriedFiles
from cxkit.bundle.exporter.codegen import ModuleBuilder, Symbol
from cxkit.bundle.exporter.introspection import MISSING, Namespace, cell_value
from cxkit.errors import InputError


class ExportError(InputError):
    """An agent that cannot be exported, or whose export does not play as it does."""


class CyclicReference(Exception):
    """An object is needed to build itself. `defer_on_cycle` catches this."""

    def __init__(self, value: Any) -> None:
        self.value = value


class ObjectWalker(abc.ABC):
    """Remembers what has been written, defers cycles, and tracks the path from the agent."""

    def __init__(self, carried: CarriedFiles) -> None:
        self.module, self.carried = ModuleBuilder(), carried
        self.folder: Symbol | None = None
        """The global that names the export's folder, once a path needs it."""
        self.define_folder: Callable[[str], None] = lambda files: None
        self.run_again: set[ast.stmt] = set()
        """The top-level statements that set up a library or a program, and have been written."""
        self.restarts: list[Callable[[], None]] = []
        """Each runs one of a program's statements here, to give a copy of the agent its own."""
        self.libraries: set[str] = set()
        self.has_shared_memory = False
        """Whether it holds an array that is mapped to a file, and writable."""
        self.source_files: set[str] = set()
        self.functions: list[FunctionType] = []
        """Those whose source has been written."""
        self.namespace = Namespace({})
        """That of the code which is being written now."""
        self.undefined: list[tuple[Symbol, ExportError]] = []
        """Globals with no value. Each is an error unless some function assigns to it."""
        self._path: list[str] = []
        self._deferred: list[tuple[list[str], Namespace, Callable[[], object]]] = []
        self._variables: dict[Hashable, Symbol] = {}
        self._written: dict[int, Symbol] = {}
        self._in_progress: set[int | Symbol] = set()
        self._assigned: set[Symbol] = set()
        self._kept_alive: list[Any] = []  # So that no other object gets the same `id`.

    @abc.abstractmethod
    def _emit(self, value: Any) -> str:
        """Write an object that is met for the first time, and return source for it."""

    @abc.abstractmethod
    def _emit_global(self, namespace: Namespace, name: str, symbol: Symbol) -> None:
        """Write the statement that gives `symbol` the value of a global."""

    @abc.abstractmethod
    def numba_module(self, name: str) -> str:
        """Source for a module of Numba, or rather for what takes its place in the export."""

    def expression(self, value: Any, label: str = "") -> str:
        """Source for a value. `label` is its step in the path from the agent, for an error."""
        if self.is_written(value):
            return str(self._written[id(value)])
        if id(value) in self._in_progress:
            raise CyclicReference(value)
        self._in_progress.add(id(value))
        try:
            with self.step(label):
                return self._emit(value)
        finally:
            self._in_progress.discard(id(value))

    def call(self, function: str, keywords: dict[str, Any], *values: Any, label: str = "") -> str:
        """Source for a call with these arguments."""
        arguments = [self.expression(value) for value in values]
        if are_identifiers(keywords):
            arguments += [f"{n}={self.expression(v, label + n)}" for n, v in keywords.items()]
        else:
            arguments.append(f"**{self.expression(dict(keywords))}")
        return self.module.bracketed(f"{function}(", arguments, ")")

    def path_in_export(self, text: str) -> str | None:
        """Source for a string that is a path on this machine; None for any other string."""
        self.carried.texts.add(text)
        name = self.carried.name_of(text)
        return None if name is None else self.in_folder(name)

    def in_folder(self, name: str = "") -> str:
        """Source for the export's folder, followed by `name`."""
        if not self.folder:
            function, place = self.expression(runtime.agent_folder), self.module.reserve()
            self.folder = self.module.symbol("AGENT_FOLDER")
            self.define_folder = lambda files: place(f"{self.folder} = {function}({files})")
        return f"({self.folder} + {name!r})" if name else str(self.folder)

    def is_written(self, value: Any) -> bool:
        """Whether an object has a name in the export."""
        return id(value) in self._written

    def remember(self, value: Any, symbol: Symbol) -> str:
        """Note that a statement has just bound `symbol` to this object."""
        self._written[id(value)] = symbol
        self._kept_alive.append(value)
        return str(symbol)

    def define(self, value: Any, expression: str, name: str, *, anonymous: bool = True) -> str:
        """Assign an object to a name, so that all references to it share one object."""
        symbol = self.module.symbol(name, anonymous=anonymous)
        self.module.assign(symbol, expression)
        return self.remember(value, symbol)

    def global_variable(self, namespace: Namespace, name: str, *, at_load: bool = False) -> Symbol:
        """The export's name for a global. Unless it is needed `at_load`, it can be deferred."""
        self._kept_alive.append(namespace)
        self.source_files.add(str(namespace.globals.get("__file__")))
        key = id(namespace.globals), name
        return self._variable(key, name, lambda s: self._emit_global(namespace, name, s), at_load)

    def module_variable(self, module: ModuleType, name: str, *, at_load: bool = False) -> Symbol:
        """The export's name for `module.name`."""
        is_lazy = name not in vars(module) and hasattr(module, name)
        variables = {name: getattr(module, name)} if is_lazy else vars(module)
        return self.global_variable(Namespace(variables), name, at_load=at_load)

    def closure_variable(self, cell: CellType, name: str, *, at_load: bool = False) -> Symbol:
        """The export's name for a variable of a closure."""

        def assign(symbol: Symbol) -> None:
            if (value := cell_value(cell)) is not MISSING:
                self.module.assign(symbol, self.expression(value, name))

        return self._variable(id(cell), name, assign, at_load)

    def new_global(self, value: Any, name: str) -> Symbol:
        """A global of our own, for a value that the body of a function will mention."""
        return self.global_variable(Namespace({name: value}), name)

    def mark_assigned(self, symbol: Symbol) -> None:
        """Let the statements that are to assign a global mention it."""
        self._in_progress.discard(symbol)
        self._assigned.add(symbol)

    def _variable(
        self, key: Hashable, name: str, assign: Callable[[Symbol], None], at_load: bool
    ) -> Symbol:
        if key not in self._variables:
            self._variables[key] = self.module.symbol(name, is_variable=True)
        symbol = self._variables[key]

        def assign_once() -> None:
            if symbol in self._in_progress and at_load:
                raise CyclicReference(MISSING)
            if symbol not in self._in_progress and symbol not in self._assigned:
                self._in_progress.add(symbol)
                try:
                    assign(symbol)
                finally:
                    self._in_progress.discard(symbol)
                self._assigned.add(symbol)

        assign_once() if at_load else self.defer_on_cycle(assign_once)
        return symbol

    def defer_on_cycle(self, job: Callable[[], object]) -> None:
        """Do a job now, or in `finish` if it needs an object that is still being written."""
        try:
            job()
        except CyclicReference:
            self._deferred.append((self._path, self.namespace, job))

    def finish(self) -> None:
        """Do the deferred jobs, and refuse a name that nothing defines."""
        while self._deferred:
            self._path, self.namespace, job = self._deferred.pop(0)
            job()
        for symbol, error in self.undefined:
            if not symbol.reassigned:
                raise error

    @contextlib.contextmanager
    def step(self, label: str = "", namespace: Namespace | None = None) -> Iterator[None]:
        """Extend the path from the agent by a name, an `.attribute` or an `[index]`."""
        before = self._path, self.namespace
        if self._path and label.startswith((".", "[")):
            self._path = [*self._path[:-1], self._path[-1] + label]
        elif label and [label] != self._path[-1:]:
            self._path = [*self._path, label]
        self.namespace = namespace or self.namespace
        self.source_files.add(self.namespace.filename)
        try:
            yield
        finally:
            self._path, self.namespace = before

    def depth(self) -> int:
        """How many attributes and indices deep the walk is, inside one variable's value."""
        return sum(map(self._path[-1].count, ".[")) if self._path else 0

    def error(self, cause: str, fix: str) -> ExportError:
        """The refusal of the object that the walk has reached."""
        name = self._path[-1] if self._path else "the agent"
        path = f" (reached by {' -> '.join(self._path)})" if len(self._path) > 1 else ""
        return ExportError(f"cannot export `{name}`{path}: {cause}. {fix}.")


def are_identifiers(entries: dict[Any, Any]) -> bool:
    """Whether these keys can be written as keyword arguments."""
    return all(type(k) is str and k.isidentifier() and not keyword.iskeyword(k) for k in entries)
