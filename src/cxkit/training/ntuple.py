"""An n-tuple network, trained only by temporal-difference self-play.

Each game opens at random, so that the network meets positions that it would not choose. Then both
sides take the safe move that it values most. Afterwards every position, last first, moves towards
its λ-return. Each weight has its own learning rate, by temporal coherence: the more its past
corrections have cancelled out, the less it moves.
"""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.rules import Rules
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory, allocate
from cxkit.models.ntuple import PLAYABLE, STATES, TupleNetwork, readings
from cxkit.search.boards import Engine
from cxkit.search.dice import MODULUS, roll
from cxkit.search.lineboard import load, play, safe_moves
from cxkit.training.method import Method, require_a_choice, setting

Array = NDArray[Any]

STEP = 1 / 128
"""The unit in which the model file stores weights."""

PLAYER = [
    *((name, np.int64) for name in ("dice", "opening")),
    *((name, np.float64) for name in ("rate", "trace", "explore", "discount")),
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


class NTuple(Method):
    """An n-tuple network learns by self-play. This makes the `learned` rung."""

    settings_type = Settings
    game = "connectx"
    unit = "games"

    def __init__(self, rules: Rules, settings: Settings, random: np.random.Generator) -> None:
        super().__init__(rules, settings, random)
        require_a_choice(rules)
        usual_length = 8 if rules.cells <= 100 else 6 if rules.cells <= 900 else 5
        length = min(settings.length or usual_length, rules.cells)
        count = settings.tuples or math.ceil(rules.cells * 10 / 3)
        size = 2 * count * STATES**length
        self.require_memory(12 * size, "lower --length or --tuples")
        self.tuples = np.array([_random_walk(rules, length, random) for _ in range(count)])
        self.state = {
            "weights": np.zeros((2, size // 2), np.float32),
            "coherence": np.zeros((2, size // 2, 2), np.float32),  # Σ error and Σ |error|.
        }
        cost = (rules.cells / 42) ** 2
        self.budget = settings.games or max(100, round(3_000_000 * min(cost**1.5, 1 / cost)))
        self.round_size = max(1, round(5_000 * min(1, 1 / cost)))
        self.engines = [Engine(rules) for _ in range(settings.workers)]
        self.wiring = _wiring(rules, self.tuples)

    def learn(self, done: int, count: int, random: np.random.Generator) -> dict[str, float]:
        settings, (start, first, changes) = self.settings, self.wiring

        def self_play(engine: Engine, games: int, dice: int) -> tuple[float, int]:
            player = allocate(
                PLAYER,
                native=True,
                dice=dice,
                opening=self.rules.cells // 3 + 1,
                rate=settings.rate / len(start),
                trace=settings.trace,
                explore=settings.explore,
                discount=0.99,
            )
            entries = np.tile(start, (self.rules.cells + 1, 1))
            return engine.bind(_self_play)(
                engine.board, player, games, entries, (first, changes), *self.state.values()
            )

        shares = [len(part) for part in np.array_split(range(count), settings.workers)]
        dice = random.integers(1, MODULUS, settings.workers)
        with ThreadPoolExecutor(settings.workers) as pool:
            error, positions = np.sum(list(pool.map(self_play, self.engines, shares, dice)), axis=0)
        return {"loss": error / max(positions, 1)}

    def model(self) -> TupleNetwork:
        weights = np.rint(self.state["weights"] / np.float32(STEP)).clip(-127, 127).astype(np.int8)
        arrays = {"tuples": self.tuples, "weights": weights.reshape(2, len(self.tuples), -1)}
        return TupleNetwork(self.rules, arrays, {"step": STEP, "tactics": True})


def _random_walk(rules: Rules, length: int, random: np.random.Generator) -> list[int]:
    """Distinct cells met by a king's walk, which prefers to go straight, as lines do."""
    place = random.integers((rules.rows, rules.columns))
    heading = random.integers(-1, 2, 2)
    cells: set[int] = set()
    while len(cells) < length:
        cells.add(int(place[0] * rules.columns + place[1]))
        if random.random() < 0.5:
            heading = random.integers(-1, 2, 2)
        place = np.clip(place + heading, 0, (rules.rows - 1, rules.columns - 1))
    return sorted(cells)


def _wiring(rules: Rules, tuples: Array) -> tuple[Array, Array, Array]:
    """Each reading's entry on the empty board, and how a move changes the entries.

    Rows `first[cell]` to `first[cell + 1]` of `changes` hold a reading, then what a stone of either
    side adds to its entry. That covers both the filled cell and the newly playable one above it.
    """
    cells = readings(rules, tuples)
    count, length = cells.shape
    place = np.zeros((rules.columns + rules.cells, count), np.int32)  # Row 0 is above the board.
    place[cells + rules.columns, np.arange(count)[:, None]] = STATES ** np.arange(length)
    playable = PLAYABLE * rules.gravity
    start = np.arange(count) % len(tuples) * STATES**length + playable * place[
        -rules.columns :
    ].sum(0)
    here, above = place[rules.columns :], playable * place[: -rules.columns]
    cell, reading = np.nonzero(here | above)
    added = [(mark - playable) * here[cell, reading] + above[cell, reading] for mark in (1, 2)]
    first = np.searchsorted(cell, np.arange(rules.cells + 1))
    return start.astype(np.uint32), first, np.stack([reading, *added], axis=1).astype(np.int32)


@kernel
def _best_move(
    board: Memory, count: int, entries: Array, wiring: tuple[Array, Array], weights: Array
) -> tuple[int, float]:
    """The safe move that the network likes best, and its value. `weights` are the replier's."""
    first, changes = wiring
    best, best_gain = 0, np.float32(-np.inf)
    for index in range(count):
        cell, gain = board.moves[index], np.float32(0)
        for row in range(first[cell], first[cell + 1]):
            entry = entries[changes[row, 0]]
            gain += weights[np.uint32(entry + changes[row, 1 + board.side])] - weights[entry]
        if gain > best_gain:
            best, best_gain = cell, gain
    return best, math.tanh(best_gain + _total(entries, weights))


@kernel(fastmath=True)
def _total(entries: Array, weights: Array) -> float:
    total = np.float32(0)
    for entry in entries:
        total += weights[entry]
    return float(total)


@kernel
def _correct(entries: Array, weights: Array, coherence: Array, target: float, rate: float) -> float:
    """Move one position's value towards `target`; return its error before."""
    error = np.float32(target - math.tanh(_total(entries, weights)))
    for entry in entries:
        net, gross = coherence[entry, 0], coherence[entry, 1]
        weights[entry] += np.float32(rate) * error * (abs(net) / gross if gross else np.float32(1))
        coherence[entry, 0], coherence[entry, 1] = net + error, gross + abs(error)
    return float(error)


@kernel(allocates=True)
def _self_play(
    board: Memory,
    player: Memory,
    games: int,
    entries: Array,
    wiring: tuple[Array, Array],
    weights: Array,
    coherence: Array,
) -> tuple[float, int]:
    """Play and learn from some games; return the summed squared error and its number of terms."""
    first, changes = wiring
    empty = np.zeros(board.size, np.int8)
    best_values, on_policy = np.zeros(board.size), np.zeros(board.size, np.bool_)
    squared_error, positions = 0.0, 0
    for _ in range(games):
        load(board, empty, 0)
        opening = roll(player, player.opening)
        # Nobody is ever let win in one, so a game ends when the mover has no safe move.
        count = safe_moves(board)
        while count:
            ply, cell = board.stones, -1
            if ply >= opening:
                cell, best_values[ply] = _best_move(
                    board, count, entries[ply], wiring, weights[1 - board.side]
                )
            greedy = cell
            if ply < opening or roll(player, 1000) < 1000 * player.explore:
                cell = board.moves[roll(player, count)]
            on_policy[ply] = cell == greedy
            for reading in range(entries.shape[1]):
                entries[ply + 1, reading] = entries[ply, reading]
            for row in range(first[cell], first[cell + 1]):
                entries[ply + 1, changes[row, 0]] += changes[row, 1 + board.side]
            play(board, cell)
            count = safe_moves(board)

        target = 0.0 if board.stones == board.size else 1.0  # For whoever moved last.
        for ply in range(board.stones, max(opening, 1) - 1, -1):
            error = _correct(
                entries[ply], weights[ply % 2], coherence[ply % 2], target, player.rate
            )
            squared_error += error * error
            positions += 1
            # What followed a random move says nothing about the position before it.
            trace = player.trace if on_policy[ply - 1] else 0.0
            target = -player.discount * (trace * target + (1 - trace) * best_values[ply - 1])
    return squared_error, positions
