"""The `mcts` rung. Change the number of playouts, or give `seconds=` instead."""

from cxkit.agents import mcts
from cxkit.board import Configuration, Observation

PLAYOUTS = 10_000


def agent(obs: Observation, config: Configuration) -> int:
    return mcts(obs, config, nodes=PLAYOUTS)
