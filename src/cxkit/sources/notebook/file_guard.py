"""Seeing which files a notebook uses, and keeping its changes inside the stand-in.

Python reports a file before it opens it. Compiled code does not, so in a statement that could write
a file, each path that is passed to a library, such as to `torch.save`, counts as about to change.
A call of a C function shows no arguments. Before one in an unknown library, and before a program
that a module of the user's starts, the whole working folder is copied.
"""

import contextlib
import functools
import itertools
import os
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePath
from types import FrameType, ModuleType
from typing import Any

from cxkit.process import audit
from cxkit.process.backups import back_up, restore
from cxkit.sources.modules import is_library
from cxkit.sources.notebook.effects import FILES
from cxkit.sources.notebook.kernel import StartedProgram
from cxkit.sources.notebook.scratch import MOST_COPIED_BYTES, Scratch
from cxkit.sources.pickling import is_users

MODULE_PREFIX = "_cxkit_notebook_"
"""Begins the name of the module in which a notebook's cells run."""

_CHANGES = ("os.chmod", "os.mkdir", "os.rmdir", "os.truncate", "os.utime")
_MOST_ARGUMENTS = 20
_active: list["FileGuard"] = []


class FileGuard:
    """What one run has used, since the last `clear`."""

    def __init__(self, scratch: Scratch) -> None:
        self.scratch = scratch
        self.has_modules = False
        """Whether the notebook has written one."""
        self.other_threads = set(threading.enumerate()) - {threading.current_thread()}
        """Those that the notebook did not start."""
        self.clear()

    def clear(self) -> None:
        """Begin with another statement."""
        self.opened: set[str] = set()
        """The names of the user's files that Python used, and of their subfolders; or `FILES`."""
        self.unpickled: set[str] = set()
        """The globals that a pickle asked for."""
        self.blocked: set[Path] = set()
        """The originals that the notebook tried to change, even if it went on after the error."""

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        """Watch the files that a block opens, and keep it from writing to the originals."""
        _install_hook()
        _active.append(self)
        try:
            yield
        finally:
            _active.remove(self)
            audit.release_arguments()

    @contextlib.contextmanager
    def watching_calls(self, strings: set[str], unknown: set[str]) -> Iterator[None]:
        """Copy what a block passes to a library. Undo a change to an original.

        If it calls C in one of the `unknown` libraries, copy the files that `strings` name too.
        """
        scratch, passed = self.scratch, set[Path]()
        backups = Path(tempfile.mkdtemp(dir=scratch.root.parent))

        def protect(texts: Iterable[str]) -> None:
            for path in {_absolute(text) for text in texts if text} - passed:
                passed.add(path)
                with audit.unreported(), contextlib.suppress(OSError, ValueError):  # It is no path.
                    scratch.copy_tree(path)
                    is_large = path.exists() and path.stat().st_size > MOST_COPIED_BYTES
                    if scratch.is_guarded(path) and not is_large:
                        back_up(path, backups)

        def on_call(frame: FrameType, event: str, function: Any) -> None:
            if event == "call" and _is_package(frame) and not _is_package(frame.f_back):
                protect(_paths_passed(frame))
            elif event == "c_call" and unknown and not _is_package(frame):
                protect(unseen if _library_of(function) in unknown else [])

        unseen = [".", *filter(os.path.isfile, map(scratch.moved, strings))] if unknown else []
        protect(unseen if "ctypes" in unknown else [])  # Its calls are no events.
        try:
            with _profiled(on_call):
                yield
        finally:
            with audit.unreported():
                self.blocked.update(restore(backups))

    def watching_stat(self) -> contextlib.AbstractContextManager[None]:
        """Note if a block looks for a file. Only a profiler sees that, and not which file."""

        def on_call(frame: FrameType, event: str, function: object) -> None:
            if event == "c_call" and function in (os.stat, os.lstat, os.access):
                callers = (each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
                if not any(name == __file__ or "importlib" in name for name in callers):
                    self.opened.add(FILES)

        return _profiled(on_call)

    def on_file(self, access: audit.Access, name: str) -> None:
        """Prepare a path that is about to be used."""
        scratch, path, writes = self.scratch, Path(name), access in ("written", "read_write")
        if access == "listed" and _caller().startswith(("importlib", "_frozen")):
            return
        names = set(path.parts) - set(scratch.folder.parts) | {path.name}
        if path.is_relative_to(scratch.root):
            if access != "read" or not path.exists():
                scratch.copy(path)
            for folder in filter(Path.is_dir, path.glob("*") if access == "listed" else ()):
                scratch.copy(folder)  # `os.walk` and `rglob` enter no link.
            self.has_modules |= writes and path.suffix == ".py"
        elif writes and scratch.is_guarded(path):
            if "__pycache__" not in names and not path.is_dir():
                self.blocked.add(path)
            raise PermissionError(f"loading a notebook must not change {path}")
        elif not scratch.is_users(path):
            return
        if "__pycache__" not in names:
            self.opened.update({FILES} if access == "listed" else names)

    def on_chdir(self, path: Any) -> None:
        """Keep a change of folder from following a link out of the stand-in."""
        if not isinstance(path, int):
            self.scratch.copy(_absolute(os.fsdecode(path)))

    def on_unpickling(self, module: str, name: str) -> None:
        """Note a class of the notebook's that a pickle needs."""
        if module == "__main__":
            self.unpickled.add(name.partition(".")[0])

    def on_program(self, *_: object) -> None:
        """Refuse a cell's own. That of a module may be an engine, or a script that writes files."""
        if (caller := _caller()).startswith(MODULE_PREFIX):
            raise StartedProgram
        if is_users(caller):
            self.scratch.copy_tree(Path.cwd())


@functools.cache
def _install_hook() -> None:
    def of_active(method: Callable[..., None]) -> Callable[..., None]:
        def handle(*arguments: Any) -> None:
            if _active and threading.current_thread() not in _active[-1].other_threads:
                method(_active[-1], *arguments)

        return handle

    handlers = audit.file_handlers(of_active(FileGuard.on_file))
    on_change = functools.partial(handlers["os.remove"], folder=-1)
    handlers |= dict.fromkeys(_CHANGES, lambda path, *_: on_change(path))
    handlers |= dict.fromkeys(("os.link", "os.symlink"), lambda _, new, *__: on_change(new))
    handlers |= dict.fromkeys(("os.system", "subprocess.Popen"), of_active(FileGuard.on_program))
    handlers["os.chdir"] = of_active(FileGuard.on_chdir)
    handlers["pickle.find_class"] = of_active(FileGuard.on_unpickling)
    audit.add_hook(handlers)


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


def _absolute(text: str) -> Path:
    return Path(os.path.abspath(text))  # noqa: PTH100 (links stay)


def _library_of(function: Any) -> str:
    """The package of a function or a method that is written in C."""
    owner = getattr(function, "__self__", None)
    module = owner.__name__ if type(owner) is ModuleType else type(owner).__module__
    return str(getattr(function, "__module__", None) or module).partition(".")[0]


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


def _caller() -> str:
    """The module whose call led to the present event."""
    frames = traceback.walk_stack(sys._getframe())
    names = (str(frame.f_globals.get("__name__")) for frame, _ in frames)
    between = (__name__, audit.__name__, "os", "subprocess")
    return next((name for name in names if name not in between), "")
