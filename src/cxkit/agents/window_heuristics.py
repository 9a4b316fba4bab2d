"""Heuristics that are sums over windows, which the compiled search reads from a table."""

import itertools
import math
import sys
import weakref
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cxkit.agents.signatures import signature
from cxkit.agents.snapshots import snapshot
from cxkit.board.grids import Grid, line_indices, windows
from cxkit.board.protocol import Configuration
from cxkit.board.rules import Rules
from cxkit.errors import SpecError
from cxkit.search.alphabeta.evaluations.windows import MAX_ENTRIES, Tables

CellWeights = ArrayLike | Callable[[int, int, Rules], float]


@dataclass
class _Cache:
    """A heuristic's tables by board and mark, and a snapshot of what they were made from."""

    tables: dict[tuple[Rules, int], Tables] = field(default_factory=dict)
    source: bytes | None = None


_caches: "weakref.WeakKeyDictionary[WindowHeuristic, _Cache]" = weakref.WeakKeyDictionary()
"""Kept out of the heuristic, so that no pickle, fingerprint or export of it holds them."""


def window_heuristic(
    score: Callable[..., float], *, cells: CellWeights | None = None
) -> "WindowHeuristic":
    """A heuristic for `minimax`: `score(window, mark)`, summed over every line of `inarow` cells.

    `window` is a tuple of 0, 1 and 2, and `mark` is the agent's own. `score` is called once for
    each possible window, and never while searching. If a variable that it reads changes, the table
    is made again.

    If `score` has a parameter named `place`, it gets the (row, column) of each of the window's
    cells, with row 0 on top. If it has one named `config`, it gets the board's rules.

    `cells` weighs single stones: a rows × columns array, or a function of (row, column, config).
    The weight is added for each of the agent's stones and subtracted for each of the opponent's.
    """
    expected = "give a function of (window, mark) that returns a number"
    try:
        signature(score).bind((), 1, **dict.fromkeys(_keywords(score)))
    except (TypeError, ValueError):
        name = getattr(score, "__name__", repr(score))
        raise SpecError(f"{name:.60} cannot score a window: {expected}.") from None
    return WindowHeuristic(score, cells if cells is None or callable(cells) else np.array(cells))


@dataclass(frozen=True, eq=False)
class WindowHeuristic:
    """What `window_heuristic` returns. Call it like any heuristic to see a grid's score."""

    score: Callable[..., float]
    cells: CellWeights | None

    def __call__(self, grid: Grid, mark: int, config: Configuration) -> float:
        rules = Rules.of(config)
        tables = self.tables(rules, int(mark))
        codes = windows(grid, rules).astype(int) @ 3 ** np.arange(rules.inarow)[::-1]
        stones = np.ravel(grid)[:, None] == (1, 2)
        terms = tables.window_floats[tables.table_starts + codes].tolist()
        terms += tables.cell_floats[stones.ravel()].tolist()
        return math.fsum(terms) if math.isfinite(sum(map(abs, terms))) else float(sum(terms))

    def tables(self, rules: Rules, mark: int) -> Tables:
        """The tables that the search reads when the agent plays `mark`, by the present weights."""
        cache = _caches.setdefault(self, _Cache())
        if cache.source is None or cache.source != snapshot((self.score, self.cells)):
            cache.tables.clear()
        if (rules, mark) not in cache.tables:
            cache.tables[rules, mark] = Tables.of(rules, mark, *_tabulate(self, rules, mark))
            cache.source = snapshot((self.score, self.cells))
        return cache.tables[rules, mark]


def _tabulate(
    heuristic: WindowHeuristic, rules: Rules, mark: int
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Scores of shape (1 or windows, 3 ** inarow), and weights of shape (cells,)."""
    score, keywords = heuristic.score, _keywords(heuristic.score)
    lines = line_indices(rules.rows, rules.columns, rules.inarow).tolist()
    lines = lines if "place" in keywords else lines[:1]
    if lines and len(lines) * 3 ** min(rules.inarow, 50) > MAX_ENTRIES:
        fix = "leave out `place`, or " if len(lines) > 1 and 3**rules.inarow <= MAX_ENTRIES else ""
        raise SpecError(
            f"on {rules} this heuristic's table would have {len(lines) * 3**rules.inarow:,} "
            f"entries, and the limit is {MAX_ENTRIES:,}: {fix}give minimax a function of "
            "(grid, mark, config)."
        )
    rows = []
    for line in lines:
        known = {"place": tuple(divmod(cell, rules.columns) for cell in line), "config": rules}
        extra = {name: known[name] for name in keywords}
        every_window = itertools.product((0, 1, 2), repeat=rules.inarow)
        rows.append([_number(score(w, mark, **extra), "the window", w) for w in every_window])
    return np.array(rows or [[0.0]]), _cell_weights(heuristic.cells, rules)


def _cell_weights(cells: CellWeights | None, rules: Rules) -> NDArray[np.float64]:
    places = list(itertools.product(range(rules.rows), range(rules.columns)))
    if cells is None:
        return np.zeros(rules.cells)
    if callable(cells):
        return np.array([_number(cells(*place, rules), "the cell", place) for place in places])
    weights = np.asarray(cells)
    if weights.shape != (rules.rows, rules.columns):
        raise SpecError(
            f"`cells` has shape {weights.shape}, but the board's is {rules.rows, rules.columns}: "
            "give an array of that shape, or for any board a function of (row, column, config)."
        )
    return np.array([_number(weights[place], "the cell", place) for place in places])


def _keywords(score: Callable[..., float]) -> list[str]:
    return [name for name in ("place", "config") if name in signature(score).parameters]


def _number(value: Any, kind: str, which: tuple[int, ...]) -> float:
    if is_number(value):
        return float(value)
    raise SpecError(f"the heuristic gave {described(value)} for {kind} {which}: give one number.")


def is_number(value: Any) -> bool:
    """Whether a heuristic's result is one real number, which a float can hold."""
    is_real = isinstance(value, int | float | np.integer | np.floating | np.bool_)
    return is_real and not _is_too_large(value) and not math.isnan(value)


def described(value: Any) -> str:
    """A wrong result, on one line."""
    if isinstance(value, np.ndarray):
        return f"an array of shape {value.shape}"
    if _is_too_large(value):
        return f"an integer beyond {sys.float_info.max:.2g}, the largest float"
    return " ".join(repr(value).split())[:60]


def _is_too_large(value: Any) -> bool:
    return isinstance(value, int) and abs(value) > sys.float_info.max
