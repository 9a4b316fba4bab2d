"""`cxkit.rate`, and the levels' scale in tournaments and training curves."""

import json
import math

import numpy as np
import pytest

import cxkit
from cxkit.agents.levels import LEVELS
from cxkit.arena import tournaments
from cxkit.arena.matches import rate_here
from cxkit.arena.play.config import match_config
from cxkit.arena.play.runner import Lineup
from cxkit.arena.stats.elo import Pentanomial, performance
from cxkit.board import Rules
from cxkit.classroom import ratings
from cxkit.models.file import read_model
from cxkit.models.shipped import read_shipped
from cxkit.sources.entrant import Entrant
from cxkit.training import metrics

LEFTMOST = "def agent(obs, config):\n    return obs.board.index(0)\n"


def test_three_points_in_four_is_191_elo_above_the_opponent():
    rating = performance({1000: Pentanomial([0, 0, 5000, 0, 5000])})
    assert rating.elo == pytest.approx(1000 + 400 * math.log10(3), abs=0.1)


@pytest.mark.parametrize(("pairs", "true_elo"), [(4, 100), (60, 100), (30, -300)])
def test_the_interval_holds_the_true_rating_as_often_as_it_says(pairs, true_elo):
    rng, inside = np.random.default_rng(0), 0
    for _ in range(300):
        results, slope = {}, math.exp(rng.normal(0, 0.3))
        for elo in (0, 200):
            wins = rng.binomial(2, 1 / (1 + 10 ** (slope * (elo - true_elo) / 400)), pairs)
            results[elo] = Pentanomial(np.bincount(2 * wins, minlength=5).tolist())
        _, low, high = performance(results)
        inside += low <= true_elo <= high
    assert 0.92 <= inside / 300 <= (0.98 if pairs > 10 else 1)


def test_an_erratic_agents_rating_does_not_follow_its_opponents():
    def results(*opponents):  # Level with 900, on a curve of 0.6 times Elo's slope.
        wins = {elo: round(4000 / (1 + 10 ** (0.6 * (elo - 900) / 400))) for elo in opponents}
        return {elo: Pentanomial([4000 - won, 0, 0, 0, won]) for elo, won in wins.items()}

    assert performance(results(650, 850)).elo == pytest.approx(900, abs=5)
    assert performance(results(950, 1200)).elo == pytest.approx(900, abs=5)


def test_a_level_is_rated_at_its_own_rating():
    rating = rate_here("level-4", 300)
    assert rating.low < LEVELS[4].elo < rating.high < rating.low + 120


def test_a_folder_gives_one_table_and_a_seed_the_same_rating(tmp_path, monkeypatch):
    monkeypatch.setattr(ratings, "MOST_GAMES", 40)
    (tmp_path / "left.py").write_text(LEFTMOST)
    (tmp_path / "<b>.py").write_text("def agent(obs, config):\n    return 1 / 0\n")
    (tmp_path / "essay.pdf").write_text("")
    found = cxkit.rate([tmp_path, "strong=lookahead:depth=2"], 600, workers=1, progress=False)
    strong, left, broken = found
    assert (strong.name, left.name) == ("strong", str(tmp_path / "left.py"))
    assert strong.low > left.high and strong.level > 4 and broken.level == 1
    assert left.good == cxkit.score(tmp_path / "left.py").good
    assert (broken.good, broken.forfeits) == (0, broken.games)
    assert "ZeroDivisionError" in str(found) and "essay.pdf" in str(found)
    assert "<img" in found._repr_html_() and "<b>.py" not in found._repr_html_()
    entry = json.loads(json.dumps(found.to_dict()))["ratings"][0]
    assert entry.keys() >= {"name", "elo", "low", "high", "level"}
    assert strong.elo == rate_here("lookahead:depth=2", 40).rounded().elo


def test_an_agent_that_hangs_is_stopped_and_called_too_slow():
    def hangs(obs, config):
        import time

        time.sleep(1000)

    rating = cxkit.rate(hangs, 1, workers=1, progress=False)
    assert (rating.games, rating.forfeits, rating.good, rating.too_slow) == (0, 0, None, True)
    assert "too slow" in str(rating) and "--" not in str(rating.notes())


@pytest.mark.parametrize(
    ("agent", "seconds", "message"),
    [("random", 0, "seconds"), ("random", math.nan, "seconds"), ([], 5, "no agent to rate")],
)
def test_bad_arguments_are_named(agent, seconds, message):
    with pytest.raises(cxkit.InputError, match=message):
        cxkit.rate(agent, seconds)


def test_a_tournament_is_anchored_to_its_levels_on_the_rated_board_alone():
    agents = {"easy": "level-2", "harder": cxkit.load("level-4"), "rung": "win-if-possible"}
    standings = cxkit.tournament(agents, 200, workers=1, progress=False)
    assert (standings["easy"].rating, standings["harder"].rating) == (LEVELS[2].elo, LEVELS[4].elo)
    assert LEVELS[1].elo < standings["rung"].low < standings["rung"].high < LEVELS[4].elo
    assert "anchored to easy, harder" in str(standings)
    assert "anchored to easy, harder" in standings.to_html()
    other = cxkit.tournament(["level-2", "level-4"], 10, columns=8, workers=1, progress=False)
    assert other[0].rating == -other[1].rating


def test_a_large_field_is_pointed_to_rate(monkeypatch, capsys):
    clock = iter(range(10**6))
    monkeypatch.setattr(tournaments.time, "monotonic", lambda: next(clock))
    for rules, is_pointed in ((Rules(), True), (Rules(7, 8, 4), False)):
        lineup = Lineup([Entrant.of("random", rules)] * 30, match_config(rules))
        forecast = tournaments._Forecast(43_500, lineup)
        for _ in range(30):
            forecast.count_game()
        advice = "`cxkit.rate` ranks these 30 agents in at most 30 minutes"
        assert (advice in capsys.readouterr().err) == is_pointed


def test_a_curve_against_a_level_has_a_rating(monkeypatch):
    monkeypatch.setattr(metrics, "GAMES_AGAINST_OPPONENT", 4)
    monkeypatch.setattr(metrics, "RATED_GAMES", 16)
    model = read_model(read_shipped("ntuple-6x7x4.npz"))
    assert metrics.against_opponent(model, "level-3")["Elo on the levels' scale"] > LEVELS[7].elo
    assert len(metrics.against_opponent(model, "random")) == 1
