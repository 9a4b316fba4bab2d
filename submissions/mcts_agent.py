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


kit = install("_cxkit_4dcb2e41536ecdab", {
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
"board.helpers": '''\
"""Helpers for writing an agent, with the signatures that Kaggle's game-AI course teaches."""

from ..board.lines import landing_cell, makes_line, open_moves, rays
from ..board.protocol import Configuration, Observation, field


def opponent(piece: int) -> int:
    """The other player's mark."""
    return 3 - piece


def legal_moves(obs: Observation, config: Configuration) -> list[int]:
    """The columns with room, or without gravity the empty cells."""
    return open_moves(field(obs, "board"), field(config, "columns"), field(config, "gravity", True))


def check_winning_move(obs: Observation, config: Configuration, col: int, piece: int) -> bool:
    """Whether dropping `piece` in `col` wins. A full column does not; one off the board raises."""
    board, columns, inarow = field(obs, "board"), field(config, "columns"), field(config, "inarow")
    cell = landing_cell(board, col, columns, field(config, "gravity", True))
    if cell < 0:
        return False
    return makes_line(board, piece, rays(len(board) // columns, columns, inarow)[cell], inarow)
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

OCCUPIED = bytes([0, 1, 1]).ljust(256, b"\\2")
"""For `translate`: 1 for a stone of either mark, and 2 for what no cell may hold."""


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
        occupied = bytearray(board).translate(OCCUPIED) if type(board) is list else b"\\2"
    except (TypeError, ValueError):
        occupied = b"\\2"
    if 2 in occupied or len(occupied) != rows * columns:
        board = _as_integers(board, rows, columns)
        occupied = bytearray(board).translate(OCCUPIED)
    # The shift moves every stone down a row. Each should land on another, or off the board.
    stones = int.from_bytes(occupied, "big")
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
from ..board.helpers import check_winning_move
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
        obs, piece = {"board": self.board}, piece or self.mark
        return [col for col in self.legal_moves if check_winning_move(obs, self.rules, col, piece)]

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
        given = {name: field(config, name) for name in Rules.__slots__}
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

In an export, `compiled(f)` is the machine code that the file carries, and Numba is not imported.
"""

import contextlib
import functools
import hashlib
import importlib
from collections.abc import Callable, Hashable, Iterator, Mapping
from types import CodeType, FunctionType, MappingProxyType
from typing import Any, NamedTuple, TypeVar, cast, overload

from ..jit.machine_code import KERNELS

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
    """Whether Numba can be imported, and NUMBA_DISABLE_JIT is not set. Asking imports it."""
    try:
        numba = importlib.import_module("numba")
    except Exception:  # Beside the wrong NumPy or LLVM, it raises more than ImportError.
        return False
    return not numba.config.DISABLE_JIT


def can_run_native() -> bool:
    """Whether `compiled` gives machine code, be it the export's own or Numba's."""
    return bool(KERNELS) or has_numba()


def can_specialise(**bindings: Hashable) -> bool:
    """Whether kernels may have these bindings. An export compiles none that it does not carry."""
    suffix = _digest(_frozen(bindings))
    return not KERNELS or any(name.endswith(suffix) for name in KERNELS)


def compiled(function: F, shared: Shared = _NOTHING_SHARED, /, **bindings: Hashable) -> F:
    """The compiled twin of a kernel; without Numba, the interpreted one."""
    frozen = _checked(function, shared, bindings)
    name = _name(function, frozen)
    if name in KERNELS:
        return cast(F, KERNELS[name])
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
    if _name(function, frozen) in KERNELS:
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
    return numba.njit(_nrt=options.pop("allocates", False), **options)(function)


@functools.cache
def _fingerprint(function: Any, bindings: Bindings) -> str:
    """A digest of all the code and constants that go into a kernel's machine code."""
    digest, texts = hashlib.sha256(), {name: text for name, _, text in bindings}
    reached = _reached(function, bindings)
    for current in reached:
        options = dict(current.kernel_options)
        native = options.pop("native", current)
        for code in (*_code_objects(current.__code__), *_code_objects(native.__code__)):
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
    """Call one of LLVM's own functions."""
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
    if not is_target_platform():
        raise UnusableError(f"it is for Linux x86-64, not {sys.platform} {platform.machine()}")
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
    instruction = ctypes.CFUNCTYPE(None, ctypes.c_uint32, ctypes.c_void_p)(_map(cpuid_image))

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

    def __init__(self, name: str, variants: dict[str, Any], level: str) -> None:
        self.name, self.level = name, level
        self._variants = {
            signature: (_map(variant[level]), struct.Struct(variant["returns"]))
            for signature, variant in variants.items()
        }

    def __call__(self, *arguments: Any) -> Any:
        words: list[Any] = []
        signature = flatten(arguments, words)
        if signature not in self._variants:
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


def _map(image: Image) -> int:
    """Copy an image into executable memory, and return the address of its entry point."""
    code, libc = bytes.fromhex(image["code"]), ctypes.CDLL(None, use_errno=True)
    memory = mmap.mmap(-1, len(code), flags=mmap.MAP_PRIVATE)
    memory.write(code)
    start = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    for offset, symbol, addend in image["addresses"]:
        base = ctypes.cast(libc[symbol], ctypes.c_void_p).value if symbol else start
        struct.pack_into("<Q", memory, offset, base + addend)
    protection = mmap.PROT_READ | mmap.PROT_EXEC
    if libc.mprotect(ctypes.c_void_p(start), ctypes.c_size_t(len(code)), protection):
        raise UnusableError("the system refuses to make memory executable")
    _mappings.append(memory)
    return start + int(image["entry"])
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
    """The largest value in any lane. All must fit in 32 bits."""
    return int(values.max())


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

    def node_cost(self, rules: Rules) -> int:
        """About how many nodes of the built-in evaluation take as long as one of its own."""
        return 1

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


@kernel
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


@kernel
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
from ...search.thoughts import Thought, report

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
            cells, mark, lambda *_: Thought("forced move", found[0] % rules.actions, note=FORCED)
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
        roots: tuple[Any, Any] = (
            (boards, marks.astype(np.int64)) if board.native else (boards.tolist(), marks.tolist())
        )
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

    def _thought(self, position: Position, deadline: float) -> Thought:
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
        return Thought("MCTS", move, figures, None, int(tree["visits"][0]), tuple(line), note)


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
from typing import Any

from ..board.position import Position

SHARES = ("probability", "share of visits")
"""The figures that are shown as percentages."""
NO_SCORES = "It has no scores to show: it used no search or model of the kit's on this position."
"""What to say in place of a `Thought`."""


@dataclass(frozen=True)
class Thought:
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

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON, with each figure as a [move, label] pair."""
        labels = {name: sorted(map(list, each.items())) for name, each in self.labels().items()}
        return vars(self) | {"figures": labels, "line": list(self.line)}


Describe = Callable[[Position, float], Thought]
"""Makes the thought, given the position and a deadline for any more searching that this takes."""


class Listener:
    """Holds the last report, since a later search overwrites the memory of an earlier one."""

    last: tuple[tuple[int, ...], int, Describe] | None = None

    def thought(self, position: Position, seconds: float = 0.0) -> Thought | None:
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


def worker_count(workers: int | None) -> int:
    """The number of workers asked for; by default, one for each core that we may use."""
    if workers is not None:
        return whole_number("workers", workers, 1, MAX_WORKERS)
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
QlpoOTFBWSZTWSeW0esCCoh/gH/+XWlYZ3/wCQEACr/v/2phPjwAAAfQfTbKX3b3d8vbTo3duKFrHR6ddq1TseveGj2M6FCj6G+eu19raral7OvarzpdNm3p
u2brQ5ssQbZoyFAJLWFsC+jHvWDvsansynZjG2ALXbEFrSLm6vu++N2wCvfcDrA66AriihIaPo++195O++bXvbvTHH2fde7mUd3DdOOndqPRvYyVq2JH326B
6ayTb7ga0AM6zm119PfAY+N4OqANsJXVuqCrs7sZ699Wa3213MvrnKvsd99x7vi5zn0873YBrdO3rcVs9na0m3i69fR0e29sSLT3KD682ANfX3bxXNtbt2d8
e3xffLgDpTpKZ6Pabry97aPHg93V4NW+vc8ASxqu193PNMa1sxPd7tAOvR0oAAAOgqnWhZoTdxxSkQ3ud6Net73BSgVrd7W99d2b18969cG2L064lbb3ze8H
3Z0UCVDQLlqLrCttW2Pvu4APa2+spN98703bj77voPT6fUtn3bb47qS+3u7vvG9sPd1s9ei82yTbGUxZU7Wqd5R0L17jEVM7VvbusdVJt7u7RVHW+bh2+xXO
mtvrSga++d7z0a725PmF65t3U723t7vuFDXbXAWdsDb4476bu71qnpVZ2NFVXT7PlttCq8gU32vsVuavfG+ql3YqnWdauucrHfbnw7a7b66vp9Fc70e9qq9d
2az2aetA+t032+26bSyb03s3pN7Xaqs7dprNe2gSXte3TOjaN3DqohsZ13Ou7c6W1HaelTA4K73drg97kbO07rFbd7uIqvE3XUvp6dNDy3ZQPtg6VCo7Nx27
1vbLsAd3UuuuyYbspLW1vJFA33udn3B9B7i6eHd2j3WetGdqaGvZb3V7h14s7HpvZpq6zrXdu93PYwPi3N9qw2dd3a1i7au3Zg7tfdl3Wre96vRtaa6RVT3s
9ve3bzsG61CnNN7b3nd2r1uN61y7bjpopjOh53O62w9enXm1EFb6499d2h99t7CE+tPt7mVyx5dtrW2ptRjuMA+vXVex3PeaiCU0QAEREko0jamjT1HqAB6I
AAAkQIQJRJFQfqTIBoAAaAAACTRSEQEkonomENAAADRoDINAk9VIiCFPEU9R6mjQ0DQAGmgA0B6giRCNCChI0mUag9T1H6oekNDNEZADygVEiCAiIoVTE09T
TR6gGABMQAep/ZX4foqt/FW373KlKMxRqEotIqSFlS1qmRqs2VZZVSm0stSprUVpTWTGkotlNWkrVSVssk0lpSzZG1JMtTNG2ma0zLZaLLNiiWVoqNtFqLWR
mxtKaUkqykspsqISSUyUlkrIVpNkqNaSxWItJpJMtK1FrGRoVlNtrJati2ZqwVJrVGqaUkElZU2spVlSyRWjbaS2iyy1tJkqUqzTVKaCLVpNNLVJaSTJUqbJ
qlTZUItKKZs0lsmslaMklSky2UNtbFksm0yS2jVLNltmWytLFlVNJKZpKsaymk1ZKZYiMFZLCkbSkhtUVrEjIyW1LI2i2yVavzNcSFWIrVc5crRpNRajUyrF
a5zjUybFKKmRiSpKbVirqJklIioskCwlSRGAqInJWtNlJS0q0m20zTZqsmyapLJWlLSSmqTbUlWpVKpNYtVktiSqNrJaWbLNACKlbJotpU2ktUqS1NNiikqU
EqAyIMIKKQYCjSjESsttg0qbTZbbZpJoYosi2ZtWlm1sstDVkWioXDAiolkELKqC4kFFSkgSIIf1P6lCJ/gq/3qLBipBqzVltaVUtqa1Gt+W34Vv779HoAfw
V+mkv016at/1b01ZZfhq3L/P/ylCO3oJJI/kIxjGMJj/uBznGwR9DZslSt/icqt+X77xfbXU/cdy47lfZW/yvnUutW6uat+e++5fjTsAASTcBoH/z4CQnFDP
9tWQGQmQj+2++NH9L12/5+qdW9sqgpn/PvB3q37DgfhSeCGPStqw8vngTCf8En/6olSPKCSRHwP4xka/ZQd+6WiEligKoltn8qfwH+kf+4E2mFQd+wO6Kf3r
/zC4SD9/Wt8k48SQbGpSz9OScOjlLEfg7hwMQpTp6xrphuaVSko4OkxnryTnnTP1fS7Uk0jWFLqqcsg4cVKgYFBYkoMOdk2i0EFdGTotCvj3HRnmqBYMri7A
6yaMxhxNNXMPVXeOuqwusOWGdPr4eCwxSkLCFqePZ2xjgKMhJYtsPYTTQxBBJJIOIg4lIIvm47PORJQGgmKrvt6Nd26MyU0bMkxxOhhzpsTbbbkSnz2sCxWs
Gp3fRcjR4y2XAQQEDDowKkmOzkRJVsof0R5kGN0p9dG8vzzhTsofOaHLJqgk9HO6XOSN/K59lQNU+ie5CbAvcRGOpuLcFyKe5krs0e90fbw3WvIlHTOqpdlG
Mk9FUt/FRcAQHByCsmlRTcw3CorkhIOuKxqSF6U2nv3pGjudd6Mjt44Hw4iukVHM1CmmK8BBzAQsiWETIGTvD63yOREt+yWIR3zwJeSCchaSmtAwi1rTDDJj
tOlTzhwjJSvXrpeJjfYBmxI7OElJh9NlLbsknkHExGHvk0/SzfrdQdAgwVDCbCOKm5PgUAwnSAvyBtfeQqNAsj65A+BUYn0SKRoxo6NaT0sNGNewvMtldDy5
zV6NTGFiIRUIIU6F57bfRsH2PhxLn3kBD8gtIoJKKVQKSAkmgcEQiZ4eSGfbRVGg4QK6h2GGEGa5ClatbDsJgNERHcEFlEzNHw6KUFgQoh91OxnYRg5Gdk5m
zyLRiYwsZ3kV5LOHbVw7wiTH1oQ5oWSMoJxUzVxWREFU1cuOW2PC3v7Dim1TJV6ZGSr5OEJZhEwmoYFwYelnnNjGyYyRQkD14bCcxNBgSE/UaKrsAegJDQ0t
Vo4DFpqR2wwbDxnV+F4XD5Q3n0XhrTFYVFpD1TSPAFJbgM6yX3x2BeqAxuBDS+nMYhiS8YjQSJemgUgVdUdgH0BMclaTCaGdcRfXlRM4HasOlw7RRYUcXPft
Q0OsDIBsbVCiD484MgoggekSfCicDPbGZEpralmJ4q6VTY5fWC2WMCleaFHOn9Xt10YIZqIJmglp7tunRJ0QrB79khzXluI+zRhHJXZAMUhLSKGj4inJT4Yd
Rq82ZttjFmKxdVppBBBCY6s7809wQm7JnF8CkpM7odAym5mFRkItCULUImSh7BOfDQqBt74e2/sxfv3v276JDTJqtLziB6KHfc96Yb88w3wuwiegwF0Awp6z
SJydZ4o9Lizt651NOcR5Psx2WRqhwe6cnoPQz1rYPhJxIk4j0bBibEVKhs5GSTNTSu203xzkMHpjNUqkYWUUMSnfePwIhaLKGLhIxhYMaO4paqpmrbG3hnnr
tx5eFHMnGGHh6Z8Zh17YfBqMfbtyXRp8JXnecpC3t7g+IDRhReVTQbAmAXCfC4qibhI06UhXmSrpuHZjn0yCCqurJmHhWF1OURVF2ajIIqxkEBgSXGTom2sk
ZGnREBmDgk1TIy1c5NTcVpSGFGaeTODOqcsYJ5zZVRjEVURfDXdsKglRMiqC4V5fhkWxnMLOwPhWQUx7FKGFBNBD0FpWen0K2WUKU9E1KMZ1j5qZm7wR6O5D
BFkUpJv27N21fHNVbVdcXjr50MkFFhQrkiVhvSLp0jjO9lVXeK94az7rlvObInFQtYV5LPXt4+D7IiSpeFQGNeH1B8fFngsKMCxM9OgUXo5S7Ozxjto3mmj0
9J2xXxx4DShtjy/6WeSuJVtUUbJ7VSntYkRoiSUfso7Pu1rh7HCah4OBh+vnjchawd6grgT22KlpFaVnI5OjqErkDltmyMD6F4ob2+yqJIgiplvfTDQa4HA8
mzkdEPI8fZMd5vo16dmyhSKBL5NP0aOAwT6/mN/o9lrqI59BdNux0Vx2KAw4QmMY5YrH1PtRd8vpwnE7xwjY7suMY9PPn1JO1knaieTkjHRmmvC404AsVrXR
KeQwhWIObR7eTBHAQHek4lmw7h2VOCKGHsnfBHChipOHk0zpfBwm3iy42u6VbaVng4ulmamlpFscq5VNlKqPNHCmm8TK2rfphnlkmHZ33sXMd4cpQWR0w9EG
gyHi2ZRXC6ljY94oNMYNzSctKUwnqww4xeJpTThzuOOMXaYyBhKTIOGS71rQzE2TbTnVjGZPq8W3W45myTQ73BpU7LFkVDh2U4Ho2aWOOcTkw8jlwPMxEM/H
2BPKGI9HgWlDgwWJDTIm0qIYqHcWHaqKKSypSpaNq10uxLWlmKVkSYWJIqV6ApSqpKjEkSskmXLlScqxayaSqkklKa4ZKoxyryUNRSToeZ+OvwZGo0Uno2SJ
Kh7cOBTw8+fDwqeHUDhR98e2ONyiSHTHiDxHyuCSM4OqH5PEg/LHU+cjTlHhU4TwYyEPgbNIdRqcHds9lmShORKIi6HT6Bku8EGPu377E2H2d2B37waKGUpS
cff3ZVcJP205fWKn0w+T16NO0/HPQyuRTyCCC4OoyJUtDafZ+KuriD1EKGxGM57sMENyUikUUE1L6DAvJ5YvpDz976FNyRzM5aJhTjg0RMDHZIbA/E4+emdG
9H3muz4pXR1pFIlFmb0ccZ48nWlVSyVPxUw5ZjfctdNtWRwtEznYMIJuhxPJwhMs41WmioQD1vl8sLSR0OGxsbaabbbYmX98b++08UtZIQhJIQkhISnSszK7
vRetx2EFlLF+Yn5TQqrKoi3xZPT87jQ+MgUUjfK3yIG2uyvxJFZ3CjuF2ffnsptZ17XGrUpTyfGj24MfheKZxg+01GERgxSehVysMqAymM0FhiGYNWq7ODg5
jRadkaSUmyZgvDqmgaoHUDZrwuGrhWc3ckI4aOmn1A47Pl91kEDWQaCSQopefrwJKDfMqBvTIdiSVFKB2INGhkIaDgNMc6dG6uHDtekh8QE2FMfnqs/AzMKk
T8NB2dmKRlvJ/D6HQvHDOhKw0ScKNcIN2HOG11Gyh1gkXG3ZTHDTUCYcfTJBu+gjZiwIbcseE2Xks5Dso7QT0do2Fh0KZot4Z18TXREBqyFc4BQ2YkRGBMjZ
EDmYJDgUPh5J8fM84pVAfBwooowEXhhNjHG8bLJbHDdZI1GtMjxSfGzw8/bPZoOV1a/Fk2d9rQ02BTFQ4FASymoUMGuEIyIwSwZYzU1NalItO+sQ2cQcJMNQ
Zcxl0srJihChOYkupDsmqKICYtsSWcYuZN1hW1YMExmYxsZ3NJec3WOiYn3J0cOUnINEEKJSoxjQgQQCEEOQEEMbuSImTDjcu6yc1wu87I5XpWpIQySSSQCb
Dvjj9LxBlu7sSKf73DhD7x5XfXEPlPytfXfWjCudHCKIj0kC7u0JI6gdKwLRQKkpl1vshymX5JUHWBx2LypWxSIOyvFlfcpAMdyVo1C52N5rFxHYu0eGyFSo
KPSRSrOg0LYugqGfjDzn2qV9bJSeas6xfx69TTHHFsluLnvdgGzsqCwbPUyGTA9Kgv94RyILZva2byYdMwIySAGLe9yeknKOwdvR0ffLoycbNhEu7JSOM08E
i5FS5guE2sx0Mho9x6VjqTydFT038PnCRo/Nak9H169F6l9SLGrd+ukPh6NOTlvD87NWN4B8HI3ye/1FliUehgwoMcmhAGJ43C4VMgVHgKPR8Maa5cQdXEkE
EyN6pfXXYdvBR0MBLIg4uzfyc83K6xvbcOROlwRgaxrCvYBrpizguRBy0M2hA09CyWJAYOuNa7klvIh2d3DMNOgKHcDJYEuWeMPD1HGcEuy+yOgo+NDKtfYc
6ZBTiVjExJi56MZfO2Nr7joZ5p0bbDDuDjohMXXQRgY7BHTExtAyKDp4M4Iq2F99o4ejOjDT6IsfBJwDw8EMpAp77cKj8dwUYkB1n3n67LW/fDsRUelWy07E
X3Jysry4k4CKcQ1uqEsg0myhW4EJCI5Ax7NnRl0ySryGNRZI5dnoY0T3OOGdeXv08MdUkvSDm7NmjNU0utTKD8pGMgZ13ICjTlw432206e9SDHx0nyO+08ld
JH4qX0YSUqJSvMsjgqSUpJ5OJMVRFjgmJMUiwskWLC10WcFFFGlKiq1iT42odbhYODhD14YQ85hjAYCewRFA6FXLhILhJoBDNZsgQcT8Ek4phkC4hs8Y5HNB
2Fi3CmSqBSMWvCCNnq0ttHR51QjeLK7afhxcWKDix87nqWz3vpoxOT4nXhetMuZkSydnCHML7OtDUcl+aEfaCOPPpuEuh3aFJAEjDA+zo8L+6lfQQPlpmg4M
OMYQ3FRqhtBjZYfAnqzbkTkOQQzoMMV4Y6DbESKPwfWqbW+bCh2Ulu+DHQ10OFipqpUbSASiaNSB0LKGmmDvhzWxQjANC0KEaGhm1c+FGdaDa4BsSNNfv0Aj
vfvtKc1vYrL7DGHSLmbkk9CDTgsxAwPwzAkqoZsgR0WN9d5P64lxgHQqIRJo6EcYU0fDZ6QERAhY1NwBphv6TYX0TdDCO1JEPQbUptM+H4fh8PT05I5dF479
uuEwjCwcKY0WqrJmYsIyIQIOggmCgtSRVCIy5Pt/jQdWAfQjYLo4WEtWNUfijRBQsJwxF9EeFlPxcSMOtusMDoUvTDJ9LptmS7V1JYaqfjUcU1JPeHWeJoBn
6kLYw1z9sk0VBseMgbhkC6FIXWWFSV33Zb4z32thrzdaNcjvnnWQz7qlrg2QQyDoitddI0flHimvthBNmjrOWRpineXCXclctK4qYgnJQ5APNzEwtB0RQszh
p7yFK2nWcQNorcxiZeeow7mOLVRIrYoChlSp87/UWlZtNxfkbeDevccoUfsPxf3KDH9HZ8eG8WMO9P1XRoogpmqky3dMxhdlnYdEbEDC4Nsw0pCzZfTIfWBi
3JV2Grb+m6uqpiljfx7FUZK0bPCD3Q0qucEUXNuxymAuGJmC5mhcroCoiByXxBKVNImggKqNjIMLLGvPMWMYz9mg1yfwE8qKg1JxlDGMoZ3eiw0UaJI8PCQK
2EJMOj2fe6fdVXJFpJpV+0FHZ0fjs86vECPVjTrtXRCYbBjjzzsdkHBLVYSXPch0fDNh6EqmSEC1FpzVHZWzKbFzTRckngMJF1AWgYwvvnIm8DXA6o9OrF51
Jrel7XJIdmxqvKuyzcojT2fuGz1l2ckGcOVSSjqXJITfgTrwuuixFRjRYZxs7JchaJGnk9m7YYuYIsE8j1cd6j1iC2uEaESEZEIgwOiCzpgnMJ2sLQFx0yd6
lyilrAkdMwWw96MOwxmu8vdwYp9JCA/HgXwg9HMmCA8djEr1kjFyms5hxJFXrreVqCrdvpmbmdC0Z2DSFcT1ybaH4Y1MtseFy2m3s4mJGEygmKl8QFuUZd3U
5qm60ublKS7SZ21JBwRxhg92zvouLMLf6JCrVyC7YQ7cJkDbGduDkHRNpkkLslrtfp03gzLPT0w5GpM8j9RXCDZrvZFBYR5I42bvOdav7qtQZ0YGiVI+HFCn
WxnW14GihoUGgQV1yzcaicTkEFNaMGSO7owUVDdoNOshqQSdmTepJMaVicN9NEo2wj2aNn5ttYsw4enp77hhhhhmWWWWXeGBgYGBhhonWtaXAcuBskgXjldV
JLz2p8uWZg4fW5mvS0vO+PQWWoCRoN0ZmjrZC2ALZP1ERIbRButNaPdQ5Do8pd2i2wYVpnxZ4MyCvPHJ0+gsOB2HR4WWWWXeYYYYZmjS0Gg0Gg0aLLLLLuTo
o2aSnthiHg95vHzvevqwqilJYqpQMF73NuWGKvebkpbKS4YyH381wo8uJGLFlW1VWbr8xoievOI8JOY4vvY9q0Mcb23VmmyUnRSpKlJSnRpMaIqn5yFYea8s
9lNqQKK8PfiUkTez44pLA88PqGUKmktHZAjzRei7S6Z0EHJLZ+44CGApRrpGjw2erVnqhJkEb4j4uKskCAvqlWrslhZqkHOjOktfmQR7Ojk7MDVOkd1JdoMX
ptaxUzqwww2RAzDK0wIKhoihZv1YFx1n0WYgC7gi+Phfh0HBLrS4fdYPCz9CmRHAsgqW9hYh/G4CBwUeCJVP4oLWyA+YizyG0I7nWpaoWgssk+GlR374KkGt
bAlJjSNGr6uCZ8yoaZN9FpVN4w0CYNDUDE/xJHhQSIgkJKoE/gkzj9639T90yCH2QED0bNFKKU80enDy9c8eeh6+NNdvtLO4GBg3dKcPlVj7ELE4h9oJtFEo
0+4510MytL8fjwkUll8CusOEBSKDYc/HRHN9c7OHaJFQFojUg0dR8qDTbGMfQRDbdIRB7wqX8WmN7/M+7sERLVVVtVZByhx0feLffT29aWusJZBRLHs34prH
JNToiTTRoDEgKFo5NKGkGizEpWKoVUpiQqWCsZDSySpiaNHjw8h4ltXujCSQ4YMXKVc5QExMeYJgENwfPB8Pil6dhQYA5KP2tv4ok0W46x5GFaLKoKRI5DdD
2FWGVOehoIORhZuSzW1ODg3qn49tGuZhRknLpo8HEaaTxGV64Y8scnXbTbSbbY26bK7VGF2fEKy93JR7hHpBCPTzoZIcaicCURHleGu7Pj55ajD09GoYp8qD
7O3WPBG4VZPz6fW/ni49sz6p3JS6IB9DBMIn6YKXot6ey818NzW62i8KMZZBkGEWQYa0QRg6JIWGGQ9Akt/fh0kfviI4FHX447zSlZXDBXZ9JYaG+GIp9flm
+eSSOBo+FkcLDFrT8ppivCsVfeiqVVPTY6ScyO7Himl3x6cnC8OKVpYyHliJsUgIxIJ8O222233OHOctvwYoMgkniMAtIDy9YKDrttsYxjbZNrttttttt2AY
g/tDnOtptqUpbd+Bzn32IaRSYL7HDIikJOgYmJhGZdUllWyli2KfS9HTk4TRtGTShJOzdRs6PxBmuLtLqKQqFxqNNR1cUyJsYc21oabCaWEu4QMXjgaOvAR1
pyF42nDhLzNXJY0dkuxWlt2TCYiIFBWjrsqbFuKlpY1glmHUdhdXalGra1o0pko4oiKIigsVY5l2RdRNqqmt11bsNZomKZ0s0EotxXGclxToOSc48E1wLDb1
wKnKcLrCuEttZVeufM/qHQX1Q8lfPKcGmBH1Xjf3MzMzMzRHCVKMH3O85rMzMzMCxhYMRslvv2QVDBaem2p+8cp+m46SkpvHJ08FubU38tuuxsQhCBITBAWr
BdmLleA5s83Xs8npVhvA+O1aYn343Cjo+AoswsFCYibSpVVSGJtxbNuXO+O4j4ndYeMYKfVOhdtsWG1FTp2WnET66faSyWC22dGi8nbZ5PPD0WBWEpiZAKOg
ons8vh1kA0Vr6gbNgxhaCImBWn6FhaMT/EHpXH1e29B2EKzt5Ns/R45sJzumaMCgGl4cLNa1EazZtGxjGHxhHjhMrPbokK5Bgxs0KFDeQbGrGU0DDQYWYaPv
R5oGttej2RSvCqr6+/nCdz0clfU2T62/GogwUHGyIGrfuc33uSit5muZgJmgm0FASGa9K9aMT66fLrucaO2YWYU81WGwYoZoo1BhKwWjCWOCQNEyQylL/fvf
vz+PnT0adp0j8lJi1MOcmi2qtWqtumMXEWJhZGa+Pw+PEivCmRL8WQipdR4UodPbCHs2vS2L8axBYR8MlDaWhkM+Ytg6LCF7WNvyg6CdDskCgOCGa1CMN8GG
GuR+/7eAwF5HFR2j8rtPMeriVhVVVsqy/FR63rYY/Zeco9GuhbgmhtRMUsRBESjQ/d+NYsFFk0nBSPZSFDBSQQ1A0xjOiu811xc/zCyGt9kQdZw7V9xypFHs
cMeIn1hE8mgrDObQP6YZnM9i2R5Kn0NK2H4yC8iW0hguDPg7NSek0HeasD3YnOZ1jy3h5Ghl0kakZc1WhsYomFJzcmk2TfCXGLTKNSUUfGZXh2UgYYC9ITfN
JyMi9sLw/cQuDoglLIkdE3MQExHRFsge1OTrHqyfr1g4Dw/HWNLPrGoahiwyUw+9R7Mfrebkq+J0ZK1OdYlX1xezqdTE3ivqngozbEj9nPPGTeC9pPiWLB+T
COpZYjBWM9cBTDzgFEuaiLJSbkLpdXLhL2vTXv2YZw5ck4gqJqxLZJpVsKxos0kaG2cIghEZUNAsGRLYkwaGjBE11ilkBYMQhQKXBjQqRKEaRDUAdUTG1lDR
BZJWEEMERIVKgBkCpiIVhEsayqoslGVMgaGitAZawQpjFKiFXCghWQXMMCJkDFBJUpESsoCTUtglIU0iKJZTpCnJQZOWaVDQ2Clgixm2oaLtilkmMPCuGymR
mYbrzo6UPBM86AoUsSzsNcHNDBxtaDgBoICo5zXdkRdjDVEQIR0yxa7vcklbMDDws4YaIJIIGdCgaVDk3VCz1304VHywnMulalnaWFS0/VnCk4m5GDFiYLCW
1dTBqWVUjKbNDhX6yeWSYaaY5YqqVjTUxBiqxpjDUacq+qapYUpwnDTSpVUpjTFYxSrVmKMMU0qYViYmFSk0pFVKlIiGJhClBBEnoE9PEY3zmLuXNZN83bWb
cOmJU/bNFysMZNhZ9GNpUj+NaaJ8v5nb09dEFFnc6myIJO3ok4bgcnLLmKOJ5zchN5HJC75Mviao1UhB6ZJZRDmjzLfXUE66xUjh1qCL0tN7eXhI5LiqKltu
9Zy0W5iLX4kthW4S60deGWTSII6OzDLeg1hTWySFEJuYInmSyqsqDvnusJv7so3nYssgpgzv4wruyBnIwRknhyOUIeNX5EsSnJ5VHIqqppFwroHGa2YNlTuK
nArbIPAcTqFcySnUEuRimOb2KdWjuvkzOkwRDX7OfHouoHYXvjTMnua7ju8ezsly9n4nvVqbgxo+KoMgrsUKPBRD6rtjOTY1dBAOH1yMrhc6Rqw4QEBAgxng
wahwWL8HLcrb3FbKsMmUNj9MmdgwgZAMIffk09lXMPHB44B7N4JfPQnsmRGg43yDx6dDVQ07JN5djsiILCCR2VBJUN1DhsMqagZd21RVETI2SVLVVNkh0YWj
CoQ2jMN49t5TpRD230fIA5VfRaeyw9QjNBsthx+LqyVLB3A4j121po3OJKQe7DK7eF6acVrjIZwyNpKKqzq24UWcEtKlVhWViFWKxkx3UzdSYbKjyaMRTrXp
+Og8eVz6UQe+tybpvsIRCbDdlaVh3ogBS2kn44O0JvaUTaMmEz05cCyk4MMMa03s3GhyaPifho0xOn1s0ryXk14aFUTSPI+da8qTlTseBlHtMm1cAyl0alkR
MEr8vuzw8ZyxaUyzpMm3LRVPLwWcWx5V56w+GZOGccbNpY1yTSng203Vq49YbNG0p4h31pq+mhvosnmHo+mTJiUxZYlv2vZ8SUrgYwVW1N7aSp9wLJsIhhUD
pH5M1lhMjGTchRUgUFXlAQQMDTqqh4I1KstNQzDQL+AqdmncXlySuFJjuMnJpNFrUvFTHJkrRwaNpzwFMTRzvZsqXRhpqp3hNWiZisiq6KUrRy41olOB5ZJ8
TeRo/G34ZVlLVwpMImJQsRpSmMYpSmEk4eydxYnEyH45NJyVSumKoqqpVGhjRVUqlU0rh615eGKrfrx15e0dV6ST05K5TFeFbVtW8YQ+B0aLch8PvYn5V3Ak
cK8ihugBxYkWotHNi1IyoIyoh5sRpZJ/9Yoa3hxQ8KEe7JH8WEqpHJ/8WH/o/+P/sP9duoj9tXTTXRGjRWW1fbLXX3AY877avN3JRHeQmEAlEmj8ccQ0ix9C
Aair+rpFT1g+NoaeSejywrSj/aYOY6Txs+mk7W1FmAT/XiuY5qWaUBMzOxGepxJYHJKLkJFlgoKGUEIIizDU/oFQ1QuhfNDWvPA36sigiZTgOWg8PhNkhlMs
VyHxPVHpzCGUgwgvwjg90UQuOCmHVg2l6NUZAWScJlpofp9COAw1YQvQ9Ey970cXfjNHh0teaXdaGsVDBmZCon9SQ4um5wq+cL8+PPr7mbvulwzJZVYI2YPs
Jz0KKovR3jHh8hfROxbSni6MywnLz3cgOpdN1lmZIC+UuVN4bki7ckek6dE3VLlKw+Otzm2vCoHfM1WP+m4T8pO9yhSMJJ5Q0SFloVWSsh7YWZoNKkZFRqbg
3vIlFiGkoOLEWiICVBD/l/f1jvzV80Gz0dQoxhwWQhRUZZ/SyhjPyNWTt/ybGT/j6ZQ2UlI1KFqrjGurNJWz84mViVpxY6kkczdBb7sYMWdA3haKqsRFUYAc
3jIEkurdYAkhjCH2JXHDFKWlEERBEWIiJjDjH9ep652eJ4Pv4AQSKMGRWKlfLqT4WlR8RXBWlKVHl2qVW2JifOX345dbw+4aeTbr0jg3HCPbkxqNGIqVGhqp
3TTdcqwNsMDCCgqFYR7AWsZqQsxANn+P7iosA7W3BH4cnk+VoudU26guy6MRWiWGlatmowoeHPOtI6oD4/cCaX6PWd6BQYEwDjK9yWGIJMNgs7D9sBG7ObVa
73S+yPCjtZ1ONGkPE8NnLcvpMO9YV2YjHqarSYXJMNvT+tQ2lxnvScw0U+MCMCjzqR4DUi9JqlbfHDYzhg6FAoOBzansowKCXSWjh+Pq+MLJJkMW8EycbsP3
OILHojD2cBYHOknpaqRGTwPVJjo7NW2x1BpMYP55w5JVq4tWMMTMTNlhxZq09sN2cG34JDLx21Rg4E7AiggX8muPD1kLRqFCCDJCGKUw+arkXMJSyxI7Gdnp
lBQ6njOJBSp2U0E0KItBrSlqxIrGrSy34c6qVFToGhh8CmTjcuLbZLPg0VIN0ihi98KexoZFMttBiRHlCxT0wLwVFoJkTFKr4IalhFLaoizMyGglpTaaI6jS
cDvgJhKV6oWE6C9TU9FFdFJXfgWG2Ydx9FYEwmB2Qo6IJ9Tz6cHJ4ZkqU9YYdPDxtvTDCxQ/KvLIBo4EIA10bQaKghrrA1a7ww9LStALYWedlWCppmtz2VAU
ewQ14dAhbpUagOoltD6ZgzBHjR1pG2bGG5LDmyAXF7ejYJTh0BZx4MTQxNtprJI7eusOEgRPeL62yEyi4IZhZBI9FCTwhZSMYoqip1SE5/AxMckiY0TEeDAj
UEcQFwwRy4Oq89fjXYdfOAcAm8Pw5Tpg/IHGSGg0SxKdNs0GpE1I6Tp0mOj8V8YmWPJZ+vRZu6DKquGppw2aqvaVn1oaHblaUq2eh7fJubiiqllt6/OHe88w
XZew0mPa6YeBtiQTdyCpMNkB6FU0bcF3mytk5ZgcSj48amj0Ynt+vitKr1LGtMipYqWJckbaXhQChwLIVgPM9oZ121LZxZ9nRZ6Dhd8naTSb4TCeBwE6J2WH
yJ2QS0lnlhItzyejRGrIHhw8OY8nY+uTmzRA+sai2AOIlyQV8ooHoMvIV+N8fiZUuH25lk/LJiylc3bGJw3kxfrkNDW9M0LR4yb6YmZGxddaRmB2ZWM5d5Of
TI7sdArYidy4aOzYRgkNAGhGBEhM1jLhcLz3NE+liClFq2SZT9ODIpYJU/D6TltPLbgTJTWClKj4mjJlnhKeVK25eRNJKOGI6cEMnr1w9FHF9B398PjkW7sg
HgYSkIMWeFBRB+xmFBJ8qXOyjhppEMTP9Ab38evfb5HiYWyPXwjWp2rwaGIVL3MYlXFkfmTZFa2LRbC35x8+ufXTx1idopOeMjS8q6V4LS7sq1fXBSHeQpRk
QKCKwHuAaXAY0n0zaxnkTQPY6X7CgigaiJIQJFhZYWoad8MJNHv2xJHuoaOuEzuaVZbW8zbbxHdWrZYd6bYmyJGF41mPPVcqyATDIhxXFi4LkkGA4ExdZg21
kOHU0Tv8fGkbeC0rfje3cRZbYwZpLOl+Nmw2BtTuIcIo7OCC+Y4xzVpaV/GGhwm2nQ9mHTd9BoopExRIYANWw9qglUMMJElatWwiRgTw+kS3oECadnI2Fi8G
S+S6kqlzHOpsSTja8eXbk4shsmMiy2JXTlh2s0rhFKyxlkjiUKzMqalYXR3x4mxFljk5nMqUqSIEuFEIsHJo5LCbOFD5wlKhks5HFiwjGLGJGM4HkLvQJPfG
L4el1NSWhZcZMPvl5a2tVzHmKio6T3d8LEqqpd6ZSDUGYRcYR+LxuYEpsWiycOUZGzYZbA8evjebEXXnxeQpKkgy8eKJcrEEUAeSgFsYIEOkUkvpuTG6MKpW
7nCVijRjhVe9euhM8ijzRzINTabNCJpUNZmhscIyoGm7JpGoiZrEb9i9fFeZO3KO5kkwTvAYRGNFGhoJikSzVnqxhptTb0xukjgskKb014qfVInFiJti1THB
rEk0mPKOWzfZiYyxdKmkeDksnFJp0WQmtsZvTTZSHSoGkcdNVKWmKQMRakJAIDXOt6jpIRB4HRvh0Ntt5OGu+MOFUs6Yyu3ZKsy6ZJaq1tZ22rc4bZatSqVX
3nW4J5skErK/OExytGnNpUlahCx0BwIYiIpX4qPTnHRF4dNI9WPtOITXJyTTM81+PGEWdRfrz6bRG6l7DV6qB0BElZJ4m0YxtIxpF1MnDfHIPa5si5lTKkSu
SpJkEHmdLtz+Hw0+Ozmk08GmWWl+u33dTmE4c2HfExKslUMGdlmiqB6g8vyyDelhK42flKxDa0CD6/os5sbYW0QZRq7EpbJqSBpbfYYaCKyC5I0oUdeQ9PQZ
P0GMkJX5J0mySweqhzUT7UJ5skTVLQSQMNCIV485A2YPKB4mYuVs5IQz09JBfMCTs1qS8wIiqMMgW5Gyww0GUEELZoWZAWG9GlCogiAsgKILLIZZRbuOJ973
orezZyyKNyXVcT3ZW4Dcl06Ci+AzAvYQQrMFmQFhrRpQqII6obKDCgjik8q9m5ehdHcA7KXfSid60TUV1MhRZypiionMmwoGBsKJDWBBC0YLMxw66dTJtjNr
YzJ64Wv4YT+H3JHuMhI93S1ydnZ0EGLMrT9KHXW/ofYf4CAYf84j/IgDjMXF6QB6NkCW1pKB49CZwlKTuhsgwi1LJJHB1S6RJAcNgzDQ9Wqu2pegowNYEELR
oWZAWGtGlCogjdDZQYUGzLHZVktybspiKRV1F2XcERBsZI4hxKUrcjZYaMC6CCFs2LMgLDejShUQRAWQFEFlmaIrQ9QXouUTcaGruR5kRJow1lxrTegwTKtz
bMmDIgbHExU3hOinbycwdsNBFWNlmEWSMV6JMJgjW7MCwmRWjMCZcYYMZTKNlyVmDiAksuqE5JobyN60VeiQgjNGToILCdBBCs0LMgLDWjShUQRulrZy2YOt
dOotH3fF663DzuH62dP4aYrGf44z049ueIcLDFjHjyx09HWPyefl48O2iLZRDs/Y3R7DkIERmlsTi5Uci7MYafh8/T42+umeSbZ45MwAevwRjbzhokMctKmu
2umjwcpn5iweMKeMYxT9Hk9dR12PF0SQUxGgfDrhIZCCDhMbyuVYyYjAczY2FInBsp0mTo5rTUayDMVtY1ZkHDhAw6HC9oblSDsqIrh2qaFXXDPpnRjU9ONJ
y2+slSlECkjCFC8oNk5bZEeC1sC9s+MBFkajqNIw5JiPJHBWtnXDRNdn1RyeixvMej0FOu+ufmVLIf9n0/wsoAgpFpapP388Ga3JH1525NhJxC6mrmc1x4NK
Uaq6a4tyGlLlUhWWGGrJNWNFULKpsjUTRcZYi0eDeI6iqaWYcT5p9N4+QI3m1K8itK1l0YC4t6yM2ZADsa8SsMuPRWmMYu1jcCiqTbBcFY2YNUEBhTSlQcCC
oMosS2kwtNrUiw1pRESudrKM1xbiUyRthorqW7ZsRIma63Gut9vGjOJwdZa15wZRBGLGDc5XZstLdBRm2uMS0oOoVG2pejnEwspzRJWNcmKLcaXOugjsPLpp
SvbGMUqmMyWyVRaWiqxNaX2aSnirSqYxhVOVe1YV4NKelTlKaVKqeOXSuqxWg4MXuFZBKGxkTHnYLOhcYIa5As1AoGKFR8Mk76kX9zujw4MGVObPp96coxCg
6MCSPB+A4RSUFQlQ6kOP5k1Pw5h8CRGdhSygy9+xFkX4KMnYg3S+CuXpzc8Jy+LrGKklRSUhsbRNKlSbqbmkaWur5WXnu8eORZQxJhEtpXPb4c6u74cuV73L
lUUG2MWMmZktu+cTZkkpKY0nzsurmzXeuWGyk0ZNe2aOEMW1YpbbFUxNppZSSTImmZBciqVcnBcprqudvx5NpDTmWyqtomFFhIhJDFFEEkY1kNNSNGuWauSS
pNMCSjMMaoSHM1yaJJphSVmZom1Jkxk0alNJoSCo1k75zqrlrkkUlJpIpmNQN42ya5ufizVxSUmM2aVMSaY0zTMGsr4XNyN48XNdTyuN8nE8c5OpubSFIxs2
STSwRE9FlSdwPgnZzWE4LDKRUVZYspallSpjGPkZkaC4WFxKZSxqSxjSYEuWvbrXWXLm3JG0zYx1zmmhEGspaJQopMUMCpSgBNRgqSMQJGWrh4vWtqVXat2u
cU50HOiWN2MpUOcm5o2mrrMkV7bNFLut2Vh5812NpJMbJt4vG1PHLuTV2KtK5zfholGzHGTlnOVSn3q+NSUbMlKU3hvlYQFzRkmMhDFRUVNPKHMNWHibIZpw
rhZNfHDlrhUcrC7b0aCgWEhprKUjlGyKKKChhVtsUYqRloikk2aYkmRUY8OqoozhIaTBSh4OA6UWyaYUvZ1SXislyO9S6fHz6d9hMvmvgKpIc6DmI6GE8ch8
Bwxq83VcvCkd3e687S7QSKhaCEsxjGWYRKRjIjUhgzt4ctzu512TIMaiJmtEjuXAkkjFmSWEk5y6XVkosbcpyRpBAIoxOkVecpdyZ06zBZIJOjqXdTqW8cuX
DRRoklmiq5tExQ274XdfJi6KckNbKWOvjwEPCjnnFqp24OVTU3z2uaMYqVRathSYimNt4ib11y681vFNvfSiS768POuXdcjeZEk2YxNpjqcgNQSilYwYzRhY
QaV4TMFzsSNOHDjQ7kEGcAtGJFgKCiWS2SszIiTRLNNKG0y6t3ZdW6lNRoallIlTUt53bTbm6xQlmbImYMYhjoZwgknh8kGtP6+VIcK12eCY/jyz19KnH4gK
LPiT0aRRRRCCIn8w0O5szlTA2m6cyngeZQZEZRkTMVH+sfBN/0wsD0jakeiUk0s1JIsIICyBd/PpxdayfdGekD272Rt802lfzZ5knntMLge3FNOaLYFykg5C
l5M2G8oeAFk6UaVk9VhUqRoOPVuzhXlU106CjkurDzeZ8kAjy8EQCGBpYvLyiCaTiJKmLKQWMSc/kdEOF/AumvuwglM40Hg+xgjgLYP3fY7PmlQ7Dvontj00
nqno220leJ1dTzPhba/GfNwumbkMBgv6xJK7PYhnZpW23IwWoLM75o2cHdakGMTiKYhZJGNBTT4GCiYDiIMKqi/w5yaSynz9Wpcdb6kDzLoyCXJ53wb/EC6v
oRaSMSCw7mmmyG9w4eZwex5hOA5V2hk5VyrjNUSn2tHRBw8B6bdEzkmRqRNGVOkHoybaQ21xw4Y02ozHBN5cNs4NJtW22B0WSn+BvXVMWH0UoJrOWY2cXgW8
C81DAo44YLpIRAoR4YQJpBMYyZGoJ0UassMZh+G3A1ashYPcQWOh5SUHX+wj+h907sliYcaXzoKiWH9CB1webYU6PP0DwZ6wFipLSVHMxLM01KGywHp7+lbu
6+fft4mYc1mpTP2+HxOB7LOEyJAQQajTgRyURyI7McsclenNSfDDkcZedYUdDgzp+/H8G3N4ezE+emCCjqxsZKQMCpiEzugvUJUYvIyggLCSbP8IVn+daeVN
hn6/Q4XaGcLg2nZOP8rxueyuWsxX6/iuY6W3s0deBL2DZIJH8gzh0TJrP4oK3TRMhCqob/iao6HWH5GokNePG20J2MyE3eH2r7zKVL5UJ8wEkQkiSkjB0s6k
V8BN7yeyiMBn/joH/5D/mIP+f/nhh/veRjqymrq3bduilDdW1ZFTVjHbL/8plEYRjuYwgkYPLuJuWBQXZRaokopSf8f8BZic22YzClBenVZOl/6u0U6k3Hu9
mDvz/EU/2A/Cn9zS6zNqJUZP4VQfkyn6f5EJDGSUOA/VpbgjBb779a6u708/qgTqcn4+XDTEPT368XrP/H/E0Pz0Z4V96Hy9sguMjs/q8IMCRjQ8m+gnoss/
Ba87s7iiMY6+b4f8UTTcO4mdNtvLHFKMkHlVRl5rHh2MOh2DfIpHeDlhOTmJEuY7vLFZoqIZNaVRwNpYK1xUPY4hsff0qy2gj9B0HpMG05R/yBlD/sPCPbtL
IelqSrKg7oywtgqlRRJVsRQolSVSGfe9TavZ4yT+2aUVR8INsWR/2Kp4UsFj8i/j8Yhr8H5++Y5IhsDkiXEPCBg8Lrr6jZYzY9cJ5m5D/QcAFUIkOEQcSRoY
zQUKgRZckow1CRrrXlAFno4i442kee2gK6CxYkNpGio44mwaKtBIq7Eh2AOA3Oo3kfOKTcC9TVMBIDcxiqLVqxZJUenW/sdP5xwn+tLWuiI7rkjVD1Mtsmmy
cWNpR65zj+Un2dz9J/QIH1dbVttwHUNNQoh+Zrp5TfTTp+t8j87go8J+6PGneRZOxxwJrVUq1V14KxP4cV4/6yYfrSkH+OFoj9m+R/chC0yflo9TgP5UlfTg
54oy+oHAY+B8rujJTH2xfzFuJ+QtvjTkR/nxthDuCAtUoSQPxH1efopguEg8Ok7OGEiWMwYeUQZ+/NuTHxo2MA0a4H2TyYsmuMcxnTGOJ/O5lYYxWYZ/ohz8
JlH1f1qhRipBaBoGf7eA+zeU3j6HHZI8LTOMVx4Tq1PXLJ/XdzZBzrp3IB63JkN+hx6tkODsLd2lJif7d4GpaINKKuQItr5HOAnZm2hmf1w/ZnAhvD8PhBTg
07Nc7Ke5HZZaj5+wQWyEFBnY6wmnh3AnvzLxoUSanpY8Z8ynjSsnX2m3qE0VFw/utBTA7ZRKHvhCWPspFB/k9BePkYskLpReDuQ44hF/yVEkkixPANseRKzD
VJMzib7pvwNh5n/ANwmamiGEDExMS610ellSdnrkwF5NiBfh+fspJiXg4/hNzcYOapPD2bAVe8+Ykmkztk+PM/XrEnao1XnL+HaTbn8dYPSNUqJj0erpRf4E
YnJamiFGyhr2SQmC0jYbO64LLOnspDs6Dp4/Lts4kMY82eLI2KMmmkanl7sVSyprjhMZCJ893gdfGHBqVigBgzZX4Yfv6pepriz0WQYGELGUEGB5ZiF4vZOG
JPQkUgpOtXqYJV6IIzDjgjiBxsG6yUREgsT4QMmtLcIPhHHT3kKh7gCSWKIEYJa/Fhb2QQEYa23FjuOOF2tRU2Y2zDUxgyTzLG28Y4cSNmFZhVKljxmapxf2
m4MbTA5iVgzetG1Y+uOVu93NNkREYJdQFpH4gLtCO7CCaggqAqRmS9GGLXwpzRu0yVG3put8tRe425I8tegitwXmHEM6xjEg2dhAfOjYBVCvTCEgp1AEEDU/
0eu+42t03YL++h6SlNpWEfAwtbVaZg797KCl0fDb8aGMiYJoGlsOcBEgoWYHpXslGlI6n2EfSJFhEihFZcSu4VI6OTggWQ+eBZZAhCGfwVab4a4DyDLtHaxK
FkPpZRHWjzX6fGXZvNTlOhqpkAWJcOZbRYyFS8eSaozZDRQc0xIK9OH4bj9nAR25PX0Xtp5Yu3oWeyDyGtFqTV2Blg9GnyBRZkJVl2tqq2XKmHGbVPl9NlVi
fePu2+jlpoloXjIh8sfqjc18+bYb7OnkskjCDRv76vCaP0VJVfgrB01EO4vZKOax7PTYZ9E0c9imIn13B75G9FMCA0YRN5kCGC/JJRmggJg4QIs7iFKTkERg
Ntqal40yZwxpGGKLJthkqwEmrQNECmMNgqPCWcIhxAvIkTYspptCkbRmAZoxBMSwTQSm2KbUS0PsheCCcsiJUM2xFTy5R/DcNuMystUyY5XmbzJQ1TiDMGBh
bgxHBgoMMxHX9msDkYRSpSk8Dg5b28pibVNTQw9ycGGGmQBGkSI6DSKGQX5u63uQEOPJXceCcTBddOFmbcslVVwqeCjHLm1M2SSRNU9K5VpRWcCyVUijoaR2
ccKrrQxEe5ZIemDy6c/zyeByncgpSKqFTrJ0lebscrCrFJyxWk3KEzJQodzAkUQuhDkLVaTJ+v1Z+SGCRl6LZpqjpZqtptidSBZypZb0q2GLxf75adOoDtIV
0VEN0xGiQqTBt/V1LhODTEazjdxx75dH1f0GU/TwhsYtMYTmmxSQQDfoMbUQvF83WiENtGhBwBgX6ZNkI5coTmDleHUXo4/Xw2PEqq+njv4oOCjBddp0Ixl2
iDygk4Ntg23/SIkqpJJInspqwxnVgOve1G04D5SpZDw2qZJNSJRZBYsY0eqtYbijaKmSSZEoWSUnCml3+pwW1ay4mVa4q8Diph+D/B6Pp69+QuCDvpLOTB2J
jscnPdngbBwK+xUs2PJwKHI9AZBybNhtdwPdfZ7OuVOUrD1ieDbP5lje3myZu4apKabk3W3w5342tX3yrLe/B2lHjwi9kC7kteVxy6c8gnApJFJYX8daiG0Y
jp0begTtU0bFhxA0cWYPYbzVJYKhrftCSJJHoYFjXgCs2dsXTO2BdAcUO+ezlUfVicDmDhg+3IeyvSr6ewf0EBpO4wh8lESOrLLGUXVtuTXMhszZSU01fZ3z
V1M1lKWFWSP4TImmocZrQxmev6bI6KqxzWKcP2yCvzrT9VD9ghL9eSS9LbqeN77bKSQpTKCyylsj/UoMqpSSzCw7TTpPaOg/zPKbFWI9vhWIk9LJhUTSxJIu
YDDKyIstKRvj+hXbfS/5JaaKPbSTg4k3H8Yx/rgmil3PqrGi/69vM3SWSc00Nx41y2VIoq458UiaaZVn6pODhkrmIfMiwtlAtNs4PvBxodKlk71o+m1K+/mW
ld35kgNqKIKTjRAK6GOMaga+tnpVZuYyGeh2Yki2dBRRIvSfJCYFq+qoG/O3jTmAQWFty6IawLEWkXfEDmomXBITpkY6a+XMevPBHAtOTEPt9tVMjdJizSxG
6Nv1/kaVWHp78Xl8nk/6/70PZ5SH4+v7s3uasZEaf1VedSbLJJUeDzFSFpYqlSWT0v656R2wmKZmlnezOTEzl83P5D2ofh3zqQ0i06nk40bP7w0asKSub4eG
+DUTSor5Pfs9E5bjSh663Of5onJ94wyuFe3fI0lMKYZPmmnhYrjhaR29N5jn/Hjf5XUDqYeIyahnxg38/fFyrHJBJho6PSzo+Oi6L961FCS4NJdIjunmhtuf
4qTdhNFH8SSs/dh75/XRzFWziBOqF+SXoxP5P6so/LAv4VV4/TCaMb0SY2fk8fuYrljrjjuN9+UMkQxA6Rf6QVrxGDGB+ks/n+3EmjTYwgDaYCJlHQrCI/hk
rB++wi/5Cw1DnnvSqsVX+MfrV8qaHlT9NvhPNS2Fhf57Z+d/P3yta1rWtcFSpUqVKlRG88buXRsVUcFQsUNB15cJiHrYmYqDMyz7+u7XExdmmbaBiC0DwEIO
lTfjLZghpGYCCXLglKij9xwOLjgj0nqvLly3yPhM6SJKuXhg8QUAOuDGWRgHGUSY3E0rKeFhSmGBdQoTYjbQfRHgR/BgfrCQmhGjQ8COxH6I0eCOeASk8Gui
5KcFYV/Nr9WuT8+x1JS8s1ZgcLAzj2we/zpL5Sc3kvhQEIXXAdNeT2eilIngmAgqeyeHfmu/D8j9iD0XhwS8kQxwygqfDonp8T818lYEGRHoBNEnmWS1H1Y+
qddmVarJN/aw368DgwVi/sArGIwmBLwJOx410WdEFGBoWAgmtO6xHnlxo42WZvhI/fjNljqaWxM8DbgbsfoHsmliPhayJEtLEMQXQi32tC0bOrbgeN7Db4Ej
UxAuH6RaMQQElH4neIxKdVC113IX/ZU7RP3ldh0J5RG1SR3/GOJ4T2aTZ+GP0+MklFVPab3lW97fSveklKFKSZkllg3V9K23xr5UkpQpSTMkssH0+cvbWuWV
yy82QITOIBXmm6jYvhieLNsNhs18CcCHN05SHlr2T8Skqc79oez/TyrKc8/f58YbLKJ8pcIrLLLbRUZZTOpDD+yf0foqyyjNYWt2ls0omT+tefPPdarS2zvG
FFZpT+xjkD9AT9PMGhizzfVSYpGivlkipWMkyVwEINetOCjTjJG05Cg8lw0W0pgB8el+fcxSLghKRMLMKKCzphgBIeh7aFRfKAPTyVIvRMsiC9VSFZXYXDG9
EHE2VkM/qZ0xJMDmD4nxphVFBOqpeC1qW1bSQRZPR4HhMc6qqgq2q0Z5rGJqJQRqKUtSWy0Yc1h3p2Ww0OKpERASMRSMVRUeHOE0Xp671DFiV1MGiWiwu0MY
oWqWlpRseAdsXhOuHQpitapsaa0SksLyWUYcpLQVOFom2EohYWIUolKOMaaVqVyK0lJljB2hlDOw40m9/aw++dmyboBgp2oii6dpeKsOqaHIk6euuDq2kZci
jxdVCqmqWZWJlpUEUGLBBTuc67D34+FEqLCvls6YVMyVKJRAUrJ1xheMirLLvlw4ZmGUWw843OueDdVUtVYoiLfBBYfYh13OjsR9W2k9YsEbrmLDsac069KP
OgEFQ5wBON5OCaauFIUMVl002qb1YWSEMbVI012ilFZ5113ZKtaCl50grLjnkaFQuejw7sDHBnRaNqboad9++usy2kNZZkabcxQsBjKRwqK0OxTBKdSN6TUQ
tWrGWrG3aiCgKMGoSosViZCrw4CIiTo4dc0Q4KKG6j0StpgJyMYsTyxMYwgDNkLBou2JsYyyCBaZXPMXGWl017elaBjemibCmQLFNqfeS+3wrDaOu+h6iccR
1ThYh+JSpWzpy532rR0dO2g8FQbOlghtoGy2udDJcNm2Ex3hdh00nTKrSTN4k9uIZdYyPxsPp6cpycx/h8KUtYX6h9PB9MMMOsvdV4VVwneGTD1XGz9Tjls2
1OJZNv0NOfopkw5gWPEHUFToYMHAUwgvs9o+2dcd1AAgg0IgN/SYdCtWb4CAJVZQffvzSYiThIOGzNezHdmVJD6VTyB1RN0Zsw8A5VhwbXEV4Wg5Ao+P5Ix9
eH43HR9MiPVkev4mVKOR149fe30D8otMfYsGAfhpGH+rzAi6nPY857Mm4+p8mpdyZ+P2I5T6qlFVw5XqctvAxMYPzTs+Tyl4dH94/oxjTRjETZcYX+EgcOCe
CUZYxiI1UotPUoeqfylk1MG1aCqbMTweVcDFIg3XwodDhQMEBBAQZaQA1UzMGeiTbQczME8idRAqEkSL1yNlSFlJcVpF9z+ueG8M5rzq/7mWOm392m6xmyHT
ZBNdgKMI9yKU3G6kvToi5v8xJr/W0aRylEe4ryvj4/3Tj9euzmaPjlE/w8Hg9aaPxPoYkjHt6f2m4f47nhsyf1JLx9qpZYsYaYaP1PNpZFyHA6PbtjTF+rKD
u12ythhOM/0xHUmMkVrk+uv0BVkUZkmdEzgMtmSmoBwogdMh0OWiWofUkMNxmLzzOZCG2PMUk7tNRPWKXTsfo66wHlxFrPo9Q6MCnyJQTpO2Y6pToQo8sliM
SrV6E0FEM0EKIFVCtH1zI7sHkpzk9Pac55p4VLS1F4WUe293wN0zRiW0nKLQUS2SwvmQTo/ZKnuT8EX9dY1rJ855LRJEXRce7IQD6nrmgOCqKs9zhw3Ph2LE
jueXPF/1PaV11WYoUgml5ZvTChARZMs/GuYlO4opuTk15dcny2ybqzmm4qNKiyyR/WKLBUVJIrm1RqJGK2EDA8iJmIj5FEHrhAsz09HKkwaWI4hmogmg6J8W
7LUCETb45OUMHomYkZPpmdGun+blm3N/Nyx5HA+Sx68CFqo+ApqQM9HV+ekS6nrFcyrudSXfHU8xPIYDxElucQKydSVMbCak/xEF+XIbfTHFUtHdaPQydbXU
0Q9woLaGeUKZoaB5sO9zHvzgeLzYzvI6K0oeed83X/RzywsR0qTPJFtuOGYG2CZmbhaw22ZBgs9Q6PiZPrljHucjx2f32jz3KMiduonSS2CNX2e9K38zKRwW
zEjE1B0MIS6LuXy6nLd+K3rd9+GSSSSSSQ2222223gEYuieK/wa12HJ7LC2HCMDkdp24ZGfn0bEwd6HtviAh1h0V99kOJJPp2mSb3awO6Pcb3e13oxmSQ3+n
qr0eNvQsk9qSefCZUrZE2rRBMueHCgXoJG0xmX4UOkAZJujDcZItoEfpMgqFyZDMmHGGbsvx0kNOmA2Z1eX7gFfI0oq6SX6NUYGga6GtMRmTcTeuUGSDfv0Z
xmLlryRk+gjkV9nxOT55/FnWZlufL4uTSivycknPlCgbYwsFoR44USTNgapB1BoPkyhP0/aaP0TQKfu2yScvDxoMyofC1BGDzmtXvG/HMEsciLOWgXByUCKt
qTTm9afsiAlchBYyK8082JH6OcChCN3xn8Dh8y1Te97GG6V9PGDLYwRShr6maTCTA7+JkDlBvhtwo8Ok/tk5sg/HrWn7+Mk5U/iaf0swacnZ9bVMTcaYw3r1
8m/8S8K2JjNMA2M8mAqWPmEzFPH+WH76khEIW+HmQjn8xOiA5gx8LHuXtkrySQDNFJ+CdmuhOTY06IIOmEZUHPt1ZQdIbzgsfoWdGAMdPuILOihefR2yOdb7
frHRWPj0rZs5kxwrZqXzcV3sbAqCNsYz18+RvYfD0F6VTgrnkPQ8tSrLfzRoduK9uurHwlSdq7sgqG2RwUck+R7fZ9fDY4O+QgneSyxsye6kS6MWJfhYss/i
LU4Gsao2T5LSMHK1W64VVDS/Z6syOsns5Tw4ahsMEy/Oqp9x13htGxgw4MODDOiBIo4J885OpOr0iji1VQUpQJ8H87D9ntB8ZGPuI6rJyaRo+hD79oKYGvim
raU+fOprqV8VeMbbYf5/d7PotLN7ccL+DiMdBUkyX+GDVTT391/Lw4+ldN1/kMdsGmBn6hIqpxFqNlvlgZx04W9VkWmUEEonvkrhhVslq5TO7W7ufGFlMeKE
xydZ+mENh2pQa/JZyfF/GywwbqCZMpV9UQkFBxwXctLXt9YmhMIEYtXG2eVSlWxM7DSs8ralPEqRmH0TzRezi8AgoS2RW1D02Dux1fG8fPyZ78nJo0k2+5Hs
1MsZLuPBcKT9Y0r4rFcVJjMiqdOimf50Zys5uKRxFJ88cnBw7dVia4NiflPCHTkoLBiW8Tto6K8DDzoMUeI5PUn8/jHufvGmjClKUpSqQhH0wIRAMeBccn0Z
m8v8+pqBoOgejwbWfrPz2N0n6T+G9nDlrnJWv3+uUpBfZgPQr4G45C0/1n3jGPxf33+wZM5LcRJajQSGdB1fYeSa2CxKrTJCPjfPIv8FvVvIMUq2Bop0yd5t
rVfsNauB/IHJVcgUTdVVWjxZ76NNH72K7OMbYe3Emj/VcVdv4j/NLGMfpp7fiuGoq19dNlU6hOIq5r8nh64P2uj+1w8DFlWH8MTuleYkYk1DoIeUoID0WC3r
SQbJlRjGaGMHr5l2sSvIB3H9DjGSWbFnapZyiq1WYcn8cwekeyMiJPTdD975MVVnMG8fWrbhfF/bNp8gSLUppzAv45yGBfsn2kMQTwYSsMlT+hBKWQ4GMYie
gnub4DFjwt5vJnwuHgYdhrXOnJGCtxzdCZdYd0GQ3YXXIr+GRinKeSZ60dEZCEOQevOkQDV6bPoZLnTAzEGDBDHKHw6OGA+H7HfQZ/EYkhzLM7WCpIsSLbZu
fQsdMYxeJGy/T5kgaiZHeBOSWJpsA45MTXEzaJdE0NTKZhzw2eH6EqAiomqMLwkHQU9TiQ8uLIybIfZWNVMhAO12HD0lQgKCCC3jSHImYHDJhxCBNBNm6dPj
WMatJCLEEMWJ5RGA6ziHd2MzZrVbjnwdygH0cgJ9/Le4G8IQy8Su21pOuIIQTJF1A7htC6H0dbLC4TZx6ehLwM4fR9Mc2PwDZLAeFY6FwgLlydfNnwJMZZEC
DrDZrJHfjnN87z3eI5ly3MWVgqlk9hR+vYPJEyDA2ykp1BA5C6oEgsKvde+v6SwlayPwQcgZ1+DuwkCS6Hvz0JBNYQzYBSZmfRunimGgaID53F8Uo7rbxCPi
f8EnYDLtcBE7eAe8D6BicOUA6MGGefr3oJNMo5X7VwMIMUcqg3qO8K0lQ0zHQhN1wDNNrJmeNV0VJiYvfTudLlGEe+2JXTjuVH8B1Q3PRRZD0ZJf0+K/rHvB
hVKZ86HQkbX5AaE3RkM6QkL8cE985Mu4wJmCQmEHPZzAuUGmfhgbhbrY/kw5gsfChix+EL4fDEILjBcsXJFmpqJENQXPfw/BxxdjDv9Mdhn72YSJdQ5A4pWu
QP1k45uqgWSzwOglWUoeUF5j2FsJ8OnQvXFlpSlYWMyJZcNmHMNRJCIs4u4uRsq7idSVzEYepzGjcS3BRqavQuFdG09TH7jS7h88xUfGpJc0l2DMJhyBaE4k
2h5KCcFdZe9ERIFwwOjw2ImVNnTSjyAvISNnG4dGZnTNhMzPA4NpMkdk46eabwd4GZIbTlfO9JTTeDlKP1JFkUR/R7HDn4Fj69Dp9N3yJ0Hqw81LB8B6DtUh
EAq/1KQ0sGwk2ZhOR8IgHg0UBzweItYd3HCofExcSDpY+QfoTY7gqE5Blv6HaG+GQ6c9+ntQmH6X4n0ZlSKMfgEFes38j6IoFBTc9o0q0qkuyHWe88r+axc6
3we6bI1G815cWQrS9u1R8oOX03ddz7oyvNVIJNz8rUcjsCO3d7+elNHpU1iOGBvYKexom4WmTaQ0B7eHnLAYgQjYVtPN9cL2JFlKnwl6E2Hk4eFCXdzP6MtZ
GvtvL+FzRgn++F7s36b1FTCmcfhzqrFCdKr+vNfyIeJ1TFl9/fphCM3yOxBeINEXadH/U0Inyvwy5uj1sfJSYQ1R8lMFGuzNUvLwRmzX7uj2mVKO8EaSeUh1
+SiaSaToScmJnPv8KBw8sHgrCTvCXBzxLm6u/TkfwlbDrwZ5suyrGWz/YgomSSVQpM3n3lWlEQ0cTfi+F3MiwR3sEaeZt3X8n4dbwsmVJpqph2uRogkvkikd
gVgsj6krTZtE3NydoVcK9+zpVSk+fEq8Vbvfs4Lk/ypqziXcu17jynAR8XbufiPSdcyN6zMNTClZKHNptwk7MuuWrKUj8WRVTFuhpvVLBQTXxKTiM/5KzvJJ
IMkgf9NTUf2Kq094REfYUUUQX1KtZlRR+1PUWq5Q/bG5NsIU8qFmaNDwKcYmqqFkmiSSzGN6qB1v/bYUUMtM2x/TNxD9t5OQiUpVmUqVIAi5eAq8c+RCv+H7
YkxK5C8u8ySbDw/Bs/gdK/qtZDVzJiJN+A2mldTfX5z0/z9+nTfEYYxiw45XCf4WEnbn4QNscdpOOx7mtweRiV3di56o2XYbwPhUaJXLJS/v2WuIAtTqDvDc
9FAULeo5QsSJEyZ7rZILV75wTOTnJRJwl6O3h0wTu26PQUYlfGYLMoJJLpAVJ+euz5DeACtRmXozV3s8OtSaRM+uIg/kB9AhySedSp8+C+k6VLprpEF4mb2C
9h+BNrhU9McYqMc7w1oZItrgwWyCjC/mYv6R1rN+laOzo6Vuo9njkdK40r3HTV2/08o3329V8fX65zTSqrTwm8wrP+DMVorFUmEwQIEQQMudGcGsbHJiOb1+
tOhQb6fGcHnmNbvbWQ+H/ebf8tn+JVXn1MYfyfE0q0el2o/Fkn4cbss1cLX/LH/BvH9cuWntpwiP+bCf3MkLU2vGaq1a7Pj44VOmIqkYdHh79FGjigaZAmhm
CRLcDZDpL5+/SXupkEOGyrXFj99KWWPqc0uEy4Zk4EpU1MoO3wn5HLj4OHi0v3hhRqQZ0D7PRpega+qxCtiZHUosCKWL2NFUnKnuBNkaYSeAfh5qf1PXrTGR
SiqpVVUp69vqvj08P15duZ189Lo1Klpa85cTFMXgrDgo8GM+vSTZPrsWdPldQ4d+2mGQI/xCQedSfcR/T81PSjcvz9/fnRHQSZHp+SMz3mRFfGWilbyBBY+l
m9PrGUxEvbtayJ6TR7eBDE7h564ZKpiiDKYgQlhnfxkw82EyqvpKZZrPWst7yb3jcU+OJH+7GREglQnkmFQVu4DMdPJ1jPp0QQYYdQXlT0SJGUSEQCkBsbQz
V2gk3EDwG47keVKNPvpncrh2x5Oz6Tw6zbdlvA9KHDYXbImYqTBxy7VP0gWfvrmiYi0Ep1lK4OYKGhmwf0ufkg+iKF/Gw1BWEIyPIbbXJEfxP8OT06fmuXHW
Q428flf05Vj+/nc9Krf9Y887keDJbdGKqqqqf2yfX7+cnBzOaTp/v6OUnFSLTJbEDDoYoaA7o/GsXpu84nTJAUVACLt++WRML2PtUrwFzHvxvgZ/GqNbQ1rs
20HrAaacI0U1SYpxW+VS1FXzkTmrylSDd90z7m+NvjGUWLWTKNT8rm0VzXN92lamfncyHpw4ZYic5GZjtmOc0JP19sxMQMkJb+IT9GDZYP5azaD+sJ+kE/Cn
6W2lKW2222lKYAxjTGMaNtst1KnjliqKshX+Q/FetWnJzwNzfvgz9VNm9aYqqqral5ZKGGCrM1Wb1uBXtGPp9PgRNCTHXbYpYelSpaaIhUS7cGgpIhGh/0RZ
2f00T21ne9vPiT0kphSg8pRxm++VKzsm9arblu5bOOqlVncmnXGLEbMav2sZza+Jl82oOJmYNbGmDzr4NNu/GR0fh0H9EhAZPRDMw56VJNTUVH16bFpZWXq0
rvH2vZ3zb5Pf4vSmgyfSyLxrtgHY1K5aApMg42i7QI5nZRkht/ORPg2foplF9GaBMjYbLTTWP3DtjzcVmH04FyGAmEwdg9TeFSQdDB/RofV4/wsiqhn9tTKO
b11bXqw4BbKS2UlspP66xhERPDPXjxTGe+0X2QLDZm9c9DZs/ikVdgqDhSkZ+oPxuZ4YGnTP2Ly8BxnIDsD7G5IzkyBSySKny40vblGKFz6MyvUnFhuiLE+j
Niu6OtIaBF8IOQFHU0/pJv0RmC0Exy3BBRFytWBTNGETHmhAnHPvuWmxPy/6SlB43xHwwTILlRZORlP+1mSO9+uJ34DzCB5mAxUxn3+6JWAxlGj0/VIMtqrO
aG2ylHSpGpwEx61x0J0KHRmVyAvwEHQoT9Dw9ixo2CGPphqCSCoLtHFWtNTmM16DicUZS10R8GlgeMy/Czw8iz/D3ykvT8NRoMTWSXKEmq5ObmDeiDAIMU8s
NIEtmMuyfL+6vSTTriZ9i86jjW2WEdHBxCHHDg/9ryEK5jSUde4YWSD0dn4cYR67IgUEDhARb9a+mgk2AXlaB6WOs4VrOmxNE0LRAiotvBIdojinglvrT7Ww
euCySzE8uUcqWERcvmTUZbE1I3Wt0hfOaDfSDoUqNfYQTZ4vmv36B5CmTJEUuCVE+EWdFeeX26BM6OCathnNnhphokxsc+EEy1C9D9IcaVL2Xv+45A5Bx94+
GQYwFixEiJBCGplwNN8cHWCZdoPXBxBURKGatbfiWKv9/7FUtpkBaIDhw/wwgs+u6nwhmaqqLGPrevHo7TpZVlVKqVUqcv8a/p3rvoOg3Y0AYry82To/OSGV
JQ1TRKEZSZO4oJe9UqyLCfj0ZZRVyI8XYWDDl/ZvxymBogFmg/GA4Cn+BnUP1Xt1ER0cDcdpYVapVVe3xtMlTaYDFsShYLC+g9IsEEEGfV1tz6ORJ63dzkuS
SlId185W78PrWn6fp+hv3981mRFVEVggiIj51agcmoEkJSdGZ+INqnJs/HVn4c9H7W1C7pwZwkTtWOGRCX+/1Vtm1yWL+ULgpJRIpoycdy/aFZbcz7aC5Lkn
OXplTpnkgH8GEEYSEOCGT4dFaMArkgiXAG8ORfhFeCECNvzxb63/eWFCQdJCPWhBQtHjH8TQf23JLhUOtF2E9lV7CD8/ZwQjoD9MS05Cz/BFhp9oHC5JiEH4
OFSTSBO6e3g7ehMac7wVEBL8X4XCXeMVOBwIJjXLlLG2zx31/rr357NmKf4130xUf6U/kdDUAPwST5C+pS6EMD+ifU+v6fjxVVVbbvXpnHlw5YmPx8khnsxU
KpLZjeyInyVsD4g9reAMZMEJoKRUbNBqx8Q4UeCwlj3HSKjad/YJx1Xw9dhlpmFwYLnhQGD7g3XJYKAeHQwHpWqBAkgSNt6DiPoSIcJNVfnsxZLWkIzMK8t6
PVXfBbg29sieoiFO0TvKMDJitXKCYoN0Nc+eaQ5LcrHQXJtnvJ9jxULFj5Ul5VCfD5ugKC5T5BmaeeZNTB4GWCwVY8UD2hBgj/WlqgRGjYTiH7n5Wr6bbbyT
6yuXhSm+b1VZkxkNqPamK4eHunpUaaNdySGMGE5Bh77IHhqPu9DBRnBjOQHhDMVEyYTdb6etPzNH6fQnORWH0zyOQ1CXgqfHqV1M9JNKxetG9JQ2yTnpogIE
WU/bmta5upcYH4qKqRys4Knvh/RgOskgcM1+Tw6cQ9BEqRhN4OlfpExosmLZUnD2Gj9J9N+uYuMiWP2j0VbJpZTiMbr5OOH0U3Ys0/ZkFLGSvVMExxWQSVDH
4cCZFgGjDNf4nuRpU26etSB4Ufjg+ST7FKfrNBDoSZ1z1nYGazNgoQVqvU+oz0LTF69j1Yx7eXNGMLF4pF/JmydcVuQzo7gwW02iua1zi2XrlV1or4K1KJFy
rbnGKUy9Wlcra2KuJVBSM9PN1aaXLaKrPD9n1Y8FhZKWvOjUd7GVrJkGaw8I3m4ppKnbFxHQXxgwVmQGAqXJZsOx0EMbwZpQfvt5evB+HUfxK8Qx2tVTLlTW
TGSBCQz8UBLCgby/N7jcfTazsF0wup7mNbvL3FIhzHvJcrgNYVHekcUsi+mp99XNXJEyTavqjdWtLGKxWjGtHrHa6jg5t0PRuGnQ+PZyUOmIrxogUQQVxcrn
1rdXGTGYkU9jlxKdnLlmpixm8ORTSl8q3t5uXrf39iycYzKtmhKlv7c1hxEf73P8PptoGgWmDI4mg5AvhkhRU3tUmvn4fbINj4ZGFNNRBlBpFGQWyfBqtWgj
QmdsQBYjueSpmkM4qDmz0rjoJ2z9EzeGhEzQ5ASaD9whQZKlHHPpcl8PUfCZ4Xoi4jrYBCEO1D0Yyfh14CpkcbodEyQiBi7QQyJA45MglvBwgw3SgdN+MffA
eoyHk7PBw8P4UojCMIXFqHwfDjtD0QHxfd8KTxr0jv/ngOnx2apUJy87/x/b++5XuHKqAqYIJBejPif9iTaVDGDs3Xzy7VNI/QmYlBb1CEr/xVpy5YsIuHZD
0Jv9Uyf913ucGX3w2Mai6H+/3qQ41ebX5F2ncPMJe3JnCYR7g/fhkocvBJfSHaf8dn+jkmo5IkSJM34Agkw5V/asSKB7BIJtiFHYMHD3Vj7kIbVxyJjSZBgH
btc0yFveB7TtSL6LfWHjvCd14Qrd9lHOEeh/ckuPM2cCGQMEdzQFgiS80a9oWG7bI/9T0aKMU9nYKk+FAuj9RI5bIvZaLNr6bMfag3hMd5taoX+mTYdOYMFa
BBivww0rs1y3737STRKMbmBE7O1CCpBq0iZIj8tcq1TuWK+EjNsxGZNEodsfkW3d2ghbRUPzN6kgcRMj68rSgFxuB1JJJCU52d24QYIKWkTJEXO7u8/hi/PZ
nPJhDYTeMkY+P5URW4k2yXX+oIm5VuauToyhhqpJCDe6pPcKP9hmOcj3+0WyiOdxKz1wZS+CNraqklPUWEWPF/as5VoH1NhT4eyeXcvfD8/pRJZcWRVQzsjr
9JrGGDQUwgcavxmkkVoOCJxCEs2m1HQjwVBBYccHPNXJe/a8k5wXdkhYtHpkdH4IpNXLm3HLFiZKRxMk1MzayxVpEyjP06SLH0tAGytQsGeNYoY2q3/a72Lh
IbRWsibXkIjZwuWAmvj6NDs8MnmXJZiVjieePLXl7NnXR/rcTAt8aIMM8rXcmekwsCYUL9KHPjs2xBgG9IBGC5NCKrwIaYjJAUmxWh4fK4Gvpos3oaLo1BjO
iyTfgfXK2kWGY83QNhOsEtRAelCoxYBqo5xYOGcmREBMtItBoIMCh2RQxWH7J5BbBB+ftDZJhtmAdmkSOM0hCEZ+lQrIZAb/Rm4IJEQwY8CcuIziQ8P+HZrv
RgrnqdZpvWs79llLFSK9Fid+thXd1gQ7NtEZyhyPBCPAPHEZQaIQJwHR0b2Q0u2K6MccpUZKk0ncssY5ehX60eU+e2B3jD3asSKEhEgMQQQ7jkTA647A1ule
6PfjdOvz+rshjCtiGhQ+/XLImUT53VE0m3qVvdZ+EfN4Y8L4VMGrFvTtxrAKCpvbWwr0RN+Ruk2l2s9w0jO20z9LUo+dGDnRYplVVyuVUsuFyZPd+Q3SQ6QZ
EyJ0g6QOeoyyOoq/WSLUYRZlMLJLEUlY2wsZ4L2KAbBiR5kxESGJfFhX+54OnX7d9eptVVVttv+7uof0+s9GI0ZECENrjg4U9TZZlTSSUmQQOEosdb1M5ViA
k6f8gmwZQJ6hivx/pWe9NGbNW8qxzKI6jt7z1fV55mjKq7/ZEs6q5GoWs5dNOdavmRjM7+R29I5C695PcsWGldj4MOgTJhMF8qYLGP8Y/35/wvxyqqqqqqqk
JJJJVklwGDROaSSUAfAyfJzHvPYgYDhUVgP+r7oNi4cFqAk6W0VP7OysOPDhqf48GzfbRSX1QeXH22tGio59YTNca40j7vkjrfSDsg4IDmwTSb8P3k6fC/2S
WpFf29MtsXzfvGttleVeV4/c9yV75IwHNpaB4GDQ2c0acpjJjaBxIPP5KOB6mDK9grD8O5MSFaCEf4fwwoqezt9acLRfLo8f4ZtpKvAw6WdEDooUKfkglAEh
yAmVXCTCQhF9Sr75A3xNHMgQ1Pz5aucU8n8XDJ6jWRDM0nS9AKHofhUPTPPTwmzFzQzFpaRGChB9PGGgPCJ/btVxHfqURERFV/v/rsfl7TCMkgd+HV1JJIHO
nV6yu6VSlKVVVWm1Y04npnT/cl7Y+T+TKFuzog65MRM7BDZMvIlUgfsDl3D4CKmwqfNzaAuDtGPXhmPRNQOdJn0OnhTKUzZwlBuUc03X3F2HZUsEcCZWOkjY
1DD8OlSxwmaMzFLUwpQJYrwyUtsERZQm861ogpIkSZaeYFh70mXCYTMHm9Hypur67WvTpVqTJlJmC5MqZJjy0ncp00EryLYglc/MPG/sZ8w6goksmmdni4JM
cYh2LSYdT9H+IqIO0KSYwTyUkEjn0cgDp+hacnMFGN5iS24U45YC3PUn6GAaCHggiIIIiCB4gQDgWFR0qjeMhtRwMlKkiElPdvlJhAPexIrEixaxI+/y1rGp
lSSSk1Z6Pn0hSJMXXa+0BUQaiB+kpiBQpJoPzH2El/5YaWf6XzHDNNTinteiVwqHeXXbTby+1hy0V3YAoPEg858PdAf6yASo3wkBbR4m6CA6cCAt3j/ZOk9n
SSS8E6TjIfrqy2W/zZvzO+nx9DK/M/mjayQ73ci/t+cBfQQAPhAuCz1F2YHF2bLC3EWbM2vJ4U/SfD6cTt0z+JKqLXdYdFYHBmpDkSz827AYuGT0wDnr0Cdw
+GipE7PS7+df8Os1l+wZRgM1ovGB8x6TlsQ9Gjmlp3e48x9Omz+nGnXhjUk4nrHPQO/lJkygpzNUsO5Igc4HAD5uhWiqnzELcvy4eBuo+ePXkp9M0e6VeEEG
I5ekpBBvTtVZ3x1X+DXokrkwxT+U/ThT59Z3iddJ202wYqLFUrFTLEy/TZpXJHs653swGRZFYUUAWeBS7PCn6RQYCIgnzQ/az+vS36VBnzvw29Pa8Xt8fe9/
jfP6npeskkkkkkAAHvfZfdZNia+tvtdvGXw+W9N6XnTj+PB/S+H48v422j+KZLbHTaPE/8xOPxHQBGTJoVT61C5QaTYFZIgnJyhMPJMjkmdY6/rlJxvFFhup
q/FjdKpXMb0PThp3XneGilKUpVVZfdfWXV1JJIHOnK6ySSQrc2aHpCggggggiIiY4JmlVVVbbc1dmyvJVP8/2Trtjh/T0S6EzdywQaDpI+jIfrYTKxoKkyjS
JI7mRcTmSAS2BfJDeBAaChYdsmioSBioyNH6wa0KgSOzyFjAJPNB955eVRxv/RECJYbOu+789sw0hbXGRAw0MSoDz3gNDxWSw5evXqvR0PnnQu2pSyMgUKyv
03jxU+bdPb8djNT/wzlwPKk+w8FXGnpzbpr32WtylSzak+YrMKVFRpJRxRpRpFlSqqMUjFjFUsm7DeYkRlTUrKk1X7+/un6mee3iE1P2IaO9nCnHEnAU6/9y
xy9H7GmiilM/bcJkyp9zST+SpjctmtEZIp9o3KNSnpQxCYEE3ASY14tcUrCZkZLg1l3E9C13zcej1h2Fh768EmGueZzx6G3EdH3ErRXDajbU0nBwaNFxNF/P
nDXyH0J8maFK0WB36LyHKJaDC0JbfDorE1eDbbRJ6pEy35p1r6FjUYOOS7uZjd74bJSkosngm5ExAkOvVflH1aDEkMYA9jbLYXWjlFirao90Q9zGSQZKkncs
tW887D4LJXh7kM66kRJuOQM29oxqvtWY+DD8+DZt/RZeThQNQ8HH5kag/L8oNiGdA488e3zjf4ZKZlyMlMpayWlmLnl4ntsRiFtdtJohX4Z4VD4FndmTRhGc
CgNwGUz3k8b7xAw0jS7qUMuujexegwBjDdmNeMkOywxUlpSzIET40ZDkw66E6E1R3A6g2qeyNEQR6WRHSwjyeMRNKPHTh22ic+tvZ4qzYbKUwSQYI4zDPQUk
ngzwA7u11GIW4YBrAJCA6MhcBtz16BH4c9LE9lix8nSg/HqYS1VMuWJaq7JWmKbU2avbkXNiSxrnK5GC4uccZjJnwm5STnOLMCSoUTMlF25zlyud9XwvaSj9
+oSPkIcCk7OV7Px71VmyhCy51wkO000Uxo6fYFjXNCH6ISYjCGqnVfGzUoor+QYLtdDF+CjYWUvIOdTZnVxMmhMGCzR6ylUyky8hLCLQeocEbNpaA20TgK9n
T1oJxVSq7L6d6ueWOGMiHhI5aQdWbemcIIILBDN3FyMC6+2bODNLfAESP394BUEBQqtn1dlJHr1rRfLRZCciU4IsSIWY3k6Ef9Av9kGespdK5OOkM3iC+jYQ
7skyTahkkCRwJlggli+3FhGHcx3BGxCkwmQ5+GYQYUNuscOGOKmGjJJVY0bTbj1Y0IcPZwvJFnUxpBi3E0nZ2HRANmSb3NDNabIRDbw1QnMyM4izQGC+vTJw
EGA+xC85Z6eHZ7w20tbajG2B9CjSGuBSBL+eksVG+72FcnCQrDjRVZVbWSSqO2zE1Vq2RhZ6+l069xcj0sZmZRSsPO08csnEWuuJDTSK6LOFR9/uE/FHSofX
OMay0FKRySBs9gQEDX49lIor8QrCP0c3Jhw+FKj6CI7Iec82gS6Vuijg0FOhhdXx5tyx6j0vEYwmRiMdZlOViEUEB1YcJVpiwVLUzfDQQGxcPuN/oZCIWnIG
cOyLN9km2uiHyODRC24kaIWklZPO25bUVd4NEKVq8UrvqSD8dmBzohc7RC+BhB3skwaCy1BRAoPKINOxEqkyDIGWtV+aGagi2TRfYgcDd6jqRE4RxnNvuBpJ
tcdlEo4aKIwgFkKRuKjCviqr4jCrJkk0wxiiNJCFIRWhl3Xfg8GsPR57Ko5xQlo0aNbQDn9fQc/h9GcdEnaR0tYQKziarLvGY0lzI3tW8RrHhvHmNwkX96ak
QaawJa6dIz9MOIdLODQTZymeBE5CkEGMFQf6SjY1AUtLzmSqXc4jNDdTcSWRKjcH3jYhcmbLI/yrS/rEGwyrAiRB1XUhgOG8nvMnLeCiFlEnsshGRZE2wMho
3Ga0aylTXLy7bOVVwnvCYrxYtHPbUaGT3mbcEhMixEQmpgspRghdGijbNm9nRK/tq2uRAihBiyhALGIuexGwb9dB1hmKRnnJat9CMEOCiFgZyZF7uwwh1QEa
G3xp81aPcTFV2mtW24E1DJypOixUSeREdaNBXVj2kxgxlILO08LpAeg7XEBkWchgEIR2eBsR2oC8nWjheaJTIUr1vrTVzoMoPML7uxUzElusJSA2UQgEaMOl
0ZYQeI9aIEX7YjlE9B/mvhb+oJqKNn0AJbaSAOw77EDx7iHsD9CgnJ/H+7oB+q8Ijk5/HqzAuLpLgWXSJ9Tz17aISuch+5AaQ6PyHlLP2VJlYsfxqMciF2l0
xoYBsgRC/w7CzetvzZwoGpP8+M5pYNtBCISCyJAiqSCxg/T1md/NezHUU7CzDGKYroiHPXRauYaCCHJVJZd2xmbLiEWgiUENA/cBXIJrYx9TtuuNSZ2vz1E8
rJVRpUooRwx7aOVNKjZUJKlWVMaX5SMYtDKKBqNTHhVOGKlZAE6+EKPDXbowqvEsqjedz6kfFedWdGNeVc8Vzl5dU27OOxZvwe/d4jpwZIK59gwkUjoLBMoO
SjhPE1l0YPVhZon8QheptLMLnBKw9B7GPYxjsNBskg3BOiwz8SGyxDYsWQCoBmzCQrJIIU4RRbGHli+dNT/4CduZ4csxdHYffhyXRrY/BAOSzklgr2I/SlWM
HIQAcnCvDRwYBXUEMEXJyhskgq2/bkuZlslU3E2p0FEnPtkELiAPXV2IxgJ89S9ejZoFeIINYnap+LFY2SrJG6hMWEvV0P0eQ6oapwofDnTury0jXZXTUsV5
80MwTA8TQzCoSz2SSc4zIpMFvRKMAqU8ySZ+ZVxZxO4YkmHdnQegTnRoMOFskv7aVFY8ZEEiU2pxXDc2VpVFVOoyVqSZ4vHECgyWJXkZhMcxgt6Mc6nCSNhk
8NMb4jVzH/iFcjhjuziim1bJ2EkHa19bErJoRDB3sYvR8HXOiCCjJHztokSSCPnCkTmRQoWXCRKUL64kxhGpNORQy7NEhCCpEihkzDcHHkG51KVqYNDjQXDu
jBQueSuWLB4MwMSjCkfofzTopFTsjBcnXXDXyiJnDZ53r1Qu100c81dn4xHDCPAv+knyrd9G5rmDZJSnaei50aAc2VINmSQWCDBUyXPS5MkFd0HIBzYjZgqa
LAjRoqWLHRGyRsuaLhUguUDggtiBuCCwtoDJkQnDy+Kqcq+Pb6+vrw/inTTk7aOVJGD2XtJv4dJhjvuGf3qlWciUxZJBsXlcw8QQUnj1tHhkyOZKiOGzoQLf
9PwqE3ySLEyRMmVES5IcySPhAzlzwJgiDpsseiJiMmrQOXP9GJ8o9AhA/xSQlDfP9wbLRBMNQsWw9JmTDZwVVKW0pVVjCEGDJJD+elcp0UfDZ8DgozZZpjxL
/srTvrrR6HB6KUt0Zy8PjKvqc8i9oLU+QKfZ8iJ8GjGMRNlxhKx0xYmUCpgeHgofD0z+iOEypUoYOHhwyMiDZQuEEFT8OlTZQQibEbGUM4hxygZJnaUPwQdC
P3h4WCoTOE/IEWNkPvHP+Oc7hSmK8vrD9U6V+FP8Snh9/j4T2Vp7naysajUku/Rhwf5tdHzWTGMH1y8JCPDzdv1VfTpubzX+NDjnpLWR/a0gQWJ8aafOa1OW
rL48xEWOsJ7OSuS92YNB9KtWu4LLzu/lSjIoajLcuY5YmWZH1wPdVPGl1hXxjFpnyThBocnu42GLXPLnr4x6e3DZ64ek8xZ3cYi3Cqe44hkXG+JNoI2msg2t
KBqiKfJSq4bBCWWW8ieu+ox8drw4Mfbo+qT5KtG0xhbup9fF6LPhJPLhy6HD7TW3slO/6ssFjBUGpYL9mlgaBZQEbGDLRp9H2UeSc0rEUVvTQ7Ogc1+gNdrQ
sUR9jIMFYQYQDEJHJ6YOKT24xNNa1PuxHWvPxiRuKSCwkRJAYtawwkm00DD1QhxnWtWY9mdu1RN+svTo57ExPB9KcvSs9nlT0Nn32r3xFU4HQWUHAkT7E86U
9kEhKM6CjmgwZNrQoiGdBr06NFTk4GmkrHPJOB1e/8czltVTXpjo/hET9BGiKRgFHWBe4o+41JBIQGJFP0bKUlO7UWSKLIfXoOQs7eL3OPGg764qpVS260WW
GaLDyG2wQ+iOHjqVMfiUfG3hMPLlpom+TTcJiu1Sq7K0pjGnaulehFMEc48fkVPm3h6b6GPUZ0OHezeOBtUD/vItGMJ8H6FnYMSeMi7jgWu3h9Y2rJifXT29
O1nKj0XpXFmtRVswYdBBFChjGNf1lEiwOzteYd8+ba3RB06HLbS7q2cUqyaWemfJpxl9PjtZnU8F7xPohMKP29uWGhMAnhPfKsQu/jUiNKCBI+NyLkSVFeeS
aNmG2V63gGnlKw9PLSSqhPScOPfTb4U0dcGe/pZH/f4DyOAsV+Y6Ypky5okoU0l2NCEq0qJY7soGB6N7PRVcbAKwKEmH817HutWF4CXRgU1ogzEfwpbzfLeN
gqKw0hmETAvXe1vmiT1nrABgRzrE0xqm+k774T3Y6V0dx+sZjeLPitBFhEbghqLZpqoaKpuYyZzhoyZRYNUWoSkcKcj4aNAV8eYSWIXwKPb1sOM69NtGhjDh
3F2k80WjhShMS77/Yjlmvl7aouG0rF8MZRSZJI4GeVCCyj2kvA/T+yzhtbZJQk/3YNToLfaBBQ/NZ3ETMh2AxNgt6Dw9godnY0VTpV/tca4F4drWa13g98GD
H1tvaCQGeZwt9AyB/K0xd1gSWLYL58zNDgcv3DQr08PxJisaxpWhhB/JCQ5tuAugxIgYdlBDLyv3n6uxMsDwNr01yWtGBBMqA2JnRHJDLYUYL4USF4E+DJJD
2gvYVnrXXRoOyl0FTIhsA5YRAzI2fmxhoLGRvaDoTXZvMNnoyz0XJHhgdr0WzBl0kKo2cY413/EePs9m3Ou33y9v3uRVKstksuFZV5cuWY00IpkkzS+nC4ZR
fJuSfPlcjdXNySMUxmMmoOLo0XM0oL7w/isLwP4OVoqAmSdToLSceCMg7uD+Ek03b3bU20m61RnLJsNv2oB66AND0ga/LvTOJA9pHrnnlC1MTTyySzYQpBcQ
VrecM1zjs1s+l9l3KuGLynN14F4J/qLUl4XJiiY3VWFBBJzahwgHBEaGqcDVKqW9MX8XSw/Gek0yOOsX6wUMiZTI87LKTLDA7RMB6M+mmjCFBwYYwth3QpgZ
OSWdvJxnhSej7ME7nHBosya6MCfGzt6cNGTiba8sMHaoaVXx+NOenRyb2t1cuXKxWLqNY0dGmqdaeeDZ786aY6D0+466B7mEFP09SnSr0fIOMor4dHDAcHC2
nLwea/hh566vdzGtJeE02NwIvs9wD5mqOXUEQiAQ0NDezVr+mQuXbZInB4J/ShwEdj3cRMmV6IcXQmFig0U/qYxjOBwCzgelCoMOMIKxYFWP1ypjWJhS2tte
eh0kgwQZTQQQ3QXCV6LggmeXQYwFk37R2Fom4Dukl0urno1e2gRVnAr7mj9JzOjY7VXluT9Y7fNeQ724iDJdWToeru3rNYoSKkxBDURfubuFm+rPD0hLsmWR
IQHEzjPBiITB9YbV8azj+JXc0maNtlrQ+EsZlZvW9HbawPCpF8OUDZRxg6MBYESe6nlMtqq51mhSlWFtVOH7y9/exysAocsXvZxF3xWRGgwtZAxkJgrQMlSp
SFIqiqKUxQxUtRZKJVJVVVmcNCZJ8cYaJDYPqAQQjo6H7n6LRgCGq8JlTwjhdzK9MPpXpYPxZEv03jZ9addB7ojsd1a068rWqpZVWO1mKs55Q4bPWPiSppLP
kG5nKU5MkHHmKrbhyquIe5uD7LLXXZgz1ttK7HVO1KtWETk8JSKVycWKxp1xDmrUtcnCxb2PeDwrlJzFOx4W2lMG8m+qQkYzPJoDg7s1pbiJ2TnlarW+DoyZ
K5NqeIc/h57VlLmEjJTDdcuV45uREPTxdQxznNympnFhYqY6KYKGE5w4MTq2Yox9bJ8B4FOhiRFEBGNKlZge+E8PCQyeXQ1R2LxiJjSr8hhItCgjlCp0/SEF
nY6S7yUUdECXGBoTzWhaWuCyGSrDBTl5YZnAjDDDWMbFKKUUopRaVKVKUUlJSUlOXu9NVOInpVcPamq7JkhmR20pph31aq1PDSCp9OepuQ+Kkm24b9tnL088
tz32k00O1g9JUaVI7WKQwBjRxQd9SLk2vDwZ57XobIJk3dSeMM89tbyZH5CxT1oyS1HtrI1RSQ2QjGJBMDZ1qej2dOOSHwhC6akspR+vz5E+3qdDsaTIM+qF
iKXhjD8NYaVVcPDk0+ieW22/xJ5aaUJZpfAGGfukewcz7NIyz4iyw89bgjYv14yhKzRtg0tFD8OyhCP3bKNKKEcZlTtU/o/8UhOyyGpH6/izP7b250mMpk3Z
5Fiyg9WT16v60nyuXrxh+m5Y6TnJ2HZw8PltfLnAzPEX7QHgs2SAyxK9mD9/vY+ibp4UTfBMDiXwECECLefD5Bx03wKLmv4UIoyLwtz/CcNE2VdyEkOjRZUG
tZlRWaGaJJCQuXhTvU5I1TuHllBc1c4YUXrThRlkwaJFTpiWiybJIY6Is1cmtYydf4bGhf1iNlwEkzKp7D/I/RH+R/YG/1MgobqjaPh/OjSQ4L2sxeggiI4T
9ijj/eWT/0/318PYQyYP7T+wsDP6aLCxz/MDDM3obQy8gOjVKHPn+acfaBkQI+Fyd8C0sq2Uq17TwzVaSSVHTAipUInBUhhh4vue6j/l5m/9vw4Nke/6ZmP5
Y/sshgzyrsg5sPlEO/KK+ZMmKcdy1WLBsMyjqVior/5y7DBQMdZsg+ir+69vS2cNHpBz78PQkvHssjuk0vEMA4GJcxLpUwopSyITn76769FtsPvYRUmZQDZj
E6WE0wtiBdoICg6SPbtkg9GlEosTdkhiolc3GGRuTQriqw6WJ/n9vjUTmM/i8nsP+gH5jg9EOD0O6gbPCV/MdMOgIUwNBSgiDe52CICxgqFFJ70hZCyTUXJV
i0np205kaoxVfrT24RxkMH38c06DJ+Yor+c08KcQOJ9KKB+SiAd0EzJsIGkDKiE7qzNoiGIWfDo/09Pb114Pq/l/a6JCPElMPKS0axU3ObKuY6GIl0xxVwwD
oogkYmaBe45xtRG8nRkMIq28LgJo8D5ar7IJSyqlUpNSIpSlSVKVKoiqpUqRZEUonfblUpQ+JWJhOlI5E++Gmpycp59T56xwklPMdedj5w+OKlLCpK9EwxKM
GJlF9GJJlCu3lzT0k4klMpSW3jluUJbfZXLlmtEOA9tHCqTzjh4Psngc/VOKfBw8BfpPTxdQ+rl5SEqwpYhtUrYHpts4Swu+9J67znZ0h9etob7ZpVjwmdxJ
TspTWZITKhyoqfOqGRkOdDRoI02WQbC9kOD1yc7N8z21NyXT0002sqRsT4OsG/jUclpL0cKNa82XBuFjG99piYNjTTBsYS7Cz9ByPh1RFpBnsZwFnZuoR2Ii
2JOikmN19+CNxNHKVnb2oPhRDLkT4AWWjImSSNQTF1uOcElKUpJTM2Vk0ipSmpRTWVlSylIkbGIKpSizaJIqWyptJJJItJZEpahDQSk1MlsmqSU1NICZI0iS
RNmyX2UrmyaQtCirJWyztVzNJJE01ychnVCWJ2YaqjQX4ctNlhGGFbLwGJVnuecbfpzGmnSk4N6NPSnD604N8OKmG5hKLEpKne9qqwWUZ6dnD+FhYJsOA0hQ
H2vtUkrwlkpHZ11aDpJJAGQm0lRkIHFAvHvIa/v/MvJ226amqqrFtipzMkxYqlU0oyLFWCwdlPsPUybKKlKFW7MhMKqrUlrho0/8fERB/EPr8XTkmZ6qlGka
qfhtpszasevDJsi9KwNjHrlk2Xw9XLR/HTe2+B0orJieGRYmI+G8joWB1/dP/JmFR1BkeUi0GhEUGd6BcLFpLQdSzC9GSxfScsAolJ6tW8D7LoaktShUPiQZ
U6oTD4crAW1tlEoDRhRjDvFxmnwIWMiRhu7kUrKxRjS2CMYDFQjS08KCwyVVKllnoXEthpYr49ve9pf6tVg1GMnDTg07WTBocNGitGTzZjWNMicx7Zsj4yYz
ZOXTiKCy+iAswUmGJpv97+4ByTsPNMTBpKjkNDOIGSYYFy1Sq2OpreIhyOKW3eO3dvIssR2fCYkckJkQwYKEw7HzZFWQIGROv3uyPToN8XGDaGwGVwL5UWZV
1EYVUqxaW2dcddLOzk5dMAlllawtOn2AVOXzDeJPZU58450e4MN0mUDQUCRoyVkZrThrgWBrEDaBIheezINtqQ6OxeEFlhnueb1gE6RnQq6ceRwNtHdXsMep
wobJ2U09EBLiOWIwwGHJJB6OWUmaPOi1jtjBPyFc6NSkdSm6xIoDiY05rBY3q176WE2AlccchHupglP9KV1R+pYM3s6zQ9xgQPZ1Ej/DxhzvDhsyTIoZvEtl
IoESy1bkQVdmdFxB1zsszhBHNel0HLTdKiMzD8YGHQdc96Xo5YUSChaBLsh/Uba13AF+ZpUkvdowzRhVKVLv7jUS+R8dGnh4ZzyCjkl8wvy1rCe/0ln25GM2
fFhLCiWv1gjoGeYfmY1MdmR+4elk9ZrM6V8Ldn6x5ascOJnGZ0+vAp9YPB9ww7dM2xr2Ita1CyrvdojIReDbxHveDkKLBkLDJDFkqpO6Junup7eD48uzgUYz
9+50fXg2Lq50TRQxmSonGF4W5M8kM00agtThieNVH2zGmKnBwuIoJgwHQc0LJM48MpHS7yENaHt15hXaSurzAJmohyRsisIdD36L6KPb1hWd1gDgKCAghQvu
oVFEDCOdP2qPjVGEdeGuBshFnZQuyRjCBdnRoWg1rCpmXqK54+jZ8QzjKBec5CfEKAGKbNyl4QGgp57XevqS5Rqvi5tYfdhsnQqQF94yX0Fa1XE1CrWJAfEm
QzXX6kSn2SR17JBolqsem7+Oqw+gsDuYJN98KQcCCzyOrrqgZuZqCggJghQ1M9TPxStkbuUtxqYGUNWLsUYMsRY/3ZURoocEWmOdd5rImOEgQ4HAEMVkJc7A
Dz1buDvlFmyf3l7QV1HjXQ3ExFwoTDQJjAIY0UJHlxsNbBgwRrTkyyybuyyy7uwsLCyyyDrR7ri1cHo86oTINiJUmIhtecuA27EpwanZtJiBGT94SdjXIw+p
L8MK+RBpJoxgTxhM/nB37b5wmKWKqz89ZIV6ZNvSsjODyciThwsssu7hcwwwrMhWFhYSWWWWWXd6kss2uFqWdN7ZYNgl0X4YSFhBu1Xzb3bTreVvLM5rm7gi
S7WacRGBaPFBrCYsWItfuMD6ratI2q2ysk0impsr40n4ikPLJKQrCHkGQNBx7BRVUiCqo/aMRQ+5oRHJKwp8hjgcASpoxkJixKyTAsm5mKKssFtNtJZLb4eX
VbomaaNu0zQKwlY0SUoCIgB0TQmYYGoWTSxDEqlTVlKZwi4qqaEylJ871uXW2lNo0prarVUqUlWcmZPViYsKnD5rlmcffLe7cdH3jpmdXb2RZ09JhiVbVWRX
qZGSkVJSilVbZJp5zdg0k2MFYwZVlpLUwmMlsqyHxVyY2yVdpc2q4mtZVJMpKWxZdUxs7c7g2LzTk1MR0uTVptltNk0tFkkiNKo/7hOnJVJam6kZZSqm5Xhi
y8pfwryhbAQWQ51FBDcib1tyVjyUUGkCwYIIHIHC26w17Xy17GXbBaeRtk0CEzKOzKmQ7WfbpyPTDThOMbbU5jX1rz08vlY9YzpZhMM9NRNtuDMzjTTFN17p
l3aUqSnVP+0l3ZJ8fww+et/Gw8Q3tXD4oftJ61edG2takVHkkEx491eDuaqNTJZTFxmYqt+e8/4prw7UvdtSmCqiqUqgOOCGQXOG9pbHCxsgobNOT0DB7gyI
+7jFnth+7yQ23kyKH8pMKCFpqTMjFSZUA4+p6WeDJsmV8Nua8c+ERERF6bvbF6yq4pEGwgiOIoq9OArZDYfvPfrzg+/jGC/w8QTBUgcrJB8qMWE90C1BdQA4
9094KQRLCKjjigR1AV0xHTuNxp12Q1EESxvhnppausdStJp2JaB7pJ5eOPX5pviQdlnD4WYETdLYRIdmjvt3xz7ngsZpSwkFsIgss8sYrsr+eJZsvLlG2skf
odBm/7gicFgagTiaEEkh4aBnVG0Jk4GMvl1zxvs36OFHU5UQ4+2yQUiqfMdGykodTNAg6BBwJU1PDzRmiyYqSyW9mo1yZNpFMaiSPbrnOObpoTXde+vxY87b
rzlxk7eWmvPiaLbRXCzKWJt6V8rnru8549ebdzBMpKxvlLMskVVd+jUee8dXkWqt2sy16SfQNhkT9hsRMAnJxsduXGOO6SEkllPkD2TsA0vD+YKpbWAjP1lZ
KN4fO1tRRms+fAfo+f516H69lQUERioyCyKuaJFJOQxw0OQ/D7PiSnyFCosWMcQTqic2LZD67MhRU7VnhsBk+SD5AzoghYGOglGDgH6c56y16jtjan55PW/R
y1GR7ZJNnilsbDsNDVjBltyKVfMgIfGjeuEB5EjTvGdxzbVp6Xp6Dk9TqdkpI768+fDo2quadlrQoWzLMCw2WYdmjmzYHA4GzYWaSOiQ4lgdEYJiacmQHwVC
8cuDe8TCppP+I7x5/j3pus++TxXmKrHcngmGoaxhTS8e09kGZCVnf5LMrqZQ2DsGBh9lYRIjKBz+GDa8PnnDTgVZcqlnFzTN885/NvDkbKpqa7PjQejnHl0j
z5d6Ob9WMLFOjBhkXphitNZoWl8tz/r6sqnicx1VcRMoEWFlPCsMIqgPZ/cz6x2TuIaszFcmr0cGy8RZKrFYVFmzWmsRG2xI9cDYBOT6GmIvR19J1IIU2yuG
o6cNuOOMlpdRjKmTkroiTUm0ssFHFlytlyJartrZrfZsoKdKGl22Wbn/MRi/kR318bIDbLDBjqr9epVssr5M18eeerDbIUqqyjYR9lJMT2FnCmpq4zKNRjHQ
sRhNZ550YOsWwNB6mVEWGYmagdOCZ9jwSceJQrZ056rWoODoURd/O2nD4Ow930CDF9jEUoDUZVXpQ1iwqxFeCZ6OPsvF3F51ezbDTJuRAYb86ngHDp67IYyo
mucCXYore6WYxRZZFqaXMjeVn6ccPnvPzoNuHd5l7k9pG26jakY1CILGiEQRRNsVbvBlKhMf9r+fh4Z9d8uondaWIhmqi5QnRB9CV9Pt/yL+I/Kk5tuLw1fz
7ZSKI5bOpzura3YStx/mqUmTQnRAJh0KGRDY+ilRF4TkiMRmEjBg0iMKfUn9/6OcO2CRpEnYhgpaAjPrY2ZUmN6JcvQKiCQccIQKzODiYf26fGxTmB9NfGIM
oCFjLA4JjSVJSdnJttOCyWSq/8aZ1+bYh8P6cGj8pnueVrQnSiqlU/nPzUjt3hs9w5fyLjon5g9I6PXqOeFZLLGel20kdqXDTBMgJMkjQMLTLlv/fsyzo4tn
zXJ0VCLGPlFQixjh89mdkhwejmmiErs7Ouzck3YWKqS21XOYssGMVES2AVkRlSFLSWCCyIMCpRRl1kmERDq96r51Zglh/NK6zTFi8XLbiqUmk9Bq5NkySmk0
tDSa3Vt6y9r3evjvmvPV0l1zqlbTMjMUqNEUsjabLNrMKvxc3NowyCSQ6Zckltq/lNHPKhsFd7XJObqmhooKKxjGfCFEXqnWvWHaSHQ1ddcaTaZqI2xFGvdu
WTekPSVcHmosfRQLIIgqz1ZS2GFS1FUZZZTKsvtwkwrxkbi5FGoyxYlkbwrkp6+vWuQw7ep0WTMlGEBVCdjQxKgiI7KA80CPg7h4G6GspYAgQIwbNiNz6Vj9
sop3CpjDRKGETHyFvv2OnExkbFUUTXM00ZK0M1b0ns77OCdxGWUO2GRNaqTFJ2QmOCWZ222xZu1SqlrhjBjcmHU9vDTabDoFze9jfGoJBqAJGNdmEGDLEco7
MIw03A6ufqXxFnHY6ck6c9250qTquU0wyU9R6PR5cOGMxriDaQtGiKcBkSlcYgmSx6BiHdmLUX376u4yn0r6SR8zcT5u7a1KaeZJ3Vdd+W42tpbTjksOyt9N
vx9eVVn4PBxPLy5NmbRzqPlabm23QNGQdmlaSw9HR7LLOCy6S1gwMCgmWSSHjlMkiORje+/lq5jMxCoFt90szsWdDjDSNP24fkGnbKidLbbKjEMFxoiYpQE+
g+QnsODMNEA/NFBJIbkkZMprjSnCQk8MBNtFQ4EHTCFerNDEmUlssGrDHXHLGI2dsA0Y7CQwMlEkSKT12S7e1cy3rSS0avHmqLQI6LESQEjJRRqSUQJWde6g
e4dgYQbGC5n0+XsJGemIkv09kOixTI90Ke8B3Y2N0g3EbssyHK4ejTl2mCtzdeubXWZeKYVaezRRiLDtbN7JoIGDMNl1BEEmHiIWo7PKe1wyfim6vonKyWa1
89OGnyqXgBrYxPZtDE9wI657srFAbRDHxMos8RwOudmzbs5N7FHtK/IrGFDTYMGgXCQJRhsvLDcEqR9hcjRSnesk457HJeXSOUWKqUzn02ctJYjDkq2587Bp
OcDuh0kOxnBo0mol6bLmBnhr19VV5PT7Tp1893vudhsPGhNukt6PZyGIe9hXBOVaH0YuunXphryiVYY1jVDWQcag6KFAMWE1DAYXDMdGGmMYjhyvLwvHZ27J
xscZTNK3qttm+43K30MSyGckosoxHeCUuomkCotCUQNBocJMT0JlSqrtV3Llhr8179scjMJDK6Y3D4k0xrhglwuHEJHRVeVs61O1qggYdyBfPA9IK8T2MXWI
EcC+glXqaoGc3KS6IdDUH2b5bfZsWYSDoKCVtY/EwmKNkZMa2mpH47yaOWWXv4OqO3Xbc9p3g7Pvi+8+b6OvjCmLZQokO5A1rAtKy0sgaYqkJ6IiCEGtDDcq
NepA+JUk26OMabNPwUlL9X9lXkxKU6VJlsVLwZgxBL7Ju0EwcJ0UmNqE4cItnJhfaybUejZw73x5ZGWVx28tDopsoLFRQUSpZBAxnocBPwqrEjIcTw01TeFy
bpoqqq2c1oocmITi2cRsSoyK4/N5LNmlY7vCuE7cGpvoxWrz1eHDZ1je03YujFUi1VYqcO58qt90rnk0rSw82TXhbPBSl0jieXA1SlOmIarDavA8NuVDtPvP
TheGWWKzxNSaVSyZMkkkkupWu5XUpSqpSlVVVSqVSqYxhHJmhShTdHgmUCGdiokLSMgRZ0WSHXNEPc9lIXqOwGCInLjw8RRESCUaV4nBrC1nmRsJHP5bhWUa
aGNkE6OJQELhhgwbHFqjRhHZRu2FAYs1KZ2l3NbME8S60NjacipZJ56xfXQ0lAyTkhUA81JISkOoJ9+1vRSa8IEtUYSiwaN1E9fXSM3CnTgMGB+Y8aINokS5
p4rBgphNe+FGAgcwAMKASwibINEUeCAYLCkfhB9ezoxe01N/YuVGz0fQcCPPr61zR7AK3sbTHice9DHCtuofbBw1JxyyDpE9b+7NdpJm0tJJB50ZJhlt4hRQ
KRbCKWG/foQG9nkHDk8N2k1rPmKJTSr42GgnwlBxwR+GCwLFqCoDzSe+yl+QuZQ7P+fsRH32yZZBMnQwiu/p6aLnhMVLQfUQMyZoLLu1ehi+FNfQgkCyD6Lo
ueUeVQNoVH6Rt2cEhwcowKSL2qvwyXURi0iaVEzxdvXe+PpU7Ss0hLYmAuHWfzDRIr/sW8/HBnoa/B8HiLxGxMIMpQcaoJFZGUjqvWS47CK3ZmMz9eGx/zyc
O24xXWe7n6a5ntY+Rp18aN3g0bqYl22dkJdJumKMw3o0fX3jbjBZQKaEICg2EFYB65ZD2ypArM2JmVqACMOEICBQWWrAgqnuDygTD38qxNjZukMMN4BoQYaK
e/pwWMcpROTh8Hk+u+J3Z5KeW2580wrpHxilVK5eeHs0I4YNmDZcgZywFizmS4XMZNxpx2HT+CNvSKuoQgD3O+FDk7xWLT2eJLIA60GYkVLGKxocDEIwWQEY
oaUVo+yQjH2tHCVLyjnp1lwJ7PLEHgTBDErGaYStirkkFEMfBr1m3SZsr27Nt7qcXGAU+3EraUQm53Uk8SdGMNZGe9ODcfmFcNrz3qCEQ1+GpF189D+7kvwg
GUQFmFoMKCXQQtCJDGElHYLpAlvlAQuRriSnGO01AgwjB87TuIR08UwkhCBqllSkrRPVMigooKCmEKNDYXqyhjNpmqXwCsM1qAvQrJSDfyUFWsEpRYWWwAWE
paAVkhrcsSPqMmOrWzL1U2aMjJZws6pr0JF2oIY+bXGFkiokqtDjaOKoEr7adfnZk6htOVdKtlomd+Lka6wGHZUvDCQu7VBRAwZaaPA9PEKbg4UfVaSLNbaV
K+KqYwy+GmRec7aS3EadjFXRr9QoMxsJGpGpJcTAPQl9ps4i9YMeeud3MeWa49nJ7MmEdHZ0RSgMQSnek37sTHAwNKWUNR1QY3O2YzfBIHD0T2UgTkDuFXA2
YjoOUgpmS4VIr8IPFyjzBxBmpRbKWipPs5mjlcqqdqSdxN64ElI8jJyggGqgfziGi5gIND/SDTm7U9kfDECfAa9Qfb52VvMC+SqYHeyBTURK3wLLoEOC4ZPC
QkFs03nYwWmkvWa4Bo7NEWgyt/h1Q4OgXnQHYcNnQ6WRVsqxY1KdSHtUlWSCkBg34O4bNlYV1atK6mmEhsE14bpkThRpZDcaCIxBgsHREShU6GHW+ApsoKhv
v1RSVH2RvA5BSUc+rCtnhx5cctb+JppWKYsY4Yn4dmN4TIw2HCEEkWGANDtKYlQOPTjMkAQXOGRsCC9WCRkoILo5upsh9aybZjkVvQuhg1gwUUeUwmHMVfIL
6IgYH1DmcmE2R2EMBuHnob1GKxltEM8sirNLdco9uVbeY8vLpj8Vwu6jVRqrK4eluMLHHJxqIj0JPTKNMRAZBVEmqLXuoYVCypE0WDqiYsKqNTDCe65aZDJj
TIyDosnLWCQywQ92QyrUhNRUXlMkcQFFsyjzyGhtigVBbiDQZBDMEELIIxYqrRXvXmO3xrgunwnZgKPEaPeEkmKs2qMp4Pb0Tad+1m04Jtw89aV1Je6Ku3lJ
rWJjMXKDMdRKCLeh03O6yQlNPdUWSIdGqfoSSnKYSkFD0tEKwFesERCcW1GVM1keSuDV0WPZEmvHRmOTHqyekYfB6xMlH8ez3Tpaj2DgTlJA9GEFs82zQbgo
zUlHfYsOkoEcQpU8MPOoZq4lYWSFwwWUuMgS0hRKS6bLNX1xItDwB28eiPJ4WR5J8KSR2qRD4xnu8Z6TZZuPGLpowxpTxd0zayYyJhMnvyd8bcxyZrRdMFjT
aCgx6iDABUW1QxRCHBCIo8RVGmNUCakJLUlcLHnDuSDZH1eZo7k5McGLzIlNLH0e/Qns2hsSEomiU1sXYTeMMonRG+hRCXCJjQ2LSibNHkAyg8DRFBkclBt/
AdQ3hbkkNY2hpqBXoo17aWMlgGX2PwgRBuXwmo1SPjDxqRaazHCNyYl5SYHXVWQ65JZkOgsHjguGgCMowi5MTWm2hlSYhWkhvHvvOInrw+tk7s+HnyajLhVM
xl2lJlkaJYTQVpqrhh2YTVj7dSOJkOHCDgy/Eaajtl5oS0wgiGzQdBIYWGbDEDg5IGlxNbwLhiNF0RglxGoE1jgpC0rwwXNk3DkDoejCZmB0LEGBWNDoKhTo
nDh1fgNWd2906Y+sYR5PCznQbovJ1o0gNHtymydE064ejvknUtO0EKJa9NGEbZUxmRizaKma25c8IifFRW3SK7rniPChgYHoOTGhDagUea8EnCxqbbRuUVdz
Fk0ej24cLJzOI5UTEE4MoSWlkGQOWS1hWSHIGnnGzjftrdc2KbVwhNVSLu56OocjjaZTgctXRomxsZplhMXMbjRNruqakDCVInpWmlp0roYZBTyATqF0Qfw6
9dY66HFLYqcSTsYJywpwk2UI2xCicHQwh2a8nRTA9cClGE4yCcgGzpQ4coc4U3XNIzI0bQViIUpOvks+g88vIaChWbHmrSoWwtYRwNJwGbODHBvBWZIoZMFp
pmojcbRop1pkG0m5kRiSpOotfBhu3nv5m3iztebFY8NGuGm02USt2S8YZYwxllhSpMzRA/ApwidHLIIRFwhESFKlVbaDEinnn2HOlOil+EqhpNaPlJLGmbJJ
06GqqkvQGMfUHqoijWyd42RlLQPnY0CtKUOMdDazBQBlsKi806IXTmzJqU1VJdGTzx8J0eJTKVXhzk7wuV3Xnbk79CYk5k+r1g5bTypmo6OnTqm0DsJGphwP
YYbxWi4gIaeEd0RmBYNWWJZXODQte9hMiqa+6JxZwtlOBjEnTRwJWB64F6hxKad2HfUaBcy4C2ZKGwnC+ImGJYRpxeTJhMjMMGmdG988pyrSijljNEQH2FrZ
BBjMFUUDNDIGxjY2XO7Lt9lmU6hwyA4eRFt1h8M6AMGGwsNKWwJSIVbagUYJMBTz1+u/dvIOm1uPoQGtQkGhJiN3CG7ZFqJYRUtxGOaSVjQDYtHDV+DPRo7s
ZAUmFZJvDYJ0dbcBAzKTUs6A7N0J1JtT46Zur0e/HXFNrODTvZpbGKmqSmgGMYQyBiqNYVozAyEaLTkUTEXNNTRtMNK05O8jg5OIpZrBhCbMQ6kKJM7tUK7T
E4hR9ncdIDSzGGmEHSOiiSgbVxME9/fuyxWNDWjYzbkQziIEQxO1AoolBIH1T73ZfxC/GfnwOh76Di0O43gcBj00GYsXNNkIOvpzxNIfjjCSGNsIOXwbcE9K
SRJMh72Bu/n8xBD/Hn/X+8YVdSruMKuvZoYMD4/xaPp0Fn9QowQwGFH/2DIn+wghMFeaJjNAcP+7+AcD/7D/3D/wD4H8uB9+uzCJUJBjVB+f6T4WFhB/mUf0
z/Q/dBkEyLF/oBDsIZOjD+GQYRsA2SSZdnQ9sO2aZALA1Aaf9w4OyApK+JbNiP7ucxfJXgbUsimgi695EtcDql976NJhyYHBkU5YxNijZEzYBMH9bobqTB8N
0sOOZNnSZM4FtxmCZwmVcqQU6DDzqWNXGcUm5Vs+XLmJk4byYI2PCqYrFnlSJilVJJw7G2HEkPSadkzvU7H0jnXPLtWlVSYisUYqKjMGKypgqKeHAq2UstSk
08NJpGmmhZTTMfieiqpSlVFVFJU68FfQ55MTs7Pxg8o5pJnmp0CTfAjmoNegQBh9JS6wg4H7ZyjvoSQ4yVHICjMAsX6bZv8d5Bi4cBhBSPAR6ugL0YfkuedS
+t2GwggKZK0bREDuLdCoBh8XZaUKIIUQGnjYDdOgX0kqTgckMBopZqN/c90dDOGBKmSvWO7Had020nJ551K8MRlzwY0qRnrCYpcmx/PXRGAHQGuDopxKLfBj
nQNB2MbTU4Ytxu/WLk7DhIAGcB3tNJWIW9cEXounOShWmlDIlm1WlNNNlYHRwY8N7dDjjdvV1rM0BUy1RgDIIgUurhHO7Jsw4LYTQShOEu4HUWHQxpSnvF9i
cU6GYEikdA1sOyhWFcR6MKIh84LWzCjQ9mGKwwYI4Ar3yEm6i7Oh292cchsIsKSiUUQhGImPnFCfDrrOWnRybNvQawUMMjxjfAp6E4gyBITSddJsiJvfQewM
TkyX52HxyEN5V2QFMHoP7Qscp2epYq1cIQ1iqgaDIKO4CNwQYSZgC2n6klDO+WZ+Wcw1gyHhVitUZorxw0wnFm3suE4pLSrE4jJUUhjSaxoPtHdnNNnm2jPE
TA/BX4027mRjOlXC7VkQEnaGdDPCzYSWkyCA4rGhSqcGSRqxVR6MxY44OXBrnldmLVcsZNjWnAymvLwcJwqq/7XbG6h9f/NCcydLH4el/N6zonBdASV0ltdO
jdJSBnLBYLYJmzOYEzYa0mvy3QeDGsLMoWAFnfP7pm54ZUGVFxFXTqLZINH+EQ0ttJNlHB/VQWMCMIUT0eiz4HKuVR1yhSoB6LKCWhQTYxViBt70Zd0SKEKt
enb7VXCxlBpM7B11OrwC3MFUA+oN5Q0foP/kNCP/8MD/9A9g+HwOfVViEsqymp+s8J4C0xikG2x+6dN6+9d/3wYI7keH4/WFMK5d/617ra4doJODUCeghQb1
p0TmkSJdkmkabYYkzEjcdPTw50HFWXgrp06wvByUGyi7NryFSRI7GQIbPKAtQIPVD68wgcT1+ZhtCl6wRKS2ylohRkQd58gyECBHTyFJfesA2pxlM5jywxUz
k4VFeKc8ljnlqO8GFgQgJFXMUOroInqlqCdlFeEQoasRfWAuwmBeC666L4SaBjExkMadZ4xDxsm1lFHOqyOHCZDizR8JkYP94b+v9d5COESiQiROurFKGSA1
Y9ciUylSiDPVgVxSUYT7YqIUFhD9ar6RYpsVuT+dEVEEnDZhjKJD+BYEipV4cx4JNnzibcla8lotWy+DNycThzqIxSqmjts4ze05hwMVkB7skVR7UiYsSV/P
OvTHM89uBC7BxqWfeKG6N2bH33NaYyglQEoogPFoZSPk1L6As0LocjhVMtslkllBzHAGUkHnA6A3hYQDgelMrdEUFQUrcnD35PRqbnSl66xp9xtrFeTE4s4r
sHPJXpHTkkIJlfbxmijYMA4ObpCMWSPSyqj2qY3NufTonfrHntc0w0+pXQkcGBrSjra4jgcBqxbHl0xuQulTBA2mEyndXvAXWXY7D0awrYJvJg4AyX5wV3re
KhG8ARFHyKh5FUndBgiqvdE2SB54PJAZEyw11jq1SUGwkAOmjpnywgRz3050Ymy1YoD0U/QoHooR6LsL6El4wk86LGeB8pCCtKopWsw915DVSJ2qZYn0QppJ
ApBiMgmBJPYEEDcvNutw5eta9T5183GKcGGFek0YJHNmM8GGW2UidDZdxowUKhggC4oaJGMuJlkmJB7KmYIwojGCSM60rWXrEgEiODb1J0eYOzzg2clFGCUV
CymzElE+LPP7zo4Ag5Pzv3lCoG4629G2o0ms9K1H8oqwFW1LX0pbivXFlSiamRTLUyKTJYTJNMFKZ+VzdtulTUnUsK+NJEbOWJ5WQ5kQ5YnihqFTLDIY5DYy
xi/Z/JAHjhLwPvYJK8Rq2NWHTE6T9Ye6j1VVJViWrUmWPFiHLGPax3YQ2VOTTy0ibygbbVwQKO9m+T970Phgg6Nh2GDKHB7X/I+e02lTpUMKqKqphhipz5se
CjlNuWYrxZubto4H/J8aSvDqhUj4YxrZnPSKLAkOi0fGuD0emGIktS0M48GnVSGCqLB5qHDzkLZy0fozfs7eTE1xPNaWVX6Zy7qedH8R0w64cmlU9KWuOPA0
3W/RMaKjpwdNY3TPEc8E/XblOw+pxVSzoWJ9da2/F3BnzTfhQqcOYwYLLVPWuKUvgMkphlfYfQOLA34bbaTfodOHwvLgmeRndk8Ro6EYBANGde9EXMkEY/dU
BhWYRZmQUkTGaLKwmLX9iOTgpeR5MGQsgUhZHa7VPOmZ5KY9jiYK7Z6ga+Yh2OGYjci8FUqlpWmseDnjpw6kyneZTIHVl3oaKMjyxjIvAcJynBY4KMcO57OF
jqcr+9n1kaP07fWvv46xB+FQVSrBX9SsSV4Vj0UfFjRpjLpmCO9YqWIsLNvuJUVik9NKYShht8Y+tPSNml+OH3zOng45p71aryPPWk2h0+YG2oe0qfqtztMO
/zNnLJ+LU5DckJoQyEAwEuYHIHO+wFbuYTohnmYEPmibK+l9q9j6FN0PByaTP49pyHiOPwdH8n/cfhv74Bl8D2mIKFkpEqO8TAccWNqqqcx7vLPL+M1ptY7p
PFnDXL5DGit3uJ3SbWD8PUyqzAuiSNcnkZJLVWI7nb0/ncnfA9Tk/nlRi4W2Q76xpZbVglr9a0KV3L66jr6DUA/Dr0soEArGJdyeULyjD2eBkm+ma+6cSdqR
z4IbVIOa7bFMhTHDI9V5KbVwa740nKcI6D3QrJ4ZgJ/FEJSNwiNSHyFJR/aN3XiOHNjob5vrMNuR0xt52TFNmeyadVAjGkw0OCYa7NmhiNJczNIgcBYpXUIT
YVZhukZchcCOTWYEbwXIgHb3AYkuFyyYNB7VCdDZqAJ1ByJ/HocJA3hCOza4aCAgqDnhUiB1J50QuL5F3v8TMPHR+M8r2Oa58HhbGbMegFgGhB+aRjQb7CpS
OjzTmZgmg8Vnb8UcGCinhmmjAopKxWbYNNTFjTTTSae3bo8jrhqs5v4eR38qPROVjhTLwsa0XyjJG9ZLQA1BkzFAym7lwMdr2Q1FKrjEymuGsm0HP2zQSQbP
QgZEC6w/YbwrcBS0UiBjXiYr/bOBmiFwGLv9LcKQo2BjQeDTGMR7emRVjSnx065Vr8ntfwdePNIkCMOiNJ4+yywgw7NNEVyioQILxBTg5LLUfZgpH9QXxQ5B
+MyelXs1NK2WNAPpex7ps7OStwA2ep1M/QTT7IhkzaPGEwT7d1uxtoEoHgwTx5KsrS5Xp3WNmKdx0+dOu3Q9ns6CD0tgUYl6xV2baoNWaR1JQTLKo7AsMCfh
jCYokQllDoXxuKV9R7OiVoNkX2FJmFGzUAkQF7l3CCRiqnHWdt4SOjy3p0zF1h3rkmpNFchaVyUNcTTZeCU+BvL0drbCL1RUcKFtNtwTMK5BffEFGL00eHhg
Qre8MGs11K6d5Ps2EYsV8evE0dCYPEz0PJW45GOEZYuF0KnCthaDxFjUIotHTkFw2C1pdn3pLGUeqFNJ2cTudFCoMTHyTh5wQZI0tVRtxSPafOCU0Usmz973
OEk4T4MdNHPfLhJHYyYk4PjDgmKrA4OAwp6McmpJiFFBk3FkkqKe1TCWFKpYYfGtRYSwVJLanvxdM6zYWEsLBKlKlSVNPW9ptSlWRKUj6zIi2CpCrROBww+r
u3lo9Oo9LVWpw+jqEM+W2mRycb/fXH781NFUql/Hf4LbS/ljz8p7sV9+/EakKtr4qGBF88j7sfUQNAegoaO9Hs4U0eI8MIQW0gG0H2u4BQYdmGH2dzxTQTmL
MsJxLBZKWUClhUZE6rS1sWESGtZYU200wsiCBRB+D1VwyjmlqE6qxsk7HHBCn6eH4huHb4Iohho0Om6S3852Y6FWdsFbKLvZ3e3d+TDRMJRASSXmYU0y1IrG
UqKcN5DlmM09tlQybNzJbWZa3v8N56nlPu9zGXELhssfEnCfIlk50smhjGDGMQ+iWha8FxpeVjZCMeZVEDESrxxrOMuEY3GzMDpwMiCLwS0ENt2pYEiOIozo
KMGeLHr13UfjnhGCdyWtjQV9GTVnAQF713cOvIVCpaROU8jbCJs4KcvFNUdtmuDuxYkUs7DF8cMCqbBLZTrie2iI84KdCTuc6HiddGay0xe9zUrW99LF7E5u
FLjidBOkIFrIFNEHAaaMvo0sW2mPra9cD3BJvswBh3LDqjYdgc6HQYkrXTRh2ihlhjCAvRKmRkSFOVvlaVC0jNNDVmSeeg9mzmZo2EDlTYDqg0tFlKhlpkBQ
1uiJDIUdBujp72FqejR0kv2HwKflOHcxfTVVCPBLJOiq+mSTR5AgUh0fcRhwD1dM2J3AYGEC31vA+OGHY/H8l3ISHBDlHQX8fqIQ0y+6QajqiXgxBXp5931J
wpv2e6PXgsRej15t0YYFgNKgBXh2HnpK69hMA0dh6D8bJtRHDoWpRwefimgGzMFOTg8TJqy04Z0/FbPwx5Vri3kW+dMqd4bJnJyW8Rl0pobj7CfhkfcNhsWc
OiOAQhKww1ItmfHA6D02MzvSrYSr60UojRO2gPAgbeAgwMqXBQMC1IHwQzs5O7oXq3hZf0yEptprUZIyLSp5VrfQ4IqPqcjuKpDcwJ34LkhtV6H7PnmaCA7D
Mk3y61w/CptrfAbOHCNmcz8PTy9x4eH1KVaoQp64MOw+L/hZiXxuzooPlzsJ7LCTgZY4RcqWpsd2waHKfr+lARLw0VsSKkE2wVKnlDPtyRI8bxhNubbgapuj
eXzrMy2334UIyZlyHh3kapnmVdM0585JVBA/4M/DKDfhX72qe/pxYLMlg5CZTmvNo9Zx+Xs2NKYgQgQgQmyNOw5swUHPzQ+7HPMTyuVr5KcfIZAhqapSsThW
SENIoEzzp0Q6yVbdhXiQTcKkgkXq3uRAk5fkS4fzIOSHgeseRY3/gM50KggZhFrRPhq5wcFKg42vaj2ZBPq7IuvMGSxmkD1ahKQQYnAwVsjQ4TKiMlSuM0zU
xjhBLVjY1sGoPugwZYy6YcySjJwQOyJwIbM4MtkqFhqmVX3tLtJv8bNBS3Pw8I2lNnejO6U3ebj4PgNkaZg4SY+CyFjumwOfL+lGp+WKlkbcLogSQOmXK4P8
Kd+zw0hzM6RS2PwVxXu+42na5/Ffmp56jbKhyi6PM6cn8KUpUpSlKUpSSSSSSQhCHNSZArxmB18L0m0ifL8NvBKGdfWc5tqDPBIccc+cKGyZs0VGW1jU6Wko
h738Uy0Y01rUQ8t6LhZrYIh7TMOD6y+VWU1I07bTbcnHn7bKs09PxI4nSbUfR6YeDk6wgliWsAgw1T1g4R5inIbClQ7LB8GzfAnNZjY2W0bLDJ7NGjop8m3h
iIHn4HuS9SfyUrHy4xbgpf7DuiRMh83uyEyaYGEDT6SOA5gmGTbnt+k8Upe1Zzo77g2cLmCtIrJPkd3Tn1kzeWbDZazQeoyDh5BT0PW6XEQUQyCD/BaoW4EW
0GLlnIcToThg49TEiZbDgHhwqUJFMX+fJymdxq5M+39vUc9CZUsIG9JjmhGxo4NeioXR2HEtB8aNm10vyssPiDBwOQIc4QVYfiA02RvIQhJJrjj5qZLiDVWC
n8KaOaoS/i9Gmd/BGTP7+9NtM9RdH5Ia3vYnJBDfhY+jZnrydpU+XD0mNkRQqInR/SZcqIuVk3j6/jxF+K4Tr7JKZsclMPTRMj0mdOnh8KnTQ7GrJsEhyk04
fhoJFjJMedv+H5HRLLJODhgaeXl7d+bX+TqmLJGB2QSJBBILKUv6vUZf4P9PCHI3yUxhkopIwBKUqDmAUEx0BhDSZA0sShzOIhdJZMFCUK0si2P41Do37TlT
hMY+HLSC2UWFFDLJCiDZaLOzQSuSNCxdkNlSv8MexX9NjamNGGylMy2t6rMu5ibQ3rCKrb06Nfr6nzf4I9eHrB0GtvJ7IQ9j0JB19YD9jsWjPYv4QYGQXwey
fC3whzoKQePfLOYFEJjJwG/cXZb7Qmg3VFHwL2IeUp0EyTbk+EOjWYKZxAMrIECCxKCNgnAaCAMQ0jpbMSJJEMNpoCQcTCHAWDkchAjXWEhZCtUytbZt29+X
s48Pb1zZiee1g5VTQnBXwKFKHZBEShQwIINFK6W2ZCqRgmiujDHow8HCPatuDDgpRcWsu5mbm0N5hHx5ZxG3lPZjOFVSvZh7l1FKqKk0+PXZ433p0mGASYQG
WucI4zjOKdUJIznZZ6EQLuvANyjBiO2vwwdbXDsm2g+gfKTkRmRQ2HBskxHQKtMcRsMEipokYnbcil2GihTDHHMvo2exrlr07w6fmr+bTXUpkmylwmpqTeMO
0BxFEyUDW7LMUdAWcQ4icOSqpilfam2ydHE97xwTOtaqSwpxbY5qcJEHSjsrd1GguUcgG6EdKGTQyGpMr5nBwKm4em0fXh2rGPapiu22Kae3aTeHivGoA4+4
hC2IlsiF4xIbpE8vw9tEk+PMKsMSIm2CIckUFOA4DgNGQ+OC9X3Z7ytJszkwbOBFO4Kr3g7LRMQRNEEUONCXbElS6DhVekcCz42Nt+h0SbM66HWbKvk6inLw
nriydVJaTKQpmAfg3nSsQxvRole02dFqmmIyLPJD7tJMY+ryw4qGm1bNGsml4C1K0VemThhWsaTZUcY4acF1D8tkkyETGQox8lMkiYiuaShQ5zvqdDiOzHbw
nidDgcDodRNLIpXF9se1jh0nAVKmzZ5q+rU7/Hs9+W3tO5TJ1+cJ2e45Tp7YPL8e/K9HSFpHTkdQ0a1NKemFVjZ02qfOmoEPdh0FFBZSgTbZK6X34+GMzNaL
U7k3iY2uQtn4WMcMkx9LtptY1IrAP2lDyyz86uBDsTOYB6cm6u5UrGpJJCSD3iOUhs2YeksNQvwUFHWGFowTXx+FQeFnx9XtIhekFg5kII7+OPO2fIyMLOim
oK60PsYHjmKTCzfXWtRow6SvrJb7Z5fHCezwor0MDOEhSVIMkGZvXBUAuFhEAbDrGen5I8MgS+nY/xos4MYMtGI7LD4kvaHdhxuSmEDcuWHIBuBBYOt1GTdM
C1jCl3zfdq3YzzTOjKIR6gYMOAvSq+Cw9vMHrw7el1zQOCEGjghlDkwdD8OF7l5pZ4eWvG8n4+G2kr/SvK9jvK40UrapNSTXuq0siGVXbt8ecb2nrNWRRYSl
k/CxreN0pp6WvKwnLU0XMydtbDycSOnUtvDwNpoVhkKEhuYC/j4JhoGRUoDU1jBI0DGHwQZIhR0o5HswoUxzu+Zqx0nDybSMFBknX3iXnMfRyiawqfKY+T5D
CTU601LRkuMX7AvMYwksGYocSpNSifwOutwZvox3inE/gJ3OSBlXJl7L9O8dtsd0upDpqperzDTIkdleUixYwVudNYKmLmCRQ07OWqPso3KA5dGJdRujGtGJ
lyjavPDUNEzp3JNuZJynpPQK5IDGuiUqlg7YDZAGGPKYqX7Zpbel7Kl4TCpvPRsYYtaZJaWn3PejLPw9Dh+Pjz6YR7bwxCbxFqfg5nQfXnwfDImSdOHDt+OR
kuWxSMZhGYdkV1gIUd6ZB6LSeSij7yd/Udctilj73j2R8pUSh6OqeNa3vvnh+OvyE+qCtZJC8vJYi/5iOw/sQeBCQP8xHB/l+dh7A6EkyIMIpPxkCWFwLj4R
90D+gVfIMR8j9ibU1Pwf44ROI4kk44HDT+OlK/tjwsnyayNsyL4Pnk2qVjRg3fOye/PPWPA2dpD9FJcRwRRHrm/k+ejbnNxrQQ7+yJo7yJ+U7WPRZClkjfWC
NrJNWRuyRlNTVRhi9gTBQ5Oi0LLIlxLQcxWhwpxobw1BlMxZ0a1d05v1yYdW3DsvhE8NSpOCIMENTKzqSDIcgJopqtE6VoC6IrA0UaKMMS6OaCtmvU0WBZ4/
uDqHsPkcNRUERClJ0+NNNMdnHOmbyT8RjUIPD2ayBPLp07zNo65ZCqTipJHvUjtaVVAKGzIKrQdLSos0tHAe5KeBsx9LHcN0kl2mSpe6NlhN2Q2YYYSlmAof
DDE1nK0lGBThzzkOkrhYmMMidbZtYpUpLNGQMqyUAncCKQwDUT6eBnAtCKKCC9QhMWhpI9ko/BXGtwUTPNSt1AoLEipJH7el0Ufv2Rg6rvwYtW0q0QRR78go
salFF82J+9p+UqIqEhWNkUqWy3dwaKIyaLM0xDQgBkILqxVO6TJlSFFV1PhaGCyzJZbBR0nE0N1tJahtFU3JJ1ZyeDhzZNutOs02LVSFye83tvvJqNpsusMJ
kCRVZBTEC06JLdhCWAwopFjskAyQzEluFYbJSSYHEZFbYit2SwcwKw2L6JCCn0iItwCaFXw6gVweHz44eyAHukfcUw0PB17JyppPEcQ9cebrhR7Pj76O2Ydx
DlYRgUqpFrJ0zSyRpJ8w2NThtNmosUnHFMDmWbSoVpJjjTLJwYVa56abORjEmMXw0TUd96kMWbmvzScE8S+XbPlemNxsqBVFWScyE4WBZbYj6oibXVFW0SZJ
JhiUsTGlqbNKKMxS02WVuq8XtZbu7lDUmjeXKGS0lkWa4uJNjE0vt17xfT3cb8Y0cDlow0U/HmmSoK5CciPzotU9DAKgvMVdlU9DAiCfn52Pc4dmlOHsakiG
G0xIlHA2dbCQhnA9OEBIAdq10BZRoS6L/XZ6eB1fTMU7ros7LPhoxp09T0dnF+AmgGlKHeghanunCHtNhDlDAXNdelFhOGNkNEjIPD8b70Xi6q5IL/GPc8ln
KViIUO5sJltMduDHUTsYdBWhEotUQkezoA8QDSXVZYZY8xOzW0h5FqpHShxyDCTR2p8fMElzMp6HXMj8Px4elcFUriPqn2nnXPmPXHRydU0FWlDhQPlJGl7U
clzPCWMrn6yPc5jJuofOp7EoMA+RPVO4wD48LnFrUG0s6Z9VAX1C6Yimuj5ZVJHAYAU1TAlVFAdlGdA3B4eGEhEmjs4XhrY/SI4JyVsqJI45Vi7Y6TQ0Vvml
sXs9BGOmXIXBKXDed67cmhkaS7fhYeowgJY50s55k9q3KkdKJ2elZPajTsoHyezBTMLi8LodX7hiSzWvCBEALLKZWLXWi3gtODmk5HgpCQU9JZHamo3hD8LE
aWQnRjhqenD79wxHoJx0YEtvom8Kq8d0h6fRksBuQnr0nqZD9t4jyFPxrHd646E3sOtgjHMCqhRcuqmR0K2bs2EB4BBX37dHhjDs5Fc3I3FWWtNKeldqVjxt
67viZzrN+HYlLIkOqRDiokLLITzZI5ohxI7PiWxc7OEdliaIMHREeIKPW6QVwRg8mTg6LF4Jr3RHQe7O+uiIbS0Yg0tyEBEohw3XjeG1r5cMxxlReNNIV6Kk
igLZMNNR7uSiRs9K6B4AOHmjR2GjJ4U0sbcMTh0s96jjKC4YvjKg7D+4DL4nynGzRye0LB7xIHXdGn3Ahe/UXc7wfppOADytolgMbQJwZsyR4q7Da6WW+HdH
4fhqemjmI02KEcYjZ4WaGCOrtwzgz+WEFwls6pcPklZwYHSnPRTDCY1lBMUxionSc+0gYNSyVEPgaGgmnZgBxGy2atPs03YjaVvKHVTHhsbeGGDiJPb40dcM
G5vJzLE2SyPKkePj0mpw8PbXRenE7No5pFtWtUfWnlXiHScuf5PfNXxXbw1HR5HJRT58fHL10ZjRacQpZFPFPN5Nd6aGLcGiApoYI1Aj0cDRZqHQ8hwZ4UFV
ARBA+ujtfZhxlyjOlAticKOXycdq2OymbRXlpsjXizay56a8HKGl6DwOzD44UV8LD2wtSiD4GWGOMLI0FTlSQUXTDA3+lgbeGOV22sHRqDj5AWwhQZ1jDUU5
EinIT4wSoyIoMGIgkGbnCQLTLHfpsapopEPR4H9LOujoWI+k2zuF1vRsUJdoZQultxpeQU5y0/TAULmIGfCmxI3AosuiknB5Y8MVzNVzJkKlFkPLxbGztMkb
ZwglFPJhYoOEUHC/UN3E640yYvvJ6T6WelTVSMWH3hdQn64ZCf9jaO4MPe5dRF8awVZBKPxx8/Gj2GEoX4pp+NH7fQnab9cH3fuY68ROQ8aw7hkx42R/AWjc
Ai4oIBF9Pddd9B08+oDzzVtjTLBaDXsx+lr2YkgYmObgGeKNyDDmNIfqUNaKUU8uRRGVFvRL7cfQQdhtR+tbFvYzjMJ6H+ZQKe1EC7DJVh9YjEV2rHp8fTvc
59+T8TN8aQJMYzL0IDwyB3z2AmfrCukdHQIDQqA+fNWzLl4XL988GJlLZPOscm2GIOS6KFf5QQPYsOff3YocB1wtht9tPu5BUdVuQ/eLeMhVnjw9Prvo5dpw
FdbOydJie+4vHIa65HWOo9/uvM4JM7eJ0bRppj49nPKbSHqhXTGVDwNkJsGNNibJ3BA9jKqB+oXLNGwoo5dM4MCt7MhLB7VjyxSRF6GlDXgDRJte9Bh44Fw6
DFdAX6LAjbcSPxtX76XFc5p+DTH1L6OlT885AN9NQxnhhMuUluj4+Dsgg3dgcNwdGBraOjZXYIJ2bPEuGNHRrCSgzM/fH2Cd0I+1Muzt2HJAG3oejvfB3oh5
nPwURqCEHRmuggIIIxi6JDBX00eAVORTzZ6twQ+ubwpQ+04wmGfIgV+xLAY3twYaICmlZZCXUI6TBs4URVEzIyF5R4LdWKdmB2FhYzRBoYySSVWJQRQYPeL0
8G/RDAHb8nXWJwwWImL8HDcFEhyyowUYWyyVfkaSGBFPlLPw97qLSQ4ZUQPkwk7CwosHt7ognZ3IaDmSmM4aUgkcofh3IExgYcJClLSvRbkEYWIT40C7SjBX
mznDRa2MohqQo4HQuHRsJR4nhLRTph7UFOFqpWmop8nfYfQULZQVo9cHotB4aCTYdpLZOqBXwhIgMAWKxCo4NDG2iTQZr9ISKfpIZswOgVJuO1wvozs6EhsH
DpbouEwwWt69AvC9ppPnxw2PPnp8dm6iHdnh1E2dlBM04uAjRUNm2Z0mkDLMHKkwC9HaKMKCDBUsA2a7FwNRIBWqJRh6+Xx8aCYxeUnZ37wDiKs92WPoexhQ
yNwqnG0MUtUUpXTvc4turUqJSwthQvkwZThS8hUq3hhsDsYbXArLNzBYpKszIZKBcZAib9REd1ndzfPnK6E5pJ6GE8vv00m8wmcPn00A9xUqigB8igyKi9Zy
a58fY+jkBBwgc1rTn9jsynUuiL4x7zhGjB5muFQ778fYH4+DgpIBwJA9O2/OsDC2OePPcDCCtShBQfefEcW+nRo8I/pwKVixx/YIez7jpznBc6LXdLNdb2eW
Y4T7rGCBTkSF2XQie6EVH9hTKzZdSg0jYgmYdtmoNTP7rSJ1mSpoT2nsoJ5+OEirtpDo8kUvzpVY8MWnvIgKRxQAjltqCJwax7Kk3T1Ri/DYh2nRaf5qxqhs
ek3I8mmm7oTSdctTfmXsZ1qaNWdpSHRURVPZx1wu5bpZ2hpHD10bga1zcGuzRoOV1BaP5T0Xph/zEB7QxB7lxEa+qX+PTujWH1ArMo5LbtCVUG4IgGbP9JfG
CZyjS2HFuvx2jO74QCxoT0LYJ/4jDfoaDssiC0C8Umu40zW5E6OemC/ob1sonQEElNUjXRaiiiZmSSHf+F4Uxx6GSUoHGfpaGXaEDkL/RqxF7n6fy7TudvW2
T+EZOwSdx2u/U2ZMJbYvJkUcxQFc3BQ57rGL4UwtJz8u0kuL53s5q5KkeBPvJXikKTj+vOC+zUH7wBvvc5ERttJqgIKogh5HR/SJUnodGteBYRNEJtQooLMO
Hh2UqujlA+ng425eCgmyFIx4TCcgcuVEN4rKDzTWUhGPCY54CZDlLjQHUG5uyZlJ4KnbGI5Sx8+IR+u8veNk8FHpVFaeY+x4NaalJm3U9sG3DDQNLYf2WzrV
gpIgmilBfKiwuDQzow+Htjy29nTw0VinThx7nlo/pSKado+uWOzbCqT8O3s2ww4c+CvX9hg/QnIo457EWDIA5rI1aCEk4yPajc7PsZg7IIUQZ9pgzKM9UwmG
cWv0zW0UeCo4d7D7y9Gz+azcjpTWYgoVGoY3QuTGaoe5GHMgXNgiDXh72eB0dHsIG97tXwYCF4SvWy096KTIw6THItKiTBSpav0/nNQQsfmfBv+CDnvx3Z1E
L1h6HZ2UVeV//g1ZNEyLsJKBk83DPpxybB6fedN0g7h6syFhPBmQPooVgsCo2D16etlhdcEhxM4hCY8OeDin8BNjkgwgahtpZYWWnwocmNz8+o23OCY9MO1P
GtPDfg7KHr1WxUQ0QDAeBosH90/mqf6UH8B+lTCJ/7h/xEn/21opOT/uPAgH8fj/j80/4i8shdg5eAY5RiWCnLAwk4gm++vz/Oh/uMf8qHHk51P9J3qJ/o4Y
qsNpifwkDYyJ4oGQgcRzLD0pdneqDjFrsDyFcP6oIcZs/0LLzOlu4ApYqI2JhuBNaeDZUYvMkdBhhf+v/Y3/7/rF3XCxsa4gQNgM6JyHiYQTk03IJHJkqO4v
ASHH+fINJxjwaeNYSr03hc00/nTTTqulczwuZIXWQUqYn/onq4MTOzCDXu7PTZXeFsajTJNtvjGHaaNNNIrjtY09HsiAuMXCiHOWPA1VNlzP3JosGDsioRof
pOPPx+G+PW2mk/HDqaGLVWzKyyFNhgxQo/4n6PwBfIgcFHwbQgsUW4ibsPbnAbICpft9wY5+mD8QnGcENvN0k1+tAytWEw8sytVjmtZ/D+xMNnDQ2GIezkPu
SSzpRANiLw7PAX+4gSf1CqGRTBnrZhDMCQWEQf7oDj/6sA+f8mE3QWokWkqpElphm8NpvnevLyCTNuYdOs1qf6tGfic3g9NEyp/xEH4SYcCzf2wX2S4eCLHC
hYguxsMtIbNKOh29YHocEDtICnh7ImdyWspnxuNkZzgcNmDX3NClWt3G4zhz/udcKFrdKhn9K/p/CnrKpWw7Q3o1IYgNp+CLCD2QPcu/ATDVJ7He0ggiBEQ4
4GshhgFsF3ZcyB2/n1P2paf6/477fjvkieKsk/4YkTlA2SbHi1BNDJbZOwEJ/Qm/gWF6UJFBB4+5Fio0jBcyIG05ksI2I0EBguUJE2sSJkM4QzNuDwyV0rE/
ch9j0RJQ3FDELK9yf69a/v5beTcr9lHp9VVUfHTwwZLlixax+EFtYLty47Z+ky3Mhrxm6UkSsIEnJ+eQBXSyqMSOzNGGJEpnENDvlNaQiDs+WLOLYtB4zg21
4yBOzBof+LMvrUN7qUNs2I9L4CBiMTWOsMPGzZZAZIkG2abaSLPUE6yfPKr7n3t3V1deMAnLjwviYU1fMdfrTrU2bMyb0ImhjAYTx1slm0wnxy0NCZodSRCw
dB6PY6ArB4RWo8g8nVzRbeSHaxtasGqTCxipfO0jWpTaxNJGGVZJKqHYxonqXO7juMssmJVTwZjon/KsT9dnxXptOFJ1MMR8GZrRPBvEPNnF2Pg4e5wmnEjk
EMnsT0eoLOWUrJJUEnmWh+jPYodHht3Jwx2YZsHsGiR9HCmJFWkOWyAJbFbHyIVgUaKKF+qhLA7/AcDxpEoOl6Qt8MLnJkLTJ3QGb8DsXuxCwhYKYqGaoqBC
i1VkEVDWfrqs8TbvV4drO2HrnndkxS1wCejhTjPWMarRi+wwexn36q1OvicVpFksem81bvR0/2OBkyk/00XJGkppGyLBum0jOs5rBTQEGdpuzOK+UzEzVnwD
28RNtiLy2JTygfEO3BNcLxEfVgxNp2canxY0sdlcn9KjpoxFVPOS0eZPEphtzasxSMqIr62V+N0qVSoqizy6PIov7rGzXRoHufdv58mtXFy3h8SKhwsIyfCC
oeCJi6bDZgEYJmD9ozf+Vf6pLYg/5ocywSP2z4iUhr/N+DulJZgvSD+l/V9H+ryZmcrMku7iIu7woqt+q7unTHKP604kRue6rRjDxTRTkbYU4YY/xWNwXbeG
lax7y4KSFtvB4YqSSloLngU0KYgRTaRipFDCxWSOXtbO2uWj42oT8sQsNF2cJZ7u1o6Pe74OjleCANHarCDA1iiQwFI/u+fufuZcgcn8a+w9T5FE/vJNP7bC
cqdn7THfPYGEhB6aipe1QxUsj7P1zvNyadsQjmjlJuf2tttssspKSkpSlKUx7hEYB+dF6H+KE7VTbHFBif5GKYpPvlkclF8ZMMr3Xu7amEtMLIwp0pVM4mI7
ayRituA4KzYnXU9yWw8o0eymPu1ivw/HKHNdRKa4UVwNuVbpqglqrbL5AU5jYmjJuaYGAMHizlHnMEQU5Qk5wa14Tcvghobq9CuLXbIgk1djkTnLjFoU+g2h
z2e+bvcN9SCUBTmZYwTK98KOp1XFky4Unik1bcwS17JznKJxHFsGX6MHxyyPCnsIgXqmnELqoSwwdefNbXUXwOVRyfpTLDVJoWbbx67Wt8ZV3TxNWRTjLDAZ
i5/jGQULEgfpl1VRHTJ/wr9LOiKs9rBBhup/RflHyz3Cm5UeFTCyyf359vDjLIfx4KzpY7UwsPtWketMliq5YzGdz9yQU20r/2gbUDBxqhUkYeNswNHJLobB
CTfYCYJpjescLBIPvo4cqXQl4GRusMEf1n2FQ4Z0NeTakLqZ1BALIDoNHhw+WnCbhZ3rXI9wmniSP5DQU5gvZ1U906r+lGWN0xbKz4dOKb9eJ+NTYGBZF6Mv
s/Y9cmfNnBn1cEjEn4ZK/UB+SvmPDzsf2z5y9mpDlZJ6q095DC09WST9KVUmliLSSqcrBn1NTVk0ZJVSaSjFHUWEeatD6qD7+v6c69OCPCp+VwVupWTLcCoI
nyRZEMP4ecpognBhDruyjtFF+o3FuJTva1FatzmIfX2Me3tyr9e2GT/MWZtpjVwu3lwnDgdBgVKCCdGmxTkMcOiiSmKYhDbwdck72o17Rn5T0ELEudERYGck
afinFU2keaJlZYynqyGKk82RpST7i9jRHFi1dVC1J/bliTLIVasebJ7/uD+S3p21I2qLWKknVT+0f9VH+xfxjOiofv+s0snwsDzz9jHH7YywoxVKO64BsVNk
WEE+aAoOUQz6hQmkfA5P25bApiwimkUhZEhFyRV7sw9HBoMSBlI1F5g5C8l2MTJikfocCl90HsIDcFMsA3k731rLdYZtL/muFa5nz+Me4VJGFmleVhOXap06
TMXYZQ2+fT7UcoslXKgEMwIBus225UcGnUzL8Hb29wcP4eX/2eDPQn/FSRoliuXlGlNDxqn3phurKx8Bwn3OfhWG4NPUpqLSUVNN7YaM3k3ppTzBkSnlg/S7
4ytyfZTqxI/lsqyywsUoE8UnIYq9GQgGhoo+P6VxmGvB/rKpTrLLqsCEIoG3zlOUQ9dkN4aH8QCkId7cT+CewSCcpeSrUchoXQr6A9yEeYEdOjjQh/0qflAd
Sb5WaVg9+iyntQ98XB512dpE/lEk1SNkQ8gyKD7C2hIQU1ARoIqYiAsiq+FJg53N767Onv2UqHyAXFZLUjMPk1Hvk20qnl5du20ktk5IqFgrAV0EYREIGynM
A8rXbgxpECZBhGtf2grfYdGDOG2e4SLbAdbOhDKNuaXZwEiFQQXPJ0WjmKZKgQSGCH4fY1ghgiMipsIInss8LVtrIG5STbsxN2Ls+NMlWSyKjhMRv3Ph75vB
J0VPbtzOTbtRoqU7078tu3bHUh3GmSHTrE2pq+/PS1TFGwYQ7ZyaFaMzDh4dKaByUrHTdyRk7JhwvGDSyEWvyuxsGWDgEYa8EEM0BJtKbkwz28yi0tJy9ycC
bWE9nk/IrC47LCUc8C8yAOmvCA14jA4MyQ728ZENu7OJQ44jjSIG6mOkmEO0LsnS88Cffb6vnbHfCPRjt2hO3JkkmPYwnTu0CsstEwMtGwQMYGfC4YWuVUZj
qNtySt6hscOg9b4Xnvy+DzRGOooYI6Y2O2zEFy4jRywAITExM+vkp4YrH5+bjab98nt5PZhgryqA6GFcWyjZKvqrOoPgjLfegglaRo6XIgTMmfPbVN6s2bs5
kEYKkAdoYJVaYcZLfOMV267NvWnLTto7ajzPL47kjT6JlQQ2RWQiCB0IjsnGjbwcvBYcMIbO9SY0biqZjE7Q6Jw222hsmp9OC46Yfi46/Pj07Om3RODbbJEb
bDMLPA/EHxKbBX4bEkRjz9PZo68THtEEyeCyrpyQyEb2WaRs7uRmJqhrmk5kOrQ3xj5lH6yt4ewQP3Xjfombiiys5s2YClrBq3GIyXMX7w5Yy6SEc6SHJU10
sTcm41Ffl2J5vzqvOyaZQW94nXFexwdWNksN2ZsrfstXcOs41b3DtlPIoEWJF61CUMhNHbt28Sdu50IBsb28JMWMYZI0pNPjHrpkOOSvZzh9dRZ17TxuNpSp
wHSnlXpuJssRzzPT1nL17j36+f5BkT4LgMUZcPNdvsLwdkgHefgkQvlpHyP30fqDXmH8lVllSvAbKQlDAuKi0xvqCBlqA2NPYpBXSNVuZtIow9LU/oC13NnC
gIOLNegqJF1iUV0qJT2u/1PGmOVTt4Tz2xy64jQ5piK/HKnlas/Px2545HZzy3r48ecMSYp6Kwww9Fk4xhjk3hk3qMOPE4Vbar0U3JOY20pjHJ5fjE7OeGmh
1rIe3iVPuzobiqmJlkVIsiksUsQ5NYaVoyMLCqWSyyyksUWYsSMklf2soVUqNTB8akcruU7scKPc6a1rAYsKqUsN4ytbmVElUmqWVqWU2olklUvnuSvDv9Ok
fnbIfjB+fT2oWyqj5BMYAYACZO5gpLQcOkPuBOmiyPVYSntW6affve0nFp9Kfr0soXlZd9hxgRoNj6HQMQe/A0yBHB+pLDlOWcWbZGzx7w4hVtTwp7K4mpiO
pZu8CZIIWTJTDEm1dye0lF2GKVXpNp27xy5ZLxN5DJ3m42dKxpxApGmJGEImM0JCDg1xYnYg8axqgB3MgYnv6skqXg/T4YQqGWQiCVyT25sqCa8s5o30OkGw
YM6tS2iTovG92BTTQ0Cw2bkjqDwXoyDnXnmLvzrZULRYcg2YSUEwyIENJtE5KLGDIQGni9tJitzqTjt9PSvX3Q+i6fBs15xS2nPgfW/JTg9M7eWtG/tnJ03x
Zd69prdVw5z5V7TQppMyrX56/MFCP9f7wwI/3B/0MBMh/qA0f6g2n7hQUqWaEeDAf9ofxA/qqf4BoKBoR5Qf5n9o+Qn/5v4Yho9H/lOD/2H4eDD2O/x//qh8
Bfoh+j/MGB/3jyH+lB4F7VPAcqP8J/G4TWQpFKKKwcInRf+oTR6Kif0rp2T4VJrzbbb+HPl/h9dQnrkjoqdk0f8P+v1p/5z+E/R/8iX9tkk/ID0B0g2B7B/2
RB/xgtaikB/3NI0D//i7kinChIE8to9Y
""")


mcts = kit("agents.mcts_agent").mcts


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    return int(mcts(obs, config))
