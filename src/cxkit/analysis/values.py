"""Win, draw or loss within a time limit: solved where time allows, else estimated by search."""

from typing import NamedTuple

from cxkit.analysis.solving import move_scores, solve
from cxkit.board.position import Position
from cxkit.board.symmetry import centre_order
from cxkit.search.alphabeta import DECIDED, MAX_MOVES, WIN
from cxkit.search.iterative_deepening import search
from cxkit.search.solver.scores import sign

# An evaluation this large is estimated as a win; one good threat is worth about 64. Draws are
# rare, so a wider band of them agrees less with the solver.
CLEAR_LEAD = 16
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
    found = search(position, nodes=nodes)
    empty = position.rules.cells - position.ply
    every_move = len(position.legal_moves) < MAX_MOVES  # Else the search left some out.
    if abs(found.score) >= DECIDED:
        at_once = WIN - abs(found.score) <= position.ply + 2  # It ends within two plies.
        return MoveValue(found.move, sign(found.score), every_move or at_once)
    if found.depth >= empty:
        return MoveValue(found.move, 0, every_move)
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
