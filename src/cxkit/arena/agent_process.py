"""An agent in a process of its own, as on Kaggle's server: the referee's side, then the agent's."""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np

from cxkit.arena.config import MatchConfig
from cxkit.arena.players import Player
from cxkit.arena.referee import Forfeit, Outcome, RemoteAgent, check_move, configuration_copier
from cxkit.arena.scoresheet import Scoresheet
from cxkit.board.arguments import host_observation
from cxkit.board.rules import game_name
from cxkit.host.environments import host
from cxkit.process import serve
from cxkit.process.capture import LimitedOutput, NullOutput
from cxkit.process.child import Child, ChildDied
from cxkit.process.host_import import host_import_inside
from cxkit.process.seeding import seed_random
from cxkit.sources.dependencies import log_opened_files
from cxkit.sources.loader import AgentFactory

MEMORY_CHECK_SECONDS = 0.005
"""A quicker move cannot have filled much memory, so it is left to the regular check."""
LOADING_SECONDS = 300
"""The longest that anything off the clock may take."""

_IMPORTING_HOST = ("importing the host",)


class AgentProcess(RemoteAgent):
    """Stands in for one player's agent. Its process is kept between games, while it stays clean."""

    def __init__(self, player: Player, config: MatchConfig, sheet: Scoresheet) -> None:
        self._player, self._config, self._sheet = player, config, sheet
        self._free = config.configuration["actTimeout"]
        self.child: Child | None = None
        self._games = 0
        """How many the present process has begun."""
        self._death: ChildDied | None = None
        self._own_faults: set[str] = set()
        """The kinds of forfeit that it has committed in a fresh process."""

    def start(self) -> None:
        """Start the process, and load all that is not charged to the agent's clock."""
        self.child, self._games = Child(memory_mb=self._config.memory_mb), 0
        self.child.load(f"{__name__}:AgentServer", self._player, self._config)
        self.child.check_memory()

    def begin_game(self, seed: int) -> None:
        """Get ready, off the clock. A process that is not clean is replaced."""
        if not self._is_clean_after("begin_game", seed, timeout=LOADING_SECONDS):
            self.kill()
            self.start()
            assert self.child
            self.child.ask("begin_game", seed)
        self._games += 1

    def move(self, board: Sequence[int], ply: int, bank: float) -> Any:
        """What the agent returned, or a `Forfeit`."""
        child, started = self.child, perf_counter()
        assert child
        try:
            action = child.ask("move", bytes(board), ply, bank, timeout=self._free + bank)
            while action == _IMPORTING_HOST:
                left = self._free + bank - (perf_counter() - started)
                with self._sheet.off_the_clock():
                    child.ask("go on", timeout=LOADING_SECONDS)
                action = child.ask("go on", timeout=left)
            if perf_counter() - started > MEMORY_CHECK_SECONDS:
                child.check_memory()
        except ChildDied as death:
            self._death = death
            return forfeit_for(death, self._config)
        except RuntimeError as error:  # Its signal handler, say, raised just after its move.
            return Forfeit("error", f"It disturbed the code that calls it.\n{error}")
        return action

    @property
    def has_died(self) -> bool:
        """Whether its process ended during the last move."""
        return self._death is not None

    def may_be_innocent(self, forfeit: Outcome) -> bool:
        """Whether an earlier game, or a kill from outside, may have caused its forfeit."""
        if self._death and self._death.is_from_outside:
            return True
        if forfeit.reason == "timeout":
            return False
        kind = forfeit.detail.partition(":")[0]
        if self._games == 1:
            self._own_faults.add(kind)
            return False
        return self._death is not None or kind not in self._own_faults

    def sit_out(self) -> None:
        """Before others play, end the process if the agent has left anything running in it."""
        if not self._is_clean_after("clean_up", timeout=self._free + 1):
            self.kill()

    def _is_clean_after(self, method: str, *arguments: Any, timeout: float) -> bool:
        try:
            return bool(self.child and self.child.ask(method, *arguments, timeout=timeout))
        except (ChildDied, RuntimeError):
            return False

    def kill(self) -> None:
        """End the process at once. The next game starts another."""
        if self.child:
            self.child.kill()
        self.close()

    def close(self) -> None:
        """End the process, and let the agent's exit handlers run."""
        if self.child:
            self.child.close()
        self.child = self._death = None


def forfeit_for(death: ChildDied, config: MatchConfig) -> Forfeit:
    """The forfeit of the agent that was to move when its process ended."""
    reason, headline = {
        "timeout": ("timeout", "It used up its bank and had to be killed."),
        "memory": ("error", f"It passed the memory cap of {config.memory_mb:,g} MB."),
        "crash": ("error", f"Its process ended with {death.ending}."),
    }[death.cause]
    return Forfeit(reason, f"{headline}\n{death.crash_log}".strip())


class AgentServer:
    """The object in the agent's process."""

    def __init__(self, player: Player, config: MatchConfig) -> None:
        self._config, self._folder = config, Path.cwd().as_posix()
        self._new_configuration = configuration_copier(config.configuration)
        self._output: Any = NullOutput()
        sys.stdout = sys.stderr = self._output
        if config.open_log:
            log_opened_files(config.open_log)
        if config.host:
            build_agent, game = host().agent.build_agent, game_name(config.rules)
        if config.host and player.is_bare_file:
            self._new_agent: AgentFactory = lambda: build_agent(player.filename, {}, game)[0]
        else:
            self._new_agent = player.prepare(config.rules)
        self._output = LimitedOutput() if config.limit_output else self._output
        self._threads, self._had_children = threading.active_count(), serve.has_children()
        self._is_moving = False
        self._hook = host_import_inside(self._telling_the_referee)
        self._hook.__enter__()

    def begin_game(self, seed: int) -> bool:
        """Make the agent anew, with generators that only `seed` decides. False if not clean."""
        if not self.clean_up():
            return False
        sys.stdout = sys.stderr = self._output
        seed_random(seed)
        self._agent: Any = self._new_agent()
        return True

    def move(self, cells: bytes, ply: int, bank: float) -> Any:
        """The agent's move, or its forfeit. Under the host, a plain value is left to the host."""
        obs = host_observation(cells, 1 + ply % 2, ply, bank)
        self._output.written = 0
        self._is_moving = True
        try:
            action = self._agent(obs, self._new_configuration())
        except BaseException as error:
            action = error
        self._is_moving = False
        if type(action) is int:
            return action
        if self._config.host and type(action) in (type(None), bool, float, str, np.int64):
            return action
        return check_move(action, cells, self._config.rules)

    def clean_up(self) -> bool:
        """Cancel the agent's timers. Return whether it has no thread or process left running."""
        self._agent = None
        os.chdir(self._folder)
        if sys.platform != "win32":
            for timer in (signal.ITIMER_REAL, signal.ITIMER_VIRTUAL, signal.ITIMER_PROF):
                signal.setitimer(timer, 0)
        return threading.active_count() <= self._threads and (
            self._had_children or not serve.has_children()
        )

    @contextlib.contextmanager
    def _telling_the_referee(self) -> Iterator[None]:
        """Report the start and the end of the host's import, if the referee is waiting on us."""
        if not self._is_moving or threading.current_thread() is not threading.main_thread():
            yield
            return
        serve.call_parent(_IMPORTING_HOST)
        try:
            yield
        finally:
            serve.call_parent(None)
