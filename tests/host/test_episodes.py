"""Episodes to records and back, against games that the real host played."""

import dataclasses
import json
import random
import time

import pytest

from cxkit.errors import FileError
from cxkit.host.environments import host, make_environment
from cxkit.host.episodes import record_of_environment, record_of_episode

pytestmark = pytest.mark.core


def played(agents, game="connectx", **config):
    env = make_environment(game, config)
    env.run(agents)
    return env


def column(number):
    return lambda: number


def crash():
    raise KeyError("no such idea")


@pytest.mark.parametrize(
    ("game", "config"),
    [
        ("connectx", {}),
        ("connectx", {"rows": 2, "columns": 3}),
        ("connectx", {"episodeSteps": 5}),
        ("tictactoe", {}),
        ("mnk", {"rows": 4, "columns": 5, "inarow": 3}),
    ],
)
def test_a_game_comes_back_as_the_steps_that_the_host_made(game, config, episode_of_record):
    random.seed(1)
    env = make_environment(game, config)
    for _ in range(3):  # Logs pile up from one game to the next.
        env.run(["random", "random"])
        record = record_of_environment(env, ["a", "b"])
        assert record.result == env.state[0].reward
        assert len(record.seconds) == len(record.moves) == len(env.steps) - 1
        episode = json.loads(json.dumps(episode_of_record(record)))
        assert episode["steps"] == env.steps
        assert record_of_episode(episode) == dataclasses.replace(record, seconds=())


@pytest.mark.parametrize(
    ("agents", "reason", "seat", "moves", "detail"),
    [
        ([crash, column(0)], "error", 0, 0, "KeyError: 'no such idea'"),
        ([column(0), crash], "error", 1, 1, "Traceback"),
        ([column(0), column(0)], "invalid", 0, 6, "that column is full"),
        ([column(0), column(7)], "invalid", 1, 1, "a column is from 0 to 6"),
        ([column("3"), column(0)], "invalid", 0, 0, "plain int"),
    ],
)
def test_a_forfeit_keeps_its_reason(agents, reason, seat, moves, detail, episode_of_record):
    env = played(agents)
    record = record_of_environment(env)
    assert (record.reason, record.forfeiter, len(record.moves)) == (reason, seat, moves)
    assert detail in record.detail
    episode = episode_of_record(record)
    assert (episode["rewards"], episode["statuses"]) == tuple(
        env.toJSON()[key] for key in ("rewards", "statuses")
    )


def test_a_timeout_is_a_forfeit():
    env = make_environment("connectx", {"actTimeout": 0})
    env.step([3, None])
    env.state[1].observation.remainingOverageTime = 0
    env.run([column(0), lambda: time.sleep(0.01)])
    record = record_of_environment(env)
    assert (record.reason, record.result, record.moves) == ("timeout", 1, (3,))


def test_a_game_in_progress_is_unfinished():
    env = make_environment("connectx")
    env.step([3, None])
    assert record_of_episode(env.toJSON()).reason == "unfinished"


def test_a_competition_episode_is_read(shared_data):
    episode = json.loads((shared_data / "episodes" / "episode_73404849.json").read_text())
    record = record_of_episode(episode)
    assert (record.players, len(record.moves), record.result) == (("Team A", "Team B"), 41, 1)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda e: e.update(steps=e["steps"][:4]), "cut off after step 3"),
        (lambda e: e.update(name="halite"), "another game, 'halite'"),
        (lambda e: e["steps"][3][0].update(action=9), "step 3 .* off the board"),
        (lambda e: e["steps"][3][0].update(action=5), "step 3 .* board is not"),
        (lambda e: e["steps"][2][0].pop("observation"), "step 2 .* no 'observation'"),
        (lambda e: e["steps"].insert(2, 7), "step 2 .* not a step"),
        (lambda e: e["steps"].append(e["steps"][-1]), "step 8 .* game is over"),
        (lambda e: e["configuration"].update(rows=5), "step 0 .* empty 5 × 7 × 4"),
    ],
)
def test_a_damaged_episode_names_the_step_and_the_cause(damage, message):
    episode = json.loads(json.dumps(played([column(0), column(1)]).toJSON()))
    damage(episode)
    with pytest.raises(FileError, match=message):
        record_of_episode(episode)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("strict", "other", "reason"),
    [
        (True, lambda: {"submission": 2, "thoughts": "left"}, "invalid"),
        (True, crash, "error"),
        (False, crash, "error"),
        (False, lambda: 2, "invalid"),
    ],
)
def test_a_game_arena_forfeit_is_read_even_at_the_set_up(strict, other, reason, seat):
    pytest.importorskip("pyspiel")
    env = host().make("open_spiel_connect_four", {"strictMode": strict})
    if strict and "strictMode" not in env.specification.configuration:
        pytest.skip("this host has no strict mode")
    env.run([other, lambda: {"submission": 3}][:: 1 - 2 * seat])
    record = record_of_episode(env.toJSON())
    assert (record.forfeiter, record.reason) == (seat, reason)
    assert record.moves == tuple(map(int, env.info["actionHistory"]))
