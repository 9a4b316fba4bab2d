"""A stand-in for a notebook's folder, so that running the notebook changes nothing in it.

It starts as symbolic links to all that is in the folder and in those above it. `file_guard.py`
has a link made a copy before anything changes it.
"""

import contextlib
import itertools
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from cxkit.files import MEGABYTE
from cxkit.process.audit import unreported
from cxkit.sources import archives
from cxkit.sources.modules import library_folders, notebook_folders
from cxkit.sources.usage import SYSTEM_FOLDERS, version_of

MOST_COPIES, MOST_COPIED_BYTES = 2000, 200 * MEGABYTE
"""Of a whole folder."""

_HOSTED_FOLDERS = ("/kaggle/working", "/content")
_CACHE_VARIABLES = ("XDG_CACHE_HOME", "NUMBA_CACHE_DIR", "MPLCONFIGDIR", "TORCH_HOME", "HF_HOME")
_KIT = Path(__file__).parents[2]


class Scratch:
    """The stand-in for `home`. It lasts as long as this process.

    `originals` are those that an earlier run tried to change. They start as copies, since
    `Path.resolve` follows a link out of the stand-in.
    """

    def __init__(self, home: Path, originals: Iterable[Path]) -> None:
        self.home, self._top = home, Path(home.anchor)
        self.root = archives.temporary_folder({}).resolve() / "run"
        self.folder = self.root / home.relative_to(self._top)
        self._temporary = Path(tempfile.gettempdir()).resolve()
        own = (each for each in home.parents if not self._temporary.is_relative_to(each))
        self._project = [home, *own][-1]
        """The highest folder around the notebook that does not hold the temporary files too."""
        caches = [str(Path.home() / each) for each in ("AppData", "Library")]
        caches += filter(None, map(os.environ.get, _CACHE_VARIABLES))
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
            if path.is_relative_to(folder) and self.is_users(path):
                return str(self.root / meant.relative_to(self._top)) + text[len(str(folder)) :]
        return text

    def original(self, text: str) -> str:
        """A path into the stand-in as the path that it stands for."""
        return text.replace(str(self.root), str(self._top).rstrip(os.sep), 1)

    def is_users(self, path: Path) -> bool:
        """Whether a path is not the system's, a library's or a cache, as a hidden one may be."""
        is_hidden = any(part[0] == "." for part in set(path.parts) - set(self.home.parts))
        return not is_hidden and not any(map(path.is_relative_to, self._not_users))

    def is_guarded(self, path: Path) -> bool:
        """Whether a path must not change. Temporary files may."""
        is_own = path.is_relative_to(self._project) and self._project != self._temporary
        may_change = path.is_relative_to(self.root.parent if is_own else self._temporary)
        return self.is_users(path) and not may_change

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

    def copy(self, path: Path) -> None:
        """If a path lies in the stand-in, make it and the folders above it the stand-in's own."""
        if path.is_relative_to(self.root):
            self._copy(path.relative_to(self.root))

    def copy_tree(self, path: Path) -> None:
        """As `copy`, with all that is in a folder: nearest first, and up to the limits."""
        self.copy(path)
        paths, room = [path] if path.is_relative_to(self.root) else [], MOST_COPIED_BYTES
        for each in itertools.islice(paths, MOST_COPIES):  # The list grows as it is read.
            with contextlib.suppress(OSError):
                if (size := each.stat().st_size) <= room:
                    room -= size
                    self.copy(each)
                if each.is_dir() and not each.is_symlink():
                    paths += sorted(inner for inner in each.iterdir() if inner.name[0] != ".")

    def _copy(self, relative: Path) -> None:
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


def _link_contents(source: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    with contextlib.suppress(OSError):  # Windows may forbid links. Files are then copied on use.
        for path in source.iterdir():
            (target / path.name).symlink_to(path)
