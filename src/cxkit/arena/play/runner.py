"""A game to be played, and playing it with the referee in this process."""

import contextlib
import functools
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from cxkit.arena.play.agent_process import AgentProcess, prepared
from cxkit.arena.play.config import MatchConfig
from cxkit.arena.play.host_referee import HostReferee
from cxkit.arena.play.off_the_clock import setup_uncharged
from cxkit.arena.play.referee import Outcome, Referee
from cxkit.board.record import FORFEITS, GameRecord
from cxkit.process.affinity import SharedCore
from cxkit.process.capture import NullOutput, capture_output
from cxkit.process.scoresheet import DEADLINE, GAME, Scoresheet
from cxkit.process.seeding import seed_random
from cxkit.process.timeouts import interrupt_when
from cxkit.sources.entrant import Entrant
from cxkit.validation import worker_count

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
    """With None, it goes on with the generators and the functions as the last game left them."""
    opening: tuple[int, ...] = ()
    banks: tuple[float, ...] = ()
    """The overage time left, if it is not the full bank."""
    players: tuple[Entrant, ...] = ()
    """The two sides, if they are made for this game alone. They play in the referee's process."""


@dataclass(frozen=True)
class Lineup:
    """Who plays, and under which configuration."""

    players: list[Entrant]
    config: MatchConfig
    keeps_moves: bool = True
    """Without it, a worker's outcomes tell only who won and why, which is much less to send."""

    @property
    def names(self) -> list[str]:
        """The players' names."""
        return [player.name for player in self.players]

    def with_notebooks_run(self) -> "Lineup":
        """A copy whose notebooks have run, once and side by side."""

        def run(player: Entrant) -> Entrant:
            return player.packed(self.config.memory_mb) if player.needs_a_run else player

        with ThreadPoolExecutor(worker_count(None)) as threads:
            return replace(self, players=list(threads.map(run, self.players)))

    def packed(self) -> "Lineup":
        """A copy that plain `pickle` can send to a worker."""
        return replace(self, players=[each.packed() for each in self.with_notebooks_run().players])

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
        lineup: Lineup,
        sheet: Scoresheet,
        *,
        debug: bool = False,
        interruptible: bool = True,
    ) -> None:
        config = self._config = lineup.config
        self._sheet, self._debug = sheet, debug
        self._referee = (
            HostReferee(config, sheet)
            if config.host
            else Referee(config, sheet, debug=debug, interruptible=interruptible)
        )
        self._silence = contextlib.nullcontext() if debug else capture_output(NullOutput())
        self._factory = functools.cache(lambda index: prepared(lineup.players[index], config))
        self._processes = {
            index: AgentProcess(index, player, config, sheet)
            for index, player in enumerate(lineup.players)
            if config.isolate and not player.is_rung
        }
        """In the order in which they last played."""
        self._seated: dict[int, AgentProcess] = {}
        """By seat, those of the present game."""
        self._agents: list[Any] = []
        """Those of the last game."""
        self._may_go_on = all(each.function is not None or each.is_rung for each in lineup.players)
        """Whether they can play another. A file runs anew for each game."""
        self._core = SharedCore()
        self._was_quick: dict[int, bool] = {}

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """Watch the clock of agents in this process, and end the others' processes afterwards."""
        with contextlib.ExitStack() as stack:
            stack.enter_context(setup_uncharged(self._sheet))
            if not self._debug:
                stack.enter_context(interrupt_when(self._sheet.is_overdue, self._sheet.credit))
            for process in self._processes.values():
                stack.callback(process.close)
            yield

    def play(self, game: GameTask, place: int = 0) -> Outcome:
        """Play one game. The scoresheet shows its `place` once the agents are ready.

        A forfeit that an earlier game may have caused is played again in a fresh process.
        """
        if not self._processes:
            return self._play(game, place)
        for _ in range(1 + RETRIES):
            self._ready_processes(game)
            outcome = self._play(game, place)
            loser = self._seated.get(outcome.result == 1)
            if not (loser and outcome.reason in FORFEITS and loser.may_be_innocent(outcome)):
                break
            loser.close(kill=True)
        for seat, index in enumerate(game[:2]):
            self._was_quick[index] = sum(outcome.seconds[seat::2]) < QUICK_GAME_SECONDS
        return outcome

    def _play(self, game: GameTask, place: int) -> Outcome:
        if game.seed is not None or not (self._agents and self._may_go_on):
            self._agents = []  # Free the last game's before making the next.
            self._agents = self._new_agents(game)
        self._sheet.cells[GAME] = place
        try:
            with self._silence:
                return self._referee.play(self._agents, game.opening, game.banks)
        finally:
            self._sheet.cells[DEADLINE] = self._sheet.cells[GAME] = 0

    def _new_agents(self, game: GameTask) -> list[Any]:
        factories: list[Any] = [prepared(player, self._config) for player in game.players] or [
            None if index in self._processes else self._factory(index) for index in game[:2]
        ]
        if game.seed is not None and any(factories):
            seed_random(game.seed)
        return [new() if new else self._seated[seat] for seat, new in enumerate(factories)]

    def _ready_processes(self, game: GameTask) -> None:
        """Begin the game in its players' processes. Each seat has a seed of its own."""
        seats, before, seed = game[:2], set(self._seated.values()), 2 * (game.seed or 0)
        self._seated = {}
        for seat, index in enumerate(seats):
            if index in self._processes:  # Move it to the end.
                self._seated[seat] = self._processes[index] = self._processes.pop(index)
        for process in before.difference(self._seated.values()):
            process.sit_out()
        unready = [seat for seat, each in self._seated.items() if not each.begin_game(seed + seat)]
        if self._seated and not unready and all(map(self._was_quick.get, seats)):
            self._core.pin(each.child.pid for each in self._seated.values() if each.child)
        else:
            self._core.release()
        if unready:
            self._free_memory()
            with ThreadPoolExecutor() as both_at_once:
                list(both_at_once.map(lambda seat: self._seated[seat].start(seed + seat), unready))

    def _free_memory(self) -> None:
        held = 0.0
        for process in reversed(self._processes.values()):
            if process.child and process not in self._seated.values():
                held += process.child.memory_mb()
                if held > IDLE_MEMORY_MB:
                    process.close()
