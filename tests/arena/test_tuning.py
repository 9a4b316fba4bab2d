import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import cxkit
from cxkit.agents import minimax, window_heuristic
from cxkit.arena.tuning import spsa
from cxkit.arena.tuning.parameters import checked_parameters, parse_ranges
from cxkit.arena.tuning.tuner import split_openings
from cxkit.board import Rules
from cxkit.outputs import lock

SAMPLE = Path(__file__).parent / "samples" / "tuning"
QUIET = {"progress": False, "workers": 1}


def build(own=-4.0, other=4.0, centre=-4.0):
    """Every sign is wrong."""

    def score(window, mark):
        if window.count(0) != 1:
            return 0
        return own * (window.count(mark) == 3) + other * (window.count(3 - mark) == 3)

    return minimax(window_heuristic(score, cells=lambda r, c, _: -centre * abs(c - 3) / 3), 2)


def test_it_recovers_from_the_wrong_signs():
    result = cxkit.tune(build, dict.fromkeys(["own", "other", "centre"], (-10, 10)), 1000, **QUIET)
    assert np.sign(list(result.best.values())).tolist() == [1, -1, 1]
    assert result.gained
    assert result.score > 0.8
    assert result.history[0] == (0, {"own": -4, "other": 4, "centre": -4})
    assert '<img src="data:image/svg+xml' in result._repr_html_()
    assert "<svg" in result.plot()
    assert "<img" in result.plot()._repr_mimebundle_()["text/html"]
    assert cxkit.explain(result.agent, "", seconds=0).move == 3


def test_spsa_finds_the_top_of_a_noisy_hill():
    rng, top, path = np.random.default_rng(0), np.array([0.8, 0.3, 0.6]), [np.full(3, 0.05)]
    for number in range(125):
        nudges = spsa.perturbations(0, number, np.zeros(3))
        up, down = (((path[-1] + sign * nudges - top) ** 2).sum(axis=1) for sign in (1, -1))
        results = np.sign(2 * (down - up) + rng.normal(size=len(nudges)))
        path.append(spsa.step(path[-1], number, nudges, results))
    assert spsa.estimate(path) == pytest.approx(top, abs=0.06)


def test_it_says_so_when_nothing_was_gained():
    def agent(obs, config, unused=3):
        return next(col for col in range(7) if not obs.board[col])

    result = cxkit.tune(agent, {"unused": (0, 10)}, 32, test_games=20, **QUIET)
    assert (result.gained, result.score, result.best) == (False, 0.5, {"unused": 3})
    assert repr(result).startswith("Nothing was gained")


def test_the_test_has_openings_of_its_own_and_more_games_change_none():
    for_tuning, for_test = split_openings(Rules(), 4, 0, 5000, 200)
    assert len(set(for_test)) == 200
    assert not set(for_test) & set(for_tuning)
    fewer, same = split_openings(Rules(), 4, 0, 100, 200)
    assert (fewer, same) == (for_tuning[: len(fewer)], for_test)
    assert split_openings(Rules(), 0, 0, 16, 10) == ([()], [()])


def test_where_it_starts_and_which_values_are_whole():
    def function(a, b=3, c=3, d=3.0, e: float = 3, f: int = 99, g=None):
        pass

    ranges = parse_ranges(["a=0:1", "b=0:9", "c=0.0:9", "d=0:9", "e=0:9", "f=0.0:9", "g=-4:0"])
    found = [(p.start, p.is_whole) for p in checked_parameters(function, ranges, {"d": "7"})]
    starts, wholes = zip(*found, strict=True)
    assert starts == (0.5, 3, 3, 7, 3, 99, -2)
    assert wholes == (False, True, False, False, False, True, False)


@pytest.fixture
def tune_sample(cli, tmp_path):
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)
    ranges = ["mine.py:agent", "centre=-1.0:1.0", "block=-5:5"]
    return lambda *more: cli("tune", *ranges, "--test-games", 20, "--json", *more)


