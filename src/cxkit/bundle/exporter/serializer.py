"""Choosing how to write each object that an agent uses: as an import, as source, or as data."""

import builtins
import functools
import sys
from pathlib import Path
from types import BuiltinMethodType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any

from cxkit.agents.built import BuiltAgent
from cxkit.agents.registry import FILE_OPTIONS, RUNGS
from cxkit.bundle.exporter import embedding, introspection, runtime
from cxkit.bundle.exporter.carried_files import CarriedFiles
from cxkit.bundle.exporter.codegen import Symbol
from cxkit.bundle.exporter.definitions import emit_class, emit_function, emit_wrapper, is_literal_of
from cxkit.bundle.exporter.introspection import MISSING, Namespace, is_numba
from cxkit.bundle.exporter.native import is_native, set_up_again
from cxkit.bundle.exporter.numba_values import NumbaValues
from cxkit.bundle.exporter.source_edit import SourceEditor
from cxkit.bundle.exporter.stable_baselines import Predictors, is_model
from cxkit.bundle.exporter.values import emit_value, literal, on_cpu
from cxkit.bundle.exporter.walker import ObjectWalker
from cxkit.paths import user_path
from cxkit.sources.entry_point import adapt_signature
from cxkit.sources.modules import is_kit, is_library

ALWAYS_COPIED = {"cxkit.bundle.exporter.runtime", "cxkit.sources.entry_point"}
SMALL_ENOUGH_TO_COPY = {
    "cxkit.agents.simple",
    "cxkit.board.grids",
    "cxkit.board.helpers",
    "cxkit.board.lines",
    "cxkit.board.observations",
    "cxkit.board.protocol",
    "cxkit.errors",
}
"""An agent that needs no more of cxkit than these gets just the functions that it uses."""

NUMBA_LOADER = "jit.standalone.loader"
NUMBA_IMPORTER, NUMBA_PACKAGE = "\1importer\1", "\1numba\1"
"""Mark the call that loads the agent's own machine code, and that code, which is made last."""

_STREAMS = ("stdout", "stderr", "stdin")


class NeedsEmbedding(Exception):
    """The agent reaches more of cxkit than is copied function by function."""


