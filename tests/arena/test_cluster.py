"""Tournaments on a real Dask scheduler and workers, on loopback."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pytest

import cxkit
from cxkit.arena.play.payload import PayloadBuilder

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dask")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "processes": False}
    with distributed.LocalCluster(n_workers=0, protocol="tcp", **options) as cluster:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
        command += ["--host=127.0.0.1", "--nthreads=1", "--no-nanny", "--no-dashboard"]
        env = os.environ | {"PYTHONHASHSEED": "6640"}  # As Dask's nanny sets it.
        workers = [
            subprocess.Popen(command, cwd=folder, env=env, stderr=subprocess.DEVNULL) for _ in "12"
        ]
        try:
            with distributed.Client(cluster, set_as_default=False) as connected:
                connected.wait_for_workers(2, timeout=200)
                yield connected
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def children_of_workers(client):
    return [n for n in client.run(lambda: len(psutil.Process().children())).values() if n]


def test_files_travel_and_give_the_same_games_as_here(
    client, agent_file, games_in, tmp_path, wait_until
):
    top = "import helper\nSHIFT = int(open('data/shift.csv').read()) + helper.SHIFT"
    agent_file("class/mine.py", "if obs.step < 6: return SHIFT", top)
    Path("class/helper.py").write_text("SHIFT = 1")
    Path("data").mkdir()
    Path("data/shift.csv").write_text("2")
    agent_file("crash.py", "if random.random() < 0.005: os.abort()")
    agents = {
        "mine": "class/mine.py",
        "crash": tmp_path / "crash.py",
        "function": lambda obs: obs.board[:7].index(0),
    }
    here = cxkit.tournament(agents, 20, "here", workers=2)
    assert here["crash"].forfeits > 0 and here["mine"].forfeits == 0

    class Unplugged:
        """A client that takes the files away as soon as any work is sent."""

        def __getattr__(self, name):
            for path in ("class/mine.py", "class/helper.py", "data/shift.csv", "crash.py"):
                Path(path).unlink(missing_ok=True)
            return getattr(client, name)

    there = cxkit.tournament(agents, 20, "there", client=Unplugged())
    assert (there.to_dict(), games_in("there")) == (here.to_dict(), games_in("here"))
    wait_until(lambda: not children_of_workers(client))


@pytest.mark.core
def test_the_files_that_an_agent_opens_travel_and_no_others(
    client, agent_file, games_in, monkeypatch
):
    top = """