@pytest.mark.parametrize("version", ["version_1", "version_2"])
def test_a_stored_run_resumes_to_what_one_long_run_gives_on_any_workers(
    version, tune_sample, tmp_path
):
    stored = json.loads((SAMPLE / version / "tuning.json").read_text())
    (tmp_path / version).rename(tmp_path / "run")
    resumed = tune_sample("--games", 128, "--out", "run", "--workers", 1)
    assert resumed.returncode == 0, resumed.stderr
    assert resumed.stdout == tune_sample("--games", 128, "--workers", 2).stdout
    now = json.loads((tmp_path / "run" / "tuning.json").read_text())
    assert (now["path"][:3], len(now["path"])) == (stored["path"], 5)
    assert len((tmp_path / "run" / "tuning.csv").read_text().splitlines()) == 6
    assert "centre = " in (tmp_path / "run" / "tuning.svg").read_text(encoding="utf-8")
    assert json.loads(resumed.stdout)["spec"].startswith("mine.py:agent:centre=")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("mine.py", "obs.mark", "1", "function has changed"),
        ("run/tuning.json", '"seed": 0', '"seed": 1', "has seed 1, not 0"),
        ("run/tuning.json", '"version": 1', '"version": 99', "upgrade cxkit"),
        ("run/tuning.json", '"path": [[', '"path": [[0, ', "damaged"),
    ],
)
def test_another_run_is_not_resumed_or_overwritten(tmp_path, monkeypatch, file, old, new, message):
    monkeypatch.chdir(shutil.copytree(SAMPLE, tmp_path / "copy"))
    Path("version_1").rename("run")
    Path(file).write_text(Path(file).read_text().replace(old, new))
    before = Path("run/tuning.json").read_bytes()
    with pytest.raises(cxkit.InputError, match=message):
        ranges = {"centre": (-1.0, 1.0), "block": (-5, 5)}
        cxkit.tune("mine.py:agent", ranges, 96, out="run", test_games=20)
    assert Path("run/tuning.json").read_bytes() == before


def test_an_exception_names_the_values_and_the_line():
    def fragile(obs, config, size=1):
        return cxkit.agents.random_agent(obs, config) + 0 // (size - 3)

    with pytest.raises(cxkit.InputError, match=r"(?s)with size=3 .*ZeroDivisionError.*fragile"):
        cxkit.tune(fragile, {"size": (0, 10)}, 32, **QUIET)


@pytest.mark.parametrize(
    ("function", "ranges", "message"),
    [
        (build, {}, "from 1 to 100 parameters"),
        (build, {"own": (5, 1)}, "the lower first"),
        (build, {"own": 5}, "give two numbers"),
        (build, {"own": (0, float("inf"))}, "give two numbers"),
        (build, {"onw": (0, 1)}, "no option 'onw'"),
        (lambda greedy=True: None, {"greedy": (0, 1)}, "only a number"),
        (lambda size=1: size, {"size": (0, 2)}, "returned 1, not an agent"),
        ("lookahead", {"depth": (1, 5)}, "a function of yours"),
    ],
)
def test_bad_input_is_named_before_any_game(function, ranges, message):
    with pytest.raises(cxkit.InputError, match=message):
        cxkit.tune(function, ranges)


@pytest.mark.parametrize(("top", "start", "best"), [(1, 1, 0), (1, 0, 1), (4, 4, 0)])
def test_it_finds_the_one_good_number_of_a_short_range(top, start, best):
    def agent(obs, config, style: int = start):
        if style == best:
            return cxkit.agents.win_or_block(obs, config)
        return obs.board[: config.columns].index(0)

    result = cxkit.tune(agent, {"style": (0, top)}, 1280, test_games=40, **QUIET)
    assert result.best == {"style": best}


def test_a_folder_that_another_run_holds_is_refused(tmp_path):
    with lock(tmp_path), pytest.raises(cxkit.InputError, match="in use by another run"):
        cxkit.tune(build, {"own": (-10, 10)}, 32, tmp_path, **QUIET)
