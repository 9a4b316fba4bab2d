"""Plays files under the stock host. It reads a list of games as JSON, and prints their results."""

import json
import random
import sys

import numpy as np
from kaggle_environments import make


def play(agents, configuration=None, seed=0):
    """One seeded episode: the moves, the statuses, the bank left and any error output."""
    random.seed(seed)
    np.random.seed(seed)
    env = make("connectx", configuration or {})
    steps = env.run(agents)
    return {
        "moves": [step[ply % 2].action for ply, step in enumerate(steps[1:])],
        "statuses": [seat.status for seat in steps[-1]],
        "errors": "".join(log.get("stderr", "") for logs in env.logs for log in logs),
    }


if __name__ == "__main__":
    print(json.dumps([play(**game) for game in json.load(sys.stdin)]))
