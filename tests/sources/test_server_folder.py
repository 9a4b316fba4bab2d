"""The server's folder stands for a local one, however an agent reaches into it."""

import os
import sys
from pathlib import Path

import numpy as np
import pytest

from cxkit.sources.server_folder import SERVER_FOLDER, redirected


@pytest.mark.parametrize(
    "reading",
    [
        "Path('/kaggle_simulations', 'agent', 'n.txt').read_text() == '7'",
        "os.path.exists(FOLDER + '/n.txt') and os.path.isdir(FOLDER + '/')",
        "'n.txt' in os.listdir(FOLDER)",
        "np.loadtxt(FOLDER + '/n.txt') == 7",
        "np.load(FOLDER + '/n.npy') == 7",
        "not os.path.exists(FOLDER + 's')",
    ],
)
def test_files_are_found_at_the_servers_path(tmp_path, reading):
    (tmp_path / "n.txt").write_text("7")
    np.save(tmp_path / "n.npy", 7)
    before = open, os.stat, sys.path_hooks.copy()
    with redirected(tmp_path):
        assert eval(reading, {"FOLDER": SERVER_FOLDER, "Path": Path, "os": os, "np": np})
    assert (open, os.stat, sys.path_hooks) == before


def test_each_folder_serves_its_own_modules(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path, f"{SERVER_FOLDER}/"])
    for name in ("left", "right"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "packed_module.py").write_text(f"NAME = {name!r}")
        with redirected(tmp_path / name):
            assert name == __import__("packed_module").NAME
        del sys.modules["packed_module"]
