"""`lookahead`'s evaluation without gravity: an NNUE whose weights are set by a rule, and linear."""

import functools

import numpy as np

from cxkit.board.rules import Rules
from cxkit.models.nnue import HIDDEN_UNITS, LOGIT, NNUE
from cxkit.search.boards.nnue.accumulator import FIRST_FEATURE, PHASES
from cxkit.search.boards.nnue.gomoku_board import FEATURES, MOVE_FEATURES
from cxkit.search.boards.nnue.patterns import COMBINATIONS

WORTH = np.array([0, 0, 1, 2, 10, 25, 20, 150, 250, 250, 750, 1000])
"""Of each pattern, from DEAD to FIVE. A cell's second-best pattern counts four times."""
TEMPO = 2  # The mover's patterns count so many times the other side's.
ATTACK, DEFENCE = 0.8, 0.35  # A move's logit is these times the logarithms of its cell's worths.
BIAS = 30_000  # Keeps the one hidden unit in use above 0, where it is linear.


@functools.cache
def hand_weights(inarow: int) -> NNUE:
    """The model for a length of line. Only the names of the patterns depend on that."""
    worth = WORTH[np.array(COMBINATIONS)] @ (1, 1, 4, 1)
    value, policy = np.zeros((FEATURES, HIDDEN_UNITS)), np.zeros(FEATURES)
    value[PHASES:FIRST_FEATURE, [0, -1]] = BIAS  # The last unit is subtracted, and so cancels it.
    value[FIRST_FEATURE:MOVE_FEATURES, 0] = np.outer(worth, (TEMPO, -1)).ravel()
    policy[FIRST_FEATURE:MOVE_FEATURES] = (
        np.outer(np.log1p(worth), (ATTACK, DEFENCE)).ravel() * LOGIT
    )
    arrays = {"value": value.round().astype(np.int16), "policy": policy.round().astype(np.int16)}
    return NNUE(Rules(inarow=inarow, gravity=False), arrays)
