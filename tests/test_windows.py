"""The core commands under real Windows Python, which runs in Wine.

Opt-in, since it needs `wine` and `micromamba` and installs about 1 GB: set CXKIT_WINE to a folder,
which keeps the installation for the next run.
"""

import contextlib
import json
import os
import pickle
import shutil
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from cxkit.arena.play.payload import RemoteWorker
from cxkit.arena.play.runner import GameTask

pytestmark = pytest.mark.skipif(
    not os.environ.get("CXKIT_WINE"), reason="opt-in: set CXKIT_WINE to a folder to run it"
)

PYTHON = "3.12"
LIBRARIES = (
    "charset-normalizer click cloudpickle filelock ipython jinja2 matplotlib nbformat numba psutil "
    "requests rich scipy jsonschema<4.18"  # Later ones need a system library that Wine 8 lacks.
)
PIPES = {"input": b"", "capture_output": True, "timeout": 900}
"""Under Wine, Python does not start unless each standard stream is a pipe or a terminal."""
AGENT = """
import os, random, subprocess, sys, time
def agent(obs, config):
    {}
    return random.choice([c for c in range(config.columns) if not obs.board[c]])
"""
SLEEPER = "import time; time.sleep(600)"
START_SLEEPER = f"obs.step < 2 and subprocess.Popen([sys.executable, '-c', {SLEEPER!r}])"


def install(home, env):
    """Windows Python and, as most users have, a virtual environment with the libraries."""

    def run(*command):
        variables = env | {"CONDA_OVERRIDE_WIN": "10"}
        done = subprocess.run(list(map(str, command)), env=variables, check=False, **PIPES)
        assert done.returncode == 0, done.stderr

    base, venv = home / "python", home / "venv"
    create = ["micromamba", "create", "--yes", "--root-prefix", home / "mamba", "--prefix", base]
    run(*create, "--platform=win-64", "--channel=conda-forge", f"python={PYTHON}")
    (base / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)  # Wine does not answer its queries.
    run("wine", "winecfg", "-v", "win10")
    run("wine", base / "python.exe", "-m", "venv", "--without-pip", f"Z:{venv}")
    pip = [sys.executable, "-m", "uv", "pip", "install", "--target", venv / "Lib" / "site-packages"]
    pip += ["--python-platform=windows", f"--python-version={PYTHON}"]
    run(*pip, *LIBRARIES.split())
    run(*pip, "--no-deps", "kaggle-environments")


@pytest.fixture(scope="module")
def wine(root):
    """The command that starts the virtual environment's Python, and the variables that it needs."""
    home = Path(os.environ["CXKIT_WINE"]).resolve()
    home.mkdir(parents=True, exist_ok=True)
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    env |= {"WINEPREFIX": str(home / "prefix"), "WINEDEBUG": "-all"}
    env["WINEDLLOVERRIDES"] = "ucrtbase=native,builtin"  # Wine's C library is too small for NumPy.
    libraries = home / "venv" / "Lib" / "site-packages"
    if not (libraries / "kaggle_environments").exists():
        install(home, env)
    (libraries / "cxkit.pth").write_text(f"Z:{root / 'src'}")
    yield ["wine", str(home / "venv" / "Scripts" / "python.exe")], env
    subprocess.run(["wineserver", "--kill"], env=env, check=False)


@pytest.fixture
def python(wine, tmp_path, monkeypatch):
    """Run Windows Python in a folder with an awkward name, and give what it printed."""
    (folder := tmp_path / "José's agents").mkdir()
    monkeypatch.chdir(folder)
    command, env = wine

    def run(*arguments, status=0):
        done = subprocess.run([*command, *arguments], env=env, check=False, **PIPES)
        assert done.returncode == status, (done.stdout + done.stderr).decode(errors="replace")
        return done.stdout

    return run


def write_agent(name, first="pass"):
    Path(name).write_text(AGENT.format(first))
    return name


def wait_until(condition):
    give_up = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < give_up, "the condition never came true"
        time.sleep(0.2)


def running_here():
    """The Windows Pythons whose working folder is this test's."""
    processes = psutil.process_iter(["name", "cwd"])
    here = ("python.exe", str(Path.cwd()))
    return [each for each in processes if (each.info["name"], each.info["cwd"]) == here]


def test_a_tournament_plays_the_games_of_this_system_and_resumes_here(python, cli):
    arguments = ["tournament", write_agent("mine.py"), "win-or-block", "random", "--json"]
    there = python("-m", "cxkit", *arguments, "--games=10", "--out=out", "--workers=2")
    assert json.loads(there) == json.loads(cli(*arguments, "--games=10", cwd=".").stdout)
    assert Path("out/report.html").exists()
    assert cli(*arguments, "--games=12", "--out=out", cwd=".").returncode == 0


