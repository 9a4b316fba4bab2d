"""The solver against brute force, published results and BitBully."""

import functools
import random
import subprocess
import sys
import time

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cxkit.board import Position, Rules
from cxkit.board.lines import landing_cell, makes_line, rays
from cxkit.errors import InputError
from cxkit.jit.kernel import interpreted
from cxkit.search.solver import masks
from cxkit.search.solver.live_hash import live_hash
from cxkit.search.solver.negamax import root_of
from cxkit.search.solver.solver import WEAK, Solver
from cxkit.search.solver.threats import threats as threat_cells


@functools.lru_cache(maxsize=500_000)
def brute_force(position):
    """Pons's score by its definition, with no pruning."""
    if position.is_over:
        return -(1 + (position.rules.cells - position.ply) // 2) if position.winner else 0
    return max(-brute_force(position.play(move)) for move in position.legal_moves)


def quiet_position(rules, room, rng):
    """A random unfinished position with about `room` empty cells, as free of threats as may be."""
    cell_rays = rays(rules.rows, rules.columns, rules.inarow)

    def threats(position):
        board, moves = position.board, position.legal_moves
        cells = [landing_cell(board, move, rules.columns, rules.gravity) for move in moves]
        wins = [
            sum(makes_line(board, m, cell_rays[c], rules.inarow) for c in cells) for m in (1, 2)
        ]
        return 3 * wins[position.mark - 1] + wins[2 - position.mark]

    best = Position.from_moves((), rules)
    for _ in range(10):
        position = Position.from_moves((), rules)
        while rules.cells - position.ply > room:
            moves = rng.sample(position.legal_moves, min(len(position.legal_moves), 5))
            children = [child for child in map(position.play, moves) if not child.is_over]
            if not children:
                break
            position = next((c for c in children if not threats(c)), None) or min(
                children, key=threats
            )
        best = max(best, position, key=lambda each: each.ply)
        if rules.cells - best.ply <= room:
            break
    return best


@settings(max_examples=150)
@given(st.integers(1, 6), st.integers(1, 8), st.integers(1, 7), st.booleans(), st.integers(0, 9999))
def test_small_boards_of_every_shape_agree_with_brute_force(rows, columns, inarow, gravity, seed):
    if not gravity or inarow < 3:
        rows, columns = min(rows, 3), min(columns, 4 if gravity else 3)
    rules = Rules(rows, columns, inarow, gravity)
    position = quiet_position(rules, 9 if gravity else 6, random.Random(seed))
    assume(position.board.count(0) <= 12)
    assert Solver(rules, native=False).bounds(position).score == brute_force(position)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(5, 4, 3),
        Rules(7, 8, 5),  # All 64 bits of one word.
        Rules(7, 9, 4),  # Two words.
        Rules(2, 17, 4),  # Too wide for lanes.
    ],
    ids=str,
)
def test_compiled_kernels_agree_with_brute_force(rules):
    solver, rng = Solver(rules, table_mb=1), random.Random(1)
    for _ in range(25):
        position = quiet_position(rules, 8, rng)
        if position.board.count(0) == 8:
            assert solver.bounds(position).score == brute_force(position), position
    assert solver.nodes > 0


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(5, 4, 3), Rules(7, 8, 5), Rules(7, 9, 4)], ids=str
)
def test_pairing_bounds_and_live_hashes_agree_with_the_search_that_has_neither(rules, monkeypatch):
    bitboards = Solver(rules, table_mb=1)
    monkeypatch.setattr(masks, "fits", lambda rules: False)
    general, rng = Solver(rules, table_mb=8), random.Random(2)
    for number in range(40):
        position = quiet_position(rules, 17 + number % 6, rng)
        assert bitboards.bounds(position) == general.bounds(position), position


@pytest.mark.parametrize("rules", [Rules(), Rules(5, 5, 4), Rules(5, 6, 5), Rules(7, 9)], ids=str)
def test_positions_with_one_live_hash_have_one_score(rules):
    constants, groups, rng = masks.constants(rules), {}, random.Random(4)
    bitboards, threats, hashed = (
        interpreted(each, constants) for each in (root_of, threat_cells, live_hash)
    )
    level = [quiet_position(rules, 8, rng) for _ in range(20)]
    while level := list({each.board: each for each in level if not each.is_over}.values()):
        for position in level:
            sides, count = bitboards(None, position.board, position.mark)
            empty = constants["ALL_CELLS"] & ~sum(sides)
            key = hashed(*sides, *(threats(side, empty) for side in sides), empty, count)
            groups.setdefault(key, []).append(brute_force(position))
        level = [each.play(move) for each in level for move in each.legal_moves]
        level = [each for each in level if each.board.count(0) <= 9]
    assert all(len(set(scores)) == 1 for scores in groups.values())
    assert sum(map(len, groups.values())) > 1.1 * len(groups)


