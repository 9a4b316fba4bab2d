"""The web app's agents. Each runs in a child process, which is killed if the agent hangs."""

import functools
import threading
from typing import Any

from cxkit.arena.config import full_configuration
from cxkit.arena.referee import Turn
from cxkit.board.arguments import HOST_DEFAULTS
from cxkit.board.position import Position
from cxkit.board.rules import Rules, game_name
from cxkit.errors import SpecError
from cxkit.process.child import Child, ChildDied
from cxkit.sources.loader import agent_factory
from cxkit.ui.seats import take_turn, warmed_up

LOADING_SECONDS = 120
GRACE_SECONDS = 0.5
"""Time for the child to stop a late agent itself, which gives a traceback, before it is killed."""
CACHED_GAMES = 16


class RemoteAgent:
    """Takes turns within `seconds` each. Loading, and a rung's compiling, are not counted."""

    def __init__(self, spec: str, seconds: float) -> None:
        self._spec, self._seconds = spec, seconds
        self._lock = threading.RLock()
        self._child: Child | None = None

    def start(self) -> Child:
        """Load the agent, unless it is running. A bad spec raises here."""
        if self._child is None:
            self._child = Child()
            try:
                self._child.load("cxkit.ui.remote:AgentServer", self._spec, timeout=LOADING_SECONDS)
            except BaseException as error:
                self.stop()
                if isinstance(error, ChildDied | RuntimeError):
                    message = f"{self._spec} does not load: run it alone to see why."
                    raise SpecError(message) from error
                raise
        return self._child

    def stop(self) -> None:
        """End the process, even in the middle of a turn. The next turn starts another."""
        child, self._child = self._child, None
        if child:
            child.kill()
            with self._lock:
                child.close()

    def take_turn(self, game: str, position: Position, bank: float) -> Turn:
        """One turn in the game with this id. The time limit replaces `bank`."""
        with self._lock:
            child, seconds = self.start(), self._seconds
            try:
                child.ask("warm_up", game, position, timeout=LOADING_SECONDS)
                limit = seconds + GRACE_SECONDS
                turn: Turn = child.ask("take_turn", game, position, seconds, timeout=limit)
                return turn
            except ChildDied as death:
                self.stop()
                if death.cause != "timeout":
                    return Turn(None, forfeit="error", detail="It crashed its process.")
                detail = f"It was stopped after {seconds:g} s. Allow more with --timeout."
                return Turn(None, seconds, forfeit="timeout", detail=detail)


class AgentServer:
    """The child's side. Each seat of each game has its own instance of the agent."""

    def __init__(self, spec: str) -> None:
        new_agent = agent_factory(spec)

        @functools.lru_cache(CACHED_GAMES)
        def agent_for(game: str, mark: int, rules: Rules) -> Any:
            return warmed_up(new_agent(), rules)

        self._agent_for = agent_for

    def warm_up(self, game: str, position: Position) -> None:
        """Get the agent ready for a turn."""
        self._agent_for(game, position.mark, position.rules)

    def take_turn(self, game: str, position: Position, seconds: float) -> Turn:
        """The agent is shown the usual `actTimeout`, and the rest of `seconds` as its bank."""
        rules, free = position.rules, min(HOST_DEFAULTS["actTimeout"], seconds)
        configuration = full_configuration(game_name(rules), rules) | {"actTimeout": free}
        agent = self._agent_for(game, position.mark, rules)
        return take_turn(agent, configuration, position, seconds - free)
