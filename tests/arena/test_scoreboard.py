"""Turning a pairing's games into evidence."""

from hypothesis import given
from hypothesis import strategies as st

from cxkit.arena.stats.scoreboard import Pairing


@given(st.lists(st.sampled_from([0, 0, 0, 1, 2]), min_size=1, max_size=13), st.randoms())
def test_the_order_in_which_games_finish_changes_nothing(scores, random):
    games = [(number, halves, number // 2 % 2, halves) for number, halves in enumerate(scores)]
    ordered, shuffled = Pairing(), Pairing()
    for game, other in zip(games, random.sample(games, len(games)), strict=True):
        ordered.add(*game)
        shuffled.add(*other)
    assert ordered.pentanomial() == shuffled.pentanomial()
    only_repeats = scores[4:] == scores[:-4]
    assert ordered.pentanomial().games == (min(4, len(games)) if only_repeats else len(games))
