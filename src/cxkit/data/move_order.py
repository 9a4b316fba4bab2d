"""Moves that lead to a board which was given cell by cell."""

from cxkit.board.position import Position

MAX_STATES = 50_000  # The search gives up here. Games of the usual board take far fewer.


def moves_reaching(position: Position) -> tuple[int, ...] | None:
    """One order in which the players could have placed an unfinished position's stones, or None."""
    rules, board = position.rules, position.board
    if board.count(1) - board.count(2) != position.mark - 1:
        return None
    # Each move has a stack of stones, bottom first. Without gravity it holds at most one.
    stacks = [
        [mark for mark in reversed(board[move :: rules.actions]) if mark]
        for move in range(rules.actions)
    ]
    pending: list[tuple[tuple[int, ...], tuple[int, ...]]] = [((), (0,) * rules.actions)]
    seen: set[tuple[int, ...]] = set()
    while pending and len(seen) < MAX_STATES:
        moves, heights = pending.pop()
        if len(moves) == position.ply:
            return moves
        mark = 1 + len(moves) % 2
        playable = [move for move, at in enumerate(heights) if stacks[move][at : at + 1] == [mark]]
        playable.sort(key=lambda move: len(stacks[move]) - heights[move])  # Tall stacks go first.
        for move in playable if rules.gravity else playable[:1]:
            after = (*heights[:move], heights[move] + 1, *heights[move + 1 :])
            if after not in seen:
                seen.add(after)
                pending.append(((*moves, move), after))
    return None
