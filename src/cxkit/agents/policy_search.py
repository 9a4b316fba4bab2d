"""An agent that puts the user's policy and value in the kit's MCTS."""

import functools
import math
from typing import Any

import numpy as np

from cxkit.agents.clock import Clock
from cxkit.agents.policies import Policy, PolicyAgent
from cxkit.board.position import board_and_mark
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.search.mcts import is_ready, kept_mcts, non_losing_cells, warm_up


class SearchAgent(PolicyAgent):
    """Searches for `nodes` simulations or for `seconds`, within the host's clock.

    Its trees are kept from move to move, but outside it, so that they are never pickled.
    """

    def __init__(
        self, policy: Policy, nodes: int | None, seconds: float | None, batch_size: int
    ) -> None:
        super().__init__(policy)
        self.nodes, self.seconds, self.batch_size = nodes, seconds, batch_size

    @property
    def made_by(self) -> tuple[str, dict[str, Any]]:
        factory, arguments = super().made_by
        return factory, arguments | {"search": (self.nodes, self.seconds, self.batch_size)}

    def __call__(self, obs: Observation, config: Configuration) -> int:
        clock, rules = Clock(obs, config), Rules.of(config)
        self.policy.check_board(rules)
        board, mark = board_and_mark(obs, rules)
        native = clock.can_compile() or is_ready(rules, with_model=True)
        search = kept_mcts(rules, native, mark, self)
        cells = non_losing_cells(search.board, board, mark)
        if len(cells) == 1:
            return cells[0] % rules.actions
        if search.board.native:
            warm_up(rules, with_model=True)  # Before `seconds` starts to run.
        search.search(
            functools.partial(self.policy.evaluate, rules),
            np.array([board], np.int8),
            np.array([mark]),
            self.nodes or math.inf,
            clock.deadline(self.seconds),
            batch_size=self.batch_size,
            keep=True,
        )
        return search.best_cell() % rules.actions
