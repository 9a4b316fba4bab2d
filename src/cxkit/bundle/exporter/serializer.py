"""Deciding how each thing that an agent reaches is carried: as an import, as source, or as data."""

import builtins
import functools
import sys
from pathlib import Path
from types import BuiltinMethodType, CellType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any

from cxkit.agents.registry import RUNGS, build_rung
from cxkit.bundle.exporter import embedding, runtime, without_numba
from cxkit.bundle.exporter.codegen import Symbol
from cxkit.bundle.exporter.definitions import emit_class, emit_function, emit_wrapper, is_literal_of
from cxkit.bundle.exporter.introspection import (
    Origin,
    assignment_source,
    cell_value,
    is_kit,
    is_library,
    is_library_class,
    is_numba,
    name_in_class,
    public_name,
    shown_place,
)
from cxkit.bundle.exporter.source_edit import SourceEditor
from cxkit.bundle.exporter.values import are_names, emit_value, literal, numba_type
from cxkit.bundle.exporter.walker import MISSING, ObjectWalker
from cxkit.files import read_text
from cxkit.sources.entry_point import adapt_signature
from cxkit.sources.notebook.reader import CELLS
from cxkit.sources.server_folder import Redirected

ALWAYS_COPIED = {"cxkit.bundle.exporter.runtime", "cxkit.sources.entry_point"}
SMALL_ENOUGH_TO_COPY = {
    "cxkit.agents.simple",
    "cxkit.board.grids",
    "cxkit.board.helpers",
    "cxkit.board.lines",
    "cxkit.board.protocol",
    "cxkit.errors",
}
"""An agent that needs no more of cxkit than these gets just the functions that it uses."""

_STREAMS = ("stdout", "stderr", "stdin")


class NeedsEmbedding(Exception):
    """The agent reaches more of cxkit than is copied function by function."""


