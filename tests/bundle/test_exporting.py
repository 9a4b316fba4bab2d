"""What an export refuses, verifies and packs."""

import os
import random
import subprocess
import sys
import tarfile
from pathlib import Path

import click
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

import cxkit
from cxkit.board import Position, Rules
from cxkit.bundle import ExportError
from cxkit.bundle.exporter import main as exporting
from cxkit.bundle.exporter.carried_files import CarriedFiles
from cxkit.bundle.exporter.submission import write_submission
from cxkit.errors import FileError
from cxkit.sources import archives

FREE = "[c for c in range(config.columns) if obs.board[c] == 0]"
START = Position.from_moves("44")


def move(agent, position=START):
    return agent(position.observation(), position.configuration())


@pytest.fixture
def forking(monkeypatch):
    """Have the original play in a copy of this process, whatever earlier tests have loaded."""
    if sys.platform != "linux":
        pytest.skip("only on Linux does the original play in a copy of the process")
    monkeypatch.delitem(sys.modules, "numba.np.ufunc.omppool", raising=False)


def agent_file(expression, top=""):
    return f"{top}\ndef agent(obs, config):\n    free = {FREE}\n    return {expression}\n"


@pytest.mark.parametrize(
    ("top", "words"),
    [
        ("THING = open(__file__)", ["`THING`", "an open file"]),
        ("import threading\nTHING = threading.Lock()", ["`THING`", "a lock"]),
        ("THING = {'steps': [(n for n in range(3))]}", ["`THING['steps'][0]`", "a generator"]),
        ("import _thread\nclass A: pass\nTHING = A()\nTHING.guard = _thread.RLock()", [".guard`"]),
        ("import threading\nTHING = [*range(5000), threading.Lock()]", ["holds a lock"]),
        ("exec('def THING(): pass')", ["`THING`", "did not keep its source"]),
        ("", ["`THING`", "not defined"]),
        ("from cxkit import tournament as THING", ["does not run inside a submission"]),
    ],
)
def test_what_cannot_be_carried_is_refused_with_the_chain_that_reached_it(saved, top, words):
    path = saved(agent_file("helper()", f"{top}\ndef helper(): return THING"))
    old = saved("the old submission", "out.py")
    with pytest.raises(ExportError) as caught:
        cxkit.export(f"{path}:agent", old)
    for word in [*words, "reached by agent -> helper -> THING"]:
        assert word in str(caught.value)
    assert old.read_text() == "the old submission"


@pytest.mark.parametrize(
    ("top", "expression", "complaint"),
    [
        ("import sys", "free[0] if 'cxkit' in sys.modules else free[-1]", "the original plays 0"),
        ("", "free[len(open('.note').read()) % len(free)]", "include"),
        (
            "import sys, time",
            "free[sum(range(10**6)) and -('cxkit' in sys.modules)] + 0 * int(time.time())",
            "original",
        ),
        ("", "free[0] if obs.step < 4 else 1 / 0", "raised ZeroDivisionError.*safe=True"),
        ("", "None", "returned None, not a number"),
        ("import os", "os._exit(1)", "crashed"),
    ],
)
@pytest.mark.usefixtures("forking")
def test_an_export_that_fails_its_check_replaces_nothing(
    saved, monkeypatch, top, expression, complaint
):
    path, old = saved(agent_file(expression, top)), saved("the old submission", "out.py")
    monkeypatch.chdir(saved("abc", ".note").parent)
    with pytest.raises(ExportError, match=complaint):
        cxkit.export(f"{path}:agent", old)
    assert old.read_text() == "the old submission"


@pytest.mark.parametrize("library", [os, click], ids=["in a fork", "in a new process"])
def test_checking_an_export_leaves_the_originals_state_alone(tmp_path, capsys, library):
    seen, generator = [], random.Random(1)

    def agent(obs, config):
        seen.append(library.__name__)
        return generator.choice([c for c in range(7) if not obs.board[c]])

    cxkit.export(agent, tmp_path / "out.py")
    assert (seen, generator.random()) == ([], random.Random(1).random())
    assert "repeat" not in capsys.readouterr().out


