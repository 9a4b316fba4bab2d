"""The bitboard search: null-window negamax that looks at all of a node's children at once.

Each move is a lane. One pass of vector instructions, with no branch to mispredict, plays every
move, finds its threats and safe replies, tries the pairing bound and probes the table. Most nodes
end there. Only children that survive are visited, and their parent stores what they return.

Scores are Pons's. With n empty cells, a win on this move is worth (n + 1) // 2, and each later
move of the winner's one less.
"""

from typing import Any

from numpy.typing import NDArray

from cxkit.jit.kernel import kernel
from cxkit.jit.pointers import pointer, prefetch, read, write
from cxkit.jit.simd import (
    Bits,
    Lanes,
    Pointer,
    any_lane,
    count_bits,
    inline,
    lane,
    lanes,
    largest,
    where,
)
from cxkit.search.solver.live_hash import live_hash
from cxkit.search.solver.masks import (
    ALL_CELLS,
    CENTRALITY_BITS,
    COLUMN_CELLS,
    COLUMN_NUMBERS,
    COLUMNS,
    EVEN_CELLS,
    FOUR_NUMBERS,
    IS_WIDE,
    KEY_BITS,
    NEAR_BITS,
    NO_CELLS,
    ROWS,
    STRIDE,
    WORD_BITS,
)
from cxkit.search.solver.pairing import NO_BOUND, follower_score
from cxkit.search.solver.protocol import LIMIT, NODES, STOPPED, TABLE_BITS, THREAD_ID
from cxkit.search.solver.slow_positions import MIN_EMPTY, slow_bounds
from cxkit.search.solver.threats import playable_cells, safe_moves, threats
from cxkit.search.solver.transposition_table import (
    HEADER,
    bucket_of,
    hash_of,
    look_up,
    store_always,
    store_by_work,
)

Root = tuple[Bits, Bits]

NEAR_DEPTH = 16
"""Nodes this close to the horizon use the thread's own small table, which stays in the cache: a
trip to main memory takes longer than two nodes. They seldom meet their mirror images, but many of
their stones no longer matter, so their key is `live_hash`."""
ABDADA_DEPTH = 20
"""Threads split the moves of nodes deeper than this."""

# The weights of move ordering. An attacker must win to reach the target; a defender need not.
# Each is for: a threat, one on the mover's own rows, a reply fewer, stacked threats, a forcing
# move, a column nearer the centre, and not playing under one's own threat, which loses it.
ATTACKER = 74, 35, 27, 48, 0, 12, 280
DEFENDER = 53, 23, 19, 44, 53, 22, 112
LANE_BITS = 4  # A rank is a move's score and then its lane; 0 is no move.
LAST_RANK = 1 << LANE_BITS  # Plus its lane: a move put off until the others are done.


@inline
def _play(mover: Bits, enemy: Bits, moves: Bits) -> tuple[Bits, Bits, Bits, Bits]:
    """After a move: the empty cells, the playable ones, its player's threats, the safe replies."""
    stones = mover | moves
    empty, playable = ALL_CELLS & ~(stones | enemy), playable_cells(stones | enemy)
    new_threats = threats(stones, empty)
    return empty, playable, new_threats, safe_moves(playable, new_threats)


@inline
def _bonus(condition: Lanes, points: int) -> Lanes:
    return where(condition, NO_CELLS + points, 0)


@inline
def _move_score(
    moves: Lanes,
    old_threats: Bits,
    new_threats: Lanes,
    own_rows: Lanes,
    playable: Lanes,
    replies: Lanes,
    weights: tuple[int, ...],
) -> Lanes:
    """How early to try each move, from the mover's threats before and after it. At least 2."""
    threat, own_row, fewer_replies, stacked, forcing, centre, kept_threat = weights
    choices = count_bits(replies)
    score = threat * count_bits(new_threats) + own_row * count_bits(new_threats & own_rows)
    score += fewer_replies * (COLUMNS - choices) + _bonus(choices == 1, forcing)
    score += _bonus(new_threats & ((new_threats | playable) << 1) != 0, stacked)
    for bit in range(len(CENTRALITY_BITS)):
        score += _bonus(moves & CENTRALITY_BITS[bit] != 0, centre << bit)
    return score + _bonus((moves << 1) & old_threats == 0, kept_threat) + 2


