"""Taking an agent from a notebook file without running all of it."""

import json
import os
import random

import numpy as np
import pytest
from nbformat import v3

import cxkit
from cxkit.board import Position
from cxkit.errors import FileError, SpecError
from cxkit.sources.notebook import runner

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


@pytest.fixture
def never(outside):
    """An expression that leaves a mark, which must be absent after the test."""
    mark = outside / "ran"
    yield f"open({str(mark)!r}, 'w')"
    assert not mark.exists()


def test_what_cannot_touch_the_agent_is_not_run(notebook, never, capsys):
    spec = notebook(
        "!pip install 'kaggle-environments>=0.1.6'\n!touch ran\n%matplotlib inline\npip install x",
        "import numpy as np, not_installed\nfrom google.colab import drive\ndrive.mount('/x')",
        "from learntools.core import binder\nbinder.bind(globals())\nfrom learntools.ex1 import *",
        "%%bash\ntouch ran",
        "%%time\nW = np.zeros(7)\nN = int(W.size)\nprint('ran', W)",
        "%time W[0] = 2\nfiles = !ls\nW?",
        "for i in range(3):\n    W[0] += 1",
        "def my_agent(obs, config):\n    return int(np.max(W[:N]))",
        "this cell was ( never valid",
        f"other = np.ones(3)\nfor i in range(10**9):\n    other += W[:3]\n    {never}",
        f"copy = W.copy()\nimprove(copy, N, {never})",
        f"env = make('connectx')\nenv.run([my_agent, {never}])\nenv.render()",
        f"def wins(a, b): return evaluate('connectx', [a, b]), {never}\nprint(wins(my_agent, 0))",
        f"while not env.done:\n    obs = trainer.step(my_agent(obs, {never}))",
        "import sys\nON_COLAB = 'google.colab' in sys.modules or globals().get('ON_COLAB')",
        f"%timeit my_agent({never}, config)",
        f"def report(agent): table.max = {never}\nreport(my_agent)",
    )
    assert move(spec) == 5
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "agent",
    [
        "from cxkit.agents import minimax\nmy_agent = minimax(lambda grid, mark, _: 0, depth=1)",
        "class Bot:\n    def __call__(self, obs): return self.w[0]\n"
        "my_agent = Bot()\nmy_agent.w = [3]",
        "from my_bots import my_agent",
    ],
)
def test_games_of_an_agent_that_they_do_not_change_are_not_run(notebook, never, tmp_path, agent):
    (tmp_path / "my_bots.py").write_text("def my_agent(obs, config): return 3")
    assert move(notebook(agent, f"evaluate('connectx', [my_agent, {never}])")) == 3


@pytest.mark.parametrize("learns", ["SEEN.append(1)", "global SEEN; SEEN = [*SEEN, 1]"])
def test_games_that_teach_the_agent_are_run(notebook, learns):
    agent = f"SEEN = []\ndef my_agent(obs, config):\n    {learns}\n    return len(SEEN)"
    assert move(notebook(agent, "for _ in range(4): my_agent(None, None)")) == 5


LEARNER = (
    "W = [0]\ndef my_agent(obs, config, learn=False):\n    if learn: W[0] += 3\n    return W[0]"
)
FROM_ENVIRONMENT = "W = [os.environ.get('COLUMN', 0)]"
EXISTS = "W = [3 * os.path.exists('q')]"
WRITES_THREE = "for i in range(3): open(f'run{i}.txt', 'w').close()"


