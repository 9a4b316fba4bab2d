"""A tournament's folder: resuming, extending, and never mixing."""

import json
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import cxkit

AGENTS = ["random", "win-or-block"]


@pytest.fixture(autouse=True)
def without_the_plot(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("cxkit.arena.stats.report.rating_plot", lambda ratings: "<svg/>")


def play(agents=AGENTS, games=10, out="out", **more):
    return cxkit.tournament(agents, games, out, workers=1, **more)


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_run_resumes_to_the_same_standings(
    ending, stalling_agent, stalled_pid, games_in, cli
):
    arguments = ["tournament", stalling_agent, *AGENTS, "--games=200", "--out=out", "--json"]
    calm = play([stalling_agent, *AGENTS], 200, "calm")
    Path("stall").touch()
    with subprocess.Popen([sys.executable, "-m", "cxkit", *arguments, "--workers=1"]) as run:
        stalled_pid()
        with pytest.raises(cxkit.InputError, match="in use by another run"):
            play()
        run.send_signal(ending)
    assert 0 < len(games_in("out")) < 600
    assert json.loads(cli(*arguments, "--workers=2").stdout) == calm.to_dict()
    assert games_in("out") == games_in("calm")


def test_a_full_disk_stops_the_run_in_one_line_and_it_resumes(cli, games_in):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    run = cli("tournament", *AGENTS, "--games=600", "--out=out", preexec_fn=small_disk)
    assert run.returncode == 2 and "cannot write in out" in run.stderr
    assert Path("out/games.jsonl").stat().st_size == 100_000
    assert play(games=600).to_dict() == play(games=600, out="calm").to_dict()
    assert games_in("out") == games_in("calm")


def test_a_last_record_cut_anywhere_is_played_again(games_in):
    whole, games, path = play().to_dict(), games_in("out"), Path("out/games.jsonl")
    for cut in (1, 2, 150):
        path.write_bytes(path.read_bytes()[:-cut])
        assert (play().to_dict(), games_in("out")) == (whole, games)


@pytest.mark.parametrize("line_end", ["\r", ",", ""])
def test_a_mangled_file_is_never_taken_for_one_torn_record(line_end):
    play(games=2)
    path = Path("out/games.jsonl")
    path.write_bytes(mangled := path.read_bytes().replace(b"\n", line_end.encode()))
    with pytest.raises(cxkit.InputError, match="one JSON object"):
        play(games=2)
    assert path.read_bytes() == mangled


def test_more_games_and_agents_play_only_what_is_missing(games_in):
    play(games=5)
    before = Path("out/games.jsonl").read_bytes()
    everyone = ["win-if-possible", *reversed(AGENTS)]
    extended = play(everyone, 12)
    assert Path("out/games.jsonl").read_bytes().startswith(before)
    assert extended.to_dict() == play(everyone, 12, "fresh").to_dict()
    assert games_in("out") == games_in("fresh")
    assert play(games=4).to_dict() == play(games=4, out=None).to_dict()


def test_a_resaved_file_reads_the_same_and_a_doubled_line_counts_once():
    whole, path = play().to_dict(), Path("out/games.jsonl")
    lines = path.read_text().splitlines()
    path.write_bytes("\r\n\r\n".join(lines + lines[:3]).encode("utf-8-sig"))
    assert play().to_dict() == whole
    path.write_text("\n".join(lines), "utf-16")
    with pytest.raises(cxkit.InputError, match="save it as UTF-8"):
        play()
    path.write_text("\n".join([lines[0], lines[1][:50], *lines[2:]]))
    with pytest.raises(cxkit.InputError, match=r"games.jsonl:2: "):
        play()


@pytest.mark.parametrize("changed", ["mine.py", "helper.py", "weights.npy"])
def test_a_changed_agent_is_refused_or_replayed_never_mixed_in(changed, agent_file, games_in):
    agents = [agent_file("mine.py", top="import helper"), *AGENTS]
    Path("helper.py").write_text("WEIGHTS = open('weights' + '.npy'.strip()).read()")
    Path("weights.npy").write_text("1")
    play(agents, 2)
    Path(changed).write_text(Path(changed).read_text() + "\n# Changed.")
    with pytest.raises(cxkit.InputError, match=r"mine\.py changed after"):
        play(agents, 2)
    play(agents, 2, replay_changed=True)
    assert len(games_in("out")) == 6
    assert Path("out/superseded.jsonl").read_text().count("mine.py") == 4


def test_a_notebooks_modules_and_their_text_files_are_part_of_it(agent_file):
    agent_file("helper.py", top="DEPTH = open('depth.txt').read()")
    Path("depth.txt").write_text("1")
    Path("n.ipynb").write_text('{"cells": [{"cell_type": "code", "source": "%run helper.py"}]}')
    assert play(["n.ipynb:agent", "random"], 2)["n.ipynb:agent"].forfeits == 0
    Path("depth.txt").write_text("2")
    with pytest.raises(cxkit.InputError, match="changed after"):
        play(["n.ipynb:agent", "random"], 2)


def test_an_agent_that_keeps_a_log_has_not_changed(agent_file):
    agents = [agent_file("mine.py", "open(os.path.abspath('moves.txt'), 'a').write('1')"), "random"]
    play(agents, 2)
    assert play(agents, 4).games == 4


def test_a_function_is_recognised_by_its_code_and_values():
    def always(column):
        return lambda obs, config: column

    play([always(1), "random"], 2)
    assert play([always(1), "random"], 4).games == 4
    with pytest.raises(cxkit.InputError, match="<lambda> changed"):
        play([always(2), "random"], 4)


def test_a_functions_digest_is_the_same_in_another_process(tmp_path):
    Path("script.py").write_text(
        "import numpy, functools\nfrom random import choice\n"
        "from cxkit.sources.digest import Digest\n"
        "WORDS, WEIGHTS = {'a', 'b', 'c', 'd'}, numpy.arange(9)\n"
        "class Player:\n    def act(self, obs): return choice(WORDS) + WEIGHTS.sum()\n"
        "agent = functools.partial(Player().act)\n"
        "print(Digest().of(agent))\nWEIGHTS[4] = 0\nprint(Digest().of(agent))"
    )
    first, second = (
        subprocess.check_output([sys.executable, "script.py"], env={"PYTHONHASHSEED": seed}).split()
        for seed in "12"
    )
    assert first == second and first[0] != first[1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"columns": 8}, "columns 7, not 8"),
        ({"seed": 1}, "seed 0, not 1"),
        ({"opening_plies": 1}, "opening_plies"),
    ],
)
def test_changed_settings_are_refused(change, message):
    play(games=2)
    with pytest.raises(cxkit.InputError, match=f"{message}"):
        play(**change)


