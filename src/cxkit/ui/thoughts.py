"""What an agent thought about its last move, as the small table under the board."""

import math
from typing import Any

from cxkit.board.describe import place_label
from cxkit.board.position import Position
from cxkit.draw.text import counted
from cxkit.search.thoughts import NO_SCORES, Thought

MAX_COLUMNS = 9
BEST_MOVES = 6
"""How many are shown, where there are more than `MAX_COLUMNS`."""


def without_scores(why: str) -> dict[str, Any]:
    """An empty table, with the reason."""
    return {"facts": "", "note": why, "moves": [], "rows": []}


def thought_table(thought: Thought | None, position: Position, played: int) -> dict[str, Any]:
    """A column for each move, a row for each kind of figure, and the size of the search."""
    if thought is None:
        return without_scores(NO_SCORES)
    rules, labels = position.rules, thought.labels()
    moves = list(range(rules.actions))
    if len(moves) > MAX_COLUMNS:
        scores = next(iter(thought.figures.values()), {})
        ranked = sorted({played, *scores}, key=lambda m: (m != played, -scores.get(m, -math.inf)))
        moves = sorted(ranked[:BEST_MOVES])
    facts = [thought.method]
    if thought.depth:
        facts.append(f"depth {thought.depth}")
    if thought.nodes:
        facts.append(counted(thought.nodes, "node"))
    if thought.move != played:
        facts.append(f"overruled: its search chose {place_label(rules, thought.move)}")
    elif len(thought.line) > 1:
        facts.append(f"expects {' '.join(place_label(rules, move) for move in thought.line)}")
    return {
        "facts": " · ".join(facts),
        "note": thought.note,
        "moves": [place_label(rules, move) for move in moves],
        "played": moves.index(played),
        "rows": [[name, *(each.get(move, "") for move in moves)] for name, each in labels.items()],
    }
