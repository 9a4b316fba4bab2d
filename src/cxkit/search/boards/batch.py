"""Many games stepped at once in compiled code."""

from types import FunctionType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.lines import DIRECTIONS, makes_line, rays
from cxkit.board.rules import Rules
from cxkit.jit.kernel import compiled, kernel
from cxkit.models.model import Boards, own_view

Array = NDArray[Any]

PLAYING, WON, DRAWN, ILLEGAL = range(4)
"""What a move led to, for the player who made it."""

# The rules engine's own function, compiled.
_makes_line = kernel(forceinline=True)(FunctionType(makes_line.__code__, {"__name__": __name__}))


class BoardBatch:
    """`boards` (count, cells) in the host's layout, and `marks` (count,), their players to move."""

    def __init__(self, rules: Rules, count: int) -> None:
        self.rules = rules
        self.boards: Boards = np.zeros((count, rules.cells), np.int8)
        self.marks = np.ones(count, np.int8)
        # (cells, directions, 2 sides, steps). Short rays are padded with their own cell, which
        # ends a line because it is still empty when they are followed.
        steps = min(rules.inarow, max(rules.rows, rules.columns))
        self._rays = np.indices((rules.cells, len(DIRECTIONS), 2, steps), np.uint16)[0].copy()
        for cell, pairs in enumerate(rays(rules.rows, rules.columns, rules.inarow)):
            for direction, pair in enumerate(pairs):
                for side, ray in enumerate(pair):
                    self._rays[cell, direction, side, : len(ray)] = ray

    def play(self, moves: Array, active: Array) -> Array:
        """Make a move on each board where `active` is true; return the outcomes, (count,)."""
        outcomes = np.zeros(len(self.boards), np.int8)
        boards = self.boards, self.marks, self._rays, self.rules.actions, self.rules.inarow
        compiled(_play)(*boards, moves.astype(np.int64), active, outcomes)
        return outcomes

    def reset(self, active: Array) -> None:
        """Start a new game on each board where `active` is true."""
        self.boards[active], self.marks[active] = 0, 1

    def legal(self) -> Array:
        """Shape (count, actions): whether each move is legal."""
        return np.asarray(self.boards[:, : self.rules.actions] == 0)

    def views(self) -> Boards:
        """Shape (count, cells): 1 for the mover's stones, -1 for the opponent's, 0 for empty."""
        return own_view(self.boards, self.marks)

    def random_moves(self, rng: np.random.Generator) -> Array:
        """A uniformly random legal move for each board."""
        legal = self.legal()
        return np.asarray(((1 + rng.random(legal.shape, np.float32)) * legal).argmax(axis=1))


@kernel
def _play(
    boards: Array,
    marks: Array,
    cell_rays: Array,
    actions: int,
    inarow: int,
    moves: Array,
    active: Array,
    outcomes: Array,
) -> None:
    for game in range(len(boards)):
        board, cell = boards[game], moves[game]
        if not active[game]:
            continue
        if not 0 <= cell < actions or board[cell]:
            outcomes[game] = ILLEGAL
            continue
        # With gravity `actions` is one row. Without, it is the whole board, so nothing falls.
        while cell + actions < len(board) and not board[cell + actions]:
            cell += actions
        wins = _makes_line(board, marks[game], cell_rays[cell], inarow)
        board[cell], marks[game] = marks[game], 3 - marks[game]
        if wins:
            outcomes[game] = WON
        else:
            outcomes[game] = DRAWN if board[:actions].all() else PLAYING