def test_a_hang_a_crash_and_too_much_memory_are_forfeits(python):
    faults = {
        "hangs.py": "sum(range(10**15))",
        "crashes.py": "os._exit(7)",
        "hoards.py": "sys.hoard = b'x' * 500_000_000",
    }
    agents = [write_agent(name, fault) for name, fault in faults.items()]
    limits = ["--act-timeout=5", "--bank=0", "--memory-mb=400", "--workers=1"]
    python(
        "-m",
        "cxkit",
        "tournament",
        "random",
        *agents,
        "--gauntlet",
        "--games=1",
        *limits,
        "--out=.",
    )
    details = Path("games.jsonl").read_text()
    assert all(each in details for each in ("had to be killed", "exit status 7", "memory cap"))


@pytest.mark.parametrize("flags", [[], ["--host"]], ids=["referee", "host"])
def test_the_evaluate_command_plays(flags, python):
    agents = [write_agent("mine.py"), "random"]
    result = json.loads(python("-m", "cxkit", "evaluate", *agents, "--games=2", "--json", *flags))
    assert result["forfeits"] == 0 and sum(result.values()) == 2


def test_the_evaluate_function_stops_an_endless_loop_here_and_on_a_worker(python):
    code = (
        "import cxkit\ndef endless():\n    while True: pass\n"
        "for workers in (None, 1):\n"
        "    print(cxkit.evaluate('connectx', [lambda: 0, endless], bank=0, workers=workers))"
    )
    assert python("-c", code).splitlines() == [b"[[0, None]]"] * 2


@pytest.mark.parametrize("spec", ["mine.py:agent", "lookahead:depth=2"])
def test_an_export_passes_the_check(spec, python):
    write_agent("mine.py")
    python("-m", "cxkit", "export", spec, "-o", "submission.py")
    assert b"passes" in python("-m", "cxkit", "check", "submission.py")


def test_solving_recording_and_reviewing(python, cli):
    solve = ["solve", "4444443333355211", "--json"]
    assert json.loads(python("-m", "cxkit", *solve)) == json.loads(cli(*solve).stdout)
    python("-m", "cxkit", "record", "random", "win-or-block", "--games=1", "-o", "games.jsonl")
    assert b"win-or-block" in python("-m", "cxkit", "review", "games.jsonl")


def test_piped_output_has_no_escapes(python):
    printed = python("-m", "cxkit", "tournament", "random", "win-or-block", "--games=10")
    assert b"win-or-block" in printed and b"\\u" not in printed


@pytest.mark.parametrize("command", [["check"], ["evaluate", "random", "--games=2"]], ids=str)
def test_no_process_that_an_agent_started_outlives_a_command(command, python):
    python("-m", "cxkit", *command, write_agent("parent.py", START_SLEEPER))
    wait_until(lambda: not any(SLEEPER in str(p.info) for p in psutil.process_iter(["cmdline"])))


def test_no_process_and_no_folder_outlives_a_killed_run(wine, python):
    command, env = wine
    write_agent("parent.py", f"{START_SLEEPER}; open('began', 'w').close(); sum(range(10**15))")
    Path("temporary").mkdir()
    code = (
        "import cxkit, os, tempfile; tempfile.tempdir = os.path.abspath('temporary')\n"
        "open('pid', 'w').write(str(os.getpid()))\n"
        "cxkit.tournament(['parent.py', 'random'], 1, workers=1, opening_plies=0)"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*command, "-c", code], env=env, **pipes):
        wait_until(Path("began").exists)
        assert running_here() and list(Path("temporary").iterdir())
        python("-c", "import os; os.kill(int(open('pid').read()), 9)")
    wait_until(lambda: not running_here() and not list(Path("temporary").iterdir()))


def test_what_windows_sends_to_dask_plays_on_this_system(python):
    Path("data").mkdir()
    Path("data/column.txt").write_text("6")
    write_agent("mine.py", "return int(open(os.path.join('data', 'column.txt')).read())")
    code = (
        "import os, pickle\n"
        "from cxkit.arena import roster\n"
        "from cxkit.arena.play import config, payload\n"
        "lineup = roster.two_players(os.path.abspath('mine.py'), 'random', config.match_config())\n"
        "builder = payload.PayloadBuilder(lineup)\n"
        "open('payload', 'wb').write(pickle.dumps(builder.payload()))"
    )
    python("-c", code)
    shutil.rmtree("data")
    with contextlib.closing(RemoteWorker(pickle.loads(Path("payload").read_bytes()))) as worker:
        [outcome], missed = worker.play([GameTask(0, 1, 0, 0)], 0)
    assert outcome.moves[0] == 6 and not missed
