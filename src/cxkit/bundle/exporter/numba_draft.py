"""The inside of the process in which a draft of an export plays, and compiles what it calls."""

import contextlib
import json
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from cxkit.board.position import Position
from cxkit.jit.standalone.loader import stand_ins
from cxkit.process.capture import capture_output
from cxkit.process.seeding import seed_random
from cxkit.sources import host_loader

IMPORTER = f'__import__("importlib").import_module("{__name__}").numba_importer()'
"""What a draft has in place of the call that loads the machine code."""

MOVE_LIMIT_SECONDS = 60
"""For one move, not counting the compiler's time."""


class Compiled(NamedTuple):
    """What came of a draft. A function is (its qualified name in the export, its variables)."""

    package: bytes
    in_python: list[tuple[str, tuple[str, ...], str]]
    """The functions that could not be compiled, each with the cause."""
    never_called: list[tuple[str, tuple[str, ...]]]
    is_too_slow: bool


class _TooSlow(BaseException):
    """A move is past its limit."""


_compilers: list[Any] = []


def numba_importer() -> Callable[[str], Any]:
    """What the draft calls as it loads."""
    return stand_ins(_compilers[0].start(sys._getframe(1)))


class Draft:
    """`main` is the draft's file, beside any others that the export holds."""

    def __init__(self, main: Path, bank: float) -> None:
        os.environ["NUMBA_DISABLE_INTEL_SVML"] = "1"  # The server lacks that library.
        from cxkit.jit.user_compiler.compiler import Compiler

        self.bank, self.compiler = bank, Compiler()
        self.code = compile(main.read_bytes(), main, "exec")
        self.is_too_slow = False
        self._agent: Any = None
        _compilers.append(self.compiler)

    def load(self) -> None:
        """Run the file anew, as the host does for each game."""
        self._agent = None
        with self._playing():
            namespace = host_loader.run_file(self.code)
            self._agent = namespace[str(host_loader.last_callable(namespace))]

    def move(self, position: Position, seed: int) -> float:
        """Ask for a move, whatever comes of it. Returns the time that it took, less compiling."""
        started = self._playing_time()
        seed_random(seed)
        with self._playing():
            if not self.is_too_slow:
                self._agent(position.observation(self.bank), position.configuration())
        return self._playing_time() - started

    def has_problems(self) -> bool:
        """Whether some function has had to run in Python."""
        return bool(self.compiler.problems)

    def finish(self) -> Compiled:
        """The package, and what it lacks."""
        never_called = [each.__wrapped__.__code__ for each in self.compiler.finish()]
        # An instance that was made before the export needs no constructor.
        never_called = [code for code in never_called if code.co_name != "__init__"]
        return Compiled(
            json.dumps(self.compiler.package).encode(),
            [(c.co_qualname, c.co_varnames, why) for c, why in self.compiler.problems.values()],
            [(code.co_qualname, code.co_varnames) for code in never_called],
            self.is_too_slow,
        )

    def _playing_time(self) -> float:
        return time.monotonic() - self.compiler.seconds

    @contextlib.contextmanager
    def _playing(self) -> Iterator[None]:
        """Errors are left for the comparison with the original to find and explain."""
        deadline = self._playing_time() + MOVE_LIMIT_SECONDS

        def check(*_: Any) -> None:
            if not self.compiler.is_busy and self._playing_time() > deadline:
                self.is_too_slow = True
                raise _TooSlow

        signal.signal(signal.SIGPROF, check)  # The agent may have its own use for SIGALRM.
        signal.setitimer(signal.ITIMER_PROF, 1, 1)
        try:
            with capture_output(), contextlib.suppress(Exception, SystemExit, _TooSlow):
                yield
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
