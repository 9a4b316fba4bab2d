"""The inside of a clean process: it loads a submission as the host does, and asks it for moves.

The process cannot import cxkit, so it runs the few modules that it needs from their files.
"""

import ast
import contextlib
import errno
import faulthandler
import importlib.machinery
import importlib.util
import json
import numbers
import os
import runpy
import shutil
import site
import sys
import time
import traceback
import warnings
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import Any

TIMEOUT_LOG = "timeout.log"
"""Holds the traceback of a request at the moment when its time ran out."""

_SYSTEM_FOLDERS = (
    *("/bin", "/dev", "/etc", "/lib", "/lib64", "/proc", "/sys"),
    *("/usr/bin", "/usr/lib", "/usr/share", sys.executable),
)
SERVER_LIBRARIES = (
    *("ld-linux-x86-64.so.2", "libc.so.6", "libdl.so.2", "libm.so.6", "libmvec.so.1"),
    *("libpthread.so.0", "librt.so.1", "libutil.so.1"),
    *("libgcc_s.so.1", "libgomp.so.1", "libstdc++.so.6", "libz.so.1"),
)
"""Those of glibc, and those that the Python packages of Kaggle's image need."""
_HOME_VARIABLES = ("TMPDIR", "TEMP", "HOME", "USERPROFILE")
_SERVER_VARIABLES = {"PATH", *_HOME_VARIABLES}
_OPENING_EVENTS = {"open", "os.chdir", "os.listdir", "os.scandir", "sqlite3.connect"}
_STARTING_EVENTS = {"os.exec", "os.posix_spawn", "subprocess.Popen"}
_ERRORS_IN_SERVERS_NUMPY = (
    "Conversion of an array with ndim > 0 to a scalar",
    "The truth value of an empty array",
    "In future, it will be an error for 'np.bool' scalars",
    "Calling nonzero on 0d arrays",
    r"Calling np.sum\(generator\)",
    "The binary mode of fromstring",
    r"tostring\(\) is deprecated",
    "the `interpolation=` argument",
    "`newshape` keyword argument",
    "`(in1d|trapz)` is deprecated",
)
"""How NumPy 2.0 to 2.3 warn of what raises in NumPy 2.4."""
_EAGER_ANNOTATION = """
try: ...
except Exception:
    raise SyntaxError("Python 3.11 evaluates this annotation at once, which fails: quote it")
"""


class _ServerLoader(importlib.machinery.SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return _compile_as_on_server(Path(self.path).read_bytes(), self.path)


class ImportAndFileGuard:
    """Hides what a submission would not find on another machine: the author's files and modules.

    It guards against mistakes, not against malice.
    """

    def __init__(self, agent_folder: Path, folders: list[str], *, has_numba: bool) -> None:
        self.agent_folder, self.has_numba = str(agent_folder), has_numba
        self.scratch = agent_folder.parent.resolve()
        self.refused: list[str] = []
        """The paths that were hidden from the present request."""
        self.binaries: list[str] = []
        """The libraries and programs that it wrote into /tmp, and then loaded or started."""
        self.has_started_programs = self.has_loaded_libraries = False
        self.last_loaded = ""
        """The library that it last tried to load."""
        self.folders = [Path(each).resolve() for each in (*folders, *_SYSTEM_FOLDERS)]

    def is_available(self, path: Any) -> bool:
        """Whether a path lies in the submission, in a library or in the system."""
        resolved = Path(os.fsdecode(path)).resolve()
        return any(map(resolved.is_relative_to, self.folders))

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        """Refuse cxkit, and modules that are reached by adding to `sys.path`."""
        if name == "numba" and not self.has_numba:
            raise ImportError("Numba needs NumPy 2.0 or less", name=name)  # As on the server.
        spec = importlib.machinery.PathFinder.find_spec(name, path)
        places = list(spec.submodule_search_locations or [spec.origin or ""]) if spec else []
        if name == "cxkit" or (not path and places and not any(map(self.is_available, places))):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        origin = (spec and spec.origin) or ""
        if spec and origin.startswith(self.agent_folder) and origin.endswith(".py"):
            spec.loader = _ServerLoader(name, origin)
            return None if name in sys.builtin_module_names else spec
        return None

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Refuse the author's files, libraries and programs, unless a library is being imported."""
        path: Any
        is_binary = event == "ctypes.dlopen" or event in _STARTING_EVENTS
        if event == "ctypes.dlopen":
            path = self.last_loaded = os.fsdecode(arguments[0] or "")
            if (
                sys.platform == "linux"
                and path
                and "/" not in path
                and path not in SERVER_LIBRARIES
            ):
                path = f"/usr/local/lib/{path}"  # The system would look there, among other places.
        elif event in _STARTING_EVENTS:
            path, self.has_started_programs = arguments[0] and shutil.which(arguments[0]), True
        elif event in _OPENING_EVENTS:
            path = arguments[0]
        else:
            return
        if not path or isinstance(path, int):
            return
        file = Path(os.fsdecode(path))
        if self.is_available(path):
            is_own = file.resolve().is_relative_to(self.scratch) or file.parent == Path("/tmp")
            self.has_loaded_libraries |= event == "ctypes.dlopen" and is_own and file.is_file()
            if is_binary and file.parent == Path("/tmp") and str(file) not in self.binaries:
                self.binaries.append(str(file))
            return
        if event == "open" and file.parent == Path("/tmp") and arguments[2] & os.O_CREAT:
            self.folders.append(file.resolve())
            return
        for frame, _ in traceback.walk_stack(sys._getframe()):
            filename = frame.f_code.co_filename
            if filename.startswith("<frozen importlib"):
                return
            if filename.startswith(self.agent_folder):
                self.refused += [str(file)] if os.path.exists(file) else []  # noqa: PTH110
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(file))


