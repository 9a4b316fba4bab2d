"""The `win-or-block` rung. Add a rule of your own after the two here."""

import random

from cxkit.board import Configuration, Observation, check_winning_move, legal_moves, opponent


def agent(obs: Observation, config: Configuration) -> int:
    moves = legal_moves(obs, config)
    wins = [col for col in moves if check_winning_move(obs, config, col, obs.mark)]
    blocks = [col for col in moves if check_winning_move(obs, config, col, opponent(obs.mark))]
    return random.choice(wins or blocks or moves)
