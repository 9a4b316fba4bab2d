"""The slow positions of the kit's book: true, and read by the search."""

import random

import pytest
from random_play import random_position

from cxkit.board import Position, Rules
from cxkit.models.shipped import read_shipped
from cxkit.search.solver.book import shipped_book
from cxkit.search.solver.slow_positions import FILE
from cxkit.search.solver.solver import EXACT, WEAK, Solver


def random_positions(stones, count, seed):
    rng = random.Random(seed)
    return [random_position(stones, rng) for _ in range(count)]


def with_book():
    return Solver(Rules(), book=shipped_book(Rules()))


def test_the_whole_book_is_within_5_mb():
    assert len(read_shipped(FILE)) + len(read_shipped("6x7x4.book")) <= 5_000_000


@pytest.mark.parametrize("stones", range(5, 13))
def test_scores_found_with_them_are_bitbullys(stones):
    bitbully = pytest.importorskip("bitbully")
    solver, oracle = with_book(), bitbully.BitBully()
    for position in random_positions(stones, 8, stones):
        assert solver.bounds(position).score == oracle.mtdf(bitbully.Board(list(position.moves)))


@pytest.mark.parametrize(("stones", "window"), [(5, EXACT), (8, EXACT), (9, WEAK), (10, WEAK)])
def test_early_positions_need_next_to_no_search(stones, window):
    solver = with_book()
    for position in random_positions(stones, 200, 0):
        assert solver.bounds(position, window).settles(window)
    assert solver.nodes < 200 * 5_000  # With no book, each takes 50,000 to millions.


def test_a_solver_with_no_book_does_not_read_them():
    position = Position.from_moves("444444")
    assert with_book().bounds(position, nodes=1000).score is not None
    assert Solver(Rules()).bounds(position, nodes=1000).score is None
