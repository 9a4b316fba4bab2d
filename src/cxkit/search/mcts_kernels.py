"""The steps of MCTS with proven wins and losses (MCTS-Solver), for many positions at once.

A node's value and proof are for the player who moved into it. Only moves that do not lose at once
become nodes, so a node with no children is a win for that player unless the board is full.
Evaluating a leaf is left to the caller: a playout here, or a model for a whole batch of leaves.
"""

import math

import numpy as np

from cxkit.jit.intrinsics import not_literal
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Layout, Memory
from cxkit.jit.random import randrange
from cxkit.search.boards.lineboard import load, play, safe_moves, undo, winning_cell

OPEN = 2
"""The proof of a node whose result is not yet known to be 1, 0 or -1."""


def layout(capacity: int) -> Layout:
    """The memory of search trees with room for so many nodes. The roots come first."""
    return [
        *((name, np.int64) for name in ("used", "rng_state")),
        ("c_puct", np.float64),  # The weight of a move's prior against its mean result.
        ("fpu_reduction", np.float64),  # An unvisited child's value is its parent's less this.
        *((name, np.int32, capacity) for name in ("parent", "first", "visits")),
        *((name, np.float32, capacity) for name in ("total", "prior")),
        *((name, np.int16, capacity) for name in ("cell", "children")),
        ("proof", np.int8, capacity),
    ]


@kernel
def non_losing_moves(board: Memory, cells: Memory, side: int) -> int:
    """Write to `board.moves` a win, or else the safe moves, or else a block; return how many."""
    load(board, cells, side)
    urgent = winning_cell(board, side)
    if urgent < 0:
        count = safe_moves(board)
        urgent = winning_cell(board, 1 - side)
        if count or urgent < 0:
            return count
    board.moves[0] = urgent
    return 1


@kernel
def _add_node(tree: Memory, parent: int, cell: int, prior: float) -> None:
    node = tree.used
    tree.parent[node], tree.cell[node], tree.prior[node] = parent, cell, prior
    tree.visits[node] = tree.children[node] = 0
    tree.total[node] = 0.0
    tree.proof[node] = OPEN
    tree.used += 1


@kernel
def reset(tree: Memory, roots: int) -> None:
    """Start afresh. No root may have a win in one."""
    tree.used = 0
    for root in range(roots):
        _add_node(tree, root - roots, root - roots, 1.0)


@kernel
def _select_child(tree: Memory, node: int) -> int:
    """The PUCT rule: a child's mean result, plus a bonus for a high prior and few visits."""
    visits = max(tree.visits[node], 1)
    untried = -tree.total[node] / visits - tree.fpu_reduction
    bonus = tree.c_puct * math.sqrt(visits)
    best, best_score = tree.first[node], -math.inf
    for child in range(tree.first[node], tree.first[node] + tree.children[node]):
        tried = tree.visits[child]
        mean = tree.total[child] / tried if tried else untried
        score = mean + bonus * tree.prior[child] / (1 + tried)
        if score > best_score and tree.proof[child] != -1:
            best, best_score = child, score
    return int(best)


@kernel
def _descend(board: Memory, tree: Memory, node: int) -> int:
    """Select down to a proven node, or to a leaf with a choice of moves, which it expands."""
    while tree.proof[node] == OPEN:
        if tree.children[node] == 0:
            count = safe_moves(board)
            if count == 0:
                tree.proof[node] = 0 if board.stones == board.size else 1
                break
            tree.first[node], tree.children[node] = tree.used, count
            for index in range(count):
                _add_node(tree, node, board.moves[index], 1 / count)
            if count > 1:
                break
        node = _select_child(tree, node)
        play(board, tree.cell[node])
    return node


@kernel
def _undo_path(board: Memory, tree: Memory, node: int) -> None:
    while tree.parent[node] >= 0:
        undo(board, tree.cell[node])
        node = tree.parent[node]


@kernel
def _backup(tree: Memory, node: int, value: float) -> None:
    """Add a result along the path. One winning reply proves a node, as does knowing them all."""
    proving = tree.proof[node] != OPEN
    while node >= 0:
        if proving and tree.proof[node] == OPEN:
            best, unknown = -1, False
            for child in range(tree.first[node], tree.first[node] + tree.children[node]):
                if tree.proof[child] == OPEN:
                    unknown = True
                else:
                    best = max(best, tree.proof[child])
            proving = best == 1 or not unknown
            if proving:
                tree.proof[node] = -best
        tree.visits[node] += 1
        tree.total[node] += value
        if proving:
            value = float(tree.proof[node])
            tree.total[node] = value * tree.visits[node]
        node, value = tree.parent[node], -value


@kernel
def _has_room(board: Memory, tree: Memory) -> bool:
    """Whether a descent fits: at worst a forced move to every cell, then a full set of children."""
    return bool(tree.used + 2 * board.size < len(tree.proof))


@kernel
def select_leaves(
    board: Memory, tree: Memory, roots: Memory, marks: Memory, leaves: Memory, found: Memory
) -> int:
    """Reach one new leaf under each unproven root; return how many need evaluating.

    Their cells go to the rows of `leaves`, and (node, mark to move) to the rows of `found`. Returns
    -1 when no root has anything left to learn, or the memory is full.
    """
    count, busy = 0, False
    for root in range(len(marks)):
        if tree.proof[root] != OPEN or not _has_room(board, tree):
            continue
        busy = True
        load(board, roots[root], marks[root] - 1)
        node = _descend(board, tree, root)
        if tree.proof[node] == OPEN:
            for cell in range(board.size):
                leaves[count, cell] = board.cells[cell]
            found[count, 0], found[count, 1] = node, board.side + 1
            count += 1
        else:
            _backup(tree, node, 0.0)
        _undo_path(board, tree, node)
    return count if busy else -1


@kernel
def expand_and_backup(tree: Memory, found: Memory, logits: Memory, values: Memory) -> None:
    """Set the priors of the selected leaves' children from `logits`, and back up `values`."""
    actions = logits.shape[1]
    for leaf in range(len(values)):
        node = int(found[leaf, 0])
        first, last = tree.first[node], tree.first[node] + tree.children[node]
        top, total = -math.inf, 0.0
        for child in range(first, last):
            top = max(top, logits[leaf, tree.cell[child] % actions])
        for child in range(first, last):
            tree.prior[child] = math.exp(logits[leaf, tree.cell[child] % actions] - top)
            total += tree.prior[child]
        for child in range(first, last):
            tree.prior[child] /= total
        _backup(tree, node, -float(values[leaf]))


@kernel
def play_out(board: Memory, tree: Memory, path: Memory, playouts: int, nodes: int) -> int:
    """Grow the first root's tree by random games of safe moves, from the loaded board.

    Stops after `playouts`, or after about `nodes` positions; returns how many it ran, or -1 as
    `select_leaves` does.
    """
    root = board.nodes = not_literal(0)
    for done in range(playouts):
        if tree.proof[0] != OPEN or not _has_room(board, tree):
            return -1
        if board.nodes > nodes:
            return done
        node = _descend(board, tree, root)
        length, value = 0, 1.0
        count = safe_moves(board) if tree.proof[node] == OPEN else 0
        while count:
            path[length] = board.moves[randrange(tree, count)]
            play(board, path[length])
            length, value, count = length + 1, -value, safe_moves(board)
        _backup(tree, node, 0.0 if board.stones == board.size else value)
        for step in range(length - 1, -1, -1):
            undo(board, path[step])
        _undo_path(board, tree, node)
    return playouts
