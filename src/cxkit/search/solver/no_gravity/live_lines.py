"""A position as the lines that each player can still complete.

A line is live for a player while it holds no enemy stone, and is kept as the mask of its empty
cells. Their number is its *need*. With four in a row, x has two live lines in this row:

    o x . x . . .
    . . 1 . 1 . .     need 2
    . . 1 . 1 1 .     need 3: dropped, since x cannot fill it without filling the first
    . . . . 1 1 1     need 3

Stones and dead cells leave no other trace, so positions that differ only in those are equal.

Lists of lines lie on a stack in the thread's own memory. Lines of one row, column or diagonal are
neighbours in a list. Bit 63 is a cell too, so masks are never compared by size or shifted right.
"""

from cxkit.jit.intrinsics import popcount
from cxkit.jit.simd import Pointer, inline

Lines = tuple[int, int]
"""Where a list starts and stops on the stack."""

CELLS_IN_WORD = 64
UNLIMITED = 99
"""A number of moves that is more than any game has."""

PAIR_WEIGHT = 52  # A line of need 2: a little under the 64 that halving for each cell would give.


@inline
def lowest(cells: int) -> int:
    """The mask of the first cell."""
    return cells & -cells


@inline
def index_of(cells: int) -> int:
    """The bit number of the first cell."""
    return popcount(~(cells | -cells))


@inline
def lowest_two(cells: int) -> int:
    """The mask of the first two cells, or of fewer if there are no more."""
    return lowest(cells) | lowest(cells ^ lowest(cells))


@inline
def weight(line: int) -> int:
    """A line's share of the Erdős-Selfridge potential, which halves with each cell it needs."""
    need = popcount(line)
    return PAIR_WEIGHT if need == 2 else 256 >> min(need, 8)


@inline
def potential(stack: Pointer, lines: Lines) -> int:
    """The sum of the lines' weights: a guess at how likely one is to be completed."""
    total = 0
    for index in range(lines[0], lines[1]):
        total += weight(stack[index])
    return total


@inline
def cells_of(stack: Pointer, lines: Lines, least_need: int, most_need: int) -> int:
    """The cells of the lines whose need is in this range."""
    cells = 0
    for index in range(lines[0], lines[1]):
        line = stack[index]
        cells |= line if least_need <= popcount(line) <= most_need else 0
    return cells


@inline
def shared_cells(stack: Pointer, lines: Lines, most_need: int) -> int:
    """The cells that lie in two or more of the lines that need at most so many."""
    once = twice = 0
    for index in range(lines[0], lines[1]):
        line = stack[index] if popcount(stack[index]) <= most_need else 0
        twice |= once & line
        once |= line
    return twice


@inline
def after(stack: Pointer, lines: Lines, top: int, own: int, enemy: int, budget: int) -> Lines:
    """A player's lines once he has the cells `own` and his enemy has `enemy`, written at `top`.

    A line that needs more than his `budget` of moves cannot be completed in time. One that contains
    its neighbour is never completed first. Both are left out.
    """
    stop = top
    for index in range(lines[0], lines[1]):
        line = stack[index] & ~own
        if line & enemy or popcount(line) > budget:
            continue
        if stop > top and stack[stop - 1] & ~line == 0:
            continue
        while stop > top and line & ~stack[stop - 1] == 0:
            stop -= 1
        stack[stop] = line
        stop += 1
    return top, stop
