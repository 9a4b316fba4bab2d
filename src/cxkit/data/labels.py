"""Positions labelled by the solver, to train on or to test on."""

import contextlib
import itertools
from collections.abc import Generator, Iterator, Sequence

import numpy as np

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.data.random_positions import random_positions
from cxkit.models.model import Array, Boards
from cxkit.search.solver.batch import solve_boards
from cxkit.search.solver.book import shipped_book
from cxkit.search.solver.solver import DEFAULT_TABLE_MB, WEAK, shared_solver
from cxkit.search.solver.workers import search_for

Labelled = list[tuple[Position, list[int]]]  # Each position with the moves that keep its value.

SMALL_BOARD = 10  # Up to so many cells, every position is listed.
# Positions with so many empty cells are reliably quick to solve.
MAX_EMPTY_WITH_GRAVITY, MAX_EMPTY_WITHOUT, MAX_EMPTY_LARGE_WITHOUT = 30, 25, 14
SOLVE_SECONDS = 5.0
TRIES_PER_POSITION = 10


def movers(boards: Array) -> Array:
    """The marks to move on flat boards whose games mark 1 began."""
    return (1 + np.count_nonzero(boards, axis=1) % 2).astype(np.int8)


def move_values(
    rules: Rules, boards: Boards, seconds: float = SOLVE_SECONDS, threads: int = 1
) -> Generator[Array | None, None, None]:
    """For each unfinished board, what each move leads to for its player: 1, 0 or -1.

    An illegal move is -1. A board that takes over `seconds` gives None.
    """
    solver = shared_solver(rules, shipped_book(rules), True, DEFAULT_TABLE_MB)
    runs = solve_boards(
        solver, boards, movers(boards), WEAK, each=True, seconds=seconds, threads=threads
    )
    with contextlib.closing(runs):
        for bounds in itertools.chain.from_iterable(runs):
            lower, upper = np.sign(bounds).T
            yield lower if (lower == upper).all() else None


def best_moves(rules: Rules, positions: Sequence[Position]) -> Iterator[list[int] | None]:
    """For each position, the moves that keep a win or a draw (all, if it is lost), or None."""
    boards = np.array([each.board for each in positions], np.int8)
    for position, values in zip(positions, move_values(rules, boards), strict=True):
        moves = position.legal_moves
        yield None if values is None else [m for m in moves if values[m] == values.max()]


def most_empty(rules: Rules) -> int:
    """How many cells may be empty in a position that is sure to be solved quickly."""
    is_large = search_for(rules)[0] == "general"
    without_gravity = MAX_EMPTY_LARGE_WITHOUT if is_large else MAX_EMPTY_WITHOUT
    return min(MAX_EMPTY_WITH_GRAVITY if rules.gravity else without_gravity, rules.cells)


def labelled_positions(rules: Rules, count: int, rng: np.random.Generator) -> Labelled:
    """Every unfinished position of a small game; else up to `count` that have a wrong move."""
    if rules.cells <= SMALL_BOARD:
        every = every_position(rules)
        return list(zip(every, (good or [] for good in best_moves(rules, every)), strict=True))
    empty, labelled = most_empty(rules), Labelled()
    boards = random_positions(rules, rules.cells - empty, rules.cells - empty // 2, rng)
    tries = itertools.islice(boards, TRIES_PER_POSITION * count)
    while some := list(itertools.islice(tries, count - len(labelled))):
        positions = [Position.from_observation({"board": each.tolist()}, rules) for each in some]
        for position, good in zip(positions, best_moves(rules, positions), strict=True):
            if good and len(good) < len(position.legal_moves):
                labelled.append((position, good))
    return labelled


def every_position(rules: Rules) -> list[Position]:
    """Every unfinished position that play can reach."""
    positions, level = [], [Position.from_moves((), rules)]
    while level:
        positions += level
        after = dict.fromkeys(each.play(move) for each in level for move in each.legal_moves)
        level = [each for each in after if not each.is_over]
    return positions
