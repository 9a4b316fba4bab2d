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


kit = install("_cxkit_069f37b036112494", {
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
"agents.lookahead_agent": '''\
"""The `lookahead` rung."""

from ..agents.clock import Clock
from ..board.position import board_and_mark
from ..board.protocol import Configuration, Observation
from ..board.rules import Rules
from ..search.boards.select import Evaluation
from ..search.iterative_deepening import is_ready, searcher
from ..search.nnue.choice import unlearned_evaluation
from ..validation import check_positive

DEFAULT_NODES = 100_000
DEFAULT_NODES_INTERPRETED = 1_000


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
    return search_move(obs, config, evaluation, depth=depth, seconds=seconds)


def search_move(
    obs: Observation,
    config: Configuration,
    evaluation: Evaluation,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    seconds: float | None = None,
) -> int:
    """Alpha-beta's move by any evaluation. With no limit given, it does a fixed amount of work."""
    clock, rules = Clock(obs, config), Rules.of(config)
    search = searcher(rules, clock.can_compile() or is_ready(rules, evaluation), evaluation)
    if depth is None and nodes is None and seconds is None:
        work = DEFAULT_NODES if search.board.native else DEFAULT_NODES_INTERPRETED
        nodes = work // evaluation.node_cost(rules)
    board, mark = board_and_mark(obs, rules)
    return search.search(
        board, mark, depth=depth, nodes=nodes, deadline=clock.deadline(seconds)
    ).move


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
"models.encodings": '''\
"""Input encodings: the features that a network gets for a board.

Each encoding takes views, shape (positions, cells), with 1 for the mover's stones, -1 for the
other's and 0 for empty. `xp` is `numpy` or `jax.numpy`, so training and play share this code.
"""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from ..board.grids import line_indices
from ..board.rules import Rules

Array = Any


def signed(views: Array, rules: Rules, xp: Any = np) -> Array:
    """One input a cell: 1, -1 or 0."""
    return views.astype(xp.float32)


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
    each.__name__: each for each in (signed, states, planes, lines)
}
''',
"models.file": '''\
"""The model file."""

import os
import zipfile
from dataclasses import asdict

from ..board.rules import Rules
from ..models.archive import damaged, pack, unpack
from ..models.graph import Graph
from ..models.model import Model
from ..models.network import Network
from ..models.nnue import NNUE
from ..models.ntuple import TupleNetwork
from ..models.table import Table

AnyModel = Model | NNUE

KINDS: dict[str, type[AnyModel]] = {
    Graph.kind: Graph,
    Network.kind: Network,
    NNUE.kind: NNUE,
    Table.kind: Table,
    TupleNetwork.kind: TupleNetwork,
}


def model_bytes(model: AnyModel) -> bytes:
    """The contents of a model's file."""
    header = {"kind": model.kind, "rules": asdict(model.rules), "details": model.details}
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
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..models.encodings import Array
from ..models.model import Boards, Floats, Model
from ..models.observations import observations

CELLS_AT_ONCE = 2048  # A larger batch is split, so that a convolution's patches stay in the cache.
TINY = 1e-30  # In place of a probability of 0, which has no logarithm.
LOWEST_LOGIT = -1e30  # In place of a masked move's minus infinity.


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
}


