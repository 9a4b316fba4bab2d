"""The levels: their play is frozen, and they go wherever a rung goes."""

import hashlib
import itertools
import pickle
import random

import pytest

import cxkit
from cxkit.agents.levels import LEVELS
from cxkit.agents.registry import RUNGS
from cxkit.board import Position, Rules
from cxkit.learn import ConnectXEnv

FROZEN = {
    1: "a88228766dbc",
    2: "241d4cb73973",
    3: "a183482609f7",
    4: "51776fa423c3",
    5: "94d75e3d761c",
    6: "a2829cbc8a85",
    7: "ba97bf99697e",
    8: "82dd3b2288f3",
    9: "2827584d8b64",
    10: "0779630b90a2",
    11: "8259c1297089",
    12: "ef4e2aab59d1",
}
"""A digest of each level's games. If one changes, so has the meaning of every rating."""
GAMES = {11: 2, 12: 1}


def self_play(level, rules=Rules(), opening=()):  # noqa: B008
    agent, position = cxkit.load(f"level-{level}"), Position.from_moves(opening, rules)
    while not position.is_over:
        position = position.play(agent(position.observation(), position.configuration()))
    return position.moves


def digest(level):
    random.seed(0)
    games = [self_play(level) for _ in range(GAMES.get(level, 20))]
    return hashlib.sha256(repr(games).encode()).hexdigest()[:12]


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_as_it_did_when_it_was_rated(level):
    assert digest(level) == FROZEN[level]


def test_neighbours_are_100_to_250_elo_apart():
    assert (len(LEVELS), LEVELS[1].elo) == (12, 0)
    assert all(100 <= b.elo - a.elo <= 250 for a, b in itertools.pairwise(LEVELS.values()))


@pytest.mark.parametrize("level", [2, 6, 10])
def test_a_level_varies_its_games(level):
    random.seed(1)
    assert len({self_play(level) for _ in range(10)}) >= 9


@pytest.mark.parametrize(
    "rules",
    [Rules(1, 5, 2), Rules(2, 2, 3), Rules(4, 4, 1), Rules(3, 8, 7), Rules(4, 4, 3, gravity=False)],
    ids=str,
)
def test_levels_finish_their_games_on_any_board(rules):
    for level in (1, 3, 7, 11):
        assert Position.from_moves(self_play(level, rules), rules).is_over


def test_a_weak_level_overlooks_a_diagonal_more_often_than_a_row():
    def share_taken(moves):
        position, agent = Position.from_moves(moves), cxkit.load("level-4")
        (win,) = position.winning_moves()
        return sum(agent(position.observation(), Rules()) == win for _ in range(500)) / 500

    random.seed(0)
    assert 0.3 < share_taken("1223343447") < share_taken("112233") - 0.1 < 0.8


def test_the_top_level_gives_no_win_or_draw_away():
    random.seed(0)
    late = ["44444433335555", "12345671234567", "43443455226611", "7766551122"]
    assert cxkit.score("level-12", late).good == 100


def test_a_level_is_on_no_ladder_and_takes_no_options():
    assert not any(name.startswith("level") for name in RUNGS)
    with pytest.raises(cxkit.InputError, match="it takes none"):
        cxkit.load("level-3:depth=2")
    with pytest.raises(cxkit.InputError, match="level-1 to level-12"):
        cxkit.load("level-13")


def test_explain_shows_a_levels_own_move_and_scores():
    shown = cxkit.explain("level-8", "4453")
    assert "adds noise" in str(shown)


def test_a_level_is_an_opponent_in_training_and_can_be_pickled():
    env = ConnectXEnv(opponent=pickle.loads(pickle.dumps(cxkit.load("level-7"))))
    env.reset(seed=0)
    assert env.step(3)[1:3] == (0, False)


def test_an_export_plays_the_levels_moves(tmp_path):
    path = cxkit.export("level-8", tmp_path / "level.py", verify=False, quiet=True)
    namespace = {}
    exec(path.read_text(encoding="utf-8"), namespace)
    exported = [each for each in namespace.values() if callable(each)][-1]
    random.seed(3)
    expected, position = self_play(8), Position.from_moves(())
    random.seed(3)
    while not position.is_over:
        position = position.play(exported(position.observation(), position.configuration()))
    assert position.moves == expected
