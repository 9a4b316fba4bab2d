"""The kit's own solved positions, on which `score` grades when it is given none.

They come from seeded random play, and in each some move gives away a win or a draw. The set for
the usual board is shipped, since its openings take minutes to solve. Others are made when needed.
"""

import functools
import itertools
from collections.abc import Iterator

import numpy as np

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.data.position_files import parse_positions
from cxkit.data.position_lines import FULL_COLUMN, PositionEntry
from cxkit.data.random_positions import random_positions
from cxkit.draw.progress import progress_bar
from cxkit.errors import InputError, option
from cxkit.models.shipped import read_shipped
from cxkit.search.solver.book import shipped_book
from cxkit.search.solver.scores import centre_first
from cxkit.search.solver.solver import EXACT, WEAK, Solver

COUNT, MAX_TRIES, SEED = 500, 5_000, 0
NODES = 20_000
"""For each move. A limit in nodes, unlike one in seconds, gives every machine the same set."""
SHIPPED_NAME = "6x7x4-positions.jsonl"  # From `scripts/make-positions`.


@functools.lru_cache(maxsize=4)
def standard_positions(rules: Rules, progress: bool = False) -> list[PositionEntry]:
    """Up to COUNT positions of a game, with the score of every move."""
    if rules == Rules() and (data := read_shipped(SHIPPED_NAME)):
        return parse_positions(data.decode(), SHIPPED_NAME, rules)
    entries = list(solved_positions(rules, 0, NODES, progress))
    if not entries:
        raise InputError(
            f"on {rules} the kit could solve no position in which the move matters: "
            f"give your own with {option('positions')}."
        )
    return entries


def solved_positions(
    rules: Rules, fewest_stones: int, nodes: int, progress: bool
) -> Iterator[PositionEntry]:
    """Seeded positions in which the move matters, and each move is solved within `nodes`."""
    solver, found = Solver(rules, book=shipped_book(rules)), 0
    boards = random_positions(rules, fewest_stones, rules.cells - 2, np.random.default_rng(SEED))
    with progress_bar("Making positions", shown=progress) as report:
        for tries, board in enumerate(itertools.islice(boards, MAX_TRIES), 1):
            position = Position.from_observation({"board": board.tolist()}, rules)
            if scores := _move_scores(solver, position, nodes):
                found += 1
                yield PositionEntry(f"position {found}", position, scores)
            if found == COUNT:
                return
            report(max(found, COUNT * tries // MAX_TRIES), COUNT)


def _move_scores(solver: Solver, position: Position, nodes: int) -> list[int] | None:
    """None if a move is not solved within `nodes`, or if all win, all draw or all lose."""
    scores = [FULL_COLUMN] * position.rules.actions
    for window in (WEAK, EXACT):  # The first is far quicker, and rules out most positions.
        values = set()
        for move in centre_first(position):
            bounds = solver.bounds(position.play(move), window, nodes=nodes)
            if not bounds.settles(window):
                return None
            scores[move] = -bounds.lower
            values.add(bounds.value)
        if len(values) == 1:
            return None
    return scores
