"""An export holds the files that its agent uses, and no path of its author's."""

import logging
import os
import shutil

import numpy as np
import pytest

import cxkit
from cxkit.board import Position
from cxkit.bundle import ExportError
from cxkit.bundle.exporter import carried_files
from cxkit.sources.archives import read_archive

TOP = "import os, pathlib\nHERE = os.path.dirname(__file__)\n"


def agent(number, top=""):
    return (
        f"{TOP}{top}\ndef agent(obs, config):\n"
        "    free = [c for c in range(7) if obs.board[c] == 0]\n"
        f"    return free[int({number}) % len(free)]\n"
    )


def first_move(path, step=0):
    position = Position.from_moves()
    obs = position.observation()
    obs.step = step
    return cxkit.load(path)(obs, position.configuration())


def test_a_single_file_plays_after_its_folder_is_deleted(saved, tmp_path, monkeypatch):
    home, elsewhere = tmp_path / "home", saved("1", "elsewhere/one.txt")
    for name in ("a.txt", "data/5.txt", "c.txt", "d4.txt", "e.txt", "notes.txt"):
        saved("1", f"home/{name}")
    paths = (
        "'a.txt', os.path.join(HERE, 'data', str(2 + 3) + '.txt'), "
        f"'{home}/c.txt', f'{home}/d{{2 + 2}}.txt', '/kaggle_simulations/agent/e.txt', "
        f"pathlib.Path('{elsewhere}'), '../elsewhere/one.txt'"
    )
    path = saved(agent(f"sum(int(open(p).read()) for p in ({paths})) - 1"), "home/mine.py")
    with monkeypatch.context() as patch:
        patch.chdir(home)
        out = cxkit.export(path, tmp_path / "out.py")
    shutil.rmtree(home), elsewhere.unlink()
    assert first_move(out) == 6
    assert str(tmp_path) not in out.read_text() and "notes" not in out.read_text()


def test_files_for_lines_that_never_ran_travel_too(saved, tmp_path):
    for name in ("named.txt", "t0.txt", "t1.txt", "tables/0", "tables/1"):
        saved("1", f"home/{name}")
    paths = "f'{HERE}/t{obs.step // 99}.txt', os.path.join(HERE, 'tables', str(obs.step // 99))"
    reading = f"sum(int(open(p).read()) for p in [{paths}] + ['named.txt'][: obs.step // 99])"
    out = cxkit.export(saved(agent(reading), "home/mine.py"), tmp_path / "out.py", verify=False)
    shutil.rmtree(tmp_path / "home")
    assert (first_move(out), first_move(out, step=99)) == (2, 3)


@pytest.mark.parametrize(
    "path",
    [
        "DATA / 'end.txt'",
        "os.path.join(HERE, 'data', 'end.txt')",
        "HERE + '/data/end.txt'",
        "f'data/{chr(101)}nd.txt'",
        "'data/{}nd.txt'.format(chr(101))",
    ],
)
def test_a_file_in_a_subfolder_travels_although_no_game_opened_any(saved, tmp_path, path):
    saved("3", "home/data/end.txt"), saved("", "home/data/marks.txt")
    top = "DATA = pathlib.Path(HERE) / 'data'"
    file = saved(agent(f"obs.step == 99 and open({path}).read()", top), "home/mine.py")
    out = cxkit.export(file, tmp_path / "out.py", verify=False)
    shutil.rmtree(tmp_path / "home")
    assert first_move(out, step=99) == 3 and "marks" not in out.read_text()


def test_what_the_agent_cannot_read_stays_at_home(saved, tmp_path, capsys):
    for name in ("data/w.txt", "data/marks.csv", "token.json"):
        saved("3" if "w." in name else "private", name)
    reading = "open(os.path.join(HERE, 'data', chr(119) + '.txt')).read()"
    out = cxkit.export(saved(agent(reading)), tmp_path / "out.tar.gz")
    assert read_archive(out).keys() == {"main.py", "data/w.txt"}
    settings = "SETTINGS = {'column': 3, 'login': 'token.json'}"
    out = cxkit.export(saved(agent("SETTINGS['column']", settings)), tmp_path / "out.tar.gz")
    assert read_archive(out).keys() == {"main.py"}


