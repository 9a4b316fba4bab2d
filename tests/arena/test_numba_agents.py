"""A user's Numba code in the arena."""

import pytest

import cxkit

numba = pytest.importorskip("numba")

ENGINE = """
import random, numpy as np, time
from numba import njit
ORDER, SALT = np.array([3, 2, 4, 1, 5, 0, 6]), {salt}

@njit("int64(int64)")
def salted(x):
    return x + SALT

@njit
def first_free(board, at):
    return ORDER[at] if board[ORDER[at]] == 0 else first_free(board, at + 1)

@njit
def late(x):
    return salted(x)

def agent(obs, config):
    assert salted(1) == 1 + SALT and (obs.mark == 1 or late(1) == 1 + SALT)
    return int(first_free(np.array(obs.board), 0))
"""


@pytest.mark.parametrize(("salt", "times"), [("7", 1), ("random.getrandbits(60)", 4)])
def test_it_compiles_again_only_if_a_global_differs(salt, times, tmp_path):
    from numba.core import event

    (file := tmp_path / "engine.py").write_text(ENGINE.format(salt=salt))
    games = []
    with event.install_recorder("numba:compile") as recorder:
        cxkit.evaluate("connectx", [f"{file}:agent"] * 2, num_episodes=2, on_game=games.append)
    started = [e.data["dispatcher"].py_func.__name__ for _, e in recorder.buffer if e.is_start]
    assert [game.reason for game in games] == ["line", "line"]
    assert started.count("salted") == times and started.count("late") == (times + 1) // 2
    assert started.count("first_free") <= 2  # Its call of itself may have another signature.


def test_the_time_that_compiling_takes_is_not_charged(tmp_path):
    (file := tmp_path / "slow.py").write_text(
        "import time\nfrom numba import extending, njit\n"
        "def zero(): pass\n"
        "@extending.overload(zero)\ndef slow_to_compile():\n"
        "    time.sleep(2)\n    return lambda: 0\n"
        "first = njit(lambda: zero())\n"
        "def agent(obs, config): return obs.board[:7].index(first())\n"
    )
    settings = {"actTimeout": 1}
    result = cxkit.tournament([file, "random"], 1, configuration=settings, bank=0.9, workers=1)
    assert result[str(file)].forfeits == 0


@pytest.mark.core
@pytest.mark.parametrize("signature", ["", "('int64(int64)')"])
def test_a_recursive_function_reaches_another_process(signature, tmp_path):
    (file := tmp_path / "deep.py").write_text(
        f"from numba import njit\n@njit{signature}\n"
        "def count(n): return n and 1 + count(n - 1)\n"
        "def agent(obs, config): return obs.board.index(0) + count(3) - 3"
    )
    agents = {"deep": cxkit.load(f"{file}:agent"), "random": "random"}
    assert cxkit.tournament(agents, 1, workers=1)["deep"].forfeits == 0
