"""A folder of a class's entries, checked and played."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

import cxkit
from cxkit.classroom.copies import identical_agents
from cxkit.classroom.folders import folder_entries

TICTACTOE = {"rows": 3, "columns": 3, "inarow": 3, "gravity": False}
SOUND = "def agent(obs, config):\n    cell = obs.board.index(0)\n    return cell\n"
RAISES = "def agent(obs, config):\n    return 1 / 0  # secret\n"


def notebook(*cells):
    return json.dumps({"nbformat": 4, "cells": [{"cell_type": "code", "source": c} for c in cells]})


def write(folder, texts):
    for name, text in texts.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The standings of a class, and the folder that holds `class/` and `marks/`."""
    home = tmp_path_factory.mktemp("course")
    texts = {
        "sound.py": SOUND,
        "raises_1.py": RAISES,
        "raises_2.py": RAISES,
        "unfinished.ipynb": notebook("def my_agent(obs, config):\n    return ____ +"),
        "eve/essay.pdf": "",
    }
    write(home / "class", texts)
    with zipfile.ZipFile(home / "class" / "zipped.zip", "w") as archive:
        archive.writestr("mine.py", SOUND)
        archive.writestr("other.py", SOUND)
    with pytest.MonkeyPatch.context() as patch, pytest.warns(UserWarning, match="left out"):
        patch.chdir(home)
        agents = ["class", "win-or-block"]
        options = {"configuration": TICTACTOE, "opening_plies": 0, "workers": 1}
        return cxkit.tournament(agents, 4, "marks", **options), home


def test_nobody_vanishes(played):
    standings, home = played
    report = (home / "marks" / "report.html").read_text(encoding="utf-8")
    for path in (home / "class").iterdir():
        assert f"class/{path.name}" in report
        assert f"class/{path.name}" in str(standings)
    left_out = standings.to_dict()["left_out"]
    assert "cell 1, line 2: invalid syntax" in left_out["class/unfinished.ipynb"]
    assert "unpack it into a folder zipped/" in left_out["class/zipped.zip"]


def test_following_the_reasons_lets_those_entries_play(played, tmp_path):
    folder = shutil.copytree(played[1] / "class", tmp_path / "class")
    shutil.unpack_archive(folder / "zipped.zip", folder / "zipped")
    write(folder, {"unfinished.ipynb": notebook(SOUND)})
    entries = {Path(each.name).name: each for each in folder_entries(folder)}
    assert entries["mine.py"].spec and entries["unfinished.ipynb"].spec
    assert not any(each.is_fault for each in entries.values())


def test_an_agent_that_never_moves_wins_nothing(played):
    standings, _ = played
    for name in ("class/raises_1.py", "class/raises_2.py"):
        assert (standings[name].score, standings[name].losses) == (0, 12)
        assert standings.crosstable["class/sound.py", name] == (4, 0, 0)
    assert standings.crosstable["class/raises_1.py", "class/raises_2.py"] == (0, 0, 4)
    assert standings.games == 24


def test_each_author_gets_a_page_with_result_diagnosis_and_mistakes(played):
    standings, home = played
    pages = {
        name: (home / "marks" / each.page).read_text(encoding="utf-8")
        for name, each in standings.feedback.items()
    }
    assert len(pages) == 5
    assert "[exception]" in pages["class/raises_1.py"]
    assert "invalid syntax" in pages["class/unfinished.ipynb"]
    own = pages["class/sound.py"]
    assert "Place 2 of 4" in own and "class/sound.py passes" in own
    assert "It gave away a win or a draw" in own  # It answers the centre well, but not an edge.
    assert "Sample losses" in own and "lost on move" in own
    assert "secret" not in own and "secret" in pages["class/raises_1.py"]
    assert standings.identical == [("class/raises_1.py", "class/raises_2.py")]


def test_copies_differ_only_in_comments_layout_and_names(tmp_path):
    texts = {
        "a.py": SOUND,
        "b.py": 'def me(o, c):\n  """Mine."""\n  x = o.board.index( 0 )  # Free.\n\n  return x',
        "c.ipynb": notebook(SOUND),
        "other.py": SOUND.replace("(0)", "(1)"),
        "swapped.py": SOUND.replace("obs.board", "config.board"),
        "broken.py": "def (",
        "also_broken.py": "class (",
    }
    write(tmp_path, texts)
    files = {name: [tmp_path / name] for name in texts}
    assert identical_agents(files) == [("a.py", "b.py", "c.ipynb")]


def test_check_takes_files_a_folder_and_notebooks(cli, tmp_path):
    texts = {
        "sound.py": SOUND,
        "class/work.ipynb": notebook("raise SystemExit", RAISES),
        "class/picture.py": "\0\1\2",
        "class/README.md": "",
    }
    write(tmp_path, texts)
    done = cli("check", "sound.py", "class", "--game", "tictactoe", "--json")
    files = json.loads(done.stdout)["files"]
    assert done.returncode == 1
    assert {name: [p["code"] for p in each["problems"]] for name, each in files.items()} == {
        "sound.py": [],
        "class/picture.py": ["cannot-load"],
        "class/work.ipynb": ["exception"],
    }
    assert "in cell 2, at `return 1 / 0" in files["class/work.ipynb"]["problems"][0]["message"]


def test_a_mistyped_file_or_option_stops_a_check_at_once(tmp_path):
    write(tmp_path, {"sound.py": SOUND})
    with pytest.raises(cxkit.InputError, match=r"no file called absent\.py"):
        cxkit.check([tmp_path, "absent.py"])
    with pytest.raises(cxkit.InputError, match="slowdown"):
        cxkit.check(tmp_path, slowdown=0)


def test_a_zip_plays_and_resumes_as_students_pack_it(tmp_path):
    reader = "from helper import CELL\ndef agent(obs, config):\n    return obs.board.index(CELL)"
    zips = {
        "finder": {"work/agent.py": SOUND, "__MACOSX/work/._agent.py": ""},
        "several": {"main.py": reader, "helper.py": "CELL = 0"},
        "outside": {"../main.py": SOUND},
    }
    write(tmp_path, {"class/cut.zip": "PK"})
    for name, files in zips.items():
        with zipfile.ZipFile(tmp_path / "class" / f"{name}.zip", "w") as archive:
            for member, text in files.items():
                archive.writestr(member, text)
    options = {"configuration": TICTACTOE, "workers": 1, "feedback": False}
    for games in (2, 4):
        with pytest.warns(UserWarning, match="left out"):
            result = cxkit.tournament(tmp_path / "class", games, tmp_path / "marks", **options)
    played = {Path(line.name).name: (line.games, line.forfeits) for line in result.standings}
    assert played == {"finder.zip": (4, 0), "several.zip": (4, 0)}
    assert [Path(name).name for name in result.refused] == ["cut.zip", "outside.zip"]
