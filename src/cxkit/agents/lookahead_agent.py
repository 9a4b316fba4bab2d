"""The `lookahead` rung."""

from cxkit.agents.alphabeta_move import AlphaBetaMove
from cxkit.agents.rung_event import report_rung
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.search.alphabeta.evaluations.choice import unlearned_evaluation
from cxkit.search.alphabeta.iterative_deepening import searcher
from cxkit.validation import check_positive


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
    report_rung("lookahead")
    check_positive(depth=depth, seconds=seconds)
    evaluation = unlearned_evaluation(Rules.of(config))
    return AlphaBetaMove(obs, config, evaluation).search(depth=depth, seconds=seconds).move


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    searcher(rules, True, unlearned_evaluation(rules))
