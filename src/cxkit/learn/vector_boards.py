"""The boards of the vector environment, and the kernels that step and observe them.

A board's stones are three planes of 0 and 1: X's, O's, and X's again. The first two are X's
observation and the last two are O's, so either is one copy, which the compiler vectorises.

A board also keeps a word of bits for each player on each row, column and diagonal. A move sets one
bit in four words, and a win is a run of bits in one of them, found by shifts and with no branch.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.position import Position
from cxkit.board.rules import MAX_SIDE, Rules
from cxkit.jit.intrinsics import popcount
from cxkit.jit.kernel import compiled, kernel

Array = NDArray[Any]

PLAYING, WON, DRAWN, ILLEGAL, LOST, RESTARTED = range(6)
"""What a step led to, for the learner."""

# Each board size has kernels of its own, in which these are constants and the loops are unrolled.
ROWS, COLUMNS, INAROW, GRAVITY = 6, 7, 4, True
CELLS, ACTIONS = 42, 7


class VectorBoards:
    """Many games. `outcomes`, of shape (count,), holds what the last step led to in each.

    Every array that a method returns is a new one.
    """

    def __init__(self, rules: Rules, count: int) -> None:
        self.rules, self.count = rules, count
        diagonals = rules.rows + rules.columns - 1
        word = np.min_scalar_type(2 ** max(rules.rows, rules.columns) - 1)
        self._stones = np.zeros((count, 3 * rules.cells), np.uint8)
        self._plies = np.zeros(count, np.int16)
        self.outcomes = np.zeros(count, np.int8)
        self._lines = np.zeros((count, 2, rules.columns + rules.rows + 2 * diagonals), word)
        self._state = self._stones, self._lines, self._plies, self.outcomes

        def bound(function: Callable[..., None]) -> Callable[..., None]:
            sizes = {
                "ROWS": rules.rows,
                "COLUMNS": rules.columns,
                "INAROW": min(rules.inarow, MAX_SIDE + 1),
                "GRAVITY": rules.gravity,
                "CELLS": rules.cells,
                "ACTIONS": rules.actions,
            }
            return compiled(function, sizes)

        self._step, self._reply = bound(_step), bound(_reply)
        self._observe, self._mask = bound(_observe), bound(_mask)
        self._best_open_moves = bound(_best_open_moves)

    def reset(self, restart: Array) -> None:
        """Empty the boards where `restart` is true."""
        self._stones[restart], self._lines[restart], self._plies[restart] = 0, 0, 0
        self.outcomes[restart] = RESTARTED

    def step(self, moves: Array, restart: Array) -> None:
        """Empty the boards where `restart` is true, and play the learner's move on the others."""
        self._step(*self._state, moves.astype(np.int64), restart)

    def reply(self, moves: Array, active: Array) -> None:
        """Play the opponent's move, which must be legal, where `active` is true."""
        self._reply(*self._state, moves, active)

    def marks(self) -> Array:
        """Shape (count,): the players to move."""
        return (1 + (self._plies & 1)).astype(np.int8)

    def position(self, game: int) -> Position:
        """One board, without the moves that led to it."""
        x, o, _ = self._stones[game].reshape(3, -1)
        mark = 1 + int(self._plies[game]) % 2
        winner = 3 - mark if self.outcomes[game] in (WON, LOST) else None
        return Position(self.rules, tuple((x + 2 * o).tolist()), mark, winner, moves=())

    def observations(self, marks: Array) -> Array:
        """Shape (count, 2, rows, columns): the stones of `marks`, then the other player's."""
        planes = np.empty((self.count, 2 * self.rules.cells), np.float32)
        self._observe(self._stones, marks, planes)
        return planes.reshape(self.count, 2, self.rules.rows, self.rules.columns)

    def masks(self) -> Array:
        """Shape (count, actions): which moves are open."""
        masks = np.empty((self.count, self.rules.actions), bool)
        self._mask(self._stones, masks)
        return masks

    def random_moves(self, rng: np.random.Generator) -> Array:
        """Shape (count,): a uniformly random open move for each board."""
        moves = np.empty(self.count, np.int64)
        scores = rng.random((self.count, self.rules.actions), np.float32)
        self._best_open_moves(self._stones, scores, moves)
        return moves


