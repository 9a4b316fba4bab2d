"""Measuring a model while it trains. Nothing measured here is ever learned from."""

import dataclasses
import functools
import os
import warnings

import numpy as np

from cxkit.agents.batches import batch_player
from cxkit.agents.learned_agent import model_agent
from cxkit.agents.levels import RATED_BOARD
from cxkit.arena import evaluate
from cxkit.arena.matches import play_games_here, rate_here
from cxkit.arena.roster import level_of
from cxkit.board.protocol import Agent
from cxkit.board.rules import Rules, game_name
from cxkit.data.labels import Labelled, labelled_positions, movers
from cxkit.models.file import AnyModel
from cxkit.sources.entrant import Entrant
from cxkit.sources.specs import Spec

TEST_POSITIONS = 500
TEST_SEED = (0, 2)  # The same for every run, and never that of training data.
GAMES_AGAINST_RANDOM = 1_000
GAMES_AGAINST_OPPONENT = 100
RATED_GAMES = 200
FEWEST_GAMES = 4
LARGE_BOARD = 100  # Past so many cells, test games get fewer as they get slower.


def against_solver(model: AnyModel) -> dict[str, float]:
    """How often the model, without search, gives away a win or a draw. Empty on large boards."""
    rules, agent = model.rules, _without_search(model)
    labelled = _test_positions(rules)
    if not labelled:
        return {}
    if play := batch_player(agent, rules):
        boards = np.array([position.board for position, _ in labelled], np.int8)
        moves = play(boards, movers(boards), np.random.default_rng(0)).tolist()
    else:
        moves = [agent(position.observation(), rules) for position, _ in labelled]
    errors = [move not in good for move, (_, good) in zip(moves, labelled, strict=True)]
    return {"solver errors %": 100 * sum(errors) / len(errors)}


def against_opponent(model: AnyModel, opponent: Spec) -> dict[str, float]:
    """The share of the points that the model, without search, takes from an opponent.

    Every call plays the same openings, each from both seats. A game that the opponent forfeits
    says nothing about the model, and is left out.
    """
    agent, games = _without_search(model), GAMES_AGAINST_OPPONENT
    records = play_games_here(agent, opponent, model.rules, _affordable(games, model.rules), seed=0)
    name = getattr(opponent, "__name__", "opponent") if callable(opponent) else os.fspath(opponent)
    points = []
    for number, record in enumerate(records):
        seat = number % 2
        if record.forfeiter == 1 - seat:
            cause = record.detail.strip().rpartition("\n")[2]
            warnings.warn(f"the curve leaves out games that {name} forfeits: {cause}", stacklevel=1)
        else:
            points.append((1 + record.result * (-1 if seat else 1)) / 2)
    metrics = {f"score % against {name}": 100 * sum(points) / len(points)} if points else {}
    if model.rules == RATED_BOARD and level_of(Entrant.of(opponent, model.rules)):
        metrics["Elo on the levels' scale"] = rate_here(agent, RATED_GAMES).elo
    return metrics


def against_random(model: AnyModel, seed: int) -> dict[str, float]:
    """The model's results, without search, in test games against a random player."""
    rules, agent = model.rules, _without_search(model)
    games = _affordable(GAMES_AGAINST_RANDOM, rules) // 2  # In each seat.
    metrics = {}
    for seat, name in enumerate(("first", "second")):
        players = ["random", agent] if seat else [agent, "random"]
        results = evaluate(game_name(rules), players, rules.configuration(), None, games, seed=seed)
        for outcome, reward in (("wins", 1), ("losses", -1)):
            share = sum(rewards[seat] == reward for rewards in results) / games
            metrics[f"{outcome} % as {name} against random"] = 100 * share
    return metrics


def _affordable(games: int, rules: Rules) -> int:
    """An even number of test games: `games`, or fewer on a large board."""
    fewer = games * LARGE_BOARD**2 // rules.cells**2
    return max(FEWEST_GAMES, min(games, fewer) // 2 * 2)


@functools.lru_cache(maxsize=2)
def _test_positions(rules: Rules) -> Labelled:
    rng = np.random.default_rng(TEST_SEED)
    return labelled_positions(rules, TEST_POSITIONS, rng) if rules.cells <= LARGE_BOARD else []


def _without_search(model: AnyModel) -> Agent:
    return model_agent(dataclasses.replace(model, details=model.details | {"nodes": 1}))
