"""The score of every move, and the principal variation, after an alpha-beta search.

Alpha-beta proves only that the other moves are no better than its best. So each is searched again
as the root's only move, like `searchmoves` in a chess engine.
"""

import math
import time
from typing import Any

from cxkit.board.position import Position
from cxkit.search.alphabeta.negamax import UNPROVEN_WIN, WIN
from cxkit.search.thoughts import SearchInfo

CUT_SHORT = (
    "Its search was cut short in depth {deeper}, where it had found its move to be better. "
    "The scores are those of depth {depth}."
)
NO_DEPTH = "It has no scores: its search was cut short before it completed depth 1."
NO_TIME = "There was no time to score every move: alpha-beta itself scores only its best."
PRUNED = "A move with no score was pruned: the search found only that it is no better."


def alphabeta_thought(
    searcher: Any, result: Any, wanted_depth: int | None, position: Position, deadline: float
) -> SearchInfo:
    """What a `Searcher` thought when it found a `SearchResult`, as far as the deadline allows."""
    if not result.depth:
        return SearchInfo("alpha-beta", result.move, nodes=result.nodes, note=NO_DEPTH)
    best_move, best_score = searcher.completed(result)
    others = [move for move in position.legal_moves if move != best_move]
    depth = result.depth
    # On a large board the time may run out, so the moves that look best go first.
    at_a_glance = _scores(searcher, position, others, 1, deadline)
    others.sort(key=lambda move: (move != result.move, -at_a_glance.get(move, -WIN)))
    scores = _scores(searcher, position, others, depth, deadline)
    # A search ends early at a win or a loss. That score is final, but the others change with depth.
    wanted_depth = min(wanted_depth or 0, position.board.count(0))
    if result.is_finished and wanted_depth > depth:
        deeper = _scores(searcher, position, others, wanted_depth, deadline)
        if len(deeper) == len(others):
            scores, depth = deeper, wanted_depth

    def in_own_units(score: int) -> float:
        if abs(score) >= UNPROVEN_WIN:
            return math.copysign(math.inf, score)
        return float(searcher.evaluation.value(score, searcher.board.memory))

    best = in_own_units(best_score)
    values = {move: in_own_units(score) for move, score in scores.items()} | {best_move: best}
    # With pruning, a move that is searched by itself gets a closer look than the search gave it.
    shown = {move: values[move] for move in sorted(values) if values[move] <= best}
    if result.move != best_move and shown.get(result.move) != best:
        note = CUT_SHORT.format(depth=depth, deeper=depth + 1)
    else:
        note = NO_TIME if len(scores) < len(others) else PRUNED if shown != values else ""
    line = _principal_variation(searcher, position, result.move, depth, deadline)
    return SearchInfo("alpha-beta", result.move, {"score": shown}, depth, result.nodes, line, note)


def _scores(
    searcher: Any, position: Position, moves: list[int], depth: int, deadline: float
) -> dict[int, int]:
    """The scores at a depth of as many of `moves` as there is time for."""
    scores = {}
    sees_replies = depth > 1 or not searcher.board.bindings.get("FULL_WIDTH")
    for move in moves:
        if time.perf_counter() >= deadline:
            break
        after = position.play(move)
        if after.winner:
            scores[move] = WIN
        elif sees_replies and after.winning_moves():
            scores[move] = -WIN
        else:
            found = searcher.search(
                position.board, position.mark, depth=depth, deadline=deadline, only_move=move
            )
            scores |= {move: found.score} if found.is_finished else {}
    return scores


def _principal_variation(
    searcher: Any, position: Position, move: int, depth: int, deadline: float
) -> tuple[int, ...]:
    line, position = [move], position.play(move)
    while len(line) < depth and not position.is_over and time.perf_counter() < deadline:
        found = searcher.search(
            position.board, position.mark, depth=depth - len(line), deadline=deadline
        )
        if not found.is_finished:
            break
        line.append(found.move)
        position = position.play(found.move)
    return tuple(line)
