"""The bitboard search: null-window negamax that looks at all of a node's children at once.

Each column is a lane. One pass of vector instructions, with no branch to mispredict, plays every
move, finds its threats and safe replies, tries the pairing bound and probes the table. Most nodes
end there. Only children that survive are visited, and their parent stores what they return.

Scores are Pons's. With n empty cells, a win on this move is worth (n + 1) // 2, and each later
move of the winner's one less.
"""

from typing import Any

from numpy.typing import NDArray

from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory
from cxkit.jit.pointers import prefetch, read, write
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
from cxkit.search.solver.masks import (
    ALL_CELLS,
    CENTRALITY,
    COLUMN_CELLS,
    COLUMN_NUMBERS,
    COLUMNS,
    EVEN_CELLS,
    KEY_BITS,
    NEAR_BITS,
    NO_CELLS,
    ROWS,
    STRIDE,
)
from cxkit.search.solver.pairing import NO_BOUND, follower_score
from cxkit.search.solver.protocol import LIMIT, NODES, STOPPED, TABLE_BITS, THREAD_ID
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
trip to main memory takes longer than two nodes. They seldom meet their mirror images, so they do
not look for them."""
ABDADA_DEPTH = 20
"""Threads split the moves of nodes deeper than this."""

# The weights of move ordering. An attacker must win to reach the target; a defender need not.
THREAT, OWN_ROW, KEPT_THREAT, FEWER_REPLIES = 26, 12, 96, 13
ATTACKER_CENTRE, ATTACKER_STACKED, ATTACKER_FORCING = 3, 32, 0
DEFENDER_CENTRE, DEFENDER_STACKED, DEFENDER_FORCING = 8, 12, 16
COLUMN_BITS = 4  # A rank is a move's score and then its column; 0 is no move.
LAST_RANK = 1 << COLUMN_BITS  # Plus its column: a move put off until the others are done.


@inline
def _play(mover: Bits, enemy: Bits, moves: Bits, empty_count: int) -> tuple[Bits, Bits, Bits, Bits]:
    """After a move: the playable cells, its player's threats, the safe replies, a lower bound."""
    stones = mover | moves
    empty, playable = ALL_CELLS & ~(stones | enemy), playable_cells(stones | enemy)
    new_threats = threats(stones, empty)
    bound = follower_score(stones, enemy, new_threats, empty, playable, empty_count & 1 == 0)
    return playable, new_threats, safe_moves(playable, new_threats), bound


@inline
def _bonus(condition: Lanes, points: int) -> Lanes:
    return where(condition, NO_CELLS + points, 0)


@inline
def _move_score(
    new_threats: Lanes, own_rows: Lanes, playable: Lanes, replies: Lanes, is_attacker: bool
) -> Lanes:
    """How early to try each move, from the mover's threats after it. At least 2."""
    stacked = new_threats & ((new_threats | playable) << 1)  # Just above a threat, or a reply.
    choices = count_bits(replies)
    score = THREAT * count_bits(new_threats) + OWN_ROW * count_bits(new_threats & own_rows)
    score += FEWER_REPLIES * (COLUMNS - choices)
    score += _bonus(stacked != 0, ATTACKER_STACKED if is_attacker else DEFENDER_STACKED)
    score += _bonus(choices == 1, ATTACKER_FORCING if is_attacker else DEFENDER_FORCING)
    centre = lanes(CENTRALITY)
    return score + (centre * ATTACKER_CENTRE if is_attacker else centre * DEFENDER_CENTRE) + 2


