"""Exact scores: of a position, of each of its moves, and of many positions at once."""

import functools
import math
import os
import time
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from cxkit.analysis.books import BookChoice, chosen_book
from cxkit.board.position import Position
from cxkit.board.protocol import Configuration
from cxkit.board.rules import Rules
from cxkit.errors import BoardError, InputError
from cxkit.search.solver.scores import Bounds, centre_first
from cxkit.search.solver.solver import DEFAULT_TABLE_MB, EXACT, WEAK, Solver
from cxkit.validation import real_number, whole_number, worker_count

Moves = str | Iterable[int] | Position
Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_THREADS = 256

_solver = functools.lru_cache(maxsize=2)(Solver)  # Reused, with its transposition table.


@dataclass(frozen=True)
class Unknown:
    """In place of a score when time ran out. The score was proved to lie within these bounds."""

    lower: int
    upper: int

    def __str__(self) -> str:
        return f"unknown[{self.lower},{self.upper}]"

    def __bool__(self) -> bool:
        raise TypeError(
            "an unknown score is neither zero nor not: test isinstance(score, Unknown)."
        )


def solve(moves: Moves = "", configuration: Configuration = None, **options: Any) -> int | Unknown:
    """The score of a position with perfect play, for the player to move.

    It is 0 for a draw, above 0 for a win and below for a loss; the sooner the end, the larger.
    `moves` is a string counted from 1 ("4453"), integers counted from 0, or a `Position`.

    rows, columns, inarow, gravity:  the rules, where they differ from `configuration`'s
    zero_based:  the string counts from 0
    weak:        only tell win, draw and loss apart, as 1, 0 and -1, which is quicker
    seconds:     give up after this long, compiling not counted, and return an `Unknown`
    book:        True for the kit's opening book, False for none, or a book file
    threads:     how many search together; by default one a core
    table_mb:    the size of the transposition table, which is kept between calls
    """
    session, position = _prepare(moves, configuration, options)
    return session.score(position)


def move_scores(
    moves: Moves = "", configuration: Configuration = None, **options: Any
) -> list[int | Unknown | None]:
    """What each column (or cell) scores for the player who plays it; None where it is full."""
    session, position = _prepare(moves, configuration, options)
    return session.move_scores(position)


def best_line(moves: Moves = "", configuration: Configuration = None, **options: Any) -> list[int]:
    """The moves of perfect play to the end, counted from 0. It stops short if time runs out."""
    session, position = _prepare(moves, configuration, options)
    return session.best_line(position)


def solve_all(
    positions: Iterable[Moves], configuration: Configuration = None, **options: Any
) -> list[int | Unknown]:
    """As `solve`, for many positions of one game on every core. `seconds` is for each."""
    if isinstance(positions, str | os.PathLike):
        raise InputError("solve_all takes a list of positions: for one, use solve.")
    prepared = [_prepare(moves, configuration, options) for moves in positions]
    if len({position.rules for _, position in prepared}) > 1:
        raise BoardError("the positions are of different games: solve each game's apart.")
    batch = [position for _, position in prepared]
    return list(prepared[0][0].map(SolveSession.score, batch)) if batch else []


@dataclass(frozen=True)
class SolveSession:
    """A solver with the options of `solve`. Its methods are the functions above."""

    solver: Solver
    weak: bool
    seconds: float
    threads: int

    @classmethod
    def of(
        cls,
        rules: Rules,
        *,
        weak: bool = False,
        seconds: float | None = None,
        book: BookChoice = True,
        threads: int | None = None,
        table_mb: int = DEFAULT_TABLE_MB,
    ) -> "SolveSession":
        """Check the options of `solve`, and find or make the solver for them."""
        seconds = math.inf if seconds is None else real_number("seconds", seconds)
        solver = _solver(rules, table_mb=table_mb, book=chosen_book(book, rules))
        return cls(solver, weak, seconds, thread_count(threads))

    def score(self, position: Position) -> int | Unknown:
        return self._answer(self._bounds(position, self._deadline(position)))

    def move_scores(self, position: Position) -> list[int | Unknown | None]:
        children = {move: position.play(move) for move in centre_first(position)}
        deadline = self._deadline(*children.values())
        found = {move: self.solver.known(child) for move, child in children.items()}
        # First each move gets an equal share of the time; then the unsolved ones get the rest.
        for shares in (range(len(children), 0, -1), [1] * len(children)):
            for (move, child), share in zip(children.items(), shares, strict=True):
                now = time.perf_counter()
                found[move] = self._bounds(child, now + (deadline - now) / share, found[move])
        moves = range(position.rules.actions)
        return [self._answer(-found[move]) if move in found else None for move in moves]

    def best_line(self, position: Position) -> list[int]:
        deadline, window = self._deadline(), WEAK if self.weak else EXACT
        line: list[int] = []
        while not position.is_over:
            move = self.solver.best_move(position, window, deadline=deadline, threads=self.threads)
            if move is None:
                break
            line.append(move)
            position = position.play(move)
        return line

    def map(
        self, ask: Callable[["SolveSession", Item], Result], items: list[Item]
    ) -> Generator[Result, None, None]:
        """`ask` for each item, in order, a thread an item. With few items, several share each."""
        at_once = max(1, min(self.threads, len(items)))
        per_item = replace(self, threads=self.threads // at_once)
        return self.solver.map(functools.partial(ask, per_item), items, at_once)

    def _deadline(self, *positions: Position) -> float:
        """Start the clock. Compile first, unless these positions need no search."""
        known = [self._answer(self.solver.known(position)) for position in positions]
        needs_search = not known or any(isinstance(each, Unknown) for each in known)
        if self.seconds < math.inf and needs_search:
            self.solver.warm_up()
        return time.perf_counter() + self.seconds

    def _bounds(self, position: Position, deadline: float, within: Bounds | None = None) -> Bounds:
        window = WEAK if self.weak else EXACT
        return self.solver.bounds(
            position, window, within=within, deadline=deadline, threads=self.threads
        )

    def _answer(self, bounds: Bounds) -> int | Unknown:
        bounds = bounds.signs if self.weak else bounds
        return Unknown(*bounds) if bounds.score is None else bounds.score


def thread_count(threads: int | None) -> int:
    """How many threads to use: one a core, unless told."""
    if threads is None:
        return worker_count(None)
    return whole_number("threads", threads, 1, MAX_THREADS)


def unfinished(position: Position) -> Position:
    """The position; an error if its game is over."""
    if position.is_over:
        result = f"player {position.winner} has won" if position.winner else "the board is full"
        raise BoardError(f"the game is over, {result}: take back the last move.")
    return position


def _prepare(
    moves: Moves, configuration: Configuration, options: dict[str, Any]
) -> tuple[SolveSession, Position]:
    """Split the options of `solve` between the solver and the position."""
    board = {name: options[name] for name in options.keys() & {*Rules.__slots__, "zero_based"}}
    search = {name: value for name, value in options.items() if name not in board}
    if unknown := search.keys() - {"weak", "seconds", "book", "threads", "table_mb"}:
        raise InputError(f"solve has no option {unknown.pop()!r}: see help(cxkit.solve).")
    if not isinstance(moves, Position):
        if not isinstance(moves, Iterable) or isinstance(moves, dict):
            raise InputError(
                f"{moves!r:.40} is not a position: give a string such as '4453', a list of moves, "
                "or Position.from_observation(obs, config)."
            )
        moves = Position.from_moves(moves, configuration, **board)
    return SolveSession.of(moves.rules, **search), unfinished(moves)
