import hashlib
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import cxkit
from cxkit import InputError
from cxkit.board import Position, Rules
from cxkit.learn import ConnectXAECEnv, ConnectXEnv, ConnectXVectorEnv, as_agent

pytestmark = pytest.mark.core

BOARDS = [{}, {"game": "tictactoe"}, {"rows": 2, "columns": 9, "inarow": 3}]
REWARDS = {"win": 5, "draw": 3, "loss": -7, "step": 0.25, "illegal": -9}


def always(column):
    return lambda obs, config: column


def leftmost(obs, config):
    return obs.board.index(0) % (config.columns if config.get("gravity", True) else 99)


@pytest.mark.parametrize("opponent", ["random", "win-or-block"])
@pytest.mark.parametrize("board", BOARDS)
def test_gymnasiums_own_check_passes(board, opponent):
    env = gymnasium.make("cxkit.learn:ConnectX-v0", opponent=opponent, **board)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env.unwrapped)


@pytest.mark.filterwarnings("ignore::UserWarning")  # It dislikes dicts and empty boards.
@pytest.mark.parametrize("board", BOARDS)
def test_pettingzoos_own_checks_pass(board):
    from pettingzoo.test import api_test, seed_test

    api_test(ConnectXAECEnv(**board), num_cycles=100)
    seed_test(lambda: ConnectXAECEnv(**board))


@pytest.mark.parametrize("seat", ["first", "second"])
@pytest.mark.parametrize(
    ("replies", "moves", "last"), [([0, 1, 0, 1], [6] * 4, 1), ([0] * 4, [6, 5, 6, 5], -1)]
)
def test_the_winner_gets_1_and_the_loser_sees_minus_1_in_either_seat(seat, replies, moves, last):
    script = iter(replies)
    env = ConnectXEnv(lambda: next(script), seat=seat)
    env.reset()
    rewards, over = [], False
    while not over:
        observation, reward, over, _, _ = env.step(np.int64(moves[len(rewards)]))
        rewards.append(reward)
    assert rewards == [0] * (len(rewards) - 1) + [last]
    assert observation[0, -1, 6] == observation[1, -1, 0] == 1


def test_the_chosen_opponent_plays_and_can_be_swapped_between_episodes():
    env = gymnasium.make("cxkit.learn:ConnectX-v0", opponent=always(2), seat="second")
    assert env.reset()[0][1, -1].tolist() == [0, 0, 1, 0, 0, 0, 0]
    env.unwrapped.set_opponent(always(5))
    assert env.step(0)[0][1, :, 2].sum() == 2
    assert env.reset()[0][1, -1].argmax() == 5
    assert env.reset(options={"opponent": always(1)})[0][1, -1].argmax() == 1


def test_a_random_seat_is_each_about_half_the_time():
    env = ConnectXEnv()
    assert 80 < sum(env.reset(seed=seed)[1]["mark"] == 1 for seed in range(200)) < 120


def test_masks_follow_full_columns_and_an_illegal_move_ends_the_game():
    env = ConnectXEnv(always(0), seat="first", rows=2, rewards=REWARDS)
    env.reset()
    assert env.step(0)[1:3] == (0.25, False)
    assert env.action_masks().tolist() == [False] + [True] * 6
    assert env.step(0)[1:3] == (-9, True)
    with pytest.raises(InputError, match="reset"):
        env.step(1)