class Serializer(ObjectWalker):
    """One walk from an agent. With `embeds`, what it needs of cxkit comes as whole modules."""

    def __init__(self, moved: dict[str, str], *, embeds: bool) -> None:
        super().__init__()
        self.embeds = embeds
        self.kit = self.program.symbol("kit")
        """The function that imports an embedded module."""
        self.kit_modules: set[str] = set()
        self.models: dict[str, Path] = {}
        """The model files that the agent may name, by the name that it will use."""
        self._undefined: list[tuple[Symbol, Exception]] = []
        self.moved = moved
        self._import_numba: Symbol | None = None
        self._origins: list[Origin] = []  # Holding a namespace keeps its id its own.

    def call(self, function: str, keywords: dict[str, Any], *values: Any, label: str = "") -> str:
        """Source for a call with these arguments."""
        arguments = [self.expression(value) for value in values]
        if are_names(keywords):
            arguments += [f"{n}={self.expression(v, label + n)}" for n, v in keywords.items()]
        else:
            arguments.append(f"**{self.expression(dict(keywords))}")
        return self.program.bracketed(f"{function}(", arguments, ")")

    def relocated(self, text: str) -> str:
        """What a string must say in the export, if it is the path of a file that is carried."""
        if text.lower().endswith(".npz") and text not in self.moved:
            self.models.setdefault(text, Path(text))
        return self.moved.get(text, text)

    def global_variable(self, origin: Origin, name: str, *, at_load: bool) -> Symbol:
        """The export's name for a global."""
        self._origins.append(origin)
        self.source_files.add(str(origin.namespace.get("__file__")))
        write = functools.partial(self._write_global, origin, name)
        return self.variable((id(origin.namespace), name), name, write, at_load=at_load)

    def module_variable(self, module: ModuleType, name: str, *, at_load: bool) -> Symbol:
        """The export's name for `module.name`."""
        namespace = vars(module)
        if name not in namespace and hasattr(module, name):  # The module makes it on demand.
            namespace = {name: getattr(module, name)}
        return self.global_variable(Origin(namespace), name, at_load=at_load)

    def cell(self, cell: CellType, name: str, *, at_load: bool) -> Symbol:
        """The export's name for a variable of a closure."""

        def write(symbol: Symbol) -> None:
            if (value := cell_value(cell, MISSING)) is not MISSING:
                self.program.assign(symbol, self.expression(value, name))

        return self.variable(id(cell), name, write, at_load=at_load)

    def undefined(self, name: str, line: int, *, forgiven: bool) -> None:
        """Note a name with no value. It is a fault unless some function turns out to assign it."""
        if name == "__file__":
            self.origin.namespace.setdefault(name, str(Path(self.origin.filename).resolve()))
        elif not forgiven:
            cause, fix = "it is not defined", "Define it in a cell, and run that cell"
            if not self.origin.namespace.keys() & {CELLS, "_ih"}:
                cause = f"it is used at {shown_place(self.origin.filename, line)}, but not defined"
                fix = "Define or import it in that file"
            with self.step(name):
                refusal = self.refusal(cause, fix)
            self._undefined.append(
                (self.global_variable(self.origin, name, at_load=False), refusal)
            )

    def refuse_undefined(self) -> None:
        """Raise for the first name that nothing defines."""
        for symbol, refusal in self._undefined:
            if not symbol.reassigned:
                raise refusal

    def named(self, value: Any, name: str) -> Symbol:
        """A new global, for a value that the body of a function will mention."""
        return self.global_variable(Origin({name: value}), name, at_load=False)

    def import_submodule(self, name: str) -> None:
        """Have the export import `package.part`."""
        if is_numba(name):
            self.expression(sys.modules[name])
        elif name not in self.libraries:
            self.libraries.add(name)
            symbol = self.program.symbol(f"_{name.replace('.', '_')}")
            self.program.add_import(f"import {name} as {symbol}")

    def numba_module(self, name: str) -> str:
        """Source for a module of Numba, which gives a stand-in where Numba cannot be imported."""
        if not self._import_numba:
            self.libraries |= {"numba", "numpy"}
            source = embedding.quoted(read_text(without_numba.__file__))
            module = f"{self.expression(runtime.run_module)}({source})"
            self._import_numba = self.program.symbol("import_numba")
            self.program.add(f'{self._import_numba} = {module}["import_numba"]')
        return f'{self._import_numba}("{name}")'

    def _write_global(self, origin: Origin, name: str, symbol: Symbol) -> None:
        value = origin.namespace.get(name, MISSING)
        if name == "__file__":
            value = "./main.py" if self.moved else value
        if value is MISSING:
            return
        home = origin.namespace.get("__name__")
        is_state = not (callable(value) or isinstance(value, ModuleType) or literal(value))
        if is_state and self._is_embedded(home):
            self.program.assign(symbol, self._embedded(str(home), name))
            return
        expression, text = self.expression(value, name), None
        if twin := self.twin_constant(symbol, expression):
            expression = str(twin)
        elif not callable(value) and (found := assignment_source(name, origin)):
            source, node = found
            excerpt = SourceEditor(source, node)
            excerpt.replace(node.targets[0], str(symbol))
            if literal(value) != expression or not is_literal_of(node.value, value):
                excerpt.replace(node.value, expression)
                if is_literal_of(node.value, value):  # The author's layout, for a table.
                    self.program.reword(expression, SourceEditor(source, node).text_of(node.value))
            text = excerpt.text()
        self.program.assign(symbol, expression, text)

    def _describe(self, value: Any) -> str:
        if text := literal(self.relocated(value) if type(value) is str else value):
            return text
        if isinstance(value, ModuleType):
            return self._module(value)
        if type(value) is Redirected:
            return self.expression(value.function)
        if text := numba_type(self, value):
            return text
        if stream := next((n for n in _STREAMS if value is getattr(sys, n)), None):
            return f"{self.expression(sys)}.{stream}"
        if (found := public_name(value)) and (text := self._by_name(value, *found)):
            return text
        if isinstance(value, type):
            return emit_class(self, value)
        if isinstance(value, FunctionType):
            return self._function(value)
        if isinstance(value, MethodType | BuiltinMethodType):
            return self._method(value)
        if type(value) is functools.partial:
            keywords = self._with_model(value.func, value.keywords)
            partial = f"{self.expression(functools)}.partial"
            text = self.call(partial, keywords, value.func, *value.args)
            return self.define(value, text, "partial")
        if type(value) in (staticmethod, classmethod, property):
            parts = [value.fget, value.fset] if type(value) is property else [value.__func__]
            return self.call(type(value).__name__, {}, *parts)
        is_wrapper = callable(value) and is_library_class(type(value))
        return (is_wrapper and emit_wrapper(self, value)) or emit_value(self, value)

    def _module(self, module: ModuleType) -> str:
        name = module.__name__
        if name in ("posixpath", "ntpath"):
            return f"{self.expression(sys.modules['os'])}.path"
        if is_numba(name):
            symbol = self.program.symbol(name.rpartition(".")[2])
            self.program.assign(symbol, self.numba_module(name))
            return self.remember(module, symbol)
        if is_library(name):
            self.libraries.add(name)
            hint = "np" if name == "numpy" else name.rpartition(".")[2]
            return self._import(module, f"import {name}", hint)
        if is_kit(name):
            raise self.refusal("it is a whole module of cxkit", "Import the names that you use")
        entries = {n: value for n, value in vars(module).items() if not n.startswith("__")}
        symbol = self.define(module, f"{self.expression(SimpleNamespace)}()", "module")
        self.defer_on_cycle(
            lambda: self.program.add(self.call(f"vars({symbol}).update", entries, label="."))
        )
        return symbol

    def _import(self, value: Any, statement: str, hint: str) -> str:
        symbol = self.program.symbol(hint, anonymous=True)
        self.program.add_import(f"{statement} as {symbol}")
        return self.remember(value, symbol)

    def _by_name(self, value: Any, module: str, path: str) -> str | None:
        """A reference to what a library or an embedded module offers; None to copy it instead."""
        if module == "builtins":
            return path
        if is_kit(module):
            if not self._is_embedded(module):
                return None
            symbol = self.program.symbol(path.rpartition(".")[2])
            self.program.assign(symbol, self._embedded(module, path))
            return self.remember(value, symbol)
        owner, _, name = path.rpartition(".")
        if owner:
            cls = functools.reduce(getattr, owner.split("."), sys.modules[module])
            return f"{self.expression(cls)}.{name}"
        if is_numba(module):
            return f"{self.expression(sys.modules[module])}.{name}"
        module = "os.path" if module in ("posixpath", "ntpath") else module
        self.libraries.add(module)
        return self._import(value, f"from {module} import {name}", name)

    def _is_embedded(self, module: str | None) -> bool:
        if not is_kit(module) or module in ALWAYS_COPIED:
            return False
        if not self.embeds and module not in SMALL_ENOUGH_TO_COPY:
            raise NeedsEmbedding
        return self.embeds

    def _embedded(self, module: str, path: str) -> str:
        inner = module.partition(".")[2]
        needed = {name.partition(".")[0] for name in embedding.module_sources([inner])}
        if not inner or needed & set(embedding.NOT_FOR_AGENTS):
            raise self.refusal(
                "that part of cxkit does not run inside a submission",
                "Call it once outside the agent, and use what it returns",
            )
        self.kit_modules.add(inner)
        return f'{self.kit}("{inner}").{path}'

    def _function(self, function: FunctionType) -> str:
        if loaded := vars(function).get("loaded_from_file"):
            return self.expression(adapt_signature(loaded[0]))
        if function.__code__ in build_rung.__code__.co_consts:  # A rung with options.
            cells = Origin.of(function).cells
            rung, settings = (cell_value(cells[name]) for name in ("rung", "settings"))
            partial = functools.partial(rung, **settings)
            return self.define(function, self.expression(partial), rung.__name__)
        if found := name_in_class(function):
            return f"{self.expression(found[0], found[0].__name__)}.{found[1]}"
        home = function.__globals__.get("__name__")
        is_wrapper = home != builtins.__name__ and is_library(home)
        return (is_wrapper and emit_wrapper(self, function)) or emit_function(self, function)

    def _method(self, method: MethodType | BuiltinMethodType) -> str:
        owner, name = method.__self__, getattr(method, "__name__", "")
        if getattr(owner, name, None) == method:
            with self.step("self"):
                text = self.expression(owner)
            return f"({text}).{name}" if literal(owner) else f"{text}.{name}"
        assert isinstance(method, MethodType)
        return self.call(self.expression(MethodType), {}, method.__func__, owner)

    def _with_model(self, function: Any, settings: dict[str, Any]) -> dict[str, Any]:
        """A rung's settings, with its model file under the bare name that the export gives it."""
        if not settings.get("model") or all(function is not r.agent for r in RUNGS.values()):
            return settings
        path = Path(settings["model"])
        name = path.name if self.models.get(path.name, path) == path else str(path)
        self.models[name] = path
        return settings | {"model": name}
