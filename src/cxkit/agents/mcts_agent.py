"""The `mcts` rung."""

from cxkit.agents.mcts_move import mcts_move
from cxkit.agents.rung_event import report_rung
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.search.mcts import tree as tree_search
from cxkit.validation import check_positive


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
    report_rung("mcts")
    check_positive(nodes=nodes, seconds=seconds)
    return mcts_move(obs, config, nodes, seconds, owner=mcts if seconds else None)


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    tree_search.warm_up(rules, with_model=False)
