"""The opponents of a learner: one agent, or a pool from which each game draws one."""

import functools
import random
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cxkit.agents.batches import BatchPlayer, batch_player
from cxkit.agents.policies import policy_of
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.errors import IllegalMoveError, InputError
from cxkit.models.model import Array
from cxkit.sources.loader import agent_factory
from cxkit.sources.specs import Spec, check_board

Opponents = Spec | Sequence[Spec]


class Opponent:
    """The learner's opponent. An error or illegal move raises, rather than count as a win."""

    def __init__(self, spec: Spec, rules: Rules) -> None:
        check_board(spec, rules)
        self.is_random = spec == "random"
        self._spec, self._rules, self._new_agent = spec, rules, agent_factory(spec)

    @functools.cached_property
    def batch_player(self) -> BatchPlayer | None:
        """What answers many boards at once as this agent would, if there is such a thing."""
        policy = policy_of(self._spec)
        if policy and policy.graph and "nodes" not in getattr(self._spec, "options", ()):
            policy.check_board(self._rules)
            return None if policy.graph.details.get("value_only") else policy.best_moves
        return batch_player(self._new_agent(), self._rules)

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


class Pool:
    """The opponents that a spec or a list of specs names."""

    def __init__(self, given: Opponents, rules: Rules) -> None:
        self.is_list = isinstance(given, list | tuple)
        specs: Any = given if self.is_list else [given]
        if not specs:
            raise InputError("the list of opponents is empty: give at least one.")
        self.opponents = [Opponent(spec, rules) for spec in specs]

    def draw(self, uniform: Callable[[], Array]) -> Array:
        """An opponent's index for each of `uniform()`. With no choice, it draws no numbers."""
        count = len(self.opponents)
        return np.asarray(uniform() * count if count > 1 else 0).astype(np.int64)
