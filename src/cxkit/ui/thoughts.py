"""What an agent thought about its last move, as the small table under the board."""

import math
from typing import Any

from cxkit.analysis.explaining import search_notes
from cxkit.board.describe import place_label
from cxkit.board.rules import Rules
from cxkit.search.thoughts import SearchInfo

MAX_COLUMNS = 9
BEST_MOVES = 6
"""How many are shown, where there are more than `MAX_COLUMNS`."""


def thought_table(thought: SearchInfo | None, rules: Rules, played: int) -> dict[str, Any]:
    """A column for each move, a row for each kind of figure, and notes on the search."""
    labels, moves = thought.labels() if thought else {}, list(range(rules.actions))
    if thought and len(moves) > MAX_COLUMNS:
        scores = next(iter(thought.figures.values()), {})
        ranked = sorted({played, *scores}, key=lambda m: (m != played, -scores.get(m, -math.inf)))
        moves = sorted(ranked[:BEST_MOVES])
    return {
        "notes": search_notes(thought, rules, played),
        "moves": [place_label(rules, move) for move in moves] if labels else [],
        "played": moves.index(played),
        "rows": [[name, *(each.get(move, "") for move in moves)] for name, each in labels.items()],
    }
