"""`as_agent` for plain functions, with and without search."""

import pickle
import random

import numpy as np
import pytest

import cxkit
from cxkit.board import Position, Rules
from cxkit.learn import as_agent
from cxkit.sources.digest import Digest


def ask(agent, moves, rules=None):
    position = Position.from_moves(moves, rules)
    return agent(position.observation(60), position.configuration())


def indifferent(observation):
    return np.zeros(7), 0.0


def copy_the_opponent(observation):
    return observation[1].sum(axis=0)


def test_a_function_may_give_scores_or_a_move_and_never_plays_a_full_column():
    assert ask(as_agent(copy_the_opponent), "6") == 5
    assert ask(as_agent(copy_the_opponent), "6666662") == 1
    assert ask(as_agent(lambda observation: np.int64(6)), "777777") == 5
    assert ask(as_agent(lambda observation: (np.arange(7), 0.5)), "777777") == 5


def test_an_impossible_board_is_refused_without_search_too():
    with pytest.raises(cxkit.InputError):
        as_agent(indifferent)({"board": [1] + [0] * 41, "mark": 2}, {})


def test_a_functions_agent_exports(tmp_path):
    cxkit.export(as_agent(copy_the_opponent), tmp_path / "copy.py")
    assert ask(cxkit.load(tmp_path / "copy.py"), "3") == 2


@pytest.mark.parametrize(
    ("observation", "shape", "bottom_left"),
    [
        ("planes", (2, 6, 7), [[0, 1], [1, 0]]),
        ("channels_last", (6, 7, 2), [[0, 1], [1, 0]]),
        ("board", (1, 6, 7), [[1, 2]]),
        ("own", (1, 6, 7), [[2, 1]]),
        ("signed", (1, 6, 7), [[-1, 1]]),
        (lambda planes: 3 * planes[..., ::-1, :, :], (2, 6, 7), [[3, 0], [0, 3]]),
    ],
)
def test_each_observation_as_the_second_player_sees_it(observation, shape, bottom_left):
    seen = []
    ask(as_agent(lambda x: seen.append(x) or 0, observation=observation), "127")
    assert seen[0].shape == shape
    corner = seen[0][-1, :2].T if observation == "channels_last" else seen[0][:, -1, :2]
    assert corner.tolist() == bottom_left


@pytest.mark.parametrize(
    ("answer", "options", "message"),
    [
        (None, {}, "returned None: return one move, or 7 scores"),
        (np.zeros((6, 7)), {}, r"returned an array of shape \(6, 7\): return one move, or 7"),
        ((np.zeros(6), 0.5), {}, r"returned \(an array of shape \(6,\), 0.5\): return one"),
        (np.zeros(7), {"nodes": 9}, r"shape \(7,\): a search needs \(logits, value\), with 7"),
        ((0.5, np.zeros(7)), {"nodes": 9}, r"returned \(0.5, an array .* \(logits, value\)"),
        ((np.zeros(7), -40), {"nodes": 9}, "the value -40: return one from -1 to 1"),
        (np.array([0, np.nan, 0, 9, 0, 0, 0]), {}, "returned NaN"),
        (np.nan, {}, "returned NaN"),
        ((np.zeros(7), np.nan), {}, "returned NaN"),
        ((np.zeros(7), np.nan), {"nodes": 9}, "the value nan"),
        ((np.full(7, np.nan), 0), {"nodes": 9}, "the logit nan"),
        ((np.zeros(7), 0), {"nodes": 99, "vectorized": True}, "for 2 observations: a search"),
    ],
)
def test_a_wrong_answer_is_named_beside_what_is_expected(answer, options, message):
    with pytest.raises(cxkit.InputError, match=message):
        ask(as_agent(lambda observation: answer, **options), "")


