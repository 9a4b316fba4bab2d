"""The three rungs that need no search."""

import random

from cxkit.board.lines import landing_cell, makes_line, open_moves, rays
from cxkit.board.observations import board_and_mark
from cxkit.board.protocol import Configuration, Observation, field


def random_agent(obs: Observation, config: Configuration) -> int:
    """Play any legal move."""
    board, _ = board_and_mark(obs, config)
    return random.choice(
        open_moves(board, field(config, "columns"), field(config, "gravity", True))
    )


def win_if_possible(obs: Observation, config: Configuration) -> int:
    """Win now if possible, else play at random."""
    board, mark = board_and_mark(obs, config)
    return _completing_move(board, config, [mark])


def win_or_block(obs: Observation, config: Configuration) -> int:
    """Win now if possible, else stop the opponent's win, else play at random."""
    board, mark = board_and_mark(obs, config)
    return _completing_move(board, config, [mark, 3 - mark])


def _completing_move(board: list[int], config: Configuration, pieces: list[int]) -> int:
    """A move that completes a line for the first of `pieces` that has one, else a random move."""
    columns, inarow = field(config, "columns"), field(config, "inarow")
    gravity = field(config, "gravity", True)
    moves = open_moves(board, columns, gravity)
    cell_rays = rays(len(board) // columns, columns, inarow)
    for piece in pieces:
        for move in moves:
            cell = landing_cell(board, move, columns, gravity)
            if makes_line(board, piece, cell_rays[cell], inarow):
                return move
    return random.choice(moves)
