"""An agent from the user's own policy over the learning environments' observations."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.agents.built import BuiltAgent
from cxkit.board.helpers import legal_moves
from cxkit.board.observations import board_and_mark
from cxkit.board.position import Position
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.errors import SpecError
from cxkit.models.graph import LOWEST_LOGIT, Graph
from cxkit.models.model import Boards, Floats
from cxkit.models.observations import ObservationKind, observations
from cxkit.search.thoughts import SearchInfo, report

MAX_VALUE = 1.001  # A value runs from -1 to 1, but for rounding.
NAN = "the policy returned NaN: return numbers, or -inf for a masked move."


@dataclass(frozen=True, eq=False)
class Policy:
    """A function from an observation to a move, to a score for each, or to `(scores, value)`."""

    function: Callable[[Floats], Any]
    observation: ObservationKind = "planes"
    vectorized: bool = False
    """Whether the function takes a batch of observations."""
    graph: Graph | None = None
    """The converted network that the function runs, if it is one."""

    @classmethod
    def of_graph(cls, graph: Graph) -> "Policy":
        """The policy of a converted network."""
        return cls(graph.policy, graph.details["observation"], True, graph)

    def check_board(self, rules: Rules) -> None:
        """Refuse a board that its network was not converted for."""
        if self.graph and self.graph.rules != rules:
            raise SpecError(
                f"this model plays {self.graph.rules}, not {rules}: "
                "give the same configuration here as to as_agent."
            )

    def choices(self, board: Any, mark: int, rules: Rules) -> NDArray[Any]:
        """For one flat board: a score for each move, or just one number, the move."""
        if self.graph and self.graph.details.get("value_only"):
            return self._move_values(Position(rules, tuple(board), mark, None, None))
        observed = observations(np.array([board]), np.array([mark]), rules, self.observation)
        answer = self.function(observed if self.vectorized else observed[0])
        parts = [_numbers(each) for each in (answer if _is_pair(answer, 1, rules) else [answer])]
        if any(np.isnan(part).any() for part in parts):
            raise SpecError(NAN)
        scores = parts[0].ravel()
        if len(scores) not in (1, rules.actions):
            raise SpecError(
                f"the policy returned {_described(answer)}: return one move, or {rules.actions} "
                "scores, or those scores and a value."
            )
        return scores

    def evaluate(self, rules: Rules, boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        """Logits (positions, actions) and values (positions,), as MCTS takes them."""
        observed = observations(boards, marks, rules, self.observation)
        if self.vectorized:
            return _logits_and_values(self.function(observed), len(observed), rules)
        pairs = [_logits_and_values(self.function(each), 1, rules) for each in observed]
        logits, values = map(np.concatenate, zip(*pairs, strict=True))
        return logits, values

    def best_moves(self, boards: Boards, marks: NDArray[Any], rng: object = None) -> NDArray[Any]:
        """For a converted network: its move on each flat board, from one forward pass."""
        assert self.graph
        rules = self.graph.rules
        answer = self.function(observations(boards, marks, rules, self.observation))
        scores = answer[0] if isinstance(answer, tuple) else answer
        if np.isnan(scores).any():
            raise SpecError(NAN)
        is_legal = boards[:, : rules.actions] == 0
        return np.asarray(np.where(is_legal, np.maximum(scores, LOWEST_LOGIT), -np.inf).argmax(1))

    def _move_values(self, position: Position) -> Floats:
        """For each legal move, the value to its player of the position that it leads to."""
        children = [position.play(move) for move in position.legal_moves]
        boards = np.array([each.board for each in children], np.int8)
        _, values = self.evaluate(position.rules, boards, np.full(len(boards), 3 - position.mark))
        scores = np.zeros(position.rules.actions, np.float32)
        for move, child, value in zip(position.legal_moves, children, values, strict=True):
            scores[move] = np.inf if child.winner else 0 if child.is_over else -value
        return scores


def policy_move(obs: Observation, config: Configuration, *, policy: Policy) -> int:
    """The legal move with the best score, or the nearest to the policy's move."""
    rules = Rules.of(config)
    policy.check_board(rules)
    (board, mark), moves = board_and_mark(obs, rules), legal_moves(obs, config)
    answer = policy.choices(board, mark, rules)
    if len(answer) != rules.actions:
        return min(moves, key=lambda move: abs(move - float(answer[0])))
    scores = answer[moves]
    best = moves[scores.argmax()]

    def thought(position: Position, deadline: float) -> SearchInfo:
        figures = {"score": dict(zip(moves, scores.tolist(), strict=True))}
        if policy.graph and not policy.graph.has_q_values:
            weights = np.exp(scores - scores.max())
            shares = dict(zip(moves, (weights / weights.sum()).tolist(), strict=True))
            figures = {"probability": shares} | figures
        return SearchInfo("policy", best, figures)

    report(board, mark, thought)
    return best


def policy_of(agent: object) -> Policy | None:
    """The policy of an agent that `as_agent` made; None for anything else."""
    return agent.options.get("policy") if isinstance(agent, BuiltAgent) else None


def _numbers(value: Any) -> NDArray[Any]:
    """An array of numbers; an empty one for anything else."""
    try:
        array = np.asarray(value)
    except ValueError:  # Its parts differ in shape.
        return np.zeros(0)
    return array if array.dtype.kind in "iuf" else np.zeros(0)


def _is_pair(answer: Any, positions: int, rules: Rules) -> bool:
    """Whether an answer is `(scores, value)` for so many positions."""
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        return False
    scores, values = map(_numbers, answer)
    has_a_row_each = positions == 1 or scores.shape[:1] == (positions,)
    return has_a_row_each and (scores.size, values.size) == (positions * rules.actions, positions)


def _logits_and_values(answer: Any, positions: int, rules: Rules) -> tuple[Floats, Floats]:
    alone = _numbers(answer)
    if alone.dtype.kind == "f" and alone.size == positions and rules.actions > 1:  # Values alone.
        answer = np.zeros((positions, rules.actions)), alone
    if not _is_pair(answer, positions, rules):
        batch = f" for {positions} observations" * (positions > 1)
        raise SpecError(
            f"the policy returned {_described(answer)}{batch}: a search needs (logits, value), "
            f"with {rules.actions} logits and one value from -1 to 1 for each observation."
        )
    logits, values = (np.asarray(part, np.float32) for part in answer)
    if not np.abs(values).max() <= MAX_VALUE:
        raise SpecError(
            f"the policy returned the value {values.flat[np.abs(values).argmax()]:g}: "
            "return one from -1 to 1 for the mover, as tanh gives."
        )
    if not logits.max() < np.inf:
        raise SpecError(f"the policy returned the logit {logits.max()}: return finite numbers.")
    return np.maximum(logits, LOWEST_LOGIT).reshape(positions, -1), values.ravel()


def _described(answer: Any) -> str:
    """An answer in a few words: an array by its shape."""
    if isinstance(answer, tuple) and len(answer) <= 3:
        return f"({', '.join(map(_described, answer))})"
    array = _numbers(answer)
    return f"an array of shape {array.shape}" if array.size and array.ndim else f"{answer!r:.60}"
