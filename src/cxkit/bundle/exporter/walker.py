"""Walking from an agent to all that it reaches, and writing each thing down once.

Everything is rebuilt from its live value, so nothing that the user computed is computed again.
Modules and closures all become globals of one file, renamed only where two would collide.
"""

import abc
import contextlib
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Any

from cxkit.bundle.exporter.codegen import ModuleBuilder, Symbol
from cxkit.bundle.exporter.introspection import Origin
from cxkit.errors import InputError

MISSING: Any = object()
"""The value of a variable that a function will assign, but has not yet."""


class ExportError(InputError):
    """An agent that cannot be carried, or whose export does not play as it does."""


class CyclicReference(Exception):
    """An object is needed to make itself. The nearest step that can wait is put off."""

    def __init__(self, value: Any) -> None:
        self.value = value


@dataclass
class _Variable:
    symbol: Symbol
    state: str = "waiting"


class ObjectWalker(abc.ABC):
    """The memory of one walk."""

    def __init__(self) -> None:
        self.program = ModuleBuilder()
        self.libraries: set[str] = set()
        self.source_files: set[str] = set()
        self.origin = Origin({})
        """The code that is being carried now."""
        self._known: dict[int, tuple[Symbol, Any]] = {}  # Holding the object keeps its id its own.
        self._open: set[int] = set()
        self._variables: dict[Hashable, _Variable] = {}
        self._constants: dict[tuple[str, str], Symbol] = {}
        self._put_off: list[tuple[list[str], Origin, Callable[[], object]]] = []
        self._chain: list[str] = []

    def expression(self, value: Any, label: str = "") -> str:
        """Source for a value. `label` says how it was reached, in case it must be refused."""
        if id(value) in self._known:
            return str(self._known[id(value)][0])
        if id(value) in self._open:
            raise CyclicReference(value)
        self._open.add(id(value))
        try:
            with self.step(label):
                return self._describe(value)
        finally:
            self._open.discard(id(value))

    @abc.abstractmethod
    def _describe(self, value: Any) -> str:
        """Write down an object that is met for the first time, and return source for it."""

    def is_known(self, value: Any) -> bool:
        """Whether an object has been written down."""
        return id(value) in self._known

    def remember(self, value: Any, symbol: Symbol) -> str:
        """Note that a statement has just bound `symbol` to this object."""
        self._known[id(value)] = symbol, value
        return str(symbol)

    def define(self, value: Any, expression: str, hint: str) -> str:
        """Write an object down, so that everything that holds it holds the same one."""
        symbol = self.program.symbol(hint, anonymous=True)
        self.program.assign(symbol, expression)
        return self.remember(value, symbol)

    def variable(
        self, key: Hashable, name: str, write: Callable[[Symbol], None], *, at_load: bool
    ) -> Symbol:
        """The name for a global or a closure's cell. Unless it is needed `at_load`, it can wait."""
        if key not in self._variables:
            self._variables[key] = _Variable(self.program.symbol(name, is_variable=True))
        variable = self._variables[key]

        def settle() -> None:
            if variable.state == "open" and at_load:
                raise CyclicReference(MISSING)
            if variable.state == "waiting":
                variable.state = "open"
                try:
                    write(variable.symbol)
                except CyclicReference:
                    variable.state = "waiting"
                    raise
                variable.state = "written"

        settle() if at_load else self.defer_on_cycle(settle)
        return variable.symbol

    def twin_constant(self, symbol: Symbol, expression: str) -> Symbol | None:
        """An earlier variable of the same name and value, as after `from settings import ROWS`."""
        first = self._constants.setdefault((symbol.preferred_name, expression), symbol)
        return None if first is symbol else first

    def defer_on_cycle(self, job: Callable[[], object]) -> None:
        """Do a job now, or at the end if it needs an object that is still being written."""
        try:
            job()
        except CyclicReference:
            self._put_off.append((self._chain.copy(), self.origin, job))

    def finish(self) -> None:
        """Do the jobs that were put off."""
        while self._put_off:
            self._chain, self.origin, job = self._put_off.pop(0)
            job()

    @contextlib.contextmanager
    def step(self, label: str = "", origin: Origin | None = None) -> Iterator[None]:
        """Go one link down the chain from the agent."""
        before = self._chain, self.origin
        if label and self._chain and label[0] in ".[":
            self._chain = [*self._chain[:-1], self._chain[-1] + label]
        elif label and [label] != self._chain[-1:]:
            self._chain = [*self._chain, label]
        self.origin = origin or self.origin
        self.source_files.add(self.origin.filename)
        try:
            yield
        finally:
            self._chain, self.origin = before

    def nesting(self) -> int:
        """How deep inside one variable's value the walk is."""
        return sum(map(self._chain[-1].count, ".[")) if self._chain else 0

    def refusal(self, cause: str, fix: str) -> ExportError:
        """The error for the thing that the walk has reached."""
        name = self._chain[-1] if self._chain else "the agent"
        chain = f" (reached by {' -> '.join(self._chain)})" if len(self._chain) > 1 else ""
        return ExportError(f"cannot export `{name}`{chain}: {cause}. {fix}.")