@pytest.mark.parametrize(
    ("policy", "options", "message"),
    [
        ("net.pt", {}, "cannot use a str"),
        (dict, {}, "cannot use the class dict"),
        (indifferent, {"nodes": 0}, "nodes cannot be 0"),
        (indifferent, {"seconds": -1}, "seconds cannot be -1"),
        (indifferent, {"nodes": 9, "batch_size": 999}, "from 1 to 256"),
        (indifferent, {"batch_size": 8}, "batch_size is for a search"),
        (indifferent, {"observation": lambda planes: planes[0] - planes[1]}, "a batch unlike one"),
        (indifferent, {"observation": lambda planes: planes[:, 0, 0, 0]}, "raised IndexError"),
        (indifferent, {"observation": "grid"}, "choose from planes"),
        (indifferent, {"out": "net.npz"}, "cannot store a function"),
    ],
)
def test_a_bad_argument_is_refused_at_once(policy, options, message):
    with pytest.raises(cxkit.InputError, match=message):
        as_agent(policy, **options)


def test_search_finds_the_win_in_three_that_the_policy_knows_nothing_of():
    assert ask(as_agent(indifferent), "3344") == 0
    assert ask(as_agent(indifferent, nodes=200), "3344") in (1, 4)


def test_the_value_is_the_movers():
    def likes_the_last_column(observation):
        own, other = observation[:, :, 6].sum(axis=1)
        return np.zeros(7), np.tanh(own - other)

    for moves in ("", "1", "12"):
        assert ask(as_agent(likes_the_last_column, nodes=60), moves) == 6


def test_under_a_search_a_function_may_return_a_value_alone():
    agent = as_agent(lambda x: np.tanh(x[0, :, 6].sum() - x[1, :, 6].sum()), nodes=60)
    assert ask(agent, "12") == 6


def test_a_move_that_the_policy_masks_is_still_played_when_it_alone_does_not_lose():
    agent = as_agent(lambda observation: (np.full(7, -np.inf), 0), nodes=400)
    assert ask(agent, "334") in (1, 4)


def test_leaves_come_in_batches_and_none_comes_twice():
    batches = []

    def policy(observations):
        batches.append(observations)
        return np.zeros((len(observations), 7)), np.zeros(len(observations))

    ask(as_agent(policy, nodes=50, vectorized=True, batch_size=8), "")
    leaves = np.concatenate(batches)
    assert (max(map(len, batches)), len(leaves)) == (8, 50)
    shallow = leaves[leaves.sum(axis=(1, 2, 3)) <= 2]  # Deeper ones may be transpositions.
    assert len(np.unique(shallow, axis=0)) == len(shallow) > 30


def test_each_seat_keeps_its_tree_for_the_game_and_no_longer():
    agent = as_agent(indifferent, nodes=300)
    nodes = [cxkit.explain(agent, moves).nodes for moves in ("", "4", "44", "444", "12", "12")]
    assert nodes[:2] == nodes[4:] == [300, 300]
    assert min(nodes[2:4]) > 300


@pytest.mark.parametrize("rules", [Rules(3, 3, 3, False), Rules(9, 9, 4, False), Rules(1, 1, 1)])
def test_search_plays_whole_games_on_other_boards(rules):
    agent = as_agent(lambda observation: (np.zeros(rules.actions), 0), nodes=100)
    position, rng = Position.from_moves((), rules), random.Random(0)
    while not position.is_over:
        moves = position.legal_moves
        move = rng.choice(moves) if position.ply % 2 else ask(agent, position.moves, rules)
        position = position.play(move)
    assert position.winner != 2


def test_an_agent_pickles_and_is_known_by_its_options():
    agents = [
        as_agent(indifferent, **options)
        for options in ({}, {"observation": "own"}, {"nodes": 50}, {"nodes": 51}, {"seconds": 0.01})
    ]
    digests = list(map(Digest().of, agents))
    assert len(set(digests)) == len(agents)
    assert ask(agents[2], "3344") == ask(pickle.loads(pickle.dumps(agents[2])), "3344")
    assert Digest().of(agents[2]) == digests[2]
