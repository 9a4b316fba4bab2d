"""`check` and `export` judge by Kaggle's server, and their advice leads somewhere."""

import ast
import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

import cxkit
from cxkit.bundle import ExportError
from cxkit.bundle.checker import syntax

FIRST_FREE = "obs.board.index(0)"


def agent(body="pass", top=""):
    return f"{top}\ndef agent(obs, config):\n    {body}\n    return {FIRST_FREE}\n"


def codes(findings):
    return [each.code for each in findings]


def test_an_agent_may_read_every_key_that_the_host_passes(saved):
    path = saved(agent("assert (config.timeout, config.agentTimeout) == (2, 60)"))
    assert cxkit.check(cxkit.export(path, path.with_name("out.py"))).ok


NEW_SYNTAX = [
    'f"{obs["mark"]}"',
    "f'''{f'''{1}'''}'''",
    """f"{'\\n'.join(rows)}" """,
    """f"{f'\\t{1}'}" """,
    """f"{f'{"a"}'}" """,
    'f"{1 +\n2}"',
    'f"""{1 + \\\n2}"""',
    'f"""{1  # one\n}"""',
    'f"{1:{2:{3}}}"',
    'f"{1!r }"',
    'f"{1:{"5"}}"',
    "type Grid = list",
    "def first[T](items): pass",
]
OLD_SYNTAX = [
    """f"{obs['mark']}\\n" """,
    'f"""{obs["mark"]} "{1}" """',
    'f"""a\n{1 +\n2}\nb{3}"""',
    'f"{1:#x} {2:{3}.{4}f} {5!r:>{6}} {7 != 8} {9 = } {{}} { {1: 2}[1:2] }"',
    """f"{'#'} {1:\\t>3} \\"{2}\\" \\N{EM DASH}{3}" """,
    """rf"\\d{f'{1:{2}}':{3}}" """,
    'f"a\\\nb{1}"',
    '(f"{1}"  # one\n f"{2}")',
]


@pytest.mark.parametrize("version", ["3.12", "3.13"])
def test_a_newer_python_finds_what_311_rejects(version):
    pyenv = Path.home().glob(f".pyenv/versions/{version}*/bin/python")
    if not (python := next(pyenv, None) or shutil.which(f"python{version}")):
        pytest.skip(f"there is no Python {version}")
    script = (
        "import ast, json, runpy, sys\n"
        "find, texts = runpy.run_path(sys.argv[1])['newer_syntax'], json.load(sys.stdin)\n"
        "print(json.dumps([ast.parse(text) and find('\\n' + text) for text in texts]))"
    )
    texts = json.dumps(NEW_SYNTAX + OLD_SYNTAX)
    output = subprocess.check_output([python, "-c", script, syntax.__file__], input=texts.encode())
    found = dict(zip(NEW_SYNTAX + OLD_SYNTAX, json.loads(output), strict=True))
    assert [text for text, fault in found.items() if fault] == NEW_SYNTAX
    assert found[NEW_SYNTAX[0]][0] == 2


@pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="Python 3.11 is the reference")
def test_python_311_agrees_with_those_samples():
    for text in NEW_SYNTAX:
        with pytest.raises(SyntaxError):
            ast.parse(text)
    assert all(map(ast.parse, OLD_SYNTAX))


def test_newer_syntax_fails_the_check_and_is_not_exported(saved, monkeypatch):
    line = 'f"{obs["mark"]}"'
    if sys.version_info[:2] == (3, 11):  # It cannot run that line, so another stands for it.
        line = "str(obs['mark'])"

        def find(source):
            return source[: source.index(line)].count("\n") + 1, "it is too new"

        monkeypatch.setattr(syntax, "newer_syntax", find)
    path = saved(agent(line))
    assert [(each.code, each.line) for each in cxkit.check(path).problems] == [("syntax", 3)]
    with pytest.raises(ExportError, match=r"Python 3\.11 rejects `.*mark"):
        cxkit.export(path, path.with_name("out.py"))
    assert not path.with_name("out.py").exists()


def test_numba_may_be_imported_only_behind_a_try(saved, stock_host):
    paths = [
        saved(agent(top="from numba import njit"), "bare.py"),
        saved(agent("import numba"), "late.py"),
        saved(agent(top="try: import numba\nexcept ImportError: pass"), "guarded.py"),
    ]
    problems = [codes(cxkit.check(path).problems) for path in paths]
    assert problems == [["numba-import"], ["numba-import"], []]
    games = stock_host("server", [{"agents": [path, "random"]} for path in paths])
    assert [game["statuses"][0] for game in games] == ["ERROR", "ERROR", "DONE"]


# The operating system's wait stands for fixed work: it takes as long under any load.
WORK = "import select\ndef work(seconds): select.select([], [], [], seconds)"
POSIX = pytest.mark.skipif(os.name != "posix", reason="`select` needs a socket on Windows")


