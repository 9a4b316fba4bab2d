"""Another library's model file, given as a spec."""

import os
import pickle
import zipfile
from pathlib import Path

import numpy as np
import pytest

import cxkit
from cxkit.errors import FileError
from cxkit.learn import ConnectXEnv
from cxkit.models.shipped import read_shipped
from cxkit.sources.specs import parse_spec


class Telltale:
    def __reduce__(self):
        return os.mkdir, ("unpickled",)


def zipped(*members):
    def save(path):
        with zipfile.ZipFile(path, "w") as archive:
            for each in members:
                archive.writestr(each, pickle.dumps(Telltale()))

    return save


def by_torch(**options):
    return lambda path: pytest.importorskip("torch").save(Telltale(), path, **options)


def by_stable_baselines(path):
    sb3 = pytest.importorskip("stable_baselines3")
    sb3.A2C("MlpPolicy", ConnectXEnv()).save(path)


FILES = {
    "a2c.zip": (by_stable_baselines, "Stable-Baselines3"),
    "net.pt": (by_torch(), "PyTorch"),
    "net.bin": (by_torch(), "PyTorch"),
    "old.PTH": (by_torch(_use_new_zipfile_serialization=False), "PyTorch"),
    "net.h5": (lambda path: path.write_bytes(b"\x89HDF\r\n\x1a\n"), "Keras"),
    "net.keras": (zipped("metadata.json", "config.json", "model.weights.h5"), "Keras"),
    "net.onnx": (lambda path: path.write_bytes(b"\x08\x09\x12\x07pytorch"), "ONNX"),
    "q.pkl": (lambda path: path.write_bytes(pickle.dumps(Telltale())), "pickle"),
    "w.npz": (lambda path: np.savez(path, w=np.eye(2), x=np.array([Telltale()])), "NumPy"),
}


@pytest.mark.parametrize("name", FILES)
def test_it_is_told_what_it_is_and_never_unpickled(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save, kind = FILES[name]
    save(Path(name))
    for use, spec in (
        (cxkit.load, name),
        (cxkit.load, f"{name}:nodes=5"),
        (cxkit.load, f"learned:model={name}"),
        (cxkit.export, name),
        (cxkit.check, name),
        (lambda spec: cxkit.evaluate("connectx", [spec, "random"]), name),
    ):
        with pytest.raises(FileError, match=f"{name} is .*{kind}.*as_agent"):
            use(spec)
    assert not Path("unpickled").exists()


def test_an_agents_zip_may_hold_a_pickle(tmp_path):
    zipped("main.py", "data.pkl")(path := tmp_path / "agent.zip")
    assert parse_spec(path).kind == "archive"


def test_our_own_model_loads_under_any_name(tmp_path):
    (path := tmp_path / "model.pt").write_bytes(read_shipped("ntuple-6x7x4.npz"))
    assert callable(cxkit.load(path))
