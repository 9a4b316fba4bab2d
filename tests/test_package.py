"""The project as a whole: its imports, its starters, its docs and its installation."""

import json
import os
import re
import shutil
import site
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import cxkit
from cxkit.agents.registry import RUNGS

ROOT = Path(__file__).parents[1]
HEAVY = ("numba", "jax", "matplotlib", "scipy", "kaggle_environments")


def output(*command, **more):
    return subprocess.check_output(list(map(str, command)), encoding="utf-8", **more)


@pytest.mark.parametrize(
    "arguments", [["-c", "import cxkit, cxkit.board, cxkit.agents"], ["-m", "cxkit", "--help"]]
)
def test_importing_and_asking_for_help_load_nothing_heavy(arguments):
    log = output(sys.executable, "-X", "importtime", *arguments, stderr=subprocess.STDOUT)
    loaded = set(re.findall(r"\| +(\w+)$", log, re.MULTILINE))
    assert "cxkit" in loaded
    assert not loaded.intersection(HEAVY)


@pytest.mark.parametrize(
    ("call", "unwanted"),
    [
        ("solve('4455')", ("cxkit.arena", "cxkit.host", "kaggle_environments")),
        ("train('qtable', episodes=10, progress=False)", ("gymnasium", "pettingzoo", "jax")),
    ],
)
def test_solving_loads_no_arena_and_training_no_gymnasium(call, unwanted):
    program = f"import cxkit, sys; cxkit.{call}; print(*sys.modules)"
    loaded = output(sys.executable, "-c", program).split()
    assert "cxkit.search.solver" in loaded
    assert not set(loaded).intersection(unwanted)


def test_every_public_name_exists_and_is_in_the_reference():
    reference = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    parts = cxkit.board, cxkit.agents, cxkit.arena, cxkit.analysis, cxkit.bundle, cxkit.learn
    for package in (cxkit, *parts):
        for name in package.__all__:
            assert getattr(package, name)
            assert re.search(rf"[`.]{name}\b", reference), name


def test_the_checkouts_board_and_agents_are_the_same_objects_even_after_the_host_is_imported():
    program = (
        "import kaggle_environments, agents, board, cxkit;"
        "print(board.drop_piece is cxkit.board.drop_piece, agents.learned is cxkit.agents.learned)"
    )
    assert output(sys.executable, "-c", program, cwd=ROOT).split()[-2:] == ["True", "True"]


@pytest.mark.parametrize(
    "starter", sorted(ROOT.glob("agents/[!_]*.py")), ids=lambda path: path.stem
)
def test_a_starter_finishes_games_in_both_seats(starter):
    for players in ([str(starter), "random"], ["random", str(starter)]):
        assert None not in cxkit.evaluate("connectx", players, seed=0)[0]


def test_every_rung_has_a_starter():
    assert all(
        (ROOT / "agents" / f"{rung.replace('-', '_')}_starter.py").exists() for rung in RUNGS
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["export", "lookahed", "-o", "x.py"], "no agent called 'lookahed'"),
        (["evaluate", "random", "nobody", "--host"], "no agent called 'nobody'"),
        (["ladder", "--rows", "0"], "rows cannot be 0"),
        (["ladder", "--columns", "51"], "columns cannot be 51"),
        (["ladder", "--inarow", "four"], "--inarow"),
        (["train", "genetic", "--out", "x.npz"], "no method called 'genetic'"),
        (["export", "--rungs", "out", "--rows", "8"], "--rungs takes no board"),
        (["dance"], "dance"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(cli, arguments, cause):
    result = cli(*arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_the_wheel_holds_cxkit_alone_and_its_ladder_runs_beside_a_users_own_modules(tmp_path):
    uv = [sys.executable, "-m", "uv", "--quiet"]
    output(*uv, "build", "--wheel", "--out-dir", tmp_path, ROOT)
    [wheel] = tmp_path.glob("*.whl")
    tops = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert tops == {"cxkit", f"cxkit-{cxkit.__version__}.dist-info"}

    # A new environment that borrows our dependencies, but not our editable checkout.
    output(*uv, "venv", "--python", sys.executable, tmp_path / "venv")
    python = shutil.which(
        "python", path=tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    )
    output(*uv, "pip", "install", "--python", python, "--no-deps", wheel)
    packages = Path(output(python, "-c", "import site; print(site.getsitepackages()[-1])").strip())
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    home = tmp_path / "home"
    home.mkdir()
    for name in ("board.py", "agents.py"):
        (home / name).write_text("raise SystemExit('the user file was imported')")

    assert str(packages) in output(python, "-c", "import cxkit; print(cxkit.__file__)", cwd=home)
    printed = output(python, "-m", "cxkit", "ladder", "--games", 2, "--json", cwd=home)
    standings = json.loads(printed)["standings"]
    assert {row["name"]: row["forfeits"] for row in standings} == dict.fromkeys(RUNGS, 0)
