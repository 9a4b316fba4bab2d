"""A child process, seen from its parent: start it, ask it, time it out, and kill it.

A child is a fresh interpreter, whatever `multiprocessing`'s start method, so the user's script
needs no main guard. Neither it, nor what it starts, nor its folder outlives the parent.
"""

import contextlib
import math
import os
import pickle
import signal
import subprocess
import sys
import threading
import warnings
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import Any, Literal, Self, TypeVar

import psutil

from cxkit.errors import InputError, option
from cxkit.process import serve
from cxkit.process.guard import FOLDER_VARIABLE, Guard, kill_tree, search_path, start_python

WATCH_SECONDS = 0.05
EXIT_SECONDS = 1.0
"""How long a child that is on its way out may take, before it is killed."""
CRASH_LOG_LIMIT = 10_000

_SERVE = "import sys; sys.path[:] = sys.argv[1:]; from cxkit.process.serve import serve; serve()"
_SENT_FROM_OUTSIDE = ("SIGKILL", "SIGTERM", "SIGINT", "SIGHUP")
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")

Cause = Literal["timeout", "memory", "crash"]
T = TypeVar("T")


class ChildDied(Exception):
    """A child ended without replying: we killed it for time or memory, or else it crashed."""

    def __init__(
        self, cause: Cause, status: int, crash_log: str = "", memory_mb: float = math.inf
    ) -> None:
        super().__init__(cause, status, crash_log, memory_mb)
        self.cause, self.crash_log = cause, crash_log
        signals = {-each.value: each.name for each in signal.Signals}
        self.ending = signals.get(status, f"exit status {status}")
        """A signal's name, or the exit status in words."""
        self.headline = {
            "timeout": "It used up its time and had to be killed.",
            "memory": f"It passed the memory cap of {memory_mb:,g} MB.",
            "crash": f"Its process ended with {self.ending}.",
        }[cause]
        self.is_from_outside = cause == "crash" and self.ending in _SENT_FROM_OUTSIDE
        """Whether a signal ended it that usually comes from a person or from the system."""


