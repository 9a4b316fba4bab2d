"""The `perfect` rung. Turn its traps off, or cap its thinking with `seconds=`."""

from cxkit.agents import perfect
from cxkit.board import Configuration, Observation

TRAPS = True  # When it cannot win, choose the move that an opponent is likeliest to get wrong.


def agent(obs: Observation, config: Configuration) -> int:
    return perfect(obs, config, traps=TRAPS)
