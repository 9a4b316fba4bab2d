"""Playing a submission in its clean room, and naming what goes wrong."""

import contextlib
import random
import time
from collections.abc import Iterator
from dataclasses import replace

from cxkit.agents.simple import random_agent, win_or_block
from cxkit.arena.config import Terms
from cxkit.arena.referee import Referee
from cxkit.arena.scoresheet import Scoresheet
from cxkit.board.helpers import opponent
from cxkit.board.position import Position
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.bundle.awkward import awkward_positions, one_free_column, winning_moves
from cxkit.bundle.cleanroom import CleanRoom, Reply
from cxkit.bundle.diagnosis import diagnosis
from cxkit.bundle.findings import Finding, shown_move

SECONDS_FOR_EXTRA_GAMES = 20
"""Games beyond one against itself and one in each seat start only within this time."""

SECONDS_FOR_RETRIES = 20
"""Awkward positions end once this much has gone on loading an agent again for them."""

OTHER_BOARDS = (Rules(4, 5, 3), Rules(7, 9, 5))

_BANK_ON_OTHER_BOARDS = 10
_LATE = ("hang", "slow-start", "slow-moves")
_OF_STALE_STATE = ("exception", "full-column", "returns-none", "undefined-name")
_FASTER = "think less, or watch the clock and obs.remainingOverageTime."
_START_FASTER = "compute tables before exporting, and compile or load less."


