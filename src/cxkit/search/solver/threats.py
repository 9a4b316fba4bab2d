"""Lines, threats and safe moves on bitboards. Each works on one position, or on lanes of them."""

from cxkit.jit.simd import Bits, inline, where
from cxkit.search.solver.masks import ALL_CELLS, BOTTOM_ROW, INAROW, ROWS, SPARE_ROW, STRIDE


@inline
def playable_cells(occupied: Bits) -> Bits:
    """The lowest empty cell of each column.

    Adding the bottom row carries through each column's stones into the cell above:

        . . .     . . .     . 1 .
        . x .  +  . . .  =  1 . .
        x x .     1 1 1     . . 1
    """
    return (occupied + BOTTOM_ROW) & ALL_CELLS


@inline
def up_to_first(cells: Bits) -> Bits:
    """In each column, the cells up to the lowest of `cells`; with none, up to the spare bit.

    Subtracting the bottom row borrows from exactly that cell, flipping it and all below.
    """
    stops = cells | SPARE_ROW
    return (stops - BOTTOM_ROW) ^ stops


@inline
def columns_of(cells: Bits) -> Bits:
    """Every cell of the columns that hold one of `cells`."""
    spare = ~up_to_first(cells) & SPARE_ROW
    return spare - (spare >> ROWS)


@inline
def _completing(stones: Bits, step: int, before: int) -> Bits:
    """The cells with `before` stones in a row on one side, and the rest of a line on the other."""
    cells = stones | -1
    for distance in range(1, INAROW):
        if distance <= before:
            cells &= stones << distance * step
        else:
            cells &= stones >> (distance - before) * step
    return cells


@inline
def _gaps(stones: Bits, step: int) -> Bits:
    """The cells that complete a line in one direction:  _xxx  x_xx  xx_x  xxx_."""
    cells = stones & 0
    for before in range(INAROW):
        cells |= _completing(stones, step, before)
    return cells


@inline
def threats(stones: Bits, empty: Bits) -> Bits:
    """The empty cells that would complete a line, whether or not they can be played yet."""
    on_top = _completing(stones, 1, INAROW - 1)
    across = _gaps(stones, STRIDE - 1) | _gaps(stones, STRIDE) | _gaps(stones, STRIDE + 1)
    return (on_top | across) & empty


@inline
def _line_starts(cells: Bits, step: int) -> Bits:
    """The first cell of each line in one direction. Each round doubles the length checked."""
    length = 1
    for _ in range(6):
        if 2 * length < INAROW:
            cells = cells & (cells >> length * step)
            length *= 2
    return cells & (cells >> (INAROW - length) * step)


@inline
def has_line(cells: Bits) -> Bits:
    """Whether some line lies wholly within these cells."""
    straight = _line_starts(cells, 1) | _line_starts(cells, STRIDE)
    return straight | _line_starts(cells, STRIDE - 1) | _line_starts(cells, STRIDE + 1) != 0


@inline
def _lines(cells: Bits, step: int) -> Bits:
    """All the cells of each line in one direction."""
    cells, length = _line_starts(cells, step), 1
    for _ in range(6):
        if 2 * length < INAROW:
            cells = cells | (cells << length * step)
            length *= 2
    return cells | (cells << (INAROW - length) * step)


@inline
def line_cells(cells: Bits) -> Bits:
    """The cells of the lines that lie wholly within these cells."""
    straight = _lines(cells, 1) | _lines(cells, STRIDE)
    return straight | _lines(cells, STRIDE - 1) | _lines(cells, STRIDE + 1)


@inline
def safe_moves(playable: Bits, enemy_threats: Bits) -> Bits:
    """The moves that the enemy cannot answer with a win.

    A playable threat must be blocked, two cannot be, and no move may lie just under one.
    """
    blocks = playable & enemy_threats
    moves = where(blocks == 0, playable, where(blocks & (blocks - 1) == 0, blocks, 0))
    return moves & ~(enemy_threats >> 1)