class Child:
    """A process that holds one object: `load` builds it there, and `ask` calls its methods.

    An `isolated` child starts with only the standard library on its path, and so without cxkit.
    `env` adds to this process's environment. The child is killed if it passes `memory_mb`, or
    once it `is_overdue`. After `ChildDied`, all that is left to do is to `close` it.
    """

    def __init__(
        self,
        *,
        isolated: bool = False,
        cwd: Path | None = None,
        env: dict[str, str] | None = None,
        memory_mb: float = math.inf,
    ) -> None:
        self._memory_mb = memory_mb
        self._deadline: float | None = None
        self._kill_reason: Cause = "crash"
        self._dead, self._killing = threading.Event(), threading.Lock()
        if isolated:
            arguments = ["-I", "-S", "-X", "utf8", serve.__file__]
        else:
            arguments = ["-P", "-c", _SERVE, *search_path()]
        try:
            with contextlib.ExitStack() as on_failure:
                self._guard = on_failure.enter_context(Guard())
                self.folder = self._guard.folder
                """A temporary folder, which is removed with the child."""
                env = (env or {}) | {FOLDER_VARIABLE: str(self.folder)}
                with (self.folder / "crash.log").open("wb") as log:
                    self._process = start_python(
                        arguments, env, cwd=cwd, stdout=subprocess.PIPE, stderr=log
                    )
                on_failure.pop_all()
        except OSError as error:
            raise InputError(
                f"cannot start a process: {error.strerror}. "
                f"Use fewer {option('workers')}, or make room in the temporary folder."
            ) from error
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout
        self.pid = self._process.pid
        self._guard.watch(self.pid)
        self._status = psutil.Process(self.pid)
        threading.Thread(target=self._watch, name="cxkit child watcher", daemon=True).start()

    def load(self, server: str, *arguments: Any, timeout: float = math.inf) -> None:
        """Build the object. `server` names its class, as `module:Class` or `file.py:Class`."""
        self.ask(server, *arguments, timeout=timeout)

    def ask(self, method: str, *arguments: Any, timeout: float = math.inf) -> Any:
        """Call a method. One of cxkit's exceptions is raised here; any other as RuntimeError."""
        return self.request((method, arguments), perf_counter() + timeout)

    def request(self, message: object, deadline: float = math.inf) -> Any:
        """As `ask`, for a message such as `serve.CALL`."""
        self._deadline = deadline
        try:
            serve.send(self._requests, message)
            value = serve.receive(self._replies)
        except (EOFError, OSError):
            raise self._died() from None
        self._deadline = None
        if isinstance(value, Exception):
            raise value
        return value

    def is_overdue(self) -> bool:
        """Whether a call has run past its timeout."""
        return perf_counter() > (self._deadline or math.inf)

    def memory_mb(self) -> float:
        """The memory that it holds now."""
        try:
            return float(self._status.memory_info().rss) / 1e6
        except psutil.Error:
            return 0.0

    def check_memory(self) -> None:
        """Apply the memory cap now, without waiting for the next regular check."""
        if self.memory_mb() > self._memory_mb:
            self._abort("memory")
            raise self._died()

    def kill(self) -> None:
        """End it and all that it started. Any thread may call this, to cut an `ask` short."""
        with self._killing:
            if not self._dead.is_set():
                kill_tree(self.pid)
                self._guard.watch(0)
                self._process.wait()
                self._dead.set()

    def close(self) -> None:
        """End it and remove its folder. An idle child may first run its exit handlers."""
        try:
            if self._deadline is None and not self._dead.is_set():
                with contextlib.suppress(OSError, psutil.Error, subprocess.TimeoutExpired):
                    if not self._status.children():  # Otherwise they would lose their parent.
                        serve.send(self._requests, None)
                        self._process.wait(EXIT_SECONDS)
        finally:
            self.kill()
            for pipe in (self._requests, self._replies):
                with contextlib.suppress(OSError):
                    pipe.close()
            self._guard.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _watch(self) -> None:
        """Enforce the limits from a thread, so that `ask` can simply block."""
        while not self._dead.wait(WATCH_SECONDS):
            if self._process.poll() is not None:
                self.kill()
            elif self.is_overdue():
                self._abort("timeout")
            elif self._memory_mb < math.inf and self.memory_mb() > self._memory_mb:
                self._abort("memory")

    def _abort(self, reason: Cause) -> None:
        """Kill it, first with the signal that makes it log where it was."""
        self._kill_reason = reason
        if sys.platform != "win32":
            with contextlib.suppress(psutil.Error, subprocess.TimeoutExpired):
                for child in self._status.children():
                    kill_tree(child.pid)
                self._status.send_signal(signal.SIGABRT)
                self._process.wait(EXIT_SECONDS)
        self.kill()

    def _died(self) -> ChildDied:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(EXIT_SECONDS)
        self.kill()
        with (self.folder / "crash.log").open(encoding="utf-8", errors="replace") as log:
            crash_log = log.read(CRASH_LOG_LIMIT).strip()
        return ChildDied(self._kill_reason, self._process.returncode, crash_log, self._memory_mb)


def repeatable_environment() -> dict[str, str]:
    """The variables for a child that plays. A fixed hash seed gives sets of strings one order."""
    return {name: os.environ.get(name, "1") for name in _ONE_THREAD} | {"PYTHONHASHSEED": "0"}


def _discard_writes() -> None:
    """In a fork, keep its writes out of the files that the parent had open, such as its logs."""
    with contextlib.suppress(psutil.Error), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        for file in psutil.Process().open_files():
            if getattr(file, "mode", "") in ("w", "a"):  # Only Linux tells the mode.
                os.dup2(nowhere.fileno(), file.fd)


def run_in_copy(job: Callable[[], T]) -> T:
    """Run `job` in a fork of this process, so that what it changes stays there. Not on Windows.

    Raises `ChildDied` if the job raises or crashes, or if a `signal.alarm` that it set runs out.
    """
    with Guard() as guard:
        reading, writing = os.pipe()
        with warnings.catch_warnings(action="ignore"):  # About threads, which the copy never uses.
            pid = os.fork()
        if pid == 0:
            try:
                os.setpgid(0, 0)
                serve.adopt_orphans()
                guard.watch(os.getpid())
                guard.pipe.close()
                signal.signal(signal.SIGALRM, signal.SIG_DFL)
                _discard_writes()
                with os.fdopen(writing, "wb") as pipe:
                    pickle.dump(job(), pipe)
                signal.pause()  # The parent finds what the job started through this process.
            finally:
                os._exit(1)
        os.close(writing)
        try:
            with os.fdopen(reading, "rb") as pipe, contextlib.suppress(EOFError):
                result: T = pickle.load(pipe)
                return result
        finally:
            kill_tree(pid)
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    raise ChildDied("timeout" if status == -signal.SIGALRM else "crash", status)
