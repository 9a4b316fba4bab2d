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


kit = install("_cxkit_362068e056617788", {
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

FREE_SHARE = 0.8  # Of `actTimeout`: the rest is a margin for the host's own overhead.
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

    def can_compile(self) -> bool:
        """Whether there is time to compile a kernel, even on a slow machine."""
        return self.free + self.bank - self.elapsed() >= COMPILING_SECONDS

    def deadline(
        self, seconds: float | None = None, bank_share: float = 0.1, keep: float = 0.0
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

import math

from ..agents.clock import Clock
from ..board.position import board_and_mark
from ..board.protocol import Configuration, Observation
from ..board.rules import Rules
from ..search import mcts as tree_search
from ..search.mcts import is_guided, is_ready, kept_mcts, mcts_for, non_losing_cells
from ..validation import check_positive

DEFAULT_CELLS = 200_000
"""Uniform playouts times the board's cells, so that a tall board takes no longer than a low one."""
DEFAULT_GUIDED_PLAYOUTS = 200
DEFAULT_CELLS_INTERPRETED = 4_000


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
    clock = Clock(obs, config)
    check_positive(nodes=nodes, seconds=seconds)
    rules = Rules.of(config)
    board, mark = board_and_mark(obs, rules)
    native, keep = clock.can_compile() or is_ready(rules, with_model=False), seconds is not None
    search = kept_mcts(rules, native, mark, mcts) if keep else mcts_for(rules, native)
    cells = non_losing_cells(search.board, board, mark)
    if len(cells) == 1:
        return cells[0] % rules.actions
    if nodes is None and seconds is None:
        nodes = _default_playouts(rules, search.board.native)
    if search.board.native:
        warm_up(rules)  # Before `seconds` starts to run.
    search.play_out(board, mark, nodes or math.inf, clock.deadline(seconds), keep=keep)
    return search.best_cell() % rules.actions


def _default_playouts(rules: Rules, native: bool) -> int:
    if not native:
        return max(1, DEFAULT_CELLS_INTERPRETED // rules.cells)
    return DEFAULT_GUIDED_PLAYOUTS if is_guided(rules) else DEFAULT_CELLS // rules.cells


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    tree_search.warm_up(rules, with_model=False)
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
from ..errors import NotationError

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
                f"{commas}pass --zero-based (zero_based=True) if yours count from 0."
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
"board.position": '''\
"""An immutable position."""

import contextlib
import itertools
import operator
from collections.abc import Iterable, Sequence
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
    """An observation's board and mark, validated without the cost of building a `Position`."""
    board, mark = field(obs, "board"), field(obs, "mark")
    if isinstance(board, list) and len(board) == rules.cells and mark in (1, 2):
        with contextlib.suppress(TypeError):  # A nested list; `from_observation` explains.
            if {0, 1, 2}.issuperset(board):
                return board, int(mark)
    position = Position.from_observation(obs, rules)
    return position.board, position.mark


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

In an export, `compiled(f)` is the machine code that the file carries, and Numba is not imported.
"""

import contextlib
import functools
import hashlib
import importlib
from collections.abc import Callable, Hashable, Iterator
from types import CodeType, FunctionType
from typing import Any, NamedTuple, TypeVar, cast, overload

from ..jit.machine_code import KERNELS

F = TypeVar("F", bound=Callable[..., Any])
Bindings = tuple[tuple[str, Hashable, str], ...]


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
    """Whether Numba can be imported. Asking imports it."""
    try:
        importlib.import_module("numba")
    except Exception:  # Beside the wrong NumPy or LLVM, it raises more than ImportError.
        return False
    return True


def can_run_native() -> bool:
    """Whether `compiled` gives machine code, be it the export's own or Numba's."""
    return bool(KERNELS) or has_numba()


def can_specialise(**bindings: Hashable) -> bool:
    """Whether kernels may have these bindings. An export compiles none that it does not carry."""
    suffix = _digest(_frozen(bindings))
    return not KERNELS or any(name.endswith(suffix) for name in KERNELS)


def compiled(function: F, /, **bindings: Hashable) -> F:
    """The compiled twin of a kernel; without Numba, the interpreted one."""
    frozen = _frozen(bindings)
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


def interpreted(function: F, /, **bindings: Hashable) -> F:
    """The twin of a kernel that runs in Python, and so starts at once."""
    return cast(F, _entry_point(function, _frozen(bindings), False))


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
    spelled = [(name, text) for name, _, text in bindings]
    return hashlib.sha256(repr(spelled).encode()).hexdigest()[:12]


def _frozen(bindings: dict[str, Hashable]) -> Bindings:
    """Bindings as a cache's key."""
    return tuple((name, value, _spelled_binding(value)) for name, value in sorted(bindings.items()))


def _spelled_binding(value: Any) -> str:
    """Text that tells bound values apart. The caches hold a function, so its id is not reused."""
    if _is_kernel(value):
        return _path(value)
    return f"function@{id(value)}" if callable(value) else _spelled(value)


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
    digest, texts = hashlib.sha256(), {name: text for name, _, text in bindings}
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
                digest.update(f"{name}={texts.get(name) or _spelled(value)}".encode())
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
"jit.llvm": '''\
"""LLVM instructions for words and lanes. This module imports llvmlite, as `native` does Numba.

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
        spelled = f"v{self.count}i{self.width}" if self.count > 1 else f"i{self.width}"
        return call(self.builder, f"llvm.{name}.{spelled}", result, lanes)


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


def fetch_ahead(builder: Any, place: Any) -> None:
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
        elif isinstance(value, np.void):  # A record from `memory.allocate`: its array's only one.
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

    Lengths are those of the largest board, so one compiled kernel serves every board. The system
    lends only the pages that are touched.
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
"""Teaches Numba the words and lanes of `lanes`, as LLVM integers and vectors.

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
from ..jit.simd import DoubleWord, Word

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
    """Zeros that start on a cache line. NumPy asks the system for huge pages if they are many."""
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
    from ..jit.llvm import address, fetch_ahead
    from ..jit.numba_types import NOTHING, instruction

    def emit(builder: Any, signature: Any, memory: Any, indices: Any) -> None:
        for index in signature.args[1].on(builder).unpack(indices):
            fetch_ahead(builder, address(builder, memory, index))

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


class Word(int):
    """A constant that kernels hold in 64 bits."""


class DoubleWord(int):
    """A constant that kernels hold in 128 bits."""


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

VERSION = 1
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
    text = json.dumps({"format": f"cxkit {kind}", "version": VERSION} | header)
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
    if version != VERSION:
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
from ..models.archive import Arrays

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
    has_good_parity,
    lines_per_cell,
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
        lines_at=lines_per_cell(rules),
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
"""What both board kernels know about a board before any stone is played."""

import random
from typing import Any

import numpy as np

from ...board.grids import line_indices
from ...board.rules import MAX_SIDE, Rules
from ...board.symmetry import centre_order
from ...jit.memory import Layout

MAX_CELLS = MAX_SIDE**2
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


def lines_per_cell(rules: Rules) -> Any:
    """How many lines run through each cell."""
    lines = line_indices(rules.rows, rules.columns, rules.inarow)
    return np.bincount(lines.ravel(), minlength=rules.cells)


def has_good_parity(rules: Rules, cell: int, side: int) -> bool:
    """Whether `side` gets this cell if its column is the last to fill.

    On 6 × 7 that gives the first player the odd rows and the second player the even ones.
    """
    height = rules.rows - 1 - cell // rules.columns
    return rules.gravity and (rules.cells - rules.rows + height) % 2 == side
''',
"search.boards.lineboard": '''\
"""The board kernel for any board: it counts each side's stones in every line.

Searches are written against the operations here, and `select` swaps in those of `bitboard` where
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
    PARITY_THREAT,
    THREAT,
    has_good_parity,
    lines_per_cell,
    shared_layout,
    shared_values,
)

MAX_LINES = 4 * MAX_CELLS
MAX_CROSSINGS = 101_000  # Lines times their length is greatest at 50 × 50 × 22.
NEAR = 2
LAST_STONE_GAIN = 54
CELLS_PER_NODE, LINES_PER_NODE = 32, 16  # Scanning so many takes about as long as a node.

LAYOUT = [
    ("inarow", np.int64),
    ("score", np.int64, 2),  # Each side's open lines and threats, kept up to date.
    ("threat_count", np.int64, 2),
    ("gain", np.int64, MAX_SIDE + 1),  # What one more stone adds to a open line that has so many.
    ("landing", np.int64, MAX_SIDE),  # The lowest empty cell of a column; negative when full.
    ("first_line", np.int32, MAX_CELLS + 1),  # A cell's lines start here in `lines`.
    ("gap", np.int32, MAX_LINES),  # The sum of a line's empty cells: with one left, that cell.
    ("lines", np.int16, MAX_CROSSINGS),
    ("threats", np.int16, 2 * MAX_CELLS),  # The lines that 2 * cell + side would complete.
    ("threat_score", np.int16, 2 * MAX_CELLS),
    ("counts", np.int8, 2 * MAX_LINES),  # Stones, at 2 * line + side.
    ("neighbours", np.int8, MAX_CELLS),  # Stones within NEAR cells; kept only without gravity.
    *shared_layout(MAX_CELLS),
]


def new_board(rules: Rules, native: bool, extra: Layout = (), **values: Any) -> Memory:
    """Memory for one board, with an evaluation's `extra` fields and their `values`."""
    lines = line_indices(rules.rows, rules.columns, rules.inarow)
    length = min(rules.inarow, MAX_SIDE + 1)
    return allocate(
        [*extra, *LAYOUT],  # Numba would take a record with `extra` at its end for a plain board.
        native,
        inarow=length,
        threats=[int(length == 1)] * 2 * rules.cells,
        threat_count=[rules.cells * (length == 1)] * 2,
        gain=[_stone_gain(count, length) for count in range(length)],
        landing=range(rules.cells - rules.columns, rules.cells),
        first_line=[0, *np.cumsum(lines_per_cell(rules))],
        gap=lines.sum(axis=1),
        lines=np.argsort(lines.ravel(), kind="stable") // length,
        threat_score=[
            PARITY_THREAT if has_good_parity(rules, cell, side) else THREAT
            for cell in range(rules.cells)
            for side in (0, 1)
        ],
        **shared_values(rules),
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
"search.boards.select": '''\
"""Choosing the board kernel for a game, and compiling searches against it."""

import functools
import threading
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar, cast

import numpy as np

from ...board.lines import landing_cell, open_moves
from ...board.rules import Rules
from ...errors import IllegalMoveError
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
    if not moves:
        raise IllegalMoveError("there is no move to choose: the board is full.")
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
"search.line_scores": '''\
"""A score for each cell from the open lines through it, and quick games that follow those scores.

A line is open for a side while the other has no stone in it. It adds to the score of each of its
cells, steeply more with each stone: for its owner to extend it, and for the other side to block it.
So the best cells are near the stones, a win outranks everything, and a block everything else.
"""

import random

import numpy as np

from ..board.grids import line_indices
from ..board.rules import MAX_SIDE, Rules
from ..jit.intrinsics import not_literal
from ..jit.kernel import kernel
from ..jit.memory import Memory, allocate
from ..jit.random import randrange

MAX_CELLS = MAX_SIDE**2
MAX_CROSSINGS = 101_000  # Lines times their length is greatest at 50 × 50 × 22.

EXTEND, OBSTRUCT = 6, 5  # What an open line with no stones gives for attack, and for defence.
GROWTH = 4  # Each stone multiplies that by this, or on long lines by less.
MAX_GAIN = GROWTH**4  # The most that a line can grow before it lacks only one stone.
BLOCK, WIN = 1 << 26, 1 << 36  # Each outweighs any sum of lesser lines, whatever the noise.
NOISE = range(16, 32)  # In a playout, each score is multiplied by one of these.
CELL_BITS = 12
MAX_PLAYOUT_MOVES = 30
DISCOUNT = 0.97  # A playout's result counts this much less for each move, as luck plays more part.

LAYOUT = [
    *((name, np.int64) for name in ("columns", "size", "inarow", "gravity", "rng_state")),
    *((name, np.int64, MAX_SIDE + 2) for name in ("attack", "defence")),  # By a line's stones.
    ("scores", np.int64, 2 * MAX_CELLS),  # At side * MAX_CELLS + cell.
    ("noise", np.int64, 2 * MAX_CELLS),
    ("landing", np.int64, MAX_SIDE),  # The lowest empty cell of a column; negative when full.
    ("first_line", np.int32, MAX_CELLS + 1),  # A cell's lines start here in `lines`.
    ("lines", np.int16, MAX_CROSSINGS),
    ("line_cells", np.int16, MAX_CROSSINGS),  # At line * inarow.
    ("counts", np.int8, 2 * 4 * MAX_CELLS),  # Stones, at 2 * line + side.
    ("cells", np.int8, MAX_CELLS),
]


def new_scores(rules: Rules, native: bool) -> Memory:
    """The scores of an empty board."""
    lines = line_indices(rules.rows, rules.columns, rules.inarow)
    length, rng = min(rules.inarow, MAX_SIDE + 1), random.Random(0)
    crossings = np.bincount(lines.ravel(), minlength=rules.cells)
    growth = min(GROWTH, MAX_GAIN ** (1 / max(1, length - 2)))
    attack = [*(round(EXTEND * growth**stones) for stones in range(length - 1)), WIN, WIN]
    defence = [*(round(OBSTRUCT * growth**stones) for stones in range(length - 1)), BLOCK, BLOCK]
    empty = np.zeros(MAX_CELLS, np.int64)
    empty[: rules.cells] = crossings * (attack[0] + defence[0])
    return allocate(
        LAYOUT,
        native,
        columns=rules.columns,
        size=rules.cells,
        inarow=length,
        gravity=int(rules.gravity),
        attack=attack,
        defence=defence,
        scores=np.tile(empty, 2),
        noise=[NOISE[int(rng.random() * len(NOISE))] for _ in range(2 * rules.cells)],
        first_line=[0, *np.cumsum(crossings)],
        lines=np.argsort(lines.ravel(), kind="stable") // length,
        line_cells=lines.ravel(),
    )


@kernel
def _change(state: Memory, cell: int, side: int, change: int) -> None:
    """Add a stone (`change` is 1) or take one away (-1)."""
    own, other = side * MAX_CELLS, (1 - side) * MAX_CELLS
    for index in range(state.first_line[cell], state.first_line[cell + 1]):
        line = state.lines[index]
        mine = state.counts[2 * line + side] - (change < 0)  # Without the stone.
        theirs = state.counts[2 * line + 1 - side]
        state.counts[2 * line + side] += change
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


@kernel
def follow(state: Memory, cells: Memory) -> None:
    """Set up a position, changing only the cells that differ."""
    for cell in range(state.size):
        while state.cells[cell] != cells[cell]:
            present = state.cells[cell]
            _change(state, cell, (present or cells[cell]) - 1, -1 if present else 1)
    if state.gravity:
        for column in range(state.columns):
            cell = column - state.columns
            while cell + state.columns < state.size and not cells[cell + state.columns]:
                cell += state.columns
            state.landing[column] = cell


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
        if state.gravity:
            state.landing[cell % state.columns] -= state.columns
        side, value = 1 - side, -value * DISCOUNT
    return 0.0
''',
"search.mcts": '''\
"""Monte Carlo tree search, with playouts or an evaluator. `mcts_kernels` has its steps."""

import functools
import math
import time
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..board.position import Position
from ..board.rules import Rules
from ..jit.kernel import is_compiled
from ..jit.memory import Memory, allocate
from ..jit.random import MODULUS
from ..models.model import Boards, Floats
from ..search.boards.select import KernelBoard, bindings, open_cells, per_thread
from ..search.line_scores import new_scores
from ..search.mcts_kernels import (
    OPEN,
    expand_and_backup,
    keep_subtree,
    layout,
    non_losing_moves,
    reset,
    select_leaves,
)
from ..search.playouts import play_out
from ..search.thoughts import Thought, report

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


def is_guided(rules: Rules) -> bool:
    """Whether playouts on this board follow `line_scores`, or are uniformly random."""
    return rules.actions > MAX_UNIFORM_ACTIONS


def non_losing_cells(board: KernelBoard, cells: Sequence[int], mark: int) -> list[int]:
    """The cell that wins; or those that do not lose at once; or, in a lost game, just one."""
    rules = board.rules
    count = board.bind(non_losing_moves)(board.memory, board.pack(cells), int(mark) - 1)
    found = [int(cell) for cell in board.memory["moves"][:count]] or open_cells(cells, rules)[:1]
    if len(found) == 1:
        report(cells, mark, lambda *_: Thought("forced move", found[0] % rules.actions))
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
        return Thought("MCTS", move, figures, nodes=int(tree["visits"][0]), line=tuple(line))


mcts_for = per_thread(MCTS)


@per_thread
def kept_mcts(rules: Rules, native: bool, mark: int, owner: Hashable) -> MCTS:
    """A tree that only one agent in one seat uses, so that it lasts from move to move."""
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
"search.mcts_kernels": '''\
"""The steps of MCTS with proven wins and losses (MCTS-Solver), for many positions at once.

A node's value and proof are for the player who moved into it. Only moves that do not lose at once
become nodes, so a node with no children is a win for that player unless the board is full.
Evaluating a leaf is left to the caller: `playouts`, or a model for a whole batch of leaves.
"""

import math

import numpy as np

from ..jit.intrinsics import not_literal
from ..jit.kernel import kernel
from ..jit.memory import Layout, Memory
from ..search.boards.lineboard import load, play, safe_moves, undo, winning_cell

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
"search.playouts": '''\
"""Growing an MCTS tree by playouts: uniformly random ones, or those that `line_scores` guides."""

from ..jit.intrinsics import not_literal
from ..jit.kernel import kernel
from ..jit.memory import Memory
from ..jit.random import randrange
from ..search.boards.lineboard import play, safe_moves, undo
from ..search.line_scores import cell_score, follow, guided_playout
from ..search.mcts_kernels import OPEN, backup, descend, has_room, undo_path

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
QlpoOTFBWSZTWdrPavMCHth/gH/+XWlQZ3/wCQEACr/v/2phShwB9AAoKfNmnu73zx57Drm6zXTlub3GcG2mPX17wqs+7nQBpQAwqvr03MdrOo5XdJ6rdtts
W3PXrj2WU61B27gVrtgAaddFF9GfWqe33da5Gj6u1HfOm2D073lsM7Pret57c3Pd9b41AKvTQ3QHJq2rOUOnQaDl77e2Wdeva+97jl5WuXZTtR1fY0OsiLW9
GtgCT5cijs8uttYa2+4AR2OaeSAw87vg9AAKB133O6uwxetNXfZ8kr72e96b31z7L2+q2sXeMnXUHd2dBXc6ivaq3rXrC7PBUAAfQevrW3k94ed9m69mu9wd
3ddg2W3dvLF6vgFA0CGiofTK82u8DDvDZexgudGdrEo6ONcqarYjUbTC7XbuzIrQGldsKl1kTrZOxj3sXb0Ma7t2M7SR9Y9Yr2Dt8XW53Vvu32nm506V3M9c
+FkfVAfQQVFdDOd2umfdx63u7Njz7PT6DNvud3cM4943M9883l4jWjXPnrW7p8c7ob7tL7GnjY9t5vXKt26kUpXYMqu1Mu8q20feYPRra32+j00d73PK6xa1
LVttbfPd6vfQ697Z3O71j2Z2z7m6Cn2N9ZznrjvXdwPs0+zuy+2qV7wGHbButo+vru9XYKSE3uFS0dsw++Vbd2u9el7nCRVz3uyax4a9vu+rtju7nbO9r25P
d3t75fM+5nW7jQejLvm2ys3XBHvOqg9Pu74yrysK33dTpqS8mjVsub6dHQddKUdDyya67juZBCRms1WuPt1VT07ZN7AqFU6bLVW22yOR1e2r0trJarOufZk9
u4K0keXoofXtYNncttNrIdmlF9g1V8yb7HN10HFTrGvqHO20w7t27qDthD0Hhb20ci52O9brL2xenKlO2Gi5vW97cde9ZloS1m0ivlZ51pgetNc2ad2dJsGl
fbXrXJt5vvb2+77ndUTnZ1W1M5de8qS72dU9DNu3UnT1V1aWkcNm7tnW56HVJb2eq3vc72Ne8NbuXbdnu+53YrbUFa+5qFF9jT2G7qpnJdlPpz3unbNdzkrY
JTRAAgiRKTEAyaAAAAGgEpoCECkFSJoaA9IAANAAACTRRIjU0UqfpI9EMI0AMgANGBGQSeqihBFP0km1TJiaGIyAxMammmIyMmgiRCAmSSJpTag1M0j0jI0N
PTSNAB5QKiRAgiIkip5RoekABoADQBpp/2r/P9dVv938e23L+GUyyTGk0JY2y0xS0tqplFtJtpZbUstsiVSzbKlrFtJSapQTGpTVWlFNktpNKWWmqaWWbabN
qJVKNkmmpNRUaqSrIzEmybSm2TJpSyihrSbLKU2MayUm0lFaNjakqaZaVJrUW1JGVUpUhKUiFoVZAtLLAKbUmCZWVmsahZRFSm1qLNpbVJSbMtaYEVqk0zbZ
KLMJTaWbJqSWKUqUpSUqktimS1Sa0ZJKmWko2tUpUpKy2y2yy1NZTS0kUrTUtLSk1Y1lNJak2aWiWJUWUmm0wCqi1siSWZQmtjVBti2yW2xawhbQhbW/i5cr
RpKjVFSRtksbaccloQUUNSMhKmq1o1UySpEWFCFiSpIjJENbW5E1tpZJtNmrSbaym0qVrJaSsy1JSmzNSbaLbaVSqlKsltslpLRWpJSsilQkzKaqTbFlSotq
WmWpSjRLJIxUhksSSLUipYhVCVy1rm25m1UbGmm0pqqmzM2mKyApStaWVtmzaogwkFhFCUFIgREIqokVCUABAUoIiJ/aZKUT/aq/61FgxVSRYSpEUFSFiFsT
/yT/1m/+X6/YA/31/hpP8K9tW9W/r1ZZf56ty/8/4zlrfO+cBv2KSGRM8f9a3nz5+KR+CMWEAgMP+VShU/0/5DJ+wf0wUYIW8TfsVv678VLurduat/Rf6bl+
4ngAAQ+Fblb+j2ontyz9fOysTzTfn8dZZ/rRdr/TTlO9pnSBIhf6YwUad/AkPRxv/JTT/3fWOFa0vx++hMJ/3H/7JFFKOhURRPwP8kZH+FB59paISZBURRiB
spvQ/uM4fzmgcTlmdT9efaJNZfzBAffwPX9eUu5rjYpZ/C8hw6PbLH6Ow4GIUp1TuLcUOLhEEIgdPiFH4anAZy/wVLBDmNm2Q7S7paawmyWHA2FTFgYAziEP
uYjJcLGthrp2GtCz3vNP5sxMUBznVFbLCAQ0SJ3d9+6fjrLZkOvHjoxrwxjR+crse02nBkwmSsD5SMjCqpaRrn09/M+8HKcU7+89c32HZvnNcM4CqgaCyl7a
jUjCxb3LgCBoKlw4WEQJjsIB9O2BHF55WqcFKqrol+ENoQ/HBMzhQ23WqcUyPOEJo4q32lfNGoeUEQXh1T6oMuYZ7yJiZHBAXA+rioU+dSasRaYcZMxeOwjf
BIgJeBOmOTkryO8wdDbnZ3llOmDhOXvOADpiYyDwJmAdjH85Rld62BYawQXwxtF1T0amuDIjdhGFjZieIzZTFqeizWR9yRubbZstZFXVTe8osztShYJOkPYQ
Q9nAX6z+r+6ejQROyKwhuGjlyeRMlvyyyqrmihMIXwT0B9Xt+cfAw+XkKmaQ/e0DYF3PHWXgpzB7+605/MO9k7M+4OSanEx4ipipOTw+qTbReJbOc0zZkGbT
GWFKW9EY1sbBNyWHT0TdOS6CPrVbY1RV2VlLaetG/XUcp241YTqAxW5fXWQ1hqQwpgvNWdILaal1IG63e7Zw9GmqKqanbgvgyjSYwsd2LMOZ1J14YZSqwp41
EaCfDFAEwRRMW0rKFlMI4Th9ecnA+lnRx8OGKUs88xtwqYKJ0xxlNcKs4+vnG51kOh8d9yxs5OLGjorsAVMWWxYJrGokkZyYIQcRrOjeVtOuyTczmGcx5Ebq
ke6QpXQlW1QcZJHaJ2HIFWRKCzemtUJEzgWZFeiopmkVTM2SjfPzjXHoPu9bmZrPsM0RWIMayxczqb5wCUxAIpvmWgTREBMEFI0DjnDZsRuhyR8inaaGnvfL
rMM631SuCyiDk9RW2PRcZ5GecTgrIGbmOoIodApMqIkgXkg7ZMHeT3jqbbmhbgw4LGzVkcLHxHGHRT8MNJq2uc22xizFY3jTTGMZKrnrt8dZ5fF5b6dg2ZNf
PMZ4pw7MI1BhAkhJuJuNi2lUEIcgnbNuMmwqAdlmadZDyo8mjPHhvnrr4c9goRz3ZohghO5yFirkIGISjPyjRfJZyd554Phfdh0EXlYd0rRVJyQcOi/l2hZe
Pnhk+RMEo8osJzBsoctHgIY4XhAMbxZBYkMjvhxB6UeknqPv0xlYo8E3PM+pZGr1+O8fa9GR5jssTlLg0WWQQorygxXecHQ782+tYvYwsPJK+fd82Rweu3rj
29M05UdI6rCnp+M9Kd36sxanH3g4+zl9iwQyNg9cVbmfMgg6sJWjvmZXZgWBoA9CvbEOkbEJP65B6oomhTCUKGlVbjlzEq3ZybU2nqmm6TzBV+tROJKLiFb3
AmKGDHfD1xeleycQ5zvTBwtUdm8yJmYuy3Kh6iwSqhxUljwReYQ1CVDgeuXBI+zhEgPfOaqe/s9uTRpQWKJ8FEpyyTsByLgGfoEcDll9iNBAXLy2Vl0FYxou
ju2qxMq8hsiySFkUlkTr2pjS1lW5rquuG3zmGSJZCoU6SJjFYk3xa09JNOdMkXphx+cM04pHdkMKejb3Pg/JIVUApXCklVOtHx6bfifW2gyMNwZjRvh8PDop
7HGTBkTo6Hcoh9656Dahwx6k4lbLFUUaJ7SnMRRLBVPYAuxYlsAoLcnzB4Y+YVVn1Wt1Yp7ORzNxv17/TH2Pui548me2HevbtXUv8XTrAWHRhBygbs9I88VB
wERamlt4h14REJ5epkWw0F0GwmRcBzq0DRjHOObdasKtcFOEtGzekqKpUbKnw0Q7YenjCm4hfuNpD07LrBx7ZjWay+XprOMTydvMkqmOGKx0P1KaVMRe7D72
5HSPweUwsY99pJw+YG70DknDmgwOgnCzELsJNJGFMIgdpwiYxkSmdVlGpJ1wfFNsJPOprueqTlHB4eipxEmzERtUOOW60FcdLyaSlcuMWbdzCs6b44XGmNMR
uptWaMMrHJTXjC1lTgqswYrwpj1km6acq207U00x7WDhuY5NHRk6eHL3XQ6aaNLOcbNDldSbNnMjUhOdlwM4mD3W9YSt8tEjGptKT1s00m53itwaOsiZO8YC
kWkVJ4a1I4OXJc03bVAU0QInAO5ZTwdWbl+GMl7UW4dq6QyK9LOSTDEeLDSx6KlkWbpanYxDlyVy0OGlk5rhTAhop0ho0hBOM6NEXBE1EK0evJF94l+PRqNK
oaG2pJtKkhpUPUo8VRRSWSozMbU162JitKZKXAXDASpfaBZCpMSRMxUYxgqrkDLLZFUqpJVsqykq4YqjHJ4ViTSLInQ24nvPx+lPrCvbSq9tv0cOFcPmllVh
t8dGjyPRScEiT066zjxxrNd1I97yGvtdtToSQ8coeQ9mySLt1Q7kHyxiejqcDbaPPNtJWOE8NzZXo/XvqZenepfT8bXlpJ4jFDEAkMyxKcJZCEls8KkF7vhG
B13yQll0SOQHeP6mdHytSjaK79g2SzsdoknkFEv5BMP08K3ogr1OmSDaHTIPPZnui/cipmeBgFDHSMYGtKXYGRDhQOdpLPZT5sPfPI0HCk0U69X6Ycz05Bwt
hziwCJ4fA+ub69M1vXaWd0SHVHEaSzMfnPGm/RnNVY/WMLY6Vk2/X1tS65HVTSEhAhNImB0IWvfvtdlgGJJ/R0Mfr55jqeHtJCh/BKiiiqMRSYrZs8KK5m78
KrOut0kkkkhCEkJKi3KNW9Z4HYsAhjafmYIAwOOkOIZxCEIGYd/MdmkJHRUyCxDONkWvCJkO5fmyh7kW3Dyr05NZB10vYtJJhJhNpvDaDocP4HewwCbuD98G
rJS9syvT8A6OI5cJ2U5OjS0tOTopU/SpySh9SnnXwncjHzn5a89sV6/V/HdcaF1T1xxMW5gPAmxqOr+UtGAjCTbxV5cyQ1ps1z34G7kXbXkcZDg50URYzlk9
h2ddkmrcZYGhCeFrRSph0kcUYAIKEFt4IM1DoReTNrJjCc6MGWbNjLs9w02pw5KfvzXDw3XKvqMnMqcp6ejs0exuaADmwwEE9Oxwow1gcg2Mxp2jFeFveVlW
7GrHKjAPPC/DQ5SIZiN8VU7koTzMzJQYLyfDo92U54I4cGoY4QHBHnvh4JJPKUIIebmIcYejqGNIJkwg3pRh79h9Ehqd03hRFHvRgmSZpTSO6ChLMhgwa1Mk
GSJQoU0GUKWUuMaIA4LPfqyToPewBhEiAIhgQpEKTECpZStJimFiDSkbwbKbYxW2mhktk1jGpZqlisrRWFMVjAYxVNGdzEeTm9dJTgfknSnC8g4xQ1BCiTDD
TDCmGKlxqHbbGtn57+615z73qtinEcq/Uy5MTJJJJysRozWDDc1slA5ogpfFDk+Scp+sWeLvYB6/PvNTR1376WT8bN51ucrm1IhJDGXdJaBGzbFTeOFkJrUp
yfXM6EWJFIxhiRul5btg42s9QURfrOAGL/dFZvmm7O+DNgtGzoR4QxASSDJmp6DA2N8cbthaVIKMMgZgq2sQUxh4CPCwc0agkIa+E8jxqjWowZC2fOsq8Hh6
6RoHd3dy0zvhIVW/PCDun05qHFtp2PMYtylXZQQetQxW8OwvUlE3PeXwZQ/Gj7RevrPQM6EWLRw6OBTYzdA7emy2aSY1xtFdyYYcOthDHAJB0da2pCtuQhiD
8xzH30TuxeD66O41m9LMPXjdcWPPNv39174Y6DACKw0Ir4YAix7ThAdgWfQrg7G2wVExxJBWZSRZGkus5AnpqmnpJSKmGGKPUd5O6j3wet+/uOXda5EsaGPj
wOu6CkDEJmw7CPCeaZyhMEIMgLd3yVMESYTIMERtDdXcpl76Z5jWv1jO8Od7tTkwdNInZxgMkW1SkUWSfHr84n6ZZwHpX09M7+SfMSPf4+te6wpwihj8yffw
8ac3emNuDYKLACzBcRo4w44M5cFkR0D02MdSVXZ2zWNs8BnwWiEuxHcpmz6AvvWxqInx7dHd6Y8g1M6Pfhrz5PT6ivEOOWjYwInz5OsPnmrMHG0OTAk4ZJIO
lCDahByHiQZlcgod0GQ4zKBsiUiSSoiHYY3qGCn4dgWKo4IWSKZNBgwBZgHpye18+au6hVVv380rg8LCZkilBub1DBHSOCEQI07A21q66ljhIsT4Q7OihQg7
4992T0efgaOADhYsWKqe0oSYsSrD2SsUmpKSWKGNBiSUhShhpGmCLCKZkLyajSJVKaFjWpHJ4Vt87tm4DuCj02hfQ1HA2HGeAqnoDZA+MF4g4cAcHVVPKl2V
V5DYA0cX4dr8150G6mxNFygsGJZSmDk2D12yVQWYOJMsPRy2OnOmEK0Dsw0rskvJ8MwOC7fZPKeU7qSZZLYlL3b7HqO4O4l/TBifaZUn4xpVYzFxX400O1hX
S8eXY6DsobbMzjkibDRxeHxXIN58P1o+niOpN84n2j7s9vzq3xmfB1GyvmOeGMNLMrkp6jvZ73Px29/pOILhTe59K3VBdXd7lnCXA4cZrk2AgaGhkfP0ytPa
Krt3z441wOk0mYp4sV3KjoksL4+YD6GjwasjGb1kzNbcNmvgm67cMKy43DoaPf63tOjDVrT4pzNh8fNjfRqO6kgmLDBoHbQxtMOuCR5MBEUQYglAYVWChcaB
yCggQIPRxmCDefHhgeCOjOWfBtCOzKsc6EIEGyBDtMnXfRNUw2VEMee8fqgVACDAbBQ3wm7EN4SQz5RJ2HSsa/HxjzGYzYaytGwZG5s0F+By5k8IGk1UhgiF
07kU6ptHysK9VyhR+9OE1I4rhbrDBMQhWHGlASLDLSLqTvi1XscRvOVeuMnRrO218pHIZzSQ6TofcO/nNMUfF75XRMvfAzkGHC8kfA7V/R2E6PnjezcqHMyi
TdhqSTHZnK3AJB0jENXY5cbhsfhFA7s1IEjEHvY/F0wjzJllI5eu11ce4eiL0Zk/dRc9etUB56OeitEIZr30QcTXo9LFbM19FEI0EXmRejqnByHA8CbXFJTx
i7rS1WhOTGkQmk441jJoc0FANpihisPq8BRjmDHCYE7NEicQmDvKCwoVPscdWd8OFnPEc1VfvHh1n0d56YMSlRMOd6oojs7dQBWM3aDuRnDoyLhbi583KbqR
z4bhMCujLgjyZ66xzxsS+HmA0berj62WcY/T8mVz5DU1eTxnD6wMOFuEOOcBaZoLNHZ1kkkkyh8DTAhBnmun6LEKsDrokRJUboB273qBjy9BrdNMbDkSKmhO
wsWxfaY5o98HILR1AchwYKkfw0OHmBq9e4UYYPILOGQzWFghnPDZ4KRqJv3zqKKRMfZo8IsOlxKrEjRrog2IaxOJkII0QiADxtEfJHyWF8ccNtJfDQVAfT8Y
U3Z1OBIy0xk9Hm6u8YhjnhI0lHmuonhyATUhIFooYCEDHFshwGtDCLHCt/OhCVPoqCXDc7d3hiIjvuZmZ2a3C4AcoQCKb5JMdCHSc4CKahMzRpXRL68dpSEj
S8TcH8w+7u7vUREd0dHpq5GtBQslDnNGy/iaNGJw9ioDOmkbIGuSvYvW5RkmX2nBk6PDB3dBMOy833bWmo+fex3yiQhGjhoLCpCwsIQ0Hw4Cbz6+aswisFUk
COy2bmVuTmaKBgV2GtVhm1HM8i8TkYwpwiwanrMREO7x5MzM0zazogTp/BHQxI4ds3HY6PHACmWR1R5ceY0WCyLJ8XdF+mzg7LJMGe/OHRJGU9FFEVTiFQUF
BBRJJJM6veYcEiHdIgdm4IbuWb5E07VnsxdQg8zBQUPOpIR0SNp1x1iy2rxwdP2Jhr4yRxwwnxXnnx3+dPYTqGRXw7snfZBDI3yjLCu0bcliLOd+7XA6HiIr
QY3GNwxupw2SHgcCDwqiiiqVFFFE0iSSSJNQdk5Qijs8O2ZjfTP5bUJmEIFMWYqVaqxR+vjJr7cKhRZTRt2rlrmp9lzaTTISTXVYkT1Umkmk4V6bH60K4c7b
qzSG3wwVYpLKSqcmNGmCVTpyHL17O4VYb/Fe+MI76fHDY25s7kSCdO0IbDQ4zbwzUh9wEbgbPjW5EaqAG7IB0uuHDs+aWN2BogfRs+tyfLf4YlPScYAO6ORD
DA8ZA3Ok/CqGYbR92fEHgtnxGjHMvQzPEVp9vVjDE6pImsfNRyqTHzEYlbu/TGWA5QwNjfNM+EsYAbw0fcsUm8ScY2FDka954dL+qb8yK/On1H4w29MScumQ
fdzmR5Y2glnoRwTNJ50NDBu8hgRpx2ZMNh5Yvfan2HBEjnZb2zFNoiShzQMo2QMPALhA8pBDBJA3Akrm565q4TOFyno3JspRR+/MFTNZw8a654/X0Uo5vbej
QmAINGp8IdOGRkCSEuPsdyOw6+g3jrmzdKq0/e79PSs4axHCKQ0BUMcLlUW4XBmsbZnGGpbMEPEDFxA4Yl/Cm4G0kIQugHdMJLTDF+9E0fGFdUd17N67j0gI
9QhJGMkBNsEV+Q7DWyWglV783vXtBEEIfF80oepZMhJJCAWy1+fq6Vhjbk4VmGUaeinClTEtWilCjEwPf6ycXXU/VvdHHEObOtNeeBJbA9O/QnK16QLoin+O
vTJPRxrCwEP77RZyS6+Up9Rol0PiREGjyJBBJHtoRIg3YtjTgEajDGlHoYNy05jXJuXk25sKnJIkwEOww8BFt0qNlBXNcQUPnRYzwxKNt3sg7HEFjmzobJHJ
NFDY4zbtyh6TdlGhd5RIMxLmtwQzSuxM5JZ0hd0dEkG8GA4FWyZXbXzzfMkkkkkkAADQycQnbRRfRR4enZhL62QhG4HA3xJAAAAA5zgByyXdHCDEGRiMRkGI
LFRh+UkQMfdJCSPAYjEYJoODkbcePQkmD7Pfel+fPrNscntXNmVbli8EBypRSJxOWOwm1ba00NcNVVUySElIoeRyihGWKSBy7e4tNMRd3gwzfc4+vSHAf0Ts
vtNR8ca3E3HT4nDk3USCSZBJ9IWTdgkaE6r3OwKlrkwQPCNEIfCkMScCdSJ5Zh532ecOnbKU+j9o2q/pMY2ik6Q+yz0REghQQKHjtttrWtfZU23vWZmEqTsK
fHb5ojjnOtFB1222MYxtshtdtttttt7AKQUOZ5tNtSlLbue/57+P8pJ6SR/UShORPTyMmsZGQGQ0FljQ5oMe51YmILKllptctxn4dOTDSODWMEk5L2NnT0gz
XF2l1FI7Uaajq4pkTYx28da8lomlhLukDF44HhrymICOvMJeNlOHCXmasXDsl2K0tuyYTEHDgy0dLsqbFuKlZSoJZh1HYXV2pRq2taNuXVyduJiAowZ3Tc70
Tqm1VTW66t2LQ0wmdLNBKLcVxnJcU22Ki276eHKcLrCuEtgVI1JIXo4fqceaToIb979DwEEEyXHzu7u7u8EgwhkMgoVxl+Zd3d3dhQhwVFY5fnhOFJ0/WfFf
zjTk2nKUlN42cvC3NybYfP3+bjdT8VVVVJkIkFka1O2Yo7BHhozTnZwMcQvQ22DLy0ksZ13Eprc7ORLhY5LB0xVwlqoSsTvk1OtKdunPcJ8nlkw+MicxdVSf
slbHTsfEnqO4qnMcHbR6PXHssicNS5DFDNM9PnLjt86wscfPzZa8KpbmJhuafjo6OE/Xb6TZ0z9X0lpgTScVRKMfpRQRfKBGDh8AhHhJerd962bY0JCOix2n
jzqaar7zxHA9J4JgtPYXrMtp7HiKN2gcDo+cuXLx+PjqePDPJZYvaSpXiqrPx+fuh3O1ntfFrG+zGPwvCVD8cP1qM2kAJDFBNUQQsCGCfWtJ92Wuc3a2dasf
fZ++beiqfW9uHvGJ+u3HRkZYxxGQZPYPMGEm6eJ4Hzyd60pfAp9hqRhvTh0cb663nA52+BLE8YDRINBimwVEUURXFKNIchPAYYm77N/BTxXZW6xUZoxpjnG5
2635xxq60kpIGz2N876Ua0zdbCwlp9EOhiz6IA4JqCnIt4Rj8WffWKYhixklc6WeWdECPCwzZCYhpXuaglmKJs3n/FQTMMtquWuXBrp6cUxKxbZVpVl+KT1v
Zds+Mb5Ts2wNcE0rrRMUsRBESjQ/N+NYsFFIYOEt8NKIKYohSUdM4mQhCCdqmD+JNgydnVDRnW22cvPLlcnOivvDbWbtFsbyTGPz74MaunQC3+R4iJcOuDh2
XkBR0OGlCAxMx6m+8K+JaQ7NjdNU8Yzw9n4Z7oOTkN/psdrmMxTVVIvxJhUKMoxSfdv4y/0odGe2E4yJb8u3Um95quTaKLy23G0zM/JKMFgfGSvFQJQRHw/d
IZ+4wDyPUQxPkQ3Yl+qcGvLPYvRtzYGwu5ud40s9MahqGLDJTD79j8MfxvNyVfJ0ZK1OdYlX7xezqdTE3ivanv0XIa2/a0pSP5O2cF9RP2WjCvuslfhbyhwt
clGMqDjH64CnB5wCiWYWWVSrMW1qtKmPjv7btycE2WGDEA8MY0JokEpQHUaWJEIhogtmENJLMJSTFlKaaCaWRE1YZCyShRB2JYhDFhMaBQqwYAiJoZSxNEKM
kaGxIYpBgkK1JJbqOKTIUqQFK0KICDtgEcWBsAuqYYYsiltGoyF2KGcZJrUtDTNhQSUWzEpogIauoGuMFk4hQ5GFjezbKTeF3asW2NstGDZkBDhi00EMOCry
cPIiPQPh5JqObhWMyMMmbN54aPvvttn8+ONeR3MEQIR8cY1yOTPCByG2YFnRZws0OQYxXtMWTa6d72meu+nCo+WE5VpWpZ2lhUtP1ZwpOJuRgxYmCwRUdVA0
YiSFQ4GA6J/Bl+zSmmmOWKqlY09bnxuIbVWnDGGjrfbM/FN1aopTlOWmlSqpTGmKxilWrMUYYppX7TRWkxMKlJtSKqVKlU0aUwcECEN0JslJ0J6mCtTBEyKa
erepg0XVJAhAmIRWC0Nz7AL+fezmamddlmS/RmxErwByHL7uSudZuYqNlaZ9I5T04JLfOXowyMrcSp0iEqu6XoQ+cbHObOTOq0arxJlEdNEQk/JmUidE6gfb
8h1bY5ItahpeyEKnJjljkHSbRjymSbHc6iKc6VCLrj7yx+h6FsMwltCjJJEh5Hs6p1E8jC6H8wwde4SEW/QnldHN+Eki8lENkv40T5cO9WIZO0vGiirKW3NG
M2kFWUXcfvzvj6KD9g1Ge60K8cmct/XucklOZ6VifWHHeFOU8jzY8L0EecA6beNawX5hbTRkwpUf4/qdFG80SxMFRDR7G6imtn7VNdGCwx036Tsvx3KNZr0L
B7QS4IKdBKo6YEgOQ+U8RPrqF3UMj0GxRvmzRwrsTLbska3rVBYqkdphzujFUVl1JM1qaxVkzrOkPwsKCiBnfxjCNkJBU9e/pPKbX6RLrd0phOF5w87XZvWH
aiHi5iRDwW8qxyoUpCEOE0S0SVUmvFuhuYuOJx6eqnOBoFfDPl5x5VBJIOldP0AbB2SMOTMsaANBtjrrqPoanxnzcpKzRi7vecReVYVDJZXylxAuHTJVJcv5
3a4BiEJHsZSwCAaFtVKrkzI1ClkqPbGOFYSmyo7NGIp5w5scb+tST6L+LacOyB4gS36Qzya0oHGTUPZvWgxDS4BcI24FUWIpGzAesw0cONlxyb6hhZlYdPr9
0/LKZ20Komh2XOM5VJs6OVbY+Liy6k4nbrdXTTU/J98ekmkopRs4PGkrtjrzHsW9Ua8QxGDPAifYUNopEGUKYlM8HnW5lvI14WTyHo+GTJiUxZYlv2vw+xKV
OIxgpZGtNl9sKKGlwlxT8jE9D0Jrd6EIiLUg7DhRyN6OdMcK0jlis00w3Nn9JTspwY4i8uSVwpouXrVi45GbMO3Ct8NheKsVOGk3hpNlclSnA0a6TrJGqonC
mMKw22w1hhjZUxbVMH8ezR+D9xNHDh/AqMQUaUmETEoURKUpjTTGMaVJq+uE+J7ipOpg7dmk6KpXbFUVVUqtDGiqpVKppXDHlmGt95r4Z49E8ROk/KcDxW1a
VVK3P068tn87cPqvnKP9knqlsrYdxCpCeVaSNWIPdkiH/WBAC8FCVGt+bBPYX7SAVAQ+xQhdD39oB/5kDf/n/xDR+5seg3GMkssvYaVJVNKVjEnuhfhu22XS
cx/wkuV6vMlB5mWZpjL5XlTQWPAhiyrtLCXTFVT6OEaBkzGRNqCgN81L/HRrRqNn07bir3E+q1q5rXfTcS+w3PPomC9OJzHeJynUpzJW9BJEoLJ9q9osVLlh
sA3qRnVNthYFkZgBqsPXx+r6Wvkm7DiorPan1Wyy19LGKkU9vzr5xwliaLD0elpZw09d+M5mwzlTOCQZiNo1OogJGhOzjMCMkDnSvzAej6+/43w8++QeBk2i
Im0l2tNiQ4F/QRntip4esY9E4UWymxEaly8eLkheJdbuWZkkL8S5AzrKIpxoilaoz6DyFEBKF/CbYoNyArv3sYhZ/Mygm9tBQxFeaDRkojbKgVIe2FgrhIZk
KIVU1FG4PnGN2FKROEVikn7VRqAi9F0If1/x+vuZ1ubcn06hRgxKLKWe9MVXRznfy53L6vldWtpqKsqWWnHHjE0jIkCTgiCkGLTMzZkWmuHeNt2iXJzeqcgE
yTJMCPJyLFVxNBWIiJjIspjFKdpilVSqtlVVbxjH5/nzry8ZNX+vq84r46vFYyZ81DuzlXzk2aRUqNmufGnquGlcqqxwctGypsvDmuBEkiEyGYSKRAzPPWu3
xPE2CmGrikxrIHKuKyBVjSowLcuqxKqjIdGu8bUASVk/uH4SvquFnKyTFk+4Ze4zE39CwfNUmSJVFO3PffPXgJuYKA3jVhRUVO+DJgw5sgxIMky85TAZFrrd
LDeQp/VXWTSNL+Gk309T03VNPnte4bAHPSbWrh8cNhN2jsaSg5Dg3b8MFhIREmHx9DNZ0OewEwxoUHmtyGv8haGYnWKKOfcGHYZCQ2Cy0ObSPg4qMIT6DyzC
ngeR0dYUEPKckrSohQZSLJhDj99oxA5Tu/gMOHPClz0osbKwBd0J9vG2imsnzbBAdEr7mjmL7XVjkS1le/ryl4blZerYzEWu62UwimhRFoNaUtWJFY1aWW/b
nVSoqeBTDD0HzG8bb4qH8B503NduHWtMK5aYKpeMYKWur9wUl6c6gp8335OHpOFEojXwQ1LCKW1RFmZkNBLSm00R1Gw5g0EzXQ5KsEHWOUO+xwCewcbGp02k
2auNbTpTg2spXCeMJ9Tng9FigkCBBLYXJMDh2QOWkoRu/loGsMMkSlth4x04WN3KYcN5Oq2al/GGpCdHT0bJtU5TrNuMNpx81NU4bOlaLTZ816HLhPfM4cWO
TTHSojovBZaLZwRwskj8DBZayL5XKWKcrzHbqdYYqjaJ0pJxJkyW21LlCP02DbO5eRHRBXMBckUflYeaLzLM9/M5thks7MUnp27MMbbpxqlsSkVJ1JjqxprD
aNdjRoNSJocck7nU4fjpp8aTLHss/j2Vg2VFVw1OGjNVszTs2/XzUck+EU4RjJrMhUqiEGGAOiyzppCljs/Z7esg49ybhhi9z3fxE7WOLI3nGieKU/SqYbLL
hWQcKHFVUvCyYfuJ0+PStKrmXVNLFSxUsSshtpjbIYpVbLIyw3q2qq5i5LPTbTyPhjNshIFTGrYoObH01Zq/EITJrsQGJjPeImToxIXM9TkxI1UdqSTh1PQ6
Tgay0YIH1jUW0E3i2skFSEDqDwpdBU0AUeF+4Nbe5gM9MUjUFwclePStvSzHnluNbWNOq7Cmvu+WnjXLW5yFGbs9LE2jMkxHYe0rTfth4qu8tTkFPqzVbXt3
8fm2GjA2vZADmGztpsfAiowSKQjILUT6EyxIxRMnpbDoOXsGzg2SjJoBoYwSwYPDRs4aKjgthk695+8M8jtn0+aZ+HLmNlV1fZoyDiacIJD8tFA5Jtp86JGo
p8YITCP4BmQdvnnyO54WyPXOp7IvTh0aJiFQvyU0OirGKeU5BIZRxAZopGpflFmNqGUUd9UD8YHX4njD6D6KaOBsxUoJ0JoMI2twR4DIQwUWmoK5IIEB6gGy
ZXIZ+maiRMI1XnOB6IfSnhPNrHkwC7RDgipCMGGpIyAnDjH6elZtJKdx6ioqONRE+1Dgm9FBw2QjJCSnKc0UG6IpY76TXn0ZlZcQFfUF9nqUJbDOAOGASTaY
1cRy8O3BNl+PxrU32Wlcd73Nt3WHuce4+O3J2O5rvMuRt8eIcxvlzVpaV/WhpwlTpPqdOry4aj3cm2HIWcUw+43dqb5qSYballiqX4MPJtLVqpJM4aMMQ4xZ
KtrvJo4ESw2vbxpxIaJYyWxK52w5WOJKVtTKkcShljLDSsKaP5MEWU2bm5UpS0S1VSqnA00ninTUh44cxqAzjpG8SIxBRkGadGIxAZoYY9toB5fxPR5PJpFC
LDFlnRosBMEaJFq2LejNKok1BmDKiksZYZKssT8amJEs91sLSLKUpcbciqEgr5t31Xm8XkKVNvDlxcmGXJwZhFU7OU5a96yZEHbcGm5WLFkpvNJWlFbQh1vs
pxwJrahQ2N8YhoDwvdtUNlAvJarYIFFxdGBwgN0lJfQHOx0uXMjt3NQmiHeAwiNtmpNJE0sRLNU+VMNNntmrEjaiLxrD4ZsJqpJMxbLGTZQaNJidKIFnZeJg
3CrKic0trykTJJQ7BE1jEdnEkN7YzfptvgoPayQaVOlVVV1prJgdRhgb7/fXXWfgcqkVFk9mOPXj0VVX07w0WKtduoREriyKIsRg9MJThwqJEBKUHaICUF8F
L73s7Edt9QxGndaHYDcHEX+cBKgekQ6NqN1czciPcUwjD1Q1AhDoQ4/3n4eoHo5Uevf0Uw+phaDKyXFIDwTcHYKxwC0AVMbNbRpt7FYu2+sKpRpIPEVLRQTo
wwmzguk06NZR9cPmuYk4ObGlLUuy7QsaGHVroxgJmuAmerwWg4XMJzt8IYKOJHzQ2EsnBMbBg9RR+G6g8ow+LFd/PUbnuzHLne5Gl6rdMrK1Wn4YxRyUJUQw
QoRo886PdoaP3DLP2JulgtQfyz5ZGWQ5ojKCe6kG69Pz8pxvO6+z8Qxs3v8goQYIqAQ4OQIjkg7zJjtuBpCiw104+H6wayGcKBzxkNA9wQFDjfpyyOoe7IHm
WpeMtdZolsw8ked6kuq216sqogIJkmQ0+wRYX24+HehrLaDIUdMGytWWGSh7q+mjBsaovI9buCsqzrTRPetES871AUUTcREjwoUBAJOSuzhs6+Yzp86TlXDc
e5U0znRtIHYeB0rvVC/Ai7727753Nyxque7NnO0uraunC9M9CkHwGAQf5RH+4gDpmLCOiAKPwbgHjX5ApJpFL9KQcs+aWl3qT5QdW2+gw/UhZTIEY0M8AOrC
CQvTj0awayGcKBzbIaB7ggKHG2/KmOnix5HEdVMOxTFTL1FJt9DxDj4KISYaKDCQi3Ho60NZDOFA50yGge4IChxunLI5D3yCMdVDkxEBKSsTfuYEWhyqFMur
WWHeDOXQodDiEhCHrJzKIwe1FuVQ8oFgbiMwSLOsHENQ5VxA5IODsd9hUMFo6wwQmISwm+sfBO4YYTUjQ8jiRMpZM3IOQXZXAckIxx7OaGshnCgcwyGgekEB
McbLwAihMEmDswI92+5ASEibiLhA6HHPpJr7RS6vHzN8XGEIGp0S0dFnTRsRYYgcRM2sdmTgzB3ZhoAstUnYujGGo5P42+EdcdPRymvvStpZNBCkTI7dfjsS
S7MC92/NVYiUMUCbOsCRjEE0RemSY1wxxz8+HKkrroIJKKbIsc2uDDibjnVE/IFR2IaAEXovoK8ovJ8zgcYIdlMHZpKHzFlMHnAbFvyq79N24Uk5Aho5RPUt
NCWUGSXB27fCPpXByk9DxryfWk1xXt+BRrznNb9aAsh7/1/9lWQQipCQJCCH37yTChCB4c2ZDAgullFyVJHMkhEYIsyAGE2pVYOojJQYFBRhYZhQzCZk0EQB
KhyE2klFQXgM522mT2LQSIQO6PQ14UR816HVBjgQMm5vlWvhzoAwmcfZOBnlURkoxjF2saZVJtszUKxsqggMMaUqDgQVBlFiW0mFu1qRYa0oyIlc5iNuPfCc
5QuXlJbtDkVobGu2bESJmutxrrsKGTCxF2GVWIxYwbnK7NlpboKM21xgLSg6hUbpsm8OcRDBwGlkUXXJii3GlzrojHGfV40pXjGMUqmMyWyVRaWiqxMa9Gkp
6q0qmMYVTtX1WFejSntU5SmlSqnnJ0rqsWVjR4qfeW/NYsaZrWPSTj0idqnSpSGuGkSNjjkhFE1nklLDrNNSyG7tssnTbHLUA3dPJD3Gbw0DjaDgKCg7s43I
JZcrRKDm+L+c+9cPZBhHgKpoI1t2SEJ6h7E1dFRPLLxGn46IiyIxUEqiVMppSkEkpSaSaTMjIpJaHZcvn2u9pMVXt9eWva5eby2M0pNJJfXL37e0r58XMZDa
DRIpRG3hyLJSaZqGJopZKEqvxLDMjUnFWZUYNDGLMUYc3fm52vPGxYpmwVJNINppaJLZpsbMbXJS5U+ldkvi5WrnikwkUksiyUIaJm0mzRkNkzXLx3tJkpGS
xKGSlJs0i0yElImr8eeV2ZqYpMoxBoNplSSZhmV5oW42TKUwoSNSzaIXj49u3iWZsSowgkJUm2m99ZNOYmMsZJEUlSaMlEmaNLEU1KNeu3bvpXJQzxzVxoU+
9zcmaSqKakyMhrJjBIXbluJJQedXzbxeO81eN0wCZkoEstiuleNrufG5jaGTBbJYtWyWCpLCEVyfMurEsEk0zQyMaTJu84lFKRsbLMmjY5U2uGhI1CSxkspp
pZRMybMmoQMIyjMRSZUSRlCSKayzZZSVvMvZ4XyzgA4yDAJAgpdNN986MzFNKwsyXUp4Xhkr1eLxXt48VM0YY0xTsA6lO2WScYsiJGeXn2YkQE8vwyCDHGu4
CyeQNRbs0iRe4olyShna0OLuZwRsuAcOFU2waIaIvwyGzsQdbShrRoLBoNRzbY2u5eDFmA2yyDGSpmIoWbNKUszEEFiC8O1QZwk0uKHoaQ6WWqaNkiXx3Xq7
StyXMeBTDdd8+jnAhxa+IwNGQXCCCg8NJ0YuWcq6CwmRQEjkBbIhpLYRtwKhjKKmIpNRZLKYaSZIJoyZs25bzZy6UyaLJGqZSNJMGkpKmEtbO3ru7EkUllKZ
TC2Z4ruO5Z3rIHYyUKdlkDEZOwFiIoqkZFRQEAaWV9zgBw75yzvaJeHQOJNzPOQ5JZ77MKJMUeF7yle32eGkxpFqYkmUJrVUquM2xGdRjfMm6HEqV6S8Xl5t
yXleqKSGGzMieLfF49vjHdKFKMniCwFE4CeuJae9Q96mbZy8Xt515Y7vv78hRkhSTbFFpEYaY2EWUonuuaii9h3jTkmlOpWtlk6sMtoahUqbJb2t47t1gsma
VWWrZVWRhUpjw9Eee+v0539e/zyw9HH8bPdeuejMqj4gKKLIPBMxJJI7A7wcQVZ3V65mBtN0y3yrpig8g0dfGPRJdv1wPxWI6fo5620csYnop32xtHz9ujM9
MOQPqskmt/bd8ZY8ZwdoykCmJw8Ut2/hZhgXKSA5CFBDnbTkLwD0AQNmDbT5CxgwUtXoLOErhXpU9HVnZjlrNH875/g9Tw7WPlGlc2RPUWKnU99Ma2uZpvWc
tjhUZ9TtjYdBDOdWHMKZuQgQXgooWEU4Q5xhMmWyB8i2YgUZNB8v0ezg7dnA0aMjRZr9XG1Rv1wunU+lthgKqxIwH8ioa6nkOTlzJJZCBEPVDp75+/q/XCna
yMQ8QmTCqKxgIDiEyYdJIWc6/MxgGrRTKZOu3dD4+AmM2ZouX0em17CdqmVDkO84zCFljuUHXJsGDjVnz4BvydBFYhk4Vwrh6BMLAgdVDi0Ns4G8J8RGCUSu
ocsE2MJGs8h9K1uoZuZo284cVNq4aCocOYcSlpOCFgqMlDwxQmJVOIMYKUrT9KyWRpJZNppWjQaTSUwGHF2nFjHHJmk04cb5bmJQm/hDiGkTM/RjgYADoq8z
AgHC6ZvFyXhfCNKhekGYLKiBI58BsTZADsLc5biZmJbzzc01KHytywSW8GY09QRGQBGO3JclQsIbpoTIHCjGLKFKU3IaSN8nKQ2kNdmmMcle3NSb+mjqO461
Y7RtHBnXTt0fgGTbLQnBEU4ArqqYYwHWilwaePcswgUn7HYk/XulDyFXR8aKphGiyyDTKwv+IhugRRxDn4fCLYwSWggLOCDehGUDuWCsbgV43bIOG8VJ4zHQ
FsyCgjsmk5DIV6hU+T7LysKop5V0+YB6cdJEqUaOskw+BHbS0cNm8D/XPn/5Yj/V/5OW3il3LO3UyY7j+3/L5zs9eFNhhhFxgS7/8xQ7y7FKyHE2siZjJggl
OEJyQPOIk5OXdOQeDDf8P9r4edninrFbT1sMIgaWkflsUKqC3MHMi4MIliHEWIKhJHEfVwfnkM0lDpnQyXxOw/pRlQY+FQ/tmA6HPeJPYw7z+4qqPRo0P73h
RElJISZMkkl/IoJCQv3r+EoNRNaHJSyGmzMcp7fw/G4OWECEw8nMZJuuYWehZ93XbyPaFPqXD/NJEpOqeIxJJXQnlnuAVzMhdXlq+z4cagSJeWJrfQ7lUJin
Hf6vb21JuOxUfQxThW+bCzwbs1oCOwbbO0uwmcJYv+AMoP9AaE83GAPsE6IEBhFUJix5ZHd0qRuKVLVi1N2QYJUaXApFuWRGWZY1+5N2Hiq19K00q/4xNXb/
MkY/MH6QV1Gb+yIQYYKyYZmbII0SAfJs8p7zu2hjNRiEwdEx2ZHaB5Bqet9rJuulYccWXDEzw99vnXT6fbxde6e5ViO1Vk2lPdWo3XLb8fdkwvXnnzcTlfhX
bt6NPdfP5yG2gsET1vwk8L0QQcbA6kkty0U0DTFgxY/Cd6+vd68nO+/2dGSLgxVtJJGQkIkWMIJ8DnaePe+3Jwfm24/0LLWvaEdWdEap2ZhMyw10srjmxH7C
N+bJuPgQDNaqqqqqqsDVZnGij6Sjc9wNGAL93UM0Bgc+ZDODCUn1pTOQGrIJZ33Xe+tVclJ9d4Fh/M9CJCWsY/Z3wP8yEOzDscFtn7Q/qjxNjfVFjtF0GOfD
4FVC6P1owZ7suIYg1GyDbeOXAxw6YRAID2kTB/EJfTuQg2eTCO55lKhLM1z6YS0OPB47WLPn+Hd8yGNCGDDwPkemKT1w6dTHB/SortGP/E4/r/rp/xjtKROA
qMj4+Lg7HqbSb8B7WG7M8auuyVAl64hFU5t234J2gmI/JBUQ3gNS5ccnAUeEM4cX+o8EDqNTEZWLEuNwztW8HJV5CA4mMCqV7gPfRwfA0gmPfuDUtNN99e4m
ZGCjoY85h5PDT6PGipM+7+vZm0fy1yFxEzJ45ONZzpk6+q/hSzUFf55sL6aqSZJJkL61UyTKdUwoKSc5WraIlJxxCPPyk0hfg590Z7L8GaByhlmHCidBHBR2
Gyf9AbCEG8SoFEGDBflbE137gt79fgPeTJDRUHddiJYsy1x93xVpWbAX1NBRps0MmyaFZborjQqZA2hMHyOO4/pgAj8IlzT9vsMN+6yTj660yIn+rHprUYMj
le7D06baiRqI4O79Vfh6Eeo6OnyftQwYTINULzHiK4AgFNCU8HI+EYWWLLXrLKxVz5w2frHSz27ZzKKbBlP590JnPYFJamx2WNS0saPaoIS88DgsA4IMgkg4
3821mZYWDspCMQPoN7fDLC3AWq0ARb+lO5kbDbC4Wc847424frBo5cxiawnCS+mz0Zr5RQ7aKtOExgxREYNhiyirYEXtYaalOEx0KS4SjIYhSIH1b7mN6JtE
cRM07mG3WZo2lKimEzjotzdemxrbgD0HSaHhKH3MHh4SY2ZrWc03pZnLGq6ps9PZrjscmiKhkhjaVMYm9HCmCnr9Akn0JmQ984yK3zm7aZKlJ+8waaCxZgbh
S9Sqqfn5qduw7JEImAfgdFBrDPCTZKaC1TeR8kxt9tDGBMFqODT2MYOtsjIbnKFbbmO82yfIp4Gaa5O1C1hEjCyS3jeafJDM8cYdrq4VXuMYpSEOPwtdoaIb
Tm+9sYbrER0sQgBFaOwXTinThoa2dmCdVqG+DzyPEgdyKbYRDgYwA44PHprghscho3ntpuL10Jw6Y9yfxt+HUfs4JDlPHR7Y9DDxZt6adY/Pg6k+2cHWJHKo
dLHCyNvHxmpHjiMbs7Z7Ysx5dnViZKrtrQaLFKaOX5y2lcnbXTpo08vf5t5gKCJzFcRVPpBMPnz5ozYZvY4eQipMIQOZ75yeEEpAiRJrXcDKYhZHgTxv+bL9
m2cPr17iMqenhz0mmhkwqMfUvoViT4r60U+ns0NqxMxWq6j9yFhg0v0HTGOGSykKFEBkYiMBLaVMIYtAxjDRZNWpwiTYZScsxv7DcTC8gkTKWbQoiWRcV1mu
KMo4iREMUoFSouFLNiMogmTA2YPwhZxOCS+lqkzWGE4Mh7qTVHaP6mnFcxQQpQ6byLNbEZmJzTRhyWJ/e95dfOUxKqlSlJ4+U5b2/xMbcRm24WMkdSbf3pnr
syM6mkfE7jasb0kcFRnL7p0zMJTp6m9emLMk25yrLHbNFGKkdUqmQsVVVSyFqQyLZFwipVQsYjxNPJWCpJG0qvvmNTz40cMxOhpxEaWSGRSLJKms0SmqMWEp
YqHjFYTBqHypEaPjNzjm3hGk8xnfKIfznacLBwcRJVMrp/v+7e12tZ2aj0ZNa/fGN8pw0njpZExYFdrKeKtRzfTHTmQOyHQyEbioxYhVrQSykqTIbe1/Ztmk
cLDN7TmOSWorHD5fpZtZtvMn5LjaeNSRzPpOmdt5PJhOwqqk6cHGYP06a+HvPcpVj/T29u0365e6bJ7rq+O14vaCGL9U525uAfolZ3Xy2PJEsklULIlm4oyQ
UWOGkqqUZ6w3BpFkhYmZJMklK2fGiYX9N6xgq2YcGUw1VktP25nBg2r99Tg7H+j9OUnSpivlPHo26be0dJt79fs2+vFdsTD0ToDwFLDO4KcD0B4OQc7jwFnC
8QPa+369+BT5jZj6xM9vLJno4uibOXtIKhkX+wTaKPw0WaDVDWLY5wKGQ3UuddI6iQcyTkvDg9+PHREddDInNiAUDF8IotI6pWaDlxuCdolHQK6py602/T35
uSdQskjhTxpaT2A0Fzew0grvo6X0ONHQOc5s0MzDiMsTvZJMwcsuD2+xeq8syiEOgf2CA1D9eUKjLZWIWh/TVBRfdLAGJWxiROJSJyygMdSwFBJEEiBcAfwG
6gEWRcwxBvn9BsCZD9d3ZFhAvYBPkA8v0sH8edIoJZ/UQhBe9bt4+2tkmTKUpZMo2vzpZBlVKSWWxhYMcjpw39RiapnicCtMbWJE/H1kkkhlXMEmJlmEsopY
Tjn8Dpw/2OamjhOWk8cSNj5Gm4xX4yfHJ/TX8Jo7WKeiNmuqCRm0mLA/g8VmH9WWWIMbYmYY1TT9bsZXwTokkXo41hUtAIgM73qw1RQfQrrilKIH2BXyUsjU
H52fJ2emUqrVFCgyykgmGwvKWE2W0D5LGQgZhJI6QOCbSY6GDU88lMudOWJoE7ExoVRdgK20vPBA5BO07nl3YwdpmAxjEcgciPkE182g2JIJmLRHEQc5FMEs
NlnD/THBIrFOP2TP/Aq9GQ3ebFbOTs2w2CRDiAUR2Nilsh5Qlh9yyW1FNKUtmu99X1fNLS5s+tKsnH5jp/G3v+Sd0GFOMMVa8wrXE/pwZThbCks7rjribKjt
UQ36OtJYNGjCYxSBbeP1sr8wSGCaYnhnA1BTKZGTvuSM9Wq2n44YMPScNDodCTiPogYNnhiJjsoZmo2cHgEO7AkBQKbtukNQXQ5BcuXNkzs0bLPuT5aKe9Kn
JttYVc7CwC+zb9ENyKthANxGGUbJ3VJf4Sl9Jwb4LX8PymZoLisKpBN4SA/QoD0v8rQflXsVFvg0uxAzzSagciP+WKNeIwYwT9mz+nu0mjRkjQHLAEttfgZC
U8mqdE/J3Z/MzVcOsn++MLRaPaz2r+pR8U/geFgX24aCuOUx/m3+9fff4fZmZmZnZhhhhhUqLHY2RrnZIcmcjtp7dFRXXVB1YocDusdGahK2NzLzk2FzBU7S
x6aSalCdnWkkOWlz7LbBNnEDGBqXENUoUAmxoPxrU68aRnjDc8DrhN8esHj+MRtb5mI7gZE/NsDYZIOKCy2BioULoR16IwR3PEwI6UdbTgR8EcG/4I5Oj54e
Z7BNjfoXggFj93DYJfKRYEwL3HY5NAbg/DJfX3+n39TnWM2X9MoSQ+3acK+AdiWRUhFTk9IVDnRrnc0foU4uOES8mEmMGiabPZ1m5yYiHO/RCZDjVMYsfh9P
8X+SR7pNLCPZwwVjD6WlP39hVNeeIdJ7xG1TVT0xzhZ9LD3IDI5YRUk19HdzyKjS22xh/D8mejZG9+H0y7phYUnwMP6hEZA5D4OEkSJttDipdo7+TxpXWMeP
mrclf6s8PU9HB2ULogk/luVH53Bw2wSQHhgqGkoGqA4XsKRQ8eTUMw7BKsB721zkqA8AFAaPqkjlX+sY8T6Zs/w/0+txFtoptb6172/VXxSSlAkJCypK/TWt
9V+KSUoEhIWUqvx0ihSztL7Zmh/KyT1eeH5v6v+GaZsdnD3ouQahqNMW+vSQXBgrQKcBvBkDIawdB0DfW13eB0b6WUpjukkkhJG2Yg7MnEk4mEpKFD+YVx3H
SS+GCzBwb27w1Espk98ajLPKbKQqxwP1R22xgusESk5ClwdFAWg7vr7ObrCkU92Omn8O3HPJT8NE072V+ST8fdNDo8Gl1qGOM+wXYDXwNFcUmI9FZDLk6RvA
9dsVtFpT8cYZK6yhrktKpXZrkiMiUQ+w74eg4HWD56tBwwKlEtlSUBbSUFeB4eFgungo+L4WwybYSGhUoMolE12JahRFDzvgzHnfEoYLdi5ZQuuMIJQttjbH
zz+z14d8EolCoiWIIkslEp3mnJwalKVIiVlEbEQslpSp7Sd77PJ4MTqUraBZC0mc0XgWMWEjCqIUpXF7fGYTW5jGDkPKe0KiMOB7fIzMkomaJvYfU9lpdPfu
golaNslraMqH1TYoM6nGBmQ5QvHDOIFRR5ayipPXr16aB3qzz1QULrXDmPJ4aTsYRYpOez34B4z3S+EnqJFlzGIHBrURihRhRltqJTBwPQiUfbU8A8Ubzayb
nC82PPOOlJRZbNqwpl4O3Fopzh7tIg2Wne9GxdxBGRnJuG5O1pa3inthKGVJPN4iUq1tG3ByJZuxh2tmeHh5WldDvaNvAOE8+pDTHpodD0xfLRd0EOmtpwfQ
wtOAeJ4eNLTwnivlv5HyQ6JPBotKs6cPAllcBTdmhccjIomAvrtJ0bLXV65TpSuZNpyrnjmrFjlimOq0a3ZqTuz5o6jRhX1OF8OTH7+H5k+sKxG5O/W1qqfR
xhwnNP5bSfFkhiyVLI+LyeO3m2HR020AchB8PTtLDh599TYOw7ifPQB3So3fJWaTpXgPuJOHu5pWSfrYfTZt7r0/2fkpSlKr0iczufwp+mGGGmLOnwwnmZMf
T7nN3j+HLlpj8/OXYIuj6JZz1pDeAba4DfNmQhEd4ovixU0mHik9P88/Jb+5l3Din+sMJYfQz2foIfHAFKdBrevD1DLWaCaGageack3cdWYTAbkrhSwg7ELV
wxrikpS3feCZVqpj6uYritLjgDlDrQhghCDgOTcs538/D8HpO19ChHeIuCQZBYGiAlpywaEzMHc/znls9zHnz5vkabwewtC/ESL8IQIBCFmCJlsWNnBiiv2f
WDBhCSQyFFPgr67MGDCFttV2/qv5Y92PK3VkwnR8226VJlOTGZ7Nqr5ceOsPX0/rR20aaNMg5Mgn2KEgiYoTr84GwLLh22nkR8rFknxWL5esw+UxtqaZIxw1
tFdwfbP6Qxeo4w49nD7qRAbV/kE2k44OJr9UXTSSZ+D6YDDCPbXd0WRhL9/DAj8t1/HWXoP4bCxNDAE+JD309JePo6CxHT6f8PGGrI/6sDO3RtuH/TbmOD6h
rbTJRZQWHb+hkYUGwWWR7rEJEt724WIlf1Mw4QWztA0VASpYTj5NFSnO11ho9f3yhwHoIs3v1/vkxOB0pSlsNC1BMeYo80ocnEDYKJ9nec4KfglBFPL3vMxf
u+CY8RtPde7CMVPO0Pvk+aocovU2u1gwEiVUqFPTZjT6OTh4+ed7frssrLEo1EEXhZR8bDy+t1mgxijOMFsFEtgUVtdmTdbhyvZBcF2WiRIi1liG9icplXHB
grybBIimxQrZjyfw8jnaZYUrBTvfMCw0WcCumjUCbAb2l2F7Fd5ZFpzAoIDIRg8BFpIL5AV9Y2uzSVvhtqf9n3NKSWZi/iYQkeJnaDV8VwFGqECdUcYHTcFc
oc4SgdFG8bEFIYBzh4aVmun78lmvN71LHUbPJY7eRLUbMhXfDINFHWZRVSpFMypqdSXOieJdh3kjd3hCspRSMLYi27Em1XSoVjd8HYds+A2mzNw6HJVQfK1B
r4fByhge+qGwA4qkpVyMDvXS5/2Nqc9OW3WmskdeHr0VJPbt34/dPPPnhUs/YrZyyf4dD72T9eD5swCkeTZGjFlIm2C+zrgmoFE1TjWMtBoM8ZyCGHTUIPNj
zQNsqaVjYVjymXX6cePp3rY+OvnJ5H39RxUqT7/mPxZ9TCmR47Pth93Eeft+8R4ub3wJ2/Uxvdxih8o73ySqbMnHsp0WSMiuWfhgtfwaOPT5lToi9hzR4wkI
QWMU2iYO6TJmloYfB+H6OywVyQoswaODo0FbyJk2h7l+mxa/y+GSzd+vTT4EP3TRZsHJktYlCLR7j9VJB1XJ/EPYezNVjYhtyNmB+SSQNSSR6EHR2px7++6r
jE4QpYlH8beHBH+DBa7FBHpp69WHlTn6V8YmW58vm5NL8lb37P3Nz3B4cKwaPkhBZSCx8kXcUoSZthw+SDsJIDoNwb5K0rXXONuXZTgmwUr+OasR+FfYKRf1
OrIT2y9JMvWUFnPywQjsuUIblSHZ3xX8cK3m5RBYhEdno5Q7JlDUzhU61oJHdSZXZoYb52V/DzxBUajYwXlNkzJDFKNHVlOTiY04Ua8bZ6RHdk0Xyn8X9/4r
g7cPbb+P6bd6YqY6P6+yrvDapqvkOa1TfUmuya0aF0AejWVYfjxj7f3jc4sT/PUsOOIRWFOgJFGKnsyQmEUHGwZvmMmA9JBwQwQuJZ+BXRuccqQVi9vTzTs/
ciHiypR7/Z8rsa2r41vz1LT3YntYdW0G2njSThvo3ttX7xt8bdFY+PFbNz5805Vwla84bdpt5uN4mwujKtq61QjUDEjBO/fLp++/fQ29DJ2G+WZAeSu5O2SP
jNjpKwkLKD57pe+O7Ufoy47pPfmEYuucWd8zS3xR6fT1vRg3U8DAHe8OtjzBgdjitJInhBKzD19dfeGJDJoIr0ZsL3CfQBLoyAnHVIvMdd1THXWEweByPJsW
qsNudcCtLt47s1oNI4IZjhAiLJMBEpnCVkpqMIENwKw2A0nBNGx8fus8qhIvEYxfEiBcRDi3QuNg3fvm9tsDbxTe10zLu/WFmDBQft+s5yHIOsGCvi5XHkAP
JYTTFMWIHOB8HtIBycD7B/jKGRd2KByLzrozTVxZTbUWdhGBxjoLswEEkekFODIc4BBxir6mkmF7hrY+XzhhpnNZztnnC8b+B1Z+Sd3yK44eTXdVHkPoru13
UXoPuYKtqSEeCGZqIsmNrNgyEBDB0CT3GH5mGpTZVQ+TN0njMNXHPLVXMYw/zCf4cZBuLFs/N96KvlcOewcbcqIbAxU0vShDjIG7HZrwenDArNk3XR64U/ro
fZP8+4WVo9Uh+m/iSe/L+ch2qUlsPQoF2wISSR6A/AZwaoaAmTOitHbwwigZOjgw0w7TVwSZkv9BryUuzk/zq57LaZdjPJoJGdB0v3Dzb60QTjUSIlQydt73
SYqJI5rrGZh4myNEuzR3nbWq7nabWcH+gcljHIFFOsWNG1CLCBwsY/DAn2CNExpsfUVERIoMfZkx4MkHQSb6Kaiq55TpY0dLNL+RXlkws1ZtOSGaR2lAJFy3
5OR9CsJIhL3bP7B8jR50Ma/ln5z4hB5tPZl1VDJ2eT9HyMjHejI4tMw51X6gVhaLJkkiTNxfPjfAdvO85+sId8XfNvybmzHK/kuln2dsNsfWDRqjTSlZpY0q
VmPlQ/1/cGrJtwyPzejjacm4zorpy2aklKWX1xbYUQMeBBRsmgn2VnmfaDzT3BMzUNP2NKbPJ/Hwwry4PT412U+3xD/CpqxLGWqexTVw0IQhsA25oLXA7oDX
78Xf0MB6IGPF6ns5+QSrIY2aHCSl0I9gkfDZivXwZn2tgrzoIcg0zPIgQ5W7N70Hsuy9ryvL4WdFlnPT+OzSHiJPgqkpLDoco06RV3vtTGq7qMf1X1qT/h1y
cGyYf0L03y5oZ57QehB8g2GhD+CdzQSNGjUBhNDdPRv1rHJY0UOFEcGwTUWzR4zeDhQr5IsJJDlhyFYnhEYDh1DgOZZqM17NQusqwGwn73gaphDK4sM2FhO7
hBBVbkQoCwwWcLzsG4dqAHny9OBeCbzh7XFoDbYJ4Dsc6MGDBgnn7W/fRIKBrpCH7BMhJmYTVzQuo5U3Psus2hxChOIE7vdBRMQPFYh+yaoMpwfSs+1kZEho
o1mu34eYStZCDXsNAPoTwJkQehwICyGdwnWFb/Tg7OH3Q5ByT8MmYHUJfnXO+0O/ueXeP9NYh+PRKwcE6+pOZG/sD0SCTQM4RWZUQiKHopBsMfCDlXpsc0wf
EwV+xVIBUw9B2l0UrDxCXlg4LKyJLmJ0Q6IPhO+wPBDYs1gMKpcM/IaObde4m0kdv27kMdOFxQF0YytDM4BvjsVDXtcSLMHzYWLG6mVob0l4fr3zgeCz+MPL
EtHAswuf3jh/Lz76RHw4/38JLcWUaUS4jn096KK/UuW8tBmQJ3fTOBp4l5go27YQPKD0NB0ZuYL1VHkLPw19JmtdwHQhS6dVpeFSQnzMkZsPhzfsqYrx6xkt
wh7VT8DSBQdb8p35u8uRx2EtI6lXRrzqtBJ6iLWRaRewy1OHxlBYCZmztvn0n/fz9XBR9ZX7DzrXunkjh4WJdByQkTm2zAOJhjvjjSQECTmLXtJqEjCGpjPu
cSTNFRHYonefebNitV1481+z0yNhaRM/Qr3mk/0khO8laaoenVbDuxtdvWjz6PgPUZ2sRAVLb/cwmZq518GHGj0o4PBILEc6NPsI6qXDxMfQ0cNhf2TdS/YW
B0H7+LENJtnh1Ocw2+9yqHZS9JzZvoDlvWZYjsRQKCo5mRSftrE229yM/PhYttt+aGH7vk0auU7tFcDdWPHzzHlDIYVnPeA8180Yv+vV9rbw93bo8PgVtgTy
0XaBN86rQ11P5jhyimk/vTvMUOOdX5zXxbhf61FT+BDD452Tluv7MNZGzPR+eqQStV8Slxz54ds9/pXzosT7Pj6Zvp1espdQOSf0v8VYoTg+qXsjvfR4CNCP
5/lwJH/vj5R2Zc4vETedXO7HseQQbyYDj65KLlskjzY9EH0epVzVBzpHUKzTOrOXXrhct3V3rbay5VxkWV/n/Snxptw+v+4kgcyXkkRP5E/wkcmgkkk/ESPY
ziUfTJ3ZJKk9pwomq1JZQaITS2XvdZ8LsVZKghBw1+EmrDGkb+uZPOjS7nFPJkh6k8kyYh3+9wfSqKtFDigJp/tyjy07tNNXqiExWbiEL5Q+/qWIkReusYnI
FurSg2iAU3SbkQVt68Sc5/FJkq0N/CAeBH4ooT7/kwmp6e3yImTdWs0Q4pI+v7WlFGzNCx65gFd5NOxiriZ5J+LOJ9RlziuTY5AgTCL7h4SHHEhxnGo01+2W
NYJvXtChZlZPtR9op3dkrDkz3cTY2O8mJkBQ9Gbyw3pB+NS1vl8PuHRIGCiomSK16/y+Fj8KKcUUGdBu3Yq2G+3Z8njDVOwVeFCD0MFSRIFDXYA8CZExq4++
CDo0DWBIX+nORscfG+mOfnDHhkS9MT6SaGibv8j0uDqca2bB1Mgc9cO8XAEzmWqMT7AMSuZJi0zzSJnwHIEP+OZAk5JfIPYrDuJPa9u5UFgTu943sF3V+F7S
KkBi+zTFxjF+7lTJg4amEhA2ByizV/g/V1mei/C/CDBEIY0dA2CJolieU6/rPJ2QEnQH1HaxZ+dyQfElPBAhCaeEqbVhWKps2UpWmlKICq7PPQoaxMdf0osJ
7CS2/Cz+2fWyYs5xbYUOj+Q5YMEl8pbjUP03GB0DHgmBy6VFh/wulf6/1oh/2sSf5mBbH+vfU9pyxFUjDg9PfoWOOuj8lLOt2By1SXcj4cf9IIjUFWkSgO/c
GGys+1uvtk+0aaZZoEBEQHoU3Am8NEiDB63bnWriaWmcmVyBt9zsg5gxiwr5ZZGARSxfsYzJ/X4XxZkKlvHsdW4/VX6a9+8YyKUpVVUp8fHp4/XblzPz76XR
qUtlpa+ZcMU24qzZijwyekjg2yoCZvTgxcOIuMXAQf1BdjX2bm0k/305zdp1yfHuCTdXkZy7RWkN+rbZHXCeIkI8LMfAE/tGm2p4TPvcCGJ3DvxwyVTFEGWG
EX7lv9IwvShKiPwiFZr81X3ZMuSwgkY/lI/shLTgh5DAU/bDkfFr9q3pwgwxCtH5M9LozAExEBICgdhoZl5DHOulUJEw6uZwULiBFTA3Zk7Btm3mTTJWHrjP
ZgwGQ2IYuNcEGWwONVtfftSYjUzkWcZzwP4X4AcauvPfpaw/YizDTN9b34fJo6fTu6N1EnCf06dP9v12yTt3AtKQehMR73VrCEYNjl9yBk3qUA4OGwUJg8Ar
AGYIyJcYwVyP6Yfs6WCsurUid6kBTI/yiLAFONlqrL/RB9Cx4ftmwHXDiDZkPwIIQdMcO5DULzgJswZlwEhSR6W8rMU4tjpUtQrnyUid5SpB5fqmeZvjb4xl
Fi1kyjU+65tFc1zfdpWpn3rMh6cDmYnORJZvW9Sft1Tatn8K/X+P42d1uw4VKslWI+ovyZPszMxjGMYxjGjTTTGMYxjSG7E7shwaMK+P8SVmg1+g7YGPmSlx
BWGlbT8Kj+ghZ8PT+Hj+vWF/39yaSqjMm2uMV6ZjbatZiYcTfsb+Nwjprd8ol1AT6PMx8za5hlaTfNVupe3LZx2qVWfkmnXGLEbMav1kLSfNr4mXzag6yQ+f
U4M+92f7P1VdH19Lxhx0qY+H6cmEdz8R3AkCA6NCfTO8ZNz6XubHGbwHPhVGr1x08KXyGVhvAq6+HBQHOtjVBPro2YJuLtG+zUpiZFgsN4zlWHYVCpBMlNkw
xiQxswSYoNJplz8/H7c99lfoHPDqemxwsm1xP+hof6ND9V/ZVg/6KjPz+mqTrspP+YYlKlKJreWzk6OyCRSnTpWOz14HhZoZzhI1KgsD0j6pBIdg8EujERMg
uEsWo+XLpAYCgztsb3jcBqxkKjMGg16WTZo/QAsFLN+hEaMAIZ3dikdCHD1wl0S/34UxWoPdMQi1Z1YKA/Ai3RUeATjmQb6bGwe8ax2UOeBkMDOIapUWSkZT
/lpkj06XQdht6BRVnQQQWOOewxhJLg4hzAf4h0Jl3Ykoih0E+83XoLMNAGpr3229IIHBA4U3Yf4WdN2CYbCRRp2+D1phZkOYSOIUkkH4/By7JJIO9O3m+OfZ
rKxxndbkN00dD6DMMD6yehCEdltELZw9DM2YoeBBYkFCcg2iJGJkmXiJZBxnrXY0hIpXBp4f3kzRQwIKWjI8BfsdGYGjFZiYEIY3UUtlwofxSp+TfRHj/iV/
QyrGjVB4/SyH4OCBQ2ODFVcN+Xj62bPIKx2qB6WEFCVDRm/Rgs64OcLpuOMQMO/ylHgiq+jOtU2YE4vD9Yo6fmdXAQs29i/C8+ky0I7H/aH4HVBAhs4F6mmL
Zm43SYr9I4R6tQOPBLwMOVtmsJRPj9kTzI54sxWbaRoRlsbl4E7BcbvXsDfLnwsesMkpsWHMIHKKP525RSZ3yCP7LJDOJqceR6IGpemZjUZJNDGJbMMMJlqf
J8wdOpIbqUytuBckBUSPhR8fHZt/PH9lUu+UXLWYiLu06B6XLkyIdsCRp3KdkSNkr7CwwWGQyGQyGJn0jIX4JCPobwUOsZKHdNnAoaCph5mQR2MhDKJq2Ykp
O5QHC0yTR2C7Knzv7hiNkiZKTQ7u4N8UrClNknu8GINHWFu+nuwaPm7YfsfsnnAbGrIJr5tFf8bfldP9zMv4139PLIjnJobcpQVWDFfo9BwlmJSUwCMMUKfx
UKeHPUhUUQQQb/c8K7mM4R9nC0SxEQQRCnSfwYS9fv8HZmwolKqpSqqtNnB+l/1/wnMg35+w4gLHh7mDxp7P1AXYJvRCHcHCgwMRyuAlVEz+/4q2za5LLf9w
zRiTCRTRk47l/EKy25n00FyXJOcvWVDMdl+kRIQUG4qhhmT8PSjYwoLbgX0opHcXW/67CgQ3VAmz4aIdEExvZ+L5QmxWXHYckKIIODhIHFDDdfjNGnCe1k3H
RwyuGv5o4hoxheF/29hIHiRup9HPSpcQNby0yRmQb6jphBjHw27PfiuOWF41rqcY/4P9f5pSyKVOgKR6CC7EQw/ae9nKZMCFhPCOHr9/1Pn8eQAD4r197lfV
+WrXn9FclqQZnPoiYjwXOm2WsJkhuzQ/wUijWiZwysP4KQIZIqwxZ70RYrkeg2yTRR9f2HQfFF2OJ2gs/CSnYpsUGIpMj8Q4QtdSgNmWMSaSPC9baKUraCCz
nBuEF/N5Xn22Fz6591G/tNf5iOcNH7kKBTX33XDzgD2bh+iZ9ej59xVeoeKUnEaO4QjY46YZxMjsT4g4TX++a5SK4I5ZNxp6Zxbbb+tPXj0pTgad5bTp7TU4
py5YYpBTYQ7u42pwA1hje4Au3V+TOjTRQkWGTRCEDJ94xHoishCByZ8Kz3kMw6QJFTBDxPqWJEiRLUXG4SY4DbBFllj5DuClAgSF+k62zuOYaduFV/Hkso/R
w65JrPBdfhyW5IuJHUHiB+EEhBTR5SQJk9CuoyAaY7HtP4dHQWECK/mTZ6J/Fko1os1YcPofT+k/h4GdP7UUDFe4u0bE1+oFlEPrqtQHcGBsECEiRwfppEuM
n6KMM9cWX+g05cNuMq/j2a3tOh207X5w/xJ4sNtPhAtH2Kj2ZDZX6JCASUUNfPWleBcmUul4n1GaSb27dq9+rS3fxctE837mbJ2xVwS3s2Z03RnMznuunzpZ
32Z+C1dpFt5POXato0Xmbl7BDZpOxS+Qx0I/ezo/TDhT0yZtYzv6FlpDqCVLpooIXFJ2Ji2hiGl6/Ana8nDMenQbHhkJ3KkklSpJLfVzgA58HOgDvT2r5+PP
vfevvdvjzv8xiH6HPCZ/HvJYyEIOJUHVNU82IomcESAhBIStPWLvZ/Im1PAbCCco3Ec5eXuKRGIF7yXK4DWFR3pHFLz02RPv1ZQDhDcPov7GY3ylHBw1Gl9H
Dmk4UodQozHh03BQSvRDpwp4ynTsuUFEE41FgotEtCloU/qExQWCwRk9jLGcotBI0aixnXGCyMTYN2eDnjHY3gBMmawAJAFxsDRWqrMlBwtkFk/QeHBZ8CIu
xg4E7E8JnxyQ0wdjgo3OzRX4HLRidRcxcOA5NDw1Oig5CnUk1cs8BBrUpFSvWTtjs9JBqZ47Nk2EBgoCEI6Nn5lCue3VD4VfRcowcJHTEJvUUJlSeLDeNImO
wQEZMEgsbDay1WIxk/WNmmO3vfHp8f6H6fZ/p/Cw56xR/QgcoIQJgkH6JBUI+HBq4b40YpVXWZYtn9R05/kj8WMUqqpmps7GKbmwEl1VHDQeiCLm6UOyJytj
9PdaPsQOYuIEYu7lcFMXLUKGbmLV/RTAVFuB2u5qJEQ4/Xy438V2f4eXYTSq6ZkzMsepJJdW0uWnDXCB6uHz32ctFPsUf2+6xQRaxcQmldY/XLyDFgtGPpOG
VHz2qqMnw+mjUoqbKn69JBXEwk/BTkyEJekM5Bs1M9sBJk0wbogvFurA4YClfJFAeoakvhZQXOz2piptQHbHYJj8vl+P5BsktwyygrwmaTHoilbemC+h9B6X
rTO7YLO5kYRvd7iZ6kyARE3Xp10b7uXG6kXd94iX8VoXEXMlGL0wFiXRMMI7kbsdapOAoQVZemSVAaqgeooUeeW4evY0bDhbJktQINatoRgweCntrXkr+SaO
Wfu7e9D16GOZwLrtihSqlbwscyI3GcdZbVJzmqLK05JJ/RZJP7cFqpPr38w5JerFeNZHIAwTX94d1axGO/Tv+3PzfX5qZdJrxZWZ/MKHy5b+lDSIIQOIIyfk
fdfEGa7d/4h2QsfaeCkOItH8EOZZBhLtzt4J/Y4NZ27OhGCTn5Dixa3NCJJHBitOEgky4fgzwVkedvPNO4L8sTIPZkGOpakbJCrD1Q5RxIhHY9JqYxHsDnBx
sPQcCTdKGn+uP3VvREgyh2J3AmQOhBwccHO6y2e+RKPLGChTT5uo0TL3iA/ZhoPpBILkxq0GHDBMJ/nuKDTEV77p1339Mzyca5po81NF/OQWDR9Yk0N6Egg/
sSYbBfwbDLs2WZ65+IJNNqjRLq+y5gtqYegg7DD/jz9kBDlAsSfrKY0MKPXW3iZyG5d9AYPu/3666ZeO53jNAcEwq5EfDXxZ87yTkOWNB24QJvCRsuEzEyZ0
NX5tr2bsOAzjiMHofKDkpTGY9xeoIK8g6J9lCoxYBrxOGrcuYRwsEFauVJwR0stksErB+FB5yE4TgNfB2YdxIcYdywcJTn8PAuWX8K2RooNnwf0gqgpm25/C
9cQ/fMsoRo0IZuxYhtG8Q8Ip6Hbd+FlKliyTTYe+m3zZXy7bbieIpSZkazCw6z9I6KTFSBH6rRsZDRYG1EvtkEJQOQeHwOzBUHGuc0QAc8JkiQbSUwyQbcbZ
gaTg20aVz/HBw6B494x7bfjP7OE25+ZbKYLJh5DjQhmkWbXUDyO6Tr55vhHm8FgEzH4PxXwwz8PzTMOUd9tmlq0U/kd3TT9lfQ0jOm0z9FqUfOjBzoWKZVLl
cqpZcLkye88jIiEdExyHf4ttJOsOVRJMOJkJ5Xg7JH9k1LGKqyHqKtiKRUlKFiLEfReBZakcD9fhv/g/p57tttoC+pcAHPBy6AO9Od29qYHYxs0JC6Qo4KL+
vSUBAbCGQfqpJd/kmDAgVJpqCDD9v4Vnn1ozZq3lWOZRHxHL3nq+rzzNGVV3+SJZ1VyNQtZy6ac61fMjGZ37jq9I5C6e8nuNUEMiPTrI3oBIQgBHY4h4AZ2V
kV/Y8J++NSdCpolick+fAyR4gcDLZNBcQS+N2OU56KrFxnc3UKnrcLy+zmc9K2Q3BFlne+8r4GWvAWxv4NYJ8bK9NuNPGmj9aelb2+PX5RGKpBydJHTydc/T
y/tBHg5CgsqwgcfQQksIIKEvE22gmQSIdfNYK6+h8+XY40SY6kI/43Pn7spcVbb/qydvcfXBuyws/htitcax0v3zbn5FKR27xqHTvly0U7B0WNwP3DJ++33l
bxSnZKMmy7kEhQmuQ5cpT2YQAQSIK+KrdkxkIbFJJs7Ldv7NiqDPz5sbwkHXzMG09qtw96NXz7UrtkMzdnklVzoEH0wGSLGrXgFQYcYMSgVOldvz53Vu/Vip
S3tc3iSSSD9Xye3i8SSSQePB23aUpSlKRETGESmERERV2Xb7P7NH59QlgmYPRDnL6+8m4IoTByZMmQLTfPSCxdw4CKGgsX3NoDAOxQlfUmG6Fcs2UT+GK6Vp
+p4mj+cpb86K5+acmI4dlcHeY5v0RKBzt3snNMOQJh567wCJlqmBN4fHsB6EztYJhY7MC1cJbCXrVRcne2wRb0bE3fwVEF/FUUcPHiH0aOhDR1rR4FjTMBc9
xs1Y6LFcvzgXECIrHsi5Q7KkVf8zmDFLmh75c2aKFmkXEPLpYCKo8OBiRfWrlvuj8qT97DzzHYfmPPsjMKR2fdsVb6EkkkkJeGmRVSoMe1kxG3KIOkXPhJlC
OEQ01jFydc+1sIEKo48lL0gDR6EzB2yHGy/3uTjf33/Kr0+PH4qqqq7mWLYtLT6f40VSqVT0pxj+8G2p5LIfiCJmReb8gnEiCDsMAkRKDVt/eX2dZQSx8kPB
gLwVn8/i2tO2jJBsVYbHDrqc6hoWCbeOtbB+8CMOZmDZuTK0CLP5BZW6bnJ/eGMrly5Gz9J6fjo7OT18wmivHvqiW1Irp5v9rl7Ydp83GvgTx9MxU6yz6wGg
RR1srQUAmbTjpsD0ahtA4X1h6lJwlfdepJJJU0DwlsWmcgcYbrJ+gCxhggWWUqexfQiGSKwJuKDqUsqT/Ho4fKmOnKc49KaaK4FNG2v54fIphPh+/058dv6k
0oqmlPJQypHFslkl6f3rfXP9LlPT/XDftUnPfDRHr4no5Mb3isR4iuKFzXcJ/In3yKTKfU2OusyoRwEcKEwgwmboguUkEEjISDtAkF1RjLMOHgRu9a9m5Fsz
abx3sBUMH0VZdkCr+UkkeX2eDzIXtMUe/skZMTucMTeBs2egpRm8zr0S2OVL6Tnku3enqjgnItZr0bekyD+Jj5S20CPTI9D2UnJ0xC/EsPq1gin5xgSKl2ZI
UQYblIXPDW6uiGt7k2KD6UXRfhhr7lA8LKEDs/kUovAbcqGotxhbscJhdfuV+hP2KPedFuMkCEYQICINkS+bNEGQkjNIQhGw7P2mSZKhpA18Hqb0TM+lA7Nv
ZgMuk7AN9PwZCZkhMfg3px5rbIzMq1Rw6qwUR6dNArnRgXQGEwpCMhJtx2n+8H+NbBoK6ODomHJ+xkb1OBiBmwbzR8z9OxaxRAihqfDepulpXccf7s+Oox67
5PClKUpaSS/Zv0yXeySSQd6d3ZJJIO9O3ZJJIO9Ofnfnee/a9/sOOHKpCCj4PiT/As1gf0L+a0ys/A0bLK4bDYjQmfBEnrllDshfofoggbg1Dh2yODE9vb28
+dmma07dId1ouK/GbUOPESkVL3GzSjsw3xtBeTe3rUFwQg+CZxid666aLzyZzNXYbKEIPDLgKoGho8w39VuLT709OH6rhyOphctktMHN0lYOgtHiGNoYOT0N
wKwdEP87kE8QkSREzEUqCo6gAsg+wCTz0+WQfOffSyVA0HxWIBggfTAmGouYVtOLCzgx78//JY5fTG04n5n9Vavj60jSq9s6fcrEnejVkd42kqyf1SypjjjN
+uINp0x5RyqypuFHXpqQAKW4GguJiyDNuTqTGuDRboh8GxacTp58j3YnQWHrqJNtfzr9lfuZ8KVSEcp0HtDaGvKTyJg6KK6qRA1Njcw8N2umskaizZjJKrwr
HHLho2tJSpJ+esQPe8vXW/G/oU52c7Hg4cZV4yX5k4cSMUYkspVKfCaRhwCZIOFKcsWNKppxqgCaEGCNK4+X4cpY4VH7RNSoTnT07bIjcpH1wcQga04N8DyX
fH948GsMjY0yfHzyliuIBMQamm7Z5ZZF6O1w2KzKEziZxDMLKCUpZGUSMLG0WSpZRIiS2MGnkDnsGNlGNLKJGFlCoWZw4UhhogxKaPLo5MF2yd4J5TyENG0L
aKH0YMyaUSMLPr4HT0Ij+cOeWwIwR4xjIQ0MpgYhypI2Zsb0EAIJynSo+WF+XqafrSHhwnEWPqswMKaKDAX8vleHkTawOoHyDzhUdEiRHosgtevxpnq7RPu3
Rrbhj2dPCHIHKqsGEO5EQN6DSSHY3g9eAEEuPXTNdPk1I6B8d9Fc7FZPbmza/SJ43tb8TDxrs11LFnXCO7PSn7rC0lJiTVJiwzYWWpZU00bRV9c5c5uEptMz
i4UWaTZmGg0RKaXcrvxfVdK0KfDtE3ugcvRftVgvFnQjXzVbbc2U8jseO51zV0HpCw3imwmoL+pJZVJRpzmJTbR3zhTOWdsHofNIcJa2HFuGPad++csVjl6b
nUfiow8Ppl7MmNROw2DSYSJiQ+KZ5vwjNOneAk6a8xT4Y5s6MIFriQ7BwkmtmlxGmcccHJHJXvRJXBAdAa1sOEhZ9z88s6dgZwzA8qmBvx7htPooTIQppAmY
+H70XFlm3JrbJiEEgmcZjZwI/5hf3IPmv5Q/N06O6JDCEad245VwcTCVTRFigE93hqsS8l8ixReF8RMdMbjzD3/FcselD5W22GINBYUrCFFhhMfmDTrKhy8M
LO6yjh+sTUbs2WTV+HpRhmeSfG3VajnzSxtlx60nZ5lfXb6U3w8RPb00whvlrkNrXnuFG8STQR5CkSkirtuaUUftuvkK8eSE4mZER4UkPXooTik0xibq1bIz
rxjU9PPxsY0cLV5Luecb1ZJtiPmHKm6fn+4apOHbCUqHZUdK224NQUpJ3ZX4oHaWPJVKjwEUonG+9oS6VLorY0LknJorV7uR7PltqkyMRj7mU4WMinrx5Gpu
VOE6bdb3zHh2Y6eP15t0O7gTXDjrZ9BpGtGb2TI7M1dYcdCkGuxzNXAjQ5XRZ8UWzZth29BA5tt4SOmCimcigokaTljlc1GCKKZyxATzoPO1OSOiGG3egOYY
K2oyRMpnOKjjD81nNkrrv4uODg41HlX0xc0xiyqNKpG4qMK+Kqu0YVZMkmmGMYsyKrIWG6mku95z9Tpzuepz21kaSM5LNRtzyfrw+hQkfUKQnJu0zfTXyI8K
ZzRMTgl0XRVH6hRhM5IQTHZfo5UkXG81IiliRakdVEXhGUzQPAwEnlxJ5w/ciYojFEWMliKSjGMJ/Uv9TbNSNZCn1SZFIrFITLWyWraLEGCX+Dj9QAo6Ebxk
yVMpN2MJMB5tts2XgD3JSG5cEDSCcjjs+VY7GaAgoMYIuRiQiolDZJKFTdNTcY3o1lKmnK+nbZyr4bSag4snlF17Uw0PJ8226cdcs0KnkVULSAqXIU0FZEdH
Zub7Hquz4ybs7zEbD1WpYJ4qJtLEmjsRsHtOTkhVWjrulaehGCQ4LAicIEI2cYuD+L1M1BuwLkbRZY/ogPyEoifNlWyBMRZZ4IThMX2A/NVBrQXxz3gs3hGl
yXSB4GukM90JzdLLGMOSFX8va8q896eImEkT1LODdeKJTIUgbm7xROAwo7wrelUzFc/Xr82GUj6sEeOnR8feDHZ9mHm0cme5PTjfj5t9m/HTIkd2AafOU8QC
jO3nzmD3gNBT3H1RB3P4/s8AfRkQ5QXJ1RXdVwhC7QtqBQlyYKUKifT6Z+h980H8yKUJ0xDkfrw2hULg2X/mi7jmIN7S6cNjcemJMn+PZw6+/cNtyk1Tuc+b
netzYkihIrIsGKJIrGDnuVnqBngr9TiCTbCdgaAMWZIPHjWic2fL5u3Oyxiz2babbqillbc+3xknGziIQQ8CfCPYMKOwTzdeNw4p5NXRLHezrzxTqA0RRwQA
SH0oOVNKjpUJLFWaanNmKS3DGCSNSg9Kw2xKmRUkBeX0o6O99+O1LqWadtABAxAzgaDhWwccnhnUyI0Sdmk1XHo+6jl95Y7NwOqnp8kkVkfD8ztfty06Hhzh
hVfO7LPtM3vpieLJPFaY5s495NpMOMZleul5bOTHm3bpwma0cuUbVN28YjFcCutPuzjrjMVa5RzMYrSr7ZhfVf/oJ6M0GoHnoceiAYNi7BXQjFQMicuDOAR+
xQyeHMEhFiT4VTPpQmQMkOwpP18/XbWrVbaaNNsNySWyQ5grsEUWoIxspA++zGuDIqPwHhY4Y0ParfJZC88aBNZdDnyI1s2hMNWJNBot8w1JnmkLIZNyBQdu
LPMHKw+HaE3wgB5xkJvWenNzvCqMNyQykTZ73v8s642tcm1lkpYxlJL+7SovGRERDgk4aaCYOyaB3uTu882ULnrltt0Y50wzMg5ZxKklrI8aYcxlf+QxyPMK
ozqKnBAprSim2MVU4uxqJYOwyI4C+irxgt7kxViYg1ZZxJ9NjNEbGCpDNP2EdHXlUuJVSt85rnetF825uhm0ONmNzfTA15ZaBMYimBkUwIckeAWikyp0O0qB
ej6OGi8FBF9GrBLtmGBswH4H6t+4e58fugbNMOSyHlWLCkdYFMtyYU2c/Lezlh1VeFlGifLCyFz9kHTZJWuoOWN+iMbxOpcwNAObKkGzJG5lwmZLGjB6ZJkh
ntj/SEHwj46NHxsEeHhho0cEeEn14+PDpp45P1Tv1pPxTtT09KrbxoQhtiNmjhw4XPRBUgoFiAoIJGDh4XbCk2UD+9MLR9lNTFQQxGB5zdPEEFc742zh0bHM
lRHZw7CBe8fhUJPkkWJkipMqI5OQjJI7IGcudhMEQdGyx4ImIyaHP5XgtKEjiD3IOFI/nYu0vRkWCGZNr9POXteK9UkpQJCQsslf9P3EpOz6fTY+ObOHFjsF
PDAgQIEIWFWZKLYdsN2dMiGg7uzoIByW8sGQyEJJIRQ8OqEzYdGSNvBU+epa/BHhMqVKGS54cMjIg2ULhBBU8OipsoKNQUbYzshFByoaJnRM+iCwW/OHZYKh
M4T7gRY2QdTp8KPZgQIHEYODh2IKiOgQfBlg4jQM88jjQdmB2CYSU/klI23CytwySdow/x++9Q29OJEJ/TzZjgUJMn+BMcc3LQ/ouWHPQk35PBFbV81evc9V
dtvcL9BEE6jyExkgmjRw3Fyr033XktU+N7xTsYEzj5OOxskXyGSaceR0O3ZlwLx0QPT1rj3quqmF3j77fK66I7+fOyFGiwBHBwD0QbOyRul+JfCBVPCZAQaO
xsxZ3cYi3IqnkxwnHDDLX8Pnj9+d9KNaLMfhkwbZ/X0ODdPAhCMYxkk3FNq/P+tekf5tp+NTDl+rE2WH9GMHEY8w5Aj02DM12nUoBb2ZV2kSZID5R4SoaiaF
vKU1Q4hr+js5A7As4TFHTTJk1pf95eZjPB/QwuSrby24e2nAaCRwssEd4GBHcyElDPh6UOdFnYpflZSrLvX27ckr3OMwzr4hZZNUYSJ9k4wkxUqoxpUL8xKp
9a1tsq87kH27WOuBpU8WSfbE4kVYEISKRqkpDzPTCaKrRYmzURNqzzzra3G1en4eSR1Rwe3iJh20vxkae/Rpt7F1bw2pSnrbS1drth7EaQ+7CHNFVsv0Ow3s
MOhtXEjdU+job09hr3rDpVV7x0qdHQ+7bStOzXnfqeOlSunUjw406T/WTtOEmq5I/6LP+l0qTJ0ebolV7lGULVkn9fM4gIxQFd+GhjYwYRZApLKAmSECEMd9
XDAGSODQ5oy2pGKM4b1R3lVLbrosLDO1mA8IclicmGhH8Bdjrw7Kx6dPyG9xHb5IYmPZjiQ9GITpTHD0o9q9P4tip9zzxXb450jk7LlBZqjghijBCGoRFAmT
NXDBzjFDIbTtoHNLm/MJNEI0M5VGDloY7FWu0zLLw8Mb1TKVb/a20nR6enBvXSS0tUUIwUoUuCEBAmXg5I6jDBC3sucvvIDikh7oRDhAgC9SSnSkvG3oYb1a
QxbAhmJJ8OPPn2EtJxtRBeJYGmvxeTEaXZtr1csGKE24eq5PT9Kj/x7D8OqOcV7qNRJlTWjETMa/jZL78efxfA7MSUrxMn0/l9596jVB6YDHhQYI0WUGxtfh
AWHMaOzw2RtpWyyOwwNMZhFAM1vjfVA3yushlAGxXhvZI0loDJB1fp6AMWYQO7CcVhqrJlUUofusPWMk3+q43jdc3CiEfYzwnA53o9flW2CEdDh0yjV99NLU
NJ4TJ73+cB119aenVdDTt+RpGqT6sMVMpuo451HW+fxmyt5aNjw1hyR8k1DWzBRB4UYW3MZeAoRHQQuMMwSFm1Nu8RDGRCobGSONcmNCBscF0FspttbLJAgL
EHBFuVcuAqLHh0BAJgzRLohgoZrW7hVXaPAhiQuwZDlA4U2PQvfyZock6VMHt0/EmKxWKcEDm4CA1iThRdPjM3CgdH+TUfd8lsCqMDtPoUokeSQV/WGL6uFK
OCH8i7kEmwF0/GGORnfbGGTGjs++Tfr0qdNzfYED27WCQImMyDhTffBhtSEx7epCE2AMs3J4Flt+CbG6bZbekMw2GkLPDrXrbkezhzqu3T+Fe3TSqq2FpFst
EnrnL8rnIsKReJuUoxTTLy5mkX2bjQTfVy3IuzmlNGRJIxkYQkbDZOMmxfnpZHfW/pW3w4CiSehxJAnen8vmWbTdNOS3jV40NtkdYCy0Ncbry92Zu2GNxa7P
OpuRqLaXE4PhsEycODmhUOhPreO16O+ESNL+h1ZpxBvnalp3Loe5Z1YkdheDXHBMiINpDQDwKZOzg1KaVix1YrGsfm2TdH9da1tWnmx+ZKSpeJ+zdifs/hfb
PRadGGmo7xjRTGzU5upuz4z+WR9aJ3ONzReStTfRt8ccJZp8cNMm9temGJik6tY+v41046tnSsVisdCno2d9bUv49XHDTsPauXExx3mkx1P6eG5zaw4ChrQT
qCGjwyJKHsvGDoOI4DhmXermNY0mcJtJNqo2lf1Xn1+7ba6PC9iijtsoIlVJPupxg5yemigeIO714g0AIoWOijh2O5UR3LmYjBUodjXvlgbuqdnpscc8+Kv8
int4OnBpGDQo47CzTroMl5nnFXnoPkV6ydUShhDqJzPkW4QiX6EdoTw33PmJvokSjstLiaOi7CgiEkptvhse2gEjo0MinJ6d5JTOAyIIyFBjg0Myd+ZuHXdB
TDvY+B+k0NCCpMLHCw2JX7s7SIbZh23ohpcERMHPCvK+qi4w9a1yNBH4syeufDybG7DAUPgOTGrzgNmi1gUeXCL2ZAEafD58DH1JQ/a8smD1znOCiNEVSiVE
aHRAn3zAfDcLi68zYhjenvssPk4W7PR45jm8XFZCpSFQqUiqKlG+8IaSoVSqSlSzDBLZY9LGEi0RTf3ufm4cCLIjR4Pk0R3fzJyAkXY52EeAmoQNCGPCKr47
BrGjR2b0gu5IDtCQ8NbBLM5NgvYC6MtgJ52LY5IZY9oGWkweeSDuOlcOXSq4Ry2T4pbLZvp6w8bH4xypXg8pypVVZITs+yIQQTwL2wTTT6x0PERVEEZz1saN
w6Xu7DohwDw4pNx+dDyGmkPPmPE135ftRbbVde3I8V7055GqJ6Jwcqq8HRyZK4OXqOf09O0aYxovESkb41y5SVEKU7cuNCnuzQ0vunNC+Tpy8SMQOErMXuoz
HcYeXJhFA+wYhZREVEQGKlll4ZivWHMfXiq291Lp6GuY3ehQwEIkA6dhsuq7xgtCHJMLFKcsSdU4R3rFktLXBZIyVYYPQTDbHim0hRMuzeIkmsJSjCxFlON4
4KUpSlKUpSlKUsqqqrvzzJ22rOYnpVbe2969ExD09umnHsYpjD3PVlUsA1sYVYWBQUSD4HjahuQVosx64Ru9OfinL378dMxkqueZTSTU0PipGKhw2ydLH40z
SesxX4/W2k0zGCQmMc63wabWMkEEGmMEaBDuYlgnViZyXXJwXimk9QiQKCLIJ2b0lqQTkhGMSCYHRrPHh6Y3I+yOekuXRJUKk76eewHGYSXsWJbJ3TRIQKwW
WHprI1bavrhax6aaa/AxijPM8k/QLkQI6PsPHN57fnBLTaw9HzA8OknOVw9fendkdNvHqmYeSdPebbfFSR89tu5mB6hVlD0bk/AP9KI8bShITfZe0ifo0Yso
hAg8rFU8j9+b2B7tivx0V+BoPTsew2c3tUg6siMbpeeCgYcc0zwnQ2Aox9/tseCbZ8baPvjsOg48CglJQEgQgRJr5Efnn5yqkn9QiVc2WVRZ+KckcpoCYiIp
nnMIMIICAzKdselM1D3diotFXdylFz6vLTcV9U3fMlWzvlDp2HVRVEXOOJJJJ7EXRb3N3UlzQqntkyZkmBvy6GECyF3gsYR2D9/7oQ/uP5g/6mBpOvv856+x
yElkIfQpYilh+5Rmz/zxJP7ydnQQwYP8x/kLAyfSiwq7P4BFfV5k8/j0Dgqc+ft/aUDQgR6fwBICYmQiyZxA7uC7Yx9IMYp20EVKJJKcmo442i7PNIv/FeTi
bfs/g/sRKb5pfDGUAYrSrpZeDbvdEEPcXDrlscDkftJbsz6+jvgAkMkrB5A13x3NudiUdEOuu1HRXuDFnz8YvUSPHKtTVRdsxKqKsq0iR1999e3dt3840Gq3
ZFzBuoT8nb5D5n54WfEbij9e2RJqU5eDhRKLJOaQxUnumVK8uYmOY5juU4Un2esThUsnaNbrxKpOTaTHwpFPbTT/2SeMV2+RfU0yjDx7ZGP/ANyV2pc3qlct
NrnreaxkCbZyjZpWklMPCkrBQPJuYMJcQowQ9MmSEPDwsTOxrR932Ng0cb0oL9juu0Nt/XU1WKnpfzTZqlRqzpw8OCccLicndcluYbHXp9NeG00cFtm1Xqus
lGhVQ8WBaNwS8yrakp59rjN6MJZk1qYhIctQUBnxaSrG1aceJA+zwu+qsMqVfCd+bd+5xc9Pc04eCHPJgDTwV/fvePHOdziA6SpEsFWopLYNktalLLbNZZra
SVFdb8glgPIR3Tgjzg7nEMCMSIe9fH30WLFiUL7JhKmB7LJJpUKk9eKc+0fiU5iqWUpak5rEjIQgsIP7fZR6MP5GUSohyAfS3chIcG5w4FxuAT7EVQM7Fy6a
lxegxT2s38ouJImLClkR7VK+AenG0jANt6G/18xnPGwdwH9F+RQhoppOSozTtJMHZvMkSOnjIT3ZxKcdHjHAyQMheSGoVAs7KcL4V53d0aMluiO+zPo/w0ay
fdOH46JjEqtFV05wnEs59ypS1ZZS1KuHfvP6dn1fgoNe0KWd+xJeYPMhEayHAC7kFuBuoS5XQNJGJylY9I+uysbg/gAzwhgYdrUayf1eHLJ3DEYiyWUbLZNl
kospKVKlKmjWVLKSJY0YoIsSbNTaahlsqmmk2TSSsIlNqUjSEpKmTWySTaaiaFJlkyNNr9NLcUpNIWxS2xazCNRqSSmJb55WuS+K+9XrE6pwnxdzK5PjG5po
ag08SmFm2JWYykZJhtSa9rpPXpXCXlXxrgU1srRKlhUlh91uVejJDJVZ13363W3JyS1BZItVvm6kdc5EMjCCnaU1JCBnVlRBwdXX8eR30HU18MzZr1uW3JSe
025s2TVLHkVPkPs1puqqxRUpevq5Ia2YmUltspS1J1o0/8/TuySEfr/UVVeK0dJ7MMP5KhfrWmMh116fDbfJHDUYHoY5XmnT5kcNf7vNvJ2OlFV37cZDRuxp
oxJtppw/3L5lcY64MHNZTSGwlGxuZC84/ULtXrq+wY2PrEoGDfDH7t4yT3+/qGjCoWpQpEIT7i1DEj1XpoCcXL7vBZQEaIOL/ZqYqLueZ2ZjclWSpS5hlKqv
VwhoxAVEES8KCaoIIxGKs5GQb03pmMcsmHWR9LSntgxuzRXLPLeDekbb0jT78a0qh9ZHYulKmnTFc9uPFXlanPhvmfj5AyXGpncSZhhAmG8rMO7XOREHsdxG
jZm3J6fUqRakpRjf2RO799YD9/O/NsRStNGjBfmmyQAIeJX20VyPDaOBgwjCWyWwsa766m5OHNXBqh5ZsqrKIwYyIneYMJ0oAlC1rAtJ6/jkWD0c2AdIgcry
TkjNw0jzs6JKzPJJ5CzLxVOWQMOdXYSSNh3Vkh2NaY6Cs71uwI23nBgk4wT8ERuRvV5dFjN/sJJjk8pueHp0aO+TXcT0ieHNCBZtltCwr8L4zRSsj59Oru0l
csWavjpn5x142np/ijAkks6jpe/I8L4edc6lbZsOOYZQSz4SRLL6Wa5U0j8rrtzyDo0ZssHiEQDJloWQOL4VH3xu27EaOGoBCS9KoN8szT6tnHEML5E43Q8E
mV5SyoJNMgoj13IwkkJNsdW2tP2bsoRANLaBm6HFBNnVH5xMhssjrMM0a0YpSpY3+QDaA6LCzuqA4bg85geE59zA9o+04I77Bh/Y8ohV89pqfQqIlvCyRCDp
M1gW5mbzOXx9FPjB2fcMO3Sab3dUujONc9cJOOZeI/emJpsrIr5QdUT4hjtMHZwPTo2UwIPp3sRwwnVFFFFV91e+ugdDDuTHImG7B7LJEPDOg7uyEWmcAunB
6kLvX10cCnEJzhB1HfGCRBdsnG4GxwkkcLR0eHrwfRA23ffz23BvTzZPx8MMeunb37czcKxkjkp19Z49ro/Pyuul6lWJVxIp9dm1dNbMCittClDjrmrCJZZS
aMwM2VT0YLVOoiM8zlG6tctgmQNkgQgcbJcoNViiqPbLHampqNiPHI8ZwOvCsBnGEHwjmHm5HEJHTkBJPNfU/Ux7TU/NdYOvPoiId3j32qqqrrgLQbBwj3rs
8VE6cpk0aZkP8Jugjf2fEF8g8rPFmTbyfUEI7hyQxvupaQQ0BA5l9xfOrUZBecM0GnSIqPIdnQZchzuakG7QnxjuqYG6mIxx2otyhtCECQiwWJHch2Yh6cff
VmeDcFAmI7RtDbLtYEMQHQCZAm1gAOgKtWbm590W4qdx1EREaUzP313d3d10EggRsf1NsSf+lBZA8EDBBNdFHjZzD0IOiJ4aPDJX2LFI8Bcc52QaOz7yiiii
qoKCgoKKKKKKKrfnDYIbXBwlOxD8ccH6cw8HHoiYIn8RgMyMOBaHKyDwpukBxeiIRsvWnzUnSm/fs0fhUnbqxI4cGts9slo9Qadid3RAhcFRrnzs2TBkQCMN
QeFSYzpyChjgehgWGzoooooqqKKKKqiiiiq3zKMHAw7E4jph2OhR1pffrLytI4zqbjKj5RvdkUqR9UqVksqb0m5VqlLVTio+uOWjmIonGZE8pHGDElWSP5jC
PxdtG7WjSLMm67aOEU5rJJYJYtvvK5r5vCYKJLfeuac5KvuBFckwwVZ+wcJKawBSTwLJQiREOS2QWQORsAFFh87B0kyzJZlRpLzLFxq5zjVxVxFLC2CIkYyH
RAMNY2FHMKBWlIV2bauUloyLdZSZwKxaljv9xqpJVgqWCLIqCiQ8ECjIgjIjBIIev3e+O1r9+3MuYe1g74pOwYTZ0AhxMJI7dh0V95LvOpNaaKrs4SU0bV8Y
TrDJCIIoIJLKSsgsOrfWd5quzWvTXE1qJbWRTTWLKWS6ribo7aicFUscLVHFRZ2YLSKEFCSJMkGiEIj/iA1w9qKVVhG5mL789nq/qtr88PwrvkccQ13Pf3DQ
bNjmDkCJi9ZO6a6iPz52v16aduqn0vjWcc6y3ROEtJR6FqYxGPZUya6TJtK0ZZx91rh4V5kzpSN1Q1BUkANRJ0jxo7iEQZI5BAgtCI0ZNgSCf8wTWSfwTgf7
wUsRyPnVYAMIX58y2UD1tRCB43exhhBgHIKA19z4Xyde8B1khBjbljZULqyqoquG+l/7U17RH9SuzxYaIbKGlVRWiqpGMJSTRMTIlaZCbUKYmo+PyOf1T4fH
6r50+RE/f6yI+1T99Exo/m8I3U3YmFI1/MAsIIqGFgjURFqKoHoa9HsjyFPBryI8Qch8Whb3l/CQkJCQkJWNyJbEQmFkQjqaM8ljw++eszmfppyh5ZieY0sE
jhSMsMWRAtiGqk+fcNWBGFhJrjIh4o6igfYgmYgO8FPNaId9hgOgmTQhakas9GFmSITVIg5VIJkVHJuX8SZayWEVQCRFECEZ1RgQfjdgdmeDX0GndH5QExQY
2kycnZZJIX2yPfcu3wO4IQ5vdTCXoNhKJPYCNe/47+iVvHhc9QZopRCZmyCPuiwKgKEqQKiRGP1TbJjXbYRYSMcBynRA1HzIZ4NpJTYcVR4iylksTaMlXzeq
8et5zM9/V0SZlSbJUmjfU2Ta4rkNFoPaDhs2owEgQkhLI09C+PoHgdF1KecGQDOKHj3g4E3DTWUBjiIj90rPADAEswz2/ocX+y4yFQipRKwUby6qoyEbpOdw
nR4eoOUH7A98yKSQ+c5bFfKuIo2vFVvylW9uc+im2hbaSSSSSSQAAdrt5+r0vPNd1+L3vy2+9+D8fpzG44ix2Q9fWRErDJKKPPBx0XMV2xk2eXzg3LZS/jw9
Ryx6KfPD1v0e42yNtKsh38cneo1NVfbhLOVMmLe01OHTzI5PB6SnZ69G+xRISEjZDYcsYHLu8jbOqsBOjrT14zqvqP1VfqpXG+pidPxjLa0fptr6PCjDARo7
wgoBw8sJQBE7FB4aWuSsmxQRYsjx6daNjWqGgg2P7pzRTBmCSHxgujACEY1k6Ew1DWMKaXHtPZDT3K7wz/JN+9+XlzDCpiz4iaKpgbBtrSn8OFw05Y0REE++
7cKHSrFYmKpi3TaKwO3GNOEflTH8GdkYM6CDBOFDGoUqbZEWWcv8EJ3+qO3QO8CGwtRFkCnckLqlpVqauXqf96+a+uR1JTZY3Jth0OjKgglnAJSlBaWwEmlI
SiT8LYY+qY3dJfExEEDHo1NB4J3HIo6SsDozocOQSMEgIdYWgsMkKxOQRKAqEQwaSILx7MDqz5v0WHNwhldEJIRI+dEYw7KSTCcZ1LgbGoNFWU1JTImdsJ8s
m0qqycYU3Qt6F5OJRoMYcsJqI/hwocxbDSPAwjApqCeejh7PV74krQb5YKuQpVzpztVYsJ6Xfzq1TAiheIAQguKqwnbJltvlqbySxUW2BWyZ7D0YlediXmGF
uafnsOnCdLOjJhlIXh4BjjzpDTCI2NIl2KgiJJtTGihILFYJIP4YPvvpnWRqio/gaifz59dDJTN1Vwab6m8VLbFECPRTVEMg7wKMhy7IIcMbOxgMkyevoAkF
fo/0CS+fhNGxm2hCIFAh3ZsRssq0N8CW8vx/sX4j2pObbi8NX35ZSKI5bOpzurb2L37/d+d6bhSkMRIVHJpj4UlIs5JwYRhGwhEoYRKel/frGDSRoYFBoiyF
RhGmUTqF299GfnGxsQMB8q4cUUfqSy/0yPPHs1o9IlzNBFGJ8T8jwDp0wMdMII4xKkp6Ohw4XpMksr/zp3NPh/Tg2vrDPx39zPy8CeKEIZCDImYuWcOyh96V
tBcqhgl4xF2mg2/NjeAWHwS05luKjoGqYWhC2mKaGbAUgkUIBwoHTOx0RBOeoc9orJEw/Nk5GqRottASSSDhMkSQmZMmQkMjGbvC+hS+Gp4zwTgxQiVQ8P6b
y2vCTV65c00QmmpM7K9XTrtIqqKhxcVNc9c1dUkgh0A3RX12nSlBiT+tDR6HhdOrJLsrCqWdWTFSqWVSkrMwqxRbIv68U/u3aR3kd5Fl6u8mt81EqYzjiyso
t4a5tlZabSVkgyJSZgpXr531bxqE9E4b43zZuwj3yZvAQCQIFUUN3cyn6SWVLUKDPuwqMFFknEodyN0kOskm+jmEWSIQVgsZaFjT4XTteu7kZUpSZBtLm5ya
3OXGSKRJFZI0ib01qqyqa9vnLhuHAruNRrRkxWYuSLYso+Lm5khSJtK95pRBTkPoMwxmHIcOYOAyYpLIppKhTcULGLAkC2gsKDwPvw/G6cMPXJ2k6ez4fNxu
lVfbk0Yp4Zr43Ks+tmxVHM3IumqK0zFtkWXQpipofDrobVHLhFpTkpOHuSRMIMvTQ5O07oysEUYg66vZ310dGOkYpVXx4jWucZK5Eco6NDRG2KrZWHEkmYmf
xM6qKb70nODXt0hwaO8XIyxiVMqZ6j6cm22LHCaUsyWkzJGd4ZHJ205RTbtjusTlZM+Yn4fhJHSCzrg8CKh3oYa6MmDHUEg5SkPA5DoNM+D4ZH1rFHufdvlx
z5Y9R+imPk/OWzclfHXttVLZJsnix4T3TqGyyEOXJhN2BKnKZIJ9PVNPkfg+1pD4AmQMysK/TKMQf44UOFhKSl+T0U4PBtsBZ4y/XEaYCtuVszIt0VpRkfXR
OnJ8Kr13pr5osbGFjUDmIU59OAgVGbHwOuRPaHMLAMZDLpMicLXLaWO9NBqSDpGEKlxqiEt4zNhlWryWIY4GGDuoYcGogIRpd+3mTvV3wKx0pPNuWuSq+NTT
jcgQ3fRTI70Cc4DuWNjVKNxS7LKYEHTYzdSpaUPCR64ONeGFFsWWg7nbTVsVSuEx1KuHemnvbGctIzrpjS1F4epPj0frJzU47J7xk7VNlfcaSiR8PNZc1IAs
EC1phMJDVQ/N9Rbdpat5WXyNq3GeSlV1xpo7OOW2A8+DVENOCmMI00rAKTaEZSXioFURwHQRWWGSyy3ewxzoTIkSKwZDPYZtEFXY0U2OFMS46HNIcsJJno70
FPPXJh9VKQ5KCWOgksIolAtkClxrEwRs57387isv5HoJtZqOulofD7NOG0WRqceL9HEk0fWuV6ccOle249enpUbp07uJs5MNYRbFjAYi4Z40abVHLbjlOXJO
+nAzlazg23viOHDbbXEbWLZkuRwrtvQ0xm8kmiWSaJgxDUTD8EypVEWmkfQ8yfQd9EkIcKhuJ1YbOMQCxyCE64AcLMhO7MURhB3I+y3qQ2JJzYmcOuraTO4D
NDLRuRn7AY0VeWEmQ1AQGL2KT2IqRKBnvzlsb2HGyIwwQSGcpGIZtM7Yc+BXLbW2pxnLoDsLgDZvQ4DDsOaHcTzG9d18yfIzRQ7llIdlGtYk2u3DRjxmlxQx
ZmFGRqo+KAfBgrZoMUerRGK0Tx+hRZEIU4WDFS7zDSZ++nrccnbliuk0pKq2ohhxTbZOyLgguBIG4baMBFeUnKryx6ankvMsXDbQpXc5TbRmxXDFV9OSbb3i
RwvRjKvUmMKbcVhoq1U0U5qPDQk4tUs4jYlRmlY1aqvzna0+YxucK9eOnauEwcLEk5s9a29tjTU8YmESFSFQ8H4fF85O9AoMowm+ehMTijayNvGNuVYdirO7
OpqRPznOVbpmGauYrGvNE0kKpVKUpSlJJJSUlJXhbfFJVFmfBoByHxw3ZpIEV4MAVhcJsyjWR98MFQpeBuIWSefYqq+FLw6Y1snainprf67CB/WoJbBJCScT
YQQOULQJ1RTIQQSxIbTNsowgYo6IfOING9IQJJ3ce9NQyBrONk0xRoJoGvhEzD5EuA10M3BtqHAVS/deTxnOUkVM/aB24PC1Hvc0FoaCM75yViliZoGc9MLJ
lixMDoXbx4OG0RyycJVa6dt9q67rkZgjQReiihbIcFjSG5FDuN370OE6ZsevrbUu2m3xdcHUnvr+coQNLupmVV+TOiuFbfrbJPz4YN2Hf7mrdR6A0oXT3Zpw
098c2pOCZjaZ7ND6tHnTAZoW981MfNnOEzgUzHxpjsN9kDTHtckBL3Y+yk3T7wPH/l4ftkLTIquIA9RUDUDFT6tik84OrOoY++9CvuqSET0l3sWMIPoxIM+h
BIclQjUJGfCZnlHOIsLzkYVHojs8J1rJwc5DY8tTx+E+TKEVjIih5BTWTJ+K7d61gfW+o8iTxLExY0ynprnZ+EL1KfpPOzJDYPoL2AkBOjhMmncEEzup4gkZ
RFt4S7e9g9I1jwnNsmzQ4WsD0EI4DiccZIm9u2kcrtGxSTGrmmf0/nQ2dZhQV1+HMQm9n5541LKOTco2PptsahgUVwERIBtzSPD7TJLJG9TAtgmmsjgRRpkk
2WETdYQU4PMux9lemRuKcORezBiPzRT1MBB0NvRvZ5xqmbMJNxoORhRC/DocaTQ4aGOSy5JTcHlBCD0LvWnMgRCfSPbBVN4q6hJIqXZXHZsCcGc1mzR7D56n
poippUju0LSFJcIQjBaqyFlg0UepJhs2lS+kfjlk1wPl4FD4HuasXDi3mEMJRqitk28o29M88ns21w4x0a+m8RIpu4PMNTKD3J2ZhT7czvPjtquzD8xXnHvH
OiFx9I7PHhDkIR56NEDkwOxR5SnZ2JkTgNqGggckHIPaC+O9YOcjsOfMOGvUcGj0pilY3fjmrLjGR9+z7QpHwGHpBEFgzVLQULUD3jIqMclBRiLV76+H8Mfc
MXp7Dh0Ew81ODrTJOVHSlqT6stmmYFpFqKsQep9niSLJkOtPLwW+VOAsKApiaJfAdd7OR3LCuJqOTqFxwWmZHkep6xJzHHHnCvy+OxstO1iqJ+dnyxrzIG9Z
fbDJ6aH05PHa9DpzKnu/A3mPw0mpainpcXhmazJH42skrPtow7/KF5x0swzGbqD9g6TcX3g73l5wuce3B7KHLaVHORkhbn9H66KeHunQ9BgZS1oU2qDGrl3c
Yy+QQrGRnZl3J0Gg1oeCjPRTs1+sOPh18E3bzWWw/aS03q6h3QbVRUm4xIXiMmzjUUvnHGvNlMhjyiQM3Tq6T2QN6V4KgT4lagOw/Y5qED4ODnraskaad7bL
aUzMRNNPQQRUEkgSFFvAhTwgAxMzd0zs2xFCtZGu3orrFm58enhOOxg66h0opmMZa5va7Xb21X2VJaiCsfFU5xCYzIq/i85fG+mt7kzG/Ap8dYjmIZJbFUlE
qSw4WJhB+DMTeu6gUNFlJW4cZ5oxZC49kc6kyQWdI7LOypExw4ccaM3pNNKxTHiZGmMPyebW3U4PuO0a8+HA5Te5qpbCnXBoOHb69p6cBMOXkos6G30OeOXt
+H1RgF3MgPIDgSOA4oozImk3Z9qRfuSQ3HdOb03Haz6WRNrCdLieeuxu78VkasWD1SKpbBHRUIWyast4SuO0fHauY9+liP3WK+NZ23KsYelxnNtqzDRYiPck
T2yjUwEFsMPl23JqLWvDUlpK2UplG2MKR3YmS0otRpk7akcvjbSLm5WCOEDIQTBdCqNQVE7ghmLShJuo5MqyYSc2EQ8du0lcmrGlCaUqWBUrlwSWkRMiMiAt
V5nsMcGuG9khilFcFFpewGOmO9zTxkrWNEraonElp3xJ38bGPHrlOKm6tSq4HN7smUbxKzmjvsU08kXUeyBCIvYeEhKNSG4nJVU9a2ZkqPuT02KpT1iWhbFU
0sX4Y5NaM6sk8Ik39PbxOe+PbJ6KWNsTK8WdXp5w0uVWHDG46YULwtFhpzulgjCRcs6Gg4zDhoRoLv1CqemPek5WNN4xhZIWsllopjBG4rFaLJ00zcdFOHT2
ceuxg8U5nbo+vR6cE+lkJJ9dsSe7JPaeO/ReVODE8sXSpjCphLODMnD5w7wIdssh6OJ1bRAJjr4KcZd55wMkwXd9QvTp4UTsJqGDyZs72WOeJtyZhhzJ8TN6
YqjNcWIBdDLe5Sa2eKFocPZ6DDRFAunYNrAKdLYYQOQEFbd2EyZNMSJBkj55EM03pZDOZtUWPj4TGCofXWIaGYaz5ptGMTkz7WIum1OectR3d8yb770FnRjR
sAQSiSW0iJRCVh1yFchyUKZIlsk54cSeMJuPwN6Bl0mgq7LgsitAxFtUsui6NHLJGqbesbcFkmh04nA5IrjFpn4ihmKTIRdh6EhRgPbgjENIcPWksZD6ZRhE
BAmmpcQoCOtpg2eHOQOEYbIOgd7OHApyNDpiSzhSTHE5cSkmNEocFJw4dN9heiOZE5HVHVlGSIZY7GBI73ZqG0Lw3OeVsGGrDSmoMy9GNNwxxZ45xNw7mGpe
rC1LM6NZcMw6WHkiVPDmyep6/Qo70ToJNRB8MWSew5yYgKFEmOcwachpiBTRCcM0WTc63Dg2KlS2JaqySyG8MXhZrRiirJG47Nzvaza04Nc8e25ujSom+Jc6
O2K8hyT82ZzIrL3iaSVKmu2hNksjN5vBuRom7uqakDCVInpv05cOW8TKPLI6NHHCsSxC/s2DmLwUTM4gGfAtWQcWXjTSawxqH3xLkwPLZIIBapKkrOa4SRBB
QVkpYc/ZZZgpBZJ7JQ7cVCmCiBySw5S4axK0ZDSRqY6FJjWhUjbZNlTrTLdrEVG8lVJOCaxUmxiTyCn7AsPEm5LmdEC2kpiUKmchSSJrjViwyDSxs8NJUwgM
JyfoMcI8kSCERaIRo2AoVvSyxjDKwPgebkcx5z4GKDiEjKrRGyDHPjZceQCmAGDl2yGYSKSyGsB0KrmcLqcwc2tsZd4+ttyXiN6uSmyqF+cWWkCJCOQgXtk5
XCyAGjxs0UFn33D5xx09U9hdpFWGfnfUh6h1ljEUQ9r5Y+hBX6oVUL8+AR0UqTQ/OaZNI253LXqOedYuxqzVQH0HedjPspQ7QpL5TanzF88DwNSKopVc2TOW
0fNBMVaTizVspTukDjhmEuDBgHrj3zyHncev3Ni0wRVyUUA6lRbDNTsU0LAsi8VCHfDaQx0C7pMCQ4BwpZglDKJqyCIIEWwykEYR911AZZgkgSFpOHo0lAeG
vveyiFzDnBKQKwwJvGdY4hMnPTkvYqw6Kc4APw5YclkzuDOCGE4ndAOhkymrY2o6iLhaDSTLmGAt7sA9kiSfXavWXs2LzLb47gB0QhNvk6N9dROsEO0sqK4x
dgHBm7WQLtxCeF5OijfrslGeHDpzBlIawSklhVIYsN3rn3Blmxu7y1gU4sKaoLhhdOEspzTHFKKBRpYFlsT2FOzlYYpKu29ZOa9TPXiOrN2BvzQcwbOgo2KC
x7L8PTp6GcnTwBDhcaMiegpCsBQwqiYcrY4IY1Xhz18O+e7J8wOH58DoesCSB2TkuppIGMtLhYyiigxywG6iQ/W2QHwaj3whbItiTcs95A9/oIIf3b/7/4jC
rqVdxhV18NDBgcv8mj6ehZ/aFGCGAwo/+wZE/4EIRCvzRMZoDh/r/QHYMdB/WH/gP+AfA/f4fn4bZDuZFLFZZgqZRI/lJGhWqRRBLuQouH7n+WfqwD+n9D/I
aIp/UaLLRohgiZEI/0Ag7nB++MM3bbpI/5TiuNN9csT0T9J8PTDyMLMT55X1nLTtOJ9sbWHBRsntiT9bT0njzpOZy9MJ1neyTEaEGAQNnqZAWY6KDjlzJwmY
oaDTzOwkgOjsonvzlHCzPQYetGxqR0acOLZVpU4m9MB7HiqYscqRNKVYi0R2NOW+IR8jbsmZUs2PZHHPPLpXSqpMRWKMVFRmDFZUwVFO3Iq2UstSk05aTSNN
NCymmY+J+lVSlKqKqKSp0/E44MR0Zp00O0Y9be+dmMwIEwe2DkC9DHwv2WOW5sHptEmhI7znDSFexxOvr5v60/PtdmGPcfBiumCnLL3rwLBDJrGWW2LsJCg0
SQUzjWz8iUgSlSDeQQ0HA45FZqTmuoNmiwdnZkdOShLDNQEIMBRSHai3Asp4DqtknpMosp1XUolgNaGpssKTPAxpW+CYe0s1HFilTLM5+bhpr0dRQDSMWVp4
JQDJMIq42GSi0qahJNB1om5TeTeq0pprguSGzlrxs7JYSy4h8AcAIFSwsRHpMibTFWBAiGQ6GNKjYmkRu3KJIjCHzNXBgWGSNRtyrRpk0RkCid7HXeTtcbCb
SFnFFw7JCxr3nA0BShNo6AOFAUKWHKPdGxcDjUG+GiDguEsmZkSSJpAfCDW1VxNvJeU8+Pjxxx4aLJWRi41pirKiZNQ93oT083Dt1p7b4Do0dNBoh5eR3zzs
oYOwNoyCSHD10HRFXnn3csx8256OTHnO67WeWQ5z4f+af+bh2VIeZVV18fCI0I2fH6KeWKKIfyRRECSTiSt30jZ6iObBNVAtkkOr3xnVfblvEyDn6Zk/zjmG
jwOzGKMbOukpIadjg1Mjj4yHdJaVYntkqeKxpVSzGsg/Ko6s5opMcNiEIQQCYu27GUpklUQQhw44LHOWmBZy2kNrCdGjcMGVhT6bG002KVTgySNWKqPZmKxl
BZQRdidiGJkQhBY47eRApCvCRwQhD/qNyjqCHR/RB0G06jXs1adpjE2TRs+UeWq+1+JtrROT4evTzHD4RtkR62sm9yHwjRocbQBJ15/LRkdFy5cvTvNSpekc
JBDsOkzaTMWO5RsyAmzJEywhvzt/X07YryJ0O/kTIkTFLkTEhySnt8+ej01+NO3ovc9dMaieiXIPv3MliZUWzvkdP+H/8nKJ/6kQf1geg2zjGxOe5R8FYOxm
abCEDVI6HLjHlDBK9fe4wA4MGjUz0MDVL29vu8yUvz15ckcz0syXk2aVTT0ec3B+UexQTkPs9dztZ4qNCa66nQZwSeLIOVO8n1zkG03jt06+f7yj69Mnz9fN
mEpOmumPZaViyiBIEWBOOaS0IT5iZB8syzp9ezg3Gh58a1i0sMmkR8PmhkGJJgD0oL8sClN8mrNMzeBoiR3qe3vBDvwwIDEesopIkKWF2mJMose8YsT4uCxK
puNEoj2Jz3voHlxQ66A1zfvzbdmGywipVc2NV2hlr1mI1ZVKU9+8naYiQB61tMPO8pMBWjbY/hJ/Ph4LLlxhZNbO0FI0CQ3TfVMFM4UiXgY/BSJMiSLFjAJA
PhIfbvcKBIMXzbHtcnVGsrs/IS5RuHAc8DpylJXDyI1C+70WWcnCcRGdMywd8DNiSSbGZ2HLTOmXqMtpLUq2lq8nEe3T69O9PD16x6EE08KQZpCgqw3xRYUo
NxXuCxRItJ/Pr7+L3Pm/HRI0Uz11PZo6bhHkk20pcuRCmEh2HBw52QQIZeMIOMi99kh0D00RTHQiJkhWQIhhUhgvo8Gk5Ly+z0yYVutKwbcPvHo9nDmSl0Zm
N9aawZsreLHhtsm1YzxbjSeEaWiAcim8MxGEmgQB0DnDkxnbKJ0RFCEVwBwTNmg2wDxudO/Aqink4Pyhw8rUt0zM3BA2GxkcHPDJaOQ6CGznFwkkLpFsYruQ
OAsGs/IPI6w5JYVE7oFw8NEDjjeiICQkckrw00YXVtMNqptSqcVdrxpVcMmK2xhSt2OXRtrU5ZkRsg/NwN38pfvhQ6WyIrAVEiInLLZn2m1ljbQkc2Ij7d0H
Cyqg37Pg7EBkTTDPGOLcLRSoHEE8eXfRhRvo23MshpyMoIc0BTFnO6LzHskkkkkkkkkRHtOXPKvD6jNGlYqimmcLGWOMcncjmoS8sSfUU0rSRKiyUsntVINI
bKEQrFMqb2B51j5h0cvyrTNFBoKWnc7IFoi9EXeBc+DDTzKQcEjDzTg0SGo0xEm7EitWsIwhPliljLMSFkqQrEu+HrRqBIa+tKgDpoQuBhooo+avOn/xKAcD
TsG0HZLLDel43KTyAQhIL5FSoLBtXKXIavX25rmmhpWSmlSqlUaVGRDbCVVVvxfqPo5JMMabMaNNkxDTIxttW1VppWNsLptjUpbPKH46TDb1MTjrA04EerEi
aJJYo5X00m1H7vA95cR7j1Xto8+xuNdY8WD3XL25q9Ur3mvZqTbJ9NuI3W+Vr2kyr071EfD4rEg5i9ppkbbYkiukCkd44hdjsbw/Uynweiylodg6LGziGPtf
r/I+8J+ptKnaoYVUVVTDDFTUeFS1atVU4TThjFzyctukDZP5BXwtpX2OSjSWUJQG/wobzgmTagpV6iDUCRTUQuKhuEQpFOFNv08Hjxv29b9I4NuKNrNrOmTz
S3+o7ZG385JpKr12MVTwm8aMzl5HtqcHPJPxg6OE+bmo/t8GJ790nOCE0KUPjt9QsvyMOZiUUpRbbU94wBr62cW0Nd9v6D8BNO941WFPaxrpWC0ncctaDRWz
GhqBNW/Oh6iBx7XkAYNZN2Si7ghmLxxk0zcb0Nv96aHaduNHBtTUm1eqbWT1qZnop9GuJRXbPZ9dmRJxZpUm0XY4ZhOJHDOFVVVVVdk7gK6WuIs2NgF7E7CQ
0QCiGoZ4GKOo20aGPh7prjxy7zbZ9T/Ir+Hx/h/f4g/SgqnwxkFbSsCu1Z6KOFk0aY0rSoPeoyFn8WMgqWLThZVPEKk4fHLl+cMU+pMJC676V2s5YJ2QbY7O
jbE3DyowXEEKD15uH6lTxXEpe+8OG38VU9BxwkRkBXwgwgos/KDmKhW2NjoyYIDnO4DKYyPUkFTDlX8C43BmNghxr5OCvHj4rkOAgByfjDxK/mf4h9Dh0Z4R
T7p6Gakk3S0hk3o8VVU4dV+/Z9fq4xwqeqjmz29qpty3JtabbY20VjSwrorjl4iT3Hdi2SXlIjVSzgqSeVe3Xt77jZ/Z/R5ZbafFHXOSBuF8nPOdedeh8Ynn
8lSOEUgFhDMDXNY80ZLDXyzRdN1YINkGyRA2y0eYJRE0g+kVQhVHUDhi2/O0N9FIZN4OhoLQo1oy8mjWgZ4UWWtCE7DuHBmc1JJjKNNRalEgXaSMwctycGwv
eb1kTilThcay8tGw4TrncVdpindRaa4b53HeHE6snDnk7kgROSSC0U5mA0U4hEYESFMO0u5qNHiQa1i0wGU1DOqVL5A2JkZw8eDWDR39VqTTdx11qtnqSOR6
I+2RzQfScNnVqLCZn6ww9soRQhw+EI0FmtlimG2Kx8fL+n2T9VIqylEjPeOzXr1ccODzyTylskyQ9qi9m+78EswJ8xTIAD4a84eu6Ex7z8wOpjahKL8+ZvOz
RgjI7fAkc0dg4h3Go+oyiUFuSxohHpg5OHUIQeYGtnBZkjRlPUirS22h+HLhqSPazt0xHiwqjlznLtpF+vjb7HPfqrFLK2syHb2WWEGHvw2bIrpAIGqQFoIj
W9Am5zSiH7QTsE3PvtCdYKeycH3PqjDjZGyhoR+JkjXhArG9i62eQjD0zvgtinCbpgnWicDU9y09MJZV407880h3STiVINyY7JjlxsFRwSKmYqB3jOx5zOzr
3cz27VXBknEqtHH6dshx7ONOIxo9tfn6xw8hadJo5aYrTFkqlFLohCUU9TJeQ0ZoKyac6oFKM7n3d5xN1Vhz3h2siOzOV0aZ1ouctOhU2VorqytmOJcix1kb
z9NOX4cJwd4d04Cy4R1KPC+cGnsODcNwaxyzjeZvCjvk07J3MTD8mgjTOtRoe3H19aVjGaFm4fI5/T6+H1y+jyl4OZnJKJzwJlJZxyc6d9MxTcbTEsHjocnK
vHB3nwuHjTVwvRkMlVxTLsvUBD71y5WRrzXzb9FvzklOSlk/nmtg/BXY484NkjpkwMPGGyYqshpvkwwNFOB7NNRKJRQbnCiKinxRhLIslhixkiUKC1ZvJiWJ
LCkiilSrSpYLHJU1pgj6VQBIrAUijgYONweyw+E1JXCz09J4nDsfB2iaVJFKo1KiggwaGLivm3PHfZuEgSJR4hqBqnjujv5/EnxCrf4wh7LJHpU70+q/DPs6
F2KQE3Pgth4dEIX0aA9Ojn3W2qwXw8ncIQ5ELYdShgSjqY0YYxSxEMWAUcUpjB2HcbjREXCscLhmhmZjFmsZF5R3M6dddTrFyltlysiuGsadJTt+u/v565ee
MS19xoIjQYFnfXmPDsHyWwQpYVlxQ2NLDzp5MBw8Rb4mcCqiYTQu2RjL4vQGSkhCBCEYHePNiPOjTa0GxkUIkpkih2TghCfWfA7+NqL4qML4/MSz7O+B9iWz
7o2a0Qo2Le/J507GKo9vw9cKdgeRneAog7AxL18Tqlraet05TstQQ0DyDDTCCc8tOOIvy5Kp8tupmFpoorr5yTtPDdsxUy9S0Yj1DFmzp3KqwuCKZ0mVhprd
9EQQht1sECMZndD4iyx8NNKN8HMYxs6LuEQt5eIlM6o0GiAi8cdyRourBPhumBkxQ4xZrQmZCgnr0+/VmYiI8nTwKKeTvSldSKdCaaSL3dq07yYWmwoAagJJ
csSghIVJrsHRoYEyGmcMKi0hGPIBLcRq+FgglyLbRLoLBt7BYFhW4cazlaTCoxGkVJjEktcoJfZNGKH0U2YgTF0mMaQMg6DJUzQITO1tEB3RZLFUxky1zxqL
3MMPDQwvk7e60T8eR+GKfifpxHCnSZFWJD9WE7J0jEKm5+mkngqfH75HaqdE4Tx9IkOSCEYCDkZos9NBshtHQsNJvWb0a2WPVUx8j4fjZ1+8NyVVreodHKYG
WgoIYAlh79OulmB43nA8AaSu6LLChkQgcqzvodm54O24APjBnOwnpd42aHWA4LN7IgYh5tkdXopNUkhphBMz+mtgpGQU9bd4YHHRyJkdqKNQCkTadFWTV+zc
fgyWCmYyPffB2ns9LtwvmUaiTp9w9Pnknt9Onh6nS+z4OFxESj6U7ifG5KqeFV6d/cH40m6YYehOYyLEhISEHkeDgyG3RhXbs13MctpiKjx+ffaVLbbdMCQx
sAkIzjjsMHdNZBGS4jh2I5IcfTCqw2qvj2a/FKw00slSRzyycNDYNukjsIEGSMzAIDI5QZqV7ETCjCegw1KGBwsGzRMrwW3Se50QHbcxCzchzZUOzRLYQFBG
ipinQjZkcp/S/CoIl2aK2JFSCbYKlTdDJYgg3xtTaBvDU2+1zrlGu31AxT9QoDo6t8lHtzUoxR3uCZBxfgj4RIa7PvHjXtuJp08CBCBCasYys2l2y+oMYZfj
B2GD0vJz8OjJ2cG5R5ofdzHeZ4XVa9ynGNMgQ1dVpaLQrpCGkUCiA8NCbnzY5TeQJwpBY+ws3hpgRrl98hC3rUOT7Bl/TZ7TAWFvPx+pJK5SzyH4ajXAdsw4
HrWQXxe7ujccH0baWkNElbkYNIEEo7MEUOUG9R5Z6Ifqz0a7F4PLYDHSUJM6YcyOBoWpQIo5kDLZLDUMqvnWcNJv8Vmgpr86XfBImyKMgkiW3MnrMaGmZOiT
HoshY7NNgc9v6UanyxUsjbhdECSB0y5XB/TqvX2mWkOanWKXz8FcV7vyOLJ/G50vo/qt8T1wY22qF9vB4jk/vVAVUyzQHM+t5SwNk6LfQ/Hk8+PQ1Zgcc9j5
wqcKGjBUZZWep0tJRD3v4ploxtrWoh597NhptcIh9UccH76c6yaUEGiRpJZqhvwW5E7HNFHCUP0s/Z+fowlDFjBNuo8e1dh6sj0zpb/ho20b2agfhMG6Cxkz
kIEIccggHqdkypgcyRFiFkddv0xONKF/JT9bnesm1TMq7ZlKtDFaE3sQM147JHAcxRrdkpGi5PfsHZPU8ZvWc6O+4OzJcwVpaXiLw7pO75f2Ehr2PDqG2120
0GdngOEFLDazc/wKlLoiKBOeApgq5DiHE4bLmslC2XAOjhUoSKYx13OfMaLlz2/l6jngTKlhA3hMc0I2IuJtjSG4dBtmwLNnp+QcONTfjWUEHxCFvChEn607
jP2j7Ok96qrbZ4xnr4fHpTN8oS/kPdbOdFSX6Xo3hNdOtmN70zymiij2Yz9bibOyaqXBHY0Z+05V5/jhIfI2BEzBpyv16lDwsI2RWn6fzoeXLg8CXk5nCZdJ
UOGiZHhQ6Ojs9KnRodiugwSHKTTh9NBIsZJh1iaDf/T+R0SywdH+n00Z1cDOFee316jf6dzsVNK/mjGlVXjDFeIslRSors0w/w2pXV7ly6viNy5zGGMctza1
JSjeKrKbyJgTDWVhESa6SYBkwbSWDCYi0qYmYYi2GzavuMVXB9+ptT+pjGjppjhW3Bs4YaemledSue+zM3N+13vBmeePFq9ST66m8TR8mJZUx/pjQr/DY2pi
mylNzFTequKrcuxtbZqZcDKZXp27Z6w3q/A3C7Uk7zRY+bfhHvY9cHAa48HcSDj8YB+MNRDYXRwL0aQaDY0ickViQyU+ELPhHQQV2+D8JCJgyfkOvkWy+mcG
ObrswehjoUinITGyVuPoddG2YI792nKWyRY6UyK46zRYjjNGJjhbOEGEEMKbGEM60rJS0sEzekjtI7SGbQeX2RZ2atN2IMALa2EcpzKllSlfhhjDlFVVNFEM
VWiaUpZiDEYIAo0miRlhSuDDHhh8OUe1bU2Uo4ZbcVuYxubRuVky4GVn19e24URzHD2n0/PW2+VVSvw/JrRbSrFitnRwO+DPPz309M6CMhAkCB0E8eaJ8M7Q
nrHvvXhDwKoe8fAuwyRSG5TofTv63NzT6+bVL+esi3K+NK/Bw8YrCczeHjbejsd5vx0/H5xE1ecMjZWlZomtSdtsJuhMYTWO68Nuq2ibOSVCmFkRKOoNmAdg
yPmNaBrYpgIZhWgMSdpIPRFow+xd+BZ4ze6cgGgPijwa/bds9O2QWNLMFnhQGBJ8kttQQFRtFh+ynwxT59zzSD4CRQDPFCIEiqyKAzmlU5go8nwOy1E6OUIR
CgVThighuQUV53JuG4ZD1s32vVnuVpODOTBk0Cj1FA97emiTdJwqRDyxHqwOSe2fhKQaOVQhKwaILs0rhwyOxkqIMGBtNHd5VGZiJVQlOeTR+nfE9zlF4tFp
GHhyZMezDyUPNAYyK4aPSNFB7unTuQ3eUMfzvCBmHAsfos8KCbhjA0MEzRzHLii5XuLyETBs0UYpN4OqHG9L02ywMWaVbI4ee/l9nCb/F8PJ2edPT2mo9joc
D2PaTSw2oOzw2ExgWDB6Cw96Drk5Oh0wohPntDaY6Ysvbho6HAg+OG9NcDhloGSZ0kbaHUapWas0p2xKxs5aVOWfDw5fUDYOw69DceDLQQhsVndxa5po9JSS
MwUtGSXtDIXliyRXyjaNvyAasTRYLd0ibXRnIAV1y5tNjNB0R27Y2VHuKnuxanTplLPw5NPfDtNigybBwaQZMj00adwMuBIkDj0WcFsnKqnEw042uljEmmYk
Wy2Q+Hr5ORmTb2rTr3Ps37rfanBppKnK9qbAwQCOBoZwkUr6Dog96uNb0AIPRGDcEQHPD06KeUBHicMES+mavRBRs6T06N8KbjMjE4TZT3NE2qaPDDwNHBss
NADON63zh3ywvpQynsvXQFubys9IaPOlNMPjRo6e5ZU8bOXudpjsqliu/moaTpipk/e1PR46JHYHHKG+HNW520OYgTcNeFPLt6Vhg2fSLUOUf8PjzuPTrCys
aelfs/To3zeNPjaTqSacKqqqqrTvTSqUUnqeGx34aBuBUUiQRhzR9hgiNBZEPyCLXwDJnDp5QaNB2IEONlLgYx0yOCtZjpU9K36eOSUMGQacvU4cnCbNWJ4+
GnCfaV4+68djl95mmKa+kwn1zlmDp05JxHXvT27kPoknNWKR3pge1OlSo8PpoYI4xo3AHXW52Z2gWNHfdr2kgRWeOdu+9PfPRSlMwwxGGGtSr9smbNmxvbbT
EizThxtqpvGK5fhmqfWRxUNVVP4V1PMUwpT718NhgPQxRwZNawyPECbulTGGxqmjaaxhoaM1JzbHSiGy7sSMkEE3Llyrucs9jJnj1DI2byspsxlx2mcapUwb
ZuXKljgDCEHEofVGCfowx8OFN9GtrbPwIPQp9FC0MBZMDMPBJX5qCquMcYfsU/GcaPDl9eMtPnAZ+YezQBBQfQCOsc0UM2wzlYOXZ4ujQWgGuwUSNvH2QxYJ
jnNrDsW9/HORQeeTw1tmYOICPZ4UCP+IjuH9SDoQkD/EUwf4bsW9G047CI9x8Rg7PDoGsuvACQhp2ARtJ/lH+HOPMdQlc9BvbHLfcwsdK37lmE1ftNq74ODb
/TpnMefuvZnsOJjfzN8vc7Oj9Fy+4WSbVEF6fjOQ9q3yZU8tmk4ZPYAWCkTMwhDdgmYUpHvrBG1RrWQ9U4sjdcaqYYWgho+UPNA5kl2BrFaHMcwWmECpApPg
V5jMHaYIug8svYCFOTVvgiUGFJxMMhiBqCzeHCTTp32NacuGlJvo3jicS2Glfdp1NvrIqle3LrthXDnUntGNREM9Ho+8PFOFQfh2cHVVhQ50UBCKZgKvXE5p
K0d/DHJsZVUCw50fHCAs8p6HKWWHxG0467kDbqDWjgsDdkPHGGnBIMoZBOIYmsR4hRgU4c0MyTbCsknqnC7sNks2TIhka4Y1ITbMO8caZFJwPmn4/DfhuI22
Y5pwmb7TS7+enMkhos4xe8phoVUiSlGcSMR785ppVVaYuKRlUaJ+6U+vcQURESlKIiN44qT56T9FqidpsNoiMvs9d89c58fienSrjt8ePIbWb8MQ1Qu6kkda
4zO7XBZClSmsFFOQoENDeIFguxtlF5SGnhxNnNjMvOaHNWBSJGiC7RhyaHAeHopVNJwpP2bkfEEp50Yh8Q4cnDY0lwlBJKMEgWLEsyJD4UJabymqUMMFsiKX
VuhzTW9OKH1apCZ0wib6kIaCPw6gVZ2fPXB2RU/Hu3oiPcDggOzY2ZN1MgcYQ735qZMAz0yJ9N9ODk/nWTviJbE6WJGinvEmIlptwxpSbpNxOq60ck0ptNGp
LUnO8JoWRK0k03uQwpbbX8U44JsQhPrYNiYGjUW526KTGAcs7MuMHNnDxhySFWJVIOiDaoilqvqW1bw6qQpJkkmGJSxMaWps1zlcUZimplPb2aS6JwYh6PEx
OHClthVkUoZPDVyWRZr7UuJN8XJ0Ts552lRB4jxkDRwUGA+0DV4EavQW7iNF4qByb8cm6D2MAxFdg2G/kaF186mJODuUgUDjkJnE2MMb4bOpLTZgt4WWjC7K
QJNJbM7NmbHCsECBwnZ9eMO3U7LSuYk93nuHBvUc9Dbo5C2486BCpMmO5aDwj46KLvhsJNyQRfPglqFhAy7cl1tjLYZzdnBQNmylHg+gqhMQMNllnhJIg3Zi
Q+hwlIaHEIRh8VgZ0rxl4rSCfSjjUztLjpmw4mtK1bqaTO91uNmnCFcvRhydSM9qco23GplHTshzYjmVfLMasx+KD6LVhGxFanvITPdifGZhluTF+DW4V+n6
7fXTknimSnWttx5xHLlPz4xsKqlthyokmL2pssfXRm82ljJ+NtSVZuOozXrZo/ZyjIkj2fIB9+i7p82XtpbZ7+bQ4kZYyZk3Fg/Ll1W6Y0uNjw22ns4USDwc
D0upFo10JwNDPYSDsdd2NB6So4qL8cnhuInKkxhvht49u+eHB8pqpX1twtaxfj205hPih9PglnP0WHsQ+H0N0NieWu7bIMtqksiYxnXbGqnXL73NTp1kjpKO
rIey7PpErCJ9CCAbEV7mWLw45cmjjbZ2skB5DGCxinRyYqHGEBcWNI8Rs1P18Ke+9k/py5HkK0Sg3xob4HNgSzdZMrxpu701q8p3IOdtCYkAv8bOmMOJw650
1cjiPDcntWFmLGIEMkKchbSopqAKPMVQYxAJ3YE4RPkKj1tHpocLFOCpB66xEkaLKNnxpt4/nLlyfO3yOHAW53w2IRA+0QWOOXBgmYS8h2JEqEe2/epi+oD6
2AHlJQYaLyU40Qa019RxucXCbV0YxhMY7022+nRqeK0s6dKyqlTizIrqp0xE15lVS0/sA97DYyeG5FsHkwHHZr5ZCgkqRgc5rVzFjIfGZvBuyDFifrRtZGpH
Djpwdso9eH4bnTR3EaPaYai5o66CZmAmUwZNIHOMSocGBpgx8YwEWnJ0uMUlQMEmEppSjVlraMgswn602OzTp1kmFAwNqUxZPU5YF2OKirdZPeH1pxUk4UlL
qsbYxiJ3Dg/szSVv8XkaZJhmxlLYKO2n24wxI0Sk9Kjz6x7Szh4+Ojbc+mRpFUKU4aWG6n42913D0nLn+z45eV28XUdHuDlZJAVbPmpkLMEhPOT5MBpGBFgd
xOj0xrE13szCzTMd3OhaOBwpZ47TnTaeJ7O1emNpVcysVnjHui93ccugt0e2GwEFjJIX8Ezh2xwFHIm/POGLJZ9m2JreV7Y8tXUVKn0uEzhY4Nqw3KzCGNmh
EHQTcsE4IGJkNEPgw0cHjtnXHztB/rQaOcxOiQFISKsJlfD1ok91NFaMw4qPSp0SbQfGIexkkBoSKfKo2yYtcGjJZYtEGmo9Yce1qiWOokUmmJHH2eB+zQ52
aHKfc4DiBv1aY2OhpfgQyPQOw1Am7PxQ5VHVe15qoswKiwn8GTNnBZDLfQ0V1S81suEIMAihXuhqBgiRPmeczkHwFGgMFeoCBA6Cc+YF1knanUMQoSwJhGOs
sYNA46YQrpv2gCIBo7OvMoP4RB/rOg2IEiHURdrJRBKmTad+aPAgNo/lDiHAG4RYP05GzjfDDP7x3I0fsOcfDStaiaoslUJgzZ2x0FhtVDImCz+EY9TPZDUi
zCQwIw+2B8Dv7nT4nneGIfWMDqKUXlyKIzazdIl/GiJwmLzv8xz2OTsJrOnG2tnvxxlVdGGFU8fPLV3clstrn2udADzc4AAAAISRpgpQpguE4j1krZweiCwh
Do8BXGLr87zUXPnBp68nj9IHZUiSe8bBOMVNuNVhmPUMdMMioZ6vzeWGDAeByjsFFcqPzSgRDMTKh7ttRIUCGsSRQXJh8ZWhpAPhzICRnt5GBG2h5MdPK/mT
ZJ04dzk2jbJMHdQT+XmOL+/ZYoMYDAEd6xR9ic5SgHO+PEdHw5CiiHDlnDard2HJguguHAYR6VjykUkVJBbAie6SY6m49mwLqSvBrbUEszMe+C2hz6xeiMg6
PgY/U17sKdXejFSe7MVRpVZl2eMzLVHp0HBxyZAoxnNEHgGSNehJjjp7MpHk5aV3HpYlnw+7x9myVE5G+N6E2gwQDIIH2IbvgRsw5gjqaR8M/yI3s6N9Bwhz
UyWgsoMCukx4zOr0aNkaWO9AzoBGHkgUmabOigQUBqzrjJJks4WH1XIq3vF6e2mrOFg4snh3qKquGGV578dN8RedM+JmMrxr6BmE8PDCYxpSICBjYOnwx775
4N/RDAHWTwvSYOnApQmsrKFiyg6MGECzOcFlPhgvLI7ClZkILDR42qeziclpyZ1p5nB44x3TDmpXX14x2XhfjuQmNVXt3ni7Rusn1rHyQNR4QNKYotjY186O
WcMLDo0VrGb0W52dDlGNN35qNNpy3tqcWpbExmWodOan05oPQwML4A47i2BFnQz4cR27OPJO4PJ35sOXlTCcn3rBLNnKDweEIUGy8SRNPIbe0FD86speNzPG
izXQGTp07u7uo5GgtjF74fBJ0CD08NzmtdABx17VKWPYU2dnnOhUNeFPAbjY7pJQnWh7sJCJKdWMzOd20IBtOWY1lBMxo6YjBEhRY1N2cZt59xgMBFH0x+fJ
hbvecLSMzEk+FUxrR79O3fu2tNPrbG1bdMY6UfXxTUkj72PbZIURASfrLOxD6NnH1DGEwWFSUPm/c3BPCl4ClStnMVbilJ6+vNTT7Xp29znjD4enj2xjOktr
StNQpJtQKax8rmVDrJqEiiZiFRUOgLE+GYT5jCqu2t/DmTYnliSrBLoBgSGBmjNum1fRq1w/gNQFlhrh3527ZmiDn5epM0n9HRPPaPwj6ZMXw441k8AgLHYY
JOakQ9qjv6YO3vcjMEvv3wUhrQ45lyssrBXRKs8iYhP35AB5WgXk1Q3uUg2cRpu8M3nj3J6WTno2nZwwJWh4FJ+FZCXdDqOXMqN25B2alaVdM3f8vUzvwiPA
pclK1JxED5Wynj4l5Zr4OpkImr07HxLuXhN3fc2QB1VvZS+85h1X6rrdXy6q1R+/zgd+7vB+KD0ORxzNcBsBAgQHJro/KhMc11krEkfikxy9eHlzDlx0SIdU
nreSy2RFC4Yw1C812V4xeb7xA/0Hz9BeProgKeMVW/0BPG6fdGMKHLcpsaR/YUMiH0PUP6SfR0/oTGR1Iu0ze6vPIjY1c4PAHBpgqHNS93/QMN+BNuqT0z/f
GgysueCuWsQ/b9ox3MEQ7H0Hu5LDt3ChyTUM7I3KH6hSH7JmZg28m0WQuFZ1BzbO1ExLn826kUKO36lPvOS096JER/SSRijkfIMOxECHD+sp4yuh4kQvcvVq
09t4FJuZbvM0QLbpQ0okQyl0HsEi3tO0SaaRN8MzHqaWLXKPbvCD1K4OFatep0H/SsVXVH3/GmpLPXGO1VS1ZUrXgKaqEnC9W+JnZ5NMKljJk2W67PMSEOKI
5Dg4NUEDM4dkh4BDniMlzTELz2JHvGqpCI9PA8IHE9LjSDpBqjiSGTDVN4IGKjIIOuFhy5Uw1A6DDD/DtjISHajg3V4SYOBRY4eUbAgbgdTA7ndyNA8SSS0F
d09MXfWyjD4PBzD41rRsQg0ct/hwfkdpHSYYT8K8ezbvGinMi4OW/gYPwIpwTpVO4uzZJA/mpkAnGR4aFO/z+fs7dcCJj5iewtAT+JhA1k9WJqlm63/TNWbh
YweqjeycO/hjsB7mmO2s0Ngue2aJGzTgS3BiWkDR8L7/rpCdHRmSTtKJylst2qPdOk0oZw3Y10SYN0yJn4iANJiKsdK6/QXa+AK4vPuWS7t32x6d8FJV5J//
BOhSxIxxb+GwantvUIa5Y5h6xP6lJ0m2epiMWPayasUsnG+2+jt8OzHrQ4FWxZqrx7UDDVMlB/AuWEIEIKCLM6S6NNR+MT2m5hP4+4dKd706eZ749Hooe/tt
lrr1EgeKB2dMJ/3j/xin+dB8D9lTCD/eB/JF/thYQHQf4hwjED/v/xa/j/Gf9WpdN6hpvZdSMb2xKtG4GJcJKKcewzCIH7/ooS4bpmv5K/tzUT/RwxvMaNH/
Vp2lseyTZUOJQdpdnOaDk534XZyT+fRSkIQMw1/BMOeW+6t6LZsJ45/lEMGuu5xi/BjnjGxbBEqgQfDwoE/wf+H+EJ6bnfBA3KB3DnotpeLCpD56a3JKLKl3
cWIz9SEH4WQbbc81kFXtrDSulZHpetHL8b1LK7odAS8fl1IdCsRGmXZZh1TNTOwuxMYdDuxQNQVbkHD/QHMTcc75++zQWSWG+B6T5z/uesbd8uP9mXJkYtWG
P1hlYsxBEOWy6ERv3/ifsUu/CAZJ6kXmlxaEa0etvOAT8h+S7f2r5N/1Teum0N7BaxSTXjN2bxf6f4Xjp2/xY7OgZk/CFGDhqgkE1o7U/vI/7Ai/2RAwZ94M
JtD/VKIDIBIoyCgfP4ChbjCKgSATihRaiqh33+37Bdnp+xefnv7fp/u1zwX1zlz00WKiP6iDBJhwLN3gv9JcOxFjhQsQXY2GWkNmZN3KN4wPU4IHaQFeyXkx
zrBaymfG42RnLhcsUEM3LxUaRMtR7yqvr2UmMUk1BHhLw7KE6lWhuxpw0BlP4J/dHbvch+N/HW29pkjGZmNaeHcFfA+dGj6AbAdp7EkD97oEcfubBdqxUaEQ
3c9/tZmJJ29loGJj0PA5P0TJkyIOUw8u6GijBI0bLCBvHNFhGhGggMGyySm0SUQzhDM3kH+J1PawPv5/DTJRDQXWj7acLW+pP+PN/P8Xs2r9UePFWUg0ULmD
RcsWax4P3beGu3Ljtn0mW60HBke+HxJLEfupArtcXWJRR9ZJTEj7qCZ9uLRUzRmqBuzo9G5jONQdoM+H2iBlZgkn6dtZNSTy98JUhuJk3BCG8F2fO7d55s2U
lIgrwGY5g7MNRpg32+p663EY8qJk8sXTANsZaIMHeQ6NBxi/RhA5VxiQUpLCJocsBhKnbQ8aGCpRxGh1BHDY+nk5HBmxb0To9586T5IFEEZJWiBRfWMjhoIq
yRKqHsYeuhYzLX671I0qp66T/spVNDl0fHo2nDeGk+Jp8VMTYlJRtiYelaFPwbda4jaPZvBONMlOMxHY3NmG4miqdsLC2Emt+1Eq0A0FA4U7kEpihYao0+38
354pZ97Ozor1kjLbIuXBwnTHFHIhqAloIGo3LgFhwCwugYcpjTuG3ZeH8sdqaN6ctjz1rmbqJ8LHqSRvrhtoxSsbJFsgkNaMs/AqmEmkc5zzDYec3KZh7AHE
Bwdg31Y1k2JkyFEL0mjwwhstTDdmqKbpvR2LkfjGPF5urcMjb/kViyT/hi4RgYmmgYFEDMp9HhHzXgkE945y+6AU0URu3nYKzOTum8XSnZWCq2OcBszkixqD
tZDEak8OdfitKThP8KnKtFFVK8r3Hp6emiqa2s5TFawgGZMjOO6bxEp478SUqKQWBCTNWZJFy/DlD6091mZo0aq6W6+tuD8fqvZsgqGxExcNB6YBGDVCYDh/
zc9EDJSS0i2JosJ/1SSfikKK5xhFMRkexGAhj9YycmGzJ2Qq+8d1+vza7u7m7gqqd3qqskmZ61BhYfocpgYtuoAoDE4DLAPWn9bgZqlQPbIF1qJTGVIX041s
xs0RNsYbqU7y9vc5a5YaPjHE0/ss2a1oOzTpnqn1pyeMF95ybOSAPSAbWWE1iFKfzcd/wfwW5CrdwQXEkkephJI9TQkfhxygTk4ExQloVatK3mKFUsj/W9Zq
TTzhr8WCf5QZR/L/Q75Oz/TExMTExMTnp4p2P9UkykdZiqxQYNcgUQTgh7yUueqaSmHcdERqCYFMOmVWWUortZgrl/hptw5ihu3KoBsf1h5RDhtGoJPnZ0kj
qHCIehsJjXCiuBtyrdNUEtVbZfUBTmNiaMm59HDgMAXqztB70Ow4oR7Qk778LmvSbt6IbdvRXFNdEQSY1OCc5bpKh8C0Nz7MffedfyRXItOZlylkjK+dLHR1
eLlwsD6YBlcxLXbUx+uBzRlxj7nKEeDmwQMRbu0oh3RDyHkcn5/PekgLTHgYqnplZGDJExAaIkkGK+gK0FjauFSb1zOWHPCYnf/erQ/2ocEzNXFyj7f+lPKP
8X/PMlkj+rEhGOaLIh9J7v+j1MLcAPDs53wCcTc4BqiT6GHE6IErC9saJ9TSficVknVSSrMtawyU0p/zeRqzj/Laxv/Tzat8kQ9yGUyP6KOjz6WN05doSfQ4
A0J+0z8LO7Q7t09wzfTDECEAd6LPixC8gLZ5T48Hj+/3Ticq2ejDVk5cO9STb6Ybs+2N04pilXPpw5398n+NOJXa++eu6Xy6JgjqdmC6DaqmIasN3DkgMMOT
N7+zorndHvR2FoYgOiK/qPcXikKZEqKaaLMtXW3G2kLUV63MkP4upYorRvBtQcxRPZZJH8f0/HH84GcYSdLI0VxFSqpZ6MkzIHIHtstRyUDs/1FT4YA4GGJs
MeJNRbI1AhHaNRKCFlQBWgp/U7KlfTfi3lJop+SRuv8NpaVkknhxsjhtf1hiq3JHlIZUywfKNWDyxNNTJBZSe2J2rUSVU1hiKVECQP1FH8qiREIQhB6iefqh
f6s7eMgqidWE6v+x+Mx2Yh+Vn3GZseh3s7uZ5UVsnrDDgyZgIccG+CYclsCAMONloOcMVTWCA58X9sJQjRSlLYdxIrSk4WST1pudunJuRyDA4jxByOaoYlEV
2AazSHpIVGqHapJfrjl5ebf6XaXW1nQ9QskTxZ/isUjaeOnKaxdhlDz4+rB6q8Y4DnZFUwT9k+fZw8uifvPum/G2447Tj2vzyPf/wdEdf5iI/CWK+nsMGemS
e8npdN6/pNsVuVcYOraJYU1Z1gwESPd2ZYHCBUdyl4OP16N9d50fZT3ZEn9tlWWwsgpSRGCB2YQLZw7NYoVMR4ujZO1zlZkXZhmzFkh/MR47qveWYr5gYfxZ
y/Nvzb3Kng/QKcocishkWBtBsr9yEPRAfSAsIKBsbBSoH8EHEVkEF+ZNmyrYBz2xetSgOL0GwqJXZQhZEnuyLUJ+FRpUpQ45xlkNFkOYoISILC4UfNdcb8bF
/Q7rb2pOA7FP5ZG1kknChpa72bbPqunTBOqnJZBj03Ik09VDlZwpDkKlodpYkU9Mkns85ldmdepy7WJXbPW/P7eFxWm6/fGg+mzt5BW3V1udkSwxW/exlONN
4swVVilQO30asiOIT6VIn40/HBuJsqROFjax2U90dVwfjGSqlJYVylTifh8ak5LPjlxO2zuQU0Up336adu2NnPcgm6ZKVMWUMgwxj32+MhyVCjuujzY3LDZ8
InvOjhcprXaHevZlyBwS1zvBdMedfu5uvHUmJqH7O9m2zc23G4vXRaWkt7ZMfEcU0+HXx+J6e+3U+NOSx7+fp30NieufE0lcHasj8/fevaj74mCD433MHUZE
h4ZYW3dQ1gB7Njeyjz1PZ108mRDHxTWiNNOOjGMTskfiduG50jOWljbcIre9wo0chrbmctAVy3SyVl0XaXREuGDgjoGDeHZJpkSg6YNHowJsG45MFGiHJ8da
d3B022WdhrHkQnfVjabJybk4suLGuvduOtmzndstgQesbLlw9jAg4yFgUGDk+fOCjRoIDp1VJ8GGLK4qyyuobGvItJZ0Cy0codE/dOVbQ2TfxOryaYzaF7HZ
bdCwPh8YbuwoocGY8DzRRYcccmIYuCDRYBjl87MIW1FabFBBLcDQCXZYOcEd51nKPOt9nDAXTFj0VJ4ks5GjnUklooJ7xsqTtQpbIrRwtgvawaK51V6g6Jl9
wZuvEdlEdv17zvwoWss+CT4HEQOaYyqcx0+zmIi2baliJFTYyOcoRusEXrQRtiCZw1bl+sBwN53IygulusVCVFRwRKJf1ZM4eNN6YadPjtzJ09zqJEDY8HCw
4YYjSk16MfXGRThj9NkN50O9YCJoOYnwj1GRSzCuAgBrTRzyWGjrtOfP8A8Mr6LkM0aM5N67fA5aThnj41Rv9RRlW6FK6fmn7Pev3fM8xvpvWspliMozPX81
wlKlOlmn41scjBDznPe6dZTTUQo3LDwy8VLd9lcHDWZTHoNAWI1tnbjLvpwoo0OmwkEHrptGiVX2TlZ++y6cppT6+ett08Jj0YU8Mqjh2msJjGm8rRtNDsgg
YQxAw4hFsaNrfyN0Jjlb1vmB2Up/h+o5lsO6SwlSqUlilkTuaw1JSySpSqsFGlMUk1qSlaUapMhSjZeemD23I7Xand4KWS2+TJmZIYpFpKlkN0SZRbGdeLom
ypKEFiEEgQCKwg9cb/ac46gZyHCvhFKrcD3fkLfDhgdbWHJavCKIBguhg2dz60FO1wbIomiScY4jYWxUGUmhPipls+0/UjN0QCBD3BrQmkbdxpfBxAPZ2s9r
sofj6lMJ5T0F+q6p05O/JyFseaD3czsDTDcBFAm6Wyh2ccQlLpqNqGpg9tOMRM1LkluJ3FEdjTUhMtGigpmXFFOqw6MhCOnHdZR4hgiMxhVTGZbFKnPWCuHe
onEV0BkFwJnChMzF5EAYyalJqpyIKIY87EESgEnp3CXPKa4Hct4L8NdQbNFgg1Q8hkKDBufLWoxIC1k4N/Hs0cOx4Qed3qjZ6QYIq60QQdmc7WHRLjOxASFz
OSxkvTYjiIuJ5EzkhtrcBoEbvAGAunvfw7M+vdMdMyPODLr27w3HTO3prztwc5U7ZNccYcR4sTZluZ8eLFtCMIpGCv/kH9oUI/7P+kMCP9gf63/cCaD/tA2L
DhP5hQUqWbCmxgP9ofyA/2Kn+4OTCYidwn/g/9s+wn/0P6Yho9n/oOD/8D9PDD4O/1/6lP0k/iH/rn/FhT/0HZ/Wg7C9KnYOUX8B/DCDdIwIBQGEcInRf+8J
s9lRP8K6dk+lSa9JJJdBT4HCjA0jFAcGKg0B+H77IP9IeA+gf+oM9kkk/AHkDlBsDwH+6IP98FrUUgP/JpGgf/8XckU4UJDaz2rz
""")


mcts = kit("agents.mcts_agent").mcts


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    return int(mcts(obs, config))
