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


kit = install("_cxkit_e8dbdf2a28561944", {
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
    board, mark = board_and_mark(obs, rules)
    evaluation = evaluation.for_play(rules, rules.cells - board.count(0), mark - 1)
    search = searcher(rules, clock.can_compile() or is_ready(rules, evaluation), evaluation)
    if depth is None and nodes is None and seconds is None:
        work = DEFAULT_NODES if search.board.native else DEFAULT_NODES_INTERPRETED
        nodes = work // evaluation.node_cost(rules)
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
from dataclasses import dataclass, replace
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
OWN_WEIGHT, OTHER_WEIGHT = 1.25, 0.85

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


def with_contempt(rows: NDArray[np.int16], side: int) -> NDArray[np.int16]:
    """The accumulator's rows, with one side's patterns counting for more and the other's for less.

    An even-handed search blocks every line when it is behind, and so draws with weaker players.
    """
    scales = np.ones((FEATURES, 1))
    scales[FIRST_FEATURE:MOVE_FEATURES] = OTHER_WEIGHT
    scales[FIRST_FEATURE + side : MOVE_FEATURES : 2] = OWN_WEIGHT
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
QlpoOTFBWSZTWVTfyTkBltR/gH//BRBQZ3/wiAAACr/v/2phKfwAAAO9o6vfQJKTsZ9Pp9eoX1ttmDor6e6Du+97iR9l973nw33eE13CXbvqbV577AXjzsnv
u92el2p63prRhVQKhT2brTtG+xXe++Lvc097B8J77ZeiNB9uPfPe9E9t9m99fNuPj7zuFgvh7NsNaqXtdx7feT07fe3r16+vZdz13aqV75p2venjecXrI9Vu
7uvTcuddtl3Lnu3e7U9n3Zrpve6t8AffeeAAD0A9c1u+7h292lr1lT673t2+2qqdZsO7jnyPo968V0A7u2BmZzsHYPpnxF7O27z3efL1776r4eE1vXjlpmtM
hWb4PSgTcSlN7kvfRu++XTgVKtAU2hWAC7AND6eiQUAAHoAB6GlAA6Hr1djyNsAe9umXIAdAOtA0Huw07s0oAAHjvcAtgAVQD12dtwaBSh0Cs+ze+cLue8zm
b7NTrnvnve965w++40O27329eBVm1ptMD4+Pe9LT1G0CSQDsq4vfe9fIet987ukzLm0vlKYRam3vfV4+3h3ZQYX06N7d2vb56WQz6uc269773zvo+fajFDVh
aSjde+idE8e+d0AOfX13Xt7eT2vmdJPsbMrVPeu758vdu6xnvva2+1vV9t7b5fdoaPTEulYfbB09avvt09H2+713vveuVQlr17x6+x0NdRV4z6b1rI9adq0D
ZFdgVlzHvXbiq9Lqjb3H3z51uzquebSn0+7PksWye2gffGvb77L7N77m7W++ei9sq7mzVu3WJIa333cqIsUE9tvr1ymi7dtrSNCgHLQ26l3Ytz3mvGBqe2bu
W12AUUcV13GL6+uGw5Fp3e+hqn32fXpVtqy6DcmdtzfKnbtz07qtlPVdKpEtmqVi2yD6Bu9w72HevdcXe7ne9zvR0c9ZdjOUL3ZrZlmundn1uH10Q+N7fe9H
y9uud7H3yY+tHa3d32xe3SM7Go5tffd9Q+ny4N4SmiAAiIoFRDQ0GQaANAAJTERNBRKaFQNBoAAAaAAEmUpCQJqKjAAAAAAAAJPVSIIJpJT1RgAAAAAANBEi
EBNERCSn5TTJtU8DUjDQRmp5qgkIgQJJSqAAAAAAAA/0Vf0f7Kt/h/wba/t63VCYZNSykymzLJKVkkwhaU2NrKbDJiM2U1WlLFKRpKiyRtk2NMTQpZJmypEw
ktmVo20FqQIqRKNkpaM1GaSGRaSEYGVo2yLI1EJGJKkqya0VRbbRRtpNZjKZqIyRVJMtiNMo2LRtUzWTM2NajWU21FFgrIrNQlFJsI0SpKk0FVi0ZpaTNZUZ
UxsimyUw1SbSlKZpaZqlJMhaqWWv77VyVFxa/7U2upjWXVy3JmjZlAMasaVFlkGm1WZV3tSuTYrJk0SltlKsVtNltirJtojRpTNSwmmatkymzNG1m020lpKs
0ZtaNo0WosopbSRqTZRkYtTZpJaWSjVRrTUtJGlRpWitWyVtrls23KbVSpZSSkyprMqxa0sOBBNtiAE1jIbYIMQQICRX+JBRYn8YwYf8Y0RhKkuRf70P+Dql
NSls1NtltK2azNf0V/1/6ydH8g/0A/ih/mh/oED+aFB/3MhChP+/398whJJn+QazrVcingkRgQCJ/nUYgfx/eB/IPQfohQf9kf4fww/X77rIZdG8Cg/f/0Cw
P+gWJezzgccp/4iNGwbYYCv+rH3Icb1sAIgP/An9Qn7yg+KCKplDT7+GBQRVL2EhGCf/npPxwKSNSJNJE0MmAuaR8EoqIDV6BZvBietVlVw3p7FJvfJGKJxm
mdFKzIHQHCgyRUMhEDIUyH7c0bbMOx1DA3AYjhC1YNG4PvVvetEwBJCJ54cuq44KaYDsiawQ6w7NFHMXAvktNu5NxE43lmtYFnat/w1gcEIBG5zTpdSFyQzg
dk1NMII8LNJKMvo1hn+wqNf6Pzdms8Ksu16GYYy6r7T7BvZuTxUedVOi53oxbx4BYmJVBgejEIZhAIyEOBmxGLIIxA123lVsPqZg+UBYrkQmGRx9C1EM4WQG
THWLTJCUpGfDKZp2y5Z5hqDEHmWXoIYasQJD3wQ+DdGIEhI1dPDOiiZUo0zUiWw2QKVrOjOTNhw7IKDOiiHR0Qy8mN5601p6HW93h0YKM3bDiNgoFu2dRkHS
MF3LGw3ghvbwse8ndtflhq9rOAXUosJrIspWkPsGIkGeFLPhujRFzVqnGU8zYzwLJmU0ZobIg9aInxZMFwDBwkDiJRkscL0RpwDkyJQQbNxxsoGOuAcGIq9k
FzbRCw0WcyziZ3CCZAg/mOdbSVPWUmJJiaSh2X8aMKzZo5WXSQkiO0IXQLsZzLEENNV6cLEWYSLKGOBY0jgDDJgoHvs9xrWCGcWL0yWjTUGLgzTIUUZDWF7c
RzV8Pxskb6yib2xyLIcigSZ/CH0ZJ0xReGQz9A09aOV8aL20vn2zI4n00H28FJbYUUG6NPqyCxpnNmFX3nhoNhxfn1R8VcuiNcGN9y9fA/V18xzlu16QY1h2
Y5Xx0Hd2ikPYz5nO23505UlVVX8xc7sCukCubmPC1jyBp02zpht/PczZAVwD5JjDkJIbPLQGVXRuCFxAZMjGNNt26F61fhspZBo2FsnvBXHQZTEqYdt1R420
0tCkHSXgyRkOHR94Y9PdqVFmNjrETr4l4C9ZlmbPtBW6TxZTjt2GiFjMq9mVFGbyWphpTJG2acNTcvHjNLMzB45iVjeQ2zd5lYt7Zl3tXoNpzELRqXNacNIh
dsVYDvdwiaSSWtXdLaX5oLIPBMhgzojtIwh1ZhkyYMGSCNDY0j1gWLgM0O2mghmCWsSKQTKUbZsLIGKaBlQiFmVmYC8NttIYmhnXtBQsSUmslk75ehHWtOsg
n5tpJPCTcdHhwQifUfe/m6Bs1ZCCeG6oWQJVCNHBQq0sTslYgtfDNGjUPnG76s2Lz438M4gKDmmk6ZTpjGUnhou7Myje9lzA0TGbHJDWqvEzCjH68QkP7PQL
3zHVXviw9C/CKwgpknDTSBIkKKVo+UNsBIBEc6aZFSSM6gHgmfEGQ/l0fCOMwc84jm/Ov44ca0sr/B6ZCJbGfWSwL5VhQcs6dlj+0a2dF4NTlm5nWs6zQxvL
lvGwbFmBRdn+63tDeWZhW3ahSvYcHYF2fkvzGdaxO1roDtgvj934XRFpYPMAoZZEgvEGZrC7EinIo86RZRFM6ljI+WbElJGjWgHEZDGP2MD88FcIY603sa4N
QbCLWr/G9jr2gRlgbJ+GzIdWaiyZ5oKKEvesmixfDVtRMY2+4KOaKE0jPr/YnriWBQ4VDGEu02VHCp0TWGg6ODxMNSxCkloTGkNK2tno3rv6DRbOeebsD3Db
b6LF2MRwe1D9pY9qzoeLtzk6K4/Zz4ZOw6H8SAxnxwPr9U9yPiO+EEvOrpZGi0XUX2rRjCwNqEmGT0S/Lv0+ZGEA9SR0xn3hfHZgNiEMZh8zuj7D12382CXH
LRcwqVw7u5gl2lQQhGDZQHpBmJGGkmfINBYjXV1hs8TprhPNgd9mbPMD1GE7ZYx7Lh3isnZrtAdWNKLigLh2cOXrQQLro39taHDTOpDswsmBAY2IYzYDMvB2
O7qCLOyRpF6C6O78XX6aDQ2bJwVZYHJb+6nV358Z0JB2Z+5s0QXo778B+cMQEuR7Cucno30eziDJhHhqs2ZmT4O2jjX4NiwGjpLeQOmMaVIhEJbzV4vN4url
eZXaBBISEoJkjrY2TNXahhBfExyGKK5eroYCr397avvZ4g7HGKDGLBer44ZgmUEA/PxgZkWaQ+wpeprYUvhGr12BlAwufcw0t8OFsMmEM4YOGSoOcR4vTqfQ
dznq4I5wvJvsvYzRQyuGyDfmfdJMnNdq3ub4XaXuTDUSETF8d4YP1M9txUs9OpReK7uhJWzMyp4FTtMujR6X5YGCjo7jjndDfXMgja5tjYcMnHkMc6IusHwd
xQe9hR4UYbYng5k0i6ixLJ5FPQhNVRQMSwfiH6+yfjoabwaZngWxudUl30nl+DCQkJEj6OD3ohAo6bCmVRGH74MRdkhJnJipWj33h66dfbKXwUYBvUBCDQ/g
w4Iw4bCB+mxmAdjGUxLCQkCIQex4xDvfw8A9I9lUH4H7P3833linQfR+RYiHIlSKrsM404EjGSkyl6DQWs4xTuGNLN4JozlCScRQzJ2APqjs2CbOmNODbY78
e4vScMyjtAcMPSVeJhs7tGzUGMY0ymm25IAiJtoIOoL8sHPBfvZ38eDoPnqvX6r1fvgAHj2efXcevPJJ1e7v9XS2FNqYoky36rru+89S3X1bl+d6/Unz8Tnv
nO+IiIiIAAAAD6r9bl+rnxeb7/Pu+fU5fN53L7EPK+3ZQ1kz2XZbDhndllnd0IYGwCCwgEgtQacQzAseYUPVAhnkxnxkRZQukhIdVWeMVIuY6lYIYMkYmIcG
3hqjmgpsydeCwczzci84gwgNGVLmG6BK9bIJJrY053EptUQave6kcpxQ0kMhNMzqB3H5fM40p2I1AEW3Ik1Y0/JFMqWB4lBcc4u52UFqU+kFmpSXIxilLbxS
s81ZqiO9SojBDsxi6fyyl6MDqVURR8Sw3jMPHo6shoVGGtQOebAlfkhDOtWZrRUpKRinkDz2Puq0WO+xtmzsw3DEKd2tWs9sH1MgYMvAsvl7hyOt2QdIgaxO
bwRc0yG9mtsHqEk76uh2bb14JCyIPwBw22WGCfKJ35D67viqic26X7QUkmXFU1EEhQVSSQljpbAGzBi/J7mRW6KonRgdFFOC1cc1ceb740yTdwYapWcHI2tZ
bYjI9RYdZ7Qk9wiz5xczQhZ7Lc5izcZ2mxneqHSuZ1fXAgY153Fr9O7NF4xvcGbOYLXcOzUH3gF0rLOGd4kkkkmlD8Ch0mqDhPxjc6FbJ8nOubnlVDJTgjW4
tkgg1TkpBQZMEPO7ezPCPuGgkGELoLitGDybhKBuIjbSRHPYkpUO3EQa/c8zgyrexrVFiyP106RbtQSAaojedzvO3Ro2rTWo9HRxU2cOdLQ7XuOUCNsjbdom
mbQlWI1+dFnVzLFG0Sjhhlnr948PDsdKjFiEg63XCju7o4zxe5Svcek+u9niL7BhH0NY0NuanGfg8asKVsae9S71InUG3K3Vx2pRrGldKscVOUmnnd2WKhmD
qEkgRkVNRxjaHHKp9DS+wb3oMFcxeyEbw0miCpJA1JKqKJiYnGSe57+e9+fnea8rttt0tEsywIrbFiXXjEtmdcl2TNvReXKZJ1LKs683OSSrRukp6ct0qWaS
VFUycRMAlvNURWDIdY4PCEIdlEDQWFiByR6Ie4qxhkyaWvnwtX0t4xQv1fl43z+qtRShsycZxrRqJDT5HMUqrYJ3uWnBhYNX6bOkyT2FozN7XajTnNbMHM3o
Zvl1N1QxSj6qBnLzGZ8SlhnJWsxu6RCNyxcxWtmtBwoanzlLEDm8tRKqLDACIFMfZYuD3sXNDb4WOdyJLriURrKRjjwOQshJ4xLeYl1+O9b25fuL10b5UybN
FQNcdHZ5nm83vsi0DkGUPXnMVB0VLbvY5Y6RYVtkFQDfTEzXJUDk549fpLvxzLX5UtKVX1fAwzz9V+An2HejgZGRftgZ0TMQVVDBUMHbMle0W4VAeywGke87
OLi9FgsLRatVSIZjLWKNmDAWtFmjOjWlpa1o0aNazi73JhtUYGBe5cvWKbs1a0W09SoXDeC2zhe4/Xn7s+qvJ7XZAY58ofKrHJSD3apsNZulilr3lMQ5UwXe
pxNq+LxWpWQRkkdId3kXYkGlo9D4uYaz60dN4EQOjs1R00kXqHT1+rW5q8oHuvgygsYAxiGNCEIQZ41EmbV2Vay53UtTGvCIhs91woTahDgQc7GShiAnmobE
zNQkK+rdHdy4InqiZ2BsJB8ChTmCNkCDATkhghtxxrHiaDwCPBDInBojGIyIgxjFter7wkCj18GLQ6oUqZ889xUnu8LB62lE1KoYyq+XsScsAY/AhKIjmBIE
moZ1SOs0V3m0TncSvdV5wtObgFEi4xFvXIBgGdQYfsCVhv8EQuaEX2S0fMJ124CppLI4j1ixQc8+/Z2imUxo7lQHDuhw1PW8hg7Mq1CWi9asOOroNLbeApmD
BR6Q++M4nhoM8jq6F8zhUX7uG5Z5czOmLvuJYwNxDY2dd98nL6nbcswOlq8b7kMcGle5SrPU5h97mb0ybRu8xwXiuw7omvEhEnwuYM69ny1h2d75DRh577+m
dZ8qes4HwuhZIGnShMVozpoSTYwVfojzJuzemWfDbd5mnmBoxiEFRDGAa1FgDdN7ayj5esf3Hf6UujTE2Qx0qR9U8HkaO5KFCIphppep63FlvYZPE6Hd++9e
Vk8b+HAQOyIuHIbwW7i6bslAzbJ+d26l2c3myzeADiswXVCw1Cn8LOrPIKkMQzXYs8TjE5J+m05juBHXHD6M6NPV0bRo1lH1Joy2Z1bhJWCE860IvEN0CD0Z
1V5KfrOzBh8QgQKaAswpGEqrswGeX3+Mh5slUdaHUwXi51fVE5FlmkdFH1hsd9X1ebWbMmxXWjB1AwtdPZEdzstJJLMYN2VraKTN0USEQzM6rXFBmDV0sYLk
3wrkJ1h6am/s6515c1nb55mbzZ3QrovIVMWVHrk2LLxe2bFC3gtdApDEGlQsdlZ1vePWIyzDt7W01pDW1XFJuX6lh2u0p1ddHRulUqodch0whnojwW2E2MiW
WcYu78oRlpHTvet2ZYdMyw7awxHzCgY2X5Qj3taHWtHtb6hZkIJ7BgZtExHh5Aa6tH4PjjCmNI0nwbYTSc57j7cwejs2HvU0T3K3n51wwZYCYg3TGWJeWszA
wah20kZaEaDORD6dlMlxXItrfYUYsdWu0PCPnW9HRwDhYuN6zQHpzl2e+DSymM0MkY2GxxMNZiNbujtvPRJvusWAgXC0QK66nkkkknt3d3gUbRYiqioonfdP
tW32oAeouF4MLEqKO1mexOJiFE6QI554J72LWwir1XvrNoN6OCOmxEGFhZZO1RhKOEhWFMNB1tGCN1lEmvC7u63ZHcANIHSr1S3ex2wZpc6b1hK8zPIMWsvb
9W4Kt1CtRhYtMNRtjIea27M7EZEwMFZixeSlhc6HA2LtutYDODYfbZVoyuvDz3le14ez5dxhkJlQB4zdo4wI+mZ71IxUZeWKhg+tUu+8BZvJ4tCbBtLxhxoN
jDHOhzlre9tb51kSoqdNJUMOM8V+13YRdBwYelGjJAeN+jxb97RjEL+xo6TObZTFX0G+y3Z+N2hu/dSr1mj7CqiN2QQtSENWxhm2ePW4fhmvA62UcQwHyD5E
o9Eh6a8vdliXeveqrTRvJ4w6OhX1drX274Zw843rNOhOmt2Kbp0kSTMUEIQ62jU8tml6Z5XcmJL3YMfHWeOq9WtbDLiOw8GEldR0kDNLq/dvtdCQIXdJRXew
6mjUeLT6p3Fu56g01g2sBlmD9neIiN+QWxhoGkdDQsbzxmzbR1DaJnsoIuJdie8DKUyQ1AhD4aawQG6qhvV9W8oFTSOSA8uA0d+YJ9aK0Bo8WsmHh7rYV2Me
hUNAxM/QCyojDlC/FAqqeeqB3oiI2+xm2bRvzVqqZB2RR+7UBDsh8yMp8N6ABcIs1FfSSVSTpoeLJR3kSOmSB1a9uX1i9rghUvqBjPnzDw+J7jwwwmY8MMJm
PCZMidRmNXNxhdkMXREIGMrZcwZBDliV2C9W12JKRs0VqyoNYm2attBzrghU2/dWo0hINIysKSTYTXUCm7q+s51QysIsCQxsYPm6ppM9a9KOc59+0czpUm0x
mnGFe7VzlT5lyIkv1d0pLzdfrfajxDs4OzrrbFp+x3ash0uqGLmyZ1jS1qDBdcsPDEr4JENsNw4qTdAqHY0CYOAzCMADTGc2KtNVrinDFMzV6uYMgZEDoJTM
xMlIyL1y3Cyj1+OVUlRxwEbeGvag3akQXUyhCDpBa3blJ33mVztGpRxC3EkIXiTFTAgH1eOKDACyK8RcZDRZaM0aZQpmBIIHLEIhruOMInrcezjwiLRHtMHg
wWcmMwN2nATDs8ytWsA22NjZ6app+hAIxkB220J7aJNWNt41m7TdnhoizlP6gJ2eWPOw9MsdsjIH45LLGQNoI33QhwSqhCAdiNZB1RUH7dUWVByatYwVs0Y0
I0aEWiaTTEGC/IGSM0cujYcBub0FEGwwGhplhnEPfs5wTfhCzQH37S3k5RphMxB0j2Z471vJPaynfRYv2gvoxkwXgYdybzo5urm45so8DEaJfSBP1AOMZo57
1RggWLMabb5MdOWzZOthOIoWyENkOHovggFdd0PbDXVi61rV9hndSAhtALADQFHulEME5d4c8uvVK89jqn3pDXu3oAPXHGsqb6HSxEbCKudjgEhIQ1FncoTV
h0eMOm2lMQ6FQu6Ck1GNvYHQs8YY31eR2lRkOCYsjIDIEAhCCYzwRXQ+o1+GjbWinPT4xRkCM+DXowLL5EZjCGzoyFBfQx40NvJdtw/EO0s9tbrL9PL4EhhM
0eN+ZTLGcrly5z2/Pq581768879X1e7x5AAAAAAA8d7q6kkkkkkgAA/LF9ef1N634pTdevHV7v05e7485JJJJJJAAB9FiXXICzsWzQbwcIE2YOgZvWA3RZTh
ZueFpYYEoqhbNxWDSiGk5vVpYWwthnjCrRV3r9L5GJvvz4HgqFCNIgle+dWmBlGovYkMcwdaC6JVxDSGrto3JzByqpDOTzyZxGkZTBjGntWNjMpXYw7DBUhG
xEb28mPH+CsQimfrxCdDYlvkqSMsofSQCKGUS5nBhhXsh73s+0InM86OUT7etY1VVTS2PqjGLkmsm0DE++2EEw7CN+/udvEN4RDQ3CXd0IUxBpjadKRYIEEw
YmIov31+lCDsNaQDfWXmBEs47Nzp2dPSyRMaTSHtvVUyX+osTho9YaC0YRzw35ayZFHmfsB9WQ5eYHuyOOqiTl6pPN3dFPgcI0dcdXHHPF1nIwjPKc9kvwde
Pj1qpw7rqtx1cqEcRE6Q4IiSGQhZkLxUqy7Hdykuc9rhuOO795I81eEU8JXSKQEp6o5VziFmPO5oSJBBFBFyoi9wXLx6byTxKbgnPPW4V6SGzx0cPc0cHSd3
d3Ol1DWFOZTojhu7u3TNz1BJJcWQqyiiUtEMlGISdfYHo6yEVc+FCQR9hAxJB9OV90AzpBHM7NUUeh2QY0l7HE2AxqSODs52r6PivB+d7OedfGyTeg6lWlY7
xDz2nu4NKtLNFDMfh9mVYaNmC0wisaWhisGBBi1cSq1hAgYELFJlh6goSPLAYsFQRbDBlcUhd143i623L3d+/j0UzAMklprAUArMgDJqX7ve965QMe9a47yH
vAcJuDDFEWyK6Iic1SeQFVeV+2aB1+Lr1SzAwhZgxmHy1jMtFnfeEG1h726NR4snt3wvVNFmPng0ftcedb2F+3fd0biEM73SipWWHaAssYjPN2RvL35pNbe2
mtmUFy3L4vETpne94de0OsEeBzRZV7qZYqikYxQYjoDZy4GhWedFCyyZUZO6AaeGixN3DJ6de7wV3BLjEN8kbPhkGkODdedc7/YiNQHoNEipi0BSfGIvDk+A
+GBGqHDvds83OtVH6KqSpIsbKAZD4gYAgMTOGMwKFoE22I0HiGQzh9aIDSGU4AyPVpdOrQBKZ2SH+A+ed4Uol5T1QFEW0nVH6ZrXRiuatKfr1ti9piy7F+Zj
wY/i3Gewgrs4kCVVd/JC9u8qlyTpohbEMZpVvrhnI2DGhtOwV5KsTfHt0Q4iBzFA79eQ97PjqgIQhEYNjaaYl/S5tuTeEuXVLoiq6JKtlj2FlgWZYZFhro2r
fMKPN1R3GaVep3OSLLjeHhQoXs6l3FfDqKIzun+skYEeoOZ9bE2w+h5yoHo+MbbIhnQJMOJio3T5ba+FeFpMVd++ZK11K9qu5JHR174zRMfR9PQD9QR3LD5F
gQhCxkYzViP81ofQcm+bvX2XRWCWNPEHAwOlCQM9rH2A/2xGD8Mn7cDgDZqBaqg77o0f7eysGEZZB6GhNgxDhUAlJEEqbgNxHCKHMscJbtjhhy4XRQp2x2TF
oiDrZONxCaOASxwCI4UMg5NkF4Nfc9GiFIRgxGmycEyrFVKmi1Sy19kALxXuWled1b1fFyfx31ORJUK9dV6u7tebnG/HxMfa8TxLzOpJ84dqdhJ8n/IcRKMQ
+MD+I3pj21ac9fpFxwnbuOCHNxHcRw24cO44LddHfQO72fYE+4FtFi3oiCHGhItbhOE6yCwiRCWnv1/Lt4oDjwSyejhNAcOyJFo3DwnDotQ5QyOETTe/xgWz
4wZXHWLLqmNSFlxHOhAydd3Uu91d3cHd0u913F1S6duyu5vcyZMmTJl1dSzxy4t56u6VlM1hqVmSazZLSjbKlo0qaKalNSmpcuWvF1JJJJJJJecLLbPa6yLZ
hnqjGMGmhslWbGOsntRV7FCecvWc7UnKT205SnIQ4F1nupGCZ2ujmX5nLtl4IiWnaV7KhQ09TMjc54Ks1SWzXNlsm0W4Zvigs0yTLkYMKcb3JpwZIJktF0Xe
B1Nc1x6TNz3mTqwqCRW/CknKnKnEb29xBpfip+WfL0M0fQjuzsJKswUwbLOpsevbhuZ0GC9vWpRlaxDJrBCzO/b/ffGlqUcK+7XV2eQ7zczfvVQIxMjhBHdj
Pw0WTQHQWcNmOqJuRlQYzMlCfScUZWQs8klwa4MELu/BEELgmY/MRe/sNlspiO2FVFp5Z+YbGLIwCriS00EuZaKeaJRcEXTqUKNPn7QvcAg7yIOhgtneIx+h
2p+oLP3RG1kzDA0mwjzQfV1GOlx5ME/NHXnP3NZRzihRBRI8aVjD1mGgTJkqmAmY5goMu6OZw5Ssn3vN8jzYsU1nBWz1n1QapYogYE0mbIp9yaWVrVFeR1f2
el5s3zU7KJUwSN/eGZhvv7Zlc8qgQBnqt/CgWDzKBnlxZWzN2fS6WOIvWzA0pksC3lmZlCWYjG6AYFjqqB0BhtKFFEcpURqMp1G1e2xZfgUH3726qw7dMPka
9w6TMyIDkAuh4hHg5VJVDJI2eWSxdm+1SRn4iqsCBnawMo83GenweeXjMI7DvMVfm4KNHS7XH0z6oPpGbCpkWBCAUyc443CaMmdAIL2akVdZtQrSrFKz9YF+
gYjZDzrxcrWyhp4ihw7vXI5d62EXZIQkD472c9YWozTEwJMzPioQNQBakHW7XlpQ7Ym1OBnuusN7yds1rZncMJTnbuA9Teb03EMOndjGt4OzsyGXsYM3VZHt
tuOBsFXSgYYPUrA2lkzyubPg4Hd9b7V55Jwb3t5b6q9Xiu0UCvPRKY4mCmE2C2wQkkITZNnbNFhgwRdh7eWSSTluwB6zZ1CQMlFEMhAhYcccjxwcQImROiJI
IQRGGAVWICWGIUQjJwh59C4+Swy1yQrBjc37oAyZIX/n5hBcRFPkBCRRQogAa0bWeQFMEET4XS+ioJIrkBUfogGFWYVwIHpRoRsGxQQhIvBSBRRQlJBIkRIm
XbeDu2ZQOTb2J4HsKfR1k/kxiQNw+jSmjsGPMyI292yYx4Mw3IMtKZA40yacdybkVdER+FsLMZJAYwK89/lowWfxpUzsBujK97/Rkh4EEEAYegBnzNsofvO3
DsGNx+u9eRY9uJyOgdkRQjuIjVtwnmmVk67VU0vw/jwMB0Fo9zF48E8JRFTiGx6KUgdhdn4JuR8idkIbBDwZ7ZEdybDyB+BsbGlTH192y9SaNWQoGYdMFR26
HjXtQuLzzgGpL/Tpvd5EMcgf5h4BAOAcA8Syl2Gi2Gg2MXQhHQGUZVkSsVvovpLraCGCIIIM0MoybKNm6xvWaChEKMmjQaDexAc8gBu63GcJbk53bX8v1778
Wm83x2UWgaExrqzHRJ7JSGkYYQjg0xpuLA+TaE7uJqE1RUpoKmXKkOiIC3n4F3c5dzljqVyfS6YqSkt7edspryq3bbV/HuvMMh1Vu9SGMN4DiAYojQKFB7P0
NvOeC+qdkU6Kwu3IOJjkTbaJCL4wonlC11v27KYw8a37F0z8xa3tUfeCIXAPWq3UXuhKC7HBnDRQ2FBCBBDGLmBmbQqLKJm3JnYjDHtROzuLgQDfqgp0OF9z
jCAvMIResI0/UwjaEFjSRpKEKH6vCc++uIGz7hycZnddbLqNswQoiMxV2fVtWiGBs08HghGL13bRlISVYdYeCLzcxfBqhpJmGGoH8Q9DBEGmLCaKyDgqQI/f
vYaJXEWDvX7oOxHMYhpGOkz/i/e9aX9UNgzZsKBij/rSlyW/6y/61imbJs47orps0u4+UgFjSwZzM/e9Bu0byVG2XZFExgykURS4N2QiE/O0rw8CGwzwNsoK
tBG1GmyBszQvamIDzotNpqDjqAivrhmGKUkeshEKxm4QsskIREQ4knZ1NXeLTEMzUqoii5OLXLIjSJBG65c2PLE8h6fXlCr5u43FY8HYuS2+hCQHfC9TtbhC
BD0wPPN/L1weizLRph3mHbwxs7LIVDjVD/iCgx7iSw8iiufUlOVTy5ePuPD4R6+vFPPCPxY+JhAPxEeBOdOsnyPfkeIJcIAJU1ApWywkV28R4HjBUsEI2MzS
I2KXMF21w/FIXtFJTI8LeeihjVJZTrWh4LNSUGnVNaZ3tPDt6IXu+sDCWYy4NiBqZcmbseCjhgHIROujkF/fxrfHXN70v1STAoEEH5vF8wugX+Bp6LPCgpF4
gAYSAutmzdvALCAvERXo0are/UDY9AkIDEiGmyHy/BHg7B9vtHKiPOhwv84JR3uxAp6LQiOQU/aCfc9XB2s5Ogugk+s9uPOMd6PYLv5wbkTzRZma3jl4l0sl
1zmSSkkBRcY1a9+zgZqSDgQwdB7XeZlKmKUZSo3TlrR1hF/wQIFFlGQYE2djOsn4PYU6IPUXqCdEA5hIKYYvUO4OAYD9RQKYQiGDYz6Kt9ZAJEDRGb0KXHjV
L5DUHm0lFMDJE8j5xR6DsxcB6MhDY85cPR/Ay2MLcSgDfvtBBGkFYeD8DA7IIwGVYKFg6QrVJd+oqr3EeMIyDNGGQyJrqbRRpw9GKiEXMCwimUqR6DkKLwpR
BLgoe4OYpI4iFwqAGM0jyG4QDB2wlnrSK5opRgsjEGw/E4n3YppiYyxPLAZxjcNYRNOYF5s2A0nzORSJYfdk+ZYtGnlhxkUwaE/4JZ74k0eMbGztnso5wdCi
ncWQFBcHv4fm9H4IbGWwr+gfzIz86yRA2MwwiG36bPz9+x8tIoQAlY1gFMqhJBIQTaYwIMXT0tDE7/BVaKP6r6CEHETncPTYnAyQhCAR86Ck2xQOoUCEqAi/
gN0NVKK0XAILEHpo2xcMo+etvw4+gpztlYySgKNGRCYEH8EgGHkQ9MQV4ohdGbsZlD2yOCEViRkRhKEwMwBFcnRfVovYMMWRIlJGChGCQBK97hOhsYUKFvqb
nepNyV8Prq5UruDFE2XFQm0UUp+4RfkwXR4ZrW3W7m8qYqyrPGKHC0cFenrLmFhWTmU2MdFDYo5kh2WF5XCwkkjM+kybEMwxVGlL1YPiH5p2ciPecRvYJK3X
eI5BARwmUE/WAe29heQaScA5CRkQKGKVTgCwuGYtJBQzlLhJKl4s1wsYY7rx11GubdXvruSpSmd7leldZ9OSntscUlXu11eDZd1lB11CHQyIoQ0KKII62FJk
FHn4rqupDEKWUuXOXigXRa2yILDtZ0j8x5u8d4hggiB0RKJmQDGfLMDeTs3+DGLcY0MUaZqSVfW/qXm77yjCTUTJU5HKrkc/CNAIucqQO7HFac1kdbgILjJA
awWciMkxUsJherz9fclWbWm1rAa12bmM6iTDtihwqtRYOpJYNoWNIFRGMeR2AWkKFsabsJaLy09CITrxnBnhDIjWtNIOlxuU7ZGkK7JWCkUtugtYJswEuJUR
PRcgQI+miIPPz62OAQN5B6FrCCiORDpxt08wEySEV+TvDB/FXq2PVoSFRHCghB9njPBeUbNb4SyngHQNWaIKhKtREZoYRZIQYLCQS8OBDFTx7cZQKA8lfJQU
fdz9vx7T1tQ4UhuUXpZGQSS1pmKSxhCQimGige7u5es3bXTc3m13ltuUPwY1e/CoGoeimdMTX4PQIymDJAkEkK6eCzkHESkAythBhk587qGIVJDbdhT/oUO3
eztFusr6fsY1jK28GrmOwd8G7vd7SAOEUvugtFApeoyJC0xXkPRlqiZtapRfRF5wuCJCTZKYnNF4FgZslBRI9ZKpJCBF0xiPNFc0hYZSNUpokYPzCXYsnWKE
skbUuLhqY5nYhXoZhsaZywAp4BlseIH1kxEThKYuc7oshaLswziZs9SOCG3rcE4GIvqGMGSwZRASgXd8CdnKfR+SQvpIMDBNtiQLZ1r6wPzBNn6f0JJJQD5Z
ZRJJYbQdMEqdAhG/9VCQxdnXm/TYbf272rCsOwm2R4RJQnBubj3XJYr5s6Oee0l9kaeskSPB463uwtdwYKaoIky5UCCFVCZUOwdVsrgQkFwwYcVYdQG+jJBK
BAi50OJZGMyE/Qh+vdBsgMhCEQDGdvwxBa6iDsaujqhYcgEZKAjlyDR0lUcthJr0iGLnE4eLJGv2894sn4rdMJdufGbluctXTfSbDygKJ4Bg329tHws59d4B
+C6dSPRGRQYQhBjGz1GMJTL6SLNvaGd4KKNziLPRPWQY3IeyNbJCSMLslhkq0LLI7gWxMq2qQniUBABtH6xTLTzXv7lfl63iqnObm+iMgvHw46Og9y91uuRO
OkpEJhEsj0Hdp0wWddD1jhSRwJY4euTiooXlEuCKKstCIw0r1RTwh3HS9Fwrl3WYOUShFOaLueI6cnHXPSu6SO1PEVPTlcLyKPBy86wkFXFhcIgi5EV3JJ1z
l67leaHuuKF6EWOscDk67552fPLdQqttCc6Tm7hjhHbkXNJdyh3E8dQc2miNQUaRKZPzD43+mqKNmHYIKJtnlwtPA0SSmEtHCg4Ig6WgBCCgyDmoQrdAcKDw
oSbEUNAjhWRkOCXXqxrOd6ZAGNNjYxMNmZk3grHwF1abYEwWIZssy6ucoNGvMuNGlZsbLMIZmKjaKTIJpmUZmxTEbCZAWSmRYeK8U17+u9vGNJdzckVeK5c0
UkZGTEplLTMyiJqUCkma6dc66wSdXXNdTVJ/F1W763elTIiSyhlGGhSk00gmkkpNk02bMzI2SIxXxZcpk2FjGKkSgZiu5caQ0ZpE00s2KiZIlTQokyFFGZkQ
1JEzMCnNTcCJmSUCSzIgmSysopqTvc4+Luq6uem63et2gshJjJEMWDaaXvm4ZSZjrzy6BUmFIEEGBsIwC8hCI5zsoJCfr9n0eeeszBP5OrkzHXOImyTLAska
mUkxkm3KUzbhUE0QTEVEzQMuLgo0lNDDJeeXM0RMkZKWUEeHCu1yTMoQUpjDSxZDZQMmApglJg5SK4oilJMjKamuXONNSjUJmQmGVxd8ud8i46NjorfV3lTC
ysxDibyQTKEDUEB1KurqrvlckSr1sYixTDNNsG7C0MKI0oXAbVwls4LJfuiYYyJjbbzurG294DDLha826xfNS9LvPLVJtK8HG+WWWNiSSV0iOcIzf7qw11oo
aBoMtF0ntbJRlzE1aurYFgM4mSTIZUpNvvu+e+SbeLz1es9bxvR3nDvT5ebPnYF6L1yLlERMrkkYRhIxpXINO8zL1XGwYzMpkuQYBryYGG8bKIxsbTB6YQMI
NUPcSeMSZaZNLd85mmaWZTZmzcuvXddpYpNpUsvDhTDCSKlkk79s50syyGZkTQmIKvW8XB689XNc2jpdLqLN3rnDhUFRyAuDx+B6311vc/IqM3ClbftGKiGM
2/ioZLY2JjGmxCRNjC1VDpkgmJzURC4ru43HZbi75ccvE0mKZRpF723bu48fNYVzPvZfMGpWzkOLjY2k2mhgxREg9kUs0sl36vV4u14+v1y7RFKRlc5uFIEa
S87z51uk7r5v3DNncmBxlZAv3HZlgeBlFHZYkLebM7NEq4NAlSSMEbGbBwFRCBAsQUXFFZMbxWxrTwzXvL/GC8LJQzvSIaTIHsihCAWumgGBAIgk0HL2QodM
X42i0+jOLTS6IX9906PXdTB8Up4zh8UwICBP8IbH0JA+xWS7t1HUcsY1LQlCyyWO6shaUspCJVgyILLsiNJLQzfp+DQfAtljYjZ+3SAp2xorgyoptkSj78zD
HidCTbAdcEdCo9sWT8Y/fngTLCP9cpZaY0HRCBbOhsGYasTRBjMBAIoTdOEZ+D4gZGMWU0QcfKuI2hAqLWXwTKBcJQUfYMhFKfQ7+DAu2gJncrIu/TAVffP2
rSDDUmdWXRG6m5h9ZJAwQdGOL0K9LEkVk+Lq2316vn33OBcOD4YT14rmrwYwQlZngWSzDB1ZVsgoxUr6OjGs5WuEwll5zamKJRCMxVEhEZCRSEG5sGK6CuFi
0NjWHls6cZZCJjN9fqyzBVpWQegdRbIM4IZm04yCq5iegghBTzCkcZNAI+J4heezBLWAjmYIIwbd5Jd2aC6Tw1BIL5skErbHM9Oivu2Vo2j5B8rojTH0CjRV
qqE+sUHBmTOn0rDZWB5F3eFbx9EcgD7FhVAmKidihBN0LkOw0gpiAgjCoov9OtD1B/HHvz7Ou3uPZzZYPixiiTuVVIQ0aMr4gQR8D6Ow0u0Ocyq2K7IBfGS+
iYXwM6B44Yf0t3JxjgbRJSDBGHZ7vXQaqUEy/RYCEbGzj/OjOtVUyaP3Dlhhp7rhLSDsQNAtvT+BQ4UCdizf/H9SfyLL/bBVf4xvGKq7vNlSrbhmH/VkpiIY
81YjUjgncmFlksSBivLMDIUU6Kxahj9voSFPqmW7QlVtwBVZBBYWvwUIUKIkS/XHdSk8soyNYjPolSe4UTLtLCv0lRjhIQTYyUWb8UDCaGf40Mld/2jhIm4I
FSGQhHUEQiZFCREobkiQgo/z/m6/xugZ4+oJHS3Z3Vqv8nxq4gS+Du64PT1tZLVtMVtdTM1mvG1FuPNamr3otUjZd0RLMN8ELYxyp+OTuO7HdSZEe9W3mYgI
TJQwaAznWzhyins2I9XBnFQdLMh6wNkPQP+wT9uPNgPpCCn0RaJCAMIJEkEkCCMInoYuOCg+B5Sw8KNZfsT+hja7wyPzYm1iJjIfZllhgxDJVLlQkTakUbaK
kSJKMNV9f9Z/LNEkIIkZBEjISQgiRkG5B1FIOopB1CiB2hRA8KIH8K+N35j2I0x9BzAIySBqu5eNYcayydxF7i2WpREpD0kS7QIydnZTEZuhAIV+yy0FXZtw
jbGDEcB9uZoyUkqotVUBNWrLs+kN4M6uB5c68wnCyUdXrLFu4FIX5MrAQIJ7/V0GtM0kMgWG679eL928+EkS3z4pOfPLu89YastwtjI4qssuWqhHFUI4qaar
VlzDT0iYLU0sVNNYIiigjC3asRFFBFlu1YtZqx6zSLLEaeoOrQmU2YNDCmsZdPh41O8ULV9feaXgxiaG8OSJRIUckek7DFeIr9keB7xmzBZQQqoZCmVpBN3X
uzBWQNgLWDvnf4/Wqf0vIY0ODM+O7qAjKw6EmKiZqChCUwLnoUc+B+Hf1B23nOnjiXyrHc/IGE6famJiopJwkk/Fajs58+HSR8RW+Hb2WkGN1gtSmPmGHm2f
8hZ/hneAOnhq35U5IMbYtyLmYlgs+DwdgsviYhAJF0N8R8XgZEDHkAggH89OiBe2aWDYtadcC2KXKQtq83/UqKeScRYtaT230gqeh7DVYohte4gf0vm83QTE
yP5Y2oJIGPT15+O4greC/dUC3o7e4LdJPmXp6TJ1vWkjZBQIQQfS9CR/1l7iTJkJI5K4h1L3hkl+W8Mkm4efIlIcKprKXvIlCHGVB3ccOaoUJVz89oW21Wd9
t0kc/FkyBgQNVHly4rcmNeXrMVLg2nxEsFYGWanpgsxVJbExICV2YinRWt4TyTzAU6ORJndKARUyAzSEMg7U0jSkLZXApBzMMNyUeehWaDKxgZRTFoYlBaUY
MFgU0MqARSrEPRfNL3RbppeBRNiE/UbQ+yjQeQJ57w4YqdzzlFmVQWDTebpMSngyIWYEySyiqqjMu4TnFo/pFTrrJi5p1shV93RdioKYfIe0jB1SWXRaUFGk
PsGZ5NnWZSL2RuSXMVDyZwEZcXLsCL+D+/ut610c7GreclHhwvFuEkwI/NsQXSdxNQOCTCQGSSAeB1dYzAmbB1nygpJjzI2oRQZrOi1WZYefeAWc2+E0UH8F
mEfsDX4u1sX9BFZHtw/EVZXYnBcyaF1o3gOKKZRQnQkHaZcXVEssTgLATyu0MsZ77sws2yD/Hshh46fRg51k+TcfQ+cxWnjm/HzJnqh2NBCkhggoQ9+9HOIa
U2I37DuC52lasksPxgM2j9aNJ7LZChjQztkJBYDEKmWqTCPQiQNJcGuKr8LPNYyQ7/Bva2aKBY3ptQ22oNQvYc10e0FsbLUzoEgLIcGkX5QXQ2UsbAUguTwF
lxsTkw0CNmCGU+0inqBII+yFPXC3dGv1nqr985nDsOxB3sOmbaVNWjq4qOu9ItVfVw4YCG+B4dWsMWCGRrq3yZaDpoVjCfKvfsHb0zPA9BgUHQHoQQaaQTry
F93hC63IYQyjjuNyNADUYtMMNH7l8sADbWd/HLpGmhmz3/lAYORppcgiMbS4Qriy7WEJE6ez4pZY5CsmTN4ctFduiIDFWRV7piDDeoFneV5d4PovKmCGVsga
F0MDY5IclJ1oVqtrKlblQ1b2MmtaGyJmtho1B1frMozWUjRD0oytTMNMLWU/MzRZ2qIRhe2ausxYt6NYhyi/UQVZmG5kmQpqnvJOmRVBWjUuzfyYgpId8SyR
E75HncHtA8TOUItt5LLQIYbGZs0ZZtDS2KOlmZrYgY63va7KqdS9O5EqZdwmnUqFvUNGjTUZvgLPlHbo5DgHQRQneWj2Ac+zjY0bwgBNg5NbKwVs0QkkiBDC
vrxJldZmt3rIIiIxEREC1ptuKr8vPNXxO1r5nFLIiRsbMXwi10teldat+txETBOzsKNgIQOvliNLFSQJpqHrRxmKGeYGsJqUG0ogYQGqKWnWYty8BdBvYlpA
qeolrCKAdx4TZNsjKJd21cV1Xt3rlm62mWJNqmwlDqauj8lmPUF2w9eV9CYHviQsHQ6hByYFbDjDYrhIVEwGLUtM3xi/LyOhExQku6Gs2YIY0lYbc409GbYg
hENVEv0u+qtZXUSxZh3L5Wzamz9B3qBk3q2vAqWyNBpo8JfbTdoMDkj9ZQSTzrLh0eBpE4gd6IgVZ1QEAITUlKbZKUSy2rvdNylzGVvAyGDuFFgzIgxwbCYO
xwoWySJdthy64Y38eH0K70ehBfb35ywzTLqRISyq3QMgjC3BJMEGFYXIWkooAsSFrFchwHRzd7a2zOFCLz+xkwJT30zrsMgTxOjZI7PkiWgt3gtEGMYx8/ZN
W4vw0xiGAzzQK6HHiA/cGAdsztzmroECmZHsmMHZk8OAgoFEqooRDFPA/oKEmEx67ULFjp4GYhds8N/jtER/dbAA4Uhm90kWINGoc4wepcFvpwYsY4EWxsko
7adNIguQlQ6aVNaIZYqQh0dEWB4sgUIwf58E9C+Gv7GGSsI9bGrsquAnxDJmKLH6lymvFeFxvHivr+Ue66D08B59fsNhkxITaBSSDCESESqWqUWKvhXCWtc+
3Ivr466qK8VQqNEVeAWZEswdxMFFSwMkAT2oi2tJWtFreFfGSvvvx83iUxASEWeQ7VE2MWEaTI5YsWFokFm+6N6HsbknwYylmIkZ3LUCZCGWRkURgnW4NUmA
ivbFb0zZvGkTmNffpOdtZCfHPIN0oZpi7NqgTDF8lzhTrOHUQ8AoaS/0AbePHGKYaef6C/W4MjcPmxiID2zIxs0W17VMO/31LUiLaS56BD5h4tciz+qgYY2e
m366unMyXf4vCKW2VREyJjGT3IM/uRUje3mkofXnTY0YEaXI+qMFWu99zzrrVXGW3Gc9dY8/3S8TdJragOiYEIwTewmIEDIhv5EYJWue2CQf2VLkH4Yg60mm
I9V7xWLElS/LuvzXLCvu33F1dfGvvyJDWnKzNJIpbPRXc+SvdkZbtttJkrfdS4464KCyztmPiv1T3Jq7V6xGsmDANsXaeT8wsvEK31m6yFn6qLINS4lo3v2M
FVdMaXDFUCFoaSqHMyxCPdjWQJ+ZBm4UM9w0qG5ybC2IbDxECrR2N5nmu9+dzc46Ioh4QbIAvZ7K2QkE4GiEMxH1oPG+ohgPMvPnv19BBAwLAEYAcri2AQ85
Z29Q8DW3vyYFEyxpA4XtnQaYaPA2N6FpMTDZI4EzibbTMsi7aMFoGgRPF4kdtx8qq8SAXDwnbxok478LVpG9bCjVRd4zkOcaUGc+eDY0nIgZRX3BHjjW564K
OOvq1NwjQLZ36BaBfR+vmgXQLuC9AtB+AXs7ICd7SjMq5QO+oDaOeO1kS8lDSZJJAkAmBI+J3woqWaZBQYPC6Nj6HNFgoQI62OgfDR827Oph7A8BgNL+SaZ7
YWrPjqV2vxss4ibdYaxBXyzyk3B8biYsEVIke3aRSljhnk50HUOjJr3fXio/RBEwEOT2V2s4SwghvATUcNgWk0mQawZhImgPFHrlKexCSxFLCPJntZKBIpwl
mE8uXci1/ZEzOMhQm3yplpQaxCf493feA/nlmh/4k2ZlJGjVJMshSoYOf74CxfyZsgaJnDrskx9K89H2amw/XCHuOTDV6YsZIOU0ZvOZ/WgudnogqXlQKfhM
pzEVk607+J4J75qBvnPmFAZtB92N8Ky0+wsm9RJJ3cd4DLJiCNNYHhCKpCOHqSfhkSd6Pzghzh0S7HCTBntw8KNfkLayJIj/OX+dFlcsC8UHs6X8NuHp9CUA
3wKCD5DtjVPwMD6NlpBfkM0xFyCMi/OlzD3gYRAIwGiAlEADBA2gBW9aEu/xv/RLAkm+HO3I5cw1X2KTn48Fiwmj3agwyVKZ0exxvZBRNELOr69e87t+Xe8g
vujit1YdHQZricu05JM0OrFOPN8PO8yrMDQ1hxNgirI6WEdu3s+i9fD0Pu7c25eQUnCQohKL3cI44Y47snbu3iccjAqkmjxkSEhRJBZtkMQxrEU5GRKqaEjo
mRW92RFBTOqBE9Ub2en6Tg9o+nQjZUmbJUpe3W5LCqRCQ4jcpbqvUJHgmSxZX97LLQrB0gQhCfI3DjiKUqFSsiJJApOm33Pt9xKLPr0+ocgpEaWgGlr3dzSJ
OQtMBDkVSRBWfZByPWlQ8Ybjjvfs9rROY/G6RHkirXW4FdvPax6E8ztv1ndxYvZ1uU8BCOaZawrvO3WWO7evmdxAtCEEBSkJCqOjfQsQgloxNbp5t2spvGxG
aHlKrVJCVKy6E4JBerwZZbMtUrGO6TzIy7aitqGhhopHToilBQ8jyzoIWJ0Xo2yBEMmA3MCJcPREEonBEyZCQWGjmt6k1M3+cyDXm46xSHE5FeVMHK5SxDwh
0DEsfQzmgKg6BWc/i/PrZMtrMZ+CgyhhsIo2DLVuodBIwrxhrx2b9KwdCYxs6QKCoSSSQlJSv3XHsrUQLyUvtiW9y2AtPjSKGxjbYB95h0bK6NYz1djWuee1
VamojD2UQKEf2xHd7M8XQfwslmT4UwYi+EBT0HhSaNguw0oYOTzF38xvrS7L7pP3o27WrYADXKKQozwCUAQME/OllWXERprP5jb3O3WJGxpBYkr8z2bfd38Z
TQloc1+7vQtZdavRop7UGpYE62QQwmL04aCwbGZrsxjrgdzg82505nkD1ALbiUhueNlgQyVCFRcwXMaJp0bMLDUONcbGPxB98DSWH2wNznvJxLITZNdshs2u
nV4eCXvw4dEoGygLjDIA60LyE2IPbX56tWxLxXGyMM7WDoucpyUv17TLb71uBimGTv3mGT539PZ3uZPXo8VyO/FAr97kNyfMML0BOiON1evXNdbvYqZBzeOd
SAgwpwke7aRdvleoIw+giU5lFEV5nZGIJFcKJMp6js44wxQqa2YRIEsiJ1eJdE1EYQJNg6VOCCd/GGvMAOgiGPei+oWfpB5jBxMJDthCU/ITsjyUhSUnRtEP
Vqsy8OVekuf389GIBSbTaGb0GC3yz+2RNNs+/iGSkWPJFFod+b6Mt/s3R8M9+7S9hujfTNoy6J+fh5+OySF36i47cl27Q/DBb+ppOMI1NYJs6HA8O7sAsef7
4o0aOq49noyo+oWpfMtU0YJAWojtB0YakX6CvCOhYhMjxnJgNs1+hwMhBvWM6MYXVE/D13koR8KwSwfvL+6imhnRDUIHunSqmH0eSi9HqLoODndmfLUpab0W
av5pFIIKI97sKYL5uvFGNapyufXKmclcz88tLc8+1jkXrtyQqQ/591ek9m+/PeRT5Jz4gSz9xDV09dP1GRc1iPUbcdvtYhJfHDcx6VxynpaonfcLPlpm93Z7
1p9sq2HrlW9vTurklJZemnjUo7N3QfiYM2e2dfCHeRPVPSlaPkPYYDjuBjDu6iuFAUzD+8zm0DBho3P9yJehREu8V3VXNekiXTjFKiMcVJtgjSYlLNpSQFg5
dB4PChjqogiF6wGwxmasml9g1ptjt7j+jSfHixhg0y0ucJgGtLm3WrdVeCjDytZJFlBac1aLMkQlOYBY2jfqSUM7rGzziQohbVl0cLt576q2MPDJxB9GrSOc
wOWAXm4IJMaDGS4hVpUPIyd8zVmMJgHOhHrzCZBHs6O8Lt9/iEKNGj5354CDcGBBXQjFw6eCTFPkV8GVtub89hIuMMe0iZVdeRsKMyPiCkhCSKmhFFGKqvgU
alVeYq9HxMrUnNUnahQUfJbfs5mCK/T0+VNc4T9M4oTjRSVWn50xaRcsPdpXD32bitmcHsUPB/zUfhQ7eSrO80Ro3FCVMQe9MR8K4Su0i8EjDsXPCpFTWnxp
9UqRfClB+K0UidK4Ja+fti/5SIs+MXpS0S9OfSvuHvV86AaqD9zK3CyNXpfe/0eo+Efx31MhrCY8MwwhbgVff6LkgzGUzN1MNMRMNB0OG5GBd1+g4DqYnLg7
VvX7eT05I3Ro+SKycSbx/F4uLqbLI6rIo3ILXniwbOJvcLWxn+L9eC2j8jsSVsOu8LwTlcxPTdqD0aCGC1ghpWoUz+A4HYPJgKSfr3JwdZnQBnM7aQUDFYxm
SADaSUMs6AoDBlXouUOENNC0tbPM/8HKCQhKduEPx1Nd8XyAW2g+LfTRR2+cU0tAzbbk4SpPYaDTBs1kxWoXnBfLuu46KDGCrIqeQU1YaBh8SiEAZQWbEWXg
+XBuyRQoxo0pHL0xoKGYA2FqFwAwFxtJmZnTDeBZzoxSYSQ6OoJTvjOrzJycrystguxeVzhZEAYRuVa7NDAYTALsOgbwkVJQ/eNKGKvTlFw0WuT1iezoEBfh
qZIcvEiRhR6fEQVCTzy/OfDRXVgqBoRJAhRc5qJqcoot7my+E4EW5WnhTEeZv+2KubRCZqI2YKTu2RQizjRD2K3JEmoJ0iiqKNr6MqMUxaQfIZCZzhBhSQKk
2inxrfWaz24fYxNS+0MHdao7dtW8EfJmbFIKbc8dtW5jm91q96uV1LK15woWzQKFKSIrdyyVpTzymZZitI649HHus0anNGDnB4jWFFEYaSGm0CYovZNVpFOH
SQxLBT0Zutn+wBDDRAIMYw6onbaksY0sMDJSWnUq7opDhBum/C4TKQ6w2L+/DKZnbEAQfS4QGYs5Bycg6zGtIx56fJS8ckTkmGCD7r9JSizvY/7Y2uzw2JlS
jeg4jUNSv6C688evVr+SbP7VDqeMk3AsItJkm1gmZAwCCAr4v5iZaVR8jxaT/wSF4ljTk6ZLkDpREK/ku/JgUK/kdUnrSTyv2Uvli38S8988H03tM1n96uW2
Hh7bK9y2q+2xd90sPTI1zMsnJSm7Nxz1rEsNetDvnkTYQkH10xUCPtZietG+9GuQXIOlCWDFRcrMdF0D/Uz34PdB97shuNXiLxy9135HkA+Mqs3juGxsAbAK
73W3OtQoD9I94eeR8zgqyQIh2exmxP5OpYckmvT4EGEmvQt8CQTQnZdPCxAgeS+F0ZEXqZKzIB3YxA/ClG9b9bVczHzs8uEwuGjBMvQus62OTpOyv9qmXXdD
+lAy2RFmZXxeuvA/HB1lySSSSXLnAJJJKHdISSSSSn5AD5s/o7kndHJnk5v8pJgr8c+0YU2Mr16psgeiBCC4ImwSPhVw+yKGQyR2vsIJcHki8k+iH3JVPzN0
xYJhkqTzYRnnY64+Obo85o40+Sd5a5Izh3ZFhxxzHKx1mSZkSL5rJfZ4N9t0ngW5O1+Rtq1r53OqTlEWrh+6I0pEv34+dkzxNheeZJvj72qpex92037zd1+f
Zt9YyjYEHsxikwq/cFyzBn7Nrv3DBfY9tYJrDVlY3wdjkOg7QKs7d+4CCVW1gJwOmnpm9mzGecCnxmrXJ2Rgz4KMkAgRM1RIafggMRoPPrLQk31Apu0+Qbh0
jKoYq8z60strd6FpSl6Su5Kam7u7u7vGhBVm+fK1crvE5FTsaPQ4W78oYZsRIkbuMuFx2O+cKouTJLPpcoW2c8vn84lUnDw/dLt3ZRXhr6cLpdzY2PoPo1zH
Gd4LyqwW9Ty74jRgv8WBq6U7ujRM5KYCzJwIkt2xiWtFUIE19Tg1LbOHO8GomoyaeSptqE6L+BhGQW1K7hCNiGsIWTY0AQFcJ9SJD0rijUPsDhC+jtZNmRvA
WKj2pyg0gapr5h/npFnpEfBfvvjTuvlmHEBHT6FYmXGQUOhIB4C6JTKU+7VCwJCH8iLuW7SAmyaCT4jamNLBfnuaYJkpaDLFruw5YuLbfcEFWSQ/iNXwWo7w
HT5WGIGKRNyLwtpbHKFChDFIFQYj6UCYzXJFCLTk+dg5H6Gm/3B/c2+i+lyU6H+iRYLt/Ef1+yz+HaH7RyiT2Ij39oRFCIa6IKzn/U7UCkNb6f1E5OxcFhf0
mHSZruKn8Hk5/zK9oq+YUU/n8NUnhFiVJSqUvFKFI/lVqimX3MKhAkuyejpH45O4vCf9RKHCZ+PYih0lSdSnJm4u/4VtQJ0vMvMf9/fn34OUZCn81HLuNpT1
0kxuZPHI/LlV+TQmmigOFhNNP5S+aGsCPt8eULLszUPZNCStl9iYwjghpHbvi5pynJHp6cnJG7fevOdaOkdJtDxfVH3Iy1DLNWZ5LLTP7RwW+ul/b3VV/gjP
BYduVTv8jV2abQU6s97GCh/f79ngVDuoCyvzsFk01ow5mLEM+aRJ8NHTI5OqTsniq5YWc01mpUpgHsA7BS0bKM+shUuHQ+BSRGKy3l7FXjevuKDYEBzGpxx8
n4Tj5LlNk95YwRI1KTUc8EZ+CETnCSgiNyeXP0nnhl/Lu71ztfV5IvyTWXfsrmgMl4+2+JyYFaxJSKQjb05eCFQvEPlEALSgMSgyuclIUI0UoXuopiKqDbRc
kXuPMsu7fF7aLAqztLFK+P7uPl8372V3qQe7nWVGf1EN/mfvZHy9aOWU0G6RmSrHqm7Pv5yUlR66gdHxCJOWXxFFv3F4o/wrUjTnD6n83jUsLFpNs8vc3aFd
NNJHzg4W8gaDStZyGOK8JxzKZSaId3TuzoN55lOqVq/ttnzk/j8nqcr8Fh/mcsT1Pim0rx5KPjyXilDm3cx7kkSJQYXzkyFMXV6sytBTx2mjZWSzpImaOlS5
8WzE6s989vwedjkFa9zVj/fXRnH8UShXkbh4Ys65ecfJ3ltxxOXRdpKLwmUHls3nMQYxD/xBCSF444TtDlXkJRmVvvlX1i3suUyXPJ4L0g7mR7rRes9XVqRd
JW2j6QDoySdkIRI8lIliMNX58xa8zeBypaKNLE+yaV0KtdTmlMTS9F+b07v++neQraH8ti/wy5s0JGXdAsTWRccf47JB9rWUgxa6myYTC/xcikFoD+0NxQv3
MVaQlXWpQSD2zuiQvH9F0iX9IB/XJH3ET+/Uoj7g1pj626M8kRzUml7O/Wd46/irqMqXP5mFJe0D9Wf8/SNCfwTxJy1u+iJHfu4J+Ipg6vIIwfPl2P6NeQhx
8r4ijKlJ8ax0dUGSbEWz9vyvfvymScnPSBi9BySJFbya+zWJXr8MtlifWccRDdEZIp8qalec7cxnhe5qedXmPOsM8NqtQo5Uoxk0xWKBevmbrkvCRYhwzNyw
08vS54ZJBNxt0kBiZBM1g0I6ZvlnfkNPCUi1x2kPg0NqcV7EC/DIdlqlIo86Uhma7emUQCR9DqMB8R4F0UYqihOj4ypTjgC0x8B1MmQUIdm38ckzbP8Y/sXQ
cQFwKXFmEjqbYHjhsE3V+e0/T4fk2u1dfDkXlBO82jBpT+E0SIOkik3rqv9egfyJpotr1XkvYr/Ys3ipenz0PAF0PgIo1QTHzkDJAin9ezOvztsVvLS4hDAw
KBCRdRFDEUYSkuJg3mtIn7BH5/JlFYruDAZ8oRWc46gcTCng8WKp/G69SY/hX+CRMuh02Cpd4iSFf0n5/FKFne6wQOLhYC0gHbk2hJm8kxxXJH+d9kNX4rsn
Kn2CR8w7NkoxhCQhH9iCQuib1L5kuZF11uvK7hPHdzZV+xs5LSGiQhIf30c4fF9rDfRpgGndqb3oJL4cFXPTXMBjMGgz1VnA3S9LDFrOO/rV0LxQnYuglqdf
v5Mkayh+GrCnsxZxwrqjOz1QfVbKkprQ9/c4Bj49D08y4Z42qqkjXXf24HYwyZfN0t8D9fvaqwdmdSELKJ+SPLA4VDP80q8z+fil+RqYTpFYes+/OS/t0r1u
73lwnI3KFAO8GTYvgcEeIGmwgvNm+nEyEhfn6vf2/U/3BlhpJjOM+OOj9TtJOCSJIzV2RKuk6TSbSUS2WWeoyfayHM14D74/5niImP4OCkW/Hr8WVuQhH+Ps
KtFBBDlTZJpBJ1IHYalWKlfX/SbFZSPg48vfIs/nDzdVtIWBy4xICBnNCQkI8mP7s2YNm/hB0yB6EHWHINUDMbEzrfxB0EIIFkINZuiHJk1+wc0/rtgqqO03
5hAwnYglCNs1EMQ/6wdprz6F2GL9VSlVIVRxy5EQMfAiJjtSpIimI+jw3zNwyUC5guSdywRBB7U2cGmDMUaYihVEvHlrq+QfzMdcU4KR9EKB7UeQYFMlLyk2
aO2/DXalKnTyMareoXlwP1rRmjZVFM9IoFPnaS3a/pizhFflse+fJ0Qs79u0lZRuhHyb4XZ2j45QaVHvmqhnEekrq3ZGLGJcCS5nJ2KZtSFhlWvc4V45k2F+
zesqylhlqVa2k8XddUHbemiyNHVzsoMe09sVaVDVCBugpiDCMCEIEjJ6CLXNyy9dwn1h5FqQk6GwiMjiviL8feLQkkkkB/L666AH8/2d9dgDvs+bl1fXjdzX
UkSSf7zB9YL8ai6s8BgUdHCAjgPQqqnrOEig7BUbxGG+Gdy35e0krVq4r0JNfhCK8yBs2Gp9dmPGp+ft0q+ffuu5T+VdaJXpzbHyWaGPZea7WEnxn5Qrij62
vJSzTy3L+HynOFdasW98zUmdHMqAhO29IoaahX4uVgvJyY2+T+PHubDOoErWTmQ4MZsZBjNCZw0ozBB0HZv8qxwsPy0UWbvvDffcWWVmUxVlKd6Puw8yd5B8
oOJL3HhI1hxNgHAFMoAArtwfTg6nABzLkkvcuSS6ucIA/jnL8trffoyN6nTj/IZ0UKkSeNcd42Y3M1nhUI2puTj3s9unvLyabuJPLUm2YR8sS+JCPFqTzzoi
st3DUy/OwZMwE0jDAJDDRvSd3svPB/CbTMmHBsmKmZW1kJXhRl9kyhAYtlJRUiEySh3ozvmsw/D6IeofK3cUrz4QNl4M1H61Bw+V5FPN4PphsE8gkCQTE3yV
gVEGfGfMtcPQPSVviSDI1k9WH0hMxZnZ7OxgqqNeRLUTuWLHvDtDBjHwq/smPey7fSMCrgI3yR3f0qD0XyngXTdarfLaKi+gnR6jiCPRDhAUzASahT7KVQHU
nOAhzwc6WapDITTwomWeqkWxoFc68/f6vPWM6Ov6BzTtLdJPcMH0+krWefgEyu3ty6J2PvdQzNkm7V1HZzaId5hOvZ14Hn+En93wl6uqhw5OUsU9mFSiKyjy
ZYxvuLmwvNoFaVvKFPhPnszqIxG3OfaFUPjWr+n3oTkPe/t/Nh8Jy9d+EniahWVD8s8Njt/vzeirS+yd3KbnDynL6emi0tQ5jmaT+Z+WJweyzInUV0asj2Dv
K49+0L5oLMZYvo2QbPGqVpti4XDNYdhFPWIK2tSerEzVmKBgaZBALq+WSkI+XqWKgigYIJHXwvUHNbh8+Z9v7PnL5c5znL5nnCHDhk2cIcMnDJ1Dqx/Hmq+8
XV4jt5lb5nkKFRO6dMiRoeBN+OOz9Dd1YmxgjYwYgQiDBm/IurxH9C8o5ZThxT7+gTMGy1Q1BLWJiMVgTN8LuemIOUZz+BFBH7j4FGxZyRLyhGbsWFL8O0Lq
tGHK4nbwmbkfsEvTsEnnD/wOfJaMamQyb+KzI9RZkfAcz7cn80x2mIOFahlfsvyMFXc+uxUk/8VvIkJnN9f4pULnyVq2LEFBVESocxc8JBXnbwy3jzU5n9+/
JT18jA+vmszpdO8YeRIkOyie3Rav7uj500dHrMldiGiAxUM6Uh1B8ZGAq7Gm9piQ/MbZKTE7ECJPHMs/RuiTCanscVsGf5dv54jxuO/JzXz+BFXec542o9aX
Dt1QJZ6Z+yn5i21cp7XWmpsKCQi7Dk0IHCQUrfVkwwa0OwfqGNnCgfAkg+iCD55777lzJnFSlh2X1rQzx3YzMGhDA0x82we9dn3tsOwH2/e3C681I7Riaqi5
W1dFabaLFaxf2m6wjVhEvHzbs/ydasa48mKmklo/7och5/jkKUrx1TJRDxhBEh/yevovBA3EMCTMMVLO1j2HJ0YIsF9Dv+GgicoxM/KUKn034TOfqyZ6AmYa
EkDKSYdHp/X8V/odJF3+bKEyp9cKpPb73BgrQio0AoOOxBk59BjWzYRJDfBr8hSWomoTawrwPWW33bu8iB6MkH56O1ZefErliu/wn2aSSR+H0+Xlh3/OEEGz
sOw0ZO5vMZmrFggKs6SEkm29yMapH9riH+spGNs18DieHBjHO0UQRRU6epSOkOq+xh/gRrbNjdZ+j33caH5AmQHJ4zKl3CYm+fKSnuh8ifsgpQnHsUpQPTwe
lbpruefbuboUdhy2rTuSNFjMEi8GTrBrrbBho1/zay8k5SwNZAEzAyIIOIuZYYNTmaPmwtdMCFE1oiHronR5tHGcqkkkhJJJsikUUDWozlQ6p1aS1+e/c786
xXRw99R/hnoi2ggwX5guCLRCg7LZkzMkJmTMyPJFt374vV1GtRi2+TfHbeS+UeVw7zt8QP3vVdZMGLIxddzNWeafKSyksoXohm4R9IAawUcY0LzHzAVb77q+
/WlgUcYwvfqdoJO9zmwJGNa2vSxstiGMEhJUBE/jum+2mQIaEPHovgRYVAlkqwNJkbHbX8WIRVSRiPhwpCp28MdSKaK15TNqM6KZ9n/NEzYi9/k8NW0EIlgn
TJBECx5OXxTp+ekTatTP6lcGYmEwSYE36NlkcCeTzMJV/dHzMfX7o7jE9/bSmxkpW03lWPRNlnv3Wd7vG+Ds/KseSiK3FS1NllwnPprUqvmWyl6K3zPdOp9F
5Kz8rzObu094ruczesVHPDyKFRN6Ew6DJxkwiQ5BASrtOVw5JwEaMcuQZB2L6x9GgUQLgvJ3sWl4RMY9TVHdLZhz5UxEsW5IHD1B8b6XtJkIOCwg4j1M3EJl
kTbRUoIAo7FkiBpDsUNuSVvtB+6xPVKtyTv3lF+8p+RcmY1SPN00eKdC/dVMwUfs7XUE6zPuGnSk9eyqiccvvH2JYvDPmJvM052hKttzp7Xle5nOivWNUUlt
ebfzfdcNmrwXSZAmECSBJDITIZ0z/fr56u6i8XOQwUxFznJpElGMRRM+bm5rKInXOWiKOOCAklNA+FwpSKSSBJQQ7+lQgoimgg0fkaAjD9P4qHZB+fR7z2Vf
X2V8DJtdRkTUdQfWxgnfYnK1uS0wH0Q1s++9L310ufGh2aiG+EDjcPCvyTM0ifqTuxb5exKKOEHjh+8nGms9f6d0ZZYQk5EbF5gyTJIC7s9sfmivmq1naR0x
M6YsSyTqUliRRT+TNxO/5Qqb+fWRBG3d3/DfpqQdpXe528i8SVdm0eCLMa4ffnwzITsmoEC9UJoE1tfVKUx8P4VYHMoDJ8SQkJJJJMJCEhISSW6lgmXFcY1H
QahRWC0EWPorrM7XlX49y9+Fc09RnKZ8yXKSMpDRDSvDC8fRm8NEJEhGMNidGdeAOmze9yBAg7ENAX0JXDAOfn9t/W8DVsK2cIINxo/z/G/ooPH9zIjE5UlQ
f6f6KN/WPIP34ONJP2Pd2atXf9lD/cAg/n9+bP4/ndd912F/F8BEmRsof5SbQx7h4B6vjDkf169t3ejSlicuyn/EotKiFJz7/EymqcQqP694v8jj14RYmF7W
ciFJ+/3OlnrQC7vPcH39ROCq+w1bCkaw86gnLVlMnsF37XZltrHi2U4xcp3c6PzdPDxjk6050cx43hZyR+ptDLOcOG0+6PrDk7VeUGRaqY/Kz/keVJfdm4WZ
VkpJndz8gm8/yU5bXrOKjx5S+D7567vhUoW/Avg/NVG9LPhXqaRMeRoxjMpmhPXKeXB3dxzLOCCWiZYJyXuR/S3AHtW/lYnf32f5EqVozFB2gcd4KvhKms0s
LNPU4SwqU1FChidM1lL4daAK3Gt8KkfDJUXMMQtmMWJu10RAcYfy7mvZYi22lptVt0MBUhFrBKSd08K9aRWrwiiBCROXhBgQyFMzV/ilnk0cVMv+2jULIfwm
7taTEKlS2cu8z+TZ/WNHSjttKl6OeLfKw1jQ5iLeyv8jud1NXDzX2m45m178TjxWTLjk1ehoiX+KJM8jMM5vLzk/syWZnj+VH1eUvju1ZlhyGKINWoT0rZas
CBMUEX8lCID+5v/F+sitwtWD+IY5fXyrHEqH3pUjGn0QT/T2vM/IunQZJcnKbl1/GcoinUOapP9eTfT/KRRM2ru0UBw/FAjPQ7K0w2CAmC8x+RWRYv4fQnnL
WX8MqRUk0pXwFwcKDlp+/rHti7ZtO8Ykubfx2/YHSymqR46ihaU8jvM9svXQY557qPYZmzfSMiJXTRaGYB7Gg9BGUeCyIhDXEXJliY6ANod3ZykWHbtx7H9I
BRrBPo46GoMJAdDtFu3yUSCjATA1IJp52jjR+sWxBxNCNI0MEFsPP+WWlwJ3T8E5sA4MAwy8w76Fw5tYbIMO5QUgA9RTzwMNWJKkkGRWgq8J2cFGp1a6k3qg
GTBvE0qXLoaATCRzpIPWKDNUB3sY+GdHtdvVR4sivvUGHq5OhEsGxwrTe8ilH9YBDrql6eT+R5SKHM+eSWQt8kRqVGnBNJrg54xsQk3njmLlhmJ3G8dWPRO9
72+V1zdNWdsrtJRltaNWSr4eZva6Q7XJW5nVOPvcziWd0dXtI809LUxFnJ9JUab6fC49Ck+FKGu6V6h8Je+IaaSEiQAgkCJDsPCGTBRRRosfhxmuafefJ8Nm
oXnY99IeNbcNkl2BgvV3FVhhHpXKSUNCGyaJ5iIHYX92xjJXHuKl7V5lVuRbUblrEXvmMeazXuK5lTOq6mLdftbe0jEuqtC9ZLD0FjUp3mdrvvm/aU85LOIv
Pkjzo28mg+H3IjR0vFLFGig/oR9IOR2XpDxgRvPBtypA1uqLFlSrzJU/mroJvefM0HOmiDH3yXheKY151/wlf3a5CSSSSTkPlGQXPrX4O5ScppE2BRMDVECQ
JOPBBBtJwGjlLrL1cPO6xU8i8MkX7W8pOevYl549t4WV2968USxF38eQ0jyE0GeDXypIQ5YuPXJcAZG4Pw3o+jMiWdpnaDZ45+sw+5SPDnq+YETMEMsFyUmz
mZMPxNMqIqOck5DY+mCp0ecRpAz1H2k0TE9CdpA5sdssYy4XbFsGyxgEqYgrdz3F46rGPU4N8n5CozOIQvCWs4oG9z5JXZ4UKe0uT+TgX013mcXXtD4F66yj
vMp9btAvFC0BIKOKjww4ol881aeCoZoJ4rvFNFFp3LmYNJJSKRbDsiBWXEeZfmrOIdVLEpJTo1GpbPsiluQf3P81mfC4jyDP1o77W+WLNBFJEMpFpUhjHIn5
mzx5Llvb2id6J3q5L7k6pctuJ1njXbEz6D8pLNrXPJfxd6oSr9M3iwZC0VhjxVvJj4g7Z/ruUtj3yZMwXMlCZ/JgbpAzl3GMCDH/Vphy/1nZCbrO7c/rGtrC
aGXp61olecoWylCZtR7cZfqQtfIX6hEnHEIQhEIQhD0Aul7Q2jR5zYbQzA3hwffEs+G/GffTrtycLadeHAgeIl8FBbEqHnKr4fx3cd1N3dy93cI93JWS5p3D
wOiE8REQmYaT9mkklVvtsevcL2c2Cbretg41tAg9KMaPXkvRrvQl76mZiSYSAH+5ORA9QTCLwQU15vhMHHjsFn2fWgM6reai6QQZtmh4KeXGKRpETFGKxm+1
dPavN1JJJB/T/mdXUkkkHXR1dSSSQddHV1JJJElEJRjAL6eFnmzdJvkYl8+DtAF3LB6YJmSoj6I8EHTht0lzbsZEaMmSHbh6QQLemHvzXJG1C+DlSTP4EkFl
GeQW2p4KhqQxBUptSbYB3wyRMsfDXR72wDVM+2Oh/EiSc03q+bn57tbfPfK8yyVLLbj5addEDbjG8RkOoOrN5ZwJEEzhA34QR0dD7FGfhiyMC8dQDYmDFDB0
IA42DGmgDiu1Y/ThXpdGBjBjEREREcfq6vjhcno8/1Dvf7B0a9/lNIC2jYBUQTTN0EQYOg5p5EvJ/ML4uI2a0N4hpFzR8Zbq/jYVTEzcr6kdNFSY9aQvhos4
I4dJY/tcN8RYp3h7PELWPmoF61HTGb8eWgVcplKj93KtpdjA2h2uVre0+R1rYHaolQj80YLPvK0cpQUEIp4zFcO0OybHYJ/V/TgBMBBA8gDCACcXhx/r9SSc
ZyPJoTIohjjEeCExBwPaDtSQNf2rYJtUwEGVl0IlQokyEVMhGWcPEZP43RkzktloY0tmiiWrKBjO6IkXwr7uBEBm9Do6f3vt5xB96dxCgIGEhSfTNnOTXHuT
tQGqRbPr7JWKpgq0zq0unR4TBpOIdYQkWSQCBFBDk3DVJY16Yig6BiKa6J8Z+r8xaDsO74IX68FC5fSd4KwPUnDQalkk3CYIpFZsa7x77F6LCujXY2YWel8O
zRnGgPg8YQ4F4GEBQEKMHWSQqM83h3xGso/eLAmMKVwc0orsXhSigJgwyKhcApigfZBBzJgRtgZ8vzhELFjvTJNHv7BrjOGyz1NcA0YkKQKo8pk2MK54TozZ
WvyasNScA0Z2ZVHDDZBpoEcOC6LXQUwJr39g1u2PT8bgWA894/HyVVUABAAD7+r77L88W4dz8++dnlenRAJgASXV3+fVtXYAkBA8Iqj4FELq1D7IlRMPtrrW
gKLGksYKOhrAfq2HRMb0jRqL4Xv6jKPTkrL50BVXXZrI0qpySa2FecfaLQKc62IcoKP5HjpBpbKtEIuDcaTHGuQjUaEpxzZIq6mIVXKLnOK/H3vvR6KIiKhF
UnA+4f28YEbOMY+g8LeFR3okP7Wjxwm657p3jDNeglXKMLjdtvlI1ogba/Vp7pJ5UiCLVYi/OVlnUCUWojMb/I9nVd6MDwbq3qQIubhiGI/dHopletWP1nIu
3X73vfjbZli4HZXIo3Lli8/ACI/X1tmv0h+BKMna0+qpzFajTg1GYjBS3DM3W70qWpKgs8KSNgxI1wztrYB6M5uLh0TOgbeAX9v2PR/c0wIS8WYPxDv518BP
R0erGM1JDEwvmbX8j8USQY2apHUmofx0RvRF0bmh/Al3SqcsMY7KvxZBm1ihsqaGlkZcGqNAao4XOl4f+A0tFmNFiSTNCWCkYBmfJlSpD0djUNMj5iWV9vBU
b8O8gTFoxzZ90fPIGhM0QoYB1yIGGCK2tkkGkuDPGL+2e0EDgQMAzjSF4YLmtemDzrZw/H6ikxfMEoxQaFJVLXqgYZv9TNl9HpXx2WaRF37yixjw4zmoI5Ts
MNCMCWjR8BMdmWx0HoqIbPaUDiIDGj+W+BM+hDiF/oh1J3kUnTGs7jnAzqSEp+hZCoEEWZK0JiSPoXEUCTIMEgxIBKCqYDZf2fTJIQwomR9YQnO2FDzWjjfD
0JHAd+hYTnLji5oNppUVLJaJhopAgSCSF/g9fejc2AOLkZHgOdAvHlTkauJM6X3AorUqJqQ2DJmbHSGJEnklVoUYyVIKrTiF2WVA6kunB2dihZjnOwE2AmVe
/CoUYroQHoxGsKyMgmCEGHBh0CU93mBD2/TSjWWlEUMgIRrSERodn4gY9IdbZavshh6hQArM7Lg0jgJM0mkjsuyPcwahTYIy2WWUUzyKe6oSRQmMT/Oe+rrr
v4WR2rD42MGYTDwD7PwXs7NejYhMLGA0gSEmyaoSzQUrxZQyBAmQzUyGBHzWDB3USbFkkM2dIoAho+Px6a6E4R9nswXt3v72585N4vip4QUIRR4CsFZYEkhs
27dD9JAzMZ/oyBMiaahUSBHkiHgeBh3QmyeebEG1HA6hhsqj3mjZ0X8u0yEGJxnAwkDSZv1sdsIQei0ZFgEGCSQIJAkWIccb7cGh0c7gttbkLNLQ0EDK6PLv
0x7PvZb88oWxhQgDnaUpYqdmTve7BgzXB2b9LDkFaljIXhMB0yMR9vh2Z/NYMRBkMksGugmMWkjwa+vt4GDD8EnjY8sgx0Vp7+J2k23LcGcRscdhxlUyKVVK
lGTnco17OiRQcSUIs9oY7oTNfBUxp65YyyBIYqaCvQyIGtPaWiuRCCI124iQhTuUpUS8guZERIHUTw48O8DwGDpBsPDxJUNDaGnd+TzIvcVjZQN7+0OwMB0z
gVvuaEdEDrJrTEkHrEUMBnDP3PMGBh2R3e2HKPUGzkFhmxqgB7IV3CjCIhKHQQ9MBBGGhHgx8BEI2xB52sNTYXZ4HlcCgu2xpq2HjRDogc/fYAPDR8EyumJh
iA2lGJvLCExkQkgpbwgLD2e1WAqPqOdHUNg2JPAsDaO+a2soDQ5B05WulhnKHhzW9E2ahgjL3Jg8clgSg1EJFVpxErJA6LC5fIGI4tbDkJ2FzqyHOkVc7cpC
MCLYmu4OLoS7SPHddiQXiLsSFiVUP6IHm3Cw8k00cyUn3QV8ZriDWCQhI0WKZGGAzloESV4C4y2GUcxDHyVfMIZt345kCMgNJWEikjbZYI3kUGM/Hnuy0HXP
PUKwK+QR/hk15wzPN2eEXRkXrmz1C3ikyd+bbGBQagiZCykEsL22I4vh1LY7ijWKLMhY9BFYZuFFjSysiLiEIbepVC5eyIwR2kFFHpcvMwWB8uxE1ygWuyxj
MK+FPssxaCA1TXTp54ZG27TunNm5E9DEQthmipqRm5EsxGCRb6KTSQYrE6btOoDG2ZnegPFjztiKDfZWLjNsiTqHxovGE3DTZWCw08w0DB3S1D8lXNjXfGYe
51OKiE6IDEJsGaLwMazJZDBFdCKNcGbrdWyIlEk1ZAfEchJoI8JQtN34KsPG8IL0oFjIZpXenLNOddBMyxvNDRkHB73vuWYWeZmQ6NFF7OFDPgSR2g7Yazko
89d5ZCeTR/DS6E0aLm+EIe5VGzQ5nQ5ku9qOQq2Jc6W7ulSzA6FLEG9cv6RMbY45UeRgEWYQ4HalS7EzjNIgvg6UbQuHbBwtooVKHBXODWbzzjv2H813yDyr
yWtuMMJBpNpAQkoyIfHgjg5ggonHFYoQd3q5y5ssxtLwwYLWboVGbR0axcQh0gsOP8dkMm09maPjz0cOY7Io5wdGEaNlmCj8QsZ5yFAxiPhhj6BweGhsGMAw
IZtGCQUK8PDrImfuda8MhTbIYcahsw2CbEB40FQ4ILHTlZmy5MyYMi7j296VuQ8Y0vw1/t40fGs7ROl0RKWQYQuE8hX8zs+sWFjXdrHqOasKIc3RYXQyBOET
atit7xQJdtmUxA4gGcXjH6CLHaTL1nrcg0mmMWFah6DMxSXi2PWAQvXrnLS2d8wfCtCrXLtZW7Q7ky9KNV5qokfE1ycsyO49M7uWsZ61BZOYe/VTtgRVqrtx
tshIDpe43hTnlZGr4k0QJV62BB4FDeuS82bOHBzWbLh5prPlnxuCM5Gz4c5yhonM8jOp4Jz0IPBOitbkjGxzNWfG5DaSEEzGKDmkhhDWFLHpzQED1KJBcd29
GLmUGWawbkzbuaCh34QhVwi0xqFRkHLjFjI8FBwGxpPujzawds/PbSkSo2QXQ0FgM6MEsNl7ZfAxBLzsgZPeobPwTvKlwZXiYxnoxkCEkGLAOb0WezDHJgoq
cIUMaNCWtPDPa+Gu2hUw71NRScSPoFOlZ0choUwwMAQUhmlQkHw9FOxx6x6nK3fQjDfnj7XDNAIEkcmLQeHPpkQKemza1gnELY7/DgjKtYM2bCDB3+e/WF+9
Bh5YQLEM+ESqvsiMaedsV3DorHkxkOlswGjoY8IxepubgRMP4hjeSQRVA8LQoukETR9mxOtwMaZkxoKJOS5LGzZHp7v339xPPFS8PMUMKK7osa6PaF9zCDBc
DgdZilhdcdG0bK8EUwMOoztJpqdzoJRC6xCr9BsGv56FYMTGwY2/5mftwq+hAZuOhiU1oces85hIrKZRw0dcKdq1SuApJrGyj9IxBRnIV4GzI2ggI6JrGLg4
zos/de2ufJDODAJ2um6LVyKI21l9eRDrUFEVr9RXTSsMZxzDG1vydKNd8SLFiQbvKqneIOyxFHxSWWBph0k2u2bbYKNHdiF+FqAjtgh+QjR4dnhbv2K+3Qrv
vN8OJQ9xKBvQIee8Me7N7LPI4fjhA6L+uWuGJbhBkL9yfqsuayQA2eaHLJJJIQhtTP7JlA8SATM0YoQgEgQjk5h50dY4KoNg9LE2We8r3fffru1vFZqKJKlS
pKpMqbWKmJbRYoNrxeM8gatGAKgQAYhpaKWfcnarRzs1vXZokRLLppEPbmMEwKhrXTDXnlstkOsAOYTRzRmDZIRkIU/D2UHsiZJgj5gKdo2hIh2NCY4d3Iqm
wbDOoNiAECwnQyo8FC5MaQgGOgZK14q7fVxOoyS2bps0+tEd32AVA7gNXZMUbJ2QPxtlsM0p30KcVZ6duBV3Dsjt3rQcvqGhdyjncpfqfcWQydlcYkArOG6M
4ArCwPhUtJ87zjCtmrXm9t+IfjWw/mjY8pvV9QzjoLGsQ+pkzuXHoFDEmjcGC47WJn0KwScoXC5wv6VWTeEaY81XRYxbzInv7aswZpXZkIDWpyjVzs90A+kF
bxkatQm+vOj4v/GkW9oqisTLJt+OaMk3FcKaSDGSjBxbkwTS5zq+ZdLlqcGMC4WsFnmqvW1xUjhEnCdy+1GJP4mbPMdLCxSfFzl4DiX+hRnhjTCIEb8Ptw8Z
FksxkV0xThoRO0XpmHcuTkYESxQxbBZ3oFSzhNBOLRvlVuNY1HCpYGuT6LFKDzlShxclmXbI2DVJpUKyImHg/aH4a0qY2GkaEIQSMbdNdTrCKW0NCDZoqROx
Wg0tAhDzvZZwvgMtLy6Gnga66IjoWLGEaYOWy6xUUCRUA0dGuqu6Ps3vZj145jTosWL+chNa0JDsRh+vo3s9NwSVL8BnJm44Q6TUEx0Ww0Gee/cElzbOM8IK
tnTRHsa0hNoAVjN6jS0RwFF2VoKhLlUFGdsCsNFY0ZvVfrPCHD2wIDYdz9kFR0IQg4jCtuExk6L9eQ1LFGLVyOLkSPK40qYc2JqCs50C9DI91WCyaqgTPIpI
kkb8p0nfzgM52Byl/SV41PkBTW2KG90n2wxmQ49HGr0jnd9IxXYR7VygtBkvJjc3ZLNnNmUcKtk82GGw2LQQY6LRTQMs0P7s3ymREEIQXLWJ1+/c1R6nGd1L
opABAh4IR3wK8xg6c6MR0WHZKGVBcCUG+KBBz7NG0EiTDjsh02hYLX8OVlPTVIlw1Ppa+h66yrUAR0JRHxwi/DD80fGycNEF/hGwRYTMbF01RyxgNgEMzQJj
BXeHG/mIh/M2WoWI8GLv70FjWE2No27IHZ0WfvDwzjVNG0a6kfRbYNYRzcS96IBvWkaEERYdiD4WBsQIBFIECCwqEshXOHZZYfktVQi+gsVnkzMkDYEw1lk3
ya0UHPID+83Q3jbEiT0UdnPCSQnlcWIZkzNftcbJCYvNdRbkfzis9XNdtwHJuTQmgieuNJi7bjpriMbprjqXcUUQPoLx3hoiNBAqdmHTpkN+PkP4ftzyg+Ox
YXQ/CC4sLQVlaDhRHKMAkPeF57/EpvdT7Omqg0wVUqdKvoWkR2EUQggqEkqQKvA7MwF8WLUwkhgbvOzsOiQeIBHGCn8yIoaTBkQ7TviRgf4D7hwbwdhAfFa9
vZ4JSsjGFGfhzztw88JxASobgce7BchyaPRCe9EzNbnYANKGCfZFLgwOtb4zBNE6CY8KYevVnfD79hHfOGVjNqnyALQFFAPTIeqCgjGDggmY9HXvJD4bDz+H
QipCsqWGGs1mVd6y0Mzm9KtUf10cvbDv5G8fscRpGUNHeVzdUYyrIziWQtGseglhDJYHuw8zcLR2GDZFib8Fr1RTCLCAcQCE3g7gWQ5zWjIGfl94b0bTOBRt
DaRcOH4VLYXUj8OH8RjN5l3gdwAs3+irNH+8R27TexMjn57zk2hRo0KR8aeSAe4qdPcM2umBCD5Cskd82WQhg5osuVI4hTJGEQPqKbrB25MlsC/qi2qN/riW
mMnMC4lYuwNJtxU/YsLBOHF/cPVG+lu6l2ZPhz9DedFF9eE75gjK01Ly8qy8JcqJsarCS1FurlsYkliekibet6EaY9FMzW4tLW91dK0uD1d9GzpX01Ejc2HF
qa3AutqxuJJJSnhh30czSrYTTxWQQtpDV3TjZ6Mi7RYRX7KMPBoy1qKTg1Rua2kOecVrjjaPTY4DgIhSYKANdgrrA+svOknpqigTs5PT0B8ApHYGKEFfrvbD
zFPRAT2DEBzlxqpLoleyrjdTIHMBN+vfsbpvsmf6yxl5DITDMN2gHmiJzJE0PM9gOZ4XjY2ISQIsDivXRWIMQX5BAdoKBhxAuDDutQJATCwY+BoZRLj63KO3
KoakWEy8dEg0QPRYZaJNJCvbG6GAsEw27GDLf8ILFFgQJjYhJ907JuywkxECggh/Anv+SH3+oaghvnwcZns5Po9rgTsnFblcooHhBDiChDLCGMWippLo/y2b
hH3CFCGo4UEPENEQnPzdP0+4g5sg8Q5DdOdIJA0z0Cfi7JCNQNiYkmwStSn636h7BVOBhkTMFUVHnN/NzaRi0reuWnPeLHiyYoQCL2coOBnfmTr7NgJVRoKz
fRAzxh2jgEajPTAMxcIwYm7vNrVE+4qmQ5X5/em9dfltGqUqSlKpUtKpqlLZJLbKlZLfvv5j56+PHrtjdmbQh4VllnnP4wVTbelAgQ0AadfFrrXq9yJFSUam
UxNUlMqVlNN8KuKMkpsiYFRlsX48QW0N+NfiDPKokoHiyJm3V3C+FNKTf4Y5id9w8wPw1ub7bkNwETY7KCtZllkIX0DF4NTnfGyI3BWtEEkjTQDwlNlHW2cw
MoclTb7EGdt/g7Ixsz9rGLUpdMRAaO7NA/OZZlaM9FGhZxsNWQ1RSY6QERmtA4IEGhgFjAAOjAw8NB0IjXtMYMGI5ESEkp1zkm0ZSbl+c8/XDW7lvCa5zmyy
VJb5bXEWvpbhliYUwLv5DD9DH7Ig+9oT6QIy5zVKZkm1fvrquhs/jlylSKdlHraRXmBcuRE9VgkPvHBYexKdQ4p6icDsDBgQ2HRDdDK1pkhU2poEzkPYaZYZ
SN+aG5kzeghWRoyPNkgPrkGeGK/Dwiif3qbhte1gPBjQNJwoSwMmrBTB6PbFvd+MP1hgc4F9Os4IhiwuHaPL9dHx3rP4+FDZFPeiidlbRMmqhAaYPNDQ6hK2
uU40S+q5+m7EzTWT8ucbNeV/DztNxUCj5RWvZaGPoo5h0dGU2bKxuB17LRWNnqLohvUhZ2lh0CR/CGhYGUDDaQNj0GFYHaOi+3dFFLWqo3T32OLPkOgl68nl
zdmNg3lqYHHRimyYEQ2Yn996+L00hXmbhKknXLhZupcuUg7Z3HZ44JbFLDZIOuydk4Tjh0VaO7jju47Voi154ebfB6LLL5u7My/rDhLVDpEwH2/rPGG2srUb
23HPO29b4Fuw8CS0PSRiEEvvu76v0M9ZO3H6bfjovp75YFnYhTZOTVmX42KtnxWbzhGzyGZHtGjULGuG4gjEvhiR6FR+Lyq61w50h1Ds+3Vz0qLSRAOjvey6
i2/whYhHRcT7PUG7xTBBKZ5s06sOa6NgBm4f08QaEzhXLuxOkMEM38lqgoUCeDFtNoFCpNWvwzlPCwDWTFwkdHp9ZKWykmLslt3LQ5E1isZXsqwLyJFCycuj
s+HKBA+ItIaB1meDjz1TdBqlrp1BPWi+cz4Udd4iKOnUe+aSi0d4N3np65tWdMeN+31vO9Y62mxdHMXk6I+LanZ92amcF7zpe87qMDDfkN7Rt4ozybWdTLvO
a72Gn4N/G+z0zzPbVENZ0VnKxHMO4sVZR52bCzuz+cMDVWslebfBJmDKQpFXGRDl1vLhi+OsBKtAg+Fqkum28uSTX3DdeAt4yBxHbWeguIoZRpbOdHcvvvrm
tjB5XNLkFlkfjeXByotc1JJJJz7MzMzDs5W6Qul6U1ncSwGIXivRdbNK6QFg3sTgJwTExOkMEM532J+HKme7tRrtg6RR0hjY/DzoXMRnhx0hGw1owvW3gZ5s
HxNpiviyOzkzTQUaszYYDWlW5rUD5Gnpe7h8tnyt1Pd7R0stHARZslVdvA0Qg005yxKjJEbnsaBnvEMZe2RPsmNjq7mTojZs8i8MBu5Y8nwz4zYYPPW+vR4M
Nca4jm6iEHRggjD2QwdNbGvZVENZyGr6fdGagJF1jubo7dMuuXjwkz8dbvo8Z8md22unzqRS5h56oyT+VGNh5j7R13Lkz6/69DUVB02C7YrbxSincx3yXDC5
e26k96umu1s10PgVaUU4uiOX76B4ecdLs0lXPCGlhWk2eGO68npNe2MF8zB6LJlp4pfJq5oySgFE3Y073fb7MTd72L0cghsVsTanN0KH9jOUuI8LiOIdUeiU
z7amxxNx1fPjgvibNM4fs7m/v5/BOzR96G+tuJR6aUkaiEnvwlXa0mniRY1bazM5hCCoPTJlru/DZM3SNDTnPMV7rNSuj7jh1kJoiI9nAVB4b8PjyloUaU0B
6FUQHtV54eGzR1zDDDDMwwwwzMMMMMzhs7XDzu8uhAdB4EILhZwEM6C17eVpUWV2ZJXMkTTz4BvIKyb2P1hjMNyBifDNCUQYQK0UmIOUiEjgYEaGjASfRGHS
GKBEOIBjDJw+ydg+j7Hh+O4ZNFA8WyhGQRckrdXK66tuGsi0lbJSV9eD8IPl5RrQ7IOHDlARyIJnCOMICImEFHDq8bqE37e/cNBlcCYyIHzEklkjFCGgczU1
ETeLF660utriy013zc4tzSakWZCy7+lxSNdzADWSYZkMLEyUNLGEIRhZ1NGCnd7caRCUtTTVBMprnPvnLoPurrbqukRt+NcWiKaVhRk0jFf0Vfu93u35NXrq
v4vjvSGSnRyFBkhkYUVR1sQVLCAhcQUgctYki+jBAhCgozeJ37sQvPwtSIwZZCJa0+pgdmgBiM3IeJVw/nRTWjTK+EyOiKbBPZ8SJUDNcqz4BFYHQYiDgaDT
DBGzQxRUMNKrKwutGQwDGLW5jYRIw3qyillGQxnQka0uDVWpRbKycHNuqWR/wiAOFAqQbPTIgMCCRsluXRiKbxOuRMiBzddNoJBolh2wmXvAuiPEV0WUpzmg
zDPXdMlbJ7uUVFWdrZVFnh0QpeBAsQEGAhAgIQsC0gUJRAWEEwUFmOwnJPYN8nJyMioO50bFjUAKioSKPhBogA0RaIAj1khShwQFZBEyQEM+gLLz2ZvqSGSj
9KtUHpioKdMeNuS9312XcFCEBB7gRgSKwisgidkOogm5ABZBBZ11anMQm9CmYq4jqClcatR3iDxF2goYiLRFRqIY4rEQU1iUq85znBXBdNgEgijIgAuN7sQS
4IB7iB5mhdEBR12Ho6Nc4NCgdxQHuKXEQR34MmW130MeoRC3+nQ2B0QwNGy4Fjlh1yhFiaZPOzAGBbaCD0GhzHvmEe9ESp7PqMe+YGSVQ/UQcknO46AFFgUD
/fO+ht0NRtXCNDDlEAdLNEpwyyWuTpcgXscu3cdRcau5BVOUiNEl0ZGV8420Ng9HOmgU0AyVIAwUo4yHNhQQNU8z9Toq+aIFFMiIgI5/lEL4RYfiw2xIyBJB
5AHj1a9QckIyJMbW/RjeS6haCGCBhYxO0M7EJHUBIIN03IP1L64l+PwEORzlXAw32Z8oTyuMhbTq6uvnX8q/jXNeb8eIko0R2vVElQDoUCkqu2TqI78MM9EZ
Wn0ZGNQLLzCkwmoGgixQbyIsjlpjMvVRrLUkUNNRJsbTGtDyGiyWXkmr3lBiXuGKt56N6OE6bMpYCEKkH6xpJdPRi1LCnVZA/gq1K6o1L0RheDCZREvoNiHR
ozIwNWyrpllwK8S/RN2RMYGTHB30PQc7EOI0BZtaIo2Y2RPB0es8mtMTG96oDYhuuiEJkv6YZDLhmJki19/mpnimLrX3OUDZvoHYcYUuvjEjLB49Ud8tFaDl
DLeUIZSaond0wao6R0CYYwAdVsHptC2kNz/HEM2RYW0tma0R7IDzc/aWtaQUYhWR0blbMmS4O1sdphssahWzYEgXXXSRuoUYIytrdZKJpaLMstpRNjcB6CDc
VKGea3lr/lLC0NGkk1BkYqXkObMYugLFbTBo3pq89iRrC0tFQcojrY9VjSVMMhEYhEQbXDVaICzKC6d1QawGC9g8V6JEcGJllJNaGIMlIJiTK5/zFXnJFdxa
HoODRrSUDDSod60HZvnMDda5aTGNsZweM45wJ9tuHd2Bs9DvOno9fTenEAq1SrUBMIjQkYystlDEIkxUWhJJMSbRM1Mgh4khCVnE46q91rLPtMvKxEvXRf0r
c3rb3LlNIWhBKYJtscOXYF4qNNJtoYpWWUjIYidyWA95Icgxtdk+cezrwRBYPQ4Yt6+vXnjsvxJlxY/kHaOjfpisInDhIpCohZkQgXSwmWwukv7cPtGzYK9L
zD+ZmclIUba2fwjlySRpDT6V2U0IHReFvr83I4T0K+DHpMuHw7sv8J1sVschArEcOi9KytQSAaFUYhZr69caayaVrYMMPhycyGdJESgyWQZ93ZmMxjItzneB
oQhaMpuUlKA4ihTVCmFJHgjKqtF+pV9hZwNqJSKMdwjDiEuYy6rIOhLe7+3iFs+GdE19qKWgXoaYKMGJLAbTh647o+PsxIumKOFUGqp82svX3tTexLcFGbco
RhJlSqGJMIkCTJH/SEgoNOUZep32nTDjpfBFoLpYJT7PRD7JSEWEIpDbJhe9ZN+Ldmvx0o9CtVw56UZfxiuaxvzIbPYdMyNJmh0HZwhfxXf2BgembHewykyr
h9VpsWyvfi5ZTZsqKgqNKX8Nwz985lM2JlpgiZZTLSOHKoplx6RNezj3trxoxyb6IIUvV0lg4ds/R3j+E2JwuyO/beerkv6fNXIYSyhJamafPNcm9JjNFEIE
gSEIQtXngV3hhotRoQMYgTbfery7INpfQKmKqEgCKuJNJS5zcpQyyYpsDs5cjoH3wOAb0p6OkIoPSbH4i9z5sUkUgkh2VW24XLvnAcRQsxURXGFFN8g/Sb+S
eZMud6+uOpC01QbRhlSG0aNNCMz05vu21yt3WRSUlJSUlK2dcjOdS1uNpJmktZKtCSDAIhObvCtClVjUKITn5uAb19WG6ENFL76NKX8zcl/J8PhgydmjQ+sU
LAY2zuNqMbTbaDoD+rVYb5xnCE5x1dWOQSJONuciJk/CRIy5kEDRVOw31B70MO8i0nGeIRAhHCb0h5wxSYDKoa9Z+6pv7WX5QsiyzYbhoU0NOIHJ/JsfqWBM
v8QRMZEc5yYSnzKY8GfDabxDi9i5ZAySu44ivjhKCnbhBFhf0VJsGWWFA2VwZAYqcTIEBVVHBB+5RigtnR/JIfb2iujTIF4AdN8cHZBzY43LRMyQSILozp4y
SaDk+pBKQRn4VCCLHQOi3Kg9Gg4Q0WXVAxNsTGMXx6Fq2u9e7/jPHospUEOxIEIGe6MShOooU6KWpE3LfhW7YjDGBopjfVKkqBj3oNGe+g6O+LjP6fxdzsWV
J9awVIm2IWTIthAfIfL9fPDju7R79dXUpKT03wXONJMt45iDz8zbPsHjghx5ii86IywR2EKVQo5X5ANQT5VFkU81vzQQSDAiya6MogJXYCZouRC9fLAlWIBB
DMVR1m+qoi0p4DI0et53wwwHMxEu17oWBaQkMgQgquQguYrfg8G+O4CbRBOD9Prb7daRmk0LlcpkQ8Pv3IOVBx2CtlFHCpnICIInhEH2iiEYwIkZEeDB7LG7
IeE5NQzR6xgghDKws6DN+pd/JAr8zMHeWmBo4DTGvD/RKutb3Jj2updpH8DPazXjFgGGWu5zXKYmQi5gWQBxFG5oqlRrcrBJ8ZjFBwBsR49OuD3THbeNrDAu
mUL5MFulC2UdQVOiNEAYxsAyM07e1iPt2+7KJ9o+CpJgnKvvCnqMkEf7iULu1PEu5aNzKOVj3AWxmMbDOA48PcU5lli1o3DtVfj2IFpg+KKFDbiNzoJlwKY3
LlIgr0urHhmiE5E0rRu4sF4tx7HptiyKoboIwMC1e/c4sWzULvRjbsWE55j2zDEd3lU8kCaFIwykVxUrJEn5E4kYIIYtybiWiyxvQWwzYsZwQTYzahrmYls1
N+JPGKlzr1qGTBshBg19jYUH5h17LZ2Tvl022yCOyJSiKMGNt6zAuuXIl7VhxYYrNCPx/ZZAM659yt3XnQ93FtHggwxmwA0UtFAiy3U4iysozO5VVzQrcPxU
cvrsgWS8NHUvTsYqnvYQ2HfR3gGliCOQpcmtLImw4PIxYeJZesIINaZpm6Ml608paLtPra3eJ5k0uquwvpEQjiGqWxMIsuXQbH2odo2KtFMhTRyqm0XaAfcU
W8E3dB8GHF1Nip6Mjn6p1VMREzRsdVmnKXzh/Nl6MwHRb1OfZIYGCNCZxMRlN+cNQDWU61Axd7XW6ZbLD8G+crRFlUtEWVQFCqtaJU3zrbot7LlYRODyVIMB
JUqFReLR9gIIx261fBltD/vef2EaFubKo2xVbLDPhaLKKoskDdxI18PO40z1wGd64X4jCODMGJjvIb1ZgGk0MeeQ/1iSvjP8Cn1Xsa0+qrlndllKFU3QL84o
1eFrz4uxTNG13Vc8V53ddbi4kKwQ8QKmXGWWXLSpGh2MZosRbBC6GF2MsMkIn/gkL2RPNm3YNy0RLTBJWBgpjGbGIo16bPC+BkgyQJYxbeRoVjA28vLgwmmA
6pLQzDENisvwpI6dLELAYlQbgWNBKZEe/TY+8s9N29f2P2+fU3sxB4i6Mk6tmVTSsv8ObPUN+o3DGzxtXm+CzlfVWM8YSASNA4w3dulTXtjqL5XY+O0LTaYm
QsRmFD/FGEcnP4vdix+m2qzFSNA3RtbreDzuOULsbKzQGb5rmZRUAGaSBxCGYkjQMXRASgravE/tzroyFMPhnFQocD7NGxubeJEJgdbFAvEAA7gnEEVqdnA7
chqEGyzoYHRqwWcIQBpMCB5ODvklE2wcqGSHcQ9lmAtOO7LLKVLbzsEeyPz1KbJthMgmcIn5tKKWRSmYoKZb8+LvnONrrgIo7FWbzEw2ZmBTtYAFGj1g6FDw
R53AsYU2Qh2MKQhLPh7zw6Ed7W5zLZAh11WicGVA2IJCJbgDkVy4JqC5LCO03vg52cxg/RQa0eHGDYYfk3oM9tNW84VJtZuS8sx7UHpNGxQ4DsQAoY4KCl+k
UDVWElmb0EH0VmWHscyNHuzZVD6ghS4iXEkCFUUbJdNp8gWUYMXCizAXDIikIqrNy73AyLEFb3RtGxZUUiBapZNkfrLYADo2iTHghxaTGgbFVYZWR2xcgyYk
pOZRMxjfhwBPuCx2BoZEAByG0fZi0Vdh0rQay87J2GxjRgoMLgkkkWhtEWDxboNWtwo2MNhSsYyH4CkaMoEYIEgqBhb9U0G1NdBDevTt2FRioK/R10tbC65l
atSw9gEwmacibLLFQZs12YPozlG7XdUyxk0RG/uZltQjp+rbXz9rz7u6vmu8Wa93OJhIIwbG23IoxvT/UcvbmF8eGDLFvNZQ3vfWt72aUMxUJFEvqneG87Kz
ubnUvRrRNDkLDoWUbHiU2WeTRGlpqfgmDES6prC7BQVfqAsJmAWqpbQWfryUb5FweVlUwTQdBB5bI5PlQEpCVDK+ZobRjBQ0mfMp+JLZq6B0EKOyWYWjsHCM
V7E3clXSLju2j8zf7nh39y+agxUxbGXUA3d3IzRUobImHkiH+kC9KKJSMSTHIONJIJHn6Y2DPNVnW2kQBdQgtJJJg44uoC/QsQfmyUaDpEt1LnRftWwlLsN3
UosEJARpDE01HIoNIcVQjpeAKugwPBfU3soBGBoDfmdaE3yG1ssm6cLsSbQDQy7IJsg41QALUIIY/MmJCiyJoNm02tiVTfq1XMM8lyMxR9ww28X3RuB0WMeY
sTo6emkGqAnFoPMEGuizQbm7LpMiWjeoZPNMJ0B1pIO47segjO0d2/YCt5Q7lgnddkE1fpYGgKqoijULEzBwYa9wY9sk4AHyADqkF0tFYkP50yZ6vPey1V1e
lZZcqamSqlUqbG1xd/dK1wfmuj9b5FphfqBI0aEVS3CL0YXkNGSZR4OQIlaUgqZRWqo9XgFHhsND7ZOPpGTCL4zIs26oyLjBwGQhGEhHkCzDCw5OuTB1we4F
odbCJTBnXMkKK0P14DYYEYoQvGkFL1O99D3rHHZO4bzwHII2LQIgHqSBIAECJGL4FpnUMF7FGyeCaNGeVdiC9FFCQ90mRLJoCmZMIje9VAUTOTe0AjEEMQDh
R6hCKEUmiNT6uVXUu7KNvC93e+/zm+isgawUgHM3sJAFhBbgDjelKipjop1FVMwAE1EDMRJmrgASyhUGFlKgl5CDEXokIishGJmGHUbgCDC4QUhCXsWjmKyA
de/Rxg8QEcFXt2H4hEZ5NiN7IHBJCkejzIzJtE0eTdjGbzjjvZcRINLTWK0hqNUmvGRTaFcsvplkgdsVg7SQArPNhZYhtA6YBIDeAQ1FKbOEAIO4iRQghiJt
9UD1VLwWex8TEM4WOgMMoaoqY2j98gPQmNtykea18XejwnhAKgl8aJSPWED3wDseEstYJRIKEkDKWUWOTNKpMQKMYJAd2io6Y6G+aD1HoVRv3oOI21x9jSaI
B0gHHlAIcxR7YqZCCu0UfXdFwQB7u6hao8ZmB5WFwtaLKL1q1TIBcRANapYZlikdBqwtYKmZiZDWDMxMgqwFwGGxEdUZVGy7CVutARbFpKJMZob1VRiyN246
hbVM3vxi8Ka4Kvl6tLc6fRce2YsHO4X6yw6F0WSyU1AqJXQpylxbDYxpsiC6w8EC0yEEmCyx1Bxtg+GaTQmbY+topZkiY4RaQ2A1UgMah2BLdp0z4YWWOG0B
pAb3gZeILKLNDCoxC7DGJSqJ89R5nJXGHyDWTBDrjbo3nhQxhbRC2BCyCqwUkSkoRVS3VDRSIVQoMYUtgMAtFr1ixWaUBhBgViZBzQSaS0DqUDGGlUpVohd0
zzeBXkMd0AiaDrkBOO8ePJzew8x5zO8zJqUkvRx4daTbuoPPQyVKpCzoqpKZRuVMdYj0wmzZ8dmZleQ6MndV5YxCpeHTJY6iSG1N2bAhkqsYyzeBWWMWRUxK
tg2RN7wl0Ly7EuDnIQjdk1dEWMBxjAXCBcGURXYWYmlHEGE6Wj2udBom4ihI0WM0PbNkIXrbDuhC87SZCOud89eLKrGUiso2DsDLQYXcZViHbSiUhAiCpSCh
jKI6qDTI+2AZUAxZVijQlnFBY8SHciVpmgYVcDKGGMwn0zjTtuHREBc2+HzCduEjGCPLQkmzHixg1AceiVYM+3pN6zHhQcI8JzuYBId313C4z5ceFhPNZpBY
wMHTVsq6aYYqCCFDoyy1om99I+/Wd22kRzpvY2Tez1gjn1UoUOcYXG5k4ZEE9HsvWceO98R4M+OH2JBlMgqJzY4j363npwSeQDCDvtQKjk9AyOPsG2vjuDsf
I6KsxIi/CwcqdkYIR2Gicuy7C59TjwgPoIj0x6thtsbWAogqKuKlGK6nA6+fpjWVNkBpETTzC5SMEVlDhKio97LIBhgP04O7ZWCa8IYapls4SoJIFqtmyVox
Z34YNYIbGNog9amkPBsNMogynpxNEsZmhxbPesF6luDGMW5GN3k6NUGDXT5ou7MIGlXQ0cH0ONA4RIIYkYlWVUBg6PBtAs/eGjKN0hIGZIhehcEdBvUhVolM
8YlWsDZDuIY1XhCGTwoAtua3OBdoCYPIZ7MwuowyJOiG/dw3qEpi8LRslMMshiolKinSoeDrrkp5swraIkqSCo8nEL2PhdBrbDauOkqKlW4oWmhNxqBDCwgs
GAwWIg2RZaaQmwugFSUOywlBhSDAxlEuyy6BKhJJppFrAwhYWaE4gaPOQuyIZdtRLRGKJ0Pp0xC51qsmXVU6IMurgLotGgwQwaouAXFitsssLwsSYHfldNUu
ZVuSjA+ebnuEo6FlxiWeRMYVTgLGottJPAXmWA9a3orsabpSDJDthUIlKhGnJqF2rJYKXdU6Ohlhg7WKJKgRIRKqbB4LZNGA88A48Ryd46Dk1nnByngxIEkS
MIhUXHnBeEAojFcg2yirRdNWaNCWGkF5BMMNklK5WzYF2GWbjjYoMH8XVSDGDFIRkGgY02hMZcossCtExiKMsZ5vJmuBqXbQ7XEoXVDJtD110s1QsFDjsDHu
AvMFbOyDFkJxwdfuEA/+xPwFh/uD/iQmbYOAf7AI7zJsP94QBoP9sjv6H+kY2Hw+wKCGD+EAgf6QERfCPX9NViIk3yfleT8hQlH6lK4htvN8AYhGKxP3VdX4
I2f9SCQ2kCnD/ns8uZnxpHBr6y8XiHgkcS7uHzF8c7brAepZz5ngtG2YaJyiGfoc875xIIDWwYVVQKDIMaLTOq3FybfulhewMWg3OaE5IB2b+G6u5kHBVbK4
ZRqzTRhnzHUbXpK5ENCCD4gmHsKCyI+6TJpFNPIHu3aPG5ZxHo7IklloydQOHCgo77cmTWNTwk8NmvSIGEA4UGWK6MVFzs6J8Lsve/J0QBGB4Gdsyb83vSWD
Y05kr9i8sYMbG2DCMm9GU3Guy8lvBglcsUskCK2305tl0aA04licUUbp1EDiFhdEVUi0+HJa/BKHmRLqE8A88e0nseB4tIlNjNXUn5Hn2pUaucGTaVW4MQ4P
svH4LuoIRSIIcyZkoUPPyq5ujyeouO3SLRFSr8VJS3j0bHqGGG+iVUHTEKmvSMg7GyKj394Tt6DNPMpVKYm06IDpThoZh6q3tdzqrSrQyRxk+fZgtr6d40cI
ERmMxTTmwaq2nB2ePcYobI+NxcpV3CMI7iDo2Q8SjddSbqIFUATopxujOuGZhelpaoTobgwRrQu8Dowegm0UFk5VI9DohUpQdI7TI3RkHbqEDDdVBjEjoIWH
L2bMFuagkJFWMEc5s2EoMEVVX8hApUGREmeb66vedkOen5NjiFMCRBmeNVXmRLxTqKXczYhqIyIDIrd0iGMm3oiQyWBrZ2htzukOBjjy9jsL9L+2LmODOsne
//OI1a0Xmz+ZgaffWetdTWlR7kZfxgWQYNiTo0KxjCyfTPOjoNUsxjgMunXBYgGJjOtWBAVwN0U38G3M7/mmwGIbQ0NM+4ONUPOgxY60UOvwhthzibEJAkII
SCbMkkbSgyGVe7491fnzfUbB5w392SNwJOOVzof+dFoNg1shzMODs3ybNpeFSDPwrW997cdZV/3MEy8YMXRoRFLG4yO5aSSkY0Kk9OINUzhALMzwY0H9AiCT
J+iC0DVsAMCYokBGGFjCiHw8oI8RTHfXPGdbAEmg2xpDCoE3BRCS6OEwM0zwgTbuPs65PfRZ/5E/wORf/4P5n8z7Njz7+j8UnYhURz6o0hA/INpk/3HAX+kE
/CxQD8xR5JkQMV/JTyxXGRx/apSHHUvyxhEiwTcZCGxogtQuOfuwYugYKFzTjDunQI3EMUGO0G2j+53oR7wjWW1AZEKC58CCL6h1ohK9TTDIRTA21iWHBCpJ
BNNigeDbY1XvposyFjRNwoaVDBsY6f1BFR0kcLNnpvtkWTCe8fWRoGgZEmOYUWpTStxWyAd+iioCWBEia8cGahD0Xkr1igrF0QODvslsY6R1PUwsZZILoKNp
Wddh4JVro28HVrAX22zngcODsBHguOENCLkXTZCIZBraN6DXo0zZsCkntrqjdWjVIt8GPOCYE05joALjvoa3mzBeBjW+u5cvzm3EWONuMCUzEphOTfu63Ntz
G5eAxlTUDqKDIAmoqDaQt4GGuszosXR6HQaydzlFtHR2CYMGge4gINtNtrQxiyYzaXl7MnU0LQYg2ogq3oqA0AqB46elkTd1WBSqRxK6ddP15erudVV4iN/E
OxA0dJaeVKp7q9A851a6rOX7dh09rbytbwLPXZkvKZk7uu9hi1biiJIGYpFUm6MApNJYWaFR33F1aMYae1reMqIWxERvruGx+ixhDV7lkLiVKNF1d4HmKp/V
DqKJyRSEVMRUzvdbJC6K36YdxswQybK7sEGAxjEdxQoVqKkIEhjORwPQi7iOUyImQlXmeHNH4vF1uh00b/X33Cw2QgyEAQ+srBlBDY1+MWhM1YpRgMshpfWv
ozvsTfcpQ2ikibxECRJBb1rPi5gEIsFNRxsUBUJ4auzNFMEJtAdXFphPd0j+XVl/uiyw6xEyhpiJNJLgZiDOGThT6NMDx9HRqy0M9rmc70PtPgQH1bY9iC7c
FGIcmwIcRXJCE5hiLRLhaxmguu4mImMENM1uKMXZ197Nb6rwsL2dtLKO8oqeusBuoHyJ5FIRR1FIRkAwJxHa1XKAECCMB3YKUDCBEAiwYBEHDC6IYCkg2nCQ
llYF1Ban9jEaRTaIYggEgvP0R8hUenPhuJsIk3jFY0RO4sItLGR6+NLk+cg7EAPmMb4eihpgn2wlw7v6xh/r8PuUf39wxhAX2Fj48NJi/xKZ4TBJi13IqArE
FrfwsZkWt+5rSlvW+VyylZNdd7m0fiiuTXwrxotPE1JrXJtylVLKpKTaUt5vqS/goaIBAgDCBA70KNW9YmnMTikdt1L+k23O9SlFiqNt2jRaFDIm0msm244g
yOOcG/AgvSjkSFNRMhvFdoIGiJUEqJgChiVDqgVYMoBEw4nirAMGH20GYNHkQhkF91/M3DlGMPuVsZZ7IH+sgfDDBreznGDw9eaMkDj5PZbhITJhU5ivUkEk
XFUkim4blK4JIAbsX7IAkZ0SRpINMQcoggYwfwQQvaOwKqhkTFoWAPZtcgnHomAlEjoeRBZHsHJh0UGflN/RPA09GTaBH2R9Exkh9RToiSIebVIjDcoCjVK5
AkOKN4o5wRK0GIKEyvfMJWWDYVrpVfufNarpoDpmsiOyO1lo2qOzg5x8dj+YCU3d46r9KrlKoq8r9TWdblzBSEkDmNwAN4dH8bEp9Y/SsY3AuKdblHTeu45Y
FEUyFHs0VaZzA2NrSlsoPQIeY8ITy9m4eHuwjskjprUhIRtJVUTkRGn8XoMBqqNBYrA0D1z+CeYzObkSiUNhtrLVpIlTM5IDc/CMEBnnZCNNkIFCBsTyFgdB
asA8yg2HZ8Dld3Gydo+9Y+cXmfWgxSjsg5TkOiaR4DrxdlbvWsDVw/zTfwXC+M4yYQFmt+GOCGkbn+LOHbRpbBMEyTOH1kZJggRksKriwTDJPhRgSFFQCJAD
PUGhMU/dglhAtIvPIDSmrQKwMSAhvh8drFNMj7vYxKYZcohMcjzjTnsF+HR8J7VZCLVZuYOvl8NipssRc8IA+n+s7Bs8C9TeCKNJUozM7IKFIfwZRk7MEA+4
gOICposwfVhjBPoLDXf0fCrJZkNcLRTsPTwWtxDMh7EQBtHiXBad3g/0h0CL5r+PDE82IoCENpgFJwUcgIh8ORdiHoYBt4dLQQDRCEQ5KO5ZdNJRASEIZGyz
Brk9nZBAkD+2DIPLWsaPXHx1s0OyaaInZ5sIhpzSgl2rCj3fWS9TL8Otzo+HXEyLkejnHNbzG+7ZojLIiZAq9AsE0JN5ug2MQAx1DEpHTpL+/jO/CA69PsY9
FmsF6oYI0aA4a/eXjTzoRRG1o0ZQSl92RDb2+CoJrhTVIOqafG82tD2Y6YTYjo2B3ShsNohRBVSs7nDHSZOiqNiJYen0pkUrQZCNuPlx6s1Q6bVLXHbTBgkP
sndkMxPgeHA5XBKpWx/nUgtsHuE2YdTNdkQt0hrV6mqhNr5cwCsdoLwkWVMb13Zi6POFYa77DAs0GDqWIl2mJnTGJEHn85/AP7dvvQFd+UlAZAkC8JDciP9R
o4DTXQYDTDEkMQgaZhZCDQSG2OOIBGwMGN/DRvY7beXN17Mc86IJ2Qe3UcGyVUg8pd1El7UBIWRDMtrVXYaB0Biu/jyez2lAPeOFcW153C+i89Wi65bw0em5
KD9sesvsZQwxmCGQGLUQwbkYjgWHOikaNxMhFBfffvcCQ9GGjRybAPBEfyQE8DJDRmhDf6IqDwYw7fAPZuid+OxfEyNQrSRTbkIQ0XkH6IZnlQut0J+LKHsa
lb6KVmjIQ7Gemw2bihwR2TpOunbQ4qOERUZGvf2ansA+rnMhkKhG9FB65NEMwwmV68wEAiW6hmEJH0UYY9JOtOrPTu9t43ssMrjHeEtliMDbSRkPItekBamk
d0i0dkDRi+EAithqkbDiVoSKYOYKZcF0GgmUhmZnlqMPZmhhnbNGMLlKFMiN1su3fOlfi6K/ouKC1tdjMd3+orFos83QZGek2oIn5C4VutDNB3amFtWx1yvG
EwMDYMRksXQsgeiyLfSLYPvFhi2BsVbPx52WFGx07me9+/Wdlepl0duoTFugaAhOrSmlUiZqZ+/45dYvH1rq3wu581Nfl27C5AEBXbk2lxhwKAwYwIwDEhFU
uWKpO3/XayMIvwSkzKSBiUljKWCEYwOLbbIfC+JZUBxIQUuVFlIVRJAIbeWfCOMuS6tNoYMGNMaYXAg1s4IgMNWqbDkqjYyFNvKU0R5lRJGGpS9nMH36Ls9E
QW0yhQkTmgKerdVQ2KkUCpgmEIirsKVliobBjB+hnxZEXhONIIPNAzyFssaXDsHEsyYZgNHi/kRI4di6CjKxfT4xwN+YuuMXq4aIkTMvYNAtnhCgyRhExFHB
2O+2NyrylOxiJjL5pEXiCvoZwHTXPAXw6MhtyfDSaGcv+q2G/dYkMsc26ptSPqBoswPY9eJ3A+U85SGu4hXQnOHqSpRdAlw28/YO/J4e9+AvfDEKIo/EuOTu
FbVDoEEF+50nhHl2GQCiqDR2HBkM0E3vY4PSlKMihKQ4Ww7khu75vnr0+qRisRvRD1w8cXdclwRDg7Zbb37PO0+k6IhUPR3bsgITO4XkH15jzoF28HFRqc0h
OGrkjnhesopAmQYT2D54JCFeMRSzlzxD9D5j+NZeaxhQpabGZagSQGwZNSNVJSWgblllyoJwGwjv4un12MY20M3e43COKhoIyUqQCQMTITZLgrFZGGZPKctZ
gPrvn4E+VBfTKBtkY+HWonl+CnGdlksDi5o/FmMga1EmmUvFQZQx0oQ7sNKI/PFhrzw0WQG9DmEzGrIHfcOgh0V0OXRBgM0KqjBHQqrfC+6VQug+MJ7gKHkB
mmgORgRhsdsstmAhzHJnGjFZCGiwdDcCAkOHQbDnWsMRTCtJUyaBjIM5DBsIRYMGWNDGrnWmelGjDewcTnp2GFOidDG8zuD3tOg8gZNj0mqWRtsVQFWoJrKs
WQIzeGoGkDDal9bNMY3wqQn4hZj59+jD4YFeHcCtllENFn5awfXSyQCB6AdJ3Yok0YR4mMhyzRFl7JnAzjRaD4QBKCDdUpyaLKEUZxFqyMiaQ0zKn05VOvXA
Hgy18w50WYLS8GL8Mh+DB0HO23kcjabINb7Xq7VgNcOGCgHnaCHOj8Hg1LvQHUQwZFpcHG/6E3X1rhTW6EiHo73M+T02tJyY8vKg50mBkNZZNZg3HjjLbhWg
lGlXje3n+Nn9AwazAzpts6hE3bRlVMF9K62oZqFNZAkEZ7LS/As9KFpPDgfqLmAVgr5Iu1uhXNc9CoRVym/BMyQMw2YNlCUYCYLvWw3C+BSKNvvRs+JRW7lp
CPrkS1pHfj4hC69skK1ngquoWVCoQDJKFQLhpBhpGycRWSxaF0FrzLBptlCQtu6G2UL3uMZDBwno4cnvE1rW2coF01Z8eaqv2NDMglwC2/QgOyskWm3icZSJ
CLX5QOxZBYOzcGvNLwNJLUWa1uDWLURWxffbQlVQiKzKxbxEEbrREmP3UshX5Jk5LtcRo99RVKWqD/KvQSFQhkZu3JTohCqP7zFBy8ez5kmlrTyJTpcvIHGp
J6qwSUMy/xASHIAIwBAf0ko9Y7ojHnx+9fmHl0ebmc6vS9a1V/bU/i1Lu68rGJF4PvtZlJvnQE7S0V29LMWRekBStmZBWE7Hz5CVxyRMRJso4Mgl8PhwzJs0
uSiUVyRysnceK6r8vwbBrWqTNXxh4wk4oyihE5IlQ44rQELLrv2urXerPM+baEb9z3KO2eT3C++HgzqfqhPXMmKttRp5z3KJSphUq8yioxCK7HFw5qo7T3SY
VRBmlZPnoXDKNvfEmayAqWJkx6lxCKBYQZ2/lnbT/bN6+dbxjB3WYO/t2ss0pBTlpn2mYdinXeSMQQ70vatp8U53SkLnxykqB4VNFrSCfz4rBBhnbFESGoEx
oYHpNJUUOiTkxPJngbRa7OfCBChQdXl6dfs57gvtUqiuf9sCW0lTPv5incrudZelvi+V449ePj3ynr5ty/OxmxCbrnb7w/d0rOFJ3OMSGhqNmElJDEoTcUHL
6DiIQjFN/AcEKYyDXp7YYx5OFOKDkvkDbZ5tUkkZGQBOO9Pm69BDo+QptybTdOhHJSMzId6CoItaG9VrIGlYljouj1tHn79rww0cNBv7iUymC3IgTZyFy0Fe
44cHMXqYWqDkhDPJphQRvLzmd7FJGtyxPs4ZFewWYMciB3ogwqZfe5Frz+5xFB3i7l1YozH+ybFepkj12WTYjIX8xY0+hvRAfwXTJfB5g1BvasEJhqom9ENO
NPV352lk23nmlB9wcziPX3C7jL8ECt9VZ3UARoZujIwlGeOFmurAaYNSKMVyz2gqwTiOGzOMZmWFN6KU3ZkkNh/PEbEzgyB90bo30G6dh2qIYGEO1oLjs8hD
R7qBTVJn9SCJjsCSY7+hgwmuhdHTyYwmxt5wdKcXGDdgKG/A9AZf6aqg9WA5B7qAI2egJg55Jl4CZYe7WTrJOFJw7AcbHJonsrwMB7GA1zR2KfcENWe7BzYM
D3tdwpcdBc+MYouhBBo+lWL7GBwFWmqaMrQ6Lt0XycmsuCSoYyauokm/gs7Nh9w8gbQC2Z3+4G2MNCBFeerAKECEECMkN+g9lzA5gQhEIBuQXRM/KM3VAO2H
JJgpmkD1nQbug6M20MapQsYAoiswbNPSnh82M9zmgtwOtfnksLfbNQhLgOQ9PlSo1qD0P73hhIq6B0DTgurc6H2D4+GfSXEb9aOexZD0jnMCHkaaCJBKPFRL
BhdGCQOjpkDC4sSBUXXeRTwgda2ev8UFlYt11l3aieRh1iJG+qKD9O3Ww6AyKEQM/acALDKNoO7O4DrP1Hoig9BjLrTAiM0KO/e0twQFR1BU1BE2qgVOYgqZ
mYjUQU9kRFbgqpuPBw+F7G53sqWQQSyC41SqkITaAbmqhBJdaJ9CESh4K/x628LGWwYDGCJ4PhrydWge4ueBDcWW7izKXeRgdCNGrDZhCIfmcGtN5ooUrPh0
M2WQYYSzZQocGFNBp2GBQYH4aoHiyKrKC07GK4wCJJjWbKC5apa0ejDwhhHewi7PBXRo0mcA00jh1ZQF5Dt/VPsLHMVUk8nsBebFroAMQB0jDH4Ua9N0U5g6
IVBsLa9aVZRX0Vh2Eugy0j5ls16dzSK7Wpwgi/W6QqeGsKaBKuIC0YrNYchdS2kThIhB2kN3NwgYMZO/rJpsXy0xDtFNwYkYwcjFS8NaRQgSlnEbsLoydsxz
rYluzphtneYHuIYDVWW/D25IL7KIvUlsRICo8FKBCSCtHhDKQTs+l76Z00G9sNwMqFWXQxdcycfutDV8I1sKaCZkrsCJghNdkzGB25VGSbGqhCVBkNNbXVpQ
NGk2sXwQy1Mlw99aK7bpT50YebuzNhksz2wzdIXNjXXk70bfQ8dIa28rRzopZMGGEGFKDGOSfOiSSPmVeQgBYazvgsOHN0DErPhrsB5cyVtNpfQHPDg5RZIJ
EGW1nACdWGVnLFTJIYMjMQmh2FsRgDQ1TTGwfyIUqlrlMjcmTG4IECELCa4YAdsxjIGt6CqNQiXnVa0M0aZvHST88JURDyoqgywaglCRlPDJSlyNbQlhpGkb
7WahJB2GGWXZR3LTGFjajQ3Zl2mDXZkDPRpGmgeUM+PJh4wD3CGnhmDfA0fwfVY+tnTKdh8mK0K4xjGMabbGM8IQYJfJkMOJg+ZRt7Vz7Y/YfM6ydFOKRaGO
VER1GQI2TdkN21gup5M1HnMz98XSwDBxQh6Hn3uDAxC5RARzJAXzSseSCJC8lnnmDSZoGQywZDWyBxDlxIRtsVIZV1IgSEJbo2N/BdvR5rRXoZATBiYLwYgs
RgxR4VlG+6XeOy8hbGyjgU9uxnRCB2kphH955lcaOvjecmNk4qet4sRBURfmr3BBaoSBIrNDuncQggbIVD2b7mq79o/IrGxIaSN0fHRVaZwW3jFSOpDUKhli
yZ/Zvx6MrTMBYz3zotTcQeNIo/bN8wsjATEhpI0Mg14887NYxb2ZWB+nPffljWSzYlbGtGjMO8rlD1CoiRiQh6PZ5hTAj+8X+hCwJQf6a10bdnd9Hu3B8UPe
/19hye+eZydLWhdcVrPMo2KPs21Y1T3skSZIPMJq86LOxDaRbWWItrpnXIkdNBCUGxCccffnm+NHbHkqmG5nyGEsjmIpVDMFUzNnGM2w2FnmbFvlQqrMwZZq
vnuxj1J1dqWEiWUptfgXIqFQXrY6thC6UHCUHSDL1ssm7koUuAWKgiadKGUPDKEraBtSRUZpkPwWK6iJggxpg6VDHFoYyirgkWR2ULapRBwYW0DYqzfhXdmd
EPsUG5QCN5+tQ0QNBkVNx4DggQda21DVjjJRgU1eecKq9hAycAhsEBTUEqG+3NiYuUhCAievQV4mz6dY95z2IpuEFPF75KwQdiA6YGBiQNqez95GeHD9r4DI
8pVN/KvV2t01aUZem1clI/S5r8hipeQEdVpDGso93C2H843gnjKyMxg3mOI0GYPo6iLm29ON54kOyGtidVQxJ090hS24Bw8CFA7aSgp0bFBQegh1asy0R1QW
4p1KMmZFW4tYoxhoBhEkZEkX3GnchUIHz02AXAkhHtnB38O+A7orUWoqRBHQ4CAJUEGzeBEs32vQMNIRQmtnGCdB5ij3cePi+sa3cQh6BA6ZR1FY6gI3MFy0
sIxYTEFeEtGjNmGiFYRMlmT7ipY0NGNkrOi0dPTyGijbBbNgZRw6ZFHDAiMQsQmVZZADDQlBlsi20hHv2h0itQEY/pk4CGMXCrlefvblO/G/hff36z65fw3Y
yIxjGKMYxjGId3ivin3dRvUT6Yr3/cPASsZppRibRxpDOOpul1dZsmSXk/rxvCSyxsSsGGW5BoGAyoU22SFCY1ZZSP2zIylGyNRhjvqjXmu3U9XL51avfzVb
p2rF+221xIUogH2ZF2gzsWFfyXbtOwjsshlo0beObnxXNySaUtNGGaJI0mYqEwyRsTI+3iyyRhFkIEOIHJjF6LIFFlMiEqHi8fyvQJUfg0dH8PZjkUh+4CND
VIwMA9GDDwQMwIEWBUpG1Q2b1AEEJ9MgbT6jxZNa2yMhEkW1xx7UhiextfYCwRtPlWg7YAzRsyrotUUaiILofUdtMrDs1hhi4KBYxZlx3Py5ZGy7iX4jHcmQ
FVXh5/DeCPLw8qsOmaYiWqjFGpSI4vJaaC6u2IPjLrnvZ8BzrLOUdCXXVhnLMCEpmp703YWGCGE0OjSEkrr7DDAdJnw0Zd3CaGXSo8ddF/Y2b8tQxroi614F
ZzG8d+2XbRAxudpluZTSxUNJsXosgqsiQuLZZjWyUKmOmbAZEpT9K1SCCGvLvMMBCMrWUVA8EvGDhNsQhCSEJYiVFACWJIjBcfXz9eKvG15zbMXznjtAg4to
3bSVRg60iEZYcPP2tjt3rpSEdCVFEFt6tXVSMw1wPbo91ommmN0GbNk4khgLIENDSNBEVpnVsN3QyVouCJKjpUt3CWikihEBjlHZaKYNpjS6ITUIFBA5ltNb
s6b+l6wR+w2Zs5XDK65Rl4hGCSRsTTGDGCaXC6HVEtJIVCVPz9IZZnHIc5ODeAPlyFVBWzZmoUmNEgP6UZPmeGimI2mkoP0ULVXRGAhkctV7jsVaJrZ76MoW
9EMuSI8ZrrBSS9MAyIO2IO1ZsOzYoPBMZPOAye7rtXRAPZbb1YZL186MVBBDyBaQkl56e7rSARWerfOmmXUiFUcAYxSNp8ZAOWhRHdylROLVbyCdYQlNsxFx
jPw/SXpGGgVy6AQgo/QgWkvz/Gl6egRMYxlFmjFZso53FOopmCImoqncVNCQBkEWKHvyhOCJ4xDIEiIwDepRZ0HtLTMrhlQGLq1TbQ2b9Im1+yp2X19riN6l
2t+LV5+udyq+ah6dTSGnIGDsaW6Hgh2fiGLTkahkDZ7YaMLbChhxpQKzeuvt/jvh0aJAfQzQ7GrJSwcMZChRlNwUa6ai/BalCxZRQWcCqRsYRhbBtQhDTIDL
mTQQYH2gyHZ8NkwBccDwoxdLXhAMJNLVendBcOCHKLHfUsLyMxhrYj04YPAystj4uI0rXAyUGyUIHEF2mlZ4OBZadvIYKlK9hqrLIiufqNYZQ0MTQVLyqUkb
qWnREALubeu6rMCAYVhQQKQynyw3hYyAQg96oPEINe4fgpCMGhRA0loeDHIYlEifUN+2YMkDKdUaRUTDoGvFy1N5mVp/mHgcNKjHW+Zk+ZJcb1y5iusrzHzd
nVxvXuaLdE7MBWqTisdHSH9KGdPfrezgeOyrYeDHIKJobPWkNxP/NCjGwPuGyFF0fSUQ9PNio/CDXlME+WwYptz6Gkf6Sj/6J0fmHfvhxEwu63vdEXqKxFSS
WrVpBud3vHaIWRcz3FohIR0MkwffJSZeaJ8wHzp6aCxcLIWZMTfRHpYxY4IoX+ly454DiplMng4SkKrpTGccyPTWKGjYdLNHJBhIQTED4Qe0PwEQ/1D+s5Ed
CZIEMul187jpQComY8+WGkICREdZx6hFyXaEkUiwXncwE9e8UXRV3oR0IQYkGLA2gUAlFKZi9bpCjKYYzR/t4P+Rl+YPc0lsykBqLUnryVhJenDBb53Lcqc2
ZBm3kIu9EPjpgsNetpBKEK5tnu9ghhbkYpzDV4lSQlubLtUonGdZB3WljvUq/cYOuBC+fhCR2C734gZXxoYYLGiKpIqch6e9ngqjD1A59khizrcVSHo24vUf
DNN63BTaXzKiWNezd83q4t9338y2oktjaiaV7yz9iCz0nGkqFJCgmqaeAU2E0RCFTqdWewctkPIOSHukWGhojnGZUZJLBgN0mhWbLuhFCPhZGYftxCS8Nh8t
NIExGAKNdnawBZw9oOioUKYqFK4oEVwaqIYrMPT6BZgoehfYwJIMUFqzoNB1REfsGRdr1LtCIhhsgdvpT6cgGgFRR2bRrSzChNCQkMBDAg130WGBi5N4HKLh
3JonB5vcDaPvqy7aNuNChCCKcbkH5JUduHOPesGil8ZLPABe0INlxHg/DIwyeGDga0O2KHJF3IAvuL1s0pigpCyCdHgQF8AWJX6aXx6AvyK0XoRIZDNDP2HW
rC0ilbTH+GBZo0JQYhjBhBlFBHHzDWh97AalCpcr2I0W0nMNUTEDuDGhpkJIPnl9FtOzLyYO+iih7PdlHB+EksOWytAmH2Z3iljOaXNCNyaQPnheSmpq26hX
1Ih5Z5oKhnoPPs8Z2I5rwQUFVmfppn1bZPAd/YMK26BS/TrqImcSRoZ7CgdMiFReBmiEzZ8Xo0FtG19jlna5nLwx3vDZB62kZRmh9EIOMZScEn8CDK7sJrZs
v3PuK5m0DJhvswxVX6qyVKhGYRPuyAUMLGCekzRRyyJFRP5DukhDsg6FmImvC58jpIz0PfOGJKTNdJxFPsfo7eJZ1m7iUxJEEab3OudmC0cISaKTaCWGyKwj
dBLpuCi64dyuWZKGLXGaKEMFEZSCIa7rPdaw0IVTQypVK1ZKkhEJ2ndvVsqxuFUIIRXFKErh4j5WtaUINaEL2jxUlVn4anQ2DOo2uFFsDZBa9sMBYY9PwbBn
NYz6tE/IXqyaukZmfTJewOu6obKgWv0JFIIaoSJJTfPd6EXZK1rxNN0lmQqHJps3qTqp6GiZYJBRDXodKMVRV1m2n205JLlXt9UZAMg8YwFJWkJl4+QrviI2
BwEwaTD7hrQ0yLCpKGA1RUe5c3KY3RdlkIoDQHdiyTscdRivwcd6syWHYocZpDNP7Bl71ovJ3k2XY8QhWC1oghbdUvPBIWmNC6NYbNnarA6a5gQM6IIKGxt3
ohKKpeJD6NreDh5RQRNc0TmSQ0KIg29nkKMwyiVSEutbIcpxUVhZuA1jEeGF4I5e/V8MGp+VUHvE2x+q+WDKYnwNjGMYxmSKuFrVmCTtlkDQ5ghjOu0aFUaO
LPbTCXeQxLDKRcJH+KvBx2/x7f4ONVDRTth4msjlILyMEmKC16zA7A6BvnfQwO7BIu8zb8gjFrvBP7fbh0RXTMQqhg0op0z/gMv63k/TAzKxKf1q8WZT1/P2
ZQx6oLL7FZ+WfkQYqHjkg2XMnjJGBmgQWBCHEZHqSzZjzGMsbVVsyAC7emkj6n5vjbXuMcj9nVnhes/cCk1b/qijOjw8YC9YAO+eFo273dwZsVl3Jh2C9zxF
ZOM7BWgvPdmgCqGGebjAHooQzRbbjuvnzFx8sWR6dmT+Xq3w2TiQsF6sUpUUDSqzag1k5SQcmOQ4uPRgkGn+Q9tOZrML3xDcoKma2FCkWHJzc6PKKs8rMZTN
aYuWPSfj6dagkG7jUgfVNS6vvhkjkJTM7ff9EefmIdgT7hayD9HNKST57XkUJCFfKdVH7I8fwUUWCyfbSvedOEeStTFaNXT+F4lMK+GjRrvgX+cZte6bCtuB
OjHUPTN5ZJ0cjmzQE2JN6TzKaFFaEvnpMqcsGdY7vOilb4QxVvJD0Uz4ss2jWO08lvdx1ebmaTNSc1cteRAv+Ox9KlBBOmuqsi076lNg5F9U137blq2J/gf8
hYuEkujnwK4cNMVTKF3LoStBX3IrX6KCyBC3TsgyzH+MxIWOmKywcBAkliTaSMPB7P8X4jgOCEI6MOqYb8ddVAMpfxfx0dbc/9RYdG8G/1a0cAf8WkQwmJ+F
iUY4OeALJTMe+H4TFgKvBqE1m/1UvHoe7Tj3poeYhnoVhQi+5E5Fc/yqmLcaluNMvAfMvIqXkx1aLW0tLGTJaxD+CNNorndqk9DmPBqBIwZ7w1g1VDaZk4Yo
4iZf/KIcFnc89za2Qi5FEnvs6vefX9A44TPZ/gfSm+iIggQQQTQhMWJG8KNKlLmPoOT39MEeVSKEQLnhaBzQigw4MIZCbUGPCURY8ahQfBL4RrytPljTNpBc
NmPPkBCm+C9s0b4cOzl2+aVvi/ghsVgkWjVJFCuvHIBrGK1otjXOGMjFMRDiikGhqFdpxRYYGjhtqPnQWHXYWAybH1JfFXV2fjdWzuQ0yJRNqpZTtXLSw1Zg
NOifK0uTY83T2XgTWQTRoSA1C19AhXg0pkaqiKCdjlS1BQ0z7bmaQ4UTaW2Y/wCVatgTQdpKYyG8Jk8h2ibIaAaa1QV/WilgkODNjGdkBm+GXVaHsvrKpmKy
KqZhJSpx+0iy4ELQkYsSiduh46hdaEZovW3K0Vg0fmeHKoWe9pKCE4NCMdNCNiB2d9hLYxR7GTKRqoyxaBixiZ5JC3fmyXGxks4x85MK87ZTBNjebYCwXLBh
Ahk04LeBEQPPzzdzn56C9keYOFQRcgkCEL01NGBq6YIjDT7q8wQg0i5WsFmT+MbKW/Rww0z+2Prhji6DWlgte0csv2EB2lEaozZ1jhRMgoLu4uDzXej7F+ZN
61sjPF4hNjyCSUxrBg13rRlMCRJ4cuTCxOU2EzcQdzruxWpZwMm2dTmO0w8PsHwNAefthUBathUXP4t7N8iCg6rnqy3kMZXQdl7ss9tUhnR+6pWiaiiQx3lS
jrKIZawVEyzdZObXxhbyLEGbVtCyCQgIaitQUdSoC+omve/Defqz3Ic0M+/Mbbb0OKMYyz/P/TR/+gf/wP9aHQP95/NNkP2QuBQH0JQf8DpVUT6f2/YssX7k
gsYRiNQJD7WNEKmD9jBxs/rHMCwJopaKHJM/ofk3mDmOiIFIhoFHBCZcChiHbGj+kWvxEYKRoi9RIwDjkJy2cft3r9xSnJfrbX40vgCm3m+V/dNAZCj0UKcE
vJCBBhCMSJJIRImXNSzbbGcQ817954uOnNhVgFG3chBpNPLQqX4gQdsZ9IDOmRpYDOrsGcTOr+NnuSDQ/tQoRg9bIjsoHjKkaAw2qVIapQKlJAjhPcuocNFz
hxMHIQkMlioKRxmiW7MmTCSF4CwYY8FHnxpyES5AokYRIapZVIlJXaAV/A622Fsz3jPOQ5OuzfIcQDtsD+vAf0Nle9z1PLUH0+2ikzSMuKORshwiIfsiFfq2
hBEARU/PgR0hDaEjglODSXrPYM0mLCrBdezKdG5vxgx2P+8iKfEYKtfwpEHB8394b+zfg+EGaKPJvBfnpKkJBKjhtok+QqUEcmG5P48xd8Yaen/GQMCQqy2w
8GasFD/GD08Czu8gkQ8Dapeemi0ZGKTiH+EYmQBO3A70fF1K5zGE6mFBVNXkA3gza6ik5ydJubIWm6DdEk1j/nLgzb2Eojidk2tDn8SHjCYt0UvkasosYxjF
9Aiy71dnZUOFis7CZ/bVJ1o3/B4yfzObXLxqXZ8n5TfgQ7Sh3XxzcWNescu1O8OIMVY0nyJqzhnIihA7ZRHBeZvgL4qT76E2lA+IYAesGvUIZAhCoNirWLEE
iPcjEYaZ5p2tIyQHq0TJHsxjAF5ZVYzkXbKElX+QaWojhv1HZzKozoRy2BzmdEGOKzBINDNWVaWc05gZoc41gvsK0/8yLwG/nZ2YIEFOF7NPl4qJM6IQ2ZGZ
Ey2qaxUbShjCxGjBlqBz/PM2Wk9YLOrVguaObJyEh9CVRtbMgqYiKiMQtEH4g/SGg/EZ6izgothBO3Ze8KvGHdJWwNYz2jZYbgYrAhiP6Btd5g/kcxjoKos0
nodqkDe2JIMG13wG1pjp2WYO5YPBMQkobwHL2v1A8ylRA6FgkJeOuXiKNdBikCSGWyBq90CQQaBFhAx47L/xggrWyJaLt/yuncgBYpdV0TdQb2WLqbrbDdg6
xIXReoKTp1RZbkmmS3pf1DKd41CGCrN0D2T9EwNNkS4LINQdHO1akagFhbTzGTM+znJGGgzkuJg1PqEWbuHcLu6TTX5lou3jRsAP78XZrM3DYEQ3OgORySjK
ZUA/BEdfhXuyh6EShCZLbWZMcMbIYg1acCVEDgkpvTmqm+8Jw6PT/22OsAwMST4K2Xsli78fOru7oqrqqmTdYoNulSrsa8RB2bHDh2rjw2YddyjYTdDdISxV
aLSCoCIFuKDgP2FgMYNUhsRvMeVeR3aqPs3yHQRKwZds5bIHI7vce4Bk3AyADjakzZkC4ZjrJDvJjueyPYbrRoh5t+/r6PO/Xq9GkoCq9V6W1xatbRVMECH4
MmCwsLCws3MzdaLShkQgFlY+PGdaLaKuig10RQwFQYDKMkox6jEYqtBFvbo0K0oLRoGWeCqvcGaQyx/HBK6SpMnpJAOklI4mxL6ee/6ZWxQRpVhm9ZkpxRJ0
nojQWq3zQZixJKA4qINEcpRNpg44mNz2F+cE6cMca848x4UA7Md2xzh5lIIsdkthcu5dpiGmXhjRYkUgVEIRxFGojn9ii5nJZnElzGJRVOFqxRjZbolKhCu1
BSr7KPqIR2OLWgLj/SSl2sWmO/yAMQXookxiRCCAjZSQiRwE2fxGBjKYWRI6NXLJLP4dTjkv4DsAz6TtAwCcQHIBAgJCMQkJBIQ9usZ5onPrc3pMRm/WrHD+
YLvNzm7QPrdkhjqmyTt+eGxwgITwiNyETZspCiVBcqYpHJBzAsCQSISARgHUohj+HHUCYuFnl8f+ARwccSAQpJIhOAit167Uk7GgAcK/K/ZM1GhJZPrvG4b4
iHratglRqYLkptMTJGZUbU4ULAxlrZZarBV/Z0WT+3XDWjgl3N12jXJAgmkes7YxpDdv6iB0X06cRNtaswPCLCoFBnBE7OByB2oN4fA5JsrSyIHVLm5e1fzm
6mktpNq9qv5qffMXcQSEhFbIA/iYxQyLiD2TJAo+z8E/BAhV4fwNDjEIRsEIYzQQYhYnB0LDBD6EPg5ogfRCTmG8iVSVm7+g1Bv7zufQ5XLECyDvuB50MgSE
IF9+ZzlMsUsi1EZBKJ8qiVDkhuICCDnAuP52LbDv52IEzRo0hAHqhCQ238x/R0YITAenYHpX8LRqC9HooDJAkD6X2UcQck+iAJvLUE18lPZFhvKu9PPbYZJk
wkCQgQxgBiHQ5EGH52IDjfnJuD6winfzN4EoXldaOQfiPGSFlbx01RSEIJSJ3Az0hWj9QTsHL+E70OPAUDH329UhQeyJCA4NYe4ZMj1BM6mWpRK8Dfc32+vx
SFBdKsYH4gpILREDc6Cerh0g8G3oEEDCadSjlhkgag27TYr4DufHNq9W31Ta801/OY0klTocEPIA9G4xpHyCvJ+B+izfco1CR4IYjcAsjknZ4e3z+z4fe28I
ibqQIsIQdqWoxnusAWBAKKPj9Wmel1AkCAxjQwYmDE8ZIP/VokB3L5A8Ry+WwQs/uSI2KzVqCWUoqF/hjL2yKEUFU9VEq0XoHf+KW8szTIkr4H199aCBBlcZ
ZTY9AFZGbOeGtA13g17w+NweoTNNlnzJEGciuBAcRAILJBZMhBkDrpo4geP5EZ9RbIL7fuwtcSLFEPiwRYz62765+ax673hIcKbowM6G9YMa1A0o6I7HnvLW
+g+r0c4PksNRQjgxgrJrtIz+MeBD2nySKhLJ3s/gOhE2IqhqBCCNkFCiCnr23vAwCM8iWCvQGudg2DYGmgDIAFgwMEESiCECAjiAIOYIJv637+pRizXedGwe
zc3XiEs9+LjKbxHQxQyFAXVfM0ZSEFmYUAkiMSAcBQUJUEkCEdIaAgg4ZilATvujlbbrICnhY0PKdmEUG+oIMCs5AJc37ns4fBqUiG1s6wr1YXqpnDOKvJFp
F8ah7v1PTjMwJvEnZRzDMQwVSEjkwlDcUwIZcLj7/L0JvILZySFlz+wvXnvjX2mwZgjs5QU1GFxoGm1MMKGixAhKkYH6TUVkES877Hywmq5xM9R1+1soapes
rc6aMCDjcaxIh5Ok45fBljbGQRz8K2aMPitmCnNKwaQMNBMcDSr0uvTs2M0O0cI+tjJmK0RZjylQ7H2KWDBuVlnRrRcCXtSjBJ/oKYLEV396dmx340QFghFI
ZGAqRzQSI39TJwcYygaGlIUbIffsnf341Rgs6OyzXag9Z8r2C0sMUjkbICB4e3sh7IZ1ei/RSrsX7mHaBHcMIWJHEvrw8JrAIeHxgngOmCoSyaJankSMbic3
cL6oKcpVaQrNZtwr2lll9XZs7OpLA8lyQz8di1++B0ZiN+efbyGhhxlcJwgyls1LtegyfgNmzjwJEbSwA4aR00YAi1iAON0Q2XLUBSIENShfWW1GYsJI4yqI
nMTaKthTEjImKFjlILhgQieqjPsckXRXDk54ICLcwHiJVOJa3BbuUlwlUw2u1xi6tjcoaIBZ3KbI6I1nbk2IZDOZGlCSMGhdAUMgwY6Stxj8PrDzPubXerKO
5zd+GSesYhxFBdz1Q++2LHEFzZjIuky0UwpcrSZTJnYSs5EDnQlorbBIv2u0ScuxiEWsixQtyZovPO62ytTwTpfN2ZmZhiwd21LF5X0qeU7gFXcJ2OaJfj1t
wY5Mw9JGJvF0IsWILSpdBky80tn6Nsb/oCZxhNCJwD6O6qpdcOeij6HaSSEZIRI+L/r/h/t/rdf7T9T5ynf6g8yWeyz9KCWfRWW/HBgwOCnI4dW76K97fCfr
j9S+nWTWHZvo3bClOuEto1ZIe6ypbE2KnA8+ybM89ZwL7QasdC8YUzDzc3OeP2V15vIi5GuuE8KR4sDIfS1xZ5BURmV7qcyGRQdmyG9GGnwtsTgNzciSPolm
3PpTkAMkDb9Ro4HIeCGLjiHKmWadCyAOgDIrR657wgoJI2SSaHxy5uXLkpqjbNZlk7EpkD2WJdlewhA4dr99h99iYvXGRyRIRFzAYEIJCFUBUB/cwzZC0yKA
OBLiMnvD+6+F8K35CQR0J2RaFAONzfw9nftVUTiuFPR1tDfT9NQ6XmOFdmPNk/PYww02GyESwQoMnxha8CZDeOF/x5vNzYQN8BxbcwTjNjJRRSfwrr7JNjXm
Jsd7ks+rDCwaNMKqeT4vW7Kr4hWNKDWRhOVUZTaahxWYsqb34zKww64d3UMM/LNXkz8ydI0IrQoah2OwaHjeLy0fCT+8oMb3n7yd94hpawJtRMjuKLJ3CvW4
oNenA+LY1vA2YYDIvs3M0YvLIhxTZuFL1hBU0O3DOb6dXIC8jk9JKidJbtQiSStpG6aRIguSM8LEG9OUcbeDRChjGWr68AZro0KQOfGzzv1pwaiWQSnO/KFY
h0mCDwER3GLIEYdlH9xYv9on+Fn+YJ/afxIf3pkOPyJEoKLBsD/Ign9yf8SjcsLBLQ5P1D0h/kGSgMg/xEr/YHoMHYh2B7D+YfhDQGk+B9I+w7DCF1lX+SHs
DIpgNAlCdP93A2E2C1AqQfA/OBQNh/vCxo4BZgyH/Bwf8kC8ch/zxYg//C7kinChIKm/knI=
""")


lookahead = kit("agents.lookahead_agent").lookahead


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    return int(lookahead(obs, config))
