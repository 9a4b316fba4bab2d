"""Many boards answered at once get the moves that the agent plays alone."""

import random

import numpy as np
import pytest

import cxkit
from cxkit.agents import minimax, window_heuristic
from cxkit.agents.batches import batch_player
from cxkit.board import Position, Rules

WINDOWS = minimax(window_heuristic(lambda w, mark: w.count(mark) ** 2 - w.count(3 - mark)), 3)


def random_positions(rules, games):
    rng = random.Random(0)
    for _ in range(games):
        position = Position.from_moves((), rules)
        while not position.is_over:
            yield position
            position = position.play(rng.choice(position.legal_moves))


@pytest.mark.parametrize(
    ("spec", "rules", "games"),
    [
        *(
            (spec, rules, 20)
            for spec in ("random", "win-if-possible", "win-or-block")
            for rules in (Rules(), Rules(4, 4, 3, gravity=False), Rules(9, 8, 5))
        ),
        ("lookahead:depth=4", Rules(), 20),
        ("lookahead:depth=11", Rules(), 1),  # Too long for one call.
        (WINDOWS, Rules(), 10),
        ("learned", Rules(), 40),
        ("mcts:nodes=30", Rules(), 2),
    ],
    ids=str,
)
def test_a_batch_gets_the_moves_that_the_agent_plays_alone(spec, rules, games, monkeypatch):
    agent, positions = cxkit.load(spec), list(random_positions(rules, games))
    boards, marks = [each.board for each in positions], [each.mark for each in positions]
    moves = batch_player(agent, rules)(np.array(boards), np.array(marks), np.random.default_rng(0))
    draws = np.random.default_rng(0).random(len(positions))
    for position, move, draw in zip(positions, moves, draws, strict=True):
        monkeypatch.setattr(random, "choice", lambda legal, u=draw: legal[int(u * len(legal))])
        assert move == agent(position.observation(), rules)


@pytest.mark.parametrize(
    "spec", ["mcts:seconds=1", lambda obs, config: 0, minimax(lambda grid, mark, config: 0)]
)
def test_an_agent_that_may_keep_something_between_moves_is_asked_game_by_game(spec):
    assert batch_player(cxkit.load(spec), Rules()) is None
