"""An n-tuple network, trained only by TD(λ) self-play.

Each game opens with random moves, for variety. Then both sides play ε-greedily among the moves
that do not lose at once. After the game each position's value, last first, is moved towards its
λ-return. Temporal coherence learning gives each weight its own rate: the more its past errors have
cancelled out, the less it changes.
"""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from cxkit.board.rules import Rules
from cxkit.errors import option
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory, allocate
from cxkit.jit.random import MODULUS, randrange
from cxkit.models.model import Array
from cxkit.models.ntuple import STATES, TupleNetwork
from cxkit.search.boards.interface import KernelBoard
from cxkit.search.boards.lineboard import load, play, safe_moves
from cxkit.search.mcts.ntuple_evaluator import Updates, index_updates
from cxkit.training.method import Method, setting

WEIGHT_UNIT = 1 / 128  # The model file stores each weight as one signed byte of this unit.
BYTES_PER_WEIGHT = 12  # In training: a float32, and two more for its temporal coherence.
USUAL_GAMES, USUAL_ROUND = 3_000_000, 5_000  # The defaults on 6 × 7.
DISCOUNT = 0.99

LEARNER_LAYOUT = [
    ("rng_state", np.int64),
    *((key, np.float64) for key in ("rate", "trace", "explore")),
]


@dataclass(frozen=True)
class Settings:
    games: int = setting(None, "Games of self-play.  [default: 3,000,000 on 6 × 7 × 4]")
    tuples: int = setting(None, "How many tuples.  [default: 10 for every 3 cells]", high=10_000)
    length: int = setting(None, "Cells in a tuple.  [default: 8; fewer past 100 cells]", high=12)
    rate: float = setting(2.0, "The learning rate, shared among a position's weights.", 0, 4)
    trace: float = setting(0.75, "λ: how far an outcome reaches back through a game.", 0, 1)
    explore: float = setting(0.1, "The share of moves that are random.", 0, 1)
    workers: int = setting(1, "Threads. With more than one, runs do not repeat exactly.", high=256)


