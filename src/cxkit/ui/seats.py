"""The two seats at an interactive board, each taken by a person or an agent."""

import functools
import io
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cxkit.agents.built import name_of
from cxkit.agents.registry import warmed_up
from cxkit.arena.play.config import MatchConfig
from cxkit.arena.play.referee import Referee, Turn, with_trace
from cxkit.board.arguments import BANK_SECONDS
from cxkit.board.describe import place_name
from cxkit.board.position import Position
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.host.episodes import UNNAMED
from cxkit.process.capture import capture_output
from cxkit.process.timeouts import AgentInterrupted
from cxkit.search.thoughts import Listener, listening
from cxkit.sources.entrant import Entrant
from cxkit.sources.loader import agent_factory
from cxkit.sources.modules import isolated_imports
from cxkit.sources.specs import is_source_text, parse_spec
from cxkit.ui.thoughts import thought_table
from cxkit.ui.variables import Current, followers

INTERRUPTED = "It was interrupted before it moved."
THOUGHT_SECONDS = 0.3
"""The time, off the agent's clock, for scoring the moves that its search set aside."""


class TurnRequest(NamedTuple):
    """What an agent is asked."""

    position: Position
    bank: float
    is_first: bool
    """Whether this is its first turn of a game."""
    wants_thought: bool = False


class Answer(NamedTuple):
    """An agent's turn, and its `thought_table` if one was wanted."""

    turn: Turn
    thought: dict[str, Any] | None = None


class Seat(NamedTuple):
    """A person, or an agent."""

    name: str
    spec: Any = None
    take_turn: Callable[[TurnRequest], Answer | None] | None = None
    """Gives None if the agent is still thinking. A person has neither this nor a spec."""
    current_name: Callable[[], str] | None = None
    """The name of the agent that would start a game now, unless the user named the seat."""


