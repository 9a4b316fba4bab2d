"""Positions that ordinary games seldom reach, and that agents get wrong."""

import functools
import random
from collections.abc import Callable

from cxkit.board.helpers import opponent
from cxkit.board.position import Position
from cxkit.board.rules import Rules

_SEARCH_BUDGET = 6000
"""Random moves tried for one position on the usual board. A smaller one needs fewer, and on a
larger one each is slower, so both get fewer."""
_WINS_AND_THREATS = ((0, 2), (1, 0), (1, 0), (1, 1), (0, 1), (0, 1))
"""How many wins in one the mover has, and how many the opponent has."""


@functools.lru_cache(maxsize=4)
def edge_case_positions(rules: Rules, seed: int) -> tuple[Position, ...]:
    """A full centre, one free column, the last cell, a lost game, and wins and blocks in one.

    Each is reached by legal moves, and is left out on a board where none can be found.
    """
    rng, centre = random.Random(seed), rules.actions // 2
    searches = [
        _search(rules, rng, lambda p: centre not in p.legal_moves, lambda m: m == centre),
        _search(rules, rng, lambda p: 0 not in p.legal_moves, lambda m: m == 0),
        *(one_free_column(rules, free, rng) for free in (0, centre - 1, rules.actions - 1)),
        _search(rules, rng, lambda p: p.ply == rules.cells - 1),
    ]
    for mark in (1, 2):
        searches += [_search(rules, rng, _has_wins(mark, *each)) for each in _WINS_AND_THREATS]
    return tuple(filter(None, searches))


def one_free_column(rules: Rules, free: int, rng: random.Random) -> Position | None:
    """A position in which `free` is the only legal move."""
    if not 0 <= free < rules.actions:
        return None
    return _search(rules, rng, lambda p: p.legal_moves == [free], lambda move: move != free)


def _has_wins(mark: int, mine: int, theirs: int) -> Callable[[Position], bool]:
    return lambda position: (
        position.mark == mark
        and len(position.winning_moves()) == mine
        and len(position.winning_moves(opponent(mark))) == theirs
    )


def _search(
    rules: Rules,
    rng: random.Random,
    is_wanted: Callable[[Position], bool],
    is_preferred: Callable[[int], bool] = lambda move: True,
) -> Position | None:
    """Play at random, never making a line, until a position is wanted. Start again when stuck."""
    start = position = Position.from_moves((), rules)
    smaller, larger = sorted((rules.cells, Rules().cells))
    for _ in range(_SEARCH_BUDGET * smaller // larger):
        if is_wanted(position):
            return position
        moves = [move for move in position.legal_moves if is_preferred(move)]
        rng.shuffle(moves)
        following = (position.play(move) for move in moves)
        position = next((each for each in following if not each.is_over), start)
    return None
