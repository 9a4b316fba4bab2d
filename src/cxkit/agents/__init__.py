"""The ladder of agents. Each is a plain `agent(obs, config)` that the stock host accepts."""

from cxkit.agents.heuristic import minimax
from cxkit.agents.sampling import mcts
from cxkit.agents.searching import lookahead
from cxkit.agents.simple import random_agent, win_if_possible, win_or_block
from cxkit.agents.solving import perfect
from cxkit.agents.trained import learned

__all__ = [
    "learned",
    "lookahead",
    "mcts",
    "minimax",
    "perfect",
    "random_agent",
    "win_if_possible",
    "win_or_block",
]
