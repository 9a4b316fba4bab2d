"""Tabular Q-learning: a value for every move of every position met."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.random import Generator

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.data.labels import movers
from cxkit.errors import option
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


class QLearning(Method):
    """Tabular Q-learning, against a random player or itself."""

    settings_type = Settings
    game = "tictactoe"
    unit = "episodes"
    round_size = 5_000

    def __init__(self, rules: Rules, settings: Settings, rng: Generator) -> None:
        super().__init__(rules, settings, rng)
        self.budget = settings.episodes
        rows = min(3**rules.cells, settings.episodes * rules.cells // 2)
        row_bytes = 200 + 10 * rules.cells + 16 * rules.actions  # A dict entry, a key and a list.
        fix = f"lower {option('episodes')}, or use ntuple, which generalises"
        self.require_memory(rows * row_bytes, fix)
        self.table: dict[tuple[int, ...], list[float]] = defaultdict(lambda: [0.0] * rules.actions)

    def learn(self, done: int, count: int, rng: Generator) -> dict[str, float]:
        fast_rng = Random(int(rng.integers(2**63)))  # For single draws it is quicker than NumPy's.
        rewards = [self._episode(1 + game % 2, fast_rng) for game in range(done, done + count)]
        return {"reward": sum(rewards) / count, "positions": len(self.table)}

    def _episode(self, mark: int, rng: Random) -> int:
        """Play one game, learning after each move; return its reward for `mark`."""
        settings, against_random = self.settings, self.settings.opponent == "random"
        position = Position.from_moves((), self.rules)
        if against_random and mark == 2:
            position = position.play(rng.choice(position.legal_moves))
        while not position.is_over:
            mover, q_values, moves = position.mark, self.table[position.board], position.legal_moves
            if rng.random() >= settings.epsilon:  # ε-greedy, with ties broken at random.
                best = max(q_values[move] for move in moves)
                moves = [move for move in moves if q_values[move] == best]
            move = rng.choice(moves)
            position = position.play(move)
            if against_random and not position.is_over:
                position = position.play(rng.choice(position.legal_moves))
            q_values[move] += settings.alpha * (self._td_target(position, mover) - q_values[move])
        return _reward(position, mark)

    def _td_target(self, position: Position, mark: int) -> float:
        """The value of the next position to `mark`; negated if the opponent moves there."""
        if position.is_over:
            return _reward(position, mark)
        q_values = self.table[position.board]
        best = self.settings.gamma * max(q_values[move] for move in position.legal_moves)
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
        boards, q_values = self.snapshot().values()
        views = own_view(boards, movers(boards))
        return Table(self.rules, {"views": views, "values": q_values.astype(np.float32)})


def _reward(position: Position, mark: int) -> int:
    return 0 if position.winner is None else 1 if position.winner == mark else -1
