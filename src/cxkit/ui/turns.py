"""One turn of an agent, with what it printed."""

import contextlib
import ctypes
import math
import sys
import threading
import time
from collections.abc import Iterator
from typing import Any, NamedTuple, TextIO

from cxkit.arena.config import Terms
from cxkit.arena.referee import Foul, Referee
from cxkit.arena.scoresheet import Scoresheet
from cxkit.board.position import Position
from cxkit.board.protocol import Agent

PRINT_LIMIT = 10_000
"""Characters kept of what an agent prints in a move, as in the host."""


class Turn(NamedTuple):
    """A move, or the forfeit that came in its place."""

    move: int | None
    seconds: float = 0.0
    overtime: float = 0.0
    """What it took from the player's bank."""
    printed: str = ""
    forfeit: str = ""
    """The reason, as in a `GameRecord`."""
    detail: str = ""


def take_turn(agent: Agent, configuration: dict[str, Any], position: Position, bank: float) -> Turn:
    """One move of an agent, judged by the referee as the host would judge it."""
    sheet, opening, free = Scoresheet(), position.moves or (), configuration["actTimeout"]
    agents: list[Agent] = [_leave, _leave]
    agents[position.mark - 1] = agent
    with _captured() as printed, _stopped_when_late(sheet, free + bank):
        outcome = Referee(Terms(configuration), sheet).play(agents, opening, (bank, bank))
    ply = len(opening)
    seconds = math.fsum(outcome.seconds[ply : ply + 1])
    spent = seconds, max(0.0, seconds - free), "".join(printed)[:PRINT_LIMIT]
    if len(outcome.moves) > ply:
        return Turn(outcome.moves[ply], *spent)
    return Turn(None, *spent, outcome.reason, outcome.detail)


def _leave(obs: Any, config: Any) -> int:
    """An opponent who forfeits at once, and so hands the game back after one move."""
    return -1


# JupyterLab answers a widget's clicks on a thread of their own, while cells go on running. So
# only this thread's output is captured, and a late agent is stopped without a signal.


class _Tap:
    """Stands in for a stream. It keeps what this thread writes, and passes on the rest."""

    def __init__(self, stream: TextIO, kept: list[str]) -> None:
        self._stream, self._kept, self._thread = stream, kept, threading.get_ident()
        self.is_open = True

    def write(self, text: str) -> int:
        if not self.is_open or threading.get_ident() != self._thread:
            return self._stream.write(text)
        if len(self._kept) < PRINT_LIMIT:
            self._kept.append("" + text[:PRINT_LIMIT])
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextlib.contextmanager
def _captured() -> Iterator[list[str]]:
    kept: list[str] = []
    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = taps = [_Tap(stream, kept) for stream in streams]
    try:
        yield kept
    finally:
        sys.stdout, sys.stderr = streams
        for tap in taps:  # A logging handler made during the move still holds one.
            tap.is_open = False


@contextlib.contextmanager
def _stopped_when_late(sheet: Scoresheet, seconds: float) -> Iterator[None]:
    thread = ctypes.c_ulong(threading.get_ident())

    def stop() -> None:
        if sheet.overdue(time.perf_counter()):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Foul))

    timer = threading.Timer(min(seconds + 0.2, threading.TIMEOUT_MAX), stop)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
