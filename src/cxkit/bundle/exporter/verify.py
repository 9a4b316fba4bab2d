"""Proving that an export, in a clean process, chooses the moves that the original does."""

import contextlib
import functools
import io
import math
import os
import pickle
import random
import signal
import sys
import time
import traceback
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from cxkit.agents.clock import COMPILING_SECONDS
from cxkit.agents.simple import win_or_block
from cxkit.arena.config import match_config
from cxkit.board.arguments import BANK_SECONDS, HOST_DEFAULTS
from cxkit.board.notation import format_moves
from cxkit.board.position import Position
from cxkit.board.protocol import Agent
from cxkit.board.rules import Rules
from cxkit.bundle.checker.findings import SLOWDOWN
from cxkit.bundle.checker.playtest import LATE, Playtest
from cxkit.bundle.exporter.introspection import is_kit, is_library, shown_place
from cxkit.bundle.exporter.walker import ExportError
from cxkit.bundle.isolated import IsolatedAgent, Reply, isolated_agent
from cxkit.bundle.isolated_main import seed_generators
from cxkit.sources.archives import MAIN
from cxkit.sources.execution import describe
from cxkit.sources.server_folder import redirected

POSITIONS = 40
SECONDS = 6.0
"""How long the original plays, if it is too slow for that many positions."""

_BANK = COMPILING_SECONDS + 10
_SECONDS_A_MOVE = 120
_FREE = HOST_DEFAULTS["actTimeout"]
_SURVIVES_A_FORK = sys.stdlib_module_names | {"numpy", "numba", "scipy", "kaggle_environments"}
_SAFE = "or export with --safe (safe=True)"


class RecordedMove(NamedTuple):
    """What the original did in one position: a move, or a failure."""

    moves: tuple[int, ...]
    move: int | None
    failure: str
    seconds: float


@dataclass
class VerifyResult:
    """How many positions agreed, and what the user should know."""

    positions: int = 0
    notes: dict[str, str] = field(default_factory=dict)
    slowest: float = 0.0
    """The most seconds that the export took to load or to move, on this machine."""
    positions_in_python: int = 0
    limit: float = _SECONDS_A_MOVE
    deadline: float = math.inf
    """When to stop comparing, on `time.monotonic`."""


class _Hang(ExportError):
    """The export gave no answer in time."""