@pytest.mark.parametrize(
    "cells",
    [
        [LEARNER, "my_agent(None, None, learn=True)"],
        [LEARNER, "my_agent(None, None, True)"],
        [LEARNER, "import functools\nf = functools.partial(my_agent, learn=True)", "f(0, 0)"],
        [
            "W, rate = [0], 0\ndef my_agent(obs, config):\n    W[0] += rate\n    return W[0]",
            "for rate in (2, 1): my_agent(None, None)",
            "rate = 0",
        ],
        ["%env COLUMN=3", FROM_ENVIRONMENT, AGENT],
        ["T = '''\n%env A=1\n%run b.py\n%timeit f()'''", "W = [T.count('%')]", AGENT],
        ["x = 3", "%env COLUMN=$x", FROM_ENVIRONMENT, AGENT],
        ["x = 2", "%env COLUMN {x + 1}", FROM_ENVIRONMENT, AGENT],
        ["if True:\n    %env COLUMN = 3", FROM_ENVIRONMENT, AGENT],
        ["W = [0]", "W[0] = %time  \\\n 3", AGENT],
        ["W = [0]", "%timeit -n1 -r 1 x = W.insert(0, 3)", AGENT],
        ["import logging\nlogging.FileHandler('q').close()", EXISTS, AGENT],
        ["import pathlib\npathlib.Path('q').hardlink_to(*pathlib.Path().glob('*'))", EXISTS, AGENT],
        ["W = [0]\nD = 3", "import __main__\n__main__.W = [getattr(__main__, 'D', 0)]", AGENT],
        ["W = [0]", "import sys\nsys.modules[__name__].W = [3]", AGENT],
        ["def f():\n    import pathlib\n    pathlib.Path('q').touch()\nf()", EXISTS, AGENT],
        ["from numpy import *", "savetxt('q', [0])", EXISTS, AGENT],
        [
            "import warnings\nwarnings.simplefilter('error')\nW = [0]",
            "import numpy\ntry: numpy.log(0)\nexcept Warning: W = [3]",
            AGENT,
        ],
        ["W = [0]", "vars()['w'.upper()] = [3]", AGENT],
        ["W = [0]", AGENT, "my_agent.__globals__['W'] = [3]"],
        ["open(chr(119), 'w').close()", "W = [3 * os.path.exists('w')]", AGENT],
        ["d = {'COLUMN': '3'}\nos.environ.update(d)", FROM_ENVIRONMENT, AGENT],
        ["def setup(): os.environ.setdefault('COLUMN', '3')\nsetup()", FROM_ENVIRONMENT, AGENT],
        [WRITES_THREE, "import glob\nW = [len(glob.glob('*.txt'))]", AGENT],
        ["open('done', 'w').close()", "W = [3 * os.path.exists('done')]", AGENT],
        [
            "def my_agent(obs, config): return getattr(my_agent, 'column', 0)",
            "def configure(f): f.column = 3\nconfigure(my_agent)",
        ],
        [
            "class Node:\n    _made = 0\n    def __init__(self): type(self)._made += 1",
            "Node(), Node(), Node()",
            "def my_agent(obs, config): return Node._made",
        ],
    ],
)
def test_a_change_by_an_option_a_variable_a_listing_or_an_attribute_counts(notebook, cells):
    assert move(notebook("import os", *cells)) == 3


def test_a_seed_counts_although_the_generator_had_it_already(notebook):
    cells = "import random\nW = [random.seed(0)]", "random.random()", "W[0] = 9 * random.random()"
    random.seed(0)
    assert move(notebook(*cells, AGENT)) == 6  # Its second number is 0.758.


def test_a_trial_game_leaves_nothing_in_the_agent(notebook, never):
    agent = "SEEN = {}\ndef my_agent(obs, config): return SEEN.setdefault(0, config.columns // 2)"
    loaded = cxkit.load(notebook(agent, f"evaluate('connectx', [my_agent, {never}])"))
    wide = Position.from_moves(columns=9)
    assert loaded(wide.observation(), wide.configuration()) == 4


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("%store -r W", "runs a shell line or a magic"),
        ("W = !cat weights.txt", "runs a shell line"),
        ("import os\nW[0] = os.system('true')", "runs a shell line"),
        ("%%timeit\nW.sort()", "runs a shell line or a magic"),
        ("while True: W[0] += 1", "runs for over"),
        ("def improve(weights):\n    while True: pass\nimprove(W)", "runs for over"),
    ],
)
def test_a_value_that_only_such_a_cell_makes_points_to_the_live_call(
    notebook, monkeypatch, cell, cause
):
    monkeypatch.setattr(runner, "STATEMENT_SECONDS", 0.5 if "over" in cause else 20)
    with pytest.raises(SpecError, match=f"cell 3, line .* `W`, .* {cause}.*cxkit.export.my_agent"):
        cxkit.load(notebook(ZEROS, cell, AGENT))


