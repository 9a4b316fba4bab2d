"""Playing the agent that is to be exported, to record its moves and the files that it uses.

Each game is played by a fresh copy in another process, so the live agent never changes.
"""

import inspect
import os
import pickle
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from cxkit.agents.clock import COMPILING_SECONDS
from cxkit.agents.simple import win_or_block
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.bundle.checker.edge_cases import edge_case_positions
from cxkit.bundle.exporter.introspection import shown_place
from cxkit.bundle.exporter.walker import ExportError
from cxkit.process.backups import back_up, restore
from cxkit.process.capture import capture_output
from cxkit.process.child import Child, ChildDied, run_in_copy
from cxkit.process.guard import process_folder
from cxkit.process.seeding import seed_random
from cxkit.sources.entry_point import adapt_signature
from cxkit.sources.execution import describe
from cxkit.sources.modules import is_kit, is_library
from cxkit.sources.pickling import pickled
from cxkit.sources.server_folder import relocated, standing_for_server
from cxkit.sources.usage import Usage, Use, Watcher

POSITIONS = 40
SECONDS = 6.0
"""How long the original plays, if it is too slow for that many positions."""
MOVE_LIMIT_SECONDS = 120
BANK = COMPILING_SECONDS + 10
"""Enough for a rung to compile, and too little for a long think."""

_SECONDS_FOR_EDGE_CASES = 1


class RecordedMove(NamedTuple):
    """What the original did in one position: a move, or a failure."""

    position: Position
    seed: int
    move: int | None
    failure: str
    seconds: float


class RecordedGame(NamedTuple):
    """The original's moves in one seat of one game, and what it used for them."""

    moves: list[RecordedMove]
    usage: Usage
    lacked: frozenset[str]
    """The attributes that it wanted of a model's stand-in, in vain."""


