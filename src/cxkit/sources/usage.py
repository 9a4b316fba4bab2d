"""What an agent uses outside its process, as the audit events of that process show it.

Nothing is patched. A `Watcher` reports each `Use` once, and again when a file's contents differ.
Python has no event for `os.stat`, nor for a file that compiled code opens by itself. So once an
agent uses a library that could do that, the files named in the code that it ran count as read.
"""

import contextlib
import functools
import glob
import hashlib
import importlib.util
import itertools
import json
import os
import shlex
import shutil
import stat
import sys
import sysconfig
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType
from typing import Any, Literal, NamedTuple

from cxkit.files import file_digest
from cxkit.process import audit
from cxkit.process.guard import FOLDER_VARIABLE
from cxkit.sources import gomocup
from cxkit.sources.modules import is_installed, library_folders, notebook_folders

Kind = audit.Access | Literal["shared_library", "program", "library", "rung", "notebook"]
"""A rung is one that the agent called. "notebook" has the moves and a digest of its agent."""
FILE_KINDS = ("read", "read_write", "listed")
"""The uses whose version is that of a file or a folder."""
ABSENT = ""
"""The version of a file or a library that is not there."""

_KIT = Path(__file__).parents[1]
SYSTEM_FOLDERS = (
    *("/bin", "/dev", "/etc", "/lib", "/lib64", "/proc", "/sbin", "/sys"),
    *("/usr/bin", "/usr/lib", "/usr/sbin", "/usr/share"),
)
_OPEN_FILES_IN_PYTHON = {
    *("IPython", "gymnasium", "joblib", "kaggle_environments", "matplotlib", "numba", "numpy"),
    *("pandas", "scipy", "tqdm", "yaml"),
}
_READ_CODE_ONLY = (f"{os.sep}linecache.py", f"{os.sep}numba{os.sep}", f"{_KIT / 'jit'}{os.sep}")
_CACHE = "__pycache__"


class Use(NamedTuple):
    """One thing that an agent used."""

    kind: Kind
    name: str
    """An absolute path, or the name of a library or a rung."""
    version: str = ABSENT
    """See `version_of`."""


@dataclass(frozen=True)
class Usage:
    """All that an agent has been seen to use."""

    uses: tuple[Use, ...] = ()

    @property
    def read(self) -> list[Path]:
        """The user's files that it read, ran or loaded, modules included, in that order."""
        return self._paths("read", "read_write")

    @property
    def written(self) -> list[Path]:
        """The files that it wrote, renamed or removed."""
        return self._paths("written")

    @property
    def shared_libraries(self) -> list[Path]:
        """What its own code loaded by `ctypes`. One that the system found has a bare name."""
        return self._paths("shared_library")

    @property
    def programs(self) -> list[Path]:
        """What its own code started."""
        return self._paths("program")

    @property
    def libraries(self) -> list[str]:
        """The installed packages that its own code imported. NumPy is always loaded before."""
        return [str(path) for path in self._paths("library")]

    @property
    def is_opaque(self) -> bool:
        """Whether it may open files from compiled code."""
        libraries = set(self.libraries) - _OPEN_FILES_IN_PYTHON
        return bool(libraries or self.shared_libraries or self.programs)

    def _paths(self, *kinds: Kind) -> list[Path]:
        needs_version = {"read", "read_write", "library"}
        found = (
            Path(use.name)
            for use in self.uses
            if use.kind in kinds and (use.version or use.kind not in needs_version)
        )
        return list(dict.fromkeys(found))


