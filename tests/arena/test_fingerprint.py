"""Folders that release 0.1.0 left half finished resume, unless a rung in them has been revised."""

import copy
import dataclasses
import functools
import hashlib
import json
import runpy
import shutil
import sys
import time
from pathlib import Path

import pytest

import cxkit
from cxkit.agents import lookahead, minimax
from cxkit.agents.registry import RUNGS
from cxkit.arena.store.versions import Version
from cxkit.board import Rules
from cxkit.sources.digest import Digest, ValuesDigest
from cxkit.sources.entrant import Entrant

SAMPLES = Path(__file__).parent / "samples" / "release_0_1_0"
TODAYS_REVISIONS = {name: rung.revision for name, rung in RUNGS.items()}
same_bytecode = pytest.mark.skipif(
    sys.version_info[:2] != (3, 11), reason="the folder's fingerprints cover Python 3.11's bytecode"
)


@pytest.fixture(scope="module")
def field():
    names = runpy.run_path(str(SAMPLES / "field.py"))
    return names["play"], names["fields"]()


@pytest.fixture
def revise(monkeypatch):
    def set_revision(name, revision):
        monkeypatch.setitem(RUNGS, name, dataclasses.replace(RUNGS[name], revision=revision))

    return set_revision


@pytest.fixture
def resume(field, revise, monkeypatch, tmp_path):
    """Go on with a copy of a frozen folder, with every rung still at its first revision."""
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("cxkit.arena.stats.report.rating_plot", lambda ratings: "<svg/>")
    for name in list(RUNGS):
        revise(name, 1)
    play, agents = field
    return lambda folder, games, **more: play(agents[folder], games, folder, **more)


@pytest.mark.parametrize("folder", ["rungs", pytest.param("functions", marks=same_bytecode)])
def test_a_half_finished_folder_keeps_its_games_and_gets_the_rest(resume, folder):
    games = Path(folder, "games.jsonl")
    before = games.read_bytes()
    standings = resume(folder, 4)
    assert games.read_bytes().startswith(before)
    assert standings.games == len(games.read_bytes().splitlines()) == 2 * len(before.splitlines())
    assert not any(row["forfeits"] for row in standings.to_dict()["standings"])


@pytest.mark.filterwarnings("ignore:learned has no model")
def test_only_a_revised_rung_counts_as_changed(resume, revise):
    assert resume("slow_rungs", 2).games == 8
    revise("mcts", 2)
    with pytest.raises(cxkit.InputError, match=r"^mcts:nodes=20 changed .* another mcts"):
        resume("slow_rungs", 2)


@same_bytecode
@pytest.mark.parametrize(
    ("rung", "changed"),
    [
        ("lookahead", "caller, attribute, file, loaded, options"),
        ("win-or-block", "rung"),
        ("learned", "ntuple, trained"),
    ],
)
def test_an_agent_that_calls_a_revised_rung_has_changed(resume, revise, rung, changed):
    revise(rung, 2)
    with pytest.raises(cxkit.InputError, match=f"^{changed} changed .* another {rung}"):
        resume("functions", 2)


@pytest.mark.filterwarnings("ignore:learned has no model")
@pytest.mark.parametrize("folder", ["rungs", "slow_rungs"])
def test_todays_revised_rungs_are_named_and_the_others_keep_their_games(
    folder, resume, revise, field
):
    for name, revision in TODAYS_REVISIONS.items():
        revise(name, revision)
    play, agents = field
    revised = [spec for spec in agents[folder] if TODAYS_REVISIONS[spec.partition(":")[0]] > 1]
    before = Path(folder, "games.jsonl").read_bytes()
    if revised:
        with pytest.raises(cxkit.InputError, match=f"^{', '.join(revised)} changed"):
            resume(folder, 2)
    if len(unchanged := [spec for spec in agents[folder] if spec not in revised]) > 1:
        assert play(unchanged, 2, folder).games == 2 * (len(unchanged) - 1)
    assert Path(folder, "games.jsonl").read_bytes() == before


def test_a_revised_rung_is_replayed_once_and_alone(resume, revise):
    games = Path("rungs/games.jsonl")
    before = games.read_text().splitlines()
    its_own = [line for line in before if "win-or-block" in line]
    revise("win-or-block", 2)
    resume("rungs", 2, replay_changed=True)
    after = games.read_text().splitlines()
    assert after[:4] == [line for line in before if line not in its_own]
    assert len(after) == 6 and all("win-or-block" in line for line in after[4:])
    assert Path("rungs/superseded.jsonl").read_text().splitlines() == its_own
    assert resume("rungs", 2).games == 6 and games.read_text().splitlines() == after


def test_a_revision_without_gravity_leaves_other_boards_alone(monkeypatch):
    entrants = [Entrant.of("mcts", Rules(gravity=each)) for each in (True, False)]
    stored = [Version(each).to_dict() for each in entrants]
    monkeypatch.setitem(
        RUNGS, "mcts", dataclasses.replace(RUNGS["mcts"], revision_without_gravity=9)
    )
    changes = [Version(*pair).change for pair in zip(entrants, stored, strict=True)]
    assert changes == [None, "this cxkit has another mcts"]


@pytest.mark.parametrize("is_old_folder", [False, True])
def test_a_rung_counts_if_it_is_called_and_not_if_it_is_named(
    is_old_folder, revise, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(
        "import cxkit\nrung = cxkit.load('look' + 'ahead'.lower(), depth=1)\n"
        "def agent(obs, config): return rung(obs, config) if obs else cxkit.load('perfect')"
    )

    def play(games, **more):
        return cxkit.tournament(["mine.py", "random"], games, "out", workers=1, **more).games

    play(1)
    if is_old_folder:  # There only the source showed a rung.
        manifest = json.loads(Path("out/tournament.json").read_text())
        digest = hashlib.sha256(hashlib.sha256(Path("mine.py").read_bytes()).digest()).hexdigest()
        manifest["agents"]["mine.py"] = f"file {digest} perfect@{RUNGS['perfect'].revision}"
        Path("out/tournament.json").write_text(json.dumps(manifest))
    else:
        revise("perfect", 99)
        assert play(2) == 2
        revise("lookahead", 99)
    with pytest.raises(cxkit.InputError, match=r"^mine.py changed.*has another lookahead"):
        play(3)
    assert play(1, replay_changed=True) == 1


def test_moving_a_rungs_module_changes_no_digest(monkeypatch):
    before = Digest().of(lambda obs, config: lookahead(obs, config))
    monkeypatch.setattr(lookahead, "__module__", "cxkit.errors")
    assert Digest().of(lambda obs, config: lookahead(obs, config)) == before


def test_minimax_is_known_by_its_arguments_and_a_wrapper_by_its_own_values():
    def wrapped(column):
        return functools.wraps(minimax(max))(lambda obs, config: column)

    agents = [minimax(max), minimax(min), minimax(max, 2), wrapped(0), wrapped(1)]
    assert len(set(map(Digest().of, agents))) == len(agents)
    assert Digest().of(minimax(max)) == Digest().of(minimax(max, 3))


def test_a_pytorch_module_is_known_by_its_weights():
    torch = pytest.importorskip("torch")
    first, other = torch.nn.Linear(2, 2), torch.nn.Linear(2, 2)
    assert Digest().of(first) == Digest().of(copy.deepcopy(first)) != Digest().of(other)


def test_a_notebooks_values_leave_out_the_time():
    def digest(*values):
        started = time.perf_counter()
        values += (time.time(), time.perf_counter())
        return ValuesDigest(started).of(values)

    assert digest(0.5) == digest(0.5) != digest(0.25)