@POSIX
@pytest.mark.parametrize(
    ("code", "source"),
    [("slow-start", agent(top=f"{WORK}\nwork(1)")), ("slow-moves", agent("work(0.5)", WORK))],
)
def test_what_is_in_time_here_may_overrun_on_the_server(saved, code, source):
    report = cxkit.check(saved(source), configuration={"actTimeout": 1}, bank=2)
    assert codes(report.problems) == [code]
    assert "4 times slower" in report.problems[0].message


@POSIX
def test_the_slowdown_can_be_turned_off(saved):
    path = saved(agent(top=f"{WORK}\nwork(0.1)"))
    settings = {"configuration": {"actTimeout": 1, "rows": 1, "columns": 2}, "bank": 0}
    assert [cxkit.check(path, slowdown=n, **settings).ok for n in (1, 20)] == [True, False]


@pytest.mark.parametrize(
    "thinking",
    [
        "end = time.time() + 5\n    while time.time() < end: pass",
        "start = datetime.now()\n    while (datetime.now() - start).seconds < 5: pass",
        "timer = threading.Timer(5, int); timer.start()\n    while timer.is_alive(): timer.join(1)",
    ],
)
def test_an_agent_that_watches_the_clock_is_not_slower_on_the_server(saved, thinking):
    path = saved(agent(thinking, "import threading, time\nfrom datetime import datetime"))
    config = {"actTimeout": 90, "rows": 1, "columns": 2}
    report = cxkit.check(path, configuration=config, bank=0, slowdown=100)
    assert report.ok
    assert report.slowest >= 5


@POSIX
def test_an_export_that_would_lose_on_time_says_so(saved, capsys, monkeypatch):
    monkeypatch.setattr("cxkit.bundle.exporter.verify.SLOWDOWN", 1000)
    path = saved(agent("work(0.02)", WORK))
    cxkit.export(path, path.with_name("out.py"))
    assert "Warning: it would lose on time" in capsys.readouterr().out


def test_slow_thinking_is_not_called_a_slow_start(saved):
    path = saved(agent("time.sleep(5)", "import time"))
    report = cxkit.check(path, configuration={"actTimeout": 1}, bank=6)
    assert codes(report.problems) == ["slow-moves"]
    assert "start" not in str(report)


def test_an_agent_that_follows_its_game_is_not_warned_for_a_position_out_of_the_blue(saved):
    path = cxkit.export("win-or-block", saved(""), verify=False)
    follower = (
        "last = None\n"
        "def follower(obs, config):\n"
        "    global last\n"
        "    before, last = last, list(obs.board)\n"
        "    if before and sum(a != b for a, b in zip(before, last)) != 2:\n"
        f"        return {FIRST_FREE}\n"
        "    return win_or_block(obs, config)\n"
    )
    path.write_text(path.read_text() + follower)
    assert not {"missed-win", "missed-block"} & set(codes(cxkit.check(path).warnings))


def test_check_shows_its_progress(saved, capsys, monkeypatch):
    monkeypatch.setattr("cxkit.draw.progress.SECONDS_BETWEEN_LOG_LINES", 0)
    cxkit.check(saved(agent()))
    assert "Checking: 7 of" in capsys.readouterr().err
    cxkit.check(saved(agent()), quiet=True)
    assert capsys.readouterr().err == ""


def test_an_agent_that_reads_the_servers_folder_exports(saved):
    top = "from os import listdir\nFOLDER = '/kaggle_simulations/' + 'agent'\n"
    top += "AT_LOAD = open(FOLDER + '/n.txt').read()"
    path = saved(agent("assert open(f'{FOLDER}/n.txt').read() == AT_LOAD; listdir(FOLDER)", top))
    out = cxkit.export(path, path.with_name("out.tar.gz"), include=saved("5", "n.txt"))
    assert cxkit.check(out).problems == ()
    with tarfile.open(out) as packed:
        assert b"'/kaggle_simulations/agent'" in packed.extractfile("main.py").read()


@pytest.mark.parametrize("value", ["ctypes.CDLL(None)", "[*range(5000), ctypes.PyDLL(None)]"])
@POSIX
def test_a_library_loaded_by_ctypes_is_refused_by_name(saved, value):
    path = saved(agent("native", f"import ctypes\nnative = {value}"))
    with pytest.raises(ExportError, match=r"`native.*ctypes"):
        cxkit.export(path, path.with_name("out.py"), verify=False)


def test_an_undefined_name_in_a_file_is_placed_and_no_cell_is_mentioned(saved):
    path = saved(agent("obs.step > 99 and fallback()"))
    with pytest.raises(ExportError, match=r"agent\.py:3, .* Define or import it in that file\.$"):
        cxkit.export(path, path.with_name("out.py"))


def test_an_exception_is_placed_in_the_users_own_module(saved):
    saved("import json\n\ndef parse(): json.loads('')", "parsing_part.py")
    path = saved(agent("parse()", "from parsing_part import parse"))
    with pytest.raises(ExportError, match=r"parsing_part\.py:3 "):
        cxkit.export(path, path.with_name("out.py"))
