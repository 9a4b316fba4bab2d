"""Simulating a slower machine, by making the clocks and timers of Python run fast.

A fixed amount of work then seems to take longer, while an agent that watches the clock, sleeps or
sets a timer takes as long as it meant to. This module runs in a process without cxkit.
"""

import functools
import signal
import threading
import time
from collections.abc import Callable
from typing import Any

_CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "thread_time")

used: list[str] = []
"""The last of the replaced functions that was called. An agent that calls none is not affected."""


class _Builtin(staticmethod):  # type: ignore[type-arg]
    """Like a built-in function, it is pickled by name, and is no method when a class holds it."""

    def __reduce__(self) -> str:
        return self.__name__


def slow_down(factor: float) -> None:
    """From now on, this process behaves as on a machine `factor` times slower."""
    sleep, wait, join = time.sleep, threading.Condition.wait, threading.Thread.join

    def real(seconds: float | None) -> Any:
        return seconds and seconds / factor

    for name in (*_CLOCKS, *(f"{clock}_ns" for clock in _CLOCKS)):
        _replace(time, name, _faster(getattr(time, name), factor))
    _replace(time, "sleep", lambda seconds: sleep(real(seconds)))
    _replace(threading.Condition, "wait", lambda self, timeout=None: wait(self, real(timeout)))
    _replace(threading.Thread, "join", lambda self, timeout=None: join(self, real(timeout)))
    if setitimer := getattr(signal, "setitimer", None):

        def set_timer(which: int, seconds: float, interval: float = 0) -> tuple[float, ...]:
            return tuple(left * factor for left in setitimer(which, real(seconds), real(interval)))

        _replace(signal, "setitimer", set_timer)
        _replace(signal, "alarm", lambda seconds: round(set_timer(signal.ITIMER_REAL, seconds)[0]))


def _replace(owner: Any, name: str, function: Callable[..., Any]) -> None:
    @functools.wraps(getattr(owner, name))
    def noted(*arguments: Any, **keywords: Any) -> Any:
        used[:] = [name]
        return function(*arguments, **keywords)

    if not isinstance(owner, type):
        noted.__module__ = owner.__name__
    setattr(owner, name, noted if isinstance(owner, type) else _Builtin(noted))


def _faster(clock: Callable[[], Any], factor: float) -> Callable[[], Any]:
    start = clock()
    return lambda: start + type(start)((clock() - start) * factor)
