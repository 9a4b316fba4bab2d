"""The AND/OR search: can the attacker complete a line within a budget of moves?

The defender may stop him by blocking, by threats of his own, or by completing a line first. Without
gravity a stone never harms its owner, so a move on a dead cell is a pass, and passing never helps.
Every cut-off here depends on that.

Most positions are settled by one of the smaller games in `maker_breaker`, or by `forcing`. In the
others, the relevancy zones of `proofs` and the dominated cells of `move_order` cut the moves down.
"""

from cxkit.jit.intrinsics import not_literal
from cxkit.jit.kernel import kernel
from cxkit.jit.memory import Memory
from cxkit.jit.simd import Pointer, inline
from cxkit.search.solver.no_gravity.forcing import forcing_win
from cxkit.search.solver.no_gravity.live_lines import (
    UNLIMITED,
    Lines,
    after,
    cells_of,
    index_of,
    lowest,
    lowest_two,
)
from cxkit.search.solver.no_gravity.maker_breaker import (
    Reduction,
    blocking_game,
    reduced,
    without_private_pairs,
)
from cxkit.search.solver.no_gravity.move_order import (
    RANKS,
    best_cell,
    dominating_cells,
    orbit_of,
    rank_moves,
)
from cxkit.search.solver.no_gravity.proofs import (
    HOLDS,
    NO_MOVE,
    UNPROVEN,
    Proof,
    bucket_of,
    guarded,
    hash_of,
    look_up,
    store,
    unproven,
    widened,
)
from cxkit.search.solver.protocol import LIMIT, NODES, STOPPED, TABLE_BITS, THREAD_ID

SCRAMBLE = 0x9E37


@inline
def _no_lines(lines: Lines) -> Lines:
    """An empty list that follows this one."""
    return lines[1], lines[1]


@inline
def _forced(
    local: Pointer, attacker: Lines, defender: Lines, is_attacking: bool, budget: int
) -> Proof:
    """The mover's win by threats alone. If he is the defender, he holds by winning first."""
    mover, other = (attacker, defender) if is_attacking else (defender, attacker)
    moves = budget if is_attacking else UNLIMITED
    proof = forcing_win(local, mover, other, defender[1], moves, not_literal(-1))
    if is_attacking or proof.length == UNPROVEN:
        return proof
    return Proof(HOLDS, proof.move, proof.core, proof.zone)


@inline
def _won_through(game: Reduction, win: Proof) -> Proof:
    """What the attacker's win in a smaller game proves about the real one."""
    if not game.is_exact:
        return unproven()
    move = index_of(game.threat) if game.threat else win.move
    return widened(Proof(win.length + (game.threat != 0), move, win.core, win.zone), game.cells)


