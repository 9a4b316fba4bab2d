"""`tune`: rounds of SPSA on the arena's workers, then a test against the starting values."""

import contextlib
import math
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from cxkit.arena.play.config import match_config
from cxkit.arena.play.openings import MAX_OPENINGS, Openings, checked_plies
from cxkit.arena.play.pool import Play, in_order, worker_pool
from cxkit.arena.play.referee import Outcome
from cxkit.arena.play.runner import GameTask, Lineup
from cxkit.arena.play.schedule import pairing_seed
from cxkit.arena.stats.elo import Pentanomial, difference
from cxkit.arena.tournaments import advice_if_stopped, run_folder
from cxkit.arena.tuning import spsa
from cxkit.arena.tuning.candidates import Candidates
from cxkit.arena.tuning.checkpoint import Checkpoint, resumed
from cxkit.arena.tuning.parameters import Parameter, Ranges, Values, checked_parameters, values_at
from cxkit.arena.tuning.result import Tuning
from cxkit.board.arguments import BANK_SECONDS
from cxkit.board.protocol import Configuration
from cxkit.board.rules import Rules
from cxkit.draw.notebooks import shown_in_notebook
from cxkit.draw.progress import progress_bar
from cxkit.draw.tables import csv_text
from cxkit.errors import SpecError
from cxkit.outputs import write_output
from cxkit.sources.entrant import MEMORY_MB
from cxkit.sources.specs import Spec
from cxkit.validation import whole_number

GAMES, TEST_GAMES, MAX_GAMES = 4000, 400, 1_000_000
GAMES_PER_ROUND = 2 * spsa.PAIRS_PER_ROUND
PLOT, CSV = "tuning.svg", "tuning.csv"

Opening = tuple[int, ...]


def tune(
    build: Spec,
    ranges: Ranges,
    games: int = GAMES,
    out: str | os.PathLike[str] | None = None,
    *,
    test_games: int = TEST_GAMES,
    configuration: Configuration = None,
    opening_plies: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    bank: float = BANK_SECONDS,
    memory_mb: float = MEMORY_MB,
    progress: bool = True,
    **sizes: Any,
) -> Tuning:
    """Find good values for a function's keywords by play, within `{"name": (low, high)}`.

    `build(**values)` returns an agent, or is one itself: `agent(obs, config, **values)`. It may
    be a spec such as "mine.py:agent". Tuning starts from its defaults, or else the middle of each
    range, and plays `games` in rounds of 32. The result then plays the starting values for
    `test_games`, from other openings. With `out`, that folder gets a plot, and the same call
    resumes. The other arguments are those of `tournament`.
    """
    config = match_config(configuration, sizes, bank=bank, memory_mb=memory_mb)
    rounds = math.ceil(whole_number("games", games, 1, MAX_GAMES) / GAMES_PER_ROUND)
    test_pairs = math.ceil(whole_number("test_games", test_games, 1, MAX_OPENINGS) / 2)
    seed, plies = whole_number("seed", seed, 0), checked_plies(opening_plies, config.rules)
    folder, advice = run_folder(out), advice_if_stopped(out)
    candidates = Candidates(build, config.rules)
    parameters = checked_parameters(candidates.function, ranges, candidates.options)
    start = {each.name: each.start for each in parameters}
    candidates.agent(start)  # If the function cannot even be called, say so before any game.

    settings = config.settings() | {
        "seed": seed,
        "opening_plies": plies,
        "test_games": 2 * test_pairs,
    }
    settings |= {"parameters": [vars(each) for each in parameters]}
    first_point = np.array([each.coordinate(each.start) for each in parameters])
    state = Checkpoint(settings, None, [first_point], {})
    tuning_pairs = rounds * spsa.PAIRS_PER_ROUND
    for_tuning, for_test = split_openings(config.rules, plies, seed, tuning_pairs, test_pairs)

    with contextlib.ExitStack() as stack:
        state, log, check, save = stack.enter_context(resumed(state, folder, candidates.entrant))
        # Both sides are the same function, so they may share a worker's process.
        config = replace(config, isolate=False, usage_log=log)
        play = stack.enter_context(worker_pool(Lineup([candidates.packed], config), workers))
        tuning = _Pairs(play, candidates, for_tuning, pairing_seed(seed, "tuning"))
        with progress_bar("Tuning", shown=progress, if_stopped=advice) as report:
            for number in range(len(state.path) - 1, rounds):
                report(number * GAMES_PER_ROUND, rounds * GAMES_PER_ROUND)
                point = _play_round(tuning, parameters, state.path)
                check()
                state.path.append(point)
                save()
        path = state.path[: rounds + 1]
        tuned = values_at(parameters, spsa.estimate(path))
        if str(rounds) not in state.tests:
            test = _Pairs(play, candidates, for_test, pairing_seed(seed, "test"))
            pairs = _play_test(test, tuned, start, test_pairs, progress)
            check()
            state.tests[str(rounds)] = pairs

    counts = Pentanomial(state.tests[str(rounds)])
    score = counts.points / counts.games
    best = tuned if score > 0.5 else start
    result = Tuning(
        best=best,
        agent=candidates.agent(best),
        spec=candidates.spec(best),
        tuned=tuned,
        parameters=parameters,
        history=[(n * GAMES_PER_ROUND, values_at(parameters, each)) for n, each in enumerate(path)],
        test_games=counts.games,
        score=score,
        rating=difference(counts).rounded(),
    )
    if folder:
        rows = ([played, *values.values()] for played, values in result.history)
        write_output(folder / CSV, csv_text(["games", *start], rows), "tune")
        write_output(folder / PLOT, result.plot(), "tune")
    return shown_in_notebook(result, progress)


