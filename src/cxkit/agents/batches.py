"""The kit's agents, answering many boards at once for the vector environment."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from cxkit.agents.built import BuiltAgent
from cxkit.agents.learned_agent import greedy_tuple_network
from cxkit.agents.registry import rung_of
from cxkit.agents.window_heuristics import WindowHeuristic
from cxkit.board.arguments import host_configuration, host_observation
from cxkit.board.protocol import Agent
from cxkit.board.rules import Rules
from cxkit.jit.kernel import has_numba
from cxkit.models.model import Array, Boards
from cxkit.search.alphabeta.evaluations.choice import unlearned_evaluation
from cxkit.search.alphabeta.evaluations.windows import WindowEvaluation
from cxkit.search.alphabeta.iterative_deepening import searcher
from cxkit.search.batches import alphabeta_moves, simple_moves, tuple_moves
from cxkit.search.boards.interface import BUILT_IN
from cxkit.search.mcts.ntuple_evaluator import tuple_evaluator

BatchPlayer = Callable[[Boards, Array, np.random.Generator], Array]
"""From the boards (count, cells) and marks (count,) of unfinished games, to a move for each."""

SIDES_WATCHED = {"random": 0, "win-if-possible": 1, "win-or-block": 2}


def batch_player(agent: Agent, rules: Rules) -> BatchPlayer | None:
    """What plays an agent's own moves on many boards; None if it must be asked game by game.

    A search of a millisecond or more is called for each board in turn, which costs it little.
    """
    rung, options = rung_of(agent)
    kind = agent.kind if isinstance(agent, BuiltAgent) else ""
    options = agent.options if isinstance(agent, BuiltAgent) else options
    heuristic = options.get("heuristic")
    is_windows = kind == "minimax" and isinstance(heuristic, WindowHeuristic)
    if not has_numba() or options.get("seconds") or not (rung or kind == "model" or is_windows):
        return None
    each: Callable[..., Array] = functools.partial(_one_by_one, agent, rules)
    depth = options.get("depth")
    if rung in SIDES_WATCHED:
        sides = SIDES_WATCHED[rung]
        return lambda boards, marks, rng: simple_moves(
            rules, *_typed(boards, marks), rng.random(len(boards)), sides
        )
    if depth and (is_windows or unlearned_evaluation(rules) is BUILT_IN):
        each = functools.partial(_fixed_depth, agent, rules, depth, heuristic)
    elif (rung == "learned" or kind == "model") and (
        model := greedy_tuple_network(rules, **options)
    ):
        each = functools.partial(tuple_moves, tuple_evaluator(model))
    return lambda boards, marks, rng: each(*_typed(boards, marks))


def _typed(boards: Any, marks: Any) -> tuple[Boards, Array]:
    return np.ascontiguousarray(boards, np.int8), np.ascontiguousarray(marks, np.int64)


def _one_by_one(agent: Agent, rules: Rules, boards: Boards, marks: Array) -> Array:
    config = host_configuration(rules)
    games = zip(boards.tolist(), marks.tolist(), strict=True)
    observations = (host_observation(b, mark, rules.cells - b.count(0)) for b, mark in games)
    return np.array([agent(obs, config) for obs in observations], np.int64)


def _fixed_depth(
    agent: Agent,
    rules: Rules,
    depth: int,
    heuristic: WindowHeuristic | None,
    boards: Boards,
    marks: Array,
) -> Array:
    search = searcher(rules, True, WindowEvaluation() if heuristic else BUILT_IN)
    moves = np.empty(len(boards), np.int64)
    for mark in (1, 2):  # A heuristic's tables are for one mark.
        games = np.flatnonzero(marks == mark)
        if heuristic:
            heuristic.tables(rules, mark).write_to(search.board.memory)
        quick = alphabeta_moves(search, boards[games], marks[games], depth)
        rest = games[len(quick) :]
        moves[games] = np.concatenate([quick, _one_by_one(agent, rules, boards[rest], marks[rest])])
    return moves
