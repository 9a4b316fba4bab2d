"""An agent in a process of its own, as on Kaggle's server: the referee's side, then the agent's."""

import contextlib
import functools
import os
import signal
import sys
import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np

from cxkit.arena.play.config import MatchConfig
from cxkit.arena.play.off_the_clock import setup_uncharged
from cxkit.arena.play.referee import Forfeit, Outcome, RemoteAgent, check_move, configuration_copier
from cxkit.board.arguments import host_observation
from cxkit.board.rules import game_name
from cxkit.host.environments import host
from cxkit.process.agent_child import AgentChild, forfeit_for
from cxkit.process.audit import release_arguments
from cxkit.process.capture import LimitedOutput, NullOutput
from cxkit.process.child import ChildDied
from cxkit.process.scoresheet import BANK, DEADLINE, PLY, UNCHARGED, Scoresheet
from cxkit.process.seeding import seed_random
from cxkit.process.serve import CALL, has_children
from cxkit.sources.entrant import LOADING_SECONDS, Entrant
from cxkit.sources.loader import AgentFactory
from cxkit.sources.usage import Watcher

MEMORY_CHECK_SECONDS = 0.005
"""A quicker move cannot have filled much memory, so it is left to the regular check."""


def prepared(player: Entrant, config: MatchConfig) -> AgentFactory:
    """Do all that is not charged to a player's clock. The result gives the agent for one game."""
    if config.host:  # Its clock cannot be paused, so import it now.
        build_agent, game = host().agent.build_agent, game_name(config.rules)
        if player.source is not None and not (player.parsed and player.parsed.name):
            return lambda: build_agent(player.filename, {}, game)[0]  # It loads a bare file itself.
        player = replace(player, mode="host" if player.function else player.mode)
    return player.prepare()


def watched(player: Entrant, index: int, config: MatchConfig, sheet: Scoresheet) -> Watcher | None:
    """Report all that this process uses from now on as that player's, if the run keeps a log."""
    log = config.usage_log
    return log and Watcher(functools.partial(log.add, index), player.folder, sheet.off_the_clock)


class AgentProcess(RemoteAgent):
    """Stands in for one player's agent. Its process is kept between games, while it stays clean."""

    def __init__(self, index: int, player: Entrant, config: MatchConfig, sheet: Scoresheet) -> None:
        self._index = index
        self._player, self._config, self._referees_clock = player, config, sheet.cells
        self._free = config.configuration["actTimeout"]
        self.child: AgentChild | None = None
        self._is_fresh = True
        self._death: ChildDied | None = None
        self._own_faults: set[str] = set()
        """The kinds of forfeit that it has committed in a fresh process."""

    def begin_game(self, seed: int) -> bool:
        """Get ready, off the clock. False if it has no clean process, and so must `start` one."""
        self._is_fresh = False
        return self._is_clean_after("begin_game", seed, timeout=LOADING_SECONDS)

    def start(self, seed: int) -> None:
        """Begin a game in a new process."""
        self.child, self._is_fresh = AgentChild(self._config.memory_mb), True
        self.child.start(AgentServer, self._index, self._player, self._config)
        self.child.ask("begin_game", seed)

    def move(self, board: Sequence[int], ply: int, bank: float) -> Any:
        """What the agent returned, or a `Forfeit`. The position goes through shared memory."""
        child, started = self.child, perf_counter()
        assert child
        cells = child.sheet.cells
        child.sheet.board[: len(board)] = bytes(board)
        cells[PLY], cells[BANK], cells[DEADLINE] = ply, bank, started + self._free + bank
        try:
            action = child.request(CALL)
            if perf_counter() - started > MEMORY_CHECK_SECONDS:
                self._referees_clock[UNCHARGED], cells[UNCHARGED] = cells[UNCHARGED], 0.0
                child.check_memory()
        except ChildDied as death:
            self._death, action = death, Forfeit(*forfeit_for(death))
        except RuntimeError as error:  # Its signal handler, say, raised just after its move.
            action = Forfeit("error", f"It disturbed the code that calls it.\n{error}")
        cells[DEADLINE] = 0.0
        return action

    def may_be_innocent(self, forfeit: Outcome) -> bool:
        """Whether an earlier game, or a kill from outside, may have caused its forfeit."""
        if self._death and self._death.is_from_outside:
            return True
        if forfeit.reason == "timeout":
            return False
        if self._is_fresh:
            self._own_faults.add(forfeit.detail)
            return False
        return self._death is not None or forfeit.detail not in self._own_faults

    def sit_out(self) -> None:
        """Before others play, end the process if the agent has left anything running in it."""
        self._is_clean_after("clean_up", timeout=self._free + 1)

    def _is_clean_after(self, method: str, *arguments: Any, timeout: float) -> bool:
        """Call a method of the server, and kill the process unless it answers that it is clean."""
        with contextlib.suppress(ChildDied, RuntimeError):
            if self.child and self.child.ask(method, *arguments, timeout=timeout):
                return True
        self.close(kill=True)
        return False

    def close(self, kill: bool = False) -> None:
        """End the process: at once, or after its exit handlers. The next game starts another."""
        if self.child:
            if kill:
                self.child.kill()
            self.child.close()
        self.child = self._death = None


class AgentServer:
    """The object in the agent's process."""

    def __init__(self, path: Path, index: int, player: Entrant, config: MatchConfig) -> None:
        self._config, self._folder = config, Path.cwd().as_posix()
        sheet = Scoresheet(path)
        self._cells, self._board = sheet.cells, sheet.board[: config.rules.cells]
        self._new_configuration = configuration_copier(config.configuration)
        self._output: Any = NullOutput()
        sys.stdout = sys.stderr = self._output
        self._watcher = watched(player, index, config, sheet)
        self._until_exit = contextlib.ExitStack()
        self._until_exit.enter_context(setup_uncharged(sheet))
        self._new_agent = prepared(player, config)
        self._output = LimitedOutput() if config.limit_output else self._output
        self._threads, self._had_children = threading.active_count(), has_children()

    def begin_game(self, seed: int) -> bool:
        """Make the agent anew, with generators that only `seed` decides. False if not clean."""
        if not self.clean_up():
            return False
        sys.stdout = sys.stderr = self._output
        seed_random(seed)
        self._agent: Any = self._new_agent()
        return True

    def __call__(self) -> Any:
        """The agent's move, or its forfeit. Under the host, a plain value is left to the host."""
        ply = int(self._cells[PLY])
        obs = host_observation(self._board.tolist(), 1 + ply % 2, ply, self._cells[BANK])
        self._output.written = 0
        try:
            action = self._agent(obs, self._new_configuration())
        except BaseException as error:
            action = error
        if type(action) is int:
            return action
        if self._config.host and type(action) in (type(None), bool, float, str, np.int64):
            return action
        return check_move(action, self._board, self._config.rules)

    def clean_up(self) -> bool:
        """Cancel the agent's timers. Return whether it has no thread or process left running."""
        self._agent = None
        release_arguments()
        os.chdir(self._folder)
        if sys.platform != "win32":
            for timer in (signal.ITIMER_REAL, signal.ITIMER_VIRTUAL, signal.ITIMER_PROF):
                signal.setitimer(timer, 0)
        has_threads = threading.active_count() > self._threads
        return not has_threads and (self._had_children or not has_children())
