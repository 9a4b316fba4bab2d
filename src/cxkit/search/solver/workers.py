"""The solver's search workers, one for each thread, and the table that they share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.lines import all_lines
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.jit.kernel import can_specialise, compiled, interpreted, is_compiled
from cxkit.jit.pointers import aligned_zeros
from cxkit.search.boards import lineboard
from cxkit.search.solver import masks, negamax, negamax_lines
from cxkit.search.solver.protocol import TABLE_BITS, SearchWorker
from cxkit.search.solver.transposition_table import HEADER


class TranspositionTable:
    """The transposition table that all of a solver's threads share. It is at most `size` bytes."""

    def __init__(self, rules: Rules, size: int, native: bool) -> None:
        self.rules, self.native = rules, native
        self.constants = _bitboard_constants(rules)
        words = self.constants["WIDTH"] // 32 if self.constants else negamax_lines.BUCKET
        # With fewer buckets than NEAR_BITS gives, an entry could not hold the rest of its hash.
        self.bits = max((size // (8 * words)).bit_length() - 1, self.constants.get("NEAR_BITS", 1))
        self.words = self.allocate((HEADER * 2) + (words << self.bits))

    def allocate(self, words: int) -> NDArray[Any]:
        """Zeroed 64-bit words; in Python, integers of any size."""
        return aligned_zeros(words, np.int64) if self.native else np.zeros(words, object)

    def new_worker(self) -> SearchWorker:
        """A worker for one more thread."""
        worker = (BitboardWorker if self.constants else LineWorker)(self)
        worker.local[TABLE_BITS] = self.bits
        return worker


def is_ready(rules: Rules) -> bool:
    """Whether this process has already compiled the kernel for a game."""
    constants = _bitboard_constants(rules)
    return is_compiled(negamax.probe if constants else negamax_lines.probe, **constants)


def _bitboard_constants(rules: Rules) -> dict[str, Any]:
    """The bindings of the bitboard kernel for a game; nothing if the general kernel must serve."""
    constants = masks.constants(rules) if masks.fits(rules) else {}
    return constants if can_specialise(**constants) else {}


class BitboardWorker:
    """Runs `negamax`. Its own memory also holds the table for nodes near the horizon."""

    def __init__(self, table: TranspositionTable) -> None:
        rules, constants = table.rules, table.constants
        self.local = table.allocate(
            (HEADER + (2 << constants["NEAR_BITS"])) * constants["WIDTH"] // 64
        )
        self._shared = table.words
        self._kernel = (compiled if table.native else interpreted)(negamax.probe, **constants)
        self._bits = [
            1 << column * (rules.rows + 1) + rules.rows - 1 - row
            for row in range(rules.rows)
            for column in range(rules.columns)
        ]

    def load(self, position: Position) -> None:
        stones = [0, 0, 0]
        for piece, bit in zip(position.board, self._bits, strict=True):
            stones[piece] |= bit
        mover, enemy, half = stones[position.mark], stones[3 - position.mark], 1 << masks.HALF_BITS
        self._halves = (*divmod(mover, half), *divmod(enemy, half))
        self._room = stones[0].bit_count()

    def probe(self, target: int) -> int:
        return self._kernel(self._shared, self.local, self._halves, self._room, target)


class LineWorker:
    """Runs `negamax_lines`."""

    def __init__(self, table: TranspositionTable) -> None:
        rules, bind = table.rules, compiled if table.native else interpreted
        self.local = table.allocate(HEADER + (rules.cells + 1) * rules.actions)
        self.local[negamax_lines.LINES] = len(all_lines(rules.rows, rules.columns, rules.inarow))
        self.local[negamax_lines.STACK] = HEADER
        self._table = table
        self._board = lineboard.new_board(rules, table.native)
        self._load, self._kernel = bind(lineboard.load), bind(negamax_lines.probe)

    def load(self, position: Position) -> None:
        cells = np.array(position.board, np.int8) if self._table.native else position.board
        self._load(self._board, cells, position.mark - 1)

    def probe(self, target: int) -> int:
        return self._kernel(self._table.words, self.local, self._board, target)
