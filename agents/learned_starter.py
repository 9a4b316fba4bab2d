"""A linear model that learns from the solver. Add a feature, then fit the weights again:

python agents/learned_starter.py
"""

import numpy as np

from cxkit.board import Rules, windows
from cxkit.learn import as_agent

RULES = Rules()  # Kaggle's board.
WEIGHTS = np.array([0, 0, 0, 0, 0, 0, 0, 0])


def features(observation):
    """Numbers that describe a position. Its planes hold the mover's stones, then the opponent's."""
    mine, theirs = (windows(plane, RULES).sum(axis=1) for plane in observation)
    open_lines = [(mine[theirs == 0] == stones).sum() for stones in (1, 2, 3)]
    open_lines += [(theirs[mine == 0] == stones).sum() for stones in (1, 2, 3)]
    is_first_player = observation.sum() % 2 == 0
    return np.array([*open_lines, is_first_player, 1])


def evaluate(observation):
    """No preference among the moves, and the model's value for the player to move."""
    return np.zeros(RULES.actions), np.clip(features(observation) @ WEIGHTS, -1, 1)


agent = as_agent(evaluate, RULES, nodes=200)

if __name__ == "__main__":
    from cxkit.learn import dataset

    solved = dataset(5000, config=RULES)
    inputs = np.array([features(each) for each in solved["observations"]])
    weights = np.linalg.lstsq(inputs, solved["values"])[0]
    print(f"Mean squared error: {np.mean((inputs @ weights - solved['values']) ** 2):.3f}")
    print(f"WEIGHTS = np.array({weights.round(3).tolist()})")
