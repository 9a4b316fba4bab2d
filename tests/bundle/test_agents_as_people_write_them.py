"""Each sample agent is exported three ways, and must then play the original's games."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import nbclient
import nbformat
import pytest

import cxkit
from cxkit.bundle.exporter.recording import Original

SAMPLES = Path(__file__).parent / "samples"


@dataclass
class Sample:
    cells: list[str]
    files: dict[str, str]
    live_only: bool


def read_samples():
    samples = {}
    for text in re.split(r"(?m)^=== ", (SAMPLES / "agents.txt").read_text(encoding="utf-8"))[1:]:
        heading, *parts = re.split(r"(?m)^--- ", text)
        pairs = [part.split("\n", 1) for part in parts]
        cells = [body for name, body in pairs if name == "cell"]
        files = {name: body for name, body in pairs if name != "cell"}
        samples[heading.split()[0]] = Sample(cells, files, "live" in heading.split())
    return samples


AGENTS = read_samples()

LAST_CELL = """
import cxkit, json, runpy
from cxkit.sources.entry_point import adapt_signature
from cxkit.bundle.exporter import recording
recording.POSITIONS = 12  # The whole game that follows tests more.
try:
    cxkit.export(my_agent, "from_kernel.py")
except Exception as error:
    print(repr(error))
_play = runpy.run_path({script!r})["play"]
_seats = [lambda obs, config: int(adapt_signature(my_agent)(obs, config)), "random"][::{order}]
with open("original.json", "w") as _file:
    json.dump(_play(_seats), _file)
"""


def order(name):
    """Half of the agents move first."""
    return 1 if list(AGENTS).index(name) % 2 else -1


def notebook(cells):
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Every agent's files, after one real kernel has run, exported and played each in turn."""
    top, cells = tmp_path_factory.mktemp("mes données"), []
    for name, sample in AGENTS.items():
        for path, text in sample.files.items():
            (top / name / path).parent.mkdir(parents=True, exist_ok=True)
            (top / name / path).write_text(text, encoding="utf-8")
        (top / name).mkdir(exist_ok=True)
        cells += ["%reset -f", f"import os; os.chdir({str(top / name)!r})", *sample.cells]
        cells.append(LAST_CELL.format(script=str(SAMPLES / "stock_host.py"), order=order(name)))
    ran = nbclient.NotebookClient(notebook(cells), timeout=600).execute()
    printed = [cell.outputs for cell in ran.cells if "cxkit.export" in cell.source]
    for name, outputs in zip(AGENTS, printed, strict=True):
        (top / name / "printed.txt").write_text("".join(each.get("text", "") for each in outputs))
    return top


@pytest.fixture(scope="module")
def games(folder, stock_host):
    """The game that each export played under the stock host, by agent and by form."""
    exports = {}
    for name, sample in AGENTS.items():
        home = folder / name
        exports[name, "kernel"] = home / "from_kernel.py"
        if not sample.live_only:
            (home / "work.py").write_text("\n".join(sample.cells), encoding="utf-8")
            nbformat.write(notebook(sample.cells), home / "work.ipynb")
            for form, source in (("script", "work.py"), ("notebook", "work.ipynb")):
                exports[name, form] = home / f"from_{form}.py"
                with pytest.MonkeyPatch.context() as patch:
                    patch.chdir(home)
                    patch.setattr(Original, "record", lambda self: [])  # The kernel did that.
                    try:
                        cxkit.export(f"{source}:my_agent", exports[name, form], verify=False)
                    except cxkit.InputError as error:
                        exports[name, form].write_text(f"raise Exception({str(error)!r})")
        for path in sample.files:
            (home / path).unlink()
    written = {key: path for key, path in exports.items() if path.exists()}
    plan = [{"agents": [path, "random"][:: order(name)]} for (name, _), path in written.items()]
    played = dict(zip(written, stock_host("latest", plan), strict=True))
    live = {
        name: game for (name, form), game in zip(written, plan, strict=True) if form == "kernel"
    }
    old = zip(live, stock_host("oldest", list(live.values())), strict=True)
    return played | {(name, "kernel, on NumPy 2.0"): game for name, game in old}


@pytest.mark.parametrize("name", AGENTS)
def test_an_export_plays_the_originals_game_under_the_stock_host(folder, games, name):
    original = json.loads((folder / name / "original.json").read_text())
    assert original["statuses"] == ["DONE", "DONE"]
    printed = (folder / name / "printed.txt").read_text()
    assert "kaggle competitions submit -c connectx -f from_kernel.py" in printed.splitlines()[-1]
    assert "Warning" not in printed
    from_files = [] if AGENTS[name].live_only else ["script", "notebook"]
    for form in ["kernel", "kernel, on NumPy 2.0", *from_files]:
        assert games[name, form] == original, form


def test_there_are_at_least_25_agents():
    assert len(AGENTS) >= 25


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("win_or_block_in_three_cells", "# Gets board at next step if agent drops piece"),
        ("win_or_block_in_three_cells", "# across, down, two diagonals"),
        ("cell_run_twice", "STRIDE = 3  # tuned by hand"),
        ("decorators", "# The agent itself"),
        ("decorators", "wrapper.calls += 1  # how often it ran"),
        ("local_modules_with_equal_names", "    # prefer the right"),
        ("tables_built_by_loops", "    7,         # centre"),
        ("magics_in_cells", "# a different favourite each turn"),
        ("accents_and_tabs", "\t# préférer le centre — toujours"),
    ],
)
def test_code_keeps_its_comments(folder, name, kept):
    assert kept in (folder / name / "from_kernel.py").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("local_modules_with_equal_names", "never carried"),
        ("ten_megabytes_of_weights", "UNUSED ="),
        ("cell_run_twice", "return free[0]"),
        ("q_table_from_training", "episode in"),
        ("numba_functions", "cache=True"),
    ],
)
def test_only_what_the_agent_reaches_is_carried(folder, name, left):
    assert left not in (folder / name / "from_kernel.py").read_text(encoding="utf-8")