@dataclass(frozen=True)
class Verifier:
    """Plays the original through seeded games, then shows the export the same positions."""

    original: Agent
    rules: Rules
    imports: frozenset[str]
    safe: bool
    folder: Path
    """Where the original runs, beside its data files."""
    uses_numba: bool = False
    """Whether the agent has Numba code of its own, which the server will run in Python."""

    def verify(self, files: dict[str, bytes]) -> VerifyResult:
        """Raise ExportError unless the export plays as the original does."""
        verdict, games, spent = VerifyResult(), list[list[RecordedMove]](), 0.0
        while len(games) < 2 or (spent < SECONDS and sum(map(len, games)) < POSITIONS):
            games.append(self._original_game(len(games), (SECONDS - spent) / 2))
            # The very first move may compile, and says nothing of the agent's pace.
            spent += sum(choice.seconds for choice in games[-1][len(games) == 1 :])
            if len(games) == POSITIONS:
                break
        with isolated_agent(files) as room:
            for number, game in enumerate(games):
                if number == 0 or self._forks:
                    _ask(room, verdict, "load", "as it loads")
                self._compare(room, number, game, verdict)
        if self.uses_numba:
            self._compare_in_python(files, games, verdict)
        if verdict.slowest * SLOWDOWN > _FREE:
            self._time_on_the_server(files, verdict)
        return verdict

    def _compare_in_python(
        self, files: dict[str, bytes], games: list[list[RecordedMove]], verdict: VerifyResult
    ) -> None:
        """Compare again without Numba, for as long as a slow agent allows."""
        in_python = VerifyResult(notes=verdict.notes, limit=(_FREE + BANK_SECONDS) / SLOWDOWN)
        try:
            with isolated_agent(files, has_numba=False) as room:
                in_python.deadline = time.monotonic() + 2 * SECONDS
                for number, game in enumerate(games):
                    if number == 0 or self._forks:
                        _ask(room, in_python, "load", "as it loads")
                    self._compare(room, number, game, in_python)
        except _Hang:
            in_python.slowest = in_python.limit
        except ExportError as error:
            raise ExportError(
                "Numba most likely cannot be imported on Kaggle's server, and in Python the "
                f"agent's Numba code does not work as it does compiled: {error} Look too for an "
                "index out of range, or a variable that holds both signed and unsigned integers."
            ) from error
        verdict.slowest, verdict.positions_in_python = in_python.slowest, in_python.positions

    def _time_on_the_server(self, files: dict[str, bytes], verdict: VerifyResult) -> None:
        """Play a game as `check` does, which tells fixed work from watching the clock."""
        reads_bank = b"remainingOverageTime" in files[MAIN]
        with isolated_agent(files, slowdown=SLOWDOWN, has_numba=False) as room:
            trials = Playtest(room, match_config(self.rules), 0, reads_bank=reads_bank)
            trials.play(None, win_or_block)
        for finding in (*trials.problems, *trials.warnings):
            if finding.code in (*LATE, "near-time-limit"):
                effect = "it would lose on time: " * (finding.code in LATE)
                verdict.notes.setdefault("time", f"{effect}{finding.message} Fix: {finding.fix}")

    @property
    def _forks(self) -> bool:
        """Whether the original can play in a copy of this process, which leaves its state alone."""
        has_threads = "numba.np.ufunc.omppool" in sys.modules
        return sys.platform == "linux" and self.imports <= _SURVIVES_A_FORK and not has_threads

    def _compare(
        self, room: IsolatedAgent, number: int, game: list[RecordedMove], verdict: VerifyResult
    ) -> None:
        for choice in game:
            if time.monotonic() > verdict.deadline:
                return
            position = Position.from_moves(choice.moves, self.rules)
            where = f"after the moves {format_moves(choice.moves, self.rules)}"
            where = where if choice.moves else "on the empty board"
            if choice.failure and not self.safe:
                raise ExportError(f"the agent {choice.failure} {where}: correct that, {_SAFE}.")
            obs, config = position.observation(_BANK), position.configuration()
            arguments = {"obs": obs, "config": config, "seed": _seed(number, position)}
            reply = _ask(room, verdict, "move", where, **arguments)
            is_legal = choice.move in position.legal_moves
            if not is_legal:
                fault = choice.failure or f"played {choice.move}, which is illegal,"
                fix = "safe mode covers it" if self.safe else f"it forfeits; correct that, {_SAFE}"
                verdict.notes.setdefault("illegal", f"the agent {fault} {where}: {fix}.")
            if reply["move"] == choice.move:
                verdict.positions += 1
            elif reply["move"] not in position.legal_moves or (
                is_legal and not self._is_unrepeatable(number, game, choice, verdict)
            ):
                raise ExportError(
                    f"the export plays {reply['move']} {where}, but the original plays "
                    f"{choice.move}, so nothing was written. Look for what the agent reads from "
                    "outside itself: a file, a changed library setting, a global that changed "
                    "after Numba compiled it, or the `hash` of text or bytes (and so the order of "
                    "a set of them), which differs in each process."
                )

    def _is_unrepeatable(
        self, number: int, game: list[RecordedMove], choice: RecordedMove, verdict: VerifyResult
    ) -> bool:
        """Whether the original itself might not choose that move again."""
        if "time" in self.imports and choice.seconds > 0.005:
            verdict.notes["clock"] = "the agent reads the clock, and some of its moves differed."
            return True
        if "chance" not in verdict.notes:
            replays = (self._original_game(number, SECONDS) for _ in range(3))
            pairs = (pair for replay in replays for pair in zip(replay, game, strict=False))
            if any(first.move != second.move for first, second in pairs):
                verdict.notes["chance"] = (
                    "the agent does not repeat its own moves, so the export's were only checked "
                    "to be legal."
                )
        return "chance" in verdict.notes

    def _original_game(self, number: int, seconds: float) -> list[RecordedMove]:
        if self._forks:
            return _in_a_fork(functools.partial(self._play, number, seconds, signal.alarm))
        states = random.getstate(), np.random.get_state()
        try:
            return self._play(number, seconds, lambda seconds: None)
        finally:
            random.setstate(states[0])
            np.random.set_state(states[1])

    def _play(self, number: int, seconds: float, alarm: Callable[[int], Any]) -> list[RecordedMove]:
        """A whole game from one seat, since some agents count on seeing one."""
        position, choices = Position.from_moves((), self.rules), list[RecordedMove]()
        while not position.is_over and len(choices) < POSITIONS // 2:
            if len(choices) > 1 and sum(choice.seconds for choice in choices[1:]) > seconds:
                break
            seed_generators(_seed(number, position))
            move = None
            if position.ply % 2 == number % 2:
                alarm(_SECONDS_A_MOVE)
                choices.append(self._choice(position))
                move = choices[-1].move
            if move is None or move not in position.legal_moves:
                move = win_or_block(position.observation(), position.configuration())
            position = position.play(move)
        return choices

    def _choice(self, position: Position) -> RecordedMove:
        started, move, failure, answer = time.perf_counter(), None, "", None
        with (
            redirected(self.folder),
            contextlib.chdir(self.folder),
            contextlib.redirect_stdout(io.StringIO()),
            contextlib.redirect_stderr(io.StringIO()),
        ):
            try:
                answer = self.original(position.observation(_BANK), position.configuration())
            except (Exception, SystemExit) as error:
                failure = f"raised {describe(error)}{_place_of(error)}"
        try:
            move = None if failure else int(answer)  # type: ignore[arg-type]
        except Exception:
            failure = f"returned {answer!r:.40}, not a number,"
        return RecordedMove(position.moves or (), move, failure, time.perf_counter() - started)


