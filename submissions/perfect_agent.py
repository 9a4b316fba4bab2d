"""A ConnectX agent, written by `cxkit export`. It imports charset_normalizer, numba (only as a fallback), numpy.

It holds the source of the cxkit modules that the agent uses, then any data, then the agent itself.
The last block of data is machine code for Linux x86-64, compiled from that source, so nothing is
compiled on the clock. Where it cannot run, the source runs under Numba, or else in plain Python.
Editing the source here does not change the machine code.

To make it again, run: cxkit export perfect -o FILE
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


kit = install("_cxkit_25f53b51a7a67b87", {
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
from ..search.iterative_deepening import is_ready, searcher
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
    clock = Clock(obs, config)
    check_positive(depth=depth, seconds=seconds)
    rules = Rules.of(config)
    search = searcher(rules, clock.can_compile() or is_ready(rules))
    nodes = None
    if depth is None and seconds is None:
        nodes = DEFAULT_NODES if search.board.native else DEFAULT_NODES_INTERPRETED
    board, mark = board_and_mark(obs, rules)
    return search.search(
        board, mark, depth=depth, nodes=nodes, deadline=clock.deadline(seconds)
    ).move


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    searcher(rules, True)
''',
"agents.perfect_agent": '''\
"""The `perfect` rung."""

import functools
import time

from ..agents import lookahead_agent
from ..agents.clock import Clock
from ..board.position import Position
from ..board.protocol import Configuration, Observation, Struct, field
from ..board.rules import Rules
from ..jit.kernel import can_run_native
from ..search.book import shipped_book
from ..search.solver.scores import sign
from ..search.solver.solver import EXACT, WEAK, Solver
from ..search.solver.workers import is_ready
from ..search.traps import TrapSearch
from ..validation import check_positive

BOOKS = ("6x7x4.book",)

COMPILING_SECONDS = 14
"""What must be left on the clock before compiling: three times what that takes here."""
KEPT_BANK = 30
"""Half of the host's bank is not spent on solving: a busy server may need it."""
LOOKAHEAD_SECONDS = 1.6
TIEBREAK_SECONDS = 0.3  # For choosing among moves of equal value.
MAX_EMPTY, MAX_EMPTY_NO_GRAVITY, MAX_EMPTY_INTERPRETED = 64, 30, 16
"""With more empty cells than these, solving is not worth trying."""
TRAP_STEPS = 300
TRAP_NODES = 30_000


def perfect(
    obs: Observation,
    config: Configuration,
    *,
    seconds: float | None = None,
    traps: bool = True,
    tiebreak_seconds: float | None = None,
) -> int:
    """Keep every win and every draw. Where solving takes too long, play as `lookahead`.

    It wins as fast as it can. When it cannot win, it chooses the move after which an opponent is
    likeliest to go wrong, or without `traps` the slowest loss. `seconds` caps its thinking,
    and `tiebreak_seconds` only the part that chooses among moves of equal value.
    """
    clock = Clock(obs, config)
    check_positive(seconds=seconds, tiebreak_seconds=tiebreak_seconds)
    position = Position.from_observation(obs, config)
    has_bank = field(obs, "remainingOverageTime") is not None
    solver = _solver_for(position, clock, has_bank)
    if not has_bank:  # This is not the host, so compiling is not charged.
        clock = Clock(obs, config)
    if solver is None:
        return _lookahead_move(
            position, config, clock, clock.deadline(seconds or LOOKAHEAD_SECONDS, 0)
        )

    if solver.book and solver.native:  # Solving is expected to succeed, and is worth the bank.
        end, share = clock.deadline(seconds, bank_share=0.5, keep=KEPT_BANK), 0.9
    else:
        end, share = (
            clock.deadline(seconds or 2 * LOOKAHEAD_SECONDS, bank_share=0.03, keep=KEPT_BANK),
            0.5,
        )
    now = time.perf_counter()
    move = solver.best_move(position, WEAK, deadline=now + (end - now) * share)
    if move is None:
        return _lookahead_move(position, config, clock, end)
    end = min(end, time.perf_counter() + (tiebreak_seconds or TIEBREAK_SECONDS))
    better = _tiebreak(solver, position, traps, end)
    return move if better is None else better


def warm_up(rules: Rules, **options: object) -> None:
    """Read the book, and compile the solver and the search that stands in for it."""
    lookahead_agent.warm_up(rules)
    _solver(rules, can_run_native())


def _solver_for(position: Position, clock: Clock, has_bank: bool) -> Solver | None:
    """A compiled solver if there is or can be one, else one in Python; None if neither can help."""
    rules, empty_count = position.rules, position.board.count(0)
    if position.is_over or empty_count > (MAX_EMPTY if rules.gravity else MAX_EMPTY_NO_GRAVITY):
        return None
    has_time = not has_bank or clock.free + clock.bank - clock.elapsed() >= COMPILING_SECONDS
    solver = _solver(rules, is_ready(rules) or (has_time and can_run_native()))
    in_book = solver.book is not None and position.ply < solver.book.stones
    return solver if solver.native or in_book or empty_count <= MAX_EMPTY_INTERPRETED else None


@functools.lru_cache(maxsize=2)
def _solver(rules: Rules, native: bool) -> Solver:
    solver = Solver(rules, book=shipped_book(rules), native=native)
    solver.warm_up()
    return solver


def _tiebreak(solver: Solver, position: Position, traps: bool, deadline: float) -> int | None:
    """The best of the moves that keep the value; None if there is no time to tell."""
    value = solver.bounds(position, WEAK, deadline=deadline).value
    if value is None or value > 0 or not traps:
        return solver.best_move(position, EXACT, deadline=deadline)
    prepared = solver.book.trap(position) if solver.book else None
    if prepared is not None:
        reply = solver.bounds(position.play(prepared), WEAK, deadline=deadline)
        if value < 0 or sign(reply.upper) <= 0:
            return prepared
    root = TrapSearch(solver, TRAP_NODES, deadline).grow(position, TRAP_STEPS)
    return (
        root.best_move()
        if root and root.children
        else solver.best_move(position, deadline=deadline)
    )


def _lookahead_move(position: Position, config: Configuration, clock: Clock, end: float) -> int:
    """`lookahead`'s move, which is told what this move has already taken from the bank."""
    bank = clock.bank_left()
    obs = Struct(board=list(position.board), mark=position.mark, remainingOverageTime=bank)
    return lookahead_agent.lookahead(
        obs, config, seconds=min(max(end - time.perf_counter(), 1e-3), 60)
    )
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


def as_struct(entries: dict[str, Any]) -> Struct:
    """`Struct(**entries)` in a third of the time. It takes `entries` for its own."""
    struct = dict.__new__(Struct)
    dict.update(struct, entries)
    object.__setattr__(struct, "__dict__", entries)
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


def parse_moves(text: str, rules: Rules, *, zero_based: bool = False) -> list[int]:
    """The moves in a string, counted from 0. Their legality is for `Position` to judge.

    Commas, semicolons or spaces separate moves. Without any, each digit is a move, unless the
    whole string is one move of this board: on 12 columns, `12` is the last column.
    """
    first = 0 if zero_based else 1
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
"files": '''\
"""Reading files as people save them, and writing files so that a crash loses nothing."""

import codecs
import contextlib
import math
import os
import re
from os.path import exists, isdir, realpath  # Unlike Path's, these accept an overlong name.
from pathlib import Path

import charset_normalizer

from .errors import FileError
from .paths import user_path

MEGABYTE = 1_000_000
SIZE_LIMIT = 100 * MEGABYTE

_UTF_16_WITHOUT_BOM = ("utf_16_le", "utf_16_be")
_CODING_LINE = re.compile(rb"(?:[^\\n]*\\n)??[ \\t]*#[^\\n]*?coding[:=][ \\t]*([-\\w.]+)")  # PEP 263


def read_bytes(path: str | os.PathLike[str], limit: int = SIZE_LIMIT) -> bytes:
    """A file's contents, refused past `limit` bytes."""
    try:
        with user_path(path).open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > limit
            data = b"" if too_large else file.read(limit + 1)  # A pipe does not tell its size.
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}. Check the path.") from error
    if too_large or len(data) > limit:
        raise FileError(f"{path} is over the limit of {limit / MEGABYTE:g} MB: use a smaller file.")
    return data


def read_text(path: str | os.PathLike[str], limit: int = SIZE_LIMIT) -> str:
    """A text file in any usual encoding, without its BOM and with plain line ends."""
    return decode_text(read_bytes(path, limit), str(path))


def decode_text(data: bytes, name: str) -> str:
    """As `read_text`, for bytes that came from somewhere called `name`."""
    if (match := _best_decoding(data)) is None:
        raise FileError(f"{name} is not a text file: save it as plain text in UTF-8.")
    return str(match).replace("\\r\\n", "\\n").replace("\\r", "\\n")


def encoding_of(data: bytes) -> str | None:
    """The encoding in which `decode_text` reads some bytes, such as "utf-8" or "cp1252"."""
    match = _best_decoding(data)
    return None if match is None else codecs.lookup(match.encoding).name


def _best_decoding(data: bytes) -> charset_normalizer.CharsetMatch | None:
    """Text is Unicode, or else in the coding that it declares, or else in Windows-1252."""
    declared = _CODING_LINE.match(data)
    legacy = declared[1].decode() if declared else "cp1252"
    matches = charset_normalizer.from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "utf_32", legacy, *_UTF_16_WITHOUT_BOM],
        threshold=math.inf,  # Code and move lists do not look like prose.
        preemptive_behaviour=False,  # It would take `open(f, encoding="gbk")` for a declaration.
    )
    # Valid UTF-8 is UTF-8, as for the host, though the library may find another reading likelier.
    return min(
        (match for match in matches if "\\0" not in str(match)),
        key=lambda match: (match.encoding != "utf_8", match.encoding in _UTF_16_WITHOUT_BOM),
        default=None,
    )


def write_file(path: str | os.PathLike[str], contents: str | bytes) -> None:
    """Replace `path` with `contents`, making its folder if need be. Text is UTF-8, unchanged."""
    given = user_path(path)
    target = Path(realpath(given))
    data = contents.encode() if isinstance(contents, str) else contents
    draft = target.parent / f".{target.name[:64]}.{os.urandom(4).hex()}.part"
    try:
        if given.exists() and not given.is_file():
            given.write_bytes(data)  # A device or a pipe must not be renamed over.
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise FileError(f"cannot write {path}: {error.strerror}. Choose another path.") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def check_writable(path: str | os.PathLike[str], *inputs: str | os.PathLike[str]) -> None:
    """Before work starts, refuse an output that is unwritable, source code or one of `inputs`."""
    path = user_path(path)
    target = Path(realpath(path))
    folder = next(filter(exists, target.parents), target)
    if isdir(target):  # noqa: PTH112
        cause = "it is a folder"
    elif target.suffix.lower() in (".py", ".ipynb"):
        cause = "it is named like source code"
    elif str(target) in (realpath(user_path(each)) for each in inputs):
        cause = "this run needs that file for something else"
    elif not exists(path) and not (folder.is_dir() and os.access(folder, os.W_OK)):  # noqa: PTH110
        cause = f"{folder} is not a folder that you can write to"
    else:
        return
    raise FileError(f"cannot write {path}: {cause}. Name another file.")
''',
"jit": "",
"jit.cache": '''\
"""The disk cache of compiled kernels. Whatever is wrong with it, the kernel is just compiled again.

Numba's own store trusts its files, and raises if it cannot write them. This module imports Numba.
"""

import contextlib
import functools
import hashlib
import pickle
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.serialize import dumps

from ..errors import FileError
from ..files import write_file

DIGEST_BYTES = 32


def enable_cache(dispatcher: Any) -> None:
    """Keep a Numba function's machine code on disk, if some folder can be written."""
    with contextlib.suppress(RuntimeError, OSError):
        dispatcher._cache = _Cache(dispatcher.py_func)


class _Cache(FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Any) -> None:
        super().__init__(function)
        self._cache_file = _CheckedFiles(Path(self.cache_path), self._impl.filename_base)

    def save_overload(self, signature: Any, result: Any) -> None:
        with contextlib.suppress(OSError, FileError):
            super().save_overload(signature, result)


class _CheckedFiles:
    """One file for each signature and processor: a SHA-256, then what Numba asked to store."""

    def __init__(self, folder: Path, stem: str) -> None:
        self.folder, self.stem = folder, stem

    def load(self, key: Any) -> Any:
        try:
            contents = self._path(key).read_bytes()
        except OSError:
            return None
        digest, data = contents[:DIGEST_BYTES], contents[DIGEST_BYTES:]
        return pickle.loads(data) if hashlib.sha256(data).digest() == digest else None

    def save(self, key: Any, value: Any) -> None:
        data = dumps(value)
        write_file(self._path(key), hashlib.sha256(data).digest() + data)

    def _path(self, key: Any) -> Path:
        digest = hashlib.sha256(repr((key, _compiler_version())).encode()).hexdigest()
        return self.folder / f"{self.stem}.{digest[:16]}.nbc"


@functools.cache
def _compiler_version() -> str:
    """Numba's version, and a digest of this package, whose code shapes every kernel."""
    source = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return f"{numba.__version__} {hashlib.sha256(source).hexdigest()}"
''',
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
    spelled = [(name, _path(value) if callable(value) else text) for name, value, text in bindings]
    return hashlib.sha256(repr(spelled).encode()).hexdigest()[:12]


def _frozen(bindings: dict[str, Hashable]) -> Bindings:
    """Bindings as a cache's key."""
    return tuple((name, value, _spelled(value)) for name, value in sorted(bindings.items()))


@functools.cache
def _entry_point(function: Callable[..., Any], bindings: Bindings, jit: bool) -> Any:
    twin = _twin(function, bindings, jit)
    # An exported copy lives under another name and has no folder to keep a cache in.
    if hasattr(twin, "enable_caching") and function.__module__.partition(".")[0] == "cxkit":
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
from numpy.typing import NDArray

from ..jit.kernel import kernel
from ..jit.simd import Bits, Lanes, Pointer

CACHE_LINE = 64


def aligned_zeros(count: int, dtype: type) -> NDArray[Any]:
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
"models": "",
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
"""

import numpy as np

from ..jit.intrinsics import not_literal
from ..jit.kernel import kernel
from ..jit.memory import Layout, Memory
from ..search.boards.geometry import MAX_CELLS
from ..search.boards.lineboard import (
    evaluate,
    load,
    move_score,
    play,
    safe_moves,
    undo,
    winning_cell,
)

WIN = 1 << 21
DECIDED = WIN - MAX_CELLS - 2
"""Scores at least this far from 0 are wins and losses, not estimates."""

MAX_PLY = 128
MAX_MOVES = 64
BEAM = 16
"""Of MAX_MOVES moves or more, as on a large board without gravity, only so many are tried."""

EXACT, LOWER, UPPER = 0, 1, 2

# A transposition table entry is a key, then one word: | score | move | bound | depth | age |.
DEPTH_SHIFT, BOUND_SHIFT, MOVE_SHIFT, SCORE_SHIFT = 20, 27, 29, 41
AGE_MASK, DEPTH_MASK, BOUND_MASK = 0xFFFFF, 0x7F, 3
CELL_BITS, CELL_MASK = 12, 0xFFF


def layout(slots: int) -> Layout:
    """The memory of a search whose table has room for so many positions."""
    return [
        *((name, np.int64) for name in ("limit", "mask", "age", "depth", "move", "score")),
        ("ranked", np.int64, MAX_PLY * MAX_MOVES),  # Each ply's moves: a score, then a cell.
        ("table", np.int64, 2 * slots),
    ]


@kernel
def _rank_moves(board: Memory, search: Memory, count: int, first: int, tt_move: int) -> int:
    """Sort the safe moves into `search.ranked` from `first`; return how many were kept."""
    width = BEAM if count >= MAX_MOVES else count
    kept = 0
    for index in range(count):
        cell = board.moves[index]
        score = WIN if cell == tt_move or count == 1 else move_score(board, cell)
        slot = first + kept
        while slot > first and search.ranked[slot - 1] >> CELL_BITS < score:
            search.ranked[slot] = search.ranked[slot - 1]
            slot -= 1
        search.ranked[slot] = score << CELL_BITS | cell
        kept = min(kept + 1, width)
    return kept


@kernel
def _negamax(board: Memory, search: Memory, depth: int, ply: int, alpha: int, beta: int) -> int:
    """The position's score if it is between `alpha` and `beta`, else a bound beyond the one passed.

    Once the node limit is reached, the score means nothing and nothing is stored.
    """
    stones: int = board.stones
    if stones == board.size:
        return 0
    forced = winning_cell(board, 1 - board.side) >= 0
    if (depth <= 0 and not forced) or ply == MAX_PLY - 1:
        return max(1 - DECIDED, min(evaluate(board), DECIDED - 1))
    count = safe_moves(board)
    if count == 0:
        return stones + 2 - WIN
    if alpha >= WIN - stones - 3:  # Mate distance pruning: no win from here is faster.
        return WIN - stones - 3

    slot, tt_move = 2 * (board.key & search.mask), -1
    entry = search.table[slot + 1] if depth > 1 else 0  # Near a leaf, searching is cheaper.
    current = entry & AGE_MASK == search.age
    stored_depth = entry >> DEPTH_SHIFT & DEPTH_MASK
    if current and search.table[slot] == board.key:
        bound, score = entry >> BOUND_SHIFT & BOUND_MASK, entry >> SCORE_SHIFT
        tt_move = entry >> MOVE_SHIFT & CELL_MASK
        is_cutoff = (bound != UPPER and score >= beta) or (bound != LOWER and score <= alpha)
        if is_cutoff and stored_depth >= depth and ply > 0:
            return int(score)

    first = ply * MAX_MOVES
    count = _rank_moves(board, search, count, first, tt_move)
    child_depth = depth if forced and ply > 0 else depth - 1  # A forced reply costs no depth.
    best, best_cell, bound = -WIN, tt_move, UPPER
    for index in range(count):
        cell = search.ranked[first + index] & CELL_MASK
        play(board, cell)
        # Principal variation search: later moves get a null window first.
        score = alpha + 1
        if index > 0:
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

    if depth > 1 and (not current or depth + 2 >= stored_depth):
        search.table[slot] = board.key
        result = best << SCORE_SHIFT | best_cell << MOVE_SHIFT | bound << BOUND_SHIFT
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
        if safe_moves(board) == 0:
            return winning_cell(board, 1 - side), board.stones + 2 - WIN, 2, 0, True
        search.move = board.moves[0]
    depth = min(depth, board.size - board.stones, MAX_PLY - 1)
    root, infinity = not_literal(0), not_literal(WIN)
    while search.depth < depth and board.nodes < search.limit:
        score = _negamax(board, search, search.depth + 1, root, -infinity, infinity)
        if board.nodes < search.limit:
            search.depth += 1
            # Forced replies can reveal a long win first. It is the fastest once no shorter one
            # could hide: a win is seen two plies early, when the loser has no safe move.
            if abs(score) >= DECIDED and search.depth + 2 >= WIN - abs(score) - board.stones:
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

import numpy as np

from ...board.rules import Rules
from ...jit.intrinsics import popcount
from ...jit.kernel import kernel
from ...jit.memory import Memory, allocate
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
        parity_rows=[
            sum(1 << places[c] for c in cells if has_good_parity(rules, c, side)) for side in (0, 1)
        ],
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

THREAT = 24
"""The score of an empty cell that would complete a line."""
PARITY_THREAT = 64
"""Its score on a row that falls to its owner when the other columns have filled up."""


def shared_layout(capacity: int) -> Layout:
    """The fields that a search may read, whichever kernel keeps them. A side is `mark - 1`."""
    return [
        *((name, np.int64) for name in ("columns", "size", "gravity", "stones", "side", "key")),
        ("nodes", np.int64),  # The node count. On a large board one position counts as several.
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

import numpy as np

from ...board.grids import line_indices
from ...board.rules import MAX_SIDE, Rules
from ...jit.kernel import kernel
from ...jit.memory import Memory, allocate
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
''',
"search.boards.select": '''\
"""Choosing the board kernel for a game, and compiling searches against it."""

import functools
import threading
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar, cast

import numpy as np

from ...board.lines import landing_cell, open_moves
from ...board.rules import Rules
from ...errors import IllegalMoveError
from ...jit.kernel import can_run_native, can_specialise, compiled, interpreted
from ...jit.memory import Memory
from ...search.boards import bitboard, lineboard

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
''',
"search.book": '''\
"""An opening book: bounds on the scores of early positions, and the file that holds them.

The file is a line that names the format, a line of JSON, the entries through zlib, and a SHA-256 of
all that. An entry is a position's key, then its lower and upper bound in 16 bits each. Entries are
sorted, and stored as all their first bytes, then all their second bytes, which compresses well.
"""

import functools
import hashlib
import json
import zlib
from dataclasses import dataclass, field

import numpy as np

from ..board.position import Position
from ..board.rules import Rules
from ..board.symmetry import mirror_move
from ..errors import FileError
from ..models.shipped import read_shipped
from ..search.solver.scores import Bounds

FORMAT = b"cxkit book "
VERSION = 1
MAX_BYTES = 100_000_000  # Unpacked.
_DIGITS = {1: bytes.maketrans(b"\\0\\1\\2", b"012"), 2: bytes.maketrans(b"\\0\\1\\2", b"021")}


def key_of(position: Position) -> bytes:
    """The cells as a number in base 3, with 1 for the mover: the lesser of it and its mirror's."""
    return int(min(_digit_strings(position)), 3).to_bytes(key_length(position.rules))


@functools.cache
def key_length(rules: Rules) -> int:
    """How many bytes a key has."""
    return (int(3**rules.cells).bit_length() + 7) // 8


@dataclass(eq=False)
class Book:
    """Bounds by position, for one game. Mirror images share an entry."""

    rules: Rules
    entries: dict[bytes, Bounds] = field(default_factory=dict)
    stones: int = -1
    """No entry has more stones than this."""
    traps: dict[str, int] = field(default_factory=dict)
    """Prepared moves for the second player, by key in hexadecimal."""

    def get(self, position: Position) -> Bounds | None:
        """A position's bounds, if the book has them."""
        return self.entries.get(key_of(position)) if position.ply <= self.stones else None

    def add(self, position: Position, bounds: Bounds) -> None:
        """Record bounds, keeping any tighter ones already here."""
        key = key_of(position)
        self.entries[key] = bounds & self.entries.get(key, bounds)
        self.stones = max(self.stones, position.ply)

    def trap(self, position: Position) -> int | None:
        """The move that has been prepared for a position, if it is legal."""
        move = self.traps.get(key_of(position).hex())
        if move is not None and _is_mirrored(position):
            move = mirror_move(move, self.rules)
        return move if move in position.legal_moves else None

    def add_trap(self, position: Position, move: int) -> None:
        """Prepare a move."""
        self.traps[key_of(position).hex()] = (
            mirror_move(move, self.rules) if _is_mirrored(position) else move
        )

    def to_bytes(self) -> bytes:
        """The book as a file's contents."""
        keys = sorted(self.entries)
        table = np.zeros(len(keys), _entry_type(self.rules))
        table["key"] = keys
        table["bounds"] = np.reshape([self.entries[key] for key in keys], (-1, 2))
        header = {"rules": self.rules.configuration(), "stones": self.stones, "entries": len(keys)}
        header["traps"] = dict(sorted(self.traps.items()))
        columns = table.view(np.uint8).reshape(len(keys), table.itemsize).T.tobytes()
        data = b"%b%d\\n%b\\n" % (FORMAT, VERSION, json.dumps(header).encode())
        data += zlib.compress(columns, 9)
        return data + hashlib.sha256(data).digest()

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "Book":
        """The book in a file's contents. One that is damaged in any way is refused."""
        title, _, rest = data[:-32].partition(b"\\n")
        if not data.startswith(FORMAT):
            raise FileError(f"{name} is not a book: make one with `cxkit book`.")
        damaged = FileError(f"the book {name} is damaged: restore it, or make it again.")
        if hashlib.sha256(data[:-32]).digest() != data[-32:]:
            raise damaged
        if title != b"%b%d" % (FORMAT, VERSION):
            raise FileError(f"the book {name} is in a newer format: upgrade cxkit.")
        try:
            line, _, packed = rest.partition(b"\\n")
            header = json.loads(line)
            rules, stones = Rules(**header["rules"]), int(header["stones"])
            traps = {key: int(move) for key, move in dict(header.get("traps", {})).items()}
            kind = _entry_type(rules)
            columns = np.frombuffer(zlib.decompressobj().decompress(packed, MAX_BYTES), np.uint8)
            table = np.frombuffer(
                columns.reshape(kind.itemsize, header["entries"]).T.tobytes(), kind
            )
        except (ValueError, KeyError, TypeError, zlib.error):
            raise damaged from None
        lowers, uppers = table["bounds"].T
        if (lowers > uppers).any():
            raise damaged
        bounds = map(functools.cache(Bounds), lowers.tolist(), uppers.tolist())
        return cls(rules, dict(zip(table["key"].tolist(), bounds, strict=True)), stones, traps)


@functools.cache
def shipped_book(rules: Rules) -> Book | None:
    """The book that comes with the kit for a game, if there is one."""
    name = f"{rules.rows}x{rules.columns}x{rules.inarow}.book"
    data = read_shipped(name) if rules.gravity else None
    return None if data is None else Book.from_bytes(data, name)


def _digit_strings(position: Position) -> tuple[bytes, bytes]:
    """The digits of a position and of its mirror image."""
    cells, columns = bytes(position.board).translate(_DIGITS[position.mark]), position.rules.columns
    rows = (cells[start : start + columns] for start in range(0, len(cells), columns))
    return cells, b"".join(row[::-1] for row in rows)


def _is_mirrored(position: Position) -> bool:
    """Whether a position's key is that of its mirror image."""
    cells, mirrored = _digit_strings(position)
    return mirrored < cells


def _entry_type(rules: Rules) -> np.dtype[np.void]:
    return np.dtype([("key", f"V{key_length(rules)}"), ("bounds", "<i2", 2)])
''',
"search.iterative_deepening": '''\
"""Running the alpha-beta search to a depth, for an amount of work, or until a time."""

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
from ..search.boards.select import KernelBoard, bindings, open_cells, per_thread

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

    def __init__(self, rules: Rules, native: bool = True) -> None:
        self.board = KernelBoard(rules, native)
        self.slots = TABLE_SLOTS if self.board.native else INTERPRETED_TABLE_SLOTS
        self.memory = allocate(layout(self.slots), self.board.native)
        self.deepen = self.board.bind(deepen)
        self.search([0] * rules.cells, 1, depth=1, nodes=1)  # Compile now, not on the clock.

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
        inline_nodes = min(nodes, INLINE_NODES if board.native else 0)
        cell, score, reached, searched, finished = self.deepen(*arguments, inline_nodes, slots)
        if not finished and searched < nodes:
            self.memory["limit"] = nodes
            rest = _run_until(lambda: self.deepen(*arguments, nodes, 0), self.memory, deadline)
            cell, score, reached, searched, _ = rest
        move = (cell if cell >= 0 else open_cells(cells, rules)[0]) % rules.actions
        return SearchResult(move, score, reached, searched)


searcher = per_thread(Searcher)


def is_ready(rules: Rules) -> bool:
    """Whether the search for this board needs no more compiling."""
    return is_compiled(deepen, **bindings(rules))


def self_test(rules: Rules) -> list[int]:
    """The result of a short search of the empty board. It calls every kernel."""
    return list(Searcher(rules).search([0] * rules.cells, 1, nodes=SELF_TEST_NODES))


def search(
    position: Position,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    deadline: float = math.inf,
) -> SearchResult:
    """Search an unfinished position, compiling first if need be."""
    limits = {"depth": depth, "nodes": nodes}
    return searcher(position.rules, True).search(
        position.board, position.mark, deadline=deadline, **limits
    )


def _run_until(run: Callable[[], T], memory: Memory, deadline: float) -> T:
    """Run a kernel, which cannot read the clock or see Ctrl-C, and stop it on either."""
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
"search.solver": "",
"search.solver.masks": '''\
"""How a board lies in a word, and the constants that specialise the kernels for it.

Each column takes its rows and one spare bit, which keeps a line from running into the next:

     6 13 20 27 34 41 48    spare
     5 12 19 26 33 40 47    even: an even number of cells lies above
     4 11 18 25 32 39 46    odd
     3 10 17 24 31 38 45    even
     2  9 16 23 30 37 44    odd
     1  8 15 22 29 36 43    even
     0  7 14 21 28 35 42    odd

On six rows these are the even and odd rows of Connect Four theory. Counting from the top keeps
that theory true for any height.
"""

from typing import Any

from ...board.rules import Rules
from ...jit.simd import DoubleWord, Word

MAX_BITS = 126
MAX_COLUMNS = 16
HALF_BITS = 63  # A position reaches the kernel in signed integers of this many bits.
WORK_BITS = 4
GOLDEN_RATIO = 0x9E3779B97F4A7C15F39CC0605CEDC835


def fits(rules: Rules) -> bool:
    """Whether a game can be solved on bitboards."""
    bits = (rules.rows + 1) * rules.columns
    return rules.gravity and bits <= MAX_BITS and rules.columns <= MAX_COLUMNS


def constants(rules: Rules) -> dict[str, Any]:
    """The globals of the bitboard kernels, for a game that fits."""
    rows, columns, stride = rules.rows, rules.columns, rules.rows + 1
    word, width, score_bits = (Word, 64, 6) if stride * columns <= 64 else (DoubleWord, 128, 7)
    lane_count = max(2, 1 << (columns - 1).bit_length())  # Other counts run at half the speed.
    bottom = sum(1 << stride * column for column in range(columns))
    column_cells = (1 << rows) - 1
    even_cells = sum(1 << row for row in range(rows - 1, -1, -2))
    centre_last = sorted(range(columns), key=lambda column: -abs(2 * column + 1 - columns))
    key_bits = max(stride * columns, 48)
    check_bits = min(key_bits, width - 2 * score_bits - WORK_BITS)

    def per_column(values: list[int]) -> tuple[int, ...]:
        return tuple(map(word, values + [0] * (lane_count - columns)))

    return {
        "ROWS": rows,
        "COLUMNS": columns,
        "INAROW": rules.inarow,
        "STRIDE": stride,
        "WIDTH": width,
        "NO_CELLS": word(0),
        "BOTTOM_ROW": word(bottom),
        "SPARE_ROW": word(bottom << rows),
        "ALL_CELLS": word(bottom * column_cells),
        "EVEN_CELLS": word(bottom * even_cells),
        "FIRST_COLUMN": word((1 << stride) - 1),
        "COLUMN_CELLS": per_column([column_cells << stride * each for each in range(columns)]),
        "COLUMN_NUMBERS": per_column(list(range(columns))),
        "CENTRALITY": per_column([centre_last.index(each) for each in range(columns)]),
        "MULTIPLIER": word(GOLDEN_RATIO >> 128 - key_bits | 1),
        "KEY_BITS": key_bits,
        "KEY_MASK": word((1 << key_bits) - 1),
        "CHECK_MASK": word((1 << check_bits) - 1),
        "SCORE_BITS": score_bits,
        "NEAR_BITS": max(15 if width == 64 else 14, key_bits - check_bits),
    }


# What the kernels import. Compiling replaces each by its value for the board at hand.
_USUAL = constants(Rules())
ROWS: int = _USUAL["ROWS"]
COLUMNS: int = _USUAL["COLUMNS"]
INAROW: int = _USUAL["INAROW"]
STRIDE: int = _USUAL["STRIDE"]
NO_CELLS: int = _USUAL["NO_CELLS"]
BOTTOM_ROW: int = _USUAL["BOTTOM_ROW"]
SPARE_ROW: int = _USUAL["SPARE_ROW"]
ALL_CELLS: int = _USUAL["ALL_CELLS"]
EVEN_CELLS: int = _USUAL["EVEN_CELLS"]
FIRST_COLUMN: int = _USUAL["FIRST_COLUMN"]
COLUMN_CELLS: tuple[int, ...] = _USUAL["COLUMN_CELLS"]
COLUMN_NUMBERS: tuple[int, ...] = _USUAL["COLUMN_NUMBERS"]
CENTRALITY: tuple[int, ...] = _USUAL["CENTRALITY"]
MULTIPLIER: int = _USUAL["MULTIPLIER"]
KEY_BITS: int = _USUAL["KEY_BITS"]
KEY_MASK: int = _USUAL["KEY_MASK"]
CHECK_MASK: int = _USUAL["CHECK_MASK"]
SCORE_BITS: int = _USUAL["SCORE_BITS"]
NEAR_BITS: int = _USUAL["NEAR_BITS"]
''',
"search.solver.negamax": '''\
"""The bitboard search: null-window negamax that looks at all of a node's children at once.

Each column is a lane. One pass of vector instructions, with no branch to mispredict, plays every
move, finds its threats and safe replies, tries the pairing bound and probes the table. Most nodes
end there. Only children that survive are visited, and their parent stores what they return.

Scores are Pons's. With n empty cells, a win on this move is worth (n + 1) // 2, and each later
move of the winner's one less.
"""

from typing import Any

from numpy.typing import NDArray

from ...jit.kernel import kernel
from ...jit.pointers import pointer, prefetch, read, write
from ...jit.simd import (
    Bits,
    Lanes,
    Pointer,
    any_lane,
    count_bits,
    inline,
    lane,
    lanes,
    largest,
    where,
)
from ...search.solver.masks import (
    ALL_CELLS,
    CENTRALITY,
    COLUMN_CELLS,
    COLUMN_NUMBERS,
    EVEN_CELLS,
    HALF_BITS,
    KEY_BITS,
    NEAR_BITS,
    NO_CELLS,
)
from ...search.solver.pairing import NO_BOUND, follower_score
from ...search.solver.protocol import LIMIT, NODES, STOPPED, TABLE_BITS, THREAD_ID
from ...search.solver.threats import playable_cells, safe_moves, threats
from ...search.solver.transposition_table import (
    HEADER,
    bucket_of,
    hash_of,
    look_up,
    store_always,
    store_by_work,
)

NEAR_DEPTH = 16
"""Nodes this close to the horizon use the thread's own small table, which stays in the cache: a
trip to main memory takes longer than two nodes."""
ABDADA_DEPTH = 20
"""Threads split the moves of nodes deeper than this."""

THREAT, PARITY_BONUS, KEPT_THREAT = 8, 6, 16  # The weights of move ordering.
COLUMN_BITS = 4  # A rank is a move's score and then its column; 0 is no move.
LAST_RANK = 1 << COLUMN_BITS  # Plus its column: a move put off until the others are done.


@inline
def _move_score(moves: Lanes, before: Bits, after: Lanes, usable: Lanes, empty_count: int) -> Lanes:
    """How early to try each move, from the mover's threats before and after it. At least 2."""
    parity_rows = usable & EVEN_CELLS if empty_count & 1 else usable & ~EVEN_CELLS
    keeps_threats = 1 - count_bits((moves << 1) & before)  # Playing under one gives it up.
    score = THREAT * count_bits(after) + PARITY_BONUS * count_bits(after & parity_rows)
    return score + KEPT_THREAT * keeps_threats + lanes(CENTRALITY) + 2


@kernel(no_cpython_wrapper=True)
def search(
    shared: Pointer,
    local: Pointer,
    mover: Bits,
    enemy: Bits,
    mover_threats: Bits,
    enemy_threats: Bits,
    safe: Bits,
    empty_count: int,
    target: int,
) -> int:
    """Whether the mover scores `target` or more.

    A result of at least `target` is a lower bound on the score, and a smaller one an upper bound.
    The mover must have no win on this move, and some `safe` move.
    """
    local[NODES] += 1
    if local[NODES] > local[LIMIT]:
        return STOPPED

    moves = lanes(COLUMN_CELLS) & safe
    to_try = moves != 0
    stones = mover | moves
    occupied = stones | enemy
    empty = ALL_CELLS & ~occupied
    playable = playable_cells(occupied)
    new_threats = threats(stones, empty)
    replies = safe_moves(playable, new_threats)

    if any_lane(to_try & (replies == 0)):
        return (empty_count - 1) >> 1
    fastest_win = max((empty_count - 3) >> 1, 0)
    if fastest_win < target or empty_count <= 2:
        return fastest_win
    paired = follower_score(stones, enemy, new_threats, empty, playable, empty_count & 1 == 0)
    score = largest(where(to_try, paired, NO_BOUND))
    if score >= target:
        return score

    if safe & (safe - 1) == 0:  # A forced move is played without the table.
        column = largest(where(to_try, lanes(COLUMN_NUMBERS), 0))
        score = search(
            shared, local, enemy, mover | safe, enemy_threats & ~safe,
            lane(new_threats, column), lane(replies, column), empty_count - 1, 1 - target,
        )  # fmt: skip
        return score if score == STOPPED else -score

    # Beyond the horizon, a win would come too late to decide the question.
    depth = empty_count - 2 * max(target, 1 - target)
    near = depth <= NEAR_DEPTH
    table = local if near else shared
    hashes = hash_of(stones, occupied)
    buckets = bucket_of(
        where(to_try, hashes, 0), KEY_BITS - (NEAR_BITS if near else local[TABLE_BITS])
    )
    prefetch(table, buckets)
    usable = ~playable & ~(enemy_threats << 1)
    ranks = _move_score(moves, mover_threats, new_threats, usable, empty_count) << COLUMN_BITS

    # Entries hold bounds for the player who made the move, so they need no negating.
    lower, upper = look_up(table, buckets, hashes)
    score = largest(where(to_try, lower, NO_BOUND))
    if score >= target:
        return score
    best = largest(where(to_try & (upper < target), upper, NO_BOUND))
    ranks = where(to_try & (upper >= target), ranks | lanes(COLUMN_NUMBERS), 0)

    is_parallel, first_rank = depth > ABDADA_DEPTH and local[THREAD_ID] != 0, largest(ranks)
    while any_lane(ranks != 0):
        rank = largest(ranks)
        column = rank & LAST_RANK - 1
        move, hashed = lane(moves, column), lane(hashes, column)
        # ABDADA: threads mark the child that they are searching, so that others put it off. All
        # of them search the first move, which usually decides the node.
        mark_slot = (hashed >> KEY_BITS - 16) & HEADER - 1
        if is_parallel:
            if rank != first_rank and rank >= 2 * LAST_RANK and read(shared, mark_slot) == hashed:
                ranks = where(ranks == rank, LAST_RANK + column, ranks)
                continue
            write(shared, mark_slot, hashed)
        ranks = where(ranks == rank, 0, ranks)

        nodes = local[NODES]
        score = search(
            shared, local, enemy, mover | move, enemy_threats & ~move,
            lane(new_threats, column), lane(replies, column), empty_count - 1, 1 - target,
        )  # fmt: skip
        if is_parallel:
            write(shared, mark_slot, NO_CELLS)
        if score == STOPPED:
            return STOPPED
        score = -score

        low = where(score >= target, score, lane(lower, column))
        high = where(score >= target, lane(upper, column), score)
        if near:
            store_always(table, lane(buckets, column), hashed, low, high)
        else:
            store_by_work(table, lane(buckets, column), hashed, low, high, local[NODES] - nodes)
        if score >= target:
            return score
        best = max(best, score)
    return best


@kernel
def probe(
    shared: NDArray[Any],
    local: NDArray[Any],
    halves: tuple[int, ...],
    empty_count: int,
    target: int,
) -> int:
    """`search` from any unfinished position, given as the halves of each side's stones."""
    mover = (NO_CELLS | halves[0]) << HALF_BITS | halves[1]
    enemy = (NO_CELLS | halves[2]) << HALF_BITS | halves[3]
    empty, playable = ALL_CELLS & ~(mover | enemy), playable_cells(mover | enemy)
    mover_threats, enemy_threats = threats(mover, empty), threats(enemy, empty)
    if mover_threats & playable != 0:
        return (empty_count + 1) >> 1
    safe = safe_moves(playable, enemy_threats)
    if safe == 0:
        return -(empty_count >> 1)
    fastest_loss = -(max(empty_count - 2, 0) >> 1)
    if fastest_loss >= target:
        return fastest_loss
    return search(
        pointer(shared), pointer(local), mover, enemy, mover_threats, enemy_threats,
        safe, empty_count, target,
    )  # fmt: skip
''',
"search.solver.negamax_lines": '''\
"""The search for boards that bitboards cannot hold, and for games without gravity.

It is the same null-window negamax as `negamax`, one child at a time on the line-counting board. A
table entry is two words: the bounds, and the bounds mixed with the position's 62-bit Zobrist key,
so an entry that two threads wrote half of each matches no position.
"""

from typing import Any

from numpy.typing import NDArray

from ...jit.kernel import kernel
from ...jit.memory import Memory
from ...jit.pointers import pointer
from ...jit.simd import Pointer, inline
from ...search.boards.lineboard import move_score, play, safe_moves, undo, winning_cell
from ...search.solver.protocol import LIMIT, NODES, STOPPED, TABLE_BITS, THREAD_ID

LINES = 4  # In a thread's own memory: how many lines the board has.
STACK = 5  # Where the ranked moves of the nodes on the current path start.
FIELD_BITS = 12  # Holds a cell, or a bound's distance from the widest possible.
FIELD, WIDEST = (1 << FIELD_BITS) - 1, 1 << FIELD_BITS - 1
BUCKET = 4  # Words: the costliest entry, then the newest.


@inline
def _score_range(board: Memory, lines: int, empty_count: int) -> tuple[int, int]:
    """Bounds from the stones that each side still lacks, when neither wins on its next move."""
    mine = theirs = -empty_count  # The most stones in a line that the other side has not blocked.
    for line in range(lines):
        own, other = board.counts[2 * line + board.side], board.counts[2 * line + 1 - board.side]
        mine = max(mine, own if other == 0 else -empty_count)
        theirs = max(theirs, other if own == 0 else -empty_count)
    my_moves, their_moves = max(board.inarow - mine, 2), max(board.inarow - theirs, 2)
    return -max(empty_count // 2 + 1 - their_moves, 0), max(
        (empty_count + 1) // 2 + 1 - my_moves, 0
    )


@inline
def _look_up(table: Pointer, bucket: int, key: int) -> tuple[int, int]:
    for entry in range(bucket, bucket + BUCKET, 2):
        data = table[entry]
        if table[entry + 1] ^ data == key:
            return (data >> FIELD_BITS & FIELD) - WIDEST, WIDEST - (data & FIELD)
    return -WIDEST, WIDEST


@inline
def _store(table: Pointer, bucket: int, key: int, lower: int, upper: int, nodes: int) -> None:
    data = (min(nodes, 1 << 36) << FIELD_BITS | lower + WIDEST) << FIELD_BITS | WIDEST - upper
    costliest = table[bucket]
    entry = bucket if data >= costliest or table[bucket + 1] ^ costliest == key else bucket + 2
    table[entry], table[entry + 1] = data, data ^ key


@kernel(no_cpython_wrapper=True)
def search(table: Pointer, local: Pointer, board: Memory, top: int, target: int) -> int:
    """As `negamax.search`, for a mover with no win on this move. `local[top:]` is free."""
    nodes = local[NODES]
    empty_count: int = board.size - board.stones
    local[NODES] += 2 + local[LINES] // 8  # In units of about one bitboard node's time.
    if local[NODES] > local[LIMIT]:
        return STOPPED
    count = safe_moves(board)
    if count == 0:
        return -(empty_count // 2)

    key = board.key ^ board.side
    bucket = (key >> 62 - local[TABLE_BITS]) * BUCKET
    lower, upper = _score_range(board, local[LINES], empty_count)
    if lower < target <= upper:
        known = _look_up(table, bucket, key)
        lower, upper = max(lower, known[0]), min(upper, known[1])
    if lower >= target or upper < target:
        return lower if lower >= target else upper

    for index in range(count):
        cell = board.moves[index]
        # Threads break ties differently, so they fill the table for each other.
        tie = (count - index) * (1 + local[THREAD_ID] * (empty_count + index)) & FIELD
        local[top + index] = (move_score(board, cell) << FIELD_BITS | tie) << FIELD_BITS | cell
    best = -WIDEST
    for first in range(top, top + count):
        for other in range(first + 1, top + count):
            if local[other] > local[first]:
                local[first], local[other] = local[other], local[first]
        local[NODES] += count // 32
        play(board, local[first] & FIELD)
        score = search(table, local, board, top + count, 1 - target)
        undo(board, local[first] & FIELD)
        if score == STOPPED:
            return STOPPED
        best = max(best, -score)
        if best >= target:
            break
    lower, upper = (best, upper) if best >= target else (lower, best)
    _store(table, bucket, key, lower, upper, local[NODES] - nodes)
    return best


@kernel
def probe(table: NDArray[Any], local: NDArray[Any], board: Memory, target: int) -> int:
    """`search` from any unfinished position."""
    if winning_cell(board, board.side) >= 0:
        return int(board.size - board.stones + 1) // 2
    return search(pointer(table), pointer(local), board, local[STACK], target)
''',
"search.solver.pairing": '''\
"""A lower bound without search: what the player who has just moved gets by only ever answering.

Split the empty cells into pairs, so that when the leader takes one of a pair, the follower can
take the other. A column with an even number of empty cells pairs up in itself, and the follower
gets the upper cell of each pair (Allis's claimeven). In a column with an odd number, the lowest is
left over; such cells pair with each other (his baseinverse), and we grant the leader all of them:

    F F F F F      L  the leader may get it
    L L L L L      F  the follower will
    F F L F L      x  a stone
    L L x L x
    F x x F x
    L x x L x

If the leader's stones and cells hold no line, the follower cannot lose, and wins if his own do.

That needs an even number of empty cells. With an odd number, the follower needs a threat on an odd
cell: the game ends there, so the odd number of cells above it drop out, and that column pairs up
from the threat down. Nothing here depends on the board's size or on the length of a line.
"""

from ...jit.simd import Bits, count_bits, inline, where
from ...search.solver.masks import BOTTOM_ROW, EVEN_CELLS, ROWS, SPARE_ROW
from ...search.solver.threats import has_line

NO_BOUND = -64


@inline
def _up_to_first(cells: Bits) -> Bits:
    """In each column, the cells up to the lowest of `cells`; with none, up to the spare bit.

    Subtracting the bottom row borrows from exactly that cell, flipping it and all below.
    """
    stops = cells | SPARE_ROW
    return (stops - BOTTOM_ROW) ^ stops


@inline
def _columns_of(cells: Bits) -> Bits:
    """Every cell of the columns that hold one of `cells`."""
    spare = ~_up_to_first(cells) & SPARE_ROW
    return spare - (spare >> ROWS)


@inline
def follower_score(
    follower: Bits, leader: Bits, threats: Bits, empty: Bits, playable: Bits, odd: bool
) -> Bits:
    """A score that the follower is sure of, or NO_BOUND. `odd` is the empty cells' parity."""
    waiting = empty & ~playable
    claimed = waiting & EVEN_CELLS
    if odd:
        odd_threats = threats & waiting & ~EVEN_CELLS
        chosen = odd_threats & (0 - odd_threats)
        # With no such threat he claims nothing, and is safe only if the leader has no line left.
        claimed = where(chosen == 0, 0, waiting & (EVEN_CELLS ^ _columns_of(chosen)))
    # No stone will ever lie above a threat that he has claimed, which also makes his win sooner.
    reached = _up_to_first(threats & claimed)
    score = where(has_line(follower | claimed), 1 + (count_bits(empty & ~reached) >> 1), 0)
    return where(has_line(leader | (empty & reached & ~claimed)), NO_BOUND, score)
''',
"search.solver.protocol": '''\
"""What a search kernel and the Python that drives it agree on."""

from typing import Any, Protocol

from numpy.typing import NDArray

from ...board.position import Position

# The first words of a thread's own memory.
NODES = 0  # Counted up by the kernel.
LIMIT = 1  # The kernel stops when NODES passes it. Another thread may lower it.
TABLE_BITS = 2  # The shared table has 2 ** this many buckets.
THREAD_ID = 3  # From 1, if other threads are searching the same position; else 0.

STOPPED = 10_000
"""What a kernel returns, in place of a score, when it passes its limit."""


class SearchWorker(Protocol):
    """One thread's search, with its local memory."""

    local: NDArray[Any]

    def load(self, position: Position) -> None:
        """Take up a position in which the game is not over."""

    def probe(self, target: int) -> int:
        """A lower bound on the score if it is `target` or more, else an upper bound; or STOPPED."""
''',
"search.solver.scores": '''\
"""Pons's scores, and what is known about one.

A score is for the player to move: 0 is a draw, and a win is worth one more than the number of
stones that the winner has left unplayed. So a faster win scores more, a slower loss nearer 0.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ...board.helpers import opponent
from ...board.position import Position
from ...board.symmetry import centre_order


def sign(score: int) -> int:
    """1 for a win, 0 for a draw and -1 for a loss."""
    return (score > 0) - (score < 0)


class Bounds(NamedTuple):
    """The score is at least `lower` and at most `upper`."""

    lower: int
    upper: int

    @property
    def score(self) -> int | None:
        """The exact score, if it is known."""
        return self.lower if self.lower == self.upper else None

    @property
    def signs(self) -> "Bounds":
        """The bounds on win, draw or loss."""
        return Bounds(sign(self.lower), sign(self.upper))

    @property
    def value(self) -> int | None:
        """Win, draw or loss as 1, 0 or -1, if that is known."""
        return self.signs.score

    def __neg__(self) -> "Bounds":
        return Bounds(-self.upper, -self.lower)

    def __and__(self, other: "Bounds") -> "Bounds":
        return Bounds(max(self.lower, other.lower), min(self.upper, other.upper))


def best_of(moves: Iterable[Bounds]) -> Bounds:
    """The bounds of a position, from those of all its moves."""
    lowers, uppers = zip(*moves, strict=True)
    return Bounds(max(lowers), max(uppers))


def centre_first(position: Position) -> list[int]:
    """The moves of an unfinished game, the likeliest to be best first."""
    return [move for move in centre_order(position.rules) if not position.board[move]]


def blocks_first(position: Position) -> list[int]:
    """As `centre_first`, but blocks lead: an opponent with two threats may see only one."""
    blocks = position.winning_moves(opponent(position.mark))
    return sorted(centre_first(position), key=lambda move: move not in blocks)


def without_search(position: Position) -> Bounds:
    """What the rules alone say. In a finished game, it is the score that was reached."""
    rules, empty_count = position.rules, position.board.count(0)
    if position.winner:
        score = (empty_count // 2 + 1) * (1 if position.winner == position.mark else -1)
        return Bounds(score, score)
    if rules.inarow > max(rules.rows, rules.columns):
        return Bounds(0, 0)
    win_now = (empty_count + 1) // 2
    return Bounds(win_now if rules.inarow == 1 else -(empty_count // 2), win_now)
''',
"search.solver.solver": '''\
"""The solver: it narrows a position's bounds one null-window probe at a time."""

import contextlib
import math
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import TypeVar

from ...board.position import Position
from ...board.rules import Rules
from ...errors import InputError
from ...jit.kernel import can_run_native
from ...search.book import Book
from ...search.solver.protocol import LIMIT, NODES, STOPPED, THREAD_ID, SearchWorker
from ...search.solver.scores import Bounds, blocks_first, without_search
from ...search.solver.workers import TranspositionTable
from ...validation import whole_number

Item = TypeVar("Item")
Result = TypeVar("Result")

Window = tuple[float, float]
EXACT: Window = (-math.inf, math.inf)
WEAK: Window = (-1, 1)
"""Tells only win, draw and loss apart."""

DEFAULT_TABLE_MB = 64
MAX_TABLE_MB = 65_536
INTERPRETED_TABLE_MB = 2
INLINE_NODES = 200_000  # About 10 ms. Longer probes go to threads, which the caller can stop.
INTERPRETED_INLINE_NODES = 30
SHALLOW_NODES = 30  # Enough to see a loss within a few moves.
SCOUT_GROWTH = 0.28
"""With n empty cells, 2 ** (SCOUT_GROWTH * n) nodes look for a quick win: a sliver of the whole."""
SELF_TEST_NODES = 5_000
POLL_SECONDS = 0.05
UNLIMITED = 1 << 60
BATCH_WINDOW = 256  # For each thread, how far a batch may run ahead of its oldest unfinished item.


class Solver:
    """Solves positions of one game, and keeps its table between them. Threads may share it."""

    def __init__(
        self,
        rules: Rules,
        *,
        table_mb: int = DEFAULT_TABLE_MB,
        book: Book | None = None,
        native: bool = True,
    ) -> None:
        table_mb = whole_number("the table's size in MB", table_mb, 1, MAX_TABLE_MB)
        self.rules, self.book = rules, book
        self.native = native and can_run_native()
        try:
            size = table_mb if self.native else INTERPRETED_TABLE_MB
            self._table = TranspositionTable(rules, size << 20, self.native)
        except MemoryError:
            raise InputError(
                f"there is no memory for a table of {table_mb} MB: give less."
            ) from None
        self._workers: list[SearchWorker] = []
        self._idle: list[SearchWorker] = []
        self._batch = threading.local()  # In a batch's threads, `abandoned` is its Event.

    @property
    def nodes(self) -> int:
        """How many positions have been searched."""
        return sum(int(worker.local[NODES]) for worker in self._workers)

    def warm_up(self) -> None:
        """Compile the kernel now, so that no deadline has to pay for it."""
        empty = Position.from_moves((), self.rules)
        if without_search(empty).score is None:
            with self._worker(empty) as worker:
                worker.local[LIMIT] = 0
                worker.probe(1)

    def known(self, position: Position) -> Bounds:
        """What the rules and the book say about a position."""
        bounds = without_search(position)
        entry = self.book.get(position) if self.book else None
        return bounds & entry if entry else bounds

    def bounds(
        self,
        position: Position,
        window: Window = EXACT,
        *,
        within: Bounds | None = None,
        deadline: float = math.inf,
        nodes: int = UNLIMITED,
        threads: int = 1,
    ) -> Bounds:
        """Search until the score is known or proved to be at or beyond an end of the window.

        At `deadline`, on `time.perf_counter`, or after so many `nodes`, it returns what has been
        proved so far. Pass that as `within` to go on from there.
        """
        lower, upper = within or self.known(position)
        if max(lower, window[0]) >= min(upper, window[1]):
            return Bounds(lower, upper)
        with self._worker(position) as worker:
            limit = int(worker.local[NODES]) + nodes
            # A quick win is far cheaper to find with a near horizon, so spend a little on that.
            scout_bits = min(SCOUT_GROWTH * position.board.count(0), UNLIMITED.bit_length() - 1)
            scouting_ends = int(worker.local[NODES]) + 2**scout_bits
            while (low := max(lower, window[0])) < (high := min(upper, window[1])):
                if worker.local[NODES] < scouting_ends and max(upper, -lower) > 2:
                    target = upper - 1 if upper >= -lower else lower + 2
                    target = min(max(target, lower + 1), upper)
                else:
                    target = _next_target(int(low), int(high))
                score = self._probe(worker, position, target, limit, deadline, threads)
                if score == STOPPED:
                    break
                lower, upper = (score, upper) if score >= target else (lower, score)
        return Bounds(lower, upper)

    def best_move(
        self,
        position: Position,
        window: Window = EXACT,
        *,
        deadline: float = math.inf,
        threads: int = 1,
    ) -> int | None:
        """A move that keeps the score, as far as the window tells; None if time runs out."""
        lower, upper = self.bounds(position, window, deadline=deadline, threads=threads)
        if max(lower, window[0]) < min(upper, window[1]):
            return None
        children = {move: position.play(move) for move in blocks_first(position)}
        if lower < upper <= window[0]:  # Any move will do, but not one that plainly loses sooner.
            return min(
                children, key=lambda move: self.bounds(children[move], nodes=SHALLOW_NODES).lower
            )
        goal = min(lower, window[1])
        for move in sorted(children, key=lambda move: self.known(children[move]).upper > -goal):
            reply = self.bounds(
                children[move], (-goal, 1 - goal), deadline=deadline, threads=threads
            )
            if reply.upper <= -goal:
                return move
        return None

    def map(
        self, function: Callable[[Item], Result], items: Iterable[Item], threads: int
    ) -> Generator[Result, None, None]:
        """`function` of each item, in order, on several threads. Closing it stops the searches."""
        if threads == 1:
            yield from map(function, items)
            return
        self.warm_up()  # Here, Ctrl-C can interrupt it.
        abandoned = threading.Event()
        pool = ThreadPoolExecutor(threads, "solver", setattr, (self._batch, "abandoned", abandoned))
        pending: list[Future[Result]] = []
        try:
            for item in items:
                pending.append(pool.submit(function, item))
                if len(pending) > BATCH_WINDOW * threads:
                    yield _result(pending.pop(0))
            yield from map(_result, pending)
        finally:
            abandoned.set()
            pool.shutdown(cancel_futures=True)

    def _probe(
        self,
        worker: SearchWorker,
        position: Position,
        target: int,
        limit: int,
        deadline: float,
        threads: int,
    ) -> int:
        if self._time_left(deadline) <= 0:
            return STOPPED
        inline_nodes = INLINE_NODES if self.native else INTERPRETED_INLINE_NODES
        worker.local[LIMIT], worker.local[THREAD_ID] = (
            min(worker.local[NODES] + inline_nodes, limit),
            0,
        )
        score = worker.probe(target)
        if score != STOPPED or worker.local[NODES] > limit:
            return score
        with contextlib.ExitStack() as stack:
            workers = [
                worker,
                *(stack.enter_context(self._worker(position)) for _ in range(threads - 1)),
            ]
            pool = stack.enter_context(ThreadPoolExecutor(threads, "probe"))
            for number, each in enumerate(workers, 1):
                each.local[LIMIT] = each.local[NODES] + limit - worker.local[NODES]
                each.local[THREAD_ID] = number if threads > 1 else 0
                stack.callback(each.local.__setitem__, LIMIT, 0)
            runs = [pool.submit(each.probe, target) for each in workers]
            while (left := self._time_left(deadline)) > 0:
                for run in wait(runs, min(left, POLL_SECONDS), FIRST_COMPLETED).done:
                    return run.result()
        return STOPPED

    def _time_left(self, deadline: float) -> float:
        abandoned = getattr(self._batch, "abandoned", None)
        return 0 if abandoned and abandoned.is_set() else deadline - time.perf_counter()

    @contextlib.contextmanager
    def _worker(self, position: Position) -> Iterator[SearchWorker]:
        try:
            worker = self._idle.pop()
        except IndexError:
            worker = self._table.new_worker()
            self._workers.append(worker)
        worker.load(position)
        yield worker
        self._idle.append(worker)  # Not after an interrupt, which may leave its kernel running.


def self_test(rules: Rules) -> list[int]:
    """What a short search proves, and how many nodes it takes. It calls every kernel."""
    solver = Solver(rules, table_mb=1)
    bounds = solver.bounds(Position.from_moves((), rules), nodes=SELF_TEST_NODES)
    return [*bounds, solver.nodes]


def _next_target(lower: int, upper: int) -> int:
    """Settle win, draw or loss first, and then walk outwards.

    Proving that a side gets at least so much is cheap and often overshoots. Proving that it gets
    no more is costly, and this order does that only once.
    """
    if lower < 1 <= upper:
        return 1
    if lower > 0:
        return min(lower + (2 if lower > 3 else 1), upper)
    return max(upper - 1 if upper < -3 else upper, lower + 1)


def _result(future: "Future[Result]") -> Result:
    """Wait in short steps: on Windows, Ctrl-C cannot interrupt one long wait."""
    while not wait([future], POLL_SECONDS).done:
        pass
    return future.result()
''',
"search.solver.threats": '''\
"""Lines, threats and safe moves on bitboards. Each works on one position, or on lanes of them."""

from ...jit.simd import Bits, inline, where
from ...search.solver.masks import ALL_CELLS, BOTTOM_ROW, INAROW, STRIDE


@inline
def playable_cells(occupied: Bits) -> Bits:
    """The lowest empty cell of each column.

    Adding the bottom row carries through each column's stones into the cell above:

        . . .     . . .     . 1 .
        . x .  +  . . .  =  1 . .
        x x .     1 1 1     . . 1
    """
    return (occupied + BOTTOM_ROW) & ALL_CELLS


@inline
def _completing(stones: Bits, step: int, before: int) -> Bits:
    """The cells with `before` stones in a row on one side, and the rest of a line on the other."""
    cells = stones | -1
    for distance in range(1, INAROW):
        if distance <= before:
            cells &= stones << distance * step
        else:
            cells &= stones >> (distance - before) * step
    return cells


@inline
def _gaps(stones: Bits, step: int) -> Bits:
    """The cells that complete a line in one direction:  _xxx  x_xx  xx_x  xxx_."""
    cells = stones & 0
    for before in range(INAROW):
        cells |= _completing(stones, step, before)
    return cells


@inline
def threats(stones: Bits, empty: Bits) -> Bits:
    """The empty cells that would complete a line, whether or not they can be played yet."""
    on_top = _completing(stones, 1, INAROW - 1)
    across = _gaps(stones, STRIDE - 1) | _gaps(stones, STRIDE) | _gaps(stones, STRIDE + 1)
    return (on_top | across) & empty


@inline
def _line_starts(cells: Bits, step: int) -> Bits:
    """The first cell of each line in one direction. Each round doubles the length checked."""
    length = 1
    for _ in range(6):
        if 2 * length < INAROW:
            cells = cells & (cells >> length * step)
            length *= 2
    return cells & (cells >> (INAROW - length) * step)


@inline
def has_line(cells: Bits) -> Bits:
    """Whether some line lies wholly within these cells."""
    straight = _line_starts(cells, 1) | _line_starts(cells, STRIDE)
    return straight | _line_starts(cells, STRIDE - 1) | _line_starts(cells, STRIDE + 1) != 0


@inline
def safe_moves(playable: Bits, enemy_threats: Bits) -> Bits:
    """The moves that the enemy cannot answer with a win.

    A playable threat must be blocked, two cannot be, and no move may lie just under one.
    """
    blocks = playable & enemy_threats
    moves = where(blocks == 0, playable, where(blocks & (blocks - 1) == 0, blocks, 0))
    return moves & ~(enemy_threats >> 1)
''',
"search.solver.transposition_table": '''\
"""Transposition tables of one word an entry and two entries a bucket.

    | low bits of the hash | work | lower bound | upper bound |

The hash is the position's key times an odd number, which loses nothing. Its top bits choose the
bucket and the entry holds the rest, so a match is never a collision. Bounds are stored as their
distance from the widest possible, so a word of zeros says nothing. One store writes an entry, which
lets threads share a table without locks.
"""

from ...jit.pointers import read, write
from ...jit.simd import Bits, Pointer, count_bits, inline, where
from ...search.solver.masks import (
    BOTTOM_ROW,
    CHECK_MASK,
    COLUMNS,
    FIRST_COLUMN,
    KEY_MASK,
    MULTIPLIER,
    NO_CELLS,
    SCORE_BITS,
    STRIDE,
    WORK_BITS,
)

HEADER = 1024
"""The words that come before a table's first bucket, for the search's own use."""


@inline
def _mirror(bits: Bits) -> Bits:
    mirrored = bits & 0
    for column in range(COLUMNS):
        mirrored |= ((bits >> column * STRIDE) & FIRST_COLUMN) << (COLUMNS - 1 - column) * STRIDE
    return mirrored


@inline
def hash_of(stones: Bits, occupied: Bits) -> Bits:
    """A number that only this position and its mirror image have.

    The key is one side's stones, with a marker on top of each column's pile.
    """
    key = stones + occupied + BOTTOM_ROW
    mirrored = _mirror(key)
    return (where(mirrored < key, mirrored, key) * MULTIPLIER) & KEY_MASK


@inline
def bucket_of(hashed: Bits, shift: int) -> Bits:
    """Where a position's two entries start, in a table of 2 ** (KEY_BITS - shift) buckets."""
    return ((hashed >> shift) << 1) + HEADER


@inline
def _belongs(entry: Bits, hashed: Bits) -> Bits:
    return entry >> 2 * SCORE_BITS + WORK_BITS == hashed & CHECK_MASK


@inline
def _work(entry: Bits) -> Bits:
    return (entry >> 2 * SCORE_BITS) & (1 << WORK_BITS) - 1


@inline
def look_up(table: Pointer, bucket: Bits, hashed: Bits) -> tuple[Bits, Bits]:
    """The lower and upper bound that the table holds; without an entry, bounds that say nothing."""
    first, second = read(table, bucket), read(table, bucket + 1)
    entry = where(_belongs(first, hashed), first, where(_belongs(second, hashed), second, 0))
    field, widest = (1 << SCORE_BITS) - 1, 1 << SCORE_BITS - 1
    return ((entry >> SCORE_BITS) & field) - widest, widest - (entry & field)


@inline
def _entry(hashed: Bits, work: Bits, lower: Bits, upper: Bits) -> Bits:
    widest = 1 << SCORE_BITS - 1
    head = (hashed & CHECK_MASK) << WORK_BITS | work
    return (head << SCORE_BITS | lower + widest) << SCORE_BITS | widest - upper


@inline
def store_always(table: Pointer, bucket: Bits, hashed: Bits, lower: Bits, upper: Bits) -> None:
    """Store bounds in a table whose buckets keep their two newest entries."""
    newest = read(table, bucket)
    write(table, bucket + 1, where(_belongs(newest, hashed), read(table, bucket + 1), newest))
    write(table, bucket, _entry(hashed, NO_CELLS, lower, upper))


@inline
def store_by_work(
    table: Pointer, bucket: Bits, hashed: Bits, lower: Bits, upper: Bits, nodes: int
) -> None:
    """Store bounds in a table whose buckets keep their costliest entry and their newest."""
    for distance in (1, 2, 4, 8, 16):
        nodes |= nodes >> distance
    work = count_bits(NO_CELLS | nodes & 0x7FFFFFFF) >> 1  # The logarithm to base 4.
    costliest = read(table, bucket)
    if _belongs(costliest, hashed):
        work = where(work < _work(costliest), _work(costliest), work)
    elif work >= _work(costliest):
        write(table, bucket + 1, costliest)
    else:
        bucket += 1
    write(table, bucket, _entry(hashed, work, lower, upper))
''',
"search.solver.workers": '''\
"""The solver's search workers, one for each thread, and the table that they share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...board.lines import all_lines
from ...board.position import Position
from ...board.rules import Rules
from ...jit.kernel import can_specialise, compiled, interpreted, is_compiled
from ...jit.pointers import aligned_zeros
from ...search.boards import lineboard
from ...search.solver import masks, negamax, negamax_lines
from ...search.solver.protocol import TABLE_BITS, SearchWorker
from ...search.solver.transposition_table import HEADER


class TranspositionTable:
    """The transposition table that all of a solver's threads share. It is at most `size` bytes."""

    def __init__(self, rules: Rules, size: int, native: bool) -> None:
        self.rules, self.native = rules, native
        self.constants = _bitboard_constants(rules)
        words = self.constants["WIDTH"] // 32 if self.constants else negamax_lines.BUCKET
        # With fewer buckets than NEAR_BITS gives, an entry could not hold the rest of its hash.
        self.bits = max((size // (8 * words)).bit_length() - 1, self.constants.get("NEAR_BITS", 1))
        self.words = self.allocate((HEADER * 2) + (words << self.bits))

    def allocate(self, words: int) -> NDArray[Any]:
        """Zeroed 64-bit words; in Python, integers of any size."""
        return aligned_zeros(words, np.int64) if self.native else np.zeros(words, object)

    def new_worker(self) -> SearchWorker:
        """A worker for one more thread."""
        worker = (BitboardWorker if self.constants else LineWorker)(self)
        worker.local[TABLE_BITS] = self.bits
        return worker


def is_ready(rules: Rules) -> bool:
    """Whether this process has already compiled the kernel for a game."""
    constants = _bitboard_constants(rules)
    return is_compiled(negamax.probe if constants else negamax_lines.probe, **constants)


def _bitboard_constants(rules: Rules) -> dict[str, Any]:
    """The bindings of the bitboard kernel for a game; nothing if the general kernel must serve."""
    constants = masks.constants(rules) if masks.fits(rules) else {}
    return constants if can_specialise(**constants) else {}


class BitboardWorker:
    """Runs `negamax`. Its own memory also holds the table for nodes near the horizon."""

    def __init__(self, table: TranspositionTable) -> None:
        rules, constants = table.rules, table.constants
        self.local = table.allocate(
            (HEADER + (2 << constants["NEAR_BITS"])) * constants["WIDTH"] // 64
        )
        self._shared = table.words
        self._kernel = (compiled if table.native else interpreted)(negamax.probe, **constants)
        self._bits = [
            1 << column * (rules.rows + 1) + rules.rows - 1 - row
            for row in range(rules.rows)
            for column in range(rules.columns)
        ]

    def load(self, position: Position) -> None:
        stones = [0, 0, 0]
        for piece, bit in zip(position.board, self._bits, strict=True):
            stones[piece] |= bit
        mover, enemy, half = stones[position.mark], stones[3 - position.mark], 1 << masks.HALF_BITS
        self._halves = (*divmod(mover, half), *divmod(enemy, half))
        self._room = stones[0].bit_count()

    def probe(self, target: int) -> int:
        return self._kernel(self._shared, self.local, self._halves, self._room, target)


class LineWorker:
    """Runs `negamax_lines`."""

    def __init__(self, table: TranspositionTable) -> None:
        rules, bind = table.rules, compiled if table.native else interpreted
        self.local = table.allocate(HEADER + (rules.cells + 1) * rules.actions)
        self.local[negamax_lines.LINES] = len(all_lines(rules.rows, rules.columns, rules.inarow))
        self.local[negamax_lines.STACK] = HEADER
        self._table = table
        self._board = lineboard.new_board(rules, table.native)
        self._load, self._kernel = bind(lineboard.load), bind(negamax_lines.probe)

    def load(self, position: Position) -> None:
        cells = np.array(position.board, np.int8) if self._table.native else position.board
        self._load(self._board, cells, position.mark - 1)

    def probe(self, target: int) -> int:
        return self._kernel(self._table.words, self.local, self._board, target)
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
"search.traps": '''\
"""Of the moves that keep a loss or a draw, the one that wins most from a fallible opponent.

The opponent is modelled as perfect but for a slip now and then. In a slip it sees a few plies of
tactics, and otherwise plays what looks natural. An expectimax tree over that model, grown best
first, finds the lines in which it must keep finding good moves that look unnatural.
"""

import functools
import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..board.lines import all_lines, landing_cell
from ..board.position import Position
from ..board.rules import Rules
from ..search.solver.scores import centre_first, sign
from ..search.solver.solver import WEAK, Solver

SLIP_RATE = 0.2
FASTEST_SHARE = 0.6  # Of the moves that are not slips; the rest are any that keep the value.
TACTIC_SEEN = (0.98, 0.8, 0.55, 0.35, 0.2, 0.1)
"""The probability that an opponent who slips still sees a win in 1, 2, ... moves."""
RISK = {-1: 0.1, 0: 0.04}
"""Beyond the tree, the probability that each move of the opponent throws a value away."""
OBVIOUS_MOVES = 3  # The opponent's last moves carry no risk.
EXPLORATION = 0.15
WON_NODES = 300
SLOW_LOSS_BONUS = 1e-4  # Breaks ties when no risk is left.


class _OutOfTimeError(Exception):
    pass


@dataclass(eq=False)
class Node:
    """A position in the tree."""

    position: Position
    ours: bool
    """Whether we are to move."""
    score: int
    """Ours. Its sign is certain, and its size may be too small."""
    expected_points: float = 0.0
    """The points that we can expect."""
    visits: int = 0
    is_exhausted: bool = False
    children: dict[int, "Node"] = field(default_factory=dict)
    probabilities: dict[int, float] = field(default_factory=dict)

    def best_move(self) -> int:
        """Where we are to move: the move worth most."""
        return max(self.children, key=lambda move: self.children[move].expected_points)


class TrapSearch:
    """The tree below one position. Each score's size gets up to `node_limit` nodes of search."""

    def __init__(self, solver: Solver, node_limit: int, deadline: float) -> None:
        self._solver, self._node_limit, self._deadline = solver, node_limit, deadline
        self._nodes: dict[Position, Node] = {}

    def grow(self, position: Position, steps: float, *, ours: bool = True) -> Node | None:
        """The root, after so many steps or at the deadline. It has no children if none was done."""
        root = None
        try:
            root = self._node(position, ours)
            while not root.is_exhausted and root.visits < steps:
                self._visit(root)
        except _OutOfTimeError:
            pass
        return root

    def choices(self, visits: int) -> Iterator[tuple[Position, int]]:
        """Our best move wherever the search came at least so often."""
        for node in self._nodes.values():
            if node.ours and node.children and node.visits >= visits:
                yield node.position, node.best_move()

    def _node(self, position: Position, ours: bool) -> Node:
        if position not in self._nodes:
            solver, deadline = self._solver, self._deadline
            bounds = solver.bounds(position, WEAK, deadline=deadline)
            if bounds.value is None or time.perf_counter() > deadline:
                raise _OutOfTimeError
            node_limit = self._node_limit
            if bounds.value == (1 if ours else -1):  # A win for us matters only if it is short.
                node_limit = min(node_limit, WON_NODES)
            bounds = solver.bounds(position, within=bounds, deadline=deadline, nodes=node_limit)
            node = Node(position, ours, min(bounds, key=abs) * (1 if ours else -1))
            moves = (position.board.count(0) + (not ours)) // 2 - max(-node.score - 1, 0)
            node.is_exhausted = position.is_over or node.score > 0 or moves <= 1
            node.expected_points = _leaf_points(
                sign(node.score), moves - OBVIOUS_MOVES
            ) + SLOW_LOSS_BONUS * min(node.score, 0)
            self._nodes[position] = node
        return self._nodes[position]

    def _visit(self, node: Node) -> None:
        if not node.children:
            self._expand(node)
        elif moves := [move for move, child in node.children.items() if not child.is_exhausted]:
            self._visit(node.children[max(moves, key=functools.partial(_selection_score, node))])
        children = node.children
        if node.ours:
            node.expected_points = children[node.best_move()].expected_points
        else:
            node.expected_points = sum(
                probabilities * children[move].expected_points
                for move, probabilities in node.probabilities.items()
            )
        node.is_exhausted = all(child.is_exhausted for child in children.values())
        node.visits += 1

    def _expand(self, node: Node) -> None:
        position = node.position
        children = {
            move: self._node(position.play(move), not node.ours) for move in centre_first(position)
        }
        if node.ours:
            value = sign(node.score)
            children = {move: each for move, each in children.items() if sign(each.score) == value}
        else:
            node.probabilities = reply_probabilities(
                position, {move: -each.score for move, each in children.items()}
            )
        node.children = children


def _leaf_points(value: int, risky_moves: int) -> float:
    if value > 0:
        return 1.0
    points = (value + 1) / 2
    return 1 - (1 - points) * (1 - RISK[value]) ** max(risky_moves, 0)


def _selection_score(node: Node, move: int) -> float:
    child = node.children[move]
    if not node.ours:
        return node.probabilities[move] * (1 - child.expected_points) / (child.visits + 1)
    return child.expected_points + EXPLORATION * math.sqrt(
        math.log(node.visits + 1) / (child.visits + 0.2)
    )


def reply_probabilities(position: Position, scores: dict[int, int]) -> dict[int, float]:
    """How likely the modelled opponent is to play each move, given what each scores for it."""
    empty_count, best = position.board.count(0), max(scores.values())

    def seen(score: int) -> float:
        later_moves = (empty_count + (score > 0)) // 2 - abs(score)
        return TACTIC_SEEN[later_moves] if score and later_moves < len(TACTIC_SEEN) else 0.0

    naturalness = {move: _naturalness(position, move) for move in scores}
    most = max(naturalness.values())
    slip = dict.fromkeys(scores, 0.0)
    # A mixture of three policies: uniform, leaning to natural moves, and nearly greedy.
    for inverse_temperature in (0, 2, 8):
        weights = {
            move: (naturalness[move] / most) ** inverse_temperature
            * (1 - seen(score) * (score < 0))
            for move, score in scores.items()
        }
        for move, weight in weights.items():
            slip[move] += weight / sum(weights.values()) / 3
    slipping = SLIP_RATE * (1 - seen(best) * (best > 0))
    fastest = [move for move, score in scores.items() if score == best]
    keeping = [move for move, score in scores.items() if sign(score) == sign(best)]
    probabilities = {move: slipping * chance for move, chance in slip.items()}
    for moves, share in ((fastest, FASTEST_SHARE), (keeping, 1 - FASTEST_SHARE)):
        for move in moves:
            probabilities[move] += (1 - slipping) * share / len(moves)
    return probabilities


def _naturalness(position: Position, move: int) -> float:
    """How natural a move looks: the lines that it builds and blocks, the fuller the better."""
    rules, board, naturalness = position.rules, position.board, 1.0
    for line in _lines_by_cell(rules)[landing_cell(board, move, rules.columns, rules.gravity)]:
        pieces = [board[cell] for cell in line]
        mine, theirs = pieces.count(position.mark), pieces.count(3 - position.mark)
        naturalness += (0 if theirs else 2**mine) + (0 if mine else 0.7 * 2**theirs)
    return naturalness


@functools.lru_cache(maxsize=4)
def _lines_by_cell(rules: Rules) -> list[list[tuple[int, ...]]]:
    by_cell: list[list[tuple[int, ...]]] = [[] for _ in range(rules.cells)]
    for line in all_lines(rules.rows, rules.columns, rules.inarow):
        for cell in line:
            by_cell[cell].append(line)
    return by_cell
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
'6x7x4.book': """plain:
Y3hraXQgYm9vayAxCnsicnVsZXMiOiB7InJvd3MiOiA2LCAiY29sdW1ucyI6IDcsICJpbmFyb3ciOiA0fSwgInN0b25lcyI6IDgsICJlbnRyaWVzIjogMTI5
NDk4LCAidHJhcHMiOiB7IjAwMDAwMDAwMDAwMDAwMDAxMiI6IDQsICIwMDAwMDAwMDAwMDAwMDAwMzYiOiAyLCAiMDAwMDAwMDAwMDAwMDAwMDg5IjogMiwg
IjAwMDAwMDAwMDAwMDAwMDA4ZCI6IDUsICIwMDAwMDAwMDAwMDAwMDAwOTgiOiA0LCAiMDAwMDAwMDAwMDAwMDAwMTJmIjogNCwgIjAwMDAwMDAwMDAwMDAw
MDI3OCI6IDQsICIwMDAwMDAwMDAwMDAwMDFhMzAiOiA0LCAiMDAwMDAwMDAwMDAwMDAzMzdiIjogNCwgIjAwMDAwMDAwMDAwMDAwMzNjZSI6IDMsICIwMDAw
MDAwMDAwMDAwMDMzZDAiOiA2LCAiMDAwMDAwMDAwMDAwMDAzNDdhIjogNSwgIjAwMDAwMDAwMDAwMDAwNGNmYiI6IDMsICIwMDAwMDAwMDAwMDAwMDRkMmIi
OiA1LCAiMDAwMDAwMDAwMDAwMDA1NGJhIjogMiwgIjAwMDAwMDAwMDAwMDAwODA3MCI6IDUsICIwMDAwMDAwMDAwMDAwMDlhMDUiOiA0LCAiMDAwMDAwMDAw
MDAwMDA5YTU4IjogMywgIjAwMDAwMDAwMDAwMDAwYTAwOCI6IDQsICIwMDAwMDAwMDAwMDAwMGIzZmYiOiA0LCAiMDAwMDAwMDAwMDAwMDBlNzM4IjogNCwg
IjAwMDAwMDAwMDAwMDAxY2Q4OSI6IDMsICIwMDAwMDAwMDAwMDAwMWNkOTEiOiAzLCAiMDAwMDAwMDAwMDAwMDFjZGU0IjogMywgIjAwMDAwMDAwMDAwMDAy
MWE2OCI6IDMsICIwMDAwMDAwMDAwMDAwMjFjYWQiOiA0LCAiMDAwMDAwMDAwMDAwMDJlN2NhIjogNSwgIjAwMDAwMDAwMDAwMDAyZTdkNSI6IDUsICIwMDAw
MDAwMDAwMDAwNGI1MWIiOiAzLCAiMDAwMDAwMDAwMDAwMDU4MjI0IjogNiwgIjAwMDAwMDAwMDAwMDA1ODIyZiI6IDQsICIwMDAwMDAwMDAwMDAwNTkzM2Ii
OiA1LCAiMDAwMDAwMDAwMDAwMDVlMDI4IjogNSwgIjAwMDAwMDAwMDAwMDA2MjQ4MCI6IDUsICIwMDAwMDAwMDAwMDBkYjc0YzEiOiAyLCAiMDAwMDAwMDAw
MDAxNzJjOTg1IjogNiwgIjAwMDAwMDAwMDAwMjkzM2U5OCI6IDMsICIwMDAwMDAwMDAwMDI5MzQ0OWIiOiAzLCAiMDAwMDAwMDAwMDAyOTZkZjNmIjogMywg
IjAwMDAwMDAwMDAwMjk2ZjMzNiI6IDQsICIwMDAwMDAwMDAwMDI5ZWZkMTYiOiAyLCAiMDAwMDAwMDAwMDA0NGNkOGZmIjogNCwgIjAwMDAwMDAwMDAwNTIx
ZmJiMCI6IDQsICIwMDAwMDAwMDAwMDUyMWZiZmQiOiA0LCAiMDAwMDAwMDAwMDA1MjFmZDhhIjogMywgIjAwMDAwMDAwMDAwNTIyMDE1NiI6IDIsICIwMDAw
MDAwMDAwMDUyNTE2N2MiOiA1LCAiMDAwMDAwMDAwMDA1MmE2OTM3IjogNCwgIjAwMDAwMDAwMDAwNTViZjc4NiI6IDMsICIwMDAwMDAwMDAwMDVmZDIxNWQi
OiA0LCAiMDAwMDAwMDAwMDA1ZmQyMzk0IjogNCwgIjAwMDAwMDAwMDAwZjY1ZjI2NSI6IDMsICIwMDAwMDAwMDAwMGY2NWYyYjgiOiAzLCAiMDAwMDAwMDAw
MDBmNjVmMmJjIjogMywgIjAwMDAwMDAwMDAwZjY1ZjJjNyI6IDQsICIwMDAwMDAwMDAwMGY2NjI1ZmQiOiAzLCAiMDAwMDAwMDAwMDBmNjY4Yzg3IjogNCwg
IjAwMDAwMDAwMDAwZjY2YTYyZSI6IDQsICIwMDAwMDAwMDAwMGY2Yjc0NWUiOiA1LCAiMDAwMDAwMDAwMDBmNmI4NTZhIjogMiwgIjAwMDAwMDAwMDAxMWZj
Y2JiZSI6IDIsICIwMDAwMDAwMDAwMTFmY2QxNmUiOiAyLCAiMDAwMDAwMDAwMDExZmNlNTY1IjogNCwgIjAwMDAwMDAwMDAxOGQzMDk1YSI6IDUsICIwMDAw
MDAwMDAwMTlhZTg2NjUiOiA1LCAiMDAwMDAwMDAwMDFjNWZiOTczIjogNCwgIjAwMDAwMDAwMDAyODM4ZmI4OSI6IDYsICIwMDAwMDAwMDAwMmYwZmE4Mzgi
OiA1LCAiMDAwMDAwMDAwNzY3ZDlmODY1IjogNiwgIjAwMDAwMDAwMGU5ZGM1NjMwZCI6IDQsICIwMDAwMDAwMDBlOWRjNTk2OWMiOiAyLCAiMDAwMDAwMDAw
ZTlkY2E2NGNjIjogMiwgIjAwMDAwMDAwMGU5ZGNhNzVkOCI6IDIsICIwMDAwMDAwMDBlOWRjYWMyYzUiOiAyLCAiMDAwMDAwMDAwZTlkY2IwNzFkIjogMiwg
IjAwMDAwMDAwMGVhMDViZDVkMyI6IDQsICIwMDAwMDAwMDBlYTJlOWY5MTkiOiA0LCAiMDAwMDAwMDAwZWFkMzA1NmZiIjogMiwgIjAwMDAwMDAwMGVhZDMw
YjRmNCI6IDIsICIwMDAwMDAwMDBlYjU3NDRiMDAiOiA2LCAiMDAwMDAwMDAwZWNiZjc2ZDI5IjogNCwgIjAwMDAwMDAwMTEwZGQ5MGM2YSI6IDIsICIwMDAw
MDAwMDE1ZWRmNWUxMzMiOiA2LCAiMDAwMDAwMDAxNWVlMGU0NjFjIjogMCwgIjAwMDAwMDAwMTVlZTI2OTE2NCI6IDIsICIwMDAwMDAwMDE1ZWU2ZjhlYzMi
OiAxLCAiMDAwMDAwMDAxNWVlODdlMGIwIjogNCwgIjAwMDAwMDAwMTVmMDgxMTczZCI6IDUsICIwMDAwMDAwMDE1ZjA4YjFlZDQiOiAzLCAiMDAwMDAwMDAx
NWYwYjlmOTI4IjogNCwgIjAwMDAwMDAwMTVmMTVjMGI4ZSI6IDIsICIwMDAwMDAwMDE1ZmQ1YmQzNjIiOiAzLCAiMDAwMDAwMDAxNWZkOGM4MzkzIjogMCwg
IjAwMDAwMDAwMTYxYzI1MGM1MCI6IDIsICIwMDAwMDAwMDE2MWMzZDU3OTgiOiAyLCAiMDAwMDAwMDAxNjFjOWVhZjZmIjogMiwgIjAwMDAwMDAwMTY3YjE2
YjkzOCI6IDMsICIwMDAwMDAwMDE2N2I0ODQ3ODciOiAzLCAiMDAwMDAwMDAxNzhkYjY2YzI4IjogMCwgIjAwMDAwMDAwMTc4ZGNmYWYyZiI6IDAsICIwMDAw
MDAwMDE3OGUxN2MzZmYiOiAwLCAiMDAwMDAwMDAxNzhlYTliYWYxIjogMCwgIjAwMDAwMDAwMTdhNGU2NTljZiI6IDAsICIwMDAwMDAwMDFhY2Q2ODMyNDMi
OiA1LCAiMDAwMDAwMDAyNDhiYmFjM2QwIjogMywgIjAwMDAwMDAwMjQ4YmViNzQwMSI6IDAsICIwMDAwMDAwMDI0OGU0NWY5ZGEiOiAzLCAiMDAwMDAwMDAy
NDhlNDVmYzExIjogMywgIjAwMDAwMDAwMjQ4ZTQ2ZTI2OSI6IDIsICIwMDAwMDAwMDI0OGU0ZmU1NTQiOiAzLCAiMDAwMDAwMDAyNDhlNTcxYTljIjogMSwg
IjAwMDAwMDAwMjQ4ZTU4ZTdlZSI6IDEsICIwMDAwMDAwMDI0OWIyMGI1ZmYiOiA0LCAiMDAwMDAwMDAyNDlkYWJlYzA5IjogMywgIjAwMDAwMDAwMmJkOTRm
Mjg0NyI6IDEsICIwMDAwMDAwMDJiZDk0ZjQxZGMiOiAwLCAiMDAwMDAwMDAyYmQ5NGY0MjJmIjogMywgIjAwMDAwMDAwMmJkOTRmNDU1NyI6IDMsICIwMDAw
MDAwMDJiZDk0ZjQ2OWIiOiAzLCAiMDAwMDAwMDAyYmQ5NGY1YmQ2IjogMywgIjAwMDAwMDAwMmJkOTUwYzIzZiI6IDUsICIwMDAwMDAwMDJiZDk1MGM0ODQi
OiAzLCAiMDAwMDAwMDAyYmQ5NTExMjA3IjogMywgIjAwMDAwMDAwMmJkOTU0Y2M1NyI6IDIsICIwMDAwMDAwMDJiZDk1NTkzZjYiOiAzLCAiMDAwMDAwMDAy
YmQ5NTkyZmRlIjogMywgIjAwMDAwMDAwMmJkOTVmNjExYyI6IDUsICIwMDAwMDAwMDJiZDk3ZmVjNWIiOiAwLCAiMDAwMDAwMDAyYmQ5ODgwYTMyIjogMywg
IjAwMDAwMDAwMmJkYjA3ZjRhNyI6IDQsICIwMDAwMDAwMDJiZTEwMzk3Y2MiOiA2LCAiMDAwMDAwMDAyYmUxMGJiNWEzIjogNiwgIjAwMDAwMDAwMmJlOGI1
MWE3NiI6IDEsICIwMDAwMDAwMDJiZThiNTM0NWUiOiAyLCAiMDAwMDAwMDAyYmU4YjUzNzg2IjogMiwgIjAwMDAwMDAwMmJlOGI1MzhjYSI6IDEsICIwMDAw
MDAwMDJiZThiNTRlMDUiOiAyLCAiMDAwMDAwMDAyYmU4YzU1MzRiIjogMywgIjAwMDAwMDAwMmJlOGVkZmM2MSI6IDEsICIwMDAwMDAwMDJiZjA2YzU1MTUi
OiAyLCAiMDAwMDAwMDAyYmYwNzQ1ZWY1IjogMiwgIjAwMDAwMDAwMmJmZmQyMmQ5ZCI6IDEsICIwMDAwMDAwMDJiZmZkMjMzNGQiOiAxLCAiMDAwMDAwMDAy
YzA3ODExYmU0IjogMiwgIjAwMDAwMDAwMmMwZjM3M2M0YiI6IDIsICIwMDAwMDAwMDJjMTZlNzBlMTMiOiAyLCAiMDAwMDAwMDAyY2E5NTQwN2VlIjogNCwg
IjAwMDAwMDAwMmNhOTU0MDg4ZSI6IDIsICIwMDAwMDAwMDJjZDc4NWRmMWIiOiAyLCAiMDAwMDAwMDAzYTc3MTQwYWU0IjogMSwgIjAwMDAwMDAwM2E3NzE0
M2U3MyI6IDIsICIwMDAwMDAwMDQxZDE4MmFiOWYiOiA0LCAiMDAwMDAwMDA0MWQxODM0NTZlIjogNCwgIjAwMDAwMDAwNDFkMzM4YzNiNCI6IDMsICIwMDAw
MDAwMDQyMDE2YTlhNDEiOiAzLCAiMDAwMDAwMDA0OTIxYWRjMTdmIjogMywgIjAwMDAwMDAwNDkyMWFkY2NlMyI6IDIsICIwMDAwMDAwMDgzOGJlZGM1MTYi
OiAzLCAiMDAwMDAwMDA4MzhiZWRjNTY5IjogMiwgIjAwMDAwMDAwODM4YmVlMTFlZCI6IDMsICIwMDAwMDAwMDgzOGJlZTE4MDIiOiA1LCAiMDAwMDAwMDA4
MzhkYTQxMDY0IjogMywgIjAwMDAwMDAwODM4ZGE0MTY3OSI6IDMsICIwMDAwMDAwMDgzOGU3ZjM2MWQiOiAzLCAiMDAwMDAwMDA4MzhlN2YzYzIwIjogMiwg
IjAwMDAwMDAwODM5MTBmZTAyNSI6IDMsICIwMDAwMDAwMDgzOTM5ZjY0MzAiOiAwLCAiMDAwMDAwMDA4M2E4MmNiYTBkIjogMywgIjAwMDAwMDAwOTk3OWRl
MWYwYSI6IDIsICIwMDAwMDAwMDk5NzlkZTIwNGUiOiAxLCAiMDAwMDAwMDA5OTdjNzcxNjU5IjogMywgIjAwMDAwMDAwOTljMWJkY2EzYSI6IDUsICIwMDAw
MDAwMDlhMDczNDNmMGMiOiA2LCAiMDAwMDAwMDA5YmE2ZGM3NjJmIjogMCwgIjAwMDAwMDAwYTgxYTNiZGNkOSI6IDYsICIwMDAwMDAwMGFmNjUzY2I5YzQi
OiA1LCAiMDAwMDAwMDBhZjY1M2NiYzA5IjogMSwgIjAwMDAwMDAwYWY2NTNkMDk4YyI6IDMsICIwMDAwMDAwMGM3ZGQwODgyODAiOiAwLCAiMDAwMDAwMDBj
YTNjZDVlNzhiIjogMSwgIjAwMDAwMDAwY2E0YzNiZDliYSI6IDMsICIwMDAwMDAwMGYxMzZjYTg5OWEiOiA0LCAiMDAwMDAwMDBmMTM2ZTJlZTgzIjogNCwg
IjAwMDAwMDAwZjEzNmZiMzEzZSI6IDYsICIwMDAwMDAwMGYxMzZmYjM5Y2IiOiA0LCAiMDAwMDAwMDBmMTM3NWM4OTE3IjogNiwgIjAwMDAwMDAwZjE0ZGQ5
MTNkOSI6IDMsICIwMDAwMDAwMGYxNWQ2ZGUwNWMiOiAwLCAiMDAwMDAwMDBmMjA3NDkwMTA2IjogNiwgIjAwMDAwMDAwZjJkNjhiMTQ4ZiI6IDAsICIwMDAw
MDAwMGYzYTZmMTM4MjgiOiA0LCAiMDAwMDAwMDE1MDUwYTJhMTNmIjogMywgIjAwMDAwMDAxNTA1MTM0OTI3ZiI6IDYsICIwMDAwMDAwMTU3OWUzZDc2Y2Ui
OiAzLCAiMDAwMDAwMDE1NzlmMTc5NjdmIjogMywgIjAwMDAwMDAxNzRkOWM2ZDhiMCI6IDMsICIwMDAwMDAwMTc0ZTE3NmFhNzgiOiAzLCAiMDAwMDAwMDE4
ZjgzMGIwMTAyIjogMiwgIjAwMDAwMDAxOTk0MThlNWM2NyI6IDMsICIwMDAwMDAwMTk5NTBmNDRlOTYiOiA1LCAiMDAwMDAwMDFhNTcxMmMxOGQyIjogNSwg
IjAwMDAwMDAxYjY4YzdlODJlNiI6IDEsICIwMDAwMDAwMWI2OGM3ZTgzZDYiOiA1LCAiMDAwMDAwMDFiNjhjN2U4OThiIjogNSwgIjAwMDAwMDA0YzQ3OWEy
Y2U0OSI6IDQsICIwMDAwMDAwNTY3YjhlZTQzZmUiOiA2LCAiMDAwMDAwMDU2YTI4MjE5YjM4IjogMSwgIjAwMDAwMDA4YTUyN2EwYjI0YyI6IDAsICIwMDAw
MDAxNWMzYjFhZmVlN2IiOiAwLCAiMDAwMDAwM2U4ZmNmOTliMTg2IjogMSwgIjAwMDAwMDdjZGRlOWNlZmM5OSI6IDIsICIwMDAwMDA3Y2RlMDAwYjliNzci
OiAyLCAiMDAwMDAwN2NlNTIyZGQzNTc0IjogMSwgIjAwMDAwMDdjZTUzNzY4ZjEzYiI6IDIsICIwMDAwMDA3Y2U1Mzc2OTRmMzQiOiA2LCAiMDAwMDAwN2Nl
NTM3Njk5MzhjIjogMiwgIjAwMDAwMDdjZTUzN2IyNGM5MyI6IDMsICIwMDAwMDA3Y2U1MzdiMjUwNWYiOiAzLCAiMDAwMDAwN2NlNTM3YmE2ZTM2IjogMywg
IjAwMDAwMDdjZTUzN2MyODc0ZSI6IDMsICIwMDAwMDA3Y2U1M2NkM2Y5MmYiOiA0LCAiMDAwMDAwN2NlNTNjZjQ3MDhiIjogNCwgIjAwMDAwMDdjZTU0NmNl
ZTM2YSI6IDQsICIwMDAwMDA3Y2U1NDZjZjQxNjMiOiA2LCAiMDAwMDAwN2NlNTQ2Y2Y4NWJiIjogMiwgIjAwMDAwMDdjZTU0NzE4M2VjMiI6IDEsICIwMDAw
MDA3Y2U1NDcxODQyOGUiOiAwLCAiMDAwMDAwN2NlNTQ3MjA2MDY1IjogMCwgIjAwMDAwMDdjZTU0NzI4Nzk3ZCI6IDUsICIwMDAwMDA3Y2U1NDcyODdiNjMi
OiA1LCAiMDAwMDAwN2NlNTQ3MzA5ODQ3IjogMSwgIjAwMDAwMDdjZTU0NzQ4ZWIyNyI6IDUsICIwMDAwMDA3Y2U1NGMzOWViNWUiOiA0LCAiMDAwMDAwN2Nl
NTRjMzlmMjAzIjogNCwgIjAwMDAwMDdjZTU0YzUyNDRlMyI6IDQsICIwMDAwMDA3Y2U1NGM1YTYyYmEiOiA0LCAiMDAwMDAwN2NlNTRjNjI3YmQyIjogNCwg
IjAwMDAwMDdjZTZlNmQ4Y2Q4MyI6IDAsICIwMDAwMDA3Y2U2ZTZlMGViNWEiOiAwLCAiMDAwMDAwN2NlNmU2ZTkwNDcyIjogMCwgIjAwMDAwMDdjZTdhNzc3
OThkOSI6IDYsICIwMDAwMDA3ZGEzNDY2MzkzNmMiOiA1LCAiMDAwMDAwODE4NTIzMDYyMWUzIjogMywgIjAwMDAwMDgzZDY1ZmUwNGYyNCI6IDEsICIwMDAw
MDA4M2Q2NjUwMWZiYzAiOiA0LCAiMDAwMDAwODNkNjY1MGExOTk3IjogNCwgIjAwMDAwMDkxYjYxMjhlMTlmMCI6IDYsICIwMDAwMDA5MWI2MTI4ZTFkYmMi
OiAwLCAiMDAwMDAwOTFiNjE3YWZjNjhjIjogNCwgIjAwMDAwMGE2ODQ3ZDViOWRhOCI6IDMsICIwMDAwMDBhNjg0N2Q2M2JmNGIiOiAxLCAiMDAwMDAwYTY4
NDhjYzE4ZmQ3IjogMiwgIjAwMDAwMGE2ODQ4Y2MxOTNhMyI6IDIsICIwMDAwMDBhNjg0OGNjOWIxN2EiOiA1LCAiMDAwMDAwYTY4NDhjZDFjYTkyIjogMiwg
IjAwMDAwMGE2ODQ4Y2Q5ZTk1YyI6IDYsICIwMDAwMDBhNzQ5ZDgzOTY4ZmMiOiA0LCAiMDAwMDAwYmI1N2I0ODQ3MWUzIjogMSwgIjAwMDAwMGJiNTdiNDg0
NzFlNyI6IDMsICIwMDAwMDBiYjU3YjQ4NDcyODMiOiAzLCAiMDAwMDAwYmI1N2I0ODYzZjMzIjogMywgIjAwMDAwMGJiNTgzZjExZDk5NyI6IDEsICIwMDAw
MDBiYjU5NTQyY2E5MDMiOiAxLCAiMDAwMDAwYmI2ZDlkNGE2NTE2IjogMCwgIjAwMDAwMGJiNmRhY2IwNTkyOSI6IDAsICIwMDAwMDBiYjZlN2M4NDc0YmMi
OiA2LCAiMDAwMDAwYmI2ZjNjZjI5YzM2IjogMCwgIjAwMDAwMGJiZGI0MDcyMzZiOCI6IDMsICIwMDAwMDBiYzMyZmE5NTEzNjkiOiAwLCAiMDAwMDAwYmMz
MmZhYWQ2NzQyIjogNSwgIjAwMDAwMGJjMzJmYWM1YTlmOSI6IDQsICIwMDAwMDBiYzMyZmIzZjVlMmUiOiA2LCAiMDAwMDAwYmMzNDlhNTU5ZTVlIjogMCwg
IjAwMDAwMGJjMzU2YWJiYjBlNyI6IDUsICIwMDAwMDBiYzM3MGE2M2U4MDMiOiAwLCAiMDAwMDAwYmZmNzlmZDAyNTkwIjogMSwgIjAwMDAwMGU1ZDI0MGU4
YWY0MyI6IDQsICIwMDAwMDE3Njk5NzU4YWNjZjMiOiA0LCAiMDAwMDAxNzY5OTc1OGFkYjMwIjogNCwgIjAwMDAwMTc2OTk3NThhZTBlMiI6IDIsICIwMDAw
MDE3Njk5NzVhMzI2NzgiOiAyLCAiMDAwMDAxNzY5OTc1YmI3NzcyIjogNiwgIjAwMDAwMTc2OTk3NjA0N2U0ZiI6IDAsICIwMDAwMDE3Njk5NzYxY2NjNzAi
OiA2LCAiMDAwMDAxNzY5OTc2MzUyNWY1IjogNSwgIjAwMDAwMTc2OTk4NGYwYmYyMiI6IDMsICIwMDAwMDE3Njk5ODRmMGNkNWYiOiA0LCAiMDAwMDAxNzY5
OTg1ODJiZTlmIjogNiwgIjAwMDAwMTc2OTk4ZDM0NjkxZCI6IDYsICIwMDAwMDE3Njk5OGVlYTQyOGYiOiA2LCAiMDAwMDAxNzY5OWEzYjlmMjVlIjogMiwg
IjAwMDAwMTc2OTlhM2I5ZjgxMCI6IDIsICIwMDAwMDE3Njk5YTQwMmY5M2IiOiAyLCAiMDAwMDAxNzY5YjE1NGI2NjI1IjogMCwgIjAwMDAwMTc2OWIyY2M0
NDZiYSI6IDAsICIwMDAwMDE3NjliZTU5OTI0ZDUiOiA0LCAiMDAwMDAxNzY5YmY0ZmYxNzA0IjogNCwgIjAwMDAwMTc2OWMxM2M4NDFiNSI6IDIsICIwMDAw
MDE3NmE4MTM0ZmFmOTAiOiA1LCAiMDAwMDAxNzZhODEzNGZiZGNkIjogMywgIjAwMDAwMTc2YTgxM2UxYWYwZCI6IDMsICIwMDAwMDE3NmE4MTVkYmQxZjUi
OiAxLCAiMDAwMDAxNzZhODIzNDdhMTNjIjogNSwgIjAwMDAwMTc2YTgyNTQwZGU2ZSI6IDYsICIwMDAwMDE3NmFhOWI1MDg1NzQiOiA1LCAiMDAwMDAxNzZh
ZjYwZTcwMTQzIjogMywgIjAwMDAwMTc2YWY2MTE3YWJjMiI6IDMsICIwMDAwMDE3NmFmNjg5ODg5M2MiOiAwLCAiMDAwMDAxNzZhZjY4YTBhNzEzIjogMCwg
IjAwMDAwMTc2YWY3MDRjZDljYiI6IDYsICIwMDAwMDE3NmFmNzA0Y2UyNWMiOiAwLCAiMDAwMDAxNzZhZjcwNGNmMzcyIjogNiwgIjAwMDAwMTc2YWY3MDdk
OGNkYiI6IDAsICIwMDAwMDE3NmFmNzA3ZDlkZjEiOiAwLCAiMDAwMDAxNzZhZjcwZGVkOTQ4IjogNiwgIjAwMDAwMTc2YWY3MGRlZGMyNyI6IDYsICIwMDAw
MDE3NmFmNzBkZWYyZWYiOiA2LCAiMDAwMDAxNzZhZjllN2MwNGU4IjogMiwgIjAwMDAwMTc2YWY5ZTdjMDdjNyI6IDIsICIwMDAwMDE3NmFmOWU3YzE4ZGQi
OiAyLCAiMDAwMDAxNzZhZjllN2MxZThmIjogMiwgIjAwMDAwMTc2YWZiNWM5YTFhZSI6IDYsICIwMDAwMDE3NmIwMzBlOGY5NWUiOiA2LCAiMDAwMDAxNzZi
MDQwNTFjYTk4IjogNCwgIjAwMDAwMTc2YjA0MGUzOWY1ZSI6IDYsICIwMDAwMDE3NmIwNmU4MGNhZmUiOiAyLCAiMDAwMDAxNzZiMWUwNWIyYzAxIjogMCwg
IjAwMDAwMTc2YjFlMDhiZDY4MCI6IDAsICIwMDAwMDE3NmIyMGU4YTRlOGQiOiAyLCAiMDAwMDAxNzZiMjBlOGE1MTZjIjogMiwgIjAwMDAwMTc2YjIwZThh
NjgzNCI6IDIsICIwMDAwMDE3NmIyZGU4ZjE0YTMiOiAyLCAiMDAwMDAxNzZiZGZlYWJlM2UwIjogNSwgIjAwMDAwMTc2ZGI0NzBkN2RiNSI6IDMsICIwMDAw
MDE3NmRiNDczZTI2NGUiOiAwLCAiMDAwMDAxNzc1ZWQ1YTliZGQ1IjogNCwgIjAwMDAwMTc3NWVkNWE5Y2VlZSI6IDMsICIwMDAwMDE3NzVlZTUwZmIwMDQi
OiA0LCAiMDAwMDAxNzc3NGJlNWY3YjBhIjogNCwgIjAwMDAwMTc3NzRiZTVmODM5NyI6IDQsICIwMDAwMDE3Nzc0YmU3N2NlZGYiOiA0LCAiMDAwMDAxNzc3
NGU1MDJkYTEwIjogMCwgIjAwMDAwMTc3NzRlNTY0MjY3ZCI6IDYsICIwMDAwMDE3Nzc0ZTU2NDI5NWMiOiA2LCAiMDAwMDAxNzc3NThlNGJmYjg2IjogNCwg
IjAwMDAwMTc3NzViNTY4ZWM5MyI6IDYsICIwMDAwMDE3Nzc3NTUxMTIzYjUiOiAwLCAiMDAwMDAxNzgyNDE5NGViMzgyIjogMiwgIjAwMDAwMTc4MjQxOTRl
YzFiZiI6IDIsICIwMDAwMDE3ODI0MTk0ZWM3NzEiOiA0LCAiMDAwMDAxNzgyNDE5NjcwZDA3IjogMiwgIjAwMDAwMTc4MjQxOTdmNWUwMSI6IDQsICIwMDAw
MDE3ODI0MTljODY0ZGUiOiA0LCAiMDAwMDAxNzgyNDE5ZTBiMmZmIjogNiwgIjAwMDAwMTc4MjQxYmRmMjQ0MSI6IDMsICIwMDAwMDE3ODI0MWMyODMwZDAi
OiAwLCAiMDAwMDAxNzgyNjg5NWQwYjY0IjogNCwgIjAwMDAwMTc4MjY4OTVkMTExNiI6IDQsICIwMDAwMDE3ODMyYjcxMzk2MWYiOiA1LCAiMDAwMDAxNzgz
YTE0MWI5NmVlIjogMiwgIjAwMDAwMTdiZmVjMGY1NzE4MiI6IDMsICIwMDAwMDE4NDc5MzdlNzk5NTYiOiA0LCAiMDAwMDAxODQ4ZjMyNjBhN2UyIjogNSwg
IjAwMDAwMTg0OTFhMjZlZjE4NyI6IDUsICIwMDAwMDE4YjZhNTBlMDRiYWMiOiAwLCAiMDAwMDAxOGM0NTk5OWNhOGNiIjogNiwgIjAwMDAwMWEwMzhiYmFk
Y2Y2NCI6IDAsICIwMDAwMDFhMDM4YmJjNjFkODUiOiAxLCAiMDAwMDAxYTAzOGNiMmMwZmI0IjogNCwgIjAwMDAwMWEwNGViNjg4NDQwNCI6IDAsICIwMDAw
MDFhMDRlYjZiOGVlODMiOiAwLCAiMDAwMDAxYTA0ZWU0Yjc2OTZmIjogMiwgIjAwMDAwMWExMTQyYjNlM2JiOCI6IDAsICIwMDAwMDFiNmEwNjk0MDU4NGQi
OiA2LCAiMDAwMDAxZjM3ZWFmYzdkMmVjIjogMywgIjAwMDAwMWYzN2ViZjJkYzUxYiI6IDQsICIwMDAwMDFmMzdlYmYyZGNiYzAiOiA0LCAiMDAwMDAxZjM3
ZWJmM2RmZGYwIjogNCwgIjAwMDAwMWYzN2ViZjQ2MWVhMCI6IDQsICIwMDAwMDFmMzdlYmY0ZTNjNzciOiA0LCAiMDAwMDAxZjM3ZWJmNTY1NThmIjogNCwg
IjAwMDAwMWYzN2ViZjVlNmY5YSI6IDQsICIwMDAwMDFmYTZmZDdmNWQ1N2QiOiA0LCAiMDAwMDAxZmE2ZmQ3ZmRmMzU0IjogNCwgIjAwMDAwMjA4NGY4YWEz
YTA0OSI6IDQsICIwMDAwMDIxZDFlMDUwN2MwYWYiOiAxLCAiMDAwMDAyMWRlMzRiMmQ0MmI5IjogMSwgIjAwMDAwMjMyMTViYjgyMWUxMSI6IDUsICIwMDAw
MDIzMjQ4ZDc0ZDJmOGIiOiA0LCAiMDAwMDAyMzI0OGQ3NGQ3ZGZlIjogMSwgIjAwMDAwMjMyNDhkOTAzN2M3NSI6IDUsICIwMDAwMDIzMjQ4ZGM2ZjMwYWYi
OiA1LCAiMDAwMDAyMzI0OGRjNmY0YzM2IjogMSwgIjAwMDAwMjMyNTc3NWVkNmFjMSI6IDQsICIwMDAwMDIzMjVmNTI2M2U4M2EiOiAwLCAiMDAwMDAyMzMz
YTJkMDZiYzQ5IjogMCwgIjAwMDAwMmFmMjZhOWZmNmZiNCI6IDEsICIwMDAwMDJhZjJkZmIwNTNkMjgiOiA1LCAiMDAwMDAyYWZlYzFlODlkNjcxIjogNSwg
IjAwMDAwM2E4YTA5MjZjZjhmNiI6IDEsICIwMDAwMDNhOGEwOTI5ZGExOGYiOiAwLCAiMDAwMDAzYThhMDkyZmVmMGRiIjogNiwgIjAwMDAwM2E4YTE2MzAz
YjQxMiI6IDYsICIwMDAwMDNhOGEzMDJhYmViMzQiOiAwLCAiMDAwMDAzYjY4MDU0ODBiYzk2IjogMywgIjAwMDAwM2I2ODJjNDhmMDYzYiI6IDMsICIwMDAw
MDQ2M2NjNjg0MTdmOWMiOiAxLCAiMDAwMDA0NjNjYzY4NDE3ZmFmIjogMSwgIjAwMDAwNDYzY2M2ODQxN2ZmMyI6IDIsICIwMDAwMDQ2M2NjNjg0MTgwM2Yi
OiAxLCAiMDAwMDA0NjNjYzY4NDFiMmUxIjogNSwgIjAwMDAwNDYzY2M2ODQyMTk2YiI6IDQsICIwMDAwMDQ2M2QzYjg2YzkwMjMiOiAzLCAiMDAwMDA0NjNk
YjA2MDY5NTdlIjogMSwgIjAwMDAwNDYzZGIwNjE2Y2U1MyI6IDEsICIwMDAwMDQ2M2UyNTYzNzYwOTkiOiAzLCAiMDAwMDA0NjNmMGY2ODc3OTQwIjogNCwg
IjAwMDAwNDY0MjQ1ODdjOWU4YSI6IDQsICIwMDAwMDQ2NDMyYjBmYWIxMzAiOiA2LCAiMDAwMDA1ZGE3YmM5Mjg4MGE5IjogMywgIjAwMDAwODBkNzNmYjZj
ZjNlOSI6IDEsICIwMDAwMDgwZDczZmI2Y2Y3YjUiOiA0LCAiMDAwMDA4MGQ3M2ZiNmQwMzE5IjogMiwgIjAwMDAwODBkNzNmYjc1MTU4YyI6IDIsICIwMDAw
MDgwZDczZmI3NTIwZjAiOiAyLCAiMDAwMDA4MGQ3M2ZiODU1YzllIjogNCwgIjAwMDAwODBkNzNmYjlkYTdlNiI6IDIsICIwMDAwMDgwZDczZmJmZWY3MzIi
OiA2LCAiMDAwMDA4MGQ3NTliMmQ4MmFhIjogMCwgIjAwMDAwODE0NjUxNDRkNWVjMyI6IDQsICIwMDAwMGQ0MDYxZDY0NDM0NWIiOiA0LCAiMDAwMDBkYTg0
YTQxZmI5OGUwIjogNiwgIjAwMDAwZGE4NGE0MWZiZjZkOSI6IDMsICIwMDAwMGRhODRhNDFmYzNiMzEiOiAzLCAiMDAwMDBkYTg0YTQyNDRmNDM4IjogMywg
IjAwMDAwZGE4NGE0MjQ0ZjgwNCI6IDMsICIwMDAwMGRhODRhNDI0ZDE1ZGIiOiAxLCAiMDAwMDBkYTg0YTUxNjE4YjBmIjogMCwgIjAwMDAwZGE4NGE1MTYy
MmQ2MCI6IDAsICIwMDAwMGRhODRhNTE5MmQ3ZGYiOiAxLCAiMDAwMDBkYTg0YTUxYWFlNjY3IjogMSwgIjAwMDAwZGE4NGE1MWFhZWEzMyI6IDUsICIwMDAw
MGRhODRhNTFiMzA4MGEiOiA1LCAiMDAwMDBkYTg0YTUxYmIyMTIyIjogNSwgIjAwMDAwZGE4NGE1MWY0MjcyYiI6IDEsICIwMDAwMGRhODRhNTY4M2RlYmIi
OiA0LCAiMDAwMDBkZDFlOTk3NTQzNzdjIjogMSwgIjAwMDAwZWExZmU5OWNkZTcwMyI6IDIsICIwMDAwMGVhMWZlOTllNjNhZDUiOiAyLCAiMDAwMDBlYTFm
ZTk5ZTgwODJhIjogNSwgIjAwMDAwZWExZmVhOTRjMmQwNCI6IDQsICIwMDAwMGVhMjAxMWU1YWU5NWEiOiA0LCAiMDAwMDBlYTIxNDgyOWJmODBkIjogMSwg
IjAwMDAwZWEyMTRhOTBlYWM4ZCI6IDIsICIwMDAwMGVhMjE0YTkwZWM2MzQiOiAyLCAiMDAwMDBlYTIxNGE5M2Y1NzBjIjogMCwgIjAwMDAwZWEyMTRhOTNm
NzBiMyI6IDAsICIwMDAwMGVhMjE0YTlhMGE2NTgiOiA2LCAiMDAwMDBlYTIxNGE5YTBiZmZmIjogNiwgIjAwMDAwZWEyMTU3OTEzNzJhMyI6IDIsICIwMDAw
MGVhMjE1NzlhNTgzMzYiOiA2LCAiMDAwMDBlYTIxNzE5MWNmNjMyIjogMiwgIjAwMDAwZWEyMTcxOTFkMGZkOSI6IDIsICIwMDAwMGVhMjE3MTk0ZGEwYjEi
OiAwLCAiMDAwMDBlYTIxNzE5NGRiYTU4IjogMCwgIjAwMDAwZWEyMTdlOTIxYmM0OCI6IDIsICIwMDAwMGVhMmM4Y2VlM2JjYmEiOiA0LCAiMDAwMDBlYTli
OWU3OTM3Mzk3IjogNCwgIjAwMDAwZWNiYjRiZjRlZDQ0YiI6IDIsICIwMDAwMGYxZWUzYmE1YTdhOTEiOiAzLCAiMDAwMDBmMWVlM2M5NzdiODc4IjogMSwg
IjAwMDAwZjFlZTNjOWMwNmNjMCI6IDAsICIwMDAwMGYxZWUzYzlmMTE3M2YiOiAxLCAiMDAwMDI3YWUxZjYwNDM3OWM4IjogMSwgIjAwMDAyN2FlMWY2MDQz
OTM2ZiI6IDAsICIwMDAwYjM1ZmJiYmRlN2ZlMzEiOiAyLCAiMDAwMGMwOGIyMGM4N2FhNWQ2IjogMiwgIjAwMDE2Mzk0OWJjNDY4ZTY4ZiI6IDQsICIwMDAx
NjQxMDhmYzRlZjQ3NDAiOiAxLCAiMDAwMTcyMzViZjM2OTRiZTQwIjogMiwgIjAwMDIxNWJiMmJjMzQ0MTkxNiI6IDMsICIwMDAyMTViYjJiYzM1NDRiNDYi
OiAyLCAiMDAwMjE1YmIyYmMzN2NkY2FkIjogMiwgIjAwMDIxNWJiMmJjODY1YzFlNiI6IDQsICIwMDAyMTViYjJiYzg2ZGUzODkiOiA0LCAiMDAwMjE1YmIy
YmQyYWEwYjQ1IjogMCwgIjAwMDIxNWJiMmJkMmJhM2Q3NSI6IDAsICIwMDAyMTViYjJiZDJkMjk2ZmEiOiA2LCAiMDAwMjE1YmIyYmQyZGFiMTA1IjogMSwg
IjAwMDIxNWJiMmJkMmUyY2VkYyI6IDIsICIwMDAyMTViYjJiZDJlYWU3ZjQiOiAyLCAiMDAwMjE1YmIyYmQ3Y2JiNDE1IjogNCwgIjAwMDIxNWJiMmJkN2Ni
YjdlMSI6IDQsICIwMDAyMTViYjJiZDdkM2Q1YjgiOiA0LCAiMDAwMjE1YmIyYmQ3ZGJlZWQwIjogNCwgIjAwMDIxNWJiMmJkN2U0MGQ5YSI6IDQsICIwMDAy
MTViYjJkNzI2YTk2M2EiOiAwLCAiMDAwMjE1YmJlOWQxZjU1YzIzIjogMywgIjAwMDIxNWJjNmQ1ZGUxNTNhOCI6IDEsICIwMDAyMTViY2I2NWYwY2ZmODEi
OiA0LCAiMDAwMjE1YmNiNjVmMGQ1ZDdhIjogMiwgIjAwMDIxNWMyMWNlYjgyNGRkNyI6IDYsICIwMDAyMTVlNGNiMTg1MzVjNWEiOiAyLCAiMDAwMjE1ZTRj
YjE4NjM4ZThhIjogMiwgIjAwMDIxNWU0Y2IxODdiZTgwZiI6IDAsICIwMDAyMTczMWM1M2I1OTliYTMiOiAzLCAiMDAwMjE3MzFjNTNiNjFiZDQ2IjogMywg
IjAwMDIxNzMxYzU0YWJmOGRkMiI6IDQsICIwMDAyMTczMWM1NGFiZjkxOWUiOiAwLCAiMDAwMjE3MzFjNTRhYzdhZjc1IjogMCwgIjAwMDIxNzMxYzU0YWNm
Yzg4ZCI6IDQsICIwMDAyMTczMWM1NGFkN2U3NTciOiA0LCAiMDAwMjE3MzFjNmVhODAxYzkzIjogMCwgIjAwMDIxNzMxYzZlYTg4M2E2YSI6IDAsICIwMDAy
MTczMWM2ZWE5ODZkOGQiOiAwLCAiMDAwMjE3ZWQ3NDg2OTcwNWRmIjogMSwgIjAwMDIxYTFmZjdmNGE4NDNlZiI6IDIsICIwMDAyMjJlNjkwZGQzY2IyZWEi
OiAxLCAiMDAwMjIyZTY5MGRkNGNlNTFhIjogMCwgIjAwMDI4YzQxYmFkMTkyN2IwNyI6IDYsICIwMDAyOGRiODU0NDljMDUyNWEiOiA2LCAiMDAwNDJhZjk3
MjRlZDVkODRmIjogMywgIjAwMDQyYWY5NzI0ZWQ1ZGVmNCI6IDMsICIwMDA0MmFmOTcyNGVlNjExMjQiOiAyLCAiMDAwNDJhZjk3MjRlZjY0ZmFiIjogNiwg
IjAwMDQyYWY5NzI1M2Y3ODdjNCI6IDQsICIwMDA0MmFmOTcyNWUzYmNhN2UiOiAwLCAiMDAwNDJhZjk3MjVlM2JkMTIzIjogMCwgIjAwMDQyYWY5NzI1ZTRj
MDM1MyI6IDAsICIwMDA0MmFmOTcyNWU1NDI0MDMiOiAxLCAiMDAwNDJhZjk3MjVlNWM0MWRhIjogNiwgIjAwMDQyYWY5NzI1ZTY0NWFmMiI6IDYsICIwMDA0
MmFmOTcyNWU2NDVjZDgiOiA2LCAiMDAwNDJhZjk3MjVlNmM3NGZkIjogNiwgIjAwMDQyYWY5NzI1ZTdjYWRkMiI6IDIsICIwMDA0MmFmOTcyNjM1ZDc5ZjMi
OiA0LCAiMDAwNDJhZjk3MjYzNWQ3YmQ5IjogNCwgIjAwMDQyYWY5NzI2MzZkYjRhZSI6IDQsICIwMDA0MmFmOTcyNjM3NWQzNzgiOiA0LCAiMDAwNDJhZjk3
M2ZkZmM1YzE4IjogMCwgIjAwMDQyYWY5NzNmZTE0YWQxMiI6IDAsICIwMDA0MmIwMDYzNzcwM2RhZTAiOiAwLCAiMDAwNDJiMDA2Mzc3MGJmOGI3IjogMCwg
IjAwMDQyYjAwNjM3NzE0MTNiNSI6IDYsICIwMDA0MmIwZTQzMjliMWE1YWMiOiAxLCAiMDAwNDJiMjMxMTk0N2YyOTY0IjogMywgIjAwMDQyYjIzMTFhM2U1
MWI5MyI6IDIsICIwMDA0MmIyMzExYTNmZDc1MTgiOiAyLCAiMDAwNDJiMjMxMWE0MDU5MmVmIjogMCwgIjAwMDQyYjIzMTFhNDBkYWRlZCI6IDIsICIwMDA0
MmIyMzExYTQxNWM2MTIiOiAyLCAiMDAwNDJiMjMxMWE0MjVmZWU3IjogMCwgIjAwMDQyYjIzMTM0M2JkZmUyNyI6IDAsICIwMDA0MmIyM2Q2ZWY4ZDlmMzci
OiA0LCAiMDAwNDJjNzAwYmM2ZWI2MTgxIjogMSwgIjAwMDQyYzcwMGJkNjUxNTNiMCI6IDEsICIwMDA0MmM3MDBiZDY1MTU1OTYiOiA0LCAiMDAwNDJjNzAw
YmQ2NTk3NTUzIjogMCwgIjAwMDQyYzcwMGJkNjYxOGU2YiI6IDAsICIwMDA0MmM3MDBiZDY2OWFkMzUiOiA0LCAiMDAwNDJjNzAwZDc2MTFlMDhiIjogMCwg
IjAwMDQyYzcwMGQ3NjIyMTk2MCI6IDAsICIwMDA0MmM5OWFiMWJmYWE2YWIiOiAxLCAiMDAwNDJjOWE3MDYyODE3OGY0IjogMSwgIjAwMDQyYzlhNzA2Mjkx
YjFjOSI6IDAsICIwMDA0MmM5YTcyMDIyOWIxMDkiOiAwLCAiMDAwNDM4MjRkNzU5Njg3ZmY0IjogMywgIjAwMDQzODI0ZDc2ODg1YmRkYiI6IDEsICIwMDA0
MzgyNGQ3NjhjZTcyMjMiOiAwLCAiMDAwNDM4MjRkNzY4ZmYxY2EyIjogMSwgIjAwMDQzODI0ZDc2OTBmNTU3NyI6IDIsICIwMDA0MzgyNGQ3NmRmMDIzN2Ui
OiA0LCAiMDAwNDM4MjRkOTA4YTc1NGI3IjogMCwgIjAwMDQzODI0ZGM0N2M3MWE2MiI6IDEsICIwMDA0Mzg0ZTc2YWVhODZkYjciOiA2LCAiMDAwNDM5OWI3
MGUwZTNmZDNiIjogNCwgIjAwMDQzOTliNzBlMGY0MzYxMCI6IDIsICIwMDA0YTE4MDAxNWQyNDQwZTUiOiA2LCAiMDAwNGEyZjY5YWQ1MzljNTU4IjogNCwg
IjAwMDRkY2U0MDkwOWYyYjJmMyI6IDIsICIwMDA0ZTM3OTU4ZjEzMjlmZjYiOiA0LCAiMDAwNGU0ZWZmMjY0MjY3OWIzIjogMSwgIjAwMDRlYTBkZTM4Y2Zh
YjNkNCI6IDQsICIwMDA0ZWEwZGU1Mjc4MTNjNzQiOiAwLCAiMDAwNGViODQ3Y2ZmZWU4ZDkxIjogMSwgIjAwMDY0MTMxNmQxODQwMjcxOCI6IDYsICIwMDA2
NDEzMTZkMTg0MDMyN2MiOiAyLCAiMDAwNjQxMzE2ZDE4NTg4YzAxIjogMiwgIjAwMDY0MTMxNmQxODcwZDc0OSI6IDIsICIwMDA2NDEzMTZkMThkMjI2OTUi
OiA2LCAiMDAwNjQxMzE2ZDI3YTYxOTQ3IjogNiwgIjAwMDY0MTMxNmQyN2Q2Yzk3OCI6IDAsICIwMDA2NDEzMTZkMjgzODE4YzQiOiA2LCAiMDAwNjQxMzE2
ZDJmZTliYWI3IjogNiwgIjAwMDY0MTMxNmQzMTlmOWNiNCI6IDYsICIwMDA2NDEzMTZkNDY2ZjQzZjgiOiAyLCAiMDAwNjQxMzE2ZDQ2NmY1MjM1IjogMiwg
IjAwMDY0MTMxNmVjZjMwOWZiNCI6IDAsICIwMDA2NDEzMTZmODg3ZjIwZWUiOiAyLCAiMDAwNjQxMzE3YmI2MDUwOWI1IjogNSwgIjAwMDY0MTMxN2JiNjM1
YjllNiI6IDIsICIwMDA2NDEzMTdiYjY5NzA5MzIiOiAyLCAiMDAwNjQxMzE4MzAzOWM2NmNjIjogMywgIjAwMDY0MTMxODMxMzAyNThmYiI6IDAsICIwMDA2
NDEzMTgzMTMwMjZhMTEiOiAwLCAiMDAwNjQxMzE4MzEzMzMwMzdhIjogMCwgIjAwMDY0MTMxODMxMzk0MmRjMSI6IDYsICIwMDA2NDEzMTgzNDEzMTU5NjEi
OiAyLCAiMDAwNjQxMzE4MzQxMzE2YTc3IjogMiwgIjAwMDY0MTMxODM0MTMxN2U2NiI6IDIsICIwMDA2NDEzMjMyNzg1ZjIzNWUiOiA2LCAiMDAwNjQxMzIz
NDE4MDc0OTZhIjogMywgIjAwMDY0MTMyNDg4N2I4NTBhZiI6IDAsICIwMDA2NDEzMmY3YmMwNDBkYTciOiAyLCAiMDAwNjQxMzJmN2JjMDQxOTBiIjogMiwg
IjAwMDY0MTMyZjdiYzM0YmRkOCI6IDIsICIwMDA2NDEzMmY3YmMzNGMzOGEiOiAyLCAiMDAwNjQxMzJmN2JjOTYwZDI0IjogNiwgIjAwMDY0MTMyZjdiYzk2
MTJkNiI6IDYsICIwMDA2NDEzMmZhMmMxMjYyYjAiOiAyLCAiMDAwNjQxMzJmYTJjNDMwZDJmIjogMiwgIjAwMDY0MTM5ZThkNGU0NzRiNSI6IDIsICIwMDA2
NDEzZjRjZGE1M2YyNTAiOiA2LCAiMDAwNjQxM2Y0Y2U5YjllNDdmIjogMCwgIjAwMDY0MTNmNjJkNTE2MWU4MSI6IDAsICIwMDA2NDE0N2M4OTcyOGU3OTMi
OiA2LCAiMDAwNjQxNWM5NzAyM2Y2M2ViIjogNiwgIjAwMDY0MWFlNTI2MWUzMWI3NCI6IDEsICIwMDA2NDFhZTUyNjFlMzFmNDAiOiAwLCAiMDAwNjQxYWU1
MjYxZWIzZDE3IjogMCwgIjAwMDY0MWFlNTI2MWYzNTYyZiI6IDAsICIwMDA2NDFhZTUyNjFmYjc0ZjkiOiAxLCAiMDAwNjQxYWU1NDAxYTNhYTM1IjogMCwg
IjAwMDY0MWFlNTQwMWFiYzgwYyI6IDAsICIwMDA2NDFhZTU0MDFiYmZiMmYiOiAwLCAiMDAwNjQxYjU0MzdhYWIyYmQ2IjogMSwgIjAwMDY0MWQ3ZjFhNzhj
NmM4OSI6IDEsICIwMDA2NDdjODQ3OWUyMjRlMGUiOiAxLCAiMDAwNjQ3Yzg0NzllMjI1OTcyIjogMSwgIjAwMDY0N2M4NDc5ZTIyNWQzZSI6IDAsICIwMDA2
NDdjODQ3OWUyYTdiMTUiOiAyLCAiMDAwNjQ3Yzg0NzllNTJmM2NlIjogNiwgIjAwMDY0N2M4NDc5ZTUyZmUzZiI6IDEsICIwMDA2NDdjODQ3OWU1YjExYTUi
OiA2LCAiMDAwNjQ3Yzg0NzllYjQ0ZTdlIjogNiwgIjAwMDY0N2M4NDc5ZWJjNmM1NSI6IDYsICIwMDA2NDdjODQ3OWVjY2E4MDMiOiA2LCAiMDAwNjQ3Yzg0
NzllZTRmMzRiIjogNiwgIjAwMDY0N2M4NDkzZGUyZTgzMyI6IDAsICIwMDA2NDdjODQ5M2RmYjMzN2IiOiAwLCAiMDAwNjQ3Yzg0YTBlMzBhNmUzIjogMCwg
IjAwMDY0N2M4NGJhZGYxMzFkOCI6IDAsICIwMDA2NDdjODRiYWUwOTdkMjAiOiAwLCAiMDAwNjQ3Y2YzOGI3MDJiNTFjIjogMSwgIjAwMDY0N2NmMzhiNzk0
YWEyOCI6IDYsICIwMDA2NDdmMWU2ZTQ1ZDlmOTMiOiAyLCAiMDAwNjQ3ZjFlNmU0NzVmOTE4IjogMiwgIjAwMDY0N2YxZTZlNDhlNDQ2MCI6IDYsICIwMDA2
NDdmOGQ3ZmQzZGZiM2QiOiA2LCAiMDAwNjRkYTFhNjYxODZkM2NlIjogNSwgIjAwMDY0ZGExYTY2MTg2ZTRkZSI6IDAsICIwMDA2NGRhMWE2NjFiNzdiNmUi
OiAyLCAiMDAwNjRkYTFhNjYxYjc3YjcyIjogNSwgIjAwMDY0ZGExYTY2MjMxMmZhMyI6IDYsICIwMDA2NGRhMWE2NjI0OTdhZWIiOiA2LCAiMDAwNjRkYTFh
ODAxNDc2ZmQzIjogMCwgIjAwMDY0ZGExYTgwMTVmYjI4ZSI6IDAsICIwMDA2NGRhMWE4MDE1ZmJiMWIiOiAwLCAiMDAwNjRkYTFhYTcxNTViOTc4IjogMCwg
IjAwMDY0ZGE4OTc3YTY3MzI0YiI6IDYsICIwMDA2NGRjYjQ1YTdkYTgwYjgiOiA2LCAiMDAwNjRlNWNkMjNjOWI4ZjRhIjogMywgIjAwMDY0ZTVjZDI1MTAx
ZWI5ZCI6IDYsICIwMDA2NGU1Y2QyNTEwMWY5ZGEiOiAzLCAiMDAwNjRlNWNkMjUxOTNlYjFhIjogNiwgIjAwMDY0ZTVjZDI2MDY3ZGRjYyI6IDIsICIwMDA2
NGU1Y2QyNjA2N2VjMDkiOiAyLCAiMDAwNjRlNWNkM2RjNDNjNjZhIjogMCwgIjAwMDY0ZTVjZTg0YmM0MDEwNiI6IDUsICIwMDA2NGU1Y2U4NGJjNDEyMWMi
OiA2LCAiMDAwNjRlNWNlODRjNTVmN2YyIjogNiwgIjAwMDY0ZTVjZTg0YzU2MTE5OSI6IDYsICIwMDA2NGU1Y2U5MWJjOGU5NDIiOiAyLCAiMDAwNjRlNWNl
YWJiZDI0YWFiIjogMiwgIjAwMDY0ZTVjZWFiYzAyZjUyYSI6IDAsICIwMDA2NGU1ZDk3ODA0MDk4ZTYiOiA2LCAiMDAwNjRlNWQ5NzkyNGY0MzQ2IjogNiwg
IjAwMDY0ZTVkOTkzMWY3Nzg4MiI6IDAsICIwMDA2NGU1ZDk5MzFmZjk2NTkiOiAwLCAiMDAwNjRlNWQ5OWYwNGVlMjhiIjogMiwgIjAwMDY0ZTY0ODhhYWZl
ZmEyMyI6IDYsICIwMDA2NGU2NDg4YWFmZjBiM2EiOiA2LCAiMDAwNjRlNjQ4ZDhhNDBhYzE5IjogMiwgIjAwMDY0ZTcyNjg1YjY1NWVlMyI6IDAsICIwMDA2
NGU4Njg3OTFmZjQ5MDciOiAyLCAiMDAwNjRlODY4NzkxZmY2MmFlIjogMiwgIjAwMDY0ZThlMmE2MDc1YzY2YyI6IDIsICIwMDA2YjgzNGUxNjBjYjhmMDIi
OiAwLCAiMDAwNmI4MzRlMTYwZDNhY2Q5IjogMCwgIjAwMDZiODM0ZTE2MGUzZGZmYyI6IDYsICIwMDA2YmU0ZWQ2OWQyMzE4NDgiOiAyLCAiMDAwNmJlNGVk
OTBkMzE2MWVkIjogMiwgIjAwMDZjNDI4MzU2MDg3OTc1YiI6IDIsICIwMDA2YzRlNDI2OTExZjVkNGYiOiAyLCAiMDAwNmM0ZTQyNjkxMWY2ZTY2IjogNiwg
IjAwMDZjNGU0MjY5MTI3N2IyNiI6IDYsICIwMDA2YzRlNDI2OTEyNzhjM2QiOiA2LCAiMDAwNmM0ZTQyYjcwNjEwZjQ1IjogMiwgIjAwMDZjNGU0MmI3MDY5
MmQxYyI6IDIsICIwMDA3YTRjNmEyNDk4YTExMTciOiAyLCAiMDAwN2FiNWJmMjJiYTg1NTRhIjogMCwgIjAwMDg1NmVjOThlZDc0ZTdmNyI6IDAsICIwMDA4
NTZlYzk4ZWQ4NTFhMjciOiAwLCAiMDAwODU2ZWM5OGVkOWQ3M2FjIjogNiwgIjAwMDg1NmVjOThlZGE1OGRiNyI6IDEsICIwMDA4NTZlYzk4ZWRhZGFiOGUi
OiAzLCAiMDAwODU2ZWM5OGVkYjVjNGE2IjogMiwgIjAwMDg1NmVjOWE4ZDM1NzJlYyI6IDAsICIwMDA4NTZmMzhhMDY0ZDJhODkiOiAwLCAiMDAwODU3MTYz
ODMzNDZjNGMxIjogMiwgIjAwMDhjZDczMjdlYzVkNTdiOSI6IDEsICIwMDBhNmMyYWRmNzkwNmE3MzAiOiAwLCAiMDAwYTZjMmFkZjc5MDZhZGQ1IjogMCwg
IjAwMGE2YzJhZGY3OTE2ZTAwNSI6IDAsICIwMDBhNmMyYWRmNzkxZjAwYjUiOiAxLCAiMDAwYTZjMmFkZjc5MjcxZThjIjogNiwgIjAwMGE2YzJhZGY3OTJm
Mzk4YSI6IDYsICIwMDBhNmMyYWRmNzkzNzUxYWYiOiA2LCAiMDAwYTZjMmFkZjc5NDc4YTg0IjogMiwgIjAwMGE2YzJhZTExOGM3MzhjYSI6IDAsICIwMDBh
NmMzMWQwOTFjZWI3OTIiOiAwLCAiMDAwYTZjMzFkMDkxZDZkNTY5IjogMCwgIjAwMGE2YzMxZDA5MWRlZjA2NyI6IDAsICIwMDBhNmMzMWQwOTFlNzA4OGMi
OiAwLCAiMDAwYTZjNTQ3ZWJlYWZmODQ1IjogMCwgIjAwMGE2YzU0N2ViZWMwMzExYSI6IDIsICIwMDBhNmM1NDdlYmVkMDZmYTEiOiAwLCAiMDAwYTZjNTQ3
ZWJlZDg4YTlmIjogMiwgIjAwMGE2YzU0N2ViZWUwYTJjNCI6IDEsICIwMDBhNmM1NDdlYmVmMGRiOTkiOiAyLCAiMDAwYTZjNTQ4MDVlODhkYWQ5IjogMCwg
IjAwMGE2YzViNmZkN2EwOTI3NiI6IDYsICIwMDBhNzk1NjQ0ODM5OTRlZDUiOiAwLCAiMDAwYTc5NTY0NDgzYjljNjMxIjogMiwgIjAwMGE3OTU2NDQ4M2M5
Zjk1NCI6IDYsICIwMDBhNzk1NjQ0ODNkYTMyMjkiOiA2LCAiMDAwYTc5NTY0OTYyOTFmNzE0IjogMSwgIjAwMGFlMmIxNmU3N2VmMWQ5NyI6IDEsICIwMDBj
ODAzMGZlZjcyYjAyZDIiOiA2LCAiMDAwYzgwMzBmZWY3NDM2N2JiIjogNSwgIjAwMGM4MDMwZmVmNzViYjMwMyI6IDYsICIwMDBjODAzMGZlZjllZjFhYzci
OiAzLCAiMDAwYzgwMzBmZjA2OTBmNTAxIjogMywgIjAwMGM4MDMwZmYwNmMxYTUzMiI6IDMsICIwMDBjODAzMGZmMjU1YTJkZWYiOiAyLCAiMDAwYzgwMzEw
MDk2ZWI4ZGM3IjogMCwgIjAwMGM4MDMxMDA5NzA0ZDBjZSI6IDAsICIwMDBjODAzMTAwOTc0Y2U1OWUiOiAwLCAiMDAwYzgwMzEwMGFlMWI3YjZlIjogMCwg
IjAwMGM4MDMxMDNkNjlkNTNlMiI6IDUsICIwMDBjODAzMTBkOTRlZmU1NmYiOiA1LCAiMDAwYzgwMzEwZGE0NTVkNzllIjogMywgIjAwMGM4MDMxZGEzZmZm
YWIzOSI6IDAsICIwMDBjODAzMWRhNDAxODEwMjIiOiAwLCAiMDAwYzgwMzFkY2IwMjY1OWM3IjogNiwgIjAwMGM4MDMyODk5YWVlZTk2MSI6IDYsICIwMDBj
ODAzMjg5OWIxZjk5OTIiOiA2LCAiMDAwYzgwMzdmMDFmNzE1YzBmIjogNiwgIjAwMGM4MDM5N2FiM2NmNTA2ZiI6IDAsICIwMDBjODAzZWRlYjkzZWNlMGEi
OiA1LCAiMDAwYzgwM2VkZWM4YTRjMDM5IjogNiwgIjAwMGM4MDNlZWQ1NzAzYjBhNyI6IDMsICIwMDBjODBlYzQwYmFmNTc4YjIiOiA2LCAiMDAwYzgwZWM0
MGJhZjU3ZTY0IjogNiwgIjAwMGM4MGVjNDBiYjBkZDdlOSI6IDUsICIwMDBjODBlYzQwYmIzZTdmOGYiOiA1LCAiMDAwYzgwZWM0MGNhNWI3MDkzIjogMCwg
IjAwMGM4MGVjNDMyYjAzYzgwOSI6IDAsICIwMDBjODBlYzQzM2E2OWJhMzgiOiAwLCAiMDAwYzgwZWM0ZjU4YmE2MTAxIjogMSwgIjAwMGM4MGVjNTFjOGM4
YWFhNiI6IDMsICIwMDBjODBlYzU2YjViN2E0ZTMiOiAwLCAiMDAwYzgwZWM1NmI1ZTg0ZjYyIjogMCwgIjAwMGM4MGVjNTZiNjQ5OWVhZSI6IDYsICIwMDBj
ODBlYzU3ODY0ZTYxZTUiOiA2LCAiMDAwYzgwZWM1OTI1YzVlZTg4IjogMCwgIjAwMGM4MGVjNTkyNWY2OTkwNyI6IDAsICIwMDBjODBlYzU5NTNmNTEzZjMi
OiAyLCAiMDAwYzgwZWM1YTIzZjlkNzJhIjogMiwgIjAwMGM4MGVkMWU5YTdiZTYzYyI6IDAsICIwMDBjODBlZGNiNWViOTVmNDEiOiA2LCAiMDAwYzgwZWRj
YjVlYjk2NGYzIjogMCwgIjAwMGM4MGVkY2RjZWM3YWU5OCI6IDIsICIwMDBjODBmYTM2NzdjYjZhNjkiOiAwLCAiMDAwYzgwZmEzOGU3ZDliNDBlIjogNiwg
IjAwMGM4MTAxMjdiZjBiOTA0YiI6IDIsICIwMDBjODEwZjA3ODExZjU1ZDEiOiAyLCAiMDAwYzgxNjkyNjA0OTg2ZWY0IjogMSwgIjAwMGM4MTY5MjYwNDk4
NzBkYSI6IDUsICIwMDBjODE2OTI2MDRhOGE5YWYiOiAyLCAiMDAwYzgxNjkyN2E0NThmYmNmIjogMCwgIjAwMGM4MTkyYzU0YTQxYzFlZiI6IDEsICIwMDBj
ODQ5NGNiNWY2YzgyMzgiOiA2LCAiMDAwYzg1NTAyMzBlOTMzMjFhIjogMCwgIjAwMGM4NzgzMWI0MGQ3OWFlOSI6IDIsICIwMDBjODc4MzFiNDBkN2E5MjYi
OiAyLCAiMDAwYzg3ODMxYjQwZGZiOGMwIjogMiwgIjAwMGM4NzgzMWI0MGVmZjQ2ZSI6IDIsICIwMDBjOGQ1YzY0MmZlY2Q1OTQiOiAyLCAiMDAwYzhkNWM2
NDNmNTJjN2MzIjogMiwgIjAwMGM4ZDVjNzJjZGIxYjgzMSI6IDIsICIwMDBjOGQ1YzdhMDQzYzI4MzkiOiAyLCAiMDAwYzhkNWM3YTA0M2MzMGM2IjogMiwg
IjAwMGM4ZDVjN2EwNDNjNDFlMCI6IDIsICIwMDBjOGQ1YzdhMDQ1NDdjMGUiOiAyLCAiMDAwYzhkNWM3YmEzZmNiMzJlIjogMCwgIjAwMGM4ZTE3YmYyZThj
N2VjZiI6IDIsICIwMDBjOGUxODZiMzU1NWMwM2EiOiA2LCAiMDAwYzhlMWY1YzRlMDU3NzE3IjogMiwgIjAwMGM4ZTFmNWViZDc5YWRkOSI6IDIsICIwMDBj
OGUyYzhjYzk5ZTM3ZjAiOiAwLCAiMDAwYzhlM2E2YzhiYjFmZDc2IjogMCwgIjAwMGM4ZTk0OGIwZjJiMTg3ZiI6IDUsICIwMDBjOGU5NDhiMGYzYjUxNTQi
OiA1LCAiMDAwYzkyN2I4Yjg3NjgwYzA2IjogMiwgIjAwMGNhODcwYzAwMjdjZjA2ZiI6IDUsICIwMDBjYmMzYTA1NmI2ZDkzZTQiOiA2LCAiMDAwY2JjM2Ew
NTk5MGFiZjg0IjogMiwgIjAwMGNjOTVmMmI0MGNjOWQxMCI6IDYsICIwMDBjYzk2NTZhYTM5ZDY3MjkiOiAwLCAiMDAwY2Y3OGVhNTM5MTA5ODUxIjogNiwg
IjAwMGNmN2VmYjUwMzgwZTA5YyI6IDUsICIwMDBkMzJkNTYyZDUyMzg0ODUiOiAwLCAiMDAwZGU0ODAwMTQzM2Q5Y2VmIjogMCwgIjAwMGRlNDhkZTEwNTUx
NjI3NSI6IDAsICIwMDBkZjFhYjY3NGMwNDJkMzYiOiAzLCAiMDAwZTk2YTc2YzkwMmEzNGQyIjogMCwgIjAwMGU5NmE3NmM5MDQyOGU1NyI6IDIsICIwMDBl
OTZhNzZjOTA0YWFjMmUiOiA2LCAiMDAwZTk2YTc2YzkwNWFkZjUxIjogNiwgIjAwMGU5NmE3NmM5MDZiMTgyNiI6IDIsICIwMDBlOTZhNzZlMzAwMzE3NjYi
OiAwLCAiMDAwZTk2YWU1ZGE5MGE5NjJlIjogMCwgIjAwMGU5NmQxMGJkNjA0MzA2NiI6IDEsICIwMDBlOTZkMTBiZDYxNDY5M2IiOiAyLCAiMDAwZTk2ZDEw
ZDc1YWM2ODdiIjogMCwgIjAwMGVhM2QyZDE5YWJjZGM3NyI6IDAsICIwMDBlYTNkMmQxOWFlZDg2ZjYiOiAxLCAiMDAwZWEzZDJkMTlhZmRiZmNiIjogNiwg
IjAwMTBhYmU1YjMxYmQ0NTI0ZiI6IDEsICIwMDEwYWJlNWIzMWJlNDhiMjQiOiA2LCAiMDAxMGFiZTViNThiMzg1MTJmIjogMSwgIjAwMTBhYmVjYTQzNDg0
MDkyYyI6IDEsICIwMDEyY2ViZTc5ZjUwOTgwMzYiOiAyLCAiMDAxZjQyNWNhNGYyMTlhYzdhIjogNiwgIjAwMjU4MDkzM2VhNzhkMmE0NiI6IDIsICIwMDI1
ODA5MzNlYTc4ZDJiM2YiOiA1LCAiMDAyNTgwOTMzZWE3OGQ3Y2RmIjogNSwgIjAwMjU4MDkzM2VhNzhkYzliZiI6IDUsICIwMDI1ODA5MzNlYTc4ZmY5Zjki
OiAyLCAiMDAyNTgwOTMzZWE3OTJhY2Q2IjogMSwgIjAwMjU4MDkzM2VhOTQzMjliNiI6IDUsICIwMDI1ODA5MzNlYTk0MzdiNTYiOiA1LCAiMDAyNTgwOTMz
ZWE5NDNjODM2IjogNSwgIjAwMjU4MDkzM2VhOTQ2MzEzNyI6IDUsICIwMDI1ODA5MzNlYTk0YjkzMTgiOiA1LCAiMDAyNTgwOTMzZWE5NGJlNjBkIjogMSwg
IjAwMjU4MDkzM2VhYTFlNGZmMSI6IDEsICIwMDI1ODA5MzNlYWExZTlhZmEiOiA0LCAiMDAyNTgwOTMzZWFhMWVhMGZkIjogNCwgIjAwMjU4MDkzM2VhYTI2
ZjIxOSI6IDIsICIwMDI1ODA5MzNlYWNhZjQ1MDIiOiA0LCAiMDAyNTgwOTMzZWFjYjc2MmQ5IjogMSwgIjAwMjU4MDkzM2VhZTY3ZGRkMyI6IDUsICIwMDI1
ODA5MzNlYzA2MDIyZjUiOiA1LCAiMDAyNTgwOTMzZWMzZGM3MTY2IjogNCwgIjAwMjU4MDkzM2VkNzc1NTFlMyI6IDUsICIwMDI1ODA5MzNlZWVjMzQxOGUi
OiAwLCAiMDAyNTgwOTMzZjMzZDhhZDVkIjogMSwgIjAwMjU4MDkzNDVmN2I4YzIzNSI6IDEsICIwMDI1ODA5MzQ1ZjdiZDg5YzUiOiAxLCAiMDAyNTgwOTM0
NWZjZGE2ZWQxIjogNCwgIjAwMjU4MDkzNDVmY2UyOGNhOCI6IDQsICIwMDI1ODA5MzQ2ODI0ZTQ1ZGMiOiAxLCAiMDAyNTgwOTM0NjgyNTMwZDZjIjogMSwg
IjAwMjU4MDkzNGQ0NjJmY2RlMyI6IDEsICIwMDI1ODA5MzRkNDYzMDFmODMiOiA1LCAiMDAyNTgwOTM0ZDczOGMxYWVlIjogNiwgIjAwMjU4MDkzNGQ3NDFl
MWE2YiI6IDIsICIwMDI1ODA5MzRkZDBjNTUxOGEiOiAxLCAiMDAyNTgwOTM0ZTViODE0ZDUxIjogMSwgIjAwMjU4MDkzNTQ5NTdkODNlNyI6IDAsICIwMDI1
ODA5MzU0OTU3ZDg1MmIiOiAxLCAiMDAyNTgwOTM1NDk1N2Q4NmMyIjogMiwgIjAwMjU4MDkzNTQ5NTdkODhhNiI6IDEsICIwMDI1ODA5MzU0OTU4MDM5Yzgi
OiAwLCAiMDAyNTgwOTM1NDk1ODAzY2EzIjogMiwgIjAwMjU4MDkzNTQ5NTgyZWNkMCI6IDEsICIwMDI1ODA5MzU0OTU4MmVlYjYiOiAyLCAiMDAyNTgwOTM1
NDk1ODVhMWJlIjogMCwgIjAwMjU4MDkzNTQ5NTg1YTZjZSI6IDIsICIwMDI1ODA5MzU0OTU5MDc0ODMiOiA0LCAiMDAyNTgwOTM1NDk4MTY3YjM2IjogMSwg
IjAwMjU4MDkzNTQ5OWM0MTIyMyI6IDUsICIwMDI1ODA5MzU0OTljNmM4MDQiOiAyLCAiMDAyNTgwOTM1NDk5Yzk3YjBjIjogMSwgIjAwMjU4MDkzNTRjM2Fm
NWYzMyI6IDQsICIwMDI1ODA5MzU0YzNiYTJiNTMiOiAyLCAiMDAyNTgwOTM1NTIwMTMwOGQyIjogMSwgIjAwMjU4MDkzNTUyMDEzMGM0ZCI6IDEsICIwMDI1
ODA5MzU1MjAxMzBlZDUiOiAxLCAiMDAyNTgwOTM1NTIwMTg3MDc3IjogMSwgIjAwMjU4MDkzNTUyMmQzYTNlOSI6IDYsICIwMDI1ODA5MzZhODBkYzI0YjYi
OiA1LCAiMDAyNTgwOTM2YTgwZGM2YzgzIjogMSwgIjAwMjU4MDkzNmE4MGRjNmU2OSI6IDUsICIwMDI1ODA5MzZhODI5MjIzMmQiOiA0LCAiMDAyNTgwOTM2
YjBiNzFmMDJhIjogMSwgIjAwMjU4MDkzNzFkMzlhZjM2MiI6IDQsICIwMDI1ODA5NDBiNmM0MmQ1ZmQiOiAyLCAiMDAyNTgwOTQxMmI5ZGNkYmFiIjogMiwg
IjAwMjU4MDk0MTJiYTc0NGFjMCI6IDIsICIwMDI1ODA5NDEzNDUwMWFjYzQiOiAxLCAiMDAyNTgwOTQxOWY3Mzc3ZDNjIjogNSwgIjAwMjU4MDk0MmZmNTY2
M2Q4ZCI6IDQsICIwMDI1ODA5NTk2NWE3Mjc0NDciOiA0LCAiMDAyNTgwZDE3NmNkMDU5NjU2IjogMSwgIjAwMjU4MGQxNzZjZDA1OWNmYiI6IDAsICIwMDI1
ODBkMTc2Y2QwNjMwMjUiOiA0LCAiMDAyNTgwZDE3NmNkMGFmZTU1IjogMiwgIjAwMjU4MGQxNzZjZDBiMDEyNSI6IDIsICIwMDI1ODBkMTc2Y2QxNWNmMmIi
OiAxLCAiMDAyNTgwZDE3NmNkMzY0MGQ1IjogMCwgIjAwMjU4MGQxNzZlNDUzM2ExNCI6IDUsICIwMDI1ODBkMTc2ZTQ1M2QzZTMiOiA0LCAiMDAyNTgwZDE3
NmU0ZTUzOTkxIjogNiwgIjAwMjU4MGQxNzZmYjM3NmNlMyI6IDYsICIwMDI1ODBkMTc3MTI1YzgzMTgiOiAxLCAiMDAyNTgwZDE3NzEyNWQxZmI3IjogNCwg
IjAwMjU4MGQxNzcxMjYxZjM5OSI6IDIsICIwMDI1ODBkMTc3MTI4ZDJkOTciOiA0LCAiMDAyNTgwZDE3NzEyZWU4Mjk1IjogNiwgIjAwMjU4MGQxNzcxNzdl
N2U3ZCI6IDQsICIwMDI1ODBkMTc3Mjk3YTFlYTgiOiA0LCAiMDAyNTgwZDE3NzJhMGI3YmQ0IjogNiwgIjAwMjU4MGQxNzc0MDhlNTlhNSI6IDEsICIwMDI1
ODBkMTc3NDBkYTExYTQiOiA2LCAiMDAyNTgwZDE3NzlkMGE1Yzc4IjogMCwgIjAwMjU4MGQxNzc5ZDBhNmQ3YyI6IDYsICIwMDI1ODBkMTc3OWQwZmM0NWMi
OiAyLCAiMDAyNTgwZDE3OTgyNzAzZDNlIjogMSwgIjAwMjU4MGQxN2M3YzRjMGU1YiI6IDUsICIwMDI1ODBkMWI4YjVhMmJmYTgiOiAyLCAiMDAyNTgwZDFi
OTljYzRjYWU2IjogMSwgIjAwMjU4MGQxZGQxNGRiYmNmYSI6IDQsICIwMDI1ODBkMzAxYjhiNzRiMmYiOiAyLCAiMDAyNTgwZDMwNDI2MzQyM2NkIjogMiwg
IjAwMjU4MGQ0MmQ3MjczYzI3MCI6IDQsICIwMDI1ODBkNjE2Yjg2MTg1YzMiOiAxLCAiMDAyNTgwZDYxNmJhZjJmNmNhIjogMSwgIjAwMjU4MGQ2NTk0MmM5
Y2FiNiI6IDUsICIwMDI1ODBkZjk4OGVkM2NhNWEiOiAwLCAiMDAyNTgwZmIxNjU4OTdkM2FhIjogNSwgIjAwMjU4MGZiMTY4NjgzNjJiOSI6IDIsICIwMDI1
ODExMDFjN2EzZjZlOTUiOiAyLCAiMDAyNTgxMTAxYzdhM2ZiYjc1IjogMiwgIjAwMjU4MTEwMWM3YTQyNzE1NiI6IDEsICIwMDI1ODExMDFjN2E0NTIzNmMi
OiA0LCAiMDAyNTgxMTAxYzdhNDdkOTRjIjogMSwgIjAwMjU4MTEwMWM3YTVkNzczZSI6IDQsICIwMDI1ODExMDFjN2NkNWZhYWMiOiA0LCAiMDAyNTgxMTAx
YzdmNjQxZGYyIjogNCwgIjAwMjU4MTEwMWNhODcxNDUyMiI6IDQsICIwMDI1ODExMDFjYTg3MTkyMDIiOiA1LCAiMDAyNTgxMTAxY2JmYmYzNGNkIjogMCwg
IjAwMjU4MTEwMWQwM2ZmMjczZCI6IDIsICIwMDI1ODExMDFkOTRiNGZlZTAiOiA1LCAiMDAyNTgxMTAyM2M4YmVlNGZhIjogNSwgIjAwMjU4MTEwMzI2YWMw
MDU2MiI6IDIsICIwMDI1ODExMDMyNmFjMDUyNDIiOiAyLCAiMDAyNTgxMTAzMjZhYzJiYjQzIjogMiwgIjAwMjU4MTEwMzI2YWMzMDgyMyI6IDIsICIwMDI1
ODExMDMyNmFjNWJiMmIiOiAxLCAiMDAyNTgxMTAzMjZhYzg3MDE5IjogMSwgIjAwMjU4MTEwNDg1MzhlMTY2YyI6IDIsICIwMDI1ODExMGUxZDdiMjNmZTQi
OiA1LCAiMDAyNTgxMTBlMWQ3YjIzZmVjIjogNSwgIjAwMjU4MTEwZjdjODMzNzA3YiI6IDQsICIwMDI1ODExMWE3MWUwODZhNzkiOiA1LCAiMDAyNTgxMTI2
Y2Q3ZDdjMGViIjogMSwgIjAwMjU4MTEyNmNkN2RjODg3YiI6IDEsICIwMDI1ODExMjgyYzg1ODU3YjgiOiAyLCAiMDAyNTgxMTRiY2FhNGQyMjg4IjogMSwg
IjAwMjU4MmM0ZDgyNjc3NWMzZSI6IDEsICIwMDI1OTQ4MTJjMGExMWQwMDUiOiAyLCAiMDAyNTk0OTYwNjYxN2U1OWYzIjogMiwgIjAwMjU5NGQ0NmE5NWY2
OGI0ZiI6IDYsICIwMDI1OTRkNDZhOTVmNjljNjYiOiAyLCAiMDAyNTk0ZDQ2YTk2MGY3OGU4IjogNSwgIjAwMjU5NGQ0NmE5NjBmODlmZiI6IDAsICIwMDI1
OTRkNDZhYzQyODYxZGMiOiAxLCAiMDAyNTk0ZDQ2YWM0Mjg3MmYzIjogMSwgIjAwMjU5NGQ0NmMzNWI3MTY0NCI6IDAsICIwMDI1OTRkNDZjMzViNzI3NWIi
OiAwLCAiMDAyNTk0ZDRhYzUwYTdlM2JkIjogMSwgIjAwMjU5NGQ0YjEyZmEwODM3MSI6IDEsICIwMDI1YTFmZmNmY2ViYjFhOTgiOiAyLCAiMDAyNzk2MGZi
ZDlkZWU1YWZmIjogMCwgIjAwMjc5NjBmYmYwZjhkMzgwNyI6IDYsICIwMDI3OTYwZmJmMGY4ZGQxZDYiOiA0LCAiMDAyNzk2MGZiZjEwMWYzNzg0IjogNiwg
IjAwMjc5NjBmYmYxMjFlYmEyZCI6IDAsICIwMDI3OTYwZmMxN2Y5YjhhNDkiOiA2LCAiMDAyNzk2Mzk1ZTU1Yzg4ODk5IjogNCwgIjAwMjc5NjRlNjMwNWQ2
ZWEzYyI6IDYsICIwMDI3OTY0ZTZhNTZkZjFjODIiOiAyLCAiMDAyNzk2NGU2YWRlZGUxMzgxIjogNCwgIjAwMjdhYTEyYjEyMWI4ZjljNiI6IDYsICIwMDI3
YWExMmIxMjFiOTBhZGQiOiAxLCAiMDAyN2JkOTFlY2JkYTY1MWVlIjogMCwgIjAwMjdiZDkxZWNiZGQ2ZmM2ZCI6IDEsICIwMDI3YmQ5MWVjYzJmOGY3ZDIi
OiA2LCAiMDAyN2JkOTFlZTYyYTExZGRlIjogMCwgIjAwMjhmOWEzNjk5ZDEzMzhiMCI6IDAsICIwMDI5YWI0ZTA0YjQyZGVhMDgiOiAyLCAiMDAyOWFiNGUw
NGNiNGFlMzQ3IjogNiwgIjAwMjlhYjRlMDRjYmRjZTJjNCI6IDYsICIwMDI5YWI0ZTA0ZTI1ZmMwOTUiOiAwLCAiMDAyOWFiNGUwNjk5OGU2MmVhIjogNiwg
IjAwMjlhYjRlMDczYjU5MzU4OSI6IDYsICIwMDI5YWI0ZTQ2YjNlODU4ODYiOiAxLCAiMDAyOWFiNzdhNDExODYzM2Q5IjogMCwgIjAwMjlhYjhjYWFhNmI2
ZGUwMCI6IDAsICIwMDI5YmY0ZWU5OTU1YWQxYTAiOiA0LCAiMDAyOWJmNTEzOTY3Y2I2YmFkIjogMSwgIjAwMjliZjU3ZThjNWUyMjNhMSI6IDYsICIwMDI5
YmY1N2U4YzVlMjM0YjgiOiAxLCAiMDAyOWQyZDA3NWQzYTA0Zjc1IjogMSwgIjAwMmEyMWQ0OTIxMzU1Y2VkNSI6IDEsICIwMDJhMjFkNDkyMmE3MmM4MTQi
OiA0LCAiMDAzMjAwYzQzZDllYjJhNTg2IjogMiwgIjAwMzIwMGM0M2UyOTQ4MmRlYyI6IDEsICIwMDMyMDBjNDNlMjk0ODMwNzQiOiAxLCAiMDAzOGZkNjE1
MTM2NWRmMzBkIjogMCwgIjAwM2U4NTU5Yjg1NmIyZWRiZiI6IDEsICIwMDNlODU1OWI4NTZiMmZjZWYiOiA2LCAiMDAzZTg1NTliODU3MTQ0YzNiIjogNiwg
IjAwM2U4NTU5Yjg1OGIxZGQzZSI6IDYsICIwMDNlODU1OWI5ZjY1YjIyZmIiOiAwLCAiMDAzZTg1NTliYWM2YzE0Njk0IjogNiwgIjAwM2U4NTYwYTk2ZjYy
YjNjYyI6IDAsICIwMDNlODU4MzU3OWNiZDlkNTAiOiAwLCAiMDAzZThiNWNiNjYwMjIyNGYwIjogMCwgIjAwM2U4YjVjYjdmZmUyYWZlNSI6IDAsICIwMDNl
OGJlZTQyZjRlMzMzODIiOiAzLCAiMDAzZThiZWU0MmY0ZmI5ODZiIjogNiwgIjAwM2U4YmVlNDJmNTEzZGIyNiI6IDYsICIwMDNlOGJlZTQzMDQ2MThhOWEi
OiA2LCAiMDAzZThiZWU0MzA5ZjNlOGQ3IjogNiwgIjAwM2U4YmVlNDMxOTU5ZGIwNiI6IDYsICIwMDNlOGJlZTViNzQzMjc1ZjgiOiAwLCAiMDAzZThiZjVm
ZTQyYjBkYzA2IjogNiwgIjAwM2U4YzE3Zjg0YTVmNDExOCI6IDAsICIwMDNlOGMxZjliMThjZGEyODYiOiAxLCAiMDAzZThjMjVkODBjNzMwNjllIjogNiwg
IjAwM2ZlOTAyMzE0ZjFlYzZkNCI6IDAsICIwMDNmZWVkYjkwMTI5YmE3ZjkiOiAwLCAiMDAzZmVmOTZkMWZjYzA3MDQ4IjogMCwgIjAwM2ZlZjk2ZDFmY2Mw
ODllZiI6IDAsICIwMDNmZWY5NmQxZmNmMTM0NmUiOiAwLCAiMDAzZmVmYTRiMWJlZDQ0Zjc1IjogMCwgIjAwNDRjNTE0OGJmOTM3OTRkYSI6IDEsICIwMDQ0
YzUxNDhiZjkzNzk4YTYiOiA2LCAiMDA0NGM1MTQ4YmY5MzdhNDBhIjogMCwgIjAwNDRjNTE0OGJmOTNmYjY3ZCI6IDYsICIwMDQ0YzUxNDhiZjkzZmMxZTEi
OiAwLCAiMDA0NGM1MTQ4YmY5NGZmZDhmIjogNiwgIjAwNDRjNTE0OGJmOTY4NDhkNyI6IDYsICIwMDQ0YzUxNDhiZjk2ODRlODkiOiA2LCAiMDA0NGM1MTQ4
YmY5Yzk5ODIzIjogNiwgIjAwNDRjNTE0OGJmOWM5OWRkNSI6IDYsICIwMDQ0YzUxNDhkOThmODIzOWIiOiAwLCAiMDA0NGM1MTQ4ZTY5NDVlZGFmIjogMCwg
IjAwNDRjNTE0OGU2OTc2OTgyZSI6IDYsICIwMDQ0YzUxYjdkMTIxN2ZmYjQiOiAwLCAiMDA0NGM1M2UyYjNmNzJlZWVhIjogNiwgIjAwNDRjYWVkZDRlODdk
NzU0NSI6IDAsICIwMDQ0Y2FlZGQ0ZThkZWM0OTEiOiA2LCAiMDA0NGNhZWRlYWJjOWMyMDQ2IjogNiwgIjAwNDRjYWVkZWFiYzljMjA0YSI6IDUsICIwMDQ0
Y2FlZGVhYmM5YzM5ZWQiOiAwLCAiMDA0NGNhZWRlYWJjYjQ4NTJmIjogMCwgIjAwNDRjYWVkZWFiY2NjYzdlYSI6IDYsICIwMDQ0Y2FlZGVhYmNjY2QwNzci
OiAwLCAiMDA0NGNhZWRlYWJjY2NkOTAxIjogMCwgIjAwNDRjYWVkZWFiY2NjZTE5MSI6IDYsICIwMDQ0Y2FlZGVhYmQyZTFmYzMiOiA2LCAiMDA0NGNhZWRl
YjhkMWE5N2IyIjogNiwgIjAwNDRjYWVkZWM1YzVjYWIzYiI6IDAsICIwMDQ0Y2FlZGVjNWM3NGZmMGQiOiAwLCAiMDA0NGNhZWRlZDJjYzJjZWQ0IjogNiwg
IjAwNDRjYWY0ZGJkNTY0M2MwYyI6IDAsICIwMDQ0Y2FmNGRiZDU3YzdlYzciOiAwLCAiMDA0NGNhZjRkYmQ1N2M4NzU0IjogMCwgIjAwNDRjYWY0ZGJkNTdj
OGZkZSI6IDAsICIwMDQ0Y2FmNGRlNDU3Mjg1YjEiOiAwLCAiMDA0NGNhZmJiNGFhNjA5MDRjIjogNSwgIjAwNDRjYWZiY2E3ZTk3YTAzNiI6IDEsICIwMDQ0
Y2FmYmNhYzQ3MDRiMDMiOiA2LCAiMDA0NGNhZmJjY2VlYTVlOWRiIjogMSwgIjAwNDRjYjAwNmE2OWUzNTNlMyI6IDAsICIwMDQ0Y2IwMDZjZDlmMTlkODgi
OiA2LCAiMDA0NGNiMDJiZDM3ODE4NTI3IjogMCwgIjAwNDRjYjE3OGFkMmMzZThjNyI6IDAsICIwMDQ0Y2JhOTE2OTdiMGRiYzYiOiA2LCAiMDA0NGNiYTky
Y2E2ZDk0ZDdlIjogMCwgIjAwNDRjYmE5MmNhNmQ5NjcyNSI6IDAsICIwMDQ0Y2JhOTJjYTcwYTExYTQiOiAwLCAiMDA0NGNiYTkyY2E3NmI2MGYwIjogNiwg
IjAwNDRjYmE5MmQ3NzcwMjQyNyI6IDYsICIwMDQ0Y2JhOTJmMTZlNzk3MjMiOiAwLCAiMDA0NGNiYTkyZjE2ZTdiMGNhIjogMCwgIjAwNDRjYmE5MmYxNzE4
NDFhMiI6IDAsICIwMDQ0Y2JhOTJmMTcxODViNDkiOiAwLCAiMDA0NGNiYTlkYmVkNjQ4ZGRlIjogMSwgIjAwNDRjYmE5ZGJlZDZjYWJiNSI6IDYsICIwMDQ0
Y2JhOWRiZWQ2Y2JjY2MiOiA2LCAiMDA0NGNiYTlkZDhkMTRlMmQ4IjogMCwgIjAwNDRjYmIwY2QwNjE0NDRiYiI6IDEsICIwMDQ0Y2JiMGNkMDYxNDU1ZDIi
OiA2LCAiMDA0NGNiYjBjZDA2MWM2MjkyIjogNiwgIjAwNDRjYmIwY2QwNjFjNzNhOSI6IDYsICIwMDQ0Y2JiMGQxZTU1ZTE0ODgiOiA2LCAiMDA0NGNiYjcw
YzY4ZWQyY2FiIjogMCwgIjAwNDRjYmI3MGVkOGZiNWNhOSI6IDYsICIwMDQ0Y2JiNzBlZDhmYjc2NTAiOiAwLCAiMDA0NGQwMWFkYjMxZDcwMzg3IjogMywg
IjAwNDUwNjM0YWFjODhjYjE1MiI6IDYsICIwMDQ1MDcyMDdhYTIzOGE3M2IiOiAwLCAiMDA0NTQxNzQ3OWJiOWNlM2RhIjogMCwgIjAwNDU0MjMwNmFlYzg1
ZDQzNCI6IDYsICIwMDQ1NDI0YjdiMmEzMjVhOTMiOiAwLCAiMDA0NTdjZDZmNmRjMjA2NGQxIjogMCwgIjAwNDU3ZDkyMzhjNjQ1NDZjNyI6IDAsICIwMDQ2
MmU4MTk1NGEzYTdkM2IiOiAwLCAiMDA0NjJlOGY3NTBjMWQ5ODQyIjogMSwgIjAwNDYyZTk0MTRmNzY5NGJlZiI6IDEsICIwMDQ2MmYzY2Q3MzQ1ZjVmMzEi
OiAwLCAiMDA0NjJmM2NkNzM0OTAwOWIwIjogMCwgIjAwNDYyZjRhYjZmNjczMjRiNyI6IDMsICIwMDcxZWJlMmI4ZTUwNWQyZjgiOiAwLCAiMDA3NGIzNDdi
OGQ5OGU2NTEyIjogNiwgIjAwNzU2NTMwYzRmODk4ZjU2OCI6IDEsICIwMDc4MjY3ZWQzOWM2ODNmYWUiOiAwLCAiMDA3ODJkMTM3NDRhMGEwMmM5IjogMCwg
IjAwNzgyZDEzNzQ0YTNhYWQ0OCI6IDAsICIwMDc4MmQxYjE3MTg4MDY2ODciOiAzLCAiMDA3ODJkMjE1NDBjMWRjODRmIjogMCwgIjAwN2FmNDc5MjVmNDU5
NDFjNCI6IDYsICIwMDdkMDFlYTBiOTJmNjNlYjkiOiAwLCAiMDA3ZDAyYTVmY2IxOTc5MzhhIjogMCwgIjAwN2QwOTQxOTAxODUzZWVhMCI6IDYsICIwMDdk
MDk0ZjZmMGE2MmVlMTYiOiA2LCAiMDA3ZGJiMGVkYjEzOGViZmExIjogMCwgIjAwN2RiYjFjYmFkNWEyODUyNyI6IDAsICIwMDdlNmNkNTM4MzVjYjlkMDci
OiAwLCAiMDBkMjc4MDU0YTA0NmJlOGI2IjogNiwgIjAwZDI4Yjg0ODU3N2FhOTVhZSI6IDAsICIwMTFhY2MxYWMzN2EyZmQ0YzUiOiA1LCAiMDE4YjQ3M2Rh
NGVhZWZjNGRiIjogNSwgIjA0M2FiZWM0NzJlMDQyYzgwNiI6IDV9fQp42uzdedxV0/7A8UKGCDdSZiLhkjKGpJCIJFOmkClKKFOhQiHFlUrKUDSZSqnMZIjM
qcxjhlBmLi4y3O9a65yz99p77ek85+k51ef9z+93X6/U85yz9xq/Q7VqAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAKpcdSzzVljarIRl3spLmzWwzKtdmRos51hsAQAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACqXHUAALBsWAFY
Cq0EYLly/9LmFCzz6ixttsUyr4VLyzJ2GZZ5T/vMLLWl8hO5onS4ngAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVKLqRVohxkrxVrbU0tYFAFSmbQAAwLKhOQCgMl0KAACWDY8BACrThQAAYNmwI7AUOgWoLKeiHL3hsqiMDUVl
uKucLHUn0o9WkWX8dOz3cuJc6jcpY42rSJNl2zfl5GSfYaU2pGKqZiJ7tmKe8yEJEgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMDSqHpZWQEAAAAAACxH
Voy1EgAAAAAAALAsq4ElYOVSWwUAAAAAACwnVq06a1jWBAAAAAAAAJDeWkuftUvtX5Z1PHUAAAAAAFjOrIeQupVpA8uWln8DAAAAAAAAVWA7LAHbl1ojS2PP
TpY9PC0BAAAqYn/LoZZuln4AAABAKldqV+UM8Ay0DPGMtEz2vGR5XXkj70fLdZbrPTdojn/pQe0I5ci8EyxjLONyxo8ff5/2i2WBNgdL3tyceeJ1AMuo/Ng/
GgDK0+2WOwBEye+vxvZA1ThPnC96AVhGXBxwSc6HAFDVPooxP+dzAEm+6ICqcbQ4RnQDsIw5O+ecnJEAUF5uttySMxlApCnG/Ut/z9gDsBx6BagstOspSy1c
1qgiaX7ge6rIxGVbzypyictTLltWkTS1c/6pIisv27pUEWdQkzP9varOEdOkTf1dRdZdtrWoIke5zPRpXTHXhPxZMc2rxDMVs6JPNQAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABApaoOAAAAAAAAAAAAAACw9FkBAAAAAAAAAAAA5W5FIJWVUIlqAAAAAAAA
AAAAAACWPSujYlYBAAAAgCqyKlCk1VCJai791kDJ1SpYCwAAAAAAVIm1UWX+BZRG7WTrwq8usEyphyVg/SVpI1SiRsAStANQiRrbdionrQC//Ze81qhEA1Fy
gxDp2rIyB0u328vKOQCwLDkXAABgGda9MvWIdX4qFxTnolh9K9NVytVRbktlVHEeiPVHZdrb1sJWqbGh8wEAAAAAAPI+LleflM6nWS0otS+y+jKr70rt10pX
q9S2rHRnFqdLpMmVruRnue0AYHl1KAAAAIz2ymFRjkjlyOJ0iHVCKicW53Slc5TeqfQpzjDlxijvpvJecTZVNovyfWn84GQXZLgNAAAAlW4UAAAo2uhImavO
3JHVmOKMjTQ+qwlZTSrOfZGmZ/VAVi8X55VIn1W6rYuzTaRuWZ2d1V7FaR7JxJOtmeM7qP0WQLn5DktKRW5uAAAAlmY/lthPxflF+S3KX6n8U5wayipR0vXx
2aQ4ui/FLlF6pnJJcZ5QnopyXSqDi/Oq8pqiql7rKur/Ua4X7wIAAGCZkjlA/30AAKrGB8uiDyNlrkuVOTRnYXG+jpT51DPz+eQqxakZKfNZ4eZZnVKc0yPd
ndW9WfUqTvQp54HaQTkP5zz22GMmzuvfYjuRbx4gf9eLwBLxUnYZoi5npzIXAKrYvBJ7vThvRHmrOHoVNEW5X3Q+QxTaUOpEg3sUFdxPM20AS6lrlwLXFec/
Wd1QnKEAqtyw0oksaXbj8KxGRFqsrZjTNadHjx7m3Fr1AVBnrvq8a9ttt23SpEmvS5XLRX9xmtK5c+ezzjqrmXK4okrYLf5T1FbWEbvuLtoqqkTeOtq2Of1y
br755v9q6oBzddFS2WeffY4++ujevXv37dv3f4r+Z1Ti4oOK/vHVP3Wclk8Ezh95rLXWWtdoOjuzEBFqkn+5SV6CVyCqx8ZXYjWhnpmLRRsAS5mDc/KV4I9R
jj322HxIuT7yePPNN7/KaYWytD+wVGvtd4CWv6zVa822+cLIHbV853hz6DAnp856yufGFw8Ay6EHjYceekjHODz6hPFsvuDOH8rixS2uNI7Mnrd1A4oyZMgQ
teFXxbBmPPnkkxtutNFGjWUbTtNGYGltLKr7Ycp6I19MJl9pK98oUTc26Nu3L3f7xCUAlUhHrrypqJiTt4VJs8r3DF64SKmWU7eecrxQOypTP7O76CE2A4q3
+dKuvrLFFg0aNtS3TTvspjRteoi+Izv99HtyFVOeuj+zqdOmo0iyq3165syZ82Uoa9a8efP2RxxxBL0LEG7lMBpLCVPpe6IyefJknbXw6quvNlS23XZbHSCw
9957X4Bl1YWKSrnqCZQLlUyowpT69lWRUVeLa1VRsutVXwBVud8cqqtd1Aqilb6vqiPqipOAVDpFOvmUpd2pp6oklzO6dj1XD+0XX3y9bnlx111fN1Z22qla
nUjrbbBROdt444032WQT2SC+DR9d1keHmn607AheASxYsGD5HKZOFqeo048zUDJn5nVRVKuY+kiyhbZlA6XhtpVPVYbYwmXTKpIm9+i6KvJn+firEvxWRTq7
dHHp6HJC5UtR1GXinS53Vb5fy8f/KkFywaRFlWI3l71d6rlsUPlWTMH5kf5e+T4tH59XgkeTPfZEJXA2WnzS5wCfQ7MLF/Dy/9ZFtPq6s1QmZ9E4pGkW/opo
1QAAAAAAAAAAAADEqw4AAACgeCsAAAAASVYEgLK1EpZnNQAAWCatDCCDVVA6qwIAsKSthjJSExWxelVaI6AWoqyZ0lqWtQEAaf0LxaiNilinUq1bUKeMrRek
2jbVrQegJNZfPmywtNhwybH6ZC0Jm0RQrVKWYKdrrzmN7kzTYOslZ5sC069GaSQaL7eaLHN2TGMn285iV03V7N9dtDwQAAAgkzZYPhyEMnJwCbTN4BAsa9pV
mmzt89qjIg4r0uE+R2VwDJZvx2ZwXGU5Plsr4k4oxskup2Rwqs/pGZzp0z2DXlgKXVw1Lsnk0gz6ZnJ5BtdkckOsIQAAAChPQ7G8GIbl241lYXgmN6EqjSiF
kW43Y/l2S6W5NYPRmYxBORqbybhSuNPtHizf7s1gYiaTMpicydQMHs3kGVSJmSX1rNtzmbzg9lIm89zeBwAA5eYDoPx8iCXtoxKYn8HHWNZ8Umk+zeQzVMCC
OJ+nszCDr7F8+yaDbyvkuxg/ZPJfxPk5g18y+NXntwwW+2Rpq7g6lgZrlIXKqa+tZKuMmqVQZ6oCbgVblrcGeYU6aDvnHZHXDWFnB5yT16PggrzeBVfm3Vbw
QCV4EAAAAD4PAaX0MJYbj5SBbFGrj6HqPF4CTzjNwPLtydJ4qmKyxV7PQhl6PpMXMnsx7GW32ViOvFYxczKZm8HrmbyVQbbgsC+w5HxZSSJieBZlEhHb8V0m
v7r9g7BqAdXzVipYJc/r5Vw3b4eC1pkcsJQJNjfQRdC9mtVHKycV9FRuAAAAlYeCgBQ8BMUJy7sg33AsR5ZoCb+RKFaxpe38xehGZXAHlm/lUSBvQjRHeby7
UQGlqDN3X1BMXbj7fbKE1Dy9rKKwXFXXo3s2g2yX9KEL9+xl6CK8V94KBXoKVTO+yqtZs6bJfdwCAe6swK20rQv+nbdTwZ55pkGmShc8q7wVMvYKzfAK7chk
zWpy8loj5l4y2NTc65Rc6GzboeDEvIs0dQG4+fKlPgAAQOmwcUHFd3tYdjVY+m2VSUOUl60z2cZlWyz3/l0C26WwfbQdMtkRZWenTHbOapew3Zz2wPJtzwya
ZbJXBntHaxG2TwZtMjkMVeXwUjnC7chMjnY7NtpxYSeHnSK6GF3h478YtQqbnltwXt4lBf3yvLi/aRUzvYyFi6o+pEOGvAItOj7jlQJd9f8vBPxts/JsVyio
keeVfa6Tl1+IN2r0dqm8U27ezfFFtOheM17LEJ097pXVX1WZBpS96QAALPkFfKX2T1iaSs4+Ul5FTJdMFU1lyUTq+4Uq3L2SJKp53J8ZVdU2r3r16mYnV2jv
o3dsSquysH95CxRVOki0bdv2EM2ckh0lOnbseIJ2Yc5FF/0no+urwuDBgwsJ8qNGjRqtFaqQnlkWupS1roWjOq/xUPfu3U3LoV7axeLyyy+/QvPSePfLqKpe
0MKDXzgXvuCCC8xT/mYZeatcFU6RTDqUyogqNCs2c4kqd1ioCrhy3iqnoWROBwAAns6AzxmVrVz3lEs+wiNDcnxlOqdoFxbpoih9UuibxF/d7L5Sm7xMmGK5
//77p2re+XzhVNtrSlNoNWLKeKjQh/9Vsd8q1e/aH9pioYNmvAr0Ks5jtbU11bJcZ0uEgjRbLk9SBqPuu+++5kDLHLCqchaF49X2moqEPOaYY0xIoSkKok7T
NiyxjcrKxsom2qZCl6rw8sZ0LoQX1q6qe7T931LttyXjjzzvGqYQ5mbaRagXea211jKvspchdXXpDSgH1xQM1AaJ68R/BufdoIt13q6pWoD6jvKU7KrqRM4s
ZM877zyz2hg6dKhZDkwsI5MmTVoq1iZqfSBrArMeMLe2akFQKIDmFff6JaNff/11yY0Crpm9Ro0aOlhz1UJRrTllZO7cufNK7/WSe0O888475mLDRMR+JhYu
XPi1Znr1rCjuzS7bWzJlSrMystdeezWvFHuXUG6VKosxU1fMqxt2xBFHmIph5n5TbfcurkqXhJgicb3Lkb1b7dev35XaoEH5yVbmJFNu3Tzn6umdWT5ckTPP
iVL3uHzB6zKphpG3zGSi7kV/Fv9bYwmqlWxNba1ytHaB2orWqVPHdD3TW4qN1W6iQYMGZmVrMg3VS/9lWXH24/uqZPRU9M3333//ww8//CT0zsDLdaknNixZ
kl02XhCRT4ciyvCPHDnytttuG71k3G4xNcPHay+88IJZwXxclT4J+VSTpYlpL7mwHEQ3mCw8tF+rmBBZrZpuh//S1hfbZFGo2ZChEMJOO61U9Wr45KJiVlml
plY1k0Bq3lxRW8gwbKrnmDIEagz+qCwUyjIXXpvPtDJvCeu9PKrtqmwlTQaj1/WzzGvveC+lOtjboXQaK03U+7uLWeGrVb3u+nnQklYoQ2ziZdtbE+cuGe26
666mUEerVq3axjOxue3a9SkLhWupy7TLL7/c5GpfddVVJu63zBsCeY17vB4yqvtG1ZVGMGumDscee+zJhZvb54ASSLVtrSovRIjtJlGJ7CSaV51mz37ttXnz
qjgmPFdaQIdff+ikFkKfffbtt79WrdzFmLptXvz333q9uyYAxCubA8gy86+qUFtbp7ysG6Aq+Ky3ZJlT6XqaCcHZpBxtWrCZMF1jVJ3urZYs/5mBKYa6q1Ye
N4exV4omHmy/wrWiulDUB8WR552XpFJk1rc+Uo88yk53QdG4ODoBNLLHX7pauOcnucBJn3c7uoUZXiDW7zFaJHGH+OmAto4Fgcgfr1ygszJgTmIjUXfIgN6Z
FIK+/ggMglcWxHW/nZ3E/Yi0BLCMhSsjRUB3udqvnPjrnSwFzSUPrGKBqtSFSyXT0rJ9mYi5rTDxHSqG7tjyYgozH3/88aYVqKy7zEVKj3JlKh57S12VK2bC
AlVJlYHAsm/Qsuba0riuTBSqeA0ukSFVa6hFVQjTEcsqIODmCsqXqVfNvceUyNhSGCd0FONdQp8nqELJj5WAypyZIVR8debcwMzljorMyYs+58mcSJI57/KU
4kSnWCWmHwVlPkq9M8ldTj+4/KgEe2eckGRcNPdPdF4Sd8a+s3ynTg0PDlojkrwb7ROnxKYB8502c9EnoY0CEmtAXhTNXVZxhSQbODnD6PRTfihQIu3LSkLM
X9aWRaWTz8RQjo7shNSx40lVqVOn3LWJnvWjCu506dKtW8+el1WJy/N09VMd93rVVQMGDB58ww036LDST1Oh4+aS68sJoMSNbKvC9lXFrKt9GSllqImRvQ9t
iZhiPk21PctVsI+pOgqokls8c3dmLqZMGshxZed4v46FlgCdhDmrUAUAI4N4YjtlPBFJb5Ej/7t01ysHB7RNR2doOlIJjXR9WoLHBzekowvueyXqA3eXhTXn
5f1jHJ/kRCd9jNKr4HLLFV6DkG9jPJXEneih7xPrFgRS/7yg163DCqnAXydZ0ekG1fpQ16RU5QGfLUukLwGo3BTAsvN8ObHzEpWXypQvd/HVMmICjF/TzFXb
m+XKl1ypOzerJcKH5cK/Jv3444/NKWJhWfZL2QnlgZpShfnCw3/9pUqgZE4LC1QVSms0ys/tgMsdJTKmLLiicSpmgrirfNyt3aNMElNK4P5cCf+Hy4S/o+xj
j6ljqsKpRolq485VMUay5ngnc4m1Ji664tlRWTXJKrqgVaynA7wEwp4BvZJkrmZY5AVjDRdd0CIYp+Ou0+fzaDT3OWlimQ13ruNcF1WX9I1gKnViQNt30dw/
UWLI/slOzlJZ+qD+/oAXk8QE2Lrjy65McpuTM4xBP7sDddygimNQ5XD1s9KuXTt5In4ASuDHivipkvw3ws8/V/F2NLZJxx9//PVXtaqU62q+4op6Ylk1Qs2a
a65Zr95m6WxeSeorueoR22yjL553V65IRR9STUjlMixNLgeWNlcs3fqVlf79+5ul8lXlyutbdU1VMFmPpk7uDeXKSpgbNmyYKqM7siqYnDpTwsYcMt1fpky7
yakqt870nHzwwQcf0odGj6jjDW9XGrizq53EXfosMsJn1wS7uen9784Fgf2386godMWS/ShIH2fp2vK33OJPoDT0t16/YMsYUwOmBT3gpOOrvEM4L/9KHcO9
4+3743JkE0vEuSuy6S1Jt4LAQYN3Dhq6fPZJrAdzTJA+eNlR9R7SZ22riwdUjJqu4aE2DIcgu3YAlgwSFKs+q7GEvaIqg5ft2KGMmPxKMwnHRWOXAV8ypk7H
PFV0LiM6BVTp0qVLoZmjyV7vW47sEzKzb1fLPLMRVfVVRmSVvVuYljn7Mq59VYz5QIKPUXW9AyvFp+XB9HtbID6vsAwxLRVqDpqlvaJpAKqCfkt0i6wubX8r
E/nYFVXq2gQK69tRdfdZqu4J6gBNFezfOkmw6WR3F51v+GiSYPGsG110v7JgYZ0VkwyNNsxpesADiXRiY6sAr5rQmQFdA84K+iPan0E6VDzxptF9HeHsZaF7
RQQLpLsiLC2NorkPWRck+cbJWfhet+AOZjInRru9Es39EyU2RXH3f3SG8OqoyXV1sXz1eapAMZ0O++67726++eajdalTlUpfs2bN1fU3In9g3Ljxc8rLXCx1
VMzdG2/4mqWZnB5Vjs1bCi1aVK16dV2izN2rwVmUL3SN6KT/qhTxUOIKcO+OZVf/iitcChbGngEWf2hBoaayVe/WXKxOmzb9Zbu/pWfdJHWcvH44gSKeTZPs
7hT5L49L4k6Tqa3qwusqCqp9+fBzzz23u66noaIXN1NJJnPnzps3Tw3836Ao3wLl6bty9r3miuePiKUPpVb/lfO3ks9E2njjTRxt5uOl7/dueSGrIsudZ/7p
svcR1QdDZGODfHWnyDc1v/YK1oefPHnylIeUhx9emDWbNTqZ9eIkwd6a0UWQ05ZSLHjaRcfQTVu8+M8//zz11NNOmzRp0n26RORFF130ySef7KX7wqpBXpVm
0RGi1157rfzBj85WVFMNFXGnSxHKElzmhOnquPvFF+V/1K5du07TtddZZ522bdu1a9ew4dbbPnPoYYcdrg8xOnc+o8t/3njj7bffHjt2wgRZg32vsoJWb9++
/aab1l//xx9//vnnRo0aN15ttdVW14HGp59++tix4+vUqTdhwoRb3l+wYIGuSi9L4G03+fH333/XvSx3261pi811z6QTT+zcWb7BKTfeeNttt3300UcffLCg
Xr3NZQJq22f48OGrrSb/3WGHHdZ1r72OlI3I+w4fFOiiJfqwRS8V11C2LF8NihDd6jb6Rn2XSNGVu1Wtur9bt269j2zt1j7mmGN6yYM3XR6Wo1GpjknHTmzu
mMTLEj4jybkFA5LcgQpUAQmsOp3ZiHfbnHkAj9icB9R6WdqhQwc9ac2cOXPGjCeffHKVVVYZOFAmiHnzXtfFnGRlXq+ezDydOnX6CSVLSf45hre/iuso5F1V
xrVDqVmgU2Uj7Ily1yzJXk6J7ZbcTakSC0c7G+ocdHiSrs4r+Vd1gopasat6AP0KR8FqkpqgDynUFKhG0LWOPFKmwy233GorFWx54MCBQ4YMufrq66+fM2fO
O/9r2FB+8qlTX3558eLF656NJeGc7M61dU8SqOZ9YZLAwUzCLenVVwc21w9VrWDBp2AAz5MBrwXoBr9Dhmz5zz/VqlU74IDBukRC165vDBgga/a5c29/4onn
nntu5ZVXOu648847b9y4HeJjdnQ4kE6B1MsRXQy6wTL2oJ4bKbqXW/Q5YPSpjXwfKsntjzfffPMFWeg1kW3oWbKXWhUVsVp6NZOsXlArwZpeJF+9JF4dlN2T
6Baen8FEzSaJDJT1cZ71BeryO0NiFtuct9EXXHCBPkqpUaOGHmBk5N1jD1l01alTZ9Qo2aj17NnrxRc/+eSTsWPHWSFAKNI7ibyWlx/E8IL/44Kjvy9YJcZm
KtL0/qXe1OXeNKfpSdzLuMRA7GecEmuruzMNVIj6YtXO5wy9OVNx6yr2cNBpp51++ulqG1i3bt16P7/yyuzZr6266uqry/j6RSMdy37WWeefL2uQdu+PGvXg
gw/edNPkyT169Bh4UHk6GIE+QYklAQLJs4kpq4EqHqcmudSmtwsfbbVkNUwQzJ4INPfZYe+Ac87RN0YPP3y23kO9997U008/44wzW7bsffPNY8aMueCCT5o2
PfTQQ9dZZ434LAtdNlVX59WhbnqpcfC5By1bontYReeeR/f5ujSSfCHVq1ffXIbp7/v2vezohQsXDd1yyy3XR6XyGmhvmMQr0RssMbNpkFfAcZskOxa0SXKv
oo9A7kGEe20T46ka6pMmuwRWTmkWOO8F6Ev6Zs2anXTSSToxXXbSajQ5RFbnkyfLAmrvvVu8995PP/3UpUvXlHHJiBRTgS5E3eEOjOGVnLoxhlc+Ky6fb7Zq
tneSut6os+xbbxlTN53E8zH3fLJxQKhymXsx2CjJ/k4nnGD6T96lY19VYsLuukSeLNm+ueSSSy8d07jxjjvu9NBDjzwiu6U2H5x66llnddtgg/r1ZRCdNnCF
FWSCbNWq4wlvvfXWd8vqYdtSJyGZPlkgIDAxByFwi/9nksBhom4qfaG+07n5/KoVTPu9KCC4OA/WInziiXbtbrppxIgRW2/d5u+/q1Wrfv316+200x577Dlz
Zq85cxYuXNip07jIaMdnvjis6os2xJCPZ8SIkSutVGNJb/bLlm4GpwsE6FPwv5esfyqRVxV/8OAbpk9/YLPNNv9POteXs8EZvKP2aV1VnYXN1Slxy6XJPuVn
33331bmRKjd8o41kXaNaQcybJ//zlFNOOfXesjCx/OitqI6Ma643Lifr2KbZJ1S2O+/cfffvvw+GuF4z8D8jH6lv22KLLbfeKRzfVFGmTkm3bt26d+8uM+2t
t96alBxyx7jJr4XDwPZp263yCpnL8zx8+PAHH3zwkaqhD1wff3zGjBlPP/3iiy/OnfvVV1+tUCIr6kYoNWvWlDV+UnTbEUcd1/XWEpGds3yZ48aNmz59ejDG
Z86ceW8vvDno1tH3vByM2z6zy9m9Ru5bCfbbbz+ZEg488ED5rWXFmNQydv5n360ZDnV6/Pkvh1SOoUOH3nTTTWPGjHnmmWe2qxrbK40ayYp2552bNWu2337H
H3/8yplFXjuvttpqa6211qabbvpHgsV/rbBOCfsSv/POO/KFfvvtt+E4qh4XXf1a6FF9Y/4/ewQ1a9Gm68uV45VXXp0zZ87777+/ePGfiVX9R939UiiVpuG2
uxz1YOWQJ17GqVmzZsnmsn/V0IeBV199zTXXXHvtsGHDbr1VFrXrFsN9wlW3bl1Z0shz/328H3746bdVS9jtp1+/fjIty7YsXBO9/VGdu/l4Z9hTpnSK52oL
GCpg9ao/krV+RltsscW1Sa5LKSHM277iDL+mmdrT+E89KrsZWUmUYhWQ2koppSpgmzAtVCQismYRVk9njbBaqa1ZMWtltnapCjoWrXaFrFOEdSumSm5A6han
XmbZrsaTbJjNRqlt7LJJok0rZrNilKzbY3D+zEudVu0OGMpWfzUvoWZ5qnbOGTYT8WLuvHaI1jiF5O7bO8bZKbudK2KX4u1avN2ya1oxuxdnj2JVOEMxLk8x
c95ieFFraRGtNKfGCYcj0VqlsH+01ikcEOtAN0dIVVIcbrZrosprY1VUy5vDinV4MUrTSyZKfEM8q/FLoKaEXTLi2ONiOPv8xdWXSHvInqkVTKwidvRJBXeV
U9M5Ld7pfsE+MqGD25AuSkI987xubskZkl42bo/zvDiACy+8MHfz39Ohl80qg3TppZf2tuRKpZWiiXPpauRmjyvM3Oj16phouwERhVSvCZRULRhUkDshCt88
Dx48OL6lqnVWHlGnP98K4CafEcFT1Jsr6JbiFX2zUqxRRauSkm+lrVAzNoVxqY1P4Cp8c2e8u9K5O0mq2Omib84nRbovpclxpoQkZ/wVmfmWpmNHsHlH3O1I
mnIIAelviDP0RHnMS98JecIzw69Qj+Gpp56yC/MpM2fOfNbvuQiz/J73K7Te9eUCquuuVxPMTuk1pxJ1p5jn8LrbG5bA3aNbdIawSQTOJxsU6gJ++JGP1Qgs
0EXqswULsjeTTtlXaVGSryxfh6Wuh+2r9Bso9vtjEn/pqsgqVW6/uvwvVtbeTHH+SGFxjMiw3b9SqGjgYsQNWLr7KdflUtYwg/h6G95F0Bq1vDsX+xIk4ZLC
ukoIn+2bQ/hSHrBX4Eg91el6Kc7MM51/O8q4RVUSzWXJhg+14w6pY06gXcfL9lnxjq5z3DTHrYGD0UxHmMk11Pwni3t7J32+M7ukw7jgKVvg4KxwQOY7xzrM
dwh05JHqwCOym2zkEUB+8x/e4ec27mYrnn0TnW0jnbSXLjJFrzRbaedm2r2f9u2oB9n8cReOaG7/tjo2+iyy+12hw55/Tz1ixMj4vXHUFnaUa3uY38mZPUny
ej56le5fhtuL6dzyWK1lX01vdlavZVPhxeq8SMEVavR6NG55WqHaNnZ9G5f33N6P9UE6SSGecSrYhbei7V4zZb5FZ4yVrqfqolS+SvJ1tFJ0y0nROcS5q4jY
XFhVcEMbiNzuIO2aP2YV71+k55faWUPKKhoTVrHwr/SBwLEBXzHBW47grGD01NqOZXx46a6DPustkbV52jX6xkt+aR4RoeIuthxd73+r0ELdF2mSKnQkLiQk
t0q3wzZ2So6hiFqih5fjuSAAs2xOcfcbd41buKS1L1FzV53Rq+jYW7VUF21msZ0sRd5OkXdzaYqThns/F+SLlFqZvKoy7kXuazurY4m6sevTp0/yBiJ6V+Bf
99uL99xaXK2dnTdA1uWMujW5/Q51q+A/dXWcvfpOXwOeygt2S3Gb6fZsvOfSmZXg+XSS2lu9GBBbTS51UkWsdCv9dMt0ayH+eqQ3oiWnsLxlr7fffddbAn8Y
tViNXI16a0zHCjJ+1ViqdWL6FWPVrxOjl4u+BWNU14TCmjFwopzufDju7De3ZrRPZ6tFrgvjFn3+5Zu9UisswvKrrjW9CPSoIPCogG0r58YVv7yBWVjll0Sb
essYWZiopUJs2GRkdGPT8PGbmfXV0ZqZ+EsU5nVoSu0TFB/DVfG4rFBslis6K7LZj4nHCgdcxYVMRQdEuUKe7LglE5WUPhipsAoKr2rMIkatU8xKI+3ZY/RZ
ollLBA77zEGeOnILxBRMmOBd898TcS8fde/uXaVHXJVPz5+TmbMx73L5sccfV9N8/ElW1HHUvPC0ZuYrNVmZSUhPCWYg//Y7NaSpd3znNKHMoaBj52ucf4/N
Ubd6Sc3376wDFj4yDSSs/SdcasJxbhrVeSB0ZFo4OC2EJI3wqDik+BChqEie0eE4GRPsoh4o86BkC2lwBi9YMQi5+AKzkp3lf2BijjPVI6K77b1tViPqWTDT
UdptdfQO2WyD7Y1sbpuqZgrzQKkhO23LjvCeJNF5sdLXKgq5MKWLkvSM0CvBxalcEnZpOr2jpW6kmxCDWZowy/TN6Iu/LLo6pQHJrokRPRomjYiDQyOiexCM
GAvt4XC4xxoQc5GZJQidrFAcZOZ4xrQhifGxhnGhhOGIQTvqz1orBGLz7Cg7tSiY5jqMcJ5HPGUdRYTPGsw5QtrDgej9fm5Tb2/P3fdokfdivhsv13rkLXsS
SrNvjd6Cml2mvV/MbQTVAqeCadkpD939G7ZVUyU9x+U2547R7dzg2nHBL/4MV7V9SzodTzjyLhxsR83o27sXilZGmlogmoiJ5vun2q2EmpAeF04PMTuXtOkb
0QkadrpFLqEiarMSd3Jrdi7hRIjcIsfM3mknvOgJzExMgcnFzBpqkFeDlhlm1JLSvJ3xx0DW6/TNN9/l35h8M0j1lKRNm4tOjfPS3HzJa45YmFBeWZs2Kgam
bdq9ffRuPXfob++mzTOY61vr/Kr9p/Dq6z1HfZkXm8lZTapmbvM+bN+AqEY/dSr4sfqYY1srx7YfiEsYrlAmsH3d06goOxQnVSpwYjpwfFZwCdJ945NxHYm0
oRiyYLpqKJ1UXov9/PFhyXmX9svhZVI6r8gOLdXZVyolzVuMPPdKq0N8+mLK3te+YzMvD9E6KCsiTdCZ6Wcl851xRnDXKhvL6Lu2pK1eb/+WzXUjd0Vgwrla
l3bydiXDrErsKdbuo/3r8HDWj1pcyyLarIUj1rdO9oo3cGkWWOKmv+ByXWO9EriDypSlYK14nUFcKgDL3Pok3rZEXLYEr04CdyLmvkNdSQRL5shC0n8tEF+J
JVQ6xXc54IrNsLp2bLr5FluoSSJT5QLvQNEbQe2UfjWKmsFQvWLqqVXbMfMwqbMy8x1ZbbKDwq2yffdAruufP7IF9+trIGeIfuASKE1Mz8q6TJ/6Gs0XkrVU
iy86xYoyCcSSmDWImtZzH7DMMWpcN+sgc/6gzgrMu6+OJUNRgapCo++OM1NNbKueunMfqD7TTJWvrAQE5z5M7bLMh6pWJWrVqAZbcximBkJz+KAr+Msrp/b5
JjHObGzthNmE2s3+RNohzoOZ4XFucnKmz9rnMrcVfur7i8iAc+axBU4oTDiEGkfVs2CiIc1u2MQgqfWeerHVOlyds5oTRXN4Yy6m1E5M7W4quwRzcnmNVkVJ
WU8jU3mN4JKvTdHS9sHLXrE9041s1NIzZYWI3CrMvwZzbfdPzlh2wV9RwQr7CmwHzyqOO0QrRVdzdfOR6YrCvn2wLhYC1wMxZ/yBQ3t1NpGhHH3+GDrHed4c
O5z5MxlGBE6h7cyGWwJHy2qQMznKRaTwhtJ0/aexuYWpOW1Vi8QiYuCdIex2FNCnUdHk/mlRh/uoqdCEPatIk4g4X2/my8XwqtlOHSjWTVuUTLPOE8LBoKHC
X6n28649+i6BO2Y14JuhK0WsRX7HeNRRR3vziXohzGNtZhodsDdTfYFq8Zy21mO4MqMdVROIpImuG2iHMqtlm/ns1UfmSkyTVa+asNqYX0gNVOrwT90z3P96
ZFqsKz/Wv479w7l0LSK71BnhHjgqV5+d/uXXNzmC6gFQM7CZedQ4aK6x1CuuXkKVGWKC3czWTm3C0pVUsIorOAskBAobxPTttW/l1So3/9O88opKXvncfLoq
rEstIQ4+21y+qUFKDbt9T4ycmVJVEAqdUqs5Kns0cnRQsluXIpWgJ0Gx86l3BuK8xO7TJxwblO7uOOKSOBxo4gwsufFG971qcNbLUJEmzbFL/jp04qRwYQ+r
fkc4Vy++ckb8TuHR2bLTni9buy+/XPjVV19FhEqm3DH/Gcx9T5VPk5QuE76hqy0DtYzBsjOWSU2mMJl+dtt/f/t4tU14MZt0WhobHHiGPO+95PmUx1EesVvk
G1Ofmmxtv/7663DOhfOAXabXlEUnk2tD2rPN/vILmybPMnDJ+CMjh/5h5ZWR12HWrFmyt3vttdfmuu4P06bIONJgdpUfpLX80yq3+bDDzpTxYJI8pvI8yjO2
onxXpllahiTMFLVBCqdyn8jSatFXX8k/II+nPG7y9Kwsv478oDI8nyoj4lkPqjZ9j8grd7szkiQiUiRFMMjoO8aMmSLTjbxbMu3Ne+PNNzdRzWzrnyX7Anlo
ZCUjs/9e33773fc//JCpElNceSU7tEGWvLLClSlttnwkb3373Xc//PDjHnvsudfVqmfnoLPPPvtcWU11OPpoWT2u/lisx7N7IkZ+xZ0Ueh9Oik3Oc33vvffi
Ysm/98LHcwHjqYqiJ5Y1D13x169fv0GDBnvuuWfzxDDfwoWFupqQ3WH3ASlqannBKxPMYY18Zu/I7ye/kawq946KRJK/Zvzj8um+U1+3dbhW/qYJ8l09Kb/i
GnvttVeLDk+o4i3y+6zZMG0yYpEdStJXoK+EmvPOqvMxahVhzQqrnMr0S0fN+ayF5+2ZyZuCfImVrjTK1Lf0W2eq+h2+uU9dsVstCbKVgM5YwtlxZ52ysnLa
oslZSihnrZmccI7rqH/syA011VXCl8jOQKVjoxyXqQCuo9Jtyhq2vi2luSq+4IILevbs6e1l1ALFDOeBLjDmME/2M2lucysQfxlf9jE+6HJCnDtTKK52o7tY
Y4oqjPfd5+2Z1OZI1jOhC+xc2OZzzz3nvDYWsqyxK3GoU8X5Vpadd+3rS4FzF0iIvfZMV4HtF8fpUsoias5CaYU5UMZ/385BhmQZicNDrRlCZSg0Q4a8//Iq
ezt19YRb7eR9j/fgwYPlCU9dnuX1WJEJoilrtEQuSlN5P1n2kiuRpVWiq6d4QQjq+ZPHLvx0mSdGvv3wstCs82QxZi+G1AKltreDVLOzuZDeKjTRmkchfJJk
wi/PPbe7nemhToF7Fc4tQsf+ESngT7kSvgOyZX9HJHoXEaj9gnka5GuV78SLB1Hfhrz74VfbvLDyKuZK7K29tqyevDMKdXIuk1t44jLzkswxZhyVcVFGuMK2
VyfhDxo0KHzlbc5Dhw4blvVqLLGoeOCaLG2OUHwG0AVpFJv4kybTJzmPR51r+hJTBjg+eK+m2LBhw8ITtJmHZUa1p0A1wU3yzvLUbn5G7jr/6cDzLI+tPIbh
LZvZpqlNobU1UTuJdb0VldrXysIpvAgyax5ZvYRWpLn4SVlN2gs/tbJr7W7jU7++Wb+7lunhtfi2GThjbKP652TvkFNYux5w4IFW7GMHWWE6GiTI8lCd051S
eOYu7d3bKz+s9vwybjnHnllqKHmxsNNbb731/KchP/wkI0a4uqqa5P/4488//yrMFJ8tWGDFB14nT1+4kp06Ir/xxptuGpGyW0vztM1aovcRGZqr5D7zinVR
iWuukqlrinZQNC9Kw7crkWFbngvn1qCTCjM9zVnmpYfaJVwYGI1klOljFTO87nq9dgpn1944fPiIESOcNZNlMSOLjcAyQpU/9m2wGzRoKK+ec38r70iTJjs6
z2tq6YnLPjRYt06d9epZVR5+kWfVVbJ38Z9//fXPP9WcGwsZCGWVH0jhnjLl/mmFKTCyDUnUziyh80eqvh6JMlcrkjGij0nRvPxyNWN4idTy3vouqEaMsJoy
3KKuS/OFH9XwYF0sW9c1Vsnh6m3atMkFFR1yiIy8vkFUvnVfuIA/hF8FAtStWy8XWbrRRjJ4+RZJMnb5+/O+amXF686j+bs9dSdnXbfZxS79e9rbYwviT0lf
Bj+2Mn6kaXGmP5RdsUXuH80g+iZAlqcvWQV/fPc0/v2V2j75yt74Q15UBIAV/ax3u98tlpfYF5VQrZp16mydIa/qG22t6Dd5Gq0bPJMWdOONw33xRvLIW0+J
XQ31Ev9Fs5UHfZldYkJfBcmL73+1O3f27Vis9a6sZ73S1VbfSBUvYt2i6XXPFiof00r0fz2QW+mNze9YJYLsqHKrho4eSP/7T6wq7L5bGa12VypKjYpZuSir
pLRqVqtVSCnvXUpwGZP+TqaCtyyyhM7a1jVT7crofNzk6/U0LU8jG4lHS2yJ6r46Sb4xUbuxovp8FtW9M7HrZnK8hLNIfFybysT8Wd8mZp99Dk4bmJ25NlYw
fiVlf8LMtarSZe6l6y8YkSOe4spF75v9C+YzVBRO+FTJbI/OP//8cBkTEz0mE3og5VptkEYmKL5lWcpKGumuaAJ3Mml6cqXosOVdwaizpPBC1oSYyaLTXh+q
09an7YqPag0z78233v4iSjFFDx157kVXK0xZijBdbcKEdjk/uSRe4YQva/7xr71WkEVHeMY3M7NMcuFpy0xHMqsEpgYZ6ht6g68aS2VkDA+AZsCTocxRBUhH
YfrfJxN8og40o4uAFtUEIGNx/9jrIfddUExcUuhGKCk6qXDFo+5rwk+/eaTl4bSfL/XE/GwvtNW6t8Zqq60eXok4vlX9pcp8vbV9qKDihs8659weyd3bsrZp
i9iqpt2XZo87eyIp2CxN0Z3I+jsJV0HWBZD33KpnUJ6hNx2Piq4i+/77rrFukY5W/NYeX9SA8Uthg6W3PbJXCK/RzUJaFrTh5YNZFsgsb8/MarY9zsonvE0m
kfD1vZkL7rrr7nBBRhNmfZXOJfeqXemyVtcXUWS7+Cj2hNjzxELa7gLaMdXqkorPWXdKF0V9csEsfPXJXXd9YKEgywD5VsZNcMZ1y0smb439xKtH+Bl7W632
wavIQ7JGePlolouy6Ass0NTFRKBWhqqAISN/i2xF9tPUIIqqpZ99FxO1YUkhbfmW1MFgqS6arM3J7jLHugKuVFDEfvu1ciVaqjMudflmL6JlcdzRel+6qdjS
4E2qfmYvuOCii3o6B3B9Y/i4PWrKqPjMs9bByir6ejC0la+lihb/61+1nYW9ZAmmLqPsFZCsbH6zpug3ZMR0xlF8oNPQnfWTTHyzHSfyn8GDbxjSNJ3dM4rs
JtYsRsLtlx1j17JlmiC6uFC5fMCcd33V3rURlG2fvPqB/VbHjiecFBhUVZUkVbDEmUQzQI1ng3yfvbmJuGFoYLEla6u35Zv80HnAoS96GwReOHl3trdP2FaR
la5a3/7Lua7/XpXI+G9g3fzbb7/9EYhiU2Pr3XfffW/SDjbFljW1Y+M4AgpPcDkxvZPidUpycqLAdZjMpt19o8z551vJylboQ2/f4sGqiCnPj3XjPFQnYsmi
xH/Dd+edvvA9f4Vmdbdj7cisvdbPVnibDlv7U1ce8Z/WWMn/1g1vG99s45841MNqhfaaFB9Zn/lOLGVc9Ec5W3VY6tb1LVMDS9CZs6x4IV3Xxqw1fAEq/mw5
+/6ir681nXcvaD5ZOytbrwkTMzGzt74ustt1iu7X6iav6Eu40BbIscOxChJZQVwv2AU09QbUCsDTd+SfqKxXX96uF1Vp7q+tCxizZLMGcj12t1Ynhb4C2b5b
e52kaF/r6qMkK1JJRyJdog6/fINIoPT7Kf59olmSd7HzofXDqnabXgybV2wpV2fJ3onrQd8qEGM6X6iDmlQn/MVmTqRLeaikfIaoZAW76pL/TtBxlZBunV3h
NrOOW4TUFwXFrKWzlUhMaevMtklp24z+XSHbFWf7rLLUfGwcz1EGIn2txrjLm93SKm5Nn9gdOOq+xw5pM0s6+2qiY8fwMs234PIdXciSWjZnKerbn5+huL0j
arVnjKiAVbNI692792WXXRbVtkuWbom5HDHZHCkyOGLXFwlrCd8KQcX2yPQezoM3B5SPP/544plgTOHCp4uIJHdV947vFhaIIHeWPJQJ+NVXX7VPvtWm6y3f
9UJhU+SqhufF1VkxEerYMc01fKYrd0dmYsr5N9TkSCZTmTrDE6OZ8GTeKrTKkXfRy5ZSO1RZBIcfV/MQyhNWkv650VkbafvfOjuLfervK/b5l19+Ga4rabbG
ViZHrJ/jpE0hiqpW42jDFZlW5CgrUagbYYfr6AqK3hpCze35fKJAELE6KpE9XXhkNYOmDH/hVgxDcm948NUN53f430m7Yc/bb7+dOfsnXbpPzJOTokuyF55n
alU4ypDq4gFmbba1Ts6xK7fLtBacnvIzkHya+T4GM+XT8U6E9JHQ0KHhqcCM9jJun58gUwaHI20jZdsVd/VdrwaN7KZM/ICziruKIkioIZm++Nr14TZJg/1t
5oMS2yeFmoY4Strku86PHCnbyUDQwR13jBnnzXFq9pKnP/gwm+f1o4/kuQtPBGbcl6HcWsPrBff2/qVUxxNkyRT84nPfbE/5loLJAbmdc6vWrVvb4SI6GSVi
RW+W0K4VcG6Va60N99q7RYvUiQixFSkDxfIDRfMz5xgcWEgmOLRQstuO7jmqQweZCAsHQfKNP+NfgMySZYRzpJmvY/0LxenlY/GP7L/9IYOzs9iAzNkyORdG
fvlj1tOpEkiCSzu9jDNx+mlSODLkbcR8limravryNXwRWu3atT+80HXYPj3WiVHHnxDnxGJEHd8mH9YmlMs0nHe3Z6pCmd0C1Sxl03LBDf6B5kYZM1zr80my
Dr///qmOxY7MSp9+KguYwLJAJv6/vR2xSiGRzaXza1ensgcd5DymqbPeevXq1bO31vKe79DESiVRCSSh4x29uFT/+frO80fV3GfatEBCpyzAX9EJIXGpH1Fp
HeeZjNb8pNWzZ3wHrz6pG3dFuuyyhJ5eLv3zEfADrrnGysi2JqYhshnJdRiaPVvWbn/7Dzmr+4qOWxHx62+wgY6rz31OMvBaCSS7+N5WX9qUjndQ6UX52KWX
X37ZF0P02mtzfD13rZizhQsXqQPvfOid+j9WvJ11EmxnW0QFvkQlajySVtE5Gl74jC5p6l+tWqe1VmvnV+ZkFFsbf15RyffZmjb7wqv8yw01Y1lrW5128vmK
K67kb9206qq+HWKwaIyvBlygpfyRdsiJjiu57bZRvgoZd4wZ82DgUMH7Nh/r72p3bkqKWRGfZm3VtWtXf5DKOef4/utAe9NrvNNeX2y4OcW16+7rIy31KVqp
fVYMpJ0xYkU52vGKofij1dfwmgo7QtM23Mh3Ti0/aOhk1c69bWQ1k4npCxM6SQwcCO4+depUWdjIGPTFF1+Ywp4ytA3RjeXlKz75lFO6dj1LtnKyQ/vgg/mh
SAa7W5fvmKJ2QomiiB4LdUNZQLlPKGVoivvAu/BJ5j7BhGPe4KFuk9y4ubOsHnr06CEr6vHjx8tUN+PJJ5+XqVE+DvmF3tENLeTrXywjiLx4sm88T5fSl7F/
uPwNsgaWEVkWazIYy5Lm9C7dul3Sp0///lfLoDljxtOvvTbvnb//LqIU7T+VkbFUwQym0mUolShlqWK5SyXLUcqWfhSVR5Qy2ycxk6cURdHS3gNGvfvRo0C9
jNavgA2SbFhRG2VWTLRgdAOUdBedEelTbkWlUsVnTyXferrvJWPuGVOWlcsN+clNItL2inCnIqVsOeauoetPQDrqmGOOCZdQM1tl2cKellZxWfbp45TTBiKH
I4/N7vm8886zDyrV2eQlIxKMHFlsclLKqtTpWoEFc5ACtWpVgdEJE+x7PHUeMPn+tIE6SbkIvs2X2l8FOj6o8mwzZz73ebT06UhRaUmLAu29vo4RlYhU6Gcr
y+rwxYk5CrHK+JdkdZRxcZOpDHeN0HKhsBgwtcECjRdkQq3jrezVUl5W8OEhygw7Mn64zjBUYL1sjwI9ReSpHuVVK0in2Lyk5HSk5A1zaANcSD0yN0gf2Fc/
8+fP/zTDQ52USed1iv3mm0BCnOwG//vr/34PL0fM6kFmYXtvpnZjTe1BWA2rXS+7IkVdjKwpSe4UpLTtsFynKmrwmPF0rspS4FpeHfa9+OKLpXiaMqa22c9T
4rlL8FDFkc+mUpJUILZ1n6guDj8rDB7VcymG4TVlIeMsvHIwKwKZ4O3JVk2eXb0pSs05Mn04c0v1adsj4UNJkz5z5VVXWVOdnrxGp66ikyUzKUM+UnL3i8Ay
wFn1TrbgF6i0DF/Yjm6G0TvlIa2r53SoLUYhcD9f1N5XKXzQoGtV7PWw8Otovhd5Z+xnWD2Ur4fzFFfeYMONw8vGQkKa/SWoT/Ms+zRHxX/t3vaQQyu407A3
G3E7hs2ybwWsZb6/9JVdM65xYxkWdynSrolShME1jY99cyaxuCq37d2iZct9990vcFV5wAEHHmS9K2fJ0201Z8k/k/1V+9kBzrFb3ncZgu1BUEa5eW9Y6w91
ght+FsxhrnxV4XlNTWpqPvs+sJqRZcqq1miqUjYdvdO/+konLH3v6ixzpU5/HBhYLKuz4JLELsb2T03+Agu31Wnq8oVKe+s7dRUus3/gulSWZIekbCvtau3l
7gbtXZsGEmVUjInqquzs4KOvoAba2xTZjtwxNjA5yvz3ljwG3zoPDeQNl5174PtQ7TLsxa1qulZT/svNnQt6WSX9+ONPgTWwLHlrBko1yL5ovAo3TCqpkbl6
xtHpCmukyUaSnbb/evnkk30zqjUhypidVMk1wbnRuifqkUYwjtYXBxQIdr3UuhM1Kw3Zx/qrZEyY4K928YSVVf6Uv9TmD1bFh/9aB6LmukQFE/tevRYtfA+B
/3tWX5FdpMF/ntTQik02f5P8E/4rjDXX9J9PWSdRDRv6coetSNenn37Grm2t79pMoJcvBGeQL2frOjuQyfpfVrDSEDv4V8f2JhVtTyzlnjkhaWJa7hwkXxFA
/xJJzWj2hkIXKchUTDq6tLQvMNiLOrQK8pk9hVrv+8IyA1G+f1hn5PqMex07dkqHV6hjN1/cmS9oRwePWd+C/jQn2SdZOrpO/Ze+GpuB7gYn++PzTFTexdbp
uwnBUIed/jqRz9s93u14Rx3SaEXHmuqDKo40dJhhn1/4LjBWSyhsFnlFUbiQsO4XaqdcnrqPtQMpOokZOIFzZXWmrA+MZVSRQVsGTtksyZgmz+oMGaLk45Bf
SNbw8pbLuucnGcrmqP/xruxn5H2XCfda+StkzSjLgT2bNZPHQ2bsjp1OPVW2KZdc0mfS5MkPPPDwrFkvvuZviZ58wRc4iQp8KzWSrp+Ct0uqvoH6JtztOQP3
KNbNh+lzpj9jNUS2adNGFimnnnpqt5tuuun2++XJ+fbbb+WnX1ner9c/l9dd3mp5096QyfDsvvLfy6Aqu5W9ZBG+96FHdOjQseNJZ5/d/cK77rr3/meSaqlV
JEMqPoWpUlKWUuUgBROJrPv7nSKv7dNuejKupYM7nT1jOQu7BRPyvWhPRzua/fc/xF+NLVBZI335s1TrtGC7mY5xnNGGVhK4ulUJH3yYYw1Z2HUvUo9inFcR
52dSug4BadsGZNAzs17R0sa5O4PeHVGIqSIOo86rrkilX6zkBq9XRjd2dHR3jGzp6K/TMyjStdGuC3HE/Q92iw3tzxVtv/HGESNGhKsLml3xHXfcMS7e+ERF
9WlKyOeLXq671t0mjU/mX/vsSB3zP5ZfkfmrLEQnlq3jW3jJMkvmfd/plozwMrAXPVon1fRIGqvjQsML23G1H3deRRdGajOEygASfkTNwyfPVWJhwoguU/HZ
YuGUsP/FiMoE89X2//PPv2S1GL6INIt2WQR6S3L1xcs3Hl5rmaWTLHRS1d6JUFSju5iOFZHZIP4A99a2/CGcqr1vl31VR21Hhp9R8/TJg2XPxmqOvChXoNBO
RLMSEnNx+oXcMeuaUBUrXN2/A1pTXrIMJbaypPNbS9oMi1QrDFLWorL0DC8ozTrRdKPR5bZayrcQftfNRynvpPmNVemh2rV946AMcjJyBd+afJsmeb6zTA/X
JWWOOVLDopK/hkTlggWTv0wC2E03jbj5llvCESDmBNNEdeR+ZzWwy2AdTJT2dcF7N50ieqN9ECdFDzR3mqSdVZurWaLyBqzc2lwVs29/cA2HauiTb9s+HVAR
irW9FapaUur0yGAWuTkTeu65WcG5xEweuh2MNfXqqXWis5umOcZp3do1hijWybzqEmYthnvKsvC6Cmcs5h7OxBWMOyVxmCtF8cZc548RI2R94+xVeYc6tB2f
W3/cfbcsHZzZ+LqYz/O5X/rCC2UV7AskXXvt2uvWqePs6SmTsszChdFcBmRrVTNp8pQpzuTn3/V01rFjyn1aGifGVfKKK9Hlbl/jC5jr3Fl1bHee65/bvbs8
wlZtiYtlW+BcsQ7VrVpSntcWcZCbsohUbBcYRyMYV0TadNO6/lG7KcoTT8x4ytkFUEeJvBTI1Fbnk97Mr3qdHdimjWOdr+udyXPumvJU9lrjxk0Cu0QVIGAF
LNepW7eecx3ZSacAOotKvPDiiy+//HIgzrlOnTp1ZR8Ym3cWte0rXAvkJymTNudroePogBisaOHzUoKX00gRsKPqVpnAmVy2UX6asjObZarItbb54gurWoHX
NUmde8pDN8X8ttOmqaY1vvDbtm1v9Kbem26yozxlt537bC+7XKahz/0BXQv9+RvW6drOO6sosFy41yJ1J+EPi3rYH/u3gn0OHhuClCUPLF1KWOrkMBW89Pbb
b7/rXxJ84Ju8/TO2mq5VI5yv/Z1MfXGNhTP/3C1txaPaSxDBHl+vyw5k9x0mB0vTWstefQLb2Hegah2PyoLXjtzWt/WypX7IFyP36KO+bZcV47nyyqv4Thns
eODbb7ejL/RNeT9dFt7X5dJ7oLxnJPdt7+o7z7XCVfbc03/uY/66q1UkrVW13x/rsod9tuvPUVnNzjyxu1/ozX+otlUgwtHaQsjsGT4ztMboXr6zNvcxWmgo
LUS2WodeV8qqRuYoGVlkDSKDyMiRI2V6kXf+zC5dZKaTl/39jz7atH79rbfeNpSVYG3GGm7tuy+IP993p5RZRRKsj2gnmduOOuoomW5SXew7z36t6pam2kPy
wWaoWIf+SAcOHChLTdm7TJQJTb5a+bl+/PHH33//fa/mzfeXEUQ+F/nNBl17rSwyZbD/RGZlmbdk5SIr7tNOO01WLvdfceWVz6vahvNmz5371lvvbrjhxltE
1QzIRUIe4r8JaC9L+HD2tvVV+yP3+veXSdNfhsMSygXIRUD6jv1ka1C3bl35oeTBlIWMTAn//POP/OUyF8ir9/P//tdw221loxvKZrGelK0aWjmG8tRHlzWO
6vXpr2Ntn4iodVDbtm1TBYU4HxYrGkG/cWopJJ/kNU4DB1qHuPYGXK9RZOV1s3wG8uDKD/HDDz+sttpq8nsdJf+ffC7ya8l/N27cuLfffudH2ZzJfyR7MNka
yD8s24xnht544yx1Gf2prB6++GLRBhtstNPiFP4swl+l8Xc2lZWMuaRbx6XPzSwq4TJ1BmV0kmSKVmvFt0arVVRPtNjEycQkyci0yIgMyUC2tIs7PzJ1aqNr
BZcvFydDQPis0pxCyv4rRcHMzDU0m0SIyXyPKq0ZvkYPX5KbFZV34undbe/T6oC0DixSm5QOKtrBRWibziGZm7K1c3dpS5Uo6U6aTGjndnhSuG2oyVti7zbn
jVfcVdfxToFjLv+lVpoq84nnWMFWzCm6MtspoimyQ0KZH4V0j27dupmMzkBdwZ4xl+nhknLxRyv+RltX9A/WFLn6mmuvu/7TBJ8FLIjjSi7L1KptUTigvlCV
MlSTMn9X8uuvv6niT/nFkVqpyDQfnivMLCCDeUnG4MhB2DkMu7tZJjapDIUx2ZFKssa0rxXVGXOr8JBrhkcZbew3Qz3mZ8SfoEUo4kgtOd8tObstojebOfN5
O9cAxnfo88EH88PPsnlO5WGzV8hqwVo9amkRXl8kFFzwCtlstJF9cKMDBxs23MZ+ztQzs8uBB8W1Gk/dcTw6UTpVqzYry8ZVokqlQD42Y8YMV+Mzdaw9a9Ys
70FR37x8c65hRI0P8spXaOdS9A7EvaFIXP47FvFmoS7rcllx22tmtQpeJ/wQmadFHg1rlFHDxk67eLU01WZdNufhz82MqzJChsu7mSH/iiv6BV5Iec9eyzT/
pZoK40smxM2NiQmSjpRIkwOpO1P1sGLx9LnZxVEfRr9+/awjEXUEcvOt6V6qmNxj+03Kvyp2mrC675mhWmDZ34Ya8177bMEX4fWrWVfKKs8+u1E5q7fZ04ua
OXbtc1lJqr5YW5+oU+vsp9FWEPqWsiVyBhtvt/328gpYs+MuMsm5lubqgEzWtadldHpq2TsNxlTy8NJ6Qw0Ez/ZdilqBn716XXyJcw2nixVcGTjFu+WWW0dZ
A9mKMjI5tynmgwsn/KvV2KJFsroKrE9UK1ff1Dx7trrdcpYHkr2wfNPO/OJ+/fvLEjMwvcvs/frO6WXMfM2eMhnT2cEL/3aeV+qKvvsGwq9UXmto25e7L5Gt
VWAwlOem2+UpFKJb+8ewwlWvDnTZHDhQ9YpU5XPtwi66X6SMYQ85Tzrk1d5ss83twftM9UMHZkuZEVc55JD2zhoRJpU2sKJVfYIDPaxHj759zKJF3yRtWI+I
c2R2WTqSqwrmvv3oiSf6ZtHgvlBe/G7+t/1cq9q3FS48MKZbd6zbI92RZEw6Y8NU+K9Vgd2KuphoT6l68vTV0PDXIVUJkdaVrq438ZbvEs68db7n2vfB6Sfb
d93pT7pXtxL2skFfEqj8Wt+R6eqr+848Aqm0R/sy8qymwTNmPGkdyOqT19VNIQbfLYPXj9hrK5wLeisEhPvi+HLRUVZraLOLSQynLibMOrqLSij2OmMy5b33
+hvqTbFWUtPsarf6afC1TLGrz8581gr2M8F7GcKMYyKOnU0orPsVvaf4R630rXNyfdS9tjrc9UVh+oPaVEyO3cFbB31YJzz6fvIi9fse6++LYJ90Wd+U+ait
E3d9lF5bHZs946/Fbsfn2Ofw+oDdims0oYsqQCi0IbK3Q77tzsruoo1RBRxDVxHefYP5TWR1KGsOedVTnrI6j00Ptc86c3NEwoAfOKrUX4MM4TJay4prwHff
fSerIPm5ZBEkg5KseerLuyyfjPxSMhXK6y5z5hNbNmggs6G8+LKKaNGipYxR153QqdPY8ePlNbh74sSpUx/49dff/wn2Jom/0AtsbAPfygpJd07BC6VVVtFf
SM1111134403btSo0a7hsM7wGb19pm6KZeuTZzVUdurU6cxL5Mn56quv5O/b7YUXXphTR952eaflx19J5sKuU2SDKyOy7By77bTTzs0ua3/EEccee/yoUXfc
OX78XZN+ChX/tJ6X1e3el7KnSVl10V1W0Ze6nutIso08cSlXD86lwNHWSbY5u5ZdxtnRQtfUuWtpPSDIcNBXPgt51uRHkClQHj35tfaUp04+F/m15L+SqU6e
vrdkzSlzjMwfLVq2lJ9Bxp4JF1188b2TJj377PNTp09/+eXZf/9dvZ6dDuEQ8ezlnrlQa0l5a5O6FQaOzNQBh94myApyy2CDCldosX3Xo7d8beW97qDO+dXa
6oyPP/5YfvDtt9++9fPPP//xujK9PP/8C/LTr3vyySdfMln+wcaNm8if6y3bl4P7Hnr44V26dLvtttsfkoXKjB/jurqffXaKb8368pIzFb2RvnA04YrqCbS1
dRTs7xMjY4n+cBJd2iS5YCJcIOXtGkcemy8dwXeCoc5cIqKvUy9fE9eoSflpcYsk3+JHLWR03GnwXMgcBj344IN27Te1zCus76wlTY53Lq4OvOfMmePVc1SR
aLKayVA8edVEjuiAxDgAZzRA8IpfXeLL+x4+BTeHAjLD+Kvm1q/foEGDcAUps7Dfe++9Dy/GEemVahfoqK2TKsXv2ONiLzezZPVFd4ZM1YA744FvsUe+Kevm
JRTFC56oRQ/fSeN4UgGhhIzz2DxxL2DTdLwMD9Dm6PmqGFcnGBDnmkgDLYn5xoEEMlcLMZVhMGzYMDueUB9KZxjFsxw0xIzjidtd/zDuq7tjDeGmr2f+kP4x
Ga7DDUVMxUvZyX2b2neJvo/2g1tk0m30XjfcZ9FkzsqKKXA3Jku8FcMzjplCZDqwq6CrFXYD30GxKbvraxSmarEde2xhatTzokyDhQ2o6awULq1i6sGa9bwK
pWrYMFh9I1+uqkWLFuYfCz9b5qmR79/Ln1GbXJUG8Xm4uO1Cfez9tfe9qE9aPjrHTKonT5kL7ZHFUWVplin0+pJ9ua3ur+eFK6mag5733ns/0ElFvuafvXnJ
V4D71ltHyRvlHUap61fZ/OcKOFx8sQw5zmIJqubgVVebUSG8UBLy7sjLYmU73T9NvR/hTkXq4ld+Al87HRHKCNWZKSNGyM8eyAiVNd8Yb32k+sr4Koa9+668
mdMfeMBaV/l+WVlgebHFKvzcOw4JR3dbS+vevkXzZZdNnDixtg7pDkznVpySf2r2zbwnBYSmXDW7WtNkZ/nUhw4damLHZdMsv7hsmGUQkkFVhtAtttqq+kor
1axZy1X21b4sKsxUjnolSRVI7E6Wdg07GfJlNS7vjaxTa9SoIR9omjgx9zrLUYnuOKfAEshe5egPVj4E+cVk06F+OhnPZb38i2zeZXSSdaiMzh988KE8KTNv
GDJEZnT5rcapDjT3yRw37OXZs++eOPH+qdPXW3/9TTfd/K+/qtUIpzNbKaL+APmRI+X12G677cKd86zv2vc1y7d8rvoR3MVUwpkGaptnLxTk5ZSnQwZI2eTK
BlceE9knyE8is5Wsk2UgljHR1SbAt/45x7ek6dFDHvo0NU7cixFzJ+FfQKglgnxMc+fOXWmllWSkThNneHhkp4ajrBdPvW3yeUZfnvreCGsANr+srMoulZHl
4YcfltG8huwyZB7bdNNNZRKX7ZWMVq/L1CB/WH4lGfNkHJFfZ9z7H3101733Pv3Ms3Xq1dthhyZ//vlPnejUb50u9qkv+uLzz2Wwln1QqOKO/Z1b+Tp95TOV
1cizDu5G3bpguC/M6uWXZdaQSXz//feXH0kez/Xq1pWt6V9//T1g4KD6W2559tndI+6sC/3HrCrS8kPKlJJYJ90ut2sHAvnroOcKoMuvMXv27IULF6YJcXUH
tXrnt/kH5iiTfSO/ksxrsU0o8n0orI4TehWqSnJOlF9mtnwgK664ovzjsgeX3ar8SivOnTdPnjP5feRPygpOnv83Vl9zzfF33fXTT7/UrlPnxBNP/v33xfv/
lM1/s/g5u1/ixffTjmyq7TogTJ+AkhielZD1EZumUdEeWEV2s3Ifu6RoT5V00BKfepEi1yK6G1Vy/ynfsa06rjUnN6EcVHWxWl+f4aSozZLcqSi+Xou/cEt0
YcLECi6ODnb58Mom/lIuJipEFXHJWsOnZZx9wtV7Ysr1xPclDlXwMYFhgUHTzLSy7vIWsOpSQhZS4ZOMXHR5z57XpnNdrGJqfMRXKossPeOsOqMi+tQJhLXF
UKfKY8JHBeZU4N5777WOZ5/SJWesvUwW72XwfowPEn34YaAqhFqefBLt06wh/ami+2PaxiT2PloU7HsU1/3I0fLIccxSODH5sfgJuKg59te42fU3p0ChsvB8
aiZKFcFnzWhqblot5cQRnYsXzMEzE4Lde1Bd2m2w8SabFVVtNvsov3VyFdqUtbqcfUqbNGmiwmP9eRNNQ6O9lzKxzz4y+NqJSmqHekJsadHYDbirpmduj3BJ
6Gzi8v79r7JHXTWIDplwl5cLoA4uZYUeDsQ3R5iqc1mhJpSKn5FtRHCMMkPNhx/K0FF4/sNzm5m0ZPrxxlkvpVxtj1WDLKujm1pgjwvGG92ViwybOHFioFzV
zJkzZ9ljY7Cb4bbbbhcOUTf7bNnWBCJrVfXC8GGI+chlH2ZNVmr+uWGo94Jb+YU60ridzKZHBorldux4wknnX3DR+17Chwrd31hFRjoaRG6hq2wUHm9nGb9W
OkzUmaJQXcdS2itPWW7WXMN+lwOvjLwXjRz5RLqEx+677xHIuVd59d5xSyDzVRW2rl9/iwatWsnawmzE/LEO9q3VCV4UrTqqtZZI+lfez6umNGxYaMC0B0gr
FCFVCke1qIAl/45ALfDlOzNhHwcddJCsOuQxDsypQeGKhtZxwCd2sbekRoHhydA0TZOPQn4L+TrrybcoP52KBJk2bZqshEaOvFm+ms6dO8u41HbDjTaSWUN+
KxnZZByTsXqTI48+WtayzZrtffvYsXffPfHqqwdaxTmjynM6Zz4zpVkz2O+JgSOB/Z58S/pr0LEi68rUsX3z5s1l7Tpo0KBh74SFl1HWckh//Hp986laj8gP
/sfq6u/sISs5eZJkiLxRHRq1kOlOXkr56f+SV2Cnfx1w0EHt2x++ww5Ndrv11tHjrgg9P/bjYj0iK6+l/6oM3XQD+eJ2SrjqV64alsuoJc+ajN2fx4rsJ1l4
XKxESFkAyZOTkOfkeC1M5pI6QG2i3wSZeUa88sorI0eOnDpt2umnd77ssstki3G6DBvyh+VXkilT9hjyG+12dvfuezZvfuSRR8sSWlbMMjfdHXlHFfEQhgoe
+gYD9fbLj5hQvyBQsFctePRoqJo+bCjDWocOHQYOHDju7bDws2dNix/k7oo+Xvij/kF//vn3Lbfccq/usoGYMePJQYOuHS9Lgh57y78nE5T88LVk0N137dZt
2nTqdEqjRo1by4Q4/XJHv3bfk7OBL6ZenhCZ6WTaSZeO5b52D3XV6aqPy3v37i1Tdcp0OedI6jt2MQtRcyUgv5ksq9Jk3tuRm6Z5m2xSj5Nfrbd8KPIyyD/d
p2/fl19+WX6jqZddfrm8Qad37ix/7NZbb9tl112vePTxx2VDe/vtY5+eObNWrbXvvPOen9PcsjqvUs1jaA17v5iXR94Dma6TmmIFEj9yBZ9btJS57SCZGru9
Eebqmeh7FPNxwR+qY+RVNtcN4Rpss8eYMWPkNxgwYMCbspcf00ye/A4djpafvbmsrs+rtV/r1jfcMOzf/97+ohEjbvm8T/io3bqM8cWnyFr2yiuvlB3Vpptu
GnoC7O/f304j4lAs4iCsphVZVKuWLL9lrS3rRVkcqh4Yr78uL5EsRZrvvfef//xz1z33TpkyLXzyYQUF+h4qd6mFhDoKvkMS6ypCPh+ZVXXNn8tvvvlmeetl
mJWlkmyIZBT/PU7EXBhes+Q+0cS6M4GTSxNcvcqqtddZR34U2d7sLB+K/FpDhgy9RZYdMhHIov61Ll27yiAjM0yfPn2vuupqGcn3GHfnnfKGHX30cd//9NNv
v/0xduyEieFrFCtWxhfGKNsb2YXISy7bo9BpqHX4uZo/hqxWLRnpYirPhQJ07WJiW20lo4nsHWT3om5qvvlm3Pjx8nTI87pevXpTpk578aVXHMdm/qMxX5Sy
PCPy0KeoiXriiSdGtLKwIqRkzFWtWs4+55577pGliExQ8u/Ltln2n7/FiXhcfGkFocBueXmSjm+D4bZmq163nqw86stnIr/WDTcMuVceZPkJnnvuufkXX3KJ
/BHZC/fu3Ud2bfIutpn+0EPt2rc/44yu3/3446qrrj5mzPjHgxf7gR1lIXtFBzY+/8ILsgTp37+/bLDbt28fFahlbunOlW3tbbeNatrUdTTqq2TuO+I0lYVl
+kqoYu0+S/QOD62qwGrnOip/ry17QpnEZDuX5dokuE3xvtPcFypfpbwk8hfLrjXyCNi/+bOOgE0bTHl+D5Of6wKZEeRvka37WvfeO1G+dXlYL774klnPP799
o0YXL/jyy4MPOUSG/q+/+65p0z1Hjx7zzXuOM8RAR958eerY4z7/gZ9zSfploCTH1/Jb6wVBXXmF5XOVJcdLL72kCwzen3AA7D789Y56rbrN4Rp2rkJ2Vqd6
ffs3Sn4UWWTIJ/mSfCryW8nH2uSCCy6U1a7sXE+VYXnixEnTpz8gr5KsxeTRnrNHs70+X7jwu+9+uHLAgOv+M3j33Zu1fCuOc2Hp289YJ7q+zWRsKXH/yW2u
NoIsX+SpkyGi9hZbbPHvf2+nggz0JetzY8eOmzjQKRDsZx3Xm89/SL7/x3D1tzwhv8X8LWUe6NVB1kYyRt15512T11pr7bozt1elQJt+8slniy67vN81O7se
Gt/DYp/zyiorXTkH9xammjVTmjWorPdlxL9Ur2/l358yZcqLL70UUezQ8ax4Hd5Hevmvdv1DE2aSWHEjUBDAFMvVoYRPy6civ1Pjxk3a9O7TR/59Wb33lo2i
/JFXX50tD9suu+z62pw5i2Rx++0PP6yySs3rBg++8867W7bc77g347iePN+j925g96y2z/KNxMQaBvdt+R2a3prJgFdN5mtZ+p5zzjkDZAKQH2DMmLGPZ62Q
aA4xVYXEITfr2Dx1H3Ov/BLfbyEP8jVHyb8nC8YJE+58UvZxDZ/ZrtEOrVod8PHHn/7e97IrRu6UWPo3t9J+R353eRxkgSvPSGIp3EBr5lyeUAPZ1jVu2nT3
wx55RFY/o0d/I6+KWro+ov6Vt97/5hHHiVDhlVYvrfVSrP2vf13Us+c9994ry5XwztjbEOd2Ir5i78mLTpF/h+z7dPk9tttue/kKZBCd8eSTs2Y9Lwt/WdYM
GDjo1lGjx46bEFN+eZ7+KP3PmPucJu7+y3+LFRjv5HteUeVR1pJFnywVZL355FNP3TZqlHzzMiY11U0Cv3GKC7S1HmTro/1v8jVOaG7Xn2wNNZWvJc9Lw933
2EN+qCuvuuo/8gTIbyYLomduv+OOu+++W/UxbLzjTvu22v+ggw+5pHeffv2vGn7TyNHOEIvfvL/bGvhkLS1T38xnn5U16Go1a8bd09dZr548ojJfzZ8fUVFb
f636ffAPFzKbuDLxg0J3cd5Hb2+q5bOVR1H25mee2eWKK/rJzyEjpgx68jXu1rRp+/aHJd7jhVh/v3WIpL5B+bgSozf8GxSzG9VHRrVqrVlHnir5ofpfeeUo
GS/k55BV7bzRt98u36PsALu12GffffZrddzxJ1x8ae+hw4bfOHzEZFc4/cBC3YRr7bj4G5ziGqgEmlH4Jq0RMlDIYvvZZ5+T10UGpG3//W/ZnB7VoYPsVmQA
kU9DPvhMvbd89913+drlFpoipOp54K8/lZvyzLAig8PH8jTIM928+d77y3gvA47sIS82w41sC+ss/OrrP1Xu9Mo777Lrns2atzu0fYf+mduuXeXPgLC+jkFp
AhX+Y6849XdghhzZ6DwpQ54MXhtvvMlWul/p+fKoHKsSeFu2lAf/51QJDVbOgv5CJpikA/UJq+FC9rTf/rK7bNCv7yZjxvGrvv/hR58t+OLX//3+T6MdmuzW
JlV3OhmABugC0zfeGnBbWKGYei6vTv+A8mNNkgFC3nRZfex6Zhf5Jw49tIts4VaS52OK3u099nSN0X0K9aSdRUesdMH+U6dPr7fhhge3a/floq8efvSxqKr8
ucOwGjVWPeusc26/PR+5fF504LJ3WRrTcfBSZ6Zkb3fepP61hg4fPv7OOydNmvL8Sy+tvuaa6667XqdTTtl7n31at27TqEmT9z748NNPPx9x8833Trpv2vQH
nrOFgjIj+04E6ubpmM3Z0UJNEvz17OZ/+umXX37122+Lq9euU2fDDTc+8cSTO0+cPHn69IeGDL3xFhm0rrjiyu0bNd71s8+/+Orrb//+p/rK0eE5ga2yFaLv
Yq+c80vmkRPuvnvy5KlPPTXzxfc+VB+YKl53/oWXXtr32GNPadPm4L+nTntgtplRVtx1TiBDLlABNBz8HXNqc6LDSXE6ZZVQNbS49LiMJaiCmXL5IGL1wJvn
+LLLwps8a5Wtvty4xl2udkl2LJW1U7rZdMcxk0F+zzN/vn3Z493s/FxIM/ot9QmqI6A0eIRaWza+2223Xe7MT8fBmQPhtm179Zo/P9Am2YtF8ToURHUkcDcn
CHYnsIp27rz//ioO+aRevZ6YIeOBOZUzsTPmRnDDDfdvPWmSzvCwgswKzc0K0d7eYGKLHlB81eOsgpkyknzyiZqOF6+77tHHyOOsbkfli/UPkWYg79dv8pT1
1juwzYLPQwcxpu2SORQwo8IIp5HRbvYHY9/mD8IePXXqMzNffvmVz7/YZlv5RPv2Ve0RTm/b9rffqlWrng8rzx076mS8Rd+0O6zfVZts/v1PXsMZdzCvio2K
KoCekO3sirbdaqudd9trr72POeaW28aOnfDf/86e+/bb7z319Jln9ehx/jbb7tlsn31bHZZGKTOY02UzR2Ypp+wjXVR76WOPTepcmsHxGXVMK11PtFgnpZFh
junqSvUqZLec409Kjg0yC6V3BXONEjN+QinIvuTiwFFimkP5wMHuED3dhCuW2Umbvh2NL4YsriBVbitjdW+THYssP997771v4kVdI3/vJV96U9t/kyJCA9Gf
+cCZxebKfNNNN224uy1YVXAvX8eTQGR5fA/YVlY5lQMOONBky8ln8P7778e0gtrMGbNmH4hZAaANE6M3Q83mttOT6u7qYKeluviXH02eVnU+Gr5YtG6SfWN1
rYhQVkcvCX8sa24+Xk8+aPnY5FmTJ0enCn7waDS7O9/jvrpt+dxTX6NSXaZsZpSotC4ztb9ofhR58H7VWYxry6B+/B3qXOkeefMGR3ayEbmhwNe2Jqnnuz8R
9lJ7ayT7VnmBVlVXj7Wb7bVXq1b7v/3OO/M//jh7n3Lvrs57/fNtHJ0C3TntXYdeSZg0zhkznpwlP9THH38iz+P26oDh4ktkQjpJ3hJ52mXBufiu/FgQ2dzR
Gx/ui66O7ajmG6jp+8FHHy1Y8OU+rVoddNAhF/bq1afP5f9aZ931N9jo0wWfy+4r+m4jKX7RkfqUJkfJVTlrvfXX32STzXfYYcemBx588GGHHTl8+MjRn33x
xTfffPfSS6/Mu3/a9EceefzU0zp322CjjetvseUuuzZtrmaCgWbjccYZZ52Vj03u3VsVmr0qn/R8yin5Ihrndj/fetzkyeptJaEcftRR1tpAZvQTrCtimebO
UU/xBapR4lv5XOz+/c2L89xzL7ygVrZz81GmJ51UmDDuGGeFFct3PskXBNKu3aE6/cVXuvGYY47z3wqqa8Hb9TGNyi9/2Ky0X3zxlVfzc446E7tv8rTcL3J4
hw6FHcCOu1iFYmXc3ssXjyBjcJs2dkxKu3aHBYbCRo1VTO6u8qEcd0L+ZGbChHxYS/v2MgYcdYzJSWradM9m+WvAzxbYzYNl6vreP+b+e7tGOwTLQe9mR7DO
//hTdTe3UP07h+Vi57dvsmN+ttmvlZo52ubrsC/6qnBmvfhP6wmVJXgN39XTO++898GH9v3lp599bkX5yXZQlZpY/LeaKrZ91dRAmDNnroqGM0HGulynnoP1
rKs+XjMpNgsGEO9n8m+9YNtAEO3X33hxz6ZXwm46ZCt1xcps3WPT9ZV1iOgte19Sn9kERXUImFpR04oxPbUHMnswxkPxHk7pkQDH1O8/OHzet4t3tMRI3QhD
HxFa7S5ej8kNc0ew+9/WYOfTxIjkcCKXvioKJz9FB/P/ldwMLiIRODaYf99oEQmX/uRKu/Jgm/hmUKGgw0IDVFP7UUXuh6NbrIM4/5FrVGhC4FDFCm6xDljs
BBx5I+UJlCdIvrlt85kEwcofIcHFYqFygb/rkFozJlYYDFwW9Ounr3aukg9BfgsZTnM/naza1w/syAO77E4nRxbUjjk0dRbq72IXkOjWTX5mnVgxUoYiFeNQ
rZp8oTItytSRnD1dO6r6pUqgtorhhfvJBZvKBToA51rCbGZ+FHlc28rnIr+VTCnT5V2Sl0Be3C+tK4jAoaE6FrTGkOiWzFHNmf1tl1+3A5nljTfZJ/KDn9Sp
k3zGMtrKQl4ew346InC33ZpmTjL9zBpk/ENM4FY66lrZ3sPrY2kZcmSAUNkxJk9GHt7+MvbKbybT5MPDdTRymzYHHW7GmLiiAr7RJkVp49XdHOeN9Rs02GnX
Xffcs/mRRx898tZbx4wZ//1PP706Z85bb73zxJNPndG167ndz9tq621237NZy332+z9rVx5X0/e1MzVLaDSWSEglSdJEqZQGU6UZSQOJZkNKpFDGKE0yVmhC
SnNIiWhUIglJKYWSkHftc+5wzu3eyvf97X/ez/v75t5z99l7redZw7NYRgqHPYONEPQbRhiN6YXc7urq6el9+PCR43ijUXt7Z4+yqqqmpra4+Mw5nDw8/OMn
ZmfnPdjp5u6ze++xkONhw8hQXxlGAvt/LHf+D9rn/6aF/j8AkoMAxcHQ4kDA+E/zogalwLkDV96AlU9u7KQNgGIIgxSxynIQMhuYKurTQfvEGHvoXyGI85ZS
ffV+iL43xobwf2l+Y9byhne7jYBbLkBtdmOYXExuMiaF9RA4WUFtctCHy2k7nGALc+kFLOxCKkJhDLGcIWR7CfOPAFxcQZEWeLGPYKPfvoWfITOoAqY7k8HJ
3pTokq8v0t2CM/FomCkDpqF/GjagGiBmEXRSXhYgAgYA4Dn37IFNCsMaBOEF/4JN19WVlJSUHVRbZUBvPPL0uCgKatySlJwtixoNUUESacQZ60VmBHQ+QD78
g0zMo/lvzC/Xv3r17j1qcEStjiKwWXZgj1LT4K2fA2Tnu3/u3Hnyg/StYtCfXGGMnC/udVG+Hg78X9Q7CY/6FGDqedZCP0OOWxsI55lq8DDT1REUEZkqJiOz
YDHq4FwbFhYe3fThQ2t7cUlpeUrarYyszXb220QnTxGXUFi0WGUIJSmyIBmWb6M3Qzk6Ou9EvaGKikvURo1m5922fYc7ycbl379PgEiAirCZgvSSWzBDr1NI
My3S06nDvrKy8xiHfD3HCvMIPgccxs2b5AEpt26lk+bnwbl5hJlEolYjOMUE5CiSUDw6j1AQDI9UX08AmQAtxcTIQvizZkkRE8mlpWVlNCpZ9YKk3A74FQlx
ThcnZ2USE0neCBzNLcZEyQ9kKf8QK6UuXrp0Ff3g6wildRKnH4qJz5xJOFVwdEaOJIU64UhwE+A44G1hYVHqT5wyndxyA1+LbPEoMj+KiyMVzCGJS1IxEzCU
IJTiCiGNhTt/PgpFHC8ii+ZH8AnwLX/+EMVpUbkXyYXDvqSSw3W0UaXfv/f0MiqSYSHNBAKDgoc6FEjU9UUPFzqglx9FttQJmvHoQf1RqdhhFLGUJxVqBQYF
k6rjIyKjCKQRVtzFy6SyK589e2lVU/4B5LrGM2FIa+d8FKlQYsFCBZKe0uIlyirE4RFocoQRuobrSfoe0vNlUU2FAmLkuqh4Q5Kg/4AFm+n+x51AUnFuimgW
cWQdNmcOz14Rhuvi+VTMb+EPRk+90R0zpSeJmObEfCuWqSBUfmBDq7DoJJYxJRmygaM2mA1jZ8oMGIbT0vuGaXxxCqWd/N9H7w0rB8gyIcg4WYPJgA2ma+Yw
1qxBF11PBk80Uit3hpyczmIuL1WomDBOTpE+WxKbv4wNbtqzJyaGLGtCKaTEDBnFCKMZJ0NHDzPJIyDpAokMY6Ty8wEJ0M8SBwd+VNC5iIkhjLal11VWERRz
a+uamtoGWUxz3sSEN0Mt17dvYI6VlJydDx06hH8pHgTAuwHq6t69c94WG8tcjxNN5KRd2H37hq14PlDLnF51QMsvguWqrESanmLbty9RBndOy5+DMaRia/1V
VdWcXJcuE/q0CQv9ES2Nbmg0FGceQJ+J0NWCTJ5tbQF+Xr5c8wK2Uk2NmwcOOA/vlasAJYhCNNjYD1iHgvjGL9d6/SYplTogK4UZJ8PpWF4h6zLToWctE0LM
WEyosrKu7pWIiK7+pk12qWl7fQFl7d8vLCont7ClpaV1xMhRyDDL0dLv48bj0SmkAEi+mlJS83oGrh/DXL3/sn4OtQYfbTOUXuV/mzj8D9OGmQpw0IrXhjXV
g1XEiZkQxrDW+H9dE4a5Jv7TEmC9BFkvoX9YwkzXoINyBwRsp5AcMGGiLWtHyeAGsRoaWAPyEqSchA5hAhKgpnXr1g1SzDagNo1GjynUGCzyCWZr0JYVQo0G
qTQcLwaPi4sbRpCLIYSFWziwZ1kD+Cm5A7aJ2FeKZDF6hrQddAtAuN7Y9YRLA/YWfu6DQdcQhf708ltagKq6unpwlagGhpbeRlzACH4UaseEmwcmFt6iVyKz
+B+JXhHGZ2LNQSwfnolqNCmsgB5aCxMJAAAN73uIgkfmRY300AupAh6FXgCse3uzLD8ippQImndYFRKaVRAMvx1+BLzOCXAP4PsB6q1gahwo95+C/ekXFe7X
0FXdGHSkDVinzzheqKCmpg47DnsHbwpOEjwanP1BkSWTRQWZC6mTkwljbhUXKykB+lg5yCJr6NAnXaMkI+pMAo4HDwXvtQlMGjwNHHOh96jRuB8uZipNZIcs
p808HGK9cSOrMT3MZvMwKjx4ee3++OkTG9uoSVOnKigsvpOR8exZxeGg4NgLFwef18V8tMuARY3/45MTByvTI1XrEUE1rPv3i0o7sPZqZWXVdYePHAG27eKy
M2i9mRnAVC4u3hm5+QUval/WvXz1DU/3oCwPfsyEhERFkUDTDLI8FXFqCt6ePppUkAg+UhB5lMlIYfAMha0rKivjG+vouB3NeA4IpLYJTJtGTSobGq0hZTRh
/51JEevvP36QeCO4+vGkSDMgWy2EUC1QwbAnNSRw4AB+svT1jYxQJtWR4vsnCArSRqM0NpGwG1jU34SO0dbWto4OklQN4BZOUvoQ6Ek1+svP6FJOxfNRpmYW
Fjix+Pq1uwfVdI6j6n319dHKhE+dIaVX0NBYQuUDfHhlJVkEDb6E1JcWcPDgYaywC+3K+EaKckLzR2oTdssn5AxGUo9efALtdMUnkjMaBYUPSG1lvn7+5LD5
ufDzZD2BiPNRyDbfwqQxsJHcKNl9GFNKQVmRAhSXq0V2HTfmKM+JZzc/0XEhrm8wCmvyo9OhYAIBxbknockfz3pgIbdnqYWFpfHxmZmFkZGX7/x/Ae1QoHb4
eJdJQccI1mvkf1n/pgLPooiSoqrJCk4PJsTOvBaZjH4JEFbo/7eE/9sS+Ycl+g9r0qBr8hBryjAWExX6IQNeLKJYM5ji8CFUisk6xHjJ5EBvTSoVMiBIjxkb
48NMmAzdY6nxR+4RZBiThzyvm5vb2cHWoPo4WKaPNCkD1Q5du3ZtqLzxwCQxXhKdkZGRz0QLhlg69nEILZihLRCZQbPSgtm7F359SQnzPjkW6bVS8miuMkaP
hnpIhtRFH1AhhzvNtra277hOItI6HJB9J9dPEkoW72ZkUEeEslpMCwdJbYDEqp7y8orKSvAWYArgtMIZg2/3pSrSDKOflUWZFWlUIx5j9/DwGHI+rR9DYzme
oziIeuPhueAnwQsXhrsED4F0SQezNFMwm0C4+HPnzSM1abJeCuQYMC1vQa/uRmupigqQdHhkeEOwwfAc8HbhDMKRhueGG7SI+VJkvUjfQOr/Qe0/wP2HMSuH
Ph8HB/JYHZCpqZnNAeyh4PW3gHmFx4AbMgU1YY8aFR0dk06TPGQ955Qe6LSzt2fVmEYYvLSDxSJ1q2Dtax5eXvv2+WVmZ3/+8oWdnWutiYmYhMQSZRVxiZlZ
ublV1S+OHAs5Fnr8ytV41lU8QxThMAtDJKel3b17L5/5KiAuhnw9RqyLi0vLv/X0jB3Lr6GhaY7rM7m7e4VYWFnD/xk3brzUg6JHrxsaAT3/JApgcvPw8RHO
LcpSTifrDM2aJUWqI+kHEsGg/chFCnShXCxygGL/NkRyGKvzn1fX8Nf/YjrS/2AAUvcwY9OsZzTQAsokn9XPeoQRI6qliOeyDz2emetf6gqZdzWzKm+hc1Rm
UV1aLBYDqsLY+UUobOlSpjq45KWqStLFpVVAkRoZ8XIngEksepYJNYpY25CFhZWV/WCDbgeI3KGELZLkoWqMJQ6hoTZASY2kd8VEiRw8PMsbRFBPw84krp2m
QpVOY1g5DKEKelUd1laIBAIw8ggP0gAnYcaAqbiDxVEYqieJZY4JOMm+fvv2bRbPQ3gWbH5E4f2HD5/Cz+TigvdsEowGh4JdP8IiX8bQMU6YFWBlY2NDHdPn
7gPPnANnxXSowzzwZJOYF/kQA9mCEzvIeCoasscg/XwZRXjMXW6wU3lgh3h56+rqvsL21710c3cPGWqACXk4CQo0ysktwE86Oucr3d09QpGcHRyd7kHmO+mQ
ZjsxX2TKYWBsbGKygUnklnmkdquT66mwsOtJb9409SJlPd0JEwSlf/7+PVEICeFs3mK/F0Vgzw3Rd8A4XS86Ojou7jItQXk7q7m55S+S6zMwMN4KMPYZwbzD
bcDmDRPUb/v72ej5xQmIJQuTEtJdXd+Qsf6JcmHcJEluFXV1AhYBtOHmRsomg4k4RshBwUeLiNAqB2TlGXoMNm1BUem9BA+A1feQrCN8hjApWQPvTA9FzjeS
u/I+f0FxB3ZU/7KEWF508FBQEKE8DYDb+vWMgu0uhCJINGRkI216idduUhc4HC0d9EfWBP+PTSsm+RRwGGNJFg+16qG/7aLLi2JasM1YrRZKcjwmP8HGjXS/
iTbm1y9SuAOFOQkoGqDtEmVKT4yR0eq1jAMu2pE3HE1QhIJnqq0jFiWgh/tKqgcA+34MBb4uMbRSlaK8ShP22ogTElpaP7e3ENXsPnd8IUeKwP0SS5UL7j+k
z8V51UCWz2148xbBih90uoKmJwceJvfgRMdcIIlwxcReuIhYXCZpMJCnlzcqX8ACnqeQEyP4rWPIwBJrQ+lDwPDJF2+wnB5h9g3KoOBN3L70Fjm8sS0D6/Sg
K6Ph9cGkykHkDQiTw/DMFHb06V0+eD8uFk7AGKSHiamDg6uBgc1WDY2V5klJeXmP4uISwsNTmUIMCrxglRFmzOaQgzt0NidOrTCaOYs8eo9+GTSp4snaOsbG
w1Mk+W/KJMNQHvlPaiL/bzUrYi6OmmBwGrgGG6VLUoMncbedO2mjAj3wUYHYuOiDB4czG5CpKgiWdyblmc+EhcG1wV8sbt8oL1Rn9Wo3tzomU/Pwm0HrYGxr
Gzt2GOPHmMpV4L6bpAmFtTAt1tCAI0JAGvwUBU7BadM1ltXXMxGqw+t6qJore/YeCoyPLxi4BisRJ7RKYIaO2CRR8vhxRUVlfT040vj45cthKwn9fN57KPf2
cFBCoqZWw5uB4yMRzEDwgRapNDH19mGqTnl6kBVGblskBBgjIiORgPQNeHCf3RMmwknW0bmZBJ6FoBpJbSu5U3D/XfM+P5HJnz5Ty+YGVMjRUnzZxY9b21mN
dR1kaCvHgEVxjePGgTMXEwMP3d5+8HB5eVVW1vQZ27a5SMzs/Kqiqr7F3n6rM11bfxIOY83Nra1Jlw4u3FZkIw/SAsqz51IHx1tZ7dxJlO1xd/ca/ljFIcYs
Dn9wENM16FTG4YjEDiYZO9yBjqw0YQdWJX4hRhAIkYDhafaTeT0jjx9sAg7D/JPRo8EO/EueZUCWhJ7vwJ0deDgwREyKB/59yf+HtXDopTD0WjTEUhzOWjzo
IuptDFwDp/RQYxGkDiyNQUby0gWVGPE9Po2B1WSjAd3gDM0nqwE0DEczkhxZx+otnJB604BQPynOX0Zo2C3HVJ7gILNO+g3M2jH2HMNhhF83TJkIpioOBNUF
3KaDNUdTFx4/BiM27CYheuAMu3dgx8fBj1nATHqQgMOJAoOxsQkJCbBfLIznAFPI2GVMmcQHu4bmUaWlrRp0MZ9CxCpQvxYv5YMPBtcxWLc/Y6N/FL3PPxZJ
RMFzPYFLDJ8Cb9R+sGHpoxnnRwIsh7s95PQkQxpVhUXWKgRMC5yo7NkzsGpwWuG9D562ZZbFJSVqyR0FsyQlAYWBXYDvd2S+yNiWDGOx/AOSiALaHQVHCH4C
vFXF8vIK+OaDhw6VU2IIDCFLcuiS1q+pb2i43dX1MJPFEIxkNnkDQ8bh4ZH37uVwcHOvW2d66coVoLjABvMLCgeRz2NdosmqWPNsRERs7MVriYkFBQ+GM1p6
YMnimzfv3jV//v79B5+Hlxd8ioWFdTwgcaCrPT0/NW/cTOrt7XtUXDKRXs5DL2xCQ0SXE7ANkhlqIXl4cOpdjDVySExpyVJKvoRn3Diq4V6+HI0vtyAIB8A9
/viRVLwNTnuELIM8qwIKkumj3qs0nIrDjlzE/YuSkooKavIKpurFrl5Nz063kfwi/CQlYlwYNdSRul1Q6oYUMc3NyytEP4IX7sd6M5wMeAMix3cY7SuqpafU
DcLPVqSm5iPOR5NwHlikT+QGkfx8EnyFjRrr4kJIvgFBc0d/mYu81SrqrefgpCpI17xAF24G7Q2/p3WQp6SRMhuAhv6Syv22ubiQ1XQyMu+RldoPBwWjr6jC
pnmh0DQ20eMaSsOhGtabSZj+L7KwmHFtowozdHV10R22Cn7lEE52o8taehI6MHHSRIiO4G0PWECBJ7O/nz0s7OXLpqCgk9U7BHR1N/78KS2tXVHxefrwU0ND
zfNmvv57h8Mw+haGnLfKcv1T7dcQsHcUjV+xs14smhao15pcrMhQNEXuQyDKqAgJ4QBZargDwwfMCafrO9MKfnENSuZr+f9zaf7z0hr2WjGMpT340hnm0tUd
TgqCUKU8zOGfRKBExUeEiYyDiSUPkDvG6kqxItfhReuYhuhsGOJpKLyKi6YOmN3OKLBLVkzC69n37dsXyOhjX5EaA97QYu5YFwD4RHxQ3JAnm3C0idKqtC5I
agcu4o5wwuEswgYMU5SAaQNEEYM6AaqiqsQKiMA4jhtCh5WeW6aFfbFACoB4MfhtyweWbJA6HwgqJikpKeAHYRuHMMlMzS2xH4RoG//gk17hkWFj4QXB64Rt
+BfJaMZALbEfAh8WuWUL+GZPrOdkEFmYAYIvVOFi9NNRkww812swEgAC4bV7Meu8oo0FwmdA0ukeYBW8y+MfVa1JyhpkorrVwQE1d/j4APIEY/OmsVFaWnri
RAHKUMLBuy1kBorqE2Md8uSYA5oMq6YOpggeaPcgsz9oiyxnizXQBwQEHD1zJuwmnDz4TfDudQBGwleHnT3bRJsha2jIcmosrWHC0sbG199/EPn7gZJsAxd5
UAsunZR2+3Zpadl+/wOikydv2eKwysjodno6G9soAFoArcorqmKZLaZzZ5gucl0AMIOUlFsZWVkVFdXD0cNmNkIZuMGfMWM4pwcGBVVUVm/btiMTH8vMwcG9
Licvj4uLp7bu5UwCAwUAwcFBbGvT0dXXJ201sMu1BKAGl/nnTxJQAWwyklw+oqmljdzPKkaRCwKTxTRgSc0sQBi3E+qJwKD09pIKZQCTTNAgJpjgm1agqK/l
k/++nv6XVTbc9ezf1/PBVznrVTG8VTlwDTkRe0A9DklghclodpZNdwNmaKLs9rBC5Ezj4VRpSzqRRdcCPM6gapUjGAuUEYYGlyPyr5X0/1AwP5V5nTyhKF6c
lb47rSp+Fq6yQMmHzZ/PPFpMCPtSSlmXLF2quYoS/lw3HFlYpsKutLkfdNEERIFxoUh4Qay2mrbbeHEdqq7jFxWVH0o6k1TEgmlmgimFZ0MMHN56x1+/wRbT
kViEsV3ksQpYOcrJkyfhq+EbWFx30ugn7CJV1zQ0f2QD63X7Nli184MG38lRdEyaWllZRUUV/iF6RkTZg8/DCdo6dH5nYAKH4BwGTAEEUgo7j40yZRrwp0Tw
KcXUaKmpaxsZO8JvnTIV3vio6JiY1rbVq9fEDDbaj0AzOemT/cBowxHHQquIH5g7w6MqwbFhZ61RMpToCJMs8jwZmYULFVXU1devN2NW4ExL8hEV0rx3+wUf
u8jFy2uyobPzq+oLcIuSR4+GvNBYrhly3MLSOt5zwBqgxEpumN29f7//iROn6ai99LWVlW3i3HnzvU6fOdtIVu6sriZJ5oHdbKDnnZB8g6QUMasAZ7AckxLB
ehZrSdWPr18PUHaibp/k7LkoULqMUeMKhbKasYnkBGVC1CF3S4fIJPUMDEiSdGfPnTtPqoxfqqZGnVFyOOgoqcEHLNhMFO51IVrtT62fP5MSV3Aal5CuGZy6
SmRYp5IkvgoKHqD4BB8qmbxGCO+i2qMQQi4Sq7AiZZpU1dQ0GHWpaPRyox2pnRwVLWFqcsSNf1pWXk7K0oDRn0bqlIDbewj95TMCpsPkphAi+4qY8AaS1oKQ
iOhbgqTzuw8fW8jAe4G8AmFeYEzMhYuXaLe+/QtZsiYrOxddP04f4iSZffv9yD3mJY9LyTPkwiMi0Xd/IPYcr167zgTDvihMv4M2JhnPFWWgcGc2vfQ0j37Z
8fJnHky1hY4CMYkmSoXJKdK8cHgGDAfQGjEpB4iOgHAoU0kM8GIFYJh9oBcOYSEEK6xwFuNlF4yMTp+Omjdvh/e0aZLOV6+2tX2LiLjo4VFoM3qMktLqT5+m
KhYWvhrHza2qavru3Z/iYkGGShSc2RPiU+T0J/3oK1OLq1XVyGOX6GVLljTpB1tHRwYJTnqZCX3myPPnX7/y8g6jrnYYHY8s+x9JcYABeiF4EyTexIjDm8HT
REz7+4h9fQwgBjfe+EZTwyOKiurMlwZpMQ8DapLjbkiUw5haYoa/BcobsHVyOnZsGFq1TBVn8eAAKRZwMykJLkVeHhzK8vJv38zNY2ILCmbv2wcHOTQU/jEf
n/JSS6sdricNDdebmHh7u3m+ffQICU1Po5JvWbmFPJQm1vHjBRjEqUUR315MzXWpa2jivQW8vPz85P7I2bPnAKXef4Da8LPD1Y2SheAaO5YkP2xiamr+PxmO
cHPIxVTylqm2LUuwSemxIxQckeb8DFKkn8NU/zafXNdFCaoxUxOhjBoh+ssnwHxYTBInr0biekss32VMIX0E1zAw48C09AUP/nNxccGF+cf4MjlkTA8I42Ff
4APgmygyI8ObicxinR5ynWG1wgYuUuHaeaaC+kyK3LFUInnsL1MlC4ZODIYRzLR5wExvwcBDnkwSAwM2BYfxIdNVNHAuLV0eDDtogIBqhnG0mJ4qRJrhSIEN
n0de0gyLMfYni8ekAXEoKKjAEbIGuAzvEw6jqakpYAr4YoClYGzgX2mjWZlA43gARM0/DcDz1+/fcLUARgDt6O7uERZGo9f/TBQU/Pnzt729AbVoMCeHOq80
MhKpJFwmRFdhU1NSSMQT7n4GozryOcQOo6ia9zU1lCKL2EuXUAlLDiGAC5+YnEyq1YSdLyYJKqFMPPrjGzgvnzZNfAa1pzcrCwl+cRKcARyHGzdIXW7dPT0/
SQW0SBwDBT5e5VakpGZaWQHXNjY2UxSf39cnUFAA7iAi4pafgVpt7czPnwMDK728Hlg1DLHeDLEah7feMiyivj+5fHFAzSGpzLC1jRB7ZNHJOGj/IaE8kJTq
7enpYZV3paW8GazgsNTOmKqWCTKd+wDgZOCVIUXJSVFwecB8uMlkvRhYIWM8nDAIG2+7BgoRjEUf4D4wE7r6t1X0D+sR6zW4jCGueT1kXJR5XBNTMSYGHwd0
+g3S8EeVlseSeMO6Nyyc8vC8MvM+U4Z8FTqebGxsXMMR4GMxkYR8NkWoZ1MCd/qDZ4gYGw824ZXPdnZbkNoXHMhT4O7gXMDBBqp65MgRcMjgzbB5yEZGRmDo
4V/DYW1sXLRIEXW32z4CVAquobWt7eu3b79+w8MBrAdqpKfHzs7Bt0Bbd+XM2dLSshERfoQKYkw/uZgo60BTraZEp+FVvyBmW980UnXN6ZoMn0nZTjihj1GI
/tko0jghLi7ScCUgiqRiZjBTnYT0LnxTUxNZHQocFFn0vaioBFNYYuz/IgTd4HM7OsiBMyWlpfRRByj0/eYNKTQFZFKa1MkOyLMI8TV+u/+0/kfjy7eyXnRB
MWLN3kBxASYyA0SlAYpCLyHi5s46V0+JrJEsKLKX+0hrSM2K/aTgLynYiySbAgNDMWHac4Npr5DAZhQOKmNT/20yGzmKTq+4HVhwy1rJiRxGp9fasrOz4wIh
5BKOAYtV8SuW0hukeIPa4Y3HNLDwCrI5LI4h4Sw5OFKqPD1wj+bvH8h8mwmhfsoOx1y4EJ+a+hhMMMId7f3i4uL4rDD4HVhxLwcHv4iIvH44OAoAKllPgo8c
QXMPImFzXXd6+58H8H7sflFpaVlCGlGIx8kZl4qmhYDhFHrSB4GtQ03Q5kR5H/g9jljEEm2uAaHBCs6vhwephvTosWPHqb3wZhss0R+5ETWEYIsckJ/fj4Ko
q8gjmkNCyR2fL2pfUi+PK6oUzM7OJZp21PuKuEcypjk6c8kSYeHp9+/HJaSn50adOOHi4hkQcHTs2O9NHR1ZWdX+/oYO5ubuy75/Lyh4+eRps62t9jS+cfHx
3Tk5ppd1dM7ITBfLzGRPTPxhZqZeM7WkpPzWLWubrVevJpkre0+YKC0snJpW2tnJdXlLcGenqqYm/OHTp5P8k7q74+ISjh5VVPf1DZRfhebAq2voVlcHb7t+
fcUKm5V67//MkFCpSUnV17cLDr4kJQWG94T91lvT/o6fMCn9bsnjioTE1IcHNlhYuk+aPGWq4rfvvONWzZNWU9d59/7H35oXb74eCAg7G+Ph6TtfZmXzx5F5
+bU/Lra2f8sr5B47Me3OPXYJSS8h0ekN1Gl4b3GfjXwGuNqJwmAxdu9De5SKqO4qFKadiskMsM6NVjJd1NznAPDBgEIIRp+x742xtIiASkgghOjO2DlQpgRP
cfNPILT/gXV1daUOcvH0IQidoxGrlBmr8QmJNwmNFljnNTU8tkKHpEqBPh6HIAJCIjRZT9yM+tGE7YJ6Pn36KikqOuNuYmKao6Wl3f6du3YX3rqTxaL2iaH6
iWG4NAVOsywykf1PfTX/oWdmiP6YYbW8UCPAuPVdtcrYmFDJhnVjk6wkWEcnygb7BQQQSrsAceATZeg5nqdPn+PlQaKiU6cS0UovUcvyL0XLEk+Uf/zY1kYv
QEdU+exZUkY1Mioqllows3YdsXRo8xaqzaZrQ+3A2rkx84ZuAyHp/4IsrwFn+v8xNkCS+Rq8I3Tw80Y9cSTuNp9JsIN44ggHCZ0PSrBVXVMTLK2uPlEqY4O5
uRWyxZuomURPT4Aoe/YT4415+fn3EaUqoaoT8vPDNRMUJZJg6tCV37gZefmyoQFVQDSTpnMfP34KxcXOUYPdWEuonhGxTNLaxnYTcsAO1CZz3/0I5xyi8y6s
TqQCs1iyshoaK4HlSku7uvpMny4lITFiBLeQ0DROzlu3svt+jbqTXvK4PD4hNbeAe+yE1Nv31q9nrvvCSmefaa/2gFF1QzRg/2tL9uCN1/8m54dhGTyr6+Oz
dy+1Z+TI0VBSfweKG1FCTDdSUqgZ9s6u74yTyP7g9cDa2np61OzHzFlSDCZRRm48pfJSWJg2sz7/PpHCozh0KXUcvJ8/tVf7+MnTDDPYz0chpIkBzEzMPuDV
FvQ6b4oLMB5krR7WWjPoWruWdWkwY3Uwi8VwvDYMaw1XQMBysMVwQGkHjWAiARvu2EEqIgBW400nGTjPCEbX+Dg9e4umB126RM4yxcdfJzezAWNFEizd5AIR
VVVSLgyMwQqyqqaYmASynHPoJRloEhMVTdAHDUwk5ozR2KtcREYfkFTidrq5k4sdvH32kBun4GchL3MGG4REKJKlS1LiZOgWUUEGozdYo0IAmrnra2m53cPI
yNShbN++goLHGzZEX1m1al14ysOHly7dMDKWUVy+XH+OaUysnt4aBYU3LbNny9brz5mrqrai6V13f3XN6y7J0jLAgm0diuoNb5vl/2065D9OhGSaBxgi4TX4
VMfhzfpOHd7YbnLWjGF6Nnm4I6PI/JMnz2j+/DWmdk+erQhGjNiBAlR0JNUdaWlh9Ig8zfDMGRLXA+gRReX43t7YZC7CRUOKPJsG4CTaOL+JWIkLSTG/+HEp
Ocb4vLyCiqTfvUfRmc8IG7ERyloJ/S54mwtmoDDjg5mFYahzMch0DZExJp6vxERiVhL1nhHj4nDRu0lNiEAmGdEGSf7w/v2HxJA4ulTZ2U+f1iQnJ1VViYiI
P3p0fcoU8OTjxl3s7gGm1vLpsP+BM2HR7u4KM2Ztd/UUFFGLpGbJYihFyfBzsS48QL6LlVHxrQuqguRCkO8lShbqXXJnXMxDNwPqo+gB8EGKwvfuPURbqPru
yJGQUKZaJMcZhnMzphSxlCGVFMVdHkssewAARsGQc+bOJxQPaGpq6ehQJZSsbQmMjRAq/PHj5y/SBU9Ju0UNmT9+gqyvGL1WUwKxAqxjTmXv3rB32dk17gYG
9pJ//4qoCAjK7F9vtsNnWFXyhCne1Enevr6s53jTaxyPEKcwhZw48V9ysYMlZZllaJlKGg8xH51JOT41hUsc/4d1KV5LxO94U1NzMyFkLigoJCpKwvcA6OXx
7dy7d78fIeuNgi8GJHgIiNAez4evXGlgwNC+2kLsz0N2bwTVVqenk4bupmdkkgvIAW9jUlZYgoxhPN4cutaiOl7K4u9/6lTktsHXdpbLhflirfG6k7h2MV/k
gbGenrt3EyOvcOYCBhkKNlD18QhdOguxGpQkxTxEBKVoLSs3t6KysqqW1KLIycmDEM0MCm5cb2aGgnG7iDISS1VU1NF/M8ELjGbMkJREVbTqxLr1mhcvXiJ0
3kV9kNDjqAognpTqv4YNFcgrwMg4lmjArj9dwx0rBZ+E0URn50OhoYWF9Vu3+h86tGbNNmtrbyen0aOnaWpaiohOmqzQ2cUtPtPC2qPv90TW9eZMGv9HMS2l
pW4H3R8K/Zvi+9Cy78PVeh9U0n0aU0l3ijmUmD2bzM6lpWWp8WJnZ6oZiIyKIcEcADIZlFkLI8aMoQl+P6sYkCTCocCzZxWV9O6R7YzjJgKp81yWqtC0SZaq
Mmg9rDelTq90c6e2RYNjJNUPILM/i0NEROw/i+cOS0N3SNHcIfuaB6YsCSVFYNL+/iUJ7aHxIDxDreGXJA6nBJFR15aWEiV0FYuiozedIA4DNlNLy8yMIFkK
AM6KNH0b0MNJdLXjiTXVL+sbGr6SpYm6f5BKMZGAK/rbehI5S7h+g1yuWVj4kEwqLa1skLX0JP20CQKC5P7QedLzyeEpYP0oNoC5H4JKjQFhVDaOiOmVTZSx
lhjA7+8fN064q+sn9xFZ2U2b9goI6Gxsb2dX3ublpbXCmoentuv9+z+PJxivbmsb/aXzyKXi4qa97EiErRc+JdPT6/ipt/v87t4rv5rQ2Lf/QETlfxr39w+D
/eiZ8iGmmrBIe6ExAmjOD96qzsPzvxh/N9yhduRZILTEPMnAgsVEguESMwld4NraOnp6pECXja3tZmp89swZRCpvEgoWAN+8e0faeRRAotaAPHqE/uYtaUxb
UmrqQ0alTWpAbNMmTG6TNJFPZNIkUhhUVm7BQmr0c6EClp/CIsT0KNAaei4YjxA7Y7V0GCzDxN5GjRIUnMo/pLbYICJiDDNO6e2M9GIi0kil7u5eYlgebLkK
sSEOlQCQpjVfiLtEkj7g4uYltA1inf3t7YsWOTgc4OPj3bdPT8/OxGSUiQl4clnZj2+b3n/4cy8rLCAwJ/+FpXXMwMGqdWjexIcW1DTGg2jHFQRCNJCtHI8A
uv/LViZ97Szjn8SwJil6SVqkoCUBC2LKugSuBOcsLGxAYGNgTePNJEIfNz1qkZpKkTbJzsmnZLGAExFi7vPmScvKUtiet89eOk9HXvLxY5oWrzCJKUREYv0G
qPLsw0d2DtLYZR5s3gEW/bOzS3V3L7i+aNEBq48fFdz+/FmZrqZxhCXyHWymAQXrujFbZDpLqCUASnXwIKF/F3Dj1av3Bl1ZQ6/s7GHWLjNUMZOc0DDGI1B1
A7CZCEy6hzB4XFdHunJw177hIQEUo6TLtKHeBg0NEsIHMB1CkbRxdXen94OiJANFf4c4OoGaLn31mhQnSSTUU2IAp+dHL3ZmKBrQeOkTBaVOoQfo7XGT5OGR
mVl46FBGRsU/im+s+DfhDZaq3kMIaVB15vBYEy13YmZGa0WwsyMVCwLTYlZ3PZCvE8k3nWujAe+xqMj5ClzsmynoMj6i9lYsWIA+35fo/ZDKA2ZnKD77V/9f
pKOnTwpmJiPhob6+39Rasq0O6H+8Te7g9w9AkcSn2Eg3ZHUvoHLRVno9KAaMv2E9MlpaJzU1T9y4oa19evHigJMne3tXTJ7soK7Ox2de8lhIV99odVRF9fQ/
g0rPMbIphrli5M5EGiQbL0CTL1BQZPrShrGGLy3HXKuNMBJm6NQLIZOybv36DRtIiQvwHhspgzztnZzIZVBA0fF85sKFixdTb/7TsgG9a1Px/RwxYvQYajmY
g6MzOax8Jz2DUgvmuN2F5nSVVQJIuY7Aw8FYJBEFbK6i6CfuZW7Q+QoF0ZiO0dNb4yq0cuWm6n9cNSzXC9arlvmqq2NWtvFycBW210PVK7aRYAtJ350L03fn
mzGsJTHoGl5inZZaZ8ydk9LkYBjkUDnEIpIcp6qa2jJkrszo7gq5oYIC0gAU9HtI6hUACfE2R8K0DyBkx4/XkPXZ6l6R5PuA0mmiCFEIiRV3/+glCvuhhJcW
mUXyj5+I+JcVZt8ILQz0yms8orqX1J2JGg2xYMLbt5KSMlVVr8X7+mRkdCor28ViQkOlpDxUVWskHj0SSNLaurXs2WRx8aDqGzd6bZW+fiso5Hv2PKZtg/lV
j4lnzkXGtNTWv5HevCU5/b+I+LJQ8h2k3Xsgkh5UE4TY+Y2dRSqt6OsjjXcEVkUlMVOmLBzW+ieF2aFUZBnEYpVJyrDoICKXrkMysWBE0djVrY6kYvNnFRWk
gBdiZFQbhoRa2EaMItZzRkVfuPCR3I7c2k610atXI1cWQ9KwZufkMiIZavDqdOF7pM/ugskh0lsWl9EDoBRtfwySY34csyNfvy5erC7Pw6OubraABewbuAYH
ggMBIN7fRqr0B0RItJBgBl8Rw+2AzxIIEWIEkb1IJvJ1QyNR+Q1R4oKCkpLY2CVLAufOneXt/aZRetQorlGjKyqnhx6/eyX+RvJPWfl8XGcRKS0CigwOQTNt
klEESNA3NJfljPiBks14yJJQKQRGTVqagM/ApxsaEqhMamra7dvMRfX6KalCWnp8AqUqaIG8AgVgnQuPnDp19Pz5AlZWWkyl1QaiQSyOgx0lQlUCeG4bG0Jm
B7CTvz8954AnHWT/YQ0uRU0QyFRQoBYRqKqSNXM0NVdQuwENDTcxKVpFzwmPSWj5KCl5XFpaZmwsI7PY1nb+fJ0TJ+bO9foP4jfMZGzw8n3MSdS+ekXs2njb
1PSBMkr4U3s7MXQOF5QDj1lPnSomRh6+6bSdpFlC6CbF29FQOvY+4qrFSGugChtUjOWLMRvw9OntJ09ulZSkMA1pkQQcsbFi1OpK3rH81GyUrKw8FbaHnY34
twYthmYt4iIIt4JzofRltXZ0dDGpL8OivX//kkJcKK5KfcCFC0kZSDiW+z+PeNPYwj6+oaF39fL6eqn9Q6xhSq8w6K9g3f7EGWEAAEJIOrq4Si4tT4gM8sAU
AXkYKN0FYF4AuQD7YSymnQ908WJShAEpuKJox27Sz0eyD+ghowZgZ+RqRx475uS0a//+w1uuXNm16+g+33N2nZ1HjrzYvefRxmEI8DDX4iHp8WBDSAlBBjjZ
+fl0209IUMIulVdQZZVaWgiMCsMCVDdrZBQxjHWecZHF00iqZ5cwUbPE6zdJv5TyDp8+G4ClMVialxcdfSW8tvbKldxzEhI5OdxnlAYupjLzNBRBFAwAg6dN
qlFbt86UUHsQeDgo6KiKipaWpSVu7vC+JbANvzedXTDSk0JkYGFN2VLHC61kL7KGcIx9SFRY9oWhKZIe2cTyOZMnS/gfOHLnTq6x8QZx8TmnwiKZqHpiXgaD
Q4Z73gqm+H2ljT7BBp8Ialyr99TJYjbgkDzlEE/90DOvnIyjDKlpH/zTFy5UOX/+YllZjYPjziXKy67fvMUwQc6MYZYcpSDPglBSZzOcaTnkik07vIFp6+7d
R4+evnmzq6tPR2fWrPkCAvn5xft8T5yMuJs5cgz3MEoO6bWF+PPR+DTW2mKzbZvHhQvxysrLOTj4XXd6J9xII0/KoZWjnMBCNKev1rktS2we1BSSzV4ALnIS
SE+RYzmriIi4J0+q7e13KCioREVfqakjdAlgBv+ndNHp34rmNKETrBnE+fvswjMcbygDod42ocbvj50+N3VFQzJIK5O+SKHKbDrGzMsvKWHsiaBKv2FBvdp3
a9Y4HwqMFRNX7vrKs3nLXjK5pje+4W12LTuvaPAfoFZoz5uHJRuUC3tObqphOT6eFL8Zw06Q0Z4wgTEzTU1F40lm6cjIO8+etTg5BSgvXXcj+SEHC5FjTvLZ
pics+caJiIizXgO5OVWDDUOgc+bIu7jExd3j4Kiq6qiu3uEarKqmsWyD1+7U26XDT4hRp5OyjRxJ99UYBJ6irW3b2NiXlPRISFjOeK0TQ70ZtZwRz1ffTP4W
YvGAbQhPTT6VBymlVxHEkeNRUXAoP9jb71+40CAq+k5N7Rdqw0lsLGbVr7UdWpPVzUfN5Y7HkMX05a+8dLPxRCX6K4xQpFRs46hbxbJPhKRQMF+GjnAXKCtb
WjIobtHaqnEUfTjhxw/Nk6caNm1OrqoRZ6hCodMv7PaG31v3JV+eCsH37cMc97Ek3Xe3pZhXXpD0sjEdM0IqXEhISYmx4plmZzCTuPlQRcX07dvvqakfTU77
zZLYkMd+TCaUXMyevXLlcMrWGQaTUOCLs7P73r1n9fTevZMTFvb1LfXzNzKOyszOvz+WabqNPJ2YVKIIvqmnh4ODPrwFi9xorquqEo+72MHNY6qlc5KhboFa
pPADyxL3/R77Mn68wbBmjdOMJhZcDAw8d+4xLXuBwbzK93Z2qfLy+89Hfqx6IU7vsMLCcu+7C0/0ylMmg8nIq9oUURuv3nWM96LX0jG0k+4/EBKakiIkRNrc
LfbuZ/+Qh2dFXCuRc6U2fhy4zM3PZOFZL0FxcU3NhARSkUbvT445J5hri6OkhO66dZ6er14P1lEFV0ReXllT08rT834xiZbRF2xXeXlTk6AgNZWXllHymzwW
9/W771KsShBhdw4cOH360SOqS97suPsmNfNwNupmI9tIMM4848ZPmCgoLDpVXEJ6viwKqS9eslRVfZnWCu2V+qvWmm7YtHmLg6OTu9/BwOBjIaGnzoYDOo65
cOnKtYSbKalpd+5m5BXef1D8BMBVRVVNXf2rpvfNLR3dP3+N5uDm4RWaISk1DzyGgpKyiprG8lVmltY+e/0OHA0FVnDufGTUhctX4xNvJKWlZxQ8eFRc8uR5
RU3dy/qGxrcf29q7AEf9/D0KsAwv/wQBkUlTxSTnSssvUVFbrq2rZ2i8znyzvaOTs8sud2/4qX4Bwcfg2WIuxycmpd5KzywsLq1/29re+fU3J994AaFJYvAg
8mpaNpscAPb77PM7EHgs9NSZ8JhriTeT0zOy8+DrqxqbR4zmnigkOnmxxVZXz/0HDh0+GX3pasL15DtZBQ+KHj+vqX3V1NbR9a3vN9uoMRNExGfOnrNQfYWu
/mpTKxv7bTt8/Q+HnA67cjcn/1lFbcP7Hk4+gUmSsvKL1LR0NrnvS0zPLi5/0fipn2Os6DxVTTcfwdNRsRcvJ93Lv19U/KSiqvbl+86e8QKTJCTnzJOVV1BS
09DS1jPeYGmz0c7ByWWnm6dP4KnwW+nZD4tLn34aKzpDaoHC4iWaRuvNLKw2bnXc7ubpvffAwaAjoWei4d3Ew5beuXsv58HjSnglH7p+9P35O4oLXjVs4zRx
+Aq5hYuWqC9boaNnAG94m7dvRNTF67Bvz7795eQTnjR1+pxFS9WWaeoYGK3dGRY3YuxEmQWLNTS1V62xsN64ebsP2pqjJ0+fi7iUfOd5ZV3Th5ZW2JYf8B1j
uMaJTJ4mJjF7znw5efXlWrrwnkzMbR237djp7r3b1z8gMPjE2diLV66l5twvKil9Vv2i/nXj++bW9i9fu3//HTGGZ+x4eAHTJWbNk1dapqWzcq3NFgfn7Tvh
je0PDotMz8wrLi17XvWi7vW7D5/avnT3jxjNzjV23EQh+NKZUnNlFixUXKKhuWKl0er1puZWm7c67vD02bMfHjbk5LkLl67GX09OvZNxLye/qORZZXX92w8f
2zo6v/UIT54qPlNyjvRCRSUVeGQ9A2MTc8tNjttcdsEj+x08AvQ1Mubi5fjrN1NuZWYXFhWXwdtqePuu+dPX3l88fPwCk6bA8ZJepLRUFb00A6M16y03OcM7
2xd8/FTYuci4S9cSbqSkpWdm5RbA2yuHx3/T9KHtS9ePP2zs3LwTRKZMmzFr9tz5iirqhmvWwQu13ey0fYcbPLn/wcMhJ09HXIy/fi/n/qOSZ2+7vvf0sY1k
5+SdMBm9x7nS8CKVli7XXb3OdMPmHR7ee/b5Hw4OOQ43ISo27vI1eKV3c/Luw5kpr37x+n3rt56fv8aMRy9YAk7ZgqU6Bs47d6PLEHz0ODxodNy1lFvpGVl5
BQ+LHz99XvPyVeO7Dy1tX7t//BoxioOLd5yg6GRxqXnzFyxeoqquuXLNejNzq42btzpt27HLe4//ITj+5yKiL1y8Ep96917Jk4oauAXYyej5OZKTZ9I0Mbgw
0rKKS5aqr9DRNzBeu8HKZouLu1dg8PHTYZE3s/ML4USUldfWv3778RM6EL/+juDgGz9RGJ521hzZpWoamjorDYzhW603bnXe7gZnIiAw6GjouegLaRlZj59W
vqh708U2Cs6D4OTp4rPmzpdbor7caodHQlpG5r0HVTWvXjc0t3zu6Ozj5p0tA/9NY5nuSj3Yb3NLO/sdHp5ee339DgcFhx6PupFU8ryi/m3Tu78SC1XUdAwM
jTY4Ou/c5QabGwAmEPY25kJ84q3Me1n5hQ9KnzytqGxo/PSls+sXz9iJAoLoaWdLy8gtVlqipr5ST3/t+g0WVps2O2/fceDUGbA1BWDnPnCJzpg5H3ixutFq
YDCwh46Hr2cJz56jpW9gYmnvsNPL2ycANgU4xLXrN5MzS0qb27/09v9lA14HGyI6WWKWjMIiRbDT2jq6ZhvMN4GN2ObuuR+w37HQE+DdYmITb9wBXvAI9qTx
LVyVrm+9fb+BIXLzCAoJw+7MniMjC4Z+2SpDUytrG0efPeCm4ZacDotNTn1SWd3w/kNze8eXHz///B3BxSMwafIUcYlZAOkWKoAZ19FdCVtibrF5i6PzdrQt
+w8BkYqIjI27dP1mOpCR+w8fgTuorml48/FTW9fPX3+ABfDwam90gjN9LqvmzYePXWCNBCcvsSqp7wGLMwlO4yIwNhtsNjrvC49LTEnLzHpY+vRFY3PLl67e
vumayQWvPnR8v137bYzYHHklZZPdYTGXr6YUP27+0v1jxETRybPmzV+80m67515fsNlglm6k3c7KeVD0pK6NfZzINDEV2z0Hjxw7m5RSUlpd//pjZ0/v3xGc
3PxTJaVllIzXOG9399wbGJSdW1z2/OW7T21fv//6M4pfdLo4mOkVRutNrW3BjvjsOXQ05HR07JW0rIL7T9Ev+PFzlKDckuW6eqvXWm3essMbTk/wiVPhFy8D
mc7JK3lW/uLtu0/fuv+O4RgP3mfOPHkFZU0Do/U2Gx2cXH0OhMddS7iFfuPrN59+CU2XgvOyRHOl/nprO/vtOzy9fY9GZxQ8fl7RMQGsgpqu7aY9+w6HHAdD
kJh661524bPahsbWkaOnTpeUklFSXuPi6uWzP/hoWGT0pZvJd/IKSssrXzd/7uj+0c/GPg6u7Lz5CooqKwzBdLt57A+CAxJx4WL8ndwHRc9bWkeN4eUTmCam
tBYu446dSED31JVrSSnp+YUvu/v5V+isNF69xtRs02Y7MIfunnv2HgwMCgUIAOYw8cbt9LyHRY+elD1/UVsH77ql8+v3vpGj2YGFCQhOk5ytvFQFzOEqQxOz
jVsdHF1cd/ns3uPnfwwubExsQmZWQeF9MIaV1S9fNQDf/dwOqApZGR7+8aKTp0rMk1ZQVFIDT796zVqzDZucnKnXM+J85KUrCddvpt3Kysl7WFbzouVT17fu
X2PFxGeAOZRXwG/sOhMzG9uN9lt3ue8DVnQ8Nu5afAIYw0zalX2NDmf7l66eH39HjOISEJo+S3L2gmWa1Au71csnMvrqjZtJd9Lvgjl8VFJe+arp3ftPbe2A
Sn79Hs3OOY5/vJCw+AwJMIcLFykv1VyhY0C5ys5uHr4HDwUeDTl+9lx4dMzVa8mptzIL7j988rSssur1h+YfvWwjR3NPEBCaOm36zFkyiot19VatXbfe3GKL
/dYdOz28fHz3Hw4+evL8xUu37+TkFTyqa4V32fPj9x/q7RcTnzNv/kJVNXWwh0arN1g4OW/b6eaxd59vwMFjIWHnImKvJVxPu3U789790icNzR/Rvo7hmYpf
+JX6ButNLCy3bHcJjrxUUdXwvrnzJ7oN4yeKSsouWrxs7QaLLehGoEt9ElxXwq07WQBc6t51//rDMXac6DxtIzN0I+AqHwo9czY69mp8Usa9gvslldVwK9p/
/PyLbvbU2XKKSurLdAHBbN7i7OHl6xd4PDwJfFFJ/dt37XArxksDLtLGr7z77r0Bh46Fnom7VYau/GgpzVVr1ll7ep88HX3pSnJGbv4jsMe1YAB62EQmLVyk
oqZlaOxwMDDkeFhs3HXY2vsPS6tfgM/49nvkaJ6xAkJTZskuWLxMUw/gip2XTwBcDLAWCObllla9fNXczyY6ecbMuQqKho5uHnsOHQ4FRBKPmYua2k4eAUmw
vy7eu/0Dgk9FJqXczczDjMa7dkAbHKIATFSN12yw2Oi83QvboXNxl27eupMHV6CusamlCyzH2HFCItNmyy3XtwKz4Y9MRnLqvfySiva/aEd0MGsBO7LvcPDp
iMgrSbfTc/IAUeDG4nf/6LFCYAuXquoYwwFGpmIfANWUtNKn4L+aW9gmz5o9f/ESDXD45piZCDpyMaeolk94zsJFSw1swEvtgb8Pi8ksHQG+CDMPizXWrre0
tnNxDbp0I/fPuBWGtt9/9P36PUFIBADTPPBT8rqrDB337PUFB3DiDBxYQPepabfvZmQ+KAIGUva8vLWjk2cqYLqZs5bt9Ag+cgxsPTilzJw8NMUdkFD9q4bG
pu6e3l+//3Byw92fICAIn7tAfiEcTgubjUiVwNHdE+6+r5//yTBwTpHRsYng1VKfV9V0jQIAx80z29Rih+su8MHggWIvoWFm10t+/gH3Egh/HXPrdjr4WkAw
7z5+am2DO8vBM1ZKGcDWsuVGa4Giw3V1BYDs5R1wKCj4CFCKa4hTFBQiRlFF4RM/evv+9P8F/DJ73nwZWbixGstXaOvorTIAAGMHD+js6eWzZ18AcJvYC3F3
s3JKUPtPZfWL9q5vfGKAtGZLLVqyVAV4kSZ8n6WVtaMz0mX18ARWhHrKT8ZdQSXmN5PvZaEbC6i24c3bdx96f/4Cp80zln/8BEFhEcnZ6Nou0wSfrW9gGHTp
TkZWTh0XohHqK1abbrDac114qhKgTwR5AwDuRsddysx7+fnL1+8jOADVzJglNXexssrGk39GTZNbqNgjuQx4hdfuveHFje+aW/r5ESEwWo/IwI5DR69mZOXm
P62srqvvAMw4ip2Th2/2fF1zK9tNvklFJU/K3vf0jwfSN11+kZIybIPRGgdnF9fA8AsI/uWW1YzmBs41C6Cesqr68hUI9fvsxxA/0KGk1IJHsD31b95+/ANE
aLL4fCATS1eb7jp4+MixiFjYCUDYhc8qql68xHA9BuoRpF8KjGKlpc0mu51wHPYehctzLfFGclrBA0DSbSM4wI9PF1+saua03XUXhtkRYsfget2bPl44VnK2
3nCGzsan3AfmUP7+Y+vnn7+BAQAxnKGkt2aLA/xDv6DzGMzGMDZC2GCyJgoCBZVThReua2phtRmY0h7fkBMJQAXuAsiteNMEn8QGOzRNTknf0Hitib2LH0CZ
a3fvZecVllcBhezu5eSfoaphBteqvKLyi8RisLwbLICWuJ18uGChoa09Ak/RsegDMyurO0dycnEDo5CYpaSmrgHe0+u6sKiC9ipeCyvvIydOnkpq6vn9p19k
LvJSjs4IUx6Kjcsuq6quwfzRaGDNU6ZOk5i5TNPaFc70mWLkd/r5hTA/o2toZGy7cdNWB+RgAPZiLqWlo7S5tz933FxgL7bxSSmXW+qBfPJLg10tA+sJJvIZ
WMcxYoCcDNaud3Bx9TsQdK0QTGGvhrYuwCVAS2D8mlpa5eSVQuLv5Rc2ADDyc3LdBZYKYA2AGrBSYJrAJIHlUVAEKo9QK5Bv152HQ0KPJ1zPygFTUF3z4tVr
oIE/f3GB8ZkjK7dA38DKBm6/f0BMSvrdDPTSKps/t3fAlRjDLjoJ3NiixQBhwYWZos30CAo9fuJC3MVr8ZlZOfdrXtS+bvjSOQ7g6oKFQOn0DbY6HjwbFR2D
bfOTisoqgKhtn7l4JNE2W564nHj9RlFtw7dugJv8QsIiUnPmyspprzIwdNjtdybsbGRUSnoxBjMwjIEQBiIxy9aZW1hu2+7i5n7ocPDxi5cuJyRmZdfB0X6H
XhLfOH5BIWn5hQrwjnfv2et/4GxUUknp08rmjy3tHX/ZsNekpGbsvC0QbsQH4L+TFYHwbnZ09j0YeDY8Jqe2tfMrn4ml9bWbyYXFj1++aurtZ9PWNbyU+7ym
9ju8rLN+gUHgR8GNghN98PjJBIFJ9ttcTMysV+qv3rp9x37/w+AA4Q2C92tr/8bOyScGzMncdtMu990nzoY3NDaDnwMvZwfv8zlAYHibZua2AILhbQLqBYQL
7gickdwqw3VRHZ09jc/K4ZTV1b/63Pn12/ee3r4x7JxAP2dIwl6BI0ADfvT0TcwsLMFKbN4JaM/b9xgK1JwNj4hPvP6g+HEpQL2KD80tbZ/bMXM6cvSYyVOm
AQaCndQ3QoU0phvssKCM605/NKcSINB5sPZx1+6kZwBsfV4BZ+Tlq9efO76AQeIdyz9hosTsOXPnzZddgJnWlWbmFrvcAADtP5mYlAJeKD0DvrIc8at37z+0
tLaNGDkaMBDYkgWLgF7B2QHLZbx6nYkp8EEkduDhB7fpcMily1cTEq8DagNK+LL+9Zu3P379gW+RWyCvrglWH86S7cbN9lsd3Dy8fZCufuiJ02fCws9HXk9O
TbsFp+sB4L3S8rcfPrYA3vsyctQYuNGCwkCCpovPkINbuFgV6OvqNetNzbY6OvkfQJA4KibuIpirhIx7WWD4auteNbz58g1AG5xGTrgO4wRnSs5Wg5+4Qt+K
qS+8+6j0aRncj+pPbR1fOn/9YRsxcgwHp5AwOqgLFiouVlqqqmZgZOzg5HwgAB3VuIxMBH/BwL98/abxS9fXsbNmWyIauM8v4NCpsHPno2+BISx/8Q5xv/4R
o9i5RBHrW7h4iToKGbn5HEJsLyH58Suwf12I500QFJk0e660rPxyFBayQuTOCzziacTrboMxBKdRXgUe+Au8dg5u0SkoQLTBxnmnm5fP8bCUwofFj4HLgMv7
1c8GL1ZQZMHiNXZbnbYFZTyvrKntYOOcLA7vWkV9uRa8rw2Wuzy8d5+4mAiO4mFxbeNXPhT2mSMLrxVchJHNFniffkDu4aVEX0gGBAo4pLLmQwvRD6ovN7Ow
tvUMOoHiOkm5RbVgef6ClxCeNEd6BQri2DrsDgtPaW79/BW2knvslOkoPqMJ+NZmI1gbn6Cjl64lJBe8RLEYwLYjRoGjmDxvAeyQ0Zp1G+EYb9sDF/AcqsRO
vf3k2Ue4gWPAqs9ZorZMa63JzuB8FFYBNPvxE5icEWRnunHL1u37/A4cCjp3/lZmVl4BuMJXnz6DJ+aGrVFejuImtq7eR4DGpBYAzHpS3/Cj7/ffkRMmSevo
bQqPBJ6SVw7OoHsM/P30GarrCb7ydWPThxa2CfPldP0jnlW0enoDLzoNnOj6DWBEJQBa2tpRHI5DWER02nTkmOGsGq1H4YuQ48g3J9x/2Pi192cfcsqCUjKy
coCidHThzm/ajKJs/sdPno64CVt+9/Hz8grEeFp//fk7RkR00nSxBfLI7Lt5IN8MRh+s7ZtGzN7zCQgKAUKaL6NvANbW/0BMBTLznJPEMPu+xmyDOWIou5B9
T8wuxCz7117u2VJzZGQxy24B3BNFuwKQfU9KTrmTju4fZt//9BNdqamZi7uH54mL8SjI8KC2oRPdLMzSL1tubWO7xX6336mbScWjuHhmL1FfhvztqSvXb+YX
Fde+bPw7SVpewTg85sIn5GR5p0ybqayxPOjIiQ9sE0QmKYLFrgUbfScrB2xzS2snOy/fOhNLcKbh5y8A8Qe0ABQHCE4f20iw0vNlFwG12eR/ODjq4uXb6dkV
tS/FZkjBoQIWc7XwweMJYL0PBB05H3URrDfYbbDZYKdV1VeAfd4FfKMBPO0MATDNgJKVlujpI3q8I+AQ2EuwB1fS74IdqG8HXMw/fhbgVVmwjToWAFS3+O73
AwRxLhyQ5q2iR8VPy9409v0SFBadvgC9ZEenHa7+B6LvfukEVou9XwmgCwh06VvbbbEHMLHPF71eYLW3bj8sQiHUdjZ2Dk7s5SqqqKo5uSLaeuzC1QxAvq87
u77+6OXixl7scl1z2PeiR4Bp2/6AURJfpLhUxcDQMYDgqnnH8k0UkNGwsPS8+ehPPzDHvIco/NSN/LGI1Fw5sH3Wtvbe56Jj0zLuPX5S0dLRCQwfud3Lidnw
gqT2BRyC15OSllFWVQOvx9XT23aTw9r1Fi6unkGXr974Dq5TaR6Yh43AvM5fSHs6XXy2ssryda67vPPHbxrDMRZegTI4z6u9fWytr2WeP6l91fAWDhHwl66v
4O5k5RWVli3X0tFd6bDNxct79z7f/ch0Iz4DvKccmAzg0Na2eYuXIvuAjPR+ZGqP3khJA0RZeL/o8ZPnlVXVtfXIUojAsZw1e858WcPVa00RynFwBuZ+F4je
k2fl46fqrEWReyDSO2/lrTJab73R7ug5FJhPSL5zt6PrB4Kbs+crLlFRW6Fv6O17+EjI2ajYZ/VvP7Z/+zl1juyynQj+V71u/jxxyoztuY679vj6B9x/9nMM
DyUcumVn/wgO/olCqiuNwAtZoKDDhUsJaQCW6960oJg2GHS2kfqm7z+29/z83fhZat4CZQDAB0IzHgDireESRNHj2fNlFy7atsPD1/9g4JXryMTn3X+IWXm+
8cJiEpJSDu4xicAHsh98+oKsOuAmzLBrrAL7ZW0PrOdMFJ4Q6cEyIpw8WDbEAFEZG3jgwyHHT4eFR4LNuVn99iNQgW8/f/0dobR0GdjmNTu9kH0Hu4aZ+MKH
j0rLwVm/egNnsmuiKDLxAHcxKw+/DQiBh7f/4SNZj54+B4/3BjzzNPHZwIGUTK3ATrvAzoNDDQjMv19SUV37cpKksSWwARfPyLjEmylpd8ACAxd8/LWfA1iN
COyDtqGpuW0o0JloIJvx1wFQ5rz5gHgSuEGMKsHGwLtZpmWw1sT/8AkAQOADr8TDh9W+Bz7Q0w+bI62gqqHthqWSDgWdPHce/F9ZzZumFkGRafvh/w+PqPs0
Dg6o1BzkUfYcFZg8VVJ6LTD/bdvhYfftB9ZfXPbs+bfufhQbHTsOEOvGnX0jRvFO6FFbAeTf1Cw8vqwBgGbndAB5SkuwW3wg+OiZ85FReQXINr+oq8fM88x5
89Hd9Q29/QDYQM2rUWOQOZ4M5B9dXGAzO1y9fS9fuZp0+8ad3AfxnT9HcnLr+YWfD63IfggXTWiVnX3GifjEAOCbgFObvwBGnSWjoKiqDtct6OT5CxebROTk
HXehiMiRY6fuVVRxcs9w8QLkWtwvJOK03NwSD+TAxQuMuVBV0yGlsVxkkjwvnzCKbklKAQ1QXGyzA0W04UgEH72ZlHw3Ezhy0SNAO3Ujxk8EIiAxC4ixnfN2
z737fOMu3UChq6ycBw+LSp90ff2GXPMYbp6JgsJTNVcYrltvAt4CsNt2l5Onw8BdXLp88076R3D9bCNQgmui3uq1lps22x0OPhUecT427hLQgtS0z/g+a5vs
PQZcIOZy6VOUDXj34SNgre6eaTKArzS0gQZ47j0UGJqTm4f4bXnNC6ABn8aNnyQmPgOYO9CAJcpWNhsdkJn18T+Qeiu78P4DoAOAqetfjRYANiApvWbtOstN
ztvc4y5dwaxszsOi7909/aPH8glpaq2KACqWc//hb3hDQku19FZhkZmYaynpGb0y2rq0yOzzltZpYkoHwSbENAgAEzNz3aW/ztxy85ZtLu5Rt9NbP49WMzGT
kdMVlwDmvXSFjoGHL4qGAeO4//BJGZgNYTHY9wVKyhoOfgfSM55zcPFPEBGfa2a+K/4P+DVB4Wlikob2DlEx6Z2c3I1NfZXVrxret/fMlFRzLypuzCioRDGT
2fPA4exw80BxkZKnJg6Ozi5wkwGZYBGOXm4sqKGBBTPWrgcPn3xLxdBo9Totv1Nw6SPON7dOEZORBzsKNjQQXnvIgxq43q8beMeOmzBRYLr4zFmSc+ZJ23v7
7AGf9uT5SHYBEaASxqvXwsnHEs7bd7hejk+/l5Ob/7kTyEoHmMweeS1AV+Flja/E+sH4ididv3GbvaGzl4JypZCJcwV6fyjoSMgJDNjK2Xv70bAr56QZxmZO
GFIVWmUNh/5iIg1jVjV3TJmpCGASQONooSm65kCy01r6lAUkpefL+N4ueiLWy82P4MSIURMFAZOvs4fTEgV88fad9KxsYNvj+G3Pxic1woUFbPWXTUnP2C8w
/FUHvHztvaFnWvIratGxxs40fD5wtqsZuSfOxodeuBqPe8dIjEEkpdy6DVY8C7jDCMD/iDkAhMKIA+zNelMrIA0AWzHK0NKH0QQ5jB5ortBdqQcEAVAURhDO
hJ2LiIyrqKyurXv54WNr22egCJOnwkmeNVtq8RJlMEHBIeD4ToedK2t8+w4eG6gGnOA5KFm/cJGi6wEsllbzkpd/2oxZklLmFlawI9t37HJz9/LZnZSW/+BR
8eMe4IBs4/gn6OgbwKtfux5IFeDemNg4sDapt9DojZzcj58ACXZ9+z5qDDvhsFjZ2J4Jv5p4MynlFTC75u6eXoydAanTWanne+BQYNC58PNPy57PkcViRn6n
4CWhzC8GfmcogF8Iyn1ei2JCWOLWdtfu+JRCThQIcrmcnsvf0jeytr6hEQvdSKtpu+8NLWtsycivuI4yAA8BWo4cw8ktPGnK9BlYOnGr02UA15nZuQUPerkn
aOiaAx6IiLqe1NT6Wx5O0qnYi/Df4ZxJymj4nTrvtOsg8OMtDl67k9KL++FELddcAT7Yygbef3IKSpz1/Oj90w8nYPWai7WtnTMAnyovVVm2fPexU4XFL6fJ
wduCp6+ZO1JgEjofAMDG8mmbWQNybOljq6htfd7U0rrGzNxp267614C3vnX/+IOSfbB3BoZYjD/s7HOAXC2fWr90SilrADjKLyh8VFz3coLIXFuUfsNyb3xi
kiaWLimFxYCUjoWEnj5z5WrD+x5pOJWueASoEyA49kKBQez3AyQUfPTYyVNnwIrkPyh6RqHqDY1N74EFA2HnnyAgNAmNMZyJvMPiTfaokMLbB9jHAUoIFO0s
IusvEON+9wExdYRBAS2Cs543f+E6QA0bN222B1+yB1VVAMfIygGX/fRZdc/PvyhDoQt+2coGPhqVC3jFXk+9Da4CMEkpFTxwgLtYBk4ZOBxgq2s30+GlvX6H
IqTgJUaz88qAs1VFr2P/oVB4idFADSvrXs2cO99jj//hiGfCEnOWOu8+1sfGxUsvhVhtBY/kvAN55Sjw8tdvovIRQEKl3/4CpBmLETuTDTYoPno8LCbu8tUE
oEcoStoIAPpLV/ePvj+AjMZhBRKo7RUjd/7AkUIBOMReia/70EYtjlBRX2EI7NdjD4qUAjiKgDt/ueHtx85vPb1KWi67wRodO4PXOAAYwg47/xSAQjKKwHTt
tnl4+95ITr2Dgm14AcOfUegKUMsXDACJmlvabHLe6R57JSn1djq42ftF8GE9I1GRwpRlWtp6ayys7cCERMZcuHQ1+U7Gu+aWz9//sLEvVFRBtSMnT59FtQY1
dfXAdNraO78BHhojOUcWJRdopQVhKDha8gzuF1Bf7IrBBkmgMp/FqhpO291Q9AZVEDx++rzuTdM4QWtAp9vBkeAVAsl3chHjffqssgauKCoY4eUbLzBVQnK1
qe1mewfnHTs9AJn75eQXFpXBrvwePZZfiJr237jVCexAzNXktIwPLR2KS9RRNAXVdsBtvXI9qf4twHHAhEvVdAyMAQ8eCwuPKS2rmo7U8vD8HjUrvxWe0c8/
GNDnaWp6r+wZ4Km3XMBsKBm9bXgSL+H67XtZ2dTk3c++X/DEPGMnTAR8NQvl6q2sweYBxPLwjIiMBrt3/cadnNwvcFIpqbo1GyzsgPweByAVd5GaloPTyg5s
ydD64BlAMFdv4Pn2tvYvmOWQVASyq2sIRNf3YEjo2YcIKVW/qMOT6cKiyJ7ILliImZQtWx1dd+7y8vYPPpKZ9eBx6RMgjgjYvOedAg5WRsHcwtLOyc19L/BF
zFE9fFr2+08/O6+g0DT9VevibmFp9tFjhaZMQyk3Cys7+21XUcKNTdHQ+PCJs+GxcfGJKbWdXyWlNI6hJFrzFAXFIFvv3QCx7LC0+eXs3K/febWtbRWVjLG8
FUpxo5RV2LmYC1exrNWHDjy7rbFc1zXoSG5+7bjxIpPE5sjbbtqdgoAQlqUycXG9fDW3l39CS+vI+tfvmz9390vLaO8te96Sn3Y7HRDZA5TpHcPOMW48GJRp
0wGPLVi3HtDYVh9aYrcAhWZ//uLm4QWrg8VmATIDINtgvtl5W3gEQLLrOcB4Ufp2zFi+pZohocfPRUTHxuH52TdvWxHh/flr5KjRXNzzAT4tUVbXWLl6jX/A
sVOnz1DfLniznt8zJGZKyy9V0aImXUPCzoJnB+TV0DxRYIrdlu0Ad4Pv3M1EZrm87iXHONMNFoBJHZ3c9uwFPHrv/oMnP/tG6q+NjFJfpr96LUqRno5ChQO3
07Pfvmv9/PXXaAZQPWu2jJyiuq6n94miyTPnSmNJ0G0HA+9lV/FJSvWziaCitJE8Asu1LE+9b+6vKUHxA8Q4Fqk54+nFRj5+KetkNoClSbdzir738GmdDU8J
2vPEZeMmu60OtPwccCVqIBJg9+gxHFw8eAwSHJwjQDL4xV5J+WB/HhX3/PgJZ4kL6c9PFBRatgJ4tb6BEQAFeCkoaxd74TqlQBDDF23tHX/+sqku06Sm7M5c
vZYAGPnV6zdAY75gxX6/fivChxgaGUddqKh539L2uQNPvS1cBC9DVV3D3TvwSEjoiez8+w+KqmtqwbsIIPeC59XstmyFi+blgxrdAg7eTIabBmC1pPQJOwcX
XDbwQtPFJGZJmltvc3Vz97x4NSHxRlZ2LpDXH72//vSPHcevpau/ytDK2vb0mbNfurFIozaKMCJHgoUYW/qAUxsePBuDOObHVvA6kkoaLp5BZSj9puC092BN
Un4xchCYd/g6mld5+bozV5N8A8Ox+jUUw6NhGKxibb4cluo6AN4A0Aw7nxhmvne6A5bpNV5rYoZltADPfP7Orm1mK6ekh1lZVQ3AMw+EpskBOsRiY5YoJobS
H1hQrB8lPxxiUtJbgNsAPOTg1FhjFhR64T1KaMDTR3UWv2xENg0zaLzTZq4z35aUXxQekwL4JUVkmpicvBIqWLuOIjvf+379xsI6yzW1VupZWNLicx1s7Ioq
hoGHg0JCYy/UNnRK7j0QcBBLs1Q1f54yQ8EzKNTW3hu7fM7bLidmf9VeZa0IuAE4ZXpG7nPg1svBW6J4P7jBswBVo7Hs6R0sa9r2hxbe10fJoeCjocdPREaD
Ab1yLb68ErBP/euG9i+dMyRmzZ4ju8zNAwviHz956uEj8IXTpsOe4FF6F4ARHp7+AWiOcUjo3UzYoIL7Dyqra/jHT4RdkpiFNERl5Tx37/P1uwHIO/1hUTE1
9C4sOslwzXoTs60OTtExFzq+YDUm6suwqlgLK+uTpwmneqmKmoGhccDBwOoXsyRLnuGZ6i8ohLJICUgJIAc3z0NBWIj8JdASISk5a3vv5LTbqEqOjXOSMRyu
FCwS/ptPSGuVdUxKRtCJi1hEIyz8SVXzFDhktmtNN9jsvJJ4MyWvsBuPMdtdSGtZcmS+nPwiJR09OGVlYlLKE8aY9GJxPRS0RWEBuEzrTbCoXnQMitdiQT25
5brevieKSx4/e/62aZKYvEMumC8siickJWNt55nx+PnF+HvY67yZ1Py5XwHOj7erp3fQkRO9fWwT/AMOHY1GpLe9QwIPKp4oaxTainyhnYdn0u2i38YmDhoL
Jfn4haS6BMXllqiAmTO1st28xRHcu4TsIuO1GwBAPyx/8bUblQnzggHBshN4lGrFSn2jNeu4BCeDh9fVN+STV0upasRDUNxCgD+lTkZfyi14hNIKr968/dDW
jtAVO8IRgsKo9lTy7L2iZ9UNb983d/4GnM8nhMeaTsUAyE/JAGePJRPgGjZ3gHP09Nlz6OS589GxlwCSpt7OuJeL0BU1zNTajrIKVo47joRg5brxAA9R+AIP
NAE8x+wAEC8srbDFGeXjgfEGHwOrcT4aJRio0SfAoZpG613dfA4cwpAWFntKSEZp+vuPSp4C3q7V3eaNR5suJgFnzS+WmIMSClrGGyytNzlRQ03HT50Jv5Bw
I01IdPJ0FBwm4057R0BaewjoE6/HnauIanGNN1jZIIzlAhDLN/D4qXBA1LBBY/mBColJLVBQNkJcyJVj3lJtI7DRG3e6gVNAUeklK/Xtt+/w9q1va+fE4yFz
5s7Dcgt4qAqPikyXXbBq7Xpru5m6Ra19eBRKTA4M9/JrdzOr6l+jlEA3qrYCpzJ+4hTwoWC1URGjyo3njZ/akKlhFwIbLSVzNATZmfgMoDWPn9cBHECJADDT
bOzv+jn4hWr6vKPu5hcVV7R+zm48oeUA/vlMTHqGp4i9A89UpWV6qD4H2AEKUR0/GX7+Ar8CqlhyOnCwq49tJO9MSawsydzSvWcScrLGDk5Sj0Um5RQ9KQOg
g5UPAdpJ6We7cLHzDOzg1Wso8v+4FJVSvG56j6oiv3dTg00iomBr5gVHRFLCeS9q61BCqI0Y1ps6jbKLIWHnLly9Fg/MPSPzXl5+cQmK8lNjUH85OHfs94+6
dCUJgBo1AlVX/x6YO1geMN2jRruHx+MxJzwu2IP2eou9qx/w9FPh1IBTLnxw2YvaxhXaOqgIesPGzduA4vns2YfZgDNhKBkLcAdh2sLSyqolS7X09FdRgoSH
g48ipHMeCxbm5BZR3w+awGxiY+uwB1HPGPGFhqa29g47du7xD0AhKqxaUFJvi4u7p1/4eXg/IjOUVVDVpL3rriO8cihyZe/rp9YoI1f5qul9BzunuMRcaXkV
NZMiAaH0DPaE60BoHj2vqX3ztqW18yfQQCw+JasUC+7oXkUVgOLefk7uGdirTLzx4E1LH6o7u5BxDwtbdXRyehcVOzhlYOAV8NH120WGxjEaK332nTxzLjwC
WCbc+GKAhkAU4u/l5ANH0AMvu9kOc8qnUKwK7MJ2t1BgRPZnOZWQ43Xx6/4lBK5Wc6X1RjvPDkWV2lkawD9EdO+1osiBmHy/TENgell5Vc3nfvYH9v9H2BcH
NFV+7y8iXERrEdEiwkWIiwgnIi3COQlpIq2JtBYSEREtQiQiWkQ4CWkS0kLCRYgLaS2ihURERLSIFhEiEa6FhAuJFtFcRGsSrd9533svAh+//f4u2Xbv+57z
nOc85zn69gceKqyAi/nGW1AbLob5xJLaI5qGjv5h1PRMzs5HNV9VQ1MXT4bCEQT5AlaajA6lGcAI+NBdqRDmXXEiq513p0SWEzbkzoLbEJXg46wbQsfAgxUw
rugbpAlF4gMvaTvgRSPG/PQihVDcaoSUbp2nyeBlltc1tH/Y8Un3sHk6Q42Yp0HLlFaoqomAsgH+OCTrA+X1je1hBUWsgEzf1IxMdb1mymq7GerIkFsBy0G2
wUguO+fJvKcK5M9SZFEDmvt4Dwq+qIR77oX0/jDaOIOkzZguehWNdBx9owHqYU84/FcHrVkbcmvo7XdAHtpyVyyWBzxEcUgHXqqA6o8djrEdxSDJsKzquecV
+0r2v6h0ckIJzig1PTf/GXnhxNmfrL9M09y9fa/386cII2HCveJEALFQD5vgcfxgx4gOt+wB02EwcOsdd6J921vj7rtfCicB7unUtHPhX5obRgGAGMLCN0by
7hbGv/8B3MxPPjUMjXxnHv1legZgwGp24PEPh7HWCEUuRDGtC4+4PappFArfeWZgSPXh2rrW3gGsIpp381EZEPPkoDMHczsMqKItVqkhu7/fbhy0SOq1AqFq
wx13bt6SBFAPNS7yX3jxwMuYX/qoKxT+cHxKBsogJVW1zdf7B9wUFBEtejy7FLXmuTHxmHaSK6roYunsfMxP1unf7IAeNvLEZgun/+sT8OovccPsJKKYhNvi
7xUb5hAzGRId0wRIfGB8EnOTPn6h2lF0bJiBHGv5sBmx7uqmFsxNWqacuR3dyWk6qUarG7VMcEK4WOWtAAiF+HTN8fc/+BjzSz9bpakPpRVWVKGQpu/pG8Uf
mJFVdFjdyo/dGpeWJ8e0k05v4CnKAjm5qCnhz40UPpJRTGdInHaHky+Ikxcq+jxQinJjNLaMTp2bnXNa5/pyi7StkBd7B/TiMgExZ/DsXiVKaeR8QbQwrxiu
k0rtw74lNCw86qH0DFnus0UlgWHSDIDUBcVpbrxEywy8IZfHrWHciOitQpE1gGcYZfqvCYtgdfbDg7vc09s1UVbTNTByyjQ+2ZelmWbzoi5a9cvk9Xq4TQaj
QIy09jJAo+r6t3Qti/W7KlymWFFxs0SZdjof1dFE0ZsKEDCT7sWPESeMePJyFEoE0e2EtISHzyclKXEuhIULYuE0Do1MTMEhZPnDGVwfHjE+4cMKDrktjMvu
cXrWafStH7R34BrpHxdNN25XVPWpjGYLzdtPKE5vssySIC/14ccQJX74iPbtZv3xDz5EcMOYnKmqe1PXpG8P5wOUFEvRBEjl4VqNIKGgBLf1itmSXJcnFCn+
QdsSRInJj2Rme0RLxp1h33yHip1fz/0Oj/YfGoJsYdwNkZu3CvtNcAOsdjioAcHrwnkYv3wzMrrKk9nShVtjgN7cva5lBXTY6KomC2a6jmi035rGClRGWT6S
rR6sXN5SyVVo23E6E0rTHk7Pyq05rNZo32vpkGRW1OEUpY7KVfoEhd4WFhmN9Ol5zxWVsiU5TmYcnS+RylVVxj4Laqhd4wNXAl7OraEQYuD9PJz+xFP5Dg+4
GKwAOKiipAdTM3FC/ZdG3xjJH5vBHRsIXBFRd8UmWAMiDWYGRNCunq8HRi5x89R2z9VUanVj4w5fFjeznQgorn8vgYRPhpPunjmnhyeDWVOra24Zn3I2js7M
pedLKuq18IIYvpxciN4OOoMfK4GYCr/q2Jto3dt7Ld+fBoB+9qepP/9ylpWr645qGgaHocz92TqNw9+B8opPDT3ZuZgfb+uA4vXE4JBcbxCnq6MFd8XGQbHy
UkVlpLCYHcDlZeYoNLpOO9GHGDJZA0ZQd/tXqGshLGKl5cXnpU58f2aeoBVRhxs1uDfcEYPkNCS52Imw79dQ4pxGMfHcH39iCabnlddcd/3qNXhy7faou7Yl
vP/pF5azv6AQ6brkUqzBvH41UmFuuP0OLMTsGLMSXXDvgLUhoVzeodfgVje1Gb4aGBwepXjFf93c6czr/QP/j+mk789Aqfj7n3+h1rTHVdeyiBBRq4XCqsNA
MYxoNM3xrxudIhZx1HijsenTL/q+G7WkQtx4YnfuU1A/voDowOrDR9449vaFaSKqub77KVSlv3QQNwYa3oRC4cNPPvv8y/6Bk8Onf5yMvRuezgMPQaCEgP78
C2VvvP8R785NW5A4Hxc6WbuffApHdeVLr7x6GFUFqCvd8dmX/UTB83BGZlbec3v34b4VpBON7nhbJ1T2WI2F5h3jd0pSnnym8EBFFfMayL1rbl23fiP8w233
Ju7eu59qy0NlBJVWDNRZe/Lk5/91u9rHz2ZHbdErbrjx5qA1qNl/+8WHd87+8SeT4BXXh2+AL37X1nvuRcGdYhe/HTmFlF0/n/sdZZhVl1+BrpQf4knXbdy0
eQsO/A88nP7V96cd//yLEs51CBevvQVKBJQJoIZHNULq4KzbFVf6+t8YwOEJtsTEi999D4GY/tGJs5Mzs1CvYhTDgj/MWR8edVTzBqrH3v/4E4Rqvj31HVyN
n6bQRNLfAL2vxMlkzW1hh16th1DQAmC6f9j849mfoMb4Y84FF5lxHYv9wv4XIVS/WqN5o6Gp5aPOnlNIpeJ87qDueKehZ/kokKLxUzT9Mzv3cFZuXlF1DWD0
TkP/wGRmOVLoG8yj6ihl+eIoTmlZRY26hZ2Ty/ROu/Syq6697qYQbvgdd8bExi+ZokF9dp/QsLu3iROl6RlFaK5o3t0j4I6YpDNWm33e2+e2dZE8vjA+fZgd
2NPr/cGH3Qbj0PD0ZQy2rslZS41xvd30zvtQQn6CZmWgqF0c5qDGtY4cRXzMhx/hFtAQVAw/nKV45FVXMYn3e/DlV1Dqfvt464kzPwNeQ5I9qEgqUYF/5CjO
34gF//wrij3+7U/HrgdRh1P1SlWthiKPjfABpjMWK/U+oeTLk+8rKT/yphaSIxpG2b7jgV0PPpr5RPbTzxe/9s776zdsBOR3V6zoXnHqY7LcFxAHoYWXtllA
TGwJ4oT37pAmpy0Zw0DTWiExsQ8+hGcwqvC78fOHAi4LKioPJifkrq0JoqTUNLk1kmce5SyORQRFdhsYLcT0E9SME/9chTvprW0DP9vdDlQ1Pr8XjS3Vtp4w
WXPzDOn3peYKvzo5vQARZrlwr2cWKfQ4UTHNEEX6xyYpWZ7OjHo0DDZnSjlkplToqLcC4T2nvVuaptu+A03S7snL34cGpZcIyFHPOj2/CMqDw7VNrb3rIyLv
iE5IytxXWhdyGzdcmJyO45JK3cSW5Xp6J/9DgxKDxQ6/RyyzOwUAeWnecCeWi7/NXuzgtZyYpOQeOPeTjgXm1d7XsULDY7tnUVuBEyWgNUzb0ett6enDL9Tp
YiqHTHlyA4A7w6xzXhAjxMJzdf1RDSBDpM1eVDUj0XlVYxNczS+Mo5ZZ/IFFJdXvtfSjboe8XIV5cIPRLFbXRwmUeChQKEp7rqiGHZzDpDOYEmmqqkpt8WXd
4A9o+WYI+VFooBwKBoiSsqwnCP0qKp+vve56NHFOzprveujhx54pfK5o776SV6r/ueTSy6+/ERDwhsgdjy/Xp269+x6MhAvReDfA3yiBGOqt2RM/GTCF0wth
+Xuk/FqiB0XUTefACCZr3Dz9MT3T2Nz9/dgcYmM0rZ2Yf7Ha3eSGvvSs1kV9ps4gFKuj4NnfsU20I+mRzH2v4U5brOTJ/IprfMNWeUKiDAyJvj85b94tfubM
xPwwmrb9ctTy48TsH3NIZLkoT0RDqCNTM5iR9Q+MwFLz7l7T77Ne6CV0Dgzjx+9G96satRSV9OOWUrmq4ZNuc7qsJTFenAjl7/DIaCDWShbuVbxS9e6XWBGZ
Vwr/fEsMQP5N/ERp1v4yTQhX7nclgwblNC+v5f2PUEG6XMHV3DFhg5NNo5eqXqurb2g6OTxitvwyM1tV3zeCebGhPF0PpaGq1zQ2f9DRLa3UceMVBCUFKQLf
liXyJ38OHOyomMeysnPl+0rLL/diePvdHBz6QEq6GwPTS/eIEyWpj2XlegqSJxbCT5lHxwHtO9dwwvomWJ3GEycROblcutQz7KTDyfZjw7VB8Atqv1knADBd
x7gNs0HTFT2jmQXFexXKSghQ3b0nBk15OkN8ujpZpWvqn5hk+YUTHAkUqJinXKLKWYEpEU0l3JGY/KJSFcbHfAcURWUVr9bUA8b0DkkDcMfwuTEgeGdSCuBL
q8U5H8YVyrJKOgB5O1kh4WmyQkDlTGFymqpGR9Spf6Ixq38vcbsgbDCPTdtm59gAvKJ6jP1j3pj0r8wtKe8wDM/Oe8VA0Q71eiAnKnfL3YiGQIwiagEsadhG
xd2bmCRNQxRizdEGHcZOW2LjnylUsEPhxfDjnsjJzS/ar6zkpMppfuLFDmpcwhQt0oxw2+gPll/Oza5e82lP79D3YxNXebMAbOBi4NOevj+drlZr+fOKslwi
/j/19DPweFE9tNg/FKfhuA9nVqeHsI8zORRFUBJFxkF8kqZC+VRZDYE+Rq7yC5dBPPL1h8IIyiIaS2S30twieeLcvHLD+b//QUPB194YsH2n7ZzdtYrO3MSP
O2PB1dhvNsfNQaEW3453muvLlBoTM1IoLi5Tw3Oii9Nl6voWq40W+cL+A+UHX1YdfaPh1HeKkqrqvqzUTDmTFZJWG8KNkR9496Pr19wat+1e6a7UlSzvx1+e
sP76O2rneFx+BaRvhHSRmhAKc4C67pyIC0ytFgobLA2keaHa5paNd5JagAqoa75Guu6pWVzaXJyPfWx3wbNFxUoodRq0+g8//gSrvRFxPbnghsScN96yDg4H
FrnsfOhRxQsHkNKl/o1jbyEJ9nIlABwd59//0C5dxO9rUVyi0Puuh1Ev6elnn8PtJNWh144cfZNyO/gKUOrPv9GvuBqxF/z0nGeehwxVqW4EFNreTRkSEGgd
wi4OagRaJ0/b47v34KEp6tRRrgJfnTQvUQH8exky2iCP4b0773sgJfXhDOo4ao69DbmZgu7fn5mgcDvEI18oAbhbt4seTMs8+vm36zZvSXnk0Zx8xYGXVa+8
/s6776MZ2C++/OZHzP1ex1p9063rN2xCgz2IY/TjP/BE2cvqek2X5W93Ty/fsM07sqGCbzD+OG1fuPMeScWAnaCEc6rebe/q7rNMOPzKxmjZJN3LSEk99gHA
Beu0R8hWUZIkTV546NWjb75FAEQItwgguvn5b7ydL4gTJ2ZVtgagQe/yhkYDg4lmtaG41845tt4tEkvS0gtr1FOhYWg6bNsDux5GI/9PPvX03pdfaX7/A9Rg
OYE0Bj+c+ZHgugHF4c6afwAbC+HvQCPE27bfk7gTRfg9uU9iQTxBhR978y3cdUO08NffUIz4nwDxrrs+4k78MLIq698ijQ6Qz8EMNUx9zbUBqPQFrInyw7bt
aN6JjJmHX3sdZyEqdlIT0ef/dl/SQ1+3PgrueEIKhNGc/Of37lMeKH9ZVft6XWMTxGRCNUENRV92JWP1TTdD4bw+HHBfXMJ9ktQnny18qaL6o6+xrNRfsCsj
K7ugUrWc80WaRBY3fPs9Scj6QNHYF0ESvKagYDQbXAZv19OL4neb9Qtb7rpn530PydDUu6JESVoBAPa3zblorA2bNm8lUGUexpSahs5T43Zy1D+nqxuP53JC
YlLT9HjelsHkxMZV/wTxhMEnWNwWC8qVvhyebCRA1EkStCmNzb//5R0EAVcoRy0avaEPz35gCOnje70/yovi9CycD9Wa1iFaNpqCNE/PMiSpaJARgv1cdOxB
FVxwXUvP+FRY0NOqBqj7jfMo53FjRCW2CPhAeFmCRGlBd6+6RFl+08181F7J1yFaZNzuWD6zgTKbokqNM1rfoGWBW0dOXfDLKtB8nI3mEZSdR01KMHxS9HBP
uJE8diBn271ZUI6WaoaQWNyDxV7OSSLNmw7KJTPkCrvTkyPtJQnITH078Wi4CdV1FP8YyS/D2m08p+rucbkXEm8LEpOxaFsJCAYKCwKPOTAaCwmPfSi9EAmz
+0YnXHEiPGHT2jlgtfOohzdoCtgDKeKRRxVIxNs+jZop7HAelNP33Z8FJSmmr1EvpWdkFHdPPJmB/Lxx9GTiU9IVfYPEIxVm6tvwrKEfO1wsqbePWiby5IXp
GVlYUozYdUjNt/OQpji3RIm1xB3dQ1A+/Um/3PMq5k2B/M2CrXHJaXkHK3VILwwJPqygCM9dTFjnWQGZ1KN3uSccqe+wKStVUPkxvVluTncBZi1rtUNjiIEI
DOum+zSShGRckZmwJgrny/Ix9UZgtBPwFFHfgGhycrHIHkr5TqOEbF06w4TyUng3NfXjPmEYnO0tUbYPeTAkDyHOv8Uw5XDReAGOkuS8fHei1E7NAZwL5V3X
2Z8Q40tV2StS9ZSjrHvQ9J3ZMsVJLWhsgyNjHGDEpmCpNPzjKVeEGgIdnR3onPcegpNBM0/bOTRvP3VTa0l5XYxfaHjfqKW1o99x/l90XcQpZVUYNi5nCzkR
WHqPnIrgV9SYJ/NJatA3IbOm4R19S1vXQngCxQyO2IIe34MqrRdePIBvjWEAg0YsZQPYSIGjZ/eW4Dz2Zf/QPzQPYRKUBpk5+kkXkYYSpWUa0w0B7CBIS/zs
si7AQqleREzMLKhrxqHv19+QNOKyVYyrmL58kUSaVlGptRnHLc29GrmqCmpOmpvfa68jgcXx9z/A12lmAeNB5G8RD4jwwEsHca/8TaRmgdj7p8N1a2hEfiny
iqkb9wklQmdxWfuge/z2hKTkRzKy69qm4R9XBPMFviyuvqVPYzOaLam5cqE4nW6ZdVZqtPJiVXvfkEbXyRMkhgxNWDsNw7IchTQ4XtI340SzH6zAsNujogWW
GaZx2CHLV+NJjcE0gPRHkZ6g04hRPTFtkSJ7Mr+gsIQatyAa4b398lKdX3A8PkmKWpoXd7tInJSSqcAjDvTATYI4qWCCG17RYvjq65HR02NwvBCzQuj04Z5i
WoUU6uPTc87ubGwzx0kK8clp6QuNToN6rrS8Ro/F8TzxE9n5ZRJnnFA1blGUDFVy5YruNJ0e1dRE8YvqVqKslPuJs3TxCnUNL0c55MHW9ThpkSKzPXhojras
pf3OcRRmB8w/Tk5Nz67sZ1vnWOU1nfjY2D1zizS4p2Cy4yMir3q3pb2PaC5k5AJIKymnugsEgTgwvBGiYgyU7zuSJMnpT+TkH3i56o3GpsCwRNxiUDYgkpQd
gjzFCvHFZoZshUL452m7W0uipmGaFzU6FkL0E1QaiPStHVRDAUodqw0qGEo6qNhXUq56rbbhg0+6Tw6ZRakluKvQMYR1gMkQfmp0uLkgkD6VX1R5rW8AlyYS
22cFynJzoUsDgVOhDAzJk7W0J0o1KrOlsKTf2y/dvWnWWR0jVIVbyw2jgdK8eZ/4RKUmJEYuKFCxwmUt/bQGizNsiDBEe+HlV9WIYAWU9tEXX08R5aI7lIuo
n7R6TRhiLTZtRsBWhGW8j2Q+nvvU08/u3bf/xXLk+nQU26QhgIt1GafP/IjTA6HrpXQZ6zbyttyzM4eQYzRCqYmVu2SfAUt3NyM0i0RX1NAPoePVQAHa2W08
+e0pnEggZ80tXEZn+Fx3/Y1odGTdRv6W2DjEtqIuKiHCICMQpb74ZsQ0OvGrbc7jcjTluaRvcf+uB/GsJxWV3jne9rlxYAZuwPm/XZdQ+t9ARLneTjqi3ffA
Q0jRQ9a+la8cfv3IMUoT/OUJuKq/Eorgm7gb4JltRaUAVAKP78k7ePRNyvOM0Pwuntcbg28JDSMqZACNyB2BCoMdH3/2xZcnqBrg97/mKbszLAveHCN88JHM
p+XF9W+8BVCZEvx+94OFYuYhXKJoede2hF2pGUfe++CnX20QJi+/IXKzUCTOVr3T1tkFoe7835ddceXi1Mg9kpRUmaLk9SON2ub2jqE5VukpZBND9wzOL/i4
t3/AZLN7JadgtaKxz7LgSvhPo5YXsE+LDkJFz6nvxi1T9lnPNWEC5NWk1DR0ezEork/f4qLIveqayY18cZmffwAS7d5GjT+JEb34yO6cPXhQ9cBLgEKpgv7L
r06S41B/LCxzQ9lP2KH8+dclqy6/xj8wCFshbUuUJhcVkwzh738gC6Q7YmKTvvtllvPW20gUOzhi+uHMlNVG1BTcbdsTk5IzMotfO/bmO5inPWkGyOtY8KCz
74yVkPqTkcCgp54uKi6tVOl6jT4P7AKckV9Q2dQ8vz0ps249VsZKpKmP5WKrm3pNx7djtts2P12soiQnKanN/3iwRGdnXBH3PyhHGEw/7oB36BMchlsJqJGA
uwhqONmQGlBmtbk8WJGZw0hpxhdL87t6kQwqKJKf3NCEjpeL4cuJTajGSiZU7WL8hQpdUZoMy8tq6lu+PvnNd5gXu8QdqsM1HEg3u3OVSJZkstq9klLw2Juh
b9ThisOaIq3eMDYZ+rxCPeiy2uyKMmVunhxrYdCkDAZMaPyqWFWDB6+MA+PnkQkBksGs40KdsjMJstjrde2koiG6tBz3+uwOenBoPlalmMZsXt7J7zQbF2rq
oPivDGAHM7HhHIrU2GsOtXm0HQbc37E56DevvWUdjtMPpFBU6hd9FpQhwwTCjOY2ilEVSeqpZxYRXXoKksnHyKoFQa7f5zAvxo15ME1+/Kt/3fxwmmzp6J+y
Rb5Y3mCGJ9JtHrf09Q+lpcsSf0FmDAhGrWZjfjs196UK7Q9/3RZGtdB9/TM+AFwGP3OmQF4so/EJPkfdODiKFffLe2G5RbiwxsnplHmcHdrldMdlcWq1fnwa
UzixhdXI9xCwpM0/Mvv4h8gzEpE5CKHTfeC9BYfB30/J2J1bsKS7hJPSVd4syEpkv9cRGkf1egetAY9kyrIBgJa1DbrfJ03VWg3mUWlunjA+/cezM4i+JH3b
ImLhvUlSAHRXVNXhDgEeFgvj53eNmJr1VTllSrizDifTGslgc+DFwAswWW0Go9nFZFntbgplbR6kWg2hyYMKEx/N4PA7+YLYBAKXVFZTsrwzWBvrH3QbN/KR
zGx9JzLHHPGJz6BoyBmP6H2lZeUQ3RuHZwKfKijqpURtzzyvANgDiHLwb5f7vfdB7ER+jrH3APIfgQhYcAVUQFB7QoUJVaKd0jode6cZkM303ELIcwPpGUU+
vmEe9b2mcX17X5wojVdQVJlZr+1QcSTGaccygoPoRfYMwvGxWFeSGePTDEVFC35jU7TMvJrjbe2dPQNT+BXlKI9pm7uxslGcDPg+X644cPBlNGJaT7FwqL2H
dKO4N/9wRtZe5COgYQUJ8QsrVmNRIzsK3lkuToUe7Dv5sZIf4OBphTVqSxh3aJjtiI2bskYWKwZz52qg2CwoZrFlqdpmYdmgKVduoDOl8zx+GWdc0T7EEsns
noLI7DIGJ1VrcKgJTSLZz6cGYqm+PjUHS/X3z/3pXOXJVFZ3YE7LRsfKQhXcv0ELHlkpUL2jbzPCO5BRp/3exKS0x7PzXjyoOtqgu2Vd+JbYePzY4Oplyv91
o/vBGaeJ6zWCGJV5lNNvs/Mt8vopm1JlZnNyveWKviw3LlzGtMIWp7dw2pebSdfseHrfj7/9QQwtT3n6rll/e+J9u7D3RHMHgUcQ3U1Dhq2UX+vjTz9Xg2Dy
h59/hU7lbw5COYhZor5V1wdK/8c59Ya1t8G/RAZK1LTQ8sngT746Of3bH4gOYMeKCYqwsAyLNZsAGyATCIIuPHP2J+wE8fclqNNE0uaLdCFJn9dpGrDRUgcC
VF+dODl8CrktXcxjFcqaLXdvv2fnklugOvQqdmEioPEXgDiQFROBOEgyfv3G25GdZhxFypfsR+r0I28cwyYTH3/WSwEOJMihXe7lvfY2LmCN6g7zgmwFl9M9
ISKVena+gHRvHJxFIyUcQUxuNW1Hclp6dmlZg332P2kb1AxMhDdmMq+9hRvOi4lNkRf27TukR0LPSfrNoeERfIm0rMn3sdwCeUltXYcH/f4HHnn8icXJ10Ug
4+buCZeYhDD1MzY8xyxNzqtUjS83pnswMzsH6jsKxvxLZzD9wiPg5CHLSZqnVxCcwB8h0kPJTGdcx16EMxX1FIwJ5hR8OTTBMnn4xbdfiadPUyuRzAbiB41b
hyp8ul8gv6ySNPFiCkjDktYJEdmQsvMEB6AmO4zYEIxTCScvFkanEIDI7pQpIBgCxTOF5VWNhj5mGvyCgrgEEbyFwSHT1dfhqViZGsWjQYvVM0o799f8gndQ
qFClxkaqi8OOPHjnElkuNk2FqAa5Y8Lp6Q2xAQsZJqYXIEYst3shfwOORmJpFmLHmrp6LRwu1Ev7Sqvr9P3Dfk/sefIZLG18o5Fyc7mSyXkoHS5gYUl1Swdt
R1J2Q4eyUhUliGF6s8QSaTAnzDxqaTEMuDM1NqQCESYVl9dM95AWBvMe3OitwniRpE7Hy1ccqKisqh1lhhA6JkolQfgYjENs8oL0F0wGUoODScVMdas1ns4O
TAuI5A1Zp7U6gxp+uV1v6EvLK+Ty4kn9OCtIlIyD6iLJ4gzDJceRY1rThG0uSK5azueTTD6OdlDekEWoymihSk5ZSQeF0OHOUGN7EARRswEuH1skqz836xTI
oPQ322eh9Ld50HuN4wVylag9v6wymCdwuJjFKrVIIqPR/cycBCnxy0sqsTIkObN8gR6Kf2V60VJRPJeqzyjeaMLmDfEhki9Mx0TAtPvqQE4UHSrvAO2cQ6rV
hXGLJePBYfrI4jIrl9dhoAv6XCz1oFWSqyU6BaE8YmKQJFoAeyqUr1TXujMjcFcgqxSZEbt5BUMET1kp2bl9k+DeRClOjrNekBFjoJyelEPV2kpzg6q1z5dV
r7GJEzUcmlAMxb9Uo+OMToS0TrOjoNKXV/WJDZN2cYqCMHDo6sPl26wrEBNI0rxlKnkzhAdkx8CXrpTIY3LJMn8tK4Abw2H5SflhXLtlwtjXoSpIkymy8sTS
mMI0XiKXHmijW3gBBqZgIryP1bmMP7EvsDFOkeSuJE9wo9QJzzhSSPlPYG7uraYWDFrGndf4+oc9tjt3b4kSgMuQgBvuy6JL4oSh45ah9kq5IjVTLMtNFsjF
WZFijgfbOR5p5nQzWizc4Y4aeNXImaIVSurPPv/yq4GTp74//aP1199wJ/zSyxEfS+qD0Pz//Q/ghviTheWAJFDsx24e2MxjhKAakQU6RhUYVBx4CWr9Ru03
2JVo9vCJMz/t2VduuHMTsuBNl2U9+VRhUQlqqjT19OIyyDnvvR5ub0JGZsnQMCXfzsvvuebG1Wtwxbgt8dHHcnILFCW1H3QTdgOBQdHSZN15N5/409gVlOZG
v9qPUrw8X6Y++Q2EgOkZd3Zg7mf9Y96fnLyMwX6rpceJZViL49hkiEJuIFyBMBlx1rXNbUMsNuapSyvqO3s8CdkA/KdXqjHw7Rua+IfGgiN6f3JWXqlGZ98S
m1IVwg2HbwD4XfMolIWERKMeCzSGR2dWeQbiZlV+UWVT6/x2UWbdlgdermpaH5FQ4unlPdG0vLfW2g3hcsiM77MfwjI5eZ12dFOq4NArK0Pc/PzNo7Oahk65
OD2LzYkKCY91oxrvN60NwdczT65D/XcfXVOPQmh3evYNl5tH09JbOCFyGuAcXWunW3lJ6XByYHOgt4/T0NOqbgm4I2a7aMfOPYeOwrH/5NOvTp0e//HszwCm
r9645Y133x/EXOvs365LLr3y+tWBaJZmA/aH/4+Jk79uWPviodfaPvzE+NVARUvX19/94CRQSVhi6tLGJfzgEyeXjDFfdcNN5CRzMqCOx5G0btlE8/FPPieH
mn14sffsRI6P5GzzxTubhI87OemMKKAE+Ns4dNbAp+uQ+w5hvnPKfNr6+9xf5y+96lpKnRgOGH/zlti7l9nwPI8t2988/iGlVrzQ/kTu+siVanmHvQBi2wv7
lS8turWjsZ3PLt4aZSH66DYKzu64Pzn32aK9+yh7n+MffPjZiW9Jix+vq66+Fo3oEVY/W7bejf0lH9nztIrQO64sKsSIW3r40ccIU/b9cBWQaOg/S42YOGHC
vTuS7l8+ZV19+LUjyCR5+bT15M+//f7H+SUz15QV+/LZ6xcP1sBr1LXhGWzEVUHRNkMpCTi3AnbctGQim3JhpyazTyCfNtvDRfsrq5Pkbxq+GjaPLg7aRKUW
NzCexJPEPVOXeAL8jYjMUM6Rndeayam7tz2KjXVfb0dyvO++P/vLr0j3hXt2m6RIm1fZesI0Nm6luQGSu20dYb+dnJJOdmXxrCvcvpv5yD83X/1+V0/v4JTV
N0r7F82D7h0SCvXRz7/8cf7vxcFjZMMiycmFarC6tlHbjWyznXABiopPnDSZx63TbgHsHBGcrMfRtMuhV48eH0Bc2G/nzv97yRU+fv43rwkNi9iyE/vhNPZB
2Tzn8mWt34CMw7FLcm6efMW0yto7khDyLNejJzO54AoVd5FgObVZ/8+/l0OlQQ34ktAZk2edXSPI3pgRzImtqqZAc0RkKeqh/vz7H//guZkb196y4Y470ePE
pNoz+144cOjVuvrGd9v/y/hc8/EXX54g7Ivnqe7og5ny944jp3N42D/9bLM7LvXy9gEshR92dk4ZqYqEKhMPere09kO1+eIrh14jB4y/Pz0xOT3nYNwSHkvJ
JQcG/XcXKLuPdQPwqjH+7OYDkIkahSlqNthT3seDtO4RCRC7s4pKtaYYstE6GRrxwktv4RrqByeKT1hogWAZxmR7a5FYb4iGiqJIoRgHJGxFi2IR2YTFNCsE
40exlUj7FAo4/mGRUuUcEjcDJoQiGceFxblbJJFobO8G5PH92MycByJs4qRpRb0D16JNJAAhM3Pa4f0YBwbhHMNTQm6t8uqxiclIdjDHHw7CF1+fsExZoZSA
t5uRmd3RbYDXCCcfnjkK3ef/vQIZBKzbKMbEHtyi/YjYwynsm+9m0VgkR4qAX6VGhzEANmqcc5xfWDEN8uEnZpThGXwJJDFAkC2WBHLuyBbJxx5ci+OliH9Z
YPjeEhq2PiI2IZUcQxrxD6J6td1GRhqKoc8hq6ZXX3v9DTzsuDjvfMllq67EJOHtUXjeERHtWEtHdnNxm4/JCtm6bfsOwkGxmOru/jzthheOoAIa1zJUE30c
XjogXrJ9XjZoAjC7NiQqJilXbrgajjQ534qL2+Iy9fvtg9S7lKRq/5r3Fu7XtHZAhRQULAfokhoWEbnqyqsCOSFR0TFwA7U6/TzNbXpmFl5Fe0f3jchJUCBO
lObkF3R19zJ9WYAKHAsuwElvvvWuoadv1OF0xalrNeXFijJJKQqEioq+bxAMoUZLMvOa2uOq8TiFbR4prvkx8aq6ULKTO+i+67HdT6O2SDcuMJYPpqY9jmwv
O43kXCrRm7sPniQqlsgmL4aVf83T4nAfRNNsmsAcT4xoHC2TieAJFO1Dq670RdNBZBcDyZvkRaXwhVo7PzcOEEKl4My6dtzHW+XJ5EsrIW7Ut3dMzC/ojX1B
SMdc3DYwyIZI59E7Nn5E26zHtDaUIgDsVLomAHJQ2ieIMuGVzLg84LTBsUHTcz2MWElqi7K2oSYpMyeE2PFydzyUK8ZBCzs8ytM7yIPFNo3bn93/EoU4xgj9
1LU3IPEEZaxWTEB48yTDD4N3gjChAPyKkZEMAox098/RsK4wLXsBcAWiLupHbGtuRXZAFGooggqlprYBI7QfJ6cDQjAHWNo5QrWNUwqaqYkEIpFjc75MSuKE
EFKz/njbJ58biRR+BaRwdOHJxjJ857rGd1vaqXrnklWeVKN5v7Lyux+mELdDpuiwKIhQCUlEa7GmjlACOCKzy4jEOmphcFIRFkJAF7ImRCRP7xsCgnYkJR/T
6poh/RrnGLGvquunsFV+WdeIiUNj+TEGJqcWXeMdDGZsXKq6pVVZ3lBco06S5KD+DE41XkHBySn58LrrNR3Vzfqs7FLcXXkws7pGPxnJE3P8AyLnclAIGPH0
DyoQpclS/EIjEGjD9wtec0W1dspJGzJPD4xP1TW2I8ISx5w6ffvkjIsvlnK4MUGR/LkFBlbP/jwdEMzLMfSNtmr1huKPTciIUD88Ls5XvIwCW1P7pz29fdUd
vbJ8tb8gAfNz5LSRKLl4scw6e+5PJuH/twF1A5c1A61eLCzTixHdn5ySJiNmsCft5xdcbp4QSnFkwldkW0Li4KwLXxJSdEDz4jboh8nGNmHjQx6yRT6OPGwX
5TJrOien6J5ZHZ2RpWXNQ7/OzS94BLDHFYNDvQm1dcgPSSBNppo/rEwZ3VPqShCNmILMdDZHLO2g0UsHRhbdy3OY0rSksaBQxHUMTUxT7Qmd3VlVO1FpGk/N
1PcMOt29AxrMszmN3ZYZ30A8wxZgcDDdK3rGLirM5edXLvgm/P80hFK4H3gRElnEELM9RBFTSAkt0Jh7y0ddPSuVgrlFGm9E0+Lm+X+q/ZzuHHz0U+X4yNP8
NvL4Ymqvzx/nESF1JSQ/xEn9D578GkfbGSdxHVbfhGs/JHQQwsWghm6+HxufmP7DsXA1EneHE/2Q4XHIUXYn5Ci469f44qbI7VGCpvZRsjmP+ZPWAdSfX8m4
/3B26k+nC0dwdeuJIZN1T568fFESyBvlhCDSBBn01ba2Ucgwz9CTntFKMCkr2EylySwv7Mvp6o6Nq6aWtAD4YXqnuTmccYOLErIyTq48ey46FvnQW+fdKGhh
oDOhENXaHAXFxhVqKlaazM0z0RUnGjQFYLK2p38MsmBtw3SFQjkkXZQU5XoL0yXjPmEkSUKlgibLfEndsMpoEcnqVwhq+lwsTaddP+nKLuvC9NtD6TKIPrxE
ZUgAL8fR2DfyJxNfzLisgiVdebhoqVmVbebJWHH+0ns1NeuLqe2E5148qCOo6HE3BtHpJqP3brzWC51WinnGh5UYA6WtbHRnltc43IJx2QYHE5FRakDcqJ3m
YhEFFhmjiwFbozGySRdlTEWFaHw+yzQfd/eawhK7A9gxsfqWwW5DrGyEvMMFvUbX5IjpgjoUbw3p659w0UQ1ZcrsnNRcjVdyenmVw+XvwehzZpB32EMkqcxP
zUTpXFZYUj9lw86licnZSpU5mMlyuKzJmY5wfoJ00Oox7pSX+pB3uH3Ggx+04Gudw2yCqLSe0sUHCwpM+r5qfRkrSNhpnPb0jerNbIfQFBKZTIYlUYQpuGdw
FteBnBgsWemfRP2TKaU5pzttsSHCiYUT8QJibkkz18FvvsVG3ctHAgiNB2ntCnUkJnhxdH5Tpx+wL6TIKgi7NXJCwOUZhidDM4oPknvsMOk1affBETg+g3LB
oMIUpvBmPG4KCom+eAMF0xCDpMHqqiuuxKpKymhVugtZai+ZN6AEF5Tt6j+XekDwJliJtGz8jGoajFgVtOC7st1BcBEQ58dsS3e/oV4hjoSl9RD+Rq68xhfp
zFIzCqo7glCjAYCR0cdXFBEUvLRi86AzWH7hInH9lMnc1a0nWxX5Pb3XXOsfEBTGFWZkti3M2IZHepcoJo5oO2ylZQUpJo88FLvG7U6flIy6kux8skXQPLdA
eZjX1E9FBAS7ezlIgt89IQmrlDoMwzYHv6KgOCVDRBH0ZZWmtSExcoYvbcowkELGbVeEqCw7NpUk1WsGpqjQmKPsDnAwxxyDJAneNu2Ok/B90tQK7Vi0T9i8
zwzFdAfx8yER+jYb60vhfrFDxeRdig0Z8O/otWIiPoCH46kBAq6LOVY8mNEm4URIMTit1GFQyo1/VJajSLDxR4KMhPp84h+aB+tog66zzCRPzVbVtYxYBAm5
xwj0PMcK2oDME8jvV9NpDA6XLDVz6RtxEuKh/1OwHyzMliOGeKmVSmFZE0kN34AKyWUE//+p14dnsFR3lpatwopFo2Wl6AwfMlkJ0u44/Mr6BwbtsympmgYv
bp2FNMAIyss3tndcEDnLZVlL1M0isYAnG2HRmTxBY7PVrjKE5pI+Am0L7hKB8IIWlz47v0SEa7b0B4Z1u1lm5j2KagyjgoQxNimtyqhtg6hzQWzZoWpaorIs
UMksM0wDwDJ4j0K1OEXBvUCp+3bQLyjo+rI6l0jnxJoYv+D4dkBWdbOuwEpFRYt/Zl6NG9nkboR3J2wjO9USLdmnjq5AXeqwlw4f6fj4M5T0bN4By2K3qs2A
zhbmvyrUkE2aWi8EOYrjWu4FQHBcJLqmyC1K8kkwW6RZgK7NjGksBofCG5RvACavWvpR6/liXkT3Jy/rwVBj9LgFBXCC4OPJWjA5s5y6Bef/xqsSEPcOCC6C
bNocrtW0WtHc8j9LWOGVzZuDh2og7lIyOjyrdbWPH9nPeV5Rpv7mu9FfZmZRS4efPuiN6Cw2L0rSqHVap0lvHLpE2lRbh5ujuqaecUuYoiSP5M4CsnMMLa2Y
quk2mOccsTVqJeXYotU5hPFRt6ExckWLfxphh6JsnJmL4/II85MoSb3WOTFNycODwwr6hjpRXS8vr9I7XOKoGFyzC8XpxWWDbI43ZY3B5SmGR3s/7BymN2UV
eMSTyLyyd5xLDyRzvqBANdE5Qul5XSyRprPqghiGZp5dooLpNrcs0bLklqcjDYsQAg69pctCjORwbSpLek4VGWk0MVUEy5qFBlI4cr/hcTccCnmJzFa3JaFL
bS3HBUZexVtNLT3xtdHrwnnxgfCHXMIk+ST5N8pM8x4hNRhyuvnzlPgsWN0CcgBNjjIhOiyQcaDehlOLSFaKVCiCAhIRR5ZBATjLgSLPzNhbUgrIEupWzdvN
SyyoIK399PPvkNjIGSV2UHDIbevCN0Zv3rJ1+z07dkrQyPkTefJ9pS8eOHT0Tcqa6qtTp0kd9sX1kdQ6WQUkaNR7Jmyq2j/6+NMvvkSE91LJ9v/IJaWQPnfv
WVLdv/fxZ2SBTwkllhf6Ox58hKz1ASIS+giy5L+gplxa+v9nbcYFQIn2USVAsEb7EAi3K2oZ7ZFjiAekgjYhmUDeYGiE94qrfYLW3oIXVREYYdEKC3cuSPn5
olYCi4ld7sQmWgo9IHesFepMpJQwjXl5+7IW18/GCLcnp6ZlPPZ49uLuWWIaS9/2IeHa+tsCnjtjXL3Yw9h45+Ytix2Mx/csEb3/j65z1vk3YbawXnAXvNH7
UAeDUMEfee+DCUDD536f+2s5wxFx+x2b0GjRcqaD2Cy7hO+gXF+X8x5EdMaxGSE21DijOBBiqewSJmQl3N6NXO8qu3u/JKwa/iH2x6IZOfibW7eLHn9un/44
vK/PqQbFz7/ZlwRwFL93PpDyRE7+u59+8effriuZvks2FD5zoBFNdH3xJdpNOIMMgN09vMjthEUaUqb634oPYgdhehmSrHSNmNw51aR0NRI5+S1dKIiWjsam
pGLhSlV1M7lG0D8rm1ob6MVIWb4r8N9Lrrj6GsSz49Gxe/HGwPyCov2VxL7APnJh4IqpdmJbYAdaF4hZd5qb30a+ePmmwNOT0zMOBhMvFI2NS0Vmq+qW1kH/
AGohYLeBQWhfS5H2Fe8LHRicusTTn1oE2Kid2ypKq+k1njh56syPv/7+B+G6BWdxQ3RMLJ7DenTPk89gv//XGz/86HP4Vbjp4XC6UNMjmC+g5K1oO+QXXw5C
rLLiF+DL4m5Pyjxy9O33ji8yUSts15DTqd7YNxkeQSlhR0xBT+/d9+Irh2rrGt5pwxriicmF69jhjz+Rl19YWlbf2eW5K6Og+X5kFHDw6NvvHEeuEKfGz1+x
Zfs9O4lWhwI3OvQtfWdnXJvu3V+pWbt+wx0k4/XscyWl5dU1+q+GJ2+4MSg4NJInzs7putKXk3r5DTuSs/9YYMQiDfzLr2L9+xdfT+EdRkj5jmoinJcf261E
pHq3jRTY4h0XiMzFyhdEsBvNFkpye89OzKs1jiDVj6d/UFzBBCm6LR0YwREZxWMcjBGDXtXYjLU/oxNziLGKiBNltXZi1V1AMC8ppREr0bEMHYnQccxEEZPY
L/T6kWO4DjoxhL2ocXcEEegI06bmyinJLoqFOBBe7UMl5+cVaixFX6T8UGUeK0nFAa6iWotK8SknzT8jGw+RDpmnPRgSFI1wKPrBguXlPv5QBmbg6eT27qGZ
ueiDKt043oKW3dbZxXC6aHNwDBa3mMH1iubHqmrUcI8Kiorh7bz/0ceDI6Ypq83d0ysxKVnbrAe8UlFVDcfrzk13SaSpuXBGxsK4kWy4hjMilPWQieQz2DcL
LUdG5ROGIuf++PNvzPys4fynXhqtwMKY7vFsLCXS6ADf2vEylEWKE61EqdO3Yw3U5Izrgr4a4zUONyY1U48mGzCrv5GHN1pl55e90di1RHb9k5UWeRqZEFwN
MX7jVqjmHkp//tWVemsst/7s+6u8Q9AaEpJJpd7+TknOEv314dpW68E3T487kPp6ca1OXIKouqbOarObRy3wKBu1zc/v3a8GkAm3MiA3T54ODzHs0Kuv6yFi
T07NRJQpK+XZOfmxOUzHtvt2UZi6mYDRP/2KxGNUEBYR8FnXRsqQb1nHW7KFGxlsA2ymIFnE7ZvitiWIKmvRXPn4xDQ3eoCUJuc0dhM+n8gGCLmaJUix5Q1l
dWObx+VjUnnj6XHL5AxAsNC4IoqmIKDy8hEUip8AlLx83oQVhCEyJWx+H/AQ6nsBWMaVCMBlAIkEj0EJjlfYXJGjJh7REkrMM+4Mo7iMI8e01CDJTUEh1MhI
77gPVLXteKuHpAIg+JB1eryurX1Rm2gct/j4hskUJdLkPFGmLCiY/1J1bR2G32NzjpDQ2OIaNYTljKLiqOgkzBrcFpmRWdzmQWc7Z2wevXwEwpGJVFwAlxc6
veC+eOZ9gsNSMgqIOTE4r3AEUYmKb3h2cVlb1yCDzXHSvOc8GL0D47ha+rDT5qDzVeqmkoJilQjQAl59RuC8TXeh1is1EQPwADfv3jnetnw5TmQMnhOjZNgA
AnAT79yfzsW1OAVFy8WuK9whuvtxSR2UnE/Arr7BBd+EJepTSnW6OUaI2znv6NsmFsJfKKsYeXYv8p5FONX0/dhPv9puuInCMy8eVEFRhgT0VzB8HnoU8AnF
SgMMwYXkx929v8/NY2L6wbRMPQB5ftmt66H6uyEgKHvRf3tywRUekVBWr4FqPLu0LCY2BeeMjfzsnLIuBpNDm3MwBtZviIqO2Z5UUlo3DG/T19MraMJLX43a
q/j+h8cmFJZUj0zZuo3mzoGR8qpGjDWfV8AbcZek5gqjYyU+uIQ8ZfbyCU7Rt/dpquv02TW8gG9+OEusdmL5QxWKbF+Ia4VG/FPhMkLVcdW1cIWCSTrnP7nv
LssMcfHIDoJtPkBVZ8CXzMFcRgpSs6fwtmbhNnoVlGghGvQPjzlIzfn77V2DeO0CgsDLdjdp30YL+pbo94kJrqwCVNaoAPli82xigGvYTFgs3CPGBdaT+YUv
v6qGO0ZUKCQpupI5vCiHtJIg3PVwBpw6suzbLkrK/M3uoJfqPh8YHhl3ONulWl1dUF7+ilFzO19gmeCagoKb9QtoOCgsTvjwI1nZeUXFNR5JEoczbiYquqfX
mxqE+nXOo1I1rsgv6E0wOlD7I5Qf5661OabzOntQ6siUK3BXAV4nv6ySw5UHZefPLcSS099oLZfDg8GuGZ9SKIeKegcSkuooYdvTchWLLfN0eYhMLV2koYRN
ZbSMpFQ1X9TYgxGbOjDlz4/HbAuWyB7TNscV1QTwckLTi6bdozAb+4Nl6hpf//YhD11d+0z+xWfP/qfG+ei/SHjKUoJqsP57Gf06PzaxboLsJyyZPMN9hQss
PR5z0UC2HbevrCW+/mbk7NTMEn4eTQMgUfujSJVU+LziwMtVUAUs4W0QbXP4iOa91o47NsfsSEqmdj9QrYvnkXl2Pb4JkGELlFd5s0Iuu4JxIzsYlfjk+BkF
39P0LeJETVx1jX9A9p9/uWgeTO8QgMjWad7o4FCAlhrRAhDqoonsk1MRXfUtyhxySIpK1nqHS62xVo9NZmS3YW2YNC0P4BCXpwj0Dci0USNFAAuUKnNhTkF3
XGCUt5OczKEyn3rQmltuKG4bjJZUUEMXcN7pgdJ5G51vpGhqiIXBggKWV3DKpMHYUoPGGQjZ6oB94bIrkLSGnK+5+J1dRuX/hXenXO5Fzd0kyUsRjb/0SpZV
tZP8PVHdkykgW16Hu0vDMyuvI+ZZ8yvfbm7tvfjUwjKmnhIOUtnAchYtv6RO6PWrA1cS+PtfqoTA8+UJSALjZPMkIEREcfdktUz1UvBBDBYgIp8qd6lZqyUK
5ldfr0d9/akZl7+gmYwTorp6U1eznmzuTUVEUo4SJnNwTmpabFwkOXawEJ9ABYkZW3RpfkFySsKFRfUja8IEBV4M12Rq5TwZJ+omZ4I85xZIuX9EUSllQBUQ
nNOl1VdUF5Ni/YqRMSpIFBQbfVwekzOmxaWpvqnvtfbTauqVOcKkSTJOlHWZGHMDU6RAPiAph+pxOphx2mJ1RrGEVJRE51VQQcInLKO3rr2kLn9xzYxxAc1N
RYiCvTy8Iy/wpgOtSY2ChFzcF9IaltCRGR6SmejxC8Qb5s87hlEQHikwpjSLljBvSLXISKVNJUENhVwIiQ2Eiy1ZrF02DhMXYgWFGrcNkjpqBWFL/b24/kEb
eZqJJDZk+vX3Ochety3tGpSq2igBPJReSPpENTnw7FkFJLr+scsuvwIPR0JiDYGLE7uE//v7EncIotsSEjN+RDtgKRR03Y1siuOCVwrXJOcFpClu/OHcn2vQ
koa4ld0DLF3hP5CSnv/u++3ElJrvIbRmqg3i6AI5aZpQW0dNlkbzK0Z6jU3NdUvL5GKVMSVVFPHa6w2NTW3tg9MzUS9Va8fy8jPiQ/n5CwgoZBQU105M41Ao
kshKK0YCvXxm5ydxcp6y0fyDsj8xmBmNzTVFmKvhx0nzi3qvZXEzF9xtIy19rrKLama8Jl39k10rdClFNTlJGCWcHp/0Dk0HiOBe21aRJ0qqC9K2msi7hSO8
vg9drP7srsSGWIxE4tKeKy6tgWDMc09yjOFM3z6E5rMBT+vyezMTOGEC1/pNd5H2tdVwnL9FAjiyVIhMzjQOO4j+Julhu+iAYL342Pp9SxUnSBqL1i9Q356Q
aZHVgyi5GLuitQ1Ss4pU8UBNAlRWay/Ol65aqjlZOVq+bLDugtvCypG6Je4L/zNbvpIQ3XBHNGAdyu6faFp1Gkj9ys3Bofxnnle8XKVGIXWSnt9xIVrVV6pI
Nky/4BILYpYEq2AO66miktJKra7X2ydTIqWGn2vrpqP5YRTLkyCqs9kt347ZgozBkh4PclA5vqp2xjRO0iELsQn1ShU1Zzww4p9TkIaoRShikuoaHRYrNcAb
FJpvHOyginHTeLBckfVgmlwvZvo328mR2YisUpO+jyw5p/wjlWmF1MRrY/dcXBqPBLLuUUkQ5aip0p4xbwh4VFLKr+z15dLh3iXYBkddekl6Ga4LukzVkWV0
Hx7ZuYqz8kiEjALOYIBBDjCSGOhol+qol1bf2M6v5OLMwwpH8412wQQCNn3whxoBZ5eTfyO0SNM8FI1rSV3PeBgJZHtRxahoh9jaQEbW2GpcNM8xQgq/HhyZ
8idD7Fgoiq6DUJgWt13cSZdgdckZ4v/Jb0s9doVJcuoyrpjWWRKc/8dVF9G1yLKSqpue21d6qKZupb0u7rdFip/IyS8jnHWRVHyl2y2S0iMShppLvm1D5Fah
aKXxLc5bbig0EJa3qKGye+/+DxDHZSLcbd/U6Q0XFMhqZfkSjXFObho1ZlKsGGQHel/GYEucS5wFInmcG4Iisxkma4CBNPWMraieGjJTfp4+/hnt3TpqlNw4
6CvLTb5HLKsXLMnRhr7WN3UGhzo5TxdPwqiwjOIhXc+SOeVKnYLCK/UdNkFyOJpCZlE4vsvklSoX3xWXUB3pdMVZ0bATEQUruQpqnqmgqNI3k052X1H3qI/V
iYh3DQa5aYUQhFt4yhD0rJjD5ukeK7JqIP7v4ALS7MQrBf0LF2lZ0s1AbiUtyKekhgwTQaixb/FFc7oLALr1wVvidz6QvOuZ199p//QLIzJe+2X6V8D0f1+/
6Z63P/rY9MMZK0Thyz2vuHbN2tvC1qHJ/C3bdz0o37uvXPVK1Wu1r6PBg3c/+NCAjJJOfmP+fvTfmze8fPSNrs+/GByp7vj27E+0VZcjT9PI5Kyl7ijGk6dM
3/34+x/UjrXr1t4SS2xYezTzMUT5Pbt8E9dHX3099ds5p+tfmr9ATGxZKyjD1uyUZ+4XX6I9iT+c+RGvSiR2rrE43PXhUYJtUALeJ9mVkvmYLLcAy/fjsg63
Isra6oX6BTHJKaHi3GraI8VoDRrgH0J7LymcujCoGoK09mg0YM+TF/UUvnFdPNqTtmgtfOVV16++6daIqGh8GFcYDV96LRcNMyz6DdND1b/MOufd/QOilOXf
n/7p19/QBANenbbChvikedwy7ebOzsn99LO+/qHRsTmmd1prd0+vcej7M5Yfp6zTv8/+4TwPd9n3upvWb1j0mUuSPJj6UMai05zywCuHXn1dd/zDjo8+//bU
6bEfUC/o3PnLrwi+bR3avn63cBtyuN2FvPmeLnju+b14+VONuvaNhmO6t7FL3+dffDlw4tR3358hD8w/l2HHvhtX34Q9UJGLx9btO++7H29q3/OMvPLwkfqj
cKQ+Q+bG33x76sy530lvJupcEX51Dz/yKPKizN/3yiE9ca4m6aybbg4N3xABGOd+aVrmk8joeN8L+w++jMxU33zrbWxqiw7cKZPF7jw/70an/OzC4Ivw7xaK
0zMyd+fsyX+aWgRILIij1gF+8+0YchMhje3cL7vyqquvo7zt7rwr9n7pA8gW/Ani/L508OWaw+oj9cTWAKOJsPchN8n5XOsbEHRbWCR6fPftohx/9r6opM4x
3ixwcsj86x9zl3kw7t2x+6mn9+5/ESlg0GzHr7//sbizd2saWsNc00m6sdy8BnXD8Lqb9IwsNIFS1dSMmzGWifkVjbCAGP3SAee/L7kUSZjwVjm0+S+1QI67
L81649IW2OKYc1//N99+f/anc3/+9c+qy6/6P92bP/7kyxMnkZsiXke3wsv5XdweGx4ZPTuzxNb5P9thhzVaXStcyUjeiwdUVeqGxi7zKOfZF/a/hIdO3utY
Yv+8tPkFAe4do3m8/pwn2jIkyFdCVGjqKu1bkH1sQlvRvAToVBUoK/UTItJ8187jr46CB4H8kb3hrjvhG73x1heILjnzty8ylsMONMhyDzvJHulAK7htgWjF
lhTq0RfhDCA3P+xggqxs5728sYltjDD5hfoWeMcjdPRl+GJJQZNvGoSdkuraDpoHvlLoQuHbhDzG4Itj62CGTzDydZQVKuqnZihzX2WlKV2WNThi8mb5wSH4
8JNPh82j0zOzhOtyU0srvEOIV/DAUdC+bBVqGt105yYpMs3DK4iQaR7ePvTDmXm0GYGbIS/eq6htbsX7hpApC141hFY8RYuS8Krr0vK6z7+wzMIl8o0nLQc7
ZqTox/aaxuZjhFC7v34E/UK8T4y0IMR7gwAVEY++x8IJkyPT4ura5v4h1jNVjU3NfUxfVlZScoqYHcw5/+8lPn7+oWERhM3xzOzc2Pgk/DJdU8u+EohMSGjw
1gdwfvASJrvjLydh0Hfzmlux48z9UrxTHZkFYtcZtIppesENu86E8+IffezxPdgy8PU6/NtHRmdW0QORgOBR9Oshax1Wo7VLQxNW/OtZAVxku5hXWq6zO7DV
IhRtVWrL+g0b78T71B6T4W1KGm3HtyM26jXLi43XscJlV117XQg3PCY2Pi1Tpm9pd6N7zs7NW232boPx8GtHW9s6B5Avc3lFVVFunlyIZuGUyID0l+mQqLRc
eEglOa09iXV4DZTDIzQaL6hQ63jkmqdRJg1ypx8yOF4YmbFNaDo6nz3w0itHIHaNYYe/628IQkGKdF5H2euw2mxlBMC35EY+iH0CIZMq9pW8qCRd8ym3/Axs
69Y9OOeOPXvTcmk8oXhHYnJag9l+y61ocRCEb+zgQy5R7/96AC7z5Ay5Pl3ZbcIrNeCDALtDLavtNkBeah8cQqPEEJJbOwjb5JLaurz8CpmihC+Q5ijKGOzg
xIysAG5kC3Iz9xOny7qqtc0NafB0KL9zTWuH1UaLSUoODY/lRAmcLiakAgppTBL+fUQ+uOPOTWjjQEIZkQksdt9gHPAffQzZmlP2pR19cHlHLR6r6Ezf1WwO
ufTFaFrwwtFaJqeTm16aLM71G6LR8kMSL5ALX4a/HRmb+HVmjlzVqjKOw1ljB8MnyRTtAQhAyPXGPr9ZTy9at8mMwhjO84T7cXlDY2FRda6yPE6Ytpp90y23
rlu/gciNTz6F1ihSdoKffvY52ug6fPrs5HIX1xWe15di68JrfVev5eBkuCdX/qZWv9zFlfRvpXxbbS7826WVWsqKjissPvnNt6Onx36cgES0uOA0r5BabOob
lgGf50FoLiDHuHxZCaJMOH+qqqayek1KagGhdJAiv2ZOSIwfg8mZKkD33wLxsyQ5O08WzOMjY058YTLlxQA4IVLMOj1tNI/uXhO6cjjg6DoNdgc9PiU9IiqB
GyOkebCwx+cqOqqIJ6zzwwBX6z8fB5zVPiotqsBL1Vp70GmsM+QqGoOEUrzzrLgSm3tLMsud9FBs6Z2ubEZJdWJ+oTOlqVnDKZBfcvU1YRshk90tvHfXQw8/
gm8AtTXCIyRqK7IGJW6l8qefUdxx8/a7wT8oZAP8VhR48P14PCtvhsnGNyROAthGlhMQlmgYmsO3ISRm2c62fy+5FL0Vb+yHuDGSr20fxdtmmBz8ZVv7f5qy
0ep7ZmxM7zxDD7+iEpmyhccnUOP1ntLk+YV4O19g7PN1hPBj8+SjgRytbY6XjTY0NbR1FvpnZKVZuZEI+c66ewasZq8JjhIk9nuz2jrdWpwuRdkgvhT83nlv
OLZWJ3l7Qwbc/JjqwamcYvg7qhpsAXrKNF7Y0peYpUmr0QdEZu96YreS2GN8cYCdVlp95Cjagd7Zj+/H5i1oBXpKNrHI+OVX8P4oiM9taP9tXFYhsYFC0wIx
uadPrmz2CxFha/HSumVrQh7Y9SCycM+G+6soA3hPY0Zg89KsEvvvs/M0ryC4gclOfxKXhwz4+TPVU9YnCxUlFY1aChJntLYlSRrj1bXswFyqwLj2OrRFgdr0
+z/4jKgtPP2Iu7BpM96/jqMC3ArqN88DOPS8xsd/3e28bfGJxB5nYrcUANQ1eDcCjhBwL/vMCzhIhMfjHzwCOYgZuHK3xt+XukMEwubqncO/2Rx0+MFNqARp
6Oyi8FhhX39WdmeaviWSV4YLgpDQWMA8bu6Jc9ZpnkFcSmKaqoiiEjlNKEKQB5AQhSEmQrgDw36QftX1UyFQDCWkZlC5OSg7j+GT4pkoHbVwcDafnF6AnNbV
49ncoLPLo+LJLFQUkJSdPs3mGYagupuwUmEfjlBj12yrlZar7O4zW36cmLZTYXHEM7C5d77TTperjLjmggAG4QSVzwJppW/z0D+sm9CXEeWVLFn+aJr3zCyo
7bLYE1IUR7TN7+rJwG1zBWKDaSk7toUcI0/UNIwaWlpfe/sdcpfAApu7bLkhGmc98hbCKZ/AoUA/Dm+kJFcMrFx1WKrr8AkS4lJHoYKD26BrN05j01c2b5mJ
dl3zEICmuXmPACr1UDEYu7/qDKfHJh2RycZgTnxCe4fJ2IdsEvsnJmkiMTXXjYw85YWpaeLKnjB5cXMrK4DPCRtyz+2ERzBmm/NOTqtVZOWSW/0MdAacwYfS
8gsrmlqcwnAeK4AuV7LEaTK5nc6hsRQqtlQGaK9Q0eNkxnPpbHKnZq62G+9MgFclTKtxDlnbB7WRcVlmq1dwZPKU0qTS9IbHZGIj0rq2ZMEE12L3wZkzPh0/
8hl3+CtR9Canalzxy/m/fW9cjUBxQq7iwEvVkFXITV3fj57G22f/hGJ1FR2KJijzV7NvvQ3BZHLjArWKktq8MOKkZ+SrCYf0IQve8eDhGwVxNzUjV0nY7rYb
Ac+Zx2cW2NhxV5JDZUgI/C3t8LnYddfJvDU0Im6ZRZQg2Jd1UV8nc1+/vkXzIqp5D7/2OrF08+NPPsXWzsTSTXI/2NpbbkWoIoraEyZ/Fi2/PQT1B5SZ2vfw
4hRsYEgtELvh5iAI6w8vzUBtvVaoBL28AyIhwuAlucS2TaUKbzEzmP+YW2DcfsedeMcy/uG7cwrKX6qortV2w/Wau3VDBHz6c0WlNYACgrnC+My2dkj5TF92
YJREqrWNW3qN7UeOanX6js5hm53/srrJUiCXica9i0kgzJbl6CrlxeSiv0Fff7iCu3NKlLUd3R4SQVxwqC/axDQ6M8uUpgKuf6+lt39sniZUlyhlOVK86ydP
Xq7TO+4Wpqu5kWyPPrOMDNueAmmVXCwTpeJL3WHzoKKdSjcuYHFdvjby+hkcDOpuqVumhGyeR4ADZz7AmnGp1ZD2IgenuhvLajo5vBQc6quaxJHmYNOUJ2l9
i0PkxDxyv3VpbGUjBVxBBr6Cta1QrYRwo5Pgc8ql80JL2BA+L9NukGR5cDxGdQ51cb66Y2xGKC16x0iFh6XRob5nOIyfvhfBFXLbyJDFHV+cKKuXvOvCpW2o
qn74yacqiVWuvVYnsWCOTKKZ5bUOjxBiJ256HrY+VusG8NFw87sdFZDL1pEsvTnfkfal1DNZemWKK1sHAOeNQaFLrkah1pXg717eAMna7AqsHB4xOeczMnVN
JBfQBxVWcgq2HZVlldRrbIKYcEm5Iyo4NDnNOODJVA/wii6ElfSERLQ3ErC4csgU4uOHHS4DOVHSVO08bVogtgS5GL7B9e0T80KpNfRCWPGediPBDS+nbLS1
n9oe62DEqluULkb4BLzUkUl6VodUVhF9IawE9nrrOsZwUPIOma4YJd8l/FBrniGdJ8w2A4zqZgTE6JXqLk5OcQMDY6vCqhYXBC4TLmhikuVGXK1wBKnN/7g8
WKJDx940fPnVMOQlh18IsX+M3Fii7hqAo/XMsyWQwkhT9P5RF943FpHweNYTTz0NoWk/LpiOQGhG14BYPma2YqBBbR3DHwynnCimCsurDlXXNbQYJnEd5Rd+
z707cIDOeiI7v/CF0grskt01cs7u9OQmGdwv+JBMj4693drR2Ts2Pi+Mr6uohNqkXFVb1zY0zM7Lz7j4JrZlkIna1gXp3YnWp6xZi95fTCJeQQl4irow110P
92MtB+JYdMz2hCQSY32IlqlcDvXBDTevWQuvZGPk5ruFK7HWO++3AfxfuZuNhF9QCHWc+8sJWAchMJLkZKamtTY0LjEFUZYXUivQ1LXWqOjQ1ZyoXG9lFyeb
3B8KoDQxOoZcaCU3GP3cPfH6Mm9WiFBUM20fTYdvXFpT1+lGT4lLwFgtKTm7XGUODfentiklSjVz85OAeDn9eSXeEi6gufhEae2QNdonlMzw6eoW97E5HBjg
rLJ5OT2jrTQm/klZmg6vyQXKwZwjKOif6KT229jp/KqmEkCwRhnEG5+OvhlcOQVGzddNK1RtZKDpyWjFaT+vHA6/IV4dNTrN4NwSEs6LTfHv9mo53tppGJiE
8+HXOFuNq4nqZng5E9mdKfAos2KyCus9xWmldox3U/KrLCxOQgcGkUHRyTr8fj0DBZWAD+e5MnkdHaPQ/IomJ2kQrhqHKxWvIL+ZVAt3ylsIOdEZtmK5iW6A
d6BKXdvY1T3KCalsDUi/sMNEyIv6L2fHxr4I+YVlHKki8c77SCPHRu2Fuec4YVb2MgfH0DBxYlc3zW3Jqo0pqzlPXqisVDG9WUxOSDBfoG/pm+ZFQXBVlpvl
sqzKYoUvix7onOcxmIYeNcGEzrGQNl2UKavpDL4Q3oo0XmKSv6yemIwM5iynJleofEhCEpAzRUCKEzUk5RhXXWM1j1KEon9AdrehZd36O7fchZwkcfVF2jxD
kTw2MWPzuDAxjLlZbnh8pqydVMdDdemy2X88Oz0zu+DyDY8oGTEZP/r8i68xgj/nXCInWjJffFTXaadE7JNTEWVKeN5lXakAXyDrQ3JPy5RZp+0umofS4px3
MJjFCjXU4FBt19W3B8vaO4oHBj3oEnMwJy29pUBupNHss74e9HqNKlMitdkt7h6Oyr56zXhbe6aMz5yyqmtz9S1lPLTmSllRqVLXHoOqrqW17eOuT3o+H8St
g1///udSRH1fc+11F99Sk5v33L6SFw4eQVvSkfMV6hzY/zrvBkf3au9rkPPVGqJ5sBVCANpVlpae8UT27rynni/e++IBKAlrDh9949hi8+DkN2hx2s+//IoJ
ULdL0fY0qnlwx5YYifThx2SPPwX4q+IgWgd6lOpGnbNffNvNha6UfniCYInoLIwV7ozehHyv7r3/ARRc9jz5FOTqfSUEZ9TUCeX6wPDpH87gjWxE88DbLzSM
ezvvDv7mbfHbd94HcRKt99mz2D14HZcn73/wIV6b9z9rcW5CyzLXb9i4aTPitO67/wFMa/3nbgD0/FavoarTbTsSL74swPOa/8fZ98c1Vb5hT0JciDiJaCES
EuEiXBNxEdKak3Ai0SLESYRISBNxItKaiyYRrolEkwgnES5EREJcRDSJaBEiIeIkQiSkSYQTEZEQJxG+9/PsHAG/vX0+7/u/uHOe89z3fV33rwuu/HMvvLj2
lVdf364Edl70gLjOfC9kODEZ9+XUZ2yuChaERaVISG31P9CEPxrwJ2ZTAfoQW6qcRQmnvjt99txFY78J42hiApqcW/1XVpOT+9nnR06cPPXDj2fI8gFia48v
dPfwmiHTc+DgoSPlcPWQnSJ/NWpnT/qQGTus2tq7+vonH3f3xUvCkCf74khZeeX9+ppldxVRWaukWJHbqoqKR1a//Mr6TZtFwD/SyeD05xDluee5PH5YeCI4
nqd9AmUuHp4MJtvPfxVvNX8txNFEcHHS3fI9+zL34yx30ZEvT5z8pq7xTOelK2igyR5exnmh2+JnvJei3VEvBkK4fnUDqfz03h6URzp4CBAA8JSvTn33PdLw
RAmTnqs3h61s57osemrJ08+ustjS9h07EQvfdyDnxA9nRsfM9yizbOaQVuT1zPIVz73wfynBYRsipUnO/drx79U3i0wUZoYP0idE2q4CZ7uLw+kCpDZpMSAc
RQGBvrdXAUSmteOi6dqtv27/Pc/1CeBFy4DwIr67/o3o3fs/0f+IJCRJo7lzjzKt3obKbW9uSwRP8/35i0gkyq207KuvwSGe//Xi5avXbs5UH1j72vrXscPd
owTCDtenHlWfwOmi4GTr7kEu9P3o4KHDx7+srKr5qQXf9PEJx2f9gi1b2krRMJa+vul+pQzuOocrnAoceDNbekaBroa68c0t295+Rw54R01Ohv1t7TQNNb/I
j1StfHnDxk07LVIGSMng8s2nnl323KrVwSFhr8eRY2FnDL2Ll29NzrBsYoP7uyr4fvGrumlazLk1bse7cW8FR3DROMLYtjN510cfo4XNx4k6y0yZpy1vpSOe
oBtElNrd1x+pvW1E9BLTaKIOAwj1jtnOwWPdyyIZOIjCNqIOw00xEjme9GYDvkrIHWNfjO6QqqiU1IdCd8UnMFikrZ4Gqu45ewN1VhdqRrp7+zrhVN//cF9B
UTGcErgFN3cGAAKw/8iYWHjZh23n0hagefpnX3hx1ZqZ1ZXjX574GpPr342oFXQOqi9hXk3UWTCbrtG33bh56w7Ojz7pQdZdPlaV4ZQCenucTSBKbmQFhii2
saRyMmPl7CZCtoYN7eYwFlljMLmvR0mwhlqzoZdiE3pYUzN88PPDgL+bW9pMQ8NsP06mKkeWmp4kkcL1emLxEv8AXjjcEb2Do7M1+DvDuhAIem9tBTPdAy4J
V6RQgqbtl/ZLXdMko9COs7VIAQFZaCqqSFU1tqCoZpqwcnx22fLncQVlSzyuRxUWV19oG8RnxgNbw9rkRD2OVJkiKnHJNXp8Lp7enKjYMgDks/FZLPPB9aiE
JADjOvIO8PiqK70TPpd+vzI6PmFn7+jF8pHK0lra2mvrGuCFgWVsfnNrqjwjD2zHKjwiKghe1eH6bKRYAj7sJURediZ/dOzy71euIp06q0ccsUxWWBw82IXr
i90hUp/Db3R3/H6FLT6NrKzZ0oRwI8c///bGEHw64zu79+Tk5pc3NRvoCYnJUUAEGGGjXavBxqPeQH3JO0osMtAz9akAvkVCiCyqJLjXkqd9UBgEe1sX8moY
wbksms+9A0QGX6kmNKy8/JuJNH1iUc1ft5F4GCAJ/KhEfp4UtjKZ4a7b0sKUGpzHhF/y4kmNqO/CH0Bxd1VLa32aOv/+Styy+gbzuENIXHwAJ8InOIRq636l
94/rN8AloozynHkz5a7f/2Bv1kfZn+R+frTkVwib4BYhcN4dv0ch8tokxzp95mfDhbaLnVeuDZAE6y1R0kzda6J+F/VGdHwicBGicucsEJHS1iO23AMQJpGE
2Ylvqvv+7B8aBToMjA9n84HLdA57wu81oT2ZuJau7+wCOB4rS4Xox4+JdXXzI3b08oNj1QOD1t2GtoFSP5TAL+ocGA50Yfp6mcAK4IBx3pvhz02SKJu7e6tq
WrT1TWkKNerowe0RCanplbpmO1ePsQn7EWvb+qYui8JwsxXVWVBcVpubqSqKIWOUBeRZYhPZGTJNTsuC7sjIRNA6i3ihWmNpLvrdeO3WCAZ1z/vzdiRJLU0f
ZCAiyn+kAheRP3YXJlkwV33zuAOfbMQAQAVOc2xito39yoBA3EkEAdJoZsLvGVDowDCpydjrRGclpGdERqUIRAkA47Fjf9xdEJagGRm16+vsGtHiXpoTl367
TOg0PrOcjNYHD2uAMyIKusjVc8c7P+jJ5haIsfcLetZ2ZBJZPwaxU71y9f6spUy2HDONZ/3iRWnVcPnGh4apjcM5UuQBse2zeHypXNXWN1Bb365rNiizNTjN
9LEK9XeBj4gURIg8sZ1eaLOluQvLKxsKctRlomDW2d8um+8BNluA8AwaUF1qsSkymWEYtZ43HwnmefnzVgeGhJ38Cvm+lm7LRYMDQM7PUhnzDajuGrBYHc0N
c2CT2SUzvw5b2Kjdu+8pwCrUpZgTP5g8TUorxsmwrhGc90rNPanVNYuyjmmrdfVd3fkBmVlp1AjhlYHhkQlHJwwWgkPi2t09Ghoda6i2qhzjv6dxdKcAXJ8l
benmHfOM1A1AOlQUqCPdyYMJnMPHSsHAVk+vBZKmBgFFVwdE3o+fiO2sqIYg/WBqOY8vXIS4iDfODALN37YrZa8imygKolQyygcQ6SBSQNSiGWZwdSspHSPz
Qec7B5JT6uOEkaUs/SgV/t4rgGdVPDhiStLVESkULOEOhhaWrwngZfqlKaj2EahOV9vajq3V2tYlt7tXntEiq28KFqjJHMqHyiJvH5mLAz3GVFZDtEkNZjd0
t0WqSh+wtYDkTEfvWLAbMAeiLYD0LIGyHBffBK8YqYnCJnMoT3kym3vpNaid/KeG0+fOw9n/Dp8NLinRFfU/7ObbU6j6395nscA5D2NJc7IMfQxw3tdVp2rI
WvRdFJRcZhQbSdF7S+nN3SunqBEXoCYcsW5NIQTarkFSztgia19WeRoBEtO0hNjGyNiUB7buBubk+rIzvKQyipVg2lbbllaXusoqq0zMApEaVebHqkNfFAHA
JdkdILT0/Vm5x05qwc0g/hb3YBHxo0/zwMHgfkSIrcp8eOyAR5FOEqoMktUKQJ+9fT7tTc10TXpuYtgDMuLlo+N5BX05XcZYkRajukQsBx4YnOPrxZJSsMRN
RVUj4AFFVrskMbmG5+Nhm5lfdKS4vJKMeXktfWJFbWpls3+YEt9fiE5wgeGj2lk5Czot/ZLBYfCEHgHJjrbuQqOhvvTNXW+rDh7CAqYD4xbdbjcWTku/Fr4e
rbF4a8dOhERJnZ2juPRW39b1W3cfuIc7WJfTUnrzQlW/niEHS6ogOBLAU2LyVG7NwumJ+xgvycde0mAiux5I1z8t/0bxUBE+wictvUajytmdrszMLa9opjtP
2ygQxgtkeDnPQhEI4LalnrUCCCHCnRbZcKLaSaqGW/L0ncaRvxD+IotbTy/zWQ3mi2CYpb4lS//080JwDL9Nry8yObFYUFytJSkgqWZuKTKEbRdLlCSHI5OU
RL3xtfAoMcRC+PXbY5M0Yi+/kcmaljAWCSM5XNZjjwMk9/ENESXoHnbwiBwe6W0SZpkRsoyTpOb3mtypI2bUxODg4cVX5ZGg1McvzVCj15SoEMQKj0/MbOsE
u3vaixMYkSKrd5iw6jW1YYAyOGLtzkj6sb7boUybn8YL63X2wjnljJo2u5HmXqLi6yNKs2Sn27rgqtTklElVIqKuB6AKVXUNcO8cvGLq8yvT1ElkKUzfaQ/I
TMuP8XOl0HyLKjuI4n6zNkwjiMkgKuJEghQVxaXOIkrocFlND3Zbjt64taW6FX7Hui2lPrI0GN+XuFRwXpVwPcLdkxzMryKqDQF3+w6EsvcCEELkxFL+I2rZ
AOZwDxhZ0+atBjwHF3ozbk3Z/X46WfuzBLDmtj9vDIEjf+b/uV5D6j/j7w8hgqh4gmHWAWCAX38pKDQG4M/wuIMjS542TS9BV1qWrUqbzmBjU8q4PB/6LSS1
RkLdJahl0dKvBUFCDAb9yWcFgHlv3Juz4gXOK4IHYy/uSMECnd+fboRbPs/eiXHky3J4VFSeBPSizFbnV7YaXHdIM/URQj4TAIQRYYTYFJna2I8pQkhYXLrS
4GZLGx4z4lg7TnFgseXnDQNuurrSbFyGAFoFrGqBg3fsOGXAoO+iqYmW7HSdgXTekcmltr3jTUYd2RtLdYsAT2lWlabFk1ZIY0SDkVHUWqU4Or6CrdG2E3ly
7NzLG1CyvClBJyjkTlPRRGlyejx1CFf0q1rg1a3AwouT9bF8P24Y7ZmVLwg3bUbNktmV9WfPIc1fgiKwwuP0htH5CxAdI5ryYpPziMT+/4cPsRTIHdwBMfv6
84WpZPfP1WsYyeF6McApfG/CIVCripoGhQVTtp+enELk7nKMvb4entNM39Zu4ufms7hT0tKzROKzhYuQRB8Rvbdu244ZKhnFv/8B1Yq7Bkbga1vR3AKJWtuJ
k19hwEj2+uHDcPFFVQvNF4jVk1Xzi78bHzSd1etCAOY8aC9ENXQFmyP48GMV0BfkUTfExIuSM7NKx8zB/gEzxzfI3A7LJ62tveFbfRu1zC1cbz3lxwbau6aq
15UFRbh5q0xbb+xnpiuTx+GJgbwAMhrt6Zvmxhqaq3A/EvCXgWG/rJzUHUmZ+lhb57KhKT/WXt5AJGfHWfyClCyycUVnsIlMDiYwrJWfoDg1d5obi5WFkZBP
qenw4jmDJUVTmjonyqf8WI5vOp0Rgv+/9PzIiWDi6r7ACRL2stqS00uwn+werYoonubGAjK9cTDxDoSPI7MOG0X3t8vKgV0EEFtJAGwvqVbfJyCqjiNcApd2
IvaX0wSuVUM4Vp4Kg7URW4YElaLoxJMNc5BzNQLJVDX+PfHP7DngTx573B2lEJctRz2gPEtFMkGGcdVnnx/G4JN0+TdvoQO3c8E1e16YhDTGK38MXB+8NQL3
w8buUSdXHDdC499PzyxoQ0nDP0lu/PACB7IcaWn+iox9GzGY+yy5Fy7hyN8T1kTdFk4w/dSP9YAAwXV4TNW2UhPFONsrS83VVlLCwgMXPOLs4u7NDIqNq7S2
Gbs2Yu3f/dmRo8dOfPPtKTjrM00XcBZnBoR8ATUWxzzYuIYvhyNyJO+jhuJihCvf+/gghpJv7UiCV0JAcloJzNnF7h4w35GaFqtiBIGBGfMyVX2t7fh3u3tH
AX9X1RTjxlSgx11GRmp6IsB6bRju/kQDye4JdQ0VAOdHchMyaqIIEOUdK2stqcOeDO7hgJVfVnEqiUAqmynhiYFwC5VeGN3CU9W0UaNSQsAVqnyQ+l9wpJxw
glnM1Gn9E46x1jhWW7vAX4d1e7Wg/HAlJn3REviY5ewMTzh6X7vegYn23hGndIy+h2w8komuNlshGEzDONFJ1OYGODerHs4xuZToI3IHCNHc7QD+vN4MP6j/
VIsyvP22REFNWU5HUw4ZBYVA6cQ5kzxCO0TR3sGgO8+d99iiJ9A2Lpx6RWJyspxcsog21QqG5w/s7D15gTloHMfK2cVPoexqbiH1Qexp0drKosVPLl2+Aung
AmKPFREbXn863dLa3mM0E42XomrdND2jqbnwYWMvqejh4ZnS2KT78ptvv8erq64MkDthX44QTauGHMgv7502Py6VJbwRL60QjFOsaE50db4mTBjZ1d07PGKW
tQ0MmihWScmZw1RbqSwH7RSPLC1LqtObx/mAYcPCi8DNj4z09lHN46qcdCE/2NjbNmY2pdWocgwlpcJIllVnV2ZWrKZI6vWfyr5ERp2brZrmZae0fpt0NdNW
1hZqVP8u5Uumv4GibE3OqJmm5ysI4yEdX8a/6+ZOW025R5lvmCaeGy8SItFcjlzl5iOyoYcOAwwCtAMQhNbUbAgT6Tu7ID5EA+VESzxs+HlqwMD9JnYSl6dq
NhoNbaKESHlaErXVoBeKS+VpLB9qEN/VIJUJrOicjdvEO5N3ffzDTxe7Lvf8fvvu3+Di7OcveGTZ5i3nLvwyRJn1kM1C18XuTz7/wovrXgHECHxuB5CdoiNH
IRR8+933dT/8+NPpzku/AcC5fgPs+bE1677+9lR7/9Vrg+Xdd/7+h+71zFLUyShPzzt4qODzwipdY/PVgRtDN2c/PPexhYtcn1j85FMrX1wVJd6xEyLwBx/u
y9wPPqb46DHwMN+eAgLw408Nl6/8MUlb8AgAOd84Uep7e8DX5heWa7+uqj5z9lzr+Qu//Gq6dn0IzbSBt509hwr/KXjcAG5o2PoI4VtbE7eLd+5KyVDuz8re
plB/VhidfbIZTU9TWJb1A4EpSp3Hu3l4X8QEWhbhExgiLrSd2j2MlKa27sAqIIeP6rH+x42bf91GSyXx0qpVa2LR5jJ1E6lXiMSm0PIgPPBMqBaS45JLlvLR
dlB5Bdrv3Dc26SaoRWvKGP686JIKvBri/tIitBMiUa7AyyCqalunxjPx9nozxYHJlr9fUFGVMnMgJbKwjXOgHHUQ9joR5Y4MnQdR4Gi0d7xNQ1XN7Nw8U1tn
V2thcck778n3HPrsyxPAuM5fGES5Kjwpg1q4MWLeuSsb93eZUXMXkxv0n7MiGzamoJxWWQ96JEdP75C0QaJGkd3RjfY7LkONZrjxDzFieHyyUkFMBKXU1pNV
iui48rmefhxuVHFZOdJX7quqqf3ok09LK7T6+iYwTG+mr0VyOT5RHMAJRIsn3Zazn/dfGcRfF/KyIOy1rYk7knZ+uP+jQ58f1gDoPFZZ9a3uVG3dD+d/+bXj
IkBCuDc3bt6ea7/A4RF4MriHPGCva4Gvp+V88ilEhGNfnqg4CcfS9PNZwIO/XYZw9+dV05gZsADF6qFHHnvcGTjNYu+lqJSx9uVXBK+CfSRs2w6QGd9SuM3q
QwAKjn79DcSD73/Qn7/Qdmv0jvnu/EceXfzUEsbTzyx99qW16+Klu9+F0/zowCe5nx489Bn8Ihzpjz8BkoTrffX6DSr8CgQljjhZ8eE+ONvi0uqa7+v0F369
CIZ3+feRv27DUc+eYzvXbv4CB/hPATAEBQujNsXE7twleUf67nvy7JxP89THwLs0nGmCa3f+9z/+BAu9fsN8F5H3Rx9f6AKv8ST7uefhS61dB/T9tfURcVve
2rpt5573M/Yq9u3P+uzzwn+x9tt3zOAsHB918mZxeC8F8TdshA+7+c24FOm7qfKPwH0dRyXin07DJz533vD7ld67f0/eozw028bJeZGr27No91DolnjRkS/P
/HLpt9+vgLdAIiqoGQFtWsNDx4drWs63tQ+7kXKd/6WIt1eDNtB32KCNUAGhEdJSR7T2Li0nv3rS5pX1G15/A21PwOPVhDApVhCyc/Sc2kMybXc4AzzX8tVr
we3Bfd+6G8nYoK2HeFXCz+fO/4p3rN2zWrj4ySVPow0beO8d2oKoKiq7r/254JHH8ZaN1UGkBujJyuZZcx6eNx+JB+DF+ISjwYuhgAojaXK6l09oXiFejGdl
6wLA5RKgQrxTYb4DqYb6rjxv2gj2D/VdtFM/XEZ+6c4jTMREkSTRm6jJFVOAbwxoqsrGH+Vtk9KVMyt2BH3AQxyRMcmfVSP2M+iGHECESIwbsXEZzkB3RXJS
u5CBYxqDZjl6hsfIYhwxEFc9aU0W4jQlQ7K09P7BIS+Wz9jE5PlfLw4Mj1hZ20IIFidJAOlUVtWAOcvTFBuEG6M34XQ1BIBPj38JZodqPpg437n79yzcbbiU
iVb9rkf5ajy0VVh8tETf1jl4Y+ivUaq9GyrYCS0VO5L3XO4xI2+8Er037vPNyNyfVaKrw+89NGqDSCA/Mkbe2EJW70Ti6jkPz12As9UvcHAVUpKafbysgfRw
oeEFN4aonD9RFZZKd3ZjB3AyFFkWQfS6hsbcvILtO95WZqqKIMTbI4X0IH6oa3H1qdpy0ziKUKFhGcq8/JyOrioIAedanV0F4bHxWxMSa/VRueqSshMAFXyx
IcirGlvd4HrbwE0NRKPfFX1jEwKGP5c9amMHJoxWAd5j85G9yrGdHvgEmDNYKpLAujXC4aVIFZlghfXYAH+9CEAZTNDJmeENlhcdC4b3jlSGBMgudnowIqMT
k3alSBqb4wuLtOAma6gcQfbHB3I/zfviCDh/cIS9/aPg+Ca9mMt8fFcHBqGX+LxQM+TBFie/LZF+qMxs7LRPSs+0c/UUxCa4MNlIJhBrBAYJY7LzSk3jVkAO
Wo2mwhKdQl0Ifj0hNZ0NRwMnjfsrJGg7bgfdi2VFdZ6kObW29x89/iXpdCYsfibwpTUQPUg3U6j96uvqb3XWVH9OiOC18Ajlvv3w3T/7HPje0WOl3cahkdtj
Zg/GM97MFzjcDAsAGRhy8/CBGBGQpfKOE0lk7wGxtnYKX78BvjSJFUrLa+p+rG8YBlc9/rCtXXBoVMybcfFVAxO+fisDOC+HCrIK29G5Cwra+gY5TgyWR+/o
BFpngg0SDiA8SlyhbwKSmltSEZcoD0GGUQ2RVcji8TkT9o73R0sDQsMzMgvAhJpajQ0d3bn55Xs+2Atefv9HlsABUar7cg9GN3/dHsO45ulnvFe+wLGEjP0f
QQj+9KC6xdDT+2e/yZG+0MV1KZP15hbgOdt3JO15Px1HivOGttk21OhNm+ExyJBQWd3QdLaldXxylpX1I45O4cL4hO3ipLpRG4sjF0bmlfY8u8x3Bfv5lQHg
pdMV+zKzPisovNDWTh5oanbDo070eLSdDzvgOIm8vKrRhu42bLYdnLSpbejA27VOVvYPUdhKVZFMLFEGIXvDfkauymts6XHz8bOludvQXTu6hwCwnG253OPk
wozT1RlKC4urU34bA5DVOpmkKYbT/UHf0WUarOrLVQckJmV8CHZcVFKl+662TiavcHETxIm2JYoVGoPp+tAwPERPWpOhISS3oIXi6LzQBe6ZvdY8OZra0PzW
tu3KfHxH0Ka+7/H1/+NPcI43bg7HqHLBCZ/UNjZ3dv9u7A1e97Lg1TBRokz+fnoGBgSAI7Bx/NzcEiSRZSPzKNfW1Z9ubMpQ6jy9IrEpqIqcHnvcZZGrr19Q
MFwWfOxbtyWmpn2QoYA4bEfjhgtfj4qWKMfG/5mk0L3gvGPMDC4/SdrpxigeHEXr/tVlSLD3nMFoGk/S6SNjyyIKSzyZEnteRFSmasSfW2djh3rsmrqMuKuO
5sTQmIYyVZ2K1vaIqOKg4NS07ByvmOQxb44djReEfy902NPPt3bEur2zHwD4sIvbkx6eK9h+RieGrpnSOGGfkdcCl09TicHKvyNraWm5HgOTnl5sHLH4pqVl
5OQdyi/48oT2q8pvvtU1tcB9u9LbF52dU3LsODxkQ1MHkAtjgcbA4SVjj1Raw8R3K0RgcUO7IUy9/0FGrhpuGPg/D4YQO6Nsjb0DXDEW7w1gN/cFw0OH/bi+
tdZ2SCpHW99MgmGloTNZVi+uruMEZXtGEnBXZBsmDO1w9UBoGEAyCSx1FJui0uHC/kFxSu3GNzbFAJ59S/bue2mo6zHnk9yDh/L/B7kA9YHQkpRiMQTCxehq
f9DXg0m88CJvdeCatcGR0Ztj43ahFsKc42Xlfs+vhKseESkCFJr8/geKD5X7IW4WHS0phRvE9InFzkddRnd5ws3dP+QtUUL6w3Pt59MeedTJ0wus+EXUUBgN
92nSCqzXzQeukugmkMwHZMiNDFZzm3OjvVNeYT+piw5oIDahMpwvULsRfVJkQB7n8fsGfIwMprZ68n6f0RA1R21Ml8obQ6NjiRCk4UkzFfaBEZ5efgHwIKSL
9xHJbF3C6KExHSbXwWH8YKRPNDO5hl56j6NnQUVfY/O5VgMYEHw8lKIs0Q1JGkYfZfFe4q8Njs/Lr0AAF/msIVf3zOx2a2pSSjGgudONhMt2cArCJ5nqJ2on
FJ8kdY2Tfa0dcWprAsGUDI0yHSetgS+5+Sxf4fe8f4Qis/DwFwAIavWtbb92dKKleWgD9AKHRU8As1jyNNoCvYYfHZuUAmEPR4pPPs3DLwsfscfeAdxIE4L5
/QPmiXsUq/suRW0B5ISPtbJhB4e+GhaeKD/0GRzgkaMlpIsdHP5rdAxACBIN1HvL0ssqnVwDPJlTCiV4eZuzu69AqBnqNNY1aku6glR5Dc0sdgQ3CDXLxCRL
83r6cL4vWBCbpmh1pdoPjfb09Mqra5paIkTZ8dLi0kBk2uBG+l2Y4nBvTmKSPH2vQtlh5xoRCWYCN61CPxbN5rswbUiDqwkZYlfpTBGRmfjy6dvkcTahQcEy
/N9o61m+z/n5o36m9HwxTTjGMQJoZXJXocOKy1WXnzhZ+XVVc2u38Y++fiD0k/dmAUV9fKErmmQDdrniOb/QV16Fb0I8CA6yXxwpxp4ZbsGgi5syq9YSx0bN
Nrbz7GlezOhkyW5Zam5J7fc/AILs6sFHR3MMxKRFloW9xldfV+EIBZ4DBykX5trgkLjCVn8kd1Ki03d7eMcF+wb86zbqif6hlva6KlM4ARDHOIHyuNDwkLDX
wsVpiuLBEbwPQBidlJ3b7e3kMmE1CDRr6OYtIPXYBDHfAoLGeXEVfJaoGMv1R9wLOFpx6ZflFfDJMfn6E5Ovf+5RgHph5rV8Bdvi9dFOGjkccOMZhPL6TNjZ
O7uGYqyXkYeRC4AbfFevmgasqXPt7D39AMWIHzzCgaFbI6N2roBZwsGBwBf8rbtnjJDPa3F0wQKtacr86jqbcE6Qh7cTqaEXGlF4c8SW29HTVIEGZbT1Tf1M
X1zyz9dUGjpcxcJoTiATj+XyQ2PkGS2LXP3ENnZj3YPDWYTPZsZJqgtSFChrAw/iGh5Puq8xKqdEroqThMrkWapPcvP6nL2xtYBHq221TgyM8ApwxFEHQEV5
3SiEuDzfIFfrsoqeEEEa9vPVTSmRE4EB3CScmSnRYZ/Hj0TxE67noG9HuFBZoDlSXFJnwJAkJhkFjlTXeOuQIaYPBC5BLHKfyHfaR5h7smoNFOvEpJ96hv8C
NuMYyI/aFPtmHPF01f0DYREKDQKydfWG9oudXaNmRgAXUGw0hVVgREuzhyhUj8SURq3OO6aFNmH1kLUrix1eUDRm7IdQaBrHEdA1NCweY0QC++qHR6NiVGU4
8DW1dPVA0Ju08sGfXyRDy+qOYthy9pzhQhuQ9aFbEKvtaK7uT3kyMNVetTqQPCMVgu4VlXog6M19Jro3a7kvGzgeCkl7P1SqCw5rir6qrMKXZdgKuLOfUDnq
x2AJYxpaqDSCBjMlckNNPSn7PmkTqinNERfZh6HB+J4+dwba+ATsIbqknDIwjIelzJM0pm+qoUNfUhaUidCwtRM/MjHJTuDFxKeT29zNtncjcExhez+X7oXv
KTxAlLh4kmaKE6n5g8PwL0QGemqaNsaa6oeRuDgtyMSyd+BhnyTNFIz4Y+dJcUDfuNOtvrCojQOIyUOcXGRfrjWG5OQ1+mB8VKhtdwG/FUDAhB5PAgg02KH/
CIlQdQ7g1IM9hxeBeQBBcrTGPrhZFmCnq21uhag8NOLO9gegKkz4EOzm4wOffApRvQINsgHxPQ0g5vcrfX/2T1AwyFjyNBjCsuW+gfx1IaHwW2k4YBNcqL2T
iuESR4CTO2+/I1VmfazK+aKoGGM/4Pn2NAZf2scgVJcTq2rtzRRCx9A1Xqwvq5ymUqZSp0fnTPKYAIAEsSJAbAwHOhrHAOoTmlcw3GXEow+mIYqrR6K+UXsA
AD4iAxZgdvpM89mW8xfaLMDMxhajh2XLgUEBK7BkPEUJmZgYEDSmp9eBtK13ZO+mAimwwLXyCozU0FC7s49oK2rd+WCvcl/mRx+rDn9RdArd3J9ON2I3ALBj
7jx7uLavvxGzOXbLWyJpKoSLAzm5FZXfVOsMvQjGvvJqGDg2uKc1UyGbbmVLqiAHheaZhrtIkUYzhZ9flLUnPd+QjNpcIhOTVZ09Pi7uuInFi8WLia+woo7g
1pARsy2DKWk21ADandTk5bNlU1wlxi+YiOdNk7QEXjj2C2v4wQp1K8PfwYOBP392QweL6oy5K3ymkOjcIUonRi7w3hGiQrNtLxiVZxO4G79uIw2zmyChq57a
P+BM+BlGswMO8p0DCIhpzflTVs7t9ZpmlE20Skwcxu2WMLx4bc61J7WVzUXZOfXMFGmpI8a6aTnVk/L0SlcMCjML9FT8zZLSS4YAZkWqsgA6ELiw1QnTTrmq
agL9VCF+aWV+nQ2Qs+RSdK+zz6GMAril+K2J4oy8Qv1wFKE9PRkUWtLBUyD5NqCgzQ7OiRHRNnb2T3HD1gsjJSVI3KB7aIzOr5oSsZpk5ve0XmjvAOrmnpDc
UFF97GR9M16DbqYwWHhraHS8NL+ouY3NwTofRWW1nUZGmlKrc/GIEWEBD2B4xeWjQaF+0XHx/aYh36DQrMISeyeGfQQE5WrTsF+BInu0p18iFwU5uRaKJW4M
83cdiLDZBYRviIxKzsiq6AkmFCoGfQNyG1gpaE9pem6BjkKNDAx5DqngIhqABUCR7GZ5XeOl7p4rfaMT9tNURVBW3o8bJpbUTWmI2I1N4m2h1nau/rzM7r7W
nr7+0fGJVHnGx2h+CukJYsaFRIutnVzxmseQ8PgptDFtB6J4Z4oE3qze1iEuNAKpSYVExUly8nt9AzwfX/TEUxiavxKG1/IqsjXf1XVMV8qwchZM08XoH+o8
29rvUscO4NTpG9s7uqPhx6PEkp5+s7tvQHF53YS1kyKrvbvP2zdeXD0RGCJXtHb0eMZ42DulxosnbYYzU1LtHCfjEiOGBmsbAh1dGlsLfa3tquuy7Z361ddt
UJ9qQBKR9ZoxBN9gjitFsxTVTa2Dvv7ZUrl5krKUjzrN5ZUo9WYap7iF61EbrDcnMLZMa+NfMoCaQMy2NKYk1VCj9+fyTp819uNStZNLsAAPy6Yp1Lq6wZEZ
o/OFxW2dnMB0Je6xUOWVNrY4isTCzi5jhEisLtOy2HyWVI6a+mnCutIKCE7qQqXIj1MmS+Px6Q9kLku7+cQcwYCPX3Y9M3kq6Sjk8eubmv8zQ/ivLTpTOUA3
W9q0LN/wmLGzxxgTK0Ky8QfLIMgDWP25GXWvWzk6kzAdTVAXV9d2uTOSd6XslmXnljQ0O8wYJCfzqqq8Hh8/d2c396LismeWPrsCyNArAjhtApHBiT/QEzRz
6BxOnmnQ1eh5ECfAYYJfdPPx09UZxikOaiD/vV4sWVoT8Dvgcu1d7sl+7gxZXIID3UqZLHXzpMWKwigUQwfPgd5l1PpYUZsNGjuH3rKkFAl4z1Q5+HKIMsUl
x8u+rNB+BSAE6P+f166TgB+ur9Njzi6LlkKEXPHc8yuD1qxd9/Jr4O9n1le+/xHw1y0EwGY/PNdu3vwFj3jiuIqJ8OqXgsIjNkaC9W7eCRF097vv7cHFvoP/
lyrLHdTAhct+Cxe5Ln2W9YoAPOWG7Tt3kSmyI8eON1iIxfWbt0b+un3nLvykwyOOZJpsqrRS0GLo+/PqwPVBKxucI3sWUDq8xQuCV1+L2CAk02UzqivnL7T/
2nHpt25MTZDbB9S2xMt76QsA2l6Ctwfw8fobb+56Z7cM3uP93E8PgiWRvKX+p9Nnfj5/+ffeP/quXhu4+/fEv1dYErfvgCuTmY1R7jff1nxX+8OP9W0dl7q6
rw8O2cx5eO68RxY/6bmE8cxS5gsvch+srRz/svynhsZZ1nMefuKpZWg/5PrXJchZfY72gCEHj1fS3rHUVELleYcKCqsaW7HoNHL6WG+aLKoo4A8LS3SX/5hE
2TzfuNQ96Rn55VUz9FhPoCVHKEDgrbVIRwP8E5YOSkjOIOop47xgUvOhb9BXAST7AFaR+u6HH89g/RqsJYV84ZJnli7HMeWNmJmVFQKLYy0hNuCtHTvfwdHm
i+L7NRUaAy/xRyv8cYYRbe9v7x/Ca/tdPNj/Khr73MoXVuMQtT0Jy2mAY73UPUrWUlKB+7j5iR9b5PrE8yuxA9mxMwu5DiQh+GN7F1wD5EAWWCorcepyoMSt
xn4kFjMbOVjsTAgHhXvhwSzv3HVEjiVYTrirQbesKe/5nwsGiaqKY1Qs7pJrajVOWoegHY7GicDgkEJltiojPDJq6fIV/FABeCd5hqKltd3Nk0FzoEOM7+7p
+6b629rvL/xy8dJv167f+AsVmxagPXiY9K7fsHETdlT7s2YWWQjOg2eK4lF24/MjeBLgvOF+eSUgAkkkHkJvj5O1yDFbO7mQrpQIMt0eXtMc/b+vGyTLKuWV
4+tC4gtWo2WS8RKpPDe/oLdvAGKhJ4Pp4u4xMjp+9twvgCQoLoCFIT5qi0vKU8PCI4TRiahvQSLdrczcX1R8rBTu38kfAK6e+fnsOQsxHx27gxoZHl24FOJz
8LpQwaubAbgimIst9kOI+YWHwWmdmk7RcFX0r1kPgecFwLvoCTc//5W46WHTTuU+VJgC4yo7cVILhnr59h0v72dZgBOeW7Pu5dBX4NLgPOL2997/IGMv+CdL
Nork+S3wwX+5dPUaHOatv0Yfmm3zxJPgUJ5+Zqkl04Kzi29sipHgXKglK4UyYj+fbcGZl9tjZhq8zGOLyKTLmrXBm9+Mf0u0bbvYkndR53/9TTWQdGubObir
4pkXwuG5X9+8Y+fbkt3vpgIDOv7jT//jVNesDXk59NXXwi3U/dBnBV9XVd+YPQe4xPqInit/9F+7e2/W7DlIYvFZNNSLtJdwvgEpD2Ghs290Fy5euvz7/WIP
2sYdJIzBKkTZeaU/gSPEkqd3J0g99y2itG/RhDt4JyNevE2Ix2B5opTU7H9VdoYI/BlEJqQVcKUPIBqgomW+IaTjau/2eFuqatyGdNC+AJM9/SuSQBuZ99Tr
mza/hWXPDuRiXgxUhUJ/devhoppVL615GaubvSMjXdYf/ZMPSEcvWrFNrAB/E33HfHfyHlqjvwgFblQTfi0+EU4ehe6Dhz77Aq8tO9eKx9/QVAoO5ERKD8+9
lVbo0aXEWGmBA4kd3pOrsZmiaT8c7JGZBgmjSSRBwDDX+ERsim2dA1T7iGPHv/yKqJXgiUQnlBmLI93O0GjAR9mlPXvRdtNSQAsd3T0ent5SeZooIQlszJcd
MG/+owygWNHAsShAssC66g5C9P3uHNz9W7Nt5totcn3+Nbjsn+Bexh/0OFMwSYMHe+/gudYdO3ftxm90tASjoZ6+MYAqJPSrrrUGJ1iy9s1D+eAtstBKUm6Q
MEWS2uBEd6VOTFq3T2oUEEJfgfCHAmiupULQjWPlTZQfgWjJ5uMIWaBp6+gzQSh0w1EQJ3khDhJ8v1YP0Q+Il4ulkpCuIEi/B6OBYPTxBRWDN26O/DV6b5b1
bBvAI9zAMMAfUSR1J+qZIem5LYZf2jv+7Dd5sBNbUQ+Pb0JqRkeFvqlWlpV7/8YXV9cNjtrA1YYrDLcVLmAfIu2hGUDZm7qMHbngmcDR4WG99v5BF3dfiTI7
Jl4aJU7x9gkke51Yy9DsuqXbiSwJkH1Ov/zaYWlzevIpxtNeYJxEfRK3Op1ubCKrMI897kwS/c8LNWDS8Bhk5YCoVZIMn8jRR2QVkjyeyZXghOSFX9r/+LPf
2XWxu8dyXzYuP1sO1NEzCpWgUTsUjrgT9k6BIdGFWp1SVQQcMzxKjJuT1gTLgWW7Ac22sXfrQfUVzNadGMzoOImu2VBUWlOorRanKHCrz9sStFBdECHisgNC
7S5f+QPg2LXrFm8EgNJ/ZQDpiMjGGXBFM4ufREoKZ473Z2WT/TGXfzfeL3vGxVsSyiR2ozm6ez7t5W1phUlOIUqeLmFxFsRVrRu1CSALPgCnjH1XTQN3xyee
ZfmQ5c6uQfddKZIGxPewr6lv77Z18IiTyEMjRMFRcc7uvpjKzaPBEQGVo3S2tPcXoziIzbF7aNTDK0CuyhOJ0+Ikqb7+IXiWZGVAiiyrHszWZsLKsQ1Vt89e
nr/gUScAiQD1Nr9Jhoxz5w2WXNtr4RFHj90eI/PC4OdxSvghaxtcx/4kN+9oSemYNypl79z1Yz2cA4S71yK2iAqKqwc5QUKWhzdnwrOpAlvpe/Lq2lZrYXQS
nxMY4TjWffrns0DhUF/OvAWPOD762OMLLRaFwxIEtrqhEcCiduCbLOkUSw6NqJBirA8cwZJCY3gVt3dabM7WHifMevudMpQ6bF9DlBScf8rJsyTQ0Yc683Mz
zpoCxE4QF1ZWn6qpbe8niqMo8xuhQPrHta0duWy5QmYVHIZixhiVRoq1tDq56vTUqgnrjKz2RA3aN95hGqoQqAtzXeIS0MZXTz9O2GvhGyPhHk4GhZiG2H3e
PlU1VoePHAXH8+UJSzHzl187L3XBPcIFgL9JS3pqCUONSzyo9oIqmn8A77t+Y4hMHZG5Mg2gj7JTaCFlJ5iXpRGjQIMTY6ShYS/2zyQlRVqKraxnmEgFgaE1
4eLJxtejcKITAjl84O9q63AaMl4Kn7YCpaCI3AYpH+IpltDoMXbhUd193qQe6WyqW6nWnJ+d1xNPrMrGrkhb3cRVZnuxpJ7ilLGJwD40g0uxoS/3De3s8Wyq
a7DLLS4lCjD9yjpDS3hmAVHJIcsP0gq9IFYdnVviwozzYeMHsxTEc/M4KQonRrRHZGLvqJcd7RFHJ5QijIpGTaqDk761/94x9j/MxtLF0dpmsb8HOsQeLLXe
uDk8h2o71UyKCo0ojXsNsDQFLALuYZZK396JaiRUIpOGUrQz+kDBbZ76rhYuJZFhg/vYiHJs/6FbR/ZaAU/QN9EqSyrG5ETmgQTpQk0Jj6/iKLLsHaPILAKA
2+ExjrGj26OcaAQk+wABZJHdGye1lT/WN8AFvGMe3/N++qH8B9v2ANeC88b5v3yUb0UJQNw5B+b4L6J5lc1FSjLnAFjAxy/Nne4aP9RjqCbqFmS8UzV2imRa
SXmdb1Aq2Q8EV1KYoOFxBAp7stED7qUrK55q7RTSbtPzxuY35SrcaFTVZ5r45x6wBmdXXK4gUTBgbPGOJLJ0MaMmS8JfsogQkJjU2W1nyREE8nGxQCavqG/8
ubmlb8xC5gm3HxOXW1qOsqndONzNesia9PpkNTa/oGrINZNwEN4pqVX5GVmo3y9bU9pg54ihnjQtp6J6MoTNcfGwt/YrRqiL5s4Iys5trSosLig6Ulxn6BgN
4JGArafPOzU+MSQsAIAv58VVq18Sbnw9elMMWQKwdEcR7R84VEFYI9PMuLdzxWpU8H75FcGmzbE4D/HBXgX+APAiELrgC8xoFJlygSQBsZSK/PynucQHj9Cf
s4oXGCWGcFX82+UeoAkoff2vasXF2XkpqfFYMVCUlF5YMvQiL1LlyaRPojW9FAc6W57Ret7wa8fAsJWbp7iutCI7V442QGeoC7Wt7S7bxcq6iKgg7wButyMd
FxTkVY02gw0d1lRsq+Lialy8B+sMEmaPtRqrGguJsjHgKdKZ2LmG1+aWyLLiyCrqhH0gKmZn5InDxyeZBRoDdpY29IaykNx/NeSqiMKADM/i0k6i3k5UscFA
zC3i6vACDnZeKJ1mMKEUe3QJn/nS2nUhLyPMjr0A+SkKPj8M37ymzmIOKD1089aIlc3DtnZws3B+aDXOD73+RvT2HUkPln8BX8Dvezy1BCA70WEjTS3HBbze
UdysBvEcG8ZLQXyy6FtZ1XL7DqD2e7OsHJwed3aBj8UPeUUQlpAK/K0SfJglpocjKb9RG3uvZNk0HZ7KguL0zBQsfCqRq8qrJpAOj2+Ap90gBFx7N8/ArJxp
Vb2W6tqCoiyAIgdySsrrunu93k3Na4lLCPdHpHM5Gd2BcpLdN5beGyCc8MUWrXgOiOVeBQmdyWYhDKAVAJ5rAZHBNUcVVMtBAM7CulytHSZru3AkB5SVK49D
64ynVbO+r+u0LynPS01U1AY6OGH/klrZQPrt8PgC6+6h+vZyMucWGJGFatAtPdUF2DAAvNm6hIEVjOYUp8bm5iXmF7b29l8bGLR2IorICGfUx5UH5/jiNBnw
T4i2KNTCvfDASAl4GFwodJsSqyICxElBTz39TJDFsFPLtQ24vEYwA9fQsJq6IUtHANEHExWjwt+/sfM2EJV/7s16yGLBZOkfbhngjQSxpdcL5QQPf1FEPvvQ
zWkFYF6QJDP7QE5ueR0OjoDFcYPAfJoDWfuFx6/uD8tT7MvKBu7R5e6VGi+e0kFk0t2wuq0nkxsVVz5pM9xCSdRO+bC8NAXSAFKoC2utbaP5oXhYLSJKnJXT
xfR1vQcBFkXhmcxqRj0Vu20AxSQtsEBEonl0qoZPds5RrMHu4UITBVdkgbjD/g8SIc6bT3uwxLr73VT4IDjpC9QHN6XhvhtLoTVRrIBIebGzC3lTFYRkIGR9
3r6KJCmWDwb2UVVrHRHNJ9MK8eJqKm38xjCVYyQ64wDxaTJV01xYkiQGL6UGVpZX0OfHYSx0YSfaW1OLTfWN2NF4x6a0luiITh92orxTWz+NKuSVphHgdcIn
sFCixEYNn6mmxSpKHETit4YOu3ipABXP2fWNYyXBoXJMxqoas5iSqZaGPL80otKIytuu8dTEJA32kR0mwK+W1oQkdKXZcjei1IjcHFfpheqMtAkKqwCwdTqB
rD0SB4fdsjDFM9syJQTIdERErmkS3Go+4VQDMjBHHpx0T0A/ZUd4V+8U5Fid0L2euAmGjWjZTCYahOkZwUdx3AN+RvLSGaXoqYYOElaTbbTTGjxwmu4XElH/
c4+CjWjxkx5kM9nWbYlgQA/WoDHERMuroiUnTmrB0aK6M0oDAzttd/GQPFiFxIKpQFEjokvMlIHLRjPTgNapAzsdYgeoZGl41YwyWwMoOCZeQKq0KLLaGUw6
cIeoyQu//HrxMolb5zxsS4JWskd219sSMBWyS5DkjzgcBiOv8+2pGjhusAz3E6fPgBE86vT5Yc23uhq46dMAiUDIW+EnUDAGrPy68I6aHHVZU6tTQlIkwPhC
rhNgLwI/eUaJmzSVJOPrG/NWqJNIQDFEYauKZKguHoNRLZwzUG5g3OBNMjw53GxWIF9KuEAFIwnDJzYfwV/7CDN2SdwwVGCmx1ihZKNpmiWzpM7ICCl0Zx/b
biMtFaNu07hrPL4BrUbrEHgE3RBRI7ePQJMmZtS/0YMJd7/ZJQ7BVhvkMQZLIDR8UIiSfO3WLk+4e/iHhEtKHNC8h1ylBioXlWUO8H7WxxfodVqTwd3O8R4a
u0VtXjg5F7ExKjpFkY11TmsbOlBBwYnBCsktwOMYFKozm6NA0uMT9k4+svT2usavqqpP1QItt7INKy7PKymvqK1vCAwK2YDWcqAmqo9UOZ+qkWJzS08/lmp2
dGGipI84TVk8OEpKFwOtYj8fwAmPF2e2dXk7uT5sZ7/AEWh1ZGzZhPXQlT+v3sBdV485k1qjHygKsSj9sNnWkyk509xLxxLnHT3Ddo5RFdWaT/Iq+hST1jYK
ZXZBYbEn/LgHm1NSoR+YsE5MUTS09ISGF8AtnmCy5QBfg0LzALAxBjt6ApnsxlZdWEBge3ejt69rdVVGll13X3Ze/ERLu1wR0dFTEXMDLZNCSVVMkwPXBIfE
pqR+nJN7ML+ssoEob/unZ04TnEQjNvDDbqKk+vKqw0XFx8pq6tuHzdyc/Ix33n3vA8yHTmh/bmm90N43OPm4iy9Z2q5tsEPalHj0BR67qGwkMIT9tHegzCU3
v8DF1cPH17/2/C+//oblvmdTF3t4Pu0dEBixMyVrGq75Bq4GFmqEtx63Ci4ozn4/o6AtpaIR4A07NMMzRZI66VjT0g5/mFtQ4RoZm9IXwMvMaWhxdPFILPEN
yKhz6mpoiYoLraot4dQ3V4UUFyXLPLwnUjPCbRJTAsdC95egmfhuGpFdlVe6TtVn49TWfGLQJau9i0l3VRdq0ETPMyh7i1eXpcgAOZVWkNlOJMbhFywQV9dO
K8/OaBgjZ0s8vJIbW6orqqrZfhwk7bsdqZLg8enqWkBCA2ilyVw7N0+/qd3PuCQcl5CarzFNNYT6uTPw9AuLzY9PrKLam4fHzFJZ2qyHZs/FiibP+WE1niRE
EOqmbYu+arLym9nm9XVVq3VJtiqPPkSxYfH4QFrHqPbZuSWGDpNYUtego9gIIgoNdDieaqSnYG+eFPhzTUOdACDGJvohYHZ0lJTTTUPaagW1s0dTIuk16dL+
M+lNFMv90hTT1g1MpbX1ZdppiWtVXppUnkaxoj6YfTbj9PO01kW0n2BazlkYzUfpZqYT3VVz9tz5X/Gep1lWpN4LUJdp4+VfVbZYkTuizJNB+ZrM9+Tq1iRh
ZExvXYxMGxST52eGEAGRAPwwSxidNObHVWZ39ng6u4l0aD+MQ2d9E0CJSl2RQN+ojdZokiR+HHtZmoCekMSlBn9R9jUAvu/+njN32QsAs9cGryOy3Z8fP4EE
ePnrQt9+f++HALI+RnoLh7/o/O0KHtjBCr4QX55dBp7ug49dsGQv3SPmza1oqqymcXhiNtV+1cuvRWzctGVbMRIt/2Pw5sjf1kjcTtOxhNWK1HebOxywKHmi
tKgCiehqa0cpqh4scu8XKJZBsMzK7eqXVNZh0Xp66NGvvq35/oeffj57/gJ17gKAUu6r1iD39/qmzTjtXXbi69of6husaf5Br4SFC2P27gc/UkBKq3absLAx
VlRdFRis+uRQ0dHSsoExQn47S81A0vTy9MxmivOrG5CTRwr2qJGmtOp7fX1jKxZ8nUdzCo7YFBsnStL2U57zD+DyXw2PVBZ19t0YmzAylvlzV/HScyzb6hpt
nctGsXZlaDQhPzVMUd3fUiFE624rTRSrcO/AIH8zzWFKsPMfX8tivZmyUsTKZBaXUDCZrtT5u5FYkEzun6u1rNNz8iQEpHRNwqmVGDP1OIndXeTOLkKL0+jE
nLY2AwltKpsmnegJvMgogb0n475Ypp8gDMJu18hoc0ufvrMLgJ8nRBVmQipKjhvaEdRyFEZZRr/ul0k4vB4CnqdV55efrKyisPmCIllWrjJIGNOI9uKx4qXy
trLaep1Emb15y1tk84KuGZc/KTjr8Mij9MedFz3hFmnpTtA3jI1T7YCVzJy8UheUVQCZJREP1zIdUVJGNPDzQ0zElFWmvu0/axoEakwq0ZEwkR+pGkHdBcJs
Tel4W9+gEcAdGq/GZfumrl4a3SsBPHuUWBCbgERYUPE8ubRG7zg4aT0Odntf1M9sS+MGCfPLKzMyC9Jy1GDPPmy/VbzANfy1gjCiEQXp4BR+UXSEbEFpv9h5
iaxODA3fwvWJZ55b+QLg8ZfWogzC+g3ZBz49iDuJz5w914GzPn9eJUoUAKkWLX4KDTn7rFj54qo1W3dIcarhw30406c+BYaGwt7Fy8YFi570fPoZXFNNeec9
xPEsdnb23IV2+F+dLLLGSakllUi51qJcPH8BcB0+kh3+BOjL1Rt/3Z27EqL7axuj9uVc7h+8Pcn86fyvl1GDh+eziChu2oLqFrvf24NLF00XUJuwO1MYh9Vv
jxxHs7Lf//gT+IHzbeM28x0c6W5YSXdTrKjiW9T3QXXkBGMZ6LLqoPRsrEhscvWbKVBPSNOTkvSilPfS0hXZrdau64WR0fE7kqUl+jH+updf3bDxjU2xW1A3
x6HDqLT09bencHWJFBWfM4+2clUwSk5tfB1PyuYUHisr1+qwmPCdccrSZcvxsOy6V8P3pGcoVYcKis63dS5eghLjcNS400OagZWlsTz1ZWO/syegSD9uWrUB
bhONvtjDS5hcOk2wHotXbxGJPyssxirjc2xpHGH2770m1qVr12+h1o4AvOZw97uooENuOezBW4T8+IQ0mGVT0K8XL+EFYsSOR7wu6B1pWgNemuTKDI8DpiFJ
1RtiptbkWJSCyE1I3YNY6gQvQFodGEJo5Zhc2dNW6UiyVTbAK2LjnJgstKsCb+LgCiMBZ/eOTwCrazL2Agx/B6nyfLhvv+oAauH4+SzqXrnyx5+4ieOxxxfi
CtTylQHbZsi7EctisXrIU57M19/YhIdl39mTRm51/GfS5tXX0CpfcldScRWWRcMrkuYCQrUsk9X2T07b90MKBq1eF4L1Xz7JLfi5uY2UexMratE2oNn2jk6L
nvBkMCPESUCNwWmbBqx6xszALPBSjGNaYLXMtPT8ZGBUnCXPLIUY+tIaOe6YtwxXkBkUNx+UyVBkEmzJdu706R+iUZgc+LGhoxGWxCRihtDeoYKY+xEo1P9Z
eJzKDpCDP/ZuEbrmNqAG6rLKOIkcSAoP90WBAwO4z+IFO7v7AkfpH6K0GvvFaYrKhma5Ku9+/0CdocPGzhUwU7AgFtCpkwtz1uw51IfnzpuPtwssmZl1Jqdx
v/9BbxlKwFlyXBKOiXtLlEDSQTKfOesha5y5ejUs/ENlphFzbnJmhcg7k4OJaLwSWDZXosRZzEtd3XSvmGnFSDLl/Fp4BHmKk7Sgg+p8ExrFw63d/WYKk81X
5gMAzwICxQkS4j6zZb6ipHSdrYPHBNChJrSoEuMxigOdHxpTVFWTlVOszNcA1MIbITfFqAu1/YDbvAAbj9nReaEbIqNiRMGD7gEs3RD1vu3JXMISYsBGmlom
rWiOj9Gdbct7R4elFXovdkyiTGHLjeyw88wvgUio05PS7EWdI7LcZmVdJ8A8rgDCcqFHZPKwJ4fQKSb1iduobkBhdUM2kuyG7Bw0DEOM8ZHzL7HqMv+QdL5c
ZUMPTVUSaKomKqdcw4iWDppnWdvYOpBIZtQrsKXfpYvmpa405RQRWKVdUt5Qw5OqiH1vJCyAp5lwDLblCpuMTtPHkG3tbJ2ALDNYpF914McOWPubmfxqgw1w
O7XmeHkl+K50IE6idB2XWD9Jug/vWJm1S5gDP8ZgciW3roHtVTZTitTafjHOQW+OjVPnF2u5qcoDuXn5Rb10nwQBg2cwJlnk5wzw1/lpwqT61uj8kio9WyAO
ivHhALkUCNWtJvxszwfwAJe7mR16zIZOk1Srb4oW48XOAHKwTA68pEY3JGBw7T0nbZ1KesGzT1CofLnaUJ1dKlPg9zA6sd5KSEySvp+RqWujiriRnlw6IQtF
C0JuUasuPqGtrK6b9A3dq8zMzjtcVNox7KmIlgZGswG+ejKf8+eKlXXzAeqP0UytAPkiogCtFXISpdQQL/aLvEC+QNVo9LH1yMzzTOCHE7EvJk9r1TV6ztDW
0XN1YNjVT6zvqvSAV+LwgjP13tYQg/A3vtI3QK9hPc+DiJOZp2/BAvPefk3WtMddXN29EjQ1Dq4VI4ZufN/YiYpObXOMVDZsZRuK0W9pVc8AhrzBEf3uTHxB
4C6yAlpoQ+MQl+wcwzOLx1pNZ1AXJCIFdA8fDvxZIoRVRU1juzEiCUfFHxuazQ58TXlNY0BEWv4uiTQVQl9eQ49jfJpQnqe2obrZuzFU6jKZthm+DdVdSDWO
e07S87TKyqRMQ3YpN5LuikOnNKOiBsdLZ8/qkUkcJ4XZpRS7AmNdMzxCd59HZEpjoe4AQjylX578CpeTTKP/UKxs7OHPAwJfFkRkwhcoLtUOe3IBpaXB5clv
6qUnpeJvAwYoFSSsDuKHINiSW9HHFjAA3IbGizo6hxVqTc+wOUYkO/kN6lf9+dx5nJKwcVjo6ubh/Wp4RGTsNnEKQRTsA6PByRSCNev6KezsfHie8iqwrDyx
cnNcfELyu/IM4HXh4iCIDrixdMMbMfuzVbkFR0srfuvpW8ryYcNlFQDTewIY6CNOdBePpSx2nLzKxs18HbhnD0QfiDOjY/by4uo6TyZXrlBTwbycQuIVmg5R
oa5zhDFGC0pTidIrFBpXPxp8JjjtjEKJvdCJJfEN7afUaaKlNC8Tk2+jg68NFl2q6xnCkl7BkQPuPliuL6u+i8U1OE5Jzo63DYQlJDp4eEXgNcxaff8Y1s4K
ix0h1kvnNvf68TtdCA2+mLwKq66RyOQUvCL+H5t59uwgoEJ7Fdm5QIY6TcMUqYpc3uzsI4LA3h8tKaohl7z3T/oqNVLzuIOzt0+lrrmgbaC4a8SLJ/Wycvax
ddcZSttzyrrzK2NlfhYJyuR0wvodPaoGJ/AO1ois4nHb/J6p7eENBVUuvuyjM+QkiU2vpModISNn7R+GpfyOFJd3j3oRWpIDbn5ZcakkxyrVjwXH+vsEh9TU
tgN27x4aTZFlWbbik1vvCKEq0qMUVdZ8V9vQbMeLtGywLq/qm/BRqvHSvxEGNzcxg8Rj2qbJsASef1h4fUM3uZj+rR1JpLoVEDZyzV5OmRG8cjqpbiZVNcLx
AAQKHe7sGomFiAXRKTU91xl+1DE4Nr/SFF9QNWjtP2rHyylOzS3PKPAJdh9t6ZPlJABscUv04qX4BI87GAqjUjwCxr0DrZpLa9AQmr0DUfXWVgmUWfnARIpH
GP7/M+ME6MI0ThGnoX6x9k6itUYicyJCvm6IEhUzwSXK8Bk1LZ6TNLlKXaFvxAQRjWyhhhSyC4XDE4T3DGOiCGwoLacJNfY0dDw4IiWMSVZma6z8gpsmaaqi
TpVIFsHkurKo/mZbSp2hqUv9Xwhq1JzbOdVuVZdXCvgHsM3/O/z4j8Q34AtAE4AbACVY2gjJesH4JK4U8ILWBoe8HhVNdOPYBIRaKluaop5hz3QFrmANuvtm
x0txWXNborisdiQkmu0bFFpdZwiNie8fnCR79D4/rMHFkhtDw/jsURlEldNqdELn/y/5dnsnhprB5DYCQrAPjOgwgd2WMvyThijsJqOuuUSuEqcJhxo7q5s0
qdnxEaXxUrE3h823UUeIYpJZgHooIYIwePTNsW9uiRclJIqTdqW8LZW9e+Tk19/AYX//4+kzTT+fPXd+6NbIX+SMBtV2Lu4QfunV9RvgTm168y3U7LwTuW18
2YCn4tnYv+/Nmk192HbefJrPCvZzQJ5Wr1kb8grwrs0f7MvBSy6+OILWr52s/OXiJbxd4dad8WeeAw780lokt5JtiQZnEPvtQdwX/lfW8hkR0ZJIAn7r4xsr
fkeWdkJbPTlrzrxHnlofvTlu+y7JkfI7FJv5dP7lazdHbt/5G6lVcVevRbNpu/egGYZPDh7Cvb+9f14fBYgQwE+Wf5iZpVJ//xPKVF/87TLuAXZ0e9qb6eOP
E0e7U9Obzs5kuA2GmILSr6qqa+qt/ML2fYzGyo4cO47bgI2Dt83jkzbAsH0DXuKHTiO3ySnStH1ZOfouWuyWt7bt3PXO7tQ9e/ftP/D1qXo0HXbhFzwRB8+L
pxgWL/Fa/zqaUNux6+3dqcCLyyE0Nza3YVizwNF5DTBflBrfsk18qKCwqOzr6tprgyP/SXR9uWtDQsMi8w0Diz08vXxWcgKTs+ofeexxPNO27Dn/LaIEsWRP
uvIbXd10WjthFfzXQ7Pn2s179DEgDRGWnf6ffIpmGMiV/oSmQVgs4RsvXkL9+zdv/YW7iIlgY9non5Pf8+dMnts1ILOoincB6J4pEUsEJlIUdoriWnb9FpV1
jTBUh4pKy8DR+4Onlyez+MEPO9CdFz/p5e0Dkay0rH7C0WlwyAZorK6m7UDOJ5/BFTyKZLW//X6mFMqy5SvwFMPL6yNmqhoQ0iikw377nd14/OvAoXwyGD5G
d/tPzkuoGTRT6KSOeVHNMLk0+o0t8WQE/aNvcDrDZbCkTzCYLKydlaTMrNN3Onh5W1m7AI1tNZiOHddW6n5shnjLzy+oygISK1z10prXNmyMBIq9WW0ZHZ/p
Ff0tPQSaYsIfWjpMyHlxaSruGiA9JLH74j7lZXg3UaxxZ0mCptIyifUQYexEpCF96JSvxvPw1wYGwT219V0dGPQDx9pV2dCihxiCpjK3Jop3ppTW1IOzDY6K
8w0IBUZLoTqb0G7bMHC/oy09fV3qMu396kbnwDC4ZFlWTlxCKtBaFpu/8InF7k8+teRpPDu2KnnX23DUe9EGn48P5JDT2BcvdTk++pjzQheyTYDYu0Pu2yFb
URYuciXdNYTL/+TAw6O4mydSVUR2mfoEyshRj6vXBsj2Kgi00xlvZZUVSp8iSNpCcXDmCyDg12bllgCthaCIB0PXhaJlvR7eHCcgtb1IrAFlWXoBVMWKZLWt
7SXldQASkqWZWPxgtwygFiU8MjEQYANtdMw8PjE5ywrwPrKChdMqBG/ExL5pmcTOUx9Cwylffg9B+8at2ygRec/KevbcefMXPIZ2caIJsg0biWlsnIzDm7+O
ndB2Xf7j6rWbs1AV4Xn/F7hrXwnbs7cV/BYavzJdRzvDcF2BTcBkwnF9lPcjJh2/XwHmMozQMqIdOEk3m2r/9d+zPi9J+2DvPjT/k/85uNGTF1CxwXT95i08
4L34qSV4lurFl/i7dqONlx8d+ASVCYqaO37v7TMNP0p3dvV81sdvy9ZteEfNB/uyUHGi6UJ71xxb2sZNIlRQfGf3e2nwt9pa8LStHX9PUqztHqW7hkVjOgjE
HzO3jVGxKgBnK55byeGuDnplvRBXND7XlPzS0f0Uw4sJ/I4vUTU+5uwmmofGVpahQkbC9qTde9JPfvMPRBo0pLJwsccrYeExWxOTgTz+dXdVYDCcGZ5FmTXH
FlcuXgkT7lVmg7M3mm6NjvOkP7e0Of9weh7NCfgH5VD+Z2jI7kQlWvh92qKlSCowkMLn69+ItigoHgUfgCR/CEkRrMADqPi9Pe8rCZkMjKOvDYw84cawiCDu
/+hj5NoKH0hKiKR4j3Ab1Y3UzCirN69d9zKu/m3ZLsbVkG+q664Pjk4TnobfS1vCYvu9uIofLJCqchqbjM4+vrZ2HhS6M5Cwk1/pavQ/t1GsnAVFxbW5ysyi
mOfB6617Y9/+jwjdod/+ICXw1qBNc2lYbqi144klO5JIXbulK9ikqhDgfMxt4G2SkPYq//pfKwMu9/QzT59pNXT8bnKis+LBy5cVanQSDY8BqARv4QRDvjdr
jmVlEl67tX6DcBr46sJjobi1/M7dcaYPN3ANP5iEYeROhCt/9FnWIfj4gheY2dxN9CySUI1o6naLEJH922YkGmWxohMntSRYBjA3DTSiRQOoFocnEhs7jYDy
RLL0sMjE0BiRq6cfhP17VgscwWGoB0asuw2dA6VIQxtLHhpHzIAH03PzE5MzRLI0P44AayG8yJXKgVy4+dhSbOgdeG70yiOP4grMs8t8trxFjoVe+KV9Ps1h
sbvHBmHk8S/vjpNt0d+eqiG7Ll/gcFW5B9X5x8vKx1ngONvefud0I5wDzkVuTdSU1gzzgqN8GSwexaulEg8bvp9eo2+jRsWmhPD4kfRxY6CASMKkA+8XAaOv
0v/c0trWBa6HSnvcxb12xA44fFHnSIxMG5lA1L4KOClZ6bZc4QMXfNDdv6HbAS4r3MHScmJhGLE/i2zmTq1sCI8viFWXufmI2nog9gybyQxOF80L+Lx+jAaM
Haf/dqbIjpVpg+PyA1jBaVRCiYCMxKNevJY+5y4aQ63tJ5f4/9rRI8tpSoiRVrDZ/jjDhTtD1fk4V/i0l/emmFhbl7DRYSs/PZHoIeGfd2yqtWu4Az/WMOB2
vLyisuanxhaAWAXVg9npBW2R/sEQoKNiSXwTlJrryk70jpUNWPmRMjKAC+CBaiubKffbxCqryAQSOKeadttyTc2wNDwy0AvnA+Ho4ODaB90batqoqrRkoW23
SUocv7MgoUgZIwsR4kxHpckKP+xrEVGZxV3+Dt5mh4ERq5zmLrQNXqrES+Z76axpq84TeJEMLj1BgisnBhs38jxL681CVrATi3pzZNRMedjOgRupgsfzaeqt
0dwn50gkM5PU5UhS1gHWizHTTK33K8ginP45VVs/bMvVSHOipYJpJdynvX1kNC8r0/2yp3BaYWhNsEDN5LvZ9JpYOnunYi03A7MFAtfLtM0uo/b4UsyytvUL
U3aNttxPOPo7QFgiQwjVXVjWUPAxWmIGxGBg5O9Ja5/2rBzRTrRJr77VbA1g3ck1LokSwMdZJbjAwRH9XlRHfNnExXU0kxWuwY/cvvs33tJF/A4uZh3M17Qb
rw0OjYz7J2VieP9bT5+Dd2xNI3CRTqNbRFJ9fhWuPMH97DEz0/KT0/ML1NpKN3d/Q+8Aw59XVtlw9x5aF03ieEEUhvHASIrLAchPZd5wsISbBle8sw9XpTgp
2UZd25cV2ioIi60TTiGFOhUuKAJV++JYGc4/3hwxP8VgTsu+QWCrASwRj06zomlSkMBb4cdRMDS6GoYXj8MVNg1RqEnSzCZDbxhPmvN/WPv+sGTLu31mZkRG
zIyIjJEZY+aInBGZEZkRmRmZEZkxMiNmzpGZkY8RmRE5Y+SMyIzIzMiMkRmRGTEzI3OMzIjMGZkjMiMyIzKj73Vd3Pfz4PPt7Tje43j/3LEehPu+rs/nPD8/
zlNhdoJzDo5VYUU7OAELK5OLycCmqqdBSCt1Loz4o17ZiKLLq7Vwq4mb9tmGjlLNgCTr7X/DWXs8b2INf5DGO7pB4pz1o9TJlmtQ9R1kTwJdcqiS5zSMHNDq
evsftlgXIwVtBgXCMk03qW69o+tp+7jD9fqs79tkCr2DG5pbLJPRcysq+zJqeEz0/qVJgLgBtiaDe+8JhITiBottsvDW2+9AezJ/e9iCtwKPpxbgvMkVyLmm
QWHHm3/gSgtk3NNYJR1UiXQ7KYRLMSBD2VxypSYq5Cp14JJ6QmQxpVgx5PbZpvl1xVK1OAxeAltkqlUR6CEGP2EXNzGX4uo7oRTEwgpWnmrtzq2qRx6Fjo29
uqZtHtYc7HL6CnZyO/qNP/4Eh2ZwQ3qJAl1YvBa1nUU6Jjef3jgwjns8lNX0YCSnUmPamFnGG3MEWu3I9EDfyGhefsl2NqlMVLO4tLHf7VamQk63uMPtLgmg
5YLC5qHJTQAVdo/Izq2o78Oid7XOsjW3muE0Mz47NDA+QS8oe+rpZ5Bl6Otv+VBNM23Kk+G4AKLhCu6QFogy2vuarpbKx8Tc0urp3dy8Acv48spWO/ijrSPT
2yShZye3qnGgpnloc295K3t1p2+kq6aoYmlzdmV7QTPXM7TYN1LXwk5MLXYP1vUONxS+9fYSHMnArDMwsyU8xs0sLoNov8Fq7JgADG3mzXl/ilpzqC7o0Ftx
XruwTmvtbaxvbVtdS9x085/Ac7lDc88DfbhjBwAuDdc1Nrfc1tE9Mbd7WU39cEZFsKym6ES4Y7O9k9sNMD7A8+ZhR9mf/3KrBvMqxv2cwKNBtl0HununFrNA
qhjFvYOHJqMV9SUQGuXt7uX3KrJIddE4f2UIpODdCk5zN/jPZ5ZJDWRW48TUvNVV01xR31q1DZhjeaWxpjm/ZLOgbHtaJC/Y2DIMQQQQ28a28kyDXIwvLRHp
nV3Uhn2iXZbxSd9KOK3WiYtAYQgIX2eTNba03dreMZsk4WWzoYl1WCoEgMO+Fq8uLMN3/JQaB5G+Hc8itXf1kwoKR+zTac3x884Hz+riS8SYPiEu3scoRAKD
Bk8AzZEACKNotx/aGaFEd/HCWomgwx92u3wBvrAusB5Vtelw7groI65uCKgrIq6/zssHMAvQ1rSyGMAWPLE2tDkLC312k2WcPu6cFS8Q8kzzIVkLyIfF4zPb
6h53dVN5DZuQF89aUYsb+NWFKUo0VBzdjTu87gUDPbS5vjNpn9b0/O+x46Eio103sH8WHIBDAAUB6AMQ75dxWzQN3DLKi+qeBvgWhQC1TQKMFsZ3/u+6W4ev
1ByRnZMh/QhgcXp8/GqpbHBslSdmHp9Pbc6JJYgaIpk5ZuaXg8dOCYDQrAbAx+VLmYh0ybrdaxk3DLXXKvhss12n5hlEMkkTk8qOxAFhpYcFTW1oRgXrvKm7
bXmMSpRgNAPSJj1vbZOMUnaVvMBDbpvxpES1jo2UY2nty8T3eyksz4a3KD3GSdRgi2bNLyXGahu0qCo25e/naFE7Cuv03gGiNyyLOems6pbOIZQcCytA2G4n
5HIljbowF/WmYkQQtwXzVPdaCUepcrW5PPGkkFHfZrSv1cQEM3JHQhRNaP3KmMAW15RIGm+BY0T6AZR15S1G8FkoCyh1VZKOosXQ3on0Aia7tIY0sffE03Ag
GOvuffXNt2guGOTv/AKQZy2jPsB8t3ZSNNTisk2/H1qLa/scCKptpMDfRSCjVf/k6PhM1SBPNGhuHJ/YiJQNrm5slVW0dXq0U/7hpa1cVuNxJ0Cpem5Feu7m
xptQqQXPjMR8Ppq+aTOgYiWl+GJxrSK2y0Dgr76txM9AYGQ18et8eslU9tijjz+BNORfck97ADQJfQknbskImNhnQRJMguyX7hUa7QDPrildsstq65UCV3aO
QGisl46uZdfU641BQNVUsSKBXOPoNi/mLHfOV0V4Wr+6fLWkY065URZsGy7qyB3cEJkZG60zjLaEcU1Ja9SZHhsdf27CNY/s+ozWWa6wGSWDocmOXrtsL5db
DaJpg1IrCHMUDidT1RbIYbhWNv9Ha1T/WtakVNk3+vSYY8obspQbpomkTNfRvw8/NerA7UbNmVajDE5da7ctS4Imaijsi6pq5FFeCESxrllfHk1RrNA4fak2
itzX4qYpiTRbrH1XPEuxsKobkJM8Bnxlqv5dEgfzmxLUthfOB3cREeeKiePJYk3Xiy/BpXfMzO9w/zq7exUlybziDHM18FRWARHeSlIC7V5El3UWwJb9sjGx
0GjyLdDs8cRmKb/HEBjwhYcCUSa/bZ/PLD6Vg+eyrDweKlW29qIhHDILpKpG8BARKaprKV6kY/6x0L1ukjAyFN0sLGo/3OH1xyNzQFbDLLK+iidJ0NcIM8oC
STXe5WuB/qwSEMJns6olQ7bo6npxF2B37X1ewK9o0b5Q5UbpQLiHv8I2BDXr3CWdk68nDYQb7Nz1Fnepjti/0lTsimymYAGvgIk09XaSbPPQAqYJubJG9jQp
zWiicHFtVGScJ1MTgipeq3aNxSFLGzMluWFFk5zHLraORDYN/aZQ72K920uMxnhU9mGan3VS/UGRTzW/orXAO7eDMlBxRdboVlFrR/3wyL6NrMMlOQ/JcGYo
/C34U6i8WibKdSRQw27GDxfQBle13XOLqZxaKOBb1u3Ppg4urDa2je5bnT981XuPwMX2vNHyE5EOV73XI1QksV8jL5on4/ugWdkFEztmEECoDKUjsSeqGTx8
Hf0PZ/NAosBWgOAyB9xDxBaBoLKsK2WDqx96EH6SBmOQFSnggGzRoZ+pBX+mYo3lp7pLlwvmch2rRfOurY6Z7P5l85pytXmizSXQ+6WKPWYJHDaskTYhjM8p
lwdWCahRz5PkM6t2hu2LiKplFax0L6ZnBE3DaSz/xptocwANCgJUr+qwvOhyz8z5o4gKqvuetju8+3IB6nxUSAFD7c9vzqE2K0u6uqdc2c0TUzPZuQKRsbbX
2joys5oo+fi/sa93EoTcdHnxD2eD0HhhFQ7tQxsgP7BLygQyVE8M755AY3A9C7Gjc8l59CLBnjWG5lwm5gHl3etd7vzTn/+CVGvwoZLX3pgHkR3Lcs87Xb4r
6mTpUQa55u8A+fH07JMZRTyyfjlIpsiLWB2O5YIigHgdrhTfs0PmiLU1yuHgqMic78qptQpBWgHJAMRpQetO1WrzFFUZm6rojwnm5Q5e9PobW//S3qHt+7vZ
Mjz6/AsvAmb7+ixKKJ9GtkCGfXJ0bHxyJpjx1yvEraglNjLTVdCKBliKq/7YpOrKqtv57IsvkbEJGig5hck678Kqq6SN6PEnKGdwykT/CgSjh+WO4ZGp/uy6
+n7j6sjodknd0MjyalFJWberor1/Yn5vYYNef8111yM/I3za5LkXpkAWwTLoY9ZR1/lCkeysMl55ZY3ynt4+kCSoR+fmFe3FCDkgP3rmgo69VI1+uKpm0M8q
4LWOzQ2U9S4WeCr6OfOlPUUzJQ3rpYMbrdn1q8bVkillMJvNvwjqNWMTRDxRSyiai9o7lQ0FJRLC6FQIi3oRQ5AolT30d7j86PAA2BYIHu6wBxIEIghxIvqw
gXHAEMIgSSCCEIw5JNb9nm6M1rYxe0LvX/ZRqAqlQz3m0TjmAaVIl3qxqXC80otPLoTj+aj2Vd2EebuBXFC+L2ugAq07AEhXjmlNp5n3EbIk+CA6Ts4++nQD
5C0sdf7LH4xCH7r9yeK8iioph0pT2sJsjkY7P+0lymDXSmWVqccS8yoXc5ai9iio7hzllNRLdsqN1Oao2sPXk71iM0UeaXELidddD8cPsWLRs889j/SL0o8u
HP1Zh1nwAtCQic2toatQz4wtBEypk1Abj/L46nbv9z/8iPZZAO9kssBzuOyqevCtM7wcoQcp9hZOKyoR+Kju5yDJ0RuCFInFCkJ4MVfjg664IbIvTFVedfU1
8j8qblIi6gq4Zdr09zAfW+yB36XVWwrVeUfmkJnJ8Dq3BaD6eBZ4dl5dpdgULqSXqtxeU6kuzAmUG4pDXC3Tz5aFOfaENksSsq2wnZqltAFIeyfaXYRr4c88
O46m75aD1bUD5qHhMn5FL1ejI6wXlza3Tu1VVQ8OreP+GEjy+CalKr1EnbHXCc0LSGRAVUoE1zY0dmTXxD5Z39hbnpnLFQVXizrKWvbIVbPLw+CuyWM74CaI
GMxslz+m6rcks9moH46tTwyNLaCJMgK9kFPnAchwFMOEIrPF0MfOo4ecC9G+Ff92CgDbf0ArEqzxcgjkGgbdRW1dVtJ1ckVza6dpYg+tecCCW7fOcAjTwj4+
6oz0mRGwZZZIZgDYd6CpNTK7avC/0RiBl4rF9QaNUaOj0LIEVK7DZ6uNCw2hrln7EJtM8E5apF36yDb1HCGIWFgDB/x9DLVTCoQTiSzWAPYXy3rTpaTNBCoz
gz+IMoze9urr/0SKrHgXBlXx2IB3KDX2qVAVGgdzLkR4CDCbnYsFf1Z3GjxqRZO+U0OmEDx2J5VAtNj67LqheaubJ2EribKgxkdRZJ15NsgTIqwKpx9wvbsc
XFnfysG7WOcLK0WAiSgywDKZLhhHHSkqt2YYFRn3qKU97wVXY0X4VD9eikM8gSW8Tt7c+Y+X3G8tBH4EvA8Fdodvo+w+g9EWvKUNJN7gvE+ukHR0KlNFZOqY
w5LKiRvIEYLWoh52GVmLbZ4cabJzXkVQ1Qr9U2NKmcBpNojLmQ6bnq8fn6ayqm9Wg2jWM4C8nt2+LdR1KSwXSjrCLF7DPLqHpdUqV19Xd3VZ+e7SJmlid2Vh
MRPkuuY307baV8M8PJYQcPI1XS2l/MJAVNLRCwIa2r3Btl16BlxYYCOBhxEnFJkwT/lSXX2VKL1Hg5WWDoF/fJMGrzRlmGuCryxDDYS51V0xWo8Znw1zoPV7
oKWhcXtnY2lmNj+VPTE5PDM4MTc8Bah7V0HLcudcUXv+/+COjhe80KjdVfWNKHb0j0LXTiKtwo6ZY1dbUFttN4+rBf9skzk9PlFZVfYLVuSvv+VLV3WKUZSe
XUmKYACKwrDjlzVUrxfm5k17x/eytoZyN/YGxnuGJvv4C63TdBWpY7Y5r7upbnFypKtF4hjsbawpnRjuqXavRsX1GrQshdX4NxN0VEGVtLRrR8iyZsMOIoWK
LnPkjLPgSDlW/T9EoU859bTfFpecWYo3A1Dzom/09VnfColaPoZmUPJKxBY0WZLM42gBJ9xkLs3ORUMr6vYmJilP09Sym7VFWt9jE+iWyT5fyzR/pbh9tjk9
4IMV+KM7NDTpWavCy854vR8d+DgJUGKhutuWiyElRwpDKYMbZ/MFEv3JvzkVadTgTQE0m2MYec07H/r1ifTflZRC1HIwmn22Gc/iQ3zC4LOLvbOTwZBPoVdr
iJRdhapuUy1uCu8upWhxAyfAVLkbQuyFpgXnCJdK9E3b8pKb48M9lKzoUHp5BltYA18NrtAsBuPHoAWaU5j4tloGtAPhdhALsDz9O/7A8mqEUNAKvyMZnxl6
fXbOF/hwdT2DjD/6xMgLU9PwK6NGgWXSz/hLu6bPe7VMrh7zOifF1eXghkfJSYLJ0hONr7Sny+p6m4biktnjwnWFs27z6GOPO55KO5mBN6+x+PycY2r+J7hQ
zLxcIlUdDJUwJLNeBWgq1zbpBpEYRjyH08avTaSiuhAs1XdKx8RhidtqklSyXXaj0NKnLjSkTYvLqtAwdEuXNW1Pe/Qx4LbSoTuxoKGxeXx7fcM3Omgu4TBw
H2BkZwtuLjIBLqqAxrXPvjD5xtwiuEj5mJvxOhcZF0PvYTe4Rou5ib3R8cHIVrA34e8ebO0dLsyu29kbGOwtcM4uJAm60oGWCIna2TM2Pb8phUuMHt8yOqIp
EgeNPjVrbROBCqxuscahbsXGOrXSfI4yJjB3tz0DN8ex9gJ4a+mzBtIjD6LhkVAk6lFrxGT2cjK7WT0I08Rj0C3QNYte6layAB3DulbjkKf4YN645HK4VY7t
LlnH/ajZk80Q1qhXUc9B3KT1/+a005GR33kCYVUNeMG3dnR29fSP/XNuYRUNE3PEzVNHEslMaWxuPntltd/YXJGbP9jcSmXEWBupqqwCwGw2WmfqV0uMa0pG
dqK3pbGAvPO3h6HAGTbxABImhp9hrr5d06XVm8bnqTff8me4xtWNDzqAJza7sByD4PpgLodnxHrSKb9BG9/4AAOeRsFpwVKn3PFTFpEu+RYq1lEvEtXIUTLn
5ZI9XvNycELeW9+YQ16TK3nRthLRWtK1R13WA3qgdAmCLIdCWSNIxYPN0orY5VcBpt2MbZOOOpdR/5Akqutch6Gitvd3Z5aC+9WlK8BH9fA1T6xKeGd3z+D+
W/biKzPv+Jd/lU0qeGpswrOzs7DYra0fGGwpqMyjzy0OFxTtjJVsDrs6pperijr2GDOOwQmXz5/KttWa224zwnil7DO/vPTRxmebxBI+hDaolVij7jZNeQGk
uNcKDw44FccX/KaQUw5+e+fQWE4eD07lw+FCEzgq3yT2yNfdcTd0mHw+vS33xbff/fDjUVATGY9iV7TcBsWRbXOBj6FuPbY7cOa5511w4WVwWAov4t3TBw4w
Nn74zr/fRVIAeCvzbMm10JdSP+56E+opY8OI7BqZey56NLQLwrrRDco+RKC9Kz9ACQS4HYwtB58vzDyxjzz2OJJDQKwaxM6voCgCti4CzjCagh/zfoRGe76M
47OJ2Mm+S6e3cEuHrd7Z8Hp2jrp9whFYqhDoeo7nnCMUNRuempj0BHOKzZ9Bm3q+fovS7X1xZtYfya4bM//14ccef8bpcr/+T99C4D+RrViSknfG78t4FSKx
4m6D0TQ0ORVgMP9yq6ZL19c/6p2lAOjRqbMMubJzZOJqwJ5ENVKZGlBODpfZ2hEKA2BYVFPv9kbjNGZvvy+g0T0yOffWQpQGIFmtom+a1XFH18Coj6K25UoA
sJSrB1d5zJPAmykDlxqEjivrW0ByMQyN4KJXueDlFFdUKexOXNihum4IKtVSCotFRnN0aQX3WKMylG7vuHc2EJQ1KJjlzpmF4A6BTDeNexdXIo2dtmlJS3hX
AI+VZdQPOXm5KJjH+C1gLA5myQwBLnXsVXVFPGhvEn/fWN0bFXEBNB13oRRCESnQtCnIHNEsPlYjSZSILOo+fNNjyp8tVYvV7W36RJLi9qYoABPZF0PJAna3
YWIxtAegAwDsbE2IrXLTVLQK8cFTXC3tQjFOWMetUFDAeToiJ5eRsDwE5bWx2dTDz0GvaQr1sTezM0JaS+cQKiMHNu3VQwgOy9oB57dzdYW6HrE5sMT0BULM
hqZx27TBk8wTC5vVgVVCqbRp1r8dBodkaS2rTd1E2HaOeCfHFoK8SuX9pr+b4Ua6F5VlSgSKVtNeOmCAePF/ma+dk8F5kHWTBKUEpNzAJjUG8q3MzvKBZAtC
A3hwq9FcTTibAv7QlHdDwqf4bBqJQeE2STp04LsXceu98KrBEQAJqlXN+NN4ipAnfhu6P2/EwXHKItFZ1Yg/6IZmAJJFYyJza7vVjz3xJHilzzvx4QTUxScW
wuoIGq0ZnwtzYX1kSVipkxJJYYOJEh4YaoENdm41McoPyEgN67p2QgQkbvCrL7n0qj/epAIp4I4777r7gYcfc73yOlR3W/7gw/98+t/Pv/jq2xTUPccwxBnn
nC+77gZ4C4wAvaEBbWxZh3byKafCxeT0nPblV14FY1UTWlDWYQs8h/OYX59ymiCtBdBhGU1vJ8OjD4AItVw0NhlMLyXDWwBeDziSOMX57HMkQPLTkVCC5GBO
yiwe3gdCLJQjQVUtkJ4++A9UJcHGNDjlckR5Bx34QhC+u4dVGyF5euddtOf87Q8//eqo48GfOB0tPF90yaVI3u4GkDJvw/eeH3nc9hIgkm+hgA6f2PbOd7so
pmMLWFdefQ3SVEPAFNyhp5/7xwsv44vRH32y8c133yNtFxTpAV695HIJgKyPPf3Mc8/vu+6Zva5zzjsf2YLgdx9Nn2MBAJwxNHguUhy4+x7kRozHAxzYM1n8
W6HuCr5k/czzzsOLqMefVHAGp+yGm25GSiz4nApWV4WX/prrFQCLwtLqFznH0RjMCsWB3r5+s8MJbubrPn9gZXuHIlfMRestfx0cGh7zeFeLS7Tgs243mh55
1DZin5uPbh5xZC45n8HkK1V9/YnkJZdK6mRNzd2WoWhNrbp9dY1ZePwJBYwiDlfcrJzKISbvuPPeB/76sHV07Pl/uNyed5ZXViMpwkknFxYVl/Fq/9zZrTXY
Rjy55Ov/qFS1aboGHM7UVY0ARegNo9s7Ih7/d2eUlpVXieRd3QsFDPKvjjn2eLQVfI7wqqsb5c1tapCLPN9+lyLkUPKKRWKQkbL4H/1nI7IFYmQJp9sfAInJ
nz32S/bqObyRyCFlvUWX5x8vLywhdXICkctHmrnKNt3I+NKKQITr5YSjXIPJ7S0qUakzlPdqpUJla1ssnvjfWzljJvFl3b1Bry9DMm/MYfkrNMOAa7T/nMNd
LX/PFQO4cX/f0MgUCLi3dvTPZti9yRTV5wtlRq7d4eSW8kXi2gAZgQRVh3UcHYV9O5bxvf4Atu2XX93sMtphSLY8CUJVaGM7hUrlIEh16Qdt+zYw4SrtHlXY
gK/79VqXWUKaQCqb94X94ahE1pLuluLhI5GFCiDg+FfXXSdv/tllTazQvUEv08s1+KLfyMx2lZwHYxSUUAK3DG+EAmB42F4nXtmubxtNUKIfrW2U+EVyhT8Q
3Yik2gbHHFQGF9D2pHl6/n2oBQWFU0hkqm85eSivOabXjCAt3dOr7xsAuJKqPA56d2HroXAeGU5CWrLIpXXynjS8LQLkrAGwYX6VykfDUxQ5n+VI2ebzqbUS
q9Q6Fgqzcyqknab59B4Ltnx8eCADDB9NQoW20e5K1+A/Jt0LgPKjnUZPyMw34AFC22tmtFHwdRN8yTZ9tzGCD7JU0+db29kYzf89lycOMGdfgha6zDa1fTzp
8ZLF6d64WGJZkhntvnVahMBTc+rknoVY5s8GORkNms2Hwc/s9a+kWrCfmdv4s7QLFTBg/WIJVS8EEl2/swCWL7C+9egOZMlmea0kEg3FQmG1psnaaSKzCQ6J
LcpfOepY6M7ELkP4Qt5ixFIoLtGAz4xntBgAQ+rBiohFHRgPIjVAqrz30MOPID8CdNreWghgjBnCi/sfNIFjB5kzxohmcmEN0QEJ0KDDauPx2TW1guBeJKbV
q4NrPkXEEwL4q8OoTI2KzGucQK1VGErQWfoB10JwV/kaDC3YdB6ZLgA4vKmlw+icCdcAkDXmcC/FBJlp1bsYxyqCTW0DKQRxWnpt8YMUBZVet1LlopYgwJOV
GtZeyuHUu/RGvpCiLBIE447OVK2TYBjr1wq41BdQysFmZQ9NCIy7VkQoi0wuRvl42sAn6TI6P/vrFLhwBj4PmjErgKQzqpt1gVOLiivaTzyFCYf3VW26o0iU
QpmMww2vuxNJvw4wczaXoDPISIeG4WqDLENIkRQHegxtCmZeUq+RU4glllX7Wjgru009OaXV7SRo9F69b2HQDA5LHSOwtJNQNI2Oqds/CEe2SezOhWmn/o83
qFrUXd2DzklCXX0Vv5zyD7fHu7C+QaiVjAwMGuQKtHJTV99q6AsVlxRQ8qKXXyGVyVUtPVZbTFhZymKnwtvsBWfTQKqSHE8y2f2DgdDwqFii0W1ssbk7e0tZ
bZNayDbqGy225laACDjC5omc+NYMcpVxuhciMZ7B1NXWKTpkbzOsN/bUNWT4xjBYlOzc1Qwjik6tqrG5jMKWEyKDNm6HsFrarI4QiqsSFFVHjzGbIW7K52yn
jEvWQZtjmlvdYRQ2wEpbgFY7PWCTZ4zOFlcVUIqjh3bT+pq61RxxxtLXbv5WeNedsfRAKyWlaMFJN2HEUMxrIAVBSAG0lm/Irgehj1Yktic75kA4K02xy2Sa
XjtRtlyEnb6gZqYKxVh+HSyiUxRZCZGfWihCJcduc31CVD6bhwZnXIEvYjs5xjVdx1xNRqU7VRvfKJuxWJ2GNkBADJYe4ySjQzdK4TBhKFmJkDoH9TAyMDbi
+brgek67qQdwlQhkKgZKAiMgTDXkHnn2IR3kDwgsrexQFBatGp3Q9n578tKauuYhbiERi59kOQydBLOhDURBC7NU0OTPI+Ryh8OAZXS4ASjdYMMGBgF+3iR4
AlPJ+B6zPwDJhxAxD9ZBFhFaSNOHnDyAEgBIWN/cIRd3LXow+rxaolXfqGzVTkkPBqB5N4o8VhhLJO0HtPfc++CjT4wAXPjCiy+/8sa/349/8z10WiL/+vgT
IUT93T6MetOtdww8jGpTvq3krzLxaB3AozfcePOf/owqDff/9cGHBs2PDqf1euYC6JsdDkkvu+Z6zQFUcnCA0JAJRNOc5n+oIDNOPe23v4dtc6hJJsFncH+x
eY80ytjYePShTv7hGSqjs58AaeqII4nH5J1w4slQWK/kzLPPPe9CXBMorW121z33opUKy2NPPv3M87g20LsfrGx++dU338OF1WPyoZAIXoNDC5SNKkRYAWhC
9xUXRlj9GID8r7/74UfkB3XCyQxcOggVF8ErvOf+vkeHRwLvvf/hx1C66WuI0o48+hjwLE+kn5o5hoYPEuOz3W/8PPt76ZVXwVF9awE1kcDlyBhXsz/3wksv
v/bGW28j9fhPPts8PLddDl0a2n6BMj70yFBa2GP3dOGldbIGgF88c/OB6Catwv59FpGUX8KptgylCo1Lb/qXg+HkLrVZ6baPP/b4M8//45VZ38K7762srkO1
IFJh0fkXAIgoa2h/aMg2MjE3v84tvefevv6BYatrabkQapENgMNIpbU0NO6PpC+8+Nobb/47tBb+7PP4dhLK9TD55TgohwWg2ZXVpEiMaMPk1GJ0k/+gedhq
986ulXB06vYbb2pt69DqLFOubKlMfN7Fl1x+zbWKJtWtXUjdxz4++x+Qbs7ilwura5p1PYFTQb454UQGk8UtrVaqXETS7pcJoiB8cw/UnXNHIedkcPkNfQlM
2NISjgrVq0x4gThCcfPEVE48+SmgeV9DETGAL04tgmdf1tKOqJbNPr0KEP9ubj5Xo8MFLemFLXC7N7y9S5Ur3SPj++N/n2nANmZnF3PPg5vSsPCJyrGH2c/D
GlRdc6shEMJFLtu7ZuEWNL+6DqAvym4WmpMnUgoFImM4uvTm2++8i0qjP6SQRE5pec3NLT0A0/xzbnk1RsoDqGZ+7zApTrjOsh7dbGlt1/UYSOIrIdMZcWBQ
pEoSLmCj+nGPe6mYN0/CmH9trzXuW3/1n9CN9v0PP0J0ByPt+IrAoTUTnJFv51Zi2JXAk4x0DeLc2BMiK7rqmrq6NaYBQhYd/H4ivbBvYPRDVA3FwxI20Ijj
dwyt8NsMeA+FUqxwz6EgxKhv81omcaGO1USJ1qKGsQ/6e4KLis8yHkkkZyytgCQwhPdojfY1bnXhCTSGkqizDBFJhYCv2tO8xO6cLQ3sEDIRLsDzB8vVRSAz
+Q5VmwAmvSiz5Y7voOMLDIcGbjKK2IWcOqyfpciqy+gMAXS7yS8HUAWAE77OYAqF8+hNhbJ2YafJuUBIL5NjSyWHh84J9yqG7LGBKAjuB6yzGL4PtM/icQdA
fJm9+nxwKqtrrqhDOPS2zu50xMgYxIHVNmy09eYWdQ+pYe+r7SRpvcE+vr5RmtwV99jjyeLSrp6+pdwB33pWQR2zXD3+vxpBSO/O7BGRChzIwRjKxLfl0z8z
Jxf9wvJ6CD1h7wcF7NnVpPhgqwcOqAZ62jsshj5mYV5gepadRx+fHJ4emAg5F8RN5Rp6S7RvpbA9/8Kfn134wznnIr1eBLL/1NqeMZ8LUcDBJsj+WYbDy/MZ
OOifby2A0woYZzFWiE8AlA0bvzq9xZ9uo+oNGgqPyXZ7xym0rCFmMs803uPw2fhrugBNRTKEuvK49QrAAbIpZbafL5gB7qRHvGo7l63Zl+Z3c4qxJvCwfZH/
QL9xYGjUs1L8C2UjrAfspdzQ3NI9Wc0sVPD40U2vRaWOe33tXdU9woa0SI3QR3PyDZvls12KuvC8W9MiSSfCXBoavqusbcfeCsRr2HhEYTueyfA1JZTGuNWQ
GKDctbRFlIHDN7d7+50HUNkCTdgBlIQ6yet7J9KZpX9qbWvv6rVOkyBsnLgSribCLdzpC6uqGwcGVC30gm1uKXE67HQ3tZRPzw5ULRhGyuvzZO3cdYBLZ/OG
SntIM7P2oYaaUu+kpToa+/qb7wHAOPq4X59w4ikAX5zJO/e8Cy6Gygv79EYfgA5yAF0gE7nX3/SFPvoP8sJMY7RjAUaDUTiN0TAxUryCiOsO/eu9Dz78GK8g
HnF07uGd7b/croEh8p9vvAX4/vv7Q+IvTnr/D6TuFzvPTz0NsQXSlP73+6GfH/n7BSJ4930GcJJho/3Ag39/9IkX3nj73++ja/z9T1mnnHn2Tbfcesdd9wJE
9tiToyhawWC1fdSxlN8Usm+47c5nYYlq4bIrr7ke4TeIqKCq4/ShsXME0SBC60KhK5I865xyELbhDf/9BRfffkD7oMl8iFU+8H/ZSjr+N6efVQ7A0s3qzh6A
lgJHw9Z1A0BL+dVfwVk0oXEdgKUw1f2Hsy++pFYiVR24q1ffb7Y4lyOo4Mgvr2tTe2jFCrz8WS8dTSSjG4kSP5npnE2a7Wu6X/Q8POT7jsY4l1a2iBTZIVfD
MZNlP1287oabkUMh7k9Yf01De689fmFV4wCALrIWY5BLhyaEBI1Wl0WEGscvvw5lUFa2cIF7mTrDWH14ahONaYD0txbh6AztKp1LNjBeVtNDL1WRoMzxs2hC
DL/M2PgsPjablg32EQUyXFYuvMs1DKLaRqxIYFL1oK7z7RrtxPxerUqIOgrgGsNyByyylMBWzYDvpILCFqxDRt8GcZYXkqhaVrZjcaLG6nSzyzW6gayrwScp
wa1BdS/AvhJ7uACpGer/GXB9lm7zIoNPycmtT3B5SyGm25NjTyQpOoFI5jsrc8Tsnvvuh+IxZvRdX572AhKMddEz8h+lQIi1zWvjwowqUZDlQyAJShrvHncC
DXz1Ke8G7JfDPQ6U/WKEUBdMC4oQi93k7NTME1htnc4kgSjpo4gUQwGrO8Y+82yAZBE7am5JX7KMtJdPL0GVSGY5HBFJijfBxQjMLq+AkDlgGe8JLDEbaEzV
SJwk7Po/nYm7CjacO+Bm87hrBbA4yqVX1IEMAXMZpMzgUper0fCCWtG0u0mmECweu1NcarH1Fdp1Q6UknoTtVRJl8QGKImvoNRCr0k2ig7NuvzDqBifdJE0q
i9UJ0lMbHIcZc1i4AOURc6RJ0/8wadRnnmah3D4w4aMdPpedUXo9OHIER7NtJ58KgjFc8W1ABdb5UD6zyglHCuq++5EAkjgMnGi+iE+mzFqCIYdCL5VTwgoV
f1PNEe+6U7SggePKcQtDbGeTqla4HVLKBPGbAcDToM3p4RGsdgye1MGCBKxHXHCxGCBR2B8F8axat5ubVylu2NjcKyWSwgMSGXuFXUmYdBIM5eJy5hLU/Ciq
EAD4tbcVW3dPQ/WY8rp6tcebl5Wd9AeQZMzs3CpAZkPD/boe2XcEABqKS8Rmy+bKamDMfk+faXhqidnR3MB9+BGrbcw5uRCJ8gx9XW1qEXiPecnPt5O72QWM
ckPf6qJ/1jJ0621d3T39xrHZubxmpbS6pvD+B0wDlpHRmdAKu6u7VdHEp5c0ZW/+8bB623Z2+eoskS7ZDkEHaXFDk3bezyTl5QTXoMCHbXI6yGBpmlrkHB4K
goXFFTKFfTdrKxx1Q8TNE0tap2bIScLO3CKA0d6lhMDSo61FciEUWrGo1hyNr/iDYz1DgXbZvqbITP/g/iaHQETFzZ/JVLnTPWK2tlU3WcqZIFEecvsoKcuG
Dh8uaKVB7jUh9LzJLO9v1rZzqw9FtfGeYVOtCu8pawZ89LJcAj2EKUyFyOyuulYFgw/RLL3Jkr26acfJulLnIhbuxojzI/b4gGbGh2ARAPVzw65xVQ/e8BiY
WC+rZdHLtnFdKgD461qr+HWUrW3wQFFhtaZONxQorMgnFoZnZkkTAyth9oJzH8Z3CYyAq1wuqZPKVT3C9VKWI4Wxjw9WwttdC60KJ1/X78Ra3x6Fc7Skm0RF
YUW8yXFhYe9Nnz+scjfUWlkgjG2HJI06rIZn5Oo69moyBvh8tGlHSo+hTQBJADgsZrQllkKbs3bUMlpLUgvA5bAPb3VAG08WuF5O877Gd4+qATIDbBdB4Yz6
vQchPtwv2NS1y/bVqdVScZmwOV1h3g0fDF0AQ42E2hQiGJSSubDOAest+ZzqoSX3OLaysV56r77futzSWHlwzBHSpPLArB221hvQfR2aCjCh06asmpubV9Sw
DkveYlhnpx9kAoRtWKhswspVYwlxOVa9kdl3t2DVhbvELpPNEQ+O/sbCk5712gEU2jQHCVB0BY0seiF/aYdjY8yDM2E5SWz7hKp0jz9uG3PHTBl/HRGQEKQU
fVglLbt+zGIcHFvVCkUyIxf9mU/2jiQvJ2H959qGzqHxlzxw7ezzze3ptVRhqdE6+3XuCYzTWZXKznv6HhoYhgowG0RaR6/9Tf/7wTAUlqCyqm9StumuVt/Z
0wfyGORw4tbQ7yCJ7VoAryzrW/xn/OeHXwEofMJZNVdDc8M/AwR8zz6d6vdiIBodRSwSy25sbb+tA9OpfuG1f6IC0cfh/372efzr7e9gkegEKqZBe+VVVyMP
WFyL9pVlAPC+jJE4gkvrZNc2NHd036XV908EwhU16gehPw+mOLkWyyv5PYdXIVbcBYDsQ2i/8IUXX5p5zfPG3Lsr4U/WMT3Kw4d+kb4/QFdwVHduOYkGkjmi
G268Cdn94BvqU+AxzQWiR2TnMqw2Ui6HWytp71gL0wsEwvGJWPyTL7/59icimXLiScxC9tmCKhFAL/fe128ctNrcH4Qj0W1SLrtT89bbgaXQ+sYeja56bX7R
H4pvkxvlTtvI3x8eto46nL6NSBngh/FEY5PJbBtbXhGKWtttY7l5EmkgeCSz9NxyaZ/16THvUrLEsg6t1Mt71vK0s46XXIH1nFr7QB4d6qBB6Uuke4n5FSIB
NHDPofzZ5NxClMtDUmfghgFsBAXOLONOP7VA3aBA0mUAXltHt4QiLocLEsvoTFlVTaPGYLLRuFX1ja0be2yh3avSTcBTlUOtqLlaKre7xTrTo0Mjm0yjldNe
A8VzXVsyrnPhvCroDo+9zv5htJu58tHqxuY3O3scAdL6tPgjGVoh+UXoDWqnFplJSobYwFrCvxaulaiEInUPSKYlEkWX1UGglNXKexZXCfTiWmeKq40LbDH9
+PTBU+z2bTW0GJ8dn5yzOpZ6WADbdWpNKlLfygmMotNZXGF6x/6w10ykVaD9nPY+bPgbfMmmWKoQPERRjUzNXWLOvTnvXw4nwSnhuHPssTi7WCORVg+sR7ls
4S5XZ/HPRZP1zYapULSqXtPcYckG/2PH5zZo+GwxP58vHp0KfZuCO6y/Ky4VSbseNlud/rWstqm5aD14Pt4EjfTUxOSLU5ja3E42G181wgTlcR2Hjf9GYjsE
2h/KKmq7+50FSDHeYPPkIqmZNv3oNlxkHWQwXW67Th+aVXcqZGqDgsxKhTmW8igv1O/0FoAHqR4kNOnN21ksHgh0JqWERQhSIkKqZ30bPNyBkfnS+4wPm23O
V6ZngxHS6SyOUGOYoP2ppb13enbocil4s5jKFHjGyMGCyIQLBUijuqa5J3DqaaeDV/qHMlxgqgO8hF6T/Y25xbWDCwdHESmFMocT4AoKtaeOzoxHCaVxd8Co
9lQuDIRVxGS7jElJwBZM7tlw4F0fZNPJkYZGrW5zi8Pd3Xvv/dW1DUAUilgd8z73hKPX8uQz9mdffOPNdxb/9f4HH/3n48+//4F6CsBNZ3LP4Z8Li7KXXYXi
1S1//gvyz/rrY48DJrkALk0sr/CM3/PAyxbLFDc0tagPdN8FOMKDf3vk0REoG/jCi9Ovzvxz9l8odm3uZoHTmXcyIIFQmSkdu+oabr3nXmta23Y5Sfz18QWF
pxVhZx3E4hyQcpHUb3sPErY9tPd7ifjSK6+65trrbkT7Fgfuult/v+FB46OZW9Kfff7F9jc73++moxiDlfYnwcQ6Di0L4+JbuIZExm4YnCSFg6RY7Z9d4z6E
Lsml1vX31zYicSKJ1dHpc08/9/zLr73+9lJo5ZNPN7e2YXCjl5bhlf4nx52TM8vBbWHlQ38fGh6ZcMyvb5TebzJbRqZnANvpamnNGNuR1FVecMmV14O7dstt
t99x1/3QxmafJOQHH3/y6edff/MtssE99gTq784+97zzL5FAwd0/3oCUp+7S9z9oxKQi337nX8vvBz9ajXwWjSd+IhBPPu303/7+7HPOFV5YeYn4ymsb8NeK
6y299uY8uErHnfybU09D7/YiQOOvkFwtzUxJ+KtdBI9pFdyszIR0aK38m2+/S/1EAJcXahXD+wtfaxO6w5999fU33+Nr3aeczjrn3PPAxb20uh4EyGZwNx94
aOCp0YkPP/oPclTGFVGwhHWgu9f8r/eD4PeA18p/7/1Y/LvvCVngQIur8W7IvG9zSyrLAPv44O1tt3dre40m+9x8vlIlu+zqa66/+U+AgdzT9/gTY3aHe3rp
ywQRabk1NHaYBsJnldf0nP5bDpcnrGwAjJRGJ/0I7ZcftE+DJLqWxwLfSNyg0E0xW8Cx6reOzpIoyqGcavjcZC1qY3CVS2cO2UZOPwPgjWsb/qjo7B53gpD4
ziKgpjRGTZ3bQzyadBwFYLQGhT2VXcq3jq5H0euKJ4iskg6f3w0I7003g5cE5W8gVhiBGWtlaxv3x2oAV6/bODi5S4Dpo07Zqh0e2RSCZ93U0WUJR8qLiqFW
DQNQJ1Wbi0TZBfQFEJYjjjzqWKSMA7IkFGoG6A2kShDFfyIAGl0tsYCEWQ4hR2SXkMflaZdCsyBv5tgBtaFDZ537Db5QioyCUksXqbIO6bpMrO9KFPEyMgNt
kmoc8/RtUntfPzIUgiCqVq7sxGX04gQizWTHxblKq3XBSCzVaZxeytCYsblNlLzi0qrqhcD6EeiM4eFDqkR4Bx201zzzmB52k8WJ7xeV1xkwdXCx1rw5u4IA
CTitOYx6u9diso/T6KU47AInHqkZHEumgiyQPuBOd5TAA3AqhOATOLL+SAFICFBtRsThit1JEgUQUgDg1Ql68dnQlguTGGLzGxdWUkijqKyGzKjcNo8tYMkn
1OXbFVffZxyEKQLtiLy3+ulGLAUiOkgT88Fd9AG9wy+7vUvytoGJmXClqexsnqBKorq3t9/K7qRZhqLTWcQ6ma3F5o4TBfu2wg4PZEvrOdg62CzIH0trCfCE
Sg4tsu0Ob2JbYSAOJnsC7S3u6e2dSjyU4spD6XuWsekFPrkby/kwAVdbysGlFDOJJNnAEh1cA/fE5G71zDapssEESGTUODnL4NT9RQPCat/QCLjTk97ADlK0
La4Uy7qjHEGTH9sFU3sGenpPgVeKL0bKC23aEWSCEoofSz2FweZfWFkNHgs4Hr5ETrE5kqDrUfyJEhit4D8LkbmlhXUVlZvxlayVbYNNkzeV1eSsS6vSYqK8
Hv82vlx7mNoDwgkL6z+mcmgAZkQwkQdDELmp8CVt0EuFLU9GN3U97UcfcyxyjMPlcJEMlcYE923Tcg+X10pV2Dvn9UKVB9arM3PBXLPFwFRUS5KpaLmwOFRd
WB6IekNxXydxPCkbE08SRiTSrj7ws4rL5Qs//xwozConUuYrKKuzNXBLkXovpoh1aIU4FM3VIP2JjT266tW5dxaDka/iydwCtFHsAATrCahWmNwN0Dfjk27D
gsEmUbFWmpzFGgIpHnbbjSecyAS/rbQSiYqoNMNIsGppEy4m7v6wl02icmqGvvjyK2SGh5aXwDlDkKWh/UGj2X5wcfHdpZWtwhFNV3FJ1osvvQw15udxNU7s
FIJwrz64pQiO3NTmgw+bAbWAZxLtKgoraQuklfCIXbOxOd2zM7nQNSDpGZIxJ8sNWZJQ43jp7tbS7FCfenPFa+DxGxrnfaTcYAifoN2KBXeV450AwrK44mrl
lIuY3I3NzeOxPhYXmAZ6OjW1gPd45vyBaHZO/Zjd0m9shuyQukHr9Q0qW4dsObnVEmqB3bG6Lq7tH5DJRV2R4kRFpbpzdZ3J2trW3qe3TQYZmiY5B8l18gWS
to4ZCpWQ2FuEoY9dLpSPTRA24xHXDLIvA+w+sVdlsRq0vfUgLX8ZyyLS+QL9SnjBO2/WA04qp7Jcu/PeQCiq0IzOqEGsDccBi5jTmJSdOdVUGpsrdAf28n1h
JhekXGigkRfAjUcobPnkwojF2ba+jV5WTc9QbH5teWAcAU/wjJc2mR39zQ3t3AwF6e7B1qYuPpuroRNA2DE1AowN4O4kQbsI4lmnfjy3IcQCAWq8E/y/uySO
aa0RgTNpuh6C5/udPbIlYtAu1oN/gQF/d4PdyurAlvRvbG7VEqXJWMUcit59I/DagjsqNjPA7SJE2uAIU5JYYokmCwx2C4wPfEClk1F4183gIBJlqv4kjQh3
WyFT2e1RYaHInoDMw8Jl5pRWKpeQL5xA2jG7t76ELdUWqgHpXc0bH9JhQbHdC+Nh0+5mAAQ1igUSCgv42tSGmkbdFhcgTXG/FhYvYDQoHp4IVOjae8bypJB8
TCLmYTnIIRQSRB54yk6Q+jHqY1zlMtPLv3zpaDIKaFyixH8wqhTTUTghwNDg8w45nPy+fttIsaYriya64mrpNTfcetudXQfuve+Bvz74yDPPzr2DnK7+GwGo
6dvvAGzKBQH/pJNPAbzsjJJzL71M+WcUX4e9gQ8/2gA8EJMM/13xGX+AyPDifdDwwC9hw9+ceVZNGuz3jLnSGB/zzioSy8AjOuLngd63ie9++tWRRx2dxu+/
O+P3yOz3kswCxMOPPIqEWpFRxTuLy59/sQNOZw4Vxf6KGjXC92OeX0B8n6aOolBpZbLbunt6jWN2cLFf9s77lja3iFLZTLjGdG//wKDV5V4uLOpUqq697qZb
/gyHbv72kGXI9rxrxuMLr//wY3ZOLpXGvUImV7T09Npi8Qykh1Uh9MtBNo0OAjy1gMUWNsonUoT4+kbky9hXO9/+RPjV0ccc9+vjaScBnnbG2bxzLrjw4ksu
3e/b1Xvfg3976JEnnnwKllMmX31j7oPQh598CrjIN0iL6Zhjj0No7HdnQFdUzNXrjjsPQM/EPlwD3ff2u++9/9Gn//0MJPdvEz8dRcTfNa7HesttHSDSv+Z5
/a23//Xvd9MvHecDx/0aWvaVVKQF47GXjtuDvfDiDAAD/jX0vrPz+Rj7xYEQHkIytJ0GH378iSefwfH+O+8t4zWoNJsrKDrnAiHIUfc/8FdozziEAzJUt0iQ
AeivOnBvL/hd4JVH/nLrgXvuhcNLTz/jcLreWFxaXkskf308vaCwhCM61HK8+hq5Qqlu7xuzJy6rb2hUanXDm1sCDhcJ2lcIpO0ds/nUnO+POPIYNMh0Jv+y
y+uljUqV7rFRF0hKyRSRVCgQGj+O7nL3c93n4DjheVKo3d/vhcZtCSKZ0+SHGlDlNXVqtydfPJWEzzKHxqjo7Vvz+cW1knff++DDj2CaRXgb87gFTOjOLuPg
2CGrVST6BOAgkSyF9Qh/OJJdUzdmMqMXax11La8UdnYr5c3KSDR2/AnghXLBy0R+tFAqxDBkQxohgWAUqlYWV1Qq7I4MMI7VpkTGwehSCOcP1IJmt8eeHp56
4cWXXoVOeQCs4ba3V9W3ZfiwPmKZjOKusWsbJTq9+sZm7ZRUIBT5Ck7ngPvaqZ+YQTGbxnYDbA6zeoPJniJb1w/JP/psbia//NnnpuBheONN8OPfW97LRcEd
QQUQ360OBBaIAilClyCVh5MczEo0VlRhUukyFCBrlQJercTjDVmdrvB2UqM1pQ8oHpay8xH8Qqf0ltaOgz5V8gyMjhXKEiVVFrUhQxdS2iZKb1FcceVV4E/e
0AQuDcKfAIp9vb2L+ymYHRsAYetxa8DuwQUGjwwQVt3O6lpCOeb2CKqkOr2FMeoLfbq1/c0OxnmCERKE7FDSZX13ZjFuq6rXIH8cx7ye3WlPJM/6QwUgtIDw
IGXee+6FHocDOPdh8Rqwyg5W1YH1Y4DP0KPpNNbGBUiWNEU9q7S8Jlg078kli8RmVluHyuki5NSCB0CrVVpdW3/NLOgeHjoP6TZkoHeQorDSrL3agqUqEHnH
uFomTamyjcTx4I1bC6Vvb4ZaA9RpwBIbeC1tSRHKbX6XO0eo84G7pARENpmmJ0mKyFyhUC+uEn4ezUIUv7pF6T6I4oXc0rSjIubSBCBIC3jvXXrrK6++ho49
qvJBMHtIImd0KlSFIqfTFylDgc7sWKSDf6afkYrEa+GAx+4A2AugLbvO4jTYeLUsJVHqbXJS5ISTToYXmidCZkeHFIt+AeDvZLMHD0J75NgRSRW0IHg/ZrZw
uMyXX3kVeVmjO/NlLIGEZlmCaxuaOp57cQpcMIDJqNhR2SiFvG4Z1QerRDw/OZkamzBHYyF9MhDVmtv01s4il2wspz6hcEhS2Wz+IDiGANz//DMC5EaO0RhC
LXEtvE+zaWOHhjRda5V68zQL02nyUW/+0y0oluEOV/gDIOUVYT/asQfZjJWxkxiza/XSRp/FqlDy1ByRhleboi5zXNkGijzEcqhqBW6rUSmtSLv4YoK3VFY1
pq60T48E9/HFlXCxWiiUXtovVSJhsUMrzl/oLuzHf+ddVAUwKTzQkJRqY/F5jdtglEhZAxYVd0ShYQtTXHGOXxHlOVN6kixsH9KpxXyGxdDG21fMc/TqAT7Z
y2EwK/r61/yBuaHh/YWjmtoiLH/lNzW7xuzD7R14Fhq2bgmE3CLW3g03trS2d2vNk1NZ9VJReUXeTk7F2pzzZfcrr7+98M5774ML+ylgUQdhxcnolvzh7HMA
lbpYdMU11153A44q7nvQ+OTIU889D8L8fkvUbzIVHnE7FdyQ6++PPf7E08//4wXk1/v2u0s4okAMElDGs88XgHN/v+GBh2CJcb/tzD4kiRuN4kFzH4aEVCFN
kg+vJGboI/4RHLRb7zxwF7Rf6H/4cevhBcRfHU0CWOLwXlYGr7gYGleqYOnw3PMuvuzyaxRKFZpXwmah8VXFM/kCYXVTs84f+M2pIC2WV9Sr27376N8XX+4k
9nKIzApBP4gN//r3x59EN+NZ+Eh0m+7lV7yzvqXlLSJJBgjGfqaoNc2rrvnTrbcdePCJZ5594ZVX31l8/z9r3x9z/IWXXnbVddcrkaPrQwelMz/9YuvHVM75
V1wD3t4Ttt+eeda5F15Ug8xu7rizB6A9CPXgW9nYAmEIRiHwMkAMgrHk2BOoIPRAYcijTz4N1mhbv/lhL12ekn/46RffpnKOo52BVth6zf9CuwZtrwMW8yLe
4vwrbHF6Aop2OySyj/1f9rnYqNF17nkXSa+XAxz190GHFwApztk8SZPeD4CUOv/kAp64dYqcBDiqYm3eL7n7PuRbM4nwCXjWDD7She4fGJ31UZq6J/H6o92R
qJaUc8RaJpFEaaMUKxIUUdT+v/fswJKuO5bTUFoN5VfKQJ7rNM7RuEQCjW7oGwE0Je2pgRtqHHLT2NoDqU3anwy8MbeY77K62aouXQ4NSgNDBF4CbgxifSBa
zsylrwabq9A4CEQJXkEUyQejhNDicoFnzO7NdbhSg8MbehEUB/4B1UExR1LcWARX7o8TirAKClY9OZPLrwYoA31/oYw2TUR1UV8Ypg9bzGQIhih5ikcfG4X9
DhBBv/hmB3xzo3UWr5x09KK2kUsGgJlSwOp0xvkCY3AhQFOtUNgah0rnyoHV+XRxvrg0fb9Q9TS7ANCMupX1HVz2icHiz1ImAee16HoCVqfBNAJwgIK5HuXq
ppeIsrQPltOLSk6AqeMlS8wIChXeYEMMpu5t1BSDPB8Fqa4BZwoFFYXGDHGYRM+k5NnHhwB6guAJPJveQfd7y6ux06GXhxi2JAFMmoBVulpwb1JlHqfY0K5h
UZpUdYT26iZKlECLW7lLTL96hb2guQ9EqUEktuf2Ytp4RSWC2+/SghwDNQr3p7iyitpeMoVQIhB1dBvBU65xqDsVZLGCHwkwvG37NP0cnnUkfkjjShS9cUzH
byCM+2fh3olYPQ7+AExbUTMPAF+pKurxqtvF3/+QfUwuFar51TTqHhsedcVShUao48d976NVkBGhjh/8mlS9nCJhsmKeYi7BV56khMy+sFWZ1PnNjJG4RlhK
IwZcXGaOH9Z/0+Xfg20sfzB6sN4Byx1HHksGZx3WbcBpzxO7p03BaBy8X1gDkdGZcfc2yWfq8kloeVlRJ7YLk1MvtVuGjM1KfMPFaFrjlhZSabGr0muoIn5J
dgTOBmEjpd3aRQaTkp2z6gnk2I3LkQLPaD4dRoXa1qlpgHF25hZgK1TTZ3Ik9iTlQl5OLjQh26NQ2aKaQQB//MujawBkEfJoPG1vaNbnMQ5239trdS4XdCoa
S1AdcSW8TaHKJ90jFmubXOOQ8CAnCUZjufUNDot1sLkFkIZrG9o69KPj26IaXklpFtKBdLp8ka0yg1HT1lFVVtvLygWpa1+9biaY6xhM0WrjQcyaLURmddW1
KBiAICFoEqZyehraVSwBHoOU2ikiMxnLmcPw7UgoXlVQVhwloKqrsHN92qdHQQs8ca5Yu7Q56w4YtXq/Woo5vOxyxcMd/T1CGe7torP4C8vziMy1DCe04ko6
hR0JrrF8DgSs8ujVTZat7NWlTbvFFu1T2+DQVHe/E4OkHoVjtKRrX/xI6Zcz2skql6x2uEgk7cKgs6FY05aoAigRdshZvtzBjHpuqa6QpoyBuBJwFZXJAF7s
7jGOAQxds1yY0VpwZY8Nb7bjUADAb4CvE1WLIJs5BsE9NA/bvYAo6Pxq5VRFSZmIka032jTyMdcKsh0em1yI8tRSEarsw+oE1MPxjpkPIntwlWzBNnmVWjdK
Qc3m7sFJQjmTQmZUOgAOpktCnoMhBTyyFhufTYZhAiDRfN3BIuC4SYfdjAADquR5ZWIOFuaYbZAgUewWLYhuHhEmhTkULa+s7yvMS0ahkQ0f7lMWwZGlg3Xw
2JpU2ZcoxwpV2kUmBaueiAajIVj1KPDAa72E1UOpzW57/7C3RA1roVNSDCJR5JMjENtEDHK47ZgPVynRQEcOo6JvzY+KZmlVIACtRle6DzKQkA9RDwekEZ2o
0GZx+gvUCsDMRkUFRbxWMoxsQnaKkE+1xrdzTGthlZZfXisJsdhOGt19hug6OaP2L31Qk9Mb3zkG5DRWcXaZWNO9ET1PeguslMx4PwBsYztxTC6ZI29a8Keg
Lymv/ApJXasagBVP8Inpfy8tx5nnCYRS9cAs5+6eXjgaprHnyy6rlSh1w1sC7jsRkGoKIFEBNAWxFMhRRkNVBkDYIF1rk6+Fb4Sd7ieefC20+WX86+2fjjjy
mGOZp4G4iTz4zr9A+Meu/r8B4uQMbyR/AB9HpSOT1YsuufSKK5tvBh99x53gAdxzby+ybnDPLPjfXVr+9L8gpX35VZyQfRSRdBK94GJFO3THM88vrH0CHuIe
Adku8FWtyyFi4ekARQurkP1dZ9e4Z/bNeV94+7jjTzj5FO4fwFW86GJwJi6/QqL8E0gEvYa0Dd4LADO/8urMYuC95eB/I1Fi+gkiT/hGhWnU/tyEYz6Emw/i
1kjIO0LV9bDZ4iwqMVm8vuXV7Fy1xmYPhCqqdIbb7rz7HriO9+yE44UpbNwdSfUASACFjPuGR71EyrWN8huaQaYan9yFe0Tqnr6xWEJcWo6WJoTihk7tPI1J
KheOTayEN+OMoj6Ta2YzLm0cstGZTz393PNegPOReCQU3aUVc5HarkKpga5q04tLAC4gB7XR8ZmVMBtiMNukO8go0jSpEHBRdxrGJnbEtXwu3z3t5VYuBtbW
KfmFLOfsaji23W30Lgnr1D0J+DwaFQNm8BxSWdbgCrKg3Yj2+kbGwNnJrXToc5i82sB7AB3g7wqT88ZlvDFpcq5Sg3sVgss+4USvh1ojd5tGcItbcNcALlFr
QAbtM4Fk4o5uEbhlluHF8EZ+s8oy4QyLTT5KUsjXBQjZB08xOa/SObXxEyGLvpNkh7p1zncW/RGPIsylyMehf6RvMW1veNg7tI0uIwNJUgGyjJzwfLiyuqPv
m8bUzH0tk8g2ArbV7V6JpVxnmJ4lDdk243zvkkRPK1ZIdL1bcWZ5S1twhbRH4A5HNul6RbWpKzAdXpAbB3ZTHGhDqGy5W9czbAt8sRXLKWLL5khkwfgPeylq
TZvCauRDOzdpg6r1L+r2fpMXOX0kiKfBc/z7M7nIxA2d5bu0Oss4PM35NPEUkjRnlkqtyIQth1bRC78wy+kWS8oXAhqtKp615hpzmzTemEnna6GJa6bc0eRe
iSVKK+g1uH2Leyp2Usa2qOyakJ3Irxi1h6JbBYaPQI5L7B5HySvhKg4A1utfygIBdXaFQouLGevw1WLWmbzyFuQUZpsMreZqZufBC91I0JtefAnQ1NcAR8H8
MnNIx5Ip7PKrpTK1feIfzsmFVYL40aHhqU2heHt3oUFRyE7qBgwiSROTKLEwi9t3bX0+h3vEsA1irfWvRlN6p7y5Ihyl0Lp7vb6fmXqmVDl3vPC0L8UFAz2a
2pUwOb9L55nrMyHLmcGhCQCXW9sb62Tsf8695Xv740//+/W33yWhWeQJJ53ME1+K/J9vuLH5JsButXffA+4I7nH38qsgjH0B4xhZUCm95loAdzo0yOruyaef
sT/73PP/mH3jTQCY34ex9eNP1sGHHgppF14kukR82eW18qablKo7NF2AvnkC78IrslMEeNsFlRdVNcjR9QBxrJSn1CEnP+sIuh8gkCEDa4Hkz7fe1nH7HXce
MP7tIZBFn3xq7Bn7c8875pCd33okbUeNOXsiSfyLqkTKmzNi27Qnhgw+i3hXXgU42nXXy9vab+/U3G/ow8PaToJ8tRqOq48FoVJ8LoMl1myUns0vlzS16P1B
jnyBDPWzCji8uqGRnbXI/+lezy16GKlm4tmkY3JZfIF8ICUGr6Olu8cWjVVpNtj7IKdGq4M2yMfAWUY0JVHfcF1jp8EI0t6z4565IBYDa83DGf3Y1fVPN1IU
all3T9A7D3LwK9P+5Ug2qW5swmwcNFNpjCefeuW119986733P/jw46+++faHHynHU0+k4ffvAmj0eO11AJXceJPy9js0Dz38yONPTMJjjjsqRr+IfRXPIaVd
FWGKOe98QW0dOPI3w3HY+x/42+OYVjbIMLhbDjL6A2/l9N+yQY6BOlb3WR4DDwJ53b70stv/LmA6W/G0ccFJAI6delpRGf+8CgFIOerbOu/QGAeQr86cL4ls
vDnC6zCfU003CDUglCGnncD6jykC7Yorr7r6uj9BGHDb7Z333W944knA9J59bgI5H4Cw8fU3OwAWHH5ekfW3y/fpRiR19jl8EGLhbT/znOo65MisMzjd7/hB
xI/ECIXFdQ2eeaQNUFxapVA5iRS+cHQiGofeZ5FEilJS1u0Pel98+ZX0StbnB3eyrt63lPXo/7eVdRNcy7r4MpDP4FU2Dy8EUHGckEPjC1rbQ2toprmqurFL
52MU1ck8c1nE/RxE1qD45NP/foEG2E6koZq4RKoCLATJGG8nSWxO51u+dRoamA6txcn5jU6X7e+Djg19m7ozabTB+7aTLOYgjwzzEK+tXdcL7k6IzOzWFSjK
BUjWfHRlS8TgWp3gkEdU8DnfpbunB7oNZxPBgz2FwZQ3qTtSFOSveENTs20yCo2GNxLs8nzayQWM33O4AEWSmUmNbsDu8HKQZDr+OjAP9jQO2ohgadU4F8yw
msLc7jvGZ6gxQoaN73LEM+MPCkQyQKkAiToapvHjT6CCQ4fbNKGEnjbHAAgTpnXc1BPQ6LW4D2Z3B4C0TEC5aqmiagBWblJi5lX1MkNit1hQeTEgi+3lgjbG
7HwCE3LPHoux2jql1tF42ouEWQS+aDrNgSQHciSntAmliO1scGnKFwMEkNOcyWHbU6NjHpQlzWs6AlHC5WnNi2ty9Rjx6AxIdnggS2WVYlgMy+Xn8MvrDjmT
sHwUZAMVjB6RncNwJCzmtQiNqXImQagxHw4t00cdYZXdXPClK2Fiw0AkTGVuwggEfAa1xgvgSYgdZXCds0lANSSOtfXqWi26xZj5FQAG6M5KVR0ARzfIjbuY
k8nwhsfujIXWQCD8m2lsHDl9roYpmCg+hLamwWfHJ+YXdqE4PgA92bV1PTHss/qXoXNJpwVkSr+bk0NLEMOCMDtAmzY/8ujw49Yp9/zCv/yBzRijlHdueUW9
EjeItY4ADINSSxpfgOTS3jmWh06C1jS1hyzNmjuH1uFD603LrQvYnODq/K0w4By4S4veOgo6EFwlYdgBAQeEGxhp0EVo041ugdMpM8JP74Bi7TQG0dVZqxBI
2NnU2FpZkDFPdgL66+4cG8+jiqQNfQnRpTWX1zarEL4ZsvrXI9AqhlohVK8iQzFxg3ZeL5W79P0S+Nqx+wfgylYcZi6mqLorgszT6poNAUg0BJXXyBrAA4eu
LlR6tQu810KZQsU3mZWJqXlPwJhjDFrCKl5BDouSEKJrBq8nini+1TCMdxSAboL/j7Y3gEstq/bHD8g1c7iGZEaOz8zMzBwjM2LMjHxmZGZkZoxjRmY+MnOI
MTPzGc98xphD5DMjnxGRGZkZzzEjx/GRY0aO45Bj/hgzhsyIcYzLcEXJvNz/XuscEG/T+7zf5/P736Z7Fc7ZZ5+9117ru9Ze+7tQZivqe+ypYA7u/qcsLMpD
wFir8tMdnUOGRxYWtxh40zx9BtXLt4zTMnm+z7aiGWq4+5+yX5NDFhotsHX1KKt682Mrdhdiz+JKpRUq1tQRKELgFqyhP/uO2GKLVVO86jAost0B37ltzt6v
dbfNqWwSrVPeIoj4koKudMobkMk12uMTofiCY7G6PJU1Wn19U3HLFt8NlP1Nnd2jewclWXkZR0FkmyM+f1pm6+KKZXKq6+4s4o2JymUdXcsp6dTJxabFfkp8
5S6zJSWtTp6Va108PJI1jE0o2moH/MURYJBv7FDrXe7izByBzx+nNjecS9bFIcGrMl6dXVJa066ycfkXwbDDtp00o7fMSkfkUIB4y8PPdQdOwonJY9Ouo6nF
re3O+X7rwuq6rGVsWqHu7v2aftSTPtCozMMiep9q77AsBaqbSoQVFKM1eubsGUEOteLEtU2GjDjvByebjj0DWrhfOTYSBbWWpVGdqZk0NaAsr1Dn+In0EJCb
rTwuIUqK4G6xhlNDVA7fXSntIRA7X3VSRvw6gD9GySAXNaq8HeybsCcjvdlrnt498r8QPOFmHQ5tbdRNoGtiRJeie0XRNFUYZxt1uz1dy5VkbpW1FKfEZG1r
n0iU1Q8G0ilY9M0to5HcFFi9EfiWrMph6wTxVebAU5G5VhiFJdGC31HgmDfADWgn2vtMvvyUMMpPY4feRZyVyl4B28doOqMXRF5LRJgIaQ8Fq6CAqLxBB4H5
9QYCH7tsZI1UaufmD2pHS8TKHQEnSTzlA+cjCT0Pf8yDCB+g6+AYHV8v7sZCvIPjS+ymKsSmOtMat00G9aHGRDFV0SBBHZEHK11YF5BIN6y2JN6ocTpfI9lK
5lmMUx5vv7IzUfoEsVpPP/eXG3+7zWInXHvJS1/92tdJ6j70Yfl9jf/y6c90PvDZBz+nfQh0YLTi3y9++auDk9DZ+d8uiMOiwDp+/QNY+O9HP/mv+Ud++rOf
bz751PbTO8+C2//c88dsLH6YnYuqLloRGx2pfxsY/MGPfuygS2JHioqr3hOnZkzOHSIhw199WP/1UcssljBxH/AZdUPAGPECCB771hVA9tT/hMg++38LyTAK
Mmb1AAt1er6QyEfZOysqGzu69C4PTBYUws0TS5qmZiMERkHq0cVtNge4YjMZZI5l4A2meYKn9oMcbr6q5xdr67/e3D885We0LD1mX3UdBVMamq0T5quQ6nN6
ONWxfg4pYMIKqXIyCfK7uoZGZoJhWPKArSV18u6VNQE7aUA7fBecdYNjJHjSAJLKNKMGzDNybHngnFtOSancNI3ZRFx+boVUDwfXkjKyy4dGPBvOq8DKYDRl
5+RPE8fjx9b5Rx7/1a83nnjyqd/s/x6OQvyVuOUsIiQZqDrveVPxW0redm8pcc/e/4EPY1HOzzyg+tK/Dfznd75r/t73f/DD5cf+e/XxNZyVZ363H0THHiIX
ZJ1Ei2zKmz6maPmsumvk4a99/T++9YMfkl7/1yMLj/9y/ffPEp/gz88dnUeIPiFT9aY3FxPb928EGj/01Ye/RponIxQtKu56hvaJ6cKcYGDeeE8Rgh6ir3q/
CEjPMIll2YivjAU7xdWfhEDWA59VYx1voinQwO8doyW67/6PfuyTD4KN/9cvab729dEfQuG2R366iFb7WUhvixCjf6cso/G2b0MBtHe+q+K+xiaiN2feAozq
QKiORBnAbGZZWkWalkA4ufBNxSXVTa0ahxP5nUrKatvVS0CcLqyobptbTAqeI8M1lZQhKh9yeTYe+8Xjv35m3/2Hw5unUST/sZZe4Cxd3tzxspPrvje9cvLN
icnvmOeXNn0B8fBo3wPqYXvL+z/woQ9/BM5NYI6UicDl1Z093KBO5uVUSN9b3drdN3Hgw53n2vq2weFtEKbqphaNYyuHy0dknpFdLGswBsMHe56DltZ22E7H
AxWvycFN9EaF+mGdBXfKL9hpxWLNb7aPc3B/+8B3LshqW7LPfNto8+t7ejVsA0Z7ImymtKtpStLTh6GdA0HB0HBeOwDvjzYr5g5PZfmlZLhcRwE1zsa/f2X4
qyNkPphAVRRdXxaMxYgisfwzy8HaOkUrce5sfqqxuJKuiycuJRhQUMCm+BkDw5MZhcXztg3xvQB5o1M5osdJjBZyBesIdUi3PLTjWFyiGrAxRVT7F9azw8lX
kfi6yyOVtdD5VS9/BTG7//TqbCK3be2f6VTRECyudOxfzy+qo6VTq+Q63/k2hNlsJstSwZJ9W54tq0c3ZWjYMPkdk5nYHGKcGKtDLGQ+4nHimIikKdawsEej
sMyd/+0WxWILMukYAxNDxVH4Qm9f4CSXsVPofFykgLHa3UvGoZHUCZbY0zM/nrM69kiPeCbfsNbpSuY3mo8CpRLtHi/HtOtT9lr5+FbCErq07h2qM4lbhgBB
PRg8JS+XlveuisomfzCHMd3C7YyrGN3kC+QUqOlTFn+5Ebx5cvbXc/RNCDClFxCDM6GI4NM7u34E7EcXgMxWk2fJoCyN9g5scMYmDoqD+aVLm2zNqKPR5jsm
eMIM6sG+tr1LbPalA9Q/MJ9FI3UIdg1M+x3zS+ED3+h/fMPwrQlAPMSRQMcH6he2/OuXyHL5ykPDWB2RIMk4Z6hTbU5BzdU7Yg0zjY+73yQsrtZkJ/PNM2Ol
uQXbrlV1dZOYl0Pxj8i7S4+K93LWTBgcWlnFti7LOqKV+8Y3DRh/Q0uHBSXB1vVprJkoQNqJlcSrAL5IkG21maXFYo/XiUqOKEcUFlR0sVKPRMkRFQfajYmT
zkFx3RYDtN6fxDsfzcnn2zXydmljMfFvfbSj4hNur2qsC5nZRIDGqP8FrNcrlHb9eCMKBbOcCa45PQdLWgBgq7Qc5KFzdO+N9wjfXEx8uKirzcQoiWr1XeJ5
4qG2+Gz2dnUFe9s1YVKVhpMJviSIMqxx8Awe85G6WMCW5PGEGVQ1rl5GCRjN20wNSklll4cpQDmw8b+G+i6LtbGlOLjqGNYrXvf6gjcWkvUbLSSNgj4xCwUp
M7LIIi6rVS9BScomgpyIWwpLEwBpxfzScNnmtrm9wHce5KzaNrSjPpWtd7V6dK+lIycpyL84yE4OnAPpXc/w6NxpRFZaIUpMAb4s58FRYm2DZXRC19yGXI91
jR1avaugOJMn8AG3ZVuPZvLwuDxfmHtygaQ3vgA7K6/T7pifnuu/uh8RSdyd36DMWkhYn5iddwqy1E0t8vwiOE+37z/hNyoWjFMT7So8LdfVOzJjDdfUlRWL
ky4NQlleYU4wHKfUd/bWlux6yDwvKK9s6OpdTc9MvGBvr+7zFyaI989LfQ0Z4ze88Z43vf0d73zXez5C/P+PffwTn+z5whdJH6Iy/oMf/ujHj2BZ6iee3Pr9
s54XxxSyD8aJHKK8731/enGJTBjRAcT4vHB27SXJd3Fflkrsfe6dYOLhr+kJyHv2j3/y/vm55/9CWicQKKqPRVgetV5OK2WIJD/01REMahD1fAVIFAoVXT0Q
YLdgAPnJp5yeQ+L/EdUWhRBtSs3Pfv7oY49jxPh3v3f/5UYAy6SmvjwN4wRkld53fxNB6HcCiAsKwhxCCDR8+zsm4vCDxH79m9/CqOUSEvYD6VaiIBs5xGsb
lAxycOcVfb6370sDoxOzDqdA9WB3j85kWeOmtcnk/1xFBKS5rWds8lBUnv/q16P81CMBoVZvtrviYn/g0l6hL3H6suyY8wYZbzjfkOyWXSyOZiQxmCEsqSKT
+E3D7PzagU8IqWmWJbs7r1DTrsJ0MmL35hYuZA0ScbnEvup4/4fw5JcGz4fbVpzHiVGsoB93C6s1mGovqZJ3960JspIuiMOz63I/D07Ia+4lEvShD9/XSJTX
w9//we8I+kSXg4wsqg+iNgg0Iz7Hb557/tWvybm39BeP//JX6EcQI4LBgKLi98Ah1TbiSuCGh3MHtzpwm+MHP5whShbiAd/+6c+e/4v/WiItMb93ex78/BcI
6P/hLNBonr9CAATyA5O2pPuaumbeL6tTDhj9kuLX5Uu6BXXtZKXvBfM3CBq1QHtEcM6JxpYSPQy0Np9Vj6yStx+YsCU2Vr+jnDhhggxzf3apKjG7IWyjNxn+
H+3DNeNGXA/uxKEvRDB7hE20GoKrny8tJ0sAXA0NE9MQyBttB2wlE9et1rUHuiFmRF4+WuQ+LT0KVlacifJGS7Qi5NTicZVcmJvXlR5JFAiyhNPSagKBsj1h
OYbdu3u1IwTtRnc+sKfEwBGfGvc3CMyioQdZy2bi6DK+erdAgcFXyKBv6IxU+bxFIqXKRklrDUYv7kXL6omnC9Fwkzm/sOnzPb2jULKY+OZgx2RBMJIuO696
L79H3KnhS9ddKSZZDJIPDNJrCzFcSxegcWIMGA8S1H+2MpkYp4DLkx8MS4qrc3IJ9j9f2hYUKIKBF+KCohiQgKLDdpSwP/3ZF764TbGJjYoihX6NgeCxDtRP
rqOUBiZIelL2sE5vcfcrVVRS0DCgFYqyn3jS+Ztt3zGxNVk5dWDViftCMAqUc56e2asiEg3l+DSGLXn1gbqF57QszQw0q6RinbBHmSzW5PDdHqLW0KyChsLg
KVFRRDkR1QRaiQmjcuvBGTkd0U3vt3XKNUMqu2svhTdusHqlimmbXlPULUiy/fzRlf+27+5hgIPLk2DB6G4MRyCMWNoMiNH1/49vjCM4xBAoBt8gCMrY7d0s
MtbD9qr0LIfTpBCKwpEtBk/RaApGSDuynE8w6NgG8Q+JDMAoAXiyZodnSnkuQ4NSLcwTn1IN7jwhmX7nnr5b0S7T9TQrtcNEONFlX1pmakITtMoYYqegvWNw
6aMfUxDBAOgKBthEDGWBkGofGLQtbTeSVRtMlrVkF7iyLfOqRkn1FXbd4+W1v2NI/0sgmJRTrvNsrxuBpVb2onzosONRfnmYhX/BDju24s6lzFgn9ONtxNmF
Go3H+9sWw7xvWKWJJX129bY2KoTZwHHV0jdfXyouq64loMTsOqrMLCKoIcJGUKI0WpMPTgJzdlQHBFoIK3q2D5cJoBifQKRIiaTm3hFtlVzVRRDeHq+vviWb
LtAtq9OZdoUVGen5XtJOcoBxCgZsG7kXKcmOPUToZOlVN40eR3a3D83o/v5me4eXI59fmzTMKCcmj0bUiOfj4n2khdzk8Ln0yEmwH4aaravaAnXnaTnxTxj/
wVQxPJTSELfgi3szBQrfJWz0ap2b9ZMEiwPis7dMFzE6Alaz3tXbvVJF1nk7UXge3DlNz/frXTtNU7ina1kCWKtxtLfNieL8bYNnoH+9lsiEWs7stZN14c5z
rHHHiMNhMxK5cS6quqZ4jc3EcvTp5s9Ls5PBG0BFMTxpT5IWCWKAHmLsE+KcJNhYZ8ICPLmhX2mZ3ac3xtXy2EonkrkaHte0wbpVKTsmk9AF7RqaCRJ8ejVc
n8MNMv6RJQBQeJRgV6KQBpJRvld3wpLRsdkDTbtsYHByu5FoK4/SD3vsjNeU3mwzuw+AVocOUQGxTqx385Og3jwDNTLNsZDZle5aTqfyChrXkwGC1wYY0NK5
yDuHISv3QDj8aNLkLNPERRGZFIatdFUjxDCNkpjvoahGp0MIrkMps0FR2LVlm51bvzCSDiVaQOEYghqty9MilZkKROV2wdIqP2PSYi1W9dT1nFNlFXvOXb51
wiTutcwdBbTqHp60Nv8e0b1l2YWf7QUPZnVrG1ilEvnVDd53VL23RjexL4TKLvPBCBIlj5mEWOlkO6d3KL0RacXAIuOpzawizBi2OxWYLc+WTS9WDWOmFuRp
eQ4awTWZm0fdKaun/ZHRPVHpbgZuETRPU0ft6gnTq173hje+45/f3ffvOtjM/+nPH6X38Z/+7TPkGX/442HW6zFHqWdQO7e0AjB207mzS0AsJiS98lXoaOTL
mhTAbqzuRp6yn9pWOFgjpLl9zIQ8YxR3kqa7Lu/65RM7/2fvj88dZ+aXlLav7C46q+oUHcPjU9Y8SUOLqi/IFcloNleGcF8zggxjyJj2J5+fIdvXrriiJPqK
XitDmt85tcLzsaOU94VVfVs+++ZhU0fXINF5Dom8o29wjJsrUzp9993f2v7pjgc/R4bry4PM8TRMvHt5WuZllneULIfYNKYEp3HnWCIQ4smb1+YWEnUbSfd7
KSIwKdkzc8t2f5Di6ExLK5vOxg6jNUtYq/A9BzvxEKe49pKkMgl64lirmqgA9wFuuUv79ejp/+HgMLtYueZAvV/U2k1sIcb0iZY5jpToTD3d+jDF11vyiyT6
dfupbOigmK8wi2SqYbtMabL5hRX5lFyoajG1aSKCQFFVYC7DsmpZqNTWIyWwu0ijbisfN1uXi2u69RVNWJXrreLyjqHllHzqJGVzfbdtphtzqoOSscFemd5k
sQmlXSMvkj5aKNzk7dP97HYuLQ4N6yZNBWWdmtIa3IgiS2p5i0PMeGVD2lve+c/vlr6v5v0fJDAF4ozjBPRb0D946unfupmg+V9uAPz4262I+O3vBALaD9aN
Gs2OHRfAD++RP/DyV74Kc+iwJMDbCc5v7+4FqrgRfZRoPIuuANAzyFRKyshbDEaAE06ue/ZP/hdObiUkiipq6wddAeczB3/yHRWIFB1ItrfpUk5ZsSRNMhT0
qB1V9SFh5S43r0fWTjOLf/TjnyC4+AE1Q60eLQcElJUNjS1mVxCZxf+5qqZ3bONSPgvYmUg09zK+oEox7mPveW+EI7cpiYzJ9z0IDixtYKXW3Ea1w6WcHRrH
jPJAXvlo+8ARm/P/wwGF/FJwHXWjjJQJS5xJXPTt1Zal9IzF8x0XRhPKu4Y8BMRW1yl7NfR+xitemXF3JvE8mJyw6MZt+AIjWC2GGYxdEfNVWjNwKddHqztX
d8T05hl+RuHM8mqFtPGZ3xGPFRzWW7evvf6N99CO6rvfA6lPH/pww+e/8MV/ZbzVb/znt42/fhJ4VZ/1/Pk5SH0KnYWzC4WAmMsrqqQQNuzq6ev/d60OaVaJ
7+p85tkDUKwZwGT7UUXbT3668ou1daacUyIfZR8nr9OyACVJUpCB1fvVr4/tH/T/C/iZUJXDtrbtjjIzN7Z1aU55SBD78dZ2AnAkNY1t+6fZpcgYeI9Q1Nq/
kJgdfv7GC+hqvvRl/CjT/cP68SjvNvEBf7Ozl4PMgs8e+NKFbbZtIBf06/Hc0zeM35/ecntPMdX5raJylUZr4OVjTvIXegfmN6iGts7+05TSOswJfndVbf/4
ZraYRyxh9Bx33DGSR6+cI7n9dwdJnmBOkggdTxAnGFZaZnZRcXT9QsiuWRWNz1F86ZRlcamyQTuBIQKCTDbdaZ0aucsTTErJxs2JH//ESrA9Wht68zgamguw
xYDWED4TvL/ry+oZbiFqcFoqFFcvVctafDOe8z1efrtpXlynJVgznCzJkLUPT+2VtA8sbSdVN1lWw8WrezzFUUVGibq6xXm0StwYi2ZCUJwsVQDHrT/ZcWCY
V63ut69u7fuae8zLnVrP8Xli37h9b2S6HZgtmFq96TVtNv2Msak7Wmx3yLSbX5GRku+NlvybWjmpUogLqzgeb5Fz0RMIJ2kMa/t6iy9M8bSmzUODdWg8r100
s4QZ6mnVLYu66clGdZQch+CisvrCnNIwpux/ql1tXgpUNpUUVFCBsOTAUVUtb/KGC8pOk7i8rJzZlQB7ect7NLQxDuNLMFZKZYNVOzFe33Z1uJpVRZinQfzA
ybnDcll+rugkL79bEEkKnvI0OWWSxg1ewYTt1Gl3NfPyBcLFvWCPxt6eJQzvHZvme8XVfBfwfrV9qv3TDzz4uW5YXAs/e/Sx9V/9evPJrb+8cPPi1m12Aucl
L73reipRMK+6O7Phvo9+DOPx1mW7N3gKOYScJG7Km98KvM3vkb7vAx+EHdOPKrRjBmBtnpnD6jp/CZyWvfPdtWRljZs3XX849B4FxZU7vEyoddQ9eyuB+zL+
3a/JrVd0qM2nKX6k1ZfWM0Xljk6HmDpl+c09zv0Oq24C+aVPCirHO7Ufx0UZZdBnilBcrk3kz7ffsT6RHXR6/1R65yIl4IQssebOsSk8+kTxTC4f0SrnVEWP
3ns6tDG1gOeIUyqbrFpTUnYOfd71hz/6MR6lPzzBEzp46PV9NfWXWhvPvhLN7vCkE6QBJ3R2ubk9MiUSB97f1ErQrqg2L0skJquuSg5xhFkrky5ZW+dnEon0
664S8Y4geIqhgqbRqciur0GpGjIYs18Tn7POJH1G8+WYBE/NoiOaNSRvNzFJ6G2Tc0meYDSRPFfUse6yztkdZPU59jyKtp4g0dZ/vcVK4Fx7CQY1019J1Mlr
3/3e99V/+CON9zdBSBOzNz/7YNc3vvmt/2QyBx/5+aPLf34eahbdikA8k0nkKq+uhUhmk6K17SGi0kbHJya/Nz37zO+f/aP3z77n/We3KGAHFwM9+Bf7B598
Gqq6RFnwmfrJOJkj69sA5ApbgF+V88OfzJ9Tk18CjAoAAgs17h487w+cXGDdg7eXV/YM0jAnrQjrbHxpQLvoTGxuJ1LTN7h2ntZWLsfaGu+rrR+Y3M4tT4/W
Xn39PcIoMfqP5haw9MorM7JrlcYbwTDNM36LSiypHdwNOB5dWePOfesKoSnDZRrlMGXoS8NFVdETxU5fVtcgnlJxpxVq5KoonQFxq8obivLKJcSHjHLUfej+
JmQrAYK6vYM4JU/sQSdNxVVY0to3n5h1+txRsHR/bd1d6/3zc8d/8WOSb8K1RCb5L7rJCwnzodNwVZ8uGonNEratrqM3U9jStTVtGx0nHt6PZueOLopHjN1d
Q7rTCE9nms4rLI8LWUczAj/R2hYNSadkgysYjgaSTxLLxi0a4lWttdU2KF3KTk2iIyIgw6BdcXozRQ2qaUpUO2TcqR1Mz28Wd2qJRq/TmlyBPGXvuidd5gkX
9ScpxHV6paa/QeVP8hhUWaKUdaONKPe2/vrOKjc330tVcRadOs+5lim8XdU37rPvbY1MR5JxebdOLCS6w8cza9GC6zv+3G69sqm7hCl/W9I+uDvnWO4d+ztV
Txek0o2t7vNb+xuqW3MinBr/DsPIoDQuJh+cB+bWGU4Z1fQK/4gdXtyKUpKcplQarNr+8XqHC49YFis1O7NrSz366BFM4iw2qqsl8vTo8WO7K6Wlt06qyEpJ
b6a8TAbIFiddJW1sSMtjMjvHNvZFKdmZe8fRjM2mzqkIz3d4unBlBhfUg1dnoU9XgxkzxE4vbbKbOqsq6vmkNVFm6stfefc/vfo1ryXa+I3CN7/lrW97x8c+
8cnOBz7b9bluYg++FE3K+wmR7Z8T4f7F42tPPv3bXda1l/DobDMom4H5x/JW5WdUn1V39/ZrIAI6a11YfMy+jiUziJ+TlPrKDCCkroOCAN8wGOm6ZizQEKSh
8mocfSyKMk3PZFUfaPOsx3+9mZaxiAUprNFSYkwFUOINVhJ13jxqRGbqcJEUiaKhHNhR9uXC18jV0WoIk4vH5XIhWdvF4ne9pxqR/tdGDY4tLCjw5pJS5YCN
y2+MW+2B5AOXO8/xyE9XgA7iyacwq4yZ8Sh3JMOHwZcqoiR2R2zx5ZKfUA8jJQFxwRe3OHKVVCJvdGwcwMnz1s98rjsqLicXUQoMg9UrlmivgjkOt/7U7Qlf
3cRhtm+i88xs2CjGLdEdGnG15nKt++zbs9ZHFhZ/ue7gpNdM2/Q6k4UnKLAs2SVVcg/Ec8/+eh7NHOzXRM9F5JeqVtf4cQvcujqh07s1StXAgHbi5//9i8d/
+QQghJelIkK4/+OfgNMGjyz+zPboYyugf7gpRLl+5/sEBHztP77xrUnjd6cQAZTAenwXAHvZhxrQ1P/Re4zwawgqZ/YgGO9YTqGgFrs3O2/VwbPMnRqIswjU
sB1ooolrjkdfTX7iktPUhUM7+QLihzdFvD5Vjf+0fGc/d30oGpFHo4rZ0cTP9osgOxqD8HDOE5Kjq4pENmmtd7enF/YGePkUutEZ6EcrjcKKHp1bYDmtOnV6
zoXnfKnWZFANJ+Wczw+LZfl5AqvE3alVpCuynEcWf4+AAItiUXn/wlZ2mJ+45o5WsfAnletnBrr1tVj4gNs0ZxrrkNaOi7OuFM1q7S+DGlh+UdlgHpfhvxq2
uwo5mXyn7++Y15BxQ9C2NGPqbutclJdrX4xnTSjW5CRdSSoRnSReTQmJ8LYwcFg26HasjUEehrFPE7fF0tRZCAMjgh2QC1lidm75nKy9M1wud3gljc09viKp
rWc0e1dj0JryXAFPv3lJIi2qEtXuhHnjMuWp0k8trOtUAyLelsfSGU5ecRoalELXUU9BWKA09zh8YnXbYkAh2D0QatoW7CnNwv6t/AOVRJsh7JHqc3S7Sk27
wZckH1XaXC0N0x7Zdk7F6KadV633DAf4io6l5EB5tW8pST5vT8lQ2oZd+cpFxfB2n0+4qk/uVyX1dni225WNQXm/Tyr2KuU2S0NxjjPbVitZmC63mtNNRn2+
Ttvr9/R0KynXhqO7rVUidK9KrNpSjdxhquusCktmBvoMqpzVorpm9biZnVJc3tK5tRfhZ1XMbQWbzZ11kIrKTjEezJGPgisVtWq3H6tVfnEcNdhm4AJrH+YV
o/LqHDVGkos+AIWm27tReZlmnYhfErPrewYPA2nAV3937usLCkUVqMQ6eiaZ2kwpGeUzMSL77GJxQ++Qccq67NgKZ+Zrx2wHvhOKyy8QNfb0693slM5eI1Dd
zy3YN13uU3ZeZXWTYcpRAoz0P1pYWl53ey6qa4w6/WBjExymh2WUcgjxNoIyR3b2iwTZaYfHq0wA1tjJoKwy9Yh70bk2MKno6Olfv1BKarnWZQ/TK7/es9M0
W1rVTh7Sk9HsLa/u3GMqIfdtco72HTvhVtuKM1HXBUVFHbHixHMmKC1aB7WGxaP9mqStheXygQaVx1g2sh4kk+Pn7Ot+SsdrEgtE6FcwURvLpktcqXwIavkx
0Zs9bzJWVJU06uZXsgpqoWjvh5s/3trGxHOg8P3J6TmbmwfVRVH9AIP1PW+79x3vvBLk+Z8KQEOhkmIm7HNZDDpWhIqJAsUVh46vD3pZKPo8sWAca0axM8Va
hMYEGUdjRXElpKPlPjv/e9Wxx7ssw/sn/8kpJcgQDQ65HBsrY+OfeaC7p187bCbuo6KlrkqalZFTXbe4cs5e34IqnXrzzHpKurKusTYr7+z84jabn1EolRmO
gvtOlyUY4Qp0lu1jo41200Tds+uCQHJkeTdaPstLibTm3k5tVe/QzMbueeNMXjeWjcYRzN/ISBn3MuXLoJst8/VSQzYsE6ictmLtGbSkMYXvFhPLc9PR5AqK
awFeJ0t2HXNQY3YJizPkYEmDy9oMsSoUEyNYYU79ujdi1aAPkNlSfKb7C339THmjR3+xtr6JDmjg9MXrYt8mMIKHtr+klCnOYZq2heAMGfPaVXXdTI0KkFGm
wkZe9xO/2dndR/RIJb4qMyunoKS2Qz0Yk2DroiOy4TygEvlZBcJaRZvZQpYdVNUWl8tGp2b2PEGtbmJ63ubcp7JyRSDtLcpea7Oqe3p2BcR+cysQbGo2mTs6
gQzy9P7Wto7uHv3s3EWtTFIi4kKRiZXoyaWF5dHVInU5kcXLDMmV9XFIeJTeEexABBwHgHkAM5VdBtuaT2pIaw1GcraNTA0e8gYyU4VoKOUowN6zQw1e8q1u
1gilfESMgiob8XjDRWuLk0TDrNfCaraYgLeyrpkowVj9D20vlCxSQPkPvnnKtlShH80YN/pPewZHUtQj+pkMRe9RYkP3OnVS2b+6kJ8xbzWXnm6VpzsOlzvf
UgtF3wYtC49vPrXtPiJIIK+6YXHVC+sHlo8EF8/sCldYNmnZ9Bzz+sBx9EN1wlwhlmha3z4lruLyFudHP/3Zo4/9ygnr9tk/YD7prcSXclMYKw315eob7mv6
RJuyo+tfNUOoq6H+2Y7LE7jIRl3doLqzNm1cjXZ0QU2zGHfePUhE77Os4YqUf+T+jxK986kOdD0f1o9H66NfsNOYmuiTx1AjVtfUrBk49guLLyKf6FD3jy+w
G6rK+FdphNbWJw0mh7OkrEdTWRO4eZqSXTnidW5OYm08vWFmfStdqWqsbchT9Q2Pc/Nk7ZkiiJvMnhSMd/bdEfY4TlwLc/KJ+nPlT51gDeDlrWnpSFpc2VqP
cHs93aiftBdCfZWyImI/RqHOdMmy+WplqvqqQjIlJ2JhmWKTh8LwYHefbq2N0cHd64JkqClVGxj75re+/b3v//BHdAQ2plCfPyGaiAnEvvXet5Pl+p5qVKuf
7uz6ysPjBD3Sgdkt91FKtG7nHWX9mBo6d5OFRZdcZgJGa84TppZNm3qcfVnS/r3v+0Bd/UcasZYy0a5MORsoLIVRh/rO4T2osNf3mte/8Z63EKuACUYf+aji
gQc/R1TNvw1Gi50SP+V37sPUV7wSz63QUlUtQ4HqxzGly+1BSZ9oNePoPGAp49Z+qKoTW1pQZK/o6Wf2n/efQEWdx9c33Wlvr6yuaehUjeztF2Vlpx0dP/7L
za0d4hWkpbcu2iyTxq5nfndweHRymlJQ2Lu5tTK/MAyUD2VDxKuaWlzZyynoa+tsKS5FhyuvSNLUOhtJDBweL0Ndxc7+IcPCMqehWVpWmQb7outXgiQ1yblX
gx7Lu2PkHZLJVOXWdZhPUrx7J/O6sf3+Vm8wnalWmruenjx6EK10trK22zwnqxzLjCtbuJVlX+CMKDs18vL+4bkM5tJlbmVBJgbxssT1U1DfrGp/a+FqocmK
kozTi5TKTaKfD/IYDdy+xI0ws5/ZsWIFxXAyHle5Byqdl7mxZo+8SFhZtZWdI7Kn8AxzKzX1U7NFaZkdp+zkkcPAtH3NXRtITjG4w8qhoQVObtfc4M5Jv3r1
okPqdlaKtiTF08KibFuWrqlkqq+oq2a5qqX0uOT3f7wBZyTINPMFrysiY8CEGh8kYkJLiWUOFdCBH6scCXKljHT8jIi0A3XNcZApKEek5MeLBME4dlDJEJDI
CAksqliF1S+TmR3DvVXbClPVk8gKTpvOspZGBnbx/o9/8l8+8+Dnv4CHMKCYLPhmtkdXopsNtxISXyHIwsBt40cVdN29wWG0n7Zt4rMlET/5vqYW4iXPvPmt
b4OK51VoKf+lXYXmxGh7enffH1vfUBJUef3l6a/LL4J5wsX+uf7BIb1lZj0tXSlvrM3Nu3U7MSlFkFFcKzMGgge7rrnMrCJha1ti0rEf5qYbqme6A+G0ptZF
k2Wyo+vd0ur3yxTK3nEj8YsLsvJOTcTj9p/qDd39BRXEsTFM/dg6v7gSKak19YwOVTbjpi8xDp3aFV4B+5S3VV4pbx6ZLpKmFTm2iEtzWX6vmZJVbmYyxWBB
0Ay+4f6tBkGWkAxdktxfbrYsjfbYoPZLtGBsf2sD7uDI1To3lodLT/KDoBmMVm9fJ7EE/YmaEWumIqZgqsTMlDZMh49wVTtlSJFSJOkWECSQv/GhT5LudGv/
87tT07NYNsq5e5LIfQdRNLUoQOoepmi9+/BUXC3TDBleS3RfCRoleTMGqUam1zb2Y6IOpf846Zk1da0g8c/fYTjeIhJDKuXgyE5ekYCbdohF//KLmrpnI4LA
YWSZKfhH1PvQbk/HcmUMskPFP87pfqzcrte1BWwzynaC0Rvk20M6NwETfeue84hAu+Uz+8ub53z7hSIBuF6J4eB4p3tROdiUN80XVdG88zlVDfOrXmDgAR7s
PFH7boYXAu3j5KO96TxR4/ru4vpRw0TbO+Qfh3MbuvlVTHHwhZFRUFjfaneexNMPt6jHMelh8zC9tHp6ce/oPGsYq1Mx9RqKylsYzhqnh6PCqM3+CV/xrmpZ
XVNX96jnoCQ3L4OYvSReoUxBBGTcZNkKsps7R232jb3DY4pXIpO306WDtIblfGL4pq22zX0qM1cEFGNERq2+wHmaULO9ZtOfk05mFpXUTZhO3Id7M1aDCTLJ
Rvt6pAyRIVssm+obG5YqRFUyuWm3IiPfqx6YZnq10DA1kaPiZVeSRutOxHbybBNuRnBzK/QbVpNxbrucGHqPsnZmyV2tw11fuo4gsJgXZgPcEhY7F3s1gvbM
kqUhtsy0tzBVt7thUj6f+DLI2ipTqL44OPxV8g5I4ulm88k7INnj3lHw5skFmzycYTiiayYZLJtiLB/G8OLuH/OQxraqGYjLGYZ1ewpTnl6i0x9s7ziMps9/
+SsPfRUp2370459gelg8negrX3U3JlJj8Ob9tQ3/19UTkA2b4c6aWnBhz1PyrtRUuJNOkiFt/fXG9uHVcgtp6eLSqWnf0cJitJi921OkGVC3Kcvjafl/Yt3Y
P6CkteaRUa28ueo90vfXEvxuMHpLJQXZeadkdbW5T3NK/YkM37bVG6krqBCfpiCNEum0qHbQFXCs7I6t756n5Upnwt1r2cJ6ZgRbOHVSZ1Ycl+U8ZTZ4O4kU
RmoJsk6JQEUF3FwCHpGe5lpMQVFqjMfvKCfoMS/9AlZO8gXB7B6gry/DPI3qFs1WDp+pZiQdP9qDgkNZdrfn5LT//R/+GHBUf4EIkTaeW+9PZOWc4CwJst8G
FV7qWpD6lcg+Q673BuGbi8W4kdXUinMzNutwHvwvakkAdzgHN6LzhQwh39jkXIyIy0X04qVje5+iRanuGrHMhKtryoTFSYkp2WWVtc1K1YhxmvhjVDKfvHF3
v955cCTILiYumBerTzDFJ6D2xOTc4iHRZzrTLkQWsii+9MhJ8G+7czctw+PdYnfO9xMFISgsrmxRWjnJJ0cBuxVODSQJsoUW+zHH5oQsqgYUO4eTEtSal0a1
pubaBqMkT29ac/v5XasSHVEvfDeSkU4tkzfo2+hosYrzhRUZVL64ySHIr7G5HGTG27pjtbWgtFbAs74IUZAAlavfga9ndEbi0cW008KUAQoKgnKpW7E3e4/z
i9ati7WrexsHypGpgoYpa6Q2u3OFz26po/Y3e6sye2rTed65T2oeGv3WBNGBsXJm8r4RXzjz3or3VtdD2Hp4YuWZvYOT8hb1Fln7OVXz11KAav/e0oqGNiy1
AoURnjsKcko/RQOvptqKjBdusRKuofp43eth8t8mfndt/YcbFCp6Zd5RBO3PASJwbH7G3Zm5BWJpB65R81KUSxaX6l3cNOSSrWz6fI9mNF69ZxXVMRUPiJZX
MHqdLfsfuONjvG7kOWaXTj+/kJXd0lokfMlLCSTLyS2TN1rOL449BzaPNy1DM7S2oR/PeUNBZUPvamYie5sM+K8c+wcnfIFiYWlqwqSyOZweuWpyQamxO8lI
FSg2p+ZVUa5bqyNS114hlqVIZF1kvnLVgfKJmS0Yrv3+1WqM19Z3QD8KezP5Ch+WSHFdKLVQr8fxqoyckvagi6HzFrRBAZ4kk77bZN2RDGJRiO2DRPUilpyY
ZNi0V3mt9cg5XKpp7FSFH11+7Je/euLJp/7PMwe+545uvHDz/G8XLPZ1nJqCUnpv+Q6l+ZP/gkMvm/uohdh8Ea7PjsFo7QBcpr/ddTMa9F0V1U3f+CaceJhf
RZI/IjuMRiWSU3BJfP2PSXhjtHnkQR3m99bJG1v7+id8R2WFRTnh8988vbd/cOxPzMlVr60vzswO3P8JAlU/9/kvIC/s1781ETUXqIv+cHDE1Lr5wAfxrA5q
oi8PjqClWN65EQgnv+u91fc3tZI3nY2SGkezLaKSt+sOMNLWS0/CJfEtcvr9+blAMMzmZIpLtXv7m/ZVQ+/Iamv1DBG+Tfchu1o2pRsbblQgjX5re9+EyVdW
UZiTH0aydYIC9w8K+gc7W9tLCyp7M9kDo8RWTs0c55Tq2vq7iquRGJMIhnrYnlbIOec7aRLliureUUdmCZed4XI4BUum5IxyzN3qGqnxlxUvJTEk1sCfOXk0
MuCUYyWELBEM6mmld79g3jyzPNZrnt+tiNF8d9RVXJKEFpfWDGQkB5BIdHbtQEigwuR2e6NESNBrUnuvMbk2dm1JLhLxQ4H1i2NkBt3GPeyGzpG9oiwsYMIh
OqNgs7pG0XIkLl11JQ3rN7fbFW1mSYHQkVx6eHHMGS6rrzxIzJqadQYlNRNHzqwCx4RPPDqaye1oSh7p2+9tqDqpdE2oNs3t9vGgfliR3/i5f/0K8AJ/l7yr
9TEocsBkXgAtOs2KLpGijeodxne02g/RLmUUgzDQshATBSIJ8Urpsh4W1HaJTT/y66JAy+SMnlle22UqRSnmQBruLNWsHZ6YdG6ru+SNL019+Sugrh0xrW8V
vfM90uiuVDTXg2FeJ54OFHHAcklkGnCvqn3g28Zp242zMBnod0qkjX/4I5jZm7SdJfIdV4CLMbL53URPHAgefXyNyC/Rl3lQsiPy4sWi5UQ/9Y6MWsORurIK
cVIKlkziCwqkteNHgT3n7nSppL5xWF9YzBe4iOthZepsTjh9ZWmFOZ4wXcnQF8gWd67uzVvs/S5PIJwv2TiwOrr715W1V+p5eZSLVytzCfsT55c2ydBNBYdd
BCpX5F+hq82gAn6yTiPJORKadtZhM5IR0IMgCpLcxDVaBCN5EbvoYJupBJXUMDMBzKBuDdijfeDNnAcd3xs+Jw780LMvhP96TvFhOkT4tMaWfr3h187fbLuw
sMEFh6mPplQNrO7sJ/NzQbPQiuXgiJEk4hMxAhSUEBVyoDNZiLogRsnx8TtKaRMtesVQ4LYv7vqOTPWph6UMA66qZzithXMudWLptZ3jZDno89EBZRxYlyvU
lmrXnric4HR2UvfozMS8uKmrzuQ/lxrabd6NpYxk29igWZrVKxPwfbt1K/4gu1hkNG9vRdjtnUY4pIJsKs2jkYoUo7l8oJZ8NNoMGfI6OJ5bl1X8ZaMVdmN3
OEmZryZQm8kFoVltFHG8FQs2H3Mgr2lEH74oBF6bQjiHWF2LdBqawQXm6HFOXsMqQxzROqsn/uKc3XFYWDKk6ukoq4R6Gu7AaVpTy6JperJD3aMfnXMfXETS
BEVCmoJQUiFvUnfpRgm4Dova2rd3E4H8hpuSm18uaWzWzcyuAT0hJOer1FrzSoqiripr0mhz+sv0mu6aIz/2sn548nTLsz8xu+aAtGinZbHrks4i0RI47lom
o0Qa8Qys19Y1DAWZM8Zj+5ns40KhYjOLiPjpPjzJgzlQfiq3Y926u5fcvTRHjLupb7BZP67K6dRIy+sni0YTAx5d5vHpw5alx6ASYwo/7w0E5DLbqfQR4XbI
ftCO4EHpldUgw7jTNj7BThTBIWFR3JHLYd0Knso+SYS+xA4lTHzbZLZtbPtF5frege6q2st6L/YZ63R3HwRzHhj4d2Jrv/FNYly+812zLe7wEiYH3HU9Jbqp
2/iip5Df/Z7q99V84IN10WwQ5pATcPpI/h9SDAXPcwp049t7xum4o5rt6iaZPD8ppazCMncctK3EFYyZMA1rhhquMvHAeYSxacp15AU+nt/uukgn88Sdjr35
OXv/4tJRhF08cdA2d0lnwZs/P+1fZ/gboRvmoxGtUw6sNuKyDlfE16TQX8R4afK4p8ypfN0uvF5POuUFUTwHasyNxOTS6SPmtBXks2NSBTtNrNlb+5ltaTtp
BgMeE6b9g94nnvRAHlsY+DrTgXGF4XRobfvUpzsww2DcYHvRU2YWSJC1r/3KsQEn9HF+qqQKI9DeASsbeeXgaR5zZpzMSEnstFlX9xe+2Ifn8aYtDKclP62Q
mY1lToNcNX1JvcQQbeQVdTucS3OLQ5fOLIeu3dPQNBWO+NyHC/bVvdNwCj+/oKpZYZiwLuDZNZFYNmyecu0F+zXjE9b5TSeVmSUC7QKH1xo6VVPTK6TT46iI
YGD0WK/OC7tUQCVRWK4aKKtta0+sTsejelXSwfHNPDGPm7VP5pfypgmkZFrCkjWuP5izbWTEiLwBJT3yFi2SQd+zz1o9NeMTG6KmqqHhpTwRw2p0XEIGY7er
GUiN1muBxUheKe05zIf5Lo4REohz0gXCtqTsHGIgyyqzSiUZ82s9w3W8nKMqXfO0eOq4n33MOz9SVJeKEvNOqbHWzr+lv5GYkpo+DSyy+cUnNrf8WTlkyd7J
OUp0qqprCniMfkAg9Or67/bdRHHCOcsJ41bpV+HYIbDjSJpmI4HDZYKkaByVdvTU07/93e+RcQ7T6K+/jBevTpjcK3p6vz9twVRs7xEetyR6Jrrk/jGB6Ryw
BANB7p+8PqJ88FhdRz+wLDGn1bxFd575ZrQRnOdnjntvpsHJ7kWFUm+44Eik3LSrLCwr6+NQXDY9s1GRV4jVa4QiaVvHQlJK2H+yNmmamy+r1YzWNLe0kdY2
2Z1V9XxUwaR/Y9P7Iml2ZtFxbr68Q2VKku1kEmMDw9Wf3Xocd6ycJz8/LV9ftgea4FRoR8PGVqQdznVyx3oZStCLSngf72Bn/aDWlqusl2tPxCgHcKh8sjxG
cSEtRio6QfNFTf2uJqVa5rvnzW8peevb7n177Qc+SLAiEjh9+jOdg0iuYp7G86NI4PR/ntlDhi1ic/JeHzdJvf1zzLr7H1QiFwlPmcw9ResYo5nInJiZY4CV
I3dS/DBcEnC2k5mUAjUwxKXBTtm+/5Tf2LJgnJ5oV1896p6Ze8KUGCvs6t2yrSwMDkerhq1t8Ns6Gmrqcl4GsPUNINtveavo3e+Rfgw4EqMqigzkfz2yQGT9
TjPCqCo4yxtHAQf5pS/cPIlmITI66qHhkSnGbJT0wcnGrF88vkaWBTBZwIBw/tNo+t704orz+KRMN67p6quBWYlEi5ElcustcwbdWGt951RV4XkE7XnrxGyi
O3A8sxwlpCks79ry2BbWB6OcJAQTjk33945UE0nrrB8YWkQOyuPIWtvcTHEvQwYG8tJglJQNcqN8BmRQOxfl9ZO5REakRRlZtUvMQeymqcONBebYZc0YnMgU
7axMMeS0jWaYuMqDzXnyliXLB970gfX5xZ8vLe94k+tmxzH12h1IawJyzvG5wyFMutvycGqm9XDee6cbDkNrltfSMo0z8yUj7sPsvBXLXJVWYLS2dpdnF3vt
/Xp51tzsyRrXuHCxOc1vPOaodu2HWyuqxn75ls2yuFifW5mWNdU11sne3t/853dj0rhK/bnP9+BhPeaM/D4c08OXSOHhWT2GC4gsFAbwZMe4QGJUICt2V7wB
IxCTeTVismYZA1U7fhyb+djEx887TDvRWU5vmMps7VixWKe6+mRypco4LZHmFd1ZaaF/0GDc2lF1NzS96u5/evXropnsBKFEiWAxpZ2AlEcfWyEG8a7rvFT+
K14poKmLKyqRBVYzCqdu4xhImJNjUXIkhs4SZoQhRikfAh6b/Cee3CLzCwxCcJQ15fvEIFuJe3EaqTKYhvuHGoqrNTlJL14BgpOEqqpzapHnOz9dWEd1S0CH
SNrvOlpdcepm51bsFylG6+D4kHa3p/mSMXtLZVsoG2TOlMIxVoWlukqXTowZGboee/M0Max1YmDAw/4LK9rm/DsrMRo8IOKTuB1zBOq2wqHW410Ay+sEWo84
48QPk7t951ltQDplsvn18IJWlD44pzu8vpWVZxn3+YnjPvrlcWCRtm5u/ebpHUwBjFCZJaLO2OibzEzDZHkoenrJWNc33Hd/Ex6ZHdKap39IUPtu8IQbow0l
mGGosLKKuE1kaDsSk+5KycoT1zdNnUZ8+4cLmXdUrUX9GGcYGN5O8oIriZap464Ynx8cxi3L4zL8o31rWUnIENg3qNVZlghWTxS0LEa20i1pTaeeDb/LUZ4/
31xUm5W/POJt8AZPC0Sl66fsxrbT0kQ8rgOH29arGsdVX0BQvbG7R3F5kF2Luq+jpy+JWymrBzbtlrb2Gc95XbO/GDKDiro0mKq8xyvoq+9syS5l6msnS+Sz
g5OjMiVDDjXhPChLy8sByRHIW5XTmBR9npg8PnF0TBCuWOs57rMvLkMGktKWfBFwVEllDQZvaUH2qXPHtZev2liwahS9SV0jGdZVme6bSPLrOwlnFRTBisZh
Gx6fyCto6VR/vveLfZpBrSMiUPVxZUWQcnaZGD2hHtGUy1e2MKSQ39y9YV6ydg5dYQeTRHivfu3raEpfSHNATt/ugSGgPkC89Yu1X66jYv3d792HXkFuPlCQ
iErLJf0DC7YtwDEp/PRX5+Q3qC5z7xPdv9nZsy5v7Na06Wde5HjV+q7b39Y/s9qtu5ojXd6QBgxjC+vh5LXdq/xgWx4j8VkW89BX3vKMTXdKa2UfuY+h4dJP
muDYGZ4vdHsOfcd+YrMiFEGD4PbI6uWNhsmtbV9Obn6h8N6yCtWwPZaom02Ay8buYaBNM7PWra+rlys+1aE2LQUqmkryK6jLI1/9sSMc6uEWuaro0mdJ4kZp
zdhpx75zmz9wKiKTVFk1NKJz7bkPvL68gu4NpwAzf+fU/cQ9Pycg14mySNC5IEKzjs5TZu2is3lhs3HOXvsHLE9BXgBOhuNi3PEcqrro2djmtyytN0w8rB/H
NMaK0cPdDTPGH9T2NM65E+n+2NVTuuHGT33mAZqC6CsPMRxE9k0nkHyj3oJzOnigg5iEIuGlOA07NiNswQfqPlQvb2LGQ1qPSWJzh7L8u7NyzxPTsseteyfT
9rjke/VIq1wt5GXni62OE67dFd0QiO2c0DTTFfUp2VEuKr3ZVVyZKSjwhQ+8lCrj5PBiQFPgDti+/JWHaGayyW9/57vf+z4A7Z/81/ye9wi40hASw/EDxF7v
fFeFtLpPOwJGcMJonjrwCjKL4YiSurv3y0MjSzvJLZ3EGdWQNdJe8VZxeVo25hD1WjcyT1LY9r1vTRrNM48sLh9xSkem+9Uj1UwgfWzjQJSSl7kXjEaiM4qV
yzuz5qWeS8a+wabO9vzSOOa9mmZRcSX7jfe86c1Ri/ZeYtJic/hNKFFmfvIp564LojJEGovvfXtZRaWqa9iempbRgkkDsJjCmO5LVlFSjnxmbVI/o6ysHi3J
iNY1J07N2v7CzKpG1WNvkcYR9PFzL8LJjvOL6uNt4q5UL1EZw5aSmrL6vUj65NTErEJdGk7eNlgXbczZ2KecYU4SmFY0alVSslYaPvoxRZtyYnrmJ/OPLNiW
7asUR1QqGx4h6uC7UzOuYD5zCN+bqVU0NBWX4zE7w5avlF+Y7Q4v2aHPM2v6GakcdwLmfVR9YWVpmOcjXoRYthe0u+5k8OjpHR5x7LX3yVqATDPKnv0vn3lA
BdxXiPl/ClsC9uf/4j85hUPLVdWw+BsVLbpRCyRkaF6bl19Y8g5JVVc6ZmveCIbzJN2Og6U5x1CL0lonxuDiS5J4Ernu4Hzb4THqxt2athfnCxFW1ypd63Xt
jerwqm2DwLJFlbrn377y0LBtaWV13fEUlLfbS0rhNTYpWpXtn32wq7fPMrsarqmbYA756oTBkzD1Ui5f0qg/uNhxHJiS6Or1jWrLRdrxwbkNNFI8l7ByoGvE
MLMXSW7vnphbclf3wm5Q8kR143CGvE/rOxEUipscYU7+mEsrcLiSDG8FHmVZE2YZDo0uMllAkDX+CkFGVp6wum0REsX9eObiIr14YGfdsbXnDYZ5mZLm1m7I
sDWTh0MueE9n19Byc1d3JJKoJfq1e53inOrmhsTspLTswuLqhl6D0XocztTuH5wUYE67BaqSi1cVpQ71qjdY1zwwbl4vhgzriuBAcYWa/eJZlKNGrNmj1WPV
nkG6bA+d/lguLBZXyppayEs7tjyZ+TU2Lj+3kZ1SbDxwQeVyt0epVAUTs/UeYXunIiwImDEL/ISMcAo/o0DUiFng+plN14US0793/MmNmESMyd6mpd28nvZo
RvcX+voHhv9jfBJTujcOb7OTMjDVsGPIHCS2s3kM07PrOrSugsyX8QUFCjabI8gwV9eZZwrxaO3MeUb7VEWJZaI4+aCuYB/zjzGBKpY/FThNwozjxi69p6S0
ZiAuDRKzIA9OzguEFZvbhxnztg3KHAj2iiWrvIIJgy9HmLMUdg4cBS6S0jKKy1s0Q4YdD0e1trHPX4KUGD3EwgecSz3ziief3nXRqejsJEycFBFcNcQkoac0
Q8tMgvlJ5bi2f3B8s1Oh7iFzVw0F7AlYze5UhRdXJDqLIL3NNGcSd9dSE7PzB77zQdgnIqqksbi3bk9d2tivOzrPKipv2TpPLppwN2dtuVOMO+Gk1i4DlK/v
gql0GaRyreBrUCmDOQrtCaQxCQgDo4s5TDGvNb6yZzKphqn5pXcX55inROVSqCOnwxpywnosH5eYXjp9BBsDzoqmlvNzvmEnR91SR3EPZg6PTxN5gsIyRd/g
+BYRRtgSWFjz1RtGoBRlwFKVPSfni6rM87ve04yh+VVv3Xj67tD4esP/YosZaoQNxxW38hzQuUDLmwFuWh4kYkC9r8r6nsN8LHmlmTCJxbJdvsJq0pdXZ/vi
02o29ync/hbVXilCWA9Zskz2TN9GVopOf2ciTLQQ8dLqDpME00zXIWT2ZytHvbuQwZKxPDVdlMiV1nrdp97IIJ6bifhry4/XJ8Nb4/EpHMzOUvzGEuwrMekZ
KU1W09gkVpMYMU7v7Pu7+/XrTa3ds7Upzt1Oi71K2L/lsLXp24omp+ZWHM7DE0FJWS0U94Utko4+E1cG5dtFWUOqImU67DzTG8+xZB3Sd2bH2RyoqG4ajaXn
FGRA7g3lO0oUZNc2KANwAABWu7Za5ssptc+EpRXFnmSPZWF964KTbpy2+bH6mGi881TXsJec0t07s7Tib4TAYPtRRmP7RAGWEyMOYpPjJEw0pVwLmnIaWJUZ
hovzSBHDSgTMPwynkjtvYGgxpy1GXVQjWlzxHg9pjWascpObV06elK5sH7BBFFmCvOKG9bQ8v1/k6GtryDul9KNE/QNBd5FQqhlcyFZ3jawCy3o1UgaZneFt
RTK9fQNRAyQ851cMjK7Wvfg+DNQcYGjbDB7YjsmO7bokBlQ9pun4nRRhSaszJ7dMjQFsZDaq02x5LJbAgCib57EuvfjuBNCaMuFB8xFSs8cRJPUOzFj/h92C
SypT4ov1xXYIMjgY/z/a3ms6Dg7zc11H8xMH8+cjxZmSgozzjaOltRcPesfI1oZHpvZice6eFghlAycEE4MG/jSIO9fxC1QD1WHJtr63XZ5fbFty7iCzIdZv
2pcCQZUOTkZADFMuaRyVDYvTY1G6WJAuftsCeh2LynmdEHJbJNK2EubxSfeg5AEENuwaA0GlbXOSiM+1Pm5iZ2TK6tqB7xSiCRvD5tXqg5n+YV1GVkFzS4Fu
pdax42pVdllmu4gIHviDQN+IZ/GlNfL+AZ1h4si/ur7v1AW5OaXza8RKjY4bdve8efk9fe3NE4462mU8CXPg1KK2z+ZVnbITR8fNu3vmRNE6LzM7hn67e4dm
rcvrDkFm4CQ5spxdKlN6gosEtq2tc5LS6humZwwjjlNNUWk5+Ha4CThmmNrY2jv0ikpT+PmZe+XyzqEID4nKkR35ediXPs3JKy4rr1R3wUbb4sxaU7e3W5e2
tmv0Ewf2InINNrh5ZZKaBnnziM59ED53rrm79XqLOzA+aTyE9dORJeondim/sKhD1be8ksKniLOQIkaSFiJZH5GTpTtuMlt2XfmFFZXEK7TvkaEs9Xh9RUKR
c3tRqXFEOIk1tfX+wM6Q0ctis1kRNjuBun07geKwr7HJf5yE2xGKzaYS2OQHNnzOoVgJrAQ+h8O6zY5Q5A/5ksUi90YSKPZt8vu1hAQ2aSmBxWGxblEXFMVi
we0JbBZFwW3kSvIQFrngjE+u41PUGQv+x45EImz4mnVGrsU/FPkY/yHPgj8RKsLhXOOwKfjo1i3S9Bk7IUJ6xILm4B8qwqL/ZUGvz84S6IZY/tBNNosNPeGQ
d7xNsS6oEHkK/3aIFSKdJ+/GumCF2PS95BPKD1fyKfj6Jj8Uwo6EsKmb2KUIeQIVbR0++CuMBf7EPJ/5gs1hczh88gn8xeYz7wX/0b/wWcxnZCBJi2zWbRZp
G96N/Ed3j0WRDt+iG2ax/nYWIj+S/pFhYMP35NcQGUOK6R82fpsNDbCYHt46o8hNZyF2iKKiT2f6in9uRt/C778ZCpGBY0VCpM2brBCFzUDDZ9RNigwj6+ZN
/B0ee5tFmqXwO7gI/0BfQswo0D/BkIXwBzYFc0DRkxuBh5M72WfMs8+YPpH5ZzFDiX9CN7FdVrTLUdHA92ZFnxX3RQinih2bC6Z5phmK/gb/Cl3OXyh0xmJH
p4xKgFG5xkngXw4SETs+XMHnw4e3o40nwKxxWDGpS0DZjl7GpujL6N/I31EhYbPOYu8R9wcE/4yDUgFdwi/5FC0lKBD4ehT8CiJFBBYmmu4APCl0RpG76N/I
02AgYVjJ0+gHM/NO3vssFEqIXgbzBNMGP9IjSg9U6OqIYm+ic4otkcZRFK6+BRWVrtikwRJLgF5xWNhx8nSKzfzIp98Fb2PelA+PZCYjxGKui40Vn08xH4X+
fgCjf/j0kIeYoYRFhhJDPk3ggDZKIFPAQZUAPybgbBAFlkC6SeGXRKGEuPhpAk4jyx8Tm5uXvUkAfcXGF4vpIFZMkC7nlVEKl+sMtMedDdPf08uHFfJHBzLu
q6t/U8xDYw1TFOkxh7wEdJrDZrOiHcOr7ujSnSOH8pXw9yMaP72k4djP8CwWl7SPo8SNvTjRGvgbdoLNrDb6ay6XSCeXTb6G/8U/iB1TXtQdHbgrhI2zQZex
WTduxJYa3THqjmV+OfjJzI1sHELqxosKCxuWK5tLheK+ouU94e8mMZX190sWe52KgxtKZaWGrlxCXRnuOJsQN+j4lBtXpuHOZujfUmFgUkNxiu7FJT86Buwr
ksFOvfP7aBdToy2mkubvXMaptCpIpV8+NZUiJph1m7oNGIHowFDkViSEBgONDR9XLrG6YG3Iq90Gk8MKnYGRIJcRmwnWLUQrQ9oi0b+doWokOorceXYbFB9a
HNDJFGou8leEtB3igzok34agYbKmybTx4TJi/4juY52RR8PKP4NH3opEiJEJsbGtCF4VCt0Gm4NPI7+Asozg00Br4tPwIvLpGaMa4VPy8JugGonhI7JNWiYt
3gzBKzJPpo0kfMWCbuAX0CYFzVKoWqF/8HYhsKL0Gj+DKynQ8bfJq52RUaCVPqp9VFdE0YGyO6P7d3bGp+DV4HvaKuOQU/iyaCooRqHSIwkPixrGEP0bjDkf
/6BUwT/QIv0K8La3aZ0DLwHjiUKBswTDAtYFhx7MSirMcyiUepYKTwEhIe2gfSA3nEVBEFwdsx60/KNskJ9uhBBc4CXk5VLhtUI4WBQ8BUUgFT5LRVBBRhyH
GBfEGXSKRkik73AbjHzUuJEZoy1+Kt0duAHeMcRYVArWErQBV9xMpUK0dSTzS8GdqfB4XG/wZCLzYObI2OOnMCWpfGwxdIazcYZ3p6aiPT4LwQ8UPzX17Azn
hLR9BvfBxSCWLGJs+Wf0zMHEhnD5waSnAoQjN6YyswmvAdYYNdMZfIEyCj/gm6AUUAibUmmZIaNFvjpLTUXbRy4iD+KT9yA38Zn3TsU5IFfAT6Sr5OtUDoH0
CQRVI0AnVoGTQNQmQmwOB8wIi7rOSUANzEVbxYEfbjNmK2ZfGAPAAYPIoTXMNdroUJfWh2h9Ln4Xu+v69ditgH25gH39FDeEKO2MillLFtpDppGY9mKxz+il
R0G73NiTwDRFrRLxOBKIG8O6zon1iLFbTGPsq+/BvuwR+TfhqhZHEeMyT0hAw86NN4CkWfrW62iG2CycanINXgujyAVTyOXiS+BgkDG5jm1w8Uk3o73x48/R
1um/SVvXubQ1hEdwk+m1zVgQQFk34sA9fVsCLrzr2F2Y1esJXHjSjbi3jDMa1xNI/64aQ7o/CbHLqXiD/+K2B/+fysx8PPJIhhvZ0UlKwCEhDSXjwBCLkcC9
A5FAM6GrZvcGi/nwqrWKGmTqxfqTGu1G6l1RQ86+Ey/EWXjWndaS9PuuVBxi/If8n0sWEZkLP4uZxtTrqTSU4/F4+BIcLv0u5HcWD5/O47HxK7yIRaOkmOXn
Rm/iJlzeRMYlehMRbnJJ/OUwetevX8Mbk2GgiRwhsOJeZxMlAcuc/M0FX5xN/8iNPgaWOll6+CzyDyxCgGPJl4iWG5U8LgP0GBBzPe47+j8cWfaLOTN3TE+c
n5ca/S10B2pjnLZQTGiiDYdil4cuP0mN/haKm3zy4Y2z1BANXFhxbgz9AUU3GicmiGgpBvum/p1EMc38A9FgpbKZj4jyTYhirdSoO8a8EDuGcOO6EH1lKnT1
zZjv7vibbiiBfhiNqdlx/UmN6w87Ne6qKwMLfSU6gFyTSiNKCDSwboFrGQGtcQEQBQzZrQiYOlAutxAd4ACFaAiBiCYEDhxFEBbFZ6PnACCAeIN8DOagI0mb
xttnNLhC8EAjILg2AvYUvDIEXQAF0PUMIXQLMX8B5GHQXCRydusCwk1sOnYQouhgA4Q9aA8WYjRU5IwBcNBdFo0SqJtoMGigibchmgvdJP/Dl6IxGQ3Wzm7e
ZEIeNAShQgwmYd2k6IZD+GZ4bQjHApADPTw4OGyKzzj8zECRH/+KQwNoknaaAbQgUCVX3mQzUgq3QByHdrEBLjCoCsaCQtTFCCo8jMbZcWiO3I+IJITIA59G
Reh3AYSDoAJhD8IraJYGRjdZVNTbJx+nUjfplw7RARwyNOT1aCtGQzX6/SmKht300yiKCf7Q8xJFc3gphodCN0gXUm+GQi+k3sQAEfXCTRYNjlkQZiKPuInz
cfMmwm1QF7Q3Al1NRcCJn+H4nJ0xU4QmIpX2Vc4I/rnJwjkls4ixQwK3UnFeWeSpN1Ph9VIpGjRDl8lgwV8ouTiUZ/QT4ENsHjAxzCVAL3rqEcbDSOKgE2eD
DDlODjRDLkiFDsIVqaif+PA8Zngo+k7EbPgFgr5o2/QSwbcO0T0O0ciXQXPkFwDrqXS/U+leodRgAzejYI7997GHS83LqBic+phSBL+V8fFDL2JPWWfRIFus
pbOzUEwzhqLRpKg2DrFiASJYn6CNQzFtHI9MULiZ8OBZ6Kq6jwK/1Mso0j/Uxmd3uuj0TQDtGb8WO0bRfge9wqINoYqINQ2duxnTxmesKzCKQS9EepLjnfvU
K+HUOG1MUbH+UAwUujK0dMyV6W8qGA0+qD8WiA9qwRdgPd8EB4OitSnEoEO0NgzBSqfliNaVMa0E6x4UB94CN8NPuCpZ9I20P5GKd4ZoBwNWMWo0MhP4BQoF
/BB64eyF0Asgp2RWU1koo6kh+iOUOD52GvyMVPpZsN7IndgCHy5lrktl0W4fLA+wzujZn9EyBy4kqh42LpMzXKj4zDNag9KOZFSkwMkJ0YMWSqU7cAbrDdxe
WFbEg8IeEN+U/ALa4ww+SH3JNeLjkP9dSyRido3M6bVrZ/AvcQuuJVy/BtAzGtD3A5Jns6KxudgfLnyWSN9DjFB0cbFpryaBSzcMyJz4LKGo+8C44fCqfhbr
KnpmMzCK8QTg72T0QOhW4HtA/GzGeWLjf0ysjgWO1tVG2dxo4PU6420lELyf7MewGRoAAiFpab1BRRcVQjpyDwAhfDS8CLgJtJdwI+qfUbFuJ4CbcJP2rqnk
WOiPy74rgRsXa0zl/AMnIZVzV/T1ySwmQxM0QGfH1hs3psdC3AR8E3oMyJiin4hd48T8BJS4y9BWCPudyoQTqUvv7h//SU4GLyH61FRuKnolV0AUHQ2OB4AM
5GNHI5xcJtBGsD3xsXE6U1NRHGLagfYTeOgDoKeMg0r/zmNxeLwEHj1dFF7EjPkl8GfT4gEjFr0pAW6KXoPidCPaLkoAcRJirwDjeJ2L3kIqBgJY6CvAE5kf
mQlPYIQQvAT00q9fjzqhd/pXN7iseGjLvVSaUfFmvYQd72Sncu/6OwcB4zTwBWNcULOHYsIUunp13B7Pnb7eDfgyrplQ/M0hGqmD9r9BRxlDoasNXP2dNmZJ
yZcqIDn1RUwsUVLc/4+zb1FyHEeSBMCstRklJRH6/29sWhoMBivbnelDuHsAoDJrbu+6q7KUEkVRIBCIh7vHr7ycJe++KP9hM7n/mhUSZEXSu23WyIfd6vhs
W06V+9/Y9lAJSedNm2hV/SjhKLuwVFmtmLMyr9G5WeB/bsvulLhr5TWWuUYRWT/yP/uiuO8yMXvuc8ZyMeUvi1+Pbolu+47bYHO5z8Rj3498IEFQ+zF/nT2c
3eu524zaj/4/zZeFWjgD37Fzkp+WFjHDZBkRe3I/7n3y/kLka9O2/370j7of9/4p+exLtP/I/T3niYzWZvN+70PWTWiPE553C4V/7feP+/2Mj1vicrAEzA0J
B3s9PFQ2OW1o77AD/QL3myLlRzct+O/0Hyd/7cH2HbE29oC77QP3uye1sAD7wrnvPEu1o++tz4QT+9hpn6XXLBi/7Uwj2c/w2GH7tMtoh9nSj0arWa1H/grc
nLaWelr8Vsn56b9aF+dqnmb8d5or3l87lVht4cd3xx8i5PAtXp7vyhe7mra3sJqrozJD6tMaX6rt09T31Z4QudD27HNBW+UBTscpA7DjzVhMLAPXnOYVp/Vi
hhud1+IJFkzSyK4LJs/X56JqiXcOv/y2305mr3WGOkJ7Pn9afJ7WFAAXOuxiSpddKKeUrqOVZjZiXEFK43ptgwzLMk86GNd7w66PtxrC4tWD+n/9y5IB/x3+
+3+6vTE3zyLu8N/92X8Fpp6t5oOMALyASlcwxP/57yp3E08hyLGgG6En3L7KiCxYSaYHTwzkeyD1UnCJ6A5ubsGdDf+ik8rqdHV3EHWX/rD407FU/o+EQyvw
FWtR8eV3tTAWIb5KIDasCN8qvan/1qVk/oN7As8YLmi/mhw9ykVgVqKOsc+yXG2oCvOYua+qmDC0C4iky1lL9NOYK83rRixQcN1n9XiwICy2SyiseAUDQhQE
yvyy1SpSrAsyos8IkisHxnMFkVcceL0WaOfS+MH9TIr9s2LUXPD1MS8QYvDeZkAJIsEBdleDFSRYxsN0MA8/V5YrKpx8HIqqh42G3V58CwtSq1+y3feXQuBQ
Ff/q4XhBuBI9YkIGUTLGtZ8MUQzDZKsWvcIrI3HTz9CsoIJajZ0rKhgJ2nmZkqsjfzeCs8RPgelhaWX4EUH1fwFJWNJqvLggsIelvaLXRNNZvqaZXN0RAiMC
plx/9cTk6TfFFmdR2MAkR2yCW/TbPk2/fIS82FpdUKosYAXcnshi1kx5hmSlXtbe3qyrgD36BKwCVjP5bsxrJeErozHVK5GoqiOlMGN7i9fyCnqyEhnHw5aa
JfRsJ+jPluRpU3tkh2ZW0CJf94ivTyqzJCF+YWJytVl6jIYg80km8Di/mIjyGFmTA0fjh9VwMVtYiuRkswn9yvX9v3B5wedm418Em5yYWU8pSkZOqb3gd+Kj
LCLF5zGEr4FRMkvi1cas0G7qsnNmDlXmgUGyzf3cFL83vpJxVdix7amWC6LkVrUErH6I3FJG8snez1/0BEEDG7F3mqjhghiDzyrnOESlj+r3fNNAvPBoLoc1
eqhK+wRaKEeODZzXaTcdfgcnXWvrq7S+6/myVnHArplXwFhYPjPPdFL4htbInITIR8Q1nR9qnFmz4F7FOtHrKGkw7Sm/w0Yv0WUKIyb55imt/rlAGV59Xx31
OvbxqiUbbDUnlHPn4DePvH4jEB4hzY2DeKMHBL+jnfoG/ckeNdkh1c+Db/R5qY8FxyeF+Xvwb2Q2pcy0mN1Of6W6qSp4yqYzj8GifnFPsb0OWfqmPbwg9TWe
jEzvck33qyuh72BAZNhmWbCrt4LJXrSGmyYKcssZ77TttMAbELDCX8BiwxuLgQUtrW9l+YwaAZa3bIAyX/ZRfa9p7v/QLFjCrrU4El+ZlrJ/SJRDgDxyxe+2
xWNJW6oaZiTbqo746FKZo8v4OpmOiS1pS44hO2hpNVokg6lyAfd3f1keb67oOFzAdbnURIPfw7ccaGVtohKKwFf61OLuUX2nSLTDlmWDo/0wV7IPeOmX0p2b
08bAUob45D4M9rDbmJy/uJt/vYf8l/xa7Y79HhYEIVbFX+fpyzUoxxGuaYNvS9kfn/w7Drqko/b4hjjb+1y/oUa8e1Ln42o9mMTsB3z2gb8hQRSIiduQ0EjV
19nNqrO3HpzdkLi6+RkDAraE9NvttlmSI6Q1MTxwqSc38Cs4wR+nK/AvLLXtPbvz/1OJ+5P1axvY28jybJ60+bTy9jZyV/3Bnn+sso8BvCfE1PPq0udmd+yP
peDgVeW0vs0gJ3u94OCWDJaiaiSt1rdshHyMOHV5ez1HumsnVGNLPSwHfOLnSzv3949eU5BISf5CmJX3T9vR2pItChO6acnm/RPJq+YWvw60ynL1KQo6mn6K
0M9Qb/1eVbpvQdBb30ZghXMd4NpuA22emeOdPnVKoNMXRKmhRfqPz/zHDKglsTg95riruo8kVn8GOIo8sCCYHjXV9erh4txq+AkQcOL58AaE1L55i74NdQNz
2x3aWeHpmkd06ysi0Qe36vMAJfbVdgMmyj1a1YhuMGn9Cm8LmNNmUPrrL0EzLIXKfwTRsPyV7v+cTTYUlv3ctv3XPX57+QLg1CMknzB6zEDtZ3xiGmo27gQI
2a9Pz6Lifd9AnM/+P+EchlXKvD+7pQ9hkG93y8/d44RLK3chHJIlk5JdPeaufYu10LdPHMH4xBXOu72Zj3fUfCCeL1n2oN6GY7DiV+t8v0Dvs7IWpsNX3UPg
dAq1XvNVJ2pC9uZaFzBHeJ/BKy7jO1zjCi7GZGlcydeFGAYmdro5fJTz4gc6AP0MHhqGpAAyAD9Zk+AnZ4wD0i4sTL3kWlMaoHqWJful3cy1G+WjXH3CR7wi
GIADrbIjUTLD29bve7mkAZH8SjUMREly25Qu92y85tUhR6vMJFSee53n/2pfb5a0q4oGxtaGBWgpqiryQL7kmDW5NRjtK6u2s8Oin5YsDcoPW4b4admqfb/d
bF0F5s+sdrN/EEUGON0vs/qnv7HvK5anfsAAfmgN3voKfO5P3FDb5vpHGVjKts8TWeXdEsaP1LbU9hHX+qS1fK/ltrdflgH+1ddV/zTEJ/AQ8Gm2xSXss30S
7FZIeRrW5cCN9jyyZZLtvzNYMnnf297Wfej8TZxG/N1v3t3KiTtpTAZyME/CfKN7/7L3G7ZhW7DdhevLvJsF5NJvZm0a08oq8tclGEIkI1RtrGvK+DwRxVhU
f76xAOY6yzmn7+vL4t8cuEJVTrdCEyARBl+d6IFquQrOEcIHZNWsgNbSDBODo3pnCjXpKolGYOrJjQ29LV5lYn4Yw24+MTM04ys3Are7c/q7EtZr3jeT4Lpe
gHxZQkdezgHxdmc4eQ+EMvmoGZ/WLsnz1n67rcAiR+0JvsCZ3J42z8heE7vDSmKYwU4DnnrgCezyUj9VqsrdJEswxuG02auezc6oSinVmwGvDYzdweL6n8g8
CrHiuMfN6urA8ijnyrxLxW0FLkrZHuScGgaEOHwMpBv4EykSpCdCUV5EZzKMQvfVerxgedtmGG/eAPu/MBZDgglJTwRAXxZkGswg9FidpthOC1QVV6C2E7vy
YvBuA3YDma9PZea4r0H7OEsgWgo2mCX427BBSj6+ooBSlXSrxiwisENMdwL5hRys0g5i1xnCyE5ikDamll6WmjWgibKadmK8k+nsQDiZJz0BWmO6FMgy0KX6
wQagKsh4Ij0JEHfIL/wFMggBqV1e/4hC7BFyfzgu+MJjGBjovwZ6k9oHkFVvQr5jZhAG9u6e1h+YV3bv2+DQnchUAgWF6UIU3UIAYNaTyewYLUeKbHcZXgNm
QBN9cPm4N/+1XawSoDYlB+00DnEYgVSOJQizE4vVugxEdQdcwviUhm9t3Xo2DEcLzi60/I1ZjHNXRrI6JXEX15Sp3F1Q2ZzdOWmqmTGlDoQaGJR2UAl5rNWM
YSmeKykkKeh1zqqXEDagfCgT0V6E/DHr2WeAshDksQSRMoVcJNsGbIA6ZmZGtqo1pTXjSGZWr2Ngtf4p6xmYakYyklAiSzv2uWaopd/9bb+VFMHMbDiHpQZQ
FrLMQHjh1wZsnj7YFjK/AVIdSA2p8pMxbyylrLy5eD3IkQQkQfsq+Y1z9YXQGpF2L6Q9gyVHMmEOloBCLsUWB9fG/Q7eV00N3rJVjW/1WxkV3utemR3FzjgC
ytS0kMw997naaLadHDwhaktObZ0Hw71caosZHkN2xgT4BHDqDZ/R4HjbNNsFU9jJm657pbsH/tU+XpsrGZAi5iOSlweTme+tX+9GWnYexc55VX2XarYlNZuk
iS5KgnnZkEvqcRqud8sE9fR/8osTtb4co8r51fQ8uafR0/WcCD7P7W2AeXlWrxLSVedMbAJTtq+vr35bvyylhww7tm9m/gUrZibPcmtfhm+zqdf/JTy06hWe
s2Wfhc3e00DC6Z8z8W74EMwjTCV6EnxYAbpvPnz9+GSXAqBdP3Nk/Q9cHkv+cZU2VN7Iu+NlK63f5jSooywdUhb4DgObUViwc4CA1JpfCwbLfOt8j/UeLJVy
3+4Jtikhu0YDprlgQfjWPatKV0mzfCnVw2uKIwh93wzgF4U3TEAWAykv+ffqD/LyOlI9Ffi17X43Fn+4m9syAKiKSHCt56kUi2j7+5rwqk4YMrcbu12epb8l
pDG7coVoZmbGUsp5TYBpr+zzOhEGljjLD7ib/R/jhJwYwK27WrYt3OIADIWZ4IOXYp+5bGq8hJwETQijBkCnGRYz0LQHppCrpXlnzcqqSH26G66SE9BNvxWN
4UdleDs23TSR86iVkldmRjFg+sDCRh7G/xYngH5Djy9L9UXYWOfHdmLGiO+o3PxtBy+sY027ZnPzwLZpA6eNK7Yv+UhfjRfCmWsnLMxvH42I3jpP9rBHTMa3
UIp9mYL46guT3lZF/IGZW4dSQ9iW0lNgASyueUx83/PKOQ8iooX/C7IwecX4P/33oRTu58jWI8k8Tz4D8gDU1zdCd72oJvxIwfEUVYifUYjJCaD+jEsq+js2
7408Pp4MTCuP3PJbpvnTwYoj03y5oJRHfnJD7THP2pfd5r/i/+I/SwNsl/Tvfz7855TxhQ90+9+c6Ly93+fb+zs/knnadluV5cRtpXMtQLrupJLDW7zmtRrZ
r1hJgyQ/x5AhT1DKOH72kKgZygxbH7yC/smWHCYio65X20wQpMdG8dNd6bQVZ03htIaiDLiRmOaGquOsxG39XDLEYdSYUNgD8lYMYquP5HHNzKDBY7k1Jsnb
ACdU5+iGQLB5sJRxrYpO6GhjjL0sU5WpgjuCMc75dpPfNUBywD8A92jAEdEkspclqyXmmCtLgXdxo7nb93PJlJ7vC2HJlO77dzYhHLIbtrP42b5XnkaFQ3jn
/R+3c57ijN/KIaC5noo50u6464FaNrD4/VN53s9zJmDFLR3Z3TR4tGL5NYOPtq1SL6QNaDjvB/8zDxuRs++1dl/Su2vsKGCy4ex04kBgmwqOnmMmIwMEYuQV
Ln1H4tSpslHzzHqiLEZEyrtFaquUC2K0sw12Sv0GhazfbKcVPUmxyPF37MvnK3zFr4bwg9QHc8K++raE7RN1nqYAV/gfcqgyKjPaQBEOfWXcYMGzLacZz6WA
t++PcR13l9NYx3U3soL9uNNe3WdZ4qFb2QOWR8Rpnvuzn+EfmjvDvj1GheG+1HbmXNh+xZnITGdUcQofwZTaPT42h7eiSuHQ9P123u97HS7iuTBG67RzTRoA
Aza33kUlGyO5Urg95VteP9NDksWjgzKIPAytOD1zJQEHrq+F7zVxBw91Jt2rTytkIM+gBMglrzAox04zrWH4kcyWVcFnBEJynABQNQwaHAaUWcxvK5qoVJX9
EY1218YyHfU44O4L9Hl6dvC2Oj1msXL5uiZDMLXSMCr28xm0m93uH7c5tfZfn7P+W3+Z+9Hfe/u83277xrT58xNMZIsVrARlhaon7vszRWCp241ZcJ8pn7vl
wlssmNa/4rbhlLd+yrD5KfGB9/jcCJPGKUM8kiqsMX2iANh/JRs5NrevuyXKwUe5pYtuE/hsjRNMBsw5v8xgN59iNquKyIIX4jDSQc1rEf3nd3Emd9TNx7r4
KDnP1RreIp51Dh3u9gbaD8xVoNHqzIZjR2ImhcxH+v7Fq16l+h5uEMgcXNbhsLkETH308k1CtnmDSavZ61f0hM+FXbyxxozv3Sfs3yMvTL4ipiZNNyJXV6QA
HsoG8l+NlFUWP8gLDWNxg3FaqTdlR3uO1obxxFM4OUAwlOgIoOgRoYossmimeATIThGhGIItwBLDagTiFG3lUrUkSLkLaeAq02KzoxUSy5iwbo22o38oiYgZ
2TemAZr8UEBpmf+NZHjW6hBYgV8J8SVVGl+w4AIacnSWPg7kVAPqHJg94JajtF2WTSjLbzBZRCJBpqRS8qTZuDWgiSIy9EDCEnqcAbg0cndGKlgsaBBGi66U
UxcgJktcxLrZHduqFxjqRl2kPjZ3UoS7f9pUuqhB+dXgihUJ4dNe+7JtqcwcKLiVupoBZk9wyOSslZn7uiHXZ+8o4X0xpY9+yN/gQivXOXJD+i0o/WFHFGGw
aW05+pBdefFNIke+PEj2BwiSkTexckVG/kSZyQC0mY2g0tZFeUo7OBB+KYYx5GCQhmxCM0ey3w0AbrizHpzaPFZU74lJy9q8GoVjCMgsyt8E+m91b+7ObJQp
2X/HPdQlTGN9PBKL3LgjB1XZ9/7cHpqjbrLfkLd8JDQSTSSgMcWRh55BdjBfW/VBMozFzVxqAoGEmmH6InxPeGZiec3euplVvhxiPLD+dWZKCtPgSkAQMSO+
aFOSjNm8kTT0O4g7xwSaeN+YYA18duer28XgdlmqI1OBJ5BWrbweb4owuEwgV0+HVNa3rUD3AvIX/+SJ5kUlVPBaJlHsiZ2eomeEQ9y6/7azngA0xWAdnk5S
EyBzn9pdNtiG2EESbkkGvGfeqAehkvzIvfwBBbQU5eFC0Mfzbztu1luqbPpS9n0OOFKHJcP2WxMGCz5IooCF0U42vwj3nDISqk2iAcjV4h7aTWyZ9zSPjG+z
1Sh/yzO2SuBmpIzgfb1GFgs38eV5ND/Ots2+qZi/lfG2IES23XgYBbzkfpctyaSUaqpX5ZErEq9ONU7LUF4UbdLbzYn16nekn3IvWIrbN7/DPq6Ua14mv+ni
4BbuB66MDkKsAHCZe6eEL6AjG97YvSsRkSVEBx8atwcrpqkMrNUGTTrbcW05tsYyKm5T+/ri3fkawqCWjoN+COCsFEFQ3jGyQNlG9nE4yvbZR2173UEZ7Les
T7DACksCtztjYew5pJS/rHZf4AcgYUdihnkVJwU+VPAMA4tePYFcZzracyXVeWYhOWgNOm4MVnIdUqfUtAgD1H6q+hlIQZ/I9yoWdmht4iUCTWpYS/4LI+Xy
Wk5DoM3GPg3M+pKYbHVUPSekPojGNr55bgLpfKcKkkMyTAdxFJk/Lum5ZQ3wI8+3FGtC0qYuUNsfM4lh5DPDG+JWHFfybGAe4H4VeJzymlEPL8wSSdGluvNJ
jkozn8Ig4CTVIB9NET5GlCzDA3Hrmgg2uijRDKWLohvndXVsiS3PUZUNPEfixrMoZ7hqNt5szKQjYZP0PYd886lxTSauesM3/O1B0udy+xISd0WSemaFzkjM
BTAdbcDU6hDmc1yH/VI05VtwlcMIExycpYHgR4wUzoqQndNkyUR5hZarJ6imVBcx8VROeduhCpMkX1+5nuFU+p2CSTsXZQUt0mgg4T7SYOEjrTip3fVX0y0F
pbbgLWy7y7XtTFsFZSkahZcMcn7EOEhmTLie/kjBBcajkDwovC13qlFl4QlgJTkjffLRF4LgoA1IcBoaWeg2PCgEMRYJrv9YDyjAIKzF5RWze/0E+5V8exKB
nZZU4swu1oVZYo5C2li7wZhYTnLfBSqqK6PWzoAx6SPcb+nhFCDsA1DXaRWBEivLGSKNwVdfdOahmXVUk/piLdwXEJLkEiYywwGPqN4fXEMHoCA09Kl/vJEQ
ju65JqSu1q9/H987xXHTJcwn1dzbQuTfPDl/++fAdQ9lmynjV0d27bbs6bY3M9UTOC0hX1JoakNzZUnmzRkGEsTByn9G4hk45nitKBqgbKrb2PeF3e3fOcrZ
XQSXs8sIhCUPwXAxXtDhYQW7+gFUokZxOAxIX1ilc4aqS/zJQ8zffs1XDd8kcQF/VYl0e/rmeLQoUg1cKpJJGkG1EYFQBCjESJrvrmxYLiJcLmKZ7sgf0TdK
eQlgtkVpJ4/0N/I5RrYjOLCKmZSZ+TAn0eZ9IXyE0MX3gbn8Pn5BZsXecYvuSOc9BdPqwN4Jk1CC8/Hc3TTizqFhMq+NyTw6PubLHXFkk5LNx5ffYUweEyf1
LMgAJOulaHmHYBAlZHsopdv/x7i8zhdLt8qBniG6OCvkm6og+DE6YRQi3lBDtYdhF7A3zLNu2RId5k2PTHB2lyaPuXy5Cgj5vAZTHYe8TDEVJ+m/mOYwz/Bv
WJA2TiekWkxv7kOV0WYcKh5tVelnyn+8KZ2rjBAuyLL6g0CW5NynUT4nNA4CsEI8VzqX2GDHYg8k4fnrgTkwjxwcarkcL9c0TM6Sm9EhyJUWT3FweINzDnN0
TzF842eEuvhxjl+jW5Mpwynp4m914TbeIi5wVoLJNaT7XH/SQ3k2x1bkeGqt6DlV8ePyaGJL9mXk77Jc3NffeF8/VuRPDEtNQ+gr/Fik/84Sq2NnCPrXAo2G
ad4na5+4zaCBuT8OL/tSFXYLPQ1yophw/2PSzlsPTtqrZnrdgY+RO0gWIwA+C1+qQYbL8kwhYzltBvTBOw3AG/iYpGpDiaR+8IuotpmpFJZzsETlikB8xHn8
8FwDycacglJzYMqcjsqUQa5VRbaBfeRTggDi11ymt1zVvSPHxVvmFY6lZL89RXxJp3NbH4Eu9DMNbsPDZWD7i6MAUl2K9qJFpPt3+16pTVPwatxfu7NjEp0X
4kpa3jgfpHWOhOl3dQ/zs7uUO6CD5rAeVN/QX0ZPgHdP4pf/DA0TKrzaCzBmqwn1xzZqLYBISTnEimqqeVB2JPP1L1NzsNwjHiOGFrjWnmdB3h7ZbTRY+wsb
Ao8G0KzqMRyErMkZ+Ax2wiJKFfImQNSFIetRmZIWuDS7H42MwcBmEkRNhBty1crUVAWxOiasSTzsx0yiBqkrEM5KVDMdbyJBgyQUWNk3U2jeU8px/LWkYip3
OChGk+u3CViGHRLyWEuWPuceA2ZyhpC2nffLIET8+2BF/mGQOTNxj/Ps//SpGlCGxVPVnbKHfZ2chmWZFsxVI851Ei0M9R8gN+cJZSDn2tgGHebh4Ups3S/Z
o3CZqYYDCUOXi2iHB+bZ3f72S+7/bk5CYK0TqSNT0wG8oDvdgMXa+LGOD6+pv5jvjgIwDSZ7vcdrfazrQQ0bqK20F60PWxxkm8eVan0C8SI7nIkgeDU6BLX+
tsE0CrVye7r5kI3ImEZ8VJTg9HcCa1DNmvKdy2E54BlYR4LglOvnFtkkSKL5jYSVi9jMwE8ZCIvebFmK6JDFEnehgstbQtEayV4DHuqphbFi1OHFsXooR41Y
sRisN6MChL/aJpvfsO5F9rvocla2jF5IodkMPwq+MeY8xSq+7BVLcx6SO8EG1SbdzJiz9SJaEhGVFUIdAOiuOGfBz4NV9y+aJPt7qP54XmOH88wX5iT9hZm+
1EOrKV0hG3TczrBfwW9LYuQN5nGedSrX1fjGM4Za3M965rVen/7EqrHq9/3qCKp3Bvfk7ggcLppqAV1VxicsDNEUV2mHPPSXpJor+Sr8AbkoftRz38/ExGFj
6MR7dAwaZYwTiFIthdA/fld1V/5+pWduy7DfuhvsLpcx2pc0o0f0aVX6zfSD8EpfKjvneUVBMYdBBsjEW3D3aFhX8frOmw7j9sLnsOyYK3KftBQ1ohqpdQTc
JPE2JW/7UYInyYHPJYjFQzeDPpAtFJBLAggXtrjEDibdB2u7oFcNXV3sdGYP6KUrSscaVHov0TG1faaNmtYxhef7PU8lEY1o8g59TcUXg8gDi6NWlWa7bbD8
Tl92IR5MVpuA/JwK79zoGfVFFrQyxpdKEDzzobQ7nbWM+29/jB+AyXLTZLnM7vHQIkxLUOHMXgKp88yH5634GUIzBIhs/nlFO6FhFJ4YWHzSBfwU8FyrIcwE
MdfKG8jrjep/k/5jWIjGVyHIz4FrdU2YCfxO+vogyb6pqcHPLZn2bd7oetC7NQ66vcnhlGl8h+ayihgiWi/f7b01Gtf1gsWNVbxRtA/STRLqs45FjQRFLGxF
YMKsTH8CGYAl9X5zB6RlRrbY0GwxMl4LXKymvB5trW/rxglx837Ib3OMXsF307EBAw9tfiU2bHB0AtI6aGMC/qT9IuET2oSW7BwpJ5zjn/mW/ylLEBbuJ1Ad
qLVjF0LdqYSxTqU3FxSvhiwlMSxWeCJZDWWYPoKFaQK/G0hGGy4Sz0O/rMS6oMEpzozv1CIJd9eah13j49sEsTkCvBJkTHYvsAfbdfuf9ko5808wobWM1jV9
6+1mwGIxGSuYAqG8Qo7vcYbvZOFmVho2lA48LY22dilFeeRmqVTzEn8r5Wae8rF6jDtzB8PM4J4yfigwBsYotGvuNiuLj9LIJjgcL5e1vHFmuxWXyiRH8Aht
bBhZM0F2EWdW5ytp46F8cTqleHQCQTzLybUYmUrUHwZAfldgYl6celGZqwpwbJ7DTaQEly1z1ZlKjE/w9Dl3puAJHy+KefYlDOFzhxEHAHNZId0GmHX5aT2M
QmEDInNtm/ooQX+fACks2FIvIYIEEFl2Aeakf4cEzaIkV1KGnwTAyDQSyXocJeBuR6ymfTQclT7DTIFJwg8yJljcCiF5gZFNnsoRDvEzy2jgyF4CNgMK/W/S
u70pFIet+AOgGeim7MHz3JpQtXqmyzcSiBvmS/YwyqcJZp1uVljL8daUPYRK+rBc65YEnyzrMLzXuDooS9/ybbopl1ls/QrqYF+3mRMLb1nDjK4Fgf7GyNi5
1D2QUZB9DN+SySi4Bfk9VqL1LFpck3v8oOzQqnhNlz/A8YY02HdNHVccT8pFBcZD6B+AP0wGwHc9tFvkoGasW76na3ru6qAgBrkhU1EADgqGk36ZG3HgzGac
WneWjhqIhur2z2b7Lv8gLzpo3mTxGOFo1FInZtasjd0mnrk7U4cZdN9H88yXR82YnGK4xAaHDNgmQHuGvS82cAfPjQHpZw4U3AF+7jhCfDv1N1novv7DKGob
EoDbow1IGrYPLnDBpsVNsJ85hX+b7pTaeP47oi1d2NZUt4s9XlPdtinOw5Zcd1ilri9sbm/QetV2oHOcrnFUiIuYkHLdM5OmZHcQLCJQHaDO0Tat1gGLoIbq
6C0rc7sgBGildQgziWOhLcnua2lKFeoLLCLEN6rStN5aTGkkuwVoi1xzfnHX+UI5jgmL4Ppz+iJW4bapI+uLeJBNDyNVBZhJi64q0G/ZkFfk66PSPtGl6vhW
rwARVWLYi8QeUqqAChf92STixnQAKZTJIXSUafREHIoPnCq1uehjXMCoYZFlrTqUO59QLQp6ZymgzlJAHUZs9mbNsM7R7DPZ6D788ZUHMQwP8aMuuNX4Vkcd
gjRoOvp0GjWEMYZUDVq7Rr36Rqw7GSHUqe1TL86L3rnFtSHTnBlJfx6WIKwgYyx9WlftghAEYA9TEIzLOiKwzG2avqBuWerFmYfoo2f3ZpfGZY7D/lXsVGvT
5PfzzPXPiqmgqsyEwSfw0kERk/NSOkDyyksHRIsXwhhMzQOueFGG1pvCzP4j1Amu7sQXNsyR/1OI4jZAKBvLkFaGCnaBOC5qFsT1ossh8BQGpxaWTvm6rIJ2
JMIitkw5SFR14Rpb3jor92tnXMrOSb3zlAICz+3Xk4JD8b0Hnr2691e/EQeHymD9lAE7P1esxQfeuT29p1/8NjEHgccm1j1+Lq/XFYPZLiTRqV8+NJfegKHT
ZOHv54LrrK4FtL5F1ay3tr1+nmT+1NSngqRV1sQiWPGZKG/21LAsoqQLgW3pHL18RJhfZ02ZRRUnwiTbsKZFaGhD5y5CmVqODtKJBHEXKm6DdWBJJEv+llGc
CC78TD1Q1i8KkcNQPMWUDYVCoYVdS5FEahQ/yp4CDqSEoTjBxpwUEAhUHa7AQCI/nnmg4KpMIpPWIGEB4MQHptgm7kQmBFcOk36/4d2KJ0ay0FdVfwMDrCx6
W5FYAZMKIOsMBc5faQhS7tPWatYbK61+Y9TtAL2GhZLc4rmKW1qjx20Q8RckF+T95sdsn5j3gViNTcUTNAXJ6mC9dBfdHCk7XvAMwDuGpa5Y6OHWgDBC/H70
BFTOayf0ZVYubV7oRGShdKNhTWZjlff1HK7F6jeKkbDT2qzqVPOHtsAxhED6H6ubPnuo8xSns1LcY/u8gUO4fYTw0MhYpJnwpZJyHPUQML8R18zaXeZcdYH6
rChAbYwtwivRTatUm6VBgMclyAft9hwZF0selFrrCF1ckMDfYhlf/lq8FNKfcvymVx8vsLkSnDBHYA7Xk1pOoQEVM1RcT3nRfI/sn+2v+EsOCteWsogd4Bse
zMGTLKQ6iMmbQO0rHhozVjdHKaXUCbEfKtdD6fCIdQoLZpYOoNbrhUxkXaufY3vv37bUQOrnwKGn1WX5LiJmRZB5MKb0eeG/Uuxx/wEbgV6PF8guWo5OHyjl
wVv/4YPN9KbN6k3pIu/9TjpYgcVNEXQdMo+juXOUkv+avuZuZywIBO6KkLUkM4vs3YETlSLUqUs3Ybh+TSTjPj5E2asjPz7gg2ywecC8HzPIu+iApvguv5uk
7bmn5jXhqp0t+UeQHJPAXOVSPRjoVQCr0eukL+8+/W5bvHXriMD5ZiXc8Ej7Eb+HcdI+sTg5egYfm8AxQEEqwFjvy1YGI64ZdJtSIfQWWUOBIJuoRl6AYdqV
za7lliN1W8GSioA4+j0DXrRIChIFmDZSH006MCWM81gBZoAy+r7ZqFkSJF6FGm6LTiKIk0SA7biAAEeoAc4otJ2n8rRzUhTmAMAbifa+gB+lTwT7yYz+EXm3
lejnCkXuApmzYI/2ZSLtI7FqJ97ru4pTPPLkJnm1BknQTZJjNlHggeyGT6lH3wRxD8lrJirr+KEwI6sxaixXnYzr0lSCsP6knj0KLW41ZrLu22GfUgG5vPJP
/vgn9tFPWY3P7bLubzM271/nBvbbTMNfCAMTl9aceOaRpa92UJ3pCmHrr+E/SJhcDdVN57nlpaAF7Gr6fxEU2UC4gYXn/l2BsahD9PUgMCjHJRWTvnv7i+HY
63yVYnxwXE0dz81YY2MRrdPgXGNd2hkv8Lm4dGPHeY/YylKSUuZFOZ/DLBKrWSgyHa4Mi2bjI7FggfZ/jXIb6Q1cUWvmtKwb2ZEXKG+e366NMhAUDQczijgz
iWFbGNikhw12fCbHUgVhQwCxDBSyAt04BPSZkK2iUhd1kcXBKAO1CQQNswwES8SP84kBb4L+Bpr0uty+6KThnWOLstQwSDJFQNsxLeoGKQo6YnOlVEsppEds
3RTZBRckFooVngkU5gzo136pJJVL8nMJH5PjhZICa6Glu+uJ0GUEQMUN0khSJFvCLQBCZYoBhkzOI4LMNEhWxaEGAutDheXjdJl+5tKk5KWCIwsOFIWTUylo
INP7uB2qE4qZNVGw1CfjpA2Dy2SJyOLzOKzpy0qNCUg+WWVmZPDDAsL3edmGGarvFD8eVjatLWISfC8bUhBGdxt+jHq4KhUXqTwtZAPlREeJyZHNzdWVS7yU
F9b8Y5wZtiA7OJKe7FkV4xzhWcN88yn1pjZVM0d8ZkAK1aUski7kX7HjFahrCd3AsTP9ZB/bUMPU6N38zBZPd7MQyFqyCTiLVyB/KhdqvMvjqOsdACg4Ydy5
QJ1MdgsfoyvTZOMc9lHH7G/U0OnOywTz5mvpN1YOa20/ZGNgaJoyjOXo/1MUtzQ2l2xU7wwRZYLwDZBUfzT0zMMHvwQWvoptdymp6FfRbcRewpmLeH3uwZel
MmVobeWV6xvcAw508cqUCt/RlZ+Q7XNP6KfKlByz7DWoJRHLKdf+WJkKyy5eR6rYLWJ0bgze74GZGhZdJu8LKT0GwpkcjbcBfejPwx365QIzkMDdMnkNCnHl
NJi67I/HKGi9o8PSPzFpbCPGSQoBR8eBk2wrIfCftr+adU0fI38SgAo3V8VaD9h1qGZVIk+yUCvfylQ+W0YlM5EdgvJUi1Lu7ddmpxmyXHMOhmsOYwwb6CVG
0yKuMq4n6eP9Vxysj5hYy3hNcTZWYvs0fQW9YsrphpB4jGO3e07314ug/7++EYry+c5AH+eM85zxj+d85T+eKC9n6N/Gpo6ON80CY6lv2Z+khv7ONz6WLo9+
Wn8uzecyqMiZF5xevO69bTnqMfD5kYR6nJz10/dX83iclzbinvAMI/Xp70zLO/flnQm/Ls9gJf47Xmuq7705/46txQV2VavsdRh9tVyMa0hDf99FPt5smosz
lfDTrrDuq2eVdg9KQV578657Qaw714YOOrUa+cLdkpQ0mbylxreoBjLgYekXZBtYG83gt+9pj//EfYtv5KB4Ee1d6z151IDKW/qdxPu8CFxdPijl5NbQ/fEh
xk01mzgqpnXtqrHyW+oQsMKwMCEb2ip8tCYjwyQ5tEsnj28wO2H3BqHC0c7LgIcrJc7bPKxSbTN8cydylTMZm0Wrvi8D+DI42XOTmrWMqUQx97uYuiW7pccj
n+mWzGoYufOM12dyf6Y/2nesz3Q3FtKOv8n+TTG9uwK38eTmokpL4EZ+h/bn+xzIG1pW+A3azguSX2+MF/KJWM/fi0qehRt/HktXofUPTbeZwWbQMeMS4XFW
tRUb+SmJKD73iuNVzUzj9/lmfjn4bF4Gv7wz8Z3sWvOahk2Ncl+DsyT1KXYe6n9Z3k36G5d/iWUaYSAQPGzg2Kj55GoJQBhEhzqiYSgU/Sq6J4DRYhmiaE81
5vmrwwIqe8byLaZfEdStNdcvSapHngd95wnHil8ZDjBFAM0NnDormgh1dq8I5P1QALG/s/W/X1/5sGCoey35fDwe0bqSIKl4fcbmqc3RtOVHwoaV9oXtEv+c
sUjxB1HJn/47z8ux9Q29/4P67E8vzUf72jho5ZcMWM+YvujMHdDmJANh0lco/+6+2Pj++4Az4dkXMQ3YL8QusdZ0lRPNbteJqAqYSDktLysIv1Rz50RkLc6m
dyNPqv89q6tlzHdGNJddzA3fiTeszzCtaX+hdylkEvdmpED0k/+3IAkcL8DUNlT4mzStWKyrFLqQLlGb6kfAbeq1rHdBSAqndrn8oS5m1f02ldRDK/4IWnGc
7vk3tK10HnFRpgqSWXTAB7sr3NxpRca11nrll+STlsZuaZ+tj8WYsTcJOUoGnyV2Tdi9TIEY5FsQFji/pC+ar/7XfTath/7WIX15eYrr48HbuPsOjF14z97b
e9lBk7b35pnUegHOu4xnXSgq5xk+R9u3UOu1xPdnTLsrXbxvMvvqboBckob1O+BA3UJN39hfNM3GGYXcGsLI5BrAzkQMnoUxqdtNWkSW9Pf3HfduWvm+HoS2
5DKE92EZ4Pyjtcn7mmMVoAI30BzYk+STv9pA+QiY6f4oc9uV2QwRgpK/M9BVD8s70RNVoWMYqE2uVigTsZ97NtPqLrHll4JvKpYXL6yDNOoDKtHHTIBUqbIK
FCpPKhc5VC/oqoqYOuoX4MjlBWg722dIigohtJdHeNmFmTn2hPHvZbQbJbbtLhzk3pLn0+P4fusaJIztnSKXODsFPkzMbPSZ8ubU08Q2hPb/Zv0uWFXf9wzd
QK62OtZcMyFbCrsbc6z/3fxmBk/bDR2ILXqbMTUPO9xQUsRdnDEJWRmk/As10y8WP6+hHO+mtsJZZcurh73QZvIUerC7t7Fb7yesVGk/lTd5my8ZHgnAeOV0
CyfDYl/nzEUb4KnxLn9yMX8qd5yWup9MZArUPkwpDrh5VJ7czOdYUUX5vs024fusLHoPCDK/+n/G5apfjmbkbDBu3jlp7/UMy95VrWxZm+Dg7drYmnoj1oUz
DdSQpxZxb4WJSZ6EbRoF24srbtedS775kgfZc4m8G33CYQgQeds2gcgbiNhUTzblcluQ5u3tP+/ZukHgC931jSJNAlA0iajaWOJiCBAfNwe/0BAcl/B4+pbs
BcEyUwuzI4UtfioylJGpAzg1RyYS1cp9JmSVRxyVKfiYYMkA1mbQhzDYRh5FgjJRw0CgFCovML8UiWZZiwQhgkIWRneMFW1YkcGRYB8KQd0SfO6PHgkh+7TW
7667zgFvpXtcWP7w08dyBVkG2OtAB+A45I/2u3kfk6X9HEkfODV8FPMO2IIcQMEMvLWE/PAVqxJy93H3+5k3z5Av5w7ALJnVI4UtU1vmlZ3FZmc2Jh9rxEw2
DjvSLobGvISQqWI9J2FYbIxHpRKmtGVhylfdQiTBYtXxqq+Qsyjz7xtKofKjy8Cp82KtbyKCYT7ntG8Uz7yUUbzR+bsdKyNExx5WwCCht8BTliWNEFZpMhuP
Vt2qBsr+Nm8IJXsnQdq+55x14Jm6fxy01wp7GlzqGmaGvGiMyMGs0SZkdRODi5RvaxHp3UzIH3LYhwAbVTq45O8Ubv0sfVTHpmJckb4Okju8R7dNl00jxTP+
aR/xlGFiZDVThtpK7e9IGQ4Pxl9ECHvzM70dxs8etglWkP34mHsUZeNintg88eJG1qUOT80HC38LJ0YJkzwpmXQgpxZFm7Z0MF2ScwvAcqTx51PhnWUSHV83
kv0CT+VR2v2x8N6XL+uXI0F0dv9fxinmi21y8wTSyrYTBJeUObukEVDglcMdIpEQ2AxhnESwzW/6mwPIu0OjSV+2XiM4azoj5Jr90Zlt877tbpxSfsf3LQ2u
k9P5YNtiHNuTzpOZjahxquOluevlJH70yKTWmbXHIjDCCq40pUGwlqYWznqwz3GInt/m+O1r/jqF8ZsS2gdKMnUb2r8mYpOoKhL4W98hdt2LlBZ2yOgpCAw6
gntjR9vEBMAbsYe6dyTEgZb/6Kd5QL/Tblj1Lh3KIdE3Tv023bJWzjeXb6TmL5lyX02hv/G+5tjfs+7zSWxvb2uQBLdP54dGwTWDKyzDjwtXP070QBreFN9T
iEva8pg5VBadlPwNM+0qI/PJAipNX6lLFQdP3fpTN7+d97yQr33vmgob+Cp1nMvG+d9h+zsS9TscCaT1y7Io/x1dA3ypLVY2ps2z4uvlAmohblAZX3ntVHhe
TxNULtjI1LgWkcOFe/R3nOyhpq6rmZlwW6vb0ofVUTLsrXhCWRgy8jOPXN7oHtH2rRCuhfdZI2Vuq1yKpI1P4dL3/INUVlrFxNhw5qpml9HaVGT1wH1stc0p
x0u9YCujTdios/oYNemuWpjgymG2Pya03qnNBRY2r2nzb1F9G3UVz7Y2OSmgZxQVi+s22G00Tw/VzXkLC+r73nNBqyEU7V62Y20uxRdn3kVlDldBiXQ7K1ug
VuefedWgFGLqAIAZfPgJkJj1cIP4g+jtVYMgKgxnTRHZMkykRf/t39ZxELLxEiUK/WEJUP56VesWAAH40YQzqGFBtkas3rPSqNKWlqwv722IQ9kWpHliDyr1
6IFYkcWsULj3hol/N5IQ0CbX4dn2MUGcrNGbc3pds/EnuzcUP+yrLg09C3HY6tw5eg6y502WNncgW68O9W3gLHXFbJDLK2ZnRvT6JAKoURFdOs4vF4wB4gXa
6q/AUWmYUUxjRih758LvH11p2pWkKPhkTR5JymijA2QjoJLkwgljaoSwI5FPJZ2h/x7YMJROp5ru8jxQviVzA5hVigaghkgeh73dvjVGxUBedYQe4mc0B57z
pcqXvENkpEZQpf5loMy8F/y29IzGIjwshDPAVH+0HUeCFszz0Zfmsw5t8Lhtj/QrPn49xN54fgxJu3o5ODxPZpG2QDd8255854d9YPl4jv3pGQBC7Yc9N4o5
GXNHWIwRnm4GTWNpPvCn/1rMG4VOLOKf8juw6OLhrruwhcJhghMjxVa9hdONo1lZ5an0gYmtq+osxJYeYsmQcXry7sc0Gt8mnodFoeZ5DXxoEYsY32tEbgHO
dE2c/NQdA85fXpzhJOBPMzeIDs4N2saKdiCeHFiYAtyDUR8qRABEUy+j8WQmqtMKO26L9yPNg+qU4+K6aGhZbYwdQ07bqrFygCLVws4Kk3oUnSdNglAoZTEK
6ncBkxKzFO5thKyrI7uyvl6lYU0XNF2lMEj4Yp9Rm8hqfWLXQ8kJsJ9UX6BCBJX2X2JWBKzZgssq/JutIQK2EmNXHjdzVk0n9dgOAV/q02bUOauufdb1aWvz
rM/5uqf77d7n/AcaJsRvB19A+ftzvPMjPe72zuSFKs7d9I/oTa965PC48nj6C5sDio7t11q+sh4H2sM4m9OWb4OOxX+b+yG3ie7BREwOror5g4k+UbXo0WY0
BeUasQqM6uSNe3r/9Zytzjx4+GA80bCinOx0WyI64apgH70+J9mpJOb4dE0PvgFdNfO5PT/Obizgx9jF3ltsPxc12hXdXOMguObwO3vpjQruYRKPCjgCyj+M
ZIK9wAIVi1hSXGOTeNhqvpw1tbGauvtRfG+DIjknvhl9/ert5u1E5lKYIgJU0yHDCclD+6isU3MeF3Ssr173st8LfuLt17oXt4u+pLQZom1wZtte5sDwdbhI
qrqJ1ex9adgrIfvYjMVkZqOB94hPOTBAWdZntE0nkhm7fGZzH1C+Ahc78gKTduTsrni/tdsnaZro57VJIgH38D77/PX7c5vr65ZuC4CO6/EzLjBEP3iEF+mf
Vo+7f9w+bulSODbpqvgPF1ThYgzx9nlVOrPg5B++FBWTUW9tXY9ciQ7nDBD8dyUVm2Mt39TUT53noe8ttpcFmlaGbgD52m6TGFujJ+1oVe6TtzmfTbtJGMU5
xfdoMwAPKGg9GhEipU/1HUuV2UO7NNuD1M7hn7jPCaSTG3lpaeHvXLhQq1be/iOleM2CWL7ezgzWUbXIMYsG0a/vmc7bM9ZuLFnoQCxg32hLe39LStsxNSBW
TpbiGV8/mYsRl7oVNk52aBhI7E3QY5xlyL4JlMHxDHEIEWKFOsMuOFsIb7EUa5ntQ6IzDouSmH0XLF4IYgQ8cgdNyXqXfYNx/kcoh8OJyQQkHb6g6lgWHpAt
M/PbtdCbGoSrK5D6kYMM0F5ZS721sc75ktLWdD95oHQU6ZWiaw3Mjn3qY7ZevaSCjUNm+zb7LVibLZCE2so58t7Ox6plcKWkZLYISXFk9VCuK+s9LQvjyApt
rELU8CMOpcapmPSGplOsZjxFSwfWFXUWFhkzeKWf74WLSTia0DGsJYn9e1PZq1LN9wJFE0Q8dZPQH34ZGc7s5A3b7Bd/40RqaptRh/OkLYsWQ7rpVTWgPsfT
afb2RDPrvv80N0ec4qO3xCQgYFuu9tE29c1GFeTCEqTlLVVqXQmatfIt3AV58RYsd8OI/QnEQrXMJopnCoon0oPgZD7U07tbDIiYX2o4gUksmfGDkfmo1DTW
gC4syEQt5iGdbEOa9pOA5TQU06Xy4tT148CepgLRqAElF5Q+bVbZHoAo4gYLJMZR6Ab0ufJMwqJcYzSn5tpwVJVkIS9t9c2C1lHwIx29lXRJ81j9nAajKdWS
uz3DfWFJJKudbYzSbWHBrxbi9V0Cisks5HTbNMpl5IQSb/ZIqhNFVypZQVqqjbZISmvFPOfD6UNxkHBkjPSwXCzRC8bqlR1l5MZIZqhwoWfaID4qbH7KqQXw
kNUzzRo9kRY2iTpr8FmN6BOe0ciUaPSOXm6FjmcPaAEnmbOon5CEI2/oAWcbKgOJOCEUM6WIwkJDj4+/Fw1h0/Yb71rZreC+fzbKDOxhPyplxGwboG2MOEkW
NEZ8TLLfoctulT1uTxr3ZrJ03hxGRTBL17kGQ/2hdShJFvt8sl0JR92j1M6dDJg8mNzmFqdFs4iR8U0NGoqXD0tTmjgMmbJhO0nAbfRrrNkOchyIHc0SfXnv
Wt801TTArFXt1mpsnnUcFpUuKuPZqD58SsGwVRhQatppNN/UXAl7csAZwDmwJGEbxSMldJqaPBYU/mKVH18GSSjQrp26CUmpyGrVSVzmKfaPTL9J1bXqKjOV
+q/kNmFHDdbeGR++FI/iimxP4SSP+ZTgUNPdOWLwWAIyOAww7Nx9VXKA21vxCCfFjCrgI6mNUBueLS2z+eDQHQmg5qCbDqdbMc3WJqPmsfd3nP15LjiP5nWJ
amaYdtQLpyURetLXZrLtyaryRnE5QisgHFVz3a7BXI0ryruynlCHUliKE9btwIfBdZqHRSxGV9lMs1AXROxPJaf31mOJsgfDXNbVXBL2wA/DXYgeEBX9Gwt9
AHGCShycRXdBuaPDEjbvrMqpG4I/KzsZMBf1uW5Tp+VEXRJqeoh0mSLB1lY+PqAVVqrl2crDaEdP2MvqiXUvZRpipLrPLFVes3Qr6eKRmMV49JjKmuVFZ3Bk
veOwoWbqxeei/fhIi8yb9aLXhL/HdAAKQi5s4VgdFG0KgLMGUuP/2FOS1ccGJI/1BbMdanSyITFR5clotpuSV/U3k1IgvJVC7yqjpwr99WLs/oUuEAinKUcp
3mjF1kpf8AfkF0u9luSwRmUm7XkrAJnrblk69emAT9ck4dyo9tr0DHWi2B5evvnyvCC5TYavGq4tKun7JevVeMzXNGaYFkhAUnfF0gguGGDF0ArJoVqkSgnF
hYSfheu+qVED1FnMaCOzCJuUgdqxz982GixxQMrB/Ywa/5ihdC+WARsWs4iKqgGDqqHgF0wUVQfSh8NapTdq5vtEXiTFWlO7YgwgolpYXq4Ry7fw14DUCvOZ
VbMVXDXaLYYwD4fqUsiILyJhwbUOE13ZBL5wY5Tqr12SE9nIkEiPvnr/whN/JXaieYg7kV6vl0+3O7Aeuz8D6aQdFR6ebc9/TSKaGgJOIsz1hOnbCc2oda+H
J1xgKqcgtpZwfGRc2ji+7yZ+Ad4g/o6uvHoyEY9qhBf+47bWL/AhYACeOtX7cfMy+qDQEeaCxzh7xplw8C6cNY/Mrt2nPKIeCygjpEwan6RK/A/vTED2udUH
0sLPlWHX9r1f/H7utz3fDb9649fhM7s9s5tQeX/0kQXQsY/fDbmQbgZZXr8fP/7lFdeX8/1Ook7w8fr2Kb/m93OZWR188+fTGd+/3/LOpHdev19+ze+X3jCu
Ro5BMMA9Du109XjCx/++CnV916BaEOnyYOJFHQSYkxB/UPxQr84L/qz+INwWL9Hj1Al9SxeFRa50PVKhZFBZX3Wd0WNPTnZ4yzipD+sbMm4KgH642sgFkZ/T
zyS/9TxVgqP1/bD8o17fG6Qqz28PnIXK/OHKyB9D3ZYBiBdm+nXYa5xKkO77rp0m6ju37AK/WHUm/8B+pMC597j4UfP3bRQG53G5lw5zCZRtyTm+C7tQzgVV
wYGvHIqivm/nRbItD7WBKmfx3f/4oaHH/4r79MOxZ/xDEvU/i8OkbxckRl9K95iEwR//akuWUEya7Mg60RtqOT5fyFS7/cL/cVLbIqltLcShfzLkLzj9+6vh
ayamc/Qygc/w7GKuRm2bpEpq3l+pbVfOL8xQALWtLdS2fO5733a6Vb7ve9/Gz/O0Lac/uz8e9muyrgYf7CS/9/3wtmObImvBFK25SZ17Duc2pXn295utoO38
45q8XVb47vxY8t4uN3v/85SaE/i+PrMv8+U+G6pGtJ6yZ/YoEZ3xZ9+lgPh447VF1zpoKQWJvIoaD8eARBktc/Oc9+XVi1QD91MezE6b/Zu2k2IQbS4tvlN8
3sQf3GvBGFWmzFGREP/IZyW3LVjW6+UA15Q/RNskzwapvxzJXsz72AJ5bFz+z3EW4tGLrB/05V3tRral5tHf2mrwGUWz6MiATMYTG44xu+HrIBIkWpWLiC5r
kkf3sUCsMoULM5U07fAgdVtpByKW1jpIoabmBQcBq4r83xoc7i4O3NJZbq4gYh3NEf9CWr2vmq/+14mfZKlFWzfplMdnlgML52FH9Jtva2K/9/Hs/4FiZ7DJ
BK/FHqhleop/UrU6NSMTCWJvq2f/s5LEIIx+fyW9L6Iw2Gfp+1Wc74aTcjEyMkIMs79ekoLQwphb2uvhx80C2Tu4tll8wD4sfQT2y5fbL++zWVrj6trPBRev
bvzll6SDDMU6HNjRbzNPPmLOX1davL9zXap+gHPZiBenv3henIrFsV7/N5/Xbni9HkvHcruwqq3iR5ZeorNE5stvh58w1Pqdw8hp23NGjQ5f+MUgYKnP2Fi/
MmnYkttjAcMWWgNcVGV8vAUL6qtVW9pfFf/w+/5m2yfJEAVSxHCc5+eBIUbB1eTiSGztL3wdag+Yh0beQVrTtw1b7cFJagtI3fQfDfrbu0+WhMkiuMe20pof
UrEixw8/ZkQiUlvom+/XVyBdrq9lxVVLKLgDuIHfz8fAvOf1303sl4V6LA4rnZ5tSNz/P/k23709K/Cff1S/2P4X3k2rPwnjhZ89ahTwtjfPimDUbTgi5j9u
BuQ9vJJkhnbsWs45kc5IS2kgpVkmTEfyztP3Te/X4lPEzLawCdI3BLIk5+Amxtu74u2EiCt5CsB8kpjWeJulH4bG17VMoklexJfisrxXY5K44xqJbZ4jUAlp
WIFLuOwrO71HxVzZ+3nL3bnotuAGD/k2j10izDTaVwwRkiF/l4l46K9WyhagR0AKI3bpe1zKI8pKSkCxYbSCmxQH+63GsbCZgsX+PVg+XvrU1CqTOTex8xeJ
PD+T1dRCcOyVDkxhhgWH85zTty4dh9pkTLfWqpl92OxjTAzEisH3zZvCbons2W3jvDg+usvabvFzZ8XohSRglRVA5qzY8mdxKnOTGqF+ynFshjjzkMVO0ONd
dgHnNkYi6gB7bE2VeEswnvH0VMyab5I1O9PyzPXfC8uH787vtIqKCNybkg1n2epgMYyYs6olxBsQpF5j2gkbDxcO7rQW6e3dIlPWuorQ1Dq7AGLpDvwauvGF
owBkv8ocSzswBse0J6BzQJplpH03x/OE4oNcaHYjal+CH1sBtg5G9xGnbRoJujF4hKd9Nb3PG93y61Yhqd401silkitbCc2rrJVUtp25T9M08IHwv5ZbnHJe
5XfYMoME75EnTLesAv2SJ0xjO7s4KD+ZpiSRtrRQ2zCnx8SZsyhNN4V/dgvsmJszVyXfeBrbBtPMpS1iWNfJFK5j9ofNZk0YhHdhIZ2pXDM1067k9d3XTM2P
a+id/HZJuky62/W3N5nO6+w3uDdjFFg/r0me4OhblNyj4e4BrOHs5WQH5SUJucwjmENHo0MLAsTogwgDS3HuSfc5vY37cQEGxSi0Wn7zUfuZEaayg40Rzp3p
mJiPXqS+v7sXfTB6qJsoijmQt6NXkrOXWDGCOt2+KOHlM143xzc7llNyyYroJK+ZbFKzsZUXNpgxTEuJ8s2NJqgHIgNVYkGCzA5hHN3929iXEZIzgIQaFp39
hmeO5ZHF57Kl/Z+/gjLPfRMa+fGb58dJpqFjeFlrVDfOM1RIs1t8nqsjxVW2azhrTA6vLZRmCFjHJA/LnA5D4hHug9q+SyNDW7KLmoXLMpDI3CRPoemcyemn
wdukZk4lD3R5KhmndChL0qUJS+b+Rnt3KhpmZp6x8aBA2gTprtLpxEMkK4ZqSR6OnFZHBnFR4e3eHUlPw8XhaKzj5blqpXbqkb6+HvnRL6t9ffVTPpIBzFib
iPp+ePDMzzN9+rT4ZASwXfbqbTG5o4YiK7qFuFrUkzTIdLGxp4rEJyTVKaSul+hqlT8J411ZuuENhzgK/JNId7A5JNnbDSCO7WurUldhYbNJXYAiG9KNlf1r
3xiPJEGmdxLk6VLreqobDDxlysYAV8HVC3/H+Pffs8dApbyr59mDWorxBcNotEHRby3+HSXVO+SpWayw/41ks7VrB53AXnAw6eZ6NGSp0CIybKMR2OwcBd2Q
35IQqf8OcKxTqEN6Q525eujUqtAoDUrE4XQ9UIPDkEXjoALrsBqlLBVdE5dyUPg6obA/4Vbq9K/+SxdG+dTI90dC3bYN08xAKS2wmy9P1ET+xEUXqLwXo/5W
GxzrD6gvTDDUxoGYN7cputh4joz4kJ6NS8/CKCdHdxtEJmxmWIAh74OAth2Sg8QI4To3iMV5X5OoFrJV6ltRfLAzAjQVOAxGSjXqlHcai+qIpR5rqDSzh0kI
HwS/ULfDLqGFMAsoEhFRIFSH1AR4eiiQhjXP1hL4EDVlRWQwoE0UkMI2fBjL0KblZFNedGtwHqlyq8pMleDtB4HM8wR/+BBT9zBFcctzNJDP0BbW2DXkkxGi
tIEF+gtdSirIZ4mJntQj9/Ds8QEOxtx8QidCzSCCvfPJd35U9lVjY8BkfB8q+cX4bEUgyafnWivjT9BhIpuOqT5miVogVQu5hHFwIkGSaoBhDkIJxLWN1hGo
i1ZysoEGdBxoCVIrmjpL2YU7fo2TSg9yKSSVROdoZsw38koK9U5odjJ6TQU7D1AqRmAtihP7FzG8RyWnxfF2aIle0ZucThXYU/96kRfqIHc9LOSZ6M1FxNT+
Nf5NAqu93iYFzE9AYiq+qRpcNf/NHovmySP5l5/Qn/0XrwAsmSK0nn4r4L3wzPOivlaMIX8UHRakbSeeLJk8rTLuAgION6LkJkYpQt8qVQY+8zv/nsRU0462
f14v56C+yLJsk4vr355M3m+gWFyeLoQPHJuowE6w2TKuoRCEggn1NWCMqi2o51Yj78jv3qnv0Pi4kc3EtlylCFFYiOAto30Sz9MCP7pfW2M/JGDSrL+YvlxD
ezwQiSmH07y/GJkqLgfYCOdvKo0I3D8aInEyciiaVlScFRPMFwygOrKp5YogUAutuF3vGLtyMz0cpP6SJ1ixxLPl5Rm+ORi1OHBCFP1OqfsFlE5GZR1zpQYf
8aC2Z05CJEOrn6nP7fLK5cTAYWZmzuM5cOA7lsw7k5u+QXaayzvfURgwtkIcjIvNcAjdNehG0MCV1rgh/TqeR/zoVvY0W9ct09kH5HmIqLDFXyNS2vTkwb64
T/uadrClpc/+gIkM7qhPvtMojunDYIHIKj1+fTwWJ/8Z2SnM3vEU2q2P+0akxdNzdQ8gVh+xgGFZATR3QqApCQm+gdT8A4I8D+Ra+s8HsmtNHSYJ/grsgsre
o+jAYYUHMEkB2fXZQZ42ELwU6YKbkkXYjiqxkct1st0kagzwiuC8nuoj1Vyymgg6fl6Wor6oczDE0We85YJCFcmXbsGJKkNkv3v16kJJvJL/z6/DeJHs4dzI
9V4pdmC5R85h2PWmNRRpfZlKM1y0tVvgvjVUOlme7IbKEH6lCgHcwB4u7IOi/NR4Cz2anGVPID/GnaYC0g/3hb1D1E7IVhYR3sTr4/AmM472M3YAWp2BYJnx
qCBa0+fFsY0NwvGgIJY5GL72bLH1pfdlxhvaBIXy/7xNWlFVNhE8KWJp/eEkR+pIqxJ/tbWdmlmKRkh65rDRp3h6rGZaGQaQ/GUs+w/QY4x9nG4mjpmMgN8O
1X58adbNkKc3W4397E+GtP1bPlgVbVOrGR+TtAqTYxT7aoyP/k5kgW+WCH6qhcDz+XS39VSvwO5Sxf2x4n370U8EOZA3QimrKdtq+qaP4OLgtR/L3AVkT8F1
BFgEzlKjrLKtzShWu41Od4ma9QRPpltoj7uzmVLF75fddwCkE9TFJTsFtvKpWg5q54mnSpFTQwp7EBbFhTerDRI5bZ/Ezx19bszdPe3C+7PQ8zgP8gUK8bX9
9IF3pagohbba9nnVwxe4ekFH54TO9s/8kU+ZsvT8sLCsvzP9A8LjFuagLVp3xHd8JYUTYfBFkQG36d80JavT4Btcl0zMAnfJ0rSHVic40ABk8wwLFqDh5GEr
GR+rFShWVeHwFFwh18PCzdDumtHdFO0UbRnBLHNJ29U1rl0fZvQwRSdhW2sFmGj0mAJMmkbCTJyJDmjgTJoCfeVM7sCOnVqSsHXF2Yc4ulBTINN9XJwxd8Ne
C/+xjuVLTvRKjcwvUSPFifZDm1VYMPO7RSJ54yCnGpD+3MbOS/GZEOuayvCKnJgXWb1VYRsKUe5+N8UKwpZr+hCxG4ZWb6kv7rY7A8dMyIcH8OE9x4l54PmA
z3remra0MpTuEYzfjNpZlTOwlqlAQqTbxOz1GBfBL0+ONd4SpSe8BrMz33S/IDN2q3sElHOoXsXYf0f/mno3ud+AULZHL7e+4MsBNUx4dmyyLjE0lOF1gxRm
0T8Mw1l3h6/WH8xFg5yuuXi2S8P9LIW0ykY6vWNxNMcNdZ4IyCGaPZRKcoZFK2klXEAop5XmncspdSE5QxAKYDF6uGk8kNP54NWp3OEkKwjmojghsRqp4szb
SPjXKUh1BcCCV3lA8YzVbOn3QkO0uxgHQQ2TuVaO/Lx51jcZ9VqQFtpLbqAWP6f+h4ix0lwAqw75qYIetsI9cYOrQEQw/+LiibbOTeoAzSZpb1gZEXMdMhOs
7nZj+DtAYcmgqy14RDeaNNpzWbsyGi4XDH1k2oT8+OD2XgUE+3QQHAr+LST2Tg5NtyyFyCzr0FU/iroxA8APDohdfUOZq5B4GLqbad6wbrn5xcluoJmtgj82
ysXKBksI6A9Nx2mxNZMXKSl1sSbdBq28SBqml1wmG+7fdF0bup8dVabI55CIjuYh2KpK8bF5ffRRxfdhjKkmAqzQxLoIr6tok/qmnoJDqdgN6pfX6xrk+mwG
VZR3qFtBgYjfmhgw5nRQsQZsCgChU86TNMfGrGBAf7iqKeIiQINtaOMU3KAglmjBFUODzFGNni6DLMLsJ9ks7dFAzpAnTzSzWjEEpLGCd3BxmQGuKG5EeMdp
/OU4joERShi0hLor0mFmUsrh7MUQh2zWaeIfCopdUAqxOVMD2DtBiawnYu2iGL4xU1EWKRLaQqdE5vy71Olq1+UT2BmQzMbqykZ61Rz/Ocf4BXokc9okK+oY
KhiiTTQnl0GMYDAg21kHeVD6BXAvvujLM6XOenfATf7wBhr9ORAo4/GQioLdT9AcWxP6+DBzI/Es6z8Ig22JMy8p2gQaO21LKvDg4/omc6h3HqzcjsXdSKrt
Zzb5PXOnbLUf6D3QlPBBSVHhxG1QDqsBiCW3G/fdWweT5qgQ0rvoWPDTl56R4XBmRAJGSEZJsbhAgUGHQDttLukNF03ZxtoWai+aDGQzY2U2nyGNCozL4HSz
4Xos1WamdtZqs0pYWeW34ohTvZr4cVrUUJImXYupYCOIH1DchCt3YIezvQFltv7khpzpVuszeTPCJ6aGbUzMbidNjcxray6+pof5QiL3vf9qJCGRMyjjdPZe
i7GskieAdE7z9mmYrUqChslyfDw4PylA8OD6/wgPI6uqHxSkhznvDg94B+MW/+3PpcR+8Jd0Nxv6PKyVoLDQqfAz+/Rz/R/NOvu77zWN7s07Ef0GKDXiukX8
6NJX7ItgNlnjBTCcg6E3+B2tfbv1NmUF5xEcav+gxJj80UfwwvSgdBSvIZLE5u6miz6W0SDKnxw8cBtolZfsk+Hvv+qLEbnluZRGRLILeUarCiDpaa9m/HGR
JXsSz6MBsb3kdrPwny9lJysf5kF3bF80W2UYqhxc7oXNQmpEDkGwgX4NEPQxVMEB1ALHDcq0JgHjT9kyQ90YXEhWap5pNkQP4YrSx7p6lCDlOtBeiQXqy+Ph
GI1PB7apcZXX7IGCBWTABShR1Buq3Fhoz+jpzNbqCGhm6ra6aJUPzuQ7+nLgZD6wKSDrFiH0VGQI4v0gZuKQ8AVYxiV6MR0bXP+yxdyBE74e8RQs9wZOMMh+
pwgpUfiK2REOqk2h11co1cuXJmUSSvLd3kV2AqPF6KqbnH8gmKJChn5T4KhadwnmSw0vZ1/GWv3QtbFXmUXVk/0d0E1hT4ogji1UFpVP/tI/kmrEw6/psdsB
X9yAZdQo54cPZBrPebaV2kyVaV84l6elJC38Na/B3mxK7+bD9fcUPbUV1rLqr7qxllUtt2vzKT1NCDFYKvQZGY2U8LQ1OARVnyYwkrofGJ4ItSz6lpaCx7CK
u5lFL0w85mtSnF+tMbM10uytrqtvVdto396rEJkmF3OprRRb+nG2x7GTst1YEwqwMqENGn419/oARPYvkVdeEjoQp5bUz91fGDwnE8t+aIv4y5CFt0l5tZcH
su4xILh2ptfCwAS4hcfvJzksJwk9J+GtN56BGOwB4FpYvYRlEwkHnMdNcOsJhNvjeHXs17uAcOflYGdUkJZB8uf7O2Mc6N5xPfMZUe2tUdH5SKB6nKZnaOrY
+2lNwYQfP/3de84XEh7a8Tjb2C+O0q+X7zwHZH97lU9i3/avt47e6aMC1u98ZxrYu9f71xvPuNT5ym0l0tVxSZefx2lIwROEsb4L3/tgGIDwBGStj8e5GzUs
21DbAcYEtuNj3m8RqvLp5NSwg3OM7/fdvuXLv8D5bWDi8up4MuU8eB51HNwHKvCWVG8CMN95G47e631gxrnGXUQrCgCT2WEgfvqQ3Nbh4dWeRnzOvCYhoNMb
QfjjY2aiqiAUf/7P1a8FiWyTO/sDJ/hbV50V+fSN5yOHBR0LQr6ghQOnlRj+9T8gjvKPxNOLLsnoTyadq2+nYmuOK+34PAUXqaIkn7VOkbI6+bjlXcYMx5Uf
MF8xL/qXLn33filXCQ0UmeKlg4Lj4lwZyo+HM1hEiJ0K/JJCmIxrXe/QhxrS8Bq7EqkX9we6R/1GiA3/CRV2rt2aeCXn+2xIPxIsw38g1L5/DvRX0/ET2bNe
RruObG9YRrsIiogdcfSuY0uDIAoEn0oT10uA1/tbVOl2ym4d53GVOFoJngcCwmuPSMTT0Dg8qAlWJ9l8iolGF7lJ4dtAne9k5T39pxXKdcjZNXmv4TsQOf0v
CET7N5705o1RBzw5gIo1Lmp/pGmM9jSa/9nPPHoKwM1uxPXXa//0MMiUAJK2Zd7K7uq2G6uLC9dR8dQoQflWlIYWvWpFc1FHmy8P0qGpIpV6p3ZAA9A5oGAT
LFdgn3xAatXuJtxR66iX3jig6TLEgERG+K8ZDdest6G98dY3PqND37LcmMmP1r5/Dn70mAjnOyS8znt6DB4cD7svN3xZZPdlNhlef2VNxsGaHO4O2Inhzbe5
MBNjRvr8v3QsHYhtZRCIPKyRT77JHnEoJVq7uNGSiO3u5L5ntfk6joXyF9o6sROP5q39qsrhWn3vq44tGR7buRMlTB8nbXxiXW+HM08vVjDN1XC4pOTKkkNS
6Vg3/3NlF1xcwDhHYngNqG/Oe9Q0Yy1JZWGjkiHiaFMibySP8tozZaI7VybNIZ3Bb24ba96l5Ctvbbi5/lXePiV7PzQ1T0e/p+qKRVkgVp8nC/SevVAGReiY
11gpw+pQWxbiK6H3j6KeRwvuXu7BIf0N8mLT9SvE//AV/j9c98vbV5d+4u4XAP5QUUFvpMsedrCFRnkjWpoAnIEOy7hn5Sjp4tGCfqGZ3s0vzOBlh2fSrEwe
CrONIsZVNYqBaDOh+I67D+9QfGlkjkYy+YdAQasP8df4zbsnLSOf2KP3dKV+h94v7akGBJxSpZoFltGOo8+Z2ogJiSmYL7YSS4mapPNvw93PeYH2iI67r9aJ
uUdZnxBauj881tmtuYt9Bcz4fbMOYUm4e3ne6ef45/we/4wnz+vzktrFN72tDlkrF5YPZONdxO4bE7ctmrtpEvAOv3shq6ch8ljUSDioudaUJrBCSWxvfa/c
B4kgZgyrav8fdn85QcpBZYejAHeP3VRPgbtjk2KfO9cplidDmXMyYkXMyLs3bVNkb+FenDHkqdmWRF7aco+YH9MaLyoEtom5xV6BALJ5o7lWnyNkaOy5TxQ1
aOMESZwgPsc/ntTT0Fe4ZVNdVAfY1QjGtxDzPRRMPUYN6RoKYjiC5sgaItrsGZHdcE2lalbmnBhywu//WblCehUHRAUFpT5AbGSuGVtjJYAbAshRHs8W29an
SdA0MaATUp0zBY85lY2teOv/J7cNxSZIoFQ79vpbf4e4GvVQR796HB8Oj//73yJFQOgD4pdG+6fgaSJylKCJxj6AU04J3M7Mwk8dzIrRNkrjw84KwNpsjPs2
420YgiCxFsQAsNmHsg8OwKrwCVGjBkg1VjFUVw4VZDpVtsiWWxalOSSpGCVircT47MdtVRqzwYp40nNm9bt/2lYIYfmN8mNxBayKohoR6YRNNLWsJd20Gu9h
Yw8KK6vFgRJRxRUnVWhUCOEhhxpI0haqg+9nsAw0wmiXqmowG42EhQi0sS9KkNZjZZcqxsaCS1US60iw8zZ+ZITU5qJgWOmAAka2uRo6UEHOTqgfNoyGzjMU
kNqImPJzO55HDU+zgGeDvEVrpi4cwi87vmzPCv3Iu4mb9R/n2Z42v05gmu3gPsDN8Tv9Q0hdMNLOc4vPwA1i6z/60D0DJNBRVIvqWPnM1VVEgRdn9qUx6EMn
b5YGvSUsgpAmhDQQrg2YtDqacNJpTYhrDFhrUBoW75FuNxNYi+NwvDIM1lKdDTTCgEU3/Qo8l4CpoVB5s43zIFXe2JHablYmbrYRhtosT04/jTjSgG4YAMAh
gA3cXgxYuTWj6Bwo3vefv47taB/9Lp3NgBvJneejWX1/67fJbuzTLvNgLeswXYjWDOURTgITHv22Nd4mQUDaeCfaKVm5sP/4BRsyucD9RRuFfkVPFhgM9aue
IU/vxBNF8wlPFJMJKHX08zOc23N0S0NxWBJGXohsXDsAOTcsAANMNCiYoLVUY0Gixd9NAkXeIlxIZ+sXQRSA8vpCnAdu+TWM+hLvL2qRo8EJqejFJUV1cZkN
tEIQ+rmBgOLdkNj8SwhsUVPwvYGTsvqg9RY6rE4otAEbV8yfBkZS6yMB5e1D//VqbWGvABPI31tzukPBIXbJqAngIfuzCDrImqVINqs6dcG5DVHc/COM71Ap
go7T05ufLZDwyJ8tzlbhGA/gP9kbGBNjdhDMMT7a9dNP6LNOaezRY2ZyGgDNOlFVzvxdBfQv0UGWyo51ENavrihdnQ7iIqlWgFXvqCZ4Xa6DDoI67dJ3xtvN
FO864XSQ7EWi4vjLlhco5jc2yBhOQDybAF5cSBgJ9HYSi+gyN719XbOeKuUsX84R+a0i8fe3FC8tnw61iT7EOk8d6uPSjy0+Eg4b9049tZzo13Oq+1VDMXCk
2EriZOR8ACnnJdgC69mcJM4GAR2JmMI5onrIpvazXw+m0Fc+mjoDfeVZimt2tB0hPNHSz2/wg1r9NjAC+bUcBpaYzQJ/A+zu9+VEXXCafp7hbFd8PkueOg9t
DGC1A8MZZ9mxG9rqwvFYLefBmQwuwETdhyJuQpmtx9iEQTyur2ka2hh5NCTot0grHR/y9cpgCIwBxeCUPn1suMtXGRDhdeBfPsR9PnzpqjTuoKkR2AtGT3YE
VrO22AG8rAN9MQL6cTaUQJ/xgUp9bEB6gISFGno9ngBle/NruDAbHIJixjsYxPzhGawoGz06B4UjiFxV4c1VKdGdh8FnDp/YuNCvehzLbXOFd+43b0dTHEY9
WIOQi62+HWCp56JOO6JhYepYmbufLvjR6P0O4BRDfjiU6nALH249OpAS4h/HyrLdckrWNPseXnD26/mq3lPGU0QwztCeOZ5LWvLTJuod/UufVlr4zTxwP6Yt
mUuYqA2+2DJkQBdj1LhvFkubLYYz12SuycnP7gedh6586TNxlBZ9e+RuyZVrnNB+ugK2ZpSk/GxUkfVZXxiBvnK/igahjc6GUT6AtD8Om1VHlRShUwa7u9UO
UzivEBgXogY5usAd/WnASmPCPRpaT/Y7ao8w52G8H+xMyZbOVCUAZAji3epDiOl5wKVdAwQq8szLZOutqsuEU2N2NdmM60sOLKZuIusLfLoj+idDQX/+aqQB
rGGjFY1jAPc9cKTgRmOz8rkTxsA6xdJ4dfj1y4BMAeAydPlA/hJ24BhEg+PLYMKmWo4Uh/lOR2VGCMAj+N09/i1171/rAyi/7Y6IqkdWtnpZUkgUpoMPHFxp
5mEDtnsjNifsbxH3DrCs3dNbfUSTrSAl7fpn09cSedsISphWfMYgZU8l8p6hPhL8szrgRhXdmrSyLqNj1K3DN8gr3ggjn2km+wGPPgBo14Kcus2Afjf7r7vh
Pvr/t255y96/QXm4WuXe3/fI3YCq8/oj2i9x3/y3GPOeVwnisOjj0Gc+rlIkXk9WYCiaxCwIHt51pd5uBkIH+Nb60majlxyRMJYYON2KQYto+aNPN8tccTjO
Mrq/C/iGltlZO1axgeESxvgeBB9xyzlo6lDAcVyNpcmw9Uu632YV5AwMLoMtt55MPRrO7dB0I/AIebrDbnX66DEn+k/+em6P43HfHs8HYs5Y+6/eaVEmMqTP
5973riS4anymHV0tH+l5NwDlE5CUJoY7dIDAcgJenT1rWec6WtPkLzMF2PLz+RRGHcj22Nbp9pvjsuDVD/jK1hQr+VlKGXijTDKGNZrjFD4K6GBm+4wde0CM
gCn+Su2fI7rO2ZMKZ6caxmF9GHjd8mngX1aETkYZHeLaAge3i6DUUKxWx4LAdvXs04y+V0P6w5L0fQmh0wSJmkMktFE7jJKvVeq5py0V7IhRsw05TBufkym2
+nL2cPcTMN8k9BboEnwJTknGIx2iMbZ4haA3z759ZQok4haYuiaaUXELNxEc7Oy2q4DdaRms8mVPRTzVXZkeOhuI7RfkQJ9E39pThhB/RiYb4rPH5ohju1v0
JG+G5u+ZApDhhnU7iNIPQtfTb2utrm4IA6ugZrWHd1Kc+N1jsLncG/16f/8y2+r8tc4RqfL8shriUgUij1QIIG0ZsOMaBLE3HOhxeIl3Vv7yrGxEb2c49Geq
qmt1NiNXKYX6NkiFqWiH34rqGcdFOq+O1H5Yy97BTd5RZh0HdQ/bwEa9qwIvoHqXX/Afv0K8fIXXhGqPp29eVJhPKR6MO9UPdUC++fNpaqJCdozCS14RHBd0
eEo2zNozC1+OfrEO1GkiWyYWYB0FgpNs2h9qAkKM2ZFdM8a3mwk8G4Xinb23YHKqKgG24vtquF2kp1QBWPWHgks0XhTtvZ5xLmpyrn9G5G1dtMtm4zcv/IZw
6R/A1hIo3KeVvBhYH9w0cYwNhF2yu71ejrb23cYffKT8+yuMyqil5UJcQM3ZeyDrZvs93dYJ8ohDZyrPSTKnZ/BCvHZkHmNyg8lREwFapHp+IN7M8sX0Y2X0
WCBMZVrptQ4erkCsUqc46FLxUCmELU8jm3EH8JaPAGk5DXoGDBsuZkB3cW3cQy9XU5fN5G5K+q8FUSXKhXnw/khfi1r2WDGJ1S//LY2vn9QOBIs+Sb14sOjq
V/yqKVkoaB0Amtk2dKdO3QM7z0e6PcAQ2SIExPERpl/6+OgfcQf5WXKOuokYxAntCmBIg4U9DEFK2Qt2yetUmV1fDCUx6lEgMqR/zEmvxW3wenWbXiS4L6rM
uLOlqWvusT6vGl2APKpcd9sFuEPiNlLKBGxFuCP0bRz7fNBDA6A+bG46kzN2WMOMXsPsC8QLllVmokGcExh5hEkBmhSZSDHmaKEYSkTIkVBHIZp+9PoMyo9j
JIoB7xv1SyOdCaD0SrdrpnKUYmGZK+8cEYtLWNyDmW+pR0wHxGDzqzG4gjbES7sokPK/S05SUazjSXp4B+OqEVUVZRuUTFLcsGQkLeQcjHQ2hmsgQGQo5R6R
RA3bfBBMGf3cIqtqXA44vAew70YnDyl/hvhPuyrjKpl3V8jhipCJkkbFQVYBxbUs74D6CpStbDcMpVhNv5i8YkjadTOjN4r8R3brYpfH0SkGnBesWzv/ASJS
D6IKGyUau8IA/qVHQA8LeRjLL8PT3oencHjqHB5bnN61KucH6hc2mRBRMc0JJ8P+hpF5pi6yW/9bHn0fHlnNDSJ7OflvM5qy3qrUmJOeWHXojDH6CSSxfxpU
jGsQEK5MqG5K3CO3whVqnlHSfBNi+GDfEY+u4GpwvmVNGivzsjce3PFKxA8LR9HnW7S0pa2nTJ/58K5pTeEDShLo7nBoBZNfa/4WKPOmJ5m8O7HVkjTBA4EL
Pt9QPzG2um0vYB4fbA527P3HvluX181IolsPUlu9HzsY0einW+y/ZrteIJPSEs8W7e6lR8b7Y99LP7oadBGNHuxHysyfYV9h31lo1hf46up3j6REZJqjX8sz
guTNGAj7CsxJDZxvgcnhOTDIYtm2Vagt1FDvKzgf56h4kmYpjwSWN2N546ZZ8F7IbTQwTP/1advL/nhCKiimrbQtpcevvqJ6RA9VklB65GjyJ/1vjzqf2Bcg
3TE9eek0gHncxDw+EtPSdqFOresX0SdfDyJpmtGmD6db8xDv2FUYQndFJmoW7ja5WN5MmCj1BmNMRID52PBHpBvoqyiQKuU2mahuVuBLKKO34GzJvHia6LyH
BQRTixlIXb3IItryFcI7UHegRu3/i7s9/31T2F/7GFxefo0R605WvMDLwsXdptfpGsem6GfRrL57WNtFeYxc+g4l5D+x7XU6XGGizyVKYX43EGxY1zG+iSZH
+AUOrwmumThOVB1PafPDPfDv7nYR+XVBvaTmUUE65X6OcCQicwFEk8R/y8g20YOkeG+s40bJbP+pp+XbHBR3ZXWH5783Km561/CbclfWw5cy7kqfjrfZ0OzL
7RK4FfftuPjFzax9pdE3IGBRINMn+q4buNsWakca5qkSM+gJInM9igKgIvgMtixsXcTVlovWQYF3hduIvrDgUCtjbXzu4SYhaTNDqEZvCoFoFn6wSvYLC7Vy
oQYu1BBqWO93JvDt4K0+OFN8rpYFEbpSL8y4FpcYDvHSwxvaEfBFTdqDel3mlUBeAwk7+0BqzaKKBY9vcbACNzd0dmcrWN5f+lU2UDZ0rAgi0UAmqyoA8hiE
vwRiGeIJVYbdUARIrmZcBtGQ8MeP6WAFGB16UxHCPCUo05AH3h4+6cE2mHXI8ZZlwGZYbfWbMvWcZbVmv4TqyWgG1DVcl3eF2GzWcMcpa+4LPhVf1Mm2ZUVw
xqqknOz7+Nh04ZZXXX5tOFo27xa/inPLEtSgWGMeEnhTqvQous/ArU4AlQJ9mxkTwtdET/DCPrvA6HAtUOe/387mhADTo2L5vXBzt69bvMBktY4DggiGROpL
wRzIgl3Ztu+6ZNodS9u82Y5rCFVZ2Eop19GgYgxnYx5otmQojLeRZwuxXj4izo8oCztl5JX+sP9cHtJTVHJAiDRGTWQCjxXJzgfLbnMb2871QbgAW6s6zvrV
Fd9t1h6Fh9qgW3Q0t6FFLHeI+xMnhUmp6FwBPq0d5y1Tye9C3YlmIzjLP4m/5KmopS4xLlsvVnUaly/OgsmoA7XlksK4pHDZKZdL0scrTrVhjnVfcP9wlg7s
/+P+LQ8ut/GPL62/vrIUuEdLj2lnTfXDKqJNknRL7lyj5XFVExt8EYwPLCM6u45IP2gDKThmG7tlCTBJb2Iz4e38kdDMcbvmPAjfeonoJpbq6t7DEWvX7QJd
NgY1JkQN6v9lSQxIaeOXsyy3lgaqowc6zuOadiHUWSsv7DrXr2aPLncT5FiE+a3u8Wef4vIwYMQBuCJSUxiGxsJFM1EKewXKhzUM/UihL+3GDimZZOi3r68o
rh7uighyD8tBLMmiP1yOz5VAdY9GRlxREOrivxi15kVk1w/DNomDjibOXMaXQB6H0jELz0yKgLH9NKnfrot7ks0EeUnwyPivKAMwp8XXpXRRrLQBJ/UISjOH
sjS0P3R1bWWenSsDzKLxnxfa5QLljMKoj1CEs37MWOcROawfIu2VPdHlBzXXN/VeUz56wa9W0o5SOgPmd6R2wtVa5J9u9lxYoY7viMhAY3YxpvhGTNJP48qX
rKUldTQSe0MtwyoksRNitNsRSBi8yZB2vwARTWm11snucwdzWiit1g0GnktCdqEQ3WCfVRYzxXQdlUyrOlbgVKfj5umpStZc6j6T7cUrIyBgabVWwmWnSnUF
6IdJzdadH91qvFty9yqGVxboXDrRpro0zJUGu7YCkuqWCAchhnDd/dZ/8nz3oPEtwvsjLg8AAPunNHVLWXzx4K95D8EL4zosJq8sCftJVlZnFhFpslbhIBGp
bDI80kJG3jjgkJqYFcflLj3lEvBePVdi8TGvyCiPaXyNZMc9TYP16VenpyKeegoIBZg6AqVyTHvb0B4GuedA4Q/NjchlKPAW2x0bcIbdRjl5LI4/Rve0w1AC
UQoDyCcfS4fkw4PZrV+U94B+Lv25N4IEFl5MuDTp3OY/6FXyOb7txtMf9mg3q4jAU72epblG9gChqZDiJxx4KJn7FoQnccSUMuO6L4HUXDAtxGKH/4s6GuUn
7S2UKgUKJohQADkgClm7IkN8yqOE34Ep4A3nNv/WB5V40YHj8HFRY+ENosABtKGD84N1DB7gpUL7ftx8jzK0Kj3Y4DcPYqVFZ6U5lDUSxXVIQYg3FmPAiIue
HpFAMu+GFgnSvBJ9z8DqKP/yog4qtI81VmdpR67G0gZLbm5Ka9hm+qbH51pZ64bnduPkuiWyQbe09mHGaITqxRLbAJjQh8YgUhKJYxLmlhvRrmNTiOp0vYLK
7tZnGmoomXffRgFS1T4mI+K0ZW59XdgluQTCleoTAulBE5ft2w6mJS4Rag1r/uv83nMMBZ1PTpfPqyyBW/I+Ep/vuSLYalnyGpcZc3hnu+u2T4FV7gqJO5W5
psE6U0KEIdCEYUMqXH5T2MIknmxULHfM0eFOO8RWZgstfN2D3EmYLt7EVHyMPAvn4yaakAspK6CUSDCvKAAEOjJM/GKJ37O9STeEMS9jmQzqlKLOVmrQI+fF
lLDskqOLHtA4qvaWGaQm7+64BIzQ7XbJyj6zwqIiceCN9m8Ogwev7prph+jMxwy6BQgwzGJ8hPqmiJF0341Xs5Dg6cVYitmqQWEEKa81bqdgrWO+Zysldpsp
b8VttbRBrto14pFVs1AAZcykNkk+plOna1BVBxK1lWGVK7trPiv10SwWcJ7gMUmnQ5KyOPLwcF7RLIP7VJktGxulNGaaoQC1+XV89QtI5SuZ/ebXsUF71LSj
rhqOej/Cxx7urRS+w2p0/4e6d2GOHMe5RCGl++6WnbaV/f9/4zgcCoWi4+43WOFBCgBBpdJ2dffW9FT5kamUKIoEDg7OmefPWT4aKlOlDPhimz1BjIgHE+Cu
BEYx2kcTfmbGGtNtRIN01HnEs3WiRWl7Ku07mLNCZT1YdniYl/J5rpKlAjUVaZLy2Ry4TxQccFjKyBSI/o7x7+EFtzwqwPDUVHYdUn2bRKWtzB4NNxXyLavc
/pI9NSr0G1DSG8yaCu2P6uIdlDXW1N5Bi70Iu3UoAcFehyz5Oc+mDygBw1A2/kFlT4RatkioPsj805Yi9X7ngAMqE0TkS4sWgDnYUkJ1zouFNyp9TCoaCtZv
Sx+LFfYFrhxp3mNwWWaGknaV1beYX9lQvUJBNRFR+YPdPdeqAdWlAxLZlgIVipB06SkXkw9nrWq9LW/ldkifpFiLzha1ddcO9QkpLZkWUFt3sz6OwJg7q1iR
aA3qtc+Cts+tFacUWm5qYWVyiWGvJOlPh8LZMi945UpGacMc1gES5aGlp3lTDQZlCk/2J3f+QCkjcGMESFkKlK4PQgalCE5jnDKzFkUzGZ9RSA1EcH24FZ9C
LqtraqZlE27CEZ7IVLK17T2vrya3/hgWH70shk1tRXlG3/seW+F3P0IP1tdAXxRe5G9Gkupqr92o61KeeCjAArAfs2xGAjDMIgu5PSCs+KoTS3yw1D7nxi29
hFPtsb7AWaKKKYx4UrvcoqFX2mFeh1dRCx5paD+2L64XBZWofweuO5WXunyvJgefLu6RkW+hxv2LGxGAmhfyAsyR/8jO4VsMMcJKMu9FR58vdhq0K0L246n+
QrWsZRaVxkP5ToCvgsvfRIhSGNXizSCBHcf8PHDTPOm3t0W1fQnDHNkOkSbkKCnA7ra8aNSvKt0fsDMiFWpmXfnpEgTRlI55Kaq3PEhX3YqW/e1MTpwWk0MC
XIySi9RCJ3kmts1WBVJhNR41fLsHmTmykDDkbPyyJDmYJ23An3k9FC1YSQ6GkhyA2NDy5UpywAZsCycHULcwKCnBWpODZdpLMENN2nQf/Si1cJMcjDpudCMv
osPe6LtZUb3xxT9y43CZL/HFY3UH5M1+HkYDUFBLUA27NFqm9jFxcyld/6JUAOo7CeV1XOSa2a8ESslv1glWMgfGGsWkgbeCWQu/qhgxzUXhWguKI5jsKmQO
MGhLv2AuWjUREXhFX028wVYAhGuPApfp4FeE0Wzbk+AjUGnA/BnzDj8RP2aR2yGhMdSMYpE4QOPsfaMDremAZqiCN9ZSsi4Ik6o9lBmvgzzA6igrLrMwZtNw
qzJ9JrOAYFH9TAcdC+lZXIR2RG8YTFh5U0d1+WYEG1oUhBFsXUkHseg3iFWDiyyg1ghh2PddYp+Ii6jy7EA266Xu1WRaWh4B3QBqYKEeAjq0QrWpgcVaAgtN
KC18uWq6t9+GIrPDAaN+qeoQe1wxanXnpu0dLTNFXBNnxdnowaGfSOlVgKpB/Xx0aSHlUCncm1VrEQqkLNpsilKk/BXdXspbYHs/80Zv+jd3ilyYdsXr5rN3
8qasC+RR4pSJdh6WZKo9K2wBs+1wW6b/rLajpdovsYU8NSKyLXkUSKvMtpPwEbiRnzUkCImgMAQ0zJOkbtBkkqtezEjgXHo0J9z/80zmwC8+wPjfRWJbkDeo
3TdgDddvxW2beCJCp9ebKKvSUhz2TODAA87fcagBILlo7VxnlsnlhTaji5IQxrLOX6hdaqraiqIZLOv7KFLXZbWXYAAuT6U8W+QK1WMVKnIt7yntAdtdAiF0
s5ZjlQW3zaGz7uok3iZdwbzHg+vR4/aObbCeL8+yGGUSrNNzWVBGEmKUU31+3k1jSJl50rl24ZxPsqhVlfmqyYF2BQ/7RriwzvWoPPyVDF/lQDc51Rs7/d2g
4nRVf2qeitI+J8xQ5hQLam3jcqWBFbCZr4B2m2f5VCGrPIOatTFGNl9Itkfkmkc/7y41DilLDau3yDRThdVFMxuoVXxeYtRQRdzfeYkfpYZZ6H8T9zlrmCHU
8FUXXF7FtBN/UapKuUKue42shTkVMVLJamEdtB5QtrtlAL/dcXVU/p2WfbuDKjZbbIw1DV7UGpG5REX2QyvueyMRLONS6mkrX6ZZnEFZcbyPLbKNLQZJVNy0
bmKgN1T8DmXzet5uEM8+GAfjZh+k/kwZyIafkhRei0f74HQRLR7Ig6XFQ1j2MmdNrndJ4rU4lZXm+2LkBLtEpiq6yl/xrPX5gmWv11PIOBWc9zb6N9iTHkAS
xl2OkjNJrnrMUikRbHeLhPmIDAQZgG3ZATZa68urqI2Y+Rv8G6c/qCK0S5U1LZqJxLsdRDaxIALFdOKmftWCFhOQv0zyIKj0EmjcDkuB5yQao1fxOO7A3LID
c/RYT/ZVvD/pKRfm2n7KpSVCtZbLvJ+GpmVNov51B7jptVBfq9xf7d5cVKTqOktpmgA9EJCaMLV53RJVKVYRoDfOgrSBeuyoar6SRK3krBgWcczDNjOS1sM0
FBZifcNYQhCtc3P8tq0Ly1Q1ylQ2DKQsTZw1TR4o+1H0d5YcSlFI0ZZiGhyw+dVkeGQrX8yioJ8JtxUxh8E9dUX9e9gJFCU1LVapdR+p0lXy0A0l7bJ0wtmj
1br2qeeeT3yUjlt/U9gIPXLTWW7TGZbbqFrnq2V7j0xpqWH4h+pHQStQ/dc6RETO53/cmQzsOLfuxTnehj60olEWoppZL4MFX3cQK1NmXlYIhPEM4lrXmOAD
OHp7lOdWJVYtIo8w1IBU+HLzWBJmJVaN9t0kAKiQSgFWXq8nuE2iPaizaB0kvR0+YftfYVRrb/ZQRfKkXV0iFlB5P/J7oYoWcZt8D2y90BPcJgXVWSmMWFMg
GkhqoDoxss16cUDM1e2rvwTuXlUnh/m1LPulKMgireJ8UhrRiNOr+E29Dae4TSwDVxOGdVc45zk0CbF72DHakdEK+aGwm+YK6yuvj93jPtcRtP3/Y1aO1s5t
GmZ2RTvBbdrZV2tl3DfTcl1LVro6oWSDZ86WVUyx6SSkJv2H2GHcuKWRgHJ1rHLRHW7T3o8JVm1eRBQ7NgTgiyLlZ3Ki8yjRsJrUcheO9BnWAuyfnqcLieZ+
WR53/JKQzfcR3t/h3ZKNylLBD+Lbwijx27ITcZamwLC4wsN1eB1eL6NmY7DXVsSW8GN5g2XfS3nefwyw2PaW/cYaTtObuyj67m3cPknrWLOV+HgDKC9/ExCh
fAN6HFIkGVxXqXLMZPOBGppZ44P01o2V61FOlxNSqHGgTcCHWtPeHxUWveCl9C+h3YO4BJdYXERFa6vDWr3dVsltV/mLODQrw2rqvquq1STfMICiTNL1otCS
Om+yM+OoTwsTKMf9mKy4xaaNs6CnKtMua87A/r5sQU5PciFiSheAzv+bmO6xfL3YQvP5sEUZnyzrvAvzZh5MP/t8c4GDaBRyEa8S4ED4FjMt0cr7FmAQ2Diy
+qsVMcybmD9zuYQHkqmiJAsi35Gh7VTWQCmnvL+/f5gNTam1727lf693Fi5FOeXdQC/yo/fLEEok8K6yU/zf9K7xmjKmYe+omJWlqO1J3H1ZSGK8DRSgkQ8g
hVomjbFI+sqNM3T5RI9R1SOul5NES7G3YthX+zNuqqX0vl3+B/mHK/7yMVwv2yNHdlQsv/028AP4zovXdSxuDfRE6GNJud7VLmlF6l+Wu9KTfS3P0LTXykSN
svBZmMFdayASfmsNRKWkil28ylsxdiVjMN/WXaRaMZJBeyBXoy2zBLWPSQhjVRsjqQ++uxjgff/lK/HAZCTWfZVZtEbEA3WRL3WpZPsCGZpLGUjZxDn6HkGd
L3hFgJp1V0F76bqhZGGU3YRr1FID4T6tmpDymk7bE+vtSL2D2sdLw2zVHGGNnnGQ7rLbIquCuXBSJCoUn9sY2U6NpUhYN5+p8+yFHsFx+2dejfIDATKa5L+s
S9UL03b4qdjUsg0p79ySz70JwsnxwTN35BUJt+11rzodX3moxrrCD0XVndIg08umDEwSVp55VAjT09GhxU4JF7pOEl10HbSXbR+j0ss21V62QhpbPsL2ALbX
YSk7Z8mmVnEM5VyZu/mFFMmRF5n/koT/RaRhScuOVlheH9nXT9vyJp4QE9QiwO7kvRu9LLvz4352r9bC4zV1c5mM8NZIC/C0cvll+5fl12tQxi20DPHUhR32
d8+yfU68PJTR4wrsOIU0SFY5bpDjykE52Tei9wTt8nq+HD5L0VUgkZKriYfEbbcEKNHmNEElvlhu06qyr/MqgIoaGBcq1MwKnCxEAAxgqBSeynNL0x3BFcNf
fzlukwk0JqMkb/tFRGtZABH6621blK9svrqw0gaPM9MmCZegNnCVmGVuk/loKQhXhtoug8JL8wjlo+tnUyWNkI6Vuj2Id/U2vM/D3hU4XNfxwtA34UGvtOio
AhJzm2g8FmGZCq3qNnKv86CLNxtP0EK16CJgg2ouXrKJb7X1iYDDKGzPoRhZXgW8KAgDTGWe6RHnhOqx6sRx3KYkC3eJ7jrvNVnzJLjnY6qQ31yC5cA8gVHr
36sG7dt9pfVqudZAeDFtK6toJ9bAvQqcZKDCspR8sFpqaZcJDNX3fdHuGPP0Lx1yy7X57roDBjsfCPgX63AdhiZtuMLOGF/qv6SjsIThgwIEjDpM0VLK+FIM
k3nrWBk6p/4gd4VJsVbl/KVBBQZTCBW8dxXsW7vDZvVtZVLFrVbU9kool8QWUR6aRYQfVP9cGzKVN6V46SxH5xCdGe7LoEUUlX1V7cIi38wxwFqUSJdS+eL4
53YTIQppoCtbbW24ofq9yBvIuYyl67Fa44mku9J/S2mcy5pSJSb+jahTaaQ+s2Exa6Nxa84wlcbw0uHGcm5LrSKDOMLXNloKSBiWLqi8Fl5vrFwj5TEtMWqJ
DLSDQZes7T1v1+FjCxlet4T0Smr8REvephdIJLuww+P1Orw8G1hsLL1Fl6otRNNtHOuiuIdmF6c/dBnLQbavpnEYTT4/mrwvlWLo/3A00/oK0slxE6yo2LIC
w/XkLVuE74pMwLzbspLU0dtAI0ICHbyNw4cBseib4RIe6d2Rik7g6qjq+7ejI7e3p07DXiinVwvprZzo0sSe9osfWTZ2KUqdi9Oq2vfH1ax9ZVFfi4h2jfJ3
ZU0T5a8hylcrmuvC46twwrgN0LoDpmuNY4nbtGovuPyPLohHA7TgIvwJlnO9ApjOXYUxR/HJKD+9jld+0ZWqelsGyVpZwpejKHiZxp06tio6sJTG2TJaOkb0
kOt5i38ECA2ldsOCETyl/J1rrHP1YKfRYiEY6aGZSLimmv5StMApFzEMqALDitATt3vcbMdiyJO6icFKs4jD9Svs0hNjldCkYJeWGkUcX1ZW0in6mVfWizUb
bgG6isTDMj2reMQou1BRnh2kQiYJBj1KL+rH+CIL0Pry8iLYQqUTDCR0UcHDUdtTyYF50gEsQyeMRO6B5sWZjA1E6GJmQ/eZc7Rnrl/F5AAkOYCPPUBwgfhi
2vv2jZQCTYJweCcYWaNJumU4BZxlIeCth1m1ukFwj8Wq3dFMtaWWsIGDNGJDMq6gTEJKGzSsBVI4oLV6bpasJYl7BqFsvOhD/6Jr5DbAZtWtYwq6QZJvEIgN
OdFm+DNVGI1+O2l4BgSBLlynUv7I3lihnuay6KpQC8TikbbWkKAQEyqkYEhbz5ZTkRwY/WuXtdmN/1hIj+PM4hi8mcI8F0GGoqXIxXR5/C5wuUjMvUivEgzl
UR+qMywt76u8qnAHNE6/SRFAWeoacyzG0mxVo9qbiIIWNFOEhxdplh+rAC3FkKOwZdi4qDJxBU/SvOmmklk31dyXutWiGfuqZRJtp99PZQCpD914pbgMIkdd
m4guQv64abG8ivpookGfdrlUYJKV3aYCidbnfKr+nlQ82gvylUgjWQ3ry4txKqtKUP2StVIKSUkL44MyNm/i7CwuAgszu5jPRVkUASUi4HyrDgo3sRNY/mTd
PEoKRcoqvmaurgvV/aJQOva3l5/oNjWryl71anAOGLfixF7oVOIp9Md4YUMaabdk9sQ7uUI9V5hqpOeFO1kvGuss75eh9nku01A628uJWMl/qFq5q3R8w8ry
Weu87n7xPOVgt4s37FvNQXezeGJT0ZlT5EUnP2lKIwWJ551a/VZNhN+Gy560DW8XfU7hbS/WL2XoZf6yWZT0rZSZLvH69pJtFFjlgJ04RFdYOVRBhLrBCSdx
UdI0lcZr/N9EBXhZiK/CrPGFn/YtjFgu24+lo3NgUcZt0m6vfX4pdhbbn21BugwvHHW+LNsvlmdaE2+gFwM30YSWZ66YTfDfMjNYC5LC/udRcu8bsKWLWCqs
f93+qvs8c3x5m6fDMizKUnHAjD8RkmZuDpPENPB7ZjrXtrcu67IXg1YjoMTwLK0R4/NukgaV4jdywyDAMqo2i9imreL+IxSjMsllY9b7xq1jkwDe01K+0LyW
N+BB9uFtqJ6f7VLCFBGWAyoS9AwulCfteRHHg2l5AfGtGLnGqjQoMVBQmo9wSVeWdxmZRbao5APlPGNVMqD95yLEqdk4puxfqdzoerNP97JK9sUKf9wEsBZD
jqUwI8RdTrSPFq6E3iqV91Zsa+u1j6q4zyYzqlbP+zrbbyxaxCXtaJ3TcFOZlcqsHaomlT7G3HNHpzTK/RG/XF7XWFR1HOpmKni/12gdJZ6ja5s0xxzLG/hh
BP4ozaJF64BSRsbdZDtYhs/PVajpQ3F6WwVXo8v51K7oT7VnmKb3CwkzbiHb+7ISR/+mjr2i/OQ5TjEF4/IZdYpPvEWwledFmGQjS9aKMzefMkMRDIoPorEl
Pn+rTvRKqF0UN5SsdZWm9grp6SlfX5kJ/y4wnnqhCH+z5BW06jZ15QsHc3S1MDHTVwC0RSTEFzGE1E1JyUWroujiYs7Axir+Xhru0BE5siQcb4aRMMWJFQlY
LpwNkaf5Qhqoy+v1ZVqu83Itm51QTrXnTfTzYKnR/Krif4ROzkJgF+nDHQC6qWnQ86LOjIuQuAjqA1h2bri/cxUQ1Hr8yG/7S3Y20tqaJDyexBJgfzwrx0mb
kUufnie7kNLXosYT0zBXIybtEbztkvKydGjAN02VZemxOgrXZy1j0hET6I1pWavSMd2xWLKMqqiTiKUOojsqS0ZKfvp54tM5Ns7YBRJVCJ//HUuRcBzHtuIA
HRqF6c0dPmwfG+tlLx/jaukisU/m5J+1IpCjwCQcwY9jQtWa80pYJElB9vU4DPaY855vrWN1LGFopWFa7d+vY8n3x3Wl+v0n/0/CqFFBnjUQFdjydB10jxvl
wdne+nmtZ8Q5tX7i6/UU8amK/DF4s3L75aouGetwfVZoo3Qmc/qwBfWfnD19gubv66IUIFrHh+ssbKy99b/AJ+P4OpwiPt1uzWwCF9Ysn7B+su768mlLAJ9S
kZt2pjHvikLz/lxp950/STR9RwLHAtPTNY3DKeLTTUCpcSzz1M428PoT9XOW3dWGXwks/U4LYRFOFzlfIT4Nn3+R8zA3pWlapyUDEjwcluUU8cmWSiyOOY7J
wzVFVf462dmewFRR5AyXaWTGE6lX3soB/2w0EDt/Flu8C4XE0pQ+GRPswprVsrIZ5rHWWsSTYSC7VuFI8U0B/duwmErvVVOUUW5Z4d3Th1Ek86HNbHpqHx/w
ti1cxRKzdOCDEh12TpRrRH+LM9r6IJWXiolw/RNKRot5L3FjlopAfZC00KKSfFBkJ2uH314optN99SvTqBr+LGnilKJEpKTIFLAAzCi1nw/pPQpwIo37YtQF
VL+H17pZBbB4LagUYgJ2trWMqAQyAgR9aafezKXrejfoHs6TjPgWdo1C2NwC9pFT3HH7H61htIdwFKTfLOSxwL5H2ysWdodZ5eXkg8Bq1vxW/oL+k+RsLb5t
hB5yXfmmKgMCzNJ6QSs5CWWLFB99OSoVS1tgpW2Qq4f8O0UI5KPGEUStngVDmLw+sxMqVbJGdcXZzkwtX/lL1uFir2I+CT51NqDaDrFSiMbHJcBa+RDAEfq8
CKeMRlQqYyPlCiO3dIu2qBgi0YcTKsoWVeMWVYqB8Fqb3saKOZBWKn8MsDfiNC5cZAH2HCs3AdTbgslfVEamYjhL1sNcRPmYrrbOIzALbwsQYeYWHGmzEeyC
VMXV74E/thpW8sVu/0nlAJQVRKZR7+8D2bcvFuxeyHK9kEF2EYf3UmkRZtX+9WQfQKVdDdP7ZZeSomXxvfYhqVWwysBo5s1R36pqMVBMUAtHSrAXWjm0a5pi
+LUoKe0+7YuADDoXbtQYKCap6tPOBnjep51G422osdD48eE3KWIIld/VLZqmpcxO+nvRB6S+ZC00TH3pNkTrWF/CPLORkKyJq42l01OIu2JXXH7E9c9Sfa83
qAxKaZGRVnAWuJ6EXyb+s2pRpp5Tt+KeVSxni0XI4ixCmHAh2RmXd7cB/XgfEgB/gGelvA/vbQS3shfPCjDWK2ecXFR6OXGjHzN/SWoU9PpJBcZEVXISbTGu
JMHIYzXr4OtSKOscSDM1H5wEJziQEJ4d0KrJSDxR2lgpjAed7Eforvw1kkswrQgyVlW8X7MgXf5uZGNHqsZ/UU64PfP0JE/MqWTrBd5AqUBz4zLIB1Shk90J
sX43yv6zlBoym4iN41yUYzWEHAmgX1lMbRuDlU6XedQyi4gPxGcwsmToUvo9J1brKcW3Ny5mm179Nx1NG3pPr7IjTq8+puHgazeJottHsgvsxU4DMMoJ8fAs
ej95pNjgYy3upreVxozqDjOYMZv46SjlJCkbjpWQLfUnZkkttT29FiRVpGHcFVyu5Ng6l92XxoDJQrumJeMc7EQLQuSioiUUDhvsMFdp+5XGtKWaod1EZUJF
xsUah87zWXir0zgZDocJLsVD8PNzC8LpQJ8Ty1KBhELAYk6ye5EsBOt9yGd/fhZFiELrlDLDOBYpqxKKEl6yr04msC0SzLTB0945jeRmcZGX0v7n1qXtQeGP
5olIIQW1fk035VOOJeO4SVjFRMXLZWFqwbgTlHb7sxJJFi7p8l4FuBf5KRks0Oo48RejuKzTA0rdrSN99mKITyL7tagji2iGsWeowqKe+LTu1CINMuSZU+mH
mVINYnqxcpQgSCMLT/IGSz9VxaJBiafKj6EHbLXqOcWck0Cva+VK0Levo8jLfJS+BeYim8jx6lbMcXiSH3x+7ogY0xDKD7djjp/lYEs5GNTuKmJKuFSwHOjT
gmz0JlV/FG+EgGqA/8EBkYr//qyCMTMRU97s2vKRJfjuu8s+INcWCtCpVdU4ry1QsDPf365X+rzr63ZRrzzU1/GqQ/rBEpbbd1cjDbR/AJg8rg5gCt+MKeIy
ybtV9mq+lQ42KdXojL+VjV7656QRUyoORTRcZZGGXafzZsVjly16ndei/SXSVky2KqkYQ2jDUNqvF+llLVpNhqe5KotJGhSAlatmUfKG6pKg8qP06bQRzUqi
WjRW4TiMY3Ookl4VLFlKR+ssqwZ45a25oBdslwSO3ygiqMpQG9alrJMziOgzA+ssukuR9yzWWLw0kAa4krFKl7GO4g2KukJRV4JBTQVE1Itux6QOa6op6rM/
+/VYm59yAMu9SyYpx5c3qtQN2pK+sP7EoKrzxR1AWVGSR4N2NdCS/7ZN34/xSlywV7F8vT49X7eV4HoFitivT7zaECvnApfnBqFUTYHetwmK5AiIBFhPo5n+
nsUKiQJb/FNYcqabUulBUxHqEkl3zvOYBQgKR4M3OAUOkq3B6cgpTd0VaSg+PsYC98kPiFfn7+l4HjwdI7FsqePiVhMm0QlpjJsB+C1Wrc3QjiNr7lP+Gkc3
htO4+M7XSRerS4HpWbHGOFBxoxIlSp8S4hMZJYb4HEWMV1EyuQW206cCIZ87fz4+CsrGGLUNZHSADRRIR6PgGgtXOwQIJPzKNaMalFRGpyK9Bte65yyO7gci
CTuK/GeVn2WWzmLaqWvo+Fwo1iJuwuUjWk9pANkLj4eOC1BDjf+ZOSTuLlKFpR8NZONCT/VF6mVc89+H8qMnyzfkDwYDOhrtU5TNNH2K7NUEkFc8LrxPKlTC
xqdQgDW2tqs9olqnXCaRn535i6EQo2wzZBnTa/roXnRImcaw6r80jC8vu+zNNqaX0mk1cjDKOM08qQAV/3tbqlQHk6FYQavmBzymMgG2/IDYHpEQVQrxTSzC
JpRMg6K/xT6Ji2IsvjfHkX8aLOtVYT3iZtE7mE82g+jsyZzexX3E/3PY3Um1xkCUa1FWJjzqCVLElC5CuGqz/Kfm59xSQOp/rDvCSfp6W0jH73K5AcnrMWWW
U7jLhZCGLTrnhkTx2rhsO8hlvoxc9KcDLZfhL+ZPMwuAKscX7txgW5Itg11vF4LMhCl9uV0Waa0TEgP98ibnQS0wZH4m7Gwm6DHpsgjhrIWGUtREKs+KrfaK
kdNQhQD5P+VoDX8AnwpblI9CWqEHcBWRJoYJKVT4gwJ0eTpVUEoogeP4x0XqC1vUD5fl8tc2CFs8zy3o9LQKSwbUj0S04ei4/19R9K3UE0pxVlUWoZczUEef
NA9MXeHAh3yyWP4JOAyaGGQpIiTbx1/eL39s57Q8bQnOhQih24PzF+VF75dSOX8fysW/z0vp0SeBbkKkWNbqfeSOuFFWcXFupVGdhY8ki7eiOvufufCR/hQh
L6Z9ERtrpu9n+oFwu8q/jNkSa2umH8xCj1qU/HVI+lLSxyykr1VJX1I5nXe+FYNt6gbmOF9r4XzxJcz8hrWyrPZ33Ow7bjvV6kaNnZcLTYrxjxmelgspvsP6
NP4xXJ62H76JvsD49HbhpXgdn94vbzLriNAzTm+ioXWh9urp8kQVsFFkKoeykRa/t+oJMihWNqi/Lm8JzPtRD3dRrrrx86dXMMnzse5I4ySNvOXPOzeDXN5h
+YsX8MuwknziHwNpaD+/L0yyfH7arpfWFOrmvbxr6wy9fnovFZNndqcvsilzw9yro2mHtU6i2/YZKwtVqQDX6nwsFRmcd5xQgzCZdDRtlcO3vWEb7m05IaSc
8vgV1uft3OYLM3uHP3iF+YPAWMZFL5xnwB9/PD8vlQhWZCwWtiAcePnizxeDAAkI97k4eAKSWAYUhx2OOabbs+qMMgt82aMluRZYzR6/ipvZKtxK/qxRg0u9
48AGj3QoWo8v9RGU9UTYHEXMc5Q1dQIhYk2i4rxyDiXLD1OrdRla1Tlh3UlWlnhl6JbLUpYDrtkMhWhFW3sxUxyFlzbByHwr2qXERY5AGyZlTpPiJbT5CsxC
d3My1DJqO6P+5uW6/KJV9fY6sw7b9vbrtl2pwBwU4elAtHql31/o8keVTNo+UihYt7+YW1lpW/TQzmUxo3PYnQSZlfIu82BY3g0KdyuKaQN3aY6GAPVsN92l
er0JAeqJC3NMmiZReFGUpdhuAqlbzsWkWB6dQXcQpWZNytJlwHCqnnefcv5MCyukLVY6eSd8fp3KQ3KbrGbTuHO2RpNkFSYwn4+8gUvg4+3KnC1J5vmUFzYU
LzSTaRUFKBisAOskVwWieDrzKQ8MVGsINClpa5sdr9sHvW470ascS8ZaMtJBeVu3MREAWdjsg40vVWtEuE3iXCJCNryDDeVR0bk/SE9/EhCrAlPRBFUSk4at
zzxjryqfRNP5ZdjmKU1b/k0BAWdpImgCcJGUrx8xDcbibxERTmmVHTVo0URi+9zpfxsClA9DC9FlnKYpjNGLdlI6IvGkVinM2SL0nwCM2/q6FLWuQhrnWtdN
9JEJsmV7jJYZ5XgOP8d6eoQhMybwnS19fxw1Y7b99x/hcB8qudQDXLw/GqS0jZ2b0ea1ksSue1lE/hoH22M3GoZX/xOkN2yNDXLjLvHjc8N5Unr4c1nAxiTv
XqxEn2dLLatDFCgl/hSS4uhPZRrJ8W5L6wVkvl4ltiK/CUpkhvlz5KL/jXhKI+WLt3FJSCuuUqRuLWNRiwmsudHMDC1t0hpLFdAlZeGIKy8TmQkHWJrb9VZ6
rfaitN7vt4/KIfmwc+B1T2oFsB/VNuWVHzXqKySNH3USEarXR3njawcoUzwHanPzLFZLUF11jFpCBbxeQbtwQItvfuYwN+d1sZXDgfv0p13P5X1l0623bdmW
Wv22br++fhQTOKo9uMPWnnP6NHWqYCnGV7c2ruXtpYPYv5+31Cu3Koh+upAH1GmKX7SCiCa9FwB7NYpKqlGm+i+g5glgcURm2s7VTENNwih7rtLtJFO0ivS1
CNyyjPwqvUdktc66+XMJLNdKWtdAnVnLi3CXeeqLQdXKqgdLTWdXKbOvN0lUFmazEH1EravonWR7oLEpm6ES6WxWbRr6dl53311Z64XayqgOy4+BmuyJ2oJo
Rc4scnQTj6HSz7EWedwtHJ+ptjqv0ziRhsZtC8OXkQkl9IkspzSNM0jsTvUq+syZoS5x4hrZCZKrCALrMyea2DTrFp5pSjOV3hnfR7KlMupxsyc3M4nu00a7
fbQA6Gq7KSxkikC4yY99ydSEeGUJigXeqSbMLdTSjrOupmGHc66/PPar36479ruQTBMrX6/8yLBS5/zOCs8sFSld2yQjMS1jWWfIImBm8Jn18emXxsi36Jmz
ECrpld8qj/W9eLkUIV5qgtV5PJICpdqZTdxcV4rGO5Ckeh1UrZ6uLIBBD6ti1dykoXEO27zRbaNMhM8WxlqFhni8SXUixEFGnxXSnYBV45q9tLybDWgv8U3z
R6ms3iRPXqg9uPwOat3T7U9X88/4WsqKLKv0UWzR3L6/1xsv9kBXs0Z/SF1z6UnxmNrjdbiC6IHLcT7KV5f6rlBt7O3YO7rZD1Gea0xAB6Iy40eJvl/dSX7s
3/RKRNP16NuDP1zAnIqO5HD9eOKa0FVYXPQlKwQQi4tLniOPOffSbd+MPiQ5WxOq0hZTGEDdmova/U36L5nhw+q10tfP7uIDczFmLRAA1TJ5j5yluA/iDMWq
EfNNMMyZ+wpkUaWVkzPhWYg91AhG6xhIgwb9lJds9oznlGTmpjBerWfpxZWzUbcSURyeigCcFEG1K105lrxRzNWtZFiKW4kA8LJb6QWKJNXgDQtnEb4rhoUz
qwjpEzxWxUoR/1DpuZUlExeQBI0dINgTb6guRAtEjYWRdRUJoMvlwgouVFbvmTPwWVfvYb6Zgh4cNixAOy32gt5Yy1McztLsoxs5CwQrzDxd1Et71qzUllm+
3Rd1Sh23FPnyvDP2p5IjazS5lgoB/Y4oR+O4B5EyMadqxcG2HDLObTN1Ic1zXxHLdxOPS9wrKQqeqwhN8mdXWZd3zEZVesoSDbpL/Dny98oedfw5jC1fw4Lx
7KhafKnc7c5FBFNJGAP+wSJRYy1aEMuFEW/uitj+I702SsbHp9U+2nuDxsTlEGbbUo+TThfCyS70UKwsFbWWsIvIsjP9TEoRXMvQLwXhZzyb37BU0L/uRjvs
tQ3o7UkA1AvHXoNgx9SNygGXgTOHiG0q/kA9cxc+BYYQddMbRSK6eJRKi+O86BOxaAMefXVR/tckUlm1tDHdlG06mZCI71tR5CtVgfflD77uP7Z4hXWk1kXO
aKb0S8PR92HRAPKdzkN4mp/l5/yKuWhba2t2DcxO9PfS2y/rH8t82U5j/Ys+ZXmil/1B/670reDX74K0bifwvrxv/34y/Wy7/PdRz+NN1LAmjaXXW70PfI/r
7a1nozeUAXOdN0stU8y1TLFI2aJ0oAvWwBUGrUDITwvYUH5iestdl3n9pqafc31DfMfNvsPWGSi0vi1NOSB5021d7GfdRN1s5XHakZ7bSqvu9t+qL/hUeS/B
bA3Me5Owdr6xmUeZgvLaMWKs9vfXl+WqKvLbz69bIH8lh7DblsivWzS3SpYhbZpjg7Eu7+MrI8jLu/6+Yqx0dX/xbd0e88+FzN4NH3teplu9HQKaTWSUKXOq
9KveCpgqPgT0hidtNZYHeBQ84La8LkXgHoptDq3fin3pTrd+LlJ+FR2LRV3ztqMR6kotvLRpErVx3KL/F0Ggb9V5GJ6HRXXC2VkXuM+92pctXMFeg+bZrfYw
LdWElAgB2qwoHOxVFcluu+CJtpest4f/iNaW+j4WZ9yPav+u7uyquM8OcNWLZy4OjrYRXXo4wdhdqijIYkgSJC4zq++uIgDlKqp4GakjzkvVMwVx9N5NJ3Ux
nat16yzw87rXS5aaZg8qB1DN4ioSwKhtoYOq8VmR0C0tO1Utn7/jM2RdKZ6Qn/ONG3ZpJ1+UKF78McEM56D0scFWVeNwAmjZZhDzhFLTrl9WvJEV24sM/VTK
0SC6NTukS02Bxvi4yuIWq9RFpSB3BgPojBgkQpav2G2SmwY0qp6H6go2765g81DZF7abSu7jUO6jGhfIRNH+LpC4hxszZFLMSzGqLlVzpS6WmQXLft/lLI1B
bXX/Vo7gbmsndtiUiHO5ZpnVDr4YCGuVbC5WgjP71Yq6AKv6LGIUAdWAQaW6hzJEGvbBLmKt/hAMRkjZQQAp6eUEuUWD3KK5WDHVprfi6bCbxUhX/1y8Rohl
rGLPxaRbVJC3q5zrjZmH3VthkgZyfqGqcRddviIXs/cJ35g4Uyg/s0G8ZWLqbF3mXV29qi4+MzNnlhsI1Vyy2sjWIHoWKIN/XsNZEZYoncITd44C3zKQRm/D
vBIWUL1ZnItNypQHJbLqEw+78cZuOStLbJ0xn3QzR7GOnOXn87DbbsvAC1lKnPf0gZqLCIVgtuK+V1hoazHQgSjUOlTrPdhx2MCUUmYtTGU2wTAvDSVysVOm
/HxVwcVhNqMunfQ+z161iDlBh2Q6FMB5EfqVzJmlWNQu5nxBnbJnbYHk51ja2+xzrKsu6C6smNZSkz4o61URa+YVR7bpZfbseHWYUy346vOy1Kd0Lo7JJYWZ
Y665K/1feJGF2rw8yYR3DSKV7TyNelMGd1Psy+QZvtQfjkVMU63kxHerOSFBAYaLuquPtbUeRGVOv1XvX3V0Y2bxrYQtuxsOAwaD/luc+24i8zsaXV9uWylG
7Ts1zRu1X6aiIvYeKrVFtL38y2iBLno0A/SELkVriftxRx1HRr2uJIYIRfNjFnieFgaQ95SKxxtl/1Pl5z8xdZ+VOHQaQV1zmhvMEiQX1uejcbzIvKIfyAbi
C6xg7wi/UcwEoQpz8No8DtPenzN7vx+IHcfyHOy3kQiGguPzsnIrKvFv29ZI4Ml8Jbnbt+U6D7tWABMvqr5f9bzu9EHImi8TZS4As6b8/BRP1W57qEK84g3l
LEVqkKCTV5sFFluFmtTHuVh2BdinzlW1tTTT1ltWi1kqkWJ42kbLandbyrTdh73jAnpf0qLspwDmg8CR861+7pVYGNMijonbRL0WIyFdy8ZrRXUnAVglUVJn
rmGwA08c0qt14nouQoBEDtE5Vl3R9js9qZafnt2kG3TdCU1kLi+bx17rDXCYu4iDILfHcelEI8ubhO7sy8dQ27ILQA1VcWupVIdFCSXSA7EMavRYmS5LJW0b
O2hgRRsZQ+ZHPGscseiBx+KLvQfe5XeyzomWTlUu8v8u+i/w676SPIGvGWiy8eGZILvH8ccgJVxY4nwCr7ZQgwQqdYNTqZ4FQK6LS9mBOJAtzjzFs1YeWya+
76dULDEAapQMOhHVeXKZd6HARUFlFWCbtaF0qa9VA8OlnFX5vPR50iX1BowOCEIwyM1ahiLfXV2K+Pw+hiouVNgH0lQkowle4ANspBXbRfz0XqrQ4wolQIJJ
2puKYjSH1UyLZ1v1QWyQpfVZZRPmvX1cBKOlbwlmbbjiaH3efSMJ7axBfJnzy1rFsrVhU4M41jkCcZmBuTRhF2tJsJyHpQoHS+5HfRmimaDMcVtiWUqAvTAV
GnbgZlmkXVwBgGq8y9dDogScaFH5kzuyVlVgq+pvmkez0Q7vjMrC0gaDeVkSdv08z8U6kC94gLnuFbO2eM7q8LfOJV0ViyyduQyKr0UmV11ROPDSH3E5fBAd
7UV1YGUUZknJZnl1nTKzJk2zJnU8s2c9BEPjlBvMqmtDpVbqJOZlUsS/pDuAvhUpmUUw4Zl7yaZplt/MhaJ1M97VcpLTJNixVrNNd/AubC/vbuTRuDDFFieq
MjhL6Z9w/Vmc3KfdspMrW7wfcCwjTzALgM2aA9Els0qADOdc9yMaE+6TYssFEP/WSekL3C3HOhqifTJniscfaYT0MTzyZ8nSlWkvmZg1WrZ1XaOKVVqYk2LT
NIfYbRnM6ix6tKLRNme9bZamNldlxzbE0M16bolqZbcujZV8d8ekMDZIsbLMgVlftYtqgDhbFqUqDiNGolNpk8BYFoOyAUkOWM53MZlWENzSdpqxomlEJh+G
1zd7lvTdPI2vw5v6+bg2oLcqQSxk2upVQrPyTRf8Nz563QyhdmuNo4YNOhLzbCzR5reaX8w7X3UuaZY8SvSit1lX73Ide8cui78UozDWNrsJLjLdRtZ/ucHu
gi4ym9UMx/SbDuKhRUugyCkM4op62x34buxeT43iVSJ7EDVQVtyZ6+mX/lZQuRP+Rv2yxnf115qEeyO+AYWEMU1kS/XGrxqcg6RUL8UxmcvqnEAR/Vjf9h5o
jMNFuxInanQaRS+GbxCT/KS7dUzKmHOZXEQ4JuqANyapwarJF4jwMowK5tPvr2pINJTpJ3xYEsbgF90Y/+IWGqpXlHrx24UEjTn6pkxqoExKC5oSb93cAz+O
V0dB0ctZbYPidVDptcEyIK+BtCJkiUqwHLwrR6CC6Ide2exK3zjuTYw81tUrwDSbAtvJ6fwshhk6VWUH53YGBgRBfJuI2s9TVSDy3XVopTnArDL2kJvYG0/w
G/5ylqk6mKkKsm0QpWAe9UkSS/ntIb1eX6/j87MIDTibiMlJ+/BkG0efvV4ulYIw1QRKPNXl9a6nX3wmlN05aZJTfbD2arlrMubcaVZAA2g6idAGmxPH3QmI
hifLyMLalubm6OtvY6kJgrpbawZV6j+3WoxTyqAvMC+lzLmYmiNLGssLwTVuFAVg1fehRKnKpi3VuNuUr9UQZS+NOAleidb41m1zgzGj6Qb874V4gCOXtEZm
7Cu54tE/i2VsyT5IHM/lYzQ5rRprlirOx7L9B8su/u+cIwBgNKhqoJDMS30Px82s58HILZCMPVXzpPt/VjiXiUS0WJPMzFiEBblXgHMi9qlgLY+Rkycoqupl
I6YKNkGQ2k2ldcHdXHziVplS39nmEynxsMzquMvLQWm5GkDEQpgTdCPdXv53FXd4N5iF3ZZ1W+//nm0fhj4QbMIY2GtHnA7umfyw1mRF6q3aGAG7cm6VfBB9
JZF8AKVB1T7veSgtEXsuNQ/VNUeQOBWTkrbl6o03C9g1ScW3mH4w2ZDCXfD+2CPUaqbGXCHWLGHXrFWwUj4UpbbeoHJMzOWlFcRPfPBz2EgisrYdqAb/3iC0
LM0tADF/HNTPbtIqBKdLZPw5MvdkkaodyKoxi1Go9M7OqxQAVQaMa1SgFQ+myhURwz800ZtLTXapjgLKaOZsaCT+KP2AeK78YvYtY27eIskC3wGhCxOvSBTF
1MmkKIKLO5wIKhMfubSMSaeqrJVzWQwnfeLkbZpaTUIvYH4yZ0R0ThLM7PxD7q+f5r1IOFVPoIpDTcyhFTJzOb2pcF/YQoQJgvMoJCa5TsomuYdfedc6SjNb
uZDkFqeTbOLHDF7JGD8V72anE2YEzqIjLuiKZ3/yE95rUfk40gq5+2ftoCZWUHV0oqRW5Hf2zQhzfHysIKyIsc7eoL5I7UT509nKn657JY3DPHdtz3UnoJWe
F25qx7Ep1qJKOtMwqH0vBUOspFo9hkIZhoTKpZ9gcQCyFHJVp2Jgl8FRbRrVASRPWcXeZReLEIgDig+zIjBDcWN+228g1PqyqpWOb8AidG9FHhB2rmX1XvQg
/BvALuhJN49E2+g5BYshvwnYNO0J3XYetDHWO6H8mAXUu1m7FsUQgdnW+vm8jQnSM5KdIWnjkcTdTdh9ohkqjD36UuXywMhrsogeSezRKvBXENEDaWYgduDE
Lf9BNQ76qnHrILGuCG0OItdODamrmNwM486AvGgj3rsi+1M1NRafYib4Q/GzK12e035nRNxxGv8yWo2kiab+WEwwoI1HNdFs4kVSeUJCGclLdeZnjtQKQVQN
gaIR6raVWqUs3czy3bXIVgkkZkU+xvlypR9oeLHFpU+kKUPVFu7jvJX6vGRS7OjNqinby2/iBbdciQk13Eq72sxOcNuz9vRKee51l8bh8lztc5NvrhJ/X00G
RNW/S5M7yWsXfa2BTox5+zhdL4boTm8sB96u8uofarFRlcfv+jq+PlE303WMy+RN7A15OFcxBa3SUqLhsjrBqaFoQA1VfIobgrj2sbBoiS6EkxQptJK+AwBD
EC1Z2UqLYhUJk/YkpnYIUmrE0/P6NLIx5uuWaT3D9bm47Y2qaj1Z5i6LPpmuxIHLofUbGgzz+irSl+wq1amK//wvTclvtxY2mtmSF2aJpqcq7zI967eziLQw
0bA61FS5gdttcd+uSzeD2tUE5KvCr+UXKt22KIasTC3Whnjho65P1CRDa9K2hzzBKiIPrL9bovZ1/6C1pmKFvSoiGONgcqji6MGlp5eBLZKPCky8ly9D3PT9
Tv2xHCCii+sirE7KKstGQpuFZwUK9BJoRPEMPf7LpJwGxhUnaUVftW5JPXIlOP6IPbVNBPKRalHdEwfz0v8gHDThYlSXNZiL4pVsywSvaz8DS9BpbWJWJFNN
v6adTiX4o2HUm1HkWL2AYS6+ryPHi/Ww7GX/SThN1C5IQTTlgdKjN7Pr8e5vM3HH3M5VnOu/hYG2iDDFLJxuoeMLt3ya5c8yl9/w28XFmN9DJHiNoOvBRPtg
vrG6lBJwF7EyWohhpV0tIV6eVKGTe/CGudz1j/4dfwy9d4jy5OXSxn0+T53odakr0LwsJn5c9Dd6P8aCBfklbClI58J19qssR3pzGSTX1mDiXWjT8HTRNhpx
yYBCrHvbQqNtndDk9xUWldXm3xTGB/9zEUEuogW/DfwO8Z9gmdXhnXW8mUNF9sATN9nBOKkvMMcEb9rHti33IpXEqrRk/ABv8K7Sr8S2XwlpoEONLChBbRmi
Vc1tE6tEXLTLUOgkP5LNhwKJ7RtpdqrNoBSGcSMqEcM/SY6CzB6YxKAL6KhdJmVLmrhPk4wq3heodG3iMF+vC2//t+mVAqBtj+QwQ7bs8YnHtLbyaYggNYD9
x3Lrr7Vfz8p3Xqfh4ifNOBWmSEEhPQhOt/dy3caUvHEpHFiMpccwiy3Syr7ySx047UhZdEvlp0vqXvwFFfZK88atEHalfVT5jpQ7KveKEU7QgStbM8faw1gy
UwWtJQigZ/iTBvfz9nm7fW7n8bl+bl/d6C/6xad8Qf/f/qzlq5X/2/+4b/z3b5/bTjaHzXUHCiumuFRz5BJ4KrlDDXnkh1JAEyi5UDjBWhxUsb9dwE9I1RJx
F/qspByLTTRh0dKOPoKVYS595mrXpIBZqfkXUuRO560vCT7bcNE2LNYjLGxwBqzAnogeYF0Kw69wdbW2L4yGIpC9GBoIaKop/06LQY+mSF6wRNy9GDju1C0I
tK9wzKnGduAutDJ+J999dtm9PRTtM3R9j8XubyH4lMH4aRGiG4fcSnqrOSppRbPoNMPu5XPf3waq0dQYN57Y9Uq+hH4q6i0fCnleudoKGsMs2cZypRBUZ+Ki
4vaLCsAOSrUosLlCfYZNw1GI5L6y6hZI2j4Fs+BEghlxlQC4dX7Yj7pTdn2Xc8Wx72g6etMt2APwqmq4TE1Utd4DeMMvi3NJldmEaf8Rzycx4wKAncMhhgOl
m3Iaq0p90eic57RHWkqBkgbUZ1CzAmZLMKtbzby4yDlf2M9kDrnI0AwGzdI3LglfpSJ81cLTlTCKiddXqSQV5ypOiOlzB554dWpOb/SfzMtBfj2W0yJfw7Ho
uSsprgLWnuRXfGGGYoitHfDy7SjUcWEgVRhWiDHcUUxSWuOiLgSEE3NLNKfxPCk5ZeeBZ+LHpOLPTCsR6YpywhPAfUJFD0Rc2nm0lJqJonuT+iMLxCD1uwlM
mHc9nRdYbkTE+yu4Nc8FDgdRmS4iusIt2tvrhWnP5/bMzzhj11B0NpcqE8X1UnayWsTTTsBbqoUapJn5MlOZl2SSXNqUdfopA2TZYb9xh9lY/OCtFHUJ7ANG
EpVOJyjf8CpvXMznjgLfcOQs6fm4/7Le47LYQmF5wE7n3x9vChtlYyJ1PRgliBSAnRwGtMQpXCJazigrFNPpR9g6PBtpyoIe8GCuPe/b3FSSQOImCZWHlcZ0
9ojl8SRllnEpwmkr/TuXzLwMDV2LpAbT9DyOegqvr9NV1H8/t5+/fQ6fb2+s0f36efl8vSyf5e3jPE3l60WYtoD8F8L+p36zfWF/Tq9F/y2EFzQvMa/0//Lr
sHwU9l7qDof6gZge25/7fuxyFKyXivpCdB+G9tTKq9ypdC7q23/QXFQZc3uZiM35AcbRD4OC5b/eR+7Hxn1cENAOCJYDlU/EMsJY3xvGEdvRh3BHm9nQnjxm
7wfAzvzC9G5kh3GzCR+7Sd+/zXD3Ztx7I+Y3OhmJ5iHpPBDmebBn4idcPlePrqS9GWeHB791E/DsG/D+D/Enbz4efDaeHKK/6Q9+Zf06deEPPg/x/fjQieOP
vbb/MH51ZuDps/n7JwViuujKBpGuzXUR0s0C9e99G7GbUtgLcP9x2U72ha5GAeVDse5ZusNhXev1E9G8CO3Wub/Gvtm+bn+ZjRHqP+XS3MZcD+O3R/SBRFmB
zWWh2UWTB2of0/33aM4wuUngVngNlzDdZpqFGu1GgljGGE2EUD+4jg3ud8SNXgxN0G245vbtrzRvwzrw+75kLw5jIOAnh70z7vIxvtccdb9Cu6QhhmiiGXs3
b8p0R9xH398YBDtfQ8yH+5jvYTmaJ8AuO+nY2+H66c0Af9dShObY6O4V/sTm9A+vng9sBadHGO1cx69uOf/iQcVO4vAPnDueOrdzB8EvnO6/fbqfj+gP7+JB
tnh4GLeCYgMz4FcG8uwTjKeiyt6r8J+6uWgnItq9EOxGHIAHzHYW9MDKHg7V/d3seBZrwrLAI+4BGLqQJwRl+74KZkPEJszDkAFjjV+w3cHRYVBoZhGat+6f
gD5MQEwTXbSjiO3Kjn4ZN7FMjSQRMeITTTxSztUEZQ5gczd2D8vQRm71Gw87oQvV7MAhoI9WzI0wiIu9OwY4smHQfsddHBgiLHTQRTMidZgQfYRZZ0wHPtrj
J/fDGO7ZhMJ+pAnzd0jEgyeIzY6+Q22INldBe8b30AfMUwY4Qi7CNeDxaowQ8wM/rjai9Re5vwyTZdRFvEfbKB6vxthdtTF7XNzdxQakwr9tNcbeSaNLL81q
VVHymJ+iX/h8Jmvyx947wafG6NZw86v93HyiY9J8DwLF1+1LEaJNwdCsk/ueYXMbv+G4QoHFpF0iDQEVOB9OnYL68PAVbrf6jTkT9qOlZhc6BFa76RU+8sl/
H/54WGr6x8KpH8kTEPEruN+XwttvxcanMrJHD5RtJekA4iH+3D+MD3KavecrUPD56hEe4eUt1gmu9In5kPz+jNjjZognN2CM+OL5/PChuYLnF/SjBwDPfBye
yuywl73mVeuvJv0YM0g8X1ZoZ/we0LUxF+6oO34P4Xosq07R8OaBxgRfBhNmYLZn4088D4cvwTCEmA6AK+j/w7AP2oXG1SvQVUDCmfuihn3fnse7yk7N7PaU
D2MMa0LDkLSXtBNdBShkkaYOU8PAuIDaLBT3BNUnroABNKgxrIlxMbwazeXt63pzGFftghDKh8/CcIXo5xB2VrI6VuETAF2VBzBknR6rQLuS5zWP/WLQJn0m
63frB/bf6YgjfjwM/2S/LEwWxFDpi6tEE8Nivn0FaCCNfONANsNvss9m9bI5GLgqms9Tm1XjaLvDpLqHJ1ZXT9+xGJgB9Vq8KX7Q0WZqX47QniakvBOT8Zm5
4pJUCCfjppd9ZtDiGH6BcsmwR7z2N2dpt3ncs9I4OmDHPBghS/aFXnMkvxS6tQMdMmlBsB2xqis1hj3UjuU58t5Pxh3oQeYm7kAfd+D9kBsfjie+GndgnOgY
K/s/E3fgg8DEubgDzfh2C2z3CWiHmSd6soefVE0RLHIc4tPhIff9YQC0GCx46KvCxeiWpx2RBl9EaDdvh9C2yFfYb+M77ZoF0JJN3KVakNn9xmPrfmeyj7T7
6lxM2VQK/AoPhsXQIG8xdMBQXNjPOwDHB7P73ib1+LPzo7Ez4n287CvV0N993n8z+vXFnPCb19xJr34gpevHjQ1ahK4UApgANWc+CD0Pyo8PNt8hPoSV/qbb
hraIcf4O34OvsIf7JK9DPIOtIH5zQjy+L+N3P+/HgIlvf1QHMMV8nuPhzWsbNCwbL2axOxEwv4WPkviP5uqZksthZQfjEnC6PoE5pokPQ4NZxQe7K87XpgE2
Y4GdJxpPjLVHGBGbSvX52Yx339hPmTsIwQFzC/GIppjMk/yuJClQb7p3f57CIWm5wQfYMcHZ004AwAees9hDksY6hmuSpxGYnWVbrbHkoc5ZekjL/AAtLzei
ARB5zm0CkN7cBv6JzTR4B046nOFZNcUeEB8NQdEwrB3gY7IOx7N3eYFfkNHU93063ICbO5cBWlZVg7pYZBYakuwONwYCubmxO/3IUQQ8zwYTcBNbuNKu0ojp
0mox3SxGsJcVNyJzWp5C00C0B9nJ3SairHqI6Ldf7MSvmG9F2PZbYsPD8/Uk81iHwTKPGuLJR8NyC+9uFniwLgE24LD/OebQabYYe8w7zrbkye4VTFtYcmcE
+XsZaI4WWfC1FwDfGNk+etjCobEQAa7HJ/QioMcUHAOx6dnAyEkCtzSZhT6uE+DwVwOxdrP2dDdp5gV2a7kZyIJd8POxcu+DUWyy7lsmYh/j6+/eCO3W34vk
8Wz3nIP0Wti+C7rbSmHEBLEtG6KrPkJ+sHYWm30m1Nn2Io0FTV2twZcUHNDalrL2Jd53jLnFIpwCHuZf8WQgUnvb2LopPGO62nTiv59JL8/14x72ymKaXx3B
0j+B2j2M6D34md2dJELHEJBp9E1lYfbb31u1hXxfb4sHTdLr693JNh6J/e3xQ1EFM05wWB9cTJ+nYTHAfwTC6aQ5+A1Y9qtcSfwdrw255r8AaMafGICvoJff
a418qDMo/I0NyxOPMCrA/F4htpCxWx3A0fBacKEhyWMXOXh4MUU8DjEMbdvnoi7C8s0zh4sunoBkU2pbf/h/CjV9eFfA75aYHtmPPNDj81hsAaFAB7of/kKo
wLoUs8M7yG8p5pIjreqJ7U65G/4a8ZO9xwghpCAQeixcMogm5DbZHjZPFH6DOI8P3v0zTN0ObP3g3MYu2IiITSDcUJl9z16cSB3mJDbQQqtI47LvTiboNQB6
y0QjPxWBrIYGFBDDTmLtaUVGYSPDjHNprq+VP46mytm3YY79Pry7Yh+liasLtngoQkSqfQdlE0MmJQr822RW0C1SQUBjRzI9pRNDPbjTTJhutQ0umNcY/OKK
XuXLAKmBHxLkORzFzqTHaJs30ZbfbJOw6Qezna+u/9JDzI73E1HUEOigI8P5blIIBHdsQT5boWzQYEwna/jM/Sm2OmsQYT0PtoGhEVs9GYy4MHSU0hD7oJdr
WsUYJ/o75zDQBD9uyql4NyBOYYUDvmC7mPp3ImRZr4dY0OncZVAS+B5mv9836JDnYpqmREcHhQjhhyLlzhEHE/JHlba0mymGcU1mjf31+iEI4ieSpqN2ecyD
uWxR6xWQPFcPfOt80miAvhIUIk0M5Zq0NSvELdjoWmZIFJ6SfbPySdjr6/xxJOEHsvTTyUciKNA0OWD2mDavDGyBsDRgU9eGpGwcqMaOJe1qWc1hu5vB3Vv0
zbjjC0/jeaqbI/vH3hE3WD7OyANd8Gz0ZNJjHl67hyqr8Ucmqukrt/X2vHfPN71brASxE081nY1JdmM36jY8xvuA+tEz1IdlIdk07gfweBQ0PAD347ks4csb
h2EouBav0HLme4zce3ygG9paAPyOYeNa15BzXAnH0+sjfJ/22h7OdktZFCNEmq5FzwYc4b0BkY9KEgYwcc9DUtOHfAuz5ele8oLfDzsalCJOgVDEDtfuIoBY
f/GFwkzK0dCsXDtgSOcMyIZezCJrqzpd1sJ7elvYQ+2gAQNj3I09al9nye4EAQ3ojV+MXM9vevgIp9JGcyY9CEsk5rj/Eb6frrRfQFHwIbz3UT7pD+IfWdf+
99WV8YfWBmxwxN81KrGL4FFZgLwRP5WacheZkVqiXoONjzvcWDzxeGGTvR5f0XFPH3brPXinfNY+ISeUztsi3N2pF+txmc1ArDmAEyuCoNKFZ2Da7u8QW3WB
e3zpk/Pt+OrvL04PMc/xO486Pv55R3Fb2h+XhOxNscGvKWGiBO0X7LCLTw9GwPECVto2MHnNLfAE6IBBuy5riNwjjItMq8SZIyLHc+2c8tt3XBzwn+JCeG0A
ox8OoZkMk30jNpwGMhlgptaJvghxNC4WXIaGVupb8o20BbR1LmiodlEA0QvOhQZfcMKOnsHqlNXhsbAuX45sZ3Eka0Si9pm87qxhDB4szUkd8gf6HG0X/xmx
t6jPfWg948cTmkTUpeAtI8UqiERhCuNCEJjVvuUDo9h9Tt0OPGhodVuyxM8WSHw9oC1bRK5e+Aoa04HAvoAgM4ppzx1GEXUMHRs+p/QanpgKYDbNeODZxfH4
oVU9Tz7xXFqHzSONd/W2mqnXUSW49wR9A3Jo2hizzO4gIcRMTdVbLSSLlxdbcgtz3GtDr75XCfHwWJuVu6W+r0nXtQ5LcUO/hLeuDs0XUbkaOyNp5Y5t1R3z
xRvxGMvrdjFj27iI3jwrWTCP+TYp4c8L7yIEDSvwQQF2FT+jLjC2KUu7oiJ2t58eR/HhOA1PPZhf0d7PNtX0N0kS7bTAs7lxJLqErWDMvrlALNkiBnVq7Gz7
iAeD1YJ3eWdxRjFyulc5M9zqk7VbetvLdA6sDCRDX69zH5BX7TAxxHFMK0ujt5+H2QTMe8nC4LTLxZGsVoY/R+mCUwsChj5Ghx2YpAAR8d6Uz6T80UvWIzS+
P/2bi9gtah10kzgJm5Rt5FearC82FvGcHGTLoAtSWElODkdTIKZvrXdhu6L57c20sAaOTRqsusbaRifILvzhhd6XCsCJFUGIsg0C5VWGGrwf0+KC7aaCTrAS
+6Tz0jOeBrjx4Q3mMV3afN88KsMmqCYGccX7j+IZZvp3ayJHGvpfFF/qd5aZ6uLXGKteYbT9VDwFpGPnwB0YGuFbxox4r+Oy24rXEBHwBOkEGsm5b2Hd2N+p
+2A3NGA3ZrSITHuiXeDxJNh9egqdU1zAI5zonIpQB5Q/yoxSnTREvKsEjdAfL99F7eY82kW+59bhLersrhAxcXMNeB7/OiHn+IgiUwal4z0UzEP535F0f3zh
xQTpOHGorjPyXTGahD1qXYFi209TOvB1AEMQt+WGmEW0ihYR3HDO03ivdBB6nDGPuxzKid7U+gtNnd9r5fxOleEgMviCs+7xDvvd/Po7o3ie1poUJ8BxDsHw
aZyud7R08sUJCMcCr/9jNXMg9u0DNAWZmL+2rONgTwQQaFmWeQR9yV6HPTZZRzDRhZALn14q7oE1Den2dMUCf9Pjd7/GAumScUg++m0WqPCgKhQ8QAWDDH30
JHPfhhKoJcelEHAHuFsKgbYUAkkppEObw36e1VFAwljWPorlnLI/RLFgXyhpSym9Q2O/BpcUTaAHr/tVBu8nGUcvxt9UBYkFwIffkrrzYB9eOrWMPWLxdoCu
fnVBwKO0ChEOUbPTktxJ5SlK8rVAtBHZjnmA67hxiCBGKTiIAFNcH1wBJgG1s0JuhAqxO3KtlmL0yrizyyEgHqqIxcLKV8CGKCqERxT8O+hBUph5IA3BO88+
/g7q7TfWGjx7+H/KXBkjew87j/tX8Ecfc9pG1oM8+5TfHCRxKCTCDS14hL2sFR+dz3kfDTRxAYb6L3jCho880MLgDjaHpAyECTgW0I4kZowaXR0zzNhLcVd/
xPcSZn3rfgYcGsLeCyhtFysiHqJ/h4eJ5ZuDM8HerE0XbIxFnKyoA0GM9UjF6bCyg2c22MSILvrFRKGHUOXBbjSPiH3A6GSdAPFOCnA/qkFsOpj9/n0yp8OD
I3srj6gv2bsE7KdK3fKWXeCwHwL0E2MrVeCUIO9K8N4jNjS9vuhAq9xVxiQ26bxO0p0YiEGzEP72yhTiGUQef8xbNI1sDpS14ORCd6Iz7e7TgR2P7PNYYSp2
+rX06Dy3Br/2ET/deYQ/daCjA+PBz/4+aOj3xeBRljitJgYqBZzobusjWUnjdiJUmpZx/GxPDfQQ7ooj4bFM9qO1RPzGLcDzzTc9vYrj2l8TK3/5Sf224sTx
JoJwBMTZzQu/8gji4RX+HWqQTWCJf++Kgf27+xC/wT2qf6t3DTZCLdiKynl2PFrbt7iqIIYAChMhKqMlgZmsf+jnQjhT17eNxGlvZRv8fqVe+QWIsnWOwb/r
BqfPPT4wsbPFMNX4O0qCnJrqPXXpYwDLe87fWbKc4W1HM9AVWTCTH2xlWkJaFc1OW1Ud8GaMTo8/MQ62RSAIpirQKNjiPUjzRGHgTvXyGE+9h9519p7cNqCV
WUe/U/8c9tk5VTyIvSAUfe6h3xASQEfWO+Jl5U9Vb5/GnxqMeyHAqdwlCy0NmBYL/AiJKHFas0CPRGC0MbDdGtmSlZyvJfhiaKs7c1cemV/BRRuNuN13or8O
QT9sg6la/JfqCdY8vLPJYJLZOxVRPzN2V/YzMWwCpva0XLFbn0sFP925YeytjH5q0PXEgI5Bb6w8OPwrdI8lH3pCgLhlfuLdqP4eQou9T8HzSz+m/jyZa4KF
cQ4XH8uPC0pgmIkZn4zIT0K5j7rKQGYimG4iJ5r72jJD0LyEuMo8XB0zNs8JvxYhagF3iDaP4oEmhPfOQza6cugtNuQL7MMxkFWJ8LDi7x4/9HkzHuFZ2Iwm
OiE+mws15Bn7YCRinIFUiOlJBNOdJoJGv5I2SuBdNxj8mQ3xXwPg9TL31JUqVS+/m9nhP3d1Xz8KnqxRPHw6fhZ/4xTxCHq/g+/jgStCf6v8Jt0Yjzbaw00G
k8AmVvGzhfdgBcZ/xyOI938VbeTw9zwgX0lzMUeWu8XUDlCKcf09nAWInXbR5DCnygWh+T8UJzCRcwYvQgNn6gWR0BZWT+ye4TGohafyUvxKzSGs7FH8Oljv
eKV3p3xtuDI+6Wy5Zr5nNDLcMWYV2I/QA8HBxNaQ0NkbBl5GHbbROeZJO0Iv0fa+v86xoXEAsVbBzqTT9fJ7S87WYdNkdREF9Gzp3DwAcwXtOx4D8VyC7SaC
02cKUJxJbdDytbERCnHdQSH9t00ZzXetYaQROGlDTUdjsnhnuHGuhdoA/ujUQ8DUGcNjvMfCXqoao4Cysa1wznoI5wn/MRc9uW08rsHwQMZ1F8n2rSwBXHP9
LEH01osUWSUdm4S44bbrVLDUzARfGgUDL5KH0OjctqUbZyHuhIK9nJXdoTwTCRw47zr8W+cgQLeJYSYfG2yUG5ul3N0XmxpZcDp1Pk7e5BF9Dd5qbmellUZW
7YGS5b0dE+/CD785QuwZdyRtCxgFSeN2mgxdA0W3EiABvcU7DOlGyfsokonlG7yXZeBBFOfsutE1HmFq5ZKt3tm3EN21eqUy6FldI7hDWgP5Mxt5UvdqN8gg
geiiDudzE0DyLCf1+r0e7HIlg8zeOa+lYS/di5H4yXT3UVjtjBnQvcpSYMa7QUW3b9uhs7bMTXoeSOHeJDrMuogT3+1B8YCojSaDRvPZ+imejyaOCD/Bs6sn
7HGoQIzJPcXWOAobYQlv+9BCoK2eX7tk+JgROzrWnR5tq1AZq22tTNAd13uMM9K5NbuA2E3LEDniva6dxl4gFDPzY+ApamZernNFy+Pt4ChvPdba/l5Pz/2D
YsP9CJJJ7QLhU2VsJaxcgg1uH/MJQtq9gdA6xcVCQevwbYw/oCM3lKQd3hIPs9IYuhJ42iLdbxzJ9VzQV73TGlAqAHZf1LuJ9jGWiPAOzo5dzgSecNK2KXDU
tIiib2fgnwxWwQ4ahF6QA9OVCBoDFIdzuQzITuQgToAHtz9TE7W+8A+SCDt6OphbAnR9OeIsxyjf6XAxDLbHzep5Lo9P0xKvXthspO1JxeJlrrGbeGklPnk9
ipm/tQlboIWaIlpmNF4sDGWV4cKSlZyw/USIDrsdjkHwDvUlMqePZ72jspS6RxdJiYlpYgEtYJcBNB5hi6Gj74VyfZ8+Belu1i3TA9vCaaT7WHArm9p5inqk
t+THNq6Dj2NTp5dLV0Lv+MA5jVZzT8KJ+4wMYpm9fUS9Xkw0EEtZB2kRLLWTfHzUjudiL5pMW5gf8ArvExewW+sMtrPOGLt1CUe33/q8N4oZogtULTbrXIhD
m19bV3KVkQAl5toHsccWnXkdNp0tTf0XE/sRbBvB0fbGWFZuDCu910Q6YGGfNpSXzL+xISE0wWcDsUMA3BsFmVwXLW7C2NpBNiUi9HFXp7H0W45j2CIfP0TY
/8k2i2O7la81s/xzzA/4ra09jx/hH8Kff/Qz8Qsvxbu/xxwuwl7C7o3ImruL2MnJfvoG4A+0IuNRvzrcg6QOFfzBIYdtgvroiPxEV9rX+xn8iOFPddriv/sJ
RujjLph4j2MMDe0GB43EbotZJJqnqV0eHt2i/swJlYlQKIoEGzzJI75L4/6CayM2di3/jj3tRPJz4EeSzzBv1pZp/Z49h7x18TgqOjc6kfGMPegNXenQ+UCb
cjx6FRFb3ANn6ouOPhKZRN6NB9vYExvFQPAiKWfavGMt7kvCyd8QZ/ji7vivCVuOzxC/cRr4tZFI8oF/JhA9ddZocRLM8Bmrj2Nto7wJYLaLO9DR1ZEw3cva
6MuL4PqnGAEf1c+2CwMGNuR3b5QDtrGHfzycauLveHQe1x3/oRWgk4Wi46Km3Qxdg7E7A4rH+xL+huUI/6417ruTAlNoFw8TgoQv0vNxzrTWAiiHXwu7EZPC
yXcyjwdPo79HJ4nrD91Vy26FIESFPQD3O6gxNM5cllfpbzGeErs856WRbEIOLA0ZhHetimsHNiypBItoI6+0ZAZ3rbVTstl9P3FbNcvBbsh1kf8f+oN/+xtP
7Hr/OgwucTp6cIU7DDDC7vqDgrnfXPDuO8l/PUB/MITBxCcpGEF6OTRslUACgf1gyPH/pecS4RQy1+e3nAMu8DH1ELzbk/hAnnc+HsRjeRVIiQpNdvOjp3T+
Bt+Fe79UhcLEkh2DXLEttppcMcI7x7MBzwSb4B1akvuQLbiBl932VoSuDohd9wkwue/n97zqMPigYvNprk/JSnC4dienXhG48l7eB+2mgQeuY4h4eCuiJU47
G+7PKTwTIXpDG9dtB5av2ep7RITPaRVYviBi1wjRZx6YEmAx88/tPFrYW1kwRw5y7h04Lmf+4R1LLWh0xlvbVWwlKP2D4ajKLj2JHGh/JqGbK1jOZKftHTXR
tMnE3pHwQ8u6tUwEyzazzKvgJu5bP70La9OCUjMoaNkpLuBPGhobcR3Xcxi1pNo3J6kLNApUPRag7xQ9bkxt207vHNm/DE68CSL3MLbfeNJceEyMjIj7WdPM
G9fcTptsetGBSBh5QL4vtc/MhOyjLB/T+pShp/ombXuZI188YMbsDat9p3sKmtOExjTNfwvtJVl9mTgO7Qd7H4zG9B4gHVIMwoG2leLcwLkjA2bj1sImeb+j
TyJiVvqA0Aj60OO7WJPp08U+0Ic9+DSQySBxd7QOe9ZozHVZR44Y+NeFXiDXoopeaxMRE8ng7Djek9KJSwcaHDbjhLG7D3y05sp6aEMTWx0BP8UBMfRRO/pz
bHD0Op/tWyBZYBySB22HI3o8KnuUonEZBr2A+Dy3Nc6wSlvEsbFTw9bQHhLTE8RMXNf99ET7MXbmfZ7FBvzzEX7sQeL3KOMX06AyChZbOTKbIcQtBWPRz8z8
RjPWDIhvVWv18gIX3B/X477mBDBsdOCW7rbomjWs5iqTwRwPHeXW2Z2hp4ugK4T6ml94hLqxQxJwWDNcDDsWNCFgujPHbamJ2pLVEQECQcLGxi0nGfIQLW81
TB5zLx8MiWdbpzWy3WR9a2ev1xHT3SusOBB7ByIfG5vlKacdHchohm4in83gSTH2ULJrHWUPkG/srJUeWEAPKPhUCvI5CKeDdR+wJXrUXhHbd8WHTc33tLQd
2eilfBwOZbV1AMLZQzIxmtWjaViMAQuAi7xDvHoPevMbvN9uMOowBN5TOx88LJBsu5b74U4SIREeAWiXCR/OQ/PYoo/Bkorbvhughx4gaTAIA+U1OGOXYZ4C
whf7IpskKViopafQIEPNWpQ2rz0S32czFhGinLHLIu0D5FQjwM1bPMhBAmqFYZ1PMSfEiOd47aIg/Ykd8DrUekNzHFoppr4CCBzl+N2WyE6o28Fpwhbslp10
QUtRlkSbzIn2Y7v2Qi46ltgpo9fpRYRopOZUjlIKJmRqrRi6J1NOpc2BQpujf8rRMTpdx7NPxLDBhSG0OWLCUU16U/tME8RGWBUbIaRO//JRNoDtsWMC4gkg
bvHORO4Cyg/gFAvaYCVBGm3M9sgiGTYdbMNBi1Ceqim3RLG4dJ3NnKLXCka7lzu1bWwVoHrSrjnVvhczxu0i5HmYERp6xC2r4m4FzCy2EdpV2x9mIU2DTnbb
HVv5enDGkgdtL1YFx4lGdKoZD9RCj5nUnf57t62mpKmjwen0O/bXg2O6fQPa5kQX7HItwvxKfxNKPzbehsYaCb1kkd9GfJwVkDW3oeSoS0BivRFNknaHjLNx
7HTBc1uvNsbnFhJASET+gvJLgwbY5wjDKCEegcxuCLNLw2ZYMAlCe9qjyeyNuJFbOMC1afeJLQ84Xt/vC7z3RHsxoRM9gj9Ch8HvvPvEaeBv8AN7gDj1z2or
/m39Y1+Zds2C+DOE37OS0ucv7LFb93Wq0R1ZQMuU6TC2EKDbAnUOA/eJ52ELbYsnNuWbiOqktYBWJxYP4Lr7UOH5uOVAlO/uuRzTT06dfJ+2hznP6rcuVW3U
1HTXNv9goLd3Hywjo+nf0jA2MjDQZ23Js97w7N3cvc9+/UqT87+x79VL9rSspLtjaYezBZwskBhCzpDxxHvgJfM77K1OD+ipnKRTobznQtlHoM9mON+9kfjF
6ffIpPA6YN6JoKuN2jeIdLq5uXfMA/J8+STEVuYJv9sUhk2al9ahg2lyBlhlX8N9ddHHwwQMPnQAkGhqHSYFTkTRU+9DcSDj3Z+eIf8QCf/OLG2Gv/Fh7bla
Ym+HT0VF8SDgx37wiYc7EZ7Lv7pZzR0/Sb8fewXegE1iYOt25gV+9RIeW+0e3LTPKPa21tT9e+ceGSfA7G0QchMJPHVJ4aE8E37c7/554C2n8QJsL68lGnUm
SIMRP+bCdGeS3G2gzOKauyPjOxix9QpCh+E1PMjY0tSWfs41ZqTRcTKSvtzdyhx5Y5lEky7Pq63WutPRC7mBFVY2JUsMjiSdDPBoW0RoDujSC0Rf5m9afyEQ
lM27vD6vhfRbIMUxZ7LcCYJU8+mOu7zsm5xLjJbDTtAzB26zvGa1jhyouDxhigA4DsOJJLl19Yl+D77u21lMgmeRZWKhd6bx/URRuziAwB4OB4DWWMlpnCcW
Sek+4Ik7kSqLqfEopqBCa5oA7qH3okCGUw7QmDwdeZNkWtmBJRFG351iXDmdUKbnkKNnN7hyl2vwxsictSGeN66w/AX7fkfOyTo0XI070IkiG8lXYn29IjTb
u+YXCB4JTUIbTi0w+1rrhua3nTfEN3pyBKQtLXjvp7Hn7r50NnSkoDNbtvQlZ1xqcpHUUPKBUI0Hv76458n77yRDD12Bbv/AnB0JX17HR0cC8uMkI+FOOG9k
sfJ6CYuhO25uRU2HrYm3GmcgOGoD6v2i3+gFzVPwsPdRlKtoCR732FGWdd+5BmjUkY97ATKlqLMDn5yV29yDsWVXxgpbwMX6vgG0S4S3EULnnRGpAR2Z/dDp
iU0rR+BeN6zu6HrUKsdgs75BlM/fr9k5iwcNPfB4jpW9Dp2E0YYnPWEI1iYZGNhWehNKZnfDAB89+OOELaDdQMNOndCQoW0paj4LA55j96vo456bIvSaWZwt
Q/jLrp2QBWGBVODL6mj5fw0sZ8OitmERTMgSuFaWCWzPNZrUtJae0AysHxz3KeCd2Tx10N88CD1ceBC1oi8lhefBdLC0JJgkmX2EV+B0JzPD0zujkzEkvI0j
tG3WYLtT2twwAiIPFH4S8wNsANE+IGOYww7IgigWEJYMTKltzoLpaFjtGuOmNgarr+YykmZLfKBeetdx6xB8wKiPEApbcVk00yB0494dF0gatCPGhVHr2BeQ
8U6JJXmuArgbhx+P0EB0XoF+ppkCRMO5CyhDaCqIUUnIe6NHS4IH4PGci0mLw0Hc4uboXC1XNbMWij6ICC2zLrnBzVYJyePkd+pwRU002oSoxyNyyHAL3LrG
JvCRYlETkmYMQYRU8rsrFJu0OWR4beMJe19l6Udrtt+oHXeKVhn/BO+aXOKXz6ABB793YPzpoWoxw2a7xZ45T7sHnTmXR7lieK+g+Q1SSMSisQ/DQvfZQsx0
FtqQzfUuZ+BzNw7Jrx/PBnRHkxPjPcZ7EkMPTLZTgnR3Zcq+Z9hw0JmPbVoPLY3ZF0ZCD0fs5O2viEmTeBO1HVNfsKkso9uDgzeDJ4L3xhR79KbQTWlLQU1C
jKlvXoRfgjiPTzrbNL8zFWJjBzbcqQgiQmwedYIErhHZEOYCpunt3hILMKvIhB40thG/aUP9wvA0i0rDF8QG6jhoW7rPGwq5KHjHxabW3yVm3nlE7OCa9NoS
c0JRrOuQBxiMDn2xMn2Osw3O3v8g+YIZLyL6uiHEW5EH3RgjOfRPsFvBTA3Xtuj7C2nywNjQDel883UkxFYqrmnyB1sZSDr+Dpb4NJ4MglZRusO3o7e1Y68y
8Pj+hFkk1EMG7nHSTUyeGP11BgkjU/2sQc2P8Ie+eRyMu0iT3wbn55/1ikPs0IkQ78zDhPVivRubCYLYa8vAJAnD70YwGVIdVoAMoH7s/vs8vHVWxfBpwcgj
3vFYTILYjoiOCWN14Ntpn4wlQg8PzCQpO3mL+0h/sZgauafGG41BpK/nmB3ZsA6wE7fFcAITbcwITLlIzahcuD5IhDvtnhh4EL0AweP8GAYME57PAVPuyDcd
71NjIicqKmZhOGPXEdG6OaWAAGAD4LiiQSCN+JDUcbxsaoVNJ5C55Y6V5Sti6ERfejEb5izd3MgAGmvajKyXfkTSx3B67c6S0Ja91Mta7mSU6Hk12NHTxtOg
OGb2d2ezbTyT6UfUsmOJfeaU7qf98Kj589fjA2f96wqsGMoq7VOPgJ2bFAsxzTGaZhdMViW810iGZzjSWdz7DSl1DFI64F1SrNsIxif02+206HvrPcMoalqB
o8m4n7siaUrMfDjcCR/TCoWEtNflKYFYEfaNfjx6blGwgms2b4sy7c263UqE5JEjPn52gLnPeLpfR0JG1uGK/vy86IAXnED8Aq6NNviG3Ej6lATHQfDi1ySv
Dxmc2NFaYgY9xxSIwaSiEpYpRH8wF+E1ncpZ/oF3zMART2KueBehzc0yv4u4n5sKeHCF53MohHMOIA8n2Em7wHnI+rFHAqwgd9Dn9iK5EPqVWluqQ/itKSNm
JZjf3NnmEJ8o722g34alhtDZf6w3RvJUoRPlOm62d5QQ/A5wcXeuNRLxQfkHW6Zga03Q04+EULaCVPMqADl4uPDgvdLF0bN/14vDw7FWAae/5Tqxz5QB0o4C
9LoXvRAatoATHiw8eE4Y6jsV25Dc2ZWgkahsxsJt+niYddzv0MNWH7kFUxGTsQx3MumtxVaatLtmhjcZNKU7DaIQ6DcTxm/E/8dpIibngeHieklKYBObm5G2
moVuDR/09tGSNBv3IvHdlp34joaTk111+q29CANZudpMK8kRpWaxXSP8KGA37GrbaBJ8uHl6gjAvJoJTweAYM6UBiz92Vdjy5yRXxE8/+7jYF7ZbvIs+I3Yy
azcUmK8vXtwXktjHzawYcCCEUD0ezNXTneRyulRgzitCyDSn/JWFB+RYKqtrTPbwIoXHB0zvEB6APodBPCYYkZOu97cfjxHEL67ACaD/N9grt/x2DHZwtkXS
8YX79Uc88kfEO8JueMZK8efHAdN2qsDEQEisslyjiUcQMDFzyGKMaAGf7fuYWZrio3zHx4xEs46kToOfgRSOgK8w2sEHr4XHMmPkxsMJj5PB48eoX7zAE8tb
mjC65NgnTLb+mFjJhJDArwtHd/pgtDpfQXJnckOV85nimUnXJw7HFdtqezuyeiR6maja/5MicY29tiePQ2yoTwbQZQ7YuGeAt8FrVdYgoOadhe6OTE2jc55A
pkHvwAmL9zGWThEMz6wU30AajtgRfXHsE69LqLAHoj5NBpKvABhCUPQSWC1GgdGDEnP8+wt7Ph7ua7EZxxEdWq03hJB1hAo29rgEJzHPTpaJmIstJTlHFnp4
Gmby/1xGPXLif1OUdT7mTbSKGvWnrFh4r+x3LBVx6IYLGTO4ax0bBQeb5lCXqOJdWP+UK3LIDDs4PkLrtOF6vaIrV1sBgBi3JMZRIQRGvJcc5Vrwp1UH08bM
qKmfLrXYy3bTPD1wVQ4A6DY4wwbT6952hA5sEzhEdpPHUKHEWEH2onrYeqpkdbmeZ/E3Ktv4tXdi2M061ULAtvk+pfoj4j3y51dPOW8PjmpPHjNqAbaDp7uD
FzkYLW3e7wX47WuDUZ1fIjEH5ppX3TlljISmMxDCUWadyfz1IUB/FvEGJOERWhrqyYrTGZtVH3mjZ81gUsYPSGtjfwrHqmt3Aq3owtH0JN0/ogXkspf1+y//
BqAjLTZY0KIbSR6Uaj1OBnl7bCK/+UUTgsdIUt8pe2AAQfFn7wQ6iM3B3t5Nz4byoQ+obQ/40lkiRE8NDPZdwcWlW+fFaEZ3ZwE7vfG5SqHL0LHxy22EnaLI
TVaEct1LX5g4PTeklvRwiNplCu6IvoSB8DVuU6cs8qV34ymY4mi+nQ8kWufcQyFQvFt4QO97GThV2EdW8euryT0Iuo/OQ+N/dnYFPe427y5M1pA3BDYWiWsi
BAi3CYNgtbMbbUqe2PbNOYkKq17l5SID+x8d/JWino0+xEHUggelwih6aZQhMXhGhzgcEREy77MDfOuo/PabikQJUOvleCO7K5VR9D9Gj5jFjlcHr+FRDPK4
dvU3lkzPbGtaL5IaiLcYRWdOHoqMmEB2ieaOVfI7etDP/vJrsUJmK4MQn8CYLCB6cdBmZw/QSmjMSDJL7O+2h+gJHgNI7YKc5nhp33AqfZJcT9OMaPMPzFAI
q4iaBEeZDs9BeNFba/DuMuMXaYyigd7ivVUO9gsn3rX9xe9OV8CE19yRRr87VfAgbIseGFFwHbsJ52MwZ6+xORF39YBysNgNwnxJx2XviU+Wxo7sXkT8gmKh
f0fmVHLCdx6g5cS06Kc1RfdsqATGdYEB9qtNoSMfj0EZG17Bab7Ml7po88fqaN3D+xFQWw+FZtd/zPKhzSF8uRFbaPh7DhV49khRZv/xj/6JyAyDkRMmy4Vz
eQ6dI4m4XVgWMdmn05wkCLn5HmRMdJXRF+T9zIwyuB6ux4Zzm0nfHtV+sIdpe23VmENjunB3E+Wkv7sZMcSTofs/hQnem6WnfBoxKlMHBUrXQXAmmfn+eHxt
ocCWK+k9dZpvIDSLxcjjcWXNrktPtyXqWCkTAe/nPl+JgSD0BYHXwId8X8QDbaogSZOEJE7sPK4M92mk93RDIZWeiCS+VjoC+jt6Yo7Wtktj41yCqdDFQVO2
kwYK9yNka1b2F/FEW3gPEOuVEC1Xy9EHnXWH15BFCFymIFWPXlgCvErnkbvyd5YS18+DLV3s2101eO6Zi3H6PRDP9hYkWCSmtmo9EyNsVC6yYmnjO+4fo0ZB
C2OVLCrYBa+LhGrnqAgeA0TokPgz9DqbMAf99g2RJTXnC64M4EQ5QsLuGRLgYKXoGoURBoXEqsDlMr533rzG2EqA08kJkIPNF22LY+u5AFGI/DxM1cSfbSDu
vUA6dg5RecX5/CB4C5/GJOLMU/y1C4tTwgW26DY964+IqSR86wLiQfoEr0q4OFagEGL3SYDYzePsVN+dBRC6HRqCHI1VsXRajjZKtDsrRq1JPHowg6tJqPTc
yf0wUJxCk1ho+UymeqAghoofdpbVJqyLeo7QPquIragTBrK46+iJgv948AeiwUksPptWZ2cx4jYHPPWUR0Ecp4oI4Oe0JZy5NkN0LbheK/q0qk4OQLUgbUYe
83R/8OKd2IPmzDLUyv+fqBcecZza/tE2pLErIXhboQ5Ad6K2cPi61pEP+gZ9jSNalHcOBoFgtzLHMgmiyAms0QjBtVUvPIwOYzjeLc6ndCG0TQlRRaClZWG/
xN1YHEJQDgVnhBTEIPNe3TNyL7HnApvyrlvEEP8FaMeD8flPNDm0NF9EOFIM/Fmw4z755MtDgw+TemxxKKmZJLloszP+FGPfts2ENQqjkRG0loOOGwq/eXK7
HSMxdYFmrWhjyl4B6TeAbHgSeUliuZBOYqsx/LvxwN+4INwxzn0kq8hOLW+tOFVvaNyhsWmXwcYME8473n/95iCmGr8utemVLr42DQ648AjYqal0iFzY8ZLI
9GzQRZV+kbJlEgS3kzsTUgiZLvjeyqg2FxtCfOe3teGzQbrPhrzNWqhWYRMXmCMbNVGfiocQFcBz/a0hNLbtO8bcG0PG2vzjTEbR49qh6S1gM15u3I+Bn41e
yR2c316Y1tg6uGE0c2vLgfhd+/ZvLWhB0cQuFk7wPQGNotFuc+Mx9WnHR3zaz8uthVQPszTm9MbmxF78mLRlnliURDeXsIusu9LIgUUIZr0Od7bi7ui0SCom
eXJ3G8LjpnZoeJEOimkYpd6N3boAYABEAEKvaHDnzFxK8JFAF2PjSLRzxQyYbJutXdtNUhTEbr3w8bASPaBngb2Ivx26Ax1ypEJOjvcrzgi5nUOzaHanakN8
CnJ9eAxtHFb3nONoVp/D4F+GDldF+MaNQx8m5yfu6wBxg+sv42crwhgSQGxZcFZDMdmjbI2hWUvuBYvo2ZLW+6bJ7e7ONDyIFc+cymmcsZfyJMkvdk7tMdmN
7+Sa5woefxsM88MQxsMRjgtw06pg8tjdRyoQE3Xk1kgqdv4EQBlyO1Ovgp3Ag1FJBFreVr+GenSj8GjlwDbMcn7GRnQ8Wko/+DD+HfryjbKKe5S9+vYBlQwz
Usc/Cnye+OkxobWpekVzVccai4H893WTfydSFDH5jqDUGUmZBFLHpgHQPfQ+ceptMA8Qdx4fpQfuxAnqVfeRyEood/sHs87+JPvBWK49VBh5TJbP+Ou1jIlQ
XgZfkU9PyEpxOvgt5fg9QP8+e8/x2DEHf/hhzNQCkpLkIZ750Dv8hDj3Lsw/x0kmoe93gWiWZ/ph0PobBOsdq8DnSBzoOxv2vAnDeVhvNFvJiDPUsSwD1wat
qyREYm9TL0kiDRfztzxOj4VapBMS/C7K7SUWm85b0+SFkDTetUIl3mE8FoYab09f/Xd4XpL24wk+EgZGQ8NX+g2kLzcsXtYeOpwviHwr/w6IgF8nts/Q8gzQ
x7bNPywbcfL6WRgiaXAOWh0L9qQnsxcmQ6dND/Ot6jB+yth9h0BqxJ68jyUiHOCEmGE+nqQQ7B08RBunjn30DGgffh+ofJ6A5Hu1wlQLcxoxEDqiI6hvqI/U
8qaVDoINruvxdWMZLhgDAfQe3crPLvdf8C+E1uq7t8Uh5n56wWPYtiqHXlNPtHJraDSqAUfbiqwnbyvnS1a5t+u9XPygy83rBtiZZBNMaLY78O+InC2IC+0D
ihD2RnYxgLSs2C/ZO9QWTyYAD5xyQq9PqT5uE0GEQ/9dzNc/+y2GFoZWPL13qE7TZRRTxqhHCAeCKnhioJo1GK3RZSPCbr03sd/n9i//87V0Eh81szj9vH3L
oPgBeez70mbw0CJxIHuXCexg7iKDyRIQGak+jcPTl3uWuYP3Lxnh0DT0RJ565xV9ReNTltkOz4F87/zCtD/ZWZAKB91fmrBXFWySMgA8xKISKBIhEQbApBaV
zeWo2wWOvZyt4GgTvyAwHxT6Mev/aDXKvEmXVzjzNJasnwUdZyb7HYbSnm/OAcdSBqeMFBs6IgTkFGQsicVlKc1nOjo0fLkVNVDrfQkbILXFcbFWkzh50YU7
jbCJ9q6zs7fLHmY5ZA+oOjTi6mPc1j/8OGrqvr/JNh8oTmAWm0WoqNFNanfchMDyxZXs0V5HfKxq+iMkvh+tN+LfW28MUNPZmhA++iF4bwDQ9ep4OUJMWrSj
Mgja94XFuGOUEewdnPGuScsh6+l0MCp4pS5fRE2WPAd99A0LMe5XvVoB5lUyhEaQvCsJg4/IhR0qUj4yLc5ESS0zL7BhzhT0TpWs+kEe3otSo1o2prrPd8tJ
99/h2a0u4T9ZSei2Xd3HFpJZhz2Dd3D+KnZWIzRh1zGABYFi5WIvSBBt10UJEGxUfYds+/bInYvG4HiIuUF4Y5DDDmArgMeybeUE2s+FNGrETjSJbcT4QH+v
txCCIKoQyzgNHhewxjaw/goC3itTNI4ybRPYvTpDQpS/U2eA0GnsH0nw0zu+Ke65OZa7ZymA2PiChVcixhqDt4QEjB2NGEU1U4M+/9KIsTrKSSaTvJ8VRMAz
NgpgfBg8pJeUF8H2VENTFoQU+8qS7Exxp/3QYA8DsVACqXpK46nbUG4RGsDkO8zNcId8bGQBSguSY1TYiha1zVlh5iCLR8RTdFarDnftr/6dogbaq8DQFo/N
Knwf8LblneDvE8vu4dFPn8SgP4bBrRlCpOuU+6CpJfuwHO8bSUbI274hhYxDa/9xV7JdbCwHDWN1L+yn4Lt8sFVF9GsfYNoTBEmJy5FXnNdOWFPt/cQgY5fb
xx2Zeja205HjEZPldnZld6fj0h4aj/JgOuez9ROApOsNDxXUMSO9RIti47GIaaDcyjJkj6b1x/ReEo1ke+oNE90jXRjZrOVZmy16Zovf6TDPZe+kvnBApsvt
rNvr8w9YWIXhUUAB47v9no5NeBM8gbPn2Mottsdy0o2tFzCk7OLEWaBhP+M9oOFYPKRT4+7WGbHHYMOunMzpIjT8G4jxB3WEL8gJuPUc4fzVHQiS4J1pHZeY
0yEU5Pqmj/J3g6c2gFfea2UHHlekxo6VQGK3bWNOTK1DAQ4MPL9tGvkjiOnfXYM+zffHpjsI74PL+MCUzraYhyBvr+IYghgMeU1UhEMXOTbSjq2vZxcqM2RU
1zZt+5GdONmjwmn4IxMNMTNsSXyD+uqoh/fKiQsGYmKQQcbDu48YrIWdSQmG4qYFXSxlzlmAGvzsNITpPcmbUClw/BLxbfxKVbtTOPK2B2AlAzDi5cFmwwKJ
obPQV48tJ7AvEdGuJAnYksq4uVmEoeGzSccdWJUI4NtrjXVvC9uAZVXaS7WKCHiotoR4aA2BeQUKA7gXBRexkeJ0GJnHlFvKmk1VnZkHBr46hjqPE2LzlA37
IFkBicwkzNfXj1bJjn9B5OqDRWri4GKTFXjo3DG1s+pvyIQw0cS804P/jR38EeLjiaQHjx29o2oU/sDpHWrwtM9xjDLv1WpyCwrfjNmdYjmp/Ezwc5za3otv
EtmFu8EX4t0tHjti3x0iWvBnux/b4XFlLKHiH7+12eofgnYPEqijNz5UkYR0cp2d6Xh/UWirqnjCxvrI0Ae/3h6Gx5f+yDD9dPqBPUETSNr7/LoQn5xEsgTt
Zoj3avH/AvzhvmrGmQf3SIkyd8lxNUGP+zZkD9fpnlAEXb9eUGSK1Y+U/xDq+V5PuKPBe8DrOQOCnUsAcgnK9sZ5fiTimfXraAfL1XbQ2ei1IujJ8T1CHSrZ
kVcauo3QtboE57KG3tqK/Hotq3QwD7utH24fPo/0pW24oeIUM8Fk4UaEjnh/2rYc1jTEpk5lYGk/CZPAKhgspjuHY9bk0VMWJ2fqGm2EYjXyvK9Sb7HNdkGX
6NhimC2VtAlUa5YUupSCTl3IhhKNKf9Jsc0vJMfYdmu5RNyUeGJGh20NraGzJM/JYZKFwXAgqBdjUEUPGuSe7hIL5fvH+/oFBpHC1qftwOHs2xIj3343HoZy
rSHg6Ua7dJXHO+sR3Ek7XRf0UeqYqmfeMSVCPI4YvxJ/dAHIB+8oNvvtyZPNPQQO35Dt8FERtBXQRGzlNTsieibI8S/KdImb7QmxtfgLMvQPPWb3864kdERX
Uz9dacD76DZGmbtMUDImphi7bfBUvPVb6fH406vVgwlWllqc0dBpJR0xY0bjEVr+70iqvj2Cd1T8Awoa+PZeAMSbwJ/IoFwh1VNfmy8gVpLTrvs7/fSHmf9J
QZeDTR/vCFdi/oMQKQcGprOuD6PgLwy7ZgKdTRG/+/Rjkw6YVdMt5hhFpCHIV/mydop4eQYCJqEMNsihF1WFAwb43QmEGc83zNqEU+5/nWgf+H3OGzFl8XJG
aDwMRn9eeP2cAijiHSgZ87Au65mJYG3q6NoKx+B9RNxXGnvnjg8wUVrmqtfiwcDr8z2pLpvBhgvv9MZtVopBix8QEbM+QmylfVIHkMddAv4mCDHk5R54wMy9
1w8cxGy6cSz4nqVLIw8DQcam65F3bgEKjTH5/hqYl6Z0hZjUclrSG2I3eHRNMAmOnWOKXhw/85CGhNp07umNeUCOG2R2inc5uPfjg57qO3YSi/vH/B2GK7+5
2hFWrSDylHqvtarfgU6B7cbRUi489ICR8+pXBG8/lRSyjuWvv3cPfjZbwu9PHDyGKrATqEKPi3tHnvv7l49fnJQQfIaxsY2MGwbkUAy2fsLWmcLC7p7zHtQd
G09m/JHLxjvzFr88UU9/dkPcwQ7eeLdM6H2smiZsZ3mTpu6hGfrBaz0vYPsNZaamgz8+fE3DAboJ1Pzk8c5u7KkPnt5JEHomGTbmAOx07sIdYd1kI0DAXusA
fTmM4/DfcbxsL7nA0/jHuP33dMH/wjjCZdy+GOnnTzBchsufT0+vOP6X3rr98uVle+9/LzDSYf64XMZxfLkMTy8v/wP/B+Dlhd5+GQcAetv2yu1DXobLC/45
jq9/bh/+i/43/ve//x2fXra34mV8+fXy8vILXnD75wVefuFIf/4L/316+uNphO1HL//zP9uhcbz89wlehpeXC73sBf67vfzX9s5fdNbbhdBhtu//gzgO4zDA
5elluw54+T9An/In4gv++jVu1/byf7aD0XFfALf3/4de+Sed2v/C7VUDnQifzPb67XLhv9s5bBf+i0+UPpgHk8+Wj8FHoj/j0/j09OfrCzz9+fLy+ueLXNAL
vG7f/KK/XrZfvm6/3wZyO+J29cN27O3aBrq87fRefg3bwV/+Rw788vL/I/4COr9tGMbt/LZX0J0tg8UH3y5le/U2CBf+0f/QVPq1DQHy3aAh2l7+iz5U7j69
aDuLl/9s47QNNbz8l4OLF7qo7cXb71/pBy//2X6E9EH8sfTBuI329jL6dP7D5yKj8Cpfvb7Qr15ojsD4sg3xyOf0X/rw7Z0j6kAhnRMNGB1Xr5XOSY47yJXx
qdOg05ygO0WnRp+1/f2ily+3apR78csfhn7/+lL+4Mv+JdZvtvO80Kj88XT5k2aWjNE27f583Q76559/vso7t4/9NVzorj3pyQHN9PHyOrzqy0aQ+SDfbX/T
kV5/vbyOrygzZ7uc/SS2o22HpqP9yacEdNV/0pH//PUn8AfS5cH26z//pIk6DnSjtxN4lauVNUO+2z6NJso2XWH7NHoVjxpd/zbU2/Ve6sto9mx/0Zc0oeij
t/F8xV9y2FcZUTqPX6iTZZu/2wkh/Qpl7Pm1v3gm0++2OY30M/6815fxQmf19MonTpc26pd/0rXQB9FMo0Havn2lCSwTAHnc6LB86vwdvL7qTXiVB4k+jB8i
vtX035+vNOR84jzy22NGE5Ku9vJEq9HlfRyeaDr+umzPyAXpGd4WsMv706s+NBc67Rf5PV3ff7Zp92vkMSjP2faibeGjqfYkb5FJ+Gt8CX8uNAl+6WTc/v7P
f7Y7owf+tR1Y3iIzmAaYbjO9hL74v4y9iY4cuZIE6N1ST8GXIALM//9GRc10SbNAVQaXbmZOMlJ6i9FRlUdkZByk0w8z87K9BXvDIcOJPJ4enrbG48r793F2
40h0SBwL4yx+O6ScMHnrLL7v2/yuooHpvXi+Uo5yYP5UDIsYyN/jydjyyH3BMsT7Y9uD27p+xJDoVjkfK09e5hMzysMC2DoA/u95fPHjPN011XhgFrsw/Jwz
yefsxtfSbJzOT8Z22vOceTUmgOtKhb0b74ypWO9XrOXG2KpyeOqN8eHeSsOk9srvKesCl3pUrgm11joPsmqTU8uIPtrSFNn6jtLiwrRec7c1brbunQ4095zH
fWyH0F7vPwejxRsVj9vY/dyHLHijKWj8fGs2luC/hgkIHyEWgOt5ccGIc7MxuWIUwQiNz/89rMOYxvBYwt6MNXM8q2FmxiTgilTwDPNyZphikMRoiA/6DGmv
YRX6I8whg5GwH2GUHitJXeNB2A+88ryueg0nZeyr+rV8p/w2+lhX3bLNJb2sq8cNnpvZR5jGDysfhb5Y/Yit4/suLfxj+MRL3E3ZeefV7v3BDeMNKw5Wy/LX
OK04tfHPebXCCsYP83EEZR7fw3RqFbay45Knmx4DIy5szSvJL4ep9oU8iZPCajSGaljI2CNPAWdb4SDI/+SgwF26C2aPLRqvVRt/LTbB1B5Dr9NrkROEjcd7
caNissak6BzDJw6Il2FcxIZBgouVwWdMhLGL1rnQ9zDgnWt1fKNhQYwLCI+kc32L4+gd83NMSMerRQME+4j52wz7iC16i0VsefQx0Qxjfmw2fo8xj29/8M1x
Ox7twaPuvBtwklrDejwuSBvj9NEa73TtPJzSubh2H4ttXHHcq7iijZekx3GU+OD8JK90nPw4p3wDD4wjPRwTLHENz+q4Wi322AomYnzXGFLxUiyZOO8GGzS2
GI/qONTxdvs+XPpv3/+pw+CFR2vfv41rBxf7+/cjvHgbRj58mfjxw8f6UjB6sB5ilZGPFWb1+7fh33+HFzdegYcRi9a3XGdkXr6nodaaDdsMi3uZ/8DQDk+I
ljZWy/HkR0nD+/dckQpGwVg2sBYZbF7sil8U2/qIOL79PVZBrlTfKkytH9+3lc+5Tm5WtGplqt/SUHJBpP/k8Dqw5B34Kp1EKbxSyxkqvE0Htz2wbRwpL8N0
WCoXxFjFel7PH/Azalk7jK+3uh1nxcHhKsUKEh89OQnmMVcfR0jHiuael8b8dO7ZeZVyMcT3dZ+fRzAVV+dbzZXG/MCpYhmt23or3yZXoIa98NR9u9q5wNhx
8JLoa2u1otumERVHPnbT8W3V9M4JszQGYPN5KbyuAbGW7Tp/NwUBWO1qq3PQ6hbIO2l5rbXFvPrDkTkargx+xV7GJBof/oHPjSvRahs/x0Ad8xOfOeqBr2gx
24aT5ph2camxUdzp8eRkNKOJEB+q24fG3/xQhfN7pu9SD/hXdWxP1yoOUeNo/Byfx5E0j9uUD8djfQ3c8vHnoEMSb5Sy+TW8WJVjwzg/XZfL9Z7+fYuhcfNm
Ch0+DS/eX2PcHC903AU8k2ujT6cDh5hFHqPuE/yB8OhcH3S77SZd1TGDxovnWDNiJcW324zysHjIpHRbAwRLFRasWtv2ndqy729wKKXFo1/F9zq8J/pabZ4H
LpvxAsWzDiOSczjPjWfFrevN66RjWDVY45PNXU4zh26DGW45xxoHeVuzwOcvw7FaSXfO/rK/nuNfhJZXrPtfiAL/KsN3iqUujMsT3kGEFos2hwVr+HJ2jSD+
8TciByUrkDFxrnW9v91Ui7bE5F9XrKeP8ODodJkhFdMfL4W59Oauqz+/It0UmSG/6GeFd+jmjGDDnbRrL1qMgYsHHx4LRizAzo/Bm+sf46+SnB9hNeUAfBid
K3x/NRjwcKQ+XknFPOwYOf3DVxLvb3sw4C+6ULwYcHSRpWGwXeCoji0/EFIa3WJ4PfjBT8Gryq/F+hBhPC4kD43eXMwMeCPyDxnLD5/Z6JiHp21K0qzMLpMi
H05vfbgqz/BCPjo8+F9x08Pz1dbVMsPT/yAdapldgUud3hwc6YqcwfmEI9d/tXEd7Vexn3DzsTb18ip32PHdmE90MscpNx4PJjZXfR62NeYOujc6qnRzmZAK
/zWeDdcIXz/cHjrNsRGGTTzGp8ITroUxyBgpvFS4Q/Dmdsg7Ng4XOgbtg+P0gQ+G74h9NNinR3zfa7uWYQ3wBs4s9404IiIKa11HXDv9z8IbHA7mo/G4x7Wo
45Nx07SDImfu7/J3fVmMla+o8RxhDQcZA9UYOA2hskVKbrzC6LEiS4W4nEk2ukERSsV9jTUA1x92q8JIcjcdlrnS+Y+I0s+rXWl8a/xzOhk9EymVDvu2ZneF
uDSscRxhnvM74Vto0ybrXrmIN63dY7tWMWFojSOuuXqeThjQ6wqPKW6z2UxAGK9NnJXH+1ZfPAnE8JYJMB4Ik7nGM2j5kwdMMzsOybblLFwqxxrH9/UrbOED
gQys4JM2aswgRX09J7liD8MAe4UwPGg45nbxqDytr0nGCCA/Wbc6n9cPvBFhM7d44u+4mGOWNgaiTS8hfHjgoGMWNH5XzLfxyYh7YgdPjcxHizsXqcE4jhb2
CFYGXlCEkGPLxiSBJmrcQJis8Q7muqZ07B9hk0d013gAYbeuCHtjWrV24Qhit1frY/T1eKG9/fPP8e37iHT+q/z91z/j7vzzTy//xD35559a/wnfRpm/8L3r
dyTxfuRqq2EwHv/XP/TWL/kHnkmT9CUzk47wwSOqtcxHjR2/1VvcIU8pPzZ+/j+l1tuLTBnVuv4Vy2JAfP2PmY1CKsfhYsX0VSgzDuY8I7TA0D2dGbYT+b7p
fI25cNj0NPi9Fr62n3ox3IEqj6TSd4MdXh4LjvIoiPY4uuOCeUZIZcZXjd5evNGQ8qrTa8wrqTjHkQGe553Rz/hxyoUau4lFwLvPBD4T1mdEIMVyKjLQqff7
tEUKB3055rBHJNDSl870cn6ybftoK6SpNc8N16aG314RJ+AOzCQcjNoPuOelIESIH41ReTni57hdYSZ+xIvj9MJS0/HHxWSq9SgvH/KIAePg4zSxeR5VBAnT
CdSLuPQRhjTGCpFX1cPxXRHQHDNiz0tfsTS4zYGbWUveCqatxwdXzneOpfKGR995fN4iNnLfTesYXcPZGW+EG1zDKPi1FWhYS1hbd68ZPNxiZITAiKFjN47d
+NyNs5JhsbCOKMF6RgUlaxdV/v4cSn2LWh0zseUI3b4z7OH2Bhah+Iu7ER65AoiwbnlX4v7H4O2wJDxJuGgM6btysM7g5iwMaaLWJte/20p0+7xWiP72KAI+
hIauYqyGxG8sl77e2ZLETWsX1qV4/4fC49oiF9N/ILyMIBT3i2tsDJ+xwTDBMX5imx9nXLB+1hhRmFL4BEYQ9jB+jri64uti2CEFcI5tY+P4BAJiy7gTW44f
R3zLOR6MH2Ofdp7IaI0vGfsYl4x5b2RbFCKfjiyEYwwrW4NxbYfKJmdc2uOQ4cN4x9wcLgz+nPnj5FOGzcjmsEjVS0bizkC9VllujwxoXIhxWU44rWfhS1t8
jEEcTpcduCH+TxRP/qmKeveSTM0nnALjd7h1sSRG7OWl5prVt1UJW9OEbAXHqnSqdtN92w02jQ3GRInl++1kjdS76V18HGnfrZQyzWjs0jDu79+pCWOtTJus
K7HFq8h6VLj/LfNBmDARplSN+DjTE1MlC7txC3rPk+frZ6cBiC/p88LEx9paj3yPtvG8MtjX0dTpqDm95lbob+Jny0ic8+CAq1105zyNyjl8Ts/1VmYHth2+
6OkzqamjoUtpLMHxIjpTMk3HytzR9pzJAT4tb+7NMz0W2Tgvt/fn8WLENFS+r+FHjaD++YxkwKd9fkWQM/5ExG2f49WnMfUcNR88dERldAXNvz5VBEG8+5hR
ImsBjvKy8XnE6o8M+R575G/0eD/+hjf8xOcyjg5LS0cxakKFlZnhJEdJJv6mNxyVGt+kwDcJmqKYuXSGb3/Bm/rUobR0h2tRNSeOYOywZXWIgdmHIAP4rhHG
l4lRe75qFCw28/l8eplQ56YMv9ahX+ONESypAPUR73yUa+u90Wd6A878ExO3ZcEmsv8NBZU4R5Ra4J7hujdG2Qqn1z4Y+xfElV+xMOL0x7j4q3TWnhBvRhAh
NEpBfSniTlSbTLEz49DCcgh/R2Cnmxa31xgn1/EdkaHWfX8oBLau+FcP5xs1K3J4VEYYZ1jBeV1az/AX1boIk+3RkLgZe+hRUMF5xr6KghGLMDmRJkpHzpjT
iC4Z8XiB6WE5LsxiTwwEw1zCjfBC3kajkxyJKK7d4X6eHz+nkZ27yfwikl+/cP4nBo9/fHAtNznX/+/FzfhdH5/LgspHaHu+ch7QT9SxUFrCGUZ50mjOow40
VrVY9GIwVNpRGrEI5bd8KYNO1ttsvuJ0R5CAMY1CljxdgXTvyx2J2liR3xiD8upwRzj+kXY1VJlblwMVOZ5GH0HnyPf5u3HOoubHgcmZcEXWMcZJ44s1Dclv
MbIGB8zG4zETjWuzmGVXDOh86ZaS3N+oHJiXRmjD3LI5tTMvE4mm+KoH/E5+Ve5Dv41RMkviPa4ZD0sZy3HNZAUavo1f8OQX5iY4iEyCYdjj/bhmjzkFon6I
19oTE6zBno3feqEgZAUypasYxZvkE2pBrxi/uIoC8rEt4H2ORyRJmOogHg0Rgja9nrmbjiwUkWPCTYxNz7jp4y35HWHQt3fxonN/tWQypVsisdratJQZs8Cf
qIqe3RLwweOF7wLvxeR3rJmBLJgrNggvlRi4OdAjLQY3pxO4MBZ0QaMMSyTALTy9K92NrZbAHy0LEs3lXiCviaIGv8MwMwrMCA5s7D1yIc1yZ13/cVWu+Maz
z6JiwVGyCBMWZzw/dxgcUDS8zJ0XfLlFRAMkPgmXls/D6rIIAXCF/A7k0iqvYqRmnWcRdzqON84EyMJWlBrHvPlClh7wjbH6/StHQC+OLT/nnI7V0T7+jd+X
Pcdq/AFcQ/zqnY4AVgCmjuKD/zZ+0iLhf/1Lx+C6zD5a7jJevlgaGAvv2OnVrKXhyDltmfmKb2z0KeIFTOVLi+pMfLUoZkeNoZUbtRHP4yQuTunaLs1frlRx
FDIReL81zf94xCn98Yic3NcDi1z9aEgnj08/y0fMZs3ovHtwuE2OYgzehrschdRAPOFmOr/Q+E4gIMJlhlmCt+zMvEWWDY720YDgG3fq0f49+4lr8NG/kIIb
tzAejsetfXI1f07Alybhj614jNWnaumsiROL5FVMIX7gJErMs7hoGQMzKetWVu4sto5CtxEfytpahi2JkiKEzHyrTrcy68PfK1f5TGP1zNoy7xzFUWDivK7J
Vxb6bUVr+okKHgLLU5gr1NorsjU1AueaWYrT2zzuO1pNKbjKKq5PLFeLEnA72lY4nchIpgMjO6MCIZNtKABv2LGoch/MXTEBH1mKGbwdiQtYmZstJ1dcaam4
Y2457N7cs2jtsMZ7ljRPKmLdcdYng5oscGKDPbvIo/SVy6tw1xBVRQ5LFixuxMlouSIPwMOK9EIVVOD363nWN0JY+PUHc6FMnHUOqX/ia8NIR2G3A7Q55q0X
phkdMEK6VK0w6DRUShAwV1R/5125IR3ygirL5ZnEoksdRT/ksozgBpTHwgNAxIioHsl1F5Cb3xGokw1ROsdCe/1OHg2wKr2uCgrTfoBvKMFWjzG6ApIwxzOG
Bx3GzEaortOFgFyIxPQa5RjPNcWFhO66HIhvW3ipuGpAZ8VnIo8KNxahe8CdGN42jPem7WCnuKvG9UrF+AlBiSMCoEjJU/1qzKhGZqnw/p8aiARNxOU4IhuV
OZj19vh3lhziGndIPvnhke/KDFTkVAHCOEoaBz8OP3RkZ3z8KPvgdAFoIi87xp0jbRaPYo42LrpEb+TlnIAKpI2VsZzzpmD4c+wqnbBnHDhhqi9IzLcbFIGo
LkcBjXMloFfCCcY4kEGuV5l+UumbqaBn2BeeGUVoFAXp4zWX1xmub714gEjZnXCvY2hdGC8X92Jb4qnuIP4tlbmtMFY29EUOll72fQhpziNsSg+t500RHAzQ
pX2e4cgYnVN5loQLkpXhvLl5b4SFoTFwIpLwMIymBe4esXYceWCKOtHNURHG84aEWHPCAOSV0UvV+9hgfG19woBdOrcLX3jZhJNh0gOEHa9r9tl6r3J4V9gu
33BitbmSUg5ENxP2+P5CYohjhTTfjjegv9aVNCtIrWkCt7xN3q5nGJ+YW/HlZywkp5b7MypR9eBCDGtUJ3paKXVnnYiwplMfHAd6YjImlGuWao5Y7hoSzW18
VQQGkXc+kVVGhepA9UBzQsB2DlpnAvfAD36b0kFMMx+1rBKB0ZoekZHCmVrmkZVJPk5DMrlG7RW1FxRBwnW3C95aJ2pQM3aSdsI3mjWaVYvAS+PsT6KqLqaV
nUOvb5wXQ3hAww1aSMl653kmoCMHr81aKGMvDLrGgSG4JOdJAEDCL1bIE18fBaqIAxvqAy5cVb8UkEQhKqY+rRoMRb3mUV7juJ/PsXHx3m9pZI+j1OtX5nmd
OX7gFGZCIuxmCZ8YGRo5cp18hIs+9eWeiTEgy7qOt3fF4VlCz7WFx8slaFiA8LfFf/BkL4yre/GYL1XwcNIn6lMnvZ0egCY8aixoanFkignLeph9OqLIyLQ3
+j3E9b3xxLtiT62Jeh95XjzBEoJKQDwCvNZob4Ek+kqGlGDQCDqejVieS4ioXn4FUCiIP7+GqXs6rxPcEKC0lfuNC/nLWe/38/kzo6eNxViFEBrbnj+bMrc/
ma78+Zp1iezoL+z7+RPxZswA8C2KvhOoKpw8LPFXfwpIoKRs5XdXwbkiMI8Ti2wkkUhhCQKB/VDy8eGTY1wShYakJ6HyrU1iPEpx4Eshbok0B3YCagJSS49I
zca7ymrmjkVxmBzUTHouqTgi6QkJZ65HKVrDWhRgC/wnMoioL8LPiT0Kj86wXfxkkoELZ8dyTgA9oZNxzyMiFvKdUJRwPbtjTs0VrCI5HhAhr3N1JafMWRVW
1hMoKLjBvOwM7niXfs3k2tj+4wOfXhBN5u8+wEDzj5+uZE3N1aPuaVA9u37+RGoz8stYaWpAHOIgzViCqgjGGxAHjpwTQVSw0ahLjgXxV60XLke3pPnhYYzk
2sk7khkQEQqH9ssjsaiwqWUqFmPOswjbNDdwzJECyeIRDrvTPeJGICnIO4VVJdEFI3PTonkI6YOsp3L1bdH1fW/+2ydI0GbS89FKwoQI/fkP8il71rO8aKdU
xCnI1amEEulLEx5Rn8LIZLazPZrqFbFMPPJpa/dG5kp7xgy2CV1SirVlerPvuRlTxlP7AqaUSLsH0p5xWFGkDoh2XH3kUmJyxNzwwgDm6OL9hc+OFb8vWLRc
2BgysY6Gt6+UBdNzRBbH+hPAjdpWrdEInzEX5Kv6zFrO+1wS0twVv/BlxGyGpZY5jDHKDhbu45su5uivBYQY4/4CLq8TEg0DmlB5W6XhcPISGQIcT5v8vYBm
glvsTcVO+P0rZRlLUrxjgtSxEIWfeNXSrZPJaVm+eyRGdQHWmG+PpH15/CHpfrGClBVCZeoXdHKOAaaYngFjfTZVpHr7w2gWwmxsy2JdeyKX3m+fuObDltvT
GWgb3g1fwpycXIUcVfyJq4kUXFcZU3a/uSl3XwCSWyMeqbni61gBwFOQFZe1Zzo4LMQNfIfZdQG71/p+LEwMDvdn3MVqmSGjDTuRQ6tFEUyGguFZyV08lQJJ
3BFr/hjlLctPQmy6AjwtNhNyxEjb4LDAh67MQjN/5wAiVb7PgnnirpDuOJDd8DIL+DX9qzPRPsxy2EZ9RKjjjIQJu9GgLBveQKluo5WdEIvJlozjnWgG4Lb1
vuf0lP8XYMRwcofVSHZA5dcTNOBZLOSEi9sQ32lMdymRYXABI0CPCp1qAHKadyUW/f76aCNgembN6jlM2tUic24cgBe3vj5YGr8wSoO1WXIgw/YW40Bu/KRh
+MDCFo1o/MnERCcHOXJgH1+/9kloV6BuM/kdFy5igFjYrk//6MEVBaRNnmvsOSC4z7hwGr2lpxP09eSBcOTGDp8XD+xJ9kzsTB5z5Dwbk/GXffwbJ/OB+Oqz
9U9+U4Yutv1EXs4qxBCMqbcw3pZ09oBNGvOL2OAsQlALmbHTsHP/vhVMViq6T3bHKw03EzffmXo+JsKtreywduWLxrFSM76ztswWy07QkIW6nOiSOKkadt1B
omIKBq6cRnclEm4em205E+7rKBOAajPKPZR6rhObvWWaF0F8ka4TIU2+D1LPMBQ1Uy3Ff9wztRsvfaH2NOvPc90EImVWjtHTDiFppXeYMlZmY6WOpTBRkyq+
MbbzelZ+6ixygOcxHr4h7+PV75Gp9XFbVRr4iQkw/Nmf8HfHhfnpSiQyWP02q/g8SOBdUItD/QGv2hpoXR4zU8aRUbkisPzZrp89K3gdCPqIfWrPE1cUTxqt
BsswbocgXgwPDM4NbquVLQfGBUgpeBL8bNaYuinxyjASKWNrEkbwzKD1SEv1DN+8CkNg8o5NrOco4XwhJsXxoapw5BywzBrLHYHf5E2o2e55+3r6JkF+CkwB
wmNEwZEqUU6hKwPn6Xbhs+fMAQe+1mwrkyrtkXlW98QM3tiUHKEkeHkOzV0BgDBR+oNl0gE98GCn798GPkLknSs5BJVZ+00pYa1sFYdLpYTOYpsnwtqzgEQG
CAb65ePfMNMI2MvTIC5Qi3jXdyFC/+WYsYSWVA0o1yUkCjiiaxREgOVwbwnZwtnLbZy0HOYunZj+mhIjQrU2n+4xvBXkr7r5AswnnC7tEN2WU+X6zIysC66j
9HklYuD8BCc8BmWsSeFH2rM8lUBoRbXXSX0oV+Sjx3l18P6vcfWuyNrWjoyJawEFZuvZ4CtxKNXIaSaPM5yacT0OzxXkGJfzUB3tBbJ9ANeNzKjeOKofEy9/
HMwaBu20TsA45DKcIiFlosJnTW0OHyW+D0ciMweevkIjShY8Dxj3ip+NFGZHnhTfGWuqTHFHvr4XVZozJK5K/60l6VTuhnnz5OAs1MaTLgP4zh3+RxTWad2c
PFIj2StGVwcwgsk7U73DCNAridvsa1h1GE8ALXuuLj0tDEwr7W7YIfjy1ja3pypsmOg8RgRlle7lDiHeeP3jCjkIM47vRx4Rgxez/kz4Z6HJbG9h3mCjPj+b
z+qq0uXK02P5Gz8PY4kYjGGfwR4z5M4Fqx9aPjmXjlhOWLnKdT2MfPw+MEb9rRBAgCz4MetqSLyP8z4cVXHtEiv9kbtk4MryV9UuA8HSMfCr6q8xlGw+wnwY
AzPS5Ki15fTFPeliqKUilfXUgFKe+uqZKXYnZzDEtLpiHpfmSsGtp5vbUoDFMtSQxE4FUPLuowjd5isI0goC7YykEcO6IdAJk0G/l8aVizIX6xGBYzzVxD22
9P25klcs2bS1kT1B+GAlc9RNWGtnvUasDGa/WaFu19U4ppbryRozUlHPjoFnQORJj6WBLoH8Y+RLOxK9lXiouM5PVOWY7V+K9GHFK66sMKYMe2eONtIhZ+Tr
hJjjLyOuLxmhNbNNUh25bjIqhAIDSzz+YF/IcyA1alJeiD+K3mFamLxmOlIJayFg4zr9ZBEyQmQBSztYMX8RSivQq1LkEwKrLIBU9FD7oyEjORg5ugeh0sGp
fiTqGXAlAKIX2rXPSH6hFoukbUhOpZ5MnUjDYjMvrAwCAJdIwSAVLNJvBRRJR0ryD0BMradDxqp9XGfvdGTJCMARuBO+PdaGJ70zV+KzT55MH5bkUqYAOVA4
lzoahVeTHYVICqBP+GwocMaIjlowGZK3aKlt6cWEffbtme2ZT3vJXT4IMV8ZpK5sfrs/6LsFb5kP6sykx1xoZc8nJe7SltXvrAu0lZE0AeKXgrawnJrZmZiM
rM2jS+UF6aTM3zBxiHRepS8j6xkv2Kr4G3m9BOxCtC8KgUaTyJSe9UPuRMsKfZuMjZkhFO6wtGSwKjXZm9T8ptADDKI28aQtzviVgUzb8ilIICJwp/uXREGA
NSHGI6Bn+uHhT5HnJiAbM+S0GFRLmtm81wzf9hZ53/dkcsL3G25XQW4E0j2WtOr9pvS8KUWpPpdYC6owXWOPGbiJ5i24zZkcxFoRL9SoFnJypCoY+ZQ1ArCd
l3gmSU2ObJ1SaLjYF6JC5WaE5FmZt5v6SS8rtm6pUbKRxBMtUVPqK7wFJzNLa5y+fabKkuSJPHDiZN2arWSYgBIKkhh6N5kE7nXesPZbbaFNWHVef250/dYS
YqZteaU30H+rTzKVu7JalmBK+lvDXD3zyWNx8q8n807451xCS979C3ldiiP2pJZq6TcF7dWEgo4MpWiqmg98NFG/UQj26XcsmZVUvbP9xqTfUSnoooLwLhJS
eN2zkOxUUYDsB2NjlSlm7OS8JSxpU12nqqyFCQofOm9P1odmmSgCvWBkROKxZBmVG6ezO2KmX7+QxQi/FisYbyZKMw/5NyxQ9pl93Iws7lNF1OUsCEWAAQvW
MmNeIdgVLvFX3BujOOjJRQsKYack0FjwtEnkj8W0JmxFmnrk2m/cUKPCHTen9AhAzSl1CtfFbOqInhfS8yLMQ/UjqSMXVk0jgsKUWemKjXwCoxiCwKmM4vt8
L+qVJM+IOQG0ZtZmLcl1BKpUyR0U7gG4vnnmuLmitNReF/lamZWe467TJrUy8/iJhHKfyD0ii+3MU8hcIpI2wvYZ0J+ThOiL+jsVHysZApnH95leVHSGS/9U
/jtk50our6jt1zLFTYokQLr4BfJEzRJF4eAbIduuMrw3jk2ns2YEP0B1AgnnyL8YFgwIxDnXsgZgje5vDMaT8TNfrbgqM1lqShz1FKOMeLmLgiANyyo5TrfU
UFKh3W7p47o0iiZ4MkaLp55InNPp16wcFLjvJkHenrIeqsF3quulN08Wl+rHxLZi+nhbljcqIs2BoXMlE1GDGTO1161uJowmkv+sDS3Og4htz2EaznGduCCa
cGerWh5VqD5VzA7kjo+yJWRXIsykULW/Y3CWHN6yIL1IzAJyPpehixfgKcZJSh0uMXx6WCzmjf9ffSrDjMN8XkIRXV2jfiZT6YTDDUkaGlnoKOyhmk3VaY7F
iIquYVIJNQgHuX/Ar3g2JUoz5D+d0AwR/zebLhR5XYiNgJV1ioxNIQSUNuIqeFcGiqnvqymMpK+G8IcEhKX1w6NFqZ+JW5rVeNlZUmc1iXa3UXwQOBguhJTp
dsshGI6DOXU9sChDESRsfg8Blc57aTIf7vt5S8DBqUt3bBWGReTXy8qA40xRIceXMgmLc+4pDee7CitIU955tkU2h4aiuOVvyrpQCTwGWyBg8GSeNy5Enbdw
AjVgEHsWqpxsuISD/EVtNatJT8KfNMYMF8tCh9eU39QF4AbVqERNBBJtvqV0szTtkq+WPv8CDy807ObJI1C42aRKfQvfNGNpmg4KD5D6B6IqshvhNcIlZvYF
UyFAIUHSlCs7v9KWNsFN17aVTSY3Y09ALRr10oqKyrdDYqK8IUEQWQ+k8QqZSY2ZD+BTwpgRPtJwPBueXP72VstbfvUsHrNcBOECyCFRKYEmwZKPxwL9hZNv
FEcoupTwv8X1IpRW1z5GYejt1ikXHuKkRn9nclVNb41toGEKjkIMywektnmcj/NB/A7FUoevVFKcFWJ6qskkDzO/EGqo8TACSxxUfNuj5l4hzPNoJfNQzfu8
hxq9t6PI7W3bZLzbDTsB3C/BNhfj2rk7IdXq34SY+SLs0GhXAG96IU4voViELVbPsWNScvgrpUVlQfu8povuQmojrlJdIDRx7UyeoiTw+WXCVZqlyBVJePk+
kZZMqnHtMyFxcnseSmpQmTS76+Rjjvd4/nkFKYYrliYVXyqlJ8xm8VbzS7lxKIxiM2iz0W80eIpAPyxe1oxNuqUUDnVoyTxGsKIHzQ5ms49eMhFaTvmPRy/M
aKOKDzOBR4JYUB+o36SSOpV+iZZP2zBpX9N9TC/jpAxkKtd0t5tuaZbp7VVPhqksKnPgMh2IgcfnHxAPKI8ob0SuMFR9Y/r3sFt0eKF4BRCfPWrXu7AxoF/j
MXIHuPNOsbTOKYJgMxbEBztGjAcdweEw4nxMUjVQImPjByV9RQhNDjhmeqXWKH348Jchd0fZrQZwBgjaKIV2oR4p59bLTQYZ75PnSsymPkKNBD5FPVVlXVAf
KmRgl7cMiRibHHhIILEsNX6ZWN+H0YU+KCILZps3JVsOy4FBX9ZfBNrOJLr5VBDNeFr++IbmgySZWzLCTt8oGiQVLPZZ3WU/VUGzSRopdmjyiDgVUygUaUAq
cE4P6sEcsiE+f46J9XCoCT4i2ENNKIwhGPCE6KDyFNaBJezYkgnTR5u5x9hyjIyLbHqWD/ipq/M2hsGNsevcmiZZj4FGQu3c+K1cjuHutSJ3mC6r3XvaWoZf
E7XWFgP+mqTZmefvC2pHJttND4MfQQppsduJgIbPoCPKpH4+x5fCmcjQ1jHoapOV61NPjSLILHBHAhxALCZ6AAKnr6rDjMBE/w9WUONXeLXlOM/xawxV3nu8
FOVuGrM4nRSNtZrUPplYQ60fakTENQPCQTNPXWe7pwGtqpbCpWEGlIKX1i0BuEN1THX8baSqAYMCyvDMLpQ8pDiJkao1Tpi5YmUtfuNzp7416uTqVoD/lZxJ
cN6XLGJA72iPkIAfF/zpSv1iyTeOxBxddAuxtk2HQELzsaeZ2+tIOylPvx61V9cjJhPsKj65bdYMr+BFguAyyVhK+vcoFqqmheRtmYW5ma5kysckSdLziLpk
L/Ij14oVbwnPqaV6KR7nUfbE6nXmW7dYEUELJBw64kRvMwUAxzZOtxbV4zGNHkihNf5E7KmKQ08vV+UG8LtB+A4gkfaHcJeqAEhJOOCJgM/bpYQ3CyN03ll1
f14fwN7h/xOoxjO5vZQCOOEAnBl3VkAfrfF0UA/A90OSBPPCNS55oU5Lok+Z3Wle8t5FDWzOs2NbS5rTuS8a/bbk35KvQGi9Jl0IB5oYMoiEwtA6Yw1gi9gZ
J3Rk2pRnI64MZ6zslMvj4X/IaygZJf5wx+1EKayfAS0FTQDwYRRswVBikx82erpQKbai0cJFO+Jn+ftEamMa5rSLRQW9EJwzqVGisz2u3IiTpxKKRp3OZpMM
0Ii3UHyAeVXvnyzajMgwTmJMO+aKKDxTKYTkQHNAqyvuvaYd5VAM5EiJEUtiqIBXIxaPUIPIyOZ0yxYM8GswC9WdoyRVMW4h15GwB2oCwVAO+3Wm9+SiXpAV
dYl1KAAe7321FMoVszSuymNOL1EZIiQl9aAynqRSctxLSnnj/xIN6L6Tc7nANhYjHtrnRHlv6bblFCDcZoK/i01Qdj10PWzKpdPzbI/XPTOjN/dMTlkoLLiQ
tX+Y0TM2c4xWMNFakmsB4rEydd6NoZny79VmXDHFUm3JMgBZ4qwt2dJSKmUH1i14k6a+Uf9hpcTSdGTvIJ+gypqtQVqKpuHGAy1ookryZ+ZtVVdBmNlYnARJ
FlXyyCqxl03vSaXkgZ6EYTqXvZ4zWjX3q0zmQPHF3Bwe9Mn+C8jqQsQTN9cXWDYhLfnUJTTWJPeXRI3ACPTIDZS0DJOgEwk54ArAZIv57JzPTvyEjIzWZohe
Qy2FaHvIkeE7MfPD9njG8Y92twRolFJnQbCqPI5zmrOYDSHIpRF+AzBDLp+wBL0kbmN8viJdY6wZzQW3zGQ4r4MpthfGNClqJK9BSA2Eu1nzqAqBwhRwgCgc
kSgIgEzlWbeOG6ojdkVpDjoeKEogjXZmwISQoQxQp7iBSYpkizP6MWnmMbE73PU0BnFrSL5a87+lz16mKRAGdgtt6m4MWNagmTEZg7QHWZprzIVKtMupTIR8
Hor5WUookxWiK2gcr51jifefdpE8FWAIq2KBKF/0k4R56+oEknJgGFwrCUjbFYYFy4yAR0jM42ollZljF7JMJuyTwH4dZVsJ/qInUJ8WSJ0MiSiqU/EVw7Fa
F1KaVfqq3MkEoNk0Mn3JsTs01dLKMPdjwtioI5FC+K6Ob8RE9P99dsKV2oyQehJpu9kNf5hlxHjya3nJBepLPtl8YM80ltrpSHaCYlHXudDcEpeVRAr1XWS1
lJ4AFoO+teUpdGIIcKS+hnSw0cBQ1zuKAK4CJN0UFkeZ0WulCQ0uPEkvXJ/jyZ+yh0YDo887s4fBDMHaSqvDNHDHUgQSjpKMthsnO3Y3ZctBxwJlPXGrBPIo
JzazdEICgE1spoUzM3YEv2qzXjYMbGoCV6ZhTX4PEm/Gkr8ulVFdwZjka0bYreydwP3KpTX3Vm4tepjGUpCoXBSsWCSb0j4VVAu60lAJcgmUONVhcs/11vyH
wqmMRrjShKEL+8RLiXR4Gieq//XJwEQ+jwWBqSCrW39suBROqqZ4nzAS7huHDRU5jnCl3xMnCmvDtHLNNjRZ0JamCxdTmwFi0761ZzTfo8OG7P1UHuKuW/md
3mNixGGqG5fHlqNXLCuk+zD9EetEjz27oumWfVemm21Wv+2p7mIkb/st1R2L4rckXCLdqVy3Lalrz0REKtQq1733SS2ibU+c+IYtKJJsYa7770XDZhWQWSk1
iWF5XR5d7PXMdbUT92l7shuc/PwWWuks11umOZjsztjs76Ug1dhsawlK1pqUw7pRlXIiT7ucsIgJ0JjJbnaB2Sb2Lgjech8V80/IHCW7v31TS9gHS3rf0L91
HGggFZMUXlJVIJopZq2O76vSjmdoQjg7vvXkW1WbdbeH+oPEQ0oVWHY6/Xt193UuAtkDt2PHdPOzRuDEsDAyEpJ126z31IKVI8VNjZEth6SC3lUK6KsU0C2j
s3XEw/DWML6Q1OqsOwKbCrAqVtagBDf8YOoqcavaFzu+bUpDhJYfM2PVN8WTjp5jfNdvNDIWCYptTvamk0IrdCSt1F/6i+2SJJEDO8JJOzaq4ZQpap6a7uIa
Jt0gMGZQsGgEXVVTG+sCrKyrFyexsghHqcVpRtj6ZIwhydDIJ65G30F4mrUf5g4isgXLgrj0lO7AxxhbozAgmFfEPnvpQPAIqRpUdbuEE1Q5Purk6pt8o7L6
j3Q6WCw6CZjJ0oGwVzGg4BOTtRXuACrYrGyiZjE7KnbEJBYikep9xnXFW5uNccB7Vo+RyHcwAg/KqtNxrthjlp2ZKkbvPNUYDgy0IwWH6oQeuBrjiuPom3aX
uF/p9Ugs6jZgtk+W13Z6m+qANuqJB0rYj6rYzNGl6qdLj4e6UtCgwx23rSpSWZYIkF++HYWrSl42Xb/8CNN2HTSuRu7ZznFjsb28FtsXb4tw2QNVHl3CSrKe
T/ZYZgyqrQ7Lr1LoDC8yXeYUzQA5q67iRCkLGVqzDSqKEzKAjaWFvaVTadNzniBuxYf9Xr+4sofshiVWHQT5I7k0lkMf6xWdnQJcQ3SxpYCASXUYGMiYZ7Dz
Ag8rWjUKmFoelGSBFxJ5IRO0mKZnzRwgC9F0eYmkoWe0ddmxKW3Q2D3TDzYLnewniO7HuCXCyM0T9JpO5O2OQRzvNK0MNisW5U8Vix29RWkBt7r1e8a4t11D
06C8RWV+q1PZ11fwSqKkJRbaNs6w6nBIzjScD2HlXqgfCH9desdow4EkBLNVd/q29lNZ5pYGwA6fzm4q6SYS0lZNmsXZYGFTQlSlXX0Jelb1mxQRGV+70bB5
1E0PNuOszC/PEjbnZwhAYrZVLs+WOpVZk+EyHWEk8gjOLk9sejcrHuqKJ9nnrtSmZtlLKYRdda1nbnhXZ8+0qL185PdSiJr/EjZn/xE2Zxz+Yz5B8rtBMij0
bJirroR/b5rvXGhKvpNvpbiClpSMU9SW11n6nD2I6bbgCjYmMtzEILiXUqZuhKrjyxsgwZQoHgdcANeeNuearI+ckqVOhWlkyXzWQDx4iWpX01O5pWxrhu9Q
qRMbJ2g9hvRWBemrCmJl1hJv/UF+r4IsJn5Kzkr0VYXIRFl0uRtoK1I5M8vWsZ2zxtXngwRx10fCvYEgA1N5BSy3PpGqlCDc1bQRQpqnfsCCw2daj/NKD11U
ak9ePZcpLVKtJDKoL6Vu3jfhxJCk21rPn1NsQIqvLq0A9nkS9lfA5tVWD1hEHC0Al5RBgaUgVHZMqRMlrxTPlIwzPEBAaNwOr20rgmUYV+hUFslxFKVVQeGn
OHdWPFcPx05eERX+JzVBAOL0/X0VYODrxe6ZxW4pAXPjChQmhJSdBOxe5ERPzF6XIisYUNwPLEiSJ9ojNUukdcYabi8iEUjrrBO3wAzDIhO0MqkFKGTCicTK
OflNIo7GJDyCFRs/RT8quttSG1gzFPlX7Gn1XFLQK4njBnHMu4qTt1dRoay0ELl/kNRu2Qa5R5jZ2uQ1m9OJbbOvRRZmEnSYNRbfayzqEFYl6KEE4Sye2gI2
Jp7t9JJKZ5aUaPut0jJ38FJFzbZW9WY1fLMaQMRXjXSSE6dUDkonf1ALSeKZ6Ag96QikuDYo7gtfKQEPJw2aHZ1vdBm2VoYXTKOzKccmtXe65VNORH9kOGxf
5oHiYnKzq+qb7TUJbsZwQuQ34UabNkQSun2KrvZ0jb2kdqXWTclrRoaWpQCmJD0J4hlvYB/Vl44E9YJpn0rLbIhEHJh5Uc5HsRSrUtmiQ1UzWjtUllxdA9SU
qGSivs8e0EznpAZmAVkZmTf1M0ihvdpnGQizfJkfOhwSh+8piihoYEvABgrCqwwkWUeY8JbsyyqeGTuX9jpzLtMeWZ25WZWBSpaBOstAsVwAMVOIp2bxFClm
0UkNKdmNY0sFjDRI+g0Qfat0O00cwakFB9uqlEI/cHgHsYyNCkGNlUFU3/ZKUp9mYAqs+yEyvWVnb+7DJYey1Q5SCI2Hc+uz1y1bhQuZbOnx+jRIGxlv7uSe
GlXiA3OA6dWkrDHFgY8aKQie9rVkCyIWSVQEK6uoMzlWhdlIjWM0rEhNJ5ZW+sz4ZQa/2MTZkmqv+EVZfy3VdflTXc4gNXngYHvXJNgpwpZ+jIYcMB5QvYU/
JGSDwg6tS+yAzEKjqVuDlDDMNlqWbmLaQVICqCrGH4yQYdUk4DatWt/iMbGwHEgSp2pmmUQtz+XbWJpKN52st4tNdMH5YLeA7D05SQ5Yb0EXKbN1w23PRuH8
e/FqSUFCRQYOsntZJX9ojsTBsi00jrdSXH5F7uSHlUm2UdUe8KVJcGxTOUsugHf1sOp9qcRUn4oJlgRBJe/B9mRxH+WwoJLBjbOsidWJNXApZ/vS+pmaTEgt
cOXuynsbhRWwT0TriOYQ2d4S5mWWtGdlikllKZtt1VJCYNIQQky/rsoU0A9TQmPj37MRlIpUL5UphvOA71KwfK9MTU6y1QkVz8xfob1sVPdk60rMxAzM+C72
hHYUoDsgpcdyEpyhm62baVhHGvYoczAzO9qc3d5nDaomcG3nmTD1kAWtWlbSS06z2MKWlYxJ8WbtylbtCi1WykyaoJc5qSSqLMl1k07MjPvKEqffylQU3mby
omQnTZZhWZ6qRO4KWHE7pZUMSV+nZrUSVV5TJarsOxnX+wf1RB6Yf4FlL5GC/5Hh0HgHPU8eMUHRWg8Xvo1XYtHAK8jqP064v6nqNv0Ub1JHolPIeJKF3Uf9
0z7Lyz4fGYK2VIGbO2pre9SMH4Xb12xzWlFpwYtthaMgKxDcFBf4nGSF22vcHjlJHHB98LhDhajo8XhQETtgv5X9GpuvdyP4FTvpUVu2paDGfyY8TR+L8bh/
ki9WPV5P69oXZuJVVweEmn202uoD0UERtBSwhTA6vS22bbLU+Ff/A7BbfPXgZSr6+94WmOJMlY2i60TQy/kOGAFZfVSvo5gLo93OLgjzy8yI4/PUhhZHoaiR
b6P4ZArwg8ULeoAIoaprkjWn+VmZ6Eok3Lf6QhsVEDt7C4gOJ5alE/nhkxwkCGNuZnVXQIQVju+bnVS0huM+1VlLbOocLG22Jl0MxH9qrjGbrBi9VdAXstiV
oJNivhoSkWMssEWvZMB7X2HbEhyYhVLJhey1LcuFN7nctthCc30oiWXHvae/BDhQlchH23B32Xe4l6xtsUxTM1PKvhf8CBYktintS7UPKiVV173OGlkFJ7sk
KBaYy/HjOI6G0k1jmSMoJuMVlsYCfRDtg/koMFj1CN02/C9UG8g77imelkUgdmje1vHFSE7TO9s44ZKfS30JsOiVF1+R80Tye5kc5l3vM6/21l13kUsmPTF9
jwc/+XigJhALao2mnjjT8mAwjTMgii7eJRQj3hWouYU8inMx3zcOrT0kqniHWZ3FoyYzrMf51PdXMEneBGauAMI+XJAK/fX5M8zCE4GbpX+UHBG3qtanlWFy
6yWhjiikPO1ZobVcgbtiM26I/MFHJ1C4cDd9fgQNLsVOadfTKnnikYiM3pYstcSvZzP6ZfhqkwjgbL88JuXVn9MRgbskokx0WRj/n0/ibw4fo/II1bUGvb9z
vRJ9SjhOYbvbQYVgDNNEke+Db+flaiRIerCWe9vz5aSi5fM5t3Wh68+tLdDqGaaxVrcmP9vO67ZPXyoF6ov90nRctXxQoshRaehQ2E78z5ZkxBO6iqBsd4+R
3Tm8SflQy5nH4xcX+7jtp+ApX2mXo8xm/piyBICRSYAbqgzc+HkyYzr5w3QiIpQvHLG4F49U+G/7vppYVnyHokeuNR+q1/rJ4T27jFx9ZgZf/3zwDbP+G5Nk
ilfZvWNhykotUfG2ieh87AWYvhc8m/gIbVdCz1CqZ50EmShKvsAePKmDj9JSvxVFwmcKq65bOsYvzZSTRlER8IfqQLU6TQj7xDsEYpyKeGNW/nd82Zgwn5/t
a/xHMkKpM9qY83SfzeTmS2ruhSwDXWgX7D7mkIAfMd5r0qmAPmbYntXO7It5g9LXhJRF7RN1li6dF1sxsW0Zesi45hSqs85ym4sc4UyTzuijOd0PI3FJar2C
oteUN2iRFkTPqCsWtEAB1BoyOk8tDZDngwQEJUFPyZKMMe8kAYHPzqJf7Sl6kQD5RCDEPapobaKcbs65CFsTlB0BvMm3aRVi3T0dbkLK6eqSkg/+TPR5oYVt
2XYADProIF0MoCCRS0ybkWBPyJ7u7P8O7/Vy7aEtJ7khYErcHkPplr3sjEmXHqKmZFAnnqQX1Qp7lZQgO7+gd0I8b4kWzvoFEp1ZB7mmoCGIKKn9UKSZznJR
S1QmuZUitMTxUsChoRuncFvj0Rf7hThzSwDLqAygzmD0X2h3LHvM1nvVvEoRil0roBvI2dbnnNP0rq1ljrDkKoRmfEsZAa5+n8LlKmK3FPGDvhbZYjSCkkb9
NX6Hnvx4IEYJlp/q23w+MZWou50BHjglLPW5Z3BF1WFGCezWy7yG5FMwrXYsYOnqOCApbLRtuXp2QnA7+2WJku/Szg5XoKilXeK93GfmROrMmNrPnsiWFPDu
2ctqU6KWTi4rBpThrYIKnExWTfhLSObE6fZnKDQ+oxQQyjNXlAFOT26J99Ocs5nBVNvw4usPXJyx2zfoZoPAIwqEu5hmUaOO+rSh5VsJFejugs9TgLeFMvVb
L3PKR+TdA4hY13ILw5DN32LWxIuQ20tD8DxLJ9AvbYGz92GTRIlV0U3DVUQ2PkzCvg+87DIEzoD4i/YsKWLtFh7TEJAkUNUkAlGoSrEauax/CjptBLkOB683
zlpTFFdw9BFsOVHo7ODjrG5lgh4BtJgXtSRekmWHSKXWFJYAicaAVCehdisSsEsQD9S3PvEIcFImIBbPeA3RDXT2HcW2l1auZUnDj68KGfngoeDCCiKnTJ78
W2d6KNbm02fj0DQEe/Zwp5aQZQjvQbbgD9wSifMpm1w5yXPPsIM2wQUiEBhq2v26mvbM+/9r7bkx3lfl1T2ZmD2TT9PQhMTAmQkSDELbbIy5tG/YeVtytWYn
5gMVaQs7kvWzb2YHWsRUfgzZCLDChY3uU6aKaVSbr03aN/OlieWt4kVsdO9gEFeqWLsnp4WZavCxSSXpLIZKp90pTab64nn1DNCgARBeaJzT9YwFK1yHbCPV
COUWiPWkXy3u264QdmU/7IyhKLPNDLfEkoA6wjj2bFd1CXIayQ2wfyDdJQeks09mMLy6JbWE4gCF+FWmrzMrDC/vpBu1ZQXdJYcuHqfgigRz31KMK2WIZxjq
TqOzeTAE2FYWsKpC2fLbZo1Yl3RSlD4kV2Nl+HxzVWihmG7TgmIsqc9kP8tT9ElY+ZJOGCp0ncENKwJLL79KNEnqNUniZO6wiK6TJ4xzNuakrK4clhHmA9uU
efGwAi3TS1tKybNGw+Z91lbmKLp0L+PkIoD4bqCqmhVsOYSXNIJ0dSEeay7Pwk/POzYxqXsrk+l+58UvGsRMHRNr17L+3DdTpZaXrfrkrTgX+Y2uV5PoCctB
BhWHX1JLaGJgNyD/uaglrl1jgCsLpowGy4Gs3Ib/Sy2tBDwltaQLQIMkXBWu2bcUdNW1aTRsczjWlpfBKM0OuhmyckA3WCMINJZdZa7VgBTVqkjeoc4Fs9PZ
obhE7GGKIgDJqFKUjablsSQ9n+OQDmrhBByjSZbMl6cpLOtKwWeuf3syn80MvCsDbzw7Lvy+GFK+zTW9iOXtZQ4GQn1vqA0gIKpVasZKqk26lak+YEKC1HsF
nFllR9EMeDIW1iCHj5uExCnwXcYCcLwyo1TxZ7nSzZdcLwEEB2JQc5KuSQRjQ16aW2rDGroOal/uf/99wTb/s8GuvX8H6bXN3ut+RYOQzrCzZEQcbCCjHDRX
ZctyAbMIQDCojw4f/D25lbkbSY3YAaaGLxJ3oRbHVEQRZoXhqLT/+W3OjqYHyShjCL1li3QJbZ1XrGxJPujCStfJa3IrE4BS00fvSRdlpO7fZnlugncUG+DQ
YUJthfK2MFNTTCzrBT6Vpxr5Wrg3YFtUy4RX1gvoksjTPMJbrUuJOUqheTVVRvYQZbdszH6VVHrvSY05ssUGmyMITsK6ihFqIUEnPGDrX8QQ6mFe2GAj+j6U
OuWqqW+rjedsyIUq7+TenH01aiG9g5aC1U04A11K8z6rBoT7s9OKTQpfqgRK+ozS8iVlYpJNJkoNPXaBLqstZzV6vDxujQf7X0bp/iDMP7pa1vY+m3BKbzYW
ia1JZ8PWJfvz7Xk2v6vUi9BS1DnzJl+/8nlTMElEu1tvzpe+uRsK5SM3+0B2Uc9wDvXjVU87uZ+z/W7b9JlAoCH4WtL65fden5Nf8JiNDCAroOdkwMeG66rk
1Si33KW//Jb81LPPzhS/6b6XO4wpJXaeABfuF4o9GKdS/2y6q9TlrO4rciPD2sjjiO/B2ACY60GYHGBebcn3A3iut5i2aZfeir7WNjFb9pBUSLZbO1wA1WFE
Dz9sLk8WTLQTppRjfrzLDi0HmHCHqQsZ2AV939jtOAl0IjooLJU+iV+dn0QQcljCPY8jmbgHtb35xSbOwaHGZ0Q7GK32UdJY0N7wFgD1KMNg8A6kzQzAdz6I
bIXWAQoRdFV5CvpHNRrv7gkZQr6fXFEY/3fe01Jm41vtB3YPpQGkFRrVddCFl+dlaldo0qTlcVMxjzh/enFuRm1/SZNRgoLdqKdQcM02toB7IDK5UCFSRxP4
e8VIaluYJ/F+BE1Tb5KtY0E3Ce1trXpJWYXBw+LbUn2qJk9aHOspDP3yJ7syUFIKGvgY4I/HB+f0xaarmMEp+nRxAhN4/PEEeeHXB2sLEEIuHNEXeNRiVpAc
clHNmP8RMBzqnid07BjzrR2MiBrWqGP1zFpsPIx5OJEE/ACv/LLx2+pmpTZIKDLFmPejrk8W6Qa7JxUJvschHo988qTUzMKVt50NCp3wXEuRBXqLjNrlKYqQ
fkjNlliVFSLkHM3VKxf+SqS5otUSsyagpmpOmT5CfySSemPQ0wHpPpVtNdYxMJ0ILSbNRVLCmFeuU7JeLtofXSK0LWtsIt/UhhRdNds5btUZsx0bAxkCkJ+/
UpqSYzFZEXTCgMSC3UPZlxkDmyWt1lYhrNys+63U1drrotX6H+pe+z5eS2V/bA4MRQRTS+u2vmpPTtltwbmasqhqUm0vdS/MpmtfINmTl4WABxqc5mxq6vh7
ZdPe7JWgrbfJ1LdD2hsPCxpCggyoVLqctKVsZWHScCk32tFUwGPb60D4RF8u46CPjE0do7nS42NH3v5bR1MjJiJbgI1BbBkz9QlXqJPVCUXyiTBOOo+4Slvy
UOLfTG7PYlSfHDmfEjNJhM35mPlYCkvaGliU5/NIJTmbenArWW9hSFiS6W9CFCdDKUs7tqn47TaceUDoGnD+M743T0l0Y1ZoovDU/wMennUJyFMBH6J7V2fD
AXTgdCb1kecQljS7p4lhhPZpyW1ajOIkLU9aIrqgkH2DOH/Kq8QaOUwp0Od1fN+bp6yLc0e9ZPMgxHTGIbeYYS3drTYHqFBJKfaEhIaAswRl87xT9o2o1pr5
ctq7cNkhSUNUJiWmhD+iQPvmApcbxTDT9CoEMQJuAv1BpC6S5UyaZICCDUR8uvZqG+Afk6kHknr/zRPOmT5VFGJB7A/1l8mGMy2lI1vbulFpwzk34V3uxKE2
ZQbcFjDJEwmazA0kZXO4NlqRtY8dgDFrUpOi07RIMdO/EP7bPZ2MI1fXTcs81WyemhgTavZSN6IuniJblaglb4/sO1HLQnqnAFaikm3vBFx/S+UtLL+6uko+
3/Kopm78zNXkGTNHXn7SIyrlJ0t8P1v5Gac/nr71+lPz8pJO43SeaFQAVJYjhQiasrLj9fef40q9/7zGrn5mF4WwlrBBxr2xRlyYQGGqBMVzObrJkszaSxyG
+7U8udjsi9rPWC9E7Y0cokODc2IJOr7gHcz+MPCQbIk5/d5njK0kpzGJZawLtv7ryhgrjiPO523zsk6Z6Xef7Sid/OT3bALQ56hVpz6OGnRXkrrrVgNKARkw
IFORlHN/OHhCG1L1aBK7mFTpntpjmAPq6cexO/NKq4s9eUKz5xlXg8pMkghTbTYSSLnKSMOwS0fhBoTFIJWLVVfBpEAkXXkME0pGrU7rbGKQBwNOZfYRaNmr
lFrdmqqyRQKkUFFc9CEvk4TzWP3L7paIPkffExNpfjYzlL5G2x4pRqZBmlsdwuciaGTqzI7IQHW0Mu9YD9SWtbV0SabfIuz7TGgdC9boarXggkeU1Hz6Q9FQ
O1EbWZVMuuAIVsF9ZRKBxUC5wo2V93jpSmonOzOds7WNrntU9ko2h1ERjE0fk7JRbfXYtUmNrJPmVG0qhWFNTUKEWuXaBMkWy+1Iy4VtjaGoBg1bWGHStndK
9/epPqNb+zOzKD/pq45fYdT6z/nuLXcEa9Xffwot9nNHC5S9xJdJm7YjxfSK2fZSk/pq6nXYUglg9J/jnLu99m65ZXYjGi8DPwKTiTlx7sxUXIt3dYp6F/vH
kG5wa1PxjsXaXntqzqDlc/+CUF4OxSgR1q18FSild1C3etg2ADWkxdPKHousJ5wg1xfV9WbxaJJgMwX9fHvOvqckITq68hDePbN5mZ+gWGBpK9oRY69PZn6O
v+v9/d5xuGfHdHoK2e4sSZ9qSLSkrNWmkiipvvWO7puMWppL61KBWlUSV7iae83mlSImmRY9xhN14uJXB164X5n6pgSUoNcSvd7MJfhJqkFqGjFqrunc4OZD
YFh6cIJ3+OIsms+HZXfPZiMnsxc7mQ098b3Tpk57aX1mVE35xDY9YOKC0IW5k7QEe9kpR0VOM22mVIspTNJ2c5no8uQ7oWFzeAcgAm5IK92DfSzySDwN9uyk
UZlLgOdC7mvrpApJS8PYwr2YiFj7sNtKrBKXEguxs9FAm90KA6LI8qRTElloUqYwKAjCS4deBmY9JXbD406hCjWDATBOjVZqSeNTrWxFCLW1D5CFlakDHRn6
SOeaBNOBpNJjNN9QgoGv8JRn1uH19dbubUiHyfILYBpkvTpXGBpTdF0OQAiXRAgYJj+tC4yE4luaTKpS8iW9QY5zXKGLhTp2bFRmUR0c6Igch5rwUk2VSMLS
U47yty4eZdZ+HK9ryXHFbCjbM8dapEkEYwKEUKdmPgdyocxoKoetdsU3L8JvifuZ07GlLS/1mUKx+tj2SJ6p2kFaT8J8V8Nvd/G6uTpnEQ7mK4hsYdofykWM
2fsjmG3+o9KjPB4a1UE7zL60yDjUfIVNNlHhCXZbvP8jU5AN3Uzcp3pEI7yk6OPZs0q7eFQvtx2e+pQTj//WYsh7PWK+xcHW2ZxRB0AfVXKi80VFyAf2F79c
bGsdYJwqCTZhcM6kvKCS/tDp04WKcvzjoYMc5o+cGoR5wbuJCvtDHYaBphfAZoo+EzNRAW8Y3ySsDEGb+ycnNIePBSppt1f4cqRp61nJoKqN1J79lTpe0SOJ
iPFYE86PoOHxWDoyOFeB+AvP7wQiI65Lvb+bujN8THjj6eqeML7pzEc8Py5tFKVdnxQxW5wbvUuNBMLfEucaDMMWIF3xDPJnWNm/lx5nzfL9UqOL/3+r1wij
sor2N/RgXErpqYeBON5Fe7eNHTIefyspEKa9xIJq1LapM3ngUqpD3b6mfECf9V5De/H1ZQqKqvo64MeJ9GWbjcioXlVSbrgCXlLm9mOBuES93XhYJCTjmL8r
NmyzMO9Wk9xV2zzuPPKFz5fjErDwtr4PY2gRs7RwbsBnNdFuAkUDuNqryvzq04Vp6iQs7u1YQcERyctFyTaGFnXvxA3ufUYDXf2tsp9RndwyQXQoH1USrJzS
+Lve3uTqIPcV9x+Ka0ZBwRulCOlaobGRvk0knYRHRZ4EtRQUAJCkcBKKelkuaFR2d7RxE9XG4mr3qU5F4jndCe0HXsvW1i/Tm0UJyontEsDR2SFSidC6moZN
4tLs+ri2LX7ufs3smPbywd/aj6z8lqdnpOE0G3De/zJDkAJR7F/EakzJzCdEaqjnB1U+ZGvdn+UJXsekthVR25hTCcAXMmHAB+oj9WlPl/QU5KCgu87va2g+
GJ8zUtucJaBAZWFI7NS2t6XfyOQz8m2/UduGpa9BtzyD/RVPzzOWnHh6HPEUEoOVneQxF6uDsNks1pQjjOrbMRar2uzEVD1uxLbJyTz1yydfPvGD/iJYDW08
bMsOC8F7Y3MYVSnq2itHy/qwTXBS/l9SS6f6Gx9rgE0+Zp3y1gJDjj0fNcmbnv1bJ3kzVngQn4HiVrmRjoG9gVkjqlqzt7q9i2pio5xK5Uq8b3yGtD4Fg3r2
bs9PllTxxL14ZKKRgYhWdSgXIAQ9xWsL2V8AXSmu2GrC6vGzngiSz/A28B7gsPFaqDrsFM8wDhDl6dTtAPrNTI2habNAVwi3jgok5WLO4G0CAio6xtpWC2R1
hdIeWRKI47+Q2HwWlNouFRquJ0DIPlVnoul7bHcxGCuZ6lXs5DN07xR66tFXnv5vFMyDqeZP9JXfKTc5azJOjllsX9j6+dm+xv9C4qeaTDjKJvDcnMEuJg7w
G/D2nOzlSr8Krkil10JeNK73LgifLcNg+c7CbsJjH9ilH6/Z9QrxAI12n7Vm1Pmq+10/446xnRL60AA8jqqjXrkVUVbE6tTikMp5SIg36nm5a/VVrTBxe2On
PIjqWRqIBXpMEw54uJtF2hlplkl/K7OfsMp9lZ510lPTExeOUqRmX2JhMQqw0XURlktSW5MYFr6/qAfuxamVFaaq3WczWc0hOsVyCokXl2+eVF9uMZ3hnEJw
QitdVe9SypVvSSe13rZtROkCE4qpprZ8yDdV6eFELFYJTw4Yb4/VI/jRnVCZKDc9Y8z3bGGlUhrsD5pDK2V4dW0Se3pG0s1Mv8Axb92VJHBgX5lawAa4rUqn
uwquAG1dABY9m9oDttTIA8bA6y5qt4kNVyepDZycJjI2MA8YLIWDpSYneY2XaGZMF3BayYLb3Tx/jv19dfv874jfA+Py+SQnMUNBmvjIMGJYnsccSlnwyN4F
taXiJD83o4kiipvDJrq42nV5/K5GflPZwndaKV+rXGpgZMWHWIWzbbWru+an39ZbLX9Jil3+TtJdKZzEHm8pgyoqQFLV2D6JykzuckSofBSVJj+TmzesOuIw
JOnEORkx8fNy8OeMenlWPjVT35LiviafvylGiztpFJwAsoy6UHKFsZSeat2M+69g+kHEutXf422tl/mihgXsKlH3zgPAsUlSYX2SrgGjVOwjTHl0RHlkli9Z
I4raPa1ACmjgy7g0c4bXs6yoN7UNKy3A42VbUqEUk1LYzGIJMcpy0j+iaop5AgApbcmqW3juGdywbYsvuTGx37rIaKaxQ5ZUhVBVIi/SbatgnxlaN7cq2XPl
QksmENFFvrJfli14IdILwLeX1qbRXr6gz74gyHAE7Bp1UiqVx7SEj4r4L9DH4ev6JM8UhKh19k1H9g0+bYXgqDXWmOQoPL+yOPXMbG3TLWTcFOsg1B1IOdc0
Ppg6z1UgTkKrADFzXdiKX+FbB2n2dJktCTc0AcFEnaUjUH83MSIsza4uYQjoQ+QLKlQGDzZrBFzzUQfji5bKaBJf272LPlMSU34qJilYTFjmwV2baQZfzRkQ
cqBlcE2mrqms60mL60naHc7ZleESNJkRPp0LNSg4TZjLsTEUhZArBGmWCuVhRPp5XlT4dWnejw/9D6pRX1Ax2Go7NGHyJ6jl0pjYAhQpcWHXlZBiVRdQde9e
y1SCWx9s0WoneXCzl3Po0jbVQyK6qerAk7dYdma6FabSAfY87dbKE9ZEvdBzrMvmSJNN0TCPCkOx3kxTSrfVpLbNiZa8GlotGL9bzk7xgGxTpSXiiGPCa2XE
phjW9ET7dEPT8arqEm71rj3iepOo6oUiU3NdIomWZDauSCMqxKBliWWf5z+NGcUS6LbBA5BfMU3TJDX0pZRLuc7kv/lOftspEK9/GsYoK3ZZBYKrrSj5EKFt
ZS1aqVNnTqYpwjlANNJNYaEFRlK6cyokgSuni4Z7lfUc57HkWo42AawuOY3mGgKo4ICTDKy9Z7WTRN4c4OVFg0YemlP+T6KY2Fn17DqYN5NaysKjMjtafsta
c333HIF8ARkLecS8Jcl5Uyd1Frm2f0z8OYUZXZRvEHPc1AMRzjMcYU8peMIGSWgD/qo/i2ocZLk2kVgcGPRj8rPG0Z++Jd7LNqNEaMv8sdZ6vMXH3pZfsHkC
m7PA1zdOm0+tGpt676sh2Z4aNPPtlZR755mSipojnBVr9BaJK20g7cGPqaARqtMIIT9dKWpNA5LYkR1gNgUiHY0ct1RexJmyz/YcmjGk2DuYHXIVDhkFNU42
F8YlPLfrWU/PFDwZjw3+coTOqT/g2oScPOYw1hip7WAxJpapJ3Jq8SvbO8AhBRfV2azzghM45sBBwffn8wgE3wj2P4cRPLwNR1YJY7Yr44Ox0VZPuJ0C1+pt
1Ep/q4hvXNiwBTNII+LdGB5mvUIvcoC8Q1IdFz7fQhegHYbb53zdVaRcoCvbTBmmjjP731erWZQWIdxSnqBFHE/QPsFQfZZsawlsznj6FUXNReiFXDJDsrzP
GCB1qVrypXeOGc/QeOz+nZ1y1IKykTtd/0JIOjuNUdv2TeDDTgpm9s8KZiFAexKILaw7u7ggKlaAkHigIbxlRAQXGgAhU8tF9aSMf0eQcw61TVfhBkH4Reo7
i6aXZdPSKukNcUMs9KH7W+3MiQFTdy4UKEsnECJALTZ1fHv2vyyTumJSLYo0fOzzQmY0/vyXwrmWUt3MqiFreRzwok1aBXDxu0Dfln5b1OGbZfcJNNHJ9m4U
qxV/KK9YUlknSKqMyTLCcYrJSv69ySjz9hCUdSDfgGDuTFAN6yfx0oHwhd01syWlrc4H2UkTkg6+aHQkpVpijFI0uar1j6RmlJEgrgC4VugbYKtYbaoUs3Ky
GKeWZasmEkBrS76oQ+eYwmCdBRSAnN0EEUtEDQoiZukgF3YVJcqNcFull4xNuwpbahU2aSOFSLR/6owTNww1uq4eiBFcjYFKPhkkNILTe6htUBzGwYajMWri
Gh6lr437cfY5bOJbyDoLUg37pTkbAwIF06XpfORtEflMSzGLXZ7MK2LKAYkiUrXX37kj9kIoIX3M5huEwC+0WdvwG/k5aib3hdSyvthZpW9aaWVxJamVxG7J
aLZOvEZC4wqjOevr343CyWCmU+iFnaCejzsvNB/qN4mp/y5i6vWynb18auI///33pjT3cSOm9j6JqfnG85Vwg49N+PpOef3Yft717LSZSdtOH/ro/+oTz/XB
hr23F77n9gKgN/OIo+EiQfjr/Cm+vw5MD5/7Hm6g2HY7rXZX4lugyJavtY8Ogvl4/LwfJjCGC96Sd+V92+RdMMtfAEK/YjL3TtZbn7LFduVps7+YTo6tBnr+
Ei11KvyTSZsHtb5Az2ZDpBuf+No5sv11yBKnlVu0F1rxHxlabIZscTBrmychnFd7GV/ajy3Uown2c4cTX+WmcLWO0uahzAsZF+4jxvbHo/37rgs3Rmb7+BCH
ufXFdxxD4cIb/VrX7crrdqdokW+h+74arSHJaUnEanDyUOSMIOaIqxFylYcUKdC9IdvTp+jzWA0jsgqANTYOlPR5xgdXp4CDTMlKOLULUS3Dm+WaQ0jr+MSh
3nIhmUYEJ6o0Tn6/q7tl9JKAZzgJgW4nAiR1WDhwcgcaUB7hMjFtYgkdFsOOzoGh7YGgkfxVbKftuBHzSpEubifCNmGeseLEvt7ZblIIXHxkfO97yBBNgcUE
/C8opiWgsqtMUXLEj728W8+u3HAL3sXeNvb1E7yTGkQS9nIcL6G6hVxh6WluvHSfKGp2H7R9EQHE2IiLnv5Hu3UtVNNg+5PO59xX28DYduc7zs1wqlUAbKGh
2860FPZ0n+U7/VGY7p2FqO8rf2JXwhHt+8XIuTcm25h61/+E8R5T7tfHx7itkU692BNRfQIw8y7wpOx5mbo0B3R7Mo255a/hLrevDhEw/M9Ob/2V7fg2e8gG
gyHc8CDV+xGEJr/GXEWtsmOKXo2zSrPQY5Rbmfm+ePJW0lM6h0v+lmXPNf18yt3i39jdOMcKUnIVGb8gIDgAwgpCVCXFC42hDl9436PSd2qE3qCUxXY8rGce
Br8f2OLjABAe4awcq+Yi0hPgmeQ4IT57UFuuEb0fxzU+TYnkcYSd/35ffY3oy07ZKaAuu71f7GIBusX49EXadvYiJj+N9DTUXxKZHAcML5GN/3BSWC6jVHBU
chQau0Y9RY0bp8jEyRMhNwUL45ALO8Z41vy0NVseNtjdyW1+cxgUtObhJYkMXERCXqcDixCwe8oQgA06RqYwu7fllAz9bv0//aEBSFZxnXNMNiJbgWbDxDYb
lP6RwLy+1yY1lbymfv+MLnPPXkso7iqt1bMry0LptrnUhpgAjF75be3X5fCtC9CcabszdtFLa7uDIu+tbT3byFW68lgfGzUSneC06bN9gTB2bY3UtgO41soL
6sSYBAcpcIzLBcvt0/iRK8n6DS/M4jqygXME1c4O4OLqXJC0gsQ+GpUzlr9ubHhlCmI1OjBHSxRQ3mSNs21f7IzUwNrVqcht7yrv0J0iqxqLdiohxjKFzn0m
KmPdMXB1atEjWDrjq1jMS03b2EMoR1Z1gU5ZDq3OF2sfrLnH1f3pPzGefsol/LmvD/8nZ936r1DsGEPp/SkUz7PPCsuH3RceqSAqFntd1MpGuLiwYl/y6zkR
vuby+lzcNeDlPQlDNrcG0QdA/bH1x9UurC79bfw/m0pYUlAIlYZ3igZ7Jsf83UEVN4g+4r6w8DDm15NwpLHvT7sx144iOPEbqdfw2u720jttcGVRzhOgP6lj
bCYlGuWcf8hIdPKdC50ro+pR9qeCiGgOBXksZERnXAodlTq7uzKN1qg1uQIHs7yOde/xqns4q7tyfXkDjdkpTwoYlw+sGtmhmSR4olvJAWG7WlhWEg9NjqmG
4IEVrW1B+WIZ3uO+P5mh33iRsj2bDWoba/HRNlblawu1+fJ1IzqGH0CVAM5fpkKkoji1oxarceUXFtGxhqNiLu0fYORQiIw0WSygjQsoFrvSZmNqW/xtZNBw
u0/pGxFW3EP2uJ+eWUFLvA1nX2COKxqSONmGXAUtGx/BN1eyhJ080t1XfzNaLvZDzsRj5nOQScSKvX21ZQcXIz1OM4oLEQzZaVIPM6aClmxUNt+zzPkoJPxp
S4Lr/fkR5L+fnQYtX9xi8F8GSmR//3iOtX7s4eczY/hfK5zfV8J2Fy1Zy1puTV3dmVy60qA9hURcjNtf8d5wpd6vzfWeslhPEmcs3XUwIANW9X7z2COrVZ9j
759RkZ4r5XlSXY/NYdB209/fY5kazla4igzPHG0HRWWGO6cQxtT9+NevYbCBdrgyWX9OnmOU8KE/2MeuwTZr7G0JNYmjTsEoM6atTXPf7E5zbFt0on6+4++v
97C4vwhgpmw7MqoA0FE8SuAFBltMf+ZNuLaGrsCeVnUeTYboklrtxFGbpMV9KjAko7ml7k2vYvN3iUBK1E9Ns2pVtTmbbbNdDnafOtXgWNQZmClFu7HCnbxA
0rFSUrwp44jOADSV1OpXmY0oGUkDkm16xPip2dQwd9/+8wi++Wz/ByNJZ+/xaiy97xvOb0pq8PwTsUuOzzEk0dbcIhzCXWQXzVXKbhnw3lmO9dhg1+1IXEEE
XU3KWnHmx/Qg7WXUEfbeZxHAJhWASABmMJThlcMJ9mSDrviibY64DCePrzPIyYwzOZDlVXPMeF3AAVFDCnFxaBzRxeLoFGNTF/BUdtaLrFNVEl4QhGjxVwdl
KBtKpO8Sq5q8Vbn8P7dXYJ42uiOpr61NuuOWTHxuBMfbevj13Ojgck1S7kUbbZIqjGdxx3XtnPRIujK0j+OM/nfs8quzcI58RFRqggRbp7KHmSD3xnuOgkgE
60eRIjW7yjoTYtkclVp1poabKsmyDQS5EUuAkoTI5BNHHx/5Uu0/pG43guNvfMdt0GrVbtA1KzMOIcdFGsgpYGGqYnCWqzUZuR9BFzD2SGljpQTszVjV5om5
UVpihMNR1qpoWMbmuKjwq1Gu80whMAJ7Zimyo9Scw5WsGn+URUGFDP2mcICPJpOOThOQrXhfqvA53NaLCBDYk8LEsVXwEG9f/81LGoPOctB9TocPnNvP/arG
+5ktZhqPPNuIyGYbXMa5w48PHXRW05oa74TC4EX1Sb6UtawelUfkY5gC7VCMw+LDJGi6pmZSHegwwiIgG7Oq03HYoqa2Ap2maHw5EbdT67v3v/fiffWD//zZ
nWK7VB2CYgvnK3WEbN2ubEa0ImTwKH+wSyRwZzEDf4Bk+0MkrXhjwzkRS3BoifhxnkQlgoZFBO7pgtQeOzC/PjYGJgimJ6kRBEAGxyhSeGc2O3Bucorg4gsa
VxaLlki4xk5sglur/1lk0vWuFpJGTCVM4cmNq+fGPJrAMAGsN/fL7stEjhFC5wkk88ZXmOZvQO4ENSNagMXpBGYaEgl8pahDGPFcXqXDQOoB/j9I2139tgql
XxMHC9zd6Yg447j0bk1kIYnEj3V6zpNikf4EZAvLqecn2flEBAd8suQHSoqTE5bR7HawaAjUsjXYK8M1+GPB6SU0d1yA84xrD3APntaghgkZQhx1bO/UPBQq
NkA/sXEjmxv5kew3KmxjEYesiQX4JuPaEtidmhb0kh48GUcnPw2w0+2k6gFOKz8pmfmXT7bVbv6RgnCJCEMrCvDtHukf7pfE2UWdICA/+R/7AbBUWppoeUtY
8/fvNTpdkm1Y0Ypr6ZELGk38sTv7jPsUugyEW4xkY1tSgqvKXFQXf9LZ1cTrfPmVEVROm403wzGirLavXrVnMDcm6bb0P2AjV/9WOWAtpZMqfaPpmXEnJyWo
+gvOMhYrL3b7hpPtMpVssgA+9wS9UIGspr72/cxsKhLahMj1rNmBQhIhgZaarZcef3fCHYsajwEUAAn41UWpsHtr622priBfByg9OUOSGwSgoxo1DpiDVG4x
yQa9SXqQVgNx6GyE9zul1TdOyDkJHvcmL36/jNpWTOLoFPLbaPCyD0DRYu23JoILEN6TgrJUWMWOKxvvnOJgna4YoFdVQVzoiFWefXAy4D8H6iZWzbgCz7HJ
k2BL1AWd4jVdbf6wL9Ww2EeGIhlP3yQGY95U7I3FCAjnqFokG90okiECIckXaFSJgAjKHmRhN6DZ25P0gfJs+5yyZEWI3bzfG58c0roNyHxOZdlTjc+5TJYb
TPrPf+oLf3bxFYJBVFLxbWO4zhtsAtRKsQ3BWJKzgwJL8hGISY2MZ/5AAbVMjf851FCAwPcBSHpNmV6SVWJwX5GWJ2TfisII9C9govSi6vOUnge68LokxIVk
a08KXmcuoWcBeTx80rbMft3dgx9KtN+zLA5oxPxUWI1V1p83yWCxULIVPDig5av9dwcH9Dn+u5idZyUdeq6myY/Wuh83kfxoUixOzr22M6T77M3MtVyCfaUk
NyT1Amar80mZJpesetnh+D79qhgGZyE70eD9eHoyXnZmonyVt2QyNjVifCTLZfV83ZdKcSlVNf+fL0lZoQFemWJKzMi3nrwAqRx8omdQAnMZSD6xdZDznmzu
18vnk/yqRrE/cmjp4zBlwBd05mfi7VeBp/YlnskJhaZGHgNxNcoYgwOsNjE+4px1Jf7gAhK+qovkvBSwIz1lXUOIsqQdwrkR189mW2XmQ0TQ4K0h3HdmtmJO
9FwcU2cw2anwb9jNVO/J/51ubpF1LNkVfRKdSAZ36gAJem/A36ZiUROINXuaJPSe2iNzroRS0srExSljB1d2/sDOMDuBJX7GMTwTd38VtQ/raoM3zPx2Cg5P
ffKhcAo6NTEtb657+mw5vHlJha9v6tozb+3r6+SIFpcDlx5gVQtvdVDZBFkbzWC/S7SWKWO83bO+XCNoPmD1qxjpoMzVp+UK71SVaLnmLw1MivSidSea5khi
GUxcNNab6HxfL2nwqAMN7+DJOladgUIRf/lc/GcNELngjSRp6Alg/qhRnXoatlQGEaEZ6uVxDS9/Ri75+iKggdUwZPjJXQ4wGGC+HDY5QJ6fnxoXT0ferbWe
Cj7AZI0oKxBRsT7lKVSyNHgKJbmX3mZcVau4vWUyt8kUfpc66GMbI/nie1tbJm2jqa2Up1iaGqqIkiq3qEO7Y1/eJxN3KpzazfY3eYGxsD6xMKLHZ6dBLABH
XCvP/ix36cIcIDiaVxZGXAvg7s17GvEeuHvvOdsVvWCA1JIrV9EAIQ/xPFdclAOkZgxXSHirAMWQ51ZApC6pvBqbH4DUbV2uF9EYTW/FSO7Zhp2MjNjmKfbU
MB/++Rk7qe3rM/sEP8lFaeFvrGD4gJ6GQkWMpXOekLhwPJUVRL4riHRfoWDI8YKtMcNKsKfeQc94bytoTNpGSj/NO76cmSxLpIWwm7Od0ReJz7AxRBuU2QyC
8Ba1xX0is+pfz5DbQEJ+rGIzEzWMwNtUc52J/ORqoLFD8jBIzMDBSBqkcIAAjwHCD3hC7XtkFxG+XSJFIDfMxlNIoEG7hU/RKInFRnja9MYQr3YWOAmzN5IH
u1ip8HnQyVei7xEVo/ViVxm0gPF8qjEnheGl99hRBUJlRwQL70KE2PSl0FrKwJuOko+FMAlLpuD5GFssVem8T2+U1NST+CI1B6XcHnsbzs4+bpK2PM8NLIiy
2cmbm6hENFVXXcSQZWRe15I8Deh8FacgO5pZrcR70Dh1W7qefWuX6uhYamgyh/alJuIYCdRSCGyoAkYHQUMzgQnBtM6PGNELLAjrWKiUjD2jkyaEbKIAMnWg
DBTtyJweTg6O+uwxO46mJkcDsWEYkCswYQV6m+OIjyKfARIAqBpUi5a/R4yvEw0sY+PA+8hUBISOqLuKWgFYD2iGVZHiPUyovdDgZMfKYYruzSsIE4K6VUNS
nWLDZUr9sgFmn7URWyXcia+hrmblPYXIKIvz7MJWt56FWRn2Gygz4ZC/PS0LszFFS2djeZZUDcQbVWVW5w6bYpMaaSUz/Uino5s0EZZs8tuo3Q+gM/CVZ+ct
oVpLgE8a+VFgVAlkGHMarQr6dYjqFOc+jDBgWXkF44bHJyvbM8cW8TNKiVS8oFI88/X8AAsMAF/zz5GdeAppPh5wZgmLbu1QLP5jptYp/8sRnoVI3KoE8FlJ
oI3oQ2o40cQ9su2GZGsqU9HEXgC/tJG120tHE7th/Wx/EbqptuGFLcuduQGb5W7AAZuo465WSYQEGgHsvSxQsd1+YjDcIbfPx429Akzgeg7M1se/uckHagJr
66coKROb84GNd1bGg93ZHrNxW/AdNtzZB715bvzvJLvo1Y8XakdWr7eazPP3ZjQTRdI/XrvUfPwBAw1gCY7p+Zw3DcrT1/tz//z7R779oYN6PoU1WSX2/lJc
vNFBPtojW80AQs0zvz7YXeY56SBZxuU7DTrbwlfGV/7OBrm35bFXaPj7x8/f+vVsrBeRn7jdf2jI82t//hEIPMBfPmQHP659P7v6+O1K3MHsOLS2eDfs+LP3
6ykcbv/OMfb+EGwBFWxcwK9r79dD7hSloHHZ1Lrn8/nHfj1I5s0qd/u9gd1vf67n9f/buajJ8l7P5xyhy3rwXP/Q++j9d+BwS7n4HWm7Nf5bTyYQCVrtXcSI
/tqRyDbKkOnuXwsdtW09+479GxfsK6bke870sQ5/fD0CYf3eNy4A5u0XLvfH58eECO8Xfm45rszn3rKE8/9fvvIBsCp1B4CFM8OqQmgh2Ops2hNryEET3ifS
w1AhGNvanQwlmuyBlXL8Pc8AU9FW1+WsJdhl+yQ122F03xeh6bm6vwgWPbfm9b1AetLW163tTkieLMoHLsi+QZvd7NY05kpjs98V80hNwCl0Npl06U7esfm+
dfJjbpiG69evz3j4uYLMvafM536DPMWiO7Rn2lFTvkt+KuO3AFKy88w4toNNplhvKfK2yB99MdXvq5OBQt3ZMoMQj/cJLH7XBp9MFspYzD4IpdzIMUkmQuaa
FmJB0tejz76/ObtGOXnh6e6h3kMy0Ozl8D6nPZeQrZtPpRYC7tqR8JMj6ULzEa/FfBbJ+VpV1oIPUBQ0MEBoemMFCEURUXYyrdK7aWS5GzC6qcGY86phTUYQ
O4+Did91WHxFtKL5YkmrmnCjXKxyatjEdkyK5XZxnvJqujKhW+OmbUY0jXaQl6lk3rJhSeFVGEMOmlgqx1K4WBeMEVXPC+aWSjMHo8uySCCEAbbkhhgrfk5B
AFnhTAJZn/RsSGBCYgSiqBC5Q3DdYXwA4rsDiraZdeNEZHOHvjeCmnOxPFejlwP9NZty6hFV852aHQlwcnHih9QqEXocbRjQyij38Hji+UzaGar+GOPyqHSz
lESfeTUJ0lyPINMlTVAU/asFUGH/DciDoj8RW3YG5OhXA667TGl4Nd56/5rcNQ23sQ+9+C6G/CP5nB1pwZw1H6HPyZF25WW9PsE0y6tNO7HhasqEFLmoTt19
ArC9vyNPFi9Z5uvfgS9iM3LkyyLmPNi60keoVKUZFii3g1bPVy+9CGvqkQ2zYP9iy6LOEPhZth6/UCybNCH2rBUIVMsCNs7uJWO4HcdyFKYD9sfhtq5L2UGa
nddxyXrESWgIY7RdrFdgurJRT4KOcD0C7vDmb9RAjUwcG8ZhfgDR3IgLRwzJQNIq4bMVNBcDH6F0UWNIX3V1KROycsXcMa6q1CIAnVMrYqdtdul/vuedJWhX
6rnvHQSvgA1qtMWLwLe9i2c0R5u1seRDlW+1mnwOvxNu++fTpkOzFiP8+Yy187myb1G77hPmhjhaS/g7Mmy4IsK09fdsFet86QhwbSTTDiC/hb6Nl8YL0e4X
yQY/ehJ3g8RoySSD28RnR3yzzZaafcOt/e5imgxwOjcv+cSbN3r9yUV98an//HmBKs12kL4tV9TaDeFms8+KWidCIrplteiUNldVDbdJ5oj0+MRdoZSibB6y
4FjmIXXKxBjrr6r1CLtyAaWZZXlN8BAUFuAllL2VMGLOhcedZS5IpareVXiI9T+cQtlOocx6l1Zc31RD0Z1F+CR/eyQkOlEtIGmqftmkOzzrXX574NJwrKxI
hBmvPE1824WTr2az68C8ALUsLAAv3sxqWyPwpVF1CLklFFIsFbqhsdNsSvu2KS/Xk1Q7+1Syb/zElqjC0X+XnioSQWPN3FzkMPZBPZ16tDl8Ii9pLL+CpEul
KQHhihcVh9SnjzWvVfKilCdEUgEWehqXlKAR4G5CcgpzslJ0Cdr7aAkwVt7hKMWhPbsGiLkaYkjs+riBEZp6luQYL2jr6nu9S4PEx2AF+kuSNgl9N2m3UYhN
tGCbdbCpCIdxYdQ43iqjnuVMQjArXW5mloGuyWZT1fY2SOqcbbOs6lvt1NlNnJ30mDuFaUZ3RfSK8S0agE0qpOlMABTcEyACOks7bKeoehe0yZgo95ZCXhRU
vKh6S/XGrBaNiXT6LMB6ZcU8BwL6rdhlUolEs0hMvv70Z39zkBjfxuNP3C52qK7nGQ6CpPnCbUD5EkYMWuFUjBXkUTcRZua9ZBdnA+3iCka6bvQcBe/vAJ+X
fB10hb0e1SmbSXrgdEkOSCtiFR4HVSdE7yDQ5EgAGJu+OjWgttcLa3ToXV9J9w0fAkSnJ+nnsbpcWPBmr9Tw/vuNGNzoUosi3iTKRGMCNT4Khek9KB9xJqAV
pxMjz05s0KSI15AmtkaNionpRI9Ial51dl6BsGGXWhTdM2OX0q7Rzf6pjS0xWHIJ8FSlo5tdosB7JxiNZn4FV+BfPab/xRgqkbf99mLJe79HVftyutGA+i3o
vPrE8KN6zBDBm5pD4IrZLA6ITJMhV5EukhXZ62x8pe8Qzb6uykNNAiCx8mzijPIb2VxwTqMcRl8NVSfCgSaZKiP7IslrESzJ+6mza/ORzTq9toyeD/m4//fL
0/te+EgSE1jTgsy3l/RXu9GcwR0ouTaYJDOPxv7TcvX1LGQuBWFm21aQNNg7shDFpnC+oKzEptccW+j9ZT0rltSpkMqZVGmT6YZbudAX1lZ0NfvgNV2VMiN7
k2ZVAfsVK3SON2//26yJIlL+fFkt8Adb5Ao+kVhvFyjMIM0xdJq3hhe3zPGGWhXOuZF53MiVDrnqWCZr3GTmtCI0aHXeCT0K+Z1NoSVckJDHi9Yd+DRFabsS
NZ7yDEbKuOIj9Z31stxy9ksLMNdBQjdjIOc+6DWn/sofxpvCg8ZeFJpiRW3iZexAM1RIglg+g/eu0jIFOtk58Dio71qDrxJtIEL07qAuyZgaFfa3MxalDeYu
XjUlbszjstibi1oH/TnFkBw5R233P6labwLugT2arsgU2aW7jcAFzEbxj5E/CKcbKktOHrsKfoKh4J41mOX4eCVTk+1+aYqpfMwSeU1B+7rQrMzzrOEGyVPk
gmxvzqgWdIkNfDmFjBxngmv+Vld7NaTq6ZZVfby6xKMfk7XjS+6WXraxX6PcbfhXYqgCggAkgM4dPnhdbWpxzj075tExl+O9XQtAmuMSVnjBbEUVrpzVJHwk
vg3S5TY7ZlC9W83AhU/PhXPzwH93t9m3V95MUTtC6LzEiD4h8Ut3yz0HCJPNBWCpQiEESQN3dSKFqXStudNs10TAqpX5zR1u6ZXEEd7c4fWbpjRzCGq3ahOr
mQlqnx8D8pBwvYyX1Pi4tRVKidBLVBfPIjXX43x0AxEV/H/VfVmP5EjOJPep4BCEgOb//8cEdr+dl+4M2xQPF0mnS4rIrOremp6qPOJQuPwgjUazPehgzhNP
bkcf1OWzdRvarkZj3vEbBg9oaD+rqmDxBqRc9U3C5EVBG5ntewr192YqFRYOy0JloFjZpptCxuLNrHw25QJ3HiTv2cINZ6hmXXsCwHuwtl4IIiqMUz7ZzNvW
+Mq8VYi9mVgVGNy76GeUL5ajvXlHkI4AixSk3sN7tYJtx+Ev4ZYdgJvyBuArAOJl1/T1m3B/LHIQ7BesKibV4cZ2KDo5RAmX6IimFmVmKNKgabXsUHRsbbKJ
mbd0HzBNqxdrkKfFOnds11Jqs4LRsqWA7A5xNLLzkni6kGTollY3FbOVSk6fE/IVi2FuBrQN4wMbf+nfX1wRn0JctQiuIuLjBu7rolM3QCwdwBd4kw9U9iFW
hFQLcSI5ISO2ylpYBIe1U1xtdF0ozVvqCs+2kNoXwyr7qffwtR9/xhm2oxmrBGBYVMiV96RN1E6kD6w3aJgb8GqWDPyVihtQC62c63K8BaxvfMGBK03On/Dl
orpCi/JryDotmohhNeh93jhm1J4z6TKyYyd+wcrS6+IoT4tE60qB09OGlrULkYsuzCJZlgJD1MdECk/qqaD0OCad7cVJLlzIuu/qCodcP/UeGd2quOS7dHr8
chxTO1NsuGx9sugUWqefGluKAIoWI0Udn/dfubrNfODtkmzxcJ3DXVKTN0Lrp6GJ6ztlBfdFuI3TX/lv/yOVJ9PUoOWA2VSP5wPaGtdcZ56M1jEvV1Lfij6u
ok0sO/DHh8g7irqYEOWInguLLTdzxdy396eOZnx9pWb2ViUyG0nq5DnXH0WLVosWUz84Ps5xXOxddXtdQF3A+F7eWBImziVZ++4vr1I6si44LNU+h3XvOWqq
9y1yktpZD3G6Ynu7Dy5yNc3DxE/v6iqEgqqEKzqYe0qyCJpWAHnpR9HIxLNrNrJIxecnr78PnvMfiyj67OqftDmwaHI5yjjWfKV11a5f+u1TTU2IezhkmATr
f0p8vpP6sOlsZ2zH0qbGdjP7P/I3P7d9NlSTOl2XJLCyXps1hbKk4CcUjlFzdVmXTch8y9+qDM4VpEVU/JnwDUMJtaYi4SGrsH3ImsUi2oqN6oUWLvCAi3iz
1/NaJq2YZbXnZ9+6m+5vokpPKvshfYcC0Gufk4miQRDqpygKqvv5ofF3HKqzXcFdqC0s0nu0COUWdERZIgHP4bUQiXm7bofibBMDINHRkAuV7EEM5hlElkGW
hG2BykmRqkxwFY5leMjceXdrMGiLqNKpJfCTsHHfs9a+jdiSkH1B9jS2QoaFRx8f0Mhddyr5fPxSH+o9pK7zKmsu6j56ssoBIfEpv5F1jQnReC94k2Iu6iws
6ZRo90rZg1hexu1Yvgyi/cUkOul6ZgiauPReak2rTP19FaK2iG5K84SA5LS67fSA0zcTzZXKPR9o6yG8T2bpqJuPmu1wnNCO1xQFlUXfT1K/VUnkq3zCVd9Z
A1KF60nNqpg229T/l9NZodP3JqK1t7VYWUwNfWxhqZoY04D3TWcVzq/yBUSADYcahVadmia4vXViZYE5UrX6RX8kMq7MA9fATWm++wbm9ttFokLddJVBJeJr
JEp3AgubXpRIHcm5yXEty6rus1Q0UFRhgOGGDUdD+Ca+duyfKx7QKmwrsrCKtNsMEpOBtobm7eb7e3Uo2tF1b55DnLvxbN0zaFo8zdhow1ogTuLBJsQmscKh
GcyZA9eQJQGCeMdADNq4jqbtCBC4V1J92STU2oC14Jh7L1vxAxL/c9yx/9xiASzq0GumqLuopkEQ3fhbUFHmU9gq0IWy9m65zjh3FE6+wZ895xD4VQ8el23r
PFEwWjgvQuwnE5CCWT/RXpJSxZ+9VqU5evekZd1w1qLe2qI0Dq2c7DPso4NREmqQ1BMhHhS997N1i0ZOur30qFQwySTCWIhk6f6a2kLVSJtHofG6bM6LqIm2
tvMOF5MC1yNNqAQ8Zs8+Jhwn7wuOD2B19ZQBwWZjsuE4bYi/bQpscV7IcjxiSqLyRnLLOHcXXG3peunmBcZhj7mIh9a5xyp9CYrKqXiDFqlbK3y8uKbOAojN
cDR5+qZNWrBjX9J0EVhlS8NVO13XPYhghIsJYpLxcccMDJ9rTcvmOkZK6e+UlX0rJDsWxEKLtwg+ZNm4A+ZnDTdG2FRGRObSYuKQdCSUYm6iV0Q6jCYlYEmq
GusszpG7G0sh63voq5nwZxPvlqZrw+gQaivDM4sk89WEcV/95q7OVW4wWsuf/7FaRrJ/Q929lGFF1vk6Mkub4TE7W7qUjYzZqpQ1WlT0qpukWrVYPAaFFNgb
IFUgnSS6FQBkv6z/+Lx9b8nsHhJPsdQSNUORoFjD0B37r9wbkVb9+vO0t1bwrefVmmro/XJRqRRamHSuACV7GYlQ8k70s3jVdJUS/94xapWvpWVymyq9A1GC
tQAzwGrvUifc92/TRwbXXORe7UUMVlr2VH/31vSUErs2XzZVhNRKb1P7geYCXD5WNvz3K+XYnscJRqpBuijwwHZWErhSx6SaSvprL4Th+8xnUCVSleVbjE62
uOCa92Dmk3+SphwLGURrtNtjOupt0zenzs1X8zOdPX2R9oS4CT3LlX31wJQ7wmGILNtVBW6Wg30U9UMkONepoWekfDxht8ImpPgaLRKqa+ZF9EH99xpdL0uP
fcj1woXGIt1TWE+OFsO5Rb5UxAH0xVZztJJQnciyJH0p20OVfWr99/2HdiSQyAnhCNWJFmPyMkAjkSy/x2KoB0y2e9+zl/8lbwITmtoJEKs4aTXVAOW1bCHx
QmaWvhqrxR7G7Z+kPZdWkG3Ow9J4MCssaNfe0U3DdrsOqwGZJrg0s6LrnMp4rSJarZ+965xqQ6hVzIT9e8DK5PlZziB90WRQLKwkzl5XF8arkAORpoyr23n5
aoVAp4m2zhAWezlwahyBLZkHbReZo0OSRq0zO23IMqbKh3M/4zTAFIO0ZTtkraWGcSD3Wo7iCcnaH8IXFbNI3kekBLmvQ9FvhOqlkJZN9vxI9Le5XMa81v0u
sAe5noEW12sUZ6Qog894ztiUEAJO6+HsunovZPMaXqM20xHoa4zHMxTOdcy7aSkQIdZyFhiQt8pqYnwrQ7XLsWiQv5iyIRdPVX7RYn0ys5jt8CVZtEd7L5Wv
kE1nn20fpD3gHOuTpqdQEBeSqsmogDanX6O92BpEijaaF05atEd0k0cekb/hz6I/rTr6TNbdus0ZUgrA+++nzCJthfof+U7L5KLXRToSWvz/7CkAn4xS39hg
3242NE2NkZmhLbV+Ma2wjfND7QN4K/2QMIjWjrh2nUC2M5V50tauQ0JWYdNp04Qs7c+HI/uWtFFTZ47JhX3Jn3FRoMvb1QjFhzVmtTlKNxKzKOlNksr2YXCN
F6Cc3XoAypbCaaHY0PLHleRADdt4bulIC5TTw13+6pOzq+5gv3SfRP7Rx3KYYLvkQIGDti3mgtlUys0et2rdtTWnsUVBQa0LfRiiqFUh6Li1vkXaAFrUQ75B
3DqFyHrpmzlsgQ6JAIuxpb5iIvOWOahADzS9ZjRC66VYxf7XEtkufxcyh+XIHMRXifRo7UEqKYQpmwc5eaqeOtgskIC16zjYsa34CBkNeDWcznIF+ZQGSwsR
z4obhtfIUu1AG4nRwkqWoeq1cVVaWnDU51N1xrTCxOwzycZIFs9KMbPAkVnoFkSx7mMgnK0b9uewZKqZzEuvriihldPLTT7ScnxzCA2aBAiriZMuY6F5aSyh
OJSICjSNLCRYoJ1BrFFzFwPS2J15dkx8paUHFo0pvh37s3hXLLJlE1yNxyvaEEY3hgUWpIfougpRQG9SY+IftWPViFItBynCLuNLMYxStzBiIq20dygzRe28
93Rem8sVZ9uPlv0n/NmVx6Wqy59aN9yVQzsxoDlhBq6eqA+SeZNIAZ96rf/r66/nM29007+ZwMkCEq0nj8zKXm0rWEgAHRU1lN4B81nYB3u1rEZqFLKodkBi
bxdZuUzCBCD2qhYS6iZGsayOsm5aUTclf9NBMA31psnkJjKEu72VuVkd0ozNKv0aUXXVokOZcSH7jonsaorOFK/9k6wS7PC/TY2iZVfY35oJ0JxQ8JhpAKEM
yh44HC4k/J2wT11myywTgYI5oALjycveSMelbAGSm83fHlGqhQq7klowQIerz45srXwOC/3+F3+l1lpt0atfBItgq/CmTWWI1Ietk2/2k52U4Nc2X56xhqmu
jyb+WM0OnHBk2yGzdhoTVjONUYZWU18WjsbaDjoIvN605tBaD/PE+0H0KvmLBtGj47621iyg3cQFUvvZ+DzRE42b6fg7iVvo6IZnFdRdYI1U3K5tu6xG0940
ecN17SV/JQvomZo85Zu5yjfZOMHVPrZTa79Ilj+klC07Coel3EEBQUaaWo3so7+rVvKc2mdua9R12TnMEF958IYioW/nqtChLCASfKRa6413SpKWDd75mtYD
Gh+t1PSTyXHHYcAmez/poSPnw/4aK5cmxZlF5tx/qR/53KKmJmosMbrz3Jq8I8/FJopAqiooxzGXEmWX5gYW1m4SIAfChRNOjMAUXbKM9IaK36EMqJ3s/NHb
osZ5Km7WwyDDEXZLGRw7B8ygfTUX+8XUJNumGTIZJLhI8VAszKTMztZCCznCi+vqezI69hQS1sr3RhYS7wvb56eIcWzrclzy0hH/Riaz1cRNaSM1PFeH9mb/
bUZmY7E2SRh162tGPCfqlRIRjNr35o2Wbj7+dACbWgntZz8/SrbQVdj4Mt2cAqOyHnnJPxeTUfz64acJAGLR9i/S3iy+lxLPq+tBrzZA+jqIvJMkcaO6CMFL
fLCUwBwLa2rlguy17JK1h4p0oF1LhGb7ll6YMCi3D3WVRvU+bHbJG6/jTeV1+SzR7k0B9Nj82prBzEV8n9P/V7sb/iu9gGtvn9+CXpJQuY4SgRriCW7NpyeH
eJt0pen8FJHn3iu4ybLca1C8sL9uOht8MHGoKWXZLLBIt242FLFbCr/bKBAotYGNU22Jm7WnXdlni4f3BH2z79cuGmhlVEUJhVvQrEFzz+ZXAWIaGRhjEIgO
tacTSmXX4/yaCqgbjTTLmexxh0+a8pvOyE13uU13WG6SRPApRw4OgQqF80T6kH4f4ZBGxEgxZg9+8Wa56s/ax8eTn8huW9pwSSID98HGgJIDkUhbysA9IxqV
HQW5Eb5ZK+jzCFyabr5jYVcMcZXYzFs575qN2iGgfTyHT0dGK7kG9VxYpFA0XCWgEK8hTnxEE9vS1yMQbKI7awLS63qD2ySsw8Y9VF//7p5VeyxLn3uY3fb1
KaedkY7ar+5lupcZP6UXEVIQ33tpPz/7HWlW5JMg4Qa3iVObRb3EdlMQJjN9cgTx+eRKU9OagcZLbTHg4vOTkf0mPCeBZxq4RPH511+7hSDJmfqhGuO7XWy7
xW3Sy9K2UG5nYVLbzpl4MhQkfm3cy7JYz4D88Kk8OF5+oqQtmdqeuTwZaN5H+sNatkVcnGGmz+dnbzQ55TY59lUTrroscJ0VTXNzUrcembVP2BbR6IBEpMdY
rk/4sKzYqhu/LCBWi2R4eP/ra6KIj/gNbtPWzRBIxohJzwtHZ5Jh9eSl18PpWEY9ySGrESq3iaQlUi6UPx9/Di7Ahnpfa9R6p3Xnk4lm9NJWW63sAbDzUB67
HfAB/gsZXgsJu7fR8rEbCvaqqRIwd2qOpQiyNmDa+3uDJh8YnZ3EtRWhUHzsWgCG02uc+sE0rM5R4oVPa8fh5Z0euvql3P4Qxy2Oy5l/rRDZbj+67tJ83SW5
WXVib7MihbH3Lqa171yyUUpZlA8MstSHWkfIl65szZ9bu2o0pDMi76qSuBx/qr9XWzsw1wQ2pwPP07O3GTbI8ZI4VC6tGymr56EaXtoRKcCF+BprmMNsNbVS
UgVWwVZEU3QTOEJSfC7nSn4l7HpzODQRe13fKsagu5K+qRBIjP+2bxKuMWVZBfhpUuMQzcfFuPSC9UjTZiO1eybjnG1GC4FpO8usZvrhYpqinJM0JQpYSsl3
iB8klb3ur2axuhCNpGF1H8i9GYo2bcffxPe2R+bEA/14PD7YEFOOoA8VRZFvWjfgtkP1oX6ru1BUTyTNgtWMD1rTAgz/iNlg++Mfi5qBSNhLT90QOv1htwFW
znQHHZf9Yew5oWkEVB2eKWKLoLubHGzboz2e0nOzC55/7u1MzVpp+Rb/aiLMoMjALhXDUjzaMvbRBLJnRtgHd4hb3efgCioTSuzFgWVbXczhfThWzw4TYYy2
6e/I4FxVAV1UgdZKIlq9xWF4bE0Xh6S59rPsU0x9r6Vpk4kBiwNJnjO1DzR11xPV6dZ37dWqhQ8xzviQW/WQj2ZrXkaCk2HZKfeUbu3TYhUAce045CoeSMt6
2CVImC56FQxzNVF+IyvVgWlQ0n2m80KzZRxSbMyqW+ziHsrkJFOx2mUGVjp0eTZTquFWQJUg0U5ou7DHIhtIM6Ce10Yvf5pD76oWEhq/+S2Xd5mHmhu1A/4X
UFjkL/Rj6MGjWI6ldxz97FfNvUACqDGXsCktSgH7lZtrrZftsXLkRBq+SDhzFAUsPlg0GlxsjLphx2YNXpuqWSliLVJbID9GvLzUjMm+EtIYpIaGXk4lWGOI
+jGSCj9L15MQirV02mT5H1HkYkxvHUcBuDWE4DBQOvIgJs5NWv8F8V3bQb2zVo1GHQxmdq2Ydsj91HOzezBLBLNtLndR0TrpG3Obuo0ULV0Qx0wZj+qVdPQw
siuHXVu1S7G5qEmZAVBVrR3LVZ7dgwXppOS1rsah0klnNva9JKvqGXuHnOM2GfNMG8IN+8zcpt0Q8FO3DOkSgTG1EJiqW++dl+n83Lde3WJYPHXpLYr9s7Fw
iYLJy+L7RUSkU8XBpILdVjGtls0H2rEq6vntAHtMCs/eGuoJItwmk71WmXsOLVvgNrFu9df9ej4/hVb1WB7Gl5FSJZRDDYZYVNKQhR4W1wS6GMFoHzFd/UJ4
0g8gMZDnNknxksQtqdmRsHbAwUiRIh+x6u6jkIY0elDXStm6qWrivgntX8te9t7WMa16/7KLCq3FF9DI7pSh5JyIrPIEmeq9CYs+2wEjmgWL8cjlJ3twwp5/
nODDjkXWtG7SiShsRqFktK5usiqo0Ika0si668aopYzlX+z2JCGueigv3B3jVr9Bk6ujdKyRAtIOmrNOgV62e5KK6zmOYfeG4vF7WMohL4V9s5a9V6pTUok6
ikHNk22O7SkQ79VAp3+7LV2758A81JdobUvYVMiKtUb90u/o4FiZqfSOjpG2Dv6PBGUrK4BsqgK3klZCFzOpX/WktnYb1j/fZMWQhejC4iDhu23CosKqXDjz
D4DasFnYstoPjapHwrFi7XTjkhObIcgRIRNdZTxE3oCjRbG/lTTArPE2rV9Kz8Wus8jL3FhM+1In5VVLpA5urVAoWu5CO3jqi4DNRNqzy8NF2s7QDNMj1V4S
YokUXqWjXVBm0hKjNneQkoJsDe4c/R0G+Zod+/+Jg9d9spCE7lj71OlTolNVqFuPraJl0jxMtviSZfPFS5tLtgWsPQ50Yd7Xj3/JYdQO/lSzQpP+sLVUgFLi
mUyYgIqzJTQ3C5vwnUyF5vVyuQgmlpSyIzx2d0lDkJcP+mgeqzsC2KVpVm/WXkpV35KzH6Ll21FFa+thsCifs0e2rakA8KYFtn0X2kVYlRRBEvQB3V/lyJmb
+CQ3AcytHzzRhp8TBUlkKxpRQmMZMx6HJ2+8rd96LCbYwE6JxnTqQ7btjpekBRfhT7CcK68W6uxHfQq7j5BRRVbt41ot+hWcY8dQWEFyE26sqfIsanEvA2Kj
xYecUMjlui2XVNURUiTXeq8bLyaT6R91iKR3zouumBQOowVNSLgb1yC1pPYhiwP+uOAT5aMjxE4BUBOAlU82ac6B0sVW6sae7Li4QKu+PVzngJ0ZfN1EVe6U
+gMtWoKxidGkKUwHcNP6irAZV/Zn2KfhUwawSSsD6/DKlbReeVjUd05q9WS0AC84QNpyI81WR1nlUMbSDg6hbITk4Ospz71u9rGQcTNoCSQxshRBKuomiQA4
QpRrm6LO5dIDgvoB0aETWnrnhSmJ6DQ0L7RFzCY43xC9siNfc6adOOC7vjVI6rCDHO3YUgQ06LtJ92xS+jXvcDK23IGjpC81ryCTbtXEga0Rjei0mS3Z8ZXq
+PCSUJ3W1FuzqvaPPGldZDIyY3tFfDxI+dRNKJDccL1aN6yZl0uBXqT+BOuBInoshGRmooJXWYmDUaa9HvZLBZX4UWyn1ERsqvnTnq/tVxPky2hyralTzMpn
xCZ7BUmJ0CASbSdZ5X5ytVakhKGUSSn/N5K42UrLXZhCmA2rNiMspm/FXVkiF6IxF0HFsmSnEDlqjSIWjXDFGm7/l0uWzeN9eDzIJH04k2ANw64/IdKLBjl2
eufi1d94OgqwSVI7kGUnjYFLJykZPihq4zwh/yOMrq+/hNn17Awvc6A4BPQ3Nfc4/ETqxzhbic1JXSE8feu2B5o5bdiCOFa2w+hy5judapd1biznzblZk68b
Q/0yHYVyJdpvi9TbJM989LbgBwvkqHD+oZp2vDV5xwlSEou69Dw3J0jHw/X0+v1aBEpm8c9N2l93qP+xmKO0nr94iNUg8adqSht66ESWQtdDqpdtx2DVbR2L
O7ueYlwEzTx7bU1dO6W3Z3E18IpNhTKC8ILArfsnSk/cHmeyKpwVYcT0AJa8iX6AQzD7vqpoHbTDV+jrIpgolCpty8ehw6BcQqaOCRSm2LtdYqH/JoJAJjTY
ZH+lRQlH0va/7w9cq93JBLv5RGv66nIwRz0gqR1Rl3ZZO97SA22hDYrtsRieqaaA9JgdujjyEGt9gmwUYlcoZ5PQxviNOp9NBRpF2n5bm0hcigyV8OHUw7Sv
NFHjZaNTBZW19NH6NGHmg24+QuvsMgWy/ZB1UEL5bKw9EOwwnoUpi1/t/BAZ1w3HF/YajHs0qwYJYsM1DdNRUrMrtsvsn30Vbkz6uAIPmXSGOniaevcqdGiF
kmAWChvMf8y6B+WDQohPqlFvlCWhZS3G8G8ur2hyMJoMe3McJylaEb9VW1mWQBsb1F7q2TRPZDshMbMjc7fqJKFPbaH43Ewe/iFMEKKHW8gGa5kHuLbzKImk
HXRTcYCgTXU31bLTaFmbNRpvGvRC6VrNHLGkzrkYTWVxXmhdPv/5mQA6qaN+vdbD3C7NKFG4OfsfZlnRAXJaxwAjr6Jivyyuq48rGpuF9tBLJoZPeWmRrD2S
Jd3I7N71FbsT3KJObU/VqdTPyh+euyslhgq7o6ZzEonvl6PRvOR32gYpiLCSP7v6l3Cc/iuvrxK+AvW1RtavOjqOQ+TND3UmYY0+dSmp9gryEXvQsjatMZo8
iktwVdFR4C7aVFpvO4JxcgmnysTvYdWqCmgG0zhqDVnlSl+RdPU0oeeoXJOMvZRAl/5arLMtYZLcqQUHRfFZkp9+nvh0j43jsZLV28G3VXVvdmRylSxzD2mk
Rnr0ou3Jdn9OU06y+5mgqzvDqnUe0+4Pu35+rE99/NcT/3o24zgtvstvbWtLPqdKjVLw4tlW/xHW9cGqpw+BfEwFg9NOHHGMlMgk3icxL1XfeqFsNMWLyaDm
1aI3LYUpN/7rqp8qNC+u2KyaYMhKSxIcOFqBvvbD/e/182uA+C2e/A5fb/G5wODt5Snx4Mpb7ap8653i2H59fjqj8rZ0N9yvFOoO8Um17Pm4/nvvrH6255MT
pR0Q3z/E565GLhdC+wa/r9Pn//77KfRqcY75ui7erNrn9vxc1r934lNbefDZr4lvxB7lPtZ2i/i0iZNs6+Kcq3ZAfF3Ek7eKz6+L2YtECz73H/8SZi/t7RBP
9j3Sa95P/v3M2R/zybSsv//6ZWysZnASf/W5v1S7RXxSgGPvYpHn8nrYb9sOT6oNMevarnYd6wrD07QDjykxXA7kNOvrM0pk9Cl8oq/P92T7k/aUN3kKbfKz
/fV1oc/nLeLTQX1q+zJr/cxnHHRtzuJ+UR+CJtRt+QhWT3h0jhavos2IWo/NFP1XcflJxCfjNIq4rY25CHm2sAHJT9mnecHf7devJpGlOWUwVC46cvvVSPvU
aoomthF8SFPnPlLMkXqwWQ7vV/RgJThaVwt9STmXWt1votW+dqko+ZeNUj6gebv86uPjK2j5WM0M05rKFb+xU+9r3rMjrtGdHo5HsE8PNjc25dKHdgMIkLYv
GVk2Vt7p/eerCdeIg66JaHxw8ztr5EgzqtTQrcOPd0GhY5HWi1rrVSM51pjCRasS+Mg8x/e6gSDGXBnhD/M1L4W+yfP5w/mYtw8dPV6x3O9GLMbNeRc3UmqN
UCHQVaKOXYiaB0sr6ZJKoItwS/VhVZPm/Ux9dNdUNu7jWyd8ajWK0G92Ext+xLKqaJc9fPdBYDVrfurK3+wQx4ZuoyVh7BFmmVvqJhyMR7detvZ48dAzRQLh
AIkjtYpz75HM/lb73T16OwmqttXRvq0785l5qwnIqvnzfhF66dDEhliiWz+UlqY1oNJ+WI0/hJr2WE1832mgd4ccpu4RuomgdkwcbpDr7hbVLQZFNWT3n5UY
S9vqFS7aGftsovZ4mFwmjBPR7RFE9GBroqbVrYPkvUh8IfRtuwzJQ+QzVWN8V1LiBfq1Qey4C9u3H2zl3b6d7Ih8GGjItC9ZYqyTbiSyh4Eey9J/yQHf46ix
MqT5aE7mwsI80syCTPxH1GLIqUO54JbWo+diI3QlJfNpNz8IlsfX7Gl5/t1rKFw9/Ey+SMQMs8YUuH1afOzUsYfwvuXE+dhPAg2Vvh608ld7NXHVaYRV14X8
0RR0v3NyrH/lAY8+5R47Z07fYmNHO7UVJOv4VimKVcPvVWXxmIdmGP5Tl8COSZKojsrGunU76oR/douQUG+Cr5Q4ryjiLjSedzvr59FMK0raxGSikDSJLRzu
Kce1R6C70Ad3p/IYYOFxgKn0Cu9lFZ1b1fLZTyHJatfGSIiq5ogiIHusE6ky/36ruKIr27k2U0vxlsfdSX+uOjoP7rfZd1J+/L5ElMe61x5lhzjE+7vq936V
KwsZd9hylRW2sTYCZ7d8gDIetRcodwtVkEgLLloxa0v/TstrMI1H7b9lbYSmekKcDa8OXlMujmajX798LGJhJPUO9H5P7jBeVVfwQcaT1TTwIb8irXHyMbet
ckXbqjVf7aX8+uFj6Ryp1aiMZKizyUov2jB/jBRtwd5UMlJRGie2YuJyyPoVeMhXfCmrSD5aXLEZSwq9PZ18zskzTuMadvZQtQzugyczZ++BCqvGsRMtA4N6
6os02T7Pn4n4lJxgu/vfV3DpiU8qIMWSz1tTEYrmiU9iNoG/8FeTzUenq3RhKT7R9Ws3cnC1ghVGfJLIe7ckku3VyvbEt04iofXhA9smsivP5y/uwNjYRlE3
st3AI+xL2J8rxqiG0+IQtpVuLeJmci6zMJFpv+O93WWJ3QTSErNvCZ8SNz66ALdJJ+9P54LjKn2KCpkKVUpVhjvxSXA/qAOQ8dzVt9ATn1ToqvWAVTRZdM11
ZRZJczfWWFQOMmv+NHN62oTFowV75cdAyS9OlFnOR1ZRJoXAVwkgJXj8UEHPPQJVn0+jJwnhoBl9TZgXz6cdr8yQE7LPntLtj3+KZPNXPv31uqs41ghxaEcK
hNPbRezthZ6SJR403VXIG/sccGm3VD1pdQzntbN8l66R4guiX68NpZK358plEFO75Y/rs/oeNvRTYj14WRSUehwRo19Izw06jap5pR76SgY+tBS/I5Af+pVy
wBf57gjnhRNuoX1znLDWCV+tK36pC8vx5m09ACBmgqzSNMf0J5G04+BuhZxiq/ZaWjKkm4AwaE00XCqNMl2UQdS6YYgU742LpdxO4i7OVRWKeDNZ137Cc7O0
7S9LV7syITFVu5Kd3Y4hWo4tcxPlE7VnWoREJT26XtuUtD91Xcy5RqILPhKkl5YOMauVUxRV8+fD1ETgZYsREVRO/bTzU/ZJqGKKjNjRL2xi0ItJOgs2vNgq
JR0/rrtzY/GqqoMyd1ZRCiSNzskc67oE7OqoU50/RIa1D5V5zbM900gMplfhqh0dAnopbLagfgGsfyXOqqLjqZeye96uH5KhrmL5ymt4D69oj9ilvWddRB5G
dw2OateDxaO0ztjeuCju0ALVsR3yj6a7Y44F2hTZHIuVFMGhJAvU2kFV+x8l8Emxwlhlm8nIrrKLW5In5MNPZ8HeLdN7gnkE8kyGWo5mh3XfDv36XSUF9zxK
5XYsB/u/bzZL6vSoMPp+ZxdP1BT24SrxjEFnpucHE+hWRZjEPuPd+tlpRjq/pE3KWgab5ls7c9aF+D1j11NauI8MgEFM3vi3z8OBaqdPyzHA4/bh6YBPSXza
s/1iGu6vpTs4GTblZgrpdr62vm+R6utIFMx0X9INlPTHx6pidI9I0eJNKGxL26xhjda+ZcOfQtwIwCXEVTGntTMdGw7ukxwvYii6eYR8E1lNLvfoamMjF3Ra
qJr3EYm7SzdEl7LjxvdZqZw6QtvueboDkg7PTrd5OBGN12Wwg23e2ifxFMORfV9YJf5XsSlpt1cNVjk7tt6HrTQoLjxuSk2GCGf0weK/ngqJk0n3D7RpdpOC
znWjkq5e3dBRCnWfFrMrDpfYKlRa4lcWf3IjqfooKgN7qKSzh5dKAYmiv6KRq2tBbV1Ooul2v7lyaj8K8ta8RmEe/wyjFrbYwN79crsQxs67lDiVmgJBRE6M
w4qaaiPI/tkm5arvZ8SLfYja0uvtG8ffXzG+6jXoySz65TA9OPnFyg2KzblXMWNAj+vdpO/rP3HdELhkT4G0tAbmRHwlxVvPMSVWMEUwdUIxahW6ayOtxw8P
NZEMNyjt8YnWPzVMhlYMxCUEMCBCiqdqNEib+nz1YiypJ5VqDGig//VRH/tHbEeWvM+91dk70BElHIPcLUCWQ6ODhBIgYB64uOycselQJTSQRcz+9tyJsaN9
vLmvZPcz5CTm0ZRf1h7GlFkeMNLZ/naPfhw8xEi0BUAGrr67WRYaeRiaYHra187G+h+lff1HuV3/6RwvJX09p6Qv1KQv5YI9I+lLKqfucu1FhtI0HCQQP198
RqpmHzACN3ZyPPM11nv8+VA2zkMKJw9tA5baI3sFPbgwoeJpX9P9sYhSw8PCDjLFu+357J/UObLrAjXC0XG1LEmzbRML9qInUx5vXqha69DKSGPfS9opYHsq
+tgpcUwVaw9mIzE7DuYYuK/bhUvEbG39+ErvJTugPGH6Gx934hmgwabUWPvc0ccSjlM24oTMTzR0h6U2t+7k1TtamyosKB1MOTAkXCxq1rNhRAg+6KSfvPXN
RemEUMkp+9kic/Gg83XgZLeLpiYtje1ggcc5rcyzbQsDdpjWkrrH9AcIs6GDNUtYhq4s0bdoju8XXxQxerMhaBu5zWjLZKtn9wYKdKv+kYVVtT0lW9DnNz0N
+L3ZrVkZMqpWrIustXj4dqwH7uPuxVY+tRaBO5VrtW4GBG5Ey2FV54hWq/1ehMcW6c8VLn53iZXlsQZS2bET2Bx8mArqw6FwmymmLdKGK/91VKCZFSj0/dV5
bRO5MVZ4YjbRYuaGzJdZ+9SSt3nuc/YpGPLnJ46rZcDQsf0+tZ3ycztIW+ymTGTonSMTSe4hDAjpzFhNQkN81j+12iXcQBERausmqnSdm78Hrw+WrxA4XsZe
bfTMjqFtlq/3Ocd82681smq82i/5sYr29s4/QLDqIxU4Z5kByXmlBsAhoyKF62JGsLxONEYxkSccPsyqSmiVGyd72o0loApMpgnaif0SMEuzkAlQgJuFV96O
NyfytHRRat/cwfK73KBib7EtzuIPdGwLXd5SmJHSDekIUC5MJqIjI1SQQ+M/bcTqz421F/tK2eC63vbX40LYU5lR6i2tMeg+5QZmVOA5/Bzr6SZDRjQnXBmw
LQ/9XydHSQ+oduEL3qmP2SMoWbSPQ5ri46MdbTf7yf3xiS5Loc9rPkz/MGGjPYtmTcuHnJ1fL74J7/oh/CH+VsgU9mOhIuxcHgnaWebyoRJ9Jv+w0wE+tPt8
/wT80kxd39+BbaxZSfPxyd/C1Bb4J5IhP6RA8MnUdn4MAwTMG/kcxKo0i2z8Dl+hJj0ezIF66F8PWYePz7+f8pPnQ7gzX/Puf//9yYSY/cM2PJRRsi2f2+fn
uv766y8GqaQmjL+257r+tX22v/9a1k9uGv1r3+p32vn6uYgnoL/bxtxiAYlnN33T1iVHWtHRUgmR5VOyJibG7CB2ZuGoPv2j/bU+d4qLbN1H165I2DzYgY0n
kDb6PUQjfn18MKl+hww+lFm3SkNyV3zfu3VFBphdGUgkvelj1/hZ1Z2XkQVGrw0xXh3HxOTRRa9NHyiJGFstkb5At1oSgHtVzRD+8Wr5cCferV0Y7iFyUFo5
XLXT9lBc/fiaCjK5Gz5Ictq2rh9qAieK9Y60xHwWtgvZ5APLFruXjTpUt/a6jHiOkfNyWxWh3YTowh2Zu16akAcWJg/sPIk9HWbRpN24SGJUSJmYy5HMqmHh
PN6DG2/EKzlXpUX6X0QCWo9B0d5WGVAxHCDJwJocJYi2K06lkDJrvUifCnL7osIhLip09JFZP4s9d0lv4/f9/rVo43Pb43/xX9Ma1r/MgJn8JYeGDgnTFrFg
ZBHL/sBF3RMOqUaKXAqyk9EgJxE7oKIV9Vn0kdTJjRB6pD5Ni9XehYV8YAgP+/oYh0cn30jQrQkKvvKxT2vz3IXmhnd/BhJHa5uqWzJ3nANH7g63xm3FXA4x
GDUR4EB5E8FWFW00wWMBQPaAgrYu8MQldWuqU+8+Yj6YyYxtvTGhuzZEMxCxQRKOk+gQras19mtm0cwI3ihecrW9HnAIG66b6n9sJmbOjY7sMdFCaZnmpWWR
eCALbDYV1N1WaW0QvVOrey6rb4lsBx67rvpJVq6zfSiWDrEs1Qevq1de0D5Lea4VKj4+eMvW05OF2CIeb6VVaUJuahewv/BH67Z+y/JxwNLHXvgQ7QWpHK7N
4MB1Ocodzldx7S+mYYkzwduvopP61l+t96XvMciHV305OM79IOHW66WXZOXbo17hSp/ejlAqPFL0lIhF4hGtCeHjl7DN9w+ID6kQCZG17RLO8nkf1hqP5eyP
q3sJ91llbhyI3Us3+5H+v7iqZa6HpB53JtNF3RRFfV1JQG1z+lNFB6hOhJV8YHDkYoliN5/ZOvdNVZOOdKA/75jwwgAS3MLsigyJhSh9eKUu8iw0Ckpdouqg
rXfC/BDGpLaKHIaFMHd03mhUHFhreq1rdyxaEIOZP4PEAVGNruRSF2d90Cu5yvzeVCdajSSdXFjr+/Nz2D9b3725drZaQY/WEINS80vqqIp3z6I+K8jUiCW7
leJSL+h1Zp7poxsVr2NJQ0FvcX6UWils2jfg3CelHLbthL/WaxFqxihiyG1TpSv1YbKJv0YlWaGs7ok0C1KoCN2hET3Ub/rmYbWw/IxeRTbe9mL7uijILmJs
YPiPOIxsx57TvGSHlCc382XoJ7Dj6Ngj9R9zQlbyuZgTPUVlb3lKEbb3zHNwJ6o3VrHYvL9DoAcuvgiAI1ue/4khUUuxl4/TdtTJ1psa3Wj33zLEW+sYiTWD
s47KBI72c4+0+RbH9GcN7cPwRgXLEBLpZTqEftvxWwb68XDvt+S3f/QxfIS3fyzu51u86pf6e3fwbEeTj4tZ3b+P412W/pW/ku2xxOvYkIbwRQR8KFPAyhRa
peBkkCsM6CqHOPCHeZ3hifBjz73brLYx1hme/hvvk+FrWQcWvnmg2JUDwpvFW3xgt9phvvmcYhuaavuVLkk/fsBY/e/3nLajt5Auxh0vhDSHcH3MbobAls+A
sTLpf688bh38POZZqD55vHZzlQG9y8/tofP8MYyNcCWxdcXVRXuoV8UDsHaIi8/iz0U0branFq5Vcw2iGKGJBtdjOUkUKZbtsbd4PNavf0Uo3t60mdmuyCqI
Kv7GXvdLty9T12ljksDegZ/8S1qApRCDzcQrOVoQBi+D3Yu1m5C2l2B7+Y96QInvI7yfozZuqjiHBVrLRzsMqLtvl6rLmu9o16UX5g45FxGhfYj0u0mzdCbu
EmTUe9kUzbzPQaoMMmkXP4ojz5Bmd3Hd5W+r05FewdEdYpuT+LKpRaX5OIk9TucFM3NdJANZA5WVLQXqpW5lr4NHH4u2WIQkVd7rY/HDSfow9eckq+T3Lxdl
6S/aamJu7FqOpsNnQNBjcWnuxscii7t2I0nmDeoYKLXCDIWFzbporz91386V1E/YXMHMQpoF/cls2Sjfx2ez+7gK0e7JlGFT7ly6pfth8q1l6s0F473bSpuB
2dlPRqw5S1toZ0QwUvy0GGBRpUQ1xxHjC+GDU8JyqLvMdLq8qstSN2BYFm+M3C1/euJs8oeq2yX+iSt1UQgBUfYebpMg6gx00xlYzLABtl717mjNU7zTGPsi
mxD6KdVpwbxeyRzDSSUXob4Z5lC2mEymLVeSykWn/OD4ZDIxdbZq2Otatpv51ekNJI2aTLLmsC/VQ1/8ffUx6pHTr0ONNkyqmMtF7dhUqDNsujaEfES1CtLX
MctdWuDUFllYAvpvr+j0mWPf0wEf8sAzc1ZEg/qCUoVXE14WjiE5Mw7nuqvc9FUpZyQMto7D7vU1+Y2qQpBOF51NLH7EVbhVUFezMveEtFVuOWnHXh/1td+A
dT16Ts2zZot1p9Uxss3GXQ+NtWlxthGaDbPdeXJ+nKqeQUYRpmPRH0LVW3MOOKK5amfMamLNplogq5fMIbNbx0rWwEO0I1nNXgSLIU+dCLw6uyLNamBZ32PV
swzKmd9kwjfpWBGMA6AD1OGbsoSb0udXP0asP0c2PRJ39e6+eFzQUQIQv81F3NVVoP8g+ttDNeeUpSwE6U39JLt+sP507VLNyfvXFtIui0veqL0thVH7qv+P
Eu/8PqzYzqUz+U+1vwyRIbOAcU98mB9u64Totc8aheelRvxYO/+NFXbXDpZpyt7ogEabPq05052lOU+2DrMdJ1nTA6Q71UQLUTZaPzA8MmGOpk0iWhQ+9po4
OEs3TibbK6W8Jlegub0p8cvseYie18LF6L21Ss2v9FxohzTyQsd3E7RNjhurk5hqm63+nbKgdtvmOWDHkPaR9VOd5DQk2w1hG+PRNMAtYZtWlMQU90B1yKYt
6wWtftpSmLZilrqSmqY6y+qD9L3q/AwuoEvhAuqmbXJOXJM3tRItG1En6bsG9zhfZSaoGa7S6+1d9TyNE5WfrAozsFPxGHjrOfFOXKJ4rUrzR2fQ4ejqPqzV
APSAtjl5OEZZ0RdLPK+PL7TtWZruhM+5KTfRlph84mZ6Z/o7tK64hU51OJhQpL2TZNQi3bWtlsBUBtKOOahhIJrRQKmfKlALIBJzrP69/E7gOtHSMeUivV3m
MQf9lxbPEn4leSKmYPf2DKWffUh9UfU/2uFxvHds9qZCm0/a4qrRABZT7dZpjkO3RdU3NdrQzeUp3bJLV7kXYVgTyNQ2+N68tag5nUDiO4MBagKxHRbMbAGB
g425uJZ0vnsmSsZM4UXtFUSEjN3metvF6uYUUW/y3Oh5EM0am/fIEfih7h9MV2Ctja/R7OJCsKoZz2QeTTMU1zihD2QnSKvlelu9Zyq3tu31eeU+q5SphFVG
7d1ZxRxW4//Qanj5HoDZ/BY1BlfyNMFoUb/WhisST/ZDMG01z+i9XC5NugvUv0aajOVH8jmU5SQLeWXNL/O6t8Cyef1f85faH//pNBO20CSg2o/80M4U7ECv
HNN6OfLJnlKt6Dinyl1Rs2RNJJx4ND41aXfiruS40BjmBukrmFSUtqtRR//lLBLTWDK2VbfG3vSymkErq0ZhPEJygyR/O+LzTpRmf67VBGE7N8HWDsnS0rsh
ghLNIbpL19tctoPaaQ3/0M1X6+gdiaNOAMW2OXSzyyHpcqqAML/3L07jfPAv6OhHj7M30zA0J3dRxBBSieI0m9jiqplS4Bv0Ir6ZVWxLJ6uR1s5FfWLpJfbe
ZqKGoXuV4qO3REmjx0dvF6W+lcpPXeBy9MC1WCGRuhHWQKCx09ncTql3dFr2YR14rDMjO8V69NKxSqy2T7Vje5FiGKmIf+uzC8ezLVpcQ+Z0NDp6Zd12NJo3
SfNaCEtIhJz3vJR7M/w6PhYzumKeX8LNeufEaUyqe6xKzazNTW68bgHStbPiOIA4zlKLtaX1tL+51lwcrkXaySLh6INEv8Z5e+3fYWchPFYN/PriPpxprEtv
RTckg8iu7jPnIT8202LVHVgsHSOTVjba5P70ZYUZaD9W9KLiCkuzlMnAbRXqa7Cu2fRChRvVKEwL0ouWF/cnbdTva/+pz7C6Zq8q4EjPEkTdd8d9XOMqU0XV
/YUWexp1b93F9qHFVKvIJov6Zcl/csEwj97lIGE8JO96WBi7Ls4KYg+NRVPSKoVLf9rjaKWzZ8oHPELOfYsWzsuikod+xngfErIYfLWM3gz9lg7bDB4iGktr
w+9RX+0b0WKHtDJutKGm13i/PsVOYOGZuWdSS8+k5Ab03En7wHyGuh4bCnzBdKfybUcaBhO962mxMQrXh5l04NBjP17FHpyfuEjvfEs7yLqkdKVpVO7kpf1U
VUiMO+LEnlcU59RyRg6aY6oqtUI0xg/5DXXJZarBMFVJjo2j1LuY4ZNzk1iXX2v2blBFYu+Em9ridC9VQQyzft7649fRfnXP7kVLUw4ryZ1aOSvVnbiLYZLw
p1iKQRR9DkMaHuheV5BPaC7vekH8fqtJK+tdaZu05lh72hZ4f5uLA2Krgi/aqSjnto2cQ1UA3rd5awdj23GO0qVTZQmV8eZ6SMaaukQoyzEOIgS+NwhAJxXb
FC4Uym/3//D5I8kTN/K23XlnD/fFHFMiITSyhqPG5r1f/xGDgAs5O3NlwJM5R5pLkSlkqw67PUelEMw27+uEfbL+l+LYCucavUgw8iZEE94/msnvLs9PTtTY
H1WS33bcuL/3kOiTm38JmsE8yRe3m4kbaPC8d1KyP8zuzYreT2w6s+KDTejNM1oKZhbrs2eiZHqe2m1tO8VTVf9EwXL365D2YedG0XeWFq2Q18UastvSKSZd
r5HPX/bpkIhbRR+4GXtVpwio5aTZE2pK3JqRtjjSYbhcJR/ELUA6vM31Ue2anfj0iqe65rB5z6a6EpupNNBibcuSfdIhfMVIDTcJ9RZeZdCRyte1EHN1+Rnt
e16W/9mP8K4mI9GXmcoqF1Hrar+a+QTp6uKJYI3qyyGcJF6jKtlM1pUq9sckGsWOENTEtFnNTFbDhfiFIWS3nuiIoZBb4Lz0ly4yfJRP3f4mgZ8g+Np2R70m
60g2oRl3M/ljfT8nMrZ1o7ejHW3rUo0IuVns1rKWMT/1+2a4RZKDbyraCjrL1tOsZevCfmOSRdrOf7TDLQfXx7PctIF+Ibd1knOPcUpzpoOoQImEV1g6gVrx
7qYcvgZnvb1ws8EherMv34+1C+60X+acvC/sjxwkrKr9eehINPPlPoRxjSkLE+hZA3isoj0SxK9GqJXT3UR+WV1xhT1KE4VOx2X39Keb8ev6FCuRxSn1GGQr
/woReF1Fvc0iRxGC5qYLDvMCh1aTA7BAmwi6QmF72+Z0+Umn01444yXMeYppXDlUWHltO8DGEMzWfnWZ46YnEiktFnKR0o5iCWIItlcrESy6q2v1aWNDL7K4
UxAYTYL4ekwbhjpmq2qlu63zXih62I3QHdlOPX03WlsPqh8qTWpAP4u29Xql3YkHI1TYXCTM1Jc9fF4sWlIfOMkG2YxVBdL0XUX3VPxmxQ7tkBDdkrxm/1Ll
8ijLa9JERI+2QzXuQaNqHM1V47AcqpkSN/dluegGFhiQ+yd4SCcS93v3XjTJMBbdMNllRp/mNdGWrInGempsOgMVLrSnLepIolLvxP46ewOSjA97tu3Uj/2m
8EswQ0skEXXrXuwwFS0yyJQzj4bdznyTmghPxI1nCpGO0nOz+rxkUvtN//oo237Bi2qwQxp/LHdq6CT71bJ/4/CvWrg0Jj9J+u/56OvR+abmyU22JeKhgMju
LGRq4WLL0pxVsuoY8RMfwvlvXGFanSqPprHceNDlvOKOJzI0mqyqUIYWU0jNyEXDBZaQL50FIcGziU/puSUijASFS7gzXpwCyWpaklUl0RJVXITomyi3O27O
/TliEfNo3Jm1X/nyCPJK2zEELtdq3kov1QtNtKxtPXc6mmj9Y13iJt5dwtLQIF9PGRix6GhibfaV1qk2rWMH/uJxkkey7PH7WxmUCxq6qHDgC7svmqL5Sm54
kDvMLWo//bP5HKqZk5nVpZarutMi7YVopgMnOZI2uvZ69gcOCKEfJQdV5VCyPJyUF5Vlg7lg9f6tTsIiCbrIWpw7VP13d8b42hGeGhyraao0QWpoYlcpN/5D
0oWnWSweCUR3P3H5PvUvtOH+IXgXF2vEIENJNw/+8uvXnyukcwiWxKlBymJWFKbTsEsfq98V386HGvY4Dr6FRzJBntrIAOtD0e5RU2nWRlPlvshXm8fNt9n8
uPVnG77Zzl5yS7/eimh6CzIpWofwgiwhXg6SKou1D8gt7Xfc+qd0PqTentTXsAa1e4k1VkjEYdNm7SqSHCV2god7Eda0XI9GC9Ht4deQwk1T6o70L3Z8rvdJ
Mczfkc4Ds2ZkbDd5UINuhiRXQ9Q0TuNIGW3VagCHAivrMTB4uTNYVrUa339jjA/pyJUO1IXn7mMvfGuEv3FsIXQ5CTn5Z2xkI5LvpDjvaoJoqxKviR2tv/59
0EOlX63nQ8SdWFCiiTqT75QI2QySY1cQ6OE3aH7bhWTQOAQYeh9hs92NjhaAAy/aE6BVBFmVkyGCDcTnNDvTcvS2rmkCyZm6D+ihmNjVBx+hf3rdBqTUMERq
jvLRdSw4Glisn209JldT2TgbOKoGzp3biAPXmzckLOieUovpzyr9Wa+ORjOY44TvjBB1rt1cX8IWWo7DZUw88u78eWhLQPGHQpdLN0e2wLNT8oR1JHQh8UtQ
MTqlv3eWODrq1A8rwTR4tWh5e2c5aMrhHg8tMWoH97J0qojw+ORIV1BNLBsWDbqF4K1EQXYvWjplz3VeeYz5KN4xGpJ4v8r1VleIDhZLkVsYDWSteP1ZJnB6
WEdHGtMhnSmQVx8cMvyuE2YznX5bhtfcQu3DvZUxfrezxk1aYmenZaTJZce9r2W1/X1ZrJFsu2/D+3Je5KpO+QHrunhCPTnJtcXI86SmwBwj7ZmSOMmvrBfH
2lGm87pABWCVMExG19X/qLNbFqUgL6aaIvZiXV7PXZSJyUluKuenvWoPiI18byVNkznkubNES+11fg/oCMCNZ2PNi76tMntRk3ftym8hlil0yGyqQoT9iOcT
czYkq2dJTuFwkEksah7ECRtTAuko6B17mydhOjZrJxpo3K589E37Wbeu8e1cx7X/cdNT3uU4e/6oM4rpqZvJdWhdaVsOC6d2vK9E8H3m7Un+Q6VGlvhredKB
b0IEJFig0Cg9XCZn7yaIlrMZYusUlW8VihEGUodhhRgDqUuwHBr1usFRJVApn00VAzR/tx7jrtzI1966KOZRlBMVyBamnsGOS/Mu7ws7VBvV0fzApWYisQkU
EVFUZW3qJEzHPPeSqwZhhvbXKO9twtW0RLy/VxXQ4XBta3KSSSwHt2miyyrzzILRvRNiFi8UqIaj9sz10kXBWy6mbfr9FpAkq79uqlup5sOCrXL5SE8YRVse
uo/tuAopyiaQ50PqEPIUkcbiiFee6ItuTeAbBma2Diq6X8okle4ZKQmi6+m29pS1zN04TSed2AaqfxHBW3RLHhtMu9VboZnccefzLF3Et5lRn46oiuwRt1Mv
h5fh4TS2HLiDNqCzxbF2YcjGSkJ/0jO7bV1bpKt+VRoqXtlN3p0PH7O71ohvXyaPXRDuwZ9ZuCjH05u/8ct2uC1APRcofAMLf/pv4vc4zBpmD3GPjP+aLGD8
+fDQ8HLKKBwuqrr247XtVdA/KgzSCm8Gf2n2qHApkw/17T9wH8rG3H9MYLg+Qh79NChdWHb2lsdr4xgXEPyAwF7I3hE2wujPTeOIcfQp3dFhNowXj+r5RJjM
L5R3o3qZMJvw2k36/m2my5tx9UTUN7oYiWGRTBaEWw/+SuKEq+fq2ScZb8bd4cG3bgLuPgHXP8RP3nycvDduDtEf+oN39q9bH/zF9ZCfj5cuHD/22PlifHdm
4PbV/PlJAZSbrqcEjM+w/cMYGapyGmaHO5HcWYDjx3acHBtdjwLsTXsFg6wK0vd6sh6FWOZw6wvu3ezJ/nHHw3yMcEjE0lFF6UdIf5l4PCIGEt2c8fhYcKdo
saCOMT1+D3eFxU2isMNruITymBk2aviDxDU+uAihv3EfGxx3JIxeDk0QDlx3+45Huqcdhl/HueQ/HHIgECeHvzPh4yM/173q8Qn9lgakaGIY+zBvbLoDx+jH
GwPy8zXFfE6N6wjL4VaA33bKsffD9dOHAX7XVgT32gj3Cj9xOP3Du+cLR8HtEYaf63j3yPkXDyomicM/cO24dW33XgRvXO6/fbrfj+hP7+JJtnj6MmEHxQAz
4J2BvLuCcSuqnD0K/9TNhZ+I8Gch+YM4AQ+oThZEYAXOdq6f35TPZvRcNBJZ/OE3BmXHuUruQMQQ5iFlwIeeB8YTHAGDgptFcE8NSk1+igBlogs/ihh3dsRt
3MUyPZIEkPGJIR6xa3VBWQDYwo0N7B8XpaK/iL9ShFAt6FRRpBH5G+EQF393HHDkw6BQ/wp4Q5iBAboYRqQPExAjzD5jJvDRET+FH+ZwzycU/i1dmH9AIhE8
AYYT3QnLwOcq8Fd8hT6gThnoDLlInwHnuzEo5wdxXH1EGz/k8TAU22iIeM+OUZzvxpju2qiWS7i7GEAq/LHdGLOLRkgv3W5F3jwnwZphiwyZrMsfZ8+kmBoj
7OHuV8e1xUTHpfkRBMqPO7YiwKdgcPvkcWb43CYeOKFQ4DHpkEhTQgXuh1O3oD6cPiKcVr8xZ8I8WhpOoVNgdZpe4ZV3/nP442mp6R8Lp34kTwDwDu73Vnj7
rdj4Vkb26gtVR0k5gDjFn+cvE4Oc4ex5Bwq+Xz3CGV4+Yp0USp+oh+T3Z8QRNwNuHsDI+OL9/PCluYL7G/rZAsCdt8OtzA6z7LWuWr+b9CNnkLhfVhhn/BHQ
jTEXDtQd30O4XsuqSzR8WNAo8GVyYQaqMxs/sR5OH4I0hCgHIBT0/2HYB36jCfUKhApIuvJY1PDPO/L4UNnpmd2R8iHHsC40TEm7pZ0IFaCBReloDEetJ8wd
n4UCFDpdfUoc37/HsC7GRXo03Mc79vXhZUK1i1Ion96roCwPyWSxk/WxSu9ACFUeQso6I1YBv5PXNY/jw8AnfS7rD/sH5s8MxJE4Ho5/cnwsFBtiqvTlXWKI
YVEfXwkaKCPfPJDD8Lvsc9i9fA5GoYoW89Rh1zg77lBU93Bjd430HY+BOVBvxJvyG50dpv7hoPEyqeSduIzPzZWQpFK6mDC9/JqBxzHiBhWSYSq64wh12u2W
e1UaRwB23MJIWXIs9FLSivTqCxT2l+DU7UHHo0DrD3Y3Bm4s75H3fjLuQASZh7gDMe7AdciNl+OJd+MO5ImOXNn/mbgDLwIT9+IOuPGdFtiuCWinmSci2SNO
qqEIljkOeXVEyP1YDASPwVKEvjpcjLA9HYg0xSLCeHgHhHZEvtJ5m5/p9yyikWwSPqoHmcNvIrYeTya/pMNX92LKoVIQd3hyLIYBecuhA1Jx4bjuBByfzO6r
Q+r1tfOjsTNwjZe9Uw393df9h9GvN3PCb37mSXr1AyndPG4c0CKEUgihAGruvBEiDyqOD4bvgJew0t902+CLGPfv8BV8hRnuUzwOuIOtAN+cEK+fy/ju+/0Y
MPHtt5oApqjnOU5v3tig4dl4OYs9iID1LXyVxH82V++UXE4rO8hbwO36BGpMEy9Dg1XFB9Md571pgGEsMFnRuDHWEWEEhkr1/dmMyyfOU+YJQnDC3ALOaIrF
PKnvSpECzab79OclHFKWG2KAnROcI+0kIrywznIPSRnrOK5JnUagusqxWuPJQ5OrjJCW+wE8LzejAZR5zmMCUN7cAf7JzTS4gJNOZ3hVTfEviFdDUDiGdQB8
XNYRePYhL4gbMlx9P6bDA7h5cBloZFXVrnjHyyJ/crgGQhc4uRsbNI/84vE8GxTgJka40u/SQLm1eky3ihH8x8oHkbusSKEZINqT7OSyiaiqHgLx+MUkfkV9
FGHst8TAw4v1JLes02C5pQbcXBqeW3h5WOBkXyIM4HD8OWrotNqMI+adZ1uxsmcF0xGWPBhB8V4mmqNHFmLthSg2RmKmBzZDPcPujFQkBNJgBW5e6mlFBFqO
FUIBTU346FDyiRzAIVbEJMgq1z/mld0aZMEU/Hyt3PtiFFvs+56JOMf45qc3aDz6Z5E87nbPBUhvhO2noHsUuaOBOpnKhgjVR5oo/lDxPVFVSXRFGg+ahlpD
LCkEoHUsZR1bfOwYC5tFugSc5l/5YihTe8fYeig8o9xtJvHfz6SX9/pxT3tlUeZXZ7D0T6B2LyN6L77n9CTJ0DElZBqxqSzNfv97r7ZQn+tj8WBIemO9uzjG
M7F/fP1UVEHFCU77Q4jp6zQsB/ivQDiTNAffgGXf5Uridzw25Zr/AqAZPzEA76CX32uNfKkzKP2NgeWJM4yKUN8rYISMw+5AgYY3ggsDSR5T5ODlzRQ4DzEc
bTvmoiHCis0zp5subkCyJbVtPvw/hZq+fCrguyWmV86jCPTEPBYjIJToQNfhL6UKbEgxJ7yD+pailhwZVU98d8pl+OvET44eI1BKQSj1WIRkEC7kdtkehhWF
bxDn8eLdv8PUncDWL85tTMFGAEMgPFCZY89enkgT5iQGaGFUpAnZ9yQTjBoAs21ikJ/KQNZAA0qI4SSxjrQip7BRYca1NNd75Y+zqXL3aaix35dPV8xRmry7
YMRDQRmpjh2UQwxZlCjwx2RWEDapJKBxIJmR0olUD540E5ZH7YAL1jWGuLkiqnw5IDXxQ5I8R6DYufQYvnkTvvzmm4RdP5jvfA39lxFiDryfjKKmQAeBDBe7
SSkR3DGCfL5COaDBKCdres9jFXudNcqwXgTbyNGIvZ4MMi5ME6U0YA56haZV5Dgx3rmAgRb48VBOxWVAXMIKJ3zBcTONzwRVWW+EWBB07iooiWIPczzvB3Qo
cjFdU2Kgg1KG8FOR8uCIkwv5s0pb2c2Uw7ghs8Z8v34JgviJpOmsXR51MFdtarMCUuTqUWydLxoNECtBKdJEKteUrVkpbsGga1khUbgl++blkzDr6/xxJOEH
svTbyUchKDA0OaBapsMjE1sgbQ0Y6tpUlI0T1TiwpEMta3jZ6WFweYu+GXe8sRrvU90C2T/3joTBinFGHehSZKMXkx51eB0WVVXjz0xU11fu6+11715sevdY
CTCJp4bOxiK78Qf1GB7jGlA/W0NzWJaKQ+M6gMdZ0PAC3I97WcLbB4djKIQWr9RyFnuMwnNioJvaWojiieHj2tCQc14Jx+39kb5Pex1fzndLeRQjRZqhRc8H
HOm5CZHPShIOMAnroajpU32E+fL0LHnB98OOAaXIUyAVsdNnDxFArr/EQmEl5ehoVqEdMKVzDmRDFLOo2qpul7VwpbeFGWpHAxiY427MqH2TLXsSBAygN96M
XO8feniFU+mjOZcepC0SNe5/hu+XO+0bKApewntf5ZP+IP5Rde1/X10ZP7Q3YMARf9eo5C6CV2UB6kb8UmoqfMiK1JL1Gnx8POHG4sbywpC9nn+i854+TOs9
uCifjSvkhtL5WIS7nHq5HlfZDOSaAwWxIkoqXbgD005/B4zqAld86Zvz7fzTX29OLzHP8Z2ljtff7yxuK/vjipB9KDbEPSVNlKT9ggm7+PZgJBwvYaVjA1PU
3KJIgE4YdOiypsw9Qt5kRiXOGhE5n2v3lN++4+KAf4oLEbUBnH44pWYyFOdGbjhNZDJCpdaJWIQ4GxcPLtNAK40t+U7agsY6Fw1UuyyAGAXnUoMvBWHHyGAN
yur0WlhXb0e+sziTNTJR+05ed9cwBidbc1GH/IE+R9/Ff0fsLetzn1rPxPGkIRENKfjISPEKIlmYwrkQJGZ1bPlAFruvqduJB02jbkuV+PkCSawHjGWLzNVL
X9FgOpDYF5RkRlH23CGLqCN1bMScMmp4ohTAHJrxKLKL8+unVvU6+cS9tA7Dksal3tYw9SaqBFcr6BuQw9DGWGV2JwkhKjXVaLVQbF5RbClszPmsTb36USUk
wmNjVh62+rkm3dQ6rMQN4xY+ujoMX2TlakxG0ssd+6o76s0bOMfypl3MGBsXEc2zig3znG9TEv6i8C4oaVhRDAowVfzMusAYU5ZxRwWmx8+Mo/hynIZbC/Md
7f3qUC1/UyTRQQu8mhtnoksYBWOOw4VyyRZI6tSYHPvAyWCN4F3dWVxRjILuVc0M9/pk45E+9jLdAysTyTDW68Ib1FU7FIY4gWnlafT+/VBNwLqXLA3OuF2c
yWpV+HOWLri1ISD1MQbswCUFAHA15Sspf0TJetDg+zO/ucC0qHXSTRIkbEq2Udxpqr7YXMQLcpAjgy5JYRU5OZ1NgZy+jd6F444WjzfXwpo4NmWwGhprB50g
v/GnB0ZfKqIgVkQpynYIVFQZGvB+lMUF301Fk2Al90nXpWfcBrjx8gHzmi5tfW6elWELVBNJXPF6Kd5hpn+3JnKmof+m+NK8s8xVF99jrEaF0fFdcQtIx+SF
JzA06FvGjLjquJy24g1EBNwgndAgOfctrBvzk3oOdtMAdqOiRVTaE+MGj5tg9+0pdE9xAWc40T0VoQkof5YZlTppAC6VoEHz8Ypd1GHOw2/yM7eOaFHnT4WM
ibvPgPv41w05x1cUmSooHVcoWITyvyPp/vrGiwLpuPFSU2fkSzGagj3qXYFy289QOoh1AEcQ9+WGnEWMihYZ3AjO07gqHaQeZ9RxV0A5EU2t32jq/F4r53eq
DCeRwRvOuucn7Hfz6++M4n1aa1GcoMA5JMenCbre2dIpFicovRZF/R+vmUO5b59oKMjk/HVkHSd7IqJEy/LMI5pL9gbsccg6kokupVz49lZxBdYMpNvbFQv8
puV3XWOhcss4JR/9NgtUelEVil6gglGFPkaSeWxDSdSS81IIhRe4LIXQWAqhohQyoc1hnmdNFJCQy9pnsVxQ9qcsFhwLJWMpZfbSmNfgiqIJzeD1uMvgOsk4
ezB+UxUkFwBffkrpzoM5vHRrG3vF4u0EXX13Q8BZWgXQKWp2W5K7qDxlSb4RiHYi2zkPCB03ARFEloKjDDDl/SEUYApQuyrkZqgQ05EbtRSzV8bFKQcCTlXE
cmHlHbAhiwrhjIJ/gR4UhZkX0hBcrH38DurtN/Ya3H35f8pcGZm9h8lyfwd/jDGnb2Q9ybNv+c1REYdSIdwwgkeYZa14dT7XfTQ0xAVI9V+KhI0YecDD4AE2
p6IMhAIcS2hHETNmja6JGWbupbjUH4m9hFXfepwBp4awVwGl72IFcIr+nb5MLt+cXAlms7bcsJGLOFVRh5IY65mK02llB3cO2MKILvvFZKGHVOXBNJoHMAeM
btYJgIsU4DqqAYYO5nh+38zpcPLK0coj60vOPgLmqdK0vOU3OMxDgHli7KUKghLkpQTvFbFh6PVFAK1qVxmX2JTzukh3ciBGw0b42ytTwB1EHj/mLVpGNifK
WnRzo7vRmXa5OjDxyL6PFZZip++lR/e5NXjvLX668wg/9UJnL4yTn/05aOj3xeBZlrisJiYqBd3obpsjWUXjdiFUWpZx4mwvDfRAl+JIOJfJfrWWiG/cAtxv
vpnpVZzX/oZY+e2V+m3FifNDBHQGxPnDC+8sQZx+wj+hBjkElvizOwbmd/clfkNYqn/UuwaDUAtGUbnIjoe3fcu7CpACKBRCVE5LApWsf+rnAt2p6/tG4rK3
cgx+36lXvgFRjs4x+FM3uFz3eGFiV5thqfF3lgQFNdUrdelzACt6zl9sWcHwdqIZGIosqOQHR5mWlFZls9NRVYeiGWPQ4y+Mg30RiJKpCg0KtriCNG8UBi6q
l+d46hV6Nzl7atuAUWYd8aT+Oexzcqk4ib0oFX2u0G9KCWAg653xsupVNTun8VODcRUC3MpdqtDSgWm5wA8qRInLmgUiEoFsY+C7Naotq7heT/BFaqu7c1de
mV/JRRtO3O470d+EoJ+OwVIt/q16gjcPnxwyKDL7oCIaZ8bhyn4nhi3A1JmWK6b1uVLwM1wbcm9l9lOjqScGTQx6c+Uh4F+pe6x40xsCxCPzE5dR/RVCi9m7
4P7Wj9Kfp3JN8DDO6ebj+XFJCQyVmPHNiPwmlPuqqwxVJoLlIXKjuW8sMyTNS8q7zMvVMWfzXPBrQVkLeEK0eRUPdCF8dB7y0VVAbzGQLzCHY6iqEuG04h+W
H2LejDM8C8NoIgjx+VxoIM/4hVGIcSZSIcqLSKY7QwSNuJMOSuBTNxj8zIH4rwHwZpl76UpVqpdfZnb45z7d+6+CmzWKly8nzuJvXCLOoPcLfB8nrgjzo/Kb
dGOcHbSnhwyKwCZX8auN92QHxr9jCeL6V9lGDr9ngbyT5qJGlqfF1AlQirz/ns4CYNIuWrzMrXJBav5PxQkUcs4URWjoTr0gE9rS7onpFZ6DWriVl+KdmkPa
2bP4dbLeiUrvQfnacWVi0jlyzWLPaGa4I2cVmEfoieDgYmsq6OwDA6+iDvvoHHXSDpol2tH3Nzg2DA4g3io4mHSGXv5oyTk6bLqsLqOAkS1dmwegVtC+8BjI
15JsN0FBnylBcS61gedrYxAKCd1BKf33TRnDd6NhpBM4GUPNQGPyeGe6caGF2gH+COoh5OqMaRkfsXCUqkYWUHa2FcFZD3Sf8J9z0ZvHxusaDC9kXJdIdmxl
SeBa6GdJordRpMgr6fgkJAy336eSpWYl+DIoGESRPNCgczuWboKFeBAKjnJW/oSKTCQK4Hzo8B+dgwjhEEMlH5tslAebpdrdF0ONLDmdBh+naPKIWIP3mttV
aWWQVXuhZHl1YuISfvjNEeLMuKNoW0AWJM3HaTF0AxQ9SoAk9BYXDOlByfssksnlG1xlGTiJ4oJdN0LjEUorl2r3rr6l7K41K5XRzOoaFF7SG8jfOciLutd4
QCYJxBB1BJ+bBJJXOWnU741gVygZVPbOdS0Ns3QvR+I3091XYbU7ZkBXlaXEjA+DinBu+6HztsxDep5I4dEkOs26jBNf9qBEQNRHk0mj+W79FPejiTPCT/Ls
mgl7nCoQo7inGI2jMAhLRNuHEQId9fzGLSPGjJjoWE96tL1CZa62jTJBF673yDMyuDWHgDhMyxQ54qprZ7AXSMXM+jVwi5pZl+tC0fL8ODjLW8+1tr/X03P9
ohi4H0kyadwgYqqMUcIqJNgUzrGYIJTdG6DRKS4XCkaHb2f8QRO5oSLtiJZ4qEpjCCXwskV63jhS67kgVr3LGlApAHYt6j1E+8glIlzg7JhyJnDDSdunwFnT
Iou+3YF/KlgFEzQIUZAD5U5EgwFKwLlCBuQnchInwMntr9REvS/8iyTCiZ4OakuAqS9HnuXI8p0BF0OyPR52z3t5fJmWRPXC4SAdLyoXL2uN3cJLq/DJm1HM
4q0t2AIj1JTRMqfx4mEorwyXtqzigv07UnbYnXAMkndoLJEFfTzvHVWl1DO6SElMLBMLGgG7CqCJCFsOHWMvVOj7jCnI9LAemR4YC6eZ7uPBrWpq1ynqmd5S
HNu8D76OTd3eLkMJfeIDFzRa3T1JFx4zMspl9nGJRr2YbCBWsg7KIlhpJ/n6qJ3PxVk0WbYwv+AVPicuYFrrTLazwRh7dAlHOG9j3pvFDBECVY/NBhfi1OY3
1pVCZSRBibX2Qe6xRTCvw9DZMtR/UdiPYGwEh++N8azcHFZGr4lywNI57SgvlX/jQEIYgs8BYqcEuA8KMrUuWj6EMdpBDiUixLhr0lj6LccxjMjHDxH2f7LN
4txu5b1mln+O+UG/tbXn9Vf4h/DnH31PvPFQXP4eNVyEWcIejciGuwtMcrKfvgH4gVZknPWr0xUkdargTwE5HBPUV0fkJ7rS3u9niCOGn+q0xb97BYPmuAsK
73Hk0NAfcDRI7I6YRaF5Wtrl4ewWzWdOqkykQlEm2OAmj/iSxv2GayMGu5Z/x5l2I/k58SOpZ1g0a6u0fu9eQ926eB4V3RudzHjGDHpDKB0GH2hXjkdUEfHF
PQqmvgj0kcwkim48GGNPDIqBFEVS7rR551rcW8LJ3xBnePN0/NeELedXiG9cBt4biSIf+GcC0VtXDY+ToMJnvD6Ot42KJoDVKR5Ax1BHQnmWjdFXFMGNqxiE
V/Wz/caAxIb87o0KwDZm+MfLqSZ+x9J5XXf8h3aASRaKwEUtuxmmBmMXA4rzcwm/YTvCn9rjvjspUEK7OE0ICr7IzMe50lpLoBzeC7uBonDynczjxcuYn9FF
4vpDd9WzWykJUWEG4H4HNabBmcvzKuMtxi2xy3teGsUhFMDSlEFE16q8d2BgSRVYxBh5lSUzurTWLslm137ivmpWg91U6yL/f/QHf/yJN069fx0GVzgdvbjD
nQYY6XT9QcHcb254107y7wfoL4YwKHySkhFklEPDqASSCOwnQ47/n9Yl6BYyN+e33AMu8Jp6CC57El/I8+7HgziXV6GSqDBkNz96Sfdv8CXc+1YVCoUlO5Jc
sS+2ulwxwzvnswF3gk2KDi3Ffag23MTLHnsrUlcH5a77Apg8zvMrrzokH1QM7xb6lLwER2h3CuoViSsf5X3gDw2cuI4BOL0V2RJnnA3Xcwp3IsRoaBO67cjz
NUd9j4zwBa0CzxcEpkaIMfNASYBF5Z87WVqY7SyokYOae0eBy1m/+cRSiwad8dF2FaMEZVwYgaoc0pPMgY5Xkrq5kuVMddnRUROuTSb3jqQfetatZyJ4tpln
XiU38dj6GV1YhxaUnkHRyE4JAX/R0DiI64Sew6wlNT65SF1oUKCasQBjp+h5Y+rYdnrxyvFhdONJlLmHuf0mkubSMnEyIuFnQzNv3nMnbbLlh05EwswDin2p
c2YmVW/l+ZjepwyR6lu07VWOfPkFK2Zv2u0n3VM0XCYNpmnxWxo/kteXyeMwvnH0wRhM74nKIUUSDvStFPcGLrwyoRq3ETap+x1jEpGz0heERhBDj+9iTa5P
F3OgDzP4NJHJqHB39A573mgsdFlnjhjFx6VeoNCiiqi1CaCQDK5eJ3pSBnHpRIPDME7I3X0Uo7VQ1oMPTXx1hOIUJyD1UQf6c25wjDqf41Oo2GACkkdjhyMi
HlUtpWxchqQXkNfzWONMu7RHHAc7NYyG9lSYngCVuG746Y32Y0zmfZ3FJvzzFX7sSeL3KuMXZVCZBYu9HJnPEPKRglz0czN/0Ix1AxJb1Ua9vMQFj68bcV93
AUgHHYWteyy6Vg2rtcpkMsdDoNwGuzNEughCITTW/NISmsYORcDhzXCRTiwaQsDyZM7H0hC1FbsjiBJBwsfGIyeZ6hCtbjUslnmUD6bCs23SGjkesrG1c9br
iPL0SjsO5d6BzMfGsD3VtKMTGc3UTRSzGdwUY08lu9FR9gT5xmSvjMACIqAQUymq5yDdDtZjwFboUUdF7NgVnw612NMydmQjSvkEHMpr6xClq6diYgy7x9Cw
mAMWohB5p3j1CnqLB3w8bpB1GBLvaZwPERYojl3P/QgXCSqER4jGbSKG8zQsW8QYrKi4HacBIvRARYNBGqiowZm7DOsUkN7sixySpGShVl7CgAwNe1HZvPZK
fF/NWICynHHIIv0CCqoRFOYtTnKQhFoh7fMl5gRkPCdqFyXpT0zA61TrTc1x8FJMcwUQOsvxpy2Rk1B3gtOkIzhsO+WGVqIshTZZEO3HuPdSLTpW2Ckj6vQC
lI3UgspRScGkSq0VqXuy5FT6HCi1OcZVjsDoDB3PMRHDgAtTanNEwVEtelPnTBNgEFbFIIQ06V8+ywYwvnZOQCIBJGzelchdQvmJgmLBGKwUSKOP2V7ZJNOh
gzEc9AjlrZrySBTLW9fdzCl7rSDbvVzUtjEqQM2kXWuq/SxmzMdFyvNQERpmxC2v4u4FzDy2kdpVxx9WIc2ATk7bHUf5egrGkidtL14FJ4hGTKoZL9RCz5nU
k/77cKyWpKmzwZn0O873g3O6/QDa1kQXTLkWaX6Vv0mlHx9v02CNhChZFI+RGGclZC0cKDXqkpDYaERTpN0p4xwcO0PwPNarnfG5hwRAhchfUn4Z0AC/jpBG
CTgDmcMQVh8Nw7CgCEJn2qPF7M24Udg4KLRpz4ktLzheX/cFXq3oKCZ0o0fwR+gw+M6zb1wGfoMf2AvEqX9WW/GP9Y+9M+2GDfFnCL93JaXvf7DXbt37VKML
WUDPlJkwtkA0bYG6h4HHxPO0hXbEE4fyTUZ1ylrAqBOLE7juGiq8H7eciPJdXss5/eTWxc9pe6h5Vr91qxqjpqG7dvgHid4+XVhORjM+ZWBsVGBgzNqKtT7w
7MPcvWa/vtPk/G/se42SPSMr6XIs/XCOgJMHElPImTKefA+iZP6EvTXpAb2Vk0wqlFculHME+m6G890biTen3yuTIuqARSeCqTbq3CAy6ObW3jEvyPPVkxCj
zBO+2xSGIc0r69DJNLkCrKqv6Vpd9PUwAcmHjogKTa3TpCCIKEbqfSoOVLz72zPkHyLhX8zSYfgHH9aZqyVmJ3wpKoqTgB/z4BOnJxHu5V/TrObCTzKex1GB
N2GTSGzdybzAux/htd3uxUP7jmLvaE09v3dhyQQB5miDUJtI4NZHSovyTvhx3f3zwlNu4wUYP95INJpMkAEjfs2F6WKSXDZQVnHN5cjEDkaMXkEIGN7Ag8wt
TWPp515jRhkdFyMZy92jzFE0lik06eq82mutBx29lBt4YWVXskRyJJlkgGfHImh4wZBeALHMP7T+UiIou2dFfV4P6Y9ASmDOVLkTJanm2x13ddm3uJYcLaeT
YGYOPGZ5w26dOVB5e0KJAAQOw40keXT1yX4Pse472UySZ5FnYiE608R+oqxdnEDgCIcT0WisFDTOC4uk8hyIxJ1MlUVpPIoSVBhNEygs+igK5DjlRIPJ05k3
SaWVnVgSafTDJeadMwhlRg45IrshlLtCgzcyc9aHeNG4wvMX/PMDOafq0Ag17kQnymykWImN9YrUbB+aXyh5JAwJbbq0xOwbrRuG306ekJ8YyRFUtrTg6qe5
5+5aOpsmUtCVLVv5kDsuNbVIair5UKrGU9xfwnqK/jvF0NNUoDsumLsjEcvreHUkqH6dYiTCBdeNLF5er2AxTMct7KjlsA3x1uAMRGdtQLNfzBu9aFgFL3sf
ZbmKkeBxxY7yrPvJZ6BBHfm8F6BSiro78MVVhcM9GVtOZawwAi7e941o3CKijRCCd0amBkxk9lOnJ4ZWjsS9Hljd2fVoVI7BsL9Rls8/PnNwFk8aehTxHC97
nToJsw1PecGUrE0qMHCs9BaUzOmBQTF6iK+TjoDxAE0ndUFDprGlaHgvJDzHn1fZx702RZg1swRbhvSX3zupCsISqSCW1eH5fwMs58OisWGRXMiSuFaeCeyv
NZvUjJaeNAxsHJzwLhSd2SJ1MN48Sj1cOIlaEUtJaT24DpaRBFMks6/wCoLuZGV4ejE6FUMi2jjS2GZNvjtlzA0zIPJC4acwP8AAiM4BGcccDkAWZbGAtGWg
pLYFC6azYfV7TJjaSFZfw8comi3xQr300nHrFHxA1kdIha28LbppkLpxL8eFigbtjHEhax3HAjIuSizFukrgbh5+nKGBCF6Bcaa5AsTAuUsoQ2oqyFFJynuz
R0uBB+B8zuWkJeAgYXMLdK6Rq1pZC2UfRNDIrCtu8HBUUrGc4kmdPtEQjQ4h6vmInDLcErdusAl8pVg0hKQVQxBUSn5PhWKLNocKrx08Ya9Vln60ZvuN2vGk
aFXxT3Bpcom3r2AAB7/3wvjpoRoxw+G4xcycZzyD7lzLq1wxXBU0v0EKyVg05jAsTdcWUOksjCFb6F2uwOdpHFJ/ftwN6M4mJ/I9xpXE0AuT7ZYg3aVM2fcM
G0468zGm9TTSmGNhJPVw5E7e+Y5YNIkPUds59QVDZRnhDE7eDJEIPhtTzOhNqZvSl4KGhBilb16GX5I4T0w6xzR/MhVyYwcG7lQGESk3jwZBgtCI7AhzCdOM
dm+FBZhXZEIEjX3E79pQ3xieYVMZ+IIYoI6TtqVr3lDKRSk6Lg61/ikx82KJ+MF16bUn5qSi2NQhj5CMDmOxslzH1QHn73+SfEHFi8i+bqB8K+qgGzmSQ1zB
YQdzNVzfoh8/yJAH5oZuKudbrCMBo1Tc0ORPvjJQdPydbPFlPJkErbJ0R2xHH2vHUWXg9fMJVSQ0QwauOOkuJi+M/iaDhMxUv2tQ8yP8oW++DvIpMuS3yfn5
Z73igAmdCLiYhwXrxXs3DhMEmLVloEjC8N0IpkKq0w5QAdSv3f+Yh4/Oqkjvlow88h3PxSTK7YgITBivAz9O+2IsQTM8sJKknOQt4S3jh0Vp5F4abwwGkbGe
405kxzrAJG7L4QQKbcwMTIVIzalchD5I0EW7JxIPYhYgRJwfacBQ8HxOmHJnvum4psZkTlRWzEK64tARMbo5lYAAYQBwQtEgkUZiSBo4Xj61wtAJ5G55YGXF
ihiC6MssZkPN0q2NDGiwpq3IeuVbFH0Mt/fuKgkd2UuzrOUio0Tk1WCip43boDgq+7u72TbuZPoZtZxYYt+5pOu0n141f34/PgjWv6HAilRWGVc9CJOblAsx
w2sMzS4odiVcNZLhDke6inu/IaWOJKVD0SXFu40gr9Bvt9Mi9tZHhlHWtKJAkwk/D0XSkpj5criT3mYUCklpb8hTErEinRvzePTepuAF13zelmXah317lAip
I0e8fnWE2me8PK8zIaPqcEW8vig6EAUngDdwbfjgm2oj6VsSHCfBS9yToj5kcmKHt8RMeo4lEIOiopK2KSC+WIjwhk7lKv/AhRk4cBNzxSVCW5tlfhdxvzcV
cPIJ7+dQoHsOIC8n2EW7wH3I+rUlQV6QO+lzR5FcSv1Koy3VKfw2lBGrEsxv7mwLiE+W93bQ78BSA03OH++NUawqBFGu82b7QAnBd4CLy7k2SMQn5R+MTMHR
mmCmH0mpbEWl5lUCcnC68eCqdHG29i+9OCIc6xVw5kduEPssGSDjKNCsezEKoWEEnHCy8eCeMNR3KrYpufM7wSBROYxFOPRxmnVcd+hh1EcewVSgGMt0J4ve
WozSpNM9Mz3JoSnTaZCFQL+ZMH4j/j9PE1FcB9KHmyUpiU3sbkbZapa6NWLQO0dLymw8isRPW3byMwZOTvWpy2/9h3CQVajNjJIcWWoW4x4RRwHTsGtsoynw
4WH1JGFeFIJTyeAYldKAxx+nKmz1OqkV8cv3Pi/2peMWl+gzMMmsw1Cg3l+iuC8VsU+YWTngAKVQPb9YqKcHyeVyq0DNKwJVmlPxk6UFci6VNTUme3mTwvkL
lncIJ6DPaRCPAiMK0vXx9uMcQXxzBy4A/T9grzzy25Hs4HyLZOALz+uPOPNHxIWwG+5YKf78OKBsp0pMDFBhlRUaTSKCgMLMoYoxsgV8de6jsjTFq3zH14xE
q46kSYOfgxTOgK802skHb4THKmPkwcMJ58ng+TKaFy9wY3srE8aQHMeEydcfCyuZFBLEfeHsTp+M1uQrKu5MbahyP1O8M+nmxOG8Y3tt70BWz0QvF1XHf0ok
brDXjuRxyg31xQCGzAGDewZFG7xRZY0Saj7Z6C5kagad8wIyTXoHQVh8jrFMimC4s1N8A2k4Y0fMxbFvPK6gwp6I+gwZSL0DIIWgiBJYI0aB7EGJGv9+48zH
6bmWm3EC0WHUegOlrCNVsDHjEtzEPCdZJlCLLRU5RxV6RBpm8f9aRj1z4n9TlHU/5i20igb1p6pYeFX2O5eKOHXDpYoZPLWOzYKDQ3NoSFRxCevfckVOmeEE
xweNThuh1yu7co0VAMpxS2EclUJg4Co5qrXgb6sOlo2ZWVO/3Goxy3bLPD1xVU4A6DE4w4DpTW87aALbJA6RP+SRKpTIFeQoqofRU6Wqy808i79R2cZ7z0Q6
zSbVQsLYfF9S/QFckT/fveS6PTirPUXMaATYTlb3BC8KMFrZvD8L8MfHJqO6uEWiBuaGR11cMjKh6Q6EcJZZVzJ/cwgwXkW+AUV4BE9DvVlxumOzGiNvRNYM
ijJ+QloH+1M6V127CLSyC8fQk3T9ih6Qqx4277/8A0BHWWzwoMU0kjwp1UacjOr22EJ+800TgtdIUt8peyCBoPjZO4EAsQXYO7rp+VA+9QGN7QFvXSUoe2og
2XclF5dpnRfZjO5iA7t98IVKYcjQMfjlDsJOWeSmKkKF7qU3Js7MDWkkPZyidpWCOxBLGKD3uE2Tsshbz8YtmOJsvt0PJEbn3FMhUFwWHhB9LxOnCnNkFe/v
JlcQ9Bydp8H/7O4Oet5tPt2YvCFvCmw8EjdECJRuE5JgdbAbHUqeGPvmgkSFV6+KcpGJ/Y8Af5Wo56APcRK14KRUmEUvnTIkkmd0isMBgCrvsxN866z89puK
RAVQG+V4M7urlFGMP0ZEzHLHa4DXcBaDvK5d/Y0tMzLbhtaLogYSLUYRzMlTkREFZFdo7nglv7OFfveX78UKla0MKK/AnCwAURx0ONkTtJIaM4rMEvPT9hQ9
wTmANG7IZY5X9g2X0ifF5xmaEX3+gQqF8IqoRXBU6fCchBezvQaX20zcpJFFA6PF+6gcHDdOXNr+4rvTlVDwmifS6JdTBSdhW/bAyILrmCacr8Gcs8bmQtw1
AsrJYjcJ8xUdl7MVX2yNE9m9jPglxcL4jMqp5IbvPNHIiRnRT2+KHtlQBYwbAgPMq02pIx/noIwPr+g2X+atLtp6WZ3te7iOgMZ6KA2n/muWD2MOEcuNGKHh
7zlU4O4rZZn919/6JyIzJCMnFNtFcHlOnSOFuF3aFlGc02VOkoTcYg8yCl1lxIJ8nJlZBjfC9Rg4t5X07VntBzNMO2qr5hwa5cY9TZSL/u5hxICbofs/hQle
zdJbPo3IytRJgTJ0ENxJZr4/Hu9tFBi5ktFTZ/iGUrNYjjxeV9acuvRMW6LOlTJBuM593omBKPUFUdTAp/pcxIk2VZKkKUKSIHaed4ZrGumVbiiV0hOZxDdK
R9D8RC/M0cZ2aQzOJSiFLk6asoM0ULofKVvzsr/AjbbwGSA2KyF6rlagDwbrjqghC0pcpiRVjygsQVGl88xd+TtbSejnwUgX+3ZXDe6tuRynX4F4vregwCJR
2qrNTIwwqFxUxdLBdzwuo0FBC7lKlhXsktdFQbULVISIAYImJP4Kva4mzEm//UBkKc35kisDBVGOlLBHhgQFWCm7RiHDoFRYFYRcJvbOu8c4WwkKOjkJcvD5
om9xHD0XKAuR34ephvhzDMSjF8jEziErrwSfH1C08BlMIu6s4vc+WJ4SIbBFOPS8PyJKSfjRBSSC9AVeVXBxvEAh5e6TBLG75RxU34MFEMIJTUmOxqtYBi1H
HyX6kxVZaxJnCzO5mqRKz0Xuh0RxSk1iqeWzmOqJgpgqfphsq0NYl/UcaVyrwCjqhEQWDx09WfAfJ38oG5zk4rNrdQ4WI+FwwK1VngVxgioiUZzTnnAW2gwR
WnCjVvRtVZ0agBpB2oo8Fun+FMU7MYPm3DY0yv/fqBeecZzG/tExpPE7IUVboQlAd6O2cPq40ZGP5gZ9gyNalndOBoHkj7LAMkmiyAWsMQjBjVUvnEaHORyf
FudLuhB8U0JWERhpWZiXuAeLQ0rKoRSMkJIYZN2re0fuJfdcYCjvhk0M+BegHS/G5z/R5DDSfAE6Uwz8WbDjmnzy9tDgZVKPLw4VNZMiFx1Oxp9i7Pu2mbRH
IRsZ0Wg5GLih9JsndzgxClMXGvaKMaacFZB+A8iGm8hLEculdBKjxvDvxgN/44ZwYZz7SlZRXVrdWnGr3jC4Q2Nol8Fghkn3He/fvzlAqfEbUptZ6eK9aXDC
hQdhUlOZELkw8ZKo9GwQosq4SfkyCSic5MGElFKmS7G3MqvN5YaQ2Pntbfh8kB6zoWizlqpVGOIC98pOTTSm4ilEJYpcf28IjbF9x5l7I2Wswz/BZBQR105N
bwmbiXLjcQzibIxK7hT89tK0xujghmzmNpYD8V379m9taEnRxG8WQfC9AI2y0e5w41H6tOMVn/b7cmsp1UOVxtw+2ILYSxyTscyTi5IIcwlTZD2URk4sQlD1
OlwcxdPRGZFUFHny9BjCeVM7DbzIAMUMjNLoxu5dAJAAEaLUK5rcOSuXErwS6CI3jmQ7V1TA5NhsHdpuiqIgpvXC18NKREDPA3sZfzt1BzrlSKWcHNcVZ1Bt
5zBsmtOpOhCfklwfzqGN0+pecByt6nNI/mUIuCroGzcOMUyuLzzWAfIBN9/G71aEkRJAjCw4r6FYnFG+xjDsJVfBIiJb0nvfDLnd5UzDSax451Ju44yzlKdI
fjG5tNdkN76Ta94rePwxGOaHIYyXI5wQ4JZVwWLZXSMVQKGOPBpJ5c6fBChTbWcaVbALeDAridDI25rXUM9uFM52DoxhVvAzdqLj2VL6xcX4J/TlB2WVsJSj
+vYJlQwVqeMfBT5v/PSc0DpUvbK5amCN5UD++7rJvxMpypj8RFDqjqRMAaljaAAMiz4mTrMD5gXizuuj9MKduEG9mi6JqoRy2T9YdfYX2Q9yufZUYeQ1WT7n
rzcyJlJ5mWJFvrwgL8UZ4LeS4/cC/fvuPce5Yw5+eDFWagFFSfIUz3zpGXFC3HsW6vcJkkmI/S6UzfJcPwy8v0Gy3vEKfIHEgdjZcORNSNfhvdF8JSPP0MCy
TFwbeFdJysTeoV5SRBoh5h95nBEL9UgnFfhdltsrLDaDt6bLC6lovBuFSqLDeC4MDd6esfof8Lwi7ccNPhISo2HgK/0G0lcYlihrTxPOF2W+VXwGZcBvEttX
aHkF6GNs80/bRp68cRamSJqCg9bEgr3oyZyFyTRp00N9VJ3GTxW77xRIzdhT9LEE6AQnRIX5RJJCsneIEG2eOn7pOdA+/T5R+SIBKfZqpamW5jSQCB3ZETQ2
1Gdq+dBKR8kGN/T4hrFMHxiJAHpFt4qzK/yX/AtptPqeHXFA7aeXPIZ9q3LqNY1Eq7CHZqMaCrStzHqKtnKxZFV7u17l4iddblE3wM8kn2DScNxRfEbmbFHe
aF9QhPA3cooBlGXFeck+oLa4mQC8cMkFvb6k+oRDBKBT/13U+5//FqmFYRRPn73UpOkyiykj6xHSiaAKbgzUsAfDG10OIuzeexPzPrd/+Z/30km8amZxe719
y6D4BXnsa2kzemmTOJG9qwR2ULvIoNgCMiM1pnG4/XHvMndw/ZFBp6ahN/LUi0fMFY1vWWYHPIfqs/ONaX+zs6AUDrremjCrCg5JGRFOsagCigQVwgAoalHV
XM66XRTYy9UODp/4JYH5pNCPqv9j1CiLJl1R4SzSWKp+FgTOTPU7pNJebM6hwFKmoIyUGzoyBBQUZDyJJWQpw3sGOjS93YqaqPWxhE1U2uKEWGtInKLowkUj
bKG9G+zs/baHKoecAVWnRlxzjNv7h59HTdPnD9nmC8UJVLFZhooG3aTxxC0ILG/uZK/2OuK1qumPkPh+tN6IP1tvTFDT3ZoQXn0TXA0AQq9OlCNE0aKdlUHg
n5c244lRRrJ3CMa7Li2nqqczwKgUlbpiEbXY8gL0MTcsRD6vZrUC1FUy0CBIPpWEwStyYaeKlK9MiztR0sjMS2yYOwW9WyWreZCHqyg1q2Wj1H2+LCddPyOy
W0PCf7OSMG27usYWilmHmcE7BX8VP6tBQ9h1DmBRoliF2IsKRDt0URIlG9XYITs+PXPnsjE4TjE3Sk9MctgJbCWKWLavnND4vlRGjZhEkxgjxhf6e6OFECVR
hVzGGfC4hDWOgfU7CPisTDE4yoxNYFd1hoIof1FnoNRpHJckxemdn5TP3BrLPbIUAgZfsPRIINcYoiUkIXc0IotqlgZ98aEZYw2Uk0om+bgqyoBnbhRAXgwR
0ivKi+R7qmkoC1KJfVVJdqW4M75psoehXCihUj1l8NQdKLegATD5DnMz3aEYG3mA0oPkyApb2aJ2uCpUDrI4I54iWK0G3HW++0+KGvCfAqktHsMufA14+/JO
8vfJZfe09MuVmPTHkNyaKUW6QbmPhlpyDMtxbSSZIW//hBIyTq39513JfrPxHDTk6l46Tyl2+WBURYx7H6HsCaKixBXIK8FrJ+2p/n4iydjV9nFnpp6D7XTm
eORkeZxd1d2ZuLSnxqM6mK75bPMEoOh6w6mCOirSS7Yodh6LKAPlUZahWpreHzN6SQyS7aU3THaPDGHksJdXbbaIzJZ40qHOZS9SXzoh09V21uPniwss7cL0
KqCA/Ox4pmMIb5IncLWOvdzi+FpBunH0AqaSXVw4CwzsZ1wBDefiIZMa97TOiBmDDVM5mdtFaPo3EONP6ghvyAmE/Rx0/9OdCJLgYlrnLeZ2CEW1vumr/N3k
qU0UlfdG2YHXFakxsRIo7LZ9zInSOpToxMDz26aRP4KY/uka9G2+P4buIFyDy3hhSldHzEuQd1RxTEEMUl6TFeEQIsdB2nH09ZxCZY6MGtqmfT9yECd7VTgN
PzLRgMqwpfANmqujnt6rIC6YiIlJBhmndx9I1sLBpASpuOlBF0+ZCxagDj+7DWFGT/IhVEocv0J8G+9UtSeFo2h7QF4yABkvTzYbHkhMnYWxeuw5gXOJiHEn
KcCWUsYtzCKkhs8hHQ9gVSGA7z9rrnt72IY8q9J/VK+IgFO1JeDUGgJ1BQoJ3MuCixikOANGFjHlkbLmU9Vg5oHEV0eq8wQhtkjZ8AvJC0hUJmGxvn62S078
CzJXnzxSkwcXQ1YQofPA1K6qvykTQqGJedGD/40T/BXi442kB+eO3lk1Cj9weacaPOM6zlHmVa2mtqCIzZjTKVaTyu8EP+ep7VV8U8guXAZfwOURj4nY94SI
lvzZrmM7nFfGCir++VOHo/4laPckgTp74ksVSSon192ZjutNYayq4oaN9ZmhD95vD8P5R39lmH46/cBM0ISK9r64L+SVU0iWwB+GuKrF/wvwh2vVjDsL90yJ
snbJCTXBiPsOZI/Q6V5QBEO/XlJkytWPkv+Q6vlRT3iiwXvC67kDgt1LAGoJyvHGRX4kcGf/OjvBarUdBBu9UQS9eP2IUKdKduaVpm4jhFaX5Fw20FtHkd+o
ZVUO5mm39cvtw/eRvrINN1WcciZYbNwATcT7y7bltKcBQ53KwdJxEhaBVTJYLE+OwKypo6cqTq7UNcYIxWvkRV+l2WZbnYIh0fHFMF8qGROo0SwpdSklnbqU
DRUaU/GdcptfSo4xdmuFRNyVeHJGh7GGNtBZinVymmQhGQ4k9WIkVfSkQR7pLrlQfrx9rF8giRSOPm0nDmfflhj59rNxGsqNhoC3G+3KXR4X+xFdpJ2hC/os
dSzVMy9MiYDziPGd+GMKQL54RzGctzcvtvYQOH1CdcJnRdBRQBMY5TUnInouyIkPqnSJh+MJGC3+kgz9S8vsOu8qQkeEmvrtSgOu0W1kmbtKUDInpsjdNrgV
b/1Wejx+erd6McGqUos7GjqjpCMqZjTO0PJ/R1L17RG8UPFPKGji20cBkGgCfyODCoXUSH0dvqBcSS677i/66U8z/5uCLieHPi6EK1H/IEXKiYEZrOvTKMQP
hqmZwORQxHdXP4Z0wO2aYTNHFpGmJF8Vy9ol4hUZCChCGQzIYRRVpRMG+OUEQsXzTbO24JTHXxfaB/Gci0ZMVbxcERpPg9GfF16/pwAKXEDJqMO6qmcmg7Wl
o+soHINrRDxWGmfXjheYKCNzNWrxIPH6Yk9qyGYwcOGD3rjPSpG0+AkAqj5CjNI+pQPI6y4BfwhCTHl5BB5QuffGgaOcTQ+OBd+zdBnkYSjJ2Ew98u5tQKkx
pj5fE/PSla6AopYzkt6AafAYmmAKHLvGFKM4fuUhTQW16d7qzXlAjRtUdoqXHNzr+GCm+o5JYnH9mr/DcOU3VzvSrpVEnkrvtVH1O9EpMB4cI+UiQg/InNe4
I0T7qaKQdS5//b178LPZEr4/cXAOVWASqNKMi3shz/39j483JyUln2EMtpH5wKAaisHoJ+ydKTzsHjnvSd1x8GTGj3xsXMxbvD1Rb7/3QNzBBG+8LBNGH6uh
CTtY3pSpe2qGfvGz3hew/YYy09DBnxff0HCAMIGGn7ze2Y2Z+uDtkwQ0M8nwMQdh0rlLF8K6xUEAwqx1YP/y/wF0+QlRvxG7d+R7XbLxhdI4Dac1a1IdA1i8
3K93+Bkk3KY271E=
""",
}, """bz2:
QlpoOTFBWSZTWSxBCkwCYAF/gH//OVxUZ3/wiAAACr/v/2phl9wAAAAeBx6H1dt2H0aDuygUAGl2o7d7u8Gh6brie2AAL2AaChrnh17wFba5sHPvu++7sROt
tV9zt7rjL7fe+vu9krj77d6u2HZ80BpU5Vlrbeffd773e8p6u2Aat3fe+7fHt197fHvu87dfc6UW5513Xe8kqnvN3O9b15XO0dbLwOQB9IAEAAhUQIkQDDqe
vWVWCffeungJKAAPbASn217wB9X3SeWx7fbey2z7t9Pt6r2n1856lTu763z1s+jdSdvdTY1tnl3YYb3td6bnC7pyOdJdzZ557joF7p8eh0AAAAAd3p0qAIkg
97vp9F6b6u9577T77dS+dq3Bm7l22677vC602wegbNBz27y+8Hzd7L23Hr76iLyvNt7AdN7hx9FHl98O6124OMyJYBk+AAAeqACj3nWJ5Ftd6dw8AyAJuPXu
9g0GqBrVGRQ0HQALsa0A5NCSWh19B687uOgNEtfWj608t8ZfdwFse3rzrx9aAAdGqiuwX2Dp5sBrPu3Rrxx3KdzcTQytZvrnXc++95ReH3wDDnC67uu23rO2
81666sHq28+wdB9vc+nc7rm96OQaAAAOtBQAAAAPbegANAAAAAABoAAA03Bh69u3u97hz7272+dq69N7DB9MH19fd9193Pl55318u93Xt67mfdvb3ddunu83
3e8n30eY5Jt74Da86o4+Pa+Xu714vm91uXbavfd7W99vJvnQUFd7r1HlaKsA9VPnzTW99yhN3yvYaD33vve7R3fd7dz3W05IVe93vvqKR7b7L3bTn0qcu+45
idrHpuemRd7er3drbV27yrN07g8dwPd8uQzbNvi177uZpXp3dNurhrrdt2e9u9d7vL2edbHKu8ab1VV2Ehu+8wr6z58e96mJe6nHbe83rqYlRwg8m7Yuvbbl
77Yusd1UUoa0c99xjXVddXfLbJ3DsZNu3r27PTb18eenw0D6AbaQfXLrsK9LzG7QAL2qQDydA1QBQHXQAAUBPO9R3l5zd2297t52846qh2xr1Ld3Uk3Zurdm
9pqu9yurbe856897c9dd17vR8k2h9M995md98o929n3A932dz7d33rM47rZ4ntFPjGr73y9uu6yr1jdwru0bV61xCShHWp7m2805nW3fLrZ931cwRBfWAV55
Ol3u6573tmbjprur2gHK0zUr7nu450V3du+cvrvb3tzwdzqr2tXe3u72++PvJ6dq8HPu99fOIj1m6t0+3ufN3JPl91k3l7bL7eclNlaTFZ7elucVkzdzdp8+
Z56vYOAEpoQAQlEkaKSeiekDIAZBkAAJTEJBESgqepp+qDQAAAAAABJopCJoSTVRpoAAAAAAAAJPVKRTImETSmkNGI0D1PUDQ9IBhBgRIhAISaSaAhqGoMaT
ekRmjSBmp6gkIggFIJTUU2kGgAZGTIGmEA/z1/u/z/31b/NbSlqTX9tt1XZGFKKmrSlaZtYtSibbFrKIpEhGymqKtSzJUKbGi1lNkqNmYSWpSkTSmy1jYrRi
1MspRRYNFlEhSkkpKJIgCZWTJpNpmtMqUVEtaSTGK2xaqJKsRWWVUlTNtGlNSW2ijbRqyRtUVRtYrZYxtFTaSiCTbGGy2ybSTNapmZNsytlStjaTNCQbElkm
yoraTTZaDW1i1Gqqktr+9q23NRbW0UW2sVW0VjbWNqs0ZrJV/bLbpWMaKxv9UtW5RWvKVbXK0ljVtEY1bRatEbbUm1GqmiKBRlRRkKjZtW3tuJWo0VtYsVtt
llX9zV5tSrylspbSpbVM2o1RJsiVFs02LVlZUmqNVRtlS2bI2qU1k2pqa0yKUkk1JGS1rmqq5pltW0yq1dqnLb+5cttLNspqsmstFOdNVrytKtWUrtm3baVV
1aWpNKW2S2ito1J63pkl1qd/4Vv+vapSyZNZtNaVZtZVMt/z/7tf7P/c/9v+J6/1z/uG6n/f8KQIH+alBg/xIQoH65b/P4kkkkr+iayXrkR+AxCBAIP/SoQJ
Ff9X8D+r+olFeb6/CextSg/6q/y/j/yN8BgM8xKS/42H/Io/Tfn/nmQz/hfZxnwP1g2F8Fav0Hj7+zkTCf9h/0BD9x+0/rCj/MowP2CoKJ9k6U8oRUFE/IJR
+T/SHo8/x9hoM/22Yk/T81TJscIKL/iWiF6YGONu4KrGFwC/wvMwr5WRPIkgs/zz71Q7rhrjBMqSyRxufcd44NJQTZmuYegNrwNZBHNJ8jtexmaKHZTSXEN+
dn+wSxoxko4OQ6vs/0LldmnbOM8DNUc+FxAjD6TS9jMGagMQS3QoNfB9luq5uHVc+hm0s6IE4Poqc6EsvkzNffCHKPxnfrOY+h1F5bF0jEYj6jI9UXnDOFp0
xEfuZjsWBcEbiqWPuXeXG9abUxImW4oGsyquHt5Gb7JR0K610udMENlg/Geh2XpuEDg0ozurNzgxg1lOja2m4aoRDgGoIrFJrECtJyFEOg6KBsgwyxDj3uG7
HI8FCNBoDy8XnXL0SazhZPD5pDUqG3h9GUHJKC48mrqxlpTIOn8fXS6cWWctfE6MnyLBiE5z3HoFWnmPl19Bg4SsoW0rrhn4cQhLEqVBtcjs6NzPe9bkPkJl
LnZ1ZfHsO8uNN9ZxGCwPCMOUrlcQkF++NcY7FgcfSz1l6WwfcnKd5bB44qJ2DpBgghWWaL2uDoQyj6RipmgTIyOYx3JUWePpNjDZODoJdxFBPBCKmiAh6y6d
MAkPQIV5RlZO0XZ34ELWjpGOHVwInVoiy6cHTbXL77kzNSanXWXmzdt4yIVumh6yWWfrfM/b65c1dpkZaHI7m9cTjdnblOsXbVydZbeViWVYrky8yyJUyz5d
0QYxXKkyVxuy2EOOtq7Y1KV5dKWkCy3t00RC1rLnx4lwvtm3Zid8cq3Hdrc1ay9UT3CNZLJmZFxw3Y0pRr2pJiReF20jJxeRnOSJTblN9OXhG0iU3Rx9JL5b
Fg+n7fDVPUjG7ZHw1r6HTuTDGM8Yo35w6SSVyaLWYqVoQohOsDqCEb5Zc6K9UkZ2+z51CaeIkQ0oz4q/FPVqN/FktFycUwMiyrzNsyLYhEGsW3kTFkg0KPLH
mWiGtMPHcbmOZrVDqqzceyps5blCyW2EcQ0QjXkoiF9fy9J2j22HScjnSljuxfL4YjFTNTg6SFscXj0zE5CIhnawvjayxzSCIN4i5jpssZbNU04s5xuTbjQ0
7hrWO2pcwyXCNtbFhljWedZFbx8bT99wmJJscbbSGq8FT4LIXLQWXbu9O97cL9zFXU+yiLKaZnYyILbElgWYCdTA4nhGZOcZqISEIMWClv/CawWeWaSZEzEg
rLREMdlEbCwRSLt5kBLMlBSLHXl7f6Gzn6SWM6SSX3rOXI2qZmZPz5nq5gj62kQP0J5ztLUqKtItwVEbrStEZZh3ZuL0lUfECv70t6msagJBl2hOLf1fihmE
hIS+H206YqU3iOW3kh13dxU19iTtas3OXazIyZchxM7Q4orWaTq3xmAssM6zvmm0kg9TjoXVOSartOI+8ZfeHOGS3Rd0TEN5g1Swdu5ns5mo+fnfaxdskH18
vq3l3ksiMn35Z7572cWC9twvtOeSG28x4Nusx2oelvm6+rvroWyp5drq1N2sWZ5ve4azhENFQOWsuodrtdiybDSWmxlHPfK5b1pTeqBsWfF3zjGjb2F53dEU
SbL3p++3zOPbG/yeJJ9tBqI5E8f5wa3vnLT49iFQWgluqb2emZYX+WpYkWwGadNuE1iyD8MiLx7W4JkCpDrEKQ5ZSSP8GZnnCDEY7gUtYExgWOo2M+b+CNx8
pcY/KUy44VYahhYqotTnNLyblSy5eY039C3jDKkaVE/cjRFE8TEJMMgYhgii0HDIZwmBe1YzoCEOJmLDXKlGZHazMFhbcsy0xpBo3Ur8C7UcDGzwqKKhBm7Y
wVkwSUEXPHLmEOd4Sg9ln5EhgdCidMyKZzj1YFnW4vHkZxyap4iOMnfdshHIj16BiPWuDspwR2g7Q3WJg8k5GUjZ1VJIHRpIimSSChAJuAgG4I7cCoBDSmB9
lnsQ3wSifKBDiH0K8OjVwcGFD66loGz8aewNj4CHS8NY0iFe/fgOBdCKVl/WoVsEvKnU3F4vnWfdfpvBYOvSdX1Yh865wOoOXBLg9FMx9c2mkyVhprdYW+Pi
WHJytvo3SG4bMmYlLvN65znOc5znOc5znOc1aYRznL1Bd1BEC+mZaSPAV5ckcuWKGDBa1rWta1rWta1rWLWta1rcA9+led97xOwfnZ5ujT1iLFVi4rrm7pMy
KHC9vI725jHicmo15nFMUW2ly9FLbaJNHpd4kZm3vMluUg3c45x2rWzcwy60LeZkxu3d3zDl3mm3euW5wSu1otq84wVl8IczZstxunZ6MPRrZeTzWGjHSaUW
9rJYjEK/Y7sjewVTpmWLDLiQ6tJ22Xa4o0ZiTLIpr2VZNV1+CPFVfypi83XShoyNUp5a1jdWqSEbiCjMgQIFKwvlN0gcMUjKLB7PRT1ySWCJ/qGJIlnnFy5r
VSM0IeEppoLcu4s+k+SAOgLYFsNnMD38OAQJgxEsZGNJIg0qNkAsye1SapQaZGRM5xCNzktWLYMdObxFrJm77OTqgVFFnESa4Z36HtIUMsUEgrYwgccbiNO0
ot722t7TvJvKLtwRk0b/8UeKvb1e0uR2h/NjBv8aKEkoYH6kio9QTaJ1F7cAFBCCRCDcRLHEEb3ooQw/R8M4sVDgnAs/ChZ28QNs+oZsn4EedGdQjLjSsVeJ
8tajkbXDuuwXEc7aRjyt8R5zrxXlM9aOc1tl3ktQcm1Q70s3OT0qZCMPvmL7qVHRR7YNwkldqvxVyTlpHvvM7BSODobGiBJJMsuaxauHpbvXph76s+LcVK0m
+LP5TFMO83pR1rF+6oVvK3JRXz3BTW68nLxd8xmcb1qKbndd0rfZec2eHrS+68fSvvlKaxrFM3rXFuYru1NRjfnK4HfuDt90nHlnxWNU5Nd4x45eMX7nw4to
rFtxMzHhFtU8tencVXmLLlnbk4MY1i0Z4nNcT6epK1gvPlrPht2Umbeas9c58WNRfN+0ntlw0d5uK83u84wJ6Pnx62njkzickaOxSpsjq8O7giZtlUd7xbWc
37TnKUlOlet3U93qpkQqPXWox17THlb8S3YsRrBx89or97e0zrGnfVXT9vjGM4y1xyqi2MNOa6mirKWCLXzyF29p8ycs4vM5ettzpax2/nZxSnnM43iLx55N
e4474XdOw63vFFMvXuKlw1YwOLorBlts1hjmQB9HvzTaU0rZ8zc1Wr1UhE+rpWhwbA3KYMSEUgWoIQaEBcISfOz7MZt15Ubh66qVel6U3FI2ic1M0tyx3mHu
PFcRSYTXvuNxqnm5wd7OvO5U11nRc5jUXhdpum4rt9W3zzGsa1beFWkU7qkY15HHz5nb2y/lUq4UPG8yk/lFPTkX0vMdIpymdz5XNt5tTF7UFrfaq8ryacT8
1feLX1XNLJRN+1ra2barOSnnOKaW8UC10wu+GMV6b8o/Xpe1dO6wePul9KOwV5Qh8idS8PKtecWzua3rfmMLi5ux4UOvTvc1pwuku67XfVUek+VXkioOgRSI
vt9xnusxERXXM6vanK2tEcfcBfLoGRi5ZzA+Sp8SGF5Psy7Nj0+wwazPaG97mtscF5rGJyNfPkMQsq78StAaLZ3p98KySvM73Tvj38rzHLRaiiO4gjCr5ekz
TGCnfMV1rG85tu9d03MeUi6o9rO+IvFbVMVLwct3sTR7eR5sx02CnSrzNJzFMXuebvF7q6qoIhXm7xSaJTl6xRFYelKXoo1nXlcl7nFO6LitOb6znOut+Pnb
etKzwSvCWBjBhGmYEpUNs3AN0cRIFHI1lqRNe8xQVpiK5vfOGlNaz2Tbmbj+dfuLh2+qecnO4e/fCsVzi6jfJza3hN5fGY1rWrzOevbec775g75XOFnWO37e
3mcDW5Fi2r9dbmDc9WdUfGcdv5lTYnXXp5zjZ7p33C2+o87aN209Uz3zMl8Ma/NZfJ1FE815vfOdeZ5O9+A+7Z5nl+5muLTjWt+WvXHe+R5by/dhgujuxnDo
g7JmILYwxKId8lI4gmiij2wuoaLRoIRYNEIMzppFN7MKWiNaCjpkpSgHfP4OO4kQSIdkSiiiQ88xGTs6EvOJmkp51uJ0zoZESInMSx4UODIZCB4XyGA4MJwp
3cF5CkN5QoMknQwFA8GHBMJJEyqYZBgGoEJiC0YaaSqoS2qtcEcGPLDkZ123CjJIFQPEx2F3YkaTCGYkZGMzECwQimSb48z4/SzxjiokaWSlZxjy7BKLtAPE
QhaQ/lMNh++OYWH1PMxd+msU87ju+PeMWxzOu4x554/i7lU7ynlIxbcVie+U5bud2m96b7rr+eRq27U5D4fNFGyiiudYL8bwdYmPJxKihScysxMVK1tZyMLG
aYzlt5O2zm1q7t5t6Nh665Q0zwsqAOoXJ54klFI8mdKt5WvN+eZzUfyOcnwVr5zF8dyYHrmls2zWcvGLX0Q+pvGBc2Z3OYeIzEu0zLzC3LW1bWb18tKDsmSn
GI+R9SI0OK1Q7ySDXQzAyDnhoggocDZAhHDJodBGRMSEMhrH5wxD6A7fvzycCGBbtFgpjACaxAy4kHwTANAss1Ab47JeggzkoIeDAmhjLgMaFwOp9tjrQiQN
xpNntHhhTJ7bGHZqKNGStsYNqrRRYxcrscNJhKHmzrySfepvT+HWsOftczPTsV+Vh2SZ5e/Kr3PhXvvTV4chtX4h6mq7nDod0sTzb6KPYwRuCSVsoXksIjdg
sQ5d8QJXozLgYBBZazxZwzPYbogK0wMBpWUO+Xozhhxxs41wQ0DGJ+GFDjmdjFkYJQazjqhWjUUTG8+TDA0vdzW+MnIwdwTe2iM6ZvogYGePLD5ngyhpUdkX
VxsMDDVERxj077wZGLPWyi6k7hoo1S94iX3vv954wVVVUUYn5a33sfLQFBclRjMWBOjHpMfyz0MPE4IiqqsFWvytrb6ra35VWvs1vc2Q0wUNMEqCeQR6gmoA
YgPMRCRRd8bKR6xRggbGxC8IQmDYNFm9TnXQkfOhy62AQlnR0WJFmF9S8396LNkn8rlCBN0yUbQbOnT0osPVZR6ILdsWEBPYN1840Z4yaPU+XoQ2iPLFhyAU
x7VI0uTbU6RAeiQ4ax7oRybeyfNclHMJem0FAMltOGq3oenGiR+O4bTC97sIHeUev3ZfNgJKqPKXa7ScHqKjPi2eWKMMjWYYuJGKEvQq0tKEAX88IYrmKB1M
RqmR689xZs+mWJmt40YxwPOpNV8WuAG3y1BA2m19Pq+RYvTZ4dpffEDA0+R8CNlcmjjkyUfcGfH03J1hZB/AUMo21xNsUawSDwoJl/N1a8QUpaL11jNuPTGa
PDc3Yvc85bjWLpwTMkJkXdTqJI2G3itORFtWzxd55tsqsBF2+pK9Pgiz72+Se+JO/W/RN992nt2dhw5vl0+KF91OHKJeClAVc5vRWSrKiYs2kz0yTiemKOsE
1tHJ6cnRgyGiYtJaA4DHfx3F+3eIsLzCwzB0KhtlvwOY088qxcOVIrLZxk3YqWPJvXVK5khMyh1d2iQgpTEnVQOzDS+vvkOvDqfO905PiycXk8zvXA3ar32Y
5mF4+IZ0wQJAkM4zIQJx8k6aLdJFaWhQVKDQJ9juXkourLMUE/gYLGR7vSOJSsFUF/n5uA3oY2QkCFZdSlTYV6I5SQNCXufrye63kaLdRcOIpzO+zrNIQ2Ij
iTa6IoqpxIqnOifA8CimY1iU3eWoqpJuoqUMt/Oz49p4+aqxE+xLE50PDbhJPTAMoDICJIc70FgETNEu1zdAJtFBU7xBC+YWVBA0NNo54GDGHpA2GVgaDJep
ANjngPflYPaPj5B9Ds4Ea+PwVwhXQaC7BsHOdEQvHObr3zrXwLBjJlYB1CTwQVmtuEwK7v00ZMHmjpBp384OzuZNEV5zBuhUshldzZi8jRBiZr3FTD7OuvPc
FmEYwt2XZbZftiQHSbG02JMaSbTZ2/ebK6DqFHOvZiCibPZphW3g5pL3OYw5RBN33bEWag/BTccReuittmQlDVNipqzWLUk233XW+W/N9t9dQ01GJjAbH2yJ
e6mxeMMVBxr5kfo8zuZSpAcdihS5PnXhu9fburVn0giVDRWIkN+S3kgIYiT3QK1CRDqDXAQaHpvygQ7SApNGIl+ylSGTsJCFMD0UTHcbLzQ5KBOlIKxIKcMM
HjbOtx91fbO0IImDRixoVr0uUKIKHDQYVAQGIgyB839OdOyzPlSkqMBBKawcjMFGDWRdWT2LAmomecYcefWTs5YLHhcw0Bs8OnYelAtBo6UjYzXGY55x2MrQ
5W2aPPfJgZCNDhzW6DSbBpCxJDvMtnaXKEtY1qu5mgil8CEbry26o04zgQLC7KRBhywE8cfWAfU+zHeJoYZZitkRrG+5waLX6nBxxwLg4k7vQuiTPmAK4Na6
4yZS7cHvM85hlrXMXjRBpYYdis4LXidzJAxEQDYhYTqKNRBYWQEKE5xwWUF85PxXwUCxkBgIEYAD0FKqeoi3CEFhB5FqgiQlNq9VJTVdXlZdtrtjWlKmA0TE
JQYqJDBJSyEEQhSMUoWLFWMikVDEFo45gd1E6bhTTbcF56hW4wNsRaDwf1o4HoDJBecJN905qeNw5wV+01zlcHRNMZ0ScHeRhEGgjBc5BQskYdh2sq1ZwDut
HEPVRQgLIwjTb12r5orcMsYlmvgFxJM9kCjfVQPfo9J20gnEOBhPeMcsB+Y0XE0zw7xxPaR57NHvcmZrAYuV5IiM6o0etikYLmBwzApkvTtSWdDNr0MFjtC2
L8dyFWS9rxbHH6HBr2qbKtypB4a5qxnCUZvbBSC/ItWd2gwWoAxoNZ4mujqDySqurl7Kw051ITVZ4eW1W+bXd73eSxa1qxioBCaiZhaoXmcHhD36rUe5RFKi
1GQJGRAnIej7orEUOPa692YM3RMSV1ksyK00P0ZEIWvfhwNcG3p1N8FHXOBhYbIU0mPiMTQbfe98kjbbfyrAvPnVw7GBhZ1js9/CGoIgLqBJR12MueZA0nwU
9yqMobg7I74CWXA3guxBOSO0zolBwRak61HguuHzOvzwGc0fGblgoTpk1mnx3w0fOYNsPvLPnFL7T074sB+7hSrvrD7Kxt5O5VGmnPa8wynlLlh92EtnUrOV
4Q346DeHcx9pcsnjfGTyuEDW9NbV+HaFAhjO9XEoccw+mHSDFmaoVXEhFo8UiIsNwVdMgjfGHEL6dB574dRrgDGx9sFf1h0YIEHemoL7pds2iYhdCdGoysHa
q3ua1ZlZOOL0HhqB1uK97qixjNkEHQpfBU8f534s6aHWUKvn2B378+ySSSZd3d8Fend/e/PNBxgGF8IQVGxgyqmryFlBsIKhgzRDfcIG01DCTS2XdN7Ss4YM
mHtnAvcNKdGCQMVHfh8UWCLhnW+KYRh3qwJZm7QjrohMQxxd2iIydWHHFGjMuCeHvkN67g+Qp9tIPPm4zTbdb3qPk3B01ATlwKHbXonxyl6727vF73ve972t
a1r3veuUU1rJQHEhGupQaKb2+7lRk5pJHZ0aRvsjvW25LHW8a6OMUfI4EUjhsewoENaWl2byJipWYm0Qd7WsmzOqR0lbnCNlm0XSZ7vdsz7ONkw+Md1Hu/DP
mI978CfD58WeTOb6zC+uyy26dp+6N76Z8Fl8OvGK7xD7+ZziTw0iHXRwY1aARq8h+jBLXPpg2aPEaL4OLBo4iWyicLRhctc4NtvOuXzeIiHd4rMzM5BgthLD
2JOtqJuUG88grYHp6oo0M8YQC3qbKO4V2dGrya+mQf5cpHfcCdHp7YWRsVAJFJHvPIWZw3sBiQ67yO2zBwwWKmTZeIi973ve+973ve/NstoVkLzGzRs0jhys
cZ3vhb5yUU+uzB+euzsP2MERhU/mIVFBWIwQU+WyIx/aZDH14UEZoLBUg4oYarRa6itLllJs+04K77OjOiAbR2zQAYIwipD2ZAgwYz4Ie73nsUvgn3kzCFNH
OZXDPjJZZ9z5UtAYooOguvpmBobfkj3zFNipsHbHPPJNqkHPRzo0PgaiGdaeFfqtw7MzpPk9vRfNfbfZmaiKiZi+L81eu26nMk+divilodm+9kdwujyfXfdz
3jB4wtDQpUUqBOTYtGR4ipiHtMJCBFiyQgSGSs3VjSbWiQEX8sRaEWvSkllamsBUEHgOVuQ/hDNia5gnXgq5yivOYcjPOdVnNmjmx9xV5ANJoaqJWeSu813e
jUBUxDPK1TBUily70fFSuLUMWjCps3i+K9pXeMLFqxGYzu+5MF8vZRk3e2rTbRZyFmYonMPFE2z0fPOuZTr1C8b8POYpw6ElQTst2K3YPwg3jI26vfRBcMGC
dTeXAuFoSIZmB9Sus6yvbNwdclEyVxBaEZleZ3pw7vzdRzjXNLe4Wb7dA+bS01rvapnzFU83cKWq40a5grW9qoy/ImZrIYK2LM1LVY2Mw6YMIhF9sOwboLEf
FLY2LzvzKFfvsvnpDlEBePiC7uQkHV+M93zT1e3VHfCmbQ0BlJyECWSBPZyjt8wvrEeQ7zlVRtRTzprianmc4ruZ1682Ja0MveLd6Xqq5quyEOvLypgyAxAv
fYd30cqKLxzKH4q0HULzMykrVQwDzkWhaPXptX57zevabIb1Sz73toODYoyttjRy/sPGgyffjuPn3w5ay138537OrVPPPJzOU++SXW0/OGdSTe2db3nzmLxb
3W91fBNKuQo131cZeJqZMPovOzWlgSihVgi/kC962zeaQSKGGTnG5PCeYrC41FqHwMgvjOM/NGdL56LycbpViVzJ8SINM1RkZ0Y7hh6V2JigOOZbZo6Jrp88
6vo8PDksONFpRlurTKxJBDF3CpTYxNNxLnDsRh1wZzkIILhJHcuzb0cWCNazi0qtvO3kzwSvpmmMMkR0EDfuzB1Mmr1iyAjdenBZo6w0iwkyElN+yvdr0ur9
Xz2vwu+bNGB8XSNvJDq+S6lfA6NDDTgGhogOVBEpGt4OQTV2TTRvM95xQZ45oxZjHbXxfuN0BHYdMJDMkMkaNJqOok2yPDFglDbfsllZ24U0YNEUZjuzUhsD
NYozBQLG7Qxa5FcFs88Bzeoo1nL6LHNjg6KGg0dEPuTw8J15AwLLSJQtBKGIwmiqETBQXHnujOTrK8Igx4QV3IA6YHtg021SQkxHaCsKmHwPBkWE37vcC1O0
mjkdOLsyYoOTWi7y3UK52a66YWlN8lEzMbSaOcckOV5EgkRIicTnJDAAYIGqPqtCoYLlRFw1YbFmtqPL3vQxrTLJYJG/WYPQ8S9vtmhj5hPW222224fTbZeX
z6+PXrwAAAAAAAAADbbfb38AAAAAAAe69WzVfdVfe1+Zz8m4dwOtTXsgZzI33Lxc3Irzs7POp7+Z+n2nrwbhIfSLU4yoCmSoLKkrE2VydGRLUReYXywnxkTK
SV3yqMv3DLYpw7myPF1GbMXEErl1io8VF4TU4nMO7d6kmXHXWQoRGSBFSUEHgQvMQRERBe50IIqD78CdddSSQkkkl1W9pIR+evMRve5J4dGDnviZExpLS9QV
oTBr0SZ8QLHv50IlAUGT7OJ75sJzjwOrKoIMiuU3yMD0NBYUhscR3xaAvD9k0ccxOYGYBjIUSJZZSmYmI6xKQu2OJJP19rpBgp32Hq99sqTR+pdOexiVtJpe
Lrrmlules2jlx47VZKOBlyxGUbzxdaHXW22OmvAXlFjc6Ysw1ViyyRRJIUlilHLrFlmEIcgQlWRUo0QL4y1mFq9TLaVMNvl5zVIIiEjCmu5blsq8xL25OWDQ
8pZ1zarBUj0skRnHUQhNDLDZBjFDLuK/TC8pLGniJG2yEZ1cJbcGSmMkbFBZZLaTpsVhAj7Wht1irUrDLulbldW61LzceU44tTbLhXFMiejyfkOTj4YCIk+U
CUb1cOZjGj3YWqGW/aXP3mfsHxnKKS4CNDZGEMQKQr+5nnC82t1eTRCCVLbZTEbwzb4PycvrrN81wRrk3vxaCeAkEIvgiWPAywlZXgdodzhfqIE62YCuIEdZ
NcMrIXyKR30OoINGg4d9TYth/EfZiChiAlBCM5uz7lK2Dms6m9zBGkLQWEgTOOHDGNAzNHgOSJBtUMYuyeHdVUkw3pM4gr1YUgtwUOQMpSJUOJSHZdoC3oRb
QL187ZFNoCFKG6Y14XbDKHGti1SRC8Q/Qu4SF+rhGDqQLIJBR+U9eHC1X3MgQ+rWPtH0WoSrsx32LRs7p39NN6l30QPq23u6pTOmQTNiCCNogjHDw46y03rm
8j+VwR43drEVQ2KTOHaDKfo529oFLszqSLfDuD5GcOvO7gu/BF27JztLy2V1tBu7xmrk3To4cSr6CrVxUurc6Fw0gQjnHk7SIdsIV25gWiSlVpDxXl5mFbh0
yb1UhkJqq4tFLFJEs6oWCLvvDFIhzbXnKFRVcLT2zVw4jzQ2aCxC+9eHuT8LtXy5yWXkV7QioPfbgkB3I8z2aJlSDMUk5XoQWk68ZMS7pMiEqwQbSDr7yVgH
bYHjsLSzJIV5tLAw6aSEKMQBoJdglBhEm2XSMV8LOS3iGOZrDNbavBQUpFFMyB6VEE9YRwWgLh5U64lHGK4xfN6Sn1C4Io8BUTorQQMQgrL7KLXbBTrBApXU
yyzcaVLLoWRE0S03oHaIEbhE5ys3LMzKMCkrfeEa7tpNA4IZxDh7pl0MwhgcMPuWIRpYq0lEEBNLIy7fFllmHhZHRSPuNv73je9lq/VfGI1Gj7jN2LD+GjaK
4dCpEh0Bm6+MMiErmch5kTUJFZuFmTmBbcKDL2NjQ7RiXv1w98J6uh8Z4agpLBnmsENJYK2dXixpsDY3bMxHJtdoZTAEISIvj21Glhk4PSy4WQsyl6UPOykT
7zw1wZl4xSnnarfb84OwPiIl6g1ClCWZIDzDmswNMCPubRILofxRtVkQs6ndHnGH1WcwzCDSfO6+ByqIqrQR2ql24RBKPTnl5Fxdn1gwXqGaFoId0eEB0iut
gc672fbgjbGG4Tf0xZK1QuRj5cyHsRu84zcpChX7DnCz5wdBWWGKgqE7yi8ysBKdo4mYO/XaWa+w2CFmsdQ3wH5gL/zi68/F+roU7iuGLx3WA8PSLCBJIeQ3
IMck9IaYZpm+93+rTha+kNi+IP1dK0s6dD0Wxjfgq+e4HIOwTXfbusbEdOKCIh67icaiBJI6zVPx4aP1e2555NUJuJeFuv09TepNYTYK+wGm9eE/mXIt+5T6
pEaNEhs+blD2PKfe7mV4JgSwICiZSOxIhCYYQkxhshATMQLZT/UgjsZ+eQOGsNstszph1KyiUxLuU7SPFlV71mwadtxf7G2ypz9nF++9a+TEDkR3XhL+XHWv
5hYJQaEi0RhFBr2SgcGNN69TPXYjYeXhvqVaI0vtcc890Z+Z8P06nxknuqWnYyOR2DXfxne7AYIRqDS7CUdtDAaIiIIUYFrASS51TAyUoVBDWWsKADEkoNQM
STRgYomohYaiCIFGCQ0KUIhUqQsRKMMElh99fOjsj0BW92V0GW2FyFYjGp4ycGDwKjELZOM1oIXOttsp5QqbgNfKZMcRsUKrtSp+85UhJ2HFg5ChvNapkpQi
tmVL5TeIdAkIRhMVw2VYkjFuGd08s5zrSGkxpOhIKCGEyAqMUzFiC1sDWwSssusNEDMlKWFiBV1yRRQqVWIzGxhGKLFJi1EM5RA0Za0qGSRQnQL/Nt1b1TwR
D6nWkYiJE4thRiDIyhaKjO2xSGxELoxo01cGl0sRklIkCo42uEbXMKzXExJkUA1bLFawxECiCmYWMlEK3UwhaUkWVWoChMliGGUGSdeFgcEOIjBYMC5yUzWL
3cdCV45SW8a2NEGMQUqBRmthnntPnnvr8eH337gTiIB7Qo1CvufhSsusGzTk+bb3c8BvFi/Z9JIEYkkCxoSSyUMkMCJEWFIRjMoNglsRZmSyGpTfi13bFFks
SGsyTSYxowRoSwQVFFkhllIEhmoowSlmZCEkwmgZRoqKBpkoExawwApDKiRmEbIai2NL1TM07aXwu2SOebzcd3DDCLursi7uCERSjXeXV544WIwa67dqW8XZ
ZLzqu0moFu2RR0sozGbphERdiSo4s1smRVBFYLKwoKMzDU2UGYbARXJUERi3DoF1CFERglaSa0NTCFVmlUa3GGlqN0BNSmoa3NGsotjkwVhBciyI0RNYFSW3
VslZdii4RgspasrVTGppXGCsFA2oVdZG1jKWNFUjrJXFstChi2lC1DVNqsZKWiFoDFtIpW1KVCsqqiohh2lySoismVsYMtcxbFjbjbQyCTGwXUjdg2pVbrjN
qW1a3YqRzbnCCmloixkFqNbtZhUUg6Y0Uram0XK2Y+aVFWT2BBkgc1rUVKaTW9ryai3NbyFjDabWSd2umxZTbI8uukYjVGiMUnXK63SQF5dyTebN0tBaTbqb
gWkoWSqU20mSFYBkzJGMhhCpBK8m6ZIrxbm7u1zJd3WEXOprdAMtKEBZlayoZkWLGYsIGGCJmUiIXYDAyIMJkKkyTIBowikIpI2yLFANbt4oiu67bpV01IJT
JgRWKNWk0xIzImTClGZNtSUlUG0E0zJsaZgNNmSWDEyS0YK0Y1GBZbEG2TQUlQRsm3Lc5TzuRIwiKxFFU0sXItLbEAMyusoRGDaEKlZWFchrZUQZDN7nQVkO
l76xYMRhMgbHr2MBBUSQlS+vV3dW5Jc6xpGwowjrt1cuZTZdThu125ziU+BcAK7bFt1CsU6GB6YRV3IJ0Y6ScectjSyVpaNwUwII4EhQaUsjnmhgZJmIyshe
Foi87paduper4Wr5RUaNoo0GDIl9XLJkKIAxoiqMEaixVi1BEGLG0bYtBizNRUQWioQKJNksklMUKCSAGaNUpIQWRQosYxoTIRgiyaJNJJsyixmGIt68rfMb
coFhWjLY5uujGbPvWLT5ExTwjBJCcxoxFArWsRmaYRZFSnA0GKbwUNTeWxJBqYMFSDB00eXuUOWa6NmnInBM2JiFeCtBImkOUQqSWpciM7gWKEMJeXjBJRX1
ep291aStuJka+Flq1yYaX8uPiZyVBHr5w5pOfkGAKXRQszSXH7hzinSzEIJbEQ9a6oZE3R712YI6M76IQ6XKz2EIgeQygPUVhXfz0nKVJI41SgsMPmeQfDfp
Hi8v3vRN0jWSyJkWuqqPlobbeCdsbWLXWbvcWAPvuZ5PDUZfK4sxZ+2YjxZQI7ClQICy/Z6Qs6jJT9T7cw6QGQxcJBCPB0j4Hz4dPTSl9+5nmBtfAjaWcTJe
BjOgbvB5ISzyzzOamxHmuTuQ3oxtb2TvBDhw+7+7eDG3ZQtJA5eirBBQRAzhWAW+77lqYbQCBAVpeRA6SAHoMywAgkG9Fg0cpo31ij258WHdtur6ZWBLrD4r
/OdTem7ZuZi3rm7ayK1Fw495s3R05e6QaQNIaBraTWYQkHnT3ujV6mdaZg65JpLSVWRUjINhmauSLXTWsLFisiCCW9BaZheFuKLgpeFsxXmhFW9dF0AtPRzn
q0ZB9dxEZ21k5x1h6mn3jCBZ696IdBb0HD8XuqKN6blWIxS/mljoInQSXfoe+uAQCFmDJZ8m8ZMEYGQ2tENkS24BggtjGMYwsMYogYFZtFhDBDRkLWghSQIB
D0cjLOdh8H3fit8W/CIiIr5vCIu713edwEj4blWbSQwbpkJBTBuminYxyRqJKaSEmDLNO7vy/Hevr9PLN1Ajb6Xg8fOq4R9rneOgIQC1AbaOlSWCi125Uiho
2IIIiSUqZJEyl8au11ft5LrNYWJrCilSpNtXYEjQsQZbVRQUZdQRJWVpmlSFBglpHa6wzTNIymNEpMilQsFjRo6liq2JXXIhpYkLprETGZKoattkoMHFyI0w
aVi2OIjaq1BqiUYqW6lJhtaWpFBjtQQSjl0qWNkUjbDKd3lu6ijY20NCKANblu00aIgaAZEkbrMFYjEQsIVIFRYyzbV0wCwFuW4twmbZKVAqghHBrm2ucpLh
JRN3c7orm00rgKRrE1MqNwVqG1SlLNsGtDCQsztJaESzFEoylVG6ygmUQaFtpZWZcBXShSoOqIZEYiBSXLnV10YiZ2S1QspYyo64VwNjC4szI2y1mxKqQpia
uluGrlKqjRYtKbWOW0arFhYWlSxMNBhSVtyJcahgtKKgmaBlao2tqFTNLGktctELpbYOrhqRlQUySjrSOHYrLnGjrMDhtFGwSJUiK1BiUttLtlMx2aGtCkSa
WmMaPZyVkAUQVFBiiaMIc2mUi1KlQKJS0dZUDKltg2krLtQw2wUKwa0V1NjGWVFFmoNDaoo0pYNzIUgwRgFtXRcu/Wz14nBEk0cb54TgC5GQUXs6ZRvO7ec6
3N46WIgtUUsVjSmVzBNjSZCsWGGDcM2EM1hUwwNSqZprrsoo6xYLKqGuxG1Y4c5xsFQKhmsLkoKYQqZArBQhbWI4oJc42HGDWiNu0bsZESIwbdrbZZZTNTCU
tpWl1Bu2ShrUuorjaKV1sMK2qWpm4qjKQu1zrxcp4uuW1eIqxZp5GtctR1abNdmrlutdLGskMkEBkEJhIsKliwGwi1lW6GSGy6iZqVXJthXWvHavEUop1s1X
SWGwkCZkm808uHEBs2awMxdwNRiGYxmJlnCm5S1Sfn19878O8ZGtGrDI6im4T4es8dr1N3h1eMhslFJdtm2kf3l1aFROUtpW21Lr61FDKYEYnwQJA98Yx+5C
IyGDku10MG205DHL/1yZCIC4gPUAVT5EdiCXEDERMQqFxUSRQHEFCQExFB3CL2JAdo5jqKL8ggRgh8nyAHBA47aDiB+D+Yw/93/j/Q77/uKfnBzFA+f37n9L
+5PqQ1nP+H+GMd4sudP2PJ+gH7/0KX2fuMWonp/dwIfDCLsE6AwlAB1AC/4H9AjgjnLqAGopBLqV5z3Y8jExfV6eA5qwsDk5s/i06J+hHX78DYaDviPmD9cG
UEho5KAyWYogGQ8HI5fpYpWs4s9+t16gk8LOmhIlBuVptaStKemxiA67P0XhXfvHKGzzEkg7HcMj5CzB3lyU5YGSBZhw3mSsKNDo/0+uAc+EIdE0efTEdthZ
PIwp/RCSaVS5TnIyM6ABhsCKyt+D6Lj7eE7A32ymxaGemIvHhlDGZIFH/Y7VTWzPet7Wpce44/Jc0M3DhnpJQK4wEKNEFMYQiMQ6EHWR3djL0FU8MXnINeww
sGDQRFxVqJesM9ZRVsXZiI7IUSUZ7mgyEVXMvDmYi2qZGByehsaTYfT9D/hnHtJWd4pkn4c8PztVVV11S5ZoQp/OnQmUUVJDrlLiF6OuvwmAy1hL50DEDPGp
yw9xyq4e5tcWV0b3ebLCp4Pak3026w222VnRayF7c9GRKYDDILFK0fKP5ERis4dHOCE6ixhDxkhJA0L67onQiHArIqqFvRDAySiGZIc7oYZCTiSEiCBVBRAk
UVE9RUf7T+s889+efz/nOyz6HRZY8EM43kes2i3Rqe8C0P5ectautQiTUDUlmOjaStfm96vKjSr11fCQzQTIynDKgB18HDkXXJVm1IQkgZNJcL3taIBf2TMa
pq6WIZsP0I6hiCjU5kR/NaTMCNbLCDDJCRBvCRxrvPGntgssUBqJiBMbEKCRZfZ6D9DWnzrqBbDJSWQO4B14eHJyHRop8AhCMVkRPQa8K54xZeUDTIwiXnZ2
uL7zAhHihBeMMQJDMhB1M/AMoDzJFrVx2psJGsdeTPRP0DDjfGXWShkTeJKahBZuTqymKxoLfKNj+MWjlIhgrxD4VWYeYTbCqEnSyRFh5qMbBoZ3uR1CG2GR
FmaRHUMYYIgdrCxpu0Qrs3v9nOVWiFVocdMkQHEFoMHt5rYqtbgh0U7Nke3ZPTq3QvS4tmTJos0NnGdlojI6qMtjTDJhh4HJpgGhfEnoOkbWVuedJxTRwzFG
MW8FRGzE0FqBR/phDbRbTbY2dFwZzvGng5BrJu0KkzJVW8NKKAdcrNL269u2HK63N3OyF6R7TZo8sOmGeUaFEHBt0lxKSioxUYYZAgg6REtZVjZ9oR4jpFY3
UI9Wg62OTUuPHmoJDgBSvwPuS2zFO7P3S9VrQYqiBmprPlOgIgs7Epph7NSZxvY5nOaKYey3yU/gl8ekQ2clyRCEKXCFGUkoiATO7NjsIs03UubIGUc79YDu
z6dGpHtdbVbRKY7u1BACE3/n/1et1mAbGwDDps5sejWihdTsIOEkvIMwr/8UBh2sDl21oxuagY9MNffIJnxKhC4KZM119X9XeMmCiIQEh+f29+7w2vWOwjIM
V9SdgYhCEMhabpF4AomrWMFwSHvKLMwvAI5zRzj2unvL0tgjkfxAw64131rLidKhfGuesY31uDKrhJlpJSMV1ol929oxGtJpLbay3g02wZCFosSEW2y2gFpS
MzMQ6ZXl5iQgj0Xo7kOYOLEWcdb0Wl47ThwQiSm4rhC0RUbmBElb5GkBeupE9ChleznOkOnpCicZuqLWt5ZQoKziUekJQ22GI61LYWiNjjGMEg8grd2RP+5U
7lhKpjdaVxFprjeRjyJ0VATglIxEPCUybnRuci41t1TUTbaHZNqqtFscQYiOzLstRVhjhIJEFG0tG9q4aNaZdW2aDKLgJjDxLCCiSCARY0Wy+XftD6BrMhIW
g14s2T5RjbbG7KRkYkdh98UItgCMgchOUKf5C/0mEiCCMh6YFQqaa5ZTbdTbJZT6NrqbG7QlQU4SJLIwUvKWr9nXPxL8J4H3Z74kmMd9EoY0QcaOhqMI0mG2
TyY8pDSZnqkid302U4kkSIO6+0hw4TYIJncYUISDCO5GnY/B9hD2blnje//d/z/sNmTw2cD96VP6RIWEzBUQmPg/gGHy6gyryCfkA/O5YbjAOonwhzilx+Aw
SkItiQxr/hLrkDR5XfOKOZ6FZhKJCrIYJs7xvfCCWhFYNRN9aS0BYta11KE1RGaOIkHgzPljRVrFXDKLeUhtFhcCAPVztMPwPZ969zPIQ4WHM3lYZlc1cyHO
arRZ5VppaqLYCoHd8JOFEWZiiB0w11xAQgayNSVvWteCY2B0bHZKbNlJwnGEMiWcrVV/vDnmsvoODFAJEza68FF1sQVYCzs1STMqzfYYNHCMoH8WM0QsVwSy
L+9edcb97bm/SVyFt4FpCE+G+Ew4znucynJuqLYvTZeMQmshwQ2Egg6a5/K6swxkU3jKdl4KDngo03TjkLC0qI/A5OCHZgckIwjFXleCh9YKQqfJ155ssHRC
HYWWmMPNGd5LBTkhiEJIhNqDE5Bsbi9CYOQYyGwQ8uxoFryFHDTCkFC06DBtCBCY2TGxNiOK8RIxCJFKiEgtEDzzKahDb1zA3x+ftOxgwRftPUTopAKcQUGI
U6CzasMB9QjCAPC6CG6R8yriPGL/Kn2h9xk/XwQ9pRCsA4wzU9sDCI62QDn6xPC49bWaflWJxYFZvb0DB0kB+3LO31Yj3yKNWy3kYjuRgNtNlnFGSB0HQy70
R4hRFXMHeFQfcBMCHsQEZJ4RiooIqYziZU+JWYM0+2HtARn2MfKQTws+0ORJPCMDqJJxARhA4DDdUMsF6P4XDZxLroXmzgvhPkaZJciFpgzKCuqgYOjCwBh4
yiw4fT0709Gt9Ek5AovR578mfJHJDa2csUpd/RLsrnJQXJEgwaG98twKYr8D7pY30GtdIUYBiQJKCCPhKTMkwSovYygwRTBehTne5qI3ixOsggzH5+FLyRPj
L1ImQSYhs+1igTOMamNLufn8ZiWDTOHBw6IdHlzhcps2Wo2BmzDNVAkw+HWB/cWArCTiCJJ4gLWVUC21nZekO+ATQwLdMQkYR+YSyxyHqn2bGJNtklZDQQtU
KmzfZ5gbMbB8NaYxo8Y1CYC0RP0Z+B6L88Z1u2EzJVBFnuU458eAYemZUN8CniBxkKXgsR5649/nFUV6naCL8Et+vyhRYh42nIHSLNxL5uvMqqqqsnZOgE6O
+/an186eQUnNKtQ5PAnBnoNUeJR6NFI7goSFBQNIpQQpYi06SOZhwBymGGSAbZcg6yECWNotG1QlsQcBiUghzZA5CsNpCc9yywmGQ6dzszwCyxJZDdF0DY1I
oaVL301oYJXpJ6a5YVEEY6YitozZQ1WAzFTHCg+mrjmCbiY0kIwUaAwIJYITHUCE0kEApLDatwhcBWKNJFmcKN8sLFbGLgmKyZKSEpgJYNw+KJFo2FStG2pz
pMGEP2hKInQ0FPoOuk2hYQTwg+7o4h/QlY31fZ8A6lcMFDt9kTiHBicgmuSgEt39nr3McUTq3kINiPUGTqZdxMwYkCTQK+HspQ4Xc61ojkyBQxBAbo4IZjAx
IjXyvWLfZpHbQoYdKLHU27j3hA2nuAsYzuZT2kBLR3zDl4SSEdWrPQlP32GBj0SHxmr4IhvA+bQtCTs5OmQ++MVFgh+2noQtshQEIsBHUsdTFS1tpHURRglL
KMDMNcaSCgxdQKMgUaygxSsVUVM1FhkRRzJXR869Hs6EZq6e3w2SEIRjSyOxO2m7HHh+deemeTzYd2MNgp7xruV2JGEISEmXaBERD2khNQEWKucbghOEVYAW
KrPUIR3k98HHSFVwUReIddFBqGosV8pXYgY98YlUY2zxWH1f3RwLmIgVFAqC1FBlQrIVA+kJWQmT0wnEIHidCEOmQBYKQJwEhmAb8/lcHGALGAnqdn/AKRuB
6MlLz7KEr937ofqQDjw26164f48QJOP1AwMf1ItH8PwO50foU/sP1KQXvz95apmG0Bf3CQA6Jz92BC/2ELgYlVBlyjvsiR/gA1s3pcMbDf+yafRagGTNoZnB
/YiIjJdXRdlsqkX/p9c+HB3QsMFpLpBmA3RjSiiKc5hgwxVFw4MiGLAnrmyrn+7/XAhZXGgNHVq3b9Bdh9u10ymidQ+GfYxS69IM+9nuPur3o2MfbRznNLad
rVmULKiicSaqZI6LRpnvBBw54dZzlKZscedK1ql6UL+/km4eiPF7/OjnT1noyhxm2MJptz9jEQYv1+0Wmt1P97vaNcuIb/jJP8uhN9feRIZgidJ0lcw6ZU9f
D5R9CafyrRBNokkilBoxA1CZmNTLZcwZKz+DYXK9N7haYCSQixSRilUBQJipo/svIMp31KfTnJxXzNDaZxHzq3y2hxnw+7Jk4CdvOtodJH7PU0MsUUiyPZ3M
Z9MqRiHvrpecBTAB0yqiPPAsqnXWXQcO4YHj4UdWbxQFFIIYxiVE4IsqiUKiaaGoD/C5wOMKgTILDpGRan79zf8bpkawOGfBB+Pqs2+lE6PrjQg41GmmM+QP
ci15x1OUgdhEJEEGEEOeeOO8s3hE0aODKa2oarGUw4y0Ho/WCfdr6LjXLoiYRTUK5W01Tak9oWavJtU94rycs1hWGYmwtsjUwjnbDXCKbnA5B4nHMipjGSNN
gnEKqbSD05y6wxvQWa7XSgzq6W6ltyZMbNxtRrWmVFEa6m1NXU1oyuHVcmmprHVzY5RYsWCrFY5MJrc5B9lKZ4YRkY0LG/W24Zqs1sUc0aI4xmNEp6o8zhDj
FjhQ1dB2pdsXGZl2xjR3e48OaXaW6ZEgRyEdLsViSHVtKK0Jjkzovv7894/PP8MC2xtg+1se7L7BbdUPwHGm23TRCMkhp49D2Hkhjw0laY8GKwW4OboXiC0b
UAFfsDLFeotNNnRg71veGZOoV+sTFWzc7BcyLJRN/Wgwqwde1h6R0GmoF7fnjqL8Lsle2u1MjNRRmWYYoNlkYKKCLAwQFGfi6b8Xz5+3z9N5gaZlJGPY1EYj
KfQbIuOd/XUnSKKRBgsyTMkixFICaTQFjUpqSkSjFMaQRk0KTGxGmUw0oowTBSIEgsElJGLJ4BTWh4S6hIVh5DCYHJDo7u5ZvUoNcFMFoKLM1zJvjuvd1W7X
pM0WGATGiaBSGEBKxjSGDEBkppiYw0YpJmam0kYkMsKZGmQ0CYb49u+/q+zeZgzJTRJSgihp77v2aulJMiUixQhKQlpJJCDEGLCQSTBkgQxiJsmamRJJEgTE
JMmYrzabHJ8XdkgtAgkCWdVSuRpmg0zEzGTQaRRJSjFJotAFiI2zSY000YSiZJmTALpxvi89T7evcnvuBJoSEpMNIQRXnq+vrevHUkkyjFEGA1GkoI2mSbGM
ZgzZgYhClKPTdSNKNGQhSCSSkYiMVCaRZ7evUr1674970C0UaUwRDMo8m7BFESFJZsllmSVDKNgI0YjKGWIwBgyUxpgZKSIm9dV2g7r35cyjGSJN8q5aURsG
SzGiRgRjCREwKUShIEgyJAUEkRRglEjIhSImURCTMxmSjANLClEFITEFIjMJkIsTIxRFCSEI2QyYYsmKEDCMGMtFGUJCgHvqvFyXBuruWAbkYRrou4XYwaFC
IgodHApRIxBEiIaQQx1ZOYKfKK0/ThhjOQg89L6ze4pUdxcajiSuFddREGjbRMc2HiWc4cDFpmVkx1e8FYahSVUEFgggoMGTKaMjZZpo0zCClhUQSIoKRgqM
Q51f5wKbrotxb5pOXcNznOWYDghuioiMFWLFEoEjSW97329zepKbevK99cBxSWLZZE1CidnZp2KwUUjFGaSaKUkWSIgkamUlJSMTMxikoKBmQiZIsiM0z87y
83m+OtyWSEkaJNIkRJGkKSxkRggslNEGMlBGAjUSIKQJJZWUIY2MrfHx1vj5928YJIsJLMlkgNGMQoZNJEpERhKZGiLGCIIhPDwoeeSck4U4GpXmjMQKdBw1
BEiIoMBGR7DGtLynt3b5hlIdGEyYdebGQpeYFJ5eEihRNpYYikpTUCJqShkiKMzGUbBGERA0OuVidKdg3o5DrUz3CkUEUGDDuSPZzd9bvWd8jEQVWKzENKDI
zLIM2MUBtGRMWYjZbrLkajQrrk+O8vNBKGSUzGixZGkMSVFihDGymEyZMwxIyhEoJJaBGNECoSSMU2LPOqF0++88vY+A8hv7WETP1LVHMEh+h6M5Yxt8kA4O
D5QOnoO0C+6c8sLaeu2eR8eTURSKtNCIiaWuD3uVuf8F61/zWQhkt73KkykzDkM/xz74cxXplRu26acZSptgYvQHQguMTHRrU3AycOchwt2QK4cWURBWRhLY
6vCIQ3bluZcFEIQFlnKaCgglbl6O/OTpVehvV2oVS0bDyisOMObPI+cQ2moaC1HIktmC5oLs61KmLdtR3OuM3VHINXGSAJRuWCsRBJq4V+ICxne8NG3RRrTX
uHEszZCG4OiKBC6UPkPgIw053ljDmg4ISr9ZfEDrKoarIMD8L6VlgSmmEka9umgNrOG9KzchyUoQ9yHPRiE6SGagiAKKVEQucubm5zdkVe5eNBcnbqVKTCKo
QzCYREJtRjETNGd3XLzng3lrbxEyZmMpLMQJAikEgRhCEQKqnsTnwvP17fDkjDoyWoGkTdU00JoSQIYrzVSENII/QkLmWIvKWfjoOgRiOjCToReAk8WJ2x/T
CVjHcaXYveMtYn9Kk4viBi0Tn7PZ+/OUx1+H74PERRZFGMUFIlgQPog9aD28B26pIw+84czRT6q7knsd/bJw7dOumNsfdtIjGNiODHK7JIcUbvcPikAkjPdZ
McHG1wcFRu+O8BBfQ7NEhzTwc7LOS53GsKByGghkZBxtxzct2aLlzXK5u+su3yKN8TXGX3a0Q0nYRlJmASDjldFuoG4bVi42wbR6dG74pbwFDaoWFi0ixhZE
IrmXUMAYgEU1/Ra2VZGA7Swu7twZTINf5iww5AwICqpYBqwgQ2HpxVzRCwHwVcKVZhDARZqDRXVKhHNCI3GrR9L1GDYBqpcs5iLyieg6rNEAtiAa3cyaZCAv
0wHuB9k+NntYgncy54yEtVk3qLI77jMP9eUU0lqJ8DJrlNV83bg3zO20mSMGmvyikoNvu4YrfOyG9oQj36zn5i85m3qgMqVuLs9nJwqbN8rnKkwMbDaSKAgw
YsiEQsZi6vcCTFtCXzll4IG1avnnpMBHZ6jsWeIegIGjs747DhJpG9SGBmRhXZvey0zRBQTRUQeuk7SRxolCxLl9VilTCvesGoKf8tQ7U9Xgu1zlM8JA63Te
yITETjoGvNIcs74dgqFnXbi6vmaMSERCdE9vqywOBbA0sGdYYvw27A+hD/LqziGjZgRpVGWdXAbdUlUTSwTUbxDh+eBOxWayAZmH5hCzbsvTaRZOUTKXt/ZV
YRHf6xyHWIZYcZ2Y6Oj0TJSBxPniatYKXXK6ZXSCsYRcRmMZfKKXmjG0b3WAhDK6ZSbUw1+JjZVmoUPU8FAbLjycRO0kjYaRIBCMcGq9cNZdtpd4IfWpo3oV
JyhA7Cu/n+f/Mf1X+of47/ydlkIRFjshpdS/8sm80QtrLwhlXhxVZZZgkXtZEmXkp2sukQIZsjX6w41rba59+kfvdLPnwDKETHxMOBUK7/ESwJP8ssDAxZMg
zUvGA0ZGgWZWoFdG5wR/etIyU610bVZWrmJrNS0RK/O1n67mdGWBvALC8k/QtcrNiIQFoJDsqFcpmn+uQ8SQM15rlWtrRW9YNoUlaM1FRhGmoF4ROXETDW1s
n/gg3fay5mNi1CDO/IR6YzPWWG8csvxvX+uHWeZWs6W3orXOcmNw0T5ZURYth5RaD78PsHvdKKJvh947ekU4vLkirH7+/zvx8RilDIKtDDBbjbo/ln6dKa1o
WsCwbo2fMSXL5osPMmAP80/hrkId+cQvySP19CugICEjiI0EQWECEEOYgu9Up8guCXAzBDMUTDFAxBW4Cnf7JQQISAfDvCXuxM7FED+KYVFsBSCMLJZoG19r
ZZuljYhJN+5CQ3h+P4RdlSwzjyuBd3RL+o+57FdEoW8Z4vFVB2CJazlhEln3i+KGLkLqbGwmwixmuZYeg7UrDpj1MySKvPBgDCFRvJcvJ3RpLKMCVTXk2jjU
qlks8rG8H0xQplDlOJRF0862EabJttl2iCdRJTA9FvRixLiRdbUKG2rtU0+j5uHvII8NxDIE+e+HJkbUqgo5gWMUmS7LDQiZiD7xt4fxcvEnlOj0DyZYGeec
L18v6QXMco3gK6muaCv3/la8BqeXi+OfBFUOXONwsYyDu15GkU4khVqe/YiaJU/2H/IIMcWvv4f7HPThOTFXY6v9ooreWj8mMCSs8Hpih4I/7pqNIb8EN5hi
DyjD8z3NCt8EJCLDsnE+U0Ca7Sbga6aH/Bf6tz9O/41xlfOl6LhfDgMDXxkoP9hn1wZ+oGC3E/hm2w8oPwlBVvT8VawI8D07IfNpj5NOXHTB+/OHXHEYf5Mz
ZX/KDDLDWuQFTh09J5hTF1/FQ7ceP/Ngvn90/ktcul3+KCBvSnuW6j9FfmWBWFgrYgb9q7Qa+LhScWvz2+HONdOio0bOlLg1gaQTIQQnBCPSG2H63oq4f+ME
2wNVM9aFCLi6By+6f8DSV8V7QTvRqB0+gPmutpv8/1W9mjkayUXfqrPbnei36Y7tBTtNNabcWMxBpHaiLWAa9836G8xlKaNBZSXrxrN0XSphpsYUXrYPxcm0
a0CCzA6Gj/URetBjoja6U1m1yGgSavV1NBJ49DNFo4O4ac1OEZGiYLGWUkrHhNA2BRbKJVyOK1BC8axvIYEywa4DpBkaDCQQTB3tzN0OhPNku1TlTvjXONNd
6WmlvEcUmKE0pNSNLbQ2YWesntkes1Gtj5wWFpRQBw7DFUXNtRs0Qip2MjFU/qwep4ZTn0uRZnmm0YX6MSLsfGHBCUi1S3mAvY1AwMoIUxwWBU1jEKapodhw
OE6E3P1H+EPXCKELDbOG1nODRheHPeOgrje6a57g5G2kkJkJAhE+KgtcYNzpablMZSSEMIIBCNF9dHdOnRvRiVBqa6ORcOIllinGzmMIyGDIFkEj1geRrJOK
LsjRlyICZraQppoDofSy8q+5oc/2Pc91WGZvGjKZJb8dXkrJaCT97711p73ILFGf0lT+uYtLKF+48oNVEQ5yk4HEpRomvF0nJRsxzXV1OGbTQTC9Fpi8NLLD
p3LwNHi51T/A415hQp1R4bhwHjuLFMaFC0oIwa1dRTu7cbN1sh3DAGScEnQYEsUSJUJUlMWVTwl5d3blxtQSxGLMmKRNODlSsBu3ZCWC0jMP6H6nXv+L9q8K
bTH3wZb4kk2V+M/HNDBCBJltsNYPA+9i96YrSpD0DKtk6wj1Z7pfOeU5hgU4DsgJiQhvHqgkDN15ERJJdbqiaZARECZkhXve7ter7ftF1Xut3mSbrxchsbG0
kCRIxdJ0ShMEFeINA9CEVYVkgsC6yA1GhdZPfUxL0y9ZevUyaSLGb6S5K/XbsiRYwkXJOHYNw9Y0xkTvGeNvecKGxA0gSDeiIGIgixxh2zeo4WYxnzXlKjee
RqvY0rIvDxDhrTxZywRaazm1rgjyxW8mEFVxVEyCtwpahJBfHM1Ziq2hgWWt0NwWvc9Zgh10uhJLDAQw1IQYvOmYg/aQXDx93ztztp1njvUObBuTWg8BY/1/
lb1ycuUYROIEBh+XSKAbFr9EPQGaGGJ9UO5CcOhSNgmiGBKF0oP0M5j+krCKfJalxLCgoBG5IRKRTzyUMnuMnMQg48DvBk6pCkOmUIDxsrGMtjJOINLBbSrA
Z6SgDCMDjCjJG8O7GcOCGKWhg4bE5c85ahbXXy0HQfrBk3wQjGNjqA2lCCiaXtLhUIkD8IcEZ9esGcZniReTOrNcfhFkPFA8Dy/NctFdA2ULJa0AFCsoJyIg
loYwUKWJSwGHfZgPpOgZMgGYjRBNoCWZoEocnLkNBzWADRAb22wKG7RHVFvdnOCt88Mi6XWitmYnUeBSIkzJRhzFB48BARCln9xDCr1Nn8c3voChGo0QpXdp
AqBiqZSELwEGGt+ou8M8M/SVUA0erBNgS3VfoI+mrKlYnWmQSMLQ6gvEWQE9D7DMCtZ8uToQLRKW3bwPXMBCLkxUYSymEcENAG5EXC7MaBzwkK7vqr0yqtsr
sE7Pp/MrxFxB2Iw5Oy2V0aHq1WzrTPmjGzwMYLI05GaDAaTMG6G5o37ymyRHuB2dJV/NqtQNzjjGEGw4O7PRASuQ1xv3pHMUM6oErg7OdVCcZfGFnRePXIBj
wIjIQjbZDJ5vVki1uTeFrvDN8lRlTji8Q90jng4V7OQLybQ6gp3stKxAzK7ihSQJF5675mQKya65cGFcjHiCWF3ALBhAgMajUB3D266Ozffgm+XhtlnQeSyd
ptQt9EsD1TzHBAPQeuzCIiIiIiJDPgH0T7/T6Renejs+uUwwDCL35QIX3M+YQN4Bm6V4mg9Hw4DJAvfhNJHPwqtDhOfpag/PRBsKLdHxgQ9DKQIkxdWBngL3
nImI3AtBZOTqkUZDyzWhGdiJKdxEPCMOPh0BzlkD5YkysIjFIMBFT3h2QYZDW21dEERJrZGISWluuBGygUZRkFWlt1gVRVFC22zZqqBmYTnZGQCKZCEh4WoU
id0G1aO6zcUrPm5kNsCR4Ek2F0aygWuoOg4S+kwdlNFHErZHLKV3zm4Ymn0b/ic7kHhPc/gET4Xl6+k7NLRJtSWyWmmpKIQjGEXeKJfVJmNxzBeKpBKgFRAu
gqEVJBkRJEe/lKNwBPUHfslEgfofwJUOmtjKKFEEB/+NSXkUptL0rF1pbfhdaVv4rrTdaahKAqgSARbMF7KLS9tAJkH0Up1NjRlVRKICpmqQU3KpkBUkRjBX
KBEb2KXEUD2GMi2gOrzjBQA5hy7SKxUlv4JsmDB/AsVL7FZGbD3JI3n+GeBcqK+Imw4mQlRhIxklrMf6H3EdR9evNtJ9o/ftrdOyO3rkL58CznUzVFiW7tnu
saYnyvnzd28EtXR4CEV/D6MQwgfDGWUaPKXnq5McsI9jT20yNkH0ipQPsaPfyzVk3OOiC5WeCIrWlG0dM8BmGixs7yyiEOaPlJJsN0NoTaUGjr6ByQOzYItp
KODDB81xjBXsCmCEB1APdTBH8emQKi6EjjHjnUHUDewLknudi6h2mKDiAmIsCP7g9nQa230N/2UPW+y56UKtBtVUZuNS8NigWJDiBp14agdh+RJsaWPygPkW
aMHqtND33nQcWMWOoMo/IKhIXsQEJsXKkk+EzHOQRJerDJZ44u1hjsVS59wXVUR6QgKqPxASMbNYIZH37o2M7PtF8B6c2kK9rigRwHFKDUVE6v8d9Qo++ZLn
8T31fvX4s7EBQidfibWV8oS3GLIVMgvwhExS6gHvyQI0KgPwgIOAGIuNs98Y5AQKgifuNw54wT7a5IIOwYQoXUGQMEKnEF6YPgETg8Dso3o1OIhqyPFFYUDV
/aVHxJQvnXuZ8rP1I/oFceszADFk1Bv6ZIFRB/BebEx/hd95IBw+G0YCmYF/j3pEtyn3YcrFnvpy6vafkVwTm47UaS5A1mPCKpNhYztnGeMa+jyNk545VMve
YLDS3/Zp2PamaJfFEKIvWRhkaPXBieD5PbO2TXmw8Ih7IgeveJthRckUVSERVYQEeR3OmNC7UIUMFzSv3OQeOyzQhgD0hH9KoYz81gfMEGAR30Qo1EiIeOD4
zaoouhBzug44hfBMTIu2PuY+OMF/4oQ44fGS9ngIs+BFqAjw1NGQR2CcgnPqM+RKqlwS0nPAJg+AmVchOTyGS3DJI+8F+mi/hCHNpFsPViaNMaBs2yA1lcJF
HxwMZ2fB8fzGw9Do5k2UHDgHpxuK9U0GAa2YqIyW743t9Irxl3/rty/8/cp9oZmIMFhpHCzVKHcI+G9uSD1Klk/sZWi0R6SWw+ChSZU6Ggi4AgPRCMjNWQCW
2tkoeW1ceTs1oPRj4cvkqc3Si5YoUOYCSskzUc4QFORnN6YdxG6NFJ0UxeagK1ntLRT9+cm9nKPGF8vrLSsFilMobqmyTee89rxxnGgQ3wh7+NWt7W9u+AWd
RaLJmZIz0qWLlhMd0pYLkGz/Cs6PfOI3NwHZSuDs49SizhfYH1elzlc4eOX9j31V9SY+utgRD0EAPJIryQUoiIVHAkyAmZIZirWWXdk1vRi36ur27NKUzShk
JsFD0CcMRCJ0TAR7JXgNRhrDuiGah+ra4a2zC1opddKNgaFttmYtHDDNfJaI/nrlpS2xK1Svn78vniKkX2PtyZzkVYsiOZrZhV21alpcNfHCocvNk2l2NcHA
9e/5HWWWa3VtENrCltdqVLYtRLU50CXg9Uo9DPPB7PNsF1UrrRQqLaUWo2w2pmVC6xVOB13SpGINq2CFb5RtzkUrhFhROTVFMcdhbSuuMHAO3u2FaXzFQM5b
a5t10EFGZMrjNLrkzzuCJ2ilTy0ucUtqjNH8PcTubg9NtR7thw9CHtvva6uoZ1NdjYuTVNTDRrNaLmCJtc267k6Oy0GeVFC6trBQupkvv6+vDqdq9qnlrpfC
O3nD50Hw+vfxzkrWZbYWtINtFa67VyajtmVimbaFhbsacnuIKg+xpS1g21i21UYjUO+36OudCJbErQzNkoddnnkquttcW3Vhx24aKVDJlRYrsYKPfY9oiniG
rZqJcixmoanv4g/XzV1ovZ1XleB2d4wSXpuCNEkRDE1QhNNsFeJVyVB5ZspdK412OdnY0qo2xjQxqheuRqM7NrSGCNapLroWFoxFFtveLFXRlZdbrrUcsYLa
0TUMhXUoqIxdjo7O5w4dw5+Hzzk7OyhUStJbbWltUX0yV0agmRpNrjgNyt4VssPR4FOmCr0r0CFYKNszFKyquuaazRtq1zRz67KHOWByJN0WpOIzNg2g6kyC
zMM3Vdky7S7A6LVXCpq0dtN0HgGDKdFnBmdSyVOmjDYLSs2Gtbm0uiUoUVupmFQKdnQc5FXgrU5NtEOsubhK2uwysXOqXZdsMUMrm1GwghqOyAWshoc5ulcR
EkIRG4mhNQyCKmtuoW0tt2yOHWl7JTRhi4nz1wnXb2UaWumVSphLrmNLRw5wrWY1XMK5bVzYo1HLNjXGFga2ryzFkZzG0YB1EIa2S+1szRgOQ7GBaLqAG6zA
hkoNBfvbjDmFekBU2Ow0ZtbDNHZOAHNfVetU4EzzuHimHoNhPGVyI9Q7D5th2uVrPYmNXZjcho9iwgvSyG/AI5isiIn41lgg64iQEUJeosMsZwRdPie95EWa
8g2N1M1F3J5Mo2CGscrnFq1wYCovT0hiY1p6B6zirC2RB9tw9PpWGw22bSnNlpUIyg7CFK9akPVHas42DiaqwDc3CQ4lGgx2mQ9DoOA2zInoSHDEWESVdN4V
Zghq8feOTjK9U2DoLuVAUIKIICgAO4WohezbvdS1grUfxG0zGKtwmmcRXD5egIE4PRwpc33JjeF4HpFkU9CiWQHeAm8A+CxM5KwfjGej2TrbaXOLKJBLKKX4
RS0kMG1oJuTWK251FqKRiTjsrnLx49N4gShFKTHUOv9TqS6T+uvn/WfrMNH8ASEHqaQgJrv3vGt1KZ87Z3dcTyX9F8biSKCAb30j7z+Ngwon4iKDQcH0dbMR
CIGv5o4yBjIkWv5aHCfrvvCzwZAxCVfcbtqiVzLsRzHBCGkVTisMe9zj2zoZZ5sch93RiPU4XVq9FRFtwF2xoQlp5UolaaikiU8B2kfGUyUmlWBSGyEh3rDr
a7RW2Fg6IENRqLEnAIWQPldlvJFYxbCCUGIOqlbIC5Fz5q2NiwZD2h4mDd8h3orrAbkNVR21+EgzESBrz8CIyz8ZjPLDuB7geA8ypswIZ34THt4Er4HOIhEG
Lpt3WHyCkSgxLRXWX8EqK1Rx6ansAmyANm5R66BX2HgekoUJ7+4pWdFpDq7qz/wihM/QRoWz2s9mx5H1Fz3N4Nek23et1g9MKb0iTkXVGbSc/WZfuHiE/mse
eO8LJFOXl3XPdPa93tNfJ/VLvb2UegtsBvzjtXpJQZvlRPiQoz11Zih2tM2LXHYV1hmyRsw5E6TVyIs/br15raNYkmZmJzEmYNFrp6DjZkcuz7jbaMGgRYzg
Biq9V7ZsliZeQCmUj1827SY1QwMzVcUlUSIuzGTkYK5Q+CWexYrYLgLqIyIpzHBATBdIBUPhBkCQPaeydPscKhzCAJEXETaByYTAmcbYmz4/mx+vj0ZmYLwG
kln6fpqqCWxBKgwn4ioDDMZ0Iw1B/pyw/xcgVrGc2+DM2NTUk/RMFinr4ZSdOmrJErI/1T01SoP89rb+4Hj72iT+f6zHq/v704SbTe5jGr0OH6tyf5eipQd0
+h4mn8mKzFFz2SMFZh/gYv/bSbHMMdo1CRfISF5HzXKfyWc8e0JKzjxoGZJmNpiqSBBcPgPbLIIeztYLXVf77XVKP+LmrO2Ci4/2mbxCZqascIsSVFBvwTMO
FXPvYu0j1Cd1dxL4u32xhmbh0djAfuQKB0TJHwgcERszq97TbrR1Z21XRL2QaSKKQhCAeognssoSEBA7ggiYJY52Y+1qZsrrCQa88aS9Q/ISvPHjUWuISioz
HmJVihqNTEZCFgiXCoqgKFVI4ZaVsSvEK1Ik2xLDSbkMYqMKtg22qVGq2EeUM5rFnFBiJvDzm0LEOGOca8IZBE4WUh4dSblmzEakqtLHiu6vM1M13ptmVWlO
FyUgo8QJFBKkGRJt0I4Z2bckALJmyJkd+/WMCy6hJCTCMqn3Dko49yuiefciQB4LsQoemANQ9RBMwXro9cbfPg1APyZIOICFKYn6IYEgxxz1vPcBsAnjTyjT
5GKEG6SRkC6AhAfxOy+EwhCTWR+Ewge5b8aqZlJ2GEhbqQ7t5+AGalffIFkGaybAj4LYK/MzbqXvW2dvXzZIWvWDwbwSBLVoR6KyNdWIM4cDCGyIoUlzYwwi
mJdHXzDWj3NZ27K315jZh4hzEywcpwXc1ND0rPxSr+Oab+P2oWmC5NkNWRfm2dOYSpaGZOedN+mLhFLdN0Uxy6X5fP4q+W62vNEa4eIrmuLZPz192+LRSmOW
RmyipXJCuYforXqFptz7GPfMbW6hshT5vcG/O+Y1Xs5yJqM+X/C65n7YOfiRyTdmZIC0BZMSUv3X1r3uIvfypim8IWSiJ+C6hGSQkX5Wh+7J39no1kJ/NtYK
Hxm12uHpexRBfhnfmi/6tVVkFfeg9cTNoP1AG9ekHfo6O4Rh44dw0N/EMaYDqAOp//LzGSw18ceDGI1m5ceycnm5iptM3l5TWggl9R/Ttirvr7EZv/a3PP38
qXOqp47F/ZarZ8MENIa/n4fJldWxy5E4xHg7wLKp9ceSG/rjlP7d60Mh8oOlxxY/FbfxVQFjUQc09SjUhllFgDEtATARZIkOLgAkAVnNe6s0MJTf8qVyRF8G
BCBDh16lno4fo/qEqx9ndyI85y2aGMxF71sLzF5U9vY/o+lSAgctUZ2qIjPpeE+sH4aVBQOXUbINvw1Q5cu7A1h3NgrUD17z9d+SsBIqidFfb9DWB2u3wKDk
iayeThb+nv8xcsH2bcBQjDYfcGEAISCSeBF8yUsCYcXoLSaTg9bGP4K545tj0OBUIbwQijNLMyEDOecy5O5qYAwZFAW+8WyKzqwXZ/MywXjLa3sOSxq3l+wV
bQIsHD0+kzifp79BUeHJYLQf8fezhkkhv4hP5eC+Aa6qN9GwZWPv9EDbNC/wZCmthDlnNnJkhks8YqSYpRi8DhoJPj+E7sQjQmHAneQRwVSslgdjSLtce4WI
Ws++tc1j/C+OKrBUTGBM0Ctxy2m7ojzLCF/Nnut4QIEJhhyaLJKpVv+GaX6DB+tTuVmBZyOCaMZxLRA4Sh8uIhuJpWtBC7uRoBrmt1vOENlA1K5hGjgVBr0/
wcxxw4FT8EYuEEksNQg5TkJvcZuYMFSA9Rg77rTtRsFKsXU4OAQDjjH4ubi1/bn06cnTUZt8drD50ZVmJ0bDZkHsyeGElGQ4MIfXtcHsyfn+P7zr96snrx79
/vBXKOUNaNH/WTjbOLWPvr9ilVX9/kazH0lqqYP8fhAjQ3/D7a/+q/6tRaK/6j44Vvgp1FxXRy9400Y/xJJJJJJ3n7yJilHUuotwj/dq/v+Y+5aGUI7Dbtt/
FWVfdeNJmhU/3WT6xgvQoAmZnsfnps8ryf7pW/u8Y6+/Nv/dJOXIBwyFG/WYTrtGffV31i++YKDPI4k7/pzk17sEyJj+Vh53FU0KvE6lKh95NFasCE1dwTos
QYe8Olev8pHanmTBFS4+fZFAcjGfNHaKbMscP52bbLDkH5f9fx77LR/P3uThg9t/T8/8t8IWP1GoXuL6tLi6Wxb9NbyUizjhEz1d9KwS31+V4UtaDp/vBQlE
18BYvsNh4EfY++eU+9iI07h4f3Ub4+bftTmkYkIQ6rh7+WLSf6/v+uOV2x6UeM83mdO8l2piTX60dxgui5F6h35y3+aLaatXIdz8awRT7+ZIxDsSbrD5NROf
4mp/O9YtOMEYWETbDf8CrYX9LIR/PxgfVf4j79IS94OS549qae13C3wh5p/LURQZd0prQ+0ZVdv5jNz3yNSPDnYfnf75YoKItujeRNt5YkrxN7MRhZJKQHnh
qMePF7wfev1yUhY+8kdBSrtV2xp0jcj0LbRfV3cWxY+n/cWF/f3wIH+PSQsSPOQhZXjH05I5I5I5I4r/z9Vo6+4x+Ga/uc/Y7O9QspjLlDcl/v5VjGa5NJj1
VR5e+KGNl/7hvHvsHL01JAFpZ0/8HCYPvZDUx5d+3YpZ/U3nzlBWV0RKnNr9nV2zRnV/xrEvOiuI+7+il1u3lvn7stnMXtT3IJUf4X8mReqoRAM8vouuiavD
009fdj4t7oeUT9uDCWd1ZRPY5tTTIOTXzKX+Tyv3/ZmUY115NHLwfyKeax7rNRt8avQykf8EDM7Nxnczb9E/8IfvmSulTJJZv1CPV++qQruKUOlDpnNwaKuy
n757e4/58otjmYWViUzpeH2qf46GdM7EczT+/sCsfwV+cq2MFeIsUNNBm0ma2Popox/hfJ4z4FBzcMjZ03/eFzR+rY98uWHPCjjUYlD0OIoZ6j1UESVapciG
e9C7DeY+/wPzEhitMDco5kTcxJAjd/0/UOrwQwkcp+QQkaF/w3jf0nwqV9E5Xvh/Nu1q0L1IdUg/yZoZK9PM3xIGMbHP4f66kxQQQn63yHQHhRo0yMCH5gUH
AQIECvuKHr80BuQP2RQ4gJ+IgZiGoSCe/c4r+bUjfuOQLMBGHJbLqLMjlQxGbXaneYK0KlXHu98FCiRe9VR5KL+EH8ixoodHMHDhZl8n+vTBQ2wYwZ+d3djn
byqtVFFzSGMmPyf6teFCkbwVpO4ac+yYGxrU1Px4Zto71IROJ3LUYQatEkMfaa3hYEDwnPA0EHhxg2WNmwkY2hlwPyBIEyBqmA/w/0ez/eFShLnr1f7+0eaU
HaMhSko7afVa9o/RC1Z8Xx8pyPMUDCe67DsNHGD5JHPCH+iKN+GW8nt0x1/dHfABbMbY2+HNwmE1GmDaYUund+qGhv58/yYrvxUkuZ/rkB1aEcSB0S2z0ezg
/6bFpnFAK+pJUKUdLsDreIjvsqUZ/vwV4B2fYIUTgXYzwh/rmFHaIsGP8o/A8P6YXW87tSCGQZskVHyTCFFHJBAhEiEzDnoUk9RLTR1kEfQIgDJWsE9678KM
uq/Bgz+VAeoKG0UNUOiZ/PnD+3Q1zbh/aueVVS8xwgP8ImuI/pck/z3yo35DDoGG6f0QixKC4PGcH9/lnmC/wst0yfzHhOPrVU2P59I+8XxFs3t/M8Wje2vv
teZZsdq+c4tUmO691FuZMXQvG75hNO9nd283rarnw558/XKv7z5/Pnu7u7u6aaaaaacOc5znOThX4EHWUzCEIQI2H9/McR9ar1+ucpSqf9VgZmc/X8fX5/f3
evngAD737+eAD8/k9eegJJTKVByCrAXMU6XcTgaHLB+WjLiq6gkKEt6jTfCZtQP+etp5P6b+vqc+eOPA143n3lCiRftfsv2NyUh+RX9k1ce6Ob++5T3Wcf0p
Rkq/jqnwxyN/ffw7bzgXH+fV4NbmmFcx8+GX4z7alP0RpxyMhQg/lHB1SGolI/z6Qdd5tBJ0GzcD01l8PY8vZ/ciKDJggMZxaEbkHCiTjS1LhX8fNcgEOWH8
w9QXv8taZ9/HvOZ1mjiHMSQmvmke0TeJyx7hZ5O+z3fQ9h+2kcho40+IDwFHAfijBZQa5Flbdfr6xJJJJJJL923819Pn9fiix3DH7ZODJyaMkDZZqlcLIUcF
i3gLCAx/L3GwOUAqV/1bwKlD+tgLh/Gt0+2enxmTRggoEHT0umwULkwjEFzGy5MjXYpEA/sf3wJ1f8CZ+etn/hepr9ToqfoHgd2TlIdeFKbQkcwLz2WSLCWY
L2CFQ+fkswfD8oGMjIIq2JtU3YOlSgGGUx/E0mT+QRkvSOlJcqSQ2TBCu5bP5Z9HDJVL93n1GpfRsbtMMJq/6vLdEyPsV8x/b6Mdv/KFzRY1rjweYzBXyFBb
J+aBIaleA+NEZvWwIg4IR/ClYgkqRqC0nCIhnamyl6fynuC1D+afw/YI437EUVPMwWz/PCT8frxYmwmPx+WTmb0t5aMu2YF2HTIu5cr+fV6kNBV4FdH7GdmY
C56Ie0FEBkGRkZVfC/cS/x/tPOP1RQamKlfhsgZrpmoxU/DsYy54fzd95EWILIX5X/myktQ3FAKufwhoqOLFKEfpJjCyIhHtWaub3an4JAMoSEhISEhLC/m6
4CkHBwizsfMRwzlnlnsekt76911wtdSI0JcloyL8pM23P6Y97K4bo7iw2wIdkpt+h/ez3SGo0U2HEGuwzmgzr+bAiO0jf5jvC1A4xnHH2gogQeJUEhBt6nQF
UpY3z+vFVgyH1+JB/zdB0dfChY26VWxkYZvwmGY3n9hrp3Oy/14AeE78q1KjaFE9SlEQXN/lhEJqfx4BX6OuzBgxClEKIn+QhOkfa8n8F14KtMRYRZEXcPoN
zO3N7YNV8x9nplHjL5i8cD0kzZsGChr8cwabjJIDvjAA5uwhMkj993Uji9Mn+XYRKrQmX39Jd07WBXBDEk9uPvBeDNxj3oeYG2g8dzYOwHaqigO9CYDO2wyl
/DuRC8OHEkklwfLLAYYPquJQD8Q0KDDEJJIQMLZYMfjXaDsQqJCFGzQ2HX031c7+iLFev1UklA5BXpjyJ9lvEkod0yQkhyU8PzHtZpaPq0bv7vv/DXMB/Dp0
MO0CahlpKjnTrVCw3otf0X9Iv4LEYqbbaYbGLdxOaIjWY6sKGDKv8P3xqRJCWRoQH4a2P+m8DcCd8K1wXEfy4iNtJ1sij38P9WaNQqziER9BUBiHozYaHjar
TRBZBdxJ3378B+vr+b52bYmzbPPt+wB9PmvPnwAB6/Xq4ED6OAHv6V59PAAHb0AAeeq89eAAPXlBKR1hCwQMz2/pAzFYD0IGKRy843eWf3XS3hYrlprjFcaH
iFVRf+ehiRq8DDghOfy6Sv0O7rlym00zPzXcupq/rfT1bEQQFESeP9Y4ymIXlNixED6Z4WbccfOvffWfvfSCtrBIkkQMvoo6O8fSbPlnnyiJDhX+2TcJIvdm
z6xo/uj/AECC9Cg/LlraPilxHgA7MGr+ppKfvcpfz+Ze3L4usGI4dMfph7G+Z2QYOZ5/Mc73OGM+2iz25t7T8sYJJfzvAt4qW5EadXrFK45fJvWgDfVEMkwx
xAQDuaNt8dalSpYyFZoONsW0JMGR0CBJxN2u0OVH947OCEGK0uQbBHe3K/mtlUieK1T7PjMMUBiibpqpHq0BAwXHgLoX6YvUegIDnFIXByEXblsW6M2xmT6G
Hs7gj+oYIR+lGQ5EISZhm/GSRNmWNNlflyhOv9yX8btLjqyOZLh2XQ93rpZVnlFfxq1CPYxaTfee6xzN34h6F1jsaNde1zOk2qVs76eSL0rnHfE/J8xPub31
8eTh8YOJJLnN4i492e50/vwXGgjEa/IsuMiFD7bGk/plMCCCxVsl2orJy13qUpuaAs638N3kkEa9JWc4bRBFFpUrGoggoWSjY82UQgkTRSFBtuh0/UAlXEQ5
PRS/e1gGi79fZZ38AJADAWuCHZmuB7idMxBSz7OyxGkdMiRYxKMNDRwWjizqzcsFdj6TihkSxQMgZ4qVzzLwb/IXK06L2myhbJV1yD+oubR+alTwMP+ILRKy
m8/PSXwapD6MYlL1a/PrwsJlf8MAcTeKTt7DRKhS/BTJ8vXdix/jBaw2zWQpYejptoOL2y2f2O8gYHBoFD13EqOkpzmPDzss3mbVJbrwBmhCYIIu0dMnYomL
WI4S0wReVIdyoGjObLlF/ABSiw+4H49Hs+K0aJJlLQB7Il+hqaKFi8+VD0GsmGsFJoSNsQHsjQmOW9NHu6Ut/o/6/6p+o/n9j7P+ter7/Lf2cf2qtVqbP8uH
9qljnO3KbBGRzRmz/5SuXlXWIhQP/Yxuf8+zn5ZbE2amXld7Cu4sOarpXyOGXvbE4j/DT3qoVO0up567UzSFwk2RhUXBB6OFfKNq+/eyGU1R6Qz7H+KTX2Sd
fzdjmK8g6GyVS011d1rf8u3RVxvbG/C8a8riHG9m8U26evZeqlZFj85JS1Aw9F5XycIcI+KSV1ul7NVZSLyb0e2x/r+fgyjRVq+E97Vfza/l64xh0q3B8It9
MSL9fQZo5Uzaa0xG7+3L8v67QfPq+bW0j/mp5Nytegvj+8Zz2REPek/cf9Q8L/VIr2rFQjk/2CyEKumg/5k8x/mnrdV8eYPvnt+T1hJ3Un9P4QNQQfGsmVdf
fr2LU83+4bpM4tgqUKVoo8TRQZ/HH0qm0UVJFrx2uYf/OXWPiD+V9/cMdKDHvJfzbue/lGngyelQ1+yFmJqQbZnVIJsPRRXUQfhGWVHyxiSqUu13Th4fFyCh
oOvG/9mSDVPL8o0ob0sM4hFZP48ypf/aJQK/KyW0H+4JMCNXvTCPfw9gQIBuB+v2E3r4e7Oj7OHOigzxt94P3Z/Vv3uW3fH6BoMwITsUDB/ruvbGUIJIhkf4
ZP6fysFWPRzvRGkh9h92dGPaXfY0cGNy9G8NHww6CYkMIsXsWuUqKhhH38dcYYdDVE1E33OKyPUvP2xGMDiKXMUUm7CTD9+sEyWWJJZrjE1Kwg5A654DDhcW
ZbGPHCTbbImk0UkFNVbrApwGO6OR6wQTc26CjO6DY0wNpgyVM5L1KmcXDV2oX1vUNJdDVDfFDznurGqAEkqV0ikiD1EGQAVKgHXrKqIOkHkqoWWIOE07L3Ye
M8N+mrmwkIgcMkJvaRLAtmD+Dgz6TE/QzEFrnGsUo3w/78dtotlcOk5OGt6NPOTDZ+2sVV52cPrRzSOfuhOF53NbaRu97LyaGpMFDXSdBM+c3ahx/Ighmxny
MAcbsNv0bCZkzIAEzNgwYNFih0szo9HrIVKDly5QoXOGmmmmmmnnP7oofiz6VQ/iSSSSSSVfr4uvAB38nXgA88O+/3/f6/FfdVUAet6a2klGfAz6LceH46fL
GMYkclyS6C2ivMHHItfVlxX67axrn7VL0PXarcob9t7FEQa8jbHbaLlsSe450tHJhGCN+61G+69OY4vTw4i+fO53B7Um1DNTiXdrEcz7vQZZBRJmMwyHc0fj
h08P3rGXcSvQcahY9FwFYz+JP5lAPO/ClhA+vs4TjRlPI4Noe3RsWGvvH4E/p8QaM2MIg4apSLL+HDKC5hyh1ObvsI1dystUBjMs2zLjWIB83npkWMSFzJS2
TPCF/LvZRR2c5MHWHSCwI0DGDN3SW2icfskG++qKPl/ukIRgmlTG18yP+GDUtozNMUtNs2Wm31yZkOqBwavD0fQbjY+gLPosMzlTBFWJ/R/lnPkDN0/P985i
nx9qgerT+ectUGawxLuGteyzOg1asN1sn/WSfynjOf2Bz4qQZTog7aN/382bNQ6f33RUfmPxcsKipzkGS32eXRfhh8S/L+PS+h/TF4OIezLLlUnH/0iSl7PI
7/SX1tr9uFQ0/8E1GyUJ81vw2+s7yy25TkkBdNu36Dz32zW2gchFfyK255bXZ1/ovNf2oa8BQJu7FN5ndvHpI7pl6fqNb0a82T/Y0f2zBQlAtSDY0mM/DjdN
+4MGgD0BsN+EFmTJLyGX1v56H9A8QhDetEvBrRB0kIQ+8nBk+buDPAIO3AHWkXzcpM5wBe51TaRJs77NhWgElTUtPoZw8ALOBooJFEGg0frw6/qZgcQCSgzt
wOYsuuIIopHZpJcs1iIB79ddqhlMgSUqNhFA7zfvfY/BQq7DTXbHUwmxvyw1AoG3Ld90kkl03EB1pY4edCPIfIUWwSkhlUUsiCeiKmHBSoiYibkU4Y+yxVpf
e2xawiuxG4grfFtQsQVkTralMGCkES4DBpT10UtjQWQurYGGDYqF+WaweaUxNpjYpOcKWQIarYi/EvSFhuZnXXu8ukkkkv5vzV5f1vJJJJJJJdXqSSPt1wAB
691578AAevfq4AA9e689+ABJJyanIqtiGb1z+/SDFfBxi57jPp/OR7cbwyHSmA/iD1RZy9yCgUBvwv6AFQ/hAc7z+gzVEdKnT2zNXSkIgp+Iqm5SplYIRcs5
0uWHfpQWXBbim2w6DLXTwmrFGWsoWBuQ4Lrnn8ayBDmih7GBAsIXwQsDrtDBEVNEUQhA34NnisAYhdhtMWNdcdA1orjtbRgyTXLHvRvZlZLGDRDId9YDCYOg
o2QSGxI/8RiafJwM1a4dBzEzBSb3b3gDUCblOCHZVZJXltK/Suvf4r698XAAH8f0rz+fASSSSUlhcPS39EE3/I0RHjUCDyo4jvHN2azrFj0+sVO2K7uxUVwC
TpOCpkuwZA+vQsSi+AwaDc5KNGz3yo/b75gcHaaGwbaoMO2esX9xRb7/hsrewIk01rjX4Z6QMDMFNqja5go/DJC2x6zrcNgYGPnWjs9Ka8MukEBg1pDFDH1W
JgbHRWi+/R5T79m2BP5/P6p9HAv1ADeI3FAxFUuCh8gpRB5ihcFB1CQcwZEhjIJmtZnhAx98vUH+DetU0IoH4kr+PwadpIDsnZ0H8Dgv7goZPxSL7GBnBOzR
2Qz+AilHhQPcBKDsmChdYKGQM0IFGEtlwmSMk9GAsXnc25nw61yQI/XHDhrc7KlhxV1Mme38PofGDyB1Agh0ctpjK9sgB3yn3D6GxWw7kYUeFL1lpp+eVGUN
sTQ51k+8MYy9UKcD4B0ZKKcH1zLBd4DjoghgwfPmQM6RfPcu+sMjHiYtduyzC33i2GjKSDLoVCQXZhFChoyGiCjDIRlwobQ7RSxVI4y2uJYNmp4vz06HKKNH
db5wjJkbPCbpVDRSQeRVAmDCeiGcghxFDUEBN0gohzkpFwbc3vrNTRsPRz31hN7FdXiJVn+2hp8yZtgKsI7jZNuvcsTSDbKGaZpqC0Fs7AR1+mIMfKpKoEgz
sRCEF7z3ofPOvEYplZb0Q3PTyDvjhQTpFC12y7FKnjqjMTI1rvVEZ9fExh4N59pF4H2zDktuKbprKigut46W3k9ZGW4A3xDhjZx4zZlFOW437xJLOJsA5gid
kQAhNiC85MGuyopgF/zDAh32RpeZYq4o5c45ojCMIqJ2y0CrOQqIGjdZIMrnw6utRvnFKygza42JCjplT15MXcOhjtiLv4joRQTV02yb2gdjeBZaBtXTgdR3
bDNpDCCtUHh+fZ8J938ecoqMeAyWktRtqDWVNznd1249KuU9O9TAnZdi9sgwYMUwVrpJbMe4vuwuzHWSPHsrrYIZgq7fXJX5dSHK7Fzt9wkeCBn4oSKooK5E
mu7q1nDe+zos5jBhIQ5q7EgV5dFJUUvBY21x3Dz2PyNxqJ4Y8S7XVHmbN0aoQsbeog8BktMRpxIyx/Pgffr8+1+ErcpLKTamzd05sq1c/guddBNGH58Oubf2
yUujnTkEi3G6umS35emV8ueacss0BLfiRXxQyGwPV+jxIIbN8b30xzFuZRqug8GluHdlDb+1MmQY73/k/Ef8TAyP+jk/VYM8GM3I0e/3+S9H/MIsGP5aoDFG
cqOGXb8IEJCRMm3tH8U4rMsZpOWoIKWcLH8PSnlgHLaY5zlJWtlQ0VMcHJNyprhLg/njDspkNR5RO9zPGDHi0dfyH27o7RJqz8ocNwswfpHM3ObNkgcNADMD
jKkbYUEmZWeygac5tjEMKosw3lbeSg096pDdWFNXrrbqx1hUK46slVkhwYCotCyEzADplSRQDQ4227bNiNdilFvrrnJ0IrOlDbTApg2oPUOPHSZNWPNTK+M5
hO9CkxOvEdacsyW2Nsal8N1qIpxqFYiQwySiQOB1z7Oz64fghDTYDGzLHYlpWJaIaUKjXINtr/yuWodw2fCJN0b4R1LVJg7D9xMTRZ1ayVqtDeUNRdFJxu1t
Fw3rF41VjdLCpQi9CQNgxqOFC1kWjW8EnKLd0K7AGEkJJkhJMNWlQoEGjAs4xhWAaClEvLgkit7boFd3i0ICisQP9b1RwjsfDIDSuCY2cH7kZ60YROwgfWxQ
7E3Dik4imxkoNoYWIQkEYyecTzvgtchkw0PUTYhtZQQ1RcLJhF1612cGyBtqhF2ingUU0RELHbBmFrBWaMsCFisLOKUoShqmqSbQpmuhjRveA2SVizw7K4UG
ThdSe/QJ39VfymQw2oW2XaVRgxD0QRbPprs7MCyYQesp4TgRc1ZxnKVsBFR20CoVoX3Zy5YI7WiMUaivoj/sP7/wEDpSFnnZ2enchBjtXPaIQs8PNzRhNQjo
lEccNjgVCCJBNjs4FAk68oPphCEIjFgjCKvsONGTNxd8Gmy0gPjR3YlB8wJiEabVbGiU23eorJwrRokRjWgiVqKp/XzYXgVub2liSMjO+xaMRDosDtDg8VPG
/rfu6Pf8A2LXfhZdmTOrA7lFd4LLaSWRiFWJcQeGDv8+ws+HeldodYwGsBRTnUPYwfk7ME5PYiGS0gOGAFDADYwD0BU2C3ASHBlXXAptOABODe1e+XkDjJuc
mnIZTLxABdGIm5yUmA58BPvo7NRLYWWWRZVlSgJWINVFjiZD+vumy3W4oikxqR30exe8Ljf5l3i+ceOh7WbyjXlcMYk7PLPXWbIbkhDULTOVRSs31Qg2XvHL
O1lQwIFVZkyi3dzzBx9lQe3HNyeeOHBDA7268VOdLeQMZKvowEKlMey0CPGkC515XnXxSv7mbd5o5M6XbZRKuq3YSNKUYcExF6K5LcRURmzjic5wn6PudmiE
K0mGFPzPeSoWuI/HaQTQGO0AGiujkBh6p4UPSxnpXGw0WOGzGDnRUmjgokyGQSKhDRjOkEywhybCDJIzjUpeAizgRvThlTawcyopXWaDcZGMN630HeOtl29Z
mmIyMFsIkIg0zDnXcaXrhWSgyVO4kgvJnYHb3xFxm63KQLEPoJ3yHZjWDma4g3IJtAZGCFyCQA5YQVGEUPMOx5QNGVNmSODyHAWDv0c2oqc1oC0ArO3HRDeb
7mbOHivXrnCvqAvexw7+uq32VB7IqNG/Bai8sQA6ODooPfPmA6OkBN4Ieyg0GYLYezG26gPX8DgTg8X1D1OCJFkWBCp/SFSE4rKie6SeIZnGE7SZFoSFyEo0
wUQxaPv11X8F2f4V9n9d36DM8ZABZA/ZFmlgWiVkbValpA74hBjf8/uf5ZPjJf9HglYaBk+Q1Wbxi0dTL9acmttQ77VDF0pgCwtxRxDmJvDBDBVEoPNdaCDN
MENndbz+pKoXroHnDooDTihA9YQgwl9ka/vW4G1DC8vfCQAAAAAAkk4Jay6Va1VmjGLm32KmtMU8QZAp2iejLW01NoF2L35QHkA45u10TZhO+8FGUQ2xptEB
ixURNERFECEUVGwtTEdRHqFI4ilBRig0F1oFa9FCqIOAyHIwrqxhHGe8zVLQR74NIRRWzsBWWSiLSMBrmqKh7gcWGqDYkSQ8GgOYJtBDmA2TZBj1Zycn8TGj
PerJW2MB1vSEItMzzSoEJ6m+igx5QvHFJw2SIUQEhAeIpUUD0qRogpCKSJIMYEQOuadpXJQm5C4HER2yao9YGp2nZe2FE4UpMQbDFaQG6MQDJhoDOpa2zwLW
oSZmxapZ3ig80QQyjiFA/DxDImdjUgUQMnwRCyG+xpCq1uCJQrNKoYajM/xRkTQWaMeYOjgh8IQg3qPvY2PeenIiAmjY5tFQHQJl0FiF7bbHFTnbx8DoLrKI
aljhv1SxaBPXD2diCUoIQvAIgO31SKgGTrqjm8JbjyxVCoAim/QQnJfcI51tgDaABfzOY7blC1lAJKBGEGWMWXgzLMlldXBcGDhK7PmVQXUuQSIBxOGjFgi6
JGJp4KyDt2oQQjobKERBXbZoVfy+Y6LqfIEk2Mqos+eSU4WZufgmPDmivO+4LNVgoc0T/cFKey8ZDctKDZRK7E1GDb/D95zx63DVTIMa0fNwyCWI0NBZhaAs
SMK3jFHW9iKCJg8YoWWjreEcGIC+4tG4t5Te84L+z3s+PhmDZa5CscbC7vJjBycHrdNuvFAd+tlDReuVgsV5N30dXG/20rtX4fjwR08LV89sr55oVv6vhIhe
Ou9EQ0Jbszs5WcX+LnQudc+bMR1xhD9U3mzV/Y8KYJtnw8CmCxs6vuX2Ctetlg+30LmsG9UnROSpiPNEO/6a/h/O1ZqXpHSfOxhqpOtn3eZrUb7piA+XaOWQ
MJHU3jEdCCtoowH42HkNADjKb6S2/kEI2LW7E1QvQ4eGKLhQ2VD9IxvXtz3nAyrUz+cMJZzDoGXDZLbMIz7mGNrfSp0ueUbgirUHrrHjodrpF71L328rIjUz
Q3vGw49OWxAeUPFB5eTNZzkt5pPS9Me853NdGEl2HggzBKg+T7vaZJl3itn1t6lUdpIRbCXKVmje4xe9tWtfmHnGNZ9UNF71+l+xM9yfYburXs9N+Qam6u9B
/m+n8nPbOkat3ycF+3hmYKxj7bz+k29U/zP7A6EpHdZftFNLLVXU090W5U3il0p/izEwv0CXFKmjigsp/6HLKolXW7TPH/tswzy6w+/HlUp+pvy1dK8vpbvR
rQLyKIu93/nl/5+01PlpWxnW+13Sha9B6zeaUs5S9D7uab3eLUfft/Lbf+Ycra7r9i7V4b7W2/XPYdc995ReF62Por4hTO6RR9717V65ddQPeFfpVxf2mYLH
jyh2mR09dk6NeTUre9jsbne6xTVnofwoal1z97cwSM71Y+cl6fUx4rZke1JOHiHJroJLlBZ9KxT6rkibMTcmtKcd2L0s2rxfFoR1FdUzejc6rXljvz5TBcY6
3gWK08EcflAr56p+JFC79YphVheaY5VwWHPuLEGtMScYwviia1cly4mpEeUazFdezry02FWtF99jSqO6jNrs9G0/3uvJbEZp3pkyq7vmhU3m33KZ9OfFA8jn
1BIgdofl615uchx2Vse649fLTczuKP58farnJ2KJqHot686WWfNZ6yvha5cPO5KxEyfGnpJ2CtKBTVAy61f2lJU1L/a3k99jB5FM00F7G/nLXN+GZKHu6QRe
ulzOcWc+7uEq2fTszB6HkAhSl9ySyPalVx7K7JlQohOUYz360JiY2W5Eiv809QNCFRx1t3wHcZgsJvb1rg8M2GyYRyPZQes5uviSbwsYLfeuXoKj9752DTfb
uKrlzfO21gv70fHhSY0g4xZdmtEbItv6HDgVKHKFM6LkNs45LIdB2jgMsE3tee7+i+Imk07nETuj+uHlrWqX9jJL6+yPjA1uv5dgSEO/j+2N7oLO+ikcQxFp
nSZa+4b+8w5iaIph33iRjygXk4Fz1/vtCo3LTI/aPDM/uNlzgU8Di8fNfs+FyefENLt8OFTp6D6a4eD4A9MGbM54W32pkrnlvMF323E103vKJ9A+nlD13hLM
ATfzzAS7mS5MnOZI7TPKPc2wqR5OTAij/annNPrese+Buu2ZggO7c7V25eYVaZ3svraqg/TN6hIOm3XI7f5d5n2bLM7/oj3ozYU6+fdabUQPrSt3Du82Vb5z
4YSfLv7l6+ZaxwmVvbm1Spzq736Y9n3Vsb5oUOn53t6EzmV9zWLGVZaxFtl/n+53Wlgc7XErAPsZ0UI27llzAvhP5rqpNCUqnZ1DGgbbJkOyHSaF4Z18NStl
EIrNHMbxerUpfqMGb+Xmlbys9YOhKGRg1nzvK2VN38tZ4fBR5rm9xWUVz7iKvm8l/XZJnXgtKPlrDslih8/kaoXpuguxWuq1jiInlZlDq+OeUHHp2Tx+RiXs
rYTPdWeIu9fsxRZzftnpUxD6eHczqkRQUZnEXp5vMrF4EPFrEUgzSSN0exa180nTu7pn9rPlCFle98cvJv58prIeXaiEiETFolBH3k64YsiadUR85aiekWLT
brxV/KEwnd/L9iO1JWfI+kre+PrPVBmvJmv68yHi8U3VINe9s9aqjj6H+676pSL5PKOUebH6l4onj6v6DSs1px+7MVfxfr3UenN3+1XU3pFvSR0457E4xqa4
cWtRVD++Xi4X5rwwbW+W2Z5d3ziHVe+8j1UdQndOO7nu3Lx2Ytu+b3Vpdqo6qBdzQU7HKD+LC1YeXJhPZRStZ4sa+jsHCQ+d9IWlvOUGxeFzhy+r8m9a4FIT
wjsjntnYrp3sCHN+QHOU4vjb8mCOo4t6sosKunMRgZw4T6VKTmBWLiQYvQOPBbvWxQcYSz5EB2kQ2dj1SFNkyDA+6/Gly2iJ89+8hQmbSba4jqNDMfKsqJcV
9MZ7zDVQ1HveYZ/sx1ULvfuPlXNZpO7VsUHTc0sy9eXc8prorG5yg4q91StPYrLFLOwJ1r3WgpRvuyfc879QxZYtxeIuUdvO2tLx0OKi+K2kV3Ke8jupcuqP
2h2pFqLdIH1N4n3tqvVqxlqWf6uazFOPEuReTHN17bBCfd80ype1KdVXXlaP45N/pv3rwvjr4cXm3pTyn2qRPa66OqLkOvFq14j6bPma9PZLxbMPV1iYv37F
CFVGEfHn8WKGUuGSBfvoqs+brn9V/1v35X+vNimsHlGSSEhJMmSQrOX3qvR/L1evfhvXeZ6VbaMRfT0myaSFpA8/OOUtmEPeb0qtYV9SY+QQhuOr/maUY5pl
+VRP3bh35IXm767yeEU835x2173izawOGJfUun3V3ip6HRK2qJG3uvyI+o/XfifYvYhBRwf1x8KfqKs2b9S5Kfwg3755QoWENxky+dqKB3tZ4Q1KM4j9b7z2
vgjtls9wUCztUhOz2pZR+BLNYIgf1/eS+HI98j2Jgdx2Qmxl20Yc2mRykG3iOCWcnP17ezHdv2uqwoj7sZ+8tyNwzsbxgxkx0yOhFkhSIbEvX1yBFB5UCEkk
e1uEeYmbWa5aaySVoRyPSx2Jq3Eb3cM+1PMl7bsbE8jialS0MYPMvgwFMDZCaHir21qUoXVqVunYkNFCDipjRi/xUbFh7Gdl1LdkLEB3ONPJAht7Wu8s3bWg
w+dLlhxIt41pgvms7vavGPX5CgSPSovYKkHBxwQW+yaPfDz4gweZPXvK55XiPZ0j0b7r+TZmaV8jxBXA3dbg5CSghet5tzcUi+J0LRq8E71mxWrlcx813rV/
qRnlIumvv8hN5IKNNXHxjWK8v9ZzNmJH8+GF+qioPWmPfMao8YnFIoyi9K+Wk7y7dKHmUdxd5mticdtcruNuvuUr3O94S7POWe332a5Wuw/l+38zJ3Fpx5Z/
Sd9+7iHO01j3Pl6SaF2uXhHr/37MGgV/IY1vXE84u/cU4cp55x79+t8ad3Oee/u3uFzymvJi/nHYXZ1D5v93k2rXfY0Sly14L0HKicjE9+KVNHg9rlNW3Dk6
jU+2run3PBzchXQVDIYqU433M6KWmj8UPfS3C1rDRZt+1KPKZ4ekjwzkutp3PXqfXdD9va6tzsaouQ/uOb3fOVeLc+PtieO9zO+5uD6tenn2Ku57Tiai+r73
M+FT4nMc8Z/KYgEHgQDhubqXl4bCc3Kh4011nEh2a82qUvEYqdJiCKzQgmk2ko0dpNZb5fyH/eagvRmugXZzI80cvx9tu3k/b5youJzdnpEeChr0FHqynY4T
DUBX1iKddywb6Snfxcge/X2rMmqvulNYzd7VeK0juCKOulAoj25+Cl7saPd+bMVkfvftJTZz422PDVdPa8+wVde8uflXWqn7UGNXfW8P1Vr+95BZ9Yzc+sFP
iYHL85LqpV/jtNQ3BRR6fgvPnp8HIrE7Mcq+B4MgrfBupqrrxq5fljUuJc6h3ObRV8VXbr7cZbN693Wta1vq9pTXsnmXBJMpOn3H5inOq6zOfS9de41Puc6C
dKC8WHWcb7eemZWVnBmsVsQP7yh7LnZ3oUUpO3pYijzajXvW1pQe+bW07izLrsvR17FFSD7z6lfsFgQj7f2I60r7TkKKqIKJYrpP3o788mVxW97y0LS+tn3M
afnKFg3nLoSPPcxhIoWqGhLwHKrAJrKRMWlNyT2i9LmAoP4y9cv0weHcDJKQqCCwcDEKHhyDoUOlvGXSQkqQGIpY1az51WPbYpZFUcWtzGrvqSr8UEThScDE
JgrQoLlZn1m8HRwfjNzOb+bakFs0gpp6qtPZuqK71XtqVxmKkVjdo1DeS9rO1KkXxFk7yrP5MZ5gHTfLOb8kvd+/11uk0UQv3tmgjXvPfZ/msLudt+yVv6vK
jixx6pePPn2Y5au02FCKWrlzd3isY3F6YvJqNS5SZpN3/8HNR1NyXE1aRHfs5+Ei399zvLamTUHdY9zmKjx9af7FPLOy9f22sT33fmLd5P5YVN18pzVnw9rW
IOWvGKTPmM2Earj6hTSvxGY7TWeRbVJpczjOI5EkXexil6+XsEieIjyHtTy9KdRjzb/G4UQQCa+1Q7osQGkOCBxqU8+2WvUjO3XL4x3fv3PZr4rUm0TcpRHd
Xj2Yl3eHdP9TiNHV2Z9lz1VeutPWl8+4XmtWl6CFuv9zjtqodWxKjts3LUTIplyG9d03q0hWfGH4rovD4jqpMLCSbYjSro08Kr0Q9Xuj7iyael9LsUQ73MrQ
oVkCVE3XmD9mYNhs1WMcxYs+/10GFFCMXxMPgbDGs6ZhgzOT8YVXEPvud4pRSiu7xu+uyzOYHA/eb92Hyvpz5BbDt4/u1Yp5G9TZ9RWX1ekV7d6U+r7bnMcf
b2MwYzOptT3+/vFG/q/XVt54juDtp3A9ukXS4tFdqyP2y9Zcw83zhUzWohEzf89FL7flZd7F4kr88vrecLw5a5pFaWm1FS/Y9s/Ll2vyte+1d5x+1zfvlI3l
+9bVUkZ8K01t+Ye1/MY4969sZf2M83n3izb2Kw9a5PLVqZ+8pqaLxZhXpXlKCig7rL2rDns35N8VVdfYUK2s6pGIV3iovfaXqr19vqr/BuHauNvm5oXS5lzm
/aGK9hm8ngFhujV+9HJ3k8pmd0+V1aj7v5F6Lr1s1NRmcfTvyL4jVftUrbXV7rG01U1lbZ9GJIte2i3sE6J+6UuTVU7TxPWa4KdeuX1G55h3xS+75c1WCDZe
kTh3fkbrTsS8vN348c0/oYxSK3tcEY2CnD+RlrBHl7Vi3vDwKUrvUsyxM733KVcRZ7cxk+f3GGr86XqubZ9V886VrWt8nhs0YxXeoinz6zjyurV2Y3zWPMZ8
uTGq/duvr6vVZ0Hyit5lsobaGVC9vL1YFyc5v7ZmvR2PdZgZd+9kzd+xbhP0OsSQ1hHbye/efO6To2aOO/UniN8S+/8STOkI8EOfiHvDxqIGO+sq3H/1R+7S
/P2n72BiEweG1eS2qsD3dmD8gbn8N81eTLvwhG8eOV5J/Gh8q9nJ5i9J/bcjFwOeL9wktTx48XuMxqIUM0M7pMZis2Lt3+Z84x9y938zN0O+6pPzf44El4HQ
xi/yVWUGD13GYsIPU8nsDeYdhIe8H1ucKPNhqiCkKDNYh0PZ1gk6nnyoaYqk1mNSGcK+WjBwQNVDTW2i7WMJALg/DQB23txPcSiSpG6G5bwickVwa2mwVMiR
KyY5Q03DG1hMKhoZ0wogw5LNxol3Npbw2PRzkyN6CrUemqN4G5KQoxgcCoZGluBZcVAUYVG2qXiU1eFGJeW8o0zh1DEOh4ihINALTa49FnuZqY5m86LFIn8b
wE2W/i5fhyuzwxXojZvkn4vXpHFfOC+muXMu1/HM375vRfpDJHUeRdmbfWlFTY0UcgQY/pijTkPZaccJMFccJOHx8azawmZqiYRCiCoEIMIgkIgHr2Z+a8+u
L9E4IBAhDiMwYM5ymEoBMi5ZstGHXShhhRpdIOOt6Zwh3mKmjtSzPqVBv5IhDGJIyYKoKIxODg4t840J2EMqlCQPZSyA+fmpU/Uyayx1pW5n0QQkTpXHMaEU
eUV6KCDMGV4YeGWOj0ZFZ6BuleYFMoGJongcWrk5Q1UBXoxIe7lFVdI5DM445KFwIbR5nSrm3TLMwaSayHagkJg0Fi2TRw4X4dyIBA+Q3LjEnA7RjRLEj7Ck
FJ2bG+45Gc5ztYNnBJIOjjvg5F3rJ5rBqFsxtt0ySKoDEkjZ13qb09Buo3I4IOTwYw3wMMmxBkKIH1qz07hQ+U4z2DggsMXBvR2vG+iBgwMIbGMSKNmt6MQ4
anu17CHYxMmZkhuLBIIOCWmIhUi44eqRs0dxK6obZzCmG+buEdnY5cu8W7yBOrpTV0shCCGYxg63bBkT8rYEIUxS1ZbdbwTTxoak65d4Mh+i7L8KdF5i1E2J
ko79kMYb6eJm3ezwvJY5Syo88oXLbpeWRYetlFwVXicdQxgzThqVunqRnnpWD/MYgRXDhJQbbGRczaabBIRiSLASQuBNPt47IRILldSkhX5TLP28LriDME1H
LrFRA4itwChoGgsMQi8VYaMp4gEGoo07TKs5PGYPR2J7u+UHHeDGcG7S0gdhyvJDnXNYHTDGzYhB6hYtE+pYplBh9lnCB7YtD05phDsiNs4CSMB10fCGu4C5
0sQLtLrzCWisDgPKGzHm8wJYfhpS2UP34UgdYR3nI4yQAsMQCuyDVkaSFECe/7P+F61iu+2vgHKQjJIHS/Wx2KFmZXH6FhC4yxJzrTcPdBvGEPqxrYzqQhUj
hMLVcGMkhA2dslmjWywWDFgwjOqKGM9dIw0wxB7bOwoWDEnUpR6MMu2CRd/EaeDdFbr+QDqlXaqd6Q7NIdRF5i6cbF4gwkg2QA5yNIGMEKawYG0SyB1mhMua
hBDmDyc0iVqk8NjceBcIGYbSQeF7lQNiAXYEMmQuFWNtxDXRSHIbfVg0ewdFgcaKJ6jInJZKma8QKyGjFoyRRZmSsKJC6y89h+09RzOg6GPljaS2xVhRIpKP
idfWO5ydJklQEQbaxexgbHh8eV9M4qiHVqgdxoMo1iLBB1UoeHMI8YXiKlBEIxV5S5le/wfO+F72viNKvoMSHlpGdU4zM4lB1ojkhUMWwMJmHR5ZmHUrYIoh
0l1FsZUqFkKgRJOznfAAmoihu8woQbgqp6gq0QBkEMkRwGYUopiAEigdRDY0UC9EFzBQ5IFhRDBYmNkKaggagpUAZBZADo4899XzpVNQEedpQg8EQHMFIROG
CyqFE6750brP/hJK+/BBGCCNANe6sY7wMD/b67w9+sljylH8T0gn4m0QZBUhQUii4dH+CcHw4nTLadD6h4ZnJREFPPTQGdGtvwALXGvqusLtDIxMXtCy0kcQ
IROsGW218El8JpY9y60jCywKLpkJFFXcj2mWdW8yy4FTCo8C8d4QC6SGlqiqi21NSrV+/del7WXqbtLUVagG4RAMwVixYhFIQBd9VbdNUltZLUazKtjRBkgi
SZkDji0ikBEMkwyIwExoDnZLGAvBLqswssqwrvaNsEaiI4WAEUzByX1AwZN74zTuG5v13nTOMlmonXfrgg58soSqClNmJbBSrBnBAhkFZMGnGrALT6C97wxO
RF+8+wDMBwMMLrXresBsDvn+v9vJqpSQLpjR7ai0fM818g5gdp9dUtEGVTRFKooCQJEtGLka7uOXMl1Du7O53LN13Lu25pMaiKY5cm7uKlRQKwggMkoUsJWo
SstqqWWWxaDbS22xQVhQtgIkI4OA7f+BQx5hLrhg6FzlD8QDki6DVD0LglxnqEIGvKQjsGWIhhkFnXuF4fIg3obc+H/L8DAJnTJISyv8l5HdLyHUS43SU5Gp
tgExAsYdXPff0CKv+xB2yh9A2wNu/T6lw0Ftso8goJ52C8Ky0Yl0nXw1V/SskLapXrj2PMv1cLhbs6d2SYPvzTMUFEllKoKJ5QrFw1RZXbrqJdO0Xcu7txlL
kKECDNBPGVstlSHKm+IMTg29RQeP2CjLH70aEy859HUX6Cx2zbn4SZOF6j0/ocKol6aPNaZRSzcERgMrnWS84/fUviHRR11Vrqn0vw0/mv4ZJpPsELqOLbTJ
XQ8ixCvJrlIr89xSIfbmuMo8nEx/PDwbpcqWefvnX6edOqitlEoBRBDz9wYwmEJQ3UqF+Fy9ooJHkJXl3K/iUmuiRZbEfZ5OVeA2fulkwQY+BVFDogU7YQTt
xSM/p1WB3oNoxKE1iuA0w2BAhir8/h0KA9I0l0c4kb1vC+0HReGXNNgzJZX0B5c9rgvh2UNZEZ8/mtGalDI38YDb42OVWk28kQ0WrWwqIiQIzdyRDlueauNQ
rpHJxVb54Zgh7IAningZzHAdRBowLQy6oksq7MJDRQCNTnRrCBYkSImsNQOlDorBdqcy2zIe5kjrn2pIEUcu7jHPLJmLOJUUnfzaGvOLytN39/LyPc97Jp/r
uUPs2T+WaRTgnNNcFPUvF43gXubh/OEMSEhJDeOru5QnP6u7ubRRapWKCM9OyTigrhBoQTbuGkgMMhM7/E6PIKP73lfoUpRaiAiIUoIkxxHouFQMfd4Ktr0f
z0o3HvmyhqNZ2eBIJWaI6a1yY7TofsqRlui3TRZCSqlL+CMNQMdUl5SXpRXrHGYOXp4lDkYXFLrYxqof2RdVMMVssFa0MRKizKB08phxhw5rLLjCG6LschRa
vW5RDkdUoF4+B6avr5g7hAUnE+JJIcSDCCEKAF6N52Y6U1Gur3928BchLbBhxwNK6wRLrMIfV/KRC3ftXdymg40d8oHe/iCeltePxANQYKhgVRD4780tGR2c
k4RY6UgyAheodmY4adwjJwgngzJATmDmvYdGjJWeedPfoHYiD1BFgQGNa/a8vvS9Uvx82SWpJqVLBsN8iXg9D3t9VRofB25J61QyEGoyVWMZmnjPkiKKosab
dh5PyT39+j1Rdxhh59u1N0PA84D8Cps1Zmo7aG/WdhoPcl+l2p5AMOxlmvvDQhxguCF+1cJMGQV9xoI+z8cHQclERn0FKLyp/hDnA4rBZjumH+k9HRx3oZzB
ePlopTCBhgYEpU2ISrqSkiYEZUBmhTGggwLaAoIJh8JjM5PC/hRytQFmJ4T7z9VmCxsdCZdukkrsdWTa7dbtGqptPugxZKIYUqjkxsr9RTwCyOdJGhJoGA61
osZUAZSrAYwdUdKIFIr8sj3q+LyztFDZ4EYGmIjsUpYYXCFmwwGTNswO+F9wc4MgjSDli5G8B5rkcBBIAwNB6DIaIruvyBsxr5M+jQimjiDQxgkgKUcXS2hK
N66vPGhLRgJR0Ui+G6Ch1et6hjmpV7Mq00wViVCwRK42cjQaooURLXNOqdQxeifvA3YQIcxEfgpqTi0MTCpxSJyhHDEYQDgfYUbGEoT2bp6tMP0cFplcDOrS
yBZbZR75D0hPCCv0JRfQfzGmL6E0RB+WBWdUv6dcQ5OIj0hQR4J0aokvUoPnGstWJ6Ov3u6x9GteYV2fjD8CARESJVeizW7xsqlBvQp9abdjsMUF6bsUF2m8
Dh77I4t0vW3+z6jdEkkgQDJJhmtAWlaWKUtpZiLSaTVKVKWktSmrN73auzKSTZflrdsqS0sk0v1b9V5eZGbN67cWbWZSy666EGmWab7K3VZa5dZj6201zKTZ
qZbEpgWZppLTGGhLNL7TXLPmlz8XWX13f8H9l8f2ekKx+tjwfZScw9bFLcywWOX82v3EkRP4bBr+fi0SNZFmYPRMax9t5LIAqzj6Guy0Mwen8Pn7DC7TSMUN
Q63aBxJ7aTt4wVSdawmUZIZikKgoTJV1WF1BYVJmSiBUhVRZP8jPiF41r21zc1krlcTlr+qrn0VVOJs2TCTGpcWBtYRYRVIjN4q4dd0y3MXd1uc1wNcumFQs
Etou1mEP6nYpeJ09CFSUuw1pMqTNEigktnv3YdDDoXppFhEdq6gKB9xOOYcNYDGSsdRVxicWxXVWRZnV/9XHqaZnoCzrZOseLhRtjeOGININmx+O7QO+iG/w
/lg/zWDrB4I/nw/lXYokCyH8A8smTgj0X5/vU8pMvCjnF+YFltl1lTebt85rJErVcCxsTRmPLzec5znOc5znOc5ziM4r1tYqnKaSeDIQ4acOHOc5znOc5znO
c5znOc5zkJDd0XOizLuZsNXUc/QHkXkjVlBkjg/BWYAnY/sg4zXtrm8hqC2ngfUHWc6Hwau2mAP9XByb0Hhee5UOdff/K9zJ+woPO0Ev9a990ifmCjeii2xt
fn7lP/aXUzGKVVAfwwfs203X8sf8R7uczfT1h1CjmtD/Lbb3kxqGbZFwhjVknZubkkkmcUcVg6zxUr4qTaTh5YnAifthEKY6gBeEGSb07oKZWdmCGijMwaTf
hA1zrBn/T81d4VX4iJUxKjatYsrfzoAezVBiwON59S9PaBsTaEqYVk+kPZXRL2Kee9vyHOtEjrkz7zXZeaJsOeUYO+aFRWi0oWXdFFsXguhWMgxkAgZIUav8
P6fv/P9VcJ4kfgcHEOyEltBBB+/TExB+n8jPsn6RKopojKasssuFlWSwlSgiEH7NE2WQ5IGj7Oa8l3df3T4Cmb9IBTQ2ctRjaBnB/CsWfHSTmrb1Vffb3ZXv
h1pXaLdFOHblXKTju0HddbcabVfaVFXSFRkXj8+rQwD+hgoIWdlnsh3npeU3+GR6gGsk4LG9v5YfiDhnHpN95TCYMyE7SSSGVxSASVnD017ouZst3CeE3RyJ
KSljUQMOgBxtV5xIXHtwV1Pmy6ObBW/UaVXwxhxVhwGoUc6fWScH1Ryewbb66mzU1pssao2WWS00lktKpbFm2mVkrUVkkRhAIESENBpUOXng9c9GxuAfRwPq
xpHpIj4YB6asOAhQQUQ00MCmEREREtfiXVspmwgRFkBmDBohDwuLyHnIQns5Lz5t77vfB5+RZ8MpUbNbPRDiTiGNHpZhdmChejCK48bFQNtXxjGz841boNwf
KN0FBVkAT7Mk4MeMpeJHJv/D8I8DfDNSEIvApZX0QA7orAgbgnR4bhXLJ7RcCpvunM2SpJwkuoh632HQBIUYAZGBYfAhB9GEgwdxKIexCwhCSylUpZmkx+zb
kpKJIjEGKREREO7YIib6xMH9UrJqlSkT19u+L+H8efTaU+G6m0LCEiBCEhBj8p78XuB8rXwOSoRgw0eoYwr9+QsYWGlERPXJIN5ybrH+9tWbVCNEwRox/1Tz
tKxrUFT8bjQSQR/A/CRk2daIxCWQC9GMkXjP47zLR53+mdUX9/O/xG2SUSjQQ92kRgg/dp9+rAMMER9H94mJ7T35Z7/r+PdfL496JEFUJGD/Z8r755QFKOVh
yWeBO4ZmA8Qejl0RRy5TIhqrPnRR71PnRxjF8mjic7VL2NDs5OV8hS0kdhvRMFO34WCWNERV3cMFeAHlF2F0acOIeSGS+KpWY1WkKrdEeWYZY+J0X8T/VUR1
alCfrvFTxP5NjBGcl/E4nHjTauojS379acW8u9J65vNws/RlqI6z6ycY6wTXNYl2hpofQ9Pi1ZxMw18gX1pul4C+p1xFxkRl24TpUWTEV5p33zDUcVNDqAyK
qtTTIVik/eFhBURPcgmMDhdwOKzHRiq2QEIUEiPslojR1y97w26tERGwao6TRgqnXovbXnlO9XxU9Gsy2OMY3FHB8fL5ltSM6G7YuhNRfIxQBKuu76vOFtQV
9baMdtiSwQtFcBjBUO6aOIrcMQZpBijruD0tz1HWOzgzZXSJhaiqKrv2NUQb7mBqzCRJAiNL0u7TtU8jPFyx+40cfD1liSFUoLIw1KeebTvTnOPRbR+WiadW
WTMtsHS7LOXQ4jTc7H0RcGjyGHh2bC2aRVaTBhxZZb6L9xcODOgOKFzkj2UBxfEt+aUOzShEkw3KVZDVYW8S+/Ad87ItpjEs9IKtDqdFf0eexh4M6JQYhigU
0BhodkGODCDEo4d5Ms52MNprv1VURMZOGm1mjNepsgcQIqXAyIyjRZk3lELvUlNHl6bbMg9KYkhJJN+2GBkZQWGu2R6nDGdlyqBMFhRkUtIJHMm38Y280JwD
l37jFC1FF7NDFc1CCHgVkDzaDWrYvajk324LMkYteti9LWMLNbVwGYnzrTGbnlwnikotW2bYqfp7s7OX50DEj005bCP++2BvPPcbXnz0p9MPUPrXHs6Ralyk
NfFHL4oaLJrClUNk4KoyCCqLqDC2klCWPVYOh1iFiE2Fh4cNap+993vUkcnMpXXO+Q5xs3rFmwnN9Xnk4QgNBSPEF4u7fOpJJJO/czMzMLNK6o8J5fuZXqHn
pmlpE2ukbmYcqqphKPPb6eAQowQMSKQax0V0i2guER1myuJdTWqxdzGiEnRNnOMJ6C8G2ts2LKVDDAyZSgkkiHjrtAuuaVLSZaNC8n8VU7qrgaJvnjFnfRy4
10WiODWdBDFtw4aWavvfVdYzERGMYxjFMYxicYxjCvhYxpmAQhi9njtmbeaTOAKaoLMwRmZrgh8u8Zx4pph8h3JhqFLEkxpyIJHevTKXNaZqi85qU+49WjkE
jhdWTPhLp6STD+DeJkqULRq9Fkpm+b1e5SIp7m9d1ryTPIe6/q3a5VWpSC0XLRS1TMOYvfGOu5/2YoYOB84U/ykB8CEzd8PEM3TVR3+h/522cRERFbPSlPfK
1rWta0tRFH/Ggx87r1vW8LJmZsFFjLhJ6zymIRT7Sm6n6pMkW98d9PRyxj1kvh31gMHRANuuBVsNzsxzkVeNcDGrDFzZQ9OFjRk4YmZmcYxjGMYxjGMYxTSw
4KQ5Dbkow7hOiw+Fi0tokpAoo2rvG853u1yxA4ipqho0aUm6uw2j4gyVZnibRTUEwQcFSgyRom5qlMrxVkR0brQPkDvVIbpBiQT0G6Sh3iPr2PjzfGmrq9zJ
FfjXJoS2uQG679vK5YimtNM0limV9noN2UNDAxgkUWCM8GSn6UKLFQgkEYwScD8TcOB585IGQj5KRp4GFIEaIDQQJHYLL4DdjhyE4oflh3g8xZESRICKsUEm
JD7DvSEGHoROFRNO3sYiIiPOB49q6t6Ykiwl6lXVUtpZAUiiGyGJDIpDo5QMgyIEgRYBGIf7RNtJ6yUGo+0kUIQxTpNUD+9xoGfQMUqVUNJUoRpwhJXFlxiY
IR08EXb5mZbQYx0SUJDEgvmcV4hDCZBLQwMzrDceG665yc2BadPDidMhuPDovNSySdNhTE5miw1ViFVuqVt1WIhUzLSgNwWZhbzGxzHWq6zOG64pba0NEIyK
NNwJkhVSViOehehDkl6bwejjanGzOomaNzu6FFY6nfQzkOFvCZTtNNOrMY0MWYGSqJTPW5inJKyJOPJkV0pImhkHqKZVitIwV7bRV1ceCuoFjE07d3eKpawk
My8wUass0VY7mSyLJ416h1PRo4WoFJhZ+GLyxySGC3EcAb1QQg6HJobCEIeZ4elOUpcDYRscANVR6Qwb1SBmITDUFDgbw9/MwdLOWOMhECDDeUIExxNVb4Hc
Uh16LNEwbGbU9jbh8IVHeikhhQNWPJKViZLUHVjqA7fjUowzCOgjpAhIzSQmQQQlQZRjARkiQxi0sSlSEBWQCyyxhGHQej3PA2PDj0e2QQCu4UAJJ3CRQDqC
kiDXdyNlQkVdQEToM71JEkQIwWN2RD34/s5wKhuwEA5gA3ERDpve+34cxiDQ7eJQXp/v+H+n/35cwklhAMQoSSHkpBWoqIH1goA+jRQp9Q8iKHn3SKQin3ED
EFNSoikgr8GCJiAcw6SAO8FE3iijxEEMQASQQQoICmYgpeycQPweBtpETaCbRDEAeoJ+CCqOoTk4OyzmwOIn5PHP75OCqsEMRx57YRBhv7dnOSDoIKcRePT9
dBW+JrxlCNGL8OoojD8SiCkT7vwCCdk9vSYTuyfdcuolGrYRobdkW8VQW2B0gXG4gW+gBNUm93YQXX5KOCcw5IkjIfmqhMCEDK3y53fd2hJteDiBIEKsAKH9
enH7elUtOxMIJ16AhsjJxIH+NSHJQGQE5QYAlINAaSpFzCRpSiKWyxSEw+PD009H1/cP6YaC+de1Pul+7tKIwzKlSqKL/bRQ/j7TtOCott4zvUuvPYdh9/ZP
T2KCKHDsDs5wszgpFKohswz9WS22jqpJC2XQ0N0kMVZoZZ55qNDsgYqPxtLxUlXYMY6iG0qsVlrGjWKs0Cs0JRJsOiKBVKqz3aKDDr+5SnnZPwP0PAO0iMXc
BsdnozYk7Ey7LiAxJj4UWN9EuahKCBCEEdW7NiN0KRQejRgxkHMhDMef6Yevx4jVYRnfmHxCXTze88WZoMlafsKahpyT84c/ovX7eGopOxEoXZEa3REY5Jq1
PevL/g5yYUOuj5El1D4dUKE2S4nGFFKFyoXwboMLfXBFq2uOMKZATCSZxmmIRFFjGctYE1AWXjHtCms1WX0gj2ElH7otadp0NKRND2pdARO523WVxgt3nwLi
cjR5enFC8CmijskzrG3lmSkWFR/3MxTUkVvkRr9QiVDwQU9KylSpvkqweQ1ziShVXksKXGh7GYRjzlcsvjThxZmWyiDGwikFTQyVESvhmSsdUxJX+bZuPxru
gnQ/EHSK1Vw2I1tptghrplQnbuK9TqcBiSLwnG2pQaGwa6uyUGIUKNcO0qYKWAk7UFjKKkQMkIKk5K0f0JmANCT2HvOJZplfv38nYXzfw62Ifc8lkSq20bZI
+ikWyUPbICLp7jC0rB6PTPJXOj4dWg6K7dBBpNiJzBhLT6NHBlr+15MygfffKlc0pRJ2zWDJqYLEp58Cz++uxy2yLa2DqTkau6SQuvO/zTVxfrn17+eVy9IR
yo197iRmS8N5g5ntKjHpnCwT0accJgIQLAstDyO90z+t0N665hCSiYN0j+PjBrM+Ol+/M2ca85gxcY6AOazUaiicjbZ0Sq4g8NO0bpiSbxEwBGmj5j/lmwhm
n5e3xAJtD6JcgRq7iFwQ0iojQvaySFEURSUf2NXNm+7UEUE79nv0AdHDWWiFOkEZLFb016a9J/TiuJRqP3XSFIERZtcn5af4tBiigCC+/P0/OH0KSG6+edFr
bSr405Ye2dIjIIkioqUGd6h0l6AwVHFFRKU66tTCc4lTLJm/brpJJN7+O3lyKQUP8YL6Q43BSMGakJeilIoIQFIzyhX0APa9S8RsWF4MNJo1FRMMLPfdbeW1
9e9yb459K/H371fM2+82uyT+WrlESYjJsJSMK+v8eXm0QbcNrg3GHzXQNK4eeEIc+IoeYQizIBQ5RECkSpKJw57GThIiCk939TAy7upfrrxbwUaMj9OfNdB8
SdWhyxOa1bpLCwswBdB9QsdyOjQnJj0cDkkRIKKLBiI5C9FD+FPw08U7O9PZIJAogisEgwX+70C4DNhRDNpQkgPw4M4hiDRTlT1Zf3oFJGqOZcyeyBCQgSDC
GKpoTCvz831r7q9spPpLNkL5Vuly6lEZZt0JbZiqkaBDQUF+5zxE7ibkPkgosDJCbz4EXrCSQhLLMC0jY8QqrhzZyQN1TS2Ba2o3k5I1ZjBTgMl25A6RNBAT
yAVOYYglN0CpAikO2BDsSHs98Kk6PcpSo94KuiM7o1ambQtaiwqHGZDio2rbyJnyExQl4i5I/x3UpGqS1Tlcu4tRhFxYKWsttnjOYOCLolSyxjzUz0065ePD
CjbKNhRtbKXjAohOIuOlmBDpulatENRqmNpquLBu1ZF1OcvV6TnO0OTjWWrUalEeFxmKIjmQ8rs4VvGuGYdch9farQvjogxCFCq+2IGp6hDPhHX09z3wFtZ6
3rTO9pOKuqwc7KSSVg0xdEVT4V61wRNotacuYMB3As4m5bLOiIy8cuUqWHZygssXE1wm2L5YagvFzn3V0sxaSVGS9C4aslU1DanZyc7hRpDlV4iSG8QW7/Te
rDXHHpy4zbufeQjExiWmIRnRK1fI8lhXjHzOYQV45eBjEYEXp+Ny5hhoWcddtVC20NXQPGqqpg5XkvxDXRiwUQKuTckpXaWa2SKJMWRupCs6tlVYTClijFJP
qMx3Wt5Gyi/adIV+e6XhjYeDODlEoqOokFkZWCBonOkZpl9YquQ6M2VWH4yB93rh3A3lHNo4Rri6UaitImskVuzYSoNu6eDhm9uQ0ZChZAuJLQyHOFowwpkW
rIMOMqjRgMGRI6aRbOoSopDYARM2w4CMLOMykac7ldh0SBHPe4o1/Qv2bQ/Q4Z8gTBHoAaX8ZoxCqbd1FQhCKILUaJ1vNWfofOdZrjroDyN+cq+oFgcTVB6c
WiDKa5hEUMtAH/INIF9bhIsD8JAINUfRTdQkBokSNmDwfowWbgxwNEbYypRkLFVaBi/ZEkhCQtDBtG2DlGlUj0E6FQ5O39hlC2qAtZdPwLIX2bUr+VMuzp6Q
vEYdaQr+CC6p0je5igMEQYUiAh/AkuNQQhDYYVEPA96wtIqIwoX6HA5jo0RtP1hDlWIIdnQXtpV02E0zR1dIJDeSCG40JKLqi0irg4xZMrk45ouyhCqYgQy0
mYRPzfOa7OPtcdY/nLGN4Rw0tvNQQMYZJopHtHIDO7RIyFjWKj+sjaARh7FbcVFRAlVEJqnS5UCzd7NIsxUG+Tz9pnIXogoAdGgoqJVqA6S/J7oi/Mnb02KP
UKGV3dTg5zGywht8Vzk2v2Dy5CMRWML3s4NwwWLc55LMRT4Qd/e5QWZPleXvk9GjLrHuC8wQE7RgGLZIDYqOGdP77n2eiG0A2JK4ajalAFlEpsGCx8c9HUhy
kWM+sgvCzwxaS2MdtKIMjLHliBGmvdi9qexNMTmFBBPQcK4O9BC+ewC45dpYZ9h9PobSFWCoYYfiKPqOtxnJKYSWZLMHaUyQPNVoEPR9D9SHsnmOtkBkstKI
GuaVQ5QFTzJPd7Jrbc2CXWxc+8HmTTjtnDtUQhkVCpbIEjv1tWOoRDidFhguE0ZIW+797KsNp2jRFA1GYYO7a2ffLDhRw5bw6cavtfLlWMiEikaG165CYr6d
945dL5n0SQlPIgSUPbiXLWZhEWWgVssqnCACCSSfWvu+w2wUoUN9FQfDwIUESFxbrkBVxRcDYrCg7xLDCVm1eBtgzjJNcb8R0fAcT0zktj02eunJZknqMIqR
gSBsMuBNPGEnUZ386xA8FAUO+znMw8q24aoSwJpABx5yYO2dW03j7L3kxsJ1alHHBo6h70621uCYCCphKZQCzcLGepVa2DbQHSoV6LFvQhtsxtthPAxbwHrY
R2gsgGwQyUcSVnLurqznI28B/E5IaDIaDpdYN9iMOO2sZbVcu7lhtCWg4R6XYBjNCW6C9FkK60GhW3CPthZXmprfxo/bwcohWTlosOlexZE6wxDmILgTLhip
mJOU9griJSTEBqlJseiWuiYgSHckGNkcV5lcXkOc5MwetsidFlE4yq20wz7998djqMo1veTIrqRaPSHx1YlKID1S/TU/Biw+klYUQrCVgVgH0fR2hV3RXLj3
kEjKpqrsNQ09ZSyP1mqH/yPDC8M4NbpZV8Et4dxDaG3VVKFD5yg9HKlKgfK9qq4IOxVnRg9S4aEOKHGx5KnHirSXpEnqkyvMWLiuPkTQmaHEhGowdWnUyK7g
c/VyYjUmjiExpum/4Ay0RXERlJyD3h+B+AHDBCSrGMWiQfOOozT0oU62o6yVmS20p69hMbo6qPWqTfAXn4GkBZGVXJItyyUQkQim3TYTCXbQkWDBsNy3OSBw
tLo5nL3uVqz7RjGVH4fFAHp8eiExiF6P5gCNvIdnnRIEckFa+MXaw5JKjvA1m2JMxgY4hrElcQL0SIZWyCwd9psH6PGA754F5vZLBPTAhESn6ei0hPOerh6O
ryeAHfkgRmUQzCLxAqAwhAGICZUzXwsq6nqv2HHRk130FjhTliNGH6jgenoDNDcF0aqOoxdgDBhExl00Ka/fDO42JqjNXRyliyzMKOujC4dHSZdYVNjNdiuh
iVjTM0zUcwNbDGStcjcqbMKNmK5KVEoFNVqKLIltxqXEtMaoahiIWKl2DGlxB+m8apRpylTOcrtHYRuNM62BUVdnMFmQIQh2lxzBzSojVw1e58+FW5cZIUu0
XsiQe/neEE8A2yfXJSFSQWSxSWopI3nXZSTfeXMSZkn3vze15relo1pAsll1zspPS3y+ESQJFWsOH0eZNSguBeqOAQQYEQ8sCAynnsHh6O1sMFNTrkk8Hxgp
BWykBEEQREoVIGNbQw34JhU5gDCAvEFcQoighm8WMkkiSDCdVdIwi/Nyl6MHhnAGSYjVtNBEoIYDaPs1rIqOeDFsYKDzEWs0ABWFCod+VTGVTRIkKCQnC7XK
5gUqaW52XLeTxkswvOug8m40pJGBTGL2Y6/Dh3JmHCJEYXw5H07K7QG7oDDtSq1EEMsUBLYiOG0UVVb1bfS2+GL5URURWS/Zq5gkoNyrpb6JfSqsWwQfY/fC
+y0PQ9dwPBIjBYpOStAOHcCoKVkgehHPJoohCFGrsi2TXl3gCQYtIgiTY+O4YQYe3BtptJjoImpTD7uF+y1rM5vU0lRjYoMZGVy0RLn3N+bwYJRrGWDA0mmx
bkjcicF4OSQmbiTl5EPRCECrCEY4ZQzwREgpFUBBJsiWQtDsJ7D2i5zFMEQ1NVQN5aCoWGAr0JjK2YMDkvp0ECGEbTZuX2CCAJLEMtiG9PjCxYJeltJFmGUM
RdFAkOiSWIJQQqFEJNps8psIJUEvPe5Ashg6TSZDcyNEMzsvZfIC7wRuCMCKMIA8JDfh7y1DjPRy+US4htF0sFR2gyM1BFvMN3CWnVoqtbapCwRStxBq1RVL
YJBEK+l0c35TNsmVSGCCHk7fS+WW+Q7OsM7njIz63pRZ4kWeZlpcVcbLbosvRNNmEaMytxl28CxSEbzFdqzFERHcikW4HlPoOPwsRz3+Q5PaTvonZbUKigpF
PRtrBPGsRZ2eCO6yvftS3vjyedlOnlc5zGvdLa6kLZWuJ8C5GQ7SI3D0pg8gaAvfXY8TMDPFh8NC9K1ImM+c4c4cSzDehn5v3zWdm53fbEITSKapsfARuSuc
RUpiw7cFiSCyCYaUuNtwuGnJNhg0+jgDm9iQw5kUKBa50juuc404HBl2oI2XeE8EUIYyDUGikNK2qGYuwTm3Ej7sJ0ITPA9nNyEsFYsR5IlTsil5Byx5zEC2
28DQnKDYhHEKtgRZYY5HOOP325xH5su+TMalQPeYk7+McYj0yJMWVksu7IEEMLJTYIqFoZBtIemBZmVkEIyXDKqGCZSjKggoJScpligqtZ6EWFtebPiGDMxH
Ql2MO0AhYzhXZpCygeFaFu4BZV4QyQCt8O9DkOQYdRCxDu7gMeFn10chjgqMOoMEpRii2g2y2ttOJEuIM0vzw7k6OzusYVlp2aEKJIkHCYaMWGk9JAp1zhZa
aFYiW2YiBqDeCpunrCYsBnKi0SU6moykZArRtbMJCzvBIaHKiuM+ydmTTmLH2SnwDrrGIQJAjCSLIj6gTzZYIv1SmobFEVRMEhZppQgRPWuksmUxrQ0iEG4G
UH4qtUNG9YHFWoKRFXf8LCH0fNAerEKMgsRALTa6l+GnIcOJernktixDRcQdBCIpVMFpL6g1kINobNEiW2s8Ku9B0AGNMjNViFkCQSTqass0OFNoN+vWDPsJ
LKlQaeTUoUl08mDw+Yw8kp1S1k7DFmSblJRmklk+Atg4Xta4XaExF52pDVYLAgJECrbIIO0eTEhCT1li7pNGOqZroOAypNOBQ0R7Nx4HYUyw0EFCc12tBFki
ZoOeglAmJIwneeizQ5o2xVCaOYHDVYDBvhXjcNGr5GW0qiIOlyFwb6OR5HEF06hqBYdQcmt1a2qJvBdxhbDcHQiOmJSvKqFNiwlWhAiicTOCDcrEpJIuHTiC
+ahe84GgQ+3IqUEEGBBirHBd/mDCOsLBcIBpggD0jxs34cwd/H4KIrJ4B16j2+rKzkuNKJeHDZ4zs7RRX7p89dCXuibDMJgJqBFtN3KCMi4ErPC8GG7lBYSS
adoHEOQl69bZPYYQ7OHK7rDCP08M9PA00HDCtlm2TGC/X8r9jD+uw+XaGYcYUQUh9MAqHO+gxkmTWcxXXFREA+funiRSPEIElqIqCMHTYxejGIzAWGUWYCVa
StsYi1UMWyUQGDv4ZYy0WkBgsCrTbLI3yrrMozBxANg3YpNFIwY6YPF71fEeyyeGPNCj4ImHTqcA7AfhJwJIYehilknQa1ZbG0skIWDN96pFmpxqCWyKAUDI
GyANw60Ue2VR2vcGzo+NCmuDAcFbBroqqisVIYCCNC9GCeqF9kwdnr+CKHr5P/FRh+T0v8wP2evjG7IyAw/3kCEz4TcP/pbDsP6YP7D6/b/WH7dz7B/sBCjG
A+5/vunVVAsBvC1/nA7KY7D9rwETsgVopT9SYP3GbADTAGLEkGDEAcmt1gwkf4J9c6CH+40iDBk6nJGLFY2vegMovhpIaJV1oecOacqj/SLCSb0YJhskEETA
J+4M+FNaxvMIQjxmYNXbhcpyea8GOtjCd4mByKjSX3iWfVKxd31nidEJHJr49O5ZS8cDQVoBRsxQqbmpt5Knm+QeZzB5nOpbLKSRULBOTkK4WEHY6jdktTg1
tjdx5NClIahVrlSI7iGI44Crhgil6LYjBSSk2zdxQ1TMkDFe7cu/lqgZSAw8HwXzRveGUHxJV8PFKIxRsZfimE61govXL1bOW7UM/GpWdpmloFuTxG23ZJxF
oggSkfMrFAtujE1U8XhZ0nVDYyVA3G+IHep3bmLDzhDvvfO1DpdlkvWYhtyLBU7sTHZ8QfbOR7TraqtKW2wrC+FuhgPk4ch9NO6iXf7pneBKQ3vYXaO/HRt4
5FxVzrNNELSh19lnHB4Fh08eNIjCheHuih2IsSEI5llw23eLRbUDWJsInCbHdaypbTTWVHhOIA4o6LOjVhIy+eZK02MNSmRtHJWt2GtRVEYmdqKiuSiuLqqt
MLsJtrqjnVVuNSrdXYoiXZ1cbYVq7zFp6D8xWHQqcWHy3L7aIJwhYVBTmLFqyjZxSt3vMVMs+OuuTAAe6PXCtlGxY7SKaUGgXLNQ9R0G6ONsYOChTYyOx9Jx
x9/vfJ1KNEKIdIZlmDWGw22ZtFEWIpZYFzcREbS6bTFKBY62DNNiprSuHx8VWcRnNtihum85ZZwzcS2akmvI6xsSFkgiSMjHJHyO6uiIkcmyKuZxXSDWYZnK
I09DI1FWI8Rs8KgIRShGhsCEx9vmVPVx836LoNNLphd7hXv/CoeZoqq9etTANogt/+fJHf5/x1zglGWj/iYpqH8/fEvM3jZHmKGJyJ73+PntdzxflVJUdOii
P1Ca+wWAqI25wsJv50oEn0cUHQnqpX/z33fF9HvuYPZNw5fbX79LM6ZuUB1ZYiiurIISXD0z9/KTkdm8KhbzrQfrddy/8giIgL/2YTUR5d6U3Hn2rIxSV914
ipmzmNhxJ2a5yLPIx5q8RNYUZNb0fv9i/gITN9+Pc6a4jKkBKPKQTCbgh00vMJUE98iJ7hNvlNeYEKIqtxB1ouPPLe0+DlirITPYWOy0XR9eLqrDY8JG+0rV
uYzvOLHuD/RlKvGYIZZxfeo6/5g0ZGJ+TEzs9l95hwbPrdj11CmU0RtgrkStlNRXAMzNBLqVrOazFKfxP17ePVokqVV/b84fOjhqH2ih6frnWBQzIos4+4Oq
8W1bEqEq1EFt76fUCYd/VfI1qPn3KVXpltLbMXyEW5qxUXC8VlqnqHIKBKq1iol1lOGN2Y4OGFiSF1RR8QQJEGykuLPfK/nAH+RdBBX96lFA+/EMYBGcU1LI
5shJsewpE1z0qSF2vbJBgCWYKORFfWzaxt9FmMtJNph8Gg/V5+kGtCNoEvFxrIc7OlEChDpPVQ6rSCC22FGIGTD7DxLZ94qRIm1OtGDaEZyokAcNIKpQxcBC
stTTwzL16fdcXqi+OeJ3yBuPGnmx7ygVFE4goeEHBjKw/+w/wDQv2B/wP8g/I+czjy7/N3nHuzGteq2MVZ9v1C0T6huUU+j8mLFTUGLDcgqPZyH83vg2aWBm
CwpwaTGhzqiUXvI9fzBYaIHrGbKOz+kELLAQfaBvJXx2r8926CwhhMkgUldFOi3ULEiRhB0OMGEMRIKewiGPAsCjDwZPMIi1h56PaB2CojMBzryybia3nLhk
WayKOKhRkX4kqaeACb85p6J0WPf2vmO0blzsMwuuyxuA3LAOVTMcyuM1jBJfPLWM9HIWPGz5U1FzSMmqa0aLmaYLV7dsrZmPu74++Eu2BySINtGD4lOxhRSx
Qlya6KMBD/QM7tBrJA7kRy3uYdsptDRnmBvzHe8Ltlok21GJg8bWjzQYOmum00QPhRhg+SiA8yocw0S2bRpnYwOzASPsQScoVL+kN7JYnzdRsSO9wYu7iHyW
uDrHRXQytcJZ9Gy4GDhmpFKka8xA4e9taPY/q6EVxVFTbOGMSIuW+RNxkGXebndlelh1aWlqpSNpNcGm1UNW81gxnTxPOaXvmiKZNzgOUPNGaugokSkbTVuV
Gqe6hcwbNBsrRa2CEWwOlYuAvkw1Msh4sRDMUSTaFweho5Dc8hwLIwDhIZyxu2DMGj88MK7QBJRkp5GmasIEr8vUcs8R36WDKHzHN6tcDGd1DHRDHdKYF9go
ssrS7R6CyNioxsTaQ1J8svAqrMUDRRYhjdgKokUoFwJdsbYz7B2Mu7WrmCzCYs9l5JgzDkXQsim8qCBTAKi3LikiDlnmPNkzfJsTiicGQu6OuWRckFIKRMwm
xojDcm0KgTPqOFWVSrOje63QSebYK6Sb7+Fn6aHDSCIMh8IGFjNEQZZASuxuyCLCwhCJCQM1KGQJ2iV29QdbHRko8DlFEtGi+m0ArIeI5TeISPog5og8SDea
OIyYhIgbZaXJEcwzHWGkdBo4CwAKY6yZQbQhxB8rVKoVBCokiEi6ICZXmXjaZ1ksue+NHOCQpYM6DCUuSKDGVUlSayI5GZWoWGibUQtdTF2cksbbmOMK5sui
SxXHewc4XOqJYaaOLBKKWWBYw1uznVKahgUu0KSy6bu7uEp3s4mzoh0Gu8UIi9kVchAA2Wmh0chqCmapswlBBo7osjlStOQwtxfW/BbvA4hoF5GKh1BOCqDM
uKQmFihCD3Eqk1a5lCpGiCBkgIdwVvBxowGw9uutHv4eBwTO5Y6RLZPW8CCByDCUeu3hM2qf91bJhizHw4zsfB2N+7UBosL/dA6Ivhzpk2eEEG9Bu77VuPyC
epJiKXAKgrU6kiNRS4kiFRtjqCS6V9DAhBYRwiROMQxoIiMiISIIHVlUnw8PIHgAgqkfCHoM+ELEYWMQBCVgxCCwwCGnNBZAgZOM8qinBfcCi0CsJJSigxSf
b9/VLqTCoqi5CVoxx+6E44SGQiw+OS8oeeFWSHhCDoT0nGCqAoAipiDDhZLkglhZQlhwUjZ7pwc9PMwMMsx+/zGSjbc7AdYR3JJTP/f34JGwyZgygSSGSPc2
lwCQfcSRa5pQfjBH8jEwwkctLGpbGx7gfuC8KQBwJiprRpBAdls+GXB/VJ80Tpyv0kM02zAONK4VAoNA3DQSIwiHcGbknn5waMuNTE6ouEiHqQHiIKQh+kFH
LNWHC8rsaL7BoymCqCyT0MD2wWfEnHAwDgk40+SgZOmClZ0goSKGZ6GQA+i8tOJkKSKGloLPD1iNcPBAjBMaRsya3iHhjHqpI4bJQqTVDqJ0F4HDBh8+76eT
5nm2maJlpZGvlw0ZQlDLAvrJsMAw0Gjj5GF0xQYZ45sL9VRZdOueDgqzNnFE+Ortj46tVeSC5I0sZeXKbQhSQEGKqfDGMQQMRm5hsdOBjERGIkVFuhN3caVk
ysyBdEFvMdTEg2VuKjScUCQw1qy9Ws/Se/envz30PwYCdJUQUBERkU+QoRPopYSxrNfFlpjwGlkbbTGrZoLNMMsVGKodCrsCI4VgGhUA4NRn3adHvux52ttq
hgikuKjUVBW+OpQSlc7gywQ9RFF4lmhmkPIakhAkKhBSaK+FuV0r+tLom8a5r4XkmwniIMoxF0tkYd0sgxWcKlbe9fHnfPe0NEjYpvfcsy0KbLF7LWDHHVxa
V1qCIv8ucCoxkyc3Ypija5t9/p9N7r1va5lG0ZayzP4UshwhxVQ4GIUM19EKYmixJbUkWcLUTBaNUtGKcOGMKiopvDo5OI0X6nhn8Z0eCNCkik2jIXuXFKMW
Nlv85TIqqMGCk/cGMPSFaIGmlRVQWDxsnE8nXfUOg6KydDd73V1FNCUpYs29dLddJE3oLNOMJ8SvQcKIiCRQRJrQRbjGtLAZGIsRNbAt2sRRSKGZ1yWIIcZC
wtAVfwAQnJJgqqgqiSPzQ0NF7GsULbQQxIhqoYIFEqSSG/Plqs3D+b9M8EZ7O/QIKRYCWi1VtMFxmIit1KuIlRXORdfPleRaN79lkyvTP3fvlDgxVGKTpp9p
UET9SwtlhxKJdzZMadepzsYRTsQsRVHhDnOdOToR5ZKxT+kMQQ/yhzCGFA2mfFAVwECe9yDPLR7ro4MoaZ+SIbG68ARoVXHdjitDYm9AjATZTky4GMVhCG1F
EOmbkV0YqMZASY8a8f/GEeB90W7hiv8imSZOjfsUbH8yGTgWwCwVtCr9dns5yCIKs1lBSKjzy/x4k8ZU5C1YL1ynQyMYMGW8hpqWb0F3KiFHnmwMQfQSzoQ9
Z1mzJCInyig1syFNKlSMIUq1AkIRchi0xDAR69aDOFkTWlDAYwyLgwqXDqqMhSZAuz4YLGawFOROKoEITUsf/J7/qQOWwCuhJAg9DukKuywW2ISybj91guVC
pQSD4WCfUBDh/MsH/wDR/wOw/vovmDYyfct8XbdyM+Y0j+Hr/LyejAWYhoJr4QfqBKKPZ2YsRf8f6f3B+T77RsokNsDks/ZiyihhDR0LQgoYBgMtkfcCiEIs
QkWLgX6IECPsZ8QMEQ39hZDHo5YRLBQQwDC0mxHj9Sa7OYbxLhUPu6aiJiKHPBwfzEjkrTdZMkP/PeYQSCYOZVnvYKMJMB2QFP4f7JQnrdOQ2Dk5x16O7Stl
vJ2BsDIcepjvbkYKlZb5Bw0j3Q29lqvHGCMtVBJ+8b8Fk4HZmmzRZ9DCxYEQzYLBRo0xFJrNXj9FaL60+qjsK4Ls4izh7kFXpMC0UYjA8VpA6pUdAcQTCwec
fWAwsMOPRvCoy8Dne6ocj3O8zEaSahA3mnGYG6B4qXSQnI8bUAV70T14zAVO2qIX6b0GHhWaG7KkJGhGncMLD7QoUm19t7nMt4EiIYYZTDgzMGgcPjMDXk7z
MVSoHHplXwkjVnozRBonAvNeUdiKcYCQCogZ+LqZC/H6enp6YcQQ6KZhC6YMpCjNCBlpd/I6A7EUTnxfEgUlUOdeg61sijZCuN1Q9uTgCI1GnJROQ2hM28Gy
g8s/DUciuk8nC+LqqvaxTysJZdZ1UpSmZGhSswZLTy9NMSXqOGZdjFq+K6OuIPPCTAFLpuLyLxUMuEpoK6pMmeFS9c1t4LUC8KN4bLNRzyeZwBkTGxw7nrG7
st4THoqGhqbMVTZBgg812UBKN+B75mrtYQA3LIFbWGDhVsJjw3rwSoFCWTlDGS5Yo0QRaUPDqhvuKJXDxaD2ED9wRTI48APXopTdvPF/3/h/3/pHtQDGD4P2
TXSSwfwPWQwvGKQMOENgIPyAopb5RQkC1AuAUQqgk1bjcLtdhPtesO4aO4FhPRK49HIcj1uaF3DshWiFDdMppL62E/Pb4ybHo28ZA7nKRv0geDAPTogZHDUR
yrPPEWGeBJNaGIeHe99aO0LlFdgxNjKrfNqlelrDgngsZ4vBVj8h6a6/FoqNGdysSi8aIFQGNiRvsOHSDPJIMXbAjBsORcBJNpYSLHNCgn39HRTVgdoo99HL
yUpoizURg6B15dGEn4Yb7KSOyzWea++4Dlucz2EOpK9QvcAuLXEMueMxhLrOuEweREQ6ZWRgKfLK+pbwuHd2VJRo20fsC0d4846piOJLY1d4MMoxFxwnJkHI
viYLRCOGnRoiWHhkhxkrgezJv78Ctzg6F4tysJrWDKJg73MC1s1L8ME22S7NOLkJ31bRlr+GS3HMIY0Mhx1Ra4HQlBHcwmTOumTyd1fmYJom5WyH52TnDeo5
jIUuUxIH8sh5eEyByXRxEo9FlGnTozpU3XXS1VBzDhNyEY6bQNEjIQs3oXql89Q3R7XB2KfPsqYFpvjWf0WHA96xZzCLhkzCKDW2Gsx4JgnpQ46K6oYEDyOf
WHTNonyMLHz+17qYHRlKvHQt12q6moLRTC/wN15OqS0FH4XSV43RZoYlXK6wL+LXUr15r0vUmF/RbhZOCFWyCSA8ClFRNUVFwfB6b72UD59GDdjsxGghhUYJ
UIkQkjJASIUhow52dUvd8hf5QcRgNnngRsEVQGbLDBgbD6Odm38dthe6mnz2TfrQjUQQOFMnZeiqdyIURHl8IkkJ1TRUaoJ/NtWua4ptrj8/nfcPn4TCLRl3
pfPVxdVpcYKbOGtylWy0tRVeuj+DFWgyeFKGbsZYsHVzRmd+lZEOb15OZPO94cqHktZpdKYxx/gSHw/ck0O68BJeIPUMFATp0xs4XWpkuHdz32eoImiVzh2l
DWUtt1tDIN4c5q2ipbXiKKYxjrudltXymxqlspTRs0FRW0bVTh1PKli0oVWVRr5XFt0ezcOHHTWRddt3tO8M8qlK+GMa3DWawtb5320pZRojBa+bJtcY+sXX
vvXXWDLAecVPqg9OhzmWOGltdRh3UwbTNwmKlojqj7Pg/AfCljRKRLStup+DuNPb69XpE8USvspOjpcxGPsY7WtZRqmEy+js7L4YqutsuuHWubRMXE+ff3Pj
q3e+j0J6EVWwR+vp+PddXTdbOOVtw5MK7Lxu5RszlOvg+HjFLZS2zYXUc4stst68TwcdKDPOuCijEOh2EbsVK3C6y412aKa1HXatt2MZn2+CyUzfg+6LoLDO
sXQpRJIOdfpwIbDcOWR8tkjfrRZNFGRmmlryLrsGxBVWV+6bLnJRWlqyWpZTFukJUocJSz30dlo7JydCdmt8ciityk3CRUjBy1Fk2QDkaoN727pFSQG2o24r
cYWVznatmqurm7EanffrTpR7SVTqbuaHBFM1Mq0XCt1HarNbURMOcm1mRLK03ffYTk77fZwOhEQ4cPKXuMbLCq5Uw52Npc00xnOTh4AhSexnsA7p2U9mCwIu
FSN6wxOX8irqlstRLTbQ4mh1AkVdddTC1pmVV1todn2GPc3gwx3r66jpSaG+ZqzVCNqpTCCpuRIkiGhSDpQeGhl/LohMQkGibcHTbEJrTLNnVpWtuxqU2zqV
2SlFWGFhPLTCh/WReoGZxA6W8+WTlzHhSZvzEeQzuO2uIr+dB1w5qBllBieEVQlLooKE3chyCSom0hsAkxdALhRLhs68O1o1bMPTQLVddXRBZLPZSR2YMhSs
+pFJDA7bhAQHwxUxbOIl9cR4LATANC8GkdfEPU/Ti6HioHpznzYbMt7KpaDsSiKNp+ReFhoo0Ol6cxEwRYOjBVpqBplIwvAQPotVaB6Z6IgK90kwlTcU83aY
vIQzAiR2cKxrYvMFzijkxSbsmWjmUa6OMHgQhoGmC6NdNoO+uzWE4ixcClPlr6zvFpechEY1iUGqi+JCcIizMYt0DIMIapFJnVIQx8xo5iSSgmIlAWHgOVIR
SxybFeVqiqhynAiHO/uCJZgvyTEW08lQSGTl4WLDQWjypX1bhuGCPowth66qrDcUMHXNiBdpmOy8dj5o81oOSIEjWjbNl6pGShF+sEq3GZxXvuC/DERQNrIe
ttxLx+sD5yT70swFigoOAUIIJQJAO+MIcQhEeBliAcbbAS+Xg1kh3mjRHGggcHAh67LdsYz2ClR2Qq0dmlSjFbDsY2jBzvXC19QR1ImaBGiUehnyA5Siu55Q
kM8Bm4tAcQMVNTuMTGdqmi96tB8Jte6KcW31SU5cbKKY577mreYtiTdcVWaBl8Y9insPOgc9NdFjBQwNPV4Trb3EGi3D0peuh6XK+eDvmDuJoM80ap13XMGw
9mxjeXdPfFG9RrxuStzokqbgv3yiu+kZ3qDus2xuustMLUdgMp7edHQTL4xWSaadmdeU95Ip1BvYPRZjMTGJggQXh0hLJmppu66iwqlNMVPHLcvMyiu1pXf0
jWjZM0fHswjP73xslcVMhd1xPfNvJVwr9l5q5Ux9OlXvsZVsuWPjXwdd17ty+/K/aw316e9koqU474f1RRfIhFLVjSqrKxR5CM0UELt3ZiPXaUfJslHJylBH
Sd+UIoSqxShKh2OPiHHuUklBGn6mafb9v5jrGjj3XreJzicB+nSZOG1guxKyxRMbhaKk0rZWQaq655w32eAf19/fL/XXtm1dGhxbwIc+Nju7vp5UEkwQQPmx
ZjKOPfnnNfrBgwfYfJHr2KKKIiIgheQSsY+hqIsLZIoNFMHa0nKZIZJkmSih0rUMPTWDwpt1651FVEURYrPDJ5Pc686PDYTDR9sF7VVVUHoOFGkS259krFWI
YQhMLJHxe8FQgZCQnBwKskhENIgcRrNAblsxvh931UZqZ7i6dFeD6atY9o/tng67ryJh6xHCL0Mc1kuHVOTp6aL0M9H7cr31zW8GIuQocyIlVr7ihllwgfII
V0kkshok63mLTb+Pv56MHyZmgTQvUMrefSg0456jO0WMUV7VjxOs9iG4b9mdvQTUUsSnUbyrWV7cf9uz4yZX5RYc0+aNOFXSd8O7vAsXUzvyv4MPR0/TZire
uXVFyfm3fXTcSP3z+fxvuMysWrL6lYQsmnXWx2dKy3cRDTL/NO+nZjEJpJJdA2l5c8FTNUPOa18h/hSi/gnAxLsk2PAt9dqMPJkpenisIzZzt3qsnt37LbJ3
JAaiUoNIyiBr6NjzQqQepM6uKDQsOONaeWi8kjA5wKpcfMs3iDOh2KJHr6dGvED+cERDy8qUIrjhaWbGXD0Rxx2wuIEhtJjcaKdxW626UKnUbl78rnmQhG8U
NGDXfbOku+xfNEUTLT3Rxe+uZWl6Li1OVELOOHfLQ2Plb6hBUqOZERnJsQcJ0qwa1Gz2+K0z6EmCm02+X9+pDct5J9q177B+JSJ2EekNTLZyXd3XqAwizSm6
thBAgf7AgrSQMLZ+Qeom5A1i5suiw9CDwR4dEZE1RQbEIjv45PnZRZUEH4I7g2wbZvExIyJXH1WBipxHjxQTeUwqyGtu10k03cLr5CqPwl6Cj3e7VtN/pWT3
dLP+5C99trAiunSx7ilVq+/swVo8ztNBszf97O7MG+X0UodNCi6YkRb/1X5Xi8etv5H87L8NxKLCCD29q/SPqrWYV62zt35qMHD3Rs/hQ5JDLg9L0KEEFf0s
URaekzyHZqXILYRZeUWswUT+5jzzqrRNZTT9aCaxvy8VxR3iKWnoXPE2LxMkjP5Y41G0gKi2CJlwxwqQzIRgTTL79uQa+cNH836T+dwxhywvOVexJW0QP16n
wYg8F7iSD404x+RWoA8x3kPu+i0CfEShUQTQWeksIS4X3cgLlDH14Xr0hz76M/RN14aDVXMHeRRGlhUNv9dnUp0Je8hapGaw6VXll7vPPqG5Y442jwvQqw1A
Qxkb8SNlVx9j3BrbFpMiZMNKu1Q62/oQOIc6QdPdw/bM1nNHDiJzd4n7bXObvO9D7halev0s/t+VtQSMWoPZGIb1KDsU+9oZmqe7PtBmxt/oxN4PCgJyqPjL
lZHZrJmdKKr4s4QUaol8vdH2Xy2+C7Af4uOWTmJyVTWu5qNGqwZ8G9FOO8MIbiHzqhVXozVEy0F2Mnng24ni5T4pLOM1ze2UL8UIUvl+OEfm3dIwZvHlHwwt
B/xU+pL9RMf+bTtQRfVeqhE9PoJspd6e2lXc3mYzv+xumoP588Sd6f13p/RNe+Hev8/nr+U2qTOIi9YtFF+51/rkqaugo44gonbhOd8/bfdcXy7YmfT+lDWT
o58di+KotOHaqG1mFKD56CqUwbDw6QUI3GYfGV3N9zxx6Z12aJhC8Ac7VKCTwek851d9c7n+Wr47vmmPipZ1OJ1PaVHMi7Bk2UznDYH+38qlvaoazHmb8mBd
u3NEF5NGTyN6753p1UHL3NDldeVaYziWvyTcEvaH08cPNGh61Gv6nvnF5DwuTkPDVfNa7d+0o1U7b0RGWDg4JsPmtcKjW2Gj3nMwXKceNuet9XXuQqi7lQO8
KNbz6LY5B8QVpd0ZllvG+6QebDQjrjtNzZ08OiOECJsVL21O9CCmpDkDpMOsLB8CKQ2BF/kkkljh4VgFHXzvBnLs7bKkfB6dFGxIqXvBJxGqtQChJWFjK+bB
NLoD0Xq97LvNlma43Vm2Ms0LOQXwZsSIs4YjDXfSqivfk5OBZrMzo9gg0Dcc/3puxlMJuI35OCRxMjUQQO76E3VwbsjI04M+f15ZmWfy4fMDmodgzpksCQfh
xGn2+70KCMFmtev87e6R+wrREe3Vf4GmaiLKcp1B+U3+6tVftCSAMJGAcdvH5I5MqK5QN+R8SOP1xacY9TeLGbwCZJB8gTjo+sszGM0ml/I5bDQ39TStXzvV
3jy0e0IQHKVgk5M2kXXLLFL/TZQJBlxeVIsej7LPAnVFXL7R+7aGMqmrWLva+3SV3US8IQafSrE/ymoJ/mXua/fWO7s6zfX4UFvCkxpBS+jZdSnBpjMufyKf
uPBCeFn1hwMqNxNruwD1iIMSEGrK8CNjRAxgs7GM+QJIA6K/Hr2Qec5NvvkG+SghAYB2QYfjisdYwJc7GGVxFouASk0ZwCdc5wJjkpkC8hjBYyG5eMDCcn3J
Zq8HZp5RO4OqgwuFS0WhkoUJDVgKaYxkVpmxA1MmDoThqkcFStgxBd0NKZEyzMUVCFeZaQsoY2k8DBuK0DGJrCSNCiCEzBTCXMlhjY0WAfPnRJxXS7jugwQq
faINJp3iYE3JMqEjMDQUiyIixcFgiZdhrXNe0ygWwd9DQyMFCxx0skYre2ToyDISMUoau2GJwPyFSpcQ2DU5oUqrMhgNaSTYjsJ5vJVgZmTfnrMeHQulpr3v
oJhrKxclmfwViMcBRvsS1yaMx1AMFh2vHfsejmEISInBRhgcBA2XogdEBN1hJUKYsr4wsGxRlIzcLKaIkjM8DO3nxQXA6/J9qQf0bqUdgoVYqI2xnxm6GDsQ
14OGmncHj1nJgJmgG2QN52sWDr78LmBpBAgQJkhGzcJ4QjyXUMSd5TlvBEiwvnBXhvrgUzFmdFpb5D1B8+fiHh8XR55yjwMhgRCaaDa5Qqg15ewvMlalZow3
K7PL8qxKYEYeTysGg93CLkcUyihhwZNnOYaoS42ROKIUehJmTQeqFw75eMIsOA+0HDt/IMBWhcQEBuHY4oJNCWcvaycLkwUcctk3xM0461aBxUFsEzQV0PGi
hCieilmvQLGT66bttYqnVp2PNt3VWWc6MdHXLIXvSG+QdOMRBtJsay4oREuBTGGbVjauA2jKXChS5NpMSEklGk6F2KtzP3lhi8MP0GCgMaBEaNBBE9h8Oj0d
B28+tfkkgKQCQJBZEe5IIB3nNqPuKKcdUqu8RAqCBv1SFEAUHc3Sa5OcOZXNn3kGcTU3SBB2xAVyQQIooGMOhoMhyQyc+GzuEMdisPmr0X74LzgStiVa6XuF
awl5pnezHbOHWkjyjxlpgcSKeTL5ZqoxbRzZGCESEIhiQM6diFRzS8e3kAxYZ04pY2DvVCfPFoWmlGh3E19PF3A+YOy/sug+EIZjPioNaHxcK1jyogMNzdq0
38NLT01oxo8EqYRLNb62c6fRhBmWLh4+dZXOHW9YwsVBEcVFjGzFlnuMAxws1ykRBugCqEvFhM8On2y2aO18c5zrukVk1SXbU8nh8mLtykiziLb6zXV29bzu
0ttZGeMwzUyUlOIjVxDACRMGo5yTDNOf+080BrzZzfmF1kVUZNP675Mam1GUEjH4UqvZXs06BOOB/Dx83Uay01UBj67VfM3zfIHborF9sHRCphh0O8RcmSja
iQXko9MPfxymB0aXA+vBq4Y/Js39WktDKZ57YVto4wQQWDBg0nqEF6SGDtYOn8wj7GEOojbMIfj8fzgXSyow8+2zRgeH1NuHYNpMcxQ0ZTCPt6Qtaoyz6Vsc
kwRwmjLXbbVXgQ3EDZzOqBZsKEJtM7b2rjo2c6a0brxUFsOIY4+OS0awOLTemUVZd2+I1GRNmS2t4Q76pwzrqbD2qQGLws0tQVe6MoqS2Ia+MEVrJfBZmbD8
vmmCszOFBlNUrNTGqxrTI4nHizVMEG9oXtHoUmzoHQ6IqdJeSnSTxvKxVvw8MeCIXd8nTY9Dzk/ObSrs4ZSJrHOq+r4u9wFtHYnjLRTYUvIJ2shEYg/gXMVQ
Vh+CY8KCAYDQOELgzikLYjIYwYIoZ5Ghs8vZDpiDMzsSLVqjOTRFJWb5YtXEFOiaGwdzHzgdMtiwEAjHbIzkIcnS815tFcIjPFJJG0n4/HWBuKDE8NCpDMcd
mD4RPLihkZOZDiaRUAhAVIZxsm3TgaLNYaloipbGbFTJMbbEmrgMU2w1yRiAIxKEZbEuzZALGLAeLwJYc34jzkPZutw6OD094BZKwQoGDPYu6IMY1mqIIVTB
kENWeSgIXT7zZQxYIMBVQIhwVd98CyzrGPgdmMUpCJPZDoYsrJ680Io6TScupcUtk7ctDSihiFNuA8b0JmTggkvaocK2iyM5I+TvrfzhNzt2agdEO+b1fDgd
8s9PjHrPbNrYU0c4Zyco2gTFrGcUo2zksodM6mKB27y5+B2Sw82t9zo1/CEoyu+bdB6qwBCQRJQFUZlTFBOMjDxD4HbXviwmyNKOJWTLgpyLAY2QF0UzfwCH
BbJqA237UI11uaizX1gowPgyUU4v52R4foTwOqGH0VPC4TWlYfNiavehmHTMoK8ehvGdyIFMuYWkbQbubarBcySbfhQEMwIEgwZHqjVyQ4ovkdjO9S+6WF39
oyhjF2cm1iH8xf61NDKDH/eUZed/Q0QsuVYcCHX4tHwegfdHbp8TAwGgwzVKnrWC6Wj8bbQ0ZfwaMZ385UffkjGccHY4MiOSiuIr7ghUPeWuxJFkvkxgQ2Vv
NO8KBo6PL6+ZsDhdlY1regjXFCpp0QXsUHmDDzVC5hhRL73s2yE8CO0GsrIdDDteKJiImQWw4ZIRQc6MndnjOxiXe1vpT11SBCa6CkzAHyKbQucNUy55oCnD
vNKHJ5iHrqk992GGCl8slN4DHpXD5oZw97ctghjr6hzu6OgwC8wQ4KsXpogu88mOTdTHXptWhUMNrlmTJbXbW2mNoGNPNwu9ValUo7uGtQyhlVZSpCIve3R3
h0dnMCxLsZF++ZJIirmjA0xRjHDVUeWb91lIa86LI+SxkspaXeAASIbCbBmmm9/UAV39vdvuHTbsTUJ8IMdMgITaWL33aOC/SeYHhbdgOaMQ9EDGU9UZ3K8j
kHUUHfvpegY8JcXX2Gdm/cOsPht+0BQdUZ4Sqowr1ukgS8nm1dl46MLENrXBLMIwBOn7ahGVNzqtG7DvySRkwWHey9PD4vUdw73DJAmQgSSZIBCWOG6A23t3
JUGogD6T2fiUmawwzCFZDo5yrWwXM+sVP2hUPvsO8ScXSmpZIpJS2FJBmB3ZNXhFmDEGikqngVEmjQAw8yCxTC0R+modsO39XeVHeHEKhv16bzglYimVLdQt
iPly8wlRpUzmhJUtiOTdSQjeUjE8pcsrpYrrte+e+XrHCCj6ax7hLxF0b5Lu7PDxVcpN6O6fZG2Bg1k6tyQE86oAzAkIyTOwGenc6XjY3SMiBJCUnncTs2au
0MmSB7y4lofIm84RQnQ5L+lw/ED6PfpQiwBx+M6GaSKLICjrfgMQUTRz28EKIUPBmw4M47sdAKyhAXi8OXAaZlAVBKS69YEMrBpeQWMPZN1cqhEKChWWEVha
ISBE4sVi0ZWVoLZTDFxNVWCsVGjBQ46IJLsFihoez6y2YGYGs2EODnA7pB6X1DTM+MK92iwP1lO+fCHvSmJ6Tqj7rWO8nT4dttPYxhEmfGhxGLiJLnMTMOoI
VFvWKsQM+1dQQ832Jk18Phw1+9Pr3l11TUOxEN70QIemE5DoQZONi9E8hthTNdHqNQCxCMU7GgJwGxHW7RJkjPMbvqzEQOzYB4cLhLcEWXAzUc9pSxGteoW6
gkHrLaCsVRdiUsGEsPKdTCfLxgb77MEyTsbERKDp26u0OlQmxjA9sEbYdaV8clM5Ituu2RWM9qqllRFB8D2E1i1iKTW3KMyqi7RXXbj78jfrFcltFMDDVwcw
e9s+erfXe058drV9GUo2WmsRWmQyllZU20ShXxfb8+vQoYsCIUg+aryJAZRxEqhqu+vDkhfxkjYWcDbHtlCPeYIOPd31MbabYNsaTjKJRr8dVzMGpqfbt6b8
XxqVXveZJlmhiMMmyi2RiooCT2HeyKqLDlh+/SPOudHQmF17nAuEMNeDOCXY+ZfeQSoGsKYBGz9cc519iHtknzp6bfyW1VErLLooy01RFWzAlVtwt2wmpkhg
zNJYGRzEpYUiCImE/Epw4U9hza8WzK6t2P3r8x1B67SbCM2FRyoREVN8znLMEHFBMWQpnGWXdox8R1ctw5w27V2aUREuVzKKjZimNimFKjja5W5uz6k+/r85
4m8+Sg21gp7fBTLtxX2sAWOyozYUFkOghBD69ca80HhQdDM5JXpIMKBmOEkhS8VIEjpsgqMQPrpJ1l1lVx8sikoKeUhO3BavJDskIVjgs2nm66snlRvgi/Mf
eV7XCxLLGIRKxsQxU3Pa7x5ossCIPyPwM6FGhJts1pEYwlISiIQWyhivSxZMkcdrsY7urEiE+AvgoBoLG1DBofW3ijiJsTKzEnUVmW0YbIaoE88mLwMcrSZh
CDBm9FEhJxosLyhoGvQQwFBebCkYmCkcwLJH0HTKE1Qw7stBqbrJUAIagBjsUnb77TzLa+ngwu2pabJSaZqCQyEUdW80m4lkiCoTu5gOk2KM1LWyJNYSiGKl
J1MHXCvKSqV2lIupcu1pR1daWUtjY9WDRCyU0WM2CYiEWIwMdWTIjDDS2NBBBlIKcjJPjOCHgpSgUYUWdUD6YGQDRlQEJhM4qmMDJnDPcpBXUGrAMON3Pckn
Ejj6NYoPmhB2tbm2n7BSRRNEMSib7KH6fb/J9g1GIjvTo98MiCD1ww3IVVkMnfHIXwcqe+sNhwRFDaCp6Wkj5rYTMQgy4Qvg5KCAYYDRiZHQrKTCFcSd59jW
9nva1z51No8appldAKG/AuG5l0Yio69r1CXoX9V/GHBIQ0e2XoG+hKIdMDJdfiWIU+xJ2h0d/fspr78O4H1MTK3KbMM1jctGhmYpbdkbhcYjTDlmpgQRM5cx
iU2tG5tZVIZttbkxNsII27OuuhGTa2GdQ0KW4W8D6S+H7PIP74P59Bw6RiLzbIoJEo0ouJwWS+aFCoS9JGIIJYG1mhDG0G1Y4WKbfsjFTXBSgPvOjAXfC9LR
4j3avk59+bvi9dN5xUmWabMUYokt54ZDu0QqP5l8lGojosobhVhO0dLyBN671S06jrVyrad1F0BbxTRVtu1SrIMBIpcvP4FxkEE2PnBENbfRQx3wxNEQawGh
h4zK4b4f1HzpQZGD9OMZsMJoy4udgaOdQ9tC+XRFBivgGggJwiF5ODzJ1qct1bQU6bW4xi7OSGoFm4aWCwQUXqlYoiKyfT8/nsn864Y+jpMBMu2RNQymcDtC
jF9UKHA4dEQsoh6d7HwYA1vohxa1mbMwMVmQiI3Bjt+CKgKjMohNqYHzrl6Lj3Ey0uGVf6Qo41R56KQUeIJmIIcl9nqg9xWpyVdcPxNgxGKbc/AvOxdYy4cY
ZnRAYh5iTSbHUgbUS1i03Sgoom8e0axz9xR2cNM2elnhYsBhQNQobiwVkZ3n4s2dI8xcwfIgOIiXBADmAXBffo76PWVzxSnEUAwoWxM+GDPWQ4NuzOxWgxTF
XwXThabzjbzDsDMhAyxutlBug7a7wkkNxem42YLIEIZjbympeboEzWwdr12O2OCEO44hGrGLdKRNVNpkoV7WgUKg7eqqGlbOpTKoi7lOVyEw4dmMZ6xmHiPj
oPBon3dY11KAz4qHoUaYXEGzF1w6aqsETBkbvrhIbIGldJqtrX+X6ol01SwI7aXEoHbmYawjVHNUiCUGPHNkBprXs8YPi1lnmZppaO90hSuT45PVM9YKnxhY
4+W28mw+4ny4UMGjrTyKHD+5G3zFPiVQtioMnjp8CyfD5DsfK2UPll1rKbbqfEK59DFEL7iP14H7Ct8D7PwdBR5YFfVyAsUZNPNXI/XKfR+euevjk4xWvqM0
D0Z+jhE7WMb9Xp8YV0Gdm9DwF+YX3PWdlY86IezkXDbGxNlm0IFjSPBbIOcmfdPHe71W4ZPHka5YCSE2TYee6eE6IpU6wF1lYazWl0skpm5vwMEIFqE34yZe
C8kFMcGS534HJiiFw40B2UXsk21TWigkJFhMw4elcwfOcj2hkF8I1YkmoDXRSlJFAhoeRUREFhTQJG4SWQMQCmoNFo+c9B6m2yBq9yvNY4NiSOx1l7LVNd9b
kMQNyZTvuuIFkcOhdoibEBGhbuAsoutq5VLNaZqSpmtrmqc0urdt11btLWS2UtbrrraLV2UrkrrXbpi++kCmSgIIP0WBOuWR4rLIBUZSWEWMGAxgS/hSRhtT
SahZJkIpHAkRKT6pDF8OQOB5CkhUTGaUmdFoGclLAkYBAmSxpoIElqWRiQbSEKglBg9D3+nn2HjA5+O2m6wpQxLVvbfGSPEe6O2K+vDycvh9VLO+xlhiF5Av
ohy5xViZfKQ3xU7WNe4Fo0iOE61Di8UFMUGhUNV0rJj8CrWJ5HsuNpDi0TokaQoIfPVSKAgDpurTooFOyWJMTOkPJVNFo1jKY3vd2KpmkGAjaBG+iuJEfOD9
dV04DcUjfebSHLzZMI1C094MJnmzHFD8PZxKO7nTndUqJKd1KvNLS0U8VZpQLHH5XnDAYDQYL1Jh2xmIR9eZ0uKH15OkIhgjEURBAhh91JobMBduqJNmPJKG
nLwQXcXLPM96IGBkKrKOufO70ZtGVvuSKQboVkqg2jYMErbZLBifyB0X19/m3Jn5UV75mgwO0xcj33wZD6ojaxqNhX1ZY1fKbUDuUW4UqRvEGWWEI09wRSrR
fFrYoFToJCNSboSX7mtSTkVWVnvStOIWUE3ZyvNHyG0kNgMW2EXk8GRBc86Z3ivOV6zH/oZi3miwVssFCh7vnrhShUQdQKfYNbhx0ZQlxUW4OfBKMpgFjdLw
MSguFEh8poiMJQhL42HvwNfKa0UtEZ2u6psYPGKVSKPg2H0hxDzizDXQYCY7sgqZoeIklhGJxAZahqo5mCtrFtpQG8VMyXArWxbOcOOjWS5KLI0N2sng9ZvH
UcsXB0FkVZsuOf+gP/6IOiPbe3uhGo+ScuXDrLVeFZnrnjjda3adda5WIn08bbNc038p0Ih7nd/B76kv9UKqXUDRO0omiICuFk32jQ0wYFk6NLx+tZ1umm8X
GFRj3cVY2Yzh+frHHSmNI4EBwhq8ygYOHRSHCATwNOl78QL9DyYPh8k/nuDYa1AF4wK31QtaHZbLD8ZpjYjxoXjS1we8fSQ88oFSeMrIPlCVIdIKB6QnJA2N
Hd9lJWNjNMW3yxtcjQa36j32b2z72uRrZuaaWAHPS4QAVTGRAGJfMkAIbm/Hvb0p7PsN7U/yD0r51CmmAEUgfo6kUlftlzCMYhhjuQs6HlZS/ODk/ZeAXYhC
IGSKBg9wHaWgHA8FI/URr4n9hnyBg9FFKh/H+Url0cbd/OtqP02/Tvj6DYAo5C8n4+Z6U2U2aX8balhbXeVQ7Mn5UvVF8BhyKxokjKsaL4HGYuhhiXJOIdmj
WTBnwqyoTOxWD9lI57tFIv7XtYXdQ8BZ0yRsc3RjOMF6XCqDADrdhjOucYQfDIbHIZCfR7HouoyRg2gtJ8dZfZu+ofeG26SXgDGoMaGJVOUcP0+GgnyyD+Dk
ovejRrjZQYKiUaQhXglptwNPjiYhBDdzggk50L2zmycccrrt8kNeA1gUW4GB7Bedb2cnHmyvYkAmwFt8lnW+Q0UPmpjhQyjt/F35Kpog1IyB6PZnPr7bTPHJ
YZhsrOYZSfOjfDMLkYKXGQCAMcwkOc0B7GPsgNDkaK6PnDMLvKZX5zZmLppU1VxR1JbjbeuM9dcrmLAyeNMIo/1pVcYWewJbafU7oeQuVdhVLDVzdFXLhgOe
1syen6DozugHgzEj22L3tEZ0RpAxzA44UUVq7Agao4DjfcbPEyCKdp7Q5h4TB66CJVmg2e9/Xmxxu53aEO4GTjRAsSNoum0saYurMMC8ImGG/Nh7vCfOmo5I
NdGqt8jyzb00+4sYQe9Qw0dzum2u/YMfWFRQopKq7DMbYkwykkqmo2qInMOzYeeTox6MooiZxCAN4gb6IK2CTaQLkry/CimQwSXRsamCBtHsIZUXgxcqI9gT
1HpgpLkwKJpgUNNQrkvnhZoxJSonPHFD4636wW3vr2iMQzXAQpOJ0QKtCyOoCG+xXEBS/CPFw6xUZhK7ah6xpjmXnELSBDGaDvKPMAOYHcQYdtKLQQVWvVFk
7Dt8L344xxkcwnOWwiPofXaZWH2aYqkM1MvXT+ujgaw9E2EstzEtEQhxQSdPW+weCdhRvHY8BknuzkOVgZN0YCSyG85yCHVis7kxBZrrHeVbzxfQb6eTHLGH
W70Q1GtKsMHBomN8vAB979ZrHxJ6zOOlVlEQEDyaHg58F6c+5aNxok5wSmmQO8UdEwgMehb17GTGCCcPfNwZPYhxk48G+IolLZ+qZSfNm3gSISpOh0g4HpZi
V0YUjKVqg8sHLMCVEWiIstiu4gVJkSBmVUWex60YWslbSJRZbogyMY+/0tE+FKib7EMoMRwdPsT0w9JxUxLRwsaZ3VUQQgxanhhXwt0E+sAeXtsqhJrgyQEv
QTPnJ4Y8Cs4mA1yk0ZMcyaGuFCupbI1+2Mp2ah4qeKk9FeAqNGxaFPZ8iH7+78OD9WGYmWollruDjLYs8A02guHTw1rWQdCe+GAK48HbIS1BHQ6i5QyNeOGb
3Z8NvAcKGiiQWQbbGkjpxTnZZZyMR6woZEQ41mgZIZZ7k4BiwSw3ToXTNj3kWMJbKY56Pf71wTL1cIZlIJObNukZhaUiRZebTOkG6rQcIaawI3jpnF3YK0oS
QG2EVUnablNqBdF3qqzOiyJEoXTrg84lEjtbkxi63bFu5AolO7LsKpXTsbEkEaSEZ456g4V8edlkp02MTUDnh5nhZBB2IOel1xPJUQEAgLY7nBMDxuYDA9hx
CZBkR9V9fq8t3by7qZMRokRpgy0wRLMkjEQmX5/NfHv6/MEgTA13NmaFAQ6HGlAaBabfAcxiDk4TCQHqEWrLtluHCpoztdbfrFTg6h0bc8HcSvhkDzpnjJk0
tmeFvOCZ+HHM/f7T777Xy/am26ZEKNmFG0gxiGNNbXFcVpWfcE6Pi+zBhG1psbi2maR216FfDXxQP6MYOifcdl5ClhC74J6MGBd3po/h/KngPbkLH69d+8B7
+IGoFoHHydNdqTYZr5ZxrIA1s90mrjKoyb4ExRPltsLEnYMo9XJk79/mTrrRVnK7Jkklg2b3TDl2NUUh3LQXT16k5UrOpafLwOm9wHuh6QxmoIJPJ1rqKu8o
W7UnGnZjtn6MqhpsPvh74DbKOiASEItrI8kLMswWHoddffnoXOfS0IRTQDHyKJsBR+NyfojmRfefxH7ZphmMIAnYU1jInDTNeXAumGPf1+sFb0csfuRsJGDK
ZgYuLSZgH3UWIyh1OAexIi2vTY/7wMLwCkDiPP/Fe/BQqT9Bt3C/7uCJb9SYbtutnv8z3OtaDx3YwZUXrerdpEMdR+KuHsvBD/xpRg29NHGVnGc5EaLOdy2y
muforxh/n77K/Pe3hj8/d2n80PML/n0oRCH1AyRkYT26r8VkLY07GYkGoyVXHHxzNV18snK8nt3NQ7P54enafyxpQ3NRFSXdx2FhOy37NJ4L9i+/aWd0O544
hUnE7KVJiqPYoXcqUq5nAxbIWP2lTDypEaU0u3O3tuM1poSJ65BReSYcnwpV7btnZgbGAlb1wZoCaSM8GXA6sB//wf+w/h4ee5T5aPjcNB9c8SWFNA7Y5+ef
13V2oJYA4ZrXZhjX7hF2yM5hOjwKXfh4f37+/qPxik/caxzJnbMqB8TSFF1HE+9+ndnV7fZ4DWEHh48YlOvSxkVBQtC+z/9hNsrWzHjIfGPW7/f6R6mL3k/I
o4QehUeIC3xZVqa087YrqWtTpJARE2/3/5UKmClSJvCucqS6y5+f6CR0UPI9m2tyVz8UFQHMGT3XnaeE0z5grvE4Mk8EPkPM/1xyBp8FJB04EC6Ju2IrT2/9
b7uipXFtUJV92yQ/uvD3Bnvu8+va3/BvHZJrQdFB02sTj499xrAV9yVw89ct6V+wGv7shvhkdTWeBo5NJPyY9E0td8jWLiHHBxAgQziEG8FG1+7AmsSTp3be
dHj11NHBcPWjnl/Mba2VAuymiDHHBsahEEBRHyUn5Z3Pr+nTZ24ekmhDjgwSMMGPwUaPb0S26xLd4nHwkkyVfEUIEFpIsDEC/hPrKaO9G3B+DO+wM1KQKYRE
AO0jWCLQBssfqkhbSX0JQk4wgsBZMUQpAsSBkAqNQBPIgFEB66oDJFAx3SFkRCWUnwINWQoAxqkuqXTELMsP6FG5A6zj046GWBDl9Ysu4sFqMGkidi2Ys3zo
LIEeyqhEjADwn0EDYYPJRWRgmxkwYDCMYvUcTJBMkMpE3KoAocYNhsYomJvQaAxdLtmvvbyWWYmKcsYnWGe2Ls4lYtWyK52TAMXxgdKXsdrmt94CPBUs4t+H
ESm4LTa0sMECWxwmS+5LmoxLOpWx5ZZBywi46rrjTBfBxp0JxjSGHRzTPIrfI0bBGii7MxcxXiAHhCzRq3eOjYq2GMdhg81vsFyGUUwUHxh4GJFZFEGaU7j/
4BuHhnBXBkQCQJZG7pVhlZDzosyVLcOGcVWBDshKgzHmNCcm90wjCbvoweRA4nTOnX4afMHWcg4JB0aMEIq0eZ656OhjSZI24nejMXMSWkEt+1zUGfOU+Rm2
lmnCgr6MwfookErKfZvDgPzwyJ0YxiPp8vlgZLgVTQjRhpGUkIDngz4jo4XBXTGI+wzD4bgy9LAR0xKMdgk2KETLnSRaL6QWoQAxEVbaINcg+bOJ2XRrhccE
DM6GFRqYYuWUgYGBFgfbJhJmyT9egY/fC5RAQmSQkJKaS6qSZKbzzSoHd9/sqrSNbAUGvNBRojoca+XxryK5eB6VzNfMG9JktGL0qq28sU1TWFmGmVDa01Lk
zkoK5QUsRLlrhZLWXRhlp6I0ssW/Avnp9RAr532CCAuHDAZ0FYHZG7groRGxRQpSCklCL6ODvyPDQ/LBoMDaExJgdt6dU0YIKhNGFHs/MHifwZ0jGSfoyoeM
3oFBEQhXOSucCpvgu1xxm0QXLlq1eXcZMIywZ38vN4NmuNHmTIdgbVlt2oTNBOA0ZVnRrnvRKBUoh6yCHU9e3aZ8lVwdHFizQeAlZVuDG2lJDMU5XfJCZ6Ok
1t7KZ79ZBo6jRaIc7SpHnhAkRvP1+34qyRdtUenJSZOpTrFBd70ihRtBpNRTHHdIGUe0EMmQ9sEaYkAzbIIMtA5YKOiJfIUh5tQi7EE29mLQ3ICEahTqAJoI
Hjrez1EOeCNaCSUMQeeShLIC7zAQFDmKKc3R/aQ/Aftif+gf5j/ap9j/ED/af5pupufuUxAsOwpOkQFKDw/BGB+tUJIfpd/qGBr8h+qP6/oU/R+0xYKdARmx
ucBVVwwssojlRNv2kpFxuUchBf/H+jIB4QDCByV7KQOiMMI1Ax/p/nMGSBGSMI4IEcnhNyv5fy9VnsfBcpA6OFD86cT4RvTMwWt+2GgLNTDpad2lILi2zTqg
/K1zorVrhnFfwrTzGDWYqEeWSDH0SovRFKSLuVR3XTgKww3n+RLJHAMjthXZYDpok5tgZIG1c8OAZ16t3NsiyWGSmwvGYWxWxGRi1UaECJarxUTjVPJqNTyN
2DRqCDhAdBEEtE6Xb8w3BzQ/WtmiN3iItPauolqduVF5gY0eyqic6wCdEIq/4xeIAPB1HjbC1PhuEiuCAxipJJ2QxyM1DuA8xAKYL4GvT0oFiyIGmu9ndKMt
trzazcuRtOrELYhIjIBuQHozsdXu31RRHk7pFIccknjEKdww6abwZA8aXGXzvtqcc5LEdC3p1lxOgsnQ6TWTykZdm8Bfgf6p/YwjJPCC2QAsiWG1AGjr3JR9
dXXQdfWevb1g4BipoOjIYhhNdIh4NQm2ubbGp+vtV5t4qSoq1r/MGa9tfGaU0fMBTdobxAWY9ZCuHUwJN/PE6tUoBof9FQEsN+E2GNOayWwVJ1TzLXVrrJz+
ueZiIMRxFpCIfgfrCeY4U/vkKRUL8XyxwFDCvyPx/FwdtRRtA9ko9NP3vXpd5e79R+r9+/p67cX9HNGEiMGibX/aqvqvXrq5wGkZq7ouzFppsu51Xad1dIYn
8V/HxklDNn2nrccoRZaoUuY66GwhxAOgu1iTwKfjCBaubA/iYhB/MFjqf+Duh9iShOnGnBOEqRV6faoyHXWzd5MqI6hPv9rmeXjLGBbfGjFCvSE/odjn/p5a
POp/TGWtV2l/YEgsQiO48L/+mjto62bi2FR2a+ShuD0/NWVZL85ddv+qzSKh+44QScDLMeYbqxx3oyHH4KA4DQnBMIZXfzw+b7ubGcZ/T7XpQU55jMmBMWvx
i0YnQMXubBksCtR3k2gXY/oGTFUjHWpaWyslZL0AjvH2Gb8GwamQkZ89rsCnOJGDTu5UvLDrTfTxLtQW6jfJpYiykDboQkGtRclE9MdhcEf+4aZ6ZD8cbb84
IUuIQ2gxDpYF4eHRmyXI6LQODMiQoQSoCThIn6a+pLEPR7OiWYzjRDbiAC/Zr0H3DvLrCd4rBHJwTGq7o+bo6ZcDb4lhaxE50X0nrQ706uhiVBOJoNGRgMbB
0Pq1WEl0MRtWCd2bgdHUOAnASzqja2JXs4bgDEZO6WLnFAKFsFVLCUWeGChuuKA0Hh10897nIUfduU2cz6iojF9lKiqSQhCTJAhGR804mppkhOJa4aeLc2Ti
SQeEUM2k8kPB9jVmdROz+gxIoTgAkcejorwhUwUKc5zThR9iZg8lrvB4rJTBJNUFZVBUJ0MsVeLKBgWZTI3gEPZAM1S4+Bon0VjeZW8oQXT66/Ouu5bKWqut
kX6P0/oYoqxQYzvg65W9zLOcoqiI6UbTkCNhnM/KKoCT8/ztLw/Zrbvk4zm6pc6f2kk2mxV9diuEXp1lHMpygfO49DWa0AjL7KsKoU1LZQZW7Q1wLxtoS1GG
LsvyZ3S1YLWdtpvZRouuJD4WDDdundrmqYLiHKZxHCTfOlNKGtrAu77JgtQTir0ey4GyuQ0UTj1iET9DQor41FqtS88rbx3KXfaV7VxncBjJwPBrkBrPRgJN
6LknOZ1vnvyz6G9+XQF3YvN3/dlXb6tVVY4t9261fs+hUWIiIt9nv9O+LwkC2kAtXmgbbTawNn9/Ntt3Zd1JMWG9fpY5BoEdQQKmYO/xUGjhwV92kRAWR8PZ
HohDoPgUDCEgGkcwA2fro8aY2NNhlFnTJBocORY72UJZxOOCSoD6JqjNwZD0J1gig5IgfeP1ksLjEedvYOiBbHh2iIwMhCXFFdF5VUELqOxt4K6jPMtGO+kM
WnGXOLKcyMeDZxnaXDDmpohMlqgTL0RViBW6pbpc1tJYnIqkk7eAMNKMuNYGy2pWsmtLD01ANIMVVD++n76YgR9D4OulZj9CcEd5kLMcXg6FeGMepl8yDuT2
U+zwpGGddjXR0wQB7ULK/di6v6v9bQT3AUeTA/D69yy89tHNH+vI/n8rmd/8TZ3K5n+zPtGxnijiX8crx/4t4kTevnxeDfjY2MY2NNRGvujqVZoqz2eD2w/s
9pZ5D0ICkPfY/uhCpDMcJLwfRDEQMijUAF/F0JcEAIQEGEJmGAGP7XWt47uzHyLly5cuXLlQqGhoaGhoaaaaaaaaaaaaaabu7u62C/MTY9ddEjEBQZBFCBBF
zAdV+Vbbb7b5/Gn3ufUoAxnxeftg8HvDtFEZABhsGaDnGHbYizUDlK2lAg04mS39aFtcHj2oWcaZh+tLxhLPaEU6ExWwMpISOy+ywLmi8e+UyITeu4MRGLBY
zHHhStnvrm5PPrunfNJ4Xgc03uEiE224m1RBSEikocdC+hZad2qEJ3JRag2WIq0MT6/rN3TvlUGBuX7KFkOEQ6pVQ3Wt3aLyCacvXKIblM8qyzNiwVncgZD1
BDV0rXDzesVWZJSAA3dIuobjcalsXpetk5QUBIQMIERAQwykmQIA3ck5AAGjZAhznK4CFmVSEGEWoCUChWYNgyXQa11MdZZ+elaPRi3dQP4axAgBV7fSbEVJ
ANj8fwolBk9IBBo+GTYx2vl0T+H60fqADtTRAM/A4bgApD7IGxE3lEKP27hLNQ+19btf1/hhfzdXZIu7l05hNO7nTdDFy5y5QXOXTjEjmhdwmUuc3JK5yS5E
yDCEucibuukxRXOl3bgu7syhhRXO5xRndFYoqKWrUdJ9D6KUqApvdnJKUOJO2H+Vgf6LwF7Sion7Si5IgIlFt5gUKAgQQ5+Qf6EbCQom8sydeOz95/JxhL0Q
+zk9S8x5oqEtK0F2GY/I2WLCZ9r996P9zA9NrijpqDJkUnUL/wiRRbK/m5uGAnxKvqtxkRIL+DR/LK1F6bP8KPaR/i/E9HY7IJ6+CBwbOwrpp5/kCl/gcyk/
m7djK0mxai2+qua/4mrmubqFX8rW+81l52kor6VBC/sn6fZRmQZ5k6MHzKVqaKnvbCJv982u7INhu6vEJN5A5o0wdgySi3JXpZkwUfQHPTuHEedjlFPvekON
b07OEwRbF32vssW9fWvHlfS+32uRgAkqIv5cMm+FcGS86uNJI3dwkJo8dBJjIg0fP0onNGQ3fVh3Oc0SaJs+z0FZSPpTUbitsFjFHMELtoFjIsGRWFFFBUfq
LUhFkD1BDJBEzKgnRq71EggZJzxmvDBpGUMHh6f0iDV6pSX89KyNZwtkH3gosJ9WWWfGiAMdvcomAFX1n39bfn33zfaaE2fbukpGCMwmgGxTEQRmjEbAJJIS
R8NQo+nuvKMcIfaDeJIYSBqiG7p+eWixo17EgKz0UIaPwGEO4jHECSBCc4G5Vx3TeAppg+dvyP9/44CQAYGC9X99f7nXX9P7/Mr+q8GtPFSyQGSygyOZ8e/X
v1fXW/nSmpIFRaTatf1je0tgKEiCJATe9QO0fkB2dvPsPgP5XRhSN+u5MEu7cIFkhSiNEXnXQNITlUrVir+h9dPjTRMewn3ABnxFiySI64oVwno2L6fqn6IF
UU/DJ87MFnhz+ffv/l8Ja4j38OMxoEIN1NjqQlsAy1isFO/F9/saTBJZtEZBn2dB13RYFKRRTlux3XGEl6VxCpR/2gdI4dYQdWxqGDE9mfCxhfIdqbiR/Wvi
LFTEz1NEZJHKYm3taVYRs8CJRxGKxOgAf8OxZJaOMQ8aIeG9l3hjRDBuydqvZRxQnZxyWBPDcPxfdiBkGDzrvXdmZGMMSaedR3LqakkRAxd1VCQnVHOqmxvv
qGMGIciMFPqEWKAkIoHRBQ3284nGHrbARGPhPVly9eDvbl8/JKMZsmJmmEfnrkKg5yd25lBCyGUkXiRrCzwTq/qMH5CXESbeCxsgOgul5LTGDqMZGE0cBlVh
4PopkOGJfH+NEZSpSof1dUxMVNMvFwQsIsWAoH9T8T+/0oV/VDGwg6UnyEnTsKu8kGQVCEFHiKhQRERCChIcGcSSCeAifvmJwJkP8O3vp+n775rr1uivnb0i
NFH366B6biQiMmjMiCSnOS0qMYL11B5QOaxhiIf3bC+oEUoFC2YWUKBWZgYRI4zSppAXIRTEZEuBGMaKUaYK1FVngamQJGqV59n9n3it2mc8uUg/PWm71RUT
t4rDnLeb8t4rbNFT/r//fD/s/35jNPEMMbBglMk0PhKVkQjEhAgQn4PYYwshuY0bqsjhP3AbR6wROFsfEIgiQ40iCGAkk1QyQsH8q8IDScwXLjn4fMAGkBAC
JI5R6YD3YxRqj8RQox2JApJSisQ2CVu6DsuPsgcDXfI/5utIh0JNobAbFGyTjfO3yAXO6AV9nWTRoeK0DRRKRphsQEywEuLzt2Fh2bndm2EGoGnToEaz6CKk
q4BIygh89GclrZzsB2bjxjksdII0iibyHhYxCh2IFafvro9J6Z49jE1CiIl45Ch65+CZkA3sPw0c2UL3igbg2+SO9IEqhZHJ+d/01SGAgRR3NYgmxArFSoh8
hAz6sC2RyJkiQYJCKY5D7Oc7PQzwfWknIkUBFSREFIK9WA2yPDqdMAMBxJ1EltBZx9vSYyjI0tRAhJoJA32c/MXRpcDDRBUYoC9Af0KnoOUEfZ6N2B5bIdSC
xmIMzIaBU4k7AY9zo7h3RWwkIJRDdGFg1LorWD4zz3/meYeHPaoVGzcfjuwghOQ51Ri6POhSLBJHFnYFbS45m/gj4gbj4sHQRog1RRUTd2Yx7rqKzGQRgkjT
ZHGJkgib0NdGMmODTaRcMCSTqR0B2ndr9dyqKozRFLIo6m2qYYOtlZFrmGRzsVFPCDtvIyQWSuI5zzW+ATBq8XIuBpyWSsBrKUe6FC2AlwAkQcBF3QFADOQJ
DzbQPoGsmZJD2y9UgEmPE8UtWFV0Pk/fZXkKNA2osqRFwlshlGcttiNGkIXqEGxgu5gzqEbaB5E6iS0GgFmGuqraQtsYMbENr5GXbTjB88638TGxGAHwNKJk
ei2Ao6wonwNAlRSCwLIARqJIjQkALGfpIM7PobWmC2zWzQJUYyyUyNg9Y0IZzZJByJvtvAmxiKOdmBtA0IuRiip6QnrU1aI2ezJZ44eX3iVbXkrPbHB6YMHc
lTb8FwSeWG6mQ20GWYDwBJPvRlb0aOzQ4jwGGYQYxjXZg4YTXYXSoNVU0dWYoAXYOoGhYNGjd7VADGm0Bn3Ni5PcECj4Hxdz0hA0HoYNd4hcDtkGHQxtaYF8
igIQsLq20WSkHz8VGhmGUDRGcCZ5UvoWCQlDPt410a2aMCaGw44jomyt1qaOGSexV3KOMVJrKAE216F9kNj0WLfXCmYobHZveld9yti7FvZ9UUctmgOwNxDY
EHirr7MC0webyD7iUbB7nLRoA0QEkAeGTv4eeJ98YLvHbQtGxkzzu1vSAvMEWGiBFcVkjcjHR6cFHt9w9FEODg4167yYHojnJRFQfIihIsaEDQNCT9Dn449M
Tv6b4wFvv26rclheYPL1pxWKuilitDJlqc32H81zZS1qax4FO97a9bveLwiSx08uTBrZJBjZLay4vHKFTP3d15WeTngJLObQOYb/wOUIBIwWK0e9ji7XSAIG
TE+MCz3MTF5wUUfhlKAEIOQDUGgxjzhtCA8+G2Q4sP/n/L/D/+4QNoeq2PiFvui4etK60ezMH37ww9tm/2cr91SbFw0MF8lshY2fBgANznNt2UQ9qheSxE4d
HlUSy2mHhBO/C12GTovdqi/SCsZfA8cOeDxUziWuR0UuRZFCw8CL97UnvhWU1yQiXZhHjP6elLTVkaLvGPcg28SENQJ3qQoUpjnEFgsBQSZCRu4zIhCMCPcL
Lrvz1AuQiPfpHCBreEEY0DYJnAWFD0g2aLFLGLoNIyxZGMIHYmDjWDRzo40Fg7EME1kg7kSEmjkigWNySTvGhuEF/j/VsYVHeBFr6/a8n3XlqUks1KmaUzNT
NTRSVdZdsspevPr7X8T3CfGcl3gY/0OjGsBfMB0JGCRjPsJi5bSBYoUsgVATew/HAyHXv+ZdgmUhREhUY1NzhOF4icY+ttEAyOoEp0PIRClTz6RAU27c1uUl
fWgA/IaC5LDVEyTMIcjOl7VYRBblO47IVKB4IHph4Qmi9cyUwS4g5IuhtbvYrsgN1z1Nh3ANMXYcEo1INQE0bGMbaW6JTlWCM1QixI7BLYtvklod6mjOobSZ
Y3ksTNzueZ8yZMFQHZvd611KIxl3sstkkWTEul2Fdfby3tv2i2NoBXrWedJwWLsghDshlGrUiImh3TVEjpJQrdobWRzI5qA1vNgvTqiB2TGHjrgc070iAoy6
xtsisXhdLkd0yft0kpwCqBdwxyIwXKFS73F04h8yJf9eEY2Uazhg081rKLDdqtTq7oMXcMXwEBB/Pc8o3BgRIIv+qt8H/kQNC/6w/u/mGT/or/nIQP7z/Yf7
k2DnB/eQ/cFpgP7wLDQGAP+BoP9yUFlJSpSnh/IDAfFP7w/3gUOh0G4X/kckCGROgTsYfPph+1TSGk+J+Q+1fynoMqXWxZsr7U+B8AwCaDdUoPs/Ps9BlTjS
fYevAwHpP/lOjsDo9iQ4U7T/pFP8YhWYET/slDSf/4u5IpwoSBYghSYA
""")


perfect = kit("agents.perfect_agent").perfect


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    return int(perfect(obs, config))
