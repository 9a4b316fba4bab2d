"""Train MaskablePPO, convert it to NumPy, export it and check the file.

pip install stable-baselines3 sb3-contrib
python examples/ppo.py
"""

from pathlib import Path

import gymnasium
from sb3_contrib import MaskablePPO
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import Tensor, nn

import cxkit
from cxkit.learn import as_agent


class Convolutions(BaseFeaturesExtractor):
    """Any stack of linear, convolution and activation layers converts."""

    def __init__(self, space: gymnasium.spaces.Box) -> None:
        super().__init__(space, features_dim=64)
        _, rows, columns = space.shape
        self.layers = nn.Sequential(
            nn.Conv2d(2, 32, kernel_size=4),
            nn.ReLU(),
            nn.Flatten(),
            nn.Linear(32 * (rows - 3) * (columns - 3), 64),
            nn.ReLU(),
        )

    def forward(self, observations: Tensor) -> Tensor:
        return self.layers(observations)


def main(steps: int, path: Path) -> bool:
    env = gymnasium.make("cxkit.learn:ConnectX-v0", opponent="win-if-possible")
    settings = {"features_extractor_class": Convolutions}
    model = MaskablePPO("MlpPolicy", env, policy_kwargs=settings, seed=0).learn(steps)
    cxkit.export(as_agent(model), path)
    verdict = cxkit.check(path)
    print(verdict)
    return verdict.ok


if __name__ == "__main__":
    main(100_000, Path("ppo_agent.py"))