def split_openings(
    rules: Rules, plies: int, seed: int, tuning_pairs: int, test_pairs: int
) -> tuple[list[Opening], list[Opening]]:
    """Openings for tuning and others for the test, unless the board has only one."""
    openings = Openings(rules, plies, pairing_seed(seed, "openings"))
    distinct = list(dict.fromkeys(openings[n] for n in range(2 * test_pairs + tuning_pairs)))
    # The first ones are dealt to the two in turn, so that a small board has some for each.
    dealt, rest = distinct[: 2 * test_pairs], distinct[2 * test_pairs :]
    for_test, for_tuning = dealt[::2], dealt[1::2] + rest
    return for_tuning or for_test, for_test


@dataclass(frozen=True)
class _Pairs:
    """Plays pairs of games. A pair's number decides its opening and its seeds."""

    pool: Play
    candidates: Candidates
    openings: list[Opening]
    seed: int

    def play(
        self, sides: Sequence[tuple[Values, Values]], first_pair: int
    ) -> Iterator[tuple[Outcome, Outcome]]:
        """Each pair's two games, in the first of which side 0 begins."""
        tasks = []
        for pair, (own, other) in enumerate(sides, first_pair):
            players = self.candidates.player(own), self.candidates.player(other)
            opening = self.openings[pair % len(self.openings)]
            for number, seated in ((2 * pair, players), (2 * pair + 1, players[::-1])):
                tasks.append(GameTask(0, 1, number, self.seed + number, opening, players=seated))
        results = in_order(self.pool(tasks), 2 * first_pair)
        for own, other in sides:
            as_first = _checked(next(results)[1], own, other)
            yield as_first, _checked(next(results)[1], other, own)


def _play_round(pairs: _Pairs, parameters: list[Parameter], path: list[spsa.Points]) -> spsa.Points:
    """SPSA's next point."""
    point, number = path[-1], len(path) - 1
    # Neighbouring whole numbers may play alike, so try all of a short range when it stands still.
    swept = [
        index
        for index, each in enumerate(parameters)
        if each.is_short and (not number or point[index] == path[-2][index])
    ]
    min_steps = np.array([each.min_step for each in parameters])
    deltas = spsa.perturbations(pairs.seed, number, min_steps, swept)
    sides = [(values_at(parameters, point + n), values_at(parameters, point - n)) for n in deltas]
    played = pairs.play(sides, number * spsa.PAIRS_PER_ROUND)
    results = [_half_points(*pair) / 2 - 1 for pair in played]
    return spsa.step(point, number, deltas, results)


def _play_test(pairs: _Pairs, tuned: Values, start: Values, count: int, shown: bool) -> list[int]:
    """How many pairs gave the tuned values 0, ½, 1, 1½ and 2 points. A repeat counts once."""
    distinct = {}
    with progress_bar("Testing", shown=shown) as report:
        for done, (as_first, as_second) in enumerate(pairs.play([(tuned, start)] * count, 0), 1):
            distinct[as_first.moves, as_second.moves] = _half_points(as_first, as_second)
            report(2 * done, 2 * count)
    return [list(distinct.values()).count(half_points) for half_points in range(5)]


def _half_points(as_first: Outcome, as_second: Outcome) -> int:
    """A side's points from a pair of games, doubled: from 0 to 4."""
    return 2 + as_first.result - as_second.result


def _checked(outcome: Outcome, first: Values, second: Values) -> Outcome:
    """The outcome, unless the values made an agent fail. A timeout is only a loss."""
    if outcome.reason not in ("error", "invalid"):
        return outcome
    loser = second if outcome.result == 1 else first
    given = ", ".join(f"{name}={value}" for name, value in loser.items())
    raise SpecError(
        f"with {given} the agent made no legal move: correct it, narrow the ranges, or annotate "
        f"a parameter that must be whole as an int.\n{outcome.detail}"
    )
