"""The NNUE's board without gravity. It keeps each empty cell's patterns, for both sides.

A position's features are those cells' combinations of patterns. The patterns also prove wins
without a search, and leave only a few answers to an open three. `lineboard` has the operations.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cxkit.board.lines import DIRECTIONS
from cxkit.board.rules import MAX_SIDE, Rules
from cxkit.jit.intrinsics import not_literal, popcount
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory
from cxkit.jit.pointers import pointer
from cxkit.models.nnue import INAROWS
from cxkit.search.boards.geometry import MANY_MOVES, MAX_CELLS
from cxkit.search.boards.nnue import accumulator, patterns
from cxkit.search.boards.nnue.accumulator import (
    FIRST_FEATURE,
    add_change,
    move_weight,
    pop,
    push,
    update,
)
from cxkit.search.boards.nnue.patterns import (
    COMBINATIONS,
    DOUBLE_THREE,
    FIVE,
    FOUR,
    FOUR_THREE,
    OPEN_FOUR,
    THREATS,
)

# Features: a cell's combination, at FIRST_FEATURE + 2 * its number + side. Then, for moves alone,
# (the danger that the mover is in, its threat on the cell, the other side's threat on the cell).
MOVE_FEATURES = FIRST_FEATURE + 2 * len(COMBINATIONS)
DANGERS = 4
FEATURES = MOVE_FEATURES + DANGERS * THREATS * THREATS

# How many cells a side has with each threat from FOUR up is one word, in fields of so many bits.
COUNT_BITS, COUNT_MASK = 12, 0xFFF
# A cell's state is four bits for each direction's pattern: side 0's, and above them side 1's.
SIDE_BITS, SIDE_MASK, BOTH_PATTERNS = 16, 0xFFFF, 0xF000F
CELL_BITS, CELL_MASK = 12, 0xFFF
SHIFT_BITS, SHIFT_MASK = 5, 31
WORD_BITS, WORD_MASK = 5, 31  # A set of cells has 32 to a word.
NEAR = 2
CONTEMPT_OWN_SCALE, CONTEMPT_OTHER_SCALE = 1.25, 0.85

_LONGEST = INAROWS[-1]
_MOST_NEIGHBOURS = 8 * (_LONGEST - 1)

LAYOUT = [
    *accumulator.layout(FEATURES),
    *((name, np.int64) for name in ("inarow", "height", "danger")),
    ("counts", np.int64, 2 * (MAX_CELLS + 1)),  # At 2 * stones + side.
    ("count_of", np.int64, MOVE_FEATURES),  # What a feature adds to them.
    ("state", np.int64, MAX_CELLS),  # Of a filled cell, 0.
    # For `undo`: a cell's earlier state, the cell, and whether its threats changed.
    ("trail", np.int64, MAX_CELLS * (_MOST_NEIGHBOURS + 1)),
    ("new_states", np.int64, _MOST_NEIGHBOURS + 1),  # After a move, each with its cell.
    ("fours", np.int64, 2 * (MAX_CELLS // 32 + 1)),  # Sets of cells that make a four or better.
    ("filled", np.int64, MAX_SIDE + 2 * NEAR),  # A bit for each stone, at its row + NEAR.
    ("stretches", np.int64, 4 ** (_LONGEST - 1)),  # Side 0's, and SIDE_BITS above it side 1's.
    ("rays", np.int32, 4 * MAX_CELLS),  # At 4 * cell + direction: the ray ahead, then that behind.
    ("first_neighbour", np.int32, MAX_CELLS + 1),
    ("neighbours", np.int32, MAX_CELLS * _MOST_NEIGHBOURS),  # A place in `rays`, then a shift.
    ("feature_of", np.int16, 1 << SIDE_BITS),  # Side 0's feature, by its part of a state.
    ("patterns", np.int8, 4**_LONGEST),
    ("threat_of", np.int8, MOVE_FEATURES),
    ("row_of", np.int8, MAX_CELLS),
]


def first_values(rules: Rules) -> dict[str, Any]:
    """LAYOUT for the empty board, less the weights."""
    inarow, ray_bits = rules.inarow, 2 * (rules.inarow - 1)
    stretches = patterns.stretches(inarow, 1) | patterns.stretches(inarow, 2) << SIDE_BITS
    line_patterns = np.array(patterns.line_patterns(inarow))
    feature_of = FIRST_FEATURE + 2 * patterns.combination_numbers()
    threat_of = np.array(
        [0] * FIRST_FEATURE + [patterns.threat_of(c) for c in COMBINATIONS for _ in "01"]
    )
    count_of = (threat_of >= FOUR) << COUNT_BITS * np.maximum(threat_of - FOUR, 0)

    rays, neighbours, is_on_board = _empty_rays(rules)
    ahead, behind = (stretches[ray] & SIDE_MASK for ray in divmod(rays, 1 << ray_bits))
    states = line_patterns[ahead << inarow | behind] @ 16 ** np.arange(4)
    return {
        "inarow": inarow,
        "height": rules.rows,
        # With three in a row or more, no first stone makes a four: `fours` starts empty.
        "counts": [count_of[feature_of[states]].sum()] * 2,
        "count_of": count_of,
        "state": states | states << SIDE_BITS,
        "stretches": stretches,
        "rays": rays.ravel(),
        "first_neighbour": [0, *np.cumsum(is_on_board.sum(axis=(1, 2)))],
        "neighbours": neighbours[is_on_board],
        "feature_of": feature_of,
        "patterns": line_patterns,
        "threat_of": threat_of,
        "row_of": np.arange(rules.cells) // rules.columns,
        **accumulator.first_values(rules),
    }


def _empty_rays(rules: Rules) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Each cell's `rays`, its `neighbours` (cells, directions, places), and which exist."""
    reach = np.arange(1, rules.inarow)
    distances, shifts = np.r_[-reach, reach], 2 * np.arange(2 * len(reach))
    row, column = np.divmod(np.arange(rules.cells)[:, None, None], rules.columns)
    down, right = np.array(DIRECTIONS).T[:, :, None]
    row, column = row + down * distances, column + right * distances
    is_on_board = (row >= 0) & (row < rules.rows) & (column >= 0) & (column < rules.columns)
    places = 4 * (row * rules.columns + column) + np.arange(4)[:, None]
    # A cell is behind the neighbours ahead of it, so it is in the other half of their rays.
    neighbours = places << SHIFT_BITS | np.roll(shifts, len(reach))
    return (3 * ~is_on_board << shifts).sum(axis=2), neighbours, is_on_board


