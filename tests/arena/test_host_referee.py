"""Games through the real host."""

import sys
import time

import pytest

from cxkit.arena.play.config import match_config
from cxkit.arena.play.host_referee import HostReferee
from cxkit.process.scoresheet import Scoresheet

pytestmark = pytest.mark.core


def play(first, second, configuration=None):
    referee = HostReferee(match_config(configuration), Scoresheet())
    return referee.play([lambda obs, config: first(), lambda obs, config: second()], (), ())


def test_a_game_goes_on_from_its_opening_and_the_environment_serves_again():
    referee = HostReferee(match_config(), sheet := Scoresheet())
    for _ in range(2):
        game = referee.play([lambda obs, config: obs.mark - 1] * 2, (6, 1), ())
        assert (game.moves, game.result) == ((6, 1, 0, 1, 0, 1, 0, 1), -1)
        assert sheet.read()[0] == game.moves[:-1]  # What a crash in the last move would leave.


@pytest.mark.parametrize(
    ("agent", "reason", "detail"),
    [
        (lambda: 9, "invalid", "a column is from 0 to 6"),
        (lambda: 3.0, "invalid", "3.0, of type float"),
        (lambda: 1 / 0, "error", "ZeroDivisionError"),
        (lambda: sys.exit(4), "error", "SystemExit: 4"),
    ],
)
def test_the_offender_forfeits_even_where_the_host_crashes(agent, reason, detail):
    game = play(lambda: 0, agent)
    assert (game.moves, game.result, game.reason) == ((0,), 1, reason)
    assert detail in game.detail and len(game.seconds) <= 2


def test_the_slower_agent_forfeits_a_game_that_outlasts_run_timeout():
    game = play(lambda: time.sleep(1.1) or 0, lambda: 1, {"runTimeout": 1})
    assert (game.result, game.reason) == (-1, "timeout")
