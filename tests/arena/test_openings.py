"""Openings."""

import functools
import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cxkit.arena.play.openings import Openings, checked_plies
from cxkit.board import Position, Rules


def test_every_position_comes_once_before_any_comes_again():
    openings = Openings(Rules(), 2, seed=0)
    assert len({openings[number] for number in range(49)}) == 49
    assert openings[49] == openings[0]


@given(st.builds(Rules, *[st.integers(1, 7)] * 3, st.booleans()), st.integers(0, 99))
def test_default_openings_exist_on_any_board_and_depend_only_on_seed_and_number(rules, seed):
    eager, lazy = (Openings(rules, checked_plies(None, rules), seed) for _ in range(2))
    played = [eager[number] for number in range(10)]
    assert lazy[9] == played[9]
    assert not any(Position.from_moves(moves, rules).is_over for moves in played)


def test_no_opening_hands_over_a_win():
    openings = Openings(Rules(), 14, seed=0)
    for number in range(100):
        position = Position.from_moves(openings[number])
        assert not any(position.play(move).winner for move in position.legal_moves)


@functools.cache
def value(position):
    if position.is_over:
        return -bool(position.winner)
    return max(-value(position.play(move)) for move in position.legal_moves)


def test_balanced_openings_are_exactly_the_drawn_ones():
    rules = Rules(3, 3, 3, gravity=False)
    openings = Openings(rules, 2, seed=0, balanced=True)
    every = [(a, b) for a in range(9) for b in range(9) if a != b]
    drawn = {moves for moves in every if value(Position.from_moves(moves, rules)) == 0}
    assert {openings[number] for number in range(72)} == drawn


@pytest.mark.parametrize(
    ("rows", "columns", "plies", "middle_rows", "middle_columns"),
    [
        (15, 15, 4, range(5, 10), range(5, 10)),
        (8, 13, 4, range(1, 7), range(4, 9)),
        (19, 19, 20, range(6, 13), range(6, 13)),
        (1, 21, 6, range(1), range(4, 17)),
    ],
)
def test_without_gravity_the_stones_lie_together_at_the_centre(
    rows, columns, plies, middle_rows, middle_columns
):
    openings = Openings(Rules(rows, columns, 5, gravity=False), plies, seed=0)
    cells = {divmod(move, columns) for number in range(100) for move in openings[number]}
    assert cells == set(itertools.product(middle_rows, middle_columns))
