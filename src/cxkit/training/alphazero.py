"""AlphaZero: a policy-and-value network learns from its own tree search.

A round plays some games, then trains on the replay buffer. The policy's target is Gumbel search's
improved policy. The value's is a λ-return of the search's values, which is far less noisy than the
game's result and so needs fewer games. As in Go-Exploit (Trudeau and Bowling, 2023), most games
start from a position of the buffer: they are short, and repeat no opening.
"""

import sys
from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.random import Generator

from cxkit.board.rules import Rules
from cxkit.data.labels import movers
from cxkit.data.self_play import SelfPlay, trees_that_fit
from cxkit.models.model import Array, Boards, Floats, own_view
from cxkit.search.mcts.tree import MCTS
from cxkit.training.method import Method, setting

USUAL_GAMES = 180_000  # The default on 6 × 7.
BATCH_SIZE = 256
BUFFER_ROUNDS = 8  # The replay buffer holds about so many rounds.
SAMPLE_REUSE = 2  # A round trains on about so many times the positions of as many whole games.
ARCHIVE_SHARE = 0.7  # Of the games, which start from the buffer.
ARCHIVE_OPENING_PLIES = 2  # The most random moves with which such a game leaves the earlier one.
TD_LAMBDA = 0.85
# Moves are sampled from the search's policy to this power: almost uniformly in the opening.
OPENING_INVERSE_TEMPERATURE, INVERSE_TEMPERATURE = 1e-3, 3.0


@dataclass(frozen=True)
class Settings:
    games: int = setting(
        None, "Games of self-play.  [default: 180,000 on 6 × 7 × 4, or all that fit in the time]"
    )
    simulations: int = setting(40, "Simulations a move in self-play.", 2, 10_000)
    rate: float = setting(0.002, "The first learning rate.", 0, 1)
    nodes: int = setting(800, "Simulations a move that the trained agent makes by default.")


class AlphaZero(Method):
    """The self-play and the replay buffer. A subclass brings the network."""

    parallel_games: ClassVar[int]
    learns_tactics: ClassVar[bool]  # Whether it is trained on wins in one, and on losses in two.
    game = "connectx"
    unit = "games"

    def __init__(self, rules: Rules, settings: Settings, rng: Generator) -> None:
        super().__init__(rules, settings, rng)
        self.require_a_choice()
        # By default a smaller board needs fewer games, and a larger one gets the same total work.
        cost = self.game_cost
        self.budget = settings.games or max(64, round(USUAL_GAMES * min(cost**0.9, 1 / cost)))
        parallel_games = min(self.parallel_games if cost >= 0.5 else 256, int(4096 / cost))
        self.round_size = max(1, min(parallel_games, trees_that_fit(rules, settings.simulations)))
        capacity = BUFFER_ROUNDS * self.round_size * rules.cells // 2  # Games fill half the board.
        # The same number every round, so that the training step compiles once.
        self.steps_per_round = max(1, SAMPLE_REUSE * capacity // (BUFFER_ROUNDS * BATCH_SIZE))
        self.buffer_bytes = capacity * (1 + SAMPLE_REUSE / 4) * (rules.cells + 4 * rules.actions)
        self.player = SelfPlay(
            MCTS(rules), self.evaluate, settings.simulations, td_lambda=TD_LAMBDA
        )
        self.state = {  # The replay buffer, a ring.
            "views": np.zeros((capacity, rules.cells), np.int8),
            "policies": np.zeros((capacity, rules.actions), np.float32),
            "values": np.zeros(capacity, np.float32),
            "seen": np.zeros((), np.int64),
        }

    def use_all_the_time(self) -> None:
        self.budget = self.settings.games or sys.maxsize

    def learn(self, done: int, count: int, rng: Generator) -> dict[str, float]:
        buffer, capacity = self.state, len(self.state["values"])
        examples = self._self_play(count, rng)
        slots = (buffer["seen"] + np.arange(len(examples[0]))) % capacity
        buffer["views"][slots], buffer["policies"][slots], buffer["values"][slots] = examples
        buffer["seen"] += len(slots)

        filled = max(1, min(int(buffer["seen"]), capacity))
        rows = rng.integers(filled, size=(self.steps_per_round, BATCH_SIZE))
        views, policies = self.augment(buffer["views"], buffer["policies"], rows, rng)
        rate = self.learning_rate(done / self.budget)
        return {"loss": self.fit(rate, views, policies, buffer["values"][rows])}

    def _self_play(self, count: int, rng: Generator) -> tuple[Array, ...]:
        """From `count` games: views (n, cells), policy targets (n, actions), value targets (n,)."""
        starts = np.zeros((count, self.rules.cells), np.int8)
        opening_plies = rng.integers(self.rules.cells // 3 + 1, size=count)
        if len(archive := self.state["views"][: self.state["seen"]]):
            restarts = int(ARCHIVE_SHARE * count)
            starts[:restarts] = boards_and_marks(rng.choice(archive, restarts))[0]
            opening_plies[:restarts] = rng.integers(ARCHIVE_OPENING_PLIES + 1, size=restarts)

        def inverse_temperature(ply: int, games: Array) -> Array:
            in_opening = ply < opening_plies[games]
            return np.where(in_opening, OPENING_INVERSE_TEMPERATURE, INVERSE_TEMPERATURE)

        moves = self.player.play(starts, inverse_temperature, rng)
        columns = own_view(moves.boards, moves.marks), moves.policies, moves.values
        return _merged(*(column[self.learns_tactics | ~moves.is_decided] for column in columns))

    @abstractmethod
    def evaluate(self, boards: Boards, marks: Array) -> tuple[Floats, Floats]:
        """The network's logits (positions, actions) and values (positions,)."""

    @abstractmethod
    def fit(self, rate: float, views: Array, policies: Array, values: Array) -> float:
        """Take gradient steps and return their mean loss. Every array is (steps, batch, ...)."""


def boards_and_marks(views: Array) -> tuple[Boards, Array]:
    """The inverse of `own_view`, for games that mark 1 began."""
    marks = movers(views)
    return (views * np.where(marks == 1, 1, -1)[:, None] % 3).astype(np.int8), marks


def _merged(views: Array, policies: Array, values: Array) -> tuple[Array, ...]:
    """Each position once, with the mean of its targets."""
    keys = views.view(np.dtype((np.void, views.shape[1]))).ravel()
    _, first, inverse, copies = np.unique(keys, True, True, True)
    sums = np.zeros((len(first), policies.shape[1] + 1))
    np.add.at(sums, inverse, np.column_stack([policies, values]))
    return views[first], sums[:, :-1] / copies[:, None], sums[:, -1] / copies
