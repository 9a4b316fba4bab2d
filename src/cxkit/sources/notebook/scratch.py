"""A stand-in for a notebook's folder, so that running the notebook changes nothing in it.

It starts as symbolic links to all that is in the folder and in those above it. A link becomes a
copy before Python changes it. Compiled code opens files unseen. So in a statement that
could write one, each path that is passed to a library, such as to `torch.save`, becomes a copy too.
A call of a C function shows no arguments, so before one in an unknown library the working folder
is copied, up to a limit.
"""

import contextlib
import functools
import itertools
import os
import shutil
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePath
from types import FrameType, ModuleType
from typing import Any

from cxkit.files import MEGABYTE
from cxkit.process import audit
from cxkit.process.audit import Access, add_hook, file_handlers, release_arguments, unreported
from cxkit.process.backups import back_up, restore
from cxkit.sources import archives
from cxkit.sources.modules import is_library, library_folders, notebook_folders
from cxkit.sources.notebook.effects import FILES
from cxkit.sources.pickling import is_users
from cxkit.sources.usage import SYSTEM_FOLDERS, version_of

MODULE_PREFIX = "_cxkit_notebook_"
"""Begins the name of the module in which a notebook's cells run."""

_HOSTED_FOLDERS = ("/kaggle/working", "/content")
_CHANGES = ("os.chmod", "os.mkdir", "os.rmdir", "os.truncate", "os.utime")
_MOST_COPIES, _MOST_COPIED_BYTES = 2000, 200 * MEGABYTE
_MOST_ARGUMENTS = 20
_KIT = Path(__file__).parents[2]
_active: list["Scratch"] = []


class StartedProgram(BaseException):
    """Raised in place of running a shell line of the notebook's."""


def refuse_program() -> None:
    """What a notebook calls in place of a shell line or a magic."""
    raise StartedProgram


class ZMQInteractiveShell:
    """What `get_ipython()` gives. Notebooks tell that they are in a kernel by this name."""

    def __getattr__(self, name: str) -> None:
        raise AttributeError(name) if name.startswith("_") else StartedProgram


