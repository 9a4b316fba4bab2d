"""Making an opening book: solve the deepest positions, and let the others follow from them."""

import contextlib
import math
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from cxkit.board.grids import line_indices
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.board.symmetry import symmetries
from cxkit.errors import InputError
from cxkit.search.solver.book import MAX_BYTES, Book, key_length
from cxkit.search.solver.scores import Bounds, best_of
from cxkit.search.solver.solver import EXACT, WEAK, Solver
from cxkit.search.solver.traps import TrapSearch

Boards = NDArray[np.int8]  # (count, cells)

MAX_POSITIONS = 1_000_000
MAX_CELLS_HELD = 50_000_000  # Of all the positions in memory at once.
SAVE_SECONDS = 30
TRAP_NODES = 200_000
TRAP_VISITS = 12  # A move is kept if it was searched more than the agent could while playing.


def levels(rules: Rules, stones: int) -> list[Boards]:
    """The unfinished boards with 0, 1, ... `stones` stones, one of each mirrored pair.

    Boards that begin alike are neighbours, so each finds the transposition table warm.
    """
    capacity = min(
        MAX_POSITIONS, MAX_BYTES // (key_length(rules) + 4), MAX_CELLS_HELD // rules.cells
    )
    found: list[Boards] = [np.zeros((1, rules.cells), np.int8)]
    for ply in range(1, stones + 1):
        too_large = InputError(
            f"a book of {stones} stones on {rules} is over the size limit: "
            f"give at most {ply - 1} stones."
        )
        # A child comes from one parent for each stone that could have been its last, and shares
        # its entry with its mirror image.
        moves = np.count_nonzero(found[-1][:, : rules.actions] == 0)
        if moves / (2 * min((ply + 1) // 2, rules.actions)) > capacity:
            raise too_large
        children = _children(found[-1], 2 - ply % 2, rules)
        capacity -= len(children)
        if capacity < 0:
            raise too_large
        if not len(children):
            break
        found.append(children)
    return found


def _children(boards: Boards, mark: int, rules: Rules) -> Boards:
    """The unfinished boards after one move by `mark`, one of each mirrored pair."""
    is_playable = boards == 0
    if rules.gravity:
        is_playable[:, : -rules.columns] &= boards[:, rules.columns :] != 0
    parents, cells = np.nonzero(is_playable)
    # Children are told apart by 64-bit hashes, so that only the distinct ones are ever made.
    codes = np.random.default_rng(0).integers(1 << 63, size=rules.cells)
    hashes, mirrored = (
        np.einsum("bc,c->b", boards, each)[parents] + mark * each[cells]
        for each in (codes, codes[symmetries(rules)[1]])
    )
    distinct = np.sort(np.unique(np.minimum(hashes, mirrored), return_index=True)[1])
    children = boards[parents[distinct]]
    children[np.arange(len(distinct)), cells[distinct]] = mark
    is_over, has_stone = children.all(axis=1), np.ascontiguousarray(mark == children.T)
    for line in line_indices(rules.rows, rules.columns, rules.inarow):
        is_over |= has_stone[line].all(axis=0)
    unfinished: Boards = children[~is_over]
    return unfinished


def fill(
    book: Book,
    stones: int,
    exact: int,
    *,
    threads: int,
    table_mb: int,
    save: Callable[[Book], None],
    progress: Callable[[int, int], None],
) -> None:
    """Give `book` every value up to `stones` stones, and every exact score up to `exact`.

    What it already holds is not solved again. `save` is called as work goes on and when it ends,
    for whatever reason, and every entry saved is true.
    """
    solver = Solver(book.rules, table_mb=table_mb, book=book)
    boards = levels(book.rules, max(stones, exact))
    done, total, saved = 0, sum(map(len, boards)), time.perf_counter()

    def solve(board: Boards) -> tuple[Position, Bounds]:
        mark = 1 + int(np.count_nonzero(board)) % 2
        position = Position(book.rules, tuple(board.tolist()), mark, None, None)
        window = EXACT if position.ply <= exact else WEAK
        bounds = solver.known(position)
        if position.ply < len(boards) - 1:
            bounds &= best_of(-solver.known(position.play(move)) for move in position.legal_moves)
        return position, solver.bounds(position, window, within=bounds)

    save(book)  # A path that cannot be written should fail now, not after the work.
    try:
        for level in reversed(boards):
            with contextlib.closing(solver.map(solve, level, threads)) as results:
                for position, bounds in results:
                    book.add(position, bounds)
                    done += 1
                    progress(done, total)
                    if time.perf_counter() - saved > SAVE_SECONDS:
                        save(book)
                        saved = time.perf_counter()
    finally:
        save(book)


def prepare_traps(book: Book, seconds: float, table_mb: int) -> None:
    """Replace the second player's prepared moves with those found in so many seconds."""
    solver = Solver(book.rules, table_mb=table_mb, book=book)
    solver.warm_up()
    search = TrapSearch(solver, TRAP_NODES, time.perf_counter() + seconds)
    search.grow(Position.from_moves((), book.rules), math.inf, ours=False)
    book.traps.clear()
    for position, move in search.choices(TRAP_VISITS):
        book.add_trap(position, move)
