import math
import random
import sys
import time
import types

import numba
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_play import after_random_moves

from cxkit import InputError
from cxkit.agents import minimax, window_heuristic
from cxkit.agents.minimax_agent import minimax_search
from cxkit.board import Position, Rules, windows
from cxkit.board.lines import all_lines
from cxkit.search.alphabeta.evaluations.floats import heuristic_value
from cxkit.search.alphabeta.evaluations.functions import FunctionEvaluation
from cxkit.search.alphabeta.evaluations.windows import WindowEvaluation
from cxkit.search.alphabeta.iterative_deepening import Searcher, is_ready


def pairs(grid, mark, config):
    lines = windows(grid, config)
    return ((lines == mark).sum(axis=1) ** 2).sum() - 2 * (
        (lines == 3 - mark).sum(axis=1) ** 2
    ).sum()


def full_minimax(position, mark, depth):
    if position.is_over:
        return {None: 0, mark: 1, 3 - mark: -1}[position.winner] * 10**6 * (depth + 1)
    if depth == 0:
        return pairs(position.grid, mark, position.rules)
    scores = [full_minimax(position.play(move), mark, depth - 1) for move in position.legal_moves]
    return max(scores) if position.mark == mark else min(scores)


@pytest.mark.parametrize("depth", [1, 2, 3])
@pytest.mark.parametrize("sizes", [{}, {"rows": 3, "columns": 3, "inarow": 3, "gravity": False}])
def test_it_chooses_as_minimax_without_pruning_does(depth, sizes):
    dice, agent = random.Random(depth), minimax(pairs, depth)
    for _ in range(3):
        position = Position.from_moves("", **sizes)
        while not position.is_over:
            move = agent(position.observation(), position.configuration())
            got = full_minimax(position.play(move), position.mark, depth - 1)
            assert got == full_minimax(position, position.mark, depth)
            position = position.play(dice.choice(position.legal_moves))


def test_no_heuristic_talks_it_out_of_a_block_and_none_can_spoil_the_board():
    def vandal(grid, mark, config):
        likes = float("inf") if grid[5, 6] == mark else 0
        grid[:] = 0
        return likes

    position = Position.from_moves("12121")
    assert minimax(vandal, 2)(position.observation(), position.configuration()) == 0


def test_it_stops_deepening_when_the_clock_runs_out():
    position = Position.from_moves("12121")
    config = position.configuration() | {"actTimeout": 0.5}
    assert minimax(pairs, 30)(position.observation(bank=0), config) in position.legal_moves


def test_mistakes_are_named():
    position = Position.from_moves("")
    with pytest.raises(InputError, match="depth cannot be 0"):
        minimax(pairs, 0)
    with pytest.raises(InputError, match="returned None"):
        minimax(lambda grid, mark, config: None)(position.observation(), position.configuration())


BOARDS = [
    Rules(),
    Rules(4, 5, 3),
    Rules(9, 8, 5),
    Rules(3, 4, 3, gravity=False),
    Rules(9, 9, 4, gravity=False),
]


def unpruned(position, depth, value_of, mark):
    """Plain minimax, as (how soon `mark` wins, the heuristic)."""
    if position.is_over:
        return {None: 0, mark: 1, 3 - mark: -1}[position.winner] * (depth + 1), 0
    if depth == 0:
        return 0, value_of(position)
    values = (unpruned(position.play(m), depth - 1, value_of, mark) for m in position.legal_moves)
    return (max if position.mark == mark else min)(values)


def random_position(rules, rng):
    return after_random_moves(rng.randrange(min(rules.cells, 30)), rng, rules)


def search(heuristic, position, depth=None, seconds=None):
    return minimax_search(
        heuristic, position.observation(), position.configuration(), depth, seconds
    )


