"""A ConnectX agent, written by `cxkit export`. It imports numba (only as a fallback), numpy.

It holds the source of the cxkit modules that the agent uses, then any data, then the agent itself.
The last block of data is machine code for Linux x86-64, compiled from that source, so nothing is
compiled on the clock. Where it cannot run, the source runs under Numba, or else in plain Python.
Editing the source here does not change the machine code.

To make it again, run: cxkit export lookahead -o FILE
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


kit = install("_cxkit_50950580dfa654ca", {
"": "",
"agents": "",
"agents.alphabeta_move": '''\
"""A move by alpha-beta, for every agent that uses it."""

from ..agents.clock import BANK_SHARE, Clock
from ..agents.fallbacks import tell_once
from ..board.observations import board_and_mark
from ..board.protocol import Configuration, Observation
from ..board.rules import Rules
from ..search.alphabeta.iterative_deepening import SearchResult, is_ready, searcher
from ..search.boards.interface import Evaluation

DEFAULT_NODES = 100_000
DEFAULT_NODES_INTERPRETED = 1_000


class AlphaBetaMove:
    """One turn: the checked board, the clock, and this thread's search for an evaluation."""

    def __init__(
        self,
        obs: Observation,
        config: Configuration,
        evaluation: Evaluation,
        *,
        is_compilable: bool = True,
    ) -> None:
        self.clock, self.rules = clock, rules = Clock(obs, config), Rules.of(config)
        self.board, self.mark = board_and_mark(obs, rules)
        self.stones = rules.cells - self.board.count(0)
        evaluation = evaluation.for_play(rules, self.stones, self.mark - 1)
        native = is_compilable and clock.allows_native(lambda: is_ready(rules, evaluation))
        self.searcher = searcher(rules, native, evaluation)

    def search(
        self,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        seconds: float | None = None,
        bank_share: float = BANK_SHARE,
    ) -> SearchResult:
        """Search within the limits and the host's clock. With none, do a fixed amount of work."""
        if depth is None and nodes is None and seconds is None:
            work = DEFAULT_NODES if self.searcher.board.native else DEFAULT_NODES_INTERPRETED
            nodes = work // self.searcher.evaluation.node_cost
        deadline = self.clock.deadline(seconds, bank_share)
        found = self.searcher.search(
            self.board, self.mark, depth=depth, nodes=nodes, deadline=deadline
        )
        if depth and not found.is_finished and (seconds is None or self.clock.elapsed() < seconds):
            message = (
                f"There was no time for depth {depth}: move {self.stones + 1} was searched to "
                f"depth {found.depth}. Later moves of this game may be cut short too."
            )
            tell_once("depth", message, self.stones)
        return found
''',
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
"agents.fallbacks": '''\
"""Saying in an agent's log that it did less than it was asked to."""

import sys

_stones_when_last_seen: dict[str, int] = {}


def tell_once(cause: str, message: str, stones: int) -> None:
    """Print a message, unless one of the same cause was printed earlier in this game.

    `stones` is the number on the board. Fewer than the last time means that a new game has begun.
    """
    if cause not in _stones_when_last_seen or stones < _stones_when_last_seen[cause]:
        print(message, file=sys.stderr)
    _stones_when_last_seen[cause] = stones
''',
"agents.lookahead_agent": '''\
"""The `lookahead` rung."""

from ..agents.alphabeta_move import AlphaBetaMove
from ..agents.rung_event import report_rung
from ..board.protocol import Configuration, Observation
from ..board.rules import Rules
from ..search.alphabeta.evaluations.choice import unlearned_evaluation
from ..search.alphabeta.iterative_deepening import searcher
from ..validation import check_positive


def lookahead(
    obs: Observation,
    config: Configuration,
    *,
    depth: int | None = None,
    seconds: float | None = None,
) -> int:
    """Search with alpha-beta, `depth` plies deep or for `seconds`, within the host's clock.

    With neither, it visits a fixed number of positions: quick, and the same move every time.
    """
    report_rung("lookahead")
    check_positive(depth=depth, seconds=seconds)
    evaluation = unlearned_evaluation(Rules.of(config))
    return AlphaBetaMove(obs, config, evaluation).search(depth=depth, seconds=seconds).move


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    searcher(rules, True, unlearned_evaluation(rules))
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
"jit.vectors": '''\
"""Summing rows of small integers in SIMD registers, where Numba's own loops would use memory."""

from typing import Any

from ..jit.kernel import kernel

ROW_LENGTH = 32


def _native_add_rows() -> Any:
    from llvmlite import ir
    from numba import types
    from numba.core import cgutils
    from numba.extending import intrinsic

    wide, narrow = (ir.VectorType(ir.IntType(bits), ROW_LENGTH) for bits in (32, 16))

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        sums, source, rows, pairs, count = args
        one = count.type(1)

        def address(memory: Any, row: Any, vector: Any) -> Any:
            return builder.gep(builder.bitcast(memory, vector.as_pointer()), [row])

        total = cgutils.alloca_once_value(
            builder, builder.load(address(sums, source, wide), align=4)
        )
        with cgutils.for_range(builder, count) as loop:
            first = builder.shl(loop.index, one)
            for index, operation in ((first, builder.add), (builder.add(first, one), builder.sub)):
                row = builder.load(builder.gep(pairs, [index]))
                values = builder.sext(builder.load(address(rows, row, narrow), align=2), wide)
                builder.store(operation(builder.load(total), values), total)
        builder.store(builder.load(total), address(sums, builder.add(source, one), wide), align=4)

    def typed(context: Any, sums: Any, source: Any, rows: Any, pairs: Any, count: Any) -> Any:
        return types.none(sums, types.int64, rows, pairs, types.int64), generate

    return intrinsic(typed)


@kernel(native=_native_add_rows)
def add_rows(sums: Any, source: int, rows: Any, pairs: Any, count: int) -> None:
    """Set `sums[source + 1]` to `sums[source]`, plus one row and less another for each pair.

    All are pointers to flat memory: `sums` has rows of ROW_LENGTH int32, and `rows` of int16.
    """

    def row(number: int) -> slice:
        return slice(number * ROW_LENGTH, (number + 1) * ROW_LENGTH)

    added = zip(sums[row(source)], *(rows[row(n)] for n in pairs[0 : 2 * count : 2]), strict=True)
    removed = zip(*(rows[row(n)] for n in pairs[1 : 2 * count : 2]), strict=True)
    sums[row(source + 1)] = [sum(a) - sum(b) for a, b in zip(added, removed, strict=True)]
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
"models.file": '''\
"""The model file."""

import os
import zipfile
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from ..board.rules import Rules
from ..models.archive import damaged, pack, unpack
from ..models.graph import Graph
from ..models.layers import graph_of_layers
from ..models.model import Model
from ..models.nnue import NNUE
from ..models.ntuple import TupleNetwork
from ..models.table import Table

AnyModel = Model | NNUE

KINDS: dict[str, Callable[..., AnyModel]] = {
    Graph.kind: Graph,
    "network": graph_of_layers,
    NNUE.kind: NNUE,
    Table.kind: Table,
    TupleNetwork.kind: TupleNetwork,
}


def model_bytes(model: AnyModel) -> bytes:
    """The contents of a model's file."""
    header: dict[str, Any] = {
        "kind": model.kind,
        "rules": asdict(model.rules),
        "details": model.details,
    }
    if isinstance(model, Graph):  # Version 2 added operations and encodings to graphs alone.
        header["version"] = 2
    # bzip2 makes an NNUE a fifth smaller, which keeps the `perfect` export under 1 MB.
    method = zipfile.ZIP_BZIP2 if isinstance(model, NNUE) else zipfile.ZIP_DEFLATED
    return pack("model", header, model.arrays, method=method)


def read_model(source: bytes | str | os.PathLike[str]) -> AnyModel:
    """The model in a file, or in a file's bytes. It is run once, so that damage is found now."""
    header, arrays = unpack("model", source)
    try:
        model = KINDS[header["kind"]](Rules(**header["rules"]), arrays, header["details"])
        model.check()
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        name = "the model" if isinstance(source, bytes) else os.fspath(source)
        raise damaged(name, "model") from error
    return model
''',
"models.graph": '''\
"""A network of any shape in NumPy: a list of steps, each an operation on earlier steps' results.

The steps describe the work for one observation. Every array has one more axis in front, for the
positions of a batch; a constant's has length 1.
"""

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ..models.model import Array, Boards, Floats, Model
from ..models.observations import observations

CELLS_AT_ONCE = 2048  # A larger batch is split, so that a convolution's patches stay in the cache.
TINY = 1e-30  # In place of a probability of 0, which has no logarithm.
LOWEST_LOGIT = -1e30  # In place of a masked move's minus infinity.


def convolution_patches(space: Any, kernel: Any, stride: Any, padding: Any, dilation: Any) -> Array:
    """Shape (*places, *kernel): the cells under a kernel. `padding` has a pair for each axis."""
    cells = np.arange(math.prod(space), dtype=np.int32).reshape(space)
    padded = np.pad(cells, padding, constant_values=cells.size)
    spans = [(size - 1) * gap + 1 for size, gap in zip(kernel, dilation, strict=True)]
    every = tuple(slice(None, None, gap) for gap in (*stride, *dilation))
    return sliding_window_view(padded, tuple(spans))[every]


def _convolution(x: Array, shape: list[int], patches: Array, weight: Array, bias: Array) -> Array:
    """One matrix product over all patches (im2col), with the channels last in memory.

    `x` is (positions, images, inputs, *space). `patches` lists the cells under the kernel at each
    place, with the cell after the last for padding. `weight` is (kernel cells * inputs, outputs).
    """
    inputs, outputs = x.shape[2], len(bias)
    images = x.reshape(len(x) * x.shape[1], inputs, -1).transpose(0, 2, 1)
    padded = np.zeros((len(images), images.shape[1] + 1, inputs), np.float32)
    padded[:, :-1] = images
    sums = padded.take(patches, axis=1).reshape(-1, len(weight)) @ weight
    sums += bias
    return sums.reshape(len(images), -1, outputs).transpose(0, 2, 1).reshape(len(x), *shape)


def _linear(x: Array, weight: Array, bias: Array) -> Array:
    return (x.reshape(-1, len(weight)) @ weight + bias).reshape(*x.shape[:-1], -1)


def _concatenate(*parts: Array) -> Array:
    """Each position's numbers from all the parts, in one row."""
    positions = max(map(len, parts))
    rows = [part.reshape(len(part), -1) for part in parts]
    return np.concatenate([np.broadcast_to(row, (positions, row.shape[1])) for row in rows], axis=1)


def _log_softmax(x: Array, axis: int) -> Array:
    shifted = x - x.max(axis, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))


def _erf(x: Array) -> Array:
    """Abramowitz and Stegun's formula 7.1.26, which is as exact as a float32."""
    t, series = 1 / (1 + 0.3275911 * np.abs(x)), 0.0
    for coefficient in (1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592):
        series = (series + coefficient) * t
    return np.sign(x) * (1 - series * np.exp(-x * x))


def _gelu(x: Array, approximate: str = "none") -> Array:
    if approximate == "tanh":  # Hendrycks and Gimpel's formula.
        return x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x))) / 2
    return x * (1 + _erf(x / math.sqrt(2))) / 2


def _comparison(compare: Callable[..., Array]) -> Callable[..., Array]:
    return lambda x, y: compare(x, y).astype(np.float32)


def _reduction(reduce: Callable[..., Array]) -> Callable[..., Array]:
    return lambda x, axes: reduce(x, tuple(axes))


ELEMENTWISE: dict[str, Callable[..., Array]] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": np.divide,
    "pow": np.power,
    "maximum": np.maximum,
    "minimum": np.minimum,
    "logaddexp": np.logaddexp,
    "abs": np.abs,
    "sign": np.sign,
    "trunc": np.trunc,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "log": np.log,
    "erf": _erf,
    "tanh": np.tanh,
    "relu": lambda x: np.maximum(x, 0),
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "eq": _comparison(np.equal),
    "ne": _comparison(np.not_equal),
    "lt": _comparison(np.less),
    "le": _comparison(np.less_equal),
    "gt": _comparison(np.greater),
    "ge": _comparison(np.greater_equal),
    "where": np.where,
}

OPERATIONS: dict[str, Callable[..., Array]] = ELEMENTWISE | {
    "constant": lambda value: value[None],
    "reshape": lambda x, shape: x.reshape(len(x), *shape),
    "gather": lambda x, index: x.reshape(len(x), -1).take(index, axis=1),
    "concatenate": _concatenate,
    "embedding": lambda x, weight: weight[x.astype(np.intp)],
    "linear": _linear,
    "matmul": np.matmul,
    "convolution": _convolution,
    "sum": _reduction(np.sum),
    "mean": _reduction(np.mean),
    "amax": _reduction(np.max),
    "amin": _reduction(np.min),
    "log_softmax": _log_softmax,
    "softmax": lambda x, axis: np.exp(_log_softmax(x, axis)),
    "leaky_relu": lambda x, slope: np.where(x > 0, x, slope * x),
    "clip": lambda x, low, high: np.clip(x, low, high),
    "elu": lambda x, alpha: np.where(x > 0, x, alpha * np.expm1(x)),
    "gelu": _gelu,
    "silu": lambda x: x / (1 + np.exp(-x)),
    "mish": lambda x: x * np.tanh(np.logaddexp(0, x)),
}


