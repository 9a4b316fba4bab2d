"""Distinct positions from random play, in which nobody has overlooked a win or loss in one."""

from collections import deque
from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from cxkit.board.rules import Rules
from cxkit.jit.intrinsics import not_literal
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory, allocate
from cxkit.jit.random import MODULUS, randrange
from cxkit.models.model import Boards
from cxkit.search.boards.interface import KernelBoard
from cxkit.search.boards.lineboard import load, play, safe_moves, undo, winning_cell

MAX_UNDONE_MOVES = 12
STEPS_PER_CELL = 20
MAX_REPEATS = 2000  # After so many in a row, a number of stones has no more positions to give.
MAX_DEAD_ENDS = 20  # After so many in a row, no game lasts for that number of stones.


@kernel
def _play_to(board: Memory, rng: Memory, empty: Memory, path: Memory, stones: int) -> bool:
    """Play random safe moves until there are so many stones, and the mover has a safe move.

    Where a player has none, some moves are taken back. Returns False if that takes too long.
    """
    load(board, empty, not_literal(0))
    if winning_cell(board, board.side) >= 0:
        return False
    for _ in range(STEPS_PER_CELL * board.size):
        count = safe_moves(board)
        if count and board.stones == stones:
            return True
        if count:
            path[board.stones] = board.moves[randrange(rng, count)]
            play(board, path[board.stones])
        else:
            for _ in range(min(board.stones, 1 + randrange(rng, MAX_UNDONE_MOVES))):
                undo(board, path[board.stones - 1])
    return False


def random_positions(rules: Rules, fewest: int, most: int, rng: Generator) -> Iterator[Boards]:
    """Flat boards with each number of stones in turn, for as long as it finds new ones."""
    board = KernelBoard(rules)
    state = allocate([("rng_state", np.int64)], board.native, rng_state=rng.integers(1, MODULUS))
    empty = board.pack([0] * rules.cells)
    path = np.zeros(rules.cells, np.int64) if board.native else [0] * rules.cells
    play_to, counts, seen = board.bind(_play_to), deque(range(fewest, most + 1)), set()
    while counts:
        stones, repeats, dead_ends = counts.popleft(), 0, 0
        while repeats < MAX_REPEATS and dead_ends < MAX_DEAD_ENDS:
            if not play_to(board.memory, state, empty, path, stones):
                dead_ends += 1
                continue
            cells = np.array(board.memory["cells"][: rules.cells], np.int8)
            if cells.tobytes() not in seen:
                seen.add(cells.tobytes())
                counts.append(stones)
                yield cells
                break
            repeats, dead_ends = repeats + 1, 0
        if dead_ends == MAX_DEAD_ENDS:
            counts = deque(count for count in counts if count < stones)
