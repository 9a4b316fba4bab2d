"""One worker process, seen from outside: starting it, watching it, and ending all that it began.

A worker is a fresh interpreter, whatever `multiprocessing`'s start method. So the user's script
needs no main guard, and nothing is forked from a process that holds threads.
"""

import collections
import contextlib
import mmap
import os
import pickle
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import IO, Any

import psutil

from cxkit.arena import scoresheet
from cxkit.arena.runner import Game
from cxkit.process.serve import OVER_MEMORY

GRACE_SECONDS = 1.0
"""Past a deadline, for the worker's own watchdog to stop the agent without a restart."""

_SERVE = "import sys; sys.path[:] = sys.argv[1:]; from cxkit.process.serve import serve; serve()"
_GUARD = "read nothing; kill -s KILL 0"
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")

Events = queue.SimpleQueue[tuple["WorkerProcess", Any]]
"""Each reply, with the worker that sent it. None is the last: the worker has ended."""


class WorkerProcess:
    """A worker, the games that it still owes, and its scoresheet."""

    def __init__(self, contest: bytes, events: Events, folder: Path | None = None) -> None:
        self.owed: collections.deque[Game] = collections.deque()
        self.played = 0
        self.condemned = ""
        """Why we ended it, if we did: `timeout` or `memory`."""
        self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (`close` closes it)
        self._file.write(bytes(scoresheet.SIZE))
        self._memory = mmap.mmap(self._file.fileno(), scoresheet.SIZE)
        self.sheet = scoresheet.Scoresheet(self._memory)
        self.sheet.end()

        # The guard leads the worker's process group and waits on a pipe that only we hold. If we
        # die, even by SIGKILL, it kills the group: the worker, and whatever its agents started.
        self._guard = None
        if sys.platform != "win32":
            command = ["/bin/sh", "-c", _GUARD]
            self._guard = subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0)
        search_path = [str(Path(entry).absolute()) for entry in sys.path]
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _SERVE, *search_path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._file,
            cwd=folder,
            env=dict.fromkeys(_ONE_THREAD, "1") | {"PYTHONHASHSEED": "0"} | dict(os.environ),
            process_group=self._guard.pid if self._guard else None,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._status = psutil.Process(self._process.pid)
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._requests.put(contest)
        self._threads = [
            threading.Thread(target=self._write, args=[self._process.stdin], daemon=True),
            threading.Thread(target=self._read, args=[self._process.stdout, events], daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    def send(self, games: list[Game]) -> None:
        """Add to the games that it is to play."""
        self.owed += games
        self._requests.put(pickle.dumps(games))

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while request := self._requests.get():
                pipe.write(request)
                pipe.flush()

    def _read(self, pipe: IO[bytes], events: Events) -> None:
        with contextlib.suppress(Exception), pipe:  # A dying worker may leave half a reply.
            while True:
                events.put((self, pickle.load(pipe)))
        events.put((self, None))

    def inspect(self, memory_mb: float) -> None:
        """End it if it is stuck or too large: first with a signal that leaves a traceback."""
        with contextlib.suppress(psutil.Error):
            if self.condemned:
                self._status.kill()
            elif self.sheet.overdue(time.perf_counter() - GRACE_SECONDS):
                self._condemn("timeout")
            elif self._status.memory_info().rss > memory_mb * 1e6:
                self._condemn("memory")

    def _condemn(self, cause: str) -> None:
        self.condemned = cause
        self._kill_descendants()
        if sys.platform != "win32":
            self._status.send_signal(signal.SIGABRT)

    def exit_status(self) -> int:
        """Wait for a worker whose replies have ended. A signal's number comes back negated."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(GRACE_SECONDS)
        self._process.kill()
        status = self._process.wait()
        if status == OVER_MEMORY:
            self.condemned = "memory"
        return status

    def last_words(self) -> str:
        """The traceback of its crash, if there is one."""
        self._file.seek(scoresheet.SIZE)
        return self._file.read(10_000).decode(errors="replace").strip()

    def dismiss(self) -> None:
        """Ask it to leave, which lets its agents' exit handlers run."""
        self._kill_descendants()
        self._requests.put(b"")

    def close(self) -> None:
        """End it and every process that it started."""
        try:
            self.dismiss()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(0 if self.owed else GRACE_SECONDS)
        finally:
            self._process.kill()
            self._process.wait()
            if self._guard:
                with self._guard, contextlib.suppress(OSError):
                    os.killpg(self._guard.pid, signal.SIGKILL)
        for thread in self._threads:
            thread.join(GRACE_SECONDS)
        self.sheet.release()
        self._memory.close()
        self._file.close()

    def _kill_descendants(self) -> None:
        """These may have left the process group."""
        with contextlib.suppress(psutil.Error):
            for descendant in self._status.children(recursive=True):
                with contextlib.suppress(psutil.Error):
                    descendant.kill()
