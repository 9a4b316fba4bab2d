"""Who plays whom, from where, and what the standings say."""

import csv
import io
import itertools
import json
import random
import types
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pytest

import cxkit
from cxkit.arena import tournaments
from cxkit.board import Position


def leftmost(obs, config):
    return obs.board[: config.columns].index(0)


def rightmost(obs, config):
    return max(column for column in range(config.columns) if not obs.board[column])


def test_each_opening_is_played_from_both_sides_and_the_totals_match_the_records(cli, tmp_path):
    names = ["win-or-block", "win-if-possible", "random"]
    run = cli("tournament", *reversed(names), "--games=60", "--out=out", "--json")
    standings = json.loads(run.stdout)["standings"]
    assert [line["name"] for line in standings] == names
    assert all(line["low"] < line["rating"] < line["high"] for line in standings)
    games = [json.loads(line) for line in (tmp_path / "out/games.jsonl").read_text().splitlines()]
    starts = {(*game["players"], tuple(game["moves"][:4])) for game in games}
    assert len(starts) == len(games) == 180
    assert starts == {(second, first, opening) for first, second, opening in starts}
    for game in games:
        assert Position.from_moves(game["moves"]).winner == (game["result"] % 3 or None)
    for row in csv.DictReader(io.StringIO((tmp_path / "out/standings.csv").read_text("utf-8-sig"))):
        for seat, (column, win) in enumerate([("wins_first", 1), ("wins_second", -1)]):
            won = [g for g in games if g["players"][seat] == row["name"] and g["result"] == win]
            assert int(row[column]) == len(won)


def test_one_worker_and_two_play_the_same_games_even_with_stateful_agents(agent_file, games_in):
    own = random.Random(1)

    def closure(obs, config):
        return own.choice([column for column in range(7) if not obs.board[column]])

    agent_file("counter.py", "calls.append(0); random.seed(len(calls))", "calls = []")
    agents = [closure, "counter.py", "counter.py:agent", "win-or-block"]
    for workers in (1, 2):
        cxkit.tournament(agents, 20, f"on{workers}", workers=workers, seed=3)
    assert games_in("on1") == games_in("on2")


def test_identical_agents_get_the_same_result_whatever_their_names():
    agents = {"a": leftmost, "m": "win-if-possible", "n": rightmost, "z": leftmost}
    result = cxkit.tournament(agents, 30, workers=1)
    assert replace(result["a"], name="z", seconds_per_move=0, longest_move=0) == replace(
        result["z"], seconds_per_move=0, longest_move=0
    )
    assert 0 < result.crosstable["a", "m"][0] < 30


def test_an_odd_game_does_not_favour_the_earlier_name():
    result = cxkit.tournament(dict.fromkeys("abcdefghijklmnop", "random"), 1, workers=1)
    for line in (result["a"], result["p"]):
        assert 0 < line.wins_first + line.draws_first + line.losses_first < 15


def test_a_gauntlet_plays_only_the_first_agent_against_the_rest():
    result = cxkit.tournament(["win-or-block", "random", "random"], 4, gauntlet=True, workers=1)
    games = {line.name: line.games for line in result.standings}
    assert games == {"win-or-block": 8, "random": 4, "random #2": 4}


def test_a_folder_of_homework_keeps_equal_names_and_their_helpers_apart(agent_file):
    for pupil, column in (("ann", 0), ("bo", 99)):
        agent_file(f"class/{pupil}/agent.py", "if obs.step < 2: return h.COLUMN", "import h")
        Path(f"class/{pupil}/h.py").write_text(f"COLUMN = {column}\ndef score(grid, mark): ...")
    agent_file("class/.ipynb_checkpoints/old.py")
    Path("class/broken.py").write_text("def agent(:")
    Path("class/notes.txt").touch()
    Path("class/test_all.py").write_text("def test_agent(): ...")
    Path("class/cys.py").write_text("def free(obs): return obs.board.index(0)")
    sources = (
        "%%writefile submission.py\nimport cys\ndef act(obs, config): return cys.free(obs)",
        "def write_agent_to_file(function, file): ...",
    )
    cells = [{"cell_type": "code", "source": each} for each in sources]
    Path("class/cy.ipynb").write_text(json.dumps({"nbformat": 4, "cells": cells}))
    result = cxkit.tournament("class", 2, opening_plies=0, workers=1)
    assert {line.name: line.forfeits > 0 for line in result.standings} == {
        "class/ann/agent.py": False,
        "class/bo/agent.py": True,
        "class/broken.py": True,
        "class/cy.ipynb": False,
    }


def test_an_import_inside_an_agent_finds_its_own_helper(agent_file):
    for pupil in ("ann", "bo"):
        agent_file(f"{pupil}/a.py", f"import h\nassert h.OWNER == {pupil!r}", "import h")
        Path(f"{pupil}/h.py").write_text(f"OWNER = {pupil!r}")
    result = cxkit.tournament(["ann/a.py", "bo/a.py:agent"], 2, workers=1)
    assert [line.forfeits for line in result.standings] == [0, 0]


def reseeding(obs, config):
    random.seed(0)
    return leftmost(obs, config)


