"""Finding the name under which a library offers a live object, or else its source."""

import ast
import functools
import inspect
import linecache
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

from cxkit.bundle.exporter.source_edit import Source, first_line, parsed
from cxkit.sources.modules import is_kit, is_library
from cxkit.sources.notebook.reader import CELLS
from cxkit.sources.scopes import Function, parameters, same_scope

MISSING: Any = object()
"""The value of a variable that has not been assigned."""

_HEAP_TYPE = 1 << 9  # The flag of a class that was made at run time.
_WRAPPED = ("__func__", "__wrapped__", "py_func", "fget", "fset", "fdel", "func", "pyfunc")


@dataclass(frozen=True)
class Namespace:
    """Where the names of some code are looked up, and the file that it came from."""

    globals: dict[str, Any]
    filename: str = ""
    cells: dict[str, CellType] = field(default_factory=dict)

    @classmethod
    def of(cls, function: FunctionType) -> "Namespace":
        """The namespace of a function."""
        code = function.__code__
        cells = dict(zip(code.co_freevars, function.__closure__ or (), strict=True))
        return cls(function.__globals__, code.co_filename, cells)

    def sources(self, containing: str) -> Iterator[Source]:
        """The cells, latest first, or the file that ran here, if their text has `containing`."""
        cells = self.globals.get(CELLS) or self.globals.get("_ih") or []
        filename = self.globals.get("__file__") or self.filename
        for text in [*reversed(cells), file_text(filename, self.globals)]:
            if isinstance(text, str) and containing in text and (source := parsed(text)):
                yield from _cells_inside_magics(source)
                yield source


def file_text(filename: str, namespace: dict[str, Any]) -> str:
    """The source that was compiled under a name, or "" if it was not kept."""
    return "".join(linecache.getlines(filename, namespace))


def is_numba(module: str) -> bool:
    """Whether a module is part of Numba."""
    return module.partition(".")[0] == "numba"


def shown_place(filename: str, line: int | None) -> str:
    """A line of a file, named from the current folder if it lies there."""
    path = Path(filename)
    return f"{path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path}:{line}"


def is_library_class(cls: type) -> bool:
    """Whether a class is a library's. The host runs an agent's file under the name "builtins"."""
    is_written_in_python = bool(cls.__flags__ & _HEAP_TYPE)
    is_from_agent_file = cls.__module__ == "builtins" and is_written_in_python
    return is_library(cls.__module__) and not is_from_agent_file


def public_name(value: Any) -> tuple[str, str] | None:
    """The module of a library or of cxkit that offers this very object, and its name there."""
    if not isinstance(value, type) and not is_library_class(type(value)):
        return None  # Asking the user's own object anything could run its `__getattr__`.
    owner = getattr(value, "__self__", value)
    homes = [getattr(value, "__module__", None), type(owner).__module__]
    if isinstance(value, type) and value.__module__ == "builtins":
        homes.append("types")
    names = [getattr(value, each, None) for each in ("__qualname__", "__name__")]
    for home in homes:
        if not isinstance(home, str) or not (is_library(home) or is_kit(home)):
            continue
        parts = home.removeprefix("_").split(".")
        packages = [] if is_kit(home) else [".".join(parts[: n + 1]) for n in range(len(parts))]
        for module in (*packages, home):  # The shortest path is the most stable.
            entries = getattr(sys.modules.get(module), "__dict__", {})
            for name in names:
                if isinstance(name, str) and _look_up(entries, name) is value:
                    return module, name
        if not callable(value) and not is_kit(home) and home != "builtins":  # As `os.environ` is.
            for name, each in vars(sys.modules.get(home, object)).items():
                if each is value:
                    return home, name
    return None


def name_in_class(function: FunctionType) -> tuple[type, str] | None:
    """The global class that has this function as a method, and the method's name."""
    path, _, name = function.__code__.co_qualname.rpartition(".")
    owner = _look_up(function.__globals__, path)
    found = isinstance(owner, type) and getattr(owner, name, None) is function
    return (owner, name) if found else None


def function_source(function: FunctionType) -> tuple[Source, Function] | None:
    """The `def` or `lambda` that made a function."""
    code = function.__code__
    sources = [parsed(file_text(code.co_filename, function.__globals__))]
    if code.co_filename.startswith("<"):  # `%%time` keeps its cell only in the history.
        sources += Namespace.of(function).sources(code.co_name.strip("<>"))
    for source in filter(None, sources):
        nodes = _functions_by_line(source).get(code.co_firstlineno, [])
        nodes = [node for node in nodes if _is_source_of(node, code, alone=len(nodes) == 1)]
        if nodes:
            return source, nodes[-1]
    return None


