"""A submission in a clean process: an empty folder, with nothing of cxkit or of its author.

This is the parent's side. The child runs `isolated_main.py`.
"""

import json
import re
from typing import Any

from cxkit.bundle import isolated_main
from cxkit.errors import InputError
from cxkit.process.child import Child, ChildDied
from cxkit.sources.archives import MAIN, write_files
from cxkit.sources.modules import library_folders

Reply = dict[str, Any]
"""What `AgentServer.timed` returned, or {"stopped": a cause, "line": ..., "seconds": ...}."""

START_SECONDS = 120
_GRACE_SECONDS = 1
_SHORTEST_LIMIT, _LONGEST_LIMIT = 0.001, 1_000_000  # `faulthandler` refuses 0 and infinity.


class IsolatedAgent:
    """A submission's files, run as on a machine `slowdown` times slower than this one.

    After a hang or a crash, the next request starts a new process.
    """

    def __init__(
        self, files: dict[str, bytes], *, slowdown: float = 1, has_numba: bool = True
    ) -> None:
        self._files, self.slowdown, self._has_numba = files, slowdown, has_numba
        self._child: Child | None = None

    def start(self) -> Child:
        """Have the process ready, so that its start is charged to no move."""
        if not self._child:
            child = self._child = Child(isolated=True)
            write_files(self._files, child.folder / "agent")
            main = str(child.folder / "agent" / MAIN)
            settings = main, library_folders(), self.slowdown, self._has_numba
            try:
                child.load(
                    f"{isolated_main.__file__}:AgentServer", *settings, timeout=START_SECONDS
                )
            except ChildDied as death:
                is_slow = death.cause == "timeout"
                cause = f"took over {START_SECONDS} s" if is_slow else f"ended with {death.ending}"
                raise InputError(
                    f"a clean Python process {cause} before it could load the agent. "
                    "The machine may be short of time or memory: close some programs, and retry."
                ) from death
        return self._child

    def ask(self, method: str, limit: float, **arguments: Any) -> Reply:
        """Call a method of `AgentServer`, and allow it `limit` seconds of the slowed machine."""
        child, limit = self.start(), min(max(limit, _SHORTEST_LIMIT), _LONGEST_LIMIT)
        seconds, cause, log = limit / self.slowdown, "timeout", ""
        try:
            request = method, json.dumps(arguments), seconds  # It cannot unpickle our `Struct`.
            reply: Reply = child.ask("timed", *request, timeout=seconds + _GRACE_SECONDS)
            if reply["seconds"] <= limit:
                return reply
        except ChildDied as death:
            cause, log = death.cause, death.crash_log
        log = (child.folder / isolated_main.TIMEOUT_LOG).read_text("utf-8", "replace") or log
        self.close()
        place = re.search(rf'agent.{re.escape(MAIN)}", line (\d+)', log)
        return {"stopped": cause, "line": int(place[1]) if place else None, "seconds": limit}

    def close(self) -> None:
        """End the process and all that the agent started, and remove the files."""
        if child := self._child:
            self._child = None
            child.kill()  # The agent's threads and exit handlers must not hold us up.
            child.close()
