"""A ConnectX agent, written by `cxkit export`. It imports numba (if present), numpy."""

import base64
import bz2
import importlib
import importlib.machinery as machinery
import sys


def unpack(text: str) -> bytes:
    """Bytes that were written into this file as text."""
    codec, _, letters = text.partition(":")
    data = base64.b64decode(letters)
    return bz2.decompress(data) if codec == "bz2" else data


def install(package, sources, files):
    """Make modules importable under a private name, and return a function that imports them.

    They outlive this file's globals, so Numba compiles once a process and not once a game.
    """

    class Finder:
        def find_spec(self, name, path=None, target=None):
            top, _, rest = name.partition(".")
            if top != package or rest not in sources:
                return None
            is_package = not rest or any(each.startswith(f"{rest}.") for each in sources)
            loader: Any = self
            return machinery.ModuleSpec(name, loader, is_package=is_package)

        def create_module(self, spec):
            return None

        def get_source(self, name: str) -> str:
            return sources[name.partition(".")[2]]

        def exec_module(self, module):
            name = module.__name__
            exec(compile(self.get_source(name), name, "exec"), vars(module))
            if name == f"{package}.models.shipped":
                module.EMBEDDED.update({file: unpack(text) for file, text in files.items()})

    if package not in sys.modules:
        sys.meta_path.insert(0, Finder())
    return lambda name: importlib.import_module(f"{package}.{name}")


