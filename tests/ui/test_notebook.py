"""`env.play` by clicks, in real JupyterLab and Notebook 7 under real Chromium."""

import base64
import json
import os
import re
import secrets
import subprocess
import sys
import time

import pytest

from cxkit.board import Position

AGENT = """
import cxkit
from cxkit.board import check_winning_move

def win_or_block(obs, config):
    moves = [c for c in range(config.columns) if obs.board[c] == 0]
    print("choosing among", len(moves))
    for piece in (obs.mark, 3 - obs.mark):
        for col in moves:
            if check_winning_move(obs, config, col, piece):
                return col
    return moves[-1]
"""
MAKE = "from cxkit import make"
PATCH = "from kaggle_environments import make\ncxkit.patch()"
REPORT = """
import json
steps = env.toJSON()["steps"]
print("HELD", json.dumps([steps[-1][0]["observation"]["board"], env.toJSON()["rewards"]]))
"""


class Jupyter:
    """A Jupyter server with folders of its own, which asks the network for nothing."""

    def __init__(self, home):
        self.folder, self.token = home / "work", secrets.token_hex()
        self.folder.mkdir()
        places = ("CONFIG", "DATA", "RUNTIME")
        env = {f"JUPYTER_{place}_DIR": str(home / place) for place in places}
        (home / "CONFIG" / "labconfig").mkdir(parents=True)
        no_news = {"disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True}}
        (home / "CONFIG" / "labconfig" / "page_config.json").write_text(json.dumps(no_news))
        env["IPYTHONDIR"] = str(home / "ipython")
        self.process = subprocess.Popen(
            [
                *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
                *("--ip=127.0.0.1", "--port=0", f"--IdentityProvider.token={self.token}"),
                "--LabApp.expose_app_in_browser=True",
                "--JupyterNotebookApp.expose_app_in_browser=True",
                "--LabApp.extension_manager=readonly",
            ],
            cwd=self.folder,
            env=os.environ | env,
            stdout=(home / "log").open("w"),
            stderr=subprocess.STDOUT,
        )
        running = re.compile(r"is running at:.*?127\.0\.0\.1:(\d+)", re.DOTALL)
        while not (found := running.search((home / "log").read_text())):
            assert self.process.poll() is None, (home / "log").read_text()
            time.sleep(0.2)
        self.url = f"http://127.0.0.1:{found[1]}"

    def write(self, name, cells):
        empty = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
        notebook = {
            "cells": [empty | {"source": cell.strip()} for cell in cells],
            "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
            "nbformat": 4,
            "nbformat_minor": 4,
        }
        (self.folder / name).write_text(json.dumps(notebook))


@pytest.fixture(scope="module")
def jupyter(browser, tmp_path_factory):
    server = Jupyter(tmp_path_factory.mktemp("jupyter"))
    yield server
    server.process.terminate()
    server.process.wait()


class Notebook:
    def __init__(self, tab, path):
        self.tab, self.page, self.path = tab, tab.page, path
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'"
        )
        # Notebook 7 logs errors of its own as it starts, before any code of ours has run.
        tab.problems[:] = [each for each in tab.problems if each.startswith("a request")]

    def command(self, name):
        self.page.evaluate("name => { jupyterapp.commands.execute(name) }", name)

    def run(self, index):
        """Run a cell, and give its element."""
        self.page.evaluate("i => jupyterapp.shell.currentWidget.content.activeCellIndex = i", index)
        self.command("notebook:run-cell")
        return self.page.locator(".jp-CodeCell").nth(index)

    def rewrite(self, index, source):
        """Replace a cell's code, and run it to its end."""
        cells, token = "jupyterapp.shell.currentWidget.model.cells", secrets.token_hex()
        self.page.evaluate(
            f"([i, text]) => {cells}.get(i).sharedModel.setSource(text)",
            [index, f"{source}\nprint({token!r}.upper())"],
        )
        self.run(index).get_by_text(token.upper(), exact=True).wait_for()

    def saved_picture(self, index):
        """Save the notebook, and give the SVG that a cell has in the file."""
        self.page.evaluate("jupyterapp.shell.currentWidget.context.save()")
        outputs = json.loads(self.path.read_text())["cells"][index]["outputs"]
        saved = "".join(
            next(each for each in outputs if "text/html" in each.get("data", ()))["data"][
                "text/html"
            ]
        )
        return base64.b64decode(re.search(r'base64,([^"]+)', saved)[1]).decode()

    def held(self, index):
        """The last board and the rewards in `env`."""
        line = self.run(index).locator(".jp-OutputArea").get_by_text("HELD").inner_text()
        return json.loads(line.removeprefix("HELD"))


