"""A game to be played, and playing it in this process."""

import functools
import sys
import time
import traceback
from dataclasses import dataclass
from typing import Any, NamedTuple

from cxkit.arena.config import Terms
from cxkit.arena.players import Entrant, NewAgent, kept_apart, seed_random
from cxkit.arena.referee import Foul, Outcome, Referee, with_trace
from cxkit.arena.scoresheet import Scoresheet
from cxkit.board.protocol import Agent
from cxkit.board.record import GameRecord
from cxkit.board.rules import game_name
from cxkit.errors import SpecError
from cxkit.host.environments import make_environment
from cxkit.host.matches import HOST_CRASHES, play_on_host
from cxkit.process.timeouts import RationedSilence, Silence


class Game(NamedTuple):
    """All that decides a game, so that it is the same wherever it is played."""

    first: int
    """The entrant who plays first, by its place in the contest."""
    second: int
    number: int
    """The game's place in its pairing, from 0."""
    seed: int | None
    opening: tuple[int, ...] = ()
    banks: tuple[float, ...] = ()
    """The overage time left, if it is not the full bank."""


@dataclass(frozen=True)
class Contest:
    """Who plays, and on what terms."""

    entrants: list[Entrant]
    terms: Terms

    @property
    def names(self) -> list[str]:
        """The entrants' names."""
        return [entrant.name for entrant in self.entrants]

    def packed(self) -> "Contest":
        """A copy that plain `pickle` can send to a worker."""
        return Contest([entrant.packed() for entrant in self.entrants], self.terms)

    def record(self, game: Game, outcome: Outcome) -> GameRecord:
        """The record of a finished game."""
        return GameRecord(
            self.terms.rules,
            (self.entrants[game.first].name, self.entrants[game.second].name),
            outcome.moves,
            outcome.result,
            outcome.reason,
            tuple([int(each * 1e6 + 0.5) / 1e6 for each in outcome.seconds]),
            outcome.detail,
            {"game": game.number, "opening": len(game.opening)},
        )


class Runner:
    """Plays a contest's games in this process. With `debug`, agents print and raise freely."""

    def __init__(
        self,
        contest: Contest,
        sheet: Scoresheet,
        *,
        debug: bool = False,
        interruptible: bool = True,
    ) -> None:
        self._contest, self._sheet, self._debug = contest, sheet, debug
        self._referee = Referee(contest.terms, sheet, debug=debug, interruptible=interruptible)
        self._output = RationedSilence(sheet) if contest.terms.strict else Silence()
        self._prepared = functools.cache(self._prepare)

    def play(self, game: Game) -> Outcome:
        """Play one game."""
        seats = self._prepared(game.first), self._prepared(game.second)
        if game.seed is not None:
            seed_random(game.seed)
        agents = seats[0](), seats[1]()
        streams = sys.stdout, sys.stderr
        if not self._debug:
            sys.stdout = sys.stderr = self._output
        try:
            if self._contest.terms.host:
                return self._play_on_host(game, agents)
            return self._referee.play(agents, game.opening, game.banks)
        finally:
            self._sheet.end()
            sys.stdout, sys.stderr = streams

    def _prepare(self, index: int) -> NewAgent:
        entrant = self._contest.entrants[index]
        try:
            new_agent = entrant.prepare()
        except Exception as error:
            cause = traceback.format_exception_only(error)[-1].strip()
            raise SpecError(
                f"{entrant.name} cannot be rebuilt in a worker process ({cause}): "
                "put the agent in a file."
            ) from error
        is_apart = self._contest.terms.apart and entrant.meddles()
        return kept_apart(new_agent) if is_apart else new_agent

    @functools.cached_property
    def _environment(self) -> Any:
        terms = self._contest.terms
        return make_environment(game_name(terms.rules), terms.configuration)

    def _play_on_host(self, game: Game, agents: tuple[Agent, Agent]) -> Outcome:
        """The host loads bare files itself, so it alone judges them."""
        terms, sheet, env = self._contest.terms, self._sheet, self._environment
        entrants = (self._contest.entrants[index] for index in (game.first, game.second))
        players = [
            each.filename if each.source is not None and each.parsed and not each.parsed.name else a
            for each, a in zip(entrants, agents, strict=True)
        ]
        patience = terms.configuration["actTimeout"] + terms.bank + 1

        def moved(move: int, seconds: float) -> None:
            sheet.write(move, seconds)
            sheet.set_deadline(time.perf_counter() + patience)

        sheet.begin(game.opening)
        sheet.set_deadline(time.perf_counter() + patience)
        try:
            record = play_on_host(env, players, game.opening, moved)
        except Foul as error:
            sheet.set_deadline(0)
            headline = f"It had not moved after {patience:g} s. The host itself waits for ever."
            return forfeit_of_mover(sheet, "timeout", with_trace(headline, error))
        except (KeyboardInterrupt, GeneratorExit) as error:
            return forfeit_of_mover(sheet, "error", with_trace(HOST_CRASHES, error))
        return Outcome(record.moves, record.result, record.reason, record.seconds, record.detail)


def forfeit_of_mover(sheet: Scoresheet, reason: str, detail: str) -> Outcome:
    """The game on a scoresheet, lost by the side to move."""
    moves, seconds = sheet.read()
    return Outcome(moves, 1 if len(moves) % 2 else -1, reason, seconds, detail)