def test_a_bare_file_with_a_default_in_second_place_has_two_readings(saved):
    path = saved("def agent(obs, depth=3): return depth")
    with pytest.raises(ExportError, match=r"configuration as `depth`.*agent\.py:agent"):
        cxkit.export(path, path.with_name("out.py"))
    assert move(cxkit.load(cxkit.export(f"{path}:agent", path.with_name("out.py")))) == 3


def test_an_agent_that_cannot_repeat_itself_is_exported_with_a_warning(saved, capsys):
    path = saved(agent_file("secrets.choice(free)", "import secrets"))
    cxkit.export(path, path.with_name("out.py"))
    assert "does not repeat its own moves" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("fault", "logged"),
    [("1 / 0", "ZeroDivisionError"), ("99", "chose 99"), ("None", "TypeError"), ("3", "chose 3")],
)
def test_safe_mode_plays_a_legal_move_and_logs_why(saved, capsys, fault, logged):
    path = saved(agent_file(fault))
    out = cxkit.export(f"{path}:agent", path.with_name("out.py"), safe=True)
    full = Position.from_moves("444444")
    capsys.readouterr()
    assert move(cxkit.load(out), full) in full.legal_moves
    assert logged in capsys.readouterr().err


@pytest.mark.parametrize(("fault", "code"), [("1 / 0", "exception"), ("3", "full-column")])
def test_an_agent_that_only_safe_mode_keeps_alive_fails_the_check(saved, fault, code):
    path = saved(agent_file(fault))
    out = cxkit.export(path, path.with_name("out.py"), safe=True, verify=False)
    (problem,) = cxkit.check(out).problems
    assert (problem.code, "safe mode" in problem.message) == (code, True)


def test_safe_mode_does_not_hide_a_fault_that_only_the_export_has(saved):
    path = saved(agent_file("free[len(free) // 2] // ('cxkit' in sys.modules)", "import sys"))
    with pytest.raises(ExportError, match="ZeroDivisionError"):
        cxkit.export(path, path.with_name("out.py"), safe=True)


def test_exporting_an_archive_keeps_all_its_data(saved, tmp_path):
    main = agent_file("free[-int(open('/kaggle_simulations/agent/n.txt').read())]")
    data = {".hidden": b"", "n.txt": b"1", "rarely/read.bin": b"2"}
    path = saved(archives.pack({"main.py": main.encode()} | data), "in.tar.gz")
    out = cxkit.export(path, tmp_path / "out.tar.gz")
    assert archives.read_archive(out).items() > data.items()
    assert move(cxkit.load(out)) == 6
    with pytest.raises(FileError, match="needs that file"):
        cxkit.export(path, path)


def test_an_export_that_was_edited_by_hand_is_kept(tmp_path):
    out = cxkit.export("random", tmp_path / "out.py", verify=False)
    out.write_text(edited := out.read_text() + "# My own change.\n")
    cxkit.export("random", out, verify=False)
    assert (tmp_path / "out.py.1.bak").read_text() == edited


def test_an_archive_carries_data_files_however_the_agent_names_them(
    saved, cli, stock_host, tmp_path
):
    top = "import os, pathlib\nHERE = pathlib.Path(__file__).parent\nWHOLE = str(HERE / 'a.txt')"
    paths = "'a.txt', WHOLE, HERE / 'data/b.txt', os.path.dirname(__file__) + '/data/b.txt'"
    saved(
        agent_file(f"free[sum(int(open(p).read()) for p in ({paths})) % len(free)]", top),
        "é x/my.py",
    )
    saved("1", "é x/a.txt"), saved("2", "é x/data/b.txt")
    includes = "--include", "é x/a.txt", "--include", "é x/data"
    done = cli("export", "é x/my.py:agent", "-o", "my entry.tar.gz", *includes)
    assert done.returncode == 0, done.stderr
    assert done.stdout.endswith("submit -c connectx -f 'my entry.tar.gz' -m agent\n")
    assert cxkit.check(tmp_path / "my entry.tar.gz").problems == ()
    with tarfile.open(tmp_path / "my entry.tar.gz") as packed:
        assert packed.getnames() == ["main.py", "a.txt", "data/b.txt"]
        for name in packed.getnames():
            saved(packed.extractfile(name).read(), f"unpacked/{name}")
    (tmp_path / "é x").rename(tmp_path / "gone")
    (game,) = stock_host("no-numba", [{"agents": [tmp_path / "unpacked/main.py", "random"]}])
    assert (game["moves"][0], game["statuses"]) == (6, ["DONE", "DONE"])


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["lookahed"],
        ["lookahead:depth=0"],
        ["absent.py:agent"],
        ["agent.py:agnet"],
        ["agent.py", "-o", "agent.py"],
        ["random", "-o", "."],
        ["random", "-o", "out.zip"],
        ["random", "-o", "out.tar.gz", "--include", "absent.npy"],
    ],
)
def test_bad_input_gives_one_line_and_writes_nothing(saved, quick_cli, tmp_path, arguments):
    path = saved(agent_file("free[0]"))
    done = quick_cli("export", *arguments)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == agent_file("free[0]")


