"""The AND/OR search against brute force, the general search, and its own answers for each move."""

import functools
import random
import subprocess
import sys

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cxkit.board import Position, Rules
from cxkit.board.lines import all_lines
from cxkit.jit.machine_code import is_target_platform
from cxkit.search.solver.no_gravity import and_or, root
from cxkit.search.solver.no_gravity.live_lines import UNLIMITED
from cxkit.search.solver.protocol import LIMIT
from cxkit.search.solver.slow_positions import NO_POSITIONS
from cxkit.search.solver.solver import EXACT, WEAK, Solver
from cxkit.search.solver.workers import SearchWorker, TranspositionTable


def quiet_position(rules, stones, rng):
    """Up to so many random stones, with no line that lacks only one."""
    board, lines = [0] * rules.cells, all_lines(rules.rows, rules.columns, rules.inarow)
    placed, cells = 0, rng.sample(range(rules.cells), rules.cells)
    for cell in cells * 2:
        if placed < min(stones, rules.cells - 1) and not board[cell]:
            board[cell] = mark = 1 + placed % 2
            pieces = ([board[each] for each in line] for line in lines if cell in line)
            if any(line.count(0) <= 1 and 3 - mark not in line for line in pieces):
                board[cell] = 0
            placed += board[cell] != 0
    return Position.from_observation({"board": board}, rules)


def brute_force(position):
    """Pons's score by its definition, with no pruning."""
    rules = position.rules
    lines = all_lines(rules.rows, rules.columns, rules.inarow)

    @functools.cache
    def score(own, enemy, empty):
        return max(
            (
                (len(empty) + 1) // 2
                if any(line <= own | {cell} for line in through[cell])
                else -score(enemy, own | {cell}, empty - {cell})
                for cell in empty
            ),
            default=0,
        )

    through = [[set(line) for line in lines if cell in line] for cell in range(rules.cells)]
    marks = position.mark, 3 - position.mark, 0
    return score(*(frozenset(c for c, m in enumerate(position.board) if m == n) for n in marks))


@functools.cache
def solver_of(rules):
    """One table for all the positions of a board, so that a wrong entry would be met again."""
    solver = Solver(rules, table_mb=1)
    assert solver.table.search == "and-or"
    return solver


@settings(max_examples=120)
@given(st.integers(1, 8), st.integers(1, 8), st.integers(1, 6), st.randoms(use_true_random=True))
def test_boards_of_every_shape_agree_with_brute_force(rows, columns, inarow, rng):
    rules = Rules(rows, columns, inarow, gravity=False)
    position = quiet_position(rules, rules.cells - 9, rng)
    while position.board.count(0) > 8 and not position.is_over:
        children = [position.play(move) for move in rng.sample(position.legal_moves, 8)]
        position = min(children, key=lambda child: child.is_over)
    assume(not position.is_over)
    assert solver_of(rules).bounds(position).score == brute_force(position)


@pytest.mark.parametrize("sizes", [(4, 4, 3), (5, 5, 4), (4, 7, 4), (6, 6, 4), (8, 8, 5)], ids=str)
def test_larger_positions_agree_with_the_general_search(sizes, monkeypatch):
    rules, rng = Rules(*sizes, gravity=False), random.Random(0)
    solver = solver_of(rules)
    monkeypatch.setattr(root, "fits", lambda rules: False)
    general, exact = Solver(rules, table_mb=8), 0
    for number in range(30):
        position = quiet_position(rules, rules.cells - 12 - number % 8, rng)
        known = general.bounds(position, nodes=150_000)
        assert known.lower <= solver.bounds(position).score <= known.upper, position
        exact += known.score is not None
    assert exact >= 15