@pytest.mark.parametrize("seat", ["first", "second"])
@pytest.mark.parametrize("board", [{"game": "tictactoe"}, {"rows": 3, "columns": 4, "inarow": 3}])
def test_the_vector_environment_equals_many_single_ones(board, seat):
    settings = {"opponent": leftmost, "seat": seat, "rewards": REWARDS, **board}
    ours = gymnasium.make_vec("cxkit.learn:ConnectX-v0", 16, **settings)
    theirs = gymnasium.make_vec("cxkit.learn:ConnectX-v0", 16, "sync", **settings)
    assert isinstance(ours, ConnectXVectorEnv)
    assert (ours.reset(seed=0)[0] == theirs.reset(seed=0)[0]).all()
    dice, seen = np.random.default_rng(0), set()
    for _ in range(200):
        masks = ours.action_masks()
        assert (masks == theirs.call("action_masks")).all()
        actions = (dice.random(masks.shape) + 0.4 * masks).argmax(axis=1)
        got, expected = ours.step(actions), theirs.step(actions)
        assert all((a == b).all() for a, b in zip(got[:4], expected[:4], strict=True))
        seen.update(got[1].tolist())
    assert seen >= {5, -7, 0.25, -9}


@pytest.mark.parametrize("seat", ["random", "second"])
@pytest.mark.parametrize("opponent", ["random", "win-if-possible"])
def test_seeds_a_step_limit_and_rendering_work_as_in_gymnasiums_own(opponent, seat):
    settings = {"opponent": opponent, "seat": seat, "max_episode_steps": 6, "render_mode": "ansi"}
    ours = gymnasium.make_vec("cxkit.learn:ConnectX-v0", 4, **settings)
    theirs = gymnasium.make_vec("cxkit.learn:ConnectX-v0", 4, "sync", **settings)
    rng, endings = np.random.default_rng(0), set()
    for seeds in ([7, 7, 0, 99], None, [None, 5, None, 5]):
        assert (ours.reset(seed=seeds)[0] == theirs.reset(seed=seeds)[0]).all()
        for _ in range(40):
            actions = rng.integers(7, size=4)
            got, expected = ours.step(actions), theirs.step(actions)
            assert all((a == b).all() for a, b in zip(got[:4], expected[:4], strict=True))
            assert ours.render() == theirs.render()
            endings.update(zip(got[2].tolist(), got[3].tolist(), strict=True))
    assert len(endings) == 4


@pytest.mark.parametrize("opponent", ["random", "win-if-possible"])
def test_a_reset_mask_restarts_only_its_boards_as_in_gymnasiums_own(opponent):
    settings = {"opponent": opponent, "max_episode_steps": 6}
    ours = gymnasium.make_vec("cxkit.learn:ConnectX-v0", 4, **settings)
    theirs = gymnasium.make_vec("cxkit.learn:ConnectX-v0", 4, "sync", **settings)
    rng, mask = np.random.default_rng(0), np.ones(4, bool)
    for turn in range(30):
        seeds = None if turn % 2 else [turn, 5, 6, 7]
        seen = [each.reset(seed=seeds, options={"reset_mask": mask})[0] for each in (ours, theirs)]
        assert (seen[0] == seen[1]).all()
        for actions in rng.integers(7, size=(3, 4)):
            got, expected = ours.step(actions), theirs.step(actions)
            assert all((a == b).all() for a, b in zip(got[:4], expected[:4], strict=True))
        mask = (rng.random(4) < 0.3) | (np.arange(4) == turn % 4)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"reset_mask": [1, 0, 1]}, "give 3 booleans"),
        ({"reset_mask": [True, False, True], "seat": "first"}, "for all boards"),
        ({"oponent": "random"}, "did you mean 'opponent'"),
    ],
)
def test_a_reset_option_that_would_do_nothing_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        ConnectXVectorEnv(3).reset(options=options)


def with_empty_cells(planes):
    return np.concatenate([planes, 1 - planes.sum(axis=-3, keepdims=True)], axis=-3)


@pytest.mark.parametrize(
    "observation", ["channels_last", "board", "own", "signed", with_empty_cells]
)
def test_every_environment_shows_what_as_agent_shows_its_policy(observation):
    position, seen = Position.from_moves("3"), []
    agent = as_agent(lambda x: seen.append(x) or 0, observation=observation)
    agent(position.observation(), position.configuration())
    settings = {"opponent": always(2), "seat": "second", "observation": observation}
    single, many = ConnectXEnv(**settings), ConnectXVectorEnv(2, **settings)
    turns = ConnectXAECEnv(observation=observation)
    turns.step(2)
    for shown in (single.reset()[0], many.reset()[0][1], turns.observe("player_1")["observation"]):
        assert np.array_equal(shown, seen[0])
        assert shown in single.observation_space