kit = install("_cxkit_27670813ebc9dc2f", {
"": "",
"agents": "",
"agents.clock": '''\
"""Staying within the host's time: `actTimeout` a move, and a bank for moves that run over."""

import math
import time

from ..board.protocol import Configuration, Observation, field
from ..board.rules import Rules

COMPILING_SECONDS = 20
"""The bank that an agent wants before it compiles: several times what that takes here."""

FREE_SHARE = 0.8
BANK_RESERVE = 2.0


class Clock:
    """The time of one move. It starts when it is made."""

    def __init__(self, obs: Observation, config: Configuration) -> None:
        self.started = time.perf_counter()
        self.free: float = _seconds(field(config, "actTimeout"), math.inf)
        # With no clock at all, nothing is charged; with a clock but no bank shown, assume none.
        self.bank: float = _seconds(
            field(obs, "remainingOverageTime"), math.inf if self.free == math.inf else 0.0
        )
        # The host abandons an episode that outlasts `runTimeout`, which big boards can.
        moves: float = Rules.of(config).cells
        moves = min(moves, _seconds(field(config, "episodeSteps"), moves))
        self._pace = min(self.free, _seconds(field(config, "runTimeout"), math.inf) / moves)

    def elapsed(self) -> float:
        """Seconds since the move began."""
        return time.perf_counter() - self.started

    def bank_left(self) -> float:
        """The bank, less what this move has already run over."""
        return self.bank - max(0.0, self.elapsed() - self.free)

    def can_compile(self) -> bool:
        """Whether there is time to compile a kernel, even on a slow machine."""
        return self.free + self.bank - self.elapsed() >= COMPILING_SECONDS

    def deadline(self, seconds: float | None = None, bank_share: float = 0.1) -> float:
        """When to stop, on `time.perf_counter`: `seconds` from now, if the host allows as much.

        A move may take most of its free time and a share of the bank. A share never empties it.
        It is a share of what is left now, so slow compiling does not cut the search after it short.
        """
        now = time.perf_counter()
        spare = max(0.0, self.bank_left() - BANK_RESERVE) * bank_share if bank_share else 0.0
        latest = max(self.started + FREE_SHARE * self._pace, now) + spare
        return latest if seconds is None else min(latest, now + seconds)


def _seconds(value: float | None, default: float) -> float:
    return default if value is None else float(value)
''',
"agents.options": '''\
"""Checking the values of agents' options."""

import math
import numbers
import os
from typing import Any

from ..errors import SpecError


def checked_option(option: str, value: Any, kind: type) -> Any:
    """One option as a `kind`. Numbers must be above 0."""
    if kind is str:
        return os.fspath(value)
    if kind is bool:
        words = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
        if str(value).lower() not in words:
            raise SpecError(f"{option} cannot be {value!r}: give true or false.")
        return words[str(value).lower()]
    try:
        number = kind(str(value) if isinstance(value, numbers.Real | str) else "")
    except ValueError:
        number = 0
    if not 0 < number < math.inf:
        wanted = "a whole number of 1 or more" if kind is int else "a number above 0"
        raise SpecError(f"{option} cannot be {value!r}: give {wanted}.")
    return number


def check_positive(**options: float | None) -> None:
    """Refuse a direct call's bad limit as a spec would. `seconds` alone may be a fraction."""
    for option, value in options.items():
        if value is not None and not (type(value) is int and value > 0):
            checked_option(option, value, float if option == "seconds" else int)
''',
"agents.sampling": '''\
"""The `mcts` rung."""

import math

from ..agents.clock import Clock
from ..agents.options import check_positive
from ..board.position import board_and_mark
from ..board.protocol import Configuration, Observation
from ..board.rules import Rules
from ..search.forest import forest, is_ready, sensible_cells

DEFAULT_CELLS = 200_000
"""Playouts times the board's cells, so that a large board takes no longer than a small one."""
DEFAULT_CELLS_INTERPRETED = 4_000


def mcts(
    obs: Observation,
    config: Configuration,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
) -> int:
    """Search a tree by random playouts, `nodes` of them or for `seconds`, within the host's clock.

    With neither, it runs a fixed number: quick, and the same move every time.
    """
    clock = Clock(obs, config)
    check_positive(nodes=nodes, seconds=seconds)
    rules = Rules.of(config)
    board, mark = board_and_mark(obs, rules)
    search = forest(rules, clock.can_compile() or is_ready(rules, with_model=False))
    cells = sensible_cells(search.engine, board, mark)
    if len(cells) == 1:
        return cells[0] % rules.actions
    if nodes is None and seconds is None:
        budget = DEFAULT_CELLS if search.engine.native else DEFAULT_CELLS_INTERPRETED
        nodes = max(1, budget // rules.cells)
    search.play_out(board, mark, 1, math.inf)  # Compile before `seconds` starts to run.
    search.play_out(board, mark, nodes or math.inf, clock.deadline(seconds))
    return search.best_cell() % rules.actions
''',
"board": "",
"board.compiled": '''\
"""Kernels: plain Python functions that Numba compiles on request.

`@kernel` only marks a function, so importing a kernel never loads Numba. `compiled(f)` returns a
twin of `f` in which every kernel that it calls by name is compiled too; `interpreted(f)` returns
a twin that stays in Python. Both take keywords that replace the globals of those names in every
kernel reached. Numba freezes globals into the machine code, so this specialises one source for a
board size (`HEIGHT=6`), or swaps a step of a search (`evaluate=other_kernel`), at no cost per call.
"""

import contextlib
import functools
import hashlib
import importlib
from collections.abc import Callable, Hashable, Iterator
from types import CodeType, FunctionType
from typing import Any, TypeVar, cast, overload

F = TypeVar("F", bound=Callable[..., Any])
Bindings = tuple[tuple[str, Hashable, str], ...]

_twins: dict[tuple[Callable[..., Any], str, bool], Any] = {}


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(**options: Any) -> Callable[[F], F]: ...
def kernel(function: Any = None, /, **options: Any) -> Any:
    """Mark a function as compilable. Options go to `numba.njit`, except these:

    allocates: it makes arrays. Other kernels skip reference counting, which is much faster.
    native:    a function that builds the Numba intrinsic to use in place of the Python body.
    """

    def mark(function: F) -> F:
        function.__dict__["kernel_options"] = options
        return function

    return mark if function is None else mark(function)


@functools.cache
def has_numba() -> bool:
    """Whether Numba can be imported. Asking imports it."""
    try:
        importlib.import_module("numba")
    except ImportError:
        return False
    return True


def compiled(function: F, /, **bindings: Hashable) -> F:
    """The compiled twin of a kernel; without Numba, the interpreted one."""
    return cast(F, _entry_point(function, _frozen(bindings), has_numba()))


def interpreted(function: F, /, **bindings: Hashable) -> F:
    """The twin of a kernel that runs in Python, and so starts at once."""
    return cast(F, _entry_point(function, _frozen(bindings), False))


def is_compiled(function: Callable[..., Any], /, **bindings: Hashable) -> bool:
    """Whether `compiled(function, **bindings)` has run as machine code. Never loads Numba."""
    key = function, _fingerprint(function, _frozen(bindings)), True
    return bool(getattr(_twins.get(key), "signatures", None))


def _frozen(bindings: dict[str, Hashable]) -> Bindings:
    """Bindings as a cache's key."""
    return tuple((name, value, _spelled(value)) for name, value in sorted(bindings.items()))


@functools.cache
def _entry_point(function: Callable[..., Any], bindings: Bindings, jit: bool) -> Any:
    twin = _twin(function, bindings, jit)
    # An exported copy lives under another name and has no folder to keep a cache in.
    if hasattr(twin, "enable_caching") and function.__module__.partition(".")[0] == "cxkit":
        with contextlib.suppress(RuntimeError):  # No folder is writable.
            twin.enable_caching()
    return twin


def _twin(function: Any, bindings: Bindings, jit: bool) -> Any:
    fingerprint = _fingerprint(function, bindings)
    key = function, fingerprint, jit
    if key not in _twins:
        scope = function.__globals__ | {name: value for name, value, _ in bindings}
        twin = FunctionType(function.__code__, scope, function.__name__, function.__defaults__)
        # Numba's disk cache and its symbols go by name, and miss a change in a callee's file.
        twin.__qualname__ = f"{function.__name__}_{fingerprint}"
        _twins[key] = _jit(twin, function.kernel_options) if jit else twin
        for name in _global_names(function.__code__):
            if _is_kernel(scope.get(name)):
                scope[name] = _twin(scope[name], bindings, jit)
    return _twins[key]


def _jit(function: FunctionType, options: dict[str, Any]) -> Any:
    import numba

    if "native" in options:
        return options["native"]()
    options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True} | options
    return numba.njit(_nrt=options.pop("allocates", False), **options)(function)


@functools.cache
def _fingerprint(function: Any, bindings: Bindings) -> str:
    """A digest of all the code and constants that go into a kernel's machine code."""
    digest = hashlib.sha256()
    reached = [function]
    for current in reached:
        options = dict(current.kernel_options)
        native = options.pop("native", current)
        for code in (*_code_objects(current.__code__), *_code_objects(native.__code__)):
            literals = [each for each in code.co_consts if not isinstance(each, CodeType)]
            digest.update(repr((code.co_code, code.co_names, literals, options)).encode())
        scope = current.__globals__ | {name: value for name, value, _ in bindings}
        for name in _global_names(current.__code__):
            value: Any = scope.get(name)
            if _is_kernel(value):
                if value not in reached:
                    reached.append(value)
                digest.update(f"{name}:{reached.index(value)}".encode())
            else:
                digest.update(f"{name}={_spelled(value)}".encode())
    return digest.hexdigest()[:12]


def _spelled(value: Any) -> str:
    """A constant with its type, since equal values of two types compile differently."""
    if isinstance(value, tuple):
        return f"({','.join(map(_spelled, value))})"
    if isinstance(value, int | float):
        return f"{type(value).__name__}({value!r})"
    if hasattr(value, "tobytes") and not isinstance(value, type):
        return f"{value.dtype}{value.shape}{value.tobytes().hex()}"
    return ""


def _is_kernel(value: object) -> bool:
    return isinstance(value, FunctionType) and hasattr(value, "kernel_options")


def _code_objects(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _code_objects(constant)


def _global_names(code: CodeType) -> list[str]:
    return [name for each in _code_objects(code) for name in each.co_names]
''',
"board.grids": '''\
"""The board as a 2-D NumPy array with row 0 on top, for heuristics."""

import functools
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..board.lines import all_lines, landing_cell
from ..board.protocol import Configuration, field
from ..errors import BoardError, IllegalMoveError

Grid = NDArray[Any]


def drop_piece(grid: ArrayLike, col: int, piece: int, config: Configuration) -> Grid:
    """A copy of `grid` with `piece` dropped in `col`. A full or off-board column raises."""
    after = _checked(grid, config).copy()
    gravity = field(config, "gravity", True)
    cell = landing_cell(after.ravel().tolist(), col, after.shape[1], gravity)
    if cell < 0:
        cause = f"column {col} is full" if gravity else f"cell {col} is taken"
        raise IllegalMoveError(f"{cause}: choose another.")
    after.flat[cell] = piece
    return after


def windows(grid: ArrayLike, config: Configuration) -> Grid:
    """The contents of every line of `inarow` cells, with shape (lines, inarow).

    `((windows(grid, config) == mark).sum(axis=1) == 3).sum()` counts lines with three of `mark`.
    """
    cells = _checked(grid, config)
    return cells.take(line_indices(cells.shape[0], cells.shape[1], field(config, "inarow")))


@functools.lru_cache(maxsize=16)
def line_indices(rows: int, columns: int, inarow: int) -> NDArray[np.intp]:
    """The flat cell indices of every line, with shape (lines, inarow)."""
    return np.array(all_lines(rows, columns, inarow), dtype=np.intp).reshape(-1, inarow)


def _checked(grid: ArrayLike, config: Configuration) -> Grid:
    cells = np.asarray(grid)
    shape = field(config, "rows"), field(config, "columns")
    if cells.shape != shape:
        raise BoardError(
            f"the grid has shape {cells.shape}, not {shape}: "
            "use np.asarray(obs.board).reshape(config.rows, config.columns)."
        )
    return cells
''',
"board.lines": '''\
"""The rules engine: where a piece lands, and whether it makes a line.

A board is a flat sequence, row by row from the top left: 0 is empty, 1 and 2 are the marks.
"""

import functools
from collections.abc import Sequence

from ..errors import IllegalMoveError

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))

Rays = tuple[tuple[tuple[int, ...], tuple[int, ...]], ...]


@functools.lru_cache(maxsize=16)
def rays(rows: int, columns: int, inarow: int) -> list[Rays]:
    """For each cell, the cells within reach on its two sides, along each line with room to win."""

    def ray(cell: int, down: int, right: int) -> tuple[int, ...]:
        row, col = divmod(cell, columns)
        steps = range(1, min(inarow, max(rows, columns)))
        places = ((row + down * step, col + right * step) for step in steps)
        return tuple(r * columns + c for r, c in places if 0 <= r < rows and 0 <= c < columns)

    def through(cell: int) -> Rays:
        pairs = ((ray(cell, down, right), ray(cell, -down, -right)) for down, right in DIRECTIONS)
        return tuple(pair for pair in pairs if len(pair[0]) + 1 + len(pair[1]) >= inarow)

    return [through(cell) for cell in range(rows * columns)]


def makes_line(board: Sequence[int], piece: int, cell_rays: Rays, inarow: int) -> bool:
    """Whether `piece`, on the cell that has these rays, is part of `inarow` in a row."""
    for ahead, behind in cell_rays:
        length = 1
        for cell in ahead:
            if board[cell] != piece:
                break
            length += 1
        for cell in behind:
            if board[cell] != piece:
                break
            length += 1
        if length >= inarow:
            return True
    return False


def landing_cell(board: Sequence[int], move: int, columns: int, gravity: bool) -> int:
    """The cell that a move fills, or -1 if there is no room. A move off the board raises."""
    count = columns if gravity else len(board)
    if not 0 <= move < count:
        place = "column" if gravity else "cell"
        raise IllegalMoveError(f"{place} {move} is off the board: choose from 0 to {count - 1}.")
    if board[move]:
        return -1
    if not gravity:
        return move
    cell = len(board) - columns + move
    while board[cell]:
        cell -= columns
    return cell


def open_moves(board: Sequence[int], columns: int, gravity: bool) -> list[int]:
    """The columns with room, or without gravity the empty cells."""
    return [move for move in range(columns if gravity else len(board)) if not board[move]]


@functools.lru_cache(maxsize=16)
def all_lines(rows: int, columns: int, inarow: int) -> tuple[tuple[int, ...], ...]:
    """The cells of every line of `inarow`, each once: across, down, then the two diagonals."""
    reach = inarow - 1
    return tuple(
        tuple((row + down * step) * columns + col + right * step for step in range(inarow))
        for down, right in (DIRECTIONS if reach else DIRECTIONS[:1])
        for row in range(rows - down * reach)
        for col in range(columns)
        if 0 <= col + right * reach < columns
    )
''',
"board.notation": '''\
"""Move strings. They count from 1, like Connect Four literature: `4453`, or `4,4,10`."""

import re
from collections.abc import Iterable

from ..board.rules import Rules
from ..errors import NotationError


def parse_moves(text: str, rules: Rules, *, zero_based: bool = False) -> list[int]:
    """The moves in a string, counted from 0. Their legality is for `Position` to judge.

    Commas, semicolons or spaces separate moves. Without any, each digit is a move, unless the
    whole string is one move of this board: on 12 columns, `12` is the last column.
    """
    first = 0 if zero_based else 1
    last = rules.actions - 1 + first
    place = "column" if rules.gravity else "cell"
    words = re.split(r"[\\s,;]+", text.strip())
    if len(words) == 1 and not (re.fullmatch(r"[1-9][0-9]{1,3}", words[0]) and int(text) <= last):
        words = list(words[0])
    moves = []
    for number, word in enumerate(filter(None, words), 1):
        if not re.fullmatch(r"[0-9]{1,9}", word):
            raise NotationError(
                f"move {number} is {word[:20]!r}, not a {place} number: "
                "write moves like 4453 or 4,4,10."
            )
        if int(word) < first:
            commas = "put commas between moves above 9, or " if last > 9 else ""
            raise NotationError(
                f"move {number} is 0, but {place}s in a move string count from 1: "
                f"{commas}pass --zero-based (zero_based=True) if yours count from 0."
            )
        if int(word) > last:
            raise NotationError(
                f"move {number} is {place} {word}, which is off the {rules} board: "
                f"choose from {first} to {last}."
            )
        moves.append(int(word) - first)
    return moves


def format_moves(moves: Iterable[int], rules: Rules) -> str:
    """Moves counted from 0 as a move string."""
    return ("" if rules.actions <= 9 else ",").join(str(move + 1) for move in moves)
''',
"board.position": '''\
"""An immutable position."""

import contextlib
import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from dataclasses import field as dataclass_field
from functools import cached_property
from typing import Any

import numpy as np

from ..board.grids import Grid
from ..board.lines import all_lines, landing_cell, makes_line, open_moves, rays
from ..board.notation import format_moves, parse_moves
from ..board.protocol import Configuration, Observation, Struct, field
from ..board.rules import Rules
from ..errors import BoardError, IllegalMoveError


@dataclass(frozen=True, repr=False)
class Position:
    """Stones on a board, and whose turn it is. Make one with `from_moves` or `from_observation`.

    Positions are equal when their rules, stones and turn are, whichever moves led there.
    """

    rules: Rules
    board: tuple[int, ...]
    """The cells row by row from the top left, as in the host: 0 is empty, 1 and 2 are marks."""
    mark: int
    """The player to move."""
    winner: int | None = dataclass_field(compare=False)
    """The mark that has a line, or None."""
    moves: tuple[int, ...] | None = dataclass_field(compare=False)
    """The moves from the empty board, or None if the position came from an observation."""

    @classmethod
    def from_moves(
        cls,
        moves: str | Iterable[int] = (),
        config: Configuration = None,
        *,
        zero_based: bool = False,
        **sizes: Any,
    ) -> "Position":
        """The position after a move string (counted from 1) or integers (counted from 0).

        The rules come from `config` and the keywords `rows`, `columns`, `inarow` and `gravity`.
        """
        rules = Rules.of(config, **sizes)
        first = 0
        if isinstance(moves, str):
            moves, first = parse_moves(moves, rules, zero_based=zero_based), int(not zero_based)
        position = cls(rules, (0,) * rules.cells, 1, None, ())
        for move in moves:
            position = position._play(move, first)
        return position

    @classmethod
    def from_observation(cls, obs: Observation, config: Configuration = None) -> "Position":
        """The position that an agent is shown. With no `mark`, the stones say whose turn it is."""
        rules = Rules.of(config)
        board = _checked_board(field(obs, "board"), rules)
        mark = field(obs, "mark") or (1 if board.count(1) <= board.count(2) else 2)
        if mark not in (1, 2):
            raise BoardError(f"the mark cannot be {mark!r}: give 1 or 2.")
        cell_rays = rays(rules.rows, rules.columns, rules.inarow)
        winners = (
            piece
            for cell, piece in enumerate(board)
            if piece and makes_line(board, piece, cell_rays[cell], rules.inarow)
        )
        return cls(rules, board, int(mark), next(winners, None), None)

    def play(self, move: int) -> "Position":
        """The position after a move: a column, or without gravity a cell, counted from 0."""
        return self._play(move, 0)

    def _play(self, move: int, first: int) -> "Position":
        """Play a move; an error counts places from `first`, as the caller did."""
        rules = self.rules
        if isinstance(move, bool) or not hasattr(move, "__index__"):
            raise IllegalMoveError(f"move {self.ply + 1} is {move!r}: give a whole number.")
        move = operator.index(move)
        if self.is_over or not 0 <= move < rules.actions or self.board[move]:
            raise IllegalMoveError(self._why_illegal(move, first))
        cell = landing_cell(self.board, move, rules.columns, rules.gravity)
        cell_rays = rays(rules.rows, rules.columns, rules.inarow)[cell]
        return Position(
            rules,
            (*self.board[:cell], self.mark, *self.board[cell + 1 :]),
            3 - self.mark,
            self.mark if makes_line(self.board, self.mark, cell_rays, rules.inarow) else None,
            None if self.moves is None else (*self.moves, move),
        )

    def _why_illegal(self, move: int, first: int) -> str:
        place = "column" if self.rules.gravity else "cell"
        if self.is_over:
            result = f"player {self.winner} has won" if self.winner else "the board is full"
            cause = f"the game is over, {result}"
        elif 0 <= move < self.rules.actions:
            cause = f"the {place} is {'full' if self.rules.gravity else 'taken'}; choose another"
        else:
            cause = f"it is off the board; choose from {first} to {self.rules.actions - 1 + first}"
        return f"move {self.ply + 1} cannot be {place} {move + first}: {cause}."

    @property
    def ply(self) -> int:
        """How many stones have been played."""
        return len(self.board) - self.board.count(0)

    @property
    def is_over(self) -> bool:
        """Whether a player has won or the board is full."""
        return self.winner is not None or 0 not in self.board

    @property
    def legal_moves(self) -> list[int]:
        """The moves that can be played; none once the game is over."""
        return [] if self.winner else open_moves(self.board, self.rules.columns, self.rules.gravity)

    @cached_property
    def winning_line(self) -> tuple[int, ...]:
        """The winner's cells in order of index: all of a longer line, and of lines made at once."""
        if self.winner is None:
            return ()
        lines = all_lines(self.rules.rows, self.rules.columns, self.rules.inarow)
        won = (line for line in lines if all(self.board[cell] == self.winner for cell in line))
        return tuple(sorted({cell for line in won for cell in line}))

    @property
    def grid(self) -> Grid:
        """The cells as a new 2-D array with row 0 on top."""
        return np.array(self.board).reshape(self.rules.rows, self.rules.columns)

    def mirror(self) -> "Position":
        """The position reflected left to right."""
        columns = self.rules.columns

        def across(index: int) -> int:
            return index + columns - 1 - 2 * (index % columns)

        board = tuple(self.board[across(cell)] for cell in range(len(self.board)))
        moves = None if self.moves is None else tuple(map(across, self.moves))
        return replace(self, board=board, moves=moves)

    def observation(self, bank: float = 60) -> Observation:
        """What the host would show the player to move, who has `bank` seconds of overage left."""
        return Struct(
            remainingOverageTime=bank, step=self.ply, board=list(self.board), mark=self.mark
        )

    def configuration(self) -> Configuration:
        """The configuration that the host would pass with `observation()`."""
        return Struct(
            episodeSteps=1000, actTimeout=2, runTimeout=1200, **self.rules.configuration()
        )

    def _repr_svg_(self) -> str:
        from ..draw.boards import position_svg

        return position_svg(self, caption=str(self).rpartition("\\n")[2])

    def __repr__(self) -> str:
        rules = "" if self.rules == Rules() else f", {self.rules!r}"
        if self.moves is None:
            obs = {"board": list(self.board), "mark": self.mark}
            return f"Position.from_observation({obs}{rules})"
        return f"Position.from_moves({format_moves(self.moves, self.rules)!r}{rules})"

    def __str__(self) -> str:
        columns = self.rules.columns
        rows = [
            [".XO"[piece] for piece in self.board[start : start + columns]]
            for start in range(0, len(self.board), columns)
        ]
        if self.rules.gravity:
            rows.append([str(column + 1) for column in range(columns)])
        width = len(rows[-1][-1])
        if self.winner:
            status = f"{'.XO'[self.winner]} has won"
        else:
            status = "Drawn" if self.is_over else f"{'.XO'[self.mark]} to move"
        return "\\n".join([*(" ".join(text.rjust(width) for text in row) for row in rows), status])


def board_and_mark(obs: Observation, rules: Rules) -> tuple[Sequence[int], int]:
    """What a kernel needs of an observation, checked far faster than a `Position` is made."""
    board, mark = field(obs, "board"), field(obs, "mark")
    if isinstance(board, list) and len(board) == rules.cells and mark in (1, 2):
        with contextlib.suppress(TypeError):  # Rows in place of cells.
            if {0, 1, 2}.issuperset(board):
                return board, int(mark)
    position = Position.from_observation(obs, rules)
    return position.board, position.mark


def _checked_board(cells: Any, rules: Rules) -> tuple[int, ...]:
    if not hasattr(cells, "__len__"):
        raise BoardError("the observation has no board: give one with `board`, a flat list.")
    if len(cells) != rules.cells:
        raise BoardError(
            f"the board has {len(cells)} cells, but {rules} has {rules.cells}: "
            "pass a flat list and its own configuration."
        )
    for cell, piece in enumerate(cells):
        if piece not in (0, 1, 2):
            raise BoardError(f"cell {cell} holds {piece!r}: a cell is 0, 1 or 2.")
        below = cell + rules.columns
        if rules.gravity and piece and below < rules.cells and not cells[below]:
            raise BoardError(f"the stone in cell {cell} floats: row 0 must be the top row.")
    return tuple(map(int, cells))
''',
"board.protocol": '''\
"""The host's protocol: an agent is `agent(obs, config) -> int`."""

from collections.abc import Callable
from typing import Any

# The host's own objects, dicts and simple namespaces all serve, so no narrower type is true.
Observation = Any
Configuration = Any
Agent = Callable[[Observation, Configuration], int]


def field(source: Any, name: str, default: Any = None) -> Any:
    """One value of an observation or configuration, be it a dict or an object."""
    return source.get(name, default) if isinstance(source, dict) else getattr(source, name, default)


class Struct(dict[str, Any]):
    """A dict whose keys are also attributes, as the host hands to agents."""

    def __init__(self, **entries: Any) -> None:
        self.__dict__.update(entries)
        super().__init__(entries)

    def __setattr__(self, name: str, value: Any) -> None:
        self.__dict__[name] = self[name] = value
''',
"board.rules": '''\
"""The rules of a game, as data."""

import numbers
from dataclasses import dataclass
from typing import Any

from ..board.protocol import Configuration, field
from ..errors import BoardError

MAX_SIDE = 50


@dataclass(frozen=True, slots=True)
class Rules:
    """A board's size, the length of a winning line, and whether pieces fall."""

    rows: int = 6
    columns: int = 7
    inarow: int = 4
    gravity: bool = True

    def __post_init__(self) -> None:
        for name, most in (("rows", MAX_SIDE), ("columns", MAX_SIDE), ("inarow", None)):
            value = getattr(self, name)
            whole = isinstance(value, numbers.Integral) and not isinstance(value, bool)
            if not whole or value < 1 or (most and value > most):
                span = f"from 1 to {most}" if most else "of 1 or more"
                raise BoardError(f"{name} cannot be {value!r}: give a whole number {span}.")
            object.__setattr__(self, name, int(value))
        if self.gravity not in (True, False):
            raise BoardError(f"gravity cannot be {self.gravity!r}: give True or False.")
        object.__setattr__(self, "gravity", bool(self.gravity))

    @classmethod
    def of(cls, config: Configuration = None, **changes: Any) -> "Rules":
        """The rules in a configuration, then `changes`. What is absent or None is the default."""
        if isinstance(config, Rules) and not changes:
            return config
        if isinstance(config, str | int | list | tuple):
            raise BoardError(f"{config!r} is not a configuration: give rows=, columns=, inarow=.")
        given = {name: field(config, name) for name in ("rows", "columns", "inarow", "gravity")}
        for name, value in changes.items():
            if name not in given:
                raise BoardError(f"there is no rule called {name!r}: use {', '.join(given)}.")
            if value is not None:
                given[name] = value
        return cls(**{name: value for name, value in given.items() if value is not None})

    @property
    def cells(self) -> int:
        """How many cells the board has."""
        return self.rows * self.columns

    @property
    def actions(self) -> int:
        """How many different moves exist: columns with gravity, cells without."""
        return self.columns if self.gravity else self.cells

    def configuration(self) -> dict[str, Any]:
        """These rules as the host's configuration. `gravity` appears only when it is off."""
        sizes = {"rows": self.rows, "columns": self.columns, "inarow": self.inarow}
        return sizes if self.gravity else sizes | {"gravity": False}

    def __str__(self) -> str:
        sizes = f"{self.rows} × {self.columns} × {self.inarow}"
        return sizes if self.gravity else f"{sizes} without gravity"


GAMES = {
    "connectx": Rules(),
    "tictactoe": Rules(3, 3, 3, gravity=False),
    "mnk": Rules(15, 15, 5, gravity=False),
}


def rules_of_game(game: str, config: Configuration = None) -> Rules:
    """The rules of a named game, with any sizes in `config` replacing its usual ones."""
    if game not in GAMES:
        raise BoardError(f"there is no game called {game!r}: choose from {', '.join(GAMES)}.")
    sizes = {name: field(config, name) for name in ("rows", "columns", "inarow", "gravity")}
    return Rules.of(GAMES[game], **sizes)


def game_name(rules: Rules) -> str:
    """The name of the host environment that plays by these rules."""
    if rules.gravity:
        return "connectx"
    return "tictactoe" if rules == GAMES["tictactoe"] else "mnk"
''',
"errors": '''\
"""The mistakes that a user can make. Each message is one line: the cause, then the fix."""


class InputError(ValueError):
    """Bad input of any kind. The command line prints it and exits with status 2."""


class BoardError(InputError):
    """A board that cannot exist, or cells that do not fit their board."""


class IllegalMoveError(InputError):
    """A move off the board, onto a taken place, or after the end of the game."""


class NotationError(InputError):
    """Text that is not a list of moves."""


class SpecError(InputError):
    """An agent spec that names no agent, or gives it an option that it does not take."""


class FileError(InputError):
    """A file that is missing, damaged, too large, in another format, or cannot be written."""
''',
"models": "",
"models.archive": '''\
"""The container of models and checkpoints: an `.npz` of plain arrays, and a JSON header."""

import io
import json
import os
import zipfile
import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import FileError
from ..paths import user_path

VERSION = 1
MAX_BYTES = 4_000_000_000

Arrays = dict[str, NDArray[Any]]


def pack(form: str, header: dict[str, Any], arrays: Arrays, effort: int = 9) -> bytes:
    """An archive of a named form. It holds no date, so equal contents give equal bytes."""
    text = json.dumps({"format": f"cxkit {form}", "version": VERSION} | header)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=effort) as archive:
        for name, array in ({"header": np.frombuffer(text.encode(), np.uint8)} | arrays).items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)
    return buffer.getvalue()


def unpack(form: str, source: bytes | str | os.PathLike[str]) -> tuple[dict[str, Any], Arrays]:
    """The header and arrays of an archive, given as its bytes or its path. Never unpickles."""
    name = f"the {form}" if isinstance(source, bytes) else os.fspath(source)
    file = io.BytesIO(source) if isinstance(source, bytes) else user_path(source)
    try:
        with zipfile.ZipFile(file) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise FileError(f"{name} unpacks to over the limit of 4 GB: use a smaller {form}.")
            arrays = {
                member.removesuffix(".npy"): np.load(
                    io.BytesIO(archive.read(member)), allow_pickle=False
                )
                for member in archive.namelist()
            }
        header = json.loads(arrays.pop("header").tobytes())
        found, version = header.pop("format"), header.pop("version")
    except FileError:
        raise
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise FileError(f"cannot read {name}: {error.strerror}. Check the path.") from error
    except (zipfile.BadZipFile, zlib.error, *_DAMAGE) as error:
        raise damaged(name, form) from error
    if found != f"cxkit {form}":
        raise FileError(f"{name} is a {found}, not a {form}: give the {form} file.")
    if version != VERSION:
        raise FileError(f"{name} has format version {version!r}: upgrade cxkit to read it.")
    return header, arrays


_DAMAGE = (OSError, EOFError, ValueError, LookupError, TypeError, AttributeError, RuntimeError)


def damaged(name: str, form: str) -> FileError:
    """The error for an archive that cannot be trusted."""
    return FileError(f"{name} is damaged, or is no cxkit {form}: copy it again or train anew.")
''',
"models.model": '''\
"""What every kind of trained model can do."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ..board.rules import Rules
from ..models.archive import Arrays

Boards = NDArray[np.int8]
"""Shape (positions, cells), in the host's order and marks."""
Floats = NDArray[np.float32]


@dataclass(eq=False)
class Model(ABC):
    """A judge of positions on one board. `arrays` and `details` are all that its file stores."""

    kind: ClassVar[str]

    rules: Rules
    arrays: Arrays
    details: dict[str, Any] = field(default_factory=dict)
    """Plain data. Every kind may have:

    command: what trained it.
    tactics: true if it learned only from positions with no win in one, so that its agent must
             take wins and avoid losses in one by the rules.
    nodes:   how many evaluations a move its agent makes by default.
    """

    @abstractmethod
    def evaluate(self, boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        """For the players to move: logits, shape (positions, actions), and values from -1 to 1."""

    def preferences(self, board: Boards, mark: int, cells: list[int]) -> Floats:
        """How much it likes filling each of these cells of one flat board."""
        logits, _ = self.evaluate(board[None], np.array([mark]))
        return np.asarray(logits[0, np.array(cells) % self.rules.actions])


def own_view(boards: NDArray[Any], marks: NDArray[Any]) -> Boards:
    """Boards from the mover's side: 1 for its stones, -1 for the other's, 0 for empty."""
    signs = np.array([0, 1, -1], np.int8)
    view: Boards = signs[boards] * signs[marks][:, None]
    return view
''',
"paths": '''\
"""Paths as users type them."""

import os
from pathlib import Path


def user_path(path: str | os.PathLike[str]) -> Path:
    """The path, with `~` as the home folder. A name such as `~draft.py` stays as it is."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises on such a name)


def is_folder(given: object) -> bool:
    """Whether what a user gave is the path of a folder."""
    if not isinstance(given, str | os.PathLike) or not given:
        return False
    return os.path.isdir(user_path(given))  # noqa: PTH112 (it forgives overlong names)
''',
"search": "",
"search.bitboard": '''\
"""The board kernel for boards that fit one machine word. `lineboard` documents the operations.

Bits run up each column, with a spare bit on top so that no line wraps into the next column:

    .  .  .
    2  6 10
    1  5  9
    0  4  8

`INAROW` is bound when compiling, so that the loops along a line unroll.
"""

import numpy as np

from ..board.compiled import kernel
from ..board.rules import Rules
from ..search.geometry import (
    THREAT,
    TIMELY_THREAT,
    is_timely,
    lines_per_cell,
    shared_layout,
    shared_values,
)
from ..search.intrinsics import popcount
from ..search.memory import Memory, allocate

INAROW = 4
WORD = 63  # The sign bit stays clear, so shifts mean the same in Python and in machine code.

LAYOUT = [
    *((name, np.int64) for name in ("stride", "all_cells", "bottom_row", "occupied")),
    ("steps", np.int64, 4),  # The shift that moves one cell along each direction.
    ("owned", np.int64, 2),
    ("threats", np.int64, 2),  # Cells that would complete a line, filled or not.
    ("timely", np.int64, 2),
    ("earlier_threats", np.int64, WORD),  # For `undo`, by the number of stones.
    ("bit_of", np.int64, WORD),
    ("cell_at", np.int16, WORD),
    ("lines_at", np.int16, WORD),
    *shared_layout(WORD),
]


def fits(rules: Rules) -> bool:
    """Whether the board, and the longest shift along a line, fit a word."""
    return (rules.rows + 1) * rules.columns <= WORD and (rules.inarow - 1) * (rules.rows + 2) < WORD


def new_board(rules: Rules, native: bool) -> Memory:
    """Memory for one board."""
    stride, cells = rules.rows + 1, range(rules.cells)
    places = [c % rules.columns * stride + rules.rows - 1 - c // rules.columns for c in cells]
    cell_at = np.zeros(WORD, int)
    cell_at[places] = cells
    return allocate(
        LAYOUT,
        native,
        stride=stride,
        all_cells=sum(1 << place for place in places),
        bottom_row=sum(1 << column * stride for column in range(rules.columns)),
        steps=[1, stride - 1, stride, stride + 1],
        timely=[sum(1 << places[c] for c in cells if is_timely(rules, c, side)) for side in (0, 1)],
        bit_of=[1 << place for place in places],
        cell_at=cell_at,
        lines_at=lines_per_cell(rules),
        **shared_values(rules),
    )


@kernel(forceinline=True)
def _completing_cells(board: Memory, stones: int) -> int:
    """The cells that would give `stones` a line, and some that they already hold.

    Sliding the stones back along a direction lines up a window's cells on its first bit. Two masks
    follow the windows that lack nothing so far, and those that lack at most one stone.
    """
    cells = 0
    for direction in range(4):
        step: int = board.steps[direction]
        whole, almost = stones, -1
        for along in range(1, INAROW):
            slid = stones >> along * step
            almost = almost & slid | whole
            whole &= slid
        for along in range(INAROW):
            cells |= almost << along * step
    return cells


@kernel(forceinline=True)
def _playable(board: Memory) -> int:
    """The cells open to a move. The bottom row, added, carries to the top of each column."""
    cells = board.occupied + board.bottom_row if board.gravity else ~board.occupied
    return int(cells & board.all_cells)


@kernel(forceinline=True)
def _lowest_cell(board: Memory, bits: int) -> int:
    cell: int = board.cell_at[popcount((bits & -bits) - 1)]
    return cell


@kernel(forceinline=True)
def load(board: Memory, cells: Memory, side: int) -> None:
    board.owned[0] = board.owned[1] = board.key = 0
    for cell in range(board.size):
        board.cells[cell] = cells[cell]
        if cells[cell]:
            board.owned[cells[cell] - 1] |= board.bit_of[cell]
            board.key ^= board.keys[2 * cell + cells[cell] - 1]
    board.occupied = board.owned[0] | board.owned[1]
    board.stones = popcount(board.occupied)
    board.side = side
    for owner in range(2):
        board.threats[owner] = _completing_cells(board, board.owned[owner])


@kernel(forceinline=True)
def play(board: Memory, cell: int) -> None:
    side = board.side
    board.owned[side] |= board.bit_of[cell]
    board.occupied |= board.bit_of[cell]
    board.earlier_threats[board.stones] = board.threats[side]
    board.threats[side] = _completing_cells(board, board.owned[side])
    board.key ^= board.keys[2 * cell + side]
    board.cells[cell] = side + 1
    board.stones += 1
    board.side = 1 - side
    board.work += 1


@kernel(forceinline=True)
def undo(board: Memory, cell: int) -> None:
    side = board.side = 1 - board.side
    board.stones -= 1
    board.cells[cell] = 0
    board.key ^= board.keys[2 * cell + side]
    board.threats[side] = board.earlier_threats[board.stones]
    board.occupied ^= board.bit_of[cell]
    board.owned[side] ^= board.bit_of[cell]


@kernel(forceinline=True)
def winning_cell(board: Memory, side: int) -> int:
    wins = board.threats[side] & _playable(board)
    return _lowest_cell(board, wins) if wins else -1


@kernel(forceinline=True)
def safe_moves(board: Memory) -> int:
    moves = _playable(board)
    dangers = board.threats[1 - board.side] & board.all_cells & ~board.occupied
    forced = moves & dangers
    if forced & (forced - 1):
        return 0
    if forced:
        moves = forced
    count = 0
    if board.gravity:
        moves &= ~(dangers >> 1)  # Never lift the opponent to a winning cell.
        for rank in range(board.columns):
            move = moves & ((1 << board.stride) - 1) << board.order[rank] * board.stride
            if move:
                board.moves[count] = _lowest_cell(board, move)
                count += 1
    else:
        for rank in range(board.size):
            if moves & board.bit_of[board.order[rank]]:
                board.moves[count] = board.order[rank]
                count += 1
    return count


@kernel(forceinline=True)
def promise(board: Memory, cell: int) -> int:
    bit = board.bit_of[cell]
    threats = _completing_cells(board, board.owned[board.side] | bit)
    return int(
        8 * popcount(threats & board.all_cells & ~(board.occupied | bit)) + board.lines_at[cell]
    )


@kernel(forceinline=True)
def _prospects(board: Memory, side: int) -> int:
    """The worth of a side's threats, and of its stones in lines that the other has not cut."""
    stones, room = board.owned[side], board.all_cells & ~board.owned[1 - side]
    worth = 0
    for direction in range(4):
        step = board.steps[direction]
        live, one, two = room, stones, 0
        for along in range(1, INAROW):
            slid = stones >> along * step
            live &= room >> along * step
            two |= one & slid
            one |= slid
        worth += 2 * popcount(live & one) + 5 * popcount(live & two)
    threats = board.threats[side] & board.all_cells & ~board.occupied
    timely = popcount(threats & board.timely[side])
    return worth + THREAT * popcount(threats) + (TIMELY_THREAT - THREAT) * timely


@kernel(forceinline=True)
def evaluate(board: Memory) -> int:
    return _prospects(board, board.side) - _prospects(board, 1 - board.side)
''',
"search.boards": '''\
"""Choosing the board kernel for a game, and compiling searches against it."""

import functools
import threading
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar, cast

import numpy as np

from ..board.compiled import compiled, has_numba, interpreted
from ..board.lines import landing_cell, open_moves
from ..board.rules import Rules
from ..errors import IllegalMoveError
from ..search import bitboard, lineboard
from ..search.memory import Memory

F = TypeVar("F", bound=Callable[..., Any])

OPERATIONS = ("load", "play", "undo", "winning_cell", "safe_moves", "promise", "evaluate")


class Engine:
    """A board in a kernel's memory, and the way to run searches on it. One thread at a time."""

    def __init__(self, rules: Rules, native: bool = True) -> None:
        self.rules = rules
        self.native = native and has_numba()
        self.bindings = bindings(rules)
        self._bound: dict[Callable[..., Any], Callable[..., Any]] = {}
        self.board = (bitboard if self.bindings else lineboard).new_board(rules, self.native)

    def bind(self, search: F) -> F:
        """A kernel written against `lineboard`, made to run on this board."""
        if search not in self._bound:
            self._bound[search] = (compiled if self.native else interpreted)(
                search, **self.bindings
            )
        return cast(F, self._bound[search])

    def cells(self, board: Sequence[int]) -> Memory:
        """A flat board in the form that `load` takes."""
        return np.array(board, np.int8) if self.native else [int(piece) for piece in board]


def bindings(rules: Rules) -> dict[str, Hashable]:
    """What turns a search on `lineboard` into one on `bitboard`; nothing if that does not fit."""
    if not bitboard.fits(rules):
        return {}
    return {name: getattr(bitboard, name) for name in OPERATIONS} | {"INAROW": rules.inarow}


def open_cells(board: Sequence[int], rules: Rules) -> list[int]:
    """The cells that the legal moves fill."""
    moves = open_moves(board, rules.columns, rules.gravity)
    if not moves:
        raise IllegalMoveError("there is no move to choose: the board is full.")
    return [landing_cell(board, move, rules.columns, rules.gravity) for move in moves]


def per_thread(build: F) -> F:
    """Keep the last few things that `build` made, apart for each thread: kernels write in them."""
    local = threading.local()

    @functools.wraps(build)
    def cached(*arguments: Hashable) -> Any:
        if not hasattr(local, "build"):
            local.build = functools.lru_cache(maxsize=4)(build)
        return local.build(*arguments)

    return cast(F, cached)
''',
"search.dice": '''\
"""Seeded random numbers for kernels, the same whether compiled or interpreted."""

from ..board.compiled import kernel
from ..search.memory import Memory

MODULUS = 2**31 - 1


@kernel(forceinline=True)
def roll(memory: Memory, sides: int) -> int:
    """A number below `sides`, from Lehmer's generator in `memory.dice` (1 to MODULUS - 1)."""
    memory.dice = memory.dice * 48271 % MODULUS
    face: int = memory.dice * sides >> 31
    return face
''',
"search.forest": '''\
"""Running the tree search with playouts or with a model, and reading its result."""

import math
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..board.compiled import is_compiled
from ..board.rules import Rules
from ..models.model import Boards, Floats
from ..search.boards import Engine, bindings, open_cells, per_thread
from ..search.dice import MODULUS
from ..search.memory import allocate
from ..search.tree import (
    OPEN,
    find_leaves,
    judge_leaves,
    layout,
    plant,
    play_out,
    shortlist,
)

Judge = Callable[[Boards, NDArray[Any]], tuple[Floats, Floats]]

MAX_NODES = 1 << 22


def sensible_cells(engine: Engine, board: Sequence[int], mark: int) -> list[int]:
    """The cell that wins; or those that do not lose at once; or, in a lost game, just one."""
    rules = engine.rules
    count = engine.bind(shortlist)(engine.board, engine.cells(board), int(mark) - 1)
    cells = [int(cell) for cell in engine.board["moves"][:count]]
    return cells or open_cells(board, rules)[:1]


class Forest:
    """Search trees for one board, with their memory."""

    def __init__(self, rules: Rules, native: bool = True) -> None:
        self.engine = Engine(rules, native)
        self.tree = allocate(
            layout(MAX_NODES if self.engine.native else 1 << 17), self.engine.native
        )

    def play_out(self, board: Sequence[int], mark: int, nodes: float, deadline: float) -> None:
        """Search one position with random playouts, which depend on the position alone."""
        engine, tree = self.engine, self.tree
        sensible_cells(engine, board, mark)  # Loads the board.
        self._plant(1, curiosity=3.0, caution=-2.0)  # Every move gets a first playout.
        tree["dice"] = int(engine.board["key"]) % (MODULUS - 1) + 1
        path = np.zeros(len(board), np.int64) if engine.native else [0] * len(board)
        run, work = engine.bind(play_out), 20_000 if engine.native else 0
        while nodes > 0:
            done = run(engine.board, tree, path, int(min(nodes, MAX_NODES)), work)
            nodes -= done
            if done < 0 or time.perf_counter() > deadline:
                break

    def consult(
        self,
        judge: Judge,
        boards: Boards,
        marks: NDArray[Any],
        nodes: int,
        deadline: float = math.inf,
    ) -> None:
        """Search each position with up to `nodes` calls of `judge`, one batch of leaves a call."""
        engine = self.engine
        self._plant(len(boards), curiosity=1.5, caution=0.1)
        leaves, found = np.zeros_like(boards), np.zeros((len(boards), 2), np.int64)
        roots: tuple[Any, Any] = (
            (boards, marks.astype(np.int64)) if engine.native else (boards.tolist(), marks.tolist())
        )
        find, take = engine.bind(find_leaves), engine.bind(judge_leaves)
        for _ in range(nodes):
            count = find(engine.board, self.tree, *roots, leaves, found)
            if count > 0:
                logits, values = judge(leaves[:count], found[:count, 1])
                take(self.tree, found, np.array(logits, np.float32), np.array(values, np.float32))
            if count < 0 or time.perf_counter() > deadline:
                break

    def _plant(self, roots: int, curiosity: float, caution: float) -> None:
        self.tree["curiosity"], self.tree["caution"] = curiosity, caution
        self.engine.bind(plant)(self.tree, roots)

    def verdict(self, root: int = 0) -> tuple[NDArray[np.int64], NDArray[np.float64], float]:
        """A root's moves as cells, the weight that the search gives each, and the mover's value.

        Weights follow visits, but a move proven worse than another has none.
        """
        tree = self.tree
        first = int(tree["first"][root])
        span = slice(first, first + int(tree["children"][root]))
        proofs = np.array(tree["proof"][span])
        weights = np.array(tree["visits"][span], float) + tree["prior"][span]
        proof = tree["proof"][root]
        weights[proofs == -1 if proof == OPEN else proofs != -proof] = 0
        value = -tree["total"][root] / max(tree["visits"][root], 1)
        return np.array(tree["cell"][span], np.int64), weights / (weights.sum() or 1), float(value)

    def best_cell(self, root: int = 0) -> int:
        """The move that the search favours."""
        cells, weights, _ = self.verdict(root)
        return int(cells[weights.argmax()])


forest = per_thread(Forest)


def is_ready(rules: Rules, with_model: bool) -> bool:
    """Whether that search for this board needs no more compiling."""
    return is_compiled(judge_leaves if with_model else play_out, **bindings(rules))
''',
"search.geometry": '''\
"""What both board kernels know about a board before any stone is played."""

import random
from typing import Any

import numpy as np

from ..board.grids import line_indices
from ..board.rules import MAX_SIDE, Rules
from ..search.memory import Layout

MAX_CELLS = MAX_SIDE**2

THREAT = 24
"""The worth of an empty cell that would complete a line."""
TIMELY_THREAT = 64
"""Its worth on a row that falls to its owner when the other columns have filled up."""


def shared_layout(capacity: int) -> Layout:
    """The fields that a search may read, whichever kernel keeps them. A side is `mark - 1`."""
    return [
        *((name, np.int64) for name in ("columns", "size", "gravity", "stones", "side", "key")),
        ("work", np.int64),  # Grows with the time spent: about 1 for each position visited.
        ("keys", np.int64, 2 * capacity),  # Zobrist keys, at 2 * cell + side.
        ("order", np.int16, capacity),  # Columns, or without gravity cells, from the centre out.
        ("moves", np.int16, capacity),  # Where `safe_moves` writes.
        ("cells", np.int8, capacity),
    ]


def shared_values(rules: Rules) -> dict[str, Any]:
    """The constant part of `shared_layout`."""

    def from_centre(move: int) -> int:
        row, column = divmod(move, rules.columns)
        down = 0 if rules.gravity else 2 * row + 1 - rules.rows
        return down**2 + (2 * column + 1 - rules.columns) ** 2

    keys = random.Random(0)
    return {
        "columns": rules.columns,
        "size": rules.cells,
        "gravity": int(rules.gravity),
        "keys": [keys.getrandbits(62) for _ in range(2 * rules.cells)],
        "order": sorted(range(rules.actions), key=from_centre),
    }


def lines_per_cell(rules: Rules) -> Any:
    """How many lines run through each cell."""
    lines = line_indices(rules.rows, rules.columns, rules.inarow)
    return np.bincount(lines.ravel(), minlength=rules.cells)


def is_timely(rules: Rules, cell: int, side: int) -> bool:
    """Whether `side` gets this cell if its column is the last to fill.

    On 6 × 7 that gives the first player the odd rows and the second player the even ones.
    """
    height = rules.rows - 1 - cell // rules.columns
    return rules.gravity and (rules.cells - rules.rows + height) % 2 == side
''',
"search.intrinsics": '''\
"""Single machine instructions that Numba does not expose, each with its meaning in Python."""

from typing import Any

from ..board.compiled import kernel


def _native_popcount() -> Any:
    from numba.extending import intrinsic

    def typed(context: Any, bits: Any) -> Any:
        from numba import int64

        return int64(int64), lambda context, builder, signature, args: builder.ctpop(args[0])

    return intrinsic(typed)


@kernel(native=_native_popcount)
def popcount(bits: int) -> int:
    """How many bits of a word are set."""
    return int(bits).bit_count()
''',
"search.lineboard": '''\
"""The board kernel for any board: it counts each side's stones in every line.

Searches are written against the operations here, and `boards` swaps in those of `bitboard` where
they fit. A move is the cell that it fills, numbered as the host does. A side is `mark - 1`.
"""

import numpy as np

from ..board.compiled import kernel
from ..board.grids import line_indices
from ..board.rules import MAX_SIDE, Rules
from ..search.geometry import (
    MAX_CELLS,
    THREAT,
    TIMELY_THREAT,
    is_timely,
    lines_per_cell,
    shared_layout,
    shared_values,
)
from ..search.memory import Memory, allocate

MAX_LINES = 4 * MAX_CELLS
MAX_CROSSINGS = 101_000  # Lines times their length is greatest at 50 × 50 × 22.
NEAR = 2

LAYOUT = [
    ("inarow", np.int64),
    ("worth", np.int64, 2),  # Each side's live lines and threats, kept up to date.
    ("threat_count", np.int64, 2),
    ("gain", np.int64, MAX_SIDE + 1),  # What one more stone adds to a live line that has so many.
    ("landing", np.int64, MAX_SIDE),  # The lowest empty cell of a column; negative when full.
    ("first_line", np.int32, MAX_CELLS + 1),  # A cell's lines start here in `lines`.
    ("gap", np.int32, MAX_LINES),  # The sum of a line's empty cells: with one left, that cell.
    ("lines", np.int16, MAX_CROSSINGS),
    ("threats", np.int16, 2 * MAX_CELLS),  # The lines that 2 * cell + side would complete.
    ("threat_worth", np.int16, 2 * MAX_CELLS),
    ("counts", np.int8, 2 * MAX_LINES),  # Stones, at 2 * line + side.
    ("neighbours", np.int8, MAX_CELLS),  # Stones within NEAR cells; kept only without gravity.
    *shared_layout(MAX_CELLS),
]


def new_board(rules: Rules, native: bool) -> Memory:
    """Memory for one board."""
    lines = line_indices(rules.rows, rules.columns, rules.inarow)
    length = min(rules.inarow, MAX_SIDE + 1)
    return allocate(
        LAYOUT,
        native,
        inarow=length,
        threats=[int(length == 1)] * 2 * rules.cells,
        threat_count=[rules.cells * (length == 1)] * 2,
        # The last stones before a threat count most, and every stone counts a little.
        gain=[max(1, min(3**has, 54 // 3 ** (length - 1 - has))) + 1 for has in range(length)],
        landing=range(rules.cells - rules.columns, rules.cells),
        first_line=[0, *np.cumsum(lines_per_cell(rules))],
        gap=lines.sum(axis=1),
        lines=np.argsort(lines.ravel(), kind="stable") // length,
        threat_worth=[
            TIMELY_THREAT if is_timely(rules, cell, side) else THREAT
            for cell in range(rules.cells)
            for side in (0, 1)
        ],
        **shared_values(rules),
    )


@kernel
def _count_threat(board: Memory, cell: int, side: int, change: int) -> None:
    """One line more or fewer waits for `side` on `cell`. Only the first makes it a threat."""
    before = board.threats[2 * cell + side]
    board.threats[2 * cell + side] = before + change
    if before == 0 or before + change == 0:
        board.threat_count[side] += change
        board.worth[side] += change * board.threat_worth[2 * cell + side]


@kernel
def _change(board: Memory, cell: int, side: int, change: int) -> None:
    """Add a stone (`change` is 1) or take one away (-1)."""
    other, almost = 1 - side, board.inarow - 1
    first, last = board.first_line[cell], board.first_line[cell + 1]
    for index in range(first, last):
        line = board.lines[index]
        # The line as it is without the stone; every effect below is undone by the other sign.
        mine = board.counts[2 * line + side] - (change < 0)
        theirs = board.counts[2 * line + other]
        rest = board.gap[line] - (cell if change > 0 else 0)
        board.counts[2 * line + side] += change
        board.gap[line] -= change * cell
        if theirs == 0:
            board.worth[side] += change * board.gain[mine]
            if mine == almost - 1:
                _count_threat(board, rest, side, change)
            elif mine == almost:
                _count_threat(board, cell, side, -change)
        elif mine == 0:
            for has in range(theirs):
                board.worth[other] -= change * board.gain[has]
            if theirs == almost:
                _count_threat(board, cell, other, -change)
    row, column = divmod(cell, board.columns)
    if board.gravity:
        board.landing[column] -= change * board.columns
    else:
        for r in range(max(row - NEAR, 0), min(row + NEAR + 1, board.size // board.columns)):
            for c in range(max(column - NEAR, 0), min(column + NEAR + 1, board.columns)):
                board.neighbours[r * board.columns + c] += change
    board.cells[cell] = side + 1 if change > 0 else 0
    board.key ^= board.keys[2 * cell + side]
    board.stones += change
    board.work += 1 + (last - first) // 16


@kernel
def load(board: Memory, cells: Memory, side: int) -> None:
    """Set up a position with `side` to move, changing only the cells that differ."""
    for cell in range(board.size):
        while board.cells[cell] != cells[cell]:
            present = board.cells[cell]
            _change(board, cell, (present or cells[cell]) - 1, -1 if present else 1)
    if board.gravity:  # Stones may float in a position that a user made up.
        for column in range(board.columns):
            cell = column - board.columns
            while cell + board.columns < board.size and not cells[cell + board.columns]:
                cell += board.columns
            board.landing[column] = cell
    board.side = side


@kernel
def play(board: Memory, cell: int) -> None:
    """Fill a cell for the side to move, and pass the turn."""
    _change(board, cell, board.side, 1)
    board.side = 1 - board.side


@kernel
def undo(board: Memory, cell: int) -> None:
    """Take back the last move, which filled `cell`."""
    board.side = 1 - board.side
    _change(board, cell, board.side, -1)


@kernel
def winning_cell(board: Memory, side: int) -> int:
    """A move with which `side` would win at once, or -1."""
    if board.threat_count[side]:
        for move in range(board.columns if board.gravity else board.size):
            cell: int = board.landing[move] if board.gravity else move
            if cell >= 0 and board.threats[2 * cell + side] and not board.cells[cell]:
                return cell
    return -1


@kernel
def safe_moves(board: Memory) -> int:
    """Write to `board.moves` the moves that do not lose at once, centre first; return how many.

    The side to move must have no win of its own.
    """
    other, count, forced = 1 - board.side, 0, False
    choices = board.columns if board.gravity else board.size
    board.work += choices // 32
    for rank in range(choices):
        cell = board.landing[board.order[rank]] if board.gravity else board.order[rank]
        if cell < 0 or board.cells[cell]:
            continue
        if board.threats[2 * cell + other]:
            if forced:
                return 0
            count, forced = 0, True
        elif forced:
            continue
        above = cell - board.columns
        if not (board.gravity and above >= 0 and board.threats[2 * above + other]):
            board.moves[count] = cell
            count += 1
    return count


@kernel
def promise(board: Memory, cell: int) -> int:
    """How good a move looks before any search: what it builds, and what it cuts."""
    if not board.gravity and not board.neighbours[cell]:
        return 0
    board.work += 1
    worth = 0
    for index in range(board.first_line[cell], board.first_line[cell + 1]):
        line = board.lines[index]
        mine, theirs = board.counts[2 * line + board.side], board.counts[2 * line + 1 - board.side]
        if theirs == 0:
            worth += board.gain[mine] + (THREAT if mine == board.inarow - 2 else 0)
        elif mine == 0:
            worth += board.gain[theirs] + (THREAT // 2 if theirs == board.inarow - 2 else 0)
    return worth


@kernel
def evaluate(board: Memory) -> int:
    """How much better the side to move stands, by live lines and threats."""
    lead: int = board.worth[board.side] - board.worth[1 - board.side]
    return lead
''',
"search.memory": '''\
"""The memory that a kernel works in: named integers and arrays behind one pointer."""

from typing import Any

import numpy as np

Memory = Any
"""A NumPy record for compiled kernels, `PlainMemory` for interpreted ones."""

Layout = list[tuple[Any, ...]]
"""Fields as `np.dtype` takes them: (name, type) or (name, type, length)."""


class PlainMemory:
    """The same fields as Python numbers and lists, which Python reads ten times faster."""

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)

    def __setitem__(self, name: str, value: Any) -> None:
        setattr(self, name, value)


def allocate(layout: Layout, native: bool, **values: Any) -> Memory:
    """Zeroed memory, with `values` written at the start of their fields.

    Lengths are those of the largest board, so one compiled kernel serves every board. The system
    lends only the pages that are touched.
    """
    memory: Memory = np.zeros(1, np.dtype(layout, align=True))[0] if native else PlainMemory()
    for name, _, *length in layout:
        value = np.asarray(values.get(name, [] if length else 0))
        if not length:
            memory[name] = value.item()
        elif native:
            memory[name][: len(value)] = value
        else:
            memory[name] = value.tolist() + [0] * (length[0] - len(value))
    return memory
''',
"search.tree": '''\
"""Monte Carlo tree search with proofs, for many positions at once, on either board kernel.

A node's value and proof are for the player who moved into it. Only moves that do not lose at once
become nodes, so a node with no children is a win for that player unless the board is full.
Judging a leaf is left to the caller: a playout here, or a model for a whole batch of leaves.
"""

import math

import numpy as np

from ..board.compiled import kernel
from ..search.dice import roll
from ..search.lineboard import load, play, safe_moves, undo, winning_cell
from ..search.memory import Layout, Memory

OPEN = 2
"""The proof of a node whose result is not yet known to be 1, 0 or -1."""


def layout(capacity: int) -> Layout:
    """The memory of a forest with room for so many nodes. The roots come first."""
    return [
        *((name, np.int64) for name in ("used", "dice")),
        ("curiosity", np.float64),  # How much a move's prior counts against its results so far.
        ("caution", np.float64),  # How much worse than its parent an untried move is taken to be.
        *((name, np.int32, capacity) for name in ("parent", "first", "visits")),
        *((name, np.float32, capacity) for name in ("total", "prior")),
        *((name, np.int16, capacity) for name in ("cell", "children")),
        ("proof", np.int8, capacity),
    ]


@kernel
def shortlist(board: Memory, cells: Memory, side: int) -> int:
    """Write to `board.moves` a win, or else the safe moves, or else a block; return how many."""
    load(board, cells, side)
    urgent = winning_cell(board, side)
    if urgent < 0:
        count = safe_moves(board)
        urgent = winning_cell(board, 1 - side)
        if count or urgent < 0:
            return count
    board.moves[0] = urgent
    return 1


@kernel
def _add_node(tree: Memory, parent: int, cell: int, prior: float) -> None:
    node = tree.used
    tree.parent[node], tree.cell[node], tree.prior[node] = parent, cell, prior
    tree.visits[node] = tree.children[node] = 0
    tree.total[node] = 0.0
    tree.proof[node] = OPEN
    tree.used += 1


@kernel
def plant(tree: Memory, roots: int) -> None:
    """Start afresh. No root may have a win in one."""
    tree.used = 0
    for root in range(roots):
        _add_node(tree, root - roots, root - roots, 1.0)


@kernel
def _most_urgent_child(tree: Memory, node: int) -> int:
    """The PUCT rule: a child's mean result, plus a bonus for a high prior and few visits."""
    visits = max(tree.visits[node], 1)
    untried = -tree.total[node] / visits - tree.caution
    bonus = tree.curiosity * math.sqrt(visits)
    best, best_urgency = tree.first[node], -math.inf
    for child in range(tree.first[node], tree.first[node] + tree.children[node]):
        tried = tree.visits[child]
        mean = tree.total[child] / tried if tried else untried
        urgency = mean + bonus * tree.prior[child] / (1 + tried)
        if urgency > best_urgency and tree.proof[child] != -1:
            best, best_urgency = child, urgency
    return int(best)


@kernel
def _descend(board: Memory, tree: Memory, node: int) -> int:
    """Play down to a proven node, or to a new leaf, which gets its children. Forced moves pass."""
    while tree.proof[node] == OPEN:
        if tree.children[node] == 0:
            count = safe_moves(board)
            if count == 0:
                tree.proof[node] = 0 if board.stones == board.size else 1
                break
            tree.first[node], tree.children[node] = tree.used, count
            for index in range(count):
                _add_node(tree, node, board.moves[index], 1 / count)
            if count > 1:
                break
        node = _most_urgent_child(tree, node)
        play(board, tree.cell[node])
    return node


@kernel
def _climb(board: Memory, tree: Memory, node: int) -> None:
    while tree.parent[node] >= 0:
        undo(board, tree.cell[node])
        node = tree.parent[node]


@kernel
def _back_up(tree: Memory, node: int, value: float) -> None:
    """Add a result along the path. One winning reply proves a node, as does knowing them all."""
    proving = tree.proof[node] != OPEN
    while node >= 0:
        if proving and tree.proof[node] == OPEN:
            best, unknown = -1, False
            for child in range(tree.first[node], tree.first[node] + tree.children[node]):
                if tree.proof[child] == OPEN:
                    unknown = True
                else:
                    best = max(best, tree.proof[child])
            proving = best == 1 or not unknown
            if proving:
                tree.proof[node] = -best
        tree.visits[node] += 1
        tree.total[node] += value
        if proving:
            value = float(tree.proof[node])
            tree.total[node] = value * tree.visits[node]
        node, value = tree.parent[node], -value


@kernel
def _has_room(board: Memory, tree: Memory) -> bool:
    """Whether a descent fits: at worst a forced move to every cell, then a full set of children."""
    return bool(tree.used + 2 * board.size < len(tree.proof))


@kernel
def find_leaves(
    board: Memory, tree: Memory, roots: Memory, marks: Memory, leaves: Memory, found: Memory
) -> int:
    """Reach one new leaf under each unproven root; return how many need judging.

    Their cells go to the rows of `leaves`, and (node, mark to move) to the rows of `found`. Returns
    -1 when no root has anything left to learn, or the memory is full.
    """
    count, busy = 0, False
    for root in range(len(marks)):
        if tree.proof[root] != OPEN or not _has_room(board, tree):
            continue
        busy = True
        load(board, roots[root], marks[root] - 1)
        node = _descend(board, tree, root)
        if tree.proof[node] == OPEN:
            for cell in range(board.size):
                leaves[count, cell] = board.cells[cell]
            found[count, 0], found[count, 1] = node, board.side + 1
            count += 1
        else:
            _back_up(tree, node, 0.0)
        _climb(board, tree, node)
    return count if busy else -1


@kernel
def judge_leaves(tree: Memory, found: Memory, logits: Memory, values: Memory) -> None:
    """Take a model's verdict on the leaves that `find_leaves` reached."""
    actions = logits.shape[1]
    for leaf in range(len(values)):
        node = int(found[leaf, 0])
        first, last = tree.first[node], tree.first[node] + tree.children[node]
        top, total = -math.inf, 0.0
        for child in range(first, last):
            top = max(top, logits[leaf, tree.cell[child] % actions])
        for child in range(first, last):
            tree.prior[child] = math.exp(logits[leaf, tree.cell[child] % actions] - top)
            total += tree.prior[child]
        for child in range(first, last):
            tree.prior[child] /= total
        _back_up(tree, node, -float(values[leaf]))


@kernel
def play_out(board: Memory, tree: Memory, path: Memory, playouts: int, work: int) -> int:
    """Grow the first root's tree by random games of safe moves, from the loaded board.

    Stops after `playouts`, or when about `work` is done; returns how many it ran, or -1 as
    `find_leaves` does.
    """
    board.work = 0
    for done in range(playouts):
        if tree.proof[0] != OPEN or not _has_room(board, tree):
            return -1
        if board.work > work:
            return done
        node = _descend(board, tree, done - done)
        length, value = 0, 1.0
        count = safe_moves(board) if tree.proof[node] == OPEN else 0
        while count:
            path[length] = board.moves[roll(tree, count)]
            play(board, path[length])
            length, value, count = length + 1, -value, safe_moves(board)
        _back_up(tree, node, 0.0 if board.stones == board.size else value)
        for step in range(length - 1, -1, -1):
            undo(board, path[step])
        _climb(board, tree, node)
    return playouts
''',
}, {
})


mcts = kit("agents.sampling").mcts


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    return int(mcts(obs, config))
