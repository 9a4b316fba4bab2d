"""What the board kernels know about a board before any stone is played."""

import random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.grids import line_indices
from cxkit.board.rules import MAX_SIDE, Rules
from cxkit.board.symmetry import centre_order
from cxkit.jit.memory import Layout

MAX_CELLS = MAX_SIDE**2
MAX_LINES = 4 * MAX_CELLS
MAX_CROSSINGS = 101_000  # Lines times their length is greatest at 50 × 50 × 22.
MANY_MOVES = 64
"""With so many moves to choose from, as on a large board without gravity, some are never tried."""

THREAT = 24
"""The score of an empty cell that would complete a line."""
PARITY_THREAT = 64
"""Its score on a row that falls to its owner when the other columns have filled up."""


def shared_layout(capacity: int) -> Layout:
    """The fields that a search may read, whichever kernel keeps them. A side is `mark - 1`."""
    return [
        *((name, np.int64) for name in ("columns", "size", "gravity", "stones", "side", "key")),
        ("nodes", np.int64),  # The node count. On a large board one position counts as several.
        ("is_partial", np.int64),  # Whether `safe_moves` left out moves that may be good.
        ("keys", np.int64, 2 * capacity),  # Zobrist keys, at 2 * cell + side.
        ("order", np.int16, capacity),  # Columns, or without gravity cells, from the centre out.
        ("moves", np.int16, capacity),  # Where `safe_moves` writes.
        ("cells", np.int8, capacity),
    ]


def shared_values(rules: Rules) -> dict[str, Any]:
    """The constant part of `shared_layout`."""
    keys = random.Random(0)
    return {
        "columns": rules.columns,
        "size": rules.cells,
        "gravity": int(rules.gravity),
        "keys": [keys.getrandbits(62) for _ in range(2 * rules.cells)],
        "order": centre_order(rules),
    }


def crossings(rules: Rules) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """The lines through each cell, as (first, line, place).

    A cell's crossings are those from `first[cell]` up to `first[cell + 1]`. Each is the number of a
    line in `line_indices`, and the cell's place in that line.
    """
    cells = line_indices(rules.rows, rules.columns, rules.inarow).ravel()
    line, place = np.divmod(np.argsort(cells, kind="stable"), rules.inarow)
    return np.r_[0, np.cumsum(np.bincount(cells, minlength=rules.cells))], line, place


def has_good_parity(rules: Rules, cell: int, side: int) -> bool:
    """Whether `side` gets this cell if its column is the last to fill.

    On 6 × 7 that gives the first player the odd rows and the second player the even ones.
    """
    height = rules.rows - 1 - cell // rules.columns
    return rules.gravity and (rules.cells - rules.rows + height) % 2 == side