def weight_indices(rules: Rules) -> NDArray[np.intp]:
    """Shape (features, 2): each feature's place in the model, with either side to move."""
    features = np.arange(FEATURES)
    swapped = features.copy()
    swapped[FIRST_FEATURE:MOVE_FEATURES] = (
        features[FIRST_FEATURE:MOVE_FEATURES].reshape(-1, 2)[:, ::-1].ravel()
    )
    return np.column_stack([features, swapped])


def with_contempt(rows: NDArray[np.int16], side: int) -> NDArray[np.int16]:
    """The accumulator's rows, with one side's patterns counting for more and the other's for less.

    An even-handed search blocks every line when it is behind, and so draws with weaker players.
    """
    scales = np.ones((FEATURES, 1))
    scales[FIRST_FEATURE:MOVE_FEATURES] = CONTEMPT_OTHER_SCALE
    scales[FIRST_FEATURE + side : MOVE_FEATURES : 2] = CONTEMPT_OWN_SCALE
    scaled, limit = np.rint(rows.reshape(FEATURES, -1) * scales), np.iinfo(np.int16).max
    return np.asarray(scaled.clip(-limit, limit), np.int16).ravel()


@kernel(forceinline=True)
def _feature(board: Memory, state: int, side: int) -> int:
    feature: int = pointer(board.feature_of)[state >> SIDE_BITS * side & SIDE_MASK] + side
    return feature


@kernel(forceinline=True)
def _threat(board: Memory, cell: int, side: int) -> int:
    threat: int = pointer(board.threat_of)[_feature(board, pointer(board.state)[cell], side)]
    return threat


@kernel(forceinline=True)
def _pattern(board: Memory, cell: int, side: int, direction: int) -> int:
    pattern: int = pointer(board.state)[cell] >> SIDE_BITS * side + 4 * direction & 15
    return pattern


@kernel(forceinline=True)
def _count(board: Memory, side: int, threat: int) -> int:
    """How many cells have a threat, from FOUR up."""
    counts: int = pointer(board.counts)[2 * board.stones + side]
    return counts >> COUNT_BITS * (threat - FOUR) & COUNT_MASK


@kernel(forceinline=True)
def _is_four(threat: int) -> bool:
    return (threat >= FOUR) & (threat != DOUBLE_THREE)


@kernel(forceinline=True)
def _mark_fours(board: Memory, cell: int) -> None:
    """Bring a cell's bits in `fours` up to date with its state."""
    fours, bit = pointer(board.fours), cell & WORD_MASK
    for side in range(2):
        word, is_four = 2 * (cell >> WORD_BITS) + side, _is_four(_threat(board, cell, side))
        fours[word] = fours[word] & ~(1 << bit) | int(is_four) << bit


@kernel(forceinline=True)
def _flip_filled(board: Memory, cell: int) -> None:
    row = pointer(board.row_of)[cell]
    pointer(board.filled)[row + NEAR] ^= 1 << cell - row * board.columns


