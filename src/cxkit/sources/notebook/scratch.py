"""A stand-in for a notebook's folder, so that running the notebook changes nothing in it.

It starts as symbolic links to all that is in the folder and in those above it. A link becomes a
copy before Python changes it. Compiled code opens files unseen. So in a statement that
could write one, each path that is passed to a library, such as to `torch.save`, becomes a copy too.
A call of a C function shows no arguments, so for an unknown library the notebook's own folder is
copied, up to a limit.
"""

import contextlib
import functools
import itertools
import os
import shutil
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePath
from types import FrameType

from cxkit.errors import FileError
from cxkit.files import MEGABYTE
from cxkit.process import audit
from cxkit.process.audit import Access, add_hook, file_handlers, release_arguments, unreported
from cxkit.process.backups import back_up, restore
from cxkit.sources import archives
from cxkit.sources.modules import is_library, library_folders
from cxkit.sources.notebook.effects import FILES
from cxkit.sources.usage import SYSTEM_FOLDERS, stand_ins, version_of

MODULE_PREFIX = "_cxkit_notebook_"
"""Begins the name of the module in which a notebook's cells run."""

_HOSTED_FOLDERS = ("/kaggle/working", "/content")
_CHANGES = ("os.chmod", "os.mkdir", "os.rmdir", "os.truncate", "os.utime")
_MOST_COPIES, _MOST_COPIED_BYTES = 2000, 200 * MEGABYTE
_MOST_ARGUMENTS = 20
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
        self._root = archives.temporary_folder({}).resolve() / "run"
        self.folder = self._root / home.relative_to(self._top)
        self.opened: set[str] = set()
        """The names of the user's files that Python used, and of their subfolders; or `FILES`."""
        self.unpickled: set[str] = set()
        """The globals that a pickle asked for."""
        self.originals = set(originals)
        self.has_modules = False
        """Whether the notebook has written one."""
        shared = [Path.home(), Path(tempfile.gettempdir()).resolve()]
        own = (p for p in home.parents if not any(each.is_relative_to(p) for each in shared))
        self._project = [home, *own][-1]
        """The highest of those folders that holds nothing but the user's work."""
        others = [*library_folders(), *SYSTEM_FOLDERS, sys.prefix, str(Path(__file__).parents[2])]
        self._not_users = [each for each in others if not home.is_relative_to(each)]
        self._copied: set[Path] = set()
        stand_ins[str(self._root)] = self.original(str(self._root))
        with unreported():
            for path in (home, *self.originals):
                self._copy(path.relative_to(self._top))

    def moved(self, text: str) -> str:
        """An absolute path into the project, or into Kaggle's folder, as the stand-in's."""
        absent = {Path(each): self.home for each in _HOSTED_FOLDERS if not Path(each).exists()}
        for folder, meant in ({self._project: self._project} | absent).items():
            if text.startswith(str(folder)) and Path(text).is_relative_to(folder):
                return str(self._root / meant.relative_to(self._top)) + text[len(str(folder)) :]
        return text

    def original(self, text: str) -> str:
        """A path into the stand-in as the path that it stands for."""
        return text.replace(str(self._root), str(self._top).rstrip(os.sep), 1)

    def changed_data(self) -> list[str]:
        """The files, other than code, that the run left different from the user's."""
        with unreported():
            paths = (Path(top, name) for top, _, names in os.walk(self._root) for name in names)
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
    def copying_for_compiled_code(self, paths: Iterable[str]) -> Iterator[None]:
        """Copy these files and folders, and those that a block passes to a library.

        A change to an original, which an absolute path may name, is undone and refused.
        """
        backups, passed = Path(tempfile.mkdtemp(dir=self._root.parent)), set[Path]()

        def protect(texts: Iterable[str]) -> None:
            for path in {Path(os.path.abspath(text)) for text in texts} - passed:  # noqa: PTH100
                passed.add(path)
                with unreported(), contextlib.suppress(OSError, ValueError):  # It is no path.
                    if path.is_relative_to(self._root):
                        self._copy_tree(path.relative_to(self._root))
                    elif path.is_relative_to(self._project):
                        back_up(path, backups)

        def on_call(frame: FrameType, event: str, _: object) -> None:
            if event == "call" and _is_package(frame) and not _is_package(frame.f_back):
                protect(_paths_passed(frame))

        protect(map(self.moved, paths))
        try:
            with _profiled(on_call):
                yield
        finally:
            with unreported():
                changed = restore(backups)
        if changed:
            self.originals.update(changed)
            raise FileError(f"loading a notebook must not change {changed[0]}.")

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
        if path.is_relative_to(self._root):
            if writes or not path.exists():
                self._copy(path.relative_to(self._root))
            self.has_modules |= writes and path.suffix == ".py"
            inside = set(path.parts) - set(self.folder.parts) | {path.name}
        else:
            inside = set(path.parts) - set(self.home.parts) | {path.name}
            is_hidden = any(part.startswith(".") for part in inside)  # Libraries keep caches there.
            if is_hidden or any(map(path.is_relative_to, self._not_users)):
                return
            if writes and path.is_relative_to(self._project):
                self.originals.add(path)
                raise PermissionError(f"loading a notebook must not change {path}")
        if "__pycache__" not in inside:
            self.opened.update({FILES} if access == "listed" else inside)

    def _copy_tree(self, relative: Path) -> None:
        """Copy a file; or what is in a folder, nearest first and up to a limit."""
        self._copy(relative)
        paths, room = [self._top / relative], _MOST_COPIED_BYTES
        for path in itertools.islice(paths, _MOST_COPIES):  # The list grows as it is read.
            with contextlib.suppress(OSError):
                if (size := path.stat().st_size) <= room:
                    room -= size
                    self._copy(path.relative_to(self._top))
                if path.is_dir() and not path.is_symlink():
                    paths += sorted(each for each in path.iterdir() if each.name[0] != ".")

    def _copy(self, relative: Path) -> None:
        """Make a path and the folders above it the stand-in's own."""
        for part in [*reversed(relative.parents), relative]:
            if part not in self._copied:
                self._copied.add(part)
                source, target = self._top / part, self._root / part
                if target.is_symlink():
                    target.unlink()
                with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                    if source.is_dir():
                        _link_contents(source, target)
                    elif not target.exists():
                        shutil.copy2(source, target)


