"""Verifying that an export, in a clean process, chooses the moves that the original does."""

import contextlib
import math
import statistics
import time
from dataclasses import dataclass, field
from typing import Any

from cxkit.agents.simple import win_or_block
from cxkit.arena.play.config import match_config
from cxkit.board.arguments import BANK_SECONDS, HOST_DEFAULTS
from cxkit.board.notation import format_moves
from cxkit.bundle.checker.findings import SLOWDOWN
from cxkit.bundle.checker.playtest import TIMEOUT_CODES, Playtest, playtested
from cxkit.bundle.exporter.numba_code import NumbaCode
from cxkit.bundle.exporter.recording import (
    BANK,
    MOVE_LIMIT_SECONDS,
    SECONDS,
    Original,
    RecordedGame,
    RecordedMove,
)
from cxkit.bundle.exporter.walker import ExportError
from cxkit.bundle.isolated import IsolatedAgent, Reply
from cxkit.errors import option

_ACT_TIMEOUT = HOST_DEFAULTS["actTimeout"]
_REPLAYS = 3


@dataclass
class Verifier:
    """Shows the export the positions of the original's games."""

    original: Original
    games: list[RecordedGame]
    safe: bool
    _warnings: dict[str, str] = field(default_factory=dict)
    _slowdowns: list[float] = field(default_factory=list)
    """The export's time over the original's, for each move but the first, which may compile."""
    _agreed: int = 0
    """The positions in which both chose the same move."""
    _slowest: float = 0.0
    """The most seconds that the export took, to load or to move."""

    def verify(self, files: dict[str, bytes], numba: NumbaCode | None) -> list[str]:
        """Lines for the user, or an ExportError if the export does not play as the original does.

        `numba` is what came of the agent's own Numba functions, if it has any.
        """
        export = IsolatedAgent(files, has_numba=not numba)
        if numba and numba.in_python:
            self._compare_in_python(export, numba)
        else:
            self._compare(export, MOVE_LIMIT_SECONDS)
        if self._slowest * SLOWDOWN > _ACT_TIMEOUT:
            self._time_as_on_server(files)
        warnings = [f"Warning: {each}" for each in self._warnings.values()]
        agreed = f"In a clean process it chose the original's move in {self._agreed} positions."
        return [agreed, *warnings]

    def _compare_in_python(self, export: IsolatedAgent, numba: NumbaCode) -> None:
        """Compare an export in which some Numba functions are plain Python."""
        try:
            self._compare(export, _ACT_TIMEOUT + BANK_SECONDS, total_seconds=2 * SECONDS)
        except ExportError as error:
            if not self.safe and any(each.failure for game in self.games for each in game.moves):
                raise  # The original fails too.
            raise numba.refusal(str(error)) from error
        if "clock" in self._warnings:
            raise numba.refusal(
                "the agent reads the clock and plays other moves, so nothing was written."
            )
        if self._slowdowns:
            slowdown = statistics.median(self._slowdowns)
            self._warnings["python"] = f"in Python, a move takes {slowdown:,.1f} times as long."

    def _time_as_on_server(self, files: dict[str, bytes]) -> None:
        """Play a game as `check` does, which tells fixed work from watching the clock."""

        def play(playtest: Playtest) -> None:
            playtest.play(None, win_or_block)
            if playtest.slow_pace:  # The game ended before that was confirmed.
                playtest.play(win_or_block, None)

        export = IsolatedAgent(files, slowdown=SLOWDOWN, has_numba=False)
        with playtested(export, match_config(self.original.rules), 0, play) as playtest:
            found = [*playtest.problems, *playtest.warnings]
        for each in found:
            if each.code in (*TIMEOUT_CODES, "near-time-limit"):
                effect = "it would lose on time: " if each.code in TIMEOUT_CODES else ""
                self._warnings.setdefault("time", f"{effect}{each.message} Fix: {each.fix}")

    def _compare(
        self, export: IsolatedAgent, limit: float, total_seconds: float = math.inf
    ) -> None:
        """Show the export the recorded games, with `limit` seconds for each move."""
        deadline = time.monotonic() + total_seconds
        with contextlib.closing(export):
            for number, game in enumerate(self.games):
                self._ask(export, "load", limit, "as it loads")
                for recorded in game.moves:
                    if time.monotonic() > deadline and self._slowdowns:
                        return
                    self._compare_move(export, limit, number, recorded)

    def _compare_move(
        self, export: IsolatedAgent, limit: float, number: int, recorded: RecordedMove
    ) -> None:
        position, seed, expected, failure, _ = recorded
        moves = format_moves(position.moves or (), position.rules)
        or_safe = f"or export with {option('safe', True)}"
        where = f"after the moves {moves}" if position.ply else "on the empty board"
        if failure and not self.safe:
            raise ExportError(f"the agent {failure} {where}: correct that, {or_safe}.")
        obs, config = position.observation(BANK), position.configuration()
        was_legal = expected in position.legal_moves
        arguments = {"obs": obs, "config": config, "seed": seed}
        reply = self._ask(export, "move", limit, where, may_fail=bool(failure), **arguments)
        move = reply.get("move")
        if position.ply > 1 and recorded.seconds:
            self._slowdowns.append(reply["seconds"] / recorded.seconds)
        if not was_legal:
            fault = failure or f"played {expected}, which is illegal,"
            fix = (
                "safe mode covers it, but `check` fails it"
                if self.safe
                else f"it forfeits; correct that, {or_safe}"
            )
            self._warnings.setdefault("illegal", f"the agent {fault} {where}: {fix}.")
        if move == expected:
            self._agreed += 1
        elif self.safe and not was_legal:
            return
        elif move not in position.legal_moves or (
            was_legal and not self._may_differ(export, reply, number)
        ):
            raise ExportError(
                f"the export plays {move} {where}, but the original plays {expected}, so nothing "
                "was written. Look for what the agent reads from outside itself: a file, an "
                "environment variable, a changed library setting, a global that changed after "
                "Numba compiled it, or the `hash` of text or bytes (and so the order of a set of "
                "them), which differs in each process."
            )

    def _ask(
        self,
        export: IsolatedAgent,
        method: str,
        limit: float,
        where: str,
        may_fail: bool = False,
        **more: Any,
    ) -> Reply:
        reply = export.ask(method, limit, **more)
        self._slowest = max(self._slowest, reply["seconds"])
        if "stopped" in reply:
            cause = "hangs" if reply["stopped"] == "timeout" else "crashes"
            raise ExportError(
                f"the export {cause} {where}, so nothing was written. Correct the agent."
            )
        if "error" in reply and not may_fail:
            fix = "The agent depends on something that is only here"
            if "OSError" in reply["kinds"]:
                fix = f"Put the file in the agent's folder, and name it with {option('include')}"
            elif "ImportError" in reply["kinds"]:
                fix = "Load what needs that module into a global variable, outside the agent"
            elif "DeprecationWarning" in reply["kinds"]:
                fix = "That is an error in the server's NumPy 2.4: rewrite the line"
            raise ExportError(
                f"in a clean process the export fails {where} with {reply['error']}: "
                f"{reply['message'].rstrip('.')}. {fix}."
            )
        if reply["refused"]:
            raise ExportError(
                f"the export looks for {reply['refused'][0]} {where}, which is only on this "
                f"machine: put it in the agent's folder, and name it with {option('include')}."
            )
        return reply

    def _may_differ(self, export: IsolatedAgent, reply: Reply, number: int) -> bool:
        """Whether the clock or chance is seen to decide the agent's moves. If so, warn of it."""
        if self._warnings.keys() & {"clock", "chance"}:
            return True
        if export.was_cut_short(reply, SLOWDOWN):
            self._warnings["clock"] = "the agent reads the clock, and some of its moves differed."
            return True
        for _ in range(_REPLAYS):
            again = self.original.record_game(number, SECONDS).moves
            pairs = zip(again, self.games[number].moves, strict=False)
            if any(first.move != second.move for first, second in pairs):
                self._warnings["chance"] = (
                    "the agent does not repeat its own moves, so the export's only had to be legal."
                )
                return True
        return False
