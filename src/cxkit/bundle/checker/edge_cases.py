"""Positions that ordinary games seldom reach, and that agents get wrong."""

import random
from collections.abc import Callable, Iterator

from cxkit.board.helpers import check_winning_move, opponent
from cxkit.board.position import Position
from cxkit.board.rules import Rules

_MOVES_TO_TRY = 6000


def winning_moves(position: Position, piece: int) -> list[int]:
    """Where `piece` would make a line now."""
    obs = {"board": position.board}
    return [m for m in position.legal_moves if check_winning_move(obs, position.rules, m, piece)]


def edge_case_positions(rules: Rules, seed: int) -> Iterator[Position]:
    """A full centre, one free column, the last cell, a lost game, and wins and blocks in one.

    Each is reached by legal moves, and is left out on a board where none can be found.
    """
    dice = random.Random(seed)
    centre = rules.actions // 2

    def threats(position: Position) -> tuple[int, int]:
        pieces = position.mark, opponent(position.mark)
        mine, theirs = (len(winning_moves(position, piece)) for piece in pieces)
        return mine, theirs

    searches = [
        _search(rules, dice, lambda p: centre not in p.legal_moves, lambda m: m == centre),
        _search(rules, dice, lambda p: 0 not in p.legal_moves, lambda m: m == 0),
        *(one_free_column(rules, free, dice) for free in (0, centre - 1, rules.actions - 1)),
        _search(rules, dice, lambda p: p.ply == rules.cells - 1),
    ]
    for mark in (1, 2):
        for wanted in ((0, 2), (1, 0), (1, 0), (1, 1), (0, 1), (0, 1)):
            searches.append(_search(rules, dice, _is_like(mark, wanted, threats)))
    return filter(None, searches)


def one_free_column(rules: Rules, free: int, dice: random.Random) -> Position | None:
    """A position in which `free` is the only legal move."""
    if not 0 <= free < rules.actions:
        return None
    return _search(rules, dice, lambda p: p.legal_moves == [free], lambda move: move != free)


def _is_like(
    mark: int, wanted: tuple[int, int], threats: Callable[[Position], tuple[int, int]]
) -> Callable[[Position], bool]:
    return lambda position: position.mark == mark and threats(position) == wanted


def _search(
    rules: Rules,
    dice: random.Random,
    is_wanted: Callable[[Position], bool],
    is_preferred: Callable[[int], bool] = lambda move: True,
) -> Position | None:
    """Play at random, never making a line, until a position is wanted. Start again when stuck."""
    start = position = Position.from_moves((), rules)
    for _ in range(_MOVES_TO_TRY * 42 // max(42, rules.cells)):
        if is_wanted(position):
            return position
        moves = [move for move in position.legal_moves if is_preferred(move)]
        dice.shuffle(moves)
        following = (position.play(move) for move in moves)
        position = next((each for each in following if not each.is_over), start)
    return None
