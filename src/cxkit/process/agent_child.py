"""The process that an agent plays in, for the arena and the web app: its clock, and its forfeit."""

import math
import os
import re
from pathlib import Path
from typing import Any

from cxkit.process.child import Child, ChildDied
from cxkit.process.scoresheet import Scoresheet

_PACKAGE = f"{Path(__file__).parents[1]}{os.sep}"
_FRAME = re.compile(r'(?m)^  File "(.*)", line .*$')
"""In the stack that `faulthandler` logs, innermost first."""


class AgentChild(Child):
    """A child that shares a scoresheet with us, and is killed `grace` seconds past its deadline."""

    def __init__(self, memory_mb: float = math.inf, grace: float = 0.0, **options: Any) -> None:
        self._grace, self.sheet = grace, Scoresheet()
        super().__init__(memory_mb=memory_mb, **options)

    def start(self, server: type, *arguments: Any) -> None:
        """Build its object, which gets the scoresheet's path before these arguments."""
        self.sheet = Scoresheet(path := self.folder / "scoresheet")
        self.load(f"{server.__module__}:{server.__name__}", path, *arguments)
        self.check_memory()

    def is_overdue(self) -> bool:
        """Whether a move, or else a call, has run out of time."""
        return self.sheet.is_overdue(self._grace) or super().is_overdue()

    def close(self) -> None:
        """End it and remove its folder."""
        self.sheet = Scoresheet()  # Windows cannot remove a file that is mapped.
        super().close()


def forfeit_for(death: ChildDied, headline: str = "") -> tuple[str, str]:
    """The reason and the detail of a forfeit by the agent whose process has ended."""
    frames = reversed(list(_FRAME.finditer(death.crash_log)))
    own = [each[0] for each in frames if not is_our_file(each[1]) and each[1] != "<string>"]
    trace = ["Traceback (most recent call last):", *own] if own else []
    reason = "timeout" if death.cause == "timeout" else "error"
    return reason, "\n".join([headline or death.headline, *trace])


def is_our_file(filename: str) -> bool:
    """Whether a traceback's frame is the kit's or the import system's, and so not the agent's."""
    return filename.startswith((_PACKAGE, "<frozen "))
