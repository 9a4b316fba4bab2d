"""The score of every move, and the principal variation, after an alpha-beta search.

Alpha-beta proves only that the other moves are no better, so each is searched again by itself.
"""

import math
import time
from typing import Any

from cxkit.board.position import Position
from cxkit.board.symmetry import centre_order
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory
from cxkit.search.alphabeta.negamax import DECIDED, WIN
from cxkit.search.boards.lineboard import evaluate, load
from cxkit.search.thoughts import Thought


def alphabeta_thought(searcher: Any, result: Any, position: Position, deadline: float) -> Thought:
    """What a `Searcher` thought when it found a `SearchResult`, as far as the deadline allows."""
    scores = {result.move: result.score} if result.depth else {}
    line, after = [result.move], position.play(result.move)
    # The chosen move is searched again too: its score may be from a depth that was not completed.
    moves = sorted(centre_order(position.rules), key=lambda move: move != result.move)
    for move in moves if result.depth else ():
        if not position.board[move] and time.perf_counter() < deadline:
            found = _search(searcher, position.play(move), result.depth - 1, deadline)
            scores |= {move: -found[1]} if found else {}
    while len(line) < result.depth and not after.is_over and time.perf_counter() < deadline:
        if found := _search(searcher, after, result.depth - len(line), deadline):
            line.append(found[0])
            after = after.play(found[0])

    def in_own_units(score: int) -> float:
        if abs(score) >= DECIDED:
            return math.copysign(math.inf, score)
        return float(searcher.evaluation.value(score, searcher.board.memory))

    figures = {"score": {move: in_own_units(scores[move]) for move in sorted(scores)}}
    return Thought("alpha-beta", result.move, figures, result.depth, result.nodes, tuple(line))


def _search(
    searcher: Any, position: Position, depth: int, deadline: float
) -> tuple[int, int] | None:
    """The best move (-1 at a leaf) and its score, or None if the deadline cut the search short."""
    board = searcher.board
    if position.is_over:
        return -1, -WIN if position.winner else 0
    if depth == 0:
        cells = board.pack(position.board)
        return -1, board.bind(_static_score)(board.memory, cells, position.mark - 1)
    found = searcher.search(position.board, position.mark, depth=depth, deadline=deadline)
    is_complete = found.depth >= depth or time.perf_counter() < deadline
    return (found.move, found.score) if is_complete else None


@kernel
def _static_score(board: Memory, cells: Memory, side: int) -> int:
    load(board, cells, side)
    return max(1 - DECIDED, min(evaluate(board), DECIDED - 1))
