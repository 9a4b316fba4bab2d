"""The referee: plays a game or one move by the host's contract, and judges what agents return."""

import abc
import contextlib
import copy
import functools
import itertools
import traceback
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any, NamedTuple

from cxkit.arena.play.config import MatchConfig
from cxkit.board.arguments import BANK_SECONDS, QuickStruct, as_struct, set_attributes
from cxkit.board.lines import all_lines, landing_cell
from cxkit.board.position import Position
from cxkit.board.protocol import Agent, Struct
from cxkit.board.rules import Rules
from cxkit.errors import FileError, InputError
from cxkit.host.episodes import illegal_move
from cxkit.process.agent_child import is_our_file
from cxkit.process.scoresheet import DEADLINE, PLY, UNCHARGED, Scoresheet
from cxkit.process.timeouts import AgentInterrupted, interrupt_when

HOST_CRASHES = "The host itself crashes on this."
DETAIL_LIMIT = 10_000
HEADLINE_LIMIT = 300
QUICK_MOVE_SECONDS = 0.001
"""A quicker move has spent nothing off the clock."""


class Outcome(NamedTuple):
    """A finished game, in the fields of a `GameRecord` that a referee knows."""

    moves: tuple[int, ...]
    result: int
    reason: str
    seconds: tuple[float, ...]
    detail: str = ""


class Forfeit(NamedTuple):
    """Why an agent loses instead of moving. An agent in another process returns one of these."""

    reason: str
    """`invalid`, `error` or `timeout`."""
    detail: str


class Turn(NamedTuple):
    """One move, or the forfeit that came in its place."""

    move: int | None
    seconds: float = 0.0
    overtime: float = 0.0
    """What it took from the player's bank."""
    printed: str = ""
    """What the agent printed, where the caller has captured it."""
    forfeit: str = ""
    """The reason, as in a `GameRecord`."""
    detail: str = ""


class RemoteAgent(abc.ABC):
    """An agent that builds its observation and keeps its deadline elsewhere."""

    @abc.abstractmethod
    def move(self, board: Sequence[int], ply: int, bank: float) -> Any:
        """What the agent returned, or a `Forfeit`."""


def check_move(
    action: Any, board: Sequence[int], rules: Rules, *, none_plays_zero: bool = True
) -> int | Forfeit:
    """The move that the host would play for what an agent returned or raised, or the forfeit.

    The host plays None as 0. Without `none_plays_zero`, None is a forfeit.
    """
    if isinstance(action, Forfeit):
        return action
    if isinstance(action, BaseException):
        headline = traceback.format_exception_only(action)[-1].strip()
        if isinstance(action, AgentInterrupted | InputError):
            headline = str(action)
        elif not isinstance(action, Exception) and action.__traceback__:
            headline += f". {HOST_CRASHES}"
        return Forfeit("timeout" if _is_deadline(action) else "error", with_trace(headline, action))
    is_integer = isinstance(action, int) and not isinstance(action, bool)
    if not is_integer and not (action is None and none_plays_zero):
        remark = f" {HOST_CRASHES}" if _crashes_host(action, rules) else ""
        return Forfeit("invalid", _not_a_move(action) + remark)
    move = int(action or 0)
    if not 0 <= move < rules.actions or board[move]:
        shown = "None, which the host plays as 0" if action is None else ""
        return Forfeit("invalid", illegal_move(move, rules, shown))
    return move


