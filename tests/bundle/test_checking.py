"""Each known way of failing gets its code, and the stock host shows what it does with it."""

import io
import json
import shlex
import tarfile
from typing import NamedTuple

import pytest

import cxkit
from cxkit.board import Position
from cxkit.errors import FileError
from cxkit.host.environments import make_environment
from cxkit.sources import archives

FREE = "[c for c in range(config.columns) if obs.board[c] == 0]"
GOOD = f"def agent(obs, config):\n    return {FREE}[0]\n"
CLOCK = {"actTimeout": 0}


def returning(expression, top=""):
    return f"{top}def agent(obs, config):\n    free = {FREE}\n    return {expression}\n"


class Case(NamedTuple):
    code: str
    line: int | None
    source: str | bytes
    under_the_host: str
    """The status that the stock host gives it, or the exception that escapes from the host."""


CASES = {
    "a helper comes last": Case(
        "wrong-entry", 3, GOOD + "def score_window(window, piece, config):\n    return 0\n", "ERROR"
    ),
    "an import comes last": Case("wrong-entry", 3, GOOD + "from random import choice\n", "ERROR"),
    "a class comes last": Case("wrong-entry", 3, GOOD + "class Node:\n    pass\n", "ERROR"),
    "the agent is redefined": Case(
        "wrong-entry",
        3,
        GOOD + f"def valid(obs, config):\n    return {FREE}\n" + returning("valid(obs, config)[0]"),
        "INVALID",
    ),
    "a default in second place": Case(
        "signature", 1, "def agent(obs, depth=3):\n    return depth + 1\n", "ERROR"
    ),
    "a decorator of *args": Case(
        "signature",
        5,
        "import functools\ndef logged(f):\n    return functools.wraps(f)(lambda *a: f(*a))\n"
        "@logged\n" + GOOD,
        "ERROR",
    ),
    "three parameters": Case("signature", 1, "def agent(obs, config, depth): return 0", "ERROR"),
    "a bound method": Case(
        "signature", 3, "class A:\n    def act(self, obs): return 0\nagent = A().act\n", "ERROR"
    ),
    "no function": Case("no-agent", None, "DEPTH = 3\n", "ERROR"),
    "a name from another cell": Case("undefined-name", 3, returning("choose(free)"), "ERROR"),
    "a local module": Case("missing-import", 1, "import my_tricks\n" + GOOD, "ERROR"),
    "__file__": Case("no-file-variable", 1, "HERE = __file__\n" + GOOD, "ERROR"),
    "a data file": Case("missing-file", 1, "TEXT = open('weights.txt').read()\n" + GOOD, "ERROR"),
    "a NumPy integer": Case(
        "numpy-integer", 2, returning("np.int64(free[0])", "import numpy as np\n"), "INVALID"
    ),
    "a float": Case("returns-float", 1, returning("free[-1] / 1"), "TypeError"),
    "None": Case("returns-none", 1, returning("None"), "INVALID"),
    "text": Case("not-an-integer", 1, returning("'3'"), "INVALID"),
    "a full column": Case("full-column", 1, returning("3"), "INVALID"),
    "off the board": Case("off-board", 1, returning("config.columns"), "INVALID"),
    "a negative column": Case("off-board", 1, returning("-1"), "INVALID"),
    "an exception": Case("exception", 3, returning("free[9]"), "ERROR"),
    "an exception at the top": Case("exception", 1, "1 / 0\n" + GOOD, "ERROR"),
    "an exit": Case("exception", 4, returning("sys.exit()", "import sys\n"), "SystemExit"),
    "a syntax error": Case("syntax", 2, "def agent(obs, config):\nreturn 3\n", "ERROR"),
    "a BOM": Case("bom", 1, GOOD.encode("utf-8-sig"), "ERROR"),
    "cp1252": Case("encoding", 3, (GOOD + "# café\n").encode("cp1252"), "ERROR"),
    "UTF-16": Case("encoding", None, GOOD.encode("utf-16"), "ERROR"),
    "a cell magic": Case("magic", 1, "%%writefile submission.py\n" + GOOD, "ERROR"),
    "a shell line": Case("magic", 3, GOOD + "!pip install numpy\n", "ERROR"),
}


