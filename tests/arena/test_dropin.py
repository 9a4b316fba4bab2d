"""`cxkit.evaluate` against the host's own."""

import enum
import functools
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cxkit
from cxkit.host.environments import host, make_environment
from cxkit.host.episodes import record_of_environment

pytestmark = pytest.mark.filterwarnings("ignore:.* forfeits")


def leftmost(obs, config):
    return obs.board.index(0) if "gravity" in config else obs.board[: config.columns].index(0)


def scrambler(salt):
    """A deterministic agent whose move depends on all that it is shown."""

    def agent(obs, config):
        places = range(len(obs.board) if "gravity" in config else config.columns)
        moves = [place for place in places if not obs.board[place]]
        return random.Random(f"{salt}{obs.board}{obs.mark}{obs.step}").choice(moves)

    return agent


def ours(agents, configuration=None, game="connectx", **more):
    records = []
    rewards = cxkit.evaluate(game, agents, configuration, on_game=records.append, **more)
    return rewards, [(record.moves, record.reason) for record in records]


def hosts(agents, configuration=None, game="connectx", steps=None, num_episodes=1):
    env = host().make(game, dict(configuration or {}), steps=steps)
    rewards, games = [], []
    for _ in range(num_episodes):
        rewards.append([seat.reward for seat in env.run(agents)[-1]])
        record = record_of_environment(env)
        games.append((record.moves, record.reason))
    return rewards, games


def assert_agrees_in_both_seats(agent, configuration=None):
    for agents in ([agent, scrambler(1)], [scrambler(1), agent]):
        assert ours(agents, configuration) == hosts(agents, configuration)


@settings(max_examples=25)
@given(
    st.sampled_from(["connectx", "mnk"]),
    st.fixed_dictionaries({name: st.integers(1, 7) for name in ("rows", "columns", "inarow")}),
    st.sampled_from([1, 2, 5, 12, 1000, 1000]),
    st.integers(),
)
def test_deterministic_agents_play_the_hosts_games_on_any_board(game, sizes, step_cap, salt):
    arguments = [scrambler(salt), scrambler(~salt)], sizes | {"episodeSteps": step_cap}, game
    assert ours(*arguments) == hosts(*arguments)


def test_the_global_seed_gives_the_hosts_random_games():
    random.seed(5)
    expected = hosts(["random", "random"], num_episodes=5)
    random.seed(5)
    assert ours(["random", "random"], num_episodes=5) == expected


@pytest.mark.parametrize("game", ["connectx", "tictactoe"])
@pytest.mark.core
def test_agents_see_what_the_host_shows_and_cannot_change_the_game(game):
    def watch(run):
        seen = []

        def vandal(obs, config):
            assert dict(obs) == vars(obs) and dict(config) == vars(config)
            seen.append(json.loads(json.dumps([obs, config])))
            move = leftmost(obs, config)
            obs.board[:], obs.mark, config.columns, config["rows"] = [], 9, 1, 1
            config.extra.items_.append(1)
            return move

        return run([vandal, vandal], {"rows": None, "extra": {"items_": []}}, game), seen

    assert watch(ours) == watch(hosts)


class Column(enum.IntEnum):
    THIRD = 2


RETURNS = [
    *(None, 0, 6, 7, -1, 10**30, Column.THIRD, True, False, "3", [3], (3,), {}, 3.5, 7.0, -1.0),
    *(float("nan"), np.int64(3), np.int32(3), np.float32(3), np.array(3), np.array([3, 4])),
    *(ValueError("returned"), SystemExit(), len),
]


@pytest.mark.parametrize("value", RETURNS, ids=lambda value: repr(value)[:20])
@pytest.mark.core
def test_any_returned_value_is_judged_as_by_the_host(value):
    assert_agrees_in_both_seats(lambda obs, config: value, {"rows": 2})


def raising(error):
    def agent(obs, config):
        raise error

    return agent


class Player:
    def __call__(self, obs, config):
        return 1

    def short_method(self, obs):
        return 1


CALLABLES = {
    "no parameters": lambda: 2,
    "one parameter": lambda obs: obs.step % 7,
    "a default that takes the configuration": lambda obs, depth=3: depth,
    "three parameters": lambda obs, config, more: 1,
    "a third with a default": lambda obs, config, more=4: more,
    "only *args": lambda *args: len(args),
    "an object": Player(),
    "a bound method": Player().short_method,
    "a partial": functools.partial(lambda obs, config, column: column, column=5),
    "an exception": raising(KeyError("oops")),
    "a constant": 3,
    "None": None,
}


