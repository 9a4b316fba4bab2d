"""Gumbel search with completed Q-values (Danihelka and others, 2022), for many roots at once.

PUCT needs many simulations before its visits say more than the prior did. This search draws a few
moves at the root, shares the simulations among them by sequential halving, and improves the prior
by their Q-values, so a dozen simulations give a useful target. Below the root it selects by PUCT.
"""

import math

import numpy as np
from scipy.special import softmax

from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory
from cxkit.models.model import Array, Boards
from cxkit.search.boards.lineboard import load, play
from cxkit.search.mcts.kernels import OPEN, backup, descend, expand_and_backup, has_room
from cxkit.search.mcts.tree import MCTS, Evaluator

MAX_CONSIDERED = 16  # Moves at a root.
C_VISIT, C_SCALE = 50, 0.3
"""A Q-value adds to a move's logit, times (C_VISIT + the most visits of any move) × C_SCALE."""
TINY, DROPPED = 1e-30, 1e9


class Roots:
    """The first `count` roots of a search. Arrays are (count, actions), for the roots' movers."""

    def __init__(self, mcts: MCTS, count: int) -> None:
        self._tree, self._count, actions = mcts.tree, count, mcts.board.rules.actions
        roots, slots = np.nonzero(np.arange(actions) < self._field("children")[:count, None])
        children = self._field("first")[roots] + slots
        self.nodes = np.zeros((count, actions), np.int64)  # 0 for a move that loses at once.
        self.nodes[roots, self._field("cell")[children] % actions] = children
        self.priors = self._field("prior")[self.nodes] * (self.nodes > 0)

    def _field(self, name: str) -> Array:
        return np.asarray(self._tree[name][: self._tree["used"]])

    @property
    def visits(self) -> Array:
        return np.asarray(self._field("visits")[self.nodes] * (self.nodes > 0))

    @property
    def values(self) -> Array:
        """Shape (count,): each root's proven value, or else the mean of its simulations."""
        return -self._field("total")[: self._count] / self._field("visits")[: self._count]

    @property
    def is_proven(self) -> Array:
        return np.asarray(self._field("proof")[: self._count] != OPEN)

    @property
    def candidates(self) -> Array:
        """Whether each move may be best: none other is proven better."""
        proofs, own = self._field("proof")[self.nodes], self._field("proof")[: self._count, None]
        return np.asarray((self.nodes > 0) & np.where(own == OPEN, proofs != -1, proofs == -own))

    def visit_shares(self) -> Array:
        """Each move's share of the visits, as `MCTS.root_policy` gives it for one root."""
        weights = (self.visits + self.priors + TINY) * self.candidates
        return np.asarray(weights / weights.sum(axis=1, keepdims=True))

    def completed_q(self, estimates: Array) -> Array:
        """Q-values. An unvisited move's mixes the evaluator's `estimates` with the others' mean."""
        visits = self.visits
        q = self._field("total")[self.nodes] / np.maximum(visits, 1)
        weights, total = (self.priors + TINY) * (visits > 0), visits.sum(axis=1)
        mean = (weights * q).sum(axis=1) / np.maximum(weights.sum(axis=1), TINY)
        return np.where(visits > 0, q, ((estimates + total * mean) / (1 + total))[:, None])

    def improved_logits(self, q: Array) -> Array:
        scale = (C_VISIT + self.visits.max(axis=1, keepdims=True)) * C_SCALE
        return np.where(self.candidates, np.log(self.priors + TINY) + scale * q, -np.inf)


def halving_schedule(actions: int, simulations: int) -> list[tuple[int, int]]:
    """The phases of sequential halving: how many moves stay in, and the simulations of each."""
    considered, schedule = min(actions, MAX_CONSIDERED, max(2, simulations // 2)), []
    for phases_left in range(max(1, math.ceil(math.log2(considered))), 0, -1):
        considered = min(considered, simulations)
        if considered:
            each = max(1, simulations // (phases_left * considered))
            schedule.append((considered, each))
            simulations, considered = simulations - considered * each, (considered + 1) // 2
    return schedule


def gumbel_search(
    mcts: MCTS, evaluator: Evaluator, boards: Boards, marks: Array, simulations: int, noise: Array
) -> tuple[Array, Array]:
    """Each board's improved policy (boards, actions), and its value under that policy (boards,).

    Every board must have a choice of moves that do not lose at once, and no win in one.
    `noise` (boards, actions) is Gumbel noise. Evaluating the root counts as one simulation.
    """
    board, tree = mcts.board, mcts.tree
    mcts.search(evaluator, boards, marks, 1)
    roots = Roots(mcts, len(boards))
    estimates, remaining = roots.values, roots.nodes > 0
    games = board.pack_all(boards, marks)
    select, expand = board.bind(_select_below), board.bind(expand_and_backup)
    for considered, each in halving_schedule(board.rules.actions, simulations - 1):
        logits = roots.improved_logits(roots.completed_q(estimates))
        # A move that was dropped comes back only in place of one that is proven to lose.
        scores = logits + noise - DROPPED * ~remaining
        remaining = ((-scores).argsort(axis=1).argsort(axis=1) < considered) & (scores > -np.inf)
        nodes = roots.nodes[remaining]
        leaves = np.zeros((len(nodes), boards.shape[1]), np.int8)
        found = np.zeros((len(nodes), 2), np.int64)
        for _ in range(each):
            if count := select(board.memory, tree, *games, nodes, leaves, found):
                answers = evaluator(leaves[:count], found[:count, 1])
                expand(tree, found, *(np.array(x, np.float32, order="C") for x in answers))
    q = roots.completed_q(estimates)
    policies = softmax(roots.improved_logits(q), axis=1)
    return policies, np.where(roots.is_proven, roots.values, (policies * q).sum(axis=1))


@kernel(per_leaf=True)
def _select_below(
    board: Memory,
    tree: Memory,
    roots: Memory,
    marks: Memory,
    nodes: Memory,
    leaves: Memory,
    found: Memory,
) -> int:
    """As `select_leaves`, with one simulation through each of `nodes`, children of roots."""
    count = 0
    for index in range(len(nodes)):
        child = int(nodes[index])
        root = tree.parent[child]
        if tree.proof[root] != OPEN or not has_room(board, tree):
            continue
        load(board, roots[root], marks[root] - 1)
        play(board, tree.cell[child])
        node = descend(board, tree, child)
        if tree.proof[node] != OPEN:
            backup(tree, node, 0.0)
        else:
            for cell in range(board.size):
                leaves[count, cell] = board.cells[cell]
            found[count, 0], found[count, 1] = node, board.side + 1
            count += 1
    return count
