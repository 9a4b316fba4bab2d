"""Agents that call a Stable-Baselines3 model's `predict`."""

import runpy
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium import spaces

import cxkit
from cxkit.board import Position
from cxkit.bundle import ExportError

sb3 = pytest.importorskip("stable_baselines3", reason="it is absent: see scripts/test")
contrib = pytest.importorskip("sb3_contrib", reason="it is absent: see scripts/test")
torch = pytest.importorskip("torch")
predictor_of = pytest.importorskip("cxkit.learn.pytorch.predicting").predictor_of

BOARD = spaces.Box(0, 2, (1, 6, 7), int)
SMALL = {"policy_kwargs": {"net_arch": [8]}, "seed": 0}


class Course(gymnasium.Env):
    def __init__(self, space=BOARD):
        self.lock = threading.Lock()  # An environment is not exported, nor copied.
        self.action_space, self.observation_space = spaces.Discrete(7), space


def shares(moves):
    return np.bincount(moves, minlength=7) / len(moves)


@pytest.fixture(scope="module")
def ppo():
    model = sb3.PPO("MlpPolicy", Course(), **SMALL)
    model.policy.action_net.weight.data *= 200  # Clear favourites, as after training.
    return model


def test_the_courses_agent_exports_to_numpy_and_still_samples(ppo, tmp_path, capsys):
    predict = ppo.predict

    def agent(obs, config):
        board = np.array(obs["board"]).reshape(ppo.observation_space.shape)
        column = int(predict(board, deterministic=obs["mark"] == 2)[0])
        return column if obs["board"][column] == 0 else obs["board"].index(0) % 7

    exported = runpy.run_path(cxkit.export(agent, tmp_path / "out.py"))["kaggle_agent"]
    summary = capsys.readouterr().out
    assert "It imports numpy." in summary
    assert "Warning" not in summary
    for moves in ("4", "443", "1276512"):
        seen = Position.from_moves(moves).observation()
        assert {exported(seen, None) for _ in range(10)} == {agent(seen, None)}
    seen = Position.from_moves("445566").observation()
    board = torch.tensor(seen["board"]).reshape(1, 1, 6, 7)
    expected = ppo.policy.get_distribution(board).distribution.probs[0].detach().numpy()
    np.random.seed(0)
    assert np.ptp(expected) > 0.15
    assert shares([exported(seen, None) for _ in range(2000)]) == pytest.approx(expected, abs=0.04)


def test_a_dqn_explores_as_its_predict_does_and_takes_an_image_either_way():
    image = spaces.Box(0, 255, (6, 7, 2), np.uint8, seed=0)
    model = sb3.DQN("MlpPolicy", Course(image), buffer_size=1, **SMALL)
    model.exploration_rate = 0.35
    ours, batch = predictor_of(model), np.array([image.sample() for _ in range(20)])
    best = model.predict(batch, deterministic=True)[0]
    assert (ours.predict(batch, deterministic=True)[0] == best).all()
    assert (ours.policy.predict(batch.transpose(0, 3, 1, 2))[0] == best).all()
    np.random.seed(0)
    found = shares([ours.predict(batch[0])[0] for _ in range(2000)])
    assert found == pytest.approx(0.05 + 0.65 * np.eye(7)[best[0]], abs=0.04)
    with pytest.raises(ValueError, match="observes shape"):
        ours.predict(batch[0].ravel())


def test_a_dict_and_action_masks():
    space = spaces.Dict({"board": spaces.Box(0, 2, (6, 7)), "mark": spaces.Discrete(3)}, seed=0)
    model = contrib.MaskablePPO("MultiInputPolicy", Course(space), **SMALL)
    ours, mask = predictor_of(model), np.arange(7) % 2
    for seen in (space.sample() for _ in range(20)):
        move, state = ours.predict(seen, deterministic=True, action_masks=mask)
        assert (move.shape, state) == ((), None)
        assert move == model.predict(seen, deterministic=True, action_masks=mask)[0]
        assert mask[ours.predict(seen, action_masks=mask)[0]]


def test_a_model_that_is_asked_for_more_than_predict_is_not_replaced(ppo, tmp_path):
    def hidden(obs, config):
        try:
            return int(ppo.gamma)
        except AttributeError:
            return 3

    def rare(obs, config):
        return ppo.n_steps if obs["mark"] == 3 else ppo.predict(np.zeros((1, 6, 7)))[0]

    for agent, name in ((hidden, "gamma"), (rare, "n_steps")):
        with pytest.raises(ExportError, match=f"`{name}`.*as_agent"):  # It holds a lock.
            cxkit.export(agent, tmp_path / "out.py")
