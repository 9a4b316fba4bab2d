"""`with_solver`: any agent, corrected by the opening book and the solver."""

import operator
import os

from cxkit.agents.built import BuiltAgent, call_name, name_of
from cxkit.agents.clock import Clock
from cxkit.agents.fallbacks import tell_once
from cxkit.agents.perfect_agent import KEPT_BANK, solver_for, solving_deadline
from cxkit.agents.rung_event import report_rung
from cxkit.agents.signatures import signature
from cxkit.board.position import Position
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.errors import SpecError
from cxkit.search.solver.book import book_file, chosen_book, read_book
from cxkit.validation import checked_option, whole_number


def with_solver(
    agent: Agent,
    *,
    seconds: float | None = None,
    min_stones: int = 0,
    book: str | os.PathLike[str] | None = None,
) -> Agent:
    """`agent`, except where the solver proves in time that its move gives away a win or a draw.

    The agent moves first, on every turn. The solver then gets what is left of the host's clock,
    or at most `seconds`, once `min_stones` are on the board. `book` is a file from `cxkit book`.
    """
    _check_agent(agent)
    seconds = None if seconds is None else checked_option("seconds", seconds, float)
    min_stones = whole_number("min_stones", min_stones, 0)
    if book is not None:
        read_book(book)  # A damaged book is refused now, by name.
    book_bytes = None if book is None else book_file(book)
    name = call_name("with_solver", name_of(agent), seconds=seconds, min_stones=min_stones or None)
    options = {"agent": agent, "seconds": seconds, "min_stones": min_stones, "book": book_bytes}
    rules = agent.rules if isinstance(agent, BuiltAgent) else None
    return BuiltAgent("with_solver", corrected_move, options, name, rules)


def corrected_move(
    obs: Observation,
    config: Configuration,
    *,
    agent: Agent,
    seconds: float | None,
    min_stones: int,
    book: bytes | None,
) -> int:
    """The agent's move, or the solver's if that is proved better in time."""
    report_rung("perfect")
    clock, position = Clock(obs, config), Position.from_observation(obs, config)
    move = agent(obs, config)
    is_legal = hasattr(move, "__index__") and move in position.legal_moves
    if position.ply < min_stones or not is_legal:
        return move
    solver = solver_for(position.rules, chosen_book(book or True, position.rules), clock)
    deadline = solving_deadline(solver, clock, seconds)
    if clock.bank <= KEPT_BANK:  # The agent itself may be counting on the rest.
        deadline = min(deadline, clock.deadline(seconds, bank_share=0))
    better = solver.checked_move(position, operator.index(move), deadline)
    if better is not None:
        return better
    message = (
        f"with_solver had no time to check move {position.ply + 1}, and kept the agent's move. "
        "It may do so again in this game."
    )
    tell_once("with_solver", message, position.ply)
    return move


def _check_agent(agent: Agent) -> None:
    try:
        signature(agent).bind(None, None)
    except TypeError:
        name = getattr(agent, "__name__", repr(agent))
        raise SpecError(
            f"{name:.60} is not a function of (obs, config): give one, such as minimax(heuristic) "
            "or what cxkit.load(spec) returns."
        ) from None
