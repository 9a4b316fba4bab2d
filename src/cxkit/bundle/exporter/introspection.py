"""Where a live object came from: a library, cxkit, or source that we can find."""

import ast
import functools
import inspect
import linecache
import os
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

from cxkit.bundle.exporter.source_edit import Source, first_line, parsed
from cxkit.sources.notebook.reader import CELLS
from cxkit.sources.scopes import Function, parameters, same_scope

_HEAP_TYPE = 1 << 9
_INNER = ("__func__", "__wrapped__", "py_func", "fget", "fset", "fdel", "func", "pyfunc")


@dataclass(frozen=True)
class Origin:
    """The surroundings of some code: where its names are looked up, and its file."""

    namespace: dict[str, Any]
    filename: str = ""
    cells: dict[str, CellType] = field(default_factory=dict)

    @classmethod
    def of(cls, function: FunctionType) -> "Origin":
        """The surroundings of a function."""
        code = function.__code__
        cells = dict(zip(code.co_freevars, function.__closure__ or (), strict=True))
        return cls(function.__globals__, code.co_filename, cells)

    def sources(self, containing: str) -> Iterator[Source]:
        """The texts that ran in this namespace and hold a word: a file, or cells, latest first."""
        cells = self.namespace.get(CELLS) or self.namespace.get("_ih") or []
        filename = self.namespace.get("__file__") or self.filename
        for text in [*reversed(cells), file_text(filename, self.namespace)]:
            if isinstance(text, str) and containing in text and (source := parsed(text)):
                yield from _timed_cells(source)
                yield source


def file_text(filename: str, namespace: dict[str, Any]) -> str:
    """The source that was compiled under a name, or "" if it was not kept."""
    return "".join(linecache.getlines(filename, namespace))


@functools.cache
def _library_folders(path: tuple[str, ...], cwd: str) -> list[str]:
    standard = Path(sysconfig.get_path("stdlib")).resolve()

    def holds_libraries(folder: Path) -> bool:
        if folder.name in ("site-packages", "dist-packages", "lib-dynload", "DLLs"):
            return True
        is_here = folder == Path(cwd).resolve()
        return folder == standard or (not is_here and any(folder.glob("*.dist-info")))

    folders = [Path(entry).resolve() for entry in path if entry]
    return [str(folder) for folder in dict.fromkeys(folders) if holds_libraries(folder)]


def library_folders() -> list[str]:
    """The entries of `sys.path` that hold the standard library or installed packages."""
    return _library_folders(tuple(map(str, sys.path)), os.getcwd())  # noqa: PTH109


def is_kit(module: str | None) -> bool:
    """Whether a module is part of cxkit."""
    return (module or "").partition(".")[0] == "cxkit"


def is_numba(module: str) -> bool:
    """Whether a module is part of Numba."""
    return module.partition(".")[0] == "numba"


def shown_place(filename: str, line: int | None) -> str:
    """A line of a file, named from the current folder if it lies there."""
    path = Path(filename)
    return f"{path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path}:{line}"


def is_library(module: str | None) -> bool:
    """Whether an imported module belongs to Python or to an installed package other than cxkit."""
    top = (module or "").partition(".")[0]
    spec = getattr(sys.modules.get(top), "__spec__", None)
    return top not in ("cxkit", "__main__") and spec is not None and is_installed(spec)


def is_library_class(cls: type) -> bool:
    """Whether a class is a library's. One in a file run as the host runs it claims "builtins"."""
    is_written_in_python = bool(cls.__flags__ & _HEAP_TYPE)
    return is_library(cls.__module__) and not (
        cls.__module__ == "builtins" and is_written_in_python
    )


def is_installed(spec: Any) -> bool:
    """Whether the spec of a top-level module points into a library."""
    if spec.origin in ("built-in", "frozen"):
        return True
    places = list(spec.submodule_search_locations or [spec.origin])
    return any(place and _folder_of(place) in library_folders() for place in places)


@functools.cache
def _folder_of(place: str) -> str:
    return str(Path(place).parent.resolve())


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
        for module in (*packages, home):  # The shortest path is the one that lasts.
            entries = getattr(sys.modules.get(module), "__dict__", {})
            for name in names:
                if isinstance(name, str) and _follow(entries, name) is value:
                    return module, name
        if (
            not callable(value) and not is_kit(home) and home != "builtins"
        ):  # One of a kind, such as `os.environ`.
            for name, each in vars(sys.modules.get(home, object)).items():
                if each is value:
                    return home, name
    return None


def name_in_class(function: FunctionType) -> tuple[type, str] | None:
    """The global class that has this function as a method, and the method's name."""
    path, _, name = function.__code__.co_qualname.rpartition(".")
    owner = _follow(function.__globals__, path)
    found = isinstance(owner, type) and getattr(owner, name, None) is function
    return (owner, name) if found else None


