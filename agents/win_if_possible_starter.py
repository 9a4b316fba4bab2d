"""The `win-if-possible` rung. Change what it does when it cannot win."""

import random

from cxkit.board import Configuration, Observation, check_winning_move, legal_moves


def agent(obs: Observation, config: Configuration) -> int:
    moves = legal_moves(obs, config)
    wins = [col for col in moves if check_winning_move(obs, config, col, obs.mark)]
    return random.choice(wins or moves)
