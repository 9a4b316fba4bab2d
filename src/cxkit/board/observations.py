"""Checking an observation. Compiled code trusts its board, so every agent starts here."""

from collections.abc import Sequence
from typing import Any

from cxkit.board.protocol import Configuration, Observation, field
from cxkit.errors import BoardError, IllegalMoveError

OCCUPIED = bytes([0, 1, 1]).ljust(256, b"\0")
"""For `bytes.translate`: 1 for a stone of either mark."""


def board_and_mark(obs: Observation, config: Configuration) -> tuple[list[int], int]:
    """The board and mark of an observation in which there is a move to make."""
    board = checked_board(field(obs, "board"), config)
    if 0 not in board:
        raise IllegalMoveError("there is no move to choose: the board is full.")
    return board, checked_mark(field(obs, "mark"), board)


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
    if not hasattr(board, "__len__"):
        raise BoardError("the observation has no board: give one with `board`, a flat list.")
    if len(board) != rows * columns:
        raise BoardError(
            f"the board has {len(board)} cells, but {rows} × {columns} has {rows * columns}: "
            "pass a flat list and its own configuration."
        )
    try:  # This runs at every move, so the cells are checked all at once, as bytes.
        cells = bytes(board if type(board) is list else list(board))
    except (TypeError, ValueError):
        cells = bytes(int(piece) if piece in (0, 1, 2) else 3 for piece in board)
    if wrong := cells.translate(None, b"\0\1\2"):
        cell = cells.index(wrong[0])
        raise BoardError(f"board[{cell}] holds {board[cell]!r}: a cell is 0, 1 or 2.")
    stones = int.from_bytes(cells.translate(OCCUPIED), "big")
    # The shift moves every stone down a row. Each should land on another, or off the board.
    if (gaps := stones >> 8 * columns & ~stones) and field(config, "gravity") in (None, True):
        cell = len(cells) - 1 - gaps.bit_length() // 8 - columns
        raise BoardError(f"the stone at board[{cell}] floats: row 0 must be the top row.")
    return list(cells)
