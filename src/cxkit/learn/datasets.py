"""Arrays for the user's own training loop: positions that the solver labels, and self-play."""

import contextlib
import functools
import itertools
import math
import warnings
from typing import Any

import numpy as np

from cxkit.agents.policies import policy_of
from cxkit.board.position import Position
from cxkit.board.protocol import Configuration
from cxkit.board.rules import Rules, rules_of_game
from cxkit.data import labels
from cxkit.data.random_positions import random_positions
from cxkit.data.self_play import BATCH_SIZE, DIRICHLET_SHARE, Moves, SelfPlay, trees_that_fit
from cxkit.draw.progress import progress_bar
from cxkit.errors import InputError
from cxkit.learn.conversion import as_policy
from cxkit.learn.readings import check_observation
from cxkit.models.model import Array
from cxkit.models.observations import ObservationKind, observations
from cxkit.search.mcts.tree import MCTS
from cxkit.validation import real_number, whole_number, worker_count

MAX_CELLS_IN_ALL = 250_000_000  # Their observations take 2 GB.
FEWEST_EMPTY_WITH_GRAVITY, FEWEST_EMPTY_WITHOUT = 12, 2  # By default.
SKIPS_FORGIVEN = 3
"""`dataset` gives up when so many more positions have timed out than have been solved."""
GREEDY = 1e9  # An inverse temperature at which the likeliest move is always drawn.


def dataset(
    count: int,
    stones: tuple[int, int] | None = None,
    seed: int = 0,
    *,
    observation: ObservationKind = "planes",
    seconds: float | None = labels.SOLVE_SECONDS,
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
    seconds = math.inf if seconds is None else real_number("seconds", seconds)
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
            solving = labels.move_values(rules, batch, seconds, worker_count(threads, "threads"))
            with contextlib.closing(solving):
                for board, values in zip(batch, solving, strict=True):
                    if values is None:
                        skipped += 1
                    else:
                        boards[order[done]], move_values[order[done]] = board, values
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
        "observations": observations(boards, labels.movers(boards), rules, observation),
        "move_values": move_values,
        "legal": boards[:, : rules.actions] == 0,
        "values": move_values.max(axis=1),
    }


def self_play(
    policy: Any,
    games: int,
    nodes: int = 100,
    *,
    seed: int | None = None,
    gumbel: bool | None = None,
    noise: float | None = None,
    cache: bool = True,
    starts: Any = None,
    sampled_plies: int | None = None,
    observation: ObservationKind | None = None,
    vectorized: bool = False,
    batch_size: int = BATCH_SIZE,
    progress: bool = True,
    config: Configuration = None,
    game: str = "connectx",
    **sizes: Any,
) -> dict[str, Array]:
    """Play `games` games with `nodes` simulations a move; return arrays with a row for each move.

    observations   what the policy sees; by default (moves, 2, rows, columns)
    boards         (moves, cells): the same positions, as the host's flat boards
    policies       (moves, actions): the search's probability for each action
    values         (moves,): the game's result for the mover, 1, 0 or -1
    legal          (moves, actions): whether each action is legal
    games          (moves,): the game's number. A game's rows are together and in order

    `policy`, `observation` and `vectorized` are as for `as_agent`, and the policy needs a value.

    gumbel:         Gumbel search with completed Q-values; the default unless `noise` is given. If
                    false, PUCT, whose policy is its share of the visits.
    noise:          for PUCT, the share of Dirichlet noise in a root's prior.
    cache:          evaluate a position and its mirror images once for the games played together.
    starts:         flat boards, such as earlier `boards`. Each game draws one to start from.
    sampled_plies:  so many first moves, by default a third of the cells, are drawn from `policies`.
                    The rest are the likeliest.
    batch_size:     the most games that are played together, and the most positions in a batch.
    """
    rules = Rules.of(rules_of_game(game, config), **sizes)
    is_default = config is None and game == "connectx" and not sizes
    if is_default and (own := policy_of(policy)) and own.graph:
        rules = own.graph.rules
    games = whole_number("games", games, 1, MAX_CELLS_IN_ALL // rules.cells**2)
    gumbel = noise is None if gumbel is None else gumbel
    if gumbel and noise is not None:
        raise InputError("noise is for PUCT, not Gumbel search: leave out one of the two.")
    nodes, batch_size = whole_number("nodes", nodes, 2), whole_number("batch_size", batch_size, 1)
    noise = DIRICHLET_SHARE if noise is None else real_number("noise", noise, 0, 1)
    sampled_plies = rules.cells // 3 if sampled_plies is None else sampled_plies
    sampled_plies = whole_number("sampled_plies", sampled_plies, 0)
    rng = np.random.default_rng(None if seed is None else whole_number("seed", seed, 0))
    at_once = min(batch_size, trees_that_fit(rules, nodes))
    if not at_once:
        raise InputError(f"a tree of {nodes:,} simulations on {rules} does not fit: lower nodes.")
    converted = as_policy(policy, rules, observation, vectorized, needs_value=True)
    converted.check_board(rules)
    evaluator = functools.partial(converted.evaluate, rules)
    player = SelfPlay(MCTS(rules), evaluator, nodes, gumbel, noise, cache, batch_size)
    boards = _drawn_starts(starts, games, rules, rng)
    parts = []
    with progress_bar("Self-play", shown=progress) as report:
        for first in range(0, games, at_once):
            report(first, games)
            some = boards[first : first + at_once]
            part = player.play(some, lambda ply, _: 1 if ply < sampled_plies else GREEDY, rng)
            parts.append(part._replace(games=first + part.games))
    moves = Moves(*map(np.concatenate, zip(*parts, strict=True)))
    return {
        "observations": observations(moves.boards, moves.marks, rules, converted.observation),
        "boards": moves.boards,
        "policies": moves.policies,
        "values": moves.values,
        "legal": moves.boards[:, : rules.actions] == 0,
        "games": moves.games,
    }


def _drawn_starts(starts: Any, games: int, rules: Rules, rng: np.random.Generator) -> Array:
    """Shape (games, cells): the board on which each game starts."""
    boards = np.zeros((games, rules.cells), np.int8)
    if starts is None:
        return boards
    given = np.asarray(starts, None if isinstance(starts, np.ndarray) else object)
    if given.shape[1:] != (rules.cells,) or not len(given):
        raise InputError(
            f"starts has shape {given.shape}: give one or more flat boards of {rules.cells} cells."
        )
    for game, row in enumerate(rng.integers(len(given), size=games)):
        position = Position.from_observation({"board": given[row].tolist()}, rules)
        if position.is_over or position.board.count(1) != (position.ply + 1) // 2:
            raise InputError(
                f"starts[{row}] is not a game in progress: give boards with no line and an open "
                "cell, on which mark 1 moved first."
            )
        boards[game] = position.board
    return boards


def _checked_stones(stones: Any, rules: Rules) -> tuple[int, int]:
    if stones is None:
        fewest_empty = FEWEST_EMPTY_WITH_GRAVITY if rules.gravity else FEWEST_EMPTY_WITHOUT
        fewest_empty = min(fewest_empty, max(1, 2 * rules.cells // 7))  # 12 on the usual board.
        return rules.cells - labels.most_empty(rules), rules.cells - fewest_empty
    if np.shape(stones) != (2,):
        raise InputError(f"stones cannot be {stones!r:.40}: give (fewest, most), like (12, 30).")
    fewest = whole_number("the fewest stones", stones[0], 0, rules.cells - 1)
    return fewest, whole_number("the most stones", stones[1], fewest, rules.cells - 1)
