"""A ConnectX agent, written by `cxkit export`. It imports numba (only as a fallback), numpy.

It holds the source of the cxkit modules that the agent uses, then any data, then the agent itself.
The last block of data is machine code for Linux x86-64, compiled from that source, so nothing is
compiled on the clock. Where it cannot run, the source runs under Numba, or else in plain Python.
Editing the source here does not change the machine code.

To make it again, run: cxkit export mcts -o FILE
"""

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


def install(
    package, sources, files, machine_code=""
):
    """Make modules importable under a private name, and return a function that imports them.

    They outlive this file's globals, so the machine code loads once a process and not once a game.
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

    def kit(name):
        return importlib.import_module(f"{package}.{name}")

    if package not in sys.modules:
        sys.meta_path.insert(0, Finder())
        if machine_code:
            kit("search.startup").use_machine_code(unpack(machine_code))
    return kit


kit = install("_cxkit_8e71f1f62556913f", {
"": "",
"agents": "",
"agents.clock": '''\
"""Staying within the host's time: `actTimeout` a move, and a bank for moves that run over."""

import math
import time
from collections.abc import Callable

from ..board.protocol import Configuration, Observation, field
from ..board.rules import Rules

COMPILING_SECONDS = 20
"""The bank that an agent wants before it compiles: several times what that takes here."""

FREE_SHARE = 0.8  # Of `actTimeout`: the rest is a margin for the host's own overhead.
BANK_SHARE = 0.1  # Of the bank, for one move.
BANK_RESERVE = 2.0  # Seconds of the bank that no move plans to use.


class Clock:
    """The time of one move. It starts when it is made."""

    def __init__(self, obs: Observation, config: Configuration) -> None:
        self.started = time.perf_counter()
        self.free: float = _seconds(field(config, "actTimeout"), math.inf)
        self.has_bank = field(obs, "remainingOverageTime") is not None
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

    def allows_native(
        self, is_ready: Callable[[], bool], compiling_seconds: float = COMPILING_SECONDS
    ) -> bool:
        """Whether to run a search as machine code: it is compiled, or there is time to compile."""
        return self.free + self.bank - self.elapsed() >= compiling_seconds or is_ready()

    def deadline(
        self, seconds: float | None = None, bank_share: float = BANK_SHARE, keep: float = 0.0
    ) -> float:
        """When to stop, on `time.perf_counter`: `seconds` from now, if the host allows as much.

        A move may take most of its free time and a share of the bank. A share never empties it.
        It is a share of what is left now, so slow compiling does not cut the search after it short.
        A bank that began the move above `keep` stays above it.
        """
        now = time.perf_counter()
        reserve = BANK_RESERVE + (keep if self.bank > keep else 0.0)
        spare = max(0.0, self.bank_left() - reserve) * bank_share if bank_share else 0.0
        latest = max(self.started + FREE_SHARE * self._pace, now) + spare
        return latest if seconds is None else min(latest, now + seconds)


def _seconds(value: float | None, default: float) -> float:
    return default if value is None else float(value)
''',
"agents.mcts_agent": '''\
"""The `mcts` rung."""

from ..agents.mcts_move import mcts_move
from ..agents.rung_event import report_rung
from ..board.protocol import Configuration, Observation
from ..board.rules import Rules
from ..search.mcts import tree as tree_search
from ..validation import check_positive


def mcts(
    obs: Observation,
    config: Configuration,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
) -> int:
    """Search a tree by playouts, `nodes` of them or for `seconds`, within the host's clock.

    With neither, it runs a fixed number: quick, and the same move every time. With `seconds`, it
    keeps its tree from move to move.
    """
    report_rung("mcts")
    check_positive(nodes=nodes, seconds=seconds)
    return mcts_move(obs, config, nodes, seconds, owner=mcts if seconds else None)


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    tree_search.warm_up(rules, with_model=False)
''',
"agents.mcts_move": '''\
"""A move by MCTS, for every agent that uses it."""

import math
from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from ..agents.clock import Clock
from ..board.observations import board_and_mark
from ..board.protocol import Configuration, Observation
from ..board.rules import Rules
from ..search.mcts.tree import (
    Evaluator,
    is_guided,
    is_ready,
    mcts_for,
    non_losing_cells,
    warm_up,
)

DEFAULT_CELLS = 200_000
"""Uniform playouts times the board's cells, so that a tall board takes no longer than a low one."""
DEFAULT_GUIDED_PLAYOUTS = 200
DEFAULT_CELLS_INTERPRETED = 4_000


def mcts_move(
    obs: Observation,
    config: Configuration,
    nodes: int | None,
    seconds: float | None,
    evaluator_for: Callable[[bool], Evaluator] | None = None,
    *,
    evaluator_is_ready: bool = True,
    owner: Hashable = None,
    **settings: Any,
) -> int:
    """The most visited move after `nodes` simulations or `seconds`, within the host's clock.

    evaluator_for:       gives the leaves' evaluator, compiled if it is passed True. Without one,
                         playouts evaluate them.
    evaluator_is_ready:  whether that evaluator needs no more compiling.
    owner:               whose tree to keep from move to move. With None, the search starts afresh.
    settings:            more keywords for `MCTS.search`.
    """
    clock, rules = Clock(obs, config), Rules.of(config)
    board, mark = board_and_mark(obs, rules)
    with_model, keep = evaluator_for is not None, owner is not None
    native = clock.allows_native(lambda: evaluator_is_ready and is_ready(rules, with_model))
    search = mcts_for(rules, native, owner, mark) if keep else mcts_for(rules, native)
    cells = non_losing_cells(search.board, board, mark)
    if len(cells) == 1:
        return cells[0] % rules.actions
    if native := search.board.native:
        warm_up(rules, with_model)  # Before `seconds` starts to run.
    simulations = nodes or (math.inf if seconds else _default_playouts(rules, native))
    if evaluator_for is None:
        search.play_out(board, mark, simulations, clock.deadline(seconds), keep=keep)
    else:
        evaluator, roots = evaluator_for(native), (np.array([board], np.int8), np.array([mark]))
        search.search(
            evaluator, *roots, simulations, clock.deadline(seconds), keep=keep, **settings
        )
    return search.best_cell() % rules.actions


def _default_playouts(rules: Rules, native: bool) -> int:
    if not native:
        return max(1, DEFAULT_CELLS_INTERPRETED // rules.cells)
    return DEFAULT_GUIDED_PLAYOUTS if is_guided(rules) else DEFAULT_CELLS // rules.cells
''',
"agents.rung_event": '''\
"""The audit event by which a tournament sees which rungs an agent calls."""

import sys


def report_rung(name: str) -> None:
    """Say that an agent plays by this rung, whose moves a later release may change."""
    sys.audit("cxkit.rung", name)
''',
"board": "",
"board.arguments": '''\
"""The two arguments of `agent(obs, config)`, exactly as the host builds them."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..board.protocol import Configuration, Observation, Struct
from ..board.rules import MAX_SIDE, Rules

BANK_SECONDS = 60
"""Each agent's overage time for a game."""

HOST_DEFAULTS = {
    "episodeSteps": 1000,
    "actTimeout": 2,
    "runTimeout": 1200,
    # The host ignores these two, but passes them, and many agents read `timeout`.
    "agentTimeout": 60,
    "timeout": 2,
}


def host_configuration(rules: Rules, settings: Mapping[str, Any] | None = None) -> Configuration:
    """The configuration for these rules. A setting that is absent or None gets its default."""
    defaults = HOST_DEFAULTS | ({} if rules.gravity else {"episodeSteps": MAX_SIDE**2 + 1})
    given = dict(settings or {}) | rules.configuration()
    # A default stays an int, as in the host, even if a command line has made 2.0 of it.
    kept = {name: value for name, value in defaults.items() if given.get(name) in (None, value)}
    return as_struct(given | kept)


def host_observation(
    board: Iterable[int], mark: int, step: int, bank: float = BANK_SECONDS
) -> Observation:
    """What `mark` is shown after `step` moves, with `bank` seconds of overage left."""
    bank = BANK_SECONDS if bank == BANK_SECONDS else bank  # The host's full bank is an int.
    return as_struct(
        {"remainingOverageTime": bank, "step": step, "board": list(board), "mark": mark}
    )


class QuickStruct(Struct):
    """A `Struct` made with no Python code: from a dict, and then given `set_attributes`."""

    __init__ = dict.__init__


set_attributes = vars(Struct)["__dict__"].__set__
"""`struct.__dict__ = entries`, which `Struct.__setattr__` would take for a key."""


def as_struct(entries: dict[str, Any]) -> Struct:
    """`Struct(**entries)` in a quarter of the time. It takes `entries` for its own."""
    struct: Struct = QuickStruct(entries)
    set_attributes(struct, entries)
    return struct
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

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))  # (down, right): across, down and two diagonals.

Rays = tuple[tuple[tuple[int, ...], tuple[int, ...]], ...]
"""For each direction through one cell: the cells ahead of it and those behind, nearest first."""


@functools.lru_cache(maxsize=16)
def rays(rows: int, columns: int, inarow: int) -> list[Rays]:
    """Each cell's rays, up to `inarow - 1` long. A direction with no room for a line is omitted."""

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
from ..errors import NotationError, option

EMPTY_BOARD = "-"

_CELL = r"([0-9]{1,9}), *([0-9]{1,9})(?![0-9,])"
_LEADING_CELLS = re.compile(rf"\\s*{_CELL}(?:;?\\s+{_CELL})+")


def parse_moves(text: str, rules: Rules, *, zero_based: bool = False) -> list[int]:
    """The moves in a string, counted from 0. Their legality is for `Position` to judge.

    Commas, semicolons or spaces separate moves. Without any, each digit is a move, unless the
    whole string is one move of this board: on 12 columns, `12` is the last column. Without
    gravity, two or more pairs such as `2,3 4,5` are rows and columns.
    """
    first = 0 if zero_based else 1
    if text.strip() == EMPTY_BOARD:
        return []
    if cells := _cells(text, rules, first):
        return cells
    last = rules.actions - 1 + first
    place = "column" if rules.gravity else "cell"
    words = re.split(r"[\\s,;]+", text.strip())
    is_one_long_move = re.fullmatch(r"[1-9][0-9]{1,3}", text.strip()) and int(text) <= last
    if len(words) == 1 and not is_one_long_move:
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
                f"{commas}pass {option('zero_based', True)} if yours count from 0."
            )
        if int(word) > last:
            raise NotationError(
                f"move {number} is {place} {word}, which is off the {rules} board: "
                f"choose from {first} to {last}."
            )
        moves.append(int(word) - first)
    return moves


def leading_cells(text: str, rules: Rules) -> list[tuple[str, str]]:
    """The rows and columns with which a text begins, if there are two or more and no gravity."""
    found = None if rules.gravity else _LEADING_CELLS.match(text)
    return re.findall(_CELL, found[0]) if found else []


def _cells(text: str, rules: Rules, first: int) -> list[int]:
    """The moves in a list of `row,column` pairs; none if the text is another kind of list."""
    groups = re.split(r"[\\s;]+", re.sub(r", +", ",", text.strip()))
    if rules.gravity or sum(bool(re.fullmatch(_CELL, each)) for each in groups) < 2:
        return []
    pairs = leading_cells(text, rules)
    if len(pairs) != len(groups):
        raise NotationError(
            "these could be rows and columns, or cell numbers: "
            "write pairs with spaces between, as 2,3 4,5, or numbers with commas alone."
        )
    moves = []
    for number, pair in enumerate(pairs, 1):
        row, column = (int(each) - first for each in pair)
        if not (0 <= row < rules.rows and 0 <= column < rules.columns):
            raise NotationError(
                f"move {number} is row {pair[0]}, column {pair[1]}, which is off the {rules} "
                f"board: count rows and columns from {first}, or write cell numbers with commas."
            )
        moves.append(row * rules.columns + column)
    return moves


def format_moves(moves: Iterable[int], rules: Rules) -> str:
    """Moves counted from 0 as a move string."""
    return ("" if rules.actions <= 9 else ",").join(str(move + 1) for move in moves)
''',
"board.observations": '''\
"""Checking an observation. Compiled code trusts its board, so every agent starts here."""

from collections.abc import Sequence
from typing import Any

from ..board.protocol import Configuration, Observation, field
from ..errors import BoardError, IllegalMoveError


def board_and_mark(obs: Observation, config: Configuration) -> tuple[list[int], int]:
    """The board and mark of an observation in which there is a move to make."""
    board, mark = checked_board(field(obs, "board"), config), field(obs, "mark")
    if 0 not in board:
        raise IllegalMoveError("there is no move to choose: the board is full.")
    return board, mark if type(mark) is int and 0 < mark < 3 else checked_mark(mark, board)


def checked_mark(mark: Any, board: Sequence[int]) -> int:
    """The player to move. With no `mark`, the stones say whose turn it is."""
    if mark in (1, 2):
        return int(mark)
    if mark:
        raise BoardError(f"the mark cannot be {mark!r}: give 1 or 2.")
    return 1 if board.count(1) <= board.count(2) else 2


def checked_board(board: Any, config: Configuration) -> list[int]:
    """A flat board of the right size, in which every cell is 0, 1 or 2 and no stone floats."""
    rows, columns = field(config, "rows") or 6, field(config, "columns") or 7
    try:  # This runs at every move, so a list of integers is checked all at once, as bytes.
        pieces = bytearray(board) if type(board) is list else b""
    except (TypeError, ValueError):
        pieces = b""
    if len(pieces) != rows * columns or pieces.strip(b"\\0\\1\\2"):
        board = _as_integers(board, rows, columns)
        pieces = bytearray(board)
    # A byte of 1 for each stone. Shifted down a row, each should land on another or off the board.
    stones = int.from_bytes(pieces.replace(b"\\2", b"\\1"), "big")
    if stones >> 8 * columns | stones != stones and field(config, "gravity") in (None, True):
        cell = next(at for at, piece in enumerate(board) if piece and not board[at + columns])
        raise BoardError(f"the stone at board[{cell}] floats: row 0 must be the top row.")
    cells: list[int] = board
    return cells


def _as_integers(board: Any, rows: int, columns: int) -> list[int]:
    if not hasattr(board, "__len__"):
        raise BoardError("the observation has no board: give one with `board`, a flat list.")
    if len(board) != rows * columns:
        raise BoardError(
            f"the board has {len(board)} cells, but {rows} × {columns} has {rows * columns}: "
            "pass a flat list and its own configuration."
        )
    for cell, piece in enumerate(board):
        if piece not in (0, 1, 2):
            raise BoardError(f"board[{cell}] holds {piece!r}: a cell is 0, 1 or 2.")
    return list(map(int, board))
''',
"board.position": '''\
"""An immutable position."""

import itertools
import operator
from collections.abc import Iterable
from dataclasses import dataclass, replace
from dataclasses import field as dataclass_field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..board.arguments import BANK_SECONDS, host_configuration, host_observation
from ..board.grids import Grid
from ..board.lines import all_lines, landing_cell, makes_line, open_moves, rays
from ..board.notation import format_moves, parse_moves
from ..board.observations import checked_board, checked_mark
from ..board.protocol import Configuration, Observation, field
from ..board.rules import Rules
from ..board.symmetry import mirror_move
from ..errors import BoardError, IllegalMoveError


@dataclass(frozen=True, repr=False)
class Position:
    """Stones on a board, and whose turn it is. Make one with a `from_` method.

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
        else:
            moves = _not_a_board(list(itertools.islice(moves, rules.cells + 1)), rules)
        position = cls(rules, (0,) * rules.cells, 1, None, ())
        for move in moves:
            position = position._play(move, first)
        return position

    @classmethod
    def from_observation(cls, obs: Observation, config: Configuration = None) -> "Position":
        """The position that an agent is shown. With no `mark`, the stones say whose turn it is."""
        rules = Rules.of(config)
        board = tuple(map(int, checked_board(field(obs, "board"), rules)))
        mark = checked_mark(field(obs, "mark"), board)
        cell_rays = rays(rules.rows, rules.columns, rules.inarow)
        winners = (
            piece
            for cell, piece in enumerate(board)
            if piece and makes_line(board, piece, cell_rays[cell], rules.inarow)
        )
        return cls(rules, board, mark, next(winners, None), None)

    @classmethod
    def from_grid(
        cls, grid: ArrayLike, config: Configuration = None, *, mark: int | None = None, **sizes: Any
    ) -> "Position":
        """The position that a 2-D array of 0, 1 and 2 shows, with row 0 on top.

        Rows and columns that `config` does not give are the grid's. With no `mark`, the stones say
        whose turn it is.
        """
        cells = np.array(grid, dtype=object)  # So that rows of unequal length reach the message.
        if cells.ndim != 2:
            raise BoardError(
                f"the grid has shape {cells.shape}: give rows of equal length, "
                "or for a flat board use Position.from_observation."
            )
        shape = zip(("rows", "columns"), cells.shape, strict=True)
        absent = {name: size for name, size in shape if field(config, name) is None}
        rules = Rules.of(config, **absent | sizes)
        if cells.shape != (rules.rows, rules.columns):
            raise BoardError(
                f"the grid has shape {cells.shape}, but the board's is "
                f"{rules.rows, rules.columns}: pass the grid's own configuration."
            )
        return cls.from_observation({"board": cells.ravel().tolist(), "mark": mark}, rules)

    def play(self, move: int) -> "Position":
        """The position after a move: a column, or without gravity a cell, counted from 0."""
        return self._play(move, 0)

    def _play(self, move: int, first: int) -> "Position":
        """As `play`. Errors number columns from `first`, 0 or 1, as the caller wrote them."""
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
        name = f"{place} {move + first}"
        if not self.rules.gravity and self.rules.cells > 9 and 0 <= move < self.rules.cells:
            row, column = divmod(move, self.rules.columns)
            name = f"row {row + 1}, column {column + 1}"
        return f"move {self.ply + 1} cannot be {name}: {cause}."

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

    def winning_moves(self, piece: int | None = None) -> list[int]:
        """The moves with which `piece`, by default the player to move, would win at once."""
        board, rules, piece = self.board, self.rules, piece or self.mark
        cell_rays = rays(rules.rows, rules.columns, rules.inarow)
        cells = {m: landing_cell(board, m, rules.columns, rules.gravity) for m in self.legal_moves}
        return [m for m in cells if makes_line(board, piece, cell_rays[cells[m]], rules.inarow)]

    @cached_property
    def winning_line(self) -> tuple[int, ...]:
        """The cells of every line that the winner has, sorted; empty if nobody has won."""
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
        rules = self.rules
        board = tuple(self.board[mirror_move(cell, rules)] for cell in range(rules.cells))
        moves = self.moves and tuple(mirror_move(move, rules) for move in self.moves)
        return replace(self, board=board, moves=moves)

    def observation(self, bank: float = BANK_SECONDS) -> Observation:
        """What the host would show the player to move, who has `bank` seconds of overage left."""
        return host_observation(self.board, self.mark, self.ply, bank)

    def configuration(self) -> Configuration:
        """The configuration that the host would pass with `observation()`."""
        return host_configuration(self.rules)

    def _repr_svg_(self) -> str:
        from ..draw.boards import position_svg

        return position_svg(self, caption=str(self).rpartition("\\n")[2])

    def _repr_html_(self) -> str:
        from ..draw.pictures import image_tag

        return image_tag(self._repr_svg_(), str(self))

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


def unfinished(position: Position) -> Position:
    """The position; an error if its game is over."""
    if position.is_over:
        result = f"player {position.winner} has won" if position.winner else "the board is full"
        raise BoardError(f"the game is over, {result}: take back the last move.")
    return position


def _not_a_board(moves: list[Any], rules: Rules) -> list[Any]:
    """A list of moves; an error if it is a board's rows or cells instead."""
    if any(isinstance(move, list | tuple) or getattr(move, "ndim", 0) for move in moves):
        raise BoardError("this is a grid, not a list of moves: give Position.from_grid(grid).")
    # A game that fills the board uses every column, so it has a move above 2.
    if len(moves) == rules.cells and rules.actions > 3 and all(m in (0, 1, 2) for m in moves):
        raise BoardError(
            "this is a board, not a list of moves: give Position.from_observation(obs, config)."
        )
    return moves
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

import functools
import math
from dataclasses import dataclass
from typing import Any

from ..board.protocol import Configuration, field
from ..errors import BoardError
from ..validation import whole_number

MAX_SIDE = 50


@dataclass(frozen=True, slots=True)
class Rules:
    """A board's size, the length of a winning line, and whether pieces fall."""

    rows: int = 6
    columns: int = 7
    inarow: int = 4
    gravity: bool = True

    def __post_init__(self) -> None:
        for name, most in (("rows", MAX_SIDE), ("columns", MAX_SIDE), ("inarow", math.inf)):
            size = whole_number(name, getattr(self, name), 1, most, BoardError)
            object.__setattr__(self, name, size)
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
        rows, columns = field(config, "rows"), field(config, "columns")
        inarow, gravity = field(config, "inarow"), field(config, "gravity")
        is_plain = type(rows) is type(columns) is type(inarow) is int
        if is_plain and not changes and (gravity is None or type(gravity) is bool):
            return _rules(rows, columns, inarow, gravity is not False)  # Every move comes here.
        given = {"rows": rows, "columns": columns, "inarow": inarow, "gravity": gravity}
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
    return Rules.of(GAMES[game], **{name: field(config, name) for name in Rules.__slots__})


def game_name(rules: Rules) -> str:
    """The name of the host environment that plays by these rules."""
    if rules.gravity:
        return "connectx"
    return "tictactoe" if rules == GAMES["tictactoe"] else "mnk"


@functools.lru_cache(maxsize=64)
def _rules(rows: int, columns: int, inarow: int, gravity: bool) -> Rules:
    return Rules(rows, columns, inarow, gravity)
''',
"board.symmetry": '''\
"""The board's symmetries, and the order of moves from its centre outwards."""

import functools

import numpy as np
from numpy.typing import NDArray

from ..board.rules import Rules


def mirror_move(move: int, rules: Rules) -> int:
    """A move or a cell, reflected left to right."""
    row, column = divmod(move, rules.columns)
    return row * rules.columns + rules.columns - 1 - column


def symmetries(rules: Rules) -> NDArray[np.intp]:
    """The reflections and rotations that keep the rules, as permutations: (symmetries, cells).

    The identity is first. For each, `board[permutation]` is the transformed board, and
    `policy[permutation[: rules.actions]]` the matching policy.
    """
    grid = np.arange(rules.cells).reshape(rules.rows, rules.columns)
    views = [grid, grid[:, ::-1]]
    if not rules.gravity:
        views += [view[::-1] for view in views]
        if rules.rows == rules.columns:
            views += [view.T for view in views]
    return np.array([view.ravel() for view in views])


@functools.lru_cache(maxsize=16)
def centre_order(rules: Rules) -> tuple[int, ...]:
    """Every move, the nearest to the centre first: (3, 2, 4, 1, 5, 0, 6) on seven columns."""

    def squared_distance(move: int) -> float:
        row, column = divmod(move, rules.columns)
        down = 0 if rules.gravity else row - (rules.rows - 1) / 2
        return down**2 + (column - (rules.columns - 1) / 2) ** 2

    return tuple(sorted(range(rules.actions), key=squared_distance))
''',
"errors": '''\
"""The mistakes that a user can make. Each message is one line: the cause, then the fix."""

from contextvars import ContextVar

on_command_line = ContextVar("on_command_line", default=False)


def option(name: str, value: object = None) -> str:
    """An option as its reader would type it: `--table-mb 64` in a shell, else `table_mb=64`."""
    if on_command_line.get():
        flag = f"--{name.replace('_', '-')}"
        return flag if value is None or value is True else f"{flag} {value}"
    return f"{name}=" if value is None else f"{name}={value!r}"


