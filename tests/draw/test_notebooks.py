"""What a real kernel leaves in a saved notebook."""

import json

import nbclient
import nbformat
import pytest

SETUP = """\
import os, pathlib, signal, threading, time
import cxkit

def stops(obs, config):
    os.kill(os.getpid(), signal.SIGINT); time.sleep(60)

field = ["random", "win-or-block"]

def stop_after_a_game(games=pathlib.Path("saved/games.jsonl")):
    while not (games.exists() and games.read_text()):
        time.sleep(0.05)
    os.kill(os.getpid(), signal.SIGINT)
"""
CELLS = {
    "setup": SETUP,
    "tournament in the middle": "cxkit.tournament(field, games=4, workers=1)\nprint('next')",
    "comparison at the end": "cxkit.compare(*field, max_games=4, workers=1)",
    "comparison in the middle": "x = cxkit.compare(*field, max_games=4, workers=1)",
    "quiet": "x = cxkit.tournament(field, games=4, workers=1, progress=False)",
    "training": "agent, curve = cxkit.train('qtable', episodes=5_100, against='random')",
    "stopped in run": "cxkit.make('connectx').run([stops, 'random'])",
    "stopped in explain": "cxkit.explain(stops)",
    "stopped elsewhere": "stops(None, None)",
    "position": "cxkit.board.Position.from_moves('4453')",
    "explanation": "cxkit.explain('random', '51', game='tictactoe')",
    "stopped": "threading.Thread(target=stop_after_a_game).start()\n"
    "cxkit.tournament(field, games=1_000_000, out='saved', workers=1)",
}


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    """Each cell's outputs, by the cell's name."""
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS.values())))
    nbclient.execute(notebook, cwd=tmp_path_factory.mktemp("work"), timeout=600, allow_errors=True)
    return {name: cell.outputs for name, cell in zip(CELLS, notebook.cells, strict=True)}


def pages(outputs):
    return [page for each in outputs if (page := each.get("data", {}).get("text/html"))]


@pytest.mark.parametrize(
    "cell", ["tournament in the middle", "comparison at the end", "comparison in the middle"]
)
def test_ratings_show_once_wherever_the_call_stands(outputs, cell):
    (page,) = pages(outputs[cell])
    assert "Elo" in page
    assert "win-or-block" in page


def test_without_progress_nothing_shows(outputs):
    assert outputs["quiet"] == []


def test_training_shows_its_curve_and_its_last_figures(outputs):
    (page,) = pages(outputs["training"])
    assert 'alt="The learning curve"' in page
    assert "score % against random" in page


def test_no_widget_and_no_progress_bar_is_saved(outputs):
    assert "widget" not in json.dumps(outputs)
    assert "<progress" not in json.dumps(outputs)


def test_a_stopped_tournament_says_in_one_line_that_it_can_resume(outputs):
    error = outputs["stopped"][-1]
    assert error.ename == "KeyboardInterrupt"
    assert error.traceback == [
        "Stopped. Finished games are in saved: run the same again to resume."
    ]


@pytest.mark.parametrize("cell", ["stopped in run", "stopped in explain"])
def test_any_stop_in_the_kit_is_one_line(outputs, cell):
    assert outputs[cell][-1].traceback == ["Stopped. It was in `stops`, at line 5 of its cell."]


def test_a_stop_outside_the_kit_keeps_its_traceback(outputs):
    assert len(outputs["stopped elsewhere"][-1].traceback) > 2


@pytest.mark.parametrize("cell", ["position", "explanation"])
def test_a_picture_is_an_image_which_an_untrusted_notebook_keeps(outputs, cell):
    (page,) = pages(outputs[cell])
    assert '<img src="data:image/svg+xml;base64,' in page
    assert "<svg" not in page
