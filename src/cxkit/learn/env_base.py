"""What the learning environments share: their observations, rewards and seats."""

import difflib
import math
import numbers
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.errors import IllegalMoveError, InputError
from cxkit.learn.readings import RANGES, check_observation, sample_observations
from cxkit.models.model import Array
from cxkit.models.observations import ObservationKind, observations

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


class Observer:
    """What a learner sees of a board: `observation` is as for `as_agent`."""

    def __init__(self, observation: ObservationKind, rules: Rules) -> None:
        check_observation(observation, rules)
        self.kind, self.rules = observation, rules
        sample = sample_observations(rules, observation)[0]
        if not callable(observation):
            low, high = RANGES[observation]
            self.space = spaces.Box(low, high, sample.shape, np.float32)
            # "board" and "own" have equal spaces. A saved model keeps this, which tells `as_agent`.
            vars(self.space)["cxkit_observation"] = observation
        elif sample.dtype == np.uint8:  # An image.
            self.space = spaces.Box(0, 255, sample.shape, np.uint8)
        else:
            self.space = spaces.Box(-np.inf, np.inf, sample.shape, np.float32)

    def boards(self, boards: Array, marks: Array) -> Array:
        """Flat boards, each as one of `marks` sees it."""
        return np.asarray(observations(boards, marks, self.rules, self.kind), self.space.dtype)

    def position(self, position: Position, mark: int) -> Array:
        """One position, as `mark` sees it."""
        return self.boards(np.array([position.board]), np.array([mark]))[0]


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