def test_a_cell_that_does_not_parse_here_could_change_what_it_names(notebook):
    with pytest.raises(FileError, match=r"cell 3, line 2: .* needs `W`"):
        cxkit.load(notebook(ZEROS, "W[0] = 3\nprint W", AGENT))


def test_a_module_that_autoreload_would_replace_is_refused(notebook):
    first, second = (f"%%writefile made.py\nW = [{number}]" for number in (0, 3))
    with pytest.raises(SpecError, match=r"cell 5, .* magic"):
        cxkit.load(notebook("%autoreload 2", first, "from made import W", second, AGENT))


def test_another_notebook_that_is_run_could_bind_anything(notebook):
    with pytest.raises(SpecError, match=r"cell 3, line 1: .* magic"):
        cxkit.load(notebook(ZEROS, "%run training.ipynb", AGENT))


def test_a_statement_that_could_change_the_agent_and_fails_is_not_passed_over(notebook):
    with pytest.raises(FileError, match=r"cell 3:1.*only_on_kaggle.*live notebook"):
        cxkit.load(notebook(ZEROS, "from only_on_kaggle import improve\nimprove(W)", AGENT))


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("is_stale", [False, True])
@pytest.mark.parametrize(
    ("write", "read"),
    [
        ("np.savetxt('w.txt', [4, 0])", "W = np.loadtxt('w.txt')"),
        ("np.save('w', [4])", "W = np.load('w.npy')"),
        ("def save(n): np.save(f'data/w_{n}', [4])\nsave(1)", "W = np.load('data/w_1.npy')"),
        ("np.savetxt('w.txt', [4, 0])", "if os.path.exists('w.txt'): W = np.loadtxt('w.txt')"),
        ("np.savetxt('t', [4, 0])\nos.replace('t', 'w.txt')", "W = np.loadtxt('w.txt')"),
        ("np.savetxt('{home}/w.txt', [4, 0])", "W = np.loadtxt('{home}/w.txt')"),
        ("open('made.py', 'w').write('W = [4]')", "from made import W"),
        ("import saver\nsaver.save()", "W = np.loadtxt('w.txt')"),
    ],
)
def test_a_file_is_as_the_notebook_writes_it_and_the_folder_stays_as_it_was(
    notebook, tmp_path, write, read, is_stale
):
    (tmp_path / "data").mkdir()
    (tmp_path / "saver.py").write_text("def save(): open('w.txt', 'w').write('4 0')")
    if is_stale:
        (tmp_path / "w.txt").write_text("1 0")
        (tmp_path / "made.py").write_text("W = [1]")
        np.save(tmp_path / "w.npy", [1])
        np.save(tmp_path / "data/w_1.npy", [1])
    cells = (cell.replace("{home}", tmp_path.as_posix()) for cell in (write, read))
    spec = notebook(f"import os\n{ZEROS}", *cells, AGENT)
    before = contents(tmp_path)
    assert move(spec) == 4
    assert contents(tmp_path) == before


def test_a_file_that_compiled_code_writes_stays_as_it_was(notebook, tmp_path):
    (tmp_path / "w.txt").write_text("1 0")
    cell = "import ctypes\nctypes.CDLL(None).truncate(b'txt.w'[::-1], 0)"
    assert move(notebook(cell, "W = [len(open('w.txt').read()) + 2]", AGENT)) == 2
    assert (tmp_path / "w.txt").read_text() == "1 0"


