"""The `mcts` rung."""

import math

from cxkit.agents.clock import Clock
from cxkit.board.position import board_and_mark
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.search import mcts as tree_search
from cxkit.search.mcts import is_guided, is_ready, kept_mcts, mcts_for, non_losing_cells
from cxkit.validation import check_positive

DEFAULT_CELLS = 200_000
"""Uniform playouts times the board's cells, so that a tall board takes no longer than a low one."""
DEFAULT_GUIDED_PLAYOUTS = 200
DEFAULT_CELLS_INTERPRETED = 4_000


def mcts(
    obs: Observation,
    config: Configuration,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
) -> int:
    """Search a tree by playouts, `nodes` of them or for `seconds`, within the host's clock.

    With neither, it runs a fixed number: quick, and the same move every time. With `seconds`, it
    keeps its tree from move to move.
    """
    clock = Clock(obs, config)
    check_positive(nodes=nodes, seconds=seconds)
    rules = Rules.of(config)
    board, mark = board_and_mark(obs, rules)
    native, keep = clock.can_compile() or is_ready(rules, with_model=False), seconds is not None
    search = kept_mcts(rules, native, mark, mcts) if keep else mcts_for(rules, native)
    cells = non_losing_cells(search.board, board, mark)
    if len(cells) == 1:
        return cells[0] % rules.actions
    if nodes is None and seconds is None:
        nodes = _default_playouts(rules, search.board.native)
    if search.board.native:
        warm_up(rules)  # Before `seconds` starts to run.
    search.play_out(board, mark, nodes or math.inf, clock.deadline(seconds), keep=keep)
    return search.best_cell() % rules.actions


def _default_playouts(rules: Rules, native: bool) -> int:
    if not native:
        return max(1, DEFAULT_CELLS_INTERPRETED // rules.cells)
    return DEFAULT_GUIDED_PLAYOUTS if is_guided(rules) else DEFAULT_CELLS // rules.cells


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    tree_search.warm_up(rules, with_model=False)
