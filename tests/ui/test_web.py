"""`cxkit serve`: whole games under real Chromium, and what the server refuses."""

import http.client
import json
import socket
import sys
from urllib.parse import urlsplit

import pytest

from cxkit.board import Position, Rules
from cxkit.board.record import GameRecord
from cxkit.host.episodes import episode_of_record

AGENTS = """
import os, time
def right(obs, config):
    print("<i>hello</i>")
    return max(move for move in range(config.columns) if not obs.board[move])
def stuck(obs, config):
    while obs.step == 1:
        time.sleep(60)
    return 0
def dies(obs, config):
    os._exit(3)
"""
HOSTILE = '<img src=x onerror="console.error(1)"></script>'


@pytest.fixture(scope="module")
def url(start_server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    (folder / "mine.py").write_text(AGENTS)
    specs = (f"mine.py:{name}" for name in ("right", "stuck", "dies"))
    return start_server(*specs, "--timeout", "5", cwd=folder)


def new_game(tab, kind, first, second, **sizes):
    form = tab.page.locator("#setup")
    old = tab.page.locator(".cx-game").element_handle()
    form.get_by_label("Game").select_option(kind)
    for name, size in sizes.items():
        form.locator(f"[name={name}]").fill(str(size))
    form.get_by_label("First player").select_option(first)
    form.get_by_label("Second player").select_option(second)
    form.get_by_role("button", name="New game").click()
    old.wait_for_element_state("hidden")
    return tab.page.locator(".cx-game")


def test_connectx_against_an_agent_named_at_launch_survives_a_reload(url, new_tab):
    tab, other = new_tab(url), new_tab(url)
    game = tab.page.locator(".cx-game")
    tab.click(game, 0, 1)
    tab.page.reload()
    assert tab.settled(game) == "ready"
    assert tab.stones(game) == list(Position.from_moves("1727").board)
    assert "<i>hello</i>" in game.get_by_role("log").inner_text()

    other.page.reload()
    assert other.settled(other.page.locator(".cx-game")) == "ready"
    assert not any(other.stones(other.page.locator(".cx-game")))

    assert tab.click(game, 2, 3) == "over"
    assert game.get_by_role("status").inner_text() == "You win"
    tab.press(game, "Swap sides")
    assert tab.stones(game) == list(Position.from_moves("7").board)


def test_two_people_play_tictactoe_by_touch_with_advice_then_review_it(url, new_tab):
    tab = new_tab(url, has_touch=True, viewport={"width": 360, "height": 740})
    game = new_game(tab, "tictactoe", "", "")
    for move in (4, 1, 0, 2):
        assert tab.settled(game) == "ready"
        game.locator(f'[data-move="{move}"]').tap()
    tab.press(game, "Solver")
    game.get_by_label("cell 9: win").wait_for()
    tab.press(game, "Hint")
    assert game.get_by_role("status").inner_text() == "Player 1 to move: try cell 9"
    assert game.locator(".cx-verdict").count() == 5
    assert tab.click(game, 8) == "over"
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 360

    tab.page.get_by_role("button", name="Review this game").click()
    replay = tab.page.locator(".cx-replay")
    assert replay.get_by_role("status").inner_text() == "Move 2 of 5: cell 2"
    assert "Turns a draw into a loss" in replay.locator(".cx-comment").inner_text()


def test_the_keyboard_plays_a_wide_board(url, new_tab):
    tab = new_tab(url)
    game = new_game(tab, "connectx", "", "", rows=2, columns=12, inarow=2)
    for key in ("ArrowRight", "Enter", "u", "ArrowLeft", " ", "Enter", "ArrowLeft", "Enter"):
        assert tab.settled(game) == "ready"
        tab.page.keyboard.press(key)
    assert tab.settled(game) == "over"
    assert tab.stones(game) == list(Position.from_moves([6, 6, 5], rows=2, columns=12).board)


def test_two_agents_are_watched_to_the_end(url, new_tab):
    tab = new_tab(url)
    game = new_game(tab, "connectx", "mine.py:right", "mine.py:right", rows=1, columns=3)
    assert tab.settled(game) == "over"
    assert game.get_by_role("status").inner_text() == "A draw"


def test_an_uploaded_episode_is_reviewed_saved_and_keeps_names_as_text(url, new_tab, tmp_path):
    game = GameRecord(Rules(3, 4, 3), (HOSTILE, "B"), (0, 3, 0, 3, 1, 3), -1, "line")
    (tmp_path / "episode.json").write_text(json.dumps(episode_of_record(game)), encoding="utf-16")
    tab = new_tab(f"{url}/#review")
    tab.page.locator(".cx-game").wait_for(state="attached")
    tab.page.locator("#file").set_input_files(tmp_path / "episode.json")
    replay = tab.page.locator(".cx-replay")
    assert "Missed win" in replay.locator(".cx-comment").inner_text()
    tab.page.keyboard.press("ArrowLeft")
    tab.page.reload()
    assert replay.get_by_role("status").inner_text() == "Move 4 of 6: column 4"
    with tab.page.expect_download() as download:
        tab.page.get_by_role("button", name="Save as HTML").click()
    download.value.save_as(tmp_path / "saved.html")

    saved = new_tab((tmp_path / "saved.html").as_uri()).page
    saved.keyboard.press("End")
    assert saved.get_by_role("status").inner_text() == "B wins"
    assert saved.locator(".cx-name").first.text_content() == HOSTILE
    assert saved.title() == f"{HOSTILE} vs B"


def test_pasted_moves_are_reviewed_and_a_typo_is_explained(url, new_tab):
    tab = new_tab(f"{url}/#review")
    page = tab.page
    page.locator(".cx-game").wait_for(state="attached")
    page.get_by_text("The board, for bare moves").click()
    page.locator("#ask").get_by_label("Game").first.select_option("tictactoe")
    page.locator("textarea").fill("55")
    page.get_by_role("button", name="Review", exact=True).click()
    assert "cell is taken" in page.get_by_role("alert").inner_text()
    assert ["400" in problem for problem in tab.problems] == [True]
    tab.problems.clear()
    page.locator("textarea").fill("51289\n59")
    page.get_by_role("button", name="Review", exact=True).click()
    page.locator(".cx-graph").wait_for()
    assert page.get_by_role("alert").count() == 0
    page.reload()
    page.get_by_label("Game number").fill("2")
    page.keyboard.press("Tab")
    page.get_by_text("Move 2 of 2: cell 9").wait_for()


def test_ctrl_c_stops_the_server_and_its_agents_quietly(tmp_path):
    pexpect = pytest.importorskip("pexpect")
    command = ["-m", "cxkit", "serve", "--port", "0", "random"]
    server = pexpect.spawn(sys.executable, command, encoding="utf-8", timeout=120, cwd=tmp_path)
    server.expect(r"http://localhost:\d+")
    assert advance(server.after, "random")[1]["view"]["ply"] == 1
    server.sendintr()
    assert "Traceback" not in server.read()  # It ends only when no process holds the terminal.
    assert server.wait() == 0


def request(url, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", urlsplit(url).port, timeout=120)
    body = json.dumps(body) if isinstance(body, dict) else body
    connection.request("GET" if body is None else "POST", path, body, headers)
    response = connection.getresponse()
    answer = response.status, json.loads(response.read())
    connection.close()
    return answer


def advance(url, spec, *moves, **more):
    turns = [[move, 0, 0, "", "", ""] for move in moves]
    game = {"rules": {}, "players": [spec, spec], "turns": turns} | more
    return request(url, "/api/game", {"command": "advance", "revision": 0, "game": game})


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.invalid"},
        {"Host": "localhost.example.invalid:8080"},
        {"Origin": "http://example.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
@pytest.mark.core
def test_foreign_hosts_and_origins_are_refused(url, headers):
    assert request(url, "/api/setup")[0] == 200
    assert request(url, "/api/setup", **headers)[0] == 403


@pytest.mark.parametrize("spec", ["mine.py", "def f(obs):\n return 0", "lookahead:seconds=99", []])
def test_a_request_can_name_only_the_agents_on_offer(url, spec):
    assert advance(url, spec)[0] == 400


@pytest.mark.parametrize(
    "change",
    [
        {"rules": {"rows": 10**6}},
        {"rules": 3},
        {"turns": [[9, 0, 0, "", "", ""]]},
        {"turns": [[None, 0, 0, "", "", ""]]},
        {"turns": [1]},
        {"players": []},
        {"hint": "x"},
    ],
)
def test_a_broken_game_is_bad_input_and_no_crash(url, change):
    assert advance(url, None, **change)[0] == 400


@pytest.mark.core
def test_review_takes_neither_a_path_nor_a_huge_body(url):
    assert "move 1 is 'm'" in request(url, "/api/review", "mine.py")[1]["error"]
    assert request(url, "/api/review", "4" * 4_000_001)[0] == 413


def test_an_agent_that_hangs_or_dies_forfeits_and_plays_again(url):
    assert advance(url, "mine.py:stuck")[1]["view"]["ply"] == 1
    assert "lost on time" in advance(url, "mine.py:stuck", 0)[1]["view"]["status"]
    assert advance(url, "mine.py:stuck", 0, 0)[1]["view"]["ply"] == 3
    assert "lost on an error" in advance(url, "mine.py:dies")[1]["view"]["status"]


def test_a_busy_port_and_an_unknown_agent_get_one_line(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = cli("serve", "--port", taken.getsockname()[1])
    unknown = cli("serve", "--port", 0, "absent.py")
    for done, words in ((busy, "is busy"), (unknown, "absent.py")):
        assert (done.returncode, done.stderr.count("\n"), words in done.stderr) == (2, 1, True)
