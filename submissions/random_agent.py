"""A ConnectX agent, written by `cxkit export`. It imports only the standard library."""

import random


def open_moves(board, columns, gravity):
    """The columns with room, or without gravity the empty cells."""
    return [move for move in range(columns if gravity else len(board)) if not board[move]]


def field(source, name, default=None):
    """One value of an observation or configuration, be it a dict or an object."""
    return source.get(name, default) if isinstance(source, dict) else getattr(source, name, default)


def legal_moves(obs, config):
    """The columns with room, or without gravity the empty cells."""
    return open_moves(field(obs, "board"), field(config, "columns"), field(config, "gravity", True))


def random_agent(obs, config):
    """Play any legal move."""
    return random.choice(legal_moves(obs, config))


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    return int(random_agent(obs, config))
