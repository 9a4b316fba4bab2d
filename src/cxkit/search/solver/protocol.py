"""What a search kernel and the Python that drives it agree on."""

# The first words of a thread's own memory.
NODES = 0  # Counted up by the kernel.
LIMIT = 1  # The kernel stops when NODES passes it. Another thread may lower it.
TABLE_BITS = 2  # The shared table has 2 ** this many buckets.
THREAD_ID = 3  # From 1, if other threads are searching the same position; else 0.

# A position's progress is a row of three numbers: its score's bounds, and the nodes spent on them.
LOWER, UPPER, SPENT = range(3)

STOPPED = 10_000
"""What a search returns, in place of a score, when it passes its limit."""
