"""Reading many move strings at once, in compiled code."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.grids import line_indices
from cxkit.board.rules import Rules
from cxkit.jit.kernel import compiled, kernel

Array = NDArray[Any]

MAX_ONE_MOVE_DIGITS = 4
ZERO = ord("0")


def boards_of(texts: Sequence[str], rules: Rules, first: int) -> tuple[Array, Array, Array]:
    """The boards and marks after move strings of one digit a move, counted from `first`.

    The third array tells which strings were read. The others are in some other notation, or are not
    unfinished games: `Position.from_moves` reads those, or says what is wrong.
    """
    lengths = np.fromiter(map(len, texts), np.int64, len(texts))
    is_read = lengths < rules.cells
    if rules.actions + first > 10:  # A short string may be one move, such as `12`.
        is_read &= lengths > MAX_ONE_MOVE_DIGITS
    characters = np.frombuffer("".join(texts).encode("ascii", "replace"), np.uint8)
    boards = np.zeros((len(texts), rules.cells), np.int8)
    # With gravity, a column's stones rise from its lowest cell. Without, a move is its own cell.
    lowest = np.arange(rules.cells - rules.actions, rules.cells)
    compiled(_play)(characters, lengths, first, lowest, boards, is_read)
    lines = line_indices(rules.rows, rules.columns, rules.inarow)
    compiled(_drop_finished)(boards, lines, is_read)
    return boards, (1 + lengths % 2).astype(np.int8), is_read


@kernel(allocates=True)
def _play(
    characters: Array, lengths: Array, first: int, lowest: Array, boards: Array, is_read: Array
) -> None:
    """Put each string's stones on its board, and clear `is_read` at an illegal move."""
    start, actions, next_cells = 0, len(lowest), lowest.copy()
    for game in range(len(lengths)):
        for move in range(actions):
            next_cells[move] = lowest[move]
        for ply in range(lengths[game] if is_read[game] else 0):
            move = int(characters[start + ply]) - ZERO - first
            if not 0 <= move < min(actions, 10 - first) or next_cells[move] < 0:
                is_read[game] = False
                break
            boards[game, next_cells[move]] = 1 + ply % 2
            next_cells[move] -= actions
        start += lengths[game]


@kernel
def _drop_finished(boards: Array, lines: Array, is_read: Array) -> None:
    for game in range(len(boards)):
        board, winners = boards[game], 0
        for line in range(len(lines)):
            common = 3  # The two marks share no bit.
            for place in range(lines.shape[1]):
                common &= board[np.uint64(lines[line, place])]
            winners |= common
        is_read[game] &= winners == 0
