"""The example notebook and the starters each end in a checked submission."""

import json
from pathlib import Path

import nbclient
import nbformat
import pytest

ROOT = Path(__file__).parents[2]
STARTERS = sorted(path for path in (ROOT / "agents").glob("*.py") if path.stem != "__init__")
STARTERS.remove(ROOT / "agents" / "c_starter.py")  # Its clock is real: see test_c_engines.py.


@pytest.mark.core
def test_the_example_notebook_ends_in_a_checked_submission(tmp_path, quick_cli):
    path = ROOT / "examples" / "first_submission.ipynb"
    resources = {"metadata": {"path": tmp_path}}
    ran = nbclient.NotebookClient(
        nbformat.read(path, 4), timeout=600, resources=resources
    ).execute()
    shown = ran.cells[-1].outputs[-1].data["text/plain"]
    assert shown.startswith("submission.py passes: no problems, no warnings.")
    assert quick_cli("export", f"{path}:my_agent", "-o", "from_file.py").returncode == 0
    assert (tmp_path / "from_file.py").read_text() == (tmp_path / "submission.py").read_text()


@pytest.mark.parametrize("starter", STARTERS, ids=lambda path: path.stem)
@pytest.mark.usefixtures("short_games")
def test_a_starter_becomes_a_checked_submission_from_the_shell(quick_cli, starter):
    exported = quick_cli("export", starter, "-o", "submission.py")
    assert exported.returncode == 0, exported.stderr
    assert "Kaggle's image" not in exported.stdout
    assert json.loads(quick_cli("check", "submission.py", "--json").stdout)["problems"] == []
