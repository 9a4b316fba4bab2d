"""The PettingZoo environment: two learners take turns."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from cxkit.board.position import Position
from cxkit.board.rules import rules_of_game
from cxkit.learn.env_base import Observer, Rewards, as_move, legal_mask
from cxkit.models.observations import ObservationKind

MARKS = {"player_0": 1, "player_1": 2}


class ConnectXAECEnv(AECEnv):  # type: ignore[misc]
    """Observations are dicts of `observation` and `action_mask`. An illegal move ends the game."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "connectx_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        *,
        game: str = "connectx",
        rows: int | None = None,
        columns: int | None = None,
        inarow: int | None = None,
        rewards: Mapping[str, float] | None = None,
        observation: ObservationKind = "planes",
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.rules = rules_of_game(game, {"rows": rows, "columns": columns, "inarow": inarow})
        self.render_mode, self._reward_for = render_mode, Rewards.of(rewards)
        self._observer = Observer(observation, self.rules)
        self.possible_agents = list(MARKS)
        self.action_spaces = {player: spaces.Discrete(self.rules.actions) for player in MARKS}
        self.observation_spaces = {
            player: spaces.Dict(
                observation=Observer(observation, self.rules).space,
                action_mask=spaces.Box(0, 1, (self.rules.actions,), np.int8),
            )
            for player in MARKS
        }
        self.reset()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.position = Position.from_moves((), self.rules)
        self.agents = list(MARKS)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(MARKS, 0.0)
        self._cumulative_rewards = dict.fromkeys(MARKS, 0.0)
        self.terminations = dict.fromkeys(MARKS, False)
        self.truncations = dict.fromkeys(MARKS, False)
        self.infos: dict[str, dict[str, Any]] = {player: {} for player in MARKS}

    def observe(self, agent: str) -> dict[str, Any]:
        to_move = MARKS[agent] == self.position.mark and not any(self.terminations.values())
        return {
            "observation": self._observer.position(self.position, MARKS[agent]),
            "action_mask": (legal_mask(self.position) & to_move).astype(np.int8),
        }

    def step(self, action: Any) -> None:
        mover = self.agent_selection
        if self.terminations[mover]:
            self._was_dead_step(action)
            return
        move, other = as_move(action), "player_1" if mover == "player_0" else "player_0"
        illegal = isinstance(move, int) and move not in self.position.legal_moves
        if illegal:
            self.rewards = {mover: self._reward_for.illegal, other: 0.0}
        else:
            self.position = self.position.play(move)
            self.rewards = {name: self._reward_for.at(self.position, MARKS[name]) for name in MARKS}
            if not self.position.is_over:
                self.rewards[other] = 0.0
        self.terminations = dict.fromkeys(MARKS, illegal or self.position.is_over)
        self._cumulative_rewards[mover] = 0.0
        self._accumulate_rewards()
        self.agent_selection = other

    def render(self) -> str | None:
        return str(self.position) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