@dataclass(frozen=True)
class Original:
    """The agent that is to be exported."""

    agent: Any
    rules: Rules
    folder: Path
    """Where it plays, beside its data files."""
    import_folders: tuple[Path, ...]
    """Those that hold its modules."""
    variables: dict[str, str]
    """The environment variables that its notebook set."""
    is_fork_safe: bool
    is_native: bool
    """Whether it holds a library or a program, which only a fork can copy."""
    restarts: tuple[Callable[[], None], ...]
    """What gives a copy programs of its own."""
    stand_ins: tuple[tuple[Any, Any], ...]
    """Each converted model, and what a copy has in its place, so as to draw the export's moves."""

    def record(self) -> list[RecordedGame]:
        """One game from each seat, then more until there are enough positions or time is up."""
        games, positions, spent = list[RecordedGame](), 0, 0.0
        for number in range(POSITIONS):
            if number >= 2 and (spent >= SECONDS or positions >= POSITIONS):
                break
            games.append(self.record_game(number, (SECONDS - spent) / 2))
            moves = games[-1].moves
            positions += len(moves)
            # The very first move may compile, and says nothing of the agent's pace.
            spent += sum(each.seconds for each in (moves if number else moves[1:]))
        return games

    def record_game(self, number: int, seconds: float) -> RecordedGame:
        """The seeded game with this number, cut short after `seconds`. Its writes are undone."""
        with tempfile.TemporaryDirectory(dir=process_folder()) as backups:
            try:
                return self._play_in_copy(number, seconds, Path(backups))
            finally:
                restore(Path(backups))

    def _play_in_copy(self, *game: Any) -> RecordedGame:
        is_fork_safe = self.is_fork_safe and "numba.np.ufunc.omppool" not in sys.modules
        try:
            if (sys.platform == "linux" and is_fork_safe) or (
                os.name == "posix" and self.is_native
            ):
                if self.stand_ins:  # Unpickling here would change the live agent's classes.
                    copy = self._pickled()
                    return run_in_copy(lambda: unpickled(copy).play(*game, alarm=signal.alarm))
                return run_in_copy(lambda: self.play(*game, alarm=signal.alarm))
            with Child(cwd=self.folder) as child:
                child.load(f"{__name__}:unpickled", self._pickled(), timeout=MOVE_LIMIT_SECONDS)
                played: RecordedGame = child.ask("play", *game, timeout=MOVE_LIMIT_SECONDS)
                return played
        except ChildDied:
            raise ExportError(
                f"the agent crashed, or gave no move within {MOVE_LIMIT_SECONDS} s: correct that."
            ) from None
        except RuntimeError as error:  # It holds the traceback.
            cause = str(error).splitlines()[-1]
            raise ExportError(
                f"another process cannot rebuild the agent ({cause}): define it in a file."
            ) from None

    def _pickled(self) -> "Original":
        data = pickled(self.agent, "the agent", keep_generators=True, stand_ins=self.stand_ins)
        return replace(self, agent=data, stand_ins=())

    def play(
        self, number: int, seconds: float, backups: Path, *, alarm: Callable[[int], Any] = int
    ) -> RecordedGame:
        """In the copy: a game from its start and in one seat, since some agents count on that."""
        os.chdir(self.folder)
        os.environ.update(self.variables)
        lacked = _lacked_so_far()
        lacked.clear()
        position, moves, uses = Position.from_moves((), self.rules), list[RecordedMove](), []

        def on_use(use: Use) -> None:
            uses.append(use)
            if use.kind in ("written", "read_write"):
                back_up(Path(use.name), backups)

        with standing_for_server(self.folder), capture_output():
            sys.path += map(str, self.import_folders)
            _relocate_globals(self.agent)
            for restart in self.restarts:
                restart()
            Watcher(on_use, self.folder)
            while not position.is_over and len(moves) < POSITIONS // 2:
                if len(moves) > 1 and sum(each.seconds for each in moves[1:]) > seconds:
                    break
                move, seed = None, number * self.rules.cells + position.ply
                seed_random(seed)
                if position.ply % 2 == number % 2:
                    alarm(MOVE_LIMIT_SECONDS)  # It ends the copy even inside compiled code.
                    moves.append(self._ask(position, seed))
                    move = moves[-1].move
                if move is None or move not in position.legal_moves:
                    move = win_or_block(position.observation(), position.configuration())
                position = position.play(move)
            if number == 1:  # These show the files that it opens only late in a game.
                deadline = time.monotonic() + _SECONDS_FOR_EDGE_CASES
                for each in sorted(edge_case_positions(self.rules, 0), key=lambda p: -p.ply):
                    if time.monotonic() < deadline:
                        self._ask(each, 0)
            return RecordedGame(moves, Usage(tuple(uses)), frozenset(lacked))

    def _ask(self, position: Position, seed: int) -> RecordedMove:
        move, failure, agent = None, "", adapt_signature(self.agent)
        started = time.perf_counter()
        try:
            answer: Any = agent(position.observation(BANK), position.configuration())
        except (Exception, SystemExit) as error:
            failure = f"raised {describe(error)}{_place_of(error)}"
        seconds = time.perf_counter() - started
        try:  # As the export's entry point converts it.
            move = None if failure else int(answer.item() if hasattr(answer, "item") else answer)
        except Exception:
            failure = f"returned {answer!r:.40}, not a number,"
        return RecordedMove(position, seed, move, failure, seconds)


def _lacked_so_far() -> set[str]:
    """`StandIn.lacked`. Importing it would import Gymnasium for every export."""
    module = sys.modules.get("cxkit.learn.predictor")
    return module.StandIn.lacked if module else set()


def unpickled(original: Original) -> Original:
    """What a child process holds, where a fork will not do."""
    return replace(original, agent=pickle.loads(original.agent))


def _relocate_globals(agent: Any) -> None:
    """A notebook's function may name the server's folder, and was not compiled by us."""
    namespace = getattr(inspect.unwrap(agent), "__globals__", {})
    for name, value in list(namespace.items()):
        if inspect.isfunction(value) and value.__globals__ is namespace:
            value.__code__ = relocated(value.__code__)
        elif type(value) is str:
            namespace[name] = relocated(value)


def _place_of(error: BaseException) -> str:
    """The last line of the user's own code that an exception passed through."""
    places = [
        f" at {shown_place(frame.f_code.co_filename, line)}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not is_kit(module := frame.f_globals.get("__name__")) and not is_library(module)
    ]
    return places[-1] if places else ""
