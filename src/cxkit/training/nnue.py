"""An NNUE for any board, trained only by self-play: TD(λ) on search scores.

Each round plays some games with the alpha-beta search and the weights so far, and then takes a step
of Adagrad for each of their positions. The value learns the λ-return of the later searches' scores.
The policy learns the move that the search chose. The model is a moving average of the weights.
"""

import functools
import math
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from cxkit.board.lines import landing_cell, open_moves
from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.models.nnue import HIDDEN_UNITS, INAROWS, LOGIT, NNUE
from cxkit.search.alphabeta.evaluations.choice import shipped_nnue
from cxkit.search.alphabeta.evaluations.nnue import NNUEEvaluation, model_size, weights_for
from cxkit.search.alphabeta.iterative_deepening import Searcher
from cxkit.search.alphabeta.negamax import WIN
from cxkit.search.boards.nnue.accumulator import FIRST_FEATURE, NO_FEATURE, PHASES
from cxkit.training.method import Method, setting
from cxkit.training.nnue_gradient import Learner

ROUND_GAMES = 100
CELLS_A_MINUTE = 400_000  # Games times their board's cells. Without gravity, few cells get filled.
EPOCHS = 2
BATCH = 32  # Positions of one board that are learned from before those of another.
AVERAGING = 8  # The model averages the weights of about the last eighth of the rounds.
SHIPPED_ROUNDS = 24  # In that average, the shipped weights count as so many rounds.
NEAR = 2  # Without gravity, a random move is at most so many cells from a stone.
MAX_OPENING_STONES = 6  # Without gravity. With it, up to a fifth of the board is filled at random.


@dataclass(frozen=True)
class Settings:
    games: int = setting(None, "Games of self-play.  [default: about a minute's]")
    boards: str = setting(None, "More sizes to play on, as ROWSxCOLUMNS: 7x8,9x11.")
    start: str = setting("shipped", "The first weights.", choices=("shipped", "random"))
    nodes: int = setting(200, "Positions searched for each move.", 10, 10**7)
    rate: float = setting(None, "Adagrad's rate.  [default: 0.03; from random weights 0.1]", 0, 1)
    trace: float = setting(0.8, "λ: how far a later score reaches back through a game.", 0, 1)
    explore: float = setting(0.04, "The share of moves that are random.", 0, 1)
    workers: int = setting(1, "Threads. The result does not depend on them.", high=256)


class Positions(NamedTuple):
    """What self-play found, with an item for each position."""

    cells: Any
    sides: Any
    chosen: Any
    """The cell of the search's move."""
    targets: Any
    """The mover's expected points."""


