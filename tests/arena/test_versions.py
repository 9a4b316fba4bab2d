"""What an agent was seen to read is part of it, and what it wrote is not."""

import contextlib
import json
import shutil
from pathlib import Path

import pytest

import cxkit

SAMPLES = Path(__file__).parent / "samples"
ORDERED = "return next(column for column in ORDER if not obs.board[column])"


@pytest.fixture(autouse=True)
def project(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("cxkit.arena.stats.report.rating_plot", lambda ratings: "<svg/>")
    Path("data").mkdir()
    Path("data/order.json").write_text("[3, 2, 4, 1, 5, 0, 6]")


def play(agent, games, **more):
    return cxkit.tournament([agent, "random"], games, "out", workers=1, **more)


def edit(path="data/order.json"):
    Path(path).write_text("[0, 1, 2, 3, 4, 5, 6]")


def refused(name="order.json"):
    return pytest.raises(cxkit.InputError, match=rf"changed .*\(it reads \S*{name}\)")


def test_a_file_counts_if_it_was_read_and_not_if_it_was_named_or_written(agent_file):
    top = """
import json  # np.savetxt("log.csv", ...)
ORDER, UNUSED = json.load(open(os.path.join("data", "order.json"))), "notes.json"
count = int(open("count.npy").read()) if os.path.exists("count.npy") else 0
with open("count.npy", "w") as file: file.write(str(count + 1))
"""
    agent = agent_file("mine.py", ORDERED, top)
    edit("notes.json")
    play(agent, 1)
    Path("notes.json").write_text("{}")
    assert play(agent, 4).games == 4
    edit()
    with refused():
        play(agent, 6)
    assert play(agent, 2, replay_changed=True).games == 2
    assert len(Path("out/superseded.jsonl").read_text().splitlines()) == 4


def test_a_functions_file_counts_also_if_only_a_later_game_opens_it(games_in):
    cxkit.tournament({"agent": "random", "random": "random"}, 1, "lot", workers=1)
    later = 2 - games_in("lot")[0][0].index("agent")  # Its mark in the second game.

    def agent(obs, config):
        order = json.loads(Path("data/order.json").read_text()) if obs.mark == later else range(7)
        return next(column for column in order if not obs.board[column])

    play(agent, 1)
    assert not json.loads(Path("out/tournament.json").read_text())["agents"]["agent"]["files"]
    play(agent, 2)
    edit()
    with refused():
        play(agent, 4)


@pytest.mark.parametrize(
    "top",
    [
        "try: open('new.bin')\nexcept OSError: pass",
        "if os.path.exists('new.bin'): open('new.bin')",
    ],
)
def test_a_file_that_was_absent_is_a_change(agent_file, games_in, top):
    play(agent_file("mine.py", top=top), 2)
    edit("new.bin")
    with refused("new.bin"):
        play("mine.py", 4)
    assert len(games_in("out")) == 2
    assert play("mine.py", 4, replay_changed=True).games == 4


def test_a_file_that_it_made_once_and_now_only_reads_counts(agent_file):
    top = "if not os.path.exists('w.bin'): open('w.bin', 'w').close()\nopen('w.bin')"
    play(agent_file("mine.py", top=top), 2)
    edit("w.bin")
    with refused("w.bin"):
        play("mine.py", 4)
    assert play("mine.py", 1, replay_changed=True).games == 1


def test_an_older_file_that_is_moved_into_place_is_a_change(agent_file):
    play(agent_file("mine.py", top="if os.path.exists('new.bin'): open('new.bin')"), 1)
    Path("data/order.json").rename("new.bin")
    with refused("new.bin"):
        play("mine.py", 2)


@pytest.mark.parametrize("finding", ["glob.glob('data/*.json')", "[*Path().rglob('o*.json')]"])
def test_a_listing_counts_only_the_names_that_fit_its_pattern(agent_file, finding):
    top = f"import glob\nfrom pathlib import Path\n{finding}, glob.glob('data/*.log')"
    play(agent_file("mine.py", top=f"{top}\nopen(f'data/{{id(1)}}.log', 'w')"), 1)
    edit("data/loss.png")
    assert play("mine.py", 2).games == 2
    edit("data/other.json")
    with refused(r"\*.json"):
        play("mine.py", 3)


@pytest.mark.parametrize("seed", ["1", ""])
def test_a_notebook_has_changed_if_it_trains_to_other_numbers(seed):
    source = (
        "import os, numpy, time\nFOLDERS = {os.getcwd(): time.process_time()}\n"
        f"W = numpy.random.default_rng({seed}).random((42, 7))\n"
        "def agent(obs):\n"
        "    return FOLDERS and int((W[obs.step] * (numpy.array(obs.board[:7]) == 0)).argmax())"
    )
    Path("w.ipynb").write_text(json.dumps({"cells": [{"cell_type": "code", "source": source}]}))
    play("w.ipynb:agent", 1)
    with contextlib.nullcontext() if seed else pytest.raises(cxkit.InputError, match="a seed"):
        assert play("w.ipynb:agent", 2).games == 2


def test_a_database_that_a_uri_names_counts(agent_file):
    Path("book.db").touch()
    top = "import sqlite3\nsqlite3.connect('file:book.db?mode=ro', uri=True)"
    play(agent_file("mine.py", top=top), 1)
    edit("book.db")
    with refused("book.db"):
        play("mine.py", 2)


def test_an_edit_during_the_run_stops_it_before_a_game_of_the_new_version(agent_file, games_in):
    """The opponent stands for the author, who edits the file while the first game goes on."""
    mine = agent_file("mine.py", top="open('data/order.json').read()")
    editor = agent_file("editor.py", "if obs.step > 5: open('data/order.json', 'w').write('[]')")
    with refused():
        cxkit.tournament([mine, editor], 20, "out", workers=1)
    assert len(games_in("out")) <= 1


def test_a_project_resumes_after_it_has_moved(agent_file, monkeypatch, tmp_path_factory):
    play(agent_file("bot/mine.py", top="open('data/order.json').read()"), 2)
    monkeypatch.chdir(shutil.copytree(".", tmp_path_factory.mktemp("moved") / "project"))
    assert play("bot/mine.py", 2).games == 2
    edit()
    with refused():
        play("bot/mine.py", 2)


def test_tuning_stops_when_a_file_that_it_read_has_changed():
    Path("mine.py").write_text(
        f"import json\nORDER = json.load(open('data/' + 'order.json'.strip()))\n"
        f"def agent(obs, config, x=1.0):\n    {ORDERED}\n"
    )

    def tune(games):
        return cxkit.tune("mine.py:agent", {"x": (0, 2)}, games, "run", test_games=2, workers=1)

    tune(32)
    assert len(tune(64).history) == 3
    edit()
    with refused():
        tune(96)


def test_a_version_3_folder_resumes_to_the_same_games(games_in):
    shutil.copytree(SAMPLES / "version_3", ".", dirs_exist_ok=True)
    frozen, path = games_in("out"), Path("out/games.jsonl")
    path.write_text("".join(path.read_text().splitlines(keepends=True)[:2]))
    play("mine.py", 4)
    assert len(frozen) == 4 and games_in("out") == frozen
    edit()
    with refused():
        play("mine.py", 4)
