"""Playing a submission in its clean room, and naming what goes wrong."""

import contextlib
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from cxkit.agents.simple import random_agent, win_or_block
from cxkit.arena.config import MatchConfig
from cxkit.arena.referee import Referee
from cxkit.arena.scoresheet import Scoresheet
from cxkit.board.helpers import opponent
from cxkit.board.position import Position
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.bundle.checker.diagnosis import diagnosis
from cxkit.bundle.checker.edge_cases import edge_case_positions, one_free_column, winning_moves
from cxkit.bundle.checker.findings import Finding, shown_move
from cxkit.bundle.isolated import IsolatedAgent, Reply

SECONDS_FOR_EXTRA_GAMES = 20
"""Games beyond one against itself and one in each seat start only within this time."""

SECONDS_FOR_RETRIES = 20
"""Awkward positions end once this much has gone on loading an agent again for them."""

OTHER_BOARDS = (Rules(4, 5, 3), Rules(7, 9, 5))

_BANK_ON_OTHER_BOARDS = 10
LATE = ("hang", "slow-start", "slow-moves")
_OF_STALE_STATE = ("exception", "full-column", "returns-none", "undefined-name")
_FASTER = "think less, or watch the clock and obs.remainingOverageTime."
_START_FASTER = "compute tables before exporting, and compile or load less."