@pytest.mark.parametrize(
    "path",
    ["Path('../models') / 'best.pt'", "os.path.join('..', 'models', 'new')", "'empty/a' * 1"],
)
def test_a_library_that_writes_from_compiled_code_changes_nothing(tmp_path, path):
    pytest.importorskip("torch")
    for folder in ("models", "work/empty"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "models/best.pt").write_text("a week of training")
    cells = "import os, torch\nfrom pathlib import Path", f"torch.save([3], {path})"
    cells += f"W = torch.load({path})", AGENT
    stored = {"cells": [{"cell_type": "code", "source": each} for each in cells]}
    (tmp_path / "work/a.ipynb").write_text(json.dumps(stored))
    before = contents(tmp_path)
    assert move(f"{tmp_path}/work/a.ipynb:my_agent") == 3
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["best.pt", "new.pt"])
def test_a_compiled_write_to_an_absolute_path_is_undone_and_refused(notebook, tmp_path, name):
    pytest.importorskip("torch")
    (tmp_path / "best.pt").write_text("a week of training")
    train = f"def train():\n    torch.save([3], {str(tmp_path / name)!r})\n    return [3]"
    spec = notebook("import torch", train, "W = train()", AGENT)
    before = contents(tmp_path)
    with pytest.raises(FileError, match=f"must not change .*{name}.*live notebook"):
        cxkit.load(spec)
    assert contents(tmp_path) == before


def test_a_shell_line_in_a_block_is_refused_only_if_it_is_reached(notebook, tmp_path):
    fetch = "import os\nif not os.path.exists('q'):\n    !touch q"
    with pytest.raises(SpecError, match=r"cell 2, line 2: .* shell line"):
        cxkit.load(notebook(fetch, EXISTS, AGENT))
    with pytest.raises(SpecError, match=r"cell 3, line 1: .* shell line"):
        cxkit.load(notebook("import os\ndef fetch():\n    !touch q", "fetch()", EXISTS, AGENT))
    (tmp_path / "q").touch()
    assert move(notebook(fetch, EXISTS, AGENT)) == 3


@pytest.fixture
def project(tmp_path):
    """The spec of `my_agent` in `notebooks/`, beside `models/` and `src/`."""
    for folder in ("notebooks", "models", "src"):
        (tmp_path / folder).mkdir()
    np.save(tmp_path / "models/w.npy", [1])
    (tmp_path / "models/last.npy").symlink_to("w.npy")
    (tmp_path / "src/weights.py").write_text("W = [1]")
    (tmp_path / "src/fitting.py").write_text("import weights\ndef fit(): weights.W[0] = 3")

    def write(*sources):
        sources = ["import os, sys, numpy as np", *sources]
        cells = [{"cell_type": "code", "source": s.replace("ROOT", str(tmp_path))} for s in sources]
        (tmp_path / "notebooks/work.ipynb").write_text(json.dumps({"cells": cells}))
        return f"{tmp_path}/notebooks/work.ipynb:my_agent"

    return write


FIT = "from weights import W\nfrom fitting import fit", "fit()"