def test_an_export_past_the_size_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(exporting, "SIZE_LIMIT", 1000)
    with pytest.raises(ExportError, match="over Kaggle's"):
        cxkit.export("win-or-block", tmp_path / "out.py")
    with pytest.raises(ExportError, match="over Kaggle's"):
        cxkit.export("random", tmp_path / "out.tar.gz", include=__file__)


def test_a_script_exports_itself_the_same_in_every_process(saved):
    top = "import cxkit\nNAMES = {'a', 'b', 'c', 'd'}\nMANY = set(map(str, range(5000)))"
    ending = "if __name__ == '__main__':\n    cxkit.export(agent, 'out.py', verify=False)\n"
    script = saved(agent_file("len(NAMES) + len(MANY) // 5000", top) + ending)
    texts = set()
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        subprocess.run([sys.executable, script], cwd=script.parent, env=environment, check=True)
        texts.add(script.with_name("out.py").read_text())
    assert len(texts) == 1
    assert move(cxkit.load(script.with_name("out.py"))) == 5


def test_a_loaded_file_and_an_export_can_be_exported_again(saved, tmp_path):
    first = cxkit.export(cxkit.load(saved(agent_file("free[-2]"))), tmp_path / "first.py")
    assert move(cxkit.load(cxkit.export(first, tmp_path / "second.py"))) == 5


@pytest.mark.parametrize(
    "ending", ["def pick(window, piece, config): pass", "def pick(obs, config): return 1"]
)
def test_a_bare_file_gives_its_agent_even_if_a_helper_comes_last(saved, capsys, ending):
    path = saved(agent_file("free[-1] if free else pick(obs, config)") + ending)
    assert move(cxkit.load(cxkit.export(path, path.with_name("out.py")))) == 6
    assert capsys.readouterr().out.startswith("Wrote `agent` to")


def test_a_bare_file_with_a_helper_last_and_two_agents_is_refused(saved):
    agents = "def random_agent(obs, config): return 0\ndef smart(x, y): return 4\n"
    path = saved(f"{agents}def score(window, piece, config): pass")
    with pytest.raises(
        cxkit.InputError, match="`score`, and its agent may be `random_agent` or `smart`"
    ):
        cxkit.export(path, path.with_name("out.py"))


def test_a_bare_files_last_function_is_its_agent_whatever_its_names(saved):
    path = saved("def random_agent(obs, config): return 0\ndef smart(x, y): return 4")
    assert move(cxkit.load(cxkit.export(path, path.with_name("out.py"), verify=False))) == 4


def test_libraries_stay_imports_and_are_listed(saved, capsys):
    path = saved(agent_file("free[len(click.style('')) % len(free)]", "import click, json"))
    text = cxkit.export(path, path.with_name("out.py"), verify=False).read_text()
    assert "import click\n" in text
    assert "json" not in text
    assert "It imports click." in capsys.readouterr().out


def test_the_environment_is_not_copied_into_an_export(saved, monkeypatch):
    monkeypatch.setenv("SOMETHING_PRIVATE", "private words")
    path = saved(agent_file("int(environ.get('COLUMN', 0))", "from os import environ"))
    text = cxkit.export(path, path.with_name("out.py"), verify=False).read_text()
    assert "from os import environ" in text
    assert len(text) < 700


def source_of(agent):
    files = CarriedFiles(Path("/absent/home"), Path("out.py"))
    return write_submission(agent, "agent", Rules(), safe=False, carried=files).source


