"""The inside of a child process: it builds one object, and calls its methods on request.

The checker's child cannot import cxkit, so this file needs only the standard library and also
runs as a script. Requests and replies strictly alternate, on what were standard input and output.
"""

import ctypes
import faulthandler
import io
import os
import pickle
import pkgutil
import runpy
import sys
import time
import traceback
from typing import IO, Any

CALL = 0
"""The request to call the object itself, with no arguments."""

_PR_SET_CHILD_SUBREAPER = 36
_JOB_EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE, _THIS_PROCESS = 9, 0x2000, -1
_WAIT_FOR_GUARD_SECONDS = 10
_SHORT_MESSAGE = 400
_PIPE_CAPACITY = 65_536


class NoInput(io.TextIOBase):
    """A standard input that raises when it is read, so that an agent cannot wait on it."""

    def read(self, size: int | None = -1, /) -> str:
        raise EOFError("the agent read standard input, but nobody is there to type")

    readline = read  # type: ignore[assignment]

    @property
    def buffer(self) -> "NoInput":
        """The same for bytes."""
        return self


def send(pipe: IO[bytes], value: object) -> None:
    """Write one message to an unbuffered pipe: its length in 8 bytes, then its pickle.

    A small integer, such as a move, goes as one byte: pickling would cost more than the pipe does.
    """
    if type(value) is int and 0 <= value < 256:
        pipe.write(value.to_bytes())
        return
    body = pickle.dumps(value)
    message = len(body).to_bytes(8) + body
    written = pipe.write(message)
    while written < len(message):
        written += pipe.write(message[written:])


def receive(pipe: IO[bytes]) -> Any:
    """Read one message. Each move costs two, so a short one takes a single system call."""
    message: bytes | bytearray = pipe.read(_SHORT_MESSAGE)
    if len(message) == 1:
        return message[0]
    length = 8 + int.from_bytes(message[:8])
    if len(message) < length:
        message = bytearray(message)
        while len(message) < length:
            if not (more := pipe.read(_PIPE_CAPACITY)):
                raise EOFError
            message += more
    return pickle.loads(message[8:])


def serve() -> None:
    """Answer requests until the parent says to exit."""
    requests, replies = _take_over_streams()
    adopt_orphans()
    server: Any = None
    while True:
        try:
            request = receive(requests)
        except EOFError:
            # The parent was killed. Its guard finds our descendants through us, so wait for it.
            time.sleep(_WAIT_FOR_GUARD_SECONDS)
            os._exit(1)
        except BaseException:
            if server is None:
                raise
            continue  # An agent's signal handler raised between two requests.
        if request is None:
            return
        try:
            if request == CALL:
                value = server()
            elif server is None:
                server, value = _find(request[0])(*request[1]), None
            else:
                value = getattr(server, request[0])(*request[1])
        except Exception as error:
            is_ours = type(error).__module__.startswith("cxkit.")
            value = error if is_ours else RuntimeError(traceback.format_exc())
        try:  # noqa: SIM105 (this runs for every move)
            send(replies, value)
        except BrokenPipeError:
            pass


def _find(name: str) -> Any:
    place, _, attribute = name.rpartition(":")
    return runpy.run_path(place)[attribute] if place.endswith(".py") else pkgutil.resolve_name(name)


def _take_over_streams() -> tuple[IO[bytes], IO[bytes]]:
    """Move the pipes out of the agent's way, and keep standard error for a crash's traceback."""
    requests, replies = io.FileIO(os.dup(0)), io.FileIO(os.dup(1), "w")
    faulthandler.enable(os.dup(2), all_threads=False)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    sys.stdin, sys.argv = NoInput(), [""]
    if sys.platform != "win32":
        import resource

        def drop_pipes() -> None:
            for pipe in (requests, replies):
                os.dup2(nowhere, pipe.fileno())

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        os.register_at_fork(after_in_child=drop_pipes)
    return requests, replies


def adopt_orphans() -> None:
    """Keep even a daemon that an agent starts from outliving this process. Not on macOS."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    elif sys.platform == "win32":  # A job holds all that we start, and ends them when we end.
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = (ctypes.c_uint32 * 36)()  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, on 64 bits.
        limits[4] = _KILL_ON_JOB_CLOSE  # Its LimitFlags.
        kernel.SetInformationJobObject(job, _JOB_EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(_THIS_PROCESS))


def has_children() -> bool:
    """Whether this process has started another that it has not waited for."""
    if sys.platform != "linux":
        import psutil

        return bool(psutil.Process().children())
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False
    return True


if __name__ == "__main__":
    serve()
