"""The vector environment: thousands of boards stepped in one compiled call."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import logger, spaces
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from cxkit.board.position import Position
from cxkit.board.rules import rules_of_game
from cxkit.errors import IllegalMoveError, InputError
from cxkit.learn.env_base import Observer, Rewards, checked_options, checked_seat
from cxkit.learn.opponents import Opponent, Opponents, Pool
from cxkit.models.observations import ObservationKind
from cxkit.search.boards.batch import PLAYING, Array, BoardBatch
from cxkit.validation import python_value, whole_number

MAX_CELLS_IN_BATCH = 50_000_000
CHANCE_OF_SECOND_SEAT = {"first": 0, "second": 1, "random": 0.5}
RESULTS = np.array([0, 1, 0, -1, -1], np.int8)  # By outcome: PLAYING, WON, DRAWN, ILLEGAL, LOST.


class ConnectXVectorEnv(VectorEnv[Array, Array, Array]):
    """Many games at once. A finished board starts anew at the next step, which ignores its action.

    With `opponent=None` the learner plays both sides: each step is one move, observed by the next
    mover and rewarded to the last. The kit's agents and converted networks answer all boards at
    once; any other agent is asked board by board.
    """

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "autoreset_mode": AutoresetMode.NEXT_STEP,
        "render_modes": ["ansi"],
        "render_fps": 2,
    }

    def __init__(
        self,
        num_envs: int = 1024,
        opponent: Opponents | None = "random",
        *,
        seat: str | int = "random",
        game: str = "connectx",
        rows: int | None = None,
        columns: int | None = None,
        inarow: int | None = None,
        rewards: Mapping[str, float] | None = None,
        observation: ObservationKind = "planes",
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        rules = rules_of_game(game, {"rows": rows, "columns": columns, "inarow": inarow})
        num_envs = whole_number("num_envs", num_envs, 1, MAX_CELLS_IN_BATCH // rules.cells)
        self.rules, self.num_envs = rules, num_envs
        self._observer = Observer(observation, rules)
        self.single_observation_space = self._observer.space
        self.single_action_space = spaces.Discrete(rules.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._seat = self._usual_seat = checked_seat(seat, rules)
        if render_mode not in (None, "ansi"):
            logger.warn(f"render_mode {render_mode!r} draws nothing: use 'ansi'.")
        self.render_mode = render_mode
        self.max_episode_steps = None
        if max_episode_steps not in (None, -1):  # As in `gymnasium.make`, -1 is no limit.
            self.max_episode_steps = whole_number("max_episode_steps", max_episode_steps, 1)
        win, draw, loss, step, illegal = Rewards.of(rewards)
        # By outcome: PLAYING, WON, DRAWN, ILLEGAL, LOST.
        self._rewards = np.array([step, win, draw, illegal, loss], np.float32)
        self._boards = BoardBatch(rules, num_envs, specialise=True)
        self._learner_marks = np.ones(num_envs, np.int8)
        self._steps = np.zeros(num_envs, np.int16)  # The learner's, in each board's game.
        self._over = np.ones(num_envs, bool)
        self._replies: dict[int, Any] = {}  # By board, where an agent is asked about each.
        self._board_rngs: list[np.random.Generator] = []  # Only after a list of seeds.
        self._in_play: dict[Opponent, Array] = {}  # Each opponent, with a mask of its boards.
        self._indices = np.zeros(num_envs, np.int64)  # Of each board's opponent, in its pool.
        self._pool = Pool("random", rules)
        self.set_opponent(opponent)
        self._plays_itself = opponent is None

    def set_opponent(self, opponent: Opponents | None) -> None:
        """Play this agent, or one drawn from this list, from each board's next game on.

        A change to or from None waits for a `reset` of all boards.
        """
        if opponent is not None:
            self._pool = Pool(opponent, self.rules)
        self._will_play_itself = opponent is None

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """Start every game, or those where `options["reset_mask"]` is true.

        Without a mask, `options` may set `opponent`, and `seat` until the next such reset.
        With a list of seeds, each board plays the games of a single environment with its seed.
        One seed for all is faster.
        """
        options = checked_options(options, "opponent", "seat", "reset_mask")
        restart = self._boards_to_reset(options)
        if isinstance(seed, Sequence) or np.ndim(seed):  # type: ignore[arg-type]
            self._board_rngs = self._seeded_boards(seed, restart)
        elif seed is not None:
            super().reset(seed=python_value(seed))
            self._board_rngs = []
        if "opponent" in options:
            self.set_opponent(options["opponent"])
        if restart.all():
            self._seat = checked_seat(options.get("seat", self._usual_seat), self.rules)
            self._plays_itself = self._will_play_itself
        self._boards.reset(restart)
        self._bring_learner_to_move(restart, (~restart).astype(np.int8))  # Only these are PLAYING.
        self._over, self._steps[restart] = self._over & ~restart, 0
        return self._observations(), self._info()

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        moves = np.asarray(actions)
        if moves.shape != (self.num_envs,) or moves.dtype.kind not in "iu":
            raise IllegalMoveError(
                f"the actions are {moves.dtype} with shape {moves.shape}: "
                f"give {self.num_envs} whole numbers."
            )
        boards, restart = self._boards, self._over
        outcomes = boards.play(moves, ~restart)
        boards.reset(restart)
        self._bring_learner_to_move(restart, outcomes)
        terminated = outcomes != PLAYING
        truncated = self._count_step(restart)
        self._over = terminated | truncated
        rewards = self._rewards.take(outcomes)
        np.putmask(rewards, restart, 0)
        if info := self._info():
            info |= {"result": RESULTS.take(outcomes), "_result": terminated.copy()}
        return self._observations(), rewards, terminated, truncated, info

    def action_masks(self) -> Array:
        """Shape (num_envs, actions): which moves are open."""
        return self._boards.legal()

    def render(self) -> Any:
        """With `render_mode="ansi"`, a tuple of each board as text."""
        if self.render_mode != "ansi":
            return (None,) * self.num_envs
        games = zip(self._boards.boards.tolist(), self._boards.marks.tolist(), strict=True)
        observations = ({"board": board, "mark": mark} for board, mark in games)
        return tuple(str(Position.from_observation(obs, self.rules)) for obs in observations)

    def _observations(self) -> Array:
        if self._observer.kind == "planes":
            return self._boards.observations(self._learner_marks)
        return np.asarray(self._observer.boards(self._boards.boards, self._learner_marks))

    def _info(self) -> dict[str, Any]:
        """With a pool, each board's opponent. As in Gymnasium, `_name` says where `name` holds."""
        if self._plays_itself or not self._pool.is_list:
            return {}
        return {"opponent": self._indices.copy(), "_opponent": np.ones(self.num_envs, bool)}

    def _boards_to_reset(self, options: dict[str, Any]) -> Array:
        mask = np.asarray(options.get("reset_mask", np.ones(self.num_envs, bool)))
        if mask.shape != (self.num_envs,) or mask.dtype != bool:
            raise InputError(
                f"reset_mask is {mask.dtype} with shape {mask.shape}: "
                f"give {self.num_envs} booleans."
            )
        if len(options) > 1 and not mask.all():
            raise InputError("an opponent or a seat is for all boards: leave out reset_mask.")
        return mask

    def _bring_learner_to_move(self, restart: Array, outcomes: Array) -> None:
        """Seat the players at the boards that restart, and let the opponent open or reply.

        It moves wherever it is its turn and `outcomes` is PLAYING, and brings those up to date.
        """
        marks = self._boards.marks
        if self._plays_itself:
            self._learner_marks = marks.copy()
            return
        self._take_seats(restart)
        active = (marks != self._learner_marks) & (outcomes == PLAYING)
        for opponent, own in self._in_play.items():
            to_move = active & own
            self._boards.reply(self._opponents_moves(opponent, to_move), to_move, outcomes)

    def _seeded_boards(self, seeds: Any, restart: Array) -> list[np.random.Generator]:
        """A generator for each board. A seed of None leaves a board the one that it has."""
        if len(seeds) != self.num_envs:
            raise InputError(
                f"there are {len(seeds):,} seeds for {self.num_envs:,} boards: "
                "give one for each, or a single number."
            )
        return [
            self._board_rngs[game]
            if (seed is None or not restart[game]) and self._board_rngs
            else seeding.np_random(python_value(seed))[0]
            for game, seed in enumerate(seeds)
        ]

    def _count_step(self, restart: Array) -> Array:
        """Whether each game has now reached `max_episode_steps`."""
        if self.max_episode_steps is None:
            return np.zeros(self.num_envs, bool)
        self._steps += 1
        self._steps[restart] = 0
        return self._steps >= self.max_episode_steps

    def _take_seats(self, restart: Array) -> None:
        """Seat the learner and an opponent at the boards that have just been emptied."""
        games, pool = np.flatnonzero(restart), self._pool
        rngs, chance = self._board_rngs, CHANCE_OF_SECOND_SEAT[self._seat]
        # A single environment draws no number for a fixed seat, and seeded boards must match it.
        draws = np.zeros(len(games)) if rngs and self._seat != "random" else self._uniform(games)
        self._learner_marks[games] = 1 + (draws < chance)
        self._indices[games] = pool.draw(lambda: self._uniform(games))
        for opponent in self._in_play.keys() - pool.opponents:  # It finishes the games it has.
            self._in_play[opponent] &= ~restart
            if not self._in_play[opponent].any():
                del self._in_play[opponent]
        for index, opponent in enumerate(pool.opponents):
            if opponent not in self._in_play:
                self._in_play[opponent] = np.zeros(self.num_envs, bool)
            self._in_play[opponent][games] = self._indices[games] == index
        if self._replies:
            for game in games.tolist():
                self._replies.pop(game, None)

    def _opponents_moves(self, opponent: Opponent, active: Array) -> Array:
        """Shape (num_envs,): the opponent's move on each of the `active` boards."""
        boards, rngs = self._boards, self._board_rngs
        if opponent.is_random and not rngs:
            return boards.random_moves(self.np_random)
        games, moves = np.flatnonzero(active), np.zeros(self.num_envs, np.int64)
        if opponent.is_random:  # The same choice as `Opponent` makes, for all boards at once.
            open_so_far = boards.legal()[games].cumsum(axis=1)
            chosen = (self._uniform(games) * open_so_far[:, -1]).astype(int)
            moves[games] = (open_so_far > chosen[:, None]).argmax(axis=1)
        elif len(games) and not rngs and (play := opponent.batch_player):
            moves[games] = play(boards.boards[games], boards.marks[games], self.np_random)
        else:
            for game in games.tolist():
                if game not in self._replies:
                    rng = rngs[game] if rngs else self.np_random
                    self._replies[game] = opponent.for_one_game(rng)
                moves[game] = self._replies[game](boards.position(game)).moves[-1]
        return moves

    def _uniform(self, games: Array) -> Array:
        """A random number from 0 to 1 for each of these boards."""
        if self._board_rngs:
            return np.array([self._board_rngs[game].random() for game in games.tolist()])
        return self.np_random.random(len(games))