class NTupleTD(Method):
    """An n-tuple network learns by self-play. It is `learned` on 6 × 7 × 4."""

    settings_type = Settings
    game = "connectx"
    unit = "games"

    def __init__(self, rules: Rules, settings: Settings, rng: Generator) -> None:
        super().__init__(rules, settings, rng)
        self.require_a_choice()
        # A table has 4 ** length weights, so the many tuples of a large board must be shorter.
        usual_length = 8 if rules.cells <= 100 else 6 if rules.cells <= 900 else 5
        length = min(settings.length or usual_length, rules.cells)
        count = settings.tuples or math.ceil(rules.cells * 10 / 3)
        size = 2 * count * STATES**length
        fix = f"lower {option('length')} or {option('tuples')}"
        self.require_memory(BYTES_PER_WEIGHT * size, fix)
        self.tuples = np.array([_random_walk(rules, length, rng) for _ in range(count)])
        self.state = {
            "weights": np.zeros((2, size // 2), np.float32),
            "coherence": np.zeros((2, size // 2, 2), np.float32),  # Σ error and Σ |error|.
        }
        # By default a smaller board needs fewer games, and a larger one gets the same total work.
        cost = self.game_cost
        self.budget = settings.games or max(100, round(USUAL_GAMES * min(cost**1.5, 1 / cost)))
        self.round_size = max(1, round(USUAL_ROUND * min(1, 1 / cost)))
        self.boards = [KernelBoard(rules) for _ in range(settings.workers)]
        self.empty_indices, self.updates = index_updates(rules, self.tuples)

    def learn(self, done: int, count: int, rng: Generator) -> dict[str, float]:
        settings = self.settings
        rate = settings.rate / len(self.empty_indices)
        parameters = {"rate": rate, "trace": settings.trace, "explore": settings.explore}

        def self_play(board: KernelBoard, games: int, seed: int) -> tuple[float, int]:
            learner = allocate(LEARNER_LAYOUT, native=True, rng_state=seed, **parameters)
            indices = np.tile(self.empty_indices, (self.rules.cells + 1, 1))  # A row a ply.
            return board.bind(_self_play)(
                board.memory, learner, games, indices, self.updates, *self.state.values()
            )

        shares = [len(part) for part in np.array_split(range(count), settings.workers)]
        seeds = rng.integers(1, MODULUS, settings.workers)
        with ThreadPoolExecutor(settings.workers) as pool:
            results = list(pool.map(self_play, self.boards, shares, seeds))
        error, positions = np.sum(results, axis=0)
        return {"loss": error / max(positions, 1)}

    def model(self) -> TupleNetwork:
        units = np.rint(self.state["weights"] / np.float32(WEIGHT_UNIT))
        weights = units.clip(-127, 127).astype(np.int8).reshape(2, len(self.tuples), -1)
        arrays = {"tuples": self.tuples, "weights": weights}
        return TupleNetwork(self.rules, arrays, {"step": WEIGHT_UNIT, "tactics": True})


def _random_walk(rules: Rules, length: int, rng: Generator) -> list[int]:
    """One tuple: the distinct cells of a random walk that tends to go straight, as lines do."""
    place = rng.integers((rules.rows, rules.columns))
    heading = rng.integers(-1, 2, 2)
    cells: set[int] = set()
    while len(cells) < length:
        cells.add(int(place[0] * rules.columns + place[1]))
        if rng.random() < 0.5:
            heading = rng.integers(-1, 2, 2)
        place = np.clip(place + heading, 0, (rules.rows - 1, rules.columns - 1))
    return sorted(cells)


@kernel
def _best_move(
    board: Memory, count: int, indices: Array, updates: Updates, weights: Array
) -> tuple[int, float]:
    """The safe move of highest value, and that value. `weights` are for the next side to move."""
    first, changes = updates
    best, best_gain = 0, np.float32(-np.inf)
    for slot in range(count):
        cell, gain = board.moves[slot], np.float32(0)
        for row in range(first[cell], first[cell + 1]):
            index = indices[changes[row, 0]]
            gain += weights[np.uint32(index + changes[row, 1 + board.side])] - weights[index]
        if gain > best_gain:
            best, best_gain = cell, gain
    return best, math.tanh(best_gain + _weight_sum(indices, weights))


@kernel(fastmath=True)
def _weight_sum(indices: Array, weights: Array) -> float:
    total = np.float32(0)
    for index in indices:
        total += weights[index]
    return float(total)


@kernel
def _td_update(
    indices: Array, weights: Array, coherence: Array, target: float, rate: float
) -> float:
    """Move one position's value towards `target`, and return the TD error."""
    error = np.float32(target - math.tanh(_weight_sum(indices, weights)))
    for index in indices:
        net, gross = coherence[index, 0], coherence[index, 1]
        rate_scale = abs(net) / gross if gross else np.float32(1)
        weights[index] += np.float32(rate) * error * rate_scale
        coherence[index, 0], coherence[index, 1] = net + error, gross + abs(error)
    return float(error)


@kernel(allocates=True)
def _self_play(
    board: Memory,
    learner: Memory,
    games: int,
    indices: Array,
    updates: Updates,
    weights: Array,
    coherence: Array,
) -> tuple[float, int]:
    """Play and learn from some games; return the summed squared error and its number of terms."""
    first, changes = updates
    empty = np.zeros(board.size, np.int8)
    best_values, on_policy = np.zeros(board.size), np.zeros(board.size, np.bool_)
    squared_error, positions = 0.0, 0
    for _ in range(games):
        load(board, empty, 0)
        opening = randrange(learner, board.size // 3 + 1)  # So many plies are random.
        # Safe moves never allow a win in one, so the game ends when the mover has none.
        count = safe_moves(board)
        while count:
            ply, cell = board.stones, -1
            if ply >= opening:
                cell, best_values[ply] = _best_move(
                    board, count, indices[ply], updates, weights[1 - board.side]
                )
            greedy = cell
            if ply < opening or randrange(learner, 1000) < 1000 * learner.explore:
                cell = board.moves[randrange(learner, count)]
            on_policy[ply] = cell == greedy
            for number in range(indices.shape[1]):
                indices[ply + 1, number] = indices[ply, number]
            for row in range(first[cell], first[cell + 1]):
                indices[ply + 1, changes[row, 0]] += changes[row, 1 + board.side]
            play(board, cell)
            count = safe_moves(board)

        target = 0.0 if board.stones == board.size else 1.0  # For whoever moved last.
        for ply in range(board.stones, max(opening, 1) - 1, -1):
            side = ply % 2
            error = _td_update(indices[ply], weights[side], coherence[side], target, learner.rate)
            squared_error += error * error
            positions += 1
            # As in Watkins's Q(λ), an exploratory move cuts the trace.
            trace = learner.trace if on_policy[ply - 1] else 0.0
            target = -DISCOUNT * (trace * target + (1 - trace) * best_values[ply - 1])
    return squared_error, positions
