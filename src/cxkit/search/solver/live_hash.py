"""A hash of what still matters in a position, so that positions which play alike share an entry.

Late in a game most stones lie in no line that can be completed, and searches meet the same ending
under many patterns of them. How a game can go on depends only on:

- each side's threats;
- its stones in the lines that it can still complete. A line through its own threat does not count,
  since a stone there wins anyway;
- the heights of the columns that those threats and lines need. A move in any other column is a
  pass, and the number of empty cells tells how many of those are left.

The game ends at a cell that is a threat for both, so nothing above one counts.
"""

from cxkit.jit.simd import Bits, inline
from cxkit.search.solver.masks import KEY_BITS, LIVE_MULTIPLIERS, WORD_MASK
from cxkit.search.solver.threats import columns_of, line_cells, up_to_first


@inline
def _mixed(cells: Bits, multiplier: Bits) -> Bits:
    """A product carries only upwards, so the last columns are first copied to the low bits."""
    return (cells ^ cells >> KEY_BITS // 2) * multiplier


@inline
def live_hash(
    own: Bits, other: Bits, own_threats: Bits, other_threats: Bits, empty: Bits, empty_count: int
) -> Bits:
    """A whole word, from each side's stones and threats, and the empty cells."""
    reached = empty & up_to_first(own_threats & other_threats & empty)
    own_threats, other_threats = own_threats & reached, other_threats & reached
    own_live = line_cells(own | reached ^ own_threats) | own_threats
    other_live = line_cells(other | reached ^ other_threats) | other_threats
    needed = empty & columns_of((own_live | other_live) & empty)
    first, second, third, fourth = LIVE_MULTIPLIERS
    hashed = _mixed(own_live & own | own_threats, first)
    hashed += _mixed(other_live & other | other_threats, second)
    return (hashed + _mixed(needed, third) + empty_count * fourth) & WORD_MASK
