"""Seeded random openings. A balanced opening is one that the solver proves to be a draw."""

import functools
import random
import time

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.errors import InputError, option
from cxkit.search.solver.book import shipped_book
from cxkit.search.solver.solver import DEFAULT_TABLE_MB, WEAK, shared_solver
from cxkit.validation import whole_number

DEFAULT_PLIES = 4
SOLVING_SECONDS = 30
CENTRE_SIDE = 5
"""Without gravity, an opening lies in a square this wide, or one wider on an even side."""
MAX_OPENINGS = 20_000
MAX_FAILED_TRIES = 200
"""After this many tries in a row find no new opening, the earlier ones are used again."""


def checked_plies(plies: int | None, rules: Rules) -> int:
    """The length of the openings. By default, too short for a threat or to crowd the board."""
    if plies is None:
        without_a_threat = 2 * (rules.inarow - 2)
        return max(0, min(DEFAULT_PLIES, without_a_threat, rules.cells // 4))
    return whole_number("the opening's plies", plies, 0, rules.cells - 1)


class Openings:
    """An endless sequence of distinct positions, which starts again when there are no more.

    An opening depends on the seed and its number alone, never on how many are wanted. Without
    gravity its stones lie together at the centre, unless they are `scattered`, as in release 0.1.0.
    """

    def __init__(
        self,
        rules: Rules,
        plies: int,
        seed: int,
        *,
        balanced: bool = False,
        scattered: bool = False,
    ) -> None:
        self._empty, self._plies, self._balanced = Position.from_moves((), rules), plies, balanced
        self._allowed = (
            range(rules.actions) if rules.gravity or scattered else _centre(rules, plies)
        )
        self._random = random.Random(seed)
        self._found: list[tuple[int, ...]] = [] if plies else [()]
        self._seen: set[int] = set()
        self._tries_left = MAX_FAILED_TRIES if plies else 0

    def __getitem__(self, number: int) -> tuple[int, ...]:
        while self._tries_left and len(self._found) <= min(number, MAX_OPENINGS - 1):
            self._try_one()
        if not self._found:
            kind = "drawn" if self._balanced else "undecided"
            raise InputError(
                f"found no {kind} opening of {self._plies} plies on {self._empty.rules}: "
                f"choose another {option('opening_plies')}."
            )
        return self._found[number % len(self._found)]

    def _try_one(self) -> None:
        self._tries_left -= 1
        position = self._empty
        for _ in range(self._plies):
            moves = [move for move in self._allowed if not position.board[move]]
            position = position.play(self._random.choice(moves))
            if position.is_over:
                return
        if (key := hash(position.board)) in self._seen:
            return
        self._seen.add(key)
        if not _wins_at_once(position) and (not self._balanced or _is_drawn(position)):
            self._found.append(position.moves or ())
            self._tries_left = MAX_FAILED_TRIES


def _centre(rules: Rules, plies: int) -> list[int]:
    """The cells of a square at the centre, which grows until the opening fills at most half."""
    # Distances are doubled, since the centre of an even side lies between two cells.
    distances = [
        max(abs(2 * row - rules.rows + 1), abs(2 * column - rules.columns + 1))
        for row in range(rules.rows)
        for column in range(rules.columns)
    ]
    farthest = max([CENTRE_SIDE, *sorted(distances)[: 2 * plies]])
    return [cell for cell, distance in enumerate(distances) if distance <= farthest]


def _wins_at_once(position: Position) -> bool:
    if position.ply // 2 + 1 < position.rules.inarow:
        return False
    return any(position.play(move).winner for move in position.legal_moves)


@functools.lru_cache(maxsize=MAX_OPENINGS)
def _is_drawn(position: Position) -> bool:
    solver = shared_solver(position.rules, shipped_book(position.rules), True, DEFAULT_TABLE_MB)
    if (sign := solver.known(position).signs.score) is None:
        solver.warm_up()
        deadline = time.perf_counter() + SOLVING_SECONDS
        sign = solver.bounds(position, WEAK, deadline=deadline).signs.score
    if sign is None:  # Skipping it would make the openings depend on the machine's speed.
        raise InputError(
            f"an opening of {position.ply} plies on {position.rules} takes over "
            f"{SOLVING_SECONDS} s to solve: "
            f"raise {option('opening_plies')}, or drop {option('balanced', True)}."
        )
    return sign == 0