@pytest.mark.parametrize(
    "cells",
    [
        ["P = 'ROOT/models/w.npy'", "np.save(P, [3])", "W = np.load(P)"],
        ["sys.path.append('../src')", *FIT],
        ["sys.path.append('ROOT/src')", *FIT],
        ["%cd ../src", *FIT],
        ["%cd absent\n!mkdir -p out/1", "np.save('out/1/w', [3])", "W = np.load('out/1/w.npy')"],
        ["W = [3]\ndisplay(W, raw=True)"],
        ["cd ..", "W = [len([name for _, _, names in os.walk('.') for name in names]) - 2]"],
        ["!python --version\n!mkdir -p a b", "np.save('b/w', [3])", "W = np.load('b/w.npy')"],
        ["os.mkdir('run 2'), np.save('run 2/w', [3])", "%cd run 2", "W = np.load('w.npy')"],
        ["%cd ../src", "%%writefile weights.py\nW = [3]", "from weights import W"],
        ["np.save('../models/' + 'last.npy', [3])", "W = np.load('../models/w.npy')"],
        ["class C: P = 'ROOT/models/w.npy'", "np.save(C.P, [3])", "W = np.load(C.P)"],
        [
            "get_ipython().run_line_magic('matplotlib', 'inline')",
            "from IPython import get_ipython\nW = [3 if get_ipython() else 1]",
        ],
        ["P = os.path.realpath('../models/w.npy')", "np.save(P, [3])", "W = np.load(P)"],
        ["try: get_ipython(); W = [3]\nexcept NameError: W = [1]"],
        [
            "try: import absent\nexcept ImportError: absent = None",
            "def train():\n    if absent: absent.log()\n    np.save('../models/w', [3])",
            "train()\nW = np.load('../models/w.npy')",
        ],
    ],
)
def test_a_notebook_reaches_the_rest_of_its_project(project, tmp_path, cells):
    spec = project(*cells, AGENT)
    before = contents(tmp_path)
    assert move(spec) == 3
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("line", "path"), [("", "../models/w.npy"), ("%cd ..", "models/w.npy")])
def test_an_agent_plays_in_the_folder_that_its_notebook_ends_in(project, tmp_path, line, path):
    agent = f"def my_agent(obs, config): return int(np.load({path!r})[0])"
    assert move(project(line, agent)) == 1
    assert move(cxkit.export(project(line, agent), tmp_path / "out.py", verify=False)) == 1
    with pytest.raises(SpecError, match=r"writes a new \.\./models/w\.npy"):
        cxkit.load(project(line, f"np.save({path!r}, [3])", agent))


def test_a_variable_that_the_agent_reads_as_it_plays_stays_set(notebook, monkeypatch, tmp_path):
    monkeypatch.setenv("COLUMN", "0")
    agent = "import os\ndef my_agent(obs, config): return int(os.environ['COLUMN'])"
    assert move(notebook("%env COLUMN=3\n%env UNRELATED=1", agent)) == 3
    (tmp_path / "reading.py").write_text(agent)
    assert move(notebook("%env COLUMN=4", "from reading import my_agent")) == 4
    assert (os.environ["COLUMN"], os.getenv("UNRELATED")) == ("0", None)
    assert move(cxkit.export(notebook("%env COLUMN=5", agent), tmp_path / "out.py")) == 5


def test_a_write_that_was_prevented_is_refused_although_the_notebook_goes_on(project):
    train = "def train():\n    try: np.save('ROOT/models/w.npy', [3])\n    except OSError: pass"
    with pytest.raises(FileError, match=r"cell 3: .* must not change .*w\.npy"):
        cxkit.load(project(train, "train()", "W = np.load('../models/w.npy')", AGENT))


def test_a_path_inside_an_object_is_the_users_in_another_process(project):
    agent = "def my_agent(obs): return obs.board.index(0) * int(np.load(CFG['w'])[0])"
    spec = project("CFG = {'w': os.path.abspath('../models/w.npy')}", agent)
    assert cxkit.tournament([spec, "random"], 1, workers=1)[spec].forfeits == 0


@pytest.mark.parametrize("line", ["sys.path.append('../src')", "%cd ../src"])
def test_an_edited_module_of_the_project_is_read_again(project, tmp_path, line):
    spec = project(line, "from weights import W", AGENT)
    assert move(spec) == 1
    (tmp_path / "src/weights.py").write_text("W = [2, 0]")
    assert move(spec) == 2


def test_an_import_inside_the_agent_finds_the_projects_module(project, tmp_path):
    agent = "def my_agent(obs):\n    import weights\n    return obs.board.index(0) * weights.W[0]"
    spec = project("sys.path.append('../src')", agent)
    assert move(cxkit.export(spec, tmp_path / "out.py")) == 0
    assert cxkit.tournament([spec, "random"], 1, workers=1)[spec].forfeits == 0


def test_a_builder_runs_in_the_notebooks_folder(project):
    build = (
        "def my_agent(k=0):\n    W = np.load('../models/w.npy')\n    return lambda obs: W[0] + k"
    )
    assert move(f"{project(build)}:k=2") == 3