@kernel(no_cpython_wrapper=True)
def search(
    table: Pointer,
    local: Pointer,
    board: Memory,
    attacker: Lines,
    defender: Lines,
    is_attacking: bool,
    budget: int,
    symmetries: int,
) -> Proof:
    """Prove a win for the attacker within `budget` of his moves, or that the defender holds.

    The defender's lines follow the attacker's on the stack, and the rest of it is free.
    `is_attacking` tells whether the attacker is to move. `symmetries` has a bit for each of the
    board's symmetries that leaves the position as it is.
    """
    nodes = local[NODES]
    local[NODES] += 4 + (defender[1] - attacker[0]) // 2  # In units of one bitboard node's time.
    if local[NODES] > local[LIMIT]:
        return Proof(STOPPED, NO_MOVE, 0, 0)
    mover, other = (attacker, defender) if is_attacking else (defender, attacker)
    wins = cells_of(local, mover, 1, 1)
    if wins:
        proof = Proof(1 if is_attacking else HOLDS, index_of(wins), lowest(wins), lowest(wins))
        return guarded(local, proof, other, 0)

    threats, pairs = lowest_two(cells_of(local, other, 1, 1)), 0
    is_maker_breaker = defender[0] == defender[1]
    if is_maker_breaker and not threats and not symmetries:  # Pairs would spoil the symmetries.
        attacker, pairs = without_private_pairs(local, attacker)
        defender = _no_lines(attacker)
    if attacker[0] == attacker[1]:
        return Proof(HOLDS, NO_MOVE, pairs, pairs)

    hashed = hash_of(local, attacker, defender, is_attacking)
    bucket = bucket_of(hashed, local[TABLE_BITS])
    proof = look_up(table, bucket, hashed, budget)
    if proof.length != UNPROVEN:
        return widened(proof, pairs if proof.length == HOLDS else 0)
    hint, top, none = proof.move, defender[1], not_literal(0)
    live = cells_of(local, (attacker[0], top), 1, UNLIMITED)
    proof = _forced(local, attacker, defender, is_attacking, budget)

    if proof.length == UNPROVEN and not threats and (is_attacking or not is_maker_breaker):
        if is_maker_breaker:
            is_worthwhile, game = reduced(local, attacker, live, budget)
        else:  # Against a budget, a defence by threats is shorter: each costs the attacker a move.
            is_worthwhile, game = budget == UNLIMITED, blocking_game(local, attacker, top)
        zone, kept = game.cells, none if is_maker_breaker else symmetries
        for part in game.parts:
            if not is_worthwhile:
                break
            found = search(table, local, board, part, _no_lines(part), is_attacking, budget, kept)
            if found.length == STOPPED:
                return found
            if found.length != HOLDS:
                proof = _won_through(game, found)
                hint = found.move if hint == NO_MOVE and not is_maker_breaker else hint
                break
            zone |= found.zone
            proof = Proof(HOLDS, NO_MOVE, zone, zone)

    if proof.length == UNPROVEN:
        # Until a move succeeds, `proof` shows that the mover fails with those no longer in `moves`.
        proof, moves = Proof(HOLDS if is_attacking else 1, NO_MOVE, threats, threats), live
        if threats:  # One must be blocked, and two cannot be.
            proof = guarded(local, proof, attacker if is_attacking else defender, 1)
            moves = threats if threats == lowest(threats) else 0
        # Lines that take all the attacker's moves drop out of the children's lists, unless he plays
        # in them. The children's zones know nothing of those lines.
        dropped = cells_of(local, attacker, budget, budget) if is_attacking else 0
        proof = widened(proof, dropped)
        left = budget - 1 if is_attacking and budget != UNLIMITED else budget
        rank_moves(local, attacker, defender, is_attacking, moves, hint)
        scramble = 0
        while moves:
            cell = best_cell(local, top, moves, scramble)
            move = 1 << cell
            moves ^= move
            refuted = dominating_cells(local, top, cell) & ~moves
            if refuted:
                proof = widened(proof, move | lowest(refuted))
                continue

            images, fixing = orbit_of(board, symmetries, cell)
            attack, defence = (move, none) if is_attacking else (none, move)
            lines = after(local, attacker, top + RANKS, attack, defence, left)
            enemy = after(local, defender, lines[1], defence, attack, not_literal(UNLIMITED))
            child = search(table, local, board, lines, enemy, not is_attacking, left, fixing)
            if child.length == STOPPED:
                return child
            if (child.length != HOLDS) == is_attacking:
                proof = widened(
                    Proof(child.length + is_attacking, cell, child.core, child.zone), move
                )
                break

            if moves & images:  # They fail alike, but their zones lie elsewhere.
                proof, moves = widened(proof, live), moves & ~images
            # A move outside the core is an extra stone to the child's proof. That uses up the one
            # which the core allows, so any other must lie outside the child's whole zone.
            relevant = child.core | dropped
            core = child.zone if moves & ~relevant else child.core
            length = max(proof.length, child.length)
            proof = Proof(length, NO_MOVE, proof.core | core, proof.zone | child.zone)
            moves &= relevant
            # After one attack has failed, all are likely to: each thread takes its own order.
            scramble = max(local[THREAD_ID] - 1, 0) * SCRAMBLE * is_attacking & 0xFFFF

    store(table, bucket, hashed, proof, budget, local[NODES] - nodes)
    return widened(proof, pairs if proof.length == HOLDS else 0)
