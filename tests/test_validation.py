"""Numbers as users give them."""

import math

import numpy as np
import pytest

import cxkit
from cxkit.board import Position, Rules
from cxkit.learn import ConnectXEnv, ConnectXVectorEnv
from cxkit.validation import real_number, whole_number

LATE = "2252576253462244111563365343671351441"
START = Position.from_moves()
QUIET = {"progress": False}


def move(agent, **options):
    return agent(START.observation(), START.configuration(), **options)


CALLS = {
    "Rules": lambda n, x: repr(Rules(n(5), n(6), n(4))),
    "solve": lambda n, x: cxkit.solve(LATE, table_mb=n(16), threads=n(1), seconds=x(60)),
    "score": lambda n, x: str(cxkit.score("random", [LATE], seed=n(1), threads=n(1), seconds=x(9))),
    "review": lambda n, x: cxkit.review(
        "11223", rows=n(3), columns=n(3), inarow=n(3), seconds=x(9), number=n(1)
    ).as_dict(),
    "load": lambda n, x: move(cxkit.load("lookahead", depth=n(4), seconds=x(60))),
    "lookahead": lambda n, x: move(cxkit.agents.lookahead, depth=n(4), seconds=x(60)),
    "make": lambda n, x: repr(
        cxkit.make("connectx", {"rows": n(5), "actTimeout": n(3)}).toJSON()["configuration"]
    ),
    "evaluate": lambda n, x: cxkit.evaluate(
        "connectx", ["random"] * 2, {"rows": n(5)}, num_episodes=n(9), seed=n(3), bank=x(5)
    ),
    "compare": lambda n, x: (
        cxkit.compare(
            "random",
            "random",
            elo1=x(8),
            max_games=n(4),
            seed=n(1),
            opening_plies=n(2),
            workers=n(1),
            **QUIET,
        ).games
    ),
    "train": lambda n, x: cxkit.train(
        "qtable", episodes=n(20), seed=n(1), rows=n(3), **QUIET
    ).curve[-1]["reward"],
    "ConnectXEnv": lambda n, x: ConnectXEnv(seat=n(1)).reset(seed=n(1))[0].tolist(),
    "ConnectXVectorEnv": lambda n, x: ConnectXVectorEnv(n(3)).reset(seed=n(1))[0].tolist(),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_numpys_numbers_act_as_pythons(call):
    assert call(np.int64, np.float32) == call(int, float)


def test_a_tournament_started_with_numpys_numbers_resumes_with_pythons(tmp_path):
    def play(n):
        options = {"configuration": {"actTimeout": n(2)}, "seed": n(1), "workers": n(1), **QUIET}
        cxkit.tournament(["random", "win-or-block"], n(2), tmp_path, opening_plies=n(2), **options)
        return (tmp_path / "games.jsonl").read_text()

    assert play(np.int64) == play(int)


@pytest.mark.parametrize("check", [whole_number, real_number])
@pytest.mark.parametrize("value", [True, np.True_, "3", None, -1, 11, math.nan, np.array([1, 2])])
def test_what_is_no_number_in_range_is_refused_by_name(check, value):
    with pytest.raises(cxkit.InputError, match=r"games cannot be .*number from 0 to 10\."):
        check("games", value, 0, 10)
