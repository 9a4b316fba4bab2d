"""A move by alpha-beta, for every agent that uses it."""

from cxkit.agents.clock import BANK_SHARE, Clock
from cxkit.agents.fallbacks import tell_once
from cxkit.board.observations import board_and_mark
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.search.alphabeta.iterative_deepening import SearchResult, is_ready, searcher
from cxkit.search.boards.interface import Evaluation

DEFAULT_NODES = 100_000
DEFAULT_NODES_INTERPRETED = 1_000


class AlphaBetaMove:
    """One turn: the checked board, the clock, and this thread's search for an evaluation."""

    def __init__(
        self,
        obs: Observation,
        config: Configuration,
        evaluation: Evaluation,
        *,
        is_compilable: bool = True,
    ) -> None:
        self.clock, self.rules = clock, rules = Clock(obs, config), Rules.of(config)
        self.board, self.mark = board_and_mark(obs, rules)
        self.stones = rules.cells - self.board.count(0)
        evaluation = evaluation.for_play(rules, self.stones, self.mark - 1)
        native = is_compilable and clock.allows_native(lambda: is_ready(rules, evaluation))
        self.searcher = searcher(rules, native, evaluation)

    def search(
        self,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        seconds: float | None = None,
        bank_share: float = BANK_SHARE,
    ) -> SearchResult:
        """Search within the limits and the host's clock. With none, do a fixed amount of work."""
        if depth is None and nodes is None and seconds is None:
            work = DEFAULT_NODES if self.searcher.board.native else DEFAULT_NODES_INTERPRETED
            nodes = work // self.searcher.evaluation.node_cost
        deadline = self.clock.deadline(seconds, bank_share)
        found = self.searcher.search(
            self.board, self.mark, depth=depth, nodes=nodes, deadline=deadline
        )
        if depth and not found.is_finished and (seconds is None or self.clock.elapsed() < seconds):
            message = (
                f"There was no time for depth {depth}: move {self.stones + 1} was searched to "
                f"depth {found.depth}. Later moves of this game may be cut short too."
            )
            tell_once("depth", message, self.stones)
        return found
