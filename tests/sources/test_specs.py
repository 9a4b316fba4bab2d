"""Agent specs, and agent files as people save them."""

import functools
from pathlib import Path

import pytest

import cxkit
from cxkit.board import Position, Rules
from cxkit.errors import FileError, InputError, SpecError
from cxkit.host.environments import make_environment
from cxkit.sources.loader import agent_factory
from cxkit.sources.specs import check_board, host_refusal, parse_spec

START = Position.from_moves()
AGENT = "# café\ndef agent(obs, config):\n\tif config.columns:\n\t\treturn len('é€') + 3\n"

SAVED_AS = {
    "plain": (AGENT.encode(), False),
    "CRLF": (AGENT.replace("\n", "\r\n").encode(), False),
    "BOM": (AGENT.encode("utf-8-sig"), True),
    "cp1252": (AGENT.encode("cp1252"), True),
    "declared cp1252": (f"# coding: cp1252\n{AGENT}".encode("cp1252"), True),
    "UTF-16": (AGENT.replace("\n", "\r\n").encode("utf-16"), True),
    "magics": (
        f"%%writefile a.py\n!pip install \\\n x\n%time X = 7 \\\n% 4\n{AGENT}".encode(),
        True,
    ),
}


def move(agent):
    return agent(START.observation(), START.configuration())


def first_status(agent):
    env = make_environment("connectx", {"episodeSteps": 2})
    return env.run([agent, "random"])[-1][0].status


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_loads_and_exports_however_it_was_saved(tmp_path, form):
    data, is_refused = SAVED_AS[form]
    (path := tmp_path / "mes données" / "l'agent.py").parent.mkdir()
    path.write_bytes(data)
    assert move(cxkit.load(path)) == move(cxkit.load(f"{path}:agent")) == 5
    assert bool(host_refusal(path)) == is_refused == (first_status(str(path)) == "ERROR")
    out = cxkit.export(f"{path}:agent", tmp_path / "out.py", verify=False)
    assert (first_status(str(out)), move(cxkit.load(out))) == ("DONE", 5)
    assert "# café" in out.read_text(encoding="utf-8")


def test_a_local_module_may_be_saved_in_any_way_too(tmp_path):
    (tmp_path / "wide_helpers.py").write_bytes(AGENT.encode("utf-16"))
    (tmp_path / "a.py").write_text("from wide_helpers import agent\n")
    assert move(cxkit.load(tmp_path / "a.py")) == 5


@pytest.mark.parametrize(
    "source",
    [
        "def agent(obs, config): return 1\ndef later(): return 2",
        "def a(): return 1\ndef b(): return 2\ndef a(): return 3",
        "def a(obs, depth=3): return 4 if depth == 3 else 5",
        "def a(*args): return len(args)",
        "class A:\n    def __call__(self, *args): return len(args)\na = A()",
        "def a(): return int(__name__ == 'builtins') + 2 * ('__file__' in globals())",
        "def a(obs, config): return int(config['__raw_path__'].endswith('a.py'))",
    ],
)
def test_a_bare_file_plays_what_it_plays_under_the_host(tmp_path, source):
    (path := tmp_path / "a.py").write_text(source)
    env = make_environment("connectx", {"episodeSteps": 2})
    assert move(cxkit.load(path)) == env.run([str(path), "random"])[1][0].action


def test_a_bare_file_starts_anew_in_each_episode_and_fails_at_its_first_move(tmp_path):
    (path := tmp_path / "a.py").write_text("seen = []\ndef a(): return seen.append(0) or len(seen)")
    new_agent = agent_factory(path)
    first = new_agent()
    assert [move(first), move(first), move(new_agent())] == [1, 2, 1]
    path.write_text("1 / 0")
    agent = agent_factory(path)()
    with pytest.raises(ZeroDivisionError):
        move(agent)


def test_two_versions_of_an_agent_keep_their_own_helpers(tmp_path):
    for version in (1, 2):
        (folder := tmp_path / f"v{version}").mkdir()
        (folder / "versioned.py").write_text(f"COLUMN = {version}")
        (folder / "a.py").write_text("import versioned\ndef a(): return versioned.COLUMN")
    specs = [tmp_path / "v1/a.py", f"{tmp_path}/v2/a.py:a", tmp_path / "v1/a.py"]
    assert [move(cxkit.load(spec)) for spec in specs] == [1, 2, 1]


class Player:
    def act(self, obs):
        return obs.mark


def forgetful(function):
    return lambda *args: function(*args)


@pytest.mark.parametrize(
    "agent",
    [
        Player().act,
        lambda obs, depth=1: depth,
        lambda obs, depth=1, *, config: config.rows - 5,
        forgetful(lambda obs: obs.mark),
        functools.partial(lambda step, obs: step, 1),
    ],
)
def test_any_callable_becomes_a_function_that_the_host_calls_rightly(agent):
    env = make_environment("connectx", {"episodeSteps": 2})
    assert env.run([cxkit.load(agent), "random"])[1][0].action == 1


def test_a_windows_drive_is_not_taken_for_a_function():
    parsed = parse_spec(r"C:\My Agents\v2.PY:player.act")
    assert (parsed.kind, parsed.path, parsed.name) == (
        "file",
        Path(r"C:\My Agents\v2.PY"),
        "player.act",
    )
    assert parse_spec(r"C:\agents\a.py").name == ""


@pytest.mark.parametrize(
    ("spec", "source", "message"),
    [
        ("win-or-blok", "", "did you mean win-or-block"),
        ("lookahead:depth", "", "has no value"),
        ("x" * 5000, "", "there is no agent called"),
        ("absent.py", "", "cannot read absent.py"),
        ("absent.npz", "", "absent.npz"),
        ("a.py", "", "defines no function"),
        ("a.py", "def f(:", r"a\.py:1: invalid syntax"),
        ("a.py", "\nimport nowhere", r"a\.py:2: loading it raised ModuleNotFoundError"),
        ("a.py:agnt", AGENT, "did you mean agent"),
        ("a.py:X", "X = 1", "not a function"),
        ("a.py:A", "class A: pass", "is a class"),
        ("a.py:f", "def f(obs, config, depth): pass", "needs `depth`"),
        (None, "", "is not an agent"),
    ],
)
def test_a_bad_spec_gives_one_clear_line(tmp_path, monkeypatch, spec, source, message):
    monkeypatch.chdir(tmp_path)
    Path("a.py").write_text(source, encoding="utf-8")
    with pytest.raises(InputError, match=message) as caught:
        cxkit.load(spec)
    assert "\n" not in str(caught.value)


def test_a_damaged_model_is_refused_at_load(tmp_path):
    (path := tmp_path / "model.npz").write_bytes(b"PK\x03\x04 and no more")
    with pytest.raises(FileError, match="model"):
        cxkit.load(path)


def test_negamax_is_refused_before_a_game_without_gravity():
    check_board("negamax", Rules())
    with pytest.raises(SpecError, match="only with gravity"):
        check_board("negamax", Rules(3, 3, 3, gravity=False))
