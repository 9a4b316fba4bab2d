from types import SimpleNamespace

import numpy as np
import pytest

from cxkit.board import Position, check_winning_move, drop_piece, legal_moves, windows
from cxkit.board.protocol import Struct

SIZES = {"rows": 6, "columns": 7, "inarow": 4}


@pytest.mark.parametrize("form", [dict, Struct, SimpleNamespace])
def test_either_mark_can_be_tried_whatever_form_the_arguments_take(form):
    position = Position.from_moves("171717")
    obs, config = form(board=list(position.board), mark=1), form(**SIZES)
    for piece, column in ((1, 0), (2, 6)):
        assert [c for c in range(7) if check_winning_move(obs, config, c, piece)] == [column]
        assert drop_piece(position.grid, column, piece, config)[2, column] == piece


def test_drop_piece_leaves_its_grid_alone_whatever_its_layout():
    grid = np.asfortranarray(Position.from_moves("1").grid)
    after = drop_piece(grid, np.int64(0), 2, SIZES)
    assert (grid.sum(), after.sum(), after[4, 0]) == (1, 3, 2)


def test_a_full_column_raises_on_a_drop_and_is_no_win():
    position = Position.from_moves("111", rows=3, inarow=2)
    obs, config = position.observation(), position.configuration()
    assert check_winning_move(obs, config, 0, 1) is False
    assert legal_moves(obs, config) == [1, 2, 3, 4, 5, 6]
    with pytest.raises(ValueError, match="column 0 is full"):
        drop_piece(position.grid, 0, 1, config)


@pytest.mark.parametrize("column", [-1, 7])
def test_a_column_off_the_board_raises(column):
    with pytest.raises(ValueError, match="off the board"):
        check_winning_move({"board": [0] * 42}, SIZES, column, 1)
    with pytest.raises(ValueError, match="off the board"):
        drop_piece(np.zeros((6, 7)), column, 1, SIZES)


def test_a_flat_board_is_not_taken_for_a_grid():
    with pytest.raises(ValueError, match="reshape"):
        windows([0] * 42, SIZES)


def test_windows_are_every_line_once():
    assert windows(np.zeros((6, 7)), SIZES).shape == (69, 4)
    assert windows(np.zeros((6, 7)), SIZES | {"inarow": 8}).shape == (0, 8)
    found = windows([[1, 2], [3, 4]], {"rows": 2, "columns": 2, "inarow": 2})
    assert found.tolist() == [[1, 2], [3, 4], [1, 3], [2, 4], [1, 4], [2, 3]]
