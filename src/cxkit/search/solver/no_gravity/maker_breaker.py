"""Smaller games that stand for a Maker-Breaker game, in which the defender has no lines of his own.

Most rest on pairing: the defender sets two cells aside, and answers a stone on one of them with the
other. That costs him no turn, and stops every line through both.
"""

from typing import NamedTuple

from cxkit.jit.intrinsics import not_literal, popcount
from cxkit.jit.simd import Pointer, inline
from cxkit.search.solver.no_gravity.live_lines import (
    CELLS_IN_WORD,
    UNLIMITED,
    Lines,
    after,
    index_of,
    lowest,
    lowest_two,
    potential,
    shared_cells,
    weight,
)

MAX_PAIRED_POTENTIAL = 400
"""A game with more potential than this is seldom held, so no pair is tried that leaves one."""
NO_LOAD = 1 << 30


class Reduction(NamedTuple):
    """A smaller Maker-Breaker game. If the defender holds it, he holds the real one."""

    parts: tuple[Lines, Lines]
    """He must hold both. The first lies last on the stack, and the second may be empty."""
    cells: int
    """The cells that it sets aside, on which any proof therefore depends."""
    threat: int
    """The attacker's move that leads to it, if any."""
    is_exact: bool
    """Whether the attacker's win in it is also one in the real game."""


@inline
def _one_part(lines: Lines, cells: int, threat: int, is_exact: bool) -> Reduction:
    return Reduction((lines, (lines[0], lines[0])), cells, threat, is_exact)


@inline
def blocking_game(stack: Pointer, attacker: Lines, top: int) -> Reduction:
    """The game in which the defender only blocks: lines of his own could only help him."""
    none = not_literal(0)
    return _one_part(
        after(stack, attacker, top, none, none, not_literal(UNLIMITED)), none, none, False
    )


@inline
def reduced(stack: Pointer, lines: Lines, cells: int, budget: int) -> tuple[bool, Reduction]:
    """Whether a game on `cells`, with the attacker to move, has a reduction, and that reduction."""
    top, none = lines[1], not_literal(0)
    part = _smaller_part(stack, lines, cells)
    if part:
        # The defender answers in the part where the attacker moved, so the parts are two games.
        larger = after(stack, lines, top, none, part, budget)
        smaller = after(stack, lines, larger[1], none, cells ^ part, budget)
        return True, Reduction((smaller, larger), none, none, True)
    threat, reply = _free_threat(stack, lines)
    if threat and budget == UNLIMITED:
        # With moves to spare, this threat costs the attacker nothing. If he cannot win even after
        # it, the defender takes its two cells for a pair.
        return True, _one_part(
            after(stack, lines, top, threat, reply, budget), threat | reply, threat, True
        )
    pair = _cheapest_pair(stack, lines)
    return pair != 0, _one_part(
        _with_pair(stack, lines, pair) if pair else lines, pair, none, False
    )


@inline
def without_private_pairs(stack: Pointer, lines: Lines) -> tuple[Lines, int]:
    """Pair off the lines that have two cells in no other line. Return the rest, and the pairs.

    The rest is written after `lines`. Its game has the same result, since a stone on such a pair
    gains the attacker nothing, and one there stops no other line for the defender.
    """
    top, pairs = lines[1], 0
    while True:
        shared, stop = shared_cells(stack, lines, UNLIMITED), top
        for index in range(lines[0], lines[1]):
            private = stack[index] & ~shared
            if private != lowest(private):
                pairs |= lowest_two(private)
            else:
                stack[stop] = stack[index]
                stop += 1
        if stop - top == lines[1] - lines[0]:
            return (top, stop), pairs
        lines = top, stop


@inline
def _smaller_part(stack: Pointer, lines: Lines, cells: int) -> int:
    """If the lines fall into two parts that share no cell, the cells of the smaller. Else 0."""
    part: int = stack[lines[0]]
    before = 0
    while part != before:
        before = part
        for index in range(lines[0], lines[1]):
            part |= stack[index] if stack[index] & part else 0
    return part if 2 * popcount(part) <= popcount(cells) else cells ^ part


@inline
def _free_threat(stack: Pointer, lines: Lines) -> tuple[int, int]:
    """A threat whose forced reply is in no other line: the move and the reply, or zeros."""
    shared = shared_cells(stack, lines, UNLIMITED)
    for index in range(lines[0], lines[1]):
        line = stack[index]
        if popcount(line) == 2 and popcount(line & shared) == 1:
            return line & shared, line & ~shared
    return 0, 0


@inline
def _cheapest_pair(stack: Pointer, lines: Lines) -> int:
    """The pair that lowers the potential most in `_with_pair`, or 0 if none is promising."""
    loads = lines[1]  # For each cell, the weight of the lines through it.
    for cell in range(CELLS_IN_WORD):
        stack[loads + cell] = 0
    for index in range(lines[0], lines[1]):
        cells = stack[index]
        while cells:
            stack[loads + index_of(cells)] += weight(stack[index])
            cells ^= lowest(cells)

    best, least_change = 0, min(0, MAX_PAIRED_POTENTIAL - potential(stack, lines)) + 1
    for first in range(lines[0], lines[1]):
        common, stopped = stack[first], 0
        for index in range(first, lines[1]):
            common &= stack[index]
            if common == lowest(common):
                break
            stopped += weight(stack[index])
            pair, load = _lightest_two(stack, loads, common)
            # Lines through both cells go, and lines through one double in weight.
            change = (load - 2 * stopped) - stopped
            if change < least_change:
                best, least_change = pair, change
    return best


@inline
def _lightest_two(stack: Pointer, loads: int, cells: int) -> tuple[int, int]:
    """The two cells with the least load, the outermost among equals, and the sum of their loads."""
    first, second, first_load, second_load = 0, 0, NO_LOAD, NO_LOAD
    while cells:
        cell, load = lowest(cells), stack[loads + index_of(cells)]
        cells ^= cell
        if load <= first_load:
            first, second, first_load, second_load = cell, first, load, first_load
        elif load <= second_load:
            second, second_load = cell, load
    return first | second, first_load + second_load


@inline
def _with_pair(stack: Pointer, lines: Lines, pair: int) -> Lines:
    """The game that is left if the defender sets a pair aside, written after `lines`.

    Lines through both cells are stopped. The others get both cells for the attacker, which is more
    than he can take. So if the defender holds this game he holds the real one, but not conversely.
    A wrong guess costs little, since the attacker's wins are quick to prove.
    """
    top = stop = lines[1]
    for index in range(lines[0], lines[1]):
        if stack[index] & pair != pair:
            stack[stop] = stack[index]
            stop += 1
    return after(stack, (top, stop), top, pair, 0, not_literal(UNLIMITED))
