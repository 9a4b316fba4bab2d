"""Stopping an agent that runs too long in this process. Only a child can be stopped for sure."""

import contextlib
import ctypes
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator

WATCH_SECONDS = 0.1


class AgentInterrupted(BaseException):
    """Raised inside an agent to stop it. `except Exception` in the agent does not catch it."""


def interrupt_after(seconds: float) -> contextlib.AbstractContextManager[None]:
    """Raise `AgentInterrupted` in a block that is still running after `seconds`."""
    deadline = time.perf_counter() + seconds
    return interrupt_when(lambda: time.perf_counter() > deadline)


@contextlib.contextmanager
def interrupt_when(
    is_overdue: Callable[[], bool], credit: Callable[[float], object] = lambda seconds: None
) -> Iterator[None]:
    """Raise `AgentInterrupted` in the block whenever `is_overdue()`, unless a debugger is attached.

    `credit` is told of the seconds that the block spends paused in a debugger.

    Compiled code is interrupted only when it returns. So is a sleep, except in the main thread on
    a system with signals.
    """
    has_debugger, depth = _debugger_is_attached(), _debugger_frames(threading.get_ident())
    thread, finished = threading.get_ident(), threading.Event()
    number = getattr(signal, "SIGUSR2", 0)  # Agents may use SIGALRM to keep time themselves.
    is_main = threading.current_thread() is threading.main_thread()
    by_signal = number and is_main and signal.getsignal(number) is not None

    def on_signal(number: int, frame: object) -> None:
        if is_overdue() and not finished.is_set() and not _debugger_is_attached():
            raise AgentInterrupted

    def watch() -> None:
        now = time.perf_counter()
        while not finished.wait(WATCH_SECONDS):
            before, now = now, time.perf_counter()
            if _debugger_frames(thread) > depth:
                credit(now - before)
            elif has_debugger or not is_overdue() or _debugger_is_attached():
                continue
            elif by_signal:
                signal.pthread_kill(thread, number)
            else:
                exception = ctypes.py_object(AgentInterrupted)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), exception)

    previous = signal.signal(number, on_signal) if by_signal else None
    watcher = threading.Thread(target=watch, name="cxkit watchdog", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        finished.set()
        watcher.join()
        if by_signal:
            signal.signal(number, previous)


def _debugger_frames(thread: int) -> int:
    """How many of a thread's frames are those of pdb, or of PyCharm's or VS Code's debugger."""
    frames = traceback.walk_stack(sys._current_frames().get(thread))
    return sum(frame.f_globals.get("__name__") in ("bdb", "pydevd") for frame, _ in frames)


def _debugger_is_attached() -> bool:
    """Older debuggers set a trace function. Newer ones, as pdb from Python 3.14, use monitoring."""
    monitoring, tracer = getattr(sys, "monitoring", None), sys.gettrace()
    if monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID):
        return True
    return tracer is not None and not type(tracer).__module__.startswith("coverage")
