"""The real host as the referee, with the `play` of our own."""

import functools
from collections.abc import Sequence
from time import perf_counter
from typing import Any

from cxkit.arena.play.config import MatchConfig
from cxkit.arena.play.referee import (
    Forfeit,
    Outcome,
    RemoteAgent,
    check_move,
    forfeited,
    overran,
    with_trace,
)
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import game_name
from cxkit.host.environments import host, make_environment
from cxkit.host.episodes import record_of_environment
from cxkit.process.scoresheet import DEADLINE, PLY, Scoresheet
from cxkit.process.timeouts import AgentInterrupted

_HUNG = "It used up its bank and had not moved. The host itself waits for ever."


class HostReferee:
    """Plays through `kaggle_environments`. Where that would hang or crash, an agent forfeits."""

    def __init__(self, config: MatchConfig, sheet: Scoresheet) -> None:
        self._env = make_environment(game_name(config.rules), config.configuration)
        self._sheet = sheet
        self._action: Any = None
        """What the last agent to be asked returned, or exited with."""

    def play(
        self, agents: Sequence[Agent | RemoteAgent], opening: Sequence[int], banks: Sequence[float]
    ) -> Outcome:
        """Play on from an opening. The host's banks always start full."""
        env, self._action = self._env, None
        env.reset()
        env.logs.clear()
        self._sheet.begin(opening)
        for ply, move in enumerate(opening):
            env.step([None, move] if ply % 2 else [move, None], [{"duration": 0.0}] * 2)
        try:
            if not env.done:
                env.run([functools.partial(self._ask, agent) for agent in agents])
        except host().errors.DeadlineExceeded:
            game = record_of_environment(env)
            return overran(env.configuration.runTimeout, game.moves, game.seconds)
        except (Exception, SystemExit):
            position = record_of_environment(env).position()
            self._action = check_move(self._action, position.board, position.rules)
            if not isinstance(self._action, Forfeit):
                raise
        game = record_of_environment(env)
        if isinstance(self._action, Forfeit):
            return forfeited(len(game.moves) % 2, self._action, game.moves, game.seconds)
        return Outcome(game.moves, game.result, game.reason, game.seconds, game.detail)

    def _ask(self, agent: Agent | RemoteAgent, obs: Observation, config: Configuration) -> Any:
        ply, bank, sheet = obs["step"], obs["remainingOverageTime"], self._sheet
        if sheet.cells[PLY] < ply:  # The host has accepted the other seat's move.
            seat = (ply - 1) % 2
            sheet.write(ply - 1, self._env.state[seat].action, self._env.logs[-1][seat]["duration"])
        self._action = None
        try:
            if isinstance(agent, RemoteAgent):
                self._action = agent.move(obs["board"], ply, bank)
            else:
                sheet.cells[DEADLINE] = perf_counter() + config["actTimeout"] + bank
                self._action = agent(obs, config)
        except AgentInterrupted as error:
            self._action = Forfeit("timeout", with_trace(_HUNG, error))
        except SystemExit as error:
            self._action = error
            raise
        finally:
            sheet.cells[DEADLINE] = 0.0
        # An illegal move makes the host end the game.
        return -1 if isinstance(self._action, Forfeit) else self._action
