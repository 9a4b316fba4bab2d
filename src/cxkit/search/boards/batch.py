"""Many games, stepped and observed at once in compiled code.

A board's stones are three planes of 0 and 1: X's, O's, and X's again. The first two are X's
observation and the last two are O's, so either is one copy, which the compiler vectorises.

A board also keeps a word of bits for each player on each row, column and diagonal. A move sets one
bit in four words, and a win is a run of bits in one of them, found by shifts and with no branch.
"""

import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.position import Position
from cxkit.board.rules import MAX_SIDE, Rules
from cxkit.jit.intrinsics import popcount
from cxkit.jit.kernel import compiled, kernel
from cxkit.models.model import Boards, own_view

Array = NDArray[Any]

PLAYING, WON, DRAWN, ILLEGAL, LOST = range(5)
"""What a move led to, for the player who made it. LOST is a reply's win, seen by the other."""

ANY_SHAPE = FIXED_SHAPE = (0, 0, 0, 0)
"""Rows, columns, inarow and actions. Bound to a board's, they are constants, and loops unroll."""


class BoardBatch:
    """`count` games, from the empty board. `marks`, of shape (count,), are their players to move.

    With `specialise` it compiles kernels for this board alone, which pays over millions of moves.
    """

    def __init__(self, rules: Rules, count: int, *, specialise: bool = False) -> None:
        self.rules, self.count = rules, count
        self.marks = np.ones(count, np.int8)
        line_count = rules.columns + rules.rows + 2 * (rules.rows + rules.columns - 1)
        word = np.min_scalar_type(2 ** max(rules.rows, rules.columns) - 1)
        self._stones = np.zeros((count, 3 * rules.cells), np.uint8)
        lines, plies = np.zeros((count, 2, line_count), word), np.zeros(count, np.int16)
        shape = rules.rows, rules.columns, min(rules.inarow, MAX_SIDE + 1), rules.actions
        self._shape = np.array(shape)
        self._state = self._shape, self._stones, lines, plies, self.marks
        bind = functools.partial(compiled, FIXED_SHAPE=shape if specialise else ANY_SHAPE)
        self._play, self._load, self._reset = bind(_play), bind(_load), compiled(_reset)
        self._observe, self._legal = bind(_observe), bind(_legal)
        self._best_legal = bind(_best_legal)

    @classmethod
    def of(cls, rules: Rules, boards: Boards, marks: Array) -> "BoardBatch":
        """Games that go on from unfinished positions."""
        batch = cls(rules, len(boards))
        batch._load(*batch._state, boards)
        batch.marks[:] = marks
        return batch

    def play(self, moves: Array, active: Array) -> Array:
        """Make a move on each board where `active` is true; return the outcomes, (count,)."""
        outcomes = np.zeros(self.count, np.int8)
        self._play(*self._state, np.ascontiguousarray(moves, np.int64), active, outcomes, WON)
        return outcomes

    def reply(self, moves: Array, active: Array, outcomes: Array) -> None:
        """As `play`, but write to `outcomes` what the moves led to for the other player."""
        self._play(*self._state, moves, active, outcomes, LOST)

    def reset(self, active: Array) -> None:
        """Start a new game on each board where `active` is true."""
        self._reset(*self._state[1:], active)

    @property
    def boards(self) -> Boards:
        """Shape (count, cells): a copy of the boards, in the host's layout."""
        planes = self._stones.view(np.int8).reshape(self.count, 3, self.rules.cells)
        return np.asarray(planes[:, 0] + 2 * planes[:, 1], np.int8)

    def position(self, game: int) -> Position:
        """One unfinished board, without the moves that led to it."""
        x, o, _ = self._stones[game].reshape(3, -1)
        return Position(self.rules, tuple((x + 2 * o).tolist()), int(self.marks[game]), None, ())

    def views(self) -> Boards:
        """Shape (count, cells): 1 for the mover's stones, -1 for the opponent's, 0 for empty."""
        return own_view(self.boards, self.marks)

    def observations(self, marks: Array) -> Array:
        """Shape (count, 2, rows, columns): the stones of `marks`, then the other player's."""
        planes = np.empty((self.count, 2 * self.rules.cells), np.float32)
        self._observe(self._shape, self._stones, marks, planes)
        return planes.reshape(self.count, 2, self.rules.rows, self.rules.columns)

    def legal(self) -> Array:
        """Shape (count, actions): whether each move is legal."""
        legal = np.empty((self.count, self.rules.actions), bool)
        self._legal(self._shape, self._stones, legal)
        return legal

    def random_moves(self, rng: np.random.Generator) -> Array:
        """Shape (count,): a uniformly random legal move for each board."""
        moves = np.empty(self.count, np.int64)
        scores = rng.random((self.count, self.rules.actions), np.float32)
        self._best_legal(self._shape, self._stones, scores, moves)
        return moves