def test_each_game_draws_from_the_pool_and_info_has_the_results_as_in_gymnasiums_own():
    settings = {"opponent": [leftmost, "random", "win-if-possible"], "rewards": REWARDS}
    ours = gymnasium.make_vec("cxkit.learn:ConnectX-v0", 4, **settings)
    theirs = gymnasium.make_vec("cxkit.learn:ConnectX-v0", 4, "sync", **settings)
    rng, met = np.random.default_rng(0), set()
    assert (ours.reset(seed=[1, 2, 3, 4])[0] == theirs.reset(seed=[1, 2, 3, 4])[0]).all()
    for actions in rng.integers(7, size=(80, 4)):
        got, expected = ours.step(actions), theirs.step(actions)
        assert all((a == b).all() for a, b in zip(got[:4], expected[:4], strict=True))
        (_, rewards, ended, _, info), their_info = got, expected[4]
        assert (info["opponent"] == their_info["opponent"]).all()
        if ended.any():
            assert (info["_result"] == their_info["_result"]).all()
            assert (info["result"] == their_info["result"]).all()
            assert (info["result"][ended] == np.sign(rewards[ended])).all()
            met.update(info["opponent"][ended].tolist())
    assert met == {0, 1, 2}


def test_a_newcomer_to_the_pool_plays_new_games_while_the_old_ones_go_on():
    env = ConnectXVectorEnv(40, [always(0)], seat="second")
    env.reset(seed=0)
    env.set_opponent([always(0), always(6)])
    ends_now = np.arange(40) < 20
    env.step(np.where(ends_now, -1, 3))
    observations, *_, info = env.step(np.full(40, 3))
    is_new = observations[:, 1, -1, 6] == 1
    assert (is_new == (info["opponent"] == 1)).all()
    assert 0 < is_new[ends_now].sum() < 20
    assert (observations[~ends_now, 1, :, 0].sum(axis=1) == 3).all()


def test_the_wrong_number_of_seeds_is_named():
    with pytest.raises(InputError, match="2 seeds for 3 boards"):
        ConnectXVectorEnv(3).reset(seed=np.array([1, 2]))


def test_what_a_step_returns_is_not_overwritten_by_the_next():
    env = ConnectXVectorEnv(8)
    kept = [env.reset(seed=0)[0], *env.step(np.full(8, 3))[:4], env.action_masks()]
    copies = [each.copy() for each in kept]
    for _ in range(8):
        env.step(np.full(8, 3))
        env.action_masks()
    assert all((a == b).all() for a, b in zip(kept, copies, strict=True))


def test_the_kits_agents_answer_all_boards_with_the_moves_that_they_play_alone():
    agent, settings = cxkit.load("lookahead:depth=2"), {"seat": "second"}
    together = ConnectXVectorEnv(8, "lookahead:depth=2", **settings)
    alone = ConnectXVectorEnv(8, lambda obs, config: agent(obs, config), **settings)
    for actions in np.random.default_rng(0).integers(7, size=(20, 8)):
        assert (together.step(actions)[0] == alone.step(actions)[0]).all()
    assert (len(together._replies), len(alone._replies)) == (0, 8)


def test_a_seed_repeats_the_games_of_an_opponent_that_draws_random_numbers():
    env, games = ConnectXVectorEnv(16, "win-or-block"), []
    for seed in (1, 1, 2):
        env.reset(seed=seed)
        games.append([env.step(np.arange(16) % 7)[0].tolist() for _ in range(9)])
    assert games[0] == games[1] != games[2]


