"""The rules engine: where a piece lands, and whether it makes a line.

A board is a flat sequence, row by row from the top left: 0 is empty, 1 and 2 are the marks.
"""

import functools
from collections.abc import Sequence

from cxkit.errors import IllegalMoveError

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))  # (down, right): across, down and two diagonals.

Rays = tuple[tuple[tuple[int, ...], tuple[int, ...]], ...]
"""For each direction through one cell: the cells ahead of it and those behind, nearest first."""


@functools.lru_cache(maxsize=16)
def rays(rows: int, columns: int, inarow: int) -> list[Rays]:
    """Each cell's rays, up to `inarow - 1` long. A direction with no room for a line is omitted."""

    def ray(cell: int, down: int, right: int) -> tuple[int, ...]:
        row, col = divmod(cell, columns)
        steps = range(1, min(inarow, max(rows, columns)))
        places = ((row + down * step, col + right * step) for step in steps)
        return tuple(r * columns + c for r, c in places if 0 <= r < rows and 0 <= c < columns)

    def through(cell: int) -> Rays:
        pairs = ((ray(cell, down, right), ray(cell, -down, -right)) for down, right in DIRECTIONS)
        return tuple(pair for pair in pairs if len(pair[0]) + 1 + len(pair[1]) >= inarow)

    return [through(cell) for cell in range(rows * columns)]


def makes_line(board: Sequence[int], piece: int, cell_rays: Rays, inarow: int) -> bool:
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


def landing_cell(board: Sequence[int], move: int, columns: int, gravity: bool) -> int:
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


def open_moves(board: Sequence[int], columns: int, gravity: bool) -> list[int]:
    """The columns with room, or without gravity the empty cells."""
    return [move for move in range(columns if gravity else len(board)) if not board[move]]


@functools.lru_cache(maxsize=16)
def all_lines(rows: int, columns: int, inarow: int) -> tuple[tuple[int, ...], ...]:
    """The cells of every line of `inarow`, each once: across, down, then the two diagonals."""
    reach = inarow - 1
    return tuple(
        tuple((row + down * step) * columns + col + right * step for step in range(inarow))
        for down, right in (DIRECTIONS if reach else DIRECTIONS[:1])
        for row in range(rows - down * reach)
        for col in range(columns)
        if 0 <= col + right * reach < columns
    )
