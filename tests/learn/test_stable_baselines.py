"""These need `stable-baselines3` and `sb3-contrib`, which scripts/test installs."""

import pickle
import random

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
nn = pytest.importorskip("torch.nn")
vec_env = pytest.importorskip("stable_baselines3.common.vec_env")

# Each way of showing a board to the first player: its space, and its making from our planes.
VIEWS = {
    "planes": (spaces.Box(0, 1, (2, 6, 7)), lambda x: x),
    "pettingzoo": (spaces.Box(0, 1, (6, 7, 2), np.int8), lambda x: x.transpose(1, 2, 0)),
    "flat pettingzoo": (spaces.Box(0, 1, (84,)), lambda x: x.transpose(1, 2, 0).ravel()),
    "course": (spaces.Box(0, 2, (1, 6, 7), int), lambda x: x[:1] + 2 * x[1:]),
    "signed": (spaces.Box(-1, 1, (42,)), lambda x: (x[0] - x[1]).ravel()),
    "one-hot": (spaces.MultiDiscrete([3] * 42), lambda x: (x[0] + 2 * x[1]).ravel()),
    "unbounded": (spaces.Box(-np.inf, np.inf, (6, 7)), lambda x: x[0] - x[1]),
    "image": (spaces.Box(0, 255, (6, 7, 2), np.uint8), lambda x: 255 * np.moveaxis(x, -3, -1)),
    "signed and ones": (spaces.Box(-1, 1, (2, 6, 7)), lambda x: np.array([x[0] - x[1], x[0] ** 0])),
}
SHORT_ROLLOUTS = {"n_steps": 16, "batch_size": 16}
SMALL_BUFFER = {"buffer_size": 100, "learning_starts": 16}
ALGORITHMS = {
    sb3.PPO: SHORT_ROLLOUTS,
    sb3.A2C: {},
    sb3.DQN: SMALL_BUFFER,
    contrib.MaskablePPO: SHORT_ROLLOUTS,
    contrib.TRPO: SHORT_ROLLOUTS,
    contrib.QRDQN: SMALL_BUFFER,
}


def environment(view):
    space, show = VIEWS[view]
    return TransformObservation(
        ConnectXEnv(seat="first"), lambda x: show(x).astype(space.dtype), space
    )


def trained(algorithm, env, **settings):
    """A few updates, which are too few to outweigh the biases: without them the board decides."""
    model = algorithm("MlpPolicy", env, seed=1, **ALGORITHMS[algorithm], **settings).learn(32)
    for name, weights in model.policy.named_parameters():
        weights.data *= 0.01 if "bias" in name else 3
    return model


def reloaded(model, folder, **options):
    model.save(folder / "model")
    return type(model).load(folder / "model", **options)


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


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_model_trained_in_our_environment_saved_and_loaded_needs_no_keyword(algorithm, tmp_path):
    model = trained(algorithm, ConnectXEnv())
    agent = pickle.loads(pickle.dumps(as_agent(reloaded(model, tmp_path))))
    assert_plays_its_own_moves(agent, model, "planes")


def test_a_trained_dqn_converts_as_it_is_with_its_environment_or_as_a_policy(tmp_path):
    model = trained(sb3.DQN, ConnectXEnv())
    for given in (model, model.policy, reloaded(model, tmp_path, env=ConnectXEnv())):
        assert_plays_its_own_moves(as_agent(given), model, "planes")
    model.policy.save(tmp_path / "policy")
    with pytest.raises(cxkit.InputError, match=r"has no model to say .* observation='planes'"):
        as_agent(type(model.policy).load(tmp_path / "policy"))


@pytest.mark.parametrize("view", ["pettingzoo", "signed"])
def test_a_space_that_fits_one_reading_needs_no_keyword(view):
    model = trained(sb3.A2C, environment(view))
    assert_plays_its_own_moves(as_agent(model), model, view)


