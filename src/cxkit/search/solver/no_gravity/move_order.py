"""Which move to try next, and which need no try: dominated and symmetric cells."""

from cxkit.jit.intrinsics import popcount
from cxkit.jit.memory import Memory
from cxkit.jit.simd import Pointer, inline
from cxkit.search.solver.no_gravity.live_lines import CELLS_IN_WORD, Lines, index_of, lowest, weight
from cxkit.search.solver.no_gravity.proofs import NO_MOVE

RANKS = 2 * CELLS_IN_WORD
"""The words that `rank_moves` writes: each cell's score, then the cells in all its lines."""
MAX_SYMMETRIES = 8

# A move scores the weights of the lines through it, times these.
ATTACKERS_LINE, DEFENDERS_LINE_ATTACKING, DEFENDERS_LINE_DEFENDING = 8, 4, 8
# And this for each threat that it makes. An attacker's idle threat gives the defender a stone.
ATTACKERS_THREAT, DEFENDERS_THREAT = -192, 1000
HINT = 1 << 24


@inline
def _add_lines(
    stack: Pointer, ranks: int, lines: Lines, moves: int, factor: int, threat: int
) -> None:
    for index in range(lines[0], lines[1]):
        line = stack[index]
        score, cells = factor * weight(line) + threat * (popcount(line) == 2), line & moves
        while cells:
            stack[ranks + index_of(cells)] += score
            stack[ranks + CELLS_IN_WORD + index_of(cells)] &= line
            cells ^= lowest(cells)


@inline
def rank_moves(
    stack: Pointer, attacker: Lines, defender: Lines, is_attacking: bool, moves: int, hint: int
) -> None:
    """Write RANKS words after the defender's lines. The cell `hint` will be tried first."""
    ranks = defender[1]
    for cell in range(CELLS_IN_WORD):
        stack[ranks + cell], stack[ranks + CELLS_IN_WORD + cell] = 0, -1
    if hint != NO_MOVE:
        stack[ranks + hint] = HINT
    _add_lines(stack, ranks, attacker, moves, ATTACKERS_LINE, ATTACKERS_THREAT * is_attacking)
    factor = DEFENDERS_LINE_ATTACKING if is_attacking else DEFENDERS_LINE_DEFENDING
    _add_lines(stack, ranks, defender, moves, factor, 0 if is_attacking else DEFENDERS_THREAT)


@inline
def best_cell(stack: Pointer, ranks: int, moves: int, scramble: int) -> int:
    """The move with the highest score, the most central among equals. `scramble` reorders them."""
    best, highest = 0, -1
    while moves:
        cell = index_of(moves)
        moves ^= lowest(moves)
        if stack[ranks + cell] ^ scramble > highest:
            best, highest = cell, stack[ranks + cell] ^ scramble
    return best


@inline
def dominating_cells(stack: Pointer, ranks: int, cell: int) -> int:
    """The other cells that lie in every live line through this one, of either player.

    Each is at least as good a move: swap the two cells, and no line of the mover's is worse off,
    and none of his enemy's is better off.
    """
    cells: int = stack[ranks + CELLS_IN_WORD + cell] & ~(1 << cell)
    return cells


@inline
def orbit_of(board: Memory, symmetries: int, cell: int) -> tuple[int, int]:
    """A cell's images under a set of symmetries, and those of the set that leave it in place."""
    images = fixing = 0
    for symmetry in range(1, MAX_SYMMETRIES):
        if symmetries >> symmetry & 1:
            image = board.images[symmetry * CELLS_IN_WORD + cell]
            images |= 1 << image
            fixing |= (image == cell) << symmetry
    return images, fixing
