"""Whatever an agent does to its process, the others play the games that a harmless twin gives."""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

import cxkit
from cxkit.agents.registry import NAMED_AGENTS, RUNGS, Rung
from cxkit.arena.play.config import match_config
from cxkit.arena.play.runner import GameTask, Lineup, Runner
from cxkit.process.scoresheet import Scoresheet
from cxkit.sources.archives import pack
from cxkit.sources.entrant import Entrant

LEFTMOST = "return next(c for c in range(7) if not obs.board[c])"

# It draws from both generators, and relies on every setting that a meddler changes.
SENSITIVE = """
import math, os, random, signal, sys, threading, time, warnings
import numpy as np
import helper

def depth(n): return n and depth(n - 1)

def agent(obs, config):
    warnings.warn("harmless")
    np.log(np.zeros(1))
    depth(200)
    open("helper/own.txt").close()
    print("thinking")
    assert signal.getsignal(signal.SIGALRM) == signal.SIG_DFL and not signal.alarm(0)
    assert helper.OWNER == "victim" and "MEDDLED" not in os.environ and math.pi > 3
    assert threading.active_count() == 1
    free = [c for c in range(7) if not obs.board[c]]
    return free[(random.randrange(7) + int(np.random.randint(7))) % len(free)]
"""

INTERFERENCE = {
    "seeds under another name": "import random as rd, numpy.random as nr; rd.seed(4); nr.seed(4)",
    "draws": "import numpy; random.random(); numpy.random.rand()",
    "a module of the same name": "sys.path.insert(0, 'meddler'); import helper",
    "patched modules": "import math; math.pi = 3; random.randrange = abs",
    "signals": "signal.signal(signal.SIGALRM, print); signal.alarm(99)",
    "warnings": "import warnings; warnings.simplefilter('error')",
    "floating-point errors": "import numpy; numpy.seterr(all='raise')",
    "threads": "import threading; threading.Thread(target=time.sleep, args=[99]).start()",
    "limits": "import resource; resource.setrlimit(7, (3, 3)); sys.setrecursionlimit(100)",
    "folder and environment": "os.chdir('/'); os.environ['MEDDLED'] = '1'",
    "streams": "sys.stdout = sys.stderr = None",
}


def games_against(meddling, folder, games_in):
    Path("helper").mkdir(exist_ok=True)
    Path("helper/own.txt").touch()
    for owner in ("victim", "meddler"):
        Path(owner).mkdir(exist_ok=True)
        Path(owner, "helper.py").write_text(f"OWNER = {owner!r}")
    Path("victim/main.py").write_text(SENSITIVE)
    Path("meddler/main.py").write_text(
        f"import os, random, signal, sys, time\ndef agent(obs, config):\n"
        f"    {meddling}\n    {LEFTMOST}"
    )
    agents = ["meddler/main.py", "victim/main.py", "random"]
    result = cxkit.tournament(agents, 2, folder, workers=1, opening_plies=0, progress=False)
    assert not any(game.detail for game in result.lost_games), result.lost_games
    return games_in(folder)


@pytest.fixture(scope="module")
def twins_games():
    return []


@pytest.mark.parametrize("kind", INTERFERENCE)
def test_the_others_play_the_games_of_a_harmless_twin(
    kind, agent_file, games_in, twins_games, monkeypatch
):
    monkeypatch.setattr("cxkit.arena.stats.report.rating_plot", lambda ratings: "<svg/>")
    twins_games[:] = twins_games or games_against("pass", "twin", games_in)
    assert games_against(INTERFERENCE[kind], "out", games_in) == twins_games


def test_an_alarm_that_rings_in_the_opponents_turn_costs_nobody_the_game(agent_file):
    alarm = "signal.signal(signal.SIGALRM, lambda *_: 1 / 0); signal.setitimer(0, 0.5)"
    agents = [agent_file("a.py", top=alarm), agent_file("slow.py", top="time.sleep(1.2)")]
    result = cxkit.tournament(agents, 1, workers=1, opening_plies=0)
    assert [line.forfeits for line in result.standings] == [0, 0]


def test_an_agent_that_breaks_the_code_around_it_stops_no_run(agent_file):
    agent_file(
        "mine.py", "sys.modules['cxkit.arena.play.agent_process'].check_move = 0; return None"
    )
    assert cxkit.tournament(["mine.py", "random"], 1, workers=1)["mine.py"].forfeits == 1


def test_the_host_referees_agents_that_have_a_process_each(agent_file, cli):
    agent_file("patcher.py", top="import math; math.pi = 3")
    agent_file("user.py", "assert math.pi > 3", top="import math")
    run = cli("evaluate", "user.py", "patcher.py", "--games=2", "--workers=1", "--host", "--json")
    assert '"forfeits": 0' in run.stdout


