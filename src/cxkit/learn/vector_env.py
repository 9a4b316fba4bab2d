"""The vector environment: thousands of boards stepped in one compiled call."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from cxkit.board.position import Position
from cxkit.board.rules import rules_of_game
from cxkit.errors import IllegalMoveError, InputError
from cxkit.learn.env_base import Opponent, Rewards, board_space, checked_seat
from cxkit.models.encodings import planes
from cxkit.models.model import own_view
from cxkit.search.batch import PLAYING, Array, Batch
from cxkit.sources.specs import Spec

MAX_CELLS = 50_000_000


class ConnectXVectorEnv(VectorEnv[Array, Array, Array]):
    """Many games at once. A finished board starts anew at the next step, which ignores its action.

    With `opponent=None` the learner plays both sides: each step is one move, observed by the next
    mover and rewarded to the last. That and `"random"` never leave compiled code and NumPy; any
    other agent is asked board by board.
    """

    metadata: ClassVar[dict[str, Any]] = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # type: ignore[misc]

    def __init__(
        self,
        num_envs: int = 1024,
        opponent: Spec | None = "random",
        *,
        seat: str | int = "random",
        game: str = "connectx",
        rows: int | None = None,
        columns: int | None = None,
        inarow: int | None = None,
        rewards: Mapping[str, float] | None = None,
    ) -> None:
        rules = rules_of_game(game, {"rows": rows, "columns": columns, "inarow": inarow})
        most = MAX_CELLS // rules.cells
        if not isinstance(num_envs, int | np.integer) or not 1 <= num_envs <= most:
            raise InputError(f"num_envs cannot be {num_envs!r}: on {rules} give 1 to {most:,}.")
        self.rules, self.num_envs = rules, num_envs
        self.single_observation_space = board_space(rules)
        self.single_action_space = spaces.Discrete(rules.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._seat = self._usual_seat = checked_seat(seat, rules)
        earn = Rewards.of(rewards)
        # By the outcome of the learner's move, then of the reply.
        self._earned = np.array([earn.step, earn.win, earn.draw, earn.illegal], np.float32)
        self._conceded = np.array([earn.step, earn.loss, earn.draw], np.float32)
        self._batch = Batch(rules, num_envs)
        self._learners = np.ones(num_envs, np.int8)
        self._over = np.ones(num_envs, bool)
        self._replies: list[Any] = [None] * num_envs
        self.set_opponent(opponent)
        self._opponent = self._next_opponent

    def set_opponent(self, opponent: Spec | None) -> None:
        """Play this agent from the next `reset` on."""
        self._next_opponent = None if opponent is None else Opponent(opponent, self.rules)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Start every game. `options` may hold a new `opponent`, and a `seat` until the next."""
        super().reset(seed=seed)
        options = options or {}
        if "opponent" in options:
            self.set_opponent(options["opponent"])
        self._seat = checked_seat(options.get("seat", self._usual_seat), self.rules)
        self._opponent = self._next_opponent
        self._reply(self._restart(np.ones(self.num_envs, bool)))
        self._over[:] = False
        return self._observe(), {}

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        moves = np.asarray(actions)
        if moves.shape != (self.num_envs,) or moves.dtype.kind not in "iu":
            raise IllegalMoveError(
                f"the actions are {moves.dtype} with shape {moves.shape}: "
                f"give {self.num_envs} whole numbers."
            )
        moving = ~self._over
        outcomes = self._batch.play(moves, moving)
        going = moving & (outcomes == PLAYING)
        replies = self._reply(going | self._restart(self._over))
        rewards = np.where(going, self._conceded[replies], self._earned[outcomes]) * moving
        self._over = (outcomes != PLAYING) | (replies != PLAYING)
        return self._observe(), rewards, self._over.copy(), np.zeros(self.num_envs, bool), {}

    def action_masks(self) -> Array:
        """Shape (num_envs, actions): which moves are open."""
        return self._batch.legal()

    def _restart(self, chosen: Array) -> Array:
        """Clear the chosen boards; return on which of them the opponent begins."""
        self._batch.clear(chosen)
        chance = {"first": 0, "second": 1, "random": 0.5}[self._seat]
        self._learners[chosen] = 1 + (self.np_random.random(np.count_nonzero(chosen)) < chance)
        if self._opponent and not self._opponent.is_random:
            for game in np.flatnonzero(chosen):
                self._replies[game] = self._opponent.for_one_game(self.np_random)
        return np.asarray(chosen & (self._learners == 2))

    def _reply(self, chosen: Array) -> Array:
        batch, moves = self._batch, np.zeros(self.num_envs, int)
        if self._opponent is None:
            return np.full(self.num_envs, PLAYING)
        if self._opponent.is_random:
            return batch.play(batch.random_moves(self.np_random), chosen)
        for game in np.flatnonzero(chosen):
            board, mark = tuple(batch.boards[game].tolist()), int(batch.marks[game])
            moves[game] = self._replies[game](Position(self.rules, board, mark, None, ())).moves[-1]
        return batch.play(moves, chosen)

    def _observe(self) -> Array:
        marks = self._batch.marks if self._opponent is None else self._learners
        return np.asarray(planes(own_view(self._batch.boards, marks), self.rules))
