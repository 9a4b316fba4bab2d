"""The kit's agents, answering many boards at once for the vector environment."""

import functools
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from cxkit.agents.built import BuiltAgent
from cxkit.agents.learned_agent import model_and_nodes
from cxkit.agents.level_batches import level_moves
from cxkit.agents.levels import LEVELS
from cxkit.agents.registry import LEVEL_NUMBERS, rung_of
from cxkit.agents.window_heuristics import WindowHeuristic
from cxkit.board.arguments import host_configuration, host_observation
from cxkit.board.protocol import Agent
from cxkit.board.rules import Rules
from cxkit.jit.kernel import has_numba
from cxkit.models.graph import Graph
from cxkit.models.model import Array, Boards, Model
from cxkit.models.nnue import NNUE
from cxkit.models.ntuple import TupleNetwork
from cxkit.search.alphabeta.evaluations.choice import unlearned_evaluation
from cxkit.search.alphabeta.evaluations.nnue import NNUEEvaluation
from cxkit.search.alphabeta.evaluations.windows import WindowEvaluation
from cxkit.search.batches import (
    alphabeta_moves,
    logit_moves,
    searchers_for_play,
    simple_moves,
    tuple_moves,
)
from cxkit.search.boards.interface import Evaluation
from cxkit.search.mcts.ntuple_evaluator import tuple_evaluator

BatchPlayer = Callable[[Boards, Array, np.random.Generator], Array]
"""From the boards (count, cells) and marks (count,) of unfinished games, to a move for each."""

SIDES_WATCHED = {"random": 0, "level-1": 0, "win-if-possible": 1, "win-or-block": 2}


def batch_player(agent: Agent, rules: Rules) -> BatchPlayer | None:
    """What plays an agent's own moves on many boards; None if it must be asked game by game.

    MCTS, the solver and alpha-beta searches of a millisecond or more are called board by board.
    """
    rung, options = rung_of(agent)
    kind = agent.kind if isinstance(agent, BuiltAgent) else ""
    options = agent.options if isinstance(agent, BuiltAgent) else options
    heuristic = options.get("heuristic")
    is_windows = kind == "minimax" and isinstance(heuristic, WindowHeuristic)
    if not has_numba() or options.get("seconds") or not (rung or kind == "model" or is_windows):
        return None
    if rung in SIDES_WATCHED:
        sides = SIDES_WATCHED[rung]
        return lambda boards, marks, rng: simple_moves(
            rules, *_typed(boards, marks), rng.random(len(boards)), sides
        )
    if rung in LEVEL_NUMBERS:
        level = LEVELS[LEVEL_NUMBERS[rung]]
        if level.solves:  # It draws on `random`, which is seeded game by game.
            return None
        return lambda boards, marks, rng: level_moves(rules, level, *_typed(boards, marks), rng)
    each: Callable[..., Array] = functools.partial(_one_by_one, agent, rules)
    search = functools.partial(_alphabeta, agent, rules)
    if depth := options.get("depth"):
        evaluation = WindowEvaluation() if is_windows else unlearned_evaluation(rules)
        each = functools.partial(search, evaluation, heuristic, depth, None)
    elif rung == "learned" or kind == "model":
        model, nodes = model_and_nodes(rules, **options)
        if isinstance(model, NNUE) and nodes:
            limits = (1, None) if nodes == 1 else (None, nodes)
            each = functools.partial(search, NNUEEvaluation(model), None, *limits)
        elif isinstance(model, Model) and (nodes or 1) == 1:
            each = _without_search(model, nodes) or each
    return lambda boards, marks, rng: each(*_typed(boards, marks))


def _without_search(model: Model, nodes: int | None) -> Callable[[Boards, Array], Array] | None:
    """As `model_move`. None for a model that evaluates the position after each move."""
    if isinstance(model, TupleNetwork):
        has_tactics = model.details.get("tactics")
        return functools.partial(tuple_moves, tuple_evaluator(model)) if has_tactics else None
    if model.details.get("value_only"):
        return None
    if isinstance(model, Graph) and "batch_size" in model.details:  # One node of MCTS has tactics.
        searches = bool(nodes) and model.has_value and not model.has_q_values
        model = replace(model, details=model.details | {"tactics": searches})
    return functools.partial(logit_moves, model)


def _typed(boards: Any, marks: Any) -> tuple[Boards, Array]:
    return np.ascontiguousarray(boards, np.int8), np.ascontiguousarray(marks, np.int64)


def _one_by_one(agent: Agent, rules: Rules, boards: Boards, marks: Array) -> Array:
    config = host_configuration(rules)
    games = zip(boards.tolist(), marks.tolist(), strict=True)
    observations = (host_observation(b, mark, rules.cells - b.count(0)) for b, mark in games)
    return np.array([agent(obs, config) for obs in observations], np.int64)


def _alphabeta(
    agent: Agent,
    rules: Rules,
    evaluation: Evaluation,
    heuristic: WindowHeuristic | None,
    depth: int | None,
    nodes: int | None,
    boards: Boards,
    marks: Array,
) -> Array:
    moves = np.empty(len(boards), np.int64)
    for search, own in searchers_for_play(rules, evaluation, boards, marks):
        for mark in (1, 2):  # A heuristic's tables are for one mark.
            games = np.flatnonzero(own & (marks == mark))
            if heuristic:
                heuristic.tables(rules, mark).write_to(search.board.memory)
            quick = alphabeta_moves(search, boards[games], marks[games], depth, nodes)
            rest = games[len(quick) :]
            moves[games[: len(quick)]] = quick
            moves[rest] = _one_by_one(agent, rules, boards[rest], marks[rest])
    return moves
