"""Cleaning up after a process that is killed, and so cannot clean up after itself.

A guard is a small process that waits on a pipe which only its owner holds. The system closes the
pipe however the owner dies. The guard then kills the owner's child and removes its folder.
"""

import atexit
import contextlib
import functools
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Self

FOLDER_VARIABLE = "CXKIT_SCRATCH"
"""Names a child's folder. The folders that the child makes lie inside it, and go with it."""

_REMOVAL_ATTEMPTS = 20
_WAIT = """import sys
said = sys.stdin.read()
import runpy
runpy.run_path(sys.argv[1])["clean_up"](said)"""
"""Nearly every guard is dismissed while it waits, and so it imports nothing before."""


class Guard:
    """A temporary folder, and at most one process tree, that do not outlive this process."""

    def __init__(self) -> None:
        made = tempfile.mkdtemp(prefix="cxkit-", dir=os.environ.get(FOLDER_VARIABLE))
        self.folder = Path(made).resolve()
        try:
            self._process = start_python(["-I", "-S", "-c", _WAIT, __file__, made, *search_path()])
        except OSError:
            _remove(made)
            raise
        assert self._process.stdin
        self.pipe = self._process.stdin

    def watch(self, pid: int) -> None:
        """Name the process to kill, which leads its process group; or with 0, none."""
        with contextlib.suppress(OSError):
            self.pipe.write(b"%d\n" % pid)

    def close(self) -> None:
        """Remove the folder now, and dismiss the guard."""
        _remove(str(self.folder))
        self._process.kill()
        self._process.wait()
        self.pipe.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


@functools.cache
def process_folder() -> Path:
    """A temporary folder that lasts as long as this process, however that ends."""
    if folder := os.environ.get(FOLDER_VARIABLE):
        return Path(folder)
    guard = Guard()
    atexit.register(guard.close)
    return guard.folder


def search_path() -> list[str]:
    """`sys.path`, for a process that has another working folder."""
    return [str(Path(entry).absolute()) for entry in sys.path]


def start_python(
    arguments: list[str], env: dict[str, str] | None = None, **options: Any
) -> "subprocess.Popen[bytes]":
    """Start this Python with a pipe for its input, out of reach of the terminal's Ctrl-C."""
    python, env = sys.executable, dict(os.environ) | (env or {})
    if sys.platform == "win32":
        # In a venv, `sys.executable` is a launcher whose pid is not the interpreter's.
        # `multiprocessing` gets round it in the same way.
        python, env["__PYVENV_LAUNCHER__"] = sys._base_executable, python
        options["creationflags"] = subprocess.CREATE_NO_WINDOW
    options = {"bufsize": 0, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
    return subprocess.Popen(
        [python, *arguments],
        stdin=subprocess.PIPE,
        env=env,
        process_group=None if sys.platform == "win32" else 0,
        **options,
    )


def kill_tree(pid: int) -> None:
    """Kill a process and its descendants, with any process group that one of them leads."""
    import psutil

    family = []
    with contextlib.suppress(psutil.Error):
        leader = psutil.Process(pid)
        family = [leader, *leader.children(recursive=True)]
    for member in family:
        with contextlib.suppress(psutil.Error):
            member.kill()
    if sys.platform != "win32":
        for group in {pid, *(member.pid for member in family)}:
            with contextlib.suppress(OSError):
                os.killpg(group, signal.SIGKILL)


def _remove(folder: str) -> None:
    """A dying process may still add a file, or on Windows hold one open, so try a few times."""
    for _ in range(_REMOVAL_ATTEMPTS):
        shutil.rmtree(folder, ignore_errors=True)
        if not Path(folder).exists():
            return
        time.sleep(0.05)


def clean_up(said: str) -> None:
    """In the guard, once its owner has died: kill the process that it named last."""
    _, _, folder, *path = sys.argv
    sys.path += path
    if watched := int(["0", *said.split()][-1]):
        kill_tree(watched)
    _remove(folder)
