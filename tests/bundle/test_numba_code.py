"""An agent's own Numba functions are machine code in its export, or are named, or it is refused."""

import bz2
import json
import re
import subprocess
import sys
from base64 import b64decode
from pathlib import Path

import pytest

import cxkit
from cxkit.board import Position
from cxkit.bundle import ExportError
from cxkit.bundle.exporter import numba_code
from cxkit.jit.machine_code import is_target_platform

pytestmark = pytest.mark.skipif(not is_target_platform(), reason="the server is Linux x86-64")

SAMPLES = Path(__file__).parent / "samples"
ASK_IN_TURN = """\
import json, runpy, sys
sys.kept_until_exit = agent = runpy.run_path(sys.argv[1])["kaggle_agent"]
print([agent(*each) for each in json.load(sys.stdin)])
"""
RETURNS_A_SET = """\
import numba

@numba.njit
def choices(number):
    return {{{}, 9}}

@numba.njit
def endgame(number):
    return number

def agent(obs, config):
    free = [column for column in range(7) if not obs.board[column]]
    return endgame(0) if obs.mark == 3 else free[min(choices(obs.step + 2)) % len(free)]
"""


@pytest.mark.filterwarnings("ignore:.*unsafe cast")
def test_an_export_plays_the_originals_moves_on_the_server(tmp_path, stock_python, capsys):
    agent = cxkit.load(f"{SAMPLES / 'numba_agent.py'}:agent")
    positions = [Position.from_moves("4444333121"[:ply]) for ply in range(11)]
    questions = [(each.observation(), each.configuration()) for each in positions]
    agent(*questions[3])  # What it keeps between moves must travel too.
    path = cxkit.export(agent, tmp_path / "out.py", verify=False)
    printed = capsys.readouterr().out
    assert "Its Numba functions are machine code" in printed
    assert "Warning" not in printed
    command = [stock_python("server"), "-I", "-c", ASK_IN_TURN, path]
    done = subprocess.run(command, input=json.dumps(questions), capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == [agent(*each) for each in questions]
    (packed,) = re.findall(r'numba_importer\(unpack\("""bz2:([^"]+)', path.read_text("utf-8"))
    assert sys.prefix.encode().hex() not in bz2.decompress(b64decode(packed)).decode()


@pytest.mark.usefixtures("short_games")
def test_what_runs_in_python_is_named_with_its_line_and_its_slowdown(saved, capsys):
    path = saved(RETURNS_A_SET.format("number"))
    cxkit.export(path, path.with_name("out.py"))
    printed = capsys.readouterr().out
    assert re.search(r"`choices` \(.*agent.py:3\) runs in Python, since .* set\(int64\)", printed)
    assert re.search(r"no test position called `endgame` \(.*agent.py:7\)", printed)
    assert re.search(r"a move takes [\d.]+ times as long", printed)


@pytest.mark.usefixtures("short_games")
def test_code_that_plays_other_moves_in_python_is_refused(saved):
    path = saved(RETURNS_A_SET.format("number * 2**62 * 4 + 1"))  # Numba's product wraps to 0.
    with pytest.raises(ExportError, match=r"`choices` .* In Python, the export plays"):
        cxkit.export(path, path.with_name("out.py"))
    assert not path.with_name("out.py").exists()


@pytest.mark.usefixtures("short_games")
def test_an_export_that_cannot_compile_for_the_server_says_where_to_go(saved, capsys, monkeypatch):
    monkeypatch.setattr("cxkit.bundle.exporter.precompiled.is_target_platform", lambda: False)
    monkeypatch.setattr(numba_code, "Child", None)
    path = saved(RETURNS_A_SET.format("number"))
    cxkit.export(path, path.with_name("out.py"))
    assert "run in Python: export it on Linux x86-64, as in a Kaggle" in capsys.readouterr().out
