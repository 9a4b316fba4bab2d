"""One agent in a process of its own, for a task that has a time limit."""

import contextlib
import threading
from time import perf_counter
from types import TracebackType
from typing import Self

from cxkit.arena.play.agent_process import AgentProcess
from cxkit.arena.play.config import MatchConfig
from cxkit.process.child import ChildDied
from cxkit.process.scoresheet import Scoresheet
from cxkit.sources.entrant import Entrant


def readied(player: Entrant) -> Entrant:
    """Do what no time limit should pay for: run a notebook, or compile a rung into the cache."""
    if player.is_rung:
        player.prepare()
    return player.packed()


class TimedProcess(AgentProcess):
    """It is killed at `deadline`, on `time.perf_counter`, even in a move. That move forfeits.

    The player comes from `readied`.
    """

    def __init__(self, player: Entrant, config: MatchConfig, deadline: float) -> None:
        self.sheet, self._deadline = Scoresheet(keeps_moves=False), deadline
        super().__init__(0, player, config, self.sheet)
        seconds = min(deadline - perf_counter(), threading.TIMEOUT_MAX)
        self._timer = threading.Timer(seconds, self._kill)
        self._is_killed = False

    @property
    def is_late(self) -> bool:
        """Whether the time is up. If so, its last forfeit is not the agent's fault."""
        return self._is_killed or perf_counter() >= self._deadline

    def new_game(self, seed: int) -> bool:
        """Make the agent anew, in a new process if need be. False if the time is up."""
        if not self.is_late and not self.begin_game(seed):
            with contextlib.suppress(ChildDied):  # Then its first move forfeits, with the cause.
                self.start(seed)
        return not self.is_late

    def _kill(self) -> None:
        self._is_killed = True
        if child := self.child:
            child.kill()

    def __enter__(self) -> Self:
        self._timer.start()
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._timer.cancel()
        self._timer.join()
        self.close(kill=error is not None)
