"""The inside of a clean process: it loads a submission as the host does, and asks it for moves.

The process cannot import cxkit, so it runs the few modules that it needs from their files.
"""

import contextlib
import errno
import faulthandler
import importlib.machinery
import importlib.util
import json
import os
import runpy
import site
import sys
import time
import traceback
from pathlib import Path
from types import SimpleNamespace
from typing import Any

NUMBA_REFUSAL = "Numba needs NumPy 2.0 or less"
"""What importing Numba raises on Kaggle's server."""

TIMEOUT_LOG = "timeout.log"
"""Holds the traceback of a request at the moment when its time ran out."""

_SYSTEM_FOLDERS = ("/dev", "/etc", "/lib", "/lib64", "/proc", "/sys", "/usr/lib", "/usr/share")


class ImportAndFileGuard:
    """Hides what a submission would not find on another machine: the author's files and modules.

    It guards against mistakes, not against malice.
    """

    def __init__(self, agent_folder: Path, folders: list[str], *, has_numba: bool) -> None:
        self.agent_folder, self.has_numba = str(agent_folder), has_numba
        self.folders = [Path(each).resolve() for each in (*folders, *_SYSTEM_FOLDERS)]

    def is_available(self, path: Any) -> bool:
        """Whether a path lies in the submission, in a library or in the system."""
        resolved = Path(os.fsdecode(path)).resolve()
        return any(map(resolved.is_relative_to, self.folders))

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        """Refuse cxkit, and modules that are reached by adding to `sys.path`."""
        if name == "numba" and not self.has_numba:
            raise ImportError(NUMBA_REFUSAL, name=name)
        spec = None if path else importlib.machinery.PathFinder.find_spec(name)
        places = list(spec.submodule_search_locations or [spec.origin or ""]) if spec else []
        if name == "cxkit" or (places and not any(map(self.is_available, places))):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Refuse to open the author's files, unless a library does so as it is imported."""
        if event != "open" or isinstance(path := arguments[0], int) or self.is_available(path):
            return
        file = Path(os.fsdecode(path))
        if file.parent == Path("/tmp") and arguments[2] & os.O_CREAT:
            self.folders.append(file.resolve())
            return
        for frame, _ in traceback.walk_stack(sys._getframe()):
            filename = frame.f_code.co_filename
            if filename.startswith("<frozen importlib"):
                return
            if filename.startswith(self.agent_folder):
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(path))


class AgentServer:
    """Holds one copy of the submission for each seat. `main` lies in the child's own folder."""

    def __init__(self, main: str, libraries: list[str], slowdown: float, has_numba: bool) -> None:
        self.main, self.folder, scratch = main, Path(main).parent, Path(main).parents[1]
        self.agents: dict[int, Any] = {}
        self.covered: list[Any] = []
        """The exceptions and illegal moves that an export's safe mode hid in this move."""
        self.timeout_log = os.open(scratch / TIMEOUT_LOG, os.O_WRONLY | os.O_CREAT)
        for name in ("home", "empty"):
            (scratch / name).mkdir()
        os.environ |= dict.fromkeys(
            ("TMPDIR", "TEMP", "HOME", "USERPROFILE"), str(scratch / "home")
        )
        os.chdir(scratch / "empty")
        sys.path += [folder for folder in libraries if folder not in sys.path]
        site.setquit()
        self.host = _kit_module("sources/host_loader.py")
        self.server_folder = _kit_module("sources/server_folder.py")
        self.struct = _kit_module("board/protocol.py").Struct
        self.seed_random = _kit_module("process/seeding.py").seed_random
        self.seed_random(0)
        self.text = self.server_folder.relocated(Path(main).read_text("utf-8"), self.folder)
        if slowdown != 1:
            _kit_module("bundle/slowdown.py").slow_down(slowdown, str(self.folder))
        guard = ImportAndFileGuard(self.folder, [str(scratch), *sys.path], has_numba=has_numba)
        sys.meta_path.insert(0, guard)
        sys.addaudithook(guard.audit)
        sys.addaudithook(self._note_safe_mode)
        self.until_exit = contextlib.ExitStack()
        self.until_exit.enter_context(self.server_folder.redirected(self.folder))

    def timed(self, method: str, arguments: str, seconds: float) -> dict[str, Any]:
        """Call one of the methods below with JSON arguments, and add its time to its reply."""
        # This timer needs no GIL, so it also tells where a compiled loop was.
        faulthandler.dump_traceback_later(seconds, file=self.timeout_log)
        started = time.perf_counter()
        try:
            reply: dict[str, Any] = getattr(self, method)(**json.loads(arguments))
        except BaseException as error:
            reply = self._describe_error(error)
        faulthandler.cancel_dump_traceback_later()
        return reply | {"seconds": time.perf_counter() - started, "covered": bool(self.covered)}

    def load(self, seat: int) -> dict[str, Any]:
        """Run the file, as at a seat's first move, and describe what it defines."""
        self.covered.clear()
        namespace = self.host.run_file(compile(self.text, self.main, "exec"))
        entry = self.host.last_callable(namespace)
        self.agents[seat] = namespace.get(entry)
        callables = self.host.describe_callables(namespace)
        return {"entry": entry, "names": list(map(str, namespace)), "callables": callables}

    def move(self, seat: int, obs: Any, config: Any, seed: int) -> dict[str, Any]:
        """Ask a loaded seat for its own move, not the one that safe mode plays in its place.

        Anything but an int stays here, and is described.
        """
        self.seed_random(seed)
        self.covered.clear()
        arguments = self.struct(**obs), self.struct(**config)
        move = self.host.call_as_host(self.agents[seat], *arguments, self.main)
        if self.covered and isinstance(move := self.covered[0], BaseException):
            raise move
        if isinstance(move, int) and not isinstance(move, bool):
            return {"move": int(move)}
        kind = f"{type(move).__module__}.{type(move).__name__}"
        return {"move": None, "type": kind, "shown": f"{move!r:.60}"}

    def missing(self, modules: list[str]) -> dict[str, Any]:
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
        folder, on_server = str(self.folder), self.server_folder.SERVER_FOLDER
        own = [(Path(name), line) for name, line in frames if name.startswith(folder)]
        places = [f"{path.relative_to(folder).as_posix()}:{line}" for path, line in own]
        subject = getattr(error, "filename", None) or getattr(error, "name", None)
        return {
            "error": type(error).__name__,
            "kinds": [kind.__name__ for kind in type(error).__mro__],
            "message": " ".join(str(error).replace(folder, on_server).split())[:300],
            "subject": str(subject or "").replace(folder, on_server),
            "line": lines[-1] if lines else None,
            "place": places[-1] if own and own[-1][0] != Path(self.main) else None,
            "at_the_call": frames[-1][0].endswith("host_loader.py"),
        }


def _kit_module(path: str) -> SimpleNamespace:
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[1] / path)))
