"""The `mcts` rung."""

import math

from cxkit.agents.clock import Clock
from cxkit.board.position import board_and_mark
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.search.mcts import is_ready, mcts_for, non_losing_cells
from cxkit.validation import check_positive

DEFAULT_CELLS = 200_000
"""Playouts times the board's cells, so that a large board takes no longer than a small one."""
DEFAULT_CELLS_INTERPRETED = 4_000


def mcts(
    obs: Observation,
    config: Configuration,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
) -> int:
    """Search a tree by random playouts, `nodes` of them or for `seconds`, within the host's clock.

    With neither, it runs a fixed number: quick, and the same move every time.
    """
    clock = Clock(obs, config)
    check_positive(nodes=nodes, seconds=seconds)
    rules = Rules.of(config)
    board, mark = board_and_mark(obs, rules)
    search = mcts_for(rules, clock.can_compile() or is_ready(rules, with_model=False))
    cells = non_losing_cells(search.board, board, mark)
    if len(cells) == 1:
        return cells[0] % rules.actions
    if nodes is None and seconds is None:
        budget = DEFAULT_CELLS if search.board.native else DEFAULT_CELLS_INTERPRETED
        nodes = max(1, budget // rules.cells)
    search.play_out(board, mark, 1, math.inf)  # Compile before `seconds` starts to run.
    search.play_out(board, mark, nodes or math.inf, clock.deadline(seconds))
    return search.best_cell() % rules.actions


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    if not is_ready(rules, with_model=False):
        mcts_for(rules, True).play_out([0] * rules.cells, 1, 1, math.inf)
