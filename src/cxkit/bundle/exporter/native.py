"""Globals that stand for something outside Python: a library loaded by `ctypes`, or a program.

Their state cannot be copied, so the export runs again the top-level statements that set them up.
"""

import ast
import ctypes
import functools
import gc
import os
import subprocess
from pathlib import Path
from types import FunctionType, MethodType
from typing import Any

from cxkit.bundle.exporter.codegen import Symbol
from cxkit.bundle.exporter.introspection import Namespace, is_library_class
from cxkit.bundle.exporter.names import NameRewriter
from cxkit.bundle.exporter.source_edit import Source, SourceEditor
from cxkit.bundle.exporter.walker import ObjectWalker
from cxkit.sources import scopes

_C_DATA: Any = ctypes.Array.__base__
_HOLDERS = (list, tuple, dict, functools.partial, MethodType)
_MOST_OBJECTS = 2000


def is_native(value: Any) -> bool:
    """Whether it is a library, a program, C data, or a C type such as `POINTER(c_int)`."""
    if issubclass(kind := type(value), type):
        made = ctypes.Array, ctypes._Pointer, ctypes._CFuncPtr  # type: ignore[attr-defined]
        return issubclass(value, made) or hasattr(value, "_dtype_")  # NumPy's `ndpointer` has it.
    return issubclass(kind, (ctypes.CDLL, subprocess.Popen, _C_DATA))


def set_up_again(walker: ObjectWalker, namespace: Namespace, name: str, symbol: Symbol) -> bool:
    """If a global is or holds something native, write the statements that made it and used it."""
    natives = _natives_in(namespace.globals[name])
    statements = _statements_on(namespace, name) if natives else []
    if not statements:
        return False
    for each in natives:
        given = getattr(each, "args" if isinstance(each, subprocess.Popen) else "_name", None)
        words = given if isinstance(given, list | tuple) else [given]
        walker.carried.add_used(Path(str(word)).absolute() for word in words)
    symbol.pinned |= isinstance(statements[0][1], ast.ImportFrom)
    walker.mark_assigned(symbol)

    def write() -> None:
        for source, node in statements:
            bound = sorted(scopes.bound_names([node]) - {name})
            others = [each for each in bound if _natives_in(namespace.globals.get(each))]
            if others and node is not statements[0][1]:  # As `pick = library.pick`.
                for other in others:
                    walker.global_variable(namespace, other)
            elif node not in walker.run_again:
                _write_in_folder(walker, namespace, source, node)
                if any(isinstance(each, subprocess.Popen) for each in natives):
                    code = compile(ast.Module([node], []), namespace.filename, "exec")
                    walker.restarts.append(functools.partial(exec, code, namespace.globals))

    walker.defer_on_cycle(write)
    return True


def _natives_in(value: Any) -> list[Any]:
    """What is native in a value, or in the containers and the user's own objects that it holds."""
    found, reached = [], [value]
    for each in reached:  # The list grows as it is read.
        if is_native(each):
            found.append(each)
        elif type(each) in _HOLDERS or not is_library_class(type(each)):
            reached += gc.get_referents(each)[: max(0, _MOST_OBJECTS - len(reached))]
    return found


def _statements_on(namespace: Namespace, name: str) -> list[tuple[Source, ast.stmt]]:
    """The top-level statement that last binds a global, and the later ones that use it."""
    found: list[tuple[Source, ast.stmt]] = []
    for source in dict.fromkeys(namespace.sources("")):
        for node in reversed(source.tree.body):
            if isinstance(node, scopes.Definition) or scopes.is_main_guard(node):
                continue
            if name in scopes.bound_names([node]):
                return [(source, node), *reversed(found)]
            names = {use.node.id for use in scopes.free_variables(node) if not use.deferred}
            match node:
                case ast.Expr(ast.Call(ast.Name(called))):  # As `fill_tables()`.
                    if isinstance(function := namespace.globals.get(called), FunctionType):
                        names.update(function.__code__.co_names)
            found += [(source, node)] if name in names else []
    return []


def _write_in_folder(
    walker: ObjectWalker, namespace: Namespace, source: Source, node: ast.stmt
) -> None:
    text = NameRewriter(walker, SourceEditor(source, node), namespace).rewrite()
    if node not in walker.run_again:
        walker.run_again.add(node)
        if any(isinstance(each, ast.Call) for each in ast.walk(node)):  # It may name a file.
            system, before = walker.expression(os), walker.module.symbol("working_folder")
            enter = f"{before} = {system}.getcwd()\n{system}.chdir({walker.in_folder()})"
            text = f"{enter}\n{text}\n{system}.chdir({before})"
        walker.module.add(text)
