"""The `random` rung. Change the odds of each move."""

import random

from cxkit.board import Configuration, Observation, legal_moves


def odds(move: int, columns: int) -> float:
    """Middle columns lie on more lines, so favour them."""
    column = move % columns
    return 1 + min(column, columns - 1 - column)


def agent(obs: Observation, config: Configuration) -> int:
    moves = legal_moves(obs, config)
    return random.choices(moves, [odds(move, config.columns) for move in moves])[0]
