"""Making an opening book: solve the deepest positions, and let the others follow from them."""

import contextlib
import math
import os
import time
from collections.abc import Callable, Generator

import numpy as np
from numpy.typing import NDArray

from cxkit.board.grids import line_indices
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.board.symmetry import symmetries
from cxkit.errors import InputError
from cxkit.files import check_writable
from cxkit.outputs import lock, write_output
from cxkit.paths import user_path
from cxkit.search.solver.book import MAX_BYTES, Book, chosen_book, key_length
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
        children = next_level(found[-1], 2 - ply % 2, rules)
        capacity -= len(children)
        if capacity < 0:
            raise too_large
        if not len(children):
            break
        found.append(children)
    return found


def next_level(boards: Boards, mark: int, rules: Rules) -> Boards:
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


def build_book(
    path: str | os.PathLike[str],
    rules: Rules,
    *,
    stones: int,
    exact: int,
    trap_seconds: float,
    threads: int,
    table_mb: int,
    progress: Callable[[int, int], None],
) -> Book:
    """Give the book at `path` every value up to `stones`, and every exact score up to `exact`.

    What it already holds is not solved again. It is saved as work goes on and when it ends, for
    whatever reason, and every entry saved is true.
    """
    check_writable(path)
    boards = levels(rules, max(stones, exact))
    with lock(path):
        old = chosen_book(path, rules) if os.path.isfile(user_path(path)) else None  # noqa: PTH113
        found = old.to_bytes() if old else None
        book = Book.from_bytes(found, str(path)) if found else Book(rules)

        def save() -> None:
            # Rewritten unchanged, a book from elsewhere would pass for this command's own.
            if (data := book.to_bytes()) != found:
                write_output(path, data, "book")

        save()  # A path that cannot be written should fail now, not after the work.
        solver = Solver(rules, table_mb=table_mb, book=book)
        total, saved = sum(map(len, boards)), time.perf_counter()
        try:
            with contextlib.closing(_solved(solver, boards, exact, threads)) as results:
                for done, (position, bounds) in enumerate(results, 1):
                    book.add(position, bounds)
                    progress(done, total)
                    if time.perf_counter() - saved > SAVE_SECONDS:
                        save()
                        saved = time.perf_counter()
        finally:
            save()
        if trap_seconds:
            _prepare_traps(book, solver, trap_seconds)
            save()
    return book


def _solved(
    solver: Solver, boards: list[Boards], exact: int, threads: int
) -> Generator[tuple[Position, Bounds], None, None]:
    """Each position's bounds, the deepest first. The caller adds them to the solver's book."""

    def solve(board: Boards) -> tuple[Position, Bounds]:
        mark = 1 + int(np.count_nonzero(board)) % 2
        position = Position(solver.rules, tuple(board.tolist()), mark, None, None)
        window = EXACT if position.ply <= exact else WEAK
        bounds = solver.known(position)
        if position.ply < len(boards) - 1:
            bounds &= best_of(-solver.known(position.play(move)) for move in position.legal_moves)
        return position, solver.bounds(position, window, within=bounds)

    for level in reversed(boards):
        yield from solver.map(solve, level, threads)


def _prepare_traps(book: Book, solver: Solver, seconds: float) -> None:
    """Replace the second player's prepared moves with those found in so many seconds."""
    solver.warm_up()
    search = TrapSearch(solver, TRAP_NODES, time.perf_counter() + seconds)
    search.grow(Position.from_moves((), book.rules), math.inf, ours=False)
    book.traps.clear()
    for position, move in search.choices(TRAP_VISITS):
        book.add_trap(position, move)