@kernel(forceinline=True)
def _sizes(shape: Array) -> tuple[int, int, int, int]:
    return FIXED_SHAPE if FIXED_SHAPE[0] else (shape[0], shape[1], shape[2], shape[3])


@kernel
def _reset(stones: Array, lines: Array, plies: Array, marks: Array, active: Array) -> None:
    for game in range(len(stones)):
        if active[game]:
            stones[game], lines[game], plies[game], marks[game] = 0, 0, 0, 1


@kernel
def _load(
    shape: Array, stones: Array, lines: Array, plies: Array, marks: Array, boards: Array
) -> None:
    rows, columns, _, _ = _sizes(shape)
    for game in range(len(stones)):
        for row in range(rows):
            for column in range(columns):
                side = np.int64(boards[game, row * columns + column]) - 1
                if side >= 0:
                    _put(shape, stones, lines, game, int(side), row, column)
                    plies[game] += 1


@kernel
def _play(
    shape: Array,
    stones: Array,
    lines: Array,
    plies: Array,
    marks: Array,
    moves: Array,
    active: Array,
    outcomes: Array,
    win: int,
) -> None:
    rows, columns, _, actions = _sizes(shape)
    for game in range(len(stones)):
        move, side = moves[game], int(marks[game] == 2)
        if not active[game]:
            continue
        if not (0 <= move < actions and _is_empty(stones, game, rows * columns, move)):
            outcomes[game] = ILLEGAL
            continue
        if actions == columns:  # With gravity, or on one row.
            height = popcount(int(lines[game, 0, move] | lines[game, 1, move]))
            row, column = rows - 1 - height, move
        else:
            row, column = divmod(move, columns)
        wins = _put(shape, stones, lines, game, side, row, column)
        plies[game] += 1
        marks[game] = 2 - side
        outcomes[game] = win if wins else DRAWN if plies[game] == rows * columns else PLAYING


@kernel(forceinline=True)
def _put(
    shape: Array, stones: Array, lines: Array, game: int, side: int, row: int, column: int
) -> bool:
    """Add a stone to a board's planes and to its side's words. Return whether it makes a line."""
    rows, columns, inarow, _ = _sizes(shape)
    cells, cell = rows * columns, row * columns + column
    stones[game, side * cells + cell] = stones[game, (2 - side) * cells + cell] = 1
    words = lines[game, side]
    # The words are in this order: columns, rows, rising diagonals, falling diagonals.
    first_rising = columns + rows
    first_falling = first_rising + rows + columns - 1
    runs = _set_bit(words, column, row, inarow)
    runs |= _set_bit(words, columns + row, column, inarow)
    runs |= _set_bit(words, first_rising + row + column, column, inarow)
    runs |= _set_bit(words, first_falling + row + (columns - 1 - column), column, inarow)
    return runs != 0


@kernel(forceinline=True)
def _set_bit(words: Array, line: int, place: int, inarow: int) -> int:
    """Set a bit of a line's word. Return the bits at which `inarow` set bits in a row start."""
    runs = int(np.int64(words[line])) | 1 << int(place)
    words[line] = runs
    for _ in range(inarow - 1):
        runs &= runs >> 1
    return runs


@kernel(forceinline=True)
def _is_empty(stones: Array, game: int, cells: int, cell: int) -> bool:
    """A move is legal if the cell of its number is empty. With gravity that is a column's top."""
    return not stones[game, cell] | stones[game, cells + cell]


@kernel
def _observe(shape: Array, stones: Array, marks: Array, planes: Array) -> None:
    rows, columns, _, _ = _sizes(shape)
    for game in range(len(stones)):
        source, target = stones[game, int(marks[game] - 1) * rows * columns :], planes[game]
        for index in range(2 * rows * columns):
            target[index] = source[index]


@kernel
def _legal(shape: Array, stones: Array, legal: Array) -> None:
    rows, columns, _, actions = _sizes(shape)
    for game in range(len(stones)):
        for move in range(actions):
            legal[game, move] = _is_empty(stones, game, rows * columns, move)


@kernel
def _best_legal(shape: Array, stones: Array, scores: Array, moves: Array) -> None:
    """For each board, the legal move with the highest score. Scores are from 0 to 1."""
    rows, columns, _, actions = _sizes(shape)
    for game in range(len(stones)):
        best_move, best_score = 0, np.float32(0)
        for move in range(actions):
            is_legal = np.float32(_is_empty(stones, game, rows * columns, move))
            score = (np.float32(1) + scores[game, move]) * is_legal
            if score > best_score:
                best_move, best_score = move, score
        moves[game] = best_move
