"""Measuring a model while it trains. Nothing measured here is ever learned from."""

import dataclasses
import functools

import numpy as np

from cxkit.agents.trained import model_agent
from cxkit.arena import evaluate
from cxkit.board.rules import Rules, game_name
from cxkit.models.model import Model
from cxkit.training.datasets import Labelled, labelled_positions

POSITIONS = 500
TEST_GAMES = 1_000
"""Fewer on boards of over 100 cells."""


def against_solver(model: Model) -> dict[str, float]:
    """How often the model, without search, gives away a win or a draw. Empty on large boards."""
    labelled, agent = _exam(model.rules), model_agent(_without_search(model))
    errors = [agent(position.observation(), model.rules) not in good for position, good in labelled]
    return {"solver errors %": 100 * sum(errors) / len(errors)} if errors else {}


def against_random(model: Model, seed: int) -> dict[str, float]:
    """The model's results, without search, in test games against a random player."""
    rules, agent = model.rules, model_agent(_without_search(model))
    games = max(2, min(TEST_GAMES, 100**2 * TEST_GAMES // rules.cells**2) // 2)
    figures = {}
    for seat, (name, players) in enumerate(
        {"first": [agent, "random"], "second": ["random", agent]}.items()
    ):
        results = evaluate(game_name(rules), players, rules.configuration(), None, games, seed=seed)
        for outcome, reward in (("wins", 1), ("losses", -1)):
            share = sum(rewards[seat] == reward for rewards in results) / games
            figures[f"{outcome} % as {name} against random"] = 100 * share
    return figures


@functools.lru_cache(maxsize=2)
def _exam(rules: Rules) -> Labelled:
    return labelled_positions(rules, POSITIONS, np.random.default_rng([0, 2]))


def _without_search(model: Model) -> Model:
    return dataclasses.replace(model, details=model.details | {"nodes": 1})
