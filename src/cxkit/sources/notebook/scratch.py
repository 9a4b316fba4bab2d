"""A stand-in for a notebook's folder, so that running the notebook changes nothing in it.

It starts as symbolic links to all that is in the folder and the two above it. A link becomes a
copy before Python opens or changes it. Compiled code, such as `torch.save`, opens files unseen, so
links also become copies before a statement that could write a file.
"""

import contextlib
import functools
import itertools
import os
import shutil
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import FrameType

from cxkit.files import MEGABYTE
from cxkit.process.audit import Access, AuditHook, file_handlers, release_arguments
from cxkit.sources import archives
from cxkit.sources.modules import library_folders
from cxkit.sources.notebook.effects import FILES
from cxkit.sources.usage import version_of

MODULE_PREFIX = "_cxkit_notebook_"
"""Begins the name of the module in which a notebook's cells run."""

_HOSTED_FOLDERS = ("/kaggle/working", "/content")
_CHANGES = ("os.chmod", "os.mkdir", "os.rmdir", "os.truncate", "os.utime", "shutil.rmtree")
_MOST_COPIES, _MOST_COPIED_BYTES = 2000, 200 * MEGABYTE
_active: list["Scratch"] = []


class StartedProgram(BaseException):
    """Raised in place of running a shell line of the notebook's."""


class Scratch:
    """The stand-in for `home`. It lasts as long as this process."""

    def __init__(self, home: Path) -> None:
        self.home, self._top = home, [home, *home.parents][:3][-1]
        self._root = archives.temporary_folder({}).resolve() / "run"
        self.folder = self._root / home.relative_to(self._top)
        self.opened: set[str] = set()
        """The names of the user's files that Python used, and of their subfolders; or `FILES`."""
        self.has_modules = False
        """Whether the notebook has written one."""
        self._libraries = [*library_folders(), str(Path(__file__).parents[2])]
        self._copied: set[Path] = set()
        self._copy(home.relative_to(self._top))

    def moved(self, text: str) -> str:
        """An absolute path into the notebook's folder, here or on Kaggle, as the stand-in's."""
        absent = (each for each in _HOSTED_FOLDERS if not Path(each).exists())
        for folder in (str(self.home), *absent):
            if text.startswith(folder) and Path(text).is_relative_to(folder):
                return str(self.folder) + text[len(folder) :]
        return text

    def original(self, text: str) -> str:
        """A path into the stand-in as the path that it stands for."""
        return text.replace(str(self._root), str(self._top).rstrip(os.sep), 1)

    def copy_for_compiled_code(self, strings: set[str]) -> None:
        """Copy the files, nearest first up to a limit; and past that, those that a string names."""
        paths, room = [self.home], _MOST_COPIED_BYTES
        for path in itertools.islice(paths, _MOST_COPIES):  # The list grows as it is read.
            with contextlib.suppress(OSError):
                if path.is_dir() and not path.is_symlink():
                    paths += sorted(each for each in path.iterdir() if each.name[0] != ".")
                elif path.is_file() and (size := path.stat().st_size) <= room:
                    room -= size
                    self._copy(path.relative_to(self._top))
        for name in filter(os.path.isfile, map(os.path.abspath, map(self.moved, strings))):
            if Path(name).is_relative_to(self._root):
                self._copy(Path(name).relative_to(self._root))

    def changed_data(self) -> Iterator[str]:
        """The files, other than code, that the run left different from the user's."""
        for folder, _, names in os.walk(self.folder):
            for path in (Path(folder, name) for name in sorted(names)):
                is_data = not path.is_symlink() and not path.name.endswith(
                    (".py", ".pyc", ".tar.gz")
                )
                if is_data and version_of(path) != version_of(self.original(str(path))):
                    yield str(path.relative_to(self.folder))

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
    def watching_stat(self) -> Iterator[None]:
        """Note if a block looks for a file. Only a profiler sees that, and not which file."""

        def on_call(frame: FrameType, event: str, function: object) -> None:
            if event == "c_call" and function in (os.stat, os.lstat, os.access):
                callers = (each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
                if not any(name == __file__ or "importlib" in name for name in callers):
                    self.opened.add(FILES)

        before = sys.getprofile()
        sys.setprofile(on_call)
        try:
            yield
        finally:
            sys.setprofile(before)

    def on_path(self, access: Access, path: Path) -> None:
        """Prepare a path that is about to be used."""
        writes = access in ("written", "read_write")
        if path.is_relative_to(self._root):
            self._copy(path.relative_to(self._root))
            self.has_modules |= writes and path.suffix == ".py"
            inside = Path(os.path.relpath(path, self.folder)).parts
        elif path.is_relative_to(self.home) and not any(map(path.is_relative_to, self._libraries)):
            inside = path.relative_to(self.home).parts
            if any(part.startswith(".") for part in inside):  # Libraries keep caches there.
                return
            if writes:
                raise PermissionError(f"loading a notebook must not change {path}")
        else:
            return
        if "__pycache__" not in inside:
            self.opened.update({FILES} if access == "listed" else set(inside) - {".."})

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
                        shutil.copy(source, target)


def _link_contents(source: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    with contextlib.suppress(OSError):  # Windows may forbid links. Files are then copied on use.
        for path in source.iterdir():
            (target / path.name).symlink_to(path)


@functools.cache
def _install_hook() -> AuditHook:
    handlers = file_handlers(_on_file)
    handlers |= dict.fromkeys(_CHANGES, handlers["os.remove"])
    return AuditHook(handlers | dict.fromkeys(("os.system", "subprocess.Popen"), _on_program))


def _on_file(access: Access, path: str) -> None:
    if _active and not (access == "listed" and _caller().startswith(("importlib", "_frozen"))):
        _active[-1].on_path(access, Path(path))


def _on_program(*_: object) -> None:
    if _active and _caller().startswith(MODULE_PREFIX):
        raise StartedProgram


def _caller() -> str:
    """The module whose call led to the present event."""
    names = (
        str(frame.f_globals.get("__name__")) for frame, _ in traceback.walk_stack(sys._getframe())
    )
    between = (__name__, AuditHook.__module__, "os", "subprocess")
    return next((name for name in names if name not in between), "")
