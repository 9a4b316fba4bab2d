"""A heuristic's floats as the search's integer scores. A float's bits sort as its size does."""

import math

import numpy as np

from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory
from cxkit.search.alphabeta.iterative_deepening import UNLIMITED


@kernel(forceinline=True)
def score_of(board: Memory, value: float) -> int:
    """The mover's score, from a value for `board.mark`. NaN sets `board.failed`."""
    if math.isnan(value):
        board.failed, board.nodes = 1, UNLIMITED  # This stops the search.
        return 0
    size = int(np.float64(abs(value)).view(np.int64)) >> 1
    return size if (value > 0) == (board.side + 1 == board.mark) else -size


def heuristic_value(score: int) -> float:
    """The heuristic's own number for a score of the search."""
    return math.copysign(np.int64(abs(score) << 1).view(np.float64), score)