@kernel
def _step(
    stones: Array, lines: Array, plies: Array, outcomes: Array, moves: Array, restart: Array
) -> None:
    for game in range(len(stones)):
        move = moves[game]
        if restart[game]:
            stones[game], lines[game], plies[game] = 0, 0, 0
            outcomes[game] = RESTARTED
        elif 0 <= move < ACTIONS and _is_open(stones, game, move):
            outcomes[game] = _play(stones, lines, plies, game, move)
        else:
            outcomes[game] = ILLEGAL


@kernel
def _reply(
    stones: Array, lines: Array, plies: Array, outcomes: Array, moves: Array, active: Array
) -> None:
    for game in range(len(stones)):
        if active[game]:
            outcome = _play(stones, lines, plies, game, moves[game])
            if outcome != PLAYING:
                outcomes[game] = LOST if outcome == WON else DRAWN


@kernel(forceinline=True)
def _play(stones: Array, lines: Array, plies: Array, game: int, move: int) -> int:
    """Make a legal move, and return what it led to for its player."""
    player = plies[game] & 1
    if GRAVITY:
        height = popcount(int(lines[game, 0, move] | lines[game, 1, move]))
        row, column = ROWS - 1 - height, move
    else:
        row, column = divmod(move, COLUMNS)
    cell = row * COLUMNS + column
    stones[game, player * CELLS + cell] = stones[game, (2 - player) * CELLS + cell] = 1
    plies[game] += 1
    # The words are in this order: columns, rows, rising diagonals, falling diagonals.
    first_rising = COLUMNS + ROWS
    first_falling = first_rising + ROWS + COLUMNS - 1
    words = lines[game, player]
    runs = _add_stone(words, column, row)
    runs |= _add_stone(words, COLUMNS + row, column)
    runs |= _add_stone(words, first_rising + row + column, column)
    runs |= _add_stone(words, first_falling + row + (COLUMNS - 1 - column), column)
    if runs:
        return WON
    return DRAWN if plies[game] == CELLS else PLAYING


@kernel(forceinline=True)
def _add_stone(words: Array, line: int, place: int) -> int:
    """Set a bit of a line's word. Return the bits at which INAROW set bits in a row start."""
    runs = int(np.int64(words[line])) | 1 << place
    words[line] = runs
    for _ in range(INAROW - 1):
        runs &= runs >> 1
    return runs


@kernel(forceinline=True)
def _is_open(stones: Array, game: int, move: int) -> bool:
    """Whether the cell of that number is empty. With gravity it is the top of the column."""
    return not stones[game, move] | stones[game, CELLS + move]


@kernel
def _observe(stones: Array, marks: Array, planes: Array) -> None:
    for game in range(len(stones)):
        source, target = stones[game, (marks[game] - 1) * CELLS :], planes[game]
        for index in range(2 * CELLS):
            target[index] = source[index]


@kernel
def _mask(stones: Array, masks: Array) -> None:
    for game in range(len(stones)):
        for move in range(ACTIONS):
            masks[game, move] = _is_open(stones, game, move)


@kernel
def _best_open_moves(stones: Array, scores: Array, moves: Array) -> None:
    """For each board, the open move with the highest score. Scores are from 0 to 1."""
    for game in range(len(stones)):
        best_move, best_score = 0, np.float32(0)
        for move in range(ACTIONS):
            score = (np.float32(1) + scores[game, move]) * np.float32(_is_open(stones, game, move))
            if score > best_score:
                best_move, best_score = move, score
        moves[game] = best_move
