"""Checking an observation. Compiled code trusts its board, so every agent starts here."""

from collections.abc import Sequence
from typing import Any

from cxkit.board.protocol import Configuration, Observation, field
from cxkit.errors import BoardError, IllegalMoveError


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
        pieces = bytearray(board) if type(board) is list else b""
    except (TypeError, ValueError):
        pieces = b""
    if len(pieces) != rows * columns or pieces.strip(b"\0\1\2"):
        board = _as_integers(board, rows, columns)
        pieces = bytearray(board)
    # A byte of 1 for each stone. Shifted down a row, each should land on another or off the board.
    stones = int.from_bytes(pieces.replace(b"\2", b"\1"), "big")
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
