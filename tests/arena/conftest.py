"""Agent files and game records for the arena's tests."""

import json
import runpy
import textwrap
import time
from pathlib import Path

import pytest

RANDOM_MOVE = "return random.choice([c for c in range(config.columns) if not obs.board[c]])"


@pytest.fixture
def agent_file(tmp_path, monkeypatch):
    """Write an agent that runs `first` and then plays at random, in the working folder."""
    monkeypatch.chdir(tmp_path)

    def write(name, first="", top=""):
        body = textwrap.indent(f"{textwrap.dedent(first)}\n{RANDOM_MOVE}", "    ")
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(
            f"import os, random, signal, sys, time\n{top}\ndef agent(obs, config):\n{body}\n"
        )
        return name

    return write


@pytest.fixture
def games_in():
    """A tournament folder's games, in a fixed order and without their timings."""

    def read(folder):
        games = map(json.loads, Path(folder, "games.jsonl").read_text().splitlines())
        return sorted((g["players"], g["tags"]["game"], g["moves"], g["result"]) for g in games)

    return read


@pytest.fixture
def wait_until():
    def wait(condition):
        give_up = time.monotonic() + 120
        while not (value := condition()):
            assert time.monotonic() < give_up, "the condition never came true"
            time.sleep(0.02)
        return value

    return wait


@pytest.fixture
def stalling_agent(agent_file, tmp_path):
    """An agent that, once `stall` exists, stops mid-game and leaves its process id in `stalled`.

    It does so only once and only in some games, so a run is caught in the middle every time.
    """
    return agent_file(
        "stalling.py",
        f"""
        if random.random() < 0.004 and os.path.exists({str(tmp_path / "stall")!r}):
            try:
                os.rename({str(tmp_path / "stall")!r}, {str(tmp_path / "claimed")!r})
            except OSError:
                pass
            else:
                os.symlink(str(os.getpid()), {str(tmp_path / "stalled")!r})
                time.sleep(55)
        """,
    )


@pytest.fixture
def stalled_pid(tmp_path, wait_until):
    """Wait for the stalling agent to stop, and give its process id."""

    def wait():
        wait_until((tmp_path / "stalled").is_symlink)
        return int(str((tmp_path / "stalled").readlink()))

    return wait


@pytest.fixture(scope="session")
def simulation(root):
    """The simulations of the statistics benchmark."""
    return runpy.run_path(str(root / "benchmarks" / "arena_statistics.py"))
