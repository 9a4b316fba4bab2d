"""The far side of a clean room: loads a submission as the host does, and answers for it.

It runs as a script in a process that cannot import cxkit, and speaks one JSON object a line.
"""

import contextlib
import errno
import faulthandler
import importlib.machinery
import importlib.util
import inspect
import json
import os
import random
import runpy
import site
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

NUMBA_REFUSAL = "Numba needs NumPy 2.0 or less"
"""What importing Numba raises on Kaggle's server."""

_SYSTEM_FOLDERS = ("/dev", "/etc", "/lib", "/lib64", "/proc", "/sys", "/usr/lib", "/usr/share")


def seed_generators(seed: int) -> None:
    """Seed the global generators, so that an agent which draws from them can be repeated."""
    random.seed(seed)
    with contextlib.suppress(ImportError):
        importlib.import_module("numpy").random.seed(seed)
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)


def describe_callables(
    namespace: dict[str, Any], argument_count: Callable[[Any], int]
) -> dict[str, dict[str, Any]]:
    """What must be known of a file's callables to tell which is the agent, and how it is called."""
    described = {}
    for name, function in namespace.items():
        if callable(function):
            parameters = []
            with contextlib.suppress(Exception):
                for each in inspect.signature(function).parameters.values():
                    if each.kind <= each.POSITIONAL_OR_KEYWORD:
                        parameters.append((each.name, each.default is each.empty))
            described[name] = {
                "parameters": parameters,
                "passed": argument_count(function),
                "is_class": inspect.isclass(function),
                "is_method": inspect.ismethod(function),
                "is_jitted": type(function).__module__.startswith("numba."),
            }
    return described


class ImportAndFileGuard:
    """Hides what a submission would not find on another machine: the author's files and modules.

    It guards against mistakes, not against malice.
    """

    def __init__(self, main: str, folders: list[str], *, has_numba: bool) -> None:
        self.main, self.has_numba = main, has_numba
        self.folders = [Path(each).resolve() for each in (*folders, *_SYSTEM_FOLDERS)]

    def exists_there(self, path: Any) -> bool:
        """Whether a path lies in the submission, in a library or in the system."""
        resolved = Path(os.fsdecode(path)).resolve()
        return any(map(resolved.is_relative_to, self.folders))

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        """Refuse cxkit, and modules that are reached by adding to `sys.path`."""
        if name == "numba" and not self.has_numba:
            raise ImportError(NUMBA_REFUSAL, name=name)
        spec = None if path else importlib.machinery.PathFinder.find_spec(name)
        places = list(spec.submodule_search_locations or [spec.origin or ""]) if spec else []
        if name == "cxkit" or (places and not any(map(self.exists_there, places))):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Refuse to open the author's files, unless a library does so as it is imported."""
        if event != "open" or isinstance(path := arguments[0], int) or self.exists_there(path):
            return
        folder = Path(os.fsdecode(path)).parent
        if folder == Path("/tmp") and arguments[2] & os.O_CREAT:
            self.folders.append(Path(os.fsdecode(path)).resolve())
            return
        for frame, _ in traceback.walk_stack(sys._getframe()):
            filename = frame.f_code.co_filename
            if filename.startswith("<frozen importlib"):
                return
            if filename.startswith(str(Path(self.main).parent)):
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(path))


class AgentServer:
    """Holds the submission once for each seat."""

    def __init__(self, main: str) -> None:
        self.main = main
        self.hosting = _kit_module("sources/host_loader.py")
        self.server = _kit_module("sources/server_folder.py")
        self.struct = _kit_module("board/protocol.py")["Struct"]
        text = Path(main).read_text(encoding="utf-8")
        self.text = self.server["relocated"](text, Path(main).parent)
        self.agents: dict[int, Any] = {}

    def load(self, seat: int) -> dict[str, Any]:
        """Run the file, as at a seat's first move, and describe what it defines."""
        namespace = self.hosting["run_file"](compile(self.text, self.main, "exec"))
        entry = self.hosting["last_callable"](namespace)
        self.agents[seat] = namespace.get(entry)
        callables = describe_callables(namespace, self.hosting["argument_count"])
        return {"entry": entry, "names": list(namespace), "callables": callables}

    def move(self, seat: int, obs: Any, config: Any, seed: int) -> dict[str, Any]:
        """Ask a loaded seat for its move."""
        seed_generators(seed)
        arguments = self.struct(**obs), self.struct(**config)
        move = self.hosting["call_as_host"](self.agents[seat], *arguments, self.main)
        if isinstance(move, int) and not isinstance(move, bool):
            return {"move": max(-(10**18), min(int(move), 10**18))}
        return {"type": f"{type(move).__module__}.{type(move).__name__}", "shown": f"{move!r:.60}"}

    def missing(self, modules: list[str]) -> dict[str, Any]:
        """Which of these modules an import would not find now."""
        absent = []
        for name in modules:
            with contextlib.suppress(ImportError, ValueError):
                if name in sys.modules or importlib.util.find_spec(name):
                    continue
            absent.append(name)
        return {"missing": absent}

    def failure(self, error: BaseException) -> dict[str, Any]:
        """An exception, with the last line of the submission that it passed through."""
        frames = [
            (f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)
        ]
        lines = [line for filename, line in frames if filename == self.main]
        folder, on_server = str(Path(self.main).parent), self.server["SERVER_FOLDER"]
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


def _kit_module(path: str) -> dict[str, Any]:
    return runpy.run_path(str(Path(__file__).parents[1] / path))


def serve(main: str, scratch: str, libraries: list[str], slowdown: float, has_numba: bool) -> None:
    """Answer requests until the other side hangs up."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    nowhere = os.open(os.devnull, os.O_RDWR)
    alarms = os.dup(2)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    faulthandler.enable(alarms)
    sys.path += [folder for folder in libraries if folder not in sys.path]
    site.setquit()
    probe, elsewhere = (
        AgentServer(main),
        ImportAndFileGuard(main, [scratch, *sys.path], has_numba=has_numba),
    )
    sys.meta_path.insert(0, elsewhere)
    sys.addaudithook(elsewhere.audit)
    seed_generators(0)
    if slowdown != 1:
        _kit_module("bundle/slowdown.py")["slow_down"](slowdown, str(Path(main).parent))
    until_exit = contextlib.ExitStack()
    until_exit.enter_context(probe.server["redirected"](Path(main).parent))
    replies.write(b"{}\n")
    for line in requests:
        request = json.loads(line)
        # This clock needs no GIL, so it also stops a compiled loop, and says where it was.
        faulthandler.dump_traceback_later(request.pop("limit") / slowdown, file=alarms, exit=True)
        started = time.perf_counter()
        try:
            reply = getattr(probe, request.pop("do"))(**request)
        except BaseException as error:
            reply = probe.failure(error)
        faulthandler.cancel_dump_traceback_later()
        replies.write(
            json.dumps(reply | {"seconds": time.perf_counter() - started}).encode() + b"\n"
        )
    os._exit(0)  # Threads that the agent left must not keep the process.


if __name__ == "__main__":
    serve(**json.loads(sys.argv[1]))
