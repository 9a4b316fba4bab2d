"""Rewriting the names and imports in a definition, so that they refer to the export's globals."""

import ast
import contextlib
import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from cxkit.bundle.checker.lint import is_expected_to_fail
from cxkit.bundle.exporter.codegen import Symbol
from cxkit.bundle.exporter.introspection import (
    MISSING,
    Namespace,
    cell_value,
    is_numba,
    shown_place,
)
from cxkit.bundle.exporter.source_edit import SourceEditor
from cxkit.bundle.exporter.walker import ObjectWalker
from cxkit.sources import scopes
from cxkit.sources.execution import reported
from cxkit.sources.loader import load
from cxkit.sources.modules import importing_from, is_installed, is_kit, is_library
from cxkit.sources.notebook.magic_calls import MAGIC_CALLS
from cxkit.sources.notebook.reader import CELLS, FOLDERS


class NameRewriter:
    """Rewrites one definition, and has the walker write whatever it mentions."""

    def __init__(self, walker: ObjectWalker, editor: SourceEditor, namespace: Namespace) -> None:
        self.walker, self.editor, self.namespace = walker, editor, namespace
        self.nodes = list(ast.walk(editor.node))
        self.assigned = scopes.declared_global(self.nodes)
        functions = [node for node in self.nodes if isinstance(node, scopes.Function)]
        self.local = {each.arg for function in functions for each in scopes.parameters(function)}
        self.local |= scopes.bound_names(
            part for each in functions for part in scopes.body_of(each)
        )
        self.identifiers = {node.id for node in self.nodes if isinstance(node, ast.Name)}

    def rewrite(self) -> str:
        """The definition's text for the export."""
        self.walker.module.identifiers |= self.identifiers | self.local
        with self.walker.step(namespace=self.namespace):
            for flag in scopes.cache_flags(self.editor.node):
                if not self.editor.is_replaced(flag):
                    self.editor.replace(flag.value, "False")
            for name in sorted(
                scopes.names_in_text(self.editor.node) & self.namespace.globals.keys()
            ):
                self._variable(name).pinned = True
            for node in self.nodes:
                if not self.editor.is_replaced(node):
                    self._adapt(node)
            for use in scopes.free_variables(self.editor.node, self.editor.replaced):
                if not self.editor.is_replaced(use.node):
                    self._rewrite_name(use)
        return self.editor.text()

    def _adapt(self, node: ast.AST) -> None:
        """Change what would not work at the top level of a file on another machine."""
        match node:
            case ast.Global(names) | ast.Nonlocal(names):
                self._redeclare(node, names)
            case ast.Import() | ast.ImportFrom():
                self._replace_import(node)
            case ast.Constant(str(text)) if type(self.editor.parents[node]) is not ast.JoinedStr:
                if path := self.walker.path_in_export(text):
                    self.editor.replace(node, path)
            case ast.JoinedStr(parts):
                self._adapt_fstring(node, [getattr(each, "value", None) for each in parts])

    def _adapt_fstring(self, node: ast.JoinedStr, parts: list[Any]) -> None:
        """Note the files that `f"table_{n}.npy"` may name, and relocate the folder before them."""
        self.walker.carried.patterns.add("".join(p if type(p) is str else "*" for p in parts))
        start = parts[0] if parts and type(parts[0]) is str else ""
        if (name := self.walker.carried.name_of(start)) is not None and start.endswith(name):
            self.walker.in_folder()  # The export plays from within it.
            self.editor.replace_text(node, start.removesuffix(name), ".")

    def _redeclare(self, node: ast.Global | ast.Nonlocal, names: list[str]) -> None:
        """A closure's variables become globals, so `nonlocal` becomes `global`."""
        outer = [n for n in names if isinstance(node, ast.Global) or n in self.namespace.cells]
        symbols = [self._variable(name) for name in outer]
        for symbol in symbols:
            symbol.reassigned = True
        inner = [name for name in names if name not in outer]
        parts: dict[str, list[Any]] = {"global": symbols, "nonlocal": inner}
        statements = [f"{word} {', '.join(map(str, each))}" for word, each in parts.items() if each]
        self.editor.replace(node, "; ".join(statements))

    def _variable(self, name: str, *, at_load: bool = False) -> Symbol:
        if cell := self.namespace.cells.get(name):
            return self.walker.closure_variable(cell, name, at_load=at_load)
        return self.walker.global_variable(self.namespace, name, at_load=at_load)

    def _rewrite_name(self, use: scopes.Use) -> None:
        name, variables, cells = use.node.id, self.namespace.globals, self.namespace.cells
        if name in ("get_ipython", *MAGIC_CALLS):
            raise self.walker.error("it holds a notebook magic", "Remove that line")
        value = cell_value(cells[name]) if name in cells else variables.get(name, MISSING)
        if name in ("__class__", "__name__") or (value is MISSING and name in scopes.BUILTINS):
            return
        if value is MISSING and name not in self.assigned and name not in cells:
            self._note_undefined(use.node)
        node: ast.expr = use.node
        owner = None
        while isinstance(value, ModuleType) and (attribute := self._attribute_of(node)):
            if is_library(value.__name__):
                self._import_submodules(value, attribute)
                break
            owner, node, value = value, attribute, getattr(value, attribute.attr, MISSING)
        if value is load and self._inline_load(node):
            return
        if owner is None:
            symbol = self._variable(name, at_load=not use.deferred)
        else:  # `helpers.score` becomes that module's own global.
            assert isinstance(node, ast.Attribute)
            symbol = self.walker.module_variable(owner, node.attr, at_load=not use.deferred)
            symbol.avoid |= self.local
        is_assigned = not isinstance(getattr(node, "ctx", None), ast.Load)
        symbol.reassigned |= is_assigned
        if not self.editor.text_of(node).startswith(name):
            symbol.pinned = True  # Python 3.11 misplaces the names in an f-string of several lines.
        elif owner and is_assigned:
            self.editor.replace(node, f'globals()["{symbol}"]')
        else:
            self.editor.replace(node, str(symbol))

    def _note_undefined(self, node: ast.Name) -> None:
        name, variables, filename = node.id, self.namespace.globals, self.namespace.filename
        is_expected = is_expected_to_fail(node, NameError, self.editor.parents)
        if name == "__file__":
            variables[name] = str(Path(filename).resolve())
        elif is_expected or name in scopes.names_in_text(self.editor.node):
            self._variable(name).pinned = True
        else:
            cause, fix = "it is not defined", "Define it in a cell, and run that cell"
            if not variables.keys() & {CELLS, "_ih"}:  # `_ih` is IPython's history.
                cause = f"it is used at {shown_place(filename, node.lineno)}, but not defined"
                fix = "Define or import it in that file"
            with self.walker.step(name):
                error = self.walker.error(cause, fix)
            self.walker.undefined.append((self._variable(name), error))

    def _attribute_of(self, node: ast.expr) -> ast.Attribute | None:
        parent = self.editor.parents.get(node)
        return parent if isinstance(parent, ast.Attribute) else None

    def _import_submodules(self, module: ModuleType, attribute: ast.Attribute | None) -> None:
        """`scipy.signal.convolve2d` needs `import scipy.signal`, not only `import scipy`."""
        name = module.__name__
        while attribute and f"{name}.{attribute.attr}" in sys.modules:
            name, attribute = f"{name}.{attribute.attr}", self._attribute_of(attribute)
        if name == module.__name__ or module.__name__ in ("numpy", "os"):
            return
        if is_numba(name):
            self.walker.expression(sys.modules[name])
        elif name not in self.walker.libraries:
            self.walker.libraries.add(name)
            alias = f"_{name.replace('.', '_')}"
            self.walker.module.add_import(f"import {name}", alias, anonymous=False)

    def _inline_load(self, node: ast.expr) -> bool:
        """Turn `cxkit.load("lookahead")` inside a function into the agent that it gives."""
        call = self.editor.parents.get(node)
        if not isinstance(call, ast.Call) or call.func is not node:
            return False
        mentioned = {each.id for each in ast.walk(call) if isinstance(each, ast.Name)}
        if mentioned & (self.local | self.assigned | set(self.namespace.cells)):
            return False
        agent = eval(compile(ast.Expression(call), "<load>", "eval"), self.namespace.globals)
        self.editor.replace(call, str(self._new_global(agent, "loaded_agent")))
        return True

    def _new_global(self, value: Any, name: str) -> Symbol:
        """A global for a value, under a name that none of this definition's locals hides."""
        symbol = self.walker.new_global(value, name)
        symbol.avoid |= self.local
        return symbol

    def _replace_import(self, node: ast.Import | ast.ImportFrom) -> None:
        """An import of the user's module or of cxkit, inside a function, becomes an assignment."""
        statements, changed = [], False
        for alias in node.names:
            name = alias.name if isinstance(node, ast.Import) else self._absolute(node)
            local = alias.asname or alias.name.partition(".")[0]
            if is_numba(name):
                statements.append(f"{local} = {self._from_numba(node, alias, name)}")
                changed = True
                continue
            module = self._import_own(name)
            if module is None:
                single = ast.Import([alias])
                statements.append(ast.unparse(single if isinstance(node, ast.Import) else node))
                continue
            changed = True
            if isinstance(node, ast.Import):
                value: Any = module if alias.asname else sys.modules[local]
            elif (value := getattr(module, alias.name, MISSING)) is MISSING:
                value = self._import_own(f"{name}.{alias.name}")
            if isinstance(value, ModuleType):
                symbol = self._new_global(self._used_attributes(value, local), local)
            else:
                symbol = self.walker.module_variable(module, alias.name)
                symbol.avoid |= self.local
            statements.append(f"{local} = {symbol}")
        if changed:
            self.editor.replace(node, "; ".join(statements))

    def _from_numba(self, node: ast.Import | ast.ImportFrom, alias: ast.alias, name: str) -> str:
        """Source for what an import of Numba binds."""
        if isinstance(node, ast.Import):
            whole = self.walker.numba_module(name)
            is_bound = alias.asname or name == "numba"
            return whole if is_bound else f"[{whole}, {self.walker.numba_module('numba')}][1]"
        with contextlib.suppress(ImportError):
            importlib.import_module(f"{name}.{alias.name}")
            return self.walker.numba_module(f"{name}.{alias.name}")
        return f"{self.walker.numba_module(name)}.{alias.name}"

    def _absolute(self, node: ast.ImportFrom) -> str:
        name = "." * node.level + (node.module or "")
        with contextlib.suppress(ImportError):
            return importlib.util.resolve_name(name, self.namespace.globals.get("__package__"))
        return name

    def _import_own(self, name: str) -> ModuleType | None:
        """A module of the user's or of cxkit, imported now. A library is noted, and gives None."""
        top = name.partition(".")[0]
        folders = self.namespace.globals.get(FOLDERS) or [Path(self.namespace.filename).parent]
        with contextlib.ExitStack() as stack:
            for folder in folders:
                stack.enter_context(importing_from(folder.resolve(), first=False))
            spec = None
            with contextlib.suppress(ImportError, ValueError):
                spec = importlib.util.find_spec(top)
            if not is_kit(top) and (spec is None or is_installed(spec)):
                self.walker.libraries.add(top)
                return None
            with reported(name):
                return importlib.import_module(name)

    def _used_attributes(self, module: ModuleType, path: str) -> Any:
        """A stand-in for a module, with only the attributes that this code takes from it."""
        if is_library(module.__name__):
            return module
        entries = {}
        for node in self.nodes:
            if isinstance(node, ast.Attribute) and ".".join(scopes.dotted_name(node.value)) == path:
                value = getattr(module, node.attr, MISSING)
                if isinstance(value, ModuleType):
                    value = self._used_attributes(value, f"{path}.{node.attr}")
                if value is not MISSING:
                    entries[node.attr] = value
        return SimpleNamespace(**entries)
