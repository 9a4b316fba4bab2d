import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cxkit
from cxkit import InputError
from cxkit.board import Position, Rules
from cxkit.board.notation import format_moves, parse_moves
from cxkit.board.symmetry import centre_order


@st.composite
def positions(draw):
    sizes = draw(st.tuples(st.integers(1, 12), st.integers(1, 13), st.integers(1, 6)))
    position = Position.from_moves((), Rules(*sizes, draw(st.booleans())))
    for _ in range(draw(st.integers(0, 60))):
        if not position.is_over:
            position = position.play(draw(st.sampled_from(position.legal_moves)))
    return position


def test_a_win_on_the_last_cell_is_not_a_draw():
    assert Position.from_moves("235763213651765263274515636573747122114444").winner == 2


def test_a_full_board_with_no_line_is_a_draw():
    position = Position.from_moves("455714637617614767242476316455122212535333")
    assert (position.is_over, position.winner, position.legal_moves) == (True, None, [])


def test_five_in_a_row_wins_and_all_five_are_the_line():
    position = Position.from_moves("112244553")
    assert (position.winner, position.winning_line) == (1, (35, 36, 37, 38, 39))


@pytest.mark.parametrize(
    "cells", [(3, 4, 5, 6), (2, 8, 14, 20), (11, 15, 19, 23), (15, 20, 0, 5), (1, 5, 9, 13)]
)
def test_no_line_wraps_round_an_edge(cells):
    obs = {"board": [int(cell in cells) for cell in range(25)]}
    assert Position.from_observation(obs, Rules(5, 5, 4, gravity=False)).winner is None


@given(positions())
def test_a_position_survives_its_observation_its_moves_and_its_repr(position):
    seen = Position.from_observation(position.observation(), position.configuration())
    assert (seen, seen.winner) == (position, position.winner)
    text = format_moves(position.moves, position.rules)
    assert tuple(parse_moves(text, position.rules)) == position.moves
    assert eval(repr(position)) == eval(repr(seen)) == position


@given(positions())
def test_the_mirror_is_the_flipped_grid_reached_by_flipped_moves(position):
    mirror = position.mirror()
    assert (mirror.grid == position.grid[:, ::-1]).all()
    assert Position.from_moves(mirror.moves, position.rules) == mirror


def test_it_prints_readably():
    assert str(Position.from_moves("223", rows=2, columns=3)) == ". O .\n. X X\n1 2 3\nO to move"


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("4444444", "move 7 cannot be column 4: the column is full"),
        ([3] * 7, "move 7 cannot be column 3: the column is full"),
        ("12121213", "move 8 cannot be column 3: the game is over, player 1 has won"),
        ([-1], "move 1 cannot be column -1: it is off the board"),
        ([2.0], "move 1 is 2.0: give a whole number"),
        ("48", "move 2 is column 8, which is off"),
        ("40", "move 2 is 0.*zero_based=True"),
        ("4a", "move 2 is 'a'"),
    ],
)
def test_an_illegal_move_is_named_with_its_cause(moves, message):
    with pytest.raises(InputError, match=message):
        Position.from_moves(moves)


def test_move_strings_take_separators_and_may_count_from_zero():
    assert Position.from_moves("4, 4 10", columns=10).moves == (3, 3, 9)
    assert Position.from_moves("12", columns=12).moves == (11,)
    assert Position.from_moves("09", columns=10, zero_based=True).moves == (0, 9)
    assert Position.from_moves("19", columns=10, zero_based=True).moves == (1, 9)


@pytest.mark.parametrize(
    "sizes", [{"rows": 0}, {"columns": 51}, {"inarow": 0}, {"rows": 6.0}, {"cols": 7}]
)
def test_an_impossible_board_is_refused(sizes):
    with pytest.raises(InputError, match=next(iter(sizes))):
        Position.from_moves("", **sizes)


@pytest.mark.parametrize(
    ("board", "message"),
    [([0] * 41, "41 cells"), ([3] * 42, "holds 3"), ([1] + [0] * 41, "floats")],
)
def test_an_impossible_observation_is_refused(board, message):
    with pytest.raises(InputError, match=message):
        Position.from_observation({"board": board})


def test_winning_moves_are_the_movers_unless_a_piece_is_named():
    position = Position.from_moves("374757")
    assert (position.winning_moves(), position.winning_moves(2)) == ([1, 5], [6])
    assert position.play(1).winning_moves(2) == []
    assert Position.from_moves(
        "1425", rows=3, columns=3, inarow=3, gravity=False
    ).winning_moves() == [2]


def test_the_centre_order_goes_outwards_with_gravity_and_without():
    assert centre_order(Rules()) == (3, 2, 4, 1, 5, 0, 6)
    assert centre_order(Rules(3, 3, 3, gravity=False)) == (4, 1, 3, 5, 7, 0, 2, 6, 8)


@pytest.mark.parametrize("rules", [Rules(), Rules(4, 9, 3), Rules(3, 3, 3, gravity=False)], ids=str)
def test_a_grid_gives_back_its_position(rules):
    position = Position.from_moves([0, 1, 2], rules)
    assert Position.from_grid(position.grid, position.configuration()) == position
    sizes = {"inarow": rules.inarow, "gravity": rules.gravity}
    assert Position.from_grid(position.grid.astype(float).tolist(), **sizes) == position
    assert Position.from_grid(position.grid, rules, mark=1).mark == 1


@pytest.mark.parametrize(
    ("grid", "config", "message"),
    [
        ([0] * 42, None, r"shape \(42,\)"),
        ([[0, 0], [0]], None, "equal length"),
        ([[0] * 6] * 7, Rules(), r"\(7, 6\), but the board's is \(6, 7\)"),
        ([[1, 0], [0, 0]], None, "row 0 must be the top"),
        ([[0, 0], [0, -1]], None, "holds -1"),
    ],
)
def test_a_grid_that_is_no_board_is_refused(grid, config, message):
    with pytest.raises(ValueError, match=message):
        Position.from_grid(grid, config)


def test_without_gravity_pairs_with_spaces_between_are_rows_and_columns():
    def moves(text, gravity=False, **options):
        return Position.from_moves(text, rows=9, columns=9, gravity=gravity, **options).moves

    assert moves("2,3 4,5") == moves(" 2, 3  4, 5\n") == (11, 31)
    assert moves("1,2 3,4", zero_based=True) == (11, 31)
    assert moves("2,3,4,5") == moves("2, 3, 4, 5") == moves("2,3 4,5", True) == (1, 2, 3, 4)
    with pytest.raises(InputError, match="rows and columns, or cell numbers"):
        moves("2,3 4,5 6")
    with pytest.raises(InputError, match="move 2 is row 4, column 10"):
        moves("2,3 4,10")


@pytest.mark.parametrize("form", [np.array, np.ndarray.tolist])
def test_a_board_in_place_of_moves_is_named_as_such(form):
    grid = Position.from_moves("44").grid
    with pytest.raises(InputError, match=r"Position\.from_grid"):
        cxkit.solve(form(grid))
    with pytest.raises(InputError, match=r"Position\.from_observation"):
        cxkit.solve(form(grid.ravel()))
    assert Position.from_grid(form(grid)) == Position.from_moves("44")
