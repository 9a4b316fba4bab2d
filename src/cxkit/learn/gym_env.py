"""The Gymnasium environment: one learner against any agent."""

from collections.abc import Mapping
from typing import Any, ClassVar

import gymnasium

from cxkit.board.position import Position
from cxkit.board.rules import rules_of_game
from cxkit.errors import IllegalMoveError
from cxkit.learn.env_base import (
    Observer,
    Rewards,
    as_move,
    checked_options,
    checked_seat,
    legal_mask,
)
from cxkit.learn.opponents import Opponents, Pool
from cxkit.models.model import Floats
from cxkit.models.observations import ObservationKind
from cxkit.validation import python_value


class ConnectXEnv(gymnasium.Env[Floats, Any]):
    """`gymnasium.make("cxkit.learn:ConnectX-v0", opponent=spec)`. An illegal move ends the game."""

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi"], "render_fps": 2}  # type: ignore[misc]

    def __init__(
        self,
        opponent: Opponents = "random",
        *,
        seat: str | int = "random",
        game: str = "connectx",
        rows: int | None = None,
        columns: int | None = None,
        inarow: int | None = None,
        rewards: Mapping[str, float] | None = None,
        observation: ObservationKind = "planes",
        render_mode: str | None = None,
    ) -> None:
        self.rules = rules_of_game(game, {"rows": rows, "columns": columns, "inarow": inarow})
        self._observer = Observer(observation, self.rules)
        self.observation_space = self._observer.space
        self.action_space = gymnasium.spaces.Discrete(self.rules.actions)
        self.render_mode = render_mode
        self._seat, self._rewards = checked_seat(seat, self.rules), Rewards.of(rewards)
        self.position = self._start = Position.from_moves((), self.rules)
        self.mark, self._over = 1, True
        self.set_opponent(opponent)

    def set_opponent(self, opponent: Opponents) -> None:
        """Play this agent, or one drawn from this list, from the next `reset` on."""
        self._pool = Pool(opponent, self.rules)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """Start a game. `options` may hold a new `opponent`, and a `seat` for this game."""
        super().reset(seed=python_value(seed))
        options = checked_options(options, "opponent", "seat")
        if "opponent" in options:
            self.set_opponent(options["opponent"])
        seat = checked_seat(options.get("seat", self._seat), self.rules)
        second = self.np_random.random() < 0.5 if seat == "random" else seat == "second"
        index = int(self._pool.draw(self.np_random.random))
        self._reply = self._pool.opponents[index].for_one_game(self.np_random)
        self.mark, self._over = 2 if second else 1, False
        self._info = {"mark": self.mark} | ({"opponent": index} if self._pool.is_list else {})
        self.position = self._reply(self._start) if second else self._start
        return self._observer.position(self.position, self.mark), dict(self._info)

    def step(self, action: Any) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        if self._over:
            raise IllegalMoveError("no game is under way: call reset() first.")
        move = as_move(action)
        illegal = isinstance(move, int) and move not in self.position.legal_moves
        if not illegal:
            self.position = self.position.play(move)
            if not self.position.is_over:
                self.position = self._reply(self.position)
        self._over = illegal or self.position.is_over
        reward = self._rewards.illegal if illegal else self._rewards.at(self.position, self.mark)
        info = self._info | {"illegal": illegal}
        if self._over and "opponent" in info:
            info["result"] = -1 if illegal else int(Rewards().at(self.position, self.mark))
        return self._observer.position(self.position, self.mark), reward, self._over, False, info

    def action_masks(self) -> Any:
        """Which moves are open, as MaskablePPO expects."""
        return legal_mask(self.position)

    def render(self) -> Any:
        return str(self.position) if self.render_mode == "ansi" else None
