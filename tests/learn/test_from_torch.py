"""The PyTorch tests need `stable-baselines3` and `sb3-contrib`, which scripts/test installs."""

import runpy

import numpy as np
import pytest

import cxkit
from cxkit.board import Position, Rules
from cxkit.learn import as_agent
from cxkit.models.encodings import planes
from cxkit.models.file import read_model


@pytest.fixture
def nn():
    return pytest.importorskip("torch", reason="PyTorch is absent: see scripts/test").nn


def ask(agent, moves):
    position = Position.from_moves(moves)
    return agent(position.observation(), position.configuration())


def copy_the_opponent(observation):
    return observation[1].sum(axis=0)


def test_a_function_may_give_scores_or_a_move_and_never_plays_a_full_column():
    assert ask(as_agent(copy_the_opponent), "6") == 5
    assert ask(as_agent(copy_the_opponent), "6666662") == 1
    assert ask(as_agent(lambda observation: np.int64(6)), "777777") == 5
    with pytest.raises(cxkit.InputError, match="one move, or 7 scores"):
        ask(as_agent(lambda observation: None), "")


def test_a_functions_agent_exports(tmp_path):
    cxkit.export(as_agent(copy_the_opponent), tmp_path / "copy.py")
    assert ask(cxkit.load(tmp_path / "copy.py"), "3") == 2


def test_every_supported_layer_gives_pytorchs_outputs(nn, tmp_path):
    import torch

    module = nn.Sequential(
        *(nn.Conv2d(2, 5, 4, padding="same"), nn.LeakyReLU(0.2), nn.Dropout(), nn.Mish()),
        *(nn.Conv2d(5, 6, (3, 2), stride=2, padding=(1, 0), bias=False), nn.ELU(0.5), nn.Flatten()),
        *(nn.Linear(54, 9), nn.GELU(), nn.GELU("tanh"), nn.SiLU(), nn.Hardtanh(-0.01, 0.5)),
        *(nn.Sigmoid(), nn.Tanh(), nn.ReLU6(), nn.Linear(9, 7), nn.Softmax(1), nn.LogSoftmax(1)),
    )
    as_agent(module, out=tmp_path / "net.npz")
    assert module.training
    views = np.random.default_rng(5).integers(-1, 2, (20, 42)).astype(np.int8)
    expected = module.eval()(torch.as_tensor(planes(views, Rules()))).detach().numpy()
    assert read_model(tmp_path / "net.npz").outputs(views) == pytest.approx(expected, abs=1e-5)


def test_what_cannot_be_converted_is_refused_by_name(nn):
    class Hidden(nn.Sequential):
        def forward(self, x):
            return super().forward(x).abs()

    with pytest.raises(cxkit.InputError, match="BatchNorm2d"):
        as_agent(nn.Sequential(nn.BatchNorm2d(2), nn.Flatten(), nn.Linear(84, 7)))
    with pytest.raises(cxkit.InputError, match="Hidden does more"):
        as_agent(Hidden(nn.Flatten(), nn.Linear(84, 7)))
    with pytest.raises(cxkit.InputError, match="cannot play 6 × 7 × 4"):
        as_agent(nn.Sequential(nn.Flatten(), nn.Linear(18, 9)))


def test_plain_ppo_converts_with_its_own_moves(nn):
    import gymnasium

    ppo = pytest.importorskip("stable_baselines3").PPO
    env = gymnasium.make("cxkit.learn:ConnectX-v0", seat="first")
    model = ppo("MlpPolicy", env, n_steps=128, seed=0).learn(256)
    for seed in range(20):
        env.reset(seed=seed)
        observation, position = env.step(seed % 7)[0], env.unwrapped.position
        move = as_agent(model)(position.observation(), position.configuration())
        assert move == model.predict(observation, deterministic=True)[0]


def test_the_example_trains_converts_and_checks(nn, root, tmp_path):
    pytest.importorskip("sb3_contrib")
    main = runpy.run_path(root / "examples" / "ppo.py")["main"]
    assert main(4_096, tmp_path / "ppo_agent.py")
    assert "torch" not in (tmp_path / "ppo_agent.py").read_text(encoding="utf-8")
