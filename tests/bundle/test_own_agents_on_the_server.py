"""Agents made from the kit's parts play the same as exports on the stand-in for the server."""

import json
import random
import subprocess
from pathlib import Path

import pytest
from random_play import after_random_moves

import cxkit
from cxkit.board import Rules
from cxkit.jit.machine_code import is_target_platform

pytestmark = pytest.mark.skipif(not is_target_platform(), reason="the server is Linux x86-64")

SOURCE = """
import numba
import numpy as np
from cxkit.agents import minimax, window_heuristic, with_solver

def windows(three=1, depth=7):
    def score(window, mark, place):
        own, other = window.count(mark), window.count(3 - mark)
        return (three * (own == 3) - 100 * (other == 3)) * (0 in window) * (1 + place[0][0])
    return minimax(window_heuristic(score, cells=lambda row, column, config: row / 10), depth)

def rebuilt_each_move(obs, config, depth=1):
    return minimax(window_heuristic(lambda w, mark: w.count(mark) ** 2), depth)(obs, config)

@numba.njit
def low_stones(grid, mark, config):
    total = 0.0
    for row in range(config.rows):
        total += row * np.sum(grid[row] == mark) + (grid[row, 2] == mark) / 3
    return total

compiled = minimax(low_stones, 3)
backed = with_solver(windows(depth=2))
"""


def positions_of(rules, stones):
    rng = random.Random(0)
    return [after_random_moves(count, rng, rules) for count in stones]


def on_the_server(python, path, positions, setup=""):
    questions = json.dumps([(each.observation(), each.configuration()) for each in positions])
    command = [python, "-I", Path(__file__).parent / "samples" / "ask_moves.py", path, setup]
    done = subprocess.run(command, input=questions, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert not done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    "name", ["windows:three=12,depth=4", "rebuilt_each_move:depth=3", "compiled", "backed"]
)
def test_an_export_plays_the_originals_moves(stock_python, saved, tmp_path, name):
    spec = f"{saved(SOURCE)}:{name}"
    path = cxkit.export(spec, tmp_path / "out.py", verify=False)
    positions = positions_of(Rules(), [0, 3, 6, *range(18, 30)])
    positions += positions_of(Rules(9, 8, 5), [5, 20] * (name != "backed"))
    done = on_the_server(stock_python("server"), path, positions)
    agent = cxkit.load(spec)
    assert done["moves"] == [agent(each.observation(), each.configuration()) for each in positions]
    assert done["levels"]
    if name == "compiled":  # On the export's own board, no leaf goes through Python.
        watch = "lambda frame, *_: frame.f_code.co_name == '_checked_value' and sys.exit('leaf')"
        on_the_server(stock_python("server"), path, positions[:2], f"sys.setprofile({watch})")


def test_a_users_book_travels_inside_its_export(stock_python, cli, tmp_path):
    rules, book = Rules(3, 4, 3), tmp_path / "my openings"
    board = "--rows", 3, "--columns", 4, "--inarow", 3
    made = cli("book", "-o", book, "--stones", 3, *board, "--table-mb", 8)
    assert made.returncode == 0, made.stderr
    path = cxkit.export(f"perfect:book={book},traps=false", tmp_path / "out.py", verify=False)
    book.unlink()
    positions = positions_of(rules, range(4))
    moves = on_the_server(stock_python("server"), path, positions)["moves"]
    for position, move in zip(positions, moves, strict=True):
        assert -cxkit.solve(position.play(move), weak=True) == cxkit.solve(position, weak=True)
