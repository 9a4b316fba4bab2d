"""The `perfect` rung."""

import functools
import time

from cxkit.agents import lookahead_agent
from cxkit.agents.clock import Clock
from cxkit.board.position import Position
from cxkit.board.protocol import Configuration, Observation, Struct, field
from cxkit.board.rules import Rules
from cxkit.jit.kernel import can_run_native
from cxkit.search.book import shipped_book
from cxkit.search.solver.scores import sign
from cxkit.search.solver.solver import EXACT, WEAK, Solver
from cxkit.search.solver.workers import is_ready
from cxkit.search.traps import TrapSearch
from cxkit.validation import check_positive

BOOKS = ("6x7x4.book",)

COMPILING_SECONDS = 14
"""What must be left on the clock before compiling: three times what that takes here."""
KEPT_BANK = 30
"""Half of the host's bank is not spent on solving: a busy server may need it."""
LOOKAHEAD_SECONDS = 1.6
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
) -> int:
    """Keep every win and every draw. Where solving takes too long, play as `lookahead`.

    It wins as fast as it can. When it cannot win, it chooses the move after which an opponent is
    likeliest to go wrong, or without `traps` the slowest loss. `seconds` caps its thinking,
    and `tiebreak_seconds` only the part that chooses among moves of equal value.
    """
    clock = Clock(obs, config)
    check_positive(seconds=seconds, tiebreak_seconds=tiebreak_seconds)
    position = Position.from_observation(obs, config)
    has_bank = field(obs, "remainingOverageTime") is not None
    solver = _solver_for(position, clock, has_bank)
    if not has_bank:  # This is not the host, so compiling is not charged.
        clock = Clock(obs, config)
    if solver is None:
        return _lookahead_move(
            position, config, clock, clock.deadline(seconds or LOOKAHEAD_SECONDS, 0)
        )

    if solver.book and solver.native:  # Solving is expected to succeed, and is worth the bank.
        end, share = clock.deadline(seconds, bank_share=0.5, keep=KEPT_BANK), 0.9
    else:
        end, share = (
            clock.deadline(seconds or 2 * LOOKAHEAD_SECONDS, bank_share=0.03, keep=KEPT_BANK),
            0.5,
        )
    now = time.perf_counter()
    move = solver.best_move(position, WEAK, deadline=now + (end - now) * share)
    if move is None:
        return _lookahead_move(position, config, clock, end)
    end = min(end, time.perf_counter() + (tiebreak_seconds or TIEBREAK_SECONDS))
    better = _tiebreak(solver, position, traps, end)
    return move if better is None else better


def warm_up(rules: Rules, **options: object) -> None:
    """Read the book, and compile the solver and the search that stands in for it."""
    lookahead_agent.warm_up(rules)
    _solver(rules, can_run_native())


def _solver_for(position: Position, clock: Clock, has_bank: bool) -> Solver | None:
    """A compiled solver if there is or can be one, else one in Python; None if neither can help."""
    rules, empty_count = position.rules, position.board.count(0)
    if position.is_over or empty_count > (MAX_EMPTY if rules.gravity else MAX_EMPTY_NO_GRAVITY):
        return None
    has_time = not has_bank or clock.free + clock.bank - clock.elapsed() >= COMPILING_SECONDS
    solver = _solver(rules, is_ready(rules) or (has_time and can_run_native()))
    in_book = solver.book is not None and position.ply < solver.book.stones
    return solver if solver.native or in_book or empty_count <= MAX_EMPTY_INTERPRETED else None


@functools.lru_cache(maxsize=2)
def _solver(rules: Rules, native: bool) -> Solver:
    solver = Solver(rules, book=shipped_book(rules), native=native)
    solver.warm_up()
    return solver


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


def _lookahead_move(position: Position, config: Configuration, clock: Clock, end: float) -> int:
    """`lookahead`'s move, which is told what this move has already taken from the bank."""
    bank = clock.bank_left()
    obs = Struct(board=list(position.board), mark=position.mark, remainingOverageTime=bank)
    return lookahead_agent.lookahead(
        obs, config, seconds=min(max(end - time.perf_counter(), 1e-3), 60)
    )