class AgentServer:
    """Holds one copy of the submission for each seat. `main` lies in the child's own folder."""

    def __init__(self, main: str, libraries: list[str], slowdown: float, has_numba: bool) -> None:
        self.main, self.folder, scratch = main, Path(main).parent, Path(main).parents[1]
        self.agents: dict[int, Any] = {}
        self.namespaces: dict[int, dict[str, Any]] = {}
        self.cpu_seconds = time.process_time  # The true one, before any slowdown.
        self.covered: list[Any] = []
        """The exceptions and illegal moves that an export's safe mode hid in this move."""
        self.timeout_log = os.open(scratch / TIMEOUT_LOG, os.O_WRONLY | os.O_CREAT)
        for name in ("home", "empty"):
            (scratch / name).mkdir()
        os.environ |= dict.fromkeys(_HOME_VARIABLES, str(scratch / "home"))
        os.chdir(scratch / "empty")
        sys.path += [folder for folder in libraries if folder not in sys.path]
        site.setquit()
        self.host = _kit_module("sources/host_loader.py")
        self.struct = _kit_module("board/protocol.py").Struct
        self.seed_random = _kit_module("process/seeding.py").seed_random
        self.seed_random(0)
        self.clocks = _kit_module("bundle/slowdown.py")
        if slowdown != 1:
            self.clocks.slow_down(slowdown)
        self.guard = ImportAndFileGuard(self.folder, [str(scratch), *sys.path], has_numba=has_numba)
        sys.meta_path.insert(0, self.guard)
        sys.addaudithook(self.guard.audit)
        sys.addaudithook(self._note_safe_mode)

    def timed(self, method: str, arguments: str, seconds: float) -> dict[str, Any]:
        """Call one of the methods below with JSON arguments, and add its time to its reply."""
        # This timer needs no GIL, so it also tells where a compiled loop was.
        faulthandler.dump_traceback_later(seconds, file=self.timeout_log)
        self.covered, self.guard.refused, self.guard.last_loaded = [], [], ""
        for message in _ERRORS_IN_SERVERS_NUMPY:  # Anew, as the agent may have silenced warnings.
            warnings.filterwarnings("error", message, DeprecationWarning)
        started, cpu = time.perf_counter(), self.cpu_seconds()
        self.clocks.used.clear()
        try:
            reply: dict[str, Any] = getattr(self, method)(**json.loads(arguments))
        except BaseException as error:
            reply = self._describe_error(error)
        faulthandler.cancel_dump_traceback_later()
        return reply | {
            "used_fast_clock": bool(self.clocks.used),
            "seconds": time.perf_counter() - started,
            "cpu": self.cpu_seconds() - cpu,
            "names": [str(name) for each in self.namespaces.values() for name in list(each)],
            "covered": bool(self.covered),
            "refused": self.guard.refused,
            "binaries": self.guard.binaries,
            "has_libraries": self.guard.has_loaded_libraries,
            "has_programs": self.guard.has_started_programs,
        }

    def load(self, seat: int) -> dict[str, Any]:
        """Run the file, as at a seat's first move, and describe what it defines."""
        code = _compile_as_on_server(Path(self.main).read_bytes().decode(), self.main)
        for name in (os.environ.keys() - _SERVER_VARIABLES).intersection(_strings(code)):
            del os.environ[name]  # It is set only on this machine.
        namespace = self.namespaces[seat] = self.host.run_file(code)
        entry = self.host.last_callable(namespace)
        self.agents[seat] = namespace.get(entry)
        return {"entry": entry, "callables": self.host.describe_callables(namespace)}

    def move(self, seat: int, obs: Any, config: Any, seed: int) -> dict[str, Any]:
        """Ask a loaded seat for its own move, not the one that safe mode plays in its place.

        Anything but an int stays here, and is described.
        """
        self.seed_random(seed)
        arguments = self.struct(**obs), self.struct(**config)
        move = self.host.call_as_host(self.agents[seat], *arguments, self.main)
        if self.covered and isinstance(move := self.covered[0], BaseException):
            raise move
        if isinstance(move, int) and not isinstance(move, bool):
            return {"move": int(move)}
        kinds = {"none": type(None), "bool": bool, "whole": numbers.Integral, "real": numbers.Real}
        kind = next((name for name, each in kinds.items() if isinstance(move, each)), "")
        return {"move": None, "type": kind, "shown": f"{move!r:.60}"}

    def missing(self, seat: int, modules: list[str]) -> dict[str, Any]:
        """Which of these modules an import would not find now."""
        absent = []
        for name in modules:
            with contextlib.suppress(ImportError, ValueError):
                if name in sys.modules or importlib.util.find_spec(name):
                    continue
            absent.append(name)
        return {"missing": absent}

    def _note_safe_mode(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "cxkit.safe_mode":
            self.covered += arguments

    def _describe_error(self, error: BaseException) -> dict[str, Any]:
        """An exception, with the last line of the submission that it passed through."""
        frames = [
            (f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)
        ]
        lines = [line for filename, line in frames if filename == self.main]
        folder = str(self.folder)
        own = [(Path(name), line) for name, line in frames if name.startswith(folder)]
        places = [f"{path.relative_to(folder).as_posix()}:{line}" for path, line in own]
        subject = getattr(error, "filename", None) or getattr(error, "name", None)
        in_ctypes = any(Path(name).parent.name == "ctypes" for name, _ in frames)
        is_library = isinstance(error, OSError) and in_ctypes
        return {
            "error": type(error).__name__,
            "kinds": [kind.__name__ for kind in type(error).__mro__],
            "message": " ".join(str(error).split())[:300],
            "subject": self.guard.last_loaded if is_library else str(subject or ""),
            "is_library": is_library,
            "line": lines[-1] if lines else None,
            "place": places[-1] if own and own[-1][0] != Path(self.main) else None,
            "at_the_call": frames[-1][0] == self.host.call_as_host.__code__.co_filename,
        }


def _compile_as_on_server(source: str | bytes, filename: str) -> CodeType:
    """Python 3.14 puts off evaluating annotations, so there each is evaluated where 3.11 does."""
    tree = ast.parse(source, filename)
    futures = [node for node in tree.body if getattr(node, "module", "") == "__future__"]
    is_lazy = any(a.name == "annotations" for node in futures for a in getattr(node, "names", []))
    if sys.version_info >= (3, 14) and not is_lazy:
        _evaluate_annotations(tree, in_function=False)
    return compile(tree, filename, "exec", dont_inherit=True)


def _evaluate_annotations(parent: ast.AST, *, in_function: bool) -> None:
    for node in list(ast.iter_child_nodes(parent)):
        annotations, is_function = [], isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            parameters = (each for each in ast.walk(node.args) if isinstance(each, ast.arg))
            annotations = [node.returns, *(each.annotation for each in parameters)]
        elif isinstance(node, ast.AnnAssign) and not in_function:
            annotations = [node.annotation]
        is_inside = is_function or (in_function and not isinstance(node, ast.ClassDef))
        _evaluate_annotations(node, in_function=is_inside)
        for annotation in filter(None, annotations):
            trial: Any = ast.parse(_EAGER_ANNOTATION).body[0]
            trial.body[0].value = ast.List([annotation], ast.Load())
            for part in ast.walk(trial):
                ast.copy_location(part, annotation)
            for _, block in ast.iter_fields(parent):
                if isinstance(block, list) and node in block:
                    block.insert(block.index(node), trial)


def _strings(code: CodeType) -> Iterator[str]:
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from _strings(each)
        elif isinstance(each, str):
            yield each


def _kit_module(path: str) -> SimpleNamespace:
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[1] / path)))
