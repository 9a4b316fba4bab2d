"""For your own learners: environments, training data, and agents from trained policies."""

import gymnasium

from cxkit.learn.aec_env import ConnectXAECEnv
from cxkit.learn.conversion import as_agent
from cxkit.learn.datasets import dataset, self_play
from cxkit.learn.gym_env import ConnectXEnv
from cxkit.learn.vector_env import ConnectXVectorEnv

__all__ = ["ConnectXAECEnv", "ConnectXEnv", "ConnectXVectorEnv", "as_agent", "dataset", "self_play"]

gymnasium.register(
    "ConnectX-v0",
    entry_point="cxkit.learn:ConnectXEnv",
    vector_entry_point="cxkit.learn:ConnectXVectorEnv",
)