def found(findings):
    return [(each.code, each.line) for each in findings]


def host_verdict(path, config=None, bank=None):
    """The worse status of the file against itself, or the exception that ends the host's run."""
    env = make_environment("connectx", config)
    if bank is not None:  # No setting shortens the bank, and `run` would refill an unplayed game's.
        env.step([3, None])
        for seat in env.state:
            seat.observation.remainingOverageTime = bank
    try:
        statuses = [seat.status for seat in env.run([str(path), str(path)])[-1]]
    except BaseException as error:
        return type(error).__name__
    return next((status for status in statuses if status != "DONE"), "DONE")


def archive(path, *members):
    with tarfile.open(path, "w:gz", compresslevel=1) as packed:
        for name, contents, *kind in members:
            member = tarfile.TarInfo(name)
            if kind:
                member.type, member.linkname = kind[0], contents
                packed.addfile(member)
            else:
                member.size = len(contents)
                packed.addfile(member, io.BytesIO(contents))
    return path


@pytest.mark.parametrize("name", CASES)
@pytest.mark.usefixtures("short_games")
def test_a_failing_file_gets_its_code_and_line(saved, name):
    case = CASES[name]
    path = saved(case.source)
    report = cxkit.check(path)
    assert found(report.problems) == [(case.code, case.line)]
    assert not report.ok
    assert report.problems[0].fix in str(report)
    assert host_verdict(path) == case.under_the_host


@pytest.mark.parametrize(
    ("code", "line", "source"),
    [
        ("slow-start", 2, "import time\ntime.sleep(4)\n" + GOOD),
        ("hang", 4, returning("time.sleep(4)", "import time\n")),
        ("slow-moves", None, returning("time.sleep(0.4) or free[0]", "import time\n")),
    ],
)
def test_time_is_measured_against_the_clock_and_the_bank(saved, code, line, source):
    path = saved(source)
    report = cxkit.check(path, configuration=CLOCK, bank=3)
    assert [each.code for each in report.problems] == [code]
    assert line in (None, report.problems[0].line)
    assert host_verdict(path, CLOCK, bank=0.5) == "TIMEOUT"


def test_advice_can_be_pasted_whatever_the_files_name(saved, quick_cli):
    saved(CASES["a helper comes last"].source, "it's mine.py")
    command = quick_cli("check", "it's mine.py").stdout.split("`")[-2]
    assert shlex.split(command) == ["cxkit", "export", "it's mine.py:agent"]
    log = saved("[]", "My Episodes/episode-99-agent-0-logs.json")
    assert shlex.split(quick_cli("review", log).stderr.split("`")[-2])[-1] == str(log.parent)


def test_a_compiled_entry_point_is_found_behind_the_import_of_numba(saved):
    path = saved("import numba\n@numba.njit\ndef agent(obs, config): return 3")
    assert found(cxkit.check(path).problems) == [("numba-import", 1), ("jitted-entry", 3)]
    assert host_verdict(path) == "ERROR"


def test_an_endless_loop_is_stopped_and_shown(saved):
    path = saved("def agent(obs, config):\n    while obs.step == 2: pass\n    return obs.step")
    (problem,) = cxkit.check(path, configuration=CLOCK, bank=2).problems
    assert (problem.code, problem.line, problem.position.moves) == ("hang", 2, (0, 1))


def test_a_crash_of_the_process_is_a_problem(saved):
    path = saved(returning("ctypes.string_at(0)", "import ctypes\n"))
    assert found(cxkit.check(path).problems) == [("crash", 4)]