@pytest.mark.parametrize(
    ("view", "observation", "named"),
    [
        ("course", "board", "'board' .*'own'"),
        ("one-hot", "board", "'board' .*'own'"),
        ("unbounded", "signed", "'board' .*'own' .*'signed'"),
        ("flat pettingzoo", "channels_last", "'planes' .*'channels_last'"),
        ("image", VIEWS["image"][1], "1 or 255"),
    ],
)
def test_a_space_that_fits_several_readings_needs_one_named(view, observation, named, tmp_path):
    model = trained(sb3.A2C, environment(view))
    for given in (model, model.policy, reloaded(model, tmp_path, env=environment(view))):
        with pytest.raises(cxkit.InputError, match=named):
            as_agent(given)
    assert_plays_its_own_moves(as_agent(model, observation=observation), model, view)


@pytest.mark.parametrize(
    ("view", "observation", "message"),
    [
        ("signed and ones", None, "from -1 to 1 .* does not say how a board is shown"),
        ("image", "planes", "1 or 255"),
        ("course", "signed", "from 0 to 2 .* this observation has others"),
    ],
)
def test_a_reading_that_the_space_belies_is_refused(view, observation, message):
    with pytest.raises(cxkit.InputError, match=message):
        as_agent(sb3.A2C("MlpPolicy", environment(view)), observation=observation)


@pytest.mark.parametrize("algorithm", [sb3.A2C, sb3.DQN])
def test_vec_normalize_is_converted_or_asked_for(algorithm, tmp_path):
    def wrapped():
        return vec_env.VecNormalize(vec_env.DummyVecEnv([ConnectXEnv]))

    model = trained(algorithm, env := wrapped())
    given = model.policy if algorithm is sb3.A2C else reloaded(model, tmp_path, env=env)
    assert_plays_its_own_moves(as_agent(given), model, "planes", env.normalize_obs)
    for other in [None, wrapped()] + [ConnectXEnv()] * (algorithm is sb3.A2C):
        with pytest.raises(cxkit.InputError, match="trained under VecNormalize"):
            as_agent(reloaded(model, tmp_path, env=other))


def test_pettingzoos_dict_is_given_with_its_mask(tmp_path):
    def show(planes):
        mask = planes[:, 0].sum(axis=0) == 0
        return {"observation": planes.transpose(1, 2, 0), "action_mask": mask.astype(np.int8)}

    space = spaces.Dict(observation=spaces.Box(0, 1, (6, 7, 2)), action_mask=spaces.MultiBinary(7))
    env = TransformObservation(ConnectXEnv(), show, space)
    model = sb3.PPO("MultiInputPolicy", env, seed=0, **SHORT_ROLLOUTS).learn(16)
    agent = as_agent(reloaded(model, tmp_path))
    for moves in ("", "1275", "111111", "77777722", "44444433"):
        position = Position.from_moves(moves)
        seen = show(np.array([position.grid == 1, position.grid == 2], np.float32))
        logits = model.policy.get_distribution(model.policy.obs_to_tensor(seen)[0]).distribution
        best = max(position.legal_moves, key=lambda move: logits.logits[0, move])
        assert agent(position.observation(), position.configuration()) == best


def test_our_environment_tells_the_model_which_observation_it_gave(tmp_path):
    model = reloaded(trained(sb3.A2C, ConnectXEnv(observation="own")), tmp_path)
    assert as_agent(model).options["policy"].observation == "own"


def test_normalised_rewards_change_nothing(tmp_path):
    env = vec_env.VecNormalize(vec_env.DummyVecEnv([ConnectXEnv] * 2), norm_obs=False)
    model = trained(sb3.PPO, env)
    assert_plays_its_own_moves(as_agent(reloaded(model, tmp_path)), model, "planes")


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


def test_a_features_extractor_of_the_users_own_converts():
    class Convolutions(sb3.common.torch_layers.BaseFeaturesExtractor):
        def __init__(self, space):
            super().__init__(space, features_dim=48)
            self.layers = nn.Sequential(nn.Conv2d(2, 4, kernel_size=4), nn.ReLU(), nn.Flatten())

        def forward(self, observations):
            return self.layers(observations)

    settings = {"features_extractor_class": Convolutions}
    model = trained(contrib.MaskablePPO, ConnectXEnv(), policy_kwargs=settings)
    assert_plays_its_own_moves(as_agent(model), model, "planes")
