"""Train a small residual network by self-play for ten minutes, and export it.

pip install torch
python examples/alphazero.py
"""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

import cxkit
from cxkit.board import Rules, windows

CHANNELS, HIDDEN, ROWS, COLUMNS = 16, 128, 6, 7


class Threats(nn.Module):
    """Adds five planes that follow from the rules, and that a network is slow to learn."""

    def __init__(self) -> None:
        super().__init__()
        cells = np.arange(ROWS * COLUMNS)
        lines = [np.isin(cells, line) for line in windows(cells.reshape(ROWS, COLUMNS), Rules())]
        self.lines = nn.Buffer(torch.tensor(np.array(lines)).float())  # (69, 42)
        self.odd_rows = nn.Buffer(torch.tensor([[-1.0] * COLUMNS, [1.0] * COLUMNS] * (ROWS // 2)))

    def forward(self, planes: Tensor) -> Tensor:
        # For each player, the empty cells in their open lines of three stones, and of two.
        stones = planes.flatten(2) @ self.lines.T
        unblocked = stones - 4 * stones.flip(1)
        counts = torch.cat([unblocked == 3, unblocked == 2], dim=1).float() @ self.lines
        empty = 1 - planes.sum(dim=1, keepdim=True)
        threats = counts.reshape(-1, 4, ROWS, COLUMNS).clamp(max=2) * empty
        # Threats on odd rows favour the first player, and those on even rows the second.
        is_second = (planes[:, 1:] - planes[:, :1]).sum(dim=(2, 3), keepdim=True)
        planes = torch.cat([planes, threats, (1 - 2 * is_second) * self.odd_rows], dim=1)
        return planes.contiguous(memory_format=torch.channels_last)  # Quicker to convolve.


def convolution(inputs: int) -> nn.Module:
    layer = nn.Conv2d(inputs, CHANNELS, kernel_size=3, padding=1, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(CHANNELS))


class Net(nn.Module):
    """From planes (batch, 2, 6, 7) to a logit for each column, and a value for the mover."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(Threats(), convolution(7), nn.ReLU())
        self.block = nn.Sequential(convolution(CHANNELS), nn.ReLU(), convolution(CHANNELS))
        hidden = nn.Linear(CHANNELS * ROWS * COLUMNS, HIDDEN, bias=False)
        self.head = nn.Sequential(nn.Flatten(), hidden, nn.BatchNorm1d(HIDDEN), nn.ReLU())
        self.policy, self.value = nn.Linear(HIDDEN, COLUMNS), nn.Linear(HIDDEN, 1)

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        x = self.stem(planes)
        x = self.head((x + self.block(x)).relu())
        return self.policy(x), self.value(x).tanh()


def main(folder: Path, **settings: Any) -> None:
    agent, _ = cxkit.train("alphazero", folder / "net.npz", network=Net(), **settings)
    cxkit.export(agent, folder / "submission.py")


if __name__ == "__main__":
    main(Path(), minutes=10, on_round=print)
