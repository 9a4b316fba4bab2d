"""An agent in a process of its own, which can be stopped however it thinks or fails."""

import functools
import multiprocessing
import os
import signal
import threading
from multiprocessing.connection import Connection, wait
from typing import Any

from cxkit.arena.config import full_configuration
from cxkit.board.arguments import HOST_DEFAULTS
from cxkit.board.position import Position
from cxkit.board.protocol import Agent
from cxkit.board.rules import game_name
from cxkit.errors import InputError, SpecError
from cxkit.sources.specs import loader
from cxkit.ui.turns import Turn, take_turn

LOADING_SECONDS = 120
GRACE_SECONDS = 0.5
GAMES_REMEMBERED = 16


class RemoteAgent:
    """Takes turns within `seconds` each."""

    def __init__(self, spec: str, seconds: float) -> None:
        self._spec, self._seconds = spec, seconds
        self._lock = threading.Lock()
        self._process: Any = None

    def start(self) -> None:
        """Load the agent, unless it is running. A bad spec raises here."""
        if self._process:
            return
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(self._spec, far_end))
        self._process.start()
        far_end.close()
        try:
            problem = self._answer(LOADING_SECONDS)
        except (OSError, EOFError):
            problem = f"{self._spec} does not load: run it alone to see why."
        if problem:
            self.stop()
            raise SpecError(problem)

    def stop(self) -> None:
        """End the process. The next turn starts another."""
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()

    def take_turn(self, game: str, position: Position, bank: float) -> Turn:
        """A `Thinker` for the game with this name. The time limit stands in for the bank."""
        with self._lock:
            self.start()
            try:
                self._pipe.send((game, position, self._seconds))
                turn: Turn = self._answer(self._seconds + GRACE_SECONDS)
            except TimeoutError:
                self.stop()
                detail = f"It was stopped after {self._seconds:g} s. Allow more with --timeout."
                return Turn(None, self._seconds, forfeit="timeout", detail=detail)
            except (OSError, EOFError):
                self.stop()
                return Turn(None, forfeit="error", detail="It crashed its process.")
            return turn

    def _answer(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise TimeoutError
        return self._pipe.recv()


def _serve(spec: str, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which stops us.
    threading.Thread(target=_die_with_parent, daemon=True).start()
    try:
        new_agent = loader(spec)
    except InputError as error:
        pipe.send(str(error))
        return
    pipe.send(None)

    @functools.lru_cache(GAMES_REMEMBERED)
    def agent_of(game: str, mark: int) -> Agent:
        return new_agent()

    while True:
        try:
            game, position, allowed = pipe.recv()
        except EOFError:
            return
        rules, free = position.rules, min(HOST_DEFAULTS["actTimeout"], allowed)
        configuration = full_configuration(game_name(rules), rules) | {"actTimeout": free}
        pipe.send(take_turn(agent_of(game, position.mark), configuration, position, allowed - free))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)
