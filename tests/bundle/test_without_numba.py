"""A user's Numba code gives the same results in Python, and finishes games on the server."""

import importlib.util
import itertools
from pathlib import Path

import numba
import numpy as np
import pytest

import cxkit
from cxkit.bundle import ExportError
from cxkit.bundle.exporter import without_numba

SAMPLE = Path(__file__).parent / "samples" / "numba_agent.py"
EXPRESSIONS = "a + b, a - b, a * b, a // b, a % b, a & b, a | b, a ^ b, a << 13, a >> 3, a * 999"
ARRAYS = [
    np.array([-128, 3, 127], np.int8),
    np.array([1, 200], np.uint8),
    np.array([-(2**63) + 1, -7, 2**62 + 5], np.int64),
    np.array([9, 2**63 + 11, 2**64 - 2], np.uint64),
]


def test_integer_arithmetic_is_numbas(saved):
    source = f"def f(x, y, i, j):\n    a, b = x[i], y[j]\n    return {EXPRESSIONS}\n"
    spec = importlib.util.spec_from_file_location("sums", saved(source))
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    compiled, in_python = numba.njit(module.f), without_numba._NUMBA.njit(module.f)
    for x, y in itertools.product(ARRAYS, repeat=2):
        for i, j in itertools.product(range(len(x)), range(len(y))):
            assert in_python(x, y, i, j) == compiled(x, y, i, j), (x[i], y[j])


def test_an_export_plays_the_same_game_on_the_server_as_compiled(tmp_path, stock_host, capsys):
    path = cxkit.export(f"{SAMPLE}:agent", tmp_path / "out.py")
    printed = capsys.readouterr().out
    assert "will run in Python on Kaggle's server" in printed
    assert "Warning" not in printed
    games = [{"agents": [path, "random"], "configuration": {"actTimeout": 600}}]  # To compile.
    (on_server,), (compiled,) = stock_host("server", games), stock_host("latest", games)
    assert (on_server["statuses"], on_server["moves"]) == (["DONE", "DONE"], compiled["moves"])
    assert "run in Python" in on_server["errors"]
    assert "run in Python" not in compiled["errors"]
    assert cxkit.check(path).problems == ()


def test_code_that_works_only_compiled_is_refused(saved):
    source = (
        "import numba, numpy as np\n"
        "@numba.njit\n"
        "def peek(cells): return cells[:3][5] * 0\n"
        "def agent(obs, config): return peek(np.array(obs.board)) + obs.board.index(0)\n"
    )
    path = saved(source)
    with pytest.raises(ExportError, match=r"in Python .* IndexError"):
        cxkit.export(path, path.with_name("out.py"))