@kernel
def _update_patterns(board: Memory, cell: int, mark: int) -> int:
    """Update the patterns of the cells in line with a new stone, into `board.new_states`.

    Return a mask of those that changed.
    """
    inarow, ray_bits, first = board.inarow, 2 * (board.inarow - 1), board.first_neighbour[cell]
    rays, stretches, state = pointer(board.rays), pointer(board.stretches), pointer(board.state)
    new_states, line_patterns = pointer(board.new_states), pointer(board.patterns)
    new_states[0], changed = cell, 1
    for index in range(1, board.first_neighbour[cell + 1] - first + 1):
        entry = pointer(board.neighbours)[first + index - 1]
        place = entry >> SHIFT_BITS
        ray = rays[place] = rays[place] + (mark << (entry & SHIFT_MASK))
        both = stretches[ray >> ray_bits] << inarow | stretches[ray & (1 << ray_bits) - 1]
        found = line_patterns[both & SIDE_MASK] | line_patterns[both >> SIDE_BITS] << SIDE_BITS
        neighbour, shift = place >> 2, 4 * (place & 3)
        after = state[neighbour] & ~(BOTH_PATTERNS << shift) | found << shift
        new_states[index] = after << CELL_BITS | neighbour
        # Whether a state changes can't be predicted, so this does not branch on it.
        changed |= (
            int((after != state[neighbour]) & (pointer(board.cells)[neighbour] == 0)) << index
        )
    return changed


@kernel
def play(board: Memory, cell: int) -> None:
    state, counts, count_of = pointer(board.state), pointer(board.counts), pointer(board.count_of)
    stones, mark = board.stones, board.side + 1
    end, first, second = board.trail_end[stones], counts[2 * stones], counts[2 * stones + 1]
    changes = push(board, cell)
    _flip_filled(board, cell)
    changed = _update_patterns(board, cell, mark)
    while changed:
        entry = pointer(board.new_states)[popcount((changed & -changed) - 1)]
        changed &= changed - 1
        neighbour, after = entry & CELL_MASK, entry >> CELL_BITS
        before, state[neighbour] = state[neighbour], after
        old_first, new_first = _feature(board, before, 0), _feature(board, after, 0)
        old_second, new_second = _feature(board, before, 1), _feature(board, after, 1)
        changes = add_change(board, changes, new_first, old_first)
        changes = add_change(board, changes, new_second, old_second)
        first_gain = count_of[new_first] - count_of[old_first]
        second_gain = count_of[new_second] - count_of[old_second]
        first, second = first + first_gain, second + second_gain
        has_new_threats = first_gain | second_gain != 0
        pointer(board.trail)[end] = (before << CELL_BITS | neighbour) << 1 | has_new_threats
        end += 1
        if has_new_threats:
            _mark_fours(board, neighbour)
    pointer(board.trail_end)[stones + 1] = end
    counts[2 * stones + 2], counts[2 * stones + 3] = first, second
    update(board, changes)


@kernel
def undo(board: Memory, cell: int) -> None:
    pop(board, cell)
    _flip_filled(board, cell)
    mark, rays, trail = board.side + 1, pointer(board.rays), pointer(board.trail)
    for index in range(board.first_neighbour[cell], board.first_neighbour[cell + 1]):
        entry = pointer(board.neighbours)[index]
        rays[entry >> SHIFT_BITS] -= mark << (entry & SHIFT_MASK)
    for index in range(board.trail_end[board.stones], board.trail_end[board.stones + 1]):
        entry = trail[index]
        neighbour = entry >> 1 & CELL_MASK
        pointer(board.state)[neighbour] = entry >> CELL_BITS + 1
        if entry & 1:
            _mark_fours(board, neighbour)


@kernel
def _list_fours(board: Memory, side: int, count: int) -> int:
    """Add the cells where `side` makes a four to the `count` in `board.moves`; return the sum."""
    for word in range((board.size >> WORD_BITS) + 1):
        bits = pointer(board.fours)[2 * word + side]
        while bits:
            pointer(board.moves)[count] = (word << WORD_BITS) + popcount((bits & -bits) - 1)
            bits &= bits - 1
            count += 1
    return count


@kernel
def _find(board: Memory, side: int, threat: int) -> int:
    """A cell where `side` has a threat that includes a four, or -1."""
    for word in range((board.size >> WORD_BITS) + 1):
        bits = pointer(board.fours)[2 * word + side]
        while bits:
            cell = (word << WORD_BITS) + popcount((bits & -bits) - 1)
            if _threat(board, cell, side) == threat:
                return cell
            bits &= bits - 1
    return -1


@kernel(forceinline=True)
def winning_cell(board: Memory, side: int) -> int:
    return _find(board, side, not_literal(FIVE)) if _count(board, side, FIVE) else -1


