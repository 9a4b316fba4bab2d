"""Simulating a slower machine, by making every clock that Python offers run fast.

A fixed amount of work then seems to take longer, while an agent that watches the clock, sleeps or
sets a timer takes as long as it meant to. This module runs in a process without cxkit.
"""

import builtins
import datetime
import signal
import sys
import threading
import time
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

_CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "thread_time")


def slow_down(factor: float, folder: str) -> None:
    """From now on, this process behaves as on a machine `factor` times slower.

    Only the code in `folder` gets the fast `datetime`, as compiled libraries need the real class.
    """
    for name in (*_CLOCKS, *(f"{clock}_ns" for clock in _CLOCKS)):
        setattr(time, name, _faster(getattr(time, name), factor))
    sleep, wait, join = time.sleep, threading.Condition.wait, threading.Thread.join

    def real(seconds: float | None) -> Any:
        return seconds and seconds / factor

    class Datetime(datetime.datetime):
        @classmethod
        def now(cls, tz: Any = None) -> Any:
            return cls.fromtimestamp(time.time(), tz)

        @classmethod
        def utcnow(cls) -> Any:
            return cls.now(datetime.UTC).replace(tzinfo=None)

    real_import = builtins.__import__
    fast_datetime = SimpleNamespace(**vars(datetime) | {"datetime": Datetime})

    def import_module(name: str, *arguments: Any, **keywords: Any) -> Any:
        if name == "datetime" and sys._getframe(1).f_code.co_filename.startswith(folder):
            return fast_datetime
        return real_import(name, *arguments, **keywords)

    replacements: list[tuple[Any, str, Any]] = [
        (time, "sleep", lambda seconds: sleep(real(seconds))),
        (threading.Condition, "wait", lambda self, timeout=None: wait(self, real(timeout))),
        (threading.Thread, "join", lambda self, timeout=None: join(self, real(timeout))),
        (builtins, "__import__", import_module),
    ]
    if setitimer := getattr(signal, "setitimer", None):

        def set_timer(which: int, seconds: float, interval: float = 0) -> tuple[float, ...]:
            return tuple(left * factor for left in setitimer(which, real(seconds), real(interval)))

        replacements += [
            (signal, "setitimer", set_timer),
            (signal, "alarm", lambda seconds: round(set_timer(signal.ITIMER_REAL, seconds)[0])),
        ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)


def _faster(clock: Callable[[], Any], factor: float) -> Callable[[], Any]:
    start = clock()
    # Like the built-in function, and unlike a plain one, it is no method when a class holds it.
    return staticmethod(lambda: start + type(start)((clock() - start) * factor))