from pathlib import Path
HERE = Path(__file__).parent
ORDER = list({f"column {c}" for c in (HERE / "data" / ("order" + ".json")).read_text()})
UNUSED = "secrets.json"
"""
    first = """
    if not obs.board[int(ORDER[0][-1])] and obs.step % 3: return int(ORDER[0][-1])
    if obs.step == 6:  # The trial games open only one of these.
        try: return int((HERE / "data" / f"{obs.board[35:].count(0)}.txt").read_text())
        except OSError: pass
    """
    agents = [agent_file("bot/mine.py", first, top) + ":agent", "win-or-block"]
    Path("bot/data").mkdir()
    Path("bot/data/order.json").write_text("0123456")
    for name in ("secrets.json", "data/diary.txt", *(f"data/{n}.txt" for n in range(7))):
        Path("bot", name).write_text("6")
    sent, build = set(), PayloadBuilder.payload
    monkeypatch.setattr(
        PayloadBuilder,
        "payload",
        lambda self: sent.update(path.name for path in self.files) or build(self),
    )
    assert cxkit.tournament(agents, 30, "here", workers=1)[agents[0]].forfeits == 0
    cxkit.tournament(agents, 30, "there", client=client)
    assert games_in("there") == games_in("here")
    late = {name for name in sent if name[0].isdigit()}
    assert sent - late == {"mine.py", "order.json"} and 1 < len(late) < 7 and "0.txt" not in late


def test_a_file_that_is_only_looked_for_is_there_too(client, agent_file, games_in):
    looks = (
        "if os.path.exists('flag') and os.path.getsize(glob.glob('sub/*.dat')[0]) == 3: return 9"
    )
    agents = [agent_file("mine.py", f"if obs.step > 3:\n    {looks}", "import glob"), "random"]
    Path("sub").mkdir()
    Path("sub/x.dat").write_text("abc")
    Path("flag").touch()
    assert cxkit.tournament(agents, 2, "out", client=client)["mine.py"].forfeits == 2
    Path("sub/y.dat").touch()
    with pytest.raises(cxkit.InputError, match=r"mine\.py changed .*it reads sub"):
        cxkit.tournament(agents, 4, "out", client=client)


def test_a_folder_beside_the_working_one_is_there_too(client, agent_file, monkeypatch):
    for name in ("book/0.txt", "book/1.txt", "logs/old.txt"):
        Path(name).parent.mkdir(exist_ok=True), Path(name).touch()
    top = (
        "import glob\nopen('../book/0.txt'), open('../logs/moves.txt', 'a')\n"
        "assert os.path.exists('../book/1.txt') and len(glob.glob('../book/*.txt')) == 2"
    )
    agent_file("agents/mine.py", top=top)
    monkeypatch.chdir("agents")
    assert cxkit.tournament(["mine.py", "random"], 2, client=client)["mine.py"].forfeits == 0


def test_what_cannot_travel_stops_the_run_and_is_no_forfeit(client, agent_file, monkeypatch):
    class ElsewhereClient:
        """Its workers do not share this disk: the weights are gone once work is sent."""

        def __getattr__(self, name):
            if name == "submit":
                weights.unlink(missing_ok=True)
            return getattr(client, name)

    weights = Path("weights.txt").absolute()
    weights.write_text("1")
    agent_file("mine.py", top=f"W = os.path.exists({str(weights)!r}) and open({str(weights)!r})")
    with pytest.raises(cxkit.InputError, match=r"mine\.py uses .*weights\.txt, which is not"):
        cxkit.tournament(["mine.py", "random"], 2, "out", client=ElsewhereClient())
    assert not Path("out/games.jsonl").read_text()

    Path("site/extra-1.dist-info").mkdir(parents=True)
    Path("site/only_here.py").touch()
    monkeypatch.syspath_prepend("site")
    agent_file("mine.py", top="try: import only_here\nexcept ImportError: pass")
    with pytest.raises(cxkit.InputError, match=r"mine\.py uses the library only_here"):
        cxkit.tournament(["mine.py", "random"], 2, client=client)


def test_the_command_takes_a_schedulers_address(client, cli):
    arguments = ["tournament", "random", "win-or-block", "--games=30", "--json"]
    run = cli(*arguments, "--scheduler", client.scheduler.address)
    assert json.loads(run.stdout) == cxkit.tournament(arguments[1:3], 30, workers=1).to_dict()


def test_a_killed_dask_worker_loses_no_game(client, stalling_agent, stalled_pid, games_in):
    agents = [stalling_agent, "win-or-block"]
    calm = cxkit.tournament(agents, 300, "calm", workers=1)

    class StallingClient:
        """The agent may stall only once its trial on this machine is over."""

        def __getattr__(self, name):
            if not Path("claimed").exists() and not Path("stall").exists():
                Path("stall").touch()
            return getattr(client, name)

    killer = threading.Thread(target=lambda: psutil.Process(stalled_pid()).parents()[1].kill())
    killer.start()
    disturbed = cxkit.tournament(agents, 300, "disturbed", client=StallingClient())
    killer.join()
    assert len(client.nthreads()) == 1
    assert (disturbed.to_dict(), games_in("disturbed")) == (calm.to_dict(), games_in("calm"))


def test_a_scheduler_that_does_not_answer_is_named():
    with pytest.raises(cxkit.InputError, match="no Dask scheduler answers"):
        cxkit.tournament(["random", "win-or-block"], client="nonsense://address")