def carried(value):
    """A value after a trip through an export."""

    def agent(obs, config):
        return value

    namespace = {}
    exec(source_of(agent), namespace)
    return namespace["agent"](None, None)


ATOMS = (
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text() | st.binary()
)


@given(
    st.recursive(
        ATOMS,
        lambda inner: (
            st.lists(inner)
            | st.tuples(inner)
            | st.dictionaries(ATOMS, inner)
            | st.frozensets(ATOMS)
        ),
    ),
    st.sampled_from([1, 1000]),
)
def test_plain_data_arrives_unchanged(value, copies):
    assert carried([value] * copies) == [value] * copies


@given(
    arrays.arrays(arrays.scalar_dtypes(), arrays.array_shapes(min_dims=0, min_side=0, max_side=12)),
    st.booleans(),
)
def test_arrays_arrive_unchanged_and_writable(array, transposed):
    array = array.T if transposed else array
    copy = carried(array)
    np.testing.assert_array_equal(copy, array)
    assert (copy.dtype.name, copy.shape, copy.flags.writeable) == (
        array.dtype.name,
        array.shape,
        True,
    )


def test_large_data_is_compressed():
    table = np.zeros(5_000_000, np.int8)
    assert len(source_of(lambda: table)) < 2000


@pytest.mark.parametrize("part", ["mine.py", "my_functions.py", "my_constants.py"])
def test_an_export_replaces_no_part_of_the_agents_source(saved, part):
    saved("COLUMN = 3", "my_constants.py")
    saved("def same(column): return column", "my_functions.py")
    imports = "import my_constants\nfrom my_functions import same\n"
    path = saved(f"{imports}def agent(obs, config): return same(my_constants.COLUMN)", "mine.py")
    with pytest.raises(ExportError, match="own source"):
        cxkit.export(f"{path}:agent", path.with_name(part), verify=False)


def test_an_included_folder_brings_neither_hidden_files_nor_the_last_export(saved, tmp_path):
    for name in (".env", ".git/config", "out.tar.gz", "data/weights.txt"):
        saved("", name)
    path = saved("def agent(obs, config): return 3")
    with tarfile.open(
        cxkit.export(path, tmp_path / "out.tar.gz", include=tmp_path, verify=False)
    ) as archive:
        assert archive.getnames() == ["main.py", "agent.py", "data/weights.txt"]


def test_swapped_arguments_are_named():
    with pytest.raises(FileError, match="call export"):
        cxkit.export("submission.py", move)


@pytest.mark.parametrize("name", ["submission.py", "submission.tar.gz"])
def test_a_file_that_cxkit_did_not_write_is_kept_and_an_export_is_not(tmp_path, capsys, name):
    target = tmp_path / name
    for number, own in enumerate([b"my first", b"my second"], 1):
        target.write_bytes(own)
        cxkit.export("random", target, verify=False, quiet=True)
        assert (tmp_path / f"{name}.{number}.bak").read_bytes() == own
        assert f"{name}.{number}.bak" in capsys.readouterr().err
    cxkit.export("win-or-block", target, verify=False, quiet=True)
    assert len(list(tmp_path.iterdir())) == 3
    assert not capsys.readouterr().err


def test_an_agent_that_crashes_as_it_writes_leaves_its_file_whole(tmp_path):
    (table := tmp_path / "table.txt").write_text("trained")
    (tmp_path / "mine.py").write_text(
        "import os\ndef agent(obs, config):\n    open('table.txt', 'w')\n    os._exit(1)\n"
    )
    with pytest.raises(cxkit.bundle.ExportError, match="crashed"):
        cxkit.export(f"{tmp_path / 'mine.py'}:agent", tmp_path / "out.py")
    assert table.read_text() == "trained"


def test_an_export_runs_on_the_cpu(saved):
    torch = pytest.importorskip("torch")
    top = "import torch\nDEVICE, NAME = torch.device('cuda'), 'cuda' if torch else 'cpu'\n"
    top += f"W = torch.ones(1, device={'cuda' if torch.cuda.is_available() else 'cpu'!r})"
    path = saved(agent_file("[DEVICE.type, NAME, W.device.type].count('cpu')", top))
    assert move(cxkit.load(cxkit.export(path, path.with_name("out.py"), verify=False))) == 3