@pytest.mark.parametrize(
    ("sizes", "stones", "window"),
    [((5, 5, 4), 2, EXACT), ((5, 6, 4), 5, EXACT), ((4, 8, 4), 8, WEAK), ((8, 8, 5), 24, WEAK)],
    ids=str,
)
def test_an_early_position_scores_what_its_best_move_does(sizes, stones, window):
    """Here every move is searched, also those that a zone or a symmetry cut off."""
    rules, rng = Rules(*sizes, gravity=False), random.Random(1)

    def answer(position):
        bounds = solver_of(rules).bounds(position, window)
        return bounds.value if window == WEAK else bounds.score

    for number in range(8):
        position = quiet_position(rules, stones + number % 4, rng)
        score, move = answer(position), solver_of(rules).best_move(position, window)
        scores = {each: -answer(position.play(each)) for each in position.legal_moves}
        assert score == max(scores.values()) == scores[move], position


def proof_of(position, is_attacking, budget):
    """The search's proof, run in Python, with its core and zone as sets of cells."""
    table = TranspositionTable(position.rules, 1 << 12, native=False)
    local, board = (
        SearchWorker(table, NO_POSITIONS).local,
        root.new_board(position.rules, native=False),
    )
    local[LIMIT] = 1 << 60
    (mover, enemy, _), _ = root.root_of(board, position.board, position.mark)
    own, other = (mover, enemy) if is_attacking else (enemy, mover)
    attacker = root._live_lines(local, board, root.STACK, own, other, budget)
    defender = root._live_lines(local, board, attacker[1], other, own, UNLIMITED)
    proof = and_or.search(table.words, local, board, attacker, defender, is_attacking, budget, 0)
    cells = range(position.rules.cells)
    return proof.length, *({c for c in cells if z >> board.bits[c] & 1} for z in proof[2:])


def test_a_proof_stands_with_extra_stones_outside_its_zones():
    rules, rng, results = Rules(5, 6, 4, gravity=False), random.Random(2), []
    for number in range(80):
        position, is_attacking = quiet_position(rules, 9 + number % 5, rng), number % 2 == 0
        length, core, zone = proof_of(position, is_attacking, UNLIMITED)
        attacker = position.mark if is_attacking else 3 - position.mark
        loser, empty = 3 - attacker if length else attacker, set(position.legal_moves)
        for cell in empty - core:
            extra = {cell} | (empty - zone)
            board = [loser if at in extra else mark for at, mark in enumerate(position.board)]
            given = Position.from_observation({"board": board, "mark": position.mark}, rules)
            assert not given.winner
            value = solver_of(rules).bounds(given, WEAK).value
            results.append(value == (1 if is_attacking else -1))
            assert results[-1] == (length > 0), (position, cell)
    assert min(results.count(True), results.count(False)) >= 10


def test_threads_that_share_a_tiny_table_agree_with_one():
    rules, rng = Rules(4, 8, 4, gravity=False), random.Random(3)
    together = Solver(rules, table_mb=1)
    for _ in range(4):
        position = quiet_position(rules, 4, rng)
        value = solver_of(rules).bounds(position, WEAK).value
        assert together.bounds(position, WEAK, threads=3).value == value


def test_a_stopped_search_gives_true_bounds_and_leaves_a_true_table():
    position = Position.from_moves([0], Rules(5, 6, 4, gravity=False))
    score, solver = Solver(position.rules).bounds(position).score, Solver(position.rules)
    for nodes in range(100, 20_000, 700):
        lower, upper = solver.bounds(position, nodes=nodes)
        assert lower <= score <= upper
    assert solver.bounds(position).score == score


@pytest.mark.skipif(not is_target_platform(), reason="the machine code is for Linux x86-64")
def test_the_shipped_machine_code_solves_a_board_with_no_numba():
    code = """
import sys; sys.modules["numba"] = None
from cxkit.board import Position, Rules
from cxkit.search.solver.slow_positions import NO_POSITIONS
from cxkit.search.solver.solver import Solver
solver = Solver(Rules(7, 7, 5, gravity=False))
assert solver.native and solver.table.search == "and-or"
print(solver.bounds(Position.from_moves((), solver.rules)).score)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "0\n"
