"""What a search proves about a position, its relevancy zones, and the table that keeps both.

A proof is for a *winner*: the attacker if he completes a line in time, and else the defender. Its
zones tell what else it proves. The winner's strategy works unchanged if the loser is given

    any number of extra stones outside `zone`, and also
    one extra stone outside `core`, which is a part of `zone`.

So once one of the loser's moves is refuted, so is every move outside that proof's core: the winner
plays as if the first move had been made, and takes the real one for an extra stone.

A table entry is four words: the position's 64-bit hash, packed data, the core and the zone. The
data holds a checksum of all four, so an entry that two threads wrote part of each is ignored.
"""

from typing import NamedTuple

from cxkit.jit.intrinsics import wrapping_product
from cxkit.jit.simd import Pointer, inline
from cxkit.search.solver.no_gravity.live_lines import UNLIMITED, Lines, cells_of

HOLDS = 0
UNPROVEN = -1
NO_MOVE = 64

ENTRY = 4
BUCKET = 2 * ENTRY  # One cache line: the costliest entry, then the newest.
# The data, from the lowest bits up: length, move, budget, work, checksum.
FIELD_BITS, WORK_SHIFT, CHECKSUM_SHIFT = 7, 21, 41
FIELD, MAX_WORK = (1 << FIELD_BITS) - 1, (1 << CHECKSUM_SHIFT - WORK_SHIFT) - 1
DATA, CHECKSUM = (1 << CHECKSUM_SHIFT) - 1, (1 << 63) - (1 << CHECKSUM_SHIFT)
WORK_UNIT = 64  # Nodes.
MULTIPLIER, OTHER_MULTIPLIER = 0x2545F4914F6CDD1D, 0x5851F42D4C957F2D  # Odd, so they lose no bits.


class Proof(NamedTuple):
    """The result of a search."""

    length: int
    """The attacker wins within so many of his moves. Else HOLDS, UNPROVEN or STOPPED."""
    move: int
    """If the winner is to move, the bit number of a cell that wins, or else NO_MOVE."""
    core: int
    zone: int


@inline
def unproven() -> Proof:
    return Proof(UNPROVEN, NO_MOVE, 0, 0)


@inline
def widened(proof: Proof, cells: int) -> Proof:
    """The same proof, when it also depends on these cells."""
    return Proof(proof.length, proof.move, proof.core | cells, proof.zone | cells)


@inline
def guarded(stack: Pointer, proof: Proof, loser: Lines, moves: int) -> Proof:
    """A proof that needs the loser to complete no line in his next `moves` moves.

    One extra stone would let him complete the lines that need one more. Several might complete any.
    """
    core, zone = cells_of(stack, loser, 1, moves + 1), cells_of(stack, loser, 1, UNLIMITED)
    return Proof(proof.length, proof.move, proof.core | core, proof.zone | zone)


@inline
def _mix(word: int) -> int:
    """A one-to-one scramble in which every bit affects every other."""
    word = wrapping_product(word ^ (word >> 32 & 0xFFFFFFFF), MULTIPLIER)
    word = wrapping_product(word ^ (word >> 32 & 0xFFFFFFFF), OTHER_MULTIPLIER)
    return word ^ (word >> 32 & 0xFFFFFFFF)


@inline
def hash_of(stack: Pointer, attacker: Lines, defender: Lines, is_attacking: bool) -> int:
    """The hash of both lists, of which the second follows the first, and of who is to move."""
    hashed = _mix(2 * (attacker[1] - attacker[0]) + is_attacking)
    for index in range(attacker[0], defender[1]):
        hashed = wrapping_product(hashed, MULTIPLIER) ^ _mix(stack[index])
    return hashed


@inline
def bucket_of(hashed: int, table_bits: int) -> int:
    return (hashed >> 64 - table_bits & (1 << table_bits) - 1) * BUCKET


@inline
def _checksum(hashed: int, data: int, core: int, zone: int) -> int:
    return _mix(_mix(_mix(zone) ^ core) ^ hashed ^ data) & CHECKSUM


@inline
def look_up(table: Pointer, bucket: int, hashed: int, budget: int) -> Proof:
    """The stored proof if it answers for this budget. Else UNPROVEN, perhaps with a move to try."""
    for entry in range(bucket, bucket + BUCKET, ENTRY):
        if table[entry] != hashed:
            continue
        data, core, zone = table[entry + 1], table[entry + 2], table[entry + 3]
        if data & CHECKSUM == _checksum(hashed, data & DATA, core, zone):
            length, move = data & FIELD, data >> FIELD_BITS & FIELD
            # A win stands with more moves to spare, and a defence against fewer.
            stands = length <= budget if length else budget <= data >> 2 * FIELD_BITS & FIELD
            return Proof(length if stands else UNPROVEN, move, core, zone)
    return unproven()


@inline
def store(table: Pointer, bucket: int, hashed: int, proof: Proof, budget: int, nodes: int) -> None:
    """Keep a proof that took so many nodes."""
    work = min(nodes // WORK_UNIT, MAX_WORK)
    is_costliest = table[bucket] == hashed or work >= table[bucket + 1] >> WORK_SHIFT & MAX_WORK
    entry = bucket if is_costliest else bucket + ENTRY
    data = work << WORK_SHIFT | (budget << FIELD_BITS | proof.move) << FIELD_BITS | proof.length
    table[entry], table[entry + 1] = hashed, data | _checksum(hashed, data, proof.core, proof.zone)
    table[entry + 2], table[entry + 3] = proof.core, proof.zone
