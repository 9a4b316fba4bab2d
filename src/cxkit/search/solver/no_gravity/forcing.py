"""Wins by a sequence of threats, each of which leaves one reply: a victory by continuous fours.

    . . . . .
    o x x 1 2
    . . . 3 .     With four in a row, x plays 1, and o must block at 2.
    . . . x .     Then 3 threatens both ends of its column.
    . . . . .

It is a quick look that may miss a win, so only its successes prove anything.
"""

from cxkit.jit.intrinsics import not_literal, popcount
from cxkit.jit.kernel import kernel
from cxkit.jit.simd import Pointer
from cxkit.search.solver.no_gravity.live_lines import (
    UNLIMITED,
    Lines,
    after,
    cells_of,
    index_of,
    lowest,
    lowest_two,
    shared_cells,
)
from cxkit.search.solver.no_gravity.proofs import Proof, guarded, unproven, widened
from cxkit.search.solver.protocol import LIMIT, NODES


@kernel(no_cpython_wrapper=True)
def forcing_win(
    local: Pointer, mover: Lines, other: Lines, top: int, budget: int, follow_ups: int
) -> Proof:
    """A win within `budget` moves for a mover who has none in one. `local[top:]` is free.

    A single threat is tried only on the cells `follow_ups`, which are in line with the last one.
    That keeps unrelated threats from being tried in every order.
    """
    moves = cells_of(local, mover, 2, 2)
    if moves == 0 or budget < 2 or local[NODES] > local[LIMIT]:
        return unproven()
    local[NODES] += 2
    blocks, forks = cells_of(local, other, 1, 1), shared_cells(local, mover, 2)
    if blocks != lowest(blocks):
        return unproven()
    moves &= blocks if blocks else follow_ups | forks

    while moves:
        move = lowest(moves & forks) if moves & forks else lowest(moves)
        moves ^= move
        threats, in_line = 0, follow_ups if blocks else 0
        for index in range(mover[0], mover[1]):
            line = local[index] if local[index] & move else 0
            threats |= line ^ move if popcount(line) == 2 else 0
            in_line |= line if popcount(line) == 3 else 0
        threats = lowest_two(threats)
        if threats != lowest(threats):
            proof = Proof(1, 0, 0, 0)
        elif budget > 2 and (in_line or other[0] < other[1]):
            own = after(local, mover, top, move, threats, budget - 1)
            enemy = after(local, other, own[1], threats, move, not_literal(UNLIMITED))
            proof = forcing_win(local, own, enemy, enemy[1], budget - 1, in_line)
        else:
            continue
        if proof.length > 0:
            proof = Proof(proof.length + 1, index_of(move), proof.core, proof.zone)
            # The reply is forced only while the other player has no win in one.
            enemy = after(local, other, top, 0, move, not_literal(UNLIMITED))
            return guarded(local, widened(proof, move | threats), enemy, 1)
    return unproven()
