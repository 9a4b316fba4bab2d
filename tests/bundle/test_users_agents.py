"""`check` and `export` judge by Kaggle's server, and their advice leads somewhere."""

import ast
import functools
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import parso
import pytest

import cxkit
from cxkit.arena.play.config import match_config
from cxkit.bundle import ExportError, isolated_main
from cxkit.bundle.checker import server_python, syntax
from cxkit.bundle.checker.playtest import playtested
from cxkit.bundle.isolated import IsolatedAgent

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
        f"sys.path.append({str(Path(parso.__file__).parents[1])!r})\n"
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

        monkeypatch.setattr(server_python, "newer_syntax", find)
    path = saved(agent(line))
    assert [(each.code, each.line) for each in cxkit.check(path).problems] == [("syntax", 3)]
    with pytest.raises(ExportError, match=r"`.*mark.*Python 3\.11"):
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
        "timer = threading.Timer(5, int); timer.start()\n    while timer.is_alive(): timer.join(1)",
    ],
)
def test_an_agent_that_watches_the_clock_is_not_slower_on_the_server(saved, thinking):
    path = saved(agent(thinking, "import threading, time"))
    config = {"actTimeout": 90, "rows": 1, "columns": 2}
    report = cxkit.check(path, configuration=config, bank=0, slowdown=100)
    assert report.ok
    assert report.slowest >= 5


@pytest.mark.usefixtures("short_games")
def test_fast_clocks_make_no_agent_fail(saved):
    path = saved(
        "import datetime, time\n"
        "def agent(obs, config):\n"
        "    assert abs(time.time() - datetime.datetime.now().timestamp()) < 0.5\n"
        "    if obs.step == 0: time.sleep(0.8)\n"
        "    return obs.board[: config.columns].index(0)\n"
    )
    assert cxkit.check(path).problems == ()


def test_an_agent_with_a_clock_that_cannot_be_hurried_is_throttled(saved):
    thinking = "end = datetime.now() + timedelta(seconds=0.5)\n    while datetime.now() < end: pass"
    path = saved(agent(thinking, "from datetime import datetime, timedelta"))
    config = match_config({"actTimeout": 1, "rows": 1, "columns": 10}, bank=2.5)
    export = IsolatedAgent({"main.py": path.read_bytes()}, slowdown=4)
    with playtested(
        export, config, 0, lambda test: test.play(None, lambda o, c: 9 - o.step // 2)
    ) as test:
        assert (test.problems, test.agent.throttle) == ([], 4)


@pytest.mark.parametrize(
    ("seconds", "expected"),
    [("2  # obs.remainingOverageTime", ["slow-moves"]), ("2 * (obs.remainingOverageTime > 3)", [])],
)
def test_the_pace_is_excused_only_if_the_agent_hurries_when_the_bank_is_low(
    saved, seconds, expected
):
    source = agent(f"seconds = {seconds}\n    time.sleep(seconds)", "import time")
    config = match_config({"actTimeout": 1, "rows": 1, "columns": 50}, bank=15)
    export = IsolatedAgent({"main.py": source.encode()}, slowdown=8)
    with playtested(export, config, 0, lambda test: test.play(None, blocks_seldom)) as test:
        assert codes(test.problems) == expected


def blocks_seldom(obs, config):
    """On one row, it lets a player who fills it from the left win with his seventh stone."""
    return 3 if obs.step == 5 else 49 - obs.step


def test_no_word_in_the_file_turns_off_the_search_for_undefined_names(saved):
    path = saved(agent("obs.step > 99 and fallback(globals())"))
    assert codes(cxkit.check(path).problems) == ["undefined-name"]
    with pytest.raises(ExportError, match="fallback"):
        cxkit.export(path, path.with_name("out.py"))


def test_what_the_check_replaces_can_be_pickled_and_the_rest_is_untouched(saved):
    body = (
        "assert type(open) is type(__import__) is type(len); pickle.dumps([time.time, time.sleep])"
    )
    assert cxkit.check(saved(agent(body, "import pickle, time"))).ok


def test_a_move_in_an_array_of_one_is_exported_for_any_numpy(saved):
    source = "import numpy as np\ndef agent(obs, config): return np.array([obs.board.index(0)])"
    path = saved(source)
    assert cxkit.check(cxkit.export(path, path.with_name("out.py"))).ok


def test_what_an_older_numpy_only_warns_of_is_a_problem(saved, stock_python, monkeypatch):
    (older,) = stock_python("oldest").parents[1].glob("lib/*/site-packages")
    monkeypatch.setattr("cxkit.bundle.isolated.library_folders", lambda: [str(older)])
    top = "import warnings, numpy as np\nwarnings.simplefilter('ignore')"
    assert codes(cxkit.check(saved(agent("int(np.ones(1))", top))).problems) == ["numpy-version"]


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("from itertools import batched, chain", [1]),
        ("import math as m\ndef rare(): return m.sumprod(m.pi)", [2]),
        ("import annotationlib\nimport numpy as np\nnp.in1d, np.isin", [1, 3]),
        ("try: from typing import override\nexcept ImportError: pass", []),
        ("import sys, math\nif sys.version_info >= (3, 13): math.fma", []),
    ],
)
def test_names_that_the_server_lacks_are_found(monkeypatch, source, lines):
    newer = SimpleNamespace(
        version_info=(3, 14), stdlib_module_names={*sys.stdlib_module_names, "annotationlib"}
    )
    monkeypatch.setattr(server_python, "sys", newer)
    assert [line for _, line, _ in server_python.rejected_lines({"a.py": source.encode()})] == lines


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("class Board:\n    def copy(self) -> Board: pass", 2),
        ("class Node:\n    'A node.'\n    parent: Node", 3),
        (
            "def outer():\n    x: Absent = 1\n    def inner(a: int, *b: 'Absent'): pass\nouter()",
            0,
        ),
        ("from __future__ import annotations\ndef f(a: Absent): pass", 0),
    ],
)
def test_under_python_314_annotations_are_evaluated_as_311_does(monkeypatch, source, line):
    monkeypatch.setattr(isolated_main, "sys", SimpleNamespace(version_info=(3, 14)))
    try:
        exec(isolated_main._compile_as_on_server(source, "main.py"), {})
    except SyntaxError as error:
        assert error.__traceback__.tb_next.tb_next.tb_lineno == line
    else:
        assert not line


@POSIX
def test_an_export_that_would_lose_on_time_says_so(saved, capsys, monkeypatch):
    monkeypatch.setattr("cxkit.bundle.exporter.verify.SLOWDOWN", 200)
    small_bank = functools.partial(match_config, bank=1)  # It is spent in real time.
    monkeypatch.setattr("cxkit.bundle.exporter.verify.match_config", small_bank)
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


def test_an_undefined_name_in_a_file_is_placed_and_no_cell_is_mentioned(saved):
    path = saved(agent("obs.step > 99 and fallback()"))
    with pytest.raises(ExportError, match=r"agent\.py:3, .* Define or import it in that file\.$"):
        cxkit.export(path, path.with_name("out.py"))


def test_an_exception_is_placed_in_the_users_own_module(saved):
    saved("import json\n\ndef parse(): json.loads('')", "parsing_part.py")
    path = saved(agent("parse()", "from parsing_part import parse"))
    with pytest.raises(ExportError, match=r"parsing_part\.py:3 "):
        cxkit.export(path, path.with_name("out.py"))
