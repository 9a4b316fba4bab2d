"""What keeps an agent in bounds from inside its own process: its output, and its time."""

import contextlib
import io
import signal
import sys
import threading
import time
from collections.abc import Iterator

from cxkit.arena.referee import Foul
from cxkit.arena.scoresheet import Scoresheet

OUTPUT_LIMIT = 1_000_000
"""Characters a move, in a match or tournament. The host keeps a hundredth of that."""

WATCH_SECONDS = 0.1


class Silence(io.StringIO):
    """Discards what agents print. Like the host's buffer, it has no file behind it."""

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"string argument expected, got {type(text).__name__!r}")
        return len(text)

    def close(self) -> None:
        """Stay open for the other agent."""


class RationedSilence(Silence):
    """Discards what agents print, and stops one that prints too much in a move."""

    def __init__(self, sheet: Scoresheet) -> None:
        super().__init__()
        self._sheet, self._move, self._printed = sheet, -1, 0

    def write(self, text: str) -> int:
        if self._move != self._sheet.moves_written:
            self._move, self._printed = self._sheet.moves_written, 0
        self._printed += super().write(text)
        if self._printed > OUTPUT_LIMIT:
            raise Foul(f"It printed more than {OUTPUT_LIMIT:,} characters in one move.")
        return len(text)


class NoInput(io.TextIOBase):
    """A standard input that stops whoever reads it."""

    def read(self, size: int | None = -1, /) -> str:
        raise EOFError("the agent read standard input, but nobody is there to type")

    readline = read  # type: ignore[assignment]

    @property
    def buffer(self) -> "NoInput":
        """The same for bytes."""
        return self


@contextlib.contextmanager
def watchdog(sheet: Scoresheet) -> Iterator[None]:
    """Raise `Foul` in an agent that thinks past its deadline, when it has lost whatever it plays.

    This takes a signal, so it does nothing on Windows or off the main thread. Nor does it act
    under a debugger, where someone is looking at the agent.
    """
    thread = threading.current_thread()
    alarm = getattr(signal, "SIGUSR2", None)  # Agents may use SIGALRM to keep time themselves.
    if alarm is None or thread is not threading.main_thread() or signal.getsignal(alarm) is None:
        yield
        return
    finished = threading.Event()

    def stop_agent(number: int, frame: object) -> None:
        if sheet.overdue(time.perf_counter()) and not _debugger_is_attached():
            raise Foul

    def watch() -> None:
        while not finished.wait(WATCH_SECONDS):
            if sheet.overdue(time.perf_counter()):
                signal.pthread_kill(thread.ident or 0, alarm)

    previous = signal.signal(alarm, stop_agent)
    watcher = threading.Thread(target=watch, name="cxkit watchdog", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        sheet.end()
        finished.set()
        watcher.join()
        signal.signal(alarm, previous)


def _debugger_is_attached() -> bool:
    tracer = sys.gettrace()
    return tracer is not None and not type(tracer).__module__.startswith("coverage")