class Referee:
    """Plays by one configuration. With `debug`, an agent's exception propagates.

    Unless it is `interruptible`, even a KeyboardInterrupt is taken for the agent's own error.
    """

    def __init__(
        self,
        config: MatchConfig,
        sheet: Scoresheet | None = None,
        *,
        debug: bool = False,
        interruptible: bool = True,
    ) -> None:
        self.config, self.rules = config, config.rules
        self.sheet = sheet or Scoresheet(keeps_moves=False)
        self._debug = debug
        self._propagated: tuple[type[BaseException], ...] = (
            (BaseException,) if debug else (KeyboardInterrupt,) if interruptible else ()
        )
        settings = config.configuration
        self._new_configuration = configuration_copier(settings)
        self._is_flat = _is_flat(settings)
        self._counters = _line_counters(self.rules)
        self._actions, self._cells = self.rules.actions, self.rules.cells
        self._last_ply = min(self._cells, settings["episodeSteps"] - 1)
        self._quick = min(QUICK_MOVE_SECONDS, settings["actTimeout"])
        self._bank = _as_host_shows(config.bank)

    def play(
        self,
        agents: Sequence[Agent | RemoteAgent],
        opening: Sequence[int] = (),
        banks: Sequence[float] = (),
    ) -> Outcome:
        """Play on from an opening, which must be legal and unfinished."""
        rules, board = self.rules, [0] * self._cells
        for ply, move in enumerate(opening):
            board[landing_cell(board, move, rules.columns, rules.gravity)] = 1 + ply % 2
        self.sheet.begin(opening)
        bank = list(map(_as_host_shows, banks)) if banks else [self._bank, self._bank]
        return self._play(agents, board, list(opening), len(opening), self._last_ply, bank, True)

    def play_move(
        self,
        agent: Agent,
        position: Position,
        bank: float | None = None,
        *,
        none_plays_zero: bool = True,
    ) -> Turn:
        """Ask for one move in an unfinished position, and stop the agent if it uses up its bank."""
        banks = [self._bank if bank is None else _as_host_shows(bank)] * 2
        board, ply = list(position.board), position.ply
        with (
            contextlib.nullcontext()
            if self._debug
            else interrupt_when(self.sheet.is_overdue, self.sheet.credit)
        ):
            outcome = self._play([agent] * 2, board, [], ply, ply + 1, banks, none_plays_zero)
        seconds = sum(outcome.seconds)
        overtime = max(0.0, seconds - self.config.configuration["actTimeout"])
        if outcome.moves:
            return Turn(outcome.moves[0], seconds, overtime)
        return Turn(None, seconds, overtime, forfeit=outcome.reason, detail=outcome.detail)

    def _play(
        self,
        agents: Sequence[Agent | RemoteAgent],
        board: list[int],
        moves: list[int],
        ply: int,
        last_ply: int,
        bank: list[float],
        none_plays_zero: bool,
    ) -> Outcome:
        """The loop of a game. A call costs as much as a quick agent's move, so it makes few."""
        settings, sheet, actions = self.config.configuration, self.sheet, self._actions
        clock, keeps_moves, is_flat = sheet.cells, sheet.keeps_moves, self._is_flat
        is_local = callable(agents[0]), callable(agents[1])
        columns, free, quick = self.rules.columns, settings["actTimeout"], self._quick
        bottom_row = self._cells - actions  # Without gravity it is 0, and a move is its own cell.
        empty_counts, increments, complete = self._counters
        counts = [empty_counts, empty_counts]
        if ply:
            for cell in itertools.compress(range(self._cells), board):
                counts[board[cell] - 1] += increments[cell]
        seconds = [0.0] * len(moves)
        abandon_at = perf_counter() + settings["runTimeout"]
        while True:
            seat = ply & 1
            agent: Any = agents[seat]
            if is_local[seat]:  # As `host_observation` and `configuration_copier` do.
                entries = {
                    "remainingOverageTime": bank[seat],
                    "step": ply,
                    "board": board.copy(),
                    "mark": seat + 1,
                }
                set_attributes(obs := QuickStruct(entries), entries)
                if is_flat:
                    set_attributes(config := QuickStruct(settings), settings.copy())
                else:
                    config = self._new_configuration()
            started = perf_counter()
            if started >= abandon_at:
                return overran(settings["runTimeout"], moves, seconds)
            try:
                if is_local[seat]:
                    clock[DEADLINE] = started + free + bank[seat]
                    action = agent(obs, config)
                    clock[DEADLINE] = 0.0
                else:
                    action = agent.move(board, ply, bank[seat])
            except BaseException as error:
                clock[DEADLINE] = 0.0
                if isinstance(error, self._propagated):
                    raise
                action = error
            took = perf_counter() - started
            seconds.append(took)
            if took > quick:
                took = seconds[-1] = max(0.0, took - clock[UNCHARGED])
                clock[UNCHARGED] = 0.0
                if took - free > bank[seat]:
                    return forfeited(seat, _late(action, took, free, bank[seat]), moves, seconds)
                if took > free:
                    bank[seat] -= took - free
            if type(action) is not int or not 0 <= action < actions or board[action]:
                action = check_move(action, board, self.rules, none_plays_zero=none_plays_zero)
                if isinstance(action, Forfeit):
                    return forfeited(seat, action, moves, seconds)
            cell = bottom_row + action
            while board[cell]:
                cell -= columns
            board[cell] = seat + 1
            moves.append(action)
            if keeps_moves:
                sheet.write(ply, action, took)
            ply += 1
            clock[PLY] = ply  # After a crash, this tells who was to move.
            counts[seat] = count = counts[seat] + increments[cell]
            if count & complete:
                return Outcome(tuple(moves), 1 - 2 * seat, "line", tuple(seconds))
            if ply >= last_ply:
                reason = "full board" if ply == self._cells else "step cap"
                return Outcome(tuple(moves), 0, reason, tuple(seconds))