@kernel(no_cpython_wrapper=True)
def search(
    shared: Pointer,
    local: Pointer,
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
    moves = lanes(COLUMN_CELLS) & safe
    to_try = moves != 0
    fastest_win = max((empty_count - 3) >> 1, 0)
    is_last = fastest_win < target or empty_count <= 2

    if safe & (safe - 1) == 0:  # A forced move is played on one word, without the table.
        _, after, answers, bound = _play(mover, enemy, safe, empty_count)
        if answers == 0:
            return (empty_count - 1) >> 1
        if is_last:
            return fastest_win
        if bound >= target:
            return largest(where(to_try, bound, NO_BOUND))
        score = search(
            shared, local, enemy, mover | safe, enemy_threats & ~safe,
            after, answers, empty_count - 1, 1 - target,
        )  # fmt: skip
        return score if score == STOPPED else -score

    # Beyond the horizon, a win would come too late to decide the question.
    depth = empty_count - 2 * max(target, 1 - target)
    near = depth <= NEAR_DEPTH
    table = local if near else shared
    # The table is asked for first, so that its entries arrive while the moves are played.
    hashes = hash_of(mover | moves, mover | moves | enemy, not near)
    buckets = bucket_of(
        where(to_try, hashes, 0), KEY_BITS - (NEAR_BITS if near else local[TABLE_BITS])
    )
    prefetch(table, buckets)

    playable, new_threats, replies, paired = _play(mover, enemy, moves, empty_count)
    if any_lane(to_try & (replies == 0)):
        return (empty_count - 1) >> 1
    if is_last:
        return fastest_win
    if any_lane(to_try & (paired >= target)):
        return largest(where(to_try, paired, NO_BOUND))

    usable = ~playable & ~(enemy_threats << 1)
    own_rows = usable & EVEN_CELLS if empty_count & 1 else usable & ~EVEN_CELLS
    ranks = _move_score(new_threats, own_rows, playable, replies, target > 0)
    ranks += _bonus((moves << 1) & mover_threats == 0, KEPT_THREAT)  # Playing under one loses it.

    # Entries hold bounds for the player who made the move, so they need no negating.
    lower, upper = look_up(table, buckets, hashes)
    if any_lane(to_try & (lower >= target)):
        return largest(where(to_try, lower, NO_BOUND))
    best = largest(where(to_try & (upper < target), upper, NO_BOUND))
    ranks = where(to_try & (upper >= target), ranks << COLUMN_BITS | lanes(COLUMN_NUMBERS), 0)

    is_parallel, first_rank = depth > ABDADA_DEPTH and local[THREAD_ID] != 0, largest(ranks)
    while any_lane(ranks != 0):
        rank = largest(ranks)
        column = rank & LAST_RANK - 1
        move, hashed = lane(moves, column), lane(hashes, column)
        # ABDADA: threads mark the child that they are searching, so that others put it off. All
        # of them search the first move, which usually decides the node.
        mark_slot = (hashed >> KEY_BITS - 16) & HEADER - 1
        if is_parallel:
            if rank != first_rank and rank >= 2 * LAST_RANK and read(shared, mark_slot) == hashed:
                ranks = where(ranks == rank, LAST_RANK + column, ranks)
                continue
            write(shared, mark_slot, hashed)
        ranks = where(ranks == rank, 0, ranks)

        nodes = local[NODES]
        score = search(
            shared, local, enemy, mover | move, enemy_threats & ~move,
            lane(new_threats, column), lane(replies, column), empty_count - 1, 1 - target,
        )  # fmt: skip
        if is_parallel:
            write(shared, mark_slot, NO_CELLS)
        if score == STOPPED:
            return STOPPED
        score = -score

        low = where(score >= target, score, lane(lower, column))
        high = where(score >= target, lane(upper, column), score)
        if near:
            store_always(table, lane(buckets, column), hashed, low, high)
        else:
            store_by_work(table, lane(buckets, column), hashed, low, high, local[NODES] - nodes)
        if score >= target:
            return score
        best = max(best, score)
    return best


@inline
def root_of(board: Memory, cells: NDArray[Any], mark: int) -> tuple[Root, int]:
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
    shared: Pointer, local: Pointer, board: Memory, root: Root, empty_count: int, target: int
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
        shared, local, mover, enemy, mover_threats, enemy_threats, safe, empty_count, target
    )