@pytest.fixture
def open_notebook(jupyter, new_tab, request):
    def open_it(app, *cells):
        name = re.sub(r"\W", "_", request.node.name)
        jupyter.write(f"{name}.ipynb", cells)
        route = f"lab/workspaces/{name}/tree" if app == "lab" else "notebooks"
        url = f"{jupyter.url}/{route}/{name}.ipynb?token={jupyter.token}"
        tab = new_tab(url, viewport={"width": 1100, "height": 2600})
        return Notebook(tab, jupyter.folder / f"{name}.ipynb")

    return open_it


@pytest.mark.parametrize("app", ["lab", "notebook"])
def test_whole_games_by_clicks_through_make_and_through_patch(open_notebook, app):
    play = 'env = make("connectx")\nenv.play({}, width=500, height=450)'
    notebook = open_notebook(
        app,
        f"{AGENT}\n{MAKE}\n{play.format('[None, win_or_block]')}",
        REPORT,
        f"{PATCH}\n{play.format('[win_or_block, None]')}",
        REPORT,
    )
    tab = notebook.tab

    cell = notebook.run(0)
    game = cell.locator(".cx-game")
    assert tab.click(game, 2, 3, 1, 1) == "ready"  # The agent blocks one end of three in a row.
    assert tab.press(game, "Undo") == "ready"
    assert tab.stones(game) == list(Position.from_moves("374721").board)
    cell.get_by_text("add typed=True to env.play").wait_for(state="attached")
    assert tab.click(game, 4) == "over"
    assert game.get_by_role("status").inner_text() == "You win"
    assert game.locator(".cx-won").count() == 4
    assert "choosing among 7" in game.get_by_role("log").inner_text()
    assert not cell.locator("img").is_visible()
    assert notebook.held(1) == [list(Position.from_moves("3747215").board), [1, -1]]

    game = notebook.run(2).locator(".cx-game")
    assert tab.play_out(game) == "win_or_block wins"
    assert notebook.held(3) == [tab.stones(game), [1, -1]]


def test_a_crash_slow_thought_the_keyboard_and_typed_moves(open_notebook):
    notebook = open_notebook(
        "lab",
        f"""
import pathlib, time
{MAKE}
def fragile(obs, config):
    while not pathlib.Path("go").exists():
        time.sleep(0.02)
    return 6 if obs.step < 3 else {{}}["<b>idea</b>"]
env = make("connectx")
env.play([None, fragile])
""",
        REPORT,
        'env = make("tictactoe")\nenv.play([None, None], typed=True)',
        REPORT,
        "import cxkit\ndisplay(cxkit.board.Position.from_moves('4453'))\ncxkit.review(env)",
    )
    tab, page = notebook.tab, notebook.page
    game = notebook.run(0).locator(".cx-game")
    tab.settled(game)
    game.locator('[data-move="0"]').click()
    game.get_by_text("fragile is thinking").wait_for()
    for move in (1, 2, 3):
        game.locator(f'[data-move="{move}"]').click(force=True)
    (notebook.path.parent / "go").touch()
    assert tab.settled(game) == "ready"
    assert tab.stones(game) == list(Position.from_moves("17").board)

    page.keyboard.press("2")  # JupyterLab would make this cell a heading.
    assert tab.settled(game) == "over"
    assert game.get_by_role("status").inner_text() == "You win: fragile lost on an error"
    log = game.get_by_role("log").inner_text()
    assert "in fragile" in log
    assert "KeyError: '<b>idea</b>'" in log
    assert notebook.held(1) == [list(Position.from_moves("172").board), [0, None]]

    cell = notebook.run(2)
    for text in ("5", "5", "1", "2 1", "2", "6"):
        field = cell.locator(".jp-Stdin-input").element_handle()
        field.fill(text)
        field.press("Enter")
        field.wait_for_element_state("hidden")
    cell.get_by_text("Player 1 wins.").wait_for()
    assert "Cell 5 is taken" in cell.inner_text()
    assert notebook.held(3) == [[2, 2, 0, 1, 1, 1, 0, 0, 0], [1, -1]]

    cell = notebook.run(4)
    replay = cell.frame_locator("iframe")
    replay.get_by_role("button", name="Missed block").click()
    assert replay.get_by_role("status").inner_text() == "Move 4 of 5: cell 2"
    assert cell.locator("img:visible").count() == 1

    picture = notebook.saved_picture(0)
    assert count_stones(picture) == 3
    assert "fragile lost on an error" in picture

    # A copy from somebody else is not trusted, so Jupyter strips its frames, styles and SVGs.
    copy = json.loads(notebook.path.read_text())
    copy["cells"] = [copy["cells"][4] | {"metadata": {}}]
    notebook.path.with_name("untrusted.ipynb").write_text(json.dumps(copy))
    page.evaluate("void jupyterapp.commands.execute('docmanager:open', {path: 'untrusted.ipynb'})")
    cell.wait_for(state="hidden")
    page.locator(".jp-OutputArea img:visible").nth(1).wait_for()
    assert page.locator("iframe:visible").count() == 0


