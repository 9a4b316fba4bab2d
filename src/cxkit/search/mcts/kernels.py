"""The steps of MCTS with proven wins and losses (MCTS-Solver), for many positions at once.

A node's value and proof are for the player who moved into it. Only moves that do not lose at once
become nodes, so a node with no children is a win for that player unless the board is full.
Evaluating a leaf is left to the caller: `playouts`, or a model for a whole batch of leaves.
"""

import math

import numpy as np

from cxkit.jit.intrinsics import not_literal
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Layout, Memory
from cxkit.search.boards.lineboard import load, play, safe_moves, undo, winning_cell

OPEN = 2
"""The proof of a node whose result is not yet known to be 1, 0 or -1."""
MAX_BATCH_SIZE = 256
DESCENTS_PER_LEAF = 2
"""A batch is cut short after so many descents for each leaf wanted: the rest met waiting leaves."""


def layout(capacity: int) -> Layout:
    """The memory of search trees with room for so many nodes.

    The roots come first. A node's children lie side by side, somewhere after it.
    """
    return [
        *((name, np.int64) for name in ("used", "rng_state")),
        ("c_puct", np.float64),  # The weight of a move's prior against its mean result.
        ("fpu_reduction", np.float64),  # An unvisited child's value is its parent's less this.
        *((name, np.int32, capacity) for name in ("parent", "first", "visits")),
        *((name, np.float32, capacity) for name in ("total", "prior")),
        ("waiting", np.int32, DESCENTS_PER_LEAF * MAX_BATCH_SIZE),  # Where a batch's descents end.
        *((name, np.int16, capacity) for name in ("cell", "children")),
        ("virtual_visits", np.int16, capacity),  # Descents of the batch that is being selected.
        ("proof", np.int8, capacity),
        ("pruned", np.int8, capacity),  # Whether some of its moves were left out.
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
    tree.visits[node] = tree.children[node] = tree.virtual_visits[node] = tree.pruned[node] = 0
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
def keep_subtree(tree: Memory, root: int) -> None:
    """Make a node the only root, and move its descendants to the front, in their old order.

    A parent moves before its children do. It tells them its new place, as `-2 - place`, which also
    marks them as kept.
    """
    used, tree.parent[root] = 0, -1
    for node in range(root, tree.used):
        if tree.parent[node] >= 0:
            continue
        parent = -1 if node == root else -2 - tree.parent[node]
        if parent >= 0 and tree.first[parent] == node:
            tree.first[parent] = used
        tree.parent[used], tree.cell[used] = parent, tree.cell[node]
        tree.first[used], tree.children[used] = tree.first[node], tree.children[node]
        tree.visits[used], tree.total[used] = tree.visits[node], tree.total[node]
        tree.prior[used], tree.proof[used] = tree.prior[node], tree.proof[node]
        tree.pruned[used] = tree.pruned[node]
        for child in range(tree.first[used], tree.first[used] + tree.children[used]):
            tree.parent[child] = -2 - used
        used += 1
    tree.used = used


@kernel
def _select_child(tree: Memory, node: int) -> int:
    """The PUCT rule: a child's mean result, plus a bonus for a high prior and few visits.

    Virtual visits lower the bonus and leave the mean alone, so that a batch spreads out as single
    descents would if their results were as expected.
    """
    visits = max(tree.visits[node], 1)
    untried = -tree.total[node] / visits - tree.fpu_reduction
    bonus = tree.c_puct * math.sqrt(visits + tree.virtual_visits[node])
    best, best_score = tree.first[node], -math.inf
    for child in range(tree.first[node], tree.first[node] + tree.children[node]):
        tried = tree.visits[child]
        mean = tree.total[child] / tried if tried else untried
        score = mean + bonus * tree.prior[child] / (1 + tried + tree.virtual_visits[child])
        if score > best_score and tree.proof[child] != -1:
            best, best_score = child, score
    return int(best)


@kernel
def _is_waiting(tree: Memory, node: int) -> bool:
    """Whether a leaf is already in the batch that is being selected."""
    return bool(tree.virtual_visits[node] and not tree.visits[node] and tree.children[node] > 1)


@kernel
def descend(board: Memory, tree: Memory, node: int) -> int:
    """Select down to a proven node, or to a leaf with a choice of moves, which it expands."""
    while tree.proof[node] == OPEN and not _is_waiting(tree, node):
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
def undo_path(board: Memory, tree: Memory, node: int) -> None:
    while tree.parent[node] >= 0:
        undo(board, tree.cell[node])
        node = tree.parent[node]


@kernel
def backup(tree: Memory, node: int, value: float) -> None:
    """Add a result along the path. One winning reply proves a node, as does knowing them all."""
    proving = tree.proof[node] != OPEN
    while node >= 0:
        if proving and tree.proof[node] == OPEN:
            best, unknown = -1, tree.pruned[node] != 0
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
        if tree.proof[node] != OPEN:
            value = float(tree.proof[node])
            tree.total[node] = value * tree.visits[node]
        node, value = tree.parent[node], -value


@kernel
def has_room(board: Memory, tree: Memory) -> bool:
    """Whether a descent fits: at worst a forced move to every cell, then a full set of children."""
    return bool(tree.used + 2 * board.size < len(tree.proof))


@kernel
def _add_virtual_visits(tree: Memory, node: int, count: int) -> None:
    while node >= 0:
        tree.virtual_visits[node] += count
        node = tree.parent[node]


@kernel(per_leaf=True)
def select_leaves(
    board: Memory,
    tree: Memory,
    roots: Memory,
    marks: Memory,
    batch_size: int,
    leaves: Memory,
    found: Memory,
) -> tuple[int, int]:
    """Run up to `batch_size` simulations under each unproven root, as far as their leaves.

    The cells of the leaves that need evaluating go to the rows of `leaves`, and (node, mark to
    move) to the rows of `found`. Returns how many those are, and the most simulations of any root:
    0 when no root has anything left to learn, or the memory is full.
    """
    count = most = 0
    for root in range(len(marks)):
        load(board, roots[root], marks[root] - 1)
        simulations = waiting = 0
        for _ in range(DESCENTS_PER_LEAF * batch_size):
            if simulations == batch_size or tree.proof[root] != OPEN or not has_room(board, tree):
                break
            node = descend(board, tree, root)
            if tree.proof[node] != OPEN:
                backup(tree, node, 0.0)
                simulations += 1
            else:
                if not tree.virtual_visits[node]:
                    for cell in range(board.size):
                        leaves[count, cell] = board.cells[cell]
                    found[count, 0], found[count, 1] = node, board.side + 1
                    count, simulations = count + 1, simulations + 1
                _add_virtual_visits(tree, node, not_literal(1))
                tree.waiting[waiting] = node
                waiting += 1
            undo_path(board, tree, node)
        for index in range(waiting):
            _add_virtual_visits(tree, int(tree.waiting[index]), not_literal(-1))
        most = max(most, simulations)
    return count, most


@kernel(per_leaf=True)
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
        backup(tree, node, -float(values[leaf]))
