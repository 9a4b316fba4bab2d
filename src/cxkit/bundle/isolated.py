"""A submission in a process of its own and an empty folder, with nothing of cxkit or its author."""

import contextlib
import json
import os
import queue
import re
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cxkit.bundle import isolated_main
from cxkit.bundle.exporter.introspection import library_folders
from cxkit.sources.archives import MAIN, write_files

Reply = dict[str, Any]
"""What `AgentServer` returned; or {"stopped": "timeout" or "crash", "line": ...}."""

_GRACE_SECONDS = 10
_START_SECONDS = 120
_LONGEST_SECONDS = 1_000_000


class IsolatedAgent:
    """Sends requests to a `AgentServer`. After a hang or a crash, the next one starts another."""

    def __init__(self, scratch: Path, slowdown: float, has_numba: bool) -> None:
        self._scratch, self.slowdown, self._has_numba = scratch, slowdown, has_numba
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: queue.Queue[bytes] = queue.Queue()

    def ask(self, do: str, limit: float, **arguments: Any) -> Reply:
        """Call a method of the probe, and allow it `limit` seconds of the slowed machine's time."""
        process = self._process or self._start()
        assert process.stdin
        limit = min(max(limit, 0.001), _LONGEST_SECONDS)
        request = {"do": do, "limit": limit, **arguments}
        with contextlib.suppress(OSError):
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
        try:
            patience = limit / self.slowdown + _GRACE_SECONDS
            line, timed_out = self._replies.get(timeout=patience), False
        except queue.Empty:
            line, timed_out = b"", True
        if line:
            return dict(json.loads(line))
        self.close()
        alarm = (self._scratch / "alarms").read_text(encoding="utf-8", errors="replace")
        place = re.search(rf'agent.{re.escape(MAIN)}", line (\d+)', alarm)
        cause = "timeout" if timed_out or alarm.startswith("Timeout") else "crash"
        return {"stopped": cause, "line": int(place[1]) if place else None, "seconds": limit}

    def close(self) -> None:
        """End the process, and any that the agent started."""
        if process := self._process:
            self._process = None
            with contextlib.suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL) if os.name == "posix" else process.kill()
            process.wait()
            with contextlib.suppress(OSError):
                assert process.stdin
                process.stdin.close()

    def _start(self) -> subprocess.Popen[bytes]:
        scratch = self._scratch
        settings = {
            "main": str(scratch / "agent" / MAIN),
            "scratch": str(scratch),
            "libraries": library_folders(),
            "slowdown": self.slowdown,
            "has_numba": self._has_numba,
        }
        places = dict.fromkeys(
            ("TMPDIR", "TEMP", "HOME", "USERPROFILE"), str(scratch / "temporary")
        )
        with (scratch / "alarms").open("wb") as alarms:
            # Without `site`, no editable install or `.pth` file brings the author's code back.
            process = self._process = subprocess.Popen(
                [
                    sys.executable,
                    "-I",
                    "-S",
                    "-X",
                    "utf8",
                    isolated_main.__file__,
                    json.dumps(settings),
                ],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=alarms,
                cwd=scratch / "empty",
                env=os.environ | places,
                start_new_session=True,
            )
        replies = self._replies = queue.Queue()

        def listen() -> None:
            assert process.stdout
            with process.stdout:
                for line in process.stdout:
                    replies.put(line)
            replies.put(b"")

        threading.Thread(target=listen, daemon=True).start()
        if not replies.get(timeout=_START_SECONDS):
            raise RuntimeError(f"the clean process failed: {(scratch / 'alarms').read_text()}")
        return process

    def start(self) -> None:
        """Have the process ready, so that its start is charged to no move."""
        if not self._process:
            self._start()


@contextlib.contextmanager
def isolated_agent(
    files: dict[str, bytes], *, slowdown: float = 1, has_numba: bool = True
) -> Iterator[IsolatedAgent]:
    """A room for a submission's files, `main.py` among them.

    It acts as a machine `slowdown` times slower than this one.
    """
    with tempfile.TemporaryDirectory(prefix="cxkit-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        write_files(files, scratch / "agent")
        for folder in ("empty", "temporary"):
            (scratch / folder).mkdir()
        with contextlib.closing(IsolatedAgent(scratch, slowdown, has_numba)) as room:
            yield room
