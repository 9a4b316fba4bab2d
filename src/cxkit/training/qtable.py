"""Tabular Q-learning: a value for every move of every position met."""

import random as stdlib_random
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.models.archive import Arrays
from cxkit.models.model import own_view
from cxkit.models.table import Table
from cxkit.training.method import Method, setting


@dataclass(frozen=True)
class Settings:
    episodes: int = setting(100_000, "Games to learn from, in both seats.")
    alpha: float = setting(0.5, "The learning rate.", 0, 1)
    epsilon: float = setting(0.1, "The share of moves that are random.", 0, 1)
    gamma: float = setting(1.0, "The discount for each move of the learner.", 0, 1)
    opponent: str = setting("random", "Whom to learn against.", choices=("random", "self"))


class QTable(Method):
    """Tabular Q-learning, against a random player or itself."""

    settings_type = Settings
    game = "tictactoe"
    unit = "episodes"
    round_size = 5_000

    def __init__(self, rules: Rules, settings: Settings, random: np.random.Generator) -> None:
        super().__init__(rules, settings, random)
        self.budget = settings.episodes
        rows = min(3**rules.cells, settings.episodes * rules.cells // 2)
        row_bytes = 200 + 10 * rules.cells + 16 * rules.actions
        self.require_memory(rows * row_bytes, "lower --episodes, or use ntuple, which generalises")
        self.table: dict[tuple[int, ...], list[float]] = defaultdict(lambda: [0.0] * rules.actions)

    def learn(self, done: int, count: int, random: np.random.Generator) -> dict[str, float]:
        dice = stdlib_random.Random(int(random.integers(2**63)))
        start = Position.from_moves((), self.rules)
        rewards = [
            self._episode(start, 1 + number % 2, dice) for number in range(done, done + count)
        ]
        return {"reward": sum(rewards) / count, "positions": len(self.table)}

    def _episode(self, position: Position, mark: int, dice: stdlib_random.Random) -> int:
        """Play one game, learning after each move; return its reward for `mark`."""
        settings, against_random = self.settings, self.settings.opponent == "random"
        if against_random and mark == 2:
            position = position.play(dice.choice(position.legal_moves))
        while not position.is_over:
            mover, values, moves = position.mark, self.table[position.board], position.legal_moves
            if dice.random() >= settings.epsilon:
                best = max(values[move] for move in moves)
                moves = [move for move in moves if values[move] == best]
            move = dice.choice(moves)
            position = position.play(move)
            if against_random and not position.is_over:
                position = position.play(dice.choice(position.legal_moves))
            values[move] += settings.alpha * (self._worth(position, mover) - values[move])
        return _reward(position, mark)

    def _worth(self, position: Position, mark: int) -> float:
        """What reaching a position is worth to `mark`. The other's best move is its worst."""
        if position.is_over:
            return _reward(position, mark)
        values = self.table[position.board]
        best = self.settings.gamma * max(values[move] for move in position.legal_moves)
        return float(best if position.mark == mark else -best)

    def snapshot(self) -> Arrays:
        return {
            "boards": np.array(list(self.table), np.int8).reshape(-1, self.rules.cells),
            "values": np.array(list(self.table.values())).reshape(-1, self.rules.actions),
        }

    def restore(self, arrays: Arrays) -> None:
        boards = map(tuple, arrays["boards"].tolist())
        self.table.update(zip(boards, arrays["values"].tolist(), strict=True))

    def model(self) -> Table:
        boards, values = self.snapshot().values()
        views = own_view(boards, 1 + np.count_nonzero(boards, axis=1) % 2)
        return Table(self.rules, {"views": views, "values": values.astype(np.float32)})


def _reward(position: Position, mark: int) -> int:
    return 0 if position.winner is None else 1 if position.winner == mark else -1
