"""Win, draw or loss within a time limit: solved where time allows, else estimated by search."""

from typing import NamedTuple

from cxkit.analysis.solving import move_scores, solve
from cxkit.board.position import Position
from cxkit.board.symmetry import centre_order
from cxkit.search.alphabeta.evaluations.choice import strongest_evaluation
from cxkit.search.alphabeta.iterative_deepening import search
from cxkit.search.alphabeta.negamax import DECIDED
from cxkit.search.boards.geometry import MANY_MOVES
from cxkit.search.solver.scores import sign

# An evaluation this large is estimated as a win. The NNUE then expects 56 % of the points; to the
# built-in evaluation it is one good threat.
CLEAR_LEAD = 64
ESTIMATE_NODES = 400_000


class MoveValue(NamedTuple):
    """What a move leads to for the player who makes it: 1 a win, 0 a draw, -1 a loss."""

    move: int
    value: int
    exact: bool


def solved_value(position: Position, seconds: float) -> int | None:
    """The value for the player to move, or None if it is not found in time."""
    if position.is_over:
        return -1 if position.winner else 0
    value = solve(position, weak=True, seconds=seconds, threads=1)
    return value if isinstance(value, int) else None


def estimate(position: Position, nodes: int = ESTIMATE_NODES) -> MoveValue:
    """Alpha-beta's move in an unfinished position, and its value: `exact` if it is proven."""
    rules, evaluation = position.rules, strongest_evaluation(position.rules)
    found = search(position, evaluation, nodes=max(1, nodes // evaluation.node_cost))
    if abs(found.score) >= DECIDED:
        return MoveValue(found.move, sign(found.score), True)
    if found.depth >= rules.cells - position.ply and len(position.legal_moves) < MANY_MOVES:
        return MoveValue(found.move, 0, True)
    return MoveValue(found.move, sign(found.score) if abs(found.score) >= CLEAR_LEAD else 0, False)


def move_values(position: Position, seconds: float) -> list[MoveValue]:
    """The value of every legal move. Those that are not solved in `seconds` are estimated."""
    moves = position.legal_moves
    solved = move_scores(position, weak=True, seconds=seconds, threads=1)

    def value_of(move: int) -> MoveValue:
        if isinstance(value := solved[move], int):
            return MoveValue(move, value, True)
        reply = estimate(position.play(move), max(100, 2 * ESTIMATE_NODES // len(moves)))
        return MoveValue(move, -reply.value, reply.exact)

    return [value_of(move) for move in moves]


def best_move(position: Position, seconds: float) -> int:
    """The search's move, which wins fastest and resists longest, unless one is proven better."""
    searched = estimate(position)
    if searched.exact:
        return searched.move
    proven = {move: value * exact for move, value, exact in move_values(position, seconds)}
    moves = [move for move in centre_order(position.rules) if move in proven]
    return max(moves, key=lambda move: (proven[move], move == searched.move))
