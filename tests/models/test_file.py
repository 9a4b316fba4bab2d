import io
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import cxkit
from cxkit.board import Position
from cxkit.models.archive import pack
from cxkit.models.file import read_model

SAMPLES = Path(__file__).with_name("samples")
TICTACTOE = {"rows": 3, "columns": 3, "inarow": 3, "gravity": False}


@pytest.mark.parametrize("kind", ["table", "network", "layers", "graph", "ntuple"])
def test_a_version_1_model_gives_the_outputs_that_it_always_gave(kind):
    expected = json.loads((SAMPLES / "outputs-v1.json").read_text())
    boards, marks = np.array(expected["boards"], np.int8), np.array(expected["marks"])
    logits, values = read_model(SAMPLES / f"{kind}-v1.npz").evaluate(boards, marks)
    assert np.c_[logits, values] == pytest.approx(np.array(expected[kind]), abs=1e-4)


@pytest.mark.parametrize(
    ("method", "kind", "settings"),
    [
        ("qtable", "table", {"episodes": 400}),
        ("alphazero", "network", {"games": 128, "simulations": 4, "width": 8}),
        ("ntuple", "ntuple", {"games": 400, "tuples": 4, "length": 3}),
    ],
)
def test_a_version_1_checkpoint_resumes(method, kind, settings, tmp_path):
    shutil.copy(SAMPLES / f"{kind}-v1.checkpoint", tmp_path / "m.checkpoint")
    curve = cxkit.train(method, tmp_path / "m.npz", game="tictactoe", progress=False, **settings)[1]
    unit, total = next(iter(settings.items()))
    assert [row[unit] for row in curve] == [total // 2, total]


def test_a_version_1_checkpoint_of_labelled_random_positions_resumes(tmp_path):
    shutil.copy(SAMPLES / "supervised-v1.checkpoint", tmp_path / "m.checkpoint")
    settings = {"rows": 3, "columns": 4, "positions": 20, "width": 4, "against": "random"}
    curve = cxkit.train("supervised", tmp_path / "m.npz", steps=260, **settings).curve
    assert [row["steps"] for row in curve] == [250, 260]


def test_a_version_2_graph_gives_the_outputs_of_the_network_that_it_was_made_from():
    expected = json.loads((SAMPLES / "outputs-v1.json").read_text())
    boards, marks = np.array(expected["boards"], np.int8), np.array(expected["marks"])
    logits, values = read_model(SAMPLES / "graph-v2.npz").evaluate(boards, marks)
    assert np.c_[logits, values] == pytest.approx(np.array(expected["network"]), abs=1e-4)


def pickled():
    buffer = io.BytesIO()
    np.savez(buffer, header=np.array([{"kind": "table"}], dtype=object))
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:400] + bytes([data[400] ^ 1]) + data[401:], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: pickled(), "damaged"),
        (lambda data: pack("model", {"kind": "table", "rules": {}, "details": {}}, {}), "damaged"),
        (lambda data: pack("model", {"version": 3}, {}), "version 3: upgrade"),
        (lambda data: pack("checkpoint", {}, {}), "is a cxkit checkpoint, not a model"),
    ],
)
def test_a_file_that_is_no_whole_model_is_refused(spoil, message, tmp_path):
    (tmp_path / "m.npz").write_bytes(spoil((SAMPLES / "network-v1.npz").read_bytes()))
    with pytest.raises(cxkit.InputError, match=message):
        cxkit.load(tmp_path / "m.npz")


def test_a_model_for_another_board_says_so(cli):
    position = Position.from_moves("")
    with pytest.raises(cxkit.InputError, match="plays 3 × 3 × 3 without gravity, not 6 × 7 × 4"):
        cxkit.load(SAMPLES / "table-v1.npz")(position.observation(), position.configuration())
    result = cli("evaluate", SAMPLES / "table-v1.npz", "random", "--rows=5")
    assert (result.returncode, "3 × 3 × 3" in result.stderr) == (2, True)


@pytest.mark.parametrize("kind", ["table", "network", "ntuple"])
def test_a_model_file_exports_with_the_same_moves(kind, tmp_path):
    cxkit.export(SAMPLES / f"{kind}-v1.npz", tmp_path / "agent.py", verify=False)
    agents = cxkit.load(SAMPLES / f"{kind}-v1.npz"), cxkit.load(tmp_path / "agent.py")
    for moves in ("", "5", "15", "159", "2468"):
        position = Position.from_moves(moves, TICTACTOE)
        assert len({agent(position.observation(), TICTACTOE) for agent in agents}) == 1


def test_the_shipped_network_is_small_and_records_its_command(root):
    path = root / "src" / "cxkit" / "models" / "data" / "ntuple-6x7x4.npz"
    assert path.stat().st_size < 4_000_000
    assert read_model(path).details["command"].startswith("cxkit train ntuple")
