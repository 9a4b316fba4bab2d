"""`cxkit.make` and `cxkit.patch`."""

import io
import json
import subprocess
import sys

import pytest

import cxkit
from cxkit.host.environments import host


@pytest.fixture
def type_in(monkeypatch):
    return lambda *lines: monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines) + "\n"))


@pytest.mark.parametrize("game", ["connectx", "tictactoe"])
def test_specs_work_in_run_and_train(game):
    env = cxkit.make(game)
    env.run(["lookahead:depth=3", "win-if-possible"])
    assert env.state[0].reward in (0, 1)
    assert [seat.status for seat in env.state] == ["DONE", "DONE"]
    observation = env.clone().train(["win-or-block", None]).reset()
    assert sum(observation["board"]) == 1


def test_a_trainer_in_the_second_seat_reads_the_board_by_attribute():
    trainer = cxkit.make("connectx").train([lambda obs, config: 3, None])
    first = trainer.reset()
    second, reward, done, _ = trainer.step(0)
    assert (sum(first.board), first.step, first.mark) == (1, 1, 2)
    assert (sum(second.board), second.step, reward, done) == (4, 3, 0, False)


@pytest.mark.core
def test_what_the_host_understands_is_left_to_it(tmp_path):
    source = "def first(obs):\n    return 1\ndef last(obs):\n    return 2\n"
    (tmp_path / "two.py").write_text(source)
    (tmp_path / "bom.py").write_text(source, encoding="utf-8-sig")
    env = cxkit.make("connectx", {"episodeSteps": 2})
    specs = [
        source,
        tmp_path / "two.py",
        f"{tmp_path}/two.py:first",
        5,
        "act = lambda obs: 2 + 2",
    ]
    assert [env.run([spec, "random"])[1][0].action for spec in specs] == [2, 2, 1, 5, 4]
    assert env.run([str(tmp_path / "bom.py"), "random"])[1][0].status == "ERROR"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cxkit.make("connectx").run(["lookahed", "random"]), "did you mean lookahead"),
        (lambda: cxkit.make("connectx").run([f"{'long' * 9}.py", "random"]), "cannot read"),
        (lambda: cxkit.make("tictactoe").play(["negamax", None]), "only with gravity"),
        (lambda: cxkit.make("connectx", {"rows": 0}), "rows cannot be 0"),
        (lambda: cxkit.make("connectx").play(["random"]), "list of two players"),
        (lambda: cxkit.make("connectx").play(print), "list of two players"),
        (lambda: cxkit.make("connectx").play([None, None], width="wide"), "width cannot be"),
    ],
)
def test_mistakes_are_explained(call, message):
    with pytest.raises(cxkit.InputError, match=message):
        call()


def test_other_games_are_the_hosts_own():
    assert type(cxkit.make("rps", {"episodeSteps": 3})) is host().core.Environment


@pytest.mark.core
def test_after_play_the_environment_holds_what_the_host_would(type_in):
    env, stock = cxkit.make("connectx"), host().make("connectx")
    type_in("1", "u", "4", "4", "4")
    env.play([lambda: 2, None], typed=True)
    stock.run([lambda: 2, lambda: 3])
    assert env.done
    assert env.toJSON()["steps"] == stock.toJSON()["steps"]
    assert env.render(mode="ansi") == stock.render(mode="ansi")
    assert json.loads(env.render(mode="json"))["rewards"] == [1, -1]


def test_run_does_not_continue_a_game_left_on_the_board(capsys):
    env = cxkit.make("connectx")
    env.play([lambda: 6, None])
    assert len(env.steps) == 2
    assert "typed=True" in capsys.readouterr().out
    assert env.run([lambda: 0, lambda: 1])[1][0].action == 0


@pytest.mark.core
def test_without_gravity_the_viewer_is_ours_and_names_stay_text(type_in):
    env = cxkit.make("tictactoe")
    type_in("1", "q")
    env.play([None, None], names=["</script><i>", "Bo"], typed=True)
    page = env.render(mode="html")
    assert '"cells":[0]' in page
    assert "<i>" not in page
    assert len(page.encode()) < 50_000


def test_patch_reaches_a_make_and_an_environment_that_came_first():
    script = """
from kaggle_environments import make
early = make("connectx")
import cxkit
cxkit.patch()
cxkit.patch()
for env in (early, make("tictactoe").clone()):
    env.play(["win-or-block", None])
    assert len(env.steps) == 2
assert len(make("rps", {"episodeSteps": 3}).run(["rock", "paper"])) == 3
"""
    subprocess.run([sys.executable, "-c", script], check=True, stdin=subprocess.DEVNULL)


def test_naming_make_and_patch_loads_nothing_heavy():
    script = """
import sys
from cxkit import make, patch
assert not {"numba", "kaggle_environments", "anywidget", "flask"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_two_agents_finish_their_game_where_nobody_can_type(type_in):
    type_in()
    env = cxkit.make("tictactoe")
    env.play(["random", "random"])
    assert env.done