def test_a_variable_travels_if_the_agents_own_code_set_it(saved, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))
    top = "os.environ.update(LATE_COLUMN='3', TOKEN='private')"
    out = cxkit.export(saved(agent("os.getenv('LATE_COLUMN', 0)", top)), tmp_path / "out.py")
    del os.environ["LATE_COLUMN"]
    assert first_move(out) == 3 and "private" not in out.read_text()


def test_a_check_hides_the_authors_variables(saved, monkeypatch):
    monkeypatch.setenv("MY_DEPTH", "3")
    report = cxkit.check(saved("import os\ndef agent(obs): return int(os.environ['MY_DEPTH'])"))
    assert "KeyError: 'MY_DEPTH'" in report.problems[0].message


def test_a_large_file_that_is_only_named_stays_and_is_named(saved, monkeypatch, capsys):
    monkeypatch.setattr(carried_files, "_MOST_UNSEEN_BYTES", 10)
    saved("x" * 11, "games.csv")
    path = saved(agent("obs.step == 99 and open('games.csv')"))
    assert "AGENT_FOLDER" not in cxkit.export(path, path.with_name("out.py")).read_text()
    assert "games.csv, which is large" in capsys.readouterr().out


def test_a_hidden_file_travels_only_if_it_is_included(saved):
    secret = saved("5", ".env")
    path = saved(agent("open(HERE + '/.env').read()"))
    with pytest.raises(ExportError, match=r"\.env.*include"):
        cxkit.export(path, path.with_name("out.py"))
    assert first_move(cxkit.export(path, path.with_name("out.py"), include=secret)) == 5


def test_verifying_leaves_the_files_that_the_agent_writes_as_they_were(saved, tmp_path):
    count = saved("0", "count.txt")
    top = (
        "def learn(file=pathlib.Path(HERE, 'count.txt')):\n"
        "    open(HERE + '/log.txt', 'a').close()\n"
        "    return file.write_text(file.read_text() + '0')\n"
    )
    cxkit.export(saved(agent("learn()", top)), tmp_path / "out.py")
    assert (count.read_text(), (tmp_path / "log.txt").exists()) == ("0", False)


def test_verifying_leaves_folders_open_logs_and_mapped_arrays_as_they_were(saved, tmp_path):
    saved("kept", "trace/deep/last.txt")
    np.save(tmp_path / "counts.npy", [0])
    top = (
        "import logging, shutil, numpy\nLOG = logging.getLogger('mine')\n"
        "LOG.addHandler(logging.FileHandler(HERE + '/mine.log'))\n"
        "COUNTS = numpy.load(HERE + '/counts.npy', 'r+')"
    )
    for move in ("LOG.error('.') or shutil.rmtree(HERE + '/trace', True)", "COUNTS.fill(1)"):
        cxkit.export(saved(agent(f"{move} or 0", top)), tmp_path / "out.py", verify=False)
    for handler in logging.getLogger("mine").handlers:
        handler.close()
    assert (tmp_path / "trace/deep/last.txt").read_text() == "kept"
    assert not (tmp_path / "mine.log").read_text() and not np.load(tmp_path / "counts.npy")[0]


def test_an_agent_that_calls_the_solver_takes_the_book(saved, capsys):
    path = saved(agent("move_scores('4')[3]", "from cxkit.analysis import move_scores"))
    text = cxkit.export(path, path.with_name("out.py"), verify=False).read_text()
    assert "'6x7x4.book': " in text
    assert "It imports numba (only as a fallback), numpy.\n" in capsys.readouterr().out


def test_going_without_a_file_of_the_authors_is_a_warning(saved):
    top = f"try: open({str(saved('', 'w.txt'))!r})\nexcept OSError: pass\n"
    report = cxkit.check(saved(f"{top}def agent(obs, config): return obs.board.index(0)"))
    assert "missing-file" in [each.code for each in report.warnings]