class InputError(ValueError):
    """Bad input of any kind. The command line prints it and exits with status 2."""

    def __init__(self, cause: object, fix: str = "") -> None:
        """Give the `fix` apart where a caller may know a better one, so none parses a message."""
        super().__init__(f"{cause}. {fix}" if fix else cause)
        self.cause, self.fix = str(cause), fix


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
"jit": "",
"jit.intrinsics": '''\
"""Single machine instructions that Numba does not expose, each with its meaning in Python."""

from typing import Any

from ..jit.kernel import kernel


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


def _native_wrapping_product() -> Any:
    from numba.extending import intrinsic

    def typed(context: Any, one: Any, other: Any) -> Any:
        from numba import int64

        return int64(int64, int64), lambda context, builder, signature, args: builder.mul(*args)

    return intrinsic(typed)


@kernel(native=_native_wrapping_product)
def wrapping_product(one: int, other: int) -> int:
    """The low 64 bits of a product. Numba's own `*` lets LLVM assume that it never overflows."""
    return int(one) * int(other) & (1 << 64) - 1


@kernel(forceinline=True)
def not_literal(value: int) -> int:
    """The same number, typed as any integer. Numba compiles a callee anew for each literal."""
    return value + 0


def _native_call_with_record() -> Any:
    from llvmlite import ir
    from numba import float64
    from numba.extending import intrinsic

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        address, record = args
        function_type = ir.FunctionType(ir.DoubleType(), [record.type])
        return builder.call(builder.inttoptr(address, function_type.as_pointer()), [record])

    return intrinsic(lambda context, address, record: (float64(address, record), generate))


@kernel(native=_native_call_with_record)
def call_with_record(function: Any, record: Any) -> float:
    """Call a function that returns a float. In machine code, it is the address of a C function."""
    return float(function(record))
''',
"jit.kernel": '''\
"""Kernels: plain Python functions that Numba compiles on request.

`@kernel` only marks a function, so importing a kernel never loads Numba. `compiled(f)` returns a
twin of `f` in which every kernel that it calls by name is compiled too; `interpreted(f)` returns
a twin that stays in Python. Both take keywords that replace the globals of those names in every
kernel reached. Numba freezes globals into the machine code, so this specialises one source for a
board size (`HEIGHT=6`), or swaps a step of a search (`evaluate=other_kernel`), at no cost per call.
A keyword that no kernel reads is an error. Bindings that several kernels share, such as a board's
operations, are passed as one mapping, and each kernel takes from it what it reads.

Where an export, or the installed kit, carries machine code for a kernel, `compiled(f)` is that
code, and Numba is not imported.
"""

import contextlib
import functools
import hashlib
import importlib
from collections.abc import Callable, Hashable, Iterator, Mapping
from types import CodeType, FunctionType, MappingProxyType
from typing import Any, NamedTuple, TypeVar, cast, overload

from ..jit.machine_code import KERNELS, MachineKernel

F = TypeVar("F", bound=Callable[..., Any])
Bindings = tuple[tuple[str, Hashable, str], ...]
"""Each binding's name, its value, and text that identifies that value."""
Shared = Mapping[str, Hashable]

_NOTHING_SHARED: Shared = MappingProxyType({})


class Call(NamedTuple):
    """A call from Python to a compiled kernel."""

    name: str
    dispatcher: Any
    arguments: tuple[Any, ...]


_twins: dict[tuple[Callable[..., Any], str, bool], Any] = {}
_recordings: list[list[Call]] = []
_IS_INSTALLED = __name__.partition(".")[0] == "cxkit"  # An exported copy has another name.


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(**options: Any) -> Callable[[F], F]: ...
def kernel(function: Any = None, /, **options: Any) -> Any:
    """Mark a function as compilable. Options go to `numba.njit`, except these:

    allocates: it makes arrays. Other kernels skip reference counting, which is much faster.
    per_leaf:  Python calls it for every leaf of a search. Numba's calls cost far less than those
               through ctypes, so the installed kit compiles it even if it ships its machine code.
    native:    a function that builds the Numba intrinsic to use in place of the Python body.
    """

    def mark(function: F) -> F:
        function.__dict__["kernel_options"] = options
        return function

    return mark if function is None else mark(function)


@functools.cache
def has_numba() -> bool:
    """Whether Numba can be imported, and NUMBA_DISABLE_JIT is not set. Asking imports it."""
    try:
        numba = importlib.import_module("numba")
    except Exception:  # Beside the wrong NumPy or LLVM, it raises more than ImportError.
        return False
    return not numba.config.DISABLE_JIT


def can_run_native() -> bool:
    """Whether `compiled` gives machine code, be it carried or Numba's."""
    return bool(KERNELS or _shipped()[0]) or has_numba()


def can_specialise(**bindings: Hashable) -> bool:
    """Whether kernels may have these bindings. An export compiles none that it does not carry."""
    suffix = _digest(_frozen(bindings))
    carried = KERNELS or _shipped()[0]
    if not carried or any(name.endswith(suffix) for name in carried):
        return True
    return not KERNELS and has_numba()


def compiled(function: F, shared: Shared = _NOTHING_SHARED, /, **bindings: Hashable) -> F:
    """The compiled twin of a kernel; without Numba, the interpreted one."""
    frozen = _checked(function, shared, bindings)
    name = _name(function, frozen)
    if name in KERNELS:
        return cast(F, KERNELS[name])
    if name in _shipped()[0] and not _recordings and not (_is_per_leaf(function) and has_numba()):
        return cast(F, _shipped_kernel(function, frozen))
    twin = _entry_point(function, frozen, has_numba())
    if not _recordings:
        return cast(F, twin)
    calls = _recordings[-1]

    def recorded(*arguments: Any) -> Any:
        calls.append(Call(name, twin, arguments))
        return twin(*arguments)

    return cast(F, recorded)


def interpreted(function: F, shared: Shared = _NOTHING_SHARED, /, **bindings: Hashable) -> F:
    """The twin of a kernel that runs in Python, and so starts at once."""
    return cast(F, _entry_point(function, _checked(function, shared, bindings), False))


def is_compiled(function: Callable[..., Any], /, **bindings: Hashable) -> bool:
    """Whether `compiled(function, **bindings)` has run as machine code. Never loads Numba."""
    frozen = _frozen(bindings)
    if _name(function, frozen) in (KERNELS or ({} if _is_per_leaf(function) else _shipped()[0])):
        return True
    key = function, _fingerprint(function, frozen), True
    return bool(getattr(_twins.get(key), "signatures", None))


@contextlib.contextmanager
def recorded_calls() -> Iterator[list[Call]]:
    """Collect the calls to every kernel that `compiled` returns within this block."""
    _recordings.append([])
    try:
        yield _recordings[-1]
    finally:
        _recordings.pop()


@functools.cache
def _shipped() -> tuple[dict[str, Any], str]:
    """The kernels that the installed kit can run without compiling, and their processor level."""
    if not _IS_INSTALLED:
        return {}, ""
    from ..jit.shipped import runnable_kernels

    return runnable_kernels()


@functools.cache
def _shipped_kernel(function: Callable[..., Any], bindings: Bindings) -> MachineKernel:
    def compile_instead(*arguments: Any) -> Any:
        return _entry_point(function, bindings, has_numba())(*arguments)

    name, (kernels, level) = _name(function, bindings), _shipped()
    return MachineKernel(name, kernels[name], level, for_other_types=compile_instead)


def _name(function: Callable[..., Any], bindings: Bindings) -> str:
    """What a kernel is called in a package of machine code: the same under any Python."""
    return f"{_path(function)}:{_digest(bindings)}"


def _path(function: Any) -> str:
    return f"{function.__module__.partition('.')[2]}.{function.__name__}"


@functools.cache
def _digest(bindings: Bindings) -> str:
    texts = [(name, text) for name, _, text in bindings]
    return hashlib.sha256(repr(texts).encode()).hexdigest()[:12]


def _frozen(bindings: dict[str, Hashable]) -> Bindings:
    """Bindings as a cache's key."""
    return tuple((name, value, _binding_text(value)) for name, value in sorted(bindings.items()))


def _checked(function: Callable[..., Any], shared: Shared, bindings: Shared) -> Bindings:
    """All the bindings, frozen. Those given by keyword must be read by some kernel reached."""
    frozen = _frozen({**shared, **bindings})
    if unread := sorted(bindings.keys() - _names_read(function, frozen)):
        raise TypeError(f"no kernel that {function.__name__} calls reads {', '.join(unread)}")
    return frozen


@functools.cache
def _names_read(function: Any, bindings: Bindings) -> frozenset[str]:
    return frozenset(
        name for each in _reached(function, bindings) for name in _global_names(each.__code__)
    )


def _reached(function: Any, bindings: Bindings) -> list[Any]:
    """A kernel, and all those that it calls directly or through others."""
    reached = [function]
    for current in reached:
        scope = _scope(current, bindings)
        for name in _global_names(current.__code__):
            if _is_kernel(scope.get(name)) and scope[name] not in reached:
                reached.append(scope[name])
    return reached


def _scope(function: Any, bindings: Bindings) -> dict[str, Any]:
    """A copy of a kernel's globals, with the bindings in place."""
    return {**function.__globals__, **{name: value for name, value, _ in bindings}}


def _binding_text(value: Any) -> str:
    """Text that tells bound values apart. The caches hold a function, so its id is not reused."""
    if _is_kernel(value):
        return _path(value)
    return f"function@{id(value)}" if callable(value) else _constant_text(value)


@functools.cache
def _entry_point(function: Callable[..., Any], bindings: Bindings, jit: bool) -> Any:
    twin = _twin(function, bindings, jit)
    # An exported copy lives under another name and has no folder to keep a cache in.
    is_installed = function.__module__.partition(".")[0] == "cxkit"
    # An id means nothing to another process, so a kernel with a plain function bound is not kept.
    has_ids = any(callable(value) and not _is_kernel(value) for _, value, _ in bindings)
    if hasattr(twin, "enable_caching") and is_installed and not has_ids:
        from ..jit.cache import enable_cache

        enable_cache(twin)
    return twin


def _twin(function: Any, bindings: Bindings, jit: bool) -> Any:
    fingerprint = _fingerprint(function, bindings)
    key = function, fingerprint, jit
    if key not in _twins:
        scope = _scope(function, bindings)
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
    options.pop("per_leaf", None)
    return numba.njit(_nrt=options.pop("allocates", False), **options)(function)


@functools.cache
def _fingerprint(function: Any, bindings: Bindings) -> str:
    """A digest of all the code and constants that go into a kernel's machine code."""
    digest, texts = hashlib.sha256(), {name: text for name, _, text in bindings}
    reached = _reached(function, bindings)
    for current in reached:
        options = dict(current.kernel_options)
        native = options.pop("native", current)
        for code in (*code_objects(current.__code__), *code_objects(native.__code__)):
            literals = [each for each in code.co_consts if not isinstance(each, CodeType)]
            digest.update(repr((code.co_code, code.co_names, literals, options)).encode())
        scope = _scope(current, bindings)
        for name in _global_names(current.__code__):
            value: Any = scope.get(name)
            if _is_kernel(value):
                digest.update(f"{name}:{reached.index(value)}".encode())
            else:
                digest.update(f"{name}={texts.get(name) or _constant_text(value)}".encode())
    return digest.hexdigest()[:12]


def _constant_text(value: Any) -> str:
    """A constant with its type, since equal values of two types compile differently."""
    if isinstance(value, tuple):
        return f"({','.join(map(_constant_text, value))})"
    if isinstance(value, int | float):
        return f"{type(value).__name__}({value!r})"
    if hasattr(value, "tobytes") and not isinstance(value, type):
        return f"{value.dtype}{value.shape}{value.tobytes().hex()}"
    return ""


def _is_per_leaf(function: Any) -> bool:
    return bool(function.kernel_options.get("per_leaf"))


def _is_kernel(value: object) -> bool:
    return isinstance(value, FunctionType) and hasattr(value, "kernel_options")


def code_objects(code: CodeType) -> Iterator[CodeType]:
    """Some code, and that of all the functions and classes within it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_objects(constant)


def _global_names(code: CodeType) -> list[str]:
    return [name for each in code_objects(code) for name in each.co_names]
''',
"jit.llvm": '''\
"""LLVM instructions for words and lanes. This module imports llvmlite.

Processors have no lanes of 128 bits, and LLVM would take such a vector apart word by word. So
`PairEmitter` keeps the low halves in one vector and the high halves in another.
"""

from collections.abc import Iterable
from typing import Any

from llvmlite import ir

INT32, INT64, INT128 = ir.IntType(32), ir.IntType(64), ir.IntType(128)


def llvm_type(width: int, count: int) -> Any:
    """How `count` words of `width` bits are held."""
    if count == 1:
        return ir.IntType(width)
    if width == 128:
        return ir.LiteralStructType([llvm_type(64, count)] * 2)
    return ir.VectorType(ir.IntType(width), count)


def emitter(builder: Any, width: int, count: int) -> "Emitter":
    """The emitter for `count` words of `width` bits."""
    return (PairEmitter if width == 128 and count > 1 else Emitter)(builder, width, count)


class Emitter:
    """For what LLVM handles well by itself: one word, or lanes of up to 64 bits."""

    def __init__(self, builder: Any, width: int, count: int) -> None:
        self.builder, self.width, self.count = builder, width, count
        self.type = llvm_type(width, count)

    def pack(self, words: Iterable[Any]) -> Any:
        """Words as lanes."""
        lanes = self.type(ir.Undefined)
        for index, word in enumerate(words):
            lanes = (
                self.builder.insert_element(lanes, word, INT32(index)) if self.count > 1 else word
            )
        return lanes

    def splat(self, word: Any) -> Any:
        """A word in every lane."""
        if self.count == 1:
            return word
        first = self.pack([word])
        return self.builder.shuffle_vector(first, first, llvm_type(32, self.count)(None))

    def lane(self, lanes: Any, index: Any) -> Any:
        return self.builder.extract_element(lanes, index) if self.count > 1 else lanes

    def unpack(self, lanes: Any) -> list[Any]:
        return [self.lane(lanes, INT32(index)) for index in range(self.count)]

    def resize(self, lanes: Any, width: int) -> Any:
        """Lanes cut short, or extended by their sign."""
        change = self.builder.sext if width > self.width else self.builder.trunc
        return change(lanes, llvm_type(width, self.count))

    def operate(self, name: str, left: Any, right: Any) -> Any:
        """One of LLVM's binary instructions."""
        value = getattr(self.builder, name)(left, right)
        if name in ("shl", "lshr"):  # LLVM leaves a shift past the width undefined.
            within = self.builder.icmp_unsigned("<", right, self.type(self.width))
            return self.builder.select(within, value, self.type(None))
        return value

    def invert(self, lanes: Any) -> Any:
        return self.builder.not_(lanes)

    def compare(self, sign: str, left: Any, right: Any) -> Any:
        return self.builder.icmp_signed(sign, left, right)

    def select(self, condition: Any, yes: Any, no: Any) -> Any:
        return self.builder.select(condition, yes, no)

    def count_bits(self, lanes: Any) -> Any:
        return self._call("ctpop", self.type, lanes)

    def reduce(self, name: str, lanes: Any) -> Any:
        """All the lanes combined into one word."""
        if self.count == 1:
            return lanes
        return self._call(f"vector.reduce.{name}", self.type.element, lanes)

    def _call(self, name: str, result: Any, lanes: Any) -> Any:
        suffix = f"v{self.count}i{self.width}" if self.count > 1 else f"i{self.width}"
        return call(self.builder, f"llvm.{name}.{suffix}", result, lanes)


class PairEmitter(Emitter):
    """For lanes of 128 bits."""

    def __init__(self, builder: Any, width: int, count: int) -> None:
        super().__init__(builder, width, count)
        self.half = Emitter(builder, 64, count)

    def pack(self, words: Iterable[Any]) -> Any:
        return self._join(*map(self.half.pack, zip(*map(self._cut, words), strict=True)))

    def splat(self, word: Any) -> Any:
        return self._join(*map(self.half.splat, self._cut(word)))

    def lane(self, lanes: Any, index: Any) -> Any:
        low, high = (
            self.builder.zext(self.half.lane(x, index), INT128) for x in self._split(lanes)
        )
        return self.builder.or_(low, self.builder.shl(high, INT128(64)))

    def resize(self, lanes: Any, width: int) -> Any:
        return self.half.resize(self._split(lanes)[0], width)

    def operate(self, name: str, left: Any, right: Any) -> Any:
        do, (a_low, a_high), (b_low, b_high) = self.half.operate, *map(self._split, (left, right))
        if name == "shl":
            return self._join(*self._shift("shl", "lshr", a_low, a_high, b_low))
        if name == "lshr":
            return self._join(*reversed(self._shift("lshr", "shl", a_high, a_low, b_low)))
        low = do(name, a_low, b_low)
        if name == "mul":
            crossed = do("add", do("mul", a_low, b_high), do("mul", a_high, b_low))
            return self._join(low, do("add", crossed, self._high_product(a_low, b_low)))
        high = do(name, a_high, b_high)
        if name in ("add", "sub"):
            wrapped = (low, a_low) if name == "add" else (a_low, b_low)
            carry = self.builder.zext(self.builder.icmp_unsigned("<", *wrapped), self.half.type)
            high = do(name, high, carry)
        return self._join(low, high)

    def invert(self, lanes: Any) -> Any:
        return self._join(*map(self.half.invert, self._split(lanes)))

    def compare(self, sign: str, left: Any, right: Any) -> Any:
        builder, (a_low, a_high), (b_low, b_high) = self.builder, *map(self._split, (left, right))
        by_low = builder.icmp_unsigned(sign, a_low, b_low)
        by_high = builder.icmp_signed(sign, a_high, b_high)
        return builder.select(builder.icmp_signed("==", a_high, b_high), by_low, by_high)

    def select(self, condition: Any, yes: Any, no: Any) -> Any:
        halves = zip(self._split(yes), self._split(no), strict=True)
        return self._join(*(self.half.select(condition, *each) for each in halves))

    def count_bits(self, lanes: Any) -> Any:
        counts = map(self.half.count_bits, self._split(lanes))
        return self._join(self.builder.add(*counts), self.half.type(None))

    def _shift(self, way: str, back: str, source: Any, sink: Any, by: Any) -> tuple[Any, Any]:
        """Both halves after a shift that moves bits from `source` towards `sink`."""
        do, width = self.half.operate, self.half.type(64)
        spilt = do(
            "or_", do(back, source, do("sub", width, by)), do(way, source, do("sub", by, width))
        )
        return do(way, source, by), do("or_", do(way, sink, by), spilt)

    def _high_product(self, a: Any, b: Any) -> Any:
        """The top 64 bits of a product, from the products of 32-bit digits."""
        builder, bits, mask = self.builder, self.half.type(32), self.half.type(0xFFFFFFFF)
        (a0, a1), (b0, b1) = ((builder.and_(x, mask), builder.lshr(x, bits)) for x in (a, b))
        middle = builder.add(builder.mul(a1, b0), builder.lshr(builder.mul(a0, b0), bits))
        other = builder.add(builder.mul(a0, b1), builder.and_(middle, mask))
        carried = builder.add(builder.lshr(middle, bits), builder.lshr(other, bits))
        return builder.add(builder.mul(a1, b1), carried)

    def _cut(self, word: Any) -> list[Any]:
        return [self.builder.trunc(x, INT64) for x in (word, self.builder.lshr(word, INT128(64)))]

    def _split(self, lanes: Any) -> list[Any]:
        return [self.builder.extract_value(lanes, half) for half in (0, 1)]

    def _join(self, low: Any, high: Any) -> Any:
        lanes = self.builder.insert_value(self.type(ir.Undefined), low, 0)
        return self.builder.insert_value(lanes, high, 1)


def call(builder: Any, name: str, result: Any, *args: Any) -> Any:
    """Call a function by its name: one of LLVM's own, or of C."""
    signature = ir.FunctionType(result, [arg.type for arg in args])
    function = builder.module.globals.get(name) or ir.Function(builder.module, signature, name)
    return builder.call(function, args)


def address(builder: Any, pointer: Any, index: Any) -> Any:
    """The address of word `index`, in memory that holds words as wide as the index."""
    words = builder.bitcast(pointer, index.type.as_pointer())
    return builder.gep(words, [builder.trunc(index, INT64)])


def emit_prefetch(builder: Any, place: Any) -> None:
    """Ask for the data at an address to be brought into every cache, for reading."""
    byte = builder.bitcast(place, ir.IntType(8).as_pointer())
    call(builder, "llvm.prefetch.p0i8", ir.VoidType(), byte, INT32(0), INT32(3), INT32(1))
''',
"jit.machine_code": '''\
"""Running the machine code that an export carries, with no compiler and no Numba.

A *package* is the plain data that `aot` writes:

    cpuid       an image that runs the CPUID and XGETBV instructions
    kernels     {kernel's name: {signature: {"returns": struct format, level: image}}}
    self_tests  [{"module", "board", "result"}]: what each search must answer on this code

An *image* is position-independent code for Linux x86-64, as `linker` lays it out.
"""

import ctypes
import functools
import mmap
import numbers
import platform
import struct
import sys
import zlib
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

Image = dict[str, Any]
Package = dict[str, Any]

BASELINE, AVX2 = "x86-64", "x86-64-v3"
LEVELS = (BASELINE, AVX2)
ENTRY = "entry"
"""The name of the one function in a kernel's image."""

# What x86-64-v3 may use, as (CPUID leaf, register: EAX to EDX are 0 to 3, bits).
_AVX2_FEATURES = (
    # SSE3, SSSE3, FMA, CMPXCHG16B, SSE4.1, SSE4.2, MOVBE, POPCNT, OSXSAVE, AVX, F16C
    (1, 2, (0, 9, 12, 13, 19, 20, 22, 23, 27, 28, 29)),
    (7, 1, (3, 5, 8)),  # BMI1, AVX2, BMI2
    (0x80000001, 2, (0, 5)),  # LAHF, LZCNT
)
XGETBV = -1
"""In place of a leaf, asks the `cpuid` image which registers the operating system saves."""
_XMM_AND_YMM = 0b110
_NUMBA_SUCCESS = (0, -2)  # A function returned a value, or None.

KERNELS: dict[str, "MachineKernel"] = {}
"""The kernels that are loaded, by name. Empty except in an export."""


class UnusableError(Exception):
    """Why the machine code cannot run here."""


def is_target_platform() -> bool:
    """Whether this is 64-bit Python on Linux x86-64, as on Kaggle's server."""
    return sys.platform == "linux" and platform.machine() == "x86_64" and sys.maxsize > 2**32


def load(package: Package, run_self_test: Callable[[str, list[Any]], object]) -> None:
    """Put a package's kernels into KERNELS if they pass their self-tests, or else raise."""
    level = processor_level(package["cpuid"])
    try:
        for name, variants in package["kernels"].items():
            KERNELS[name] = MachineKernel(name, variants, level)
        for test in package["self_tests"]:
            if run_self_test(test["module"], test["board"]) != test["result"]:
                raise UnusableError(f"{test['module']} failed its self-test")
    except BaseException:
        KERNELS.clear()
        raise


def processor_level(cpuid_image: Image) -> str:
    """The best of LEVELS that the processor itself reports, which is right under emulators too."""
    if not is_target_platform():
        raise UnusableError(f"it is for Linux x86-64, not {sys.platform} {platform.machine()}")
    address = map_image(cpuid_image)[ENTRY]
    instruction = ctypes.CFUNCTYPE(None, ctypes.c_uint32, ctypes.c_void_p)(address)

    def registers(leaf: int) -> Any:
        values = (ctypes.c_uint32 * 4)()
        instruction(leaf, values)
        return values

    has_avx2 = (
        registers(0)[0] >= max(leaf for leaf, _, _ in _AVX2_FEATURES[:2])
        and all(registers(leaf)[r] >> bit & 1 for leaf, r, bits in _AVX2_FEATURES for bit in bits)
        and registers(XGETBV)[0] & _XMM_AND_YMM == _XMM_AND_YMM
    )
    return AVX2 if has_avx2 else BASELINE


class MachineKernel:
    """A kernel in machine code. It is called like the Python function, and releases the GIL."""

    def __init__(
        self,
        name: str,
        variants: dict[str, Any],
        level: str,
        for_other_types: Callable[..., Any] | None = None,
    ) -> None:
        self.name, self.level, self._for_other_types = name, level, for_other_types
        self._variants = {
            signature: (map_image(variant[level])[ENTRY], struct.Struct(variant["returns"]))
            for signature, variant in variants.items()
        }

    def __call__(self, *arguments: Any) -> Any:
        words: list[Any] = []
        signature = flatten(arguments, words)
        if signature not in self._variants:
            if self._for_other_types:
                return self._for_other_types(*arguments)
            raise TypeError(f"{self.name} takes {' or '.join(self._variants)}, not {signature}")
        address, returns = self._variants[signature]
        result, exception = ctypes.create_string_buffer(returns.size + 8), ctypes.c_void_p()
        function = _function(address, tuple(map(type, words)))
        if function(result, ctypes.byref(exception), *words) not in _NUMBA_SUCCESS:
            raise RuntimeError(f"{self.name} raised an exception in machine code")
        values = returns.unpack_from(result)
        return values if len(values) > 1 else values[0] if values else None


def flatten(arguments: Iterable[Any], words: list[Any]) -> str:
    """Append arguments to `words` in Numba's calling convention, and return their signature."""
    kinds = []
    for value in arguments:
        if type(value) is int:  # The usual case, tested first for speed.
            words.append(value)
            kinds.append("int")
        elif isinstance(value, np.ndarray):
            # Numba's array: no owner, no parent, the sizes, the address, then shape and strides.
            words += 0, 0, value.size, value.itemsize, value.ctypes.data
            words += value.shape + value.strides
            order = "C" if value.flags.c_contiguous else "F" if value.flags.f_contiguous else "A"
            kinds.append(f"{_dtype_name(value.dtype)}[{value.ndim}{order}]")
        elif isinstance(value, np.void):  # From `memory.allocate`: the one item of an array.
            words.append(value.base.ctypes.data)  # type: ignore[attr-defined]
            kinds.append(_dtype_name(value.dtype))
        elif isinstance(value, tuple):
            kinds.append(flatten(value, words))
        else:
            number = as_python_number(value)
            words.append(number)
            kinds.append(type(number).__name__)
    return f"({', '.join(kinds)})"


def as_python_number(value: Any) -> int | float:
    """A number of any type as one of the two that machine code takes."""
    return int(value) if isinstance(value, numbers.Integral | np.bool_) else float(value)


@functools.cache
def _dtype_name(dtype: np.dtype[Any]) -> str:
    return f"record{zlib.crc32(repr(dtype.descr).encode()):08x}" if dtype.names else dtype.name


@functools.cache
def _function(address: int, word_types: tuple[type, ...]) -> Any:
    """Numba's functions take a place for the result and one for an exception, then arguments."""
    parameters = (ctypes.c_double if kind is float else ctypes.c_int64 for kind in word_types)
    return ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, *parameters)(address)


_mappings: list[mmap.mmap] = []  # Code stays mapped for as long as this module lives.


def process_symbol(name: str) -> int:
    """The address of a function or variable of the C library, or of Python itself."""
    return ctypes.cast(ctypes.CDLL(None)[name], ctypes.c_void_p).value or 0


def map_image(image: Image, resolve: Callable[[str], int] = process_symbol) -> dict[str, int]:
    """Copy an image into executable memory, and return the addresses of its functions."""
    code, libc = bytes.fromhex(image["code"]), ctypes.CDLL(None, use_errno=True)
    memory = mmap.mmap(-1, len(code), flags=mmap.MAP_PRIVATE)
    memory.write(code)
    start = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    for offset, symbol, addend in image["addresses"]:
        base = resolve(symbol) if symbol else start
        struct.pack_into("<Q", memory, offset, base + addend)
    protection = mmap.PROT_READ | mmap.PROT_EXEC
    if libc.mprotect(ctypes.c_void_p(start), ctypes.c_size_t(len(code)), protection):
        raise UnusableError("the system refuses to make memory executable")
    _mappings.append(memory)
    return {name: start + offset for name, offset in image["entries"].items()}
''',
"jit.memory": '''\
"""The memory that a kernel works in: named integers and arrays behind one pointer."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..jit.pointers import aligned_zeros

Memory = Any
"""A NumPy record for compiled kernels, `PlainMemory` for interpreted ones."""

Layout = Sequence[tuple[Any, ...]]
"""Fields as `np.dtype` takes them: (name, type) or (name, type, length)."""


class PlainMemory:
    """The same fields as Python numbers and lists, which Python reads ten times faster."""

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)

    def __setitem__(self, name: str, value: Any) -> None:
        setattr(self, name, value)


def allocate(layout: Layout, native: bool, **values: Any) -> Memory:
    """Zeroed memory, with `values` written at the start of their fields.

    Lengths are those of the largest board, so one compiled kernel serves every board. Pages
    that are never touched take no memory.
    """
    record = np.dtype(list(layout), align=True)
    memory: Memory = aligned_zeros(1, record)[0] if native else PlainMemory()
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
"jit.numba_types": '''\
"""Teaches Numba the words and lanes of `simd`, as LLVM integers and vectors.

LLVM maps a vector onto whatever the processor has (AVX-512, AVX2, NEON, plain registers), so one
source runs everywhere. This module imports Numba: import it only while compiling.
"""

import operator
from collections.abc import Callable
from typing import Any

from numba import types
from numba.core.imputils import lower_builtin, lower_constant
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, models, register_model, typeof_impl

from ..jit.llvm import Emitter, emitter, llvm_type
from ..jit.words import DoubleWord, Word

INTEGER, BOOLEAN, NOTHING = types.int64, types.boolean, types.none
ARITHMETIC = {"add": "add", "sub": "sub", "mul": "mul", "lshift": "shl", "rshift": "lshr"}
LOGIC = {"and": "and_", "or": "or_", "xor": "xor"}
COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}


class Vector(types.Type):  # type: ignore[misc]
    """`count` words of `width` bits each. A count of 1 is a plain word."""

    def __init__(self, width: int, count: int) -> None:
        self.width, self.count, self.llvm = width, count, llvm_type(width, count)
        super().__init__(f"{__name__}.{count}x{width}")

    def on(self, builder: Any) -> Emitter:
        """What emits instructions for this type."""
        return emitter(builder, self.width, self.count)


register_model(Vector)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.llvm))
typeof_impl.register(Word)(lambda value, context: Vector(64, 1))
typeof_impl.register(DoubleWord)(lambda value, context: Vector(128, 1))
lower_constant(Vector)(lambda context, builder, kind, value: kind.llvm(int(value)))


def common(*kinds: Any) -> Vector:
    """The type that operands meet in: the most lanes, and the widest words."""
    vectors = [kind for kind in kinds if isinstance(kind, Vector)]
    return Vector(max(kind.width for kind in vectors), max(kind.count for kind in vectors))


def convert(builder: Any, value: Any, kind: Any, wanted: Vector) -> Any:
    """A value in the wanted type. A single word or integer is copied into every lane."""
    kind = kind if isinstance(kind, Vector) else Vector(value.type.width, 1)
    if kind.width != wanted.width:
        value = kind.on(builder).resize(value, wanted.width)
    return value if kind.count == wanted.count else wanted.on(builder).splat(value)


