"""What `mtd` asks of the AND/OR search, and the memory that it runs in.

Cells are numbered from the centre outwards, so that the lowest bit of a mask is the most central.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.lines import all_lines
from cxkit.board.rules import Rules
from cxkit.board.symmetry import centre_order, symmetries
from cxkit.jit.intrinsics import not_literal, popcount
from cxkit.jit.memory import Memory, allocate
from cxkit.jit.simd import Pointer, inline
from cxkit.search.solver.no_gravity.and_or import search
from cxkit.search.solver.no_gravity.live_lines import (
    CELLS_IN_WORD,
    UNLIMITED,
    Lines,
    after,
    potential,
)
from cxkit.search.solver.no_gravity.move_order import MAX_SYMMETRIES, RANKS
from cxkit.search.solver.no_gravity.proofs import BUCKET, HOLDS
from cxkit.search.solver.protocol import STOPPED

Root = tuple[int, int, int]
"""The stones of the mover and of the enemy, and the set of symmetries that leave both in place."""

STACK = 8  # Where the stack starts in a thread's own memory.
BUCKET_WORDS = BUCKET
MAX_LIVE_LINES = 4 * CELLS_IN_WORD
QUICK_MOVES = 4
"""A win this short is looked for first, since a depth-first search may spend long elsewhere."""
LEAD_PERCENT = 125
"""An enemy with this share of the mover's potential is likelier to win, though he moves second."""


def fits(rules: Rules) -> bool:
    """Whether this search can solve a game."""
    return not rules.gravity and rules.cells <= CELLS_IN_WORD


def local_words(rules: Rules) -> int:
    """The size of a thread's own memory. All but two levels of the search use up a cell."""
    lines = len(all_lines(rules.rows, rules.columns, rules.inarow))
    return STACK + (rules.cells + 4) * (3 * lines + RANKS)


def new_board(rules: Rules, native: bool) -> Memory:
    """Each cell's bit number, the lines as masks, and each symmetry's image of each bit."""
    order = np.array(centre_order(rules))
    bits = order.argsort()
    images = np.zeros((MAX_SYMMETRIES, CELLS_IN_WORD), int)
    permutations = np.unique(symmetries(rules), axis=0)  # The identity is first.
    for row, permutation in zip(images, permutations, strict=False):
        row[: rules.cells] = bits[permutation[order]]
    unsorted = all_lines(rules.rows, rules.columns, rules.inarow)
    lines = sorted(unsorted, key=lambda line: _place(rules.columns, line))
    masks = np.array([sum(1 << int(bits[cell]) for cell in line) for line in lines], np.uint64)
    layout = [
        *((name, np.int64) for name in ("size", "line_count", "symmetry_count")),
        ("bits", np.int64, CELLS_IN_WORD),
        ("lines", np.int64, MAX_LIVE_LINES),
        ("images", np.int64, MAX_SYMMETRIES * CELLS_IN_WORD),
    ]
    counts = {"line_count": len(lines), "symmetry_count": len(permutations)}
    arrays = {"bits": bits, "lines": masks.view(np.int64) if native else masks}
    return allocate(layout, native, size=rules.cells, images=images.ravel(), **counts, **arrays)


def _place(columns: int, line: tuple[int, ...]) -> tuple[int, ...]:
    """A sort key that puts the lines of each row, column and diagonal together, in their order."""
    (row, column), (last_row, last_column) = divmod(line[0], columns), divmod(line[-1], columns)
    down, right = last_row - row, last_column - column
    return down, right, row * right - column * down, line[0]


@inline
def root_of(board: Memory, cells: NDArray[Any], mark: int) -> tuple[Root, int]:
    """A position as the search takes it, and how many cells are empty."""
    mover = enemy = kept = 0
    for cell in range(board.size):
        mover |= int(cells[cell] == mark) << board.bits[cell]
        enemy |= int(cells[cell] == 3 - mark) << board.bits[cell]
    for symmetry in range(1, board.symmetry_count):
        changed = 0
        for bit in range(board.size):
            image = board.images[symmetry * CELLS_IN_WORD + bit]
            changed |= (mover >> bit ^ mover >> image) | (enemy >> bit ^ enemy >> image)
        kept |= (~changed & 1) << symmetry
    return (mover, enemy, kept), board.size - popcount(mover | enemy)


@inline
def _live_lines(
    local: Pointer, board: Memory, top: int, own: int, enemy: int, budget: int
) -> Lines:
    for index in range(board.line_count):
        local[top + index] = board.lines[index]
    return after(local, (top, top + board.line_count), top, own, enemy, budget)


@inline
def is_behind(local: Pointer, board: Memory, root: Root) -> bool:
    """Whether to ask first if the mover loses. A win is far quicker to prove than a defence."""
    top, budget = not_literal(STACK), not_literal(UNLIMITED)
    mover = potential(local, _live_lines(local, board, top, root[0], root[1], budget))
    enemy = potential(local, _live_lines(local, board, top, root[1], root[0], budget))
    return 100 * enemy > LEAD_PERCENT * mover


@inline
def probe(
    table: Pointer, local: Pointer, board: Memory, root: Root, empty_count: int, target: int
) -> int:
    """As `negamax.probe`. The attacker is the player who needs a win to get his way."""
    is_attacking = target > 0
    own, enemy = (root[0], root[1]) if is_attacking else (root[1], root[0])
    goal = target if is_attacking else 1 - target
    moves_left = (empty_count + is_attacking) // 2  # A win on the last of them scores 1.
    wanted = UNLIMITED if goal == 1 else moves_left + 1 - goal
    for budget in (min(wanted, QUICK_MOVES), wanted):
        attacker = _live_lines(local, board, not_literal(STACK), own, enemy, budget)
        defender = _live_lines(local, board, attacker[1], enemy, own, not_literal(UNLIMITED))
        length = search(table, local, board, attacker, defender, is_attacking, budget, root[2])[0]
        if length == STOPPED:
            return STOPPED
        if length != HOLDS:
            score = max(moves_left + 1 - length, 1)
            return score if is_attacking else -score
    return goal - 1 if is_attacking else 1 - goal


KERNEL = {"root_of": root_of, "probe": probe, "is_behind": is_behind, "SCOUT_PERCENT": 0}
"""The bindings of `mtd.narrow`. It need not look for quick wins, since `probe` does."""
