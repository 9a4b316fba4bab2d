"""The ways in which a policy may expect to see a board."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.rules import Rules
from cxkit.models.encodings import planes
from cxkit.models.model import own_view

OBSERVATIONS = {
    "planes": "the mover's stones, then the opponent's",
    "channels_last": "those two planes as the last axis",
    "board": "the host's 0, 1 and 2",
    "own": "1 for the mover's stones and 2 for the opponent's",
    "signed": "1 for the mover's stones and -1 for the opponent's",
}

ObservationKind = str | Callable[[NDArray[np.float32]], Any]
"""One of OBSERVATIONS, or the user's function of planes with shape (..., 2, rows, columns)."""


def observations(
    boards: NDArray[Any], marks: NDArray[Any], rules: Rules, kind: ObservationKind
) -> NDArray[Any]:
    """Flat boards (positions, cells) as observations of a kind, with row 0 on top."""
    views = own_view(boards, marks)
    if callable(kind):
        return np.asarray(kind(planes(views, rules)))
    if kind in ("planes", "channels_last"):
        both: NDArray[Any] = planes(views, rules)
        return both if kind == "planes" else np.ascontiguousarray(both.transpose(0, 2, 3, 1))
    cells = {"board": boards, "own": views % 3, "signed": views}[kind]
    return cells.astype(np.float32).reshape(-1, 1, rules.rows, rules.columns)
