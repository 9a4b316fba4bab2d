"""An agent that fails says why, once for each call and cause."""

import warnings

import numpy as np
import pytest

import cxkit


def lesson_3(obs, config):
    return np.no_such_name


def train(agent):
    trainer = cxkit.make("connectx").train([None, agent])
    for _ in range(3):
        trainer.reset()
        trainer.step(0)


CALLS = {
    "evaluate": lambda agent: cxkit.evaluate("connectx", ["random", agent], num_episodes=3),
    "on the host": lambda agent: cxkit.evaluate(
        "connectx", ["random", agent], {"columns": 51}, num_episodes=3
    ),
    "run": lambda agent: cxkit.make("connectx").run(["random", agent]),
    "train": train,
}


def warnings_of(call):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default", UserWarning)
        call()
    return [each for each in caught if each.category is UserWarning]


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_each_call_warns_once_with_the_agents_own_line(call):
    first, second = warnings_of(lambda: [call(lesson_3) for _ in range(2)])
    assert str(first.message) == str(second.message)
    assert str(first.message).startswith("lesson_3 forfeits: AttributeError")
    line = lesson_3.__code__.co_firstlineno + 1
    assert str(first.message).endswith(f"{__file__}:{line}: return np.no_such_name")
    assert first.filename == __file__
    (illegal,) = warnings_of(lambda: call(lambda: 99))
    assert "It returned 99: a column is from 0 to" in str(illegal.message)


def test_each_cause_is_told_once_whatever_its_numbers():
    games = iter(range(12))

    def erratic(obs, config):
        game = next(games)
        return {}[game] if game % 2 else 10 + game

    caught = warnings_of(lambda: cxkit.evaluate("connectx", [erratic, "random"], num_episodes=12))
    assert [str(each.message).split(": ")[1] for each in caught] == ["It returned 10", "KeyError"]


def test_a_learners_own_illegal_move_is_no_fault():
    trainer = cxkit.make("connectx").train([None, "random"])
    assert not warnings_of(lambda: trainer.step(99))
