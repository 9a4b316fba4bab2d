"""Of the moves that keep a loss or a draw, the one that wins most from a fallible opponent.

The opponent is modelled as perfect but for a slip now and then. In a slip it sees a few plies of
tactics, and otherwise plays what looks natural. An expectimax tree over that model, grown best
first, finds the lines in which it must keep finding good moves that look unnatural.
"""

import functools
import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from cxkit.board.lines import landing_cell, rays
from cxkit.board.position import Position
from cxkit.search.solver.scores import centre_first, sign
from cxkit.search.solver.solver import WEAK, Solver

SLIP_RATE = 0.2
FASTEST_SHARE = 0.6  # Of the moves that are not slips; the rest are any that keep the value.
TACTIC_SEEN = (0.98, 0.8, 0.55, 0.35, 0.2, 0.1)
"""The probability that an opponent who slips still sees a win in 1, 2, ... moves."""
RISK = {-1: 0.1, 0: 0.04}
"""Beyond the tree, the probability that each move of the opponent throws a value away."""
OBVIOUS_MOVES = 3  # The opponent's last moves carry no risk.
EXPLORATION = 0.15
WON_NODES = 300
SLOW_LOSS_BONUS = 1e-4  # Breaks ties when no risk is left.


class _OutOfTimeError(Exception):
    pass


@dataclass(eq=False)
class Node:
    """A position in the tree."""

    position: Position
    ours: bool
    """Whether we are to move."""
    score: int
    """Our score. Win, draw or loss is proven, but the game may end sooner than this says."""
    expected_points: float = 0.0
    """The points that we can expect."""
    visits: int = 0
    is_exhausted: bool = False
    children: dict[int, "Node"] = field(default_factory=dict)
    probabilities: dict[int, float] = field(default_factory=dict)

    def best_move(self) -> int:
        """Where we are to move: the move worth most."""
        return max(self.children, key=lambda move: self.children[move].expected_points)


class TrapSearch:
    """The tree below one position. A node gets `node_limit` nodes to find its exact score."""

    def __init__(self, solver: Solver, node_limit: int, deadline: float) -> None:
        self._solver, self._node_limit, self._deadline = solver, node_limit, deadline
        self._nodes: dict[Position, Node] = {}

    def grow(self, position: Position, steps: float, *, ours: bool = True) -> Node | None:
        """The root, after so many steps or at the deadline. It has no children if none was done."""
        root = None
        try:
            root = self._node(position, ours)
            while not root.is_exhausted and root.visits < steps:
                self._visit(root)
        except _OutOfTimeError:
            pass
        return root

    def choices(self, visits: int) -> Iterator[tuple[Position, int]]:
        """Our best move wherever the search came at least so often."""
        for node in self._nodes.values():
            if node.ours and node.children and node.visits >= visits:
                yield node.position, node.best_move()

    def _node(self, position: Position, ours: bool) -> Node:
        if position not in self._nodes:
            solver, deadline = self._solver, self._deadline
            bounds = solver.bounds(position, WEAK, deadline=deadline)
            if bounds.value is None or time.perf_counter() > deadline:
                raise _OutOfTimeError
            node_limit = self._node_limit
            if bounds.value == (1 if ours else -1):  # A win for us matters only if it is short.
                node_limit = min(node_limit, WON_NODES)
            bounds = solver.bounds(position, within=bounds, deadline=deadline, nodes=node_limit)
            node = Node(position, ours, min(bounds, key=abs) * (1 if ours else -1))
            moves = (position.board.count(0) + (not ours)) // 2 - max(-node.score - 1, 0)
            node.is_exhausted = position.is_over or node.score > 0 or moves <= 1
            node.expected_points = _leaf_points(
                sign(node.score), moves - OBVIOUS_MOVES
            ) + SLOW_LOSS_BONUS * min(node.score, 0)
            self._nodes[position] = node
        return self._nodes[position]

    def _visit(self, node: Node) -> None:
        if not node.children:
            self._expand(node)
        elif moves := [move for move, child in node.children.items() if not child.is_exhausted]:
            self._visit(node.children[max(moves, key=functools.partial(_selection_score, node))])
        children = node.children
        if node.ours:
            node.expected_points = children[node.best_move()].expected_points
        else:
            node.expected_points = sum(
                probability * children[move].expected_points
                for move, probability in node.probabilities.items()
            )
        node.is_exhausted = all(child.is_exhausted for child in children.values())
        node.visits += 1

    def _expand(self, node: Node) -> None:
        position = node.position
        children = {
            move: self._node(position.play(move), not node.ours) for move in centre_first(position)
        }
        if node.ours:
            value = sign(node.score)
            children = {move: each for move, each in children.items() if sign(each.score) == value}
        else:
            node.probabilities = reply_probabilities(
                position, {move: -each.score for move, each in children.items()}
            )
        node.children = children


def _leaf_points(value: int, risky_moves: int) -> float:
    if value > 0:
        return 1.0
    points = (value + 1) / 2
    return 1 - (1 - points) * (1 - RISK[value]) ** max(risky_moves, 0)


def _selection_score(node: Node, move: int) -> float:
    child = node.children[move]
    if not node.ours:
        return node.probabilities[move] * (1 - child.expected_points) / (child.visits + 1)
    return child.expected_points + EXPLORATION * math.sqrt(
        math.log(node.visits + 1) / (child.visits + 0.2)
    )


def reply_probabilities(position: Position, scores: dict[int, int]) -> dict[int, float]:
    """How likely the modelled opponent is to play each move, given what each scores for it."""
    empty_count, best = position.board.count(0), max(scores.values())

    def seen(score: int) -> float:
        later_moves = (empty_count + (score > 0)) // 2 - abs(score)
        return TACTIC_SEEN[later_moves] if score and later_moves < len(TACTIC_SEEN) else 0.0

    naturalness = {move: _naturalness(position, move) for move in scores}
    most = max(naturalness.values())
    slip = dict.fromkeys(scores, 0.0)
    # A mixture of three policies: uniform, leaning to natural moves, and nearly greedy.
    for inverse_temperature in (0, 2, 8):
        weights = {
            move: (naturalness[move] / most) ** inverse_temperature
            * (1 - seen(score) * (score < 0))
            for move, score in scores.items()
        }
        for move, weight in weights.items():
            slip[move] += weight / sum(weights.values()) / 3
    slipping = SLIP_RATE * (1 - seen(best) * (best > 0))
    fastest = [move for move, score in scores.items() if score == best]
    keeping = [move for move, score in scores.items() if sign(score) == sign(best)]
    probabilities = {move: slipping * chance for move, chance in slip.items()}
    for moves, share in ((fastest, FASTEST_SHARE), (keeping, 1 - FASTEST_SHARE)):
        for move in moves:
            probabilities[move] += (1 - slipping) * share / len(moves)
    return probabilities


def _naturalness(position: Position, move: int) -> float:
    """How natural a move looks: the lines that it builds and blocks, the fuller the better."""
    rules, board, naturalness = position.rules, position.board, 1.0
    cell = landing_cell(board, move, rules.columns, rules.gravity)
    for ahead, behind in rays(rules.rows, rules.columns, rules.inarow)[cell]:
        pieces = [board[each] for each in (*behind[::-1], cell, *ahead)]
        for start in range(len(pieces) + 1 - rules.inarow):
            line = pieces[start : start + rules.inarow]
            mine, theirs = line.count(position.mark), line.count(3 - position.mark)
            naturalness += (0 if theirs else 2**mine) + (0 if mine else 0.7 * 2**theirs)
    return naturalness
