"""The ladder of agents. Each is a plain `agent(obs, config)` that the stock host accepts."""

from cxkit.agents.simple import random_agent, win_if_possible, win_or_block

__all__ = ["random_agent", "win_if_possible", "win_or_block"]
