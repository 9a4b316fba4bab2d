"""The `lookahead` rung."""

from cxkit.agents.clock import Clock
from cxkit.board.position import board_and_mark
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.search.alphabeta.evaluations.choice import unlearned_evaluation
from cxkit.search.alphabeta.iterative_deepening import is_ready, searcher
from cxkit.search.boards.interface import Evaluation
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
    check_positive(depth=depth, seconds=seconds)
    evaluation = unlearned_evaluation(Rules.of(config))
    return search_move(obs, config, evaluation, depth=depth, seconds=seconds)


def search_move(
    obs: Observation,
    config: Configuration,
    evaluation: Evaluation,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    seconds: float | None = None,
) -> int:
    """Alpha-beta's move by any evaluation. With no limit given, it does a fixed amount of work."""
    clock, rules = Clock(obs, config), Rules.of(config)
    board, mark = board_and_mark(obs, rules)
    evaluation = evaluation.for_play(rules, rules.cells - board.count(0), mark - 1)
    search = searcher(rules, clock.allows_native(lambda: is_ready(rules, evaluation)), evaluation)
    if depth is None and nodes is None and seconds is None:
        work = DEFAULT_NODES if search.board.native else DEFAULT_NODES_INTERPRETED
        nodes = work // evaluation.node_cost(rules)
    return search.search(
        board, mark, depth=depth, nodes=nodes, deadline=clock.deadline(seconds)
    ).move


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    searcher(rules, True, unlearned_evaluation(rules))
