"""The loader's modes, and agents that share a process."""

import sys
import weakref

import pytest

import cxkit
from cxkit.board import Position
from cxkit.errors import FileError
from cxkit.process.audit import add_hook
from cxkit.sources.loader import agent_factory

START = Position.from_moves()
COUNTER = "calls = []\ndef agent(obs, config):\n    calls.append(1)\n    return len(calls)\n"
ADD_LIB = "import os, sys\nsys.path.{}os.path.join(os.path.dirname(__file__), 'lib'))\n"
AT_THE_TOP = "import pick\ndef agent(obs, config):\n    return pick.COLUMN\n"
IN_A_MOVE = "def agent(obs, config):\n    import pick\n    return pick.COLUMN\n"


def move(agent):
    return agent(START.observation(), START.configuration())


@pytest.mark.parametrize("body", [AT_THE_TOP, IN_A_MOVE], ids=["at the top", "in a move"])
@pytest.mark.parametrize(
    ("place", "header"),
    [(".", ""), ("lib", ADD_LIB.format("insert(0, ")), ("lib", ADD_LIB.format("append("))],
    ids=["beside", "inserted", "appended"],
)
def test_two_agents_keep_their_own_modules_of_one_name(tmp_path, monkeypatch, place, header, body):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    for column in (0, 6):
        (tmp_path / str(column) / place).mkdir(parents=True)
        (tmp_path / str(column) / place / "pick.py").write_text(f"COLUMN = {column}")
        (tmp_path / str(column) / "agent.py").write_text(header + body)
    agents = [cxkit.load(f"{tmp_path}/{column}/agent.py:agent") for column in (0, 6)]
    assert [move(agent) for agent in agents * 2] == [0, 6, 0, 6]


@pytest.mark.parametrize(
    ("suffix", "mode", "moves"),
    [
        ("", "forgiving", [1, 1]),
        ("", "host", [1, 1]),
        (":agent", "module", [1, 1]),
        (":agent", "forgiving", [1, 2]),
    ],
)
def test_the_mode_decides_whether_a_file_runs_anew_in_each_game(tmp_path, suffix, mode, moves):
    (tmp_path / "counter.py").write_text(COUNTER)
    new_agent = agent_factory(f"{tmp_path}/counter.py{suffix}", mode)
    assert [move(new_agent()), move(new_agent())] == moves


def test_only_the_host_mode_refuses_magics():
    source = f"%matplotlib inline\n{COUNTER}"
    assert move(agent_factory(source)()) == 1
    with pytest.raises(SyntaxError):
        move(agent_factory(source, "host")())


def test_the_module_mode_runs_nothing_before_the_first_move(tmp_path):
    (tmp_path / "broken.py").write_text(f"1 / 0\n{COUNTER}")
    agent = agent_factory(f"{tmp_path}/broken.py:agent", "module")()
    with pytest.raises(FileError, match=r"broken\.py:1.*ZeroDivisionError"):
        move(agent)


@pytest.mark.parametrize(("suffix", "mode"), [("", "host"), ("", "module"), (":agent", "module")])
def test_the_globals_of_a_finished_game_are_freed_before_the_next(tmp_path, suffix, mode):
    add_hook({})  # As after a notebook has been loaded.
    (tmp_path / "table.py").write_text("TABLE = set()\ndef agent(obs, config): return TABLE")
    new_agent = agent_factory(f"{tmp_path}/table.py{suffix}", mode)
    tables = [weakref.ref(move(new_agent())) for _ in range(5)]
    assert [table() for table in tables[:-1]] == [None] * 4


@pytest.mark.parametrize(
    ("helper", "symptom"),
    [
        ("def first_open(board, start=0): return board[0]", "it raised KeyError: 0"),
        ("def first_open(board): return list(board)", "it returned a list"),
    ],
)
def test_a_helper_that_the_host_takes_for_the_agent_is_named(tmp_path, helper, symptom):

    path, source = tmp_path / "mine.py", f"def agent(obs): return len([first_open])\n{helper}\n"
    path.write_text(source)
    with pytest.raises(cxkit.InputError, match=f"calls `first_open`.*not `agent`.*{symptom}"):
        cxkit.load(path)(START.observation(), START.configuration())
    path.write_text(f"{source}entry_point = agent\n")
    assert cxkit.load(path)(START.observation(), START.configuration()) == 1
