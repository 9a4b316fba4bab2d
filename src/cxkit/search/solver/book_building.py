"""Making an opening book: solve the deepest positions, and let the others follow from them."""

import contextlib
import math
import time
from collections.abc import Callable

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.search.solver.book import MAX_BYTES, Book, key_length, key_of
from cxkit.search.solver.scores import Bounds, best_of
from cxkit.search.solver.solver import EXACT, WEAK, Solver
from cxkit.search.solver.traps import TrapSearch

MAX_POSITIONS = 1_000_000
MAX_CELLS_HELD = 50_000_000  # Of all the positions in memory at once.
SAVE_SECONDS = 30
TRAP_NODES = 200_000
TRAP_VISITS = 12  # A move is kept if it was searched more than the agent could while playing.


def levels(rules: Rules, stones: int) -> list[list[Position]]:
    """The unfinished positions with 0, 1, ... `stones` stones, one of each mirrored pair.

    Positions that begin alike are neighbours in the list, so each finds the table warm.
    """
    capacity = min(
        MAX_POSITIONS, MAX_BYTES // (key_length(rules) + 4), MAX_CELLS_HELD // rules.cells
    )
    found = [[Position.from_moves((), rules)]]
    while len(found) <= stones:
        too_large = InputError(
            f"a book of {stones} stones on {rules} is over the size limit: "
            f"give at most {len(found) - 1} stones."
        )
        # Each parent has about as many children as the first. A child comes from one parent for
        # each stone that could have been its last, and shares its entry with its mirror image.
        moves = len(found[-1]) * len(found[-1][0].legal_moves)
        if moves / (2 * min((len(found) + 1) // 2, rules.actions)) > capacity:
            raise too_large
        children: dict[bytes, Position] = {}
        for parent in found[-1]:
            for child in map(parent.play, parent.legal_moves):
                if not child.is_over:
                    children.setdefault(key_of(child), child)
            if len(children) > capacity:
                raise too_large
        if not children:
            break
        capacity -= len(children)
        found.append(list(children.values()))
    return found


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
    positions = levels(book.rules, max(stones, exact))
    done, total, saved = 0, sum(map(len, positions)), time.perf_counter()

    def solve(position: Position) -> Bounds:
        window = EXACT if position.ply <= exact else WEAK
        bounds = solver.known(position)
        if position.ply < len(positions) - 1:
            bounds &= best_of(-solver.known(position.play(move)) for move in position.legal_moves)
        return solver.bounds(position, window, within=bounds)

    save(book)  # A path that cannot be written should fail now, not after the work.
    try:
        for level in reversed(positions):
            with contextlib.closing(solver.map(solve, level, threads)) as results:
                for position, bounds in zip(level, results, strict=True):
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
