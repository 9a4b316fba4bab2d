"""What a search kernel and the Python that drives it agree on."""

from typing import Any, Protocol

from numpy.typing import NDArray

from cxkit.board.position import Position

# The first words of a thread's own memory.
NODES = 0  # Counted up by the kernel.
LIMIT = 1  # The kernel stops when NODES passes it. Another thread may lower it.
TABLE_BITS = 2  # The shared table has 2 ** this many buckets.
THREAD_ID = 3  # From 1, if other threads are searching the same position; else 0.

STOPPED = 10_000
"""What a kernel returns, in place of a score, when it passes its limit."""


class SearchWorker(Protocol):
    """One thread's search, with its local memory."""

    local: NDArray[Any]

    def load(self, position: Position) -> None:
        """Take up a position in which the game is not over."""

    def probe(self, target: int) -> int:
        """A lower bound on the score if it is `target` or more, else an upper bound; or STOPPED."""
