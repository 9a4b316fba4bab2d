"""Train a small residual network by self-play for ten minutes, and export it.

pip install torch
python examples/alphazero.py
"""

from pathlib import Path
from typing import Any

from torch import Tensor, nn

import cxkit

CHANNELS, CELLS, COLUMNS = 24, 42, 7


def convolution(inputs: int) -> nn.Module:
    layer = nn.Conv2d(inputs, CHANNELS, kernel_size=3, padding=1, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(CHANNELS))


class Net(nn.Module):
    """From planes (batch, 2, 6, 7) to a logit for each column, and a value for the mover."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = convolution(2)
        self.block = nn.Sequential(convolution(CHANNELS), nn.ReLU(), convolution(CHANNELS))
        self.policy = nn.Linear(CHANNELS * CELLS, COLUMNS)
        self.value = nn.Sequential(nn.Linear(CHANNELS * CELLS, 32), nn.ReLU(), nn.Linear(32, 1))

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        x = self.stem(planes).relu()
        x = (x + self.block(x)).relu().flatten(1)
        return self.policy(x), self.value(x).tanh()


def main(folder: Path, **settings: Any) -> None:
    agent, _ = cxkit.train("alphazero", folder / "net.npz", network=Net(), **settings)
    cxkit.export(agent, folder / "submission.py")


if __name__ == "__main__":
    main(Path(), minutes=10, on_round=print)
