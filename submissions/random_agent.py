"""A ConnectX agent, written by `cxkit export`. It imports only the standard library."""

import random


def field(source, name, default=None):
    """One value of an observation or configuration, be it a dict or an object."""
    return source.get(name, default) if isinstance(source, dict) else getattr(source, name, default)


class InputError(ValueError):
    """Bad input of any kind. The command line prints it and exits with status 2."""

    def __init__(self, cause: object, fix: str = "") -> None:
        """Give the `fix` apart where a caller may know a better one, so none parses a message."""
        super().__init__(f"{cause}. {fix}" if fix else cause)
        self.cause, self.fix = str(cause), fix


class BoardError(InputError):
    """A board that cannot exist, or cells that do not fit their board."""


def _as_integers(board, rows, columns):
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


def checked_board(board, config):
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


class IllegalMoveError(InputError):
    """A move off the board, onto a taken place, or after the end of the game."""


def checked_mark(mark, board):
    """The player to move. With no `mark`, the stones say whose turn it is."""
    if mark in (1, 2):
        return int(mark)
    if mark:
        raise BoardError(f"the mark cannot be {mark!r}: give 1 or 2.")
    return 1 if board.count(1) <= board.count(2) else 2


def board_and_mark(obs, config):
    """The board and mark of an observation in which there is a move to make."""
    board, mark = checked_board(field(obs, "board"), config), field(obs, "mark")
    if 0 not in board:
        raise IllegalMoveError("there is no move to choose: the board is full.")
    return board, mark if type(mark) is int and 0 < mark < 3 else checked_mark(mark, board)


def open_moves(board, columns, gravity):
    """The columns with room, or without gravity the empty cells."""
    return [move for move in range(columns if gravity else len(board)) if not board[move]]


def random_agent(obs, config):
    """Play any legal move."""
    board, _ = board_and_mark(obs, config)
    return random.choice(
        open_moves(board, field(config, "columns"), field(config, "gravity", True))
    )


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    move = random_agent(obs, config)
    return int(move.item() if hasattr(move, "item") else move)
