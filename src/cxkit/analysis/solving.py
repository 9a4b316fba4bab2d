"""Exact scores: of a position, of each of its moves, and of many positions at once."""

import contextlib
import functools
import math
import os
import time
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar, overload

import numpy as np

from cxkit.analysis.checkpoints import checkpoint_kept
from cxkit.board.position import Position, unfinished
from cxkit.board.protocol import Configuration, field
from cxkit.board.rules import Rules, game_name
from cxkit.errors import BoardError, InputError
from cxkit.search.boards.move_strings import boards_of
from cxkit.search.solver.batch import NO_MOVE, Array, solve_boards
from cxkit.search.solver.book import BookChoice, chosen_book
from cxkit.search.solver.scores import Bounds, Window, centre_first
from cxkit.search.solver.solver import (
    DEFAULT_TABLE_MB,
    EXACT,
    WEAK,
    Solver,
    new_progress,
    shared_solver,
)
from cxkit.validation import real_number, worker_count

Moves = str | Iterable[int] | Position
Item = TypeVar("Item")
Result = TypeVar("Result")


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


Score = int | Unknown


def solve(
    moves: Moves = "",
    configuration: Configuration = None,
    *,
    checkpoint: str | os.PathLike[str] | None = None,
    **options: Any,
) -> Score:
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
    checkpoint:  a file that keeps the table, so that a stopped solve goes on where it was
    """
    session, position = _prepare(moves, configuration, options)
    with checkpoint_kept(session.solver, checkpoint) as solver:
        return replace(session, solver=solver).score(position)


def move_scores(
    moves: Moves = "", configuration: Configuration = None, **options: Any
) -> list[Score | None]:
    """What each column (or cell) scores for the player who plays it; None where it is full."""
    session, position = _prepare(moves, configuration, options)
    return session.move_scores(position)


def best_line(moves: Moves = "", configuration: Configuration = None, **options: Any) -> list[int]:
    """The moves of perfect play to the end, counted from 0. It stops short if time runs out."""
    session, position = _prepare(moves, configuration, options)
    return session.best_line(position)


@overload
def solve_all(
    positions: Iterable[Moves],
    configuration: Configuration = None,
    *,
    each: Literal[False] = False,
    **options: Any,
) -> list[Score]: ...
@overload
def solve_all(
    positions: Iterable[Moves],
    configuration: Configuration = None,
    *,
    each: Literal[True],
    **options: Any,
) -> list[list[Score | None]]: ...
def solve_all(
    positions: Iterable[Moves],
    configuration: Configuration = None,
    *,
    each: bool = False,
    **options: Any,
) -> list[Any]:
    """As `solve`, or with `each` as `move_scores`, for many positions of one game on every core.

    `seconds` is for each position. Move strings are the quickest form to read.
    """
    if isinstance(positions, str | os.PathLike):
        raise InputError("solve_all takes a list of positions: for one, use solve.")
    given = list(positions)
    if not given:
        return []
    session, given[0] = _prepare(given[0], configuration, options)
    rules, board_options = session.solver.rules, _split(options)[0]
    # Strings follow the options, which need not be the rules of a `Position` that comes first.
    takes_text = _position("", configuration, board_options).rules == rules
    texts = [moves if takes_text and isinstance(moves, str) else "?" for moves in given]
    boards, marks, is_read = boards_of(texts, rules, int(not options.get("zero_based")))
    for index in np.flatnonzero(~is_read):
        position = unfinished(_position(given[index], configuration, board_options))
        if position.rules != rules:
            raise BoardError("the positions are of different games: solve each game's apart.")
        boards[index], marks[index] = position.board, position.mark
    return list(session.scores(boards, marks, each=each))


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
        solver = shared_solver(rules, chosen_book(book, rules), True, table_mb)
        return cls(solver, weak, seconds, worker_count(threads, "threads"))

    @property
    def window(self) -> Window:
        return WEAK if self.weak else EXACT

    def score(self, position: Position) -> Score:
        deadline = self._deadline(position)
        return self._answer(
            self.solver.bounds(position, self.window, deadline=deadline, threads=self.threads)
        )

    def move_scores(self, position: Position) -> list[Score | None]:
        moves = centre_first(position)
        children = [position.play(move) for move in moves]
        deadline = self._deadline(*children)
        progress = new_progress(map(self.solver.known, children))
        self.solver.narrow_all(
            children, progress, self.window, deadline=deadline, threads=self.threads
        )
        scores: list[Score | None] = [None] * position.rules.actions
        for move, (lower, upper, _) in zip(moves, progress.tolist(), strict=True):
            scores[move] = self._answer(-Bounds(lower, upper))
        return scores

    def scores(
        self, boards: Array, marks: Array, *, each: bool = False
    ) -> Generator[Any, None, None]:
        """`score`, or with `each` `move_scores`, of many positions, in order, as they are found.

        `boards` is (count, cells) in the host's layout, and `marks` (count,) the players to move.
        No game may be over. Closing the generator stops the searches.
        """
        limits: dict[str, Any] = {"seconds": self.seconds, "threads": self.threads}
        runs = solve_boards(self.solver, boards, marks, self.window, each=each, **limits)
        with contextlib.closing(runs):
            for bounds in runs:
                is_illegal = bounds[..., 0] == NO_MOVE
                lower, upper = np.moveaxis(np.sign(bounds) if self.weak else bounds, -1, 0)
                answers = np.where(is_illegal, np.array(None), lower.astype(object))
                for index in zip(*np.nonzero(lower != upper), strict=True):
                    answers[index] = Unknown(int(lower[index]), int(upper[index]))
                yield from answers.tolist()

    def scores_of(self, positions: list[Position]) -> Generator[Any, None, None]:
        """`scores`, for positions that are not yet arrays."""
        boards = np.array([position.board for position in positions], np.int8)
        return self.scores(boards, np.array([position.mark for position in positions], np.int8))

    def best_line(self, position: Position) -> list[int]:
        deadline, window = self._deadline(), self.window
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
        known = (self._answer(self.solver.known(position)) for position in positions)
        is_open = (isinstance(each, Unknown) for each in known)
        if self.seconds < math.inf and (not positions or any(is_open)):
            self.solver.warm_up()
        return time.perf_counter() + self.seconds

    def _answer(self, bounds: Bounds) -> Score:
        bounds = bounds.signs if self.weak else bounds
        return Unknown(*bounds) if bounds.score is None else bounds.score


def _prepare(
    moves: Moves, configuration: Configuration, options: dict[str, Any]
) -> tuple[SolveSession, Position]:
    """The session and the position that the arguments of `solve` ask for."""
    board_options, search_options = _split(options)
    position = _position(moves, configuration, board_options)
    return SolveSession.of(position.rules, **search_options), unfinished(position)


def _split(options: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The options of `solve` that are for the position, and those for the solver."""
    board = {name: options[name] for name in options.keys() & {*Rules.__slots__, "zero_based"}}
    search = {name: value for name, value in options.items() if name not in board}
    if unknown := search.keys() - {"weak", "seconds", "book", "threads", "table_mb"}:
        raise InputError(f"solve has no option {unknown.pop()!r}: see help(cxkit.solve).")
    return board, search


def check_own_board(own: Rules, configuration: Configuration, game: str = "", **sizes: Any) -> None:
    """Refuse the keywords that a `Position`, which brings its own board, would leave unused."""
    given = {name: field(configuration, name) for name in Rules.__slots__} | sizes
    if Rules.of(own, **given) != own or game not in ("", game_name(own)):
        raise InputError(f"this Position is on {own}: leave out the settings of another board.")


def _position(moves: Moves, configuration: Configuration, options: dict[str, Any]) -> Position:
    if isinstance(moves, Position):
        sizes = {name: size for name, size in options.items() if name != "zero_based"}
        if sizes or configuration is not None:
            check_own_board(moves.rules, configuration, **sizes)
        return moves
    if not isinstance(moves, Iterable) or isinstance(moves, dict):
        raise InputError(
            f"{moves!r:.40} is not a position: give a string such as '4453', a list of moves, "
            "or Position.from_observation(obs, config)."
        )
    return Position.from_moves(moves, configuration, **options)
