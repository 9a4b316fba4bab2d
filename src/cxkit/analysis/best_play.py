"""How soon a game ends with best play, as in "win in 7", and the moves that lead there."""

from typing import NamedTuple

from cxkit.analysis.solving import best_line
from cxkit.board.describe import place_label
from cxkit.board.lines import landing_cell
from cxkit.board.position import Position


class BestLine(NamedTuple):
    """Best play for both sides: the winner hurries, and the loser holds out."""

    cells: list[int]
    """The cell that each move fills."""
    text: str


def moves_to_win(position: Position, score: object) -> int | None:
    """How many more moves the winner makes, given the exact score of the player to move.

    None for a draw, an unknown score, or a game that is over.
    """
    if not isinstance(score, int) or not score or position.is_over:
        return None
    empty_count = position.board.count(0)
    stones_left = (empty_count + 1) // 2 if score > 0 else empty_count // 2
    return stones_left - abs(score) + 1  # A score is one more than the winner's unplayed stones.


def find_line(position: Position, seconds: float) -> BestLine:
    """As much of the best line as the solver finds in time."""
    rules, cells = position.rules, []
    moves = best_line(position, seconds=seconds, threads=1)
    for move in moves:
        cells.append(landing_cell(position.board, move, rules.columns, rules.gravity))
        position = position.play(move)
    if not moves:
        return BestLine([], "The solver found no best line in time.")
    ending = f"{'.XO'[position.winner]} wins" if position.winner else "it is a draw"
    ending = ending if position.is_over else "the solver ran out of time"
    labels = " ".join(place_label(rules, move) for move in moves)
    return BestLine(cells, f"Best line: {labels}, and {ending}.")
