"""The real host as the referee, with the `play` of our own."""

import functools
from collections.abc import Sequence
from time import perf_counter
from typing import Any

from cxkit.arena.play.config import MatchConfig
from cxkit.arena.play.referee import Forfeit, Outcome, RemoteAgent, forfeited, with_trace
from cxkit.arena.play.scoresheet import DEADLINE, Scoresheet
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import game_name
from cxkit.host.environments import make_environment
from cxkit.host.matches import play_on_host
from cxkit.process.timeouts import AgentInterrupted

_HUNG = "It used up its bank and had not moved. The host itself waits for ever."


class HostReferee:
    """Plays through `kaggle_environments`, and stops an agent that the host would wait for."""

    def __init__(self, config: MatchConfig, sheet: Scoresheet) -> None:
        self._environment = make_environment(game_name(config.rules), config.configuration)
        self._sheet = sheet
        self._forfeit: Forfeit | None = None

    def play(
        self, agents: Sequence[Agent | RemoteAgent], opening: Sequence[int], banks: Sequence[float]
    ) -> Outcome:
        """Play on from an opening. The host's banks always start full."""
        self._sheet.begin(opening)
        self._forfeit = None
        watched = [functools.partial(self._ask, agent) for agent in agents]
        game = play_on_host(self._environment, watched, opening, self._sheet.write)
        if self._forfeit:
            return forfeited(len(game.moves) % 2, self._forfeit, game.moves, game.seconds)
        return Outcome(game.moves, game.result, game.reason, game.seconds, game.detail)

    def _ask(self, agent: Agent | RemoteAgent, obs: Observation, config: Configuration) -> Any:
        bank = obs["remainingOverageTime"]
        try:
            if isinstance(agent, RemoteAgent):
                action = agent.move(obs["board"], obs["step"], bank)
            else:
                self._sheet.cells[DEADLINE] = perf_counter() + config["actTimeout"] + bank
                action = agent(obs, config)
        except AgentInterrupted as error:
            action = Forfeit("timeout", with_trace(_HUNG, error))
        finally:
            self._sheet.cells[DEADLINE] = 0.0
        if isinstance(action, Forfeit):
            self._forfeit, action = action, -1  # An illegal move makes the host end the game.
        return action
