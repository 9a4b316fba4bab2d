"""Training methods, and environments for people's own learners."""

import gymnasium

from cxkit.learn.conversion import as_agent
from cxkit.learn.single import ConnectXEnv
from cxkit.learn.turns import ConnectXAECEnv
from cxkit.learn.vector import ConnectXVectorEnv

__all__ = ["ConnectXAECEnv", "ConnectXEnv", "ConnectXVectorEnv", "as_agent"]

gymnasium.register(
    "ConnectX-v0",
    entry_point="cxkit.learn:ConnectXEnv",
    vector_entry_point="cxkit.learn:ConnectXVectorEnv",
)
