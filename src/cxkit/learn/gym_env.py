"""The Gymnasium environment: one learner against any agent."""

from collections.abc import Mapping
from typing import Any, ClassVar

import gymnasium

from cxkit.board.position import Position
from cxkit.board.rules import rules_of_game
from cxkit.errors import IllegalMoveError
from cxkit.learn.env_base import (
    Opponent,
    Rewards,
    as_move,
    board_space,
    checked_options,
    checked_seat,
    legal_mask,
    observe,
)
from cxkit.models.model import Floats
from cxkit.sources.specs import Spec
from cxkit.validation import python_value


class ConnectXEnv(gymnasium.Env[Floats, Any]):
    """`gymnasium.make("cxkit.learn:ConnectX-v0", opponent=spec)`. An illegal move ends the game."""

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi"], "render_fps": 2}  # type: ignore[misc]

    def __init__(
        self,
        opponent: Spec = "random",
        *,
        seat: str | int = "random",
        game: str = "connectx",
        rows: int | None = None,
        columns: int | None = None,
        inarow: int | None = None,
        rewards: Mapping[str, float] | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.rules = rules_of_game(game, {"rows": rows, "columns": columns, "inarow": inarow})
        self.observation_space = board_space(self.rules)
        self.action_space = gymnasium.spaces.Discrete(self.rules.actions)
        self.render_mode = render_mode
        self._seat, self._rewards = checked_seat(seat, self.rules), Rewards.of(rewards)
        self.position = self._start = Position.from_moves((), self.rules)
        self.mark, self._over = 1, True
        self.set_opponent(opponent)

    def set_opponent(self, opponent: Spec) -> None:
        """Play this agent from the next `reset` on."""
        self._next_opponent = Opponent(opponent, self.rules)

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
        self._reply = self._next_opponent.for_one_game(self.np_random)
        self.mark, self._over = 2 if second else 1, False
        self.position = self._reply(self._start) if second else self._start
        return observe(self.position, self.mark), {"mark": self.mark}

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
        info = {"mark": self.mark, "illegal": illegal}
        return observe(self.position, self.mark), reward, self._over, False, info

    def action_masks(self) -> Any:
        """Which moves are open, as MaskablePPO expects."""
        return legal_mask(self.position)

    def render(self) -> Any:
        return str(self.position) if self.render_mode == "ansi" else None