def test_an_agent_that_seeds_or_changes_folder_does_not_disturb_its_opponent(agent_file, games_in):
    agent_file("meddler.py", top="random.seed(0); os.chdir(os.sep)")
    agent_file("reader.py", "open('reader.py').close()")
    agents = ["reader.py", "meddler.py", reseeding]
    wide = {"columns": 30, "opening_plies": 0}  # So that no two short games agree by chance.
    result = cxkit.tournament(agents, 10, "out", gauntlet=True, workers=1, **wide)
    assert result["reader.py"].forfeits == 0
    assert len({(*players, *moves) for players, _, moves, _ in games_in("out")}) == 20


def test_repeats_of_deterministic_agents_are_named_and_add_no_evidence():
    two, many = (
        cxkit.tournament([leftmost, rightmost], games, opening_plies=0, workers=1)
        for games in (2, 101)
    )
    assert (many[0].low, many[0].high) == (two[0].low, two[0].high)
    assert "99 of their 101 games only repeat" in repr(many)
    assert not two.repeats
    assert "leftmost" in two and two[0] in two and "other" not in two


def test_games_that_random_agents_repeat_by_chance_are_evidence():
    result = cxkit.tournament(
        ["random"] * 2, 200, game="mnk", rows=1, columns=3, inarow=2, workers=1
    )
    assert not result.repeats and result[0].high - result[0].low < 80


def test_time_and_bank_are_charged_to_the_agent_that_used_them(agent_file):
    agent_file("slow.py", "time.sleep(0.03)")
    result = cxkit.tournament(
        ["slow.py", "random"], 2, configuration={"actTimeout": 0.01}, workers=1
    )
    assert result["slow.py"].seconds_per_move >= 0.03 and result["slow.py"].bank_used >= 0.04
    assert result["random"].seconds_per_move < result["slow.py"].seconds_per_move


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)


@pytest.mark.core
def test_hostile_names_stay_text_and_the_report_needs_nothing_else(tmp_path):
    def failing(obs, config):
        raise ValueError("</pre><marquee>")

    agents = {"<script>": "random", "=1+1": "win-or-block", "[b]$x^$\x1b[2J<marquee>": failing}
    result = cxkit.tournament(agents, 4, tmp_path, workers=1)
    report = Page((tmp_path / "report.html").read_text())
    [replays] = [Page(each["srcdoc"]) for tag, each in report.tags if tag == "iframe"]
    for page, scripts in ((report, 1), (replays, 2), (Page(result._repr_html_()), 0)):
        tags = [tag for tag, _ in page.tags]
        assert tags.count("script") == scripts and "marquee" not in tags
        links = [each.get("src") or each.get("href") or "#" for _, each in page.tags]
        assert all(link.startswith(("data:", "#")) for link in links)
    assert {"<script>", "=1+1"} <= set(report.texts)
    assert sum("data-game" in each for _, each in report.tags) == len(result.lost_games) > 5
    assert [row[0] for row in csv.reader(io.StringIO(result.to_csv()))][1] == "'=1+1"
    assert "\x1b" not in repr(result) and "[b]" in repr(result)


@pytest.mark.parametrize(
    ("agents", "more", "message"),
    [
        (["random"], {}, "too few agents"),
        (["random", "lookahed"], {}, "no agent called 'lookahed'"),
        (["random", "absent.py"], {}, r"cannot read absent\.py"),
        (["random", "mine.py:agnet"], {}, "did you mean agent"),
        (["random", "empty"], {}, "holds no agent files"),
        (["random", "negamax"], {"game": "tictactoe"}, "only with gravity"),
        (["random"] * 1001, {}, "at most 1,000"),
        (["random"] * 2, {"games": 0}, "games cannot be 0"),
        (["random"] * 2, {"opening_plies": 42}, "from 0 to 41"),
        (["random"] * 2, {"opening_plies": 1, "inarow": 1}, "no undecided opening"),
        (["random"] * 2, {"out": "mine.py"}, r"cannot write in mine\.py"),
        (["random"] * 2, {"out": ""}, "name is empty"),
    ],
)
def test_bad_input_is_named(agents, more, message, agent_file):
    agent_file("mine.py")
    Path("empty").mkdir()
    with pytest.raises(cxkit.InputError, match=message):
        cxkit.tournament(agents, **more)


@pytest.mark.parametrize(
    "keywords",
    [{"replay_changed": True}, {"feedback": True}, {"balanced": True, "opening_plies": 0}],
)
def test_a_keyword_that_can_have_no_effect_is_refused(keywords):
    with pytest.raises(cxkit.InputError, match=f"{next(iter(keywords))}=True"):
        cxkit.tournament(["random", "random"], **keywords)


def test_agents_can_be_named_unless_that_is_a_files_name(agent_file):
    agents = ["old=random", "new one=win-or-block", agent_file("lr=0.1.py")]
    result = cxkit.tournament(agents, 1, workers=1)
    assert {line.name for line in result.standings} == {"old", "new one", "lr=0.1.py"}


@pytest.mark.parametrize(("games", "told"), [(20, []), (130, ["20 minutes."])])
def test_a_long_run_says_once_how_long(games, told, monkeypatch, capsys):
    ticks = itertools.chain([0], itertools.count(0, 10))  # Each game takes 10 s.
    monkeypatch.setattr(tournaments, "time", types.SimpleNamespace(monotonic=ticks.__next__))
    cxkit.tournament(["random", "random"], games, workers=1)
    lines = capsys.readouterr().err.splitlines()
    assert [line.partition("about ")[2] for line in lines if "pace" in line] == told
