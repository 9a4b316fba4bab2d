"""What both board kernels know about a board before any stone is played."""

import random
from typing import Any

import numpy as np

from cxkit.board.grids import line_indices
from cxkit.board.rules import MAX_SIDE, Rules
from cxkit.jit.memory import Layout

MAX_CELLS = MAX_SIDE**2

THREAT = 24
"""The worth of an empty cell that would complete a line."""
TIMELY_THREAT = 64
"""Its worth on a row that falls to its owner when the other columns have filled up."""


def shared_layout(capacity: int) -> Layout:
    """The fields that a search may read, whichever kernel keeps them. A side is `mark - 1`."""
    return [
        *((name, np.int64) for name in ("columns", "size", "gravity", "stones", "side", "key")),
        ("work", np.int64),  # Grows with the time spent: about 1 for each position visited.
        ("keys", np.int64, 2 * capacity),  # Zobrist keys, at 2 * cell + side.
        ("order", np.int16, capacity),  # Columns, or without gravity cells, from the centre out.
        ("moves", np.int16, capacity),  # Where `safe_moves` writes.
        ("cells", np.int8, capacity),
    ]


def shared_values(rules: Rules) -> dict[str, Any]:
    """The constant part of `shared_layout`."""

    def from_centre(move: int) -> int:
        row, column = divmod(move, rules.columns)
        down = 0 if rules.gravity else 2 * row + 1 - rules.rows
        return down**2 + (2 * column + 1 - rules.columns) ** 2

    keys = random.Random(0)
    return {
        "columns": rules.columns,
        "size": rules.cells,
        "gravity": int(rules.gravity),
        "keys": [keys.getrandbits(62) for _ in range(2 * rules.cells)],
        "order": sorted(range(rules.actions), key=from_centre),
    }


def lines_per_cell(rules: Rules) -> Any:
    """How many lines run through each cell."""
    lines = line_indices(rules.rows, rules.columns, rules.inarow)
    return np.bincount(lines.ravel(), minlength=rules.cells)


def is_timely(rules: Rules, cell: int, side: int) -> bool:
    """Whether `side` gets this cell if its column is the last to fill.

    On 6 × 7 that gives the first player the odd rows and the second player the even ones.
    """
    height = rules.rows - 1 - cell // rules.columns
    return rules.gravity and (rules.cells - rules.rows + height) % 2 == side
