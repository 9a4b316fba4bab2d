"""Keeping processes that take turns on one core, where a message costs several times less."""

import contextlib
import os
import sys
import time
from collections.abc import Iterable

import psutil

RECHOOSE_SECONDS = 0.1
_NAP_SECONDS = 0.0001


class SharedCore:
    """Pins this process and others to one core, on Linux. Elsewhere it does nothing."""

    def __init__(self) -> None:
        self._allowed = os.sched_getaffinity(0) if sys.platform == "linux" else set()
        self._pinned: dict[int, int] = {}
        self._core, self._rechoose_at = 0, 0.0

    def pin(self, pids: Iterable[int]) -> None:
        """Bring these processes to this one's core."""
        if sys.platform != "linux" or len(self._allowed) < 2:
            return
        if time.perf_counter() > self._rechoose_at:
            # The system wakes a free process on an idle core, so busy workers drift apart.
            os.sched_setaffinity(0, self._allowed)
            self._pinned.pop(os.getpid(), None)
            time.sleep(_NAP_SECONDS)
            self._core = psutil.Process().cpu_num()
            self._rechoose_at = time.perf_counter() + RECHOOSE_SECONDS
        for pid in (os.getpid(), *pids):
            if self._pinned.get(pid) != self._core:
                self._pinned[pid] = self._core
                with contextlib.suppress(OSError):
                    os.sched_setaffinity(pid, {self._core})

    def release(self) -> None:
        """Give every core back to all that were pinned, and to the threads that they began."""
        while self._pinned and sys.platform == "linux":
            with contextlib.suppress(OSError, psutil.Error):
                for thread in psutil.Process(self._pinned.popitem()[0]).threads():
                    os.sched_setaffinity(thread.id, self._allowed)