@kernel(no_cpython_wrapper=True)
def search(
    shared: Pointer,
    local: Pointer,
    slow: Pointer,
    mover: Bits,
    enemy: Bits,
    mover_threats: Bits,
    enemy_threats: Bits,
    safe: Bits,
    empty_count: int,
    target: int,
) -> int:
    """Whether the mover scores `target` or more.

    A result of at least `target` is a lower bound on the score, and a smaller one an upper bound.
    The mover must have no win on this move, and some `safe` move.
    """
    local[NODES] += 1
    if local[NODES] > local[LIMIT]:
        return STOPPED
    if empty_count >= slow[MIN_EMPTY]:  # Its entry is for the enemy, who moved last.
        lower, upper = slow_bounds(slow, hash_of(enemy, mover | enemy), NO_BOUND, -NO_BOUND)
        if upper <= -target or lower > -target:
            return -largest(where(upper <= -target, upper, lower))
    second = safe & (safe - 1)
    if second == 0:  # A forced move is played on one word, without the table.
        empty, playable, after, answers = _play(mover, enemy, safe)
        if answers == 0:
            return (empty_count - 1) >> 1
        if _is_last(empty_count, target):
            return _fastest_win(empty_count)
        bound = follower_score(mover | safe, enemy, after, empty, playable, empty_count & 1 == 0)
        if bound >= target:
            return largest(bound)
        score = search(
            shared, local, slow, enemy, mover | safe, enemy_threats & ~safe,
            after, answers, empty_count - 1, 1 - target,
        )  # fmt: skip
        return score if score == STOPPED else -score

    # Most nodes have at most four moves, which take fewer registers than a lane for each column.
    if IS_WIDE:
        third = second & (second - 1)
        fourth = third & (third - 1)
        if fourth & (fourth - 1) == 0:
            rest = lanes((safe, second, third, fourth))
            return _search_moves(
                shared, local, slow, mover, enemy, mover_threats, enemy_threats,
                rest & (0 - rest), lanes(FOUR_NUMBERS), empty_count, target,
            )  # fmt: skip
    return _search_moves(
        shared, local, slow, mover, enemy, mover_threats, enemy_threats,
        lanes(COLUMN_CELLS) & safe, lanes(COLUMN_NUMBERS), empty_count, target,
    )  # fmt: skip


@inline
def _fastest_win(empty_count: int) -> int:
    """The most that the mover can score, if he wins neither now nor with his next move."""
    return max((empty_count - 3) >> 1, 0)


@inline
def _is_last(empty_count: int, target: int) -> bool:
    """Whether only a win with the mover's next move could change the answer."""
    return _fastest_win(empty_count) < target or empty_count <= 2


