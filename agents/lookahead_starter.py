"""The compiled search of `lookahead`, on a score of your own for each window. Change the score.

cxkit tune agents/lookahead_starter.py:build two=0:20 three=0:50 parity=0:50
"""

from cxkit.agents import minimax, window_heuristic
from cxkit.board import opponent


def build(two=2, three=5, parity=10, depth=6):
    def score(window, mark, place, config):
        """What a window is worth to `mark`. `place` holds the (row, column) of each cell."""
        if mark in window and opponent(mark) in window:
            return 0  # Nobody can complete it.
        owner = mark if mark in window else opponent(mark)
        worth = {1: three, 2: two}.get(window.count(0), 0)
        if window.count(0) == 1:
            # As the board fills, player 1 gets the odd rows from the bottom and player 2 the even.
            row, _ = place[window.index(0)]
            worth += parity * ((config.rows - row) % 2 == owner % 2)
        return worth if owner == mark else -worth

    return minimax(window_heuristic(score), depth)


agent = build()
