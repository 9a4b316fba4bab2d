"""A game to be played, and playing it with the referee in this process."""

import contextlib
import functools
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, NamedTuple

from cxkit.arena.agent_process import AgentProcess
from cxkit.arena.config import MatchConfig
from cxkit.arena.players import Player
from cxkit.arena.referee import Forfeit, Outcome, Referee, RemoteAgent, forfeited, with_trace
from cxkit.arena.scoresheet import Scoresheet
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.record import FORFEITS, GameRecord
from cxkit.board.rules import game_name
from cxkit.errors import InputError
from cxkit.host.environments import make_environment
from cxkit.host.matches import HOST_CRASHES, play_on_host
from cxkit.process.affinity import SharedCore
from cxkit.process.capture import NullOutput, capture_output
from cxkit.process.child import ChildDied
from cxkit.process.host_import import host_import_inside
from cxkit.process.seeding import seed_random
from cxkit.process.timeouts import AgentInterrupted, interrupt_when

RETRIES = 2
"""How often a game is played again when its forfeit may be no agent's fault."""
QUICK_GAME_SECONDS = 0.05
"""Agents that thought for less in their last game play the next on the referee's core."""
IDLE_MEMORY_MB = 1000
"""What the processes of agents that are not playing may hold, before the oldest are ended."""


class GameTask(NamedTuple):
    """All that decides a game, so that it is the same wherever it is played."""

    first: int
    """The index of the player who moves first."""
    second: int
    number: int
    """The game's place in its pairing, from 0."""
    seed: int | None
    opening: tuple[int, ...] = ()
    banks: tuple[float, ...] = ()
    """The overage time left, if it is not the full bank."""
    players: tuple[Player, ...] = ()
    """The two sides, if they are made for this game alone. They play in the referee's process."""


@dataclass(frozen=True)
class TournamentConfig:
    """Who plays, and under which configuration."""

    players: list[Player]
    config: MatchConfig

    @property
    def names(self) -> list[str]:
        """The players' names."""
        return [player.name for player in self.players]

    def packed(self) -> "TournamentConfig":
        """A copy that plain `pickle` can send to a worker."""
        return TournamentConfig([player.packed() for player in self.players], self.config)

    def record(self, game: GameTask, outcome: Outcome) -> GameRecord:
        """The record of a finished game, with its times in whole microseconds."""
        return GameRecord(
            self.config.rules,
            (self.players[game.first].name, self.players[game.second].name),
            outcome.moves,
            outcome.result,
            outcome.reason,
            tuple([int(each * 1e6 + 0.5) / 1e6 for each in outcome.seconds]),  # `round` is slower.
            outcome.detail,
            {"game": game.number, "opening": len(game.opening)},
        )


