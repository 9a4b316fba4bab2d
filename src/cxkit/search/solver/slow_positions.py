"""The second part of the kit's book: bounds on the positions that are slow to solve.

They are a transposition table that is never written, so the search uses them at any depth.
`scripts/make-slow-positions` makes the file. An export has none, and searches instead.
"""

import functools
import io
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.rules import Rules
from cxkit.jit.pointers import aligned_zeros
from cxkit.jit.simd import Bits, Pointer, inline, where
from cxkit.models.shipped import read_shipped
from cxkit.search.solver import masks
from cxkit.search.solver.masks import KEY_BITS
from cxkit.search.solver.transposition_table import HEADER, bucket_of, entry_of, look_up

FILE = "6x7x4-slow.npz"
MIN_EMPTY = 0  # The table's first word: no entry has fewer empty cells.
BUCKET_BITS = 21
NO_POSITIONS = np.array([masks.MAX_BITS + 1])


@inline
def slow_bounds(slow: Pointer, hashed: Bits, lower: Bits, upper: Bits) -> tuple[Bits, Bits]:
    """Bounds for the player who moved last, tightened by the table."""
    low, high = look_up(slow, bucket_of(hashed, KEY_BITS - BUCKET_BITS), hashed)
    return where(low > lower, low, lower), where(high < upper, high, upper)


@functools.cache
def shipped_slow_positions(rules: Rules) -> NDArray[Any]:
    """The table that comes with the kit for a game, or NO_POSITIONS."""
    data = read_shipped(FILE) if rules == Rules() else None
    if data is None:
        return NO_POSITIONS
    with np.load(io.BytesIO(data)) as file:
        # The differences between sorted keys, all their first bytes first, compress well.
        keys = np.ascontiguousarray(file["steps"].T).view("<i8")[:, 0].cumsum()
        lower, upper = (file[name].astype(np.int64) for name in ("lower", "upper"))
        min_empty = file["min_empty"]
    hashed = keys * masks.MULTIPLIER & masks.KEY_MASK
    buckets = bucket_of(hashed, KEY_BITS - BUCKET_BITS)
    entries = entry_of(hashed, 0, lower, upper)
    table = aligned_zeros(HEADER + (2 << BUCKET_BITS), np.int64)
    table[MIN_EMPTY], table[buckets] = min_empty, entries
    is_overwritten = table[buckets] != entries  # At most two keys share a bucket.
    table[buckets[is_overwritten] + 1] = entries[is_overwritten]
    return table