class _Forfeit(Exception):
    """Ends a game that the submission has lost by a fault."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding


class Trials:
    """The games and positions of one check."""

    def __init__(self, room: CleanRoom, terms: Terms, seed: int, *, reads_bank: bool) -> None:
        self.room, self.terms, self.seed = room, terms, seed
        self.problems: list[Finding] = []
        self.warnings: list[Finding] = []
        self.loaded: Reply = {}
        """What the file defines, once it has loaded."""
        self.games = self.moves = 0
        self.slowest = 0.0
        self._reads_bank = reads_bank
        self._retrying = 0.0
        self._free: float = terms.configuration["actTimeout"]
        self._times: dict[int, list[float]] = {}
        """The seconds of each loaded seat's moves."""

    def run(self) -> None:
        """Play itself, as Kaggle's validation does; then others, then awkward positions."""
        started = time.monotonic()
        self._game(None, None)
        for other in (win_or_block, random_agent, win_or_block):
            self._game(None, other)
            self._game(other, None)
            if time.monotonic() - started > SECONDS_FOR_EXTRA_GAMES:
                break
        for position in awkward_positions(self.terms.rules, self.seed):
            if not self._is_pointless() and self._retrying < SECONDS_FOR_RETRIES:
                with self._noting():
                    self._alone(position, self.terms.configuration, self.terms.bank)

    def other_board_fault(self) -> Finding | None:
        """What goes wrong on a smaller board or a wider one."""
        for rules in OTHER_BOARDS:
            self._times.clear()
            configuration = self.terms.configuration | rules.configuration()
            late = one_free_column(rules, rules.columns - 1, random.Random(0))
            assert late
            try:
                self._alone(late, configuration, min(self.terms.bank, _BANK_ON_OTHER_BOARDS))
            except _Forfeit as forfeit:
                return None if forfeit.finding.code in _LATE else forfeit.finding
        return None

    def _is_pointless(self) -> bool:
        """Whether more play would only repeat a fault, or wait for it again."""
        is_slow = any(each.code in _LATE for each in self.problems)
        return is_slow or (bool(self.problems) and not self.loaded.get("entry"))

    @contextlib.contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except _Forfeit as forfeit:
            self.problems.append(forfeit.finding)

    def _game(self, *others: Agent | None) -> None:
        """One episode, in which the submission has each seat that is None."""
        if self._is_pointless():
            return
        sheet = Scoresheet()

        def submission(obs: Observation, config: Configuration) -> int:
            position = Position.from_moves(sheet.read()[0], self.terms.rules)
            move = self._ask(position.mark, position, obs, config)
            self._watch_pace(position, obs.remainingOverageTime)
            return move

        self._times.clear()
        self.room.start()
        self.games += 1
        state = random.getstate()
        random.seed(self.seed + self.games)
        with self._noting():
            outcome = Referee(self.terms, sheet, debug=True).play([o or submission for o in others])
            if outcome.reason == "timeout":
                position = Position.from_moves(outcome.moves, self.terms.rules)
                raise _Forfeit(Finding("slow-moves", outcome.detail, _FASTER, None, position))
        random.setstate(state)

    def _alone(self, position: Position, configuration: Configuration, bank: float) -> None:
        """Show it a position. An agent that follows its game may rightly choke on the jump."""
        seat, moves = next(iter(self._times), position.mark), position.moves or ()
        seed = self.seed + self.moves
        try:
            self._ask(seat, position, position.observation(bank), configuration, seed)
        except _Forfeit as forfeit:
            if forfeit.finding.code not in _OF_STALE_STATE or any(
                each.code == forfeit.finding.code for each in self.problems
            ):
                raise
            turns = range(position.mark - 1, len(moves), 2)
            earlier = [Position.from_moves(moves[:ply], position.rules) for ply in turns]
            ways = [position], [*earlier, position]
            if not any(self._copes_afresh(way, configuration, bank, seed) for way in ways):
                raise

    def _copes_afresh(
        self, way: list[Position], configuration: Configuration, bank: float, seed: int
    ) -> bool:
        """Whether, loaded anew, it answers each of these positions in turn."""
        started = time.monotonic()
        self._times.clear()
        try:
            for each in way:  # With the seed that failed, so that luck excuses no random blunder.
                self._ask(each.mark, each, each.observation(bank), configuration, seed)
        except _Forfeit:
            return False
        finally:
            self._retrying += time.monotonic() - started
        return True

    def _ask(
        self,
        seat: int,
        position: Position,
        obs: Observation,
        config: Configuration,
        seed: int | None = None,
    ) -> int:
        """The submission's legal move. Its first in a seat includes loading, as under the host."""
        allowed, took = self._free + obs.remainingOverageTime, 0.0
        if seat not in self._times:
            reply = self.room.ask("load", allowed, seat=seat)
            self._vet(reply, None, allowed)
            self.loaded, took = reply, reply["seconds"]
            if reply["entry"] is None:
                fix = "add `def agent(obs, config)`."
                raise _Forfeit(Finding("no-agent", "the file defines no function.", fix))
            self._times[seat] = []
        times, seed = self._times[seat], self.seed + self.moves if seed is None else seed
        reply = self.room.ask(
            "move", allowed - took, seat=seat, obs=obs, config=config, seed=seed % 2**32
        )
        self._vet(reply, position, allowed, times)
        times.append(took + reply["seconds"])
        self.moves += 1
        self.slowest = max(self.slowest, times[-1])
        self._judge(position, reply["move"])
        return int(reply["move"])

    def _vet(
        self,
        reply: Reply,
        position: Position | None,
        allowed: float,
        times: list[float] | None = None,
    ) -> None:
        if "stopped" in reply:
            self._times.clear()
        if reply.get("stopped") == "timeout":
            raise _Forfeit(self._lateness(reply, position, allowed, times or []))
        if finding := diagnosis(reply, position):
            raise _Forfeit(finding)

    def _lateness(
        self, reply: Reply, position: Position | None, allowed: float, times: list[float]
    ) -> Finding:
        whole, line = self._free + self.terms.bank, reply["line"]
        clock = f"{self._free:g} s a move and the bank of {self.terms.bank:g} s"
        start = times[0] if times else allowed - reply["seconds"]
        if position is None or start > whole / 2:
            return Finding(
                "slow-start", f"its start uses up {clock}.", _START_FASTER, line, position
            )
        if reply["seconds"] < whole / 2:
            return Finding("slow-moves", f"its moves use up {clock}.", _FASTER, line, position)
        fix = "look for a loop that never ends here, or for a search with no time limit."
        return Finding("hang", f"it gave no move within {clock}.", fix, line, position)

    def _watch_pace(self, position: Position, bank: float) -> None:
        """Judge the times against a game that fills the board, which this one may not."""
        times, free = self._times[position.mark], self._free
        if len(times) == 1 and times[0] > free + self.terms.bank / 3:
            message = f"its start takes {times[0]:.1f} s here, and Kaggle's machines may be slower."
            self.warnings.append(Finding("near-time-limit", message, _START_FASTER))
        if self._reads_bank or len(times) < 4 or (pace := min(times[-3:])) <= free:
            return
        message = f"its moves take {pace:.2f} s, over the {free:g} s allowed"
        finding = Finding(
            "near-time-limit", f"{message}, and draw on the bank.", _FASTER, None, position
        )
        if (pace - free) * ((position.rules.cells - position.ply + 1) // 2) > bank:
            message += f": a long game would use up the bank of {self.terms.bank:g} s."
            raise _Forfeit(replace(finding, code="slow-moves", message=message))
        self.warnings.append(finding)

    def _judge(self, position: Position, move: int) -> None:
        wins, threats = (
            winning_moves(position, p) for p in (position.mark, opponent(position.mark))
        )
        if wins and move not in wins:
            message = f"it returned {move}, but {shown_move(wins[0], position)} wins at once."
            fix = "try each move with `check_winning_move` first."
            self.warnings.append(Finding("missed-win", message, fix, None, position))
        elif not wins and len(threats) == 1 and move not in threats:
            message = f"it returned {move}, but only {shown_move(threats[0], position)} blocks."
            fix = "try each move with `check_winning_move` for the opponent's mark."
            self.warnings.append(Finding("missed-block", message, fix, None, position))