@pytest.mark.parametrize("name", CALLABLES)
@pytest.mark.core
def test_callables_are_called_as_by_the_host(name):
    assert_agrees_in_both_seats(CALLABLES[name])


def test_the_hosts_own_deadline_error_is_a_timeout():
    assert_agrees_in_both_seats(raising(host().errors.DeadlineExceeded()))


FILES = {
    "a later helper": "def agent(obs, config): return 1\ndef helper(): return 2",
    "a later import": "def agent(obs, config): return 1\nfrom os.path import join",
    "a rebound name": "def a(): return 1\ndef b(): return 2\ndef a(): return 3",
    "state": "n = 0\ndef agent():\n global n\n n += 1\n return n % 7",
    "a main guard": "def agent(): return 1\nif __name__ == '__main__': raise SystemExit",
    "__file__": "here = __file__\ndef agent(): return 1",
    "its own path": "def agent(obs, config): return len(config['__raw_path__']) % 7",
    "a syntax error": "def agent(obs, config) return 1",
    "a magic": "%%writefile x.py\ndef agent(): return 1",
    "no callable": "column = 3  # This is long enough to be taken for source.",
    "CRLF": "def agent():\r\n    return 4  # A comment.\r\n",
    "a late sibling import": "def agent():\n import late_sibling\n return 1",
}


@pytest.mark.filterwarnings("ignore:the stock host would refuse")
@pytest.mark.parametrize("name", FILES)
@pytest.mark.core
def test_files_and_source_text_load_as_on_the_host(name, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))  # The host leaks the folder on a failure.
    (tmp_path / "late_sibling.py").touch()
    (tmp_path / "main.py").write_bytes(FILES[name].encode())
    for agent in (str(tmp_path / "main.py"), FILES[name]):
        agents = [agent, agent]
        assert ours(agents, num_episodes=2) == hosts(agents, num_episodes=2)


def test_siblings_of_one_name_are_shared_as_on_the_host(agent_file):
    agents = []
    for folder, column in (("a", 1), ("b", 2)):
        agents += [agent_file(f"{folder}/main.py", "return twin.COLUMN", "import twin")]
        Path(folder, "twin.py").write_text(f"COLUMN = {column}")
    results = []
    for run in (ours, hosts):
        results.append(run(agents))
        del sys.modules["twin"]
    assert results[0] == results[1]


@pytest.mark.filterwarnings("ignore:there is no file")
def test_a_missing_file_raises_and_a_folder_forfeits(tmp_path):
    with pytest.raises(FileNotFoundError, match="no agent or file called 'nobody"):
        ours(["nobody.py", "random"])
    assert_agrees_in_both_seats("a long and mistyped name of an agent.py")
    assert_agrees_in_both_seats(str(tmp_path))


@pytest.mark.parametrize("seconds", [1.5, 2, 17, 31, 62, 62.5])
@pytest.mark.parametrize("fails", [False, True])
def test_the_clock_and_bank_run_as_on_the_host(seconds, fails, monkeypatch):
    now, banks = [0.0], []
    monkeypatch.setattr("cxkit.arena.play.referee.perf_counter", lambda: 1e9 + now[0])
    monkeypatch.setattr(host().agent, "perf_counter", lambda: now[0])

    def slow(obs, config):
        banks.append(obs.remainingOverageTime)
        now[0] += seconds
        return 1 // (not fails) * scrambler(2)(obs, config)

    result, our_banks = ours([scrambler(3), slow]), list(banks)
    banks.clear()
    assert (result, our_banks) == (hosts([scrambler(3), slow]), banks)


def test_steps_begin_only_the_first_episode_and_carry_their_banks():
    env = make_environment("connectx")
    for actions in ([3, None], [None, 3], [4, None]):
        env.step(actions)
    env.state[1].observation.remainingOverageTime = 5

    def thrifty(obs, config):
        return scrambler(int(obs.remainingOverageTime))(obs, config)

    agents = [thrifty, thrifty]
    for steps in (env.steps, env.steps[:1]):
        assert ours(agents, steps=steps, num_episodes=2) == hosts(
            agents, steps=steps, num_episodes=2
        )


