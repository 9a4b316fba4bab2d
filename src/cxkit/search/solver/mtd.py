"""The root of the search: null-window probes that close in on a score, as in MTD(f).

One call works through many positions, so that easy ones never return to Python. It runs on
`negamax`, or with `root_of` and `probe` bound to those of `negamax_lines` or `no_gravity.root`.
"""

from typing import Any

from numpy.typing import NDArray

from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory
from cxkit.jit.pointers import pointer
from cxkit.jit.simd import Pointer, inline
from cxkit.search.solver.negamax import probe, root_of
from cxkit.search.solver.protocol import LOWER, NODES, SPENT, STOPPED, THREAD_ID, UPPER

SCOUT_PERCENT = 38
"""With n empty cells, 2 ** (this share of n) nodes go to looking for a quick win first. For win,
draw or loss alone that saves less, and gets three quarters of the share."""
MAX_SCOUT_BITS = 60


@inline
def _scouting_target(lower: int, upper: int) -> int:
    """Ask for the quickest win still open to either side: a near horizon makes that cheap."""
    target = upper - 1 if upper >= -lower else lower + 2
    return min(max(target, lower + 1), upper)


@inline
def is_behind(local: Pointer, board: Memory, root: Any) -> bool:
    """Whether to ask first if the mover loses. A search that can guess binds its own."""
    return False


@inline
def _next_target(lower: int, upper: int, may_lose: bool) -> int:
    """Settle win, draw or loss first, and then walk outwards.

    Proving that a side gets at least so much is cheap and often overshoots. Proving that it gets
    no more is costly, and this order does that only once.
    """
    if lower < 1 <= upper:
        return 0 if may_lose and lower < 0 else 1
    return lower + 1 if lower > 0 else upper


@kernel
def narrow(
    shared: NDArray[Any],
    local: NDArray[Any],
    board: Memory,
    boards: NDArray[Any],
    marks: NDArray[Any],
    progress: NDArray[Any],
    low: int,
    high: int,
) -> int:
    """Narrow each row of `progress` until its score is known, or at or beyond `low` or `high`.

    Returns how many rows it finished before the node limit. A thread that shares its position with
    others returns after one probe, so that they all take up the next one together.
    """
    scout_percent = SCOUT_PERCENT if high - low > 2 else SCOUT_PERCENT * 3 // 4
    for row in range(len(boards)):
        lower, upper = int(progress[row, LOWER]), int(progress[row, UPPER])
        if max(lower, low) >= min(upper, high):
            continue
        root, empty_count = root_of(board, boards[row], int(marks[row]))
        may_lose = is_behind(pointer(local), board, root)
        scouting_nodes = 1 << min(empty_count * scout_percent // 100, MAX_SCOUT_BITS)
        while max(lower, low) < min(upper, high):
            if progress[row, SPENT] < scouting_nodes and max(upper, -lower) > 2:
                target = _scouting_target(lower, upper)
            else:
                target = _next_target(max(lower, low), min(upper, high), may_lose)
            nodes = local[NODES]
            score = probe(pointer(shared), pointer(local), board, root, empty_count, target)
            progress[row, SPENT] += local[NODES] - nodes
            if score == STOPPED:
                return row
            lower, upper = (score, upper) if score >= target else (lower, score)
            progress[row, LOWER], progress[row, UPPER] = lower, upper
            if local[THREAD_ID] != 0:
                return row
    return len(boards)
