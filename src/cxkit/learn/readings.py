"""The readings of a network's input: checking the one that the user names, or finding it."""

import functools
import random
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.data.labels import movers
from cxkit.errors import InputError
from cxkit.models.model import Array
from cxkit.models.observations import ObservationKind, observations

SAMPLES = 48
TEST_CELLS = 250_000  # Random moves times the board's cells: about 300 games on 6 × 7.
SIGMAS = 4
OBSERVATIONS = {
    "planes": "the mover's stones, then the opponent's",
    "channels_last": "those two planes as the last axis",
    "board": "the host's 0, 1 and 2",
    "own": "1 for the mover's stones and 2 for the opponent's",
    "signed": "1 for the mover's stones and -1 for the opponent's",
}
RANGES = dict.fromkeys(OBSERVATIONS, (0, 1)) | {"board": (0, 2), "own": (0, 2), "signed": (-1, 1)}
OWN_FUNCTION = "a function from planes of shape (..., 2, rows, columns) to what it takes"


class Reading(NamedTuple):
    """A kind of observation, and the shape in which a network takes one."""

    observation: ObservationKind
    shape: tuple[int, ...]
    in_dict: bool = False
    """Whether it comes in PettingZoo's dict, with the mask of legal moves."""

    def samples(self, rules: Rules) -> Array:
        """Shape (SAMPLES, *shape)."""
        return sample_observations(rules, self.observation).reshape(SAMPLES, *self.shape)


def sample_observations(rules: Rules, kind: ObservationKind) -> Array:
    """Observations of SAMPLES seeded boards, from empty to nearly full."""
    rng = np.random.default_rng(0)
    fullness = np.linspace(0, 1, SAMPLES, endpoint=False)[:, None, None]
    filled = rng.random((SAMPLES, rules.rows, rules.columns)) < fullness
    if rules.gravity:
        filled.sort(axis=1)
    boards = filled.reshape(SAMPLES, -1) * rng.integers(1, 3, (SAMPLES, rules.cells))
    return observations(boards, movers(boards), rules, kind)


def readings(rules: Rules, observation: ObservationKind | None) -> list[Reading]:
    """Each shape in which a network may take an observation; or with None, any named one."""
    if callable(observation):
        return [Reading(observation, sample_observations(rules, observation).shape[1:])]
    grid, cells = (rules.rows, rules.columns), rules.cells
    shapes = {
        "planes": [(2, *grid), (2 * cells,), (2, cells)],
        "channels_last": [(*grid, 2), (2 * cells,)],
    }
    one_plane = [(1, *grid), grid, (cells,), (*grid, 1), (1, cells)]
    kinds = [observation] if observation else OBSERVATIONS
    return [Reading(kind, shape) for kind in kinds for shape in shapes.get(kind, one_plane)]


def plays_better(
    scores: Callable[[Reading, Array], Array], one: Reading, other: Reading, rules: Rules
) -> bool:
    """Whether a network takes significantly more wins in one under `one` reading (McNemar's test).

    `scores` gives a score for each move of a single observation.
    """
    lead = disagreements = 0
    for position in _wins_in_one(rules):
        board, moves, takes = np.array([position.board]), list(position.legal_moves), []
        for each in (one, other):
            seen = observations(board, movers(board), rules, each.observation).reshape(each.shape)
            takes.append(bool(position.play(moves[scores(each, seen)[moves].argmax()]).winner))
        lead, disagreements = lead + takes[0] - takes[1], disagreements + (takes[0] != takes[1])
    return bool(lead > SIGMAS * disagreements**0.5)


@functools.lru_cache(maxsize=2)
def _wins_in_one(rules: Rules) -> list[Position]:
    """The last positions of seeded random games, before their winning moves."""
    rng, found = random.Random(0), []
    position = start = Position.from_moves((), rules)
    for _ in range(TEST_CELLS // max(rules.cells, Rules().cells)):
        after = position.play(rng.choice(position.legal_moves))
        found += [position] if after.winner else []
        position = start if after.is_over else after
    return found


def name_the_reading(cause: str, fitting: Iterable[Reading]) -> InputError:
    """The refusal of a network whose input is not certain. It lists the readings that fit."""
    kinds = dict.fromkeys(str(each.observation) for each in fitting)
    choices = "".join(f"observation={kind!r} ({OBSERVATIONS[kind]}), or " for kind in kinds)
    return InputError(f"{cause}: give {choices}observation= {OWN_FUNCTION}.")


def check_observation(kind: Any, rules: Rules) -> None:
    """Refuse what is not one of OBSERVATIONS, or a function that treats each board alike."""
    if isinstance(kind, str) and kind in OBSERVATIONS:
        return
    if not callable(kind):
        raise InputError(
            f"observation cannot be {kind!r:.40}: choose from {', '.join(OBSERVATIONS)}, "
            f"or give {OWN_FUNCTION}."
        )
    planes = sample_observations(rules, "planes")[SAMPLES // 2 :][:5]
    fix = "index the planes from the end, as in planes[..., 0, :, :] and axis=-3"
    try:
        together, alone = np.asarray(kind(planes.copy())), [kind(each) for each in planes]
    except Exception as error:  # The user's function may raise anything.
        raise InputError(
            f"the observation function raised {error!r:.200} on planes of shape {planes.shape} "
            f"or {planes.shape[1:]}: {fix}."
        ) from error
    if together.dtype.kind not in "biuf" or not np.isfinite(together).all():
        raise InputError("the observation function must return one array of finite numbers.")
    if together.shape != (len(alone), *np.shape(alone[0])) or not np.allclose(together, alone):
        raise InputError(f"the observation function treats a batch unlike one board: {fix}.")
