"""The `lookahead` rung."""

from cxkit.agents.clock import Clock
from cxkit.board.position import board_and_mark
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.search.iterative_deepening import is_ready, searcher
from cxkit.validation import check_positive

DEFAULT_NODES = 100_000
DEFAULT_NODES_INTERPRETED = 1_000


def lookahead(
    obs: Observation,
    config: Configuration,
    *,
    depth: int | None = None,
    seconds: float | None = None,
) -> int:
    """Search with alpha-beta, `depth` plies deep or for `seconds`, within the host's clock.

    With neither, it visits a fixed number of positions: quick, and the same move every time.
    """
    clock = Clock(obs, config)
    check_positive(depth=depth, seconds=seconds)
    rules = Rules.of(config)
    search = searcher(rules, clock.can_compile() or is_ready(rules))
    nodes = None
    if depth is None and seconds is None:
        nodes = DEFAULT_NODES if search.board.native else DEFAULT_NODES_INTERPRETED
    board, mark = board_and_mark(obs, rules)
    return search.search(
        board, mark, depth=depth, nodes=nodes, deadline=clock.deadline(seconds)
    ).move


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    searcher(rules, True)