class Serializer(ObjectWalker):
    """One walk from an agent. With `embeds`, what it needs of cxkit comes as whole modules."""

    def __init__(self, carried: CarriedFiles, predictors: Predictors, *, embeds: bool) -> None:
        super().__init__(carried)
        self.predictors = predictors
        self.rung_files: dict[str, Path] = {}
        """The models and books that rungs were given, by the name that the export has for each."""
        self.embeds = embeds
        self.kit = self.module.symbol("kit")
        """The function that imports an embedded module."""
        self.kit_modules: set[str] = set()
        self._import_numba: Symbol | None = None
        self._numba_values = NumbaValues(self, self._embedded)
        self._constants: dict[tuple[str, str], Symbol] = {}

    def numba_module(self, name: str) -> str:
        if not self._import_numba:
            load = self._embedded(f"cxkit.{NUMBA_LOADER}", "numba_importer")
            package = f"{self.expression(runtime.unpack)}({NUMBA_PACKAGE})"
            self._import_numba = self.module.symbol("import_numba")
            self.module.add(f"{self._import_numba} = {NUMBA_IMPORTER}{load}({package})")
        return f'{self._import_numba}("{name}")'

    def _emit_global(self, namespace: Namespace, name: str, symbol: Symbol) -> None:
        value = namespace.globals.get(name, MISSING)
        if name == "__file__" and isinstance(value, str):
            path = self.carried.name_of(str(Path(value).absolute())) or f"/{Path(value).name}"
            self.module.assign(symbol, self.in_folder(path))
            return
        if value is MISSING:
            return
        home = namespace.globals.get("__name__")
        is_state = not (callable(value) or isinstance(value, ModuleType) or literal(value))
        if is_state and self._is_embedded(home):
            self.module.assign(symbol, self._embedded(str(home), name))
            return
        if set_up_again(self, namespace, name, symbol):
            return
        expression, text = self.expression(value, name), None
        first = self._constants.setdefault((name, expression), symbol)
        if first is not symbol:  # The same name and value, as after `from settings import ROWS`.
            expression = str(first)
        elif not callable(value) and (found := introspection.assignment_source(name, namespace)):
            source, node = found
            editor = SourceEditor(source, node)
            editor.replace(node.targets[0], str(symbol))
            if literal(value) != expression or not is_literal_of(node.value, value):
                editor.replace(node.value, expression)
                if is_literal_of(node.value, value):  # Keep the author's layout of a table.
                    self.module.replace_last(
                        expression, SourceEditor(source, node).text_of(node.value)
                    )
            text = editor.text()
        self.module.assign(symbol, expression, text)

    def _emit(self, value: Any) -> str:
        if text := literal(on_cpu(value) if type(value) is str else value):
            return (type(value) is str and self.path_in_export(value)) or text
        if is_native(value):
            raise self.error(
                "it belongs to `ctypes` or is a program, and no top-level statement made it",
                "Assign it to a global that the agent names, or make it inside the agent",
            )
        if isinstance(value, ModuleType):
            return self._module(value)
        if type(value) is BuiltAgent:
            return self.define(value, self._built_agent(value), value.kind)
        if is_model(value) and (predictor := self.predictors.of(value)):
            return self.define(value, self.expression(predictor), "model")
        if text := self._numba_values.emit(value):
            return text
        if stream := next((n for n in _STREAMS if value is getattr(sys, n)), None):
            return f"{self.expression(sys)}.{stream}"
        if (found := introspection.public_name(value)) and (text := self._by_name(value, *found)):
            return text
        if isinstance(value, type):
            return emit_class(self, value)
        if isinstance(value, FunctionType):
            return self._function(value)
        if isinstance(value, MethodType | BuiltinMethodType):
            return self._method(value)
        if type(value) is functools.partial:
            keywords = self._with_file(value.func, value.keywords)
            partial = f"{self.expression(functools)}.partial"
            text = self.call(partial, keywords, value.func, *value.args)
            return self.define(value, text, "partial")
        if type(value) in (staticmethod, classmethod, property):
            parts = [value.fget, value.fset] if type(value) is property else [value.__func__]
            return self.call(type(value).__name__, {}, *parts)
        is_wrapper = callable(value) and introspection.is_library_class(type(value))
        return (is_wrapper and emit_wrapper(self, value)) or emit_value(self, value)

    def _module(self, module: ModuleType) -> str:
        name = module.__name__
        if name in ("posixpath", "ntpath"):
            return f"{self.expression(sys.modules['os'])}.path"
        if is_numba(name):
            short_name = name.rpartition(".")[2]
            return self.define(module, self.numba_module(name), short_name, anonymous=False)
        if is_library(name):
            self.libraries.add(name)
            hint = "np" if name == "numpy" else name.rpartition(".")[2]
            return self.remember(module, self.module.add_import(f"import {name}", hint))
        if is_kit(name):
            raise self.error("it is a whole module of cxkit", "Import the names that you use")
        entries = {n: value for n, value in vars(module).items() if not n.startswith("__")}
        symbol = self.define(module, f"{self.expression(SimpleNamespace)}()", "module")
        self.defer_on_cycle(
            lambda: self.module.add(self.call(f"vars({symbol}).update", entries, label="."))
        )
        return symbol

    def _by_name(self, value: Any, module: str, path: str) -> str | None:
        """A reference to what a library or an embedded module offers; None to copy it instead."""
        if module == "builtins":
            return path
        owner, _, name = path.rpartition(".")
        if is_kit(module):
            if not self._is_embedded(module):
                return None
            return self.define(value, self._embedded(module, path), name, anonymous=False)
        if owner:
            cls = functools.reduce(getattr, owner.split("."), sys.modules[module])
            return f"{self.expression(cls)}.{name}"
        if is_numba(module):
            return f"{self.expression(sys.modules[module])}.{name}"
        module = "os.path" if module in ("posixpath", "ntpath") else module
        self.libraries.add(module)
        return self.remember(value, self.module.add_import(f"from {module} import {name}", name))

    def _is_embedded(self, module: str | None) -> bool:
        if not is_kit(module) or module in ALWAYS_COPIED:
            return False
        if not self.embeds and module not in SMALL_ENOUGH_TO_COPY:
            raise NeedsEmbedding
        return self.embeds

    def _embedded(self, module: str, path: str) -> str:
        if not self.embeds:
            raise NeedsEmbedding
        inner = module.partition(".")[2]
        needed = {name.partition(".")[0] for name in embedding.module_sources([inner])}
        if not inner or needed & set(embedding.NOT_FOR_AGENTS):
            raise self.error(
                "that part of cxkit does not run inside a submission",
                "Call it once outside the agent, and use what it returns",
            )
        self.kit_modules.add(inner)
        return f'{self.kit}("{inner}").{path}'

    def _function(self, function: FunctionType) -> str:
        if loaded := vars(function).get("loaded_from_file"):
            return self.expression(adapt_signature(loaded[0]))
        if found := introspection.name_in_class(function):
            return f"{self.expression(found[0], found[0].__name__)}.{found[1]}"
        home = function.__globals__.get("__name__")
        is_wrapper = home != builtins.__name__ and is_library(home)
        return (is_wrapper and emit_wrapper(self, function)) or emit_function(self, function)

    def _built_agent(self, agent: BuiltAgent) -> str:
        if agent.kind == "adapted":  # The user's own function, which needs nothing of the kit.
            return self.expression(functools.partial(agent.function, **agent.options))
        options = self._with_file(agent.function, agent.options)
        fields = agent.kind, agent.function, options, agent.name
        return self.call(self.expression(BuiltAgent), {}, *fields)

    def _method(self, method: MethodType | BuiltinMethodType) -> str:
        owner, name = method.__self__, getattr(method, "__name__", "")
        if getattr(owner, name, None) == method:
            with self.step("self"):
                text = self.expression(owner)
            return f"({text}).{name}" if literal(owner) else f"{text}.{name}"
        assert isinstance(method, MethodType)
        return self.call(self.expression(MethodType), {}, method.__func__, owner)

    def _with_file(self, function: Any, settings: dict[str, Any]) -> dict[str, Any]:
        """A rung's settings, with a model or book under the name that the export gives it."""
        option = next(filter(settings.get, FILE_OPTIONS), None)
        if not option or all(function is not r.agent for r in RUNGS.values()):
            return settings
        path = user_path(settings[option]).absolute()
        name = f"embedded {len(self.rung_files)}: {path.name}"
        self.rung_files[name] = path
        self.carried.embedded.add(path)
        return settings | {option: name}