def version_of(path: str | Path) -> str:
    """A digest of a file's contents, or of the names in a folder or that fit a glob pattern.

    Otherwise `ABSENT`.
    """
    with contextlib.suppress(OSError, ValueError):
        if is_pattern(path):
            folder = Path(os.fspath(path).partition("*")[0] + "*").parent
            pattern = os.path.relpath(path, folder)
            return _digest_of_names(glob.glob(pattern, root_dir=folder, recursive=True))  # noqa: PTH207
        status = Path(path).stat()
        if stat.S_ISDIR(status.st_mode):
            return _digest_of_names(os.listdir(path))  # noqa: PTH208
        if stat.S_ISREG(status.st_mode):
            return _digest(str(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    return ABSENT


def is_pattern(path: str | Path) -> bool:
    """Whether a path has a `*`, which no file on Windows and hardly any elsewhere has."""
    return "*" in str(path) and not os.path.lexists(path)


def _digest_of_names(paths: list[str]) -> str:
    names = sorted(Path(each).as_posix() for each in paths)
    shown = "/".join(name for name in names if not name.startswith((".", _CACHE)))
    return hashlib.sha256(os.fsencode(shown)).hexdigest()


@functools.lru_cache(maxsize=4096)
def _digest(path: str, *stamp: int) -> str:
    return file_digest(Path(path))


class UsageLog(NamedTuple):
    """A file to which many processes add uses, each under its agent's number.

    A use is written before it happens, so it is there even if the agent then crashes.
    """

    path: Path

    def add(self, agent: int, *uses: Use) -> None:
        """Append uses, in one write."""
        with self.path.open("ab", buffering=0) as file:
            file.write("".join(f"{json.dumps([agent, *use])}\n" for use in uses).encode())

    @contextlib.contextmanager
    def reader(self) -> Iterator[Callable[[], list[tuple[int, Use]]]]:
        """Begin an empty log. Yield a function that gives what was added since its last call."""
        unfinished = b""

        def read() -> list[tuple[int, Use]]:
            nonlocal unfinished
            *lines, unfinished = (unfinished + file.read()).split(b"\n")
            return [(agent, Use(*use)) for agent, *use in map(json.loads, lines)]

        try:
            with self.path.open("w+b", buffering=0) as file:
                yield read
        finally:
            with contextlib.suppress(OSError):
                self.path.unlink()


class Watcher:
    """From now until this process ends, it calls `report` with each new `Use`.

    `home` is the agent's folder. Files are hashed inside `pause()`, which can stop a clock.
    """

    def __init__(
        self,
        report: Callable[[Use], object],
        home: Path = Path(),
        pause: Callable[[], contextlib.AbstractContextManager[None]] = contextlib.nullcontext,
    ) -> None:
        self._report, self._pause = report, pause
        self._folders = [home.absolute(), Path.cwd()]
        self._libraries = tuple(folder + os.sep for folder in library_folders())
        self._standard = sysconfig.get_path("stdlib") + os.sep
        scratch = filter(None, [os.environ.get(FOLDER_VARIABLE)])
        others = [*SYSTEM_FOLDERS, sys.prefix, sys.base_prefix, *scratch]
        apart = (each for each in others if not any(f.is_relative_to(each) for f in self._folders))
        self._not_users = (*self._libraries, *(f"{each}{os.sep}" for each in (*apart, _KIT)))
        self._reported: set[Use] = set()
        self._code: dict[tuple[str, int], CodeType] = {}
        """The user's code that has run."""
        self._is_opaque = False
        """Whether the agent may open files unseen."""
        handlers: audit.Handlers = {
            **audit.file_handlers(self._on_file),
            "glob.glob/2": lambda pattern, _, folder, __: self._on_glob(folder or ".", pattern),
            "pathlib.Path.glob": self._on_glob,
            "pathlib.Path.rglob": lambda folder, pattern: self._on_glob(folder / "**", pattern),
            "import": self._on_import,
            "ctypes.dlopen": self._on_dlopen,
            "subprocess.Popen": lambda program, words, *_: self._on_start(program, words),
            "os.posix_spawn": lambda program, words, *_: self._on_start(program, words),
            "os.exec": lambda program, words, *_: self._on_start(program, words),
            "os.system": lambda command: self._on_start(None, command),
            "cxkit.rung": lambda name: self._add(Use("rung", name)),
            "exec": self._on_code,
            "function.__new__": self._on_code,
        }
        audit.add_hook(
            {event: functools.partial(_ignoring_errors, each) for event, each in handlers.items()}
        )

    def _add(self, use: Use) -> None:
        if use not in self._reported:
            self._reported.add(use)
            self._report(use)

    def _files(self, kind: Kind, names: Iterable[Any]) -> None:
        for name in names:
            self._file(kind, name)

    def _file(self, kind: Kind, name: Any) -> None:
        text = os.path.abspath(os.fsdecode(name))  # noqa: PTH100
        if root := next((each for each in notebook_folders if text.startswith(each)), None):
            if kind != "written":  # The original stays as it is.
                original = notebook_folders[root] + text.removeprefix(root)
                self._file("read" if kind == "read_write" else kind, original)
        elif text.endswith(".pyc") and kind == "read":  # An import opens this, not the source.
            self._file(kind, importlib.util.source_from_cache(text))
        elif not text.startswith(self._not_users) and not _is_cached_code(text):
            if Use("written", text) in self._reported or self._is_a_librarys_own():
                return
            is_timed = threading.current_thread() is threading.main_thread()
            with self._pause() if is_timed else contextlib.nullcontext():
                self._add(Use(kind, text, ABSENT if kind == "written" else version_of(text)))

    def _on_file(self, access: audit.Access, path: str) -> None:
        if access == "listed":
            is_import = next(_callers()).startswith("<frozen importlib")
            if not is_import and self._is_users_call() and not _is_matching_names():
                self._file(access, path)
        elif access == "written" or not Path(path).is_dir():
            self._file(access, path)

    def _on_glob(self, folder: str | Path, pattern: str) -> None:
        if self._is_users_call():
            self._file("listed", Path(folder, pattern))

    def _on_import(self, name: str, extension_file: str | None, *_: object) -> None:
        top = name.partition(".")[0]
        if top in (*sys.stdlib_module_names, "cxkit") or not self._is_users_call():
            return
        if extension_file:
            self._file("read", extension_file)
            self._becomes_opaque()
        elif (spec := importlib.util.find_spec(top)) is None:
            self._add(Use("library", top))
        elif is_installed(spec):
            self._add(Use("library", top, "installed"))
            if top not in _OPEN_FILES_IN_PYTHON:
                self._becomes_opaque()

    def _on_dlopen(self, name: Any) -> None:
        if name and self._is_users_call():
            if os.path.dirname(name := os.fsdecode(name)):  # noqa: PTH120 (Path would drop "./")
                self._file("read", name := os.path.abspath(name))  # noqa: PTH100
            self._add(Use("shared_library", name))
            self._becomes_opaque()

    def _on_start(self, program: Any, arguments: Any) -> None:
        if not self._is_users_call():
            return
        given = [arguments] if isinstance(arguments, str | bytes) else arguments
        words = [os.fsdecode(word) for word in given]
        with contextlib.suppress(ValueError):  # The last may be a shell's command line.
            words += shlex.split(words[-1], posix=os.name == "posix")
        if found := shutil.which(os.fsdecode(program) if program else words[1]):
            self._add(Use("program", os.path.abspath(found)))  # noqa: PTH100
        self._files("read", filter(_is_data, [found or "", *words]))
        self._becomes_opaque()

    def _on_code(self, code: CodeType) -> None:
        place = code.co_filename, code.co_firstlineno
        if place not in self._code and self._is_users_code(code.co_filename):
            self._code[place] = code
            if self._is_opaque:
                self._read_named([code])

    def _becomes_opaque(self) -> None:
        if not self._is_opaque:
            self._is_opaque = True
            self._read_named(list(self._code.values()))

    def _read_named(self, codes: list[CodeType]) -> None:
        """Count as read each file that a string in this code names, alone or after a folder."""
        texts = dict.fromkeys(text for code in codes for text in _strings(code))
        places = [folder / text for folder in dict.fromkeys(self._folders) for text in texts]
        folders = dict.fromkeys(filter(os.path.isdir, places))
        places += [folder / text for folder in folders for text in texts]
        self._files("read", filter(_is_data, places))

    def _is_users_code(self, filename: str) -> bool:
        return not filename.startswith((*self._libraries, f"{_KIT}{os.sep}", "<frozen "))

    def _is_standard(self, filename: str) -> bool:
        return filename.startswith((self._standard, "<frozen ")) and "-packages" not in filename

    def _is_users_call(self) -> bool:
        """Whether the call is the user's: direct, or by the standard library, pickle or spec."""
        others = (name for name in _callers() if not self._is_standard(name))
        caller = next(name for name in others if "ctypeslib" not in name)
        return self._is_users_code(caller) or "cloudpickle" in caller or caller == gomocup.__file__

    def _is_a_librarys_own(self) -> bool:
        """Whether a file is opened for a traceback, for a compiler or by a library's import."""
        is_in_library = False
        for filename in itertools.takewhile(lambda name: not self._is_users_code(name), _callers()):
            is_import = is_in_library and filename.startswith("<frozen importlib")
            if is_import or any(part in filename for part in _READ_CODE_ONLY):
                return True
            is_in_library |= not self._is_standard(filename) and not filename.startswith(str(_KIT))
        return False


def _ignoring_errors(handler: Callable[..., object], *arguments: Any) -> None:
    with contextlib.suppress(Exception):  # The call itself refuses a bad argument.
        handler(*arguments)


def _callers() -> Iterator[str]:
    """The files of the frames that led to the present event, innermost first."""
    names = (frame.f_code.co_filename for frame, _ in traceback.walk_stack(sys._getframe(1)))
    return (name for name in names if name not in (__file__, audit.__file__))


def _is_matching_names() -> bool:
    """Whether a folder is listed for a pattern with a `*`, which was reported in its place."""
    frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
    globs = (each.f_locals for each in frames if each.f_code.co_name in ("_iglob", "glob", "rglob"))
    return any("*" in str(each.get("pathname") or each.get("pattern")) for each in globs)


def _is_cached_code(path: str) -> bool:
    return _CACHE in path or path.startswith(sys.pycache_prefix or "\0")


def _is_data(path: str | Path) -> bool:
    """Whether a name that may be read or written unseen is a file, and not a log."""
    return os.path.isfile(path) and Path(path).suffix != ".log"  # noqa: PTH113


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str) and 0 < len(value) < 256 and value.isprintable():
        yield value
    elif isinstance(value, CodeType | tuple):
        for each in value.co_consts if isinstance(value, CodeType) else value:
            yield from _strings(each)
