"""A child process answers, is stopped on time, and leaves nothing behind."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

from cxkit.process.capture import capture_output
from cxkit.process.child import Child, ChildDied, run_in_copy
from cxkit.process.timeouts import AgentInterrupted, interrupt_after

SERVER = """
import importlib.util, os, subprocess, time

def start_daemon():
    command = "sleep 100 > /dev/null & echo $!"
    return int(subprocess.check_output(command, shell=True, start_new_session=True))

class Server:
    def echo(self, value): return value
    def finds(self, module): return importlib.util.find_spec(module) is not None
    def fail(self): raise KeyError("oops")
    def hang(self): sum(range(10**15))
    def daemon(self): return start_daemon()
"""


@pytest.fixture
def server(tmp_path):
    (tmp_path / "server.py").write_text(SERVER)
    return f"{tmp_path / 'server.py'}:Server"


def is_gone(pid):
    with contextlib.suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def test_an_isolated_child_answers_without_cxkit_and_survives_an_exception(server):
    with Child(isolated=True) as child:
        child.load(server)
        assert not child.ask("finds", "cxkit")
        with pytest.raises(RuntimeError, match="KeyError: 'oops'"):
            child.ask("fail")
        for size in (0, 370, 385, 400, 3_000_000):
            assert child.ask("echo", b"x" * size) == b"x" * size
    assert is_gone(child.pid) and not child.folder.exists()


def test_a_child_stuck_in_compiled_code_is_killed_and_says_where(server):
    with Child(isolated=True) as child, pytest.raises(ChildDied) as caught:
        child.load(server)
        child.ask("hang", timeout=0.2)
    assert caught.value.cause == "timeout" and "in hang" in caught.value.crash_log


PARENTS = {
    "child": "c = Child(isolated=True); c.load('server.py:Server')\n"
    "print(c.pid, c.ask('daemon'), flush=True); c.ask('hang')",
    "idle child": "c = Child(isolated=True); c.load('server.py:Server')\n"
    "print(c.pid, c.ask('daemon'), flush=True); time.sleep(100)",
    "copy": "run_in_copy(lambda: print(os.getpid(), start_daemon(), flush=True)\n"
    "or Server().hang())",
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a process adopt a daemon")
@pytest.mark.parametrize("kind", PARENTS)
def test_no_process_and_no_folder_outlives_a_killed_parent(kind, server, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    code = f"from cxkit.process.child import *\n{SERVER}\n{PARENTS[kind]}"
    options = {"cwd": tmp_path, "env": os.environ | {"TMPDIR": str(temporary)}}
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, **options) as run:
        pids = list(map(int, run.stdout.readline().split()))
        assert len(pids) == 2 and list(temporary.iterdir())
        run.kill()
    give_up = time.monotonic() + 60
    while not all(map(is_gone, pids)) or list(temporary.iterdir()):
        assert time.monotonic() < give_up
        time.sleep(0.02)


def test_a_copy_returns_its_result_and_keeps_its_changes(tmp_path):
    here = Path.cwd()
    assert run_in_copy(lambda: os.chdir(tmp_path) or 7) == 7
    assert Path.cwd() == here
    with pytest.raises(ChildDied) as caught:
        run_in_copy(lambda: (signal.setitimer(signal.ITIMER_REAL, 0.01), time.sleep(100)))
    assert caught.value.cause == "timeout"


def test_a_thread_is_interrupted_and_captured_alone(capsys):
    kept, inside, printed = [], threading.Event(), threading.Event()

    def think():
        with capture_output() as output, contextlib.suppress(AgentInterrupted):
            print("x" * 20_000)
            inside.set()
            printed.wait()
            with interrupt_after(0.01):
                while True:
                    pass
        kept.append(output.getvalue())

    before, thread = sys.stdout, threading.Thread(target=think, daemon=True)
    thread.start()
    inside.wait()
    print("main")
    printed.set()
    thread.join(60)
    assert (kept, capsys.readouterr().out, sys.stdout) == (["x" * 10_000], "main\n", before)


def test_the_clock_waits_while_an_agent_is_paused_in_pdb():
    script = """
import builtins, time, cxkit
builtins.input = lambda prompt: time.sleep(1.5) or "c"
def agent(obs, config):
    if not any(obs.board):
        breakpoint()
    return obs.board[:7].index(0)
settings = {"actTimeout": 0.5}
cxkit.evaluate("connectx", [agent, agent], settings, bank=0.5, on_game=lambda g: exit(g.reason))
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ended.stderr.strip() == "line"