def functions_within(value: Any, depth: int = 4) -> Iterator[FunctionType]:
    """The plain functions in a method, property or decorated function, outermost first."""
    if isinstance(value, FunctionType):
        yield value
    if depth and (callable(value) or hasattr(type(value), "__get__")):
        inner = [] if isinstance(value, type) else [getattr(value, n, None) for n in _WRAPPED]
        if isinstance(value, FunctionType):
            inner += map(cell_value, value.__closure__ or ())
        for each in inner:
            yield from functions_within(each, depth - 1)


def cell_value(cell: CellType) -> Any:
    """What a closure's cell holds, or `MISSING`."""
    try:
        return cell.cell_contents
    except ValueError:
        return MISSING


def own_methods(cls: type) -> list[FunctionType]:
    """The functions that were defined in a class's body."""
    within = (function for value in vars(cls).values() for function in functions_within(value))
    return [f for f in within if f.__code__.co_qualname.split(".")[-2:-1] == [cls.__name__]]


def class_source(cls: type, referrer: Namespace) -> tuple[Source, ast.ClassDef, Namespace] | None:
    """The `class` statement that made a class, found by its methods, or else by name and fields."""
    methods = own_methods(cls)
    for method in methods:
        if found := function_source(method):
            source, node = found
            for each in ast.walk(source.tree):
                if isinstance(each, ast.ClassDef) and node in same_scope(each.body):
                    cells = {n: c for m in methods for n, c in Namespace.of(m).cells.items()}
                    return source, each, replace(Namespace.of(method), cells=cells)
    module = sys.modules.get(cls.__module__)
    is_elsewhere = isinstance(module, ModuleType) and vars(module) is not referrer.globals
    namespaces = [Namespace(vars(module))] if is_elsewhere and cls.__module__ != "builtins" else []
    for namespace in (*namespaces, referrer):
        for source in namespace.sources(cls.__name__):
            nodes = [each for each in ast.walk(source.tree) if isinstance(each, ast.ClassDef)]
            for each in reversed(nodes):
                fields = [f.target for f in each.body if isinstance(f, ast.AnnAssign)]
                fits = list(map(ast.unparse, fields)) == _annotated_names(cls)
                if each.name == cls.__name__ and fits:
                    return source, each, namespace
    return None


def assignment_source(name: str, namespace: Namespace) -> tuple[Source, ast.Assign] | None:
    """The last top-level `name = ...`, whose comments and layout the export keeps."""
    for source in namespace.sources(name):
        for node in reversed(source.tree.body):
            match node:
                case ast.Assign(targets=[ast.Name(id=target)]) if target == name:
                    return source, node
    return None


def _annotated_names(cls: type) -> list[str]:
    if sys.version_info >= (3, 14):  # There an annotation may name what is never defined.
        import annotationlib

        return list(annotationlib.get_annotations(cls, format=annotationlib.Format.FORWARDREF))
    return list(inspect.get_annotations(cls))


def _look_up(entries: dict[str, Any], path: str) -> Any:
    first, *rest = path.split(".")
    value = entries.get(first)
    for name in rest:
        value = getattr(value, name, None)
    return value


@functools.lru_cache(maxsize=256)
def _functions_by_line(source: Source) -> dict[int, list[Function]]:
    found: dict[int, list[Function]] = {}
    for node in ast.walk(source.tree):
        if isinstance(node, Function):
            found.setdefault(first_line(node), []).append(node)
    return found


def _is_source_of(node: Function, code: CodeType, *, alone: bool) -> bool:
    """Whether a node on the right line made this code. A line can hold several lambdas."""
    positional = [each.arg for each in parameters(node)][: code.co_argcount]
    if getattr(node, "name", "<lambda>") != code.co_name:
        return False
    if not isinstance(node, ast.Lambda):
        return len(positional) == code.co_argcount
    body = node.body
    spans = [
        ((line, column), (end_line, end_column))
        for line, end_line, column, end_column in code.co_positions()
        if line and end_line and end_column and column != end_column
    ]
    inside = all(
        (body.lineno, body.col_offset) <= start and end <= (body.end_lineno, body.end_col_offset)
        for start, end in spans
    )
    return positional == list(code.co_varnames[: code.co_argcount]) and (alone or inside)


def _cells_inside_magics(source: Source) -> Iterator[Source]:
    """The Python inside IPython's calls of `%%time`, `%%capture` and `%time`."""
    for node in reversed(source.tree.body):
        match node:
            case ast.Expr(
                ast.Call(
                    ast.Attribute(attr="run_cell_magic" | "run_line_magic"),
                    [ast.Constant("time" | "capture" | "prun"), *_, ast.Constant(str(text))],
                )
            ):
                shell = sys.modules["IPython"].get_ipython()
                if inner := parsed(shell.transform_cell(text)):
                    yield inner
