"""A compiled twin of the host's `negamax`."""

import random

from cxkit.agents.clock import Clock
from cxkit.board.lines import open_moves
from cxkit.board.observations import board_and_mark
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.errors import SpecError
from cxkit.search.host_negamax import host_search, is_ready

WORDS_AT_ONCE = 1 << 16
TOP_BIT_SET = bytes(range(128, 256))


def negamax(obs: Observation, config: Configuration) -> int:
    """The move of the host's `negamax`. It leaves the `random` module as the host's would."""
    clock, rules = Clock(obs, config), Rules.of(config)
    if not rules.gravity:
        raise SpecError("the host's negamax plays only with gravity: use lookahead instead.")
    board, mark = board_and_mark(obs, rules)
    search = host_search(rules, clock.allows_native(lambda: is_ready(rules)))
    win, scores, ties_below = search.search(board, mark)
    if win >= 0:
        return win
    moves = open_moves(board, rules.columns, gravity=True)
    best_move, best_score = None, -2 * rules.cells
    for move in moves:
        _skip_coin_flips(ties_below[move])
        score = scores[move]
        if score > best_score or (score == best_score and random.choice((True, False))):
            best_move, best_score = move, score
    return random.choice(moves) if best_move is None else best_move


def warm_up(rules: Rules) -> None:
    """Compile the search for a board, on a position that leaves it nothing to do."""
    host_search(rules, True).search([1, 2] * (rules.cells // 2) + [1] * (rules.cells % 2), 1)


def _skip_coin_flips(count: int) -> None:
    """Advance the `random` module as `count` calls of `choice` between two things would.

    Each takes 32-bit words until one has its top bit clear. So `count` words are never too many.
    """
    while count:
        top_bytes = random.randbytes(4 * min(count, WORDS_AT_ONCE))[3::4]
        count -= len(top_bytes.translate(None, TOP_BIT_SET))
