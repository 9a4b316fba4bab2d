"""The NNUE's gradient steps.

A position's features come from the very kernels that the search runs. Here the two kernels through
which those read the weights are replaced by ones that note which weights were asked for.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np

from cxkit.board.rules import Rules
from cxkit.jit.intrinsics import not_literal
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Layout, Memory
from cxkit.models.model import Array
from cxkit.models.nnue import HIDDEN_UNITS, INAROWS, LEAK, NNUE
from cxkit.search.alphabeta.evaluations.nnue import NNUEEvaluation, model_size, weight_indices
from cxkit.search.boards.geometry import MAX_CELLS
from cxkit.search.boards.interface import KernelBoard
from cxkit.search.boards.lineboard import load, move_score, plies_to_win, safe_moves, winning_cell
from cxkit.search.boards.nnue.accumulator import NO_FEATURE

VALUE, POLICY = 0, -1  # Columns of `squares`. In the weights, too, the policy's is the last.
MAX_LOGIT_STEP = 1.0  # A step changes a position's logit by at most this times its error.
POLICY_RATE = 5.0  # Times the value's: a move has few features, and a position many.
ADAGRAD_EPSILON = 1.0  # Keeps Adagrad's first steps small.
MAX_FEATURES = 2 * model_size(Rules(inarow=INAROWS[-1]))


class Learner:
    """Gradient steps on positions of one board."""

    def __init__(self, rules: Rules, model: NNUE) -> None:
        self.board, self.indices = KernelBoard(rules, True, _Features(model)), weight_indices(rules)

    def step(self, *arguments: Any) -> Array:
        """`_steps`, from `cells` on."""
        return np.array(self.board.bind(_steps)(self.board.memory, self.indices, *arguments))


@dataclass(frozen=True)
class _Features(NNUEEvaluation):
    def bindings(self, rules: Rules) -> dict[str, Hashable]:
        return super().bindings(rules) | {"update": _count_features, "move_weight": _list_feature}

    def fields(self, rules: Rules) -> tuple[Layout, dict[str, Any]]:
        layout, values = super().fields(rules)
        notes = [
            ("listed", np.int64),
            ("move_features", np.int64, 4 * MAX_CELLS),
            ("move_ends", np.int64, MAX_CELLS + 1),  # Where each move's features end.
            ("logits", np.float64, MAX_CELLS),
            ("gradient", np.float64, MAX_FEATURES),
            ("hidden", np.float32, HIDDEN_UNITS),
            ("feature_counts", np.int32, MAX_FEATURES),
        ]
        return [*notes, *layout], values


@kernel(forceinline=True)
def _count_features(board: Memory, count: int) -> None:
    for change in range(count):
        board.feature_counts[board.changes[2 * change]] += 1
        board.feature_counts[board.changes[2 * change + 1]] -= 1


@kernel(forceinline=True)
def _list_feature(board: Memory, feature: int) -> int:
    board.move_features[board.listed] = feature
    board.listed += 1
    return 0


@kernel
def _value_step(
    board: Memory, rows: Array, target: float, weights: Array, squares: Array, rate: float
) -> float:
    """A step on the cross-entropy with `target`; returns the squared error before it."""
    counts, present, hidden = board.feature_counts, board.move_features, board.hidden
    features = 0
    for feature in range(len(rows)):
        present[features] = feature
        features += counts[feature] != 0 and rows[feature] != NO_FEATURE
    logit, grad_norm = 0.0, 0.0  # The squared norm of the logit's gradient in the hidden units.
    for unit in range(HIDDEN_UNITS):
        total = 0.0
        for index in range(features):
            total += counts[present[index]] * weights[rows[present[index]], unit]
        grad = (1.0 if total > 0 else 0.5**LEAK) * (1 if unit < HIDDEN_UNITS // 2 else -1)
        hidden[unit], logit, grad_norm = grad, logit + grad * total, grad_norm + grad * grad
    error = 0.5 + 0.5 * math.tanh(logit / 2) - target

    # Hundreds of features move the logit together, so a step is cut short before it overshoots.
    logit_step = 0.0
    for index in range(features):
        count, row = counts[present[index]], rows[present[index]]
        squares[row, VALUE] += (count * error) ** 2
        logit_step += (
            count * count * grad_norm * rate / math.sqrt(ADAGRAD_EPSILON + squares[row, VALUE])
        )
    step = error * rate * min(1.0, MAX_LOGIT_STEP / logit_step)
    for index in range(features):
        count, row = counts[present[index]], rows[present[index]]
        change = step * count / math.sqrt(ADAGRAD_EPSILON + squares[row, VALUE])
        for unit in range(HIDDEN_UNITS):
            weights[row, unit] -= change * hidden[unit]
    return error * error


@kernel
def _policy_step(
    board: Memory, rows: Array, moves: int, chosen: int, weights: Array, squares: Array, rate: float
) -> float:
    """A step on the softmax's cross-entropy with the chosen cell; returns that loss before it."""
    features, ends, logits = board.move_features, board.move_ends, board.logits
    board.listed, highest, total, loss = 0, -math.inf, 0.0, 0.0
    for move in range(moves):
        move_score(board, not_literal(board.moves[move]))
        ends[move + 1], logits[move] = board.listed, 0.0
        for index in range(ends[move], ends[move + 1]):
            logits[move] += weights[rows[features[index]], POLICY]
        highest = max(highest, logits[move])
    for move in range(moves):
        total += math.exp(logits[move] - highest)
    for move in range(moves):
        probability, is_chosen = (
            math.exp(logits[move] - highest) / total,
            board.moves[move] == chosen,
        )
        loss += math.log(total) + highest - logits[move] if is_chosen else 0.0
        for index in range(ends[move], ends[move + 1]):
            board.gradient[rows[features[index]]] += probability - is_chosen
    for index in range(board.listed):
        row = rows[features[index]]
        squares[row, POLICY] += board.gradient[row] ** 2
        step = POLICY_RATE * rate / math.sqrt(ADAGRAD_EPSILON + squares[row, POLICY])
        weights[row, POLICY] -= step * board.gradient[row]
        board.gradient[row] = 0.0
    return loss


@kernel
def _steps(
    board: Memory,
    indices: Array,
    cells: Array,
    sides: Array,
    chosen: Array,
    targets: Array,
    weights: Array,
    squares: Array,
    rate: float,
) -> tuple[float, int, float, int]:
    """Learn from each position that a search would evaluate. Return both losses and counts."""
    value_loss, values, policy_loss, policies = 0.0, 0, 0.0, 0
    for number in range(len(sides)):
        for feature in range(len(indices)):
            board.feature_counts[feature] = 0
        side = sides[number]
        load(board, cells[number], side)
        if winning_cell(board, 1 - side) >= 0 or plies_to_win(board):
            continue
        rows = indices[:, side]
        value_loss += _value_step(board, rows, targets[number], weights, squares, rate)
        values += 1
        moves = safe_moves(board)
        if moves > 1 and targets[number] > 0:  # In a lost position, the move means nothing.
            policy_loss += _policy_step(board, rows, moves, chosen[number], weights, squares, rate)
            policies += 1
    return value_loss, values, policy_loss, policies