def test_jupyters_keys_reach_it_and_the_boards_own_can_be_undone(open_notebook):
    notebook = open_notebook(
        "lab",
        f'{MAKE}\nenv = make("tictactoe")\nenv.play([None, None])',
        'env.render(mode="ipython")',
        "",
    )
    tab, page = notebook.tab, notebook.page
    panel = "jupyterapp.shell.currentWidget"
    first = notebook.run(0)
    game = first.locator(".cx-game")
    tab.click(game, 4, 0)
    before = tab.stones(game)
    for key in ("x", "d", "d", "m", "r", "s", "u"):
        page.keyboard.press(key)
        tab.settled(game)
    assert tab.stones(game) == before
    assert page.locator(".jp-CodeCell").count() == 3

    second = notebook.run(1)
    step_back = second.frame_locator("iframe").get_by_role("button", name="Back")
    for index, cell, place in (1, second, step_back), (0, first, game.locator('[data-move="4"]')):
        page.evaluate(f"{panel}.model.dirty = true")
        place.click(force=True)
        page.keyboard.press("Control+s")
        page.wait_for_function(f"!{panel}.model.dirty")
        page.keyboard.press("ArrowRight")  # On the board, this is an empty cell.
        page.keyboard.press("Shift+Enter")
        cell.get_by_text(f"[{4 - index}]:").first.wait_for()
    assert tab.settled(game) == "ready"
    assert not any(tab.stones(game))


def count_stones(picture):
    return len(re.findall(r'<use href="#[^"]+-[12]"', picture))


HANGS = f"""
import threading, time
{MAKE}
def mine(obs, config):
    print("pondering")
    time.sleep(3600)
"""


def test_a_board_stays_true_through_stops_fixes_a_newer_game_a_reload_and_a_restart(open_notebook):
    notebook = open_notebook(
        "lab",
        "",
        'env = make("connectx", {"actTimeout": 3600})\nenv.play([mine, None])',
        'env.play([None, None], moves="44")',
        REPORT,
        "",
    )
    tab, page = notebook.tab, notebook.page
    kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
    page.evaluate(f"{kernel}.commsOverSubshells = 'perCommTarget'")
    notebook.rewrite(0, HANGS)

    def stop_the_agent():
        game.get_by_text("interrupt the kernel").wait_for()
        assert re.fullmatch(r"\d+ s", game.get_by_role("timer").inner_text())
        notebook.command("notebook:interrupt-kernel")
        assert tab.settled(game) == "over"
        assert game.locator(".cx-notice").inner_text() == "It was interrupted before it moved."
        log = game.get_by_role("log").inner_text()
        assert ("pondering" in log, "time.sleep(3600)" in log, "cxkit/" in log) == (
            True,
            True,
            False,
        )

    cell = notebook.run(1)
    game = cell.locator(".cx-game")  # The board shows before the first move is made.
    queued = notebook.run(2)
    stop_the_agent()
    queued.get_by_text("[*]").wait_for(state="detached")
    assert queued.locator(".cx-game").count() == 0
    assert (
        cell.locator('[data-mime-type$="error"], [data-mime-type$="stderr"]').inner_text().strip()
        == "Stopped."
    )
    game.get_by_role("button", name="Rematch").click()  # This move is asked for in a subshell.
    stop_the_agent()
    notebook.rewrite(4, "assert any('subshell' in each.name for each in threading.enumerate())")

    notebook.rewrite(0, "def mine(obs, config):\n    return 6 if obs.step == 0 else 1 / 0")
    assert tab.press(game, "Rematch") == "ready"
    assert tab.click(game, 3) == "over"
    notebook.rewrite(0, "def mine(obs, config):\n    return 5")
    tab.press(game, "Undo")
    assert tab.click(game, 3) == "ready"
    assert tab.stones(game) == list(Position.from_moves("746").board)
    assert not game.get_by_role("log").is_visible()
    notebook.rewrite(0, "import cxkit\nmine = cxkit.load('win-or-block')")
    tab.press(game, "Rematch")
    assert "win" in game.locator(".cx-player").first.inner_text()
    notebook.rewrite(0, "mine = lambda obs, config: 6 - obs.step // 2")
    tab.press(game, "Rematch")
    assert tab.click(game, 3) == "ready"
    assert tab.stones(game) == list(Position.from_moves("746").board)

    newer = notebook.run(2).locator(".cx-game")
    tab.click(newer, 0)
    tab.click(game, 3)
    assert notebook.held(3) == [list(Position.from_moves("441").board), [0, 0]]

    assert count_stones(notebook.saved_picture(2)) == 3
    page.reload()
    tab.click(newer, 1, 2)
    assert [count_stones(notebook.saved_picture(index)) for index in (1, 2)] == [5, 5]

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    newer.get_by_text("Run the cell again for a new board").wait_for()
    assert newer.locator('[aria-disabled="false"]').count() == 0
    # JupyterLab logs errors of its own about a kernel that has gone.
    print(tab.problems)
