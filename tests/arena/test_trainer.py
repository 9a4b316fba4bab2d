"""`env.train` against the host's own, step by step."""

import json
import random
import time

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cxkit
from cxkit.host.environments import make_environment
from cxkit.ui.environment import _HOST_METHODS

pytestmark = pytest.mark.filterwarnings("ignore:.* forfeits")


def history(env, trainer, actions, between=lambda env: None):
    """All that a learner can see in a seeded run, apart from times and tracebacks' frames."""
    random.seed(1)
    seen = [dict(trainer.reset())]
    for action in actions:
        between(env)
        if env.done:
            seen.append(dict(trainer.reset()))
        if not env.done:
            seen.append(json.dumps([trainer.step(action), env.steps], sort_keys=True))
    logs = [[(log.get("stdout"), bool(log.get("stderr"))) for log in step] for step in env.logs]
    return seen, logs, env.toJSON()["rewards"], env.render(mode="ansi")


def assert_agrees(opponent, seat, actions, game="connectx", config=None, **more):
    agents = [None, opponent][:: 1 - 2 * seat]
    ours, hosts = cxkit.make(game, config), make_environment(game, config)
    assert history(ours, ours.train(agents), actions, **more) == history(
        hosts, _HOST_METHODS["train"](hosts, agents), actions, **more
    )


def talker(obs, config):
    print(sorted(obs.items()), sorted(config.items()))
    places = range(config.columns if config.get("gravity", True) else len(obs.board))
    move = random.choice([place for place in places if not obs.board[place]])
    obs.board.clear()
    config.rows = 0
    return move


@settings(max_examples=10)
@given(
    st.sampled_from(["connectx", "mnk"]),
    st.fixed_dictionaries({name: st.integers(1, 4) for name in ("rows", "columns", "inarow")}),
    st.sampled_from([1000, 4]),
    st.integers(0, 1),
    st.lists(st.integers(0, 4), min_size=8, max_size=10),
)
def test_any_board_and_seat_plays_as_on_the_host(game, sizes, cap, seat, actions):
    assert_agrees(talker, seat, actions, game, sizes | {"episodeSteps": cap})


@pytest.mark.parametrize(
    ("opponent", "seat"),
    [
        ("random", 0),
        (3, 1),
        (lambda obs: 1 / 0, 1),
        (lambda: np.int64(1), 0),
        ("def agent(obs): return None", 1),
    ],
)
def test_odd_opponents_and_moves_are_judged_as_by_the_host(opponent, seat):
    assert_agrees(opponent, seat, [3, 3, None, np.int64(2), -1, "3", *[3] * 5])


def test_the_environment_may_be_edited_and_reset_between_steps():
    def meddle(env):
        if len(env.steps) == 4:
            env.state[0].observation.board[-3:] = [2, 2, 2]
        if len(env.steps) == 6:
            env.reset()

    assert_agrees("random", 1, [0, 1, 0, 1, 0, 3], between=meddle)


def test_an_opponent_spends_its_bank_and_then_times_out():
    env = cxkit.make("connectx", {"actTimeout": 0})
    trainer = env.train([None, lambda: time.sleep(0.01) or 1])
    trainer.step(0)
    assert env.state[1].observation.remainingOverageTime <= 59.99
    env.state[1].observation.remainingOverageTime = 0
    assert trainer.step(0)[1:3] == [0, True] and env.state[1].status == "TIMEOUT"
