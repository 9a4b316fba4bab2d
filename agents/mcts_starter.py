"""The kit's MCTS, guided by a policy and a value of your own. Change either, or use a network."""

import numpy as np

from cxkit.board import Rules, windows
from cxkit.learn import as_agent

RULES = Rules()  # Kaggle's board.


def evaluate(observation):
    """Logits for the columns, and a value from -1 to 1 for the player to move.

    `observation` has shape (2, rows, columns): that player's stones, then the opponent's.
    """
    mine, theirs = (windows(plane, RULES).sum(axis=1) for plane in observation)
    lead = (mine[theirs == 0] ** 2).sum() - (theirs[mine == 0] ** 2).sum()
    off_centre = abs(np.arange(RULES.columns) - RULES.columns // 2)
    return -0.4 * off_centre, np.tanh(lead / 30)


agent = as_agent(evaluate, RULES, nodes=200)
