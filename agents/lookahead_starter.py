"""The `lookahead` rung. Change its time, or give `depth=` instead."""

from cxkit.agents import lookahead
from cxkit.board import Configuration, Observation

SECONDS = 0.1  # The host allows 2 a move.


def agent(obs: Observation, config: Configuration) -> int:
    return lookahead(obs, config, seconds=SECONDS)
