"""Growing an MCTS tree by playouts: uniformly random ones, or those that `line_scores` guides."""

from cxkit.jit.intrinsics import not_literal
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory
from cxkit.jit.random import randrange
from cxkit.search.boards.line_scores import cell_score, follow, guided_playout
from cxkit.search.boards.lineboard import play, safe_moves, undo
from cxkit.search.mcts.kernels import OPEN, backup, descend, has_room, undo_path

MAX_CHILDREN = 16
"""With guidance, a node keeps only so many moves, and can then be proven only by one that wins."""
PRIOR_POWER = 2.0


@kernel
def _uniform_playout(board: Memory, tree: Memory, path: Memory) -> float:
    """Play random safe moves to the end and take them back; the result for the side to move."""
    length, value, count = 0, -1.0, safe_moves(board)
    while count:
        path[length] = board.moves[randrange(tree, count)]
        play(board, path[length])
        length, value, count = length + 1, -value, safe_moves(board)
    if board.stones == board.size:
        value = 0.0
    for step in range(length - 1, -1, -1):
        undo(board, path[step])
    return value


@kernel
def _keep_best_children(tree: Memory, node: int, scores: Memory, side: int) -> None:
    """Sort the newest node's children by their scores, drop the worst, and set the priors."""
    first, kept = tree.first[node], 0
    for child in range(first, first + tree.children[node]):  # An insertion sort.
        cell, place = tree.cell[child], first + kept
        score = cell_score(scores, cell, side)
        while place > first and tree.prior[place - 1] < score:
            tree.cell[place], tree.prior[place] = tree.cell[place - 1], tree.prior[place - 1]
            place -= 1
        tree.cell[place], tree.prior[place] = cell, score
        kept = min(kept + 1, MAX_CHILDREN)
    tree.pruned[node] = kept < tree.children[node]
    tree.children[node], tree.used = kept, first + kept
    total = 0.0
    for child in range(first, first + kept):
        tree.prior[child] = tree.prior[child] ** PRIOR_POWER
        total += tree.prior[child]
    for child in range(first, first + kept):
        tree.prior[child] /= total


@kernel
def play_out(
    board: Memory, tree: Memory, scores: Memory, path: Memory, playouts: int, guided: int
) -> int:
    """Grow the first root's tree by so many playouts from the loaded board.

    Returns how many it ran: fewer if the root has nothing left to learn, or the memory is full.
    """
    for done in range(playouts):
        if tree.proof[0] != OPEN or not has_room(board, tree):
            return done
        node, value = descend(board, tree, not_literal(0)), 0.0
        if tree.proof[node] == OPEN and guided:
            follow(scores, board.cells)
            _keep_best_children(tree, node, scores, board.side)
            value = guided_playout(scores, board.side)
        elif tree.proof[node] == OPEN:
            value = _uniform_playout(board, tree, path)
        undo_path(board, tree, node)
        if tree.proof[node] == -1 and tree.parent[node] == 0:  # Every move that was kept loses.
            return done
        backup(tree, node, -value)
    return playouts
