"""The `learned` rung, and playing from any model."""

import functools
import math
import sys
from typing import Any

import numpy as np

from cxkit.agents import lookahead_agent
from cxkit.agents.clock import Clock
from cxkit.agents.model_thoughts import model_thought
from cxkit.board.position import board_and_mark
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.errors import SpecError
from cxkit.models.file import AnyModel, read_model
from cxkit.models.model import Model
from cxkit.models.nnue import NNUE
from cxkit.models.ntuple import TupleNetwork
from cxkit.models.shipped import EMBEDDED, read_shipped
from cxkit.paths import user_path
from cxkit.search import mcts, ntuple_evaluator
from cxkit.search.boards.select import KernelBoard, open_cells, per_thread
from cxkit.search.iterative_deepening import searcher
from cxkit.search.mcts import Evaluator, non_losing_cells
from cxkit.search.nnue.choice import shipped_nnue
from cxkit.search.nnue.evaluation import NNUEEvaluation
from cxkit.search.thoughts import report
from cxkit.validation import check_positive

SHIPPED_MODELS = {Rules(6, 7, 4): "ntuple-6x7x4.npz"}

TIMED_TUPLE_SEARCH: dict[str, Any] = {"batch_size": 64, "c_puct": 0.6, "fpu_reduction": 0.0}
"""With thousands of simulations and good priors, a deep tree does better than a wide one."""

_board_for = per_thread(KernelBoard)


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
    chosen = _shipped_model(Rules.of(config)) if model is None else _named_model(model)
    return (
        lookahead_agent.lookahead(obs, config, seconds=seconds)
        if chosen is None
        else choose(chosen, obs, config, nodes, seconds)
    )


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
    elif chosen.plays(rules) and _simulations(chosen, nodes, seconds) > 1:
        _compiled_evaluator(chosen)


def model_agent(model: AnyModel) -> Agent:
    """A model in memory as an agent."""

    def trained_agent(obs: Observation, config: Configuration) -> int:
        return choose(model, obs, config)

    vars(trained_agent)["made_by"] = "model_agent", {"model": model}
    return trained_agent


def choose(
    model: AnyModel,
    obs: Observation,
    config: Configuration,
    nodes: int | None = None,
    seconds: float | None = None,
) -> int:
    """The legal move that a model favours."""
    clock, rules = Clock(obs, config), Rules.of(config)
    if not model.plays(rules):
        raise SpecError(
            f"this model plays {model.rules}, not {rules}: "
            "choose its board with --game, --rows, --columns and --inarow, or train another."
        )
    if isinstance(model, NNUE):
        nodes = nodes or (None if seconds else model.details.get("nodes"))
        limits = {"depth": 1} if nodes == 1 else {"nodes": nodes}
        return lookahead_agent.search_move(
            obs, config, NNUEEvaluation(model), seconds=seconds, **limits
        )
    board, mark = board_and_mark(obs, rules)
    simulations = _simulations(model, nodes, seconds)
    if simulations > 1 or model.details.get("tactics"):
        cells = non_losing_cells(_board_for(rules, False), board, mark)
    else:
        cells = open_cells(board, rules)
    flat = np.array(board, np.int8)
    if len(cells) == 1:
        cell = cells[0]
    elif simulations == 1:
        cell = cells[model.preferences(flat, mark, cells).argmax()]
        report(board, mark, functools.partial(model_thought, model, cell % rules.actions))
    else:
        native, keep = clock.can_compile() or _is_ready(model), seconds is not None
        search = (
            mcts.kept_mcts(rules, native, mark, model) if keep else mcts.mcts_for(rules, native)
        )
        evaluator = _compiled_evaluator(model) if search.board.native else model.evaluate
        options = TIMED_TUPLE_SEARCH if keep and isinstance(model, TupleNetwork) else {}
        arguments = evaluator, flat[None], np.array([mark]), simulations, clock.deadline(seconds)
        search.search(*arguments, keep=keep, **options)
        cell = search.best_cell()
    return cell % rules.actions


def _simulations(model: Model, nodes: int | None, seconds: float | None) -> float:
    """How many simulations of MCTS a move may take. One means no search."""
    return nodes or (math.inf if seconds else model.details.get("nodes", 1))


def _is_ready(model: Model) -> bool:
    """Whether MCTS with a model needs no more compiling."""
    return mcts.is_ready(model.rules, with_model=True) and (
        not isinstance(model, TupleNetwork) or ntuple_evaluator.is_ready(model.rules)
    )


def _compiled_evaluator(model: Model) -> Evaluator:
    """Compile MCTS for a model, and return the quickest way to evaluate its leaves."""
    mcts.warm_up(model.rules, with_model=True)
    if isinstance(model, TupleNetwork):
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