def function_source(function: FunctionType) -> tuple[Source, Function] | None:
    """The `def` or `lambda` that made a function."""
    code = function.__code__
    sources = [parsed(file_text(code.co_filename, function.__globals__))]
    if code.co_filename.startswith("<"):  # `%%time` keeps its cell only in the history.
        sources += Origin.of(function).sources(code.co_name.strip("<>"))
    for source in filter(None, sources):
        nodes = _functions_by_line(source).get(code.co_firstlineno, [])
        nodes = [node for node in nodes if _made(node, code, alone=len(nodes) == 1)]
        if nodes:
            return source, nodes[-1]
    return None


def functions_within(value: Any, depth: int = 4) -> Iterator[FunctionType]:
    """The plain functions in a method, property or decorated function, outermost first."""
    if isinstance(value, FunctionType):
        yield value
    if depth and (callable(value) or hasattr(type(value), "__get__")):
        inner = [] if isinstance(value, type) else [getattr(value, n, None) for n in _INNER]
        if isinstance(value, FunctionType):
            inner += map(cell_value, value.__closure__ or ())
        for each in inner:
            yield from functions_within(each, depth - 1)


def cell_value(cell: CellType, default: Any = None) -> Any:
    """What a closure's cell holds."""
    try:
        return cell.cell_contents
    except ValueError:
        return default


def own_methods(cls: type) -> list[FunctionType]:
    """The functions that were defined in a class's body."""
    within = (function for value in vars(cls).values() for function in functions_within(value))
    return [f for f in within if f.__code__.co_qualname.split(".")[-2:-1] == [cls.__name__]]


def class_source(cls: type, referrer: Origin) -> tuple[Source, ast.ClassDef, Origin] | None:
    """The `class` statement that made a class. Its methods tell which run of a cell that was."""
    methods = own_methods(cls)
    for method in methods:
        if found := function_source(method):
            source, node = found
            for each in ast.walk(source.tree):
                if isinstance(each, ast.ClassDef) and node in same_scope(each.body):
                    cells = {n: c for m in methods for n, c in Origin.of(m).cells.items()}
                    return (
                        source,
                        each,
                        Origin(method.__globals__, Origin.of(method).filename, cells),
                    )
    module = sys.modules.get(cls.__module__)
    is_elsewhere = isinstance(module, ModuleType) and vars(module) is not referrer.namespace
    origins = [Origin(vars(module))] if is_elsewhere and cls.__module__ != "builtins" else []
    for origin in (*origins, referrer):
        for source in origin.sources(cls.__name__):
            nodes = [each for each in ast.walk(source.tree) if isinstance(each, ast.ClassDef)]
            for each in reversed(nodes):
                fields = [f.target for f in each.body if isinstance(f, ast.AnnAssign)]
                fits = list(map(ast.unparse, fields)) == list(inspect.get_annotations(cls))
                if each.name == cls.__name__ and fits:
                    return source, each, origin
    return None


def assignment_source(name: str, origin: Origin) -> tuple[Source, ast.Assign] | None:
    """The last top-level `name = ...`, for the sake of its comments."""
    for source in origin.sources(name):
        for node in reversed(source.tree.body):
            match node:
                case ast.Assign(targets=[ast.Name(id=target)]) if target == name:
                    return source, node
    return None


def _follow(entries: dict[str, Any], path: str) -> Any:
    first, *rest = path.split(".")
    return functools.reduce(
        lambda owner, name: getattr(owner, name, None), rest, entries.get(first)
    )


@functools.lru_cache(maxsize=256)
def _functions_by_line(source: Source) -> dict[int, list[Function]]:
    found: dict[int, list[Function]] = {}
    for node in ast.walk(source.tree):
        if isinstance(node, Function):
            found.setdefault(first_line(node), []).append(node)
    return found


def _made(node: Function, code: CodeType, *, alone: bool) -> bool:
    """Whether a node on the right line made this code. A line can hold several lambdas."""
    positional = [each.arg for each in parameters(node)][: code.co_argcount]
    if getattr(node, "name", "<lambda>") != code.co_name:
        return False
    if not isinstance(node, ast.Lambda):
        return len(positional) == code.co_argcount
    body = node.body
    spans = [((a, c), (b, d)) for a, b, c, d in code.co_positions() if a and b and d and c != d]
    inside = all(
        (body.lineno, body.col_offset) <= start and end <= (body.end_lineno, body.end_col_offset)
        for start, end in spans
    )
    return positional == list(code.co_varnames[: code.co_argcount]) and (alone or inside)


def _timed_cells(source: Source) -> Iterator[Source]:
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
