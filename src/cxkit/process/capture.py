"""Capturing what an agent prints. Each thread is redirected alone, and others print as usual."""

import io
import sys
import threading
from pathlib import Path
from typing import Any, TextIO

from cxkit.process.timeouts import AgentInterrupted

KEPT_CHARACTERS = 10_000
"""What the host keeps of one move's output."""
OUTPUT_LIMIT = 1_000_000


class NullOutput(io.StringIO):
    """Discards what is written. Like the host's buffer, it has no file behind it."""

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"string argument expected, got {type(text).__name__!r}")
        return len(text)

    def close(self) -> None:
        """Stay open for the next move."""


class KeptOutput(NullOutput):
    """Keeps the start of what is written, for `getvalue`."""

    def write(self, text: str) -> int:
        length = super().write(text)
        io.StringIO.write(self, text[: KEPT_CHARACTERS - self.tell()])
        return length


class SavedOutput(KeptOutput):
    """Also writes what it keeps to a file, which the parent can read if this process dies."""

    def __init__(self, file: Path) -> None:
        super().__init__()
        self._file = file

    def write(self, text: str) -> int:
        room, length = KEPT_CHARACTERS - self.tell(), super().write(text)
        if room > 0:
            with self._file.open("a", encoding="utf-8", errors="replace") as file:
                file.write(text[:room])
        return length


class LimitedOutput(NullOutput):
    """Discards what is written, and stops an agent that floods it. Zero `written` at each move."""

    written = 0

    def write(self, text: str) -> int:
        self.written += super().write(text)
        if self.written > OUTPUT_LIMIT:
            raise AgentInterrupted(f"It printed more than {OUTPUT_LIMIT:,} characters in one move.")
        return len(text)


_targets: dict[int, io.StringIO] = {}
"""Where the output of each capturing thread goes."""
_streams: list[TextIO] = []
"""The real standard output and error, while any thread captures."""
_lock = threading.Lock()


class _Router:
    """Stands in for a standard stream, and acts as the calling thread's target if it has one."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(_targets.get(threading.get_ident(), self._stream), name)

    def write(self, text: str) -> int:
        return _targets.get(threading.get_ident(), self._stream).write(text)


class capture_output:
    """A context manager that sends this thread's output to `target`, by default a `KeptOutput`."""

    def __init__(self, target: io.StringIO | None = None) -> None:
        self._target = target or KeptOutput()

    def __enter__(self) -> io.StringIO:
        thread = threading.get_ident()
        with _lock:
            if not _targets:
                _streams[:] = sys.stdout, sys.stderr
                sys.stdout, sys.stderr = _Router(sys.stdout), _Router(sys.stderr)
            self._outer = _targets.get(thread)
            _targets[thread] = self._target
        return self._target

    def __exit__(self, *error: object) -> None:
        thread = threading.get_ident()
        with _lock:
            if self._outer is None:
                del _targets[thread]
            else:
                _targets[thread] = self._outer
            if not _targets:
                sys.stdout, sys.stderr = _streams
