"""Helpers for writing an agent, with the signatures that Kaggle's game-AI course teaches."""

from cxkit.board.lines import landing_cell, makes_line, open_moves, rays
from cxkit.board.protocol import Configuration, Observation, field


def opponent(piece: int) -> int:
    """The other player's mark."""
    return 3 - piece


def legal_moves(obs: Observation, config: Configuration) -> list[int]:
    """The columns with room, or without gravity the empty cells."""
    return open_moves(field(obs, "board"), field(config, "columns"), field(config, "gravity", True))


def check_winning_move(obs: Observation, config: Configuration, col: int, piece: int) -> bool:
    """Whether dropping `piece` in `col` wins. A full column does not; one off the board raises."""
    board, columns, inarow = field(obs, "board"), field(config, "columns"), field(config, "inarow")
    cell = landing_cell(board, col, columns, field(config, "gravity", True))
    if cell < 0:
        return False
    return makes_line(board, piece, rays(len(board) // columns, columns, inarow)[cell], inarow)
