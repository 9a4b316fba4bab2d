"""Verifying that an export, in a clean process, chooses the moves that the original does."""

import contextlib
import functools
import math
import signal
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cxkit.agents.clock import COMPILING_SECONDS
from cxkit.agents.simple import win_or_block
from cxkit.arena.play.config import match_config
from cxkit.board.arguments import BANK_SECONDS, HOST_DEFAULTS
from cxkit.board.notation import format_moves
from cxkit.board.position import Position
from cxkit.board.protocol import Agent
from cxkit.board.rules import Rules
from cxkit.bundle.checker.findings import SLOWDOWN
from cxkit.bundle.checker.playtest import TIMEOUT_CODES, Playtest
from cxkit.bundle.exporter.introspection import shown_place
from cxkit.bundle.exporter.walker import ExportError
from cxkit.bundle.isolated import IsolatedAgent
from cxkit.process.capture import capture_output
from cxkit.process.child import ChildDied, run_in_copy
from cxkit.process.seeding import random_state_kept, seed_random
from cxkit.process.timeouts import AgentInterrupted, interrupt_after
from cxkit.sources.archives import MAIN
from cxkit.sources.execution import describe
from cxkit.sources.modules import is_kit, is_library
from cxkit.sources.server_folder import redirected

POSITIONS = 40
SECONDS = 6.0
"""How long the original plays, if it is too slow for that many positions."""
MOVE_LIMIT_SECONDS = 120

_BANK = COMPILING_SECONDS + 10  # Enough for a rung to compile, and too little for a long think.
_ACT_TIMEOUT = HOST_DEFAULTS["actTimeout"]
_SHORTEST_TIMED_SEARCH = 0.005  # In seconds. A quicker move was not cut short by a clock.
_REPLAYS = 3
_FORK_SAFE = sys.stdlib_module_names | {"numpy", "numba", "scipy", "kaggle_environments"}
_OR_SAFE = "or export with --safe (safe=True)"


class RecordedMove(NamedTuple):
    """What the original did in one position: a move, or a failure."""

    position: Position
    seed: int
    move: int | None
    failure: str
    seconds: float


class _Hang(ExportError):
    """The export gave no answer in time."""


