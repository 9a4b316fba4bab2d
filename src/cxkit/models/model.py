"""What every kind of trained model can do."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from cxkit.board.rules import Rules
from cxkit.models.archive import Arrays

Boards = NDArray[np.int8]
"""Shape (positions, cells), in the host's order and marks."""
Floats = NDArray[np.float32]


@dataclass(eq=False)
class Model(ABC):
    """A judge of positions on one board. `arrays` and `details` are all that its file stores."""

    kind: ClassVar[str]

    rules: Rules
    arrays: Arrays
    details: dict[str, Any] = field(default_factory=dict)
    """Plain data. Every kind may have:

    command: what trained it.
    tactics: true if it learned only from positions with no win in one, so that its agent must
             take wins and avoid losses in one by the rules.
    nodes:   how many evaluations a move its agent makes by default.
    """

    @abstractmethod
    def evaluate(self, boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        """For the players to move: logits, shape (positions, actions), and values from -1 to 1."""

    def preferences(self, board: Boards, mark: int, cells: list[int]) -> Floats:
        """How much it likes filling each of these cells of one flat board."""
        logits, _ = self.evaluate(board[None], np.array([mark]))
        return np.asarray(logits[0, np.array(cells) % self.rules.actions])


def own_view(boards: NDArray[Any], marks: NDArray[Any]) -> Boards:
    """Boards from the mover's side: 1 for its stones, -1 for the other's, 0 for empty."""
    signs = np.array([0, 1, -1], np.int8)
    view: Boards = signs[boards] * signs[marks][:, None]
    return view
