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


kit = install("_cxkit_840bdbde98641b74", {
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
QlpoOTFBWSZTWZbtfrcDDa7/gH//XWhZZ3/4CAAACr/v/2ph1BwAAAB9BU+1V87vfZt3nuobrI7uXZ1l73dJ6PXvenHm3tpvJTzwB688CngDizakh0XPQUt7
3lfTyp4ky76816vfLG5F2w9XH188b6u77t1vdxXNj4nu9cTYy3L7mvXubdd7une7u1rBW7ujvjx7vbdXczGtbOyfJ07G9x3O+7rwvtO6wennvar7s3U97JEL
0Pt3Wqz3t8083vuV7g0Ut9ukqfAGoalBSsJprWH3n0UGvfa97e6AaB9apNaJbVqQU9R7M13Hdx69zbfcN1dZBuaNMm4O+9lAPW199ffdW2WlNCj7N9Cs20+s
pc2pRetzufeNXeu723vAc6vWCuQ2eH03vX3G+H0KoAFD6ADds2LdwDXbG7HRvPvg3MfTXV07ldc973PneufGxuwbqmdzqLVV7vevauXQfbveOxzy7sxWdvd4
JU8+b70+3fVRW5fdvB9dd22YDE5Yb3Og+1X03L2ec0K8sos1tmyxtM3wAAOgPoOgO3tvbLvc6TptDn0reql4PMOi4DbWQGwyHLly1Hd3GK1upHLduq6EgAkI
TTWt1ubOLfY97bbR47tzoTG7t3e3Hobfbvi99V3zb1G1GzDxzve11E99vXnfPPXl7a7MAA5UAKbkKwnzDd6ao114b0B0+93PMq+mlzpzpaVp73nN433ty1Wr
2V5znM8t59u+vu0xZ9se83d7nUe7d6tnnu7G9uNeXu7bt2rSF1pDrROtFUnrrnghDqjZkhhMwEOmHXQzsyEDTWndjX3anrbWJjQknpqnYau7pc5sGvlvYAMi
j7R7dVtvmaCfM0B2zreE46pexfXvemufO7s9xbpX0efI+g520bDG3dl6m+eD7nfTzk62WtK9b60L7b7bs+vgvRbV66efFd2t5aMdrdi1c211HXc3NudffRcq
RSe3qtGkBvenbedCnye5N2Pobu93vXp70e+9V9ZevFzCu+zfeDt1pLS13tvPT17i9ll9d72pPu7nW7Xc7ux97PPcNN274XdJ1Zdueu491XYK3bZboz7HXXnG
iAcKqLowquzdtSt3d2thH13ZvbVD21BdzWcvXXlx71999e23tPl6rr11ynWr1tmU17HPde93utd9rwd1Xu4kFLtr6ve+91OsfQ66aOi9mgr6ppT187e7brrn
VKF3cdCn00evigNAOnTqltA6+b3Hc7uoB66e3nd2oVSRu7jTbuN7zgADvTAOu497DpEAJGzdNV610AA3rXu3UuwWy2BobKzr3bdjggSp01EOvlKzS7SZT0AG
7uV1z7b2b22zHrdB3Z2alAvruffanp7ZzYaxazt757pKvYPXQj5teS1Z2z1d31q9p77XZ4KAkaCzdzunIbt0HFXRVLe53V6471g1p9e+vd2+vu3xfYzTtvs0
Ud9tHo++zRKT3Pc6116ZdEptosz4c3D3nbt7eLl7bvbpOXrdrWtstD7sVporWgFXtl21HHW6qqOmvJN699Wfd7Ru6IhKBBoCIiSSepqaaaDQAAAAHpBKaaCg
IiSKTeqaAAAAMgAABJopCCJIqm9U/KAAAAAAAABJ6qKJoEKm0p6gaaA0AADQAANBEkBARFCQjTSbVNqep6QfqgDxJoBjUCokQQCiJQSRoaNPUNANADTRoA/1
V/P/Lfzat/ha1/ds5baVcWJoCpKwE1NGlpatSbZrNtFootqSZspraZVsbaTSWpkbNNUpq2pQpZWU1ZNlLJMJprNikqbaWlsSqUqWSmpqTVGotrJtpJibSJJq
TJokRKUUTYZtJpNqKIqk0ptmytGtSZaUlai1gmbKWlLRtttRhlqU2iksmxaVltGYRpLa0WVFLVpNszbWMmwG1pKmzVRWJKFJLSMsmyRQ2IpTUpNKali0tGaa
ZsRUysak2xkTUmjYxRWtkSlSoqySUtqllrS2ppppjam0zSWiSUltGtYKaVYZtCZmtbG20lZLWtSW2oFBmNoo21ma1TAtjbWg1VsWSk2ixGxk1QsqxttpStpN
UaLJbSVav8CrcWo2tJsbUlSbaKCqLVSmsypKjWyVXJFXKChBDCJmpIw1pZTJraoq7m5s2qyza2siKiIwiUhMKQlFq0shi0TVaU2mzWlKtJkjIVpKRNZlajVS
lqVS1irFk1toqsimrTUoxJlK2ksSGys2jWySbNpFLMpatxVXMtalqJLZBJVgFKZJIskRliNKVKW2ssMxSVJMsohSokoqLCVaLZJckyEiwKSIlFsgqYSSwZLI
gn/E/4lAp/7VX/gosGEIKkQYKJKqW1NajW/t2/nrf+r+b0Af3q/80h//A0g5H/ogwYf9UGj/v/8SUI8vLJJI/skwgyeP9Fbz58/Fa34tZslSmH/OpQqf5/4E
P9p/L/jG5cta5B/gH/ofQIWS3bmrf1b+pcv408AACHyrcrf7fQKPlI/9lwhFHoGf//3/fzs/0d32/9vVOre2VQUz/27wd6t/Q4H8KT/xEMf63ynQmy/h+8iY
T/uP/WkUUo9JCESf0/8La0/3KDx8paISWEEQRei/ZCp+h/nXf+PGQdHdjEN+fkPhZdhlUwsg5QsSDGx0lQYRcRyYnRQSFO1V2WWXEXFkCiIQWRjeBX8k6scg
Ua5ZtzUKm2FuS4cPGIYHIcjRY43ko2QPjwXvmEhNcVpgdDoAwJVUELUiWmWJsl1AFLo14tBVWkIR4EIQoXPGGkUaBtWXUElSQ7KJbma2svOa95duupO1YdN9
FxXaYzRTIdNDBSwlGhLfmAEQ/0+N0OBDl+cO+SPosK1C9h0IP4vMvnsNzcN0MKEKc60GDC2cEMkcCwgGDkzeg4sku1B0FhYNI5XDKwKl8+1lzqcj+LuTmJU3
5k1xsr3WTqr0W6IHcslLswXTUcWlbjSjhlMZVclZeDJ6c8UwSQuFI1XZuSoWSvLkdrLnb9n1YdYYNsjxxKSHSTEoilyo95k55NGHbgh+gztitEiJG+si2l2S
UiTJKJC0pmCBN8c2ehN8wT8r2y8D4Ds/Lcs+cKUv8IYnQUCVJIWToHtNtMhmW/R91VkbaaLmt5IzMYUEOoHhJZllmz6kL0/RkMwnFDswhsiQuH7xbLQkAoU+
HAuOZfTm1CIFgZsQkXW5GCyvO9fG7ThpoRAlMwHA0nh+Dx/nfxDvprUtqqq7Lct2yKqqneCchw0JaMfdOuCBtoIw6DHwEQnDBwhTqLOy9vWsWnYbHKNYYUhi
BQNPBhvGgq6zQUHL0RpOmsWrpcLbbF9u8HjjuOku142x75Y8RGCKcSKUpJOw7gnJCcODJZHHPJzVoCeYkqnklR2u5uijkxnQUUjjmYJciWHE9Nx3yNprnRhw
o7Xps4ncnZz6GKkRKY0kQ+2KlLCFMCIMEzKmjqJDjZmChdsk4JJh/NuHFl1LWbVUEoILoqKwol3wIRhUxKnIWoDww2dma6vTEyHCY09hmAkLt8kgZtUgCSYo
wHYkIYXBTSm/VL0Bz1RKUaV6xKzCCUWiUdoHEOrbV6mX0d3KocSn386OoHbUzmH8Sd+UopVnx44ke1xl5zzx8yzBTMJSjoEefLGUTJJ4Nw2bwY27akkJR6my
+ChsUuKKTumnehze80fVNU8PDDtXhSb1py1N21WijLFejqyjTnDA/wbGGSojUrBEHddepUed145TTK55RedVxVtV3vVzRQOOhRxbEOMLKcMVOFnCiGIgdTTh
0cf3866RekvhhKyiAieGfLbJBEpE882x+cFGnAhBIjhSaItzUx35JC6s595IGYuOZIaA84qy0RKk71tGkiJIB7535JjnqjTvmHfT2OzrGsGFHFAUocXwYZJI
WP16CNKrRmxXvBnN8QcnXnbIRtknCo+e3yYpw9iZFIoQyRtpJCciaZtUfOqIYYaKO99fLLBDAyFzJIy7tNM5barSjGbanOiUSg4poGLpajqwW3A0JSGYaxOY
qLJI8FPtrWzpTzMihXy28J7MV34xFTN9DE61WMxmW3AVi9+97Q6erIWDVKlvZDCFCngQQLF9TEuVFmLFFM7sHtXUveWPD3gfeDZuFtlEZ6hl5f502GOweWTA
m4H8DGT6Uafj6PcWPpbRnX5t1rhOpXrycPntSMGhCEsUGiKHMJbuEVVijlQyovxsqZJSUfPTt2Wp5BHKqkIkJiFfDeEx0TlVK8+e1ViiZPemM4UWxKecnXNI
8FHN04tlOVZ8axUsiZNMSTKq7b5EMbFaxqxVcvXdqLumJmgDgVF0rYgtZN0gdZkVqGuOmK41yWce32IewYBT6EqREe7ExX7yviMOM5MJ6yPOjgQizCz1EpRg
iJRh3vHTzt0Uzk3uYOpR9RrWjop4MNx4pw4UoyiUxzHDhSlLEeb70fEXqTvnZpVj4ooztjZ87OOMvlce05fbsVrbr+egnJMjPVDo1imbcYO7U3LKhlFFOk/d
Y+ur2QZ4RDlofiHZ08VjRWMeSNU5+XhyRDRYRPePMrWA789SVXdW13vkETzKUckM6umguCvIQeKDvGsE1zvB5x34cAUx7YaoWiqA7U3O4aW9MTa6+d7u3xvJ
suPHrU9L4U4cViZSc7+a9Vp205ReY9+2KzGKDSDetW4GJCSxT1hrg4tm7UEdw6wph2bsmNNKPGocOrhksddbam5tiqm5OpKe9QjNMrz6anltRkG7kFChwl7i
xopeaYRL2zrARUshUFEUyDOcxUxumGsKOhAXNLF5WosnL5BRCAKlhdpYkbxVIqJJUg5WtFs9+Qkbq1XjnUa5e6SqoJDCkqnLqMvdmSZViDSZl3e7u7u7u4Kl
Nlm6XV0qeZu7u7u7u7u7u7WKZrDWkpJtRFsppXJLvb3dNNNNNNNN3d3d3d3d3dzhSZw+Hxxxu7u7u7lq3kzWGoVu6NMGm3SrJTzY0yTJ0zdrBTk4aZuXixLK
uWZmZlWaIu2SqvKvTRySI0vM3Mint2Y9VWxzk3c7muc0VDskmL2h3lWa7mpy3JZAUjNx3t7lZpaGoEVvW5NG8ri1KS67n0dzqtzjI+HZOu+Isu966LV3JoDL
PF6TJUCULATARrwLvQ7CCph7LdU2NJkKtjq97FNjanYaBoBIBAirmOslze5nI3JXlhLSSVFlTsiYxWDvvTyOttTM7zNZp1hlfPjGrOaThUtjipHTOjR7OXjk
+J1JIqxEFKkhyq1HbfmVnJMZdnBOHCvj08vLTDmapW0cJPB7R4PRw60OnJ9G0nauXpg5fHs2+mnw7fHZ9aVK6mTUsm30w1K9F4JolbPJRZB5O5TvolHQT15o
QOIjFiRHAQpYg8FkmmkflIyc1w4NK2+O6Vat/K0nvh3TL6PgF6oaOaCgtcYi7zFRVXnMmkI4i17FYXl6mCtGq0Bu18vSmJwlrvQM1eTg5REKHDGt9eoaC97Q
WMKByaPLKtZy+r0rFpYR0VVVQi7uc3aQqFS9r40EgyXulAKuamBIZVFFVVijM7KrNFpjuTPO53NmqtssOXvQxcWzlKmJocVdddc1vmmttjddRq+1rGIOmc5p
dlvjMUo0QKWMUo2Yo+1VnilVmY0VLGM7a1KS+skrE2lbxexbNMROYhr3eJ3FVowzUV2pi7Ytak4rdaKMamnKdNQPXGLVbNHsdHil8Z1FLlpWzsU3R4M/fd88
6OfPOi297DvjF3vyRJuq6vcrEtVLTw8NUcjqn9x18dN/O0sMrjjCbnmEXrJSV1U1Pmt8c/Kt932qHS4p5NJdnOT4/c7673ztF62tjr170077C8cszuRsnJTK
23OTpnot2yYNcyPJ+drj3MjE7jwdFfKrVcGOKzSlpbhtqPkfmOJV4xwulrz74Z26++pPzu/Hkny03nGl3xqd8X986vbXXNcZmZzfmQQULhKxmZ0bSmN67hlp
ivMdGwTK7vd80tXIkzw483N9eFV50Iuz1570xz4et+NTvi+3fC1xiJq7qr7lb3xF42XIeLb1l7nByCvDfB6nJ1mz3LVeouRtGEq2DlNXac9bQsxDUNXjm226
u/mVdzl18Wtc8Ce8cdHBPDTOVM8VnGX8a4XPDddV5c1ztLk4NrQ6iwgQifhhQiRb0vN1FWDgEiKFrMVZgutBCsK4VHvG7853fG2zqq7CszeVOaiu2kwb6Urj
G30+CusmTKrexYvspwXNK1thYjURrZNBiKDGjGy0Fm0YnGc4cV27nFXQM97GzVqlKYxnj2yPjNXjtHak3u/veMb1xr4eF+sYCAQPBMgECDkUJuqvcRE7jRfA
7RvU3Z3fh070XZAdBxxzRwqaOkmDZjV2k5HTpWOEGTRo0IjnSpJcwVQ3wVkSAYobNljZYyaNmThQqOHXoWbwnQ8nwyYiWKXA8anySNQhIFzciWcLFGSG2cn5
RjEjubsNp5OjydSYnJOIySRwqG5+wOPLgzqUOUZj3KCcDeHD32uLMUDCcwVKjJS1ac02sVXgsxvDHeu2nm8PFMWcLuvaplgaz656dScGHgzXQ6rOGMm8aNI8
NDYbPRNSSJrargZxg9VvWE1d6Xlxs1TKRFm5nKNHnZO+DbSc+Uu4KWJTrGEQgkQgkh8CyfI6s7umwWTODyvJMaYvb81PPOPOpw8K713I1RtTXRDc5m4mqi14
palrRUshyrfQsxqA54cGYQ65R1IwT1LodncDBQxYRsQbwC1zSHh2sh1Bj2dvlyHd+/c6O++Y0iOumqduI6M26m50iOEWAs9OClsYp3lTrPykPQnAIJbrTFrz
LtYva+1Ayj17+tB7lj4TMMKKS1VlLC1jCSlllLhJWFwQ4+3n73796YbMzeTO11lb9rSYnWryPZ53adO7xhwIfnADZFHaQmRgxMS1ZLKRaqBE2tJqTlc5QszL
L4p+Typ5Sr04ZMbTbhnDTblJqSUTvwvvvxPo8zy+lOmF/NKrlt9HDhXNcaqoQ9qrVHJ4cOrhE0OAVG5yXyWTDfiWrv09+X52uhYpuqFh403FRDowHm+oqy7I
jbqxOBGSMSfjHLZQc+5Fw0k8sOA4Li8BdzgMlig6LHBPrxJS8Tw9uXb6ceFb70d7XvStPKPgxPVNSXtXVLZlSmLOfXtwbaz35mT4SVa9krfSjkMGGaQWIKBG
UH2ol0yRyPZI5UpLTZGvmZpVxsyovkpwow9YlhWOZ4yizqYNTqm8mYhKJBEx2omY1l78mGpHFKk82fLDdRuwcMqyuC+fKTYsGlI5dnZx2U4ZOB91Xgw1z1LX
yft9fNnkw4AQIiEebzDKFCSBBUkEi98yisWKCU0IXX0ZtBKEkTsyWtUKhCMGEJeFjNJeDHPXvWcqZiSSZevlj3vzVyEIcQUoY1QtPm+NZtvDYSSSSSXHud/c
K+WzQQJJJYezHXcTlcvYLn4u9ABtNKlxXIG5y8bu8XAa804KzghWCRGBDn7t3auUCSQAfrnP17crrlcuAWqrz497Anbp6aJHVg1YmUWUfqndkc/HDUPFhinv
yyWkZdZchFA/ECxEQ+Xz3x1kv9WTIoKCwvtkyxTy1TZr2v1tjgslb1qd7XLVoKjSXKyZTAWXQQwObLHIdBAhPRU5JR6S0VKqi20se/Hl9HlTktoe8UV1DIXN
hg5D0bntiNR+UatwmLfpSiieOBI1O4WSTRpphwodeHiOJGbdydb4+tnUVRVS1wTNtG9adFKZ2EElh6aztxWdFLMKq26gwKl3XFzVThWNMalhL7zoLuZH0Ed0
fS4JWuTRTyRCCg6LOYMqBJroweIYejlpjRYIELcmHgzx2NIdbPYPLzyFgoVxc4Cx1RXZvKLUDQXClcHfKuTBTLeVvjBkuUSqqQK2B10YwYKEy7qow7wGQLl0
YTRo1k7XhCqbNDlHlo9K+OU4YRrv76ZkePHKL0wjwyXWMKjaNskWsZy+uc9PTrn888NdQogp/Q54FSCqWnT9KUAwkDDVsZLlAHk6WMjhchXoFiX8LkjijCnY
eraFvehYqbueVCmWLcnhsUNBULaK7FwWNmpSBMnWq8uz119vPQ7HxUsqVe7aenDh4PO4sniQ2IJEUgqwv5388ORrYtGmlnIzI6SbJJqVFLDjJlU3UySzG5qF
TehhyunHj+PHocPiYXGSSy1lFS4ZmJhqMaZpWKpaFN4jcptDb1gZswVNspkuYmlMmmYwssWBomhSlaVitaluhp+/cTcWUnKdZGXOalXBzBXBRpRADsmcQ3MN
6KpnibTa+/rh93wcSdMVrifTo5uQb0bEcGshQYhp0cwwMUJCUMRT33yfbBykT8k+j7QxAkkkkkhGzC6wdzztLa9ifvfNGyP6J0JmEwoEcZEjr6VXdkSkghJJ
JQhP6i+Czp+j1n6+2+bx9fr1uwMAc58Xa/TdGr19Pi9r+B1I9+ewiereKu/hNyKYXoeydnlw0lyKlUDNXsi1coNbr2ikwKxikeNWo2FzFU3nkZE0RPl6JHJ7
SNiEihIvjfG9x3Zqv1TaPT6p9Y+taNtiyUuz6fm8T5np+ypDHx7EnpX2PAY0pg+vzxPqyfdC1aWyqVdffIeOtJJNgU4qoSQ9Cw7Oi70NcPGqKDQh3GFOgoj1
s3QWqrHTYE1yJA3SKYDUaHESc0Ny4ijTTSM7iqIGC69pAUHwwbc13bCgVWquOVc0mUEC8AvCCwm5K3NYqqCi9pRa9JhfnflicHStKWZJ8LdaPivEVJ28OXxV
dnTly4cNOHDz40gPvyE96W2ra09q01VxtpfwMH8PcDdUcWOC7kUsUAaiXQsCXEgksSLBBw69OPzlXC7U9m3k4JUiyWpVHOCNSHuSmrFIWCihwPh7WO+thcvw
TG+vjt9vPyjpUlIpozFKseCmfvXUwhqsL1oHBRBUFU4wMCFWMLflQ1aKTFQcHWeZuci8lhENEEE42kQAlHPs+Y2+qTOgqBGgtXydw9+dHLcEd7hRCHRxw1ur
5Sq8sZxj9N7tTkwb0ieopFJZFlJKLI+Od2ePb8bv7TlXs24dvhyh7alXp0/fnOinKWJivdmj5j4335LliE8ZHLdN/JH1OSgKDw6KwclY9nppr2Z+4R+24/bP
06+jR5lj4wjvc6YIgo68FmrdEsXJDS7LwpOpDQSVM2eFdVBlfKIjhsJOoZKBoG10QgRDND2WQT35OU2aNkSwk3oWwsFIKWV5s2cMeY9PD98+25jltiTHxX5t
0rpJo4dNunTp2xJ2pjrLeDtjSnRyrp2qNtuHJXBtw8Q+yespT9Jr7QAAHirxXz1cLV2569+bFeNtfq1r2ta9rojT5vv7+bz8vbvoAAAAAAO35vGriF90xI9P
Dwxj4Vq1Xxpsqvr2eeHLlwz5HTtpMbTJjtnDTSvHZ6fRt6PDkI6QHfAOh+eDgzt9OoiKGCg9KlURcxnN0MPtvddbMEa0C8kH4QGxBGzAXJggsQAnI5yCTpy1
jFREKqF4soIQogcDnd8dp8HdGwDYRYJCEH0YKLSxVkPhJWKTQokVKGaDEkpEUoY0TTBFknFSMLEyMmJFUqaSjr396cyPhwdw9n3JIzYb1c8BoNhoutJRdE9j
QHvdUe2tVqsSfDsh6091sJy2r0DGw7yLotRQisMiZKBPeUHuQSFSULKSaYlywyaINIq+KZDtyw3wOne/NbmrnLJy3to8ZNR6w0Vt3P15/My2tKFVNc7PzseE
31ZDxIlh7Puo72av7cYFYqsUUXKKLWNJ1mHvoOKTwKxovwoWHffrx4ZLGitsDoKDgbme5ZDkywXDVg8+D2e3nEuj015HUaFVzzTirKfDqNQLQ9TqIYCWS8BD
rHarhlo9uhIM65RMFsjiiie+QpYxB1CojAwiRB7UGXUM3roZYMOSPkGLUfO4SCLLswfzfIXa8VwEgwVKuJgKBqlIxRlqXRQuI4yJx734N0zHo9xBCp+cvT1j
O1kD7/TarbUL+XI1lxVxj2eoaO2j2TmNN6NVw29S3Go0OWFO2Ijb21z7cnSu3Q4r5uTcrUqQKKChkcUgg6Swh1SDcOO+J6X1owMPKPL8+uJpTTbTPLSfnG8h
nryYcaW3li4VdYGA48jgtMRh6Q5acLC8rE60ZLIpVvquUKNJRgyYhCD7kkaIzoML4Ik74mOnwCvN42o4z4H6Utae8GMJiwqLKuF70iBqpuoULc0K+3kHKkYc
gIsC0udrAWuzdgs1IkuxGz1vc459s7TayNVmMm/FpvUeveDqq6JJFcwacJuhGElDParFwcyUuGSdDZxcM51ffJkog7gSCu+aSG+LGOPbNrlzIgzqj4aX3R0D
2yON5m5igPQbwmrdcfO8ot9gw7A2sJZRLmjYxsMAcVB8WdTbLn3zgJ69BhJ9jRsmtYgZ9NNK9lDVkoj0cTCZYfMmwOd+wDOBoIPebesSSjrvW0BYCBBHZRIO
BB88r4u8eooqs3DQMMBQinvwlijEJE1aRmtb2G4Dzc4qj5AuFE55mJNToPXLgyhRZoOyhEVRkAoSYBXcii0uRqWZt63u8RERt97FFU99e/jhV5NsfPfTnfTg
ZPjvEZcBHqNWB1IujzofZzfBoepeEwXMrZCBOeqKJ4bKdk6NBrXs3vnPAa4Etzelsp7e80gY2LUS+DmWdmSy7eCuztUmvFWpiGGUr0mI9ER7TBwBhJykfEvN
LzYZTD2DC8DpkUpgwsmoRMgWsDTNEHRIXmp7aeXve+973ve973ve92tIPDzqvJ1wYCHEJGT3AGICGlKSQ6AG8sgkjjBba6YZFmxFioZjqZltvPaqqrTYOI6I
jqhAKKIOhRRHJ3swaCUQiOEYOpDQ9R3UxS558qqqvMNMEeWxcTBr+SzfTw2KD1GIM6JOEkEaINdd5cVJbHI/td1ySP0qTtzaPfJKVHiLru8yZTKM5mojOJOQ
m8BBR4Io2YhIBrruqk3qMM7TDC4FIzEYmrhYeEHQFmiJAb7anZ77ZkecddttzMvyqqquINDsknsHxOzHgnWLSBkegpv75Z5ipoJI8WKCijCnxYxF13hMqNHo
zlNa++vXfj79uly5cuXLly5a1rWta173ve973tmbWMiqOzKhkkdPpQGIupO1nSm1Fo4b+Uej6uieS6QaIvSSFdSiLBtN0KB3QyCZowlThldswwz57YyCIXDV
mSDbD3UOmxkRrXGcq1RqgrqYNjJfPTAZW6kVSumQNtRsavNcZu7vfe97OLGTgw+mPCW9WkI8x57OU6ODRxBEqUmTUhNL9OS359+67Pvnvd5JstSlJLffNXKN
u1y5AkDU1AhWSkZhC5c4mGTFhIthiS5Jmnu6nLgfWhWMnHzTR1EdTlg9LKVRZSdmNGmN0TFyxb56Dwn37d3yv7XOns9wqgPu8dZmyfAiC2RvMwEcH0oYZ4Jj
CU9dUjsiORnew1Y6mZ2WtwXBZfkLYJPTTENOIwG0a5JnJEhhqpCJAoRSFVlqDZJJ0u9UN0nBBskgTUqq0j0oRlRwaRiAmqchjbzMgj8KOy5t2dmz00cAnUPD
2yE8vHpW77zgZmPd8esAl8scZe9VdGHkLAWFKGO/CFCdxcQATx9byNhuOvPbP2b5bwnRU66baZpv02EAAx06KQBScad7saFyuyCQe/MuGRYgEhKI0Z3vdt8l
ng66zvTDCuLmgs5HfJ6UWVfYXw0tOuxLBmc9nOdBZ2CEWVUY6c+eIcK689Pjs4YDp6Ynk+MVy8vbr2vv3y5Hzj27cMFTymK5UTSQaFKgxUgxocxi6aVuyKpe
wm1QgThYtLFbGRWoQKJcWuTLocFDYopMzm1WowbOANS42YEAwKISKBoULlbwUIJwVno07zsGVxIdcZujDohCEBCBcoV9cFkUwYbG3MTarpcuRE1w8aBCoM9y
xJIo5imlTy559X369tFV5eyeEpK8rWsQCCW522nhkM1eUxgwWFNnDbGiEgUuEHBJJwYQicmIN56+WYN8njA6EciItFLTbydKxTs09Mddenr08dPLk8Kqptp7
U4V3j04ek6Jo221758PLYeKTJHnz3y4YWK+FBs0GyELmnu5fjj3RcoUersDq4f3ycOQ6CG/BxESwWHhRRFCUkHJJaC0UEPtpnCPnXtUu5d0I5Ebt76Dgv1g4
NgZXgIEAgJkg96vx08qFZmQkDoWitdc+TM0nWqDdIQkaSd2K00PCIY4OAOCTbgcO+KL96KMZwZRkRN2bMY8tGdvAejkU6m2LSUWnrUhIXInbnZyUb7158Kz6
cPZ1cshjCbmV0E4wo7sdr52yKQkMViyURgWw1VS2I5vpXPOD271iXXNvl8SjgOfmuNnB63C8YwkMgWQq7eknzKmB+QfAxx2Y6ot3tFUvJCEkhFkUN310IDsQ
pNUjDQXxAw5zqGV0UP5MrryI1n11iWT2tVVLVqVbZ95fm+P214L06pxoNI5dlOVVKxMVFKFGJkGdfnG1lsrjOvazxmngeMb/T6Jfok56I24OT1bnJ8sqRJR5
Rq2kuX8vvIg6nSDeDD9H2cCBNCmtlRh8kOLYwN9CbbybVVPkyFolBKLJvAUEkL5oZxq3chaMmDlEro0mxDOBISAOcqwRfOOOfCeBREBcQaASdA80Oi6BNwcm
EvWn6vMebjVVo993TxbaV53ulY8IhGgCxkM5lp2b2sPhXmF42IFCQRIiXoUIc83DFe9DvBx8JrRPCEx6wt4CMaYEJBwwRasRUQbYAMyxBbJkuULXvL153Lu3
r4AAAAABbbbdSeCQ3WYGAwMiMRGRH5EHw6kYeiccEoTee6NnDe0JqoSD69vvyvOS5EzLmYzlXZthqKjKilEoRKkJasiCIjHM1VfOsIsVkiMGszvN3MzLu1an
MmsTxUMq1JRuElBIXS03d3c2tq6hK4QEHW9soOToYB9Fy/p78Oof0XvkThJwjmtmId0/RIVJ2lAiBzE9dcERr5OLlX6vZ4ZpWaVm7LTK/AMVgHh5Tgn59sx3
0jPwSsbfQ28kqCriDhyhdE4FUhogUUGTAODVTbbktum2tthEESHABI/fnR2dQh3rkMYpjbZDa7bbbbbbbbbb9AKR60XznFm1rUUUVVW0HvY7z3tDmyOBeILv
1q+06aWQ+PNnht3Wm8apLTk4U2PeO8oXGBGa2OzAYxJk7QuGAwJg4fhjBIHkl+BRPfpQTl5drrJqy5aL4MpNS4PRsnXSW6lsYS527CXlB4a8ppFNaclvLpec
A5nMouddHXYtUpDGMzK2ompm0Ymi4y0NGjo61txblqVTYxZrqHHecduZJSGUUU7SudOF/CcynONV00tSmK78QpyevRpyHb1prMJtdKpRcUuHOMhWDK27JEsl
ImW4E5QpJUijk0/YGfgr59zz3MzMzPaDYMIggR1uTMzMzMsoIEHMhIKsclRc8ZmeKaV8jxDlRwmn8aYbCkuDFIOKcaTN3fMxWS0BKIwhCBfLBokkS57RDGIR
v5tV3OBMz9DedHK2OVoez116GDnBw9/aOo+QLb0+dGvmk9PpSFJFhZsaFOBQWb8UqJ5PTwgqpKHGboxiyBCC3FnwopUYfC46tnsFkHKjmF0Rq4s4nV5tU7jY
lgSmkRkvAgZNSfGeNNpDJLJE+mmxp4KuVkEuLQPDmdkOuTuEgcjexzfkKSKvY8BsPQrCgcPJA8vfBHYkEIuM7+ZOgsrEKZY6K51BjbUoZUXJeLkvEVkFUuHM
eIV5p0aNEOJEjk5rqI5FAnEjoMijZzq2RKhlGBUZTWg1TuuuXQH0PQdHFyKaPwk8o6MY/vJgT6qjEkSc5ld/JO5b9U5W9fbkRYihGHQFmW4o9YtPCzChSlOg
79rSifmFKb4M7wejFBPlj6KI4stlznhjnTpdt52p4RUqVjtwoIGHCqvht9is5hHBRvxYuhWcJzyMqEG9HJsEMdFkJpKHDgGjuWw7MoGPk853uNsYV7z0p2Wb
slZnDvG2ViZYbR4VDG2dttjji1g1j9p0cNqLBHhM+HDhwJQGhz6dmWHWSiPTtzR1Lqxji0CUWtEMkXYh8B7xFdnIwD6dgxllllkossswwOzdMOyygXMSREbM
z53HQ23VLFlUhjyqq6NN1+byI0qJ5Uh4e8JNqxnGlysDH4s228tE4cp4fEx6OuqxXTwdsVYiobwal0ppr9sbq1HhOmIMLFERaYFXJn1c3iv4IJnrqjxkkENm
I8l3wDOLC1qcFgNboQhmB85umjCUSIgvhSbO0TR1ju9omtPOCJqSIUeC5Wo4VhwxSDQkGygVF8WFGBTLRGVIU7YKvcgnLID3gkhF6wDKXUDHxJPR1Iw64fEl
DQOc5bucwgZK3jdqSoKMiPz+OfmerX6ytyLcrvN2hIiQ7UUShOwwOVMFr5ydkRLxchAqPI8mMVZjjEaWVnnEJkqe22CpWCDnJIFaGiZXx8zvnfEYGL4hkdTA
0bM91wNlJudbGWTpRp8Y1WG5P10jHerbxbzJM7cXMjJi/udfA4JQHfDRBIPCpJtpBh0prhj1qmMn/hPdibP95CiHhzoOXdHHGdAwPV7inpRR4FBY0erbImkb
VsaMKaStqmioQhQFcz8RQhYK7Fim8dlFDmaqCqqmRUFTVSRRUuqHSqqHSqqHKJOpbmCqVXroNaXa7auttqoYJ4JO5qUS65Fc5uS5yZdzWYZkkkmiNktDOCkM
ESDKtKGM4JL6SVBgYGShAaJqSH0MDWHktkuRaMim7je6VXhipWlh+0ypoouMBkxjBbC7TNPgT4TkxEIH2uN+R9MCG8P2nf1xLfr68dr145V8Nij2bKKHAVJU
1xGCFUSgLD52g8c7vZjq7NmRQihK+aPIPN4f0TxRcsMqiiqKoeK8ayLLFV8UyLuubzTizisqRjthinKo8fNzVzDKc14uoWS1FlD9Jyq5LKauS5NjUVSSaloK
IyD1YW0UJfLH7/NCfTqgpAhBNyor+GPlWLW+OcFReiIdHJVs0FJ9e3pyrby00rphk9siMvDJheXpTs4wxVW2LKsaY0ccOHDbbjwuW5DFSPwb8HyPBaEKe4FE
uWKdjdxaJWfPPo8zrBrFelKlPk9Fw02shWDJwUgdMyyOGWBDw4JQ5tt2Oa1tuTsOvAiT9kRP4W9cdBHGTaiK6uPzApzi8KBi0pVIraUQalKiCLsWUQQQUprv
z6xx0HQdBOiw4GITkw40mZFmSJigOo2FCJNCmZZDDNEDWlNNBNKIwyWmiysklLGawMWkxmGWUWIMRNDKiWJohWSNCgBpDCQUkA1opCFKGBBcUHWBYkMFIlNW
MhlGxQliCMtDYlDNJiLjBrJho+cYaOMWHGzTbVBeBgtUYKw4WE5pEZJSglGJwFdDbk5x/Zixw9FNKQv7e8i45zdeT0xE+LLKSpRVPDb44/np9b8QwhUUU8NY
HrMYaSt6JJdIFkySTFJVIGJPwhHPdEoumQgx8/MwvISwI9QSKCCpcVqzsxWSqlLT8izbhhM3IyEKUCwIqOlmGCwRCF4UEM6CqjlUxUPLT8u6aSttKiVUw6Ma
YNMVWmCpNI0jTTSjJimMJQEkxQ0lKWbYKJShDFBMUohQpKYCJjTDEtEMKYwxhTApppjGK00qSrMMkKYxQwgkoImKQwklMCYVhkS0mCoyTFoxHeyZJJSlKaWb
aSsYlYp00dv35ZOZuJYlebe1XtNFRmbJZMlMAlEISbEBM2LJKDKWLYgGRFW5SuLSWzMVMmUyyWSNjWjUZKS2SylkpNtJsmrJbe1NriNJGk0aksYxUhclwRo1
uYy5jZVwytxoi0aiI02JtESSa5e1rlUlLtyU1wykRiAo+G2VEQUwlpSgmSiyrty7Lsu3OGkFJJk3IYNAtEqNBBSWIDg0KaQlLKYSxJNEJMaFElLJTFDGKIlC
1QiDDAhMJIUSYoJSVKUoBRJilhEtJRBEmLBExlVGQppSGLimGVk0YysMIRiEokEQMUw4mpSoGGGMs/MmkqieG2ClQqyWxaFpODbBVTSlaYmTGKaKwaESJBTG
MYRKJVQSJRCUiUqTCjCqVpFMVUqqVWSaxjFGKxg0aYm0itFSbUVWKmKxS1ZW2lYJoqMUVhgqiqY0xWMSFYxI0VqkrTEMYxMVpiY0VVYwYkokKCCISiMQTJMU
oIoUzF0xiRhhgpWNGGlTSsSq0wxopWRkrTTBpUpRNFTFMGMFMCYogjICIYRuDFNMGKxWKUKqlCokpWUkktsltJSytKlssstLJWSWSUpJUqa0spVMkpbKlaWS
y1JSWSUtpKVJJcuVJaS6UTQoxpiTQrFIqoqUxTEqJqFTSlXo4RjRtrCaaZJgK2YZKYLZCiJZOhMIvC0rbKaaTbTcYrSoxiVhWzGmmKU0rRcmra0zezZ48Kr4
rCoqglZcptk40a3K5cklrwoyTSlWqiqNMYw0VStIGppWGpBghEpRETBSxQRNKwaYysVWmp2jtS1FlFWqNt8U3GiSkigNY1JqjFYrUlo1WSpKNZlWQxUGxCGi
qKZjUJZDIbZkzQQilpJGAZsJCDEaYTvqxZSez17ma+cF9iJzpPq5u7NLufBDL2G0XrtwiaiamvznMFFL8JR0VneZdEvyhV1Nbh0eihvw+hI8M1dM92yLRDJT
ylH+TutEuXtXARRJFyKkvdcHArksrhcUL7ozZtxh4VVlw3zNOjqHzcK6FdNuy5jFVmEsx9NlzsmiCuNoRWS7x6uBHOShDW/v527L6n9O7uOlghH5zx3apqxZ
ce3uVYuXUtRXFfhnJtqm73wt4oQSz4b4+cWV9RwJPvvrfe+KDOAppFJKInvWNcPipwvhNFLC7n0pFKaMOauJk1UalqoTm3hhQW8ssdxPBI0Ys6sIyNBa3NFS
kZQ9nJso/faZR1vXOMWSolZE3XlFl1DPJ8yqUeJHCXSFpXVYHVJyqjMm1R1pQXkcBInWikkZE2EH7Ao5CqMuj8vXZJ151wSg5dwVK8GKZHZwrUiKdJg3d59P
A7eW2ltsxT+LNwtjx5z3pqZXj69HU3Eu5ymvDvHRWohmM5wTpdLaY5OVbFbLowZDsou7G1SHcwUyKH6tcU6CgNuC1Ue0PSds+mPw5fwfgBUZbqzcq8IUQTWS
QXihtdK+iKEHqkKX3nPucjMUHSsIQ0eV7cTyDtxgsN6984VDkjIioh7nhgMAkOyRRizuplWagxPKYxyrCaTDZUjRShBC7RQxGMcx3WwkENBgOoA6aFzUrRIP
vDmvFd+o306k2JOUbaNA5DShYKNGA5zDRjbjIuOTZ8hha+UvilOV+35ZKb4DDBo7LveelSbOzutvjpta1tlZlOXduR2tay6rU8T55eCaSinJidtPR53MvX2f
vXgneDxJnjDDs9mpcMJoe9zORzvm9bLTk6OR6j2fTJkxKYssS2y/szXuPsFS4lGWMcP2HJzy5SidiaHXX9MWjHDwO+RulwPnQgXcrkc7GGNSjgzOd60ZqzZ/
UVVdlOTJyW3Dk/jCaNcXxJqsba2YbU8MYxvRxOKvAVjabbM8NpwVhUrZqO1psYJpTlKbU30UwqVZaLHI16ezZ/HXO+O/XPjj+O68PXr+XjF3HDlUpVVUqrLJ
SzZLSSyiaSpS95Vy2uQpipJVV6UwVjAqsUtWFMAU0RCiIYpSqyWYKFCVpWKoqiqpVaYYxiYorFlKJQKUKJjGMURCiRJTFYpaaYYqKqqwrFVTStK0VFVNKxVU
VKkuKwUpi3WiCCkiIjCiIDJSiNGJRgIggiFEpSUxjGJSIgy2SSWSbaC0pSySkwJQxSiQZJgpimJgApjCYNCiaVVYU0YwqlKYqaENASiYSYSIMIWgNNMYuJiY
pAxiiJRJMUAwkTCGNMGGCICJBEwkyOIlgYwUEumKVpitGhisUrSUxWGmDQ8sxbSrVRVbq4wwqsULEBEeCYwJYlMMMICUsmuXOyTIkluyS5JSzty6szw66nxi
pKPXheXVW9lgpVq21AxZlM0YYYNy5bkrljEqxKqlTwYxksVY/im1RoxSTgnELwoSpClE1ExcMKCqSqmKMVVaVporDFYopDCGEmMYxShcDMUpgpZiiUSmNjGM
Cg0pAsZEVITsQG1TYuFZExkClQoyRMkLMhQxIxgqYqMjJCqlKTEyGRKVMUowwKqKpjFYMWYlq/fu/544nk8cee/w+j6VyJ17O2nhJMY0aNBXrZjSqVik4JRE
RExSiJTCYQwiYTNNKxVVU0UxVYwqpTGnx02bVwrFYKYrCqkVnHPJ6KdmjFtSWsZC5CzeTPofwrxAkcqfYHIFQR5qSE/qwywjuwHVRJYgqcxBkV1zQNvKQcTu
AP+8CIgZgobiB6gQNQA513jX3nv95xyvkQGvtALuCP61QlQA/0I/+s/oP8j/iWKP/oNEHJPfRjP9hzvBEKConGsdWHFRAqIwKfrkk0eMDZoweGn4xUlUxSsY
h5p/vBwdW3Fy0w2jUsWTKksov8Q/q4bLFA8Fiww0tMkXubhkWkP6CHgR/rZ3nVz0rFPRi9hoGui6FFEohiDQjkKGEdHaxpOjDSiOlQ2F4DYSCW4bjg8cAzGB
4Oyuugmg3OA2UDRyEOpz3H8J6DkvXDqonGdCU5onWbqJBdE1wsqYe+X2tuDp6jp6Q4SR6KTlRe3V9/vnz5m+V4dUgk8R7emGK5np+fEh4nr5x9eOFnko6UjX
rD1W0pBkULBoRSTgmZ1q4cUHLlnwKhRQI5gV7LkIHsRhEYRRyeEr3UOgzcS0Gz5g/GFZLSxoz30dF+i/0n3AWlkrZfXV9nUzhBwm0C5VdaYxIIB7JEN4qUeo
nopVYlhmERvFbxIkuPC7JIEiT5vPLz55eZERVQTh6p11ToY9GxxORnOU4nCrXu+o+eHrGHjptq6S+VOk6KnR15jpv0T4towQXIaKD/AMlgkZo73o8NgwslId
EkDGWpkaUBUzQWYNMACp3QptUSAsldIkOQDtAMCkiq2lYoPNBlJG7AJ8WIv+7/V+dc4z+8A9v0IfkaLCVRCENH6tXNgsf1/rpUri0JCQsHFIkhE0FC10JH9u
Em3SKVP7BA4TgMNxzNEyZaNPDbFLhNPkUVoWr2CUUUQFVcPRQpgRFWIiI0pS9l4HCmMTGE6/uTd8liCFB6oYNClKcWM6SRSNmrMH3fKOQvDQV7vzwLEfKYuW
MZXEdrKq3PqZNL+vfd9XFnhDuBY430wzsh4UHwDBkw4B8S6vMN3dNKqn1o0c+Eas1JVTWO35waPI644NOCypEPBgPJghd88iwRII6BQZY46zRYoapHbMGlkW
x0961EgvRQlKbsUZBDmDz4TB8yp0dU+9BQ8uqHsGHG6WFzJZIMRKIlJOOmzRKseeIdFjt95HKVX76dWz3p+eLEdGOtD1rrHA236uXeEffDzxOPqY7Qsj4ztG
kp3pOdGcI/zWpqRouJReWHamq+8Gjj03592ez4qU05eE4U+T208sjXBkmqHEPjfHpzeWX2fsncd9rDwo08qqjjiIo7gsMCiJKKeIBggdFDxB1HkJ70wj6Z6+
Ro+rP84PVnDgvlwWah3jAJUPmhTr9KRSdiHHDDhjDdMc0nJqbcKzeF0LLJszvTknBOB4lFSan93+chSQeUE/Ad4lQLJVREsP7Yw5qWqRUWCqxtq21ltEY/Dv
h8OdM4CfwHqIUMOXQiQ8CYZxmkSiaVUJgVcTIkegYHDPdltKdnJQxy9FKDNmoiarYRErKLJWVEGW5qjGLqNtTlvdrRV8vZomgt19DJOTeWOMMXvcjDSVtLE8
6eEosvNxKUOd+y8DGLxq2vA2sD3w8NCSisOHQgdaozhwL1uB5wNqMhBUDzSSnBKmYZOMdyFxEkxSZVBv2eB4DQc6S23w3DkcvDJpzY0aL1xBMXvnr8vZ6ReD
h2YsbBrN/hRwb99HzgR6TwywNkpDNsAPZ3A883gF4DPtgxcI0mqKFeBaXphed92M31GjSRRzagGW2ZCBwUYBcBcgUI32QqA6NubCGuDXCV2+BIdY5d+e9rO5
PumtaYfVaR4wyDckOlagms2tcOYTKS5lOE0hQUEYHAkoGjs6E7OAlTKy9EVQw4pinZSkZIeWYxhtTbFYlVpWKraG2JMQxVNMaKrThoNtlY20YpgolKCUKJik
xbDHDGmEKwqsVto00K0YmKxrU0qafnBZTY2KVkkzirVWNMxwmMOOS7cK4cGK0wwyTgxJ1mPJ588TPzWzxmck4Ip5icZpzWFPNaaYVUpp20mybeJhzZKo2nNm
R8UbClXy/r24aN9JtXh7cuPDk4aeFiVVij4skxdLFKxZSycaftE2VFFqyq/iphQsljgsxU+99vc85iDzumhEKBEJLwYIosrscMwQvh5kllh7qRzx00VPiqYa
MmTMn1/DHJTsKexIWVBqj8T1R+mlIootUFgvOdylB7MUIGCIksRIhMWDk5hxgpEElKCkSjGCJw0wmtyuWaSV3VKNGBNGshIgzuzZsRJx4GdEZmQr6/A62KcM
KetfenoNL3Nw9tfml37RKc9/WvfSu2rZn/h/Qp0yCiqLkSSwogwqC5OK7ix5XilqGrMKw+mSFuGvvhtGqT0iq5IH0PicjVipIThndgA/NyUjgb500pEtJ/ZX
TIORb97r1v5mD6b1y7/KlzEeAwHPRLFbwVzzJQ3qSql0cNKDReg9h5IQqCUYDBzRBQFS4Yl4K899RtNGzrxZvUlo1ociNFsNaKMwNdfPW/pLD0NBRg+FPOeM
nwgbcUpiFOGlPkAtFf240jCAJaw1uKBy/Pp/GR8J5Tn11WMxMadNORNJNyFEwjJoWynaBcucsD9WUIoGV0YS+0MF4hh81W0zS/Ls0ZEnymc+GkdzmdteNunM
ejGSnCnHV+UYbcJbhtp6nHnsyWKiJaQEVQU/QOeem3wbcLmxgsDpgtkffTRoKikfOWvxH1M4jyTRomkRURozuJtRibT87164MkWEEwHZrhYbZiNixydlnRc5
xk8aDsOnLtJdcZs8p2TdCZSXhhMw9vO22/fcZom5aqeDup4rTdYcmNS6VjTDIvaPR185HG7OKieDorhjUg2sjwqR40RWbKtnPEZs4YliuoQcg7NVfvipvGB7
IeFOU8rGS6j0QQpYW2xYpP4elXlI0nhU1UR5lQ3DSpiycvBa3HzbD5CSM1F26r10jKksnTwplnVJYznk2HLcI0iR7Ol2ByFmBDBJUZUlCJR2oiO70qSWzWSB
kgyKYILiVKjk6c9OXZgyjbdLCKhCrFEsI7ikw7EJYY1rDlQcudTGpMCqaYTKTdA/3mdiIzgLaIiCVPP7G7IkxP0nXitsYeLGTWPWmtLZMp8Vi9Bth53MelYp
VVW3xybbG6jlZrt4ZGipRzN1ILDLR8j+PmTZhHGVKVEVwLKeMtmjYmshzXl8vXUgUIywB74WHJGM0aycQgZDBzMasIyXE23FlsLSfxjPJUxScA2AocPJWJg4
wCwrISEhfA4BcwXPdOOBiuWQIvLek1Gi5wvAsQgiIiIiIiJyGYPLD0+zbBjQOOf2vzs9OPOE+780tJZNLhfLMtkrkcmsgYwMJIsnebXkFS8EgMSMBZUZMyMV
JFYFsLEV2+Y1FL9dVkacLhZbLLPB4Usbb+uPCZdulSU2VkvF+LnZpmiqebZGLMTtx5ThuE4LCkrLIbp6+dZYUuYciE5bVYgwex6MEDwumPI7vrRjOSCVTfZw
Y5vzaynWBB5N4IGAOIIcQjW/bcka2iWL6zUSaIcRpM0Q7iZyUWfoG6z3YstnAAcHAWELCubb1cDAEHMVXFEkbCWbRUcRAb2lp9sZpwemteyxEcc7YVdMsQyw
IJUUZQ37i7EOWEl4JSQwYlJ6EEN2bnD0bVgnTDQ+yMBDAxuQogtgW1pQ7IJfgxZDogK1BdqqqqqqqqqxnUwOTxpunDgAhBg51fF7eqpQMSVo1kkYhLw5dRqK
io97OJaqrS16rK8TgtG1mrG4yFlW3vs/NzgnxZwjtpWyEu6AqrKrk5pRG4YfClxzjg1vlvWvZjitfFepPDaeGIZKdsKoqnGr5Hv2iNUqyL8228PRjGm5t+e3
bTt000bOCuGOG3Eks8patYarUBXoiq6gFgArVTEXNQojUITrj4Ez7PUn37jysuwmfAmnUAso4cYFTjAi87rBrctG1VebLFWQXZRykEbCKDR5+1c6enfjx4d2
HRw1Izo3KqrFUpA8WNYMgggw/hQsWYthYilhK5wWhgxS4wIJUpaGFgawBIDGO9siIwNhUoEJCBKifnPtFaJkaWN77wlyHVfDR8fPDCX4ukNiNxuQhegnRd0N
0ofJDJYs0OURPnhN86Navq5ktyDFCxoIRRUTaoxcdwRlRNtiYG1hae2RiyLZYk+p5Y98Szy7bf9TqX/F9TURUG6OuchLlxCMrP2SN0SMsInj1kG7DnMJaRlT
FBDMZEVqCjIEgp7FPCbjxjXfHnHXFjKkzRqnkec/fsVU87c/xm1b3mjyqUpps0UUWBu2GgooKAvvUznJnGZm7vJn9+FzpXOSXU8ScHPFtTyVZqMFGdXxwMnD
uk6mmlKUwT3MShShYDcdlBeSYaEnKHZ1XRRmTxMTHPDilHKtE9Prx4eGdEeyp5nU4mMY7mJsxhh2ZEkgfA2G1eu7WE4ilc9Fb4nAV1bBjcllI0+MIRV1zqz1
D6CIn6foCinAcD0+Cn5WT/M1URwr4skOFHI8PYcn19+fbl4FYPy7iVcpuRbpQtku3bFFFDeWclKUwTkxKFKFAa99Dw6/u3LzZiguVMj8ttcJKxSkp5suoHA4
O+CJiouJJJGEZDIkJJCQN5V3Zlmdcy6tmTwDC0JMYjpODi5KrVvMrgMgY8lu50UFKJKaWzJwneTWUc1gyDkcHEDCCoOIEQVM1RUyGc7BglyZrt2XRscqNzC6
KRdyVb5ssqzHBIq3bohRcOJJJGEbDIkJJCQjQRp0HQnch+8nvFk61bIel6rM/wy5mf8eOE9MV1WliKqqXFqmfGeaykdK4KK5cfCv5Xh4am+iIUUQdgF4Ka5m
9dihtNh6DXaSlH0syc4NmtV4I8c/PxvpLy4el+dl28bkV5zsx+byY9p6YWYOeynk57qrFKGFRMOK09fQXESaVWZW9GoVy4f3Bm3uijcFsYlToKMlz0xe1PCH
JHYP0YQoIH1hgs/n4v5w3qydeMnoFh2qeHJWK5YxpmFjg2w2m0n80THTkjymxyTg4ettpsrKtVw+PDbo7cOHDhw5crJ8Tpwss8Ro6aLKmD1scKeDDCdSyZWr
MsrMGXGbPeicDksq8JwnLuSRuGWBNA0PfhPUrqlmupJinUcnSTK8s4OsY8DJWKqLUJYdhJpkmE4M+HgjbLOBCEIdnBoopKMNLYPurgfAzJJEYDODgCfljmnZ
+hNHhg8+35zrg4Ir/0ZP+1hJ/lkmyrEqWKUnx6yaiL/jDbx/htsJOCLorXCy5mPdLWC5k0agqmUxYKlTI2qMaqRkZlwFWi/MiF7q0uIA5D99DU/W2EOgmKEq
qD+chthokvNpUfgcxG6PoIhQgOpizlgbhp1UHWkWciyjrxJEjFLGJDUuzrB+nVTiJW2WhRCxUEBh1hMDGDDCW7ETaCMFlspSwspaG1IoWo2muEj5TmYcErOz
+4J7KUmOQ7Br3jK4ElrbjKWKGeZIzoMpmikUVztzlfF9c3UQqrKr17EPbDKgvTRUHq2iGFmBvo/gJeKHVo9N1w4qIt0cTYpdDZIoU8lR173YaR8kSIQgkiTw
7aTgr6+NHbD64To2p98zk6q+2NHh6XAt3JOOuTgnWQzCGb6F4HgiSBT5vsV4Va8MaFaWc5itJhj/NJU0gwkT1RxKFBc1IEwFO1MlRSBgYUm8V/fCY03Q7Qqh
aWA8kNERcfN5+n2YLC43v2yhCR8907EGxCkybT9IjQv6chRD+nYi7OB4iHDI+s4LsOwUI4G/pMI85M537+9LKqrV+lxcMY692qlqjFQiSkGC0ZSUskpH5/W7
yp2lLz3l2SMpDb25yZNkpMDI1oMptKaSmYspMoLI7ert3LT7+Pu+ih30ddhVREnu1D1aiftDY5grBkSTTMTMhGgRlImkpJGUVGiybFClCJoxpNmaEEsYlNpJ
JE1SyMsKJfeqKWyck/EjCIOAZRASGZpyIsKIUaa6tzQUYYZskCkDNit+oUZ9nhZ2hJydqIgjNM00yzRJMkmokkzDM0RKSUaSY0ykmw0mhhNEZMiKKAqMociv
xW813xImiTRk2JZZIgT3rz3dPHK4ZGbMkySyMzIKSikGVKMTNLMylDUEyoINiEIkkhhEpJSSUpJI7XfV43giZCyQZNJhTZTePHLdjaVMiimJmFsWYsqJlJNI
LEbRjEMYobeuXNyKVoUrGJw5sRBigoxEEQGaZQtJGDJYkTJXx4vPnxt5haFTRMiTEDEIxogqjLKk0UqaYZLBARTSGKI2lJAjGASyt4uhqiJLbcu9XIxhCCEm
S0jL6nJdNy+qXbeluRUmUoWTLLGpDTSjEBMylSEiZQWSkgwVAwPeXJLJJbJaSSalJMpLfOnKShihNElmZlCZomSmQmQiJGJjKSSUYYbBKWkyiSQ0EjUY3azX
M1EkzFlJt1ywaY0JozGSkRMw2TSUJZWVFnhWctyzYkbHZQ2PR2nM8IXgT4Cgkhyy8Oa7b7iTfk4aFNY4U5bbNTS1LLbLKLMpUaGURleLU3VoMyIxUiRXq74Y
kQE77Sfy97fMHOqcQOgVPClYV8O0pwFyT0aSE+dsTbayaVL8MkZTk4s1nJY8LxzpzXfQSmmmjRSEIaMlNSotJZMkEYZJoMmmYxqWUaReuVyVKhUucswssNpl
JmNHSmJZThjKSKIxT5odhE9x6TXpBWCp/DzssCUS+G3RV2CX0Utl4EgkLLexNh6u17JU3jFIkUopQySZFUxTbEbJEBLJJMkoYmSipFipsinLebe/fGSZU0zS
lBMGsDBJJKxpZAyogmZeucgogmDFkAshtNW1z5efPi802GEzKLEWQxpKyykkJCaQZokj4j0q3ppueHEIdDIwocLYBsrxMySRiMyI0MyxUtWLFguw3t5jJxZz
xq8I0sJvjYeh3iT0dUUT54aDuzIFk/POKMhTJmizKlCQIykaBLJhCkpoDCpJSjLZhkpSaDQefF3lnxwVvWTmQcZrFOH1VrE3eOumqUWwZGJDQ0dHI3zC5BkC
RCJz32GLdV57fU61Xb51L3WRpJosMUA0GUlkrJmJaiqHZ3vEmxoEWUmBFkmTgBbu8NChvlhVkUEFQVYORSYyY0kksqEsklSYTNLDEjJK9tt45dMiGNCbMYVc
pvFfVa9eff73L55V5PODskC/nr1f2Bgs+oGfTpTclk9QXUd9YziDgw+DjoUQUUUTANvGeKjZkLMEdkmHcIERkhkMj5LrgqQZRPmFK67WFgDqo5jDMx0VQ7jG
rpXgwpdDF6K34f5VXw8dD4ng3FXF23lbVVsk0xj1EySsHBptKNDjG8SY0mMVpVre2yxStyzSqLCmpj2rDSlYVwZJNKcY3WGppqaMTZ7nEd+OHTlxOorUlaYq
Y0aVWJtSBBJQSHByDGT+mMuiRwUKTYzRe2vv2ebCP4UG0hRBsahe+U2B3FXmINEPszgXIzZkkDPnXR4/nq77AqECM4sj3KyfWNkqy6VfYrCag4NKMZH3SeJy
4F5R0WY3wfbuV3YjEcSY6cZ0qYqMVHKqqaKnaYyERkiMXhwxgTQpQQpQsyQSUmSrKk0pWMKK0VTquTD0w8r/efPeoY8H4p1SObJ5LA9MEO7BQY7yZnzNngoD
RFb6kspj8dxKyO1PbUaVS9bmqVTSxyeueI+uXIcqYiFJJvybI7Lw1fFkMJCmj8JGopMpv9OE859ceZ+LbXR2bccZJHGlwPxRBGUL6Lup7JVnbClioTBQb3Rw
ug6rrnzzuUTH83Jziye2WIFtNQr8GUIiECBiwWCgqFCRz7iv77y86xGwBGkngspJKJU3OBByWz1SYj3jw+9b0QUEGKGV3ZMDywhYucGDebnTYnp2HpckKbc8
/norww9m5omMSPcm5PnCq+MNJbCfXdn43uHqr7nt5+a4NPvJoeuqZsoTZ2dhhKkDpeAwLV2guXN3wNyuXhw9vWeP2nlWnkKjh5ZpUrKZPJw4TGLKMlFINUOE
A/sFgY1l6Xs5ZKbSVOE0wY0t4aDaNp6SFFEAIq+zpsqJ4P8snBZEk2SyGxcl3yUZBqkMJsQWF53/cg9DqAjO5I2su71Pq1N18NgoVoHkhRUBVZblsriC62BS
CVDZct2dpTcxzKp5unJ0h+ka5gRya5OvffaLNIo1sRNSl6OceTmKYlsmRLBSCEOZsiZsJmveQjvpLeOrIPa49VHVJSeuH6cXiBLM79ZV9cMGGxHMQuEkkAAP
F4iuK3KV2tXm1evFe12vFq8dr8V6u3Lx0CQAAJJJJJJJMmMUXETBlE5zBc9lg0aRBQs6So7TURtXSc2xmfgFmJ9HHKaBkGSigXsrjUpnU1kPDo4JoiXWtuiW
HgsTwEy6USIPMGRYj54pp/OhzpZmEwaRjH/Do4GyEYI6BEqI1RzsnAh2YFRULHDtdl4dStJXi96dtYwejHn/fTutp09sfTeNsNxo4aVtvRsyvCtThjCrHZ3V
XrwxWcueT0zEsm3j5nykt6WVGuMZuArPvNH0+m89nYWyN89pRMc4UDSqoIoLDu8ChQj8RJghIXGg9O353756EeJ9QlHPeLs9kcOPQwmlFIlTc2HQQ+9Z0FnR
1NohczSHISfhA/jDeg9ONpaXvH2a9J5964WUuHpSnhY5KGqWW9KTS+zZzligf3P9TL8+H8p/dk/460/wGu9ii1VVwVdTNDVzVBg0SWMqZCo4JTktWSXliHJM
VVShXEKoVkPLzBNX/jX/ybeiLkJOKo6BMUUlUyWJTNSmTRE67tiOcweTD/NN5V3NCemsolVWYGFXzrT0kxYi4uSzmZhIZJVw4lFA34fRFf5f4v5MiszR/05M
NWuf+b5XcwriyNro3ClhTd0fXB/Gx1gJn+ioEoon95VpISBGLP++8b6cY/7LVt+O77bU24Y7a3Ct1LLA0tyiSTw3vfYcXvYM674Dp6MjRgzP739nljg+vruN
OZLOmj7c/PPSsaybKcqqqU+rVYlfVabRz2+adcavFaPF9kctJKmv8VWJI5SxTQTbBbVUEZeGlwvwj8RVKEuevPPDd9gvT3MWYbXIKiaoUIw1VesK9EYODlZl
AuOq6pcSPDEIEL4DyV2d/a5toLhQG0f/MGf5BgTt2o/IUqHhGAwQPsUPJaFEUKWKFRVxTFjtdEqMo3UtSWpD5Ud65sBVqWoI0QExBW8RZEWobqgz5h3vEf2n
xVYYxX+T+4ni8LIrX8l0L/SSdJrwZ/5WMJiV7InyKdFiHKIaqExGTHtpGfePnj058D6O61QP4g8WbJl5JTDZQ2N0Qh7ziHHwxnojJTaWBcm7eBYREl8DqVph
WHODOLQ9TZ06NmXk5E0MOT5WOgiHyINEsQTIZzqO3YuzCYDJjBVVoanjhaw1dKIwwoVFGL0IeR6Zx76L3cmyjWwwDxQlyKNgVmGOgjnDlAc51ut1k1qwLa5c
J0LsHHOO+rqUQyOCWIdHOzJAyUFdy9h9Ur5a/OvGvfPNSTbQMStJqT3n0+rfztWOHDy8N/1zXiSQ6sSFOhYWgJCpHo0SmtyDVBEVh95M+fkT0diI/mGZmZmZ
nCl38zenFm6Kt7oUYcMD8qjsX1+MgHHp+BnRHeBjKmBQaeEgZuhsyGTCzGLBUtWb+rKkwPOtjcP7fgxbL10/2BU8GGISpcoeH8oBWGRHEUUYkXoxv7VyE5pD
9i2jYjZtjLcT0+jDPQUBQd7irfG/zmmFQ2UDqvFqDIHw6NSwyOKUOMarWSefOB/5KnT19T+OyaYOHp+2f4VK7THg89crMxhwl/5jvoyNuuudv6VwKNNa9Cuq
sg4omA+qOmQoKIoKB+iHtLYQLJ8YeJwFf2ZpU/n92A1FJ/OmQrb9SUGHaijdaioiVPBgJNMl1C6r0aC9g2fKLnKPF1VnSkivZLlMz8rQppepa9Ydbt7AV99c
/CowcFQFYnitraXCwuZewhZ/cUp+7snokpt9WMJ/nbhJrOhK8P175EzqF0KzqHB2Kq97b5upxWr1ohppSrlRSvuyBT6WWfed/DfiGBRlCjWUuh+DERg16ZhD
6f4DPrKecna56jhR+n4CNLhQMBpQIRWeLxgz4ve218U6/JOGdRthqFTMfWfb5ucvzpPj/tDrcwfRkYSiMIh5pibITuySMKsMMmB2CE4bBG8Fg4p0OnjrOKod
pRUWBi8rL1yTUmyclbGUyFMBsLsiPYUTmRCoUTBwW+keCF0wsFibIo4PJN2EQ4oqjHBAE6ROGGtCS46U9YWNgfAnmeXzo6L9BS8FQtkaKNEU6fMYMmARMT1E
mBN3up6GgQ/R0lzz1JCYGUHPJgMhkVNJQuO6HzQPXF0dgQC5QpRh+vlVD1i5i1asnbho77ejxwtm3hxWzqZHCYXxNwMecejUjIds91ND2Sw7tEzTvPhOGIcE
P8mKQUF65WxOB0Q4axGm01EE/t9oTYhz7hP5M02MSGBVqP4s7bZ02banJzIJji6o10+6IoEiLCPCQ6Ca6CpOSkSk2mm5cWrBA8LWblOApfGIXYrabclxNOTO
DcTh4pliOeOM09OMWo3xInCTTZZH8+aaNnho66q/37hDIpYNzMuW9KY6biXRB2DIug+kc/f2KAw55CGiEMJfFMLuhNFCJQ0FfhWLfTDiwOAcEJqIhksnoQOE
qKIbilbjTnzcNvXXieSyNK3Q7v6LOrNVbFu3EgPk+XBZZxJJlB2DDvuefj0jHysxr4cBvm8w3HiAZu8wzAZ6bC24i0jgoUuRSeBiynPBcS/wLFh53o1qo/Bq
ieMs8J1v05tYfRgUVCZ9DNf5jQ8E78M6OhCA4EEdmgg4xjOMDo2Al8u5excTAhoSnOUCGkyiiEuGnThwyoBZYRIoRWSZoo9LWkCwu0TNa4uD7T7HFNMRa8LF
YpWJoWPsbY2mipWGmjDZjHDHDGkThW1cBNlVNtqrGGJuNKxNPhY0qtqwrhFUODNMLiP644NNsacKVjdVtTRojSg20020xgWKLhYojp5humwQYj0pEIKRX5JM
Jo+F4TGPamF0N7kOYQIQfgno38Ufwye3u9Pqhm+Uz7PJYe5NVGSnLOs+FHjTvMyKbr3rAsD2jRz2Zu2R0Q9sriTPDCtMeTQ3yyynCUVVVXuKY/kubHErhizF
bb6TaMaJ7AEmPYyTsRGIMTwoqhGa4SGgKYsozDJMDCIlCnYfgdG87XJV7Xm8zhJspslkpRmbJSKSpe1r7ty7oiSW+fPge+z0zPNfFPh8YR6Uk80OVka+FiPS
7UKlKgz1modGIvgGdoSKISjj5QDYZsoOQ8v0QYQ8mw05NTz5nvWjd6Eej6L9LAiMNX3OLgstDMOmlCSUREmGfOfGsJTEHMhd8hWRmjYUAmiIhAxCjqM4xQNi
HBIIJULWl4XtLVxc6jDHw9DHnvxOL1Ou+c8QNZ4gMjIvxcg+JQYZHe5JJhqZEdRk6uHD4xVPbbClPZf2E5/ASUZUQqbJoXT3CWHNm3qMaabanrznibnK1GjK
izFTBQSRinilLJhl3gWgYvAebALZZqm0qWbX/V3vBZtUqlLEWIUTMsTB4bFGcTiUQZBAsZYW0U5LDXEwaMkQZLGHrnWA6Fgk0qHUWIJNYofQpJSHJYQ4rFDt
HtM3dqcJparTTNWLY7OQqI5NMU3OHBZZY8BYYQOBRD4a/wz3xet8765wdAQ+R2cjgYMCBAJXkBI5RhwUsDjoKEDoGETDLAnTyRKF0o+ZGYgyxCOIbEgrp83z
mbgIKXq5mus8swGnJMCJL6MdlFU5wWXqEIyiit6vV3xpt2Vcmt7quxGmgkoChDiSPGw4ANzSNeDUX1wgcS14GBOhq0wQt3+bLAYRS7BE2kSOkx9Fc3w596OF
5WMdIYqSYVIrjGSNZLIwmrBMWKh8cGmg3g4gTR09x/HxM5k4RUq9dEWwj9zib4ZgcRgmVcYyxon+/78nxz65ZMr5laTGX0aZXhwn058NThU+K89lEwhHNhNK
SXHlkndHJpoSaVpsYCm5rWZE8+pIx2yIxkZHbWkVXqnarwaChB/BX0Mx2WTTCdnPh6CzqyRPnKpI2NQhWCSykWPNaWS56PJU9aoHEGi1kgWKwDt3csJYbmr/
oIojC3Cq4phQXDGQHIRPfBOigOcJ2Fc0nHDku71/PHe+ZGyDUn5r4fMAHeG2N7MqmbyUgUV9OCucAGhu0AHlSREbmHNBBngDJ4zCEjrsm6xk8xRsm5c1nQJH
IFWsKKOLhXxVAR7ERyiQ+KjuidN4ykZCYedDUkii1U7M3tRZTddV1TiDcKgoWSLEslcT6s0OcMfmd3BzfeObs7M4w0moVZ6P3LwnNcmW1ePu9feEZKtXyZrv
fsf6fxElLBpTjPVH7uThpkmAenpkSHxSJ5cPsP6ts0efCck9dcOutP576hHbHlXDEwPQeQfqpYMeB9BThXwH9HDgOB5DZyHLij9t+np350oUFSsBYgzo3Frk
LkLA3DB0Nj2zDXYR24/DZk2Fxwz06QXswAeE9R60rHB+shOfj40RxFR7xHpAeExaFHRzj1XKXjvOoiOvJOecFKbWEVhSm1hhCwyiobVAQ1qLCgzAYlGRogUA
RYUOJpxDCeOIySI1DiyYdqJMRTjyhCAeN9j4JVRxB5wZuWweAX31c6IRzGtAcNiDyBq6KaImTAOgGx3cyBoCJ3oJYp2GgVyTN1OAxcznmi0aw/HjQL0Fwf4C
A0PkEiRJIn0pKkflKIAlZZBZyw2pFSCCMEqRaUTGNLaKsVfhtq8eMRMqWh/SLxJHOTFVU85iJqp/phH+HvjWlkqnvmb6ZJD+0/U/r5hPpDTZBQf8D/3lUf4F
j/QsP/I9A56pqIBuJLUTSP6SqqlSlULCj/ulBgpCrVswrRKSaex8ct/JCYmqYR2f5iORRtk4WCT+P8YSBlJItkItXMRJhlkwWUUpJx/2sNaz/qc9OGuFTRwk
8NG68jNRkQ/D8sByqFmVmFJbXCQcP4HARgcOHR1Mh2++U8BsX3ml2BwL6QyUQoYUAVjtX/sxRmJqIgQ/VJdgRVywGA8RMj7g5JcoeNmyHZwKaPdVAi2DIwYZ
DfO2C7hWBSAgG6qRpFCRdKBx8YaIUJy3jJgqVPA+3HocHwsg+d52vBQt9BRtZwYV0E1qu3a+CTnYlBxApU1whhVRH66mJr2C5wski2hVMIiEZFvcszwBB3Rc
sJKhItVSVVBCpI/Ekp3vWXXNr5TvyqiYWBzGUvSdbbV5sv7CZ+kwjMSGF7xmZ7ukhQ44xN/9jHKQov8/dYMB/qT7sMm3yIn25j4/Jgi/M1YLRZQV8m5Mtcr2
lmbV7ta4plLLZma4fngqKxGDf95emnkH8ilKqUq02aTk8YFdx4kfxxtrckyCck6y+uA68nsCTheTo1CJbJNr2v0UChne9a+t8UD7C2F3eRRHB8+DgJYsA9OC
SoVCRlK2eDENfl3zvw2qbIkK6DZa4QiuS942QU/P3VhWxqgAVyqbOc42kqU08F98dD4sSYpIJ6LJInvIDQq2yS0z7z0pjqgKiImyInhYMNx1gpgexbwUqIvE
ZAOzAUoNjuqQjgxixM9xcBN4TWilvBX8P8Yg/7YgbR2QgQIsCBDg4P4fY54Go/y35/43OVOZARirIlWJVSKqVYUs32k4uueiuobJf9ok/f2g2faOiBIouBlU
kOGRHED0IIDmmC4n51hzB0qaOH4eF/FUTQknhAxnxSgu1pCdgkvQgEREHeAs344KSp9FoWBACLg8pYQJPFO0bmGHcmEckcMNqb6P41pjkypNSP+O+j+Ym3pT
CmTksYjAM0ZPhKEM9DldQXvjQagy0dfkB5BfVKJ2ielOzdKiX08om/KJoTT+onj9mub6Ix7eEnTowbmNYeckfW948FzlHCdJDe0jFdT+j1/cyh0fn4cB5DsO
D5tfpjNG4SLcOx9EzASQQTZ/j0Yf4E2OhLWSS1kAwjqS6F0hRanqWFFTtwwofMJ0Un4eq4nw1hHHWqHATIfleVI2shZVWTX+DDX5HKMqbXd0CoxIMFZDpJgJ
UCADyDIpp0YOpo++JPH4nI+bN+x0F1jTy3OZEWQJI/iyvyTZbFigpqNojipckQIXYTSSElPi1ZXxBQeCQkZllGZnPbWcp31kklA+DnU0ZqGalgSyQFiiq58C
ph/M+2uRM+h+BOOtfIFoHsK4CcgHEVHQ0p6x+PR48fho/zH86NE4YFKCxHtZPqf8Tkf6ThP6nx7Kp2rP4R5hc+pT4WPfwo0BgWpaK0fkD6HAUZQ+QSWOpJ4e
MqwH4lPB1VUT4b4xykOqqKUjj+vmtQPh6NYX3SjDbTaDMyrS6qKq+FV4rBVUtep4eJmhXuGF+ZkNHy79ujwHmoOir4O/Fuzdt9v5lTDokr0Rzh/h6JNJICwX
x7Hg58/12Kklqnn8+Bs4oeyAiXP6yOJL/xZikMLEbrFh8/DgakjtUwqMYMkwZMcP6YmJWm2WgwUDOmFU6y8Zldk9RgYVCoMMAlPfne77xQwTrCu4KDh6Cgoe
gkHphAyb9PsD6MchxDXJizp1YWy4tTLHIXgcVPlqK1FtxrWrrl1bKUGFfwHugoeesz4NQ678LdyT41R8tSlMh/ZnEnLA/fPUT0hUWWtqosbSj9iXJSojJtc9
B2p6E9aNsrSwulzNaoa1mU12EoWkZKYUSk2ozVTk6Hu2GnYKjOjupgOdIdpUltGWxGzwxgYhnnkHxPNLMFjDCGGOR2bRK4tzlaU877EXHDq0iq0pKFtLwnh3
3phMhmGRHakUr1OhF7pYUVEZFVkZPLNs3SiSmEpg86hejhZ1VbBtZNYeHfds8uMokWIibbOVS0uoLKeE8FXsraI0Yg+I25ZGqfPnwT58H4Ve/Z17DgJxQUFG
LPD0rSs6MUxibgeg7T0lbFqBVPlqUXGE1LYUYKO5J6SRF+Uiy/MJlmEzOeHng176CdsiyIOO3uJ2hVW2i2yNpoolRO++ypRilYLY+a12Kr5eWzGKqlVTyqql
YxVTvuwU9TvyehmyUY20+dna1q2ypFT5KS3c7VPBC+XMiNtNdTO1LoqV3v5Pc9jA8gdtyemoJaVbVpbW094KCZCopWVXO5DoPYxpQ9lpqnR53YJa0pRCsFKW
104w7LU9e+oHYjB8SkS2FW33bkRtKKw7suaIlSlWlU5WysmBhXPPYIZUuV40lLe/hpjm7KQh7raXuyiDrWxMIggIJHc77SohRXrj12Xh778mikfDvsq1to22
jXzGVOhnGJqBbS8oallOzoZO0Oc67qouyedTwnmWUyCPPHtrfGgpURUdnTFsyKZkzynlgrgMOt8dEhzbIZJJIhtNhCSTcvec8trRCog0LR1KmBXW62OupQrR
NWmGo4pk4Ho8aFhgPHo4BzqWv7OpDoSKPosKJbRRZ6dqCIIgp52JPAEqGApXmQEaZIp6t4B1fzznhY22nprm2l1tsupWI2tCpESGKU3fcfJY+hpTqdCrE65E
F6UKKXYJ3+hU51J8ZyJ2d/OTAk5B7k1/fx/0q6ns9nMP3Mt/FnporEbHOwwYH4Jmgym/3wsloL+RCQH6GgE8+YDIVCwOGTooMgjHBPtZhBg+qeb4Cdpll5P3
r43rg5ZjwTnyx7BuSd8jLYwvJRdMGADwLY/JlLeSpqjn+n8YwGZJJJWVvu2t431mZmSSqv8JSfCah4mJ6LqJ9U1ZucPJmLTDwKKMGJDD3S7ywNkiEzrwQXOL
OS78IKX6oWoIwyEKRKoo+uSskHqkn8P7Xm/lS1KzJme7miP+M5dbgtPmc6+9ufMgwJ8LB13DwCNMmQqWg9HtYxEYIeBxeQ4TaH9TSHh7unGkYk8kpNLbkYTn
hPcUXEy74gmFaoqg/VLxEvmxIMIBOAdXvZF6HuBv9yH2Bli9mJl6Pr007Hv99Ywr+YVNn8v79SgoYoc4tZLQXP5DWzEL62DykUbenFcvyvcY0av+WfwGA9zf
nh23Qk+mIMg2T2UanF4jXlnhjENPCZ4f7P4VKlKVVLGi/Eh1PEqVKUqqUXoWyqMgOd365cozxAshFhay5xQDARZOV+5I440dKtenOHLzE7X+n8cHho00abNw
h7s8Zcd0kt/qQn92kwbLU8xO4jbNNR5iYKaKCjWAuqe5LW1Uo6I4x5Lqy0HQ15WzhvnkoV5l/xSSEFRNau9kIXdP930/DyuzBjRQZdfyH8rssFwFf4goL2xQ
Q8RIqhfYd+Pv75/RvTVcRLv0IFIKgfquuvQsg+B2BQCnGwoRPSNnSXDw+jwZRcETjR8/iBVNjI41Ch/hk4lqwpIlmllYxrLyjyH83DotHoZdKGSYZSjQ6nSc
+TLZCMKhxMMsZ9yaBFiJwKhxDwmQEKUtiicQzMJRFOXmCp/V7THRaZ7VwsTjbqZOXg0xeFyXGxJpAheoRrhlYQppZczZeu3VylKkwkKCIzlOGMaw8cJg6llF
RZGHdUZIWolFnJ8W0OhQ/mZgDt+K0qGKXp3MGklKTj3kiPMfzDuQvNDgODHCrItcBoPNbcDo0hZE8/onAn0rrydaq6fnbGzTI5Umn+tVoqcHHRzzkJgV1xDO
EpYEBrBxlfQ7vo1BerhSktWVO1mRZH6xz1iZwxOCqYrjrbSRzc/pk+xU/zbje662/pfVerkpYRzzTW4AVCExUO7UefSWDR9MHpVQGFDwKA3pTTYFzWTHnuKZ
aeK++7jGt42y35pbwU4hM28sUo2tnNZajFrPuKPdcHO1FSpevx36pHgt64mp75Znqq5N+FZ5ep773fQmh7BxEPTR6huEDumRAoF6jN+he0OFhypYYwcOX3Uw
Cg1lNgogdhNsEwSyGCAb6G+eAl2eQdjoBhFgCL0FExEcd2bsdY5GIKgwuI4BOBHKjdaKZVVJVKBQmGM44hCBjOfQ372FWA1jrAecB6JmDFfJ6z5+fEsmKGEC
jQETM8iwaoKwUe4GFAcfaWovo7aZH+IgbiZzKCjHPXxVDJAvAjRQuMNmiMVsB2Rpr9LR5HeDysX2yS0nv3iMsTSj2nl+Oyyq6IUWLn6bPDK7ATWQt/H4ZK+T
8XwmbYOEfwOV0hBhZ/psbO+snp+kN+YzY5WJYRVoU+4kkH2vzqoW7tYx/bgbf2ctf5bbU7K9RETD/ZVj8hZSUY+thU54I+Bjw3S6V8Nfbe3wW5S9T1d3pbYp
B4asfpA4aWEMlYHVV4J93sehsZLV+/DUrvaXFxDfnIB14tHsW1DcGpXClE+G3Tchnc3MM22L9ZmD61Agrc6JOFqLi30m1QY8WuMb+/lYn5iQ0mHLKDnLUuxW
q63WtkPGNZv7/F+fF6dr38kKEH1g8IslqqH3+CCdD6iPQKBgQ/icyJwFL3LIkqB9ukFyD8Bwlhj8FQGJRAkyFCF4PXyivaHQRO8SYs/hCP33J5Y1Oi4vT++D
5MtTXGMUxmNYPe75TiJh6lYbO5OJB6XGu1KpW2aBkFthbg6lEkKXbUqhyshSztv7H/NudS3H4evinUTJAMRGxgK7PNfv758FXmCPh4UW6JRxYoBnVCVEC4xR
4L0Wg/X6nyo/K8pdH0/a6ccfA5sJHFtSJnthExSHnU8b2qsN6acT1z7TDCyVVeVpy5U0rSeqaVpTZy5Ybu7bWNsNttk3WKcMRVkmNE2ODFHBwMViaStNGTTG
inBsxTbTa7ZG2MVhtwnCcMcGFYqbYqVy2VaqpTbaqxVcFNOOPR5StGDBlWBEMQyMoEqhsovVTyM5twO9D09Luzumj48G0A+gX61shInTPi8GEthIyQ0YetqJ
ggLYCHyURhFCfaanhHiFjqFIvFFaICd5NQg0T8jX8XH8D4aBx4cM+nlGdnJUwQU+6acxC16lgyT+qqlKfZLGWFU/mP765ZHLTXinw7I5STTPKyyM8BD3NOYm
6HPVoWMTHZSPe5Rbcqt95HwOh8DQUwsgBnXngZDFdhXEle+7PTwdnRQPJBpHxLFBxB7l06AooVgZKGuTR+Bzj2RAreqsIjxxCyt9Bs/Z83TYhr1Sj9yUXIj8
iOeKsz/JuFyGBCk9CSZBSbEotkuCiYy7LR8C6YC19htWI7UHHWlaHAm3HPVtb4hWgoKIvMTs6OhAyUw1R9Lk/EYqqrKA+0LwaQX3PzNREzNdbHqVpF/bOeVM
a1eTU2BiXV9tYrPwVhjdtajMXuPJzWXrsI6PpSpIHHX8nPlGPeguFgsrg/A8qnUsbFqT4wn1TicHNXPGyf0uq5VDiKKZ/NMV4w2px20nHhH+HT3cPS1JAfpT
R+mM+nZLzmXRR/HAHga9OwqqRQFowCHQjIgmPDDaWpR9B6FgvIpD+J+ATz4DYHgOwMGg3MfGv1gH6/byNg+iIh1Nqlh6qgqKigrHo3+bfpj7n7P4PUJ7Gr1C
qDMVcL3HJRiB/SV+4mlnd3e0QMG6MHxStxI+W2vxrHMsls6crRx0OVHfbrPjviGxowEGEGBzSBDi4i+UmC8MIF9s2zyzjRTjBi8DTg1O+WHCx67xMENQwOHi
ghBwECD9uyL9rWdhLYCr2Lo5K10aqXNCFSopH5UhUNFqOFj8H+bOU+X53w7sYLMJkQplIFuLlTi2+8s+We1KmFyxVy7oofGPKF4buSj5DEBzmPkamJlVZ1Wi
cc754Nuq/Py2VVtljb7Pbg4Y+sF0aoxpSs0sjTLiPt6/mSR9VtwZN95OYvEtU7M5d3buptVL5crClBDYP4Jo4HDPHDpXdggEqnWCoD0YTbx6NFeTIyUxnRW+
5J+/uMpuySLkbvZoeCEIOwZ1vJQZoDzAnWeSB/Kp9KVQdf5ccr/00xPLy9uZt/zS96bOnw58ETIS9TJXwJNIm0uUMZROA327F2Cjo4GbHaIwoGchdcFjBklC
h+FCBjiFRRgyKfgQFaCQfkBhdE9qXvs+hUpYUEnxGBoiT+KVLDupCy+EVyQvotOiToXJvBdhgedRYFl/smpCRPqY+9U9hIBIFES0l/g2wW9gTRdRJCfVWu6r
XKJFtOyhUepuHMCAoV31kZUgQPz8tnwIeyhSfHNgcwJgPCtbDXHpsomBSc/J70cKh56x/eBuQhFSHXW7VVQ5ti3zHEmL2PCBIMYRifFIhylk4JbAUULCiuPv
deW3WqigYZPijkv4kEC+jKMymI2DOQuFETBZAv2GdUMIyifwZYoOUn/M8vGaof32Yf+lxDTxhZMUw6J19Scw9iPmijsFAqR4UOv4Mz0Cg/0pR5A9HVQCWuNl
PISk5sl+eAwJ0c1yeCG39xTjBhVIXytDttfcUIUOgpVHOqyg6+KYFcFUzrYSCRQ4iYDn+M/3XMaU6CVxx9n3FxsaD6eMh+oUPh+e0CLit1jPps+glmr8fxJV
wcwfODwuhk8GXa8X9XJ1OpiMmmUpJG4k2JMKyiKXFUgUqQ47myMC6JpiWqx6fgxaWCVRlVsdL4pSj0MZocd1vEj1poo15p9PC/SngDtHjWu3tmMVZAn1VVsP
oMHpC605RFrR/iL6XoOAqInvE34q7iFbrn00pRt0p8x6/inTOTstH0Ov0cWfkipJy0A1ENNNCR9UQnLRCUR25rmSkFoHMxZN33WczmypXKNkoLTracIqt3UZ
tfVYqpPMNiLrhPFRcNmvNTQ/QxVZx+MxW5ShCnrapl6YNeSirQUPTgOeBCdhoGY1U/lQpQ/ildp1BVcJRFGDw/rQe2+OyVuFFQ6Hpg/4T74P54FweGQY+Hjh
qA/s/8D+22Qt8tT+In29ERdJUuFaXgj+iHKqZMB8MpW5y7n1Gn+L4LMc+YEYkhfAsntdidoYN4v4FCqmAXHlWwaP1T8tjQrUvyvDSnTD3GlFwTCg/uLPFLfn
d8+/l5WS22cpnUBRRhia/Z75B+Xo8Y1spb4FgypalydIymyRSly6aI+f2DNI/OCyJ+G+fvfk1T4pkl2qZh/yLRjwqHlB0gUhsQjqOUYuvqly1bEV1SlLqHzP
+E2PhU0akKLJdR44ujrJo1uEnXLP32bhH6ho/vd1xTv5Ahe2fSixySKDk/hQ0xkgxV/XCV0d3skVoJf8dyPcmEI+o1eGKembUqWRUsKzA2mK3CueXz3dnyN/
NWtyi+vYUzyzWIOS5owxIKot/1Rq/g9JUTD1Zy+KUTxTSsLRSKp2X2tfG9sHyYF9xscD+C2BXFPVP3lCFJKKC2yXzI2n29qJuR/ymItVzjMbGVOAuKHiLGSZ
jnuekUWIJIR+fXGi4/qZZMrPP7jarl++2dKhMbH6uLNtdEk2XLGIKmRErxxMK0Cu9urX93edOMTwZEMjk/tVldl9wQa6O1jAiUBU2vnbRkzFR8Fy0MyqNt7v
R6r918HlRT9VtSfXNFFVoqboxFFVesHH09rXtvR94sUjT9Kfx31lKkkDZRURn9P0oSRhkdhgpTA/g8B7caT4BQsF+h5igSpQ2VwQfAkwLBAZckRA2EfcWeN9
CwJIEwX+yUP2L+dxfbYauhD4YPlM5JrFY1reTe0rYufaPYphKMYVcQDOBjrB24ApIn0XzBv9rxnRj+f5bEKhT+t4/mbkxMSEkcVlZsopihRFjIK/jeGBNmTa
FBCfJsKQJJekE9LsFUIQhCqIPnQO0mV0BePe388PLy5vhMRu1P2VjCsVT8eClBDGbISCAdO4HwTx16HAHXHLOH046Wrd+ChHgczVCov5e0xBRkM04HkcChj+
e/6jmL9/ZYO+I8z3Jg8QkAYORIMX+QsV+n4WUH+0EP2qU3A7gWqhlqS2h/sMAdAdH71AKCjQpRAfn+NU2ZJTn+6C/7XjrCpe3uEr8Uyt7UUspgoMKB/LDOHg
fzjr6jGTZjgWCWgu9hQcofTiJQJeqIiQKApNXaWUWGkfCmXGtVjX57TKmLZ/vxWEpiH+HfmPMlp89xbJW/elbmjFHkyepGSPToZg9PP5Hjyeq0nRkyIof4Bk
IQ10lcKf4eWxCLgZmZG6p12S7VZgh9wv37PUyI0N9OIP1/wBz1Nizm2Iw/gr9vV4W37l+sq7fW5t8AGnzZrh8s0sj1aAVIQcTwCzBYUcIFCEI5tm8/F2UDwH
SVS6E0e1ixtTnjgWDoJsRFP8O4r12PQ9jScwVIVFFymRLLg6MqBU6OWMY/r04New4TcEhsgQgdweM/x4aes0ZKh1RQ8b/1/uT45Y4LNeL+e1MYz59cok6TwN
l8LIMbc8IGSRiUJgMhcU8rVLiinI+FFA6fJMhRPuLFw+hV4Bkx990qfn5hlebIFsWoh/LCvPkf9W3oz97vwLdNvnAOzwQCfBOlRj9S1BRRSptWDgb4yHodhg
dl3X8UZKsMirYLoncA7OoVFUFf9Bqr9/GxzT1ret4p6sklLfPt591jS6bXEwdRqa1vO7ZVrcrDfnJuNflVMoNNc3tVNCohNWBlBfxWdRKCkWjCMWHNjvHh+F
D4HFOqHIoEKIiPwgv+Z+/t8ZmZmZhhhhhhhhhhhhhhhhhhhhhhhhhhhhpppppppphhhhhhhhhhhhhhsRwuUBMKALMMK9v+SK99HX9M93aJDo/tRIrSh1hOy1
nwJ7+h0fSJ+9MlEJCDY5jeoSoRZWFRUII8Eerg1f1OOPght4R5d3cWsKmyyRu15MO9cZZ+WNFI0jVn5j7iNnSne7C8w8vvGak5rBQFHVfFDh8RRRTgalU3V+
Y9qe0/rbUmyj2n+w6JUnTo1fLgT4h2dpk8HJMGxNL6Dn0L10tFNhVE0ZFYjNxGMp1UwDNOihUfLClIFUXYmRAlShx1SRiSrAhIUQdh+4MGVZzCio6IUNe1gw
NkqeqhkVV+gfQMAOBB6HXBUD3vWmrJllU8vuscYejjCefRSbwxKVKVKVKVKVKVMVEX/X+cHhuNR+fn75Xos2amUheDDRnREjIwK4/Sj9/aujBRF3CPTmv7aM
b/upQhcAkR2MiUYR+s2PgWaoWG4AMknru+FgriLP7AFSXSQCo6oPcNOgKdGIY/XRPBSqE7NwhkI7gHT0WslA5PB+nhoyYNJ+B9DgdKlOGq5aT863qld8Kf40
4WY/r7uRyEFFILFB2wx+UGvcUYGFlmMGZYVBZC0s6k34C0aAFD44/sTeZYVBYMeUUYL9hWd8ESQT+DfYX7LFNT541JJJJJIAAB+fmu/roAB2u96BJJJLeTD1
YiA2OaO/To8DEzo/J7OxCLUy4t2p4HpTJQQ7CkGjVCxCCiySGWCNiNZmOAv1r4yPuBzrDlWNC7LIdDrZUvAqAoohSC7cIais/7NqjHzNMx+KsX6JBfJ0rzPz
httTTRZVm2XL/XD9rx8mtzyW5RTLlAuMKc8w4TjzWrXMl2oNnp4tE6dWjg4gonLNSOLRXVK6amhszwqd777wIxhiKozYw2YnO78XCr1RW1e1MFbh6GloXDBL
DDGW4DmAdFE916DpShKplERr9YiEM9vYYZySDHwSces2C1b+N4vZWLxX+d/pHMe71sd9Rg29uHBK2VpiZ/NvX+7S1p/mRzlMiOp8+Wc9ndkwFKSLIghJQoWE
jKoi4UFWKLXvoafdpX/Uwfev24KSSNF9/rVvLxVHpdHS2KbitSpeyFHuyWqHp4SUIUwnh9PTOTUa1x9B9DIgcjBgwYMGDBgwYMGDkq3VVVaP4CF/XnXOvl8Q
OuqsQDUfQo5CQ12UWICfc1IhiI2svbxAIxNgt8aiD/TaMKPSQguWDwVAnorAj8shVZfHydIzubteL8hHJjSUuGmhhy9Wc3tqbnamUbjLlhXZO0U4OGrb6+3O
Lqu3Ct5GNfz2aC5+37S/i/eyR+t+7fD1cnbqUpKpSqqtOzwf4f3y9E/rWnZD5zVv4svzz9+e/pnYUH1CZlECBmjU9lzQK7+2SBO/5/QjHoSiqKDQ/vdJLSrF
FsSc1XjBah/X9c5wEFF5dyhurzrEtuY6JAyr1nEqI0VZZPzGYwpV+HIvpRQv4LrjfSngdgvIo+QFk4FxfkB8eCICYhItMRhkMOla14VDqIn1Kmmh+kMVTceQ
wVRRk+lBgyWw3ykOioWgb9VxQd1LHyC4oJB+JNfoJFCfAONwFFUOhKShFgYVD3rIxTg5QLkVOMUj65QUwDB3zFJ9BhBQUTYHdn3VUBusMqSPqxC1JH3E/qp5
bg4K/rGOsmLHhR+kzHjX7xJJIQkkmAPnZyCN2GgKsMfecVZ1fPtPRXt34qyPT6z/i8t9c2l4chfqrHnYa9pqNwg7IsCquQRsTe5f76RYrgfA/dGuKookuH8B
0GXAY/mxoh0Qw2AuR1LLkjCofnfZ6dHT1rZ85HPtxzokFHBapeljOwgLVgSS+TG1UWBWWdKNp/jemljhW1Gm2zJJ1/nyQ16yZYE/nkaPkeX1/zEypai1FsCH
W3mIGwPT9Po/uD0txJJJ/Lf7nN98OifZwbG/cD4nlfz+4DeDrNrPVrdRK+kGRV7Q3m38/wv5D8PG2TsT9IMLlb4IkIT6fA7TeB4R6/bVZEzi+6a+GESJhORI
kRrtVb78/tc+fXnzcAAP191393QAHj68XAADx5rvnoADx58XAADx5rvnoADz36+689Pa+765+dEZKuzAqqCgqrZfK75iCgYPDLJgkbRoKHwodndwlSYMlhia
Ipe+6IUnMQRFNMZZ+ugek1nFj/jQ/xiYKwKrbnDAIIJ0df2sMR4VGxJRBKNRPZbmo1+yrMJ+3ve9sF9fmaudM+VURf0COolpIstjl9D4dk/H+HL3ek+daTvo
dmcQHh1wDYDZIxLREkC7Etavz6Vh42noe2P0uFlQlQFT4TaD0yWBFFwxcoV/FBhE8ijaA4D8A/gi8KRgSLYiMCuCfD44iKKs0HpM4d2rIq/bBetO6ouvtN3c
xKbg+Ft5s6TMTautTqM3COJVqaWura3s3mt17ayc1WsTJu2b5s9nEZQOAx30zrygNhiYpckjk++eGi5gg3i3WMqPQWaScwqS0YFrBCeCXptYaTK8/Qn4p2XT
jB63zt9eO3at5vxeqfTgOOBfm5wAU9JS0kkkk2l9DzTw6DfUkc+02Uo8cf0OftLsKr8YilAWpaYMYQYhCBKPFn8B8SFVVRTCbskDdENhHAlWBQhCXeeP3s98
8rquP2F48eA9qFN0jFWduO7LvGCd/K+eL5DZxKUdsLaRfF1o1Hh4uBNDAPenRRjpBA4pQYoUBzAQUFaR8RMIRcohYbg883sqVCOI5EMQrOWezXJxYejhg4rG
cOxJ94HImgnlp+koFKD2EZ1EiqjOApaCyLFtiitrMxhjSmeuhtimSI8vbJ7j+x/A4cNn36Foc+U17TXVbP2nkSxEP0PpwWPAg+jBGxc6E7HvG358nqTFrwrg
8VNInk20Q9et7aTByDrE+h6jjqIWFdHGC9BLg5Br0tLpWMXaqYLFxH6KGVwT3BtDaeHo1EUwVPHT2X9/j+G5P64x/Mz+4gX+HxVOUI/qvj/S/UL08OjycP4X
YyRkI4FdlkzIIEMaBQlBqOhSE1oS5Pn30PISJMCJsgrCFxhw0+fmnTbS4/MmpltuExkyb8vDHDtL2HLGkS97CQXhRhVOi6AOJwF6dJdStv39SZOTugp/CQwM
CgeCCS/Lla/aoKZZn7IeXDedu0zGP8nimayZT8oWm1VXNm6S2PL+I6/5wHivToOv4/5xDHoyRQC3gc2q1ZWFx/NxVLDsxY+UxXuChBepu5mb0sMLuwmRygxJ
37dP89m0YQ/wiNW2qIqIi4OS1tV9ovaD0NAruFrO39LERlVXH8/lUckuKOyMR7e4LQevkefLLYZiFP7DOi7pdvi0djsUGojJJ/RgiDQx9dhcMjCszyRx0HQU
SEDI5uugUKU82Cuh5Rae/TxYoa97x0WuXyEaBUDM0LilnjxVWA+ls3LClIyLAeBilU9PDPN8BSXLZcGymRBczFAYZH7h6iopCt8Pnsc21RMjO3NtxTp8ZTRc
IW9WG0L0vHyaBnJQPRIIL8igFFDhiEtR1VTJUYf3Aww53+rO5nr1tXHQ4aKHuLg80OvFL/DxiFZMDW4kkJGiUIx9a+6IneGavygIeoQP4WPmTI+FsuIOU1X+
Mty4kHvszjqFU6tUihVC4KbWo52lDUVWrYbLfDVad/sr/JFVlWm3bxkqIsj9FFiB9SMQfZzqutF/CTtVi/Bx+vm5n+lMCF3Ip5ytozOnXkwSJH0kk211UqOR
308BUh/o4I6SweYhxT2rPa/0HouhQQZYKF5IZ9inHkyPPDC8yUyVPfvZDPuT2p7vCwcKI9duhurB+KPdoQO3+x/ah/FEyonxZvE45ah8aZL5bRx7kBoYYFyq
Q+FRVX8cFqUHFIVGD6fd3oUChX+bbNfhfwXPs1+utIJqRo9LFy+/2/j3KlRSdWvBT6wfhdMu1KOnk0ewoOOJd2ayIQI96Hi5prV3VPqpaRLih364x2n0MnGP
RSxJWmGcZ/bdI88Kj0Fo+TCVpWWVloFByypsc/KEFpyo3BLF7WPcm+kuKlEsI+zX3ZXmAc2dCWpLID5csHCidRWRUYRRivcpUhSdlqAUPzPfiV0ivBh71ncA
wKHPMaz7g8cgYc2FoHMUoYPQyMEFubZhOboOgMHhf0K/q5vSIMoOcDNoteEGgJ7HyYq92Y5/NFqcHEt+TerHKRtmUGLC0Ybx4Nh/P5Yil1CoR/IAPqgQfogK
NYGHMCpiV7ljFKsVTj+f8685wOXdfVenmc2Wt4x0YF2BCi1+oVfMMgwYSxBxsDXRCEGJASi4PTw3LK7YQYOxKUnbeo4gjMbHqrSb3FRv27Kqqqqrk7aaVVVg
baaVWGMf1yqqqqqtq4KdqHkbd/HedLsZxrlnj4TjnGVAcQ8H/XyWbO/7DRL3PhyYKE5Otg2V+QP0wUYI/SGB7adYlPHhNuDho0r1HT/I3XJeb3AEGEYXJQht
pQTITuxTR0UQ2omHGQdeOCIyCVOmksMLGvRZXLLPvI33h0yIL6mLC4wpbJ524g62ZdmzeJbVlU5DTyQWlBu6g3xNpJoibXp3Nq6NaXFjuy0KnDdy76q95WTq
nPHxXptifn5j7bPOPfnE7VVT826T+Bii2TxFWxFklFLEVEsPil5qWva31XfX5r8VrfH4AAL98uADn8Dl0Ad6c7tftSviv3Wvz8GvgrCsovaPxVajO0neI7+G
hgVOuDp5ASEAKHChT6UobPCoqM7rC9b4ffOp69zE+M3NLKxpZVn73G41zNM73pW+M74au2yTjdV3wpVU01UfU4h6VprPL0iXh152SKSCOpIjFQ+iJVSk+qh7
D91JLZJ5f6+nmOufUDtvBKKCoLQwIR/LXzR7oT1mdGz1D8FW8Dt8/JgkCwv8wztR7ofRT2dET3YXrTHXpV/pXd+fC+yxwU82MHB042OoMyPg3CHofDG/dcZE
uRel/CwCR3ldFJ9IaLOHqpyu0snenWUG3NIxR8l8NMSJg7Then4fj97xjg5eiBp6L3Lp021gL25cP4rk6WtvJmXIe64oer4r003JXrCrkKkPl/c4DE6er/ol
xOz9wabvwq1qmyDuPLeoQn8/2qSehdtRDvJf7s451guelZktVUa2kSJICcGeLrpM7KDimJ6MaP0OY6Io2xNVMIcH5UkFwaT6yRQ3vd3WAvCsWhZu/1H6XGEH
3F/mtn8kIfvO2IW6EqG/v6xiqU/W9UwtLDCIBtxQVxCW+YoLbQqQRKE/fgh0I9DkjE/MlQAB7eq7+3QAHn229t+/971XZJJJJJJL1e9Xb3uySSSSSS5eAADv
iu+OgAPvz9+bgAB59q77dAAd75vPPxzMIaKQVPox94S7IQ1quu1aKimk1G0+YxYdyfPpjz/ro6f7xheyxxSe3OODrqZV+YNHgjhpvBq6o1gw+hIMIos4PLU6
9TZ2NRDjhLvAwRds/qmNv7fQel23FxU/RmwfAzAvtyoReyusjLXcUBYtwK+PdUmw1zQkIwp4C8LI1LmaNGuCWyMQ+wxQSDJJ7g/NfeC49PzN4vzobFBSvXhx
S45utPNbHv1Ww0qcOR2qdjSW+cY2cKcJSl/jfL9Cvi49ozly/gbQqlzfL/bje9Fe2qT8wo6xHQkp9ntc71SSbOYLkSbfwKkkkhJ52VDORKxNftaIfxGtn4Pz
ZnEMlEVqqeC4YY3jDnRRwPwPwv58NnxMySKHPvmzP5Xe/dZDPgxUc4KKKKKKKKIiIidX/ALaFtC2hbQtoW0jbeaXaSkpKSkpKSvi7uD5QZucYD1s5YAfzDWI
mCFPFUntPjY9Bxr6LSYSJk5fOryZKxGaK2S7u1AWzDTBNcrKkHhmjxlHzrVInNSagy1J8coUirbviJ4To5cZbp9NKWV3ZMP68JVVXthjmYkxWNESWfLeM3OF
ilFWNLGG6fTBCFn+RBIO2OdA/kS4RDIQdkctLFbEQgQGmIYDk2BvYbOxXZiyMK4IhtfOOJFptXLES2zJgNDgzbJ5YLHAKdck4PQxmUorvHis1IZU83NqThU0
PNMi8HszoFII44SQOUp3779tJJL3wJaXwXkSOSJ4+O1dCp/hwWMXFIGKRTStNCSMKOVF/53cRp4LJxKj+UHnFAlMQA4IKiQgollwdGFuaeVnKU2rbl+3izhw
qpWp9jw69+izWRfJTsWcpiSyxf6VOzy+8D0rOwqpSPcTsgjwlwMERbIFpFiovybgrSHw8I+CiJXcDghfXmwsFBCRR1DRs8LnzoyGa75qo7CmyozUs46WVx0R
SZgY4jnvowGgSDlBi2DWH54JFZ6T3vVHBCU0zI9BR1DTSPEBfwN/LlkF0sA+gUeBbKEzrGOBouINMEFVQVVSgMgNVxPK9af3h2b60Udiqn+NNNSZMGNIGMP4
xOWGMTGmoWFLJZ3zr4affN+9Kc7prihAkFAk59tIXKeLF7fGiVUknps6dLKsOaapW9o0shVkvjt/JqNqmHpwn93MWqxbWLRGBDg+eW+azfGuZO/whCEJVye9
Rj/EfA9LqiqirIRUXJj4Fo0eCCgVCDUA/DgHDBvWil28/sMSoMgkgyD7BKgkg3gqn7r+D+wwgwJJJ/PB355xLMMY3o2RvIYOCcRcIHvjKHBNF9jlgkGMALYo
hlKKhkgUwjVBa0k/TWT7z/oDwpsh0LGGFkpXp/0T/On/P+f9fWUcj6OXiV9SgKCLQc/AZHXNOQ2aDZs/pbYoqKWyFAHEaYXEkE4oPPUoz7+1m3FSSSR/D+hX
f6PQAHLwF55cAAPHmHbSSSSSSTJX6Iu8jnwqkIPD8D8KOCxex4gp6VZWuXG8SZWxxUmiRRICLmTmaUVQUVhkuOeiWEkKFRkFsqWyaHnO5lVIxe95CZ0DF4kk
g6gXfKc2v/QTF7Js2Z84OVH+m1iQh4EtLHQH0hBhB0Z8y1clU7JHGacQktxBkhhH4TAI4ORxQKLXY9upLqu41FnJti3eKt3Sc+ffiN+/Pt/r024tPEPM9Cxk
VSrVMSe3bGKjdmip8sh27vpwP4e+eH0r/3Z/OQTao6hUFxF3BVKghch5BRuMFnBkPiZg1oAFtJmSHTAn5vFcuoiP5PlqVU6pubdfw8xmrhREJEQKjg9jWLLC
w4hNa0FzoOQ/1AeNNhBuxE/iqrw9sT5RtVVJyusR8sNDTEWWR/JU3ua8bg0nWHKjUKqLBxwWbAF6aEkhoiQxixqDk9xhHZTL65N/Kp27GyQDjIGBPBOiZQKA
oimEyDsfmrgs6L9GYvIN4vzOPj4k5CGubBYgKSDIQJrrJxVVSC4zmmxuEwsKCSqasUrDa66gcHy6YudhujJFhITwIVc+TXe+U5V+ioniiHvNmzOu4Z0HHXqx
Asdb1qX4yY2FRYxbixqgoj4DYEqS6DPSp6sxRqduH7kcOIxietPKjkE+NYgIOcN+Pdn7scBkwxH9kQcKBERMQRALNjszcBZFVMEVBoIrXvvnvzGkPQ19vzBP
v2kaOyQ7bCcTliWQjziRBDN6YST9vESul02yg+RMNckLNVUJs4MhDmuejovrwjUaIMCNVRQyUSMKVigyiRBJZS+lk7GIxGIkQYss9zQ0RIgiz8NsVv5OLV7U
pY56u4am1SnfTwc47x79+jnzfaVCkqvbqUqWNDz3uOXju7FXJJGIjnTXHmlH55BHJuxHTIGhhNcS49fr40wH4ScEST99t+IlYIGdScAWm4cfnmizytg2JnOq
1lOO6XhOQ990AYIyAPZFQXBCJDHHOyuislitzSJ/AQc/bzkmzwevLw+9PTZiuGYTSnnSO1aMVtVrVT23MNuO9NNO3nuddtq5BhSo4wKXJOZtOBcAtrGRygpe
GQzwEwxUC9hKm/DbUouNFSC4cVJeyBWwUC4HbiV4yM09bEtROuJ26+R0YfDuy+Z7lOch9lQhA7ItSQkGSMjtaAoZJYWFBQOrLFA0v0lLDQjLQlYoRV84bjws
EiOGjoiCsQZvXOKZQk0iU1w5XH4+fv31joHIvIAcGRaJha5MpXXZxbE1gRxeTTkWSpzOZvMO2h5lOIP7ZmYmUu5PpSp0eEcBlCq1MklwcAoKCiw7gw9NzTDv
XEjOKTXTZ7MPzHT0YUQEDQZCZBscGzRtQUMoxFirDHSp4FLnvODXN81hsmOZDRhU1zDTuvuLEBuH3Ph8njofBx15eDfunx8CNPBhbBDDzZRrAOJEAMMozdTJ
nBmFGVPiXI281851omyHUdFtA+WnU61X2HBx3Wh2sSIFHxhkIMjgPu4Cen9xEUUH/p1qFUOjYPmtlSd1GHGNCiAxLiVKnaGF66MuDwcqfC1wLfHxZLlSpcyU
RRgy/Lq293Z05LaeOQv6bKZyI8VjBRRgMG+wtjnAc7Fbp4xOiw0z/JFaNN4YnTE2qlYoxRpNNNDFYNMExiqsS2ViyLJQR4YpAwmEkRkMIQoQUaIKlEEbQQsE
FeN63cRyGnpVNCsYxpWJO2zKlSqTe3WiTKXcrhqHDFqKpttuSYqYrbSskRVGMOFaY0xKrSmKkQYA421hIUEHJE9nT448SnSakEW8dkoWNEJeWWBGTrjJkYUG
NsqqvZ73lqiZ7gpyooMqiuy4cYgGKpGaFEffBfprJcYhy+tP1Nv49sTXx20dnpt5UVTby0IfFbHgMPRHO34Qbme6ME0vnAQ4IhrDuqOkilow0HboggwUREDH
2wN666nsVFV5fCs0gdwB1Ck9qqorEYeGSclTRW5waTpp0cJsRTirZaTjnve00s811Rs18e+HzA8kNvKWsN6JelN875LhgTWPaDfVOYHv2iGlk/FGWD6UzTu6
JpUihQQIcsSeMazVWCendJd5KAyEUzOuOLIWgJaI33kLLAsPyeJ6TpIDQ0kCjXZtveBchyRLJA11kLN3I3R7z0NUTN6YCL4QugqyDGSx0u0Ak1FgSYDSoVX6
k/ET1YB6GB8nrmIGvrELqIQvFbW4O+ZCGB5xwqX3jBMw40U2KMGudYnjt52/Kk7KvjuMnBsxNMdlGCKHITFlxJpAXYMjCSyGeaSUZw+m2K4Y5dYPXueOjKPN
UcCn0wworOZAhhAIEkQl3Mmvqo846gncUFnvZSJmQJn0Hu2IuCNzxDj0olG6aIqjSrJOYsWphX1VV2jCrJkGmGMY8ZNRXgwbhZkHM2mkhas0EiXKwmCtR931
R9gDmcJsGKu87GGP6PQZPsCwKyp6UPTeUU0ws3HEoogODa5R/nVmoS7DE1s6hzs6FaWSE5P5y9mvCjA7QU+5koEKCKBIDnZSqajkOVvtyrUTqk2wOk0EmeNN
ft4mpJ1zYoidDIFEEYf2jTkqWzHA2zURkMb7g4M6eHK8/vuA3hQicv40TWUWDEYLGI+4WeaR/b74Gi3RYt4FCe57GAEPRHvU8u83L5KZ6gCxRzYhnO/JILDz
3DTPYwIEUSdFk/MGmGFhOEzSy2T6n7jmPBns/eF479ed+VcIwZ2bfOJpsiG0qVZEjTSMEqo50RcPavnBhyyMmRkY9PLbqedpOPCZI4dNFJhMEZAkUQoOkBLr
h+sJDkIzRAOObKK5qwmW8VAmR11qQnFD3fbXfRpGtNnQCNwofGL6N2y5upq9qglywKKMaMYrQoVFKDgmoSCUZw2EkR3RIopYuXLFQoU8O2itvTPKunhkO6ya
U7eW3LZycKdQVL9dBZTN6EoV8YAlDAA0wMBRRoUMOxngyToECGSYdGDGroBJOgWAEXOjIhQjXe21KCFVKKgjXxHu6ssHAjACHnnZYyKuay8b2MMkMJCiMoru
rA+cDcRYaLqg6I+GRFyTwPiz08Pvy9ZbJYYqq9tYq4h2iKre0kkISRjYVcYGw4uJo70Y7Dsi2IZk5UujpE3trTmBRUoxcE0uhJIdAIMx5e09vg7pOmu1KYDm
xrlX5w6SZLgVMzUuM5kaw6IyQVGuOZHAoBcw5aMVKkfFEolHYgeHkNzetoVpaNUh0eQyFgeIjIBiIDeEI+OcJIrhp+N/n3p+3brHjRHmL7bNzUTSkhhl+6kh
OZporr3Nb378KQX2KiHvrfoRkBr2fOjp8oLhXkyCi5P7f9vYDwdAQEfXU/K+XC3KFIQhEgmIBO6WQfMUoVqkDyYjUQq1NcUF+bT8PpLHUqv9h/eN9gbQGiC8
QTpDxPM+zUNpW94m3+4Xcb4dkH+zDrJ3yUFgIEAjwaJuItsZqXUx1/R2aX9OwNFRaRPHaYYxj17emcePB3pjsYRerhd+ATAWUogwhRSvkWwRYsaU/prT+3dV
V0p7eriasRx68353Ifrz9duFTFTpVXySzT1GLJOd/BwDbRHRHzBR6DFTJ4raKUwqKsnMAdwVTu58LOCBzFFVNwUkUkRCQGEFBVbGFhCRbhCpGgpQkfDWULQM
MqWcZEQROuCgFaL2kXLcxRegwolySE6uGh72Ewi7gQYLgoEIBPeN6ePSoBNFBD1WjO75Oq7uTwzf3w8B4JiSqUVbGjSW8VPvpjPgNDy8UPVxpRLelqT2+50M
BotQBqdkC8JQm8CjcsMhVcc71vzu4WOiDVSbGFTy7Ahd65b8hZuDO4fIcheu4HnOOJDCnivGonr9lXvXBjlIrezcJtFZor1htybxHM+K7LONXdcn06KIH30M
OAFMXbIOBbytA5DFZAzs2K0Xxcss/N4b65c5aaiMorZuf/mJ4r3jAchuHd0rwEQSDg7sCqOxGg/aC2Efo+zCcv1wMGLH5VrLT2001i4s7RmN70/issmzmB6f
KcMZrFaajLqzERO6kOY3kQQ5chKQVAwWClfbezb73o2bVQWAnDe5MU3E9qhh13qIZYgzLdIeFCrZoqRrZYSZRRvZ122bdRChgyeHhTxvJfHRyZWrHlmE8IGc
8ayZULo74bccalW0agN1HEd2N8MlfebmQLmJTEdLIMGX+BwVchk4pasaSgs6GwtBBsNTGHsRQ7LuFzRhosf1vEmC3q5QhTqcJAPtmJ1E5MUfY/5gaAx1gflr
gaxbDpBDGHdayFB2AooomAsBCF9MbJEhEG52hwWdD4NtitbL8t8ktYKFSRxqJ9FJswl6hOCY9ETJk1gqzeZ2jGF9aq8VoZtGdMXxzJaWavSp91D0oxthWyb6
FvzK3NDDFdCVgrY8RCghXiMgS9Oaw55diguARBEWmBaN/ENL/eZhO/2+C+Lew1feDikSKhaxEmyU3ihQxymTi9r62D4lCLnTsrrQhsqVJOBWuFsHzjjC6e88
6eljHUm/LJVLmBiwnkxEYb/Ghw2eiWLi/TIFEEqqL0TeWDrH9eXLbtHtUjh/A4TZNvHh5fworlX12vTtjtfqaVo4f1Xl28PLBpt0p6HhVeXphwaPR8dPD69v
zCUqOXBXDJ9f5+xZnbo9FeFdvjtqMF1zl6F1Gd0cVBj4YvcZIBioQKYLDULNFj04RDGg/vj4KELUwM6lkW7Myt6jr6MkMWb1jvsA4qXEYx5CsuRSrQeO7nmD
0kXKquurYLmu9ZWU6QU1gYYVKfFZlHvpVRTcFIcxMycjJjSZdBjPxxb7bhCO814ImWFFOMPhpoxxYHYdidvrOX8sXgmrCSKKoNRKMunbtialcKbmYS+/CTtV
UnOMfVEOpxIVdqW/vERSfWh7u/HftdPdWkrmbGfKZMGFtCrlerBfY4rcKUYWOsgq+m3B6FAuMfeFCtBpq1oHYcfjXM9jlG6x8HZUU2ZMCuypK0p8cMNr7uVw
1ry2xX+OmHptJZJIz6Mhn8LBDLo4ZwuuSSSws7NtKYr8f8PKHiSLEclFCMJPp4FlTgH8OqoopUUkw2ili5kYOGeOaSb4VDgNccrzo5UoJoRiokGRg+DkmQYU
gqQZHIN+I5YlaJ4+nFFIXBZ+FmllMQhJWI9AOTs5LNGQzDcGYNskEcHBEWDD0+FLUNmSwEdVaBssMZPRjyw50CxQofIseUVSVGfxFuHkZJRCIDpoQ0HDAlih
cqFixYoZDZ8T4Lkg8E9NGwgU8HChQFLNUrQNiglSm3LpPSSDhcwQQOcHIHPC/q5bPzy+NPz2xtuTiOj8VwnBXjxMYU7emmzavDlMNsdMMVtjBw+vDQeHZXLy
0w6Hx0mPjD+PRk/uMTh2xK0+PLlx3y8qmnacv6xMME9FKndVOHTdSSQyIYOkGTgps9AySbKjFDJzhYIDAlSxsA2VMEjDDHZVfPSOjDTks7PSzwR4IZgijghk
fPgpWJnzpISS6yZ5KNYxiCxFiLEFCOjs7dsPrhp5enB2pPSvTpJXLpt8ctK2Y9umlSU2fx7fLbVSv4/rpy6dMbcVhcsV+7cGpXDl8+2+FTZ8U0rly6bfW39Y
mk6fnbR+fFeW2lVps4eHLt7LVnaT6oxXZyxpPTHLTGKrt4VtW0qnoV5Viq8J6UaU7V9PrftX9bae2MbPSmK/q/rYen4IsR2WMcSKi0oUh/Cz5qW4IkR+cJYI
xHMlkdIX4VUny+fi4OBv8Z8Rdll0VVQ0O5FaVzJaqcutsuvxzpPEKLOxtlsYn8KKjouCyioYkMaXFVFFiP359+HhZMRJDyLmVDcC0WQDUZzxeGzqjzyuUZUt
VJJa8XQfF2fTXKm5mpXXTlKyTFJJSz6fq/i6VKeDuEHKJngXiRiUbyjyZlm39fHl7em3O3aPf5HKq9qmJNC/cTauP1jSi2ZWnu3zlcLE7Vwrbek8OGppHDSf
815bOTpt06SlmXH1yY0qbbY7rpy8NPb+vL02r8rppUYlPhB6VKmzJsqfCxcsFlFk6kw5wMjGjZpyu23Z/L3pVYaul4bcP8Y4PZHI0fA1lwZPCjlkYyQk4DYw
4Qhs+njh7PLJbL0cCo3aW7aeN6OlRtT+J/GOHDhitFMYno/jG22GPSpitcttHStlj8qeFcbvh29NMcHZ2Y06sxyz8rQ4U/xo50x2p5+q4HMjB4Z4q+FLdWTX
pkKiKCnCT04I5syZFRPBNikMMNc8uLwHFBi5Y4ZKlzz5c+/uFqAaSR8acWRyI8PTT92yKHIxAdFSq/P6xVP5OHb3W3hSfxXlWKfH+MeRU8sYMVO1OWMYpVR7
FChZi6houQm1pvTRA0LF9e+6HIeHgqeT12V31NmZqY0zNQ0BwAYTOsb2fFL5wMh4nrO6xOUYwmz4/j3MY/OmmP3Szt4eWlbaV5fnU+Ke2K/Pbs7J28+rjatO
HCq7dO3h+fGH10jyrw/qWdWTCiqUp7T07Y9qGKk/inCTSoMDE5FyFMrxeKjh7eWhGBmcUhSFHc0KmcZCimKWWjeMCcELloRjyD07YHuMVb0qJAlCTwUz2Dw4
Pm44oWPD3BIxUPRzhk2ejjmhiT04WgVbkmjIxBcuSFCgUHFQ8sNwrTFz0vb09Ur0YpQwvywydFMih4KZNjAxg0KLohA+CkDAxQckmBzhTLLMKJo/hMSfh2en
0VGGNDMP0JLBGChJcqOChswBYrRz7CZ+qqqq6JHLKeFD6ejnolipwxPS5Q4Ke7JKlTtRUcYcnaoVDttw/jlielcqfHp5baVNvRjApcyeHCS4pUMkDECjFhix
JYkqSWaeiPwkooLCSyhljGWWIok5gqL0UDo4xUsZOBQMKM0XIIfzdwz8YFCxWyqohQuSdKkkmjpqhcUMFTIxB4X8kg5Lq0NBoo4fC/h2XMGij4WB+GtvrbTT
00eXly1HGN0vmT46fXxVfH4dYcU5kYwaO6oQUE0QMFig44op989VE4U+ONNm14c+G7keuq0H4NVN0PhdPD3TCsx4cOmj4dOHCFNHh6XM7VhjBYudOlAhpBGH
5nedYJ3R3unTA9x/kcnI0bHJ4BcFwDiUE/NIOmg/lzhkpxVqtGeMIxkJCoLbu+szMySSSsretudvV3sy+5X+y9i+DBWTuVKlKVVKdv76LnhccYNDjBsKGwcu
fS5YuUCpQk2feH+vxhp/pjhWlbe1fXue3thw29DlxRNn56q5QyQWvK5LIVoii2wFzoxzh+ElRT3SrcqUm/WbHXjzIVs2rszMp6McOgoyhjKAf2Uo96nqlKr8
4EnSXZwUiyvEJUJLsirBcNdkqDCkFUuqfuD5gYoKZqWr8acFn8eM+PLlw5e2O7VVW01t5McLCzj3Q0soxFD4k8GUWUWjBEWD5LD4ECWHGCx1gvlhxiptYBKA
xKfvlyCvPg4s7kMHJ/Qo/VC6KfSLSQxUKBnMmldq0qsVm8aescTVvp/SpSpX5w0p/XhZ1Ntvn8Yz/Xblt2ratqfFcK8K7V5f4rE4Ur0+NOG2FVyrjxWaYYdG
RpzfhySYWaaUM4NGWZxRFGiHXp+alZp4elnBQcFh6I8KOCPRFFPThJJccFCxw2XJMlQ4OaOHT6bLFDJw2GTQ1SoyFRhRwqHpVTJouWLEGBiShc0dFmrlDFRo
wMXKsoSKZdWHFEOVx4SsYNcbaeN4eFP91g5VPynrl/lWZoKiiikjHRRNklBxTpcYcTWEwQVLlSBj57vyRFQsKVGC5oPggp0GsIWLB8BioeFCAoScPBi5BcYk
8FPDwwKbChB0qUMUc1FU9WCpJI5b4XKnThwqGGK/OGfxtjbFcNvTp/Hbt/ip4dH9aGnLE+OnKu3npPx6p+cvKsdvDbZihUYkgYqKVLmCgZLkimQg8hiBn4Qd
FKklxT0IODHnSgejFymqDl4gGGMbP6wwf3GJ/j06aQ2r/FfVf1thXCfG2Hjh/xSldH1nCdy/Xk/kaPrkoTMH+pTlctEYWU5CytDzzSEx/JnL6f7l2/teP+m3
SjdieKktFK0+JjFLX/GPLRjGMbvFlmsU0fvHus03BDaRUwQgC8MLcWvzpNxEgFJLG4+WbTO7oeVYrv610s22+OHJyx00PL46dkck0qUILkmcPCJUFMF/KYgy
FO1BEETB5dzrXh+YjeRxFVLNpmMbYVWpZVNNszbbU0sY4m2zaY20qVjTSJJGJppjIkQhCGTX9VM/P5s75ZzJ+jv2jK6URbqNTOOOMxlvCPBa03fKwqa9SIBy
9FMjFRSjGi5G93uORBSh7H7hq86cshQuIqWFgVSWMVyjpAmG250dPTuH1XzrDVe8H7z41C19pZGccwJhNMla126Jhfeo7mJPRXEHAf6p/Xp/Xv46zMx/0HLj
/Y7KdXDJGBRROoxnCNSwKEMCngU9z7Xz73JlQagoeGPP8cTPJXHnz8634RDs/hSmEJ4oESEEA+wPYH0hx+Ue/0dJ2Jp+/N41N/l75p5h6O5lJi6J/gILMY4i
6kIwO+IlxEcoQfREAawiqLVmvfqVtCROWn5Sgzw5tQTcVtztjyUFIPhcTAVATFx1FDFUVThxVVPHAH0A9Cz6XFBDYpDTsuCei2nDqVhgo0VHhil7ZW7UTAgq
k65VuLG0EKKxmJUSTzLTRHbSS7UZZJX1knT4b24vGnLNoPC7WTRxU8rJDSRCJBSAmsaYTBapKVwBfgLvyNAWrMx1TUvxTbn0Ok3PkRDi/CU8q8BFBwkg2KGj
W3QvlarIQMKOlgG0M+AcM3rMXIw8tM8+72qvfTDRWMZxHljy8dfL12pasqliy346e30qHPfxTO/V6M494NHtyxp5bDh143o7VVetnKjo75tvjaYqPd02yScu
GDNriNG2EVtjapVZGzb77l9+XCpTZtIDDkNWL+mwsdjkWsV1gLWNqYISqJFx04RW0nHguEcxRGfsF8ZBiRZ+/tnV4ToilvVopDnLjWSv4NON6FOBZ31XcxIk
6KHC0BEZSqPnkelIpwPn3/pGl+Ma5GlfKV8cHyFfZRYpoKblHRCz17kq1zBcwVApuxOmWIvTcfR0HIICGaciI5RArJjSrFj226bOHEcTxHSFdzuME7bbVSUS
lT67HH2HBMUcMlXxKrkrRhkkmmFMdRkYNMFUxuJpkK0qKxaYmhw3tabKwr5wbbTZMePD8tjiJiqe/idnlKTn4+S9xwjhjEo2WDGjFfZDprjTFdRuOIfL2rmF
k9Y0+7NKeW3xUcvrmPc5R0k1DEYlZTbSXwYMiqV64bePnepu+MScOWOOnglFK7keUqOGzaqpZKqrUpOK5o4K4Wd4nH3Brhv2vL3K8Kjn06Gixxwa0RThuWDA
lhucwGLJWTLwaGgxeBmEhmqhVz3rQ8GlwOk4IRIqtVZLwcEbVo2UqW02NLFVmrcRVcHCnhwYq9eXx4S+K19vgPHL75SeZpgUOTy05sWnUfcRogHY3NFgDcTU
V3BcJDumlkHZGqdJZGlhNvLbUOVC1Hn+ZOabtVfLkivCaMDTTTGMbMWTx5ZJHsLJM5ZBzSVS0WxaW1WTY2xZItGZqkp+ve3i96BsgZRcwkUkZEZEWjjO4dW8
xs52bXw2isaKNXs1uL4cier1cu5UYxYpmK8+3qdvCpCGGKvaa4tmm1GHeeR0Rs5zlpCivZbFRgIyKCK/h8575CQOmKmooYLHRZUYRBH5nG7XBXUUOypDpZAx
936589W9C0ScV4hY7ICp8Ihn3j0913fXV/a4uYCIj3goXTBx6XidrG2SzZkkyJ42YO7zQF/MZcny/pwT0IJ/jroL8Og+EAxu12EW8GSTP3SgcoFhC9bqcmmm
iFSo/dp84Jro2j0T/yCvCa6RPv9x6rLI/pVTAp0Wsdh93VjRA0JvhLfhcSQ+nemPCz4oL3QVyGtAQbS4bRp4QcIaiZjNLcKJRdlwDZUTQxkcfRLVEkY2xUQp
li5c+2fzePrwEPL0azh7551Hs6jkxie2j7qMkn6mOGDbWnq9Tzzw8Vo0sLXGSXuq73XOzAGRuQa131joYdZB8B6u95rlw4uNqJSokjRT8wwdqVy1omsfHpsk
0ojallEdVAnDziC2RI0qRVSFVKsh+evckaiGm2KoR3SSyok1rE0RxMOHl7yNJ1vib2ifPC+GkOA7O1t0ZWINhzxhimJeIwxB0EA9+bOr8BrZ6Z24OpzB9T0A
rJ4KS0tDXBMAJVuNFfDwmVfxOXFHsRcffQGQHXz1KUswFKh6YQjskBcYPgKoB1BghS3NeKgKvtDlM2OPeeESqxTFZKZTN24aV31offOvMOllPVlsw8qcHH/Q
0b4wsmDTFjCjIU/HeePKAoDRU4q/F8eHI56xMqbGYlKnip7qfOBZEnp6KxFMMZJhTDFKYsphKxhGGWYqoVisJTDESqJUUlkrFIUVKYxjFMMUKkWEpisWFIwx
TIqUqYmJFRVlJZzovTbTbCZJRVI8ebcTakslIpUqo2qOOvGZsnCeJDQvbgykomOOlqDCovYZGdNP5ZMA6hoft9F3ENYhtNK5tjJIB9bFUengUWQrTvUwrnb9
pOy/n76vhOn6c/9njFpu03czMttW2rSrBip7Naeh7nLnl9ZxypNBAj4QRNUvOGSUo9+XXBYM1xUz4oaPr+/L12/HP6/znI5p6xnbeNWVVrsxh54wGlzYgYUb
plzxaUUGuCxA9KLgeg8LMfobSnYoIoog9E4mJkRjYF/un7ymt5egTLBYqzQQT3cgonZvp6edMe1vhpVERi47D1zgjIkSeUoixigowU4F+cPkRp/bdxPdp9LO
Y46CqmI7ZCFiH5gqxPmb5OG+SD0+O6vnxs3u/GfJ23tnMkkkkkCW4DLqOiHwqhkfkwyVMxBa1QMr3vT5pIGDFDxed/OoSJyFD6fDSgrzzwsaOcLWZz2o06wv
LIpc18jzUe35pXS3mS95PZO8ciRGLPxnHxnx7GjNLwl3lkcJr9kxo2sncT3llAfgptHLbbx1GxJzPwZEqa1Jk2Z3Y7cGL5Rz9tVrxkziSqVyU1ZfJUDUQfkM
gy1dhQSSIGl6WdFRFjOg8OYkKHFHCDqKBgpJmIJdOtqmWSO+LZisVisbg1GThXk0fNnhHxtUgYwJIBrkjmEte7DMpAxDPCgQXECCxn4d1Iy+49nqK5c9TTJH
7BdRItQXdsT1nw4nTCjgOOTgUHnfZMTNriepaGlpQSUENkp6RZERcX6mgMIUKjQIGds21oi6C6HuMKMCkqIxHm3ivDzd21ouSj34RET+K5cRERPV41X1u/Gr
dA8KFhh8nmA4dq3Zd9BYMmByS5QTe7IDxCEIcByBjGfcfMGB2UPPSG52dBkrzT0r1s0jzJpuPtmWVwZM4ZGN1+DlHOzAfiCkJQivAYfr6ZaFkr98dIqLb58e
jx648r12bezLtlMGSrF3jM1jKTV1LmL9xGV3bX4aaq/vqWapP5MyZLh3kKKcBs/JaSPluTsdFJRKlEczJlZZ5eEqt/NZ3jl/CV6+nYyvyfuqUKLarvpu0bJw
cku95vUjS0MJIodz0REsp0HFqbOJtNcd1FGfnmNqbURLFC0lDaqqEXCT9wREssBBG4SkEwFC0xMYtChSyphKIsopwLDBg9oqkya1nItGFfA9vXeAsEAMhAww
JHsqQqpFLCoo809/t9G/S4ShBUAQNak3kHombGKhpHEYEKVDlTQOitQrZfuPNFXDpxxcCBYp8CLeiuMhCKyrF6NFdauHBHFVUY0XHn5WolROfLUzfWfHQkTk
6SfJLoV24OOZBrZF1YzP3jT9Paa2ZU8Xxv8WqriV7V6OT063yddalW2ZU7RRKklSKda0RpSFhSYpCrLPKmEVRKm0gESiI+kmHhQ0UWvcvxuT11p6LkPr8Jir
LReKqeh45Dn02aNnfXfcHII9qGFFVDGQ0E0EquXY4sztdhoBhLJUoQAnVb8FaHBaoTQmmogcNCmC43ekA4GxDBQ3chBgMDZlDuLZxlOeVlGZNMzoZENsaKJm
SpBk4MVchBtgbUDUAT2ALofRYEJJjQ8lNy4+5XaJpiSmtKjUiSapNMihIEN3Do0BcyaOEtD0d+36zk7rvAyRJge888dBvV9lXUlb7zuQw4sFdwDxj3kchEvb
ZRheIodhfVhYlRKZhwNbdGsOJym/xeLE9rGQq4yMWXR8ZG1KpWri2VbXiP1amiyvGODSjyF5pDhjro5nxGloj2cDcUTF7Z0cLToxmCwTgmyWwPoJdcGjTWWU
WlWm8YpZVVxy4rZ4H70sVrgcxPdTpqtx0bpJVjm5xqZhx5hW0zZtwyXLf2PrcbP2ziq0SKhGnCiCqQWMOhIowLxFo5iyiyPDuNrOW3WNU3W+3TbcjW40bNNx
Pc9HMjgmmcCqXTJDMFSw7bks4abWa3jDDZvi2sd9MXO67E4PNPcsvTx725bX0T1Uq27hjy7a5cj2o3TapG2O/anfRG0ZUFNApLA2yQObtDFB+GBT4ZVQKzhq
3FFF6oVkoKBUKOsDTqtnaYsDguXMQafzgs3JIez1OGiTuqs7OUwcLLPr88tpwm2THDB4fPf3x+VyFlfbAKDHBYbDqkKgcwo8NWGzFgxWDLJVVei+jmsDcstf
TDIssUqqqhv5jSllkWFJT7knL2a0bJVV2a1WTxt4zhNFLFWpYroykEEImC9jD9HhEiIx3zcYUPiFJASomj0LrZE5IYSmmJBMuBh/dnjYc2oyj9CBGLCEbYsL
4FgLEc3L2IRDfdu20foDWtmkPDgsHSVncuF7/QwOLl6NK6RiCRgpwRClitlYswbrKulSZColipFcFnlZpRUsWpOFXLfwpRjGhSqllklFLwyaGiYCujSozQMm
sJYIyMUgwBIZKTJ1oSwj0p9ByckIcvMmzqd/dcEl3ByQ+ZDZBHPYS1yc24IoRpwgUGw/pfXXcvSA8ROtmT8fH8f1VfXNORPUUdKf3fb+P4sMLiOU1myFjopX
REjD8MFPYH+1VsMQ6qUoXTJF3cvv5hckjGGjssURpphpUqdwo9pVjAyE+0Y5ua32216zRiLERWNRGirElVbE5LOe8mNyZJVEtS0q9WVXFGjWxrRksak2uTWi
3EhgtFi0a5Tx7eLuaghVFDRCQgQk/bSH5a45D94/aT8y4NnwOmhj1TF99sVSzdrlVCipUCymRRxHynQHDrCo0pfSIn7+gcPU0cZ2OX9BV8tYpUYflHlhYIQI
te8fnf7C/ZB/kqqxSO6oZ+oxXnuTpVBjrNy6DApO3WFSWDmdrN3d3d3dbxbmobZUqau93d3d3d3d3d3cgxLDVA8LJB2KNciaSxS6zd000000003d3d3d3d3d
3GjVu7e7u7u7uy0UTihu9uC/1CHR2Xsdj9aaAf4f7iJ/iQ/0hLnOiTXXz+PbMI2k0/AFsH8lQ6P0eDC5/5Zk/5f/X/nX/AufgQwQCv4JDw/wBBf4PZIv3xAK
f19dGVEP6FQQslP7Cfv1nUd3L5oUwtyK0RTef+C659kTpRt3vjU2EcFEkl8wwoooqgrBN61K/ttWHe8tqUtt4uSqlVvf+rXahW+C18ZriuZxGacsEqIKojE0
C5vDKs249u8ZmXaSUwYdBk9d5nPAy1xxK40ASEggRUGWhCSTTDimlHvuVnAzd4mfR+Ev1xxqPGkW+q80WQehkQsAxoSEISIOPDiFBcycnNjNFnwjRvBks2RB
0gI/x4kPlfaj4kkimvMp7s3UGogyX5W39PsvbT553ja00UJEG+8Mjg6LYEHerpek/e+UfIce3JXtJ1YH4kp9Y8+OFIlBMCDREWJ9yEHjgaXexYXZbdY8C9jJ
wJTqihf9ZgpHu5RH4J5ifvg0QHb+ExTDCMO2mnXgi/N1t5NfI9fenDVH7ULEn/gk0lFeRcUqLI+PQTqgKj1Vvabz2sdXc4owRk7rFgqmQiqdXM2QcTiAKSD4
XDi9yiKqJAVKQ2+Fqgm/3iT3QHGalw5dlusBe9DKpqpKh50qvbB311wzjx53fDvYT+OtUkT0dU5+eVyuOLHdyFUSjNBQxqz6XCi1BVGy56GQc5oaHVG3GijJ
0YKIYKow/T4fGmV5c6c3+3xteq2n8Cu5G95IQXXykUdCyJa/Odl8SwU47+Fqg46IcWv3w0gi+11xBEcr5ye/OyB+D7GcZAyJvm+zzHfRGix0ohlyGrAKyrcD
Ic+uPDXuA4SyJLBVqSkqWpa0mttlLLbNSzW0kqbZ630Ty6ay9eZVFm2J4YnaI5lHqcGSjBR1m0dlw1YNCpOo9WWn9PCBkIv2YVYlC+SYipgeC6VILKqoipLy
/HyviPqWcKVFD58zVWwULUo/13k/JWmzLKU/zOZ6Y3VYj4+Hc9nDhP5mLWv5llmlYWYUlNF7WaX4RhHySNEoOj5OyOTVwswVL98BC97YsQuEdUWLlE9AE6cB
4l5ERIpQn5yRxthIzaeZR413qMz7rPoDk65E1EOaKInLXe/fRW70GapRGbRiGJQokfQ5AoJKMkZ8Pocs745djNq8P3h7rfUmx+w3+Y4fHwXLaqsLAUWKHRqs
RhEI7dMCEkjCb3n39CRMimwGCVADTkzvlHRkhao1HZxNSowb4xfXg+u7LYidrAn7Tp5gZLa2JpPKVnCPrsrG0eQrJyll4yslLOsfz5Qr302RPIjBBGJEkRBS
1alQpZKmmj6508MO1y28p1dTb65blJKpjTaSXFymWNNQ01lGSyaS2WTKaSmTYlKppQJVuXLi02ymWEmNlpSxSjFYUUlVKbUyUyzK0l429jqcU1SziHMeJa6V
7VjBiRi3+pQQlBAgTmOM3yXT49yqqlMS6GTPuSaRp1MfHybXLpNSnA04Fy0KlhUlF00uzILxz57835c6naLSFEtVXPeI8WG0S9S5ZFN8aaKCQYDjWcffPst/
l/2ebbTkPCJ3IEhCCda5tuQvxXJS5ssxSVSqTfSjV/D9OBpaWyxVry997Q3YqSSktEYaart6V3t/L/F49eb3kkJ/j/EVVbc8pxLJ5MMLUPtymT1NCoIfEgR5
xjJUJLACyqKKQKMd6O83zx0aeZe4uiqS4qwv7UbU+zfhrfF3hDQAfRPDkvzXsNHQLDbQtZVjk8O+vzhwfPEakn54VcmUyzFjH2tK+7mb5xxW4q/q6bZG2Wy9
aqh7u4nC71OAJmt5odmMZsWyFiTGNbRwXq+nnBaH26bspraOPQwrk8cuJr2mOBQicQY7Y8nTTIQhRkxPopDjDvmTkmbMkfFVQiZOCYGkJCUKNVL5MwWcclGq
W3Jzcxl2Cvlt3LI6JJjAkSL3ZTHpmQ1p5aTMHsSjviXuvMlFabRCRwsQIVk5dRVjRI7mQV0MqGyiopgmCNRm+CYUtGot4moJQRuYVZVMbWMVbJ0xidjhzUaG
KA3KTgxSosRIgpEyuHhyTHP280TtzaWq84McVMLJ8bd/NmE+sSueCFnQGC9dny2NBI0B22iMIwjy0lIKioGCgoyADqktilhjsG3nBFoZNBgAYBQWNIIl1ENP
FoBDe7znVQlaxF4XV99hQdr6PWnJc+dlnAYKTk4CngNpBYpwYmIPlXB448+mbS2STlS051q5eAxA3MTr2fPJqiQL6rMYEWV8Nli8XkPF6rhzzTkNQwQlZpsR
sHRYsJHA1tyFHVUVhwIWMIbD23eVroNDRogiJVrkx/pybKElC6hsUA0oIx3qPBCDVo3ApQRlLIa2D4YZBODDuFPCVxjB5avKC0bUMUIBXM1G11enChJrilbo
VH642WtqGl5Sf2eqycyElVKhlnnUd6bYdD0ZAhc07bdWMFjo6KdQnpScHAaNpaOCFVR2iE/vHzmhHKa0EhI6UEpFvjkVHp8E/BWq9NvOqXO0FGCTAWTGS0DA
4wwFxLBHo/ftvdc8XqyNtmSaLI7ZhjSXJghAiOlBHZYUeWSWddcM+WEfKp7wikvljKkMyLtdPT0LIgNJ+8Mzg04NPo8HHCINAsEWsyeRkkWGHVh5ce4EVhFW
WGmishQ2UmFm1MJerCd1BPFQMKFCCw6mDpSEBFKVuzNrnLzEREYfz0fd+9IqtHpiq9zNtPN2vnvput1gvjCIxZ4NboVtoxixuTIKqIeFgBTwYAv0ySgDszyx
evQuWDo2UTPdjyQddVbjikOgurDEDgsENYdHejS3U0WKV1V34elfPzTmfFQqjmREprrJveOsEQGMElSO0Es+XXfM1zvfZmZmZmZmZmZmZ432+hB7OefnmYHZ
wNg+BQ8DhTBB0ETSMF8lVE6TU0URS4Oda15cgjeFoWXPXduZl/fl3d3bOA6PgKD0UNE+T0etnHkYQ0EfoxoI6tSTB3FBq01CNu3M9dKhZK5rRKIICvfezs2Y
JieueLS5iYaGkdU/CTBagjeOE494kiCioUj4bjkXhnNlCGxEdCEFom7igngFSpelUyDudLjeB+SmqmVF1s+ueP24fWgx8FU6MnwnukPsDv3kJz46S+4sPevG
23qqq+/czMzMvsrgntPU5bbDJ6H9HB8EyRE34VawuQlH0qefRhq6Z3ZnBwyrjgLWz7zns8zJJJJJJJJJJMzMzMzMzMzMzM+YLiroGL4FcNuECrtOPmemzfwk
rrWeSYbTHnJ0BEYw8jY4Yav1eOGa7RtV+mSaPj59bG1168SejZ2WR4euCRy5j1ynLjC9WYV7oiBCFWARAgEUoKLodPFpbVeYrrXHd3mZ5559GWYYV6OOiiZk
kcXaT9FZJ4hI9nQprWe+HKOYt7EEjBTwgRZSQbFmQYwYEZBkgeER8Pi5yUF4zdDMkMqHTLhV4WeLEe7JJPhdqUkXiNxIhFYC6SLSboDJzCkuniviYppo87mN
xN9BRLr8teBgZMFlDMkUk7CksjBYL0yB53a4tSWxt8+dHbdMopklFFJ7QKOa8uNO83CanLg5tzmklmbV1u7U1SKkiuDIQoMEIirDJWglTkiloisnf7DVOSoj
EpC2EZS4MllLFXFGFUKSuvmcObve+HHDwhpz0HoAQs0YyIGE9uWIAwmHFlUUsG37JuhqLJxqYjgqyPJg2QBk5PzCgGZJwZKBAVAkRZIgjEjz5fvt236d0okN
79MBPk1Ccwtp4bpiQyxqyoiyC2RRVslsf/8J68dPLy35ONjJVoLR1O/402/nc/ZO3jsVHL6Y6XGjpWMdUeqYTglEDhSaYCllKGClGNJw22raxIqTBthpTTIj
JppjRUYxVMkxFaWVwrRVKmKInDGBMCbowUU4UpZS9evXn7/bsmKegvpHhw4aaU4ImExi4AzJCkhkjJMJEhnE7uYWFnOcfXgXEdBXCjEWksPCS4qMfSpwmJ64
uUHUM8uOtFrULe5iJY9W4VZEaOYwt2420p85iOLBq7cxpS05Y9ls/8RqoqWKXwktHLKWXr0hWj8sDS+lyfHf0jhT8qeV1p9uppvBiPpAnpHARSM5+v1z6flz
A7hx7ExMU+k6McmuToOakdcdt7ZPSI/JXg+LDQjOzAxSqitKqirIxhKJGiYmQrTIk2pKYmo6fjm9sPPkscD0hksUYP8z5efJ8yZ+Cj9ICcR+EY+pMM75Gm1P
PnjUScShVI+fzBpSA6hZEg8O1zJelR1VvNI3I9zsW9xSREAaJUVRKIggZcLzgdmE1jfdpk+BzbSKQcc2G5EBDJEGoDUEtFQW0QbRUbQDyVFFSvtCpwQMW4si
Ooo2IoPERN983KKsEuCbiPUG/NPBYKUAB1qY1KLX7DUNtnREBXmAVFVVjAjgNlP2q+fDfweQhk22xK7Ddbq4YjJHTKhLQp4LLbbAGBK9DudmewyHVZRohCi/
t2qCvN157445Y00ZFDYlGosAyP9UNbhNsYGRFTxnwyPePFbu0BmL0uZpNe96uer2q021evbct49Lz7c8oUyVJo19S0nFJovW7ICbwEGKkUF9IRUgoWN1EYgv
uauhRS38h+BOgPYEO9ywmm8hV6Xz3lMSg/pqN2/Hi7xWzxrJbLlwv1O5T0Ux+T2hG/wj9CdwnarvGQpVFr3TGZIyrQZHhNJiyXSjzk6NJ0fVo+BhKSyReJPC
pLURanVgxUW9vBiixv6OSs8d3VYZh966WrHaa9HrivMladZGpD04q2qtqzw2VzKycFVpNOLw6078WLuOnlHpK8m+patpasWOiVAs5GMYcHzYCc53z1xwY5JK
DsHgn8R/FV+VK699s7h+/Gt1LSyv5Tg354bK+uGM6cqjZXCcU6pLZvhoc0KJcWSg5cRRHZjp2CoCifqGmicvDbuSCioE+4PBUE0azhShxoU2KYxlBgXPx2rh
743eI9WOtRiaaiNE1MM1U1H5tusyZNj7j1tvfMf00643J01FbQfOqZvRIv8EsQYZYcEMIMcCkgSU/3d+PNv77h467CA7VJFDmuUtGSQZz/hF80ZA0Ms1Boo0
tywaG5KIQE5AjrP8z4WYnzuYmSFSNKSnlw+JyZmkmPWpwZzFAYKJOCHDoOr0MLvIitaLYU0TU8c5xxkdHMO7TdxVA8/JfGPTMjjCrRGZjVmUUUVBU82opMYT
35Zg8BIwwTCF0ChglQnp/Yk5IsToqL0G6DoOt1IUadFYOxZEaNL/DhYdCcOg5JsCIiyY0gjRnIyJFFELDJnTXBcnajIGkp1fO6Y6h4f/7ow8lBB8RwSxHBQm
IMgwkd0GoxELA1TXkGFrwJScmFhyTaxwVffQU66JTpERGlqS6zGtOimYIqeDUBJGEUYkRBQUTPwsaNGK2oguBVX0MtBmvLBRVhvvyuy74zoyeVmK3bLKZsrw
3uruHKpKVwJOxxKKcjApQJDt6B/Xq/hNKTo4ujxGMOCxGiqXvPOYaNFhiW76/kKq35+N3Q3yw1fjFE5nBGVPuFapVjnjX1VzB08atuHz+uvs5GdApDFpMtNp
mI3GGupKrjODThb22xbP74iqzdnJ25ppeoIwNqkYhjr7Jv7+XrzwaDGJMBQbgEhohoGiak1FV+f2VBQgVj/DLLGIlWRBp6tLg32cr50dDwoFOEY50EBGKnvn
MgU5DBqU6nORnDgwmL0MsTJ9Gr1MjAIEJor/tGv4/OrDkcICob+VNHwuDkKVUAOb9FcEfBSnKBoyGy21NaSczjI/OzQGU5EjjkIFrOwYhGMY2HUOjSHY4l7w
zijVEZ5LmjCLbk6wX8InAZC6MKPP2FGu8ZZAa6PWRM6Yx6w9esl2yRVpaqKqYq3G25EGpcW40pdqvHofPDowMSKWzvoLozmOy7gxEFBhDJoak88cuQkSxWe+
+Lt2SCHJ34Fa7nCBSMGDEGJEWSKVLNpsaaQKXpcqbAQkgxeJJLmD9g3w665iaZlB84yxCmoRzv14KvDNIUNRZpsSl8riYW2Ixff2knachfGaQO2Enc6oKxGI
iAyMZkI34nOV5Q7NCy0u1JmlGw1d5BcNxpycuUJIS3Ll6E13niDtYFBsObBa17RBjNkSsbKRqLI+VXFXrxpfBjQscSbvDZzwMk0sFsS2SWotFotYlmWTBqYa
svyP8v8mGGjlJy7ejs4qnBiyOC2dmt6eTXp7bz3KaVJIyoSEmTCQRQVOgaMRg4ClH9mp2QTowUOnBTExpZBT8CSuOCDLwN0JupKtRZSxV3Ziy3l32V5eVddd
FPLzLZdIaUqr5WZC2xdiGxqaj4L3bOzA5IcMVXJWGu0jWof1L4qKb20Kz9rUNV4HhoHroXoFIoqMGAykSVhf2FKdFw2lYwothZUtLLLkmMyNnK5gS6tCZHBB
bcSUkhsESwSC5NjDpYLGURDZ1V6ZGXt8Vic2oUajqFrVFn9XLjfEupiizZ2e3pzo5Tv18adKsnEb408rsnDG0kqcmFh38MQRwwFJiIhBaVypYBTwyWKO9EhM
UmCE4+KLu4iWTSIajrCXZJHc1FSUxTGSWTD7xTNC/oG0QysKJTp0nvk8xZyynWuyOdOJMiYvCqUlzOsXlKeinRw4T4aXFLyIa0RT33ZgQ6oUFg2wRp0kbDa9
M8YcOW2inOUMHEWwKqMLIMbIj3OtOHZ+tk7Vu2+ysx3jIqds9Yabss3pTN4PkGCNmOTktEHyua+qyzEIboWQccCc3HZk3DgNkL0CVDCeHUI7ucYKybNo7uKb
XUXnzLzniVzBRfJbjnnRhKqLJFgrho5uR7aYx1G+DGksdp1U58NR0khhwOOCrMwQWRJGsJKEUF2SYIiOK7yMFoYI7JOhnMssMldlAiZUB4CxR5mJ7xNQYmj1
cmke0sRuw22acDywrvFT03pmXI0a+8ODSeChtZAg9YYdB1dKjg4YUIEXqGWSSica0WICOmzmwE2hwE8PBDpTHBR6ooEV7Yy75PMm6jQBn1A164HcCgkRU2Pv
icOSEosQl1BUIqCdECEZjGaDFZKA48Wu2GG+lbKWCl2VaGrGjznw9d9q6kyaxjwx7VqmcI0ix7xtOsG4xDWQuUeY3kbtk7d3ushgMHF9hFE64dTJexhyRqcw
FAdTAVB6wOiIxoyORTWgZEr2zzhZCQYvQgQUBk5DsiXVz6YuXMFqNDaGdxYQxG5igU47bFJ1Iy2BFJQARInqhwvCCiqlnOsSSi4aCwsu38DRBzFjMgtAbyiW
FQ+fit1AaDbUImQgwIQDB3mhXnxK4c5ScR4JlWeBd1e3mr4O0Jakw4NRoBpRblRBg/Gd0T1k80ci7EwQexcMz3nSiYsjwAgZyZ5YUMIAYNzY1TYthxhFF25p
daldbsFEuiigSnE+ocRZUSRXHDLBUgRVdaYB4HaAHdyhvCN24aW9IcHnduZmdx3ViwxgN+djSyYwvtzzW90M1owaetYjuA8yyR2d/o4q1VqPZWmT+TGhSynD
EmFku81JfE7mmzpwcwxiKsrRApKIBIUFXhS20XNYMGnLpvjswYnceXonDgXdCIzrGDFkwMFFit7izPGOZO8bOpzWaKVVWaC9J0mI+ibCT06xZeo4EqNGkuaN
3iFIfDGz+bhtKf2O/yeSvongEkJJISMYxe6DeB1MTg0JSOAu2uOTCXji9DaOcUEEg5g48MmMQ6HJV0ksEEDsi/nenOg8MTgz3xZkDEIyyUpSUpSSSUlJQQrA
p5SIIhnd/gSk6QUURFWrVsr3zMc1ZSxMORnEm41Q6stg0JDLD0H9x3RFkQoJhFGi3DyVrGqCqzGHjQbvRlhbFeBLGkL1kstKeW/PA4czlKpjR5NMSpHmczlO
TdPN5HgiUPJmmw1SbzVypCrVWtWtsGBz34ac7YZZM4HJpgwyOKTclRryz9Qyp60MQ8PHrX3QxUcX26eeH2x6i86DjF+quyxCVE+3GixAoIoZKKBzco9PDZkb
jcCCHfLQc78Lh8bLjzzE6t3TDFyFJDBUUkOEQiKiwyrR2FRBxCGNylCWHSMr4CPojCjkGzgNNOiVY3Hqx4+vpztXh2ppWGmPXHsX2Aq3ftngjAnoCELDk0Z6
KclG/Xvm/hW0c0BOCkLbBqi9Qw2CW493cxRlwV1fQiFCWM8XCRRTL4J06jThgHNIXSAOih5x2WOYCgYiIjm/HwsvpFG8DfXv/o8IjzYerHyicP5gTOlVvlWx
Od8KZlZXhDfygI9s99PjPvpERIixAUNniuWIo3iLhYMX/YGrl/oQYcFQgoH0cyKO0DR8n4Lh9SbaKUEk2OJ+zD/SYw8KCTwSVm6U5tTSBWyX61BjXir0SomB
SxS2K6n14W5vbRpqEj134Z16CuuwyyOUVHSzb1TmXc1XhrrTnpcIwRE50YIbD4g9AJFTaX6hlqqdhO2SGrAhh0GHwZ/PAqBxB2dPCgsYeimVc4xVSqyxl2GV
libMtDxkHVEhjxpuBPW32Z+8iYDkqkhIo7IuOcMG5hgI6iKdG4OLhh4Pdlky0efC+tkDl+1z4HqHpiuizcoLI+G1L7oUENBEfaXlrangJHlY1RXGixixJVti
RjjNwJRpkhuWJDNsnFrKUEBOj3sp2VzF0Wmg5OW1is9mzDsJTJeaJ99KxkY3FdHIo3IKLc7yFPyQ0htDQzBPqFgBQUxwLgip7VQSQqFgqD4YazCRdPkOwifd
jAlflHAMYOChwJmjFUfbJiRk48KGAUUUUwncaIHdgcCjicPGePTtuacLx4Xr96vsjceF4zJ5dvtfvUb9SfWCeHZGRhhMMkalKqUsllkTSjfl6Nzk5Spm0fnW
r27zK0XvPMcfLI1xMoNbxDv6DntiNLITJgxb8kJI9IroW2Mah2a6635zsNO3ecGvN8MN/dpBiyKq8p61J6mp6WfTnwl3v5rVB2e2YVuhuLe5g2pipVggLwgO
aTdXWeMaR+MmujJp0HL6BweEeremq18V2aKYGDEE+BDgcuscjkaxNFMVPaPsJP3PbiztJwR4DtlkySCOIOaCsuYhISjosaEvEXklcm04aSiB/SCWUnNsewfv
L1bPEvd5qIhq3N2KZLTjjlHc46xjCnArDkrTc5iOWnLwOF5hDa0oolOWGRc20ZS2YW2pa6OixDbhCQkhMGnUxaOHvvg+iyY7iMNrC+cd6LhcA0GDOm3bTqAS
I+RISRkZllpJGptIWHOPLwrLrGZh9OTw+5bDQSsj4Oist1ok9hxaXOAzyWTGbhgM7nBpuGBhmmiAMBx7sTEFccc5bLuHl7Hw7O3bt1KVyru+g3nrR9NtqWSn
rnS3p6zg1ZlvvGRmBx7C82xrbc0cax/AicJzxkPR30dcBBa1mtnkoNOCuIqcamDePP3bKHg/T72T2HuCLKVBWj0lqluQ1tUKkegWm/OTnQ+BkPcdnb2RzyHD
VByHapUnUKUeSB1acXSXKQoiNQSRIqThSeCQRCRL2HZ7NpOm3jj36JFF/cy4TmUUrTc/UgmSBoOjkR9FACSaETihPDbskCMD1vvBdMcasW2i5mrIeHnTZ95Z
TtjbUE0k7859iN44x21B5sR92xb3zh918dtu/URkPMIY4CqKOsmjuwSdgMD4piAvKiKqCNhdNQ+PTTV67stS/mEyyEwpIh7wJNF1hECnljqfIOSfLLuDAm6Y
fUEfDA8Q0AndpE9taxRBhFZIC7IDSD4JAEzlqAEhUKvWwrzVHDbinPpTr2e9FlHpDsI+hDixowdFDkh2UNGyxTsOjjGQcUVRYqp0Jar0acJtJre0UqsNBpVS
tK0xDTEQTFKIGE6iGEMcDFExRMhWlg0+qxy4w1VVjGNMcNG29JYYE5iFNhKUMCJpDs6DhilJLIBZBSihBLDXcO4JKISVMOfgcnDy7bcRt9zFjFrSq9G354fl
cPiqqvbo4acOCzh+fJKomuMa+bz5S5d1+cMbr81jhLyxGVNdD9sXBg6/K72jNjjQwaZE803DmpakjBzeLNQ5UnlRysiScWE4WE/NBkaCocnVM8OESKVGZZyE
xiqRRAcdmeVasS2LUFkqb6SvY6r6j3ESFD3Op+fQh4YpjY/ppz2YtUUe6pVETpVL9FmoGSqMJcCzum4CIHu9RJqod2TtVVCrEky4otLUhhgcQ9s0egsLIogw
6LPZu5EhIs4JXZWEAbrARCRFE7gjUFRsRBMDTSKhmCKlHhs0LCGWHGQmPiQqpbW2WRkY1hQQQKoc1GFZEtkm6hJMUSTKv3URfd6Bk9E9DOfHzNmdhUDhpuAj
BCEVRVlsGUkmqrx21OW/Ql8utO+ZtZlt74a0RsnDEHMtG057szE7eXblpTDRzqThpLUqlgq0sQoKLCCSHw3kGen2gfOp+CdmaK64uOQO6KLPxoGgWHynPhcw
6fUw25ru3tMUMZoNe/Obb3rzE81p2xHxDyqqePO5yXJZUX3rSaYJ5tpaHDHemW2KU3U9lczWozvyIfD2+B338Y8nWMjtjVarwrunZVgmpQpzBxZiDSzBc54I
Rogj21Ry27cjTBy+HbfmFdsThWVrCxJYkWAylhA+iUTQRfBDN5BE28m/fCYk3PbDweXiduTv4YSIxVF8IAFcrhe4dSVRXlUXoKJJIkIBeOfaOyFtFGWGo1TS
SHTgLoXPEXR8iWMEQ4gsyEI1YWgq5YQY4kI3A6lbDJR8EyAgVIi44iqRj44CjYue23IkYRZjC0GoJss4CSwhuGHMbHpzHBwfDTvlxpYpTuTwZtpVMdUPejCk
CPBGfDSphK/l8GTsSLqzDREsuKI7iug004wjshHYhC5pTxD6WZZYjRBavJI+AedQuCetkkMK3k6suIzfADjrhz48tMeXZ02nNGWR1Y2raidL47TaoyHDwTGC
w3YmCx81702jGtScmpYZtZx9ZE23TDnRhisslLlkZUxWKyzVmWSeZqE9O3oOyhTWoTNutGLB320lJaPZxgtNpmRMskwlg4DTWF1OLDNGG1Ztlh9HttuHnqc+
4xGZMYdzuHJJteuNx5fTk3HVHkeDdeKqnoOjEZwQsliB3H24YChCmxNChV5scDhjhychhNhhpRnEnwsKDjougGtxLSaQwaJ0blDnyh9gbiIiWDPh0hRPYVX0
NFWMO2tljaO9sWp4eI1OVnBcyDExTIDU+GDkhgxwSnTyAnOnaekjrwEpmG7JRYyzrqfeqvfUclS6LiwPRrCRPV3ZYUQwhTkMaSU0YSsKdbq8jibFSrbYlpSh
ZDTDhWo1hlqrJNlzyb5d8ocN9Y9tZC2dCo3XDMa6MV1Dg5JuVh2GPTIFJEiTlCaEZWQZgDTQbaIlkQLAxFc1wzRwbLGpC9LREPToh/AeYvsLcIgwpEPnKTij
JRhwZDOZ4YsBVHNsTkSdnP0ThwPtKdg8tCI1FIUAtGyk0Em4eGabXFTwp41bkNqZamnTT4rl46nBtBTrJcYziaTSjZMjfGH3cODjaMiMjJ2KTGo0LIm203Tm
NTBOCjhFcVE0StROOE1vqPJ9afoc9+dAeEyKoOj+aE8NSJSysmJNmTXjXnZKkG2CswmO2SYsFMpyfQ3IOO+pJoISJxkS2QbYrlrSWcDDi9xU74+8PRmcHhbT
lfBscjKPJIxJMii/kWGgCEAcFxuILYTF5ZDvqeBPnDqI99eBUkVOFK3lyDET+cPZwnU7CnasUUvRsFEJaUrFZl4akvDZ0+2fV5dWIs7unPJQ9UeaDnVJtphK
WxkzuAbcFqCxBj2KlEselYdvYcO6VBQ8thT8/AB4NvejSNOEtfOqXNo7U5czjrK4J5zkB8nDBvQbD3e4nVChWyiUUtW5z4ScK98czO2nZehYLTtkZw8j263D
qHE5LonV95mMyEtm1Zxg4UssNyfwN09WCSnKEC9YwSbhhdLWCmzGNF9Pe8elSMQ4jHNhzCQ9GJVoxgpeitlUtnK0WJWzI1FRJAzQYwqEGAWUWOMILyLFSJPC
0yVmOiF0fIGKhzmgojPwkxwfVbVThasdk6eDGMcJufG9E75MO5Uagm47DZzC0JsAxwVOLhuQ4oS2TMnWsDc2rRaDSSvJ3fn7/Rv289S9jMm61QBWo0IY0LQu
cwKkvMtUrWpvetM2Tah53z4OaUnjHJjzN5RFCW1ZEVLB5A9mxxG/OpJ7xTw7DvmmiCG/A0KaEK9NDMnfOIiUf4JcUevOzcck8DUmnDoNrZrSciHHD3OFE6JQ
p1jTo7BwGI2xagZdmq4abfFzoV84ZV3b2VhKrVnGd+xjZ4sjnouFpVtVW5LPb5pHKtzi9jLjDoyJq64MSqZppwiAGFgJQwFa7YbL0440GhJsAqhKdHNRThbR
xFMWYdOB002qS2JxYiJ6aKVEosgczZBJA+cmDnlv7/iIQP+n3/x/5MS6t2Yl1+H8PCJEP8Yn9j+wY/+MxtWzcif+s4h/6Sk7/e3CTR9f+n/g/hH4//s/9h/+
B/p/2/6v+R7kP+mJhSxUVP9UEE/q9ChdkSBP2EP7BX9963r+8u3ikzeLkx6p0J5f90UQOJJIX+KRRyRH+YokZrTzcbkjiJ/5TJ8KpYHykPDH/Te/j8fPlrJz
rKFv8SptsZMiPINgD08KDZRZjqvqvL+K1TmWXbHx55v1jy0nMeocRDkMFKyvd40D2aE8NJ4Mutw2ZJhpZG1x5wZinKWHy+eGHMp5cMaGPTalKfx9Vy/PZVPj
2m3lPby6TljT6rT0p2fXCvLy2fnty6dvT0+vr6+vJ5UpT2enB9aemj06OeGQcoWMFTBQoXFIDpJwzGCCl3iGNIgTyx2nvI58hR2Q9m5IBVHZLUVexwo4vwHp
VNveRqLIWotiWxeWYpSKhCI8ps6gaBHHxIcA0tAdqG3lOP3OoVSUtSk+imLKpVpVSkwWMLJVq1VUmFMTDDjsKepTDJiphMFK4Y0lJoU0qaUUqvSfSvZTAwxh
Vq0rGGKlJgox1B9Tmk0Fa3VEsPAZCBPmXHfs3fhQgQ0dY9CiraOQ5wxUuR/b6OphZLC+L3uoiCYxAyAKTh2LcTS8ljZKqmQQ3XAFShUKRpDVA5Ixkw21QXTV
VHdjHWuvBhgqqKqMoSTfymiPySbjeA3D2BXVHt799cEh8wGMYlUKCdUwWuF7lWYIAlrIRdREl0boZYc4vjvivmmhyYCJBoUISw0UwkFjokZ4iBglIaauKGW+
yrS8sdWpjtdDgD43jh76nS14JjFk9D0qq6sjGOnvSamuYOdQy6zlj52aignLgphRIiJBAJBKPVmivOoLUuKtoHEZoRk6OTyC8tC6+wedAc3Vlh1pJRfR3Rhg
QscxSS4IYASOEjDMFJf0RQnUBjjEoKOzCFxaw7MYpGIuWbFysXxMKsBoYe1y8Is8IFFlLXyDhiECIYuDzuu3I4dw2Eq02PRyF0bQhkNlDY4yHPMgXTfF/OOy
5k5Oy7FYXLEbgVwbFPh2pmJlZhtkZ2FPw5Ogk4OMLEQhADKFE6EaSwUiRGGCWiUpKIhmzCIIFTCY0oYxjQGRKFKKJhhQxsTH6YpwQTkES4pTPGjatyJ1N2lU
qtsmFc2Xx1+zaHDVgXZNrJGxYNEaBkukIwQim9NUSaZug2/dH6CpVW2JLZVKLLFISktJks0JKNCykgIwiRhGQjGHnHlr9535VsuiLCIyhqRweeTGAvn37HZR
2IkuHS7keiEAl/q/7z/a1rnUnV5x760yBKor967d/aYfDs4nkh3/uccXXzlSlFMJ5toGBqQM0CNbqSGRRmPD46ScadiEciSD9UMPO1ZJ4fsW4sltD/rp/Qh3
JmelU/pReNsMvxKPrQ/jAaWQUKP0H4fSST6je+5ZKLZZV61ZPK1cdTBwFEfzK/rH94NvytfzM9+TwidLBOLJAf59+c8n8Z9n2mqk+BVZKGkwpWLUV6dHwaVj
n45bOCvriNzu95+p4eDrk54l3iSzlz563wd14XzZqjamUqrYWWKsRCdD6Ux+HqJ98xjfdJ+cJ+Dh4qNtZ/mUpFndpDkFOc5wOMmSgJUMsqurutKtZT09p5zH
DbKajxPlKUcHkUL1sNRkzYUelweCJLibjJGX2Y/0U7cPNNMdPg2a08vTXL1jmK0bgYzouZMyK+ExQwEMMAcRRRAg6KySNWKpPpmLG+rs28zg7aT4rjvQca0B
frUgv+h0ZLEcjiw8wG9SkP8klHre5qWYX/rpMc4mNnSv7vYcP6/lo2uk9PajB6NGA4WQGcGLhCmykDILIzDxKVX1O/DTMf1U0yc9nau0fXpIIQSSSXRqSjQD
Tz75wl7MzbkdS6qly5xjR3ZPZKt5YTHDwzRPvpfy+HCDgGKgWdTBkLI3DCMUFM9lBZGChgDIUnO/nfkzYmzy87DhMEMA8tpgfNHhrU/GFpbP1h732P+5/7Dk
j/5DA/8QPwH0/F5n63fn0nhaGHyxmwSSFVj9/P4J0V+29L/x4g5Iy57LWIo4YkB/1hgvFVQT8IGERDYhZuEaG1nkMwCFTngMLlBTZZg6O67hjq+7l3r7a+px
UnF9JQm5Zf4cmlWceOGHXfp92FFBOXko0WicEEuqkiq4KKq+y6XbbK4iDZt46MRzvIz0ydBuSZLEcakOhuJTwso72AMpiWBRIg/1vWk4h8c48bJt6m0q2Kpa
tU1Tp8eePGp8tsg6AiZCcljssVFtTVBwoE7OLb83IiRFPROdu7OkCtiBSgi7mJ0VLCo11U1x9caPkqU5eHW9o0wjCw9Kl7TIdRSbiLCy1YVR6bvZvqlKa7sJ
GFiDYOq5uOyuJ73enxMa9rdtk6vzZTwwQxZbBFhJEvBtAbKzDJKssqRlP25ZXgqcN1ClROurLqKbiHid775/vA/v5uR/wtVWKd645gT9p9YwfD9g4I3q8sPA
XKJP2kxeoDYT3oUhV60EOuZVk9f2uZxoMSKMJEhJfgKBIMTklx+yL1bJ21nR9IV2jsJwqMnQiEcUdPIMCgqt9qKC5BVafjkwulw6cNTnMuZ00zV/H0GOJZuG
5Rojq1bYFO6X1y/ggjLwGVo96YzPVx6OSZ8peB2UpbahV1q4zO7lPJ7O46eo7keNo6wxdljNmqxkkTVh8VJlhaIyp/mnheVXckaEcXPDQSIIOChZLo2GEcL1
kg5Ei6o4O0k7IqdWNIRJvClhR2iTSfI6phxK6JCQaBq0HVkL8WCENsuIQJVCVqRTmuDqjiEMUAcBanEuvhY7DkMYbwyRBOiUtHc5zUxBl/Doxg4YGKxhGwgq
pxUUpmMo1TWnJwStK1RAcHIZjy+M1z3pPKmqlWS0iYsTY8u5Oc0uyxCcZE4tB6d8uIYKlyipKZXKL4SO2Hlwld49tvPG+7mHZZveW2VCSFAX/CmEciDoGGAe
yxLuzzAtdXcO+sz47bYxPytHG1ZbtWfbabbjduzhg4UExKJ0NWcqld0BjDwwWXj5vtERERERERELVq1atXR5Onidbw39pGttHPHq9337Xey+/r68nzpyEogm
Xz2Svb4sAJuKpcir5OxYgZISJSkCKfKXU8jQ1RbweCAyJwwv1eU2Wii8UCRvKiJJIIcxThYa1OXmxcXCkAsLrA88GiRu3HLkC4XPN2ELHufAkTVAXIskYp3o
L2FODjXPu+B9DRQQ/MMUSUUmEoy0QEQQKmLKNFaUxXEb1utyYWSqzTCvTGHhOCVEw5KDMYAoYxjBudHHlWqaoxe3bjuElb60h8RTjTHECVkWSkEBBA7GIyyG
QrPjfJIPVV+MwdRIyUQSKBA/W4TW+WSFgvEEcxQognMXxkfF4dN0CrKUEbp03MPntazrckTh600RN0G6TRpmsyRbIymIYpItgthO6UqaKii9qcQWtUuR0PcH
CTR5KLJw+R7Da9zCFz9Djr/UXA2OIGe7oSBdJu6dUdWtGMZPKlw/I/Y9xuEEWkfrBai5kyw3jCrMzBipH8Liy2O5+vjUYsYrEqWlkpOimUqyWEcsJVVTmxOX
p2h8DoMMbbNtK2bYJgKCtMxttW1VppWNsLGm2mlWfz5iIB333xyP5lOC2rBUE31QNz7hTPlLIc2MSFsthbMpMpNVDKR9RFHUgaxu6LLDUu2k2o+axNUHs16n
ZwYTf0wliGyKFckoo2WAyfJNtTw4TYLD3ywXwQFJRJ+JhUMMlotyw5sk7RG8StYcqqNsHiwvYdkKNSLySiRSiKKURgcDcsJ1EcuNJBWgyHisx0d+LOD+fI9o
OOwqKOJJjGyoVCUBi6lQOHxBqCak4KnhUmEqYYYnDiTyWQw+8OX2Ec0ddJqQ5xUlAuKjMMgjAoh/QaNDkoiPIwUcwySBrm7I5KZwbqLxU6CZiG6QKyFSHy2I
yHEqHuEKXIT1fMVx4msbJFqLPNc212Xpre/q3Rsp+Gm2q8nlGCYqtWTk/p6PBRdjhOC7GSwKODRotnBG2IDSzFGK7JzyOVKeFcTTTpvOR4M0RHUGzx0e6LqZ
UIQiaU3QxVExSvGKqUcqrWJm5WkVClsLhTIpgYhxKKmv1FdAvNpqOG3FF5anIpGFSPm3cO4AvLkmRpiOFGQyYVSbUJTSh098DwkVYqmsY0cHrHo76yK9sLZO
zs4VNbskctbHDcTyVtJkeDjzN1hZ+aOs9Pc3mOZmrXXUZxu2/XZuBVMGDpDIaopsgXcFGWxL9HFfudcbsHDKdHtkznHfLFVItK8MjdnVeLHSjTrTSdPMYRq8
MYtk48uWkrhj1TjuOGlVhrFHvxiejacimieEczRspyez607UnDo0wpY0WUyiUx16OD9GJToiJKIlKHMcZeng0SY8MOnSVTbUho0qpwNYIJOAoiiFUWV4+jAw
u0ksmL4OowNFUqq7YwxkUZiUpxYe9Onjp6pqdOHSx2rErGNsbdRwYsnAyofuCkQROqNO0rMJdvZhDkPvR1j15mNR0xzGo14UrbRkxkxjBlwZkXEyMdVkY9bb
KbKo8+UjSNm2KrUkdMadYyVptjTenBvmuw9H9YXHR0fofnYr3B9w9gXOyilKCFcQmFlO2SRpNKldpoNGiqUpU86jDSqjhpJ8w0G1TpVUr897TatsKp0rTK5V
qPe3TZQnfbYNmlkMFNFDin8lgSRHEGFZNF+6caNd0ypbl9912N+7C/Gh50OUrUYycYmSVYaNoUnhXxt/XlkPa12wcqpyx+idHle+/6Xl9N8hs86o2vdvw9SB
xtTm7lOQh0UEK4RZGmHXhpuKpa8uI06m0n7ZiTbt51qfwwVFcPs+LOmyeA4OmnEVoUxkHzjz5xy7q1OI5kSfm2DHfhqSRtQctNMMVpDj+9bbP7Yjn2ptNJJZ
z7zv48OW3XnEtNGNsMQhAK88OjQaMnPfc5Z4JsTpILOjgsaTwnTaqldRxtNq6LGSzdB5saRRDhKemxcSH+B/sDwIThIeoIChYB3RF1ME8R4/r+MZ3nV99nNb
ZZs6VVUgoEh73xPTBOJpCJxGNKw4CY/o//DKFxLkuoxhf48tyaWzbbRptsrG24ZGSKiqwP4r+SVHFYkqaVgnUXUpqVGrD6CJbA4QvBDyDNnp94blx/Jp78Se
KqmKjK1QMOcrn2/3v1IP6rTDHx42VI2iib/dOHjdaWuIK9kBUt77k4Ed8ssPtkolUXNhyeEcNMempH2wxZy4D8ofqiTH554uyezwxki+wqdvB5OE82GnTk4/
E4Q8EncERhoIeEmMYOxXHGpX0cTO8bHJqqS93OLEzjCmVrTT4GGQAwuDcuKixAg95kIfGcyGtRFWQwlMMJLuOFEQxF86E4z5kFRaN0+QQaMbw2wFKnXqV4cU
PR2Z40fNmOwAy/X19NNpVT88Gc7cG2+WMbWTZioHCDtA0HDDNurKQ6g/UQCyJ1ERH6yHPu2l7cRq+PbCuYGHh8+reBR4IkPokl0HTRsqmG2Kxr9PTnufntH6
wQsqCIV1R147ToJbGYegXLKpewnUDAqCSHYhbrAlHK3fkpQSMV2bDjr5YTn5z5cLVaiohQx1MCmzPOUrWvOutXnOWVxTsQtb5wRpcaeBhoSHnK487OUI9ksw
noYiSgY4ZKnChwsSOXK8hTXJg3nBHCxEGRQ5tXa7LkyVNPbX11jR3VrxZ7d/MpZrXs1u7+xybeoerectTxXtjtqHlUUiaM44KE5ECuD0x076hpezpukCMMqy
actNGjGKevbyzxOFkn2RFO8KpQRGqpAOVR5KEaDVvG4CH8wH0PBe1fyP4T25fyE+or+Hjsmg4ZHgsTQcNNGy3ge7JdSHIewhiGEpdn16oDlbhwclYB5OAOOo
W+x/GuuzHha1OzDTVpiemTpwTwpdmjt3K8NTDpOF0qPRjE9xUmV58jE4JZOUexjepj+KacuTTJy5ycq+qqppKTGHuXGTW1jl5wzfLigDPt7IZySgc6puRUNB
j0sWGhrcZejMIREiKCQmNtFgyGKQzagKg4yqCudHSamxjg6EqgYFSUsbHFIHOECSbmDRGkhW0qVjTGJpRWH0YapWl4YnCvZoMJjt6wxO1Ux0m5HEnEqtN1Ss
i7Oc1ZAX0PaYoC7cTjBD1ISBHYFm28NQPV18PT8eNjt0+EnToaNsNc9EoT8bdERpnRk8cusaeE3GE8e022vnrt+aZ+nDGNL24nC4e62rUrJtPRp7V2xy0xST
qpmPWaPacnHQfDgpFqlgLIEYqWg2OnjiOyXwECBYe8kxY8c/vm/U7XCcnBpoinsejTSKROXKiKiztRgVFkoxdcqy2VUSrw25rZm2lkzJVvuyYkKnRib0mRq5
FkoqPQYYdYSMDaSpPR0nnCZmpD0vMnBYR81wnKDrmSQklwPRKVOCC6EhUkwqjrhrUKVKlXEUyz46/R9eOfkRVl6Pfp5SOBRKMdrqSTQxhhw/K6PvP1Jye+20
SO/PvbkH0iMI3nzAZRwZ9GBUenaS9HMqUkKTDSqxjPP76PlL50tZHLtXeNbeMwiKFQp3ZnIqJS0pZRKUSlimRxdEGJGiGx+Cffej7++xQsvwMZsuSggl2vh6
E+HxgxlTYWqqmmGmsVisX0O++u8yTJnbuWuqIs9MNBZVpaY9EQ0+nnh69mMlCiWW7W0uxolD15PfqUEYjFwjUGJRt1LoqJW5kybG667E6OujukSmTWbvs782
NqImKNhnFGUclujRKWddeeXI4YUES0tS2lNcYwko2puHZ54eB0IwOic6sKiIoXrJW4wh1OgQ8fLQw1tlN6+8O9jox6UFEI6Ec4XEi1Pjj6Cg0OEco+3BlDIj
TUMJ8+AiPs+UY60LZaJRSmKJrEdS87TwvXU6C/hgp2Tr0082xabZkEZzr0npLRsKaGTBiutda1UdfhPh9GxLLUSonh8Plh689llEn4D19e/EdtVSW7BRnJ4j
4FEWj9ptKlzzsTzruMPRNxTplvpwOoVMraJg11DCG+9hPREPRRJ36vvESH4Q6D176VGsrEqW1Khk0XLjUjMaDZltLDOMJwTS1RVBc0/o7KBMHPnxftKVOhNq
YVClGohdRy5wa24ph1x9Dz7bC7XXBTRzxW2tnec7hPEcMRdY8OWeO7KqnsaIa2yjTTJWd+xO2KUZe+zoRInffXZStvA7YzqNLF72yFpRMjBTE3hkpHGGxGTK
lxRgmAWCAAsMfl4xT1berWi5lmEb1O2Inpg+uHapHRAJBd+kdWgSUMwRfDSErAL4fXn4dghyVd2YPsbQspfrWXY1FLhmEybNMZPAnZ7BU4Hs9PYdyck6M1KZ
nBnAc8ReVsFikQkSCC0IaJyqrGeHLrPDfM3xC2u2hz+fT5s7Uv22fc0zVxMZEyl+HsnytLSh4c5K88uavNvveo0OD22rGJp+jGxsU2rJKkxjTSyTDJfPitN8
qrg05bMcOFTg4R6Y17nbzXLcVCp4GHh+nlnT60/N6/V45LO1Pmj43CRpYc0UryZ+0PhNoyRU64NJOesTudvZmae9sbbcb228t8zUaTY8EwUPJNhEqzgPnJ0D
yYNHBuOFD4vzAYPJ48+h9bK8HeG7KrTQ3XvuDiFnaMIgUL0Unm8WMYwxzQQIHSqiLhRL1LFgmRiwii2VSTJtS9wgLdGRpl6lQCh75yNeCc7sDk0a0NeJosZ2
TRMEAJ8sipZkCIuiSRRGbzAw6LmsmWETE4PTTHD9+vDx346OUdFVNxVe3iPgyWCmZDDR79x2p0yPyamlaGnEN2W2xaakqbMj2w9GmcOVcsYUSpY0A6CJUk6M
Dho24AZ0ZDIyZNk6IXeD2W4XYEDWihVebgQIFrj4yGJfXhMcGVhFyOD4HVnMPA4mj2xDtoRCI1H1REnBJGMvvZMizoSsMaCQRjo63ekVpak29+X5eYailtXS
o9oUEMZ4AMiAEoS5VACsFNEx4Y0yMnA09PivDamlMV8mLNrV+fyOGRQEJlVwJJ4dLNQIGQdN0qAMDjFBEpWeDmlSw/TeBgi+BBMSbMiAxW97n9lSRzwPUzwe
QoDhOjJNiqKl9UDNzp4VHg0H9hi5Wgi13YxHeFDvt8qKKXIL3KSZOFS5Ylg+b0UyqwjlRmF2SeGgvfZBVKGj4T6ZILilCxsg3NUGpp4LnC8YXyRVqq4ctVfm
xjmtF4eZeFQXqgqpT0dmOFzk3MM8Gh8UQ37Zb+0Jot78EIc8fxoChTPXmGv62syvM2rPSYtHfuOYKMonootKUpT0CfDoYMFhiSpa6N3eDnYijDqdivZlTIDH
a1I7Rb486LS3uvtt/WFkyDyplQ4VHsdQcQISm/MHSuPK6aaUTg+Chsg6VPDz30ZtpMPCQMqDGR2oQJBYYGYFZVsJJPqr48rfjXl4VtvbPxgQefs3smdXODCS
9FFFFFiFInwN5OjPphRyY+BUYcTp9MLPzYmAaSnVen9vblt25+L08no9SLAqVyVhjEUqfXvn9M99zfvpSqVSrNuqBMnR9nDolyu2woyIpbDHx06qCn9HLlUY
J+/AJPp+QiR4Dra4tM/MZrYWdWNhRnc/kcD4+p11YdSIQBQosktgjll8zsSYGHe+aIhCJuRTW6kiO/UJEVD4ZpOPVuqLmJFZ2PF9RCFNM0JL9OQFEnhpycoU
d0C+j79KpjpgLjHgKYMEHS5QgcHSpcqQa9KnhIx0qMMVGcYYkgYUW6QaPh6YHPhsOimhQMHxNHDZo4SXJJThS2im8MgpZmGgBijIvUvocgtaSt5Nu6eWJH2H
ORfDNGWeYWv4etoRiFAdiIle89+GlljrIEM0cGLjWk+PShY+HoToUm6hUqNAvBHY5/JDs98iSUSKjt3NL45SRqpDMllT2qt/rzTPyks8TjKViWtgkquZGuvj
QrXjI21Li1UToKJgU2Vg5eDBBew/islY9bpY6OeCNLtfuGQWYCElpJx+RIVyCO/yijuEI8QL6VGOsJhmrMICeww4e+qTkcwFxiBIUgDKE2CMLRJMwce3HYXU
I18qquFefmyUxzBbXnbJkBSGKuSe4CsAbFhaZ7c999tutt5oj67rdjiltjqque4kijGYuDHfqk4bmyrEPDBwQsR+nZS2I5oKfXZ9AyNz+j4+OWmkb8eE1S11
FWXc+Mz+MKMqQZ9GMdyEqFMyd/RTTEWcR12KfSBySpcU2WK7O7vS23UzM+JNqZpksEJat9regzWJFRo1gkqDmQqSFiBR4UFMGBw0OQjj+jHRhSxBwKFi5AQE
ReHyKjgqqpVbVjF3j41D64OFfHW7vTrv1cwRq4Mi8xByA6QW6XxUPKDEWYlexuqXUwsJ16qngmuXKvQZsIiDeQzacZ4KkXcMduDAmYQyQvZrpdMiRbJbEcl8
B+X40PFb+s3OGTytS5T1GJ/G/s9D+Z6NGCwxSHJlU0fSFEKaNExlpQwD8CiaURSTWjvTDKuW0UOF9zwBxiooo4MWFJLlzFTztEThoKEiYe1rXIOljl4QYOeB
4iKKDihsgyznSB1hapUY0D2GJVI2/cz4nD2/uvx5r4K9J2wuoW1VGSgJkpjU4mMJScPcwno8Oj530EFg7nsj6Livb6GOZ+MwjzL/Up+IwxenO0T2XnWBOKpP
EnKbmOEEiNcmGJCF1PH+1SIYikDwODBsYYwONAulYWTJk9K3JPCg1ZSsjf9ajZ6KaSyZSmD7y4UY4qVccHsyaVCg9GTJc+g1tBbmVuq9JD6CiimSDgYz+Fim
hVOmCsIJkU2CaBQUH8dU3QXArbHKliBL3pQM/MEl2PRkC4qeqO/tQ2jFzXtzhIjJKpcuMyXJVmdYHFOFigYxYsKVFPDokGzddFkMEGDYXHGJM1Q6VNqgH4OK
GhyD0HNFBTB6Jv3gqJU8J2wtg2QPsHGMng0UJPCS5Q7UsvUoyQKSFLkEGDAXLnC6F94DH5pMnhcNHdFDzvzceICmzUKpw8hBMCsXLEo/xShsudKljoeopUaD
KeCgnQuWi64OHwcjJ6XhUVTBPhZxxSxUcO88Wh30csGlgXZecFxU6J4J6Dl04VCyOemjZg4YThqhgwahqHeOmzojullDIwQev4ZKApxNWSqMljZNiG1U3swr
CvbTl/fTesWKr6rlZ5vM7jwcN8vPRR4RLhWCxZX1pwTs9vnXmi5DJksexy/mzqx/J/X1W9221T2xr+/aWI9vLp5Nz9XByxtWleHxWnZs3JWruafTlBfSg3/F
9C53Nus1KAQd7g2aSGDsJAlvHdXFsofDZ6I9DixvVCx/Q5j36P+VFOnhQcofDBe5Q9K8E27iaFN7u2rnCwxpV+Emygp6OVDCi39YdRLeu53Qw5gkYlRfT2ty
BhynLGRvBW5GaUN/D+nzjAKr9a5QhTZU+NpXpU0QOh9KmD6en0seGxkPMbRSEYirCqfpxChlRfmVWqGOh7qBVFYVRW79HOn4UJFIHNHopmEVihkwUH9FFBTR
6RxBVychYzINW3P4qWClcLMY1SmRZ9XTaO+Z/nrei17mP5NSFPpgZ0Wru4MoPs+uiMKPtuteqnhhAvY/Wx0i6DaV+kFuH8Gv4Ojk7h3M7P742lVqP93t5V5R
ai1FVFqLFRajwcuNv9NeIVZcefDvizUjcvmjInljKkpYbXdTUtSpMwigJKbSWBixSDDUUs9FJZqFIJbcAwGCgz3CyTRCPQYiShtiGjEmm2mhVaMXDbSsaNNo
bVvDRsxdotaTan6zg0yuFYqW1WmJXTGm8TDGzGMTmQ2sbVjjhuyKe1rDxMMVjtozRWPHLyTgI14QCd1ktkfFyFNDGDKINB/0Kf00YVSrCmiiaNbSfP0eI0+e
qcnxHyKbo4r8ng7rWPrMs07+Fk+ActjoOd8LFIuBM4ftgSh/HyjuIcHKmwfDzRsOyYQ94Ueg6+J2XyB8oGnjmBrHbkayOd3vDhtyHeNdCpS0l8Oyu4/YlPPp
11YNzt7MhVkTGGOsmRTiPveibwcprg4zgZiGNVWbub6cNmG+Os3NVMlpeVTn4rIWcHDmpZufOzy3znSlUrhYZFR9aZJ2xjbTOr2dfLfuTTrDJDkrtjHWScp0
llSypUp4KUwwqlUoYUlOiYmksqWVKlk4KfT6bNFUqlDZSbKTZ8ck2uTvIeBHccS6w2nk/c7nivxxy4fCsqlipLBt72usfTbGaOKxyrl9YDASBCLCFODu5OE4
zqEwXF5sHjLkM6QyKfA7t6YR8cEUhCYPJaxA5Sw0WxsyKN5MDU+vT5OFlPNfq9NOfyzWreD4OFdRMfJ98eeDkoyTGtc+3nsvaZxC65U0ZswxWNE+mtwkdGnQ
zSwjVEEEsYQsZqPQvlBu2eZpsXQJ5YayryGH54fNAdGFKUzQSBqJdj2c0a1qxZOa4MvPMuXcHj8YUDRo/K9PKtDRU4KblpVlzDuzSK23+rKjymbDEOiHYGGj
D8OE5NLhXmvPD3yYU4h8jaOTU/LmRbYUuYtPrHhpjy9znUikgb94EZEQKqUIDXNKK8Ho0iO+2txAEcqERlfsrHlXvl6k5/Ojnre9u6nAYXCZLGyi5m4oPsEV
55aBe4io4qSOScHgpT2+jnTzJeTHhpbNbTRBS4JkTIaQVJKmWYkJEgMGEO2W4q22raknmmLDUqI66MOnp8RyGR9Ko8nSu2tBitOLFl4oKgb0o2a9LjD5w2bM
LPmnMjVN5mT78dqV94jzwKRJfMHEpEolwcyg9AzmnpA41g5cYaojUp0sOd96eJ8SNxwcvKenhiSh8PLTk77aJ1HLD47aNG3O2kam3HuPYvkeBp6HIxDRZbG1
jtdU+xy6ntfaeHQ8KVSztE9xyemflxy8o4Y1dq/PDfbhp2x84MYrTbErvzHl5p304eGx0ndWunjjn3w/TZ6jiJOlR8DT442rB6ht8RxNMbjFOmhoxW+kmp3E
vf2PSftridJ4Tg/K/Ok+OWCr6fWq44ONFbWF26aNPS/trM3LJVstkZcTHDRGFmqjLMPLjU2D1POk53hypyrRZPN8RWjyUse0r1VajLPCzHhkxY5U4ak5Kbk5
X109x6S0u4xoyex9Nvrvlz6fpZSqp1TeG0so2CaQ9ejPSZqx5biwGuiLCBrRi3bPOzJMJocPFoYSfBhIcFsPCj5wOnSQ2KpTMKiyK6DVG+nasYVGyVffD8eJ
o7NrFWptwmmhUqyVY4U+2WpohS3NjbB4k0/Nd9bM4LFBkHAXDgikA6QRY7bs8piEdjooidGDaGiCxbuk1hfVxyRzTGMsZvMRvZJIaRkcEed9+BpmSJB0dB02
nnNgckG6S19D0Z2cvkO83bnz0r4736e1q+XSynl2/PZ2x75bjKtcTZDznoyPGSijgoog6zZsTz0hYLDyumh28z8mTXvJJt6Y8K0eFVJ2u1GkrbyadLNFTO9H
7o8PUXf7ro5kXxxQFg+Y5wLcpsTJ4Ho8Gho+EMWOQ/QkyKq5RhRFRuCnPAUsDbfsV8NGEDBI2MqveFcOHLhP5+cp1doo4Y8x6jdqW1UkreH8x4U1CvKvJrpp
J39dPKXm+SmvacUtrDVfaYVU3SpU/li8YaJgdi4jts8NJqOaVZGnoxVjEx4Rk0aaUrS/W2C4UFGALTQGtcDSHbwaOuZDhgCgo9gwbpB+GCmFAZMngPzKQ82L
o2s+KVTHnq2VIVJDCqsj7ftdqz3p+eWOeWlToT3R8NfB6iVTy2z2XLmIWDo5DWCTK2Cw9GQ4SImXfiQVHTSmTlSCptiKyMUMBLIQKJAwwYxh00mmjI8dO5xt
MY4Mn4bwzbMqRZpu5Wnl1NNc4yOLIY/GOo945aPbGHl6NNHw5OHlVRtY86PbaOxwYu7KxitOGC0vMbSNGJ69xozXPytmpnStHHv40dnDDYoqrJzLcfFK7a7u
V8zaz85Tsqtpjf64cFz5xYbDmjpOvNmBzIx518jDRtuZOE+w6a++HD8ok9itM7M1a5Z9iuUwZJ1y9NcK6sW5XnWFUt5lZ9x97/fnrwfZTj4/MVSilPr0599H
48/P0jtpjVMPp7aRpXeqcOB2GN5N8EsYKiZQUsYkNAQS41HRzfIDpuoOtrmTYXK+UDBNVEgRPXeyUUZrNnGPnWLQD0OS3RwAXiL7welgV/6iPgf4oP4IKof7
BEIP8uEgqfEwq/HaD1PGdUhKuOM/fvJ++mDlA/CEsfsosqn7SOCGQLC/xAIdHGlXi25iSdyuXDXUw/8p9mkHa7cVbDIHmovRkT58ajeP4W8SWVIfBoi0QfYZ
foPqCHJ8VcNYFngCGPO5s3SfcnnWLJIjTtt78AdU0q0xGT+3xFKkoNnwD9JRqoJYfOe/3Ha58Oy5mwr7E8DZSBCB10FKDqIOOMkeFJwqNJTHGGjjg1qZiZtg
TOg4Pzpx1wLZ0AUULDwbjkZGzIAyj88rQFZmxIwa2IEhQe+Fu4SOJGmTVflw3DrSvZ+051m+eU7V39ep5eu3l6fXkqVqeBpVRT6tbzCsNjFpjHyUxpTKmoVp
5559m+oQ8PShhAmZPOXXnmjowEKOLB8ErEuqoaDR8DgN8mhyoYiCG8d2EOMwoouYndGKwAW9KjG5a8sqD71Wx9+Gre+2LZOXIfKRRcQEYFNCgEzmzksdCdlH
gc9bH5pD5IRgk9BM35FHJtaiKmWE8WBrrEraYNO6bN5G1brFkxZivX3DhowMN/KaklU5XZZNRLJyMkGtOlmiR5xhW8ibk9+uGuyeXwVF9lKmlY09NNDY40Y1
9U5NMo6FY4VqTwMph0lcsPOMF8vuvftzCcUR0XhnvF1ONckVLjxhbEaMmbIC+bKMlHOzyyDkW2VOUhxHu3B1RUtKLQ3z3SUbDwnAUYlKYqvHqZng9cr53Jup
5vdkNUKojrhA1B0CdG3SaDVi9XULjA8cbm1l9tEnSWlx5a43GJNdEM9Phy5HPErEcyQpLPVTNKccao1NLGi04aRJ8tPgzvrkpTcDqycFOBLO0OG4OtRhPN8G
JvHgaY9nTDcUeJMjtaVYjJZEYy0qz9wEn73iZqgeIqWx23+UgPEcngdvwtyRx8KNG0w4YyTtjT02nrxXl5dOA4dM8OEGf1v6MiFmOCIcNhsWfBe0aAOboeQI
Lv7PfhR48aB4L25oTkyw4QMF266imyCidJAgsHcBKjdgF4jeKa3U/aPJMaYeU2agtlqTjJhP1iZpJmUOKlsXxzk9KcOXNRRjGL7xGkvXrrjitXl4fxPqsSq7
ZGNGRWmjFeCeZ9O3pyx4Y4dtOd1ibUaKJKoPhLMCgwck0USEsnCxIhmK498GnjhyzHhXDl5ZJNSylsFWWmmbNk2zWk02SlkpSWWylmWy2NktTWLJSeRuFsSJ
xQ5X5kYnVcpuFdFynbSK8Zy2teQMkI2WAsjJs1pUHnlvXdcRjTTFlr69al0T8+oeTpDE3z0ZFeGRdySLDIvZa5DRKa968bk0CETFsPp7fATcjxoCB2FIFQeR
KNsIcSBHu4w3CQREnIEXbqehgffsnxs34nfWQeSWV4xOKGHanPN+M8+MpTKk8tq3dkqUKxWUwpJUTHRpyEVUkNfZKrpxFlVJ7yGfCczjzB8xzFbihKgwrJi7
ko66r07cjzXa5xy5OG3DHIZzRcxjlHJBoaKWhgVm5cJlW96G+FiXRmMxuYiL4AYxmwJRGkZdUBI9F7aCQ9S/npkrCdvAUQgwfOw66uyAGAgdcLU6aqEIT01o
tpkKwdNFJxxq7BwKo5XJ6VuxHJhFhcRF3IVBq0u6OTQwjCSKEeiJNY5TDBEko4Oi+cOQnr1mW87HlpjaRMRzncVs2YiWq7YmPB40k22vr5x+b4chUVZ3WvOm
yAkzww+SN2U5XonVINIkpEAwYgrIyYMJKsDO++WmyS84yrMopjcoznFjapSlLJjIilSpBJRsjA760IdF6MROiklKgohVmtZ+xNlFWSVT7jrnRsjlw1WkVUw1
NFlX7NmFSLFFnPOohwp2rqcnzRxGsGKwxTE9tQws776abcKg5UlayJup41MHAsVk4VSrKp11wRpUbYxvUxJqNg3VstR0e74m8abbyaSPpJ3TBpRdzXjboFbK
kNcZpzYfK5YZHu4wcN015ZOe/bX59WvDwmJU0YfU22aaYrFbaenKe9/NI9SPOb1y22nTCaqJHykTaT2qIvjIIYskPXSrDhcm+0hwjOcZ9OXDZk0sJZFDiiEU
ojk6KGo9O7Arm5QI+cX5d+gPkHvQYxxAPOEwJ16WN2a6hUqqXgrh98UPR3ZPjOow0aeDSwYdshRJpsfBejx52fHbTIw1Vk0yaVkrStLMyZZhWKlMVK3x2etb
jhytdKSkoiYlDCWCJRMZBEpTnfC+HydFVmdKxp9Wepthdphx5nRr14cE8dHqYsLh7BZY4+TJgQWZESJEy41TZ6lYcpcKXiy1v0x8eHbw0e/N7zyI+vHMeji1
prki8mTe4g2LBbgvsCgcBQXI4zlPUrywUXKroaUbi8UShkyFjgWKHTY5HSyNy5wscQDIdQuqgiMxjh20+se3DHFns9SO33imtvzU6smJxZOoh8tfdVuECLYI
7qmS8IMUaKNfKXWKgk77fnfoZz2fsxJ/J9NiZGlanBaV3s5HlPMZODH8csOLxIPpYjpxTJIWizbJLPWi9qX440WDuxkJD0o4ifOSlPjngMhyYNZOV9fD6pHH
uhJCPDDR+8FHG2B8OOtsZl3XR0PT3iRHuyMcs8DWfXq3A8q728a86DvIcBiOXeoxcl7FmlhsoLWx7z2HOgw80YM49MoSbG1XgR8ovwAC2cGQB9TcRA75HD22
n17+rKUw0cRzBXn48PDk5jorDpjHXqblrg3JytBAoiUQIYKohhPLllVXyIqf2kgoPyIIWiiBu1JUUSoonw3Q+kUSQfZIoNhS92gaseA+1ejk4suylIcYhCE2
YOGDAxwYcet3vDEJcVEIVEHnygQXEQcFR9Ddg5hjJg/PG/L80zb14tONyOvR28OMYrxWOcY51OlJY5O3EDXRGaL5O22UYEPVBJAVQTBQVqtrFs0+plCU1eCc
K5Tz5NttkxjW9uHB0fWWW4vSzyiqlbTTQ0y6NsKXFcTTFaYjSpZt2q4mKlnFTqK1PBWNe8PKvDNjjTHuYwqmqemycJs4v/iNf3k2WV+8P4SYoMuMlQTl7NAz
5nyLcYwgMAOxGSEYSxeyUC2iliC5ulyCdXFxownQmZp+kT+Tz9GSp5VkxUpWzlK55cGjhyxprHlE45KmMs+LO/kbtjt6dBGZLgskiyzko1fKGHT47uVEYHAk
EC4MiHJ8HwDEW4W862fN/IPyF0N5j8sdGdWQ0kEhHy+rpRC4QPSGfEdLILU3kxsrrGl0pKY333qQ+ZwhypnFomC+II3gMCOcNiJm1PWX16G4x5Dq/Z48tRUp
MebJosvPQMTE+tmtu3Aw9HnDy27eMPJXW2aSXVApF4oXFjfHR4Wuing5C5p2WNfDA+P5p4JO+HUx1OXwbT75mPalVwq7dum54Hgqu2Iek8jCRipGSxGKgxX3
9kbaa0iaMxGKVYywenDo0hOnLbQqxVkdupiLI2uJjExHMqGnCrk7FafsiP0pp4d6R/kqTzexeXhGK6MRLpxoMTbrq3u+uL64PSXsUlBZWiEIMIECEYw1tTat
h1cnZcmSD7nZdJhGFEoYUSoUTjwHCfNeHBgo74ufTfUUKUWiYNIwQFXS/JjOSUBKIHmmdYxa8tuJNtrchqz2a60yHCr+TqmlT222aVTGitrKv5TF9ysVCP4l
H8SjEeiJRgj/WKYYjeHf34UYXBymkjoipgXSVYcXOWHFy2OwOLQuyGl9FYvqeAxpfneGiot/P4jzqXrnDo7L0uBW5lAUPKXIFRLltFemSBrULseVnJ1THi/f
48I0xdNG1R+83HEa9u1Ybffe3PhOWH8PrhjhMOHTTI6aYdGygYaKIGzl74e5oLlHZTuGyjLs0/PrlNOJwcvTbh8+TtPX5izhamlFVPzR7knZ2+vHBs9tPS/m
n5g9Jp6hyMRZMEYI6odnRZC4y+yCHRByIGXixYKSfEH/NB8yYJkEQ+lynnFgQPuYk/P2zNPb9hLK4RY7pVbo3ZaP42ofteJ79OJeTitSzTFV6bd2TTBgeBVy
ag0xqxlwssCUgNEIkLQXuS5UgUFRiS3g2TQcF0VUUJkzcgQxUpAZQ64cLOEzklQeiHZxLmRchqkA9KtsnnfE9qO/DInLvJmPrrt6cu1ouK0HD+NNyWTfCj83
4VzPK6xWlaUwitMY4Vhp7cuInpTFenmYbcKnNduHmphzCpRSLPc4WTZxL6/cm+2yrlKCqV1Z0i7BoodMFlN6NXC9sOJtFE9R6mL0nuZoHNkLUhakqhwkDr5b
maHA5iBmcwXTED5EkVbhvxB+kQf8zwfp+FKSI1Ba5Pw4onGbmc2hRKglT8weH3B9CLh+HMosIH4j/R/iXP3zyHmrXglSPZ+Q/aH1ShptPx9QcIIBbGRiySHY
d/niIcBIsrBLKAaBRqKpWdN95qrOm+JPb3558vu/ba499EbDAOqGUY1fk5znEeyZQhE1fhV77K5g4O03fBfe8PjjPAVBtAPbF7t/zvTrIXz04dpeinIQpimk
z7xdeqSzgYzSNfOe3TlTivpK22jStNJWlTFaMSzFMY4gYPc8RhHwSexmOz13IK3vV8Xnv3+uTnvXedozjkAAAAAACW2osstLTSREs2DLzYcF6C0EMnYAseZZ
HsZ8ViWTWPFaeWTHbhxwV7w4VqchE4Kxhz4cIgZIKGgiKB5BE4OmYR5Ob+YLFQkKi6uUt9qJ/aCaxDHInZr5x4Bxccx8Prxyh2nVMTSJnSqp81eBGkY6ctGn
jEN/ZR6kVOyXIlk4x1rjmwWTiSAcfUhjA8j2FGhxWjRiYxTGNGm3M5o8WO9PFZ5ONjyGD0heC2Dilpi8WPg3S6BoWHu7LCx7FEFmnwD00AI9edvPQ2CDmE+P
PvqRT0RWR53tXWzTETiRiPR3qXTGE+X5ts3efd3O2X1U9qWltCua24TG7YPOniJTyseoei+300u1GMNsSym1bVqMlTbRpknHPqaJ0lJMUQXeTJ69Gaa9puvO
/Q9kYk9etCoyOk3tMGGNEOriGFFjRiYtceM09Lulqc+8l4YXWfE7QpOwxbrrpF7OqGhvo0XIPt6Ow55jkG1Jzy7rl6PXuux4Zx80jcr207rd2be7J7sYcLvR
ihstUZDTKYrJswO0qRYeJkRU7Ttar6YqY2wxopKqVSsVzuHOmB4CC3NsShTgiiNHY8VxqgwxPevAu3SuhcnOjk0bIl4XA5gbbCIUPXJZKIcH3jngiQOVM6Lj
fROQrwLEEaRg5pSoMkdBICxyAgBE1egO2Jdh3cRKMTBkSruqwKuo0SMcUzwRXTBQ2Y2oua0a4cDw70TGk/K0Uo4PSTjrx8seAb9TBstMdAlvjALTeDJw5COR
zvNK6izcsP1YNZlbw++2GLIb84WOciGhYKRHXJY+rjxkh86DKJEdBvN9RwlndEDrwuuLO3SWHpBIByDmISOi3FSUbK2TWMqmFYZk+d7Z4cuYNt3S8qzlnFs7
SM4UlqscPr0+MPmmnQowVmWQw8PpNhhMd8B2HZD+Kii9uSYFrjDPZtdvl8ksemFB7veYhslHpNSxsKCYwknwyTCgBa/K9ucL2IoCeODQOBvf02aEN4MlHpnV
bJY8jRwhkOR4pNK4cZB8M8/cvzpOvT14mt5cIxjLLV7t3y9Pr96YfFWVppMYrTJT00mHL7RETQaMCVY6FYJOnQNllOmxTYjjnguIvRgaEoQrkPE4Or0Bz86D
w6Nj8dHlPv44kO+Y7yukykaNZrPudnDN5MCpvDlb4lllq211jFjnb3frwmiH5RofiR0KMdEsZcUwJhCLTHptvbETG0taV8024pjhkycNNgQqOhimHGEmBMUo
kkA+oHSEJUFRODA5S5neskwuxaCvYDQYhOzBwNK1HrZR6Roi4IUFHtuQ1waJJmrzzdGxkwkZsppZhlkjCITpN3cG9hc9PhoLj4HN+MA8FZVETKudI2TJkJEw
4zoqqSz4BoYgqEEPPOL3mSipNCsdVFH4UccnkLIUcCUI8plJGkKbKjUsjnQZU7filzYxcJQwJeTIdL0WD7JWpVpUpaLXs086rvtbEJc8lDq6nRgZrm3h67op
1jGWAe8Qmdjhtucvb28GNPbbG3hw0tqreWC+3upg8WEdvXfCI4G1xMBCpz6vfZbGFpfZLzHD1wwcCsKDG2P3yaLJ+9ktcQLsZI14zu6izB98/cgpnz5pHS06
fFY06Gj4mNtoxPTg6GRYxWDlQhBCBKNjrM0N7OKNGSSFEKLKwnbelQz7DOuDAqVZpR665jgk8mYRae/bWnXc85ildfTvaT1fdkkqkTqkS2Eyw82C79fnvXw2
7UE1oYq80Dff8wdLyYwMWcwDZ8tT/H5TFIom4il1OX387ZW3apdu2PBfhym/9D0Jvf0O4+UYgBqavLZO5ok2ahIAbvGbO2AoqjvNmFyxdmataIghhAm7AWhv
oKZTLDhg+WnI5vVDKhnbmFhEoqBCbBiBRlVm4Lzd6kmyliKu8y/ZDMyUrg0GmNGMZWmTTTDjh4fGR1NnBPLERhc1Ii2+2KR3jZuVFWGF8CijxlnF1PnnaSLp
TBDPljbXf67WFGUuuergcy9GqIs+3HWVal1vqFPOOuaQqjNa1AuKUnN7ZWzwrtLNdJEeD60lmYgOqb4DcH445sE2CgoKBfWFvfarVUhTNWjmH2PRMYlmxHtB
R0usF4ehahc9GAvQMOnk3qdp89YBeekGKZOFeB/pKnQppPlYDoUHBw8p6qEP6zERn9Gf4+GMk/mmleGb9tsl90/FcK921vuS4+O08p5Y+mzRXppwUg0mUXmi
+S6jhlNhi8HNXFVFDChUHPQLFxVEz/rEE/sGzRFfDnUVV+/EzHqMNBcq4tyl+W/YC4WYhumWRP0Iu4wWsLw1mFKbZ3d2/khRi2DZepb2FH7QfydUb1WSx8ab
Rgqw2/9HHR60PVGc8rjYXqNgaHbcsULHlP3P0hOhZC5SlT2ppMjkwOEodrWaJuzGCPbKJQoPoaEhG+UYa7eL9Wg9Ol6Fa9vNUS2ruIg76rR4c0lEjbkwOOzV
+T5heXp4RY7eutusvzAVMZLittG5QZJ1TLrqhD+fHvTIiClcfDBHwuXJlIm02n3rNj7PAhaUEdzq1SqDievnLXrpcjTqviqpasqVhpnPD/a8l7OMP++pyt0h
/v0+FaYWV7rFNOz6QNb5x4iPp+ePQPosKgqlSgIQCgiDBRQfEJcRRYwpRrG4EoRRcekyBln5Fp+w/j+cmQL/Xibl0hxQnJ+UJCAwzQP6n5wWTBAT4QVYMBYR
SQQdEG+WINKg/KNqNvOROvDJI/eZ5/iMjEk4NiWNmh526A4olgcMWhAYULp8mNqcn8fyTybJ0U8rIb9ZttcWeamJHf3JOFPBhk79oxqyLVUseETBO+gZgWIO
j4Ioeoqx/KgmGykLEpDKAzBYdYBp7ShMRxxsCI7NRCNL0dMZGenbGmnTp09vpopQwyaMY0WKpjG7LfXow6152cQ4lta0YaceXjo10fZ5N1DxHieDhkKu4qGs
Yy5KkfU9NNPrRy1Xll38eKci0CSiYVygVdXspBgsZP7iB/AydO4kXIENnaefC4et389+kuDgzKWoVkMDZWo8uT+a8Z5NarlToo9MiiyYrNNTPfDo8CyqJgjw
QFllskPnhWElA0RSxSuGeGZckidsT648PfD3yeTTF2yI+M9NT1pMTK8K2ttW+ibemm3be2zE+Y8vmMj5x4HhbUHpsYsWT2+8D22G0T6+Pucds9oHaTzxPJoP
7rEc7w4TjoaZr17cIdnVZWK4qIOveozrkV6zIIzNvJ0oSJwp04QaC5woUgWhg6OVKEhkVhmCBRiSCCSRUJHJKiQlBqEDknDKcFkwZOHCA4bwbOFH3HCkzhx5
Nmla+Pao4NKfmnh+bJIOAWbPMG2LQEcAqDojMoMnSMuehT8fGx6DXNuh/JnDtToY8an8j07k5J7gNGCxgNaDkNvVw/6hwW10HthdKMEV89lw0injunRtO5ye
eeuZ86TQ0SS/3zqjLiT0lJPCafSjTGJ6uTpkjWvKfweXxiuPR+/rkNMcMfTa1KKKAneshDgxYh10+x84iOgicPFS57O3hIlFTl74mJKfXt05RDgqRMbwDYE4
IC/DGbCsIAzRxDq4r0c4gb4K03ff3c7PR2xpQ9Sel2keNtNC16UmiUJDyp4pXW/p/3j/Yqf9iD8D+FS6D/0A/pF/7oWCA5D/qHggICBr0OsHoODsHSFYOqCw
rr5ShH8rjpn+J/lfCf44v+LOkn5Do6wZA/zz3AP8hH/F6umlhGz/zscniJlj8PD/zF0rRuJ5n9LErIP/IqbSMnxassaRohAP0EKCKUkBkS9kDDfebeT9msW5
3ZAunkCMZy46F2EyKbwFxrE5Fvlz0FhEsHCfkEM8c/vOvOAgcicGUTkIqtxUP8j/y/y/yUXG/hf1vnEMnpwEYPPCRwW4qCiiBCEQgdGhyGht3JvW4IsxJAcF
jyXIlggwWwj1KMghYUZRVU+evIpCYPmmvN4PErWseCp9r/f3HN+14V8v3KtWUtspVq4/fXXbqeHLHTs4bTSaKmKuypNKMLUpXU8eckvJ1I51PBlJCfI+auwG
5laNH/EKrbsOeeKIdFNWmJ0MTn3hwnfKeIKqqij99FzIliekgSSQA4Njz2FgNg5s+a4Oj7WjOWyaLIxZ+xbkXMZmJkoNlkh6Te8kRONv3+v8ZJ3BzSD4ofJK
FkVBURWUdUSP89cE5fP5FjkkT6WcLJPDBkkqxHH6a20qqcv7+MZzuzR4aSfzc2LT2qJm140nxUS6goIcanf9/nxVH2VJZWCIJ2ew8PLhVVpJpJXeNtsbZpWV
jb3P/MhIMOCK0RRo3yEXSTge0nNmwHfZw8uNtMyuFr0HMJ/4/+cxMq0nHD/p+O3CT/4bHVRbC2ELUJVe1Tt/m5ryv481e2bRajbbFbFp1y1IWpbbJIP5ytq/
8Kxff9f802YSPpRkAPwRLhQyP9f0VEcROFfuXFcjjDCn7/u8UsFNylSdNpyrKLKX+oM/yGRx+mQWB0nzRvKt6eilzwqWHJQ6HE+CY6LUunEwJdMkDDgDnZ/V
zB17N4mD+n0OiNYJD6aMkIcy6T+Q9/Nraqq5ej1pF29sf8eU4io1S8wstXEggPEcH6b8Mj9Wrjk5hxakIEmJTsgfZaBo14Nhc91zqqjTFpr4OxvsPgLCMn0H
vrQng/3RQLCiJ6cxf08JD+YUNMKJCxB5IAumCfwGLm1QWjRv4c5/2cnWqrztVr7vkP4dHhUH9ZcajYXaalqZJQhR8ObAL1Svr6m2GzUf6ACrkpTRo0QPtd3M
ljZ2eign57fJIpoU0DhkyYIKJggoOjAojoHjFg6dBjwRwc4TpioUyMKFrmSgpUKKfraVzJYcfKrlmNlPw0yMrfqiqJoyNyzagwSA07gftv4dBZhywDR67OD8
OTo8O3b+zzIxf4x3pdmvJuOH90laGKinhnjFHoUIJ7wHgOoQ6rlJZmZhPh0MHymE6Jk3psVYcEcGHnjGoAz0YcGLAoqDnQ8HMngqMXRyhswSVNmBvgwxjLD/
D8t4XE4Lm3jLQ9ufsXBBwURJ4z8cfubkhPZPRo4x1Z++pctVdiWPD5rpnaSEpDLErKZFZ6THp7MMaabesbKr4b5E1LuHBs3id0UFOod5kMoZoMgprrZYdDBM
oYQ5t53e16sKtCzJo5NmwgMD2w4KgvgQPLLGgtHxAX08CgKnmpkiG7BwUHvmOT7RnBJ4yruqBldWG1+AOVEbcB16njIECEURY/CliUtEURCglOw5f1fOb368
r4m+O4+QbLEy5Kmbrem1NXJRVkSUsR2mdumeVasWl3tmnuWmU/uIjCA5+zAEYGyg9FsQ5LEV8JMe1TE9iSklG2Jrl7s4cDfwcvXMmk+GsgxYp1mI8Dk8dnAr
ZkmxXO476TWGN0kyNGHWY1yvFga2yn5reKbYDYZSEuQ1EbSQSgoix32uRxHbetuR+NODnlMeN4HR543EcuI14Rt4L/OV77b2U83toefW27d4hPUI1NNMMUrG
pEWkAyoIBxsih/Qu0FWczgdhbZJk9g4BuateaplX3frJRSJtiyZfNjaTxKddac7PX5jl8YdFae8npSzolK+iNOoqOGs4klOi0R6UhSWkcx2TA5J9Y4urcKOX
hVYwcP+RWlJV/1iXEMNalisNRKtUasw8cu07ZuuFhWQx4yb1l8qR5Gm6VqMIieth5fQJvz8x5JyOOcLbxOD5GgWTKjo1LVeYi0lWU3tDJuMKq6x4Of40h0n+
FYsdsMkpR1nVJ34yHitOmHPottNXhWptJ2jwqDCiCWLCgopDpXwX30yYyL2l4IIYb5xxtEnCD7Yk8CuvcCVrkoj9CXBMc8g5LPb2VaqrKVZfjbOmaqmqwy+n
h/Xph2o5U04MV9enl7fvivbgpcTZgPSAoVCCp4UPDpguSOIDhOBMNO3L42fE4dSbYj0h9cn5t+T27PLwyrPrSvL0nZ4Y7TscOR08HavjHpp2fHb0+vLwH58O
0U09vLtKrhUUcwD2oWbLDWGCiUKFOnThcwQZ6dGoYJLE7OliCw506aOjGRhGOjEljBQht8eX6O3tiq5T5X506fPjg9Hp6O2FNlzR0UoZCDRJJcyUFDRBJI5s
uVLHThoY4ZIFJLjinRhzpBsseJUQcB+7f/vtwsLYn/eySbLBpSKqWpcYkLU6UhRUhP35bLatyecjig4fQERIQH53l2Fn3JC5v78nPuuZx5jLxjGMZLyZzWc5
ls2/Xl4B70i8CbbHQCbPMCdDoU/bAmxcotCGgpPTgYyRTqMZA4c+YyWNFPSEMYpykomqQW5csZhmWCfGMLYPvh/jPnGRtW24bYqwqschspsxpo0llFFBJYDJ
cJBPJkVlsLBGCBEjVNIVwaZVis4pxKmiw20qU2bnROJ0dENNwVmJPgnwQqfr4dVJ1iqyXSVj0jh2iInH57EcadLU0r8csKDDDQrICh1uhbIf2f6JSe7wSf9S
oTd7W+8y/3jCJ/GiYNK08NHD4XHD1qHRSBFPhWfaIWIlHFQOgiRyqlqzjAYEnpy1miTTbDaoSZSIcqiSJLRE8B5Ph2eRoOA5DI5HI5HI5HI5HI5HI5HI5GrR
46BK5KSKiBBiqoloqkInqh/K+ODAntSIk5T9Ksd4xH4IXBQx+iMVGKqrH9NJufzH8DYayLPmOpasmUbKTC9zeThvxrhWtViYLiwqVOMfDidR0n+K/eXpyY5n
nl6QJ358XgyHUWOtejC9Guf2FfvSoKsRirk371wNrqr7OCH4Xw50PA6A5w4PfaG1yN2qlqO2+SYxtmk1v1ttVKlLCnGWWcU4ziOJxBUIvSEnI6CiDUTZDpuF
aU2zEmms4POU4d8hkUD4SAdMCPUUbwEkG5ALw+KRazqwFoDNrLiImWELZAdvieGgrxXGoZgQnjCcjdyCcOTEhqUIcrQhhCWN2MkkG2pZr23EG31kgwbYkTHg
oYhz1eNJHVg1GsSZu6Xkyj8xzOqjwt8P1x3Ik4/PAz7+evMxgxIrCjBZKIyIQoaSBw6E2BXqLM0ps9aQnRbVjNBctowGMugg2fQ/iBIqXYH7I2qRMnNIaMlG
CenXTR5IssSQlg+q9tYnVnmsseHxiT+/xasqmXCw/q4qU/uZKWKsDSiuc4wKURESESSJMmUBMYSkhDIMozjkbMiTKUyvulzIpSShmSUKvF52919yuMIfnv1j
q2FKfek4Q7fbJhDM/yYsoiJIsif4epNxljxIpFJzr6gr6pOcV28tuG0xT9wa2/UzKmmm3E6rhKQG5S2jGqbRT8qkvFJEN3ALnnu79FHH368o0cAckLYnTANh
2FNojMlVFHkIGoFiH79LWZIRGR9DGZYa4a+X/SDYdT81vGvCiNwv90BuBMwzTq1xZ93QxLOXo2W02FbPCgmk2qbFFkueBAQihRdwXBfsu3w1cjfM895VImlK
NisRtiqE2yaNt7XOVt+dGRUupbYaskyyFpHgqRNP6+rjEpkdhHGKm1qeFCoOgVgYYguwOeESfdiHnyk9ibIlfNhtLrC9OAhobUySxorb7l5rjxlr69Rf+dvj
6Px5j29kDtgYSjFDxhbkNVrAhUCCFfkI1gLaLBgS8kIHJ3+Eo/SKnfrFNX7+XJNxXITMokmZOK5uOTMGTApgZAyiTImXqlxpIMeNub35rl+a5Wq9tMp0RJgM
lfQJdLxItGwlsKnyFlSGUn7xkTdg/WJpqYji8UjRQqVOcxNLDLBaWLUkf7/mEf7ZILJGMII+kqABojqIJ70fU9PTAOYBguJxkAPfLMoeDjH1JE179Sh6Nyx5
5m0cunpGkkqwfvvTQ3epSiVDgmkY8TuAolsNDGFhU1c8pDZxp+NL2rlWLfX2nu5iucrmgsbfvRWRGKKKiqupUc01mxRFIQkJIMhInuE4FCOiLeqOQiLV0+Ty
4btnYzFqe7OEvkqqqVhZsgPcHapby2Lo/SQiGIj3HoyWtCEYg1qGJiVNhAq4yq6Kt/GjiSHYkEZizSsWDweCv7j00xUx9TFeUpgqvDzJJW6kWsCRZnYfBU17
+qvv4lJiZhKgyaSZECJGMZDYuV+ZXN83Lnz8NuzopU8yYOXmpOVNCbGn6Tox0EnRqZDwkU2NSYYd9rkrmP+CUcSRQE2+ttSSPkiwrH7y8uR+R0WRvHReu3x3
V67ev1fN+mIiQqZEkpGTRVMhD3GdcZ4MA44LJKeW1NqkhS/iqqpdtmG9Y05yRmnmLo4zOOGhaghKf29vEDAZD6Q7JwR9xkUCHvrVMvi/PvvqyKSJMzFSbJpj
IbPTsNamAy1sDhiNQQPyRhGRLIKUkkZUkWx2pPxfb8028fpx097x4XOi3CgdMAL3yKlkz1gTfyGlZfm+2KJn45ze5xy4CmImras+co5Pzww+bdae7OeTJ44x
fJiqg5a1VB9IponQVQujDVRPlivgKdgdxeT5CQ0Q+MNFD0WH+dfkVYRFhGSHj4ZCTVRaQtkiO3fGNP5vYt77nx4/NzCDjhNJmmakycuZN8LE6byHhqbNcqx8
VNPEjuoVZI2bYrak0xjFZTGNSJLmCaWQaX2qNLIlQqHViH4pOVls2eMISYUhpwNPxt3++beM9+eM/H3D+HwR18tKm2KRo0nOvhQT8PI6tXiXXg4IaQV2IHAQ
YRHq92l665DIGIvdeXXlpUlBnJkSeXhUiqkrNnw9ashuWDI3YnbGJHQUtiODpJZYLKx0/pr7WxJfZyxI1G0snZfOEL5PmiFiF3UU3DO1MkA73Rfry8ftc6ey
qqpmPxSx25NPM8ypOz3zmKo93kUWoUCMVRZU4yyBDEVBoqTcedn2k6V4RZ0qfe/Ty2R0pW22mZMTSm2sSO6fJYD80uODJKLBScmkIOiFEMCHzAUouyDhXCOV
jFa9Cp+eH7TzUaV4n1jIUWFffD0VJodzH5pOintIbSjFLHaxYFNJ0lssk8NGRxFbUJUS3QeBYwMQhBhwmrK5ogm02jZStJG22JdyNqc5FYbTxOHlGKk1Fz2f
DJPTA59syeFnwU9Y68OmRodvUjI7mzJjJuixtnmOqWkttfHgUljoOejp7KGovxOvUd1RC4OQgkUePxp2ra2YxUYxZixsTtP1J+VLvDZXrJiblJuR0yDUce96
TaVryYqqnxmtpcMId5GIS0kxRJvUrAkxpjTSmRD85xIcUkFKJDp4FY609PX1pjHxpsrqsKc9CPp5ik9WQ8a4OknbsxOTtDhOXT7kkk6HaKGI7emmkiVJt+xI
xVipTjwiXVC0tRVKpREVV+HgXWj3xANNzgQ20kPbh5jMcQnlxE5KnMORtDkoidQUeW2jVofDuDF7PhnpmgljiuT4Ve5VDmev3cI+y1MQxB2yCBlMsKol8KYM
gwluc/exp2xxJ4ui+joM13+a98I3asqvQ3+THJsyutFBQwYQKIZ2s+aLBf3XBhx4cDogO8KcfMpoNEJzYtFjV+dPWWSnj9rv6YqqnLg1DJvCuWepW5RHhcdp
+ESWyeZGOJM2MOxIEIk9LKLFiHRCHyxpcBDHgozR0VBWm6mArw444jmCaweUR6Jp7/cPMjy8sFQzjGxE2DfwcRrrQpsviTFiwyVTa3z5xXIzLtMVLVhXvJVg
2j2WMk4sT7RJIz9yfSuXpXD2eE0VLU1yuNQry1pxOlh3vwiToOXBfCpx8MWREBBNj9OPNs8v0Vc77RaaNSpftlnHC787sNhok0CpYdK84UutFwiO2L0rnSbx
m+eSu+a09W4q1LOGNd6VIy+7jUOFtqcNEkdGfPa9nb8JQzJi14pf2Dpc6vTPirFeQaaQuvtI7UOQRS02LVlTI195aM7/QoV8xXxDzENVeA+jRt8fZjo35lln
tTg8oQh3H2vhxgXoiIWCHvZ0WXQZSFHw08UQmatRlpYcSPNnjLiPBuRpaqHEpw+GFHnk9ejrg/8w0OCAQIGzA97U2SaVe05Hrrlt/LPrwVMbV19+jHH6EJFy
BAh3cXBzafme4cNvePsNmp82cGNjXvXzuKqPUsi1ON85roxVVKa8vGlicF8u2CJrCb55DHpEIAm2DgIGSk7+zM3+6mX38+NPSvz7gte/OHpOlVFKrZ53ofCt
lO5x3uMcc+LO67JyUj7rES0n2pJ96Y0aV8YrMORjDoUfAYSS+yZbOi0diIkLM94wuLY+G0jRws8muJbL8SYfDIU9mfsYnudrt6xON1zhzx+9OZ0j8wx6dsKl
lcFgLceJgMkK5OyjC9uIRlU5HW/J0VIlKn3n/sfJHInySxSKUS23vlyZMySllTSLZVzvK7NbFKosu3OKyNUhlLUrrTPHj7PNvST0r420rTSp0U29zTw93twP
bwwrTwflPFdeDyqR6LtuaWSyzavNeLt3GxMszbaNc5cqlKkpS0mlFQsQIBBYQeedJPdHprgwTsMHp0oeDBC5fbBD36ushkQEBAqRUuYOGvJjQiheLcgOgh0S
evtUwln55QWkL2PPAcc5P1EqzBje8eUd5KgFZ8cSR8PiPToEavnPyQ79HcRRmBklEPZ8cwqYzCCI9AEBQjuERhh7XfG15gTjDyXoExzRD0Dr6MIyanOmlSjP
PXr9vs7fYWlLGzouQ2VUhy340SOgzyFqy4uU6vhddw3DBCs2rDR5SO2RgESBuJRMEOa8dYSrNWHEsfAk5wtOuJw0aVEJBy7ZcIlMpEx3ydEmfF3sahWYJHiS
xNGucW65vV8XapSgVbcbxU2aJRkYfVGoqdPXpo1Hy4lO/duhk5wZTy3knceMIF9XkUnKVGecwElzgpGXQ1LVeaxTDIxgyl0gU0QaZQqYFE0MHNYNWNmhqF7c
LkTJWtS5VS3wLJpbjVqHQ2hfPN1UMA+Dt4/zEldZBnh+SE30PwOiQsvZCSETVNAqumyIwJqp8BX/7B/xChH/u/4BcR/3h/6X/QRyf/UOmj/kf+BhkkadJHTZ
/85/2H/oin/uDIUDQjtB/sf7g8Qf9D8ChCwdB/8QwH/MPgcBQdgb/8vrI/AX6If9X+SIQP/gGw/yQdC9KnYOEX8B/C6DakYEBgwjhE6L/2hNnoqJ/hXTsnwq
TXm2238c/6fXMJt55MI6Jo/6P+38af/Yf0n4f/wS/rbbf6J5HmE0PpP/xsH/pBazFID/3tI0D//xdyRThQkJbtfrcA==
""")


mcts = kit("agents.mcts_agent").mcts


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    return int(mcts(obs, config))