def test_a_seed_gives_the_games_that_it_gave_in_release_0_1_0():
    env, rng, seen = ConnectXVectorEnv(16), np.random.RandomState(0), hashlib.sha256()
    seen.update(env.reset(seed=1)[0].tobytes())
    for _ in range(50):
        seen.update(env.step(rng.randint(7, size=16))[0].tobytes())
    assert seen.hexdigest()[:12] == "459ca98c1cee"


@pytest.mark.parametrize("board", [{}, {"rows": 4, "columns": 50, "inarow": 5}])
def test_in_vector_self_play_each_step_is_one_move_by_the_rules(board):
    env, dice = ConnectXVectorEnv(32, None, **board), np.random.default_rng(1)
    env.reset(seed=0)
    start = Position.from_moves("", env.rules)
    positions = [start] * 32
    for _ in range(120):
        actions = (dice.random((32, env.rules.actions)) + env.action_masks()).argmax(axis=1)
        observations, rewards, over, _, _ = env.step(actions)
        positions = [
            start if each.is_over else each.play(move)
            for each, move in zip(positions, actions, strict=True)
        ]
        assert over.tolist() == [each.is_over for each in positions]
        assert rewards.tolist() == [each.winner is not None for each in positions]
        assert (observations[:, 0] == [each.grid == each.mark for each in positions]).all()


def test_random_tic_tac_toe_in_the_vector_environment_has_the_known_odds():
    env, dice = ConnectXVectorEnv(20_000, game="tictactoe", seat="first"), np.random.default_rng(2)
    env.reset(seed=0)
    results, playing = np.zeros(20_000), np.ones(20_000, bool)
    for _ in range(5):
        _, rewards, over, _, _ = env.step((dice.random((20_000, 9)) + env.action_masks()).argmax(1))
        results += rewards * playing
        playing &= ~over
    assert (results == 1).mean() == pytest.approx(737 / 1260, abs=0.012)
    assert (results == -1).mean() == pytest.approx(121 / 420, abs=0.012)


@pytest.mark.parametrize(("moves", "winner"), [([0, 1] * 3 + [0], 0), ([6] + [0, 1] * 3 + [0], 1)])
def test_in_pettingzoo_each_player_sees_its_own_result(moves, winner):
    env, script, last = ConnectXAECEnv(), iter(moves), {}
    for player in env.agent_iter():
        _, last[player], over, _, _ = env.last()
        env.step(None if over else next(script))
    assert last == {f"player_{winner}": 1, f"player_{1 - winner}": -1}
    assert env.rules == Rules()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"seat": "third"}, "seat cannot be"),
        ({"rewards": {"tie": 1}}, "no reward"),
        ({"opponent": "nobody"}, "no agent called"),
        ({"opponent": []}, "list of opponents is empty"),
        ({"observation": "grid"}, "choose from planes"),
        ({"rows": 99}, "rows cannot be"),
        ({"inarow": 1, "seat": "second"}, "never moves"),
    ],
)
@pytest.mark.parametrize("kind", [ConnectXEnv, ConnectXVectorEnv])
def test_bad_settings_are_named(kind, settings, message):
    with pytest.raises(InputError, match=message):
        kind(**settings)


def test_a_vector_reset_takes_a_seat_until_the_next():
    env = ConnectXVectorEnv(4, seat="first")
    assert env.reset(options={"seat": "second"})[0].sum() == 4
    assert env.reset()[0].sum() == 0


@pytest.mark.parametrize(
    ("settings", "action", "message"),
    [
        ({"opponent": always(9)}, 0, "the opponent, not the learner"),
        ({}, [0.2, 0.8], r"shape \(2,\): give one whole number"),
        ({"rewards": [1, 0, -1]}, 0, "give a dict"),
        ({"rewards": {"win": float("nan")}}, 0, "win=nan is no reward"),
    ],
)
def test_a_slip_says_whose_it_is(settings, action, message):
    with pytest.raises(InputError, match=message):
        env = ConnectXEnv(seat="first", **settings)
        env.reset()
        env.step(action)
