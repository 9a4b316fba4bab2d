"""Stopping an agent that runs too long in this process. Only a child can be stopped for sure."""

import contextlib
import ctypes
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator

WATCH_SECONDS = 0.1


class AgentInterrupted(BaseException):
    """Raised inside an agent to stop it. `except Exception` in the agent does not catch it."""


def interrupt_after(seconds: float) -> contextlib.AbstractContextManager[None]:
    """Raise `AgentInterrupted` in a block that is still running after `seconds`."""
    deadline = time.perf_counter() + seconds
    return interrupt_when(lambda: time.perf_counter() > deadline)


@contextlib.contextmanager
def interrupt_when(is_overdue: Callable[[], bool]) -> Iterator[None]:
    """Raise `AgentInterrupted` in the block whenever `is_overdue()`, unless a debugger is attached.

    Compiled code is interrupted only when it returns. So is a sleep, except in the main thread on
    a system with signals.
    """
    if _debugger_is_attached():
        yield
        return
    thread, finished = threading.get_ident(), threading.Event()
    number = getattr(signal, "SIGUSR2", 0)  # Agents may use SIGALRM to keep time themselves.
    is_main = threading.current_thread() is threading.main_thread()
    by_signal = number and is_main and signal.getsignal(number) is not None

    def on_signal(number: int, frame: object) -> None:
        if is_overdue() and not finished.is_set() and not _debugger_is_attached():
            raise AgentInterrupted

    def watch() -> None:
        while not finished.wait(WATCH_SECONDS):
            if is_overdue() and by_signal:
                signal.pthread_kill(thread, number)
            elif is_overdue():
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


def _debugger_is_attached() -> bool:
    tracer = sys.gettrace()
    return tracer is not None and not type(tracer).__module__.startswith("coverage")
