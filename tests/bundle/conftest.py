"""Environments that have the host and lack cxkit."""

import contextvars
import fcntl
import json
import os
import subprocess
import sys
import warnings
from importlib.metadata import version
from pathlib import Path

import pytest
from uv import find_uv_bin

from cxkit.cli.main import main

INSTALLS = {
    "no-numba": [["numpy"]],
    "oldest": [["numpy==2.0.*", "numba==0.60.*"]],
    "latest": [["numpy", "numba"]],
    # The stand-in for Kaggle's server, where a newer NumPy has left Numba unable to import.
    "server": [["numba==0.60.0"], ["numpy==2.4.*"]],
}


def build(folder, installs):
    uv = find_uv_bin()
    install = [uv, "pip", "install", "--quiet", "--python", folder]
    for command in (
        [uv, "venv", "--quiet", "--python", sys.executable, folder],
        [*install, "--no-deps", f"kaggle-environments=={version('kaggle-environments')}"],
        *([*install, "jsonschema", "requests", *packages] for packages in installs),
    ):
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == 0, f"cannot install {installs}: {done.stderr[-300:]}"
    has = "import importlib.util as u; print([bool(u.find_spec(n)) for n in ('cxkit', 'numba')])"
    found = subprocess.check_output([folder / "bin" / "python", "-I", "-c", has], text=True)
    assert found.strip() == str([False, "numba" in str(installs)])


@pytest.fixture(scope="session")
def stock_python(tmp_path_factory):
    """`stock_python(venv)` is the interpreter of a venv that has the host and lacks cxkit."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared

    def python(venv):
        folder = shared / f"venv-{venv}"
        with (shared / f"{venv}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (folder / "ready").exists():
                build(folder, INSTALLS[venv])
                (folder / "ready").touch()
        return folder / "bin" / "python"

    return python


@pytest.fixture(scope="session")
def stock_host(stock_python, tmp_path_factory):
    """`stock_host(venv, games)` plays the games in one process of a venv without cxkit."""

    def run(venv, games):
        done = subprocess.run(
            [stock_python(venv), "-I", Path(__file__).parent / "samples" / "stock_host.py"],
            input=json.dumps(games, default=str),
            cwd=tmp_path_factory.mktemp("empty"),
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout.splitlines()[-1])

    return run


@pytest.fixture
def saved(tmp_path):
    """`saved(text)` is the path of a new file that holds it."""

    def save(contents, name="agent.py"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    return save


@pytest.fixture
def short_games(monkeypatch):
    """For agents that think: an export verifies on two games, and a check plays its first three."""
    monkeypatch.setattr("cxkit.bundle.exporter.recording.POSITIONS", 12)
    monkeypatch.setattr("cxkit.bundle.checker.playtest.SECONDS_FOR_EXTRA_GAMES", 0)


@pytest.fixture
def quick_cli(tmp_path, monkeypatch, capsys):
    """As `cli`, but in this process, which saves a second of imports."""

    def run(*args):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["cxkit", *map(str, args)])
        monkeypatch.setattr(warnings, "formatwarning", warnings.formatwarning)
        with pytest.raises(SystemExit) as exit:
            contextvars.copy_context().run(main)  # Messages name flags only within it.
        return subprocess.CompletedProcess(args, exit.value.code, *capsys.readouterr())

    return run
