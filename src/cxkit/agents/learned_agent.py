"""The `learned` rung, and playing from any model."""

import functools
import sys
from typing import Any

import numpy as np

from cxkit.agents import lookahead_agent
from cxkit.agents.alphabeta_move import AlphaBetaMove
from cxkit.agents.built import BuiltAgent, call_name
from cxkit.agents.mcts_move import mcts_move
from cxkit.agents.model_thoughts import model_thought
from cxkit.agents.policies import Policy
from cxkit.agents.policy_search import policy_agent
from cxkit.agents.rung_event import report_rung
from cxkit.board.observations import board_and_mark
from cxkit.board.protocol import Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.errors import SpecError
from cxkit.jit.kernel import can_run_native
from cxkit.models.file import AnyModel, read_model
from cxkit.models.graph import Graph
from cxkit.models.model import Model
from cxkit.models.nnue import NNUE
from cxkit.models.ntuple import TupleNetwork
from cxkit.models.shipped import EMBEDDED, read_shipped
from cxkit.paths import user_path
from cxkit.search.alphabeta.evaluations.choice import shipped_nnue, unlearned_evaluation
from cxkit.search.alphabeta.evaluations.nnue import NNUEEvaluation
from cxkit.search.alphabeta.iterative_deepening import searcher
from cxkit.search.boards.interface import KernelBoard, open_cells, per_thread
from cxkit.search.mcts import ntuple_evaluator, tree
from cxkit.search.mcts.tree import Evaluator, non_losing_cells
from cxkit.search.thoughts import report
from cxkit.validation import check_positive

SHIPPED_MODELS = {Rules(6, 7, 4): "ntuple-6x7x4.npz"}

TIMED_TUPLE_SEARCH: dict[str, Any] = {"batch_size": 64, "c_puct": 0.6, "fpu_reduction": 0.0}
"""With thousands of simulations and good priors, a deep tree does better than a wide one."""

_board_for = per_thread(KernelBoard)
_policy = functools.lru_cache(maxsize=8)(Policy.of_graph)  # The same object keeps its tree.


def learned(
    obs: Observation,
    config: Configuration,
    *,
    nodes: int | None = None,
    model: str | None = None,
    seconds: float | None = None,
) -> int:
    """Play from a trained model: the file `model`, or else the kit's own for the board.

    On 6 × 7 × 4 that is an n-tuple network, which looks one move ahead unless it is given `nodes`
    or `seconds`. On other boards it is an NNUE in the alpha-beta search, which by default does a
    fixed amount of work.
    """
    check_positive(nodes=nodes, seconds=seconds)
    rules = Rules.of(config)
    chosen = _shipped_model(rules) if model is None else _named_model(model)
    if chosen is None:
        report_rung("learned")
        turn = AlphaBetaMove(obs, config, unlearned_evaluation(rules))
        return turn.search(nodes=nodes, seconds=seconds).move
    return model_move(obs, config, chosen, nodes, seconds)


def warm_up(
    rules: Rules,
    *,
    nodes: int | None = None,
    model: str | None = None,
    seconds: float | None = None,
) -> None:
    """Read the model, and compile the search if it uses one."""
    chosen = _shipped_model(rules) if model is None else _named_model(model)
    if chosen is None:
        lookahead_agent.warm_up(rules)
    elif isinstance(chosen, NNUE):
        if chosen.plays(rules):
            searcher(rules, True, NNUEEvaluation(chosen))
    elif chosen.plays(rules) and _searches(*_limits(chosen, nodes, seconds)):
        tree.warm_up(rules, with_model=True)
        _evaluator(chosen, can_run_native())


def model_agent(model: AnyModel) -> BuiltAgent:
    """A model in memory as an agent."""
    name = call_name("trained", model.kind)
    return BuiltAgent("model", model_move, {"model": model}, name, model.rules)


