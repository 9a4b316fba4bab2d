"""Ratings and their intervals."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cxkit.arena.stats.elo import Pentanomial, difference, rate


@pytest.mark.core
@pytest.mark.parametrize(("losses", "wins", "elo"), [(25, 75, 191), (36, 64, 100), (50, 50, 0)])
def test_scores_give_the_elo_tables_differences(losses, wins, elo):
    assert round(difference(Pentanomial(singles=[1000 * losses, 0, 1000 * wins])).elo) == elo


def test_independent_games_get_the_binomial_interval():
    _, low, high = difference(Pentanomial([250, 0, 500, 0, 250]))
    assert high == -low == pytest.approx(1.96 * 2 / math.sqrt(2000) * 400 / math.log(10), rel=0.01)


def test_pairs_that_split_are_surer_than_pairs_that_swing():
    assert (
        difference(Pentanomial([5, 0, 90, 0, 5])).high
        < difference(Pentanomial([50, 0, 0, 0, 50])).high / 2
    )


def test_a_perfect_score_is_finite_and_grows_with_the_evidence():
    few, many = (difference(Pentanomial([0, 0, 0, 0, pairs])) for pairs in (10, 1000))
    assert 0 < few.low < many.low < many.elo < many.high < 2500


@pytest.mark.core
@given(
    st.lists(
        st.lists(st.sampled_from([0, 0, 1, 7, 10**6]), min_size=5, max_size=5).filter(any),
        min_size=1,
        max_size=8,
    )
)
def test_any_chain_of_results_gives_finite_ratings_that_average_zero(chain):
    results = {(at, at + 1): Pentanomial(pairs) for at, pairs in enumerate(chain)}
    ratings = rate(len(chain) + 1, results)
    assert all(-math.inf < each.low < each.elo < each.high < math.inf for each in ratings)
    assert sum(each.elo for each in ratings) == pytest.approx(0, abs=0.01)


def test_intervals_cover_the_true_rating_93_to_97_times_in_100(simulation):
    for name, field in simulation["FIELDS"].items():
        assert 0.93 <= simulation["coverage"](*field, 3000 // len(field[0]), seed=1) <= 0.97, name


@pytest.mark.core
def test_copies_of_an_opponent_on_shared_openings_add_no_evidence():
    """Each opening decides its pair, so five copies tell no more about the lead than one does."""
    scores = np.random.default_rng(0).integers(0, 5, 200)
    counts = Pentanomial(np.bincount(scores).tolist())
    lead = difference(counts)
    pairings = [(0, copy) for copy in range(1, 6)]
    own = rate(6, dict.fromkeys(pairings, counts), dict.fromkeys(pairings, scores))[0]
    assert own.high - own.elo == pytest.approx(5 / 6 * (lead.high - lead.elo), rel=0.03)


@pytest.mark.core
def test_a_class_of_500_is_rated_in_order():
    wins = Pentanomial([0, 0, 1, 0, 1])
    ratings = rate(500, {(a, b): wins for a in range(500) for b in range(a + 1, 500)})
    assert ratings == sorted(ratings, reverse=True) and ratings[0].low > 0