def instruction(arity: int, result: Callable[..., Any], emit: Callable[..., Any]) -> Any:
    """An intrinsic of type `result(*types)`, with the code `emit(builder, signature, *values)`."""

    def typed(*kinds: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            value = emit(builder, signature, *args)
            return context.get_dummy_value() if signature.return_type == NOTHING else value

        return result(*kinds)(*kinds), generate

    # Numba reads the number of arguments from the function's signature.
    by_arity = {
        1: lambda context, a: typed(a),
        2: lambda context, a, b: typed(a, b),
        3: lambda context, a, b, c: typed(a, b, c),
    }
    return intrinsic(by_arity[arity])


def _define(function: Any, name: str) -> None:
    """Define an operator on vectors, and between a vector and an integer."""
    compares = name in COMPARISONS.values()

    @infer_global(function)
    class Typing(AbstractTemplate):  # type: ignore[misc]
        def generic(self, args: Any, keywords: Any) -> Any:
            if not any(isinstance(kind, Vector) for kind in args):
                return None
            kind = common(*args)
            if compares:
                kind = Vector(1, kind.count) if kind.count > 1 else BOOLEAN
            return kind(*map(types.unliteral, args))

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = common(*signature.args)
        values = [convert(builder, *each, kind) for each in zip(args, signature.args, strict=True)]
        emit = kind.on(builder)
        if len(values) == 1:
            return emit.invert(*values)
        return (emit.compare if compares else emit.operate)(name, *values)

    for operands in ((Vector,), (Vector, Vector), (Vector, types.Integer), (types.Integer, Vector)):
        lower_builtin(function, *operands)(generate)


for _operator, _name in (ARITHMETIC | LOGIC).items():
    _define(getattr(operator, f"__{_operator}__"), _name)
    _define(getattr(operator, f"__i{_operator}__"), _name)
for _operator, _name in (COMPARISONS | {"invert": "not"}).items():
    _define(getattr(operator, _operator), _name)
''',
"jit.pointers": '''\
"""Reading and writing words and lanes through a bare pointer.

Numba passes an array as seven machine words, which a recursive search pays for at every node. A
pointer is one. In Python it is simply the array.
"""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..jit.kernel import kernel
from ..jit.simd import Bits, Lanes, Pointer

CACHE_LINE = 64


def aligned_zeros(count: int, dtype: DTypeLike) -> NDArray[Any]:
    """Zeros that start on a cache line. For a large array, NumPy asks for huge pages."""
    size = count * np.dtype(dtype).itemsize
    raw = np.zeros(size + CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % CACHE_LINE
    return raw[start : start + size].view(dtype)


def _native_pointer() -> Any:
    from numba import types
    from numba.extending import intrinsic

    def typed(context: Any, array: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return context.make_array(array)(context, builder, args[0]).data

        return types.CPointer(array.dtype)(array), generate

    return intrinsic(typed)


@kernel(native=_native_pointer)
def pointer(array: NDArray[Any]) -> Pointer:
    """The address of an array's first item. It can be indexed like the array."""
    return array


def _native_read() -> Any:
    from ..jit.llvm import address
    from ..jit.numba_types import instruction

    def emit(builder: Any, signature: Any, memory: Any, index: Any) -> Any:
        words = signature.return_type.on(builder)
        places = [address(builder, memory, each) for each in words.unpack(index)]
        return words.pack([builder.load(place, align=8) for place in places])

    return instruction(2, lambda memory, index: index, emit)


@kernel(native=_native_read)
def read(memory: Pointer, index: Bits) -> Bits:
    """The word at an index, lane by lane. Memory is taken to hold words as wide as the index."""
    return memory[np.asarray(index, dtype=int)]


def _native_write() -> Any:
    from ..jit.llvm import address
    from ..jit.numba_types import NOTHING, instruction

    def emit(builder: Any, signature: Any, memory: Any, index: Any, word: Any) -> None:
        builder.store(word, address(builder, memory, index), align=8)

    return instruction(3, lambda memory, index, word: NOTHING, emit)


@kernel(native=_native_write)
def write(memory: Pointer, index: Bits, word: Bits) -> None:
    """Put a word at an index."""
    memory[index] = word


def _native_prefetch() -> Any:
    from ..jit.llvm import address, emit_prefetch
    from ..jit.numba_types import NOTHING, instruction

    def emit(builder: Any, signature: Any, memory: Any, indices: Any) -> None:
        for index in signature.args[1].on(builder).unpack(indices):
            emit_prefetch(builder, address(builder, memory, index))

    return instruction(2, lambda memory, indices: NOTHING, emit)


@kernel(native=_native_prefetch)
def prefetch(memory: Pointer, indices: Lanes) -> None:
    """Start fetching the words that `read` will soon be asked for."""
''',
"jit.random": '''\
"""Seeded random numbers for kernels, the same whether compiled or interpreted."""

from ..jit.kernel import kernel
from ..jit.memory import Memory

MODULUS, MULTIPLIER = 2**31 - 1, 48271  # Park and Miller's "minimal standard".


@kernel(forceinline=True)
def randrange(memory: Memory, stop: int) -> int:
    """A number below `stop`, by Lehmer's generator. `memory.rng_state` is from 1 to MODULUS - 1."""
    memory.rng_state = memory.rng_state * MULTIPLIER % MODULUS
    number: int = memory.rng_state * stop >> 31
    return number
''',
"jit.simd": '''\
"""Words of 64 or 128 bits, and lanes: a row of numbers that one instruction works on at once.

A kernel uses the ordinary operators on both, and a single number stands for itself in every lane,
so the function that finds the threats of one position finds those of all its children too. In
Python a word is an `int` and lanes are a NumPy array; `native` makes them registers.
`>>` fills with zeros, and comparisons are signed.
"""

from typing import Any

import numpy as np

from ..jit.kernel import kernel

Bits = Any  # A word, or lanes of words.
Lanes = Any
Pointer = Any

inline = kernel(forceinline=True, no_cpython_wrapper=True)
"""Marks a kernel that only other kernels call."""


def _native_lanes() -> Any:
    from ..jit.numba_types import Vector, instruction

    def emit(builder: Any, signature: Any, words: Any) -> Any:
        kind = signature.return_type
        return kind.on(builder).pack([builder.extract_value(words, i) for i in range(kind.count)])

    return instruction(1, lambda words: Vector(words.dtype.width, words.count), emit)


@kernel(native=_native_lanes)
def lanes(words: tuple[int, ...]) -> Lanes:
    """A tuple of words, one to a lane."""
    return np.array(words, dtype=object)


def _native_lane() -> Any:
    from ..jit.numba_types import Vector, instruction

    def emit(builder: Any, signature: Any, values: Any, index: Any) -> Any:
        return signature.args[0].on(builder).lane(values, index)

    return instruction(2, lambda values, index: Vector(values.width, 1), emit)


@kernel(native=_native_lane)
def lane(values: Lanes, index: int) -> Bits:
    """The word in one lane."""
    return values[index]


def _native_where() -> Any:
    from ..jit.numba_types import Vector, common, convert, instruction

    def result(condition: Any, yes: Any, no: Any) -> Any:
        return Vector(common(yes, no).width, common(condition, yes, no).count)

    def emit(builder: Any, signature: Any, condition: Any, yes: Any, no: Any) -> Any:
        kind = signature.return_type
        yes = convert(builder, yes, signature.args[1], kind)
        no = convert(builder, no, signature.args[2], kind)
        return kind.on(builder).select(condition, yes, no)

    return instruction(3, result, emit)


@kernel(native=_native_where)
def where(condition: Any, yes: Bits, no: Bits) -> Bits:
    """In each lane, `yes` if the condition holds and otherwise `no`."""
    if isinstance(condition, np.ndarray):
        return np.where(condition, yes, no)
    return yes if condition else no


def _native_any_lane() -> Any:
    from ..jit.numba_types import BOOLEAN, instruction

    def emit(builder: Any, signature: Any, condition: Any) -> Any:
        return signature.args[0].on(builder).reduce("or", condition)

    return instruction(1, lambda condition: BOOLEAN, emit)


@kernel(native=_native_any_lane)
def any_lane(condition: Lanes) -> bool:
    """Whether a condition holds in some lane."""
    return bool(condition.any())


def _native_largest() -> Any:
    from ..jit.numba_types import INTEGER, Vector, convert, instruction

    def emit(builder: Any, signature: Any, values: Any) -> Any:
        narrow = Vector(32, signature.args[0].count)
        best = narrow.on(builder).reduce(
            "smax", convert(builder, values, signature.args[0], narrow)
        )
        return convert(builder, best, Vector(32, 1), Vector(64, 1))

    return instruction(1, lambda values: INTEGER, emit)


@kernel(native=_native_largest)
def largest(values: Lanes) -> int:
    """The largest value in any lane, or a word, as an integer. All must fit in 32 bits."""
    return int(values.max() if isinstance(values, np.ndarray) else values)


def _native_count_bits() -> Any:
    from ..jit.numba_types import instruction

    def emit(builder: Any, signature: Any, words: Any) -> Any:
        return signature.return_type.on(builder).count_bits(words)

    return instruction(1, lambda words: words, emit)


@kernel(native=_native_count_bits)
def count_bits(words: Bits) -> Bits:
    """How many bits are set, lane by lane."""
    return np.frompyfunc(int.bit_count, 1, 1)(words)
''',
"jit.words": '''\
"""Constants of a fixed width. In Python they are integers, and in a kernel they are registers."""


class Word(int):
    """A constant that kernels hold in 64 bits."""


class DoubleWord(int):
    """A constant that kernels hold in 128 bits."""
''',
"models": "",
"models.archive": '''\
"""The container of models and checkpoints: an `.npz` of plain arrays, and a JSON header."""

import io
import json
import os
import zipfile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import FileError
from ..paths import user_path

VERSIONS = 1, 2
MAX_BYTES = 4_000_000_000

Arrays = dict[str, NDArray[Any]]


def pack(
    kind: str,
    header: dict[str, Any],
    arrays: Arrays,
    compression: int = 9,
    method: int = zipfile.ZIP_DEFLATED,
) -> bytes:
    """An archive of a kind, such as "model". Equal contents give equal bytes."""
    text = json.dumps({"format": f"cxkit {kind}", "version": 1} | header)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method, compresslevel=compression) as archive:
        for name, array in ({"header": np.frombuffer(text.encode(), np.uint8)} | arrays).items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, array, allow_pickle=False)
    return buffer.getvalue()


def unpack(kind: str, source: bytes | str | os.PathLike[str]) -> tuple[dict[str, Any], Arrays]:
    """The header and arrays of an archive, given as its bytes or its path. Never unpickles."""
    name = f"the {kind}" if isinstance(source, bytes) else os.fspath(source)
    file = io.BytesIO(source) if isinstance(source, bytes) else user_path(source)
    try:
        with zipfile.ZipFile(file) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise FileError(f"{name} unpacks to over the limit of 4 GB: use a smaller {kind}.")
            arrays = {
                member.removesuffix(".npy"): np.load(
                    io.BytesIO(archive.read(member)), allow_pickle=False
                )
                for member in archive.namelist()
            }
        header = json.loads(arrays.pop("header").tobytes())
        found, version = header.pop("format"), header.pop("version")
    except (FileError, MemoryError):
        raise
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise FileError(f"cannot read {name}: {error.strerror}. Check the path.") from error
    except Exception as error:  # zipfile, zlib, NumPy and json each have their own.
        raise damaged(name, kind) from error
    if found != f"cxkit {kind}":
        raise FileError(f"{name} is a {found}, not a {kind}: give the {kind} file.")
    if version not in VERSIONS:
        raise FileError(f"{name} has format version {version!r}: upgrade cxkit to read it.")
    return header, arrays


def damaged(name: str, kind: str) -> FileError:
    """The error for an archive that cannot be trusted."""
    return FileError(f"{name} is damaged, or is no cxkit {kind}: copy it again, or make it anew.")
''',
"models.model": '''\
"""What every kind of trained model can do."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ..board.rules import Rules
from ..errors import SpecError
from ..models.archive import Arrays

Array = Any
"""NumPy's or JAX's, of any type."""
Boards = NDArray[np.int8]
"""Shape (positions, cells), in the host's order and marks."""
Floats = NDArray[np.float32]


@dataclass(eq=False)
class Model(ABC):
    """A policy and value for one board size. Its file stores `arrays` and `details`."""

    kind: ClassVar[str]

    rules: Rules
    arrays: Arrays
    details: dict[str, Any] = field(default_factory=dict)
    """Plain data. Every kind may have:

    command: what trained it.
    tactics: true if it never trained on a win in one, so that its agent must find those, and
             avoid losses in one, without it.
    nodes:   how many evaluations a move its agent makes by default.
    """

    @abstractmethod
    def evaluate(self, boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        """Logits (positions, actions) and values (positions,) from -1 to 1, for the movers."""

    def plays(self, rules: Rules) -> bool:
        """Whether it is a model for this board."""
        return rules == self.rules

    @property
    def has_value(self) -> bool:
        """Whether it judges positions as well as moves."""
        return True

    def require_value(self) -> None:
        """Refuse a search that would have no value to go by."""
        if not self.has_value:
            raise SpecError(
                "this model scores moves and has no value, which a search needs: "
                "leave out nodes and seconds, or train a model that has one."
            )

    def check(self) -> None:
        """Run it once, and raise if its arrays are damaged."""
        logits, values = self.evaluate(np.zeros((1, self.rules.cells), np.int8), np.array([1]))
        if logits.shape != (1, self.rules.actions) or not np.isfinite([*logits[0], *values]).all():
            raise ValueError("the outputs do not fit the board")

    def preferences(self, board: Boards, mark: int, cells: list[int]) -> Floats:
        """A score for playing each of `cells` on one flat board; the highest is its choice."""
        logits, _ = self.evaluate(board[None], np.array([mark]))
        return np.asarray(logits[0, np.array(cells) % self.rules.actions])


def own_view(boards: NDArray[Any], marks: NDArray[Any]) -> Boards:
    """Views (positions, cells): 1 for the mover's stones, -1 for the opponent's, 0 for empty."""
    signs = np.array([0, 1, -1], np.int8)
    view: Boards = signs[boards] * signs[marks][:, None]
    return view
''',
"paths": '''\
"""Paths as users type them."""

import os
import shlex
import subprocess
from pathlib import Path


def user_path(path: str | os.PathLike[str]) -> Path:
    """The path, with `~` as the home folder. A name such as `~draft.py` stays as it is."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises on such a name)


def shell_command(*words: object) -> str:
    """A command that can be pasted into this system's shell, whatever its words hold."""
    join = shlex.join if os.name == "posix" else subprocess.list2cmdline
    return join(list(map(str, words)))


def is_folder(given: object) -> bool:
    """Whether what a user gave is the path of a folder."""
    if not isinstance(given, str | os.PathLike) or not given:
        return False
    return os.path.isdir(user_path(given))  # noqa: PTH112 (it forgives overlong names)
''',
"search": "",
"search.boards": "",
"search.boards.bitboard": '''\
"""The board kernel for boards that fit one machine word. `lineboard` documents the operations.

Bits run up each column, with a spare bit on top so that no line wraps into the next column:

    .  .  .
    2  6 10
    1  5  9
    0  4  8

`INAROW` is bound when compiling, so that the loops along a line unroll.
"""

from typing import Any

import numpy as np

from ...board.rules import Rules
from ...jit.intrinsics import popcount
from ...jit.kernel import kernel
from ...jit.memory import Layout, Memory, allocate
from ...search.boards.geometry import (
    PARITY_THREAT,
    THREAT,
    crossings,
    has_good_parity,
    shared_layout,
    shared_values,
)

INAROW = 4
WORD = 63  # The sign bit stays clear, so shifts mean the same in Python and in machine code.
ONE_STONE, TWO_STONES = 2, 5  # The score of an open line with at least so many.
THREAT_ORDER = 8  # In move ordering, a threat counts as so many lines through the cell.

LAYOUT = [
    *((name, np.int64) for name in ("stride", "all_cells", "bottom_row", "occupied")),
    ("steps", np.int64, 4),  # The shift that moves one cell along each direction.
    ("owned", np.int64, 2),
    ("threats", np.int64, 2),  # Cells that would complete a line, filled or not.
    ("parity_rows", np.int64, 2),
    ("earlier_threats", np.int64, WORD),  # For `undo`, by the number of stones.
    ("bit_of", np.int64, WORD),
    ("cell_at", np.int16, WORD),
    ("lines_at", np.int16, WORD),
    *shared_layout(WORD),
]


def fits(rules: Rules) -> bool:
    """Whether the board, and the longest shift along a line, fit a word."""
    return (rules.rows + 1) * rules.columns <= WORD and (rules.inarow - 1) * (rules.rows + 2) < WORD


def new_board(rules: Rules, native: bool, extra: Layout = (), **values: Any) -> Memory:
    """Memory for one board, with an evaluation's `extra` fields and their `values`."""
    stride, cells = rules.rows + 1, range(rules.cells)
    places = [c % rules.columns * stride + rules.rows - 1 - c // rules.columns for c in cells]
    cell_at = np.zeros(WORD, int)
    cell_at[places] = cells
    return allocate(
        [*extra, *LAYOUT],  # Numba would take a record with `extra` at its end for a plain board.
        native,
        stride=stride,
        all_cells=sum(1 << place for place in places),
        bottom_row=sum(1 << column * stride for column in range(rules.columns)),
        steps=[1, stride - 1, stride, stride + 1],
        parity_rows=[
            sum(1 << places[c] for c in cells if has_good_parity(rules, c, side)) for side in (0, 1)
        ],
        bit_of=[1 << place for place in places],
        cell_at=cell_at,
        lines_at=np.diff(crossings(rules)[0]),
        **shared_values(rules),
        **values,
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
    board.nodes += 1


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
    if board.gravity:
        moves &= ~(dangers >> 1)  # Never lift the opponent to a winning cell.
    return _list_moves(board, moves)


@kernel(forceinline=True)
def legal_moves(board: Memory) -> int:
    return _list_moves(board, _playable(board))


@kernel(forceinline=True)
def _list_moves(board: Memory, moves: int) -> int:
    """Write the cells of a mask to `board.moves`, centre first; return how many."""
    count = 0
    if board.gravity:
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
def move_score(board: Memory, cell: int) -> int:
    bit = board.bit_of[cell]
    threats = _completing_cells(board, board.owned[board.side] | bit)
    return int(
        THREAT_ORDER * popcount(threats & board.all_cells & ~(board.occupied | bit))
        + board.lines_at[cell]
    )


@kernel(forceinline=True)
def _side_score(board: Memory, side: int) -> int:
    """The score of a side's threats, and of its stones in lines that are still open."""
    stones, unblocked = board.owned[side], board.all_cells & ~board.owned[1 - side]
    score = 0
    for direction in range(4):
        step = board.steps[direction]
        is_open, one, two = unblocked, stones, 0
        for along in range(1, INAROW):
            slid = stones >> along * step
            is_open &= unblocked >> along * step
            two |= one & slid
            one |= slid
        score += ONE_STONE * popcount(is_open & one) + TWO_STONES * popcount(is_open & two)
    threats = board.threats[side] & board.all_cells & ~board.occupied
    on_parity = popcount(threats & board.parity_rows[side])
    return score + THREAT * popcount(threats) + (PARITY_THREAT - THREAT) * on_parity


@kernel(forceinline=True)
def evaluate(board: Memory) -> int:
    return _side_score(board, board.side) - _side_score(board, 1 - board.side)
''',
"search.boards.geometry": '''\
"""What the board kernels know about a board before any stone is played."""

import random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...board.grids import line_indices
from ...board.rules import MAX_SIDE, Rules
from ...board.symmetry import centre_order
from ...jit.memory import Layout

MAX_CELLS = MAX_SIDE**2
MAX_LINES = 4 * MAX_CELLS
MAX_CROSSINGS = 101_000  # Lines times their length is greatest at 50 × 50 × 22.
MANY_MOVES = 64
"""With so many moves to choose from, as on a large board without gravity, some are never tried."""

THREAT = 24
"""The score of an empty cell that would complete a line."""
PARITY_THREAT = 64
"""Its score on a row that falls to its owner when the other columns have filled up."""


def shared_layout(capacity: int) -> Layout:
    """The fields that a search may read, whichever kernel keeps them. A side is `mark - 1`."""
    return [
        *((name, np.int64) for name in ("columns", "size", "gravity", "stones", "side", "key")),
        ("nodes", np.int64),  # The node count. On a large board one position counts as several.
        ("is_partial", np.int64),  # Whether `safe_moves` left out moves that may be good.
        ("keys", np.int64, 2 * capacity),  # Zobrist keys, at 2 * cell + side.
        ("order", np.int16, capacity),  # Columns, or without gravity cells, from the centre out.
        ("moves", np.int16, capacity),  # Where `safe_moves` writes.
        ("cells", np.int8, capacity),
    ]


def shared_values(rules: Rules) -> dict[str, Any]:
    """The constant part of `shared_layout`."""
    keys = random.Random(0)
    return {
        "columns": rules.columns,
        "size": rules.cells,
        "gravity": int(rules.gravity),
        "keys": [keys.getrandbits(62) for _ in range(2 * rules.cells)],
        "order": centre_order(rules),
    }


def crossings(rules: Rules) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """The lines through each cell, as (first, line, place).

    A cell's crossings are those from `first[cell]` up to `first[cell + 1]`. Each is the number of a
    line in `line_indices`, and the cell's place in that line.
    """
    cells = line_indices(rules.rows, rules.columns, rules.inarow).ravel()
    line, place = np.divmod(np.argsort(cells, kind="stable"), rules.inarow)
    return np.r_[0, np.cumsum(np.bincount(cells, minlength=rules.cells))], line, place


def has_good_parity(rules: Rules, cell: int, side: int) -> bool:
    """Whether `side` gets this cell if its column is the last to fill.

    On 6 × 7 that gives the first player the odd rows and the second player the even ones.
    """
    height = rules.rows - 1 - cell // rules.columns
    return rules.gravity and (rules.cells - rules.rows + height) % 2 == side
''',
"search.boards.interface": '''\
"""Choosing the board kernel for a game, and compiling searches against it."""

import functools
import threading
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar, cast

import numpy as np

from ...board.lines import landing_cell, open_moves
from ...board.rules import Rules
from ...jit.kernel import can_run_native, can_specialise, compiled, interpreted
from ...jit.memory import Layout, Memory, allocate
from ...search.boards import bitboard, lineboard

F = TypeVar("F", bound=Callable[..., Any])

OPERATIONS = (
    "load", "play", "undo", "winning_cell", "legal_moves", "safe_moves", "move_score", "evaluate",
)  # fmt: skip


@dataclass(frozen=True)
class Evaluation:
    """The board's built-in evaluation. A subclass plugs another into the same searches.

    It adds fields to the board's memory, and binds its own kernels in place of some OPERATIONS. A
    kernel that extends an operation imports it as `board_play`, `board_undo` and so on, and those
    names are bound to the board in use.
    """

    runs_on_bitboard: ClassVar[bool] = True
    is_whole_board: ClassVar[bool] = False
    """Whether it replaces every operation, so that its fields are all that the memory needs."""
    node_cost: ClassVar[int] = 1
    """About how many nodes of the built-in evaluation take as long as one of its own."""

    def for_play(self, rules: Rules, stones: int, side: int) -> "Evaluation":
        """The form that an agent uses to move for side 0 or 1. Analysis uses it as it is."""
        return self

    def bindings(self, rules: Rules) -> dict[str, Hashable]:
        """The operations that it replaces, and any constants."""
        return {}

    def fields(self, rules: Rules) -> tuple[Layout, dict[str, Any]]:
        """Its fields in the board's memory, sized for the largest board, and their first values."""
        return [], {}

    def value(self, score: int, board: Memory) -> float:
        """A score of the search, in the units that the evaluation's author uses."""
        return score


BUILT_IN = Evaluation()


class KernelBoard:
    """A board in a kernel's memory, and the way to run searches on it. One thread at a time."""

    def __init__(
        self, rules: Rules, native: bool = True, evaluation: Evaluation = BUILT_IN
    ) -> None:
        self.rules = rules
        self.native = native and can_run_native()
        self.bindings = bindings(rules, evaluation)
        self._bound: dict[Callable[..., Any], Callable[..., Any]] = {}
        module = bitboard if self.bindings.get("board_play") is bitboard.play else lineboard
        extra, values = evaluation.fields(rules)
        if evaluation.is_whole_board:
            self.memory = allocate(extra, self.native, **values)
        else:
            self.memory = module.new_board(rules, self.native, extra, **values)

    def bind(self, search: F, **required: Hashable) -> F:
        """A kernel written against `lineboard`, made to run on this board.

        `required` are those of the board's bindings that it is an error for it not to read.
        """
        if search not in self._bound:
            self._bound[search] = (compiled if self.native else interpreted)(
                search, self.bindings, **required
            )
        return cast(F, self._bound[search])

    def pack(self, cells: Sequence[int]) -> Memory:
        """A flat board in the form that `load` takes."""
        return np.array(cells, np.int8) if self.native else [int(piece) for piece in cells]

    def pack_all(self, boards: Any, marks: Any) -> tuple[Any, Any]:
        """Boards (count, cells) and their marks, in the form that kernels take."""
        marks = marks.astype(np.int64)
        return (boards, marks) if self.native else (boards.tolist(), marks.tolist())


def bindings(rules: Rules, evaluation: Evaluation = BUILT_IN) -> dict[str, Hashable]:
    """What fits a search on `lineboard` to an evaluation, and to `bitboard` if the board fits."""
    general = evaluation.bindings(rules)
    if not (evaluation.runs_on_bitboard and bitboard.fits(rules)):
        return general
    operations = {
        f"{prefix}{name}": getattr(bitboard, name)
        for name in OPERATIONS
        for prefix in ("", "board_")
    }
    specialised = operations | {"INAROW": rules.inarow} | general
    return specialised if can_specialise(**specialised) else general


def open_cells(board: Sequence[int], rules: Rules) -> list[int]:
    """The cells that the legal moves fill."""
    moves = open_moves(board, rules.columns, rules.gravity)
    return [landing_cell(board, move, rules.columns, rules.gravity) for move in moves]


def per_thread(build: F) -> F:
    """Cache the results of `build` separately for each thread, since kernels write in them."""
    local = threading.local()

    @functools.wraps(build)
    def cached(*arguments: Hashable) -> Any:
        if not hasattr(local, "build"):
            local.build = functools.lru_cache(maxsize=8)(build)
        return local.build(*arguments)

    return cast(F, cached)
''',
"search.boards.line_scores": '''\
"""A score for each cell from the open lines through it, and quick games that follow those scores.

A line is open for a side while the other has no stone in it. It adds to the score of each of its
cells, steeply more with each stone: for its owner to extend it, and for the other side to block it.
So the best cells are near the stones, a win outranks everything, and a block everything else.
"""

import random

import numpy as np

from ...board.grids import line_indices
from ...board.rules import MAX_SIDE, Rules
from ...jit.intrinsics import not_literal
from ...jit.kernel import kernel
from ...jit.memory import Memory, allocate
from ...jit.random import randrange
from ...search.boards.geometry import MAX_CELLS, MAX_CROSSINGS
from ...search.boards.lineboard import LINE_COUNTS, count_stone, empty_line_counts

EXTEND, OBSTRUCT = 6, 5  # What an open line with no stones gives for attack, and for defence.
GROWTH = 4  # Each stone multiplies that by this, or on long lines by less.
MAX_GAIN = GROWTH**4  # The most that a line can grow before it lacks only one stone.
BLOCK, WIN = 1 << 26, 1 << 36  # Each outweighs any sum of lesser lines, whatever the noise.
NOISE = range(16, 32)  # In a playout, each score is multiplied by one of these.
CELL_BITS = 12
MAX_PLAYOUT_MOVES = 30
DISCOUNT = 0.97  # A playout's result counts this much less for each move, as luck plays more part.

LAYOUT = [
    ("rng_state", np.int64),
    *((name, np.int64, MAX_SIDE + 2) for name in ("attack", "defence")),  # By a line's stones.
    ("scores", np.int64, 2 * MAX_CELLS),  # At side * MAX_CELLS + cell.
    ("noise", np.int64, 2 * MAX_CELLS),
    ("line_cells", np.int16, MAX_CROSSINGS),  # At line * inarow.
    *LINE_COUNTS,
]


def new_scores(rules: Rules, native: bool) -> Memory:
    """The scores of an empty board."""
    counts, rng = empty_line_counts(rules), random.Random(0)
    length = counts["inarow"]
    growth = min(GROWTH, MAX_GAIN ** (1 / max(1, length - 2)))
    attack = [*(round(EXTEND * growth**stones) for stones in range(length - 1)), WIN, WIN]
    defence = [*(round(OBSTRUCT * growth**stones) for stones in range(length - 1)), BLOCK, BLOCK]
    empty = np.zeros(MAX_CELLS, np.int64)
    empty[: rules.cells] = np.diff(counts["first_line"]) * (attack[0] + defence[0])
    return allocate(
        LAYOUT,
        native,
        attack=attack,
        defence=defence,
        scores=np.tile(empty, 2),
        noise=[NOISE[int(rng.random() * len(NOISE))] for _ in range(2 * rules.cells)],
        line_cells=line_indices(rules.rows, rules.columns, rules.inarow).ravel(),
        **counts,
    )


@kernel
def _change(state: Memory, cell: int, side: int, change: int) -> None:
    """Add a stone (`change` is 1) or take one away (-1)."""
    own, other = side * MAX_CELLS, (1 - side) * MAX_CELLS
    for index in range(state.first_line[cell], state.first_line[cell + 1]):
        line = state.lines[index]
        mine, theirs = count_stone(state, line, side, change)
        if mine and theirs:
            continue
        own_gain = other_gain = 0
        if theirs == 0:
            own_gain += state.attack[mine + 1] - state.attack[mine]
            other_gain += state.defence[mine + 1] - state.defence[mine]
        if mine == 0:  # The stone closes the line to the other side.
            own_gain -= state.defence[theirs]
            other_gain -= state.attack[theirs]
        for place in range(line * state.inarow, (line + 1) * state.inarow):
            state.scores[own + state.line_cells[place]] += change * own_gain
            state.scores[other + state.line_cells[place]] += change * other_gain
    state.cells[cell] = side + 1 if change > 0 else 0
    if state.gravity:
        state.landing[cell % state.columns] -= change * state.columns


@kernel
def follow(state: Memory, cells: Memory) -> None:
    """Set up a position, changing only the cells that differ."""
    for cell in range(state.size):
        while state.cells[cell] != cells[cell]:
            present = state.cells[cell]
            _change(state, cell, (present or cells[cell]) - 1, -1 if present else 1)


@kernel(forceinline=True)
def cell_score(state: Memory, cell: int, side: int) -> int:
    """How good a cell looks to a side; at least 1."""
    return 1 + int(state.scores[side * MAX_CELLS + cell])


@kernel
def _noisy_best_cell(state: Memory, side: int) -> int:
    """The open cell with the best score after noise, or -1 on a full board."""
    best, shift = 0, randrange(state, state.size)
    if state.gravity:
        for column in range(state.columns):
            cell = state.landing[column]
            if cell >= 0:
                score, above = cell_score(state, cell, side), cell - state.columns
                if score < WIN and above >= 0 and cell_score(state, above, 1 - side) >= WIN:
                    score = 1  # It would lift the opponent to a winning cell.
                best = max(best, score * state.noise[shift + cell] << CELL_BITS | cell)
    else:
        for cell in range(state.size):  # With no branch, so that it is vectorised.
            score = cell_score(state, cell, side) * (state.cells[cell] == 0)
            best = max(best, score * state.noise[shift + cell] << CELL_BITS | cell)
    return best & (1 << CELL_BITS) - 1 if best >> CELL_BITS else -1


@kernel
def guided_playout(state: Memory, side: int) -> float:
    """Play on from the position last followed; the result for `side`, who is to move."""
    value = 1.0
    for _ in range(MAX_PLAYOUT_MOVES):
        cell = _noisy_best_cell(state, side)
        if cell < 0:
            break
        if cell_score(state, cell, side) >= WIN:
            return value
        _change(state, cell, side, not_literal(1))
        side, value = 1 - side, -value * DISCOUNT
    return 0.0
''',
"search.boards.lineboard": '''\
"""The board kernel for any board: it counts each side's stones in every line.

Searches are written against the operations here, and `interface` swaps in those of `bitboard` where
they fit. A move is the cell that it fills, numbered as the host does. A side is `mark - 1`.
"""

from typing import Any

import numpy as np

from ...board.grids import line_indices
from ...board.rules import MAX_SIDE, Rules
from ...jit.kernel import kernel
from ...jit.memory import Layout, Memory, allocate
from ...search.boards.geometry import (
    MAX_CELLS,
    MAX_CROSSINGS,
    MAX_LINES,
    PARITY_THREAT,
    THREAT,
    crossings,
    has_good_parity,
    shared_layout,
    shared_values,
)

NEAR = 2
LAST_STONE_GAIN = 54
CELLS_PER_NODE, LINES_PER_NODE = 32, 16  # Scanning so many takes about as long as a node.

LINE_COUNTS = [
    ("inarow", np.int64),
    ("landing", np.int64, MAX_SIDE),  # The lowest empty cell of a column; negative when full.
    ("first_line", np.int32, MAX_CELLS + 1),  # A cell's lines start here in `lines`.
    ("lines", np.int16, MAX_CROSSINGS),
    ("counts", np.int8, 2 * MAX_LINES),  # Stones, at 2 * line + side.
    *shared_layout(MAX_CELLS),
]
"""Each side's stones in every line. `line_scores` keeps the same counts, and other scores."""

LAYOUT = [
    ("score", np.int64, 2),  # Each side's open lines and threats, kept up to date.
    ("threat_count", np.int64, 2),
    ("gain", np.int64, MAX_SIDE + 1),  # What one more stone adds to an open line that has so many.
    ("gap", np.int32, MAX_LINES),  # The sum of a line's empty cells: with one left, that cell.
    ("threats", np.int16, 2 * MAX_CELLS),  # The lines that 2 * cell + side would complete.
    ("threat_score", np.int16, 2 * MAX_CELLS),
    ("neighbours", np.int8, MAX_CELLS),  # Stones within NEAR cells; kept only without gravity.
    *LINE_COUNTS,
]


def empty_line_counts(rules: Rules) -> dict[str, Any]:
    """LINE_COUNTS for the empty board."""
    first, line, _ = crossings(rules)
    return shared_values(rules) | {
        "inarow": min(rules.inarow, MAX_SIDE + 1),
        "landing": range(rules.cells - rules.columns, rules.cells),
        "first_line": first,
        "lines": line,
    }


def new_board(rules: Rules, native: bool, extra: Layout = (), **values: Any) -> Memory:
    """Memory for one board, with an evaluation's `extra` fields and their `values`."""
    values |= empty_line_counts(rules)
    length = values["inarow"]
    return allocate(
        [*extra, *LAYOUT],  # Numba would take a record with `extra` at its end for a plain board.
        native,
        threats=[int(length == 1)] * 2 * rules.cells,
        threat_count=[rules.cells * (length == 1)] * 2,
        gain=[_stone_gain(count, length) for count in range(length)],
        gap=line_indices(rules.rows, rules.columns, rules.inarow).sum(axis=1),
        threat_score=[
            PARITY_THREAT if has_good_parity(rules, cell, side) else THREAT
            for cell in range(rules.cells)
            for side in (0, 1)
        ],
        **values,
    )


def _stone_gain(count: int, inarow: int) -> int:
    """What a stone adds to an open line of `count`: three times as much for each one there."""
    return 1 + max(1, min(3**count, LAST_STONE_GAIN // 3 ** (inarow - 1 - count)))


@kernel
def _count_threat(board: Memory, cell: int, side: int, change: int) -> None:
    """Count a line that `side` would complete on `cell`. A cell is one threat, however many."""
    before = board.threats[2 * cell + side]
    board.threats[2 * cell + side] = before + change
    if before == 0 or before + change == 0:
        board.threat_count[side] += change
        board.score[side] += change * board.threat_score[2 * cell + side]


@kernel(forceinline=True)
def count_stone(board: Memory, line: int, side: int, change: int) -> tuple[int, int]:
    """Add `change` to a side's stones in a line. Return both sides' counts without that stone."""
    mine = board.counts[2 * line + side] - (change < 0)
    board.counts[2 * line + side] += change
    return mine, board.counts[2 * line + 1 - side]


@kernel
def _change(board: Memory, cell: int, side: int, change: int) -> None:
    """Add a stone (`change` is 1) or take one away (-1)."""
    other, almost = 1 - side, board.inarow - 1
    first, last = board.first_line[cell], board.first_line[cell + 1]
    for index in range(first, last):
        line = board.lines[index]
        # Every effect below is undone by the other sign.
        mine, theirs = count_stone(board, line, side, change)
        rest = board.gap[line] - (cell if change > 0 else 0)
        board.gap[line] -= change * cell
        if theirs == 0:
            board.score[side] += change * board.gain[mine]
            if mine == almost - 1:
                _count_threat(board, rest, side, change)
            elif mine == almost:
                _count_threat(board, cell, side, -change)
        elif mine == 0:
            for has in range(theirs):
                board.score[other] -= change * board.gain[has]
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
    board.nodes += 1 + (last - first) // LINES_PER_NODE


@kernel
def load(board: Memory, cells: Memory, side: int) -> None:
    """Set up a position with `side` to move, changing only the cells that differ."""
    for cell in range(board.size):
        while board.cells[cell] != cells[cell]:
            present = board.cells[cell]
            _change(board, cell, (present or cells[cell]) - 1, -1 if present else 1)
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
def legal_moves(board: Memory) -> int:
    """Write every move to `board.moves`, centre first; return how many."""
    count = 0
    for rank in range(board.columns if board.gravity else board.size):
        cell = board.landing[board.order[rank]] if board.gravity else board.order[rank]
        if cell >= 0 and not board.cells[cell]:
            board.moves[count] = cell
            count += 1
    return count


@kernel
def safe_moves(board: Memory) -> int:
    """Write to `board.moves` the moves that do not lose at once, centre first; return how many.

    The side to move must have no win of its own.
    """
    other, count, forced = 1 - board.side, 0, False
    choices = board.columns if board.gravity else board.size
    board.nodes += choices // CELLS_PER_NODE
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
def move_score(board: Memory, cell: int) -> int:
    """For move ordering: the open lines that a move extends, and those that it blocks."""
    if not board.gravity and not board.neighbours[cell]:
        return 0
    board.nodes += 1
    score = 0
    for index in range(board.first_line[cell], board.first_line[cell + 1]):
        line = board.lines[index]
        mine, theirs = board.counts[2 * line + board.side], board.counts[2 * line + 1 - board.side]
        if theirs == 0:
            score += board.gain[mine] + (THREAT if mine == board.inarow - 2 else 0)
        elif mine == 0:
            score += board.gain[theirs] + (THREAT // 2 if theirs == board.inarow - 2 else 0)
    return score


@kernel
def evaluate(board: Memory) -> int:
    """How much better the side to move stands, by open lines and threats."""
    lead: int = board.score[board.side] - board.score[1 - board.side]
    return lead


@kernel(forceinline=True)
def plies_to_win(board: Memory) -> int:
    """In how many plies the mover wins, where that is known without a search. Here, never: 0."""
    return 0


@kernel(forceinline=True)
def is_threatened(board: Memory) -> bool:
    """Whether the mover is known to face a win in three plies."""
    return False
''',
"search.mcts": "",
"search.mcts.kernels": '''\
"""The steps of MCTS with proven wins and losses (MCTS-Solver), for many positions at once.

A node's value and proof are for the player who moved into it. Only moves that do not lose at once
become nodes, so a node with no children is a win for that player unless the board is full.
Evaluating a leaf is left to the caller: `playouts`, or a model for a whole batch of leaves.
"""

import math

import numpy as np

from ...jit.intrinsics import not_literal
from ...jit.kernel import kernel
from ...jit.memory import Layout, Memory
from ...search.boards.lineboard import load, play, safe_moves, undo, winning_cell

OPEN = 2
"""The proof of a node whose result is not yet known to be 1, 0 or -1."""
MAX_BATCH_SIZE = 256
DESCENTS_PER_LEAF = 2
"""A batch is cut short after so many descents for each leaf wanted: the rest met waiting leaves."""


def layout(capacity: int) -> Layout:
    """The memory of search trees with room for so many nodes.

    The roots come first. A node's children lie side by side, somewhere after it.
    """
    return [
        *((name, np.int64) for name in ("used", "rng_state")),
        ("c_puct", np.float64),  # The weight of a move's prior against its mean result.
        ("fpu_reduction", np.float64),  # An unvisited child's value is its parent's less this.
        *((name, np.int32, capacity) for name in ("parent", "first", "visits")),
        *((name, np.float32, capacity) for name in ("total", "prior")),
        ("waiting", np.int32, DESCENTS_PER_LEAF * MAX_BATCH_SIZE),  # Where a batch's descents end.
        *((name, np.int16, capacity) for name in ("cell", "children")),
        ("virtual_visits", np.int16, capacity),  # Descents of the batch that is being selected.
        ("proof", np.int8, capacity),
        ("pruned", np.int8, capacity),  # Whether some of its moves were left out.
    ]


@kernel
def non_losing_moves(board: Memory, cells: Memory, side: int) -> int:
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
    tree.visits[node] = tree.children[node] = tree.virtual_visits[node] = tree.pruned[node] = 0
    tree.total[node] = 0.0
    tree.proof[node] = OPEN
    tree.used += 1


@kernel
def reset(tree: Memory, roots: int) -> None:
    """Start afresh. No root may have a win in one."""
    tree.used = 0
    for root in range(roots):
        _add_node(tree, root - roots, root - roots, 1.0)


@kernel
def keep_subtree(tree: Memory, root: int) -> None:
    """Make a node the only root, and move its descendants to the front, in their old order.

    A parent moves before its children do. It tells them its new place, as `-2 - place`, which also
    marks them as kept.
    """
    used, tree.parent[root] = 0, -1
    for node in range(root, tree.used):
        if tree.parent[node] >= 0:
            continue
        parent = -1 if node == root else -2 - tree.parent[node]
        if parent >= 0 and tree.first[parent] == node:
            tree.first[parent] = used
        tree.parent[used], tree.cell[used] = parent, tree.cell[node]
        tree.first[used], tree.children[used] = tree.first[node], tree.children[node]
        tree.visits[used], tree.total[used] = tree.visits[node], tree.total[node]
        tree.prior[used], tree.proof[used] = tree.prior[node], tree.proof[node]
        tree.pruned[used] = tree.pruned[node]
        for child in range(tree.first[used], tree.first[used] + tree.children[used]):
            tree.parent[child] = -2 - used
        used += 1
    tree.used = used


@kernel
def _select_child(tree: Memory, node: int) -> int:
    """The PUCT rule: a child's mean result, plus a bonus for a high prior and few visits.

    Virtual visits lower the bonus and leave the mean alone, so that a batch spreads out as single
    descents would if their results were as expected.
    """
    visits = max(tree.visits[node], 1)
    untried = -tree.total[node] / visits - tree.fpu_reduction
    bonus = tree.c_puct * math.sqrt(visits + tree.virtual_visits[node])
    best, best_score = tree.first[node], -math.inf
    for child in range(tree.first[node], tree.first[node] + tree.children[node]):
        tried = tree.visits[child]
        mean = tree.total[child] / tried if tried else untried
        score = mean + bonus * tree.prior[child] / (1 + tried + tree.virtual_visits[child])
        if score > best_score and tree.proof[child] != -1:
            best, best_score = child, score
    return int(best)


@kernel
def _is_waiting(tree: Memory, node: int) -> bool:
    """Whether a leaf is already in the batch that is being selected."""
    return bool(tree.virtual_visits[node] and not tree.visits[node] and tree.children[node] > 1)


@kernel
def descend(board: Memory, tree: Memory, node: int) -> int:
    """Select down to a proven node, or to a leaf with a choice of moves, which it expands."""
    while tree.proof[node] == OPEN and not _is_waiting(tree, node):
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
        node = _select_child(tree, node)
        play(board, tree.cell[node])
    return node


@kernel
def undo_path(board: Memory, tree: Memory, node: int) -> None:
    while tree.parent[node] >= 0:
        undo(board, tree.cell[node])
        node = tree.parent[node]


@kernel
def backup(tree: Memory, node: int, value: float) -> None:
    """Add a result along the path. One winning reply proves a node, as does knowing them all."""
    proving = tree.proof[node] != OPEN
    while node >= 0:
        if proving and tree.proof[node] == OPEN:
            best, unknown = -1, tree.pruned[node] != 0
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
        if tree.proof[node] != OPEN:
            value = float(tree.proof[node])
            tree.total[node] = value * tree.visits[node]
        node, value = tree.parent[node], -value


@kernel
def has_room(board: Memory, tree: Memory) -> bool:
    """Whether a descent fits: at worst a forced move to every cell, then a full set of children."""
    return bool(tree.used + 2 * board.size < len(tree.proof))


@kernel
def _add_virtual_visits(tree: Memory, node: int, count: int) -> None:
    while node >= 0:
        tree.virtual_visits[node] += count
        node = tree.parent[node]


@kernel(per_leaf=True)
def select_leaves(
    board: Memory,
    tree: Memory,
    roots: Memory,
    marks: Memory,
    batch_size: int,
    leaves: Memory,
    found: Memory,
) -> tuple[int, int]:
    """Run up to `batch_size` simulations under each unproven root, as far as their leaves.

    The cells of the leaves that need evaluating go to the rows of `leaves`, and (node, mark to
    move) to the rows of `found`. Returns how many those are, and the most simulations of any root:
    0 when no root has anything left to learn, or the memory is full.
    """
    count = most = 0
    for root in range(len(marks)):
        load(board, roots[root], marks[root] - 1)
        simulations = waiting = 0
        for _ in range(DESCENTS_PER_LEAF * batch_size):
            if simulations == batch_size or tree.proof[root] != OPEN or not has_room(board, tree):
                break
            node = descend(board, tree, root)
            if tree.proof[node] != OPEN:
                backup(tree, node, 0.0)
                simulations += 1
            else:
                if not tree.virtual_visits[node]:
                    for cell in range(board.size):
                        leaves[count, cell] = board.cells[cell]
                    found[count, 0], found[count, 1] = node, board.side + 1
                    count, simulations = count + 1, simulations + 1
                _add_virtual_visits(tree, node, not_literal(1))
                tree.waiting[waiting] = node
                waiting += 1
            undo_path(board, tree, node)
        for index in range(waiting):
            _add_virtual_visits(tree, int(tree.waiting[index]), not_literal(-1))
        most = max(most, simulations)
    return count, most


@kernel(per_leaf=True)
def expand_and_backup(tree: Memory, found: Memory, logits: Memory, values: Memory) -> None:
    """Set the priors of the selected leaves' children from `logits`, and back up `values`."""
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
        backup(tree, node, -float(values[leaf]))
''',
"search.mcts.playouts": '''\
"""Growing an MCTS tree by playouts: uniformly random ones, or those that `line_scores` guides."""

from ...jit.intrinsics import not_literal
from ...jit.kernel import kernel
from ...jit.memory import Memory
from ...jit.random import randrange
from ...search.boards.line_scores import cell_score, follow, guided_playout
from ...search.boards.lineboard import play, safe_moves, undo
from ...search.mcts.kernels import OPEN, backup, descend, has_room, undo_path

MAX_CHILDREN = 16
"""With guidance, a node keeps only so many moves, and can then be proven only by one that wins."""
PRIOR_POWER = 2.0


@kernel
def _uniform_playout(board: Memory, tree: Memory, path: Memory) -> float:
    """Play random safe moves to the end and take them back; the result for the side to move."""
    length, value, count = 0, -1.0, safe_moves(board)
    while count:
        path[length] = board.moves[randrange(tree, count)]
        play(board, path[length])
        length, value, count = length + 1, -value, safe_moves(board)
    if board.stones == board.size:
        value = 0.0
    for step in range(length - 1, -1, -1):
        undo(board, path[step])
    return value


@kernel
def _keep_best_children(tree: Memory, node: int, scores: Memory, side: int) -> None:
    """Sort the newest node's children by their scores, drop the worst, and set the priors."""
    first, kept = tree.first[node], 0
    for child in range(first, first + tree.children[node]):  # An insertion sort.
        cell, place = tree.cell[child], first + kept
        score = cell_score(scores, cell, side)
        while place > first and tree.prior[place - 1] < score:
            tree.cell[place], tree.prior[place] = tree.cell[place - 1], tree.prior[place - 1]
            place -= 1
        tree.cell[place], tree.prior[place] = cell, score
        kept = min(kept + 1, MAX_CHILDREN)
    tree.pruned[node] = kept < tree.children[node]
    tree.children[node], tree.used = kept, first + kept
    total = 0.0
    for child in range(first, first + kept):
        tree.prior[child] = tree.prior[child] ** PRIOR_POWER
        total += tree.prior[child]
    for child in range(first, first + kept):
        tree.prior[child] /= total


@kernel
def play_out(
    board: Memory, tree: Memory, scores: Memory, path: Memory, playouts: int, guided: int
) -> int:
    """Grow the first root's tree by so many playouts from the loaded board.

    Returns how many it ran: fewer if the root has nothing left to learn, or the memory is full.
    """
    for done in range(playouts):
        if tree.proof[0] != OPEN or not has_room(board, tree):
            return done
        node, value = descend(board, tree, not_literal(0)), 0.0
        if tree.proof[node] == OPEN and guided:
            follow(scores, board.cells)
            _keep_best_children(tree, node, scores, board.side)
            value = guided_playout(scores, board.side)
        elif tree.proof[node] == OPEN:
            value = _uniform_playout(board, tree, path)
        undo_path(board, tree, node)
        if tree.proof[node] == -1 and tree.parent[node] == 0:  # Every move that was kept loses.
            return done
        backup(tree, node, -value)
    return playouts
''',
"search.mcts.tree": '''\
"""Monte Carlo tree search, with playouts or an evaluator. `kernels` has its steps."""

import functools
import math
import time
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...board.position import Position
from ...board.rules import Rules
from ...jit.kernel import is_compiled
from ...jit.memory import Memory, allocate
from ...jit.random import MODULUS
from ...models.model import Boards, Floats
from ...search.boards.interface import KernelBoard, bindings, open_cells, per_thread
from ...search.boards.line_scores import new_scores
from ...search.mcts.kernels import (
    OPEN,
    expand_and_backup,
    keep_subtree,
    layout,
    non_losing_moves,
    reset,
    select_leaves,
)
from ...search.mcts.playouts import play_out
from ...search.thoughts import SearchInfo, report

Evaluator = Callable[[Boards, NDArray[Any]], tuple[Floats, Floats]]
"""From boards (n, cells) and the marks to move (n,), to logits (n, actions) and values (n,)."""

MAX_NODES, INTERPRETED_MAX_NODES = 1 << 22, 1 << 17
MAX_UNIFORM_ACTIONS = 9
"""With more moves than this to choose from, open lines guide the priors and the playouts."""
CELLS_BETWEEN_CLOCK_READS = 10_000  # Playouts times the board's cells: about a millisecond.
VISITS_PER_BATCHED_LEAF = 4
"""A batch is at most the root's visits over this: a small tree has few leaves worth a look."""
C_PUCT, FPU_REDUCTION = 1.5, 0.1
UNIFORM_C_PUCT, UNIFORM_FPU_REDUCTION = 3.0, -2.0
"""With no priors to go by, a negative reduction gives every move a first playout."""
SELF_TEST_NODES = 20

FORCED = "It has no scores: it had a win, or no choice that mattered, so it did not search."
UNSAFE = "A move with no figures loses at once, so it was not searched."
PRUNED = "A move with no figures was pruned: it loses at once, or lies on fewer open lines."


def is_guided(rules: Rules) -> bool:
    """Whether playouts on this board follow `line_scores`, or are uniformly random."""
    return rules.actions > MAX_UNIFORM_ACTIONS


def non_losing_cells(board: KernelBoard, cells: Sequence[int], mark: int) -> list[int]:
    """The cell that wins; or those that do not lose at once; or, in a lost game, just one."""
    rules = board.rules
    count = board.bind(non_losing_moves)(board.memory, board.pack(cells), int(mark) - 1)
    found = [int(cell) for cell in board.memory["moves"][:count]] or open_cells(cells, rules)[:1]
    if len(found) == 1:
        report(
            cells, mark, lambda *_: SearchInfo("forced move", found[0] % rules.actions, note=FORCED)
        )
    return found


class MCTS:
    """Search trees for one board, with their memory."""

    def __init__(self, rules: Rules, native: bool = True) -> None:
        self.board = KernelBoard(rules, native)
        self.tree = allocate(
            layout(MAX_NODES if self.board.native else INTERPRETED_MAX_NODES), self.board.native
        )
        self._root: tuple[Boards, int] | None = None  # The position and mover of a single root.

    @functools.cached_property
    def _scores(self) -> Memory:
        return new_scores(self.board.rules, self.board.native)

    def play_out(
        self, cells: Sequence[int], mark: int, nodes: float, deadline: float, *, keep: bool = False
    ) -> None:
        """Search one position with playouts. Unless `keep`, they depend on the position alone.

        With `keep`, it goes on from what the last search found, if the position follows from it.
        """
        board, tree = self.board, self.tree
        guided = is_guided(board.rules)
        non_losing_cells(board, cells, mark)  # Loads the board.
        self._set_roots(np.array([cells], np.int8), np.array([mark]), keep)
        tree["c_puct"] = C_PUCT if guided else UNIFORM_C_PUCT
        tree["fpu_reduction"] = FPU_REDUCTION if guided else UNIFORM_FPU_REDUCTION
        tree["rng_state"] = self._scores["rng_state"] = int(board.memory["key"]) % (MODULUS - 1) + 1
        path = np.zeros(len(cells), np.int64) if board.native else [0] * len(cells)
        run = board.bind(play_out)
        step = CELLS_BETWEEN_CLOCK_READS // len(cells) if board.native else 1
        while nodes > 0:
            done = run(board.memory, tree, self._scores, path, int(min(nodes, step)), int(guided))
            nodes -= done
            if done < step or time.perf_counter() > deadline:
                break
        report(cells, mark, self._thought)

    def search(
        self,
        evaluator: Evaluator,
        boards: Boards,
        marks: NDArray[Any],
        nodes: float,
        deadline: float = math.inf,
        *,
        batch_size: int = 1,
        keep: bool = False,
        c_puct: float = C_PUCT,
        fpu_reduction: float = FPU_REDUCTION,
    ) -> None:
        """Search each position for `nodes` simulations. `keep` is as in `play_out`.

        One call of the evaluator gets up to `batch_size` leaves from each position's tree.
        """
        board, tree = self.board, self.tree
        self._set_roots(boards, marks, keep)
        tree["c_puct"], tree["fpu_reduction"] = c_puct, fpu_reduction
        leaves = np.zeros((len(boards) * batch_size, boards.shape[1]), np.int8)
        found = np.zeros((len(leaves), 2), np.int64)
        roots = board.pack_all(boards, marks)
        select, backup = board.bind(select_leaves), board.bind(expand_and_backup)
        visits = int(tree["visits"][0])
        while nodes > 0:
            size = int(min(nodes, batch_size, 1 + visits // VISITS_PER_BATCHED_LEAF))
            count, simulations = select(board.memory, tree, *roots, size, leaves, found)
            if count > 0:
                logits, values = evaluator(leaves[:count], found[:count, 1])
                backup(tree, found, *(np.array(x, np.float32, order="C") for x in (logits, values)))
            nodes, visits = nodes - simulations, visits + simulations
            if not simulations or time.perf_counter() > deadline:
                break
        report(boards[0], marks[0], self._thought)

    def _set_roots(self, boards: Boards, marks: NDArray[Any], keep: bool) -> None:
        node = self._find(boards[0], int(marks[0])) if keep else 0
        self._root = None  # An interrupt must not leave it with another position's tree.
        if node:
            self.board.bind(keep_subtree)(self.tree, node)
        else:
            self.board.bind(reset)(self.tree, len(boards))
        if len(boards) == 1:
            self._root = boards[0].copy(), int(marks[0])

    def _find(self, cells: Boards, mark: int) -> int:
        """The node below the root that holds a position, or 0."""
        if self._root is None:
            return 0
        tree, node = self.tree, 0
        before, mover = self._root
        added = {int(cell): int(cells[cell]) for cell in np.flatnonzero(cells != before)}
        while added:
            first = int(tree["first"][node])
            children = range(first, first + int(tree["children"][node]))
            on_the_way = [each for each in children if added.get(tree["cell"][each]) == mover]
            if not on_the_way:
                return 0
            node = max(on_the_way, key=lambda each: tree["visits"][each])
            del added[tree["cell"][node]]
            mover = 3 - mover
        return node if mover == mark else 0

    def root_policy(self, root: int = 0) -> tuple[NDArray[np.int64], NDArray[np.float64], float]:
        """A root's moves as cells, their share of the visits, and the mover's value.

        A move that is proven worse than another gets no share.
        """
        tree = self.tree
        first = int(tree["first"][root])
        span = slice(first, first + int(tree["children"][root]))
        proofs = np.array(tree["proof"][span])
        weights = np.array(tree["visits"][span], float) + tree["prior"][span]
        proof = tree["proof"][root]
        worse = proofs == -1 if proof == OPEN else proofs != -proof
        if not worse.all():  # Every move that a pruned root kept may lose.
            weights[worse] = 0
        value = -tree["total"][root] / max(tree["visits"][root], 1)
        return np.array(tree["cell"][span], np.int64), weights / (weights.sum() or 1), float(value)

    def best_cell(self, root: int = 0) -> int:
        """The most visited move."""
        cells, weights, _ = self.root_policy(root)
        return int(cells[weights.argmax()])

    def _thought(self, position: Position, deadline: float) -> SearchInfo:
        """The first root's moves, and the line of most visited moves."""
        tree, actions = self.tree, position.rules.actions
        shares, values, priors = {}, {}, {}
        cells, weights, _ = self.root_policy()
        for node, (cell, share) in enumerate(
            zip(cells.tolist(), weights, strict=True), tree["first"][0]
        ):
            move, proof = cell % actions, int(tree["proof"][node])
            shares[move], priors[move] = float(share), float(tree["prior"][node])
            if proof != OPEN:
                values[move] = proof * math.inf if proof else 0.0
            elif tree["visits"][node]:
                values[move] = float(tree["total"][node] / tree["visits"][node])
        line, node = [], 0
        while tree["children"][node] > 0 and tree["visits"][node]:
            cells, weights, _ = self.root_policy(node)
            line.append(int(cells[weights.argmax()]) % actions)
            node = int(tree["first"][node] + weights.argmax())
        figures = {"share of visits": shares, "Q-value": values}
        if len(set(priors.values())) > 1:
            figures["probability"] = priors
        move = self.best_cell() % actions
        is_partial = len(shares) < len(position.legal_moves)
        note = PRUNED if tree["pruned"][0] else UNSAFE if is_partial else ""
        return SearchInfo("MCTS", move, figures, None, int(tree["visits"][0]), tuple(line), note)


@per_thread
def mcts_for(rules: Rules, native: bool, *owner: Hashable) -> MCTS:
    """This thread's trees. An `owner`, such as an agent and its seat, gets some of its own."""
    return MCTS(rules, native)


def is_ready(rules: Rules, with_model: bool) -> bool:
    """Whether that search for this board needs no more compiling."""
    kernels = expand_and_backup if with_model else play_out, keep_subtree
    return all(is_compiled(each, **bindings(rules)) for each in kernels)


def warm_up(rules: Rules, with_model: bool) -> None:
    """Compile a search for this board, so that no deadline has to pay for it."""
    if not is_ready(rules, with_model):
        _short_search(mcts_for(rules, True), with_model)


def self_test(rules: Rules) -> list[int]:
    """The visits after two short searches, by playouts and by a model. It calls every kernel."""
    search = MCTS(rules)
    return [*_short_search(search, with_model=False), *_short_search(search, with_model=True)]


def _short_search(search: MCTS, with_model: bool) -> list[int]:
    rules = search.board.rules
    empty = np.zeros((1, rules.cells), np.int8)

    def evaluate(boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        logits = np.tile(np.arange(rules.actions, dtype=np.float32) % 3, (len(boards), 1))
        return logits, np.full(len(boards), 0.25, np.float32)

    if with_model:
        non_losing_cells(search.board, empty[0].tolist(), 1)
        search.search(evaluate, empty, np.array([1]), SELF_TEST_NODES, batch_size=4)
    else:
        search.play_out(empty[0].tolist(), 1, SELF_TEST_NODES, math.inf)
    visits = [int(count) for count in search.tree["visits"][:SELF_TEST_NODES]]
    search.board.bind(keep_subtree)(search.tree, 0)
    return visits
''',
"search.startup": '''\
"""What an export does as it loads: take up its machine code, or say what runs in its place."""

import importlib
import json
import sys
from typing import Any

from ..board.rules import Rules
from ..jit import machine_code
from ..jit.kernel import has_numba


def use_machine_code(package: bytes) -> None:
    """Make the searches run on a package's kernels, if they can run here."""
    kit = __name__.partition(".")[0]

    def run_self_test(module: str, board: list[Any]) -> object:
        return importlib.import_module(f"{kit}.{module}").self_test(Rules(*board))

    try:
        machine_code.load(json.loads(package), run_self_test)
    except Exception as error:
        instead = "Numba compiles its search" if has_numba() else "it runs in Python, and is weaker"
        print(f"This agent's machine code cannot run here ({error}): {instead}.", file=sys.stderr)
''',
"search.thoughts": '''\
"""What an agent thought about its move, for `explain` and the play board.

An agent returns only a move, so each search and model also calls `report`. That costs nothing
unless somebody listens, and it is heard through any function that wraps the agent:

    with listening() as listener:
        move = agent(obs, config)
    thought = listener.thought(position, seconds=0.2)
"""

import contextlib
import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field

from ..board.position import Position

SHARES = ("probability", "share of visits")
"""The figures that are shown as percentages."""
NO_SCORES = "It has no scores to show: it used no search or model of the kit's on this position."
"""What to say in place of a `SearchInfo`."""


@dataclass(frozen=True)
class SearchInfo:
    """What a search or a model made of a position, for the player to move. Moves count from 0."""

    method: str
    """Such as "alpha-beta" or "MCTS"."""
    move: int
    figures: dict[str, dict[int, float]] = field(default_factory=dict)
    """Each kind of number that it has, by move; the one that it chose by comes first.

    Infinity is a win that it has found, and minus infinity a loss.
    """
    depth: int | None = None
    nodes: int | None = None
    line: tuple[int, ...] = ()
    """The moves that it expects from both sides, starting with its own."""
    note: str = ""
    """One line on why a move has no figure, or why its own does not have the highest."""

    def labels(self) -> dict[str, dict[int, str]]:
        """The figures as short text."""
        return {
            name: {move: _label(name, value) for move, value in values.items()}
            for name, values in self.figures.items()
        }


Describe = Callable[[Position, float], SearchInfo]
"""Makes the thought, given the position and a deadline for any more searching that this takes."""


class Listener:
    """Holds the last report, since a later search overwrites the memory of an earlier one."""

    last: tuple[tuple[int, ...], int, Describe] | None = None

    def thought(self, position: Position, seconds: float = 0.0) -> SearchInfo | None:
        """None if the agent's last search was not of this position, or if it made none.

        Alpha-beta knows the score of only the move that it chose. The other moves, and the line,
        get up to `seconds` now. Ask in the agent's thread, before that searches again.
        """
        if self.last is None or self.last[:2] != (position.board, position.mark):
            return None
        return self.last[2](position, time.perf_counter() + seconds)


_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextlib.contextmanager
def listening() -> Iterator[Listener]:
    """Hear what the agents that this thread calls report."""
    listener = Listener()
    token = _listener.set(listener)
    try:
        yield listener
    finally:
        _listener.reset(token)


def report(board: Sequence[int], mark: int, describe: Describe) -> None:
    """Offer a thought about a position. `describe` runs only if it is asked for, after the move."""
    if listener := _listener.get():
        listener.last = tuple(board), mark, describe


def _label(name: str, value: float) -> str:
    if math.isinf(value):
        return "win" if value > 0 else "loss"
    if name in SHARES:
        return f"{value:.0%}"
    return f"{value:.0f}" if 1000 <= abs(value) < 1e9 else f"{round(value, 9) + 0.0:.3g}"
''',
"validation": '''\
"""Checking the numbers that users give. NumPy's count as Python's, and come back as Python's."""

import math
import numbers
import os
from typing import Any

import numpy as np

from .errors import InputError, SpecError

MAX_WORKERS = 256

_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def whole_number(
    name: str, value: Any, least: int, most: float = math.inf, error: type[InputError] = InputError
) -> int:
    """`value` as an int from `least` to `most`, or an `error` about `name`."""
    if not _is_in_range(value, numbers.Integral, least, most):
        raise error(f"{name} cannot be {value!r:.60}: give a whole number {_span(least, most)}.")
    return int(value)


def real_number(name: str, value: Any, least: float = 0, most: float = math.inf) -> float:
    """`value` as a float from `least` to `most`, or an error about `name`. NaN is refused."""
    if not _is_in_range(value, numbers.Real, least, most):
        raise InputError(f"{name} cannot be {value!r:.60}: give a number {_span(least, most)}.")
    return float(value)


def python_value(value: Any) -> Any:
    """A NumPy scalar as the Python value that JSON and the host accept; anything else as it is."""
    return value.item() if isinstance(value, np.generic) else value


def worker_count(workers: int | None, name: str = "workers") -> int:
    """The number of workers or threads asked for; by default, one for each core that we may use."""
    if workers is not None:
        return whole_number(name, workers, 1, MAX_WORKERS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def checked_option(option: str, value: Any, kind: type) -> Any:
    """An agent's option, given as a value or as text, as a `kind`. Numbers must be above 0."""
    if kind is str:
        return os.fspath(value)
    if kind is bool:
        if str(value).lower() not in _BOOLEANS:
            raise SpecError(f"{option} cannot be {value!r}: give true or false.")
        return _BOOLEANS[str(value).lower()]
    try:
        number = kind(str(value))  # Through text, so that neither 2.5 nor True passes for an int.
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        wanted = "a whole number of 1 or more" if kind is int else "a number above 0"
        raise SpecError(f"{option} cannot be {value!r}: give {wanted}.")
    return number


def check_positive(**limits: float | None) -> None:
    """Refuse a bad search limit in a direct call, as in a spec. Only `seconds` may be a float."""
    for option, value in limits.items():
        if value is not None and not (type(value) is int and value > 0):  # This runs every move.
            checked_option(option, value, float if option.endswith("seconds") else int)


def _is_in_range(value: Any, kind: type, least: float, most: float) -> bool:
    is_number = isinstance(value, kind) and not isinstance(value, bool)
    return is_number and bool(least <= value <= most)


def _span(least: float, most: float) -> str:
    return f"of {least:g} or more" if most == math.inf else f"from {least:g} to {most:,.0f}"
''',
}, {
}, """bz2:
QlpoOTFBWSZTWaxmQ9UCCxH/gH/+XWlYZ3/wCQEACr/v/2phPjwAAAfQfTZlPd3vu8e7uaW5dVu66scnp17ejp7Hr3ih4WgoB9Gr7676utWtpXtuvaGHp61o
PWs7mOtduIOTpxCiiSdbtrsNb6O7zW6dvsbpmanbuOPbAF6ehhaXdxnOvu++rdsNGvffeB7getAV31o99jkPoHXq9xbvfb6feeu0c81nlu7o7nG9fXnrfWoC
jrXbdNsZPlkB7bzbNmAUAF9bE2vTYBnuufK9UAaUzXx3W2FXa7uN32vuVu76Zk997HF9h82XvfXeTPo+5oBqxXb3HXXWmrtyYuqDo6dsci6fe9kPXb7gCq+W
JltZbnPnt8X19u+gPT0qKZ99jWtu973vZzPUr3drwZ3Xuz2gMtqqXvd70PWdGOzN3dorQ6OlAFABoCqVQnAx2MeskQbN0a1u9wUoHrzrZnnbPO6XTB22u95v
eNzetvn3eDbD0FJKNUV3ccXbResIn3dwB9Rb6yk1vbTLDsKNBvd33Pdl8c5X2Xt3fffH1993ba2fPYvO3c2177vrx8Jqna1Td8APfd948QTPte6b7eJX1n27
u7fNqe27vnmPb7Gc0pGn0ot997ydDXX32924bU7MK3e9u99aBdY4DY+2D257x95ffbdare5dTd3btSU2e877V23tqnzPX0NH3Zm+d6+xj6rl0LtWFNudlHfb
70rtpXRHvYrnfR68o9e9vbW7rZ6Vo+WL7fdbtdLkfXXs3p277ffYpnu76a5hQJb27d3TOjZMysUbHc7vtrlPTW3SmdSvssDsna97224KseztO6Ztrve6r0RR
m2vb66KB59snQ00H03DdDtaNnvbzYAGdyqrGWOPXd7ndtvFAA+7OxgvYW+b096vPeHi9NGOZ6end7tt49YrvNzsemiPa5uXTr775733MD4svr773A7W7tZmd
25pJvbe2LbdqXrvT2tLu6deLWu97nb3e9GqLNoU3unTbrqNat2k7pVgUFxz0dlrSw9eXXnt0ew15hee7dj32A6nZ7u59s4czXm7drW6scEbdrcPqg+9o8z5K
ISmiAAiIklMUekHqaPUADQNAABIgJBEhFKD0jQDQAAaDQAASaKRCaCKKGQAAAAAAAASeqUiIKep6TVPSHqAAAANPUAGgNBEiCAiUaUaGlBo2ptQyANkjIAeU
CokQQERJNKEnoJ+oRhGhhGTTQMD/ZX8/8arf4q2/u9UpRmKNQlFpFSQsqWtUyNVmyrLKqU2llqVNaitKayY0lFspq0laqStlkmktKWbI2pJlqZo20zWmZbLR
ZZsUSytFRtotRayM2NpTSklWUllNlRCSSmSkslZCtJslRrSWKxFpNJJlpWotYyNCspttZLVsWzNWCpNao1TSkgkrKm1lKsqWSK0bbSW0WWWtpMlSlWaapTQR
atJppapLSSZKlTZNUqbKhFpRTNmktk1krRkkqUmWyhtrYslk2mSW0apZstsy2VpYsqppJTNJVjWU0mrJTLERgrJYUjaUkNqitYkZGS2pZG0W2SrV/ha5IVYi
tV3XVo0motRqZVitd3NTJsUoqZGJKkptWKvImSUiKiyQLCVJEYCoidK1pspKWlWk22mabNVk2TVJZK0paSU1Sbakq1KpVJrFqslsSVRtZLSzZZoARUrZNFtK
m0lqlSWppsUUlSglQGRBhBRSDAUaUYiVltsGlTabLbbNJNDFFkWzNq0s2tlloasi0VC4YEVEsghZVQXEgoqUkCRBD+8/vKET/Wq/3KLBipCCARBiKQAIKEFW
RH/QP+YP+B/H5AP79fzUl/NXzq3/q3zqyy/n1br/n/8nWt9d9qBv1pmZmT161b/RWe/X1pH1QYsIBAf90lAD/o/qMn6Cyf8swQqepX61v+V+al/DVvLtW/lv
4XXpPQAAh9Vbq38v0onz1n8e8lYnum/f9fNw/yTmP/PcFxGNQ2DZL/zzo55EfAoPpAtU07VtWHl88CYT/gk/+CJUjygVRPof0xka/gR5+UtEJLFAVRLbP7O3
of4j/3gm0wqDv2B3RT/Sv/MLhIP39a3yTl3ENjUpZ+HJOHRyliPwdw4GIUp1eNNZphuaVSko4OkxnryTnnTP1fB0Mk1G4Uu6pyyDo6VKgYFBYkoMOvCbRaCC
uzJ0tCvp8jsz3aBYMrpeAd5NGQQFqSXEB4x1BusgHMBhARp9PQ5CwxSkLCFqePZ2xjgKMhJYtxPsNxgkCmMYG2nqTBDr15vs+fVxwdExVd9vRru3RmSmjZkm
OJ0MDJKE2225Ep9+VgWK1g1PL7LkaPWWy4CCAgYdmBUkx4dRElWyh/Yj3IMb5N9PDeL75wp2UPeaHLJqgk8nO6XOROPsOfkqBqn2T5ITYF8iIx1NxbguRT5M
leGnzyj7zDlb7Eo7Z3VLwoxknwVS39KvVAoehwTo3Jw4uq2cOesGB56nQzTJ8U2nv3pGjudd6Mjt44Hw4iukQTTqFNMV2EHMBCyJYRMgZO8PvPA5IQqvRpgM
vvANYUhhKoaLqgaVWtaYYZMdp0qecOEZKV69dLwoK4AM4JHh0SUmH2bKXHZJPUHSYjHz3rd+OHfy3ePJDlNqa4M8Tdun0mDCdQF+wNr77Co0FkfbkD6CoxPs
kUljmw6NaT0sNGNewvMtldDy5zV2FtQMiUmKQpvY+e5k6OAnZOTlefnlBX5p1IcDHDk5SYoY3AaWw29Hzgz7xFUaHRArqHYYYQZvUKVtrgeBMBpbfdKdHDbc
PseHJToCy1983kT2F7HSvSczZ5FoxMYWM7yK8lnDtq0PNESY+dCHNCyRlBOKmauKyVSqmrlxy2x4W9/YcU2qZKvTIhMfZ0QlmETCahgXBh8LPeuDGyYyRQkD
304E5iaDAkJ+0aVXgA9AkNGltadAxa1I7YYNh6zu/S8Lh9UN59i9G9wVhUWkPaaR2BSW4DOsl977AvVAY4oSL8vWoJBXyCbCxfTYNgYuqPAD7ATHUrUwmhnf
SL79qJnA8Vh2ujxFFhR0uvn3YaHWBkA2NqhRB9PehkEhxx6RJ8KJwM9sZkSmtqWYnirpVNjl9YLeI7HK90Uddv7Xy67MEM2IJmglp8tunRJ2QrB8+SQ5r23E
fc0wjqV4QDFIS0ilj6inJT4YdRq82ZttjFmKxdMkkggghMdWee6+QQm7JnF9BSUmeUPASzPSVijJSFJKjDopPYQ8/J2kgbe+Htv7MX7979u+iQ0yarS84gHY
QO+580w588w3teQiehgLoBhT1mojt1nij0uLO3rnU05xHk+zHZZGqHB86unwvSvlnZfDTxI08R8WlS1G9SGzkZJM1NK7bTfHOQwemM1QYxGFlFDEp55j9CIW
llDF0SMYWVYdxS1VTNW2NvDPPXbjy8KOZOMMPD0z4zDr2w+DUY+3bkujT4RGJPRIW9vcHxAaMKLyqaDYEwC4T4XHo19JGnSkK9yVdNw7Mc/DIIKq6smYeFYX
U5RFUXZsZBFWMggMCS4ydJtrJGRroiAzBwSbTIy1c5NTcVqkMKM197didU5YwTxzZVRjEVURfBru2iGCVEyKoLhXl+mRbGdYWeAfRWQVCcDKGFBNBD0LSs9P
orZZQpT0Tm43xrHzUzN3gj0dyGCLIpSTft2btq+Oaq2q64vHXzoZIKLChXJErDekXTpHGd7Kqu8V7w1n3WjFaijmCEhQQ6CPfhz6B8URYMyqCrPb7s+vrh7T
ltycJXx5JnHTxuenp7Y7aN5po9PSdsV8ceA0obY8v+VnkriVbVFGye1Up7WJEaIklH7KOz7ta4exwmoeDgYHhu+5C1g71BXAntsVLSK0rORydHUJXIHLbNj0
DjtpnSsskpEDuPKISthBUK3C4aiZd8Dqj6WSHzS2CuzJYkNAzjNxky2Ji4IGWPKJdfcJsO9+OTkkpikSupjOFC5kqmOWKx9T7UXfL6cJxO8cI2O6yiijs667
V4IrwQB6DQJRsKsvklNOA0kmc+Vydm4ZupxqJ6nbazZSeOY4lmw7h2VOCKGHsnfBHChipOHk0zpfBwm3iy42u6VbaVng4ulmamlpFscq5VNlKqPNHCmm8TK2
rfphnlkmHZ33sXMcUGiUFkdMPSDQZDxbMorhdSxsnreGmMG5pOWlKYT1YYcYvE0ppw53HHGLtMZAwlJkHDJd61oZibJtpzqxjMn1eLbrcczZJod7g0qdliyK
hw7KcD0bNLHHOJyYeU4m07u7Dj8n0X3iWJ5ezUYm22kU0yJtKiGKh3Fh2qiiksqUqWjatdLsS1pZilZEmFiSKlegKUqqSoxJEt22666pOqxayaSqkkkpZcMl
UY5V5KGopJ0PM/HX4MjUaKT0bJElQ9uHAp4efPh4VPDqBwo++PbHG5RJDpjxB4j5TIKlZDcAPryoH2Jt90BZoTkg5J4McFfh4cw82ZenrUv1pwxHaMWF0Opw
EWr2QIzmq90QuycmqQ1zYWxDKUpOPr6squEn5acvnFT5Yezz5NMZ9cvRldRTyCCC4O4yJUtDafh+FXVxB9QshsRjOerDBDclIpFFBNS+TRXk8sX0h5+99Cm5
I5mctEwpOYQMQ4hTICwHSKK+ymC1Tmq5OEmnIx1G4lFmb0ccZ48nWlVSyVPxUw5HclaWum2rI4WiZzsGEE3Q4nk4QmWcarT00JB7zq+rC0kdjhsbG2mm222J
l84W5zTxS1khCEkhCSEhKdKzMru9F63MillLF+Yn5TQqrKoi3xZPT8sxAK6HGeTFrytd3Ek2SXSB5Uy7Pl2yc7e27VnXtcatSlPJ8aPbgx+F4plwB9pqMIjB
ik+BVysMqAymM0LDEVystV2cHBzGi07I0kpNkzAKZWmgaoHUDZrwuGrhWc3ckI4aOmn1JBCfV+VkEDWQaEkhRS9/LwJKDnWVAlVDuxJKilA7EGjQyENBwGmO
dOjdXDh2vSA4OETCSFrbTOgilCUDLRUMmTFIy3k/g+x0L1wzsSsNJOijeiDlh10WbD2KHWCRcbdlMcNNQJhx9MkG76CNnXAQbcsdpyXks4Dso7QT07RsLDoS
Lgt4Z39JrsiA2yFc4BQ2YkRGBMiQ7iiHIC4SFc1Bw4jV2hpAcC5IkSOSOMMJsY43jZZLY4brJGo1pkLoG4WNGu2NxILyxNukyJmctUTJASQ0hpKEspqFDBrh
CMiMEsGWM1jWNalItO+sQ2cQcJMNQZcxXDKyYoQoTmJLqQ7JqiiAmLbEjOqNs4lBOCUCgSltKcAvmYjzm6x0TE+pOjhyk5BoghRKVGMaGEMCIamDGh9ejhuj
oPuffqvs5rhd52RyvStSQhkkkkgE2HfHH6XiDLd3YkSXd0LjrNFSWcXYV5LUq8nPFShK+C48h32QBd3aEkdQOlYFooFSUy632Q5TL8kqDrA47F5UrYpEHZXi
yvuUgGO5K0ahc7Hve75E7HtPDgpw4DB6WNuToNjwPQYpHShh+IQI4SBkDYQmq4umctA5OaTMk4n3mYBYyScmCRtkOiHFVpBPuh7u5bOcXDmTDpmBGSQAxc5y
T4SdUeA7emDnG6MnGzYRLuyUjjNPBIuRUuYLhNrMfQ7Cw8TshRteg2EHsx6HuRSw+3a5DhnIKrLLMJiEpZqMGwyEFAoScO2CWisA+h1HOp8/KLLEo+BgwoMc
miAKMqJwuFTIFR4Cj0fDGmuXEHVxJBBMjeqRjGQy1RzAyBiBMDSiC/Va0J8SvdoRYY6XBGBrGsK9gGumLOC5EHLQzaEDT0LJYkBg641ruSW8iHZ3cMw06Aod
wMlgZrzNING2LouM2SeR8BI4VESm3KPHmsKcSsYmJMXPRjL52xtfcdB8IKm2ww7g46ITF10EYGOwR0xMbQMzCG8GdCKthfniOj4M7MNfZFj6EnAKhoYRJgaM
5TtI6ZckUZgMU5rs5k2tvR6RvPSrZadiL7k5WV5cScBFOIa3WI0qZHhiSapVqxOBv68PLh0ySE0AUWkVNHAdgUWD45yVvo87OiDaSXwg65Zw0zaaXezKD8Uj
GQM78kBRphZdcKJNPZSAg+Gi+I5wXYM0UfipfRhJSolK8yyOCpJSknk4kxVEWOCYkxSLCyRYsLXRZwUUUaUqKrWJPjagrJgsHBwh68MIecwxgMBPYIigdCrn
g2eDc0VJ3PQ0+3Pq24vB6HhU9fUfZ+6HgWLkKZKoFIxb6QRw+LVxo7PfO0d4srtp+HFxYoOLHzuepbPe+mhQ6D0d8k3ZUqqRi8BkQ0hPA3YFowH9aEfdCOnn
2bhLsd2hSQBIwwPuYNE+dSvoIHy0zQcGHGMIbio1Q2gxssPgT1ZtyJyHIIZ0GGK8MdBtiJFH4PrVNrfNhQ7KS3fBjoa6HCxU1UqNpAJRNGpBDHlDTTB30dbw
UIwDRaKEaNDOK59KM70OLoDgka1+fkAjznz5SnN5wVl+BjDtFzNySfAg1wWYgYH4MwJKqGcIEdljffmT+XEuMA7FRCJNOxHTCmj6NnwgIiBCxqbgDWHPsnAv
sm6GEeKWZehtSm0z4fh+Hw9PTkjl0Xjv264TGvN8vrnz7d9XuyR2r0qlPwpwOTmUVQiMuT7z8NDuwD7COAuzosJasao/CjSChYThiL7I9LKfq6SMO+OsMDob
mygp+BLMFUzBDaxC4P0tMwLUvYDvPU0Az8pC4MN6/OEmlQcHjIG4ZAuxSF1lhUleeWW+mfPlcDfeVpvUede946OYk1biQ46HMDyrjDFTrPpolywORMqYpeY9
WKd5cJdyVy0ripiCclDkA83MTC0HRFCzOGnvIUradZxA2itzGJl56jDuY4tVEzeGAoZUqffPyi0rOJuL9jjwb35jlCj8w/C/vVBj+x4fT05ixh5r+K6NKIKZ
tSZbumYwuyzwOyOCBhcHGYapCzhfbIfeBi5JV2G239m6uqpiljf0+RVGStOHo5uo0qucEUXNuxymAuGJmC5mhcroCoiSCvpBKVNImggKqODIMLLGvfcWMYz8
zQ3qfwCeqioNk6ZQxjKGeXpYaUaSR6ekgVwISYdnyfnlPyqrqRak0q/NCRkwdMmsTowMbaiZSy05DsgsCE+tZFMg6EtrCS58kOz6M4HwJVMkIFsWnNUeFcMp
sXWtFySegwkXcBaBjC/Ouom8Deg7o+Hdi97k3mr5XUkOzg1XtXZZyUPVWO3LG0TmXgEXLykzM+IUEBE9BFdE5YJjFRjRYZxs7JchaJGnk9m7YYuYIsE8kbBE
aRsyc9+k+jKGeDGSdkMk5DQXYXzgtAuO2TzZcopbgSOmYLgfOzDwKIrmk7Tco0bIBw6aCdxzYogoMBpTEM060gYuU1nMOJIq9dbytQVbt9MzczoWjOxNr4E9
cm2h+GNTLbHhctpt7OJgzDiZQTFS+IC3KMu7qc1TdaXNylJdpM7akg+jOmGD5bPOy4swt/kSFWrkF4wh24YUSQh3KOaOi8sLKey49v29yaIayemyhd6wU0/Z
ErjliubDyCYPqBPYtOl8VnzFbBnZgaSpH0dKFO8Gd8XoaUNCg0EEsXmbjUTicggprRgyR3dGCiobtBp1kNSG8krepJMaVicN9NEo2wj2aNj8oosWYdHw+Hz5
hhhhhmWWWWXeGBgYGBhhpO7uroHLgbJIF65XdSS8+VPtyzMHD75M18LS986ehZagJGg5Rmad8IXABcJ+0REhxEHK1rT5sOQ7PaXlotsEEqo4TNCKOS1pQYWA
mFwyGDRMmTJl3mGGGGZpq0NDQ0NNLLLLLuTso7dSa7YYh4Pebx873r6sKopSWEsAwX2u26wxV9pulLZKrDGQ+/muFHlxIxYsq2qqzdfmNET15xHhJzHF97Ht
Whjje26s02Sk6KVJUpKU6NJjRFU7QAlQ1XUzcMk0ASJaN8IZmInY4XaCYHvp9oZQqaS08IEe6Xpdpds7CDqS2fnMoKgDab6TZ4cHrvJ60sKK45T4ZrGSwKC+
qVauyWFmqQc6M6S1+5BHs6LGSQ1TpHdSXaDF6bWsVM6sMMNkQMwytkCyoaIoWc+2BcdZ9LMQBeYIvj4T6dh0Jd6uj73g8LPyFMiOgsgqW+BYl+u8MXG3tGpu
/WzidsPtRw95bEeTuy1QtCyyT6NKjz56KkG7wCUmNI02+7gmfcqGmTfZaVTeMNBMGhqBifSB9EggYcgIJSBlwIKXW8W5Jbqhx1lhh6NmilFKeaPTh5euePPQ
9fDG8n0lncDAwbulOHtVj6ELE4htAizEiGKrL3xgRSVW6dNEDQTJ3CWKFxwkxILBfpge9sXyXMsQNICbD1gExh+NIKpIQhYB3SSkww5u5KFwmyErdRz1wREt
VVW1VkHKHHR94t99Pb1obNglkFEsfDnqmsck1OkSa0aBiQNp05NKGkGizEpWKoVUpiQqWCsZDSySpiaNHjw8hdkkXujCSQ4YMXKVc5QExMeYJgENwfPB6HCT
bMhIKAKCR2tlwkQVJp8UVHoVpZVBSJHIcofAqwypz4GhB1GFnJLN4lYWFSw/D0kJxQDAhLDSQ6C000niMr1wx5Y5Ou2m2k22xt02V2MRBdn0hWXy5KPmEfCC
EfD3sZIdNROGoyPK8Nd2fHzy1GHp6NQxT5UH2duseCNwqyfn0+t/PFx7Zn1TuSl0IAHyMEwifhgpei3p7LzXwbmt1sDdFGMsgyDCLIMN0gjB0SQsMMh6DM1u
dFJmO8He4SMdLqdKtDUlcoNOZyCY6W+DEU+vyzfPJJHA0fCyOFhi1p+U0xXhWKvvRVKqnpsdJOZHdjxTS749OTheHFK0sZDyxE4AiAjEgnw7bbbbfU4c5y2/
BigyCSeEYBaQHl6wUHXbbYxjG2ybXbbbbbbbsAxB/KHOdbTbUpS1V/A55+fNJFMMB+alQqsIswEGDArnnje4sq2UsWxT6Xo6cnCaNoyYQJJ2bqNnR9oM1xdp
dRSFQuNRpqOrimRNjDm2tDTYTSwl3CBi8cDR14COtOQvG04cJeZq5LGjsl2K0tuyYTERAoK0ddlTYtxUtLGsEsw6jsLq7Uo1bWtGlMlHFERREUFirHMuyLqJ
tVU1uurdhrNExTOlmglFuK4zkuKdByTnHgmuBYbeeBU5ThdYVwltrKr1z3P3DoZ3h5K+eU4NMCPqvG/uZmZmZmiOCYmGD8nmdbmZmZmBYwsGI4S358kFSk6e
m2p+8cp+m46SkpvHJ08FubU38vf5kfFVVLVho7608SPDr6Y+PN17PJslMLUDhlpshlnSTs+DgEiZQmDZKibSpVVSGJtxbNuXO+O4j4ndYeMYKfVOhdtsWG1F
Tp2WnET66faSyWC22dGi8nbZ5PPD0WE4NSpWEzyba9PfHh55wsb6+7KzgMYWgiJgVp/AsLRif4QfCun3fG9DwIVnjybZ+R65sJzymaYFANL06LN3Yjc4cRwY
xh9MI9cJlZ8uiQrqDBjZooUN5BwasZTQMNDCzDT78Hmg1xz4vaKV4VVfX384Tuejkr6myfW34QwwYKDjZEDVv3Ob73JRW8zXMwEzQTaDktM16V60Yn10+XXc
40dswswp5qsNlTK6bdY5anKdOWquNDprTKk0Lvdax03UyEFhqjHWQM4kM4UdoBJCKKIrilGkGEoMhd9H4H0epBOhhkS/VkIqXUelKHT4wh8OL4WxfhuI4M+q
1FsnSsr7U7LtwZPm+bb72eTXS8NDY8IrrrI5d+FOXXjPz/pyUT3nibdo/K7TzHq4lYVVVbKsvxUPfNwGP0XnKPRroW4JobUTFLEQREo0PzfbWLBRZNJwUj2U
hQgHGcdM4mQhGCWaVxdr/KEx01sjuYpcy08veUij2OGPET6wieTQVhnNoH9MMzmexzwinT7GlbD8MgvIltIYLoZ9Dw2T4TIM0rYHuxOczrHlvDyNDLpI1Iy5
qtDYxRaeut00myb7y5i0yjUlAL8jK8OykDDAXpCb3ScjIvbC8PtiXB0QSlkSOiczEBMR0RbIHyR2849WT9esHAeH46xpZ9Y1DUMVCmBQfNp4FH4YrCwnLsKY
W6uhhO+L2dTqYm8V9U8FGbYkfs554ybwXySfRLFg+zCOpZYjBWM88BTDz1V0l2oiyUm6F4vLriX1dR52YZw5ck4gqJqxLZJpVsKUwWaSNDbOEQQiMqGgWDIl
sSYNDRgia6xSyAsGIQoFLgxoVIlCNIhqAOqJjayhogskrCCGCIkKlQAyBUxFc1l2c3BG3TcvFXmvMOqZawQpjFKiFXCghWQXMMCJkDFBJUpESsoCTUtglIU0
iKJZTpCnJQZOWaVDQ2ClirYzbUNF2xSyTGHhXDZTIy0OLzo6UPAmedAUKWJZ2GuDmhgkndoOAGggKjnNd2RF2MNURAhHTLHOojoklcMDD0s6MNIJIIGdigaV
Dk4xga742ZIJ7EHTLIWx4GIQZA/CzhScTcjBixMFhLaupg1LKqRlNmhwr9ZPLJMNNMcsVVKxpqYgxVY0xhqNOVfVNUsKU4ThppUqqUxpisYpVqzFGGKaVMKx
MTCpSaUiqlSpVNJpTGFKqdld3dWXOt4u5brOdvDXh0eCkSfpmBqUKWcAGvoMbSpH6a1on2/rPHr3sgos8nZsiCTx6SdHIHJ1ZcxR0nnXJCbyOpC76mX0mqNq
Qg+GSWUQ5o9y333BO94qR0d7BF6tb48vCRyXFUVLbd7nVotzEWvwkthXIS7079MsmkQR2eGGW9DcKa4SQohNzBE9ZLKqyoPOvm4Tf3wo5ngssgpgzz6YV5Mc
RyMEZJ4cjlCHjV+RLEpyeVRyKqqaRcN9CBm8MGyp5FTgVxkHoOJ2FcySnUGcIpjm9CnVo7r2ZnSYIhr9HPjyXQBgXzppmT5NeR5ePh4S5fD8J821NwY0fSqD
IK8FCj0UQ+68YzqbGroIBw++oyui51G2HRAQECDGejBqHBYvwOrcrj5FcKsMmUNj+GTPAYQMgGEPz2afCrmHjg9cA+HMEvr0T4TIjQ6b6g9euhqoadknMux2
REFhBI7KgkqG6hw2GVNQMu7aoqiJkbJKlqqmyQ7MLRhUIWHeG8e28p0oh6b5PYA5VfJaeio4hM0OFsOn6u7JUsHcDiPjtrWjk4pNF3YZXbwvTTitcZDOGRtJ
RVN8jqVN7rFLJdS5dak0sZMd1M3UmGyo8mjEU616fjoOuxx9KIPnxuTlN+BCITYcsrVYeaQAtWyR+ODtCb2lE2jJhM9OXAspODDDGtN7Nxocmj4n4aNMTp9b
NK8l5NeGhVE0jyPnWvKk5UWAuIkbkiJtNwRJsFYQ7w5DdbmTRpF8jttjsacGiwhA6OQjmROiHW6D0MycM442bSxrkmlPBtpurVx6w2aNpTxDvrTV9NDfRZPM
PR9MmTEpiyxLftez4kpXAxgqtqb20Ji+4Fk2EQwqB0j8TNywmRjJuQoqQKCrygIIGBrqqh4I2VZaahmGifpKdmncXlySuFJjuMnJpNFrUvFTHJkrRwaNpzwF
MTRzvZsqXRhpqp3hNWiZisiq6KUrRy41olOB5ZJ8TeRo/G34ZVlCjSkwiYlCxGlKYxilKYSTbwncWJxMh+OTSclUrpiqKqqVRoY0VVKpVNK4eteXhiq368de
XtHVekk9OSuUxXhW1bVvGFfh5ctTg/H76R/RHils3JO0h4wJuxItRaObFqRlQRlRDzYjSyT/wihreHFDwoR7skfxEGEFNB/vKD/w/3/7Q/g4Non5ISyy9glm
isSH+KjX/Fttst5n+DltVLVsmQkhhAJRJo/HHENIsfQgGoq/q6RU9h/Z7SeSejywrSj/VMHMdJ42fSBrCSRZgE/14rmOalmlATMzsRnqcSWBynPRLRZYKChl
BCCIsw2fyBUNULsfkSO/PA59sigiZTYcNB4fSckhlMsVyH1PaPXMIZSDCC/SOD5RRC44KYdWEi+kcGqDJZyXcYk9PlJyEDdhC+B8Ey+c06XnrNPTtb7q8rRr
FQwZlHaRHZDME1BJpiFhwW9mM8d5LSBODu1lVhLk0fCb7WrbVvDnTTp6M7TkW0p0ZYxIqNO+FFVcJmaJHMkBfiXVN7bpF6dI+Z48FmiuUrD463Oba8Kgd8zV
Y/5bhPsB4w0FDEV3QWwSmqCpItRTmLJq4NKkZFRqbg3vIlFiGkoOLIkxYIyof9//n5v17513h4fHmsb2qJGMoqMs/ZZQxn4jbJ4/1NjJ/j7ZQ05JhEEAURpT
eGYicD86lSkTHTDxJI5m6C31YwYs6BvC0VVYkAwA7e8gSS8t5gFERMYQ+hK44YpS0ogiIIrZVVWml00/nc73y6rpfHkUqWrJsNLL8PNvxRS1+LS90vJSiPLt
UqtsTE+cvvxy63h9w08m3XpHBuOEe3JjUaMRUqNDVTumm65VhbTk5Y2bycGfMOJzXWjhzAbP4/vSosA8XHBH4OT2fa0udpt1Bdl0YitJYarVs2MKHh173qO6
A+n50E0vyPjO9g0dEQKGc8mOkswj0cUlfeAL94o9m9++659BOSAcEdubCxDl5MBowzsaHesK7MRj1NVpMLkmG3p/WobS4V5Y6TRT4wIwKPOpHYakXpNUrb40
pE9UHYoFB0HXFPhRgUEuktOj8PtfTCySZCpWjs3qQ/0zWJNdjTPpoSBzEP1JaxGTwHmkx0dmrbY6g0mMH68cOSVUaKMKFJaS8BgdMyh8lCmrCj8CQy8dtUYO
BOwIoIF+prp4fGU7N00hRqwqDbA+RxzWbpbhkU7Ienxzsw4nVm6i1lcsaitRircLjSlqxIrGrSy34c6qVFToGhI9CDJxuXFtsln0NKkG6RQxfPSnwYJeJbaD
EiPKFinlgXgqLQTImKVXwIalhFLaoizMyGglpTaaI6jScDvgJhKV6oWE6Cst0cFFdFJXfgWHLMPMfSsCYTA8kKeVR+p59ODk8MyVKesMOnh423phhYpfe+Oe
GFjwZA68u4dN4yzzyba8ww+FpWgFwLPfCrBU0zeT4VAUfIIa9OwQuUqNgO4ltD7ZgzBHrR3qOM4MOSWHXCAXS+XpwEpw7As6eDE0MZJGLJI8vXWHCQInzF9c
shMouCGV5LWe7q2+bXbrMxBC99a3r9AsbMSRMaJiOzAjUEcQFwwRy4MPrftMhjtQaQMXk3SzGGQ3UFZiKBQUCU6bWwC1G1Njs2NGw+kPShqJ0Wfr0Wbugyqr
hqacNmqr2lZ9aGh25WlKtnoe3ybm4oqpZbd/LOVHcF2XwNTHxdsPQ4xIJu5BUmHbD4VTRtwXebK2TlmBxKPjxbYdhQ+H4ekLIQ7Yl2UkGJBiMshwxeFAKHAs
hWA8z2hnXbUtcSPpks9Da88HaTSc7TCeBsJ0TssPtj0qFpLPLCRbnk9GiNWQPDg5NJ0PI+8HFmiB+Mai2AOIlyQV8xhPIy8hX43x+JlS4fbmWT8smLKVzdsY
nDeTF+uQ0Nb0zQtHjJvpiZkbF11pGYHZlYzl3k59Mjux0CviuPDwe35xFeW00PavKtrJ29YeDxPc0T6WIKUWrZJlP04MilglT8PpOW08tuBMlNYKUqPiaMmW
eEp5Urbl5E0ko4YJsyEMnvu3oo3fQd/nh9ci3dkA8DCVCpZXts2x+c1y2afZuePTbw6sjKlf4O+/j177fI8TC2R6+Ea1O1eDQxCpe5jEq4sj8ybIrWxaLYW/
L+fTPNOtgXBDBZcIkeDNGdA2Dpplq+uDIeuDJEtgwskpPVHMmzek/DNrGeRNA9jpfyFBFA1ESQgWyVpYWoad8MJNHv2xJHuoaOuiXzMIxU5bw4eoeUUWMDzj
hScBFKC8azHjquFZAJhkQ3W7FwXJINJtGLrMG2shw6mid/j40jbwWjK6qjkRZbYwZqWdr8OHA4BxTyIcIo9PCHHMcY5q0tK/jDQ4TbToezDpu+jptuNZto5C
zinzezU2py0K5ctsIkYE8PwiW9AgTTycDYWJaWTwHKTGDiDJVAJK6HfZwwLaQ2TGRZbErpyw7WaVwilZYyyRxKFZmVNSsLo748TYiyxyczmVKWLYLqsVZKnD
l20Xw6kPzqFKhks4HFiwjGLGJGM2PAXegSfN4vbsltrIARlFNB86Oi8EhDSdKoqOk93fCxKqqXemUg1BmEXGEfi8bmBKbFosnDlGRs9VXED39Pe+LEXnx7vg
KSpIMvfuy7wZSKp63VXdmlWvZakztuTG6MKpW7nCVijRjhCHl97EzwKPFHEg1OU5NCJpUNZmhscIsEAsxFsS0Rq6Ex4BN+kOpO3KO5kkwTvAYRGNFGhoJikS
zVnqxhptTb0xukjgskKb014qfVInFiJti1THBrEk0mPKOWzfZiYyxdKmkeDksnFJp0WQmtsZvTTZSHSoGkcdNVKWmTQ5jiaNBh14899Z5kRj2eXfh5W215OG
u+MOFUs6Yyu3ZKsy6WRRFODPJwTk6OFUUiIIn33uQB6iolZX7tMcLRpzaVJWoQsdAbE3YhSvxUenOOiLw6aR6sfacQKcDBNMz3fw9YRZ3F/Hn2bRHKl8Db2o
HQESVknqbRjG0jGkXUydHOnIPi64Vm7btUYaCCtICB07Jg19D0LPTg5pNPBpllpfrt93U5hOHNh3xMSjSYwYM8LNKoHsHt+2Qc1YSumz8UrENrQQfb+xZ1wb
YW0QZRt2JS2TUkEXidhhoIrILkjShR15D16DJ+gxlVz+r0mySweqhzUT7UJ5skTVLQbpE1Wr41+/dJ60/eT9sjw67xtUjP2UHWYEnhuyXmBEVRhkC5I2WGGh
lBBC4aLMgLDmmqFRBEBZAUQWWQyyi3cdJ+c5pXOHDqyKOSXVdJ8srkByS6dBRfQMwL4EEKzBZkBYbpqhUQR3Q2UGFBHSk9q+HJei7PIB2UvO1E83Saiu5kKL
OqmKKicybCgYHAokNwIIWmCzILN01QqIIobRELyxs/YQC/YfYSPURCR85S3qeHh2EGLMrX8KHXfPsPwP4QU//NX/saH2R4X+ND+J6G/l926Zr+BZ9KqTyhsg
wi1LJJHB3S7RJAdHAZho9tVdtS9CjA3AghaaLMgLDdNUKiCOUNlBhQcMsdlWS3JyymIpFXUXZdwREHBkjiHEpSuSNlhpgXQQQuHBZkBYc01QqIIgLICiCyzN
IrR7BelyibjRq7keZESaYblxut6GCZVubZkwZEDY4mKm8J0p28nMHbDQirGyzCLJGK9JMJgjeWYFhMitGYEy4wwYymUcLkrMHEBJZdUJyTQ3kc3Sr0kIIzTJ
0ILCdCCFZosyAsN01QqII5Q2UGFBAGzpqGwPtW92kHdIfrZ0/hpisZ/jjPTj254hwsMWMePJypkKy+GvjV0ZZxM0DiMn4Xc4FgQJhrzJpHFyo5F2Yw0/D5+n
xt9dM8kojrAjAB7+BGNvOjSQxy0qa8a7aPRwyOoagqIJKiEIaOPqMYfGRUbBA5JDFQVzFyQyEEHCY3lcqxkxGA5mxsKRODZTpMnRzWmo1kGYraxqzIOHCBh0
OF7Q3NJPysYMs4MUgMc2R9CNCCV4XIsKPpCYqUQKSMIUL2g4TltkR6LeAXxn1yRwjUdRpGHJMR5I4K1s64aDRYODljZA0TTYNg7Uzi3ZsxAj/Pw/5IHAqRVp
apP388Ga3JH1525NhJxA6ZtsK9LBBBYAZhUlFYILAoVlhhqyTVjRVCyqbI1E0XGWItHg3iOoqmlmHE+aOBJzcCN5tSvIrStZdGAuLesjNmQA7GvF8kfu0Vpj
GLtY3Aoqk2wXBWNmDVBAYU0pUHAgqDKLEtpMLTa1IsNaURErnayjNcW4lMkbYaK6lu2bESJmutxrrfTxozicHWWtecGUQRixg3OV2bLS3QUZtrjEtKDqFRtq
Xo5xMLKc0SVjXJii3GlzroI7Dy4wgnyUpRBEKWxZEQFLRVYmtL7NJTxVpVMYwqnKvasK8GlPSpylNKlVPHLpW4UQsOSD7oxqi0kIVdedg66HmAkbuNSrjOIZ
2kcEQZxA3tMyNFxAiUUscj3qWmkaOjQWV4TwJSYWjFLgmLDmfIbm+x0PgSIzsKWUGXv0Isi/BRk7EG4T2hTxZekafLosUBEQFJKQ2NomlSpN5N2kaWvL8WXx
6vfvosoYkwiW0q+vdxw90ofBSgCgqyRYpFiMYyW3ruTZkkpKY0n5svLtLG4yw2UmjJr2zRwhi2rFLTSTE2mllJJMiaZlbaxVUq5OC5TXVc7fjybSGnMrJFEw
osJEJIYoogkjGshpqRo11mrpJUmmBJRmGNUJDs100STTCkrMzRNqTJjJo1KaTQkFRrJ67vKutdJFJSaSKZjUDe9smu3ftzVykpMZs0qYk0xpmmYNZX3u3Rvf
u7Xk+Fzfhye+6eTdtIUjGzYIjBYIieSypO4HwTs5rCcFhlsImaZRZlluuuvxru15VOpqYlMpY1JYxpMCSkPWholLJRFkGMixdbBgqEGspaJQopMUMCpSgBNR
gqSMQJWyocPF61tSq7Vu1zinOg50SxuxlKhzk3NG01dZkivbZopd1xiUO+w4rIIiMWRGTo6kB6pwVhu1VpXOb8NEo2Y4ycs5yqUfdfUpUcMlKU3hzqsIC5oy
TGQhioqKmnlDUBLQdKgQRJYyxpT8LMJsYjBoHxvTQoFhIa1lKRyjhFFFBQ69exKMVIy0RSSbNMREYiox4dVRRnCQ0mClDwOK9kWTTCl9XlJe6yXR61CX7m1Q
KW9mNBtsSKsKkTlEjNcsPgOGMHZgp0gi8OTdyCcRVEUIWghLMYxlmESkYyI1IYM9Pbrd6u89EyDGoiZrRI9S4JJIxZklhJO68XlkosbdTpEEVYBFGJ0irzlL
uTOnWYLJBb3e928nkt76640UaJJZoALIExQ274XdezF0U5Ia2UsdfDsp0o55xaqduDlU1N89rmjGKiVC2FJiKY23uJvprrz4k4LJ5ilqq3ri8xjZi2cqtVVS
abTTaY6nIDYJRSsYMZphYQar7NqdbYkacOHGh3IIM4BaMSLCKJLJbJWZkRJolmmlDaZeW9WXlvJTUaGpZSJU1LfG9NNu3mKEszZNjTTGMQx0M6IJJ6PqQbr+
31Uh0Vvp7Sr9e+Hy+Zu5+MNuH1p8WRtttkMeOoKjubM5UwNpunMp4HmUGRGUZEzFSP6R/Bt/swsD4RxSPSUk0s2SRYQQFjjZ4sE1EO3IB8jAGi0gYkbgkMj2
QYV64Gi4HxxTTmi2BcpIOQpeDNhzmHsLJ0o0rJ6rCpUjQcerdnCvKpz5nJjtrNHvxxfy0WdzpYFbSli8POCi8MqrMXWTCGSCy/qdFSn8Djdn30Y1K8WHtfSk
eCdl+d+l4fbJsphnBFhzJA2UGQkSIGRdqqGw2wSSOkfKQPWckMBgv2xJK7PkQzw1W23Iwd0ZNd8UcmzutSDGJuKYhZJGNBTU+Q4UmA4iDCqov6Ocmksp7+bU
uM34oeazg1Rcs875JPpQ9Z6EyqaUMh3eIyEOeYbeJs+DxCbDhXlDJwrlXGYgcL6mjsg6PQetuiZyTI2RNGVOoPgybaQUTdlkElDAiCwVQ4CiLCRUJw4UOiyU
/kb11TFh8lKCazlmNnF4FvAvNQwKOOGC6SEQKEeGGApSExjJkagnSjbLDGYfg24GrVkLB8iCx0PKSg7/sR+w+9u7JYmHTS+vZvNU/ijja71rS1w6/B0s70Ml
tTutyZmJZmmpQ2WA+ft804L+45y3ExdN0UXPZs6cByU4G4QQgpcppwI5KI5EdmOWOSvTmpPhhyOMvOsKOhwZ0/fj+Dbm8PZifPTENvPC1WpCjesyV62cdZJt
yvYyggLCSbP4QrP53rypsM/L+B0XaGdFwcTsV/0zql6DMJiBn6P2MxGjb4EhvQCfAOEgkfqDOjsmTc/SgrlNEyEKqi39lm3Q6w/I1Ehrx422hOxmQm7wcQtO
9Kl8qE+YCSISRJSRg6WdSK+Am9+38MZ2Gf8lA/+U/ykH+b/NDD/C8jHVlNXVu27dFKG6tqyKmrGO2X/zGURhGO5jCCRg8u4m5YFBdlFqiSilJ/j/iFmJzbZj
MKUF66qWW3/z4xstKaeRhIZv+JB/gH0g/0nBdZm1hWL/NtD+B1D+M/lEU50NJwP46GnBiJP5T+Qxw8d/zlVRw0f6FKsGKKVcRMtH9390SFrYjRLmw425jk3o
+T1tDlAgY0PJvsJ7LLPwLXvlnkURjHX1vo/xomm4dxM6228scUoyQeVVGXm48PBh2OwSu8mM4OWE5OYkS5ju8sVmiohk1pVHA3J0b31sPg4hyPz8KstoI/gO
g9TBynCT/6EuH/ePCPbtLIelqSrKg7oy6jVJS0q2RrSqVZbJIZ971Nq9njJP7ZpRVHwg2xZH+IhBdmIBmTdTN77JFPT55qVhMFwLCYhoPRhg8Lrv7RwsZwe9
E9ZyQ/oOgBVCJDoiDpJGjGaFCoEWXJKMNhI3vdSAJno4i442kee2gK6CxYkNpGio44mwaKtBIq7Eh2AOA3Oo3kfOKTcC9TVMGx84GKotWrFklR6db+x0/nHC
f6aWtdER3XJGqHqZbZNNk4sbRA993r9Un0dz8J+wQPm62rbbgOoaajFPumunlN9NOn63yPzuCjwn7o8ad5Fk7HHAmtVSrVXXgrE/hxXj/nJh+tKqf73Jiz9v
jtP+VVqOH9mPl6P+rIr8NnG6MvsDYY+h9rujJTH4xf3i3E/cLaK0aYw/z42wh3BAWqUJIH4j6vP0UwXCQeHScy5QgZqIoINSHKd6koKK6YsIDp14PsnkxZNc
Y5jOmMcT+dzKwxincH/AQ5+Eyj6v61QoxUgtA0DP9vAfZvKbx9DjskeFpnGK48J1anrlk/ru5sg5107kA9bkyG/Q49WyHB2Fu7SkxP9u8DUtEGlFXIEW18jn
ATszbQzP64fszgQ3h+HwgpwadmudlPcjsstR8/YILZCCgzsdYTTw7gT35l40KJNT0seM+ZTxpWTr7Tb1CaKi4f32gpgdsolD3whLH2Uig/yegvHyMWSF0ovB
3IccQi/5KiSSRYngG2PIlZhqkmZxN9034Gw8z/qD24uIlQKIMGC9b6PTJizs9lmgfImMDdH5+ykmJeDj+E3Nxg5qk8PZsBV7z5iUcNPZ6dP4d0LwQS4dVPoc
C4NfTdAdkapVjfx81kiT/hZY7akcqx4YmfVtXbUI2GzuuCyzp7KQ7Og6ePy7bOJDGPNniyNijJppGp5e7EIEYx5lMIUl+e8aDr4aOSNumgIEdt/in/PzJPN5
60+NKlNw0lwqU96cTc3onDEnkSKQUnWr1MEq9EEZZLMEHEDfIN1koiJBYn0gZNaW4MXo1jp8yFQ+QBJLFECMEt/Cwt8IYZy623FjuOOF2tRU2Y2zDUxgyTzL
G28Y4cSNmFZhVKljxmapxf2m4MbTA5iVgzetG1Y+uORecblLbeyT4odSH4UOuoQ99BTcpTeG9KZL0YYtfCnNG7TJUbemIY0Wr3G3JHhr0IrcF4huGdYxiQbe
ik9+XYb2nHVMkN3eDGLNfxevXqOLlN2C/fwPhKU2lYR9Bha4q1mDv54Ubnl9T5+zUelhxSb+H36Vs5dwznr83L8mD7H4EfUSLCJFCKy4ldwqR07dKaV+ezTS
lVXH8ZqPHUzo91LrUTxJYULIfSyiOtHmv0+MuzeSsFoLWmAcK+n3xenDwNOp/VLRLwPTDHuNlenD8Nx+zgI7cnr6L208sXZ4A16MXAzCUh5MgWmLsxesIJLB
3G0mERY1JQ6vBJ9Ps4CJSffX3w30ctNEtC8ZEPlj9UbmvnzbDfZs6CLIwg0c/nt4TR+ipKr9isHTUQ7i9ko4rHw9bDPpNHHYpiJ+PMHvgb0UwITG4s/fQ1Dx
93br1yo4MNK7zFXe8aa15DbampeNMmcMaRhiiybULEYCTVoGiBTGGwVHhLOEQ4gXkSJsWU02hSNozAM0YgmJYJoJTbFNqJaH0QvBBOWSqymbYip5co/huG3G
ZWWqZMcjxVEKBRCpidFCZKopqiiApOms/1cpOEqqVKUngcHLe3lMTapqaCA9Ssww1kARqJEdhqKGQX7y65yQRc96nceCcTBddOFmbcslVVwqeCjGMkLLJVVV
WrBejBFLSXAslVIo6GkdnHCq60MRHuWSHpg8unP88ngcp3IKUiqhU6ydJXm7HKwqxScsVpNygDVNCh3MCRRC6EOAtVpMn6/Vn9Vtay9Fs01R0s1W02xOpAs5
Ust6VbDF4v98tOnUB2kK6KiG6YjRIVJg2/q6lwnBpiNZxxp189nR838BlPw8ENjFpjCc02KSFDX4SzUiGt671nKq8THKE2NpP1w8KrlyhOYOV4dRejj9fDY8
SqZ9DrnxQdCjBd+J0Ixl2iD2gk6G2wav7LcWqqsPssuDnXeAnf36kJoeA/MkjSnhtUySakSiyCxYxo9Vaw3FG0VMkkyJQskpOFNLv9Tgtq1lxMq1xV4HFTD8
H+D0Pgd+dAuCDz0lnBg7Ex2OTjuzwOQcCvwVLOR4NihwPQGQcnJyHK8wPlfk+vPcjtKw9Yng2z+ZY3t5smbuGqSmm5N1t8Od+NrV98qy3vwdpR48IvZAu5LX
lccunPIJwKSRSWF+m7RG0Yjp0cvQJ2qaORYbgaN2UfQ6uKSwVDXPlCSJJHowLGvQFZw7g9Q7YF0Buh547OFR9sTY5g4YPxyHwr1V9ewf0EBpO4wh9lESOrLL
M687zW6a7IbM2UlNNX6+u1YYwgggwEZIfsJYTGgdXYClz1/TZHRVWOaxTh+2QV+dafqofpqtUv4SSXzbeT3vttspJClMpUzKNr99lVcllbN1Mdpp0ntHQf5n
lNirEe3wrESelkwqJpYkkXMBhlZEWWlI3x/Qrtvpf8ktNFHtpJwcSbj+MY/04Jopdz6qxov+nt5m6SyTmmhSOpwo0nHvf3+Oi2rNUfjqAgPDfJmPKOF+OTvh
s4PvBxodKlk71o+m1K+/mKCeX7TALLwpyN8FCdcEb2yjPvpPhVZyYyGfA8MSRbOwookXwn2QmBbfcpAlrLxpzAILC25dENYFiLSLviBzUTPBauJkY6a+XMev
PBHAtOTEPt9tVMjdJizSxG6Nv1/kaVWHp78Xl8nk/5/64ezykPx9f3Zvc1YyI0/qq86k2WSSo8HmKkLSxVKksnpf1z0jthMUzNLO9mcmJnL5ufyHtQ/DvnUh
pFp1PJxo2f3ho1YUlc3w8N8GomlRXye/Z6Jy3GlD11uc/zROT7xhlcK9u+RpKYUwyfNNPCxXHC0jt6bzHP+PG/yuoHUw8Rk1DPhwJb8vOGmKByChUwbJmDhg
nInvFXkMzXWSeYjunmhtuf4qTdhNFH8SSn8kAal7MlA6TtJANNwfIzzIG8b12cWVDPrKrx+mE0Y3okxs/J4/cxXLHXGeExx0QyRDEDpF/nBWvEYMYH6Sz+z+
NyaNOSBQHDAEu06HIVX4at0T32k4/cnLrHPPelVYqv8Y/Wr5U0PKn6SNg2ElsLC/utn538/fK1rWta1wVKlSpUqVEbzxu5dGxVRwVCxQ0HXlwmIetiZioMzL
Pv67tcTF2aZtoGILQPAQg6VN+MtmCGk9aNN8uCUqKP3HA4uOCPSeq8uXLfI/rh+Nt3r1moftOQ/MI9SvJiS8J7eUrKeFhSmGBdQoTkRtoPwR2I/sYH8YSE0I
0aHYjyI/gjR4JOOiMTwa6LkpwVhX82v1a5Pz7HTMgVDNWYHCwM49sHv86S+UnN5L4UBCF2gKjzJ8PSlIngmAgqfCeHfmu/D9x/IwNgiTgl5IhjhlBU+HRPT4
n5r5KwIMifwOKSeZZLUfVj6p12ZVqsk39rDfrweFJwn8wnCo5axJ7NPS82eXBgckUDQsBBNad1iPPLjRxsszfCR+/GbLHY49I1A5cDdj+AfCaWI+FrIkS0sQ
UxOhFvxaLTh3bcDxvgcfQSNTEC6PyRaYggJKPwnmIxKdqFvfkhf7lTxE/fe/R5J5RG1SR3/GOJ4T2aTZ+GP0+MkltoL4WeVE8p+nkqqUttKSZkllg3l+lbb9
lfiklKFKSZkllg/T8y+utdZXTIoMgEJnEArzTdRsXwxPFm2Gw2a+BxpWPlOUh5a9k/EpKnO/aHs/0eVKh339/r4w2WUT2lwisssttFRllM6kMP5J+z8FWWUZ
rC1u0tmlEyfvXnvnqtVpbZ3jCis0p/AxyB+AV+OtGhizzfVSYpGivlkipWMjTDIEINe6cFGnGSNpwFB5LhotpWxPc8z8vrWbjjGSaSnDlts4eachIfA+WhUX
1QB8PZUi+CZZEF7VIVleBmoSbIOJyVkM/qZ0xJMDmD4n1phVFB+LY8FrUtq2kgiyeTwHgmOdVRQdw6b587MvOl1JyLruWtlow5rDvTsthocVSIiAkYikYqio
8OcJovT13qGLErqYNEtFhdoYxQtUtLSjY8A7YvCdcOhTFa1TY01olJYXksow5SWgqcLRNsJRCwsQpRKUcY00rUrkVpKTLGDtDKGdhxpN6+lh9c7Nk3QDBTtR
FF07S8VYdU1G5U6euuDq2kZcijxdVCqmqWVKS2lQRQYsEFO5zrsPXh8FEqLCvi2dMKmZKlEogKVk64wvGk22mnWFlkRAQwG0HcFLcsKYxkURiiIt8CCw+hDr
udHYj5ttJ5xYI3XMWHY05p15UedAIKhzgDKcUqE01cKQoYrLpptU3thZIQxs5DwztFKKzx113ZKtaCl50grLitTgIYRLs0yEElDVkQOIZNjgzOruWoiCGssy
NbcxQsBjKR0VFaOxTBKdSN6mohbasZasbdqIKAowahKiydESyvDgIiJOjh1zRDgoobqPQocQSBORjFieWJjGEAZwhYNF2xNjGWQQLWV17i6ZaXbXy9VoGN60
TY3WJyptT7yX2+FYbR130PUTjiOqcLEPxKVK2dOXO+1aOjp20C4IYNnSwQ20DZbXOhkuGzbCY7wuw8cVGbLFrFC+GUKl0Un0wAfA7NDocx/h8KUtYX6h9PB9
MMMOsvdV4VVwneGTD1XGz9Tjls21OJZNv0NO/1I4bnFNJ1U5qSPKVKmzIhDNw9o+2dcd1AAgg0IgN/SYdCtWb4UN5ph+/v5zG7F6ipuacZ9b9acSLX4VTwB1
ROaM2Ydg5Vhs5XEV2tBwDH5P6rH14fjcdH0yI9WR6/iZUo5BW+eWOOLUibIWRqCAOiZih9nSgPOUU3XnPt2cJ8H1tmFr6fiJofhCBAIQyaHqwo0JFJIfZWHh
sEUWf0fskklSmmkTZcYX9EgcOCeBKMsYxEaqYtx3KHqn8pZNTBtWgqmzEuGBExikQbr4UOhwoGCAggIMtIAasVDv6JOWg4mYJ5E6iBUJIkXrgbIbJIE4GSIf
q/hllQEYzuX/cQ0aUfyhpIcfZDpsgmuwFGEe5FKbjdSXp0Rc3+Yk1/rQEDFBkAxphGBX2fkE/DNgo0B8con+Hg8HrTR+J9DEkY9vT+03D/Hc8NmT+pJePtVL
LFjDTDR+p5tDSHCOg7Pl2xpi/Kyg8teMrgYTjP6YjuTGSK11Px1+QFWRRmSZ2TOAy2ZKagGy0eJXg5hmV+MVDze+58/PfruwVHmKSeRBMDOSQRKwfpdyBsSJ
uGvTiOjAp7EoJ0nbMdUp0IUeWSxGJVq9CaCiGaCFECqhWj55kZwHSgqlx4yq2VpDIgiGN0QoHjjI0N0zRiW0nKLQUS2SwvjIJ0fklhyvwgv66xrWT7xwWiSI
ui492QgH4nzvB0qirPc4cNz4dixI7nlzxf9J7EzdZmKFIJpe2c1hQgIsmWfhvWJTysGJLNBfRvQeyRcQjqBhIJZBIxSP4QMWCoqSRXNqjYkYrYQMD2ImYd+M
SHPXCBZnp6OVJg0sRxDNRBNB0T4t2WoEIm3xycoYPRMxIyfTM6NdP83LNub+bljyOB8lj14ELVR8BTUgZ6Or89Il1PWK5lXc6ku+Op5ieQwHiJLc4gVk6kqY
2E1J/iIL8uQ2+mOKpaO60ehk62upoh7hQW0M8oUzQ2VlKPGjzqgDmaiVxSbCFkAOtY1L/kGtFBwX9NmT8wce0UHdj6EVfhxwPqweXedHR8TJ9csY9zkeOz++
0ee5RkThqFpJbBG34fO1b+sykdC4YkYmoOxmSeXDHzS4m+Cdt74sqqqqqqpERVVVVV7Avc+Dep1+B48ew9b2dBmByVoOB5TtwyM/f05Ewd6HtvcBDrDyz9+q
4kk+naZJvdrA7o9xvd7XejGZJDf6eqvR429CyT2pJ58JlSthhpCNEEy54cKBegkbTGZfhQ6QBkm6On4yHHgQ/oMlmw5MlrEoRfuP4qSDnWA2Z1eX7gFfI0oq
6SX6NUYGga6GtMRmTcTeuUGSDfv0ZxmLlryRk+gjkV9nxOT55/FnWZlufL4uTSivycknPlCgbYwsFoR44USTNgapB1BoPkyhP0/aaP0TQKfu2yScvDxoMyof
C1BGDzmtXvG/HMEsciLOWgXByUCKtqTTm9afsiAlchBYyK8082JH6OcChCN3xn8Dh8y1Te97GG6V9PGDLYwRShr6maTCTBmftlHKDfDbhR4dJ/bJzZB+PWtP
38ZJyp/E0/pZg05Oz62qYm40xglGdtL6l4VsTGaYBsZ5MBUsfMJmKeP8sP9/aSEIQt8PMhHP7xOiA5gx8LHuXyy57ttHGMj+L6c+UdvCZOVQnMqy5Rz8dWUH
SHOcFj+BZ0YAx0/Igs6KF7+PUtmdb7frHRWPj0rZs5kxwrZqTqUQ45GwKgjbGM9+/Y3yH09C9KptnfZ8PLUqy380aHbivbrqx8JUnanEUCocsjgo4J9j2/D8
fDkcHfAQTvJZY2ZPd2L0adL9HTrJ+JlvQb1HBwX5dkcrpardcKqhpfs9WZHWT2cp4WSgoGCZfvdU/I78w4jgwYdDDoYZ2UkOHBPfOTqTq9Io4tVUFKUCfB+a
D68oPjIx+RHVZODSNH4EPz8oKYFOsxSCBBvdWirI2IU3JEhw+/JSDgCRZvbjhfwcRjoKkmS/wwaqae/uv4pk+AnTdf5DHbBpgZ+oSKqcRajZb5YGcdOFvVZF
plBBKJ75K4YVbJauUzu1u7nxhZTHihMWMT8JMFwyzDhT4QWOs3tyAkXdDEybFX1RCQUHHBdy0te31iaEwgRi1cfFFaZq7s/JVciue1fdZPkx6X5j/dz1IMMK
+EVtQ9JABZMVV5Ob6z6wFAgIGaRx2NDUyxku48FwpP1jSvisVxUmMyKp06KZ/nRnKzm4pHEUnzxycHDg3Ch1s5E/dPCHTkoLBiW7nbR0V4G53ybw8RyepP5/
GPc/eNNGFKUpSlVVV/jyqtEfp4Y4/Ek/fH9/yzk9n4P4eDaz9Z+exuk/Sfw3s4ctc5Kjz4UGQhm4SDYzNoLpphDH/SeVlL2POfgTJzIaSYlqNBIZ0HV9h5Jr
YLEqtMkI+N88i/wW9W8gxSrYGinTJ3m2tV+w1q4H8gclVyBRcPXqnpr3QkkP1wBnAuCiA9LSkP7GcVdv4j/NLGMfpp7fiuGoq19dNlU6hOIq5r8nh64P2uj+
1w8DFlWH8BxrIV5iRiTUOgh5SggPRYLetJBsmVGMZoYwevmXaxK8gHcf0OMZJZsWdqlnKKq1Igv6dYPUfJGREnw5Q/nnUxVWdYN4+9zJT8M/lnKfYEi1Kacw
L+uchgX8k/KRuo9rEyxqsr+KVjJGzTTSV2NdowEFjwt5vJnwuHgYdhrXOnJGCtxzdDJzOqqBkObC64Ff2ZGKcJ5JnrR0RkEIsDdedIgGr02fQyXOmBmIMGCG
OUPh0cMB8P2O+gz+IxJDmWZ2sFSRYkW2zc+hY6Yxi8SNl+nzJA1EyO8CcksTTYBxyYnki+GPpG3XcUo/D0/D+gMaCGyOxJ+GA6CnqcSHlxZGTZD7KxqpkIB2
uw4ekqGjlTTv9m2NcPLD084qlmnEn4/H9nbGrSQixBDFieURgOs4h3djM2a1W458HcoB9HICffy3uBvCEMvErttaTriCEEyRdQO4WYbAsGLEwm7JF1VVGbQU
ucfkPewtAWJYDwrHQuEBcuTr5s+BJjLIgQdQvNpnOsisqPXaMThuIGmQAxg0vQBAeGgeSJkGBtlJTqCByF1QJBYVe699f0lhK1kfgg5Azr8HdhIEl0PfnoSC
awhmwCkzM+jdPFMNA0QHzuL4pR3W3iEfE/8ElIGXlcBE7dg94H0GJtygHRgwy195QJNMo5X7VwMIMUcqg3qO8K0lQ0zHQhN1wDNNrJmeNV0VJiYvfTudLlGE
e+2McyiqKj+wdUNz0osh6ZJf4fVf1j5gwqjsu4G0JG1+QGhN0ZDOkJC/HBPfOTLuMCZgkJhBz2cwLlBpn4YG4W62P5MOYLHwoYsfhC+HwxCC4wXLFyRZqaiR
DUFz38PwccXYw7/THYZ+9mEiXUOQOKVrkD9ZOObqoFks8DoJVlKHlBeY9hbCfDp0L1xZaUpWFjMiWXDZhzDUSQiLOLuLkbKu4nUlcxGHqcxo3EtwUamr0LhX
RtPUx+40u4fPMVHxqSXNJdgzCYcgWhOJNoeSgnBXWXvRESBcMDo8NiJlTZ00o8gLyEjZxuHRmZ0vUVqygfIyH3FFSsx/CqsWQfKN/n36Smm8HKUfqSLIoj+j
2OHPwLH16HT6bvkToPVh5qWD4D0HapCIBV/qUhpYNhJszCcj4RAPBooDng8Raw7uOFQ+Ji4kHSx8g/Qmx3BUJyDLf0O0N8Mh0579PahMP0vxPozKkUY/AIK9
Zv5H0RQKCm57RpVpVJdkOs955X81i51vg902RqN5ry4shWl7dqj5Qcvpu67n3RleaqQSbn5Wo5HYEdu7389KaPSprEcMDewU9jRNwtMm0hoD28POWAxAhGwr
aeb64XsSLKVPhL0JsPJw8KEu7mf0ZayNfbeX8LmjBP98L3Zv03qKmFM4/DnVWKE6VX9ea/kQ8TqmLL7+/TCEZvkdiC8QaIu06P+poRPlfhlzdHrY+SpDFpHh
nZi6SWnVfoZ5xdfnzI5ZpkRJPrbykOvyUTSTSdCTkxM59/hQOHlg8FYSd4S4OeJr2lOey7+ENYMaEasTmSmImj8HJEQQQ0hSZvPvKtKIho4m/F8LuZFgjvYI
08zbuv5Pw63hZMqTTVTDtcjRBJfJFI7ArBZH1JWmzaJubk7Qq4V79nSqlJ8+JV4q3e/ZwXJ/lTVnEu5dr3HlOAj4u3c/Eek65kb1mYamFKyUObTbhJ2ZdctW
UpH4siqmLdDTeqWCgmv3VQM8/krPMkkgySB/s2aj9xVWnzCIj7hRIkOTxKtZlRR+1PUWq5Q/bG5NsIU8qFmaNESO57mqqFkmkklmMb2oHXP74FFDLTLIXIi4
h+28nIRKUqzKVKkARcvAVeOfIhX/D9sSYlcheXeZJNh4fg2fwOlf1Wshq5kxFL+wXqTNVb+Zp/X6+hpVogIIIGgvBwDfQTBJ25+EDbHHaTjse5rcHkYld3Yu
eqPh0hfoPoqNJXVkpfv7lrpAFqdg8w5PZQEhrVflCxIkTJnutkgtXvnBM5OclEnCXo7eHTBO7bo9BRiV8ZgsygkkukBUn567PkN4AK1GZejNXezw61JpEz64
iD+QH0CHJJ51Knz4L6TpUumukQXiZvYL2H4E2uFT07+o0R15hujJFxdDBcIKML+sxfsjvc58K08OzRlMR6HWAaMuRnqNJdH9h2I3329V8fX65zTSqrTwm8wr
P+DMVorFU4OClK00l+/iYTt8Y4V9+e/+Jxy5T/D4zg88xrd7ayHw/623+2z/Eqrz6mMP5PiaVaPS7UfiyT8ON2WauFr/bH/BvH9cuWntpwiP92E/uZIWpteM
1Vq12fHxwqdMRVIw6PD36EBAToGmQJoZgkS3A2Q6S+fv0l7qZBDhsq1xY/fSllj6nNLhMuGZOBKVNTKDt8J+Ry4+Dhpqt3RQkVgEYBZNiZtgV5KYw00MK6tL
Aili9jRVJwp8gTkjTCTwfyd5f6nr1pjIpRVUqqqU9e31Xx6eH68u3M6+el0alS0tecuJimLwVhwUeDGfXpJsn12LOnyuocFtEDjIEf5hIPOpPuI/p+anpRuX
5+/vzojoJMj0/JGZ7zIivjLRSt5AgsfSzen1jKYiXt2tZE9Jo9vAhidw89cMlUxRBlMQISwz39RheihKiPsiFZr71XzZzlOQQ+ibMfkgZESCVCeSYVBW7gMx
08nWM+nRBDzGXTxvn+LW3qtq0XY+J7SdfKbn2maPmvzI8qUaffTO5XDtjydn0nh1kiSZKY9KHDYXbImYqTBxy7VP0gWfvrmiYi0Ep1lK4OYKGhmwf0ufkg+i
KF/Gw1BWVXpkhttckR/E/w5PTp+a5cdZDjbx+V/TlWP7+dz0qt/1jzzuR4Mlt0Yqqqqp/bJ9fv5ycHM5pOn+v0cpOKkVA7JMgYdDFDQHdH41i9N3nE6ZICio
ARdv3yyJhex9qleAuY9+N8DP41RraGtdm2g9YDTThGimqTFOK3yqWoq+cic1eUqQbvumfc3xt8YyixayZRqflc2iua5vu0rUz87mQ9OHDLETnIzMdpppzcYX
3yCSkgmIUN6hfSRcgG+S9aBPxhPwgn2U/C20pS22220pTBpppjGNG22W6lTxyxVFWQr/IfivWrTk54G5v3wZ+qmzetMVVEISSXlkoYYKszVZvW4Fe0Y+n0+B
E0JJ9p9JcD0xbcYlU4LmZRsMKUmyfsJMyelSe2s73t58SeklMKUHlKOM33ypWdk3rVbct3LZx1Uqs7k064xYjZjV+1jObXxMvm1BxMzBrY0wedfBpt34yOj8
Og/okIDJ6IZmY/jptqaio+vTYtLKy9Wld4+17C1EsD3+L0poMn0si8a7YB2NSuWgKTIOPhy2Q4nZRkhy/vkT6Nn6KZRfRmgTIwFyGNNY/cO2PNxWYfTgXIYC
YTB2D1N46bPwYP6ND6vH+FkVUM/tqZQ7fHhV6sOAWyktlJbKT99YwiIngl3rppjPnyi/CBYcM5vXwOHD9KRV4CoLkmgR+oPxuZ4YGnTP2Ly8BxnIDsD7G5Iz
kyBSySKny40vblGKFz6MyvUnFhuiLE+jNiu6OtIaBF8IOQFHU0/pJv0RmC0Exy3BBRFytWBTNGETHmhAnHPvuWmxPy/6SlB43xHwwTILlRZORlP+1mSO9+uJ
34DzCSLOwxUxn3/BErAYyjT4flSDLaqzrRJIk0dKkanATHrXHQnQodGZXIC/AQdChP0PD2LGjYIY+mGoJIKgu0cVa01OYl1hAnFGUt7I+hqwPWZfpZ6exZ/D
57SWzomeoYmskuUJNVyc3MG9EGAQYp5YaQJbMZdk+X91ekmnXEz7F51HGtssI6ODiEOOHB/7XkIVzGko69wwskHo7Pw4wj12RAoIHCAi3619NBJsAvK0D0sd
ZwrWdNiaJoWiBFRbeCQ7RHFPBLfWn2tg9cFklmJ5co5UsIi5fMmoy2JqRutbpC+c0G+kHQpsefQsvJ4/I/ftE1TdmrEw8i4L8KydGNanlSBM6OCathnNnhph
okxsc+EEy1C9H/DWJvGcs5/23DcXT5p5siywtlsqpVRVTn1g9z+4ZfLh4mn8wxTpW9JbvP7bxV/h+4qlxMgLRAdHR/DCCz7d1PpFc9b3tYx9b149HadLKsqp
VSqlSh9I+BmmcBgLwM4BJ9ROBYPkxE2YTjPCgcCGUmTyKCXzaVZFhP0+DLKKuRHq8CwTOL+1PqtFCgYEmB+6DQhf4F4z/M+zmwjo4G47Swq1Sqq9vjaZKm00
NMyVhkWxnZ3VsUpSz5utuf00UR8nC0SiIggivA/BCc6f3Wn4fh+Bvz88azIiqiKwQREIVZwzAWKIEkJ2ME16hoZmLFz3EHs48v9amQu6cGcJE7VjhkQl/v9V
bZwbGL90LgpJRIpoycdy/SFZbcz6aC5LknOXplTpniQD9DCCMJBMEDJ9OitGAVyQRLgDeHIv0iuyECSTzx464/bnIYFDpRPYiGB2eQnCJB7NpihDoxQiAXB3
4CG7+NIQmoB9ljUdnef1XacfnJ9eG41T/TDpubLmJ7eDt6ExpzvBUQEvxfhcJd4xU4HAgmNcuUsbJBe1fwrrFgkDiD6Rao4hj8BB7HQ1A+qk9GdzGaiNF/Fe
57/l89W1VVVeb2Xr4OjspKfh9SQL8hRICJLZjvtma96nY+sfN98iq1jJYbjedujrg+IcKPBYSx7jpFRtO/sBp1Rseuwy0zC4MFzwoDB9wbrksFAPDoYD0rVA
gSQJG29BxH0JEOEmqvz2YslrSEZmFeW9Hqrvgtwbe2RPURCnaJ3lGBkxWrlBMUG6GufPNIcluVjoLk2z3k+x4qFix8qS8qhPh83QFBcp8gzNPPMmpg8DLBYN
p+SysohoT9bd4BK2cBeknuvrlz1JJbzp94Vy8KU3zeqrMmMhtR7UwiZc0j0qNNGu5JDGDCcgw99kDw1H3ehg00Cd9gVcFNkYkfr+j9nP53qvp+gznBuH0zyO
Q1CXgqfHqV1M9JNKxetG9JQ2yTnpowYTyIfpu27dGlAPwSCJIdjOgYvbP4FB3Y2Gp5/D07VM+A0Q2mPqjtSfqxvRZMWypOHsNH6T6b9cxcZEsftHoq2TSynE
Y3XyccPopuwzH6lhMiafU1NfU6KY5Ufk9BsTsDZo1v908Usg4NndqAckA+mQ9V+JAQeDwEOhJnXPWdgZrM2ChBWq9T6jPQtMXr2PVjHt5c0YwsXikX8mbJ1x
W5DOjuDBbTaK5rXOLZeuVXWivgrUokXKtucYpTL1aVytrYrRfAMhfZ8OUMNVARL6P1PsYegYWSlrzo1HexlayZBmsPCN5uKaSp3HhX4X+w8uuGjydPDfrtkf
hUN4M0oHmjBm4dCrHoyLsDlhIQgdOhTCghQISGfhQEsKBvL95yOR9m1ngLtBOUZiNbvL3FIhzHvJcrgNYVHekcUsi+mp99X334bcJNq+qN1a0sYrFaMa0esO
DlFlTNjsmiVY9eFKAtpjbpwMDpSlcurv3VvLmTGYkU+p1yU9HXWamLGb26KaUvxTzoo4P3/Ei5oqoSNgMGT8lXQZRP44f8Ppt0WE6pWeJYeMT6rRtvXHc3K3
Fo5Yg2PhkYU01EGUGkUZBbJ8Gq1aCNCZ2xAFiO55KmaQzioObPSuOgnbP0TN4aETNDkBJoP3CFBkqUcc+lyXw9R8JnheiLiOtgEIQ7UPRjJ+HXgKmRxuh0TJ
CIGLtBDIkDjkyCW8HCDDdKB034x9/ArYweDs8HDt/ZSiMIwhcWofR8N+ofFD4vu+FJ416R3/vgOnx2apUDUMS+n9v9NyvcOVUBUwQSC9GfE/7Em0qGMHZuvn
l2qaR+hMxKC3qEJX/irTlyxYRcOyHoTf6pk/a5tFBE83LCEzzkLv7KAumnSzdYnNlN1ShL25M4TCPcH78MlDl4JL6Q7T/js/0cpZBRRRSX9gMKRBsfvUUYH7
koLXcufyDBw91Y+5CG1cciY0mQYB27XNMhb3ge07Ui+i31BpToRaWh2mp5JF7j7D2kE31SxcHQ4gR3NAWCJLzRr2hYbtsj/1PRooxT2dgqT4UC6P1Ejlsi9l
os2vpsx9qDeEx3m1qhf6ZNh05gwVoEGK/DDSuzXLfvftJNEoxuYE3yFhJpJ7yiyif750atPzxG/oo855M+UpqXbH5Ft3doIW0VD8zepIHETI+vK0oBcbgdSS
SQlOdnduEGCClpEyRFzu7vP4Yvz2ZzywldteskY+n9VEVyJOMl1/UETcq3NXJ2ZQw2pJCDnKpPkKP7GY5yPn7otlEdeRKptOUk3wRtbVUkp6iwix4v7VnKtA
+psKfD2Ty7l74e/pIgmTeY8pOjI+OwVogoJgkgccbfrPW2bhAMuZY35y1kMZ+h4MOEDg55q5L37XknOC7skLFo9Mjo/BFJq5c245YsTJSOJkmpmbWWKtImUZ
+nSRY+loA2VqFgzxrFDG1W/7XexcJDaK1kTa8hEbOFzscX+5o0OzwyeZclmJWOJ548teXs2K1D8JRMC3xogwzytdyZ6TCwJhQv0oc+PJ8U8k/jRXl4cVXV/T
U4V6aOeI65eHyuBr6aLN6Gi6NQYzosk34H1ytpFhmPN0DYTrBLUQHpQqMWAaqOcWDhnJkRATLSLQaCDAodkUMVh+yeQWwQfn7Q2SYbZgZJtt9k2qq9f46Otp
R8/4SfVNtahjwJy4gebMFz9LBFoBwEUq1XglEPbQJgRIkV6LE795Cu7rAh2ctEZwhwOjGtBbrTgMGMHodnZ10MxLpNJYV13GWWVJpO5ZYxy9Cv1o8p89sDvG
Hu2+duW1bHnTTWYxrgfmMhO/x1+e38/s/HX5/V2QxhWxDQoffrlkM6AbfdUTSbepW91n4R83hjwvhUwasW9O3GsAoKm9tbCvRE35G6TaXaz3DSM7bTP0tSj5
0YOdFimVVXK5VSy4XJk935DdJDpBkTInSH40x/EZZHUVfrJFqMIsymFkYiQXJJAyQ8H2sASBBTzV1VWGluEwl+hcKlfFKuWkIQhCSSX5JQwfA4Z6MR7elKqe
/uGHP8s9SXn3bbuU0wJRY63qZyrEBJ0/5BNgygT1DFfj/Ss96aM2at5VjmUR1Hb3nq+rzzNGVV3+yJZ1VyNQtZy6ac61fMjGZ38jt6RyF17ye5YsNK7HwYdA
pYsL5UwWMf4x/r5/wvxyqqqqpJJAHz6P21q/Ze/YHlX61979fftnjj4pRcm2+S/yffJ2nh4TrDTzO43rtMkqFy5MhvpcJBKxAIGWUAGCfEkQEAhnPrCZrjXG
kfd8kdb6QdkHBAc2CaTfh+8mg2C+MzJDMI+Ko6SYWFycSJAjAjAp/ue5K98kYDm0tA8DBobOaNOUxkxumLT3+6jwfJSt/Mb5fi8acyJxDI/r9cttz2dvrTha
L5dHj/DNtJV4GHSzo0yuXLn/WzehtjRw6v1uLVVfUq++QN8TRzIENT8+WrnFPJ/Fwyeo1kQzNJ0vQCh6H4VD0zz08Jsxc0MxaWkRgoQfTyEwfoifw7VcR34l
ERERVf5n47H3fheSSSB69vLySSQO8eX0hspSlKVVVWm1Y04npnT/WRWHNt7MoW7OiDrkxEzsENky8iVSB+wOXcPgIqbCp83NoC4O0Y9eGY9E1A50mfQ6eFMp
TNnCUG5RzTdfcXYdlSwRwJlY6SNjUMPw6VLHCZozMUtTClAlivDJS2wRFlCbzrWiCkiRJlp5gWHvSZcJhMweb0fKm6vrta9OlWpMmUmYLkypkmPLSdynTQSv
ItiCVz8w8b+xnzDqCiSyaZ2eLgkxxiHYtJh1P0f4iog7QpJjBPJSQSOfRyAOn6FpycwUY3mJLbhTjlgLc9SfoYBoIeCCIggmZJImRgQBweQ3ov0mL2foeGaU
S273b5SYQD3sSKxIsWsSPv8taxqZUkkpNWej59JdFIuvF90Cog2IH8JTEChSTQfjH4El/ywka/sH2iyJJVsPR6CZYxByHPCSjs+7h1aK8sAUHqQe9fR8oD+s
gEqLXIAbaPE3QQHTgQFu8f7J0ns6SSXgstxKfrqy2W/zZvzO+nx9DK/M/mjayIcYlK/x++AvoIAH0gXBZ7F5MDi7OWjU3VmzNryeFP0nw+nE7dM/iSqMJFkw
6KwODNSHIln5t2AxcMnpgHPXoE7h8NFSJ2el386/4dZrL9gyjAZrReMD5j+ON/FPRo5pad3uPMfTps/pxp14YhmabZdz0Dv5SZMoKczVLDuSIHOBwA+boVoq
p8xC3L8uHgbqPnj15KfTNHulXhBBiOeOd7NN6dqrO+Oq/wa9ElcmGKfyn6cKfPrO8TrpO2m2DFRYqlYpqI1Pw5NK5I9nXHPJgMiyKwooAs9mSeHTH4lpYVVK
9YfmWfzu3PdtCbMcIatyZfWDGjvqVSwhCEIQhCEKQAAfa/W/ksmxNfut/QenvL7/idTpzDj+PB/S+H48v422j+KZLbHTaF2/6Aaf4joAjJk0Kp9ahcoNJsCs
kQTk7lwfu2RyTOsdf1yk43iiw3U1fixulUrmN6Hpw07rzvDRSlKVJJL+S/dLy8kkkDvHV5kkkgd47ea+iupSlKUkkabVppVVVW23NXZsryVT/P9SdWHJnwei
XQmbuWCDQdJH0ZD9bCZWNBUmUaRJHcyLicyQCWwL5IbwIDQULDtk0VCQMVGRo/WDWhUCR2eQsYBJ5oPvPLyqOJfR3GIQWMZzPW5lCrDWa6HcQVILgDz5gNDu
slhw9e+16dD550Ly1KWRtMSMr9N48VPm3T2/HYzU/7Zy4HlSfYeFGWL1kmrHmSomFFSyFX8tpGFKio0ko4o0o0iypVVGKRixiqWTdhvMSIypphUFuH5+fln4
NdcHKDb+IhYcYDJAzmTgKdf/wscvR+xpoopTP23CZMqfc0k/kqY3LZrRGSKfaNyjUp6UMqwpxgtj3+339u+1kr08E7v55noWu+bYyGXCwAmDVbgzOEUo1J5A
kTZ0fcStFcNqNtTScHBo0XE0X8+cNfIvavTVwxlxbDntm43iswsZhMzPDorE1eDbbRJ6pEy35p1r6FjUYOOS7uZjd74bJSkosngm5ExDR5+Tj3t930cyRVC9
ra4pxvZzgyMMEE8gCHjRSoFMFeGMhHmUAfQslenzIZ33IiTkdQM4+Ixqvu2UVxB1XEiy48ydIoSBM6oJ+oernW6zlkV5HHnj2+cb/DJTMuRkplLWS0so34PU
9NiMQtrtpNEK/DPBUPgWZClkphGdBQHIDKZ86npvzEDDUavKlDLrs5wXwGAMYcsxr1kh4WGKktUw1Ql+NGQ4MOuhOhNUdwOoNqnwjRYRPKyI6WEeTxiJpR46
cO20TPKPQ6qzgcKUwSQYI6ZhnwFJJ6M9APLtdxTJVJgZQIYwWFhLBSr7+AifjvzJU9lix8nSg/HqYS1VMuWWJNkrTFNqbNX16LtiSxrurowXLuczGTPvN1JO
7lmBJUKJmSi9O7rqrFnZyLX37gU+IkobOznHt/D3rGTgwI6ze+Sw7TTRTGjp+AWNcUIfohJiMIZD7j8Umyiiv1BgvF2MX4FHAspewddzZndxMmiKKJMPloiE
4Ra4DkGlAfGaNs5S0Btomwr4dPWgm6qVXZfTzq55Y4TTaD0kctIO7OPWdEEEFghnLi5GBOXLFi4irWuAxAt90BJxwkNKaOSySZPZvey+GiyE4EpwRYkQsxzk
6Ef7Rf64M9zJ9N9nypBfyBz4ehdUyMj5bJASOBMmDBCG5Z5g9DMPlx7DDQUIgL9K5Y5UNuscOGOKmGjJJVY0bTBnuJYht7NrwRZ1MaQYtxNJ2dh0MDosuOj0
S5aYyV87WhdngoGcUh2de+mTgIKAsjDavM2aMm7lkzVsmeiSA48viDPQUgS/flLFRvq9hXJwkKw49AyXqbbJV9L1XW8RG11N9/pdOvcXI9LGZmUUrDztPHLJ
xFrriQ00iuizhUff7hPxR0qH1zjGstDc0umh2+YgxZ+PmpG2/xk4K+1zxZo2+FKj6ER5IeccWgS6VuijbkycmF1fHm3LHqPS8RjCZGIx1mMMGiEUEB3YdEq0
xYKlszfRoQHBXOXS66HYdqqAKXMjzLZILJsDq73Ew7cSrIlO1cl89yXI1jOdESm3edNvfVlH49OTx5ZPHqMn0pj1205WHDiY2xMakOVUxEqkyDIGWtV+aGag
i2TRfYgcD3nZUwRNo4zm35A0k5XHZRKNtFEYUaVSNxUYV8VVfEYVZMkmigooojSQhSEVoZd134OzWHo8+FUWk4xCNGjW0A5/X0HP4fRnHRJ2kdLWEL3izpl3
jMaS5kb2reI1jw3jzG4SL+9NSINNYEtdOkZ+mHEOlnAwBOHKZ4ETkKQQYwVB/aUbGoCig92xEHk6hcBxJyEjIRIUgPt8ELqZssj+VaX7Yg4GVYESIO670clx
vJ7zJy3gohZRJ7LIRkWRNsDIaNxmtGspU1y8u2zlVcJ7wmK8WLRz21Ghk95m3BITINCEQmpgspRghdmlHGcOcOyV+7VtdVQmBDFlCAWMRc9iNg370HWGYpGe
cFq30IwQ2UQsDOTIvd2GEOqAZSY+jH1lA+YSiJ5Jsq0AmgVYMFpYqJPYiO9NCu7HxJjBjKQWeS8uNwfD1JuktkvZshVnh7PCJ4UBeDrRteKJTIUr1z1pq50G
UHiF93YqZivGNFqBwYKQE2aOno1kKPE9aIEX8sR1RPYfzfoufaCaijh9gBLjSQPR69IPc9WH0f4kI7f7/6eRP2SdRDk4/b2zAuLpLgWXSJ+J578aISuMh/Ig
mQ8vyHlLP2VJlYsfxqMciF2lgcgCgFhxh2+GQmWrZasXJAmg+cKXq3xDUmotjSm20WzLfpfj2+/5+PhjqKdhZhjFMV0RDjrotXMNBBDgthjbRj1jMBkoMKCd
hP1wL5CHfIx9nZiGbWuCe9o9EWEEsgwCAEcMe2jlTSo2VCSpVlTGl+UjGLiXGEyzLv2zJuWSM4CPP4rHtz6nLCq8SyqN53PqR8V51Z0Y15My2ZDw1hRwL4A1
XQe+u0aWEJAMz0AIJFI6CwTKDqUdE9JrLowe2Fmk/hCF8TaWYXOCVh8B8GPgxjsNDhJByCdLDPwkOFiGxYsgFQDOGEjfOmMU4RRbGHli+dNT/+RO3M8OWYuj
s/fx21jnwn4gdtO10ST0ifrFWMHIQAcm1dtGzAK6ghgi5OIeFtFW37clzMtkqm4m1OgoLrwpELiAPXV2IxgJ99l69OTQK9VCZidqn4sVjZKskbqExYS9XQ/R
5DqhqnCh8OdO6vLSNeQTwaWK890MwTA8TQzCoSz0SLjEbgpMFvRKMAqU8SSZ+5VxZudw4ryesdB5BOdGgw4WyS/lpUVjxkpUqm1OK4bmytKoqp1GStSS+nrq
BQZLEryMwmOYwW9GOdThJLkap4aY3xGrmP/AK5HDHdnFFOCcCdhJB2tfOxKyaEQwd7GL0fB1zoggoyR8dtEiSQR8cKROZFCgpqxS1p+ZqzUCt2bljUM5NlhS
FSJFCaQvpBFB8vTN07PSBSdB+enZh0eSuWLB4MwMSjCkfofzTopFTsjBcnXXDXyiJnDZrNds7ZbCYvqs5nSjFyg+gn6QcaVp4LRK9BskpTtPRc6NAObKkGzJ
ILBBgqZLnpcmSCu6DkA5sRswVNFgRo0VLFjojZI2XNFwqQXKBwQWxA3BBYW0BkyIRMwbEIagjZo4cOFz0QVIKBYgKCCRg9l7Sb+HSYY77hn96pVnIlMWSQbF
5XMPEEFJ49bR4ZMjmSojhs6EC3/T8KhN8kixMkTJlREuSHMkj4QM5c8CYIg6bLHoiYjJq0Dlz/DE+UegQgf4pIShvn+0N6mtODULFsPSZkw2cFVSltFJMySy
wL+p8bb3r7XX5vrfmvm6uSTEzpP+0yTm7IeAWHgMGDchGHR9FR9zniL2gtT2BT6PYifBoxjESISggSsdMWJlAqYHh4KHw9M/ojhMqVKGDh4cMjIg2ULhBBU/
DpU2UEImxGxlDOIccoGSZ2lD8EHQj94eFgqEzhPyFdvjT7xz/jnO4UpivL6w/VOlfhT/Ep4ff4+E9lae52srGo1JLv0YcH+bXR81kxjB9cvCQjw83b9VX06S
aTx9IHHPSWsj+1pAgsT400+c1qctWXx5iIsdYT2clcl7swaD6VatdwWXnd/KlGRQ1GW5cxyxMsyPrge6qeNLrCvjGLTPknCDQ5PdxsMWuGCldjmTRMkGZmRs
MJrJxxhJwQg0ziGRcb4k2gjaayDa0oGqIp8lKrnwqrLLeRPXfUY+O14cGPt0fVJ8lWjaYwt3U+vi9Fnwknlw5dDg+0Nw9Ep3+7LBYwVBqWC/RpYGgWUBGxgy
0afJ9FHknNKxFFb1KDRkHNfoDXa0LFEfgyDBWEGFG6scnpg4pPbjE01rU+7Eda8/GFMJBILCREkBi1rDCScpoGHtCDbzJag9COHBiFXkPTQzgCgXQfQQ7PYs
9Hip5Gz67V74iqcDoLKDgYmfBnvanwgkJRnYUdaGDJtaKIhnYb8OzRiwLAkkTIMwFYGvn9GLChjG+yjZ/RET9BGiKRgFHWBe4o/I1C0lMsX5nbrrdfHcjbEb
X7PoFIhYtnp76oDzvYhxDlTGEkhcEh6zpaIfpHDx1KmPxKPjbwmHly00TfJpuExXapVdlaUxjTtXSvQimCOcePyKnzbw9N9DHqM6HDvZuCwKKgf76i0Ywn0f
wLPAYk8ZF3HQWvHh9sKGQoF9NPTw4NYMDwHoy2plKtmHLyYzaZVVZ/K20nJ6ep75evH1trlEBpoGFEjpjatgxpSNeEfFJbrJssTKYi427ssDsgkdtZQgqMgC
LkZ6qxC8+myI1QQJH05IuokqK99k04YcZv5byNPKVh6eWklVCek4ce+m3wpo64M9/SyP+zgPI4CxX5jpimTG4JELLDYlIDdCsMT1ihEPo9ej4RG9AFYFCTD9
b8j5u2F4CXZgU1pBSjHhJt5vlvGwVFYaQzCJgXrva3zRJ6z1gHlX3rE0xqm+k774T3Y6V0dx+sZjlGfQygyIwmSB2yY7lqdlszzo6ulBZaLBqi1CUjhTkfRo
0Cvp7hJYk+kz5ethxnXpto0MYcO4u0nmiwDJBpgvff3Sc5N/H3LgzUi5H4QhgwwsslEPMUhkwe4XwPt/dZOTh4hZgWffAanQt+IEFD93PIiZkPAGJsFzQ9Pm
Nrw7GiqdKv9rjXAvDtazWu8HthAGPvjfEEgM9zot9gyB/VaYvKwNOE7F8+ZmhwOX7hoV6eH4kxWNY0rRTH7o0eO7cONnMjFPTZlccy7rssjImBoLNsreE1Sg
ORDOFhkYHvAZbCjBfRRIXgT6MkkPlBfArPjXfZo9NzydPSp5Mdq0kr4/18RNO3pP5yykeV/OpD0hk9HmyaNB2+jwaIZwo4rguhPXPgxfjaCRSLHMGjyzMIQI
TJMyZPS5OuusxpoRTJJml+nFxlF+G6T89XRvLt0kYphNNpjUHS7NLmaUF+YfpWF4H6HK0qAmSdnQ5UEST4ERAR+imrhfv4s+Kl+LRQcbYbftQD10AaHpA1+X
emcSB7SPXPPKFqYmnlklmwhSC4grW84ZrnHZrZ9L7LuVcMXlObrwLwT/UWpLwuTFExuqsKCCTm1DhAOK17To4GqVUt6Yv4ulh+M9JpkXsD+kChkTKZHvhZSZ
YYHiJgPgz7NOHZZTgwxhbDuhTAycks7eTjPBSdvjRO5xwaLMmujAnxs7enDRk4m2vLDB2qGlV8fjTnp0cm9rdXLlysVi6jWNHRpqnWnng2e/OmmOgPD7Btg8
UjBs/DigttuzwHJLY29LKJAsLG2GHQds/YQHe6+OIJkTsUkgJMCL7PcA+Zqjl1BEIgENDQ3s1a/pkLl22SJweCf0ocBHY93ETJleiHF0Jjtymuf5Kqq8HgcP
B8bTZy8UxvmchKYtqVMaxMKW1trz0OkkGCDKaCCG6C4SvRcEEzy6DGAsm/aOwtE3Ad0kul1c9Tr870pVnAr7mj9JzOjY7VXluT9HLG4wHe3EQZLqydD1d29Z
rFCRUmIIaiL9zdwmWxM0bHZskQh4BwuyLo0IYeUvnltXxrOP4ldzSZo22WtD4SxmVm9b5epqSntlsnt3B4Y628tmhYv3L7yS2qrnWaFKVYW1U4fvL394Bg0B
Q5Yvnh0i76VkRoYWsgYyExOIVKlSkKRVFUUpihipaiyUSqSqqrM4aEyT44wLBSQJ1QIUnR0T3X2spoBI48Ltvwzw441K9MPpXpYPxZEv03jZ9addB7ojsd1a
068rWqpZVWO1mEI60IZMB3R6LBsY+oGGtDA0FMHHmKrbhyquIe5uD7LLXXZgz1ttK7HVO1KtWETk8JSKVycWKxp1xDmrUtcnCxb2PeDwrkXSQeR2ttKYOcnP
VISMZng0Bs7szEpaBcBZg2MmrDQhQmYFDDpBn5X2+kupdhIyUw3nXV77dECvjo0Mc5zcpqZxYWKmOimChhb22srjMmmLL3rVeToxwsqVaohGUUlZgfNp4eEh
k8uhqjsXeImNKv2GEjsaK5wOJielIZOyYXvVpg6KF8UdI81oWlrgshkqwwU5eWGZwIwww1jGxSilFKFKlKlKlKKSkpKSXHm9SqcRPSq4e1NV2TJDMjtpTTDv
q1VqeGkFT6c9Tch8VJNtw37bOXp55bnvtJpodrB6So0qR2sVFCrHiY9edJ41xPb2r3838O2NWcZxZ4UFdcF4ppPqESB3YUsgnhdLVFRXhVllio2mnnm/H15m
+1fik1lWylH5+/Yn09TodjSZBnzQsRWbaaPw1hpVVw8OTT6J5bbb/EnkggQEIq3AChTuGNuXpylWKTODzJhracEcF+XjKErNOMGlpQ/TwoQj88ZRqzaPFZU7
VP6P/BITsshqR+v4sz+29mrGioFOI9ARIwAO4vfc/Cx9ho75cPAk1jpOcnYdnDw+W18ucDM8RftAeCzZNHqN+O4f8f9+P8Wfj9c2f1YYt/pSqVz9fw/kn103
0FFzX6KEUZF4W5/ROGk2VdyEkOjSyoN3MqKzRmkkhIXLwp3s5I1TuHllBc1c4YUXuuFGWTBpIqdMS0smySGOiLNuTdxk7/Dg0L9sRwuAkmIaSsH+s/RH+s/s
Df7rIKG6o2j4fzo0kOC9rNf4UsRNx/pjr/2tL/7v/bn4+lcNv+6/62hx9ZyAgc/0AwzN6G0MvIDo1Shz5/onH2gZEV/XhO+BaWVbKVa9p4ZqtJJKjpgRUqET
gqQww8X3PdR/t5mP4noZGyPf88zH9WP67IYM8K8kHNh9oh35Q/ZkyTuO5arFg2GZR1KxUV/7i7DBQMdZsg+ir7rudWsXKmxy/OiqMzaViY+ZMmbTFDwYlzEu
lTCilLIhOfvrvr0W2w+/MjenPOxa5qXc5a3TioT1DDZ5iPbtkg9GlEosTdkhiolc3GGRuTQriqw6WJ/n9vjUTmM9FQNA3+AN2VTYipsa7oLmhP/cNRkYATJT
kxhVLnM5Kotli2mLU8WpSkVtJTCJID2cFmlLgFEIfhJ6WJVYUfr98hYFn8aQkv5cLUjWGv9EFCfjTBah0ez6DE4Ee0bXzJ8m0M58Oj/TJozW4cF1eIqDMDF2
ZA4YGZICYGLk5wq5jsYiXTHFXDAOyiCRiZsH3Um+VEbydGQwirbtcBNHgfbWT6qCpQUKVYVatKUqkqlLJVpJSy2m1pSk77cqlKHxKxMJ0pHIn3w01OQ0PXb7
3RkVgdJvrAHuT0zBgRCCx6JhiUYMTKL6MSTKFdvLmnpJxFUspSqk4xMLaqT+mMSxFsOA9tHCqTzjh4Psngc/VOKfBw8BfpPTxdQ+rl5SEqwpYhtUrYHpts4S
wu+9J67znZ0h9etob7ZpVjwmdxJTspTWZITIIaIKn3qhkZDjQ0aCNNlkGwvkZp84coKxekqknJ4SSUNMSKAXwDYAx6WyzKvpKa3vzgzRxTqEnHbBgSEllLUq
60af4dp7ecWTIS/UvRp6eMqzwRFsSdFJMbr78EbiaOUrO3tR+MVxOEfgaaiWxwtsyo3rvq3v1JSlKSUzNlZNIqUpqUU1lZUspSJGxiCqUos2iSKlsqbSSSSL
SWRKWoQ0EpNTJbJqklNTSAmSNIkkTZsl+tK7ZNIWhRVkrZZ6VdmkkiJEonAZ1QlidmGqo0F+HDTZYRhhk01sxKs9zzjb9OY006UnBvRp6U4fWnBvhxUw3MJR
YlJU73tVWCyq+PTw/XBwS08FkTD71963JOOzJpD2fHxoE7gqgRR9QaxRDxQXfzIa/f+lmg4MGy24QhEkiQdNLRFVKppRkWKsFg7KfYepk2UVKUKt2ZCYVVWp
LXDRp/04iIP4h9fi6ckzPVUo0jVT8NtNmbVj14ZNkXpWBsY9csmy+Hq5aP46b23wOlFZMTwyLExHwKhGhYHf71/yZhUdwZHtItBoiKDPNB5MjtWg6lmF6Mli
+pwwCiUntq3gn2akqS1KFQ+JBlTqhMPg5WAtrbKJQGjCjGHeLjNPgQsZEjXnx3iLm5iZ13aTNTCs67HTCsMlVSpZZ6FxLYaWK+Pb3vaX+rVYNRjJw04NO1kw
aHDRorRk82Y1jTInMe2bI+MmM2TkqTYQEyeBwmUGgoUZMl3fbgXgyGqoYEV1RbbRAZEQnzjZuelTM96u6L+THtVf3mpNVkyJ2fBgpzYXYkCA0wOxXsPKY4wI
eK93YfZgLXa6BJhIBErhfVRZjHKEQDGJjQ2DbW3ujXAwOzwUASyytYWnT6AKnL4w3iT0VJZglMvBhukygaCgSNGSsjNacNcCwNYgXoNkL35Mg22pDs8F6QWW
GfM95uATqa6HHTjyOBto7q+Qx7NqHJOymnogJLQrTRhgMOpJB6dWUmae9lrHbGCWnacVNSkdSm6xIoDiY05rBY3q176WE2ArogglHzZglP8lK6o/KWDOcO80
fIwIHww8C6PGHO8OGzJMihm8S2UigRLLVuRBV0oZ0MO+vCzOiCOt+F0HVpulRGZh+GBh0HXPvT6S4GCwadgvZU+YOI77oDPmtu5J87jDNGFUpUu/uNRL5Hx0
aXLj0oBIvBO9CeptWhGewTOWgQixwmEIJEJuzBjAI1Q6iiaHyUftzZMjFK0php3cXh+cHlqxw4mcZnT68Cn1g8H3DDhpFENfIi1uwsq75aIyEXg28R88wchT
grJhkhiyVUndE3T3U9vB8eXAsBjGfn512fbwbF3c6TRQxmSonGF4W5M9oStnsnM+nd9+6R8SPUafSA6GYNgwHQc0LJM48MpHS7yENaHt15hXaSuucgGTUQ4I
2RWEOh79L6KPj1hWd1gOjDDGTJ985NtsUzx5vze311tyzz7ddBwhFnhQvCRjCBeHZotDdwqZl7FdeTo4PhUOYYB855pnKNAQbycWvhQbCSpuWa8pLlGq+Lm1
h92GydCpAX3jJfQVrVcaw1cJAfSTIZvf5SJT8JI7+SQaS1WPUp8MSoccmBmHILZuSYLg5M0+JyxIEWiagoICYIUNTPcz9KVsjlylyNmBlDVi8FGDOE8P8tYz
0w+jOWQfkRb8Gj6UDIA4AhDTHZr5ADW2tNzN5EyxHdTswSw+k2BJ5iLhQmGgTGAQxooSPLjYa2DB2T77BZZZN3ZZZd3YWFhZZZB3p83pbNzYqYoTINiJUmIh
tecuA27EpwanZtJiBGT94QZE13ockzdEEuMOVZkxRARdBF/ZR37k9yNECJCEfvdKEOynB2QpKsOwwJOjosssu7hdYYYVmQrCwsJLLLLLLu9kss4ui1LO2+Ms
GwS7L9MMHQUnED8Z8Mg6dpO2MbCzgqilVuo04iMC0eKDWExYsRa/cYH1W1aRtVtlZJpFNTZXxY/RIJulaEqIm0ihaSzkJCSQsoCfhMivxvNZPFua6+9eWzYp
U0YyExYlZJgWTczFJM0W020lktvv8PK3hM00sm6suDLEyy4qYwVVBwmomYYFIDJhhApEQSZiCF6IPSSaEylJ+b6XXm2lNo0liQtVSpSVZyZk9WJiwqcPk4RF
/eyqbg0Pt6RGuj0ENaeCgIExtJtL77tdlaWylSkhtvL7duwaSbGCsYMqy0lqYTGS3JtX7FdMbZKvSXbVcmtZRVWKSlsWXVMbO3O4Ni805rzda8XTVptltNk0
tFkkiNkq/nq3zfFJWLeltcykGkyLmLLyl/CvKFsBBZDnUUENyJvW3JWPJRQaQLBgggcgcLbrDXtfLXsZdsFp5G2TpVkUdmVMh2s+3TkemGnCcY22pzGvrXnp
5fKx6xnSzCYZ6aibbcBbesYohxPlCvFBBJEPCH9wI8ZJ8fww+et/Gw8Q3tXD4oftJ61edDBd2pBOgUBo58hMhw3BLaYwKLjMxVb895/xTXh2pe7alMFVFUpV
GMKlPD6+fLfjDt8acvj3jj2Q/nlkR93GLPbD93khtvJkUP5SYUELTUmZGKkyoBx9T0s8CzgSh7ksOr7FFFFFFPE5JFPIhlIhNFRE3ZEknmbM8K8H/N+/PfT9
/m9r/DxBMFSByskHyoxYT3QSZUnNDr7k9bZCI0WSJvrBCxgl2xHbuORrrwhqIIljfRnw1bdY6t2xmQGQADyAvRznv7ZjKgcBHJ6LMCJulsIkOzR327459zwW
M0pYSC2EQWWeWMV2V/PEs2XlgiiYkfwOwzn7wROCwNgTiaEEkh6aDO6KEChWBBD7Ny64FeBYwNWDAQz8kkgpFU+46OSkodTNAg6BB9WufD2+KM0WTFSWS31a
jXTJtIpjUSR9fO7nbxoSNnmPxY87brzlxk7eWmvPiaLbRXBlQYjJ4D6L5nI3rzZODFUYgiEtnxUZZIqq79Go8946vItVbtZiRkZuAbDIn7DYiYBOTjY7cuMc
d0kJK+2+wPROwDS8P1gqltYCM/GVko3h72tqKM1nvwD8nv9deR+fRUFBEYqMgsirmiRSTkMcNDkPs+j4kr0YYixYxxBOqJzYtkPrsyFFTucPbsVr3ovjFeWM
nJzdmo5XC/Hjx6y16jtjan55PW/Ry1GR7ZJNjpg2mw8DRqxgy25FKvrICH00c3ow95pU7xncc21ael6eg5PU6nZKJHN776dHFVzTstaKFwyzAsOFmHhp1x2P
B4O3Zw6keWjxJyeWcpUsunODgSdtFCYSk4zghoG/WLOY9NQSQ/MBdGGEIx3J4JhqGsYU0vHtPZBmQlZ3+SzK6m5fDIaLHxliVKswb/WjWs29b21OBVjUQZ03
F533f3w9HYHARDTeQ+NB6OceXSPPl3o5v1YwsU6MGGRemGK01mhaXy3P+fqyqeJzHVVxEyiWxkx0yxpVtovL/dnvTlOZTWWZiuTV6ODZeIslVisKizgbGxEb
bEj1wNgE5PkaYi9HXylpDBhRDLJRpZRd3CbByiCGKFgroiTUm0ssFHFlytlyJartqgmuBwoKdKGl42Wcn+YjF+ojzv6cIDjODlVqr9epVssr5M18eeerDbIU
pEqDYR9FJMT0FnCmpq4zKNRjHQsRhNZ48dGDrFsDQeplRFhmJmoVoMv0XHKXcz59/NP2+fPZQqO3q/r889Q+DsPV8ggxfQxFKA1GVW8WmsiwqxFeCZ6OPsvF
3F51ezbAxZyRAYb76ngDh09dkMZUTXOBLsURfKDKUQGMgpMNsOVL+guz57H5occO7zL5J8pHG6jikY1CILGiIxm2rYq3eDKVCY/8b+fh4Z9d8uoayIEyIZqo
uUJ0QfQlfT7f8i/iPypObbi8NX8+2UiiOWzqc7q2t2Ercf5qlJk0J0QCYdDommPkpUReE5IjEZhIwYNJVjHuT/XtvbmxUuJU5U0YzBVnvWmtWZbHz2398cnS
mz7hql7mGLGfz034+h6mB8tfDEGUBCxlgcExpLUxOXJttOCyWSq/6JnX5tiHw/pwaPyme55WtCdKKqVT+c/NSO3eGz3Dl/IuOifmD0jo9eo54VkssZ6OiRI8
UuGmCZASZJGgwtMuW/8PDLOjl4PkXJ0VCLGPlFQixjh8+GeSQ2fHeTFJXZ2ddm5JuwsVUltquc6ZqZhJd2q5sm5a67rdpCyIMCpRRl1kmERDq96r46sxbtfp
5q8zTFi93W3KpSaT5GrpsmSU0mloaTW8tvpD0fD565Yd4yJrgQkGMRYxQQFoilkbTZZtZhV+3t20ZIwkiSQ6Zckltq/umjjhQ5BXnlcj51so0UFFYxjPhCiL
1TrXrDvNte5V55zSbTNRG2Io19kpEZ5Q8pVweNRY+SgWQRBVnmylsKCRSCIFYxCox+TokoJ9e160yKNRlixLI3tXSnz50KDDt6nRZMyUYQFUJ2NDEtKqsl0f
vsr+sw/T5y9+rfI0pXl9H0J9ddKx+mUU7hUxholDCJj2Fvr0OnUpYcARAQJu5jBYmAuXwT5Dz2cE7iMsodsMia1UmKTsiabVZnbbbFm7VKqWuGMGNyYdT28O
rZaeSeO++1vizGizBpVnpyxyrgRyjswjDTcDq5+pfEWcdgaYC0zjcaMS1mCkgITDxHgeB2WZKKo1uDaQtGiKbDIlK4xBMlj5JYd2YtRffvq7jKfSvpJHzNxP
m7trUpp5kndV135bja2ltOOSw7K302/H15VWfg8HE8vLk2ZtHOo+Vow4MGwaMg8mlaSw9Oj4WWbLLpLWpTZQTLJJDxymSRHIxvffy1bS2kKgW31SzOxZ0OMN
I0/Lh9g07ZUTpbbZUYhguNETFKAnoeAug6GYaQD90oJJDkkjJlNdNKaEBBowE20VDgQdMIV6s0MSZSWywasI/IIOGI4eMA0x2EhgZKJIkUnx2S7fFcy3upLT
bx5tFoEdliJICRkoo2SUQJWd/NgfIdgYQcGC6z7Pt8CRnw0lmfT4Q6LFMj3Qp8wHdjY3SDcRTJJYGDgPAkw4KAGUqZ5jZsQ7YYVavbptzHB6nbvtrZilcu3G
8ZjTl7jFqOzyntcMn4pur6JyslmtfPCyT5VL0A3gxPhxDE+QI76+cKxQHEyr4lKLPEcDrnZs27OTexR7SvyK5ptZaUsJ4aGo5duOeDvGppfRxI0Up3rJOOex
yXl0jlFikiF78tnLSWIw5KtufHYNJzgd0OqjlZwaNJqJemy5gZ4a9fVVeT0cQVK95F8rIXDTOMXajENg4WCSOXB6k4VofSD11MemjfmC3IajqOCOqOY0dG0w
pYTUMBhcMx0YaYxiLMHh0O+Bw4CugLhhEjKllFBXEUoY2BSWQzklFlGI84JS6iaQKi0LFORocJMT0JlSqrtV3Llhr7fnhRohosNY6hJU5WMI8mheTNSqU7Kr
2uHezxbQQMPJAvr0PhBXqfBi7xAxcJ4CVepqgZzcpLoh0NQfZvlt9mxZhI/C6StrH4mExRsjJjW01I/HeNAUHTK2wKoCxWxJtDWcCwcutPuVQrsgGELhQokP
JA3cC0rLSyBpiqQntmYyDWhhuVGvUgfEqSbdHGNNmn4KSl+r+yryYlKdKky2Kj0FoYgl9E3aCYOE6KTG1CcOEtybmi+1k2o9Gzh3vjyyMsrjt5aHRTbZwm2z
bU1WMVXw8EvtvfCQ7rd6DGQ5QbOIYEREWdpgQOTEJxbOI2JUZFcfm8lmzSsd2xli4WEqtCBkvNdllBsFUKmhyEKpFqqxU4dz5Vb7pXPJpWlh5smvC2eClLpH
E8uBqlKdMQ1WG1eB4bcqHafeenC8MssVniak8kpJkySSSS8la9SvJSlJSlJJJSUlJXXMI5V0momuNvaVsivSbaOJHOIs7LJC6lMOl0QIi05kCQTGVEmmsbGM
ZBKNV4nBuFrPcjgSOfxchWUa0MbIJ06SgIXRhgwbHFqjTCPCjlsbHM51KZ2l3NbME8S60NjacimK9bpfehpKBknBCoB5qSQlIdQT9fqOsIRvpAltGEosGjlR
Pf26RnIU64CggOoeNEG0SJc08VgwUwmvfCjAQOYARdFkqx4VMWROlG2jIn4qfPrBKLsUifKNeT2NiwFwfXJ4reptwaasJMh4nHzsILGUag+tAWSleEIDRC8r
7QXwK1wu1UPOjVmjWZNI1gGx4CsOi2+OwFrGnLl4uWmzJq04hnhkzS4WCoRotDmUR+mCwLFqCoDxSfOyl+wuZR6f/f6Qj77ZMsgmToYRXf09NFzwaIMgPsQM
yZoLLu1ehi+FNfgQSBZB9LoueUeVQNoVH8I28myQ2cI0yLHtVfhkuojFpE0qJni7eu939Bi4lZqEuCYC6O8/WGkiv9xbz8OhnwN/A+h6i8RwTCDKUHTVBIrI
ykd18Zq56M3uzMZn68Nj/fJw7bjFdZ7ufprme1j5GnXxo3eDRupiXbZ2Ql0m6Yo4rxy5fs+78Te2mEjlCkhNFJIgeeWQ9MqQKzNiZlagAjDiIUYaaklKkkfa
ncF3PX5mkeDZzSGGHOAaEGGinv8NljHKUTg2+J2/Z46ndnkp5bbnzTCukfGKVUqhiZoNCOGDZg2XIGcsBYs5kuFzGTceUUlR/Yjb0irqEIA9zvahwd4rFp8P
ElkAdaDMSKljFY0OBiEYLaRKoaUVo+yQjH2tHCVLyRmmw8CfD2xB6EwQxKxmsJXBV1JBtlXwa9Zt0mbK9uzbe6nFxgFPtxK2lEJud1JPEnRjDWRnvTg3HXBE
yza3hx2HTdE0DY4qi5mCehwRIcLMLQYUEughaIkMYSUeAu0CXOqAp5rfKSnGO01AgwjB87TuIR07pgJK85duXW50vp14iiKKCRhA0Nhe2UMZxM2l9AVhm7AX
oujSB59lBVrBKUWFlsAFhKWgyyQ1uWJH1GTHVrZl6qbNGRiasa2mvgSLxQQx9cXTCyRUSVWjjiOlUCV8JN/OBC1BQsGaMbTYCjnThE7AAYeFS8MJC7tUFEDB
lpo9D4epNcY8KPqtJFmttKlfFVMYZfDRCHkcaS5Ea7GKuzfyhQZjYSNSNSS4mAegn6KgtD2AIO9ynEHZE36GB6FlCHg7OiKUBiCU70m/NiY4GBpSyhqOqDG5
2zGb4JA4eSeikCYQ0lLgbMR0HCQUzJcKkV+kHdynvbqpNSi2UtFSfZzNHK5VU7MEuIm96CSkexk5QQDVQP64houYCCouwCYtEMxwTaJIF0GfaG42sj3mgixE
Jh50QKaiJXOgsugQ4Lhk9EhILhreeDBa0l8ZvQGnhpFoMrn4OqHB2C98j0eDZ0OlkVbKsWNSnUh7UkxpIUgMG/R3DZwrCu7VpXU0wkOAx8OKZE2o0shzGgiM
QYLB0REoVOhh1zsKbKCoc9+0UlR+EbwOSRcc+rCtnhx5cctb+JppWKYsY4Yn4em/G44SvB1CotkrY5TxGSxlOvmJLQ08Pr0nlTx1Db05U8V9+dPjWe9ZNsxy
K3oXQwawYKKB0NCYcxV8gvpEDA+w4nBhOSPIVs8V56G9RisZbRDPLIqzS3XKPblW3mPLy6Y/FcLuo1UaqyuHpbjCxxycaiI9CT0yjTEQGQVRJqi17qGFQsqR
NFg6omLCqjUwwnuuWmQyY0yMg6LJy1gkMsEPdkMq1ITUVF0NKZgKLZlHjgNDbFAqC3EGgyCGYIIWQRixVWivmvMdvjWy6fa+myjxGj3hJJirNqjKeD29CoXP
RqhWCos72RmpPjAY6OxKZgUFo1A6Z2woMm7J3M+70I2We7TCw8ucntUmN40rEWnduKZYW3jQYQHMkEqDV0nQQyFywieAi3zsLTsMebJ5Rh8HnEyUft7PVOlq
PYMgyoJA+DCC2e8ZocgozZKPPBYdpQjxE0p4YedQzVxKwskLhgsoSikEtIUSkumyzV9bkWh2B279JO3tpXknwpJHapEPjGe7xnpNlm48YumjDGlPF3TNrJjI
mEye/Jy6MRhm6XTBY02goMexBgAqLaoYohDghEUeoqjWNUCakJLUldFjzo94p5L83maO5OTHBi8yJTSx8nryJ6JlEySEomiU1wXgTeMMonSOdiiEuiJjRsWq
Js09gGUHoaRQZHUoOP6B3DeFuSQ3G0NNQK9KN+WljJYBl+D9MRjvT4TUapHxh41ItNZjhG5MR7JKB11VkOuSWZDoLB44LhoAjKMINlJscMBUkpATEgcp8+b1
E9eH1sndnw8+TUZcKpmMu0pMsjRLCaCtNVcMOzCasfbqRxMgWWIOhl+o1qPGXmiWsIIhs0OwkMLDOBTDTgwxKnnVCVJoUEwNMRLhKg6xwUhaV4YLmybhyB0P
RhMzA6FiDArGh0FQp0Thw6vwGrWRGQW0+SSMdLSFVhNkUrlOBA4HjlNk6Jp1w8nfJOpadoIUS16aMJcyZWjMjFm0VM1ty54RE+KitukV3W+qu2Giw7NzTURr
WDF3rNqm2RqbbRuUVdzFk0ej24cLJzOodiCYgnBlCS0sgyByyWsKyRuGp5xs437a3XNim1cITVUi7uejqHI42mU4HLV0aJsbGaZYTFzG40Ta7qmpAwlSJ6Vp
pWGjNGiWDZqAVoiUwf0vlyXY5ILYqcSTsYJywpwk2UI2xCicHQwh2a8nRTA9cClGE4yCcgGzpQ4coc4U3XNIzI0bQViIUpOvZT4G93kNBQrOR4q0qFsLWEcD
SbONOm+DeCsyRQyYLTTNRG42jRTrTINpNzIjElSdRa+DDbec+RR01weNDIOiQmyShUDATKaT6oVhhjLLClSZmiB9hThE6OWSVkeSslrrlwd3UyxfPz+K9W2W
QX6SqGk1p9UksaZwknXQ1VUl8ARHqD1URRrZO8bIyloHvY0CHBBAbXYpSdEAFqQhpchYMmFclnNyZmQujJ54+E6PEplKrw5yd4XK7rztyd+hMScyfV6wctp5
UzUdHTTWFEDsJGphwPgYcxWi4gIaeEeUZzycDVliWVzg0LXvYTIqmvuicWcMyY2aaScXF0Vlh3sziN1i3VJrMaBcy4C2ZKGwm18RMMSwsyb1wyYTIzDBpnRv
fPKcq0oo5YzSMPvLidsY5rlN5srpWLVWjZc8su34WZTqHDIDo9iLbrD6M7AMKdnBqYzITEpluZlGLFTQx1x9l/bvdHUjxXykDe6UNiwTjNJJmFZYlhFS3EY5
pJWNANi06Nv0Z8GjyxlDkQrJN4NgnR1twEDMpNSzoDsmxlpUMPhpFMeh71tsKGrCTlBI2iBilkpoBjGEMgYqjcK0zAyEaXHEusG40wcJQwmOw82HQdh1BBqY
AghNmIdSFEmeWqFdpicQo+55HaA1ZjDWEHaOyiSgbVxME+ffzwsVjRHZwQ4liQ5ShKgzLQ1gtCwPmL97yZ+FP0z9+h0PfQbtDuN4HAY9aDMWLmppVTX054mk
PxxhJDG2EHL4Nsg9kEkSTIfOQOb+/2KIn+HH/f/KMKupV3ZWaz65SpT8n+5j9eTT/8TG1bNyJ/8DhH/rVVh199uEmj6/9f+x9P/kf/6f+4/p/vwB+v1SiJUJ
BjVB+/859LCwg/2FH88/zP5JLUcJLJ/3BXorh5bn8lqVZoPCpKbXMD2w7ZpkAsDUBp/3jg7ICkr4ls2Q/n8+dc9leBypZFNBF18yJa4HVL856NJhyYKBhr5w
dZTT2RegiH8vdHuzIV0/Sw45k2dJkzgW3GYJnCZVypBToMPOpZ78JiyblWz5cuYmThvJgjY8KpisWeVImKVUknDsbYcSQ9Jp2TO9TsfSOdc8u1aVVJiKxRio
qMwYrKmCop4cCrZSy1KTTw0mkaaaFlNMx+J6KqlKVUVUUlTrwV9DnkxOzs/GAdiMpJnuzoJN9BHWwb8AgDD7JS7wcuHbF5GcDMwnpDPdwkUoBMbsTRbpmjlG
uXBA5JjQMbbAE6lDrNfWIWLTCwOOFMlacREDuLdCoBh9LstKFEEKIDXjYDdOgX2SVJ0HUhgNFLNjn3r5p2M5NBbaw7o4icDxAwWOg61bDkoSpXIOQIgRtBDy
a8TFxVwPQAwBW4pEk8JmckHOgaDsY2mpti3G79xcnYbSAB1wO9ppKxC3rgi9F05yUK00oaqsmtVpTTTZWB0cGPDe3Q4423rmYjQKmWqMAZBECl1cI68smzDo
XkNwMhOEu4HUWHQxpSnrF9CcU6WaKzceSzs9Npwb8R8U2zL48J125KNHwpNJMooaoCPvAb6hpdHYul5JvA5CLCkolFEIRiJj7uhPp11nLTo4OTl6DWChhkd4
52KeibgyBITSddJyRE556D4BicGS/Ow+uQhzlXkgKYPQ/4wscp2eyxVq4QhrFVA0GQUeYCNwQSRQDjyvskltV2tfOKOngOw/DaN1nmDOrJIBW1R6DgFbBNgx
oVopgkKhFjqIfNneTnch5xE14l0Twc+tNu5kYztV0XasiAk8QzsZ6WcCS1KxhxWNClU4MkjViqj0ZixxwcuDXPK7MWq5YybGtOBlNeXg4ThVV/43bG6h9f9U
JzJ0sfh6X83p6g0wugJK6S2unRukpAzlgsFsEzZnMjS7XJN/Fyg9GNYWZQsALPOv3rOT0ZUGVFxFXTqLZINH8IhpcaSbKOh/aoLIBWilE9PSz6HCuVR1whSo
B6WUChgcJsYqxA296Mu6JFCFWvTt9qrhYzA8jSHXU6vALcwVQD7BvKGj9B/8hoR//hgf/oHwHw+hx7VYhLKspqfrO08BabLIptsfunTevvXf98GCO5Hh+P1h
RAMw8/rfm8XR4gk6GoE9CFBzddE5qJSemnSNNsMSZiRuOnp4c6DirLwV06edydO2HhjWniTsy2xZ4S0rweUBagQeqH3zCBue/vMNoUvWCJSW2UtEKMiDznyD
IQIEdPAUl96wDKRtojEdkBAxRgWMQzphmA0ZhKd4MSUqkWSTiyHnWFj5kmVHpRXhEMEciZ60D2F0Pg9ddGeSzYQg1WVU6zxiHjZNrKKOdVkcOEyCaaA2TIwf
7g39f5XkI4RKJCJE66sUoZIDVj903OilSiDPNgVxSUYT6YqIUG0I/Gq+yLFNityfrsiogk6OGGMokP0cDRUq8OY8Emz5xNuSteS0Wm0+gikrVmShEDBjFIcK
C4qhYgsYrID3ZIqj2pExYkr+edemMXfCwQvAcbLPvqhujlnB+eTWsZQSoC0wUHjshhPjG50Bk2PRLJTi7khcJLKDrHAGUkHvQdgcwsIBwPVMrlEUFQUMpKz3
sPAlUtGD3YJPsFEwM7CBW10rsHPUr4R25JCCZX3mM0o4DAOSXnCAlEVOyMIJ4QaMODXZsHjujrglXA3OrehTkgG9tdcPKchyEcjwTWcQkkLpUwQOUwmU7q+c
BdZeR5D0yklII6so0CyfdI8zqoY1NANCQvWlDyKpO6DBFVe6JySB54PBAZEyw11jq3C0cBYAdROofHRQnPvpz0aZDLkaD0b+U0TZgT0ewz0K+QLPOjJDw+zR
hWlUUrWYe68hqpE7VMsT6UxqSQxFlWRWipPAihNRUzdIMPJnxfN+UiBhYQEAzwUhACmo0zwYZbZSJ0Nl3GjBQqGCAk3iYSMZcTLJMSD2VMwRhQJRQSRnWlay
9YkAkRwcvUnR5g7PNlyw45ITjogdoJJOLrMtf5GCoCGmfL84hlNx1t6NtRpNZ6VqP5RVgKFi/SluV9MWVKJqZFMoWVVJksJkmmClM/K5u23Spa7YhD0sUTAa
KHoihpRDRQ8wGoWVwc5V0dq4VPzn90F5uSez78xpv3GrY1YdMTpP1h7qPVVUlWJatSZY8WIcsY9rHdhDZU5NOixHGUDltXBAo75OeD+V6HwwQdHIdm3EOD2v
+R89ptKnSoYVUVVTDDFTnzY8FHKbcsxXizc3bRwP9nxpqe3nabj6qrO3Pj4zbgaPLiPrrwvT4wxElqWhnHg06qQwVRYPNQ4echbOWj9Gb9nbyYmuJ5rSyq/T
OXdTzo/iOmHXDk0qnpSsu+gJKZXgKCQYjSw0mCmEdIywX6OGC4HqpttkKxtM9uYiO4mhryCfpAVOHMYMFlqnnXFKXwDJKYZX0HyXTIN+G22k36HTh8Ly4Jnk
Z3ZPCJDQRgEA0Z387IuZIIx/NoDCswizMgpIdXBJFIqUv7GrNIS4LhRYSMIhpZ4Xap50zPJTHscTBXbPUDXzEOxwzEbkXgqlUtK01jwc52ZNrlO8ymQOrLvQ
0UZHhjGRdhtdx00cFGOHc9nCx1OV/ez6yNH6dvrX38dYg/CoKpVgr+pWJK8Kx6KPixo0xl0zBHesVLEWFm33EqKxSemlMJQw2+MfWngigkfws+9rToLxh7LY
zsDvZFQg0+YG2oe0qfqtztMO/zNnLJ+LU5DckJ7VKog398saY/P5o68Y83K1MydEK7onJX4X2r2PopzQ7ODSZ/b4nAeKb/jy/6n/1Pw398Ay+B7TEFCyUiVH
eJgOOLG1VVOY93lnl/Ga02sd0nizhrl8hjRW73E7pNrB+HqZVZgXRJGuTyMklqrEdzt6fzuTvgepyfzyoxcLbId9Y0stqwSo8IgGhswsYfHHKuC0Y2TJAwDT
EM2YPe097cns8DJN9M1904k7UjnwQ2qQc122KZCmOGR6ryU2rg13xodDkZgPdjkvk1oGfDBS2SUlbsPiMlH7o456RZjRoFY/IgKMA0go7oFAwoI9Jp1UCMaT
DRwTDXhw0YjUuszUQOAsUruEJsKsw5SMuQuBHU1mBHMF1EA7fIDEl0XLJg0PlUJ0NmwBO48Zr8fDw0O+WR6dzw6MMbx49t6Qu4NYHa4sAKUujO4XqHR8CsBR
FLhcSZmzHoTkdIflkc2Hfo3qR5e+rrWsa2e5w7fijgwUU8M00YFFJWKzbBpqYsaaaaTT27dHkdcNVnN/DyO/lR6JyscKZeFjWi+UZIYumQAHQxTQdx+90B19
39wOpjdCZNa4aybQX7YqEDljYOIdxsUO0LUJWcJNswlEI+MHP3g5DWynkIPf25KbDBwBzYe1TGMR7emRVjSnx065Vr8ntfoG+eoRIEYdEaTx+FlhBh2aaIrl
FQgQXcFNnBZaj8MFI/qC+KHAP1mT1V7NTStljQD6vY902dnBXMALm11M/QTT7IhkzaPGEwT7d1uxtoEoZp5cefJVlaXK9O6xsxTuOnzp126Hs9rsx8cUbcyf
Km/TuzZ1w6jzpsbJzh2BYYE+zGExRIhLKHQvhiSCHyPk6StDhF+BSZhRw2ASIC+S7yGlKqcdZ23hI6PLenTMXWHeuSWthDgLSuChrc02XglPgc5ejtbYReqK
jhp4ZJKLunNg/PhRg0+mzw8NBTb5hgxqdTNOQvqoARA0M+HnSkNAWDxM9DyVuORjhGWLhdCpwrYWi8xwsyNuI83RPDsnXU9Pvxqq2+TJrdct1zOGGUsrT0m3
W1LJLjMttW3FI9p84JTRSybP3vc4SThPgx00c98uEkdjJiTg+MOCYqsDg4DCnoxyakmIUUGTcWSSop7VMJYUqlhh8a1FhLBUktqe/F0zrNhYSwsEqUqVJU09
b2m1KVZEpSPrMiLYKkKtE4HDD6u7eWj06j0tVanD6OoQz5baZHJxv99cfvzU0VSqX8d/gttL+WPPynuxX378RqQq2HpBGBF88j8sfYgaA9Cho70fDamjxHbS
IZigSIfN90DRo7NGj5ru+W+Bu+53lhOJYLJSygUsKjInVaRDhNoiQ3csKbaaYWRBAog/A+KujKOtWwnDbacJLByUMIPw0+sJox6MbEMNGh03SW/fOzHQqztg
rZRd6MjHOasNJhKICSS8zCmmWpFYylRThe65KXHycBIFnA5LFS1TnPwOX3OxfapQy4hdHCx9JOE+olk52smhjGDESD8DoGk8GZZPMjMIxnltEOMImty6twjG
44ZgduBkQReCWhDbdqWBYnKURyFESO5GZ41UJ1jYxIaWqlMoIvpk1ZsIC967uHXkKhUtInCeRthE5NlOXdNUdtmtndixIpZ2GL34iFssEtlOuJ6aIjzgp0JO
5zoeJ10ZrLTF73NStb30sXsTm4UuOJ0DmAhl1Q3go5CMTWejbp4jCdcPsofIJOeGAMPJYd0cDwDrsdBiStdtGHiKGWGMIC9JUyMiQpyudVqoWozWhqzJPfgP
hw6zNOBA5U2A6oNWllKiuJWGJnjFiuDHk8Y8z14NSPjl5i6+n4Y/KcO5i+mqqEeCWSdFV9MkmjyMTR5ffEcvA+TzXaXjDk5YlsWoHC5QyLS4zZgIC4woYwE+
HZDsJk49bh1HVEvBiCvTz7vqThTfs90d8hEX0m/OJg0aDIEXAA50dh56W9e0mAaeB8B+tk2ojo7Fso6Hn4U0A2ZhN3uxpLMxQ6L4PwTgfgU+BN0vYDfOmVO8
Nkzk5LeIy6U0Nx9hPwyPuGztOfDyzwMiTg5daTtz9eDyfHBDXe2uQlX1opRGidtAeBA5dhBgWkSxQMC1IH0IZ4dTy6F8XMLL+zITLbLOoyRkWlTyrW+hwRUf
U5HCQgQ5mBO/BckOVXofyffM0EB5DMb64szT8BiomrAKCyxFBGL8Dw7PUdFzgyGlWQw0YuIMhwn4TKM3C0zBIONfIRkmEnAyxwi5UtTY7tg0OU/X9KAiXhor
YkVIJtgqVPKGfbkiR43jCbc23A1TdG8v575Zz5HPShGTMuQ9PMjaZ7lXTNc+9SVQOLwR0RILaJd3KStyKNQalIQKAiGUS1ZjaLrU9mxpTECECECE2Rp2HNmC
g5+aH3Y55ieVytfJTj5DIENTVKVicKyQhpFAmedOiHWSrbsK8SCbhUkEi9W9yIEnL8iXD+ZByA0G0KjzEvgIvgaQOIoPNqkaKzignKVBxte1HsyCfV2RdeYM
ljNIHq1CUggxOBgrZGhwmVEZKlcZpmpjHCCWrGxrYNQfdBgyxl0w5klGTggdkTgQ2ZwZbJULDVMqvvaXaTf52aClufh4RtKbO9Gd0pu83HwfAbI0zBwkx8Fk
LHdNgc+X9KNT8sVLI24XRAkgdMuVwf6qd+zw0hzM6RS2PwVxXu+42na4eiOw2KsSHQwUGFAYapQPQQKUpSlKUpSkkkkhCEIQhDipMgV4zA6+l6TlIn2/Dl2J
xljxnObagzwSHHHPnChsmbNFRltY1OlpKIe9/FMtGNNa1EPLei4Wa2CIe0zDg+sv49q3RJwoVFJX39bTGpPD8Ei1oqGB8A7KHZwdYQSxLWAQYap6wbR4inAc
hSodlg+DZzsTisxsbLaOSwyfDRo6KOy72WMA38Dlayv40VGbqyyqgHH+DuiRMh83uyEyaYGEDT6SOA5gmGTbnt+k8Upe1Zzo77g2cLmCtIrJPkd3Tn1kzeWb
DZazQeoyDh5BT0PW6XEQUQyCD/UtULcCLaDFyzkOJ0JwwcepiRMthwDw4VKEimL/Pk5TO41cmfb+3qOehMqWEDekyjwh6ROSPo4Ho7Dldh8NnBw9P1yZD4xy
uMaVj606jPtHuek/dVVts8MZmpkuINVYKfwpo5qhL+L0aZ38EZM/v7020z1F0fkhre9ickEN+Fj6NmevJ2lT5cPSY2RFCoidH9Jlyoi5WTePr+PEX4rhOvsk
pmxyUw9NEyPSZ06eHwqdNDsasmwSHKTTh+Gg27enB52/4fkdEssk4OGBp5eXt35tfp3AopWIaEgwSBBJGiivsmWNfof28IcjfEpjDJRSRgCUpUHMAoJjoDCG
kyBpYlDmcRC6SyaMJQrSyLY/jUOjftOVOExh8DCSC2UWFFDLJCiDhaLPDQldSWJzPSGypX+GPYr+mxtTGjDZSmZbW9VmXcxNob1hFVt6dEeHBty9E2NG5GAp
drHBCODYGENTxkDeR5Foz2L+yDAyC+D2T6W+EONBSDvlmVkDiFKZUL8TNchuMCoF3cc6EXGDylOgmScuT6Q6NZgpnEAysgQIKwoMsE4DQQBiGkdLZiRJIhht
NQwN1g0OgcOCkPHx2YOizpUyt4wo4e9noX0enmNQLvg0BgxhIJwV8MMYcoqqww0UpcWsupmZNIVSME0V0YY9GHg4R7VtwYcFKLi1l3Mzc2hvMI+PLOI28p7M
ZwqqV7MPcuopVRRmg2Z7PG+9OkwwCTCAy1zhHGcZxTqhJGc7Jmwdxsy0BaGKCGMpuiBSs1zJE0wccfKTkRmRQ2HBskxHQKtMcRsMG3T22xO25FLsNFCmGOOZ
fRsPAL0X2cUGz7c+4G9sClwECUDba7xh2pN2RHDCZ4003jyNOq6sdThmZLIV9qbbJ0cT3vHBM61qpLCk0kxRJwkQdKOyt3UaC5RyAboR0oZNEqc8OvM4OBU3
D02j68O1Yx7VMV22xTT27Sbw8V41AHH3EIWxEtkQvGJDdInl+Htoknx5hVhQojywRDgigpsNhsNGQ+uC9X3Z8ytJyZyYOTYincFV7wdlomIImiCKHMRe4K4e
g5MY9K5DJ8OCST0OiThnfYGxQMfYahhh0Ly2lrEmwUMEDDMA/A5nasQxvTSV8ps7LVNMRznD3o+7STGPq8sOKhptWzRrJpeAtStFXpk4YVrGk2VHGOGnAdA/
HCvQMOdBTn42KsOMk6sKSDvjx5vk4jsx28J4nQ4HA6HUTSyKVxfbHtY4dJwFSps2eavq1O/xoNYJGhrMgdq9mNYNMUGqaHAwdNYFUdIWkdOR1DRrU0p6YVWN
nTap86axF74PJts4bmJba1PM+/j6qszdLU0lUCgocIG1+A0QWQlB9B0ScGGkVgH5Sh4ss++rgQ7EzmAeXQvNXilyRsssLKPeU5wkhwaPS4G6fps288uXEcpZ
9fibPbh9fd/Nxk+McF2Cl9/HHnbPYyMLOimoK60PoYHh0ZBsI43u7SwoNjD4UyeFdHpkfA5KK9HlMNru86emnrjOvLoPB2rQ+B1jPTrMaKOM3IsLpUmXEIET
YoxkmHCCdmHdhxuSmEDcuWHIBuBBYOt1GTdMC1jChTvbM2mpiNVRgpIdjbAgQXBtlV9Cw+rjF36eLtLOQCoYxQaMtBwo7G6VZssqIE1zBF5O3TYSIGR+AjAr
AWyuNFK2qTUk17qtLIhlV27fHnG9p6zVkUWEpZPwsa3jdKaelrysJy1NFzMnbWw8nEjp1Lbw8DZoAQ5kKEhuYC/j4JhoGRUoDU1jBI0I855aMkQo6Ucj2YUK
Y53em4mxwbbtYkgRXPtjWMWeGKIXSUntMez2GEmp1pqWjJcYv0BeYxhJYMxQ4lSalE/QddbgzfJjvFOJ+lczcgZVyZey/TvHbbHdLqQ6QhlVUhpkSOyvKRYs
YK3OmsFTFzBIoadnLVH2UblAcujEuo3RjWjEy5RtXnhqGiZ0+9mX52ThPU9BXJAY10SlUsHlgNqJWPKYqX7Zpbel7Kl4TCpvPRsYYtaZJaWn3PejLPw9Dh+P
jz6YR7bwxCbxFqfg5nQfXnwfDIUJaWdHj9cjJctikYzCMw8IrvAQo86rHxNJ5KKPvJ39R1y2KWPvePZHylRKHo6p41re++eH46/IT6oKXSoXl4LEX/MR5D+t
B2ISB/mI4P8v38H0eVSaqliWp9shMjNFunmr4wfwqvkGI+R+xNqan4P8cInEcSSccDhp/HSlf2x4WT5NZG2ZF8HzyYIMKaMHN8ck+eee48Dk7SH6KS4jgiiP
XF/Z72GDVYS7AEOPijYcUj9gcETsIoQIqY3QCYIrcUxFSoFtwhQpewJgocnRaFlkS4loOYrhtjbQ3hqDKZizo1q7pzfrkweFaHZfBE8GpUnBEGCGplZ1JBpF
IE0U1Wk6rQF0RWBpRpRhiXZ1oVw3ilNoIWv8kLR0Hg5HDG2DGMxicPjTTTHZxzpm8k/EY1CDw9l0gD0bNnFVgTeikIQHMFU8tTgkCEIAUNmQVWg6WlRZpaNh
8kydJpv6WO4bpJLtMlS90bLCbsgcCmGEpZgKHwwxNZytJRgU231uOErhYmMMidbZtYpUpLNGQM3w1BLxiNxQ6zXx7OfBxEbUEF7CB1KDENeDg/ZG50xIRfIc
dQww0iqkkft6XRR+/ZGDqu/Bi1SkSkT4+dEZy6I+fPLfn4X7eHQhJCQrGyKVLZbu4NFEZNFmaYhoQAwgXViqd0mTKkKKrqfS0MFlmSy2ChsctgYhgWQQwJCB
hV3HQdBZjSo2TYkoBsYkDhexVFchSihbLrDlrQ0m+GN1CdXbTi8GSclOHIdDhQOhOmDpySJ6GwXhOMWRtiK3ZLBzArDYvpIQU/CIi3AJoVfDqBWzw+/XD2QA
+Uj8imGh2dfV7kcp4jiHrjzdcKPZ8ffR2zDuIcrCMClVItZOmaWSNJPmGxqcNps1Fik44pgcyzaVCtJMcaZZODCrXPTTZyMYkxi+GiajvvUhizc1+aTgniXy
7Z8r0xuNlQKoqyTmQnCwLLbEfVETa6pIUkySTDEpYmNLU2aUUZilpssreV7vrZb1epQ1Jo3w6hktJZFmuMqrMYml9uveL6e7jfjGjgctGGhA+nUMlQVyE4Ef
vRap6MAqC8RV5Kp6IBVF/J52Ti9HZtvR7W7KqBwwVqPB289mjK8Hx4YaB6nE8jht0jYJ9nMyXAqsjuILIqCawJthAOQVMz0dnGeSag1MYc6imZXjG0eK1pQq
AkC5rv4UWE4Y2Q0SMg9Pw55peLvnWKdfhj1PEs5SsRCh3NhMtpjtwWZYaIHQY2JaZcFKe3sA8QIr1jXBzwvOJ2a2kPItVI6UOOQYSaO1Pj5gkuZlPQ65kfh+
PD0rgqlcR9U+08658x646OTqmgq0ocKB8pI0vajkuZ4Sxlc/WR7nMZN1HrWPCsLB6V3jmWDz0zV0zLlLmOHmvu9jjzk81G7PL7Od7keCgU1TAlVFAeFGdg3B
6emEhEmnh0XhvgnpVbJwVyVEkccKxeWOk0NFc8UtiXh8CMdMuQuCUujmeb45NGRqXj9LD5HLDTHOlnPMntW5UjpROz0rJ7UDHkKB7PRgpmFxeF0Or9QxJZrX
AgwALLKZWLXWi3ZabOKTgdlISpHyLI7U1G8IfhYjSyE6McLezJ8+YYj0E30YEtvonOFVd90h6+mTATMJ58p5mQ/LeI8hT7ax3euOhN6DrYGM6QtSmda9E7JJ
j1j0CE8CEk++3R4Yw7ORXNyNxVlrTSnpXalY8beu74mc6zfh2JSyJDqkEMwRQjFB6ipqAIZU4D0ZElcBkTssTRBg6IjuCj1zSCuCMFws07LF6Jr5pHYfOHnf
ZENpaYg1ckIC6FYHE9cocFPpoWnVSD1jEBPYQVKAtkw01Hu5KJGz1XQOwDbxjl6OTJ4U0sbcMTh0s96jjKC4YvjKqeD/oOJ7j8yb8OXb7DRPW7Tz6w7n2gl7
8xdzvB+Gk4APK2iWAxtCbWazJHirsNrpZb4d0fh+Gp6aOYjTtMjxUdvbh0pHnji5XhX7wY4snk+OTh7JWcGB0pzyUwwmNZQTFMYqJ0nPpIGDUslRD4GhoJp2
aC6RstmrT7NN2I2lbyh1Ux4bG3hhg4iT2+NHXDBubycyxNkinRATn07G3JyeF7CbMvAYE1ASSCRCA4QYEXYKjUKetqiFdFi5DFQwDkop8+Pjl66MxotOIUsi
ninU0F8W0MW4NEBTQwRqBHo2NFmM7FwOhnpQVUBEED77PF9zDplyjO1BO0uTOXycdq2OymbRXlpsjXizasrsvklpF9CaDs0fDkwY+Do9yGW0o+BDIaoSdjZs
+bMBqfTpB/5EH3pPm/Xzo+joofIC2EKDOsYainAkU4CfWCyy2JjlUY0V3rlocSuF4+O1m7FIh6eh+yzvs7FiPsnGeQu+acFCXiGULp4lbfIKcZafwwFC5iBn
wpsSNwKNNYyJweWPDFczVcyZCpRZDy8VMSCxMkbZwglFPJhYoOEUHC/UN3E640xOfezsfgR7INwUoiHzJLQfwyUg3+JIYshkcuodMM2meQ8CGHPa99ocCTDi
/VNH0sPydgPA47yHzHjRvlHQBzdBwhTR42R/YLRuARcUEAi+vddd9B01toGtzVtjTLBaDXsx+lr2YkgYmObgGfdz7x8UxpD8ShrRSini5FEZUV5jPdQcccyF
mfs2sNawi6KEYF1EgaMtmJ6OZVh9YjEV2rHp8fTvc59+T8KKuRAkxjMvRAemQO+vkBM/bCu0dnZB0VAfPmrZly8Ll++eDEylsnnWOTbG6nDWMST/qqD6krv7
++Eh0eelsOX4WfMKBBNwwofmZM0hCPPJ2fDmhhwVgDNoOAtFAveId4ATuAbBtPPy+nILXBy7DAlllHp4GtDgUO4BXTHO8vJ2yWlWWpa13jF7VveL6jzk2chR
Rw6ZswK3yZCWD2rHhikiL0Raj4BEs4feg0eSh5Og05wBn4nJnbcSPxtX76XFc5p+DTH1L6OiG7h2ASwmdCNFCIUMzWkcOBkcctOYHRyDswN4js4V4CCeHD1L
oxo7NwkoNa19+HzQndCPxTLydvIcEAbeh6O+dnehnt3+CiNghB2ZvYQEEEYxdkhgr7aPQKnIg2ZdxEgj2p0ggPjKaFI14MDL8VkKt7uOXTDdk4cMk85HmUte
FEVRMyMhe0ei5VinhgeBYWM0g0YzGNOYlBFBg94vTwb8kMAdvs66xOGCxExfg4bgokOWVGCjC2WSr7GkhgRT2ln2et1FpIcMqIHskYsCwosHx8ognh5IaHWS
mM6NUhI8bX25kJposbSMYzGXhmapViEwXcwLxKMFecOujS1wZRDUhR0HYuj4PIaHhPBLRTph6UFOFqpWmop4ZgehQuFBWnxwfBaHpoScDxJcJ2gc8lKUGgHT
kRwckSEkSzYa39sIGjkDs2YHQKk3Ha4X0Z2dCQ2Dh0t0XHB5d9+vQLwvaaT58cNjz56fHZuog410ak2eFBM04uAjSobOMztNIGWYOVJgF6eIowoIMFSwDhvg
ug2JAMbwWmj37e/rQTGLyk7O/mAcRVnyyx9H0lYkjcKpxtDFLVFKV073OlcqVEpYWwoXxMGU4UvIVKuKJHEkI7Xv0Nrzo7OGVtngeGB0Jgy36iI7p7J5Uw6K
gNRAzZAcGwc4EDSdwaye/BoB7ipVFAD5FBkVF6zk1xpuDbLAIOEDmtac/sdmU6l0RfGPecI0YPM1wqHd8OUDpwLjQOCcZgVVNLWKBQmhRdU3QKDkqwwwSDmu
D3a2FIqaH9LhJpixx+4EHofYNMiwcaDZxg1O1QdkQWNyHHCBTkSF2XQie6EVH9hTKzZdSg0jYws7hfD2T2z/Jyi9srPRxy/hg4v9QFGwvUOjyRS/OlVjwxae
8iApHFACOW2oInBrHsqTdPVGL8NiHadFp/mrGqGx6TcjyaabuhNJ1y1N+ZexnWpo1Z2lIdFRFU9nHXC7luloUqj6fHRyBreuQb4aaHVdwWj9U9L1h/lKD3BB
B7lxEa/FL/b15o1h9gVmUcFt2hKqElFUEOD9L8NDDnBt4Dl4x9O013O44NRoT0LYJ/5jDfoaDssiC0C8Umu40z35ReQfDBfsObwonQIJKapG9lqKKJmYIHU/
heFMcehklKBxn6Whl2hA5C/w1Yi9z9P5dp3O3rbJ/CMnYJO47XfqbMmEtsXkyKOYoCubgoc91jF8KYWk5+XaSXF872c1clSPAn3krxSFJx/XnBfZqD94A33u
ciI22k1QEGskmJHR+yJUnwOzd9CwiaITahRQWULmjJSq6OUD6eDjbl4KCbIUjHhMJyBy5UQ3isoPNNZSEY8JjngJkOUuNAdQe5pixeQg8FFCaGJ76IJ+HFTi
jAPgo9KorTzH2PBrTUpM26ntg2sgJAaXA/ctne2CkiCaKUF9VFhcGleXL6e2PLb2dPDRWKdOHHueWj+lIpp2j65Y7NsKpPw7ezbDDgpcEZ/sMH6E5FHHPYiw
ZAHNZGrQQknSv50m+XxZo5RTFLPlaNWYs7xpWlm61+ma2ijwVHDvYfeXo2fzWUkaMXESYaLDv5h0WJaH78EQeAdHwEQa8PcmgwYOAgve8MzaGQMESYfdyGPm
ikyQOmEsduCzQ23HPp+c7op1PNfAt4MF98MzMO7bQbDJkkSnSX/8FZkSIgbIabK1zcM+nHJsHp9503SDuHqzICYGuZkD6KFYLAqNg9enrZYXXBIcTOqrHt30
6yfwvhOFSqc14mSXRpqPxicN7n59RtucEx6YdqeNaeG/B2UPXqtpIhyo2ezlon/Mf9kkf9qE/g/SphB/tQf8QP6UX/VDAQHYf5h0AgB/X6/3+6f7i7yRmtG8
2NN4srItbyECGkgRHJ+flQP1xz+hAE8BSG/Qa0MN+hwxVYbjd/3aeEtj3IOCnVnF0bZiIM0cKytdgeQrh/aghxmz/YWXmdLdwBrg2Q9Ij8DM8qz02JzkwfQR
J/7/+L/l/cT779OHwXQwYLsPPS6ImwkulcElH2ysiBeAkOP8+QEDTcuEF4cGQqknBPBB7Ukk1mjMXpcyQu8gpUxP+ie7gxM8MIN+cs+HCvMLIJRJCVFHwggO
CkJJJEInYTEGQ0RAXGLhRDnLHgaqmy5n7k0WDB2RUI0HgNPGzoSnmRBA3SZVoAcSVbMrLIkeDbeJE//d/j+DXaDpj8NoQWKLcRObD45wHJAVL+PyDHP62/lX
rjatvN0k1+tAytWEw8sytVjmtZ/D+yU7eHS05i9vGX1ppw8zMJBM6OzwH/EgSf3hVDIpgz1yYQzAkJKsJ/4aTH/TAPn+zCboLUSLQwgosgi/h7H9/v2sflmF
9yH0+rxr/n8O/3Tm8HpomVP+Eg/CTDgWb+2C+yXDwRY4ULEF2NhlpDZpR0O3rA9DggdpAU8PZEzuS1lM+NxsjOXC5YoJuXqNDTa03s9Ll/8sXJDVtJpCPSXp
4U9ZVK2HaG9GpDEBtPwRYQeyB7l34CYapPY72kEEQIiHHA1kMMAtgu7LmQCx7wbxDJB+H7ax0tQGGuhMv9BQo6EHsyn5PLMwZPWUgXK/YM1+BYXpQkUEHj7k
WKjSMFzIgbTmSwjYjQQGC5QkTaxImQzhDM24PDJXSsT9yH2PRElDcUMQJkaZvwzHzqSoEmR4yAycEIQgNlS5gyXLFi1j8ILawXblx2z9JluZDXjN0pIlYQJO
T88gCullUYkdmaMMSJTPkG6ruPGBKOz46dcvA7DyHJJHyFDMmDQ/4sy+9hvlShtnBHwvoEDEYmsdYYetnCyAyRIOM1tpIs+IJ3J99qvvX35d1dXXrAFhfQ+l
AMJfaN/RJsqgoIib0ImhjAYTx1slm0wnxy0NCZodSRGicnx9TkZt7WSZZ2Tt5z2aboT3JDgowDISgwokfjhIbUptYmkjDKsklVDsY0T1Lndx3GWWTEqp4Mx0
T/asT9dnxXptOFJ1MMR8GZrRPBvEPNnF2Pg4eORsypoCBcOSHBwkjimioq1AhPGWh+DPQodHg27k4Y7MM2D0DRI+ThTEirIOUoGUnSPq2dAcPBwwP3GBdB39
A2O9IlB0vSFvhhc5MhccPWDjXs9JPWkNFaJG8rjMZSsLVWQRRC6/DcK5cHFzJwR4KDvWsRlEFOgBPJwpxnnGNVoxfQYPQz3ipKhnpxIWJFidmKuTFhs/hMgU
1Af4CwlKWlNI2RYN02kZ1nNYKaASPuHrHXL7TMTNWfAPbxE22IvLZWOsHmOXBNcLxEfVgxNp2canxY0sdlcn9KjpoxFVPOS0eZPEphtzasxSMqIr62V+N0qV
Soqizy6PIov7rGzXRoHufdv58aITidKZskVDhYRk+EFQ8ETF02GzAry4eX/HMn/vr/SktiD/dDmWCR+2fBCYIJ/qujylJZgvhB+y/tfY/q8mZnKzJLu4iLu8
KKqvGccmkGCP4SWkIpesZIYw8U0U5G2FOGGP8VjcF23gYTU+a0KSFtvB4YqSSloLngY1GNISptIxUihhYrJHL2seC9Fh6YKE/diFhouzaWfLtaOj5zezo4XZ
AGjtVhBgaxRIYCkf5Pn8j+RlpgWP4/iNrIkI+oaG+RAiToodcgpK4GlRF4uUqXtUMVLI+z9c7zcmnbCBDtA7JNz+FtttlllJSUlKUpStPESrB+dF6H+KE7VT
bHFBif5GKYpPvlkclF8ZMMr3Xu7amEtMLIwp0pVM4mI7ayRituACwZFAK7XSUQjYHA8IJPkQ02+33VDmuolNcKK4G3Kt01QS1Vtl8QFOY2JoybmmBgDB4s5R
5zBEFOUJOcGteE3L4ENDdXoVxa7ZEEmrscic5cYtCnyG0Oej1zd7jXuRWC05mWMEyvfCjqdVxZMuBCekJlcwS17JznKJxHFsGX5MHWKWYKOQiBeqacQuqhLD
B1591yuovgcKjk/SyMGSIEIkkGK54UR8UbLwsaWR1xK2cWTj/dlqQ0in+S6zMsTmWf8K/SzoirPawQYbqf0X5R8s9wpuVHhUwssn9+fbw4yyH8eCs6WO1MLD
7VpHrTJYquSiqK4fylDEkXP8USNECVvA4U0eSQoFS8E5CQISb7ATBNMb1jhYJB99HDlS6EvAyN1BQY9RyhJ06MCbUTaAnKIq5ALIDsNPTV7KNR0yTzM4Lxjx
a21/A5MnFSennJ7p1X9KMsbpi2Vnw6TQSzdukNIBATHnUpPJ2ireI1YuI5K4zGlnhq37gA+sPaOTrAH7x90eBahoivqrT3kMLT1ZJP0pVSaWItJKpysGfU1N
WTRklVJpKMUdRYR5q0PqoPv6/pzr04I8Kn5XBTiRLKtBUET2RZEMP2eOU0QT1Na9/HbptFF+9uW5KetrUViZktW3+eDHt7cq/Xthk/zFmbaY1cLt5cJw4ODR
bWFK4amtMbjTbhipjTGlV4nTz2vrxImfYl/sfCtI1fKxJTjgjT8U4qm0jzRMrLGU9WQxUnmyNKSfcXsaI4sWrqoWpP7csSZZCrVjzZPf9wfyW9O2pG1RaxUk
6qf2j/mo/1F/GM6Kh+fwVZF9CIeefwY3/GMsKMVSjzWwbFTlZKqPzkYdxDj5WI5iezt/ruaGSLCKaRSFkSEXJFXuzD0bNBiQMpGovEHIXkuxiZMUj+BsUvug
+AhMkh1EAOWeeeNV1C8I/x3Qm7n1+yvcKkjCzSvKwnLtU6dJmLsMobfPp9qY5vp1joNSFE/JPk+9MJOpmX4O3t7gTPQwf8FwfIDfqGZiAZMIodCWQLA51T80
w5qysfQcJ+Zz9Kw3Bp6bKyWFK45woYLyzmMIfEAsIh8MH6XfGVuT7KdWJH8tlWWWFilAnik5Km/isgsWNvr+N+K5de1/LKpTuWXVUIGNIDpe8RxCD54M6pQL
9oFgJ79TE/QnoEgnKXkq1HIaGajL2PEiPMCOnRxoQ/5VPygOpN8rNKwe/RZT2oe+Lg867O0h/aAK3AWyIeQZFB+BbQkIKagI0EVMRAWRVfCkwccznnrs6e/h
SofYBcVWQUqg9bTzQYLIQOjo4ODArIugioWCsBXQRhEQgckK2B7GeKjGkQJkGEbv7oK54HZgzo4z5hIuMB1w7EMo45peHQJEKgguep04jxzNabxC1tX8n1M2
raxLZI8FRH1p7akmmsgblJNuzE3Yuz40xhFikEyNCY8fQ81Mguwg+HBp0G3ajRUp3p35bdu2OpDuNMkOnWDSEELWKiqmKNgwh2zk0K0ZmHDw6U0DkpWOm7kj
J2TDheMGlkItfldjYMsHAIw82WWthhsgYWgrw6YBIEgOjxcgKhoF6HZ+IrC48LCUdeheZAHbXpAV0xQLiKQHe3jIht3ZxKHHEcaRA3Ux1uKyav5vKvPAn32+
r52x3wj0Y7doLhgQklB6MJ13aBWWWiYGWjgIGUc/U8OXE5VRmOo23JK3qGxw6AzKYqWwbB5ojHUUMEdMbHbZiC5cRo5YFWOFj6+Snhisfn5uNpv3ye3k9iAg
BnYyA7GFdLhRwlX3VncH0Iy35oUW7TZ083ZFjXf3jZ75w98tHYQ6NlgfmHZWqw+pjfcEDOG8CjyTCThIcJR29HpwqWfAybCD2TiELLKhC/uKG/at98adsPNT
O9SY0biqZjE7Q6Jw222hsmp9OC46Yfi46/Pj07Om3RODbbJEbtOeXD2fjH1qWk49u0kZyqdjJUxpkLaIJk8FlXTkhkI3ss0jZ3cjMTVDXNJzIYmwldCvSR2Z
K1Dbji3XSWxkWeRMlS9ixgKWsGrcYjJcxfvDljLpIRzpIclTXSxNybjUV+XYnm/Oq87JplBb3idcV7HB1Y2Sw3Zmyt+y1dw6zjVvcO2U8igRY28ddG9SrI7d
u3iTt3OhANje3hJixjDJGlJp8Y9dMhxyV7OcPrqLOvaeNxtKVOA6U8q9NxNliOdPZ3WjvxPO/v+QZE+i4DFGXDxXb8C8HZIBmfRhMEXmzHGO8fsgrqh5DSpM
lDaBIkhKGBcVFpjfcEDLUBwafBSCukbXLvKmDR6Zb+0GXu8nJgCjl1v0HBY9aWK7VEp8Xn5R1JBgxcOhd8IMNtEgYwgYR0oIMCQm70sUnQCwUoSjZfDg4zOp
6Kwww9Fk4xhjk3hk3qMOPE4Vbar0U3JOY20pjHJ5fjE7OeGmh1rIe3iVPuzobiqmJlkVIsiksUsQ5NYaVoyMLCqXZmZWaVN01tdtl+q5VJYjUwfGpHK7lO7H
Cj3OmtawGLKSymre8rW7KiSqTVLCFSlkolklUvnuSvDv9OkfnbIfjB+fT25d+r0z0WPIgHDjw8ud+z6/Gs+aXLIsj1WEp7Vumn373tJxafSn69LNp73zxx6P
FGdHa+V2VD59LKxHhfiSw5TlnFm2Rs8e8OIVVJ6EPkE9Rmt+MnnrsNilnexxDuRVdyfKSi7CBgxngqFw5BhhCdqoQQu83GzpWOZumRMliyqsb4xFVNmbIjwQ
LdxqgB3MgYnz7WSVLwfw+jCFQyyEQSupPlzZUE17Z1pzsdIOAwZ3altEnZeN8sCmmhoFhw5JHcHovghy+Nao2dYsVC0WHINmElBMMiBDSbROSixgyEBourED
OIk1WadjgZEZ5AHAXT4NmvOKW058D635KcHpnby1o39s5Om+LG48LE0ZbmfDwsW0sVGMAT/yD+8KEf+n/Sg/3BkR/0h/cwE0H+wDZ/sDpP6goKVLNCOzAf6w
/kB4qf9YaGExE7Qn/Y/7p8hP/yfwxDR6P/QcH/sPw8GHsd/j/5qfhJ+of4/+pKf+hOz/tgdi2g9qngNKP7A/sYQbiDSFAqUUVg4ROi/8wmj0VE/pXTsnwqTX
m2238OfL/DmE+rCeuSOip2TR/w/5/Wn/6n8J+j/+iX9ttt/onkeYDYHwH/zgg/4QWv7UHdKQH/FpGgf/8XckU4UJCsZkPVA=
""")


mcts = kit("agents.mcts_agent").mcts


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    move = mcts(obs, config)
    return int(move.item() if hasattr(move, "item") else move)