@kernel(inline="always")  # Numba copies it in before typing, so `search` calls only itself.
def _search_moves(
    shared: Pointer,
    local: Pointer,
    slow: Pointer,
    mover: Bits,
    enemy: Bits,
    mover_threats: Bits,
    enemy_threats: Bits,
    moves: Lanes,
    numbers: Lanes,
    empty_count: int,
    target: int,
) -> int:
    """`search`, for several moves. A lane holds one or none, and `numbers` counts the lanes."""
    to_try, stones = moves != 0, mover | moves
    empty, playable, new_threats, replies = _play(mover, enemy, moves)
    if any_lane(to_try & (replies == 0)):
        return (empty_count - 1) >> 1
    if _is_last(empty_count, target):
        return _fastest_win(empty_count)

    # Beyond the horizon, a win would come too late to decide the question.
    depth = empty_count - 2 * max(target, 1 - target)
    near = depth <= NEAR_DEPTH
    if near:
        hashes = live_hash(stones, enemy, new_threats, enemy_threats, empty, empty_count)
        table, shift = local, WORD_BITS - NEAR_BITS
    else:
        hashes = hash_of(stones, stones | enemy)
        table, shift = shared, KEY_BITS - local[TABLE_BITS]
    buckets = bucket_of(where(to_try, hashes, 0), shift)
    prefetch(table, buckets)  # The entries arrive while the moves are bounded and ranked.

    paired = follower_score(stones, enemy, new_threats, empty, playable, empty_count & 1 == 0)
    if any_lane(to_try & (paired >= target)):
        return largest(where(to_try, paired, NO_BOUND))
    usable = ~playable & ~(enemy_threats << 1)
    own_rows = usable & EVEN_CELLS if empty_count & 1 else usable & ~EVEN_CELLS
    weights = ATTACKER if target > 0 else DEFENDER
    ranks = _move_score(moves, mover_threats, new_threats, own_rows, playable, replies, weights)

    # Entries hold bounds for the player who made the move, so they need no negating.
    lower, upper = look_up(table, buckets, hashes)
    if not near and empty_count > slow[MIN_EMPTY]:
        lower, upper = slow_bounds(slow, hashes, lower, upper)
    if any_lane(to_try & (lower >= target)):
        return largest(where(to_try, lower, NO_BOUND))
    best = largest(where(to_try & (upper < target), upper, NO_BOUND))
    ranks = where(to_try & (upper >= target), ranks << LANE_BITS | numbers, 0)

    is_parallel, first_rank = depth > ABDADA_DEPTH and local[THREAD_ID] != 0, largest(ranks)
    while any_lane(ranks != 0):
        rank = largest(ranks)
        number = rank & LAST_RANK - 1
        move, hashed = lane(moves, number), lane(hashes, number)
        # ABDADA: threads mark the child that they are searching, so that others put it off. All
        # of them search the first move, which usually decides the node.
        mark_slot = (hashed >> KEY_BITS - 16) & HEADER - 1
        if is_parallel:
            if rank != first_rank and rank >= 2 * LAST_RANK and read(shared, mark_slot) == hashed:
                ranks = where(ranks == rank, LAST_RANK + number, ranks)
                continue
            write(shared, mark_slot, hashed)
        ranks = where(ranks == rank, 0, ranks)

        nodes = local[NODES]
        score = search(
            shared, local, slow, enemy, mover | move, enemy_threats & ~move,
            lane(new_threats, number), lane(replies, number), empty_count - 1, 1 - target,
        )  # fmt: skip
        if is_parallel:
            write(shared, mark_slot, NO_CELLS)
        if score == STOPPED:
            return STOPPED
        score = -score

        low = where(score >= target, score, lane(lower, number))
        high = where(score >= target, lane(upper, number), score)
        if near:
            store_always(table, lane(buckets, number), hashed, low, high)
        else:
            store_by_work(table, lane(buckets, number), hashed, low, high, local[NODES] - nodes)
        if score >= target:
            return score
        best = max(best, score)
    return best


@inline
def root_of(slow: NDArray[Any], cells: NDArray[Any], mark: int) -> tuple[Root, int]:
    """The stones of the mover and of the enemy, and how many cells are empty."""
    mover = enemy = NO_CELLS
    empty_count = 0
    for row in range(ROWS):
        for column in range(COLUMNS):
            piece = int(cells[(ROWS - 1 - row) * COLUMNS + column])
            mover |= (NO_CELLS | int(piece == mark)) << column * STRIDE + row
            enemy |= (NO_CELLS | int(piece == 3 - mark)) << column * STRIDE + row
            empty_count += piece == 0
    return (mover, enemy), empty_count


@inline
def probe(
    shared: Pointer, local: Pointer, slow: NDArray[Any], root: Root, empty_count: int, target: int
) -> int:
    """`search` from any unfinished position."""
    mover, enemy = root
    empty, playable = ALL_CELLS & ~(mover | enemy), playable_cells(mover | enemy)
    mover_threats, enemy_threats = threats(mover, empty), threats(enemy, empty)
    if mover_threats & playable != 0:
        return (empty_count + 1) >> 1
    safe = safe_moves(playable, enemy_threats)
    if safe == 0:
        return -(empty_count >> 1)
    fastest_loss = -(max(empty_count - 2, 0) >> 1)
    if fastest_loss >= target:
        return fastest_loss
    return search(
        shared, local, pointer(slow), mover, enemy, mover_threats,
        enemy_threats, safe, empty_count, target,
    )  # fmt: skip
