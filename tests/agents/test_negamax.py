"""Our `negamax` against the host's own."""

import random

import pytest

import cxkit
from cxkit.agents.negamax_agent import negamax
from cxkit.board import Position, Rules
from cxkit.host.environments import host


@pytest.mark.parametrize(
    ("rules", "games", "bank"),
    [
        (Rules(), 1, 60),
        (Rules(16, 4, 4), 2, 60),
        (Rules(2, 3, 4), 9, 60),  # On so few cells, a move can score below the host's lowest score.
        (Rules(1, 6, 4), 9, 60),
        (Rules(4, 4, 3), 4, 0),  # With no time to compile, it runs in Python.
    ],
    ids=str,
)
def test_it_plays_the_hosts_moves_and_flips_the_same_coins(rules, games, bank):
    hosts, rng = host().environments["connectx"]["agents"]["negamax"], random.Random(bank)
    for _ in range(games):
        position = Position.from_moves((), rules)
        while not position.is_over:
            seed, results = rng.random(), []
            for agent in (hosts, negamax):
                random.seed(seed)
                move = agent(position.observation(bank), position.configuration())
                results.append((move, random.getstate()))
            assert results[0] == results[1]
            position = position.play(rng.choice([move, rng.choice(position.legal_moves)]))


def test_a_seed_gives_the_hosts_games():
    config, games = {"rows": 4, "columns": 5}, []
    random.seed(3)
    cxkit.evaluate("connectx", ["random", "negamax"], config, num_episodes=4, on_game=games.append)
    random.seed(3)
    for game in games:
        steps = host().make("connectx", config).run(["random", "negamax"])
        assert game.moves == tuple(step[ply % 2].action for ply, step in enumerate(steps[1:]))