class Scratch:
    """The stand-in for `home`. It lasts as long as this process.

    `originals` are those that an earlier run tried to change. They start as copies, since
    `Path.resolve` follows a link out of the stand-in.
    """

    def __init__(self, home: Path, originals: Iterable[Path]) -> None:
        self.home, self._top = home, Path(home.anchor)
        self.root = archives.temporary_folder({}).resolve() / "run"
        self.folder = self.root / home.relative_to(self._top)
        self.opened: set[str] = set()
        """The names of the user's files that Python used, and of their subfolders; or `FILES`."""
        self.unpickled: set[str] = set()
        """The globals that a pickle asked for."""
        self.blocked: set[Path] = set()
        """The originals that the notebook tried to change, even if it went on after the error."""
        self.has_modules = False
        """Whether the notebook has written one."""
        self._temporary = Path(tempfile.gettempdir()).resolve()
        own = (each for each in home.parents if not self._temporary.is_relative_to(each))
        self._project = [home, *own][-1]
        """The highest folder around the notebook that does not hold the temporary files too."""
        caches = [str(Path.home() / each) for each in ("AppData", "Library")]  # Or a hidden folder.
        others = [*library_folders(), *SYSTEM_FOLDERS, *caches, sys.prefix, str(_KIT)]
        self._not_users = [each for each in others if not home.is_relative_to(each)]
        self._copied: set[Path] = set()
        notebook_folders[str(self.root)] = self.original(str(self.root))
        with unreported():
            for path in (home, *originals):
                self._copy(path.relative_to(self._top))

    def moved(self, text: str) -> str:
        """An absolute path into the project, or into Kaggle's folder, as the stand-in's."""
        absent = {Path(each): self.home for each in _HOSTED_FOLDERS if not Path(each).exists()}
        for folder, meant in ({self._project: self._project} | absent).items():
            path = Path(text) if text.startswith(str(folder)) else Path()
            if path.is_relative_to(folder) and self._is_users(path):
                return str(self.root / meant.relative_to(self._top)) + text[len(str(folder)) :]
        return text

    def original(self, text: str) -> str:
        """A path into the stand-in as the path that it stands for."""
        return text.replace(str(self.root), str(self._top).rstrip(os.sep), 1)

    def changed_data(self) -> list[str]:
        """The files, other than code, that the run left different from the user's."""
        with unreported():
            paths = (Path(top, name) for top, _, names in os.walk(self.root) for name in names)
            return sorted(
                os.path.relpath(path, self.folder)
                for path in paths
                if not path.is_symlink()
                and not path.name.endswith((".py", ".pyc", ".tar.gz"))
                and version_of(path) != version_of(self.original(str(path)))
            )

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        """Watch the files that a block opens, and keep it from writing to the originals."""
        _install_hook()
        _active.append(self)
        try:
            yield
        finally:
            _active.remove(self)
            release_arguments()

    @contextlib.contextmanager
    def copying_for_compiled_code(self, strings: set[str], unknown: set[str]) -> Iterator[None]:
        """Copy the files and folders that a block passes to a library.

        If it calls C in one of the `unknown` libraries, copy those in `strings` and the working
        folder. A change to an original, which an absolute path may name, is undone.
        """
        backups, passed = Path(tempfile.mkdtemp(dir=self.root.parent)), set[Path]()

        def protect(texts: Iterable[str]) -> None:
            for path in {Path(os.path.abspath(text)) for text in texts} - passed:  # noqa: PTH100
                passed.add(path)
                with unreported(), contextlib.suppress(OSError, ValueError):  # It is no path.
                    self.copy(str(path), with_contents=True)
                    if self._is_guarded(path) and _size(path) <= _MOST_COPIED_BYTES:
                        back_up(path, backups)

        def on_call(frame: FrameType, event: str, function: Any) -> None:
            if event == "call" and _is_package(frame) and not _is_package(frame.f_back):
                protect(_paths_passed(frame))
            elif event == "c_call" and _library_of(function) in unknown and not _is_package(frame):
                protect(unseen)

        unseen = [".", *filter(os.path.isfile, map(self.moved, strings))] if unknown else []
        protect(unseen if "ctypes" in unknown else [])  # Its calls are no events.
        try:
            with _profiled(on_call):
                yield
        finally:
            with unreported():
                self.blocked.update(restore(backups))

    def watching_stat(self) -> contextlib.AbstractContextManager[None]:
        """Note if a block looks for a file. Only a profiler sees that, and not which file."""

        def on_call(frame: FrameType, event: str, function: object) -> None:
            if event == "c_call" and function in (os.stat, os.lstat, os.access):
                callers = (each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
                if not any(name == __file__ or "importlib" in name for name in callers):
                    self.opened.add(FILES)

        return _profiled(on_call)

    def on_path(self, access: Access, path: Path) -> None:
        """Prepare a path that is about to be used."""
        writes = access in ("written", "read_write")
        if path.is_relative_to(self.root):
            relative = path.relative_to(self.root)
            if access != "read" or not path.exists():
                self._copy(relative)
            if access == "listed":  # `os.walk` and `rglob` enter no link.
                for each in filter(os.path.isdir, (self._top / relative).glob("*")):
                    self._copy(relative / each.name)
            self.has_modules |= writes and path.suffix == ".py"
            inside = set(path.parts) - set(self.folder.parts) | {path.name}
        else:
            inside = set(path.parts) - set(self.home.parts) | {path.name}
            if writes and self._is_guarded(path):
                if "__pycache__" not in inside and not path.is_dir():
                    self.blocked.add(path)
                raise PermissionError(f"loading a notebook must not change {path}")
            if not self._is_users(path):
                return
        if "__pycache__" not in inside:
            self.opened.update({FILES} if access == "listed" else inside)

    def copy(self, name: str, *, with_contents: bool = False) -> None:
        """If a path lies in the stand-in, make it the stand-in's own."""
        if (path := Path(os.path.abspath(name))).is_relative_to(self.root):  # noqa: PTH100
            (self._copy_tree if with_contents else self._copy)(path.relative_to(self.root))

    def _is_users(self, path: Path) -> bool:
        is_hidden = any(part[0] == "." for part in set(path.parts) - set(self.home.parts))
        return not is_hidden and not any(map(path.is_relative_to, self._not_users))

    def _is_guarded(self, path: Path) -> bool:
        """Whether a path outside the stand-in must not change. Temporary files may."""
        is_own = path.is_relative_to(self._project) and self._project != self._temporary
        is_temporary = path.is_relative_to(self._temporary) and not is_own
        return (
            self._is_users(path) and not is_temporary and not path.is_relative_to(self.root.parent)
        )

    def _copy_tree(self, relative: Path) -> None:
        """Copy a file; or what is in a folder, nearest first and up to a limit."""
        self._copy(relative)
        paths, room = [self._top / relative], _MOST_COPIED_BYTES
        for path in itertools.islice(paths, _MOST_COPIES):  # The list grows as it is read.
            with contextlib.suppress(OSError):
                if (size := _size(path)) <= room:
                    room -= size
                    self._copy(path.relative_to(self._top))
                if path.is_dir() and not path.is_symlink():
                    paths += sorted(each for each in path.iterdir() if each.name[0] != ".")

    def _copy(self, relative: Path) -> None:
        """Make a path and the folders above it the stand-in's own."""
        for part in [*reversed(relative.parents), relative]:
            if part not in self._copied:
                self._copied.add(part)
                source, target = self._top / part, self.root / part
                if target.is_symlink():
                    target.unlink()
                with contextlib.suppress(FileNotFoundError, FileExistsError, NotADirectoryError):
                    if source.is_symlink():  # The user's own link must lead to the copy.
                        self._copy(real := source.resolve().relative_to(self._top))
                        target.symlink_to(self.root / real)
                    elif source.is_dir():
                        _link_contents(source, target)
                    elif not target.exists():
                        shutil.copy2(source, target)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _link_contents(source: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    with contextlib.suppress(OSError):  # Windows may forbid links. Files are then copied on use.
        for path in source.iterdir():
            (target / path.name).symlink_to(path)


@contextlib.contextmanager
def _profiled(on_call: Callable[[FrameType, str, object], None]) -> Iterator[None]:
    before, in_threads = sys.getprofile(), threading.getprofile()
    sys.setprofile(on_call)
    threading.setprofile(on_call)
    try:
        yield
    finally:
        sys.setprofile(before)
        threading.setprofile(in_threads)


def _library_of(function: Any) -> str:
    owner = function.__self__
    module = function.__module__ or (owner.__name__ if type(owner) is ModuleType else "")
    return str(module or type(owner).__module__).partition(".")[0]


def _is_package(frame: FrameType | None) -> bool:
    return frame is not None and _is_third_party(frame.f_globals.get("__name__"))


@functools.cache
def _is_third_party(module: str | None) -> bool:
    return str(module).partition(".")[0] not in sys.stdlib_module_names and is_library(module)


def _paths_passed(frame: FrameType) -> Iterator[str]:
    """The text and the paths among a call's arguments, `*args` and `**kwargs` included."""
    given = list(frame.f_locals.values())
    for value in [each for each in given if type(each) in (tuple, dict)]:
        given += itertools.islice(value.values() if type(value) is dict else value, _MOST_ARGUMENTS)
    return (str(each) for each in given if type(each) is str or issubclass(type(each), PurePath))


@functools.cache
def _install_hook() -> None:
    handlers = file_handlers(_on_file)
    handlers |= dict.fromkeys(_CHANGES, lambda path, *_: handlers["os.remove"](path, -1))
    handlers |= dict.fromkeys(("os.link", "os.symlink"), handlers["os.rename"])
    handlers["os.chdir"] = _on_chdir
    handlers["pickle.find_class"] = _on_unpickling
    add_hook(handlers | dict.fromkeys(("os.system", "subprocess.Popen"), _on_program))


def _on_file(access: Access, path: str) -> None:
    if _active and not (access == "listed" and _caller().startswith(("importlib", "_frozen"))):
        _active[-1].on_path(access, Path(path))


def _on_chdir(path: Any) -> None:
    if _active and not isinstance(path, int):  # Through a link it would leave the stand-in.
        _active[-1].copy(os.fsdecode(path))


def _on_unpickling(module: str, name: str) -> None:
    if _active and module == "__main__":
        _active[-1].unpickled.add(name.partition(".")[0])


def _on_program(*_: object) -> None:
    if _active and _caller().startswith(MODULE_PREFIX):
        raise StartedProgram
    if _active and is_users(_caller()):  # It may be an engine, or a script that writes files.
        _active[-1].copy(".", with_contents=True)


def _caller() -> str:
    """The module whose call led to the present event."""
    names = (
        str(frame.f_globals.get("__name__")) for frame, _ in traceback.walk_stack(sys._getframe())
    )
    between = (__name__, audit.__name__, "os", "subprocess")
    return next((name for name in names if name not in between), "")
