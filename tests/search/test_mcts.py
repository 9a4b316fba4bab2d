"""Batches, the kept tree, and the guidance on large boards."""

import math
import random
import runpy

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cxkit
from cxkit.agents import mcts
from cxkit.board import Position, Rules
from cxkit.board.lines import all_lines
from cxkit.learn import dataset
from cxkit.search.boards import line_scores
from cxkit.search.mcts.kernels import OPEN
from cxkit.search.mcts.tree import MCTS, non_losing_cells

GOMOKU = Rules(15, 15, 5, gravity=False)


def subtree(tree, node):
    """A node's statistics and those of all below it, after checking the links between them."""
    children = range(tree["first"][node], tree["first"][node] + tree["children"][node])
    assert all(tree["parent"][child] == node for child in children)
    assert tree["virtual_visits"][node] == 0
    fields = [tree[name][node] for name in ("cell", "visits", "total", "prior", "proof", "pruned")]
    return fields, [subtree(tree, child) for child in children]


def evaluator(rules):
    weights = np.random.default_rng(0).normal(size=(rules.cells, rules.actions + 1))
    return lambda boards, marks: (boards @ weights[:, 1:], np.tanh(boards @ weights[:, 0]))


def indifferent(boards, marks):
    return np.zeros((len(boards), 7)), np.zeros(len(boards))


@pytest.mark.parametrize(
    ("rules", "native"), [(Rules(), True), (Rules(), False), (Rules(7, 8, 4, False), True)], ids=str
)
def test_the_kept_tree_is_the_subtree_of_the_moves_played(rules, native):
    search, position, kept = MCTS(rules, native), Position.from_moves((), rules), 0
    while len(non_losing_cells(search.board, position.board, position.mark)) > 1:
        roots = np.array([position.board], np.int8), np.array([position.mark])
        search.search(evaluator(rules), *roots, 60, batch_size=8, keep=True)
        cell = search.best_cell()
        node = search.tree["first"][0] + search.root_policy()[0].tolist().index(cell)
        expected, position = subtree(search.tree, node), position.play(cell % rules.actions)
        search.search(
            None, np.array([position.board], np.int8), np.array([position.mark]), 0, keep=True
        )
        assert subtree(search.tree, 0) == expected
        kept += expected[0][1]
    assert kept > 100


@pytest.mark.parametrize("batch_size", [1, 7, 64])
def test_batches_prove_what_the_solver_does(batch_size):
    search, data = MCTS(Rules()), dataset(30, (32, 36), observation="board")
    for grid, values in zip(data["observations"], data["move_values"], strict=True):
        board = grid.reshape(1, -1).astype(np.int8)
        marks = 1 + np.count_nonzero(board, axis=1) % 2
        search.search(indifferent, board, marks, 10**5, batch_size=batch_size)
        assert search.root_policy()[2] == values.max() == values[search.best_cell() % 7]


@given(
    st.builds(Rules, st.integers(1, 7), st.integers(1, 7), st.integers(1, 6), st.booleans()),
    st.randoms(use_true_random=True),
)
def test_line_scores_are_the_sums_over_open_lines_however_the_position_arose(rules, rng):
    state = line_scores.new_scores(rules, native=False)
    state.rng_state = 1
    for _ in range(2):
        line_scores.follow(state, [0] * rules.cells)
        line_scores.guided_playout(state, 0)
        cells = rng.choices([0, 1, 2], [3, 1, 1], k=rules.cells)
        line_scores.follow(state, cells)
    for side in (0, 1):
        expected = [1] * rules.cells
        for line in all_lines(rules.rows, rules.columns, rules.inarow):
            stones = [cells[cell] for cell in line]
            mine, theirs = stones.count(1 + side), stones.count(2 - side)
            for cell in line:
                expected[cell] += state.attack[mine] * (not theirs) + state.defence[theirs] * (
                    not mine
                )
        assert [
            line_scores.cell_score(state, cell, side) for cell in range(rules.cells)
        ] == expected


def test_a_node_that_left_out_moves_is_proven_only_by_a_win():
    search, position, pruned = (
        MCTS(GOMOKU),
        Position.from_moves([112, 0, 113, 14, 97, 210], GOMOKU),
        0,
    )
    for _ in range(3):
        search.play_out(position.board, position.mark, 1500, math.inf)
        used = int(search.tree["used"])
        proofs = search.tree["proof"][:used][search.tree["pruned"][:used] != 0]
        assert set(proofs) <= {OPEN, -1}
        pruned += np.count_nonzero(proofs == -1)
        position = position.play(search.best_cell())
    assert pruned > 10


@pytest.mark.parametrize("rules", [GOMOKU, Rules(50, 50, 5, False), Rules(20, 50, 4)], ids=str)
def test_mcts_looks_first_near_the_stones(rules):
    first = 8 if rules.gravity else 4 * rules.columns + 4
    position = Position.from_moves([first], rules)
    priors = cxkit.explain(mcts, position, seconds=0).thought.figures["probability"]
    move = max(priors, key=priors.get)
    assert np.abs(np.subtract(divmod(move, rules.columns), divmod(first, rules.columns))).max() <= 3


def test_mcts_beats_a_bot_that_sums_open_lines(root):
    bot, rng, points = (
        runpy.run_path(root / "benchmarks" / "line_bot.py")["agent"],
        random.Random(0),
        0,
    )
    for game in range(10):
        position = Position.from_moves(
            rng.sample([96, 97, 98, 111, 112, 113, 126, 127, 128], 2), GOMOKU
        )
        while not position.is_over:
            agent = mcts if position.ply % 2 == game % 2 else bot
            position = position.play(agent(position.observation(60), position.configuration()))
        points += position.winner == game % 2 + 1
    assert points >= 7


def test_mcts_keeps_its_tree_only_when_given_seconds():
    for spec, keeps in (("mcts:nodes=500", False), ("mcts:nodes=500,seconds=100", True)):
        line = cxkit.explain(spec, "12").line
        later = Position.from_moves([0, 1, *line[:2]])
        assert (cxkit.explain(spec, later).nodes > 500) == keeps
