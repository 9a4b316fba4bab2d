"""Many games stepped at once in compiled code."""

from types import FunctionType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.lines import makes_line, rays
from cxkit.board.rules import Rules
from cxkit.jit.kernel import compiled, kernel
from cxkit.models.model import Boards, own_view

Array = NDArray[Any]

PLAYING, WON, DRAWN, ILLEGAL = range(4)
"""What a move led to, for the player who made it."""

_makes_line = kernel(forceinline=True)(FunctionType(makes_line.__code__, {"__name__": __name__}))


class Batch:
    """Boards of one size, each with its own player to move."""

    def __init__(self, rules: Rules, count: int) -> None:
        self.rules = rules
        self.boards: Boards = np.zeros((count, rules.cells), np.int8)
        self.marks = np.ones(count, np.int8)
        # Rays are padded with their own cell, which is still empty when they are followed.
        shape = 4, 2, min(rules.inarow, max(rules.rows, rules.columns))
        self._rays = np.arange(rules.cells, dtype=np.uint16).reshape(-1, 1, 1, 1) + np.zeros(
            shape, np.uint16
        )
        for cell, pairs in enumerate(rays(rules.rows, rules.columns, rules.inarow)):
            for direction, pair in enumerate(pairs):
                for side, ray in enumerate(pair):
                    self._rays[cell, direction, side, : len(ray)] = ray

    def play(self, moves: Array, chosen: Array) -> Array:
        """Make a move on each board where `chosen` is true; return what each led to."""
        outcomes = np.zeros(len(self.boards), np.int8)
        geometry = self._rays, self.rules.actions, self.rules.inarow
        compiled(_play)(
            self.boards, self.marks, moves.astype(np.int64), chosen, outcomes, *geometry
        )
        return outcomes

    def clear(self, chosen: Array) -> None:
        """Start a new game on the chosen boards."""
        self.boards[chosen], self.marks[chosen] = 0, 1

    def legal(self) -> Array:
        """Shape (boards, actions): whether each move is open."""
        return np.asarray(self.boards[:, : self.rules.actions] == 0)

    def views(self) -> Boards:
        """The boards from their movers' sides."""
        return own_view(self.boards, self.marks)

    def random_moves(self, random: np.random.Generator) -> Array:
        """An open move for each board."""
        legal = self.legal()
        return np.asarray(((1 + random.random(legal.shape, np.float32)) * legal).argmax(axis=1))


@kernel
def _play(
    boards: Array,
    marks: Array,
    moves: Array,
    chosen: Array,
    outcomes: Array,
    cell_rays: Array,
    actions: int,
    inarow: int,
) -> None:
    for game in range(len(boards)):
        board, cell = boards[game], moves[game]
        if not chosen[game]:
            continue
        if not 0 <= cell < actions or board[cell]:
            outcomes[game] = ILLEGAL
            continue
        while cell + actions < len(board) and not board[cell + actions]:  # Never without gravity.
            cell += actions
        wins = _makes_line(board, marks[game], cell_rays[cell], inarow)
        board[cell], marks[game] = marks[game], 3 - marks[game]
        outcomes[game] = WON if wins else DRAWN
        for move in range(0 if wins else actions):
            if not board[move]:
                outcomes[game] = PLAYING
                break
