"""Playing a submission through games and edge cases, and judging its moves and its times."""

import contextlib
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from cxkit.agents.simple import random_agent, win_or_block
from cxkit.arena.play.config import MatchConfig
from cxkit.arena.play.referee import Referee
from cxkit.board.helpers import opponent
from cxkit.board.position import Position
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.bundle.checker.diagnosis import diagnose
from cxkit.bundle.checker.edge_cases import edge_case_positions, one_free_column
from cxkit.bundle.checker.findings import EXPORT, Finding, shown_move
from cxkit.bundle.isolated import IsolatedAgent, Reply
from cxkit.process.scoresheet import Scoresheet
from cxkit.process.seeding import random_state_kept

REQUIRED_GAMES = 3
"""One against itself, and one in each seat."""
SECONDS_FOR_EXTRA_GAMES = 20
"""Further games start only within this time."""
SECONDS_FOR_RETRIES = 20
"""The edge cases end once this much has gone on reloading an agent to retry them."""

OTHER_BOARDS = (Rules(4, 5, 3), Rules(7, 9, 5))
TIMEOUT_CODES = ("hang", "slow-start", "slow-moves")

_BANK_ON_OTHER_BOARDS = 10
_SLOW_START_SHARE = 1 / 6  # Of the bank; a start that takes more gets a warning.
_STALE_STATE_CODES = ("exception", "full-column", "returns-none", "undefined-name")
_FASTER = "think less, or watch the clock and obs.remainingOverageTime."
_START_FASTER = "compute tables before exporting, and compile or load less."


