"""A move by MCTS, for every agent that uses it."""

import math
from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from cxkit.agents.clock import Clock
from cxkit.board.observations import board_and_mark
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.search.mcts.tree import (
    Evaluator,
    is_guided,
    is_ready,
    mcts_for,
    non_losing_cells,
    warm_up,
)

DEFAULT_CELLS = 200_000
"""Uniform playouts times the board's cells, so that a tall board takes no longer than a low one."""
DEFAULT_GUIDED_PLAYOUTS = 200
DEFAULT_CELLS_INTERPRETED = 4_000


def mcts_move(
    obs: Observation,
    config: Configuration,
    nodes: int | None,
    seconds: float | None,
    evaluator_for: Callable[[bool], Evaluator] | None = None,
    *,
    evaluator_is_ready: bool = True,
    owner: Hashable = None,
    **settings: Any,
) -> int:
    """The most visited move after `nodes` simulations or `seconds`, within the host's clock.

    evaluator_for:       gives the leaves' evaluator, compiled if it is passed True. Without one,
                         playouts evaluate them.
    evaluator_is_ready:  whether that evaluator needs no more compiling.
    owner:               whose tree to keep from move to move. With None, the search starts afresh.
    settings:            more keywords for `MCTS.search`.
    """
    clock, rules = Clock(obs, config), Rules.of(config)
    board, mark = board_and_mark(obs, rules)
    with_model, keep = evaluator_for is not None, owner is not None
    native = clock.allows_native(lambda: evaluator_is_ready and is_ready(rules, with_model))
    search = mcts_for(rules, native, owner, mark) if keep else mcts_for(rules, native)
    cells = non_losing_cells(search.board, board, mark)
    if len(cells) == 1:
        return cells[0] % rules.actions
    if native := search.board.native:
        warm_up(rules, with_model)  # Before `seconds` starts to run.
    simulations = nodes or (math.inf if seconds else _default_playouts(rules, native))
    if evaluator_for is None:
        search.play_out(board, mark, simulations, clock.deadline(seconds), keep=keep)
    else:
        evaluator, roots = evaluator_for(native), (np.array([board], np.int8), np.array([mark]))
        search.search(
            evaluator, *roots, simulations, clock.deadline(seconds), keep=keep, **settings
        )
    return search.best_cell() % rules.actions


def _default_playouts(rules: Rules, native: bool) -> int:
    if not native:
        return max(1, DEFAULT_CELLS_INTERPRETED // rules.cells)
    return DEFAULT_GUIDED_PLAYOUTS if is_guided(rules) else DEFAULT_CELLS // rules.cells
