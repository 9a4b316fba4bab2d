"""The `learned` rung, and playing from any model."""

import functools
import sys

import numpy as np

from cxkit.agents import lookahead_agent
from cxkit.agents.clock import Clock
from cxkit.agents.model_thoughts import model_thought
from cxkit.board.position import board_and_mark
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.errors import SpecError
from cxkit.models.file import read_model
from cxkit.models.model import Model
from cxkit.models.shipped import EMBEDDED, read_shipped
from cxkit.paths import user_path
from cxkit.search.boards.select import KernelBoard, open_cells, per_thread
from cxkit.search.mcts import is_ready, mcts_for, non_losing_cells, self_test
from cxkit.search.thoughts import report
from cxkit.validation import check_positive

SHIPPED_MODELS = {Rules(6, 7, 4): "ntuple-6x7x4.npz"}

_board_for = per_thread(KernelBoard)


def learned(
    obs: Observation,
    config: Configuration,
    *,
    nodes: int | None = None,
    model: str | None = None,
) -> int:
    """Play from a trained model: the kit's n-tuple network, or the file `model`.

    It looks one move ahead, or with `nodes` searches a tree with so many evaluations.
    """
    check_positive(nodes=nodes)
    chosen = _shipped_model(Rules.of(config)) if model is None else _named_model(model)
    return (
        lookahead_agent.lookahead(obs, config)
        if chosen is None
        else choose(chosen, obs, config, nodes)
    )


def warm_up(rules: Rules, *, nodes: int | None = None, model: str | None = None) -> None:
    """Read the model, and compile the search if it uses one."""
    if model is None and rules not in SHIPPED_MODELS:
        lookahead_agent.warm_up(rules)
        return
    chosen = _shipped_model(rules) if model is None else _named_model(model)
    searches = chosen is not None and (nodes or chosen.details.get("nodes", 1)) > 1
    if searches and not is_ready(rules, with_model=True):
        self_test(rules)


def model_agent(model: Model) -> Agent:
    """A model in memory as an agent."""

    def trained_agent(obs: Observation, config: Configuration) -> int:
        return choose(model, obs, config)

    vars(trained_agent)["made_by"] = "model_agent", {"model": model}
    return trained_agent


def choose(model: Model, obs: Observation, config: Configuration, nodes: int | None = None) -> int:
    """The legal move that a model favours."""
    clock, rules = Clock(obs, config), Rules.of(config)
    if rules != model.rules:
        raise SpecError(
            f"this model plays {model.rules}, not {rules}: "
            "choose its board with --game, --rows, --columns and --inarow, or train another."
        )
    board, mark = board_and_mark(obs, rules)
    nodes = nodes or model.details.get("nodes", 1)
    if nodes > 1 or model.details.get("tactics"):
        cells = non_losing_cells(_board_for(rules, False), board, mark)
    else:
        cells = open_cells(board, rules)
    flat = np.array(board, np.int8)
    if len(cells) == 1:
        cell = cells[0]
    elif nodes == 1:
        cell = cells[model.preferences(flat, mark, cells).argmax()]
        report(board, mark, functools.partial(model_thought, model, cell % rules.actions))
    else:
        search = mcts_for(rules, clock.can_compile() or is_ready(rules, with_model=True))
        arguments = model.evaluate, flat[None], np.array([mark])
        search.search(*arguments, 1)  # Compile before the deadline is set.
        search.search(*arguments, nodes, clock.deadline())
        cell = search.best_cell()
    return cell % rules.actions


@functools.cache
def _shipped_model(rules: Rules) -> Model | None:
    data = read_shipped(SHIPPED_MODELS[rules]) if rules in SHIPPED_MODELS else None
    if data is None:
        print(
            f"learned has no model for {rules}, so it plays as lookahead. "
            "`cxkit train ntuple` makes one.",
            file=sys.stderr,
        )
        return None
    return read_model(data)


def _named_model(name: str) -> Model:
    path = user_path(name)
    if name in EMBEDDED or not path.exists():
        return _read_once(EMBEDDED.get(name, name))
    return _read_once(str(path), path.stat().st_mtime_ns, path.stat().st_ino)


@functools.lru_cache(maxsize=32)
def _read_once(source: bytes | str, *version: int) -> Model:
    """A file's model. `version` tells apart a file that has been trained again."""
    return read_model(source)
