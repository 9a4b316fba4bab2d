"""Measuring a model while it trains. Nothing measured here is ever learned from."""

import dataclasses
import functools

import numpy as np

from cxkit.agents.learned_agent import model_agent
from cxkit.arena import evaluate
from cxkit.board.rules import Rules, game_name
from cxkit.models.model import Model
from cxkit.training.datasets import Labelled, labelled_positions

TEST_POSITIONS = 500
TEST_SEED = (0, 2)  # The same for every run, and never that of training data.
TEST_GAMES = 1_000
LARGE_BOARD = 100  # Past so many cells, test games get fewer as they get slower.


def against_solver(model: Model) -> dict[str, float]:
    """How often the model, without search, gives away a win or a draw. Empty on large boards."""
    labelled, agent = _test_positions(model.rules), model_agent(_without_search(model))
    errors = [agent(position.observation(), model.rules) not in good for position, good in labelled]
    return {"solver errors %": 100 * sum(errors) / len(errors)} if errors else {}


def against_random(model: Model, seed: int) -> dict[str, float]:
    """The model's results, without search, in test games against a random player."""
    rules, agent = model.rules, model_agent(_without_search(model))
    affordable = TEST_GAMES * LARGE_BOARD**2 // rules.cells**2
    games = max(2, min(TEST_GAMES, affordable) // 2)  # In each seat.
    metrics = {}
    for seat, name in enumerate(("first", "second")):
        players = ["random", agent] if seat else [agent, "random"]
        results = evaluate(game_name(rules), players, rules.configuration(), None, games, seed=seed)
        for outcome, reward in (("wins", 1), ("losses", -1)):
            share = sum(rewards[seat] == reward for rewards in results) / games
            metrics[f"{outcome} % as {name} against random"] = 100 * share
    return metrics


@functools.lru_cache(maxsize=2)
def _test_positions(rules: Rules) -> Labelled:
    return labelled_positions(rules, TEST_POSITIONS, np.random.default_rng(TEST_SEED))


def _without_search(model: Model) -> Model:
    return dataclasses.replace(model, details=model.details | {"nodes": 1})
