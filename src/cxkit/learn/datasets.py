"""Positions labelled by the solver, as arrays for the user's own training loop."""

import contextlib
import itertools
import warnings
from typing import Any

import numpy as np

from cxkit.analysis.random_positions import random_positions
from cxkit.analysis.solving import SolveSession, Unknown
from cxkit.board.protocol import Configuration
from cxkit.board.rules import Rules, rules_of_game
from cxkit.draw.progress import progress_bar
from cxkit.errors import InputError
from cxkit.learn.readings import check_observation
from cxkit.models.model import Array, Boards
from cxkit.models.observations import ObservationKind, observations
from cxkit.validation import whole_number

MAX_CELLS_IN_ALL = 250_000_000  # Their observations take 2 GB.
EMPTY_WITH_GRAVITY, EMPTY_WITHOUT = (30, 12), (14, 2)
"""By default, so many cells are empty: few enough to solve quickly on any board."""
SKIPS_FORGIVEN = 3
"""It gives up when so many more positions have timed out than have been solved."""


def dataset(
    count: int,
    stones: tuple[int, int] | None = None,
    seed: int = 0,
    *,
    observation: ObservationKind = "planes",
    seconds: float | None = 5.0,
    threads: int | None = None,
    progress: bool = True,
    config: Configuration = None,
    game: str = "connectx",
    **sizes: Any,
) -> dict[str, Array]:
    """`count` distinct positions from random play, with their results under perfect play.

    observations   (count, 2, rows, columns), or as `observation` says: see `as_agent`
    move_values    (count, moves): 1, 0 or -1 for the player who makes the move; -1 if illegal
    legal          (count, moves): whether each move is legal
    values         (count,): the best of `move_values`

    The positions are spread evenly over `stones=(fewest, most)`, by default (12, 30) on 6 × 7, and
    come in random order. In none can the mover win at once, and in each some move does not lose at
    once. One that takes over `seconds` to solve is replaced, with a warning.
    """
    rules = Rules.of(rules_of_game(game, config), **sizes)
    count = whole_number("count", count, 1, MAX_CELLS_IN_ALL // rules.cells)
    fewest, most = _checked_stones(stones, rules)
    check_observation(observation, rules)
    rng = np.random.default_rng(whole_number("seed", seed, 0))
    session = SolveSession.of(rules, weak=True, seconds=seconds, threads=threads)
    source = random_positions(rules, fewest, most, rng)

    boards = np.zeros((count, rules.cells), np.int8)
    move_values = np.zeros((count, rules.actions), np.float32)
    order, done, skipped = rng.permutation(count), 0, 0
    with progress_bar("Solving", shown=progress) as report:
        while done < count:
            batch = np.array(list(itertools.islice(source, count - done)))
            if len(batch) < count - done:
                raise InputError(
                    f"found only {done + len(batch):,} such positions with {fewest} to {most} "
                    f"stones on {rules}: ask for fewer, or change stones=."
                )
            with contextlib.closing(session.scores(batch, _movers(batch), each=True)) as solved:
                for board, scores in zip(batch, solved, strict=True):
                    if any(isinstance(score, Unknown) for score in scores):
                        skipped += 1
                    else:
                        boards[order[done]] = board
                        move_values[order[done]] = [-1 if s is None else s for s in scores]
                        done += 1
                    if skipped > done + SKIPS_FORGIVEN:
                        raise InputError(
                            f"most positions with {fewest} to {most} stones on {rules} take over "
                            f"{seconds:g} s to solve: raise stones= or seconds=."
                        )
                    report(done, count)
    if skipped:
        warnings.warn(f"{skipped:,} positions took over {seconds:g} s, and were replaced.", None, 2)
    return {
        "observations": observations(boards, _movers(boards), rules, observation),
        "move_values": move_values,
        "legal": boards[:, : rules.actions] == 0,
        "values": move_values.max(axis=1),
    }


def _movers(boards: Boards) -> Array:
    return (1 + np.count_nonzero(boards, axis=1) % 2).astype(np.int8)


def _checked_stones(stones: Any, rules: Rules) -> tuple[int, int]:
    if stones is None:
        most_empty, fewest_empty = EMPTY_WITH_GRAVITY if rules.gravity else EMPTY_WITHOUT
        fewest_empty = min(fewest_empty, max(1, 2 * rules.cells // 7))  # 12 on the usual board.
        return max(0, rules.cells - most_empty), rules.cells - fewest_empty
    if np.shape(stones) != (2,):
        raise InputError(f"stones cannot be {stones!r:.40}: give (fewest, most), like (12, 30).")
    fewest = whole_number("the fewest stones", stones[0], 0, rules.cells - 1)
    return fewest, whole_number("the most stones", stones[1], fewest, rules.cells - 1)
