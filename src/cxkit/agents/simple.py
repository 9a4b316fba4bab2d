"""The three rungs that need no search."""

import random

from cxkit.board.helpers import check_winning_move, legal_moves, opponent
from cxkit.board.protocol import Configuration, Observation, field


def random_agent(obs: Observation, config: Configuration) -> int:
    """Play any legal move."""
    return random.choice(legal_moves(obs, config))


def win_if_possible(obs: Observation, config: Configuration) -> int:
    """Win now if possible, else play at random."""
    moves = legal_moves(obs, config)
    for col in moves:
        if check_winning_move(obs, config, col, field(obs, "mark")):
            return col
    return random.choice(moves)


def win_or_block(obs: Observation, config: Configuration) -> int:
    """Win now if possible, else stop the opponent's win, else play at random."""
    moves, mark = legal_moves(obs, config), field(obs, "mark")
    for piece in (mark, opponent(mark)):
        for col in moves:
            if check_winning_move(obs, config, col, piece):
                return col
    return random.choice(moves)