def _seed(game: int, position: Position) -> int:
    return 10_000 * game + position.ply


def _place_of(error: BaseException) -> str:
    """The last line of the user's own code that an exception passed through."""
    places = [
        f" at {shown_place(frame.f_code.co_filename, line)}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not is_kit(module := frame.f_globals.get("__name__")) and not is_library(module)
    ]
    return places[-1] if places else ""


def _ask(
    room: IsolatedAgent, verdict: VerifyResult, do: str, where: str, **arguments: Any
) -> Reply:
    reply = room.ask(do, verdict.limit, seat=0, **arguments)
    verdict.slowest = max(verdict.slowest, reply["seconds"])
    if "stopped" in reply:
        kind, cause = (
            (_Hang, "hangs") if reply["stopped"] == "timeout" else (ExportError, "crashes")
        )
        raise kind(f"the export {cause} {where}, so nothing was written. Correct the agent.")
    if "error" in reply:
        fix = "The agent depends on something that is only here"
        if "OSError" in reply["kinds"]:
            fix = "Read the file into a global first, or export a .tar.gz and --include it"
        raise ExportError(
            f"in a clean process the export fails {where} with {reply['error']}: "
            f"{reply['message'].rstrip('.')}. {fix}."
        )
    return reply


def _in_a_fork(job: Callable[[], list[RecordedMove]]) -> list[RecordedMove]:
    reading, writing = os.pipe()
    with warnings.catch_warnings(action="ignore"):  # About threads, which the copy does not need.
        child = os.fork()
    if child == 0:
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(job(), pipe)
        finally:
            os._exit(0)
    os.close(writing)
    try:
        with os.fdopen(reading, "rb") as pipe:
            return list(pickle.load(pipe))
    except EOFError:
        raise ExportError(
            f"the agent crashed, or did not move within {_SECONDS_A_MOVE} seconds: correct that."
        ) from None
    finally:
        with contextlib.suppress(OSError):
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
