"""The levels: twelve opponents of fixed strength, from `random` to `perfect`.

A level ranks its moves, adds noise to the ranking, and plays the first. So it errs as a weak player
does: it overlooks a line, most often a diagonal; it looks only so far ahead; and it mistakes a move
for one that is nearly as good. The solver corrects the top level.

Every rating rests on their play, so none of it may change. `tests/agents/test_levels.py` holds it.
"""

import functools
import itertools
import math
import random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cxkit.agents.alphabeta_move import AlphaBetaMove
from cxkit.agents.built import BuiltAgent
from cxkit.agents.clock import Clock
from cxkit.agents.fallbacks import tell_once
from cxkit.agents.perfect_agent import MAX_EMPTY_INTERPRETED, solver_for
from cxkit.agents.simple import random_agent
from cxkit.board.grids import line_indices
from cxkit.board.observations import board_and_mark
from cxkit.board.position import Position
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.models.nnue import LOGIT
from cxkit.search.alphabeta.evaluations.choice import strongest_evaluation
from cxkit.search.alphabeta.iterative_deepening import searcher
from cxkit.search.alphabeta.negamax import UNPROVEN, UNPROVEN_WIN, WIN
from cxkit.search.boards.interface import open_cells
from cxkit.search.solver.book import chosen_book
from cxkit.search.solver.solver import DEFAULT_TABLE_MB, shared_solver
from cxkit.search.thoughts import SearchInfo, report


class Level(NamedTuple):
    """How a level plays, and its rating on 6 × 7 × 4 from `benchmarks/levels.py`."""

    elo: int
    temperature: float
    """The scale of the noise on each move's score. A score is in logits."""
    attention: float = 1.0
    """The chance that it sees a line that lacks one stone. For a diagonal, the square of that."""
    depth: int = 0
    """The plies of alpha-beta for each move. With 0, the lines through its cell give the score."""
    nodes: int = 6_000
    """The most that the search of one move may visit."""
    solves: bool = False
    """Whether the solver corrects it."""


RATED_BOARD = Rules(6, 7, 4)
LEVELS = {
    1: Level(0, math.inf),
    2: Level(167, 3.0, attention=0.17),
    3: Level(326, 1.6, attention=0.38),
    4: Level(454, 1.0, attention=0.6),
    5: Level(655, 0.5, attention=0.85),
    6: Level(828, 1.0, depth=1),
    7: Level(1031, 0.65, depth=2),
    8: Level(1208, 0.4, depth=3),
    9: Level(1397, 0.2, depth=5),
    10: Level(1545, 0.09, depth=8),
    11: Level(1651, 0.05, depth=12),
    12: Level(1829, 0.02, depth=16, nodes=15_000, solves=True),
}

CANDIDATES = 10
"""Only so many moves are searched: those on the most and fullest open lines."""
FULLER_LINE = 3  # What one more stone multiplies a line's weight by.
SOLVED_EMPTY, SOLVED_EMPTY_NO_GRAVITY = 26, 14
"""With at most so many empty cells, or on a board with a book, solving is always quick."""
WIN_LOGITS = 10**9
NOISY = "A level adds noise to its scores, so its move may not have the highest."


def level_agent(level: int) -> BuiltAgent:
    """A level as an agent."""
    return BuiltAgent("level", level_move, {"level": level}, f"level-{level}")


def level_move(obs: Observation, config: Configuration, *, level: int) -> int:
    """A level's move. It draws on `random`, and otherwise depends on the position alone."""
    if level == 1:
        return random_agent(obs, config)
    settings, rules, clock = LEVELS[level], Rules.of(config), Clock(obs, config)
    board, mark = board_and_mark(obs, rules)
    cells = open_cells(board, rules)
    weights, wins, threats = _read_lines(board, mark, rules, settings.attention)
    if forced := [c for c in cells if c in wins] or [c for c in cells if c in threats]:
        return forced[0] % rules.actions
    if settings.depth and rules.gravity:  # A stone below a threat loses at once.
        safe = [cell for cell in cells if cell - rules.columns not in threats]
        if len(safe) <= 1:
            return (safe or cells)[0] % rules.actions
        cells = safe
    scores = {cell % rules.actions: math.log(weights[cell]) for cell in cells}
    if settings.depth:
        candidates = sorted(scores, key=scores.__getitem__, reverse=True)[:CANDIDATES]
        turn = AlphaBetaMove(obs, config, strongest_evaluation(rules))
        scores = _searched(turn, candidates, settings.depth, settings.nodes)
    noisy = {move: score + settings.temperature * _gumbel() for move, score in scores.items()}
    ranking = sorted(noisy, key=noisy.__getitem__, reverse=True)
    move = ranking[0]
    if settings.solves:
        move = _corrected(Position.from_observation(obs, config), ranking, clock)
    report(board, mark, lambda *_: _thought(level, move, scores))
    return move


