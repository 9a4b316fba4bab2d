"""A stand-in for a notebook's folder, so that running the notebook changes nothing in it.

It starts as symbolic links to all that is in the folder and the two above it. A link becomes a
copy before Python opens or changes it. Compiled code, such as `torch.save`, opens files unseen, so
a link also becomes a copy before a statement that names it runs.
"""

import contextlib
import functools
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cxkit.sources import archives
from cxkit.sources.modules import library_folders
from cxkit.sources.notebook.slicer import names_file

MODULE_PREFIX = "_cxkit_notebook_"
"""Begins the name of the module in which a notebook's cells run."""

_HOSTED_FOLDERS = ("/kaggle/working", "/content")
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_CHANGES = ("os.chmod", "os.mkdir", "os.remove", "os.rmdir", "os.truncate", "os.utime")
_PATH_COUNTS = {"open": 1, "os.rename": 2, "shutil.rmtree": 1, "sqlite3.connect": 1}
_PATH_COUNTS |= dict.fromkeys(_CHANGES, 1)
"""The audit events that are watched, and how many paths each begins with."""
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
        """The names of the user's files that Python read or changed, and of their subfolders."""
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

    def copy_named(self, words: set[str], folder: Path | None = None) -> None:
        """Copy each file that these words name, also within the folders that they name."""
        with contextlib.suppress(OSError):
            for path in list((folder or self.home).iterdir()):
                if names_file(words, path.name) and path.suffix not in (".py", ".ipynb"):
                    self._copy(path.relative_to(self._top))
                    if path.is_dir() and not path.is_symlink():
                        self.copy_named(words, path)

    def has_changed(self, name: str) -> bool:
        """Whether the run left a file other than it is in the notebook's folder."""
        ours, theirs = self.folder / name, self.home / name
        if os.path.islink(ours) or not os.path.isfile(ours):  # noqa: PTH113, PTH114 (any text)
            return False
        return not theirs.is_file() or ours.read_bytes() != theirs.read_bytes()

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        """Watch the files that a block opens, and keep it from writing to the originals."""
        _install_hook()
        _active.append(self)
        try:
            yield
        finally:
            _active.remove(self)

    def on_path(self, name: Any, *, writes: bool, replaces: bool) -> None:
        """Prepare a path that is about to be used."""
        path = Path(os.path.abspath(os.fsdecode(name)))  # noqa: PTH100 (links stay unresolved)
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
            self.opened.update(set(inside[:-1] if replaces else inside) - {".."})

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
def _install_hook() -> None:
    sys.addaudithook(_on_event)


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if not _active:
        return
    if event in ("os.system", "subprocess.Popen") and _is_called_by_a_cell():
        raise StartedProgram
    if event in _PATH_COUNTS:
        scratch = _active.pop()  # Its own copying is no event.
        try:
            flags = arguments[2] if event == "open" else os.O_RDWR
            for place, path in enumerate(arguments[: _PATH_COUNTS[event]]):
                if isinstance(path, str | bytes | os.PathLike):
                    replaces = place == 1 or bool(flags & (os.O_TRUNC | os.O_EXCL))
                    scratch.on_path(path, writes=bool(flags & _WRITING), replaces=replaces)
        finally:
            _active.append(scratch)


def _is_called_by_a_cell() -> bool:
    frame = sys._getframe(2)
    while frame.f_back and frame.f_globals.get("__name__") in ("os", "subprocess"):
        frame = frame.f_back
    return str(frame.f_globals.get("__name__")).startswith(MODULE_PREFIX)
