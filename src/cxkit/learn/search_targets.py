"""Self-play with MCTS, as in AlphaZero, for the user's own training loop."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.random import Generator

from cxkit.agents.policies import policy_of
from cxkit.board.protocol import Configuration
from cxkit.board.rules import Rules, rules_of_game
from cxkit.draw.progress import progress_bar
from cxkit.errors import InputError
from cxkit.learn.conversion import as_policy
from cxkit.learn.datasets import MAX_CELLS_IN_ALL
from cxkit.models.model import Array, Floats
from cxkit.models.observations import ObservationKind, observations
from cxkit.search.boards.batch import PLAYING, WON, BoardBatch
from cxkit.search.mcts.tree import MCTS, non_losing_cells
from cxkit.training.noisy_search import DIRICHLET_SHARE, noisy_search, trees_that_fit
from cxkit.validation import real_number, whole_number

MAX_PARALLEL_GAMES = 256


def self_play(
    policy: Any,
    games: int,
    nodes: int = 100,
    *,
    seed: int | None = None,
    noise: float = DIRICHLET_SHARE,
    sampled_plies: int | None = None,
    observation: ObservationKind | None = None,
    vectorized: bool = False,
    progress: bool = True,
    config: Configuration = None,
    game: str = "connectx",
    **sizes: Any,
) -> dict[str, Array]:
    """Play `games` games with `nodes` simulations a move; return arrays with a row for each move.

    observations   what the policy sees; by default (moves, 2, rows, columns)
    policies       (moves, actions): each action's share of the search's visits
    values         (moves,): the game's result for the mover, 1, 0 or -1
    legal          (moves, actions): whether each action is legal
    games          (moves,): the game's number. A game's rows are together and in order

    `policy`, `observation` and `vectorized` are as for `as_agent`, and the policy needs a value.
    `noise` is the share of Dirichlet noise in a root's prior. The first `sampled_plies` moves, by
    default a third of the cells, are drawn from `policies`; the rest are the most visited.
    """
    rules = Rules.of(rules_of_game(game, config), **sizes)
    is_default = config is None and game == "connectx" and not sizes
    if is_default and (own := policy_of(policy)) and own.graph:
        rules = own.graph.rules
    games = whole_number("games", games, 1, MAX_CELLS_IN_ALL // rules.cells**2)
    nodes, noise = whole_number("nodes", nodes, 2), real_number("noise", noise, 0, 1)
    sampled_plies = rules.cells // 3 if sampled_plies is None else sampled_plies
    sampled_plies = whole_number("sampled_plies", sampled_plies, 0)
    rng = np.random.default_rng(None if seed is None else whole_number("seed", seed, 0))
    at_once = min(MAX_PARALLEL_GAMES, trees_that_fit(rules, nodes))
    if not at_once:
        raise InputError(f"a tree of {nodes:,} simulations on {rules} does not fit: lower nodes.")
    converted = as_policy(policy, rules, observation, vectorized, needs_value=True)
    converted.check_board(rules)
    mcts, evaluator = MCTS(rules), functools.partial(converted.evaluate, rules)

    def search(boards: Array, marks: Array) -> Floats:
        return noisy_search(mcts, evaluator, boards, marks, nodes, rng, noise)[0]

    rows, results = [], np.zeros(games, np.float32)  # A result is the first player's.
    with progress_bar("Self-play", shown=progress) as report:
        for first in range(0, games, at_once):
            own_results = results[first : first + at_once]
            for numbers, *rest in _play(mcts, search, own_results, sampled_plies, rng):
                rows.append((first + numbers, *rest))
                report(first + len(own_results) - len(numbers), games)
    columns = [np.concatenate(column) for column in zip(*rows, strict=True)]
    order = np.argsort(columns[0], kind="stable")
    numbers, boards, marks, policies = (column[order] for column in columns)
    return {
        "observations": observations(boards, marks, rules, converted.observation),
        "policies": policies,
        "values": np.where(marks == 1, results[numbers], 0 - results[numbers]),
        "legal": boards[:, : rules.actions] == 0,
        "games": numbers,
    }


def _play(
    mcts: MCTS,
    search: Callable[[Array, Array], Floats],
    results: Floats,
    sampled_plies: int,
    rng: Generator,
) -> Iterator[tuple[Array, ...]]:
    """Play a game for each of `results`, in lockstep, and write there how it ended.

    For each ply, yield the numbers, boards, marks and policy targets of the games still going.
    """
    rules = mcts.board.rules
    batch, playing, ply = BoardBatch(rules, len(results)), np.ones(len(results), bool), 0
    while playing.any():
        games = np.flatnonzero(playing)
        boards, marks = batch.boards[games], batch.marks[games]
        policies = np.zeros((len(games), rules.actions), np.float32)
        for row, (board, mark) in enumerate(zip(boards.tolist(), marks, strict=True)):
            cells = non_losing_cells(mcts.board, board, mark)
            if len(cells) == 1:  # A win or a forced move, which needs no search.
                policies[row, cells[0] % rules.actions] = 1
        if (has_choice := ~policies.any(axis=1)).any():
            policies[has_choice] = search(boards[has_choice], marks[has_choice])
        yield games, boards, marks, policies

        moves = np.zeros(len(results), int)
        if ply < sampled_plies:  # The Gumbel-max trick, without the logarithms.
            moves[games] = (policies / rng.exponential(size=policies.shape)).argmax(axis=1)
        else:
            moves[games] = policies.argmax(axis=1)
        outcomes = batch.play(moves, playing)
        results[outcomes == WON] = -1 if ply % 2 else 1
        playing, ply = playing & (outcomes == PLAYING), ply + 1
