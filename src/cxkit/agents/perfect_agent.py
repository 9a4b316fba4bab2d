"""The `perfect` rung."""

import functools
import time

from cxkit.agents.alphabeta_move import AlphaBetaMove
from cxkit.agents.clock import Clock
from cxkit.agents.fallbacks import tell_once
from cxkit.agents.rung_event import report_rung
from cxkit.board.position import Position
from cxkit.board.protocol import Configuration, Observation, Struct
from cxkit.board.rules import Rules
from cxkit.jit.kernel import can_run_native
from cxkit.search.alphabeta.evaluations.choice import strongest_evaluation
from cxkit.search.alphabeta.iterative_deepening import searcher
from cxkit.search.solver.book import Book, chosen_book
from cxkit.search.solver.scores import centre_first, sign
from cxkit.search.solver.solver import DEFAULT_TABLE_MB, EXACT, WEAK, Solver, shared_solver
from cxkit.search.solver.traps import TrapSearch
from cxkit.search.solver.workers import is_ready, search_for
from cxkit.search.thoughts import SearchInfo, report
from cxkit.validation import check_positive

BOOKS = ("6x7x4.book",)

COMPILING_SECONDS, COMPILING_SECONDS_AND_OR = 25, 35
"""What must be left on the clock before compiling: about three times what that takes."""
KEPT_BANK = 30
"""Half of the host's bank is not spent on solving: a busy server may need it."""
SEARCH_SECONDS = 1.6
TIEBREAK_SECONDS = 0.3  # For choosing among moves of equal value.
MAX_EMPTY, MAX_EMPTY_LARGE_NO_GRAVITY, MAX_EMPTY_INTERPRETED = 64, 30, 16
"""With more empty cells than these, solving is not worth trying."""
SOLVED_CELLS = 36
"""Without gravity, a board this small is expected to be solved from its first move."""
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
    report_rung("perfect")
    check_positive(seconds=seconds, tiebreak_seconds=tiebreak_seconds)
    position = Position.from_observation(obs, config)
    solver = _useful_solver(position, chosen_book(book or True, position.rules), clock)
    if solver is None:
        return _searched_move(position, config, clock, clock.deadline(seconds or SEARCH_SECONDS, 0))

    now, end = time.perf_counter(), solving_deadline(solver, clock, seconds)
    share, nodes = _solving_share(solver), solver.nodes
    move = solver.best_move(position, WEAK, deadline=now + (end - now) * share)
    if move is None:
        _tell_unsolved(position)
        if solver.table.search != "and-or":
            return _searched_move(position, config, clock, end)
        searched = _searched_move(position, config, clock, now + (end - now) * (share + 0.05))
        return _unrefuted_move(solver, position, searched, end)
    end = min(end, time.perf_counter() + (tiebreak_seconds or TIEBREAK_SECONDS))
    value = solver.bounds(position, WEAK, deadline=end).value
    if value is None or value > 0 or not traps:
        better = solver.best_move(position, EXACT, deadline=end)
    elif position.rules.gravity:
        better = _trap(solver, position, value, end)
    elif (better := _trap(solver, position, value, _halfway_to(end))) is None:
        # There are too many moves to weigh as traps. The search's move also plays for a win.
        searched = _searched_move(position, config, clock, _halfway_to(end))
        better = solver.checked_move(position, searched, end)
    move = move if better is None else better
    describe = functools.partial(_thought, solver, move, solver.nodes - nodes)
    report(position.board, position.mark, describe)
    return move


def warm_up(rules: Rules, *, book: str | None = None, **options: object) -> None:
    """Read the book, and compile the solver and the search that stands in for it."""
    searcher(rules, True, strongest_evaluation(rules))
    shared_solver(rules, chosen_book(book or True, rules), True, DEFAULT_TABLE_MB).warm_up()


def solver_for(rules: Rules, book: Book | None, clock: Clock) -> Solver:
    """A compiled solver if there is or can be one, else one in Python."""
    # With no bank shown, this is not the host, and compiling is free.
    needed = COMPILING_SECONDS_AND_OR if search_for(rules)[0] == "and-or" else COMPILING_SECONDS
    native = not clock.has_bank or clock.allows_native(lambda: is_ready(rules), needed)
    started = time.perf_counter()
    solver = shared_solver(rules, book, native, DEFAULT_TABLE_MB)
    solver.warm_up()
    if not clock.has_bank:
        clock.started += time.perf_counter() - started
    return solver


def solving_deadline(solver: Solver, clock: Clock, seconds: float | None) -> float:
    """Where solving is expected to succeed, it is worth more of the bank."""
    if _expects_to_solve(solver):
        return clock.deadline(seconds, bank_share=0.5, keep=KEPT_BANK)
    return clock.deadline(seconds or 2 * SEARCH_SECONDS, bank_share=0.03, keep=KEPT_BANK)


def _expects_to_solve(solver: Solver) -> bool:
    is_small = solver.table.search == "and-or" and solver.rules.cells <= SOLVED_CELLS
    return solver.native and (solver.book is not None or is_small)


def _solving_share(solver: Solver) -> float:
    """The share of a move's time that goes to solving. The rest is kept in case that fails."""
    return 0.9 if _expects_to_solve(solver) and solver.rules.gravity else 0.5


def _unrefuted_move(solver: Solver, position: Position, preferred: int, deadline: float) -> int:
    """The first move that is not proved to lose. A loss is far quicker to prove than a draw."""
    moves = dict.fromkeys([preferred, *centre_first(position)])
    replies = (
        (each, solver.bounds(position.play(each), (0, 1), deadline=deadline)) for each in moves
    )
    return next((move for move, reply in replies if reply.lower <= 0), preferred)


def _useful_solver(position: Position, book: Book | None, clock: Clock) -> Solver | None:
    """None if the position is beyond both the book and the solver."""
    rules, empty_count = position.rules, position.board.count(0)
    in_book = book is not None and position.ply < book.stones
    is_slow = not rules.gravity and search_for(rules)[0] == "general"
    max_empty = MAX_EMPTY_LARGE_NO_GRAVITY if is_slow else MAX_EMPTY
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


def _thought(
    solver: Solver, move: int, nodes: int, position: Position, deadline: float
) -> SearchInfo:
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
    return SearchInfo("solver", move, {"score": scores}, nodes=nodes, note=note)


def _halfway_to(deadline: float) -> float:
    return (time.perf_counter() + deadline) / 2


def _trap(solver: Solver, position: Position, value: int, deadline: float) -> int | None:
    """The best trap of the moves that keep a draw or a loss; None if there is no time to tell."""
    prepared = solver.book.trap(position) if solver.book else None
    if prepared is not None:
        reply = solver.bounds(position.play(prepared), WEAK, deadline=deadline)
        if value < 0 or sign(reply.upper) <= 0:
            return prepared
    root = TrapSearch(solver, TRAP_NODES, deadline).grow(position, TRAP_STEPS)
    return root.best_move() if root and root.children else None


def _searched_move(position: Position, config: Configuration, clock: Clock, end: float) -> int:
    """Alpha-beta's move. It is told what this move has already taken from the bank."""
    bank = clock.bank_left()
    obs = Struct(board=list(position.board), mark=position.mark, remainingOverageTime=bank)
    seconds = min(max(end - time.perf_counter(), 1e-3), 60)
    turn = AlphaBetaMove(obs, config, strongest_evaluation(position.rules))
    return turn.search(seconds=seconds).move