def test_numbas_cache_fails_in_the_second_process(saved, stock_host):
    top = "import numba\n@numba.njit(cache=True)\ndef same(x): return x\n"
    path = saved(returning("same(free[0])", top))
    assert ("numba-cache", 2) in found(cxkit.check(path).problems)
    runs = [stock_host("latest", [{"agents": [path, "random"]}])[0] for _ in range(2)]
    assert [run["statuses"][0] for run in runs] == ["DONE", "ERROR"]


@pytest.mark.parametrize(
    ("code", "top"),
    [
        ("missing-import", "import cxkit\n"),
        ("missing-import", "import tricks_beside\n"),
        ("missing-import", "import sys; sys.path.append({folder!r}); import tricks_beside\n"),
        ("missing-file", "open({folder!r} + '/tricks_beside.py').close()\n"),
    ],
)
def test_what_works_only_on_the_authors_machine_is_a_problem(saved, monkeypatch, code, top):
    folder = saved("", "tricks_beside.py").parent
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder))
    monkeypatch.syspath_prepend(folder)
    path = saved(top.format(folder=str(folder)) + GOOD)
    assert host_verdict(path) == "DONE"
    assert found(cxkit.check(path).problems) == [(code, 1)]


def test_names_and_imports_on_lines_that_never_ran_are_found(saved):
    source = (
        "def unused(): return nobody_calls_this\n"
        "def agent(obs, config):\n"
        "    try:\n        import optional_speedup\n    except ImportError:\n        pass\n"
        "    if obs.step > 99:\n        import endgames\n        return solve(obs)\n"
        f"    return {FREE}[0]\n"
        "if __name__ == '__main__':\n    import cxkit\n"
    )
    path = saved(source)
    assert found(cxkit.check(path).problems) == [("undefined-name", 9), ("missing-import", 8)]
    assert host_verdict(path) == "DONE"


@pytest.mark.parametrize(
    "awkward",
    [
        "len(free) == 1 and obs.board.count(0) > 1",
        "obs.board[3] and obs.step == 6",
        "obs.board.count(0) == 1",
        "obs.mark == 2 and obs.step == 1",
    ],
)
def test_awkward_positions_are_tried_and_the_failing_one_is_given(saved, awkward):
    (problem,) = cxkit.check(saved(returning(f"1 // 0 if {awkward} else free[0]"))).problems
    position = Position.from_moves(problem.position.moves)
    assert eval(awkward, {"obs": position.observation(), "free": position.legal_moves})


def test_an_agent_that_follows_its_game_is_not_blamed_for_a_position_out_of_the_blue(saved):
    source = (
        "def agent(obs, config):\n"
        "    global last\n"
        "    assert obs.step < 2 or obs.step == last + 2\n"
        "    last = obs.step\n"
        "    return obs.board[: config.columns].index(0)\n"
    )
    report = cxkit.check(saved(source))
    assert report.ok and "fixed-size" not in [each.code for each in report.warnings]


@pytest.mark.parametrize("spec", ["lookahead", "agent.py:agent"])
def test_a_spec_that_is_no_file_is_sent_to_export(spec):
    with pytest.raises(cxkit.InputError, match="export it, then check"):
        cxkit.check(spec)


def test_a_lost_game_is_tried(saved):
    path = cxkit.export("win-or-block", saved(""), verify=False)
    resigning = (
        "def resigns(obs, config):\n"
        "    board, lines = obs.board, rays(6, 7, 4)\n"
        "    cells = [landing_cell(board, c, 7, True) for c in open_moves(board, 7, True)]\n"
        "    if sum(makes_line(board, 3 - obs.mark, lines[cell], 4) for cell in cells) < 2:\n"
        "        return win_or_block(obs, config)\n"
    )
    path.write_text(path.read_text() + resigning)
    assert [each.code for each in cxkit.check(path).problems] == ["returns-none"]


