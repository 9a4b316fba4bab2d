"""Positions labelled by the solver, to train on or to test on."""

import functools
from collections.abc import Iterator

from numpy.random import Generator

from cxkit.analysis.values import solved_value
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.search.boards.interface import KernelBoard
from cxkit.search.mcts.tree import non_losing_cells

Labelled = list[tuple[Position, list[int]]]  # Each position with the moves that keep its value.

SMALL_BOARD = 10  # Up to so many cells, every position is listed.
MAX_EMPTY_WITH_GRAVITY, MAX_EMPTY_WITHOUT = 30, 14  # Such positions are reliably quick to solve.
SOLVE_SECONDS = 5.0
MAX_WASTED_WORK = 20_000  # Give up after about so many random moves with no new usable position.

_solved_once = functools.lru_cache(maxsize=10_000)(solved_value)


def value_keeping_moves(position: Position) -> list[int] | None:
    """The moves that keep a win or a draw (all, in a lost position); None if solving times out."""
    replies = {}
    for move in position.legal_moves:
        if (value := _solved_once(position.play(move), SOLVE_SECONDS)) is None:
            return None
        replies[move] = value
    return [move for move in replies if replies[move] == min(replies.values())]


def labelled_positions(rules: Rules, count: int, rng: Generator) -> Labelled:
    """Every unfinished position of a small game; else up to `count` that have a wrong move."""
    if rules.cells <= SMALL_BOARD:
        return [(each, value_keeping_moves(each) or []) for each in every_position(rules)]
    labelled: dict[Position, list[int]] = {}
    wasted = 0
    for position in _late_positions(rules, rng):
        good = None if position is None or position in labelled else value_keeping_moves(position)
        if position and good and len(good) < len(position.legal_moves):
            labelled[position], wasted = good, 0
        wasted += rules.cells * (1 + rules.cells // 100)  # Moves cost more on large boards.
        if len(labelled) == count or wasted > MAX_WASTED_WORK:
            break
    return list(labelled.items())


def every_position(rules: Rules) -> list[Position]:
    """Every unfinished position that play can reach."""
    positions, level = [], [Position.from_moves((), rules)]
    while level:
        positions += level
        after = dict.fromkeys(each.play(move) for each in level for move in each.legal_moves)
        level = [each for each in after if not each.is_over]
    return positions


def _late_positions(rules: Rules, rng: Generator) -> Iterator[Position | None]:
    """A late position from each of endless games of random safe moves; None if it ended first."""
    engine, start = KernelBoard(rules), Position.from_moves((), rules)
    most = min(MAX_EMPTY_WITH_GRAVITY if rules.gravity else MAX_EMPTY_WITHOUT, rules.cells)
    while True:
        position, stones = start, rules.cells - rng.integers(most // 2, most + 1)
        while position.ply < stones and not position.is_over:
            cells = non_losing_cells(engine, position.board, position.mark)
            position = position.play(cells[rng.integers(len(cells))] % rules.actions)
        yield None if position.is_over else position