class Graph(Model):
    """A converted module, or a network that the kit trained. Its details are:

    observation:    an `ObservationKind`; `shape` is that of the first step's input.
    steps:          each a name in OPERATIONS, the numbers of its inputs, and its plain arguments.
                    Number 0 is the observation. Step n, from 1, keeps its arrays as `n.name`.
    outputs:        the step with a score for each action, and perhaps the step with the value.
    probabilities:  true if the scores are probabilities, whose logarithms are then the logits.
    value_only:     true if the scores are all 0, since the module gave a value alone.
    q_values:       true if the scores are Q-values.
    largest_value:  the size of the largest value that it gave when it was converted.
    """

    kind = "graph"

    @property
    def has_value(self) -> bool:
        return len(self.details["outputs"]) > 1

    @property
    def has_q_values(self) -> bool:
        """Whether an agent ranks its moves by values, and not by logits."""
        return bool(self.details.get("q_values") or self.details.get("value_only"))

    def outputs(self, observed: Floats) -> list[Floats]:
        """The scores (positions, actions) and, if it has them, the values (positions, 1)."""
        size = max(1, CELLS_AT_ONCE // self.rules.cells)
        # A branch that `where` drops, or a sigmoid's far end, may overflow on the way.
        with np.errstate(all="ignore"):
            parts = [self._run(observed[at : at + size]) for at in range(0, len(observed), size)]
        return parts[0] if len(parts) == 1 else list(map(np.concatenate, zip(*parts, strict=True)))

    def policy(self, observed: Floats) -> Floats | tuple[Floats, Floats]:
        """Logits for a batch of observations; with values from -1 to 1, if it has them."""
        scores, *values = self.outputs(observed)
        logits = np.log(scores + TINY) if self.details.get("probabilities") else scores
        return (logits, values[0][:, 0].clip(-1, 1)) if values else logits

    def evaluate(self, boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        answer = self.policy(observations(boards, marks, self.rules, self.details["observation"]))
        logits, values = answer if isinstance(answer, tuple) else (answer, np.zeros(len(boards)))
        return np.maximum(logits, LOWEST_LOGIT), values.astype(np.float32)

    def __getstate__(self) -> dict[str, Any]:
        return {"rules": self.rules, "arrays": self.arrays, "details": self.details}

    def _run(self, observed: Floats) -> list[Floats]:
        results = [
            observed.astype(np.float32, copy=False).reshape(len(observed), *self.details["shape"])
        ]
        for (name, inputs, arguments), arrays in zip(
            self.details["steps"], self._arrays_of_steps, strict=True
        ):
            results.append(OPERATIONS[name](*[results[n] for n in inputs], **arguments, **arrays))
        return [results[n].reshape(len(observed), -1) for n in self.details["outputs"]]

    @functools.cached_property
    def _arrays_of_steps(self) -> list[dict[str, Array]]:
        found: list[dict[str, Array]] = [{} for _ in self.details["steps"]]
        for key, array in self.arrays.items():
            number, name = key.split(".")
            found[int(number) - 1][name] = array
        return found
''',
"models.layers": '''\
"""A stack of layers as a graph: the kit's own MLPs, and model files of the kind "network"."""

from typing import Any

import numpy as np

from ..board.rules import Rules
from ..models.archive import Arrays
from ..models.graph import Graph, convolution_patches


def graph_of_layers(rules: Rules, weights: Arrays, details: dict[str, Any]) -> Graph:
    """`details` has an `encoding`, and `layers`: each an operation with its plain arguments.

    Layer n keeps its arrays as `n.weight` and `n.bias`. The last gives a logit for each action and
    perhaps one more output, whose tanh is the value.
    """
    details, space, width = dict(details), (rules.rows, rules.columns), 0
    observation, layers = details.pop("encoding"), details.pop("layers")
    steps: list[Any] = []
    arrays: Arrays = {}

    def add(operation: str, arguments: dict[str, Any], source: int = 0, **own: Any) -> int:
        steps.append([operation, [source or len(steps)], arguments])
        arrays.update({f"{len(steps)}.{name}": array for name, array in own.items()})
        return len(steps)

    for number, (name, arguments) in enumerate(layers):
        weight, bias = weights.get(f"{number}.weight"), weights.get(f"{number}.bias")
        if name == "flatten":
            add("reshape", {"shape": [1, -1]})
        elif weight is None:
            add(name, {"axis": 2} if "softmax" in name else arguments)
        elif name == "linear":
            add(name, {}, weight=weight, bias=bias)
            width = weight.shape[1]
        else:
            patches = convolution_patches(space, weight.shape[2:], **arguments, dilation=(1, 1))
            space, matrix = patches.shape[:2], weight.transpose(2, 3, 1, 0).reshape(-1, len(weight))
            shape = [1, len(weight), *space]
            add(name, {"shape": shape}, patches=patches.ravel(), weight=matrix, bias=bias)
    outputs = [last := len(steps)]
    if width > rules.actions:
        outputs = [add("gather", {}, last, index=np.arange(rules.actions))]
        add("gather", {}, last, index=np.array([rules.actions]))
        outputs.append(add("tanh", {}))
    shape = [1, 2, rules.rows, rules.columns] if observation == "planes" else [1, -1]
    details |= {"observation": observation, "shape": shape, "steps": steps, "outputs": outputs}
    return Graph(rules, arrays, details)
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
"models.nnue": '''\
"""The weights of an NNUE: a small network whose first layer a search updates move by move."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np

from ..board.rules import Rules
from ..models.archive import Arrays

HIDDEN_UNITS = 16
LEAK = 3
"""The leaky ReLU shifts a negative input right by so many bits."""
LOGIT = 256
"""The fixed-point scale: a weight or a score of this size is one logit."""
INAROWS = range(3, 9)


@dataclass(eq=False)
class NNUE:
    """A model for boards of every size with the `inarow` and `gravity` of `rules`.

    It has no `evaluate`: the boards in `search.boards.nnue` find its features. Arrays, of int16:

    value:  (features, HIDDEN_UNITS). A position's features are summed into the hidden units. The
            logit of the mover's winning is the first half's sum after a leaky ReLU, less the
            second half's.
    policy: (features,). A move's features sum to its logit, which orders and prunes the moves.
    """

    kind: ClassVar[str] = "nnue"

    rules: Rules
    arrays: Arrays
    details: dict[str, Any] = field(default_factory=dict)

    def plays(self, rules: Rules) -> bool:
        """Whether its features are those of a board."""
        return (rules.inarow, rules.gravity) == (self.rules.inarow, self.rules.gravity)

    def check(self) -> None:
        """Raise ValueError unless the arrays have the right form."""
        value, policy = self.arrays["value"], self.arrays["policy"]
        is_whole = value.dtype == policy.dtype == np.int16
        if not is_whole or value.shape != (*policy.shape, HIDDEN_UNITS):
            raise ValueError("the arrays are not an NNUE's")
        if self.rules.inarow not in INAROWS:
            raise ValueError("no NNUE has this inarow")
''',
"models.ntuple": '''\
"""An n-tuple network: small groups of cells, each indexing a table of weights that are summed."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..board.rules import Rules
from ..board.symmetry import symmetries
from ..models.model import Boards, Floats, Model

STATES = 4  # Of a cell: empty, mark 1, mark 2, or playable.
PLAYABLE = 3  # Empty, and the next to be filled in its column.


def symmetric_tuples(rules: Rules, tuples: NDArray[Any]) -> NDArray[np.intp]:
    """Shape (symmetries * tuples, length). Row r shares the weights of tuple r % len(tuples)."""
    return symmetries(rules)[:, tuples].reshape(-1, tuples.shape[1])


class TupleNetwork(Model):
    """Arrays: `tuples` (count, length) and `weights` (2, count, 4 ** length), by side to move.

    The weights are bytes, in units of `details["step"]`. The tanh of their sum is the position's
    value to the player who has just moved.
    """

    kind = "ntuple"

    @cached_property
    def _tuples(self) -> NDArray[np.intp]:
        return symmetric_tuples(self.rules, self.arrays["tuples"])

    def sums(self, boards: Boards, marks: NDArray[Any]) -> Floats:
        """Shape (positions,): the sum of each board's weights, with `marks` to move."""
        weights, columns = self.arrays["weights"], self.rules.columns
        states = boards.astype(np.int32)
        if self.rules.gravity:
            supported = np.ones(boards.shape, bool)
            supported[:, :-columns] = boards[:, columns:] != 0
            states[supported & (boards == 0)] = PLAYABLE
        indices = states[:, self._tuples] @ STATES ** np.arange(self._tuples.shape[1])
        tables = np.arange(len(self._tuples)) % weights.shape[1]
        total = weights[marks[:, None] - 1, tables, indices].sum(axis=1, dtype=np.float32)
        return np.asarray(total * self.details["step"], np.float32)

    def evaluate(self, boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        logits = np.zeros((len(boards), self.rules.actions), np.float32)
        return logits, -np.tanh(self.sums(boards, marks))

    def preferences(self, board: Boards, mark: int, cells: list[int]) -> Floats:
        after = np.tile(board, (len(cells), 1))
        after[np.arange(len(cells)), cells] = mark
        return self.sums(after, np.full(len(cells), 3 - mark))
''',
"models.observations": '''\
"""Observations: the ways in which a network sees a board.

Each encoding takes views, shape (positions, cells), with 1 for the mover's stones, -1 for the
other's and 0 for empty. `xp` is `numpy` or `jax.numpy`, so training and play share this code.
"""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from ..board.grids import line_indices
from ..board.rules import Rules
from ..models.model import Array, Floats, own_view

ObservationKind = str | Callable[[Floats], Any]
"""A name in ENCODINGS, "board" for the host's own marks, or the user's function of planes."""


def observations(boards: Array, marks: Array, rules: Rules, kind: ObservationKind) -> Array:
    """Flat boards (positions, cells) as observations of a kind, with row 0 on top."""
    if callable(kind):
        return np.asarray(kind(planes(own_view(boards, marks), rules)))
    if kind == "board":
        return one_plane(boards, rules)
    return np.ascontiguousarray(ENCODINGS[kind](own_view(boards, marks), rules))


def one_plane(views: Array, rules: Rules, xp: Any = np) -> Array:
    """Shape (positions, 1, rows, columns): each cell's number as it is."""
    return views.astype(xp.float32).reshape(-1, 1, rules.rows, rules.columns)


def states(views: Array, rules: Rules, xp: Any = np) -> Array:
    """One-hot, shape (positions, 3 * cells): empty, the opponent's, the mover's."""
    return xp.concatenate([views == 0, views == -1, views == 1], axis=1).astype(xp.float32)


def planes(views: Array, rules: Rules, xp: Any = np) -> Array:
    """Shape (positions, 2, rows, columns): the mover's stones, then the other's."""
    both = xp.concatenate([views == 1, views == -1], axis=1)
    return both.astype(xp.float32).reshape(-1, 2, rules.rows, rules.columns)


def lines(views: Array, rules: Rules, xp: Any = np) -> Array:
    """The stones, the playable cells, the ply's parity, and each side's open lines and threats.

    These follow from the rules alone. They tell a small MLP what convolutions would learn of the
    board's geometry, at a twentieth of the cost on a CPU.
    """
    empty = views == 0
    below = xp.pad(~empty[:, rules.columns :], ((0, 0), (0, rules.columns)), constant_values=True)
    stones = [(views == sign).astype(xp.float32) for sign in (1, -1)]
    inputs = [*stones, empty & below if rules.gravity else empty]
    inputs.append((~empty).sum(axis=1, keepdims=True) % 2)
    incidence = _incidence(rules)
    counts = [side @ incidence for side in stones]  # Each (positions, lines).
    for own, other in (counts, counts[::-1]):
        open_count = own * (other == 0)  # Stones in each line that the other side has not blocked.
        threats = (open_count == rules.inarow - 1).astype(xp.float32) @ incidence.T
        inputs += [(2 * open_count / rules.inarow) ** 2, empty & (threats > 0)]
    return xp.concatenate([each.astype(xp.float32) for each in inputs], axis=1)


@functools.lru_cache(maxsize=4)
def _incidence(rules: Rules) -> Array:
    """Shape (cells, lines): 1 where a line runs through a cell."""
    cells = line_indices(rules.rows, rules.columns, rules.inarow)
    incidence = np.zeros((rules.cells, len(cells)), np.float32)
    incidence[cells, np.arange(len(cells))[:, None]] = 1
    return incidence


ENCODINGS: dict[str, Callable[..., Array]] = {
    "planes": planes,
    "channels_last": lambda views, rules: planes(views, rules).transpose(0, 2, 3, 1),
    "own": lambda views, rules: one_plane(views % 3, rules),
    "signed": one_plane,
    "states": states,
    "lines": lines,
}
''',
"models.shipped": '''\
"""The models and books that come with the kit."""

from pathlib import Path

EMBEDDED: dict[str, bytes] = {}
"""Files by name. An export has no data folder, so it puts the files that it embeds here."""


def read_shipped(name: str) -> bytes | None:
    """The contents of a file in `models/data`, or None if the kit has no such file."""
    if name in EMBEDDED or "__file__" not in globals():
        return EMBEDDED.get(name)
    path = Path(__file__).with_name("data") / name
    return path.read_bytes() if path.is_file() else None
''',
"models.table": '''\
"""A table of move values, one row for each position that training met."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..models.model import Boards, Floats, Model, own_view


class Table(Model):
    """Arrays: `views` (rows, cells), boards from the mover's side, and `values` (rows, actions)."""

    kind = "table"

    @cached_property
    def _rows(self) -> dict[bytes, Floats]:
        pairs = zip(self.arrays["views"], self.arrays["values"], strict=True)
        return {view.tobytes(): values for view, values in pairs}

    def evaluate(self, boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        unseen = np.zeros(self.rules.actions, np.float32)
        values = np.array([self._rows.get(v.tobytes(), unseen) for v in own_view(boards, marks)])
        return values, np.where(boards[:, : self.rules.actions], -1, values).max(axis=1)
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
"search.alphabeta": "",
"search.alphabeta.evaluations": "",
"search.alphabeta.evaluations.choice": '''\
"""Which evaluation the kit's own searches use on a board."""

import functools

from ....board.rules import Rules
from ....models.file import read_model
from ....models.nnue import INAROWS, NNUE
from ....models.shipped import read_shipped
from ....search.alphabeta.evaluations.hand_weights import hand_weights
from ....search.alphabeta.evaluations.nnue import NNUEEvaluation
from ....search.boards import bitboard
from ....search.boards.interface import BUILT_IN, Evaluation

SHIPPED_NNUES = {
    (inarow, gravity): f"nnue-{inarow}{'' if gravity else '-no-gravity'}.npz"
    for inarow in range(3, 7)
    for gravity in (True, False)
}


def unlearned_evaluation(rules: Rules) -> Evaluation:
    """`lookahead`'s: gomoku's patterns on a large board without gravity, else open lines."""
    if rules.gravity or bitboard.fits(rules) or rules.inarow not in INAROWS:
        return BUILT_IN
    return NNUEEvaluation(hand_weights(rules.inarow))


def strongest_evaluation(rules: Rules) -> Evaluation:
    """The kit's NNUE where it has one, else `lookahead`'s."""
    model = shipped_nnue(rules)
    return NNUEEvaluation(model) if model else unlearned_evaluation(rules)


def shipped_nnue(rules: Rules) -> NNUE | None:
    """The kit's model for a board, if it has one."""
    name = SHIPPED_NNUES.get((rules.inarow, rules.gravity))
    return _read(name) if name else None


@functools.cache
def _read(name: str) -> NNUE | None:
    data = read_shipped(name)
    model = read_model(data) if data else None
    return model if isinstance(model, NNUE) else None
''',
"search.alphabeta.evaluations.hand_weights": '''\
"""`lookahead`'s evaluation without gravity: an NNUE whose weights are set by a rule, and linear."""

import functools

import numpy as np

from ....board.rules import Rules
from ....models.nnue import HIDDEN_UNITS, LOGIT, NNUE
from ....search.boards.nnue.accumulator import FIRST_FEATURE, PHASES
from ....search.boards.nnue.gomoku_board import FEATURES, MOVE_FEATURES
from ....search.boards.nnue.patterns import COMBINATIONS

WORTH = np.array([0, 0, 1, 2, 10, 25, 20, 150, 250, 250, 750, 1000])
"""Of each pattern, from DEAD to FIVE. A cell's second-best pattern counts four times."""
TEMPO = 2  # The mover's patterns count so many times the other side's.
ATTACK, DEFENCE = 0.8, 0.35  # A move's logit is these times the logarithms of its cell's worths.
BIAS = 30_000  # Keeps the one hidden unit in use above 0, where it is linear.


@functools.cache
def hand_weights(inarow: int) -> NNUE:
    """The model for a length of line. Only the names of the patterns depend on that."""
    worth = WORTH[np.array(COMBINATIONS)] @ (1, 1, 4, 1)
    value, policy = np.zeros((FEATURES, HIDDEN_UNITS)), np.zeros(FEATURES)
    value[PHASES:FIRST_FEATURE, [0, -1]] = BIAS  # The last unit is subtracted, and so cancels it.
    value[FIRST_FEATURE:MOVE_FEATURES, 0] = np.outer(worth, (TEMPO, -1)).ravel()
    policy[FIRST_FEATURE:MOVE_FEATURES] = (
        np.outer(np.log1p(worth), (ATTACK, DEFENCE)).ravel() * LOGIT
    )
    arrays = {"value": value.round().astype(np.int16), "policy": policy.round().astype(np.int16)}
    return NNUE(Rules(inarow=inarow, gravity=False), arrays)
''',
"search.alphabeta.evaluations.nnue": '''\
"""An NNUE as the evaluation of the alpha-beta search."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from types import ModuleType
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ....board.rules import Rules
from ....jit.intrinsics import not_literal
from ....jit.kernel import kernel
from ....jit.memory import Layout, Memory
from ....models.archive import damaged
from ....models.nnue import HIDDEN_UNITS, LOGIT, NNUE
from ....search.alphabeta.iterative_deepening import Searcher
from ....search.boards.interface import Evaluation
from ....search.boards.lineboard import play, undo
from ....search.boards.nnue import gomoku_board, gravity_board
from ....search.boards.nnue.accumulator import evaluate, start

SELF_TEST_NODES = 300
CONTEMPT_SHARE = 1 / 8
"""Contempt starts when the board is so full. From the first move, it would cost about 50 Elo."""


@dataclass(frozen=True)
class NNUEEvaluation(Evaluation):
    """A selective search by a model's value and policy."""

    model: NNUE
    favoured: int | None = None
    """The side whose patterns count for more. See `gomoku_board.with_contempt`."""

    runs_on_bitboard: ClassVar[bool] = False
    is_whole_board: ClassVar[bool] = True
    node_cost: ClassVar[int] = 3

    def for_play(self, rules: Rules, stones: int, side: int) -> Evaluation:
        has_contempt = not rules.gravity and stones >= CONTEMPT_SHARE * rules.cells
        return replace(self, favoured=side) if has_contempt else self

    def bindings(self, rules: Rules) -> dict[str, Hashable]:
        board = board_module(rules)
        names = ["play", "undo", "winning_cell", "safe_moves", "move_score"]
        names += [] if rules.gravity else ["plies_to_win", "is_threatened"]
        return {name: getattr(board, name) for name in names} | {
            "load": load,
            "evaluate": evaluate,
            "legal_moves": board.safe_moves,  # Only a full-width search calls it.
            "SELECTIVE": True,
        }

    def fields(self, rules: Rules) -> tuple[Layout, dict[str, Any]]:
        board, weights = board_module(rules), weights_for(rules, self.model)
        if self.favoured is not None:
            weights["rows"] = gomoku_board.with_contempt(weights["rows"], self.favoured)
        return board.LAYOUT, board.first_values(rules) | weights

    def value(self, score: int, board: Memory) -> float:
        return score / LOGIT


def board_module(rules: Rules) -> ModuleType:
    """The board kernel that keeps a game's features."""
    return gravity_board if rules.gravity else gomoku_board


def weight_indices(rules: Rules) -> NDArray[np.intp]:
    """Shape (features, 2): each feature's place in a model, with either side to move."""
    indices: NDArray[np.intp] = board_module(rules).weight_indices(rules)
    return indices


def model_size(rules: Rules) -> int:
    """How many features a model for this board has weights for."""
    return len(weight_indices(rules)) * (2 if rules.gravity else 1)


def weights_for(rules: Rules, model: NNUE) -> dict[str, NDArray[np.int16]]:
    """A model's arrays as the fields of a board."""
    indices = weight_indices(rules)
    if len(model.arrays["policy"]) != model_size(rules):
        raise damaged("the model", "model")
    return {
        "rows": model.arrays["value"][indices].ravel(),
        "policy": model.arrays["policy"][indices].ravel(),
    }


@kernel
def load(board: Memory, cells: Memory, side: int) -> None:
    """Take back every stone, then put down those of `cells` from the bottom up."""
    while board.stones:
        undo(board, not_literal(board.played[board.stones - 1]))
    start(board)
    for cell in range(board.size - 1, -1, -1):
        if cells[cell]:
            board.side = cells[cell] - 1
            play(board, cell)
    board.side = side


def self_test(rules: Rules) -> list[int]:
    """The results of a short search on each of the two boards, by arbitrary weights."""
    results: list[int] = []
    for board in (Rules(5, 5, 4), Rules(5, 5, 4, gravity=False)):
        weights = np.arange(model_size(board) * HIDDEN_UNITS).reshape(-1, HIDDEN_UNITS) % 23 - 11
        model = NNUE(board, {"value": weights, "policy": weights[:, 0]})
        searcher = Searcher(board, True, NNUEEvaluation(model))
        results += searcher.search([0] * board.cells, 1, nodes=SELF_TEST_NODES)
    return results
''',
"search.alphabeta.iterative_deepening": '''\
"""Running the alpha-beta search to a depth, for an amount of work, or until a time."""

import functools
import math
import threading
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from ...board.lines import landing_cell
from ...board.position import Position
from ...board.rules import Rules
from ...jit.kernel import is_compiled
from ...jit.memory import Memory, allocate
from ...search.alphabeta.multipv import alphabeta_thought
from ...search.alphabeta.negamax import MAX_PLY, deepen, layout
from ...search.boards.interface import (
    BUILT_IN,
    Evaluation,
    KernelBoard,
    bindings,
    open_cells,
    per_thread,
)
from ...search.thoughts import report

T = TypeVar("T")

UNLIMITED = 1 << 62
TABLE_SLOTS, INTERPRETED_TABLE_SLOTS = 1 << 20, 1 << 16
SELF_TEST_NODES = 2_000
INLINE_NODES = 20_000
"""Nodes searched in the calling thread: about a millisecond, too short to need a timer."""


class SearchResult(NamedTuple):
    """What a search found."""

    move: int
    score: int
    """For the player to move. From `negamax.DECIDED` up it is a win, by stone `WIN - score`."""
    depth: int
    """The deepest search that was completed, in plies."""
    nodes: int
    is_finished: bool
    """Whether it reached its depth or a result, and so was stopped by no limit of nodes or time."""


class Searcher:
    """The alpha-beta search for one board, with its memory."""

    def __init__(
        self, rules: Rules, native: bool = True, evaluation: Evaluation = BUILT_IN
    ) -> None:
        self.board, self.evaluation = KernelBoard(rules, native, evaluation), evaluation
        self.slots = TABLE_SLOTS if self.board.native else INTERPRETED_TABLE_SLOTS
        self.memory = allocate(layout(self.slots), self.board.native)
        self._deepen = self.board.bind(deepen, **evaluation.bindings(rules))
        empty = self.board.pack([0] * rules.cells)
        self._deepen(self.board.memory, self.memory, empty, 0, 0, 1, -1)  # Compile off the clock.

    def search(
        self,
        cells: Sequence[int],
        mark: int,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        deadline: float = math.inf,
        only_move: int | None = None,
    ) -> SearchResult:
        """The best move found within all the limits. `deadline` is on `time.perf_counter`.

        With `only_move`, which must neither win nor lose at once, the score is that move's.
        """
        board, rules, memory = self.board, self.board.rules, self.memory
        plies, nodes = min(depth or MAX_PLY, MAX_PLY), min(nodes or UNLIMITED, UNLIMITED)
        slots = self.slots_for(plies, nodes)
        only_cell = (
            -1
            if only_move is None
            else landing_cell(cells, only_move, rules.columns, rules.gravity)
        )
        arguments = board.memory, memory, board.pack(cells), int(mark) - 1, plies, slots, only_cell
        inline_nodes = INLINE_NODES // self.evaluation.node_cost if board.native else 0
        memory["limit"], memory["resumes"] = min(nodes, inline_nodes), 0
        cell, score, reached, searched, finished = self._deepen(*arguments)
        if not finished and searched < nodes:
            memory["limit"], memory["resumes"] = nodes, 1
            run_until = _run_native_until if board.native else _run_interpreted_until
            rest = run_until(lambda: self._deepen(*arguments), memory, deadline)
            cell, score, reached, searched, finished = rest
        move = (cell if cell >= 0 else open_cells(cells, rules)[0]) % rules.actions
        result = SearchResult(move, score, reached, searched, bool(finished))
        report(cells, mark, functools.partial(alphabeta_thought, self, result, depth))
        return result

    def slots_for(self, depth: int, nodes: int) -> int:
        """How much of the table a search uses. A small part stays in the processor's cache."""
        return min(self.slots, 1 << min(nodes.bit_length(), 2 * depth + 2))

    def completed(self, result: SearchResult) -> tuple[int, int]:
        """The best move and its score at the depth that the last search completed."""
        if result.is_finished:
            return result.move, result.score
        cell, score = int(self.memory["completed_move"]), int(self.memory["completed_score"])
        return cell % self.board.rules.actions, score


searcher = per_thread(Searcher)


def is_ready(rules: Rules, evaluation: Evaluation = BUILT_IN) -> bool:
    """Whether the search for this board needs no more compiling."""
    return is_compiled(deepen, **bindings(rules, evaluation))


def self_test(rules: Rules) -> list[int]:
    """The result of a short search of the empty board. It calls every kernel."""
    return list(Searcher(rules).search([0] * rules.cells, 1, nodes=SELF_TEST_NODES))


def search(
    position: Position,
    evaluation: Evaluation = BUILT_IN,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    deadline: float = math.inf,
) -> SearchResult:
    """Search an unfinished position, compiling first if need be."""
    return searcher(position.rules, True, evaluation).search(
        position.board, position.mark, depth=depth, nodes=nodes, deadline=deadline
    )


def _run_interpreted_until(run: Callable[[], T], memory: Memory, deadline: float) -> T:
    """Run a kernel in this thread, so that an exception in a user's heuristic reaches them."""
    seconds = min(deadline - time.perf_counter(), threading.TIMEOUT_MAX)
    timer = threading.Timer(seconds, memory.__setitem__, ("limit", 0))
    timer.daemon = True
    timer.start()
    try:
        return run()
    finally:
        timer.cancel()
        timer.join()


def _run_native_until(run: Callable[[], T], memory: Memory, deadline: float) -> T:
    """Run machine code, which cannot read the clock or see Ctrl-C, and stop it on either."""
    results: list[T] = []
    thread = threading.Thread(target=lambda: results.append(run()), daemon=True)
    thread.start()
    try:
        while thread.is_alive() and (left := deadline - time.perf_counter()) > 0:
            thread.join(min(left, 0.1))
    finally:
        memory["limit"] = 0
        thread.join()
    return results[0]
''',
"search.alphabeta.multipv": '''\
"""The score of every move, and the principal variation, after an alpha-beta search.

Alpha-beta proves only that the other moves are no better than its best. So each is searched again
as the root's only move, like `searchmoves` in a chess engine.
"""

import math
import time
from typing import Any

from ...board.position import Position
from ...search.alphabeta.negamax import UNPROVEN_WIN, WIN
from ...search.thoughts import SearchInfo

CUT_SHORT = (
    "Its search was cut short in depth {deeper}, where it had found its move to be better. "
    "The scores are those of depth {depth}."
)
NO_DEPTH = "It has no scores: its search was cut short before it completed depth 1."
NO_TIME = "There was no time to score every move: alpha-beta itself scores only its best."
PRUNED = "A move with no score was pruned: the search found only that it is no better."


def alphabeta_thought(
    searcher: Any, result: Any, wanted_depth: int | None, position: Position, deadline: float
) -> SearchInfo:
    """What a `Searcher` thought when it found a `SearchResult`, as far as the deadline allows."""
    if not result.depth:
        return SearchInfo("alpha-beta", result.move, nodes=result.nodes, note=NO_DEPTH)
    best_move, best_score = searcher.completed(result)
    others = [move for move in position.legal_moves if move != best_move]
    depth = result.depth
    # On a large board the time may run out, so the moves that look best go first.
    at_a_glance = _scores(searcher, position, others, 1, deadline)
    others.sort(key=lambda move: (move != result.move, -at_a_glance.get(move, -WIN)))
    scores = _scores(searcher, position, others, depth, deadline)
    # A search ends early at a win or a loss. That score is final, but the others change with depth.
    wanted_depth = min(wanted_depth or 0, position.board.count(0))
    if result.is_finished and wanted_depth > depth:
        deeper = _scores(searcher, position, others, wanted_depth, deadline)
        if len(deeper) == len(others):
            scores, depth = deeper, wanted_depth

    def in_own_units(score: int) -> float:
        if abs(score) >= UNPROVEN_WIN:
            return math.copysign(math.inf, score)
        return float(searcher.evaluation.value(score, searcher.board.memory))

    best = in_own_units(best_score)
    values = {move: in_own_units(score) for move, score in scores.items()} | {best_move: best}
    # With pruning, a move that is searched by itself gets a closer look than the search gave it.
    shown = {move: values[move] for move in sorted(values) if values[move] <= best}
    if result.move != best_move and shown.get(result.move) != best:
        note = CUT_SHORT.format(depth=depth, deeper=depth + 1)
    else:
        note = NO_TIME if len(scores) < len(others) else PRUNED if shown != values else ""
    line = _principal_variation(searcher, position, result.move, depth, deadline)
    return SearchInfo("alpha-beta", result.move, {"score": shown}, depth, result.nodes, line, note)


def _scores(
    searcher: Any, position: Position, moves: list[int], depth: int, deadline: float
) -> dict[int, int]:
    """The scores at a depth of as many of `moves` as there is time for."""
    scores = {}
    sees_replies = depth > 1 or not searcher.board.bindings.get("FULL_WIDTH")
    for move in moves:
        if time.perf_counter() >= deadline:
            break
        after = position.play(move)
        if after.winner:
            scores[move] = WIN
        elif sees_replies and after.winning_moves():
            scores[move] = -WIN
        else:
            found = searcher.search(
                position.board, position.mark, depth=depth, deadline=deadline, only_move=move
            )
            scores |= {move: found.score} if found.is_finished else {}
    return scores


def _principal_variation(
    searcher: Any, position: Position, move: int, depth: int, deadline: float
) -> tuple[int, ...]:
    line, position = [move], position.play(move)
    while len(line) < depth and not position.is_over and time.perf_counter() < deadline:
        found = searcher.search(
            position.board, position.mark, depth=depth - len(line), deadline=deadline
        )
        if not found.is_finished:
            break
        line.append(found.move)
        position = position.play(found.move)
    return tuple(line)
''',
"search.alphabeta.negamax": '''\
"""Alpha-beta with iterative deepening and a transposition table, on either board kernel.

Only moves that do not lose at once are played, so inside the tree the side to move never has a
win in one. A game won by stone number n scores `WIN - n`: a faster win scores more, a slower loss
less badly, and a score means the same at any distance from the root.

With `FULL_WIDTH` bound, it gives exactly the value of plain minimax at each depth: nothing is
extended or left out, and the last ply tries even the moves that lose at once.

With `SELECTIVE` bound, the evaluation and the moves' scores are logits, and unlikely moves are
searched less deeply or not at all. A win that it claims is still proven.
"""

import numpy as np

from ...jit.intrinsics import not_literal
from ...jit.kernel import kernel
from ...jit.memory import Layout, Memory
from ...jit.pointers import pointer
from ...models.nnue import LOGIT
from ...search.boards.geometry import MANY_MOVES, MAX_CELLS
from ...search.boards.lineboard import (
    evaluate,
    is_threatened,
    legal_moves,
    load,
    move_score,
    play,
    plies_to_win,
    safe_moves,
    undo,
    winning_cell,
)

FULL_WIDTH = SELECTIVE = False

WIN = 1 << 62
DECIDED = WIN - MAX_CELLS - 2
"""Scores at least this far from 0 are wins and losses, not estimates."""
UNPROVEN = MAX_CELLS + 3
UNPROVEN_WIN = DECIDED - UNPROVEN
"""From here to DECIDED are wins that pruning left unproven. Each is UNPROVEN below a true one."""

MAX_PLY = 128
BEAM = 16
"""Of MANY_MOVES or more, a search that is not SELECTIVE tries only so many."""

# A SELECTIVE search's reverse futility pruning and late-move reductions (LMR).
FUTILITY_MARGIN = LOGIT // 2
LMR_UNIT = 100  # The terms below are in hundredths of a ply.
LMR_PER_LOGIT = 130
LMR_PER_MOVE = 10
LMR_PER_DEPTH = 6
LMR_PV_ALLOWANCE = 50
LMR_MAX_DEPTH = 12  # Reductions stop growing at this depth.

EXACT, LOWER, UPPER = 0, 1, 2

# A transposition table entry is three words: the key, | move | bound | depth | age |, the score.
ENTRY_WORDS = 3
DEPTH_SHIFT, BOUND_SHIFT, MOVE_SHIFT = 20, 27, 29
AGE_MASK, DEPTH_MASK, BOUND_MASK = 0xFFFFF, 0x7F, 3
CELL_BITS, CELL_MASK = 12, 0xFFF
TT_MOVE_RANK = 1 << 36


def layout(slots: int) -> Layout:
    """The memory of a search whose table has room for so many positions."""
    return [
        *((name, np.int64) for name in ("limit", "resumes", "max_depth", "mask", "age")),
        *((name, np.int64) for name in ("depth", "move", "score")),
        # `move` and `score` follow the depth in progress. These are the last completed depth's.
        *((name, np.int64) for name in ("completed_move", "completed_score")),
        ("only_cell", np.int64),  # The one move that the root may play, or -1 for any.
        ("ranked", np.int64, MAX_PLY * MAX_CELLS),  # Each ply's moves: a score, then a cell.
        ("best_at", np.int64, MAX_CELLS),  # The last depth at which each root move was the best.
        ("table", np.int64, ENTRY_WORDS * slots),
    ]


@kernel(forceinline=True)
def _rank_moves(board: Memory, search: Memory, count: int, first: int, tt_move: int) -> int:
    """Copy `board.moves` to `search.ranked` from `first`, with ranks; return the highest score."""
    highest = -TT_MOVE_RANK
    for index in range(count):
        cell = not_literal(board.moves[index])
        if FULL_WIDTH and first == 0:  # So ties go to an earlier depth's choice, then the centre.
            score = search.best_at[cell]
        else:
            score = move_score(board, cell) if count > 1 else 0
            highest = max(highest, score)
            score = TT_MOVE_RANK if cell == tt_move else score
        search.ranked[first + index] = (score << CELL_BITS | CELL_MASK - index) << CELL_BITS | cell
    return highest


@kernel(forceinline=True)
def _next_move(search: Memory, start: int, end: int) -> int:
    """One step of a selection sort: most nodes cut off before the later moves are needed."""
    ranked, best = pointer(search.ranked), start
    for index in range(start + 1, end):
        best = index if ranked[index] > ranked[best] else best
    move: int = ranked[best]
    ranked[best] = ranked[start]
    return move


@kernel(forceinline=True)
def _reduction(depth: int, index: int, shortfall: int, is_pv_node: bool) -> int:
    """Late-move reduction, in plies, for a move whose logit is `shortfall` below the highest."""
    reduction = LMR_PER_LOGIT * shortfall // LOGIT + LMR_PER_MOVE * index
    reduction += LMR_PER_DEPTH * min(depth, LMR_MAX_DEPTH) - LMR_PV_ALLOWANCE * is_pv_node
    return max(reduction, 0) // LMR_UNIT


@kernel
def _negamax(board: Memory, search: Memory, depth: int, ply: int, alpha: int, beta: int) -> int:
    """The position's score if it is between `alpha` and `beta`, else a bound beyond the one passed.

    Once the node limit is reached, the score means nothing and nothing is stored.
    """
    stones: int = board.stones
    if stones == board.size:
        return 0
    forced = not FULL_WIDTH and winning_cell(board, 1 - board.side) >= 0
    plies = 0 if forced or ply == 0 else plies_to_win(board)
    if plies:
        return WIN - stones - plies
    if (depth <= 0 and not forced) or ply == MAX_PLY - 1:
        return max(1 - DECIDED, min(evaluate(board), DECIDED - 1))
    # A search that reaches the end of the game can be exact, so it prunes nothing.
    prunes = SELECTIVE and depth < board.size - stones
    if prunes and ply > 0 and not forced and abs(beta) < UNPROVEN_WIN and not is_threatened(board):
        static = evaluate(board)
        if static - FUTILITY_MARGIN * (depth + 1) >= beta:  # Reverse futility pruning.
            return static
    if ply == 0 and search.only_cell >= 0:
        count, board.moves[0], board.is_partial = 1, search.only_cell, 0
    else:
        count = legal_moves(board) if FULL_WIDTH and depth == 1 else safe_moves(board)
    if count == 0:
        return stones + 2 - WIN
    if alpha >= WIN - stones - 3:  # Mate distance pruning: no win from here is faster.
        return WIN - stones - 3

    slot, tt_move = ENTRY_WORDS * (board.key & search.mask), -1
    uses_table = depth > (0 if SELECTIVE else 1)  # Near a leaf, searching is cheaper.
    entry = search.table[slot + 1] if uses_table else 0
    current = entry & AGE_MASK == search.age
    stored_depth = entry >> DEPTH_SHIFT & DEPTH_MASK
    if current and search.table[slot] == board.key:
        bound, score = entry >> BOUND_SHIFT & BOUND_MASK, search.table[slot + 2]
        tt_move = entry >> MOVE_SHIFT & CELL_MASK
        is_cutoff = (bound != UPPER and score >= beta) or (bound != LOWER and score <= alpha)
        is_proof = SELECTIVE and (score >= DECIDED if score >= beta else score <= -DECIDED)
        if is_cutoff and (stored_depth >= depth or is_proof) and ply > 0:
            return int(score)

    first = ply * board.size
    highest = _rank_moves(board, search, count, first, tt_move)
    width, is_partial = count, board.is_partial != 0
    if count >= MANY_MOVES and not FULL_WIDTH and not SELECTIVE:
        width, is_partial = BEAM, True
    child_depth = depth if forced and ply > 0 else depth - 1  # A forced reply costs no depth.
    best, best_cell, bound = -WIN, tt_move, UPPER
    for index in range(width):
        move = _next_move(search, first + index, first + count)
        cell, reduction = move & CELL_MASK, 0
        if prunes and index > 0:
            shortfall = highest - (move >> 2 * CELL_BITS)
            reduction = _reduction(depth, index, shortfall, beta - alpha > 1)
            # Late-move pruning. It waits for a move that does not lose, so a loss stays a proof.
            if reduction > child_depth + 1 and best > -UNPROVEN_WIN and ply > 0:
                break
            reduction = min(reduction, child_depth)
        play(board, cell)
        # Principal variation search: later moves get a null window first.
        score = alpha + 1
        if reduction:
            score = -_negamax(board, search, child_depth - reduction, ply + 1, -alpha - 1, -alpha)
        if index > 0 and score > alpha:
            score = -_negamax(board, search, child_depth, ply + 1, -alpha - 1, -alpha)
        if index == 0 or alpha < score < beta:
            score = -_negamax(board, search, child_depth, ply + 1, -beta, -alpha)
        undo(board, cell)
        if board.nodes >= search.limit:
            return 0
        if score > best:
            best, best_cell = score, cell
        if score > alpha:
            alpha, bound = score, EXACT
            if ply == 0:
                search.move, search.score = cell, score
        if score >= beta:
            bound = LOWER
            break

    if is_partial and best <= -DECIDED:  # A move that was left out might hold.
        best += UNPROVEN
    if uses_table and (not current or depth + 2 >= stored_depth):
        search.table[slot], search.table[slot + 2] = board.key, best
        result = best_cell << MOVE_SHIFT | bound << BOUND_SHIFT
        search.table[slot + 1] = result | depth << DEPTH_SHIFT | search.age
    return best


@kernel
def _start(
    board: Memory, search: Memory, cells: Memory, side: int, depth: int, slots: int, only_cell: int
) -> None:
    """Set up a search of `cells` to `depth`, with so many slots of table.

    Unless `only_cell` is -1, it is the root's only move, and must neither win nor lose at once.
    """
    load(board, cells, side)
    search.age += 1  # Age out the table, so that a search does not depend on earlier ones.
    if search.age > AGE_MASK:
        search.age = 1
        for index in range(len(search.table)):
            search.table[index] = 0
    for cell in range(board.size):
        search.best_at[cell] = 0
    search.mask = slots - 1
    search.move = search.only_cell = only_cell
    search.depth = search.score = board.nodes = 0
    search.max_depth = min(depth, board.size - board.stones, MAX_PLY - 1)
    if only_cell >= 0:
        return
    if winning_cell(board, side) >= 0:
        search.move, search.score = winning_cell(board, side), WIN - board.stones - 1
        search.depth = search.max_depth = 1
    elif (legal_moves(board) if FULL_WIDTH else safe_moves(board)) == 0:
        search.move, search.score = winning_cell(board, 1 - side), board.stones + 2 - WIN
        search.depth = search.max_depth = 2
    else:
        search.move = board.moves[0]


@kernel
def deepen(
    board: Memory, search: Memory, cells: Memory, side: int, depth: int, slots: int, only_cell: int
) -> tuple[int, int, int, int, bool]:
    """Go on to ever greater depths, until `board.nodes` reaches `search.limit`.

    It begins with `_start`, or with `search.resumes` set goes on where it stopped. Return the best
    cell (-1 if all are as bad), its score, the last depth completed, the nodes searched, and
    whether it finished.
    """
    if not search.resumes:
        _start(board, search, cells, side, depth, slots, only_cell)
    root, infinity = not_literal(0), not_literal(WIN)
    while search.depth < search.max_depth and board.nodes < search.limit:
        score = _negamax(board, search, search.depth + 1, root, -infinity, infinity)
        if board.nodes < search.limit:
            search.depth += 1
            search.best_at[search.move] = search.depth
            search.completed_move = search.move
            search.completed_score = search.score = score
            # Forced replies can reveal a long win first. It is the fastest once no shorter one
            # could hide: a win is seen two plies early, when the loser has no safe move.
            if (
                abs(score) >= UNPROVEN_WIN
                and search.depth + 2 >= (WIN - abs(score)) % UNPROVEN - board.stones
            ):
                search.max_depth = search.depth
    return search.move, search.score, search.depth, board.nodes, search.depth >= search.max_depth
''',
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
"search.boards.nnue": "",
"search.boards.nnue.accumulator": '''\
"""The NNUE's hidden layer before its ReLU, kept for each number of stones so that undoing is free.

A board names each feature by whose it is, and the network by whether it is the mover's. So a row
holds the hidden units twice: with side 0 to move, then with side 1. The accumulator sums the rows
of the features that stones have brought, less those that they ended. Lines that no stone touches
therefore count for nothing, however large the board.
"""

from typing import Any

import numpy as np

from ....board.rules import Rules
from ....jit.intrinsics import not_literal
from ....jit.kernel import kernel
from ....jit.memory import Layout, Memory
from ....jit.pointers import pointer
from ....jit.vectors import ROW_LENGTH, add_rows
from ....models.nnue import HIDDEN_UNITS, LEAK
from ....search.boards.geometry import MAX_CELLS, shared_layout, shared_values

PHASE_STARTS = (6, 12, 20, 30, 44, 62, 86)
"""A game's phase is how many of these its number of empty cells reaches."""

MOST_CHANGES = 128  # A stone changes up to 57 cells, for both sides.

NO_FEATURE, PHASES = 0, 1
FIRST_FEATURE = PHASES + 2 * (len(PHASE_STARTS) + 1)
"""The features below this are the hidden units' biases: by phase, and by the parity of the rows."""


def layout(features: int) -> Layout:
    """The fields that both boards have."""
    return [
        ("rows", np.int16, features * ROW_LENGTH),
        ("sums", np.int32, (MAX_CELLS + 2) * ROW_LENGTH),  # Zeros, then by the number of stones.
        ("changes", np.int32, 2 * MOST_CHANGES),  # A move's: features that it adds and removes.
        ("policy", np.int16, 2 * features),  # At 2 * feature + the side to move.
        ("phase", np.int16, MAX_CELLS + 1),  # Its feature, by the number of stones.
        ("played", np.int16, MAX_CELLS),  # The cell of each stone, in order.
        ("trail_end", np.int64, MAX_CELLS + 1),  # How much of `trail` so many stones use.
        *shared_layout(MAX_CELLS),
    ]


def first_values(rules: Rules) -> dict[str, Any]:
    """The constant part of `layout`."""
    phases = np.searchsorted(PHASE_STARTS, np.arange(rules.cells, -1, -1), side="right")
    odd_rows = rules.gravity and rules.rows % 2
    return {"phase": PHASES + 2 * phases + odd_rows, **shared_values(rules)}


@kernel(forceinline=True)
def add_change(board: Memory, count: int, added: int, removed: int) -> int:
    """List one more change of feature after the first `count`; return the new count."""
    changes = pointer(board.changes)
    changes[2 * count], changes[2 * count + 1] = added, removed
    return count + 1


@kernel(forceinline=True)
def update(board: Memory, count: int) -> None:
    """Make this position's sum from that with one stone fewer, and the changes listed."""
    add_rows(pointer(board.sums), board.stones, pointer(board.rows), pointer(board.changes), count)


@kernel(forceinline=True)
def move_weight(board: Memory, feature: int) -> int:
    """What a feature adds to a move's logit."""
    weight: int = pointer(board.policy)[2 * feature + board.side]
    return weight


@kernel(forceinline=True)
def start(board: Memory) -> None:
    """Set the sum of the empty board."""
    update(board, add_change(board, not_literal(0), board.phase[0], NO_FEATURE))


@kernel(forceinline=True)
def push(board: Memory, cell: int) -> int:
    """Put down a stone for the side to move, and pass the turn. Start the list of changes."""
    stones, side, phase = board.stones, board.side, pointer(board.phase)
    pointer(board.played)[stones] = cell
    pointer(board.cells)[cell] = side + 1
    board.key ^= pointer(board.keys)[2 * cell + side]
    board.stones, board.side = stones + 1, 1 - side
    board.nodes += 1
    return add_change(board, not_literal(0), phase[stones + 1], phase[stones])


@kernel(forceinline=True)
def pop(board: Memory, cell: int) -> None:
    """Take back the last stone, and give the turn to its side."""
    cells = pointer(board.cells)
    board.side = cells[cell] - 1
    cells[cell] = 0
    board.key ^= pointer(board.keys)[2 * cell + board.side]
    board.stones -= 1


@kernel(forceinline=True)
def evaluate(board: Memory) -> int:
    """The logit that the side to move wins."""
    sums, half = pointer(board.sums), HIDDEN_UNITS // 2
    first, score = (board.stones + 1) * ROW_LENGTH + board.side * HIDDEN_UNITS, 0
    for unit in range(half):
        plus, minus = sums[first + unit], sums[first + half + unit]
        score += max(plus, plus >> LEAK) - max(minus, minus >> LEAK)
    return score
''',
"search.boards.nnue.gomoku_board": '''\
"""The NNUE's board without gravity. It keeps each empty cell's patterns, for both sides.

A position's features are those cells' combinations of patterns. The patterns also prove wins
without a search, and leave only a few answers to an open three. `lineboard` has the operations.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....board.lines import DIRECTIONS
from ....board.rules import MAX_SIDE, Rules
from ....jit.intrinsics import not_literal, popcount
from ....jit.kernel import kernel
from ....jit.memory import Memory
from ....jit.pointers import pointer
from ....models.nnue import INAROWS
from ....search.boards.geometry import MANY_MOVES, MAX_CELLS
from ....search.boards.nnue import accumulator, patterns
from ....search.boards.nnue.accumulator import (
    FIRST_FEATURE,
    add_change,
    move_weight,
    pop,
    push,
    update,
)
from ....search.boards.nnue.patterns import (
    COMBINATIONS,
    DOUBLE_THREE,
    FIVE,
    FOUR,
    FOUR_THREE,
    OPEN_FOUR,
    THREATS,
)

# Features: a cell's combination, at FIRST_FEATURE + 2 * its number + side. Then, for moves alone,
# (the danger that the mover is in, its threat on the cell, the other side's threat on the cell).
MOVE_FEATURES = FIRST_FEATURE + 2 * len(COMBINATIONS)
DANGERS = 4
FEATURES = MOVE_FEATURES + DANGERS * THREATS * THREATS

# How many cells a side has with each threat from FOUR up is one word, in fields of so many bits.
COUNT_BITS, COUNT_MASK = 12, 0xFFF
# A cell's state is four bits for each direction's pattern: side 0's, and above them side 1's.
SIDE_BITS, SIDE_MASK, BOTH_PATTERNS = 16, 0xFFFF, 0xF000F
CELL_BITS, CELL_MASK = 12, 0xFFF
SHIFT_BITS, SHIFT_MASK = 5, 31
WORD_BITS, WORD_MASK = 5, 31  # A set of cells has 32 to a word.
NEAR = 2
CONTEMPT_OWN_SCALE, CONTEMPT_OTHER_SCALE = 1.25, 0.85

_LONGEST = INAROWS[-1]
_MOST_NEIGHBOURS = 8 * (_LONGEST - 1)

LAYOUT = [
    *accumulator.layout(FEATURES),
    *((name, np.int64) for name in ("inarow", "height", "danger")),
    ("counts", np.int64, 2 * (MAX_CELLS + 1)),  # At 2 * stones + side.
    ("count_of", np.int64, MOVE_FEATURES),  # What a feature adds to them.
    ("state", np.int64, MAX_CELLS),  # Of a filled cell, 0.
    # For `undo`: a cell's earlier state, the cell, and whether its threats changed.
    ("trail", np.int64, MAX_CELLS * (_MOST_NEIGHBOURS + 1)),
    ("new_states", np.int64, _MOST_NEIGHBOURS + 1),  # After a move, each with its cell.
    ("fours", np.int64, 2 * (MAX_CELLS // 32 + 1)),  # Sets of cells that make a four or better.
    ("filled", np.int64, MAX_SIDE + 2 * NEAR),  # A bit for each stone, at its row + NEAR.
    ("stretches", np.int64, 4 ** (_LONGEST - 1)),  # Side 0's, and SIDE_BITS above it side 1's.
    ("rays", np.int32, 4 * MAX_CELLS),  # At 4 * cell + direction: the ray ahead, then that behind.
    ("first_neighbour", np.int32, MAX_CELLS + 1),
    ("neighbours", np.int32, MAX_CELLS * _MOST_NEIGHBOURS),  # A place in `rays`, then a shift.
    ("feature_of", np.int16, 1 << SIDE_BITS),  # Side 0's feature, by its part of a state.
    ("patterns", np.int8, 4**_LONGEST),
    ("threat_of", np.int8, MOVE_FEATURES),
    ("row_of", np.int8, MAX_CELLS),
]


def first_values(rules: Rules) -> dict[str, Any]:
    """LAYOUT for the empty board, less the weights."""
    inarow, ray_bits = rules.inarow, 2 * (rules.inarow - 1)
    stretches = patterns.stretches(inarow, 1) | patterns.stretches(inarow, 2) << SIDE_BITS
    line_patterns = np.array(patterns.line_patterns(inarow))
    feature_of = FIRST_FEATURE + 2 * patterns.combination_numbers()
    threat_of = np.array(
        [0] * FIRST_FEATURE + [patterns.threat_of(c) for c in COMBINATIONS for _ in "01"]
    )
    count_of = (threat_of >= FOUR) << COUNT_BITS * np.maximum(threat_of - FOUR, 0)

    rays, neighbours, is_on_board = _empty_rays(rules)
    ahead, behind = (stretches[ray] & SIDE_MASK for ray in divmod(rays, 1 << ray_bits))
    states = line_patterns[ahead << inarow | behind] @ 16 ** np.arange(4)
    return {
        "inarow": inarow,
        "height": rules.rows,
        # With three in a row or more, no first stone makes a four: `fours` starts empty.
        "counts": [count_of[feature_of[states]].sum()] * 2,
        "count_of": count_of,
        "state": states | states << SIDE_BITS,
        "stretches": stretches,
        "rays": rays.ravel(),
        "first_neighbour": [0, *np.cumsum(is_on_board.sum(axis=(1, 2)))],
        "neighbours": neighbours[is_on_board],
        "feature_of": feature_of,
        "patterns": line_patterns,
        "threat_of": threat_of,
        "row_of": np.arange(rules.cells) // rules.columns,
        **accumulator.first_values(rules),
    }


def _empty_rays(rules: Rules) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Each cell's `rays`, its `neighbours` (cells, directions, places), and which exist."""
    reach = np.arange(1, rules.inarow)
    distances, shifts = np.r_[-reach, reach], 2 * np.arange(2 * len(reach))
    row, column = np.divmod(np.arange(rules.cells)[:, None, None], rules.columns)
    down, right = np.array(DIRECTIONS).T[:, :, None]
    row, column = row + down * distances, column + right * distances
    is_on_board = (row >= 0) & (row < rules.rows) & (column >= 0) & (column < rules.columns)
    places = 4 * (row * rules.columns + column) + np.arange(4)[:, None]
    # A cell is behind the neighbours ahead of it, so it is in the other half of their rays.
    neighbours = places << SHIFT_BITS | np.roll(shifts, len(reach))
    return (3 * ~is_on_board << shifts).sum(axis=2), neighbours, is_on_board


def weight_indices(rules: Rules) -> NDArray[np.intp]:
    """Shape (features, 2): each feature's place in the model, with either side to move."""
    features = np.arange(FEATURES)
    swapped = features.copy()
    swapped[FIRST_FEATURE:MOVE_FEATURES] = (
        features[FIRST_FEATURE:MOVE_FEATURES].reshape(-1, 2)[:, ::-1].ravel()
    )
    return np.column_stack([features, swapped])


def with_contempt(rows: NDArray[np.int16], side: int) -> NDArray[np.int16]:
    """The accumulator's rows, with one side's patterns counting for more and the other's for less.

    An even-handed search blocks every line when it is behind, and so draws with weaker players.
    """
    scales = np.ones((FEATURES, 1))
    scales[FIRST_FEATURE:MOVE_FEATURES] = CONTEMPT_OTHER_SCALE
    scales[FIRST_FEATURE + side : MOVE_FEATURES : 2] = CONTEMPT_OWN_SCALE
    scaled, limit = np.rint(rows.reshape(FEATURES, -1) * scales), np.iinfo(np.int16).max
    return np.asarray(scaled.clip(-limit, limit), np.int16).ravel()


@kernel(forceinline=True)
def _feature(board: Memory, state: int, side: int) -> int:
    feature: int = pointer(board.feature_of)[state >> SIDE_BITS * side & SIDE_MASK] + side
    return feature


@kernel(forceinline=True)
def _threat(board: Memory, cell: int, side: int) -> int:
    threat: int = pointer(board.threat_of)[_feature(board, pointer(board.state)[cell], side)]
    return threat


@kernel(forceinline=True)
def _pattern(board: Memory, cell: int, side: int, direction: int) -> int:
    pattern: int = pointer(board.state)[cell] >> SIDE_BITS * side + 4 * direction & 15
    return pattern


@kernel(forceinline=True)
def _count(board: Memory, side: int, threat: int) -> int:
    """How many cells have a threat, from FOUR up."""
    counts: int = pointer(board.counts)[2 * board.stones + side]
    return counts >> COUNT_BITS * (threat - FOUR) & COUNT_MASK


@kernel(forceinline=True)
def _is_four(threat: int) -> bool:
    return (threat >= FOUR) & (threat != DOUBLE_THREE)


@kernel(forceinline=True)
def _mark_fours(board: Memory, cell: int) -> None:
    """Bring a cell's bits in `fours` up to date with its state."""
    fours, bit = pointer(board.fours), cell & WORD_MASK
    for side in range(2):
        word, is_four = 2 * (cell >> WORD_BITS) + side, _is_four(_threat(board, cell, side))
        fours[word] = fours[word] & ~(1 << bit) | int(is_four) << bit


@kernel(forceinline=True)
def _flip_filled(board: Memory, cell: int) -> None:
    row = pointer(board.row_of)[cell]
    pointer(board.filled)[row + NEAR] ^= 1 << cell - row * board.columns


@kernel
def _update_patterns(board: Memory, cell: int, mark: int) -> int:
    """Update the patterns of the cells in line with a new stone, into `board.new_states`.

    Return a mask of those that changed.
    """
    inarow, ray_bits, first = board.inarow, 2 * (board.inarow - 1), board.first_neighbour[cell]
    rays, stretches, state = pointer(board.rays), pointer(board.stretches), pointer(board.state)
    new_states, line_patterns = pointer(board.new_states), pointer(board.patterns)
    new_states[0], changed = cell, 1
    for index in range(1, board.first_neighbour[cell + 1] - first + 1):
        entry = pointer(board.neighbours)[first + index - 1]
        place = entry >> SHIFT_BITS
        ray = rays[place] = rays[place] + (mark << (entry & SHIFT_MASK))
        both = stretches[ray >> ray_bits] << inarow | stretches[ray & (1 << ray_bits) - 1]
        found = line_patterns[both & SIDE_MASK] | line_patterns[both >> SIDE_BITS] << SIDE_BITS
        neighbour, shift = place >> 2, 4 * (place & 3)
        after = state[neighbour] & ~(BOTH_PATTERNS << shift) | found << shift
        new_states[index] = after << CELL_BITS | neighbour
        # Whether a state changes can't be predicted, so this does not branch on it.
        changed |= (
            int((after != state[neighbour]) & (pointer(board.cells)[neighbour] == 0)) << index
        )
    return changed


@kernel
def play(board: Memory, cell: int) -> None:
    state, counts, count_of = pointer(board.state), pointer(board.counts), pointer(board.count_of)
    stones, mark = board.stones, board.side + 1
    end, first, second = board.trail_end[stones], counts[2 * stones], counts[2 * stones + 1]
    changes = push(board, cell)
    _flip_filled(board, cell)
    changed = _update_patterns(board, cell, mark)
    while changed:
        entry = pointer(board.new_states)[popcount((changed & -changed) - 1)]
        changed &= changed - 1
        neighbour, after = entry & CELL_MASK, entry >> CELL_BITS
        before, state[neighbour] = state[neighbour], after
        old_first, new_first = _feature(board, before, 0), _feature(board, after, 0)
        old_second, new_second = _feature(board, before, 1), _feature(board, after, 1)
        changes = add_change(board, changes, new_first, old_first)
        changes = add_change(board, changes, new_second, old_second)
        first_gain = count_of[new_first] - count_of[old_first]
        second_gain = count_of[new_second] - count_of[old_second]
        first, second = first + first_gain, second + second_gain
        has_new_threats = first_gain | second_gain != 0
        pointer(board.trail)[end] = (before << CELL_BITS | neighbour) << 1 | has_new_threats
        end += 1
        if has_new_threats:
            _mark_fours(board, neighbour)
    pointer(board.trail_end)[stones + 1] = end
    counts[2 * stones + 2], counts[2 * stones + 3] = first, second
    update(board, changes)


@kernel
def undo(board: Memory, cell: int) -> None:
    pop(board, cell)
    _flip_filled(board, cell)
    mark, rays, trail = board.side + 1, pointer(board.rays), pointer(board.trail)
    for index in range(board.first_neighbour[cell], board.first_neighbour[cell + 1]):
        entry = pointer(board.neighbours)[index]
        rays[entry >> SHIFT_BITS] -= mark << (entry & SHIFT_MASK)
    for index in range(board.trail_end[board.stones], board.trail_end[board.stones + 1]):
        entry = trail[index]
        neighbour = entry >> 1 & CELL_MASK
        pointer(board.state)[neighbour] = entry >> CELL_BITS + 1
        if entry & 1:
            _mark_fours(board, neighbour)


@kernel
def _list_fours(board: Memory, side: int, count: int) -> int:
    """Add the cells where `side` makes a four to the `count` in `board.moves`; return the sum."""
    for word in range((board.size >> WORD_BITS) + 1):
        bits = pointer(board.fours)[2 * word + side]
        while bits:
            pointer(board.moves)[count] = (word << WORD_BITS) + popcount((bits & -bits) - 1)
            bits &= bits - 1
            count += 1
    return count


@kernel
def _find(board: Memory, side: int, threat: int) -> int:
    """A cell where `side` has a threat that includes a four, or -1."""
    for word in range((board.size >> WORD_BITS) + 1):
        bits = pointer(board.fours)[2 * word + side]
        while bits:
            cell = (word << WORD_BITS) + popcount((bits & -bits) - 1)
            if _threat(board, cell, side) == threat:
                return cell
            bits &= bits - 1
    return -1


@kernel(forceinline=True)
def winning_cell(board: Memory, side: int) -> int:
    return _find(board, side, not_literal(FIVE)) if _count(board, side, FIVE) else -1


@kernel
def _shares_a_four(board: Memory, cell: int, other_cell: int, side: int) -> bool:
    """Whether two cells may be the gaps of one line that `side` lacks only two stones of."""
    down = board.row_of[other_cell] - board.row_of[cell]
    right = other_cell - cell - down * board.columns
    if max(abs(down), abs(right)) >= board.inarow or (down and right and abs(down) != abs(right)):
        return False
    direction = 0 if down == 0 else 1 if right == 0 else 2 if down == right else 3
    weaker = min(
        _pattern(board, cell, side, direction), _pattern(board, other_cell, side, direction)
    )
    return weaker >= FOUR


@kernel
def plies_to_win(board: Memory) -> int:
    """In how many plies the patterns prove that the mover wins, or 0.

    Neither side may have a five to make. An open four has two cells to block, so it wins in 3
    plies. A four-three or a double three leaves an open three after the reply, and so wins in 5,
    unless that reply can be a four.
    """
    side, other = board.side, 1 - board.side
    if _count(board, side, OPEN_FOUR):
        return 3
    has_four_three = _count(board, side, FOUR_THREE) > 0
    if not has_four_three and not _count(board, side, DOUBLE_THREE):
        return 0
    their_fours = _count(board, other, FOUR) + _count(board, other, FOUR_THREE)
    if their_fours + _count(board, other, OPEN_FOUR) == 0:
        return 5
    if has_four_three:
        mine = _list_fours(board, side, not_literal(0))
        for index in range(mine):
            cell = board.moves[index]
            wins = _threat(board, cell, side) == FOUR_THREE
            for reply in range(mine if wins else 0):
                block = board.moves[reply]
                if block != cell and _is_four(_threat(board, block, other)):
                    wins = wins and not _shares_a_four(board, cell, block, side)
            if wins:
                return 5
    return 0


@kernel(forceinline=True)
def is_threatened(board: Memory) -> bool:
    """Whether the mover would lose by passing."""
    return _count(board, 1 - board.side, OPEN_FOUR) > 0


@kernel(forceinline=True)
def _danger(board: Memory) -> int:
    """The other side's worst next move: 1 a double three, 2 a four-three, 3 an open four."""
    other = 1 - board.side
    if is_threatened(board):
        return 3
    return 2 if _count(board, other, FOUR_THREE) else int(_count(board, other, DOUBLE_THREE) > 0)


@kernel
def _defences(board: Memory) -> int:
    """The answers to an open three. Any move that neither makes a four nor blocks it loses."""
    side, other = board.side, 1 - board.side
    danger = _find(board, other, not_literal(OPEN_FOUR))
    count = _list_fours(board, side, not_literal(0))
    for index in range(count, _list_fours(board, other, count)):
        cell = board.moves[index]
        blocks = cell == danger or _shares_a_four(board, danger, cell, other)
        if blocks and not _is_four(_threat(board, cell, side)):
            board.moves[count] = cell
            count += 1
    return count


@kernel
def _near_moves(board: Memory) -> int:
    """The empty cells within NEAR rows and columns of a stone."""
    filled, count = pointer(board.filled), 0
    for row in range(board.height):
        near = 0
        for offset in range(2 * NEAR + 1):
            near |= filled[row + offset]
        for _ in range(NEAR):
            near |= near << 1 | near >> 1
        near &= ~filled[row + NEAR] & (1 << board.columns) - 1
        while near:
            pointer(board.moves)[count] = row * board.columns + popcount((near & -near) - 1)
            near &= near - 1
            count += 1
    return count


@kernel
def safe_moves(board: Memory) -> int:
    other, empty = 1 - board.side, board.size - board.stones
    board.is_partial, board.danger = 0, _danger(board)
    fives = _count(board, other, FIVE)
    if fives:
        board.moves[0] = winning_cell(board, other)
        return int(fives == 1)
    if is_threatened(board):
        return _defences(board)
    if empty >= MANY_MOVES:
        board.moves[0] = board.order[0]
        count = max(_near_moves(board), 1)  # On the empty board, the centre.
        board.is_partial = count < empty
        return count
    count = 0
    for rank in range(board.size):
        if not board.cells[board.order[rank]]:
            board.moves[count] = board.order[rank]
            count += 1
    return count


@kernel(forceinline=True)
def move_score(board: Memory, cell: int) -> int:
    side, other, state = board.side, 1 - board.side, pointer(board.state)[cell]
    danger = board.danger
    mine, theirs = _feature(board, state, side), _feature(board, state, other)
    threat_of = pointer(board.threat_of)
    both = MOVE_FEATURES + (danger * THREATS + threat_of[mine]) * THREATS + threat_of[theirs]
    return move_weight(board, mine) + move_weight(board, theirs) + move_weight(board, both)
''',
"search.boards.nnue.gravity_board": '''\
"""The NNUE's board with gravity. `lineboard` documents the operations.

Its features are each line's stones, and each column's threats. Connect Four is decided by who is
left to fill which cell, so no feature depends on the board's size but through that: a row's parity
is counted from the top, and a model has two sets of weights, by whether the mover would fill the
board's last cell.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....board.grids import line_indices
from ....board.rules import MAX_SIDE, Rules
from ....jit.intrinsics import popcount
from ....jit.kernel import kernel
from ....jit.memory import Memory
from ....jit.pointers import pointer
from ....models.nnue import INAROWS
from ....search.boards.geometry import MAX_CELLS, MAX_LINES, crossings
from ....search.boards.nnue import accumulator
from ....search.boards.nnue.accumulator import (
    FIRST_FEATURE,
    NO_FEATURE,
    add_change,
    move_weight,
    pop,
    push,
    update,
)

# Features, in blocks. "Owners" has a bit for each side that would complete a line on a cell.
#
#   QUIET    a column with stones and no threat: 0 to 3 empty cells, or more by their parity
#   LOWEST   a column's lowest threat: (owners, parity, distance from the stones, owners just above)
#   ABOVE    its others: (the lowest's owners, its parity, owners on even rows, owners on odd rows)
#   LINES    (direction, its lowest cell's parity, that cell's height, mask of stones, their side)
#
# A line with both sides' stones has the full mask, which no open line has.
DISTANCES, HEIGHTS, LINE_KINDS = 5, 3, 18
QUIET = FIRST_FEATURE
LOWEST = QUIET + 6
ABOVE = LOWEST + 4 * 2 * DISTANCES * 4
LINES = ABOVE + 4 * 2 * 4 * 4

# A column's state is so many words. Its threats are a bit for each height, one word a side.
THREATS, HEIGHT = 0, 2
LOWEST_FEATURE = 3  # Its QUIET or LOWEST feature.
ABOVE_FEATURE = 4
NUMBER, COLUMN_WORDS = 5, 6
EVERY_OTHER_ROW = 0x5555555555555555
PLACE_BITS, PLACE_MASK = 3, 7

_LONGEST = INAROWS[-1]

LAYOUT = [
    *accumulator.layout(LINES + (LINE_KINDS << _LONGEST + 1)),
    *((name, np.int64) for name in ("inarow", "top")),
    ("state", np.int64, COLUMN_WORDS * MAX_SIDE),
    # For `undo`, columns' earlier states. Each stone saves one, and so does each new threat.
    ("trail", np.int64, COLUMN_WORDS * 3 * MAX_CELLS),
    ("wins", np.int64, 2 * (MAX_CELLS + 1)),  # The columns that win at once, at 2 * stones + side.
    ("first_crossing", np.int32, MAX_CELLS + 1),
    ("crossings", np.int32, MAX_LINES * _LONGEST),  # A line through a cell, and its place there.
    ("masks", np.int32, MAX_LINES),  # Side 0's stones, and above them side 1's.
    ("line_base", np.int16, MAX_LINES),  # The first feature of a line's kind.
    ("line_cells", np.int16, MAX_LINES * _LONGEST),
    ("offset_of", np.int16, 4**_LONGEST),  # A line's feature less its base, by its `masks`.
    ("gap_of", np.int8, 4**_LONGEST),  # The place of the one cell that a line lacks, or -1.
    ("column_of", np.int8, MAX_CELLS),
    ("height_of", np.int8, MAX_CELLS),
]


def first_values(rules: Rules) -> dict[str, Any]:
    """LAYOUT for the empty board, less the weights."""
    inarow, full = rules.inarow, (1 << rules.inarow) - 1
    lines = line_indices(rules.rows, rules.columns, inarow)[:, ::-1]  # The lowest cell first.
    row, column = np.divmod(np.arange(rules.cells), rules.columns)
    height, lowest, highest = rules.rows - 1 - row, lines[:, 0], lines[:, -1]
    direction = np.where(row[lowest] == row[highest], 0, 1 + (column[lowest] != column[highest]))
    kind = (2 * direction + row[lowest] % 2) * HEIGHTS + np.minimum(height[lowest], HEIGHTS - 1)
    first_crossing, line, place = crossings(rules)

    second, first = np.divmod(np.arange(4**inarow), full + 1)
    is_dead = (first > 0) & (second > 0)
    mask = np.where(is_dead, full, first | second)
    gap_of = np.full(full + 1, -1)
    gap_of[full ^ 1 << np.arange(inarow)] = range(inarow)
    state = np.zeros((rules.columns, COLUMN_WORDS), int)
    state[:, NUMBER] = range(rules.columns)
    return {
        "inarow": inarow,
        "top": rules.rows - 1,
        "state": state.ravel(),
        "first_crossing": first_crossing,
        "crossings": line << PLACE_BITS | inarow - 1 - place,
        "line_base": LINES + (kind << inarow + 1),
        "line_cells": lines.ravel(),
        "offset_of": 2 * mask + ((second > 0) & ~is_dead),
        "gap_of": gap_of[mask],
        "column_of": column,
        "height_of": height,
        **accumulator.first_values(rules),
    }


def weight_indices(rules: Rules) -> NDArray[np.intp]:
    """Shape (features, 2): each feature's place in the model, with either side to move."""
    inarow, owners = rules.inarow, [0, 2, 1, 3]
    features = np.arange(LINES + (LINE_KINDS << inarow + 1))
    lowest = features[LOWEST:ABOVE].reshape(4, 2, DISTANCES, 4)
    above = features[ABOVE:LINES].reshape(4, 2, 4, 4)
    lines = features[LINES:].reshape(3, -1, 1 << inarow, 2)
    # A line across and its mirror image share weights. Empty and dead lines count for nothing.
    mirrored = [int(f"{mask:0{inarow}b}"[::-1], 2) for mask in range(1 << inarow)]
    lines[0] = np.minimum(lines[0], lines[0][:, mirrored])
    lines[:, :, [0, -1]] = NO_FEATURE
    swapped = np.concatenate(
        [
            features[:LOWEST],
            lowest[owners][..., owners].ravel(),
            above[owners][:, :, owners][..., owners].ravel(),
            lines[..., ::-1].ravel(),
        ]
    )
    fills_last = np.arange(2) == (rules.cells - 1) % 2
    indices = np.column_stack([features, swapped])
    return np.asarray(indices + len(features) * (fills_last & (indices != NO_FEATURE)))


@kernel(forceinline=True)
def _owners(first: int, second: int, rows: int) -> int:
    """Which sides have a threat on some of `rows`, given their threats in a column."""
    return int(first & rows != 0) + 2 * int(second & rows != 0)


@kernel(forceinline=True)
def _save(board: Memory, column: int) -> None:
    """Keep a column's state for `undo`, before it changes."""
    end = pointer(board.trail_end)[board.stones]
    for word in range(COLUMN_WORDS):
        pointer(board.trail)[end + word] = pointer(board.state)[COLUMN_WORDS * column + word]
    pointer(board.trail_end)[board.stones] = end + COLUMN_WORDS


@kernel(forceinline=True)
def _refresh(board: Memory, column: int, changes: int) -> int:
    """Bring a column's features and winning moves up to date with its height and threats."""
    state, at, wins = pointer(board.state), COLUMN_WORDS * column, pointer(board.wins)
    height = state[at + HEIGHT]
    first, second = state[at + THREATS] >> height, state[at + THREATS + 1] >> height
    for side in range(2):
        here = (second if side else first) & 1
        index = 2 * board.stones + side
        wins[index] = wins[index] & ~(1 << column) | here << column

    empty = board.top + 1 - height
    feature = QUIET + min(empty, 4 + (empty & 1)) if height else NO_FEATURE
    others = NO_FEATURE
    threats = first | second
    if threats:
        lowest = threats & -threats
        distance = popcount(lowest - 1)
        kind = 2 * _owners(first, second, lowest) + (empty - 1 - distance & 1)
        feature = LOWEST + (kind * DISTANCES + min(distance, DISTANCES - 1)) * 4
        feature += _owners(first, second, lowest << 1)
        even_rows, rest = EVERY_OTHER_ROW >> (empty - 1 & 1), threats ^ lowest
        others = ABOVE + (kind * 4 + _owners(first, second, rest & even_rows)) * 4
        others += _owners(first, second, rest & ~even_rows)
    changes = add_change(board, changes, feature, state[at + LOWEST_FEATURE])
    changes = add_change(board, changes, others, state[at + ABOVE_FEATURE])
    state[at + LOWEST_FEATURE], state[at + ABOVE_FEATURE] = feature, others
    return changes


@kernel
def _add_threat(board: Memory, cell: int, side: int, changes: int) -> int:
    column, bit = board.column_of[cell], 1 << board.height_of[cell]
    if board.state[COLUMN_WORDS * column + THREATS + side] & bit:
        return changes
    _save(board, column)
    board.state[COLUMN_WORDS * column + THREATS + side] |= bit
    return _refresh(board, column, changes)


@kernel
def play(board: Memory, cell: int) -> None:
    side, column, wins = board.side, pointer(board.column_of)[cell], pointer(board.wins)
    changes = push(board, cell)
    stones, trail_end = board.stones, pointer(board.trail_end)
    trail_end[stones] = trail_end[stones - 1]
    wins[2 * stones], wins[2 * stones + 1] = wins[2 * stones - 2], wins[2 * stones - 1]
    _save(board, column)
    pointer(board.state)[COLUMN_WORDS * column + HEIGHT] = pointer(board.height_of)[cell] + 1
    changes = _refresh(board, column, changes)

    masks, offset_of = pointer(board.masks), pointer(board.offset_of)
    stone = 1 << side * board.inarow
    for index in range(board.first_crossing[cell], board.first_crossing[cell + 1]):
        crossing = pointer(board.crossings)[index]
        line = crossing >> PLACE_BITS
        before, base = masks[line], pointer(board.line_base)[line]
        after = masks[line] = before | stone << (crossing & PLACE_MASK)
        changes = add_change(board, changes, base + offset_of[after], base + offset_of[before])
        gap = pointer(board.gap_of)[after]
        if gap >= 0:
            changes = _add_threat(board, board.line_cells[line * board.inarow + gap], side, changes)
    update(board, changes)


@kernel
def undo(board: Memory, cell: int) -> None:
    pop(board, cell)
    trail, trail_end = pointer(board.trail), pointer(board.trail_end)
    stone = 1 << board.side * board.inarow
    for index in range(board.first_crossing[cell], board.first_crossing[cell + 1]):
        crossing = pointer(board.crossings)[index]
        pointer(board.masks)[crossing >> PLACE_BITS] ^= stone << (crossing & PLACE_MASK)
    saved = trail_end[board.stones + 1]
    while saved > trail_end[board.stones]:
        saved -= COLUMN_WORDS
        at = COLUMN_WORDS * trail[saved + NUMBER]
        for word in range(NUMBER):
            pointer(board.state)[at + word] = trail[saved + word]


@kernel(forceinline=True)
def _landing(board: Memory, column: int) -> int:
    """The cell that a move fills; negative if the column is full."""
    height = pointer(board.state)[COLUMN_WORDS * column + HEIGHT]
    cell: int = (board.top - height) * board.columns + column
    return cell


@kernel(forceinline=True)
def winning_cell(board: Memory, side: int) -> int:
    columns = pointer(board.wins)[2 * board.stones + side]
    return _landing(board, popcount((columns & -columns) - 1)) if columns else -1


@kernel
def safe_moves(board: Memory) -> int:
    other, state, count = 1 - board.side, pointer(board.state), 0
    forced = pointer(board.wins)[2 * board.stones + other]
    if forced & (forced - 1):
        return 0
    for rank in range(board.columns):
        column = pointer(board.order)[rank]
        at, cell = COLUMN_WORDS * column, _landing(board, column)
        lifts = state[at + THREATS + other] >> state[at + HEIGHT] + 1 & 1
        pointer(board.moves)[count] = cell
        count += (cell >= 0) & (lifts == 0) & ((forced == 0) | (forced == 1 << column))
    return count


@kernel(forceinline=True)
def move_score(board: Memory, cell: int) -> int:
    at = COLUMN_WORDS * pointer(board.column_of)[cell]
    score = move_weight(board, pointer(board.state)[at + LOWEST_FEATURE])
    for index in range(board.first_crossing[cell], board.first_crossing[cell + 1]):
        line = pointer(board.crossings)[index] >> PLACE_BITS
        offset = pointer(board.offset_of)[pointer(board.masks)[line]]
        score += move_weight(board, pointer(board.line_base)[line] + offset)
    return score
''',
"search.boards.nnue.patterns": '''\
"""Gomoku's patterns: what a stone on an empty cell would make, along one line and along all four.

The names are those of five in a row. With another `inarow`, a four is still one stone short of a
line, and a three is two short.
"""

import functools
import itertools
from typing import Any

import numpy as np
from numpy.typing import NDArray

# What a stone makes along one line. Each pattern is one more stone away from a later one:
#
#   FOUR         one cell completes it     O X X X X .
#   OPEN_FOUR    two cells do              . X X X X .
#   THREE        can become a four         O X X X . .
#   OPEN_THREE   can become an open four   . X . X X .
#   WIDE_THREE   in two ways               . . X X X . .
DEAD, ONE, OPEN_ONE, TWO, OPEN_TWO, WIDE_TWO, THREE, OPEN_THREE, WIDE_THREE = range(9)
FOUR, OPEN_FOUR, FIVE = range(9, 12)

# A cell's threat is its best pattern, except for these, which it makes along two lines at once.
DOUBLE_THREE, FOUR_THREE = 12, 13
THREATS = 14

COMBINATIONS = [
    *itertools.combinations_with_replacement(range(OPEN_FOUR), 4),
    (DEAD, DEAD, DEAD, OPEN_FOUR),
    (DEAD, DEAD, DEAD, FIVE),
]
"""A cell's four patterns, weakest first. Beside an open four or a five, the rest don't matter."""


def threat_of(combination: tuple[int, ...]) -> int:
    """What a stone with these patterns threatens. Two fours win as an open four does."""
    second, best = combination[2:]
    if second == FOUR:
        return OPEN_FOUR
    if second >= OPEN_THREE:
        return FOUR_THREE if best == FOUR else DOUBLE_THREE
    return best


@functools.cache
def combination_numbers() -> NDArray[np.int16]:
    """The place in COMBINATIONS of four patterns, given as the digits of a number in base 16."""
    numbers, combinations = np.zeros((16,) * 4, np.int16), np.array(COMBINATIONS)
    for pattern, number in ((OPEN_FOUR, -2), (FIVE, -1)):
        for axis in range(4):
            numbers.swapaxes(0, axis)[pattern] = len(COMBINATIONS) + number
    for order in itertools.permutations(range(4)):
        numbers[tuple(combinations[:, order].T)] = np.arange(len(COMBINATIONS))
    return numbers.ravel()


def stretches(inarow: int, mark: int) -> NDArray[Any]:
    """The part of a ray that `mark` can use: up to the edge or the other side's first stone.

    The index is the ray's `inarow - 1` cells, nearest first, in two bits each: 0 empty, 1 or 2 a
    stone, 3 off the board. The result has a bit for each of `mark`'s stones, and one for the end.
    """
    rays = np.arange(4 ** (inarow - 1))
    stones, is_open, end = np.zeros_like(rays), np.ones(len(rays), bool), np.ones_like(rays)
    for distance in range(inarow - 1):
        cell = rays >> 2 * distance & 3
        is_open &= (cell == 0) | (cell == mark)
        stones |= (is_open & (cell == mark)) << distance
        end <<= is_open
    return stones | end


@functools.cache
def line_patterns(inarow: int) -> list[int]:
    """The pattern of a stone between two stretches, at `ahead << inarow | behind`."""

    @functools.cache
    def pattern(ahead: int, behind: int) -> int:
        room = ahead.bit_length() + behind.bit_length() - 1
        if not ahead or not behind or room < inarow:
            return DEAD
        if _run_length(ahead) + 1 + _run_length(behind) >= inarow:
            return FIVE
        after = [pattern(each, behind) for each in _with_one_more(ahead)]
        return _one_stone_before(after + [pattern(ahead, each) for each in _with_one_more(behind)])

    return [pattern(ahead, behind) for ahead in range(1 << inarow) for behind in range(1 << inarow)]


def _run_length(stretch: int) -> int:
    """How many stones a stretch begins with."""
    first_gap = (~stretch & (stretch + 1)).bit_length() - 1
    return min(first_gap, stretch.bit_length() - 1)


def _with_one_more(stretch: int) -> list[int]:
    gaps = (place for place in range(stretch.bit_length() - 1) if not stretch >> place & 1)
    return [stretch | 1 << gap for gap in gaps]


def _one_stone_before(after: list[int]) -> int:
    """The pattern from which the next stone can make these."""
    if FIVE in after:
        return OPEN_FOUR if after.count(FIVE) > 1 else FOUR
    if OPEN_FOUR in after:
        return WIDE_THREE if after.count(OPEN_FOUR) > 1 else OPEN_THREE
    if FOUR in after:
        return THREE
    if open_threes := after.count(OPEN_THREE) + after.count(WIDE_THREE):
        return WIDE_TWO if open_threes > 3 else OPEN_TWO
    if THREE in after:
        return TWO
    return OPEN_ONE if max(after) >= OPEN_TWO else ONE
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
QlpoOTFBWSZTWWSuZSQBmXj/gH9/FRBQZ3/wiAAACr/v/2phKXuAAoA80uy98W2+1x10mbm3Xe5vARrut7kenXdsOeu7za9y3q7fcOOE+vuGt514fXx09UnF
u1t83Y7hNdzxdbS2XbkbO5RnW3a97zm2c7pve7Lez77D6Ve7t4oPm++xz4Nuxve77ed993fPY+6mA8+q910+nnfez5Pqvu98g75a0vnfdF63N7k67vnJd228
htn2Z3Y0DvYB9FOvbPQ7u2vp7ne7vVivgDboAAAAOvewAND7m7Vj6O7ZXd6OVn3d86+77n1XudNAm9u3e1F9fefUtd80G6FSnsDyzt1qnC2KdtJLstqvQPXq
+k9YNtqX3vvc13O2nbwddR7gdvXegB9t2Pfc7yho3u4ADrooAAABQAElAOh0PbuB0NADvY7a9gD0AGgBrr0D0K9AFAwh6HcwegAKDdxuDQAOgBPNuvOO7o5J
Z65Pde9sr3yevvqd9vXvj7e1KhXo+7c1mW3czXPeN7W45Lw6KFehru243nN7vcni29W73t5eLmNvSNwne63bt89oePu772ng887d7ubXr23Kj2toF67md7n3
e99OtWUy2r612Z1uu9AD29p7d5ABOjRmvdYedxL3ve8Bstxb3d76AB6fX3fc9eW9l0zddT2AKhens3Wde63brlro1yY091q+3lXM82+3U5Fm2323fOLbNUtq
WaKet0zbbt3bthzuefVjT6982xi5k9NznvtR5920u+6W7bt3azYXuOqzZdt1q++W95KRfW+3Ld7zudx6enSAt6z33z02xpvNtXkn25y2ieXcZqm7dBzrSt2l
mbwi2N29u7aO95dra5i97bjy7mT3ptpnc0DFXadnOb757l82vtjQLvrvfOrRvs97e4x213Wp7Yve95eu5vZ6tu5yAF6w6Na7ueevRot5ttuN3UktdjY7ze3o
97ibK2dKj3jmd3CiSvb10tXc5CXuueZ29NTxjrttHDtvPa3deCvhKaEAEREhIppAyNM1NoQZDTICUxCQgiUU0mE0wCNGEGmjBGBKeSpKYpR5TTT1BgTT0jAR
kxMTTIegk0kQIIkSo9T1DQHqAAAAAESIQBEiqeTVG09KepvUjynlBkek0NqPKCQiBBNUiieqA0ABoAAAD84H1/h/Txw/hO7753Y5UeVAEeeRHuFGIxBSRYCC
LAFgKCgsQZBiIsYgkgCMIIgkQRGIAxkBGAjFYkBSKCJASKxiCJIiEWCMkiwWEBUYLGRYICDIyMGLGKKKxkEERkggJBFVFBEgxCIyCJAUFJAWBBiCgoSIyLBG
RFGQigDEiIiDEESIxEBVIoQBghGJFhBZAYigLBSAxgIogsWQWCCMRRGCCQVYIyAoLIoAsCRWMiMBGRCJIgqiEVEBEjGSCJBEREFBkYMgKxEYLAInIH1Ipwic
Ef9hd0IKciKcYbBFVGMBZGKSCRgpEEAIkQNEBKIiERERBgiSRBgRZJBECREIkQBSEFFkBYCDEkBARWMZABGIJIskkURkBEkEQFIAkRCIQBVAFgCoMSDIRBkR
kYCKBEBJEBEIwRhARAUBVkiiAgIwYCKkSQWEJARkAQEACyDJLGARAYRBQYIIhACMAZERikGEYRAGlCJQsVUKQaCgICEQP6EFVj/SMCH+7JyymA/JwfV3AIII
Pcc8D3cQUggQUjE/1D/j/yk2P8Q/zA/ohlD/MIH+qFB/kZCFCbe/5VX6hCTOUP8Ams6ORTzuB45BAQQ/YNSh31fbA/OHzh9vgg/+zDP5/r/f/HIVAo1S6Bw5
/3hAH/ef0aKfK72OObf8iHhDBePQfQ/iGTjbgPX8egIWH/MX/UT+Yv8j0RUEfzn6WKKgj5onVEx/YT/ss//3Cf497j1EHZ+RQ3WcRQCWav8LqpijlZagWzg/
P6lWEo719AadRUMeLTfNxxN5WA9LWDIHYHCg1Bf8AyFkY7ZChbQzQyFkXRcTLIDNh0ZpWVz95Nn7IGQ0Ky7eyLs6hw1FVjspFhuUFitjVu1h8RIaI4cKPZMd
lOQ8fy+9Z6FXW3BN7tVwnp3JkwoqzQAjHOFTizjloJi+Vhtv6c5izsdvkxJKT3vdJjTHlPv3rXM5Zp1zNZ8CWrVhDNBs5dTdx9VKRj70ay3DXSJ7dDhDDDZi
OQUngJCmH04+dTeBPyFTTDNQ4GBrg7qrLFgwD2K64TSn2n1M6OsLEQ+dbNCMj2pSnDTkE2XJKItitBU0tLgS9k7UNuRh2q7lt9mcLNRDl3FklqIAVwxmubmE
x0J7vKoU2sk0JHaSw2zgTkbo3Su2ubKghaT47kgSLHnV3rh0Xbvb1vNcv1IixH2ERzc4YI7GVMFSKpww8XnThdRQT8eDgdBAIO1Vpdj6DGGtiylYh9EbIIch
s/bNUXVJRLKMAkQTN5MsKcFBwrmOS08wEEbRyNwHBoMGbxRkQXaxW9i2ZAuVLuzaH0kYSZ0RXvmGCwwh0KxAzYbAyQaLOerRrZ26MoO2jT7GzeCjqPTdbtTT
HBDM7IzwtkxPvm+FlHZYmCMYhcD0IfAwH4WUXUCpUExoK6Aw+BhEgwvHCcaxu1iBHFjpx4YQhCoQunCSEJn8+65XkD6aNAcwR4UZUhhcySURgTYI9jQ+2Gpj
BzVgfGTkYVDm3m2iHxlhAgdV4vDM2LV2GBgSivEHW6PiRJsJJjlXR/mSKT5EcOCIOEsJMtDgNUkvHQxsXnxFjuBgzWpJsqqknu9Hmcx30KbCDta0d34WxhJX
bybFhbAppSoNiIkYes49UPaQ9e1WKqKoq2HzsCvCBLzuW3E5ia11VgcZ8xoyj7FrRQ0nYeThagMTEde+Y81lP2FsRDAxjGMGMYxjN3aIBU9z0egGkYJf4Uo7
v53rw6xxyUx9ZSDy+DU7ErpYpdGZPZ2e/RZ5akYfOF0i6cWHhmEFt8nBBgIEE+HW0qiHw5zixPmvRsy85NMdTjmEhpc3kt7m5DRNJJIUSbEcw4Sr5yHBNHOH
Ocml5HvIacLViaEmJpJCYnOe+666N50J3ciUa7Jb6x2wL3uG7cvDMTvRaJ4oNkICGJJJtaMVurECXx1nQxjsOdRvLmZJE50iFlmGGjCciicmikPtKDJydmsw
aEYJGQQE1F6tA45wwkHakRQZYaTWBqIKkEFRiefcMgc25OA7O/LvL0Eb5czLHWa7z0Mckvv9xLsPSvG7J+wUgWjShMYIxtgT0YUgAkYUpSdl1gfeAhIbGxA9
m5McWejlPXQjY8tFOQgKhUSRV9qruuy3FsNQHLyIzB85lrL3D5Idq8TaHZIL6RXTFC4ECQgAojQZJUlKUIUBhKMkNIF8Gcy4m6JSdgxZ0xWtrFDYVajT46pU
9zuI3OjnU3dM1bnUXNHMmzce3nCHY+CzTrq4YOCvqvz2cuzOnV8TJijXhuCXYQBBIVTQeiEmmuj0NAHlfABxMDwDYQDPTMMzNwWq1mc1rOwMGSuRg5COmNjm
3NuQQCPJHUFd3SzkdkCBNQH5lFiO8gGWTmIRUdDPADO8Gi+0xs4yBhg4AQi0oBMqmBdT1dASzlywdM5S3UsFiomsM8HBTQNYdQltBVMVRRNZudyjWcyKHCd9
U0M98Kr4bIeopEOYw/OCgtSBA5EEAkQnTwdIUlTA3BDIRzka2EfAnbAPOSASiCPiJA5K7VGJ+iq+hz09GKQD5mxnOjzsbwd3k0EhCEGoJFXNHJLjy78bzJTx
zEbNWvod0aMZVi5cYmLAvxQsVle0MzkqzaIOmuHm8O+5VKHhA9IhZiGWKeju0zwzvqxxdtwaDrw69lhnosLlmjTOx6PnlbpDMtlg4BDJg7HdjHCFnZF2s66N
Nosz0u/w4IiVN8S6ERuHJdoeOFnzq/M7A9mqcHZ93sQcEC+4XYUCrEaIIGqYHRZZQc5To2ovOtHo7yEfSfA2TY5XfYHiwYijBisWCKOw2dmzIUkQIHEOTxsH
MG8NnEGDLFUYxZ2HATb7lq989Ax+GDYoIaSqo/fRZGeEKWg2wLkWaQzjZRXZA0FrwRq84QP7OPeYaV7KYaLQzfDoyHSh0u2ZgeHZPTHV7W2YvilS5ovQqIsE
0piuUQWqMjeFTNc35S9ZrRLSRBPt8F7PhDKus9x16G1WxnZhjFZFSkmKOCRZVM4dF2KkW3IGraKi4+3umXCjrnocwA6eneB0bGpNBvybPJg0ufBk7g2jcwZR
TXuHU8xDWNUGT4/U+H5N8DyQkNeHt78DLG40SerxnAyjDY2meHvRooh20lxbKHcuiimz3cwZcmTWt0KMi8ptb0TIdsMtgxYC8jVRIxVkHDgKBopO8nvzc0CI
MBBEPZM2pHest3bsxsEGx+pRk1Bp0nHdOjI4ZwOJY0Sqgibo6sPNBy86zimgmUJX7fDpMa87Y2nAtl5SPXlhvs6BNnShE7uId8apweMD9wYoHBAcOj2EE0fw
4BHx8xvSfHwuIiJuJqtsAmakMWYOEzns16/Bo+GeiHfsOT5VVVVbqWa1RETk5K+GJIqDIDFBRGJM+BqbGHRE+5PYg8Ie2HtNaRRRRRRRVVVVVVVVVXdSmeza
7677w8N71DQ1Ywwpn3NeeREvT3ZRlh5DQxJ3tnt5ErdsKuDzAPNHaYLRaaIIoYub1WWYk2BCJqiLQyhRRcIC3cwOaCvBWLl4OZkXWZ31zNmqwapJBgZLwh/M
9KZtm9q3zavLlKKsOJGjvSZBJMkyKyOzxarzCZZzqvhi14zAEU7JL94UwULUfZBR5vRaNZ3V7FuILVjkbvM77SrvuQw3idC+cZmeVym0oNpesFBivHHRftnx
77lGQ8q+zzmT4fGjjSGNIz8ZG87yTosL4YWTjqWoiVWGQB9HIkjRv7nRYdEL4UWIvmqey9WUVZAkN2YOGR3ze9M5Nwbu8Y+ZxCbg6NWzedCjoQ42UC9Ox3qd
ZiFM9qSpNhYTgoMZCZEuSJJJNQNnMAaJLFG1UJH7x+QjaMsyq7s/mrF+KM48aGNFCmcJq5uZc7uphaxyZ0aJmvdxYM3S1SXGdqsX5uqAM4nFrz5kBwoTp8g+
37M2sWCTt9Z2M8IvLOt8H6qyC4YMHDXuJJJJJZCNdBnEyLdeoZHy5gt2hWXuZueceoIwalHbr3m/iF4PhQdBEIa4ts92R+E1E5YTwSej0vWsZ16dBoVCGkLu
l3SGmGDC0/HMdFoq7LMfvebUPB7OKIWx7ft2+6wXbjTUIMbQRogs46tazQXFnCOjDHJKxWK27tmYSTMhh5YEwdGmVLVkVIIXR0OvebrLpxNBHGRKOMcVJKEh
TgtaEN6yYnk7y8wxCSYSKUlYvsppVLHlxSVGOcVBbd4y8upHHCTmshYYhpURSA8lhGWnOw5ELrA4Lqh4cbOwQ+48S7e3dRVG7bsVfFEQumo4JNQcpllsbiO8
s1q0gUvoSx1W8LTfl9xelqDXmcRBJWDBGuvnG4Sr2FRxWpjhkgqkiJKEJbQBPhVqEhiLgihI4gMB0KUoCGA0IMoALFYjEYJD52nGqfQRexPZv2atsrDg6G3A
NGLu5M3KsuYnXPL5WtQRk0pcxvGkrl8HhSG4J96N9bSiHagYctBh1crd4A51DoS1DYazdl041MGNBw8o9+MX9jWW2RD4KSXi027smh08NaEgSRpOyJdxI4IA
kMyHhIzJ5Gz0yexbOifYNb4Nu7iURarLHYaHPFMohEkpR5GtRO3673xfuPM4sS/OxkpszulozsceaRd8WgcxWttvvHbd1o7yb75mHfZcLZVylwFs+babaefP
gXpnZsMGjZa+u/22d3EFWobIKZZrdoHSIw+mAeyvm+HZCQJVth6JhYxmGUY6wrshu+VZunDnOEI+W9zKLq8OGnDQzMzQsrA3iG7y3p86+fOzb7j6I4r7w7nl
82z1bnupq71szXuxlBK+f1Bjvc1lEGNnPWzbajXMFXLZgiUTwvbWHNwcTaTX1e9214I9HoRERERERERFVV2Jo7yfAo34KlLPSJlQ3ttscRloOuObmMv9V85m
cQ+4hqBwJIiQUiKiIa+Q9KzeXK2Tzc88qSHMX252b8sN2nhSGlvOWgDB5fXmCMwkGdGR/jTLkMhcDBkS/B4ReJBT2BcFIBASyKXBLLoQpgrAhAhAhCHj75qy
LkOOaz0ZnzfrC7zA+N9IOck6G7jYiB9OzOSIZqnXM0GBzdEs7ZKYQMbbp6SVqB7dIaT8TO/bOYPEU5Zt04qNvBKGAQzaWbxLAjcXE3hec9Hz2EBiaEO8huQs
LJ3v1kL5lLmKdEwliUGTr35kz14Zlp0b+4feIQzCMN/Gq7mb7Ns6MHmyuGPimbGagfSSZThOiwRZ1DM+0NUR4dvGVxGkUQlmlIG0i6axZJ2hMRuhyRjOOwNz
LYuR5Ro1oxfzlTzTIMGGkuC0jyq6EFnHHlC7m1YqHZq1jxFa4KK9nKlDPLrN7GOi8wA42BqogRyKpk/d6EJiEttHyZnBx0W5vslFsr9a6Hoxo1zCspgrcTAI
1QDu0vsD77yT5mao3X26Tg6iU9BimyZwFD3DvfVC28v5uuL7RR1o4s/OscCVDUiFQ0MGLAURgiXRUOg8DsPD0cB6DN0SGcEI0LGnet4iaLShYrjRqpjVyJwS
DXqA41BAYDQIPAhqoi2QLEtisBimq1zTG7r8Rgj2tPAprTs5vxmlYjQQjYJkQeMB89FQ75k6EHPOQrTgMIYw4a7wbVlJopiDSk39hPEdEa1cPr+9+e7h8zAZ
RoE3NuWTbZ+3kshdqNimN3zQy+uzo2xh+7I70woW2E5dDaR+uRdwzcSPXmnqmunFvUXm1b6DNELJalZos6FaMUeLvrDVg0uMv7lHcB9OtJUnRxF1XnEJ6ktE
cblZM3qY7XRNZhNJRcalEGmc8lprXVBq67HfmYHBajN2FdLILz7ZRc6lEVGrwR611iBqqD6ILQkKqM33DXMNQfUG9ed3prjIc0UHoFnKw1QDWBoZ3AiYZq8A
t6qVmzJgscKD7mqwGDJud4HKtSsSFnFmVWSvSDr2bDmnVMkBxgU0FHRhhgHrwVbmJ0kRVFtcw7OZR0aD+e2Ptt2x1QXYHL5Tdm8EcJCe3Av18ElxyGbhRrOb
FDLKWl0O9WKGu774DzPSXbxbPG1C8z7dQLDSUShooGrOzSFUHV3nJqZrzlnphaGC6GXo0dTOzJSGW0LfjG02dc5zNlQOPrKnTHIaoftRmbROzZUgMo4ayuhA
ikVt8XOUhHMbemfebN8jQB0qE2RSzvbixZh8jx9rpj1DVHm0sTIB74Mowk5vnILsy3hwt4WdYdiIiIlJp6Eej5kDe554aDo69Zg6jEjLIhnZ2BA01YewNU9V
GSsNjl4WBPMCNcLiRXUsZV79hH7gFCRsS0MMIJ28TstFKEkhOyW2JirbbibiMYrW6fSoQqSrzzN2OVu8vqe99aWHZx1VYObEo0LTvRc2HkdcsRwRwVFWa2Wh
ndaMhFSpkqw1NbclS3UGoyO1BFS5szqhQoUMzrDrGuus51yYyCfA2kY8hx6HS988XSAWOkmtT+Piv1fC4sEb0Dzunnx7GqVDXfp+1Z0M8yGheMSUnXuyBW1t
cnzWHnmVs/d9VejKcKq8Y0J7vJpeNDasHk1kmzswaaXB6xqkWNLAxWqb3RLOJ5/UaqJ2cTo3TkYdoyITB9m4NCbOqYz6iaOhprJAbqtF+O3iR96SFbSNzrPb
wj0WBigdPo+HKM8VVh2iaLDCxX7YTDr4Vho0NEo0peBAUxPeSU9TywcOMDImyyJy8ofEC7rsMz2wQXdC0lQ4pZLakQLal30Ci87wAE+g6Oc0jRGhE4lO+RJo
yQOr4vvHmcXY4Iyx4dIaGQ2gowQS8WeGx4envGTJkyZzuKcR+GrLeSIwBj3vOFgte5FS/aIEYydfUrG8sIDY0RU55/MNAiIkid0s7KUekvzjnNBz5hjFUYj2
02Ic9kDRkBX4+skom6UBDIR4c8OVCc3RsXF3CBNbxDbvRucC/XKNGKMaNFJEjnVszgvhPl9xS7yqO9cP04cawt9H1pGRJFC5WNap66u8Y/ec3jZ6M+GGwWEU
UQYxikYiCLEURkkMgSi9IyqHIW+2uxQax27ButSDETJmWRPbl7j1LWxo0WGLKuUruOKqW4HaANAeNQgAfCK9xchoo0jo0ywkEMwJtQeQV8djJZCA3qyxIQw2
blmCEIoQ2xBYwWcwwZIqDvCwsUc5EZCbnKYGAqmznGPqfQwDESg7VgtuGBjNYG287xdpuzw0RZymyATs57rzH3r7D8WwfGRkDh2VYxlg4oEFxhRFKZRF+QMJ
Y0wIuIJjCmBuqo0WCqrRWmUwwsJDEMQkXGIEddsqHgNx2G2GhwzbVSERjYVYLcjGM4H6uNQdgzyiHzzT6YnOsK66vtKYoIcF8aB83g6ewzLYlfi6knnBBEez
LDR8R7EPRbnhYB5iOmvEPVXByW/Z4+hdllYMhoh0b8Fr8FgYxDvkFVSFenZb59RwsjJoRTtH7nNRmy3igLxlgsP0NhQMgBbY5BFQ0J2MxZSlAiKsYGgEgyGT
BZRspKIoJaXbMMDYqFFEzAw8Yn2BwNnGsd9W3kdpZBGDohkYPYMInEQCIIEQXCEcQnHQsso9Oh72PbNiae344pDY0bDmQYbM015UGzkNJwgtfY3yGcRKmWSL
gzTPDBEc9/aLX3cWTto4HGGsLoYllkTJ35S2DKNje0cLSLLiVv8GSFmjZq3qjJwYqMdMXLLPiNititqMtNGn3SlMMjodUYi7dUNFTfXc8wJnY/M92KUQZGiD
o/a5vzmrx2wnhEHlQEfDGzQntYPTwTGEswzFjRFwYlzqaSNRhsNjW2NHgi2O1eZ+FliK4gz8BDXLkk6h9FWQV22AxHtAXm9MLXzIYe6Cs3m0bVHqGm3skiqr
FsMy23zTSheVVDKRSpDJV/PhkzVIVG0bS4Jn5rJJNoxGMpqnJQUMCDBLMfPnrYPQbbIEmeW2Jpa7+6wc3ushbE29SdSSr3YYDuja+Tqcdnr2XOzapKeInZC9
JS4I5TKJnD2EudFiTVyT4RnPgbsJV0K0QTst1jFU9alG2B/rPMaO8SRVuSoozVtw8tJDsc4NmOjezF2703BVDUwcBW4lcmQkG7EmhGySg3biMHlBheS5PI10
m3ZRR5UReSKFvmsbyeaiybEqa2NDTjLmiiTGNm2s2h0JIaSV0SFc84y1nMRaTGlND1KbGYgR9H6AjhzTFRMzGU4mYEX9qQGL1I3SRwv0C0sFUxPjpGEQglL3
D560Awg9CghIjAX9ZEYWlReQzo87749BfM93zj77fn1P4Z6hr5DgXHpVm8csQd+xeGHBZXZw9GXZ9vrIuQyyUBmLyccWtZ0wYq4Aoh7MEycJdG/wwx9FEqos
PiWfI4etV9Es2au++VBBBVVUREYDIKqgqqhGIqqsRgIZORvASGTZwajy/eOxORYGMjsQKBB4jom49CDyRkzWajWzzmjTbVeqJNl6klCo45U202JhWz3h1lBx
Ze+OjJJz6r1W9qdKGW4PJpKVdeGcpdddIfGMhvDKZZYYQwKLIMwRVhzrlv7NHN0lRMabv3fOuTejWtXQT1e0cGLYc0WK12qxbVOmMaIQZ0Bvll3lDDQu9F9U
WLQakqILUk9r645sFKZ+flzW58Zy1CpGUuMwRwaTEA4ig8Fe9uTy3IuIaA0Q1DjhZjujzQZOUNE6shy/DjojtDsiyMh6VQjRdAPJQ2AgbaYGhH37GQ+6mgZS
oGSGGbEGQRASsspQbVIFd0pg+kyLJhaoly4c5cHSxKMDl+/DZQaTybyU7WvS2pwh2vMSbWvHo1ByXiHr2Tm5gC8zupBeHbqr6yV7RdcbzCCEDux6XWDibacE
rn+8tTAj5kGFE90NI78meWSeMJPzz9vYfJugIiCApBFEIg8ojxyPGRI+yGkU4MLg2OiAQtMsSZ5kk6e7f9HVOcEkbTQZOCb0NuDvgc8pxq/9ALlXMeZxT6z8
cPVoWPB32PeLkDLJj1z5w99TwJq0DJfpkTM6ZmDSDEVElZ4yYIfxA/GSdJpgsDlXjkCu+noQfwr7H8i+UFEIZIVCG2n5Ar95XoPL/ep65ihI6UsjiHcgoRhn
wskuxTfAv2N5ZqHoh7XK5HCJc0h3TOyk1R0c/vXOcbJxzctRAFGEaCBSCVinbu40YReNFF13co88iEbGI0BCPF3cYjnuoQMZggu5eSJAhZFsGQsSw5Na4MOy
YNEhcA51hn5uqaOBptVNL+uuilIbNh0MmDVYgmpy88CNDhlTFgusM1pE1gfU/BRKZyYFd8A2GjVi9YFxRcjGfHYNllZHQvCGjyDKCYiM88OlB3PT71tam2nk
xth+Q94m7yTQaQ1Yy6hwFkNnQEShERaIQINCgkXXYTCa5BYRIhLp+w9KA8eCXJ4YToDD3IkXR2HCYeizBuCVpYxfpqQ7Pw0bn1zejWYjLTQVFuKiqxHNGCam
GjQq6MTUzQpgJjp0oaGcjEYjEYjEYmGCR3SpODDQIRBjCKwEIxEYRkRIILJEBILBAYKDAQYCDATeGEKYIiIiIiIiIneycH3pO+SdnAp9EREFh9Z7fRRU1hLm
S9OFB8TdFuanN0grjGR88yULTa2DmhHnChVb5ko9KzF/Irqnl3FRaLM1ia15M7y5nrT2c79M56i514kIMmZtdGTuGNHMDRxWeRave9jOgd3gtLiyQubo+lM7
KlClrNXmg7fOuovuLd7+Vnw5orOh44WEqVdNoWuraIrnB0iquQVriShkhnIRcpkm05vjFStqcLydeXjGhw9mtiwx4ZCJH2BnwzgzRqgw5RNHJnaP1L9QSb9Z
2LoRLyfSi4DGYkz+hoyLCmorLc04ezco4zotowfq9loQDPsIAqVBiCgOIHy6LvOl8zBYDZc6wRVl4VAxoehMEB2wQHBiDJgbPF0bL+tGM+/Q7xo2oaSbG6e7
oT2Jx8+GMmSQjsNFRDUCovMYDGNgxlBDXXDCXukeFR6PvpTbM8/dfbxoMj62L2iDM2/KMLEGDJBGlRWrFOk3hN9k2dqFKRZrzA9opnOBIU5mxqmlYraK0STe
dAbgBu0YyOxagQChddFXREm5hzq+t26FR1BdS0UFPoay6EBky7JIj1tsneMIAgeGMTYMT051x7hnaTRDHpWIczidjgfdfHC8RyOfMBDrC2wIBO+xs0so7wzB
Jqxi7L+9UYclgKkIwPtaMEHQw6LF17DqROlskDcvW9z80NhXGYez6zun44YiWlBWUsoZLMMIVhQpjCkwQrOwM+gbOzu4qzidGI6pTHXIEQQlRANjZbYhWIK6
E59UiBJsks10dCQGjWUQPz7fcvreK2xBGRlj7rg2NjZzeFnvKNshZJyJulKOV51eCzkIEjo8ICIzpHXXrO9utQNMaVzfWS9crZseN0iQVWzMZq8b69Zh4iuE
enT6QRduVV8wgRByVFvb7RJQHM68Th4ndLx2ODOjXfOhcKoSBJKGj0aBORFPKTuH067BFURnz38FH09EOzk5B9emSSTqQssAdubTojkiE9ArzgxjI4wYgROR
NESQQgiMMAqsQEsMQohDCyBwvZJu+D+0Ng5wZ/+PtqKuYrIiZhRtuUTB+ZEUuB9h7EVxdI/dwKQKDEaoPobB8MJoH6EgxQhIvJStFFIUkEiREia1scBAsMoG
ty4vp2QIQcH+AQ6QlUx8JYaNw97b7IgUy0kpIdwcQnLRm0nyk/bVLaGYbmdGviiB+ysujAVUIRjRwXDhs4bUGjpzuddpqxgxgSqKGjho4p6QKK6EVBwjTM3o
AsFuWxmMGySGkEMhIvh+voTMimu67MzdMw2CXEsI2Qailnc1tJBTfh6calAuxeo3B2Q93hqt0Tn6LaGuGCJEBolhL/kbXYxmcummHSzn9ZvcR8AgK79RAZRn
Q/duMxc4bhirdBeNvecsx4Nof0LyEshdi4hCdw6gwA4FwNgbSyl0GhaDYxbGM2BtGFZTdjubL6S64ghgiCCDOCIadEOjqZ1zYEKGQ04cB/Q6DnnZQEBmCESh
jqAcCNlFFFkCmVyKfz37yJsRNBFiQj769HuVxpt1BCVClBoxGP87P5hyGRZYG/f0jGFseYRxQI8BYtTY0Aoe87V1vMswuAsrggpOkMRYdCF5A2wMBkxgTEBL
tshkigHQaFSL7wA0hGTqxYBtA3RlCQPh/g5fDhkP68dyjtdAkQW1dyqJThKpySMciKOkulRhE+KCmFW5TLsF+5iPXIDJfGzliyMDyB5/NelFhB6BNtJN390c
IYNnywLBG0sdBblKwkpYWAkSftC5xrKGIHZumxmn8JZgKBs/hWDQ9ECcHXJPhWrtDTCZytFD3T1uFKOiIJpKBDRajdf1Bb4jK0Wrv39vBas0zIyqoMP2WQ0w
hodYbWJXSAMlyerNNaYmziHiYZfBLlkGHEx/KAe3cVmx9cSkP4w271KIP51mGxh7zD2lbzXafPLPfV9HPgjOp0WdaggIq4XVS1E4jkKkZXM0ywMVLtNc7ZA4
hirRLSfYDtKo1tS9aT004bjo3KIRTB+YMzORKze4WQR6OjNMWIpFDY3VScu0BhzSFnNv9ozncQ3j6AVZHBH5zBe4QojVlCiiUkV4PJvDzfGCIowQ1zmYyVBY
vaNoThDxNhoRIQjxLkeihHITqUKsqsUL3Hj3oEPPUA8dNBpGGgFjBp1o0IlVGCSYxFIBBrMx9thppFTRKGq6mkdjqmnsOEU5mR5Tp7qrnlR8Z41SsMN5Qoe/
qLWE+jeCZUPGVo2tsn48iQwRapgCSMtipqyRC7wNAwjxjuJZ1HiDTAxzcOyTBRDofGAKYZJozoe6zGdze9KioplhUPEtHXHUEjDOFqwhMwNOFb+BQUgnXKw0
azZ0USdFhloKa4dA/29EvVa98Qumkv3uE9Jrqn4CIxVQVUVRV/ZrkzsF/mQ+mKCQFmaADcgLptsuGziwFPsBeJeioG0vtWEUiRJESoVBEjrEjOpSqiIIwVFT
gprJ7cBFQik6QT2esxDJxhGhUFNR0GGrs6ZUUFkmWFYKREtsREQYIiIkOP4aP4zwROQHg5Q0djapEpQucMW8JWwVGkEIHreCqfAgQYmAgH28aNByfegTRDcg
kgJCIaGFCJIHKQosZI9mHIy+twJtARj3QJ6Sd87DCLA9fkFlg+6HxJ7GoCQmUinxiYug2ghHCHBi3eofkg2z0KE2gcQNejSGt6uJB2Oq0YgZYtLiPBBYhzUd
kuwCEA2YqH5Fbi1yJDGTTJA8DpOxCpkOEltIHAa9jNaTQUhgflKcUInwQSQZ7ai0fc4UanT97LAaUmFYnh6ogmyiW8lhDsZ0OJ5NRUaPQ7inEd6AmMISEiAW
QVjAyiilGMigoYIe+599U7RZVsSifD5575uah9sqKFkBWUoSkgsKlhS0QUUFkOScxi938znB0aGY68yaKRCIFsPAgtsDsGo0JwQWQNxJYCh8EpEmX1PBPKJy
Sb3qT4ycjUFIFWWhVQFCJ9DgwJppEOWBFkj7E4w1AzYmiggoRIqAUFJsmFNAJDkBPDvXm5IYCTeiwC4TNmpNoBNoDOk59gschEVQZBVFfRqdTVJpxliTEwQL
C5FKKIEtrRr62fHmkc9GwcGJxAXo5m7kYjlLmGoqYabV6sXe1lWMRm0iglDAcoJ0clPDU4wBFRT3DJ060WHEmUMqL8SFiYiTYOILh3MlWQRYgxYMSM+QCm03
Jwb1SFTUYBQpKAqyEt4M4ATSa1SZGChDjWIRDAaxHZLwmDEURRQrx1rGZcpBOyBM0oLqfZ3qGgYqi6LmF5bEFZqdFh5xshfKUHlmEErAyZAsTcKRUBTgLQiC
iA8io4xjPbjp4iLu6e5ILil4DU1MQmkhC0UFGLGJhYHABs73NMNnn3Ouvz6db0NVVFiMURGCI8h/x0wigiIInlsE6tEREPB46RBHnkeUgcYoYhRYeJXIIxC4
RLCFrFiIiIggwVWIKgqp2edd+xEkGQggBn5SBraJA3jwYNkiRInjxtQWoBUWCgWshYHAwJMCq5wWgGpIWGtBd5YLUaQQaZopK+HDKVLOGg4Dj5YUXBXA4Ny3
DJJMjBUwRCgij7uUkKa5YjWNLYMtg1ENQ1AhrWlbQGCxiDk4stSSazTUrKW+GzBLEUYIP0cZANgklb9VCF0dgsdmk6NdGbhwQ9AghjJvmwwZMXkSgbITWSbG
jS1VMObZKk5w1utsOXHgnAbMO/KIFgNmMUixZFWaokXCnxNAjFgKKoxR6Kcwws4pQbbbDmtpArR6Ma+/TkOSu3+Feu0xPYetwLhKpahW548hSuBXGSLk5v1r
vJP2z7bD8r1oseGXF4Zzcc0+MVuuIcS9hd1nUG+bQBBIKO4UgQEEdsbE6cV7MMPCtjVLEF6oyyEdkppq70TIWBiAhSQrFEdqQO8nNCVtahk0OOwNDdQ2rOBW
iJrRYN00YuMFbCKJGalAQdBgZgoZJpOCuxwhoo1951tJLbPh5cFthTSi3A5ZCz2GGi1YgiQaRzw+B7Eir6gfw/wKejnrN6knQyKKCicQa8qoNxBogFQENs0h
+QV+cfmD4ZD4ryfB1fBkAkVNbYMGAAoikKHGYcJ9Tue8f49nVAlERmB03NRm2KRc5VsI2Cwzu6DTfcqR6W/Cle8tkQirpjo5ysVZDICdBT6HQlhyGHvtNe/I
UB4OD0wOAMDHaG21O0ckIRfdFhayIHcTaGNj4fgiWgWjswcNmCjs0HMSLjek68ofseOubyanFsgwnh00JIGM1HRFGyNqAmeLmatI8As3rZDZwZZ1hD9CZuKz
wQsUPLmFEU/SccE1hz995we5Ble1BYeWzvw8ZHseP04IWaMtUE6GlCjSJUKFLZtJYID84CsARDkQTBPvNCq2mmjtHow+PTHAZJPNetc88H71ueni1S07ZaVw
pTBxTKzhspyPPapM11KPYs42tcOsCio7XQ8lNsGFXds7mDCZGGCz84JhfDzcZcjBJrtjAu5RRaw2HOJXvYbFebhHjXEOcs6yZum6GVR6mSHuWRW1oNzmecs7
dw8vcqrz3bZ2tjRitFqlcFbtpFaO1jQmqE11I865KtdAbpLqtjocSSjYyvZFHGLaPojg/q9HmC/M7h9roP3qMAjkihsU69bgZDDAx0wxE9FKgfBDgiHzintA
p5NmQPiR9UhggpxF7i1Ejqb9C9ldb61MYzZhkRnIVJrM1P0Dd0GoKCRUiiJFUBRYsBQRiwEFEEYioxVeaValFTi8YVSMEVBVFYoKCpEBWMBERFRkRQEFYoio
oiioseApOJQwwEB9spwhRWKKaLKigmww3o0LERYiigxGAxVIqCyMGCoiRgqMErvRY73DIsQymRUuywnswNbDTIxERYqggoyKQUEFYMVUgoqIqIxRUiCIxVYq
sEegZKCqKMVUYxFVFRRYIjFYMBGIxUENFoKMiiKoxioxFRGKiqoqiRSMQWIijBSKRFVkUiqClB57ukVIwWMVUWRFVFSCIKQVBFRNFB4nTmjs2AZhm2amaYkV
BEYiLEEViIMQVWIiRFiIiDLaCl1n0OJYbiMUEViCCKRQVRCIiIxVgxFgqIzc9lMUVUMtLZ7yB7YZBYrAVVUWKKyMRQYJBRiCk6sm59SidibMBEiIxSKisYsB
Ys6LViiJlLKUKDFVRFm0sEVBEYwUWIMWKyKgxgioqxiMWDBUVQFBEUTu2AiMUEisBGKxIMEQYwRFURVQFVQGKMmktGsgqDFGCCMgohEUVVhWFpYCDosk0ese
tzcSba2lhgD2izx2AQSCEeQyQHy4ERRSLIjIIkQ7TaJDqnD1ouD6JsA6yrYqdGTlvmyzbjVbVLVjOlBJLrhxM1cZvMuwhTjpQvGMa7izaIAxLYyDuXvPtO55
sdtrIdSchQRQRIpEFRBh56TZmkGuRsNmTMy4CcRIswDDQVimnUHDeKxBBIsiCokVwZgRZsJmJ06MBETguAPXHJxdum7Uvm4ZNB1wGOUUFiIoIzq8hhwidFRj
FVYKMiiKDNWSxIijGMEGMuWUHFiLGCMVgxQSKNZYgsREEBFRyJjgoIqqsRBLXeTGNybo7MIxmpotwMQKlyhkNiSib1oxYwZEQYCox1hU9N6s4wvPWBbTEz3T
7o0hwwoh4bJiYZJQQUGOaMDEiCFHLI2QkPGoY3heS6ErY7UU7WigkQUiCRB7Aib9cXcs43070XrNYTqcurgggMVUVYKibrkKGRVUGCAiiRM4NF1LNSoiCrFB
WMjIiAgkQRTRkkKmE5E1M9gcIbdnbNwK2tTSMnEAn2FwyScNFhIWlgOxj51au7aiyM4Q0E6LCIssKEQqEVE1cUbGX5S3KXfrR0ZQ2mzsSAiTJNyyRggKAyLA
B6ETsa8ENNDOUd4XWMwv7z19saVvMNGauqOhWBSW4q7IbJwbCcHZV3cVRVKshFLQlCyyWO6shaUspCJVgyILLsiNiPQQyuELMyzxLJ8L0FQWNWWKH5hhMDEJ
pEVkVl7O85ZsXv16OB0Ihv0PrANAkwGALJ4dkwxHAwJZq8hihDYj8LMBDD7YU6CWBzmeX5fc52RCZOIdw4CZ8+auR9A3A3bRkHnaJ0OTA6vHF06Ek6cNwJ6k
QFgxI36b9dU83FXrxHLW4Nei+z6U4OKRF+/Qpnh3nhZrJy2LpNMdWxtXRmoF2hj9eZLoro1Flol76LIGYNBekoqJNjaVywuxV+M6zjYw0aZmlQ/Yj86GtrZR
6QvlxDEzE5NdjvROLkkJqlJPY5ATwGDTZUGCMQ6q6t1fHRheCECRBSzCzr805xvGUkJEqoRaxQ6wv2wxTwqibRLTthRGIkVQdDEh/WfJqlYRRIV4TCxJ9EDw
6Q6oSQMHplwa6BogESBphRefdYNKc88D3C2h9A9Dz5rVps2329bV3nhgWTMrESyTF/HKE2g4GWtnIQWLZww2Ave980C04crT41pfZ7KWWftc3bNsp7dmBQMj
Wi8jEda8PDCpvI5OT9u28Xx+MiorRyjK0jRQ+XJIrZk6iKE8+BzXXXyQHol5w/1f4K/wxtJz/TE4if+2Yy7wiHd4ZFWCmNoxjq4JJELV3WO2YZbt4ITQYrV0
xmW8KxczsSEz48Y5AY6QlNsgClwQWv5/Nd0UFn80/IPSFu7sVxpBA+xDbaHeg4zoSIdpgMfsVJP39sNhAJSmNiPxEBUzsDN5yH5beLGUd7Uuzu7uniBJITJz
YxBh2ja1tD1bZdthDj4x6VXOURDY8yyjaWF6XOeB5vhNTNzfHMOL7q1TFbMucmZdtx2+TObW49SCtkzPGJHr7nCIl0uymk0jq3G1IiPPdA0PLtONUQsgeg82
6R2Q1N7GrPNS/Dd6qq+k21VURd8wHuB9AH1g/4fL47vjhARigIqsNIFRFkiigyIzcg/PTxIFhQWUfIZ6H+BUT+UCRpE19z+DfArMoQH6fylkDDEQbpyoSJtS
KHd0NEJEQN6Ry4c9JTlYBn6rxrBuWbcvZ/dxMB62d3Z+n8JJ0HHuUtNlBkRL1BlYbffJQO0p/ZL0ITA9H0NkRPZIODCueaWRaIjzwIudrYz6wjEGy6qcpv96
k0HmYfC84Ys3UYiqkVnM9+BMDwMZEotdvqFXBb7/e5tcGwhESQgwRraeQV77nB+BePwgThkP6GeE2lIEqmOkyXEaj75XnBs+qUA5ol69zD0ep6eTbZTAzNVW
9wBzRxZsYdMziKK4pQkWA1CiJgtH0P0iQTf8RNT84fBHqTUITeMDphnkEmY6IUw3F60qaXGGtVrN4QYavLBRKhlMiD79JruhH9CMXJ+PIkLjs35Dio4tpz6i
pQ36pY/E2E0phIopsefA+AnhRpet+w+/C2wzZZm6cHtur/Vtxhde8D3KPRcEzoxbMXo57fTz9BAIJMv21kdVePtMUIecUjDvQTf436vFAdQzNHr40/81ni2j
/jUY+Y+x6vxP1yi/HHEjSP6E1zAmEJA9hfB7kfzrooagco7NQWv65gkJb6swyTFuvzNMYp8/MY67f1ws2g0B1A1WdVtJ60XLHt6jRQueM1zcjMyWh8W9KEJU
HKKQLAX41tv69HE3DzYpy2HPrDpBMkVgdncPaLOjnw7JJ1EDgwFIcY+eis4XI7AjjOEaYwoLGgKUopUqWLESWEEXIjyQ8BF0tCqRlBlBgQ3u99dBNZjDh0Fm
yhgKkDfYGOjIhbhytkozTcvm8EGG/UwZrzUxVkXfA5BKYTEDD1yg9nAxvD0qZfWUFhASKEuhgwwPIyLxRcZd+XVkT+iorkCE8oCLWHXDNtcxcLLnvZ+m9q5t
aY2Q+qyF1bdLRmU6JEIwQlykTsGHfLnAhARyqs22CKSFR1u5kMuCM28eqZE0M+APDg87NSWR3nzVWEtFIDcZa2JUxAKtVZHjNjOzd5GZqA7gMzoSQVUiQIjB
dVMFZzAfx6I5cbFCErlIKKZbIlXFVftPsuZE/Pd9ksIzsCGylnZiKKPYUriKOIo6K7hiOKI4ouChRRQ+iex3hdTziBcLeSdSMODg7OBOcqaIH3cySY8bA454
TDNzOSizBCJDZ3Q6FoNQhVIKWlObqiikuZcDiuH0zZCA/waPLW1t9rAtHvJ8Qxo3Pw/yNmXKSaBspmNAzjZ4bO+FBM2wLnDOTA1zi71A85ZwZaJe4xhGEoCh
qZl/dlL3o6jUBbT4BatqMpqDDUds7GyZxRIHTBzTthkU1AnryhRFdHnnKYRsNnAQgjBkmH5NPwGR/OoRAU+H0XbPdB0BRgD8RL6RGjyO/z23VmoRwYKcLw8F
xFguGhd4c2ZxqwAMmlxMRgX4cRYFBgtjKMEDy1ThBLJKh4Jo+kszUB2E6NMA3DTTFlAoHrOEGjTj4obx4f2iGGnJWCPXAvRGqiZUL6dREO4DbNlzrcyW4Z0z
EaP29ZHdBU4OwLTK/svhdhrBos8x1l12jpWcvC64uQW0hcXLICmF2OlMyElpPGWO1eaiuJpKnYhRHHYx4y7vMlKi8clSoq2h8Ibm5tXj0UmYWI1MQ9FDbMLX
DCzSBwdGm8snZVZII6DrlELYw3IZY27l2kVsuzjCJdG2c9TzYy8iGxENCxJPrZBMnpe5xoyaNn7bQWBVAw2M5V9IjSSdddEhdSRDKlVVVVFVVVVTCm+CGIKC
giCgiCgoKCgoCST9knM3ohloOeGSaTSgqCRRGRFJ2w0knCYT6gDfSSHsobAagYRDoCKsxe+O9HDsxExcC8Q2olMgAWbDGBg4cbk1EnpqRIkRDqBk0BMECEbU
dogXWGTDi1poSEXuik3DNEb2xTh9XNodQ5PK2kno8zPL4AjIhoTuQcjsoAXAp360FiuQiZHGC1ikGrMzGry0YRDBTAtcYxI1iy8jHFeOcWNDDWG7j4eHpkqV
wXe7CJNYMtQyXLowfAjNQsanVLlPDkz6DNM4STtK/TNdeC3ceArUpBFuHsMCHLDvfyyTNEzzAEARigiDGSIggxEiQDc0yyJYsVu5JTBERMCAyUUWyNRBphOm
ElIGpoUKJUS3JJKKGYNga0prB0IN5/PzjZseFFsMApgmRorYGAoU2UhwiEUAVBcQYL9XLvSOsnRSODYd9Sn11rC7wZGG5aGMZRD0FWkq1kyJKIkO80GpfmT0
KIMGAwT48g1DZaIc/hWttbrdMxRKzh5460UMoCpRKydNu3+pKTglpJZVCtC5a/PAd2Awaego6dGlB+jua2sTCvZ9KLiA5aZCECpCDAKklCDKkhVAHxm089b2
fMKRXJXsWjjTaUMewSKDgMMQiFQ+taDw8/hc51s0mjnZIb5udqsVFgrFeC4SB5yLodJ9/kNBYeQiRIfqFTMakSMTKFKmOSCfaBYwPGFiRZA8LpJPleWnUuOc
3YSMgcG1iLZEEESdwFg/CTQro2Z2IobLfRsk2IQGIACMhPTCBUga0FR+GqfTQgIEVyWMC0aaTjvBH5rtC4g6QGLiRFS0mj9+56215MTNsbOPPGSJEmLMqs2B
VtdpMe0uZssbQSj1AGdtOn+4xix7TM57mJQUKZXMXPlC0HEOMqr/cSGWgXogqmBKqFqqUrQ7Q8YbH6dk3rUOOaYmFs/WVbGAbkE5Ai6M/SvTZM7HFw939Ntt
09cIiB2Q7IQh++I6zY/t+8NghbFh4YIJokJiBh7mm9RHld7mhTKO1sMGbuOf5r8/7eZ/bjH0sUhHjjQJgNJmZikH8JKHx7lT8PzDvB1+0pOp0P5XRoGQfKoh
AIXkyGg4oTKBZOCJMtQ/T7+/uGaxy4DgRzEFt5VRG96Z020aO8dCS2zP8mW4Sza8gKI8uSyBzrzh3dl6wF5eAbYvVUcGyUx9T6jBZwbBi1vN3M1gtt1J0dLe
48kfkDq6EAu0U3gn8KjDHmkF2D09HJMgmHGh1UDggp4V2bi4ENx6gekXAmves79c8m/C9RAMRaICnJE0IToZCJzgPlnMBpY+IrXG+l/oOMBIzIBhkAbtTIZw
Rm1dfZjA2+z7mKAV2Ds+uOGd1bYITNdtjeBt5XkaSzQfD0hN9u289MNzY1ekRPA6PV5kbHw4Orfp4cyzgrWvGqOtgKXDicEAQkMK4YBvrjbl6D6L2DRkkKkO
Uob5ER/NFfbWatFgdML1Qn+GAdG/59A1sU+TijYPyhxdRI1Pz6C6HwFgL6/vAL19BdwX9AtB2C44ngzzeUalXKCrvJ+f0fnWfzNhpkSG7cP5cvjhp2Jf0V5Q
C1x4LGTIhHCh9Xq9AyX39OaWYdXY4P0oaX1YxyFtvNfGdSa/Rk3+/q2lcHB6It47VkXj7DRuIJk7kj4/Q51eDbDJBTpn3w9VWllxWiK4jAhsRPzohUr9cpYE
3wRMNAK7hgD7LSyM8nrzO3MQ7FU1yev6dGVph1P4YNWmWa2IDpPP2A1EXbCvy5Hw9LR8TOvsuF0kHE4hqUfS8E39v2JALBZIR4Kh7DVJGomhS7lDhv8LziaV
3qtumB5JZfjhDRjn5Oq83PD4a6TNkf50Okz3ZaFenlw5Ov4WNWvEfyL2oUWe/PcdqNn9LNkj36Z4fl9vlmnbtKGQfUjPBM6FE9sJJKJJQ1x36HR86QkdCqOH
1svZHEwe2DIQjjCyqXwkjYj6aSr5sVMuExCDIfLM0Ri59PpBndA+B9TfYcaT9PFYjawF1vAdEwc8/eSt1H1A5d6kAEQkYihAuutjH8D7D4mQkoh8jUb7kTMx
9rfw0NBLlx5vPA1rRrXxEVGeWgUtBThKdJs0Xfq5riXi6lUkY66mLkmJpaVOClUDnbxMON0S0KKiJRFUbYjRLVpRlpYKK1pNmxXWtS+lIhwgIYoETQNJoTWO
sYuKXJkXu+Q+GI8TM0lQziCA0JSFNurDeA5ZmsUJGUhJFIERanGnEWxhwx7JPjeXSgnKjGKrjXfLwmtcWLKLGIiBwUww6ZLksVCs1cylHSrJ9BhmxfmRhhOD
iq2IxShUta2UaVSjtswMVhiNYdHR2+NzXPNolRUtlELGobTlclmhqVttS5bbJo5zboVSdOhtlXpC9KZg0REkGyO2DyjjynHhSInl2w1CVyIpPtHYak3v5N64
a2KjbbKjWJvbMxjOGmxuq0uIhcEOAoIEQdNUEbrK2QrLLRbTOt5tReOMVZN7LJtNM4mkTCUlQMoQyx7BpJG6I1w1JG1o8AxhaVurq2RUqtllgvCGBrQxmYim
FLF7ZEyPgiDD0E9CdhvRDPDmgRLOi0QqKsNik3NpSbmkJE4IJwQQYY093a6pH7TqGypVfc4xnmKIZ1Az3EBBI9GTpC6HKPagVZEGi4iLserfuXI4A+UZwtiK
7sX4QwLB+HsG0kE31LfawdDCDafoDbsTuK8DsbBtCSSSEwNRuIqeHtBAO3ffn03Nvc6N8mbzZ5dhU8/SbqDLWDMwK67mFZ8mu/5swysnQc2U8EYETLFFkUwQ
5yehZRDSM9I/Fie/nns/U1uex52tdWx7vGk0VGAHEDVCN4QIb4cAMwNh9UrK5Vs/Y0dxCS/X6sp3jaQkgwSUz+P1OPyfhdNCV+8uwRwZkqFZwsXkYGzzlmkM
TcRNesdDObmZuNwYCwNpAfde72cvut92TsM6EIW3CMZYgEaNGuldkAwVFaN1ZtIYV1d9AUKSm5YZw+t+CCfaa2ZQyDFRNjQklobfod+fULocOs4zXGGQB3og
X0paO+Uqmyjk6HYCAYDYd0sMWVwZSkycujmflh399oFJxl2JB42gYxpAkQ2G7oLvU4stSioCCKI6JSsgvaFYoxMkprCsiZOaXLtsYxZGLhqmDtCowR0nOUVZ
FyHJhgPjhhnBoyCjs5uIYWxerRBEjGKzJKZhZMC0VUU9X5hRV2JYwRj5DhlmNoYL+NYwQS10DAn1WRrabJ0+zs8YPvjDibQc0YlXBxxLWu5hiIl2u5+vuIns
frIyJCj8HRg68TtOzv8mrm0vzX5+j14HZ2c4NbWvW+jHBFKVpUZ6Yc1FmWBUbvDm4Q8hsMDPiVgPD0lq2dVx3ZZ+aIQhuegdHTUBkR0ZotwUD8L2IkiKZj+B
IaDJ9x83DI+ET5g+/Z+8Ib6XKJXaOX9iTNneZWEjDSKEeNN6hhJHggnWfdS8jlFoXIYdDLXpWGyqg4WFokUOa1yvt6+GXbryCKTRVup5Bs4VyLy55XfY8tne
KZp3zhBRefPt+dufVf3L2RTjtlY9duo8XtMwb1rcwJrVf3r0ShysmoXskGd8r9xVOP9sU+VWeepXzsIz3zzWMVtheqtfKmOua0+fa15XjfiGKx3wh3npZnPB
AwlrjlSdWTs4akxU5yWAiIIfeMMlsKdIT6cTNwP2TLxeN6M75MeUUq7USNK76GHWFYeG6KNUDwRFe1pa5wF6xjAfZNMKvnTb88C5nKqM0ToKJTdi7O5Z1l9Q
ru+yfZ2IV9MjUF20WEc9gTiFJPG7gGbIM+Gq9OuSjLmG0LXZOoaE9wR2dQLHrzlh7FOMaA1xXMWE05Dx32Vzvy8MNKEmYOJhICqY0MMjCBwYbRkvLBT6fg9S
a42bPiGAbYwINmDxZD876OJMfXhzl2+DIdHcu2hhjXBH04HrMmJgpwsVWcWy/gV985lcEerLj7KRpUmiPdWZpuVLUxc9J94hyUulTpbTPf29fv2hm1+xfQoJ
EcqrWoVvzUBRq1MQvDWbQpVcUghpsZk/bD+kaIzfFnxG/uYvapZfqmN4h2R8KFMH4QpKmee4qu3PtySu/KzjsQrM/nnzHT7jww2b/pZp08I/SX/fugZttYx9
t01+PxAkFbB0PhAfugohnvMAfRmZpwixpDv7jj7P0xSxSxSrFLFLFQFwmSI6gWyEMflK7hE1DGn9hwd5OTqGDGkJ4nCkepZVGIwT7iutUqan7LfLn3P+xfmj
hIn6/z+P5D5ZJB7aiP6kjBhfoS3o5NFNG1ZL/RvhLJn9cbgkT8oMX+8p4uYn6bsRkQbh1goSCHYhjHNnwfNZJ4V7PJMpRwAYzXkRcEENRFo4AoDLl8GPgxiP
mjz5yFVZeBh7uCTgRjHifhvnm8bH6AFQoySpFnZ9OUme09DPq+/awji4MVMPPJKckdLIbE7t4ZfmxBRBQEYYoMAbW9zTRriweZ2CdCi0lDQhAfgaAgwLhZQ2
J86YQVmxbhk7jGRjzAVY8ac9YZtiwjwTAcEYh1v5tNJ6MWDKPsug3PnO5qWqdm+ayU+F4xkT6U8190fXQBCCm6QYRCReLzjc+BIzfCxd6xjwjTCknHwV7XO7
rkql6weD6li2qIW/B9L2vZrW51OmPiJCOUtRs/DVL1RpWsZfKD8h6e+kDUqZpKqagosDselJ0u4x+3xLlblKXJpwq2RBejZrSMzixNntHB3gW1pFH+RrvRtQ
0chtMbKXzCjRRp2weD6pw9bP4BTI+c0S7+REflyy7j4i13v8645Odaxc1BlWoqBtycxqmYfBn2uOZtG1S9YNVKvWXu1reXr8Wbv2z3iJtu1i7vOofdI12nM8
fG6BCbibZpwRNp+ZC7AxkTcxl/Iz7haAvi2wLEIQdQ6LLbiCC011UrVYiy2KSUaMw8RSeEMGVdDGLBk6ET+330Wa2WdNRq2jug8aK8bfyPiQmkjRkkHBAgQI
ECEIQjw8EIzf78ViDBpAwY/n8is+/Me2r+Iui6No6QIsQQ2/zIofyd58v9yqty31M9SuuIgSLl2fi6IKUoyTO2vUHI1/dzYsziSg+ILa/j/Gt/MtY5U3pQ8q
M0vstZ1ZV+Uv8jXmrlcR3hftaYbsa3bdvFjEXj+ccs3nVU88042aj4rf4Q95LlChDHz7QQoTkgOaEoPAIGke5c69zwzXBWnyG+MlV6Y6RuXY7+PWg+U6I07J
O/Y6moVKiunb1ygMj5zzzU5IWCzJB9TPIXaxBkQ/PDZPRY9HaRNiRmc9j0ip7XyzTuPTg1/KFkxA7PezOato8kUz0ua+GDR5zT3a/UVxeegWuVHD0KhQEDhU
ICAQIICQQKAoJlV06SZzVdxzj28K+yNb8o2/USdGxD79i+BEhBoibwTY/BstMgmZhCTaLjhYk0dsaHUiJyO7fF7Dz+Tz+z4Sz84SPZGNxLBn0Yxk6z+t/KpK
qR8oVv62Ki3XRfzHi/FuyW/lvZ5Fj337+D83vf3z2tJjWr/fDvtTZ/PPcUPiHsfI0pr5M212JR32FWJJjAp1V3/a0vR0zMgENiKyMH0QFBACQVdr+HJP4iye
6GQixOw7cJ1UPZVmB3l0rj5MRIWZT0nJNB0xfe2ZTmoxYoYOVY9Zpy9zD1k20cPohAjwscOFjMOYGnDQmNbiUm/aMhyE/6ZksTerfRl6Vllp+2blC6yefdKC
wj2At9fZut/21z93z1+hl+X/PNgVK3/YM5S6O6SSXidY/WbR+FkjRz8QpbJTN+OklDP1DPT8eCLHw2fCWCp9cLDmDgbKdWw+Jqzk8Dhrve3KyZy5ox01tscq
4Yk5IGtSVYEsU4t53TnLwOXEGC2Ep8KJIo/HZufASJMjVoJz0gIiVALIxI8In+mYcwHxyh9HHqvsMYR0Ew3kaH3z2gfxGi46YRpfBZTTPumb2syHtalbFZHf
8wQ1Do5ew7HPD9rwoV2IbfmigeB4O2wQhA7OzVARalDHLVZswvzZi4kmFQV4Leue+g7FRw1DUaSubUoUG17rU4PufTOwSGVy931nR5Y0tye4NHp8hR6cJIYp
UjqHzKlKTAggoqS7tUxYYmwMk54Pe9H9HufwP+3/TFqfgunp/qrXMcpAWbwU+n5Ug/w9+FfyNWvQnOC8zHV+qP2/3pmma5oXoOF+WoW7BmwOCvKCqICUY/ex
UeYxbdbq3aa/mNWcRB5BCTYvommcmS6UWJhDVNiKaflCVH+eTF9vi0lJZ34yLTRUOUFWOUG9dy3r/yw+n1aIeKnz20k/MhBCoeFTaZ0+Qwg0tTm0+xmfGsPz
/HNsUTFvXSc/x8LxWpgisCFwRF6PTBimrVDGRxrFTBqOFL1P0/PmNzSIPy/VCOlWh48ufliaCx5J0tQq4nhz2nIPz7LkWZvw7tmgPqPTbwmWc/sMvL7kxz9/
fCpz/XWqoMH6jSRPXcKC+ziv7TpY8OwL5arSO3/SCnBWl48Dtfc5CZ30zpVYfwVaBt6XG6Ub4Cquhf/c7q5X5v5EnKiKL8cooaiboz8G/qmYd6fseYK7DY3M
bq8O8/SD82JLsDkJCsmhQ/4hySDB7td/MZyy5V4Qo0cNUp8rT9zS5tJyHYd9V6Jm9NOHFDXAf5+wbvyzWxxELhyYjf35WUURLjbwZqh5Eoyzu3zQ8nx3Nfwc
hrL5Gg+6evurTNPh58KeqDt9T5l/V5+YZyjyU/HoC2utBe8kqd/IJp8te4chx6Ec5uJvvxZtVQZRY+QcEfmPYrWY8tENgvPq5gvyYa6t9Ib6vN+DRyeIhuZe
jxAo9vRoq49T4mORMct9XmLaflHqr2QL4LOt0vrrEXb+iC1KUz0hoy+zTva5UQfe5trJiNzSB8CepPm9UMVdvxcXPuLkt1Yx9lffO7vgtFfyaL6rRxf0Iemo
vsn938mX0ak8FnwehpmSEk5b29s0PzWAmXwHwNBgEHwEG9fIdH9TOyDRG3AfQu4YfYx9u8aM5HK582T2/O/6zF/PczozxHpEIxoU/qxktVlkmrUQnXyMTub7
k6UwWxRntmJw+QtEE+r4VHBSg/yPkyl6Ia6KEbz72vtv2DIjN/Cf20B+ohfUi8Xrt0XklJax8t1DvIaj4X2HV3fGBy7vlFE2Qn+EDlO0Y/KCWv3/ZUCs6i/9
FGvnD1x1/5/UxJRre5N/S1i4SHoIOAg+B3Z9THtXxY5G1sr5Er4jPXsdvbrVPQdWZJIv/Mc+V2m/F6YZi0WaG8ofPw+2qeHj6VU3WVfWceXHRrjUgrSChqma
PcXmqzjlrYPg5dZx8b3aoXe8W5LVloMydYv1EVJfARisP3uJFAhF7Gyg502DkMUgpygGi4hy1DVAoUwUdwOEVVRqUMDd2SjoOdeou0Ds1Ahral4vy465vOLY
UYYZAYheCxtDMmTyzFiggs58CP9ENfH+BKBWGMhNEm6myB/hshqi+iSN4+n3F6hA4/bFCIh6EjmKwQ6ii/CB7n4RjRfJOr1vm/tWsAmq7vWOSf0mDFaf0kZx
XRsLiDzHSSoGWTCSz7ETeGIQlhQ/wLQCoOIopmIfIaOTE/jj9kimY/i9N2o9+70UT9fJeljIvII3ahHEQIbO13k2kPS7nEVqVNVcpI6JFRpW+kBQpPmSxWqS
bf48XGLwM7GrBCQWljm5CT5/qxKEYfJaZipBQkRhDcTE5ZBdCEl/ggkyovO8OxEwQU1kzTpFWbsmgPY+U/f3OHI5SP8YY/Pw/bCSFlftcgHftxs5Ne9XbZgy
UUDx5u1TtjAe5S/EIcwo16OD166JtbBcio6Uuc/JiJemdwdZI1soUFToty5Nw7mVZTQmKJuitYBypLhooPRx3Yb6CLtAl1t5D7o5ViYLL5MklZiDRVogP5/U
jm8Fv9ivL2i9YH/ZFRp5NLEU9p2skWw6nk/46VM13xqfv1zZUZenAoN4JghhN/k4QhCbz+CQmFr9+4H8rkGlD2246xDwgqydpS6b1LDQmCWtfLjVOR1hoXL5
/ns2yr8JzepT+6WlJn07u/CsQInsFeDGWpmAbrwIchIQ6Yb+/7LHD7fLOVM+RaflPtd+fF2hkVDIGAJAdiEhJJfKM+97N7P7Q5gax0DgEEMeMjXRzlIgOggh
h3yfD8/xt+1uXNkD1FCsZ2YiPArlH+sPbeXCaXulVsG4ydBaRxj+EjlnoL4XdsFS8foc1c9NFCxkuSPgHcXz5oaQaBMwGXoIRYaq+L6vzeLTDpdtNJf8fUHj
MqYjSDpytqdeNS/caguupu5cVNtd/u75C+W5j+SY9cMKjJX07R6SOV+U80bm+j0+QNUM+RWv8+y/3nwwXvbXLd92bzkVYDa3rVfnaj3ur1jdVBkgq77NU0HJ
bWYxjNFrM5tqX1czFbJW7qZvfJikWu1i1dIzhRjp8XhvJQ+NyDEx63rw5gn2pU+VRYqcYhuhS8DVENr4CahugIJdsmQUtF0Ugf3ZHEesqDK49sHIDQmS8AZU
EAovB2T43kGSTVNB9INxbIJ2EcE27aQ1AxK3NAQpQsSbtovnU9N3vzbJh4zOdQ6PWfy987gz2/eP8ixHqz4fI15Zt2myYzKzasveIfDk7rPw+WN6KxiIUJy9
RSVrXIo1D7fxyCnw6IYwUFQEvB01h+/y/0ugy/j+Q5J4eSYAG5CmweVo1YQPPu6JkyMsZCwhBQfbb8MGkQ7OD98gcN57m3PDo54mYdSJ/LM4c5xclyvvk7O0
bqTWJh2d88fvSs95EMhxFUCHKaVNCR0Bm5aeyJS1gE27mJ9SJS0qja4NNZgjjqqt/r9JCf1PrBF/pribzKe3z6Yjpd/QRPWc6uiinfdd+eWv0+wfKzWvYzWp
mq97WIC+tUh2+00zqNQPkV/YLzzWqZFg+W+I4XUBUSsG0zMfRDBqVb18o8F9Ja0UGa+iCF9DPMia4Q5a2L0d3kiI5xK1KUd3iIhndy+6B+nBUbX04V9WRyR8
g02HaXGk38irnPDLQ0N8emAceW0Fy+NQX8GtU+INDVS+MPdCZizO3iDp4+C1r4r0nkH09+1KmjxHvzRuPDnyPlzRawYwVFihQHhe76GbufJ0ZEHHyghlJJBs
QNIUCgYkkz443h0DoLCGCgiwSEIEDsx8v8z0XiEC9ZMIcgBQeP3zdGbhSnabrSVQRFbgngQfh5EfTN9ToLK24+IC2Cv3z/aMkCqJhqLKafz5Y+r5ct3uRr4p
PnoQdFwW71x7+VKzMLAXBW+SducuRBmKKvr08p8meVn5XHJ8Exv5W+nWe/lZMxHCP2VfdBZ+2B8PeA09davN5Mpw+F3PEF8VhB4WIqipv7Kd6Rh9WpWqaPze
JxzfO/ur1F92+CzvC17YuYg36wtMWKuYMDVTtqr1X7R0ytsc/HQOEjMg4bagumtWKflpXVilIoqKhRAhDdHHILWR9VD9tbPyl8aWlMvKlWKExK5qvLXk9oM/
7R/4OFhAf2IIPogRccg2bHC5UqdjS05s/MfFdfuikUVFNqBeX4CbENhXq2CWwPQho0YUwKZILPhYVpeVKlDn16n6NaLKqsjlKWn+ayz/yHmmjrt+n8ax92X9
+l72lIpHkTR3uf3TlaHnsN/VnMC/ntxIPWPDZV++EFRDRDs0Fvg7FJt/ZqksWRzDr7Q/CShjJaGTfoj+H09CBrMZzt4Frnr3XPlhf7VviaFh1ISdjMPX7DtB
U5RyY+UI/WQ1G4zCGIEeM8v/Ge6yB+WOpqleNqfmkyTsUuQIUpoVM19yMhCTUrJ1uc5Jj89SaIXp8Oj3ilODyfnwiPg1q+mvhq7+HuVfWvbus02aJDomuw5l
F3BNxCW+3GGOQOB9+hgNB/ZQYkG8PgVGqDVG+w4OIHII889+752O69d7yeGnR+3MrAi/IJkgpDvvrBn88NlrDOBZvytxivyyWbsTA4krJqXm02JtAWWLf5Zl
U7SYYqyMF/aL9S+W6xe8Ydn/J3tP8vJBPytIT/Sn4qF6xKq8fxpUfsGK7+H8h6RxAI7Yg6W8wM4DJNSX36GWT/JGQ/G+2+BPBRnBgqeYKj/o2fdhtgJQkwyQ
MmEySP4H6fX/tEm/8HINwN6X+zSlEXTQUODtQagisMV3wigkYoDo9NydCrGZHG3fX6EQYRooVAixVgY/USd8G/bt+/ru+CDGWpBxQMtKP2hDar0elDgemi36
4+JUkv4usMjn7eRmbAnTUPVZN+fUh6u7p4SjdPLb8yhHn6P9PnwGx9ZQxE4/IErJGLxoTlsnP1w+1DFZHoOy+D2mYaH5AmTNdU/b1kthyrJvPnICb2z9J2W9
UXJ6PSSDyPw0VPwg5+daje1C3Nscr4avuXdyxhGUQYDswD2NKEh3ELLWKXGaRAg9OAUGAik0meDsGmVcigOxNyn5Yc9mvTrmfn6prLa3FG42uk8JJIeHd08J
YjH5xySbsJuC7V+/Z405H8jpC4QihMe9bZGJlIlVvNQ5x55NZzSaLR+HoMFa0qrCLLq/FlFKPRUVEUwBYdrTZWVkUHR0sZb89nQ/ofh77saaNgM1Pw1UD5cz
lxkmaKHLlhHCkxDwui5T5DcoXIXmKXsjlqmWYZ6F38MPo/qLSOJUH3mcIxWkUy9c9zP4efmuNWp+c/tmL1KRurjpuo/ayxU7BF9zqnsV37Ifp/IGCZcE12u4
7Onj+DaZHoTX51xEfz6n6/52iy+9GKv01zVTs+ku6mu1BGelVV+6zjSrgty5b5R1W5rJsopVdWyYr+3rO72trN/bCf1xy9CjTM+Y7SaImrav7mnbnMOyN0I5
L+BS6BhRCEckLPpgf26+ENzzoDBv9+DWPpwIIxnEUfPTwvrPwvgro+pg+rJDrxhbgr8ub9liPn3n4edNiJQeiYDqOi5JQQVBDA43RDgooyAqX75jz2VR2nDb
r7IZP5pnk3ZNXqO0CvaOVkR7xG7cze6nf5+a4m+RqbP8nzw8vwjle94xbNdZtp6599r+apltxntsFIaFuhe1Ym9s85e669VZac+smQirZu1QlToTH61REIsr
JX4bMDAEQEHTpMRVBGD9ZQFFRFUIsUURkRYkT0WjulkREWIpEQbxmCIMxKiuJLD3YVEWRVAWIqKZIKYiAghOL1yREO7fBgLfTaPj/fk+HJPA5bHlxjthypfF
73rthhH9ZS9Bgy3W1nhQDzhovd2gw4xAyYPRDL5j5IMY92fB6kXQ7423a+lixr8aDzXS8iEK24ejuI0hIWEbldinUHhS5yf04z1/YY+Uk8F4/5n8IGWrTL88
pUxw49TecWNPAb4kXq7unhLRiluuKj1TUpHtYJxt/CEGjZ10ee+uHWqJnoNR0AUahxrT9KE3RUWjBEOXNmgLEID5guEFxZelQVB7V/gnzS2t3wY36W5vxaEV
WN5XrcxfmmnY1m0kSfuNMYRYdcCXASE3TsZ0tZYev7731q3+dCIIhs8BEEQ7DYw/eKehEREVX+/TTBEREQkknhU/3/3F/gIdP7P458zzVNUoerEue/0/U+cr
I4Tqfh9cmhy33ND85522PdVL2Rf9fC/e+QYR/X+aj8TfHc+/fhDJS+CJNPdFSlX9n7ER+WeWXtKYpVGKR4QGS2/a3w+m/EFjFb0eJMEFEF62o5+UPp7V7aJ0
rXvcCq8VZ60a1eiXynu56vJpR6dOuB3MNz45RWTC7Y3T65NGpv73esXCJUd2+RcyGaIrzOtZq5bfHoci2/m4w9JefkVhQbyWS1bUghchLfs4Tbax47Oq85Ci
Y7Tb3lnZ/8o/+D38+57TIjiwrF/g9x0Ixy2F4Yf59B/SfsFe76cPB54PBaskH47aH8OlgTE2PUdLj+Bb1ZrjZYOtwtzzAZGQKZG9TEDiEnSdGvM9va/8/eWG
kdimYHn6QVtssaOhX5934I+aCYOHbuRDQIEcEUTQBsrEZTgjKPIijyCQ0FewSMSIEFD0qYK7sZf5DfOatRFG39KSWpAuvO0fShxDRRfA1SDe7RTEXEPduF9F
OqwJ3H/2XNfn52l6zVt0+8tJygfOGIMmj02HLP8s+sdpXgmtuL27Sr09eeUIoVxWUNFKfmFsfy1YfGYuS2+/rz6ud552mNMvLv4fio32X8pQMnsn3XKl6euz
yVakVEfVVfvbw1kGNTyoNpqRaKIeya0Gv8i9X/fitVs6KR4+uaY+JSUycxIm9d/x77fjojcygxjuJozou39qf905sKEAqElWkj65Prt/Yf7Wi4mdFU672gBQ
JPir+DsUr6FIaV/I/v8g/d4/jHzNj+21XzhQ8FaNuzrRdq+ZPKx/Scq5K4fyncOVq3HwSfgvK6IEte0kdOC/RsvUkbEEyXIdjbDhYfRiJh76MlSciaP7Od6o
mmmFGcoQgyDiBp45at/Q3BWj9HKgYh2yKbIAW1Ba/vhkus7P8sbEUQSbFDj46y9jLSWxQDAI5J1AkCM5RTRIRIDuHgdGMMJYyXzg10dd6nZDbabZ1cpaKaFJ
O8k48mpFY7W9yB67CwSk888eiIPOeQfdnm9lCQjDjxzwftbfK9b5b4j+MW2OYEfET6+rN9FoRX6/wMuaTb3j4fQTfdOAkGFcZj0bI5VrdxYjvNP93ds3Clip
Fn8vnW74tm50PsUrdtkyW76reapw5V79ou5KFjnDGN6ZUv2scdRct5WtMxTlvMDjfSFah8ZqiGEwk2kmIfA8IeBRgwQhCzmx8yD+b/lYVJ1+0IjV94q+vav9
sY9+L7ShVBLuzBjqHOaGGyVJEIB5tHycn0dh+bypN4zspNrvXPmC75r8uuvftG75Grwt2osvfCV62ba1Ga58fcY8eltb5mOxWb3VbqavTzfMUtbdX7C/1R6P
jzWK79MghoLnw/HHamfAr59JIFV3I+o0SVySzVKb2MwH1jYe0L25TH5QdksoFXV/H/DV6l6Y+vvZRWncj0kw/h8ykYu7unhKYO08M8oV+6LN4LBUZmLfAZkl
mJJz8qR9r8y3NFGcv9+aqdizQNfOr5pgpWfIpCOLH+PmKxfceE39uNBMwid1QILFHGqb9GYJF1m/Kn5+F98DcPaKxZT/LmvJOnqvFHu0DiH0tCJWRiCD9/Wo
dyUVf3JwRYNGRyDQ8Q+fhQV0DFCj9eBQfNmuH00beY6t2khkwEePaS41rIB4pDWQ1++EUzSCAuPa9q/lg+e7vg18fbXvfQYSrJQiPsBagPirYy1/NZ4YwXtc
g+lKlGOhHzx3nSHNO30d4KFzSiRnF4uR2Z+nutgiQdR6YzNTvNzzqoLykwVrZa7IR9SScpHvmbzHfZsq+zVi3KmfZyebyXmaVFGyviWqeGNalqPQ9i9vP3yx
g3k9xE+tYzXVb2eP07TlTERDM99Uvb7X35OFf7GvN2n9XMFoe/4E/OvP7e5HawT8p/JY+2c+PaUEByPn5Vih9PY8fMEn2Iz+Q7uaXUq3g+fw2eSX7/RsLCG5
43bg51qVcb3ir+pu05BCGRjB16xuttu5E2NBJBPjYNbXhcOHxjQxZmc/QpO+IHkXGChxB/XzFc8nAJAgREGC6hyVCQNSNHYxCzijJ0IHojg/O/3+2VRhqKLO
/Xw/DSDQkJijIo5JJE3SgmQGgZEIhCEpFFdeD60D+fv4cCoV+ZOS2/qHhMVQWE30E3iRpu8JXYPprfG56Y9+xUxEeyD1AUs319HbJp+n8CEDsohCDIUMZPU9
HWgb/r+s9PvQpLyKfsA8fELIdZK+zQcFUCaMwYbzfmUhfbJBQ0PQyVDHxO/6eE2IiIiq/n44YIiIiq3Gmeegf06O7uT9N32QkN3xBIDpy5o+COGLKxJ4I+iK
iCpvV2MHXNGjRDt8NbkkX5wb5vX4Yt1aLiI8767z8tTBQ8rLZQYVClIJ2MT9AIxV/zryOoTGP6Bb0dHi5NlNvP6ijBaxd5ANNCWeDKE3CAwIOYbzWGgz+6XE
ENCRUPiGc8+Qhh4U0yYg+vUPprargYJRNpkCA7QceE8OxRzAdDoYL3cCEYgGXJkMPgd/tV4JnUD51VhzpNXt112BHrY/tPwNbj1u0lkLOdvqnbFoiE2hQpcy
MDekoj6lKSr8y/b0SwkviS6kiyWxGvo0n06fsDcPf3Uk9tmDbRHLZLg2+CygobtH5+q0a/UOhPmhsSixP1isZho+NNbFpb7HHAfqBINxdRWedd4diBtDaHRD
UKfUUCoBiHDSC14/STSGSKCGsZQ2sOoTCEigJqaLkfXqEBrYgggCU2EB2cD7E78K55KUPhtIf2fzo/AhB+BIMWiKCjEQWfwRRVAgpRlMLEQAxgiYrCSjCI1h
3n3fRm/5brhkNPwMAnww9k2zF/Ds8N07L5TrwrvJuDFPF28HfoOnYn09nBpNAIyJ4konhmGp8+DO4OgINsxc3n5zVY05oEIqI8LGqIQQ2pgGaOXI84c27EX7
nzxwa985yvCet+Jv0FERIiA8FBhv6i6TDh0w0u7ON3DS0/GE+nZ8DCccBRQonQploa+j+LC3PqELd+/M5Ynkhm7yeFBDSelZSNaQcYfQ9WFKBRWoLb3hGQ6k
HZqhQ3pBosYwMPwYJJc5eUhww/r0VEU+QCmCBwCFAVEC4PLBzAarDIB4M0hvCUFKC8goXLnYC5cx3EzeZ0CR2uZLMpize9ds7cnaDRDZx+lJGHkmrZ5RTJsz
YHJgXrJbC0zK91XPSk3A9sznueV73131sQ9wKhzBF5ggtuD03o1WUg9f9jRTVZILI0A/jq12WcCUZfR6Gn7rcBbdnBi7hDmUVCrdeG8KhFh7PRdasgyjYJ21
mNPqKSqkR7uVF8u8xHRBKjPSKa6RMgvEo8VCoJUKcq5CReFFEQQ9t89ZaZlQstqWg0lLQ9Hd/fO9a9h2ekR6TWjfmJaNqX1Li4lKoXe2L8XDZeJpr0mE/QZp
iHEO1KDyklQsl3YVBE3u4NiGvyhhgUNJ236boocPbitWNsagOVabilRgyxK7SlD4PaNXY7eEM67vMpStLEWw1VJhv9+SSVqilZx7K4F00STGGSrbI3LKGSXW
5ewyl8AjogCOGc0gDXWDctAhoXyQdFcsnR6GBjy8keeKzUQry9glz/MP+oTicHdx4gHW7aZgxfojffaQr1YVWDJSLPSvQsp8tck7ODcL0OPhmHMjUwTRqGwS
655N7wGjtSsrIzixQ6faaWWFtzDsBs6QLVaJ8PDVDj/gM9bTxrMN9iSVopk8gjsEuoKzeSx6Bk3l5oPMDzCGCr07Oip/QTKsKf2meySoQkqEJOxiDPYxcbDd
GLjYuKG6MXGxUN2MXDm4oKYsY7DkIZixjsOQhmLGOw54ixuxsbsRBDQRBBhrJJtmhvJj7sz7lO4siZC4CsULpjF7X3MJ7zZQkYmhdMvW3Tb+97k4N4IZyqcA
hpgdidnZbRqMDw+FggAM4Nmy763ooc3RicjhUTQKAyLw+8BhtDSEPGD7oEXkQ5YoFNMKCDwoQ2+s5pBxsIEXMhkQ50yPUewhGIIJ0VHGLs8goCmAqGIxNDoC
LSlprZVR1o7GehNHIIzALetBh9p4f2f1Aj8B2/3gmEpEPBWksVgzvYSjq0FLNEiQp8IkCLx8KMSEQYMQYgqwlCywb/R+xVE0QDTNkLIFZdTJkwnAaLgGx9D/
Ry6mBqpCsUG2sVZBERBWAwjBUWTZC1B9tTI7pm/J/MSkzWE2cJMloN2Bmryx1+GKb22ZzB48RPZ6HY1ru+DBTIEA3MoMTPYqKC6JHsCy+y2Qm0umkJsFSo1Q
qMkCCJ7CS4eugc6OCshuqGAmSBDcILDCimw/v0ejmVNg28MAlTkSiB2EjNoDEknZhot41s0YxLgwgkAlnG3eDOgra0UoG+GjXfXIbLiCztZGFYCQL4xnGpku
WDORIYZBggMJJfM8h5vAeLAPM7wlQQeA4r6C0F4ZXXMaQuEx2ywCHx+PjZnoTg1w+LK0b955k3xbTbDwBetJCqzeQDpLzx1kLAeNmjMwxi1X/s0A5JgEhAg2
DUa+OjH6oiRtvUoZRCEXOwRe7eS13PcZaNAbT0G4RIz76PtpxejYcACAggKKgkGMYDA8885mybhwE4UmclsiYHGq1zMrhO057fE8EFxcEAe2IFcqUwOIRzzv
mjZk3ZVo10i+w0S0jKsJT5iJoGQ0z2yZ+dc65ZyD2gCwQ4elh6zQsxKEZo+PDKPRpmA6NQa9oU2HghFXEOC6jb6hioDvgwIqy1OMnIGQ76hkgSAG+xi0VyIQ
RHkwSGgsiyptmJuEm4Qg/hzzwa8KBRG6OoCh4eEmnQwWCIvG/Lx17KR98GslBGRJKIGqIRE9GyPbBnCABpCQOPnchk7R8Gi1mMuaYMl3Goi4mqSAYQoTKUA8
hdKtQ6ITdFquJShx32bAVbHXanlA5fgXhITJnTBk2OGLIkAw++nCzDDCDgagWNAU0yNQbQr7+VZBtKFBEWqa/ZIRQD3exBoyQ1KVMpskVLqjoWdet4tdWZmH
EjAinAHVHCAgHNxFMDjJkEScsoOxpFWO40BiFEgoytLBEjFKKgsrFGkRjZRMcnTo1olEjhlLMQTGqbbYf6A8YQsXhpQp7B6dq/kvBhaszTyZPgiBjDSIkv0F
3rIYyrCA3n5o0ho8Pp6TxOhJRmYWYWypEYi/cXZuK8H3H35l4Ygb9Q7aLQX+fRMB17wnlnY0tFGQYLqPkJBk7PCfjIAgzmNE8VFGKgr0yzIPQUv0cdYZqs0r
DgIutYbA/S72jp/veWlNPW5Qu0HX4yQs7mGVnipK0aYMtOHV7DCvSE5VFtqr6wNHd0Ozzzeygj+mmZtPBJkTkmlRE1QzBacEphnTqOGpKzXW4T2m3dQNTPXZ
JgMWHu5XbvOvpZZm0zgcysQ6SpIMW1ddnCzCl3OTWoZZY1dg9ZicmrkiMxG5s1DwdGwUTduGJPmPGwlS5SAij6ZUapV6qZFndzYZ8sSSIQgcbIX6XfQi7bVA
0VwXDuShKZFSgHWZhiwBItSauVMZ/1Xm8m3EcSIEYyWRhdEa6OXMPerkK1yc+F/PK3umB0Kcwc33HpGBekIaJZ0DNoZAPtGjiMH5KyjnR8VbYunlw6X2VLFT
osHRrn9e9d/If3fntz29aU3yRhhINproCElGjXvz53gInp/TeiYWGojhsc++/Pp5c+lxvp6ZMl7t0LMNjZ9GwZGMjYcIT+jwhk4nwzR+PTshzHZFHOCgqxYu
SUIPg5mg5vLkAkzHRBXrhkVEzCQBoQzdDRJsRYv6cZGSlz54ZGqlR9M4xULc5UqWhkWY0SGxBU6Z9oZLlDR4eCV8fLz5bBBtCZvBN8vTJXpW7GjpRmeyDCFw
9qFeM7P1iysa7tY9RzVhRDm6JCYEOD4HZu3zbGIqE7vMoQaEAzi9b+iMJufPGyzPO1+fMB5Hr4J0b3o2Z+KifhSF4PaZcTtFdVnnKZ78VyZ+P5Bm+YRNCy0c
3GoKak93suW9ZNWC5WpfCaIaCPr9vcuheHjZW9B6N6ZD0oixrV8OcpJ6yvxunByTeH37SOOtzhkQhd1Jn33wr7w5MvI45AaBIkiiz2dHRsznuy2Dass6OkfD
BNFGQyvhw0BuzeINNYbEMhtMVqOb1ZmuaChaEkcyIJKDG0SbNZgoMlhp7vzjr+b6dO0TaFNkbAincWSyirGJD51LTSaxq6MZqK8lg6m5Ls1LCoVJvXQ8tHEG
ThEN+xnTMEFIkzSnJozDV/CzdKlzzpBZ6QLGsRBF+mjtHgxjLtPJXviPWlHky09cJScAkac4b4MPhItMIB6fFCRRuJIGxUci2BD98ZfVd5wUfEcm1pcpVhJA
kPNNCykCfGTAFrLkpPCEnVQrOcNOw4xn33h0Zp6CyIj6nXjFeScKyQwPtUjohoYI9WAyvLre1VLBI/wweO+7E2lRluc9Tc0qbLd3DJKJbLKNEUEVYqCyjQSM
VkURMwl68oIJCnJ957tWthpDRysCCCKwGpkjNOffpxpHd1rw7MheeC0m9FDmIUBleI1K01PR6EF/BhdBDJrJlF4H6VaGJtv7NH26K1rZ1BK8NjznlF6PcCM/
TYWLcCCVBop0B8ZLD2RKxLM4mQiCxtwg3wTXGwx4drWKQsHhfnKFCuAZAZHDtdNwtWpIosB+GQhko9vrkKyMOVkKLpFGoYwTa++qlx8DfaFQmmN4JHi4PRQ0
IREENIU4NAGEQ6kWcpyqErDs1jz5mAQ7YKAaQqLDowEb6FeBMOwOjsTXArO63swq0ZRUBbBhziHCDODFYsFNZlq/H9k+BlCChXxOUzQgBoPKcxJBQ/0Q1zd2
PAEAMTglJzgBgCVJTKCz3n7yHP789l0GKqg4D0eKSDHlgWhv8mcKOQYjIIyRYCCCAyEWIiRgxCCxIwAkLMMpbAzTQMgRfKA0YNdF4PVNJ4EuiDMGJhqlCIzT
vd2YnDtya81s1x+/wPPDH73khtDZHdKCpWPADEhm/hzbZ8PZYiVguqVdCKgrNL8DTw6NTgBQQ5QxxXh0XACfAMr0O35YHov0hnAV7sq9DLDSPgCmyotRFaFY
LOVhMm0gzoqQGp+9r2MDppT4KV1iPnCgHTezwExw0Gw0MUib92IV2iA4NG1NhkSOh/waV2LcUWrLuy/MdNtIoQgqFySjZJ8iC4YK14tRkapSBbPCctBcr/D9
KXKlDoaOPqantk2mMFecPFWpQe0MGRfKm43T4DNgepRAvhkfcsGA8RuO4u9Li8PUF5s0N57K4aWqK2NHUI2k2SRtpwREYsggif03KVUR5uYUYgjG2Sooipmz
feuT9OfCHA/vXW906DNKl8DKvmF0atzo75u2H3Qo0brXjPWnKWmocqYUGsiZMMNzBmrbg5sqQKxawYdRhFSXIj22S5k2ImMOyxHo5jJ41qt7WtSSp3fpj2lU
8c14/3N7yCywF6xY0Zd2QZ4ovIVqnRXEUcGphSw/CN1+4cOk0UlWiiKRMhIxGsUYjwl347RzrA5SVsboMvJgiiidm/0OvXeiJg9PTZrszpnYChqS7CsoBGko
mLRI0PvW80cZh1dkvniDhuY6FbozjF6LzR1n8C3BMW42MIIUpJQn59XA4ysw05EN0dFxRmwXwRyiqLeZDlMGSdH8DDlUBXT5uiv7wzw63VEjr651pGCyGivs
hm/qoZpMqqoCDttUNAmlGE5TIWOTaL4N2PmNOJq3tMngEj1SVEiycRVx3aDcGe9a4MrfBY+nv2AybcpDMb4gVD3VPlRvQ8Q20KrjXuQ5ypMd0wnFItBchjN6
QyyZMj8OmveDcXYcYGS86nuTlqqHRaitHm7R1q6HzkHiw2Acqpg1ZYuFogthEjHObyFBP3LvWjSK0SJRToT0f0fDZPh8k4DdF/nPzw7nEUGdKw4IUBF2Idwb
PnpLDaN9EWMkiIahkcBxUlLwKFSnj3MiNRquMkMy7K5vFn19I1iHr77vZ0oeFCyJQd9d5SPmGEGe35S7UrMLmaIvY97sPiAxBsSxfMDCjow0aYzQuege8Vne
/qCzEgROiw7U8DbLZkieHHRCDAIMgQIMUCuNt2I8MBrG6sMZFuppOKmAb+zNg0L0cHZkIj1lIKUxn44GDohGSoiK96DwuMjwvhSDRDurAm5MGZV5wXQ8I+Yu
MvgR0941AWAjETASspwVjHZGJNBgFEJGEaYjkJmyfvs30B8rKJo6LKowJrwicEn0hsDrK07cw9c/Kn6VqgyMrOc0OaFhhSiGCRGIM9B0a9mDsyazONCKeoHP
cLNd0kKIRQYIKREYbjJPiUKIGBmB0Uz9LNjMOBp1zybemyL+onIE4gjwHpXAAMQsgNRIGny8+0DqAeF47ThvKEiuoqOwRAkGggECLGAvJ58Ax3UMiBeCR8EI
27o03ZLkI8JDCGepwNOz9lHPKoDLiL/vV4E0YRhqbJgbvTsGeBqV7wD9+zSBo254RsGRETwvwtftZOaDQBCvepYDv14GkqrVyUZkgCKM5+H8xT72bHlNFzAV
JE0PmsmD3VFnuwdPJdHv3M++XQlTeFEa+xDBO7VIxWQisimwEX5zsZ5IfDRieQfmejegznuHZCF8WOXZ7OP6iWP7iST9BSE/RQ+O0/Dw/mUXeDz92zDoIZPn
y9oE7KxNBjZglULg+WdWGjNumGcarQgZMM5SSNuZC82mpKEgXHTe3ZLJU0vIc4MeK4uDEISEhIjxs2LJgrdYrQuXUZhrUM6OZV0y80vVdRi05zod5OoQEIjE
cySzWLqTbNG6eZJgHPyPRkAaQzeR0HgzhoZZwsSh/Aora8WCp20LZZvOARmFe5mmDhAIQ4gOgUNiQ/oo8AC4xs24uy/OV7ZOPayiSaJma43BkhMHwCgOQYAw
V7+7YR7IJtBfgMQHOSySSRxyGSQqWIwfwggpo6F+9Ao+Vm7K4JZ6y4szegz1w4F0B2cvgZqs51s4ICw0AkWbtnmz2b8MIiKflJQJU++nm3WQ2QUcj1F4NveM
a+1cbgJ4bgcFQvQwOhszdB9jyjdaSAbbaTHfhwYXCvjXWwvJ9gG5sOCP9wXmORjBi9ZKIWJW0ayjCoM/RofoJyHaGiJ+RH588vXWFp9PTcz8DIm2zxQqB9gB
2YQQEE0Jtho4nEpspX8aJkBHUKCHiGiITn6XP55oya4figj0Q4xB8AX8zBRG0NjNCc/q4Yej5CEh4PiAbEYPiOu9V395uF0tRPws0fj4/2HF0IZZbGhwKhoy
5czOoqaRCYtIA6AGIQHhgsoEgoCgCgPATR89YTnmk4Trs7Na5x3xj9Q1wsi5QQgwfpsntiofqKh3EDQeDX1fADf8yCSEIjCBBIiREgJEBCMgiIIRIiIrCB+f
I7HBVZ+7ZhJTk520BqI1pyWffX8NmYq8Sh5gZKH89Ad9diKIoCKgIiyMEBSKREghFRGeFLAUWCDIiSa5J6kWGnbM5nnN0UtGnthQ/GPJylYijIcJzrYv6sNG
eGitKK2x21iyiE4BytSWFQAQoxL52FjBSvl/iyMpUUu0iG6N+o/EY2T24UQ3TJBGHgaCwvQnhspw+gXnMMkJSbKlxAfCCBUXRECiKg/T05PTs96CbNXWhBBI
MYqgoiAxQgxFjCifd+shNDNsFBhRrBIxCemQwSYgsiCish+jRmilRBUUYIIgLEQn4bpkigirBzjJgMQQYCM1QogyDP3MmIatFIopEUPiCZhUyV+EMh1wDqh0
OgYMCFobBqZW/WTAVGAlmEPchCsfvPXPXGVysESmOpBAqLZ3BGYRhDEyluC/vQUmjHeK0lW2hTg6wLohnbBZWjwaWzQMgxlciChgWMiTApvejXfNhiz18phU
FoqjJlDoweCwzQ02gsljJ8YFGMQeFEiTsqXJCDEikaooYSIbw/2++GIGlECyEutR6j9/LLs4LSyTYD71be9NpkONTMo7WFHASPpZZ2qzxxVwVh1WDxMY2pRz
4NaMjimbozTs3+dydGQIZFdPcQKOjoJ/Lxws7F6OAtBtFkRFURlgyoiDQu+d4bhuUwSyJjQbFGJdFznCbUbhLl1YTLiN10+aEXkYSm2lIOIbEe63vvxaVVn3
7wgxcBDMdRcwg24jrULyhtB4qkyus/KmmKUlUVIkCgwhiy6ttzmi+t+XYKWHHlWg9f3ZPtiOD3PNXzKvZFnG9jy8Ei6tQQRGWE1brMFNLSmiV2MPmOzuSS72
pmllpUkiMVvDZIZjpcnRULBcIKmSpSpZRarhltG8pX4vShpxDQeHMXnfRpx9Pcp9BYCCodZKtMW1l+ccrZ+UgZsJjLcRYd9AnV5zOFVB0XeFkZTWkvTsLypn
e+eMHgDVa1jkTHJd/pnIVHVqzAyJiyXuiN6gBYMLCvsxbTtvfobZoDe4+73rGTozOmM0xZHJnROchaxHkpJgp1bdD072+Gpbf59Fh1Xp7NOvF6x66NJFyUsF
zCE7N4b67gzPeeedaJXQ+FuaYbDh5O+ZjGa2EOmnToN125axC00suywdjZRjqy7ZaYvWJ11wug1VYa+MtHPI1vtnWnfXtRldH91QFu+SuSaqLJU1pStvQORQ
TXoydzLmKEjnKCqLOiKsWuRAiE0LOEIoYLkQlNK7wpQGo9CtMVKkcqI7k68U2Y9zsa51ZVi46MCzfC8vHROGzaO4YN3BdmWLgurDt9YfDZqZtYyZ1SSyooNW
yUDLSIcGRpPambVpJWZvdme7SwHeU7aLJzHRpd6gnqwCyxsoi2nxXF5CS2RQJqDekas2NyoYxRsXUtW7anMxh4c6Da+wwzGHfXaIi5yy+rDLGWs+Cg7JZFub
MYS09C0lk46F85qK4L7og1bhXN8Rf8iafNXuSGsXXCmjD94GZgVfgQ0Ja8WCOuOhO9NQzeshEhQbwoennnjMMMJme5y9EavkrT8a8zx28nXVXXVeXkWjEyGS
vdOEy5m1ql2a0tK8rHR28i76mVo1C7nZvCi/nWcGD9xTRnzhBrY4daLLJwu3POV0q3yuzfgmuQfBkVP0ocFY+CEJJIEmNQPX0f2SmNT2Mlaif0+7N+3MvofB
g+3Nn3j15n8eznmnz5Pj3XbmLmOMZSrXrKih3TLOOmrebDZQLG4qRnZTwlB5aLWKFynvmM15yzWSs54sk5xdriiXOlnnozkeiSnRwossQw3z0dnDrrrDDDMx
mG+HpeYB4NUztg2RB6agdliY1fgFis16ZImL2XDPp3TGB4MldFuuZKQxXgEkngvBOyBhIuSQKSUkiujzr3zeY3TZPCHyBPoh7Bh70UiowDD4ZvVYKKsjBUFE
SQURhnE+mqakljIsEfdoMYcBSUEYxBQSCiEEBkWIaleEK5a22igfl9CQwiIgIgCyBwlaUCyRpaSCowZBYhsUOsglphGRYMYLDRVK0pKgMFggoOPjQ6G/QCU1
k4ggpIGSciFnIgMEFZGIgYWmSWBYqpARkUWIghb7TFX4BowDEYMhwyFEkQRRBUYJ/oB76YMDbEAvMY4aqJFRy47lTY5URUEUeXZ10TEQHyCJhiAMC6xJFst5
R+YUDt1Q0exkIRK+rCWAMQ8Z+rj9H9uGFgR4gczg0NJQFDUcvwghhzauHQGBaDoGhGnwOBhgiweIZBFKOiAqIRDOiudkANS706LLBAhBBjIijKIc0lYkYyHo
udTzR+bqBXg/OURbR/wIALjUpT0sID0QTkYcDZo3opWTQB8wrycvJ6BSBC9yWpyfT0hZg6KEo/oYWbJ63hOvOJgtWz2WwS+w2HQIbEElAoUoZ9B2PsJnJ9Oy
LFU0kE4OOzgwFRBqCpIq/CCUQAKKKRB60QpdoihxADkgBsRVNodnMTBLXd/jgkM4hRiw655tuqP2QXJEFPHihQU42eOemG416ebxqz3HRjFoEgJLKRU1B4I0
RJCQUTkgnMAANRVXiBxAwQFeILcAHaIyIuIq+bUIhqAgexEzBONqBN8b29c875K5JoUmKUFSogoSCAZgISAj8gBnalDJBXUBdRUS6fMR5LDIAOYinMADuIXN
oAgmYAvpFA3yHJOjB4uZAefywvJTXcCumEUkERERERERERVVVVVVUkKHsZOyBN7e+IbGAhtM+30cga0acNwMmOCb59VpYv8atFtNl9SmNsYbGVt0ZfzzIb20
2oyVWsBYoLBGT+eqjS0E4QJwkMlsoIkNoIgsPGsVQ/GU1Q/TLFPQ3dPXNJojtEoIz70Yw89FNgwgLAxE72K5JthVJ+pvB5cDVsmhEViIrGDwWVnY8YU7YYAf
qGsl05DFYoKvzQaAtMFntPSCJgPPJTKoVjFGP2v5CwsaaasOG7J4Ypppkj8maIU1vBO6lNozrqWnUs4524FtDdtUjEHC7uvaZVKHmTfA+nyjbn6mExw9VRCS
CSKNMYxP4JlDapkOipDz7B8Web0UmzdHBAqgTmBCk2TgHQ1Cvd6UWT8KHA4GKh1Sq+Wn20YgcjwYZ5q3l70TpG+PTVULvBvofGzlYWs9IwQlSF+s6YqBsbWD
VM0U93YKJRK8K5Vmy/i0sIpHXYneriaYY/FUzotdl4M/I7Lh4o39GyJoex9aJ52If2L8Z5OFNsedCoDw9q3ZkRe+MDS2IwDG6XDX4oebxAwKBQVZOwyKtnOj
cnKU77Ty7mQ0tjghkgP2++7kLphFe9jKsK3HpqrWu/ComW5Gchm0vwDkNeiTjp4lSiWkNqwGb/nQb0LBbvKr9NxGPAQ5IonGn6Zmg8EIFQxZst0pxS6GMt5U
KdTBOJWUmXVQId84JG1aVUc1KoD4cC+cFpxF4nRFFBERFGnLkNd88ZbpDNkCtrWGkZ7po27sOSSxEVL2HJ3k4NnAljay3QS3mFu3mREfhozMZgiHROq9b+g2
OfvLackDRVEQpohfBw/oBdbmR2gym0v7ka00DYD3mrVMVqpfkHjXM41qBxMKzZTVTEXsEWRMuxHJkuKlu+33N8yxW2CSIiggncMcTJ22SyWZAayEVuxULsdZ
hcGCARUpKEjQiP3pIVjaENZUu5fAVVBVUGniMzmsmmmoQtPUZ7b68Gau7xE7Hf76Zt+nqOklVFlWH7DTs2q0SVC0ELmxIioQWPht4XjColUSodUIbrgjimNG
QgNlMwfUDmllkgwbpAkEEIGKvQOmojtVUhhCCY6Ykxuqh0zgrkjdoauRDv973t/sWOdpVYvXRqR3TIUKB7pplOJUVNIiwy5x70ZJtGbBYIwYqIsTGjkoTaf6
jyGtjxvICMQTBqIPDvXyt0yoWKcVmvJQg4qGj8Pb2061kCQ7xjqHSlGlyoxwwJSQzbtWslE31OGGwSwdEBbKvasGFZI2pi7L+4EiG6+exPejKqpIR7soWT+3
9md/V7vq+U1i/vDfLWm7Bi0KoTSzdixeAsugYyir8HcQkHkemjxOiFjhKsoSR/TzPwSS0xML/qCwagatJJJTRrsd+XRZya0oE+juYCpaJfp2Q/ChpYQjIkIO
Nu8jvyf7AsA6149Jdoq92DTbcK4GMi66KwxabT3jDQ3B1STSdcIA14M7y+juHsVEROOJz/BDvQGnKWilQUjIgJy1GY9AqjUlKL08gT0qCc8PIyf00VEUQUQU
VVBiwOtcM1nMxLRLSibNDMwhOhCZoKJUYJFGAMBCLIxFjbKT+WdJPmuDeiGJ9YG8KcsoKIwQTbU+ssWMfoMPPf0hnQoHzULJvndyXHMCFuSxSLFhHkpVxqWg
VHVKrEWIqMnaSgkEEgIiDEDimvZDLhYdCBC4ct4KVcysWFsKQ9sCjIogixIqsx1mYSdqwFhTAxMQYqhU+YHGSoisUEjFThOFXIYmAioDERGJFAYyHWtdQ0FQ
EQEQEJku0FOkCoIqMSIQRIwIRYToynO5kzhqV92EPO6MJwJKW8CT2cH6HT+ft5+b6gYnaijUKWhRFRIqKxQnfT04+32nT515ntd4Ecnt+F9iyQQDjllDD7kR
4Uoktg7gO6B/SYGIq0PBIUTaBrBpQSUKUMOfRz0rJ135rhmDOM0H9SUifxx/SRJ8p/ItsGE740Ncu50fkmsGOK4Oop0fAonuxiPX7KqBmQzShaiFaJJBnjgJ
uolEKU0GAXoQMcg0wIe0PDdm4Ju8p4fr7N2BqcxxI/mFDx0IgsmwONB0RrRUdGPQYc7nkFPBiggKOjQ+vdwQxCoiH4IYJmCU0agWBkZRNa9hsLMlFRFIY0Mw
eD+pvCbXtb3tZzokuOyNjaOxEDHULgJWwoDBZLFEZOTI6C60YFJuZYJQYjH96eYZF6hVXEI/PsmQZeWh2EiF/b/neNZ7fhulVh/V1uP7InqRIQkYfA3nGsfR
NAbCAiAiCQ8Tv94hggik3PD2kNepdYwRjBQQWS+9f2/Hohwf2qvVLW5CUCQIe9dqlRH9xTXU2+URburGLQs9BBfi+JGPpvo7wd6m0N85SYqGNX8H5OhPDjMM
Fa44gk1Lth90OgvWwjybhISG4liCakIL4kQBxolKJmAcnHhd6khPDz/W3ydCnTCqRE5g1Q/LiiBlSwVVkYxWIdCVmG7MMsbGBIomNq5wbIcVJaN4PCFh3usC
mChFCmQ7lxebpftK0j5VIZjpMQDXRVsXmSYDCRu9VnL5maRgFwSZAnbN+j5kiUgfhhoVLgCyI7B35u+em9QCiUBGI2PBUy27X5aAzeTEgfLcSHSgC9abYBIB
GC5KpNiFk4z0ayObi4wfDDdHzLrNbAcdLk1FMe8LZiLnBNb2bGNJjzX5GIhwJaDrcI0co94XdbDyV0kJNVuqSKkMtbBxka1VqxNWDxmzhvLLIds1lGNWp8NE
6b6x7eOupgsYwZeqVMI6PoHbZiI7Z4zm5ozBaQ0Ek41u6qme3ZQWiSuvQ312G9GTYoeTbS53oCkDdvSLxoqZA+9621Nm1oqiiMoZQzyBA2/t7pGKfu4jUxwZ
tooQ7HjuFjC7M0i6JJg4DEqM8pdULTlgTW04bWcyzPMGtk85DqSCNlbLL4klqqlHIEoAzRUZRGsxFhz92d9YWd8y+y/oEKpZtveFXXp8PZIWVkKrh6hnNhgk
vEc9YBWcgQ0wL5BeFEJUWQl6XfnQ5pc66KOb6XWTMR3w9Xyo6VOs9Qqwmy+vN5zQxlkIb2S5DbK8waOIGacOigqlWejA9gidYTl/1IT73VTKZlvMM50+rKwi
GJwD8GV9L6oWio/ftzw55XPcsg89KGJomm5CwNrSBKzekYU0QgYf+Z1lptPeaIQy9ebF/WdvBwUqKozdLIiEglucmoZNCYJ5Dfx+6/mOLU2FLgjoLgVcpoqU
ikXQumI5y+zKKmDws8aR0G2Qtz8NdoGahYgcLK2S9JYQWctpOShgvr4DZ1QMWdaLX0IJQshynxOrTR9t4evLkhmjFQQSLAoSmw71MFiDEnKG25SpLig1kZiy
FlKzbodvJkLVkIb/oJatsEZ0M4kwzCwVnewACzwxQaIChk5sAseGB9zw2UZ6RkUCyLlQyMTSh4zh4zCZJM5QG4zBkFkkqaQFgGGTwwCeORDAE5Mh3hTGz32X
ziZynPNyqWgpR4g4vCcw4U44E2esPfVrwSDEnib50KLy69JMkwAPWjXuNC2LQSojZYWQ8MdHJh7cFk9whtIwCwZCFiMw0MKYYRuun58dHBYuLe31mwo4eWUd
+d4O5HjjrcdaAOrAMw+Cdgo0e+FWhDrmUBQD4DAnyhJQ5EgcZ3DAdUXB7FDMDTca/jX5sXaGC+uMJgWROcFIqnydu+4RKMxxoIOxt7xoGApW0IDgwNo9Z549
WVZ0uEAgqaIZ3JaHJ6bkMnhlonwLKDcYB35dpZStmsIfR8AGSQQWMET1SsUWCRBYwRFFUGRJ80k4Ti5gagBTOcXvwS9odzcUpYAGxjc4nKjZ6hCOmkbGKgAD
7d9HDaL0mzbUY0zO8K7QbIsYtG2BPDDEcm0kk0YCPePMG9MMWTLPl7lClyscXZK1kpzNWPh5WJLD+HrtQYPoHC1gYRDSCBMy2zYyXHGRgEhbA9HEuj75ugp8
iLpNoLZKm0Er4lLlBiRQWQ4PoGr5CCY0DxZkC0IF/C6oGZQ+V1U+lwACBSV5IIG2bKVuTqmg4NF34VDM2tVXECEaRrC7+6mQhOEJCXZ6GESlUOwlwFDNTapy
ddz2HB1hkmDFVjFhxJ3DnVk0GDRcL6suj4MLXp0qhUSEFckUQlR2ClNpce32tdG5A2Q+GxsbnpisGOYOM4/caN7AaKIkzb6SIQ34PuAMtmbRDAbHgOkqrg4X
Dg3ohwuoVJ2JI63sMlgVS+ZJIxoyyDKhENRRigqiwYiDIqoCc8PVuGFFjO5rqZFgybJYxZ1shihJjEbGCSMdZi0NG62cdWtbaT0MiWsszllui78lqYIoNLsj
LGgoTn4mjhbU+ikt0Fl0VVkuHWG2vfPMC6YORj0RfWU7iz0eWcEWprvDHjr4c5UrmGwqGDSR7N8tevWSBN9FJFjH+ktrcmRRhccB1ScHGJNxjqOk/umIDy5X
Ppw6V0YKtPBWUMuiMoMhXIDiVb8I0wofCbMFme+AQM71APphhMNSMEQ+2NR4DemiNfmYMd8phmALqzzDnASoRxyjlREMBIoRZiatJqFuE0ABwRgjBQDD7beF
mGcuRIU8izgWoQKtnXhIiKw7hC0BYdv1pu+PKIdPhudkpGnQ9nQdiJze64qb0V1eWcPcLg6+rZ2CK11847bXkFsk2UdZh0UewPNnnuTvUskGBsMdu0i1pbek
ARhZY+2RW0DxqxqM2T304BSGLBkgCDwYI8PmtrDA4hGeFL7aDDwQBaaOusk0DLtIFSAYdiVIIDAYgpmIuG4EB10dODvPBsHRAybnFUk9Mw8m7kM4zhJIiJ0U
ptjDqB484hg3tOhyBErSjUFTIViqPVsNGtHA6voHZwUN8dCVZN85XZoOkUFIKChES0GWEw2DLmsHUEMGrjjGBlCLX1suBW4bzmGiSkDQeNNglEZ2oIzCC0DM
wuyFM2xITWjI2GF2gq1mnwLrKbmgLfF4OI6l5YRJtLRKK2fBFgYMfgQC4J8NwN2+Z0BbMfMmRU6hogg6iEggOYhq7sE6iNPRSAGosqMA+ijIRGEUFJnVCjJw
JpnGywKibKHCLABnNpkkJtgQ2wh0RHTBAuAC4IoDmAg1CoqQiYo+WAiaiCDeNiDAR3kgBIIyQg3gTaIglFoPBvgxxEMq7RRkIH1hCjImVEnVO8EjDTAKR7GI
vsKEuHVgSSVAwPkNgxeWQavNGE0QaPGYWgCzoCjt4qJEAC+TlqMtSOihNEWiK4EOIMYRgNQWJY0kdou7ZOuaHsnXR1Q3LIUdcLSFGmzLvvKPvUB4Exnfbwjz
nPi9GA0BsabaUJ6QPIXPOqSLAOisoWNFTEtFETgHj1xY0XogtHIgcU1y0OGEWVVEk32HqIehw4VgnrLEbS20HTFOWAdAvsEQ4gp4+NIOQgrykJ3FzgSTxxNe
VpuCZ46wqa1s0bEoNmAOmAobokkLCWFDwypC2QuVqu9FhGaCOgdBygujBBMKYTmgUc0ryUsDGNCMaHoYs6UCVB3dKNFtsdQCM3s7YsHmCqX5eq1g3wY8lnSc
aCwwQKme2se3KjL/Qx6Is0nvb4XEwkJAZg4KkS6a0+B4XbYiq70qdqjrClODDLhRIIIkRI30Bk1gVLkicPwwtXuhGGLWrmRF2CbGhiIPNLKKHCCS9Bjq23bA
hSjYRLCqYIpCAqxVzm0XlGC0VXFBlxkuhA25q6x0DJCpmUjDQUEp0AgGwuvuj0L5jC91qbEqCknwEOvlrkqyrGys4GYM5MKYMsyDrCGGFJYgONWruyKHBoxi
gwulSigKUNAZKbdWYQd3nYV3gyg63VzBxHG4JqBOjh54Jk858F6bXpGCdp4OlTIlUbs2ldlvwwmb2gxgMkoDdq00QGXVGiyjjZbHRtBrQrQoQ2rB2NsSYRUg
lBHbJAZiEVXFLICFpMPFoo0LRFvIgEq5AYNaCSAYqqiyBHd0UlUaE46cLsqEBVYbdEulprq9Hg5aKhIqAUGIKVFUiWQtWdWixWHOwxFJJY2aQuiikC4U2DJq
JNxhwm9FUlYVhMiVRkXgTWYaIFbRKwEFgFBv3o6N+G33mPqshXYuAt2nEUbQsMoJZRA4NGGSTGUTGIVmjK5HAPpTJsLJtCsxyFqLabeRJKIarqCYAqoxil0Z
oYeFNI0Ga22JFFiqiMhEi7cqkaZQwNximowiKLBXCF24MYJm0hkEBEyz7aRFNBqUxYdgAU4ypMPs6pCo5TlgQ97rIvHKInCMI7rBOBnDNsNxUBmqUEmCFQeg
wDh9+HJvI6QKmxXHdig1R2gG0WqIC7wRKrjH2OmB3qYqQfhlTnlHs6rKXK7JTWlyZ8LghW0wzH6FmDPRXTIikyFm4fH3fi6NXQOiCiSpGe/Q8Ob1r05rLzeN
F16GYnnheHBkEQmCoi6kNYfDJR7LsThCoxBK0R9AknZjJtMKTFM4OSKbOyxkydZMVN8EjQk8gF+3XZ54a9HeOE567OUda0HBWIOBqbKYY7YSuhmCYwraLTYh
ydd6lznMGEGhaGaY79DIuM3jAc0lEM43ykJOCSoB1Ij6MBHh79Hblw4UubywqmrLlJQ8NBhMZseQYUQFewwVJJjEmi5NDCzC0IVHBsg/fLKRTtbLp5LoYxOo
oPqylgtQYwYCO7ZopRExCVNCfEJpNJIgHhdOeyXwRuYciNtufCIRNHdwGB4VyW4d0iXVwMBhHX2J72sjSOXQFB6swSCwnPFMDXOYzEATrTxTRpHe+jYhfTCg
l9VW0jkttOQpmCKPhyamzW1KxpVE4BksrSGhCiUYUYcGSwUmtFJdmYJlCjhoQNQbqVKhWEoTaDEFWjFIZwKNVFGBoVMGyE1kRLsRlYTB/nruqlWdDILcoj84
7RXe7AaPgS1hISmI5YpKyVipgZRiILZ74u/oBR2HFs2N7bRSgdFVd7CvF3APGBgaAPmJCW+pCTfZdudF8B/JRD/MT9BoP9wf2Qi/AoA/vAv0D/oH4ByH/lg/
P6g/rF6DZDsigyEfwBH9Kw7tb+7VP0ZhxN/RQIIEI/wE1tRW2w2wRgb4Mcqdn8qUJBB/qD+q6xa81GcqUU1vhmDoFLEwMsF7JSzaz3v+Z2Gjp0d3S7GzBIax
DjzhJGgxEtDRfDbgUGdKDNbpL9mRkWQTSiJ2YoR8wK4YEslpGbstdmbRD4ZTIx6jbHmqREIaUo6egxRAcODJEUwGncNdS6wG7W+EQl8+M2swHwIdGAhsxMl4
MyFSHhrIQiYdLgFoDNjlmKifZk8tdGVhzzOYugyqJ61qTJ6GO81r850GkQYKDYxjYZZo1Roci5w1rHgc9Di4NmIDFHXHix15wJ45EqI8sZPdC8O3uGkDEzay
qQykT66JEJjEskZTlOm6kX2/xFF2zI8d19y8cm54dnXh1nbFCMV1ii/MYsGLyGE2FpxOdt4NB8P6dojaiokl6RV8PRtj2w93tycwkmDZm38u42KnTMCRqkmk
6mjwsw9aeql/OBTxukILEkNQ+WeIwWdG3C6kF5NBZg1hPy7VirpvA9GWVbZcISDbHTpHJuzDjMXG3dfH3tCNaNUX+Olh99k83dmiQb0WjLC84LyxBdG9pM8D
ZSVJ0UM6dlyJLK1dNVDRo3dFFJ8IaQ/pvA4fm9d6sPVnLoxhhm3PM68gVUBUfntREFiAjFRVBTk75PNbVCne6nJYoIs6BJ6GAXiKv5hJtgBYwBFtCWPDYfsG
Q7wKBnK4G7B890qwFbLzpG9cfDKzH/qEs2YhLIba0F7Ic9/LxxOj0bSm0NUYsFWSbOQ5jmfvh3yU631qnY41DYxNFJsadcJkisEOr6dvGuPkUgkiRIENwkLx
mx50GbHYSf3AtA464EYgogRFERZFBiwRVEUVgejzYZ2URO/mw6Fjq6n8kDCGbmpw8wYTD9fQUmGxgzx33hKxGldcXSa77NEhQ9EJZspPTJcWNMmy8yRhIxJC
0xxVqZ/PDyvwWAerGIQQikIqHnaFDZBENGaLCGiL75zJuYE0MDW8sLsIiX2U9w1GujY93L9/KqqqvDbREfwO72O/KfqOPg7v/Q+s+s//GP7P6/o8RDiVz434
FT+IHCI/Tw/n0ZmxpywQoOAD+3+k/hfNkydwSjqEpEDuKMMRwMf4Lw/zXesFQz7/iSZP5m1gkqDIl2pWS+tJZu7UtxMrh8vjeecmpInDvImzxYYkZJvXOmo5
32vCQ2pdwdYEvMPz5foIZcmiG2XBuxbkY4WRqYbaBinvebdjsUCxtsYpv5V+tHTKkoaPJCi1BSDiZDIL7sxVnx8NFGlaIz0/QAYMYIwD2LYTCMDW6WfbOBD0
yFAYIJiiBrDS2ineYbxBcXRx1USSWq0ihQqjYzoR1n5312MjuF63uwsO+hFLHFG0KbCQzU9ooyRjORrF2cssPUOxN9cD9sAOGeKFOBSK4oZLKgsBoYWcADGq
uGS860jX41ZskbKcQ2IbE2LFYgixFiW+zXZH7zSYXRtPNA7QfII7RVqDvAQhBAybw1wcXZ1Dao5gh1RgYhGeq+YQC2ekFaeGMgCiFL6zd6eqtFKVKCLhVs7p
UFN2o5hDfyoZ6N3XfWyy1T8Q0rQq2SS/RgXlLaZBUwcjdNIoWsLAu4YFZWLcICkxkhbgcI5b9vuWazh5it0E+KJbN9dWdkK16ZeQmLTOTeQprJLM4lmFU1Ht
hKyVCFQA/0Q8GTBgE57FJ7OqVCo319RG6TOzb0WYtOWrSAZvgA2QWIxC1iUK9cUAWJo08yc3dWXRfjC1WDMkFfY7FWPwahIhY4oKfr6GmjZDIA5wCwROJ2k0
z+G+mF9/SbghD4kNpFgVCEqEDxknzsVYOK2rBkiAwVhJkBKKOiAbdCvahqiTJYsYCGOMdpIDGiIs+OzQHbM72WHKb0xsSsiHREJEo4MFNw6IvQgdM+FLBHms
aTIzc7NnOcAaIiWEsQmkIYCBoDtlYEoyRZKAwZ1ZEqBiREoQNVA/g1XeOvvZ36HsIJwHcTs+dmw6o6A+kQT6RAtOSZY8TAg05UBxhvNhaRy0YVsWylDEkSoQ
QPsHciSChIKfPpF+Qzlk+c7qbp0rKIQYxQiQLifJh3XANGGhY8EWXa1soCkZIDbGjwPAuBo/99hH0xxzBfdq2/EOKB46/C7sXy4YwPRNPfxeA1BSGgLfkQA8
RFSCkCqgFEgHZ2NgxAFCa1KGNYSyRwSCMCsKKMARBESMEZBIgYE+YDg2vGUNtIr8grjW1WYiONKxBQGcUJWFYRYFQvUsS2AUJZmkaiC+kWRSpTDEU0SCZirt
hEQDqMhRii6hI7KERhBM0aURPB3Hc2hZ/GecVNjE5Ns8szVM9okS+LP6SXPUe3eTgiGhrZciZPKU2JqHGd4sFkOfplckFOSIbkR1dMkgEim8BrJBHBUFAik0
A74LCf2MgTzD+AXuCcbqQOURJO1QDlArDt0lIGYE8ClTi8i7mEid7AWcBMQYMEqsZ7UVM5F7UDyOGSQnDeHDYSsCZOfLvbJ8T+CB9YidpOGYw5SKLNCbXwWN
NwoDKEcwFuNkAsDspc6+7GK1CgyqOH565Ut4cFMzvDMwbTiYSAIRahIWxQDmAcAQX6YNWiyMTVkgiAX7REFGW4mRhjCTqdn0/09Lb76jwSA9cnfXnGhhCKZD
OMIXizjcNgMj1s4Lzs0yx1RbMRLKgJWJHIJ2tmiHlC5XrkZEi7MKFMHghhgcozKRUA0K6WdfYvy41FpYszDDBGOhjYOlOdQtUHk0Gk2nU4E4e4d63bAQEdhV
BgQcGVmYQGZYf24jMbW3nyiH/N6D+zA4/mH05ehQwmSRBQLFcnSEA4D0EwflSNN3di0P33zaWw6OdD9PYEo39ezb3WzIs2RMiRHJBPKaAhEDYKaVvfOgSYHA
MZJPwy4XKlSx+fgzeXsIoIF7daCIBW+OpR49G7+LyS5Qb3EheCRixEFHkNsAg7MJYz4NhYy8CIP0guIItcfrBsFGeg+yQ4Zodm85p6xgVQc2NTsKGIPZBjQU
HP+AegVPTYHOs4SIGQ44z/IHL0fh4UPQBVUFZ2NzCfVh+Br6o9kE1wFlpCquFEQYQnIYwz8d+qWMRD+7XxtsbMknG4dt++PsNajhIms5k9Ms2FLphmDOPlov
QN90ZHPEM3CNIp4O4w+s6fb/TiowNNeMzgWgGT9tGx+SbEJ99fn9w8KltBZzclDmr3aBqlUZFWfG3Zr3Tug0B2BmuJjSmrs62EokHAzUNhj7C/OLNK9Z0Ybk
M05qouOVR7OeEquhHYMSH0zIiEhC9NdMNTXNYDDarWv9GwKnRCruC2GN9HSqsqyrRy3HMObOhmzTS1qGCFbZGZUZI1hhW9rW86PDbHtMnOY5vKrwOh+msQRi
0MyV2wYGJgRfLzvNylE25zVMgMIGDqWL6j+GbqYme2MSIPn8/nv0TvKp7CH09CgwD5KoODRsVHJyHa7RMQHkmiwKfPXsPCnwSIgiAghBNHsDhhVqzBYp1B3G
B+Gd9F7kDloCq9oQhYGZEYyOfndtBz2eT3wfXgPVAaiL+3rvyhHhXsy8wsyoBYy3KVBEcoQifShDLZM1BKIGMZ2KV95U4ICjzQHz5RvV2ZRHwaGDnsCKg6OM
O3xNO0gsDPNvBqdDwelXC3OogHh7hyZxWB9hwjlGFQi/hZXuBqdalFgw9NfaDSNEIpOkYaOCOjOPcUflpKHURZoMfR5lu8y30ToyEGbnmCG5pUmG9u2Wi0sn
fIAoCKpqpJkPA4tkjHQwnDRds7CJOaOGC0YSrNIIIYHrBHrMQhtiMuUPKGqGGyiB5A84oBlYGjhy+rqQTRRR2i8d7TrUUg4JDNKFee4E8TLMJ22yGPTg70Mq
1j3vl/VtQXvMMmSGe7+mKDzn1GQGaGfE4omfaovBmzJT8auQHNmV1SwpTzpV2e2cDtA6DAKQ4lLXYmojeIvyR3sXLFR7YVuAbXQq8qEMLs0Pmz063Wkjofh4
idOlhLNAQcQQlliERRiQ/P7oTCaKAemUypaLI0BSsQBAZPoGWSYE5EkoRZEVZIxNarGIlOh1nnzODRdiGs+BcMhsbBYG7ZEmWAUGChlFDrU0GI/hhkJipAto
FAQorCIkT8GuB1NGQ0sTnHDFEEEVVSKIP7xmMiMbzDDEnbKjuhRODj2Ty6Ol2wpUJcJG5tKaqrGylYFMBhGEcCNCuyrEJIEGhvoEcA3NqI58trCBggSWt8ym
wg4l+dwjaXDfN+H6CQGBBKDMnQISCfT1SoHRMkHl1Cx7iCvIfueUQK2BxgDbaokSgzxW0zZeeZ6MgUbKGE1gOsoBI6F0HZsEehfKKjlhtdCGWyByEyniCbuO
gixcT2SQz3bUJ1VjZ2s+sGD5t/Z2c8pwWlqpGpKFrSciVTKCLfRKFBPOnRvR7Cl5pZzQWYYGYDZWhAxN4fkIYrMXZVdm7u00JjbkY3FxtcjMngauk1hkPJrW
pq2IDaKqWyslFvVhZvrmnTR52cFlSnRclq55NBnpUt8t2PE82KNMbUJ1aoVEyuKwy4ZcImJA2MVEEECKJscM3omjLpFGFbApav0PqsTicbzc/D7zoYthrjgD
lqGCtZ0ZSsYGswyoI2olgjQYOfhTbueexYc5ovLMVwvoxsz26EeEUKLnhtcjwcex55RWGyioiiWUdm80CGql9dEOuDllBkKxEp7mzweeWOF38gLvWHgtwDyj
1SZZtB6LIiteAqSy4RU23uqrdOfF51CmBR3EjS4jpYRGzo5njKo6Bo8V60Em4qIVUareTh9DAzqG+uJ60AshTrQqxBEfkpZ4M6OTfPIiYcQJQQe61HHlXVbl
nl3jquNovOYFMwqFZik0nY8lx4vOw8KstiwbDSeyyjTWNJLqbRBLxjR4adisS3lG12A7Y8BxrheAk4uDwGgrfpvQ8GcpmVgKCuPcphx7IhdKFiDb9NBwTNdG
jUN2wi45y0iAu3ADUmjFik3a4Qpu3ndGRylThvFbaocSsdJZ3swWAMYC7aFCiJdGtn6gjasCDA5yJICrUbyjhXToYCJGagma2CS7vIVqdDYSNRwv0J7tJ3HH
YSAxoNBDAmaMUAt5n9Ff2yagmrhDUA5iuTh5epvkOUPbQkQ2mTogrNX3wx0HP4cA3xNZOCGgLdE8kMLw6zk/fvqoV4YcXZC33Y4xnbkpU7mBaxeO9MOOThA6
zbMDNTRernxezqqrKS7r6Fh6smLiRShQLkYvz0FKOFIQ0EYqzeJm9QABtANINOcBbBTAQEG9g5YwcH5UbBTx48SOW4lzUefB9oQuvdkmiwScIMwVQC7zbNGC
iC6EuYPJ4sBtv4bU3ouEJ95yMcDJ0p0udpmmm1yTjJV42GqM2k1j8e9VXNZgEg8glQGvi/AsMg1phBvbbk0ykSEPXztQ9Oj0i4C2encGtrBordJLrfE95yCs
N0mGPfJWOd7okOmZdmGPSriP5nuLcD71l5lrW2tS+3HmhTj0Tue1HKHEYq7aw2445aYG99Cl7TmmcVpKgq2Ei9RsGDB1zTZoabY9HZzrp7NYqqqqoqqqqqom
hN7CazD+AIHpXd55eWIcfa8FHqa0z7xO8qkkzjvb9+PvRmqmlMznJ/LeqmHoDThw56eL93iQV7RzO7DF1JSY2ltj2dzDMGDTlkLRkX0ChU+g531nI2f1ug39
KpV9h6s1o1XcoikPFa04MbhS9rCpa5g9sMMxoxzmMmb7N/M7ZyItZddflOTEzXKrZ6FVVjKP7+9NymPgiD1vYPlWhHhyvsgndmogPByChXohFQgQZ8zn7jvT
m8552LX1X3dqHOtP6dMJ3OOdn3ve9zI+KutT/l5maWg+hvVaUflnIPSmTAjJ8gKfFUUKCcI+VhgdUbVMW6Y2vJ9Nr5p1ao5glqCAnxtCwfghEGCJMqurdfyl
NwZ2q1/4uqcgR9d0k33keO/yj1tehWreX3PpcmtveboofzLPy93Iq3Fx7R/NjCIOVHU/hU4I8EgXA7GcbJGQwUXZ5J49JyZVnI+zXwP6E4ihfKM0fZQaaAUt
aiURRyn0vu7joO+zOtNDQtSEOCqfhnEWkrEV18JXWVxk0d0WgRFIBCEpRCSINEGyTZN8lzYQ1fEkkkXpgfqiCUlYw2RGfLldULrGXJENSL1gFY1FPO3I5cN5
kpTtIZFuwXGM9qpdBlV0/IM5LUkd4q5VUQf5LHuumHTEA5oRk53Xy/I4M38MJkvGyUqyPrAfEXRxGRDZatls599XyWzt/3y/YIQxrBJ0h2sE1SM/5mfwWuZk
NER7k6JKuwg2WxNojCPTC2TgZtTcpDzZZjBEMZUwoXLrMzWjX9s0OFEKDvZpGuG9rAdMIZTDm0QtwgKaK6LHMYTWqqG2SCoi8OyQTVmiH7YWWmukcKpNjbpl
GyFi0KWCcyTYGy/gyBpi52QmgeKGcBgbMngGkyoV5Ym7yVMlkFkM4VekoPuyhNGZu6dizESQ4l/f+iCDMmswXJELC06mGeVBCPAfExEsRv8H68iHG5QPvJds
mqG9fuinSD9H75mXKpccU4whHxfphnz+VzujCtxnh1jJnZA5wgMTDJtpItpC5RVWQGIFgMIHrYFyDLBHYwHulIpAgQIRQJXHip6NVYsCz2QOi8MXjdWOqmvk
LwaFkaLNsorCxEQ6ew7+LdQpFiJNBm6Tlm0w9Xfqm0vAJ99PRvWWXJSow/KTE40U2lTTD1MzkdBkYC2pTIUIIOtlOPQGHyXSrAdWCYMm1uUXdcTI0akkjbKf
cy7GeueEgqvDxeUvN0fPx6DgGBQiBn2XACw3ka0e0OTeE5seiD0BwBoODNGRwll2orvEVHERxEEO4Cm8AA6iKuYKFao5gu0LgioGN3yVjCpCKpxBPYcQF153
I2CBiABRCXANn0wd3hjSG5NO+M8HhL01zdb7O23r44NDNKA9EALwvxP2tcsNF3uw4yhxw8PFSmFO5MbQdkpWCGfmtDRfmlZYXTkaeTo7G1zkjxWjA0XFwQqw
tuJIB8LesYzLwlFhtW0JawQqyBghvbDRVWKkKyikjMuhkPM7hYurCLo8FeD3iWxm22IIcUSM7Mb4iPZkNnDFLOjstea76fOiGZYkRgun6ao+l/tpaEWPiqKz
F0KNexaIEHEe7Ynmiw7jtDvRW/yVzOiMh6ZOBLqkqiIbbFh03ddGGTjKLnDwU3xMlQrMKB9jIVvfywcsZ5WfPK1g7I1eSAHpe4EHYzpxHeG65DS6Uw/DNKTS
AcPeFyz3DIdn26AUUU2W7KX43VOoTByNhjqxP7nyhM7hoOHAD3rnrAm/JBGFmIetcwV7WzWM8HDHoTB0egRbG1uMiM8P3hPDQcdHKt8Q1MGFBDQ31Cy4NkK2
TfPghDK8wKV2w421DABkY+ca1JWk9H42U5psPdFpaG9scPYvZOjexeR9HXgUN8HSbNlQSlDYtaKrKUTMeQ9UhsEYBxZDzkOZiJCqJkmpNGeC4GvSLMor9AvQ
a+BihIkZUOhrCBohoKohpug0yDPxQEQ9oSN4i60gso4SGgrX4DnVqK+uFnIcQreWJnRw5KOGhesoxyUYNRY3UKjUtwdD8VcNFy9frFM6CwRmCZtGIuzKRtIm
FtUrBNjdTbDbGJgei+E4vJuQZqItIpBBJawennxrWRs01OrljOoCQ1D3MDBC25150mjZhC0WjWFCGxX7yCAYv1+X9XOVHXBDZEXS7DBymoQgTlYKBIutyPkz
Sl5WeYZ+5gu55whYYLjD5XDL4emfJcxJJJ/JFSEX5TgmSDIRQE8SVVZOGx2ogwa2WkvjDssmqA+KFJEmFw2VJ6Uhjre3Dw1vDOm8o7awdH7Al7ZzWW7jZxoZ
WIUeO6kGKF6pEqIQ2ssxgJTu4ElplHCJo5TPizxV6+hdC5suTWIaFtVjZx5zd4PTozlh5nGkqAkeXKEiKHhyWyno5fotFHXB7I2ngtb55gshBIREhFKA8Nzr
IORT/aL/2oYA0P/v+g/CKQ57aDaWJBQ/o7+/mgBB4DOmEKK3kPoUsc+/GK1GPtXbNb/RBu95wJXJxxZtkcc2wZov3XD2oHsc4pQ5agG4dUeXr9qjwwSNMo8d
dP8MEjTSBdc681xZ5GDbMeYQGBcnNiDJ5BKDGhiGwO2CUaRw64X1eFS5dWwUa9wq3JbOccNyiUUsZXjrDhVlUlQQMqJQbEObg4VZjTTsVDBjKVOS5ZLkIIEO
Ns6Hh7ezKOKg0UlJnRZBiD++lm+MlsjnkVkLEgMYzTKY7ISANkLjMcIGjMDrmsToU1dCq+OQpwfA3FNoqb7ShLuUsIIJ0Gxg6edz4ZQB+eNKKYRQ5uRpgy0h
EaSC2tclmOuToDFi11ZsXbQli4IIakwiIIbugRTGNJqaC0t5pU83cEJJpnRvRdkdQbLlFzqN4H3YvOUqEIWM7iNtzYbbLKDlJNHmikyxFi1BqFh5KSF4mnCr
VWWYcC9DGFJB4aRh+AjyCXEYfAunadHXTIQxFgZZ+ZN51kgFipBYCxWidiGB38IZAMQXVs37KZb02cFOgCQAmMUCL50O6EEC4AtmgJAghpw9XOBpwEOwosEJ
OhCndHYV3JE2rkNAMS080bxhpgFy8x5Q2F1pjqoBeX+BdGdj2aCXOS1fgqQtmY4NDa4LdSAvggeOYFqBZbnEoEydAYDY9hTUy2RB4stJrZHUAaYcO1EtLgp3
7e5UwGJtEvMd0VjWi42GPUiArwu+uUGA4WXiCia9MHHjn3CQMR6IUhUFA2gJi4nRk6OtzEM3nAzSjV4wMViwPSGjES0mSUJNoB5rCGsEmiyhhCMEGOlICWHz
s4EyqVle+FU48OvnU6i8aGSAcBIYnQwLGEkVFUVFQC0qyNCNBEfRkwyIjFWRUZFioCqoKCrOOMJiMVZxYFgjERYiyKIosEQZFAVUVFFSKCktlUVB+IbmHsT1
aagS5pR/lkEvDHS+M1qfTgAUxcCOXbeKA6YxoOKREa66uyxv5xx583nxdR0uL9Znd0m9tEG6AyWdkPVQtMTkOspR0bNmjfKcSJUSyjIGcBgspZh5rSLxvPLW
KsbKjqOSiO6KpG7N4NLWj44EGnzU28TTdKCyNzw0lxrPTsN7LH7xrvqG84PAndUcBVVqxhkqgUpvEoK2ku4WUiGKK8GylKTLyFpWDnuPIoavOyHUfYIh4XPi
Osl2Ugvj9a89DIjUhUJpq0xDZAQwbYtW0RUfih8uWBcN9Xm+EjGFGbK72oVbBSIHPVJmLCdM81cfOrtMbuTV2izkWMOF6kOvjSEuNPIFtKVDgaJQxAtZ28TG
uje6sYspQoBhSAG0OcJTcOujDMVrDkQRhp0kEETdKIqmXgQwcDrJNBq8PlGYek/c0OHAZwt9mDOhkcrKVIUSEbkoCOumYhKhKrEMRkD6WWen1DpKgZrSAhqU
rhYwMjYELvWqXbw2MokBeUgb4AOqGVhvEL2Lz1MEiOaNiNaoOk2WfAjPyjcOghxigIGY8GNwNBc8H0wNoTVJU1JJ8k952D1DGhmGoYir5hqcsBJzTudOcuOJ
BKogDGBwrcIWjtYQpq4N0ROlwLKwyZFFMsMtVc2Oi07DkIN1eW4ikIIDh8zMfwHBIYei+zwEBKaFpTY/YAuoIjiIrUVWoA4UgLIhCKhAfkE0QfDqNBlHaKJQ
G1SOaNgzB9eDBNvKP4Qgj8SRzX0K29ZsUQ+JCpwyGgZ7AZdUnoEuStoYcxQ3ZDwa+GYC0RrKWygzgU3mhUbzjXa3rh0iyxzoh8LvB0KVCC6WIJ9eiy6hZ7ss
bOkY6fNmzQyLUhwNQ4ZdWEcDspF0sVo90GPD0bIka2xmIQ8hBjLM2WWMYxkR6YIHTS5jryx7i7Gd4AURGQOGhdEFa0oQ3QslmsTpVlPtBNryM98ozlKyoDKV
weKzSy4x1cdA3kgrouk1RKS2cEl2KF8yREYQcigN0ZQEQyNh4WS2lR4QEBy8PuzPkCPTg8CGQiRlH1grZzswhrv6kL+MDzcDLC6/aVpBvRJ+cEMQdD5s1A+z
r3I6GzouM7hdlmC7TNXCGMHENdWjGqXy3WVXf7o52eRv0PIHY4F93S7UjdRoFUQQVHlJpwiVlobmkIHv6MsJWaLLvr0z6h/NDAbMJ3ve+LYLIJHmdF2NxQPP
Pj2A1IsXHPBzMHcRSmCUEPSgA8LKDDEMX6awRhHcIo545glEtM/3xH/2V1jUfPMfdvXSXj8kBsQtBELPl4SZ4FBLwdGi6pzJGUkQ3z4cCpQKl8ycpi+iCohy
4fhgyOdBxVumTwZJkVnSoM45zW3+78uVq2XM0L1NAYgSMgsmTcdBDzA7ofoP+4pD/QP/c/jlmYQfUOM6BwW+n359hoiHd3d5kkkkgsssl+GlNiJoi492shki
FXf40U0uTMgKkGRhO/n9CbBvmsMai5hwcCAxQiESJFhtKYwdEQbiRtTWQyWvO6QmNjbEsvafq8TzyeLoGlAj254t6MG/71sL3n0nsg80UfsmYZzlFoBhQOoS
Kv4dKBa5BDo0zaUUO82RBDVlxzywlirKEhDaJSUg2574CzasZ7wZ818BU7A528UlmTciwYwIEeGzmutHDDk+B0EJJPDYVTo6I+G9NyFYDQAoT2dnvWSzgiMR
6j7sgxaOb7GIBtKIkFWSCjBDmJO78hCR4+B4UnAm87zgMSSs3QXZ4A/7SAp0BwRYdobhuiPKuNUQmAPcjP6i1LcmJTJJOCCAROJ8OF2hpDPh4qFnxLGfH8Eh
ZO8wWQPx+CywOyJTh4KsXBtFueQKaaw4mrbZipC/T9uzn63w9DgKC/Gsi8uzngOzGKOqKX2zccvfYPYJYRSBnrfzHt0BpIqdFDA5Pp0em+82yaN1bxCQkKEj
CBXzsqwwkCo+4NwyeovZR2PIbRPjcUQ2JoQmsGwXU9WY6uuG85wWUvTIzoAXXfDAgZuHD07ZC7W8QIQPDilTvRQkjEgXDOCywOjwKQ7Qcy4RCyt/Sy0h9nh7
WaLMIswwY7ibojKOPWGSRsBtPSg+clyPMZ4nMUdkoaUY21izlk+DodazwNJwOzR78MMFYsVOnEmMuXKnDaHNxy5hgDAaqSYbTD2BrfvzdqefN1ZfKFEsK9aZ
ZZ+NMhVuc8V9atYfwDHBg6OHkgzUJvQXQMLrdLuyAuUFIO+lU4bOjoy6PDJYaI0okHBiN6WjNUYDj0Ho72GjcDZ0jFHazfiOLU3xb1xIYpoHhSDeDQwSpCZZ
qGid0kgqXZyCXa5Be+82zxQqTbCIgqYwdl5A+0SnWyiloplFM3k9LtrLSUYMsKUVCYwbN3YDKa9H3SMhR0M2daOt3o3pxyJlSMpHZDrUPcmTBPEYCXcY4DyR
DbpvWuVbjMitys8NVrWIHJcChPlAqWTBAjHw7Ia+be7ZA5FSjyz3HIpbvHiSJRmDyZTAkNHzA2zRUBWWGQlHxYrg3bRhHJpQIGpcEQlGphlPplBmZhQhbraw
eh2x2S+yLLg2DOo2oiCx3lza4MYz7Wz44/VhC6M4vsCxnQHx737E0SCGgjiJEbfj2xF9TlsJ07slTBpkLlFlGAO4zTWU9rBSIY0yG4GUHKrfc3F4qTbf1y9Y
ZQHxC+ZjkvBB5svH2E1odgeAMBB90hNIcQSx6Qw9iq1pk8VqiiPIGwGeWPvdcJRFUHfhIdrHWejRw0w2hmOfuzaWmp51CuGd2d+CuxZ6gaB7fuASDAXnRaFj
GhbJ6ZOh3PI5DqGFd+yUAWkhCY5lgUbh+SGWbDOFoZ+aXFyYPili4tAP2oFn6UJk3WLhbOzh1njbwe0lI74PXh9qG2trwTCDu4dEBg6rpMmnBDEGguIQhjGa
0ze8rHPbEG/RxV2eSGdbFa6+PbRdf+ECpmVXytFXo5/uhsR8KPygaU21yTNlvUsPb+C9Qon3wlOk9gOccfPqH0qhNMyEgp3vzr9ijlD6/rBatRRQiZxqJnzK
pJz2qyuCuLXQyOm0v5KaM/WPJ7TWUc35fPfSK2gVzUu+FnOa5eti2xdaqZIKjFFS4+SXNZrQYG5SiEmH9KzpqjMfPHIri+LphZkzSzivnRvuEY5n26ahd/Ov
EEkfPKRNmKYgsImuPnLAPg0V6clEAlefK85V1FBvEMDVfm7FSQqmkA43D4e9y9rY9F73zR2fjH3wdiLej2ipvMUkMRcHfzsFdUvYZz1w5vl8/8OeqTS0uefi
pXjHKcJwUYKpnra5dii+oIj3V5JVXIUC+fBxoGQhMJglGUw05sHbUBMhZHYeO6pQpD9x9+01rYaBNmk5HXMORYE96TFIKHD0jL4ZcrTOcqPyipU9LPfaLs8P
861491COnjaPDHldHuu8w5keojRmwG66ZyC3VSdtwmwKB9IvJBa2D0C17yzeVO+jjidmTIqQ+zRfW3t4vdvUfUEHlJaR7mc1RUwZ+YfjPTM57EysKpFfyJY2
e1qU3st7zX6H8Q/obGftFDx++LbukTynvGOqT+AwPsMQMm+taWMREOBp4HGYstqpo/gnX91ONEnFFVTR24k3S+3sOiB+zKH4B+C0YONfQ347i02HhHESNZ+r
9J2/AgQSXaz7oGpcxcpaEJExj1VpYPbpyStb3a50cwUO0f+bSqdsfyuyg/iixSMUsWg/qhyQel62WtZhWjVuzs6PcQlv3W6iqdUWKUgyeU3b8sVhFf4lD3jr
0CQt9RKQ/A5xmLFjJeznKvBfx6bPt69VUA7O4kZtG7BD4NOyyTS/PgO1WwaV7AcKlKOoPbUopnJXS9aPpofJ+2kSPptMWP+S4XCp4/ny8EvFTzNQAn0fsWr6
WOoaiNTR1nLucGghBNwTgSjiilh9gYn5FgyONNnMliY+SSSSGmVXtEVq7XtTkjVYzZB06vQwq4W3mXppcRh1lD4L8cUWsObjGa0akFTlyheaDGg8CjGSya0X
LGx71RijOrZaUuwuEQ3Pv3D4B8Cf7IGyY2eCJf3WMjyCUHhrXPSYkI8GXcBJI5Ah8uiVFgwnlbgQWVrKR+jIGtnQ6FEWgsdOxINRaIpKp7sDSLDUi3YtFUsZ
ERVQfcbd2eGCyzBgJcUoZDRC666CXCCiHwZFlK1UZRYfzYONf3ipjLl1UcyzP2IEIiCmjZICMtRqGJe+rYtHmX0UFmCEQxkXj3fhi0G5yaKakREZtPmVHhLB
IgxYjONwdXtXY+5RRMF4w8+Dh40yw3ufgpHYweT3NIsPWUH8dlBPdrZZBDFpVil2QGTvuwrXLnXH6C4ddqEO2JuJqHas19nJRiRhMU3IR1wuWetWKhrtiNc7
wWMIqIOvZ4zesm8Y2FEpHj8dGCK6IJMKSyENFB0XBod+2GcCwvTK/HZAhA9GJlEAgQ9XsDR4cI2DFvsnlojyy0hmB3NolN4csQkIKGYxShV5G3sdtoxZ8muc
gREkikFJICgs9M5Q2J/1EP8lP+AH+oP9ohwD/ef6psh/vQ/khiBYH6FoP952ggp9P4lER+xQ+sIwuAE7/f8gEEtIf3diQ/TcBDFS6s9P41E1UwQMgqFC0nA8
8f5H+bo9nFiyBYhKDIUQIxSggo1fhZ5MZKEOokYBu8yijq9/9ZrQYqacx/oy6rgoyAZjrUKvPK+PAVDggk45EQUGMYMFWJEOTZozU4OIdlxF9T6vt8MUbilU
fVbRXRRQ0NgUmIjTD9IJtMPlcCuKK6g1xbPD3R3RZSJ9qFCLMNxH11f7BZ94B2jhXt8MZDQhhCBqD+HYO1lGAybw2BAsuOQ5EhS6tk5MUcbGTMBHYMwRoYVk
Ue4zR9AwKDDAooieihSdWWQMhaBgr2eKOv5nfGwtlkC+jvtN0d7wDuHWSFTR2n41qejZOzNv0TovOBRgxmyKM3WFPxotEsJ+WixiHrUpiCmu6JHgxVuTbQ24
k0C9FBxqnc56T+sh5GoKnqkogQihCAh/OCg5O5vsMk/ps+0PLSoHw/bsdRDp/Y6dP2yy0srbdm/3NiGJf00BySE1pUP6EzhCVEO97sCQFPe9Db15eioVoYwp
Pa/AjgXJLhAIQcO4st7PN3TqgVFY5iQG9F7+mIcc7/3G4Lz70HJrOZIyWU5JfhVH2BP10qWdYKLGMYxMGsSZiieDfpempV1utj3/nTeNbjcPMm+68rg8B9Dg
jMkglp8nPAXadfY6C5cswhyoTGU2inatX5eDqljiOzXXYvs2rMzNVCSPPodKAqUSo4WeUdZy1iHr6wIEIb77pO92zwsyIX261yYe933moZeJYUFyxMZsQGMZ
b4gi04jZvxnRaRZzhohQqrJNx3V/1S7DUitkHoYWxEBnB9lislGULQ6ss/7xgXwOT5zo27OS1PTkmDUTw2JjKJDZo8LaQYDS/bVhquqYOsXK0wXMkY8RArUS
6g3HBwGhIRJqC/5GcwJOTavjwX2MjOTNMIVIbYqaCe41xZeCiFqwCcYPz+Bi0s0sEhRxwgoxno1YLJLDsh40pyEsvwwhmYDYe+zhl6BrurDmr8z7itjQOi0p
RckEUo3hS6tpQK8EAVZUtuGtfwskZ5F/KZEKgFPl+ssRkJBCj4WVzKReB1zKds1LxbFBluqEOuKHnDbxDx8Y+KkYSGh/Ygr9EVKorKiMwGER11k5QLDG9bsr
U/HAhhYmmiP+tSwZ84jUg4r1MaIWAjw1gwU6gZBEPBxMFJYg8xDn9FInO79CxgECBDvbbg/Fcc5DL3k8eYmJA8yWlpfUKXeg/ejCamI4XQYPj/lnjQ7HpsNo
MjWygPBJUXjDRYWxFnmvvaqqklVVUakJyGhMYij5CBatcOFTqiOUc730TMBDUtKLAfdC6IU0ZMMSyzWBpi4M6KTbZdGj1rPw44DobMlgY0WFkZ0O3RHyFQOY
OEQdBgiZ6NGzXZ8LCh5ow2MsD32vX3g4AVEVDRSmkTUSiCCVFBwfs0YLCwsLChi6EfpvR2MyA0IBaD75WY8h6KzjOL82potiiJ69Xhk0ybYcswSfGuk67KLX
IoWdmbPBL6JxoMB19OxpZRsoScFss79f471BgyxTio02yaYpSUPrOTRoVTfXzNPBvCgUqlSwqZZccpY2lLY5+SZG4hgqaxvn3Zk4QYtMVVuiTKglaIhDkjou
5Ch3SdS7w1rSaNKCIIKQiyS/5FC60O6GELgk41abCN1Ym1QWy7d1UuEkW5DBc0+1i4sbG70pteyDLrQxqRT6wiAs0oyW4OxgmxiJLhTQ4MFbP4ilgTjOFYpk
Z4sTt7XM/AMMm2gyACPiaWCYUcAECIEJGQhBN64eTWx3ZIFh0BnyhDGzKV+4dVUKgVJ0+ZPpA3JEECHhALY7MOzmn+P8CnJNohkGHYDAP9d29gbJZRZFIhfd
xBFZ6G5Osx5Bv90xWHgz84Lo6Apr+WGqebq2xK9x3X3DM/rfmaUDwpUEWPYhqMImFl0mkPkEiIYSTZN75JUq/DPZZn1EdEB9RFSVFHM06dukVqC5eE6wCXk+
iK3vy36Q+Qx5+xsPPaGBDwiFEX8IoPZ+6Gj5dnqw4E2CRERANJBZpn9l0ZAWCw2aKFP7P6Mh/YPo/sODBFOQoIUtESlJ7ANH9yT6eG8EP7EWeMOC2H4X1kRw
gRJnSgdCCJESCEGBAPoZcGSkQw/lmvAIEKhxRx3nezVCHKQ70NkKki8owDskP6YVIsBGQP5/KTKNnRf6wLs3kmAICbErBEEAcEKSMIaQ+gM4ZA/oQ6IKlwCi
AG0UG4D8IHg5OL0QJD0juH6K6hmA9AfgeFin6CAo8znAzznj+HvZ7JtTRuHUQUFRBghPgAIwYglHeQsTCy2snMQKYG460GgLcl7fhD9blpZkuiWdEG4rt1Rm
DB4Y6DWFWPpigFNV9ZdlhoO0Cv47S1RFTExoVmiw8sw/GCyR4yOMcDb6F6/UD8JxH9FUMisgj+4NxYRQ2BY2C+6D6QeBUBCDwgYQUs6cuMkDkD3g34f0SENH
FnNUCWj4wQ0EPYLAURIooPw0twUkPUD2dQZkE9gPRkD9ifhh45odoBZOapWR51vudmf6fCg0jAgHwWDFYMXeqgT2sAWAgWmp+ZDA34Q4YoIIjFYwYIVkgR5Y
UglB9cammMQ1D6fhDBUo6ECn+B4z24MyFwy58jcRrSIb+FMF1RxJNqJYESWMbIbRJXmT9LOJCp0u6KA6SzkVwIDiIBBaA0UKaNIoXExev1Rn5Bsiv1/dWEXB
IMARxAPwYCQnH2dHz7/xH04OBwQ3RgTfgdXAwU1rRJOj8/Xa4vH71hIP1zZ/RxRVNMl8y5gYUtwQwZVYe8Qs5ALDgE+geHag8EEE3gIfCCDxA1wURvPuETaD
EOfQOT0ZNog6AA9OgKHJBR3IpAip1BHaCiB2Q7KJxk3564MFz882LOQ95Q7+AUZDbFKwPkKjESwoTO7sTcWAmksIjOWQKkEjD+vkwMIbEhNiAGIHg4gaGCJM
MSagHKcMjbYYzYOJvrfybbdQGiJ1OR2FoSAS7S6xeej9DNRwT4NI0amn4sM1Xs5S8ZnbBs9KCFbPGNpoaDwmu7JWahVqjRhgfTDKNVJUCWEZh0CPHlhxZZEE
qUibMw3k19EE3R8p1zRZiG6wGLKdcFJoYUEUiccBxq3RjQOkIr4a84Wi1XLlp2bthLOzpXOObvEFThgz4UIYgdJ0nIgrsOCyaGCG5wLNAstFkTrw5fSOlxmz
NPo4WpKuDwdJuviqe8h6NakBwdGa2T8CZE+mSFeFdr2ekgUZs0RAUOpLB6WJfq4QgijJs9PHK42UuU5GvNQdPPHKdkzyyxYcdjbMNAh0hBITg8WzBTo0HzPo
x0TAeZoDYveSRrsgVDAjY9zaIr2tVQuNQMiyQSVDRaCVyCW8xqrxMNmz6uZaGM2nawRQgLlSjVoHz4qi2QUHLJ9suk0+iuirNXkJE9BOZ8gdEXJyJNkBM3iW
R5RwBF2RsoCFG16MX1vuyjpZeSxi3syd+NZOyWflF4Z0Vm14RUD2HZWNnXS4GhjLvIp7JTR0nPdN7+mBZsQnbC2Y5JiSZjYYl8sp1qZJvWXIzGkogb1Zg1Pt
LEzf0nRsNaWUA3GXKgwnoDBKIIUAJCsZFsN1xXNCzV13ua6r4NOK4ewvItEK3SS5t74W7bL0RbMFKeVr18VjneUMHmGq07hrdvs4Wrg31x55nlKvy4iBFtc0
bO1Hqd1vru9a3MG/OkEFOg8+bG+BYBgFjIA6E+ib301yyon8N0eWcWrmO+Uzy5yXJgc6f4FsVn/OHx8aGMII96qSRxgZwdHotOSQjJCJH7/1/0//ar/S/9P4
n3vf+AxP9le4xh+0Xo8ZykkBB8JPjNeDE3uPPt/lCKTllCbFv65tXde9EYxGf8IwTln+M4OjFFTTml35DQNdai2tMMitx6Phu9e01xJpEKjvimiDYSO1Q0Fg
35qokIW9RQkrcdUR1tneWbThfOR2psyNizsGih3O9dAvBUIDohnEaZt7YyATqAaE4b7747p6O+gPCIoIhFT64IQxCMI2DAog+mBQPQlisWRIwGatigiRYkd5
YB3n3WDo/LxIYhESLBBKkqQ/zQ4dCaiUKJKKSYj3t0epSdTuyihOBYKAdfezw7taYGBmM0nDGbWom8TYqIXCTyhsXBBpFJ7Ge8Hwy+guM1D9MM27DooCIXvZ
pf4qTPRUDgq05j4/MALlw06lrieVhSBiBIGH3kirzu6i75NWP0uVYcOWQkzaYyQiIPhc9M9ykZGcGQYt8hPZA72Pj6N6Ej6s5j1M0ZU7TPioULBwwQihKeBy
EQR89Do/d+nD0yWarR2Z9Ee6q/m+BhwGdAz6DIDIDLTu5Sinhc2HN1K4uUskkkkkkkko3sgsYLnXr3nedHw8Phnv2q21V0WVVREREwWX7TFAKDhkNmRttIGz
MkIysOUJHILMhbi8BY1iXy+EQ3CCbjGQYx8KP7yhLF/uF/w/ohk/3An/gf8CH96aDj+AsSDQQGwbEMibp/cWWWH+JgEwIcn8A8Q/wDJQGQf6C1/oD0GDsQ5A
/1+hH9oaA/ENk/ApH4HYYQuIVZByr/ih8AoMxIUBhxm8P+XQlg4CYL1CxB9D96Gg8D/7Dc7OhPQOEOw/5wE/6Qa/rQzTA/+uLiD+gu5IpwoSDJXMpIA=
""")


lookahead = kit("agents.lookahead_agent").lookahead


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    move = lookahead(obs, config)
    return int(move.item() if hasattr(move, "item") else move)
