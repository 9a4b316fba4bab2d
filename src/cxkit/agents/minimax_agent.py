"""An agent from the user's own heuristic, on the same alpha-beta search as `lookahead`."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cxkit.agents.built import BuiltAgent, call_name, name_of
from cxkit.agents.clock import Clock
from cxkit.agents.window_heuristics import WindowHeuristic, described, is_number
from cxkit.board.grids import Grid
from cxkit.board.position import board_and_mark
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
from cxkit.search.alphabeta.iterative_deepening import Searcher, SearchResult, is_ready, searcher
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
    clock, rules = Clock(obs, config), Rules.of(config)
    cells, mark = board_and_mark(obs, rules)
    search = searcher_for(heuristic, int(mark), config, clock)
    deadline = clock.deadline(seconds) if depth else clock.deadline(seconds, bank_share=0)
    result = search.search(cells, mark, depth=depth, deadline=deadline)
    memory = search.board.memory
    if not isinstance(heuristic, WindowHeuristic) and memory["failed"]:
        # Machine code cannot pass an exception on, so call the Numba function again from here.
        _checked_value(heuristic, memory["grid"], int(mark), _numba_config(rules), rules)
        raise SpecError("the heuristic raised or returned NaN: make it always return one number.")
    return result


def searcher_for(heuristic: Heuristic, mark: int, config: Configuration, clock: Clock) -> Searcher:
    """This thread's search, set to evaluate by a heuristic for the player with `mark`."""
    rules = Rules.of(config)
    if isinstance(heuristic, WindowHeuristic):
        tables, windows = heuristic.tables(rules, mark), WindowEvaluation()
        search = searcher(rules, clock.allows_native(lambda: is_ready(rules, windows)), windows)
        tables.write_to(search.board.memory)
        return search
    function, is_numba = FunctionEvaluation(), is_numba_function(heuristic)
    native = is_numba and clock.allows_native(lambda: is_ready(rules, function))
    search = searcher(rules, native, function)
    memory, given = search.board.memory, _numba_config(rules) if is_numba else config
    memory["mark"], memory["failed"] = mark, 0
    if search.board.native:
        memory["heuristic"] = _compiled_address(heuristic, rules, memory)
    else:
        memory["heuristic"] = lambda board: _checked_value(
            heuristic, board.cells, mark, given, rules
        )
    return search


def _check_heuristic(heuristic: Any) -> None:
    fix = "give a function of (grid, mark, config), or window_heuristic(score) for one of a window"
    if not callable(heuristic):
        raise SpecError(f"{described(heuristic)} is no heuristic: {fix}.")
    try:
        signature = inspect.signature(heuristic)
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
    return value


def _compiled_address(heuristic: Heuristic, rules: Rules, memory: Memory) -> int:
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