@pytest.mark.parametrize(
    ("rules", "value"),
    [
        (Rules(3, 3, 3, gravity=False), 0),
        (Rules(4, 4, 4, gravity=False), 0),
        (Rules(4, 4, 3, gravity=False), 1),
        (Rules(5, 5, 4, gravity=False), 0),  # Uiterwijk.
        (Rules(5, 6, 4, gravity=False), 1),
        (Rules(4, 8, 4, gravity=False), 0),
        (Rules(6, 6, 5, gravity=False), 0),
        (Rules(7, 7, 5, gravity=False), 0),  # Hsu and others.
        (Rules(4, 6, 4), -1),  # Tromp.
    ],
    ids=str,
)
def test_empty_boards_have_their_published_values(rules, value):
    assert Solver(rules).bounds(Position.from_moves((), rules), WEAK).value == value


@pytest.mark.parametrize(
    ("name", "count"),
    [("L3_R1", 300), ("L2_R1", 300), ("L2_R2", 200), ("L1_R1", 200), ("L1_R2", 30), ("L1_R3", 3)],
)
def test_a_sample_of_ponss_scores_is_right(shared_data, name, count):
    solver = Solver(Rules())
    for line in (shared_data / "pons" / f"Test_{name}").read_text().splitlines()[:count]:
        moves, score = line.split()
        assert solver.bounds(Position.from_moves(moves)).score == int(score), moves


@pytest.mark.core
def test_threads_that_share_a_tiny_table_agree_with_bitbully():
    core = pytest.importorskip("bitbully.bitbully_core")
    solver, oracle, rng = Solver(Rules(), table_mb=1), core.BitBullyCore(), random.Random(3)
    positions = [quiet_position(Rules(), 31, rng) for _ in range(8)]
    truth = []
    for position in positions:
        board = core.BoardCore()
        board.setBoard(list(position.moves))
        truth.append(oracle.mtdf(board, 0))
    assert [solver.bounds(position, threads=3).score for position in positions] == truth
    solver = Solver(Rules(), table_mb=1)
    assert [bounds.score for bounds in solver.map(solver.bounds, positions, 3)] == truth


def test_a_stopped_search_gives_true_bounds_and_leaves_a_true_table():
    position = Position.from_moves("444443")
    score = Solver(Rules()).bounds(position).score
    solver = Solver(Rules())
    for nodes in (10, 1_000, 300_000):
        lower, upper = solver.bounds(position, nodes=nodes)
        assert lower <= score <= upper
    assert solver.bounds(position).score == score


def test_a_quick_win_is_found_on_the_largest_board():
    position = Position.from_moves("25,25,26,26", rows=50, columns=50)
    assert Solver(position.rules).bounds(position).score == 1 + (2500 - 7) // 2


def test_leaving_a_batch_stops_its_searches():
    rules = Rules(7, 9, 4)
    solver = Solver(rules)
    positions = [Position.from_moves(moves, rules) for moves in ("121212", "", "5", "4")]
    results = solver.map(solver.bounds, positions, 2)
    assert next(results).score == 29
    results.close()  # The others would take years.
    nodes = solver.nodes
    time.sleep(0.05)
    assert solver.nodes == nodes


def test_the_recursive_kernel_runs_from_the_disk_cache():
    position = Position.from_moves("4444433352")
    code = "import cxkit; print(cxkit.solve('4444433352', book=False))"
    score = Solver(Rules()).bounds(position).score  # This fills the cache.
    assert int(subprocess.check_output([sys.executable, "-c", code])) == score


@pytest.mark.parametrize("size", [0, -1, 10**6, 1.5, "8"])
def test_a_bad_table_size_is_refused(size):
    with pytest.raises(InputError, match="give a whole number from 1 to"):
        Solver(Rules(), table_mb=size)
