"""The web app's agents. Each seat of each game has its own process, killed if it hangs."""

import contextlib
import functools
import math
import threading
from time import monotonic
from typing import NamedTuple

from cxkit.arena.play.config import full_configuration
from cxkit.arena.play.referee import Turn
from cxkit.board.arguments import HOST_DEFAULTS
from cxkit.board.rules import game_name
from cxkit.errors import InputError, SpecError
from cxkit.process.agent_child import AgentChild, forfeit_for
from cxkit.process.capture import SavedOutput
from cxkit.process.child import ChildDied
from cxkit.sources.entrant import LOADING_SECONDS
from cxkit.sources.specs import parse_spec
from cxkit.ui.seats import Answer, SeatedAgent, TurnRequest

GRACE_SECONDS = 0.5
"""Time for the child to stop a late agent itself, which gives a traceback, before it is killed."""
ABANDONED_SECONDS = 2.0
"""A move for which nobody has waited this long gives way to one that wants its process."""
CHECK_SECONDS = 0.25
MOST_SEATS = 16
"""Of one agent. Beyond that, the process that has been unused for longest is ended."""


class Job(NamedTuple):
    """One turn that a page wants. Asking for the same one again starts no more work."""

    game: str
    revision: int
    request: TurnRequest


class _Seat:
    """A process that holds a `SeatedAgent`. It starts when needed, and again after it has died."""

    def __init__(self) -> None:
        self.child: AgentChild | None = None
        self.running: Job | None = None
        self.wanted_at = 0.0
        self.is_cancelled = False

    @property
    def is_abandoned(self) -> bool:
        return monotonic() > self.wanted_at + ABANDONED_SECONDS

    def end(self) -> None:
        """Kill the process. If a turn is running, its thread does the rest."""
        self.is_cancelled = self.running is not None
        if child := self.child:
            child.kill()
            if not self.running:
                self.child = None
                child.close()


class RemoteAgent:
    """Takes turns, each within `seconds`. Loading and compiling are not counted.

    There is no queue: a turn starts only while a request is waiting for it.
    """

    def __init__(self, spec: str, seconds: float) -> None:
        self._spec, self._seconds = spec, seconds
        self._changed = threading.Condition()
        """Guards the seats and all that follows."""
        self._seats: dict[object, _Seat] = {}
        """By game and mark. The one under None has no game yet."""
        self._finished: dict[Job, Answer | InputError] = {}
        self._is_closed = False

    def start(self) -> None:
        """Load the agent now, so that a bad spec raises here."""
        try:
            child = self._child_of(self._seats.setdefault(None, _Seat()))
            child.ask("load", timeout=LOADING_SECONDS)
        except (ChildDied, RuntimeError) as error:
            raise SpecError(f"{self._spec} does not load: run it alone to see why.") from error

    def close(self) -> None:
        """End the processes, even in the middle of a turn, and start no other."""
        with self._changed:
            self._is_closed = True
            for seat in self._seats.values():
                seat.end()
            self._changed.wait_for(lambda: not any(each.running for each in self._seats.values()))

    def take_turn(self, job: Job, patience: float = math.inf) -> Answer | None:
        """The turn, or None if it is not ready after `patience` seconds: then ask again."""
        give_up = monotonic() + patience
        with self._changed:
            while job not in self._finished:
                self._check_open()
                if seat := self._seat_for(job):
                    if seat.running is None:
                        seat.running = job
                        threading.Thread(target=self._run, args=(seat, job), daemon=True).start()
                    if seat.running == job:
                        seat.wanted_at = monotonic()
                    elif seat.is_abandoned and not self._is_rung:
                        seat.end()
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

    @functools.cached_property
    def _is_rung(self) -> bool:
        """A rung has no globals and always finishes, so all games share what it has compiled."""
        return parse_spec(self._spec).kind == "rung"

    def _seat_for(self, job: Job) -> _Seat | None:
        """The seat that takes a turn, or None while every seat is another game's."""
        seats, key = self._seats, None if self._is_rung else (job.game, job.request.position.mark)
        if key not in seats and None not in seats and len(seats) >= MOST_SEATS:
            oldest = min(seats, key=lambda each: seats[each].wanted_at)
            if seats[oldest].is_abandoned or not seats[oldest].running:
                seats[oldest].end()
            if seats[oldest].running:
                return None
            del seats[oldest]
        if key not in seats:
            seats[key] = seats.pop(None, _Seat())
        return seats[key]

    def _run(self, seat: _Seat, job: Job) -> None:
        result: Answer | InputError = InputError(f"{self._spec} could not be run: try again.")
        is_alive = False
        try:
            result, is_alive = self._ask_child(self._child_of(seat), job.request)
        except InputError as error:
            result = error
        finally:
            with self._changed:
                if not seat.is_cancelled:
                    self._finished[job] = result
                seat.running = None
                if seat.is_cancelled or not is_alive:
                    seat.end()
                for oldest in list(self._finished)[:-MOST_SEATS]:
                    del self._finished[oldest]
                self._changed.notify_all()

    def _ask_child(self, child: AgentChild, request: TurnRequest) -> tuple[Answer, bool]:
        """The answer, and whether the process is still alive."""
        # The agent is shown the usual `actTimeout`, and the rest of its time as its bank.
        rules, free = request.position.rules, min(HOST_DEFAULTS["actTimeout"], self._seconds)
        configuration = full_configuration(game_name(rules), rules) | {"actTimeout": free}
        request, printed = request._replace(bank=self._seconds - free), child.folder / "printed"
        printed.write_bytes(b"")
        turn: Turn | None = None
        limit: float = LOADING_SECONDS
        try:
            child.ask("prepare", request, timeout=limit)
            limit, output = self._seconds, SavedOutput(printed)
            turn = child.ask("move", configuration, request, output, timeout=limit + GRACE_SECONDS)
            assert turn
            thought = child.ask("thought", request, turn.move, timeout=LOADING_SECONDS)
            return Answer(turn, thought), True
        except ChildDied as death:
            is_late = death.cause == "timeout"
            reason, detail = forfeit_for(
                death, f"It was stopped after {limit:g} s." if is_late else ""
            )
            text = printed.read_text(encoding="utf-8", errors="replace")
            return Answer(
                turn or Turn(None, limit if is_late else 0, 0, text, reason, detail)
            ), False

    def _child_of(self, seat: _Seat) -> AgentChild:
        with self._changed:
            self._check_open()
            if seat.child:
                return seat.child
            child = seat.child = AgentChild()
        with contextlib.suppress(ChildDied):  # Then the next request says how it died.
            child.load(f"{SeatedAgent.__module__}:SeatedAgent", self._spec, timeout=LOADING_SECONDS)
        return child
