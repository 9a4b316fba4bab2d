"""Training methods, and environments for people's own learners."""

import gymnasium

from cxkit.learn.aec_env import ConnectXAECEnv
from cxkit.learn.from_torch import as_agent
from cxkit.learn.gym_env import ConnectXEnv
from cxkit.learn.vector_env import ConnectXVectorEnv

__all__ = ["ConnectXAECEnv", "ConnectXEnv", "ConnectXVectorEnv", "as_agent"]

gymnasium.register(
    "ConnectX-v0",
    entry_point="cxkit.learn:ConnectXEnv",
    vector_entry_point="cxkit.learn:ConnectXVectorEnv",
)
