"""Games through the real host."""

import sys
import time

import pytest

from cxkit.host.environments import make_environment
from cxkit.host.matches import play_on_host

pytestmark = pytest.mark.core


def test_a_game_goes_on_from_its_opening_and_the_environment_serves_again():
    env, heard = make_environment("connectx"), []
    for _ in range(2):
        record = play_on_host(
            env, [lambda: 0, lambda: 1], (6, 1), lambda ply, move, _: heard.append((ply, move))
        )
        assert (record.moves, record.result) == ((6, 1, 0, 1, 0, 1, 0, 1), -1)
    assert heard == list(enumerate([0, 1] * 3, 2)) * 2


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
    record = play_on_host(make_environment("connectx"), [lambda: 0, agent])
    assert (record.moves, record.forfeiter, record.reason) == ((0,), 1, reason)
    assert detail in record.detail


def test_the_slower_agent_forfeits_a_game_that_outlasts_run_timeout():
    env = make_environment("connectx", {"runTimeout": 1})
    record = play_on_host(env, [lambda: time.sleep(1.1) or 0, "random"])
    assert (record.forfeiter, record.reason) == (0, "timeout")
