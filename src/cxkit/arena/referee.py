"""The referee: plays one game by the host's contract, without the host's cost."""

import copy
import traceback
from collections.abc import Sequence
from time import perf_counter
from typing import Any, NamedTuple

from cxkit.arena.config import Terms
from cxkit.arena.scoresheet import Scoresheet
from cxkit.board.arguments import as_struct, host_observation
from cxkit.board.lines import landing_cell, makes_line, rays
from cxkit.board.protocol import Agent
from cxkit.errors import InputError
from cxkit.host.matches import HOST_CRASHES, is_deadline, not_a_move, overran_episode

DETAIL_LIMIT = 10_000


class Outcome(NamedTuple):
    """A finished game, in the fields of a `GameRecord` that a referee knows."""

    moves: tuple[int, ...]
    result: int
    reason: str
    seconds: tuple[float, ...]
    detail: str = ""


class Foul(BaseException):
    """Raised inside an agent to stop it. `except Exception` in the agent does not catch it."""


class Referee:
    """Plays games under one set of terms. With `debug`, an agent's exception propagates."""

    def __init__(
        self,
        terms: Terms,
        sheet: Scoresheet,
        *,
        debug: bool = False,
        interruptible: bool = True,
    ) -> None:
        self.terms, self.sheet, self.rules = terms, sheet, terms.rules
        self._propagated: tuple[type[BaseException], ...] = (
            (BaseException,) if debug else (KeyboardInterrupt,) if interruptible else ()
        )
        self._rays = rays(self.rules.rows, self.rules.columns, self.rules.inarow)
        self._nested = any(isinstance(each, list | dict) for each in terms.configuration.values())

    def play(
        self, agents: Sequence[Agent], opening: Sequence[int] = (), banks: Sequence[float] = ()
    ) -> Outcome:
        """Play on from an opening, which must be legal and unfinished."""
        settings, sheet, cell_rays = self.terms.configuration, self.sheet, self._rays
        columns, inarow, gravity = self.rules.columns, self.rules.inarow, self.rules.gravity
        actions, cells, free = self.rules.actions, self.rules.cells, settings["actTimeout"]
        last_ply = min(cells, settings["episodeSteps"] - 1)
        bank = list(banks or (self.terms.bank, self.terms.bank))
        board, moves, seconds = [0] * cells, list(opening), [0.0] * len(opening)
        for ply, move in enumerate(opening):
            board[landing_cell(board, move, columns, gravity)] = 1 + ply % 2
        ply = len(opening)
        sheet.begin(opening)
        abandon_at = perf_counter() + settings["runTimeout"]

        def forfeit(seat: int, reason: str, detail: str) -> Outcome:
            return Outcome(tuple(moves), 2 * seat - 1, reason, tuple(seconds), _shortened(detail))

        while True:
            seat = ply & 1
            mark = seat + 1
            obs = host_observation(board, mark, ply, bank[seat])
            config = _structified(settings) if self._nested else as_struct(settings.copy())
            started = perf_counter()
            if started >= abandon_at:
                slower = int(sum(seconds[1::2]) > sum(seconds[::2]))
                return forfeit(slower, "timeout", overran_episode(settings["runTimeout"]))
            try:
                sheet.set_deadline(started + free + bank[seat])
                action: Any = agents[seat](obs, config)
                sheet.set_deadline(0)
            except self._propagated:
                raise
            except BaseException as error:
                sheet.set_deadline(0)
                action = error
            took = perf_counter() - started
            seconds.append(took)
            if took > free:
                if took - free > bank[seat]:
                    return forfeit(seat, "timeout", _lateness(action, took, free, bank[seat]))
                bank[seat] -= took - free
            if type(action) is not int or not 0 <= action < actions or board[action]:
                if objection := self._objection(action, board):
                    return forfeit(seat, *objection)
                action = int(action or 0)
            cell = landing_cell(board, action, columns, gravity)
            board[cell] = mark
            moves.append(action)
            sheet.write(action, took)
            ply += 1
            if makes_line(board, mark, cell_rays[cell], inarow):
                return Outcome(tuple(moves), 1 - 2 * seat, "line", tuple(seconds))
            if ply >= last_ply:
                reason = "full board" if ply == cells else "step cap"
                return Outcome(tuple(moves), 0, reason, tuple(seconds))

    def _objection(self, action: Any, board: list[int]) -> tuple[str, str] | None:
        """The reason and detail of a forfeit, or None if the host would play this after all."""
        place, actions = "column" if self.rules.gravity else "cell", self.rules.actions
        if isinstance(action, BaseException):
            headline = "".join(traceback.format_exception_only(action)[-1:]).strip()
            if isinstance(action, Foul | InputError):
                headline = str(action)
            elif not isinstance(action, Exception) and action.__traceback__:
                headline += f". {HOST_CRASHES}"
            return "timeout" if is_deadline(action) else "error", with_trace(headline, action)
        if action is not None and (isinstance(action, bool) or not isinstance(action, int)):
            indexes = isinstance(action, float) and action.is_integer() and 0 <= action < actions
            crashes = (indexes and self.rules.gravity) or not _can_be_copied(action)
            return "invalid", not_a_move(action) + f" {HOST_CRASHES}" * crashes
        move = int(action or 0)
        if not 0 <= move < actions:
            shown = move if abs(move) < 10**18 else "a huge number"
            return "invalid", f"It returned {shown}: a {place} is from 0 to {actions - 1}."
        if board[move]:
            shown = "None, which the host plays as 0" if action is None else move
            state = "full" if self.rules.gravity else "taken"
            return "invalid", f"It returned {shown}: that {place} is {state}."
        return None


def _structified(value: Any) -> Any:
    if isinstance(value, dict):
        return as_struct({name: _structified(each) for name, each in value.items()})
    return [_structified(each) for each in value] if isinstance(value, list) else value


def _can_be_copied(action: object) -> bool:
    try:
        copy.deepcopy(action)
    except Exception:
        return False
    return True


def _lateness(action: Any, took: float, free: float, bank: float) -> str:
    headline = f"A move took {took:.2f} s, with {free:g} s allowed and {bank:.2f} s in the bank."
    return with_trace(headline, action) if isinstance(action, BaseException) else headline


def with_trace(headline: str, error: BaseException) -> str:
    """A headline, then the traceback without the frames of the arena and the loader."""
    report = traceback.TracebackException.from_exception(error)
    ours = ("/cxkit/arena/", "/cxkit/sources/")
    report.stack[:] = [
        frame
        for frame in report.stack
        if not any(folder in frame.filename.replace("\\", "/") for folder in ours)
    ]
    lines = list(report.format())
    if isinstance(error, Foul):
        lines.pop()
    return "\n".join([headline.partition("\n")[0][:300], "".join(lines)]).strip()


def _shortened(detail: str) -> str:
    half = DETAIL_LIMIT // 2
    return detail if len(detail) <= DETAIL_LIMIT else f"{detail[:half]}\n[…]\n{detail[-half:]}"