class Runner:
    """Plays games, within `running()`. With `debug`, agents print and raise freely."""

    def __init__(
        self,
        contest: TournamentConfig,
        sheet: Scoresheet,
        *,
        debug: bool = False,
        interruptible: bool = True,
    ) -> None:
        self._players, self._config, self._sheet = contest.players, contest.config, sheet
        self._debug = debug
        self._referee = Referee(contest.config, sheet, debug=debug, interruptible=interruptible)
        self._silence = contextlib.nullcontext() if debug else capture_output(NullOutput())
        self._factory = functools.cache(lambda i: self._players[i].prepare(self._config.rules))
        self._processes = {
            index: AgentProcess(player, contest.config, sheet)
            for index, player in enumerate(contest.players)
            if contest.config.isolate and not player.is_rung
        }
        """In the order in which they last played."""
        self._last_seats: tuple[int, ...] = ()
        self._core = SharedCore()
        self._last_seconds: dict[int, float] = {}

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """Watch the clock of agents in this process, and end the others' processes afterwards."""
        with contextlib.ExitStack() as stack:
            stack.enter_context(host_import_inside(self._sheet.off_the_clock))
            if not self._debug:
                stack.enter_context(interrupt_when(self._sheet.is_overdue))
            for process in self._processes.values():
                stack.callback(process.close)
            yield

    def play(self, game: GameTask, place: int = 0) -> Outcome:
        """Play one game. The scoresheet shows its `place` once the agents are ready."""
        for index in self._last_seats if self._processes else ():
            if index in self._processes and index not in game[:2]:
                self._processes[index].sit_out()
        self._last_seats = game[:2]
        if game.first in self._processes or game.second in self._processes:
            return self._play_isolated(game, place)
        self._core.release()
        own = [player.prepare(self._config.rules) for player in game.players]
        first, second = own or map(self._factory, game[:2])
        if game.seed is not None:
            seed_random(game.seed)
        return self._play(game, place, (first(), second()))

    def _play_isolated(self, game: GameTask, place: int, retries: int = RETRIES) -> Outcome:
        """A forfeit that an earlier game may have caused is played again in a fresh process."""
        seats = game.first, game.second
        processes = [self._processes[index] for index in seats if index in self._processes]
        self._make_room(seats, processes)
        try:
            if len(processes) == 2 and not processes[0].child and not processes[1].child:
                with ThreadPoolExecutor() as both_at_once:
                    list(both_at_once.map(AgentProcess.start, set(processes)))
            agents = [self._seat(index, seat, game.seed or 0) for seat, index in enumerate(seats)]
        except ChildDied as death:
            if not retries:
                raise failure_to_start(death, self._config) from None
            for process in processes:
                process.kill()
            return self._play_isolated(game, place, retries - 1)
        outcome = self._play(game, place, agents)
        for seat, index in enumerate(seats):
            self._last_seconds[index] = sum(outcome.seconds[seat::2])
        loser = self._processes.get(seats[outcome.result == 1])
        if loser and outcome.reason in FORFEITS:
            replay = loser.may_be_innocent(outcome)
            if replay or loser.has_died:
                loser.kill()
            if replay and retries:
                return self._play_isolated(game, place, retries - 1)
        return outcome

    def _seat(self, index: int, seat: int, seed: int) -> Agent | RemoteAgent:
        """The agent for a seat. Each seat has a seed of its own, whoever sits opposite."""
        if process := self._processes.pop(index, None):
            self._processes[index] = process
            process.begin_game(2 * seed + seat)
            return process
        new_agent = self._factory(index)
        seed_random(seed)
        return new_agent()

    def _make_room(self, seats: tuple[int, int], playing: list[AgentProcess]) -> None:
        """Choose the cores for a game, and free memory if it needs a new process."""
        pids = [process.child.pid for process in playing if process.child]
        longest = max(self._last_seconds.get(index, QUICK_GAME_SECONDS) for index in seats)
        if len(pids) == len(playing) and longest < QUICK_GAME_SECONDS:
            self._core.pin(pids)
            return
        self._core.release()
        if len(pids) == len(playing):
            return
        held = 0.0
        for process in reversed(self._processes.values()):
            if process.child and process not in playing:
                held += process.child.memory_mb()
                if held > IDLE_MEMORY_MB:
                    process.close()

    def _play(self, game: GameTask, place: int, agents: Sequence[Agent | RemoteAgent]) -> Outcome:
        self._sheet.game = place
        try:
            with self._silence:
                if self._config.host:
                    return self._play_on_host(game, agents)
                return self._referee.play(agents, game.opening, game.banks)
        finally:
            self._sheet.deadline[0] = self._sheet.game = 0

    @functools.cached_property
    def _environment(self) -> Any:
        return make_environment(game_name(self._config.rules), self._config.configuration)

    def _play_on_host(self, game: GameTask, agents: Sequence[Agent | RemoteAgent]) -> Outcome:
        sheet, env, ply = self._sheet, self._environment, len(game.opening)
        patience = self._config.configuration["actTimeout"] + self._config.bank + 1

        def for_host(index: int, agent: Agent | RemoteAgent) -> str | Agent:
            if isinstance(agent, RemoteAgent):
                return _as_function(agent, sheet)
            return self._players[index].filename if self._players[index].is_bare_file else agent

        def moved(move: int, seconds: float) -> None:
            nonlocal ply
            sheet.write(ply, move, seconds)
            ply += 1
            sheet.deadline[0] = time.perf_counter() + patience

        sheet.begin(game.opening)
        sheet.deadline[0] = time.perf_counter() + patience
        try:
            record = play_on_host(env, list(map(for_host, game[:2], agents)), game.opening, moved)
        except _Forfeited as error:
            return forfeit_of_mover(sheet, error.args[0])
        except AgentInterrupted as error:
            sheet.deadline[0] = 0.0
            headline = f"It had not moved after {patience:g} s. The host itself waits for ever."
            return forfeit_of_mover(sheet, Forfeit("timeout", with_trace(headline, error)))
        except (KeyboardInterrupt, GeneratorExit) as error:
            return forfeit_of_mover(sheet, Forfeit("error", with_trace(HOST_CRASHES, error)))
        return Outcome(record.moves, record.result, record.reason, record.seconds, record.detail)


class _Forfeited(BaseException):
    """Carries a `Forfeit` out through the host, which catches every `Exception`."""


def _as_function(remote: RemoteAgent, sheet: Scoresheet) -> Agent:
    def agent(obs: Observation, config: Configuration) -> Any:
        sheet.deadline[0] = 0.0  # It keeps its own.
        action = remote.move(obs["board"], obs["step"], obs["remainingOverageTime"])
        if isinstance(action, Forfeit):
            raise _Forfeited(action)
        return action

    return agent


def forfeit_of_mover(sheet: Scoresheet, forfeit: Forfeit) -> Outcome:
    """The game on a scoresheet, lost by the side to move."""
    moves, seconds = sheet.read()
    return forfeited(len(moves) % 2, forfeit, moves, seconds)


def failure_to_start(death: ChildDied, config: MatchConfig) -> InputError:
    """The error for processes that keep ending before any agent is to move."""
    if death.cause == "memory":
        return InputError(
            f"a process needs more than {config.memory_mb:,g} MB before any agent moves: "
            "raise --memory-mb."
        )
    last_line = death.crash_log.rpartition("\n")[2]
    return InputError(
        f"worker processes keep ending before their game, with {last_line or death.ending}: "
        "check that this Python can import cxkit and the agents' libraries."
    )