class _Forfeit(Exception):
    """Ends a game that the submission has lost by a fault."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding


class Playtest:
    """The games and positions of one check."""

    def __init__(
        self, room: IsolatedAgent, terms: MatchConfig, seed: int, *, reads_bank: bool
    ) -> None:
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
        self._loading: dict[int, float] = {}
        self._tick: Callable[[], None] = lambda: None
        self._times: dict[int, list[float]] = {}
        """The seconds of each loaded seat's moves."""

    def run(self, progress: Callable[[int, int], None]) -> None:
        """Play itself, as Kaggle's validation does; then others, then awkward positions."""
        games: list[tuple[Agent | None, Agent | None]] = [(None, None)]
        for other in (win_or_block, random_agent, win_or_block):
            games += [(None, other), (other, None)]
        positions = list(edge_case_positions(self.terms.rules, self.seed))
        started, done = time.monotonic(), 0
        self._tick = lambda: progress(done, len(games) + len(positions))
        for seats in games:
            if done < 3 or time.monotonic() - started < SECONDS_FOR_EXTRA_GAMES:
                self.play(*seats)
            done += 1
        for position in positions:
            if not self._should_stop() and self._retrying < SECONDS_FOR_RETRIES:
                with self._noting():
                    self._alone(position, self.terms.configuration, self.terms.bank)
            done += 1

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
                return None if forfeit.finding.code in LATE else forfeit.finding
        return None

    def _should_stop(self) -> bool:
        """Whether more play would only repeat a fault, or wait for it again."""
        is_slow = any(each.code in LATE for each in self.problems)
        return is_slow or (bool(self.problems) and not self.loaded.get("entry"))

    @contextlib.contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except _Forfeit as forfeit:
            self.problems.append(forfeit.finding)

    def play(self, *others: Agent | None) -> None:
        """One episode, in which the submission has each seat that is None."""
        if self._should_stop():
            return
        sheet = Scoresheet()

        def submission(obs: Observation, config: Configuration) -> int:
            position = Position.from_moves(sheet.read()[0], self.terms.rules)
            times = self._times.get(position.mark, [])
            bank = self.terms.bank - sum(max(0, seconds - self._free) for seconds in times)
            move = self._ask(position.mark, position, position.observation(max(0, bank)), config)
            self._watch_pace(position, bank)
            if oversight := _oversight(position, move):
                self.warnings.append(oversight)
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
        seat, seed = next(iter(self._times), position.mark), self.seed + self.moves
        moves, turns = position.moves or (), range(position.mark - 1, position.ply, 2)

        def afresh() -> Iterator[int]:
            """Its answers when loaded anew: at once, and after the game that leads there."""
            earlier = [Position.from_moves(moves[:ply], position.rules) for ply in turns]
            for way in ([position], [*earlier, position]):
                yield from self._answer_afresh(way, configuration, bank, seed)

        try:
            move = self._ask(seat, position, position.observation(bank), configuration, seed)
        except _Forfeit as forfeit:
            code = forfeit.finding.code
            is_known = any(each.code == code for each in self.problems)
            if code not in _OF_STALE_STATE or is_known or next(afresh(), None) is None:
                raise
            return
        oversight = _oversight(position, move)
        is_new = oversight and all(each.code != oversight.code for each in self.warnings)
        if oversight and is_new and all(_oversight(position, again) for again in afresh()):
            self.warnings.append(oversight)

    def _answer_afresh(
        self, way: list[Position], configuration: Configuration, bank: float, seed: int
    ) -> list[int]:
        """Its move in the last of these positions, or none if it fails on the way."""
        started = time.monotonic()
        self._times.clear()
        try:  # With the seed that failed, so that luck excuses no random blunder.
            moves = [self._ask(p.mark, p, p.observation(bank), configuration, seed) for p in way]
        except _Forfeit:
            moves = []
        self._retrying += time.monotonic() - started
        return moves[-1:]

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
        self._tick()
        if seat not in self._times:
            reply = self.room.ask("load", allowed, seat=seat)
            self._vet(reply, None, seat)
            self.loaded, took = reply, reply["seconds"]
            if reply["entry"] is None:
                fix = "add `def agent(obs, config)`."
                raise _Forfeit(Finding("no-agent", "the file defines no function.", fix))
            self._times[seat], self._loading[seat] = [], took
        times, seed = self._times[seat], self.seed + self.moves if seed is None else seed
        reply = self.room.ask(
            "move", allowed - took, seat=seat, obs=obs, config=config, seed=seed % 2**32
        )
        self._vet(reply, position, seat)
        times.append(took + reply["seconds"])
        self.moves += 1
        self.slowest = max(self.slowest, times[-1])
        return int(reply["move"])

    def _vet(self, reply: Reply, position: Position | None, seat: int) -> None:
        is_late = reply.get("stopped") == "timeout"
        finding = self._lateness(reply, position, seat) if is_late else diagnosis(reply, position)
        if "stopped" in reply:
            self._times.clear()
        if finding:
            raise _Forfeit(finding)

    def _lateness(self, reply: Reply, position: Position | None, seat: int) -> Finding:
        whole, line = self._free + self.terms.bank, reply["line"]
        clock = f"{self._free:g} s a move and the bank of {self.terms.bank:g} s{self._there}"
        times, loading = self._times.get(seat) or [0.0], self._loading.get(seat, 0.0)
        if position is None or self._start(seat) > whole / 2:
            return Finding(
                "slow-start", f"its start uses up {clock}.", _START_FASTER, line, position
            )
        longest = max([times[0] - loading, *times[1:]])
        if reply["seconds"] < max(whole / 2, 2 * longest):
            return Finding("slow-moves", f"its moves use up {clock}.", _FASTER, line, position)
        fix = "look for a loop that never ends here, or for a search with no time limit."
        return Finding("hang", f"it gave no move within {clock}.", fix, line, position)

    def _start(self, seat: int) -> float:
        """The seconds of loading, and of the first move too once later ones prove much faster."""
        first, *later = self._times.get(seat) or [0.0]
        return first if later and first > 2 * max(later) else self._loading.get(seat, 0.0)

    @property
    def _there(self) -> str:
        slowdown = self.room.slowdown
        return f" on a server {slowdown:g} times slower than this machine" * (slowdown != 1)

    def _watch_pace(self, position: Position, bank: float) -> None:
        """Judge the times against a game that fills the board, which this one may not."""
        times, free = self._times[position.mark], self._free
        if len(times) <= 2 and (start := self._start(position.mark)) > free + self.terms.bank / 6:
            message = f"its start takes {start:.1f} s{self._there}, in every game."
            self.warnings.append(Finding("near-time-limit", message, _START_FASTER))
        if self._reads_bank or len(times) < 4 or (pace := min(times[-3:])) <= free:
            return
        message = f"its moves take {pace:.2f} s{self._there}, over the {free:g} s allowed"
        finding = Finding(
            "near-time-limit", f"{message}, and draw on the bank.", _FASTER, None, position
        )
        if (pace - free) * ((position.rules.cells - position.ply + 1) // 2) > bank:
            message += f": a long game would use up the bank of {self.terms.bank:g} s."
            raise _Forfeit(replace(finding, code="slow-moves", message=message))
        self.warnings.append(finding)


def _oversight(position: Position, move: int) -> Finding | None:
    """The warning for passing up a win in one, or the only block."""
    wins, threats = (winning_moves(position, p) for p in (position.mark, opponent(position.mark)))
    if wins and move not in wins:
        message = f"it returned {move}, but {shown_move(wins[0], position)} wins at once."
        fix = "try each move with `check_winning_move` first."
        return Finding("missed-win", message, fix, None, position)
    if not wins and len(threats) == 1 and move not in threats:
        message = f"it returned {move}, but only {shown_move(threats[0], position)} blocks."
        fix = "try each move with `check_winning_move` for the opponent's mark."
        return Finding("missed-block", message, fix, None, position)
    return None