def test_a_script_that_is_run_and_has_a_main_block_is_refused(notebook, tmp_path):
    (tmp_path / "fit.py").write_text("W = [0]\nif __name__ == '__main__': W[0] = 3")
    with pytest.raises(SpecError, match=r"cell 2, line 1: .* magic"):
        cxkit.load(notebook("%run fit.py", AGENT))


def test_a_program_that_a_module_starts_changes_only_the_stand_in(notebook, tmp_path):
    (tmp_path / "w.txt").write_text("1")
    (tmp_path / "making.py").write_text("import os\ndef make(): os.system('echo 3 > w.txt')")
    assert move(notebook("import making\nmaking.make()", "W = open('w.txt').read()", AGENT)) == 3
    assert (tmp_path / "w.txt").read_text() == "1"


def test_a_module_that_calls_torch_save_as_it_is_imported_changes_nothing(project, tmp_path):
    pytest.importorskip("torch")
    (tmp_path / "notebooks/saving.py").write_text(
        "import torch\nW = [3]\ntorch.save(W, '../models/w.npy')"
    )
    assert move(project("from saving import W", AGENT)) == 3
    assert np.load(tmp_path / "models/w.npy") == [1]


def test_a_linked_notebook_runs_beside_the_link(project, tmp_path):
    project("W = np.load('w.npy')", AGENT)
    (tmp_path / "models/link.ipynb").symlink_to(tmp_path / "notebooks/work.ipynb")
    assert move(f"{tmp_path}/models/link.ipynb:my_agent") == 1


def test_the_newest_checkpoint_is_still_the_newest(notebook, tmp_path):
    for name, column in (("b", 1), ("c", 2), ("a", 3)):
        np.save(tmp_path / name, [column])
        os.utime(tmp_path / f"{name}.npy", (column, column))
    newest = "W = np.load(max(glob.glob('*.npy'), key=os.path.getmtime))"
    assert move(notebook("import glob, os", ZEROS, newest, AGENT)) == 3


def test_a_pickle_finds_the_notebooks_class(notebook, tmp_path):
    (tmp_path / "net.pkl").write_bytes(b"c__main__\nNet\n)\x81.")
    classes = [f"class Net:\n    def __getitem__(self, _): return {name}" for name in ("1", "N")]
    load = "import pickle\nW = pickle.load(open('net.pkl', 'rb'))"
    assert move(notebook("N = 2", *classes, load, "N = 3", AGENT)) == 3