@dataclass
class Verifier:
    """Plays the original through seeded games, then shows the export the same positions."""

    original: Agent
    rules: Rules
    imports: frozenset[str]
    safe: bool
    folder: Path
    """Where the original runs, beside its data files."""
    _games: list[list[RecordedMove]] = field(default_factory=list)
    _warnings: dict[str, str] = field(default_factory=dict)
    _agreed: int = 0
    """The positions of the last comparison in which both chose the same move."""
    _slowest: float = 0.0
    """The most seconds that the export took in it, to load or to move."""

    def verify(self, files: dict[str, bytes], *, uses_numba: bool) -> list[str]:
        """Lines for the user, or an ExportError if the export does not play as the original does.

        `uses_numba` says that the agent has Numba code of its own, which the server runs in Python.
        """
        self._record_games()
        self._compare(IsolatedAgent(files), MOVE_LIMIT_SECONDS)
        agreed = f"{self._agreed} positions"
        if uses_numba:
            self._compare_without_numba(files)
            agreed += f", and without Numba in {self._agreed}"
        if self._slowest * SLOWDOWN > _ACT_TIMEOUT:
            self._time_as_on_server(files)
        warnings = [f"Warning: {each}" for each in self._warnings.values()]
        return [f"In a clean process it chose the original's move in {agreed}.", *warnings]

    def _compare_without_numba(self, files: dict[str, bytes]) -> None:
        limit = (_ACT_TIMEOUT + BANK_SECONDS) / SLOWDOWN
        try:
            self._compare(IsolatedAgent(files, has_numba=False), limit, total_seconds=2 * SECONDS)
        except _Hang:
            pass  # It is only slow, and timing it will say so.
        except ExportError as error:
            raise ExportError(
                "Numba most likely cannot be imported on Kaggle's server, and in Python the "
                f"agent's Numba code does not work as it does compiled: {error} Look too for an "
                "index out of range, or a variable that holds both signed and unsigned integers."
            ) from error

    def _time_as_on_server(self, files: dict[str, bytes]) -> None:
        """Play a game as `check` does, which tells fixed work from watching the clock."""
        reads_bank = b"remainingOverageTime" in files[MAIN]
        with contextlib.closing(IsolatedAgent(files, slowdown=SLOWDOWN, has_numba=False)) as export:
            playtest = Playtest(export, match_config(self.rules), 0, reads_bank=reads_bank)
            playtest.play(None, win_or_block)
        for each in (*playtest.problems, *playtest.warnings):
            if each.code in (*TIMEOUT_CODES, "near-time-limit"):
                effect = "it would lose on time: " if each.code in TIMEOUT_CODES else ""
                self._warnings.setdefault("time", f"{effect}{each.message} Fix: {each.fix}")

    def _compare(
        self, export: IsolatedAgent, limit: float, total_seconds: float = math.inf
    ) -> None:
        """Show the export the recorded games, with `limit` seconds for each move."""
        self._agreed, self._slowest = 0, 0.0
        deadline = time.monotonic() + total_seconds
        with contextlib.closing(export):
            for number, game in enumerate(self._games):
                if number == 0 or self._can_fork:  # Only then did the original start afresh.
                    self._ask(export, "load", limit, "as it loads")
                for recorded in game:
                    if time.monotonic() > deadline:
                        return
                    self._compare_move(export, limit, number, recorded)

    def _compare_move(
        self, export: IsolatedAgent, limit: float, number: int, recorded: RecordedMove
    ) -> None:
        position, seed, expected, failure, _ = recorded
        moves = format_moves(position.moves or (), self.rules)
        where = f"after the moves {moves}" if position.ply else "on the empty board"
        if failure and not self.safe:
            raise ExportError(f"the agent {failure} {where}: correct that, {_OR_SAFE}.")
        obs, config = position.observation(_BANK), position.configuration()
        was_legal = expected in position.legal_moves
        arguments = {"obs": obs, "config": config, "seed": seed}
        move = self._ask(export, "move", limit, where, may_fail=bool(failure), **arguments)
        if not was_legal:
            fault = failure or f"played {expected}, which is illegal,"
            fix = (
                "safe mode covers it, but `check` fails it"
                if self.safe
                else f"it forfeits; correct that, {_OR_SAFE}"
            )
            self._warnings.setdefault("illegal", f"the agent {fault} {where}: {fix}.")
        if move == expected:
            self._agreed += 1
        elif self.safe and not was_legal:
            return
        elif move not in position.legal_moves or (was_legal and self._repeats(number, recorded)):
            raise ExportError(
                f"the export plays {move} {where}, but the original plays {expected}, so nothing "
                "was written. Look for what the agent reads from outside itself: a file, a changed "
                "library setting, a global that changed after Numba compiled it, or the `hash` of "
                "text or bytes (and so the order of a set of them), which differs in each process."
            )

    def _ask(
        self,
        export: IsolatedAgent,
        method: str,
        limit: float,
        where: str,
        may_fail: bool = False,
        **more: Any,
    ) -> Any:
        """The export's move, if it was asked for one."""
        reply = export.ask(method, limit, seat=0, **more)
        self._slowest = max(self._slowest, reply["seconds"])
        if "stopped" in reply:
            hangs = reply["stopped"] == "timeout"
            kind, cause = (_Hang, "hangs") if hangs else (ExportError, "crashes")
            raise kind(f"the export {cause} {where}, so nothing was written. Correct the agent.")
        if "error" in reply and not may_fail:
            fix = "The agent depends on something that is only here"
            if "OSError" in reply["kinds"]:
                fix = "Read the file into a global first, or export a .tar.gz and --include it"
            raise ExportError(
                f"in a clean process the export fails {where} with {reply['error']}: "
                f"{reply['message'].rstrip('.')}. {fix}."
            )
        return reply.get("move")

    def _repeats(self, number: int, recorded: RecordedMove) -> bool:
        """Whether the original itself would choose that move again. If not, leave a warning."""
        if "time" in self.imports and recorded.seconds > _SHORTEST_TIMED_SEARCH:
            self._warnings["clock"] = "the agent reads the clock, and some of its moves differed."
            return False
        if "chance" not in self._warnings:
            replays = (self._record_game(number, SECONDS) for _ in range(_REPLAYS))
            pairs = (
                pair for game in replays for pair in zip(game, self._games[number], strict=False)
            )
            if all(first.move == second.move for first, second in pairs):
                return True
        self._warnings["chance"] = (
            "the agent does not repeat its own moves, so the export's only had to be legal."
        )
        return False

    @functools.cached_property
    def _can_fork(self) -> bool:
        """Whether the original can play in a copy of this process, which leaves its state alone."""
        has_threads = "numba.np.ufunc.omppool" in sys.modules
        return sys.platform == "linux" and self.imports <= _FORK_SAFE and not has_threads

    def _record_games(self) -> None:
        """One game from each seat, then more until there are enough positions or time is up."""
        games, spent = self._games, 0.0
        for number in range(POSITIONS):
            if number >= 2 and (spent >= SECONDS or sum(map(len, games)) >= POSITIONS):
                break
            games.append(self._record_game(number, (SECONDS - spent) / 2))
            # The very first move may compile, and says nothing of the agent's pace.
            spent += sum(each.seconds for each in (games[-1] if number else games[0][1:]))

    def _record_game(self, number: int, seconds: float) -> list[RecordedMove]:
        try:
            if self._can_fork:  # The alarm ends the copy even inside compiled code.
                return run_in_copy(lambda: self._play(number, seconds, signal.alarm))
            with random_state_kept():
                return self._play(number, seconds, lambda seconds: None)
        except (ChildDied, AgentInterrupted):
            raise ExportError(
                f"the agent crashed, or gave no move within {MOVE_LIMIT_SECONDS} s: correct that."
            ) from None

    def _play(self, number: int, seconds: float, alarm: Callable[[int], Any]) -> list[RecordedMove]:
        """A game from its start and from one seat, since some agents count on seeing one."""
        position, game = Position.from_moves((), self.rules), list[RecordedMove]()
        while not position.is_over and len(game) < POSITIONS // 2:
            if len(game) > 1 and sum(each.seconds for each in game[1:]) > seconds:
                break
            move, seed = None, number * self.rules.cells + position.ply
            seed_random(seed)
            if position.ply % 2 == number % 2:
                alarm(MOVE_LIMIT_SECONDS)
                game.append(self._record_move(position, seed))
                move = game[-1].move
            if move is None or move not in position.legal_moves:
                move = win_or_block(position.observation(), position.configuration())
            position = position.play(move)
        return game

    def _record_move(self, position: Position, seed: int) -> RecordedMove:
        move, failure = None, ""
        with (
            redirected(self.folder),
            contextlib.chdir(self.folder),
            capture_output(),
            interrupt_after(MOVE_LIMIT_SECONDS),
        ):
            started = time.perf_counter()
            try:
                answer = self.original(position.observation(_BANK), position.configuration())
            except (Exception, SystemExit) as error:
                failure = f"raised {describe(error)}{_place_of(error)}"
            seconds = time.perf_counter() - started
        try:
            move = None if failure else int(answer)  # As the export's entry point converts it.
        except Exception:
            failure = f"returned {answer!r:.40}, not a number,"
        return RecordedMove(position, seed, move, failure, seconds)


def _place_of(error: BaseException) -> str:
    """The last line of the user's own code that an exception passed through."""
    places = [
        f" at {shown_place(frame.f_code.co_filename, line)}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not is_kit(module := frame.f_globals.get("__name__")) and not is_library(module)
    ]
    return places[-1] if places else ""
