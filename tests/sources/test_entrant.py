"""An entrant: what a trial in a child process shows, and how it plays in the arena."""

import json
from pathlib import Path

import pytest

import cxkit
from cxkit.arena.play.config import full_configuration
from cxkit.board import Position, Rules
from cxkit.sources.entrant import Entrant
from cxkit.ui.seats import SeatedAgent, TurnRequest


@pytest.fixture(autouse=True)
def in_a_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def test_a_trial_shows_the_files_of_later_moves():
    Path("late.txt").write_text("1")
    Path("mine.py").write_text(
        "def agent(obs, config):\n"
        "    if obs.step == 4: open('late.txt').read()\n"
        "    return obs.step % 7\n"
    )
    entrant = Entrant.of("mine.py", Rules()).observed(120)
    assert [file.name for file in entrant.files] == ["mine.py", "late.txt"]


@pytest.mark.parametrize(
    ("extra", "runs", "forfeits"),
    [
        ("STEP = 0", 1, 0),
        ("import threading\nSTEP = threading.Lock()", 2, 0),
        ("STEP = 1 / 0", 1, 4),
    ],
)
def test_a_notebook_is_run_once_or_if_it_cannot_be_pickled_once_in_each_process(
    extra, runs, forfeits, outside
):
    log = outside / "runs"
    cells = [
        f"RAN = open({str(log)!r}, 'a', 1).write('ran\\n')",
        extra,
        "def agent(obs, config):\n    return STEP and not RAN or obs.board[:7].index(0)",
    ]
    code = [{"cell_type": "code", "source": cell} for cell in cells]
    Path("work.ipynb").write_text(json.dumps({"cells": code}))
    spec, workers = "work.ipynb:agent", 2 if runs == 1 else 1
    assert cxkit.tournament([spec, "random"], 4, workers=workers)[spec].forfeits == forfeits
    assert len(log.read_text().splitlines()) == runs


def test_tuning_runs_a_notebook_once(outside):
    source = f"RAN = open({str(outside / 'runs')!r}, 'a', 1).write('ran ')\n"
    source += "def agent(obs, config, x=1.0): return RAN and obs.board[:7].index(0)"
    Path("work.ipynb").write_text(json.dumps({"cells": [{"cell_type": "code", "source": source}]}))
    tuning = cxkit.tune("work.ipynb:agent", {"x": (0, 2)}, 32, test_games=2, workers=1)
    assert tuning.agent(Position.from_moves().observation(), None) == 0
    assert (outside / "runs").read_text() == "ran "


def test_a_notebook_uses_only_the_files_that_it_reads():
    for name in ("move.txt", "late.txt", "private.txt", "log.txt"):
        Path(name).write_text("3")
    source = (
        "import scipy.special\nprint(scipy.special.expit(0), file=open('log.txt', 'w'))\n"
        "MOVE = int(open('evom'[::-1] + '.txt').read())\n"
        "def agent(obs): return int(open('late.txt').read()) + scipy.special.psi(MOVE)"
    )
    Path("work.ipynb").write_text(json.dumps({"cells": [{"cell_type": "code", "source": source}]}))
    names = {file.name for file in Entrant.of("work.ipynb:agent", Rules()).packed().files}
    assert names - {"log.txt"} == {"work.ipynb", "move.txt", "late.txt"}


def test_a_board_runs_a_notebook_again_only_after_a_change(outside):
    log = outside / "runs"
    source = (
        f"RAN = open({str(log)!r}, 'a', 1).write('ran ')\nMOVES = [int(open('move.txt').read())]"
    )
    source += "\ndef agent(obs, config):\n    return RAN and MOVES.pop()"
    Path("work.ipynb").write_text(json.dumps({"cells": [{"cell_type": "code", "source": source}]}))
    seat, new_game = SeatedAgent("work.ipynb:agent"), TurnRequest(Position.from_moves(), 60, True)
    for move, runs in ((1, 1), (1, 1), (2, 2)):
        Path("move.txt").write_text(str(move))
        assert seat.take_turn(full_configuration("connectx"), new_game).turn.move == move
        assert len(log.read_text().split()) == runs


def test_a_function_is_rated_with_the_default_that_its_export_keeps():
    def agent(obs, depth=3):
        return obs.board[:7].index(0) if depth == 3 else -1

    assert cxkit.tournament([agent, "random"], 2, workers=1)["agent"].forfeits == 0
