"""The levels' moves on many boards at once. The steps are those of `levels.level_move`."""

import numpy as np
from numpy.random import Generator

from cxkit.agents.levels import CANDIDATES, FULLER_LINE, Level, lines_of, logits_of
from cxkit.board.rules import Rules
from cxkit.jit.kernel import compiled, kernel
from cxkit.jit.memory import Memory, allocate
from cxkit.jit.random import MODULUS, randrange
from cxkit.models.model import Array, Boards
from cxkit.search.alphabeta.evaluations.choice import strongest_evaluation
from cxkit.search.batches import alphabeta_scores, searchers_for_play

CERTAIN = 1 << 24  # A chance of 1, as a whole number.


def level_moves(rules: Rules, level: Level, boards: Boards, marks: Array, rng: Generator) -> Array:
    """A move for each board, by a level that neither plays at random nor solves."""
    lines, is_diagonal = lines_of(rules)
    chances = (CERTAIN * level.attention ** (1 + is_diagonal)).astype(np.int64)
    state = allocate([("rng_state", np.int64)], True, rng_state=rng.integers(1, MODULUS))
    weights, seen = np.ones(boards.shape), np.zeros((2, *boards.shape), bool)
    compiled(_read_lines)(state, lines, chances, boards, marks, weights, seen)

    games, cells = np.arange(len(boards))[:, None], _landing_cells(rules, boards)
    is_open, (wins, threats) = boards[:, : rules.actions] == 0, seen[:, games, cells]
    forced = is_open & np.where((wins & is_open).any(axis=1, keepdims=True), wins, threats)
    allowed, is_forced = is_open, forced.any(axis=1)
    if level.depth and rules.gravity:  # A stone below a threat loses at once.
        above = cells - rules.columns
        allowed = is_open & ~((above >= 0) & seen[1, games, above])
        choices = allowed.sum(axis=1, keepdims=True)
        forced = np.where(is_forced[:, None], forced, np.where(choices, allowed, is_open))
        is_forced = is_forced | (choices[:, 0] <= 1)
    scores = np.where(allowed, np.log(weights[games, cells]), -np.inf)
    if level.depth:
        ranks = (-scores).argsort(axis=1, kind="stable").argsort(axis=1)
        wanted = allowed & (ranks < CANDIDATES) & ~is_forced[:, None]
        scores = _searched(rules, level, boards, marks, cells, wanted)
    noisy = scores + level.temperature * rng.gumbel(size=scores.shape)
    return np.where(is_forced, forced.argmax(axis=1), noisy.argmax(axis=1))


def _landing_cells(rules: Rules, boards: Boards) -> Array:
    """Shape (boards, actions): the cell that each move fills. It is negative for a full column."""
    moves = np.arange(rules.actions)
    if not rules.gravity:
        return np.broadcast_to(moves, boards.shape)
    room = (boards.reshape(-1, rules.rows, rules.columns) == 0).sum(axis=1)
    return np.asarray((room - 1) * rules.columns + moves)


def _searched(
    rules: Rules, level: Level, boards: Boards, marks: Array, cells: Array, wanted: Array
) -> Array:
    """Shape (boards, actions): the score of each wanted move from a search of it alone, or -inf."""
    scores = np.full(wanted.shape, -np.inf)
    for search, own in searchers_for_play(rules, strongest_evaluation(rules), boards, marks):
        games, moves = np.nonzero(wanted & own[:, None])
        searches = boards[games], marks[games], cells[games, moves]
        found = alphabeta_scores(search, *searches, level.depth, level.nodes)
        scores[games, moves] = [logits_of(score) for score in found.tolist()]
    return scores


@kernel
def _read_lines(
    rng: Memory,
    lines: Array,
    chances: Array,
    boards: Boards,
    marks: Array,
    weights: Array,
    seen: Array,
) -> None:
    """Add each open line's weight to its cells. Where a line lacks one stone and is seen, mark
    that cell: in `seen[0]` for the mover's line, in `seen[1]` for the opponent's.
    """
    inarow = lines.shape[1]
    for game in range(len(boards)):
        for line in range(len(lines)):
            own = others = empty = 0
            for cell in lines[line]:
                own += boards[game, cell] == marks[game]
                others += boards[game, cell] == 3 - marks[game]
                if boards[game, cell] == 0:
                    empty = cell
            if own and others:
                continue
            if own + others == inarow - 1:
                if randrange(rng, CERTAIN) >= chances[line]:
                    continue
                seen[min(others, 1), game, empty] = True
            weight = float(FULLER_LINE) ** (own + others)
            for cell in lines[line]:
                weights[game, cell] += weight