class _Fault(Exception):
    """Ends a game that the submission would forfeit."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding


@contextlib.contextmanager
def playtested(
    agent: IsolatedAgent, config: MatchConfig, seed: int, play: Callable[["Playtest"], object]
) -> Iterator["Playtest"]:
    """The playtest after `play`, with its process still running. It is throttled if it must be."""
    for each in (agent, replace(agent, slowdown=1, throttle=agent.slowdown)):
        with contextlib.closing(each):
            play(playtest := Playtest(each, config, seed))
            if not playtest.needs_throttle():
                yield playtest
                return


class Playtest:
    """The games and positions of one check, and what they found."""

    def __init__(self, agent: IsolatedAgent, config: MatchConfig, seed: int) -> None:
        self.agent, self.config, self.seed = agent, config, seed
        self.problems: list[Finding] = []
        self.warnings: list[Finding] = []
        self.loaded: Reply = {}
        """What the file defines, once it has loaded."""
        self.names: set[str] = set()
        """The globals that it has had at any time."""
        self.slow_pace: tuple[Finding, float] | None = None
        """The finding on its pace, and a low bank with which to see whether it then hurries."""
        self.games = self.moves = 0
        self._used_fast_clock = False
        self._overrun: Reply = {}
        """The last move that took longer than is allowed."""
        self.slowest = self._retry_seconds = 0.0
        self._act_timeout: float = config.configuration["actTimeout"]
        factor = agent.slowdown * agent.throttle
        slower = f" on a server {factor:g} times slower than this machine"
        self._on_server = slower if factor != 1 else ""
        self._show_progress: Callable[[], None] = lambda: None
        self._load_seconds: dict[int, float] = {}
        self._times: dict[int, list[float]] = {}
        """The seconds of each loaded seat's moves. Clearing this makes the seats load again."""

    def run(self, progress: Callable[[int, int], None]) -> None:
        """Play against itself, as Kaggle's validation does; then others; then the edge cases."""
        games: list[tuple[Agent | None, Agent | None]] = [(None, None)]
        for other in (win_or_block, random_agent, win_or_block):
            games += [(None, other), (other, None)]
        positions = edge_case_positions(self.config.rules, self.seed)
        started, done = time.monotonic(), 0
        self._show_progress = lambda: progress(done, len(games) + len(positions))
        for seats in games:
            has_time = done < REQUIRED_GAMES or time.monotonic() - started < SECONDS_FOR_EXTRA_GAMES
            if has_time and not self._should_stop():
                self.play(*seats)
            done += 1
        for position in positions:
            if self._retry_seconds < SECONDS_FOR_RETRIES and not self._should_stop():
                with self._recording_faults():
                    self._try_position(position, self.config.bank)
            done += 1

    def play(self, *others: Agent | None) -> None:
        """One game, in which the submission has each seat that is None."""
        sheet = Scoresheet()

        def submission(obs: Observation, config: Configuration) -> int:
            position = Position.from_moves(sheet.read()[0], self.config.rules)
            times = self._times.get(position.mark, [])
            bank = self.config.bank - sum(max(0, seconds - self._act_timeout) for seconds in times)
            shown = min(bank, self.slow_pace[1]) if self.slow_pace and times else bank
            seed = self.seed + self.moves
            move = self._ask(position.mark, position, max(0, bank), seed, max(0, shown))
            self._judge_pace(position, bank)
            if warning := _missed_tactic(position, move):
                self.warnings.append(warning)
            return move

        self._times.clear()
        self.agent.start()
        self.games += 1
        with random_state_kept(), self._recording_faults():
            random.seed(self.seed + self.games)
            outcome = Referee(self.config, sheet, debug=True).play(
                [o or submission for o in others]
            )
            if outcome.reason == "timeout":
                position = Position.from_moves(outcome.moves, self.config.rules)
                raise _Fault(Finding("slow-moves", outcome.detail, _FASTER, None, position))

    def needs_throttle(self) -> bool:
        """Whether fast clocks may have made it fail, or it seemed slow by one that is not fast."""
        codes = {each.code for each in (*self.problems, *self.warnings)}
        if self._used_fast_clock and codes & {"exception", "crash"}:
            return True
        seems_slow = codes & {"slow-moves", "near-time-limit"} and self._overrun
        slowdown = self.agent.slowdown
        return bool(
            seems_slow and slowdown != 1 and self.agent.was_cut_short(self._overrun, slowdown)
        )

    def other_board_fault(self) -> Finding | None:
        """What goes wrong on a smaller board or a wider one, apart from running out of time."""
        for rules in OTHER_BOARDS:
            self._times.clear()
            position = one_free_column(rules, rules.columns - 1, random.Random(0))
            assert position
            try:
                self._try_position(position, min(self.config.bank, _BANK_ON_OTHER_BOARDS))
            except _Fault as fault:
                return None if fault.finding.code in TIMEOUT_CODES else fault.finding
        return None

    def _should_stop(self) -> bool:
        """Whether more play would only repeat a fault, or wait for it again."""
        is_slow = any(each.code in TIMEOUT_CODES for each in self.problems)
        return is_slow or (bool(self.problems) and not self.loaded.get("entry"))

    @contextlib.contextmanager
    def _recording_faults(self) -> Iterator[None]:
        try:
            yield
        except _Fault as fault:
            self.problems.append(fault.finding)

    def _try_position(self, position: Position, bank: float) -> None:
        """Show it a position outside any game.

        An agent that keeps state between moves may rightly fail on that, so a fault counts only if
        it recurs after a reload.
        """
        seat, seed = next(iter(self._times), position.mark), self.seed + self.moves
        retries = self._moves_after_reload(position, bank, seed)
        try:
            move = self._ask(seat, position, bank, seed)
        except _Fault as fault:
            code = fault.finding.code
            is_known = any(each.code == code for each in self.problems)
            if code not in _STALE_STATE_CODES or is_known or next(retries, None) is None:
                raise
            return
        warning = _missed_tactic(position, move)
        is_new = warning and all(each.code != warning.code for each in self.warnings)
        if warning and is_new and all(_missed_tactic(position, retry) for retry in retries):
            self.warnings.append(warning)

    def _moves_after_reload(self, position: Position, bank: float, seed: int) -> Iterator[int]:
        """Its legal moves when reloaded: asked at once, then after the game that leads there.

        The seed is the one that failed, so that luck excuses no random blunder.
        """
        moves, turns = position.moves or (), range(position.mark - 1, position.ply, 2)
        for plies in ((), turns):
            started, answers = time.monotonic(), []
            asked = [*(Position.from_moves(moves[:ply], position.rules) for ply in plies), position]
            self._times.clear()
            with contextlib.suppress(_Fault):
                answers = [self._ask(each.mark, each, bank, seed) for each in asked]
            self._retry_seconds += time.monotonic() - started
            yield from answers[-1:]

    def _ask(
        self, seat: int, position: Position, bank: float, seed: int, shown: float | None = None
    ) -> int:
        """The submission's legal move. Its first in a seat includes loading, as under the host.

        It may use `bank`, but is told that it has `shown`.
        """
        allowed, loading = self._act_timeout + bank, 0.0
        self._show_progress()
        if seat not in self._times:
            self.loaded = self._accept(self.agent.ask("load", allowed, seat=seat), None, seat)
            if self.loaded["entry"] is None:
                fix = "add `def agent(obs, config)`."
                raise _Fault(Finding("no-agent", "the file defines no function.", fix))
            self._times[seat] = []
            self._load_seconds[seat] = loading = self.loaded["seconds"]
        config = self.config.configuration | position.rules.configuration()
        obs = position.observation(bank if shown is None else shown)
        reply = self.agent.ask("move", allowed - loading, seat, obs=obs, config=config, seed=seed)
        if self._accept(reply, position, seat)["seconds"] > self._act_timeout:
            self._overrun = reply
        self._times[seat].append(loading + reply["seconds"])
        self.moves += 1
        self.slowest = max(self.slowest, self._times[seat][-1])
        return int(reply["move"])

    def _accept(self, reply: Reply, position: Position | None, seat: int) -> Reply:
        """The reply, unless it shows a fault."""
        is_late = reply.get("stopped") == "timeout"
        finding = self._timeout(reply, position, seat) if is_late else diagnose(reply, position)
        self._used_fast_clock |= reply.get("used_fast_clock", False)
        self.names.update(reply.get("names", ()))
        if "stopped" in reply:
            self._times.clear()
        if finding:
            raise _Fault(finding)
        for path in reply["refused"]:
            message = f"it goes without {path}, which is only on this machine."
            fix = f"{EXPORT} on this file, which brings along the files that it uses."
            self.warnings.append(Finding("missing-file", message, fix))
        return reply

    def _timeout(self, reply: Reply, position: Position | None, seat: int) -> Finding:
        """Blame a timeout on what took most of the time: the start, all moves, or this one."""
        half, line = (self._act_timeout + self.config.bank) / 2, reply["line"]
        clock = f"{self._act_timeout:g} s a move and the bank of {self.config.bank:g} s"
        clock += self._on_server
        if position is None or self._start_seconds(seat) > half:
            message = f"its start uses up {clock}."
            return Finding("slow-start", message, _START_FASTER, line, position)
        first, *later = self._times[seat] or [0.0]
        longest = max([first - self._load_seconds[seat], *later])
        if reply["seconds"] < max(half, 2 * longest):
            return Finding("slow-moves", f"its moves use up {clock}.", _FASTER, line, position)
        fix = "look for a loop that never ends here, or for a search with no time limit."
        return Finding("hang", f"it gave no move within {clock}.", fix, line, position)

    def _start_seconds(self, seat: int) -> float:
        """The seconds of loading, and of the first move too once later ones prove much faster."""
        first, *later = self._times[seat] or [0.0]
        return first if later and first > 2 * max(later) else self._load_seconds[seat]

    def _judge_pace(self, position: Position, bank: float) -> None:
        """Judge the times against a game that fills the board, which this one may not.

        A slow pace counts only if the next move is slow too, although the bank then looks low.
        """
        times, allowed = self._times[position.mark], self._act_timeout
        start = self._start_seconds(position.mark)
        if len(times) <= 2 and start > allowed + self.config.bank * _SLOW_START_SHARE:
            message = f"its start takes {start:.1f} s{self._on_server}, in every game."
            self.warnings.append(Finding("near-time-limit", message, _START_FASTER))
        if self.slow_pace and len(times) > 1:
            (finding, low_bank), self.slow_pace = self.slow_pace, None
            if times[-1] <= allowed + low_bank:
                return
            if finding.code == "slow-moves":
                raise _Fault(finding)
            self.warnings.append(finding)
        # The pace is the fastest of the last three moves, none of which may be the first.
        if len(times) < 4 or (pace := min(times[-3:])) <= allowed:
            return
        message = f"its moves take {pace:.2f} s{self._on_server}, over the {allowed:g} s allowed"
        code, effect = "near-time-limit", ", and draw on the bank."
        turns_left = (position.rules.cells - position.ply + 1) // 2
        if (pace - allowed) * turns_left > bank:
            code = "slow-moves"
            effect = f": a long game would use up the bank of {self.config.bank:g} s."
        finding = Finding(code, message + effect, _FASTER, None, position)
        self.slow_pace = finding, (pace - allowed) / 4


def _missed_tactic(position: Position, move: int) -> Finding | None:
    """The warning for passing up a win in one, or the only block."""
    wins, threats = position.winning_moves(), position.winning_moves(opponent(position.mark))
    if wins and move not in wins:
        message = f"it returned {move}, but {shown_move(wins[0], position)} wins at once."
        fix = "try each move with `check_winning_move` first."
        return Finding("missed-win", message, fix, None, position)
    if not wins and len(threats) == 1 and move not in threats:
        message = f"it returned {move}, but only {shown_move(threats[0], position)} blocks."
        fix = "try each move with `check_winning_move` for the opponent's mark."
        return Finding("missed-block", message, fix, None, position)
    return None
