"""A ConnectX agent, written by `cxkit export`. It imports only the standard library."""

import functools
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


DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))  # (down, right): across, down and two diagonals.


@functools.lru_cache(maxsize=16)
def rays(rows, columns, inarow):
    """Each cell's rays, up to `inarow - 1` long. A direction with no room for a line is omitted."""

    def ray(cell: int, down: int, right: int) -> tuple[int, ...]:
        row, col = divmod(cell, columns)
        steps = range(1, min(inarow, max(rows, columns)))
        places = ((row + down * step, col + right * step) for step in steps)
        return tuple(r * columns + c for r, c in places if 0 <= r < rows and 0 <= c < columns)

    def through(cell):
        pairs = ((ray(cell, down, right), ray(cell, -down, -right)) for down, right in DIRECTIONS)
        return tuple(pair for pair in pairs if len(pair[0]) + 1 + len(pair[1]) >= inarow)

    return [through(cell) for cell in range(rows * columns)]


def landing_cell(board, move, columns, gravity):
    """The cell that a move fills, or -1 if there is no room. A move off the board raises."""
    count = columns if gravity else len(board)
    if not 0 <= move < count:
        place = "column" if gravity else "cell"
        raise IllegalMoveError(f"{place} {move} is off the board: choose from 0 to {count - 1}.")
    if board[move]:
        return -1
    if not gravity:
        return move
    cell = len(board) - columns + move
    while board[cell]:
        cell -= columns
    return cell


def makes_line(board, piece, cell_rays, inarow):
    """Whether `piece`, on the cell that has these rays, is part of `inarow` in a row."""
    for ahead, behind in cell_rays:
        length = 1
        for cell in ahead:
            if board[cell] != piece:
                break
            length += 1
        for cell in behind:
            if board[cell] != piece:
                break
            length += 1
        if length >= inarow:
            return True
    return False


def _completing_move(board, config, pieces):
    """A move that completes a line for the first of `pieces` that has one, else a random move."""
    columns, inarow = field(config, "columns"), field(config, "inarow")
    gravity = field(config, "gravity", True)
    moves = open_moves(board, columns, gravity)
    cell_rays = rays(len(board) // columns, columns, inarow)
    for piece in pieces:
        for move in moves:
            cell = landing_cell(board, move, columns, gravity)
            if makes_line(board, piece, cell_rays[cell], inarow):
                return move
    return random.choice(moves)


def win_if_possible(obs, config):
    """Win now if possible, else play at random."""
    board, mark = board_and_mark(obs, config)
    return _completing_move(board, config, [mark])


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    move = win_if_possible(obs, config)
    return int(move.item() if hasattr(move, "item") else move)
