"""`train("alphazero", network=module)`, on tic-tac-toe."""

import functools
import runpy

import numpy as np
import pytest

import cxkit
from cxkit.board import Position, Rules
from cxkit.models.file import read_model
from cxkit.training import loop

torch = pytest.importorskip("torch", reason="PyTorch is absent: see scripts/test")
nn = torch.nn

TICTACTOE = Rules(3, 3, 3, gravity=False)
train = functools.partial(
    cxkit.train, "alphazero", game="tictactoe", simulations=8, against="random", progress=False
)


class Net(nn.Module):
    def __init__(self, width=48):
        torch.manual_seed(0)
        super().__init__()
        hidden = nn.Linear(9, width), nn.BatchNorm1d(width), nn.ReLU(), nn.Dropout(0.05)
        self.body = nn.Sequential(nn.Flatten(), *hidden)
        self.policy, self.value = nn.Linear(width, 9), nn.Linear(width, 1)

    def forward(self, x):
        x = self.body(x)
        return self.policy(x), self.value(x).tanh()


def test_the_module_learns_in_place_and_a_stopped_run_resumes_to_the_same_weights(
    tmp_path, monkeypatch, measured
):
    monkeypatch.setattr(loop, "against_random", lambda *_: {})
    run = functools.partial(train, games=1536, rate=0.02, observation="signed")
    net, rows = Net(), []
    agent, curve = run(tmp_path / "whole.npz", network=net, on_round=rows.append)
    assert [row["games"] for row in rows] == list(range(256, 1537, 256))
    assert curve[-1]["loss"] < 0.9 * curve[0]["loss"]
    corner = Position.from_moves([0], TICTACTOE)
    assert agent(corner.observation(), corner.configuration()) == 4  # Every other reply loses.
    logits, _ = read_model(tmp_path / "whole.npz").evaluate(np.array([corner.board]), np.array([2]))
    assert logits == pytest.approx(net(-torch.eye(9)[:1])[0].detach().numpy(), abs=1e-3)

    def stop(row):
        raise SystemExit

    with pytest.raises(SystemExit):
        run(tmp_path / "broken.npz", network=Net(), on_round=stop)
    with pytest.raises(cxkit.InputError, match="has network of digest"):
        run(tmp_path / "broken.npz", network=Net(width=4))
    run(tmp_path / "broken.npz", network=Net())
    assert (tmp_path / "broken.npz").read_bytes() == (tmp_path / "whole.npz").read_bytes()


def test_the_example_trains_a_model_file(root, tmp_path, monkeypatch):
    monkeypatch.setattr(cxkit, "export", lambda *_: None)  # It would compile a search.
    monkeypatch.setattr("cxkit.training.alphazero.SAMPLE_REUSE", 0)  # One step a round.
    main = runpy.run_path(root / "examples" / "alphazero.py")["main"]
    main(tmp_path, games=2, simulations=2, nodes=20)
    model = read_model(tmp_path / "net.npz")
    assert (model.rules, model.has_value, model.details["nodes"]) == (Rules(), True, 20)


def test_a_forward_that_views_its_convolutions_output_is_trained():
    class Viewing(nn.Module):
        def __init__(self):
            super().__init__()
            self.convolution, self.head = nn.Conv2d(2, 4, 2), nn.Linear(16, 10)

        def forward(self, x):
            x = self.head(self.convolution(x).view(len(x), -1))
            return x[:, :9], x[:, 9:].tanh()

    assert train(network=Viewing(), games=2).curve[-1]["loss"] > 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "more than one way"),
        ({"observation": "own", "width": 9}, "no setting 'width'"),
        ({"observation": "own", "device": "abacus"}, "device cannot be 'abacus'"),
        ({"network": "net.pt"}, "give a PyTorch module"),
        ({"network": nn.Linear(9, 9), "observation": "own"}, "no value"),
    ],
)
def test_what_cannot_be_trained_is_refused_at_once(options, message):
    with pytest.raises(cxkit.InputError, match=message):
        train(**{"network": Net()} | options)