class TurnInterrupted(KeyboardInterrupt):
    """Ctrl-C during a turn. `turn` is a forfeit that shows where the agent was, or its move."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn


class SeatedAgent:
    """The agent in one seat, run in this process.

    It is loaded again for each game and after each takeback, from what `current` then gives. So
    an edit to its cell, its file, its modules or its data counts, with no need to detect it.
    """

    def __init__(self, spec: Any, current: Current | None = None) -> None:
        self._current = current or (lambda: spec)
        self._loaded = spec
        self._agent: Agent | None = None
        self._notebook: Entrant | None = None
        """It runs again only once a file that it read has changed."""
        self._last_ply: int | None = None
        self._listener = Listener()

    def load(self) -> None:
        """Load the agent now. A bad spec raises here."""
        spec = self._loaded = self._current()
        parsed = None if callable(spec) or is_source_text(spec) else parse_spec(spec)
        if parsed and parsed.path.name:
            isolated_imports(parsed.path.resolve().parent).forget_modules()
        is_notebook = parsed and parsed.kind == "notebook"
        self._agent = self._notebook_agent(spec) if is_notebook else agent_factory(spec)()

    def _notebook_agent(self, spec: Any) -> Agent:
        ran = self._notebook
        self._notebook = None  # If it fails, it runs again next time.
        if not ran or ran.parsed != parse_spec(spec) or not ran.is_current:
            ran = Entrant.of(spec, Rules()).packed()
        agent, self._notebook = agent_factory(spec, source=ran.source or None)(), ran
        return agent

    def prepare(self, request: TurnRequest) -> None:
        """Do all that is not charged to the clock. A file that no longer loads will forfeit."""
        ply, rules = request.position.ply, request.position.rules
        if self._last_ply is None:
            is_stale = not self._agent or self._current() is not self._loaded
        else:
            is_stale = request.is_first or ply != self._last_ply + 2
        self._last_ply = ply
        try:
            if is_stale:
                self.load()
                _check(self._loaded, rules)
            warmed_up(self._agent, rules)
        except InputError as error:
            self._agent = _raising(error)

    def move(
        self, configuration: dict[str, Any], request: TurnRequest, output: io.StringIO | None = None
    ) -> Turn:
        """The turn that `prepare` has made ready. What the agent prints goes to `output`."""
        assert self._agent
        with listening() as self._listener:
            return take_turn(self._agent, configuration, request.position, request.bank, output)

    def thought(self, request: TurnRequest, move: int | None) -> dict[str, Any] | None:
        """What it thought about the move just made, or why that cannot be shown."""
        if move is None or not request.wants_thought:
            return None
        try:
            with capture_output():
                thought = self._listener.thought(request.position, THOUGHT_SECONDS)
        except Exception as error:  # It calls the user's heuristic again. The move still stands.
            note = f"It has no scores to show: finding them raised {error!r:.200}."
            return thought_table(None, request.position.rules, move) | {"notes": [note]}
        return thought_table(thought, request.position.rules, move)

    def take_turn(self, configuration: dict[str, Any], request: TurnRequest) -> Answer:
        """All three steps."""
        earlier = self._agent
        self.prepare(request)
        if self._agent is earlier or request.is_first:
            turn = self.move(configuration, request)
        else:  # After a takeback its file runs again, for which it has paid once already.
            turn = self.move(configuration, request._replace(bank=BANK_SECONDS))
            turn = turn._replace(overtime=0.0)
        try:
            return Answer(turn, self.thought(request, turn.move))
        except KeyboardInterrupt:
            raise TurnInterrupted(turn) from None


def _check(spec: Any, rules: Rules) -> None:
    """Refuse and warn as a tournament would. A board then plays the live agent, not a copy."""
    if not is_source_text(spec):
        Entrant.of(spec, rules)


def _raising(error: InputError) -> Agent:
    def agent(obs: Observation, config: Configuration) -> int:
        raise error

    return agent


def seats_for(
    specs: Sequence[Any], configuration: dict[str, Any], names: Sequence[str] | None = None
) -> tuple[Seat, Seat]:
    """Two seats from their specs, in which None is a person. Agents play in this process."""
    for what, pair in (("players", specs), ("names", names or UNNAMED)):
        if not isinstance(pair, list | tuple) or len(pair) != 2:
            example = "[my_agent, None]" if what == "players" else '["Ann", "Bo"]'
            raise InputError(f"a game takes a list of two {what}, such as {example}.")
    rules = Rules.of(configuration)

    def seat(spec: Any, name: str, current: Current) -> Seat:
        if spec is None:
            return Seat(name)
        _check(spec, rules)
        agent = SeatedAgent(spec, current)
        agent.load()
        current_name = None if names else lambda: agent_name(current())
        return Seat(name, spec, functools.partial(agent.take_turn, configuration), current_name)

    first, second = map(seat, specs, map(str, names or default_names(specs)), followers(specs))
    return first, second


def take_turn(
    agent: Agent,
    configuration: dict[str, Any],
    position: Position,
    bank: float,
    output: io.StringIO | None = None,
) -> Turn:
    """One move of an agent, judged as the host would judge it, with what the agent printed."""
    returned = []

    def observed(obs: Observation, config: Configuration) -> int:
        returned.append(agent(obs, config))
        return returned[0]

    with capture_output(output) as printed:
        try:
            turn = Referee(MatchConfig(configuration)).play_move(observed, position, bank)
        except KeyboardInterrupt as stop:
            detail = with_trace(INTERRUPTED, AgentInterrupted().with_traceback(stop.__traceback__))
            turn = Turn(None, printed=printed.getvalue(), forfeit="timeout", detail=detail)
            raise TurnInterrupted(turn) from None
    if turn.move is not None and returned[0] is None:
        place = place_name(position.rules, turn.move)
        warning = f"It returned None, which Kaggle plays as {place}. Is a `return` missing?"
        turn = turn._replace(detail=warning)
    return turn._replace(printed=printed.getvalue())


def default_names(specs: Sequence[Any]) -> Sequence[str]:
    """What to call two players who have not been named."""
    if all(spec is None for spec in specs):
        return UNNAMED
    return ["You" if spec is None else agent_name(spec) for spec in specs]


def agent_name(spec: Any) -> str:
    """A spec as typed, or a function's name."""
    if isinstance(spec, str | os.PathLike) and not is_source_text(spec):
        return os.fspath(spec) if isinstance(spec, str) else Path(spec).name
    return "agent" if name_of(spec) in ("lambda", "str") else name_of(spec)