@pytest.mark.parametrize(
    "top",
    [
        "import multiprocessing; multiprocessing.set_start_method('spawn')",
        "sys.hoard = getattr(sys, 'hoard', b'') + b'x' * 80_000_000",
    ],
    ids=["a setting that can be made once", "memory"],
)
def test_what_its_last_game_left_costs_an_agent_nothing(top, agent_file):
    agents = [agent_file("mine.py", top=top), "random"]
    assert cxkit.tournament(agents, 3, workers=1, memory_mb=240)["mine.py"].forfeits == 0


def test_a_thread_or_process_left_running_has_ended_before_others_play(agent_file):
    lock = "held = open('lock', 'w'); fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)"
    ways = {
        "a.py": "threading.Thread(target=lambda held=held: time.sleep(99)).start()",
        "b.py": "subprocess.Popen(['sleep', '99'], stdin=held); held.close()",
    }
    for name, way in ways.items():
        agent_file(name, top=f"import fcntl, subprocess, threading\n{lock}\n{way}")
    agent_file("c.py", top=f"import fcntl\n{lock}\nheld.close()")
    result = cxkit.tournament(["random", *ways, "c.py"], 2, gauntlet=True, workers=1)
    assert [line.forfeits for line in result.standings] == [0] * 4


def test_an_agent_that_always_fails_is_not_restarted_for_every_game(agent_file):
    agent_file("bad.py", "open('pids', 'a').write(f'{os.getpid()} '); 1 / 0")
    assert cxkit.tournament(["bad.py", "random"], 10, workers=1)["bad.py"].forfeits == 10
    assert len(set(Path("pids").read_text().split())) == 1


def test_evaluate_in_two_threads_gives_the_output_back():
    before, second_began, first_ended = sys.stdout, threading.Event(), threading.Event()
    first_began = threading.Event()

    def waiting(began, until):
        return lambda: began.set() or (until.wait(60) and 0)

    def first():
        cxkit.evaluate("connectx", [waiting(first_began, second_began), "random"])
        first_ended.set()

    (thread := threading.Thread(target=first)).start()
    first_began.wait(60)
    cxkit.evaluate("connectx", [waiting(second_began, first_ended), "random"])
    thread.join()
    assert sys.stdout is before


@pytest.mark.parametrize(
    "call",
    [
        "print(cxkit.evaluate('connectx', ['mine.py', lambda: 1], CLOCK, bank=0) == [[1, -1]])",
        "print(not cxkit.tournament(['mine.py', 'random'], 1, configuration=CLOCK, bank=0)"
        "['mine.py'].forfeits)",
    ],
    ids=["evaluate", "tournament"],
)
def test_importing_the_host_is_not_charged_to_the_clock(call, agent_file):
    Path("kaggle_environments.py").write_text("import time; time.sleep(1.5)")
    agent_file("mine.py", LEFTMOST, top="import kaggle_environments")
    code = f"import cxkit\nCLOCK = {{'actTimeout': 1}}\n{call}"
    assert subprocess.check_output([sys.executable, "-c", code], timeout=200).strip() == b"True"


@pytest.mark.parametrize("as_function", [False, True])
def test_a_rung_warms_up_once_and_off_the_clock(as_function, monkeypatch):
    boards, config = [], match_config({"actTimeout": 0.5}, bank=0)

    def agent(obs, config):
        return obs.board[:7].index(0) if boards else -1

    rung = Rung(agent, warm_up=lambda rules: time.sleep(0.7) or boards.append(rules))
    for registry in (RUNGS, NAMED_AGENTS):
        monkeypatch.setitem(registry, "random", rung)
    player = Entrant.of(agent if as_function else "random", config.rules)
    runner = Runner(Lineup([player], config), Scoresheet())
    with runner.running():
        assert [runner.play(GameTask(0, 0, n, n)).reason for n in (0, 1)] == ["line"] * 2
    assert boards == [config.rules]


@pytest.mark.filterwarnings("ignore:the stock host")
def test_an_archive_reads_the_servers_folder_and_leaves_no_files(agent_file, monkeypatch, tmp_path):
    main = (
        "import pathlib\nFOLDER = pathlib.Path('/kaggle_simulations') / 'agent'\n"
        "def agent(obs, config):\n"
        "    return next(int(c) for c in (FOLDER / 'o.txt').read_text() if not obs.board[int(c)])"
    )
    Path("s.tar.gz").write_bytes(pack({"main.py": main.encode(), "o.txt": b"6543210"}))
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    monkeypatch.setenv("TMPDIR", str(temporary))
    assert cxkit.tournament(["s.tar.gz", "random"], 2, workers=1)["s.tar.gz"].forfeits == 0
    assert cxkit.evaluate("connectx", ["s.tar.gz:agent", lambda: 0], workers=1) == [[1, -1]]
    assert not os.listdir(temporary)  # noqa: PTH208