def _link_contents(source: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    with contextlib.suppress(OSError):  # Windows may forbid links. Files are then copied on use.
        for path in source.iterdir():
            (target / path.name).symlink_to(path)


@contextlib.contextmanager
def _profiled(on_call: Callable[[FrameType, str, object], None]) -> Iterator[None]:
    before = sys.getprofile()
    sys.setprofile(on_call)
    try:
        yield
    finally:
        sys.setprofile(before)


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
    handlers["pickle.find_class"] = _on_unpickling
    add_hook(handlers | dict.fromkeys(("os.system", "subprocess.Popen"), _on_program))


def _on_file(access: Access, path: str) -> None:
    if _active and not (access == "listed" and _caller().startswith(("importlib", "_frozen"))):
        _active[-1].on_path(access, Path(path))


def _on_unpickling(module: str, name: str) -> None:
    if _active and module == "__main__":
        _active[-1].unpickled.add(name.partition(".")[0])


def _on_program(*_: object) -> None:
    if _active and _caller().startswith(MODULE_PREFIX):
        raise StartedProgram


def _caller() -> str:
    """The module whose call led to the present event."""
    names = (
        str(frame.f_globals.get("__name__")) for frame, _ in traceback.walk_stack(sys._getframe())
    )
    between = (__name__, audit.__name__, "os", "subprocess")
    return next((name for name in names if name not in between), "")
