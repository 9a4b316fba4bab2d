"""The compiled n-tuple evaluator, against the same network in NumPy."""

import random

import numpy as np
import pytest

from cxkit.agents import learned
from cxkit.board import Position, Rules
from cxkit.models.ntuple import TupleNetwork
from cxkit.search.mcts.ntuple_evaluator import LOGIT_SCALE, TupleEvaluator


def safe_moves(position):
    return [move for move in position.legal_moves if not position.play(move).winning_moves()]


@pytest.mark.parametrize("rules", [Rules(), Rules(9, 8, 5), Rules(5, 5, 4, False)], ids=str)
def test_logits_and_values_come_from_the_networks_value_of_each_safe_move(rules):
    rng, moves = np.random.default_rng(0), random.Random(0)
    tuples = np.array([rng.choice(rules.cells, 4, replace=False) for _ in range(9)])
    weights = rng.integers(-40, 40, (2, 9, 4**4), np.int8)
    model = TupleNetwork(rules, {"tuples": tuples, "weights": weights}, {"step": 1 / 128})
    positions = [Position.from_moves((), rules)]
    while len(positions) < 15 and safe_moves(
        child := positions[-1].play(moves.choice(safe_moves(positions[-1])))
    ):
        positions.append(child)
    moves.shuffle(positions)
    boards = np.array([each.board for each in positions], np.int8)
    logits, values = TupleEvaluator(model)(boards, np.array([each.mark for each in positions]))
    for position, own_logits, value in zip(positions, logits, values, strict=True):
        safe = safe_moves(position)
        after = np.array([position.play(move).board for move in safe], np.int8)
        expected = np.tanh(model.sums(after, np.full(len(safe), 3 - position.mark)))
        assert own_logits[safe] == pytest.approx(LOGIT_SCALE * expected, abs=1e-5)
        assert value == pytest.approx(expected.max(), abs=1e-5)


def test_with_seconds_learned_opens_with_the_only_move_that_wins():
    empty = Position.from_moves()
    assert learned(empty.observation(), empty.configuration(), nodes=5000, seconds=60) == 3
