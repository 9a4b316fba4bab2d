"""Openings: varied, seeded, and on request drawn with perfect play."""

import functools
import random
import time

from cxkit.arena.config import whole_number
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.search.book import shipped_book
from cxkit.search.solver.engine import WEAK, Solver

SOLVING_SECONDS = 30
MOST_OPENINGS = 20_000
PATIENCE = 200
"""How many tries in a row may find nothing new before the board is taken to have no more."""


def checked_plies(plies: int | None, rules: Rules) -> int:
    """The length of the openings. The default is too short to hold a threat."""
    if plies is None:
        return max(0, min(4, 2 * (rules.inarow - 2), rules.cells // 4))
    return whole_number("the opening's plies", plies, 0, rules.cells - 1)


class Openings:
    """An endless sequence of distinct positions, which starts again when there are no more.

    An opening depends on the seed and its number alone, never on how many are wanted.
    """

    def __init__(self, rules: Rules, plies: int, seed: int, *, balanced: bool = False) -> None:
        self._empty, self._plies, self._balanced = Position.from_moves((), rules), plies, balanced
        self._random = random.Random(seed)
        self._found: list[tuple[int, ...]] = [] if plies else [()]
        self._seen: set[int] = set()
        self._tries_left = PATIENCE if plies else 0

    def __getitem__(self, number: int) -> tuple[int, ...]:
        while self._tries_left and len(self._found) <= min(number, MOST_OPENINGS - 1):
            self._try_one()
        if not self._found:
            kind = "drawn" if self._balanced else "undecided"
            raise InputError(
                f"found no {kind} opening of {self._plies} plies on {self._empty.rules}: "
                "choose another --opening-plies."
            )
        return self._found[number % len(self._found)]

    def _try_one(self) -> None:
        self._tries_left -= 1
        position = self._empty
        for _ in range(self._plies):
            position = position.play(self._random.choice(position.legal_moves))
            if position.is_over:
                return
        if (key := hash(position.board)) in self._seen:
            return
        self._seen.add(key)
        if not _wins_at_once(position) and (not self._balanced or _is_drawn(position)):
            self._found.append(position.moves or ())
            self._tries_left = PATIENCE


def _wins_at_once(position: Position) -> bool:
    if position.ply // 2 + 1 < position.rules.inarow:
        return False
    return any(position.play(move).winner for move in position.legal_moves)


@functools.lru_cache(maxsize=MOST_OPENINGS)
def _is_drawn(position: Position) -> bool:
    solver = _solver(position.rules)
    if (sign := solver.known(position).signs.score) is None:
        solver.warm_up()
        deadline = time.perf_counter() + SOLVING_SECONDS
        sign = solver.bounds(position, WEAK, deadline=deadline).signs.score
    if sign is None:  # Skipping it would make the openings depend on the machine's speed.
        raise InputError(
            f"an opening of {position.ply} plies on {position.rules} takes over "
            f"{SOLVING_SECONDS} s to solve: raise --opening-plies, or drop --balanced."
        )
    return sign == 0


@functools.lru_cache(maxsize=1)
def _solver(rules: Rules) -> Solver:
    return Solver(rules, book=shipped_book(rules))
