"""Taking an agent from a notebook file without rerunning the notebook."""

import json

import pytest

import cxkit
from cxkit.board import Position
from cxkit.errors import FileError, SpecError
from cxkit.sources.notebook import reader

START = Position.from_moves()
AGENT = "def my_agent(obs, config):\n    return int(W[0])"
ZEROS = "import numpy as np\nW = np.zeros(7)"


@pytest.fixture
def notebook(tmp_path):
    """The spec of `my_agent` in a notebook with these cells."""

    def write(*sources, encoding="utf-8"):
        cells = [{"cell_type": "markdown", "source": "# Café"}]
        cells += [{"cell_type": "code", "source": each.splitlines(True)} for each in sources]
        path = tmp_path / "my work é.ipynb"
        path.write_text(json.dumps({"cells": cells}, ensure_ascii=False), encoding=encoding)
        return f"{path}:my_agent"

    return write


def move(spec):
    return cxkit.load(spec)(START.observation(), START.configuration())


def test_training_plots_shell_lines_and_trial_games_are_not_rerun(notebook, tmp_path, capsys):
    spec = notebook(
        "!pip install 'kaggle-environments>=0.1.6'\n!touch ran\n%matplotlib inline\npip install x",
        "import numpy as np, not_installed\nfrom google.colab import drive\ndrive.mount('/x')",
        "%%bash\ntouch ran",
        "%%time\nW = np.zeros(7)\nCACHE = {}\nprint('ran')",
        "%time W[0] = 2\nfiles = !ls\nW?",
        "for i in range(3):\n    W[0] += 1",
        "def my_agent(obs, config):\n    CACHE[obs.step] = 1\n    return int(W[0])",
        "this cell was ( never valid",
        "other = np.ones(3)\nfor epoch in range(10**9):\n    other += W[:3]\nopen('ran', 'w')",
        "import matplotlib.pyplot as plt\nplt.plot(W)\nW.sum()\nnp.sort(W)",
        "env = make('connectx')\nenv.run([my_agent, 'random'])",
        "trainer = env.train([None, 'random'])",
        "while not env.done:\n    obs, reward, *_ = trainer.step(my_agent(obs, env.configuration))",
    )
    assert move(spec) == 5
    assert not (tmp_path / "ran").exists()
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("def train(): return [1]\nW = train()", "trains"),
        ("for episode in range(9):\n    W[0] += 1", "trains"),
        ("def step(w): w += 1\nfor epoch in range(9): step(W)", "trains"),
        ("def improve():\n    global W\n    for epoch in range(9): W = W + 1\nimprove()", "trains"),
        (
            "def go(table):\n    alias = table\n    for epoch in range(9): alias[0] = 1\ngo(W)",
            "trains",
        ),
        ("from sklearn import svm\nW = svm.SVC()\nW.fit([], [])", "trains"),
        ("import optim\nsgd = optim.SGD(W.data)\nfor epoch in range(9): sgd.step()", "trains"),
        ("import cxkit\nW = cxkit.train('ntuple')", "trains"),
        ("W = evaluate('connectx', ['random', 'random'])", "plays games"),
        ("W = !cat weights.txt", "runs a shell line"),
        ("while True: W[0] += 1", "runs for over"),
    ],
)
def test_a_value_that_only_such_a_cell_makes_points_to_the_live_call(
    notebook, monkeypatch, cell, cause
):
    if "over" in cause:
        monkeypatch.setattr(reader, "SECONDS_A_STATEMENT", 0.5)
    with pytest.raises(SpecError, match=f"cell 3, line .* `W` .* {cause}.*cxkit.export.my_agent"):
        cxkit.load(notebook(ZEROS, cell, AGENT))


def test_weights_that_training_saved_are_read_from_beside_the_notebook(notebook, tmp_path):
    spec = notebook(ZEROS, "W = train()\nnp.savetxt('w.txt', W)", "W = np.loadtxt('w.txt')", AGENT)
    with pytest.raises(FileError, match=r"cell 4.*w\.txt.*live notebook"):
        cxkit.load(spec)
    (tmp_path / "w.txt").write_text("4 0")
    assert move(spec) == 4


@pytest.mark.parametrize(
    "cell",
    [
        "def fill(table): table[0] = 3\nfill(W)",
        "def setup():\n    global W\n    W = [3]\nsetup()",
        "alias = W\nalias[0] = 3",
        "rows = [W]\nfor row in rows: row[0] = 3",
        "if False:\n    W = [1]\nW += 3",
        "np.add(W, 3, out=W)",
        "from math import *\nW = [floor(pi)]",
        "N = 3\nW[0] = N\ndef helper(): pass\nrival = train(N, helper)\nW[0] = N",
        "W: list\nW[0] = 3",
        "\n  W = [1]\n  W[0] += 2",
        "W = %time [3]",
        "%%time\n%%capture\nW = [3]",
        "if __name__ == '__main__':\n    W = [3]\n    W[0] == train()",
        "import sys\nW = [3]\nsys.stdout = None",
    ],
)
def test_cells_that_set_a_value_up_are_run(notebook, cell):
    assert move(notebook(ZEROS, cell, AGENT)) == 3


def test_writefile_cells_give_modules_and_agents_and_write_nothing(notebook, tmp_path):
    spec = notebook(
        "%%writefile /kaggle/working/written_tools.py\nW = [1]",
        "%%writefile -a written_tools.py\nW[0] += 5",
        "%%writefile submission.py\ndef my_agent(obs, config): return 0",
        "# the real one\n%%writefile submission.py\nfrom written_tools import W\n" + AGENT,
    )
    assert move(spec) == 6
    assert [path.suffix for path in tmp_path.iterdir()] == [".ipynb"]
    assert move(cxkit.export(spec, tmp_path / "out.py")) == 6


def test_the_last_definition_counts_in_a_cell_or_in_a_written_file(notebook, tmp_path):
    old, new = (f"def my_agent(obs, config): return {column}" for column in (0, 3))
    assert move(notebook(old, f"%%writefile submission.py\n{new}")) == 3
    assert move(notebook(f"%%writefile submission.py\n{old}", new)) == 3
    assert move(notebook(ZEROS, "%%writefile starred.py\nW = [3]", "%run starred.py", AGENT)) == 3
    (tmp_path / "beside.py").write_text(new)
    assert move(notebook(old, "from beside import *")) == 3


def test_a_cell_with_a_syntax_error_matters_only_if_it_has_the_last_word(notebook):
    assert move(notebook("def my_agent(obs:", "W = [1", "W = [3]", AGENT)) == 3
    with pytest.raises(FileError, match="cell 3, line 1"):
        cxkit.load(notebook(ZEROS, "W = [3", AGENT))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_notebook_loads_in_any_encoding(notebook, encoding):
    assert move(notebook("W = [len('é€')]\r\n", AGENT, encoding=encoding)) == 2


def test_a_fault_in_the_spec_or_the_notebook_is_named(notebook, tmp_path):
    spec = notebook(ZEROS, AGENT)
    with pytest.raises(SpecError, match=r"name the function too, as in .*:my_agent"):
        cxkit.load(spec.removesuffix(":my_agent"))
    with pytest.raises(SpecError, match="did you mean my_agent"):
        cxkit.load(spec.removesuffix("t"))
    with pytest.raises(FileError, match="cell 4, line 2"):
        cxkit.load(notebook(ZEROS, AGENT, "def my_agent(obs):\nreturn 1"))
    (tmp_path / "cut.ipynb").write_text('{"cells": [')
    with pytest.raises(FileError, match="not a whole notebook"):
        cxkit.load(f"{tmp_path}/cut.ipynb:my_agent")
