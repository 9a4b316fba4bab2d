"""Checking an observation. Compiled code trusts its board, so every agent starts here."""

from collections.abc import Sequence
from typing import Any

from cxkit.board.protocol import Configuration, Observation, field
from cxkit.errors import BoardError, IllegalMoveError

OCCUPIED = bytes([0, 1, 1]).ljust(256, b"\2")
"""For `translate`: 1 for a stone of either mark, and 2 for what no cell may hold."""


def board_and_mark(obs: Observation, config: Configuration) -> tuple[list[int], int]:
    """The board and mark of an observation in which there is a move to make."""
    board, mark = checked_board(field(obs, "board"), config), field(obs, "mark")
    if 0 not in board:
        raise IllegalMoveError("there is no move to choose: the board is full.")
    return board, mark if type(mark) is int and 0 < mark < 3 else checked_mark(mark, board)


def checked_mark(mark: Any, board: Sequence[int]) -> int:
    """The player to move. With no `mark`, the stones say whose turn it is."""
    if mark in (1, 2):
        return int(mark)
    if mark:
        raise BoardError(f"the mark cannot be {mark!r}: give 1 or 2.")
    return 1 if board.count(1) <= board.count(2) else 2


def checked_board(board: Any, config: Configuration) -> list[int]:
    """A flat board of the right size, in which every cell is 0, 1 or 2 and no stone floats."""
    rows, columns = field(config, "rows") or 6, field(config, "columns") or 7
    try:  # This runs at every move, so a list of integers is checked all at once, as bytes.
        occupied = bytearray(board).translate(OCCUPIED) if type(board) is list else b"\2"
    except (TypeError, ValueError):
        occupied = b"\2"
    if 2 in occupied or len(occupied) != rows * columns:
        board = _as_integers(board, rows, columns)
        occupied = bytearray(board).translate(OCCUPIED)
    # The shift moves every stone down a row. Each should land on another, or off the board.
    stones = int.from_bytes(occupied, "big")
    if stones >> 8 * columns | stones != stones and field(config, "gravity") in (None, True):
        cell = next(at for at, piece in enumerate(board) if piece and not board[at + columns])
        raise BoardError(f"the stone at board[{cell}] floats: row 0 must be the top row.")
    cells: list[int] = board
    return cells


def _as_integers(board: Any, rows: int, columns: int) -> list[int]:
    if not hasattr(board, "__len__"):
        raise BoardError("the observation has no board: give one with `board`, a flat list.")
    if len(board) != rows * columns:
        raise BoardError(
            f"the board has {len(board)} cells, but {rows} × {columns} has {rows * columns}: "
            "pass a flat list and its own configuration."
        )
    for cell, piece in enumerate(board):
        if piece not in (0, 1, 2):
            raise BoardError(f"board[{cell}] holds {piece!r}: a cell is 0, 1 or 2.")
    return list(map(int, board))
