"""Both searches, on both board kernels, against a brute force that shares no code with them."""

import functools
import math
import random
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cxkit.board import Position, Rules
from cxkit.search.alphabeta.iterative_deepening import Searcher, search, searcher
from cxkit.search.alphabeta.negamax import DECIDED, WIN
from cxkit.search.boards import bitboard, lineboard
from cxkit.search.boards.interface import KernelBoard
from cxkit.search.mcts.tree import MCTS, mcts_for, non_losing_cells


@functools.cache
def brute_force(position):
    """The exact score for the player to move, on the search's scale."""
    if position.is_over:
        return position.ply - WIN if position.winner else 0
    return max(-brute_force(position.play(move)) for move in position.legal_moves)


def late_position(rules, empty, dice):
    """A position near a full board, or the last one before a random game had to end."""
    position = Position.from_moves((), rules)
    while rules.cells - position.ply > empty:
        quiet = [p for p in map(position.play, position.legal_moves) if not p.is_over]
        if not quiet:
            break
        position = dice.choice(quiet)
    return position


small_rules = st.builds(
    Rules, st.integers(1, 5), st.integers(1, 5), st.integers(1, 6), st.booleans()
)


@pytest.mark.parametrize("kernel", ["bitboard", "lineboard"])
@given(small_rules, st.integers(0, 999).map(random.Random))
def test_interpreted_searches_agree_with_brute_force_on_every_shape(kernel, rules, dice):
    position = late_position(rules, 6 if rules.gravity else 5, dice)
    with pytest.MonkeyPatch.context() as patch:
        if kernel == "lineboard":
            patch.setattr(bitboard, "fits", lambda rules: False)
        check_exact(position, Searcher(rules, False), MCTS(rules, False), playouts=2000)


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(3, 3, 4, False), Rules(6, 9, 4), Rules(8, 9, 5), Rules(8, 8, 6, False)]
)
def test_compiled_searches_agree_with_brute_force(rules):
    dice = random.Random(1)
    for _ in range(25):
        position = late_position(rules, 9 if rules.gravity else 6, dice)
        check_exact(position, searcher(rules, True), mcts_for(rules, True))


def check_exact(position, alphabeta, tree, playouts=10**6):
    best, found = brute_force(position), alphabeta.search(position.board, position.mark)
    assert -brute_force(position.play(found.move)) == best
    assert found.score == best
    if len(non_losing_cells(tree.board, position.board, position.mark)) > 1:
        tree.play_out(position.board, position.mark, playouts, math.inf)
        after = position.play(tree.best_cell() % position.rules.actions)
        assert tree.root_policy()[2] == np.sign(best) == np.sign(-brute_force(after))


def test_the_two_kernels_find_the_same_forced_results_in_the_middle_game(monkeypatch):
    bits, dice = searcher(Rules(), True), random.Random(2)
    monkeypatch.setattr(bitboard, "fits", lambda rules: False)
    lines, decided = Searcher(Rules()), 0
    for _ in range(200):
        position = late_position(Rules(), dice.randrange(18, 32), dice)
        found = [each.search(position.board, position.mark, depth=9) for each in (bits, lines)]
        if any(WIN - abs(each.score) - position.ply <= 9 for each in found):
            assert found[0].score == found[1].score
            decided += 1
    assert decided > 100


def test_the_line_counts_do_not_depend_on_the_way_to_a_position():
    rules, dice = Rules(9, 9, 4), random.Random(3)
    used = KernelBoard(rules, native=False)
    for _ in range(20):
        position, fresh = (
            late_position(rules, dice.randrange(20, 81), dice),
            KernelBoard(rules, False),
        )
        for board in (used, fresh):
            lineboard.load(board.memory, position.board, 0)
        assert vars(used.memory) | {"nodes": 0} == vars(fresh.memory) | {"nodes": 0}


def test_the_largest_line_tables_fit():
    longest = max(range(2, 51), key=lambda n: (2 * 50 * (51 - n) + 2 * (51 - n) ** 2) * n)
    assert search(Position.from_moves("", Rules(50, 50, longest)), depth=1).move in (24, 25)


def test_a_search_does_not_depend_on_those_before_it():
    position = Position.from_moves("4453")
    first = search(position, nodes=50_000)
    search(position.play(first.move), nodes=200_000)
    assert search(position, nodes=50_000) == first
    assert abs(first.score) < DECIDED


def test_a_deadline_that_has_passed_still_gives_a_safe_move():
    position = Position.from_moves("12121")
    for native in (True, False):
        found = searcher(Rules(), native).search(position.board, 2, deadline=time.perf_counter())
        assert found.move == 0
