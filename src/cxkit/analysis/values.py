"""Win, draw or loss within a time limit: solved where time allows, else estimated by search."""

from typing import NamedTuple

from cxkit.analysis.solving import move_scores, solve
from cxkit.board.position import Position
from cxkit.search.alphabeta import DECIDED, MAX_MOVES, WIN
from cxkit.search.deepening import search

CLEAR_LEAD = 16
"""The evaluation from which an estimate is a win. One good threat is worth about 64.

Draws are rare, so a wider band of them agrees less with the solver, on values and on mistakes.
"""

ESTIMATE_NODES = 400_000


class Verdict(NamedTuple):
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


def estimate(position: Position, nodes: int = ESTIMATE_NODES) -> Verdict:
    """The search's move in an unfinished position, and its value, which may yet be proven."""
    found = search(position, nodes=nodes)
    sign = (found.score > 0) - (found.score < 0)
    empty = position.rules.cells - position.ply
    every_move = len(position.legal_moves) < MAX_MOVES
    if abs(found.score) >= DECIDED:
        at_once = WIN - abs(found.score) <= position.ply + 2
        return Verdict(found.move, sign, every_move or at_once)
    if found.depth >= empty:
        return Verdict(found.move, 0, every_move)
    return Verdict(found.move, sign * (abs(found.score) >= CLEAR_LEAD), False)


def judge_moves(position: Position, seconds: float) -> list[Verdict]:
    """A verdict on every legal move. Those that are not solved in `seconds` are estimated."""
    moves = position.legal_moves
    solved = move_scores(position, weak=True, seconds=seconds, threads=1)

    def verdict(move: int) -> Verdict:
        if isinstance(value := solved[move], int):
            return Verdict(move, value, True)
        reply = estimate(position.play(move), max(100, 2 * ESTIMATE_NODES // len(moves)))
        return Verdict(move, -reply.value, reply.exact)

    return [verdict(move) for move in moves]


def best_move(position: Position, seconds: float) -> int:
    """The search's move, which wins fastest and resists longest, unless one is proven better."""
    favourite = estimate(position)
    if favourite.exact:
        return favourite.move
    verdicts = {verdict.move: verdict for verdict in judge_moves(position, seconds)}

    def promise(move: int) -> tuple[int, bool, float]:
        _, value, exact = verdicts[move]
        columns = position.rules.columns
        return value * exact, move == favourite.move, -abs(move % columns - (columns - 1) / 2)

    return max(verdicts, key=promise)
