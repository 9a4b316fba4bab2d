"""Observations: the ways in which a network sees a board.

Each encoding takes views, shape (positions, cells), with 1 for the mover's stones, -1 for the
other's and 0 for empty. `xp` is `numpy` or `jax.numpy`, so training and play share this code.
"""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from cxkit.board.grids import line_indices
from cxkit.board.rules import Rules
from cxkit.models.model import Array, Floats, own_view

ObservationKind = str | Callable[[Floats], Any]
"""A name in ENCODINGS, "board" for the host's own marks, or the user's function of planes."""


def observations(boards: Array, marks: Array, rules: Rules, kind: ObservationKind) -> Array:
    """Flat boards (positions, cells) as observations of a kind, with row 0 on top."""
    if callable(kind):
        return np.asarray(kind(planes(own_view(boards, marks), rules)))
    if kind == "board":
        return one_plane(boards, rules)
    return np.ascontiguousarray(ENCODINGS[kind](own_view(boards, marks), rules))


def one_plane(views: Array, rules: Rules, xp: Any = np) -> Array:
    """Shape (positions, 1, rows, columns): each cell's number as it is."""
    return views.astype(xp.float32).reshape(-1, 1, rules.rows, rules.columns)


def states(views: Array, rules: Rules, xp: Any = np) -> Array:
    """One-hot, shape (positions, 3 * cells): empty, the opponent's, the mover's."""
    return xp.concatenate([views == 0, views == -1, views == 1], axis=1).astype(xp.float32)


def planes(views: Array, rules: Rules, xp: Any = np) -> Array:
    """Shape (positions, 2, rows, columns): the mover's stones, then the other's."""
    both = xp.concatenate([views == 1, views == -1], axis=1)
    return both.astype(xp.float32).reshape(-1, 2, rules.rows, rules.columns)


def lines(views: Array, rules: Rules, xp: Any = np) -> Array:
    """The stones, the playable cells, the ply's parity, and each side's open lines and threats.

    These follow from the rules alone. They tell a small MLP what convolutions would learn of the
    board's geometry, at a twentieth of the cost on a CPU.
    """
    empty = views == 0
    below = xp.pad(~empty[:, rules.columns :], ((0, 0), (0, rules.columns)), constant_values=True)
    stones = [(views == sign).astype(xp.float32) for sign in (1, -1)]
    inputs = [*stones, empty & below if rules.gravity else empty]
    inputs.append((~empty).sum(axis=1, keepdims=True) % 2)
    incidence = _incidence(rules)
    counts = [side @ incidence for side in stones]  # Each (positions, lines).
    for own, other in (counts, counts[::-1]):
        open_count = own * (other == 0)  # Stones in each line that the other side has not blocked.
        threats = (open_count == rules.inarow - 1).astype(xp.float32) @ incidence.T
        inputs += [(2 * open_count / rules.inarow) ** 2, empty & (threats > 0)]
    return xp.concatenate([each.astype(xp.float32) for each in inputs], axis=1)


@functools.lru_cache(maxsize=4)
def _incidence(rules: Rules) -> Array:
    """Shape (cells, lines): 1 where a line runs through a cell."""
    cells = line_indices(rules.rows, rules.columns, rules.inarow)
    incidence = np.zeros((rules.cells, len(cells)), np.float32)
    incidence[cells, np.arange(len(cells))[:, None]] = 1
    return incidence


ENCODINGS: dict[str, Callable[..., Array]] = {
    "planes": planes,
    "channels_last": lambda views, rules: planes(views, rules).transpose(0, 2, 3, 1),
    "own": lambda views, rules: one_plane(views % 3, rules),
    "signed": one_plane,
    "states": states,
    "lines": lines,
}
