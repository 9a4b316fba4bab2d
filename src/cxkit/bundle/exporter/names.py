"""Following the names in a piece of code, and pointing them at what the export will hold."""

import ast
import contextlib
import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any

from cxkit.bundle.exporter.codegen import BUILTINS, Symbol
from cxkit.bundle.exporter.introspection import (
    Origin,
    cell_value,
    is_installed,
    is_kit,
    is_library,
    is_numba,
)
from cxkit.bundle.exporter.source_edit import SourceEditor
from cxkit.bundle.exporter.walker import MISSING
from cxkit.sources import host_loader
from cxkit.sources.execution import reported
from cxkit.sources.loader import load
from cxkit.sources.magics import SHELL_OUTPUT
from cxkit.sources.modules import forgiving_imports, isolated_imports
from cxkit.sources.notebook.reader import FOLDERS
from cxkit.sources.scopes import (
    Function,
    Use,
    body_of,
    bound_names,
    cache_flags,
    declared_global,
    dotted_name,
    free_variables,
    names_in_text,
    parameters,
)

if TYPE_CHECKING:
    from cxkit.bundle.exporter.serializer import Serializer


class NameRewriter:
    """Rewrites one excerpt, and carries whatever it mentions."""

    def __init__(self, serializer: "Serializer", excerpt: SourceEditor, origin: Origin) -> None:
        self.serializer, self.excerpt, self.origin = serializer, excerpt, origin
        self.nodes = list(ast.walk(excerpt.node))
        self.assigned = declared_global(self.nodes)
        functions = [node for node in self.nodes if isinstance(node, Function)]
        self.local = {each.arg for function in functions for each in parameters(function)}
        self.local |= bound_names(part for function in functions for part in body_of(function))
        self.words = {node.id for node in self.nodes if isinstance(node, ast.Name)}

    def follow(self) -> str:
        """The excerpt's text for the export."""
        self.serializer.program.words |= self.words | self.local
        with self.serializer.step(origin=self.origin):
            for flag in cache_flags(self.excerpt.node):
                if not self._is_gone(flag):
                    self.excerpt.replace(flag.value, "False")
            for name in sorted(names_in_text(self.excerpt.node) & self.origin.namespace.keys()):
                self._variable(name, at_load=False).pinned = True
            for node in self.nodes:
                if not self._is_gone(node):
                    self._adapt(node)
            for use in free_variables(self.excerpt.node, self.excerpt.replaced):
                if not self._is_gone(use.node):
                    self._rewrite_name(use)
        return self.excerpt.text()

    def _is_gone(self, node: ast.AST | None) -> bool:
        while node and node not in self.excerpt.replaced:
            node = self.excerpt.parents.get(node)
        return node is not None

    def _adapt(self, node: ast.AST) -> None:
        """Change what would not work at the top level of a file on another machine."""
        match node:
            case ast.Global(names) | ast.Nonlocal(names):
                self._redeclare(node, names)
            case ast.Import() | ast.ImportFrom():
                self._replace_import(node)
            case ast.Constant(str(text)) if not self._in_fstring(node):
                if (moved := self.serializer.relocated(text)) != text:
                    self.excerpt.replace(node, repr(moved))

    def _redeclare(self, node: ast.Global | ast.Nonlocal, names: list[str]) -> None:
        """A closure's variables become globals, so `nonlocal` becomes `global`."""
        outer = [n for n in names if isinstance(node, ast.Global) or n in self.origin.cells]
        symbols = [self._variable(name, at_load=False) for name in outer]
        for symbol in symbols:
            symbol.reassigned = True
        inner = [name for name in names if name not in outer]
        parts: dict[str, list[Any]] = {"global": symbols, "nonlocal": inner}
        statements = [f"{word} {', '.join(map(str, each))}" for word, each in parts.items() if each]
        self.excerpt.replace(node, "; ".join(statements))

    def _variable(self, name: str, *, at_load: bool) -> Symbol:
        if cell := self.origin.cells.get(name):
            return self.serializer.cell(cell, name, at_load=at_load)
        return self.serializer.global_variable(self.origin, name, at_load=at_load)

    def _rewrite_name(self, use: Use) -> None:
        name, namespace, cells = use.node.id, self.origin.namespace, self.origin.cells
        if name in ("get_ipython", SHELL_OUTPUT):
            raise self.serializer.refusal("it holds a notebook magic", "Remove that line")
        value = cell_value(cells[name], MISSING) if name in cells else namespace.get(name, MISSING)
        if name in ("__class__", "__name__") or (value is MISSING and name in BUILTINS):
            return
        if value is MISSING and name not in self.assigned and name not in cells:
            forgiven = bool(self.words & {"NameError", "globals"})
            self.serializer.undefined(name, use.node.lineno, forgiven=forgiven)
        node: ast.expr = use.node
        owner = None
        while isinstance(value, ModuleType) and (attribute := self._attribute_of(node)):
            if is_library(value.__name__):
                self._import_submodules(value, attribute)
                break
            owner, node, value = value, attribute, getattr(value, attribute.attr, MISSING)
        if value is load and self._load_now(node):
            return
        if owner is None:
            symbol = self._variable(name, at_load=not use.deferred)
        else:  # `helpers.score` becomes that module's own global.
            assert isinstance(node, ast.Attribute)
            symbol = self.serializer.module_variable(owner, node.attr, at_load=not use.deferred)
            symbol.avoid |= self.local
        if not isinstance(getattr(node, "ctx", None), ast.Load):
            symbol.reassigned = True
        if not self.excerpt.text_of(node).startswith(name):  # Python 3.11, in a long f-string.
            symbol.pinned = True
        elif owner and not isinstance(getattr(node, "ctx", None), ast.Load):
            self.excerpt.replace(node, f'globals()["{symbol}"]')
        else:
            self.excerpt.replace(node, str(symbol))

    def _attribute_of(self, node: ast.expr) -> ast.Attribute | None:
        parent = self.excerpt.parents.get(node)
        return parent if isinstance(parent, ast.Attribute) else None

    def _in_fstring(self, node: ast.AST) -> bool:
        return isinstance(self.excerpt.parents.get(node), ast.JoinedStr)

    def _import_submodules(self, module: ModuleType, attribute: ast.Attribute | None) -> None:
        """`scipy.signal.convolve2d` needs `import scipy.signal`, not only `import scipy`."""
        name = module.__name__
        while attribute and f"{name}.{attribute.attr}" in sys.modules:
            name, attribute = f"{name}.{attribute.attr}", self._attribute_of(attribute)
        if name != module.__name__ and module.__name__ not in ("numpy", "os"):
            self.serializer.import_submodule(name)

    def _load_now(self, node: ast.expr) -> bool:
        """Turn `cxkit.load("lookahead")` inside a function into the agent that it gives."""
        call = self.excerpt.parents.get(node)
        if not isinstance(call, ast.Call) or call.func is not node:
            return False
        uses = free_variables(call)
        mentioned = {each.id for each in ast.walk(call) if isinstance(each, ast.Name)}
        if mentioned & (self.local | self.assigned | set(self.origin.cells)) or not uses:
            return False
        agent = eval(compile(ast.Expression(call), "<load>", "eval"), self.origin.namespace)
        self.excerpt.replace(call, str(self._held(agent, "loaded_agent")))
        return True

    def _held(self, value: Any, name: str) -> Symbol:
        """A new global, for a value that a function's body will mention."""
        symbol = self.serializer.named(value, name)
        symbol.avoid |= self.local
        return symbol

    def _replace_import(self, node: ast.Import | ast.ImportFrom) -> None:
        """An import of the user's module or of cxkit, inside a function, becomes an assignment."""
        statements, changed = [], False
        for alias in node.names:
            name = alias.name if isinstance(node, ast.Import) else self._absolute(node)
            local = alias.asname or alias.name.partition(".")[0]
            if is_numba(name) and not isinstance(self.excerpt.parents[node], ast.Try):
                statements.append(f"{local} = {self._from_numba(node, alias, name)}")
                changed = True
                continue
            module = self._own_module(name)
            if module is None:
                single = ast.Import([alias])
                statements.append(ast.unparse(single if isinstance(node, ast.Import) else node))
                continue
            changed = True
            if isinstance(node, ast.Import):
                value: Any = module if alias.asname else sys.modules[local]
            elif (value := getattr(module, alias.name, MISSING)) is MISSING:
                value = self._own_module(f"{name}.{alias.name}")
            if isinstance(value, ModuleType):
                symbol = self._held(self._used_part(value, local), local)
            else:
                symbol = self.serializer.module_variable(module, alias.name, at_load=False)
                symbol.avoid |= self.local
            statements.append(f"{local} = {symbol}")
        if changed:
            self.excerpt.replace(node, "; ".join(statements))

    def _from_numba(self, node: ast.Import | ast.ImportFrom, alias: ast.alias, name: str) -> str:
        """Source for what an import of Numba binds."""
        if isinstance(node, ast.Import):
            whole = self.serializer.numba_module(name)
            is_bound = alias.asname or name == "numba"
            return whole if is_bound else f"[{whole}, {self.serializer.numba_module('numba')}][1]"
        with contextlib.suppress(ImportError):
            importlib.import_module(f"{name}.{alias.name}")
            return self.serializer.numba_module(f"{name}.{alias.name}")
        return f"{self.serializer.numba_module(name)}.{alias.name}"

    def _absolute(self, node: ast.ImportFrom) -> str:
        name = "." * node.level + (node.module or "")
        with contextlib.suppress(ImportError):
            return importlib.util.resolve_name(name, self.origin.namespace.get("__package__"))
        return name

    def _own_module(self, name: str) -> ModuleType | None:
        """A module of the user's or of cxkit, imported now. A library is noted, and gives None."""
        top = name.partition(".")[0]
        folders = self.origin.namespace.get(FOLDERS) or [Path(self.origin.filename).parent]
        with contextlib.ExitStack() as stack:
            for folder in folders:
                stack.enter_context(isolated_imports(folder.resolve()))
                stack.enter_context(forgiving_imports(str(folder.resolve())))
                stack.enter_context(host_loader.on_path(str(folder.resolve())))
            spec = None
            with contextlib.suppress(ImportError, ValueError):
                spec = importlib.util.find_spec(top)
            if not is_kit(top) and (spec is None or is_installed(spec)):
                self.serializer.libraries.add(top)
                return None
            with reported(name):
                return importlib.import_module(name)

    def _used_part(self, module: ModuleType, path: str) -> Any:
        """A stand-in for a module, with only the attributes that this code takes from it."""
        if is_library(module.__name__):
            return module
        entries = {}
        for node in self.nodes:
            if isinstance(node, ast.Attribute) and ".".join(dotted_name(node.value)) == path:
                value = getattr(module, node.attr, MISSING)
                if isinstance(value, ModuleType):
                    value = self._used_part(value, f"{path}.{node.attr}")
                if value is not MISSING:
                    entries[node.attr] = value
        return SimpleNamespace(**entries)
