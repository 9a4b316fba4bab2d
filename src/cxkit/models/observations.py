"""The ways in which a user's policy may expect to see a board."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.models.encodings import planes
from cxkit.models.model import Floats, own_view

OBSERVATIONS = ("planes", "channels_last", "board", "own", "signed")


def observations(boards: NDArray[Any], marks: NDArray[Any], rules: Rules, kind: str) -> Floats:
    """Flat boards (positions, cells) as observations of a kind, with row 0 on top.

    planes:         (2, rows, columns): the mover's stones, then the opponent's
    channels_last:  (rows, columns, 2): the same, as PettingZoo's Connect Four has them
    board:          (1, rows, columns): the host's 0, 1 and 2, as in Kaggle's course
    own:            (1, rows, columns): 1 for the mover's stones and 2 for the opponent's
    signed:         (1, rows, columns): 1 for the mover's stones and -1 for the opponent's
    """
    views = own_view(boards, marks)
    if kind in ("planes", "channels_last"):
        both: Floats = planes(views, rules)
        return both if kind == "planes" else np.ascontiguousarray(both.transpose(0, 2, 3, 1))
    cells = {"board": boards, "own": views % 3, "signed": views}[kind]
    return cells.astype(np.float32).reshape(-1, 1, rules.rows, rules.columns)


def check_observation(kind: object) -> None:
    """Refuse what is not one of OBSERVATIONS."""
    if not isinstance(kind, str) or kind not in OBSERVATIONS:
        raise InputError(
            f"observation cannot be {kind!r:.40}: choose from {', '.join(OBSERVATIONS)}."
        )
