"""Training an NNUE by self-play."""

import functools
import shutil

import pytest

import cxkit
from cxkit.board import Position, Rules
from cxkit.models.file import read_model

train = functools.partial(cxkit.train, "nnue", progress=False)
SMALL = {"rows": 4, "columns": 5, "inarow": 3, "start": "random", "nodes": 20}


def weights(path):
    return {name: array.tolist() for name, array in read_model(path).arrays.items()}


def test_what_it_learns_on_two_boards_beats_the_built_in_evaluation_on_a_third(tmp_path):
    path = tmp_path / "m.npz"
    train(path, rows=6, columns=7, boards="7x8", games=1500, nodes=100, start="random")
    agents = {"learned": f"{path}:nodes=300", "built-in": "lookahead:depth=3"}
    standings = cxkit.tournament(agents, 100, rows=8, columns=9, workers=1, progress=False)
    assert standings["learned"].score > 0.6


def test_a_resumed_run_on_two_threads_gives_the_model_of_one_run(tmp_path):
    train(tmp_path / "whole.npz", games=300, **SMALL)
    train(tmp_path / "parts.npz", games=100, **SMALL)
    early = weights(tmp_path / "parts.npz")
    train(tmp_path / "parts.npz", games=300, workers=2, **SMALL)
    assert weights(tmp_path / "whole.npz") == weights(tmp_path / "parts.npz") != early


def test_a_version_1_model_plays_on_any_size_and_its_checkpoint_resumes(root, tmp_path):
    samples = root / "tests" / "models" / "samples"
    position = Position.from_moves("44", Rules(9, 9, 3))  # Two in a row, open at both ends, wins.
    agent = cxkit.load(samples / "nnue-v1.npz")
    assert agent(position.observation(), position.configuration()) in (2, 4)
    shutil.copy(samples / "nnue-v1.checkpoint", tmp_path / "m.checkpoint")
    _, curve = train(tmp_path / "m.npz", games=200, **SMALL)
    assert [row["games"] for row in curve] == [100, 200]


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"boards": "7by8"}, "give ROWSxCOLUMNS"), ({"inarow": 2}, "inarow from 3 to 8")],
)
def test_a_board_that_it_cannot_learn_is_refused(settings, message):
    with pytest.raises(cxkit.InputError, match=message):
        train(**settings)
