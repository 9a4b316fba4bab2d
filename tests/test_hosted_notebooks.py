"""The documented first cells, run in stand-ins for Kaggle's notebook and for Colab.

Opt-in, since each case installs about 1 GB: set CXKIT_NOTEBOOKS=1.
"""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

pytestmark = pytest.mark.skipif(
    not os.environ.get("CXKIT_NOTEBOOKS"), reason="opt-in: set CXKIT_NOTEBOOKS=1 to run it"
)

PYTHONS = {"kaggle": "3.12", "colab": "3.13"}
BUILD = [
    "pip wheel --no-deps . -w wheels",
    "pip download --no-deps --only-binary :all: --platform manylinux2014_x86_64 -d wheels"
    " waitress pyelftools iced-x86 typeshed-client",
]
BUILD_WITH_HOST = [*BUILD, "pip download --no-deps -d wheels kaggle-environments pettingzoo"]
ADDED = {"cxkit", "waitress", "pyelftools", "iced-x86", "typeshed-client"}
ADDED_TO_COLAB = ADDED | {"kaggle-environments", "pettingzoo"}

# The example notebook needs little more than NumPy. This cell uses the other libraries.
LAST_CELL = """
import gymnasium

import cxkit.ui.web

env = cxkit.make("connectx")
assert env.run(["submission.py", "lookahead:depth=2"])[-1][0].status == "DONE"
env.play([my_agent, None])
gymnasium.make("cxkit.learn:ConnectX-v0").reset(seed=0)
"""
EXECUTE = """
import nbclient, nbformat
ran = nbclient.execute(nbformat.read("notebook.ipynb", 4), timeout=600)
nbformat.write(ran, "notebook.ipynb")
"""


def uv(*arguments):
    return subprocess.check_output([sys.executable, "-m", "uv", *map(str, arguments)], text=True)


def installed(python):
    listed = json.loads(uv("pip", "list", "--python", python, "--format", "json"))
    return {(each["name"], each["version"]) for each in listed}


@pytest.mark.parametrize(
    ("image", "build", "cell", "added"),
    [
        pytest.param(
            "kaggle",
            BUILD,
            "%pip install --no-index /kaggle/input/wheels/*.whl",
            ADDED,
            id="kaggle",
        ),
        pytest.param(
            "colab",
            BUILD,
            "%pip install --no-deps wheels/*.whl kaggle-environments pettingzoo",
            ADDED_TO_COLAB,
            id="colab",
        ),
        pytest.param(
            "colab",
            BUILD_WITH_HOST,
            "%pip install --no-index --no-deps wheels/*.whl",
            ADDED_TO_COLAB,
            id="colab-offline",
        ),
    ],
)
def test_the_first_cell_changes_no_library_and_the_example_notebook_then_runs(
    root, tmp_path, image, build, cell, added
):
    text = (root / "docs/install.md").read_text(encoding="utf-8").replace(" \\\n ", "")
    assert all(command in text for command in [*build, cell])

    python = tmp_path / "venv" / "bin" / "python"
    libraries = Path(__file__).parent / "notebook_images" / f"{image}.txt"
    uv("venv", "--python", PYTHONS[image], tmp_path / "venv")
    uv("pip", "install", "--python", python, "--no-deps", "--requirement", libraries)
    before = installed(python)
    for command in map(shlex.split, build):
        words = [tmp_path / word if word == "wheels" else word for word in command]
        subprocess.run([python, "-m", *words], cwd=root, check=True)

    notebook = nbformat.read(root / "examples" / "first_submission.ipynb", 4)
    first = nbformat.v4.new_code_cell(cell.replace("/kaggle/input", str(tmp_path)))
    notebook.cells = [first, *notebook.cells, nbformat.v4.new_code_cell(LAST_CELL)]
    nbformat.write(notebook, tmp_path / "notebook.ipynb")
    path = f"{python.parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(
        [python, "-c", EXECUTE], cwd=tmp_path, env=os.environ | {"PATH": path}, check=True
    )

    after = installed(python)
    assert before - after == set()
    assert {name for name, _ in after - before} == added
    checked = nbformat.read(tmp_path / "notebook.ipynb", 4).cells[-2].outputs[-1]
    assert checked.data["text/plain"].startswith("submission.py passes: no problems, no warnings.")
