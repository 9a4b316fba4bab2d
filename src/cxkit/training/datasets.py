"""Positions with the solver's verdict on every move, to learn from or to be graded on."""

import functools
from collections.abc import Iterator

import numpy as np

from cxkit.analysis.values import solved_value
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.search.boards import Engine
from cxkit.search.forest import sensible_cells

Labelled = list[tuple[Position, list[int]]]
"""Each position with its value-keeping moves."""

SMALL_BOARD = 10
"""Up to so many cells, every position is listed."""
MOST_EMPTY = {True: 30, False: 14}
"""With gravity and without, the most empty cells of a position that is reliably quick to solve."""
SECONDS = 5.0
PATIENCE = 20_000
"""How many cells' worth of random games may pass without a usable position."""

_solved_once = functools.lru_cache(maxsize=10_000)(solved_value)


def value_keeping_moves(position: Position) -> list[int] | None:
    """The moves that keep a win or a draw (all, if it is lost), or None if that is slow to know."""
    replies = {}
    for move in position.legal_moves:
        if (value := _solved_once(position.play(move), SECONDS)) is None:
            return None
        replies[move] = value
    return [move for move in replies if replies[move] == min(replies.values())]


def labelled_positions(rules: Rules, count: int, random: np.random.Generator) -> Labelled:
    """Every unfinished position of a small game; else up to `count` in which a move can err."""
    if rules.cells <= SMALL_BOARD:
        return [(each, value_keeping_moves(each) or []) for each in every_position(rules)]
    labelled: dict[Position, list[int]] = {}
    wasted = 0
    for position in _late_positions(rules, random):
        good = None if position is None or position in labelled else value_keeping_moves(position)
        if position and good and len(good) < len(position.legal_moves):
            labelled[position], wasted = good, 0
        wasted += rules.cells * (1 + rules.cells // 100)
        if len(labelled) == count or wasted > PATIENCE:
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


def _late_positions(rules: Rules, random: np.random.Generator) -> Iterator[Position | None]:
    """One position from each of endless random games of sensible moves; None if it ended early."""
    engine, start = Engine(rules), Position.from_moves((), rules)
    while True:
        most = min(MOST_EMPTY[rules.gravity], rules.cells)
        position, stones = start, rules.cells - random.integers(most // 2, most + 1)
        while position.ply < stones and not position.is_over:
            cells = sensible_cells(engine, position.board, position.mark)
            position = position.play(cells[random.integers(len(cells))] % rules.actions)
        yield None if position.is_over else position
