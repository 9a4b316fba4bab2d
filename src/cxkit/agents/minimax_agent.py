"""An agent from the user's own heuristic, on the same alpha-beta search as `lookahead`."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cxkit.agents import signatures
from cxkit.agents.alphabeta_move import AlphaBetaMove
from cxkit.agents.built import BuiltAgent, call_name, name_of
from cxkit.agents.clock import BANK_SHARE
from cxkit.agents.window_heuristics import WindowHeuristic, described, is_number
from cxkit.board.grids import Grid
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.errors import SpecError
from cxkit.jit.memory import Memory
from cxkit.search.alphabeta.evaluations.functions import (
    FunctionEvaluation,
    NumbaConfig,
    is_numba_function,
    numba_adapter,
)
from cxkit.search.alphabeta.evaluations.windows import WindowEvaluation
from cxkit.search.alphabeta.iterative_deepening import SearchResult
from cxkit.validation import checked_option

Heuristic = Callable[[Grid, int, Configuration], float]

DEFAULT_DEPTH = 3


def minimax(heuristic: Heuristic, depth: int | None = None, seconds: float | None = None) -> Agent:
    """An agent that looks `depth` plies ahead and judges by `heuristic(grid, mark, config)`.

    The heuristic says how good `grid` is for `mark`, the agent's own mark; higher is better. It
    need not spot finished games. A `window_heuristic` or a Numba function runs compiled.

    Given only `seconds`, it deepens until they are up, and does not use the host's overage time.
    Given neither, the depth is 3. If the host's clock runs short, it looks less far.
    """
    _check_heuristic(heuristic)
    if seconds is not None:
        seconds = checked_option("seconds", seconds, float)
    if depth is not None or seconds is None:
        depth = checked_option("depth", DEFAULT_DEPTH if depth is None else depth, int)
    name = name_of(heuristic.score if isinstance(heuristic, WindowHeuristic) else heuristic)
    limits = {"depth": depth, "seconds": seconds}
    options = {"heuristic": heuristic, **limits}
    return BuiltAgent("minimax", minimax_move, options, call_name("minimax", name, **limits))


def minimax_move(obs: Observation, config: Configuration, **options: Any) -> int:
    """The move of `minimax_search`."""
    return minimax_search(obs=obs, config=config, **options).move


def minimax_search(
    heuristic: Heuristic,
    obs: Observation,
    config: Configuration,
    depth: int | None,
    seconds: float | None,
) -> SearchResult:
    """What the search finds for one move, within the limits and the host's clock."""
    if isinstance(heuristic, WindowHeuristic):
        turn = AlphaBetaMove(obs, config, WindowEvaluation())
        heuristic.tables(turn.rules, turn.mark).write_to(turn.searcher.board.memory)
    else:
        is_numba, host_config = is_numba_function(heuristic), config
        turn = AlphaBetaMove(obs, config, FunctionEvaluation(), is_compilable=is_numba)
        config = _numba_config(turn.rules) if is_numba else config
        if not _set_function(turn, heuristic, config):
            turn = AlphaBetaMove(obs, host_config, FunctionEvaluation(), is_compilable=False)
            _set_function(turn, heuristic, config)
    memory = turn.searcher.board.memory
    memory["failed"] = 0
    result = turn.search(depth=depth, seconds=seconds, bank_share=BANK_SHARE if depth else 0)
    if memory["failed"] and isinstance(heuristic, WindowHeuristic):
        raise SpecError("the heuristic's sum was inf - inf: give unfinished windows finite scores.")
    if memory["failed"]:
        # Machine code cannot pass an exception on, so call the Numba function again from here.
        _checked_value(heuristic, memory["grid"], turn.mark, config, turn.rules)
        raise SpecError("the heuristic raised or returned NaN: make it always return one number.")
    return result


def _set_function(turn: AlphaBetaMove, heuristic: Heuristic, config: Configuration) -> bool:
    """Make a turn's search call a function at its leaves. False if an export has no code for it."""
    memory, mark, rules = turn.searcher.board.memory, turn.mark, turn.rules
    memory["mark"] = mark
    if turn.searcher.board.native:
        memory["heuristic"] = _compiled_address(heuristic, rules, memory)
    else:
        memory["heuristic"] = lambda board: _checked_value(
            heuristic, board.cells, mark, config, rules
        )
    return bool(memory["heuristic"])


def _check_heuristic(heuristic: Any) -> None:
    fix = "give a function of (grid, mark, config), or window_heuristic(score) for one of a window"
    if not callable(heuristic):
        raise SpecError(f"{described(heuristic)} is no heuristic: {fix}.")
    try:
        signature = signatures.signature(heuristic)
        signature.bind(None, None, None)
    except TypeError:
        raise SpecError(f"the heuristic {name_of(heuristic)} takes {signature}: {fix}.") from None
    except ValueError:  # A function in C may have no signature to read.
        pass


def _checked_value(
    heuristic: Heuristic, cells: Sequence[int], mark: int, config: Configuration, rules: Rules
) -> float:
    grid = np.array(cells[: rules.cells], np.int64).reshape(rules.rows, rules.columns)
    value = heuristic(grid, mark, config)
    if not is_number(value):
        raise SpecError(f"the heuristic returned {described(value)}: make it return one number.")
    return float(value)


def _compiled_address(heuristic: Heuristic, rules: Rules, memory: Memory) -> int:
    if hasattr(heuristic, "numba"):  # In an export, where Numba may not be imported.
        return numba_adapter(heuristic, rules, memory.dtype).address or 0
    from numba.core.errors import NumbaError

    try:
        return int(numba_adapter(heuristic, rules, memory.dtype).address)
    except NumbaError as adapter_error:
        error = adapter_error
        try:  # If it compiles by itself, its result is at fault, and this says so.
            _checked_value(heuristic, [0] * rules.cells, 1, _numba_config(rules), rules)
        except NumbaError as own_error:
            error = own_error
        lines = (line.strip() for line in str(error).splitlines())
        cause = next(line for line in lines if line and not line.startswith("Failed in"))
        raise SpecError(
            f"Numba cannot compile the heuristic ({cause}). It gets a 2-D array of int64, an int, "
            "and a config with .rows, .columns, .inarow and .gravity, and must return one number."
        ) from error


def _numba_config(rules: Rules) -> NumbaConfig:
    return NumbaConfig(rules.rows, rules.columns, rules.inarow, rules.gravity)
