"""Choosing the board kernel for a game, and compiling searches against it."""

import functools
import threading
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar, cast

import numpy as np

from cxkit.board.lines import landing_cell, open_moves
from cxkit.board.rules import Rules
from cxkit.errors import IllegalMoveError
from cxkit.jit.kernel import can_run_native, can_specialise, compiled, interpreted
from cxkit.jit.memory import Memory
from cxkit.search.boards import bitboard, lineboard

F = TypeVar("F", bound=Callable[..., Any])

OPERATIONS = ("load", "play", "undo", "winning_cell", "safe_moves", "move_score", "evaluate")


class KernelBoard:
    """A board in a kernel's memory, and the way to run searches on it. One thread at a time."""

    def __init__(self, rules: Rules, native: bool = True) -> None:
        self.rules = rules
        self.native = native and can_run_native()
        self.bindings = bindings(rules)
        self._bound: dict[Callable[..., Any], Callable[..., Any]] = {}
        self.memory = (bitboard if self.bindings else lineboard).new_board(rules, self.native)

    def bind(self, search: F) -> F:
        """A kernel written against `lineboard`, made to run on this board."""
        if search not in self._bound:
            self._bound[search] = (compiled if self.native else interpreted)(
                search, **self.bindings
            )
        return cast(F, self._bound[search])

    def pack(self, cells: Sequence[int]) -> Memory:
        """A flat board in the form that `load` takes."""
        return np.array(cells, np.int8) if self.native else [int(piece) for piece in cells]


def bindings(rules: Rules) -> dict[str, Hashable]:
    """What turns a search on `lineboard` into one on `bitboard`; nothing if that does not fit."""
    if not bitboard.fits(rules):
        return {}
    wanted = {name: getattr(bitboard, name) for name in OPERATIONS} | {"INAROW": rules.inarow}
    return wanted if can_specialise(**wanted) else {}


def open_cells(board: Sequence[int], rules: Rules) -> list[int]:
    """The cells that the legal moves fill."""
    moves = open_moves(board, rules.columns, rules.gravity)
    if not moves:
        raise IllegalMoveError("there is no move to choose: the board is full.")
    return [landing_cell(board, move, rules.columns, rules.gravity) for move in moves]


def per_thread(build: F) -> F:
    """Cache the results of `build` separately for each thread, since kernels write in them."""
    local = threading.local()

    @functools.wraps(build)
    def cached(*arguments: Hashable) -> Any:
        if not hasattr(local, "build"):
            local.build = functools.lru_cache(maxsize=4)(build)
        return local.build(*arguments)

    return cast(F, cached)
