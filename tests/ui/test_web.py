"""`cxkit serve`: whole games under real Chromium, and what the server refuses."""

import http.client
import json
import socket
import sys
from urllib.parse import urlsplit

import pytest

from cxkit.board import Position, Rules
from cxkit.board.record import GameRecord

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
def stubborn(obs, config):
    print("about to count")
    sum(range(10**15))
seen = []
def remembers(obs, config):
    while obs.board[-1]:
        time.sleep(1)
    seen.append(obs.step)
    return len(seen)
def a_patient_agent_with_a_long_name_one(obs, config):
    while not os.path.exists("go"):
        time.sleep(0.02)
    return obs.step % config.columns
def a_patient_agent_with_a_long_name_two(obs, config):
    return a_patient_agent_with_a_long_name_one(obs, config)
"""
PATIENT = [f"mine.py:a_patient_agent_with_a_long_name_{each}" for each in ("one", "two")]
COUNTING = """
from helper import column
turns = []
def act(obs):
    turns.append(obs.step)
    assert turns == sorted(set(turns)), "I was kept from another game"
    return column()
"""
HOSTILE = '<img src=x onerror="console.error(1)"></script>'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    (folder / "mine.py").write_text(AGENTS)
    (folder / "counting.py").write_text(COUNTING)
    (folder / "helper.py").write_text("def column():\n    return 6\n")
    return folder


@pytest.fixture(scope="module")
def url(start_server, folder):
    specs = (f"mine.py:{name}" for name in ("right", "stuck", "dies", "stubborn"))
    return start_server(*specs, "counting.py", "--timeout", "5", cwd=folder)


@pytest.fixture(scope="module")
def patient_url(start_server, folder):
    """Its agents think until the file `go` exists."""
    return start_server(
        *PATIENT, "mine.py:remembers", "--timeout", "600", "--moves", "44", cwd=folder
    )


@pytest.fixture
def go(folder):
    (folder / "go").unlink(missing_ok=True)
    return folder / "go"


def expect_refusals(tab, count=1):
    """The browser logs each request that the server refuses."""
    assert ["400" in problem for problem in tab.problems] == [True] * count
    tab.problems.clear()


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
    assert "It has no scores to show" in game.locator(".cx-thought").inner_text()

    other.page.reload()
    assert other.settled(other.page.locator(".cx-game")) == "ready"
    assert not any(other.stones(other.page.locator(".cx-game")))

    assert tab.click(game, 2, 3) == "over"
    assert game.get_by_role("status").inner_text() == "You win"
    tab.press(game, "Swap sides")
    assert tab.stones(game) == list(Position.from_moves("7").board)
    tab.page.reload()
    tab.press(game, "Undo")
    assert game.get_by_role("status").inner_text() == "You win"


def test_two_people_play_tictactoe_by_touch_with_advice_then_review_it(url, new_tab):
    tab = new_tab(url, has_touch=True, viewport={"width": 360, "height": 740})
    game = new_game(tab, "tictactoe", "", "")
    for move in (4, 1, 0, 2):
        assert tab.settled(game) == "ready"
        game.locator(f'[data-move="{move}"]').tap()
    tab.press(game, "Solver")
    game.get_by_label("cell 9: win in 1").wait_for()
    tab.press(game, "Best line")
    assert "Best line: 9, and X wins." in game.inner_text()
    assert game.locator(".cx-planned").count() == 1
    tab.press(game, "Best line")
    tab.press(game, "Hint")
    assert game.get_by_role("status").inner_text() == "Player 1 to move: try cell 9"
    assert game.locator(".cx-verdict").count() == 5
    assert tab.click(game, 8) == "over"
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 360

    tab.page.get_by_role("button", name="Review this game").click()
    replay = tab.page.locator(".cx-replay")
    assert replay.get_by_role("status").inner_text() == "Move 2 of 5: cell 2"
    assert "Turns a draw into a loss" in replay.locator(".cx-comment").inner_text()
    replay.get_by_role("button", name="Best line").click()
    assert replay.locator(".cx-planned").count() == 8  # The rest of a drawn game.


def test_the_keyboard_plays_a_wide_board(url, new_tab):
    tab = new_tab(url)
    game = new_game(tab, "connectx", "", "", rows=2, columns=12, inarow=2)
    for key in (
        "ArrowRight",
        "Enter",
        "u",
        "Shift+Enter",
        "ArrowLeft",
        " ",
        "Enter",
        "ArrowLeft",
        "Enter",
    ):
        assert tab.settled(game) == "ready"
        tab.page.keyboard.press(key)
    assert tab.settled(game) == "over"
    assert tab.stones(game) == list(Position.from_moves([6, 6, 5], rows=2, columns=12).board)


def test_two_agents_are_watched_to_the_end(url, new_tab):
    tab = new_tab(url)
    game = new_game(tab, "connectx", "mine.py:right", "mine.py:right", rows=1, columns=3)
    assert tab.settled(game) == "over"
    assert game.get_by_role("status").inner_text() == "A draw"


def test_an_uploaded_episode_is_reviewed_saved_and_keeps_names_as_text(
    url, new_tab, tmp_path, episode_of_record
):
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


def test_pasted_moves_are_reviewed_and_a_typo_is_explained(url, new_tab, tmp_path):
    tab = new_tab(f"{url}/#review")
    page = tab.page
    page.locator(".cx-game").wait_for(state="attached")
    page.get_by_text("The board, for bare moves").click()
    page.locator("#ask").get_by_label("Game").first.select_option("tictactoe")
    page.locator("textarea").fill("55")
    page.get_by_role("button", name="Review", exact=True).click()
    assert "cell is taken" in page.get_by_role("alert").inner_text()
    expect_refusals(tab)
    page.locator("textarea").fill("51289\n59")
    page.get_by_role("button", name="Review", exact=True).click()
    page.locator(".cx-graph").wait_for()
    assert page.get_by_role("alert").count() == 0
    page.reload()
    page.locator(".cx-graph").wait_for()
    (tmp_path / "broken.json").write_text('{"steps": [')
    page.locator("#file").set_input_files(tmp_path / "broken.json")
    page.get_by_role("alert").wait_for()
    expect_refusals(tab)
    page.get_by_label("Game number").fill("2")
    page.keyboard.press("Tab")
    page.get_by_text("Move 2 of 2: cell 9").wait_for()

    page.get_by_role("link", name="Play").click()
    tab.click(new_game(tab, "tictactoe", "", ""), 0)
    page.get_by_role("button", name="Review this game").click()
    page.get_by_text("Move 1 of 1: cell 1").wait_for()
    assert page.locator("textarea").input_value() == ""


def test_no_old_review_shows_meanwhile_and_a_file_may_grow(url, new_tab, tmp_path):
    tab, file = new_tab(f"{url}/#review"), tmp_path / "games.jsonl"
    page, rules = tab.page, Rules(3, 3, 3, gravity=False)
    games = [GameRecord(rules, (name, "B"), (4,), 0, "unfinished") for name in ("Ann", "Cy")]
    file.write_text("".join(f"{game.to_json()}\n" for game in games))
    page.locator(".cx-game").wait_for(state="attached")
    page.locator("#file").set_input_files(file)
    replay = page.locator(".cx-replay")
    replay.get_by_text("Ann", exact=True).wait_for()
    file.write_text(2 * file.read_text())
    held = []
    page.route("**/api/review?*", lambda route: held.append(route))
    page.get_by_label("Game number").fill("2")
    page.keyboard.press("Tab")
    page.get_by_text("Solving…").wait_for()
    assert not replay.is_visible()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    replay.get_by_text("Cy", exact=True).wait_for()


def test_two_people_keep_their_names_after_a_swap_and_a_double_click_is_one_move(url, new_tab):
    tab = new_tab(url)
    game = new_game(tab, "connectx", "", "")
    box = game.locator('[data-move="3"]').bounding_box()
    tab.page.mouse.move(box["x"] + 9, box["y"] + 9)
    for click_count in (1, 2):  # The second click comes after the server has answered the first.
        tab.page.mouse.down(click_count=click_count)
        tab.page.mouse.up(click_count=click_count)
        tab.settled(game)
    for _ in range(3):  # A key that is held down repeats.
        tab.page.keyboard.down("Enter")
        tab.settled(game)
    tab.page.keyboard.up("Enter")
    assert tab.stones(game) == list(Position.from_moves("44").board)

    game = new_game(tab, "tictactoe", "", "")
    tab.press(game, "Swap sides")
    assert tab.click(game, 0, 3, 1, 4, 2) == "over"
    assert game.get_by_role("status").inner_text() == "Player 2 wins"


def test_a_fixed_file_plays_after_undo_and_a_rematch_forgets_its_globals(url, new_tab, folder):
    tab = new_tab(url, viewport={"width": 360, "height": 740})
    game = new_game(tab, "connectx", "", "counting.py")
    tab.click(game, 0, 0)
    tab.press(game, "Rematch")
    assert tab.click(game, 0) == "ready"

    (folder / "helper.py").write_text("def column():\n    return 1 / 0\n")
    tab.press(game, "Rematch")
    assert tab.click(game, 0) == "over"
    cause = game.locator(".cx-notice")
    assert cause.inner_text() == "ZeroDivisionError: division by zero"
    assert 0 < cause.bounding_box()["y"] < game.locator(".cx-board").bounding_box()["y"]

    (folder / "helper.py").write_text("def column():\n    print('fixed')\n")
    tab.press(game, "Undo")
    assert tab.click(game, 1) == "ready"
    assert "It returned None, which Kaggle plays as column 1" in cause.inner_text()
    assert "ZeroDivisionError" not in game.inner_text()


def test_while_two_agents_play_no_press_and_no_error_is_lost(patient_url, new_tab, go):
    tab = new_tab(patient_url, viewport={"width": 360, "height": 1400})
    page = tab.page
    assert tab.settled(page.locator(".cx-game")) == "ready"
    assert tab.stones(page.locator(".cx-game")) == list(Position.from_moves("44").board)
    game = new_game(tab, "connectx", *PATIENT)
    game.get_by_role("timer").wait_for()

    for text in (".cx-player .cx-name span:last-child", ".cx-status > span"):
        is_whole = "spans => spans.map(each => each.scrollWidth <= each.clientWidth)"
        assert set(game.locator(text).evaluate_all(is_whole)) == {True}
    assert game.locator(".cx-player span:last-child").all_inner_texts() == ["one", "two"]

    page.locator("[name=moves]").fill("9")
    page.get_by_role("button", name="New game").click()
    error = page.get_by_role("alert")
    assert "off the 6" in error.inner_text()
    expect_refusals(tab)
    for name in ("Solver", "Swap sides"):
        game.get_by_role("button", name=name).click()
    game.locator(".cx-player").first.get_by_text("two").wait_for()
    game.locator(".cx-verdict").first.wait_for()
    assert error.is_visible()

    game.get_by_role("button", name="Pause").click()
    page.reload()
    game.get_by_text("Paused").wait_for()
    assert game.get_by_role("button", name="Solver").get_attribute("aria-pressed") == "true"
    go.touch()
    game.get_by_role("button", name="Resume").click()
    page.locator('.cx-game:not([data-ply="2"])').wait_for()


def test_closing_a_tab_leaves_the_agents_globals_in_another(patient_url, new_tab):
    kept, closed = new_tab(patient_url), new_tab(patient_url)
    games = []
    for tab in (kept, closed):
        tab.settled(tab.page.locator(".cx-game"))
        games.append(new_game(tab, "connectx", "", "mine.py:remembers"))
    kept.click(games[0], 0)
    games[1].locator('[data-move="6"]').click()
    games[1].get_by_role("timer").wait_for()
    closed.page.close()
    kept.click(games[0], 0)
    assert kept.stones(games[0]) == list(Position.from_moves("441213").board)


def test_a_review_is_played_on_and_the_board_shows_what_a_search_thought(url, new_tab):
    tab = new_tab(f"{url}/#review")
    page, game = tab.page, tab.page.locator(".cx-game")
    game.wait_for(state="attached")
    page.locator("textarea").fill("1727374")
    page.get_by_role("button", name="Review", exact=True).click()
    page.get_by_label("Agent").select_option("lookahead")
    page.get_by_role("button", name="It retries move 6").click()
    page.locator('.cx-game[data-ply="6"]').wait_for()
    assert tab.stones(game) == list(Position.from_moves("172734").board)
    assert "alpha-beta · depth" in game.locator(".cx-thought").inner_text()
    scores = game.locator(".cx-thought td").all_inner_texts()
    assert [score == "loss" for score in scores] == [column != 3 for column in range(7)]
    assert game.get_by_role("button", name="Undo").get_attribute("aria-disabled") == "true"

    page.get_by_role("link", name="Review").click()
    page.get_by_label("Agent").select_option("mine.py:right")
    page.get_by_role("button", name="You move").click()
    game.get_by_text("mine.py:right").first.wait_for()
    assert tab.click(game, 3) == "over"
    page.get_by_role("button", name="Review this game").click()
    page.locator(".cx-replay").get_by_text("You win", exact=True).wait_for()
    page.get_by_role("button", name="Back").click()
    assert page.locator(".cx-comment").inner_text() == "With best play, you win in 1."


def test_moves_that_wait_for_a_slow_agent_hold_up_neither_the_app_nor_ctrl_c(folder, go):
    pexpect = pytest.importorskip("pexpect")
    command = ["-m", "cxkit", "serve", "--port", "0", "--timeout", "600", PATIENT[0]]
    server = pexpect.spawn(sys.executable, command, encoding="utf-8", timeout=120, cwd=folder)
    server.expect(r"http://localhost:\d+")
    url, waiting = server.after, []
    for number in range(20):
        game = {"id": number, "rules": {}, "players": [PATIENT[0], None]}
        waiting.append(http.client.HTTPConnection("127.0.0.1", urlsplit(url).port))
        body = json.dumps({"command": "advance", "revision": 0, "game": game})
        waiting[-1].request("POST", "/api/game", body)
    assert advance(url, "random")[1]["view"]["ply"] == 1
    server.sendintr()
    assert "Traceback" not in server.read()  # It ends only when no process holds the terminal.
    assert server.wait() == 0
    for connection in waiting:
        connection.close()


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


def test_an_agent_that_has_to_be_killed_still_shows_what_it_printed_and_where_it_was(url):
    cause, printed = (
        each["text"] for each in advance(url, "mine.py:stubborn")[1]["view"]["output"]
    )
    assert printed == "about to count\n"
    assert cause.startswith("It was stopped after 5 s.\n")
    assert (cause.count("File "), "in stubborn" in cause) == (1, True)


def test_a_move_that_nobody_waits_for_gives_way_to_the_next_game(url):
    turns = [[0, 0, 0, "", "", ""]]
    game = {"id": "left", "rules": {}, "players": [None, "mine.py:stuck"], "turns": turns}
    poll = {"command": "advance", "revision": 0, "patience": 0, "game": game}
    assert request(url, "/api/game", poll)[1]["view"]["thinking"]
    assert advance(url, "mine.py:stuck")[1]["view"]["ply"] == 1
    assert request(url, "/api/game", poll)[1]["view"]["thinking"]  # It was dropped, and not lost.


def test_a_busy_port_and_an_unknown_agent_get_one_line(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = cli("serve", "--port", taken.getsockname()[1])
    unknown = cli("serve", "--port", 0, "absent.py")
    for done, words in ((busy, "is busy"), (unknown, "absent.py")):
        assert (done.returncode, done.stderr.count("\n"), words in done.stderr) == (2, 1, True)
