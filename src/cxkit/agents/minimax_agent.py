"""An agent from the user's own heuristic."""

import math
import time
from collections.abc import Callable

import numpy as np

from cxkit.agents.clock import Clock
from cxkit.board.grids import Grid
from cxkit.board.lines import landing_cell, makes_line, open_moves, rays
from cxkit.board.position import board_and_mark
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.errors import SpecError
from cxkit.validation import checked_option

Heuristic = Callable[[Grid, int, Configuration], float]

Score = tuple[float, float]
"""How soon the game is won (0 if not), then the heuristic: no heuristic outweighs a real win."""

BEST: Score = (math.inf, 0)


def minimax(heuristic: Heuristic, depth: int = 3) -> Agent:
    """An agent that looks `depth` plies ahead and judges by `heuristic(grid, mark, config)`.

    The heuristic says how good `grid` is for `mark`, the agent's own mark; higher is better. It
    need not spot finished games. If the host's clock runs short, the agent looks less far.
    """
    if not callable(heuristic):
        raise SpecError(f"{heuristic!r} is no heuristic: give a function of (grid, mark, config).")
    depth = checked_option("depth", depth, int)

    def minimax_agent(obs: Observation, config: Configuration) -> int:
        search = _Search(heuristic, obs, config)
        moves = search.moves()
        try:
            for plies in range(1, min(depth, search.board.count(0)) + 1):
                _, best = search.best(moves, search.mark, plies, _negated(BEST), BEST)
                moves.sort(key=lambda move: move != best)
        except _OutOfTimeError:
            pass
        return moves[0]

    vars(minimax_agent)["made_by"] = "minimax", {"depth": depth, "heuristic": heuristic}
    return minimax_agent


class _OutOfTimeError(Exception):
    """Unwinds a search that the clock has cut short."""


class _Search:
    """Alpha-beta, which chooses as full minimax would and calls the heuristic far less."""

    def __init__(self, heuristic: Heuristic, obs: Observation, config: Configuration) -> None:
        self.deadline = Clock(obs, config).deadline()
        self.heuristic, self.config, self.rules = heuristic, config, Rules.of(config)
        board, self.mark = board_and_mark(obs, self.rules)
        self.board = list(board)
        self.grid = np.array(self.board).reshape(self.rules.rows, self.rules.columns)
        self.rays = rays(self.rules.rows, self.rules.columns, self.rules.inarow)

    def moves(self) -> list[int]:
        """The legal moves, middle columns first."""
        columns = self.rules.columns
        moves = open_moves(self.board, columns, self.rules.gravity)
        return sorted(moves, key=lambda move: abs(move % columns - (columns - 1) / 2))

    def best(
        self, moves: list[int], piece: int, plies: int, alpha: Score, beta: Score
    ) -> tuple[Score, int]:
        """The best score for `piece`, exact if between `alpha` and `beta`, and its move."""
        rules, board = self.rules, self.board
        cells = [landing_cell(board, move, rules.columns, rules.gravity) for move in moves]
        for move, cell in zip(moves, cells, strict=True):
            if makes_line(board, piece, self.rays[cell], rules.inarow):
                return (plies, 0), move
        best = _negated(BEST), moves[0]
        for move, cell in zip(moves, cells, strict=True):
            board[cell] = self.grid.flat[cell] = piece
            score = self._after_move(piece, plies - 1, max(alpha, best[0]), beta)
            board[cell] = self.grid.flat[cell] = 0
            if score > best[0]:
                best = score, move
            if score >= beta:
                break
        return best

    def _after_move(self, piece: int, plies: int, alpha: Score, beta: Score) -> Score:
        if time.perf_counter() > self.deadline:
            raise _OutOfTimeError
        if 0 not in self.board:
            return 0, 0
        if plies:
            reply, _ = self.best(self.moves(), 3 - piece, plies, _negated(beta), _negated(alpha))
            return _negated(reply)
        value = self.heuristic(self.grid.copy(), self.mark, self.config)
        if not isinstance(value, int | float | np.number | np.bool_) or math.isnan(value):
            raise SpecError(f"the heuristic returned {value!r}: make it return one number.")
        return 0, float(value) if piece == self.mark else -float(value)


def _negated(score: Score) -> Score:
    return -score[0], -score[1]
