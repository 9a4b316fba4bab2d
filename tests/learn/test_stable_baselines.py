"""These need `stable-baselines3` and `sb3-contrib`, which scripts/test installs."""

import pickle
import random
import runpy

import gymnasium
import numpy as np
import pytest
from gymnasium import spaces
from gymnasium.wrappers import TransformObservation

import cxkit
from cxkit.board import Position
from cxkit.learn import ConnectXEnv, as_agent

sb3 = pytest.importorskip("stable_baselines3", reason="it is absent: see scripts/test")
contrib = pytest.importorskip("sb3_contrib", reason="it is absent: see scripts/test")
vec_env = pytest.importorskip("stable_baselines3.common.vec_env")

# Each way of showing a board to the first player: its space, and its making from our planes.
VIEWS = {
    "planes": (spaces.Box(0, 1, (2, 6, 7)), lambda x: x),
    "flat planes": (spaces.Box(0, 1, (84,)), lambda x: x.ravel()),
    "pettingzoo": (spaces.Box(0, 1, (6, 7, 2), np.int8), lambda x: x.transpose(1, 2, 0)),
    "flat pettingzoo": (spaces.Box(0, 1, (84,)), lambda x: x.transpose(1, 2, 0).ravel()),
    "course": (spaces.Box(0, 2, (1, 6, 7), int), lambda x: x[:1] + 2 * x[1:]),
    "signed": (spaces.Box(-1, 1, (42,)), lambda x: (x[0] - x[1]).ravel()),
    "one-hot": (spaces.MultiDiscrete([3] * 42), lambda x: (x[0] + 2 * x[1]).ravel()),
    "unbounded": (spaces.Box(-np.inf, np.inf, (6, 7)), lambda x: x[0] - x[1]),
    "image": (spaces.Box(0, 255, (6, 7, 2), np.uint8), lambda x: x.transpose(1, 2, 0)),
}


def environment(view):
    space, show = VIEWS[view]
    return TransformObservation(
        ConnectXEnv(seat="first"), lambda x: show(x).astype(space.dtype), space
    )


def assert_plays_its_own_moves(agent, model, view, normalise=lambda x: x):
    """No column is full in these positions, so the model's move is always legal."""
    rng, (space, show), played = random.Random(0), VIEWS[view], set()
    for _ in range(40):
        position = Position.from_moves(rng.sample(range(7), 4) + rng.sample(range(7), 2))
        grid = np.reshape(position.board, (6, 7))
        seen = show(np.array([grid == 1, grid == 2], float)).astype(space.dtype)
        move = agent(position.observation(), position.configuration())
        assert move == model.predict(normalise(seen), deterministic=True)[0]
        played.add(move)
    assert len(played) > 1


@pytest.mark.parametrize(
    "view", ["planes", "flat planes", "pettingzoo", "course", "signed", "one-hot"]
)
def test_ppo_plays_its_own_moves_whatever_it_observes(view):
    model = sb3.PPO("MlpPolicy", environment(view), seed=0)
    assert_plays_its_own_moves(as_agent(model), model, view)


@pytest.mark.parametrize("algorithm", [sb3.DQN, sb3.A2C, contrib.QRDQN, contrib.MaskablePPO])
def test_other_algorithms_play_their_own_moves(algorithm):
    small = {"buffer_size": 100} if "DQN" in algorithm.__name__ else {}
    model = algorithm("MlpPolicy", environment("pettingzoo"), seed=1, **small)
    for name, weights in model.policy.named_parameters():  # So that the board decides the move.
        weights.data *= 0 if "bias" in name else 3
    assert_plays_its_own_moves(pickle.loads(pickle.dumps(as_agent(model))), model, "pettingzoo")


@pytest.mark.parametrize(("view", "observation"), [("unbounded", "signed"), ("image", "planes")])
def test_a_space_that_does_not_say_what_a_stone_is_needs_the_observation_named(view, observation):
    model = sb3.PPO("MlpPolicy", environment(view), seed=0)
    model.policy.action_net.weight.data *= 1000  # Dim pixels give scores that differ by rounding.
    with pytest.raises(cxkit.InputError, match=f"does not say .* observation='{observation}'"):
        as_agent(model)
    assert_plays_its_own_moves(as_agent(model, observation=observation), model, view)


def test_flattened_planes_in_another_order_are_not_taken_for_ours():
    view = "flat pettingzoo"
    model = sb3.A2C("MlpPolicy", environment(view), seed=0).learn(5)
    with pytest.raises(cxkit.InputError, match="for their order"):
        as_agent(model)
    assert_plays_its_own_moves(as_agent(model, observation="channels_last"), model, view)


def test_vec_normalize_is_converted_or_asked_for(tmp_path):
    env = vec_env.VecNormalize(vec_env.DummyVecEnv([ConnectXEnv]))
    model = sb3.A2C("MlpPolicy", env, seed=0).learn(100)
    assert_plays_its_own_moves(as_agent(model), model, "planes", env.normalize_obs)
    model.save(tmp_path / "model")
    with pytest.raises(cxkit.InputError, match="trained under VecNormalize"):
        as_agent(sb3.A2C.load(tmp_path / "model"))
    loaded = sb3.A2C.load(tmp_path / "model", env=env)
    assert_plays_its_own_moves(as_agent(loaded), model, "planes", env.normalize_obs)


def test_what_cannot_play_is_refused_with_its_cause():
    with pytest.raises(cxkit.InputError, match="recurrent"):
        as_agent(contrib.RecurrentPPO("MlpLstmPolicy", ConnectXEnv()))
    with pytest.raises(cxkit.InputError, match=r"observes \(2, 5, 7\)"):
        as_agent(sb3.PPO("MlpPolicy", ConnectXEnv(rows=5)))
    with pytest.raises(cxkit.InputError, match=r"actions are Discrete\(8\)"):
        as_agent(sb3.PPO("MlpPolicy", ConnectXEnv(columns=8)))
    with pytest.raises(cxkit.InputError, match="DQN returned 7 scores and no value"):
        as_agent(sb3.DQN("MlpPolicy", ConnectXEnv(), buffer_size=100), nodes=10)


def test_a_model_becomes_its_own_opponent_in_other_processes():
    def make():
        return gymnasium.make("cxkit.learn:ConnectX-v0", seat="second")

    env = vec_env.SubprocVecEnv([make], start_method="spawn")
    try:
        agent = as_agent(sb3.PPO("MlpPolicy", env, seed=0))
        env.env_method("set_opponent", agent)
        start = Position.from_moves("")
        first_move = agent(start.observation(), start.configuration())
        assert [env.reset()[0, 1, -1].argmax() for _ in range(5)] == [first_move] * 5
    finally:
        env.close()


def test_the_example_trains_converts_and_checks(root, tmp_path):
    main = runpy.run_path(root / "examples" / "ppo.py")["main"]
    assert main(4_096, tmp_path / "ppo_agent.py")
    assert "torch" not in (tmp_path / "ppo_agent.py").read_text(encoding="utf-8")
