"""What the learning environments share: their spaces, rewards, seats and opponents."""

import difflib
import math
import numbers
import random
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.errors import IllegalMoveError, InputError
from cxkit.models.observations import observations
from cxkit.sources.loader import agent_factory
from cxkit.sources.specs import Spec, check_board

SEATS = ("first", "second", "random")


class Rewards(NamedTuple):
    """What a learner's move earns. `step` is for one that does not end the game."""

    win: float = 1.0
    draw: float = 0.0
    loss: float = -1.0
    step: float = 0.0
    illegal: float = -1.0

    @classmethod
    def of(cls, changes: Mapping[str, float] | None) -> "Rewards":
        """The usual rewards, with some changed."""
        if not isinstance(changes, Mapping | None):
            raise InputError(f'rewards cannot be {changes!r}: give a dict, like {{"step": 0.1}}.')
        for name, value in (changes or {}).items():
            is_number = isinstance(value, numbers.Real) and math.isfinite(value)
            if name not in cls._fields or not is_number:
                raise InputError(
                    f"{name}={value!r} is no reward: give numbers for {', '.join(cls._fields)}."
                )
        return cls(**{name: float(value) for name, value in (changes or {}).items()})

    def at(self, position: Position, mark: int) -> float:
        """The reward of `mark` on reaching a position."""
        if position.winner:
            return self.win if position.winner == mark else self.loss
        return self.draw if position.is_over else self.step


def board_space(rules: Rules) -> spaces.Box:
    """Two planes of 0 and 1: the observer's stones, then the other's."""
    return spaces.Box(0, 1, (2, rules.rows, rules.columns), np.float32)


def observe(position: Position, mark: int) -> Any:
    """Shape (2, rows, columns): the stones of `mark`, then the other player's."""
    return observations(np.array([position.board]), np.array([mark]), position.rules, "planes")[0]


def legal_mask(position: Position) -> Any:
    """Shape (actions,): whether each move has room."""
    return np.array(position.board[: position.rules.actions]) == 0


def as_move(action: Any) -> Any:
    """An action as a Python number, whether it came as a number or as an array of one."""
    array = np.asarray(action)
    if array.size != 1:
        raise IllegalMoveError(f"the action has shape {array.shape}: give one whole number.")
    return array.item()


def checked_options(options: Mapping[str, Any] | None, *names: str) -> dict[str, Any]:
    """The options of a `reset`. A misspelling of one of `names` is refused.

    Others pass, since wrappers and Gymnasium's own checks send options of their own.
    """
    for given in (options or {}).keys() - set(names):
        if meant := difflib.get_close_matches(str(given), names, 1):
            raise InputError(f"reset has no option {given!r}: did you mean {meant[0]!r}?")
    return {name: value for name, value in (options or {}).items() if name in names}


def checked_seat(seat: str | int, rules: Rules) -> str:
    """One of SEATS; 0 and 1 stand for the first two."""
    seat = SEATS[int(seat)] if seat in (0, 1) else seat
    if seat not in SEATS:
        raise InputError(f"seat cannot be {seat!r}: choose from {', '.join(SEATS)}.")
    if rules.inarow == 1 or rules.cells == 1:
        if seat == "second":
            raise InputError(f"on {rules} the second player never moves: take the first seat.")
        return "first"
    return str(seat)


class Opponent:
    """The learner's opponent. An error or illegal move raises, rather than count as a win."""

    def __init__(self, spec: Spec, rules: Rules) -> None:
        check_board(spec, rules)
        self.is_random = spec == "random"
        self._new_agent = agent_factory(spec)

    def for_one_game(self, rng: np.random.Generator) -> Callable[[Position], Position]:
        """A function that adds the opponent's move to a position.

        Agents draw on the `random` module. Seeding it for each move, from the environment's own
        generator, makes `reset(seed=...)` repeat games; its state is put back afterwards.
        """
        agent = self._new_agent()

        def reply(position: Position) -> Position:
            if self.is_random:
                moves = position.legal_moves
                return position.play(moves[int(rng.random() * len(moves))])
            outside = random.getstate()
            random.seed(rng.random())
            try:
                move = agent(position.observation(), position.configuration())
            finally:
                random.setstate(outside)
            try:
                return position.play(move)
            except IllegalMoveError as error:
                raise IllegalMoveError(f"the opponent, not the learner, erred: {error}") from error

        return reply
