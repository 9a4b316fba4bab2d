"""The web app's agents. Each runs in a child process, which is killed if the agent hangs."""

import functools
import math
import os
import re
import threading
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from cxkit.arena.play.config import full_configuration
from cxkit.arena.play.referee import Turn, is_our_file
from cxkit.board.arguments import HOST_DEFAULTS
from cxkit.board.rules import game_name
from cxkit.errors import InputError, SpecError
from cxkit.process.capture import KEPT_CHARACTERS, KeptOutput
from cxkit.process.child import Child, ChildDied
from cxkit.process.guard import FOLDER_VARIABLE
from cxkit.sources.specs import parse_spec
from cxkit.ui.seats import Answer, SeatedAgent, TurnRequest

LOADING_SECONDS = 120
GRACE_SECONDS = 0.5
"""Time for the child to stop a late agent itself, which gives a traceback, before it is killed."""
ABANDONED_SECONDS = 2.0
"""A move for which nobody has waited this long gives way to one that somebody wants."""
CHECK_SECONDS = 0.25
CACHED_GAMES = 16
OUTPUT_FILE = "printed.txt"


class Job(NamedTuple):
    """One turn that a page wants. Asking for the same one again starts no more work."""

    game: str
    revision: int
    request: TurnRequest


class RemoteAgent:
    """Takes one turn at a time, each within `seconds`. Loading and compiling are not counted.

    There is no queue: a turn starts only while a request is waiting for it.
    """

    def __init__(self, spec: str, seconds: float) -> None:
        self._spec, self._seconds = spec, seconds
        self._child: Child | None = None
        self._changed = threading.Condition()
        """Guards `_child` and all that follows."""
        self._running: Job | None = None
        self._wanted_at = 0.0
        self._was_abandoned = False
        self._finished: dict[Job, Answer | InputError] = {}
        self._is_closed = False

    def start(self) -> None:
        """Load the agent now, so that a bad spec raises here."""
        try:
            self._started_child().ask("load", timeout=LOADING_SECONDS)
        except (ChildDied, RuntimeError) as error:
            raise SpecError(f"{self._spec} does not load: run it alone to see why.") from error

    def close(self) -> None:
        """End the process, even in the middle of a turn, and start no other."""
        with self._changed:
            self._is_closed = True
            if self._child:
                self._child.kill()
            self._changed.wait_for(lambda: not self._running)
            self._discard_child()

    def take_turn(self, job: Job, patience: float = math.inf) -> Answer | None:
        """The turn, or None if it is not ready after `patience` seconds: then ask again."""
        give_up = monotonic() + patience
        with self._changed:
            while job not in self._finished:
                self._check_open()
                if self._running is None:
                    self._running = job
                    threading.Thread(target=self._run, args=(job,), daemon=True).start()
                if self._running == job:
                    self._wanted_at = monotonic()
                elif monotonic() > self._wanted_at + ABANDONED_SECONDS:
                    self._abandon()
                if monotonic() >= give_up:
                    return None
                self._changed.wait(CHECK_SECONDS)
            result = self._finished.pop(job)
        if isinstance(result, InputError):
            raise result
        return result

    def _check_open(self) -> None:
        if self._is_closed:
            raise InputError("the server is stopping: start `cxkit serve` again.")

    def _abandon(self) -> None:
        # A rung will finish, and killing it would throw away what it has compiled.
        if self._child and not self._is_rung:
            self._was_abandoned = True
            self._child.kill()

    @functools.cached_property
    def _is_rung(self) -> bool:
        return parse_spec(self._spec).kind == "rung"

    def _run(self, job: Job) -> None:
        result: Answer | InputError = InputError(f"{self._spec} could not be run: try again.")
        try:
            result = self._ask_child(job)
        except InputError as error:
            result = error
        finally:
            with self._changed:
                if self._was_abandoned or isinstance(result, InputError):
                    self._discard_child()
                if not self._was_abandoned:
                    self._finished[job] = result
                for oldest in list(self._finished)[:-CACHED_GAMES]:
                    del self._finished[oldest]
                self._running, self._was_abandoned = None, False
                self._changed.notify_all()

    def _ask_child(self, job: Job) -> Answer:
        turn: Turn | None = None
        limit: float = LOADING_SECONDS
        try:
            child = self._started_child()
            child.ask("prepare", job, timeout=limit)
            limit = self._seconds
            turn = child.ask("move", job, limit, timeout=limit + GRACE_SECONDS)
            assert turn
            return Answer(turn, child.ask("thought", job, turn.move, timeout=LOADING_SECONDS))
        except ChildDied as death:
            with self._changed:
                printed = self._read_output()
                self._discard_child()
            return Answer(turn or _forfeit(death, limit)._replace(printed=printed))

    def _started_child(self) -> Child:
        with self._changed:
            self._check_open()
            if self._child:
                return self._child
            child = self._child = Child()
        child.load(f"{__name__}:AgentServer", self._spec, timeout=LOADING_SECONDS)
        return child

    def _read_output(self) -> str:
        assert self._child
        file = self._child.folder / OUTPUT_FILE
        return file.read_text(encoding="utf-8", errors="replace") if file.exists() else ""

    def _discard_child(self) -> None:
        if self._child:
            self._child.kill()
            self._child.close()
        self._child = None


def _forfeit(death: ChildDied, limit: float) -> Turn:
    """The cause, then the agent's own frames in the stack that its process logged as it died."""
    reason, lines = "error", [f"Its process ended with {death.ending}."]
    if death.cause == "timeout":
        reason, lines = "timeout", [f"It was stopped after {limit:g} s."]
    frames = re.finditer(r'(?m)^  File "(.*)", line .*$', death.crash_log)
    if own := [each[0] for each in frames if not is_our_file(each[1]) and each[1] != "<string>"]:
        lines += ["Traceback (most recent call last):", *reversed(own)]
    return Turn(None, limit if reason == "timeout" else 0, forfeit=reason, detail="\n".join(lines))


class AgentServer:
    """The child's side. Each seat of each game has its own instance of the agent."""

    def __init__(self, spec: str) -> None:
        self._unused = [SeatedAgent(spec)]
        self._output_file = Path(os.environ[FOLDER_VARIABLE], OUTPUT_FILE)

        @functools.lru_cache(CACHED_GAMES)
        def agent_for(game: str, mark: int) -> SeatedAgent:
            return self._unused.pop() if self._unused else SeatedAgent(spec)

        self._agent_for = agent_for

    def load(self) -> None:
        """Load the agent of the first game."""
        self._unused[0].load()

    def prepare(self, job: Job) -> None:
        """Get the agent ready for a turn."""
        self._output_file.unlink(missing_ok=True)
        self._agent_for(job.game, job.request.position.mark).prepare(job.request)

    def move(self, job: Job, seconds: float) -> Turn:
        """The agent is shown the usual `actTimeout`, and the rest of `seconds` as its bank."""
        position, free = job.request.position, min(HOST_DEFAULTS["actTimeout"], seconds)
        rules = position.rules
        configuration = full_configuration(game_name(rules), rules) | {"actTimeout": free}
        request = job.request._replace(bank=seconds - free)
        agent = self._agent_for(job.game, position.mark)
        return agent.move(configuration, request, _SavedOutput(self._output_file))

    def thought(self, job: Job, move: int | None) -> dict[str, Any] | None:
        """What the agent thought about the move that it has just made."""
        return self._agent_for(job.game, job.request.position.mark).thought(job.request, move)


class _SavedOutput(KeptOutput):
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
