"""A submission in a clean process: an empty folder, with nothing of cxkit or of its author.

This is the parent's side. The child runs `isolated_main.py`.
"""

import contextlib
import json
import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import psutil

from cxkit.bundle import isolated_main
from cxkit.errors import InputError
from cxkit.process.child import Child, ChildDied
from cxkit.sources.archives import MAIN, system_of, unpack_as_on_server
from cxkit.sources.modules import library_folders
from cxkit.sources.server_folder import SERVER_FOLDER

Reply = dict[str, Any]
"""What `AgentServer.timed` returned, or {"stopped": a cause, "line": ..., "seconds": ...}."""

START_SECONDS = 120
_WITHOUT_GPU = {"CUDA_VISIBLE_DEVICES": "-1", "JAX_PLATFORMS": "cpu"}
_GRACE_SECONDS = 1
_SHORTEST_LIMIT, _LONGEST_LIMIT = 0.001, 1_000_000  # `faulthandler` refuses 0 and infinity.
_SECONDS_BETWEEN_PAUSES = 0.005
_PROBE_THROTTLE = 16  # Far more than other programs slow it on a busy machine.
_LEAST_CPU_SECONDS = 0.002  # A move that takes less was not cut short by a clock.


@dataclass
class IsolatedAgent:
    """A submission's files, run as on a slower machine. After a crash it starts a new process.

    There are two ways to slow it. `slowdown` makes Python's clocks run fast, which saves waiting.
    `throttle` pauses the process for all but that part of the time, which holds for any clock.
    """

    files: dict[str, bytes]
    slowdown: float = 1
    throttle: float = 1
    has_numba: bool = True
    binaries: dict[str, bytes] = field(default_factory=dict)
    """The libraries and programs that it held or wrote, by name. Closing it fills this."""
    _elsewhere: list[str] = field(default_factory=list, init=False)
    """The paths of those that it wrote outside its own folders."""
    _programs_cpu: float = field(default=0, init=False)
    _has_libraries: bool = field(default=False, init=False)
    _apart: dict[int, "IsolatedAgent"] = field(default_factory=dict, init=False)
    """A library's state lasts as long as its process, so then each load gets its own."""
    _child: Child | None = field(default=None, init=False)
    _requests: dict[int, list[tuple[str, Any]]] = field(default_factory=dict, init=False)
    """What each seat has been asked since it loaded."""

    def start(self) -> Child:
        """Have the process ready, so that its start is charged to no move."""
        if not self._child:
            child = self._child = Child(isolated=True, env=_WITHOUT_GPU)
            main = str(unpack_as_on_server(self.files, child.folder) / MAIN)
            settings = main, library_folders(), self.slowdown, self.has_numba
            try:
                child.load(
                    f"{isolated_main.__file__}:AgentServer", *settings, timeout=START_SECONDS
                )
            except ChildDied as death:
                is_slow = death.cause == "timeout"
                cause = f"took over {START_SECONDS} s" if is_slow else f"ended with {death.ending}"
                raise InputError(
                    f"a clean Python process {cause} before it could load the agent. "
                    "The machine may be short of time or memory: close some programs, and retry."
                ) from death
        return self._child

    def ask(self, method: str, limit: float, seat: int = 0, **arguments: Any) -> Reply:
        """Call a method of `AgentServer`, and allow it `limit` seconds of the slowed machine."""
        if method == "load" and self._has_libraries:
            if seat in self._apart:
                self._apart[seat].close()
            self._apart[seat] = replace(self)
        if seat in self._apart:
            return self._apart[seat].ask(method, limit, seat, **arguments)
        child, limit = self.start(), min(max(limit, _SHORTEST_LIMIT), _LONGEST_LIMIT)
        seconds, cause, log = limit / self.slowdown, "timeout", ""
        earlier = [] if method == "load" else self._requests.get(seat, [])
        self._requests[seat] = [*earlier, (method, arguments)]
        try:
            text = json.dumps(arguments | {"seat": seat})  # It cannot unpickle our `Struct`.
            with _throttled(child.pid, self.throttle):
                reply = child.ask("timed", method, text, seconds, timeout=seconds + _GRACE_SECONDS)
            self._elsewhere, self._has_libraries = reply["binaries"], reply["has_libraries"]
            if reply["has_programs"]:
                before, self._programs_cpu = self._programs_cpu, _cpu_of_programs(child.pid)
                reply["cpu"] += self._programs_cpu - before
            if reply["seconds"] <= limit:
                folder = (child.folder / "agent").as_posix()
                for key in reply.keys() & {"message", "subject"}:
                    reply[key] = reply[key].replace(folder, SERVER_FOLDER)
                return dict(reply, requests=self._requests[seat])
        except ChildDied as death:
            cause, log = death.cause, death.crash_log
        log = (child.folder / isolated_main.TIMEOUT_LOG).read_text("utf-8", "replace") or log
        self.close()
        place = re.search(rf'agent.{re.escape(MAIN)}", line (\d+)', log)  # In Python's traceback.
        return {"stopped": cause, "line": int(place[1]) if place else None, "seconds": limit}

    def was_cut_short(self, reply: Reply, slowdown: float) -> bool:
        """Whether a clock ended the move in a reply: then on a slower machine it does less work.

        The move is asked for again, throttled, with Python's clocks `slowdown` times fast.
        """
        if reply["cpu"] < _LEAST_CPU_SECONDS:
            return False
        *earlier, (method, arguments) = reply["requests"]
        with contextlib.closing(replace(self, slowdown=slowdown, throttle=1)) as twin:
            for each, given in earlier:
                twin.ask(each, START_SECONDS, **given)
            twin.throttle = _PROBE_THROTTLE
            real_seconds = 2 * reply["seconds"] / self.slowdown + _GRACE_SECONDS
            again = twin.ask(method, real_seconds * slowdown, **arguments)
        return "stopped" not in again and again["cpu"] < reply["cpu"] / 2

    def close(self) -> None:
        """End the process and all that the agent started, and remove the files."""
        while self._apart:
            self._apart.popitem()[1].close()
        if child := self._child:
            self._child, self._programs_cpu = None, 0
            child.kill()  # The agent's threads and exit handlers must not hold us up.
            for path in (*child.folder.rglob("*"), *map(Path, self._elsewhere)):
                self._note_binary(path, child.folder / "agent")
            child.close()

    def _note_binary(self, path: Path, folder: Path) -> None:
        name = path.relative_to(folder).as_posix() if path.is_relative_to(folder) else path.name
        with contextlib.suppress(OSError):
            if path.is_file():
                with path.open("rb") as file:
                    if system_of(name, start := file.read(4)):
                        self.binaries[name] = start + file.read()


def _cpu_of_programs(pid: int) -> float:
    """The CPU seconds of all that a process has started, running or ended."""
    seconds = 0.0
    with contextlib.suppress(psutil.Error):
        process = psutil.Process(pid)
        seconds += process.cpu_times().children_user + process.cpu_times().children_system
        for each in process.children(recursive=True):
            seconds += sum(each.cpu_times()[:4])
    return seconds


@contextlib.contextmanager
def _throttled(pid: int, factor: float) -> Iterator[None]:
    """Within this block, a process and all that it starts run for one part in `factor`."""
    is_over = threading.Event()

    def pause_regularly() -> None:
        while not is_over.wait(_SECONDS_BETWEEN_PAUSES):
            with contextlib.suppress(psutil.Error), contextlib.ExitStack() as paused:
                (process := psutil.Process(pid)).suspend()
                paused.callback(process.resume)
                for each in process.children(recursive=True):
                    each.suspend()
                    paused.callback(each.resume)
                is_over.wait(_SECONDS_BETWEEN_PAUSES * (factor - 1))

    if factor != 1:
        threading.Thread(target=pause_regularly, name="cxkit throttle", daemon=True).start()
    try:
        yield
    finally:
        is_over.set()
