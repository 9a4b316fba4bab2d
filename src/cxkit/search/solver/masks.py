"""How a board lies in a word, and the constants that specialise the kernels for it.

Each column takes its rows and one spare bit, which keeps a line from running into the next:

     6 13 20 27 34 41 48    spare
     5 12 19 26 33 40 47    even: an even number of cells lies above
     4 11 18 25 32 39 46    odd
     3 10 17 24 31 38 45    even
     2  9 16 23 30 37 44    odd
     1  8 15 22 29 36 43    even
     0  7 14 21 28 35 42    odd

On six rows these are the even and odd rows of Connect Four theory. Counting from the top keeps
that theory true for any height.
"""

import math
from typing import Any

from cxkit.board.rules import Rules
from cxkit.jit.words import DoubleWord, Word

MAX_BITS = 126
MAX_COLUMNS = 16
WIDE_COLUMNS = 7
"""From this width, the search has a second version for four moves. It doubles the compiling."""
WORK_BITS = 4
GOLDEN_RATIO = 0x9E3779B97F4A7C15F39CC0605CEDC835
SQUARE_ROOTS = [math.isqrt(prime << 256) % 2**128 for prime in (2, 3, 7, 11)]  # Their fractions.


def fits(rules: Rules) -> bool:
    """Whether a game can be solved on bitboards."""
    bits = (rules.rows + 1) * rules.columns
    return rules.gravity and bits <= MAX_BITS and rules.columns <= MAX_COLUMNS


def word_bits(rules: Rules) -> int:
    """The width of the word that holds a board which fits."""
    return 64 if (rules.rows + 1) * rules.columns <= 64 else 128


def constants(rules: Rules) -> dict[str, Any]:
    """The globals of the bitboard kernels, for a game that fits."""
    rows, columns, stride = rules.rows, rules.columns, rules.rows + 1
    width = word_bits(rules)
    word, score_bits = (Word, 6) if width == 64 else (DoubleWord, 7)
    lane_count = max(2, 1 << (columns - 1).bit_length())  # Other counts run at half the speed.
    bottom = sum(1 << stride * column for column in range(columns))
    column_cells = (1 << rows) - 1
    even_cells = sum(1 << row for row in range(rows - 1, -1, -2))
    centre_last = sorted(range(columns), key=lambda column: -abs(2 * column + 1 - columns))
    # For each bit of a column's place in that order, the cells of the columns that have it set.
    centrality_bits = [
        sum(column_cells << stride * each for at, each in enumerate(centre_last) if at >> bit & 1)
        for bit in range(columns.bit_length())
    ]
    key_bits = max(stride * columns, 48)
    check_bits = min(key_bits, width - 2 * score_bits - WORK_BITS)

    def per_column(values: list[int]) -> tuple[int, ...]:
        return tuple(map(word, values + [0] * (lane_count - columns)))

    return {
        "ROWS": rows,
        "COLUMNS": columns,
        "INAROW": rules.inarow,
        "STRIDE": stride,
        "IS_WIDE": columns >= WIDE_COLUMNS,
        "NO_CELLS": word(0),
        "BOTTOM_ROW": word(bottom),
        "SPARE_ROW": word(bottom << rows),
        "ALL_CELLS": word(bottom * column_cells),
        "EVEN_CELLS": word(bottom * even_cells),
        "FIRST_COLUMN": word((1 << stride) - 1),
        "COLUMN_CELLS": per_column([column_cells << stride * each for each in range(columns)]),
        "COLUMN_NUMBERS": per_column(list(range(columns))),
        "FOUR_NUMBERS": tuple(map(word, range(4))),
        "CENTRALITY_BITS": tuple(map(word, centrality_bits)),
        "MULTIPLIER": word(GOLDEN_RATIO >> 128 - key_bits | 1),
        "LIVE_MULTIPLIERS": tuple(word(each >> 128 - width | 1) for each in SQUARE_ROOTS),
        "WORD_BITS": width,
        "WORD_MASK": word((1 << width) - 1),
        "KEY_BITS": key_bits,
        "KEY_MASK": word((1 << key_bits) - 1),
        "CHECK_MASK": word((1 << check_bits) - 1),
        "SCORE_BITS": score_bits,
        "NEAR_BITS": max(15 if width == 64 else 16, key_bits - check_bits),
    }


# What the kernels import. Compiling replaces each by its value for the board at hand.
_USUAL = constants(Rules())
ROWS: int = _USUAL["ROWS"]
COLUMNS: int = _USUAL["COLUMNS"]
INAROW: int = _USUAL["INAROW"]
STRIDE: int = _USUAL["STRIDE"]
IS_WIDE: bool = _USUAL["IS_WIDE"]
NO_CELLS: int = _USUAL["NO_CELLS"]
BOTTOM_ROW: int = _USUAL["BOTTOM_ROW"]
SPARE_ROW: int = _USUAL["SPARE_ROW"]
ALL_CELLS: int = _USUAL["ALL_CELLS"]
EVEN_CELLS: int = _USUAL["EVEN_CELLS"]
FIRST_COLUMN: int = _USUAL["FIRST_COLUMN"]
COLUMN_CELLS: tuple[int, ...] = _USUAL["COLUMN_CELLS"]
COLUMN_NUMBERS: tuple[int, ...] = _USUAL["COLUMN_NUMBERS"]
FOUR_NUMBERS: tuple[int, ...] = _USUAL["FOUR_NUMBERS"]
CENTRALITY_BITS: tuple[int, ...] = _USUAL["CENTRALITY_BITS"]
MULTIPLIER: int = _USUAL["MULTIPLIER"]
LIVE_MULTIPLIERS: tuple[int, ...] = _USUAL["LIVE_MULTIPLIERS"]
WORD_BITS: int = _USUAL["WORD_BITS"]
WORD_MASK: int = _USUAL["WORD_MASK"]
KEY_BITS: int = _USUAL["KEY_BITS"]
KEY_MASK: int = _USUAL["KEY_MASK"]
CHECK_MASK: int = _USUAL["CHECK_MASK"]
SCORE_BITS: int = _USUAL["SCORE_BITS"]
NEAR_BITS: int = _USUAL["NEAR_BITS"]
