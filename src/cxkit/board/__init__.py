"""Rules, positions, and helpers for writing agents."""

from cxkit.board.grids import drop_piece, windows
from cxkit.board.helpers import check_winning_move, legal_moves, opponent
from cxkit.board.position import Position
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.record import GameRecord
from cxkit.board.rules import Rules

__all__ = [
    "Configuration",
    "GameRecord",
    "Observation",
    "Position",
    "Rules",
    "check_winning_move",
    "drop_piece",
    "legal_moves",
    "opponent",
    "windows",
]