def test_a_damaged_first_line_is_named_by_its_number():
    play(games=2)
    path = Path("out/games.jsonl")
    whole = path.read_text()
    for damaged in (whole.replace("moves", "mo", 1), whole[30:], whole.replace("]", "", 1)):
        path.write_text(damaged)
        with pytest.raises(cxkit.InputError, match=r"games\.jsonl:1: "):
            play()


def test_games_of_unknown_origin_are_left_alone():
    Path("out").mkdir()
    Path("out/games.jsonl").write_text("precious")
    with pytest.raises(cxkit.InputError, match=r"no tournament\.json"):
        play()
    assert Path("out/games.jsonl").read_text() == "precious"


@pytest.mark.core
def test_a_version_1_folder_still_resumes_to_the_same_games(games_in):
    shutil.copytree(Path(__file__).parent / "samples" / "version_1", ".", dirs_exist_ok=True)
    agents, frozen = ["left.py", "right.py"], games_in("out")
    path = Path("out/games.jsonl")
    path.write_text(path.read_text().splitlines(keepends=True)[0])
    play(agents, 4)
    assert len(frozen) == 4 and games_in("out") == frozen


@pytest.mark.parametrize("folder", ["version_1", "version_2"])
def test_a_folder_without_gravity_keeps_the_openings_that_it_had(folder, games_in):
    """Each version wrote 8 games. With the last 4 taken out, they are played again as they were."""
    shutil.copytree(Path(__file__).parent / "samples" / "gomoku", ".", dirs_exist_ok=True)
    frozen, path = games_in(folder), Path(folder, "games.jsonl")
    path.write_text("".join(path.read_text().splitlines(keepends=True)[:4]))
    for games in (6, 8):  # The first of these rewrites the manifest.
        play(["a.py", "b.py"], games, folder, game="mnk", rows=9, columns=9, inarow=5)
    assert len(frozen) == 8 and games_in(folder) == frozen