class Graph(Model):
    """A converted module. Its details are:

    observation:    one of `observations.OBSERVATIONS`; `shape` is that of the first step's input.
    steps:          each a name in OPERATIONS, the numbers of its inputs, and its plain arguments.
                    Number 0 is the observation. Step n, from 1, keeps its arrays as `n.name`.
    outputs:        the step with a score for each action, and perhaps the step with the value.
    probabilities:  true if the scores are probabilities, whose logarithms are then the logits.
    q_values:       true if the scores are Q-values.
    largest_value:  the size of the largest value that it gave when it was converted.
    """

    kind = "graph"

    def outputs(self, observed: Floats) -> list[Floats]:
        """The scores (positions, actions) and, if it has them, the values (positions, 1)."""
        size = max(1, CELLS_AT_ONCE // self.rules.cells)
        # A branch that `where` drops, or a sigmoid's far end, may overflow on the way.
        with np.errstate(all="ignore"):
            parts = [self._run(observed[at : at + size]) for at in range(0, len(observed), size)]
        return [np.concatenate(each) for each in zip(*parts, strict=True)]

    def policy(self, observed: Floats) -> Floats | tuple[Floats, Floats]:
        """Logits for a batch of observations; with values from -1 to 1, if it has them."""
        scores, *values = self.outputs(observed)
        logits = np.log(scores + TINY) if self.details["probabilities"] else scores
        return (logits, values[0][:, 0].clip(-1, 1)) if values else logits

    def evaluate(self, boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        answer = self.policy(observations(boards, marks, self.rules, self.details["observation"]))
        logits, values = answer if isinstance(answer, tuple) else (answer, np.zeros(len(boards)))
        return np.maximum(logits, LOWEST_LOGIT), values.astype(np.float32)

    def __getstate__(self) -> dict[str, Any]:
        return {"rules": self.rules, "arrays": self.arrays, "details": self.details}

    def _run(self, observed: Floats) -> list[Floats]:
        results = [observed.reshape(len(observed), *self.details["shape"])]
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
"models.network": '''\
"""A feed-forward network in NumPy."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ..models.encodings import ENCODINGS, Array
from ..models.model import Boards, Floats, Model, own_view


def _linear(x: Array, weight: Array, bias: Array) -> Array:
    return x.reshape(len(x), -1) @ weight + bias


def _convolution(
    x: Array, weight: Array, bias: Array, stride: list[int], padding: list[list[int]]
) -> Array:
    """`x` is (positions, inputs, rows, columns) and `weight` (outputs, inputs, height, width)."""
    padded = np.pad(x, [[0, 0], [0, 0], *padding])
    patches = sliding_window_view(padded, weight.shape[2:], axis=(2, 3))
    sums = np.tensordot(patches[:, :, :: stride[0], :: stride[1]], weight, ([1, 4, 5], [1, 2, 3]))
    return np.moveaxis(sums + bias, 3, 1)


def _sigmoid(x: Array) -> Array:
    return (1 + np.tanh(x / 2)) / 2


def _log_softmax(x: Array) -> Array:
    return x - np.logaddexp.reduce(x, axis=1, keepdims=True)


def _gelu(x: Array, approximate: str) -> Array:
    if approximate == "tanh":  # Hendrycks and Gimpel's formula, as in PyTorch.
        return x * _sigmoid(math.sqrt(8 / math.pi) * (x + 0.044715 * x**3))
    return np.asarray(x * (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2, np.float32)


LAYERS: dict[str, Callable[..., Array]] = {
    "linear": _linear,
    "convolution": _convolution,
    "flatten": lambda x: x.reshape(len(x), -1),
    "relu": lambda x: np.maximum(x, 0),
    "leaky_relu": lambda x, slope: np.where(x > 0, x, slope * x),
    "clip": lambda x, low, high: np.clip(x, low, high),
    "elu": lambda x, alpha: np.where(x > 0, x, alpha * np.expm1(np.minimum(x, 0))),
    "gelu": _gelu,
    "silu": lambda x: x * _sigmoid(x),
    "mish": lambda x: x * np.tanh(np.logaddexp(0, x)),
    "sigmoid": _sigmoid,
    "tanh": np.tanh,
    "softmax": lambda x: np.exp(_log_softmax(x)),
    "log_softmax": _log_softmax,
}


class Network(Model):
    """Details: `encoding`, and `layers`, each a name in LAYERS with its plain arguments.

    Layer n keeps its arrays as `n.weight` and `n.bias`. The last gives a logit for each action and
    perhaps one more output, whose tanh is the value.
    """

    kind = "network"

    def outputs(self, views: Boards) -> Floats:
        """From `views` (positions, cells) to the last layer's outputs."""
        x: Floats = ENCODINGS[self.details["encoding"]](views, self.rules)
        for number, (name, arguments) in enumerate(self.details["layers"]):
            names = f"{number}.weight", f"{number}.bias"
            arrays = [self.arrays[each] for each in names if each in self.arrays]
            x = LAYERS[name](x, *arrays, **arguments)
        return x

    def evaluate(self, boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        outputs, actions = self.outputs(own_view(boards, marks)), self.rules.actions
        return outputs[:, :actions], np.tanh(outputs[:, actions:].sum(axis=1))  # 0 with no value.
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
"""Weights and scores are whole numbers, and so many make one logit."""
INAROWS = range(3, 9)


@dataclass(eq=False)
class NNUE:
    """A model for boards of every size with the `inarow` and `gravity` of `rules`.

    It has no `evaluate`: the boards in `search.nnue` find its features. Arrays, of int16:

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
"""The ways in which a user's policy may expect to see a board."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..board.rules import Rules
from ..errors import InputError
from ..models.encodings import planes
from ..models.model import Floats, own_view

OBSERVATIONS = ("planes", "channels_last", "board", "own", "signed")


def observations(boards: NDArray[Any], marks: NDArray[Any], rules: Rules, kind: str) -> Floats:
    """Flat boards (positions, cells) as observations of a kind, with row 0 on top.

    planes:         (2, rows, columns): the mover's stones, then the opponent's
    channels_last:  (rows, columns, 2): the same, as PettingZoo's Connect Four has them
    board:          (1, rows, columns): the host's 0, 1 and 2, as in Kaggle's course
    own:            (1, rows, columns): 1 for the mover's stones and 2 for the opponent's
    signed:         (1, rows, columns): 1 for the mover's stones and -1 for the opponent's
    """
    views = own_view(boards, marks)
    if kind in ("planes", "channels_last"):
        both: Floats = planes(views, rules)
        return both if kind == "planes" else np.ascontiguousarray(both.transpose(0, 2, 3, 1))
    cells = {"board": boards, "own": views % 3, "signed": views}[kind]
    return cells.astype(np.float32).reshape(-1, 1, rules.rows, rules.columns)


def check_observation(kind: object) -> None:
    """Refuse what is not one of OBSERVATIONS."""
    if not isinstance(kind, str) or kind not in OBSERVATIONS:
        raise InputError(
            f"observation cannot be {kind!r:.40}: choose from {', '.join(OBSERVATIONS)}."
        )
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
"search.alphabeta": '''\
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

from ..jit.intrinsics import not_literal
from ..jit.kernel import kernel
from ..jit.memory import Layout, Memory
from ..jit.pointers import pointer
from ..models.nnue import LOGIT
from ..search.boards.geometry import MANY_MOVES, MAX_CELLS
from ..search.boards.lineboard import (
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
LIKELY = DECIDED - UNPROVEN
"""From here to DECIDED are wins against all the moves that were tried, but not against all."""

MAX_PLY = 128
BEAM = 16
"""Of MANY_MOVES or more, a search that is not SELECTIVE tries only so many."""

# A SELECTIVE search's margins. Reductions are in hundredths of a ply.
FUTILITY_MARGIN = LOGIT // 2
PLY, PER_LOGIT, PER_MOVE, PER_DEPTH, PV_ALLOWANCE = 100, 130, 10, 6, 50
DEEP = 12  # Reductions stop growing at this depth.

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
        *((name, np.int64) for name in ("limit", "mask", "age", "depth", "move", "score")),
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
    lateness = PER_LOGIT * shortfall // LOGIT + PER_MOVE * index + PER_DEPTH * min(depth, DEEP)
    return max(lateness - PV_ALLOWANCE * is_pv_node, 0) // PLY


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
    if prunes and ply > 0 and not forced and abs(beta) < LIKELY and not is_threatened(board):
        static = evaluate(board)
        if static - FUTILITY_MARGIN * (depth + 1) >= beta:  # Reverse futility pruning.
            return static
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
            if reduction > child_depth + 1 and best > -LIKELY and ply > 0:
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
        search.score = best if ply == 0 else search.score
    if uses_table and (not current or depth + 2 >= stored_depth):
        search.table[slot], search.table[slot + 2] = board.key, best
        result = best_cell << MOVE_SHIFT | bound << BOUND_SHIFT
        search.table[slot + 1] = result | depth << DEPTH_SHIFT | search.age
    return best


@kernel
def deepen(
    board: Memory, search: Memory, cells: Memory, side: int, depth: int, nodes: int, slots: int
) -> tuple[int, int, int, int, bool]:
    """Search ever deeper, up to `depth`, until `board.nodes` reaches `nodes`.

    With `slots` of table it starts afresh on `cells`; with 0 it goes on where it stopped. Returns
    the best cell (-1 if all are as bad), its score, the last depth completed, the nodes
    searched, and whether it finished.
    """
    if slots:
        load(board, cells, side)
        _new_search(board, search, slots)
        search.limit = nodes
        if winning_cell(board, side) >= 0:
            return winning_cell(board, side), WIN - board.stones - 1, 1, 0, True
        if (legal_moves(board) if FULL_WIDTH else safe_moves(board)) == 0:
            return winning_cell(board, 1 - side), board.stones + 2 - WIN, 2, 0, True
        search.move = board.moves[0]
    depth = min(depth, board.size - board.stones, MAX_PLY - 1)
    root, infinity = not_literal(0), not_literal(WIN)
    while search.depth < depth and board.nodes < search.limit:
        score = _negamax(board, search, search.depth + 1, root, -infinity, infinity)
        if board.nodes < search.limit:
            search.depth += 1
            search.best_at[search.move] = search.depth
            # Forced replies can reveal a long win first. It is the fastest once no shorter one
            # could hide: a win is seen two plies early, when the loser has no safe move.
            if (
                abs(score) >= LIKELY
                and search.depth + 2 >= (WIN - abs(score)) % UNPROVEN - board.stones
            ):
                depth = search.depth
    return search.move, search.score, search.depth, board.nodes, search.depth >= depth


@kernel
def _new_search(board: Memory, search: Memory, slots: int) -> None:
    """Age out the table, so that a search does not depend on earlier ones."""
    search.age += 1
    if search.age > AGE_MASK:
        search.age = 1
        for index in range(len(search.table)):
            search.table[index] = 0
    for cell in range(board.size):
        search.best_at[cell] = 0
    search.mask = slots - 1
    search.depth = search.score = board.nodes = 0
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
"search.iterative_deepening": '''\
"""Running the alpha-beta search to a depth, for an amount of work, or until a time."""

import functools
import math
import threading
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from ..board.position import Position
from ..board.rules import Rules
from ..jit.kernel import is_compiled
from ..jit.memory import Memory, allocate
from ..search.alphabeta import MAX_PLY, deepen, layout
from ..search.boards.select import (
    BUILT_IN,
    Evaluation,
    KernelBoard,
    bindings,
    open_cells,
    per_thread,
)
from ..search.multipv import alphabeta_thought
from ..search.thoughts import report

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
    """For the player to move. From `alphabeta.DECIDED` up it is a win, by stone `WIN - score`."""
    depth: int
    """The deepest search that was completed, in plies."""
    nodes: int


class Searcher:
    """The alpha-beta search for one board, with its memory."""

    def __init__(
        self, rules: Rules, native: bool = True, evaluation: Evaluation = BUILT_IN
    ) -> None:
        self.board, self.evaluation = KernelBoard(rules, native, evaluation), evaluation
        self.slots = TABLE_SLOTS if self.board.native else INTERPRETED_TABLE_SLOTS
        self.memory = allocate(layout(self.slots), self.board.native)
        self.deepen = self.board.bind(deepen)
        empty = self.board.pack([0] * rules.cells)
        self.deepen(self.board.memory, self.memory, empty, 0, 0, 0, 1)  # Compile before any clock.

    def search(
        self,
        cells: Sequence[int],
        mark: int,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        deadline: float = math.inf,
    ) -> SearchResult:
        """The best move found within all the limits. `deadline` is on `time.perf_counter`."""
        board, rules = self.board, self.board.rules
        depth, nodes = min(depth or MAX_PLY, MAX_PLY), min(nodes or UNLIMITED, UNLIMITED)
        arguments = board.memory, self.memory, board.pack(cells), int(mark) - 1, depth
        # A small table stays in the processor's cache, which matters to a short search.
        slots = min(self.slots, 1 << min(nodes.bit_length(), 2 * depth + 2))
        inline_nodes = min(
            nodes, INLINE_NODES // self.evaluation.node_cost(rules) if board.native else 0
        )
        cell, score, reached, searched, finished = self.deepen(*arguments, inline_nodes, slots)
        if not finished and searched < nodes:
            self.memory["limit"] = nodes
            run_until = _run_native_until if board.native else _run_interpreted_until
            rest = run_until(lambda: self.deepen(*arguments, nodes, 0), self.memory, deadline)
            cell, score, reached, searched, _ = rest
        move = (cell if cell >= 0 else open_cells(cells, rules)[0]) % rules.actions
        result = SearchResult(move, score, reached, searched)
        report(cells, mark, functools.partial(alphabeta_thought, self, result))
        return result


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
    limits = {"depth": depth, "nodes": nodes}
    return searcher(position.rules, True, evaluation).search(
        position.board, position.mark, deadline=deadline, **limits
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
"search.multipv": '''\
"""The score of every move, and the principal variation, after an alpha-beta search.

Alpha-beta proves only that the other moves are no better, so each is searched again by itself.
"""

import math
import time
from typing import Any

from ..board.position import Position
from ..board.symmetry import centre_order
from ..jit.kernel import kernel
from ..jit.memory import Memory
from ..search.alphabeta import DECIDED, WIN
from ..search.boards.lineboard import evaluate, load
from ..search.thoughts import Thought


def alphabeta_thought(searcher: Any, result: Any, position: Position, deadline: float) -> Thought:
    """What a `Searcher` thought when it found a `SearchResult`, as far as the deadline allows."""
    scores = {result.move: result.score} if result.depth else {}
    line, after = [result.move], position.play(result.move)
    # The chosen move is searched again too: its score may be from a depth that was not completed.
    moves = sorted(centre_order(position.rules), key=lambda move: move != result.move)
    for move in moves if result.depth else ():
        if not position.board[move] and time.perf_counter() < deadline:
            found = _search(searcher, position.play(move), result.depth - 1, deadline)
            scores |= {move: -found[1]} if found else {}
    while len(line) < result.depth and not after.is_over and time.perf_counter() < deadline:
        if found := _search(searcher, after, result.depth - len(line), deadline):
            line.append(found[0])
            after = after.play(found[0])

    def in_own_units(score: int) -> float:
        if abs(score) >= DECIDED:
            return math.copysign(math.inf, score)
        return float(searcher.evaluation.value(score, searcher.board.memory))

    figures = {"score": {move: in_own_units(scores[move]) for move in sorted(scores)}}
    return Thought("alpha-beta", result.move, figures, result.depth, result.nodes, tuple(line))


def _search(
    searcher: Any, position: Position, depth: int, deadline: float
) -> tuple[int, int] | None:
    """The best move (-1 at a leaf) and its score, or None if the deadline cut the search short."""
    board = searcher.board
    if position.is_over:
        return -1, -WIN if position.winner else 0
    if depth == 0:
        cells = board.pack(position.board)
        return -1, board.bind(_static_score)(board.memory, cells, position.mark - 1)
    found = searcher.search(position.board, position.mark, depth=depth, deadline=deadline)
    is_complete = found.depth >= depth or time.perf_counter() < deadline
    return (found.move, found.score) if is_complete else None


@kernel
def _static_score(board: Memory, cells: Memory, side: int) -> int:
    load(board, cells, side)
    return max(1 - DECIDED, min(evaluate(board), DECIDED - 1))
''',
"search.nnue": "",
"search.nnue.accumulator": '''\
"""The NNUE's hidden layer before its ReLU, kept for each number of stones so that undoing is free.

A board names each feature by whose it is, and the network by whether it is the mover's. So a row
holds the hidden units twice: with side 0 to move, then with side 1. The accumulator sums the rows
of the features that stones have brought, less those that they ended. Lines that no stone touches
therefore count for nothing, however large the board.
"""

from typing import Any

import numpy as np

from ...board.rules import Rules
from ...jit.intrinsics import not_literal
from ...jit.kernel import kernel
from ...jit.memory import Layout, Memory
from ...jit.pointers import pointer
from ...jit.vectors import ROW_LENGTH, add_rows
from ...models.nnue import HIDDEN_UNITS, LEAK
from ...search.boards.geometry import MAX_CELLS, shared_layout, shared_values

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
def note(board: Memory, count: int, added: int, removed: int) -> int:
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
    update(board, note(board, not_literal(0), board.phase[0], NO_FEATURE))


@kernel(forceinline=True)
def push(board: Memory, cell: int) -> int:
    """Put down a stone for the side to move, and pass the turn. Start the list of changes."""
    stones, side, phase = board.stones, board.side, pointer(board.phase)
    pointer(board.played)[stones] = cell
    pointer(board.cells)[cell] = side + 1
    board.key ^= pointer(board.keys)[2 * cell + side]
    board.stones, board.side = stones + 1, 1 - side
    board.nodes += 1
    return note(board, not_literal(0), phase[stones + 1], phase[stones])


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
"search.nnue.choice": '''\
"""Which evaluation the kit's own searches use on a board."""

import functools

from ...board.rules import Rules
from ...models.file import read_model
from ...models.nnue import INAROWS, NNUE
from ...models.shipped import read_shipped
from ...search.boards import bitboard
from ...search.boards.select import BUILT_IN, Evaluation
from ...search.nnue.evaluation import NNUEEvaluation
from ...search.nnue.hand_weights import hand_weights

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
"search.nnue.evaluation": '''\
"""An NNUE as the evaluation of the alpha-beta search."""

from collections.abc import Hashable
from dataclasses import dataclass
from types import ModuleType
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ...board.rules import Rules
from ...jit.intrinsics import not_literal
from ...jit.kernel import kernel
from ...jit.memory import Layout, Memory
from ...models.archive import damaged
from ...models.nnue import HIDDEN_UNITS, LOGIT, NNUE
from ...search.boards.lineboard import play, undo
from ...search.boards.select import Evaluation
from ...search.iterative_deepening import Searcher
from ...search.nnue import gomoku_board, gravity_board
from ...search.nnue.accumulator import evaluate, start

SELF_TEST_NODES = 300


@dataclass(frozen=True)
class NNUEEvaluation(Evaluation):
    """A selective search by a model's value and policy."""

    model: NNUE

    runs_on_bitboard: ClassVar[bool] = False
    is_whole_board: ClassVar[bool] = True

    def node_cost(self, rules: Rules) -> int:
        return 3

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
        board = board_module(rules)
        return board.LAYOUT, board.first_values(rules) | weights_for(rules, self.model)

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
"search.nnue.gomoku_board": '''\
"""The NNUE's board without gravity. It keeps each empty cell's patterns, for both sides.

A position's features are those cells' combinations of patterns. The patterns also prove wins
without a search, and leave only a few answers to an open three. `lineboard` has the operations.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...board.lines import DIRECTIONS
from ...board.rules import MAX_SIDE, Rules
from ...jit.intrinsics import not_literal, popcount
from ...jit.kernel import kernel
from ...jit.memory import Memory
from ...jit.pointers import pointer
from ...models.nnue import INAROWS
from ...search.boards.geometry import MANY_MOVES, MAX_CELLS
from ...search.nnue import accumulator, patterns
from ...search.nnue.accumulator import FIRST_FEATURE, move_weight, note, pop, push, update
from ...search.nnue.patterns import (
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
    ("fresh", np.int64, _MOST_NEIGHBOURS + 1),  # A move's new states, each with its cell.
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
def _add_to_rays(board: Memory, cell: int, mark: int) -> int:
    """Show a stone to its neighbours. Return a bit for each entry of `fresh` that is a change."""
    inarow, ray_bits, first = board.inarow, 2 * (board.inarow - 1), board.first_neighbour[cell]
    rays, stretches, state = pointer(board.rays), pointer(board.stretches), pointer(board.state)
    fresh, line_patterns = pointer(board.fresh), pointer(board.patterns)
    fresh[0], changed = cell, 1
    for index in range(1, board.first_neighbour[cell + 1] - first + 1):
        entry = pointer(board.neighbours)[first + index - 1]
        place = entry >> SHIFT_BITS
        ray = rays[place] = rays[place] + (mark << (entry & SHIFT_MASK))
        both = stretches[ray >> ray_bits] << inarow | stretches[ray & (1 << ray_bits) - 1]
        found = line_patterns[both & SIDE_MASK] | line_patterns[both >> SIDE_BITS] << SIDE_BITS
        neighbour, shift = place >> 2, 4 * (place & 3)
        after = state[neighbour] & ~(BOTH_PATTERNS << shift) | found << shift
        fresh[index] = after << CELL_BITS | neighbour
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
    changed = _add_to_rays(board, cell, mark)
    while changed:
        entry = pointer(board.fresh)[popcount((changed & -changed) - 1)]
        changed &= changed - 1
        neighbour, after = entry & CELL_MASK, entry >> CELL_BITS
        before, state[neighbour] = state[neighbour], after
        old_first, new_first = _feature(board, before, 0), _feature(board, after, 0)
        old_second, new_second = _feature(board, before, 1), _feature(board, after, 1)
        changes = note(board, note(board, changes, new_first, old_first), new_second, old_second)
        first_gain = count_of[new_first] - count_of[old_first]
        second_gain = count_of[new_second] - count_of[old_second]
        first, second, has_new_threats = (
            first + first_gain,
            second + second_gain,
            first_gain | second_gain != 0,
        )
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
    if (
        _count(board, other, FOUR)
        + _count(board, other, FOUR_THREE)
        + _count(board, other, OPEN_FOUR)
        == 0
    ):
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
"search.nnue.gravity_board": '''\
"""The NNUE's board with gravity. `lineboard` documents the operations.

Its features are each line's stones, and each column's threats. Connect Four is decided by who is
left to fill which cell, so no feature depends on the board's size but through that: a row's parity
is counted from the top, and a model has two sets of weights, by whether the mover would fill the
board's last cell.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...board.grids import line_indices
from ...board.rules import MAX_SIDE, Rules
from ...jit.intrinsics import popcount
from ...jit.kernel import kernel
from ...jit.memory import Memory
from ...jit.pointers import pointer
from ...models.nnue import INAROWS
from ...search.boards.geometry import MAX_CELLS, lines_per_cell
from ...search.nnue import accumulator
from ...search.nnue.accumulator import (
    FIRST_FEATURE,
    NO_FEATURE,
    move_weight,
    note,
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
THREATS, HEIGHT, FIRST, SECOND, NUMBER, COLUMN_WORDS = 0, 2, 3, 4, 5, 6
EVERY_OTHER_ROW = 0x5555555555555555
PLACE_BITS, PLACE_MASK = 3, 7

_LONGEST = INAROWS[-1]
_MOST_LINES, _MOST_CROSSINGS = 4 * MAX_CELLS, 4 * MAX_CELLS * _LONGEST

LAYOUT = [
    *accumulator.layout(LINES + (LINE_KINDS << _LONGEST + 1)),
    *((name, np.int64) for name in ("inarow", "top")),
    ("state", np.int64, COLUMN_WORDS * MAX_SIDE),
    # For `undo`, columns' earlier states. Each stone saves one, and so does each new threat.
    ("trail", np.int64, COLUMN_WORDS * 3 * MAX_CELLS),
    ("wins", np.int64, 2 * (MAX_CELLS + 1)),  # The columns that win at once, at 2 * stones + side.
    ("first_crossing", np.int32, MAX_CELLS + 1),
    ("crossings", np.int32, _MOST_CROSSINGS),  # A line through a cell, then the cell's place in it.
    ("masks", np.int32, _MOST_LINES),  # Side 0's stones, and above them side 1's.
    ("line_base", np.int16, _MOST_LINES),  # The first feature of a line's kind.
    ("line_cells", np.int16, _MOST_LINES * _LONGEST),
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
    line, place = np.divmod(np.argsort(lines.ravel(), kind="stable"), inarow)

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
        "first_crossing": [0, *np.cumsum(lines_per_cell(rules))],
        "crossings": line << PLACE_BITS | place,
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
    changes = note(board, changes, feature, state[at + FIRST])
    changes = note(board, changes, others, state[at + SECOND])
    state[at + FIRST], state[at + SECOND] = feature, others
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

    masks, offset_of, stone = (
        pointer(board.masks),
        pointer(board.offset_of),
        1 << side * board.inarow,
    )
    for index in range(board.first_crossing[cell], board.first_crossing[cell + 1]):
        crossing = pointer(board.crossings)[index]
        line = crossing >> PLACE_BITS
        before, base = masks[line], pointer(board.line_base)[line]
        after = masks[line] = before | stone << (crossing & PLACE_MASK)
        changes = note(board, changes, base + offset_of[after], base + offset_of[before])
        gap = pointer(board.gap_of)[after]
        if gap >= 0:
            changes = _add_threat(board, board.line_cells[line * board.inarow + gap], side, changes)
    update(board, changes)


@kernel
def undo(board: Memory, cell: int) -> None:
    pop(board, cell)
    stone, trail, trail_end = (
        1 << board.side * board.inarow,
        pointer(board.trail),
        pointer(board.trail_end),
    )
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
    score = move_weight(board, pointer(board.state)[at + FIRST])
    for index in range(board.first_crossing[cell], board.first_crossing[cell + 1]):
        line = pointer(board.crossings)[index] >> PLACE_BITS
        offset = pointer(board.offset_of)[pointer(board.masks)[line]]
        score += move_weight(board, pointer(board.line_base)[line] + offset)
    return score
''',
"search.nnue.hand_weights": '''\
"""`lookahead`'s evaluation without gravity: an NNUE whose weights are set by a rule, and linear."""

import functools

import numpy as np

from ...board.rules import Rules
from ...models.nnue import HIDDEN_UNITS, LOGIT, NNUE
from ...search.nnue.accumulator import FIRST_FEATURE, PHASES
from ...search.nnue.gomoku_board import FEATURES, MOVE_FEATURES
from ...search.nnue.patterns import COMBINATIONS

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
"search.nnue.patterns": '''\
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
QlpoOTFBWSZTWSGMpNMCHX3/gH//DRBQZ3/wiAAACr/v/2phhB7wACgBPQ+nwNFFGnXo9sHtnaX3TsA956973Pq+APn2AU+u+3dvC853vN17cvVzr7ZXys+s
59ZveO2e2Os323jy+dwoue660dt4ug4hvNChO2uqGuMtTBjbdFq7Trcayt3auHrg8we6kbe7p8NZ771tT7q7zLchvJdVdvJut75su7QoLlYGhAivd8K+3zHu
evF7uM633tgHY+uLuB77r3S3DvbdHfe0Pl75rLfcOut9pHXE93d98eezO89evWtN7B6Cj0PKTdal0nzufeNfd7zZte7a+6AT3e3APQAAACvX0ABoB7731933
S9j6+99zlwZ5b73nfe3d9Xe9jz6e69996eZ3vr6KAO6S93uLvGx5uncnvYHyffew+t7d13t4PNtyb6Bqce5bQvu8d7WxSsUB1Zd8o+tRSUG3jLa++9XNs5Ww
+7LvL7hyz3e8ANGde+++8+2qAfbKDQ66LsAAAAoABQAeih7boE2OgC9gYguygB6B7t7s72HXp6d3bh0A7dxh2dF7zvIAHIUDnnbXBoB6oADnPuwcYKzPcuDW
X3u97KPX33r7c+77Kt7bmvrtd1Z483j3p26pVetrnt7Q9t10Lvdo90064DtgAAABoAPQB5ACeu4UXux7Xut597329vvT3ZnnYbtJeq7lub3jnrfZ3t4Zu2Uc
3HS+9r2z6+7eXJ7fffd89D6ZD58Pt5t1u3tbbud7t5ux7z27ofW97c633J3217bez7RqHprtpNu7ubvIAS3yHevkNA+Aei++bvvpedvHcaFfY63ffX3B0UHT
773dfQ++3ffRHrlXsyvrp97WlbtLoHunMnV2173XGvW8Wtp997d10913eu8p7ZICr7u3eDu9Xdvd1Pvt9KfVPofXuma23ve72223tl97z6xfV7vnS+zuy93r
eQ+nevr43vfdDo++0N7Ovc8vG293fXvfZoQpNt91rcbwrVm5vM25t5eG94evVrXu27rs3km67z3Y6sb199mgZTtnbF3x33ds73ut3t4uwV6HNs7UFBpkPeyg
6GQu7Xsndw5Nm9u8PG2TaVek9dzrd1OLY57q7Nby92nevXF7W2dW5vM6FFnHt7IFWt31977m6+1u3O3Pbu9tN32698n3ez23cQcz26Xsk9W7yO83u6vbtTrW
HXe33z7vlmh0bmFUKp9A6DvdCq7mdN3cyu6I2877De9u303W++4erL0sczX0rt3eXruu977e9fNrny+X3Xuud5d33UroSpNNI+d7nk01sNz297edvvu++vtv
Z4u9TtxbZendvOubnmWPeG+EpoQARERIUUA0AAAAAEpiIQQpTRTUBoAADEaAABKeSokinkiJoeSMIZMgNAAyDEEmkiBBEiVDI9QB6hoAAAAESIQBISQKnhT9
UbQNT1P1T1DTJ6g09PVBIRBAKKlP0p6jQBGA0QxMAJk/yA/r/mn/fET/b/gI/zFsIEjGBGMiQgjEZFhGMBEiwWIwWKRZBghBRYsCIICxEVRgsZEEJAYJIgiI
AiLAEZFgxRIqIoDBIwBFERYiEYJILIoiLCIwgIqKRWJFixQSKkFiRWMBQRUVIirGSCwgkRZBRRBFBRVICgCMIKAKECLFkihBGApEFiCCQUFICIpCIoiyKAsk
BEIjGJBSSLCLAEVIRYRRRYiSLBVEIhEEFWKLIjIKwYiQRAQSKsJIpGDFIiMJEBYkEgiwQEQYyAIyCCDBjBkFkgpAIoLJACQf84ALQwEkAQgER/wjUQZBVJUD
/2BCTGKSYMCBUAiwikiwFAZEVFFGJFVRRYkWQgshNpYMkQYICREiKIAsWSDGKsCAIJJZIIUZFkEREUhEEgLIQZGQikkYkBVVQQRkQFVGMYSCKCCDBSAwQgiS
IgRiEBZBQBYkRBAiIREiKCKKQgwUQiIhBBEILCIhBZBZEBIisUZEAWSEgIyQAsgMkoKiEAiwIQiQiwCIxipICEEiECKqUgQaRgqpQQgJQQcgcIA/0ESB3c/8
MH9Lyck9DySoYqAf4of7VAgRCBBYhFWCkBYjGJ/UP9P+UnR/QP+oH+9D6Q/6hA/qhQf9DIQoT/p+fnMkISZ/oGs61XIp6JEYEAif/FRiB/t/tA/oHgfuQoP+
aP939uPv+67LyGXJthA/ubCgP9wcF/mOeSEM/7xn988BeByGvzn+fQev28gQsP/kT+Yn9hQfQIqq5Q61Pn0ZARVV3OCQlmM/8/Ifxv5msLto5wYxDMVqoCkU
HCKip/dlro+otIur4CHtMriLFLqTgW9rBbNG6y1VTo5o3aqa5dyaahLscbEheCHUHoDsDosLYShVGM/lnarZxDXdMZYPiqOEOqkDS7M03nu5lmQBUqJ7kqKj
c9FDWOAYWotCHir00Uc8vT1Yacu3I5FhyNXZdWeqGYYO3ufpytZBTmKASG+dHE0rx1fGsYvdx7y+MfvmDfZd9PTqcOYPPirQt815Y88K4PvMF6F4qMsEKt6e
vA1d2cu72oq78hc6GfNjWcWo6rmU54gshBBhBCGaIA2QhyGrVDSuKCGn3zW8qcBiqIch5AqTxlGKrIGhHlF4RIEeGWwQ0NU0LzGRxtQTeSQ+UyoKWZZ1LPms
IINaJsMMPbpC3y400ifJOzHREMTVbV0mujHQi8KkZhxC4EDWFIpZkxozYeDBGmHnwedmE7TVi5w1LS09rqZzT2aGRNu4dVHq2YjpQEgtx1uMy0iUJ9yxvpVx
5xTWNS3TLLlvmNayIM/3GMN21GocAYcJaVrYdAYUnQwSqIcFuuje9hCHXW7qNk0uCPAsepA2t2MQqD2zqXS6EASkdfM7As6DjDh7crWOhESTbUV5m3vpjHtD
4xe65F3hvVje3sMg6VCSpLLlrBtPk0qq0ZiFItPMy8bZrEqs8uGGkqOT3yaxtl5qtrj9I/NvGk6tFaY0Fottx0onfT7V8x5oYTKZAUjTTom+1q4hXWo9alqK
hpqhVYsLYksysbTViH03aOniNXJF7p921jtFBFQ3zUKaGOiyxrasvDmrloUheAKlBkumvonF0QML8A8OcWUjsWx2QSrna71mBY2aDhZKMG7TSzTsxMPGRjKX
zcJm7FpDJg5cgQip0lR54nUSWg8e9vExsSSTZO7grR11wy83Hksum3akeCkTkuo0o3IvSKrJR8O5m2tuaj0rEKiXkadO7tKOSIaSqSxVJYVDEdzPpgyOetcq
XAgUUlkV31msmQy2ScdachgyGkMppY6PfWjZyrke9mX6atollP6Tc4hDjMGNVcDo4MlsMIWhLCxDixFwaVToYdgIIItuEyKx8MPT3OjAzF6FoyWacOIJj0lM
MOOdnxO+byepEpzFGdNHKLUMRtBGJ9vphwaJ01B5Ws+0dezLGZlGS+WC9zDI4ml7qyjryFZhA3AjDOmbuc/OzgOYffAXoCmKSs8fg9C2k8nos8VS77npkNQD
sCuJq8SW8qYmHmIieINZkCdBRc5nNGrZiiV3CePuDPp2+dA+zRQ8CRLjd7iCiNrplzPXADJUQhF0ziEIoKQ1Ydm4gdBWTBBYEXTUpUg4si8xb2YcCLcPaSnr
khslUvCFUSjs4PfDNUaEKs9Nt3WnqVL+Cp2JGYD54jegn2HHzAayArmzawdmEWrccGPJp1b0W3retKxqVlqzFMSsbea23eZV63DFu96drW6JC0aY9ve9bMoy
mYK1rGZeoWQwww0bN73ve973ve973v6fB6N63NksyRp5gqydJmNCslo1pwzVtl/Tej6j5vm/TK+zhEm8eDssitpOF6ZMjLRJHUg2WJiLluRGKydww0aMMNDK
PgkbYHxUG00PgQsmIxCnb2xMLEgME0JRxxkMGGqJSoRCyKZwc3YaNopIgxPlKJpuRmzRxna9kOtmu8V9cYq3kiLu4ZMl9scnqqAnKwzBgR0YCECFBywJTwoA
FIh9SE+CGboGinV8Yox7Nm/aI49Y68vZJWTIvPTnQzSSoOdqhRlOmJjZTeEvTzC8re95juGgvOHnP79GpxxVwhvzz/Drj2Nf7PoV6PspF6SyQYIzy0cjXpwy
lPiQ1mnAbWo2fEDMYgqiKrVl4wtcdush9lQniHogCRAd412x3TyYG48g9mYS96k2wAyyJYAho2xkVFvNzI0kup6+7GRCk+b3Twjw9z5CF0VZmLziBn6Nm0nS
JHIPKmBj4hUOYyxi+c7MmE1mqz0mMfQsaEONs3yNzSTmuVsUNuWGwj7rzNdzhuO7v5trUfsXXXjtCueG82vBhrYRxFdZvKyXNWnL50U6CMI2+sMXS0DiG24h
JJBi2t3zOc0v5wraVfurtl97SiYfBuc6vcrtYtWYVIxaHvXd73ilF2K+bty11nV+W3qtJme57SmL4rOb7zJTFaPeeYdY3NqpdxheG6mH0bs9udaNre4qlomh
Z9QiDtTFFe63NLGpWS6IoXeqTv42sm91xS0XcoIoqa1B0oU2HaWwTwDPr9gmMPs8zKDpcAesFKDw+98FHlqGYuWh6cVdbKlaBWeMcSCsN7HryzywuUWRhg+z
29XpGizLdxDtY2ThVU3esxWI8jtbpZrbq3kpbk+U75nx8QcndrvzFbu2EeVrFi5u+VN/Oc5XPNw8P2davD385rflearWHu/li2tTRWq5q00XlTl43PZd4rOZ
vXmI5jznnk5r3EReuLZzGi6vpOWHKUhK82m0u9HsWewtav5m2NbvC1fZlEPxDWAvjVqgUTZEzimUPtHc0yYC5x/LpyJcJ1JSaDjy/hbeuz53m3xWlr+PXW+G
e+cm2JzdldF/MLXmJ8O3vSKxahTKtQy3VznAprBrpkPBFJHPDBgdsDIHE44aTwR1Sa99uoIVRRdqgxFqtSaqwngfR3fvhQG1ruuU7u9ZrTmvM+ePabjdtciO
eeZ15250x3U0pTyL4IerFt9xIUMkBSOYIapRmZq58DBYvnuDY3MiekDMGmEfYsyfKo6GlcsVDZrWUuxwuOFzxJaCDwcmgc3qFcqNGlEDNUKsRSjsY+t+saLZ
XHfZxgDzaq+jUnsSHCh+JYcK1lHC5MYmUd4PCFJU6HA0Jx3Do445gOdp1o7YWe4L5zfSJWuclhrAQmJ4L8Hr30KpDmD0xsnD8h2dmTq8mgkGMi0as6La8hxJ
d+Nlp65fBlVtl3dzJJ5XIIQjJ0qDuafyzNJJkQaCCNa3laJ4kw6J5vtVS7M2XwQeow9tljHsu7Oyx9mu0BzHitM6bBV2cHdhqrSNnzWCzzEmdjMOi9BAY2IY
ywGZeDsd3UEWdkjSLNBdGXnSv4SWRp7kuPkQ9ahmaazPNUzmcBfhWBQ2b/N9nBQuzPWAeiCKqqqoqoxBRRiDkKsYmydHBhQ4Nw9nNZLMzI+Wb818DDJo5Sxa
NMLMFDQSKQINpzAz5ceFnWzI2HfHGCFizxHxqIYCr3921fezo8YMcYoMYq+HCbF1DvAwh8l7QphB2tIdSNvbHcLceCY10BVgdnC8atS+DBCCoYJJfAtluIWn
vmwwWih2hVLDWhg31xoCmTLocfl6syiM10lL7nVv3HhyJCrq9L4TKxJJpJTOyUWYpdoKkE7xhWuAS3qFoycl8WBQYOjD5Yl1zAxAByuEwqw30fK6ytfDtERG
zgP2aA2q4U1xDXdjh6Z8OIlilBJDR8Q+vonJ9y03k3rAWyMUnVIrpHvnhs+wIQOaaAdkzEOFMDiJkiCIpaNZ5zfL6vq28Q/cYv3vnlvPHLV7ZNNeYlV8mj3W
aVs9Ctmagzpo+YmxFSJcnCY3zZ2fd45y9/Z1KNa4xjl+OuOTVuphIXYZGG8eolWPYGTzOAaYcnwZPhlmQgbNIBvboZgB0wOI8mRmWJbIyBEINdjzUPOfDAen
wAs/CBUPRslGHmpuuXDK4mE+nQKCIiW0QTuUnB4bw13zyE0JUhzhCvMsZWtwU3tCTKGaBFTIB1g1xafhoGSYjGiqOtD3T6Z0b3D0gej4WZpumfR+r3wh+LiI
ibiY2McKI6rjEQkhg8keNMt6nPDRuGDlR8BigT46SSSqu+nfOhaz887qneEyZ7POFra29Ho7+mMIqCACoxBRGMn0M0eR5EaNDdg8oxAhanA9ZLxePPDIsR5d
awhIS61FFrUXwzfm9qqqqqqqq6I3quj6Qu/Oz3fGQiZozoiR1npCzFee8674Qw3OcwNWYg9OTCz5eSjtFcMpIpVQkiJIVJrIcsMJ7SghA1cTpMgaYgXl2ANC
Q4eqVgh1kE+9WZRbBtZHVmILBXho87idxDVEEb7rM9qzN1M9ZxJhM4Q/V1EpIO08OvqKNJYtAV28UThTrmuosNA2mMyMmZG2jyyOb115ZqdbFXOQSILUJfcl
cqadpNHLCYweOVzjnNUr4Qdkr7rPJ7rBzV35JVIW9EIKkYJnNOH31yhYOsXiaAnHlVEUfS3YRHm4dYYHBh1umhEVVVD11kySKoRVWQFUBGAptJKxYiQVZBYi
qz5i7IRB1BNtsWLIgQjIhnVNxZCsKCpFWT4yX6Bo+k50cbw9mpjNJa3Wmtl+YDdsMP2BCTDVbsZ0mcBBu01esHXW0OXzhziMQ6cnkqztISWVg7OJNuxR2APg
Bsc8IoZyh4NWFXM4vzE7+8MsmlvxkwUQHg57sIe+7lU5UJsUhJGgOF8+TzZPTwSVceILXAdNdSqyaK6oHK8U08141ShCOb21zlII7mivpuCMPfxQLXjw+AtC
ted01SvOclikRFBPrAztVjWL93c8Mzk/dgwvXnrN9vuyXfPZv70zQxlWSkYZg+LA5VlmjPWJJJJJpfJJnWjlOKKNJNDVDM8ToQglA6Dk7yF36vEcferSHhLU
u9SDvNcsQQdr5NKBUarsDk+YluE20UOjnX1CbiYCkRGF7sk6lDZU+GExhQxJtRoUaI1EdrG+ZdOjfmcd517BnNWri2sJn8yNGlTcpSpvbUWUGaZS72lRcT+c
qZKqc1t3HItWtclG7zd51hwlURSCGcF0pGXOlG0tvvfN9XMmIbQZYcxCjOaawqWV096iiFyM0/uDJoZGZtLhvNrNLvl2qppWhOTDTYrBKlGKq73zOiwU7rzz
VOQuxWOyYh3NPPeroMzfdVzteA20mn1CJ+QG0qnGYY38aDTVmCSiRMaUbkYstQCCS9mLX24cENYil+6Zt9TG2pRowws49RWOcJhRruhg12kxJiHXF0Xwv2NU
MGq1CjIdXDVhCQzWWXEiDhbUkZF6H5VgausQqT24bx0kRJp04jjNHDR1GbuMzGLbtMGGhlKhrJUxrIjmM8Goa+vOw+SAyTrs++B2c631tF3YeCcpRi6dExxt
LbR+medfOpDv3cOOZa9XgTLadNZ5xPF273xBHizOo7Tc+U1LM5tNaL8KqmmTXTVVOamUsu+ncW8x1SiyMORVeip8uEJBCKDOfnOQnSAFPVXQROp4ckIQ6KIG
wWGsCB2R7IexVkZIwjCJBOvNqEPIPzzcLDJzO466tSV7fvdlOyuZ8mV7brk3ni3Wse1zw3ro5SNIxkx4cIIVhY1bmKtM48zZ81osRfLq7qxStX1YDPUJmZPh
nItVjlkiEcnGDlqQRN1ap02U72mycQUMNOHeO3NXiiaA7NFq0qrVibUrarqa0HIGAF3rOgGyPkeDhkLRoyaK49/YjHzfFFczeYKjv177YfjzmlzDIzrvDvCg
zCnWrUlsgkx3PGRLiURAMSwCV0kWw8DkLAS8YnfInj8d7Yv3HmcbZtpGONbTDd8ggXBVDxBq3dUyY0jwpPVLmprLeUKU8w8QP6cmjb10QsRfqlnhNKs2M0go
SFgsiw5AKUqc/bCGo+evuTYnIxGfDk569W2ZxRIeAkEEA+HpU0vGYxknAfJL7zvBxoD7eXWOCkF3CyAoMHfDmTsTJAqJlOigF3BuhkyZDoS0hLWrKpGC1ijh
LIYCw8C1pZNGtLQtZM5DWsy4bQYGw97lnGn0iEOrOYJHotQ684MlBCcwfJi0MtkZo5Ngd0lyuVv44XTZtUnIhy5gVTSO35dmtsuc5B4U4LYzeCRyubfP0St9
s4f2LmMYRKF5ZYtjaZxIcEOs9cXSabN7EIzZ3re29hZcOGkvGgMzV33dc/s+uIeYus68+wW1l/YmmFZ6KVPYedoCJBZESRVRDfIbA659zo1PxYU3rvuR7c8z
katEI9Ibvm7FijYIdhmJxmCuSCC+ovThIOFgfHW/SSGwwRZxopICCRUT0KEeYC2QJCEBOTBSNljQ4g0GAMFqECWC0UItCwShhEYwRhu9edlUQtMk841E0Yzt
i7778qpJyfEyc7evabN3JhGGhBSFeEUbZJoz1MMm2jEAfVhFMHYw5GGk4eBD5k82Q3cEqCQG12/L3R20djDQbh95YwiyMYLGcgzfAULYi1dB2XC2TKOQgKhp
LyXNBdoy0RHXfv2NMzE1s+4pWmvT74gd62d+dBRZlYK+N58RCK6DSfeDCRgssh5jEropZ1HcR4NNmWvvItyyNO+EGka1EMFDbsQg1nWXjW25YY3d/PMhjo03
wVsz2O5fe6GvNnMU0phshoshD04YoQX3ysmjNcaKYExznj0rTcPxFw6Nsbd4IIwZszEfG++AQsdQwNIwMYNQaxN0s4hY3zL451qPCOHBpDGJZa2B1m49ZReQ
OmtPFRB6fNe/YoOWowjDlhGBnHyMc+5rn4fFuJ0JwDTXj1uYMGwZbKg1+XeWxNt/EgUSKRggGhXVna6NERYziH8WWo7t9zEfsN+UB5RhosK2+bsqP6eD3mbI
QQz30XXET5srirgCr3fTZ5a7aM542hbxuqmrVmrpW3YQc+8yMvDG6BB0yfDIE+P0WhB9JAgU9eSkqNlSClVd4DJ7+ZDW9ecNVRjOTex6Xc7UFvIGq6J97wNr
Nj1lQs2SsOh1YYF9PucBHRe20nmQG8K3joeM86hKQqDaW+zi3xAwxWcRJm4JaOd5SV6DHZorXHGNb446uazp9d5m82dhb26aMekVNLVR7aUk9swULeUpvdSI
NJoHHMDO95q0XKtQRiN1px88hi4lN3XRnG+SK0edM12ytwtF70aSC+DK4ppkiL66wrx/YUYqo0t99wxBq4YYR1mLlhbS+YQGPMO6EeavRLNWd1DmKGAgnoGB
i1MEf3MGA+rRYcugiiYMIwmvEwnfHe2UhrMw16FwxiHhuT7vow1DmgHYgsYzBKYZmA83dniqttCNNCRFeRD5dm7hWIsXVLfIdcSzJrglbXiHoj33vR2dAdVa
y1gHpvih52OqykTgSlRQ6LTjhwyeXwt4p6d6gKhu0wO+TuSSST27u7yq3ZH33T7+bc8UAPU1hKLCHpzfzG4ykQcaI+e/Y3ngnJW2cEfGxUvRGBZhOtGoU6MT
wqFMNUd6MGarKJNTwV3e7J1MsA2gar4pbvg7YOjXG8sld5nkGLWX2/VujdMrUdGC0w1TpJnu+K+FGFICO8VZmEDfXZqUc8xawo2cDjDzcFbWFxo72ul2dV5q
q4kDMHutblgUl0jO9NoqHS0ioIF83K88wLL7qzJAkNtBxA0WHDGNCfEto5jTxnmzbpzxUs8THcs0Q/UMQI4tTfzNO1HIEgyICxQi/gplZ6malKRTOTDGC75K
pp04l0orTdR1zi/C8nGkIpmrWZCzNwgY0zzvfDtejN+BwiAPWS5LMSBw6b7OzzW8LUJ9mYlNcW0GBhCblpljKZUOIN5CcTJulp4amTV3r9jEvbmv37WRJBiq
vBebGWhi+Ka6a+s1x23JKZcqr6B8prVdm2mpYHsjQJnS6rjqSkiCrLnutc3k7fXAa9zMq0uX27tZcMuNb6zmV4ji0fNliL6RiKenVV0RtUdDA5GJK94vJdkw
dstoxogMC1VCNduB7gTiRs2ejTWCA3VUN8Xq3kEjHOPbSluA0oiCgzyjk8xxlByzke1meGoghD2hKOxkyInQxFV3yrXOiBG32exHDOEcd7u3SkLhFO9cXIQE
nWCj1kd6ZZ7gMk0nScBUoLiNDiERZKO+RJwc0O98X7jecXwCEy4wOGhId+XkqbOGzhY8PC8RF73ve973ve977ZhvOGoHGLVI1zwjFOxPacE4nBOJwTmboPPe
zo4eh85uuFdGFWkvWDGeb8tWNi35Mu2xU4O5Hf3O8DUBIQkIFOohMyOJskHnOX1PbmeYaGSiJ21FghJ4QGUFB4NGzIYgaEhDIQi5UECEbI03K8nLuG2qLL9j
tlVDpeLo8pEJsEHangbZuMjJiYJ5YpOAYyJrkDECZCEcDkuLZakT0fpigkQrTVA7gnbRVIsTQSH56mRAJ6RQucCl1ZPB8+71wGsw8hBsA+GLm/o88n3ufIHX
ymAxjFEGIp8sLEPp5fQ6WMBjvGtTkXGilze0pkWiGrfuNZ5vhcczuDo7Qt7/Z7ruj3BmhY22vYF+s7+7CG0mdCbuGBmFOL80SaFOd2ffPOzxFWbIMQxAhjJa
/YOwZ++Sz9klGJu/YdG9efdG7T4hXvmptx/bMlM3WsV2cMKAsokHOgw7aiOTnPO4ojXM2RyWpeYxZQquVJd4uV93WB095tba1Ias0lSVBiGmqMbItKQNoQOk
CGfOQ9801tkKUEzFTRBLdFERDmyN880VndLQXaliRsYP6BjmBgYkvluB2bIQpEKPX7Qa4i6UwV3Wxo1PfblGTcumxJHcVlBwMZyM7J6yVC97iLe+PTdoqrEB
rSeIaWqUqY5o7vWbRlI3xTxA6ynATDw5MjHxawDVFFPZkOfPQSwxDg74zpPnJJQOBExgbe+Uoy88sYIwXnoNutIzR8OSrGVz5YFzz7HAMwx2yMgeG5ZYyA4o
FJ4hRgVVQogGSQpLEGTGB+ugsqDk1axgrZoxoRo0ItE0qwQYtk4VCgdRtGkx0KsNbQGw8wG2NpNQM+e4+y/Dvoa4LeaCGERIumOrhD4o0XQZSPU2jaNnGkl0
td2c4wu1ZHjGhNtHQcGHbYObk8xx1DOk9YmRfZDkujdmzPOqnfOxZmyjwIjmr5oOEZ7dCSQkklEXCO9YYVnQzwzsO93IcFD8O8govTAqxU3iCnq9+PgJm08L
4DueidFKdFOzwiQU7tMYsnPv57NDz3yemCkgoHm3OCd3fOn2HO9JQgsAnWwUKELPKUQyT47znl18pDUHr0dqa0hr32egA4wwlipOhlWlKSCKsZDAGQZCG4s7
lA0WHfZy2uyJFMM+EPLXiVQY2xniDR8SwvOoaTODfZVe3xcxqQDAugw9P2B6sjwlZ2aQwGLIyAyBBSEEztIonPZg6rBLaymDayUZld6Q2H2tBRTFrKsApesc
IGosHwem+AQcaotobTpjFAcJFtIU1EixRGx67AppNNRHDb5B31S0RteWckZGzRsOGQqcDNpt/L8D2Xy/TkzSqqqqqqqqqqqqqvOj8Ayzzd9nJyeyZvg1C8qq
qq/etHZrYqqqqqqqqqqqqqqqqqqqqySTKhSRh8OqQ3yTYcfn3Q/Mmh9pW2ikUK1hUHz4ehgI7VHeaQd3gomYHx8ujSA0imNe1BWyDC8CiXCGKaiWdBFe/aEW
1zN/i+4xN88+YKMVChGkQ1nXWb6zz29GngAy0iPuXQjww3DRvI6RQpw+fBpms+ahnyqpDOZnvOEg2QYx0WlrAw6DI0hGCI3t5MeMssYiu6f6aQmNiW+sPuZm
M1VD4kAihhUuYiroRZ9lHwJrNbPYPMmSSKjQq/QzLbd8N0CEeFUIAt9ejUxCaLVqOGF9awCFdxUWORkeCBBMGJiKNoKxZ38/CwDGzQTSBJztNslha7a6M8X5
zWHuHm/LwVCLEJ4l3Ih3+hZSZ0agMGDoujhr5LEYTNE0bjzIc0TGNy4FJWY7/KYMK7XBoxKNtFGz9ysRYWY7G1oIITZHCPypZZYoDjWhNIUMBjixIilIezXn
kuuKp4e1lMa3fZ8VQ8uLyLCZeSMY9PrHnrz3uHbctrmCw2Mbbz52PDyvSKedpFICU9oyqZuMKJ5tIkSDwigiifKeXAavG7qppLXsvE2bZw8MdurOdVdVJufO
0Ydmjd8fMnm2+eePZeobG4aLTUHcHxDMG7klRp5CK1bYXGRDsgh3ZCEZUqoI2MxCXW/7gek2noIklliIM6soLLiEd3weme/wC1to2OXi8tvmVLgO0sZLV6FC
1XnNi8eOELhjeQh2GjoRknytigIy2tF4+d5h2Z7I4ZL8x0mxGRVwXDN4imbub2iFAD2akELMh36Pw0rC9nCyYTD8pJUDA2MMw1SldTiAyB9SIwUlH287PC9e
xulKeaDkDnjbq4DMnSMsruGDkQpwsB0thpccEjIDPwu+ShJz578WKwYKqqIiIgJBYqqkBIqqqqMRk5z1gCHR0lBgrksbG3ZDYg8x49rfZWxuSL4NAmaqDQrX
LBUrQh0JkMWi2MFVMpKhom7kbQsQjJ3i94nuAi8PzBhhBuzE5HQk4jiICjyVodTnFWHKy/e+8Wg1AGGocxqBCFTinhWTV3wq6+zxl0bDXqw6Jo7TzWg+TKNG
D5rKTq6663WbCDYHezZBF++2RvL51pNbe2nuddDxboEWphVEeV5d3Xlh9GS7S7mCmuLCI45XF355rV6lyRYHKOY1keK5rgUhZmbBlobBI9HuV1nc2ZZYq1vj
dnKWjBCZDzzkpVRpHFkm6MBsmFGysodxNWrrlGGjUyEGvGUebZ0ZSkuWJc6oTsJw6ry+R2CjsYLrY+aMjtpXVkhXFCUsNQMWLBxKIEK18d+/bAyV7BLfOCgG
EjbZsaoKHDTUCRFFlnnM6+cXqHBMY+RiDRlnnb+7WC/GchsL5lLSISuuLp/BCGIgjXaooRXOqrv4pWTpb8zX3x0/WYGJtNmSOqtVRRBhZAegGBiGWdGQZARX
AiqQ5D3BKcb231rkzUGkGwtK0DU7yTRqwoaLUVQUzJcyWE3GGQVCSguwyguWNqA2S5RurlRozIlAIC9R+leTfV0aJvNN2vC+Er2kLL+WFuylMy2Jke/aaTun
DQWTDE447dUb64szssy8XfMSjLrFiUQm/zJTrq+Dp33iQUbClCwNZgOwCr+MJ0w9DOd6552Jl1jZ93KRDuIHfuYfNJ62asCEEkhbZFiwiAlGoz+UJRDJcjgr
FCywux7CywLMsMixNa7K3zCj3cSR7xEDEvBB4wbF9t5qNm2vmt9EPtXgVXbP3LwJ6TOLKiqs0HNNnHwvj7565mMmDRbmuHNVo152rHlHMU/7CA0mwI+ensJZ
4/qMZqc5mEchTEh4PZFPd/PHbYhnQkFiErWQFNoVIIxYJnX81CifUk2D6Z4zHpnt/iGkAU8VRvn0/SpxRnUJxghTTgUEbaaT43k9JnR35Xdhi+fc8VvtU+us
2h2q+MEYUjmdSTMNYK0MIMZCRNpjxkRpr9HoPJ7us+4dFektg7otXYtEvr3N/mg5A0fol/eb2AiadWJTssXcNn85wmGUaQbFRSQIoUJAW7huU7AdYxD3Zljn
rjDIicsUpu43JxdsY3Gu5MdyGITCOBRJQFAEFJFoSUr7NnGqpCsfTN3f65gnRgqFTYzEC1FmQBIwODdAw1RAw6GT+CBBSBhohEbLUPoP5GC8IbHYyiJxTpVH
MBh8dqRFGbPDAzyDGab21aZOBzwcKDRieZyKG0zPdGYw3NtsX2BmaeMDs06/a80z1650evl3JFikgiJH8CcXCDx+MRGOMnYQU3KQwQmG7Gx2OQwi4eRMMYui
ELDCaiRzCmZqHnutuwDwKlTqEohVVV4roVeUkXubVYyKIgoGmHP0z81xvjJ3Pe9asVB6iRGIuBPv2uMCSN0EUKI7ol0duTsigQPZXc8zG1xk5aqbp4Dd2C6O
xjGE4TCBHdhCroEMPQgiC8mILotyBjcYYwJgsJk2gVV5Z6QUVRq2WIiCkfXRz7vo2SHAitbVNVSZS5HHCRxSQc+EJvBTmMsR9J0UbLEhJHB18u0KxtK7qVCK
EhKUKUlmQcgYxKFCVgzNGjNCpY0xCRCVZY0EIiU6JaUBg1Vhcu7WHlrthlXl7hUufCNnheGfoiMvJDiLsiViLAoipYSzyr3RYjblHmwmw8M4dK+J25MjXDSg
qlDncbRnMYiQRKjDD3Ndsbtouz0i3JKmoXhed10z1mV5DcjEpcj8tQ2EGEmmCLlUhWDIrFWKiLMqL3Kqrc9Kq+spuZBe55h6EFG6kycRol1KDm5nozI8C8KE
UGpk6R5EXaJMILy9yqcip2prp4Unuk4UIMGCwEBBAGQFIKqMASRgkEkVQiJIIKLAYjIIkSCkSLBGQYLAYopBkYsggIxWCkiRIRYjAUFWIgMYqyMRYSqIoxVp
ybJjsYHBOmdiipUlSMUFYgiDfWZAETjI8nPDbq2kdnrlHnnp7oTm5NrXL3MWhwY3OKB6Gdt0pQYEOHudQvT2xsTCjaDMsG9hOWEDpCcjMUYRZOzC4i8cjjFk
HucY25EHGMZFFHFlhcCRLLKW5ZZSl2c08yQ9131zyLBaQhCpVwVNUTXVPDyaF86Evc3485qS8cmkdjaMThG9GiDlCuMc8nddTqgq0JmgqXKiKubRa2b8x2Nr
memxDxe/TLM71M8LG+HVe26GZsb0WHhFskKI3HUUkq2kReSaTTqeFCM9pRtzip1Yq8uOeZJpvlmtxzEuWvWCGRDu4fS3G4cB3YLRFGfQV6G0g8zhNb9rig72
uUIxFbNBVrE1sWqOSROJrzWyoakh90nxRXk6o8bCMTI4QRzYz4aMtT8qQLfZ8kjVuvwnte94YO5Flk6PvUs6rowMo3ylT5TtwfBpxe/nfVONbFU5GREwWl3l
D8TnkskMwpJ2wN8WaH2jZreCsDy0ExVLmTUIP67sSViYmFsS5GC0cYh4cBPqC8v6eSlrUMnnPRSKtBh82qZV5bHR07T+aOfuPud8aRCocEFEHyylZGSEYyaO
A0evutIce++T513yXe/nNevpPK2aMzd6M8n6NVK1GGFKqRwdP31sw23uU69tOz680ZrqdFHl6MRjXrnmEhSueUbTMGQCuYv4E0RSezMOs2CQV1dmI+Sn1XZq
7O3crO6L3wwaUyWAW8szMoS3tN3eQDJGSAwAoFNmFyJjKmMEME10p+M25A8gIHuDFDvw38DROIvFCq03fh+b0mgzzjNvMjDginRTaZ8y9UzBLGPsj71FKrnn
sqj3WecxoDqAYjBrB4SkmMXw23Zm7p6OLseOjjylBc8cAjrlQEQxbMvYO4pZiMujBkN7mlXK6D1xZnxaSsPc8nb4n3KOVGtgrIi0ELIpExhhMElI0+HZChvo
5zGaEmmY5O/yga+Abp4Yac0sVuGQjAhRZChNYzmWMY2gwD695+5NTfgHAlxyEFYaDvAc7yUgbyF813nCxcSZe0gtMtKq2HhqHRww2ILK0zQBrxhnFGZrGcnw
bCj4pMT9Bwcnw6p0oxuB0T7NkYYZQppH79DDE1OXYxQpt5PZ8PVL0TYtPHny0r0Gw7uwPBKKTEFkOJAgpxGanmrmWueAaukhITCoyLJgUVgiKxURRVVEPwRE
S/fXboSyTCGHNsYE0660vEJymWJdcmEyZIXU0ZEREwzPN1w6jQ8TUbGU2jZ6LomEeiFgbbcsmFdUObtdPbRkyZwJIvLwCIioqiogicKKIiosKNCGNJggeSKM
dpzXNC0m6nFQ0om7QjrnrdrCpF2bJdFDJFISmoUpzqwChiLgBgJ93s45IOBvYh0QXnouMVSsokqVS1GlrmXAaNB/IXSQBgrICwgwWRUkSMAUjFQigwEIggLF
SRIz5yO9biHJfCPDwySScN8d5UHEixYjHDSIiIiRGJFURGJhEu7sIJREI9GMY3dgiRDCXYiTDGg5E6xEJgoCBEiORuEShiD8p4OPExYCLEJTBTBJUwsEpTAS
ia57EV8aD4ZkMkMksvs5YBZYyv/320kFMSVtUaiA9wAbiBIKrdUoBcVkAS4gsgAHARNonVYODBiAKelVxEqKJd0LZ7SB+f7mf+v9Mm0m59+HFhYWWDr/I9MQ
H9BIMRISL8KFoopWkiESKkTY4nNDy2ZV+zb73g5PspSB+g6R32Mn5EG4Fn9BjCFJmiGLr6cB1nCb+MqjFyf7XsXbnTGNDMNNZNDjKlSRxqlUxsxjtjr8Gwuj
WhyLvdr2El92ZgseGiMGMjRkI+8fmfjUz4UoyANGwO157/BkhYQQQBh9ADTsa11h4XKDEVRR1r53Z6GBCR+cZ81knbCpKMERkgzBSWIlKXphEVN6aIQHRdCQ
wEHaUDQ/Bp/goQ4PZSRD0Fx0qT2zwSJsvZbjDq3g7ofQUUZMR+/h12fODvKbthoYGhAQIdvA9bJm5m3vtCoGaf91xnuHDfn9ggiTDCyyzoydDd/TRw0ZlGhu
zcuagadb3RqFqEo29Z0auoZsQQS0JFCwIyBoRoWtmzNBi7EbGM2BkMjasKbsdzdms7SZsptwWh6kAyKhbFYGw0Gw0bGYYzLgjZs2bDZWU3tEzggTvSqqr6mc
2LwAmMm8kYu1pG0tbJ7jYUwJj71ecAEed63mBIkKIHTETs10SfsuhYYIbWCEOc/hQLDHGbO2By+plIImRSt8FnpYq6dJu8FVKfVyeydO1VrFkbVqpr7j20Ia
I2cHgRPogQWAQJ62qaNYYUbBcEMwv1NMmJLLYoI7kijGG0kNIjAhwHQrEV4u9SQhuAkjE0mtVRKgAJmiNIC0/D+R1z1XJrHiWlq932O/J75Ytl7bkxmtGLLW
LGU+oL8WRK8ngOjXmLExh5ItNbZx7AwNGILOGt+Mrgl5o5kh97NGjszZZPv7gWaU8IRLrAdlgd6iyUlx2Vyj7HDLllUoC1D5DGYRAZoyOsjKF5Nvvo97O9xp
5+eO1DiX2bNpdmagaCEjTEMZwxfrFoqWhUPXisXMLVAm0ldniNHkU8LZPQsG/2oLi5jeg9D4PSsVQE2cQ6A+Xcs7kiYAIZqHSJQkN1jgrkZwgqWwUosvm1mq
VlFGLIksPVL9pL8kj1mGsqwx5xXJJsqWJRTosfnWOjYIzY97MTBjGSIq0EYff5bWGZ06/HHgIB1pqMJodVEgsHBW2gRv73DaxjRtsTS3Hdlenw93pfVA0aRs
GRoqNKVJT8svm1hq8lfvh3NUHEHUfC0fy7lKgTyKPCC7v55YatOOTKi60WFAchks0raWEfJN7TRBQ6DlKHDzupFSq0MHhyH46d2ZL4YmNDcpxpEVfLerGY0T
yF1aEhCshRX9TJUJI2NEQ4g7YpXZN2dYsGdtdj7dk24PUDJhk4jkUUEURVFmqWReElcQ4fWqLwKu5mEwths+2BmmhFATou6kprRQwEMSg44393gbKNWHLOk+
svN2i9YUQoyh0/wpcwpKI9WScOIorHipa0kkW1GoaG0KyzJtF2xFVgB0xkAsYnG9aNIJrDIApXIRiZLp1qm2TgPaBpnZk2MKy1A3IqYUw0XbXB+mHaB3qXUm
cj3yU3cvZgixdyzjguxZqQoVBi7Wnezp4XZu+XMBhZMq9lsNSnJm7Hho4YhyEDE3Bbg6Qxj3GHQJ7BEYqoKqKoqvCseU/gQ4zhF5/sN3owdlBdqPBEAqR8oF
3wGDVPUSE5rOlR2802q6iLhJZ7zQbEgH9CkESCMk3fCmhkD0woiKKemWKoLFUVFT4Xr8s0x6+FkwUROihRDBljKJRYz3fOxKdltMTf1kxIOGGTKMlWqpiu00
UJsitUUxEdlM13IZt01K6o45RGRky3boQVAd/1TLtu6QgurqS1hE6uE1QZWeYatjBlk2iyGFkKLN8FubIxC0wdnU6O8QslOVgu+sC7CsQkjumMPBDBiSd4YM
4G+1H+WojfJhyk3RA+ZSQ6ZJkEBYmmUWAKQWBoECl13SI93MQTx2sJuXDwQihVQkhJ8P871khDljXW4HXPt9vSDphDyBI4hJqj329hhc5HqiKqcP69KLPLTw
6PDar7iiTgYHHoNzAwLCpBRSIVRwoCAfnP+f0WDyMHofgO3/q/ho2S3sFi0MeTqWDCQnwn7PVtgYhICcMX6h+RPkMgxHeKB+1lKaOTf9FXD3IhqKQjNFIO0e
tUH6i3zaSusYe8hk9y/OaOw9LqA+Q64Kzlxcj+BltMLcRAH5qKD09NIyck5DIclCZyQVg6LCJjyeeocvr2AbmQrRSr3GRco0d8nvV/OrvJziSVnpBo5MFkHq
JkIuc3I+h40W5QxCyIL1ELim9UmIOIVFdapTkNggFleqD5r2+TYzhzZlWHnxXSfOBTTT3gW7EzljcOLvjSMcSxbXG681ZwA0ngzb0Jl2Gay5QeUS1z9WTzUY
QaGwY2SUB4KNokvgfTg/PyRh8RRTJHIoxgZRRTMLEBQWB2fnX5PD0YaQ182ZAUTCpg6El8FQj7v8ocRu7uZeJsz5vqVzrrHl8shA6hawqoUQtSwRJYarNSRZ
9GdzGODB1eDgookVPeB8sdhhIQRn34FI5YAh8oVAPfd+gkdUYTOMAoczx7aXpszB9mZCcYF68sOSo0xJttQbRqgKNpESVIcc/hIYj2MTEwp5uY5tzwQUxEdg
r4Q3ScyOiSQBBFiwjLDwBNocFJeABJMkux80HSuIAgmGMEAlArKEYJEJF9Ivd9CFIKxFTxlNEEZT0WHjyZowAQ2CIoKKbs2aJUnU4nznmbnnBnjWTOM2C1o7
0yqD2J+6HcBzEz3KJGCEMnfKqht+W0jVohnMr2JNNqreX7T1+GqHSfv7x16mqInfcn7iUIf9DNaJ4ZDtbcQQYfezsmjSMPqSfxVQxk7OjDCVBYshWHTpyZpw
xkOGdo7oY4IGlD1Q2p1QDlmmQOIixnCFgeHk6OM1yIvjXryxUYayc4jxqnKbjDQLECx4S07YpQ6PEEhSHX40HAJQhIXnw/kmyibTVo9QM40DD5sqAxEzX0ww
nIJVdY3NxiMVBGCjBSJuSZJwTHSEqUZRgWIVIFIwHRCwMdslEgG9wwQSM2RNs5HRFFGLwDrZKaYZh1sedb4EQQYxYfREDpBdL8mg87IVfHipCAvrV8CTjiB6
9Up4JYYQYSywLlBvQIgovHZhPeindqKIsSIjojeVgCy2UkRBaJKoyp3HUNWOrAg0EToIlE1sAwt7swN/HZ+HJx6a13rdWxpjFh3ZYCIIHPEP07N7EFFREN/L
DEYmrWCORKMYjGywsERjFSkTt774A4mrKjLQLKWjGCcELhEwhEsFOdYYLPKNCpDo+XCMhI70XxpOuEUPSEAYQQIkUNG8Oq3OjGTUSYdjFJzkUS4sXYmAbQsZ
JwhIaDBo6CFJJTBGPIDo1tWO65IVZHr3g5MGgNza4LCJyUTk5MYkDIe2XBSEQNa3JbcNMEEtvIYGgSHYhDTCsIfhiwQXhpSlDsNz5xIaFIwk3Q4EbYIKIzKc
FoMy2kLEuQCSEYQmJaSfs1iBFaiFoSFSRbIUHV7WF7RghLqt5rNl4UhmRHYNeWZKAsRW4o3shG/eFRQ0GQOVGEzjzq4FGltdTPe8kohwMgosQAxBt5jaG25n
sx1nYqwJQ2RHpfefCLFkXj2RJk+3nIbgiKsY7uj2TQYgquh2+D3EDlnE4PJJ4cWEhmtiuxjWO4w3DYpnImouUeBbLkByJNpJArqKmIyeRTyjJ0hgN6sIhEA2
lYMTO1377GXCpIcN2FP9hQ7d7OUW6yn1d58ytvBq5fYLdm8Azd1em0ksABzDPdBgFEpcRkSxxfsPDLVBm1s2bVTqB4Re9LoiQkOEqiVe67uiBUO24uU7nnUB
Km66MwhA9wociossXdcqdCTciUSBPKraClbaugN9m5CGPGjkZFRBNKEGcZrKRbMxZHbB9dmRcwORZ2cbsStRS59Z3Rs5l+dJBtsbG2m1cGWmM7sUGYlZBFEH
hBIghiYXORhhedyYQuHIpRD2J5Ui+c8nmAzAzEM5rOTBakoihSu21KUHoXXT1ab6/D+JIbfPongo9xFN4gjIoDRXPf1lMQA2gP1CfIViSWBU5/aMFkUITAfx
/QP6eIuulSPmC6PShHiImyoQWH5FEnl2Ke0H6rNx7/v/U5N1WoqL2ShE/ocSWMKzwWkDEbhX91v8M0z5nWeVdm4CNvWNx24sOrjsxcVkyE4IqcohMsZGbtRA
pe7EGfCeglDo2elHrMHcBsOTJBKBAi45HBZGJlnlHd6rBAZCEIhZcMwuTDFvcGMCmjgsO1VIFD8Ou/hEkkn+fprCA8MtHzUPwQ/r5f59Nh11u2xYsVYpf6uI
soz+JJyHW6DaBhygxprTZWHIxZswKlANkmOfkGRhZcAiArCnFxAwLMHpm0gfTAJEiJN9jlmdnccGRgZkVQHY0bHi6CyFkZ1dhQEcjPB6S4Nl4h2EC0pYcQIM
uGCPGKcfgLZ7g9z0e0Ky7HoLrhAnZo0odDLcsEGscgZJaCyyO4WxNVbVAndcUZxYEQhlm0+bax3rcdvC6YwgRrPpA+F9aVGIsyDLqrH4xy2m0jKwfz1LCOJ4
XbYvIqn3/LOXUWy7XayJjSUiFeP2esNiJuInFDMlZWhTGzMo5YJiZUe5LjCayYqKzMolgiirloRGGldSuQ2NLosK8vfjzc4PFEoRTNFthNPJjWdK9pI3VhKn
TyvC5FHBlz1wkFWLheEQReRFeySbbl+D5vMrmh2sUZYRY1xgeT55vN5ufPLtQqt3QmekzbDGEe7IvNJbLxsTjUGpk1+y8IvMpopnnzPvOyfo+xQVXcIJyOIi
IVlRerR+MLD0Y/hgUgcDzZhaexQ6mHEMU64fmaI7rFQdAh3G1Fq4NCK2PiI+GQGVz4c5feQgw2JkTCvfDBaMJDyyhDwoNFiknRAHBBd2ChcEibi7RrEV6yNj
N3xsauVGwmEh0WzuN0HARWIIIoiKiigrFIxWRQUjBSU6ayPifgZmbEUVBVEEYoIsVFFU0MqK/lsEQURgIixWDFBGKMgoqkVFVYMRZFAVGCIxURFBBYxkRioI
LGCigixSLBWKMBZFaJsM2FpdH4XUPzgnAosYYWVFIoaClBRiCKwYxgILyCoDyipyCFrso7tBjRwUfDQShkGKpGDBREVjFVEYqqCooiiMFURRiKiMgirEiyLI
yJFEWRCMViyfCc0wEFFBFYxWMYigogiMRYxGKoiqrFQRERgkTTYoyRYwVWIDEERRiqIsUFFEViDBUYiIgigiggqKxUiKMGMgqqxii8QyBTsdZZRiKIisYioq
IMRVRGCDFEUjHUtcAC0V12zU1NMWCiggrIjGKKxVUFiMFBVEViooKKIwixQVUVYjNNhm6YCxEEQYqAxEVjCIoqOMKxZGCKxjROPw4Na2C20nwoUYwSIrGIKx
GRGCRYquWiKCMEioCigMRUiMUVVirbIggxN4UFjBVgjIpFiIxRFisTBKDEYiDFiisEEUQVFUEYiIrERE4bBiiioxVFAUFgoKozhljE0yr7KFFFRiKoIgsZER
YwYxQRIqiqiqiMURFjEVEEUGCKCsVRTARQKILEijEjFKWiKorIgoCsUUGLFRYCKIxEUFGKRBBk3lDE2YKV02nu5Cd4Zrc2Y73xLNebDHD04QPtgIPHwERkOS
MUViKKMVRRDQaBKVkhcBtnct9C0faNLEG+JTZxam4XCozjpzW98Oaict3boq85M0WKrqGUVE51FUyy2e/ssN7ZoQKgVFKCOVwyVgst40ZHV0BoDsqKIxFRiK
sRgKiKIsUFRVAUcOqYDFwSlhod6OI5NFzBmnV1I6uAVW03WCiKCwRGCwZgsk2Es5TgxvXAa5dw2YpGBgnCZOCnEyiixB4aMTiBzg7qgIqoxIqsUUYoxVIqrG
MVBgqIooorotYxEjEGCCogpnOGLIqigiisVgqRIiogsRQRYiKIqqLBCIbaRFUYyMhrxjQMIxWMYxEYIIoiMRQFUFBEVkVVCKnM2YrzwhGCkWpiZRllpl2grB
RRkFJmryGHXOsmoN1cI7M4hStu79wXa1SKaTaN6GwcFioiLFURiKRVgiqsQScoYkxUWYLhoxpc4msNCMrrWsuOjKM0UpswWIiCqsYCToxhNNrvvMePXZrvZx
c5OesOUDvSrFRUVUiiioCiqqojERBUg0jKgiIxiqRgb66XZpDdKfMMjEYIiqMRiiqKoMVYJERiKKYWVFUWIxFA3NrokzQclkvrvRsVDa7DywVyVnSaBVQSSB
S7tRMHhB76peYeao41TsBHZI8mxgUdbYDVPziMOFtDKZsmiOrEG6eDqEqrLJk8jntw53dNuFknk8pZIeMD4WFhZbFFcVSK6CDFSJVy6kDog6ncoxFnqnjh74
N7DXvV5KtbMjO0MymxtIOAglrmgGMAgKY8L0PXlx8KaMFsOIZHw0G0N7iVBU9mFD98Cgc/vlqH1XH0cIjaCG88Z8KwDRbB1Lq1QkNIVBZT6cGKLOyloWzRQ0
YWWJURBjhkzBEGKLhgaNGmMYIsskBJCsBtAkKwgMhULGWWUevr48Qh09DxNVRh5Tpz3JqTFSXGyYgpAYxQUiqo9BPfZTz9+93sQ6DQTDQgemEUvNkl8tVh2U
4Sadc0xcrDn1vZq7bBbb6ZMOVZwOx72odvV5uUYKAj1D0ThlCBDZExphrRKFEifSyiqJze8KzQfTgwRiLGvGkeMYOnt6ejRyVjzZjX2TAJgYP95wMK88dFE9
35L6KxT4YEz5mrummKzNmaMHszftYxorTct5viIYm9livSxJJGI/n2cEhIfPk680NVSrVfbFR65vZyFgciHK8Gw0avT9Bkw3RRV5SRpmjRwRZDOUZyHFBk0P
UGniwXhhvD7AfCLRVcdZtIxBqDFZbZN2pmRpJiIiglF2GE4yZ56LsnYw4eVDxrY/IMXn1OoKjSkH4DqcBnQi6zpDu4WKpqwithrUsEIEh0MspFSA1a1bDJJN
J4i8QWrRemAMVCSHhdw2GSliGFooB6HBIpIk+myte9QrRrbJ4w+KURpvgW/3DUo1lSFKeQ9R6Iv1bO1khgNkwPQvbwrfWYDAehLkwJFRnFGb8wLVGQywUGBB
CLVFHP1XzoeoO05whOrWLKVZ0iRCwKw1aTZilMYkAwIm+SNlmtWmWqzqS7BFyTPQrIWVkPsKmspF5NrTMF6KFgwQ6DpqZeWxnE9BnQXmAnblYv8l0aSa6s07
hbDeKYiw0i1x54iZwuwWRSfruYZkvjY/XxejM4PUzTqnNcJgbtV02sNDUy0dH2qwFGoMTTrsUoYpPZMns2kpaPcl7NZUQSaRMOEo8RqXMFa7ow1TghweS0zs
920FNJg9C91u8LTwNIF3dE62I0XQwmXaMFfHxxSY87sD4m/JSqHMUNha5Cik/q/afw+v7TT/DdW9999Xd5hXdk99P8vuLse73ViNSOCSMMtEuzHLwaEMyItO
YnHiil6TLpOT/YKUpV5Xdre0kMzAssjf2taKZ0wYAsCjWdSZRSsJi1AsMP6LFGGhKiwZqywAer+wWn/Kr1wYpPLM6Dbgpps1WlhUfwqpHLD8srd5lhk2P11r
MTWkZaDY8dG64GaWv4GXhEPAGYDDsFr4hpFIrYg8IYyWcqgwuvnUcJE3BB5IxjXYTGYzjZNxW2UQ4xf+0a9C6oMoYJIeW3ihhaDNdNRNg/tpH040Mu1oPmbZ
1o81vwzT74nFORwVtezM1mvjai3HmtTV70WqRsu6IlmHnBdAx+9ESQ6upEi4DhJRI2ikIUyauqxeM0Z2WGTBmmyWgHOodTOeDwu1Pju70YwvVTcvssDCG4P/
YJ/LfrYU+0kYofCK0KsYKAIhBYhbSCgyFZA4+VEagOJINjETPBQV9h92M9aP7Dbbhh/H9wkgYEeZiAhsP3wTFguIJCokj6H+A958D08T2usGM1rnZe2CXWBi
pRIhAWq/f1C4SQhJIJEkgkSYxtsKbY1tgV23Zdt2Xbdl20JRHw+R8+UnDH6ENwFpslGZlj2HK1TzfsDUOxirP8L01dsvak5zhGq+2F94zaMmOkxDL8thN8tm
rRBIlL89cb47eMioCk6BEQSWP26erco81U3dMXam2GI63uVi0gYJ93zDkj/e8Mgfubw7/OMWKjF2AhVitQRlVZTM749EzYgiCHrYK0fn75JPDwbtEpXY0mul
K6UoIo8cZ80l4+MY8PILqC6jwSVGDpsgiVHLSu7GNuxt2k7hazGRvCWTYPYYIVVaNJbXgeqnXjK5OVw+460eN2Sc+fccvQuhHbEy2Rxwi04lQJzA7NVRpbEv
OkhlHOg9i9Ve0MzDB9EGupr0wWSVHgMThCRWRE6+sBoCIBci0By1mfs+WaF6OjuTIjORwZqjR7RrO3r4cAbvlT2Ww7ErDBqL64AT4nYc0+h/D/PyKU7j556f
HEvuQ7/6/nIlgdndtpVdmuJslXiiBO2FVA5+fh6SZRY9xLt8ppBJmzR5lP3Lh+LObZ/EJFJR+OQfBHKNlUTSu4mBRnTWd8UxKh4dZ4fTc6Yf2hiAs6Yfn1/Q
wIGPbtMIICQPdmLSFLu1CzitZzIPMCdwkVlMKnLz9r8VtFYjJnMva/npJcoHwhrAVTG/jh3+7gKbfCHRUX1Dn+mPFBRMB9U/HYr7j15skvl/pD8fGfpBS160
RRmohsfpf21KC+GDLJkyELkssjkC4duR8V9GjdaN0/XpgkgMJqqjbeGQ3tSERkR3liL0zuhbLWvEWk2fiKZOVDIgbA2klLjqkF6Hfu60vLVZk+h720esxkn3
/q2a01a1NvssYKG2NpLwQ0gSYZi9uizj+GPSmGLyFuDkUZzCaE7CFlEGdOGPLSBUMTMM2leyM7s2Z8rMweAbkxYV1kKXleC8HXYrNk2WbjQVl9MwHAIV4SOz
YWGDcAg8IjUmsJIeMa4/BzSup52ol0sBORANzs5YXA7A0rCzww0ec7nBiHUvOHvpMYyiZC5RTfKmKejKBgwrmWUVVVJmW23Qv8IJHNl1MOsku5AdFD8Q8pFn
dUgaKaBdAjOb80ZRfQ0m3B3HXj0sVuhkdEFhCDoeeZoWzjQgpLvkg2YKXEVo7ju9SH1Ugfd6juqCe7LMnJIIWkRKkIB4Hd1jcUza93WN1QUkx6kbUIoZIQeI
qD3nws1yzZLWiy2fBDKL6Pi1a0gGkarI44lQtudO2TBnBnIMVVZUtZCDYIwTO5kxK8hmwbudJTRT165MN9DIT484OsDvykfle6OcXiSQhUp2Bx4hQBrm68d3
ciS6ONjs4L84xkxDKsEqhTTvAkbn11G+IPR2GDMJHrXO8NHFySPeANEErAeQXWpWrJWDjo0GF0k5QNZ8PkqaVVg5rN6yQ2F0Ywcm9TCO0EBobuF34YIskLja
lQUoFgIis/lOqMRheMdwsymGS6eEEWVAswhjMBzeEoaq7vV19hhlINdFD+UgxJI4hw0ECA40SEHtpoO2RMTWln9BGPSnC4OaOyYaJbrOVLHBxKHM1w41IyJC
EyUFVYztbeT93JKmwmtfOR+h8Nccm52BNBvwGoM33LXEFIGJXMW4IXIYiypJcoNtyhqgajIzMIekvJsMj609/A0e2HZpWjEhoTHIpwJL7QTrymIENlQjMhXf
MNHDV+74N0b+vxaTdjtOBTDAacMKyGhYihBjVmHjEONg6OYyGzUjSaLGjNKoY0iRD5aNzZDKRxCriJG2kwYhqNgJskPkPF0r+Gz9YegfQwgUD98Z7FffTZ4E
QxnFbSbVIBqNLTA5+IHP2e990d6ELrgCLItrWrwGuqEhye4L7L2w4A/PZYtxJDpJmXFppVT0SUeACOUMr0KhKNg8MMCVdeaBQ0JAM06llM8NQOpXt9HOTdNm
S8P7+b3o7HDNBMEbICxWGhdDAtIsq6eUrRpVZUyFOpozMGw0GdXuC6t5WzVTZv4UUYarHYa0FqsHkzIWdY6LLYTl6liqrzMVprfN2pRY1QqRFuFbVbFbOEix
WTvPKHupLuEfswkJIex5sHZCegi3m47w9S9TcrCJuHscFrZslmkMSNkVIzGYgzS1sgYOrvKXRVOcuadyAyMcNQlXrIIMMaiLOkMfRo/h5wfwqWtUv20XLFtr
cwHXDDF1NpGte5auRB8eNTwGsJhhaM4DAB9ho2QDZ7MIrhbZIrC1eA4JY0ohqSBVVRRRSKKKKKqsJGSV8BgdDiRZ4eWYxBkRYsgxSosBcSHHuhoJD7L3bCGv
OTPh8DwAwQEQa/WSHcjCRReER52XyCvqKBecZcDXmVVjCJJEhBEWlloM+3WwQfNUDZOWSAeQ5Jedj20jMiB7faWOg6mk7SxrJ1RoCMUmYUJ6zaYclitzF0ay
AsP1V/V+ZyMBj3KwM/c1PWgrw7LT8eE28NQxsspL5JJoZ2jDeDMByLMJJmyBbVtVUKu8pCyLna4RR0SomKWk1e/BnHmM3oeC1G42JIxfhqizgIY5RMKlXCvw
wWmDGWWqahwV8q1huJYlZ9nlXo0tn4LvTrFo1XLDh74E+URZyENpNrwilejhVqiaxgfJSbFv6tyF7I6tNtXfqV3WlgoLsR80jtr49dHfZvcA2Xg9+sh9ZFEA
RIoIsQYyCIKIkYEO5tEjLJaCiIMRBEG/OglCBmgYsUFbCIWDFjFGmSEEAsyKIqjKAkrBEVRS5JBi0Q5PWjxJsOPXfXXzQZ0xmGGSWFI7CW5LcWUsDCt1GECN
pCKFiQtYdRDQch2VW2ut+6rolgY851k19oSnVc+Y2DERM5GdWUVGES0/JBuoaOz7QPZ18eYaERERERIQhtXN8cim3Pfde2aNcTBb8GKSESHASAgEzBao7Bwk
xxpGP7IQWCGM4z7veECBUNl4G7JOHAQf8q1UrIhxxV+BJCYSOTRuHon2ZKDmDaX78+ZHJmzlKTfdVdG6Q2pT0wIbG1CD6Jpg3GQWBrMDJbZFiJZkpggqikRk
VqTsPDmFMCKSSoq888pKlxaGIXKYnBDc7ZALCGgZQ/jCFEcGSXxIXGHvC6pzspDSHc7kFXAM9nVITGIERewvPsOOdCcJw/k1oJ4NnQwWERBcVzr9Hq9Q9B6n
YfPv+kmQ2GoOrCwQFIIc0lhULMtjBKlSIKkilZCsk8YUFUQCRdyKB3A4M0v8P76CwEYQEDdRbBKwLBIflhYUCwQoeZCxIYJynyAEIoUBBgiuYEIiJCIKyIBQ
ahSJ2v8D61xlqvDRFkmBDaDFHO4HO3N0RA5i5YVmPgVb/NG6Fi7LZn8T61y07kTIQyw0jcdmiBWtbOAbBUBH9LFbUzi8s1hisVKsgvWDmyLY1+hT45zT43xb
wHvJS476vbNiWu/iKmVKTK/tAeRmYrGiYnDM9WHzTYja029qyVhgPNpymjEr7uIee/eRSGPCSd+wGw9Tzuxgma+H2DWZw/w0FL6EGbTPMg0aiNayiirOzOcp
6aCgxx8kBpZRCYSjcHOVcKrVn79ede+hZpklYqydux3YHtJ66rl4/l/f+z9g9LLxRkQCEaTJXGQDphMYKxcucsGz/hVqH62TrEhKSLkgy/RxnQhAI6YDrDgk
gQbYcWwUEIywfn2CyGvSYJRJS2y/hX7TOW1zH4dGCp131Oq6cDLCZqw5eS/n5dnGYNzt+LBj0WmzgFSdxNn3BloXT6fKuFn5UWQ6zw6NzaXfCjs0niAJyNKA
YMQQlppAFMBKXfUJocPycX/HytcCIO/pHdaPuqIkPGfUfszRsiu4cntNgIE6PhYuwsEAo++h1BQ1APuCa2U8546vB6bAgbnFBgYItEdRiiAiyCkYgIpynsBD
bDrgPXrIYtRGxxiqE8bp5a8rlHMGzMy3LW+ggBbFigIQA5zwENHDnfn3rgPoN7rjAHibvMDhbKbK5lBVho8DY30IG5Vu0yZVlTnkOdzJNs0O4iwybL36pwbo
Jss7j7nHhxGzTEvp6NzyBsKiHo8/KJWSHw97GTuvEi4SC3TSkXwmQfPhSHmoJtWhgzysHOdYU0rxOOKQwT5eg4gFCCk8QposhiQrD7wB6vgmMO6/yyFhDExg
E3i0Uo3QLufn6vSJxB8BeVG5BGg+wXo8ICdbQKM1cN4YCJ73rUGlD8/cwiwU/YbzJ3FVC2wEhIfk2N3GicNNGYRdolJOFD6OYeFdn3SJMmg2QUPY9A+nDzqk
y9Fdg0CYEzbZkyOSEtigliFk9LlMozZusN4SZQlkez5EYI+GiaEfCTdemjdu1Wwy1vj9p4zMzoDAxFpuh+gjuYOk6SghAPoIGqDYCLiYlk6P8hzKEiUNsTQv
uphfPkxIkWLH2D7SVAlb0+nxvmal8/YHHvrY5TA4Gz4SzJhDjO7jcZEdIB1GiaYUV+kR1c0PO49ItBRhWdruihrWa72O3K8NGpoi//OBU+1ofwxFQo3SCx5m
GifU9k/G53WmyCEIPnbh7T7BjZFg7MHD816No/K+vsMptoJSIDrJjoXGqFkj0NLxtCPDqOnoKwbYdmH54GSjr75C9XfFvgSEYZ87OWW0ttI9wTWiOgogAnr2
kw+GEfT40Fd+fybA30+AjIrnBtwzj9JQfdrk3zm+I8wO8baWhoEWxZYjUTnI6lT3BCIsYpQwGiIB0QD7iF5pZtVzZUxj6h8iHO2BTO3Q5eQzhNaZQInHZ2LA
WDCbWz9aUMsodRkbbLLlpiVF7+DfC9aGorVK9zfHJdL9jWJtBrYE+Hx+j82HAPXPC8qw1wMwJAwxSSoszx56Dz3vZwNZaNBhbBLSxZajJvbwt9o2iIYzxmpP
r6+x9Mpd9g0F09ySPEq7dsKCRdtG6rbvgCQvK+JNF3iZDEO1z2mu0ved9lCOCp7vTl8Rod2W1HarZvfIRwaQD2LLIVrd2VERFQ+5vthH57C+CKwGVOMMLcMn
RxOxqVJY9sLU9PX5EXV1yKEtcilH1u274G2hjBEaKS07HKQ9qpcE0F+aLDvlTtmOKmeIo9ecFtGN7uMU0ZXQayDyaxU1aKlumUYmJQUXkyccmFX084dheMQ2
DfPnxRUEemBBiwrTkTHDvvy4G3aW8XMbWNbZ2dIdoeCGKOFvG+GsUbbQbVtZeDd3mjl5XxD58+PyipTDHXOEReMmljcfKw3eNrl48+b3z2wYgeCiCkrmUxjx
NvBrjgpOC3FEPQIQIp4sx15jZRuYKHvfp+oj56+zy12+w4x9PJXHrhBe0JGbeHwRA88QfLpJCekeFfZqBs3K8rbenoe55H1PNhE9JK8XWNmTVLTY89d6rx4h
jwLvU8fVR2xlyQFBb0araYb2Jb21Lo27q0xIQ8YNwxWXODhTjicPCiiahoO03oMBwcSIbHTiHJA1HqBBhsJovbAwXFWHRSuog4nYxVLIQhkyEgSCzR1WPyJ8
xSHHAopspWxwtDYB4ETkGOhJfBj0BJRPlOqVM6nhntq8dynPoQLpBPgSiUIvMpq2dg2gh6gz1Wci8MZOxYQW33tAOIEghInshAchlP5em4Vyl0FxVVVVVVVZ
x+97gDJZUquKgmntp5GBBAGkb98lFG9ppatUrNMOEbSds/aPq31qB5+BD9678qVMeqkVod7eY1VxEMWfwgSWYxMO9tMTUOCywsR+a2aBoO88An0+RQcWQ0Is
PR2b63PSyDFH6GAO5hhGSJEjJAgQPSI0bCqWkgeWuDrik9d9m3hb6BiOXmULYSQkT27D6zoALCti7TO1g/tybMsKxmumHdHQhkz58zHTLuhQRxsi2lBpSiNd
739zn0ebmtKvBf3lGawOihvUxf4ZEp0sC1wDj2aKRaONaQTckoOwQ6iHKJiKQiB8gfEhyfOPvv2XO+eX4nKT6zQatiKBj2tKYMibKIlQNCbZDbCjzGBtDk7e
+N/px+JvcZQkygbc3ZX7GuvDBKX8voHEk19ZqGVgKMmuHBth1fA+N6L6fOHQUDMwFgQsBkFkUGRYsFgoCwFJAFMM3G0vkJsxaHXy+Oe9eup8WGNgwzM/0nAO
oubgclL948Vi2/CtMcH39WGOTVH3h7P2ekESPlkiNy57hdIoHRZnrqwzcWHDCnxLqc3EFWLFFUzrDjUrFUPZnLo1AvBxmuWUijRsRixVdJYMGkpREnDLFY5E
0zJOOELmw8sru82ET6TzuTHJ58Tb61mxWdaHcEw8KMBkZg0IDnrL2/hd6gxtBgFA5/ezNsOmSj5cMCd1intqcWes9fBPxBpSgyeTX3WwMOuqr6OCbjIggIEo
0weAmleBXqH6uTQqKX9LUJ4WJ3o61xm3maymxmRYkjsHU1rXgYLwYR+FNLDL6kLPySkb/NH58j3QJQ9hAK6dIRyWDaEHTFZ9FjoFcV3C7HV4w2I0zP5DcNBR
M7aq3Dx9VpqdXmHEXtMguja3r34bdQZpTFAnSppdKh+idEfWM+hsPvp55elr0eq1Z/Go7U6fdhTBfN18UY1rlffjlTJkzPvtp3TPy0cjFtuSIr+/m8TThzv3
3sPU+JhVHzf8vLX1MGNP4iyS5+OHPgP+V5ndCv1w7cfB3ma+l7Cfx1z29TN2PMWr+XXcD22r+Yr5zBKlaeu67q/MSNfwxGee/0qS/0rYftkaS6qBGGe5HcVv
NFpUuuyncQwd/rgvVTgd11jZv9JJzSoi7fCTzI52m0xJTG6maymbIc716M5luSq9D4gr1UCZucsZuuG9cbQnLka+tVS4li0YRldmVXXR3MDx11zpSvLTivR2
+eJ08db2851FMW6knQp9ET0fwRO55w9pC4SSlbcZ3nA2bnWDOpGMOzBwC9vlhi2jZg8SvfcFJyRAYECE+uLLMPaaMFaVD2Z1o891OGDKBmqmHQNFhhtBAujs
bRUGG8IHrILbthDb259/EeuXNGj57nJmPPDfj5sAM3owIYEboeI8R9Ri4fSgkegmWYroZZo5797CRdhhgUHy1jQfGargVkTISIN7HK1emfFPoVapnAswTkpT
FN9xculYq8/XtF55jFzRGPwc+nlbHg9PDzZQtPS97SYIf6ddhUK4mHXuDpP72P07rMq2aJ+N5FCb5wSU5HySbYvP1TP6VaSslDUw3pwew/Kfn4/trEJ9vFZi
E7mauxr7/LFjn8+3pTD/zWq55E6O/S2NOa4MNRH5CqsxFfAymaSfpj3f5mrKQx9ZhDpYZ7leCKwGQRz7FH5cHNY1p4ash/1mJEzHUzNRMMZDoeh6eZOX1/Ag
HVFzTO2dfmdPFevQ25onNCRCTfHbaomuUI9mSflILyYxR8xKq3FVXXjVRIO2Ry4ESQX1zRJznl4BTeKBzthDtcRPtu0V5Mhgtd4FIHYtQzD6Q5DwNGQoJ3OK
5Mzg9ATEIbfaAQ5BgaEA4QAomqKHkCKbRXU2gkPNMtEyS8Eop/Pncorvv6b3QekQ4Nn5jQQZseCsJTsdDCJcoRCQPBeiY987PfKHwHJBpOeKyzEfh5XOfDHS
vQm0GGgXLGIp4xpEG02lVrAjDu/XiMj9mDM0guHEEZeDExXjofOc9CpkXYod9irIIfIq6HyCdQ+fVP2RqaD7AOA7T5QfZTCwEwPhwcgbPOOcP1lalc/eJDhE
Q/RLQfJ47DZwe/AqZgBz4DsbqYAZlUS4+Q5U7h3BG4fYc19KTrvrzWTON+tuV9kSTJPLOk6STp0nTSX9EGr0DR02iAMeuTzezx6NuhU6iowLE4NzHGcem7fk
15meH0WuUzmi54A7zEN8+a+HfL28UnHpqxsmDq2RcER8TZ4cL7szaFZAhTwh0p1fVmqPorKIKuOL+VajmEQJmnxz8PhTWG8E2MtQl8NfJYksJ2qrCjf4EFZw
OxrEhhJL8lkkiDwg0hppRorDca/4zXe+T7Fiin7Uyc3urt5e2II/KGrj05yD2sty9cd5y1nzZy252ue8Kl9VCpWskWw8q6V6V12up1FH8cdFEPhZy1e7Mnej
xvKeqMtKGVoSEJD1f5QLMj7WBiuAp9LKNH9QBmKhlDEHUO7LdRwQsQGE06iWkLLLbppo+zNl5pybH64Qjx0BZ88MA8ttE3520MDDHgHeo2JvT48fHaTsphgg
+9/6f2lJw74KxxfKZbVijI+kQ0fwK38jwz8xhOM4d/zaFTRrns1QO9sj3Zz6SO5EHsDQIJCgf48l5sPoeLS/9JF+JfeOUrowQOlEQsfJn3tQILfseKXtWXnH
kz9uX/s+/PfR9t8rq1PzxdvwPT5fS+abdvl84flbj10Ng1OjszRxupz41yDLYtU88eWQkI/EmKgR+VoJ6fT8VPBsFDBBgpQXJqOmZH4h/ej3QfnmobqaaO2l
e+Qvx/HABmqmXmnRsASAJ3yev9o0Cfo/zh55GfqyWZIEQ7Pc1csWZMxFrWr9sQWKuOIxV/oroQrf5TMfgVCqE7fI+DmCggeigtm8Pgq5AO7GIf88FVvrf1t6
pz5wLhcNmChN60M64OUtWqx+2TeJ3+FT3SLsL5OTBswREREREpaqqKq/nH81NIZvD/RyYdphKB/fyKUYK/jn7ZhYQx4w34B8IEIGwQ/HAJF0S4WRAwGDjsML
iAXENVWJBHpsEUNe2NGZ40ZeuqRmq1C+YCQuxS2sYL2/GZJmRnb8jWT7tKKmPavfJHbwQbtFPfPPa0mO93s+f1agP57UXsjVz9+MNr6BS/ozmsAPyC5hgzwb
XfkMF8vcZ93kk2+9Vdp/315ZCqwOWCw0oyD/dBL1XnQZBqqaZtUZjuQp4GTLte8tBnwT4BumtpDT0QGY4HfRLdYdoQKjtu6Wr0SMqxgu9D7L6bG4LRHwi7ky
kkk/gmVWb4Uo+o9WcE2DddM3+V8qZRXA3Dp29Sx7c+lN6LF7eKax/OJOlxrwj5DN91B4P0v5VgszYLlj4GCuUTS6GTzZgv6nnu/fvW2b/i2zY6qadHShqaMy
1QcCJ7N/3Neca4JCbUuP0wD+/H4zS7O2T4ZOZIpVH6MI+AuqUFYcuJmuGkjo0AQFrCfUkj1tirVOwOEZH/fjktlNSOaYvPZGkGoc+3fLz8e7xEc++L3xqsfL
jGkHp9C01NDIPQgC3vtDSK2HL34RgEhCXbxKCWR6XfEdVBmnBv8+6qZIj6Ghr4dhyzd7ogqyTJ2+anFBWwx4e4hiBiupVYJvC2kicVLEEsVqMPgoUGZEDtWI
fYCHz/ATH+/90b6Vf4emvmD/pLmYttq1WP73MNRPT+w/z6/ZrH5G0tUgoUiIbDsY2S8BQFdfxM6Q23X5wm9P2cXM0o9YPpqk4sS8VKUdRT8K+zW1YCgTDnez
Ew7v/pyT/J/1GYTtQ/XL7+QKlHpbtWtaKF6D/v356PRkL/Xzccw421R2NQEfj0KL89SSCTQJi5R99i8vTUtO/r1w+FF01VM3TUStqNCYwjYgoih8xu61R96L
7reJvb7abD1qkjhdoeJ9w/y9Hh4jGnbdDFrqH/idccmgk1FFLO+rwOvuvCGb9Jc6Kpd4EgWT7EHcs1ST7T79T4KH/IPz3BUzQLLG+QWTUWjLt9uTDiZ6Qpw1
OmTBBa6uQ8LVaba2q71Yt4+i6CcAOwWxkoUuWZ1ugXMB4H4ED6ra9ObjBLxzf81UZu4zykrJ+W9etPtTuPhnzuh/2H1/Te4kxpnyyS2mm7hGSBBrvL7Pr+3c
zFh+FHf13aHe+4LLh9mpoC5mPt/XdFALWiJf5aRSjj27mCFUzEPtEALigNEwbW+zIoRsrUxhRXMWUHGjBJjA9C6K+ciLbLArvBPn8j7z74t3x6qX5uD77WVP
/NTEpXRP5ErKbx31Jke/n5RMuflOUoocv5F1CB0XXxFF3ubxGOY7EXPw78fJJ9r8xjfaW5wvHlKRfbj1dI/OD1t9hsy5jHkdkc40wQXk0t6o8D4TKYOL2hMO
Hv35lVqtW9WqUjbQjUfjFZUUrM/aeKdUr9oSoE3auZdWyve+Zu1jj6IxBjrtRFjVD8WCloD3DHuZqLz5MFTA9nWt2rKwKzji4Q0KlQcvLiNUtM3/upoCX1Ok
FbxjioYM++H7eDf5JznwxanuFesYSl78cHQ6b8EPQd2/MRBt/zydk73uz/jlGnY9L8ijJUE0/BYtV5ntXmkAWf8VhJS/n65Etdix2tKBemfZX7V8maE2czS0
PVzD/GurePkHP8TC5u5/fuP3zf8ZkWlCf28e1IqyYTC/4vsVgzB/LuN5+eRdFlPSKeFSoHfIIY+4zeZRQ7LPCHx8PtP8QDog/n2I+4hiH1A6q49RMTwtSbVb
b+cnSj5et0jdXbxNRQixg/lArWlQ/Fz/n+eTtl+7HJ+iy8VV0T58h25++SUVF8j/Pr/xPBeD9sx8MEz+RX5ZDzBajwirKa0238OjqoyWovv+Y/bLvykmRfrl
CBi9RyWk/Yg4sObxN/wy1xp8HE45DeCMkPX7YRMrdJtzGeXO/dRXfILPT2WeEu2sCNlGO8QVI3kbN/mN+zIvYoVGxp62PhkkKON2sgZoEFG1k+Gb5Z3ckuVs
Ua8kVyNmpWrn4eByl/lZQkqTDDYb5qHEkvrn1P7pz1P9+Ofife4duHW4dPVer2rr9AfCNBLkPjMSn9iG0tn+2P6LoOJsghq4FrRR0dTcA+udBN4vrfa/kNZt
bsO5H5LfScGlWl+fT8sVKmNLNp1/z6UtmBv9pot+QfZmJeP9X7czelmKU/A8A++B6CJ65OGDZ80Qs/gr2apGGB/RqNM2JhEIEmb1AMFUzMxIhfXG/UGN3tM/
kH7C7RctOf9bLG6M97UhhCYU4PijT/P6/iwrew/+DkmDKI07Iky8RKFh/hT5/LUsXfENkgch/0wzfKZQENT8RDNZVoNnq721v+Uga/6ssnKn5BJdfvhYejmH
isRP9YQ0JivpmdlHJRojGF0qzcKcWKIkwPxHZ2bsRVxhGx/hb+H4qF+yH4NcYYs7t/yNGOcgLFmiBlzZvmBmmKg13LOg5K8LDLrWd+3V6OpfCn95X9b+UJNZ
Q/TVxUxZBXlGdJVgOxKId4TVFbj3AnhsNndjlbJNEUDCagwhfjN/BAkCTDL14YR1m03sZYk8D+/nVO6fyD/LhLQB/utwgLhzRNfqV8f7xXX8p8mL2XbPa+/3
U/88h4+wRnh6z6M1hQDvJLa/hYf+B6I/EDVYQUozf4dTISF/mF89x4n/zJoGlkGs69cdH+J2lwaQeVIRKuJ0mk2kolsss9Rk+ayHM14D76f+WeIiY/gdCkW/
Hr6srchCP6+6qi60eGC207tRCzpGjX8p/BgWrs/kQl/TU+8Pt/FxIWR8DEgQNtiEyS9oz/Oerv4dPz4aAsHh4w5FA57ubp1z8THoIQIIl2diIRBooT/sPx/5
aR3c6xfCEEsbEEMIs5WEUS/42XTXrjWBt/WZGT4JR6KWN7bhD8CIqPaB7v4PZuftwyVDhkwS7lwiCD5Y+/T7UBiwhmBIqOel8SXinPVb8mnVSCsaLqSkVkMi
pHlJZk/6fsZocPN5x9xmhcOHnxzFBwpz+dQUrNGLVPpf8m3be459M4Qw4U3+Zvz38pVC33mGlXUbqR+UfK8pePrlRpq+NWUNUR8KYU+SZsZnoSu+KcV3Cwy3
bzWViO6OBjyj2m05KJlubWvLxh14obB5j4c4ZR5afJzJ8r8uWsUqV2iAPAVRBlFmQhDab4CuYOTbl1Tk8EUsJ7/R2GYIDVNkC1mO+P5u8JJJJJVf6+Ziqqv9
/xdZpVVXWl8KYetzQvNV6Fqv35sYNa+HYQCjJZZeg7L/GjXSPv4czSm/e/ZS8tZxeVJaeEEKaVIqgsQ1Y+TRS6p7uWTcfO6uy4mtQm+vOMeTqpn5Pu/LQk+d
fals1ffF7M6r7fuPT7XvS293L/PaDVKHjmVARI+iW1tjbWLt9tV7pqUE6V5j02rvcLYcMROLFb1DAhGBDiEXG8uQig4t2ChiGqX5ez1DxsW1ad0Sxtwe0SK0
yUWS8HUPKw5/V2Ii/zv5654GdhSAgxAVVVVU0pbGMRPcZYxiYKNVVVo1WtVtqiqq/ts+kkh+kPIQOUP4uJnHdkihgsYb4pPn2PKfYTfSO7pltSvF/u+DhavD
8v5Q75LEEZcyeQGkjLMwYJ1c/HiH+KwvCWk0ZcGbRqLzb3QTeFHx+lCpAZvhJRYiEkod6g7v2X1eD+ApG6Oa+fuc7M7oZwBzTnBSJ31s9b9oUL0gFjzITJcs
ZPv2XTbVtqrwpOwd6Q8/aj1rv6fgH8Ndf0quxbc0idMaRtRTcDgelzpc2r7wc8HB+fEmPLGWW620fEx3tt4B6fQjqOZwKoQUjc8ZvdU0UF9BOjLv6mHPg4QG
uQxQIKfJqBiEteD5Cz0ZytETMRWkVmjxpt3CMFMZ77E7ccr4F4rMLg92+S8SC1b8/ImcV+WYpWANdpvzKMYNechmbdHa3I8pSHIiKBS3KW6Hv6S/znSfi8Xh
Y8PK0ne7/Khcsi8xjGLDvpeZwcDFIEXm9Ckb8k4iLxpzf5Ush5xn7sHyPYvX8uHpSeu+iXiihWVT9u8Nj9x8+6Iq0/aO7ky+6RqPDRamoczbFae69uUg8nUl
LCwj5dHsHe2z7Qvmgsxli674CKFOaYuFw3qMO4nQ5b1iC+DFabueXYoGhpIIBaE/0s3iddsXLAiwbjQjxaVvxbgPG4P1kZhka+MiOsinjIrnE4+W81OalbWp
l831icV25uBdNeyEnjO0f4ezhZAQg+B7KgmxgjYwYg22SnZJew59E1VFHFPz+AUNGy9g+3kzmgiawJmuj8HOyzn9EH8v8P5aN69sTrbF9t/CnqDU6IO++Wq5
7WEuJ/6I9ieSdL0B4b+XewviMMvoOOc5gjPxB7XMcEWqWDS/tf7Fl+JipD/2uJJZN2GdFqG4r9E0iOnlDzX0oSFhravnVqH/PncV8yL37vNLXIw8EkjoSIT8
+Uk4ih1x5PIYLy9KUlhg/GVV9cv5ZYcULg8/L46TcPdFDLlaH+CyvY0NfTNr8uf0a/p+v1AyIX1v6cmc/xR60/Q+XVQnXhr9mjnub8WDV/mI23HwOBRO4U2i
FDQcc9++rURYRVIGz2BEgzsobQh+0aE8PTcPsMZKD9CB5Pz35v5tzZvVitx2X41yGiF51mYDfwdmZipG8Sdtw+2sNYDDfbYAr2qTWTJiruQn1OiZVJFjt4f7
WlgqOzDbtudMrh2fzN5sa6eTFTSS9P9MZHn+GRXfc/LC5HO0Esf7Tf4IBjiGBIZiyZfFZp+MEWC+x3/TYRTBRH7Mlj8On6vhfwR/F5HoCBiEJAzJCYSPpJ/r
Hv+h0keP+dHJLl3hFYdfn5j2xktYi40Av2cLyWKGzIjfgYploBMJGrlqhSfWsih1AQkVnGQr6DrIlv58qqwWZurJB5kdrtPv1LJgqW7+lfapJJH0/RHzM6d/
R9/xTrrZ9kinrXeSQ65CzgqoqqvdqIPWkYa6D4OJEtTgfsRZHqa9HMVMQmXovcJ2kXRfUtXIskjql91GaohgTPEXEGfpxSYPm4vBmOI2r/ETP10qnNDa+xxz
fKtmAqL68Un2Lck+CKzNm8PCphYH8sj5Qo7Dnph0tXrvVTZk3BQ1Y+W1dAgvNDCazDjNaNqDRD3SLcUMhgpCgo9PEEKISf39KQ+h08hTj2Z7M9j+ZKaVVRVX
sOAsYJiRju7DQZmoaR8MtBTRBoZihxYQIElGRMpkeS1ishFiqNUNfcd8Xi+I3uM357R8+X9n5V5xCbzvmMwP554sozkzdGcLzVFd6J9JLSS0hfBDNrpP0kBs
BZxhL3P2nNA7fvzfzzxpWjPnz8TtBZecAK4rh964vp0yZvqWJMMWB2PwumSSY+w8RlvuiEZvd1sGhdaNa5GY4ichAOWCgVFLuZHP7F4orxoRyk+HC0VrmRrH
5cV8UvbvWNfJ/yqZsRf7Nzlry0opgpbRBELN6T9VK/vhaa/FtOkAJv000NI1Qz5d0r/pz3H1c4bzmm/t5p6kn0WviXm8WRt8YPdvzmI5l35Zj2Yi2BVvW7XX
ClOmvJs+p4ctmyx83tKbC9mz897rWHKczblKJISSQsu7IzFxLvfciPXwYb4FAwDJwTCPDZk2XKlixf3iH1x2lwEed9wRoHY+5XqHE9l6Lyk4uXUMzBNAJHGD
6rDOl7D90c1e/w2DYfqvSoIODGkPXcChFP6ZPSJgNvgliE8YJE55iwshiCtIX+UnBITAIZsaNj2y5xtorz77zqtm72kPHar97X8jBQzuse8rs9VKmPN2NQVf
yl8KClqH3LUrWm/k2RSO45n7E5xDPqKPQ255Um1+Ur8t23mqUqsWjdVK4veP7zzfThvGBmkToHZMsijEUnU+NmIxERT5361oioxUEYyPLQQRR+WiCxY8ywrF
FpZSMRYioQUVY6pRUVERGILNWo+rOXBREUFeJZV4O9ZenV2SVHTQSBXtXTCMHHYfAfggXghr/Pq9r0eMr0JHlDpnTUo4W5c8t+x88m86iODbTAfeffvGxoz6
LzIqkQfNl3cUMOhvpkofo41av5n7kqk2NGSiEWAHJwJS2mYNXsH225nbXfP+ndUV9jpGU4UVC3Ca5HHTUZDOyLZ/Mz8KVR4fhbE7yzucz5uhEjotus249s/3
9uUMfgnXH1EQ5F+xRZVau/lvKSrU4uTpIxYESk/SIfPqj8/Y+z9ByeMYHG3lH+LQKntvFF8bcLqCo20tmjMOQcwidMKqoen+j7AvzMwDo/tUUVVWCxFFFV47
j3jtDzv1mkPXXtzNFwvsh3LegMxU0evSP39w+H5bGpi75ERRx2RYTSN90tWrKv04D+WsZUGNoY8YIUmlxicGd6XSEbG7OdlioKLKI7qCsD7+O87uVt5CggZX
JC/IvSx/z/jf6Pvn/QmiX/JN8e9KD/pep86762o/qGoqdj7yxUt+vMx8yH9dKv5/n+fs/5bl/N+a9yFTJVV/2vJ/5RwsvFdSO76W8f7z2Pylx+vcoqL14/yS
ntPypNHP1/8/aWcvT4mVn7ayxB1Wm2vyDWcOTGvntM2rM3hmo70vfOfxFrNxOL+P+wZNSKHNbCIMUU8KZBb/K/ppurPxcOsYKe8pt+vWvgbp8vbkv2fW8MYg
qfE2hkUxlw4n3V/mXKV+vODYu3Nftin+DzWf3p2FqbSpTO+3U/sFMVrxiXf4yFe0VKKFk6eTT8D5ruT8iwy1N0fqhOUNE/ucaqU9Thw0zggj09H6XCu80j7t
2917VMtufKzf7348TWjMVHIEORmbpV15pWHpxYgE5l6bd3y/Txs1oJ0hYj6S3y57b6cuvNsRjQ3XFXOpheZ1YO7leeyxFjVOltRQP46DLf8PjiBLrjnWofuz
JTYi2TN/3zw0GCDQrUToufEPHXfnoz/ZJgrF4Z6I0UMKhqKwFrOfkOjZLmlejvigpWt1ilLu58sYWs5s0dnEPrFtQr6Hm8PHjy9Cii/0VqSnN18/5+l/L2Vj
xGF4ph7t48G/lCsSI+V/KNSKczM+zeJgsM3Z0cd+rnjLBI5yA/cYphA1/tbn+WHXATcvbi/HtH5a8f2jGoLEfzwpHmH+EGvzWq+f3MKEGz/dWpLucUEard9W
E5/lbsF/iHLcMX/uL3kvX/l42spjRhy+F55+0ZVen8D5+y38VDTn5GIG2CAboaCqP8m3TBW1X8P6FtabK/jKtCbFGpTWAwDlXJ/fBvyxduYMafK8e3PpR6iE
nWf68l6fT7KpDZmnB3Kckm1woZ7yzq4Ve5fLFRi54w1B8OCoPB2WB/ASfx9CcpPBh0hspqQ9AYiiiJZvf7NAGVKTXr3qAfZEgSAOhD9mIn1mbZdtqhu2WNwB
i3VDGY0nFjuIcMRN9l2YiZ5/XIYYZRGVR0F7xj8KU6KtExnh0LsOFnckQeYE8HXgbPNdNWKzkA5tkmBc6DRKHqLpW9s9Q5ibyc0ZDQcwdx4jA3nODAhKt2nU
JUh9ZjIBUvdk5QzyBQwmyXJ15otu21q0FKkYNlQs5Xe9Cmk/7yCdHV6fJ+x7TXoe4D7vVGhyA1Qbp/sQN8aRJDVR8Qmlx64uMxGBvXT/v01L5zj9x+edry7h
pe1nTb2bulW9/0/NTjKQ7ZJx3ee85J1LXLOr3b5qtYL11N9R4TVqP19Lr1K0sVqZ80uBp2D18KP2IY/MwdSQSJBCCQIngWIHLmjR4YLlSpUqVKlTRYb0vR+V
+++/a49PakTFz5UYJ+/CXjfHCynDjAVuz2ZmPpWUkpNH0MlJeZkg7g+1an/NU84ZXPu7GL190rYIv2PJ3mL6fHm879zbU11u26LlvbX+VjM+K1TFjNKss7mm
KHluee8+Vr72dZjFOye+GhBLCc0g+n5kRov+elKIVB/oRT52PI+FGJU5z56IEm75m18qrNgqqVepP+7MTnKWa+RhbuSWPh3f57Pw3vJ2rrrPGaR+lM1zljz6
1YkGG+9aeebYzQQaQjIIQ0C0wHFwEsgWfYb1z+fnecG4cbdLQinnv5ut6eKRpPBCoUp4HPBCNEermrCnQLe7ReQF6Qg2gww8Cu/xwaowfXX9Z0zDxBNMb/F9
ofhYsEKo56S+9bIoH4mckuOWE8p4EtTB0l3NbcG/JuRxJosPwplGj0LMJGNwFcUQ/SC4JK2rwfcbjqbQmPdQDN0+19lWBwjesyHvKR4rw8KDYsfs+zhZCuXW
q0NLO2HyE1vRjdOM+LksmZDltkoRhxVeGHFE/nzl6aLBuoni3abpty5mTSSUlYthxECusevxc3XOJKJyioYJlKlmq1b6+zpH9j+bxTpoR5BIs/GmO+vVXxpi
Ggi0kMpMTbEsX9+Ut8th4+T5j9jMPiid6uT+bPVPj33bzd4t2fblG9B/MK0UL3wa/tXSEqfh3d5/m7cBwlB8VuVY/EGd/qhq3zB6iTBcz9VD+wf4aB0fCgzO
ZcYcR+U/aJ2NU+ecj8dyctbsvGqGChNRyKvWtTU0kxb7FvhiLny5cF/iQlj/EIiIiJd/TRoRETM13x8Ak6A2Q0sFPIHfjrInPBvQbTZBg7pvo/O39Oe/rfQb
yEmSr8kMnC5MJdPh7wI+oBGKHjFMln2dirhLYuJE1QYMT4yStiwmOwiGMQmITGMYwiYxjCZhq6XLe3SSSuU/c9+1DQXR4CbTH1sjt6zY7eg/DHZsny8yhs0A
rZ+ULo+3rcMSGzMREB2iSI+kfw7BPYIlqfm/lgEIg4m/11YplIKGipSGooL8hgwUqrHARKPwkp4Isfr02Aws4p53untCiKb6K097HUJjBYy9AXFZooagYhs9
mFERERET+j8Aw/wYIiIiIiIiJQ0IiM5pVVVVV1sM3iqqqrreiqqqqrrYZvFVUkklO9gqnwy9Gbgmai6MffaiRAGHLh3KVNpWSX4kvUkeJdFxLvHY0LZo0Q7e
jjm2PgQ+2HWO77Q4oGqQyfwPqC6j5zyTE0Mlg3QYix2034AEHqNFChTT9PKfMgzYEfMjeo7diG6SPuQpFFpZBylFK7U0AaO7XYhIsnvuwDeiwFpLKnCN9ftn
VsRYKiy4ISMSMyRtBxUoUNIkJGEwcvlPDEHjZFc4N7S4FxjHvM7JMnl9eSgOuE3Gwg4ON+xR2NqB1tdwIRiAcnAhPIavRrPR6L6uq3hRVVVVRVVVVRVVVVRV
VV0z5pTTfVHDQ2PSx/9DW9cMOl4FowK0WzFhXduDcbFLMxY240AjoIk2eA51yQn1Kn1LSS+pL1JHUjj7G4IZzBs8Zcs/3KsZKcnjuz4/ODwODRNaT5RRjJjG
ESRHB0ld2jHSc764SxbOjk7B2291T6OEkhMEdb6qYWPB3or7OLbTQxJEK6wQsL+vKMYXTF8zScpNVtufcx3p4SJtcKT3Ox96Mnhsta6qztIUnLAgc0txq2Ta
F1XT1DY12Cfz/vyCpmK/IqlSRDyAjcuJe33jArnkexCScZz+E2shMi6GOsetImI9PgfbFOxnsgOtjCaTgII3cjHN3CRXYMaNhauyaGvRaP0qjJnIUhjSyQ3l
WUDGY8tKzvPIpERDY2O9Y4dLPRCuffGarPkN+zq4Qs8oL6uxcQmqwuFnnxhHw1BJJAafpmfaa1WAbOzo6j9ZPhhpUF1c4e0+jU7YUvWDzYoCCbEpuzvi6Nxd
mYoMsGIpqyYasGbOwZ5oQppFoWFDkEzfk8d5UOal5TcCoWk2HMPoaDk0Nho07YecWSJl/H0lmNFET0NY8sMFm8FEDksFYITaLTE6TCHTO30+us6kpFoh9Dw6
ExhEFsDo7ggEbJWEiz2iy5jIMiCVECZpAG2JzBXcEEyWCPZw0gkXfEDtC1BsNRawVxVGcGV0yMd40BorFyNNlghEznlcttbwBe1Bc5JTOc8cML8vVhqq6Aya
LSKVLPfZmF8IRNUI8qbGgvATTBAdzOwp0rsZaYHrNZm31sIA9J8I+oy3UJIRtEMkzMzMvzrv08Olx+u9HxNH7HFmrVWpVa1rcbjersv55AhtDeqEuCL6QBXw
oxzm8gmv2KG47O2WcYZA66A3NChsSxCcNihgp2MoKiVQO1wGi1USnuwqu3DnYMsel4KhV3L+zgUcHRtxdSIVea7OQnVL0SEDfqy0EQXlH9B26fBnuXswmpUR
c9JPEahV7QQ8pkIeHUgfIdQbaq58mtO0ko2Cia6Z3umFhGoME6Tj5C3NHurZVhh77ZCGSZo4yVKG4rQ7cJVeFFdy/qBLndnC8xMm1y3lt7pHGiB2jFS1mVdF
qO91fEbhTS9Q17jOeKpzqp5NQPooqy5IESnbo/YfBTK9p2JC306+6z7JJC7VO0zka7MHR0DIuak7o18IPp7zn4Z+MRdGPt5j5VavMScGowsTjlUvl5GaNY8+
71MkPARZ6cgmdrXCmFF3tMyPNQbcnGYbv+f4f+T8dxMgQoiBz4ffhz6DH2d/HWfu6qjNZT7ITgU/EpsPz8/M1jT+t7w+xemnnfA+84MpOp7DZ6dFR6CL0eh1
wCWZ6moqXqFCUJJLo8T/tt5CiHc4zBS0FC8qmTEpGKTGmQlVchFQCPkLX5muWbs2YYQTurLyQt24Orpt3EZLlWqIxRpYwcaoMvwaFbNQfrjiqzsDnB4YhmF0
4TX/IOthC9HzKKCQ/Gl0X5LcTMD7fYSaNnu045mq4SdPasVFFYZDsMIDyErZYQV1YyHyUFSrSVDt0ovV/MwZNnzQJdHHZKWCdIw28nYJpiBrMiCwO+6AgmhN
M6LaMhNGyhSlD6ZBDlkAWATVcyWKvjfwoc1nTdPIIE2hnbATGKmiSBlnzq81brXnJQKznM3DZPCBwtnqANIDnpGbuj5x6RWrdZKLyu8QlkSeLVCTdYYUMWgW
Obxm2uY2WbC33NXXwDhJVF8jgLrj1lGSmxmo/gpGYRBU4tD3FNRCTGlZaf/f8Yc/gQ4hM8DviS3/Xs/cd7E74Abu8iUDtIOexOHHkM2K1VBXAwRMHzeJYEiy
KQiwSIQIBKCqIDm/sfwwKmSa2SgvbjWzCGQyqSBTkts0LrA+kbwB+YaOOO9HeyoqoZ8SkxSxAsRjTlMM0lFqBW2hwSdf2evvHiQMe5zBiCPsOWBm5nw5g8eb
d/gO24TPV5jVrQQLJEnpEls6wwMpocrTUZvMWLro5HavERgjijtH3v0Lw5hvaZju1GIAjBBhoAYilMWSC9bJgo9IiMK4EjVlc64ARiQCizOthUpkOE7KA4Io
48q4hhhbIigbwt3wXcfijevOeCvDvyc9ZJmoQ3hO/kmDGIIbtzst3xDqD/nnZiUfqBdug+KlPaQ6IdyQyFKAVRvDpkOKDaVZZZhG6gxO3GfQ2BAMh9YFu3ta
eSIq0XOTXsyQw8mQB0d9mKOKB7BdUPDEE6M4JJxXJkfNiRoYGmgjZgl7IRoJvtQacc3nCmYoZYh8NY7MimSAdAQ3xPiOA8HvrntiwOt6UIehwUMGZBPpDhNb
GSGtzvPuxs+RbiBBGLyQCIASAkLWq0nFCXuFIHHOC0RJBE21yiMaSjNI0aC0HNwzCz3SRDBA4inBFS4JZjbYwgJ2bnnnPheSujIe4Ph4RyiczvF8lDGEXz3g
ud4v6/PuDYNHqC/CKPB5c4heiTwKgwkiw7yc/KOsOjZJCf7J6Az5OjmAjghWihbEQfqJIlgCR+vpPJvvj+R9P0To+6ATUE+6vVoNnwv1cKyFFFQYwlM4DTSZ
x62PSFKPRrYQSIsSCCMiB551z2eEyaFNgttbkMGdDGNthEHDFpHJ5i/cdfzrkrmYAzgiZQgB4y4USiEmV0SkQvmKY7bx7ZQYYQ1n2ctc80OXNY4+HfR0LNYF
FQNAMZ7+8LOK7dVoMHYIOgeZYIhBMZ8eAyl6d4676nAKwaaJHohxYc+6mTYTPTbhyGjOAzSpnOVuKtSBiFOtkov54eiRBiSiNvko/Aec6yuyHH3m+5oTrtMs
CQThw5Mc9+htBA6s4TfCiDAiIruyRYECEYyMAkFRRu0xGSEKN6TRAuBIYNKyDpCBAIEAPCIoLiAoFheZosPhxnh72TjZuMZBUQPD2eyZpttg2wY9z168qtlf
ZmgxLDsIILDxD16sNFHDAvg2siAdDFFcRwRTADEo4DB5vta5rNoOUUdho5iwzY1QIeycMhhEEKdWYLAOIr0pICkIqcKEaILGQikiAJ8fUvdl0cnIU3PGIgy+
qFHBRv73kU6I+bmx4ZyJvAkIvQVdtwZvjVlalHMaNA1S8thE2st7XARMnhlsyYOsWoYIQGDiSGhIU4hRou8TBQid5Ih25yYkDDxbbCygqMGJUoDGSom/hmkY
cDC5Q6w4TKNVQnNZloWEU1Y7kheFu9FA6DvRaNf7AHLs2AkpDVRzJUpw8GuIscQYkc4WLzyoIOtSNCohVHgLjTgMo5i4uVfYqRzLKo77pIsEBiDAm4DERS7C
StAMB9PrvAJuRB55HmSNFqAh5ARX9bbTaj79wzVFHhF18yobc4fYWxMFmN6LEALiIhnJwbaM9/KBHdNG7q+h0x1FGro5DkLHpAhEVhm4UWNLJkRgQhDcgqXB
YLapBQUeljyhhrsPlwImuKBa7wVwZfREFgyNcvh3nRb7uNPFvfCL2NIgWwzRRNyOnxUSzEWNly9jVyQLhhjfCKGFxjNDYGjXWRe5tM8aBWjfZWbU4hBNnui7
wo4aTdYLDOMDMgwlSdJIKmrPSUldvSbrg6nmpzqAycIU/ZA6yZoZFh8yzKs1SKwRR6LVLcOVULEGwMXeru1XTOpLC5gzaJJLNpNQsxyIKkBy1gwbZhCanbLL
lmmpoyx3J02aC4XIbLmONxp3RjiKnC5kJBMbcR0ZmG6wSgpyrGtJzJctksf5TlTzz+y2NudOC3zPhP09Ibfb+VWI9tDzFPf8elSwIQXPXySUIC6OJrJj7twb
0pSARZxvEECG8RhD7esfIIwu2vgmtL67699GvDw5y2mvzfzNfPfY5/NxX553Rus4+Up8yFcetCi/fZvoudPK+2hvl7wM/BMxyF81vspqHsPsD6Hebr4nXXpo
diHxcSNPppOQDw6MYLBsVDWmHlnlHgjE7g6+Vuuqr5WDW+qB7+1atu0818vaxSd83s2PeydNnzboU1+OXF3fvfmeyU3uXXDLr/TuoU8W/mq16r/o/6iKP+x9
Is+I/OPT+RaaGZ5Siu8TfHuLb/M5t+OfNImNVLq38R/Ozjo5nNjuHdQlk+Pvc03+D6sWPbxiuKyRzR65KKCm/NZrbdRza8WLv7I5uH7/Onbdi2KZ5F2YM+TT
xIq2KQPD/C260bHvytShdU1nU+L3p0nNNbpDe8ti11WOdrfHYs6MtGopc9DRzvzPgY4VtmKwYqEDY9rMaKv21Kl8e+axettY1ynzReTfw4jB8+HyvhN23l/m
tcz8a7w8RaOAYEYEaEQfBxiSHA2g9Zg4HTJorN2gaD4OSVEJDoZIH7k2IEXRoJGQhCEKcoxZLA5N6YKMKgc8NZLuOXOlGI0VwHw6KBVMHTIijP0gUXLFzB5I
OD2Bj985iuj5HKP23p5WC73LWvJj18oxx9KbVsS3h1s+r1xxWNrPLW8zH5atJOVScslxOfRaWOP+RH2dSneO2pSv3OfUjPe03W94ph93TmNUPIfUy/1Nb17G
dVJ+6vuaQby6eiVearf27+I1GR8vD27rFK+1xbvkT4g18778/Kazp74LJn1imrScuK/ui0Z8Vbyds7unwnFW5e9lSlOCmm6lr/Gi2jt/mgvnXmLQb093LKFt
6GyRF80tD7rj5Mz2ZiyHatSNRlt3afK0FeTe+IKUTpCMOwquQuqaHIHa9fPb5fYFMMjSb21KeUnUkUQ7+9vNa2TpOPH2fWQhCE0OYjVu0pTeD4LgTUgnUUan
n7vyt27d/cL7uVO/orRjrjpQ5ky59pSBn9sen2GpWnY9s9Lv32+8ylVOI+vCspViyibzV14tearjL4MSn4yUL2HeLzuXoRFST3WJkqe5zQ/Fev37iPI6WIxj
yfUexi9jlqUxbXxLdkhy1cmSpYCqPRAWEzZQ30RcEIQgRuD9FUJ+QB79evCHwrP2YM9P9pJb5BwpQ5UofBFxCKr2ZRT58kshiGaiZkmnzPzmW8PTBrQenhyh
Ia177TOUD8iu/M/O4tqu5JnwxXyDJTGJ+TvaOo4tX80h/mV6ufC0YriZ8XxVzp8K6pfZXz7TPblMn3Gbzetl8Lez8p9f1ZPTJU83jv3vfmN/VHnj/Buh4UIC
AEFKV9nwcPg4hM6HEOKtSxhlBYgwYpTr3Mn1hOOaH0WZsGhzaihYsPagIsGIvYqWNnznqvBKec2r9vN91vi+be2eUVLHBz3NMUpBrXtB1Q1UdSJQiOuk4yn5
y0p7a+X5d8ZMlpMZnZ2Isqm8R5L+XH2yz2GXwlykj6TyfXtGVZRUd/ja0fMlPemBYTe/M0+UpSlM+RmyTO+4e0Pgk5EOPdCjJBKPQ1Mong6GS54OZFYTYExs
TNUwOQbJCStzLcKH10i/X3O1HJc+Tj5rmToc8ZDFAfNqPtXgXMnCo70EDtUyx0LNAshKPqCEe6qqlFEvvdpmg87sZT3pXpZ9dhYiv3ku55NfF4G2OfTBRrVw
mKqqOIPUTtTf2u5155FYocnsD9kEoRy7nupbd/Jyeze+caoQnn7SJdKtHpOoiCnp2C/bQ/zBFHXtilqrwx6S/h7gz6ZqjabPu3ZCLNqu80WlHzuHdJJ/Xcxl
P19LUWpNU8R89ek/aQZt6PSW8vMMwsvCLK3rnEUXI5BTB2T55WTrB/1kD25ypq8xGeazLEd/y5PJ3fcZ8Xvh5jz9c/JAfjOfo5pzJdlv2fbLUfxydOa+da8t
XcVmJmkWj87TofT8INi0VPCwx6hmSZgfdPh6YrDGtXKM1ioOGtQEDl2Kl6CEEj+du0t9agckM+mDYIbhcqO5k+FCODtU6ORTPljHbY5y8/fMF5it59e20pS7
dPnB48JYKotm0zbzyJLeHh7fJiS2TDaV6aisvqMjx7BhHiZVpyQT0hsUThvPOTVbPcxlUvcTjN4IBCHFVv9CPhzytc1zb7Gz3Z4fF7mx9nWL6h/kOMT30g83
XTsFuZ+yN6mC/mIEIGrfMEoqqIz654bmL2e/zx/la+8uNqc8stVVIimU7XTVr6fKu3Vlcbmt8NnC809pJwJ5Cn2Go02LdLFGI0g9dilM+g6M/JjudfMJ2zWL
0vb3rkzOpPXEu3jnOz70j6d9bp60qzN9Z53nqdrXpdGYXXTTm+JORJC9MFsyfepUpJCNi7EJmoIkqEBUKSIYiDq6hh2blbHjlWwMeaamUszmoXeobBU3mYxB
QzqImWZ1Bs6mqaO9sfpGNVpqPm98RhVn3hbJl7cuVpij2zGD5t2yWvbenMU4Y55DU9OmvNBc4+aFNOa9vfB69UXa6nI2WQkB6ayNHpXR2SSD8FjNGiBK3jZE
FDeue/Dh04PilfnzHk71wVJB9FgSVCQUgosgsh4+Dc+GM60TJ5GibkzrWggFaFEIcghsKgjFWe+pGykIKGCgjKQwhrGG8gf6c2BA9iiQYHdpueDCNINMdEUG
7Rm7GRcCpzoRLiMljKlYpOJrWEWcdmTMORHQfXJ3p0Q6o+SCO8aCL2moT5QYMMhgaEV6i1RYCPTB4C4X0idhjA50OtnAieHoE0YG3x4l9xETfQ7gsRkQQTjO
DR+Gpw0nBspflYSd7K1hVVFD5Ggbgz7ydEnnjwn3O08QmPt0nHyS54XSxiIR3yxkIxfWGzM3jZ4eG0ILKOjtHjaFYbAzCoCoEFVDr2AFiSjQEYjlglbQvhiN
j6NfXvuPq6DsofWkihYxy3Iba0VsAgSQ5fL1Vk4150nVE2cay7JI5QJ7PDrrnkbnFKJk5VgTTpkRZriqiiyYMlAgcHnyloOWmokbkXkKpC+17hHB2ywoLGQ2
MoIgxwWQkvuiWUcEssPA7O8GTUIeDHPIPCsQbWWMCuejpYmHQftHXMhCSRNo6Nz1+dxcT0GC6VB76phJ5EwlEiPxkSyUtb5I+j75+LuHZ4B9PpuSIggiDaBo
qHWeDXbMctQahNbJVvUMhjtViGcOv5zeuIqnXV9SzrHgqa99lReCMUeOcKYOyktNPwS6OpGQORhY6AweZDGxpcu8kNTSnAZDCXRVJRF2y60mawwHmp7lAz8A
6/k3SlMwRPxvwYdgxMbBlKRw3F18rlHejoUA580oVFZhOcKDDtFzCSLQc3xIxihhll2e+yBsh+Fg02sCgWIibTbNIXkyFh18ELFkg3A8z30WIpVOqPLOyzL2
jCDDMCeu3DNMomSP4PEmWInqlKzjjV41wJi7ZojXYYj4eS+v0dDJNV1o0BwsSEaQVlRZLGASzklFqSKIsHl89bVKbcGjCJN8ecIxkZ0wOB6DfGcTWV0jBCJw
hR2NGOksBRcyGS6eq5QNhTdnrih69sm+RT1Ibi/HrOOyHKQzbvVHR2mwsg4NjCGplgB5qi9qErjw5jIpcQJEfDIN5CkB9GAtwXYdstoG7ArBUNVFRmysJgjv
HRsytho8PTgt7FEGIKbalZCqPAIpz03Qqsm7aWxYs+1uGjRh0UoIrNNVOBNYUUUFRYrAQSLFPvSb51DcQWSUSsOWjFUjFEik8NXkSIoaYKa5SUh7qlZzK0RE
sspdiAcDUK5PiqvTQll24oWUgpNIJ5oM1Z5lgdiB0kXrdJEQgdzjk/MxVVUmsH9R2eH4GxtJoTPD0pIKYiSpKCNfcH32z6uyQP58h0txDE65gWkuG/oAZ3A2
MQJwEYCgoiAgMFUgLEBhIKAxYhBSKCsZDg4joIbtGAKgQAYhpaKRM/lujJ6sah2b3ntoHpOtEpsEyWdsIwhoCwafT/DDUg21tJBt3XwT9QJWizUNMVDBqfg0
bYWOhHZBw0JDuNoTeJywkIycBGO0Mo0XQQQiA440PcXJsycmQEeAY30Ph6e2VTl8oBKYMipAqgXFHRLbIuJAowCViDARhphWQ9pUgoRVkWRBAWSIyGqWFQCp
EYp6PhQdeeW8GgoNo7KlxqIyp2QJOAAjCDAGLsgfxnYUGRwkgC32JEOvNemt+2IYYMg9xzRAU6ZQWkrcOAiLhlNQBCGqOcxshlcV3D0rW4WLnGgtVNQigMgA
mYgtQQEwcl2id6Z2Fy4F5D37wsdGzGXv9ISqW+csIjuVrR6S+rfej2+zwlRBWIxFiKPl5Q8N/nMvZieAZEBnfOAc6KVCiRShRbEWJKj2FhiCoYH4bzf4enQP
773NeQZEzhYRJX9CLFBVRxk2ATehc+VebnPFBnynGO0+LPTRzHCRVdkM4hJw7v7Jeq3SCnX0p9XyCVeNLrcSY9sC+Zhrb9wfH7gBbYM2SKKoS2SLzWIzuPSx
kgf3jWhnQCwnv1akMjBYjNsqk/bKrI1qKqjo81kgURF9K5EFr13jw4hCBAhIpEW19H4rScMWp4MdT3uF4hC8e6vfJm8j7nrhVfusTvxai56/rI2e9axqrZ6T
8VHfeOjINE1RDe+TO2RAjWqMlPv2ZHXYsOUeC4g1+PdbY4ejlp+sOcilnnx4HsPtFrlY0r6HLvFgZPcvXHXWuzu8xwsegnZ+nEd7He5cBbOs0cOmqDkYYCCu
CfPxXXLHCl1bNlFDMbOL92Y5qpUQ4OIYZYaV0h08Ao3jzk+GeBTF96hXRfGHRNYIViHmaXXmWULcFlCEg0cqSjy9a4Y9eOY06LF2ut5lJGoIs+vWjZoipftr
6DvrN8jhDpHFFYmMKTAWuF5iFxdyMzZwso+DjRrRR3aLOYEUT2JIXGi9ytbLxh0+RZoq9CELOMZFrAVq0a3zlfycsRZD5JZTQwihA6n8jg6LitWlIaWCB5Jw
N54wi+fYoNjmbGWO+cNR5MUKDY3yGPfIzLNjrk+mHweIi7O8m5GiFvBd9L1jz1dWcDx1qDTaQ+KTJCKDEhQ5ERHcUjw6+u3BvLGfwpm52rjeMYJIxvMeqDh8
hejuk4O44I4oIIo42PhGdc9I3boR8s5Xgk/A2ZmjFEyWuDnh6VBbCjUSYkKM2mkmklGHwu/RelG2iWwwxv9CaoJqC4aQfrYmpqFQ1mtY5mp3EiIWsRdkd6aS
shhmXQkFzMJGkkKYMAS6r9iDQ/n3QN+972wZyxEqCtvk7vKEwEshR5UIPOuRBvUCqVSw2UG0NtcFigrHYUIzt0lQyY/MM6YWVaIIZDpvgtlsY+nSabaxHTZP
wteot+bsUcZB0gIh9kMNHzRkZowQX4PoHoZ8fGgZDwGdgFJKxo4M+7iPxiIfjNlkMm+eDBNbskJDQXDRk82TTLAaTMkCZB3fUHpN89d3CCQkmtWIQKbvZa4p
fOaB6vIn3k+5cEKJS5TMsaiohjSWExu3lKEB4IPBbDQgQCGQIEF68D2H0efoa4+2npFplyLBFYsU5JqTwMLJ2I6wsK2KipWHfdOaFz8cOYD6yA1/wrgENlic
QeisCYTC6U2c2MkhQ0SLFRjENntuICMirEYCKnAdkuI8+Qpp0KY0tlyRpj+83BDwcUqirwp9fLt6WeMinrL7cToTcUnVpGaeBE6eAmg0DBBclI7hBiIz2j8P
yq8QehZQpDPXVsEsGUdGEQmEoG4MQtDj5pySlTA503amHQKzLpd/e+qzCtBkZYz7hpTLoMcRDBUJJUgVfA9MwFssWphJDBdd6tTx+B/WqPOaHMMEkkSOtmVB
IbFxgSOIJ8GFGfqDvAyAs7ymR/Q+Bs0ERkGA7bcxWnadhmUmpo711yTaFpG2CK+hwBws92hLQWaPhvH52pzqcHHPOkCSKIVA4ExIkEQWDBFISYek583/ecQw
haQ5M7kIReNy/ltaVBLLAqnzQ6QRa2NUuhh4niuHkepgGeQvz9+BrjzjXIIUaHNYcSOWC+YC2VAk+TrAD4yHN/MGAkaoh3S6ILxKF6QNlJzNTzFSoZhnITc6
QIaZIkogfNZA2PmrqA3yMu2c4a7tk/q/53xVuj3J9MboPrRWMvGkWjCGjWTT79hnSyRmUshqHH54LFBQONAhwaNIoowwP37xUcgKCdEtRYH5S+eiyIxGREDy
LCAbAVDrGx76bCZzt7vIyIwYLFBFgCDARRiDIDEAYzSFFYIgs6aiJBYMQT4WBSJFDTTL8xLdHoMm9SwGKlpQSRK0BBEGAyJEigvJ6jAsMBER8pchAhA9wKDw
81RxQ88PIgxgwRRGRRGInglR8bIhwTyeg1lop+n0R7HA68KDaFGQucpkQyf3KPXib2JlDaEhr641reGlbdtucNK9T2Jb40/gYCkPrzVieDEfj1DjOBigiRk/
abxVUXLGkKwrJUU+bwwRNn5Q4TTINpKaapFkNpKKMUiiKiIChpsERhsOFKBgsWM0xQPSYixjiE6mWGMmAk37oQztm09tb5drHkWORxQfDTVudQQUcIrEOyHu
GdP7/skIOCZCl1iAPkOzfh4xIY9xq1VEv68L2baNr4Lrf0tnSpSzLesRkWrLzDTsUqVm8y9NpKNvM1ghCsrebxGa1WzGdCc0trWParrc6dgq2tjGQ2aOGzZv
e973ve973ve9mrHtK0k2lXeya6R0LpZDN9STFyM8AMDSTP0iPFah0MHmJ6pI1DE1RvKCa3OfGOj8PBEBOhwkBEKrNhhckINk+edme7zJnzEsTboh68qn4BSO
wMUIK/mPrakcsSKeEBPgMQHOFeY3UHPiU1ounAxkDTBHnR4i8398d8zjy8YMbW/dGCorY2FC+tx5XTXuwEQGBJLsfhGkRtwUXjOvs0d9w9c3U70W6CsPonoU
1sKoQJmQYfnTVrCuAXsMjSBhpeusXcnJFVqq95oss5xwFVqhIRppIVtHh4he1GoOva7mttrcX4WCYtaGOXqcguAzSPo3tYxSERfdiMHk4kVb0ubbQzNRD575
LHCpND1M0KSiHZgJkxEzPfz5yPBROg9pLUejiB/eFdd0YeuCdECJ9CLMTIkyLRK0pQcoUEP0Tf4hurh6jRrT+2oFUBF1W9qDoJz3TycUbxgbvBiDUSomMJLd
H2Xf2O05aE+E7losMz1OYwOSihYSKiFthYkAKyC5hEBSCxDLCGMWipvzWaCj5WbIo9ocRDAkzvEDREO7pzn96ZIiPzymTzcHzAbPSpbwpixSoNc+AL8iBITO
guKUl92FbYaccWbBf1IigdxFsIIdQMxEEW0tZM9y0kuuaHrJg0v7E6Vhlnt2gNhutZk/ld/aS6cZhpLoFvjZQZ7iOWYIFcsmKnjANRcoEGJvtNbebaQE+4K7
QYdB6k9fgOj19NoQUIiCLEBEEiAMiKQSRgCCEFRhIJFFIPsbH16hFzf5rgvTm6c0V+ZQjZTFgwWdedmEiSWgPyAgKghwYBxU12UPh2IKMFgjCMYMREhEQRWH
oShI9sKJjCqILERBkRRA1d0mz0fIG1QX4+/0wTMuFzCIYopd3fDMSAKtzWXqSiULSoN6U0AFSpUKgiO8UXa/CwxcMFnYOFzwT5vgmlUNEENoihIrC03uFvXE
OMkLJVXDsQd0b1ifB2XUH3Tof2c5uCpdMRAaIKguX6ijWK7gsOKiSL16ETUtE5IJZLcbdtyYk3AOxu4OuwbABYSE7GDW2bVU6NED03DsSo+3CBCBCDxQb/Lo
VERBURgIggiIbKps83kEYGhJtGLBJaFARRD+MhYKkFIiKQUARi/w+35o5MsiqKMSMGCkgggwRSIwpv8uE8TXXJyggoL2QgFEQUVEFixETy2BUOKZDJfpDDaP
gfjOXDo3WLGJGBE3GyGUMpmaGGCE2igIzkKPlllg6RFXuRU7mQsrA1Y6FRjKMwyNf36TjWWj4VcWWO0J+wkyTm28jpo+IQSwwLohvkHGTonEHi3iHthgkYCx
BgeDfhSwWDJhTbn3Pzeobn7ehUjhRSGU0YL4wzdhKiIeWFF+DIhpjay0HYXLucE+Gbx7kkZGheNDhDTiIglv+XX76hIQ/UzjoyWJ/Yn3H06N0+jZwXngDj5s
jm00I6JjFnk0kOTduvIHKhcoEfzXawe5HTUgHVUCRYZXCQdo5L7dlFFLU6C0WuW8WQHzf7LWFsE+60mFawLtgNiqYAJ3Dk0XprXFyME2DGt/XLS7U6VO29Xq
y5jEo0IWNwLX8TVRIFtPEOhjtmEa3tvWCm3jNZN71Fy0q4nxw4ptN6sGY0Sq3LSD3wdocc7xPHfmyHkedoveuqRDchNqoiNLBDRKFAZuNJXV0u5eRqKW8Ou9
m+BB4bjOFwozLiabzbnmju9paYtPDauN00rfDhgLp8Rw4TC7TYOdzTk6gVHOoXrYXYvTQTvyb24I+AifKMFgJBLPkzg2G/ejxvsO8M6b0gVKDKK+TsmQ8SDw
+jvezKNnH6I23iuFM9YDY4ybEezBTmCWRSR9LaSE4iUAGeG+i9b7OzysZNdxlyQHqUe5q50R1soYF303KjX0hYgRoq4n0eKjd4pgglM62duwdgBFarhf97K2
cDrCywQ5fqXKinOgW6T00kDSmKNoNVRc4u1iFjJaQxdEw85mBORZiu86TlAV+DZN5MLBRFTvDVQk094Ghq0ydeu67qdTUV/KJ86FRygnrgprVeOo3JykhpO6
vi7M7VNUlYzZTVnMoVqdmK6pOGMlq0zYWZL67VPDctmHQHnb+Od35lHS1CcpY7Ws455wJ1xuRfDfZ4ZqlpQV2xGaoxc1CSwSDtWMaOcsFGnF1FqV7nRzeSzY
ykKRV5IOWdZuBafV0JUYCNiWm27+SSa+dGzvTHS784B4GeBHREQ1XDrinnnS1V1vFuC8PI7yD2S9zUkkknPmZmZmGzw6rnS9oa1qJYDELxXos2fjd9cDQOAM
vY3BlmEZQaNGjfW/Q307Do2JnBcpVVcgMleQ77FMsMRx0hVYZhha63MDO9g+8rC313xH81YeadJBysV4GgtXGtQPkalE4nOqhlIbGq2Uy45cF6OquOw0SDVZ
Dvxl6BJnvMKhT6kDub6HPDCWh/eRHfhszF0YEQyERDjlvXIqBhjlYdhgyYHGKJFigHM+QPYqFoytTJbzxvaPFFVzy89G+afR4Kvgq6tKuLvptnl6cLRnXfSw
2qnX2b5dRPseiZ2oOmwaqsvtU9zHvOF1zM2ROtZTXa2baHwJpmsUEUwrifmrXfb50JddjMQxFmlNdyp1mTmbFzVWuu+HZhkFNM85J491J4ZHbj2c1B1w16aD
P5Ox7H62sjg4kQ0dFPdCWe/HeiU5K96SVtknpFyv+z+Emyd2+azTNGOoQkIEmEiqqKiIqgoMSLFFR+p+YOrpZPqEDB8zvkN8v0zP2p4Vl8e+6x1uHyPcLON6
lMnOIcgzhB0ccdCSWz9Y1sOwuGzA5YZmZYqEwU2bLlTJksWNGSIiMYxjGMYxjGMYxjRgwjIbzI8NQuGwgIAFi+hPsTgnBOCcE4JwuvmjFW6sZ5Wh54OxBjyH
OyGYmcnxDepDP5eyl2yUiR8pMwOEi5soZC4OSD7HGui3UGJsFFe0upaQKCklKyPnJwV3RhTo89lRKwaWjNiEsYwYjCIVrEIohEWQRgRZE1SjPj70OrlpLJRi
CCoqsGCdDIjR2MpGLICAiICMQUSJowy70mYik41T4jSkRQRSERAyClCwWRowljEYDAUY6D1lmDQCrAYaspUlCCMSMFBoGVVFhUgsCFnBuU2GtiUjGRiIjMDW
4YZNQ6YYIIsSAwYAqggiIwyqNqvgGQ5NBpBRQXaVIIgwgMkCRhEhCL/UDv04PR8IhvYb/DrISGinzc8Cw0Q0MKKo54Iq2EEcYSREBD3LpWTrQwShvo8N8FtF
0WnDr9n6ZtbT2qY00RiYNACHARVgqO+nwPG8VHi3ZbUayJ9ePdjvLY88bZie7GMbY2EdthO+EAWi1YYi6lOxyDjcgkMYpGSC3lGx8KcezTK9EyOiKcBPD08u
0qCHdQsBFWHOAkQcDQaYZaZs0Mu5RKqysJWLRoNAhFb480DqjEt2QlaK0GjYpwcBC96Nwiu07mjON+sp0kBuDk7joyf9scYOEVDJJHpoQHggk6UOb70Yfrrj
s4YTBD3zXQY7Ix4ivHWy8wNiHMUh4QDH8RDBla8ibmUflOEbWMpBOoF2cCRDs4KF2F2DGBZAGMTAoopNjChCoCkIJgpLMeBOifAb6OjkZEBdu2bFikioc1Q1
ET4QbIglEWUUCNQEL6hltEkUXiIJkiIa9Es1rGtEujJZ+v33hRHpigKdMM44RhlbvDX7/1qFSzgx1MBCSopEwwx4lkRkVjEQxAXoiIBZAEa99tTyAxgJiCtw
F7ICuoBiKhmItERWopztiwQdYlAB5nPrrJYQQkU5iCDUQBTajBwYUV2gmooB+oIfeSgTQRFXO3hyvJhsyAKanUG4KIO0wdmS9sHXBCb0Ujx+V0SB0bXONWTw
amxugQ8QMiCit9+zoDYdJDkOQG1TxCYzEGMREf6Q9u0qaXKYJJjJ/fxvKuBSiaaqwT7hQUPNHzCsUSIk0MRVTtphquRSpN2wx7SYhaU0nBn1xIcj34wJg8gg
RCQL3wHmBQYcWcn9nhnrVjLS1r1lyLBE/iVXYNJ0Vo2Siiij4AQ8/NYh2k0m4LOJhzk0aWzN0IVjMRqyEEdYNJJo5ZsRI6v6pKbvBN07wq8vQhcKLEZHCle2
zSGsJeC1hB1fIfofyFhua+tE8qX4mfLWIky3EqNsLqwFyD4Bicbp62me+DDPPgzdbfRsQqYWXtkpA+MNg6yB1ruPOoPj7MIn1TUnxqj6b9UW+QZRHpxGyyWa
HuVk00qb8wYa1jokvJwXuQyshpqtVKGNfSD7xFR9IVODb4qwUVZA/gjJXlGt5sjC8GlUyhUTZ6b0YtuUDmiM2F50xcuilS/sM9DsURgrjuUwNgf4UkVw84MX
hjYQE0KDJASYKXo8O9t9aYmO71QGwcLojJkx2QyGXDMUJL45/d0PqoLxscpMM2sbB2HGFPj5zJpg+PZHnt4tUcqab1DtWWVnTNKD8EHoFAwZ+/iB3nkJqRDe
HKkn6LGHFJvkgm5qtEeyqSkf7lGc5CNFLELyOjcrZg80sYXAzAMNkCxoNm0oGB8bbNKxGmazyG8DOOUTRwmklii0HkKLQwpx5tDfy3DpiaVjRKg2PVHHBiCU
OYwFpBxoLztI1NUMeqIw2PWMSTKwcMeoQzGb6ZrKZukbQ97qsodlViBYDoXyDxa55svo0UiEqlXSKDgSgfepOi2eMxczkqlci09B0NGtIIGGlQ8a0HPZe/O+
RdaztkYisTA9buMNICeSYMzIDY5VQ1hcTjy63agoM4jOMLMVNim6GtUhYjd5YKKrbU1u6jpVAlo8Tjqle61mHzTLzES9cL9lPRiTbURwQyUG2id61rjKxkRY
OxFghbHm3ZIzVYYMULJByJSbtwi0NMGlnOsxi8JUqlYypf0MgYuUlSh6siJgiiMMNHXGojF6vH+jnvOM1sgboS/r0+7M4cBZtc0f2zM3AWO1sihG26aiK8+X
e6IqIojKbGcfLiME85R8GPVeHwy60Jot2MHeelxw5m7aNoINAOkKoxCzfzfFSrDYbDgIOl953O98VcdUOmOyCM5/jKwZpw1IQGvPIGIQqsWUnBKAHSKFNZYR
jceI1i7vgx4l7hZsbUSiijHmEYuHvELqsVEW937vELZ8GcJr49S0C9BaQIjohX0KbH5tfnZT2FjR6jXfv/Mb58evAsyf4MN5NyDFTcC0FYJqLFP9QSGbDVom
T+X8/K+acrD5lfXaeqWEwxQ8PBG5KQiwhFIatfO9ZMh7zhuPR01uOKtowfJLLwfLXJxrAYIcJEzIQkMlcfI2teVrg5Njm1YOChbO1bkGJMOMeVGacCyMgsFV
WCiP9WFeLUVQYwEYxgowXxKgjGCCAwUUWB60FGZ3XDuSXC6oHSbZEEbmZUsDBkj4Z7YbGCIsF0JKgsEYvbwYUT/FJKiqwUQRhGMIiH6o/IW9EOYXNUUwCQIF
ivXQrxDFEyQqIUoiLd+t5stxfeoT91U4SKCyaaogxiMFFEYlsLEFRFgiwRYwQbDnAYA5wuzKhSllhmL9+/mUMBCEIkmti5d84N4KWYKKyIhx9yH8TQrFHtnH
YaMtQzCBiRYrEiiKwUHqgfxmBE5/mB8JIdBA2KCIIgiCIIgkl6uaosboQKyIgwRSCMIjFViKCJCdJKAwP5qpIO9CI/1wAcVwoMyESmb5kzuftZziCbwVsfBx
z0ksfCp5xomxOTZooeAwUUIoG2EqIKiw/mrgioxQiKig/B4Ph1sfK4fYWWyvmWTDPxZZvoJVE2mFfEH8jEx7yLpMc4hEDYhBO9Q2GNyBLQ6h3zcnuDbbvYHa
G4QXI6CQIQURT3bUlfllWVsRGDO0rBSbsa5RuhnSCkWxiL8YXIkr42BgZt1IoJwaDARM5EoJMa00aDQVKRHvBA6yaQ3Q49nB3VUe6yxbyQpEaYRE/lKgxXtk
obE2nPd9GSnMwLEOaeyYGjU05C3Jq8nAU2YIUisiLG/S46rooYCbICCJXfFIwAZ/VkvAyT+Fz9OtgICmEOpiLzkwMYgmQy4hn7YMhg1T+/XLrIzJ0j5WR0mL
SkdiPciqI8InZOhVfn7N5EjJCIgiaMs4UysEYMYpB4h3h00Q47ii0USEBB6EKW6RHEdsQdsjAfzRrigilEoYxZOfwzCw/M8q6Pw5JFj8A/q3OYwQQK4hhR+o
/zI2UZ1BofYzbfgyRCFe0hVnvRuOR3UXcgK0RhAYMGEUGEVEoIJIOiKX8De1U2Irufv0u1ygjkoovcxdc3RkEy4KLbuWyS0rllxRXMd3qQvJGGu0QhtISbj/
idrk3oxCe3EXpOcu7sQjVBJKrbYkZeXahp2i0qVsGmCExPiR+MGLrjWH9HvD1+jUvvRbapoqlA01GNJeGzM7IWXZo1KJKnWWQQyCWLOA4S57zz43z3VYJerc
1USoGPa2jVpWFQ/FrD1vUmf2sy9Bjef2VzNqR7qn5xve9HltkH+eFeAhHoMVCtMNvNd8b7IZMZxnT+zWPpthy+gaDGCBY7aSMNCXJplFU0ekHYujedasuwEi
jofJjGzs6NoCH5EJ1wEsp6pOMrIgIrCRYlOZ00bGcPDfKhrTWvtHhQTiQ63PEZIIo6Shd/BO0upaNzKOKx5gLYzGNbDWThLT6G9TSgha0bh2q8VVvGHWXdlC
btGpwJrTCIxt46lDOR1kO8FzTGLkpVVo3cRgvFuYnj0NGhcQ4oIxaFxe95MWLSJNG+WVlJv3PmFoo8vk4cfBVTFBsNsxGCGkiZ7EUlxWEx2MGy6zzYXrlFxy
GOtYd4cTqvDb4y/aqPI8w7+Ks2afBQggQ7+8eBoPxD5lnvq4ojSHZh2yOUEVJYisOeyI0FhxZxYsK+89yyAGdd+91K729cje/jPb0LQizgAQDaoeoADMym3m
BhM0aNa6vUXmLozKPYnOuCgsvWTc6vNMN15zwu+ok89hoYjiLRxNbRkVEgbFoRWUaNSPDd0GaHQ0bVWb5hs1zS0tl2n1tbMWZXHmLC9MpjOEyMC9XaT5lF8U
GiEs1dM45RSEV/IotYN3IfQmcVHoamMVSekpcPXMmjCWbjpTyyrCA7rfO8lGTIzMjW3ExmE1LYF0pb7azjGrrZMtlh+jnOVoiyqWiLKoCiLkeu9NEzXGAs4c
smaVUEQNoaIjyghRPUTB30WyKhKiyqjsjL9JhZi6ZdetSZ6Mw1Rsk65HGriU+JYeQpwO4wjveAlDYNJoY7iQuAS49l3trL73d9bDBieacKkOKVuWasEhxm0Q
RhgWwOAC8BxNTCKpwNVZhswM0YZTabUyKGzQYDCFdjKNDU6Boxs1SwXineGGo3hKFA3yBPMnBHhTFZilXQYNnZXAaCMkCBY0tvIxHzOHkYozT1Uoa2WA5TSR
CeFAunSZmwIhUGoFtKUyL8fD2Nc5cVY/b+ydZ32Y4WoupVLzg0t+5DLS/neCxm8eRYzffBDaUFPU02A2oF1RT7ji13R4O5geIvVQWikLTaYQZChGJcLRx+Ez
v3IZ9lrcRe+KVowCUXBzUO8nnmoo2GOm800nzy5OLM1gBmgRJDafAQiEiTEzgr0fujO94fndDEeISbLIgZZSa/moOGi/jCYFIYLYIBmygAG6tGAsFdSJKBno
ZEkLD5oAWfKgSIhIrxBQ7kvksDJwfK6DzmzoA0Q7i0emAsOOrtsoUoc2hSaIjrqwho+ULVJGQBIiRIie7KgoJEUEGMUEQYw/PDVtZNiGvAiCcFWczEw2amC4
LGD2sACzR44PCdeCBowj1DPMoLhCijoiVaPOqspG7xa0iYt08YoscMggXHh8PoRrkMzUtkCE6+aMbGVXYhCLDmnHUe9lsUUaDBo4oS0WDXz6o5PdGGNDDGD4
3ZkZH8s5o5fc4duEF2LtHtzOAorLBJNlgNHL2sKDIyx2+j2gw4XdAsGKK83go5Kp2t0FwnAYF+M+KIFvkVZjTVGobSQZxSKFJiC9lUUbhdNr5AsowYuDIWEQ
RowoqjC6ZRQLome53QcAN9BuR9nVEV6dySEFgmQ5KwbjrtutaozBCiXrwGFIMbkR4C9IF98b4FR+7OzJmxikUD7t3TlyGk3w4TXFROI6WYnuypoiguJjaFzW
ufM8HsOOc9W7w6254MB2s4bLpsAjAFsIC2bsUl0+K5ybLwGTXUN5rRA0BokkkYkgUujpc18w3hcxtUcDBnXJRaxchZ8BSWnSOooVBUTK32ZfmGg4nBdZCE+f
Hg80JsDFwVRLhJZrrC25pbwYLPgBSgdbPcMrs6Rrg2wGDc5TnJOlo31aOGi4veKL4KKifokI5nkM7ON6A5Pmpwbr66pq2m62mLisFpahiNcITvT1paL0khCN
9PS5xrQwQJC44LHd2MSN29j1C3rTVmdZZaEqVjIopS0yRbUW7Z4aLPErxDiyB1rOUN8cZzvfHFZioWmDYg9aFGMiJUVx0h3qgvsjR0mA6O5chkmQ2dMW2E5C
1Rhi4UeCkapPHxEHNLJrP11OFbURSffUJSDZubmeTwWVlAwT6YgsrOKLou+4rZCUrRpcYLIsPIXO2q2eXBaLIeGDw1o8BxKMVs2OMuSrEWpf68Oft+F7qO4N
Votw+qqlottHgoo4kPy8euDzdOXaFYti0qhsvBs3QZuGjdaUjSjiq0LS7/AfqDzRlGQ4ZVyvsXwdKvqWvA4wqRYMbA0pDM62cSlnsaT9AHwTz9Xdj9C34YUA
yBsA5mCXGa0XT1EyBRYgiDrRSKUazIEnxhJS0CyCvzjdZrGIDo5SVcEgJv5p2X5zJjfTO+O196IaYcFkMVdCPdns8XloFIA+qSEJ9nhwPDulGwaIlreoZPmn
XAOa+Nh8t8s3EEYu4gxhzLbNB94vthi+fjlFTa2I0aNzPB2d4I8KvhBOYMgBrFBlnA3IX50GYanGQSAGHSBQEEVSAMASyc1oN3m3czr5ibU7RxHvdB5gDIpZ
seAOxmcLmEX2g8KDJtcmzEVbQnH5UJ2RlrxsWFySKMpjIUiBBhJVRxUJrgMj1cdcXYdzc7C8eJIrsYiVTISCgzWvHSmtSpXAsXiHi7DCXnzmzYdtS7Nk6gvU
aIECB0BDnXPIgdfl9nzk4Pm4HAiwWKiApkOewpHJqZrDB2Jxz8Oij5snIgCgLCnM8jl6eBNWr5FkRbDliavsLIlTQa0am9DmGmDEspRYdIHKiRQihBEEYMRG
hhN8JrrXJPhDgAgRgBfUQdoWRiTPCI+aPjoIY4kqq0Bhk2LRAoxVMFAKiq5zSgcsBgbZPRCe0+WwbbS1FlZAUlZKkGlJMNQsWBvopKzNYJkAMWkAIQHaCmM0
DUVMblagoOYKoaiuYiTNXFWWUigypZRgsowKIQ2CRgB0x6oqKwDy2GMlGFawokiIghwzicuCBJBhikglstOym3RDgRGYlZESLWCwESoYkmIBxbgnIMlSkKdI
YUjp4Z5TjIVXaYkLAwsnAqNkL90KDrm3088H16U5lhUaCUDcBYIjc/PeVVuY7JwnDqmrYKswGdJYZCPzV8w6vAR0psbJQMqgqXrqxLS1oiPkHLSFwkDaPDSC
W6TBkmlyLCti0JE2g3vObCb3b0O3RbXKhAYGDmxpRAmhKKXY3xmG4D2vzURMUEmOGMeTcqZ8FAKglyPldlh4wsJVgdDoUeFVjsCCobgl0w3LZJB2hdKIOGQx
1CFCWgc4yIcZzgaoX5kLGDCbC0OziEIB0hzACQEHTEGwikIqmJQz04UYXorxygL8y1XqHx4GiR0eZZaOPtb6sNXpXquF6LWy6C+aCMgEIQDWqVc5pTZN6FI6
C9XrQNWJS7suzoUVmtsvm9Ka05Zt8s4F5eILK6qjgV0Rh1WAYSuwdUyhAjQxDWoSE3KrYldKjqm0xN+dlZ32T2T5nD2hmkFnkD6ZY08IzdqMUFtx4oFOqgFT
bmgm4YxGtvTXTWDhGE+L6PKvsiccbxR7xof2flWBkV56xDdQnZtwGV1KUKNE4zUp2hUBIVFgl1R028nL1PA9Efd8htwlKk+ExxkwiyFjsSW6Gd2Ldd2a7MN3
TKilAggibc1QOZNhxS2I0s6IxAZlKCIobAl2EdRBRQ4UNK2lsq0NVbCCWQGngMaJLUrGbMJZd0JMUjQRQYgcqqjDpOkYILxEGXAGWQVWDmYthhJmqFZFMhQp
ERLPpCiMAurrSDIVqU6QOYyUFNC0BkwFLJRClibtJcJZsya1TU1LpHKkMKUlBzKBhrSOaGsbs1DRNTVXBDSlenhaeO2oH06Lve5Pb4d2o47FEFGTbJIocMkz
htQTkDGkOIS0XeRBULXXGh4MM2ybuh53IaNlTWNFihoJCm7DTFGICle+s7LyjRoGNFUHWZGRiE1qwrI6HRXQaONl71Xd2zZmbvE4OWHJ7YFTfRThyRohRcpJ
iBBjkGiXSCKFT24t5i6AbM6AyYJuwYJ3HUBE3pNmtZZNCaVq5kyYhHJSQpSGUMKNHOCIBuZA3xTh0aG4i4NAWGSaqmHc1YGYbLAmM61DmCHFzJjtrCVJMGUp
QLjZycwIW2QoVCoKuuTXmtXJDewlTc93xnYBPeup1xW7lEamJj3vUmHLsZxaKSOgvk0U1Rl0mNaGzBLin3NOQou8gKmpDQqotIQrLhrQYqNm2YbWU6oSojGV
L6LWM4OiUx3bVC0FhBZDGsUQTYcl1ENaoe9F2O2KcISpEFRNNmFOIbmtowE1gA0QZxaCphZR3C1GHROEkJmZzmCJ5x5tXebPBlT8bowUsPEh0i9I2wCpF1Dk
sh3NlMN2AqhsMKKiripRljTrO7i835uvTdajG2Rxx3swZvtbIUbovRZdXjqvbIIgNFGjBoWjgl3BYyR1DBlHOshhNBaOCKhu2GkzCLV4hvs0tGcEKGNkHnK7
DLLMvLiYWcVoXzqj91mM4VESdWoutb48HQZxB315dXRsBMgdidsg0oQppKa7iMwLogHu1Igjz9roRoOqeEqKiEkQ4MgWnJ6653TdptFkaWC5Q98yezIQ7GAo
svzZy+QDO4kDyes67um12QYaKHss57yirRZzUgMRInXAy6ssxVgJCxnPvv1cZOOil360S89JO0qsFB52Lhbec8euSjrjcuGEd9qCcYq2RW3BZ3gyNtfk878P
h53Q/Au6B+CYrUrLcbHCIpANNujKsLD+bD3hI94LaGcCdw7pDWGGQWaLXV04piaKYTDTBaVV9V24wiq/kNWEQzmZ4W64zQo4iZhBg/McuZMmVGGRho3oq8Cm
WEQmypZDcySUNjs6pjJiUdW8iJswMvQhJgd/O0N0u8q3JRgfnm53g4diy4xLPETGFU4CxqLbSB4LzLAe9PJ16Bi5LRLT0hlLAuUrG3mmtTR4GBmWVlV1whgW
NLFpJUEGKONURg0KWDSgfDAFmIRhjfQW4g0EqKMU2NkFEROChUzg2ZNOUvNoiGNi0NxYPZsmVhuuqAJsKpUWlw1Q7vK2/eyiGrBI221QxFLhcI0xiPNMyGhQ
pUoyCMUInZec1OTRMw2ZTRMNCKCMY2bVumxwQZ0yMNk9HeVChkvCa84N6DYZPYJIOGJL6vI4Dg/qg+8/yEA/zE/cGA/vD+cInYU0RH/ECvePs7D/QLA7D/yw
e/vD+4TwNjgJE/VIhIfCC2D+0CIvsXxf3KREIn3PT7AftB7vwIMP4FKYim+5veAJCEEIr++AFx7E2f0gkNpApwfy8ndzOgr02Jvj2s33qiCDxNdBdwbF4crq
sBd1H4l/a+vzfItG8REgz7qF8+d7LSRAa2GodXeFdPajkIDbI/PZhcmTZQzXOQ41gGIWu8EL2+FK4WB87dazNenqWfL0ILraKxHiIg8HHpWlApe1jRfCEyz4
ehTgim1OjZFNr7A91htAqw4zPBgViDwVcOwfQ+4tlS1LPYr0dA4aAVcDBWgr0YtrMMXvbfCCzzjXNbvz3IFrK0REO97S4syMVYGTO9wlOaeJ2OavOsenRw8P
CaiJVnvCxHEbEotCgk5zHBFbkwW534MlZ0crstYYOWWDsRSq0eJ5pHPXlLoBFcF+WB7Aw2Me2+nHLZcyhlR8NQxgmOrjLOMSw1FKurEDNZFM4LqHvW5JZLg9
2PV4Tsx9I2sdz0T2GCI4MRYty4/JbPTCKRAkXMnMlCh1pBWC78syKKoiCIqjFBRVVVURQpQo0wwpwbOuTNpLKU6GFOy4UTBKoXz3aJE1ajkcRQOlOHBmYvGr
1USowZkcQ/V0YWqv2da5EQ7qokUWKkigijGRBUUQWLEvNZtyx5DAzTq4NLYpNZgpSStuDioQ25BCYhVGI/Dd3PNb+UayIE4AJxFdmV1g4UC995oeUqdvQgGa
SN6wHBgmQ9vgBoEsB3s6mlqMtymvbPaxAVylNnJ48Sd4HkEOlIMkqoij5qkyZzJrBhqiBo2lREEEmwEEhokqSKuKkMkNI4VcvmixjHUwIxGTrknYiyTk+lkt
RFVBAVYiiiMaHhvl179ld6GHof8p/w/6bFONn2rOCWi8FPrx7577auflffbsVVj63D2Ptqz8M/9e+6958791InnxmxhfGtNsjt95W3mL1Vgo3oki1vz41Rfn
I/NO2vaVhw9pLC+N6/FZHP+1EfclAn6GG/FhqXFVz1h05eH6hKU1mZrfeYd9UYIl9QW7mbU1ACRQJAS7oE7imj4PQUaAK0sXwXYR+fArkWDz5kqxeluP9xQx
nQ0G+VERdtvruKf+cYw7eV7nVWuV9jOB2Ue9fzNveVweOcqYPzQ1WX49VDhvYRO7kpBincKKsjFq5IVCR9bPEld3uyYyqpQRDo0FsaLHXmPThET55jZqy+It
fF8wzZqTx33S71rslmgSttmKrscqKrGiNPWUoBAjCQ6hlnmFeQ24aWTjlpoCQWDBibz9uzIMQfvvkMNREWcFlCkn+iBukOl6e+DowUFEgKIyMRERZBBViKxA
ww6Q/Ke3kG8xL6EBjNqj4WI8GdnWwxXwer6Ksui72LClcVj1ikJjgibHo2m5MrYoq041Qvj76e+Y+CZ3hWjXm8VXaJHm+WQ00cFhywcm1HhiIfVWBaF7WQiF
oKogAeAymkBMgAMsd0Ed46qFe78OQDcgG8IJAxSbQbBQ4Z3DtqVtAudG5zwcFH+gn/E5F//g/qf1P2P1+3BAuw+v0ft+09BJFOz7KV55o3EgUohwDBpA2P4n
QWLiEMBRSH6WAftBs4NGMK1jAYtc02kJfiyfx0nSaixDsiHh1tSZCXGGaHrY41sUfufhuAewNQEPehOmR9bSktzh7Q5gc9bJzwZkbNhjRwYFtfQQiF8ub8HD
TsEDmAZHkmW+5YYIYapLawIgdg2NV6WaOZiyIJuJUMCkY46Ewph4TA+HHiWXRq8WVnImuyrgCMSMUtpA08eY78z7x3e+++/vHHIDQnjD6MJwWnuBlkoMmJDw
j+prtI0mieWTX0oGDidjPsZ4mhRFCgzmTuFnLDo23pKmgzmGMCxoyJDeoA4eCw0kKIsRk3ZjhxYWG+ZoOPo0zIESemoYnNopF7jGc46zVRY4FIo+wAnPUFrm
v3lkCUvIc0j4gv9kE00LK23ppinBbOKDTT7teXcHjRkgmVEY1FqjBebmFK0WKV5zHzA3xxXBa8754MhiaHmJ5VCpURB45qkdzsOA8657yYJydB4EYIJO0Aoi
rEQoIQJFSzItIHKSiTHbQzYpnBdBdMEEbdGFVAtAbLPFQnm7Cfoy7XIm7o2FKpHErdKP58+bxZ9n0hgh5xkai+ajimHml1WdP6ka0/M5HvIuPDFYTPCpy0eB
Sj2oiSBmKRbswCUmksLNDjDvvvD4xlB8W+dZ96726q+xEU7fyTVgzM1owwZioooqFl1d8C6FkeIKn8oVFB8ikIqYgpndibJKKK44kPY4wFUUaFd2IAbilK1F
ZFRjAxu5Y4vRDGLThYcLZcRCPH4cYPHnqa0iKO/pzzRYbIQQxgULqu1U2B7wCQ7F+DeRUVkMdi3jIZOTUTX0WahkoA3iuoAhISLp+yKAjIkhiZ2UCo/qejCm
6HLANDUaA5xKZbKNBAg4C69OfjkoObdI5ocXKK0gqCwdaMRPQRcAEMg3O2M5bjruTFnM9OepPx5898PbusYxU04EkUFCUgkblbcjrSczMyujfY0olARFTaAk
KCUKUxTdXoTtAMYYJ25Ix4j7SZqlhzSSWJeqxAgqI0Z7x8VvGyQm7cRCrLjsLVRquGkH6iewSEEPSKSaiEboTIkhqlWxUIAbNI0KwGDAiARYMAQmohmgyCTO
kETB0SAv+cSBTEAHUV3ggwiPv2R9hUenPpwJsozeKdxYRbWD9MXAfXCmiB2dFD9cd7Y6LMDbBIn40SyH3X9tujmVZ/hfPfNjPSl6wFymw4fMmAkE2hkC9GcC
Cew/UklZEQgfwQlYA0LPAUZAuSyYfv9U5cGVuWZllpoNuj9oKGCe2GoKQ6LARkIggAgoyREESYwoJPh0InRSUQBBAgiCHfIC1bz3mftuO0DqlVcENRWsKQIw
iALCaRTQrItYCwiIRywKwgsNYWCMxAnsQX0Qg6cBmJsnbF2iAaItRSomAKKJEpQgZKUCF5OZQcmRMkbD3eG+Dj8w2IekNWv5r6jGbYtZceSxItuVkcOiChW8
EQdO8oNf6fy0wOof5FL+nviQnsYAVDvdxWRcaiHEUwSRHhi/sRQOy6qA7EFNoE+tOkBBg4EAVsF+2cgUBpTJ2HIH5Vsn2Sn3yoMfKH0KVNyXhvFLVHCnHIuO
gx+TJyaIwa+GvnehmmAaZ6xdMkg/A7WB5AOZIFkbpMa6oCRHfv9YKMAQ67lAHbNwhGbYUeRKDQctCyxYQJjA61SQMF6DoFNstM/bQPXVqaQzMkKMEYHpRCtQ
0wwQVZqIaQ6QP6AQ2ks2ca1CgyRQKCA2wOXlPQwjuUsVRRWe04ZpkkO3/P7gHwnuLigO74ArzgVJHnJFRVyMNU1hMIOqMKsjJjrKM0W8olVYw0CDAS1MLEed
WbvMskg+BbVrqfEYtmxzz+Pq066ppQfGObZIKpHSrLjCUiValyWkLiwvMolpgZbMzIQVXiYSxmK9exO/QxGDYPOsECxUBaFtI7hwnlnfQ/q20TWkE63rKsvx
WVqh5gIVWCC0MEHojpDaFbBNFrdyOBhn6hqachyWbLpqgSkUgYxtyqaCuIq3wNFFHYYZgBuKDkGTnSMmaNUkSyimkdW2qtzCelFhlI5Hp27WsUYK4fTY5+HS
NZ4Se4nrd5d4WNkQwondYV6yZVjDiTCkbX+VYOU/wPAfMsEr7uyxfJ6rpWyFDHTKqHHHdKDeHGC/LS2fvYwOM5qlFvbndvv5V9hsa7wwcNF4DLEWLftwupBH
SkEs4ZjKS9MYoTTZ84SAQcZJegC7SpFqVopK7g0JNQpTXtIYCBh6nhC138t7ATCnGusE6BMhohqh5KqErT+FWzQIs1HONB+czjb0t6MXcOOEsP8s0z0F8MD4
T3syEXsN+fTb+cZqPym23QWjRDBYQZOAyUH6/5WkoQzQdGYZshlkHUlYPRS7qjXHd4UCDAV/IgbBETUKCKkCzuVQEDpHtsMDK2uBYbMEI5wIM9w2HJQ1A3ro
8oOXe2XTGiNiQmOmwUbaOuPKOkvUeSSUf3Q+AvvA0cQ9ISjPm5rITmBR4eqHp0UqbkGar2D/T/K1e/qh0HCQT3+4eiJoZ4LBYJGPq5A/JGGBQL/hDsxGTwpp
wyywpoKWKMPRwXk642Px5qUKyD/xjA8rjjjaeP3TrNvRq7ka84eWIa7UkPLMH2nhDADZ97dpscwcLGbKaUdjhvVXopsOSJloQhzVvQLhVCR1mwNvOwKmzx1e
pc62++1LjnAp1ODy2G3cuc4VILCKARqmpymVbAQOk1f9zeIDqfz9LBXp7Jk+4dTEKB6xj3XjWPQXk14SjIUd1qgaOw3QyE0kr23X8O8MGI8pbq3++c5bd6hx
yF9kJ1CLBpEUjT15Lg3EmCc6J1MW5wdnAcbGyjU1xKWoEzqy8tj1eM3niRMjriYpxw9Pd0JWO0G8ZBZ31ln4kjG8RrfYd+BsypYzJd+QgWZ45+wOvte765fB
e5i8vLuMIEIMIQTDBb5xksvlOtZ3o3+aSO7mksDCFbORxVAsdjHH0+BjWg5pmEndi8GWsJJthQPQAjAxm6FRxnT49JHDJ0eo0kxjAy1bHAHMz0qYga9uvGqY
ombWaiA2Ia3VJpKqQd0xi6F8ukEdCUoaIbuNcHy9Gb3kMgoAxWXl840Nx6m1JXU48pdF8OZprmsLCXFRpvlka3U+feFEXiP6ufSF8VEr9H4qwd6ZTI3aIi6L
KZvcls9exfVGpalGD2o8AP4yzSO6QSgkfaGHIV1eZIUTkM8c9fG48mUbMLsEQFxufPKcAJxeMgVRUlzRYGDQgb+CGbAY0asDElxEDxZJCeHlTJe/0J9QiiF5
AwLQIvcaMTDTyKAyZEwTBln6DGZP2/VpGyGjsv6L5wM8d1m/O1yrs6M9dvJu+ZZTbYshWjBwEMDPjoOTmKHYj0nHKaJbjOtCYig2UC3ySXY64VBBacYqCRXh
gwzZoNYnLmGAyvXuAgES2HVZgeEcR7SbHGwbYOnBw9uM8W26XGO8JbLEgAYDuylnwgiplHdIsXRA0YvqAQLYblHA77pKsCAqCi0CmiIVoMDYzQUlpa4dYEQe
vZBb6RwzK7lMidHKbT51ysdqjVxHRQQF8LfB5fZRAL+ukyjLCze6RkZZ6fcG+dYs2PFlmZZ5dhUCaWJ7MBCEazRvNLohzNUqS79WijyvDRUOg6xWEtJV7UOQ
POawoOBA5owwK8N72qWcGh5Hc3j2mw9Ud4g5rjIauAHAvBk3sgHPGOc1kgDJfVooww65tUZxnw1EUngRL1TaR3jSQd1MAQnaECDEGNjTA4oOVdp/flqy1Fii
ls4RQG2a3wy42hiTIKEZSP163ZDTssZQMZJSAgFEBCi/DKQxgeD+ZQ8rMEStyyrb2v5PJimxBK4DZRadV3TaujMC4ljKYQ5KBT+WsEtrqhp82bbE/hm3CoTS
iSGNZHeSH7rQrEYJrPX82fozjmZciwQQRREMoUZ8IIIbyGIin4WiaOBMmCl9QyYM9AmRobZlxHxwxdfpdml54IsKLE5Bw6IUUnRNQJgMMoJEUEQeJAOA7DAi
8JpAxwWe4XZBfp2DiV2GJGyHh2xIZahhd0PA9Y4XbMhZE94tKmDcT3hDMVyVRCEhIK8THY8/e3AdExpojH5yZicTICu0FfPRroO2udgvq308mzidMh2h+ez8
EBYyvmNzCwtuIknRvNddLWum2uebsjCZQnSdLrwybFsDuFis+PhxOFeraNBBrFqg24mLITPYqUKpqzzbOTOeetmuvps5xnNnK4fQjgmhiEJo6QQVEQFlLPY1
NGqHUAp941DXR4CqIqJXx1qrrQXrqd85lRFYowZkErcw5PV99PPdYmu5EpI2tMXIiLwxUFsnBxxea4FqImJXg5YicKWysWFVETm5lbdHLrabZWQSiVQWDvc3
OI8xW7OeQRrbRRYFZEqNKzIPPJrI7titsRg6KP0/GRedu/WtymdeIceYI40NXERy4eLEioeWxQSiCVoycAuHhkqmrmBY6/B4G9rjG2J0NpNGoSSoWZxU1yEi
cJBAfvZUKSME6ZshH103xSOuk1rdbEoUHlW5a6dZWClsfWznnmltoXoghsImIcIUkkMi89Ns7pd9XqP4VNIwt2BoPzFLoOvDy23EyNxdkoN0IhNWdRRJebUk
K29kmEBjY7ZQxbQ77UEOi2i1a0RfZyfO8NHiYegTnpmju5RoT12Z5SqGUHhhPMBQ6gM1VcQJUdIHYyQcUTg4kaOLvKzQI0qEZq9sXpvQfimq6enPPT22bW22
vfx9PHfNw4Co4Gg863oEDbBBizgrQ5w8vaA0CstGGgbDOhFI0Fy/M2z4Ya1wPWRQFTbiVNpSzsPQb7dLxglkh7EcOkdCFwNUcUs2k9REgQFUY1AsOH1sNPDK
nNBDrRroa1lFNlqwXcujBh1Hhcre4qXLBcXdhichSQcQU0X3mNkOSiHvMbWXf0NGgMS8YQcB4MOTZlc4OLoMhAIG0hY1s3V60BEmG0dJkKA4eyqOMxYFxcBJ
MGK2C4MFlFiKRkgVxVWwRqvJ7Li7uX7mCg30hKGASjwWMgddGTs0ZXsg/DNnwN0NjsM8SWBO6TJMZrg22wozLOXGpbW8sEm5Kedz6i/uJUqKlAW97n3QLKzH
FoERiBsJRalHvf8TPV1rgeKHZ5gHvSEiF+5Mn0a0I6nK5UeVCxIeiBxAIwHptoDAmWGDoxHHB0Xok5NydqR7J/JM+wVKoK1SUfkp0s4ZZ5g6ymPZnmZW1DV9
2UxROFsE3cXonSB9DZ7IPLch+m+jmdnf6pglKNM1VYJij8M5d9kR4QIlYd9bvB4twzBQ9TduIVXfdAmYnXHnQVCMuZuIZmW2Alp1BlQoFGCGCXXew1xwZmTU
bnN4Jwe3386HgoxKlLTKGGMGllU2n0hqhd+es7rtWeVmTorzQbpkKhUJANGTYhIVmkNC5R7LQzENyNcpURDchzyk9Q73wHdQnZp+CchVZmQRCruA5ebjGwwd
KcNzk0JMZE2U3I3KcGym6dOWgm90khXIKgzQB4uggiTZuUkhLQsIehsyfHt74dJw7nkGyQzzhRJCSzA8MESSbOT5RnQb5iE8v2Vopb9CwLjA6SCws++FaYOu
jknhZGjoXmMGGTNaactRu5dcNmU003jGinUluh3Scwxy72hLahEboWi/yCNWqiWP9dnQW5LJyfltRs99RZKdv6565hM1lLLBg+8t1T9QOT8pajjutY8uXS5h
5JpW5iQcrL2RKgVKTxliZeAa+lK2mqhcvGM53LRits2KAJm3BuHEBY6Q4cswL68JSJ8JRhAYD/mg4JoEP7nNPrL+VHn0ejnd9xXFrWWPl7Fvx64d14+YMQfn
3ODOJzbYw7AkuQbL/XH79nJHvJD9dtcY/ICkZ5b8c+Lt3rTNdHSIccmR4BQ6nthBVGHDseohNnGbs0A8J2bzmuOnS3yYibb/KUtryZn6u0z80lJDLGMIRcsH
S56sOOIQmQkgQ6cTekSQzo9XXpfTxSxMTiq2tXJrPX6mHuHXr55zs9vr4qIxBigJVsFnrXq56WjnxODN6TScs2kVrKsRGKs0WbgoPBrcXNbd9roteJxzqIwM
W2qgncEySEbMvtEbuXHsZ7ha5W+3BFdTRc/lvvTbh0HH27e9InxKxGKFaeGnPnvs9cddIchSmGTFgomUlDOQxNS0f4xPmuZnzTRKMDaECCOmNVXDxHsPFRLe
DlKqsQQtP3zHaW3vPk4xQyrraegnz8zm5o7e86UPirJ8x+70ol0fXdBo4aotJNBFXF8VZqlBKF46NHlxxFwyIPfcq28twpb567Ye2m9fufc5yb3qD5/MNdar
WCvb0PyuodivjvKMwQ71xe16dVKYSkXUU3u101b4spHRPZ3Lu9YmKqiVCsPV64r+eu91UFXg8RPlN5VdmHwq7/IxWKzhGastlMxHdH5ncDXXVi8POhrhFUA+
bSsqJEuFPaHmfyKl43XwNh2GBs1o8Tr92Zr7fG+e373dFHdqoVzbUt5fdp3LwJnu40Z5leZ517Jy+VxG1XvDx5wi1Ek46sgl3PKPVGzcKkrtJe6i3iMN8L0c
VdEL9g6Jkjjj+4eGv63gm3QlUkiaFES1orSZkqKMi+F14su5jWCDqacdeGjjhdSsK18+ric1h4HXac4eQycp/T1hl1oKh8iIsdloKUQVVolHdf+iBLaS81+/
v7XWl7renrf8XbeeRF/H18p91bt++RmxCbxzzG8v5C3W1YVXcaHF9cMLU0jP6fq+dPem0b1+Zl00s3d6/t5uzaaz+YphjzzF1wvi1/EdLpJ1ntpVVo8nIHMd
Wqa4qiOLSVnYx/K0ldiD9W1zT5u2vs8Mu3imqfCYDqmkeKV8rqWoPkffx5TeVxbNEmU6TxZ6TMjwpd2zTyPU/ntL87E6ubl9/eTa2bM9qPCWVR4pZUp1RFP5
e80bxjwaB6HjbN1SSSKKwEDH0UGgrdwFTMnG+vm5h/IhCMUmD31ag2jHRDc/d2LLTaL9WEy73rwXGdrJldV+e/dAkm+xKC8D9qzMJJAkyQCi81t3nhW1vIqi
qqqaxjeuh93GqAhvPYezas1XToREHllkcMzJRn6aGlbg2XEYR7Iz8xz6flc3NQ8V6bf0yZkQyqIoTWjdZBHlsvxP4SVmRttMx88kuJaTwE2NLquQU1O5+U+T
+PePa34igh35g+fZ36/mbeSY2S/ZbmMqJjFu3K1D5M17FfEseM/jk5pT7N064V+vX21WRgPIPde6cI29sbxzJgcc7O7+a3ZvfbTIpfmDzw8tVGJ0WpF2CIcJ
CmFj+ZRnlMJASTXz3o39/PvjOg5R0s1ru2PmLHC3h29mM6rzI6KrPkW3baMTjTZC/x38x22NaXYVrlxaeZmN+b3Qdt29FB8oH/TZ9IFtg7tHnfnkxg+1876g
4+vOlvc/bP3uWxT0hjQmLFt7Tk+nnsVE1YEk7PlffKYltFKdY3DHYy7Ci0j+v8F53oTi/KftQ7OW3HP5fk7kTuNppri4s5M0PNhxie3W3vepRi36XvKpI+Zr
piwOmwjWT6+o5O9WY0IqOnf4Xb9XxBqtWhGvXalBzNV79t8+VPH3FT4359+nAlMUrva8/lSE0pr1W4L65Oq13HlKe95iZ1k5450ilOIKW+OWWUZRlF6LUfjx
Bw3YBmPRp/ENh5vHZbAjRBptJi42r2ueH9nkNDPzg53lJzmCPUE+Re45McwxjimG3ZBma6DR5UARsZyhoJKC/ZywGIMZIDYqJAyeWi9k1lIukccG8beBhloi
eauSGq+Lm/h722lKcThEhDI4hUiCkEKsi3DBrSljhQxpzyR41wciFv4L1yyDRZFC3TSyjGYTkOVOg9aKMDOEyjS6DEfBg9ohwmz0c1E/1TjslV7kRoVHJKVf
Fx7++fdPGzmUVh6J8Pj0b2RGLDjdJjT3KY69HpBwOyCbfSVxzQbp3RmWmN3XPZ4BRk9SzYeJtFksHcHwgCr6r6gClOSzrZ6dhi19On48lb8NOVNFyDk+0F79
0zHpz8HIdiYKcw7Qj8aQb19QLALIfSbR0EPKdlbIDsiofFwDQNPCjwjyIu4i+OKuxtohVGHbc8DRyZDzggbYDyWd8wias0QfsGw/UpwJZ+9h4h0IfMHCP1wk
BBEMBip7+B9ubPFnbzaUmIIjAZIeYoj4qVnuUzNx+5+dbiDefafSRycs35afeCHnofAeM4PiLlga8LU7IFJaZeIMZtevQdCWJ0lgda8F67mx7VaQM8NZYYI2
JRDzzOR98nEhaTMBjSX8yVlHYJkd7KfjDmYbchYk4jiXAS8ZWVCmwoXLRVhAsTRxZQPLsMIYrXNk+JC6ShptKJuYKxIkbEFHcZu5uQC7p5NmvjtyN7J7iIIz
1k97fV9a5GHAvklTlFmZVkAOjarsyEnNgkH74w5XXQgo3CijEw5oDEDAi9QRkRAbgiXAUxKiAPEVT2Ki6895wHEQzAAdRRHmKpqKr5FHUVXyKomQ62Jdw1PI
eclIMICkIonhBFeiEQ6LUYMROAo0YvWrLPUoSw5F4obPTlt7jDng4QwAq/Ca2QDWQgctpmdUsNTtayuotiNmsBYkxbGsX3ZRZZTpAqCYEoZoVUe4UxAcFWAo
JwlaIwmNrsAisNslBnFPB0bK+zJohR5InnFeUQDpgQehaFA7aINHoYhXDXngMDbEumI0VhEOZczZHphcqCPKNGu61g1ZLdrokDmnkt8bquuDflR5iNdKbcYL
eudziqzo8IBnkWVot9PmbR9i9Rb4STqAzwLYaVAzmQ2jtGkV381dnQiGmKMG0jGZjZvJaLbah4VTGHLjvzozwFjYhRh6LRgYQXMqQ/eKt14vldiGpSfk7U68
MOx2FxEFBqRWxm1Z8XMFoqGS+yC2c2aPogg/cZ2HVWYfpxbZabNaHICD0UAXENIK0LshqkF4Mldl+MZiaMgwZRrjtUYNL2phFrL44DlULSthxYRObVnmgvsJ
CypwDdWEJsAmH45k7h2ZWA9LDQ+YJnxwasw0NhFN1KRAFDYYKEI+EGAxrzJnvEhB8YVfezC5qGfBhwsS3c1rzAQWhhqGBNxds6t3G5llXbCbCs1zLtiObNcJ
rBBblFbBCDQge7QIRmWzTMViwFikRUiCs/NycIGAQBIWrF0YLNQIzLtbw6BxyH4dloK5/QFkR6fFXuuAJpminjIVENswJeirCmIwkRpjYP5msKV7nR6XnoX2
snQvR13F0HxfgFrnOe/AHXGRCMwnm+2t2KHrvrsNGc9nw72u9lEa/JVpgMpCjQp2yUpcnkDpAZaDgNHPi3cJIPOSzZ2dvawdT28FhlU6XCHrOJFtJfMEjy8D
JLZIwixg8vw0xqo7A9mN6UHTBxyDGGL4eIHYB7SUnpJpDhMMKoHAJPReSTvMBbAZCs0FjGUkR0fFQ4hqFWshi5EQQYqiJ9KU+ylj7Sg7OmcvZq/OlnCebOjG
hbxEblDExL+5TAq7wG93Fgup3M1NZryaVohATaIehnJ991o0YIITVMbPhHOiC+5qCZySZ3MSSyEmRYMcEEcMEOqNWWd2aY/tB6WWJmHHRgo3MREUYnqT3vne
0FEXyIBnGnmX0EbtRb0tVHgk80OqlNFWsXZmpqaRvWFv5+5Ntek2e56C329DO5AYlYebtbYYSTRjn0v00TB4tPW8YwkUiyLxl4ggtobFjJFal0xhSNFCo7rm
YU1faPcGgKFuCe/s4ewtChqd7q9rGvarIvjccWhRnRbqtH7TrRjJWV2Kn3rGR3bPNeLwzTZEMwSpgo+b850QFiyKsBQueCzesPI9C9WqKmjznlKyQwsVRapT
VN9BwQVECpDfPp8MKZAf7hf7ULAlB/173NdlaPPGnK+ejNB8HGPdfZDZXWlo2zPNRmrh7RXmUbOis0SLsyMHfcSXOdaTsBdoQ2ttCptHuHesram0QhJUtKGE
/OOq+/NsVo7SMjMBSbMeYeezEBsEO4gHEUpa1ulrNj6JlpnUXIyOnZ2BNkZb55zOMslc6FslK1rr3wD2et0pawsxSm2K9CSKQRpLZ1klMatOh0NBtheYTFQK
1AMEDTWjTcHaZCaTBhMyx5mj8DUmsoXZRGIOQy8jMLmshDUroMJ0qUQcDRs4IAXudnZox9wcnreTCvF4mrF0aAyzK0I2mTX7W+b1C83ecypm6maW8MYDfnAC
c5zpomiBoMipyvBzAhCA+96Hl5oTNzRIQ5wJHGOMa8yJAHjwU50ECjcEOSAJtFKONu8Ic+azMIcPdmjyGMgSKIfHf4F2mx063cZ2zvqVQqP4DAmDIDWL2z5c
LmtMCTIwkU7Z7vco1QpteX6BdqJ8prDYZqiZvF8CrayHO8JzzSAeCUU/GwJ6pYjbKR9hZNHbCh8KQqyift5aQdRxaF0iaEPWFMMKShFoc1EuNgbYTWqWDJNZ
mCrC51al3iS0K24PAxkJmK/OMDedPJ82+r4OiEPHW3dtQbwZKjrdMlq7dFEOqeYYY5OKpM6GTJST5mxeIiURcujaX72ZL6ud2bKmGWEKMFiwWTtlnAkY/mus
irpYAMMG2NfGvZSOmNnW/MmC68sxnccTaLcBJ1FQcqhmJAiKxgCKs5QMJEWamQXOkFAgetrF3UmRMg0bji6hLMwmxko92jqzWpdGQ4IcERsztuXub1ocpq8N
5ocuF0cHBjSDKYsPNNTWLNH3KpZRtDRDEMjDLiO3igWTJRQtQFO9gRIDQb7Fo7s7GXa0knfITVWaRYYgzqxAYqqCAPISsYO8WLmQDDADT0OLloEcrTj4wzPn
2YWayTdkw465e5VuBT/jw8ASqqQqro8Rx3MBV9LYTOn3vuy63fjPqBjUphISRYsWKCixYsWLFFEzgOwfgvXIo0mb+/ABYTnUsgpFkqAJtjkU3DdjvCX1ZVYh
IqtGUw0k2IoQCEOkkS5DephxBftWG12oXExot7qs2kgk7cqQXNClIhEihBzuXg3m9FArFYkh0KxEiCgIgyKpBixYiKMBEYKgDFYgqDFEYiCHGrHewH2CHhqt
4jNfJyfWtBthzVqByxFQUQDtqLJQjIUFey5MlZBGAsUWJBYLJzZ+mHz2GaNCIwYkGCxWMFERYIxigKjFYiLIpFnueYYLEZFEE9ZZjwWMCiypKUbGeX8Cr1so
w8DGw9hyTO5xTqQ2gcEZEnvhGJEWMGCiLFIsRYKKyRHgGqMWI0SgIwUaWlIWxRFRYsUjEWJIyYTlwTINsHaJB+awWTuIWzu6OB9Z0yLSmmiIMsuovVwyKuh3
UUYQWxYgzh4wUtDhV4Zmgc3k70xUHTdjhl6Ozmt6PvQc9s+FCEAceDW240wsZRs5kaGU3kjk3LVzxjcvMy4uuOj4cL+cwR1jaB+Gs5VdDGagibQiRqKmtoTT
nuROMMSxXOOCcgaytD3iFIuD4EvM2GDlhqB01WBmQcXHSwHbBQnmMrBRrgpQ2biVzGYsXRhQpmSH0NRB4zbmFJnF1lmKQoRHlHOfx+8m90XpN5MQOJFbKIud
9BWcnWbqOvJVzaJTFSWS2NuJDE0CgosPSaQ1m5ihjCsG0WCAyJuhZaFNWYIbmtiKNdFNGkjMWokK0Sm5SU1LCjFmrqZDMBY2SxglTWSGJg2iI0DQkPYGi6tI
dlqhnFlQiyGS8T71v54TIihsSvvvXG5sETc9bkmBoS5QwSQhiFE7uBQy0NCjYwbRL6+wBaDQ0lcw/V1nvKvf3M7TvKrGJymjKank+T5zG4UnUi48xiwmtKdh
z2hsuyCSMDRSw1Ggai08FaeO1YYEJBSnhDFC9W1LYzneNctltJrxZrzvBsXbbrdg0VkAPOaoL20Q0WHV3oTWoYWM1rNMikEoWCk0ZRYgQGhsSRjCBA5ivqSv
yNAKtxpRYgSxcWuxuWcFduXEVrHIKiTpkm9VOjzDgj79GwR3uGC6ozWjDvZx87aNO/aaTMCQhmNKyISUZlBr2ks4eCGbGykWWHRhFpFcDG2dkDKdt3RJjNer
F4axJXRpQVQmZCNM5QzPikUGGeqj32vrUQaew8a0RCobBLTcPD6jowGWM2okrFwjLujV3VHiGWPI9KsxLGszBrnwZBcc9vqSQnztj+xWTl9yI2zGClfhgIfL
Q+cuktRqAvHGeA11tTzjVmxmCKHuKWhGzYUZ57dX1OkuDJA6Gj8N/mQNkTMacq8Z1wUmu7Jgz407QUOWOOjyjW0Amnzo7hCpOopVXYEYN1Y6Sgd6hKHrVYYn
V7mqPUNmTJbTDLqEctlhVuZMmcBwMASXDEgM99dPPRfem/Trb4ThxGR74KzK098N3K6qgi0fDo6hUYxBwvGb2YNnhIVD8ZCpFEzER8iDkK3pLFJFAIic+ylf
DfrzbGPZsbIZQkVGPfzJZ6WFHUNdjbU8KgZF7zpF/cBdO0RnPygN+cKe3WmVFMHkSskNpRJPABXbglaDFsLPRFah4fP3R7V4eDWN68MFrd5DZo6rdNKtnZ1A
2PRXvTDEGVR6mR/dWFg5OZ7V9EVv4eWna7EaMCB43GyCxUcTtwiQ6Csywo/GWdBqXCIhT0GZDoQqFsG4QhlkBlzJoIMDpM+yGwq4V5SqMwWdYwNNMPaf39s0
K8Er7+mHO/Z+4baKHaPXOKOjyEiWguU9OeybnPYhsQRoL24UFilu+iBwpdDKFYQSdQgRfY90Og55QpQggWomkWQRJQXbhdUihicUC1asp2Ja8as0AcdGqZaI
e9h7ovBkaiWGnVb5BEQzBbCpaoHkoqG01YUSDCj40yKpbXVg9HnR11gutPfcm9Z7ww2yjKmbk6ZDw5aVkFIUz1HE8oFUnLz9EcngR50FzRCRd0CJWWSjsKck
JoMLQaQ5T8oLWdEj2XEBS94uu4cCw0GmKDDtBB2xD4Fol5NxtCIfIm5PDrhODox1eKPH3jBm1KS2xmG82sNkpmw3zfNBxI7eZZicOWGlqek15d3fPtCiKKtD
U3LIhn0RUmtnxI/md6pQyLxBIaNz5isq1fAo7dK8Mwz8Ky6PxA+cr3hwwHUbDpbvlxKnhk0nvl3RxbN11o5sW7iTXWPHxwLur0bU7SLv09fMnAJUsX3R+k7D
Pogz4d04bO5QePla8zxjnd626wCQZ8ONqsOUP5oZdO3otedZO0pA8YvmeM2Z5BnwyyoCoaGkBH8SQrPYsEn737Og8tPDs2mMozkwO4IfiZDD12aPg+FlFNMU
ZT7wcoUE+ipbJhWsNA7pe1ZKEy3I9HPEG1VD4kCQ8FRf+MR/4MFmIMyPz3ri4GTGFrzP5q1JtC26dOlDk5z+JygYMm3+MlRhDQyRowVwYI5nWR0bK87S6D9f
Rj70HDoO8nq4Wzq5urR12JQtVlSxSkxCps1WtqkEiMl7Xv8OGnPO7EJkgzc+iOcNBF1gkEOxwksa2UZzl98Go1jFQ84otTtydUAK+HYWuSAFdUwibzfc2sfE
P0HtIf6h/sNCHpE3GHk7N588cBogGTwpQv82CyFlNATswihgsTjUIv1YmSZiQyB+J+GAyZQgkWC8/ZkJz+YouirvRoiCyHEDcnpgEwWpW0WgOuUhdkQ7GZqn
OTmjuMrz3EA2jCSQZWyl5u/AdhBq54rPRvdUyjWuTKQZ7gk88sZ7R3x91HGksWueeGxgQzFEMMd87ihdC65vtpZVMmrtqQmEY0Yk8jOMDOFdzMk7rFEkhLua
LtUoupcJR3cN0zhuWxny9nOhUu/fLxVcFhdhmQ5LtZWvi9FMsRzzkQkaQrO88oQ9NjQ/DYaONigxEWRQXFZOk+85XZIY9YeZGy6GzQkkQ7OWaJTo+HCsdIm+
GkIm5k+OvL56Zz1Dq462PMVnVboNidDi+ngoo9NxM98GsEAGEUhFUBEQ6jAfT6kAC6Mfk4Hwt/ILRmKJhkkIx2zKQLYjI0EhxzVd9PsRwa2tjO0n59Bcj6Ol
9aAGUKD3jLUY2L01FjuEQKFlsbIdDYYSWAnIhjDY3VOTKi9fmfh3OdikIDBOyiM0Ba80zCznlpZOz6g2VDpE20VdOkU53UpqMg7M6OdnHLCDOeCyFod6o8Vw
nzIaMC6eG3CmBwNYiDjjKhQZNUI4ZXQ+xb1IzG5jVe6LS+Visyd7FS4ASXqGHBDUHM33XtdJxzJe0cgDWhkw7AcM2zm8QwgyoosXpKjkJQRiktPn30xkYEHI
EKimx10HNhoLVGFo9dS5TzOsCXZR8Ped4g0lR6pGqO01RTGMoiaTYnpuK0zvo0xnVLB9TBtnav8S85NHYA0HkBVLg9ng4Mnh6b77jm82MCECSSPhFGyKpUTy
Bz8388zZB1NQ3wFIV2YMYE0EF+C6ypzB+fC3sMVeLF8GssxgN7sS748MUZiWomSEkgSfvxR2wwwfA9UjQ2MNXdJWNJ1L9PECIzJo98NkrD7xlHhmceQOlzHE
WSJtkS0pokuWPXtFxkBfYmMlJvxuHjWMfODgYnHHhdnM5EihyipfDJCpDBjMMRHhrAlSpba4C6YJRybHRClxEYYxjzJ60vmj6GyxloQlfJ32eU706my4ukE9
RuTNQgckpkfAc8wYZbZhX6zAO3hIJbWeTE59Wi9CwTsGBDnOpAXFHloKrH485ETDtapWI5YXHVVUIZhsesLoO+88aZUoE+8HaASVuoKGebYOHlaSbsjtrKqO
zWx58kOA4wfpSjUTI0b+Ah52cE0a8nziuGtAyYd+F5VflojjykIn30ZWFs0Mg8xLO1VwcZDrNXPaXJG0Ynlou9+GWfEbSM31np7ZpKsZud0nF4fB2sd11oiq
rxt0DRz3zuzKOjISblJERRS2O0Eb7CXTcCB1ydLoVosqCzxFRQhgojdIIqprXmGvDst6VJ5Cs+yMwzq9soipM7MyCMXTKW6FxdYXWryiyxU1UKoYRCtq6Ei4
YX9mLVqEG8hypzE/Eu6IckL88OPh4y2GhrPxZhgckFxixdmPg2i2Qhw738vCdJB6ZnC3jCNRC9bY/TZfKN/WWqkDIUU6ocGxklTffe5g0jJTez2lQPx/Lk0t
+vtyN59Czwr5foX3i4o7iNszbDwaMnAoNdkBhiLowjLJH5jXDcklyr+bB8ujKEZBq74MmocDOBEhFZdmGfkhL5BKO0xDwGEFh7sxzojBvYhpwtGjFl1W17Zx
VvtE9ecllFZllMPPcxjY9Lwe0yy3mQ7x4d68x8EJMGiMMi7ZwRtu4EogpiKNW6iATd6g7Kurxq4iBgsqSUNyO8gZjKqqaqij2l5ZyBGhl+mCxdujOSjLCLK9
Cq5a01MVKGClBVwQNpjaM6IdIvnORqDwGRhrMObFB4OKOD4MFBWNSxRirFEYCIqzo656PJmHjO+IHvzkARPYkkNCi7oNIGASfTgwc0tbN9BXQOlNjOYTnRIb
GdxJYMOQVcqDxDCV62O5IVzk75unkVvhhtmy0A6WjhwqUqI3vKDI9zUeDgmfrZgfnqKjxNc+vXAbtiS+TEJ4MYjEFCZDCEwkK5jObF1SG4mNFRwIODm++ZaF
IXuFUDwZGtda8kI/1u3pJQMmmk2SSf8dv+LSGohqUteloPhFS0s9KFomjGFh/jAQwxbefvn0hBmPpDBcmBX3cqgCaEnbFxGAhYfwkIwZUoT6R4CJFhPBBdhW
MxKmWcjZctr50ttZY+Vy1/XGjq7PsYPCMMqpqqxQlrTWtRylDfyCmMsaw6WMLVQ8Ppc4yRu5hA2hxwTIcv4m9p4oK1PQifNEVqKrv4cgBDM/cqST7j3vlWeb
29tLp/OApNfj/aijPOhC7YAPN+Fh1JuQSX7wexB3oIxKuRfa5GNXe7ureKtAZYJRgDHRU+7gGbqC9qffHVvmdDtFm2xI71VDysfKWH7yMnwR5NBeGjRtCyxb
eR4GnA24bv1UhsJnaA4tAaagfNVjVueH3zRutxtrijDnuhZpTfcymyITV0/SctEaYkQ3qbdRXIuPg7hYeaR+0TvNfj9fKHGVSI2JkYHxmF+OOIGEeZCGgF6I
3D2eH7y+O0htbd15AtD2Ubi/e6s4/ZD7dueklkMTSur9pPD8fnN/j4pOynYt3L/B+zQMfDhz5ZnVc4XNjP97VvVbsAs6lyC/u4Z9U+2rBMFbPdU92NSggll9
IiLGrVucLFqd7QxuhebP7yN6MTzF2cYwe0HKF0d2xVkuBCPuuT7bfFktbUVs5u81dEVHO3ndnv97Bs2sdEXBjtklZ9SOWIz33C+5lBDkOWofic/P0P+wofoi
UkPT6C9cOMbmfHO/aCVqg/GI0g3hUfsCDYPIDCMpQZE/lKJKjs4pJB4BAklQ3U1fTty25rPrkE5OkCnKOBwQhNbdyalleQRrn3JiEBl9vYszesKQs6Xs71/y
F8PCck59kkIc/uW9ngzn6uKGE1LrPR29BIF/dmo9N4KfXNgobd2/72H+Bz44+LyKpV2/Ien2e0dGvS15OYx7c3jTUznBUzBIj1UoWOVbxGxbys6RtUHfeyPd
x8LNg8uaemTblKvsp95igq+/RtBKwuusfenk/s2/PeGt5VNy2PD3JJo3G9UahtyjD5O5G5dvYiflMNy+SZcdIFnZETq0k/E567sqMjaeiclEKUKCCCSiIa/d
5v7x2fnxp7j7Fr4jVdmmg+q/mKVHrt9BeD2+fl/D2qpLIh8fDP0eg5sRwYHBgQyE3kFOExFj0KlR8k7JnflrfamxfHY4+yAvuLvRqJg2Jkaca/R25iSGHTB4
gKAp27UrTD/d25ewjzF4AQh0wsu7vghvRDXHHzcvbVJMCPcCFSFWjner40OyRiK10Lk5NI0noGghANeuoZlGBSIi0U2FhaLlioYmirED3Kfcmw4JrOGiDGB4
O8s0chNKq5ZzVMEKs9CbtNo8+BgDPKXzJZhfkpdYfzbLeFW9Irtd5tG/kSK2RZovFxD11wyqDV0PiU+cPdsOdniNmUuHXtiqYYa1oxUzzBlXoIebz98Mznj2
7hnCCEKhCA8OKT3JqzEo1KJGDWU9HY3814Dl1TBHWBRwmgpmEBjqKCrCEOILYCx4LUijpsNJ9NBU1RHiPopd4PGh1CvoyAibyWUaIU9V3+gaED9eQOMx/wBS
WwdGNpttzaczUdkczSrbEYdzixaDWFkyM8DTTrgtLRmWNiKShRQ4IruemCAwOe9hdjaIoRT8Z4w8DIwQjN+muZRhTRXwyWDJ7BlStEgojtUgbEb2iYlamDot
UmXhJzvdZiqmBvJfVKHmU2Io/WU68kMUDh+ievpx0WaM4Q3/DKmK1hbBjHVEW3dFpXF0Iugs8EF7PvyvMYuuOC2sRc/KWC7byihktJQqnyBZAsfwELZQWkzc
6BpnOnhhbYz1aHxmxLJTQ7BS22cUFBCgD2QoBo7mtwwsOClEYsxOjxpqKneG6u0SvO4SsQ8kVLa2cLrSLEkCEqQJgxiFohMZDV/e5+786zpOth7nM6fh8vs1
Oe9L834rarmm/Ka3rE7zrUFKUpdUa1xb53lTsKMcp5M3rlXWKaurPGOVntFmkyppkeGdniizFbvXsuQw3l7de/kaKnDCHte9mhd7J5xUonl+Z8TaKly1OX0I
KMspoEYRsERRnFFBlfHZg8Clr0cMNMzvb4cKIHDApSHzDaoTSAsPZuXGXMnxFNaDhwybLlXqplcn3PzNsyb6vJhsZ2HKFaGSn3nBGYNOmjqfUuTM3bM8POti
XfN/JVMzZ2xH0lIaeDvRDw39nRhFiGjOg4MBOXyYvggqchYLQobKH58CaFR+Hw64RQ8H5y8jN6Og5CSwDjZ44KkG1tkFRQZ5TXJ97stR74vHXA6fT2aLEERV
FJXmws1KhZnQaDRJMknGiEIFLNqNolQupqwiaBE0VMHmDDSQuuUj7rSyKb8lEYIHZtkz1rQDZLgWWd2ryfHvvt50hyMBkkhMnFCHVlAGYqEqpIVgBbQgos+M
N967O9/jv1vJvtp697Zqqqqt/M/4/6uP7gP7w7/RwfgO/2n9/H1wfu4LgUB+CUH+w6ARU/H+Eogv6IjGH76ZQFfuKHECQ/ZY1Cp/A/kYf5fy86eoXDafZ/Eo
NLOSlqh4JSp/KTO5aPCn8i+6w7GVKPlrwRWgiNBIQSSmLCKyDBSpUkhhT8Ml/KU2UJYiJPrBiAczZsPtFGKZotW4zcEUEaJVF2ycIxjqQZzvNcfFiyAkcfdc
JeeTTucsVmDQgyYIgkRGJEQVRVQ1PCw3o6XBr5jz5jfhjmGQqwDBQdQwxYzRFeSBY7ZD2FAzl6HTSyGt6xhbbJpPs0TXVBYj9oYqF90yFGHqQ6P1wQ513awz
FWg5UMCxx0ZNaRk1opxbPALFeCLkwHFAyp8z4tnRk0M6TByEJCj1hBZ2U7l4mzsQ9N9KjQLBhi1R5m++vX1y4DDhZUYosET0wU/GQLBw2Ew/uN99xbM8Y2wG
Q5CKHe1L2E84atQkHxO1kDzGjth+b5wfVBJY+rVdmZthQ0swj9DvkTNLc8fIhBHhfUCfaBcCAHZG6s5mXSSK4MGd5apb2gTNNDs8xULwFnIf2RkH+cEqHXht
7xuDOHFhVguefXQxz7wNHHtYJOjRraWSJ4RZFRkA4RghRBkQSf30iAY+ut8bw+0c4vxnmhkTYntjR8kieOqd/vNl4o4hxBfrgKqwNQoXxKygtu0y5n9853qH
Lw/w6AyKM5664NssM6MhLOPbBtoo/Mhg7Ht2Egn9MRkFBGDH+2sVFEU/AzQATWdjzbZ9p9pWLFU2BMXeXIQOESCuwqRcDxwa/wMesFKH13XGZ0MkjNfXxt9p
Wnx4MDkTEyMeLiOViCKKf1ysXdrTjruOEWuIkj04hPJRToqSnSsH2UeLP7JHHdVnu+Xqfh/meBJ/A7s+PtqrGCnJSoqv1OG5TL+ZA57YPRs0IjGlrHlqxMGG
TwwYvQ1PvNGzeV/Hyc961c1HJ8p8p9+Bxod5h0Gnqd9Y5hq92bQZsxtPoXxF6vLSSRNiB22iOC93nQY1Y61PFooVIY+MWg+WHpyjABiVmtCkduIQyBCKjna9
g2eVd3b4J5o64IHsNGTM5zk4ImOIF606jsZB5ZIT7wbCptpDSVSvJzXL7IhjSNxCMZGb3ikbGV1myiE7uYMto0Q1YrRSbdpnbWDCsW5izVbDS/rGvSTFvOHD
YgQzMSXsRDgjQ5aCxURoZGGqazUbAheGGI0ayTgx+bM6ylUqKIWE4sJxjZ9hKo2t5EMRFQiAjRDtFB+EWRY4hWGrsIi5FWoGOYQOYlbA1gzytlhsC5aAdwP5
hqqWGH8BhoayDZDVGkkGtMSsTXRwGag6kWCYSxQY26O8hKvT8YTGExUvPYcmkX51emkb5d7RRIYhSb45sQSFUiOAoM37guD/owZV0qrRIvauK35ZYBhV1KqT
wfI4lEoSLicTBqSxLB9zLczYhCLpXT1MXQ6hzEiVKqsw3eNWQwjqsK1Nr+Y0l+jVwjTBgFZKybPOOMZUDAwwcO2G30ebFOYfdw5bshs61T1THEYz8TcLvGjm
NIX40P4wXnRssZoEIIdAciwEoymVV/RECvpXqzN9ecCY/QX53NjLJpcphk9FGAwhx15QzMRAY2XI97Z01xrS5UpmpE2zumeqmV91k1c3IRGDhy5xvYOqfaeH
zi/825P7YRfps7AFBVgMO1jAzi1GGIAM+eexER57JM0d3VtNpKBoyMlE7APnFO6dnEEL1tkasRUNOKAydVNvLYZmJZ7KGaoVDQ6K6wHUAwZ2O7FpVKAYwdtU
ktYkoJVKmtdfpfGVjj8eDoZwXl53AtHjee4940UbXMhFsUHVZJARjmMubwosuPJlmt3WglNam20WfRYsoqYd21WBV5CP6m3yjPo4PmYACch5NQ8h1BNy10qi
Y3oFZecFA6qopfUGl/a89/lDXecT29WOI/nlMmOfK2ui9Q/o94SzXb8+c/zB2dq8AoKqiIqMxkOokgZDQiIoqIQskmkkMRqIlwFcRVA/IIi5IKPJuZPsyfww
XLBYLBYLBYLBYNvJoysHo2RpAETLBgQTqJ5gcWAIPTAS4Cvw86s9RTq1CBv6MZgRiAUMkoXjYi0aQcLfXHW8pmJJ2IJrYuhVjPU1lbJQHndFjBlwgol3XIIv
n2RmWQwTR43Y2DmpL6K7uwO23bp05F354f4srQ1lrC88BLm97u6UtWk6tzOZFXq8+Ycun10HMfVXBZ4xJrc5pgtZitG36wnp4Yx15jw7woB7mNu4zxqdhLLH
bCS7l2mIaZf3RqIwSKQKhCFNpCVhOP6LMd7Mm9LiaHVmpKVRNIWmkxmhGMQljiLZj0RyiypglPWgNZzJIEtsJBSA2kJ5aG7xS7oCQLwIN3iyyoUiFkUS6SkC
QWEjJVAm6KsLZQMIRI0ZcslmjnlB2eFIaVZ+yfaBoMxXqiZLB0DAgAxDY/oIj9JKLxrqD/V9tckRbT33mhWJYGaejiqSDwxtdSMjCO+68Y5RkfABIPIkMZzH
BOjqgadMKw91Xu3tM5W1ud5daJmWKepIbw2aDVheRRVup521YvAPuJ2QPuDGA9w1cH/Ya4If64w9B6sn9OgUQUJHUZ++goCG3E8psNSk8AC+3Dv+b2uA0qbf
R+yVF+Mk/sbztbNLWyyhjTOatd4HVGRK2RVDfKhkRoqUzm1TIlqKjaRt9wTwjIfrDEFYyLp+uDPDXjjYU4w0KUWFcqFUzQyKosg5BYD0n8DrtbR02Gan9PRk
p5aT+ylQYCIRGEnjJWcMH8cwEHGARSpFJjPY/2IU/o/sxvBAiZn1694fAiExhfb1MBBYJvijYcT1O6IidiIUvIYWI9cFmz6AJsT+hDcc0QOCEnceEqkrJd8B
qDf63PsdZZuMkmlGTrQHzz1CoKOihTlVViqiqQQEFXfv7rYcRIC6tgfOJ3+3XNXE9jNyQWAxkQQihP5SyQT+Ukqgka0kYCQGbYSTSB/B+GqAUQQNREuEjPFp
Xg+FK/F8K3h9kRTubZI4NzoszbfCHzap8n1g4N2RgiMQ7KE7hAwae0oJg2DApPeNGywvSURzWARSY+hvQZ7NJe7xzXMIM8VYigogqMaeg56aERQw001STzKg
x0PzCsgaXlMkwFgQ8mqJSekSEUwZw+QyZV6iGdTLU6Cyrn2HCcH3+uFOrklCsY/qKVEKghRAD4ee+cY5SKIk+nxQ3QofRiqEISEIZlBU3+BGwBS0IBRozqkh
0MgBsP1vpNppYRjGQgSB+BN8cY0TBFZk4JPsSGwIyf2P8ZW2qLbSOlauVoDycjHVi/cFdy+D6H9GTnrqziMhZBqLTHJ4bn17/h9H7b7yIT7KX9ciFBAiRixB
T+nYGAIFps/mQ/snDJwgoIIjBBIgkd8Uf75NVhxYoIKKKjEVFFRTeb7oU9je7TloI7/wSI2K61agkYKIF9Yy9sihFBVPyol3qiX8pbyzetwtUlnRyjKXoj2J
VJUklJoT8vveWgIHIojgUJZY0AFL/pGundEXKAhz4kugnXovrukb5oc832bnNA9GSJgKAxERERZGqbnT19k45HqgwTaDBKgwTBDoSeuqeIWfSEpf4qPx/MBa
4kWKCfBgCECd7b+e3387+4SHJ8MU/FIPY7XjAdYyIGTXR9ct6iSKiirEVVFO+P48nnJZCzZvZ6zBDUUdPUNQo5RF1UtW8BhTInR+B0g/Ph9Qn02VZyx3MiEG
mNgAdjIMBf8NGEAEVgQ6EkP3s7Z72Gwh18sm8/QGX+fnYoeWbVHSVVURUVJgDj2hdiOiBWeFBpgnBGslF27gh+6Cob4KQhsSAgkhsSG2QO0j+1EAUNIQttIF
gaPK/cb1CyoYs8MHp2VdblHAdG3vAHfI9J3FM4GlClDUBOsAZvX3saPFNiwkU2JVQpBIQHBScHeF8e8hajtAhC4VHYIOCD4WaDUCHRlZGQceEK0HEAMp28VT
YG4gaCRDNciMHdZdlh16zkmybPKArGQsTTHbsBsyZtBIDcIoYUgxirNxUkAXCnZANoMMgLUcYMMyNwPvLpnO5s0l02afPwO5kPXyVWF12XgPtTqt2qq3vpzh
gcjIt/Cz0e/WGMe1nhnT4kFJWKNE330UFXNnIWJ2LTAMNDZY1vvJYwIsYZgUyMyHZDk9M77cWddHIxZ2gQvGzUwWCCGqwGLN70Hz1swndAcEKJcUOXB1MEIi
kgl45w33fev55lVtreePTXYLGwubaB5l0OJu3MCQZba2zMyA/RXCGgj0HCyi1k6VjErYs93ysipATjVOvA3z6DzjWp64dtpaiq0aT9aE0OMK9kmejNrlXke8
j8HlzDwI6V6hRrJWoMLoWtD9Lod5Q5SBlkgFMpZiVjBZaAyXEdtBbwbcEhogSqfQqkyRUzEQCur98MkcYNyDRvIZnfLyZYKCGYO6QxiUVajBUSIge7iyQzgA
mHYv5OsdqvEgIJzudEqbnOzDQBq6swuCakmArLBAqJDHYYqdKFzFPHfVrcjQq6JO3MZybbAp0VRr2THwQww1lbUOjcDJBEDrb04dyOJrkLnCt3K7FqcW6Ed+
w5svwEuHr9BvoCIqi7JhkJgtIEGTIVPArsqRZd68qxTyYl3USzdFdqFbRLGhFaE4nt64kDUq5XzWR6h90jgrD0qN9d6zRoiOILhdtu/jkWCgfG6u2yfAyM+c
Hr71vlGWHjVqoVvOiGcWVTIdFKj4wjwBDC+N0HWBtJB81hDNNRoM2BUIEM1rFTWe5OTuMiSsCbTJrcvbZjpMvu+i4dkccGggKVBHrjfgYeKKq7hhDCfBsHVC
ibv5vUmF5sxrNnIRTlIdRDMGLkhAjSESCx7ZmSaQPxCYGmIlkZuhLO7OqSUMGQ3SI4ZDCJJhaG0Pl0abmjN60Wka6Iic+HAyy+NODKCMgwU5hK4osC5iKVA8
QSERQgRBYEVoBDCCRxg30OV8pruqq3m87DO8O2aDuWz4pkuY8wboZKGdCks9INO/la0K4NY3TDipBYkgqUKlqwSbOeIRhjNUbr3wOFrwbr2OZ1w761/icAIq
bBrHlWLwdNkrwQ+UfACVhBYQfgtQdfLezkvkwz45x07Bt7ULTmiy5Y09Uun9G2NH/lDemLMCE2QaNu7qXpz0lH4O0kkIyQiR/Ppf9f9f9f9L/pj/t0G/ZP4J
4l0D1Mgfv+JNH2afn8CzJgbcmxg2dN4LHy1hXsPhqSQfauxYeViwsNoqGmY1/jGNHdkhrWVaFbFTlC96ZoP8xzpBvB0L1wZypi8WjJ/nHa+7ViQhzmJ2Mjao
Gg6XwLWbEmZxhUoQyKjs08Cp51/JxdiGNTC3p6Psw96JsOYucRjyK25C9eJcMz2gbSj7K5ONHnnqnwEOBhudjgOsskaE5KMUQdGJatjKACOADIHC1JBi0G9w
QIUIiIjBVHxEpRBkiyRJGJGQ6pKB0WFRkRdEQbRYokv1dO0np4eMHRnMvB9pCq4aw4XuCNsQ2u4klikERAUJ/tCG4mRKUBKFecX9QOcT3p0PU6mJFZECj5SN
9CekS0BX3i++/gCKnhx1rnVKY3dUUrrna+j3857NagZNefE4smhhGhzGKLMujtfKt0jUFLhi0mr33nt7VqFYDAIst1HrQwQ0IcSsMztjToTHFhHZyZrvmVl8
NcTZQXVrKMV8O71nXnm1xIwViB5I0EXrdQvw7TNd6quLU0cOzzRDDOOzT+zPOnD6jQikIQ63AoHQzioVcFXokvPd0GtrPON7HcOFQsjUTJNx7hnHR4bGx+94
8H7zqKgz21gO7FSDfTNootFLGNeCIgsfNnuzs6wsUozaKk1IQXEda+LUzCuYDE1Xa6SXMtfqH4VJFg0SdM4xdWrkwkrmB4SQkkJJCSUtats5A0R3Az26YKdx
krTDuxIhh2r35Auk+GkFh4CB2xgJFBjE9z/UWL/wE/ys/5gn/A/3EP8UyG/7CRKCiwbA/oQT/in+ZRuWFglocn8A8Q/8wyUBkH/eJX/YHoMHYh2B8D+ofpDQ
Gk+g+0fgdhhC6yr/RD4BkUwGgShPh/7eh4GUN6hYg+h+9CocD/7Bc2dAuwaD/5Jg/+iAeXkP/XFxB//F3JFOFCQIYyk0wA==
""")


lookahead = kit("agents.lookahead_agent").lookahead


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    return int(lookahead(obs, config))
