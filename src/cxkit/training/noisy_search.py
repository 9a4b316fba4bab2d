"""The search of AlphaZero's self-play: many positions at once, with noise in the roots' priors."""

from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.special import softmax

from cxkit.board.rules import Rules
from cxkit.models.model import Boards, Floats
from cxkit.search.mcts.tree import MAX_NODES, MCTS, Evaluator

DIRICHLET_SHARE = 0.25  # Of a root's prior.
DIRICHLET_TOTAL = 10  # The concentration is this over the number of moves, and at most 1.


def trees_that_fit(rules: Rules, simulations: int) -> int:
    """How many positions one search has room for."""
    return MAX_NODES // (2 * (simulations + 1) * rules.actions)


def noisy_search(
    mcts: MCTS,
    evaluator: Evaluator,
    boards: Boards,
    marks: NDArray[Any],
    simulations: int,
    rng: Generator,
    noise_share: float = DIRICHLET_SHARE,
) -> tuple[Floats, Floats]:
    """MCTS from each board: its share of visits (boards, actions) and its value (boards,)."""
    actions, at_roots = mcts.board.rules.actions, True

    def evaluate(leaves: Boards, movers: NDArray[Any]) -> tuple[Floats, Floats]:
        nonlocal at_roots
        logits, values = evaluator(leaves, movers)
        if at_roots:
            noise = rng.dirichlet([min(1, DIRICHLET_TOTAL / actions)] * actions, len(leaves))
            priors = (1 - noise_share) * softmax(logits, axis=1) + noise_share * noise
            logits, at_roots = np.log(priors + 1e-9), False
        return logits, values

    mcts.search(evaluate, boards, marks, simulations)
    policies = np.zeros((len(boards), actions), np.float32)
    values = np.zeros(len(boards), np.float32)
    for root in range(len(boards)):
        cells, visits, values[root] = mcts.root_policy(root)
        policies[root, cells % actions] = visits
    return policies, values
