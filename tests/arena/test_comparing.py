"""The sequential test."""

import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize

import cxkit
from cxkit.arena.stats.sprt import SPRT


def test_the_ratio_is_that_of_the_two_constrained_likelihoods():
    pairs, scores = np.array([12, 40, 95, 61, 17]), np.linspace(0, 1, 5)

    def likelihood(elo):
        mean = 1 / (1 + 10 ** (-elo / 400))
        constraint = {"type": "eq", "fun": lambda p: [p.sum() - 1, p @ scores - mean]}
        limits = {"bounds": [(1e-6, 1)] * 5, "constraints": constraint, "tol": 1e-10}
        return -minimize(lambda p: -pairs @ np.log(p), np.full(5, 0.2), **limits).fun

    ratio = SPRT(0, 30).log_likelihood_ratio(pairs.tolist())
    assert ratio == pytest.approx(likelihood(30) - likelihood(0), abs=1e-3)


@pytest.mark.parametrize("style", [(0, 0), (0.5, 0.8)], ids=["no draws", "lopsided draws"])
def test_the_stated_error_rates_hold(style, simulation):
    test, runs = SPRT(0, 70, alpha=0.05, beta=0.1), 600
    errors = {
        test.alpha: simulation["passing"](test, test.elo0, *style, runs),
        test.beta: 1 - simulation["passing"](test, test.elo1, *style, runs),
    }
    for stated, seen in errors.items():
        assert stated / 3 < seen <= stated + 2 * math.sqrt(stated * (1 - stated) / runs)


@given(
    st.lists(st.sampled_from([0, 0, 1, 10**6]), min_size=5, max_size=5),
    st.lists(st.floats(-1e300, 1e300), min_size=2, max_size=2, unique=True).map(sorted),
)
def test_the_ratio_is_finite_for_any_results_and_bounds(pairs, bounds):
    assert math.isfinite(SPRT(*bounds).log_likelihood_ratio(pairs))


def leftmost(obs, config):
    return obs.board[: config.columns].index(0)


@pytest.mark.parametrize(
    ("a", "b", "more", "verdict"),
    [
        ("random", lambda obs: 0 if obs.step < 2 else -1, {"opening_plies": 0}, "stronger"),
        ("random", lambda: -1, {}, "undecided"),
        (lambda: 1 / 0, lambda: -1, {}, "undecided"),
        ("random", "random", {"inarow": 9}, "not stronger"),
        (leftmost, leftmost, {}, "not stronger"),
        (leftmost, leftmost, {"opening_plies": 0}, "undecided"),
        ("random", "random", {"elo0": 9000, "elo1": 9001, "max_games": 51}, "undecided"),
        ("random", "random", {"elo1": 1e-9, "max_games": 1}, "undecided"),
    ],
)
def test_it_always_stops(a, b, more, verdict):
    result = cxkit.compare(a, b, workers=1, **more)
    assert result.verdict == verdict and result.games < 100
    assert result.low < result.elo < result.high


def test_the_command_gives_the_same_answer_on_any_number_of_workers(cli):
    run = cli("compare", "win-if-possible", "random", "--workers=2", "--json")
    assert json.loads(run.stdout) == cxkit.compare("win-if-possible", "random", workers=1).to_dict()
    assert json.loads(run.stdout)["verdict"] == "stronger"


@pytest.mark.parametrize("more", [{"elo0": 30}, {"elo1": math.nan}, {"alpha": 0}, {"beta": 0.9}])
def test_impossible_bounds_are_refused(more):
    with pytest.raises(cxkit.InputError, match="cannot be"):
        cxkit.compare("random", "random", **more)


def test_a_stopped_comparison_resumes_to_the_verdict_of_an_unbroken_one(tmp_path):
    agents, options = ("new=win-or-block", "old=random"), {"workers": 1, "out": tmp_path}
    assert cxkit.compare(*agents, max_games=7, **options).verdict == "undecided"
    resumed = cxkit.compare(*agents, **options)
    assert resumed.to_dict() == cxkit.compare(*agents, workers=1).to_dict()
    assert repr(resumed).startswith("new is stronger than old")
    assert len((tmp_path / "games.jsonl").read_text().splitlines()) == resumed.games
    for other in (
        lambda: cxkit.compare(*agents[::-1], **options),
        lambda: cxkit.tournament(agents, **options),
    ):
        with pytest.raises(cxkit.InputError, match="has compared"):
            other()