@kernel
def _shares_a_four(board: Memory, cell: int, other_cell: int, side: int) -> bool:
    """Whether two cells may be the gaps of one line that `side` lacks only two stones of."""
    down = board.row_of[other_cell] - board.row_of[cell]
    right = other_cell - cell - down * board.columns
    if max(abs(down), abs(right)) >= board.inarow or (down and right and abs(down) != abs(right)):
        return False
    direction = 0 if down == 0 else 1 if right == 0 else 2 if down == right else 3
    weaker = min(
        _pattern(board, cell, side, direction), _pattern(board, other_cell, side, direction)
    )
    return weaker >= FOUR


@kernel
def plies_to_win(board: Memory) -> int:
    """In how many plies the patterns prove that the mover wins, or 0.

    Neither side may have a five to make. An open four has two cells to block, so it wins in 3
    plies. A four-three or a double three leaves an open three after the reply, and so wins in 5,
    unless that reply can be a four.
    """
    side, other = board.side, 1 - board.side
    if _count(board, side, OPEN_FOUR):
        return 3
    has_four_three = _count(board, side, FOUR_THREE) > 0
    if not has_four_three and not _count(board, side, DOUBLE_THREE):
        return 0
    their_fours = _count(board, other, FOUR) + _count(board, other, FOUR_THREE)
    if their_fours + _count(board, other, OPEN_FOUR) == 0:
        return 5
    if has_four_three:
        mine = _list_fours(board, side, not_literal(0))
        for index in range(mine):
            cell = board.moves[index]
            wins = _threat(board, cell, side) == FOUR_THREE
            for reply in range(mine if wins else 0):
                block = board.moves[reply]
                if block != cell and _is_four(_threat(board, block, other)):
                    wins = wins and not _shares_a_four(board, cell, block, side)
            if wins:
                return 5
    return 0


@kernel(forceinline=True)
def is_threatened(board: Memory) -> bool:
    """Whether the mover would lose by passing."""
    return _count(board, 1 - board.side, OPEN_FOUR) > 0


@kernel(forceinline=True)
def _danger(board: Memory) -> int:
    """The other side's worst next move: 1 a double three, 2 a four-three, 3 an open four."""
    other = 1 - board.side
    if is_threatened(board):
        return 3
    return 2 if _count(board, other, FOUR_THREE) else int(_count(board, other, DOUBLE_THREE) > 0)


@kernel
def _defences(board: Memory) -> int:
    """The answers to an open three. Any move that neither makes a four nor blocks it loses."""
    side, other = board.side, 1 - board.side
    danger = _find(board, other, not_literal(OPEN_FOUR))
    count = _list_fours(board, side, not_literal(0))
    for index in range(count, _list_fours(board, other, count)):
        cell = board.moves[index]
        blocks = cell == danger or _shares_a_four(board, danger, cell, other)
        if blocks and not _is_four(_threat(board, cell, side)):
            board.moves[count] = cell
            count += 1
    return count


@kernel
def _near_moves(board: Memory) -> int:
    """The empty cells within NEAR rows and columns of a stone."""
    filled, count = pointer(board.filled), 0
    for row in range(board.height):
        near = 0
        for offset in range(2 * NEAR + 1):
            near |= filled[row + offset]
        for _ in range(NEAR):
            near |= near << 1 | near >> 1
        near &= ~filled[row + NEAR] & (1 << board.columns) - 1
        while near:
            pointer(board.moves)[count] = row * board.columns + popcount((near & -near) - 1)
            near &= near - 1
            count += 1
    return count


@kernel
def safe_moves(board: Memory) -> int:
    other, empty = 1 - board.side, board.size - board.stones
    board.is_partial, board.danger = 0, _danger(board)
    fives = _count(board, other, FIVE)
    if fives:
        board.moves[0] = winning_cell(board, other)
        return int(fives == 1)
    if is_threatened(board):
        return _defences(board)
    if empty >= MANY_MOVES:
        board.moves[0] = board.order[0]
        count = max(_near_moves(board), 1)  # On the empty board, the centre.
        board.is_partial = count < empty
        return count
    count = 0
    for rank in range(board.size):
        if not board.cells[board.order[rank]]:
            board.moves[count] = board.order[rank]
            count += 1
    return count


@kernel(forceinline=True)
def move_score(board: Memory, cell: int) -> int:
    side, other, state = board.side, 1 - board.side, pointer(board.state)[cell]
    danger = board.danger
    mine, theirs = _feature(board, state, side), _feature(board, state, other)
    threat_of = pointer(board.threat_of)
    both = MOVE_FEATURES + (danger * THREATS + threat_of[mine]) * THREATS + threat_of[theirs]
    return move_weight(board, mine) + move_weight(board, theirs) + move_weight(board, both)
