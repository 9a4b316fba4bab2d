"""Making the folder in which Kaggle unpacks a submission stand for a folder on this machine.

The checker runs this module in a process without cxkit, so it imports only the standard library.
"""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator
from importlib import machinery
from pathlib import Path
from typing import Any

SERVER_FOLDER = "/kaggle_simulations/agent"

_TAKE_A_PATH = {
    "builtins": ("open",),
    "io": ("open",),
    "os": ("access", "chdir", "listdir", "lstat", "open", "scandir", "stat"),
    "os.path": ("exists", "isdir", "isfile"),  # On Windows these do not call `os.stat`.
    # These modules keep an opener of their own.
    "bz2": ("_builtin_open",),
    "ctypes": ("_dlopen",),
    "numpy.lib._datasource": ("open",),
    "tarfile": ("bltn_open",),
}

_folders: list[str] = []


class Redirected:
    """A function whose first argument, if it is a path on the server, becomes the local one."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        """Call the function."""
        return self.function(*map(_local, arguments[:1]), *arguments[1:], **keywords)


@contextlib.contextmanager
def redirected(folder: str | os.PathLike[str]) -> Iterator[None]:
    """Within this block, Python opens, lists and imports from `folder` in the server's place."""
    with contextlib.ExitStack() as undo:
        _folders.append(str(Path(folder).resolve()))
        undo.callback(_folders.pop)
        for module_name, names in _TAKE_A_PATH.items():
            module = sys.modules.get(module_name)
            for name in names:
                if function := getattr(module, name, None):
                    setattr(module, name, Redirected(function))
                    undo.callback(setattr, module, name, function)
        sys.path_hooks.insert(0, _finder)
        undo.callback(sys.path_hooks.remove, _finder)
        undo.callback(_forget_finders)
        _forget_finders()
        yield


def relocated(source: str, folder: str | os.PathLike[str]) -> str:
    """Source that names `folder` in the server's place, for libraries that open files from C."""
    return source.replace(SERVER_FOLDER, Path(folder).as_posix())


def _local(path: Any) -> Any:
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    if _folders and isinstance(text, str) and _is_on_the_server(text):
        return _folders[-1] + text[len(SERVER_FOLDER) :]
    return path


def _is_on_the_server(path: str) -> bool:
    return f"{path}/".replace(os.sep, "/").startswith(f"{SERVER_FOLDER}/")


def _finder(entry: str) -> machinery.FileFinder:
    """Serve `sys.path.append("/kaggle_simulations/agent")`."""
    if not _is_on_the_server(entry):
        raise ImportError(entry)
    return machinery.FileFinder(
        _local(entry),
        (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
        (machinery.SourceFileLoader, machinery.SOURCE_SUFFIXES),
    )


def _forget_finders() -> None:
    for entry in filter(_is_on_the_server, sys.path):
        sys.path_importer_cache.pop(entry, None)