@pytest.mark.parametrize(
    ("agent", "configuration", "crash", "reason"),
    [
        (lambda: 3.0, {}, TypeError, "invalid"),
        (lambda: np.float64(3), {}, TypeError, "invalid"),
        (lambda: (n for n in range(3)), {}, TypeError, "invalid"),
        (lambda: sys.exit(), {}, SystemExit, "error"),
        (lambda: time.sleep(1.1) or 0, {"runTimeout": 1}, Exception, "timeout"),
    ],
)
def test_where_the_host_crashes_the_agent_forfeits(agent, configuration, crash, reason):
    with pytest.raises(crash):
        hosts([leftmost, agent], configuration)
    with pytest.warns(UserWarning, match="forfeits.*host itself crashes"):
        rewards, [(_, why)] = ours([leftmost, agent], configuration)
    assert (rewards, why) == ([[0, None]], reason)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252", "Path"])
def test_a_path_or_an_odd_encoding_loads_with_a_warning(encoding, tmp_path):
    path = tmp_path / "odd.py"
    path.write_text("def agent(): return 6  # é", encoding.replace("Path", "utf-8"))
    agent = path if encoding == "Path" else str(path)
    assert hosts([agent, leftmost])[0] == [[None, 0]]
    with pytest.warns(UserWarning, match="the stock host would"):
        assert ours([agent, leftmost])[0] == [[1, -1]]


def test_debug_lets_output_and_exceptions_through(capsys):
    agents = [lambda: print("thinking") or 0, raising(KeyError("oops"))]
    assert cxkit.evaluate("connectx", agents) == [[0, None]]
    assert capsys.readouterr() == ("", "")
    with pytest.raises(KeyError, match="oops"):
        cxkit.evaluate("connectx", agents, debug=True)
    assert capsys.readouterr().out == "thinking\n"


def test_ctrl_c_stops_the_evaluation_and_gives_the_output_back():
    before = sys.stdout
    with pytest.raises(KeyboardInterrupt):
        cxkit.evaluate("connectx", [raising(KeyboardInterrupt()), "random"])
    assert sys.stdout is before


def test_a_hung_agent_forfeits_in_the_calling_process():
    code = (
        "import cxkit, time\n"
        "agents = ['random', lambda: time.sleep(1000)]\n"
        "print(cxkit.evaluate('connectx', agents, {'actTimeout': 0}, bank=1))"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", code], timeout=200).strip() == b"[[0, None]]"
    )


@pytest.mark.core
def test_a_seed_gives_the_same_games_here_and_on_workers_and_leaves_the_generators_alone():
    def numpy_agent(obs, config):
        return int(np.random.choice([c for c in range(7) if not obs.board[c]]))

    state = random.getstate()
    runs = [
        ours([numpy_agent, "win-or-block"], num_episodes=40, seed=7, workers=workers)
        for workers in (None, 1, 2)
    ]
    assert runs[0] == runs[1] == runs[2]
    assert len(set(runs[0][1])) == 40
    assert random.getstate() == state
    assert runs[0] != ours([numpy_agent, "win-or-block"], num_episodes=40, seed=8)


@pytest.mark.parametrize(
    "choose",
    [random.choice, random.Random(0).choice, np.random.choice, np.random.default_rng(0).choice],
    ids=["from random import", "own Random", "from numpy.random import", "own Generator"],
)
def test_a_generator_that_a_function_holds_does_not_repeat_itself_on_workers(choose):
    def agent(obs, config):
        return int(choose([column for column in range(7) if not obs.board[column]]))

    one, two = (ours([agent, agent], num_episodes=8, seed=1, workers=n)[1] for n in (1, 2))
    assert one == two and len(set(one)) == 8


def test_only_workers_leave_the_calling_process():
    here = os.getpid()
    agents = [lambda: 0 if os.getpid() == here else -1, lambda: 1]
    assert cxkit.evaluate("connectx", agents) == [[1, -1]]
    assert cxkit.evaluate("connectx", agents, workers=1) == [[None, 0]]


@pytest.mark.parametrize("on_game", [None, print])
@pytest.mark.parametrize(("step", "rewards"), [(2, [None, 0]), (3, [0, None])])
def test_the_agent_that_ends_its_worker_is_the_one_that_forfeits(step, rewards, on_game):
    def agent(obs, config):
        return os._exit(1) if obs.step == step else obs.step

    assert cxkit.evaluate("connectx", [agent, agent], workers=1, on_game=on_game) == [rewards]