def test_files_are_found_above_the_notebook_and_after_a_change_of_folder(notebook, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/w.txt").write_text("3 0")
    (tmp_path / "w.txt").write_text("4 0")
    read = f"W = np.loadtxt('../{tmp_path.name}/w.txt')"
    assert move(notebook(ZEROS, read, AGENT)) == 4
    assert (
        move(notebook(ZEROS, "import os; os.chdir('data')", "W = np.loadtxt('w.txt')", AGENT)) == 3
    )


def test_a_file_that_a_shell_line_may_write_or_that_is_read_in_play_is_refused(notebook, tmp_path):
    (tmp_path / "w.txt").write_text("1 0")
    with pytest.raises(SpecError, match=r"cell 3, line 1: .* w\.txt, .* shell line"):
        cxkit.load(notebook(ZEROS, "!cp best.txt w.txt", "W = np.loadtxt('w.txt')", AGENT))
    (tmp_path / "train.py").write_text("open('w.txt', 'w').write('4 0')")
    with pytest.raises(SpecError, match=r"cell 3, line 1: .* w\.txt, .* shell line"):
        cxkit.load(notebook(ZEROS, "!python train.py", "W = np.loadtxt('w.txt')", AGENT))
    agent = "def my_agent(obs, config): return int(np.loadtxt('w.txt')[0])"
    with pytest.raises(SpecError, match=r"writes a new w\.txt"):
        cxkit.load(notebook(ZEROS, "np.savetxt('w.txt', [4, 0])", agent))
    for move in ("len(open(chr(102)).read())", "os.path.exists(chr(102))"):
        agent = f"import os\ndef my_agent(obs, config): return {move}"
        with pytest.raises(SpecError, match="writes a new f,"):
            cxkit.load(notebook("open('F'.lower(), 'w').close()", agent))


@pytest.mark.parametrize("line", ["!touch done", "!echo 1 > done", "!ls && ./make", "%%sh\n./make"])
def test_a_shell_line_could_write_any_file_that_is_looked_for(notebook, line):
    with pytest.raises(SpecError, match=r"cell 2, line 1: .* needs done, .* shell line"):
        cxkit.load(notebook(line, "import os\nW = [os.path.exists('done')]", AGENT))


def test_what_cannot_write_the_agents_file_or_set_its_library_is_not_run(notebook, tmp_path):
    (tmp_path / "w.txt").write_text("3 0")
    spec = notebook(
        "!pip install -q 'numpy>=2' > /dev/null\n!ls | head\n%matplotlib inline",
        f"import time\n{ZEROS}",
        "def train():\n    while True: time.sleep(np.random.rand() * np.ones(1).sum())",
        "scores = train()\nnp.save('scores', scores)\nprint(scores, file=open('log.txt', 'a'))",
        "import scipy.stats\nfrom IPython.display import display",
        "display(scipy.stats.sem(train()))",
        "W = np.loadtxt('w.txt')",
        AGENT,
        "!kaggle competitions submit",
    )
    assert move(spec) == 3


def test_an_agent_that_is_read_back_from_its_file_exports(notebook, tmp_path):
    (tmp_path / "submission.py").write_text("def my_agent(obs, config): return 1")
    spec = notebook(
        "def my_agent(obs, config): return 6",
        "import inspect\nprint(inspect.getsource(my_agent), file=open('submission.py', 'w'))",
        "from kaggle_environments.agent import get_last_callable",
        "my_agent = get_last_callable(open('submission.py').read())",
    )
    assert move(spec) == move(cxkit.export(spec, tmp_path / "out.py", verify=False)) == 6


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
        "for n, reward in enumerate([3, 5]): W[n] = reward",
        "for episode in range(3):\n    W[0] += 1",
        "def train(): return [3]\nW = train()",
        "for i in range(7): W[i] = np.random.randint(3, 4)",
        "\n  W = [1]\n  W[0] += 2",
        "W = %time [3]",
        "%%time\n%%capture\nW = [3]",
        "if __name__ == '__main__':\n    W = [3]\n    train()",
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


@pytest.mark.parametrize("path", ["os.path.join(NAME)", "f'./{NAME}'", "Path('.') / NAME"])
def test_training_a_model_that_is_then_replaced_is_not_run(notebook, never, tmp_path, path):
    np.save(tmp_path / "best.npy", [3])
    setup = f"import os\nfrom pathlib import Path\nNAME = 'best.npy'\nSAVED = {path}"
    model = "class Model(list):\n    def load(self, path): return Model(np.load(path))"
    cells = "W = Model()", f"W.fit({never})", "W = Model().load(SAVED)"
    assert move(notebook(ZEROS, setup, model, *cells, AGENT)) == 3


def test_every_worksheet_of_a_version_3_notebook_is_read(tmp_path):
    sheets = [v3.new_worksheet(cells=[v3.new_code_cell(each)]) for each in ("W = [3]", AGENT)]
    (tmp_path / "old.ipynb").write_text(v3.writes_json(v3.new_notebook("old", worksheets=sheets)))
    assert move(f"{tmp_path}/old.ipynb:my_agent") == 3


@pytest.mark.parametrize(
    ("metadata", "language"),
    [({"kernelspec": {"language": "R"}}, "R"), ({"language_info": {"name": "julia"}}, "Julia")],
)
def test_a_notebook_in_another_language_is_named_as_such(tmp_path, metadata, language):
    (tmp_path / "other.ipynb").write_text(json.dumps({"cells": [], "metadata": metadata}))
    with pytest.raises(FileError, match=f"notebook in {language}:"):
        cxkit.load(f"{tmp_path}/other.ipynb:my_agent")
