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


kit = install("_cxkit_d0f5f004ab86d02d", {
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
            nodes = work // self.searcher.evaluation.node_cost(self.rules)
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
    check_positive(depth=depth, seconds=seconds)
    evaluation = unlearned_evaluation(Rules.of(config))
    return AlphaBetaMove(obs, config, evaluation).search(depth=depth, seconds=seconds).move


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    searcher(rules, True, unlearned_evaluation(rules))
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
    q_values:       true if the scores are Q-values.
    largest_value:  the size of the largest value that it gave when it was converted.
    """

    kind = "graph"

    @property
    def has_value(self) -> bool:
        return len(self.details["outputs"]) > 1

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

    def node_cost(self, rules: Rules) -> int:
        return 3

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
        # A small table stays in the processor's cache, which matters to a short search.
        slots = min(self.slots, 1 << min(nodes.bit_length(), 2 * plies + 2))
        only_cell = (
            -1
            if only_move is None
            else landing_cell(cells, only_move, rules.columns, rules.gravity)
        )
        arguments = board.memory, memory, board.pack(cells), int(mark) - 1, plies, slots, only_cell
        inline_nodes = INLINE_NODES // self.evaluation.node_cost(rules) if board.native else 0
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
from ...search.thoughts import Thought

CUT_SHORT = (
    "Its search was cut short in depth {deeper}, where it had found its move to be better. "
    "The scores are those of depth {depth}."
)
NO_DEPTH = "It has no scores: its search was cut short before it completed depth 1."
NO_TIME = "There was no time to score every move: alpha-beta itself scores only its best."
PRUNED = "A move with no score was pruned: the search found only that it is no better."


def alphabeta_thought(
    searcher: Any, result: Any, wanted_depth: int | None, position: Position, deadline: float
) -> Thought:
    """What a `Searcher` thought when it found a `SearchResult`, as far as the deadline allows."""
    if not result.depth:
        return Thought("alpha-beta", result.move, nodes=result.nodes, note=NO_DEPTH)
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
    return Thought("alpha-beta", result.move, {"score": shown}, depth, result.nodes, line, note)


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
QlpoOTFBWSZTWf+13k8BmUd/gH9/FRBQZ3/wiAAACr/v/2phKV7wAHoAwbsvfFl9WNdRm5t13u7vB9Y9fdn2RpW9sHeu72aWOHfYccK8+w63h4fXjofRcW7W
323d1BxzeO1bV3d2zdit2UZ1t2vcYr3Pe67vRO59813323Wa+KDx77xz7yd0+t77vffO997vnvc96mA+eqtL67pe9nkr6zvIe+vazT65T3e97e73tt2z41hv
b0Cn2N3YdBewD6KOJ2xNt99O53vc9k3fAL773z6AAAAHyKNPXbufdk99xJutTPXUrb67zX3fePV7lKDsvbZ5G33vvvtTm+8AuhHbb3dC7c7VQxKsntpL2stq
uh66vd8BKvrVl7773s97ztXbvB6r3pwbr094Afbdj33O8oBvYAB10oAooADoACigVQ6PPe7Q7YoAadV27jkPQAenToWagbZemAAGEAdmD0AB6E9PbhQAFACe
bevOO7puZLnuM93nu2t75tfbb2Lu3j7vavnd9PXuzd1Nzlt3M1u9vrvteGS+APQvYLrbrr2z29j3g3e7dPXpx77uLvpNcMvu73vW+X0PLfbvtbweddz2ivU9
ztGtmBe7jm9z77730C5tGmvrXbHWregB27eTuivQPrDoW31x91mOnudzWffZd7bs2egAeXuvvvO99y+y9M7rh9qVOq0vTs3Xu67z1a5a6HVc9zN1l9eVxIvs
3ylWbV93fHub27taW1ts3YDdM2zszd3Oy7xX209faT6PvZ5k+m7d333UerL6cwst9m47he46ru7l7b0b723vvkrMxfa7T6157Hdu69yAaru772mRTO208+97
uvdm22s8u6wabt0POe7WPU9encd7nezPeW7aN6m2redu73bW93t7mT3ptpt00Bly2dncq729OY92NOt673q87XTd3B1da93d6469VW93l693dm9te9zI6Bem
PRs29xuvbLs3jR5ud3TMdIj3pp6c7jus12d9tpd17Z99ulTz2a7dzTVjJtrvWPXO6m7dqx606MO3j3u614L4SmhABERJNIoRgA0GgAI9AlMQkIFFSRgTQAAD
IaaAASnkqRISn6oz1T1GjJoNAAA00yAaCTSRAgUiVNDIeoGgABoAaARIhAmKEqejVR6PSG1TT9Rimmh6INqN6oJCIICJNSnpUD1BoGmgAaaGgP8AP6/3/8kS
f3i/yFsZIRkgBCMYQiijEYgpIsBBFgCwFBQWIMgxEWMQSQBGEEQSIIjEAYyAjARisSApFBEgJFYxBEkRCLBGSRYLCAqMFjIsEBBkZGDFjFFFYyCCIyQQEgiq
igiQYhEZBEgKCkgLAgxBQUJEZFgjIijIRQBiRERBiCJEYiAqkUIAwQjEiwgsgMRQFgpAYwEUQWLILBBGIojBBIKsEZAUFkUAWBIrGRGAjIhEkQVRCKiAiRjJ
BEgiIiCgyMGQFYiMFgETkD8yKcInBH6gu6EFORFOMNgiqjGAsjFJBIwUiCAESIGiAlERCIiIgwRJIgwIskgiBIiESIApCCiyAsBBiSAgIrGMgAjEEkWSSKIy
AiSCICkASIhEIAqgCwBUGJBkIgyIyMBFAiAkiAiEYIwgIgKAqyRRAQEYMBFSJILCEgIyAICABZBkljAIgMIgoMEEQgBGAMiIxSDCMIgDShEoWKqFINBQEBCI
H8yCqx/nGBD/KVBkqQsD+iH+5QIECBFCIRVgpBAiMYn9Q/5/+0mx/iH+gH80Mof6BA/qhQf5mQhQm3n+dV+QhJn/ANazo5FOxInIICCH+o1KHfm/GB/aH1D7
+CD8/Hfk/B/n/WrkKgUapdA4c/2hAH+0/o0U+V3scct/4COyGC8eA+B/AMnG3AeP29AQsP+gv9RP5C/ueCKgjpD75+jAoqCPexOqJj+4n/htX/mE/x73HqIP
J+RQ3WcRQCWav8LqpijlZagWzg/P8RVhKO9fQGnUVDHi03zccTeVgeFrBkDoDgoNQX+gZCyMdshQtoZoZCyLkuJlkBmw5M0rK497mz3IGQ0Ky7eyLo5hwaiq
x2Uiw3KCxWxq3bwfESGiOHCj2THZTkPH8vvWehV1twTfTVcJ6dyZMKKs0AIxzhU4s45aCYvlYbb8MYpJoUrD0d3hle94ZCZCqy1zNsVqiyjFWp8CWrVhDNBs
5dTdx9VKRj70ay3DWyJ7dDhDDDZiOQUngJCmH04+dTeA/tFRUg2M7DBV2K5LLKwwF0Vc7HxI+0+pnR1hYiHzrZoRke1KU4acgnsuSURbFaCppaXAl7J2obcj
DtV3Lb7M4WaiHLuLJLUQArhjNc3MJjoT3eVQptZJoSO0lhtnAnI3Ruldtc2VBC0nx3JAkSPOrvXDou3e3rea5fqRFiPsIjm5wwR2MqYKkVThh4vOnC6ign48
HA6CAQaarS6HyGMNbFlKxD5I2QQ5DZ7s1ReWlEsowCRBM3kywpwUHCuY5LTzAQRtHK7oPBUcHO6wmUbWjO9GubA2ZNxLonTRhJnJFe+MMFhhDkViBmw2Bkg0
WceLRrZ06MoOmjT6GzeCjmPTdbtTTHBjM7IzwtkxPvm+FlHZYmCMYhcD0IfAwH4WUXUCpUExoK6Aw+BhEgw6jhONY3axAjix048MIQhUIXThJCEz57rleQPp
o0BzBHhRlSGFzJJRGBNgj2ND7YamMHNWB8ZORhUObebYQ+MsIEDqvF4ZmxauwwMCUV4g63R9yJNhJMcq6P7yRSfIjhwRBwlhJlocBNSS7dDGxd/CLHUDBmtS
TZVVJPN6O85kmhTYQdrWju/C2MJK7eTYsLYFNKVBsQyIw9Zx6oe0h69qsVUVRVsPnYFnaBLzuW3E5ia11VgcZ7xoyj5FrRQ0yw7nBagMTEc+d471lPyFsRDA
xjGMEIQhCLzLDgQ/K5OAFmKDz0Z4NTzGvDrHHJTH1lIPL4NTsSulil0Zk9nZ79FnlqRh84XSLpxYeGYQW3ycEGAgQT4dbSqIfDnOLE+a9GzLzk0x1OOYSGlz
eS3ubkNE0kkhRJsRzDhKvnIcE0c4c5yaXke8hpwtWJoSYmkkJic577rro3nQndyJRrslvrHbAve4bty8M9N57H2N6cUYwJCq0+yHy7wQX46zoYx2HOo3lzMk
ic6RCyzDDRhXBROTRSH2lBk5OzWYNCMEjIICai9Wgcc4YSDtSIoMsNJrA1EFSCCoxPPuGQObcnAdnfl3l6CN81cyx1mus8jHJL694S6Dwrtuye4KQLRpImME
Y2wJ6MKQASMKUpOy6wPvYQkNjYgeTcmOLPBynjoRseWinIQFQqJIq+1V3XZbi2GoDl5EZg+cy1l9B+U9yTt5T2KSfRknEZAxBBRAFEaDJKkpShCgMJRkhpAv
hKZcTdEpOwYs6YrW1ihsKtRp8dUqe53Ebi5zqbumatzqLmjmTZuPbzhDsfBZp11cMHBX1X72cuzOnV8TJijXhuCXYQBBIqmg9EJNNdHoaAPK+ADiYHgGwgGe
mYZmbgtVrM5rWdgYMlcjByEdMbHNubcggEeSOoK7ulnI7IECagPzKLEd5AM1TvdLMPBPYBx1s5NeoinaUNoNAMS0oBMqmBdT1dASzlywdM5S3UsFiomsM8HB
TQNYdQltBVMVRRNZudyjWcyJjhO+qaGe+FV8NkPUUiHMYfuCgtTBA5EEAkQnTwdIUlTA3BDIRzka2EPgTtgHnJAJRBHxEgcldqjE/RVfQ78PBikA+M2M45O+
hvB1eTQSEIQag0Vc0ckuPLvxvMlPHMRs1a+h3RoxlWLlxxMWBfihYrK9oZnJVm0QdNcPN4d9yqUPCB6RCzEMsU9HdpnhnfVji7bg0HXh17LDPRYXLNGmdj0f
PK3SGZbLBwCGTB2O7GOELOyLtZ10abRZnpd/jghCGjNp2IQnDg8QeKDr50/k7A9ls07Pu9iDggX3C7CgVYjRBA1TQ6LLKDnKdG1F51o8HeQj4T0Nk2OV3yB4
sGIowYrFgijsNnZsyFJmCBxDk8bBzBvDZxBgyxVGMWdhwE2+5dXvnoGPwwbFBDSVVH76LIzwhS0G0BcizSGcNlFdEDQWuxGrzhA/mcecYaU3IQWJYRfBkqGW
cy2kVcNmh+FMzdrsxfFKlzRehURYJpTFcogtUZG8Kma5vyl6xVolpIgn2+C9nwhlXWe469DarYzswyisipSTFHBIsqmcOi7FSLbkDVtFRcfbw7KEOazoaiAN
NproNFiqVQvks2SSrNXYh+mJUdPDaIq+Yo/eM5nIGn4+xdn2kuw7kJDXZ5e+wyxuNEni7ZwGUYbG0zw96MkGdqIppUQWyoQio92WYWDBnPeDCZu2uu+i7D3Q
n2CNAbsWWWIymHhkKBopO8nvzc0CIMBBEPZM2pH368n33ZD2CHsv1c8PWHqrS1qeFDzsoljRKqCJujqw80HLzrOKaCZQlf3XZ5EZ79IsaGk1xIfHhDr0eBFP
JStdxDvjVODxgfuDFA4IDh0ewgmj+HAHPn9Dek+fzXERE3E1W2ATNSGKYOEzns16/DR8M9EO/Ycnyqqqq3Us1qiInJyV8MSRUGQGKCiMSZ8DU2MOiJ9yexB4
Q9sPaa0iiiiiiiqqqqqqqqqu6lM9m56566w8N71DQ1YwwpnzNd9xEvT3ZRlh3DQxJ3tnl5ErdsKuDzAO9HSYLRaaIIoYuN6rLMSbAhE1RFoZQoouCAu9mBzQ
V4KxcvBzMi6zO+uZs1WDVJIMDJeEP5npTNs3tW+bV5cpRVhxI0d6TIJJkmRWR2eLVeYTLOdV8MWvGYAinZJfvCmChaj7IKPN6LRrO6vYtxBascjd5nfaVd9y
GG8ToXijMzuuKbSg2l4wUGK8cOi/LPh55lGQ7idG8VPBYTGEzCEzFfColW9R8khOCjUjjqWoiVWGQB9HIkjRv7nRYdEL4UWUX3yLovlkJYwbOrMOzRX311xH
b6YlJjHucQm4OjVs3nQo6EONlAvTsfNTrN2pntSVJsLCcFBjITIlyRJJJqBs5gDRJYo2qhI/ePyEbRlmVXdn81YvxRnHjQxooUzhNXNzLnd1MLWOTOjRM17u
LBm6WqS4ztVi/N1QBnE4tefMgOFCdPkH2/Zm1iwPOnznYzsi7s53wPxVkFwYMHBrzEkkkk0xGugziZFuvUMj5cwW7QrL3M3POPUESalHx15zfqF4PSg6CIQ1
xbZ5sj6TUTZhPBJ6PS9axnXp0GhUIaQu6XdIaYYMLT85jotFXZZj97zah4PZxRDSPT81p9Zs1prGUoiwKwpON+anPGBcWcI6MMckrFYrbu2ZhJMyGHlgTB0a
ZUtWRUghdHQ695usunE0EcZEo4xxUkoSFOC1oQ3rJieTvLzDEJJhIpSVi+ymlUseXFJUY5xUFt3jLy6kccJOayFhiGlRFIDyWEZaOdhyIXWBwXVDw42dgh+Q
8a7e3dRVG7bsVfFEQumo4JNQcplnO9xHeWa1aQKX0JY6reFpvy+4vS1BrzOIgkrBgjXXzjcJV7Co4rUxwyQVSRElCEtoAnwq1CQxFwRQkcQGA6FKUBDAaEGU
ACxWIxGCQ+dpxqn0EXsT2b9nrnZWHB0NuAaMXdyZuVZcxOueXytagjJpS5jeNJXL4PCkNwT70b62lEO1Aw5aDDq5W6oBjLmRms5cLVmSYTpnoUsGDcHPCk+U
tltkQ+Ckl4tNu7JodPDWhIEkaTsiXcSMCAJDMh2SMydxs8MnkWzknzBrfA29wSiLVZY7DQ54plEIklKPI1qJ2/Xe+L9x5nFiX52MlNmd0tGdjjzSLvi0DmK1
tt947butGql9Yq5rRLkoiXhsA1zxJMkmVd+A3Cty4YNGy18u/ds6uIKtQ2QUyzW7QOkRh9MA9lfN8OyEgSrbD0TCxjMMox1hXZDd8qzdOHOcIR8t7mUXV4cN
OGhmZmhZWBvEN3lvT518+dm33H0RxX3h3PL5tnxbnmpq71szXmxlBK+P5QY63NZRBjZx40ttRrmCrlswRKJ4XtrDm4OJtJr6ve7a8EaPQiIiIiIiIiKqrsTR
3k+BRvsVKWeETKhvbbY4jLQc8ObmMv2r1WZxD7iGoHAkiJBSIqIhr5D0snlytk83PPKkhzF9udm/LDdp4UhpbzloAwbnnvBGYSDOjI/TTLkMhcDBkS9Dsi7R
BTyBcFIBASyKXBLLoQpgqgQgQgQhHG7ysCZqBjL00UXl9SzXWCcd+lHnlnod7FxVE6iULGJZPYc4EEMQSztkphAxtunpJWoHt0hpPyZ39w5g8RTlm3Tio28E
oYBDNpZvEsCMJmlXRFKaPOoQMmKjBugXEQEC3fVAvmUuYp0TCWJQZOvPcmeuzMtOjfzD5xQ5Vx0F/C0aes6LoyUN3IwU8IRcRZw8kkynCdFgizqGZ9oaojw7
eMriNIohLNKQNpF01iyTtCYjdDkjGcdgbmWxcjyjRrRi/nKnmmQYMNJcFpHlV0ILOOPKF3NqxUOzVrHiK1wUV7OVKGeXWb2MdF5gBxsDVQ4RyKpk960ITEJb
aPiZnBw6Lc30Si2V7a5Hoxo1xhWUwVuJgEaoB3aXzAvfeR/MPMNpe1EcHTRF0FxUPFhBds73midPD+XO5+5MPOTucfnN9hcpzbCYMEEWAojBEuiodB4HYeHo
4D0GbomRwQjQsad63iJotKFiuNGqmNXInBINeoDKwQHYegQfglaic8A4XXewO89bvmY3dfkYI9rTwKa07Ob8ZpWI0EI2CZEHjAfPRUO+ZOhBzzkK04DCGMOG
u8JHYnGKDDInJ7RXLNlR5ej2e8c93R5zQZRoE3NuWTbZ+3kshdqNimN3zQy+uzo2hh70R3phQtsJxdDaR7ci6hm4kePNTKa6cW9RebVvoM0QslqVmizoVoxR
4u+sNWCpcZf3KO4D6daSpOjiLqvOIT1JaI406yZvUx0uSazCaSi4alEGmcdy01rmg1a7HfmYHBajN2FdLILz7ZRc6lEVGrwR6zFhhGkHowtjY0jGe6MysGWH
rDO++tcs7SnfJgfANHebZgDNjBPVCxDzh4Bb1UrNmTBY4UH3NVgMGTc7wOValYkLOLMqslekHXs2HNOqZIDjApoKOjDDAHXI1nGHE2U1TytYODWEbMhPO4Ti
L2x1QXYHL5Tdm8EcJCe3Av18ElxyGbg4mq46SCOmNjsWW6SC+370PJ6Q8W2zxtQvM+3UCw0lEoaKBqzs0hVB1d5yama74s8MLQwXIy9GjmZ2ZKQy2hb7YsU8
77740ZQ7fOJfEbTnB+ZU41C+jokgMo4ayuhAikVt8XOUhHMbemfebN8jQB0qE2RSzvbixZh8jx9rpj1DVHm0sTIB74Mowk5vnILsy3hwt4WdYdiERESk09CP
R8yBvc88NB0deswdRkhqHQj0egGHFVh8Yci5GhzEhO8rCnmBGuC4kVzLGVe/IR+YBQkbEtDDhBO3idlopQkkJ2S2xMVbbcTcRjFa3T6TCFSVeeZuxyt3l9T3
vrSw7OOqrBzYlGhad6Lmw8jrliOCOCoqzWy0M7rRkJUqZKsNTW3JUt1BqMjtQRUubM6oUKFCmdYdY111nOuTGQT4G0jHkOPQ6Xvni6QCx0k1qfx8V+r4XFgj
eged08+PY1Soa79P2rOhnmQ0LxiSk692QK2trk+aw88ydHvXNXoynCqvGNCe7yaXbQ2rB5NZJs6MGmlwPWNUixpYGK1Te6JZwnn2jVROzM6N05GHaMiEwfZu
DQmzqmM+omjwaayQG6rRfbt4kfWkhW0jc5z08I8FgMUDp9Hw5RniqsO0TRYYWK/bCYdfCoaNDRKNKXgQFMT3klPU8sHDjA8E2WROXlD4gXddhme2CC7oWkqH
FLJbUiBbUu+gUXneAAn0HRzmkaI0InEp9/RJoyQOr4vvHmcXY4Iyx4dIaGQ2gowQK8Wdmx2eHnGTJkyZzuKcR9NWW8kRgEHrrjc2anzgmT7yUKiXz9k0LwhQ
UURU55/YaBERJE7pZ2Uo9JfnHOaDnzDGKoxHtpsQ57IGjICvx9ZJRnSgIZCPDnhyoTm6Ni4u4QJreIbd6NzgX65RoxRjRopIkc6tmcF8J8vuKXeVR3rhcMGE
1Gvk8lmKjMxA2Ipa0K2ZmlO7xelzgjhhsFhFFEGMYpGIgixFEiSGQJRekZVDkLfbXYoNY7dg3WpBiJkzKZfuzeyZNa46OjQjTzy3uEHlvuiKgMgdtQgAekV+
Rchoo0jo0ywkEMwJtQdwV7djJZCA3qyxIQw2blmChjpjOkUFiCt1mGjqB6ysrId9ujQm5ymBgKps5xj6n0MAxEoO1YTpwwMZrA23neLtN2dmiLOU2QCdHHmu
8fvj6D6aQe0qUOz0ZoRNA2UKTtCkUplEX2BhLGmBFxBMYUwN1VGhYKqtFaZTDCwkMQxCRcYgR12zQ8BuOw2w0OGbaqQiMbCrBbkYxnA/VxMxWCPcGflsXiKT
8yrnl+qp5AZ2V+OA+bwdPYZlsSvxdSTzggiPZlho+I9iHotzwsA8xHTXiHqrg5Lfs8fQuyysGMsOZL7Gt0JApRzWHGiHcjholY8gwSRk0Ip2j9zmozZbxQF4
ywWH6GwoGQAtQcgioaE7GYspSgRFWMDQCUhRoyYLNy1pLCsL1DMA3GxpphkgfIM6A4Dc4jnrnEmiYXQJk5KNECODCJxEAiCBEFwhHEJxyUUQ9Ohd6PaNDyu1
8VxBoyaFhsTNJ6a7qDZxDScILXzG+IZxEqZZIuBmmdmCk4782MPvVOjqJwHEDbLyQXUKYV18t3BlGxvaOC0iy4lb9DJCzRs1b1Rk4GTDfiTvRo/FUmkmmVNR
hy+slxDgsHVGIu3VDRU313PMCZ2PzPdilEGRoYoO2xfeLTTSB9jsG4cGPBCRYZXahw2RELo2m9DCzsSTvy8yHNQ6DoZ0lTwRbHavM/FliK4gz8CGuXJJ1D6K
tBXbYDEeUBeb0wtfGQw90FZvNo2qOoabeySKqsWwzLbfNNKF5VUMpFKkKSr++GTNUhUbRtLgmftZJJtGIsbLZsoUiCRIYa/fvswJ6DnmALvxWJpa6+c4ON7r
IWxNvUnMkq92GA6o2vjOpx2evZc7Nqkp4idkL0lLgjlMomOHsJc6LEmrknwjOfA3YSroVognZbrGKp61KNsD+weY0d4kirclRRmrbh5aSHY5w2Y6N7MXbvTc
FUNTBwFbiVyZRIN2JNCNklBu3EYPKDC8lyeRrpNuyijyoi8kULfSxvJ5qLJsSprY0NOMuaKJMY2bazaHQkhpJXRIVzzjLWcxFpMaU0PUpsZiBH0fhARw5pio
mZjKcTMCL+1IDF6kbpI4X6BaWCqYnx0jCIQSl7h89aAYQehQQhkJgS9TMhMO46ErBFzOMV0D5jb5r3b5+p/DPUNfIcC49Ks3jliDv2Lww4LK7O3oy7Pl9ZFy
GWSgMxeTji1rOmDFWwFEPZgmThLo3+MMfRRKqLD4lnyOHrVfRLNmrvvlQQQVVVERGAyCqoKqoRiKqrEYCGTkn4Ehk2cGo8v3jsTkWBjI7ECgQeI6JuPQg8kZ
M1mo1s85o021XqiTZepJQqOOVLpNiYVs84OcoOFl74dGSTj5V6re1OVDLcFpyqcuezdqvPPKF2hDOsREWWGUICFjEYOpifndr9sO+pVQecSv51352+uHOcuB
PF5RwMWw40WK10qxbVOmMaIQZyBviy7yhhoXWi+aLFoNSVEFqSeV8uNYBSmfv1zW58Zy1CpGUuMwRwaTEBxFB4K97cnluRcQ0BohqHHCzHdHmgoeQOB9YJ5P
x36Gcp7GRYp9LSEplAeShsBA20wNCPv2Mh91NAylQM7jG9CD3CICT10QNKcE+ojD6TIsmFqiXLhzlwdLEowOX78PZQaTybyU7WvS2pwh2vMSbWvHo1ByXiHr
2S25gC8zupBeHbqr6yV7RdcbzCCEDuxcecnDJGULiv9jtWRPYUQLK72Ip18rXFMnjCT95/L2HyboCIggKQRRCIPKI8cjxkSPsGkU4MLg2OiAhaZYkzvJJy92
/w5pzgSRtNBk4EvobcHfA55TjV/5AXKuY8zin1n44erQseDvse8XIGWTHrnzh76ngTVoGS/TImZ0zMGkGIqJKzxkwQ/pA/Mk6TTBYHKvfgFfOnoQfsr6j9xe
6CiEMkKhDbT7Af5yvQeX/Op65ihI6UsjiHcgoRhnwsltGO/A37XfKWD6MmtmeSBVw6ZI1E7OsOzn+dc5xsnHNy1EAUYRoIFIJWKdu7jRhF40UXXdyjzyIRsY
jQEI8XdxiOe6hAxmCC7l7iJAhZFsGQsSw5Na4MOyYNEhcA5cJ+xpFmiZiSRaX8V9DGUYYHQqqDVYgmpy88CNDhlTFgusM1pE1gfU/CiUzkwK74BsNGrF6wLi
i5UZ8OgbLKyOhdkNHcGUExEZ47OVBxPT8q2tTbTyY2w+x7xN3kmg1w1Yy6hwCyGzkCJQiItEIEGhQZF12EwmuQWESIS6fwPSgPHglyeGE6Aw9yJF0dhwmHou
wbglaWMX6akOz8aNz65vRrMRlpoKi3FRVYjmjBNTDRoVdGJqZoUwEx06UNDORiMRiMRiMTDBI7pUnBhoEIgxhFYCEYiMIyIkEFkiAkFggMFBgIMBBgJvDCFM
ERERERERETvZOD70nfJOzgU+iIiCw+s9voorLCXMl6cKD4m6Lc1ObpBXGMj55koWm1sHNCPOFCq3zJR6VmL+RXVPLuKi0WZrE1ryZ3lynrT2c79M56i514kI
MmZtdGTuGNHMDRxceRave9jOgd3gtLiyQubo+lM7KlClrNXlQdvnXUX3Fu9/Kz4c0VnQ8cLCVKum0LWraIrnB0iquQVriShkhnIRcpkm05vjFSss+y9PPd5n
BM+PnRWIWIY6o/YI/COxFmqDDlE0cmdo/Uv1BJv1nYuhEvJ+sLYIRje/WcNKynx1ZafEz4+nDtHhbRg/V7LQgGfYQBUqDEFAcQPl0XfHM/Js0Apq+bLM4dzA
Rg8kQgHpBA4IIaMkh8eTcx7hM679o6zsbtGyyDlnvKQ+sO/341s2KM5JSsDhCsnjKCEJAhEA5bOCjNyzGyHVjzx4SRXHc+XzgaLzor5BiNte4ZWMQIbKOVCc
sq/Sbwm+ybO1ClIs15ge0UznAkKczY1TSsVtFaJJvOgNwA3aMZHYtQIBQuuiroiTcwc6vrduhUdQXUtFBT6GsuhAZMuySIzbZO8YQBA8MYmwYnpzrj5B6+JN
EMeFYhzOJ8HA+a9cLxHI57wEOsLdAQCd9jZpZR3hmCTVjF2X96ow5LAVIRgfa0YIOhh0WLr2HUidLZIG5d5uftDYVxmHs+s7p+cMRLSgrKWUMlmGEKwoUxhS
YIVnYGfQNnZ3rFWcToxHVKY65AiCEqIBsbLbEKxBXQnPqkQJNklmujoSA0ayiB++36uvOt50kCpU0PrOxRRTvrc49cQ6SmiTkTdKUcrzq8FnIQJHR4QERnSO
uvW9bdagaY0rm+cl64rZseN0iQVWzMZq8Z69Zh4iuEenT6QRduVV8wgRByVFvb7RZsKeevzQ/Nq/rD4Sp6+/vodBwigqoaPRoE5EU8pO4fTrsEVRGfPfwUnh
4IfDk5B8emSSTqQssAdubTojkohPQK84MYyOMGIETkTREkEIIjDAKrEBLDEKIR0LIHC/CTd7HQcWY/+PbUVcxWREzCjWxRMH1kRS4HsO4iuLpH3cCkCgxGqD
0Ng8MJoH0JBihCReSlaKKQpIJEiJE1rY4CBYZQNblxfDsYMYrP+sGdIHImvB0GTYe9quyqHdtJKSHcHEJy0ZtJ7SflqltDMNzOjXhA4e5WXRgKqEIxo4FwcG
zg2oNHLnU56TmhBEC5hgw7OTuX4UMM8IZRxPUjegCwW5bGYwbJIaQQyEi+H6+hMzDMV932beobTkHGGAzBJWQw9vHKo66+H08WMBtG8i8ImTcpZXo4fo+2LY
cESIDRLCX9ja6GMzl00w5Wc+2b3EfAGBXfqIDKM6H7txmLnDcMVboLxt7zlmPBtE+huwtMftbGMcgesOAIBsDsDaWUuQ0LQbGLYxmwNowrKbsdzZe296QQwR
BBBnBENOiHR1M65sCFDIaaNBPQ2GueBAUEMDGUiEVAaBqilKYIWN8JD/Lr3shyMOAZGCL769HuVxpt1BCVClBoxGP9dn9YchwThA357IxhbHmEcUCPAWLU2N
AJHdcNdbzLMLgLK4IKTpDEWHQheQNsDAZMYExAS7bIZIoB0GhUjPlgGIDF3pkQMwDNEaBQ7P4HGODg0P77VuHqvAqhldVduQcTHIm20Mkx0l0qMInxQUwq3K
Zdgv3MR65AZL4uYkbIwO4Hf3XhRYQegTbSTd/OTghgweRBYI2ljoLcpWElLCwEiT+Uk3qtGCUGy7Fijt8FBIODQfx5KjaECwayT0rV2hphM5Wih+U9bhSjoi
CbLQQ0Wo3X5Bb4RlaLV357vBas0zIykgwfyWQ0whodYbWJXSAMlyerNNaYjDYeJhl8EuWQYcTH9QD27is2PriUh+NGHi1Bg/m6owNHdUdsjmo8M85ld7vZz4
IzqdFnWoICKuF1UtROI5CpGVzNN6A2x7a890wOUozgXgz7gXSxl5setJ4acNx0blEIpg+8GZnIlZvcMFkPR0ZpixFIobG6qTl2gMOaQs5t/eG71YLv9QM0Vp
D63ZrqlMKzRhLIlJFeDybw83xgiKMENc5mMlQWLMptCcIeJsNCJCEeJcj0UI5CdShVlVihe48e9Ah56gL1dIezQewDwgm72SJu7QKxCcgINZmPtsNNIqaJQ1
XU0jsdU0cFBFOZkeU6e6q55UfGeNUrDRurRQ63S5cE+5oTFQ01W04nGjP13ilBNMoAqb1RldGYj3sOQQrvfqycc13RiBvvqnot2YU8HtAFMMk0Z0PdZjO5ve
lRUUywqHiWHXNkEjDOFqwhMwNOFb+CgpBOuVhw5tnJRJyWGWgprg5B+70S9VrztC5aS+8IXSa6p+BEYqoKqKoq/ya5M7CT/Ih9GKCQFmaADcgLptsuGziwFP
qBJ25wVDlz3JEZBgwWEKlREjrEjOpSqiIIwVFTgprJ7cBFQik6QT2esxDJxhGhUFNR0GGrs6ZUUFkmWFYKREtsREQYIiIkOP6NH9M8ETkB4OUNHY2qWS4Tvs
3p3JpCYcwKUPi7Mx7ChRIaCAfV40aDk+ugTRDcgkgJCIaIlBEkDlIUWMkezDkZfW4E2gIx7oE9JO+dhhFgev0Flg+6HxJ7GoCiZSKfGJi6DaCEcIcGLd6h+S
DbOg4xtA4ga8GkNb1cSDsdVoxAyxaXEeCCxDmo7JdgEIBsxUPuK3FqWwS4uIqHIbw4IFQtNQaqhDQY+EcaTQUhgfqU4oRPggkgz21Fw/d9lGpy/OiwGlJhWJ
4eqIJsolvJYVEc6HE8moqNHodxTiO9ATGEJCRAKGElGBlFFKMZFBQwQ99z76p2iyrYlE+Hzz3zc1D7ZUULICspQlJBYVLClogooLIck5jF7v7OcHDkTfnvg5
MhSwJ0HsKTpA9AysIwQYoZYNISB2QoYN108kOaIbC5zhfjJyNQUgVZaFVAUIn0ODAmmkQ5YEWSPsTjDUDNiaKCChEioBQUmyYU0AkOQE8O9ebkhgJN6LALhM
2ak2gE2gM6Tn2CxyERVBkFUV9Gp1NUmnGWJMTBAwLkUoogS2tGvps9eaRz0bBwYnECdG2d3IxHKXMNRUw02r1Yu9rKsYjNpCQJQwHKCdHJTw1OMARUU9wydO
tFhxJlDKi/EhYmIk2DiC4dzJVkEWIMWDEjPkAptNycG9UhU1GAUKSgKshLeDOAE0mtUmRgoQ41iEQwGsR2S8JgxFEUUK8daxmXKQTsgTNKC6n2d6hoGKoui5
heWxBWanRYecbIXylB5ZhBKwMmQLE3CkVAU4C0IgogMRUcYxntx08RF3dPckFxS+w87yYhNJCFooKMWMTCwOADZ3uaYbPPuddfvp1vQ1VUWIxREYIjyH/LTC
KCIgieWwTq0REQ8GEqII88jykDjFDEKLDxK7hGIXCJYQtYsREREEGCqxBUFVOzzrv2IkgyEEAM/UgccsEOmdmjmDBgw+TvmhkgBWRIgWxSkNEQWwqSXoqgDC
pSYwGMagO1RQojDYtccHBpbdZiHASpxgKLgrgcG5bhkkmRgqYIhQRR83KFKa5YjWNLYMtg1ENQ1AhrWlbQGCxiDk4stSSazTUrKW+GzYu0owQfwcZANgklb9
VCF0dgsdlo6L3LymhOggQLi52pLItybEKAyI4yTY0aWqphzbJUnOGt1thy48E4DZh35RAsBsxikWLIqzVEi4U+JoEYsBRVGKPRTmGFnFKCrIHG26g4TshH3y
uKOKvqeDjbpgzcPG4FwlUtQrc7eQpXArjJFyc3418zd/WD7bD9XrRY8MuLwzm45p8YrdcQ4l7C7m80XvqAFJAw9UyBAKQ9IpHJq/XTDsrY1SxBeqMshHZKaa
u9EyGAM0CFJCsUR2pA6ycaEra1DJocdgdC9Q2rOBWiJrRYN00YuMFbCKJGalAYMhgZgoZJpOCuxwhoo18752kltnweXBbYU0otwOLIWeQw0WrEESDSOOTwOx
Iq+oH9H+wKejnrN6knQyKKCkO0ld1UG4g0QCoCG2aQ+4K+8feD0yHqvJ6Or4MgEiprbBgwAFEUhRQpQT6nc94/x7OqBKIjMDpuajNsUi5yrYRWBYZ3dBpvuV
I9LfhSveWyIRV0x0cjVJtpFIGbCHobGRGgo74ZffKIAuDg8MDgDAx2httTtHJCEXzRYWsiExTIkJCcHgUuwOx0ZODcyWdGwcZkXG9h6+Un8Z368zZw95FIj8
PUpBQ1u1wsjZG1ATO1xmrSOwLN62Q2cDLOaEfQVYTbXIwibDmVRBjZ9FnIro173WTtQZXtQWHls78PGR7Hj+HBCzRlqgnQ0oUaRKhQpbNpLBAfnAZsCpKpCs
le/NhvEYxOk7IHp2Z4CCvOOr5zT+dZXpa2kNnapsagxkFEiNNQTynI89qkzXUo9izja1w6wKKjtdDyU2wYVd2zuYMJkYYLP1BML4ebjLkYJNdsYF3KKLWGw5
xK98DYrzcI8a4hzlnWTN03QyqPUyQ9yyK2tBuczzlnbuHl7lVee7bO1saMVotUrgrdtIrR2saE1QmupHnXJVroDdJdVsdDiQ0hOESVRCQoQcjPrKD1hcC/e9
M8tkO8YoDGHdnLjPniThUKICmUEIRohGB4MMiYeZh2wIcrBSDxifUQWQU4i/ItRI6m/QvwrrfWpjGbMMiR2CpNZmp/AN3QagoJFSKIkVQFFiwFBGLAQUQRiK
jFV5pLJCp7veJTnhFQVRXlBQVIgKxgIiIqMiKAgrFEVFEUVFjwFJxKGGAgPtlOEKKxRTRZUUE2GG9GhYiLEUUGIwGKpFQWRgwVESMFRgld6LHe4ZFiGUyKl2
WE9mBrYaZGIiLFUEFGRSCggrBiqkFFRFRGKKkQRGKrFVgj0DJQVRRiqjGIqoqKLBEYrBgIxGKghotBRkURVGMVGIqIxUVVFUSKRiCxEUYKRSIqsikVQUoPPd
0ipGCxiqiyIqoqQRBSCoIqJooPE6c0dmwDMM2zUzTEioIjERYgisRBiCqxESIsREQZbQUus+hxLDcRigisQQRSKCqIRERGKsGIsFRGbnspiiqhlpbPeQPbDI
LFYCqqixRWRiKDBIKMQUnVk3PqUTsTZgIkRGKRUVjFgLFnRasURMpZShQYqqIs2lgioIjGCixBixWRUGMEVFWMRiwYKiqAoIiid2wERigkVgIxWJBgiDGCIq
iKqAqqAxRk0lo1kFQYowQRkFEIiiqsKwtLAQdFkmj1j1ubiTbW0sMAZlLjCYAglCiMQxKBxARFFIsiMgiRDtNokOqcPWi4PomwDrc1RU6MnLfNlm3Gq2qWrG
dKCSXXDiRy2jrXdgyJqUy8zOenW3QwEVXQhiyn3PtO55sdtrIdSchQRQRIpEFRBh56TZmkGuRsNmTMy4CcRIswDDQVimnUHDeKxBBIsiCokVgqgUlWBUiOlZ
AQhGjgC63hrxWrtS+bhk0HXAY5RQWIigjOryGHCJ0VGMVVgoyKIoM1ZLEiKMYwQYy5ZQcWIsYIxWDFBOUZ65BeREEBFR3JnCgiqqxEEtd5MY3JujswjGami3
AxAqXKGQ2JKJvWjFjBkRBgNsad0RnTm4s0TW6CSFMruHtlsMtFEPDZMTDJKCCgxzRgYkQRyyyNkJDxqGN4XkuhK2O1FO1oqEUgbEwYmD4ATMdZmFFnG3iybq
6Ftad2EEB5VRV4VE9TuINyqoMEBFEiZwaLqWalREFWKCsZGREBBIgimjJIVMJyJqefcKENuztm4FbWppGTiAT7C4ZJOGiwzDWbAdDHxzau7aiyM4IaCclhEW
WFCIZSzC86sqia95Ork9fGHhxBYp6EgIkyTcskYICgMiwAehE7K+CRxkNI4wWsQwX7rr2yN3MYMkMvaORWBSW4q6IbJwNhOB2Vd3FUVSrIR1bGoWWSx3VkLS
llIRKsGRBZdjo6KOwSF8FGDVYPi6PR7BsMEcGBo9ssmBiE0iKyKy9necs2L369HA6EQ36H1gGgSYDAFk8OyYYjgYEs1eQxQhsR+FmAhh9sKdBLA5zPL+z2+c
ohMnEPkOAme/dXI+AbgbtoyDtmENyW2G9a1WJggu8syg9LAJEjBleG/XVPNxV68Ry1uDXovs+lODikRfv0KZ4d54Waycti6TTHVsbV0ZqBeIUvrzJdFdGost
EvfRZAzBoL0lFRUkJJXLC7FXpnWcbGGjTM0qH5EeuhrDcUF0gfjiCIkRwvsWWVrlVRVsZU9jkBuwoVtJhQTaWTU1Zrmw2a2IgogpZhZ1+05xvGUkJEqoRaxQ
6g/roxTwqibRLTthRGIkVQdFFL9p8zhybMcUdbM2aFvRgeHSWQgoWemFZnoFBgNDDKZCse5sykc88D3C2h8g9Dz3rVps2309bV3ngwLJmViJ8l1vxyhNoOBl
rZyEFi2cMNgL3vfNAtOHIssJaXzPRSyz3XG7ZtlPbswKBka0XkYjnXZ7MqJaJvt/erSy+17Q6hOHcNrlHCC7tyRWzJzEUJ57DjXPPxIDwS74P9X9lf2yRuT/
qicRP+zMZd4RDu8MirBTG0Yx1cEkiFq7rHbMMt28EJoMVq6YzLeEy3uxITPh2xyAx0hKbZAFLggtfn5mWigs/un6D0hbu7FcaQQPsQ22hvBjOhIh2mAx+xUk
/f2w2EAlKY2I/EQFTPYHO75D913xo5Z77k2pJI5VDbY04VRRBh2ja1tD1bZdthDj549L3l88RDY8yyjaWF4XOOw73wTUzc3w5hxe5eXWK2Zc5My7bjt8mc2t
x6kFbJmeMSF19nCIl0uymk0jq3G1IiPPdA0PLtONUQsgeg826R2Q1N7GrPNS/Dd3bbJ/RVVJJJCEXIGwPQP/4H/eeEuEMBjigIqsNIFRFkiigyIzoSfvDtIF
hQWUewz0P7FRP3gSNImvM/ZVcCsyhAfw/tLIGGIg3TlQkTakUbaGiEiIG9I5cOekpysAz9V41g3LNuVg/HhlA94OJg+n4JLYZ7UJDBAaTGTaGo0YfeiAcMh+
imxgqDo9DAmM7JBwYVx3pZFoiO+wi46WxnywjEGy6paZj71JoPMw+F5wxZuoxFVIrOZ78C7HYxkSi10+YVcFvr3zNrgbCERJCDQxraeQV77nB+C8fiBOGQ/s
Z4TaUQbTHSZLiNR87rvg2fFKAc0S9eZh9FaPo8m2ymBmaqt7gDmjizYw6ZnEUVxShIsBqFETBaPofpEgm/2Can5w+CPUmoQm2gMwNcULDPJRcDenuLcXiBtt
e2sZQ4dd7BRKhlMiD79JruhH9CMXJ+PIkLjs35Dio4tpz6ipQ36pY/E2E0phIopsefA+Axwc0vW/wPr0tsM2WZunB5bq/y24wuvOCtzNUXBM6MWzF6Oe308/
QQCCTL9tZHVXj7TFCHnFIw70E39t+rxQHUMzR6+NP/NZ4to/2VGPmPser8T9covxxxI0j+hNcwJhCQPYXwe5H866KGoHKOzUFr+uYJCW+rMMkxbr8zTGKfPz
GOu39cLNoNAdQNVnVbSetFyx7eo0ULnjNs7sSTfRONfTBTeCGHYGgN+LXc+yHD2HexTlsOfGHSCZIrA+HyHlFnRz2fCSdRA4MBSHGPfBWcLkdgRxnCNQgWFj
QFKUUqVLFiJLCCLkR3Idgy0tCqRlBlBgQ3u99dBNZjDh0FnKoLCpA32BjoyIW4crZKM03L5vBBH+yIOc+dXWUzc4IUW0NFCJnlh9vgRnR00y+soLCAkUJdDB
hgeRkXii4y793LHS/OoTtgx+4A65inZtqu8tllv3h/DNq5taY2Q+qyF1bdLRmU6JEMoIvMTOwod86zkMMBOZNHGqCRRUdY5KI4IVYt9MlIsVfAFqguYXVWR3
nzVWEtFIDcZa2JUxAKtVZHjNjOzd5GZqA7gMzoSQVUiQIjBdVMFZzAnkyM1dSDoopaTBChcKbWml9h6pWRP3u+yWEZ2BDZSzsxFFHsKWwpRxFHRXcMRxRHFF
wUKKMDwh8JmysPOkKsqth3WJo0cGiHOVKiD25QSnjQBjOGJZXKUHIJEJhFzUChXA4xklBK5T76kISq71MO6tn57YyA/Q0d2trb6WBaPOJ8IY0bno/UbMwxZ0
DZTMaBnGzw2d8KCZtgXOGcmBrmG1Zw74s4GWiXuMYRhKAoamZfzopeekddQFtPgFq2oymoMNR2zsbJnFEgdMHNO2GRTUCevKFEV0eecphGw2cBCCMGSYW3st
hCp7LopAucHtPUO9g5AsyB4Ur4RGjuO/vlurNQjgwU4Xh4LiLBcRHrLmzONWABk0uExGBejiLAoMFsag4IHlqnCCWSVDwTR9JZmoDsM6ODANw00xZQKB6zhB
o04+KG8eH+4Qw05KwR64F6I1UTKhfTqIh3AbZ0W/OnpaZvEY1R965orgR9isC6RP8C+y7DWDRZ5jrLrtHSs5eF1xcgtpC4uWQFMLsdKZkJLSeMsdq81FcTSV
OxCiOOxjxl3eZKVF45KlRVtD4Q3NzavHopMwsRqYh6KG2YWuGFmkDg6NN5ZOyqyQR0HXKIWxhuQyxt3LtIraeGwiXRtnPU82MvIhsRDQsST62JDZ4XucaMmj
Z+raCwKoGGxnKvhEaFd+uiQupIhlSqqqqiqqqqphTfBDEFBQRBQRBQUFBQUBJJ/JJzN6IZaDnhkmk0oKgkURkRSdsNJJwmE+oA30kh7KHIGoGEQ6AirMXvj5
o4dmImLgXiGZCFFoAU5C4hZLNZXDB6lQYMIiHUDJoCYIEI2o7RAusMmHFrTQjGl3CI2GINVq4rXqWKQdM5PJptdHNV5fAEZENCdyDkdlAC4FO/WgwkmQiZHG
C1ikGrMzGry0YRDBTAtbu21LorAmrnixdCgmZtVTXh4emDJngu92ESawZahkuXRg+BGahY1OqXKeFiOgzTOEk7Sv0zXXgt3HgK1KQRbh7CwTaJxnulbwN82B
ACEZAhAjFUQQYiRIBuaZZEsWK3ckpgiImBAZKKLZGog0wnTCSkDU0KFEqJbkklFDMGwNaU1g6EG8/v3GzY8KLYYBTBMjRWwMCUyQtJRSJYBdDwhkx28YxsnO
jktOCQOuZT551hdYMjDctDGMoh4CrSVXSpMlESHeaDUvzJ6FEGDAYJ8eQmz2WiHP4VrbW63TMUSs4eeOtFDKAqUSsnTbt/mSk4JaSWVQrQuWvzwHdgMGnoKO
mirMD9Dua2sTCvw+ii4gOWmQhApRJAKklCDKkhVAHxm089b2fMMhndvunY4jItGe6FLDgIGaKRsnO2wcnP2XOdbNJo52SG+bnarFRYKxXgxFDvkXQ6T6/caC
w7hEiQ/IVMxqMGKZQpUxyQT7QLGB4wsSLIHwywX9fmQ9OM3vMBYodnOEJMGBARJ3AWD8JNCujZnYihst9GyTYhAYgAIyE9MIFSBrQVH4ap9NCBgiuSxgWjTS
cd4I/NdoXEHSAxcSIqWk0fv3PW2vJiZtjZx54yRIkxZlVmwKtrtJj2lzNljaCUeoAztp0/3GMWPaZnPcxKChTK5jo/rZzh8SkeH/cFI+gf4IcMBeEdVSlaHa
HjDY/Tsm9ahxzTEwtn8ZWYRAuIYyAmapT0fpZiljEI7fpa12OthEQWJYiJfv5Psnf+1fvw9gj7Hu5Aw1tRhAw9zTeojyu9zQplHa2GDN3HP71+f9vM/txj6b
Gbh7Q2RA6iqZs/YwZPutzR+j9cO8HX6Sk6nQ/ddGgZB7qiEAheTIaDuXGQLJwRJlqH6ff39wzWOXAcCOYgtvKqI3vTOm2jR3joSW2Z/ky3CWbXkBRHlyWQJ8
77PV2XzAvVgJIr5UaYkOIXj/Qwh2cDFrebuZrBbbqTo6W9x5I+wOroQDdum8E/hUYY80guweno5JkEw40OqgYEKdlfDcXAhuPUDwi4E151nfrnk34XqIBiLR
AU5ImhCdDIROcB7ZzAcJ8RWuN9L/QcYCRmQDDIA3amQzgjNq6+zGBt9n3MUArsHZ9ccM7q2wQma7bG4FuP3Gks0Hp4Qm+3xvPTDc2NXpETsOjxeW1QvDg6pf
Tw5dHBM58Uh1oCJWrfBQFJDCuGAb6425eg+i9g0ZJCpDlKFLCEP5ZH241cg2g20TcBf00Bsx+egZ0RdzijYPuhxdRI1Pv6BdD2CwF8f1gF6+gXcF/AWg+AuO
J2M73lGpVygqs2+/h83X5WAtpMRiSj8lTl0W8DJ9G3pgGtjwWMmRCOFD6vV6Bkvv6c0sw6uxwb0cal8WMchbbzXrOpNfhk3+vy2lcHB4Q29pqyLx9ho3EEyd
yR8foc6vBthkgp0p3h1lWllxWiK4jAhsRPvohUr85TYI/YiYaAV3DAH2WlkZ5PXmduYh2Kprka+3MrTDqf0watMs1sQHSefyA1EXbDf70R8PS0fEzr7LhdJB
xOIalH0vBN/h+xIBYLJCPBUPYapI1E0KXcocN/hecTSu9Vt0wPJLL8cIaMc/J1Xm54fDXSZsj++h0me7LQr08uHJ1/Cxq14j+Re1Ciz357jtRs/pZske/TPD
8vu+Sa92aSIf2p58GVHNfeRVc0aSdFv0Oj50hI6FUcPrZeyOJg9sGQhHGGq0N6Km4ntbLfsg3DFFZoohR66rYpNz8PpBndA+B9TfYcaT9PFYjawF1vAdEwWt
2xUrDOkNpnCgEICxhICFY3yJ+wflTi7CzDJyLC/nI0kfzO/h0Ki4bJe1yF3o1r4iKjPLQKWgpwlOk2aLvdjbxLxdSqSMddTFyTE0sSeyJQPj0++x79QlBCoi
QiqNcjCUsQ9RcKKzHej0K+eedfekQ4QEMUCJoGk0JrHWMXFLkyL3ex8MR4mZpKhnEGCRdjqu8D38Bbw9e4cbRyKnIIi1ONOItjDhj4SfG8ulBOVHmKrjXfLw
mtcWLKLGIiBwUww6ZLksVCs1cylHSrJ9BhmxfmRhh3s9ytyPKQSUzdDEpD6bsGVhiNYdHR2+NzXPNolRUtlELGoek+F3XeDJNUlqru8PjenwXm6obZV6QvSm
YNERJBsjtg8o4qSKPCkRPLthqErkRSfiOw0d69fWb1w1sVG22VGsTe2ZjGcNNlsnB5kx5hLA4QTF08GrvXe9jvV1C2mdbzai8cYqyb2WTaaZxNImGRYDKEMs
ewaSRuiNcNSRtaPAMYWlbq6tkVKrZZYLwhga0MZmIpgx0vbImR8EQYegnoTsN6IZ4c0Bhh0WiFRVhsUm5tKTc0hInBBOyBZhjT3drqkftOobKlV9zjGeYohn
UDPcQDjI8GTlC5HKPKgVZEGi4iLoerfmLqpQD5RnC2IruxfiGBYPw9g2kgnWqV9uj0REmQ/sDn2Q9sk7JychyiqqOhRqmhJHh7AYHa3vn02a9xk3gxWKO7sK
nfsm6gy1gzMCuuphWfE1192YZWTkOaIuCMCJliiyKYIc5PAsohpGfRf6nE9/PPZ+prc9jzta6tj3eNJoqMAOIGqEVsQEN8OAGYGw+qVlcq2fyNHcQkv4/VlO
8bSEkGCSmf1+px+T8XTQlfvLsEcEaRlZwsXkYGzvizSGJuImvGOhnG5m9i8GAsDaQH3Xu9nL7rfdk7DOhCFtwijkiAZkjMxO7KAwNCySKzKZAW730BgpKblh
nD634IJ9prZlDIMVE2NCSWht+h59/kJ4HZ40LuIwA88IE/DO1+e50myiwdC0AwLDQtooLonBhERg5WTWPlh399oFJxl2JB42gYxpAkQ2G7YPLnFlqUVAQRRH
RKVkF7QrFGJklNYVkTJzS5dtjGLIxcNUwdoVGCOk5yirIuQ5MMB8cMM4NGQUdnNxDC2L1aIIkYxWZJTMLJgWiqinq/MKKuxLGCMfIfDyQ2hgv41jBBLXQMCf
VZGtpsnT7OzxMLdcOJtBzRiVcHHEta7mGIiXcnR/f8lMdTeskyTCHPg1STXGNsbN/FWFZPyfPR68Ds7OcGtrXrfRjgilK0qM+mpuxZlgVG7w5uEO4bDAz2lY
Ds8JatnU47oo/MjGM2egdHSjBNoWTEKVkBel7ESRFMx+wkNBk+se7hkeyJ7k98178KN+Xiyr6TjHuarWDrVXlTMUsT5F+oIkjwQTrPupeRyi0LkMOhlr0rDZ
VQcLC0SKHNa5X29fDLt15BFJoq3U8g2cK5F5c8rvseWzvFM075wgovPn2/O3Pqv7l7Ipx2yseu3UeL2mYN61uYE1qv716JQ5WTUL2SDO+V+4qnH+2KfKrPPU
r52EZ755rGK2wvVWvlTHXNafPta8r4v1iM178Kkv00ofBghvryGS+tOKBaVKnOSwERBD7xhkthTpCfTiZuh94MvF43ozviY7opV0okaV3yMOcKw7N0Iy6DwR
Fe1pa5wF6xjAfZNMKvnTb89hb3KqM0TkKJTdi6OpZzl8wrq+ifM7EPfSZ1RtdGhnn2hwY7L8XvAJcgpwszHqwQw5htC12TqGhPMEdnUCx675YeRTtOgNcVzF
hNOQ8d9lc78vDDShJmDiYSAqmNDDIwgcGG0ZLywU+n4PUmuNmz4hgG2MCDZg8WQ/O+jiTH14c5dvgyHR3LtoYY1wR9OB6zJiYKcLFVnFsv4FffOZXBHqy4+y
kaVJoj3VmablS1MXPSfeIclLpU6W0z39vX79oZtfsX0KCRHKq1qFb81AUatTELw1m0KVXFIIabGZP2w/pGiM3xZ8Rv7mL2qWX6pjeIdkfChTB+EKSpnnuKrt
z7ckrvys47EKzP558x0+48MNm/6WadPCP0l/37oGbbWMfbdNfj8QJBWwdD4QH7oKIZ7zAH0ZmacIsaQN+HH2++KWKWKVYpYpYqAyPoiOoFshDH3Su4RNQxp/
QcHzJydWhx0hPE4Uj1LKoxGCfcV1qlTU/Zb5c+5/0L4sYHifj9fw+w+LJIPbUR+SRgwvwJb0cmSNG1ZL/DfCWTP5xuCRPugxf6yna5ifjdiMiDcOsFCQQ+CG
Mc2ej3rJOyvJ3JlKOADGa7iLgghqItHAFAZc42KHwYxHzR585CqsvAw93BJwIxjiPxnPN42P0AKhRklSLOz6cpM9p6E/Z++6wjhcDFTDvuSnJHSyGxO7eGX3
sQUQUBGGKDAG1vc00a4WDvOwToUSiINCEB9DQEGBcLKGxPemEGc7G3Zk7jGRjzAVY8ac9YZtiwjwTAcEYh1v5tNJ6MWDKPsug3PnO5qWqdm+ayU+F4xQY9Ke
a+tH06AIQU3SDCISLxecbnoYF+Fi71jHhGmFJOPgr2ud3XJVL1g8H1LFtUQt+D6XtezWtzqdMfESEcpajZ+GqXqjStYy+UH5D099IGpUzSVU1BRYHY9KTpdx
j9viXK3KUuTThVsiC9GzWkZnFibPaODvAtrSIPwtqxdnLGHLshIhvEEFiCylAqHkPg9bP4BTI+c0S7+REflyy7j4i13v8645Odaxc1BlWoqBtycxqmYfBn2u
OZtG1S9YNVKvWXu1reXr8Wbv2z3iJtu1i7vOofdI12nM8fG6BCbibZVpExp/mAqgLwI2XhfjT+2lAK4pUBQxjDqHRZbcQQWmuqlarEWWxSSjRGLHZ32OUKtM
CENQqZGH+rWSS1yTKaNW0d0HjRXjb+R8SE0kaMkg4IECBAgQhCEeHghGb/fisQYNIGDH8/kVn35j21fxF0XRtHSBFiCG3+ZFD+TvPl/uVVuW+pnqV1xECRcu
z8XRBSlGSZ216g5Gv8XNizOJKD4gtr+P8a38y1jlTelDyozS+y1nVlX5S/yNeauVxHeF+1phuxrdt28WMReP5xyzedVTzzTjZqPit/hD3kuUKEMfPtBChOSA
5oSg8AgaR7lzr3PDNcFafIb4yVXpjpG5djv49aD5TojTsk79jqahUqK6dvXKAyPnPPNTkhYLMkH1M8hdrEGRD88Nk9Fj0dpE2JGZz2PSKntfLNO49ODX8oWT
EDs97M5q2jyRTPS5r4YNHnNPdr9RXF56Ba5UcPQqFAQOFQgIBAggJBAoCgmVXTpJnNV3HOPbwr7I1vjlvqSdGxD6+ovYRIQaIm8E2PsbLTkIswhJtFxwsSaO
2NDqRE5Hdvi9h58jP84VZ80VUzVQkpvBD0hCFbx+34k2kz8wZ362Ki3XRfzHi/FuyW/lvZ5Fj337+D83vf3z2tJjWr/fDvtTZ/PPcUPiHsfI0pr5M212JR32
FWJJjAr6zJ/WcbxGkmAxcVmxB/BgYGANgrtfC0R8RJG2HIIVE8hh4Iu0GxpKB3l0rj5MRIWZT0nJNB0xfe2ZTmoxYoYOVY9Zpy9zD1k20cPohAjwscOFjMOY
GnDQmNbiUm/aMhyE/6ZksTerfRl6Vllp+2blC6yefdKCwj2At9fZut/21z93z1+hl+X/PNgVK3/YM5S6O6SSXidY/WbR+FkjRz8QpbJTN+OklDP1DPT8eCLH
w2fCWCp9cLDmDgbKdWw+Jqzk8Dhrve3KyZy5ox01tscq4Yk5IGtSVYEsU4t53TnLwOXEGC2Ep8KJIo/HZufATLORZwOH0oKq3QPkRZKZf9pEOA/IYPo49V9h
jCOgmG8jQ++e0D+I0XHTCNL4LKaZ90ze1mQ9rUrYrI7/mCGodHL2HY54fteFCuxDb80UDwPB22CEIHZ2aoCLUoY81lLmn+9nGxtoeB7o19h9+hEZIHVLCszm
1KFBte61OD7n0zsEhlcvd9Z0eWNLcnuDR6fIUenCSGKVI6h8ypSkwIIKKku7VMWGJsDJOeD3vR/R7n8D/t/yxan4Lp6f5q1zHKQFm8FPp+VIP7PfhX8jVr0J
zgvMx1fqj9v96ZpmuaF6DhflqFuwZsDgrygqiAlGP3sVHmMW3W6t2mv5jVnEQeQQk2L6JpnJkulFiYQ1TYimn5QlR/fkxfb4tJSWd+Mi00VDlBVjlBvXct6/
8sPp9WiHip89tJPzIQQqHhU2mdPkMINLU5tPsZnxrD8/tzbFExb10nP7fC8VqYIrAhcERej0wYpq1QxkcaxUwajhS9T9Pz5jc0iD8v1QjpVoePLn5YmgseSd
LUKuJ4c9pyD8+y5Fmb8O7ZoD6j028JlnP7DLy+5Mc/f3wqc/z1qqDB+o0kT13Cgvs4r+06WPDsC+Wq0ju/2BTgrS8eB2vuchM76Z0qsP6KtA29LnvMr+gqro
X/1O6uV+b+RJyoii/HKKGom6M/Bv6pmHen7HmCuw2NzG6vDvP0g/NiS7A5CQrJoUP+Ickgwe7XfzGcsuVeEKNHDVKfK0/c0ubSch2HfVeiZvTThxQ1wH+fsG
78s1scRC4cmI39+VlFES428GaoeRKMs7t80PJ8dzX8HIay+RoPunr7q0zT4efCnqg7fU+Zf1efmGco8lPx6AtrrQXvJKnfyCafLXuHIcehHObib78WbVUGUW
PkHBH5j2K1mPLRDYLz6uYL8mGurfSG+rzfg0cniIbmXo8QKPb0aKuPU+JjkTHLfV5i2n5R6q9kC+CzrdL66xF2/ogtSlM9IaMvs072uVEH3ubayYjc0gfAnq
T5vVDFXb8XFz7i5LdWMfZX3zu74LRX8mi+q0cX9CHpqL7J/d/Jl9GpPBZ8HoaZkhJOW9vbND81gJl8B8DQYBBwEG9fIdH+Izsg0RtwH0LuGH2MfbvGjOR4a3
KxG3zj8ii+bilymUaRBDjoUfjjktVlkmrUQnXyMTub7k6UwWxRntmJw+QtEE+r4VHBSg/uPkyl6Ia6KEbz72vtv2DIjN/CP6QH8RC+pF4vXbovJKS1j5bqHe
Q1Hwv7Gum+MDl3fKKJshP8IHKdox+UEtfv+ioFZ1F/6KNfOHrjr/z+piSjW9yb+lrFwkPQQcBB8Duz6mPavixyNrZXyJXxGevY7e3Wqeg6sySRf+Y58rtN+L
0wzFos0N5Q+fh9tU8PH0qpusq+s48uOjXGpBWkFDVM0e4vNVnHLWwfBy6zj43u1Qu94tyWrLQZk6xfqIqS+AjFYfvcSKBCL8PZgz6ewZKMhnzAPR0IZzD1gY
Z2Y2BwiqqNShgbuyUdBzr1F2gdmoEJrs85fu2p31uWghiDQEUV7KzqhGmnvlHDBBZz4Ef5Ia+P7CUCsMZCaJN1NkD+zZDVF9Ekbx9PuL1CBx+2KERD0JHMVg
h1FF+ED3PwjGi+SdXrfN/atYBNV3esck/pMGK0/pIziujYXEHmOklQMsmEln2Im8MQhiAof2LQCoOIopmIew0cmJ/DH6JGKftPTdqPfu9FE/XyXpYyLyCN2o
RxECGztd5NpD0u5xFalTVXKSOiRUaVvpAUKT5ksVqkm3+PFxi8DOxqwQkFpY5uQk+f5sShGHyc61nBhs0J2k+MNeRDpEV/2xDRlRed4diJggprJmnSKs3ZNA
ex8s/n+HtYFhDX9sv8/D9TG2UT9SwAd+01Rya85u2jDSEBZ76uorQgF05X0YzvKar4MHvXRNrYLkVHSlzn5MRL0zuDrJGtlCgqdFu4XsPebeneC6w16PWgIZ
LgdGCYhIhfQRdoEutvIfdHKsTBZfJkkrMQaKtEB/P6kc3gt/oV5e0XrA/7IqNPJpYintO1ki2HU8n+3Spmu+NT9+ubKjL04FBvBMEMJv7nCEITefwSEwtfv3
A/lcg0oe23HWIeEFWTtKHlP1LDQmCWtfLjVOR1hoXL5/n2bdPXw1zvJj/GNW2p1JJ4Zqhl+0Z8EcrHNAvZQyEJCHTDf4/wWOH2+WcqZ8i0/Kfa78+LtDIqGQ
MASA7EJCSS+UZ972b2f4Q5gax0DgEEMeMjXRzlIgOgghh3yfD8/tt+1uS9xw8RQrGdGIjsK4o/wPbeXCaXmlVsF4nEFpHGP4SOWegvhd2wVLx+hzVz00ULGS
5I+AdxfPmhpBoEzAZeghFhqr4vq/N4tMOl200l/x9QeMypiNIOnK2p141L9xqC66m7lxU213+7vkL5bmP5Jj1wwqMlfTtHpI5X5TzRub6PT5A1Qz5Fa/z7L/
efDBe9tct33ZvORVgNretV+dqPe6vWN1UGSCrvs1TQcltZjGM0Wszm2pfVzMVslbupm98mKRa7WLV0jOFGOnxeG8lD43IMTHrevDmCfalT5VFipxiG6FLwNU
Q2vgJqG6Agl2yZBS0XRSB/dkcR6yoMrj2wcgNCZLwBlQQCi8HZPjeQZJNUqHoiYyYJD2DNDz7lgcIab0cAJYjtXeXRNrxp3mvKyRQy5S14LmqfJrnEDm37x/
kWI9WfD5GvLNu02TGZWbVl7xD4cndZ+HyxvRWO5FEzrRWbu+CnqP2/zIZ/T6Io7MFgJeDprD9/l/pdBl/H8hyTw8kwANyFNg3Fi1gw9/vUHpoixDLBjKYvSS
9mHEQ7LD7tAWK23FZjJctlOULxCfklLFrWVpcr75fZ7hetrRdRSc+T30zfvlUmQZlgyCjaaEjoDNy09kSlrAJt3MT6kSlpJIVrg01mCOOqq3+/4SE/ufWCL/
baM/eJ7fPpiOl39BE9Zzq6KKd91355a/T7B8rNa9jNamar3tYgL61SHb7TTOo1A+RX9gvPNapkWD5b4jhdQFRKwbTMx9EMGpVvXyjwX0lrRQS30UU/4HPnI1
sKhrXG8SSyqrzxvWMYklVVKSG+8B/R4PC6/h4Z+vkhZOQV6IrgrN/Iq5zwy0NDfHpgHHltBcvjUF/BrVPiDQ1UvjD3QmYszt4g6ePgta+K9J5B9PftSpo8R7
80bjw58j5c0WsGMFRYoUB4Xu+hm7nydGRBx8oIZSSQbEDSFAoGJJM+ONEtUHQWEMFBFgkIQIHwx7f3novELJ9KYQ5ACg8fvm6M3ClO03WkqgiK3BPAg/DyI+
mb6nQWVtx8QFsFfvn+kZIFUTDUWU0/nyx9Xy5bvcjXxSfPQg6Lgt3rj38qVmYWAuCt8k7c5ciDMUVfXp5T5M8rPyuOT4Jjfyt9Os9/KyZiOEfsq+6Cz9sD4e
8Bp661ebyZTh8LueIL4rCDwsRVFTf2U70jD6tStU0fm8Tjm+d/dXqL7t8FneFr2xcxBv1haYsVcwYGqnbVXqv2jplbY5+OgcJGZBw21BdNasU/LSurFKRRUV
CiBCG6OOQWsj6qH7a2flL40tKZeVKsUJiVzVeWvJ7QZ/2j/wcLCA/wIIPogRccg2bHC5UqdjS05s/MfFdfuikUVFNqA9lwEYIMBrpuhDdB6EFlkGQGSocfaw
rS8qVKHPr1P0a0WVVZHKUtP81ln/kPNNHXb9P41j7sv79L3tKRSPImjvc/xTlaHnsN/VnMC/ntxsPqPh2ZnvwoyMVVEqNfhEYvX+DrFo0zmHX2h+ElDGS0Mm
/RH8Pp6EDWYznbwLXPXuufLC/0rfE0LDqQk7GYev2HaCpyjkx8oR+shy9qQSyHrWK/ZrecgfrY8jo129Y++oyUlLkCFKaFTNfcjIQk1KydbnOSY/PUmiF6fD
o94pTg8n58Ij4Navpr4au/h7lX1r27rNNmiQ6JrsOZRdwTcQlvtxhjkDgffoYDQf4KDEg3h8Co1Qao32HBxA5BHnnvt6WN1473k7NOj9OZWBF9gmSCkPnzrB
n9enw20KAaX7nYjP5pvnaLog29NY3er0XqgeLHn8swlLbgYaxUB/0X1V6uLD7xA4P++TV/5Xkgn5WkJ/pT8VC9YlVeP40qP2DFd/D+Q9HTsAjpiDlbzAzgMk
1JfXgZZP1GQ9N+6/AvgozgwVPMFR/0bPuw2wEoSYZIGTCZJH8D9Pr/4RJv+xyDcDel/s0pRF00FDg7UGoIrDFd8IoJGKA6PTcnQqxmRxt31+hEGEaKFQIsVY
GP1EnfBv27fv67vggxlqQcUDLSj9oQ2q9HpQ4Hpot+uPiVJL+LrDI5+3kZmwJ01D1WTfn1Ieru6eEo3Ty2/MoRn0X1c9hKZ1dBcIa9QaisZNYIbSl2/KD80H
GbJgif4TV3SqeUNNLbx/W82a4hlNfPzygm9s/SdlvVFyej0kg8j8NFT8IOfnWo3tQtzbHK+Gr7l3csYRlEGA7MA9jShIdxCy2jGxKxgw+ngGBAVi8XfhEHSe
eRsB2JuU/WHPZr065n7+Kay2txRuNtW4ttkqSOU3xXH75Cy9oa8H7me/y/FfIvxrKCmMaQO/etYE0YQ0SbeWc35484xi8Po/D0GCtaVVhFl1fiyilHoqKiKY
AsO1psrKyKDo6WMt+ezof0Pw992NNGwGan4aqB8uZy4yTNFDlywjhSYh4XRcp8huULkLzFL2Ry1TLMM9C7+GH0f1FpHEqD7zOEYrSKZeue5n8PPzXGrU/Of4
Zi9Skbq46bqP2ssVOwRfc6p7Fd+yH6fyBgmXBNdruOzp4/g2mR6E1+dcRH8+p+v+dosvvRir9Nc1U7PpLuprtQRnpVVfus40q4LcuW+UdVuaybKKVXVsmK/t
6zu9razf2wn9ccvQo0zPmO0miJq2r+5p25zDsjdCOS3wHZqgyHEITUEQekjfjV8EXOaAkv78GsfTgQRjOIo+enhfWfhfBXR9TB9WSHXjC3BX5c37LEfPvPw8
6bESg9EwHUdFySggqCGBxuiHBRRkBUv3zHnsqjtOG3X2QyfzTPJuyavUdoFe0crIj3iN25m91O/z81xN8jU2f5Pnh5fhHK97xi2a6zbT1z77X81TLbjPbYKQ
0LdC9qxN7Z5y9116qy059ZMhFWzdqhKnQmPU6QiEWVkr8NmBgCICDp0mIqgjB+soCioiqEWKKIyIsSJ6LR3SyIiLEUiIN4zBEGYlRXElh7sKiLIqgLEVFihT
EQEEJxeuSIh3b4MBb6bR8f78nw5J4HLY8uMdsOVL4ve9dsMI/rKXoMGW62s8KAecNF7u0GHGIGTB6IZfMfJBjHuz4PUi6HfG27X0sWNfjQea6XkQhW3D0dxG
kJCoQ7w2BReB6DK1o+2c1/Cj2ZJ6Cy/ynwgMtWmX55Spjhx6m84saeA3xIvV3dPCWjFLdcVHqmpSPawTjb+EINGzro899cOtUTPQajoAo1DjWn6UJuiotGCI
cubNAWIQHzBcILiy9KgqD2r/BPmltbvgxv0tzfi0IqsbyzauTfemnY1m0kSfqNMYRYdcCXASDmjgZ0tZYev8d761b/XQiCIbPARBEOw2MP5xT0IiIiq/49NM
ERERFVPCp/r/qL+wQ6f2fxz5nmqapQ9WJc9/p+p85WRwnU/D65NDlvuaH5zztse6qXsi/6+F+98gwj+v71H4m+O59+/CGSl8ESae6KlKv7P2Ij8s8svaUxSq
MUjwgMlt+1vh9N+ILGK3o8SYIKIL1tRz8ofT2r20TpWve4FV4qz1o1q9EvlPdz1eTSDhlTsPTxJ/juE0yvSEovO3w4+v3zrmWxpY3XyLmQzRFeZ1rNXLb49D
kW383GHpLz8isKDeSyWrakELkJb9nCbbWPHZ1XnIUTHabe8s7P/dH/se/n3PaZEcWFYv8HuOhGOWwvDD/PoP6T9gr3fTh4PPB4LVkg/HbQ/h0sCYmx6jpcfw
LerNcbLB1uFueYDIyBTI3qYgcQk6To15nt7X/n7yw0jsUzA8/SCttljR0K/Pu/BHzQTBw7dyIaBAjgiiaANlYjKcEZR5EUeQSGgr2CRiRAgoelTBXdjL/Ib5
zVqIo2/pSS1IF152j6UOIaKL4GqQb3aKYi4h7twvop1WBO4/+i5r8/O0vWatun3lpOUD5wxBk0emw5Z/ln1jtK8E1txe3aVenrzyhFCuKyhopT8wtj+WrD4z
FyW339efVzvPO0xpl5d/D8VG+y/lKBk9k+65UvT12eSrUioj6qr97eGsgpZ9w42mpFooh5JrQa/S9X/O1arZyUjt8+dI/GpKZOYkTeu/499vx0RuZQYx3E0Z
0Xb/Cn/VObChAKhJVpI+uT67f4D/S0XEzoqnXe0AKBJ8VfwdilfQpDSv5H+PyD93j+MfM2P8NqvnCh4K0bdnWi7V8yeVj+k5VyVw/lO4crVuPgk/BeV0UN9f
cWRwH/QuZksXFF2bKiO0QIj0aYyjvZSjFoZZ+msXBluFEGtMGMUg4gaeOWrfwbgrR+HKgYh8ZFNygC2oLX84Ml1nZ+42Iogk2KHD4dZexlpLYoBgEcScwJAj
OKKaJCJAdQ7Dw3tC6Euu+xnh565vop0sVPNXJyU0KLxa65cLJGZkrhQ64CkhQ888zcuz3vyD7s83soSEYceOeD9rb5XrfLfEfxi2xzAj4ifX1ZvotCK/X+Bl
zSbe8fD6Cb7pwEgwrjMejZHKtbuLEd5p/u7tm4UsVIs/l863fFs3Oh9ilbtsmS3fVbzVOHKvftF3JQsc4YxvTKl+6vupe5t7rWebz3t7wUP4XNsn2uiCRIyK
oYWA2ObCChQccckxcWKgvEvYoqTr9oRGr7xV9e1f7Yx78X2lCqCXdmDHUOc0MNkqSIQDzaPk5Po7D83lSbxnZSbXeufMF3zX5dde/aN3yNXhbtRZe+Er1s21
qM1z4+4x49La3zMdis3uq3U1enm+Ypa26v2F/mj0fHmsV36ZBDQXPh+OO1M+BXz6SQKruR9RokrklmqU3sZgPrGw9oXtymPyg7JZQKur+P+Gr1L0x9feyitO
5HpJh/D5lIxd3dPCUwdp4Z5Qr90WbwWCozMW+AzJLMSTn5Uj7X5luaKM5f781U7Fmga+dXzTBSs+RSEcWP7fMVi+48Jv7caCZhE7qgQWKONU36MwSLrN+VPz
8L74G4e0Viyn+XNeSdPVeKPdoHEPpaESsjEEH7+tQ7koq/uTgiwaMjkGh4h8/CgroGKFH68Cg+bNcPSpbvHVu0kMmAjx5SXGtZAO1IayGv12XnnMEBce17V/
LB893fBr4+2ve+gwlWShEfYC1AfFWxlr+azwxgva5B9KVKMdCPnjvOkOadvo7wULmlEjOLxcjsz9PdbBEg6j0xmanebnnVQXlJgrWy12Qj6kk5SPfM3mO+zZ
V9mrFuVM+zk83kvM0qKNlfEtU8Ma1LUeh7F7efvljBvJ7iJ9axmuq3s8fp2nKmIiGZ76pe32vvycK/2NebtP6uYLQ9/wJ+def29yO1gn5T+Sx9s58e0oIDkf
PyrFD6ex4+YJPsRn8h3c0upVvB8/hs8kv3+jYWENzxu3BzrUq43vFX9TdpyCEMjGDr1jdbbdyJsaCSCfGwa2vC4cPjGhizM5+g7G+IHcXGChxB/PcVzycAkC
BEQYLqHJUJA1I0fBiFnFGToQPBHB9/Pr+AphqKLO/Xw/GkGhITFGRRySSJulBMgNAyIRCEJSKK68H1oH9/n44Ghv9yclt/UPCYqgsJvoJvEjTd4SuwfTV5ud
MefUVMRH4QeoClm+vodsmn6P2IQOiyEIMhQxk8T0c6Bv8/M8vrQpLyKfoB49oWQ6yV9TQcFUCaMwYbzfmUhfEVFDQ9DJUMfE7/t4TYiIiKr+/OGCIiIqtxpn
noH+HR3dyfw3fZDQe+u4JAdOXNHwRwxZWJPBH0RUQVN6uxg65o0aIdvhrcki/ODfN6/DFurRcRHnfXeflqYKHlZbKDCoUpBOxifoBGKv+deR1CYp8Bt6OTtc
TZTbz7RRgtYu8gGmhLPAyCNhAYEHMN5rDQZ/VLiCGhIqHsC9tvIQw8KaZMQfXqH01tVwMEom4bAgO0HHZOz4KOYDodDBflwIRiAZcmQw9h8/SrwTOoHvVWHO
k1e3XXwCPWx/yH4Gdi62oihlHOvqR2mlBoHpkHcORgb0lEfUpSVfmX7eiWEl8SXUkWS2I19Gk+nT9gbh7+6kntswbaI5bJcG3wWUFC7OfPytGvyHQnuhsSix
PzFYzDR601sWlvkccB+QJBuLqKzvr5h2IG0NodENQz+QyFQDEOGkFrx+kmkMkUENYyhtYdQmEJFATU0XI+vUIDWxBBAEpsIDqwN1J87K55KUPTaQ/u/lR9hC
D6EgxaGQIjEQWf0IoqgQUoymFiIAYwRMVhJRhEaw7z7vozf9W64ZDg/BgE+GHsm2Yv6dnhunZfKdeFd5NwYkeJUVTGguqCOmypKJAQmZGUM4jJmGp8+DO4Og
INsxc3n5zVY05oEIqI8LGqIQQ2pgGaOXI84c27EX7nzxwa985yvCet4imgoiJEQHgoMN/UXSYcOmGl3Zxu4aWn5hPp2fAwnHAUUKJ0KZcGfq/hYW58oQt358
ZxYnkhm7ydlBDSmRYSNaQcYfQ9WFKBRWoLb3hGQ6jFZyxo32Q2MEIBmfCAq8cY0pKMz29FRFPYBTBA4BCgKiBcHlg5gOkZAPBmkN4SgpQXkFC5c7AXLmO4mZ
q+QSOlxksymLN710zpydINENnD8KSLXI82zuimTZmwOTAvWS2FpmV5quelJuB5BSm1x+71vVhHZGZgyhhmyhgZoaThexa9KHc/CJcb0UOiIE9OcPRg4CrMvg
9Ci+52AlS0rLqmM5cIyUs+G2RibR7PRdasgyjYJ21mNPqKSqkRkiovl3mI6IJUZ6RTXSJkF4lHioVBKhTlXISLwooiDDtznqpCqjCKSMkBwUJA6OJ954u/Yd
npEek1o35iWjal9S4uJSqP37yb8fh2bq8dfS6c9BK6qDIsYJbbeCJTEoaBCMxwTpBf5hCAwtHaf0xihw93HTotpXAuTTbjkyhTQutLkHsekaux28IZz1eZSl
aWIthqqTDfvqSbtopWceyuBdNEkxhkq2yNyyhklzp30Gl9ATkoBODWrQDbnJvWEEiPqhyVxZOTwMDHl5I88KzUQry9glx/Qf6RwcCSEqgj710kHG/Rnfv3FP
eUPKDkiEn6T0KIvKSwPs4NhWRX8MM5bUdjyahsF54+VvvkNjpq9OiHDmyXOmLqBiRs4AbOkC1WifDw1Q4/4jPW08azDfZJJqEQ/bKPQVXjKs60sXAQ+tWwPe
CzCGEeqwbjf4ShwDXjR8Ltssu2yy7bLKDPYxcbDdGLjYuKG6MXGxUN2MXDm4oKYsY7DkIZixjsOQhmLGOw54ixuxsbsbG6CIIMNZJNs0N5Mfdmfcp3FkTIXA
UigmmMXtfcwnvNlCRiaF0y9bdNv73uVpkEM5VOAQ0wOxOzsto1GB4fDkMADODZsu+t6KHN0YnI4VE0CgMi8O1CDaGkIeMH3QIvIhyxQKaYUEPxQht9ZzSDjY
QIuZDIhzpkeo9hCMQQX0ZII2pYOgxwGQ4ri8HoDNW3044o2x3ZwNdDLNAxqgJN2FHsOT9P7oZ+g6/0QuJWIcNy6Nh579haPq9BnKliKGfCJAi8fCjEhEGDEG
IKsJQppJX4fTJIQwIGI5EpQqNYbbbHQaLgGx9D/Zy6mBqpCsUG2sVZBERBWAwjBUWTZC1B9tTwtWb8n8xKTNYTZwkyWg3YGavLHX4YpvbRFmFx4iez0OxrXd
8GCmQIBuZQZE+WUUF0SPYFl9FshNpctITYKlRcCMioJCHwFqzrcJe5oqKZqQLCFqENwgsMKKbD/Ho9HMqbBt4YBKnIlEDsJGbQGJJOzDRbxrZoxYYiYxDAdH
Gu7MZCapCRAVcKGe+uQ7NiCztZGFYCQL4xnGpkuWDORIYZBAgIitc3ynObCapA5vixqBAmg1U5DCE0RGcUsw2B6aRIA54dPC5XIycTYPCS9jfvj5o34d2SB8
Ae4qN4N9AHK++1OQ2A9ecqicbar+J0BRg4CQgQPgRqPpyY9qIkbb1KGUQhFx0CL3byWul2mpRoDaeg3CJGffR9tOL0bDgAQEEBRUEgxjAYHnnnM2TcOAnCsp
psiYHGq1zMrhO057fE8EFxcEAe2IFcqUwOIRzzvmjZk3ZVo10i+w0S0jJ0wznzETQMhpntkz91zrlnIPaALBDs+Fh4zQsxKEZo+HZlHg0zAcmoNeYMdh4IRV
xDguo2+oYqA74MCKstTjJkCgfOoZIEgBvsYtFciEER5MEhgKYsqbZibhJuEIP4554NeFAojdHUBQ8PCTToYLBEXjfl469lI++DXhsTIklEDVEIiejZHtgzhA
A0hIHHzuQydo+DRazGXNMGS7jURcTVJAMISFRigHkLpVqHRCbotVxKUOPnw2A08eU08oHL8C8JCZM6YMmxwxZEgGH30wSUQ3A7DmhoYBjErKLCa9fpnALJSg
iLVNe5IRQDzexBoyQ1KVMpwqml1R0LOvW8WurMzDiRgRTgDqjhAQBzcRTA4yZBEnLKDsaRVjuNAYhCcKPTFwic8pCoL08oxEY2UTHJ06NaJRI4ZSzEExmKth
/kHbCFi7NKFPYPTtX8S7GFqzEXJk9EQMYaREl+Au9ZDGVYQG79wYgaPD6ek8ToSUZmFmFsqRGIz+azDcV4PrH17l4Ygb9Q+NFoL/LomA684ZqHQqrhDQQV41
2xsQ/R7H9NAKDdjRPFRRioK9MsyD0FL9HHWGarNKw4CLrWGwP4Xe0dP+d5aU09blC7QdfmSFncwys8VJWjTBlpw6vYYV6QnKottVfUCzu6HZ55vZQR/hpmbT
wSZE5JpURNUMwWnBKYZ06jhqSs11uE9pt3UDhp67JMBiw93K7d519LLM2mcDmViHSVJBi2rrs4WYUu5ya1DLLGrsHrMSlW5IjMRubNQ8HRsFE3bhiT5jxsNO
qUgIo+mVGqVeqmRZ3c2GfLEkiEIHGyF+l30Iu21QNFcFw7koSmRUoB1mYYsASLUmrlTGf815vJtxHEiBGMlkYXRGujlzD3q5CtcnPhfzyt7pgdCnMHN9x6RQ
bg45YeTIIuwhwPLFjDFDrNJBjJ4VbYunlw6X2VLFTosHRrn9e9d/If3fntz29aU3yRhhINproCElGjXvz53gInp/TeiYWGojhsc++/Pp5c+lxvp6ZMl7t0LM
NjZ9GwZEIdIMDj/DY5UwywVg6cNDmKaHZ0+BQVY0bLMFH4Q5wQ75hQNpHowz7A5HhpDQBoQzdDRJsRYv6cZGSlz54ZGqlR9M4xULc5UqWhkWY0SGxBU6Z9oZ
LlDR4eCV8fLz5bBBtCZvBN8vTJXpW7GjpRmeRxA5LnIcjaNHZGq1LalqcYxaQgcxeCQmBkCcES93zrjishfe7tjDoYCg/q/saY9z3tsszztffuA7j16J0b3o
2Z9qifZm56VaZcTtFdVnnKZ78VyZ+P5Bm+YRNCy0c3GoKak93suW9ZNWC5WpfCaIaCPr9vcuheHjZW9B6N6ZD0oixrV8OcpJ6yvxunByTeH37SOOtzhkQhd1
Jn33wr7w5MvI45AaBIkdnaujJkuVrqSUCTSSZMseCBkxBUKt8OGgPmz7A6dh4tg9JrRR862Xc6DJtckJdqCSgxtEmzWYKDJYae7846/rfU4nLDaFNkbAinyL
JZRVjEh71LTUdjrdGM1FeSwdTcl2alhUKk3roeWjiDJVCDfsZ0zBBSJM0pyaMw1fxZulTV9+QLPCBY1iIIvZo6R2MYy7TyV52jxpR4OGPPZcjQLWN7OuxD8S
GohQPh+LFLN6VCQbOKdwKPPTU5vrWSz0vvG22Kb4gqCl1v0Pig3vw7A55fmluItkhWc4adhxjPvvDozT0FkRH1OvGK8k4Vm7Mh4sNyzQZIdYAoecOuIsySH9
kScd92JtKjLc56m5pU2W7uGSUS2WUaIoIqxUFlGgkYrIojIK9eUEEhTk+892rWw0ho5WBBBFYDSoJlpz59HGkd3Wuz4ZC88FpN6KHMQoDLzDLduOujoYX4QL
QUYrMKwi8B9FaGJpLysHl4Ita5lxmmiQq1xBNjlBivj3CxbgQSoNFOgPjJYeyJWJZnEyEQWNuEG+Ca42GPDtaxSFg8L85QoVwDIDI4abKTl1dNunWB9EMZpD
5fnbJog7mhC5RDmm9l6n79mTt7Dr1CYRiLstd6o6KGhCIghpCnBoAwiHUizlOVQlYdmsefMwCHbBQDSFRYdGAjfQrwJh2B0dia4FZ3W9mFWjKKgToEO+4NKJ
2JNE2Yzi6mvb+4PwJghsr4nKZoQA0HlOYkgof5Ia5u7HgCAEyKigtUAUAyMUKgNruvug1987JYXJA4DweKSDHlgWhv7M4UcgxGQhFiwEEEBkIsREjBiEFkGI
A2UWnEqAxFATYNLyAZLM9G6Pruk8CXRBmDEw1ShEZp3u7MTh25Nea2awueh32Y984kNobI7pQVKx4AYkM38HWbh4dljKWB7TWxiodmS+QycmzLlAEBhxBFEl
qscAK+ARroWL46D0P6M3ArzZV6GWGkfACmyotRFaFYLOVaMGpBnRUgNT9bXsYHTSnopXWI98KAdN6XAO+FA0KCaQ0b7oQTtCAVmTamwyJHI/o0rsW4otWXdl
945baRQhhkLklGyT5EFwwVrxajI1SkC2eE5aC5X+H6UuVKHQ0cfU1PbJtMYK84eKtSg9oYMi+VNxunwGbA9SiBfDI+5YMB4jcdxd6XFs4wa40ci8ejOzmc4Z
0MPKVZFLarGCIjy9wgifZtEqI/FsQ8gjzXKMbGNsrBji9H01yIyP7veMQ2FW3c4Eq+YXRq3Ojvm7YfdCjRuteM9acpaahyphQayJkww3MGatuDmypArFrBh1
GEVJciPbZLmTYiYw7LEejmMnjWq3ta1JKnd+mPaRCpi3b943vILLAXjFjRl3ZBnai7hWqdEdMUcGphSw/Ebr+YcOk0UlWiiRMyEjEaxRiPCXfjtHOsDlJWxu
gj4QRRROzf8Dr13oiYPT02a7M6Z2AoakuwrKARpKJi0SND71vNHGYda0ZfPEHDcx0K3RnGL0XmjrP6FuCYtxsYQQpSShP31cDjKzDTkQ3R0XFGbBeDNISLmM
UaUCFVs/AwaSAW5rORX87N7POpBtT9b85RhYzhP2ht/pBHKRq1AQdtqhoE0ownKZCxybRfBux8xpxNW9pk8AkeqSokWTiKuO7Qbgz3rXBlb4LH09+wGTblIZ
jfECoe6p8qN6HiG2hVca9yHOVJjumE4pFoLkMZvSGWTJkfh017wbDaDDAyXnU8ycWqodFqK0d7tHOrofHEHiw2AcVUwassXBaILYRIxxxvIUE94mLstCScQy
HEi4jR9OFBuHGaoUcS+Z84bXEUGdKw4IUBF2IfINnvhLDaP4Q2PCxErDwYDFlpfgw0z8+jwR6nrbwRjqic1dH1ejUtnq993R0kHhBJtEDjfFQj5hhBnt+Uu1
KzC5miL2Pe7D5AN0SGak4oIIMlExZCLDY4BzDSav5AQSoETosPinYbZbMkTs46IQYBBgQEGKBXG27EeGA1jdWGMi3U0nFTAN9KyDCfBo6OAsPiZAyXfH47DZ
4UqVURFe9B4XGR4XwpBoh3VgTcmDMq84LoeEfMXGXwI6e8ZAWAjETASspwVjHZGJNBgGFG0DVIo7Y9sf39t+Afqsg+HhZIQKvwicEn0hsDrK07cw9c/Kn8K1
QZGVnOaHNCwwpRDBIjEGeg6NezB2ZNZnGhFPUDnuFmu6SFEIoMEFIiMNxknxKFEDAzA6KZ/CzYzDslmueTbw2RfyJyBOII8B4VwADELIDUSBp7vPlA6gHZeP
icN5QkV1FR2BgCkoICDIxCTw+fgNe6mxB8Ej4IRt3RpuyXIR4SGEM9Tgadn3aO+6oDLiL/mrwJowjDU2TA3enYM7C1H3gH8+zSBo254RsGRETwvwtftjT0HQ
Bc330bAeflWODU21yZWQAvLR9n8hT3ZY47OQpB0kxUblaEnauQdsGmyPJvcz75dCVN4URr7EME7tUjFYjJEmYsAmbzNimRHhUlcQ3lNF3ClNo2IRfFjl2fhx
/Elj+okk/ApCfhQ9u0+zk+8pd4PP5tmHQQyfPl7QJ2ViaDGzBKoXB8s6sNGbdMM41WhAyYZykkbcyF5tNSUJAuOm9uyWSppeQ5wY8VxcGIQkJCRHjZsWTBW6
xWhcuozDWoZ0cyrpl5peq6jFpznQ7ydQgIRGI70dmsXUm2aN08yTAOeo8GQBpDN5HQdjODQyzgsSh9CitrtYKnTQtlm84BnNK9zNMHCAQhxAdAobEh/RR4AF
xjZ3B+3PPM+6cJrTqy8NJbF4JsaD8AgHIMAYK/PrbCPwgm0F9BiA5yYKqm2mmzRsjsow/gygio8K+/AIflZuyuCWesuLM3oM9cOBdAdnL4GarOdbWlAsNAJF
m7Z5s9m/DCIin6koDX+fTvbrIbIKOR6i8G3nGNfVXG4Cdm4HA2T4GxwU41gft+8Os5kAVWRHXs7ENUz8c+dBrg/bBb0HZD/InvfdRBJ8SUQsSto1lGFQZ/Bo
fwE5DtDQw/pg++93rrC0+HhuZ9DIm2zxQqB9QA4LEQEE0Jtho4nEpspX80TICVxwh4hoiE5+lz+eaMmuH4oI9EOMQfAF8iBIRtDYzQnP8XDD0fIQkPB8QDYm
y2RfFVM9tWhLKqI8JKj5ez+wWVxDklsaHAqGjLlzM6ippEJi0gDoAYhAZIE1AEhsBsAbAeQVnnVC1qCyzrs7Na5x84x+Q1wsi5QQgwfo2TyxUPyKh8iBoOxr
6XsA3+8gkhCIwgQgwSIkBIgIRkERBCJERJIjD8+NaOCTH3WGNxYOdZAy0KZWCj71+GCsVeJQ8wMlD+vQHfXYiiKAioCIsjBAUikRIIRURnhSwFFggyIkmuSe
pFhp2zOZ5zdFLRj0hZPkJo4twJZoOCuOdx+8Bsa4Ni9lFcjOeNYUR7Cbkq4FQCBTTnnJN7Ml8X6WRlKil0kQ3RvxHpGNk8uFCMQpSETkMBSVuQ5MlGp0Em12
Wo0mypcQHsggVF0RAoioP0eHJ4cHzATZq60IIJBjFUFEQGKEGIsYUT7v1kJoZtgoMKNYJGIT0yGCTEFkQUVkP4NGaKVEFRRggiAsRCfjdMkUEVYOcZMBiCDA
RmqFEGQZ/MyYhq0UiikRQ+IJmFTJX4QyHXAOqHROAkGBC0Ng1MrfjJgKjASzCHmQscv3nrnrjK5WCJTHUggVFs7gjMIwRawilZX3oIjJfdzKJSpBFZ1YlkZn
bBcTk9jJ0cglETO7AwQNCWRApvejXfNhiz18phUFoqjJlDoweCwzQ02gsljJ8YFGMQeFEiTssMVIMSKRqihhIhvD+3zsxA0ogWQl1qPUfr7suzgtLJNgPrq2
96bTIcavOU4eBGgbPSyzhrHMprQ7DawTDhCLGIfg1oyOKZujNOzf53J0ZAhkV09xAouXBv6vHCzsXo4C0G0WREVRGWDKiINC753huG5TBLImNBsUYllLznCb
UbhLl1YTLiN10+bGfpmEptpSDiGxHut778WlVZ9+8IMXYIyOouYQbcR1qF5Q2g8VSZXWfamkznEoqRIFBhDFl1bbnNF9b8uwUsOPKtBxeaJ82I4Hud6vjKvZ
FnG9jy8Ei5tQQRnKG1brMFNLSmiV2MPmOzuSS72pmllpUkiMVvDZIZjpcnRULBcIKmSpSpZRarhltFbMpytKCpZDoMlqLOLlSz3etGe4SAgqHWSrTFtZfnHK
2flIGbCYy3EWHfQJ1eczRogMkzRqiITWZuGgmrPW98bQKgFotamImOS7/TOQqOrVmBkTFkvdEb1ACwYWFfZSUylvfgbZoDe4+r3rGTkzOWM0xZHJnRWtUWsR
5KSYKdW3Q9O9vhqW3++iw6r09mnXi9Y9dGki5KWC5hCdm8N9dwZnvPPOuDngsEp7ILhg2+sVdCLXBzKZQoC8aUSqIeTJZdlhLJBGIrLuFuD6w4t6LQZakKvZ
yUWzDqu3L1MX2oca5/lQCrXMNyTVRZKmtKVt6ByKCa9GTuZcxQkc5QVRZ0RVi1yIEQmhZwhFDBciEppXeFKA1GhSnFSpHKiO5OvFNmPc7GudWVYuOjAs67Lq
qZHwXLsacoXlxtFUNgbMhpZosFzUzaxkzqkllRQatkoGWkQ4MjSe1M2rSSKve8merSwHWU7aLJxjk0utQT1YBZY2YZrp8VxeQktkUCag3pGrNjcqGMUbF1LV
undFpjDw50G19hhmMO+u0RFzll9WHkPJy+Cg7JZFubMYS09C0lk46F85qK4L7gcTW4VxvhF/Ymnxq9yQ1i64KaMPzgMzA8/gQ0Ja8WCOuOhO9NQzeshEhQbw
oenmcuUMMJme5y9EavkrT815njt5Ouquuq8vJXDHoZK804TLmbWqXRrS0ryscnTyLrmZWjULt9F6M7e5rQodwz2K7wOJriczYkkfBduecrpVvldm/BNcg+DI
qfpQ4Kx8EISSQJMagevo/slMansZK1E/p92b9uZfQ+DB9uUO115n9PZzzT58nx7rtzFzHGMpVr1lRy1izjpq3mw2UCxuKkZ2U8JQeWi1ihcpzdKxvizWSs54
WSccLpcKJccrPHgziPRJTo0IskQ4VzowWL3vQoUKUo5Qrk0s0AyO0I0gbIg8NQOixMavsCxWa8MkTF2Sivp3TGB4MldFuuZKQxXgEkngzsfZAwkXJIFJKSRX
R3153vMbpsnYnaE+iHsGHvRSKjAMPhm9VgoqyMFQURJBRGGcT6apqSWMiwR92gxhwFJQRjEFBIKIQQGRYhqV4QrlrbaKB+voSGEREBEAWQOErSgWSNLSQVGD
ILENih1kEtMIyLBjBYaKpWlJUBgsEFBx8aHQ36ASmsnEEFJAyTkQs5EBggrIxEDC0ySwLFVICMiixEELfaYq/ANGAYjBkOGQokiCKIKjBP9IH8/h2YG2IBeY
xw1USKjlx3KmxyoioIc5EHXRMRAe4ImGIAwLrEkWy3mHuRCXEiM7IUUU3e7CrAIMmIfXqek+7DCwI8QOZwaGkoChqOX4QQw5tXC4GBaDoGhGnwOBhgiweIZB
FKOiAqIRDOiudkANS706LLBAhBBCGxBVhzFmaRmKVDg2Mvux1KHCNi3iiLaP98gAuNSlPSwgPRBORhwNmjeilUqgHuFeTl5PAKQIXuS1OT6PCFmDooGh/Qoi
wLrFC3zlUNxuLskQydhgNgwyQINAUFFBfgTJPgN7HhwMiqmkgnBx8ODAVEGoKkir6QSiABRRSIPWiFLtEUOIAckANiKptDs5aLHSW1/djZi2Qug655pVIfox
LA0CnbxQoKcbPHPTDca8O941Z5joxi0CIQcLCSHCTsZRgopIQ8Eh4gAGoqrxA4gYICvEFuADtEZEXEVe9qEQ1AQPIiZgnG1Am+N7eued8lck0KTFKCpUQUJB
AMwEJAR9gBnalDJBXUBdRUS6e8R5LDIAOYinMAD5ELm0AQTMAXwigb5DknRg7XMgPP3YXkpr5ArphJBREREREREREVVVVVVVFKD4ReBBzmcaTJEIGYX5XRsB
tsbSnVDg32Re/2ak3r6c6hpimvLiKjDYytujL+8yG9tNqMlVrAWKCwRk/r1UaWgnCBOEhktlBEhtBEFh41iqH5lNUP4ZYp6G7p65pNDOWEBp/ei7XPRFQJjB
JhbR3onI9URsn8TeDy4GrZNCIrERWMHgsrOx4wp2wwA/iGsl05DFYoKvzQaAtMFntPSCJgPPJTKoVjFGP3P5TQaGMZoOzrRfZvGMS193jCmM62X1lxaM65lp
1LOHOnAtobtqkYg4Xd17E5FDvJvgfD2jbn6TCY4eqohJBJFIwgkfwXiCzEp4Zae/2z8aPfXJkU6w5EFUCcwIUmycA6GoV7vSiyfihwNFSodUqvlp9tGIHI8G
Geat5e9E6Tjy5MtUXeCTZNSGlgt46ZgY2mP7DbFQNjawapminu7BRKJXhXKs2X8LSwikc9Cd6uJphj0qmclrovBn4jouHajfyNjsmFcWbD70MLyk7Rt8EJIV
bDQBs5EqTSi+u0ByuijAQlK7OfSC28YYVBQ1k7DIq2c6NycpTvtPLuZDS2OCGSA/b77uw20Mz77XL0PXkx1la3PDI0+7FCkrb8A0F9CWdvKjIMkEYbaBrH5s
MWOA855Vfw3EY8BDkiicafpmaDwQgVDFmy3SnFLoYy3lQp1ME4lZSZdVAh3zgkbVpVRzUqgPhwL5wWnEXidESEgRERRpy5DXfPGW6QzZAra1hpGvbLMWOjhV
OkISQ+w4dytMNEONrLdBLeYW7eZER+GjMxmCIdE6r1v+AcPPrltOSBoqiIU0Qvg4fwBdbmR2ohcaX8ka00DYD3mrVMVqpfcHjXGca1RBoely1loregrTLuIr
y7Njxr37vu982iORCSIiggncMcTJ22SyWZAbTDG3YqF2OswuDBAIqUlCRoRH70kKxtCGsqXcvgKqgqqDTxGZzWTTTUIeTqodyb5IZfF4ZXBL+9QzfUyzbbSL
FYfyGnZtVokqFoIXNiRFQgsfDbwvKExZiwsgls5E5c3U3hgWkpsvWBzwaNGYULYgoYIhRnoLK4nbJsejGGLoWK7sfKPgfNtXiT54JX3ve3+xY52lVi9dGpHd
MhQoHummU4k4kjSIsMuce9GSbRmwWCMGKiLExo5KE2n+8eQ1seN5ARiCYNRC5bXyt0yoWKcVmvJQg4qGj8Pb2061kCQxRx6h0pRpcqMcMCUkM27VrJRN9Thi
QJYOSAtlXtWDCskbUxdl/OAkQ3Xx7GV7FWiHdx1eSBqn1eVfXkcvmcQmpPmy+JayVgiuFRj5W3ZWXgWXAQiEv2K4hIPMvBwXbYYaLhk0QVP783+FXg2wf+cL
BqBq0kklNGux35dFnJrSgT6O5gKkMMR02I+DjOzIQmSYQhptug18n6EAGbbXKr1RL6sFSSTJ2GaV54TEVxKl1mGhuyyLVs5MAr4U73ro7w9jDEzm4nP9CHeg
NOUtFKgpGRATlqMxlBVGpKUXp5AnpUE54eR7vswqIogogoqqDFgda4ZrOZiWiWlE2aGZhCdCEzQUSowSKMAYCEWRiLG2Un9WdJPmuDeiGJ9YG8KcsoKIwQTb
U+ssWMfoMPPf0hnQoHzULJvndyXHMCFuSxSLFhHkpVxqWgVHVKrEWIqMnaSgkEEgIiDEDimvZDLhYdCBC4ct4KVcysWFsKQ9sCjIogixIqsx1mYSdqwFhTAx
MQYqhU+YHGSoisUEjFThOFXIYmAioDERGJFAYyHWtdQ0FQEQEQEJku0FOkCoIqMSIJBDTBjSY+jCOdmDFqOfdCDzuFoyMUJMjF2ZPobfz7NeY2gpnDY2OMIS
BBFRIqKxQnfT04+32nT515ntd9ifNdvwvsWSCAccsoYfciPClElsHcBUcD7JgyKsH0E4hPSB5hiBOx1hBjx0/CKmdbtgq4jCLB8d4Yf1OvHdMLx37i2wYT5x
oa5dzo+5NYMcVwdRTo9BL+WMR6/kqoGZDNKFqIVokkGeOAjGhKIUpoMAvQgY5BpgQ9oeG7NwTd5Tw/j7N2BqcxxI/sKHjoRBjOyjQdEa0VHRj0GHO55BTwYo
ICjokWtvhDISIh+0IYTYSPDzguDSYta8hsLMlFRFIY0Mwdj+U3hNryt72s55LdV0VRYeiFDflNUJNIYBssliiMnJkdBdaMCk3MsEoMRj/Pp+7ibyGXsYz9/l
nIJ/NVENlP/E/ffFqa/TaJLfy63H9ETxIkISMPQ3nGsfQmgNiAQQEQSHid/ziGCCKTc8PaQ16l1jBGMFBBZL71/h+PRDg/wqvVLXFGgkCHnXxUqI/qKa6m3t
EW7qxjEdcg43ScMxTx75NUNWe7CWMQyGgQmnwPi0J2cZhgrXHEEmpdsPrQ6C9bCPJuEhIbiWIJqQgvaRAHGiUomYBsa5LvUkJ4ef5t8nQp0wqkROYNUP1xRA
ypYKqyMYrEOhKzDdmGWqIEiiY2rnA2Q4VJaN4OyFh1usCujBVCmQ7lxebpftK0j5VIZjpMQDXRVsXl3egYSN3qs5fGZpGAXAkyBOmb8HxkiTYfhhoVLgCyI7
B873e/DeoBRKAkE3JkutSTD47AaxozVB670pLaAe4tsAkAjBclUmxCycZ6NZHNxcYPTDdHuXWa2A46XJqKY84WzEXOCa3s2MaTNZ1XMYiHAloOtwjRyj3hd1
sPJXSQkqnUiRUhlrYOMjWqtWJqweM2cG8ssh0zm0Zy6f4VD8S8z5eeePCxCBF8lRA1D9A6bMRHTO2cbmjMFpDQSThrd1VM8uygtElc+BvnoN6MmxQ7m2lx1o
CkDdvSLzhHoH7550qfR1XCQg0QRBHtgw6X7e6Rin5uI1McDNtFCHY8dQsYXZmkXQ28OwRVQ3uV5CuJ2A+dUmdVuuze8OdD99s8bZR0TosvuqquSOHbBwA2Ea
IOmq7EhjujWaNW+KrRPjg5ENWUr0aL6exskLKyFVw9QzmwwSXiOesArOQIcQF4cbZA48O1QebNreRPZsZyQYvls1KujFjV8qOlTrPUKsJsvrzec0MZZCG9ku
Q2xc4IzTCGTRsQJNY6MB2DK3grV/pRXvdVMpmW8wznT6srCIYnAPwyvpfVC0VH8+3PDnlc9yyDz0oYmiabkLA2tGDm3pGFNEIGH/RzlptPeaIQy9d7F+Z28m
SFRVGbpZEQkEtzk1DJoTBPdOvx7z9xwtTYUuBHIXAq5TRUpFIuhcsRxxfRlFTB2WdtI5DbIW56NdIGahoogWVsl6Swgs5bSclDBfXwGzqgYs60O60IJQshyn
xOrTR9t4evLkhmjFQQSLAoSmw71MFiDEnKG25SpdWUayMxZCylZt0O3kyFqyEN/gS1cgMzoZxJhmFgrO9gAFnhig0QKZp3sAseGB847NlGeUZFAsi4qGRicI
HMdTV2Nq3tAJVxsikirUMQCRAwyeGATxyIYAnJkO8KY2e+y+fGU38/e7WchmOQ+L8X5GGfGBfHsfXrnULBUieJvnQovLr0kyTAA9aNe40LYtBqhUUFDPC+jk
tdqyh+2g02mBQMhCRirlhBCCjF4yt+GTA1Jdr3WayEGGyyc3zcm0mxjVxq1ANQAUR4MbBmGc3VJSgTfZoCQA7CIPdAtBsQQ1z8tA6ouD2KGYGm41/GvzYu0M
F9cYTAsjGZKRVPZ8d9wiUZjjQQdjbzjQMBXERAcDA2jxnfb1ZVnK4IBBU0QztukHJ4bkMnZlonoWUG4wD53dpZStOLE+j4AMkggsYInqlYosEiCxgiKKoMiT
5pJwnFzA1ACm96zrsl7Q+TcUpYAGxjc4nKjZ4hCO0U3GKgAD5u+Tg2i9Js21GNMzvCu0Coixi0bYE7MMRybSSTRgI/Md4N88JtGWfL3KFLlY4uyVrJTmasfD
ysSWH8PXZwk9A4WsDCIaQQJmW2bGS44yMAkLYHg4l0fXe6CnsRdJtBbJU2glepS5QYkUFkOD6A1fIQTGgeLMgYRB+jF2ENJOL5uvaxQAFBa40UINs5kL0Pqy
h2cGZ8Km3nJJJNIIyo1hWfMNojqAo1k6IjCipA4BqwkDNTapyddz2HB1hkmDFVjFhxJ2nnGE0GDRcL6suj0YWvTpVCokIK5IoQONaCJGnTXa9mejYw0g+GjR
s8MVgxxg4Zw/MaN7AaKIkzb5SIQ32PqAMtG3QzA6FgeVUnYmWzsS4M7LjI36JIeddBwaAzJ+S21GHCUTKWCooxQVRYMRBkVUBOeHq3DDDQnU1zMiwZNksYs6
2QxQkxiNjBJGOcxaGjdbOHVrW2k9DIlrLM5Zbou+6t1gRQaXZGWNBQnPyaOFtT6KS3QQjKqyXDrDbXnfeBdMHIx6IvjKdxo6OcHBFqa7wx46+HOVK5hsKhg0
kezfd18XMkCb5KSLGP2S2tyZFGFxwHVKUSoNyVCKonPcmGBzdLXpo27RgaycisoRcGiBoTtgnVTr2NUggux9GFkVdggZ3qAfTDCYakYIh+Mbj6BPTRGvzMGO
+UwzAF1Z5hzgJUI3iFKiIYCRQizE1aTULcJoADgjBGCgGH228LMM5ciQp5FnAswwKtnXhIiKw7hC0BYdv1pu+PKIdLwyuyUjToezoOxE5vdcVN6K6vLOHvDW
EXrzXAMWYvNS5HzQ81VZpG8YNiOwO9nfmTrUskGBsMdO0i1pbekARhZY+mRW0DxqxqM2Tzw4ApDFgyQBB2NDHh81tYYHEIzwpfbQYeCALTR11kmgZdpAqQDD
sSpBAYDEGG2CVqmDBZ6OlZ3jg0HQwwbOJEP0wzx7WAxeLQ20IR0RI1drLDxc2yzdI5HIEStKNQVMhWKo8Ww0a0cBzfIOzJAxx0JVk3zldmg6RQUgoKEROcPI
JhsGXNYOoIYNXHGMDKEWvrZcCLuXrmGiSkDQdtNglEZ2oIzCC0DMMqhkT1bY85MCoLS0xJKYi8CphGzQFvc9jYeXXCFkWTkuGdH4LNiCPwEC4J6bgbt8zoC2
Y9yZFTqGiCDqISCA5iGruwTqI09FIAaiypEDwUZCIwigpM6oUZOBNM42WBUhkoNQkQCO1UWqOYgmYibkR0wQLgAuCKA5gINQqKkImKPbAhDhgQJmuRIhCdKg
CkIqJLwJtEQSi0Hg3wY4iGVdooyCHkhCjImVEnVO8EjDTAKR7GQ16ChLg5sCSSoGB8Q2DF3ZBq80YTRBo7ZhaALOQKOniokQAL4nFqMtIayUJoi0RXAhxBjC
MBqCxLJQrtF3bJ1zQ9k66OqG5ZCjrhaQoxTUx1pPe0D4FZ1v1Mp8449MbGQ2A3IttKD9EPiY/PVgyIHou4GEpXTkFETgHj1xY0XogtHIgcU1y4Y9IsqqJJvo
PEQ8Dg4KwTxliNpbaDpNJywDoF8giHEFO3tpByEFdoI90lNEVXiiL8aZlCJ4rg0XeFmCUGzAHTAUN0SSFhLCh4ZUhbIXK1XeiwjNBHQOg5QXRggmFMJzQId8
muDJsRGEN8jyJOOZQuUdayVhpUdQCM3s6YsHeCqXq8VrBvgY8lnKcaCwwQKmemseXKjL9hjwRZpPe3wXFAqiQGYOCpEumtPgeF22Iqu9Knao6gyPZjWIThBE
5E5vuA3eYJPKuYejC1e6EYYtauZEXYJsaGIhMZLIQuGCvoN2atuqBhHLQxdklBIiAqxVzm0XlGC0VXFBlxkuhAm5bunYNJEZVQTRYQGQ2AwDAWvck0L5jC91
qbEqCknwEOvlrkqyrE6argZgzkwpgyzIOsIYYUliA5XTrVkUODRjFBhdKlFAUoaAyU26swg7vOwrvBlB1urmDiONwTUCdHDzwRk858F6bXpGCdp4OlTIlUbs
6k1ot9mEze0GMBklAbtWmiAy6o0WI1IWx0bQa0K0KENqwdjbEmEVUDgR2yQGYhFVxSyAhaTDtaKNCyMubxAWc4FCvAKgUZIaMDLrUIsxoTjpwuyoQFVht0S6
Wmur0eCd0SEioBQYgpUVSJZC1ZzaLFYawFMUkljZpC6KKQLhTYMmok3GHCb0VSVhWEyJVGReBNZhogTiGTAQWAUG/ejo34bfeY+qyFdi4C3WbSQ0FxoEuhA9
nhjd3Z6EzyE94ZXI4B9KZNhZNoVmOQtRbTbyJJRDVdQTAFVGMUujNDDwpwZUN8W2ikNDIZTDFNauSJwbhQNximowiKLBXCF24MYJm0hkEBEyz7aRFNBqUxYd
gAU4ypMHly2oW0ikWgh1ZcRYRREgjCO6wTgZwzbDcVAZqlBJghUPQYBw+/Dk3kdIFTYrjuxQao7QDVF1CAusESq4x9DpgdamKkH2ZU47o8rawnyuyU1pcmfC
4IVtMMx+hZgz0V0yIpMhZuHx934ujV0DogokqRnv0PDm9X6UvLzeNF16GYnnheHBkEQmCoi6kNYfDJR7LsThCoxBK0R9AknZvg6jCkxTODiRTZ0WMmTnJipv
gSNCUxQF+3XZ54a9HeOE567OUda0HBWIOBdYMwx2wldDMExhW0WmxDk671LxxxRCjCcico6+BwTtOt7DvmSwTte7UKnBJUA6kR9GAjw+XR25cOIpkdDSLdOM
ph4WEKirBcBUMQCvYYKkkxiTRcmhhZhaEKjg2QXz3ZkMdTo1jwawRI5ZR80ZNmpREGAju2aKURMQlTQnxCaTSSIBosnPZL5kbmHIjbbnwiETR93kCB2VxLcO
qRLq4GAwjn5iedLI0ji4A2C6dQRQlRXNZAvkiqIAR1a1lloW99GxC+mFBL6qtpHJbachTMEUfDk1NmtqVjSqJwDJZWkNCFEo8Q8ezdcKd54R16NhNBDjwQmD
dSpUKwlCbQYgq0YpDOBRqoowNCpg2QmsiJdiMrCYP967qpVnQmgW5RH6jtFd8mA0fMS1hITJx87FJWSsVMDKMRBbPO118gFHQcLZsb24ltByXeMbhfx6oD5A
MkQD2CiW+JCTfZdudF8B+4gH+gn4Gg/1h/dCL6FAH/AC/AP/kPsDkP+OD7/iH+oXoNkPhFBhD/IBn9vRItf41k/oSINf2YCihjP9wGpqE22G2CMDfBjlT4fv
ShIIP8Q/jdY23xoXKlFNb4Zg6BSxMDLBeyUs2s97/edhYyoOrpdDZgkNYhw84SRoMRLQ0XwbcCgzs0Q23tfNVUKdAxaSujNiewC+DIui0jN2WujNoh8GUyMe
o2x5qkRCDKRDpdBcGCtWYGhIsMrYZ6dSw3a3wOiq/LtHVawXYM8MBnRj0vDWyNns5oQiYcrgC0BmxyzFRPoyd2uTKw65rSXQZVE9a1Jk9DHea1+50GkQYKCi
ISDUcOQ4Juu+znM9h38DuuxIxgmNksNLSXUBNOIltKauGJ0hdHd42cGBtpxNyJSJn2wzEaUXeZSXJZbUi+3+RRdsyPHdfcvHJueHZ14dZ2xMaKuZC/eZYIr2
zKSC6TpP0lhwPwvzqMZtRUSS9Iq+Ho2x8Ye745OYVgbM2/l3GxU6ZgSNUk0nU0eFmHrT1Uv5wKeN0hBYkhqHyzxGCzo24XUgvJoLMGsJ+u1Yq6bwPRllW2XC
EgkhQoYw95KJ0Ul0lMeHnIGLWLQT0y1FrQ+73ZokG9FoywvOC8sQXRvaTOw2UlScII8Vlt1VbXLiqM4cOrhCUuxnEP6bwOH7eu9WHqzl0YwwzbnmdeQKqAqP
3tIRBYgIxUVQU5O+TzW1Qp3upyWKCLOgSehgF4ir+wk2wA0IAi2hLHZsPcGQ6wKBnK4Ddg+PNKsBWy86RvXD4MrMf+oSzZiEshtrQXshx58mcrZ6NpTaGqMW
CrJNnIcxzP54d8lOt9ap2ONQ2MTRSbGnXCZIrBDq/T3O+OPYpBJEiQIbhIXjNjzoM2OxB/SFoHHXAjEFECIoiLIoMWCKoiisD0ebDOyiJ382HQsdXm/y0MIZ
uanB3gwmHt8hSYbGDO3fWErGZK64uk132aJCh6ISzZSemS4saZNl5kyhmUVHg3cZw0/rw8n4dgetFEQRiQiod/EKGyCIaM0WENEXzvmTcwIyJhnboKoGhFdk
XbMtTo0e7K3cklVVeG2iI/Sd3wd/Wf5HHzO7/wP1n6z/44/Efu/0eIhxK58b8Cp/EDhEfp4fz6MzY05YEOHAB/t/nP2vmyZPkEo6hKRA+RRhiUBx+4vD+9d6
wVDPv9pJk/mbWCSoMiXalZI1ViDd2pbiZXD3fG875NSROHeRNniwxIyTeudNRzvteEhtS7g6wJeYfft+AhlyaIbZcG7FuRjhZGphtoGKefM27HQ0GhVEl6/T
PuoeJluDD3aYalJaNiU0D70ZvB6ekSzZwlQ7PKAIEIEIgexbCYRga3Sz7ZwIemQoDBBhtA1hpbRTvMN4guLo46qJJLVaRQoRBcRkYzXxTnQh1Lk2veQkNZGI
amGdJhIoEhmp7RRkjGcjWLs5ZYeodidedh96ADs3umRMJRO6ZpZGVgcEFnYAb5zVODXHPMOfpzo6LVMbBSCkUWKxBFiLEt9muyP3mkwujaeaB3AnxEdoq1B3
gIQggZN4a4OLs6hpTbJClMhmEM9PeSwMUdQHRyZosBpGr8274uS6JTjgOuyWj1KgRK6aeUN/Khno3dd9bLLVPxDStCrZJL9GBeUtpkFTByN00ihawsC7hgVl
YtwgU3mjLTDsadr5fp2c3Frq1Af4g7R155D2IrXhl5CYtM5N5CmsksziWYVTUfkRqSVCFQA/0oeDJgwCc9ik9nVMplXz9hVyJ6Onk0b1G6mpAE67AFEkYMQt
YlCvXFAFiaNPMnN3Vl0Y5oMKsGZIK+x2Ksfg1CRCxxQU/j6FSo6IZAHOALBE4TtJpn03ywvr5JuDBHcEzBkQqAjUBDmK98EkiS1bVgyRAYKwkyAlFHRANuhX
40bWN6WVmAzO0K6qgM4Oiz8ejgHpGdQgeQ6sZhC7IHoYCwp2aLMT0MehA6Z8KWCPNY0mRm52bOc4A0REsJYhNIQwEDQHbKwJRkiyUBBObIlQMSIlCBqoH0ar
rHPzydeB5BiOA+RPh78Nh1R0B9EQT6IgWnJMseJgQacqA4w3mwtI5aMK2LZShiSJUIIH1B3IkgoSCnv0RfYZyye87qbp0rKIQYxQiQLiezDuuAiZiLHYiy7W
tlAUjJAbY0dh2FwOj/RoZ9MccwX3atvxDigeOvwu7F8uGMD0TNviVQ1BSGgLfkQA8RFSCkCqgFEgHZ2NgxAFCa1KGNYSyRwSCMCsKKMARBESMEZBGAaE9wHB
teMobaRX2CuNbVZiI40sYEQGcUJWFYRYFQvUsS2AUHDdRqIL4RZFKlMMRTRIJmKuYjBAOoyFGKLqEjsoRGEEzR6czXhISHbHz+qXxk7EXydqWksnPuGy5xqf
Sy56j27ycEQ0NbLkTJ5SmxNQ4zvFggRn0yuSCnJENyI6umSQCRTeA1FRHBUFAik0A74LCf4GQJ5h/QF7gnG6kDlESTtUA5QKw7dJRDaE7ClTi8i7mEifNgLO
AmIMGC3gh8jqI7dfIw9tM0bH2dYmdA5hSK548xk+J/QgfWInaThmMOUiizQnOdmDTcKAyhHMBbjZALA+FLnX1sca0GBPJA/fsMmvh4O7vvhJB24NDYAxpSEh
bFAOYBwBBfowatFkYmqVIQAryiECQjVXC2JcRd3g8P59Lb54jwSA9cnzrvjQwhFMhnGELxZxuGQJI9bOC87NMsdUWzESyoCViUiCdrZoh5QuV65GRIuzCjvQ
8EMMDlGZSKgGhXSzr7F+uNRaWLMw2bE3YUtCxznrDTA8zgKtrZkBIPcO9btgICOwqgwIODK9scDVRH66Y1TkcmuYMP+roP0oM/lHp5vBgwmSRBQLFcnSEA4D
0EwflSNN3diGD8+c2lsOjnQ/R5AlG/j8NvNbMizZEyJEckE7poCEQNgppW986BJgcAnJJ+GXC5UqWPz8Gby9hFBAvbrQRAK3x1KPHo3fxeSXKDe4kLwSMWIg
o8htgEGyWLGejYWMvAiD9EFxBFrj8wbBlrI+yQ4Zodm85p6xgVQc2NTsKGIPZBjQUIf5h9AyfTsDz1QLGCZCCn5RDcPw8ILoAkgTGjZaPqTPwM/UhdjEZ4Ci
kQqrhREGEJyGMM+3fqljEQ/pr1tsbMknG4fG/O3yGtRwkTWcyeGWbCm8RYM4+Wi9A33Rkc8QzcI0ing7jD6zp7rr4aCgmTbRWg1gEP27Fxbd7jDLWerzB4VL
aCzm5KHNXu0DVKoyKs+NuzXundBoDYGa4mNKauzrYSiQcDNQ2GPkL74s0PWdzDchmnNVFxyqPZzwlV0I7BiQ+qpEiQhemumGprmsBhtVrX+jYFTohV3BaiEs
nlSbVkuju008T6PBHRxVXOMwZOkNGqMkawwre1redHZtj2mTjjHG8quw5J6dcQRi0MyV2wYGJgRfLzvNylE25zVMgKEBgiqx+s/DGcuDh3CDZRNfn530VxhJ
dgz6ehAsF45A4MmiNYOQ7S00WwWhWSBT569h4U+CREEQEEIJo9gdm5WrMFinMHcYHozrkvcgcWgKryhCFgRUYpUT9UymDHH2/NizsFaALOxPZq85QzkXZi8Y
LMKgLIXKTQUzSGMf0ggy2TNQSiBjGdilfOVOCAo80B77RvV2ZRHsaGDn4BFQdHGHb1NOykiE8xaXXQtPSSUG51SAPD3RwmtUH7EyOUYVCL+CyvMDU51KLBh4
a+aDSNEIpOUYaOBHJnHmKPVpKHMRZoMfI8y3eZb5JyZCDNzvBDc0qTDe3bLRaWTrygMAiqaqSZDwOLZIx0MJw0XbOwiTFjBkwmVvVoUJAO4CdwzRRvBNSrJp
GqGGyiB3A74UAysDRwcXzdSCbEI7ReO9p1qKQcEhmlCvPcCeJlmD9JIcpwwKbCIlqc1ifIuzjcxRD1HK6nx6QG8foaAjgj8PunSP3IXhtmkXtVbYKYRuqWFK
edKuz2zgdoHQYBSHEpqeiNRG8RepHWxcWKjywrcA2uRV3UIYXRofGzw53WkjkfZ2iculhLNAQcQQUUTCIoxIfv8UJhNFAPTKZUtFkaApWIAgMn0DLJMCciSU
IsiKskYmtVjESnQ6zz5nBouxDWfAuGQ2NgsDdsiTLAKDBQyih1qaDEfxhkJipAtoFAQorCIkT8NcDqaMhpYnOOGKIIIqqkUQf5xmMiMbzDDEnbKjuhRODj2T
3rDyekMmEnZat6kvOZoUyaAxAQtDLgRoV2VYhJAg0N9AjgG5tRHP0p3QGhBckzxswEmnPntGZDE63nw/gKBgQSgzJ0CEgn09UqB0TJB5cZYurAz3T737woZ0
B2gCrMLZKJ7mmJcmuK5KgQXIED2oGasAzGRshouCPQ3yzJDQuvQpPsohTTvxhe4RhWiIjqIaCKqkbEU23CRSOLIEDyfuznEeyilTmToKY74ElNAi33HQQJ50
6N6PYUvNLOaCzDAzAbKwQom8P0IYrMXZVdm7u00JjbkY3Eom3IzJ4GrpNYZDya1qatiA2iqlsrJRb1YWb65p00ednBZUp0XJauMTIM9Klve7HiebFGmNqE6t
2OzHfD4HrzHrzGYUKIeMIYM5bnGb0TRl0ijCtgUtX6H1WJxON5ufj7zoYthrjgDlqGCtZ0ZSsYGswyoI2olgjQYOfim3c89iw5zRYtaVwvoxsz26EeEUKLnh
tfA+z37HnlFYbKKiKJZR2bzQIaqX10Q64OWUGQrESnubPB55Y4XfyA98UPBbgHlHqkyzaD0WRFa8BUllwlRJLqSdRP8XvGRAQ9OqOV3R5WUNI8O97RIcg0dq
9aCTcVEKqNVvJwfIYGcwxvK6sBZCnWhViCI/JSzwZ0cm+eRM2coEoIPdajjyrqtyzy7x1XG0XnMCIyoKzFJpOx5Ljxedh2VZbFg2Gk9liMmsaSXU2iCXjGjw
07FYlvKNrsBWhYHarsvAb7rsWBwJ18OuCw3aRtYGC6Hcphx7IhdKFiDb9NBwTNdGjUN2wi45y0iAu3ADUmjFik3a4Qpu3ndGRylTBekbxslLglrrfcyYAIQB
6iNFlLybbn3AqzQFEDvuyQDNSrxDszxwQE0JYGlrgs3JYZyeh2FixA36F+9tyEIwkBjQaCGBM0YoBbzP6K/tk1BNXDBVAcxXJw8vU3yHKHloSIbTJ0QVrbHX
BTIY9MAXwyapgYTASoH27lG2ZrU97poK8MOLshb7scYztyUqdzAtYvHemHHJooN4zZgMZcZeXrx9m0lhN8L0LDrTRsSKUKBcjF+egpRwpCGgjFWbxM3qAANo
BpBpzgLYKYCAg3sHLGDg/KjYGej0eJHLcS5qPPg+0IXXuyTRYJOEGYSALrNs0YKILkS4wdztYDbfwbU3oumOd5yMcDJ0p0udpmmm1yTjJV42GqM2k1jpzMTv
msBsWhVQDn4v2FhoKuIGJdJJvTKRIQ8fHSh4cnhFwC2eHUGtrBordJV513S63Qqw6lIM+e3M79dQbPEarMQ81iP5nuLcD71l5lrW2tS+3HmhTj0Tue1HKHEY
q7aw2445aYG99Cl7TmmcVpKgq2Ei9RoEwoOuabNDTbHo7OddPZrFVVVVFVVVVVE0JvYTWYf0Ageld3nm6hlH2vBR6mtM+8TvKpJM472/fj70ZqppTM0tHyXy
1A6AyaNGuph/c6bBds1jiww91STG1XSF0eniMMOJ2MujSvzCFReB3683RI/N0G/kqlXzD1ZrRqupRFIdq1pwY3Cl5VGhrYockKIpYpjFKlZ0X8RpGHYlqqOv
ynJiZrlVs9CqqxlH+PvTcpj4Ig9b2D5VoR4cr7IJ3ZqIDwcgoV6IRUIEGfM5+470tW1s4FV7t2tWgtep9u4RiLPGDuK4rSkPZNeqf8vMzS0H0N6rSj8s5B6U
yYEZPkBT4qihQRYh+VhgdUbVMW6Y2vJ9Nr5p1ao5glqCBfjaFg/BCIMESZVdW6/lKbgztVr/sdU5Aj67pJvvI8d/lHra9CtW8vufS5Nbe83RQ/mWfk3l3atx
cPaPuxhEHFR1PpU4EdiQLgOhrOCRkMFF2eSePScmVZyPs18D+xOM2deJmj7KDTQClrUSiKOU+l93cdB32Z1poKhKkIcFU/GcRaSsRXXwldZXGTR3RyCJSAQh
KUQkiDRBsk2TfJc2ENXxJJJF6YH6oglJWMNkRny5XVC6xlyRDUi9YBWNRTztyOXDeZKU7SGRbsFxjPaqXQZVdPyDOS1JHeKuVVEH9yx7rph0xAOaEZOd18vy
+xf2OIyevJnTD8QPuG8O4ckHl1s7nHvt+rudT84x3QiQjkquUmHJW1pr+w14GHjVpyWHzg8Lc1oKKaSLCoV5Q0ycDNqblIebLMYIhjKmFC5dZma5Of7TQ4UQ
oOtmka4N7WA5YQymHG0Q14UFNFdFjmMJrVVDbJBUReHZIJqzRD9kJJjPIdmZFFcTDoponJLoI3gvQHRr8FQLIbGhx7AqQIwCAuVNgWZFQryxe5Zk5NMNMUDM
xbD+dmC8JL3qI0xEkOEv5/lBBmTWYLiRCwtOphndQQjsHyymMiY5+D9ehhnCgHuiYaVwMX9sUTD+D98zLlUuOKcYQj4v4YZ8/tc7owrc3s8zJnZA44IDEwyb
aSLaQuKKqyBBg8BhA9bAuQZYI7GA90pFIECBCKBK48VPRqrFgWeyB0Xhi8bqxSPnqPwiOiJg3hZeXNJRzNw69MS6KGRQirCYyuKsRD089MxD0EffS6MuOnKZ
UYfqTE40U2lTTD1MzkdBkYDxMjIUIIOtlOPQGHyXSrAdWCYMm1uUXdcTI0akkjbKfcy7GeueEgqvFl7S73R8fb0HAGBQiBnzLgBYbyNaPYLBvCc2PRB6A4A0
HBmjI4Sy7UV3iKjiI4iCHyApvAAOoirmChWqOYLtC4IqBjd7lYwqQiqcQTyHCEnHz2swIBpACiOIHM+mj3mkZBJ3spwjYqM3C2LxfRpJW8MCYRZnBWHALwvS
e61xYaLvdhwyhxw7O1SmFOpMbQdEpWCGetaGi+9KywunI08nJ0KksYI8VowNFxcEKsLbiSAelvWMZmMlpYbVtCWsEKsgYIb2w0VVipCshKRmXQyHedwsXNhF
ydivB5wlsZttiCHCiRnZjfCI9mQ2cGKWdHRa711y+OSGZYpUB5nZtZ7WPN12EwThunBnFjUfItECDiPy2J3osPkdofNFb+yuZ0RkOouhLqkqiIbbFh03ddGG
TjKLnDsxcMh4cirkAtCHIvfxqGJEbiu9xahojV5IAel7gQdjOnEd4brkNLpTD8M0pNIBQbwuWe4ZDs+3QCiimy3ZS/G6p6R0cjYY6sT+j3Qmdw0HDgB+a56w
JvyUJlzEPWuMFeVs1jPA4Y8CYOTwCLY2tppMZ4fzhPDQcdHKt8Q1MGFBDQ31DDEbIVsm+exCGV5gUrthxtqGADJGc6xqStJ6PzZTmmw90Wlob2xw9i9k6N7F
5H0deBQ3wdJs2VBKUNi1oqspRMx5D1SGwRgHFkPOQ5mImPAxtYvClGwOvpWk6z/AN4FvgRgsbOXRsiwgaIaCqIaboNMgz8oCIe0VR1kXOkFlHBIaCtegcc2o
r54LOIcIVvLEjw7O3Ds4V8RDO3DDjrOoyNU7THQ/FXDRcvX6xTOgsEZgmbRiLsykbSEQtqlYJsbqbYbYxMD0XwnF5Nyic1FpFIIJLWDw7+GtZGzTU5uWM5gM
RdHuoEEDbnXnSLMIUNiTE1QwhsV94oYEH9nN+vWlUWhkhTLT4DBKTUIMH3MIFUXOm129lO9re8R97wu377IWGDzQ+Tk3rk9U+ZrNqq35mMRNeS4MUMhFATxJ
VVk4bHaiDBrZaS+MOyyaoD4oUkSYXDZUnpSGOt7cPDW8M6byjtrBk7QZeWcay3cbOGhlYhR27qQYoXqkSohCzhN7C461Qt1Ew7LGHeJ+NHuZ8fCeFd9Ft8xn
CuqmdHa3bvD4eG6g97nKrASPLlCRFDw5LZT0cv0Wijrg9kbTwWt5ySCEEhESEUoDs3Osg5FP7Rf/FCwJQ/1/2H4ikOe2g2liQUP7O/v7QAh+BnTCFFbyH0KW
OffjFajH2rtmt/og3F1gYrk44s2yOObYM0X5rh+KB5HOKUOY0BdzMG5t20Gyg7pkQbUZXRAzFkzA2cZ3bucd1BU373ANk7vfRA4PdJKIwSCgdMEo0jg54L5v
CpcXVsFGvMKtyXDWpZrKWjM0PNOTYcCyIWGW5LKohV6wcKsxpp2KhgxlKnJcslyEEFCbbOR4e3syjhUGikpM6LIMQfzlZ3xya5HPIrIWJAYxmmUx2QkAbIXG
Y4IKlIHXNYnQpq6FV7chTg9DcU2ipvtKEu5SwggnQbGDp53PTKAPvbSjWUoc3I0wZaQiNJBbWuJZjnicgYsWubNi6aEsXBBDUmERBDd0CKYxoeXkLS3mlTvd
wQkmmdG9F2R1BsuUXOo3gfNi85SoQhYz5Ebbmw22WUG0F0eaKTLEWLUGoWHkpIXiacJpmizDgXoYwpIPDSMPwI8glxGHwHaxOjrpkIYiwMs/ZN51kgFipBYC
xWidiGB38IZAMQXVs37KZb6mHZToAkAJjFAi99DuhBAuALg0AkCCGnD1c4GnAQ7CiwQk6EJHbHYV3JE2rkNAMS080bxhpgGs1vdyhsLrTHVQC8v8F0Z2PZoJ
c5LV+CpC2Zjg0Nrgt1IC+CB45gWoFkrLVAmToDAbHkKamWyIPFlpNbI6gDYnc5o5DEkPf3Oiug08sM2zqEiM5LjYY8SICvC654oMBwWXiCia8MGeXXtEgYj0
QpCoKBtATFxOjJ0dbmIZvOBmlGrxgYrFgekNGIlo7GiTaAd6whrBJosoYQjBBjpRCFh87OBMqlZXvhVOPDr51OovGhkgHASGJ0MCxhJFRVFRUAtKsjQjQRH0
ZMMiIxVkVGRYqAqqCgqzjjCYjFWcWBYIxEWIsiiKLBEGRQFVFRRUigpLZVFQfiG5h7E9WmoEualfs4CT2b8n44zm/r2AGJOwrdaXeAeIjA4UiI1zzdljfxxx
573ntcx0uF7Znd0m9tEG6AyWdEPFQtMTkOcpR0bNmjGmZkSollGQM4DBZSzDzWkXjeeam80JEajTcGrhJR1Z1hyucPx2DFS7usW1adpAlVJzwtDiar0sDMHS
+7ffVG84PAzuQ5Bk06KG8kByW7XB1Ve8NGQhiiuxspSky8haVg55juKGrzshupwCIeFz4jrJdlIL4/WvPQyI1IVCaatMQ2QEMG2LVtEVH5Q+XLAuG+pk7ojG
FGbK+bUKtgpEDnqkzFhOofNsU+ObtMbuTV2iziLGHC9SHPw0hLhp5AtpSocBolDEC1nbxMa5N7qxiylCAFFIAbQ5wlNw66MMxWsORBGGnSUIEIxjEJJEeiCC
gdSqsLevlGYek/c0OHAZwt9mDOhkcrKVIUSEbkgGWdU2iwWaEom8D6aNHq9YdSYCc5QDOOVbLEBokAy75yV6WJCGxoBYpQb2AS2jVaN0heS63YGhO+j4Q66y
VI8tcEOfvL2eBChMhAU9E3A0FzwfTA2hNUlTUknyT3nYPUMSJoNQxFXzDU5YCTmnc6c5ccSCVhQGMDgrcIWjpYQpq4N0ROlwFlYZMisvCHDM1ehw1HQd0oua
4WwyECA4fMzH8DgkMPRfZ4CAlNC0psn8QF1BEcRFaiq1AHCkBZEIRUID7BNEHs6jQZR2iiUBtUjqzcGYPl4ME28o+kII9JI5r5CtvWbFGHjERmWkWDXYDUuC
6BkpRyBRpKG7IdjXwZgLRGspbKDOBTeaFRvONdPO9G0WWOdEPhd4OhSoQXSxBPr0WXVDr25Y2dIx0+bNmhkWpDgahwy6tK0OikXSxWjzQY7PBsiRrbGYhDuE
GMszZZYxjGRHhggctLjHPdj3F0M6wAoiMgcGhckFa0oQ3QslmsTlVlPhhWa8jPfKM5SsqAylcHis0suMdXHAS0grouk1RKS2cCS6FC+MkRGEHIoDdGUBEMjY
dlktpUdkBAcXh9WZ7gVNpRMiQopTSe4BxDjoykevbR+oB3uBlhde6VpBvRJ64IYg5Hxs1A+Z15kUEjwto9MuyzC7pHLYzMO6FXl0ZyV414q0a7kxo26XA24a
E4TqYbTO6UO6BNEEFR5SacIlZaG5pCB7+jLCPGQu+vDPiH8kMBswnze98WwWQSPM6KbLS0GMdMwDLUWlhGBGtCQZCxiIDPSAB4UQLTQXXpmxpjWwijvtuy4X
UT/hIf6zPN81797/ennyT2+7QWIWAxhF5MsVchAZMmyyXDSSahYxfnw4FSgVL5k5TF9EFRDlw/DBkc6DirdMngyTIrOlQZxzmtv935crVsuZoXqaAlBIyCyZ
Nx0EO8Duh+B/sKQ/7h/7n8OVSB/GQUYQH36fz8/lKqqSSS7LLLKKKKJfZpTYiaIuPNrIZIhV39tFNLku0FSDIwnfz+xNg3zWGNRcw4OBAjIEQiRIsNpTGDoi
DcSNqayGS153SExsbYll7T8vE77na6BpQI/HPFvRZv9zoS7x6P1sXMIfo8MxjCEoAmYD1iRV/DpQLXIIdGmbSih3myIIasuOZkIkZuCiWpkXMLbnvkHfE0U9
7KfOPwSJ8A527UlmTciwYwIEeGzmutHDDk9DoISSdmwqnR0R7N6bkKwGgBoruujvnRg4EqCdp70UQdjjfoggSMhCCSSKkhEgbMHiu0RZrsOSh4E3nzOAxJKz
dBdnYD/aQFOgOCLD4h8t8GfMwWRjQB95FPrNY15dW023AYQCMpnBwYwkUh6TN0YPSsEPT6FHR1qhyB6ehZYHREpwdirFwbRbncCmmsOMmlJFIdyeHbyY7Kwc
DAM43S1RtzBnAdl3DqES9o2LC77BdgigaQwx1vy/agGkip0UMDk+jo8N95tk0bq3iEhIUI0xhPnZKC0MI17ZsMHqEuyHY9BhiPicSEGCLEFXBOhK69Oord6r
3cLIbhURkAbOsFBgRdzBw0hyZa9HBCDs4pU+aKEkYkC4ZwWWB0dhSHSHGXCIWVv5LLSH0dnlZoswizDBj2NeieJ8vGRU9gT1d7L54dGfu/PjTvdiw0o05I02
tNLwdju65C2ZHgs75KKHo0ZOnEmMuXKnDaHNxy5hgDAaqSYbSDjha/PEpZ9+JRJOIGdmo02siSTpZDkW5zxX1q1h/AMcGDo4eSDNQm9BdAwut0mZHB4sLQ65
brg3OTk1LPhowGxUWlDggl7NYrEFAwrBwU3CxdwuZYpBpqztFlVN8W9cSGKaB4Ug3g0MEqQmWaipfukkFS7OQS7XIL33m2eKFSbYREFTGDRNQP3BxTohK4RE
IjrT4XarVVU0CLCU2gZCBIvMgIhNwWoYqEGRFzNjN5sX4mm6RG0Sj0M84z5ppg/dGA7toYDkiG3Tetcq3GZFblZ4arWsQOS4FCfKA6gmCBGPZ8Ia9282yByK
lHdnmORS5m5pkSjMHkymBIaPmBtmioCssN4ZD4sVwbtowjk0oEDUuCISjUw2l4ygzMwoQt1tYPA6Y7JfRFlwbBnMbURBY6y5tcDGM+a2fDh+LCFyZxfQFkNg
fHvfsTRIIaCOIkRt+PbEX1Oc7TTdkqYNMhcosowB3GaayntYKRDGmQ1gowcqt9zcXipNt/XL1hlAfEL5mOS8EC42teI4wTIHIEQgT5QjiBpIUzZIHkVWtMna
tUUR5A2Azux9brglEVQd7Hc01M1yWMFkF2EUx3RdmsmfeXIwUxJjIrsWeoGge37gEgwF50WhYxoXKPph0LZ41gOmWkt9jgBSGxjvl0BRuHqQyzYZwtDPWlwu
Jg+FLFxaAflQLPZQyHvFJclGjBmuElQ5DM7qcCts8s5tra8GCH33lTA7Pr0sZrsyGHoOhERETWmb3lY48sQb8HFXR3IZ1sVrn4eWi8/50PGZVfK0Vejn+qGx
Hwo/KBpTbXJM2W9Sw8N8GbpkH98HFlHrBYvj59QfSQRlPANinW++fM2cWTn7yYcNNNFMOI0w9hdrK7ty7EuLXQyOm0v7KaM/jHk9prKOb8vnvpG8grmpd8LO
c1y9bFti61UyQVGKKlx8kuazWgwNylEJMP6VnTVGY+eORXF8XTCzJmkGH80b7hGOZ9XTULv3rtBJHvukTZimILCJrj3lgHo0V4clEAld+13yrqKD7BBqvzdi
pIVTSAcbh8Pe5e1sei975o7Pxj74OxFvR7RU3mKSGIuDv52CuqXsM564c3y+f9/nqk0tLnn4qV4xynCcFGCqZ62uXYovqCI91uy3mFOh/n4QVCYxoaC2ctCv
nQe6wCZCyOw8d1ShSH7j79prWw0CbNJyOuYciwJ70mKQUOHpGXwy5Wmc5UflFSp6We+0XZ4f51rx7qEdPG0eGPK6Pdd5hzI9RGjNgN10zkFuqk7bhNgUD6Re
SC1sHoFr3lm8qd9HHE7MmRUh9mi+tvbxe7eo+oIPKS0j3M5qipgz8w/GemZz2JlYVSK/kSxs9rUpvZb3mv0P6D/kNGPsILj94pVUQjyLu76iP8hMPrLYUsbv
SxiIhwNPA4zFltVNH9Cdf4qd8C8Qkih2rb2iu12HQw/TCD8A/BKHB4t9C/ZB9LiUzxli1PX/Rfc8ChhZtaneA6uGLlLQhImMeqtLB7dOSVre7XOjmCh2j/za
VTtj+V2UH8UWKRili0H9UOSD0vWy1rMK0at2dnR7iEt+63UVTqixSkGTym7flisIr8Sg3jr0CQt9RKQ/BzjMWLGS9nOVeC/rz2f4dV6qoB2dxIzaN2CHwadl
kml+fAdqtg0r2A4VKUdQe2pRTOSul60fTQ+T9tIkfTaYsf9y4XCp4/ny8EvFTzNQAn0fsWr6WOoZ0w0eTrGFs4MgxiNgjgRDiESZ9YcX+VoPBlXxnhwuf2yy
yw9UtfJN111zPljVYzZB06vQwq4W3mXppcRh1lD4L85i9ds3GM1o1IKnLlC80GNB4FGMlk1ouWKCxLjTY1uRSEJgJQmGF77R4B4C/3gNIvZ4Il/WsZHkEoOz
WuekxIR4Mu4EkhtAh8uiVFgwnlbgQWVrKR/BkDWzodCiLQWOnYkGotEUlU92BpFhxuurK4SVmlDqQP3aSuz2YWWYYDt04IZohdc8hLhBRD4GRZStVGUWH3YQ
W/eKmMuXVRzLM/YgQiIKaNkgIy1GgQzeeLYtHeXyUFmCEQxkXb3fZi0G5oshqRERm0+ZUeEsEiDFiM43BzXUmRaeCB6E0oq7E5tMiQvd+hDGhAqnK0iw8ZQf
XZQTza2WQQxaVYpdEBk66sK1xc54fgLg56UIdMTcTUOlZr5nJhFjCYpuQjrhcs9asVDXbEa53gsYRUQZ4+0dc06zOgg5R7XtQwdXBlUglVoM4QOS4NDvywzg
WF4ZXp0QIQPBiZRAIEPF5A0dnBGwYt9E7tEeWWkM4JDtEpvDliEhBQzGKUKvI29jttGLPk1aGBoQVkEkFQkCR6jtAyQ/yE/jE/8gP6g/7UOAf+B/VNkP4oXA
oD7FoP9x0ggp6fsURH2KHrCMLgBOvz+IEDDgP4bpYfp3QUjJt6mP6WGstBQmGQgSCyPWv4H7zB8NUyKFMBoIpRAGRSggo1fZZ3MZKEOokYBu8yijq9/351kT
R1Rx+5zU1wZYAp45NVjvXtWGg7IC62IQFBjGDBViRDk2aM1ODiHo1Ya8v7P3XZvDqy5h+zTDPDDBgoGRIViH2wTaYfFcCuFFdQa4Wzs80dUWUifNQoYkok7H
kxPaEnmwNMYI5OClQsIYQgag/h2DtZRgMm8NgQLLjkORIOzVhksk0cbGTMBHYMwRoYVkUfkZg8AsKBhgUURPRQpOrLIGQtA0X6/JCZ/zO+NCVFDCujvtG0Ld
WC2HWBEZZwz41qejZOzNv0TovOBRgxmyKM3WFPzRaJYT9aLGIetSmIKce6LOzVtybaG3EmgXooONU7nPSf2kO41BU8UlECEUIQEP9cFByfJvsMX8lPlBzIRg
eH2YHaYbf1O3b9iikIo5Jgx9rAwpk+lgaEhXbbD+DKywUYg73VANgke95FS68rJGTImmRHs/AcA2WbCAQg4dxZb2ebunVAqKxzEgN6M2/SUYzv/SbBLn3oOT
OMNtN0RYHXhIfWE9ulSzrBRYxjGJg1iTMUTwb8L01Mx950ff82vGtxuHmTfdeVweA+hwRmSQS0+TngLtOvsdBcuWYQ5UJjKbRTtWr8vB1SxxHZrrsX2bVmZm
qhJHn0OlAVKJUcLPKNUozyjrdTBgxm97Q+9qjwowIK7Wc8lve76zUMvEsKC5YmM2IDGMt8IItOI2b7ZyWkWccGiFCqsk3HdX+Uug1IrZB6GFsQwR2L0WVY4b
RXBSyz/WIC+w4fOWYsOS1PTkmDUTw2JjKJDZo8NVQ2FS/lqw1XVMHWLlaYLmSMeIgVqJdQbjg4DQkIk1Bf9jOYEnJtX2sL9CGjiZphCpDbFTQTzGuFl4KIWt
AOCD9/3Q75dVdBYYxhDKPPpWw4ku2yHjSnISy/DCGZgNh77OGXoGu6sObPmfbfDQdFpSi5IIpRvCl1bSgPJABwVLbhrX9LJGeRf2mRCoBT5frLEZCQQo+Flc
ykXgdcynbNS8WxQZbqhDrih5yca2l3eaXlibMw4D/MhP4JJVFZURmAwiOusnKBYY3rdlan07Cm5u6aI/zUsGfHEakHFepjRCwEeGbLIswMgiHY4mCksQeYhz
+FInO79BYwCBAh8224PtXHOQy/MnbzExIHeS0tL6hS70H60YTUxHC6DB6/5540Ox2bhuhoVdEA9lVULzFRYWiiz3z98kkbckkOWl7pyREhh+hAnOp2dmXzCs
o53vomQEF02MSoF7YOyhlkqERCG2U6S4M6KTbZdGjxrPpxwHQ2ZLAxosLIzoduiPcKgcwcIg6DBEz0aMmODspKDzRhsZYHvtevvBwAqIqGiyHEIcRKIIJUUH
B+jRgsLCwsLIPInlb0dDMgNCAWg+fFZjuHgrOGZnmGyySKInr1eGTTJthyzBJ8a6TrsotcihZ2Zs8EvonGgwHX07GllHRBbg8Szv1/w3qDBlinFRptk0xSko
fVXCyxJT18vrvH2esQESklxJrrOi5oi2OfpMjcQwVNY3z7sycIMa0ZOOBTKglaIhDkjou5Ch3SdS7hd2iy0giCCnHL3dfiILzwfUGMeYW02mwjdWJtUFsu3d
VLhJFuQwXNPtYuLGxu9KbXsgy60MakU+sIgLNKMnli8IGiE28x0liB8j8KevgGOgzWORStF9zWzn8A4TXbDkAGfiMpMRahNACDAEWKIkOr3PDjk94KGB6Ax5
BBek4kvtrMjIwjfS8wfRhsbQIEOyAWx2YfDmn+H7FOSbRDIROAIgf7Lt7A2SyiyKRC+7iCKz0NydZT0Dn7Cm2jka+ZJZsCF/kRcPneV2N72SP+cJT6v3nGA+
GMgzR9qlhDLp8xtWH5RIiGEk2Te+SVKvwz2WZ9RHRAdRCZJhjmadO3SK1BcvCdYBLyfRFb38lfwR+Rfn6Kg89gmDPBoINL8GkC7P2BZ5MHUhwJsEiIiAaSCz
TP8F0ZAWCwwWQIfp/CkfoPo/QyUMbNBAYQkGMhBdgFn6kvTkxQw/Rja5aMkiPhOsiOECJM6UDoQRIiQQSIIH0MKzBEILX5RnwBgyM4hx3jGC4CNMh3obIVJF
5RgHZIf2wqRYCMgf1/VJlGzov94F2byTAEBNiVgiCASyBQsRMQPAI6ih+EDogqXAKIAbRQbgPpA7HJxeiBIeEdw/B9IogbQHwOEDMfQQMw2VmRNm1fhuhsm1
NG4dRBQVEGCE+AAjBiCUd5CxMLLaycxApgbjrQcAZNmbfZD83LSzJdEs6INxXbqjMFJqMwGMKsfTFAKar6y7LDQdoFfp6k5wsxiY0KzRYd2YfbBZI8ZHGOBr
6FZ/jD7JxH8KoZFZBH9Qbiwih8A2PgT80H0g8CoCEHhAwgpZ05cZIGoB3Bfuf2KJwd4eWhDIT5EgcAn1FgKIkUUH4aW4KSHqB7OoMyEPqE9GwP0J9mHjmh2g
Fk5qlZHnW+58M/3+lBpFBA/EiRkiRk6tQft0BgCBaan7IYG/CHDFBBEYrGDBDjRgn7kUglB9cammMQ1D6fhDBUo6ECR+irG1AzIXDLnyNxGtIhv4UwXVKKz1
moCJLGNkNokrzJ+lnEhU6XdFAUM1ajS4UEpKAodgNixrY2Sx4YPj9KM+4NkV+n9VYRcEgwBHEA+xgJCcfU6Pfr/mPhwcDghujAm/A6uBgprGBXc9+ptcXj+d
YSD9c2f2cUVTTJfMuYGFLcEMGVWHvELOQCw4BPoHh7kCdiQE3gIekEHiBrgojefMIm0GIc+AcngybRB0AB4dAUOSCjuRSBFY0hhrIZhgNiNjixQvnWCSF85Y
gyHcwPf4Cmw51ZIh+SsYQwKQzu7E3GIQxCkYR2ihUEgxPztsLEyQSbEAMQPBxA0MESYYk0geQ7iqlQXigVved+PWumCg0dPkWhRjYDfCXWLz0fwM1HBPg0jR
qaflhmq+juV7RvTBs8KCFbO2NpoaDsmurJWVQraMkDYfTZuHDFgLsymzoE8u9BxZZEEqUibMw3k19EE3R8p1zRZiG6wGLKdcFJoYUEUiccBxq3RkwqicfjXn
C0Wq5ctOzdsJZ2dK5xzd4gqcMGfChDGFWrTMOPYfB8PRAyfPgczB8qaMbPDl9I6XGbM0+jhakq4PB0m6+Kp7yHo1qQHB0ZrZPwTIn0yQrwrtez1VBTR0cIgK
HUlg9LEvxcEIIoybPD5DPHZjZjka81B088cp2TPLLFhx2Nsw0CHYQhhC4PEqLIsmQ+Y9E1kdh5iAaK3ZYtpg6GBGx7m0RXtaqhcagZFkgkqGi0ErkEt5jVXi
YbNn1cy0MZtO1gihAXKkFpYFjwkLQymJ2P90XKVLwnhLOXoOX9BM8/QqZ0a8FngDJ+Xwuk+AJ1E6MAph03BDeStSQZaqqSIa9ypraapoeTrO2ytis2uyKgew
6Kxs55XAaGMu8inYoWbZrum9/TAs2ITthbMckxJMxsMS+WU3apLF1KTVOCgwMXFQ4z2ETKx6LZgNaWUA3GXKgwnoDBKII4Ao2Mi2G64rmhZq673NdV8GnFcP
YXkWiFbpJc298Ldtl6ItmClPK16+KxzvKGDzDVadw1u32cLVwb6488zylX5cRAi2uaNnaj1O6vXcVrckvzpBBToO/djfAsAwCxkAqEroxvv01yyon8N0eWcW
rmO+Uzy5yXJgc6f0NcaT/pD8fjkRCkPnmW2tQONnh8JyqoxUTCb3/6/3f/53/3R/u/o93f+DJj9fszLeuRU4zlJICD4SfGa8GJvcefb/KEUnLKE2Lf1zau7c
yOhDGf7RgnFn95wcmKKmnNLruGga51F2+kJmdj0fDd69priTSIVHfFNEGwkdqhoLBvzVRIQt6ihJW46ojrbO8s2nC+cjtTZkbFnYNFDud66BeCoQHRDOI0zb
2xkAa7ASJw333x3T0d9AeERQRCKn1wQhiEYRsGBRB9MCgehLFYsiRgM1bFBEixI7ywDvPusHR+vEhiERIsEEqSpD/Ohw6E1EoUg0sHUfm3R4lJ1PllFCcCwU
A6+vh6efJ0ggzGaThjNrUTeJsVELhJ5Q2LgglCQ2xV7gvCP0Diq6P4QmLA6GAhBe9ml/lSZ6KgcFWnMfH5gBcuGnUtcTysKQMQJAw+8kVed3UXfJqx+lyrDh
yxje3SGSERB8Fzwz1KRkZwMgxb4guxBxgfj6N6Ej6s5j1M0ZU7TPioUNA02UrOPCoJ3HYHWOBk7rhg4VJLRYwU6I2zX83wMOAzoGfQZAZAZad3MxX8Oj2HN1
K4uUskkkkkkkko3sgsYLl9bjEXOGT4Z79qttVdFlVURERMHy/d97AoOGQ2ZG20gbMyQjKw5QkcggoENMSFjWJfL2RDcIJuMZBjHso/oUJYv/mL/xwf6gT/ef
zIf0TIb/2CxINBAbBsQyJ/vT/IsssP8TAJhDk/YO0P8AyUBkH+Ytf9wegwfBDkD+v0Ef0hoDSfQfaPofAwhdWQcq/4oegaFMBkEoX0/5eBwKMF6hYg+h+9Co
cD/4C5s0MdAwwbD9D3H6U68eQ/VxcQf/i7kinChIf9rvJ4A=
""")


lookahead = kit("agents.lookahead_agent").lookahead


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    return int(lookahead(obs, config))
