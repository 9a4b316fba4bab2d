"""The second player that `refute` sends against an agent, game after game.

While the agent keeps its win, this player sets the traps that `solver/traps.py` rates highest, and
in each game tries those that it has tried least. Once the agent errs, the solver keeps the draw or
wins the game. Where solving takes too long, level-11 moves for it.
"""

import collections
import time

from cxkit.agents.levels import LEVELS, level_move
from cxkit.agents.perfect_agent import MAX_EMPTY
from cxkit.board.position import Position
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.search.solver.book import shipped_book
from cxkit.search.solver.solver import DEFAULT_TABLE_MB, EXACT, WEAK, shared_solver
from cxkit.search.solver.traps import TrapSearch

TRAP_STEPS, TRAP_NODES = 12, 2_000
SOLVING_SECONDS, SOLVING_SECONDS_NO_BOOK = 2.0, 0.1
"""For one move. With a book, solving is expected to succeed."""
FASTEST_WIN_SECONDS = 0.1
LEAST_POINTS = 0.02
"""Added to each move's expected points, so that a move with none is tried in the end."""


class Opponent:
    """An agent that remembers the moves that it has tried."""

    def __init__(self, rules: Rules, deadline: float) -> None:
        self._solver = shared_solver(rules, shipped_book(rules), True, DEFAULT_TABLE_MB)
        self._deadline = deadline
        self._points: dict[Position, dict[int, float]] = {}
        """Each move that keeps a position's value, with its expected points. Empty if unsolved."""
        self._tries = collections.Counter[tuple[Position, int]]()

    @property
    def moves_tried(self) -> int:
        """How many different moves it has made, over all positions."""
        return len(self._tries)

    def __call__(self, obs: Observation, config: Configuration) -> int:
        position = Position.from_observation(obs, config)
        if position not in self._points:
            self._points[position] = self._expected_points(position)
        if points := self._points[position]:
            move = max(
                points, key=lambda m: (points[m] + LEAST_POINTS) / (1 + self._tries[position, m])
            )
        else:
            move = level_move(obs, config, level=len(LEVELS) - 1)
        self._tries[position, move] += 1
        return move

    def _expected_points(self, position: Position) -> dict[int, float]:
        solver, now = self._solver, time.perf_counter()
        if position.board.count(0) > MAX_EMPTY:
            return {}
        seconds = SOLVING_SECONDS if solver.book else SOLVING_SECONDS_NO_BOOK
        deadline = min(self._deadline, now + seconds)
        if solver.bounds(position, WEAK, deadline=deadline).value == 1:
            move = solver.best_move(position, WEAK, deadline=deadline)
            soon = min(deadline, time.perf_counter() + FASTEST_WIN_SECONDS)
            fastest = solver.best_move(position, EXACT, deadline=soon)
            return {} if move is None else {move if fastest is None else fastest: 1.0}
        root = TrapSearch(solver, TRAP_NODES, deadline).grow(position, TRAP_STEPS)
        points = {m: each.expected_points for m, each in root.children.items()} if root else {}
        if solver.book and (prepared := solver.book.trap(position)) in points:
            points[prepared] = 1.0  # It comes from a far longer search.
        return points