def warm_up(level: int, rules: Rules) -> None:
    """Compile the searches that a level uses on a board."""
    if LEVELS[level].depth:
        searcher(rules, True, strongest_evaluation(rules))
    if LEVELS[level].solves:
        shared_solver(rules, chosen_book(True, rules), True, DEFAULT_TABLE_MB).warm_up()


def _read_lines(
    board: list[int], mark: int, rules: Rules, attention: float
) -> tuple[list[float], set[int], set[int]]:
    """Each cell's weight, and the cells seen to complete a line: the mover's, the opponent's."""
    lines, is_diagonal = lines_of(rules)
    pieces = np.array(board, np.int8)[lines]
    own, others = (pieces == mark).sum(axis=1), (pieces == 3 - mark).sum(axis=1)
    stones = own + others
    is_open = (own == 0) | (others == 0)
    wins: set[int] = set()
    threats: set[int] = set()
    for line in np.flatnonzero(is_open & (stones == rules.inarow - 1)):
        if attention == 1 or random.random() < attention ** (2 if is_diagonal[line] else 1):
            (threats if others[line] else wins).add(int(lines[line, pieces[line].argmin()]))
        else:
            is_open[line] = False
    line_weights = (is_open * float(FULLER_LINE) ** stones).repeat(rules.inarow)
    return (1 + np.bincount(lines.ravel(), line_weights, rules.cells)).tolist(), wins, threats


@functools.lru_cache(maxsize=8)
def lines_of(rules: Rules) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """The cells of every line, of shape (lines, inarow); and which lines are diagonal."""
    lines = line_indices(rules.rows, rules.columns, rules.inarow)
    (top, left), (bottom, right) = (divmod(lines[:, end], rules.columns) for end in (0, -1))
    return lines, (top != bottom) & (left != right)


def _searched(turn: AlphaBetaMove, moves: list[int], depth: int, nodes: int) -> dict[int, float]:
    """Each move's score from a search of it alone."""
    deadline, scores = turn.clock.deadline(), {}
    for move in moves:
        found = turn.searcher.search(
            turn.board, turn.mark, depth=depth, nodes=nodes, deadline=deadline, only_move=move
        )
        if not found.is_finished and found.nodes < nodes:
            _tell_cut_short(turn.stones)
            break
        scores[move] = logits_of(found.score)
    return scores or {moves[0]: 0.0}


def logits_of(score: int) -> float:
    """A win is far above any estimate. Of two wins, the faster is a logit higher for each ply."""
    if abs(score) < UNPROVEN_WIN:
        return score / LOGIT
    return math.copysign(WIN_LOGITS - (WIN - abs(score)) % UNPROVEN, score)


def _corrected(position: Position, ranking: list[int], clock: Clock) -> int:
    """The first move of the ranking that keeps the position's value, where solving is quick."""
    rules, empty_count = position.rules, position.board.count(0)
    book = chosen_book(True, rules)
    if not book and empty_count > (SOLVED_EMPTY if rules.gravity else SOLVED_EMPTY_NO_GRAVITY):
        return ranking[0]
    solver = solver_for(rules, book, clock)
    is_affordable = solver.native or empty_count <= MAX_EMPTY_INTERPRETED
    deadline = clock.deadline(bank_share=0.5) if is_affordable else 0.0
    moves = dict.fromkeys([*ranking, *position.legal_moves])
    for goal, move in itertools.product((1, 0), moves):  # A win, then a draw.
        reply = solver.bounds(position.play(move), (-goal, 1 - goal), deadline=deadline)
        if reply.upper <= -goal:
            return move
        if reply.lower <= -goal:
            _tell_cut_short(position.ply)
            break
    return ranking[0]


def _gumbel() -> float:
    """The highest of some scores, each plus this noise, is a sample from their softmax."""
    return -math.log(-math.log(random.random() or 0.5))


def _thought(level: int, move: int, scores: dict[int, float]) -> SearchInfo:
    shown = {
        each: score if abs(score) < WIN_LOGITS / 2 else score * math.inf
        for each, score in sorted(scores.items())
    }
    return SearchInfo(f"level-{level}", move, {"score": shown}, note=NOISY)


def _tell_cut_short(stones: int) -> None:
    message = f"This level had no time to finish move {stones + 1}, and plays below its rating."
    tell_once("level", message, stones)