def model_move(
    obs: Observation,
    config: Configuration,
    model: AnyModel,
    nodes: int | None = None,
    seconds: float | None = None,
) -> int:
    """The legal move that a model favours. With no limit given, it searches as its file says."""
    report_rung("learned")
    rules = Rules.of(config)
    if not model.plays(rules):
        raise SpecError(
            f"this model plays {model.rules}, not {rules}: choose that board, or train another."
        )
    nodes, seconds = _limits(model, nodes, seconds)
    if isinstance(model, NNUE):
        depth, nodes = (1, None) if nodes == 1 else (None, nodes)
        turn = AlphaBetaMove(obs, config, NNUEEvaluation(model))
        return turn.search(depth=depth, nodes=nodes, seconds=seconds).move
    if isinstance(model, Graph) and "batch_size" in model.details:  # `as_agent` stored it.
        if nodes == 1 and (model.has_q_values or not model.has_value):
            nodes = seconds = None  # A search of one node would need both logits and a value.
        agent = policy_agent(_policy(model), "", nodes, seconds, model.details["batch_size"])
        return agent(obs, config)
    if not _searches(nodes, seconds):
        return _greedy_move(obs, rules, model)
    model.require_value()
    is_tuples = isinstance(model, TupleNetwork)
    return mcts_move(
        obs,
        config,
        nodes,
        seconds,
        functools.partial(_evaluator, model),
        evaluator_is_ready=not is_tuples or ntuple_evaluator.is_ready(rules),
        owner=model if seconds else None,
        **(TIMED_TUPLE_SEARCH if seconds and is_tuples else {}),
    )


def model_and_nodes(
    rules: Rules, model: AnyModel | str | None = None, nodes: int | None = None
) -> tuple[AnyModel | None, int | None]:
    """The model that `learned` plays by, and its limit. No model if it goes by the clock."""
    chosen = _named_model(model) if isinstance(model, str) else model or _shipped_model(rules)
    if chosen is None or not chosen.plays(rules):
        return None, None
    nodes, seconds = _limits(chosen, nodes, None)
    return None if seconds else chosen, nodes


def _greedy_move(obs: Observation, rules: Rules, model: Model) -> int:
    board, mark = board_and_mark(obs, rules)
    if model.details.get("tactics"):
        cells = non_losing_cells(_board_for(rules, False), board, mark)
    else:
        cells = open_cells(board, rules)
    if len(cells) == 1:
        return cells[0] % rules.actions
    move = cells[model.preferences(np.array(board, np.int8), mark, cells).argmax()] % rules.actions
    report(board, mark, functools.partial(model_thought, model, cells, move))
    return move


def _limits(
    model: AnyModel, nodes: int | None, seconds: float | None
) -> tuple[int | None, float | None]:
    """The limits that were given, or else the model's own."""
    own = model.details.get("nodes"), model.details.get("seconds")
    return (nodes, seconds) if nodes or seconds else own


def _searches(nodes: int | None, seconds: float | None) -> bool:
    """Whether MCTS gets more than the one evaluation that the model makes anyway."""
    return nodes > 1 if nodes else bool(seconds)


def _evaluator(model: Model, native: bool) -> Evaluator:
    """The quickest way to evaluate the leaves of MCTS by a model."""
    if native and isinstance(model, TupleNetwork):
        return ntuple_evaluator.tuple_evaluator(model)
    return model.evaluate


@functools.cache
def _shipped_model(rules: Rules) -> AnyModel | None:
    data = read_shipped(SHIPPED_MODELS[rules]) if rules in SHIPPED_MODELS else None
    model = read_model(data) if data else shipped_nnue(rules)
    if model is None:
        print(
            f"learned has no model for {rules}, so it plays as lookahead. `cxkit train` makes one.",
            file=sys.stderr,
        )
    return model


def _named_model(name: str) -> AnyModel:
    path = user_path(name)
    if name in EMBEDDED or not path.exists():
        return _read_once(EMBEDDED.get(name, name))
    return _read_once(str(path), path.stat().st_mtime_ns, path.stat().st_ino)


@functools.lru_cache(maxsize=32)
def _read_once(source: bytes | str, *version: int) -> AnyModel:
    """A file's model. `version` tells apart a file that has been trained again."""
    return read_model(source)