class NNUETD(Method):
    """A small network for boards of every size learns by self-play. This makes `learned`."""

    settings_type = Settings
    game = "connectx"
    unit = "games"

    def __init__(self, rules: Rules, settings: Settings, rng: Generator) -> None:
        super().__init__(rules, settings, rng)
        self.boards = [rules, *_more_boards(rules, settings.boards)]
        if rules.inarow not in INAROWS or any(
            rules.inarow > max(b.rows, b.columns) for b in self.boards
        ):
            raise InputError(
                f"nnue learns an inarow from {INAROWS[0]} to {INAROWS[-1]} that fits the board: "
                "change the inarow, or train ntuple."
            )
        shipped = shipped_nnue(rules) if settings.start == "shipped" else None
        if shipped:
            weights = np.column_stack([shipped.arrays["value"], shipped.arrays["policy"]]) / LOGIT
        else:
            weights = rng.normal(0, 0.01, (model_size(rules), HIDDEN_UNITS + 1))
            weights[NO_FEATURE] = 0
            weights[PHASES:FIRST_FEATURE, :HIDDEN_UNITS] += rng.uniform(-0.2, 0.2, HIDDEN_UNITS)
        # The last column is the policy. `squares` is Adagrad's sum of squared gradients.
        self.state = {
            "weights": weights.astype(np.float32),
            "average": weights.astype(np.float32) * bool(shipped),
            "squares": np.zeros((len(weights), 2), np.float32),
        }
        self.earlier_rounds = SHIPPED_ROUNDS if shipped else 0
        self.rate = settings.rate or (0.03 if shipped else 0.1)
        cells = rules.cells if rules.gravity else min(rules.cells, Rules(10, 10).cells)
        self.budget = settings.games or ROUND_GAMES * max(1, CELLS_A_MINUTE // cells // ROUND_GAMES)
        self.round_size = ROUND_GAMES
        evaluation = NNUEEvaluation(self.model())
        self.searchers = [
            [Searcher(board, True, evaluation) for board in self.boards]
            for _ in range(settings.workers)
        ]
        self.learners = [Learner(board, self.model()) for board in self.boards]

    def learn(self, done: int, count: int, rng: Generator) -> dict[str, float]:
        model, workers, boards = self.model(), self.settings.workers, len(self.boards)
        seeds = rng.integers(1 << 62, size=count)

        def work(worker: int) -> dict[int, Positions]:
            searchers = self.searchers[worker]
            for searcher in searchers:
                for name, values in weights_for(searcher.board.rules, model).items():
                    searcher.board.memory[name][: len(values)] = values
            games = range(worker, count, workers)
            return {
                g: self._play(searchers[g % boards], np.random.default_rng(seeds[g])) for g in games
            }

        with ThreadPoolExecutor(workers) as pool:
            games = functools.reduce(dict.__or__, pool.map(work, range(workers)))
        batches = []
        for number, learner in enumerate(self.learners[:count]):
            fields = zip(*(games[g] for g in range(number, count, boards)), strict=True)
            positions = Positions(*map(np.concatenate, fields))
            for epoch in range(EPOCHS):
                order = rng.permutation(len(positions.sides))
                parts = np.split(order, range(BATCH, len(order), BATCH))
                batches += [(epoch + rng.random(), learner, positions, part) for part in parts]

        totals = np.zeros(4)
        for when, learner, positions, part in sorted(batches, key=lambda batch: batch[0]):
            batch = Positions(*(each[part] for each in positions))
            losses = learner.step(*batch, self.state["weights"], self.state["squares"], self.rate)
            totals += losses if when < 1 else 0  # Only a position's first loss is a fair test.
        self._update_average(done)
        return {"loss": totals[0] / max(totals[1], 1), "policy loss": totals[2] / max(totals[3], 1)}

    def _update_average(self, done: int) -> None:
        """A feature that was never met keeps its first weights, which in a new model are 0."""
        average = self.state["average"]
        met = np.repeat(self.state["squares"] > 0, (HIDDEN_UNITS, 1), axis=1)
        share = AVERAGING / (AVERAGING + self.earlier_rounds + done / ROUND_GAMES)
        average[met] += share * (self.state["weights"] - average)[met]

    def model(self) -> NNUE:
        limit = np.iinfo(np.int16).max
        whole = np.rint(self.state["average"] * LOGIT).clip(-limit, limit).astype(np.int16)
        arrays = {
            "value": np.asfortranarray(whole[:, :HIDDEN_UNITS]),
            "policy": whole[:, -1].copy(),
        }
        return NNUE(self.rules, arrays)

    def _play(self, searcher: Searcher, rng: Generator) -> Positions:
        """One game, from a random opening, until a side can win at once."""
        rules, settings = searcher.board.rules, self.settings
        most = rules.cells // 5 if rules.gravity else min(MAX_OPENING_STONES, rules.cells // 4)
        opening, cells = rng.integers(most + 1), np.zeros(rules.cells, np.int8)
        seen: list[tuple[Any, int, int]] = []
        values, on_policy, outcome = [], [], 0.5
        for ply in range(rules.cells):
            side, board = ply % 2, cells.tolist()
            found = searcher.search(board, side + 1, nodes=1 if ply < opening else settings.nodes)
            if found.score == WIN - ply - 1:
                outcome = 1.0
                break
            chosen = cell = landing_cell(board, found.move, rules.columns, rules.gravity)
            if ply < opening or rng.random() < settings.explore:
                cell = _random_cell(rules, board, rng)
            if ply >= opening:
                seen.append((cells.copy(), side, chosen))
                values.append(0.5 + 0.5 * math.tanh(found.score / LOGIT / 2))  # The logistic.
                on_policy.append(cell == chosen)
            cells[cell] = side + 1

        targets, later = np.zeros(len(seen)), outcome
        for index in reversed(range(len(seen))):
            # As in Watkins's Q(λ), a random move cuts the trace.
            trace = settings.trace if on_policy[index] else 0.0
            later = targets[index] = (1 - trace) * values[index] + trace * (1 - later)
        boards = np.array([each[0] for each in seen], np.int8).reshape(-1, rules.cells)
        sides, chosen_cells = np.array([each[1:] for each in seen], np.int64).reshape(-1, 2).T
        return Positions(boards, sides, chosen_cells, targets)


def _random_cell(rules: Rules, board: list[int], rng: Generator) -> int:
    """Any move with gravity. Without it, one near a stone, since the rest teach nothing."""
    moves = open_moves(board, rules.columns, rules.gravity)
    stones = [] if rules.gravity else np.flatnonzero(board).tolist()
    if stones:
        row, column = divmod(int(rng.choice(stones)), rules.columns)
        rows, columns = np.divmod(moves, rules.columns)
        is_near = np.maximum(abs(rows - row), abs(columns - column)) <= NEAR
        moves = np.array(moves)[is_near].tolist() or moves
    return landing_cell(board, moves[rng.integers(len(moves))], rules.columns, rules.gravity)


def _more_boards(rules: Rules, sizes: str | None) -> list[Rules]:
    boards = []
    for size in sizes.split(",") if sizes else ():
        if not (found := re.fullmatch(r"\s*(\d+)\s*[xX×]\s*(\d+)\s*", size)):
            raise InputError(f"boards cannot be {sizes!r}: give ROWSxCOLUMNS, such as 7x8,9x11.")
        boards.append(replace(rules, rows=int(found[1]), columns=int(found[2])))
    return boards
