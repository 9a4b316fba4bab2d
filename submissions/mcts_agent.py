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


kit = install("_cxkit_0695fca2f3b1f267", {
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
    """Refuse a direct call's bad limit as a spec would. Only seconds may be a fraction."""
    for option, value in options.items():
        if value is not None and not (type(value) is int and value > 0):
            checked_option(option, value, float if option.endswith("seconds") else int)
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


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    if not is_ready(rules, with_model=False):
        forest(rules, True).play_out([0] * rules.cells, 1, 1, math.inf)
''',
"atomic": '''\
"""Writing a file so that a crash leaves the old contents or the new, never a mixture."""

import contextlib
import os
from pathlib import Path

from .errors import FileError
from .paths import user_path


def write_file(path: str | os.PathLike[str], contents: str | bytes) -> None:
    """Replace `path` with `contents`, making its folder if need be. Text is UTF-8, unchanged."""
    given = user_path(path)
    target = Path(os.path.realpath(given))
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

from ..board.arguments import BANK_SECONDS, host_configuration, host_observation
from ..board.grids import Grid
from ..board.lines import all_lines, landing_cell, makes_line, open_moves, rays
from ..board.notation import format_moves, parse_moves
from ..board.protocol import Configuration, Observation, field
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

from ..atomic import write_file
from ..errors import FileError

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

from ..board.rules import Rules
from ..jit.intrinsics import popcount
from ..jit.kernel import kernel
from ..jit.memory import Memory, allocate
from ..search.geometry import (
    THREAT,
    TIMELY_THREAT,
    is_timely,
    lines_per_cell,
    shared_layout,
    shared_values,
)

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

from ..board.lines import landing_cell, open_moves
from ..board.rules import Rules
from ..errors import IllegalMoveError
from ..jit.kernel import can_run_native, can_specialise, compiled, interpreted
from ..jit.memory import Memory
from ..search import bitboard, lineboard

F = TypeVar("F", bound=Callable[..., Any])

OPERATIONS = ("load", "play", "undo", "winning_cell", "safe_moves", "promise", "evaluate")


class Engine:
    """A board in a kernel's memory, and the way to run searches on it. One thread at a time."""

    def __init__(self, rules: Rules, native: bool = True) -> None:
        self.rules = rules
        self.native = native and can_run_native()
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
    wanted = {name: getattr(bitboard, name) for name in OPERATIONS} | {"INAROW": rules.inarow}
    return wanted if can_specialise(**wanted) else {}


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

from ..jit.kernel import kernel
from ..jit.memory import Memory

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

from ..board.rules import Rules
from ..jit.kernel import is_compiled
from ..jit.memory import allocate
from ..models.model import Boards, Floats
from ..search.boards import Engine, bindings, open_cells, per_thread
from ..search.dice import MODULUS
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
SELF_TEST_NODES = 20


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
                take(
                    self.tree,
                    found,
                    *(np.array(x, np.float32, order="C") for x in (logits, values)),
                )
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


def self_test(rules: Rules) -> list[int]:
    """The visits after two short searches, by playouts and by a model. It calls every kernel."""
    search, empty = Forest(rules), np.zeros((1, rules.cells), np.int8)

    def evaluate(boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        logits = np.tile(np.arange(rules.actions, dtype=np.float32) % 3, (len(boards), 1))
        return logits, np.full(len(boards), 0.25, np.float32)

    search.play_out(empty[0].tolist(), 1, SELF_TEST_NODES, math.inf)
    visits = search.tree["visits"][:SELF_TEST_NODES].tolist()
    search.consult(evaluate, empty, np.array([1]), SELF_TEST_NODES)
    return [*visits, *search.tree["visits"][:SELF_TEST_NODES].tolist()]
''',
"search.geometry": '''\
"""What both board kernels know about a board before any stone is played."""

import random
from typing import Any

import numpy as np

from ..board.grids import line_indices
from ..board.rules import MAX_SIDE, Rules
from ..jit.memory import Layout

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
"search.lineboard": '''\
"""The board kernel for any board: it counts each side's stones in every line.

Searches are written against the operations here, and `boards` swaps in those of `bitboard` where
they fit. A move is the cell that it fills, numbered as the host does. A side is `mark - 1`.
"""

import numpy as np

from ..board.grids import line_indices
from ..board.rules import MAX_SIDE, Rules
from ..jit.kernel import kernel
from ..jit.memory import Memory, allocate
from ..search.geometry import (
    MAX_CELLS,
    THREAT,
    TIMELY_THREAT,
    is_timely,
    lines_per_cell,
    shared_layout,
    shared_values,
)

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
"search.tree": '''\
"""Monte Carlo tree search with proofs, for many positions at once, on either board kernel.

A node's value and proof are for the player who moved into it. Only moves that do not lose at once
become nodes, so a node with no children is a win for that player unless the board is full.
Judging a leaf is left to the caller: a playout here, or a model for a whole batch of leaves.
"""

import math

import numpy as np

from ..jit.kernel import kernel
from ..jit.memory import Layout, Memory
from ..search.dice import roll
from ..search.lineboard import load, play, safe_moves, undo, winning_cell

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
}, """bz2:
QlpoOTFBWSZTWaA4OMoBpY3/gH/+XQBYZ3/wCAAACr///2phAdwAAfST7Ztvs9vnNzDvixFBq1dwwd3dXbDXpo8e23yMS+eurnINPuY2bYxO2mDu7ha0uwLt
yayd1dzrJTjG7vnPJ9e7j0Md8x9u4ee3vfXd8HU7mwfWj0vu9fJ6+j3mW67nvm6+3duxetmemXeX13retslKG2NPjsK2cvW7e+eqlTJdJ8fTePeUAB631jTR
WnTvfVnx7s98+fe+e2Zsj577y9t7vXvKvJWSbhrjdKPj63or6Prq3Z26+4Hdb3Hbbtc4wV3c7a+mduFmA93UPWFdzvfbF99XwXbkAFvucO+59K6N6zO1AU1T
QUAOtu70cXq9mqfRoHm7vQuY8RQdtO995ne+93pO969u7wduXnNt07vfbwUPQKGmjGwz3cDvnc3ucD333XPT69z10e89dnpaca3X3176PfTr01sa9731vnbL
77lzty+u6W+2vXsvrnibDV5HXinjRXS6zz7A76MkUxPuu+fe3j76tb3Y9xvd3z7zpfbWvPbTdd0FqS57fe3vXWqDWbGhSrY6sfFFtne19b5UG33vaDvsNsPv
ntqqFs03fV0NIBvs+4+7EmrNS2zV2d163XW27dodV23aHtz16AHX1qhyPmx1XW97jXjzPd3N2Lu2tzIcq0bPp7296u1badmu5n16nI9vvbveuvUh9Br616d9
apPave9nPZc2LXY+n3vc66bb6dzWueu972vbDoBdgHZ9brffcLtXpius3r1HU1zt8RPvvLWt76dzWu97rsW+V3ztmKb3ZxsMbjPu2vdmum3y0S9T0Lay3W7b
pggbsctbPt157ZutRfcPXpt7ZrC+4e7evXXPXvp6+x3u+9XrlXbDIoVs2Zaz10HDu23rpe3nasYN8JIIAFESJTQhpoGhoAAAASICgIiRTSjRo0AAAAAAJNFE
iRpoinqjJk0AGgAAAAEnqokSGpiU2UgDQNANDQAGmh6giRBBNCglGqZlMmbUR6jCekwg8iegKiRBAREoKnppMgDQ9QDQ0NNBp/RX8f6ar+a/n225tcpNJSyZ
spbWyasptZpSprZplNbSUs2NJaUqr/K1rcytKkpbGqWyVNKSy1FptmTSzEmY2iWxRtYsWyylMklSWTUslmKkpJE0aybSUlUyrKLNlStJqUK21JrUlqNk2lS2
WaTajWTatSFiZpNqpKikEq0ZSkrSyiyZlGTM2mktRpRSi2LNWUq0VpMyittJU1NMSxqUksjW2mVsrFLJYbSsQ2pLZJpTTSSiTRJptZLUFIZNaSNba/nlW42r
jcm20aSsFmyrctK5YtipUhtcWVFkiSlEgwksCZTVaUps2tmpbSm2pE20mwWtpbLWk1Vk1SzaUqJKoIqpFLCpUKWUWLbFkmUMVJBVkgqxFMW3K5aSKajW2akl
raSkaSUmq2WsTaWpTlzatESKosGQQgUKEEpii/zP5lJH/VCf+SQlSqqQsRUiKSUF22Nr+av42v67+n/SB/kr+q39VfGtf11/z1pZfx1rl/0+05bX232wfm/a
mBIev6LWta6BT2KRYQCCQ/4VKFD/T/kIft/qhI00yP8R/1v1VNRGmojy0x/xq7tttBD4WuWv9/rFe2v4f8OeS/ZtxT4pfznLz0+sf7tzNtRtKDZH+162/pb+
Ax9VZVK4/6Maa0vp94IxH/Mf9ihSPEgiB+n+9Lj/WIqwn59yZZbLdEhEAHP9Rfn4ag/MMvXhqMzNP+gKCo1GPRclgTlEEtOM4wwbcGWH8kejws6FI5NAJ+NW
j68gZ0dRQf+XIyRKE++VVBYWgUBcAHufO+jTkg2AIrl0FXKmimyan381zynhpy2uLKquRkxXFdQakMl6+xTRz989R4HCx2bjNGTlZhtvC2S7hDnC0nxDnLE5
k4bnSMw0wIVRDkkkjEDmnJcchpZbuXwQRMsqF3dUYflYXIUQ1uEU2+i+Yub6RyrMX4/aNhQsPk28sTJT5u3OFVTJuXNTNnR9bZ457dmE7rtvNKmJeusddJut
MlaRjI5OZ4TTSqxMmSyzGPtYfDRjSyGlx5e+o8javAxbbKslsMl+euE94UUTMEyZTXkYYQdW2U1KjqLB0HunV7Dk30DC2MgYuJESyK8EVojyEGygaFbwyMyk
A1ZbybaKJZAM0wxaUCZW0MEQxBymjYzryPByFjGmDXpChOcgOQ5iApxBA8k6oroPecaNZqzuaeNPqzxRXny9FdrOIODoipRZTfppM+nDosio7YRl9dGQbaWr
LMrvh07aPmd1wvmu9uGGppBBJTIkCxzBdwUQa8H6uy6WhAFLAnSg1QWYUiOIvm+N8NfIKglQQaMDkp80tcQe0qwDRHWdDElYMQwgS4OCKad6eA76a41o41fv
cdHB3ymiopMYDGkdkjuCyZhtrypU31NeEnG1sRpYxK2NMOON5dEwuIMJDQR6hSS2Eg4gG8srq/cypssswwowkgswkljJMDAwMMY8MMxvDCiiiijDC+4OziZP
VKz3idr3eTAUUBJymREA23A0mWprY4FwHZQWEOgXNmkUHZ17PbZBZ0SfM1IQUMhoER5OaPJggwsj2j4XlXhnlI0VS0ROFNGirMFAeyWEOFPrlj2Wp3kHi+El
O47SypeLlFi+TiJUQPCAJnNbdy1inffVGnzFHazHbE1O8D3ZDwLDvAYLARcZINJQZCucgr2qSQahazXcBws2WOnHkHchD7TJmAlpSGGZ7NlkG7VN0oIDapbL
26Lq8LvcvN3d3d3d1vd3d3d3d3d3d3d3d3d3d3d3d3dzdHhpM1BENtxNbu7u7u7uaM0000003d3d3dEjTC9suDvw539Fp8MnceHh7J5LEONlXhd8Z4jycAyQ
tQsjXHM0rlw081gqKlJ1BMMZIvcjlwpaD3Y9nZ6PpIk8x3sZkcmp6eGPaqxpRa3IcUrhTCldPDfhb8bY2vHF79PWz1BVeTwEGuoWEejR6MYHqoYjYyZXCRck
1okoQUNQHi5JWnq5LuVyeHUgcmkBJxye3ZQLmA7xtttttvsUD4PB2co4VLzbVW9U+aGnty6aaZDXwtOAYSc9rW2+yO3PJPAQBDXLDhmGKr3Wx+JUVF8fetQ4
elPJtPxFAj1r4K8wB2c44DvB5mxLHISAEHxjfZgyBnpBCRs4s0ckIVnhYtTGYOMSQ8KkbodFXuubvZ2UqujjGGbVjSqKlb3zpzTVirOSpiq6YjFJWsT0pDhw
xvibmk2rUpRrmacJHB2TSI4pN8Tk0ndDRBViaEopEgaKy2I6JLPDgLOTiDDrDBFkkdsOrphZhZlQh33LOAHkoS0p4QWAkSWXUsUqSqOTWhjeDlVWNscI1OrD
pRxY368VIWyHl8ZGmMuYMmZDPBKqCllEObXZHMuAMiaowelj6h6e3xVcvr42r22n1zO08IqKnRshKuOPb8mubPKxPHLI29KHdSfSpKed9+uIPldKYqnFjuZD
rfDxHNFYTComBli0+YOFzpCpg9d6TQNP13VRtMDDCwTcgYmITYHswUHYmK+H9gyGyWGuI875HztpCEQwgKMhyMNFJZhtCDXnkisYjAYWiiGNUqOwNL8Pp4Ee
cm+uO+xfj1dS1SxZyVjosMVK5U3b2N0qN1hzd3UJjgwFmBVNdf1j0VQQAYQAPyJluYv2bDaJ7fp9Od5bbbmSZYAAFm3OXPrPn1y+69appSTas2Ae/v9PLySD
5p8d19e36aXUAy7IR53QQUuWvMCiCBYFuAlTGFUEGGh0HBvYL6rVjAoi2Z0Pu/DvaIUQmSdO3Fy4JGEkh8uXxBxDdUdkHBnzxVyFFoJHyODy0jyquVNlCONx
l6TDmwWgklilB4TNsS0bIxE3OXO8CDWNBBIwZjobxZr2YW1c4SF4fDOEFTOO4FlOurAdsWjDhAUJ3ZyZSoQw5Gc+36dhV6HWuvOTNNlgVkREBscEeAWjxNhC
Oj6ZNGChqxJ0rs0XEaCByXOBQkc0IYhQ+rKnChdjGmYFGmmIaTTBQ2JYhZUBr9aThGfZ4Q6lw3gjLtjJqqk3TcTaqjbGNN+Uw1ZXEsRWJS1RCkTpqzFhZhii
JAzrnj073h6YHAQFUyUTBMrCAokYMxjSODHOQpQtMJjhqYsfx9t+RecX35l9C1ttttto5PCPnOycBo+fPagsC+OWb1Onr+Mz44YRfVozt0ZZmRHAvzvd9Xlk
uX0ObNni+Zd5ARYwDvUrti+tREFLk9e/zXkMdqnTqNRpsoxmM+nMeq3Uh7R8OqlpYqzbt2yaec8zJhuyvUxhzUbyWzLGIM5o1cClPV88By+FcgfI7k3o40yV
6mGXR0Nhh9IY93PApcH13uwcuVNmyFvJhkIuTMSql/B0nmGYDzhEiiVG86c9lbElajXBs+GWRizKCTTGt8NIzTBKGbg9hwdhAENw0tWDQFS15OTOI1Th2ML4
rn1urDDooytniTsvjuOEVxgIgCQ3n1yq6z1cR2LvFr5wxeOY8UnRo7zumNM5fja9wB+0N1JHhBsprvnMCOlQn0G7MHuwoR6ghAYpGIJZnJTT8LbpX4+vjtrH
U786d7je+amg4csSqdPrlirOXT0eKNKx4LPPvSdPj5GfgxIGzAmEx4sMS7TqBg2yRgYV6YV8SGbHi5oRbTUt1MwzTTJT1wXhtIIIGEMEJEsg7x0kt5O2kqXI
YR0AyJHpbyKciSaXa4IpKUhaQItiGKWQi1V2hU8e20VKjtEUcxHMRkZEWTlNsNxGoI4cCsJfzB4+6rqNW8cVImle0vdSQLb1s86qkLPnkzypwoA5VCjvn3ek
hyHzaNwYQYJCMOwoSe1EmiowkqRpRKUmJKJRJUoYjVC6kkUqGiSslm4rFRLKlhtYx9sPTwV+Oo0DuFRW91NigwwxcJhFYuOhF6OG8cYfuJYmx48MXNDb5Xq6
wb68DXNAwsBthFBuMGDR1xr+wKSonDwahxPcx2A4max58+CNcfXCdS1WOqcu9n4PfgPEbOQ9G2eu9Gn5Z2nY33t+W9k6ag4U8Nov0zPjFDNaRzth4cB6Ei4I
nUnIS44c8I4K1we7DKpx9k7yYpYbgdDhMHpfjtttbt6r4b46ow5wxznpt679KVwsGqONII6wb9invVAMZzyt9WK6oOd9dksLWy+zBW3YTtppGsOknHSf1dEJ
drruQoq6CDra3d9lnpuxbIIA+tRLbKRnYQHR8G7slFP35Hsk2WDY/Wosl4xhIMQgheA19GoCgwZpvWavpP2zjdLIODoYwPhYzFJPw5NtqujjRU0ppwUd9kiV
iOiiSzCiCyTfhgUFwWMMJRRyb1Vcy8h70+aqycyHEJ4NCR0RfLGgjkhYxNV8cbHCjlWKaleHh3zy/OHvVzhvrVGe9zcMS+av5iqjxY5GllZIHAzokLPejmcK
mTWeQUHV81XGbuwcTJqJIMJRJwYBY62Zlij0mQ9OYDwzyTrSCK1WFCJTXA8MYMZBzCDeeYkr6eYM0bBmYT9HrqnFjzns1+TYvRglLFyNBkv050qjc4pexJSh
bc0H7g3MXkYgM0Onhzkc3hyzNXT82e0rw859KVtS1cVo2QXRShFw5J4GKioMDFnOcmDTFjZTHlmpgDYoXBAPoxoiO/XhTFgJkA4hbMFjnWkkkiWodembMxbO
hhjTmAOkHGUEjDmFijNhmMs3Q31ZMZSU2Ie5MHTpknNHxyi/O6oGByQMcKc7wstDOjAaPdYLGyEsaJZlrvquuXNzo4CQBboahqVhhgc6NaGZdBqAs549H7yb
zSXxhK+BbKDivWM72P4oWQe1m7VlJOUDtBxVSGBEjFbM24CrG2qhXbFc197173ve973iFbcFoMrK44rKHhsEBsxoeSgVBZYdAzulLUxzD83S+9cuXve973va
1rWta173ve973ve973ve+RjdKKYA1yId6XlIZtjGjcSyGYzYMeKVkEmqUuSimyjZPKa5lNXZCdHmdsRxheZjnOieq0OI2lVp3Mu4scLBC6xsxql2ZkYpd3eO
sMcKFa0Q1bjzjWJijSogL7fNRLKjdkodwFi+nVYQd8BB0aVemrptIuI99UddXzf0kOsDA9CWJByPTenc9dyzHQcV6wx02dNbNtFkBOADGLHnUrmLbiIh3ePT
MzNFWvbnREFEYY0tw18VNx2sQqw8U8fHuaOFSZZgxsgIIPRMhgHsREZ1nHN3ve973vfeK5LGiByA5aJcs7mBu6grsgr7H0y9nS1bXQwnpcE42ztnLQT8OCee
SeQA0wwXkmytMHHJKGip06bOeJPI4uJw4SMFyDRcnxzhitKdQOKmlWbWp3e+5plqj0R4ZdAWgv3wc8/LR3VCO4LUSIw64ssg3GmBVlWdO9RolFicYZHouJUx
YwRQiSEhJ1CnJHAsHJ15n10GuBJkwmDGJh34qJtR4WosqSuTRJRQ2QOGNhVPxg3vk+BKVcn08PvgPDt3XZdZynAVAaNJpRpKXRDYOQKQl2s9TrI7y00ubNmD
xYeTCly2msDtc4IhzTHAUkoMWFRgpTCSTDlIWieylgYFntRQlGysFDxjOkYAMRAZT0p7BSknHlN8WvA8tIbiUkzm5FQxTMCWGBAxwMNoJFAzn06zjL+HpzUy
EFyqBjExjAZEWNsA2fZeqC1l6A6ODopJBUmrEsjqZkyaDigDtjQPbckWDrkhOLCUELgJBYWSeW7DPTDqufJCSi0UNMYYpNSnTYYLA2xDA7jZABtjG6SEzbHD
u32G82YyCBOYYzUZqDEDPKx6h6Cx2leuH3558vHOPJpvFy2sYzGKqqzt41ffjGPWnbD5Z3wOVTynXh4GJ4lWlaJisaGmgpoYhm7r63vxXkrvsvF8MfqWjzIv
6Cs+so89BzRUH05UOUo7+8wb4UfCMwg5c7NlDgjS3TZEBQyqoMtT9Nos5aMGueIMGHOfbfARfqGl7vQXMFxKua0O7TyrHVsZQzMMMs3wXcqXLXGiB1DE4vQB
jPuhrXNPfQCu+wUMzsqUKixCxFiPLR78sXx6zvKxhfpevtctuXz2+O3vt6ttvXoAAAAAAD1Xzatl8q1+e3zG+3ktjA9QtGKsZoFvOTguYGDBQOjjEuZeoz6M
wh2TWgknmIIuOXvdNqKzLM1NEA5Mn3zD5jG1Jk9wvB2QDUNHxg2Ke6Wd82oyiY2CMpkzGB8Bp/I6IIKFaedSSQKzyQA5gxR2bcQQQQRERMAVggcC2M3NxS+M
VqT3GQCEssXLlyCCCCIiIiIiIiNtvgPze978ewQiT5+NOB6PR6LbbdtrbuA51kkY2JjIguJyUmEywUPTJJCgGgtKhSuBtrVvbZs1CbkysBGZInAxqzhhNTwJ
Mp1AobbiSiqpV4Xnh2p3i3Yaa02NdQSGZtTErPLhslxkssQWnJgwq41t0SiiwbQbNc3NdmYrTWVMS7HLtzO9udXJbnNznJMyMaEJTQoa25sqmptcK1qUTMw6
7JU1KZtm0QcWaOwU1GzFw4paVbaxVC1ltjiKG11olSdD9Q/RZ+AQsPhrCd8/Ftttt5whIMfKH54R+Xe+cZmZmZgi7+st0I/HwfPZD6k11PhoWrAbEP5BCa8q
PfPZD1k9QcZkooGxjSKShhyBxK4ZV9ylVmxXHeCv4NnIrVs9PVdGzhxNJir8fr47VNqxh0wIwRN0IYJ654Re2MhwG61AGvhWU7CnqWEQqBt0z0LYc7IPuqOq
XlyNnCcHAUGjpHLQ2hF38lIoH6WybuziSI+ZKgqOUzu+JRuNsV22qERNGckHs511XMY64WIZ8MRLFJeUBcQdkwmMJf0U9TvKxXNW5I4yRIcHHAznYiERDOqk
XsIKkgBCfNB8wYZC7KeqM9c/MdQ69STyp6Vite5TazeWfmiqxHBZlmOSy0TYNbwfePr0+V70WdY6GlTBslNw99goqfH6cYm48j0KiE1idDR3dScr4EDaPR/G
D6PnFuzneIlG30SEMVnOnaVJFN31F+Zxh4C8F2mNCXxjR1My2wbcRC2Fq/BrhuuHYuFDBpaUW+3fN7aF20221VVaaJFiInZbCy2M3Cf7LI9aDssUDJsoNqdb
xez8li4UMl+KoPw6hNb1PsEBHYQ7b+PSaV8EG5C99/Ax8Dx99h9A6MZfaOO6WS6KhnqyyymoR9ZMpVfLEYqn4yJi+1h+1qo4auTJSbJteNbqup7uavha6hxf
j6lZ51OlHPBXzDFX4qSfZTxvS8N5kKhsZpJ7sOIQxkjbOzVygo4PZso2Rfs2TDzIBInQVaW23AodYGzMzWyxSnxQyVwYCnUsxKLNA2yFsYpEL4H2PxTw8CkY
llSM6SHkUMXAjaFQKMEtGmmLEGCAlhBhtLg0WMjMkxghTE0BSaCMksuDYpkuRzCsKhJdUiKUrVKsmjTGQYqqpS6XTTQMXJJShJjAuuEsEWyUqMMya2rBqMLb
Uwlq5ZS3RmJVSbYyLFWZGzLN+3FuT2sFjYhklHQecySSdrKFBPOqKA0sqCszgsrFVwQ5N4N9fQwZ2pwEY00rtTDSWFFpYxCBCMYRZhiW4CqIM1JT5snt7Ow1
Glqp3rXHrrtWPXDN78g+ZG/7+dc7fnB+HLiC68kqXE1GNs5wrzCVMGsmM5KXHl0MmY2adnPDXzaZoc70PZjjrL4ziJro04yDkh/OCZvlcSyZ04yHJUGGG3us
5oiK0ou44k09OFs8YQMODc5rW2RjwwcjuWQcGSyiC11i5JPDOB6zh63L8a1X9BTA/b9fFb9zDazNFWrebM2o7lRlZlDFw4kdumqPqHQ5vkwzwwYwi4ynMSQH
5P24zJbcanCx14V33my59zVdNmjk9yCGWuN3wimUQehIpa5VKc9uynfBMmmnxi8YQOGkuaHaw3nz7AuAyCCmRDtg3GQiuYocclH4enIBnC5gbxwUcTbJEXjH
bG1oUsvBopzHNMg97MGUQQ/Wpu3JOVKpkHPEWZuNNnXIBPJCzlEhj7fg6GiWGvpw2+nM8SpZwAx1BjS9oMZVeWm7KO5j7uT7s4CCQdK+cDhreaptQRyklvm7
DGnZjBUqYYMNcRuoWPc9QIIbmjlEgK38ZD41MgSOZEEAHJIAWKI5uA5HDeGIk3J0Z66678/nn16A9nhBbJd0rgw+ieGDF6rKQkWpR8orZWH4z4a4dIYcwOIu
6KHkIbIj3HE556OybkoxxuUs3NDy7hjhhw5OMOTJPCeU94GFWyTKeo9nypWQThi29EKfQ5XHQ8hYcrQ/N7pjxM1abt5WK051jeFcDXI9z3cF6ZasOP0fA+SI
BaRHRHVwQ5tejCAYrDz5m3ZW6uNY4TTTCtzho4OjFNmhStqnLZpy4ZJxwVxyadmFLCmzJLE+PqZp2stWq5VFF8hZ2uVIfpfklQDaE+cAJ7Y258ozcICEQ+uJ
Nqv5R8gSOT4qRFD3H8FUUQAYREYQVfwRuKI3BCoP9gQC9XGE6/utUbo/FboT9pHo/r+t8fZHxv9WzF0dE6cK6VhXs123y8PblhbhysJAkgGnvCdT8ww8hxDp
nkKsHYZBga0H4iB3Ex+bLj8SlNVl0MB4yUsbvT6X1bOELkk0Ojg5sT0MskLlqYAlS6o8KB4gRLrRxrDRehUyjIbC4MsnpbO479O/RZ9gJOEwp5Jt4u+lM8pD
JEJD5ms8U5IJmHQdjDs9nPWnqKTyjMPUCod86eRXA65KSiFHlFjv1xBd+ZYxvLrmS7YSQ5geHTWgdprtr4+ffl7XtxFwY4vw4u5JxvHnnD9POYuw4xyZLIfb
efb636e+fO9tRxWYnk7DIsYocjUQ6m4JZRRLlXTEqLE1uRbAbVtKqyQy5k1ZVNhmKh8/y/r7wJIGIFbfCQhjyj3+F3c/G/Jh+sfoW1jTVFNsgTJKGz4puYE7
HaJzo1N3lcVw3PTTWTIqqqrrK4CTDbjztzBmcbl3cvr7+l9bcM0d1Z32hgscS7JB2WYIEiwiyRjRuVpGlVVTeZrMXORL7z8+d+Xl4OBNHNrZBGBasH6AR5yT
0Nb5JKJaqNJLRMHdOTtgU9Um0bCiJQUHqrDrK/5TBAxTY00HBDpYTs9d7FyPfASC90FrhJHsyBxIEKkOwrwjrtjnJi62SCR+G0jUOmIxmj7KRAnxnKqHLX9B
0pw9nZPmULgeAyCTDZ60ltplYoJhEzSUkDkYq7oF8BhVyYoWQGscj+StgawrQ01fuuoDgOKL0LUDlo6JPVLGKUsL+g6TZOBSrRVGjRlREorUqChkGYs/Hxen
LFAsGQTUhxyUYVDFAmRlSXLqQdnhJB9ogMChqd47kschaMEyklLKHLUMayTly4Si5nHVdnXXnlvd3XJcQ0oZI2nNt2HOCtUQYIkWGTMsPYChPshdyQG8QEgO
SEQnJpMzvYTaBwdNAE8OQ0pcGqcC04U4y4kKWzN+MAbOOUbOQ6cxwOCfo54wx8eyCTBEWmdFJL5z1eABYoY4fXkRHKAkpAh4dG6t5XRzEw7ENuzFlBkbLJMj
AxUNuGJ1KtWx4oa0NOmNpOcdxoOdsSJ77OHJc+PPWzD/PpybkIaX2mtg0DSmA6OF4TQmhNAVRRKgOXrg2fTqcNgyOFQonIsl4YXJDIGXhCm+gIEDggvvjDhO
ldsF4nx8DDYCAgfQ8M8kFN4fnTxFE8lHJwn67d+unCVilq2CMSgxiCJYnTwkUDg7Ddb3YluJ+BwkWhbw41t5rbmZJdwmTs9Lw+QPDHwktIWShT09hScViya+
sRpU0sT4qQ009R2eOGfrJISg5KGMFSMD5heeTDWKkpYaOcVn0sPfgOGxuXCZRZIdhxw3HxjY28Mts8O45PNrzw32q9qz6rtU8PUzS48jTogeEGodhxB9e2zT
yb84ZBOAMtHuQgFOjRaDBgfYlxagr0dCbC3nMKvomEyKsp3niKaX3mKvr35Phjh25q2fnjTSwNmo4xps/WVXlspXADIH6A+753fTp3F1QB4TunFlD6JW5TaN
iTZeNUm04MGTY0upNzJbbs1KkrNCLRfvOhrC4u6tLD0JFdLB3goIwkMCWFDkGMjhyclbY3G6gtXEx18ak8q0w7JPNHmwLLC2YzKv4dK8anKKm6DGKlsW8vyd
WqmzVPJJwsCeS7ceK6d+jR7rYxym+PJ5bwmt4FoXCOrCEETSyPFQ4s0IIDtXLvCwy2YYBlMYRKWg5CjPHqktgZFm+MU01sSOXq0svkx5Qradswks4hYa1smU
TcbknoWTItemO6myFW8zEw+YiLSaNOUq0sW1fJREA3LE9aSuaFIdW6cpnlE1gmIMVGeXOhtxGVOu3W6q04VYluMZjUnVWO2+F9LjkVkVRZZgSqq41FpTWs3N
RK9Pi7yCTKUy3d8YOV6suvCSYuc1yZmMV7ucXlJZXPjt1W7orNUVQsYQIRjEJBuoYR0I4cDZuMjaSbMQwhjZemxNpDe2tOrCyPhnTUbaDlzNJqDWjjZsjTam
k1ITVkFaseLDTZ4YDjaYQzFWe80QWjn4yQnBswnpVGiniIYSkKOiEIpmUjoPClIWrqkWeKdNJC4qrHPed+EHKWacby3l73Lcdu3NIzd9TR3dkkj11VrAiRMC
NjEFxfJkNBZqJhjIRMMGRaCFo6i8Q5gGAQrLoZDvfXZz47oG7XbUoLBywbt52DCtR5MW3YjUxYxbkC3CqNULIuQb4Qgok5BqFiItHUO9FF3U928PHBrwKRoz
AkAT20ez0PSQ5Ic7YWBiUs1bPngkIkCDBwl+chZgwUG6sbZqDLbJaOSTCUEFMcJqwEvZ4/Tgg8LOsFYLb1d3115FebsyZMmTJk2W36WmfQU5jZ3stwRYDAX1
qGg4XoTJ+pH8WvB77kmAcLAeqIW2z778td5PCwLE1QFL2CoRT4Yhm+EvA1yLkkp04vCkwCcKKSw4pAotVnjfOlcYahoZ9aP2vX38rLOtOOJkIuodkKVIvRYY
CgLVGhxSBQH1WvOGItbI2AnRu1avuNzaHLkMQRBnNlRR8msG6BGkLVYvRcDClJyQLIOWARq7TmrNhazyacduArhmTmh+kag+REjRJ4iVq5A9UrFBaICiq8Mo
q4HDHuQYQihZYyyW2iNEaCKQx1kmzN9A61io495uF3crFLxRM0VI6H4CSoqKwuxacgoC1R4QKgLUVT4JjYp3yTdVEFR67B7hV6vR18dXGTrCmpcm0k5gzAoU
uO7A4zjQ8EMPW9ujd0u6+ZAybKVfT/D6enxO8b8732kL38/Sa9pSzwLGY0Y2H6aStTu/K7vdG+seqa/Mn2m6tkQXo2WUhxhS1zRUD4MGzlfhc9WsO7Hc5pm3
KP1sDBDGTpsKMYkwWV0d8Waj1VlKhWabRj43DR9MnVfk4yORO8jHXfObHYuafcPInI/zgpQLBghyZGBCWI0xh+OvOpEMbttxVqYsjLuGLbLbSqmRNsg1vJNx
UsFzHAJSsI0i/ftX6o88CjsnmdFoYAhiF9bPT74yWC1RpGGcW9PZJ6lSGqaZULk0u2KstikqCAtyhTCFiFaNuQtqog2G02MkrBVkbSqxddM7XXGhsfd4qrii
W8kTTNm527u9di7zDbi7tc5XY0QmkItv33NDkzTbRdTEuM3QuhjGvhznA4JQcgglUYjNbVC0TFqyraupRf2+NczwJ0TrShQQ4PMdkzJSqgHWAywXYOOOFRp7
gaX0/xlyAfeBytN01jU99gSnbpwt5or1Fzz2uWtCRUTG4Fimsp2Gd0OyYdyVTwPzw5k95DDjGiaV+6eL0reMcViWWW2yrCrKVO2PLtiS7eu3YaIpN9eXNk2Q
aSSSWTJTRNssRfnXFg4jal3ZMLMMZKqVNyNJZQU0lDCuXOM2aXly1ylHfwuS9ytvN2oUJZSmjE2ZIoT3y23JEyypkYkVIXK5tz7crkyUlTYSozZnObcTShNR
rJIcuXJUzEpikpsiTNlfGr127spMyo0pM1ijMmiNS50zu7JmnFuVNFpm0opZQ0zNyVySm7adsl3kChklhNK+m+Od2JFjQ2VNJYn4lzEySTSGSUxYiwykslM9
7nMyKmMqSMZKVL7XNXLKvTXnw+k4rA7p8dASQZJwuaBhzJORad3Y0yzGJtXO3l6qvV6SU2C2WULVtp4qpOwrvi8ctc4xXGRdCjWRDMHKC0oUhKA4pWMJLLbb
sxTayeSow1xqZhjhKq2WLLDTLSmklRkrz2OV685Xa9WuV9fW5FXk3K5euwqKQzTGL6fW28+Lb3T1e9kmiEQQgZNENoDhxHZgqTSVZOKghSUBBQ3JrynLkhXm
riYiSZKYo002UpsBvr5d12EzKVVYVaW0m3HRw54nJUq0sTWS5IZIyahkc5uaffm5ElFJSEikKZTt7uel4YGUYaDMxiLXXtxcXXa+JlhzJQozmXmat41BpxMa
qOVosxGsGNJH2rnfNxe69ycd7RQkn1VK6dkMW3aNKhSwVjC5Y2Nb4lrmZmEslFFdvLcc53uvWq7N9Lvq81ePWpMQTMZATMPQxzS98Bieyj0tsOSL6krQ8FlG
ZZTEzJF8c4k0GyWZV7c8i3LlQ0uc1ykhkRbHAxGRZaqpRd9cN2b7PiTJ60DzkuIqVXNYFd6mlnaqbS5QGs5dZuD88KXBA88DizoZ4UG/yfzjowEDRQ3iSNQ6
LdALeNeaUkZoABUYdcgH7kuJRebt6EL6aOm4UeV7uiGCilNtED5xphGi9uSpjma2eUYdTnvg89mu5YbshzSw5ZvK/bGkl/Rhiz5cnHJWi60UJFNFEMgj6NwB
YfeJvyN1OCOIFwH0wVnlkGigj4PluZHi+A22R73YSkg/WkktDy1PRNTT1MUc0lZvmWMtENDkApRz3zq7ucYaQECoRiSEJJs6MXAB9eZ7PpM3XLI0cC3DKcMf
EhFIUoXYLUvN74OHstxpRA0wVmkkBEFQm1xoiVKA4xHCwzk8DAz7lCFh3ZbwJsCZ3LsHCZQmTSA4DsAgHLEsl28ZzGiQ24SApQsD2dp06UhSdEMaGglLBwaa
JrJSYzbUTPrfDDWzShKrbF52/xHs7B6cX1SppPTvFblOXyKlWVZZTSkSgw0jIiSBo4BTskfD69nIgCEN8wrthVsG/RkM1cxSmgQysWCEUimX0GUTIbYaESl5
DaJaJETCWeGqOAtqjBvfSQwGfhrpC3fZt+/fGB9Wh4P7TB9CQczh4r2iV/N44afoTTBtv0bJCuEkhY9jDiAYRrwGz4eiE1KklkKeTgy88cmOT20F+ECi2UTj
o0lpyxHMOq6yTLs9h/UP8wf4/zbTHL+v5r05Onk4U5rw/sHDoolDprz+o88EoJOGaXxtMeDM2XFtxF/8k1JeBQMoYRLkZ/oIKbuzG9gZtnV6MZNzVHsJEkny
T+LC0n5A+v01p/iEn5jCBUdwMJVK4r9Z4JRKDLdySWYISSMGNjyS7iXnCk4YWssHxJBXJh2ySEQch0bAwT/tc7DbZfOwoJHLp1smVNwRUMuWv83NlqjCAW09
A8Ox/4Anh+968lTRscwDGZHJTCwOCDIwZ0lP+HyYemymMF8DMMST/nlOo8Cg3afBcVj/9Ef6T6XqzVXxJWbb+9NFM17XaW3GmKKaxbbCNYw8+/HXBODKjSvx
R9PwWYRuJ7gfAV0gdNiC9lNZLtwP0ckBu4fg/Id15jbo+e1k6rzp0w2bU/O2NZdrVHvDCaVf7yt0edvu/vc5d0W/AiDDiT389KKMyD7sWOfsB28ENWMY0D8B
fmrCvmzvBkzz31WKcKyRIQIwVT35V7vh+/Fn+95dxDmccm9SWqaS9xI2SaNHXpdoj5cqJW+w7u7u7vAVZURv1/mt2fp8Miyxu1J72AnwBRU0IiUDqSmXavn1
xw+fS5F+b9xQXdv1Lt5J/g/oZP0ZYaelH8Oi1I0mxkQL/AT7LxAkH9YpOCLT8D4B+cPrgoSEcx0Ww/ljXbeLpM2xaPK1vKstm3idwzEqs9q6TT+3nLp14Y/D
pPCf8DGmmPD396f1gpNIQIsPIm/2efj6VkqL+IEYds83vn9cvu+lSqjsbQ/Xh/dQ5zJl4rtIo8kfR0Uuj0eZ+fvjfZcKamdUyFwz9h4qDhwJk+ac8Jl8F8NR
bB5iBGlQ6zn5e5FcFXLms1hiXTNOhuYJkoqAxgXw+NoxQVx+fu1b/Z1v8i9Fci+QKCfsTZ08EyH+cO09pEhAZAZJ08tQQyLIzwx+ZZPHOrzuzjGrneXJMiuF
pWRxB4ZFWWT4ax57DRBPcLsEqBkXtf2yQoIc3mzr3/ssTQ4Nsad/rhtITzBtk78zU7O0jl56+firYvzHpycGdJMyr4Jg0CoFB8D0MjGLCKaoKePDJi6K8p3x
QWQ822RhArnWCfv5JwFVRaceomRjY/UuFrjM41a7lbR0oUsGebOXPI0rWqP1G+OIxo/WpJaholj0qQUmrJx75JBxigMCMO623SJMEi0YLXQc7vLFDOBlMTZA
YRUPxWm0R8MAwrkS1SdQXDBGsVVEOWS0SZKgKZyyQsCQqbm40dMV0RJkMQWQFFDIIQRQlbmIiXBNQrl2GF+8xkccGrgxECc5ctyVXCpSsMXhlThWU2+MlypS
xoimVIm6SYMMqA4XUHFKgW+1ZmAZeEXjrun7lyo7JXPJ0dF+zDyRw7KGnksVz2VHulSTWzlrjpc7B6DRyetFx9Rm4UtBRTH0ckq4njwGgsPWbgWZEtkV+q0k
qT2T2etm+L8e5hYbMIG4ytRnDMubGRNr5NaRpAZR1OkUPbwsd2Ytck7Penjs5e24KsiY9XwrTxnLU1U785DReKYrSsTnyt069sECYYwHypy3mqqI0OVZJAXz
tn5KOmAelU+6Wfzvh+U2dHikMJ6PUn5tiL6jpHMb3hg9Rp404RG2LKspR1aqmGUyS9NjrSm/Zy83hUrARIWFFhRCgtHsCs0p2ry4uvAfAh15iwsZJ3nJtwwp
aJRKwpODS0UdDBmoUxcaUmS4QHK5uEkSiFyu64kurl3V1qVNT8mEtnBJbyyngT7h3CToNMZHFlrVjNVjFStP97PcVFK8R2KLgcr2YyiQHoMpyQ+UGnS4D8bK
JK+zz5fUsm3g+WVK8JoxMUndJhWQySMQsdSTRPZuDTeBPqVIuSY7ajxxxDRRwSqgqZlYmdQtsIMGlDjI0ANkHo6CKb78NPLVU6gnZWg0UTeSVZWiH8/vo/TW
n1kUmBXMI9KDlUUTYYBImkhtUqzx4tqL0yPLp06JO4KiMK71JVJZSLGS1PRxKspdMyYY0mma9NvZttLMYntG3c+YvMTo5Prk9BslksnzBooGhloZElieuIM5
EgoMSc7c0TUqFiVlgwKp58W6hokUbc2i2IxYlkA0ewcGM0LKJxMS4Yrx7Po/0PE7dSdLIrGOuWPBMnnnaQU/QngBtDo6F8Q7B0Bro2NAQsFwwKUYvSQnyX5k
WUwqaUVMFyjB2Gy7JKQqCDsw3QfApODUcd8BoIq81KJz1WCeuwTq0EfvRgWPwglGchZBRhoyUNocxBCk12zJY8GRBpss44tVa8cSFPUdnn4dE7L168tjffg9
AnRDZaNNIVb85jRJFNFoNNIDwCjAcDqPpQzyR2lhScqUS6jYkZYVxtDsaCSileIhmrweYjxCoR/QMR2KdLLMzTTNSps0yUxqyVVWpaJ/CMMV/T+EM1CPdfFJ
8QlUSRwV8OhVktkiyyv8yksSZZShVqcSNs7RiOm6fWJpUNLAPr8ZIJFrLEkzEwLVlVVsiaKs5cn7FjOnOfeI2pWiTw013jHzrTh/nMOo++CxyVVfFDAEDoqN
gyfpfZYoqgvxhDniELA8VEr/prYPk3z030HaYkHy85cDGjjOoznzL4YRQqVqri4PIYCQ+TC5OIVZg5xcbQbKlKPeRjCtGprrRXx5fGo82Nrpmo3zAuPATGdW
FBZR3yXYfeiSk4KHps68Ib8D5Bq3eYKCWx+9lUe1u7DCfWjrzklFNFVvj8RasLYFnhAvn2jWtCwqwo57zpldx8kHUUFtzLZ4Pl9tGgME2J8sTCQyYj8Th4sb
J/ooysDzsdM1z6OuB5VDr8U2yG6HHsFqxPcCJyJBPnvAK10I4LID6NjbGzolLrz9kX73zzQtyLYLDBlaA4I8QEHR0PLoeexSlq+hq1uLqdq6++OGdRsp1jK9
qjDj6rRyjmTIOTwkwYMwu1jMmuU17JgBpZx2z00Y23riOlJ8N3jtzXZPfeDuQV4D2A8bLpWiKXg8s09SFBicnTdsgVBJFeS6ROAyVgLKMGRmqrMqNzD2IdhQ
oS+B/gcSKAwtXHep6EfG33xFrg+IBw+gyckHDoQ6dgXwNn6HxgXre/Pfnu+w7XajRIPdFQXzwMUEb+HwpMOy+Gja7Zy7Oow7Vq28uGOC/x2ctzh8bD0T1OP4
3rcd6e73+5ONSl3DgOU6Ch4cI3EcwyOQ7D2GOvoeZ897m4V4HgyWzmTl8VpraMThfo/upystlPjMu5c+vtT33yKnhE6sharXkwofBijMtn01RDkI8jZwXyT4
VOn0PCTlST0Vkr0K+SVwfnFmSYmm+y4r7Bozmgw/EUHqVhfZisIxFJyEsrg8FagfCoWL9UNYMgLqATtM+PddhEGN7zLM7GEZyULS70F7I9S5ULIYJJOak/So
i8CkaCTXRietnD3RhhI5sqQMYbzvbKdV49M44yOVRuWR9PP5Wgx8ZA1Sj6D8g9ecA/htjGDB0b+BKiSdyyX14tQXJOFT6bMaOH4SQdYtj6DBgEsA0fJ2AvhQ
Lt/p/ZCqJH3WOJCcMaGoVpS2WUBq2ttsspLH9QP2PiIev4D80QhUISeMq5DLp0sIQmnmHQy6+6xZFMwWWP5bBLlswQ9PocvGQyaegpFcjog+96/JTRDkkRCk
IdqM8IX8HwWMH4dPHD8P4bBHUH5rwfiR8MoWjlSoSKcVbOntJ0c4mzc8L/E/tr+VkvasPOmQmKXk9G2BbvUNEqEhcLpIpAhDL2FDj2nUrDGxsRrtHsuEGcsK
AtLTBJSgiCmSsBfeK46KJpGDGlMA5lsCkpR3TY3IY1UrqZHW+4fdngcPDTp4cBEFKlvJZrLdNJBolPO0MruMimyBrnV5hIS22dsb6ZrbJSZmt3adUzcwqyum
jhqcq4Kq76XiUpam2tLjbpVCnkpO9EPBMNSU4Ij4wjbT7lCnx0PAYvAOHhLT3TTXvRQSJS0s0eNQUpWlanORH2fobjkPIrIeKJacOiXHo7mTOymMUdsmryHU
qMMKopy1YlBlHBZsdpbilsRybgmEEdKXnPFMTIidS21ijemr3vlxwe1p4V71g849opSpgx+jNvh5QY02hzTqhumAvKtnJTkZkklhFNRLngcQKUs804CFX6LP
SvrWMcvftOGFaPGuV2e0pwha8IC8eYKWC6cQIHYUPYcLlIgnXE62a7ls19CcOjl68TEeXEd2X49A6cnTktmnM9/6CdCcJpKr9JSfpNGGMhYPtekx6fH6xp76
Z8fXc2s/XKT+MYkx/Dssdfxqzub8rp1WqI01Dg7BUXy1X/ZBmHYZvgcBMjdpy6R4Oc623T35inQ5q1a3WpZJo1Pmk9tuuzSORnCwwP3A8+iGRSy/pa/P6tWn
AUHnX2BCerXtCIkiBmBeYRzs6o+7dllJ8RT97lmr+2FvrV/AYDy7PCyk0FWAWhA6yV+3yyhOUe3DCEIQYO1z/kxP8PwxnvHt7Sr8GE4h+milHaP7QX4J2Tn6
C0lHJ11h8g4hiK9wXDUMGWQHHIY2Sby0zK++WuWe9rCON+Pk0/lHw9ifcumXwMidl9Q4dBgxbD6PsbK4PfmxnbTGhSZC6xkGHBF7jUeUiUZD+CfvlsqWrth/
X6W8Ozf4pxqcRxSrKHGHrhf3jxnbymmcNELqItMpznbs3ZXbty5JpMjSxsmZLLVWVjBixNJWp1WjaTa+zWSYT2aU0iJZSrLSVe0wbOl5w870OlLnGrXv8m3B
vmmGDET0ynPNhMWlsaUtLGtEYIowLbIwQXuTFeY5pij2Sw9f5jc7s8HT13E4g3x4O+wjJFU4F/J5XevIUeB0PZgd87iuEdAjbCMC2QqMY/pwEiYV1EGfK9iu
9jcBm2iFvJG1osXkiOGI1evweecaxsYbhPIz6DR3+vuFqxcBZxcBItAIqn6cThHfgLx9Knp1N8MMP9+03WnyM+zTNtWj58oH4FYXOZy2zJhms3Gn4VPv3pi7
i8GM0mzmY+wzXh/uleM/NUrTlb+pSzJocdqup+c1q7tqIg3QbN7ESmxw8FcHWQUEdXWW0wQj2XQi4Ua1L2eadsXL2au3O8BgioxowSJ5C8vc45AgheQEdtIp
BydyNNI5pX3VDfDeoaTfZZbFXiyqz3iNrLV8ZOmZk4XT9MlQGgFlaJHvodcAKoyvYCoY4OClNQTygpxbw2IdehN2JxFOnB2jw53wD8CDlPg7PuHCnsgH0gOY
8MYagwupIcYqQSYNnwqgC9UcaTxQ+ZHKGnqRpj9ViAUDIZFg+6L5w1/smk3WZmZlION8dZboZXyivSoQxY5lmmm/ut5tH7SA4M2i1m7OtVK2z49BsexShdwe
xZeXihXgxyvvd+6eW9/Bi0tWm4Dy9DjGvtCqyfm/uivceDxQ5pN9Uufn8vnIMXD8Ma+mi5Un7uCv4fOV+/NHNpik5TfD1/599YoxSHP3ZT3u9RkqfmRvrUL4
LjUUr+Gy96/vgD+SSVswjuCkjKBvipIIksZJHFpJLOB+sEnvWfu/ywaBQSYIjf4ElZMkEbCBkW8Oohh1J79Gde0qJkwkbC5GFp8ZcZefH1plhs0GCTbNuydz
Sh312FhdwpuPrssLoIxsCGCNsTK+lO7zx88I/lx5fVajwlSTylOvr1TefcAcn5bn78x6t6e77bbyRtV0Mkk3NfpHxlaUTw+jq5BkJQ4CsfTn1l2x3ugqOkBp
bGXCwnIDgtxAmGKL7leyC7pPRBqKdHP4gevfos8SH0gLZlj8Tgh7HcIY9TT89PTckknRgjEz9AEIFEDS/rdIOCcmdH2HJwaPFDXl9zsKDL655+8+MtgsY0cA
U5msScHX48J6A2y1Fs+0k/Dg/XDtekxpx2ZnDG1n7P2pvgBPxMHh/H2p2PTtMVGfwhtRpT3EGQaSTZAqMhvps2jP39rgcMP9gNMhlco1RgRjJY/VT1UdO5QF
S4UWAY/bp8fje/O1LTR7kcZzx9LjeG5G+rLvvmtCIi2eXyse+cEbC/6bfWeTg5VoMFNy5gYDwyArvkEYcveIOsK4wUl6ZY6zpdYL+QwxEVSX4fpppoBsGhCm
YghqAXkH7NyyE4wXh/Dg7iYD8B0sWbZy/0+UDIwdC521CaCEX3IjJrH70/WTycfkrpSssWxjHcUwEjAwQvxITBtf7fz76dHn+fN0ompr5g4YYK0Gv50qYW29
UNTfM3ltHnzepTPi14Y3utqqopnMsd6Ovy6iAx8H+PYK7gH+sHLAtBRdn4Olh4k4/bFZH9lmE8CiC2GDp2W0ZLWzmFGCAWkbwqSINEhQ4faUNMTQz+M0GMNL
NaOINOOuGnhRblq2HXRNBkeD4Wo2ct65Aw0+woaXHDBsIMhgoVcUjueHJ6MKd/btk30wvNj1hwhFl4r9mg+7NklsPD8n0LOzTTXUfIlfYRxpkgm+qMQoIoX9
Ck8I/j4SfC04ibFezhnSsuy+z9vt68fTvxk4VJev06qIND4AcY8tUB1DoTMtsJ2BSmS79+z68dc49jweHxFrvaPfju/6On6pOFbUCxscwDAxAaOhYeuvglsp
MuYoNP9G3FBowlITgaiZtFybCksLuuZiGb7YsbH6MdKnR4yWF9IScEzGh5GhMw1bxs6OUVcEaG81KseYUnDOmbRksMUFu9R0wN0wQSaCwlZGkq1b8LW/jfIu
Iu90Yq70xFDLP0dmCgg+msGncdqV7YFK/W/GVVV3MifoFkQaGNGi3Onw79QUGBIm8Omhy93N0HdGVTKn+RUdtye3lm5zxTU1aMfz7xzn8mXd6qzL7/D0EjdC
f9DQ7SDJFgblQX6vEwCIJKg1F5c5jFe3UQOIPwuigyYIDAGBa7V2WboYNhYuCz8kKDo+FOv0HwqhSZaX/h/X6UKo/ocdLrA5fbkDDB09P1tpXjjH52aHM8kh
YFH6T8zCY4IuaBf1qZfurG0rhXHdY3TQtHSNfowrfUrHafsHhip/DgKMF8r6n/ZdOVHP1OMOQMfLP8Z3ldNzFbsevLlvZWMTVHas8P815vG18Iaxe5BBMEmR
4Z0z/uwpih6lo8NyT4DwxTWvk23XzUaiuHyu25cpQPj3gfQNOCJ/B18r8Pry3ow2y1P2dlmOsG+U+XP+BjLfjnwAURQ5HWZb03Pfv69mGx8i2SSAGSXxaIc6
VH1B87BDEleCdbGJ/NEHKaIOH4W1j+XMD/w+Eqp0Wn81kWzpSVj2qcb3PeI1fP+Pv+dvm/6J4bM22wv4bzSxUqo/E0DQR/h5YJVvvhTQYkPBof9oD3Cv+YMV
YhW5mb/Y/reK6sGz26PH0GunrXf7emChIVKFDmQ1XVyzrB2HK/nCQty/NEVJ/ypsX+LUY9eK5Q/3WDERQwxoLBNT5eH4Svp8xkYraWjDU48sm/mG1vBcwEjj
kfa/kYsfCC0jlj+h4tBgm0vb5YhsbOQlWmyCMufaNWEfkpfhNgoH93yQjSZzFXIkgT3cwQPL9b99vvoxjw12TQ314tbs14MlwibSmlweaDLSokqK4SZP8PJd
04Vckg8MdHJKFXp+y40qRmXolRhgoWHOFD775BhfmC5JWCB/2djILgkZFFL3aoXpEIYzIwGmwhODu5Aw5c4FCPJwp391yn2vWLFfx1fI44ra5TTxja/FbVws
rH5qPU1L+97KKa6Zrlou/WBLGUf2TKTc/3/dfz9460sZA4OqKCHn0o+pn7vecFEfx+LyZaapi/bHX9LX2oUONSvmV2Ksfg5/B3IPzNehJuJirsfu/NQ372ns
p08nLjCWlD+ClDs/rHn8dLjOyll+V900cNCVhaPf2UKCVC46ToY/cYzWpkYkLEFByRjwl1OdIH+3cb+3sEDjzEAaBmck/qtNA0felYrNNrjYP4Z3gFbbFC/w
aSeH9tdIWr+5gJI5a0kyJ2CSD9HG0G/LzjgPTfgl0FE4zaKIP6CBsZHmDfO1jTWRKoyTjnA3Tgzg0o8kNMmjzb6CY/c3GFHn/K5hC7q8UCSCvCgGAersmIFY
qn8PJSlaaUcOtb5vNa5/Xlxq5xyxIwwxYgZtnh9mQ/I7DK0W/2/5DDUt/T5+OXayeo8NOkywVgop/oV+P6wYOjQLxFOICFdNCXAfP4pQ4B5D89jQSwL4JxBo
lz9Nsbq9+DGF/PivXXog/t2fDXQ9fvqXPpsJUlw4x7ZoM6oEDJMMzCXGMUpbKP2T6Mwws+J4qWywW+AzL4vgZNMtMD7F5MMMSaihBwDYX45LKmkfHZhj0d+B
x2nErXzHl/5jIf5iFLMf4/x+jPP62o58zLfq6fa6wmJGCtn3R/ZxRf5XvZzI5a6OIDNGxvf1mvIH8Lo/aDrdW29zXH7q5frlw8W4iP0tzjm5wQFZiGh9/25I
mYtQKobuR4RwMA551sOAuEtjzuP4rOgy43zVvgbDwLhgfkDEjAxl1nA7ljIxBUYf/IkRnYbk+hc8QLJvHs4aKfvHD22/utf71uztYtfrNPJLM/dYL0qWXFRF
Sjr6PBwyFx0FcUyXJSYuUUFAw+FbWkoIMQCjAQmP0MBES1B/2qEpP5/MXH4ZBij1JpQhC8dP7IKMMWdJ0ywMZQwMkm26EsUYkcn+o/jT29/fhS59z2xJnn9b
rXcbsQfKUpkaww1LUdk+yur50MXuY4fdO19DaBjQbdIozzEJUIklcGD4fWPjuSwbQxhrSgaFa5X6vxcL4vizMzMzDDDDDDDDDDDDDDDDDDDDDDDDDDDDondJ
VttS2rFe0/qTZ793gxUT8Vy5JJIP7Hs72SSSDvTvSBxz8SLHtz7ExRMtBwp9DP2hVR4oKSZZK5q5KqoEjIv6mfXfE6IYr1+sN80En6nPHF+m9qrV7rfKYbh2
Ow3eSw/6on1a1DJmhkPlljHiM0e12tX8OjDCa22ZwyUB/DXGQEdG+JbAYVRfDRJc/KkGwPmL+b8xkvD2hqk/Q4WONUsQMG7uD6RhvMJfUN+e3onqlx+HZizz
3PBNuyGRhAGEhCO/lrRcIGVHutvrSPrDBSilFKKUUopR4eXM6elVVVVVVVT9OTbTMi7OO1k7miQkqcI+cMHrj3GKuLxgcYxQOfsQrIvUWwebn6OIsFiyd7El
AU/wkcoCdigzBvhRQrhxbg7k+mM/uTQ6RpMy7aCiCAdR+Gn6dr5ph+h+soIZyAzlYZ+j5bcsP6g/Q/s0+wcF1Ua1Nl0qmIkgoJHVNDKHNLuiVRZPVQCZkA6+
T+9KVaq2EhF8cB4bwW2JYYEv0sHgyUw9VQ+KgLZBNi2N/n6SuH0cocPpQJpg/V8JA3+3wSHwY/Rw+j/ImNBwzWquM1n/DB/Drfo/ze996KIaZAfp53lhgRAe
2NJjAzxv75NwoUbwTrhUrwy0klBMBH1fcIk1rwaYa5jRulSye9n2fpUphYi+6ATKV9TS0zLc1cg5EFY+fmJ8ZZr/uoKZ4xAfhfUfBicy3vfX1OQ+F7HdGjh7
qLN7NCEvrCLU2OzFUw9RxoPPEgOOwFhyDEwiF/INMStlHbCwXC74/OzMNKBSEWqpXFf0S3e7Hy4YCRjPw+QL5TvIipR/LP6L9tEFCgZhBDN3grqIYq3C2I/a
X/AUAhGtvlP+nmhGK4N/vhgj1WEHQ+vpcjbr/KCcZEsj+2RLIj9kltu+IAzxe4fVzdlAaNIS/A5ggoUBwkinjiVLMMstfJ6U2mMtSlVubnxV8SXluXuXZ1ck
wY/W/ksHp3ZZjXIxp9csefv+z+qgrylqHSznWdoHMBcuWN0NsxcQtfwcRPkaEzJrRHtNypf0hoL0lMF8pIRJWIEgM169ZQ+5XvjbG5c+/eYQJtG6ufO5XF0R
w58/XnfBEg59/O1689XdDzm+lhG5UhatEc0huSf3jl8/a4597qPpMi3d7CAStIQz6R+Hs9tMyfldMst2sOB/UV/BCEaPZoo+nvI97+TA4A2RXbIuDA5pOKyY
qMI+rxYFk2Yqc+ARuk/M8aOkexs5ny7TVSfne0ilNjBX5/S8r6r7y7Xq212lvL6AAD57yb/I4PQleBkxxHOOtefm0tTVRaRPEdM9erxs80pXD0+GuNvY0sTS
6i1lr8a5+l+u8e7gAB+33rv7dAAeevLgAB56rvroAD3+SLFeDGNfk/HyTkEN9URjQZD6HJgS7P6alja5Cx+nd2H9NK0dkFA8jkzF/XwksrI/HLkuD3OjQRhP
h059xW9P25NB5zUz+dW8TCBovRn7hqUmpEAxQz9YvcA4HhW7bqHSRhMa1e/7if6VGVLSJshFgM83lqy1GZmZm0v5N4vXiaVZY7S/3IvwU2fiHCw9TMH7BxBP
kEkHyKIRJ5Bb25Dg6hySX1j93r+Sek6BjwG+hwmJiq8Wt5rtr6fnr9ff5ub7d+IAAfv+a7+/QAHxeryAAHnqu+ugAOXgAB3yu+dAAfHr49XAAD17rvvoAD6f
X6/HuAAHv4rvx0AB3Xl5fN9fPL685vSX4jz4korO6yyHTIGWstb+FB/D1ds6LxFfvg/MzM8mzpKt6U2vpGNZ2dc6jATCBrnIBkch+C/RxQkjUBqQhgzSH6Y+
W1JJ2VUYyEylHuNZpPMmCNkOoDux/HsMP8HR4BHw3+Jy4UB8YY/Qki31f6qFZN/4FjLJa4dHxrqv3/HD/P5ZB/abvl0yEmH9crOmsmolUWyLYparvpi7WTP+
07XG/zCxNKfbvM/lnsXiFFbTaTsOMVMD2xXmcMRmrrN1zPLHKZZW5FzQzTjCpptD0xq8E6twZnp2WDRhqfUSDaCeuJ3soeOORvnqdJ+MLLCotsslKU59kzSb
RbY/FJY0ykfw4uB1IQ62xYr1arVkYIdoPhn8GsHbELWCSP4jlsQPjQQwlyO3Np6mdgbbbAXoYqWIzwM/BdqRqVaYq1DEN23THYxqw/eUtxY3O4VLfcufZcWt
7GyQSOXkkhQVJ+QqZ+dSgwaKMGQhltQW7ZGWtsxTqVhn3Rzrc3iZtWK7V3b0u3jlKzCLjcjI3eZzXM2yiIxRIisceXDhDjpbKHaZI9I6pV9/yPoX6vryFodP
Rz4csJBQ2FiELiGBHMgbExUwlorBhcAwW3827qDxUsbOUKu4ZGByHPgV+Fn1e+i2B6lGoF5JO4ucDU7Lfp4bfrGfmh2KJeOmQ4CNGPz+/1mZj1mli5okOfhz
8sRccRrBg/DQ+3dDURhjTL9AN9DiHkU5PiOVGYpxcW19lRpphfOHqV+R6WBxUf1Mtl2uHRhbAk3S1PlDQfpB+y7Ovu51cznUJrBoxvVl+2ep6t/wmKzi/aAx
RsazfGO2587226Yp/leehP8tHprU/sjMa51fChoYYwN81/Wj4WcM32v3pNEzGwqfho7Bf9PhQ+YLVixEmOLnuLJQR1xMi/ehWadHBr06iWGlXYR1bqfxYoea
5jW4FVJtA+CZM+wbkcyGC1thhuWOtRrnw4PeEPJkqKQpK16LNDzdkT99UX1jjvlvlx+PhaLm8D/1N19q9CJi4/rElVNMjGW/GsYelXzwyfMyHT4ZyFsDDHZs
7DdMU93+hmb2XH/FXQL2fyARIVVi5SDhj+6EjF2PGXMn8GHGMU/JL/dk2LFQfPCCWPtMMMXMX0wsdjOZ2aa/sZQNDGEru6OOIHgR/T6hTCTN2o5gP3MA0I/M
zrlHXysmzLRU/0N5RXsTf9fdXq+O3iladZIgpshWl2p8HW2YbbUXjhJMhv7qd3I1NmAPMUMnwpEc3VX5zeaV3oragfi2YxYPDSMFxxwc/PyCRWJfmT38xz/f
P/gf7K9t3H4Yn+fDFhyxJVSYVvA+ZOFDw5ek9oFgWGA2Enj8z+mhhzMB7f9ftSzFmMjDB0gYMEcDYECcRTvKjBJ2/kLPvJ77pzgWDwGLlA17Y2GmAWi0nWG7
mHCTJAjAbhzQqBfqzi1iq8Ji5gBvSuBSSw7OPVoERQNXjZ0sOMMfyGLg5Yr/iCpYtf8oe/q1ipsoZJU0MGzoxmcRHixTqyuon+vO8/Ds4RxRjtW2jSwtTr8p
uUlRo7WR3H9d98RuOJGoqptRMlyEcnCbWcnk6aq4MChm4SiwtB0j+zSCNQoUqerP7s+lGhkKDRVhxDHDH8P8BAQWtsYj7ZdKE0MjH9DAnQiBhDMiQ+7IPx2K
7rbGfeO6FnBe/wsW1qyBiXplan8txuVDqqUfR3a5sL6VrczGlklfi9VOtGqLnlgCwx6z7GhlVlwsxGuL2rt/JuXmWRUVIqKiotskULpZ6SVH19frb66e3Lly
5cuXLq/Wu3lefb8AAF+0uADn7nLo2225luJX09PWcfZXOn4OHxejIMJY1QL8VAgcPfBiiV/tsxNy+MUbXvkwOU1a/YsW/N0zUyUtn27ZqqQWbeFzwH56pfmm
jnO188RdudT3zm3A6J9Bi59HkcgcDZ9HBxg2fD4MfTxwf6bGAhfU6XhbGLDrJ4egpHJLfSfpZYLZPWo+W+No0Txr0H4bGH5S7DEJxtGFG3dhxFmSHOoU1JGG
3fDlzxYqM/xrZ5jh9XRr8JqyJanqfrxjSsflMJx7/Y2KckeTVFFbvEllDIU91s6MrIW92WQvlxLBs2c1UJY4HukHAbYToH+vulTCmRwWEr++eUwpUfmDi7hW
fhAF4SoN/D+DhxvxY0YGhvv5Ivp/C5AwfQuB69Cvz5cJar/M/x+Loiwfp+1IBCMDjo5Zz36OPQnWfps0CWC+cp48jyQSqmypJIAP4fFd/boADz15cAAPPQTc
ttttttv5a/nZAafp+ESWWf1VuuuPD7+2UM0GYYfDk7Cwt9DJGrHx08544PBbMkBp13+OzSZExe5ODpHB+zANDWOTQ2XrNCGfYMpxTh0c4xwnDJ2aDmD5j737
TKbh8oMO8GTU/y336WVrGLlhgOsfh0p9vyo5N1b8vR85z97HCwbaxEDkUMaIXC/PyR2/jeGNWYvQiYZSMOsZI78otKTnd2wfKlOkF1BJoqfOo/a3Rg5WTYjN
d2+y9cogdqVrlzMUlvrFtf7D35bdPUp+NZPTk+v1VVVVVIiIieTqUZUoypRlSjKlGWFEahRVNQmjYcdtFrNe/BvDhruj824TXZMsZJKlr3wF73f5DkO+Pt/1
Y0wFdvFrp35rsj7E7INnZE1CNAixCiHqjMKSq14Vg0ptvxp/XeKWTrgHgbnw3tmc9P60kk6JKrha3knguMb7r02/fH8lttv4M/WHB8hti0QotECiaJKkbWFf
44ahDVsZTmvLZUxfvg5nh6j+PRe31JyqRzH9j+y3TZwVVWSSSSSX4vtV2/e7JJJIqqqvjydOPapP5j60R74xHJXvT+cRJ4ITwjHRqxJnzn3lLt8CrqLvYlh9
PN+Na3ZUubCe9iXjF2eE9fpC/nLg4YdGmnL8JLH8HbO/0g5ISYaNns9EzQNu0hthskA/QpBGwgWQh6vESVTleHtKNJ2nd9yJsR6xfWCFejBMYa4BpbWTsez+
00ymmmaf3Ndfd3R43mMWeElkIm0RbPIp+QJtJL+H+NHCb/r+FW5TKt0gs/Y60hvw6QMP4f8wh/3osPpiCwBEhR1zz/f3JRxCNGwUMmJs/Q1pFjAbq/hpbrd9
QAA/P713+XoAD+jZQ42BMfzOcSbKicrW2h+/tlaY9pWRiys9fz8qWsrYi5xwwvpceBh1c2IwEFB0UdN6AD63/CYBKSxLShKSJYL6vjHDnHWIGDs/GKl/lrpC
wH6tjhJlgph51v6MqKmCveF4Dp3FEkgNqT8D83xfUzbJOPDQ8LNRSgeyD6gnPo+Buz+t9ucjvklAVYCp2QUWwYFh12feD4mEcEDHiNnKnCcHSdRMPL9fiuWm
SaWYqq0CaYBPlFVSOWD0VhtQiGaJA8iOYphckDqB99YsD2J946rgyQIRO9L5obXZyn3i/Zm2clli8GrqLTpoIXBrB8ElTA6RCV78DitwjShhB12O87bxeayq
dmYtVw6YZYQ29Od+pJ9JuYdJsO+3nZk33mOCapiSpoQXcDDBwpVm7WDdNGJa510YKDiW2BUubIEBbEpFyd9CSZtAQFbwd8WJZmKWGmykJB0Pwr3jDFmYzsqO
rmT3rLROcEedEHhGDezU+Ne2UWm2mUlGRBASy+ugOBybGtNkgAVBkrJgEC1l36bMkiT1/D5PLo7Y6cx0mtvaKxx8+vhVNtKQXq8Hs5OXEKZL31vEbE2nEZji
Ye7BYodvBt5k89HSsVZLb28bjyz6cGLVWFbRlA1DCaSKpEBkvo5CN4LlMUpLk0XFJuWrRhQfy1BWjWCZKY2/cJTsESpbN+hm2+8qmMuAVjCwK79VB2MnB6i4
DG22bLmOSDzkolmCj5QcGHUrmeByREG2rlfSlYLQ2g1BQ2y1hfdBgtXNSnzkDKCS2nHqcMSTaG204ZDJMbDJbV3HcdGn0epcZ/Fq34VFvxg3AkMcNsAIlj4A
xh3alp85roy9zJ3GptYa+7D/iH7wnZ39sTRHkNVJCQ+N7MEKVwRLNsz3fttwcsevAabbaNuKXthGnxrcqxeMbkmT5KdnUYeb4efD0qmyqZDlGHdDphmTOWp7
Go6IgS6otAM4GdE7ftnbs6WrHu9xjBybditdOcuRMITonynE7bURk6/ZFLaBj4n3xpTnyaysqsKno9PbONtpHKvHmerkco6Jvv9+7T+Fk/Hr6t0T3ZH0qGlg
WNKH6wE/X6SYiBFXXihQNzBkBBJqyDx+YWpak8q1pg4WuGc6ZXD8mtT8jLPXJsnDpxLs8t3aH3ROkwdpZAbJ0SSj71YI6zqQ61TY6fWEGrtNm4ENGBaeqEyY
UQyZhw+u4FRc1zwFEAFAGyO+ZRVPzO3yYcjGIkIF0vvLMWMVVGKpNRU+OksyRd5ks3KE22moFdjIDRc4YqRiWwlp4Ck7AZbTfV/UOfrOMG6nT4UD2E40sOQQ
DEJPkgX1vNKREDLs+loA1FEhhBLSahCF/XYXJJhBD8MUG2SjRg5tJcVxzjOfrNuTTSTG5zm3ELi2t1KImalt+0lCbKqqq9q0tiSAYF75AKDH4++xaIPmuAzl
o1rPjzvfxeN14H3re5nJphBpRNqRSlWEk00GGVNQ9S5LMHbtyvPfKvtLsq13a9c7Kttza7ABJJJJJN4LseLAOGi4UUU5RRLIsNKuSMPfYctJzLwYKtjEJqpi
LBPAa+HHnNXjmZLHeuwpK+drOe6XntgZIc+ZKlpTvexKRoyVdCBKlEiYQOSw1k2x95MBAoFzwihaedA8ffwg0JkWVTBvUFCiwYCu+eXqugGsg1+PGnIdyQ0q
QPQXqT2jnJlsy6YcOqr2aHvvNZkBzyZE8rEThhsPeCDYZvBrI8R8HubOlxr1JzAgV2Ek7YoO4A1XPSKV5OqDxMwfgKB/o5Bex0BkSAQYp7BwfD0Z1yJbb27F
oJE1ES1VH12DbTmChqamgKaOD3ZwFOaJVBUGJKq2NfBBrTgrmnEJWPhazPannXZ7FjiycMI/CzRWlVz8W6fwxssPu09euJJrwHhXhlYmKwiDUECkiT7roAlk
nHr8ZCU/A+ZjaB2YYG1hICWUPxaJ+NOSWlUoNaIGSB0+TBDEoKA4iDWW10wMKpYL9okqRiV8mEDLK/K7H0n7sHf4Ra76C1kppik6iFJyo5ea7V2dZNL4fqs6
VwqA8KHr96snAFVWEgnTCCwomqOQYlCj0mqmySGDRFGsAhgqgMZlo3Im2mGpiV2/+hG+Lb/Hp7YUejcVFqeRgK+TGzBYAkJTAUVC+DJQFiriufiNb7859Zdp
k+bzt2waMW/Di5SJ6eV2xkMVporFJOliR3YjZZ0DkDgvEGyieq4dLlClXiuBwPg4828k+1kqRYo07yIYshnTtJxM9cu35xMTi0ZzVpKWCFLAQp3HNi0dnf/D
5Un9SkamMlrh3jWc77WRwAEMRxOwUZR4DoLldGcm4TrWiroklOB1jpZLfZiG8ntL4BwMSIJ5eCVYhEoNlQFGwSj3DtfO9CEHQUMdkhATioimE/6gMsR3AQcJ
5VGhAbMTimqcWkaasYySHRCiPM0dRObIoyIOAqeMy6v6QQJVcEktaQpQwyxoqy7ucsmHel1krhSWc1TnvOX22rnHblrK8/rJfD0x+Tspp+6NPJIBwqAD82b/
oPNqTlHYqNwrU4foswOdPFT9bR/kd+2pzjkUHnxNYitGapU12S1Xrsr9MhJq5afgacguU+B5FTtYl19GIvZvT8C5w/X/OTvm22y/HkydSuTB0fTOh0VwyuDs
Tc/zid+0/iYx4Nzc3l7K4eDlCoXnBtnfa9sOgjkTU4YyMFVQKchtsb0Yg4VIR+gSKzAS+SBYq6X1fQSApYVhdyMw4fA2OGJ+E9vaDtLF0foyoxopkwUmwPVy
HO/DKjANVjjaPmXpInK7PjkucExY4SV1FFXxmVkgH/D6VCps+h4Bj5HEUs+piUsZMWFnyXOSvDs9t+URXGqEUGOm9a/Ej5zQwx0iNjMDCZDMulnRXJjzWNOH
BL+rtjO1t3/caNrUtKILzmOcPycnJiJGWWcmuHardcI2ws1Ml0Updx4cPk+5+STHssxjIsQ9iyQ8SdKbWPKvX1bw8scLzEn9sOm1SMi0KthSlWCw682n8L59
Izdcr0vnWHo8H9pOjR6uQRmnBS5KSZShG+WtPCuCe7gwMP1hWNzwr8cu1BpWNpez6Pb28j0bK4OTkoLi5B3uUrYZgyRgQ49WJdBRIKUxSESSRGBFOQ59b/gk
Jtb0vPRS5wdNFyp2/eMVM7on0dtwe4n7I/k/B3FkQsjzIwDCVIiyNnxYsy8GF+78mhx0bdjyQLZFp0esuRo1CiugmHRgdjiK6IaYRiks6wFRrJhIkphmsllj
rlQk0XGBLR0MhiQCyzJZeiNmln6NQIqBGzo3MxWrWFBmS0WbPTdmRh7L4FhgsY8JAEmRDHmDYk1/zcz59iqIqlLIVSWk70/O3fIYJXk5yxEfONAfdGVCa9D5
c2qdqClMUv6UqjHSXOqRgr37bIAgscC60xfAUSY64PAqIJGSgzcZrE2LrxFBrD70XEZO8+etsNQ9VPRwNjWrcuUKFiKhDuxAZaC9MYDzCicm8HAJNwkN3gaA
PIAY0UQLJWHzxqjxYvmGnaHDBuwCiRrCqm2zpnYdPcN+CHKysq6wrOLu77NwXK7TS5tx4dpHcl4GypWWLDNp3aVh1ojQTF85gJA7EWZId2k+TT3ALYdPDQBr
EFtLR5OhvPHGUM/uHLLlw44e5dqH8vggk5+tkQYcAtEfT3jNQFQwoZAZcyKHKBOBXB4ah2q34coZAMOuD2Y6SQsS2WS0ZHuNQUlTkVih3dmY4kKh3z5Jj8kt
J2WU/KefR+MX9WjbRPulLTDY6DaXFl9FNuGoiKwV+q2uoclJkkko3w1weuRxMSVTvwxBYjAJRCOeEq0mBKhQwSnHcTllYTxSnxVFVXWle7e0Z+G6ujRw5gvt
kFoGiIhZGmJunMbZusnYtVbmc5GIk2G61NaDNLyVfrsxUeRSiSDlSSakBp4p02TourNccnZBfdWNj6czBISStu46lQEB1kGzx0rHED4a91cHJIpAnocqPkge
ZiHUDKwxfSaL+i7CgUlYEbQRzPQ6xNBV0ZwbGXTLPa5PTy4ZNmFcqYWnW1hzNUQ7CWL2Dod0mxuCINkhMZJEcTVU0NfgfOh1jtsxnWBNB+Mq8Gb6dlHBIpXB
0Fm5zEQNSQSQQyCVQoBXR4uUDelgzgzAilhjfwzuDpJUqF6wgUAVKDl1iTltjXQLMOQMaYdwccUaVU+Shh+Swk5L4LKKAkogzgws8uJFTFbGx47hUMZ+HhZZ
trtb6mzkggYxjN9MoXGiQufAsMdp8EzAxYqDDhjeHg8dtcNlQVwsQzZibxBiBorV8UPmz24hWkppOrgU5gigM/jzCMHSNFwflHgBsLSc+bZunojzKAEGqEB7
PCano6QHjVEI3DJYBy96KRmqUF4kbJeROb3Z3qRgi6wpGL9KIw8pUbz0gGTsMw6HcMQHNDI6qmU65fGlzJtKm1l8QyWIqFqVSKllsqpVhotWcu3bZshpSYeq
wSe1J5+rcQ3PKvrW3XDzqu2dc8JXFKAKj7DTmQ4kAVRDJK5QObZqLmk6sxRiusiguAyMnmEuGVKgDF7bh4j1pdsU783tQDpM9fBJ7ybo1108NhruSwPhagOQ
RhzqbFatSWfTkZTJEy85cpy8AQPXevLJzfA0MKPj6yaR5Vcg530Zm0nZPp8crKpcY5rSyLFlRmbEElpYxKJZS1GJpRlKVKSpVEiIjJ8BywyLy1SejoYzmkpZ
Ekzs5yVzRkolNMY2hlJaLg9GYGmnmIsVKPawckWVmuathTnbIYnKSFggcmnv0HQJyNB6C4DSWwI4CNNHJLKYxsWqhDJSCUWDYoYUvye5WjXvp6cHI5cnZCkW
rL2BCjgTMEgp2cHhlxOHagFgyOrphIyeOEAwb44O7wjBrR4lJPU+zDblXqQrFKpVaicqnL2gqSgKV7ZXBioHq4Tm363n0Dw8kcyWYzmb5ZyrmTZKWcmcDgyG
tE2jUWmLC6CqSjI8F73sh009CUXshti13y21wYx6Wc3t0pMGp1ix2T34mpmcbla2DgZXjpqaXpamskFC4wo1i75tz03IEzw5MXpXfSPbND6NID5zJKbBjVsy
Sk+dl2eAfl/rAeswq4D7trQ7PJ7haPRi5kAxQFr51dU3BiBMIXxhL70cZl9rjgWIuFXtv2worh40OOxFxMiCevXmm7mpcXmExIwVhmGYnZc0B+/7oHkL6yac
cz5/1+x5uBwvDhjvO7FwIIeeY08sqxLVX2XE7d3d7cbu7u7u7u7e7G7u7u7u7u7u7u7u7u7u7u7u7u5ZclBltvYjM3N3d3d3XRpppJpphpu7u7u1VEGzqmmZ
8Qj8GrjX+jM5bJBQaf+v+DMf6QX+pTvnw74NjFTqIYc9M3/D/rf/J7TTFPmqrw8vJZ2PX89nOH8p9BPECZhMXViKKlqyl/rn8vIEu0gUAM6noril/lfZZZ/i
meeG1wkYmXfa+AAO15X2Xl5vq/he7XpWjaNO+gkOX8t62183v6k30W3rmrkSgkQF7G5JIO4hDdJ7iYiqdwTx0cxy9fbZ5if7KdqTTeHFOlbddIymJti7pemE
eHbG4n2bfzP5X/GzqV2m3B/oDSSgYz0YMsqD+FhZNsshrCOOH2PTj2tr6zUn+6Mh2YYiorj1/X6o/rJGZGG4yTQsZGWGmpBqFEEIhMFweaJjCr+ZTmCzDYPm
lqwNuXLFDv5vNGHxjxgBGRCS0Dn6ZlBrNte8y4WVjL+rkyzb/R+nI58H03mOpLws0B+DPknJ74NdHcWAIVUMMgqyrW8yM8q4lbX5xE8PLvRaeKZNrtdSgMmR
0CoUwe3huFTQAJ1oKjBAA+20Rw8xVzwcT9a8wjiiVUQVKytKpZRjUlqS0lSWsqSUrSVNbSbbKkGDCAQ5cmjMJ8NKtLb4c5aawq9nxZ0lLLVRSWWcipizDIRM
itnuve262TNld+3e0lpqlisZZWNK0xHN5eDpOG4t3w7bd/oWtenJhJJunpoyjypJmLBfGFZrsHowL1DRS8h0o85OFR+kFPpBQzJIVyhggIK2LjybOnRbJVOt
8G3jYgt0iTQTxCWdiT18sKCxdFtSQJEyPL7YpsgNM36N31+/7+q/WvsoU7PzZ2JuyRJwzFsMH6jaU5bXrbJU0pbKZJTSUbMmmpZSZYZpM2SyMsJKKWWS0jNL
TJESlZm1JrJjGkypk0UpSm0WltJSKCbSS3kjB4lmnSvYyTFVU0Y/jUmn2Y/CKe5IvBk6L5KqjkGiAfXyMsqwvexyKWNOMkwlLN/vDmod+vH37i+3LqKxQkJC
EXcaDzj+r9ZMjCSRi9JQVBiTrgq4hUJvX+jxy4Mmi2EEgHDTJllhVpVFKSiqd1H5I/MjdRVP1kMqqRTrekatWlaOV2/+mQUX6fwJCEOyvyWYePQU9PM/Hv1k
i8okHcZgkNUHD8NY3FezFKO3CIgGUMYBXY3pOQeIHLXTrdRWi6GkJsyVwJLjgcblVHYzkkjQCDpnBIYFhY+C/iUWdpXAfroMnaLzcQM0VGkfZOofCFLJZIUf
QfNuYb5sKhxOUpEY5EplYZLcJl0VYeX3HL0yl1cFcVAntlA+UOBZhoKffo8PDyZeQjwMI4YHwUOpj2ck7ssJHkHiFCaAEwUYwNvQ5kn18TMxX2hsy74ENfCC
IIICCDLNXCq0VKKlejqAwOjZA4VyMBhTXTQpEWXi5WYRilltWK53jQ3kZLPTI6T42zcjSgIcTos4rDwSRMsW7ndQ2vZOhjMGWWctLvrmS3IWeMlBSaVpqD3V
fTqUKIcWSohePGiCUyWhjzAjhsmRjkOMvxjdkPriOargaYn9S+cgV0MCuHCD1sv2mOjaGUTh4MopsxxRxne7UMeiwmpg5pihSMzeNo40mrtXUYVx3PVIMyVY
epcISoNnOicgwxucEsUWDZMkFFw0U0Cww1GcDARcybMg0jl1u5G4L0CJoY0cIN6vgqnpEE+I4Hj23Cd3LEhs1zBXjGHk8lR4JpSY1Y1PtZJovORqLpgyYGQn
ocw502WVaeL2Ly5cjFLXFUGWT0sZJ762dJdYfWYy09KNKPh97ssssu9MNRxx7XbZ24YMY7FWEHcBB20b0J/MTjZbEoWVKUpPWJLvEmnPnz97OGHKlxCnOIGY
ZgMDFtzxiCSTTwNSvZtVyYcQzlCIqbYqMDeL520coetVo7zlu7xi1OBY2eIUgJeHAYMOGyK2zG8Ucl+jr5nPxkylLq4v60R01owvosBjCSgSB3GTX3u+/e9j
GMYxjGMZEBYyaUCNNFzBNz2/HuqxgSq46PLQJBW0hu45uqQJOuiZMJkYOCHbfb0v72MYxjGMYxjGMYxjGMYxjGMYxjGMYxjGMYxjSNHK9y+SeKgdBx8AsJhN
SsUsb7kagN+CO65jlmhTPrt7xXB99pzRo2ev1NRZBzejLLBbOrHiyuRZi1cpQaYw1ZoSxpU0g21412SprI1SIxQmux8mB4ydnnDJKihl80edzMeEc2tLo1hI
uQMtUXrB0NsYTMj1xhy5TrHMIuLYMwywNB6DGA/TmeyAD1HvOe8zMzNuqr7xmZmZl+vDgnp3j60x/qr1PtbPqj9WPL9+dMizLarM25z2/axjGMYxjGMBauGM
SgxE5ZO5RpPjmngkDAqjXRrjvKI8zE+G82xJLpeBEmSpFNlKSKomF0gqcNnSx48X4CRg2feTw6KOseuPtUz4QoFC9SSyxQiOCpB1wkN7m+9W72hLAwXMqJmv
NbGE9hB6dJzN1rMTJIwYwD3GC4KNQJBB7WTWSZClj5SMWWrU5LGeFuZFkyfSvWoxW0fiMh1FksVFiw/KNRe/SVU/Jkqsr4ZaayYaWasYLchbS/FLlZaWaqUy
slY2V19975byaikvFpc5KOKkuKZzSxa5KxerluMlCyRSHNkZBY3vMitVwZi0C+Mua4rXFqS1pqbJYtTb1SNyS0tJa81m5LIR25Xpdm2RXbmuFKVNNuOSt47Z
bJhK0XSoZFNMqmUu3jRapmOTNEEUgBEgyEYxyVJY90HixampW/M2uNRspaVWazg5cj/vI+sd2b9+1T9TdlrdJMl8TMlk495GHKMVk/aaHFk9v1MK8lD1ExAq
JndE38azhrvmLgQlkFIKR5gITEuBnHRmZJ8JIOG7lM3BhcpNeJhtPYq4qrXphVlKcNjSNk7M7tSc8HkCbA7GXhvo3XJBQ5RYNVr8Cpw9/x+vU+56iWmllliG
di2ltPr3ivTnSRg1tQiZYXMM+siKicv96jrw7lLFIfVfqYx5Yo0JGKiqViVIQoaKEoRgxFIRVsbGzZ8Oj4nMPQeHohiH0PFQ5+lCZg4oaDq6FbVJKoE+Q+XC
EqwSepZTwfkY4MInogG4HjpaUL0LSNQNQQEypER4mTtode6993lZwSZTDeOFIifVGVIHqyRDxYkh1fdkG1JPVEuqzdIPjlb409Z6zhy4R6sJz151PTRkRJHi
kLZPFhIO6C8O/crbZURHpSJMqEtQktQDaGMZYP5JSwwB3lD+2rDu0f4oUGmTcKsZmWAWBI7aeam6oxihiMYtxY2FNJskmtr6rblN897zsbGxRkQYsUWHO3Rm
L3URBRlSiyxVYuFhb/MmK204bdwj3+vbXxNk2KInzc41yclPquGtZ9czTvxK8PARvu2yVVs8ysWvyPwng7EfLKsSFSGu+UnSVTSfqn7Pe7JCySOhHcI0I09P
zEqpV8Lav5hfetVS1wcwmSSaXmmFlMyYqZQyWJaUsss4sfHs9TxI9CJldp16fhxEkhkMRPEiL3oNAFRhgy+dKkvsZ4BrmdIcRogYYQ7YM3O6HpT04blLdDjD
qU55mNmSanl69OljvweDDW1o67eJ46NJpsRqHZMPj68OscvLqJhwnn3aumnDgqz0ZbeeRzXSzSzymd8sxVkUt1XwdBbrQapC1/lHXFc/aKMHBA6WbV+H3zg3
XkWDL3TLrO1GOMfPGDjDsfl6tH2ouFmYLFmQbluGMV+720m5rV12s22q7sqlhpwm2Kqm2Y3R3ptPS/HMxTkxTitOW38/3+F2vrD0ddKPFMFVJ4ZVrRWmmOZ/
rTrrbidLFuxERBCkDo8xzjYcihAY4U4XTlQU0WIpLrG94TkOFO69pWceWo44UbfU5RYck5irbcHE5ypOMiRQGRZZRSMJZUklZYJUkT2Sfox9P1nfCVezlfTA
tMw6irhlUxjSY0mMYySeUQbydMYGDDDDuElhhh1OQlNXDcFjHD7GTUNJwiBDoaZ7t1/CIB4spbpjFCjarveJ5+zOnYU+fqapw/IfH3melZbZQiCFgcukMGMQ
Q5TB2UTgSIHN3laVKzlRMUOFqr+KFI2mmMXYOMAhReT+BzAfmEN2Q/n8rvnp7rLcJ8jlXQDI8HVKENqYqVQSMY4cEDza6/zbL5NI4EQnGENhEyP9hVMPrrS1
/YTB7/JyvHL7Wzzn4TrN7+RBy1xPGxZVjEzSXAMZHXV6a5ggtSKYOWejGULSDHDd3BhDzPmPB/OtnAkKWgoVwoGRBDfJxJKGWQl1XB/IVHGgydL8wxGFndKW
UynBIwmgZMhUSTEkKh6IxFDiXmKS5VESbBULRySBoGv9Qn1NnfcB3MP+MiKibzADkGv0OdmkLgKkci7LFC2eDlpEF2wbYdeDgthzgp55KyCRIHboQ8LHnGyq
6C3BEWyKadJMrinOcaN1aVRLUhpkjaXw4OcxqNxlcW4qKVTgLEcWTVcN6cVuUbphVdVcZpslosGKWUklgWFnOUSJE3p9Yi08KkczKZkxKpol65lTWVLNGSLM
pYJXnnxec8lzk3pchIm5y5Iilln2ctElfWXJEKD3625d5LzuqLquNq6rK0hGuXNvhvXlbgyxnWGKrrGdXLXWTEttWLKZYNca97553b4UXtdiJKSKbTJJptGk
XvnKSlSzMkVYcOVSGDmuJww1ZahzmS21NLH5Pt8Lhs2cCnadNahVm1TCamarUsmCxRWtYZUnb59t+49uHT4jGSrPHjRmpktVZgo0niGxTa7YpWa1K4MbjUxl
R1O47eZVld8zmdLarDDwqGKVVeGb5OjRHCVsQ5HUka2mf6JnesdCuFU0lx0yMjzMairZWiFTGFRdFkgxFQFBELLMAJ6r4YJdwWWUW4XGjfHDMO22HeXBFgvl
0A+kQQNkThNVR/Pfl6dHTqyPPfLUMOQGHJkmliIxTKiknvCWfj2DjGKrlcG0paJaWmEMUpSlLPk+iHsTwW3UhnGWFIF6gwynQ4bHrz6EDBh4MINj0aYzyXJB
xbxBwTFbpvLnjK1AUjGwy/ha0G6IRzqZw6OEoBmnyJ77OQqjGvAcBFmQN9tDhXsIKWwDEWb1NsVVVVcGq4K8L9anbWt5cYXFqI7KCBrsMCBgyU7UjkZZCANt
QI6RFnYq7EYIbCSoVMPvrT9spX5VmDEMKZvDGbEAuuObDjRiiCMpKCaZx0xt1HLkelTiWODkNO2RPWOGlZ5hYpWnFWp43EZG69Y4bK7ziR7J8JEpYuC2LEZJ
BWEGEthChUwKODug4YWYiYXW8GY7bcwiUzoYQRIWDAKqUAZjCE7KJY/O+fl5vnZInp79DoS+OlKtE1Zhfu6lnCz1WoRgGjOAgyYwU8BQxIFI0HLtpXRBs3qi
mmZnw4lK34r2634VitvWl3jcZvNGRZbhjtpNyvoWVaaYs9NcSVvYKgldKUjcWkElXBfC4cytNIVjPSyXfvHOSq6jOPIJwb47NMGpWPG3RvprKcQDiFHRSgNO
QOaYc2EWu5kOhYAElRBvd5Q+yCUpE0S+LlFoYUdxBy2YVrPCB6WE0TddzV0/EUlg0nRR9b1VrZBYJBkT04fmzGwmmA0Q0Ekm0sGS7IJcDGBEisw3o3NR0pGM
lp1hd66mt7jEptpoxtv0cx7d4jl3kXF5dSmO5mVMrCb75i0ewGCYBE1HRmUyWVjRd2FfaaO/btsG9Pvhp4TM2vryY5eXe5XtmK+nOxSB09mR0xKTeAaBcnO1
SsOAiMPMc9BjIMjJUpL0MlsnGU5TkwypphMUkZOJiWvetbBjn25bo2we41ix3eomeTcmxNVvlnjX3TmLCAnbcbMSsJvrgziLPb4VmGnLS3ChhnlM6WDCCGji
QIrzD0aPhKLx4tXBc9HFwFzD8ZEVG7I0iWgMeSaSietkTNkGVi96Mb4cJS2wleThotjFVYgpdmb2fjoiYHmi+e9HXIYYoEORiMfVEIUtHpY0jxPAjxyUdtgU
5D0dR6x0kLfIMz3LMzvhw6ZlbjmnuYYWcO/prPoYzyQYkrtRaCAE0asLuwxfR3e4SIErIsh3HCSiWvh041BGMosQOaEVIAhnODjRAeKKWd0KrsYIrYfCKNf+
fUE9WIH49K58Oh5WPxd/i3HDGbO50Sp8MSdDo9JPEUScqQLAY3lmsyJZuR5PVGQnJyiuLN9XQJxhWwiaiQzlK8Qy4IwKVgCmwtE8IIDEXHREz+30l7gqC8N9
GQUZma+KEHKB445t321WEe6xaty+3ltt8+/Gp+OmHWJJ27ITa8cB40HWLpZQ1qNDj4SFjBISmyyFUtPFkZZMUyyDM1VsajaJGbuIR9c415ZKRp09Xo+KjN2p
ZXpc2w4THZjc/eAynCWdGMPa7mncjllS22U4aU+t+3MmK92yST1QUSeHAtHOJRns8h3ymPCKBo4iNEEmE1Kg0p8kyam4xT69IvXR4LENemgaGjZx4edhTshs
shwEwqkilnq6mqkdp2XFLJp5w0zvb5v4+jyaCh0QbDGXcRJgZjQdSfGAKHcBcQ6HGxNqpuiw2LZ6w8Bn1QWB4h2RFSxUuPfpyWLrJzVlkruttW4wxwQQxu+j
0gpHSozhvtqBhU4lrQawRDOgiqdQPZuvRCppfK7bSNa52JuBZQZBK5DbDv2Ti1akVypXp2cBhrgBMgejmWQE3QM0sLLIgi55SPIAsS4rJwZYxP1tgj8V2iwp
oiNfyiBjTdEEXKcEvoFMKme9FYyiAUFxAbglL2HOiY3MU54aSw6UfOizjpYPHaMpsuElVsFowZwj6dFe+DVgHIZUPmoxSxOaHjTLca+L+emecZCrFpy+GRpY
lWSazIy2yqlSumHtTCGA0MIGMhJA98bhEjO+9aJ6+LQ1hqoqpPCvZjtckR84jxTgseuWRS5JBtJIf3C7RbJZ2dQADNYNdWUbO+sGr0iOnKNtonvyYy2X29Df
Bw9dw5dRut+LakKsknSrZ4UVUIrp9NZ57bjHliU+xxOV4STPEpiiliVBypkR7PBUxBHPZmeAyTtY4TfDmnRT1XnNS+m3PlXoteXD1iVYj0WAUojiiOGTyr67
yeHjy3rtlcbkWs4oeVRNRzU5aPxv45bQmnKqj5WPHjMVXHtZJ1KqkWxKsiTuSwjaq6PiSdGPT1Q9rJyvv8W5wxtem3SyYfGSsYnZbZH5iraomYCCZVD0U8FA
QlDIk2skiNaRhbFQbVJZQZLNelyZMmIzSvU3rtX3uXLT5waUdt8T4zENSqUgftiSdVAyAOYqBkgDIE1OLUG4ioZFyEnduM8lRuwYVy1JETFEMYQJOjoteBxD
KUxB1FFwXkgfAJ2rnlpLlSMGmNueE7dNn3hhQngMOejI7q2TJWo5md06JeHRmQno/Vq60lR4doVVU60eeDDSKZEnkqsxbFeDempi9heTw9uayEssgXHJCqYS
gGaPEwqKUEjIJKDowy7LrkqhqzlMMClhhQcUlCekCnRwlxvJvCpJymmJVSqhK3kZWF3rFPUbY0l8Ozl6NoScJSQ0ko8qu2WpmeG1bMcFxhe9LM0YGTEGVwU5
cAcBhjFnGajjCF4MxjhjzULGH272Ysl6NPC2VlHBChX3zVvGSoPooOjsPSAnkTh1cHQ3aZ6zT28zwHXw8xOO534rEx0K9izxYO+WEu8NMGmi2brltM0qaMxW
E717vXTJN8SMavSrYqYwZKqLUKsDFmwTLBHNnMzoGhYOUpNUVXKZmoVJqxoUmrKSpqYjTjA36soSWRLA6LB1HTy5sp5Nlh4XxUjvDO7wrsWdUaVxUcKwzICR
J4NcOmuhwKcicFYlGhDkLM1C6N62zdqqYLWWG1NWyzRSHJtQ3CY05TQbQKq6LQIXGTBPLeV32BNAAAAAWdAcmQbaIUjFi2ZSYxsKE1CvLOmXk5nNVSdGMxmJ
MWKuU4rWIxooYTc3GhuabmltqbuKy4lQqrJUliyYremFQ3DI1WjherteZiutri3dS9dirlRF7kRWSjEzMTgwm7DbRBhLIk+x004MJ54WGtCqMsGGKSwyryxT
IXNBhSwPLRBgpwPVIeXTHE6YsMmtBLuchy6XIgsEnJg+CFYjjbanMVhLkhhhAhlkCN1TRdMSqEJApFsbOEhhHRBDM12NCuY5aOl0c4pEby1aV0wyVFaHE+Nt
xbxmLaWuJmHCs2w3I3CKnhwOQIVZsG0iAvHLIckq50iiUqgll5nnDw51i+cExhUW6YJgQQgEapelkgpZG7GERqS4NkNchw1Zi1fSxzNrR0Zkx0x6SLOkm0nh
YxHDg4eXhncUXpzys2bptQKNmKMGGoWfNnLgOMRPiULCLCIKJAksXJJKYqtR3hQSFWKaoQbsG8ZDck3GNFtnHoKrc0qdGHC9LJ0sLrldNqNNM3yZNJWK2mxm
MjSYT3N8rxzhbdqw25Y0d83NA0m2uxKTJOytlGIatDDwr0DyA16NNMb8MXwAd2C2aCpLbLKphAJg2VbSoiJC8lD8p50t3z8T4vsAypXtS2IUTC1g6zED0kqx
I0Y2D5DOB5LKK6TVqFsJGqKLhUfpA8yZL0giDG/KZ59glLdNIa0aIQ2OGgPoSUwhKWwsOAzuKh8aw6Cd6Fozw3msYK2ql4m861wlLybyLLHwIpnCGPzMTg3M
dLHVi9QZNtgoDlYEhKlVCwZsFnIUWyIRoSRZRKLGqYhsdASSSJixHzZjfuw/T6H03hjy+6rNx5Kmc5mOHB7Yjqw3ZJEfFCL81CdH/Akk/5P9C22qW2+31KUr
/SY+vRp/5TG1bNyR/2HEn/JVUev364SaPj/l/vxbbb/7z+feoopZSwsfkUkRRpYqQIBUhAP5Bvdif01+B/gg0c/0Elv8ijBLeRJmZJCKa/lfBj+WxdI726aw
ttSl8/7fX129PbEdyMqd0D9MfkysF9Dk1WshkyQSZ+HXeVyj4KJ1S+9ua60eCyffPblKZ4M8kfRl35Lsr2CdA5aq4HEHM4ID5AC0hTBI1ZHjGSJVjg2J9jc7
RietH0ccrrg8E9lMFJhTCUmFOCcFPifA8GI0TZT0ch9TVHg4zDkKp6rINhGAidvjwYOa5DS7ErWhI4RkCUbrPTyVsL0wzjLXF58Dw6hVYDOEUUEnxHgsPhjI
IxmdJTDHPTiaB2MTJCkxQKUcfTkLIZcgthdxrE2FYw46H1ciO9OMC+gvEUSGx1Uu6OhzTYMkX2qHIKgevlqpEUXIyEQCbbjYPLwFIAeQ4UPNLqBWl58/fiVo
7w3j4DBh2q4YunFNTWDhNRo23I1Tu5JCIiLQMAJKi4B2HY/pFrt8HCyA2yTosq3RVXUX2EC5bAgdW7Ot9kmBywryMO2CIAcGRJ4HG1rSOUG1rRBimsp27TkO
Yw6Ev0Oyt/DgpIwLiVPccRUzBko6zdBdFCQ0ZkLTiRFkLTHKr148K2vDfxbpVaZkPPnPT8/4NR4RDqDqAlIRQt6wXznNgCzrGMKoZmBDMyT/n7unLqOD7/D3
qt8GzbfK4mpb9+0DDFtpqEgF4KCXQSLGXEdOj6fekJpVWJvkHPQwzjRGVKLK1taCkGLOVlYrir61Ddlo9m+EwzcMgmUSImy+5aJOuOYWEGH7RJuyq2Pje41Z
iqk+amNR8r5U8npzW9mDkypuMK6dNpz+sqxux8DwePXrn+7tlunMFjirrppQDF4RxPYGkwBp/CboDYdPRxOTSDvYFIgckG7QpAWmkK8A+XwSjH1iqa0NHw0B
8MLWsDY0K4RJxHzkyTL+bLXi9v+42kf/1KMNieHa9QA7XRzySWQslOowGGj5v74fw0WRfp83yiuC+kQkTXcgtAyGIMQ4ggYALAz5wSJIPmbPAGzKEqaVJnl+
BhCDKyQuwWVQiRBMER+8gFkgXA2CQYJA3xYFS0IQ/PX3zWeywZJHojUuBwVdzpEPbPW8KaA6WmIRSl4lywqS1xuXLm0htjJrl75i0SLEiPooOiwKohixtU5+
HAmiaOsTDMTDOpwsr25KaTRxtzf2xXJrJUCxoNY94w94qdDSlEWEie6QMLYiT3Mk5ZVXIwddvR6vvOmMsx1Hcnj1fimbnA+sTEqlWV+0yQo2hFAxj1hv3rAO
lGj3mTzTF9Ved2gwQUHbO7wwJ6WJiaDCQ6UM5GDQ3G0+uHhyZnhLGGXOM9LEPxYnhYFWJGUj69c+Crj2XiIeZZbvHeMOczKw6h7o1Gh1fTlhawxgLl3JJjpx
mbKkITBCLj5IvFOYwNozVxHUEBxc80RUEVIKGEm2clFyTHLrFpIXbDrKDgSPScCU+YX179BvClpvPS4dhAZ0eGeMKocQOiI1EDZa8Z4rYn1gz2DsjTiYwvVR
5uFjaDoXCQ0kFyo4PdVThBWYHaHEGzIUA3MYMveKFPVxK7cqqeVVOtPpn272wxVVYoUEOBwpwTvAeXHNnceZKC204VjTG/jI6e1tjmZm2ad58XdzctKkBdMM
Gg+LWNppocHi5W5waHOIqtWpo00geLEfEl9/XTW0ik6nbdivULDkzYYPBoDPaGRUwt6DZZaR7OO0h0zHshU8ybkTEoUWR2pCxcmEoUuKUBfFAUQ99+7xe7Vu
iix9DYWbRKVTkivcC3WzwLCYN8U7lFWa4bTWiRtYSMlkMWT2lNBJ7sjEqSLLat3BeXU79Czwrbr6t1Wlx9Ons1NMfkpiUzzvceam402p5x1ph2eDpj8PDb1z
CflkO5ZLQiFKSlSsUm1yiMklT6p+U2WRo5eVI7DsJjHhs0aU0psTDGmo0Daq0qtq3NtsTHl69JETbr3Vry2TdtC5IktJ5iKRqSEqeqYSipZUNGNKkyVOlh6l
HD1G60bfJTnBsfZSBrR8LOz9nZ0B53JJKFeyMKkOVEeX6mNRdppkOkRwwk4aSdACgMhzUkm+DKwbNEL/YXHZXQ57e/yOE/DyKH6/jcOrur7aMX0qbHxVfpQl
J8KMGaD6hKOsNnC9y2wZH7WWJ5KiOqkMUfWM4PDtx7Rrqdo3YGDnFinBhAOWSMGNnMGjJoieIzk254w7KaeB5qWpU/jpxTHemmmaWYxluc9zz7fXrrg7dZbI
bTSFQsgy1viYej0clUlSlORrl3gOEAuOOzZ/lIaYU+CT5OhSSkQhS0pDkIYgMLcMCcejBlhfUePhYwfuUhRd0hH4Kkfn4/rQnuwf2icVL9UyQsizAGA0IGoV
c/OpSdUli5QKfT4KxlGt5D55n1T+GzV6klh66NBoPtkhPxT76UAvgxZJfYhAQX7guULCQwrmHDTJIGYDjCPGj+zwbXV+ZAd3AcM50W29sn5y+fq36rS8ff19
cKfZyNtNMNq0VNPvTqDmySehesthlilMtz14OaEtEzyV0a393wwDshUEWJ7ObJyr0igGxDCSLDACH7nVO5sNuAxsZ2Oa3fjzvBgxm09GInogsCqGKg4guaDw
7Qpr0csBk1S0uUw90EcIIbtRDjBSXBzAaJQQUbZbFRVqRDgkLFBSBoiR1gcJKbw6Lp0Dp+OFSnhTCoHTCrzzTguSbzhF3ssjjsZqFWpLWsDzi7pp5TTboNmG
XBB9woolFcsEuCH1kzyWF3m/PqLHoeM0oOUdR0JQwSkrIYkk8ZWNlzx4cqMMQWBypInHBgGGHLzzZzZgND2vMZwpzwHhwCUw8sR7DyJCA4SMDGekhRyhqIo4
aeBlARB6cBycRQOffY0k67qJUNNnjFRqA5BzgQKjSi+bYjlMymQKxgyLYZMuKW9BbyEGOeAsLDb1gBNMQjNMkR5dGSItB8PZL7mseJJOnD4TZMicKbKnbzqb
3IvSdnqU6K+qVguwXHByhkBqgwyn7iJkjRDLJZiBuewoDpNJCLzzmYHK3xp4wGRt6GJCgqDEjEMTRatneTLgNB3g1kDMQcA09YwaIJhINkEWU03EoGqBowLz
DAuHUogggIJ+tQeQvkHpM3HtGNGNFd1p6vCJpis373vbmeZ2NapDAtn00o8BKEFcWI3lGAJUXmg9g6YE4s9FBRW8cw7WTybThtjgbKIeI+O+CrTZSmYWE+DI
yE/GGEcJziTix3+ZHs6wPhW9GQ8uFCqksT8YMipbZZGMZFklkW2myV5luVpltJJmm2apJFPBRWpqGltU+yt6GWpUlRYVFSeh3vzOl+8eztEnadExtRj4Lwxw
1KEbCB8yfRury0lLbVooG4bbIFBx9WC+a+H1BLGxyOhWZDbdn6Z6JXEjLEaFBACuPdigR1siWFWy9NscSCWbSZvbE8Ono8vXGmTLWLWS2sdsamad6xtba+Pb
mcOMcMtUqoUGLPYUqcYgl5WrS0pwiTk6dzUcK5t4xoatwYuVbKqrkmKQPrgwmhmDySQckjJRMkicRo8MBk2rirmMVcqrjpiz0s12ricRhvh38LHhpNypfE6O
1W+FTxpjC99qeHOxOjQbgKTConhTTHEwm1wrqFVwEVQjxPC0DTGkMarZJFkhqd+hpwc8s7kbbdG8XFZkzFycU1hDJrXCRkdPVKPWmROXgjCEAhIcq4q40xOh
4nPVbzOi++u02wzMLmOcoWnyWO2lzuO1cuq5XLiy4zEtMBy8ThWpVPg6dE7OHSiNEPU8sqpTVjJHI05HMyTW0yoGFxbSkY1LmXUtMnBBKYXfi25MLNiBqah7
Mue2TG0bmos5MS1m1U9uJnLfNrrFcKh2h18gKZdOAGQwa4y9KDG3nwO/sJ0DnT4MbXDgxS1J9WTwnibB7+KDBi1jY2NjY4II5Vm4GG+Ra5SjuzDMNEMkb3gj
ZCIr2ED2RuEhDNJyJooXEJjq1KPAKOYFiRdEV6kuchWNhKDArHQryCtQ6LfiRq9B0qBC7USzw9bTrJyPXQYAwwTY2Yw6gB9fjv18/FttttttttvgMv4POEnq
9MWWeedJmW22229+3ueydbxKxWeWZKqSx6MgfrR010D+PjIYDLcuJCDgeU7o76gYg4uHXC9w2EevokSeiKUIlOwQUNrr81s9r2jPNk0qYsIWyMmh2bNEpGgg
cKYRlMaLkMlo4YxJqg6wJhhBs4PSG1eIHYJ6Fo44gQHJ2vgzD3/XWsmMNPLljlpGn2SrFcvKn5Y46lAxs4JUCBPGytQwWqATBQonPbMXWmRAepF5DAfJvGaD
gbhYrrjD0KjIqVPh7wXvWWyKmIPGDFxndnZ5CrUtixXZqpVezaLtpnCl7kmcQ/O8qYGlw4Ytoy4zannaqxrMX5q3kj75ihTOczZwrMGeH0+mCpMw2RslT4uH
wuMpGDxg6fjtzIwx9lgGDbzJxJ07UZlo4MMOwN059sFm+sgLjme33UZNbJBMfaBQaJaDxw6bD4ilGXwnxAdGFfh6qVCBirri2d99snoN8M+NcO1th49saJKF
S4ubt8xYOeJNDGTDVhxmUxf6mn6fT/e7goU+6iR3m+1J5UOFh7FeBYoDHSK3MvftIsqnyPi/FkSsGfo4LaF3ZCwE8d2a5A+Dy3z/Xcn+2pW7Xj5zqwcfEKzY
rWhIqWgpetHKOxXPklQoFK6XPDJigyCwi7aGOky5dNCfT5BJDP0/AdJy4p3HXMsthghSpAHMFzrUn8chlFRnT7wxmTIZVAYVqXGI6QQMOuQozFIlDRcYZE2N
EiKDkBsm/suQeTqtbz2HKk/kOuHmLGLGKgENwLRLA75VSESJVB1VVxzM0/13t37SprL194+ZuZvq+SvrYpRd4OqEDHzz8coi2Ci8L1z5DDHzn0zudMfDZv/l
wY/ma8fGfPQiet+VrLvU+VPyT7V6oZfTUi0qiqnOjHOlD4VGP+CG/uQ/xc5/hjN1+n6VP7NkGrjqjlRyGH05J/Ej+IRX/AsmSHRY/0a9uZjpuFpdla9EMKSw
gMCAMgR0kf04N3rDRdCTRFkNpamixKIBZ1T+tFGCJkilsoM0bxyrxTUr0pKm7z0t1vHrvnaNnWjMHLVJZRoLObKOijotGTbkPGGjk+m02qjDA0TJz90z2np8
15v+tcp0B2AkXKV/nzwi4kRUNl8FlIWBEDOKjTs4kdOpx79YW48RJYeDXvhFOyHrk0tu2D61ySWLRAjHB94wmIOg36gcI8KRgPo9t4Xm1hq0owozEIK5WAd3
O1sduVJpAoSYmYVJLFa9D8TFVFJhTgmTSZZyfh8OSbKUKTZSbKTZRwJ7m568V/qfvWzy6fU0j5JKn0rLJaqpfju41q4UpVgsWzpThQzzOXErTlk5ae8A+iRf
QOO8GGnFjagcly4PB9/C7RUkYchRrztu+CgCiBHE6o04Qr13HktvL8e5yad8N4mhmqY0U1VzQ/TeDNBQwYwXEVM0hGGJb7MlWxWolcCs1OzGNt/do9fq3bgb
meJqGitKwRk8SVUEzI2PPMqX8MwwjBF4XqdJk3H3k7dZwbcMuLmKqqspctw7YwqTa82ba0WyITdRIe7BLXMEcwxERwRF3qiREPYxB3EUGQYRAA2QVTPWS9e6
OiifGNcHl5B+EFVPbAGpwZpEA9QU9aNnRfRTjFV5fZ0abdXgxq7qxTKRMNDJPMhNnBgh4aFjwOBTHRkMRorEjUR+OogKqoEbIULm4TsQ4d5J00oVwClFBwtW
msFIlkKhUESzyeLH0YAeslMeinbpzivz2nCHwps73dYmtS+622dHTlhwgss5c4rDmaswqMgF88Qr9N7MCQkDkeNfEw0KhTnpKKMx0w6b0l6dhWYoeGse/aw5
4dA2oEsGGWAEawi8k6mLWxMu1KM+CICwyVTYQYWSL6Kg62EaGE446wRQtGVwnD5XAr2ze4R5gSdlcVCfE1VNA2lLE9yISNjNyupdJg2qq+UTcZFjIBULBIEP
1SnJszA6z3LPAdCuTh0cEwqgxAQLoOOoUA71McG2VwnaZrUk8NKYyjKyuU7U8fnfdcPUODmOna4busTSzxoXg0UPFLsWdkrrfiUoNAy6Eh/AgMjl9q97JSio
/W30DjFmmHlmNnqHWXWJsfjhg6TiHiz1RPYqT4M6PIAvo6lPC/CkuCobakfSFMWEshaqdM8Bs60qy1tyxulvPrjMzjsQznOW3obbnfny2222/O29ptbbbbbb
bb79+7bbbbbbbbbbbbbbbbbbbbaV4MkloBMwKTLASYEStbLxrbu+TYCZzXOY4Xx79xmbd94vjF1loULEWNNtXVUqmtNa7bV29eg9egD6fnvQA9evptX0pa73
3zgAAAId5+l9+6tX088vjnnGZplPnnviYjcwUuWY9XX4LvGkLMi7MltajVIyeTJ3eL2s650emlLoG0VPrVHttmsZwIxlWr7c1atXttq6nbvbvzbcuIidvXxy
4iIiIiIiIjZ53uNe+b7L8aa/WZe67nwjgngSuG22SSSHOEo5zTmRkB9nw7ZJxuQN8L5ChCb9IgGfW4oHa0YQQqMGB3LlbvKPCrQ0GwC7EMcYMolHGzUczSJT
Vcye1nAzTNTB0QyuNah4BDTRQxQLhiOe+zGWtgDOoxCPGg2jCxQ/xFP/JE0LKP8NBt8JD56+z2eB2etEagcyj+frADeKQ/0ODQ0NFtiM5I8Wl5WYZMfkKF9K
lI1eykBhlk444ycqtMd1Ftz8hMGJAUdD6wtF9aQddEHowCPI7VGEZyCUA4LpQuCOrsoxgNSoR4smTZeOdGzSmbbYthppk0rBQucEyHDmNJX4CdvClhRObamm
I5amu/K3NTicq7sNjbLXasPpdwaeD625b4Piw4p7+cz0jLFI9TnsRrORquk+QcD4PCiSmN4jEdEbIDVKi42cKLUVwQUcRzECRJBDEEB6PR4dmDagrTgpUe4o
H5nrlTvyvbgmDeqjzJEpYyKtTCUTxRPLxY5WBS8QnVKbwUIWZKALiFAQQiuDbapBYybAlATVXIUgTt4Xm0pBrQ7JWBSrJsdGHo4OAWyBqS9CwmQCZftCUoqH
cXCfmWhZah1RXOnWGGOkEptq1ysiupLcVRjpcsrILYNM7VJIzUV0ySY01CsI8mzDYFZVNloZYhahgmaqNBEpsNZat7WScNtszWp1h7lRpThlVZHcxNQvCJiM
6JYhFJDlAxjwwCO1B9wE62CcReCJ+Hdbye0bB0h9O3qyQHXo5D1AJkvzA2LqLCCgx8oNwSRbKnRbVSm4YiWzAFHBa0J2lKyHKcOHm6TUhSlKa0NEFPCiw00k
pXPBJHCRpLEiqlv0mtrjQSybZGFJkljAjElKTGoaUMpBXDCdtu36lOY4lp6aZDVti2rG2MIwx9qVzCvrcqvWr7/F0+ENxVsgUAZ430e9JuKwgJ6NQ8hTZK+P
23A7gTsam6HVNMZgl9TO2Ljhs5PBl9cA2+cOOJByI7KNeF8EBIKHBanStOHNzcdzT3jahK0ri9We5Hp1RIQ62D0FhiA3AkK4lGSn7dY4uWaNMDQmEgwa5ktX
TIgBlEAiq0qLKj6cFFbCxNsGGBCqFIyZCkExCVHwxmie6NR751I3ptCZWKl91aLZ80Y24aRxY2jM2VJIZ7wu8G0pSeHya1JLOLx0o7NHG2RxUgh0WrviQoZD
Tp8ErB2ymQ4FzB0PfUwtPF1YnMq1hZjdw4SdIKx4aqtpoz0zwjc4Sy21V4JtVTJg8wGMObpMEUcBwy4HLWF2tqpb4SkOnSxCWrKMwykYhKhJ501HWh5QotUu
4CRhjIaq5orhngyQZhIProoZGK3AKGVEDQUVbTm22KRixgHdNARkfUaTEJmrHBBpPBVk8sTD151qecWbdcrdFXTMd/jmKaY4XpU88lY3KhbIj5YnvfyO8Xb1
QfWsU8X2azSxVyzmtVblz4zV6HxwN5LbRYwjwlQcfDjGBS5JKtI8C0X9xQVbOyLzNhE0ZT0Eh6IPshQw9RKIFmyzLtgKPRDcWQfIiNkhJARIRVWoChychUNU
D7ii4MBUMKtEiov0DVCI5MhUNaLHLT8Vv18ViHLlVVVVg10w41qzhwySbq2SZWWy+kqgs2beGMVXTGxo1nOGTSlnMdxjU4MTdcuYHCYY0Ei//Q6kr5ojknh/
MIdOp8dPojZLHylhnwZWEqd4XCFI5CdOHkLgDsZ7jMOpWFp5bKEJL2SkZhqF5wjzyyGIooc7IIJbL++whM++Zom2zJisWaaQ1ddXSna8Kncp845Wb2SWUqwY
2a2snVRPFXMcIC5KLnzd7oqzGRLOmKFCKGXlxKSUVGR2WQxfpitWUQxu5INFIYUb2L0uOWUpXbFdO3c0m68Kd/Ij/oiPnJ14MALOTlZYQllgSdU2Eg8myg4Q
MUyTG5pjipxZoqP1VCjfpxDUyz0mzs5kImYy8JF74NliCtQhCEIFkGI0YoBjDs75bkaRmBBXUK3DSZR6iRZP836pf3GyvFdT23pTeSHaqsLY/eIs7acr8p0o
10x+146w3Vw82e4cTjRqiEh3wL6IL3BT3/3D0ifgsR/0uSP7PEfqwYqPkT51/Xp+NnMeHKDMnGqEekt5C0aNkLKs3xjgaQbhK4PcUWKqsp54b/h1ppJ4WSdZ
X31m+vozQFdCWUxqfPvW0/usaizWR+KDiK8E5JNFeyVGDFynBReIHhMe4USKvOPrxmFsHO1kn0mRxiCwdBg0OTPo/DhZZaWmtNtckkkkkkgAA8uc8uec3NfT
6K/H35Veez1jaQU3Bbk9Yyc8kAjzCVtnPJhwPJgqHkrwQfBOVTGNHZlZebXGlH1hFZdAT0MdE7Qyg8xwiiN60YDSIQMGlCSxobLFDPUBRaFvV5SVNSb3bGAu
BwvCvmpdbuCW3hkPxE3JriXJcGQ9SYUy7Uft0W2UOI3o9SnfZRwaRuDEnTFkQepM9yWKY3QHPdLo8Eos96AfZa4svfLptlCwGjq51goIDBfWKIXWL5WmxA7M
2MiAyICc6QwwkzrqC+UrXZJSSxjGJy+kUm4qjaN9Bpm5g5l9EVVUjsAFEE6wpcDASwVxQMEvHyHd/COt6b5giO61QYOV2dHDDQcLRQFpT3QRdw30kh+d+rjj
KXenWiPVGxTw86SNLPOOqEhxGMN0Mx5CIsIVyRTohgpJGoaY5INIQUSFRkUVCKUpoCThnJNk23MyRHSEpSoohEMYztFm+lBiMCLZIxps75JGDFfhZKxMdHZ2
IFQWXFy1VU1b0zSNXC2csg505e4zNPdCIgsEmFU2UGKGd7FUN4NW0UFVPYvImd9ndGowG21US5mJJR05BnXXRLGx8IZyAbCqZwJq2kWjGMmTxVJWuYcygLhp
KWFNMfXKqwripy5M1rLbKmKZcseGsXZPKp9lOcMe68umOjFm2MI9ps2AjhqUxVUSgWsTgmiDqlIQ/IVITBGE8IKo8MhQp2CB4TDcEy7lNGExuoRkF3Ggg4jm
im5wREqO/YFQ1o1wNaJo0axrRcB537fVB2c/BtAxA0UgwX7nDrqiJmg5XMAC4FgMK8qDh7GMz0gopHWlseeMepk3WkhMTCGkOAiz4daN3ZgNh9Jg87JqYSWD
24LzypY8ZNEjjhUCCRiRxyRws3wAJIPBvumxUuIGOhdBHAAxgMDEmmBIKsJJPzd61c/zBg/yp0u7/SSc1LOaK629bGqfFRvHlwU2v8XoK1SQ6e6hKmzMxriU
gL8XmXCxk/56v4T2wzyzkoLeMF4XBJBCwfg2Ozr3kkq356RE+zh1vHIyCKzy4RpP8+nZfNwa4cjh0SQmOohcwo753rt8HGHhkId2Pea5vAhzFWdBZkjKCGp5
/SCndfP1wTUfmmFq9/X8yDn7jhxr+ZmKz8xV10GMlMGu8rNHLahEwDeAP85WvfwwZ/s/+w7/Pn9XOjfxCWBgQV/oEx/S6zMym9z+ib9cNV0RpZ/ohn/q1f9g
kf4AjEl8/zrMd0aeDAuhcLH+KJiA/oPDkr6U/IafycjunptPSDlZJetyFa0DeMnIOph2TNezGf8bkkOXN2HLaONlhUccVS8+/mFYccfRrxBA1ukQpWZglrIg
ek7JkMevzTN1GGGi7nFnJ10o34mtR12/p4uB/F82Oup4KfKWpbjMwwfdg7hkdf4bTKrfpooX540FCwMCPBQGMkDjKBgkyfthvQHxlBhztfVmCNJVMDEW+/nu
+HC+ju4DQMJgrlj8HEZYOfAIPsF8oGdgxjOrdg2B6c7J7LJldwoJt2mSfebkOFyMZB2QQKDb6OqH4IMFF1EkHU5RihAaHmb/5xLL5GK0OurDEHtNT02aYxNM
+6W19MOpU5fMNTTVmAzu6u7sSxJCdhF4AJHUIL03rZYyr9NJDgKsO9mA6CGYWkdotwMgzn4CPPe3p3D6ya+THyt1lcJV+XGZIY4MmMyp7mHvQy8L3NYZy6rh
MwbefPLbROgWNMnBMnEQqE+2DejzEuosWyQFMgzaODjKCiNFwpxejSD8+kCTEBUjSGHGZnGHe3lV4CQ3rJBItdd43IuwZyMLqfG1nBYbR4l2QFMNCOeiW3DK
Ar6D+j/I/1In+LaJ/cB+1T+2A5DgFAXp/fsh9PEhEuED6fv+McLwfoqyRounMP4OJhX+y/6RkVPQjgrV/1ldJ/kZr5zlsRgf4B4Nh9hb6MLMRiFH3L7yzkYb
J0ieyA7ig/DAqH+/+7+/+f+BWP3y9+/aWdPtxkaLnvXz9Vt19qbqUTllsP2ZLuSiyz+WZD1Zu6ZlVi3wuNs9/1bvzeqZTD1Thsd9Djxc/dKzFFl067gwcqC5
UqTBjUchJMnBtNmaTl3qOVqt+OGiWSTzHs65NaD9g9nU49mC3iCwzShIy2IYpjK96nRE/x/F/7ljtysH8kq+oUrFO4n+qCB+YC5OiBTiCIYv4VkttZ+HylwW
Ji1DNl/ovFSHykCZGn0RqOoSPAAb22DhiaPzxUkZJAN7dp/nhw3G7wP8009z4siv+nBlF241OqiqzKjbyevztzW8htRa1MySSChgZhmNHl2g5xSfwzNjbE6c
/2OczeBv9R1l/v8nHRy5kc+kJwz08jB9GyFiyvUs1alGX4rO1xaOESL9MmjUFqjGb4/NB+021u2mTAwGWXHbB2xQOEVP3hi4OX3KkMBB4X/YYi9z7ElDPj/B
iqiz4SSe2Nw0HiXZhmRAzjJYY2TjJKq0XWwoSFz8/XZoTfLxz6P3fnWSHAs3SIY5Pw2CloJjKbkbhEAofqyGxpag5Ix2b9u3y1yqwfKEjHDQ6sNxDj/WCBNr
txhTI5ogDv5918OTRdHw9VW9wwTRZ3jujsZ0aBwD94xSNZnd0QaOTbt4iGUdkNMabZzxiE4JdU0r5hl1MR1O4KxX4xvrDxhpAdY2L6gtMRngL0jzwQsODsPJ
RrsTTiO0R+1QgQgOEF9B1iX5WvC8l7Q8q9CZniLIJbAgxKIyPEuMI8EwsJViHOPr7krWPJOH/UqKoenQsF4Ojtbk4AXBkoCwsFoOcZcm6XTyWrIbYH9szshM
GwXQSGhwX94gVFP7wb0QDYDyyQCW1FkLJolYOGGNLR4sgiA5C8VpkNQQ0HZazSKRJwaEUcGGAxSzi6AJRKVNE7ofhuWNEQoZrNDI7FSZ3YKi6IClua9GhDsp
0l7DYz5cLwDiA2UnDmDEXl070dcsZedumGpaVVXljHvJ00mVsf5FkV/oZoyjIitGsK1JqnG6xhmO9PFb8Y0071TTHy6IpuFhRFOgYcabamRufpYMn5x+WFhu
UAFRk1RAWD35B9O6MGdn1tJHBhfmMGfvYZNA7jseiJ9SiiWYjpcJ/ypfzIiaelYJysRGWPgeWILruRwLsKl/Otn8/Iu7ysx/yjAzIiLy9K/B+GZlPjJ+8vgR
w3+zw+8LIVwqH8DhOfnKJsIafZJo8E5FGbUIQyIymNpJ5U3aWads8Pqeihx5W9NaPzpMkB0dFvyqOOaE/ifxmoQCpU/DJudBZEr3923SqQ97cTVdfScHo5PB
wcn8MAwDAMAwDAMA0NNNNNNNMMMMMMMLC+vmn7BzVUg/AOmQJo0T6KBJ7p0bNywxoYlXlYhYFkLxLAWBkKAevXDRYyqKJRI6GCg5ItKGUS0NGHwMdmEV+0/T
GjU1xjBKSlmpeU2rlu15TUAIrvOVTYZmPPg3EessJ23hu6jDgbvGlOcgsOBRBZjnNOcxsGbZzhvA4n7BCzcGR2eJy47WykqVC1xXeaazXnTWreCbSBuHCkQQ
g8bB4xU1G72Dzo7OurOzvJI0S8naobpfEILBhCS2osjEgxfypG3bWh59Rt2cnE6Yf12RpjCr1jJPftyk1LaiJLNqfpU9LDax5V4WSfh7MYsbLHxLKWyYpfOu
ba+qNYQutiGj5QoG0BLXt+biGOjuBMkbKHgURilNBuZb8zeBogGSf2RT3w/ToXbFi7De+XRllBQMFZNsVG6HgdEN8LFYUiot9meK1D3/FuSars4O9cv144bZ
N/kjMQM8oLlJgF5GiQ743ZqE7sroueMDw2PNvLJPWoYf7X1rEVZSiW1UqJEpIr4uc2r+RffTzC8T8axuLBHtU6FQ+F9yhwph9l8LTAWezP2UHO7yfDseSQW4
sqkCv1UbUTF9EYT6fgyOB8/SJX6Gk0EF6IE+6b2ToQ1RFnhnmkPNA9bMgHSEFLspqlkUTqA/ohD1QGYroqQ48PWn8v9KN3LByZy/ht3rv+mfX9DYbF5jJGKn
5Ei0NgZAnYAk69khMoythQd3jDN9oDg0jx+A8gmGCYLoTckim5W7VKy/2sTw/WDafnDVKhrsYNKkvLtD1tiT9LIzjIlVJO2nF3y07m360yKnQ9yok8H+KwcD
+PONA+sweUYphHp/Db2e4LlGLljxcxkoZbua+P+KxqiEjbADiGScc2EH2dY/JAPxCqrg93F43hyBwYYHMTJPxUzGxo6l6XbWnG4WrG96NZGZafrTRU/ONcxL
Pq9bYp5Oykj+LKkpCiwiPKok8sfnN8NyH5TQwKbJ0lkop9UQFyp7gHj6c0DkkOGtT94Njvg0hNutc9DDuXlvLTGYW4rP1s7pqItlKVY8yH0f/ayD+FSSeuPG
iG7CD+ONhFSmnrzs+xJk44ID4UiRhOamJ9b38/nviv37nByfgxatQZik0YYdsHa/emQl8DnhiXhx9j8E90hbA+qj1Fgask6iquXy2kW1DogJYBAkAfh5JKRS
oCtTJQ9Vdlwc0ElypQ6tli6wAyB8BjyujJkaWmyfYwhw1VorXEKiuqbcQesGLEe1jKHikNWE812KjlxqxJo8LpdfLAsHql+K9Jdh6nAQOSG1AlRaSihKSC1F
J87dFJjRRg9j9tOm9O/Epy4MtutRIyeYCAGoYszMLyCWPdBlAcp0yWGDwtjvZkdGFxD2vQwqPewKDlugkHhkLCmuC0zs9CVo+M4+ZD84YkOXVuAYxfb57Xxi
9pxRzfhle4UfDXGqPkOyHB1kH1EXwgyBDjAIfJJ4oaDotXDDWGshqGoJFccfjFXRNygskDjJN3zZxfhYhMFwc0AwVyUQomyFBjChtgSduIargs7DLGdkqGGR
lgexJbmFoYsKAe8HCMglcyDElKvvlx4GOSTlyVJSuPyelyooYEXByAstsoQyXCxsYGFJJ3WLPTLckpfXQ09TRt5wmOAyr6Yg7QNUilJHv4tGCpn1qlSsNI0l
Kj1s8+Mld9yc9Uonxfzxeq8VtR7Fa6n2tlLOa5e3bQ+px0v49DYlJrEGpOw+sQ9okjLpWL2oP4jVvZ1kvU1wbABLUxC3fIKAuV4Im9Cnyh1eD2BQ4e33IkF9
Ym6hYOwcEXqBJave9ABuAaA7gdf4Bg7R2NJT9Ogu+voas4hvDp+jIUQowqvsD7WTqYa5qvWTOz6wrEeDoyWuThIlEhoEAfWaKlFnRjfFFcsOZ8Tv5K4lorjF
KnZ7FU35dDzw9+Wi45eDkkyUCvQaLIQgGmc7plaF2DEYfTTwnsfH5YXuGNtsbGHR2SvCllsqynpz9x9dsYYJOOX2Mliwy2paTTZS0lm0lyWuUS0osFiyFPX/
NdJpZSSwVMrEYQIyCxXyyi2TRdhCGqluAwBgxrT2ahkssWJouFKb561shUosjGTCyJVilWrFJQsp65OjFecC+hgv30c49T7sFAWgtYTr7I1qZBmXx2yn18f5
GIOZi1woJmMmSAlHgLFOGlLto3x+cE+522nLWHEh5JQc/LIkXSGGm+MOTsOQxLUxjKZwJ2chb3mDWxqGHhHPnHQXPSo1cMb4FRx0aurw0WwplDm+pE6wdxOI
EIhuKQklLKtVt6dtVZ3550HK1U9iRai5MlFkjiBIpIuGGXiFYINBPThjGnjxnvrwzppTcW1ecYuZ5aDyqFh4FfL35DQ+iTzyzWOiyTfZPTmBWvRnRhIyCQsP
hzqoOQ6RXwLDC41pGxI4lnASOCz5UjXBBsQktBhk3NEaTGGHQZ10KH/YP+AQ6CxT/WH/v+g0KfyDYfzf7wNH/+B+f/YOQpwaP9wf2owU/kGUT+R6D4if9yC9
H94eB/0D6BnwewH+4X/ED9EIfkE/hEwaB+v6EsMqn9wn4Mol1QGlT+hE8C1T9hGzJsDwIr1iVUqpVff4DkI+uIjjwj/vOX+/64fiP0//aPo/hHk8RDB8kP+b
CH/VCXxgJD/tLIUh//F3JFOFCQoDg4yg
""")


mcts = kit("agents.sampling").mcts


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    return int(mcts(obs, config))
