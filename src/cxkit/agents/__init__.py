"""The ladder of agents. Each is a plain `agent(obs, config)` that the stock host accepts."""

from cxkit.agents.learned_agent import learned
from cxkit.agents.lookahead_agent import lookahead
from cxkit.agents.mcts_agent import mcts
from cxkit.agents.minimax_agent import minimax
from cxkit.agents.perfect_agent import perfect
from cxkit.agents.simple import random_agent, win_if_possible, win_or_block
from cxkit.agents.solver_backed import with_solver
from cxkit.agents.window_heuristics import window_heuristic

__all__ = [
    "learned",
    "lookahead",
    "mcts",
    "minimax",
    "perfect",
    "random_agent",
    "win_if_possible",
    "win_or_block",
    "window_heuristic",
    "with_solver",
]
