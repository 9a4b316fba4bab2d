"""A misbehaving agent loses its game, and nothing else suffers."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pytest

import cxkit

MISDEEDS = {
    "raises": ("raise KeyError('oops')", "error", ["KeyError: 'oops'", 'bad.py", line']),
    "exits": ("sys.exit(3)", "error", ["SystemExit: 3"]),
    "interrupts": ("raise KeyboardInterrupt", "error", ["KeyboardInterrupt"]),
    "ends its process": ("os._exit(5)", "error", ["exit status 5"]),
    "segfaults": ("import ctypes; ctypes.string_at(0)", "error", ["SIGSEGV", 'bad.py", line']),
    "kills itself": ("os.kill(os.getpid(), signal.SIGKILL)", "error", ["SIGKILL"]),
    "floods": ("[print('x' * 1000) for _ in iter(int, 1)]", "error", ["printed more than"]),
    "asks for input": ("input()", "error", ["standard input"]),
    "reads input": ("sys.stdin.read()", "error", ["standard input"]),
    "hoards": ("sys.hoard = b'x' * 400_000_000", "error", ["memory cap of 300 MB"]),
    "sleeps": ("time.sleep(1000)", "timeout", ["in the bank", 'bad.py", line']),
    "hangs in C": ("sum(range(10**15))", "timeout", ["had to be killed", 'bad.py", line']),
}


@pytest.mark.parametrize("misdeed", MISDEEDS)
def test_the_culprit_loses_with_its_reason_position_and_traceback(misdeed, agent_file):
    code, reason, phrases = MISDEEDS[misdeed]
    agent_file("bad.py", f"if obs.step == 3: {code}")
    agent_file("good.py")
    clock = {"configuration": {"actTimeout": 1}, "bank": 0} if reason == "timeout" else {}
    before = psutil.Process().children(recursive=True)
    result = cxkit.tournament(
        ["bad.py", "good.py"], 3, workers=1, opening_plies=0, memory_mb=300, **clock
    )
    assert (result.games, result["bad.py"].forfeits, result["good.py"].forfeits) == (3, 1, 0)
    [forfeit] = [game for game in result.lost_games if game.forfeiter is not None]
    assert (forfeit.players, len(forfeit.moves)) == (("good.py", "bad.py"), 3)
    assert (forfeit.reason, forfeit.result) == (reason, 1)
    assert all(phrase in forfeit.detail for phrase in phrases), forfeit.detail
    assert set(psutil.Process().children(recursive=True)) <= set(before)


def test_noise_on_the_real_descriptors_and_a_change_of_folder_harm_nobody(agent_file, capfd):
    agent_file("rude.py", "os.write(1, b'x' * 99_999); print('y' * 99_999); os.chdir('/')")
    agent_file("polite.py")
    result = cxkit.tournament(["rude.py", "polite.py"], 6, workers=1, progress=False)
    assert [line.forfeits for line in result.standings] == [0, 0]
    assert capfd.readouterr() == ("", "")


def test_a_worker_killed_from_outside_costs_nobody_a_game(stalling_agent, stalled_pid, games_in):
    agents = [stalling_agent, "win-or-block"]
    calm = cxkit.tournament(agents, 300, "calm", workers=1)
    Path("stall").touch()
    killer = threading.Thread(target=lambda: os.kill(stalled_pid(), signal.SIGKILL))
    killer.start()
    disturbed = cxkit.tournament(agents, 300, "disturbed", workers=2)
    killer.join()
    assert Path("claimed").exists()
    assert (disturbed.to_dict(), games_in("disturbed")) == (calm.to_dict(), games_in("calm"))


def is_gone(pid):
    with contextlib.suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_no_process_outlives_the_run_even_one_an_agent_started(ending, agent_file, wait_until):
    agent_file(
        "parent.py",
        """
        child = subprocess.Popen(["sleep", "100"])
        os.symlink(f"{os.getpid()} {child.pid}", "pids")
        sum(range(10**15))
        """,
        top="import subprocess",
    )
    command = [sys.executable, "-m", "cxkit", "evaluate", "parent.py", "random", "--workers=1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        wait_until(Path("pids").is_symlink)
        pids = [each.pid for each in psutil.Process(run.pid).children(recursive=True)]
        run.send_signal(ending)
        assert "Traceback" not in run.communicate(timeout=100)[1]
    assert set(map(int, str(Path("pids").readlink()).split())) <= set(pids)
    wait_until(lambda: all(map(is_gone, pids)))


def test_a_memory_cap_too_low_for_any_worker_is_named():
    with pytest.raises(cxkit.InputError, match="raise memory_mb="):
        cxkit.tournament(["random", "win-or-block"], 2, workers=1, memory_mb=1)


def test_a_function_that_cannot_travel_is_named():
    lock = threading.Lock()
    with pytest.raises(cxkit.InputError, match="<lambda> cannot be sent to a worker"):
        cxkit.tournament([lambda: lock.locked() * 1, "random"], 2)
