"""Gomoku's patterns: what a stone on an empty cell would make, along one line and along all four.

The names are those of five in a row. With another `inarow`, a four is still one stone short of a
line, and a three is two short.
"""

import functools
import itertools
from typing import Any

import numpy as np
from numpy.typing import NDArray

# What a stone makes along one line. Each pattern is one more stone away from a later one:
#
#   FOUR         one cell completes it     O X X X X .
#   OPEN_FOUR    two cells do              . X X X X .
#   THREE        can become a four         O X X X . .
#   OPEN_THREE   can become an open four   . X . X X .
#   WIDE_THREE   in two ways               . . X X X . .
DEAD, ONE, OPEN_ONE, TWO, OPEN_TWO, WIDE_TWO, THREE, OPEN_THREE, WIDE_THREE = range(9)
FOUR, OPEN_FOUR, FIVE = range(9, 12)

# A cell's threat is its best pattern, except for these, which it makes along two lines at once.
DOUBLE_THREE, FOUR_THREE = 12, 13
THREATS = 14

COMBINATIONS = [
    *itertools.combinations_with_replacement(range(OPEN_FOUR), 4),
    (DEAD, DEAD, DEAD, OPEN_FOUR),
    (DEAD, DEAD, DEAD, FIVE),
]
"""A cell's four patterns, weakest first. Beside an open four or a five, the rest don't matter."""


def threat_of(combination: tuple[int, ...]) -> int:
    """What a stone with these patterns threatens. Two fours win as an open four does."""
    second, best = combination[2:]
    if second == FOUR:
        return OPEN_FOUR
    if second >= OPEN_THREE:
        return FOUR_THREE if best == FOUR else DOUBLE_THREE
    return best


@functools.cache
def combination_numbers() -> NDArray[np.int16]:
    """The place in COMBINATIONS of four patterns, given as the digits of a number in base 16."""
    numbers, combinations = np.zeros((16,) * 4, np.int16), np.array(COMBINATIONS)
    for pattern, number in ((OPEN_FOUR, -2), (FIVE, -1)):
        for axis in range(4):
            numbers.swapaxes(0, axis)[pattern] = len(COMBINATIONS) + number
    for order in itertools.permutations(range(4)):
        numbers[tuple(combinations[:, order].T)] = np.arange(len(COMBINATIONS))
    return numbers.ravel()


def stretches(inarow: int, mark: int) -> NDArray[Any]:
    """The part of a ray that `mark` can use: up to the edge or the other side's first stone.

    The index is the ray's `inarow - 1` cells, nearest first, in two bits each: 0 empty, 1 or 2 a
    stone, 3 off the board. The result has a bit for each of `mark`'s stones, and one for the end.
    """
    rays = np.arange(4 ** (inarow - 1))
    stones, is_open, end = np.zeros_like(rays), np.ones(len(rays), bool), np.ones_like(rays)
    for distance in range(inarow - 1):
        cell = rays >> 2 * distance & 3
        is_open &= (cell == 0) | (cell == mark)
        stones |= (is_open & (cell == mark)) << distance
        end <<= is_open
    return stones | end


@functools.cache
def line_patterns(inarow: int) -> list[int]:
    """The pattern of a stone between two stretches, at `ahead << inarow | behind`."""

    @functools.cache
    def pattern(ahead: int, behind: int) -> int:
        room = ahead.bit_length() + behind.bit_length() - 1
        if not ahead or not behind or room < inarow:
            return DEAD
        if _run_length(ahead) + 1 + _run_length(behind) >= inarow:
            return FIVE
        after = [pattern(each, behind) for each in _with_one_more(ahead)]
        return _one_stone_before(after + [pattern(ahead, each) for each in _with_one_more(behind)])

    return [pattern(ahead, behind) for ahead in range(1 << inarow) for behind in range(1 << inarow)]


def _run_length(stretch: int) -> int:
    """How many stones a stretch begins with."""
    first_gap = (~stretch & (stretch + 1)).bit_length() - 1
    return min(first_gap, stretch.bit_length() - 1)


def _with_one_more(stretch: int) -> list[int]:
    gaps = (place for place in range(stretch.bit_length() - 1) if not stretch >> place & 1)
    return [stretch | 1 << gap for gap in gaps]


def _one_stone_before(after: list[int]) -> int:
    """The pattern from which the next stone can make these."""
    if FIVE in after:
        return OPEN_FOUR if after.count(FIVE) > 1 else FOUR
    if OPEN_FOUR in after:
        return WIDE_THREE if after.count(OPEN_FOUR) > 1 else OPEN_THREE
    if FOUR in after:
        return THREE
    if open_threes := after.count(OPEN_THREE) + after.count(WIDE_THREE):
        return WIDE_TWO if open_threes > 3 else OPEN_TWO
    if THREE in after:
        return TWO
    return OPEN_ONE if max(after) >= OPEN_TWO else ONE
