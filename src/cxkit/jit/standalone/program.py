"""One run of an export's file: the definitions that it has made, and the code that serves them."""

import collections
import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from cxkit.jit.kernel import code_objects
from cxkit.jit.standalone.library import Library


class Program:
    """The host runs a file anew for each game, and may run it for both seats in one process."""

    def __init__(self, library: Library | None, file: FrameType, compiler: Any = None) -> None:
        self.library = library
        self.compiler = compiler
        """While exporting, what is asked for each thing that the library lacks."""
        self.definitions: dict[str, Any] = {}
        """The latest function or jitclass with each key."""
        self.classes: dict[str, type] = {}
        """The exceptions, enums and named tuples that compiled code may make, by name."""
        self.containers: dict[str, Any] = {}
        """This run's `Dict` and `List`."""
        self.operations: dict[str, Any] = {}
        """What Python may do with each type of container or jitclass."""
        self.in_python: dict[str, Callable[..., Any]] = {}
        """What Python calls in place of Numba's functions, by name."""
        self.globals = file.f_globals
        self._namesakes = collections.defaultdict(list)
        for code in sorted(code_objects(file.f_code), key=lambda code: code.co_firstlineno):
            self._namesakes[code.co_qualname].append(code)
        self._told: set[str] = set()

    def place(self, code: CodeType) -> str:
        """Which definition in the file this is. It depends on no line number and no bytecode."""
        namesakes = self._namesakes.get(code.co_qualname, ())
        rank = next((rank for rank, each in enumerate(namesakes) if each is code), 0)
        return f"{code.co_qualname}#{rank}"

    def lookup(self, section: str, key: str) -> Any:
        """An entry of the package, or None."""
        return self.library.package[section].get(key) if self.library else None

    def tell_once(self, message: str) -> None:
        """Write a line to the agent's log."""
        if self.library and message not in self._told:
            self._told.add(message)
            print(message, file=sys.stderr)
