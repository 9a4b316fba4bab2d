"""Many boards answered at once get the moves that the agent plays alone."""

import random

import numpy as np
import pytest
from random_play import random_game

import cxkit
from cxkit.agents import levels, minimax, window_heuristic
from cxkit.agents.batches import batch_player
from cxkit.board import Position, Rules
from cxkit.jit.random import MODULUS

WINDOWS = minimax(window_heuristic(lambda w, mark: w.count(mark) ** 2 - w.count(3 - mark)), 3)


def random_positions(rules, games):
    rng = random.Random(0)
    return [position for _ in range(games) for position in random_game(rules, rng)]


@pytest.mark.parametrize(
    ("spec", "rules", "games"),
    [
        *(
            (spec, rules, 20)
            for spec in ("random", "level-1", "win-if-possible", "win-or-block")
            for rules in (Rules(), Rules(4, 4, 3, gravity=False), Rules(9, 8, 5))
        ),
        ("lookahead:depth=4", Rules(), 20),
        ("lookahead:depth=11", Rules(), 1),  # Too long for one call.
        (WINDOWS, Rules(), 10),
        ("learned", Rules(), 40),
        ("learned:nodes=1", Rules(5, 6, 4), 10),  # An NNUE.
        ("learned:nodes=200", Rules(5, 6, 4), 5),
        ("mcts:nodes=30", Rules(), 2),
    ],
    ids=str,
)
def test_a_batch_gets_the_moves_that_the_agent_plays_alone(spec, rules, games, monkeypatch):
    agent, positions = cxkit.load(spec), random_positions(rules, games)
    boards, marks = [each.board for each in positions], [each.mark for each in positions]
    moves = batch_player(agent, rules)(np.array(boards), np.array(marks), np.random.default_rng(0))
    draws = np.random.default_rng(0).random(len(positions))
    for position, move, draw in zip(positions, moves, draws, strict=True):
        monkeypatch.setattr(random, "choice", lambda legal, u=draw: legal[int(u * len(legal))])
        assert move == agent(position.observation(), rules)


@pytest.mark.parametrize(
    ("number", "attention", "rules", "games"),
    [
        (5, 1, Rules(), 30),
        (5, 0, Rules(), 10),
        (5, 1, Rules(5, 5, 4, gravity=False), 10),
        (7, 1, Rules(), 30),
        (11, 1, Rules(), 2),
        (7, 1, Rules(5, 12, 4), 3),  # More moves than it searches.
    ],
    ids=str,
)
def test_with_the_same_noise_a_level_plays_its_own_moves(
    number, attention, rules, games, monkeypatch
):
    monkeypatch.setitem(levels.LEVELS, number, levels.LEVELS[number]._replace(attention=attention))
    agent, positions = cxkit.load(f"level-{number}"), random_positions(rules, games)
    boards, marks = [each.board for each in positions], [each.mark for each in positions]
    moves = batch_player(agent, rules)(np.array(boards), np.array(marks), np.random.default_rng(0))
    rng = np.random.default_rng(0)
    rng.integers(1, MODULUS)
    searched, order = levels._searched, []

    def note_the_order(turn, candidates, *limits):
        order[:] = candidates
        return searched(turn, candidates, *limits)

    monkeypatch.setattr(levels, "_searched", note_the_order)
    noises = rng.gumbel(size=(len(moves), rules.actions))
    for position, move, noise in zip(positions, moves, noises, strict=True):
        order[:] = position.legal_moves
        monkeypatch.setattr(levels, "_gumbel", lambda noise=noise: noise[order.pop(0)])
        assert move == agent(position.observation(), rules)


@pytest.mark.parametrize("name", ["table-v1.npz", "network-v1.npz:nodes=1", "graph-v2.npz:nodes=1"])
def test_a_model_file_answers_a_batch_without_being_asked_about_each_board(name, root, monkeypatch):
    agent, rules = cxkit.load(f"{root}/tests/models/samples/{name}"), Rules(3, 3, 3, gravity=False)
    positions = random_positions(rules, 30)
    boards, marks = [each.board for each in positions], [each.mark for each in positions]
    monkeypatch.delattr("cxkit.agents.batches.host_observation")
    moves = batch_player(agent, rules)(np.array(boards), np.array(marks), None)
    assert moves.tolist() == [agent(each.observation(), rules) for each in positions]


def test_a_level_overlooks_a_diagonal_as_often_in_a_batch_as_alone():
    agent, position, count = cxkit.load("level-4"), Position.from_moves("1223343447"), 2000
    boards, marks = np.tile(position.board, (count, 1)), np.full(count, position.mark)
    together = batch_player(agent, Rules())(boards, marks, np.random.default_rng(0))
    random.seed(0)
    alone = [agent(position.observation(), Rules()) for _ in range(count)]
    assert position.play(3).winner
    assert 0.3 * count < alone.count(3) < 0.5 * count  # It sees a diagonal with chance 0.6².
    assert np.bincount(together) == pytest.approx(np.bincount(alone), abs=0.04 * count)


@pytest.mark.parametrize(
    "spec",
    ["mcts:seconds=1", "level-12", lambda obs, config: 0, minimax(lambda grid, mark, config: 0)],
)
def test_an_agent_that_may_keep_something_between_moves_is_asked_game_by_game(spec):
    assert batch_player(cxkit.load(spec), Rules()) is None
