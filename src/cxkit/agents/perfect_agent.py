"""The `perfect` rung."""

import functools
import time

from cxkit.agents.alphabeta_move import AlphaBetaMove
from cxkit.agents.clock import Clock
from cxkit.agents.fallbacks import tell_once
from cxkit.board.position import Position
from cxkit.board.protocol import Configuration, Observation, Struct
from cxkit.board.rules import Rules
from cxkit.errors import FileError, SpecError
from cxkit.jit.kernel import can_run_native
from cxkit.models.shipped import EMBEDDED
from cxkit.paths import user_path
from cxkit.search.alphabeta.evaluations.choice import strongest_evaluation
from cxkit.search.alphabeta.iterative_deepening import searcher
from cxkit.search.solver.book import MAX_BYTES, Book, shipped_book
from cxkit.search.solver.scores import centre_first, sign
from cxkit.search.solver.solver import EXACT, WEAK, Solver
from cxkit.search.solver.traps import TrapSearch
from cxkit.search.solver.workers import is_ready
from cxkit.search.thoughts import Thought, report
from cxkit.validation import check_positive

BOOKS = ("6x7x4.book",)

COMPILING_SECONDS = 14
"""What must be left on the clock before compiling: three times what that takes here."""
KEPT_BANK = 30
"""Half of the host's bank is not spent on solving: a busy server may need it."""
SEARCH_SECONDS = 1.6
TIEBREAK_SECONDS = 0.3  # For choosing among moves of equal value.
MAX_EMPTY, MAX_EMPTY_NO_GRAVITY, MAX_EMPTY_INTERPRETED = 64, 30, 16
"""With more empty cells than these, solving is not worth trying."""
TRAP_STEPS = 300
TRAP_NODES = 30_000


def perfect(
    obs: Observation,
    config: Configuration,
    *,
    seconds: float | None = None,
    traps: bool = True,
    tiebreak_seconds: float | None = None,
    book: str | None = None,
) -> int:
    """Keep every win and every draw. Where solving takes too long, search by the NNUE.

    It wins as fast as it can. When it cannot win, it chooses the move after which an opponent is
    likeliest to go wrong, or without `traps` the slowest loss. `seconds` caps its thinking,
    and `tiebreak_seconds` only the part that chooses among moves of equal value. `book` is
    a file from `cxkit book`, to use in place of the kit's.
    """
    clock = Clock(obs, config)
    check_positive(seconds=seconds, tiebreak_seconds=tiebreak_seconds)
    position = Position.from_observation(obs, config)
    opening_book = chosen_book(None if book is None else book_file(book), position.rules)
    solver = _useful_solver(position, opening_book, clock)
    if solver is None:
        return _searched_move(position, config, clock, clock.deadline(seconds or SEARCH_SECONDS, 0))

    now, end = time.perf_counter(), solving_deadline(solver, clock, seconds)
    share, nodes = 0.9 if solver.book and solver.native else 0.5, solver.nodes
    move = solver.best_move(position, WEAK, deadline=now + (end - now) * share)
    if move is None:
        _tell_unsolved(position)
        return _searched_move(position, config, clock, end)
    end = min(end, time.perf_counter() + (tiebreak_seconds or TIEBREAK_SECONDS))
    better = _tiebreak(solver, position, traps, end)
    move = move if better is None else better
    describe = functools.partial(_thought, solver, move, solver.nodes - nodes)
    report(position.board, position.mark, describe)
    return move


def warm_up(rules: Rules, *, book: str | None = None, **options: object) -> None:
    """Read the book, and compile the solver and the search that stands in for it."""
    searcher(rules, True, strongest_evaluation(rules))
    _solver(rules, chosen_book(None if book is None else book_file(book), rules), can_run_native())


def book_file(name: str) -> bytes:
    """The contents of a book file, which has been checked. In an export, of the embedded copy."""
    if name in EMBEDDED:
        return EMBEDDED[name]
    try:
        status = user_path(name).stat()
        return _read_once(name, status.st_mtime_ns, status.st_ino)
    except OSError as error:
        raise FileError(f"cannot read {name}: {error.strerror}. Check the path.") from error


@functools.lru_cache(maxsize=4)
def _read_once(name: str, *version: int) -> bytes:
    """`version` tells apart a book that has been extended."""
    with user_path(name).open("rb") as file:
        data = file.read(MAX_BYTES)
    Book.from_bytes(data, name)
    return data


@functools.lru_cache(maxsize=4)
def parsed_book(data: bytes) -> Book:
    """The book in what `book_file` gave."""
    return Book.from_bytes(data, "the book")


