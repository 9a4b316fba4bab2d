"""Transposition tables of one word an entry and two entries a bucket.

    | low bits of the hash | work | lower bound | upper bound |

The hash is the position's key times an odd number, which loses nothing. Its top bits choose the
bucket and the entry holds the rest, so a match is never a collision. Near the horizon the hash is
`live_hash`, of which a match compares at least 63 bits.

Bounds are stored as their distance from the widest possible, so a word of zeros says nothing. One
store writes an entry, which lets threads share a table without locks.
"""

from cxkit.jit.pointers import read, write
from cxkit.jit.simd import Bits, Pointer, count_bits, inline, where
from cxkit.search.solver.masks import (
    BOTTOM_ROW,
    CHECK_MASK,
    COLUMNS,
    FIRST_COLUMN,
    KEY_MASK,
    MULTIPLIER,
    NO_CELLS,
    SCORE_BITS,
    STRIDE,
    WORK_BITS,
)

HEADER = 1024
"""The words that come before a table's first bucket, for the search's own use."""


@inline
def _mirror(bits: Bits) -> Bits:
    mirrored = bits & 0
    for column in range(COLUMNS):
        mirrored |= ((bits >> column * STRIDE) & FIRST_COLUMN) << (COLUMNS - 1 - column) * STRIDE
    return mirrored


@inline
def key_of(stones: Bits, occupied: Bits) -> Bits:
    """A number that only this position and its mirror image have.

    It is one side's stones, with a marker on top of each column's pile.
    """
    key = stones + occupied + BOTTOM_ROW
    mirrored = _mirror(key)
    return where(mirrored < key, mirrored, key)


@inline
def hash_of(stones: Bits, occupied: Bits) -> Bits:
    """The key, with its bits spread."""
    return (key_of(stones, occupied) * MULTIPLIER) & KEY_MASK


@inline
def bucket_of(hashed: Bits, shift: int) -> Bits:
    """Where a position's two entries start, by the bits of its hash above `shift`."""
    return ((hashed >> shift) << 1) + HEADER


@inline
def _belongs(entry: Bits, hashed: Bits) -> Bits:
    return entry >> 2 * SCORE_BITS + WORK_BITS == hashed & CHECK_MASK


@inline
def _work(entry: Bits) -> Bits:
    return (entry >> 2 * SCORE_BITS) & (1 << WORK_BITS) - 1


@inline
def look_up(table: Pointer, bucket: Bits, hashed: Bits) -> tuple[Bits, Bits]:
    """The lower and upper bound that the table holds; without an entry, bounds that say nothing."""
    first, second = read(table, bucket), read(table, bucket + 1)
    entry = where(_belongs(first, hashed), first, where(_belongs(second, hashed), second, 0))
    field, widest = (1 << SCORE_BITS) - 1, 1 << SCORE_BITS - 1
    return ((entry >> SCORE_BITS) & field) - widest, widest - (entry & field)


@inline
def entry_of(hashed: Bits, work: Bits, lower: Bits, upper: Bits) -> Bits:
    """The word that holds these bounds."""
    widest = 1 << SCORE_BITS - 1
    head = (hashed & CHECK_MASK) << WORK_BITS | work
    return (head << SCORE_BITS | lower + widest) << SCORE_BITS | widest - upper


@inline
def store_always(table: Pointer, bucket: Bits, hashed: Bits, lower: Bits, upper: Bits) -> None:
    """Store bounds in a table whose buckets keep their two newest entries."""
    newest = read(table, bucket)
    write(table, bucket + 1, where(_belongs(newest, hashed), read(table, bucket + 1), newest))
    write(table, bucket, entry_of(hashed, NO_CELLS, lower, upper))


@inline
def store_by_work(
    table: Pointer, bucket: Bits, hashed: Bits, lower: Bits, upper: Bits, nodes: int
) -> None:
    """Store bounds in a table whose buckets keep their costliest entry and their newest."""
    for distance in (1, 2, 4, 8, 16):
        nodes |= nodes >> distance
    work = count_bits(NO_CELLS | nodes & 0x7FFFFFFF) >> 1  # The logarithm to base 4.
    costliest = read(table, bucket)
    if _belongs(costliest, hashed):
        work = where(work < _work(costliest), _work(costliest), work)
    elif work >= _work(costliest):
        write(table, bucket + 1, costliest)
    else:
        bucket += 1
    write(table, bucket, entry_of(hashed, work, lower, upper))