def forfeited(
    seat: int, forfeit: Forfeit, moves: Sequence[int], seconds: Sequence[float]
) -> Outcome:
    """A game that `seat` loses by forfeit. A long detail keeps its start and its end."""
    detail, half = forfeit.detail, DETAIL_LIMIT // 2
    if len(detail) > DETAIL_LIMIT:
        detail = f"{detail[:half]}\n[…]\n{detail[-half:]}"
    return Outcome(tuple(moves), 1 if seat else -1, forfeit.reason, tuple(seconds), detail)


def overran(limit: float, moves: Sequence[int], seconds: Sequence[float]) -> Outcome:
    """A game that outlasted `runTimeout`, which the slower agent forfeits."""
    detail = f"The game outlasted runTimeout, {limit:g} s, and it was the slower. {HOST_CRASHES}"
    slower = int(sum(seconds[1::2]) > sum(seconds[::2]))
    return forfeited(slower, Forfeit("timeout", detail), moves, seconds)


@functools.lru_cache(maxsize=4)
def _line_counters(rules: Rules) -> tuple[int, list[int], int]:
    """A player's stones in every line, as counters packed into one integer.

    A counter starts `inarow` short of its top bit, so one addition and one mask find a win.
    Returns the counters of the empty board, what a stone on each cell adds, and the top bits.
    """
    width = rules.inarow.bit_length() + 1
    top_bit = 1 << (width - 1)
    ones, increments = 0, [0] * rules.cells
    for index, line in enumerate(all_lines(rules.rows, rules.columns, rules.inarow)):
        one = 1 << (index * width)
        ones += one
        for cell in line:
            increments[cell] += one
    return ones * (top_bit - rules.inarow), increments, ones * top_bit


def configuration_copier(settings: dict[str, Any]) -> Callable[[], Struct]:
    """A function that gives the configuration anew for each move, as the host does."""

    def deep_copy(value: Any = settings) -> Any:
        if isinstance(value, dict):
            return as_struct({name: deep_copy(each) for name, each in value.items()})
        return [deep_copy(each) for each in value] if isinstance(value, list) else value

    return (lambda: as_struct(settings.copy())) if _is_flat(settings) else deep_copy


def _is_flat(settings: dict[str, Any]) -> bool:
    return not any(isinstance(each, list | dict) for each in settings.values())


def _as_host_shows(bank: float) -> float:
    """The host's full bank is an int."""
    return BANK_SECONDS if bank == BANK_SECONDS else bank


def _is_deadline(error: BaseException) -> bool:
    """Whether the host would count this exception as a timeout. The host is not imported."""
    names = ((kind.__module__, kind.__name__) for kind in type(error).__mro__)
    return ("kaggle_environments.errors", "DeadlineExceeded") in names


def _not_a_move(action: object) -> str:
    try:
        text = " ".join(repr(action).split())[:60]
    except Exception:
        text = "an object"
    return f"It returned {text}, of type {type(action).__name__}: return a plain int."


def _crashes_host(action: object, rules: Rules) -> bool:
    """The host indexes its board with a whole float, and deep-copies whatever it is given."""
    if isinstance(action, float) and action.is_integer() and 0 <= action < rules.actions:
        return rules.gravity
    try:
        copy.deepcopy(action)
    except Exception:
        return True
    return False


def _late(action: Any, took: float, free: float, bank: float) -> Forfeit:
    detail = f"A move took {took:.2f} s, with {free:g} s allowed and {bank:.2f} s in the bank."
    if isinstance(action, BaseException):
        detail = with_trace(detail, action)
    elif isinstance(action, Forfeit):
        detail += f" {action.detail}"
    return Forfeit("timeout", detail)


def with_trace(headline: str, error: BaseException) -> str:
    """A headline, then the traceback through the agent's own code."""
    if isinstance(error, FileError) and error.__cause__:  # The loader's words are the headline.
        error = error.__cause__
    report = traceback.TracebackException.from_exception(error)
    link: traceback.TracebackException | None = report
    while link:
        link.stack[:] = [frame for frame in link.stack if not is_our_file(frame.filename)]
        link = link.__cause__ or link.__context__
    if isinstance(error, SyntaxError) and error.filename:  # It says where, and ran no code there.
        report.stack.clear()
    lines = list(report.format())
    if isinstance(error, AgentInterrupted):
        lines.pop()
    return "\n".join([headline.partition("\n")[0][:HEADLINE_LIMIT], "".join(lines)]).strip()
