"""The files that travel with an export, and the name that each path of the author's has there.

A file travels if it is included, if the agent was seen to use it as it played, or if its code
names it, since a line that opens an endgame table may not have run.
"""

import contextlib
import os
import string
from collections.abc import Iterable, Iterator
from os.path import abspath, isdir, isfile  # Unlike Path's, they forgive any text.
from pathlib import Path, PurePath

import psutil

from cxkit.bundle.checker.findings import SIZE_LIMIT
from cxkit.errors import FileError
from cxkit.files import is_same_file
from cxkit.sources import archives
from cxkit.sources.server_folder import SERVER_FOLDER
from cxkit.sources.usage import SYSTEM_FOLDERS

_MOST_UNSEEN_BYTES = SIZE_LIMIT // 4
"""How much may travel only because it is named: the name may be that of the training data."""
_SUBFOLDER_DEPTH = 2


class CarriedFiles:
    """The contents of the export's folder, which stands for `home`, the agent's own."""

    def __init__(self, home: Path, target: Path) -> None:
        self.home, self.target = home, target
        self.contents: dict[str, bytes] = {}
        self.too_large: set[Path] = set()
        """Files that the agent names and was not seen to use, and that are left behind."""
        self.embedded: set[Path] = set()
        """Files that the export holds in another form, such as a rung's model."""
        self.texts: set[str] = set()
        """The strings that the agent holds."""
        self.patterns: set[str] = set()
        """Its f-strings, with `*` for each field."""
        self.variables = dict(os.environ.items() - psutil.Process().environ().items())
        """The environment variables that this process has set itself. Only these may travel."""
        self._folders = [each for each in (home, Path.cwd()) if each.name]
        self._used: list[Path] = []
        self._unseen_bytes = 0

    def include(self, path: Path) -> None:
        """Carry a file, or all that is in a folder but for caches and hidden files."""
        self._add_folder_of(path := Path(abspath(path)))  # noqa: PTH100
        for each in _visible_in(path) if path.is_dir() else [path]:
            self._add(each)

    def add_used(self, paths: Iterable[Path]) -> None:
        """Carry what the agent read as it played."""
        for path in filter(self._may_travel, paths):
            self._used.append(path)
            self._add(path)

    def add_named(self) -> None:
        """Carry the files that the agent's strings name, alone or after a folder that they name."""
        texts = {*self.texts, *(text.lstrip("/") for text in self.texts)}
        folders = {self.home, Path.cwd()}
        paths = {path for text in texts for path in self._readings(text)}
        for _ in range(_SUBFOLDER_DEPTH):
            folders |= set(filter(isdir, paths))
            paths |= {Path(abspath(f / text)) for f in folders for text in texts}  # noqa: PTH100
        subfolders = folders.difference(self._folders)
        like_used = (f"{p.parent.name}/*{p.suffix}" for p in self._used if p.parent in subfolders)
        for pattern in {*self.patterns, *like_used, *filter(None, map(_as_pattern, self.texts))}:
            paths.update(self._matching(PurePath(pattern), folders))
        for path in filter(self._may_travel, sorted(paths)):
            self._add_unseen(path)

    def _matching(self, pattern: PurePath, folders: set[Path]) -> Iterator[Path]:
        """The files that `table_*.npy` may name. A vaguer pattern counts in fewer folders."""
        subfolder, is_exact = pattern.parent.name.strip("*"), "*" not in (pattern.suffix or "*")
        places = {path.parent for path in self._used if pattern.name and path.match(str(pattern))}
        if not pattern.name.strip("*."):
            places.difference_update(self._folders)
        if not subfolder and not pattern.stem.strip("*"):
            folders = folders.difference(self._folders)
        if is_exact:
            places.update(filter(isdir, (folder / subfolder for folder in folders)))
        for place in places:
            with contextlib.suppress(OSError):
                yield from (path for path in place.iterdir() if path.match(pattern.name))

    def name_of(self, text: str) -> str | None:
        """What follows the export's folder in place of a string; None if the string can stay."""
        text = text.replace(os.sep, "/")
        for folder in (SERVER_FOLDER, *map(Path.as_posix, self._folders)):
            if f"{text}/".startswith(f"{folder}/"):
                return text.removeprefix(folder)
        for path in self._readings(text):  # The export's folder is the working one, as it plays.
            if (name := self._name(path)) in self.contents and name != text:
                return f"/{name}"
        return None

    def _readings(self, text: str) -> list[Path]:
        """The paths that a string may stand for."""
        text = os.path.expanduser(text.replace(SERVER_FOLDER, str(self.home)))  # noqa: PTH111
        return [Path(abspath(each / text)) for each in (self.home, Path.cwd())]  # noqa: PTH100

    def _may_travel(self, path: Path) -> bool:
        """Whether this is a file of the user's. A hidden one, such as `.env`, must be included."""
        if not isfile(path) or path in self.embedded:  # noqa: PTH113
            return False
        own_parts = [part for part in path.parts if part not in self.home.parts]
        is_hidden = any(part.startswith(".") for part in own_parts)
        return not is_hidden and not any(map(path.is_relative_to, SYSTEM_FOLDERS))

    def _name(self, path: Path) -> str | None:
        folder = next(filter(path.is_relative_to, self._folders), None)
        return path.relative_to(folder).as_posix() if folder else None

    def _add_folder_of(self, path: Path) -> None:
        """The folder of a file from elsewhere stands for the export's, too."""
        if self._name(path) is None:
            self._folders.append(path.parent)

    def _add_unseen(self, path: Path) -> None:
        if self._name(path) in (*self.contents, archives.MAIN):
            self.too_large.discard(path)
        elif self._unseen_bytes + (size := path.stat().st_size) > _MOST_UNSEEN_BYTES:
            self.too_large.add(path)
        else:
            self._unseen_bytes += size
            self._add(path)

    def _add(self, path: Path) -> None:
        if is_same_file(self.target, path):
            return
        self._add_folder_of(path)
        name, contents = str(self._name(path)), archives.read_member(path)
        if name == archives.MAIN or self.contents.setdefault(name, contents) != contents:
            raise FileError(f"the export already has a {name}: rename {path}.")
        size = sum(map(len, self.contents.values()))
        if len(self.contents) >= archives.MOST_FILES or size > SIZE_LIMIT:
            raise FileError(f"with {path}, it is too much for one submission: use fewer files.")
        if archives.system_of(name, contents):
            from cxkit.bundle.checker.binaries import needed_libraries

            beside = (path.parent / each for each in needed_libraries(contents))
            self.add_used(each for each in beside if self._name(each) not in self.contents)


def _as_pattern(text: str) -> str:
    """A template for `format` with `*` for each field; "" for any other string."""
    with contextlib.suppress(ValueError):
        parts = list(string.Formatter().parse(text.replace("%d", "{}").replace("%s", "{}")))
        if any(field is not None for _, field, _, _ in parts):
            return "*".join(plain for plain, *_ in parts)
    return ""


def _visible_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__pycache__")):
            continue
        if not path.is_dir():
            yield path
        elif not path.is_symlink():
            yield from _visible_in(path)
