"""The solver's search workers, one for each thread, and the table that they share."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from cxkit.board.lines import all_lines
from cxkit.board.rules import Rules
from cxkit.jit.kernel import can_specialise, compiled, interpreted, is_compiled
from cxkit.jit.memory import Memory
from cxkit.jit.pointers import aligned_zeros
from cxkit.search.boards import lineboard
from cxkit.search.solver import masks, mtd, negamax_lines
from cxkit.search.solver.protocol import LIMIT, NODES, STOPPED, TABLE_BITS, THREAD_ID
from cxkit.search.solver.scores import Window
from cxkit.search.solver.transposition_table import HEADER

try:
    from cxkit.search.solver.no_gravity import root
except ImportError:  # An export for a game with gravity leaves it out.
    root = None  # type: ignore[assignment]

GENERAL_KERNEL = {"root_of": negamax_lines.root_of, "probe": negamax_lines.probe}

Search = Literal["bitboards", "and-or", "general"]


def search_for(rules: Rules) -> tuple[Search, dict[str, Any]]:
    """The fastest search that can solve a game here, and the bindings of `mtd.narrow` for it."""
    if masks.fits(rules) and can_specialise(**(constants := masks.constants(rules))):
        return "bitboards", constants
    if root and root.fits(rules) and can_specialise(**root.KERNEL):
        return "and-or", root.KERNEL
    return "general", GENERAL_KERNEL


def is_ready(rules: Rules) -> bool:
    """Whether this process has already compiled the kernel for a game."""
    return is_compiled(mtd.narrow, **search_for(rules)[1])


class TranspositionTable:
    """The transposition table that all of a solver's threads share. It is at most `size` bytes."""

    def __init__(self, rules: Rules, size: int, native: bool) -> None:
        self.rules, self.native = rules, native
        self.search, self.bindings = search_for(rules)
        if self.search == "bitboards":
            words = masks.word_bits(rules) // 32
        else:
            words = root.BUCKET_WORDS if self.search == "and-or" else negamax_lines.BUCKET
        # With fewer buckets than NEAR_BITS gives, an entry could not hold the rest of its hash.
        self.bits = max((size // (8 * words)).bit_length() - 1, self.bindings.get("NEAR_BITS", 1))
        self.words = self.allocate((HEADER * 2) + (words << self.bits))

    def allocate(self, words: int) -> NDArray[Any]:
        """Zeroed 64-bit words; in Python, integers of any size."""
        return aligned_zeros(words, np.int64) if self.native else np.zeros(words, object)


class SearchWorker:
    """One thread's search, with its local memory."""

    def __init__(self, table: TranspositionTable, slow_positions: NDArray[Any]) -> None:
        rules = table.rules
        self._table = table
        self._board: Memory = slow_positions  # Bitboards need no board, and take this instead.
        if table.search == "bitboards":
            # Local memory also holds the table for nodes near the horizon.
            words = (HEADER + (2 << table.bindings["NEAR_BITS"])) * masks.word_bits(rules) // 64
            self.local = table.allocate(words)
        elif table.search == "and-or":
            self.local = table.allocate(root.local_words(rules))
            self._board = root.new_board(rules, table.native)
        else:
            self.local = table.allocate(HEADER + (rules.cells + 1) * rules.actions)
            lines = all_lines(rules.rows, rules.columns, rules.inarow)
            self.local[negamax_lines.LINES], self.local[negamax_lines.STACK] = len(lines), HEADER
            self._board = lineboard.new_board(rules, table.native)
        self.local[TABLE_BITS] = table.bits
        bind = compiled if table.native else interpreted
        self._narrow = bind(mtd.narrow, **table.bindings)

    def allow(self, nodes: int, thread_id: int = 0) -> None:
        """Let the search go on for so many nodes."""
        self.local[THREAD_ID] = thread_id
        self.local[LIMIT] = self.local[NODES] + nodes

    def narrow(
        self, boards: NDArray[Any], marks: NDArray[Any], progress: NDArray[Any], window: Window
    ) -> int:
        """See `mtd.narrow`."""
        low, high = int(max(window[0], -STOPPED)), int(min(window[1], STOPPED))
        if not self._table.native:
            boards = boards.astype(object)  # Sums of NumPy's bytes would overflow.
        shared = self._table.words
        return self._narrow(shared, self.local, self._board, boards, marks, progress, low, high)
