"""Warnings that say why an agent forfeited, where the host's results say only that it did."""

import inspect
import re
import sysconfig
import warnings
from collections.abc import Sequence
from typing import Any

from cxkit.board.record import FORFEITS
from cxkit.host.episodes import forfeit_detail

_FRAME = re.compile(r'(?m)^  File "(.*)", line (\d+).*(?:\n    (\S.*))?')
_LIBRARIES = tuple(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib"))


class ForfeitWarnings:
    """The warnings of one call: one for each seat and cause, however many games it costs."""

    def __init__(self, names: Sequence[str | None]) -> None:
        self._names = names
        """By seat. None is a learner, whose illegal moves are part of its training."""
        self._given: set[tuple[object, ...]] = set()

    def add(self, seat: int, reason: str, detail: str) -> None:
        """Warn of a forfeit. Its `detail` is a line on the cause, and then any traceback."""
        headline, line = detail.partition("\n")[0], _agents_line(detail)
        # The numbers and the text of an exception vary between games that fail for one cause.
        kind = headline.partition(":")[0] if line else re.sub(r"-?\d+", "", headline)
        cause = seat, reason, kind, line
        if self._names[seat] is not None and cause not in self._given:
            self._given.add(cause)
            _warn_at_caller(f"{self._names[seat]} forfeits: {headline}{line}")

    def add_from(self, env: Any) -> None:
        """Warn of the forfeit, if one has just ended a host environment's game."""
        for seat, state in enumerate(env.state):
            if (reason := state["status"].lower()) in FORFEITS:
                self.add(seat, reason, forfeit_detail(env, seat))


def _agents_line(traceback: str) -> str:
    """The last line of the user's own code in a traceback, with its place."""
    frames = _FRAME.findall(traceback)
    own = [frame for frame in frames if not frame[0].startswith(_LIBRARIES)]
    if not frames:
        return ""
    file, number, code = (own or frames)[-1]
    return f"\n  {file}:{number}: {code}".rstrip(": ")


def _warn_at_caller(message: str) -> None:
    """Unlike `warnings.warn`, this keeps no registry, so a cell that is run again warns again."""
    frame: Any = inspect.currentframe()
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("cxkit."):
        frame = frame.f_back
    place = frame.f_code.co_filename, frame.f_lineno, frame.f_globals.get("__name__")
    warnings.warn_explicit(message, UserWarning, *place)