def test_warnings_do_not_fail_the_check(saved, quick_cli):
    source = "import socket, click\n" + GOOD.replace("config.columns", "7")
    done = quick_cli("check", saved(source), "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["ok"], report["problems"]) == (0, True, [])
    codes = {each["code"] for each in report["warnings"]}
    assert codes == {"missed-win", "missed-block", "fixed-size", "unusual-import"}


def test_the_command_prints_the_place_the_position_and_the_fix(saved, cli):
    saved("print('noise')\n" + returning("print('more') or 3"), "my agent é.py")
    done = cli("check", "my agent é.py")
    assert done.returncode == 1
    assert done.stdout.startswith("my agent é.py:2: problem [full-column] it returned 3")
    assert "After the moves 444444:" in done.stdout
    assert "Fix: choose among" in done.stdout


@pytest.mark.parametrize("name", ["absent.py", "work.ipynb", "picture.py", "broken.tar.gz"])
def test_what_is_no_submission_is_bad_input(saved, quick_cli, name):
    for junk in ("picture.py", "work.ipynb", "broken.tar.gz"):
        saved(b"\x89PNG\0\0\1\2" + bytes(range(256)), junk)
    done = quick_cli("check", name)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


def test_an_agents_text_cannot_steer_the_terminal(saved):
    report = cxkit.check(saved("raise ValueError('\\x1b[2J')\n" + GOOD))
    assert r"ValueError: \x1b[2J" in str(report)


def test_too_large_a_file_is_a_problem_though_the_local_host_has_no_limit(saved):
    path = saved(GOOD + "#" * 2000)
    assert host_verdict(path) == "DONE"
    with (huge := saved("", "huge.py")).open("wb") as file:
        file.truncate(100_000_001)
    assert found(cxkit.check(huge).problems) == [("too-large", None)]


def test_an_archive_may_use_its_modules_and_its_files_at_kaggles_path(tmp_path):
    main = "import tools\nopen('/kaggle_simulations/agent/data/w.txt').close()\n" + GOOD
    members = ("./main.py", main.encode()), ("tools.py", b""), ("data/w.txt", b"1")
    assert cxkit.check(archive(tmp_path / "a.tar.gz", *members)).problems == ()


@pytest.mark.parametrize(
    ("code", "name", "main"),
    [
        ("no-main", "folder/main.py", GOOD),
        ("missing-file", "main.py", "open('agents.py').close()\n" + GOOD),
        ("missing-import", "main.py", "import agents\n" + GOOD),
        ("missing-import", "main.py", returning("__import__('agents') and free[0]")),
    ],
)
def test_an_archive_has_traps_of_its_own(tmp_path, code, name, main):
    path = archive(tmp_path / "a.tar.gz", (name, main.encode()), ("agents.py", b""))
    assert [each.code for each in cxkit.check(path).problems] == [code]


@pytest.mark.parametrize(
    ("member", "cause"),
    [
        (("../escaped.py", b"1"), "outside its folder"),
        (("a/../../escaped.py", b"1"), "outside its folder"),
        (("..\\escaped.py", b"1"), "outside its folder"),
        (("{scratch}/escaped.py", b"1"), "outside its folder"),
        (("link", "main.py", tarfile.SYMTYPE), "a link"),
        (("link", "main.py", tarfile.LNKTYPE), "a link"),
        (("pipe", "", tarfile.FIFOTYPE), "a device or pipe"),
        (("zeros", None), "unpacks to over 100 MB"),
    ],
)
def test_an_unsafe_archive_is_refused_with_nothing_written(tmp_path, monkeypatch, member, cause):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    monkeypatch.chdir(scratch)
    name, contents, *kind = member
    contents = bytes(archives.UNPACKED_LIMIT) if contents is None else contents
    members = ("main.py", GOOD.encode()), (name.format(scratch=scratch), contents, *kind)
    path = archive(tmp_path / "a.tar.gz", *members)
    for use in (cxkit.check, cxkit.load):
        with pytest.raises(FileError, match=cause):
            use(path)
    assert sorted(tmp_path.rglob("*")) == [path, scratch]