@settings(max_examples=50)
@given(st.sampled_from(BOARDS), st.integers(1, 5), st.booleans(), st.integers(0, 10**6))
def test_the_compiled_search_is_unpruned_minimax_for_any_table(rules, depth, by_place, seed):
    rng, table = random.Random(seed), {}
    position = random_position(rules, rng)
    while len(position.legal_moves) ** depth > 3_000:
        depth -= 1
    weights = [rng.randint(-9, 9) for _ in range(rules.cells)]

    def score(window, mark, place=None):
        return table.setdefault((window, mark, place), rng.randint(-1000, 1000) / 8)

    def value_of(leaf):
        board, mark = leaf.board, position.mark
        stones = sum(
            w * {0: 0, mark: 1, 3 - mark: -1}[x] for w, x in zip(weights, board, strict=True)
        )
        return stones + sum(
            table[tuple(board[cell] for cell in line), mark, place] for line, place in lines
        )

    lines = [
        (line, tuple(divmod(cell, rules.columns) for cell in line) if by_place else None)
        for line in all_lines(rules.rows, rules.columns, rules.inarow)
    ]
    cells = np.reshape(weights, (rules.rows, rules.columns))
    heuristic = window_heuristic(score if by_place else lambda w, m: score(w, m), cells=cells)
    found = search(heuristic, position, depth)
    assert heuristic(position.grid, position.mark, rules) == value_of(position)
    values = {
        move: unpruned(position.play(move), depth - 1, value_of, position.mark)
        for move in position.legal_moves
    }
    soon, value = max(values.values())
    assert values[found.move] == (soon, value)
    if not soon:
        assert found.score * heuristic.tables(rules, position.mark).unit == value
    assert is_ready(rules, WindowEvaluation())


def own_centre(grid, mark, config):
    total = 0.0
    for row in range(config.rows):
        for column in range(config.columns):
            sign = (grid[row, column] == mark) - 1.5 * (grid[row, column] == 3 - mark)
            total += sign * (row + 1) / (1 + abs(column - 2))
    return total


@pytest.mark.parametrize("rules", [Rules(), Rules(9, 8, 5)], ids=str)
def test_two_numba_heuristics_each_search_as_their_python_source_does(rules):
    ahead = numba.njit(own_centre)
    behind = numba.njit(lambda grid, mark, config: -ahead(grid, mark, config))
    rng = random.Random(0)
    for position in (random_position(rules, rng) for _ in range(6)):
        assert search(ahead, position, 3) == search(own_centre, position, 3)
        assert search(behind, position, 3) == search(lambda *a: -own_centre(*a), position, 3)
    assert is_ready(rules, FunctionEvaluation())
    empty = Position.from_moves((), rules)
    assert heuristic_value(search(ahead, empty, 1).score) == rules.rows


def test_given_only_seconds_it_deepens_and_stays_out_of_the_bank(monkeypatch):
    heuristic, position = (
        window_heuristic(lambda w, mark: w.count(mark) ** 2),
        Position.from_moves(),
    )
    assert search(heuristic, position, seconds=0.3).depth > 3
    deadlines = []
    monkeypatch.setattr(
        Searcher,
        "search",
        lambda *a, deadline, **k: deadlines.append(deadline - time.perf_counter()),
    )
    search(heuristic, position, seconds=30)
    assert deadlines[0] < position.configuration().actTimeout


def test_a_window_is_scored_once_and_not_while_searching():
    calls = []
    agent = minimax(window_heuristic(lambda w, mark: calls.append(w) or 0), 4)
    for moves in ("", "44"):
        position = Position.from_moves(moves)
        agent(position.observation(), position.configuration())
    assert len(calls) == 3**4


@pytest.mark.parametrize("size", [1e17, sys.maxsize, 1e99, 1e308, math.inf])
@pytest.mark.parametrize("stones", [4, 3], ids=["for a full window", "for a three"])
def test_no_size_of_score_erases_the_others(size, stones):
    def score(window, mark):
        if window.count(mark) == stones and 3 - mark not in window:
            return size
        return window.count(mark) ** 2 - 2 * window.count(3 - mark) ** 2

    def plain(grid, mark, config):
        return sum(score(tuple(window), mark) for window in windows(grid, config).tolist())

    heuristic, rng = window_heuristic(score), random.Random(0)
    for position in (Position.from_moves(rng.choices(range(7), k=k)) for k in (1, 2, 3, 4, 5)):
        arguments = position.grid, position.mark, position.rules
        assert heuristic(*arguments) == pytest.approx(plain(*arguments))
        if stones == 4 or position.ply < 3:  # Beside a huge three, a float holds nothing else.
            assert search(heuristic, position, 2).move == search(plain, position, 2).move


