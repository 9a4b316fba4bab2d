"""Whose a module is: a library's, cxkit's, or one agent's."""

import ast
import contextlib
import functools
import importlib.util
import itertools
import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import machinery
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from cxkit.files import read_text
from cxkit.sources.execution import compile_source
from cxkit.sources.host_loader import on_path

_LIBRARY_FOLDER_NAMES = ("site-packages", "dist-packages", "lib-dynload", "DLLs")

notebook_folders: dict[str, str] = {}
"""Temporary folders in which a notebook runs, each with the user's folder that it stands for."""


def is_kit(module: str | None) -> bool:
    """Whether a module is part of cxkit."""
    return (module or "").partition(".")[0] == "cxkit"


def is_library(module: str | None) -> bool:
    """Whether an imported module belongs to Python or to an installed package other than cxkit."""
    top = (module or "").partition(".")[0]
    spec = getattr(sys.modules.get(top), "__spec__", None)
    return top not in ("cxkit", "__main__") and spec is not None and is_installed(spec)


def is_installed(spec: machinery.ModuleSpec) -> bool:
    """Whether the spec of a top-level module points into a library."""
    if spec.origin in ("built-in", "frozen"):
        return True
    return any(folder in library_folders() for folder in _parent_folders(spec))


def library_folders() -> list[str]:
    """The entries of `sys.path` that hold the standard library or installed packages."""
    return _library_folders(tuple(map(str, sys.path)), os.getcwd())  # noqa: PTH109


def folders_of(module: str) -> list[str]:
    """The folders in which an import would now find a top-level module that is no library's."""
    with contextlib.suppress(ImportError, ValueError):
        if (spec := importlib.util.find_spec(module)) and not is_installed(spec):
            return _parent_folders(spec)
    return []


def imported_modules(nodes: Iterable[ast.AST]) -> Iterator[tuple[str, int]]:
    """The module and the line of each absolute import among these nodes."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from ((alias.name, node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module, node.lineno


class AgentImports:
    """The modules of the agents in one folder, and the `sys.path` entries that they added.

    Inside a `with` block, those of every other folder are hidden. Otherwise two versions of an
    agent in one process would share whichever `helpers.py` was imported first.
    """

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.modules: dict[str, ModuleType] = {}
        self.path_entries: set[str] = set()
        self._entered: list[tuple[dict[str, ModuleType], list[str], int, list[str]]] = []

    def __reduce__(self) -> tuple[Any, ...]:
        return isolated_imports, (Path(self.folder),)

    def __enter__(self) -> None:
        hidden_modules, hidden_entries = self._hide_others() if _owners else ({}, [])
        for name, module in self.modules.items():
            sys.modules.setdefault(name, module)
        self._entered.append((hidden_modules, hidden_entries, len(sys.modules), sys.path.copy()))

    def __exit__(self, *_: object) -> None:
        hidden_modules, hidden_entries, module_count, path = self._entered.pop()
        if sys.path != path:
            self._claim_entries([entry for entry in sys.path if entry not in path])
        if len(sys.modules) > module_count:  # A dict keeps its order, so the new ones are last.
            self._claim_modules(list(itertools.islice(sys.modules.copy(), module_count, None)))
        for name, module in hidden_modules.items():
            sys.modules.setdefault(name, module)
        sys.path += [entry for entry in hidden_entries if entry not in sys.path]

    def forget_modules(self) -> None:
        """Make the next import of each of these modules read its file again."""
        for name, module in self.modules.items():
            if sys.modules.get(name) is module:
                del sys.modules[name]
        self.modules.clear()

    def _hide_others(self) -> tuple[dict[str, ModuleType], list[str]]:
        modules, entries = {}, []
        for other in _owners - {self}:
            for name, module in other.modules.items():
                if sys.modules.get(name) is module:
                    modules[name] = sys.modules.pop(name)
            for entry in sorted(other.path_entries - self.path_entries):
                while entry in sys.path:
                    sys.path.remove(entry)
                    entries.append(entry)
        return modules, list(dict.fromkeys(entries))

    def _claim_entries(self, entries: list[str]) -> None:
        libraries = tuple(library_folders())
        for entry in entries:
            if not os.path.realpath(entry).startswith(libraries):
                self.path_entries.add(entry)
                _owners.add(self)

    def _claim_modules(self, names: list[str]) -> None:
        folders = {self.folder, *map(os.path.realpath, self.path_entries)}
        for name in names:
            spec = getattr(sys.modules.get(name.partition(".")[0]), "__spec__", None)
            is_local = spec is not None and not folders.isdisjoint(_parent_folders(spec))
            is_local |= str(getattr(spec, "origin", "")).startswith(tuple(notebook_folders))
            if is_local and name in sys.modules and not is_kit(name):
                self.modules[name] = sys.modules[name]
                _owners.add(self)


_owners: set[AgentImports] = set()
"""Those that have a module or a path entry to hide. Most agents have neither."""


@functools.cache
def isolated_imports(folder: Path) -> AgentImports:
    """The context in which to load and call the agents of a folder, given as a resolved path."""
    return AgentImports(str(folder))


@contextlib.contextmanager
def forgiving_imports(entry: str) -> Iterator[None]:
    """Read the modules in a `sys.path` entry like agent files: any encoding, and no magics."""
    sys.path_importer_cache[entry] = machinery.FileFinder(
        os.path.realpath(entry),
        (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
        (_ForgivingLoader, machinery.SOURCE_SUFFIXES),
    )
    try:
        yield
    finally:
        sys.path_importer_cache.pop(entry, None)


@contextlib.contextmanager
def importing_from(folder: Path, *, first: bool = True) -> Iterator[None]:
    """Import as a script in `folder` would, with its modules kept apart from other agents'.

    Unless the folder comes `first`, libraries take precedence over its modules, as under the host.
    """
    entry = str(folder)
    with isolated_imports(folder), forgiving_imports(entry), on_path(entry, first=first):
        yield


class _ForgivingLoader(machinery.SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return compile_source(read_text(self.path), self.path)


@functools.cache
def _library_folders(path: tuple[str, ...], cwd: str) -> list[str]:
    standard = Path(sysconfig.get_path("stdlib")).resolve()

    def holds_libraries(folder: Path) -> bool:
        if folder == standard or folder.name in _LIBRARY_FOLDER_NAMES:
            return True
        return folder != Path(cwd).resolve() and any(folder.glob("*.dist-info"))

    folders = dict.fromkeys(Path(entry).resolve() for entry in path if entry)
    return [str(folder) for folder in folders if holds_libraries(folder)]


def _parent_folders(spec: machinery.ModuleSpec) -> list[str]:
    """The folders in which a top-level module or package was found."""
    places = list(spec.submodule_search_locations or []) or [spec.origin or ""]
    return [_parent_folder(place) for place in places if place]


@functools.cache
def _parent_folder(place: str) -> str:
    return str(Path(place).parent.resolve())
