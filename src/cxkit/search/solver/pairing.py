"""A lower bound without search: what the player who has just moved gets by only ever answering.

Split the empty cells into pairs, so that when the leader takes one of a pair, the follower can
take the other. A column with an even number of empty cells pairs up in itself, and the follower
gets the upper cell of each pair (Allis's claimeven). In a column with an odd number, the lowest is
left over; such cells pair with each other (his baseinverse), and we grant the leader all of them:

    F F F F F      L  the leader may get it
    L L L L L      F  the follower will
    F F L F L      x  a stone
    L L x L x
    F x x F x
    L x x L x

If the leader's stones and cells hold no line, the follower cannot lose, and wins if his own do.

That needs an even number of empty cells. With an odd number, the follower needs a threat on an odd
cell: the game ends there, so the odd number of cells above it drop out, and that column pairs up
from the threat down. Nothing here depends on the board's size or on the length of a line.
"""

from cxkit.jit.simd import Bits, count_bits, inline, where
from cxkit.search.solver.masks import EVEN_CELLS
from cxkit.search.solver.threats import columns_of, has_line, up_to_first

NO_BOUND = -64


@inline
def follower_score(
    follower: Bits, leader: Bits, threats: Bits, empty: Bits, playable: Bits, odd: bool
) -> Bits:
    """A score that the follower is sure of, or NO_BOUND. `odd` is the empty cells' parity."""
    waiting = empty & ~playable
    claimed = waiting & EVEN_CELLS
    if odd:
        odd_threats = threats & waiting & ~EVEN_CELLS
        chosen = odd_threats & (0 - odd_threats)
        # With no such threat he claims nothing, and is safe only if the leader has no line left.
        claimed = where(chosen == 0, 0, waiting & (EVEN_CELLS ^ columns_of(chosen)))
    # No stone will ever lie above a threat that he has claimed, which also makes his win sooner.
    reached = up_to_first(threats & claimed)
    score = where(has_line(follower | claimed), 1 + (count_bits(empty & ~reached) >> 1), 0)
    return where(has_line(leader | (empty & reached & ~claimed)), NO_BOUND, score)