def test_small_scores_count_where_huge_ones_cancel():
    def score(window, mark):
        mine, theirs = (window.count(each) == 3 and 0 in window for each in (mark, 3 - mark))
        return 10**30 * (mine - theirs) + (window.count(mark) == 1)

    def plain(grid, mark, config):  # Python's integers are exact.
        return sum(score(tuple(window), mark) for window in windows(grid, config).tolist())

    rng = random.Random(1)
    for position in (random_position(Rules(), rng) for _ in range(20)):
        assert search(window_heuristic(score), position, 2)[:2] == search(plain, position, 2)[:2]


WEIGHT = 1


def global_weight():
    return WEIGHT


@pytest.mark.parametrize("place", ["global", "dict", "array", "attribute", "module", "opaque"])
def test_a_changed_weight_reaches_both_seats_and_every_board_at_once(place, monkeypatch):
    table, array, settings = {"weight": 1}, np.ones(1), types.SimpleNamespace(weight=1)
    module, opaque = types.ModuleType("settings"), memoryview(bytearray([1]))
    module.weight = 1
    weight = {
        "global": global_weight,
        "dict": lambda: table["weight"],
        "array": lambda: array[0],
        "attribute": lambda: settings.weight,
        "module": lambda: module.weight,
        "opaque": lambda: opaque[0],
    }[place]
    heuristic = window_heuristic(lambda w, mark: 0, cells=lambda row, column, config: weight())

    def value(mark, rules):
        grid = np.zeros((rules.rows, rules.columns), int)
        grid[-1, 0] = mark
        return heuristic(grid, mark, rules)

    assert value(1, Rules()) == 1
    monkeypatch.setitem(globals(), "WEIGHT", 5)
    table["weight"] = array[0] = settings.weight = module.weight = opaque[0] = 5
    assert [value(1, Rules()), value(2, Rules()), value(1, Rules(4, 5, 3))] == [5, 5, 5]


def raises_late(grid, mark, config):
    if grid[4, 0]:
        raise ValueError("too high")
    return 0


@pytest.mark.parametrize(
    ("make", "rules", "message"),
    [
        (lambda: lambda window, mark: 0, {}, r"takes \(window, mark\).*window_heuristic"),
        (lambda: lambda g, m, c: g * 2, {}, r"an array of shape \(6, 7\).*one number"),
        (lambda: window_heuristic(lambda window: 0), {}, r"<lambda> cannot score a window"),
        (lambda: window_heuristic(lambda w, m: None), {}, r"None for the window \(0, 0, 0, 0\)"),
        (lambda: window_heuristic(lambda w, m: 0, cells=[1, 2]), {}, r"\(2,\).*\(6, 7\)"),
        (lambda: window_heuristic(lambda w, m: 0), {"rows": 20, "inarow": 12}, "531,441 entries"),
        (lambda: window_heuristic(lambda w, m, place: 0), {"rows": 40, "columns": 40}, "`place`"),
        (lambda: lambda g, m, c: 10**400, {}, "beyond 1.8e.308"),
        (lambda: window_heuristic(lambda w, m: -(10**5000)), {}, "beyond 1.8e.308"),
        (lambda: window_heuristic(lambda w, m: math.inf * (0.5 - any(w))), {}, "inf - inf"),
        (lambda: numba.njit(lambda g, m, c: g[0]), {}, r"an array of shape \(7,\)"),
        (lambda: numba.njit(lambda g, m, c: c.width), {}, r"cannot compile.*'width'.*\.columns"),
        (lambda: numba.njit(lambda g, m, c: np.nan), {}, "returned nan"),
    ],
)
def test_a_heuristic_of_the_wrong_shape_gets_one_line(make, rules, message):
    position = Position.from_moves((), rules)
    with pytest.raises(InputError, match=message) as raised:
        minimax(make())(position.observation(), position.configuration())
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize("wrap", [numba.njit, lambda function: function])
def test_an_exception_in_the_heuristic_reaches_the_caller_and_spoils_no_later_search(wrap):
    position = Position.from_moves()
    before = search(wrap(own_centre), position, 3)
    with pytest.raises(ValueError, match="too high"):
        search(wrap(raises_late), position, 3)
    assert search(wrap(own_centre), position, 3) == before