def chosen_book(data: bytes | None, rules: Rules) -> Book | None:
    """The user's book, or else the kit's own if it has one for these rules."""
    book = shipped_book(rules) if data is None else parsed_book(data)
    if book and book.rules != rules:
        raise SpecError(f"this book is for {book.rules}, not {rules}: choose that board.")
    return book


def solver_for(rules: Rules, book: Book | None, clock: Clock) -> Solver:
    """A compiled solver if there is or can be one, else one in Python."""
    is_charged = clock.has_bank  # Else this is not the host, and compiling is free.
    has_time = not is_charged or clock.free + clock.bank - clock.elapsed() >= COMPILING_SECONDS
    started = time.perf_counter()
    solver = _solver(rules, book, is_ready(rules) or (has_time and can_run_native()))
    if not is_charged:
        clock.started += time.perf_counter() - started
    return solver


def solving_deadline(solver: Solver, clock: Clock, seconds: float | None) -> float:
    """With a book, solving is expected to succeed, and is worth more of the bank."""
    if solver.book and solver.native:
        return clock.deadline(seconds, bank_share=0.5, keep=KEPT_BANK)
    return clock.deadline(seconds or 2 * SEARCH_SECONDS, bank_share=0.03, keep=KEPT_BANK)


def _useful_solver(position: Position, book: Book | None, clock: Clock) -> Solver | None:
    """None if the position is beyond both the book and the solver."""
    rules, empty_count = position.rules, position.board.count(0)
    in_book = book is not None and position.ply < book.stones
    max_empty = MAX_EMPTY if rules.gravity else MAX_EMPTY_NO_GRAVITY
    if position.is_over or (empty_count > max_empty and not in_book):
        return None
    solver = solver_for(rules, book, clock)
    if solver.native or in_book or empty_count <= MAX_EMPTY_INTERPRETED:
        return solver
    if can_run_native():  # There was no time to compile.
        _tell_unsolved(position)
    return None


def _tell_unsolved(position: Position) -> None:
    message = (
        f"perfect had no time to solve move {position.ply + 1}, and played a search's estimate. "
        "It may do so again in this game."
    )
    tell_once("perfect", message, position.ply)


@functools.lru_cache(maxsize=2)
def _solver(rules: Rules, book: Book | None, native: bool) -> Solver:
    solver = Solver(rules, book=book, native=native)
    solver.warm_up()
    return solver


def _thought(solver: Solver, move: int, nodes: int, position: Position, deadline: float) -> Thought:
    """Each move's exact score, as far as it is known by the deadline."""
    scores = {}
    for each in sorted(centre_first(position), key=lambda each: each != move):
        if (score := solver.bounds(position.play(each), deadline=deadline).score) is not None:
            scores[each] = float(-score)
    note = ""
    if len(scores) < len(position.legal_moves):
        note = "Its move keeps the value. Moves with no score were not solved exactly in time."
    elif scores[move] < max(scores.values()):
        note = (
            "Its move wins too: there was no time to find the fastest win."
            if scores[move] > 0
            else "Every move loses, so it played for a mistake and not for the slowest loss."
        )
    return Thought("solver", move, {"score": scores}, nodes=nodes, note=note)


def _tiebreak(solver: Solver, position: Position, traps: bool, deadline: float) -> int | None:
    """The best of the moves that keep the value; None if there is no time to tell."""
    value = solver.bounds(position, WEAK, deadline=deadline).value
    if value is None or value > 0 or not traps:
        return solver.best_move(position, EXACT, deadline=deadline)
    prepared = solver.book.trap(position) if solver.book else None
    if prepared is not None:
        reply = solver.bounds(position.play(prepared), WEAK, deadline=deadline)
        if value < 0 or sign(reply.upper) <= 0:
            return prepared
    root = TrapSearch(solver, TRAP_NODES, deadline).grow(position, TRAP_STEPS)
    return (
        root.best_move()
        if root and root.children
        else solver.best_move(position, deadline=deadline)
    )


def _searched_move(position: Position, config: Configuration, clock: Clock, end: float) -> int:
    """Alpha-beta's move. It is told what this move has already taken from the bank."""
    bank = clock.bank_left()
    obs = Struct(board=list(position.board), mark=position.mark, remainingOverageTime=bank)
    seconds = min(max(end - time.perf_counter(), 1e-3), 60)
    turn = AlphaBetaMove(obs, config, strongest_evaluation(position.rules))
    return turn.search(seconds=seconds).move
