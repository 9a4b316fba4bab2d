"""Win, draw or loss within a time limit: solved where time allows, else estimated by search."""

from time import perf_counter
from typing import NamedTuple

from cxkit.board.position import Position
from cxkit.search.alphabeta import DECIDED, MAX_MOVES, WIN
from cxkit.search.deepening import search

CLEAR_LEAD = 160
"""The evaluation from which an estimate is a win. One good threat is worth about 64."""

ESTIMATE_NODES = 400_000
SOLVING_SHARE = 0.7


class Verdict(NamedTuple):
    """What a move leads to for the player who makes it: 1 a win, 0 a draw, -1 a loss."""

    move: int
    value: int
    exact: bool


def solved_value(position: Position, seconds: float) -> int | None:
    """The value for the player to move, or None if it is not found in time."""
    if position.is_over:
        return -1 if position.winner else 0
    return None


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
    children = {move: position.play(move) for move in position.legal_moves}
    solved: dict[int, int] = {}
    left = seconds * SOLVING_SHARE
    for _ in range(2):  # Hard moves get a second try, with the time that easy ones left.
        unsolved = [move for move in children if move not in solved]
        for done, move in enumerate(unsolved):
            started, share = perf_counter(), max(0.0, left) / (len(unsolved) - done)
            if (value := solved_value(children[move], share)) is not None:
                solved[move] = -value
            left -= min(share, perf_counter() - started)

    def verdict(move: int) -> Verdict:
        if move in solved:
            return Verdict(move, solved[move], True)
        reply = estimate(children[move], max(100, 2 * ESTIMATE_NODES // len(children)))
        return Verdict(move, -reply.value, reply.exact)

    return [verdict(move) for move in children]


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