@pytest.mark.parametrize("method", ["spawn", "fork"])
def test_a_script_without_a_main_guard_sends_closures_to_workers(method, tmp_path):
    (tmp_path / "script.py").write_text(
        f"import multiprocessing, cxkit\nmultiprocessing.set_start_method({method!r})\n"
        "import functools\n@functools.cache\ndef same(n): return n and 1 + same(n - 1)\n"
        "def always(column):\n    return lambda obs, config: same(column)\n"
        "print(cxkit.evaluate('connectx', [always(0), always(1)], num_episodes=2, workers=2))"
    )
    output = subprocess.check_output([sys.executable, tmp_path / "script.py"], timeout=200)
    assert output.strip() == b"[[1, -1], [1, -1]]"


def test_functions_of_a_live_notebook_play_on_workers_and_standings_show_as_tables(tmp_path):
    nbclient, nbformat = map(pytest.importorskip, ("nbclient", "nbformat"))
    cells = [
        "import cxkit\nfrom random import choice\n"
        "def mine(obs, config): return choice([c for c in range(7) if not obs.board[c]])",
        "cxkit.evaluate('connectx', [lambda: 0, lambda: 1], num_episodes=2, workers=2)",
        "cxkit.tournament([mine, 'win-or-block'], 20, workers=1)",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    nbclient.execute(notebook, cwd=tmp_path, timeout=300, startup_timeout=300)
    rewards, standings = (cell.outputs[-1].data for cell in notebook.cells[1:])
    assert rewards["text/plain"] == "[[1, -1], [1, -1]]"
    assert "<table>" in standings["text/html"] and "forfeited" not in standings["text/plain"]


def test_every_kind_of_spec_plays_on_workers(agent_file):
    cell = {"cell_type": "code", "source": "def mine(obs, config):\n    return 0"}
    Path("book.ipynb").write_text(json.dumps({"nbformat": 4, "cells": [cell]}))
    agent_file("two.py", "return 1")
    assert cxkit.evaluate("connectx", ["book.ipynb:mine", "two.py:agent"], workers=1) == [[1, -1]]


def test_other_games_urls_and_huge_boards_go_to_the_host(monkeypatch):
    assert cxkit.evaluate("rps", ["rock", "paper"], {"episodeSteps": 30}) == [[-29, 29]]
    calls = []
    run = lambda env, agents: calls.append(agents) or env.steps  # noqa: E731
    monkeypatch.setattr(host().core.Environment, "run", run)
    cxkit.evaluate("connectx", ["http://127.0.0.1:1/agent", "win-or-block"])
    cxkit.evaluate("connectx", ["random", "negamax"], {"columns": 51})
    assert calls == [["http://127.0.0.1:1/agent", cxkit.agents.win_or_block], ["random", "negamax"]]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"agents": ["random"]}, "takes 2 agents"),
        ({"agents": "random"}, "give a list of two"),
        ({"steps": 100}, "num_episodes="),
        ({"configuration": {"rows": 0}}, "rows cannot be 0"),
        ({"configuration": {"actTimeout": "2"}}, "actTimeout cannot be"),
        ({"configuration": {"in_a_row": 5}}, "write 'inarow'"),
        ({"configuration": {"cols": 8}}, "write 'columns'"),
        ({"configuration": {"columns": 51}, "seed": 1}, "seed= has no effect"),
        ({"environment": "rps", "on_game": print}, "on_game= has no effect"),
        ({"state": {"observation": {}}}, "state= has no effect"),
        ({"workers": 1, "debug": True}, "leave out workers="),
        ({"workers": 0}, "workers cannot be 0"),
        ({"agents": ["random", "win-or-block:depth=2"]}, "no option 'depth'"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(cxkit.InputError, match=message):
        cxkit.evaluate(**{"environment": "connectx", "agents": ["random", "random"]} | arguments)


@pytest.mark.parametrize(
    "arguments", [(["random", "random"],), ("connectx", ["random", "random"], 100)]
)
def test_a_misplaced_argument_is_named(arguments):
    with pytest.raises(cxkit.InputError, match="cannot be"):
        cxkit.evaluate(*arguments)


def test_a_long_mistyped_file_name_forfeits_as_under_the_host_but_not_silently():
    with pytest.warns(UserWarning, match="there is no file"):
        assert cxkit.evaluate("connectx", ["my_misspelt_long_agent.py", "random"]) == [[None, 0]]


def test_a_default_that_the_configuration_replaces_is_pointed_out():
    def agent(obs, column=3):
        return column

    with pytest.warns(UserWarning, match=r"pass cxkit\.load"):
        assert cxkit.evaluate("connectx", [agent, lambda: 0]) == [[None, 0]]
    assert cxkit.evaluate("connectx", [cxkit.load(agent), lambda: 0]) == [[1, -1]]
