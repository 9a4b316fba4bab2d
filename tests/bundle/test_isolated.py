"""Nothing that `check` or `export` starts or unpacks outlives it."""

import contextlib
import os
import subprocess
import sys
import time

import psutil
import pytest

import cxkit
from cxkit.bundle import ExportError, isolated
from cxkit.bundle.exporter import recording

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can adopt a daemon")

# It writes its own id and a daemon's. The shell does that, since a check hides the test's folder.
AGENT = """
import os, subprocess, sys
def agent(obs, config):
    if obs.step == 0 and {when}:
        command = "sleep 100 > /dev/null 2>&1 & echo %d $! >> {log}" % os.getpid()
        subprocess.run(command, shell=True, start_new_session=True)
        {then}
    return obs.board.index(0)
"""
HANG = "sum(range(10**15))"


def are_gone(log):
    for pid in map(int, log.read_text().split()):
        with contextlib.suppress(psutil.NoSuchProcess):
            if psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                return False
    return True


def wait_until(condition):
    give_up = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.05)


@pytest.mark.parametrize(("then", "codes"), [("pass", []), (HANG, ["hang"])])
def test_an_agents_children_end_with_the_check(saved, tmp_path, then, codes):
    path = saved(AGENT.format(when=True, log=tmp_path / "pids", then=then))
    config = {"rows": 1, "columns": 2, "inarow": 2, "actTimeout": 2}
    report = cxkit.check(path, configuration=config, bank=0, slowdown=1)
    assert [each.code for each in report.problems] == codes
    wait_until(lambda: are_gone(tmp_path / "pids"))


@pytest.mark.parametrize(
    ("command", "when"),
    [("check", "True"), ("export", "'cxkit' in sys.modules"), ("export", "sys.flags.isolated")],
    ids=["check", "the original of an export", "the export itself"],
)
def test_nothing_outlives_a_killed_command(saved, tmp_path, command, when):
    (temporary := tmp_path / "temporary").mkdir()
    log = saved("", "pids")
    path = saved(AGENT.format(when=when, log=log, then=HANG))
    options = {"cwd": tmp_path, "env": os.environ | {"TMPDIR": str(temporary)}}
    with subprocess.Popen([sys.executable, "-m", "cxkit", command, path], **options) as run:
        wait_until(lambda: log.read_text() or run.poll() is not None)
        assert log.read_text() and list(temporary.iterdir())
        run.kill()
    wait_until(lambda: are_gone(log) and not list(temporary.iterdir()))


@pytest.mark.parametrize("use", [cxkit.check, cxkit.export])
def test_a_clean_process_that_starts_too_slowly_gets_a_message(saved, monkeypatch, tmp_path, use):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(isolated, "START_SECONDS", 0.01)
    slow = saved("import time\ntime.sleep(100)", "slow_start.py")
    monkeypatch.setattr(isolated.isolated_main, "__file__", str(slow))
    with pytest.raises(cxkit.InputError, match=r"took over 0\.01 s .* retry"):
        use(saved("def agent(obs, config): return obs.board.index(0)"))


def test_an_original_that_hangs_is_stopped(saved, monkeypatch):
    monkeypatch.setattr(recording, "MOVE_LIMIT_SECONDS", 1)
    path = saved("import time\ndef agent(obs, config):\n    time.sleep(100)")
    with pytest.raises(ExportError, match="gave no move within"):
        cxkit.export(path, path.with_name("out.py"))
