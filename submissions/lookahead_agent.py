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


kit = install("_cxkit_c7597a07ea85201b", {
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
"agents.searching": '''\
"""The `lookahead` rung."""

from ..agents.clock import Clock
from ..agents.options import check_positive
from ..board.position import board_and_mark
from ..board.protocol import Configuration, Observation
from ..board.rules import Rules
from ..search.deepening import is_ready, searcher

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
        nodes = DEFAULT_NODES if search.engine.native else DEFAULT_NODES_INTERPRETED
    board, mark = board_and_mark(obs, rules)
    return search.search(
        board, mark, depth=depth, nodes=nodes, deadline=clock.deadline(seconds)
    ).move


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    searcher(rules, True)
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

from ..jit.kernel import kernel
from ..jit.memory import Layout, Memory
from ..search.geometry import MAX_CELLS
from ..search.lineboard import evaluate, load, play, promise, safe_moves, undo, winning_cell

WIN = 1 << 21
DECIDED = WIN - MAX_CELLS - 2
"""Scores at least this far from 0 are wins and losses, not estimates."""

MAX_PLY = 128
MAX_MOVES = 64
BEAM = 16
"""Of MAX_MOVES moves or more, as on a large board without gravity, only so many are tried."""

EXACT, LOWER, UPPER = 0, 1, 2


def layout(slots: int) -> Layout:
    """The memory of a search whose table has room for so many positions."""
    return [
        *((name, np.int64) for name in ("limit", "mask", "age", "depth", "move", "score")),
        ("ranked", np.int64, MAX_PLY * MAX_MOVES),  # Each ply's moves, as promise << 12 | cell.
        ("table", np.int64, 2 * slots),
    ]


@kernel
def _rank_moves(board: Memory, search: Memory, count: int, first: int, favourite: int) -> int:
    """Sort the safe moves into `search.ranked` from `first`; return how many were kept."""
    room = BEAM if count >= MAX_MOVES else count
    kept = 0
    for index in range(count):
        cell = board.moves[index]
        worth = WIN if cell == favourite or count == 1 else promise(board, cell)
        slot = first + kept
        while slot > first and search.ranked[slot - 1] >> 12 < worth:
            search.ranked[slot] = search.ranked[slot - 1]
            slot -= 1
        search.ranked[slot] = worth << 12 | cell
        kept = min(kept + 1, room)
    return kept


@kernel
def _negamax(board: Memory, search: Memory, depth: int, ply: int, alpha: int, beta: int) -> int:
    """The position's score if it is between `alpha` and `beta`, else a bound beyond the one passed.

    Once the work limit is reached, the score means nothing and nothing is stored.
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
    if alpha >= WIN - stones - 3:  # No win from here could be faster than one in hand.
        return WIN - stones - 3

    # An entry is a key and a word: age (20 bits), depth (7), bound (2), move (12), then the score.
    slot, favourite = 2 * (board.key & search.mask), -1
    entry = search.table[slot + 1] if depth > 1 else 0  # Near a leaf, searching is cheaper.
    current = entry & 0xFFFFF == search.age
    stored_depth = entry >> 20 & 0x7F
    if current and search.table[slot] == board.key:
        bound, favourite, score = entry >> 27 & 3, entry >> 29 & 0xFFF, entry >> 41
        settled = (bound != UPPER and score >= beta) or (bound != LOWER and score <= alpha)
        if settled and stored_depth >= depth and ply > 0:
            return int(score)

    first = ply * MAX_MOVES
    count = _rank_moves(board, search, count, first, favourite)
    below = depth if forced and ply > 0 else depth - 1  # A forced reply costs no depth.
    best, best_cell, bound = -WIN, favourite, UPPER
    for index in range(count):
        cell = search.ranked[first + index] & 0xFFF
        play(board, cell)
        # After the first move, ask only whether a move is better; how much better, only if it is.
        score = alpha + 1
        if index > 0:
            score = -_negamax(board, search, below, ply + 1, -alpha - 1, -alpha)
        if index == 0 or alpha < score < beta:
            score = -_negamax(board, search, below, ply + 1, -beta, -alpha)
        undo(board, cell)
        if board.work >= search.limit:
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
        search.table[slot + 1] = (
            best << 41 | best_cell << 29 | bound << 27 | depth << 20 | search.age
        )
    return best


@kernel
def deepen(
    board: Memory, search: Memory, cells: Memory, side: int, depth: int, work: int, slots: int
) -> tuple[int, int, int, int, bool]:
    """Search ever deeper, up to `depth`, until `board.work` reaches `work`.

    With `slots` of table it starts afresh on `cells`; with 0 it goes on where it stopped. Returns
    the best cell (-1 if all are as bad), its score, the last depth completed, the work done, and
    whether it finished.
    """
    if slots:
        load(board, cells, side)
        _forget(board, search, slots)
        search.limit = work
        if winning_cell(board, side) >= 0:
            return winning_cell(board, side), WIN - board.stones - 1, 1, 0, True
        if safe_moves(board) == 0:
            return winning_cell(board, 1 - side), board.stones + 2 - WIN, 2, 0, True
        search.move = board.moves[0]
    depth = min(depth, board.size - board.stones, MAX_PLY - 1)
    root = depth - depth  # A literal 0 would make Numba compile a second search just for it.
    while search.depth < depth and board.work < search.limit:
        score = _negamax(board, search, search.depth + 1, root, -WIN, root + WIN)
        if board.work < search.limit:
            search.depth += 1
            # Forced replies can reveal a long win first. It is the fastest once no shorter one
            # could hide: a win is seen two plies early, when the loser has no safe move.
            if abs(score) >= DECIDED and search.depth + 2 >= WIN - abs(score) - board.stones:
                depth = search.depth
    return search.move, search.score, search.depth, board.work, search.depth >= depth


@kernel
def _forget(board: Memory, search: Memory, slots: int) -> None:
    """Make earlier searches invisible, so that the same question always gets the same answer."""
    search.age += 1
    if search.age > 0xFFFFF:
        search.age = 1
        for index in range(len(search.table)):
            search.table[index] = 0
    search.mask = slots - 1
    search.depth = search.score = board.work = 0
''',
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
"search.deepening": '''\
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
from ..search.boards import Engine, bindings, open_cells, per_thread

T = TypeVar("T")

UNLIMITED = 1 << 62
SELF_TEST_NODES = 2_000
UNWATCHED_WORK = 20_000
"""Compiled work that ends within about a millisecond, and so needs no eye on the clock."""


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
        self.engine = Engine(rules, native)
        self.slots = 1 << (20 if self.engine.native else 16)
        self.memory = allocate(layout(self.slots), self.engine.native)
        self.deepen = self.engine.bind(deepen)
        self.search([0] * rules.cells, 1, depth=1, nodes=1)  # Compile now, not on the clock.

    def search(
        self,
        board: Sequence[int],
        mark: int,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        deadline: float = math.inf,
    ) -> SearchResult:
        """The best move found within all the limits. `deadline` is on `time.perf_counter`."""
        engine, rules = self.engine, self.engine.rules
        depth, nodes = min(depth or MAX_PLY, MAX_PLY), min(nodes or UNLIMITED, UNLIMITED)
        position = engine.board, self.memory, engine.cells(board), int(mark) - 1, depth
        # A small table stays in the processor's cache, which matters to a short search.
        slots = min(self.slots, 1 << min(nodes.bit_length(), 2 * depth + 2))
        at_once = min(nodes, UNWATCHED_WORK if engine.native else 0)
        cell, score, reached, work, finished = self.deepen(*position, at_once, slots)
        if not finished and work < nodes:
            self.memory["limit"] = nodes
            rest = _watch(lambda: self.deepen(*position, nodes, 0), self.memory, deadline)
            cell, score, reached, work, _ = rest
        move = (cell if cell >= 0 else open_cells(board, rules)[0]) % rules.actions
        return SearchResult(move, score, reached, work)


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


def _watch(run: Callable[[], T], memory: Memory, deadline: float) -> T:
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
}, {
}, """bz2:
QlpoOTFBWSZTWRysCOQBCUf/gH/8CBBQZ3/wiAAACr/v/2pgv97wApDXOnydABdzqBs72vIDwdkuLnd3duPvd7ZPVjvi7tYCtGmt4rjjN3a4utH1o72++++f
N277fbvr2+QaZKKd4PK5rR4p1vh99a4a6qfYLdfd53vtb3eFKCufbi73crn1G3PfDyXQAAF2AD7O4+93rzt2jVNbd7OgFXeu7dG7s5KtuvXvez3tpy7dtltT
C4O9r4297r7mnHeg9egve93jRQHoAAAAVoa0GjQehQ3Y9Lreg9EvXtgAEQAAWk4d3rU9THd3eji+uWnux773Q8Jmdx26eegDQUFBQXvuN99qdzfWvvtzPu59
xW7d0ztu560tJN5YUvc9bN49zVt1x15vUEtB6zu08fSe+urwTRc+d11923vD775QdNXd17zOy2Vtdz0q6a7vXsN3ee91cwdSXLfXbuBoHJ1rdu8efR6m3Y65
7T23rO995tny73X1jwvNb7Vz7u33tcXbbrdLW7563t77h0o95OsqXZdjd3KaAKfd53mjvvfH3ydpr7d7lztex2y+XffPc3AG93OvTjhenfd7zW9pNzHsluu9
5txdlerNvr3e19dVVU9PXZctlcd5vr6Xt77K51321eXvvN6e6+r69j777t3nMu2UdNu9Pb3d713uWTm7nennU30EpogAIiJTJU9T1AG1ABoAASmIiaEKmiqN
MQAAAAAASNJShNUeiA0AAAaAAABJpIggJESgGQAAAAAESJNACiaiZFH6jUPTaU/VNG1PKeoPKP1QSEQQESIppDQAAAAAP5B+v+qB+0EgQU/zEoKhCMYEgRER
CIkFkiDJFkiIgxRgiiDCQQQEYRERgpERUUiIijFRiALBYKIyLEBGKIoxkWBEjJBEAIoAisQZARkBjJJFABSLAEUUIyKsRBIyCMgiMQCMRESREJEBkRYxEQGJ
EQgIxgxQJBYBBSBBYLAigQEFT+sZKqoH/YSBUBRYTAYEqQihJFhFhBARRIqIIKSQYyRSKCgYQgURSEEgRVIwWRFgMigAkQCLIIDIwRYAIwRAEZIgxEBSBJKR
qApCMEYEQSEAgkgxQaUgAsYwWJQsCQkUZ+9/fGEIWH8E/JQhGEGJEYDBYsj+p/sfmf3D/JP5p/ch+qUf00JQ/0/T7eyafmZzngHsYsIEf9qkX/j+0PzOz7ko
/8Wb/P9+6UiVqDn9OH/a/22P+6ZnQ2Sh/wX2a7YIP94f1CHYqiIaJ1QKoiHgJ/M5Dp93/7+cFSNf8O96Yls0QVbYO2I5CnFIfhkrKssUq2VaVwtEIfU8Ngtb
BvB9TqHlqYRJdH96RFPJh43ezZydze61DBJxGQ6JKrPQ8HKXQsDejqXEr1YrTT460SjXprlnecCAecvlHCZKQcFDs7LuzgbO4dck0zO1tQ5oRyFKCMwY8o7I
M7BgrpLOwyNFmxYGxbtkwYJYqCBY/QumdixI/0p1x3vXMIFGtZS4DJFsEFm60T3SVI8Ojaf+3lpGCOob4OwtsGVccR2JxRxkrDqkJoDa2ZImDgClaEjgze91
tVZsXQRgjSGBgnUGAPQDOgusg+EqFxxEnG9lk1p+MavM1jq2xIcmF2DWZLyFwT7y81Swtp2aJG01lQxeostoSG685fV6+dmDsaXGxaXFCNtWp81v3Nhrcoj9
S4oF0ZcYohoV41V4JLHbiWXUu/E7FbY657h13rVKxLpBwn36dCDesNPyyTVmBUwiGWFWCB5mEuVQXExiIzNdMhgdjKgjpWFiN2Yd3enVfEDrEXD17trEh0zu
al4D9V20LKQpFB1i8mRPEP5llljbTzUt22nJzMLtDaJ8osgcrY8V1esrSErRAzThqS5ZQZg6HJRhtWiJiKwSIjJHhLBGQxBqnBvdbda27fRQ9lYogZgMYnoh
dLRPAGGWN8m00eHfVrgytbOTijY8moL1MwPaIMw1TGyMRKqCMh7MRaOdiGGklR3phBUGtOjLeBRBp2m0enDZVZ6MFlo4Z1oC0qvmVXgq4XkEgAiDgoeEJVio
uU3BDojfg64fLHK94DIIUEIvjf18N+DM6NDwEtIevk27V0vrZKyamsy9HRraWF5oyxSm2HWrDGOxYJGIshZ0YbNm973ve973ve9738Phw1oRuSSNuNobbU+F
vsTPqPmhn35UjWpz1WoIXDV59OQN7bMDRfuutcaNSIIjLpDBJhRGHGxzIRImSSY9hegyw3n3xuHpftJEYHI1kSSyDR4wQWQkIZ7VPXu8klNHgQ4x/V8WhzX8
OdHoXo7KUT5gGgkgMSDBfmCUgsZBwl0kEHki1g0FXG6lGC7gcrHmGwfdj2GX5kk52YV3ZNhyxUWNtsPycPPUtz73lrVK2i2JXvWsU0ZR2ca3eeZxF095btO6
nveuSPo79HqWcN529Hm5zXPavvWtGmhb1i3pbLvNkHPr392HO/L9mgv7dhD91XRYY2Smq2dObUNCMMgVHiHJLCwrUM3O6qpx2hjEpV1ykuYx3ubapu1e0z1a
2d1dVjcVIvu17bpnN6VxLOnluWidu7r2st55GaxOJZpKl7XoWJ0qOIFWIvFb8vYGwdfTDu4ryMGjhuBsJJ5BBzpXXN6suvKUNO2+bLG8ds0ZtNOTioq7vPj0
HA2cGTFWCbDuFI6w098vumeWzWVZdziV3mFt0rzrvTFN8r0529wr1LVXpFH5eirE7BFMwCBg6BTopD4IfSlgixDQIE6oU2bCggg2mCCJkiFJo3h5M2MwKwME
MGceaaGE2mhJggUo8hhUQSBgyOqcCco6LvgjSTBNG9GSBxDmw2mRiMIBpC8gUORgaECYWQwe9dw6YUmgYdhCQcKT71vvXnet37vmb2lrG+d53Ma1vloWWx1p
b526rXU6PJrJjhNMS0klfW7lNGMKfK4e9YsLF3cL1mmExGg0fBmDYQ7GLSLIPQviiR8hAO2iwgGWNcjlh2QIeCBgLW+lwfIjAut9sYJMmgTNPD8JWkdnKViM
61fZXNDRZ4VEWLwav05XYpohYiwxeLuPYaQbEA0bRsMGOgsN9pKzDDXnXWGBnwzWBggDwRrNy64hi17K4bXZAWmdI50y1Whs6FWoHtjRjFCgVN5oTKUO2zuV
BGUrPNSQxGCIQ4NQomxDaYIiqqpJOGECsRioyBtPKEnlkNMD3PJsGGufdPe6lfOzGHrIbKwYKMMv5sonGjK2d+3Gptb673Dpcz4FBw4BhwLLDotKoLWdZ4g0
GCCVzqFzPbDo5jhIeTWbjRyHFkfk3Gog0Kb1q0qJDcjsEGAq5tYfD59OTv02LjMLIW2+lofQHBkOtieYrVy3ShxKKXfN0YqWQmSEofLPZVxhawOLZexnE75v
3sw/fpy+kEt9wmAvr8nnO+ddmoB2Gxt59kH9hlulSR3IWPT1rqzTyXQkXppjScNvXzNj6/Q4XqaQlTQeCVaQ0F0A1j25fLgTthoOqmcGPolwWUKfIm8JQqKs
XYjRuZUGh5nQQYB55v2tgvd0ENBfBvDUTA9QMkPJFSL0mmjHcattmCzSs8qGN5lNtte9mrEhWAT5S3lhJjJMGaBO+BROSbCm9gfD10D8vTqBn4+CoWDjBg3s
2zwY7dp0KOqVszu84nTJJqrJc6YNGMPuGtIjOczmCo5crWTVq9fvng56IBwqrIjAVfRbgU9Z4uqPvyzT5t35jIILBkiSKycNO3W+qREPjfS0EQ+z0shYg0R+
9M8IWIkOh0djAm9gDXiyBY9jNGWlPHrtmTRDoEUIEAemLGTdezCER6WIKYjQzmVcHDN22UNyHmDs52RokHSR1qbLmVBJBSDArjNwZjGWvacOJXTPMbfSRudr
jDGbQ1FkBEhDNpDYm8OWQrYhIMFZrGpmKWtN8uzIoQ9KD2zeLEhelkQhiBmswhZ4oEBggSAD0UINESEFoilGRoGDYFlqEDqisAsKFGhYJQxIIRCCMMncDbJN
8npk8NNQTAxLSD0ulRXJVNFs3KCw9sPgWb0ESPOoVBUUjSGVBQ2qMnw6NjOHH7hlVUVZJNslmWn5uXA2N22TcjGr3thKL3rYnxUlfThjkQvDYfPSn48EwHvN
HZJYFtJZeA3dzSwIBJISSAVi+XSgebltP3NYd5Vnvu9dBlInzzsJw3b2r2V0GyZYJBp0Wui32nLMIXSQdoe3W0dvuQMPDroqAWjCl3YSV0qqsWWkzbXfedXo
zT5voIY8CU+JmI1a+dnvqvIE0He5XvW9XfUow4zzATDzt3vI9hqGZ6MhvEpJ0ulqw3rovTJhXSJfcN2XDi1w6nVdMt184d4YGt7PkkMEg57osLLQbd7TVLQn
Ruve/da1h1pcDYjCJigyImURUVSfL4o5JOO1wobtBOeeySSSau7u9m0tc5yqPiqsKrXxEMNBCg0PXcIG01rKtLZjFSaVYDeHxoWAYzr09USr1HvrQLthzUNP
wmhjYQznmn17KF1Odhy+12yjIwfmdWPoZwPEBpCFgqOt6ISKc3i7sj1Cg+GUedvv3rheNbaOBQaAxY0RAlDtljtHN0y0AjmrSiOSivJzM9J6iJd3XZ5fNYs1
5XRadJp9WPXDOxPvzEjcHvoZwnQx8tyvwwqpowcNngaoaWyzrKOXvJx331wCDEuTktFPsYt4gGHaxaMJiGaO7hafm4TtjBACRSRiMu2GYIBFiZcuZKmTBaIi
1rWta1rWta1spGITDop4MPXJh8FESfKSokGL4YWILBnu2eBCwYKDEUEAKKAIWQ6L0eC6EKyFFEibD4RPhTzXDauZldc2deDbPYBkQtWvBcarLr1o8+DCnnDk
QRIFED7DxBEGRkUQUTfXb6PSAM9MYfIrKKuJXmd+8Kz5ygsOs9Us+5vPWt6ut72W2zO9a1w5vNwelrN2a8BGbNzTw1qtL3TOLeTO9aVhWLtYTcLkdqsSRjZe
ut4U970nYlq9yrhlQuVM3rEFrrCXeduKbwOll6TaWK6wtUoyrMrZ6Isr8aLBvEWWV0ffgwhs+mG3w5w8YpT2DFIZK5dnJrTreYjWgjEbxbvRoTGzsNjOgmG4
coixRJhE9ifHAbRg2HI7CwgwLWwaUb85zQZjQ2MyQyRMqiXZttb6SLNTU3GkbkFCM7OFy6ZWB4WH4Lr0MGUmCBEEDiGAxele7OkbalBERNHY0qJ54Ds91wEI
WjojdaEGxcSQ30Zu810YddU9iGHDA64DczOiSGHkGdJnSqqqrQRaqqqqqqqqqqqqqqqqqqqrJJKJIw2kPJOzU385o0nNuJWiJoSBKkps1QaZN3UXRgMC7x9m
e8bheyq48iYgzeZiRxOV27TDIaoCNhC71CSSHzZTR5+Cb3uSSEkkks0dH6ze9u37oocoTJRn13rRwJZFBDs9plmaSUIQ69IHYaDAlCGd8sq8Ro3UaToIgiHE
NKl8TSHqXfE0QS0HvVScw1GrfGxKxptVZHKb6OsmD6FTwzJqhvxtNzr3UZkw2rdlGbUuNPL3UXSFZSY0RLERXdq7dxKnM1eGYkoQaox04YtWw5pm4WDS3WXE
wT0aJKEhAtNqGSDGTpXC+7tK7aREoxoTHUjkSIKDcSSGCDj4XaDIXLEi5ImxONp3CQsVNwgoOmZ/Ydn08ZMMd8hKAYQmkOFgYr3mdc5SlhIESc2LrSt9pNXb
Rr1+cH2ubeQ+2aOTpqnklHoYtj7HgZ78eB9RelB8Y4Q6vqDdH5HLA3gWIQpg1p6UZ1DrJruPZ1qI+OBQh1ffDpA9BkoCUoHuQPNdA6hgHMwhgZSgLTsyEwWR
IMVIoV3YRd9Kr13W2Z8yWzR5zxCa8svbnW06wdRwwa2SFx45wUcJSJUmG4mU5TQisrOah9zauIb656xPPMu2bfLl0dclUaSNOK4OzjspmYK4zOVrASyEQ3wK
bYWM8ah7xQY7gcs8jIj3OPN8T7TBIa2ZsQ0EX1sLKsivhhDp8oUAz66lnFAthijhIyFEoz5FsojNEBYNtHZkLWXCaqPoOOizTIaNicnrpbLBZPwGqQm2my1A
4QD1mglr3TkYunhkGgVKUyzCDEXDzy8qNGOwy6HuC2MeiAwY0MFjkl7A/IaBCjp87v26FbIOwnRGQwQeZzrr398zw66DW33bSjtKd7v7CxT+o0tNt2uhTw6e
Sn4QXxOfnG0QjplrPaCLjhUcxfKA77LKz1yWAYIjOBAomJ6Sej75yUUIDCZ4cvue8dbFPNHgUQVThMgQ47WnaNnLC2jD+SGza+OshcChVgxasjXtSCgy2DCU
tMElDFZSCJIMSRLJgxilMCYEoIGsQaNAZSpZgkTBqzZmsGNkfLA2IhQpdYgwGCKYY1TGiYMtqegSz1d98a+cU9YFZBRTxWxE7SpGtC5mCgqmZmLMRGVkMYaP
u8OBHrMVReSlnMwwwapZUyJcaGRlZYzFZluWikVE3wWGnSCoi7SjGyEUUajs4zRD5eEK0stRrnqFWXVtGaqMREVFWKwRSLAVVigoKKCiCqIKjEQFEGKCVtrS
NIpagqB8KrDUXLjF1k2ZkYa2tC0YalVYt1rR1KVKqWKrOAghDGKCIuMhWDBWKCI21igKWMqi6pkcSC0pGlYyKjcx1myEtGiag0pRkFIsDMsxFKhUkFFERgiw
CURURVFaX6bkNIChxOYoow8IC0jFYohbSIlG0tp4LltUkxtobN1lwmLhBKqBiwCoGOYWFR54SHKErIoRYjIooKsGJGIsRigLAR6wjPWg4FffGxp6Re3YlUWQ
6ZeTVpDp1BfJcJZrchxmzuQv0iGxX0Q77Nj6QzaJWEXRt+aslHqnLPF55NWWZ4WXa0SMsIZeHAeqyi54ScbQxmdCEQYielvBUg3ywqDEIjHfh0eGd+bOr2v3
zud6FHURtljQzxprtgvWJHufPbNdGQbyGuFVCZ2DoEbk5kAsVEoYDVnQecnUyZB9/Mb5yuyTTrneqvOV8h0D5xlxklHlnmc1NiJng244kaNaJBIWMNCd8JcD
VWAR/Pri1mtXjDCNgEyGbACxIN6LDMF6ga9Nso3x52Zq7KyVSMg0KGNMtZKCDb5BDToRbS4WuayCnCByWiR4OCEEkjrdXXcOWMqVt10GgeBZ4tJoXy3BSrGt
ilzJY4CJo+h7ED6BoyQoyKwtK3oCyC+AwsMBYoshQaDQTsPnolDyiin0xVttlyKN+W7yUURiHy+Lrxx68dh2UnEOICJFUFIYFiCiqKIxFR7hSljajRvrm4ZQ
us11BKTLV2lxQM0ao0piii2VELaJLTa4QU01FYlirBUpcm0bGzOmGkGyosRVWNEMMrlRWREpaYTLblVsVpotuKClW0ppktyUHSuaJq60rFsSrFrrGONfTgCC
AiLoo+/ANrR3gbNhdJQYxRCTyNK7AXZdS1rTFZktEpYBhILIwGAwQFGICRkYwRgzkcA5XfFI3kp8ztZhzGRkYRztJhgVGbVNwwWFnp5oDqb/z2DKijmCBvBQ
NQh2EG9KAPIInxPIJr6aWv8P9Gc/66bzXVcfoff8k8fD6KE5fr5H6whkOQMJaOz/uBHwUMF6FjOIu1QcEBX+K6GsF6AwVMjDJksD8LFaUndo39KRVdl0aMDR
75p4DBdQOOaMhAggYcmBowemWNKzUV88bGooL+yjibL1xG08JsTmXMH03tjl9poLk3bIzcMG5BjThVXQTq4a26FRYKyM59gcAc31c5eDRSHwrFnz+aYxRZ52
qqqvtqnqB8wJn5ng1JoOBkRPfN66z8Ow2ToZ1O74qLNlyQ+pCEoU4OBE61MTSUENXZMBAoyQ4SBCxJpQirIqIf5fjg2+SjS0pNnlwTXrGTnvZ2RQNSyIzyrk
cF5EyQ5KU9B7Oee+D0vaEfnBkC74auNWI1lKxYbxgiO+z+lb6K5YYMPPMDoBjIfRRsBGbvTMpYBzwHIGIaCE4fk/AtbLay6HUgn8JBFncfgh2B6HaPTKBZow
ORPHGVziqD00VR04ihMCOcuFebpVxOfmzX6rCXeot2aOb50RGWU7VKnQxUooH0N2FamCVVh0hdOETx4xjMIoHRZsvKwukU/BTONf01ownWZzZLYLSoIIlbIr
whYGUsRUFLSohtJrLBEMnSS7TbvZdsxCpTd9x7QNc2oRtoNtiVt25h4aMEhoApUaNmuf18MOOHgKZZxkIZhbRZNNHkdGW+S8zD6/j2dM0IXS5MgXEJJWMgqr
r5EtGmb3NhaGNpNbThyMAYwmRaA8xcV478BF5BwQ0oOrB1IrT1QPWppYDILyEB72yIR2YUuM5gclzPA5nR06G2SzF9Kehwmgj04p7SFQpl4d8kcctDRer1QT
SJrVlwRRZdjLUMOHGfYVlISHoPlH5Kr7zYgeUAZGLERZIIhsYUQFBGKC/GS4SUoy6tq9FfeIcLXfJ6LIxjDklquWqYmwh2sYHTFNwo0GCFwYRwXfZ8/cTorl
7/6fuODl4EOeDmUBJINH0vOCJjN8VBkEvjh89OFIDLQTbYaOr4YdhWCR9yz9ddlivIDacOhL8uWJNYs41q8gNgghCRvUXhRFMGTp1AhsFqyCSJvwc6XuaHRV
djtRuw7x5gbK5Uv3bDshZ6MPuKyV/sm82dZ2d2Yvs6j5F5krFrW9TzhWgwaKMF5zeWj9g4AkDasKMPT99dvMp7E8mHolOylQEYJaKNNhNGgDpgYEN7EQYrub
k8DEQDXjQbTPoYFFYIi+k1HssAukViUO8YFkkTv1qXGk2ztMOiIUdtRr7/MFPGna12dRSK1zvLNpL/Tfbh5eEPFCnoZ4PBHONbGQ2xYHLFA3FWK6jCpTpNFw
4QU/EUBENxhhiOmgLBlMgrPyUaucC5NG+MJtZwHg40aGMzWyaF5zBOBCgaazDLFQRBgsFWafsCZbbYJEfhYYgsDCViqIkRGhdjWVo5Bgxw8iWT8dArGM95qF
vAam0Uet5AxJ0O5ARhMGDbWFtoMgJKqiB4NcFkRYdQIzeyYGB03yWdWtDR0zocZBUGKPRRWjCpBqAoPm+bQXDyFBEhng2nYPcUy5LNDrHaGQaikzALUtQohR
FptIFt9IYIlmkxwY0I48NuBhOMgET4hiyl97QwqaCRC6TWRQYtet7ZCaNwdmLBQYuwaLbDBBByd6hW2uEZH3SDsasyQCkHDY27kEUhQ1aj6iLLaPBlHRBKCv
s5gTsiD+sHBmSBPw0dMbIfXEhm7x6CldDFA36LNIaHqB6EWjbfPWKgahKd+1uJCBI4RckU8D2Fll0MBoDKD3i/L+0cctc+ZplOw9etOExg10CxjW5kNCQ78z
YkC76Tf3yGh28jJ1omxDAniruhQZDyiY0wRwtEiyREEZCiURVKMs4PpYcTb6ZBjavzBVsG8PL9Plc2GMqJ+Q8ycJe4iIouicCNhoEwT3KlLPfnyH3k82a45X
aPPfJZetDlCA9RsK9htHgr69Mu68QRZAR4gHEVW4j6QqEiP6Ag4jJrhAw/7/Qf1qcfow7Mhhf3I6fo4DOgcCRIfXB6BA7dGIfbVh5pH7pgqUfbTnPp/DU2Cu
Ge7xPepTMidjQzmQaBtstDVCW5jUR+Jj+SlG+bgRvb3VZExGHB73aByaooY0cbR03lrEyZ/f6cMGvmPkhj4mE3nSaF7b/Nkqcf2WwwTSbcYvgN/QKwNJKeDG
59tFynzpRbGMEqjCwo1mv1gzA+gmsSoDLUGbZ/CEb0hcnN2UQdkYVYyxFIaNboqxU0wwar7zZgIY7GfTCVorE9Op8QripIo2aNzagnGYeipISPH2RXI20tMj
dXQ97OvdG2MdGuRC2Gsxq2A4wLluENcTArXCbJGa5EHYttsrQvvW7hS3WyhnRdSuprnYVK512oYdtrnC1GNyUalLhUWrBGIyKkccFa1M6pdawRMZQWWrcKxQ
cbVaU2jMIpPTuvUonTFaVdiamGW7YUHGujSm2R2H43Sic2nUU1HOTXnjzOFHr4Z0A+h2qirN/onu96RlPsO2ARmbi4O/Osq9PJXxdCmYYIa/ip60ZTZ2Jsgp
wlESICIMUYiCRYLEWdqdnGSaiCiaEsj7Gqro5uRFYqCiqLGKrEYxiCJBRGIsQVVYMgqIoP2U4DmDS55NSaJsT0yhgtlQWRRRERYxRZ4MCXEQWCqLGIiKMgrB
EYKRRRRRgiMURBSIoIoKooqMUQGMYgjFjFBYxQUGRQRQXmCSo4MoLERioqiqKKhQAoVEYqsQRIqqRWDBBiiLFTnNOBpFBGKjFYqoijzhxrUYxkFREigMiIjI
xRYiRQXA0lMYsBQYjFVERjZSxRFEFBYgsFFUVGHDSKp2hWICqRUirIooKKiRjEEUQWCiKCKiIoIoxQWGmiorBEYILBYwYjEUVR9ZxwWisDp3KzWZgggIo0Hi
CCoxp82BAtJnSVnwwXrJHMdFbzw5NKpdPTW7ssYrjxiEOWWXdRjpANbg8HuSkqkSIoiigqioisHMvzi6mqZzYautYZmWaJoYcDFRjFBYJENYGbktLKyYmaVU
BQYKRUUYsVIIsZqyUQRiorBEiiCKCqKKKIghEEJiSihEGMGMRRJMHGasNw0XUxusGOCbNOMBhOQy6qnTg82C1OaZhs1boqGmeLQwOlVYgwUWKioKyTjWg4mL
Q0TYcwmtjXW+G8AiiIiqKRiMEKCSsELL1cwUREVARioxjFZERqFYgcmH3zZCjds2htAXZ3YMwHDlzaayYxxwe0gn0ms5/ezcNFM/q7sXAwVRqS0QIJUkJM3J
GWYMulKg2KiQVfEU37+2a9MWxCORUMQMqCPnhg4GWcw2RSM0DVpR1hQ9FsPUYGt/KaxnZOKCmJKhUFh+MxK0RtMVklVJcVlgBkQUWCqp7IIfPye545hetEzp
hzq5MzK4jZ3F6vqd9ZLyY7sdwi7kSUEldS5p2aECLJ80diNIgzXZTJp5iZuJgwgOTDER3FS6J17M63ss9nDNHzAkJGzYQORZCHDoROE99DlERgJGxaSQlRG6
Rw5pmcZaM4UWc5l1CWLovwNopESYtxQYP+hQ2JHFWgMhQpew9GjFDjk4wEoWCGgw1w7xYBu0OgawUgDHCYNQ3giHExbfkVuHGzjWctZipETtM7VyxlQ+TMlR
t2JenJgSL+3BhYMYOxCIQk8sHd7LESCDP3fZBe/Qh3ZylWa7paoOYatWVBOCEw/ckJFYrFlRSj+jhLSiyOtnFyM0MInwSu2svBJYFio2mfSyvDP9Upi3pgkR
e+hvQm7LPrLyo98tTyVYHrZWHNfqeBpi7dSGedCL7HUuxQTMrO9S3agylspFJ0Zlafgno+xiQ7xForfX+v/Sf9Z/r/0Uojg2YSpMyyQv/CwYyFq8wVHKw4O6
amrx2izhPv74jCa8xYWoZRLUVWWCNQ1BUK7xWaz/BH7TpLSrRNbGkr2YqNEmk1pAwz+H9kyrYIrY3/i4SuXNAwrKCUpZUMXRJkYaRKzTvEDmf0xmeHOPeF+W
jec+e9F/6MT1GdIxrebd73eyPWk1lq9ZQ6ms8Fs7d6N9nat0x1FTAbZ/N2xMktw4SaQATy0lkwULT2CJMf/p/eee2IL+TvefFS/kk4BhNMKMgCJA5fCaQuIh
cFOSE7ofD9xWrploFsFINxJjnhgfxtbInbNyTF3aqCiBrArzne023d8Xx7OcLSzFBEJnD4JiMEA5UEdd95oKeq7uecHXXKck1nd9OETOwrjqm3EhGOhp2DzA
DyTthITXAej8y4TXbCnsZ42cKtcxRFxnNDwc/Q/weWr4ZF6NZf4RtNMRHhInIVHZkeuHN75eZTdiEkVHS99dpCLshrJqO/Q1QvNp10EwJZJkB8MOIkf3BNsC
G98Kt500WPoSILNRAcEIQBCSCGRXhvWiZU8srSv2Zskf6dHK/omc8qOx0lnR+z23ByhYca8x7yHRJ/LnNmiBtEeM3hkD1ScdO2QlTs/oVBYlaxpjD/6NLdK5
4Oz3Ys61x2mLhr+RlKBFuyDOSAZDhWenpboaMFJ+GgcsBNZMSD5QwWyTNYek9vloHckM0jEE7obGCP5ZWCBsOgKSLzrNCsly7NX5vNnrjbwsd7I3KpO2CnzX
Qs2HEiBwJd2/ia28hgoF2mSxwUVR0z2dw0nBVuuGrhnpOdGg4I2mpDMRiM4CkgkRIo4hyrQSLlPYyIwkkb6WzMmwmQ2dYEupBIvBlg3b2p1uByzs5DHkXHar
EKIRT6cmgx8WZnj1KzSqG03pq43FUaEhIUR+LorRl5gZhHdWWI1h59th4QYe6xm1UGCTRqF8/n288hmThOANbFEShSKirPuAfQl8eJNHXHDFHgpMZBMpIcsB
RZrRDGJmIy0mWEDE4v77aS+G4HDXNQTNHRjjAuHft96DztNynDQiExe87bB6xSk3vV7CJVcsirR0ZMshDcA8QC0H5DW6NVtaSS0LDG77iPRhOLLFnfw/j91z
jzwhaUBoTYegM5YUxrIh3CKqBi9Luj2vCjLMEmjCODG7zBNafRCFnAaCuqSkQRm2LLAzJWJESIKJgyjI3EpURRTurjLa34bCzJhxSIiIRNfKydd0fl6rfYrv
Fd7MrIdEDjAHB4SwA5RAb2GzAoUslN0MUZJO0IaMOjkKAWMF+ZpJeaMm7ass6lFlg0DGFJkCgyhCtBklBIIiJ1Qxw/ea1JAZKr4bn93pCipH3oIqDjxULHNl
hFV1VayC5LiSGlpwXAxY0YoGzYTJ4fR2yIgWx2rfLZOBVoPPLNQljXDBkd8Tte1zRxvsZPFTUdO+jDHcSwdJLRsDGDpiN5WhIIRWJF48tdcHO+wYMAaDxSWF
CIJgmAbDxZ6M7M9G+Og7xDs1BI5XezrUnZs2YIiIiIiIid/AmdHvYVdbRTxmKuWHRwO9bDA010MJ58l5PAihMnGwTzoGmqVO540tyKXBgRDIQxsgDaAceQMS
IPYlLhcRkUkViSsjRpRGS2FeCbgCQ0CHswLCEedCtcKZLW3USTAt+GlCWuYOwVwFHqHgRagBTZKnhng5FwPP9CjwLD0QKRGCIIxQJEYB8ZIfE56Gh9flqYAH
BBR2UCkqhlJQRI90kKEsLEhQQ9mwmz6UP0hsBmyyBILIc2wIfu1QhBiQmgZCpA+BusM00BPSkYJQthIuZPTJm+b2wVMp1cgGhD59Zvhkm2W5WDV3EqDFRCEG
ARJrmLD27220ZRpu5gIfr3hw97kRUghxTKIQ6SwWIc3IDGA+YflGgxa+sO2DaQQktM1xMBpMgTfwselPA8P6KhMt4WENa+xgDzo3D4pIEDpegu8cJw+xcAUQ
n3m7xRRyz9Z91tJNkMGQ7iR0vYLUqQMMWkfP4P/muZcszABDFhBNyBjArLz8uQI2Cp0QDCMD42RGyHwTeCpIuY8gQ4DhawROYac/QboC4D4PodDYPwmx0Po1
T0Nuco0EiG2cKo/I/J846oJD8vk1jCWvyZfRt5olxRhYxPxXhrj5kPoB6QVhEBIQBhFfdjdyJTFIHoXoCrBczFZTEUJ4ijrB0SkfoiWOrF+5igox0DDoG6B2
MA9A5B3Bo8B4V5CbHMKbZJHlt5YYMQiEhrCgjlchcyZuGA4OVbIey4UBp/I2eHnn+L9q9wAc0cDbTkT8DhvYKvVyonHqJsjURgsY6IyXLtMPSzhZ1W1HFjDX
rMHWKOK9PQgirNbDONsTNCKtU0fSQTPw64NYKFvqcrPT9553O9AU+mCmpAPogtQCSs5DgNOlKnJEiug8nr7TjEUKSy5+jrpvqiL1x0wU5Tq0bjacHEQ5R6wc
xKrk2FqZWhWchrlpeaCw0bivCcmNFrMlVMyzChoORhzE5zXEHiItah4DiXQ6istKp0zg2dCdJVujYhycxwIA53otWXHhypDlfjcK1Dja5Ycjocip6qjlI73E
a2WS6bZjajbqJl4aRjJnGcCvEZcKblMHA2cm1nLVLWiI8w0kmhNytQgkXQ6CYaEGmSpVqzW6a6T4niY4WVo1KCjGyvmJ4F7mFLbXm51SCVsC0NZFw6lbdr4B
0ndxgWlRPQQ624eZciWuDmFbsGYw1dZXFXkEyFDjWqtMVIwhI0NM0ZAsTEJHbK2VK2dkMYQ5Dk0EDoZSBgK9h4KKWGSB0DyCfPEcGa2Dsq4EGvA5tFAxojL0
Js+EiMk8nnsgbYQNpJ2sdszq7YaL5hU5a5wHQjEXW1ul9wfBnmc96WbiobdoYyGKFtlxphQuFSoJGE5MKZYmGx0uQOxjuwV5NAwhZj3jfbasvAckC9mgwAED
JnXRt8gFNnveMRXfVLCeHR2nrQ6Fn9CXiQYGI+8GO5dM5og2FEI+ERsglzE1SLxDTnTvFSVPjyH1PkEQ1IqZ6wZ3rFecaoI0GonkEPAyTosS4WT3sQY+hs6p
WJs+Zin5+GYG5aoi1sWLTLnLR2alMWIKbLRKWiuYURMc1ZsQ0HUkOxFgHMYCIHE1BvQqTCkGlupHhrDENkeAY8HIDs4iYHeU4UdnfBvoso9vgqoPyL032FQ4
OIHRy95bJA4hDVMHLEpA2zPBdClth0PCUJ74xOMDhpczh8zIjyCMeaO1i0rHa+ZXnmrQb8NUiW67PCcp0liqzPs5s2k5oO94lSHxDm8EbpDus683eKRrmMbU
onLg82ZtHmXbjQSAlJ7+aoVxOobjFGqWEQsBgaz8UA/Lrt1fN6j0NbM6nZoVWQ2pOFw3vgHkvXx74BIaZa97wrwAExDWM9Q+jPk30wUQNQg2QA+IE9Ho62Of
dQ8inijxVdJKfCaXXp4wwTgMQ9dJ4GZhqULnYWLA9mtrYckbPZeWLTfTOdNG6TVytD9PKUDG/NS9+VdeV4U9PalKmvz7af2cIySqcm0QO+nhc8gi7zrI57BG
Svseg3MVMENBHjuI58dJfHHywwSD0PocJ/AcfdTFj4QNKWCY8rYTECJls8dxLzOwrs/NCFxNSfYjxHEG+E0o2rhqtyX+AWCSDGQJ+yliwJ2hYkODNbpQo8A8
6S2QYkFhPhKGrHiEyCQRkGm4MpmRnffR5ChBhi0HM+ooqoSHNl3omTnBmXudaiB4LyQp2ijiOw/EZJpr4mY8q5pr4qHAJak+vbyIJQXZhIPrs/rIPV6Jlioo
YbUDu5z4AzTz3cHxgb0Jy9Zmlm87ZUp8fY3BIElo71ydRhOB6gdnRYkllGC9HZmtdcZ0cZmfjWAkuhv8JX1Ndvr3meWJeenDQ3fCkr5CejX1RHLml4PtU9rt
FtUxSps8tacXtjCMUm6bF7PlTpYzXPlt/dWxoyQsfabieunYxXcrn035cEH0tcEgcJKBkt1sisVDD8GXmBD9dj/aMclhQ58T/fnfO3yAM2+HulSz0+szGjiF
42WwYGa7Af9+aSZtU/IquRe+So9E5KPLzlRg7SFSNTfNNVJrHl4vm32tjnvy/F1MVq12vUdr++j2LLaxCgqSlbHBSwpjg/yTykVMnp07P1DGk1hVAKQECYwA
JADvvbwxFpUH1kKgpGT4AePSju1CYhEOYJjRZ2vT4JCRWXg59ETkvtz4ELg8pNpkFNoyXsfPkrOw6K0MlqrwUHmaZPPjvZoEPwy/MIzbEQGT4DIK4U+KCw8y
tjQYD0JMOzCEwWyfLxMqgz5gpGVkNZMQNFyusBAPLNs+Ng4fkbtoG6VGkW/zRz7aDhIvA/ToIjn8KhQQULH7eRcuVtMsRfFlDQcUjJcQfClgoI0EybKQUnR7
L5541/ydfIeQyFK0J+0NdoN0RU2THdx/h0OUrSIHLCcExPEGYHCT4ZOcWMtJbzOY0gaxnU4ujCGlPBsJjTqkVTXCRiNUDhMlQg3o+3xUsPMg6jfR30E1GjZD
IY7PHatQN9oZJsrlAjYC8JjiJDhwPp/n+51/tO+cP3XY+kjJnJ/pfBpPo/LqI+7n/JeKyrb9vIVD4FXo339rSS/f6jBcnUVBGJUh7O2z8UG3pKJeV/uv9Up5
l6t/S3FO7IKSHOUr9MT0j51JBcIDxs64+55crFIc0g4PmM5PaSVt4+8fSliC0iULNObSvu1ue/3XWBz1f5/Xpd/3vnueUE/ycE9RSgqT3icEmcetP7RhpUuR
Uc8K7M6nSqgP4+g9CoZ35T+eSjTLTufp+ZlutIrSAk70pKD95+GbhoT4tgvKRXssPrNCyKl7VuFOSD7L8gv8Hv8EGidE2IYzKZydG6SPK6fPkP8dXeIq8bhd
49qUdwosrUi13S9zbyLb1LyKBKZ87SVb4s1gQYiBs29h+RUUvEYUiU07Sk83dUr7I/z85UPOvcqkWuSI7fugkGtD1TTEjDx9l/iUm7cNkUnPT+8ozeY3FF5b
Jn7X7U05fsvkD1dgdVHDw6mgUP6Tk3FOHTpJj+06hJnSZ0G8SILc3QiJX/dQc+4av7PeGd1OjpHdUZ4alDH9xBV7d3YpN3dOH0WrPm5Ur8XpQalqx6UHPoqY
1Nsk/KEjDSL4jHtee7KTbGRa1qGwfps9eDOR3C4qdESINmSI0Nzz/B4FRsibokX8j8kaEMvj9Mn9CMEvRXPnu2nSRN1KCIuZIOH7kKCZC/zkPwDs3sUBOiIU
gfjCQ/lklSH9hFAznhjr2FcHQ5Z1SxigX+Vs33NyCqm/78iEUpzV4s/q6MAYP3m7tTbyrtVCNmqTYvyT8zn8JD9ufmnJz8s0lrksAa3uVDp8L1yeePpyDupC
CgUKiwtnpkMEzJAHxughAWD9P6MEDlvuVvyjwSZ4ncTxOcP9o8qvPxpeim5L8XZmguWMHWZjdmEmS2bSmerdWZpTQkqJ6uXiMrEFYOq2345Mnx+uMz+fbzrl
7v8pAfVcRpO5+HhVBb5K7xAEvGibcbdVw596GvQ97IY4F0H9OIbCyHBgLq6TEQh/I4oBGhBBDDeg4P+COzEQFonlx/jsjJv8YBpM/59x8ZtmXD5Nzfc4xObh
+jxN/uSB7YPghHKAtzl+Yu/p01cP0reXViT4r5X2mcY1OVL67fGqajRanMh8WeLNeciHx3Oc0Ns/CL2NTwtdlc74MVBDQIQgyH5pSsW1EI56DMOc8x1+Z3wq
qqqv5aqqr5/a6zSqqutK2OQUZmsXnVC4BQLgupvhexEvX+ZevJfN3fx8+zmxkXXPX1ZpPfnMYfkdlN3ORT5cSMe+PmXPLRtQlt/dIfZXEdI1Eu1rqeTxPRte
JREuQyoM1zgu0Yiwz8H+TlhuTXlGa6DbDN7hQVCChA19wFSaQ5UJdMN5UkCPZh0nEubeuC2XSYUlICowWRI1Mof27NgPlDLMNxnPILlxmoDNM36EqdyUKHpI
pIhxFRwkIP2rOUNS0EyR9a4VDz+It4bOl2/AyTc9KQ5MwvSKEkO/JhWfAj+vj5QlbxOm9MQON0zIzrwZW0JVaCZ1BKqQnCy/vJ/UBXIUsQtAI32sPMSyofZU
Knc73Jr5/l+sbwFLS1H8iX5573+TKkrdvNN8xeCnkaeQb9o4UsXeVCdjYvwrKUxaoQbl16KXs+2JH1bFtvX6on9xL0p5H2XYtDHp6c9pXdu2llycCHZCoS9f
FOG7pi9R/Fe1w/DtkGCGKmmiT8RfIQJPOHjBS8/DweVnL3v+iJmuVzlrRIiJI4OInYRYROgvQ0+845g0UDyzOTpoqNWuPcTsmmDYOedFvlZSzE0YE69uZo7h
LR+bw55j67+bjPm6SDT2MiECQ2LBdxnp/jbvSfnyQP8bITuOcPj8mPJpc9IQZGIR3zziwC7YcyNqVG0KOpSiqC433cTGb/i4D++h1uUFy8KJPJXl9ohOlryz
y+Bp9iTAXEwzWqHgOWpaKwU7L52S7Tz6GAsTPmioHBhmRBv4j9hkb0Z1Qo1A6OzXmVJyGLVu/cg48Apj4Cwi6zJqXJJJOSsvvpsMM7NKTKBK7M0nFMcLcneN
Hymt7ISEkaar9jUpylg/w1ixYJDnwvUkUHPDBUJA/iOjYCKEc7mX7tMBZAhfZ5vrFdIKwgp6fR2HOAymdT5+p9xeFj4dBTBMVwMGHAtMDImpFishFis4zwfW
hsLj5+ixT7WHYQMTy7fmq5Z8ffpPoidnf8+BA2QmxpzbGFcHWRpBj7ID8eQ3VVW0JURHozvtfOQqPh0edAmq4Yg/QEmpAr/lcETyDIB1eel6bR+7S/f0u+d3
5bGcblTOM3e9KFL5NcMX39L8tlWDP2kZ1p/vlqwrwRfveBVtE80zOdy/MGLjZ4nAygcwbcgq3sUH4hINjsG51fRHmXZwQgvpFQRonX40P5rETtxmCBgppvS4
FgbO+gL+2GgZ11gNxDMyT9cClICDsh2GazUXi3YrPn+ZnCpxVryglKahURf7XKc3X0pUfuNTxa1MTFN2tF+lcb7Wqxi+6ad8Tes9Yt3Opdpakmpm2dK61qdY
nFqYvcveu5jNNaUk6FV8z2lMUGCoWJVBgiUSioFLQVEFFEVGMRLE660YAggEFZdfozbEHyQqaYdj6TYbHyZAGBCLGkRr15LDtmLAPwgQSKDOjNbZwtGjNSWu
tbG5mzhOCaB0W0rNGBJV299Cp4i94Hee58n3pu1Hat6+DGH7MpnzynVmgcawrfVThbSK/QCRZYcHw/QPw3ZdsfIeWJeReo5tmKBWPCQ2RDQP/f+a/0LeaEcd
7/1zyZMUB78SlL7jGf3QWFXCuL7+WopFkUFXUpGJxzbzNfIaVP4jWHvao71i847IhvBMgpPeaFJWZ10lByCItwPG48V6fm9HKWfIYrG9T5eM0TuvVVHbOvHO
wGnhPTC/SWMx5NrK5BjHl708ayEXaWiVM0Xu17e1nSlQeqL2lEheW2GZu2JdvPfaVxx+u0GcRnFf6s39TN+Un4L8PzjOeyEQ9Zy+eHsVzVh/yULxTW1iVb1t
R1EnJoOCCxL3mY38i++XjlBPafJS0NOIfmKEfldJpCvNWk6/olPLlCaRh8y0koqIeIZ278+QQrr4ULEoeXw+CsiCVrB4aNcpy9QyIwbo0Fl8/sP7mVPv9uFQ
QDYD99b7o+H2wfb9P6aXuCGiK/QsDiYkH4TkIEfTB8EJUG8ByzHRnKk5UHKIoYKtQF2QYvYpYkXJpu+DOiSD9lkypofwoJs0wpscOa+cpOprhXaBWGiEDVXQ
muPzjgJrethsiM1KEjBwLm2I5CuqFnhAtrZk2dbyZyGCY51CgsjWUAjbk5ECQzCQxT0Ll2ag+NWJ0z4QdMJzQRYFZuyiQ2T+xA3Al7poK2PGc3nv5ZfPnl9m
K+Lnb0tEqny9pLzVp85ZVocjLZtrtq8utVttdlLMpvrEuZa9DfVg3PuBq47Fw75dDJmTAyZmoUNlyxM2VdHR4CBFixYsWKlChQoUKFDyrBd9T0MPzGOUqGEA
EDGyt0ktbL5bzLyk5NBW/OdT25mWKxTddeb15Kuuu2mpTL4WrvbIP53L45O3A55Y3TacXA87jw72VFbFp91OUrSkcpiXktY7rAVQTYxCRk/h0ufdjnDQV9PN
Ml8Idu5IKBLfuDR4S2KfwrNSo+5YhjImgcKPazhmZUpQpVj2UnHMGJ4+O0DsgMZ6H9sNeDiPSbOaaggHIcelX8u3KjjFKwfD0LDXdieCgzTK/P2eKFMsdgGb
ZA3nfJ/L01JjPmqymCt1wvedzP+ceFm+PnZIvSZh5qTy5I+nZ/kip85X4bKPEfNXruLcyR0vMsiX6hPPX2bw7St4/JD1mU1ttXG5l2hrm/c69ifmjuNzPHcp
2COI8nWrl5B2n7vsr9zz+FZU+bxILyCgSu7E6ZzN69xZYYzgs/qMH8aPChKCaXLgxppj86OQ8ZPfu7s+AF0AtT2bDIwm73QbQwBENl19LUPJMRFUdGxGmLhJ
ppKDBQ9OhJKgyjjnywssfuW22+CQHwUtnuTUUGsKgWQXXenEBFxAdiPBkVaTjahIQDJFQ1iil1SCGlBAjXzM2CIG2ZDeGSpoJ7hSh6PRsoiIiIifwegMP4ME
REREREREoaERGeKVVVVVdbDN4qqqq63oqqqqq62GbxVVVV16HwdFPzklSbULB+IPFavLyFBMJsxskP+AA4cIPASoZz96ZFvVErx+FMosw9mIdiaVjQq2JGAr
LlVlVBAURFIHr0PO8Idm9YMaOhgo/ihEfvn/WX56si5sKauydTsqhMmRwLjmjR4HO4LD6aYY9oYm03WThBcMlAFnRXR0bS2B34JNELMnBCE48rtFRIEk0EIF
rhM8mxJmSD1DoM8yQUurVaQY6bLrRcahhwdrMm1yGgbDleHCXAP+L8vjK/EB1g3BAKiClxfI7DEwwOvW/DlDgTOHoSAJNYNdTAZGVyx/AguISGomLKCKQ44L
U410+THJCROT7bWGaeXR2Y+jsBrq0WB2bT2jwIQqaxjN63nlloaK89LuzNKbGQshEhUg9XopiDTY1bB+zBgtLy1ZRvcDj7yaW8CEe8nmTswhGGJC0DEIw0TH
zm7CG4HKDyHUYF9dCcXbvngKRGhj/cziiw0zRW0JGSMMgjJeUPNzdHZk4jkYV7MOING565cAkRDgigwiMMd2DHbgEq+DeMizshhMOQz3yHR0Z91wNGi4JcgL
RoLOuIdREZOrRUVBiIqoxYiMG0xtbQYgUDFwS0tGPbuiF8c4POWCxrxstauPMkkBsGyR3KRZeOfCy2GQ1qyyq09jxl0VFen6m/UzprfOow2SuPfMm3aEdK1t
YhFqd3SVE9aPAlITQQ5WkIuaAplsAIduUQbx22Qb+H/Qfs3Ef0U2gIznh8+fJOvgioMO5ZN87MM/fdfAsWuUvwUFydvqZsgGQXLOu1O/7q9+A8R+AjcKIR2U
UoyyBTBr4mDPJ0dxyjGdXuWRopijSsr01s7bWl34SQZ4M2uoGgWOPPjr3oim1RWKKw5zYcTDQWlnZhmbGmUkExDiHYiMN2MKb+5DAnINW1ZmIVlEQrbAesvn
i6Q7Khw8jIU5bpDbQAxSTQQssEpJYkPSbv0LD51wZN8EFXjiqBodENVdpEMoeyyFsz6z+sP5CfyUazoBnzNMoTLTKSogAbECECMSJBQ4xzWBzg0fOzQZBVYn
6oVbw5kXm1EwtGKLFsumgXHAlQjXAfQXyc/oPFyS/yzeZzexGWi9PzR2Z1iKx12uufTZ6yCSDTSPE6DJYZEjQAjMEaWTFwItZGIQVazzLPQVcZ+PS5fbK84Q
suPITZLp9EOTuhyH3o+iOKqQveD9lugA12ddlnFBtKu61EYFcUNd/OTvTU6hUOCPLqDBBhvjRAwTcgHnUI0aDUoLyvrAOTAlB495oGYvkMYjumySw1smHWAH
AMN1QkF8wtWpqyTIR2NaQA8Aiu/Vwyd6DRjewNoAbdlKJrztR7RsAPUGGXlAo6L81RH38dg6ckISBFTqLS+kUQp7/AweDAO08QPzUwypUCqsaHWWWX6Y5Dh1
H72FDibSGwQebCqURPw9jIPuwL93OEPPf4ZXc3EwNmqKKqqqqqqqqqqqqqtky5gAJoxu/oqWaMT5usYFp3z4UdC6QUCBBENCCCAaFu8ZHMdoYkxSVnKnZAVQ
gYH34dU7g1Hm0sHscLWQ4DUhIbsgYmO00RgHZgCQ0Wc4u4mwsfTEHo+3ey6ZA6BEiMgxhPIA2MFRIqjAO07V55LKyU2eMl7Oy4AeR6YUw/fgfz09npZDu4YN
d0q9GyDnYqdWuBx/wDIdQ7NiHwQhBtxH3c7MbmFRA7BpsLFxk5PiE07auBZCmW5UMgxFENIELmd8IhUFRwacELADTzOmsaUGZEkKBIRKjEwqJ9qB5pvgv2wq
wW9SYRWhiT1CYdDYqiBWVHio4EhupoU74NCDp7OcyMmuEmGT2O5kMrqqCyS4yL43PI0jLBxMsGMrQqHlaCyiVqlmLnMBQYN3lhNlX1V4JHnJm67OEEzgLDYx
TBgpjjDDYBiClqEzeG/a3PS5aUyXluWh5xM/nk6PSKmB/NU1onaKFJ+aNNa9zzr8fPdvE4MZkPnanzah+VtLXheU1TYO1PEUudnO9KRQUGL1t15VqoHiH+q3
JP4nxM8j33Xr3W65wK+lPjs6TrTz+PIp/B24rJL694hx/floJexLmiVe2xgf5D05FPqlyXorWoVQ6Vjb3iWFaZ0VFWdZyIxo+uSFa9Y+ynXP0VvbFp7ifFOg
MXyYU/kC8ae/aBa0pb9oTU33mc9tmLSz5OL9Va1Sr5LF/Iw1ycc41ixinivs5h7ybLUQpQ5JPBOC0TnGyvDPgUOLBMtV8+NLfrxE/T0GEbRS8ZBhy1ykl01y
gqeb2+SrdMlvBeO7J+ikqrxer1UXL0g7dN107747KIUWlj3zh63/XL5vo17gzPxyyH7j88H1L1/Mc7hzeXtw9PMynsvysnWEbSXik6d0yFIjMVURinGnXJXl
LXry1ZGFPNXJGHEV5WXru6doH9oYo3JyH3eWK4Jy6RPvgEzjKjLCY8nPHs54mRKlh4Il5aUVsqkvZPNxEu0EhCZMhF33rc5z9x6KFNfx8LpPNF2ditH8f5Z/
hTEFn9iEy2aicO8ubzuX+WG97to/rLww+FkIIzJ5/HV++8LrtH6Xe6jruKUzZqx4OV5ZUtg011QbbGymYnnNbPX57zqwtyWueRez58vXnjue85lN5PCfcq+O
sV5vD0unz71XOFyhjNKvjHKu6TviTbIJDl5bk/r1y5XDPSDBJDv8TOND+p+VLZ52/MayTmPZbOuSKPrMy8q5hvSUT9ecj5WIuoq4/w0snbk+cPRYHWau3IS4
bu5hd+nQtCaIz+H9HQQfjWNzGS9CQI0ZKxA5wmV6yyEsevXJxWvPV+E2LeHhi7SxsMZc646zY2q8kH2N+39+1tO9NrqX163o/ZTTy8L0meKVn+TlCpSG6oVk
H00Iny7shFWpyL+Ul9d3SHus2vmOzmT3SvZeV5Y4poyguurhgnFODoFNoiEQz5qnelIblUufOOT4yc1eYY+mRKf459Wd9fzNW3MH/Xj/Fy9UcfaazQ3rdpPL
0tbDF3vWWJVe1DyVKI5Z6U7FKenDy5a0ity7UXNPNn1utfSlKUzrOc2nJKac6vENNB3jh1NZTXmHopT8Fo/0PNXRZR2HtDjE+Mr3+bAxSpqQJMx1DXu/q9il
1SYfMrl5FKchrQ7UjkqHxtcnirj3ilPJSnUsGHJ9kbPC6r5jKNIi92xvrfMLRd7vuOzdXhuzN5L/RCNDMIQuzaXDDyBChqiDCMdjFkX3NHu0NoooNsSsyOiu
eRJiDDeLeKSNK5IiLOaL6yeo8N9e9NmSZE6GaZ8vRNxG0dirM3NsUJyyQIHZWCa0TOZMHNRJgYSYASEmZJm5rZmLc7fJJwumQhvjjhoboGmaMLhU9b8EYFdm
SHG+GVO3NH5wwOPmGIkYwWLotFDs9c4HRCPAhsQHzrYSXelQicCcFlIUbEGEOwLsLBoYarolpvTTADZX2UjC7bkF3R368F1VNpCLsF+7G5qdHXR2jlLopyJV
mSDT4IjJsrOkzqztd2e8XU1AgJZNeZwGWBs8GMNGQ6OxBkKIHZSLI5DgYCwgg0IHJiEBqhgEXGZr71AsECGZKTk1DXkRekljGMRAVTYyxURlElDg9Ccb9e/f
jvk/idiY1SWX7Oz6StEmO+zkZbGcwdkLGk2UQCFfgfsaKeJRuUivoD+QxVgi6mw86VJyvRMwjkNoNIo4cKJDsihkcMIcH0TRJiIxftp0JyJPGocEzQgYDSeD
2mUWUe+y1oLGJWFlntHjY1EU4EYPdOcdPSSlKYUpipZbkJgbdTTRGGxKA+I6wTMscC0mEzq2rK8hj4KysmiKqgDaT0GcFltDwpJIihpKwZiGi5jFlSm/a8Zo
FATdCqxURY9HrrQTgQk8phhQhv2ZjC8EHYhRZSITmUpkj5ANJuEEHXrU0/djf31UJRkt71OtfrgwFUh5ilkEg4OzDLgr+FSfTa7IOUqYCfoDM/ajOMmXIEaa
YR9Doi5hdiJodmsPEWBn4FdaJDwCBBSQQSQ+sWQUCFUYshFIoRZFgppkUlYiHrZ2YHwrkY5qyboEgAsQCoiPpPUY/I1Y5k41WLlDWC0AsM1o2IT2Bma92UzI
ff5BwNIoXkYzdBkCwI0hkJxDpwcJHeJUycLCKaYmbCkIkI4vARcmRZyQrB+dHQqxIYmNrk/uOw9g/qoGiN+efQq8wPFZMOhktXdxt1BsypD1U/ScfVPamYJF
YnP6p8EVER4bFEFjGBg1go8HOo6Z4q28Qg/2GK4R6gnDLC98rcTWbJ9Co7ly07IcuAK9JE5a45kwUaFRqcJm8m4fBNSkQSnUmhsemcH9nzydlcNFnSmm1Rsp
QBQZ/FDkww1ZNfpPOqOh2/6IbD9eiz0HKEo2kKnlQNYNpGKGXAigRhb/aTG1ZYWiy5g2CPSviNlaOynSMe3vBZusBdxStYjACJY83egTrZXV1donnZIgTjOh
PcpQLSJ8gLDm2qTDHZ0dQgqa2y5Dtxo/O6oHJbnXctPDceDf9syrQv4v5Y6sES7HbLTk8/ZitbYjkDc30l4WIignEOhAJxwNGwkFsEuiNbyZEcFDczvay/wS
yn6spoFI/xTNI7wqCFiqy27tL6e39pWgK5iYCXJ0b16LJyaDbY/KMTjeTK81CEkRF+/JKbEYDv5KfO9xaQL0JsQ+SJ9Es3NRskRNinfZykYYF6pL4GyDxyJa
Ykw3Wwsz5n5BWQ7DkD8+m9HFPLbfjMEpRlS1tppqnALDR2e2jfC1xg8DgNhg3hBiHAJnvpf2AFhlLj5PuFZehaTkiHk5cwG5vEUFX6yoC+TWYI0cMlRoypJl
MA2FhAgW0IZa2PgqGo+QF+tbFwbBW8WqYWVnGmyaDD9psPvnZsONb4mSWOwQQKkPrKe6G3jPzD2iHIeBUA6gmBu3eBLdwwGTJkhfBnAkFsLaVIanhg3cmX5+
nCDZtEphEUkLaleshSJDs5CSY8XztNea3MxlWmTArEqFgiVwzHEaDVFCjGSOnDEMCoxPy4GQEsQNMDjyCOkHGAYNlYKrEFajKP8BJdkwPbw306JVp+EyyxVD
JhY6RE1Warf+W+Yvyrr+P56w+hAKREUipVF7SXANLcWC+ghGPil0nu6P19TjzsIgwjIMiJBGQUBYsUikTdqh4pKIKDFGJ5C1jHKWMkYltRRjIhGDE7gMoyKS
IxWMUioix4LKx4Sz3GX0RW6YGGC5mFS6P7AM+hBeYBdKRH6Pc/Zh5IyGx9sJUlSjDlIVIiIyRGCgoqLFyzxNCmppNVorUPjVDEyoJeJgSoGeYnue4OLPr+Z6
LgbQVsJWDwtdJj8I6HUI+1UvMsjNKCeY7aHmVrWl5mlmNKtFjFJss0QeliMY3CEIaMNGze973ve973ve97lPWtC31Y1LS6h8KbkWHpSHLyUGAwX4ch9g56BN
CFWduNwNI5VV1xlCGkJVxNJuSSSSV88KXScxgxZJ+IqSHImwxg8KCSU0Jy2xdTXtidz2iUMaMK2NI4rBvDzGgodgfEeIElQUmyZzzw1GRHBBrHlGfditHO29
E+B12HniepIfDsBCBBj3Tq12MGSHf9YeT7B9iRPhSmXEZSlFKYZgKDASfOIPz32O5FFRInJgSYAcE+CQ2ULJFBGpUtLJRCT6IkRi8aUEfT6QGfT7OBfhvBze
4tHpK6RRyoDpBUaOYyGecvsowGYBkd9MuNSb96dHvCHWGkBrkNjrjsydohoEjAYCChFEiCkQiSMEgKIhIQYDCMCMIciHHe2AMhtHSCbHQfDwIigggkiGxoSI
IyLEHg7Dv0Mnmk8K/PuSYDkznkTQtwGNHJvNjAyC2dIK421yc2QeaMgK6mNMlFPA91+2i1t6+ALK/CqnoMIXtDMlla4DwrSBINiVYZrcL0UBsip6YIHRqPRC
iezARBEiJEQY/WoiiiCIiQRiCiRAEUTD9vvNSIP40EikYrIIjDwS/DhGnuBQQ9TYRY7MQ0UXAwMx9Op1yeG4er50WWmgYJH88PGE+ThPRgxgIoIAwVkGdiGn
m3jm82KpMJIEx/pl+4AYbBgcygRY99EDSJsTGBPmFbhSTyqUnh27O7WF1MYyZO++AD8RoOEZzrl4VzRkiU7CPuo6DlVCRSKjxS7NKcWtX/Ey+00Rm1WsdozI
YduSygeIQZ41C2aLgazlWWZTeRtJMNXl5gmYCp0rOWXbBPeExPELQ6lGhm8uoGxMxldKEW+t8Ohm64dEwxmFwleHzKMA62VU2IQdXOACBeU8B6Nfs7foKQ/O
t0ug2zVZaEGC6jwqwVAfmOgEWZ1sVP5w2LMKfXZCCBGHdBtvcNl5N5RC+MU96Mm+sLYcwMi0bOCwsTyWYN/A+VZpm71qzPmVngw6mPIX4Nw7fei86uw0Q5y8
ircBuyzVbzNcV86ouDmoWJ3pUBVsXWIYvA9JWimKFSSMGzEgsIriZpWq7vkFQy0LiEgsOzA3xm8bab7crm9juZMDvx+HXhzqSunm8kkkk68zMzMws0bDuckv
tl2u7Xlg5XSMm0YOjfl2ECxjCMZ/ao2jGgyG0de8W+Lt5s9H75mU3vvNcVHRorgjrpiE+hQN94XGYbY4jlOdzXijRwTkI4uSjWO4gckE5mZZV/n76HDtvuTN
x57fmzF2HRlbMkTGdKQpZ1LdMR0yFtUtI3ulB3nN9NF933KlJ2qUib4s+rE8YkqIwotipbN/6MZKkrDhP+Tg4mQ2zLEuLOvapxT9LcPZRetTrqy97dHSfg8d
YWZMdNd++ammld7u+ugacEHgVYGTkqxVmgKKFzBM6aKlzRoiIi973ve973ve973sXCdzk1Dk0bFixKKyGTGT00esCUukQPk2NLHaihwROo9ziDqkSJH7Bqko
TwZOg48hQRJKxSl95JUSRFgiE0VChRiDBQRmxlGatRJBAREGatYCiJNCBZqDYKAjRCNONRCa0LDIMpKAUtkQGEJge3WAiIzWBkmRESSKIUpCjAFkYCB/+DA7
Q38JKYm4mBwaufkXa1YjWmS1hTZ0907uDAzYdXLqX6QCUULx2KXY0NI1nbpaunKcqFe4GNZPUN9jRtMImFn04wrDBIshaLCkIrCrMKgIQj38TyaBbOeQDnMR
z13diLYGB1DW4X2dJjMjDN/nBoQO4HQgn4UD4ZkZ7ErHTYJYBs9ovyrs1gMinaSKORnpQnKBjAoUBEiSlhZKQESQmGGAnQdGTp5BTnopFN4Am0BaooCRBfRJ
xw/fYI7sVQd3g0t9l6/b7v3bamdQWh2KEEqIi4gmCCAee0qBnFcQAJFDtgp7Dcgu0ERagAPoQRNA2LlquYgVACvtQ63Qu0+CKAGvJD64Ief3mE8D2gUwp4WG
ikMExRVZFIqeLRWQ/i2ak24zBPNDu0HVU0xgWmhxBwgWtRAs8gCGG9wM/o3wYqKsUFFKFJ1gVnJyuYxOgCHd+6xnDDWUqlpwOMalFSKMpKtEbREbRiSFm/yH
8MPyC7PPNK8sxbbYe/lVtzWwsOcbyNgxcgcl2m/tyh2IaLRPQmrRoOyVtVoK18ROcgy+b2qsW5MwfphpAkK/4vQ8D0NVRZ4NlHgF7jQIECaQkzS9V/G3GJk4
m6m0bvgE3P1h5vd2pXkw3MxmpsWKZisgmTECSBC9Hn5tZqm6IiULkant1r9CbyIh0boaRcgWH5McyCYNtYJJt86Lap6lGUmxOhxGjbENxsXBRo1OwTYYJatO
AiJIaUURKrps0uP75yZ3ZNb7NM594MN5lclNsoeYqDgKSZmZbgi4aay3a3Wz0p3HRaJZqzY2xWmiS3HaTG3cmrkygoemH4wHU2Z1ckYM6ba3WtIxTSizTW0G
hmRraoWiCVqmDCSh5bBZQoKJYiOJkm3GyJTGdMkjVKfBUpRvnOx5TQVrZ/CdZcGpT07wY8MiHgqSUpoGvMdF2PB+my4gsRTMbJ5u8VgoKLJPcxLOazRmhlPR
SqoyDpSGdgzzWCImgdMeoo1BC7+9fdGlsfr+crJhKjlRNON0NluqTFMcHpbiYXAWBSHUcSbz+Jl44hA2dG/1fHNcaMhnSHcjUUTkkkIGTRBv9Mw9hoz1wcGF
0RoIysBgxYjWFX+aFEObvadbwooy6QlisxhijH5PjEUxMY5XFr3BLZATRn059LrE5jIvDZ51jPDYRBCNC8ZQNhaUVEsoq601TFFQERGGmU4tqQW/iF5Q1cmR
QR6S64LgwRARUUY9ADMmJMLkEisixEgpJSQynF1m/Hzxo8jDiMFisHx+7MFYKHxPCVGeejOYz0dabAgmxCAZSGgOFk1J7aMSMUVLY2goOiznjWpqGBgYchlD
2mB7GWJ2cByRREmzwXhTJilsSJBhBkpEA/Z6YtisxR+/fAMdnBwS/cgGutA2xBGZEfiBeSGrlWoCDAQNI+sX3neBNjOzj7sbGHAlzNpZsBquVHHJvCFtByDo
RTRgIlAiisVUGCK8IBtWhmYKCtEjL8QpocgxjFNKJWdUsENauCijlqCVau0XaEO5AUaBMbBudHR/QjmWKbIoIRAzQYDC+FqtlFHeB6TlOe9eTSSS2HBue7K2
SO8dY104emNGZZyGRrYdMJjOXQUc50jQkrkBBgGc/w9/CLeq+UgFJZDZMdYQBf2HtGGd26bDMRxUX83o9zsjK2jOirQsXOzXDVGkZhEilRrXS1QgU/VIeO+P
HIHONmdePG9ooLKlhN2drCGoLBgvVVvYbwWagdd7D3Ot7ObN9ZoGs7UVlpEyMIaCWrsfJrWjQWJFcujZPKdmB3Tk6NF3JBgzYAKPjrBTgEZ5pMNKug4x5y3u
K/6QWe4DOyHEWkgb5ed8eLXeRZRyyMPzkuwjRY8UWkCOiMsPwTJ9HdFMVFr4XgbHgMHURboIZQT1GCXNEqUOjCqsFQynZCFJwvRRRxsyFL6mSyF4PhuCzIzC
ZMQjBMIkQ+hJlwGIatJsD2Gtmx8+OCG8EHR0GaVZhgiUhI2I2RibICCS4GvyQsWXAv3EQoQ4LfRlh3T8IlUkSJi8ZN41ZnS0BBQzX94b25aZWDFTByIylv7q
xlhrETCt5M2Zx5g8FEJGegycCr7siD4MX3fzgha653ZosxSRtgIVBwZqgtO87idQWRVuAdmdg1AsjDogbGDBh9OYkFi8ftRNacBnQaAswuThIbVKByuXsZRF
DSWJglc1DpkSMih4eE4HhN4SBDQogO4opR3kOclg5M4UGjwTNmhdm+8pyztk2drkFlguIgvGu2C4GpWydEMdTrWzeEEGQGCdHdgI1LC0lbKFMJJEECG/RrFf
erh6R5vgEGqIGpgoLhA285x2FmHzUo55ILCBhauWuJvvTlY5E0CKSFrzRo6fy7rKNZJLqkihgIoIQQdp0JjtwcwTdwPe5gdjG8q/ytpBxEMMKRIa4Isd6ITU
hpT273qdC7GiMAFiZBhoOZVa6Gc6vkts/LwM4q2NVLxlxTNTJmZhBCUTz3qSjNbm7LPGDYXuWH1naS2qBUhWSpOSdT2Xtt6Nw3GFneLDB8hmhlsK0Mey9D2l
JJag2NlPZVWIJ9Nj0cDcmmxt7voku2lYieawgrGDQMOtG5gmGvFqWjEmjaExptoXoKpCxpBIKeqfARi6dXXkShNpA6WRsUdU1UTbaTO+AQmGLe30ZwGQDC84
quTnCBitcDHQeWAGhAUrjhVlQwWpF1CnMfJscA1vQwyQw2hoBHOA6OW+k1JBYTjLLkO8NZSLM4KkSOk2iUkOyBodHTfBkQ7YBCI8Tk5qzUM4EcIyBFYIJc2x
W1FQtMFVMgH34HRgXngdVTfTkPXZdsUkJKyxkRWCwZltzC2LMyTGsGPPaxjlwhuuuWuTZn3ZgSMIXgwYcgdYGfGCiyDE5Eo+jzYGIKLH0e09E6SDyE0I0GKL
xEViCS7GDGDGMrQWQK01hg6EsR2iMIKtwDgckUhyUFR18qghhNYfBai5Yxgg4iLwKMAM7kDDzaK22oVkCqNGBZsbphSJEQuyBpIdZYHieaQhWQJDGEklA4gc
p0xEgjFFF8uMOO+VJJKGA06GzeiciCJY0QDkHVINTouijNb86Jo2HDYNGjtKTKdI9lcn03FAvewTHPVRKDy4zgyCpGmDxGyZHcG2hMEgqIYYWQTorKohQ1RE
YgiBKV2GQvwp7wwYGDDgzYtJcJwiGMKrQPCKxlMQVUkzEqgyqZQ7hs1M5EDchtkNMIgwEYTuDvjRngnlOE+vlk2pSyo+OSxHkEMrOlmqw3vtrXJombcJwQmM
1byZJchS4beTla2DUJvtU2i7OiQcahGRpM0cDMnlmMshMczHPwWh+HYpCerAaDvuPXh5NWZGn5rWsJrb38M94mmMSbQ0szrc6l1Sw5slmzRwSllTkpVitlao
YsaRm9ZxZT4h4HS9WnDpMsIghOuDszYbF0Sl4BTQYZlkiZRhUQ4MaVq7zhWsWo1hq2S+85yGXnMS6SyiVCiKOMTdTGYSocp0LDYNDMXhwsu8RtFRmBbIr2CG
C1IQXvuwyHEYbGVnFw0COrozbo0O4INlKwsVbaKUllNGobxdIyVHZQhWSJBxlalIRNYcaNCahvNloDKu8tzgmg4JNlICoui0TBJZYEI+BwjHyngOuu+NogoI
qCxRRFRO7CiKJQyZHjezUR2MiFReIlPjdNbQlJ6IoCNCWkDxlMR61NTR07dSykGPQhR2AnDgMF2Jma5ADUmaukwYsKhURPeFx6oVjIzqiFvQhtFKJmgwwkyx
5OPGtbjOUqCciTHFRpeqcpk0xYPA2YCIdCUwKbY8mTTwFohsZNsNmtYSjBWDDrzLphDSrlnwbI61ihsY2NJ0UdaWM7meCBtqooPgR1yuRUxLBozIFCLNJO41
g3kLssackT13KRTIxGaE999fJs2dnN2wlSoVY/3WjsN1GBtQDVPjWd+YcnO+XiOhuhDWUCcVwfjG0slF2IWnIkJLMLn4LJQONhTJOCpoLKogs5MC+u+8fdPu
kXIiNFsJiKMOWCqwcRiVrGshTDOdHaxJ2lQRiPhpxpDWjRNmQ1qFpiyhBKjolUBIBHSSg69LrMCxoCxcVm8QxkNk6UTF044m9D2kmbCRNMjh12HJs2wRLE8a
oYmkgxgaIRA6IRM6XwwZPulPDZv0bhIE1CRFLiB32nf7QQ/uH3n0fk/fyVRCQfzCsdcn9ig4P5d/kH20PxH9lCjQfeQoMP4al1+FFTAffsEHsgkPwMNkSJ+M
BOCWh9zPPP9owIIHybbFiNFSh6pjLV92GBs1DM0F2f3h6FEL7A51dTNpZxFBvRXH9GEoL/1fQ28VKCKUxAXazDlbyiCdSSw7W44x7qfHmAdUWfPujwYNy1Lb
ONgozjJEN1EQTQPjohZfWZxT1kQ25O3TuxllKkrjbSSdqSR0lUPkDX29mx5su7lI3gw2hp17pYzC08DMdgzWXGgpQeoSoag2z0lhpu0+hXbSSFVkiGj4IOgU
UiqigLAYMYsQQVgiLE1Og03DdI0ogiUtJUNQQPgeU1JQpnS/JABzaHqRhmvoLGK1BZ58eYkmsBMRFFEMVDiVyoqmGuro7zwtGIcb54zPc3gmA8jIwjIaj1OD
soDLn+ebiU1Jj/l6f6qnYZpL58JFId7j6uxyYcNqAhvk18v/kW27tQ9vqJLlTuWbEOllMaPZENkBbSZBZOsS7TzUpUEHjtRNUyypLmg8Y8LbT9vwPbSo2rOJ
69fLLkiIH6ZDEkFMML2w/ljrS4SevCnk/a3VVP3DEEjg+Fv/YMKz3vn1bMo/VtLt/kGlaatCq3chPyIJE4T6pbo2qkR0HmHZ82fT1+GOWveXeos06hQox4qU
XtdNpEguv4gdAf0RIr+GQlU9nhszM9bpIo15uUapMezEcLNOpiuihOp6Gw+339sWlofZlw8+YorxSmiVdLLu4SW8W5Ap5KOw8NjVc9aQLlgi5Evjpmn4e6cm
l69ajuD0UAukVDsjZjgh/YNB/wcNz9XqkeHEQMbTBc9HGYmCYZrlTykzjI62DY2nrBsogWQWl6fhYCW8LgkJ+oNpCxikpQokOSIaBk5EDXkzVKhhDhmfODjs
3M2SRIjSbiyDMh5TEMNdAhkNIK4nuW9aitdblXzLNlB6O41B9kDNgl25ImGj+AjyQFBCV0qOkNLqdmyVHiJBw92Z1ooI9zYgnWLLYEidnZmwvPJ92bIVmPZV
f01o94+kRWqS7Rdo82ytEiwsRlZT28eO9MG1CoLbDGONI2Ulu/pZhIR6wvaFweBs5Dc0lgfDVsdj84OMI2xKBmKQysDmZjNfQZWGI1Ixuj8yBCsJhwFWGJiT
Q0oEmmh16iK3xg9Pbw4pSdS0c9xW4+xLWQjQgiYKSCDjnHzaN1zzwSWFM4S5ATVGUayA+cShaGdqFZuA6Tcnw0FKJSiCMBVJDg5SbMPQYdHRIuzYaYNGHCiE
D1opDxqyTBAg0y0NBuJ8hZYdNEXPJOXAIPLCqbkcVOOpgyy2KrUptpjlErm91pHYZ7EReSIGAgsY8aEFhANYNFjzMibmgpMOSm2HXW/AITwgdDUWVhYwQhHl
IBqCEiQASG9lhw/Bpy2FRsmyGpbmyHUeO3T/kdpsaJ8qrN/JGjQ5OwduwHzEe4oRgfMD0YjCDrQlDgQkQQPdlUnk8iJ5KFEQggQRBD85kCc+UOTArCSMKKB4
QYgL2w8/KBRJFHjiZJshBuBBFREbBjFBDCiCKWyIKH8ZZrr2wZi/6eVgwM+Q7GbL3+GKSPbgKMQhvtkvwVCjVpMHReNnkDqizurTRffFFBfq1gGxHjE9P96I
vMvLZ41GJfaFHZA61yMK4dxUDgYcoY9AkNCTTT3LJjIdJVVXjONegc2tmF/EWYu0Vo0WMIYYiqcMDAQYGH+BdK9wgubJ1rLRmnpCMbtlLJaLl5kYO8xU44pl
N3ghedzaIiCCGAx3CsAgVsBWjn6vjj5m5mXSeO+U0ahP2HNxBg9FK8DZFw4uMBuWfnPB3Q1kN8QYD8CCeGA4TFyuvCRRa+XdUra+3mXhF8QQXt4EpCBK4ttK
BlC3YxpVC32kwyciItg3rhD+pwUDfVbdG3ZmOu8yJB42vI4RkkZSu7UEbvV/jLQMYGRi0DCvxr5qLYCMBqDwCKXQ8FtJveSIOlnH+IOg5wVQ/LRZ/w2Vk2wt
lAO9aDtKFwdzkh/oPrhvsvsTk5kgksAMFCh7IhjYqlAxH4QZRgwuCpHYfwsJex6BRsyOAH42QX9Gw3k0g19UmxT5gQRYfRwOHZSH9f5USwqA/BoNhZF6fUuM
WFpwz0T+MyUlcC4WrIqx/UZZmRAsH640Q4WEsUuzVJbgEmAaY4YJkCMgQM5y/tvdVzOjgXH5eviwY22bsdnkNFDTWxXRgwF7X3HrR9QXRszuWdkeBiMDtWMp
B6BuJg8N5NR+ZWARW/GyN+Dc3bopnnoFeb+AdgNnuenVSaZaOqmZuAa0blSqGeDGciDdeu7hr00JjGgewhsv3YlogF2cpA6qh6DnGivsREwTIJQ06kdd6JKx
b7nul5vudcYfJ549BGb6ZOSffO8HYsHvhNvgY9npOMAO8hznDSWiDBhZqDqGnJylIVyAJoc8U37FC4CchA/AQF9AHdjsxuLcSAJOZ8GapUHAhL6AYG4YDAHa
8GA5JCeFcGoapv6aZ7GZJQ6UyBwuRss+Gu1zIEmwPvhLa87NCJX30GGy0M35xwun2dLRqel6wgMp5aON9FGijWTdswEBpI4Q/GliQgwGTQTJZKghW1Bp24ED
nRWXbQdGbU3qmjZB0XyskwVHD4dL7s/aqQ6+2nbh06J4WGwvDgtHDMmYFhyabjyU+hyZBVX2XwwtBfmVhXggzSco9Q64HDwpH80QoXUCDqSGyJ0c0e4VtZ8Z
rLPD6SKVExREm9HXlxcmTGubrqecjpISZ0M4oCqQUFWChFUHxSianmwxIgiijBAVfpBBDeTBGKKmGyFWyMgZQpokGzw9L+Mhua5NBoPFhZKkVioKYG+fh1P1
zh+Q76OrQUnMOeXwXaY0mzWzMAHo3TRNSaohxA1zgikdv9UQ204fsh4fowQvURjaN5sXTeY5jlR1ycCPOBlQSoszCOVxqZR6KguonZRKjZSkTcnhD253s5Oj
ohlieHwnqX3rV0wxMJbHO3qXB3URDYmySKzaNi2DFe9ie2UM1l1axKmmqxQ1m6bGTBZoY0QXcqSqX1/fAhjP1lHfiS9XpGmRHDoXYhe4qltsT0Kt4QTYzMSx
BpOpHJclioaQle8W9mXRxzyWwVMKcmtKweDgUUTm1F2qiiSTc9qGvB8LqtbpUcgYcRtIxnyL8QmnTVYdAqrwSUI2lzynXDZ4ChzdcTO5s74Nd+TrOehUFopl
wRWGVyZJCKITUaGYFMEGwQQyxmIkiYzQGA6OhVmywRgXPPO6Osw/Gco78Q9KNN0jR6CKmeBzUL2o0MawJoLdF00KY8IkGiSKBAuS4Etk87ppOTXZ5JSaqF2a
K9hk45OVoq9CzOqIcowWOiyNIXYxeNGyjJQdDA7jhzwR92clx8iTAwYJihumnB3joaGcrRmu0h+Am0VouA/ODlO1vLisxuThq3Gow5RBQVDmMlpnApkIQRJ5
vkuXiDU92nSXVPp7ox0jQsdhHLgyDBwYSiRQ2QOmpqEbIlg0ILQKFYYZgoA9XvGtmzIkK+jDKSnrBLl6fOAv0NdGgsUFCAUlQlAWKAwxOzDdnMBWKlOcBuk9
5gQuOzOxXYbJFKTWRmQWOgstjDIJaeASsnxfc6geumaFuzPNS81uxLQzuROpI3uiu642b6nqtx8P2XM98zemVmLYQ7rWnJshNzvbnTx+8s8MTK1VILRCDesY
Xe/jXdVjFE+5s8Uor0+LT+sj1z9v4/u7Nb9n5T4u595l5FmfpE0f1u1xlwaoSYSoO/j8gw+YZnis9Pvm0kOtP0mBjG4ymtk8fOrp+6d4d41ERQoxdUpRCKFg
uzU1cSEIQiE+zOTwvZM1ZSVJVaaIkQZ96eDERYnRicTXHNoo66u1HTM2Wcn9PrkCEWL+4dApBNJChtiHUEi76JtlTl7u/JaU4Pl56PIxXHyklNKpyW7YqMcU
02b95JMk0+2VyD5XNX56sj0qZXqi45iTOSsq+XebyHXCTwN70Xz+uv5z+uvctCv9cEsczixLBtPM/L+sPSEn282rds0da6s3NfGvG2PAvAoykOrdr44wFNIj
Pr38TfY9dayHsT4wZ+ZkTazTekmy96Z6lh5vUzrcaXVbSjMQ+VFqos3hJE8A5qAQgQkodqb6SpOLLerooo0uuYZKn43hy3IQo1h4W08py/PZxW7+Tda1Win8
fF7To4/yky1cq1sO8MacdFTj2UIllDsvmrynnFZFvYikTgkiaads1TvWVsFrF4melFbjI03b1+u8l/jOWrucfqXJx6fa+QnrYBGOQHHEzoikDiJoxOSSddjP
NVCiaFi0oEt5c9oUCtT08JEwKjONhctynWb0hkw0G7nkIHMrMM2zJSp68kmSMGF5Y6GcMbFsdyEZKPNEhB1M+mrfpi3DUEi4geHbhdrUTSeE2W6k9ESKQroi
PeyxXnfP6dT8vZsnHxqQuPyu+YJherPatzYd3EqbQvQVeRK/mSmntv27XK1473nWPNWvKm7Q00a3Mu8+wF3L0Maqa80QuPDVlpNncjRIKozXearEKdeebMEk
fFTwTlVT1JJLmT1ykUbHZenc2mqvUgp7jGFFlypq42MfeNguf8/652GW/rn5FEM7ogR4OeHpJQtxD8u+JeFmf4r7jHzeExazuYiOSq3iJtpA6EhV48tjmVSP
tMyvN63jylaF1p6cR7jIb4PtRchvaMIohR9Fh7g4TuAqBNl++YdZwTsTlh+cd9UldicQ2wyaMMwl0WqUohKxFx0MV19lhy/5SOdNxRCqN1EiDVMs0tWvoJcS
9kLEE4NTPa5QJK42kbmyVjUqcbBYIGJ0FiZfF28YO0Fh4MJ1o6Dg4yqBgeaihDkIvpovEC6Og88FwcMYxBs3RhNQGZDk6ICl47CHrIDcV26py77DmAtefPfB
tHsIJ+Z0aGJQXbLChQGDQMzLZmn3dtmBszFAaJmg8O0LHtmdh3hoOTomEWUMaKDzzZird0HhcBkD05sViuJpT6bOZvScUG0MZpRDBhUlhoQcKFQQsFphNLil
9nT1Pc9ROKb33ZxRF0FLVsSYmJWdFIaTNWzQuVjs6BYwQQ1Cim+w3QV3ulBPYKmIitQF1gorpnJftUKBgiq9BuR3zyaEIeDs7GU2yppBL08cFuA40LbWqBmS
tW8Z0qzVZOA4iCGMSYqlFl+ZgBbFeIpY2DvdA9UjLXuoWjjmkuKDFJcv1rxm8HaCNd0Ha4vBpx9yb8ltw2CyDO3XC64/h8Rrh6agJc/Ugabr00OrvbywxUcV
vUCXkoiMukyTZAncukq12M0eKIdHNJn2WrTKFN0YRBMzSUyRPluE0FS+3zDNe+YK+Nb8IK2mDDuKNofEgvBmTqfVq8VsUijQxJkGp3li8uthdCDgSMBQHsdk
s8JyezQVQa6XJBMTTScruUk1HnmvLztwVmTBe82snKqvczOn2LmRFFflRnB+wneCZMyIQScIrUJvyTUsSq0Kc4I5gMzxP8DnkTaVJ9AwBgKUwzJFJsh7DR0a
ZzaECF4kvR9F68+b5M/Cz0x5+TqrC6RBtvYQ+nmM8roncpig/eSw8zF6aR7T4M32dhXwFnIlikDaC8nRQGkHt4bL5hyGvRgHZ2lBBERERnmlEZe9GjRU3duD
DQMxFes0xllKdBswxooRg8icEHTnqBmd83chpkdjBuUK+yCYyI2a/QvTKRpMIzv45uyB78zOxHxauj7cgSuTC/PB1sWIrSqmmHEopLcYmN4Gat1gM+AIcE7P
eBzy1voXIdSsHRjf3CZL4Oc1uHBTweGaezgIKEBQosZC26JZo8WYzBr5wYE32ekEv/ov60TBOf/NOL4dYqcHBrkgMkm+PBHw+FCVfEBjLRUFuBZdL7866c/O
WTEUs3icwsAL4reYDft4CoaNHj9iiLHUZuaWbEF4rwHUxqFquPGG9pIy1zpSXGiGItwewskbYIt0JzYXVS7JDQrleHYzwmyvNkFzerUSGmiKRPtGnRURQCjT
EJgqPUdEVMx6g6HQOCADIt90HG+xYaBfUtLgI+uoa82eVxqortyUp7fhLRWjZihidkz5ui7WGcKSL5bV2nnV5gTQw6vSNh70dWageHcjWBrtGWnvgSTuG5gF
pJSzBDY2BMZtppPiCpmRMAQYmM823i75tGHk8PgM9ooZjqbKL81Odz0Sp7CqHXi15JGWNEEFJUU0CiOB94k3rY8l5RS8dngqbNaWLIIJC0gXOt4GMOcULJlC
ZAAu7zLoGhmRFRCcd0kzFmWi7yNzNQjCykSxDjg5l1NPCk7wPNMBhGcJBAOiob9ctPfb0e4Wq8WcrxsXXLhWVPbsoNe/UFGjXpy1qfeoTLQWrdZLm4HBor+f
KCJ8oIDNi8PNe2Hn3YeeFnu0epGWibJEKXt5ZvxQlYLFRNjeLrWjJSJoJrffdz8PZnZucnQYiUk0ixkSMSCIggxkFPw7zEZ4nSAaOTWSX1x2a2hnC0IY8MVB
UZEWIKILBkWMWIwYDfvoHJqIjEjBWCxWIyILCMYqKAk6OcxFVFIzYJTuwDYTs95IcHcUFjBIgiixQWMgxEkTQUqo/cuJFFRFg5lEDEagjEVWRIiIgokhC5+5
f9YDrpeLRfa5KzP1Oggya2aeUwrJhYqY4WOCH48Qsd1vOlJx8snYcHLsh+KyhaGrQzceDTrZaxYyJnTJW9Xdw5Qr4DRzirXaLRbDmQ862pslhsEPHfrvl7OJ
yCQfHbnEYmIxV0MLsCw8LEYwlpiaKZ6/Yq+ENoNKjnYPmL4wndVaAggoLFhiCuauSYwMxthQspyRlhalDpg7h6FEo1GAjRgxFLwFmYuZJkQU9pNZUoiWGmTL
ScjgzaE2yYXZwTvvl2rGkg8oO2niCkhE1B3RCdPva+YeLC2m+cm0aTMDQkctFgXePYRK16zpli7ixjoxYN84lCa95XDLRzCmD6BzI0UlkaSQcPogs8UlHj7i
IQUlQlSk6ShCRyFQIxkbm9HR9vo+0cTSFsZDT7pkHS7hZZBhtVsyoa8Wf12c87OHlKl0HpKH4PfgOEQIJDUEIi2IhHQQazoyidrtnnMW87YGGBooIIcgJaxI
qKaKzhiBNQmIvlGN6uVNj1d9LclumSgNF9lcWY8lxsR4HkRRTTmV0ELuRtqL4YMB8YkhHDEjvvuX6P4+9cY1Dey2W+bkc5wyeSlJYgyjT0aOyTlNMhBUEKIC
9wB248sQzARoXkgXrvxRo070qDdkX5aCQWfbQmYUZsCZr411uZ4WRHXyOrLHxFHxTBkRQNEpPVkOHmz93dmIQqe3ka0ckXyxktHjFtZYQaXzvPxfJ0Y8zJvo
mTlvMUH8cQyA0s8hEVZGxu1Lm8julbZLdwuTbiINTwSM2KQWUXraRQDqGQEtGBKDRS1dBVieWDLNj6ZWqEUlVyDgoyUhjqIqshgH3utz3ld6NbdMXsIkO9ll
ggme1CikmS0J1kx10aSu+ojMLQi9kIwTYEkikERkWBaNIseCyYJERZzAYXUWjOilNhYGbs7HfBZAs2eMSGmQ8EQtpYSNntHHRVriBcYW8DxbK9ioffUSKfFf
CzPzPls4H2SW5zJ5FporauHbPBs7hEvIezGQuWHa6/aNl0MR0OrXtX4sSiifbsPiZjJUvjc5JXQUgqnwyyXs5NkJJky4VMSc07NvgTEShtqA22npueYvkAy5
Mny+Ef2Is9NZ8LNAyhiKZeDC9oc+hMFKURKNsChdn1m2umsGANsgP7v6UbM4KKGX9gbLNUfeizfSwLn69bm+MoOEx/kNBwaHfxHD5Sb+0Z76TVheEKkgEhBN
BQyT1GZzfEMUAJsQY3Lw1TOCbeJohSIB02rXpv4UIDXalIB5hebgD4OBA0xA7SQTJtj1PsRP8G4mkTJCs++mA4PkqyJuRC0imRiHw1sDjc38xwfXIWmh57yt
ITbk7zBip5O6pUKufBGL1M9GAKyR0rzzuEhL0FxGueEUhrLgvDJigjD0CP9ul8VndSrPHIZTLPh2YHytAkZCa8IUhKslo7gesaCzcPV5rZmc+9SjSeoU971L
J5QoEvsIHWu4hqh+B4c1GiJUIrD4eIeBCgcU5nz5Y4QxD3GCUqJU7VEum91o7YUCCEx1PCd6vDu5KpbGjAhBh6PBrLXMFDR0KWcBTTNth9BcwSTBpVbnpR2u
goHSausXonfJHOXUrrus6gbolkRyE7uWmXJTwbOgXi0TppyhGrkdNzPbWocsbpAJWDWjYu+jgeOxlUw3UTQNpCDzo8qMDHsz6RcjJpEF4vBrxHhS3aHgrg1G
Wa5syF9zk4wEBlVmEokPKQPnHj3VuidpOEOzosAcQMNpOaC7bM6o2kZWwiIhMaRlM4oL4bpJJQ7m1zk7DwIGDwGT3JsKxmYW6zQLMHfN52FFq1yaBnGyweHM
xRJKhjSnYqU1AGp63GlNmc1PRoI0X1ZJBIZO0g9uzgmAMeBNjIbspHQwppUObixVuoNBh8LJowppso5A3Ly5SjNlkCUaGdFZrlIdLMGM95J1F6UZYGWRkTa6
g4p1VUMQgkaLD0jizurR7VaGTh4WkEnOapEhMLBYKkHSccmQYJEExOkhwc4VVxCEhMrLDULhg7NsUGbfCoQSH2UZRjrZz7wtB4+yzlUMbaBPKhA8g2LqHmME
IOtHARW9EwJpShqkLdlX8oe3txgvvbRjWvCYy0C02HJcH25dg3BuRySgoOd157iSw7zo6OCA14ZOG5o2IBvJTQjEMENp7O2CjIxjGmx+Gc41KLC6FqLZSXh4
HJs2cjcJOCEJtO8qwK5naO8oWJSwyqbL7vWdmz8+QqoCwERR9F45D4fDs9Gg3Pii2ahsOHG3AbrIgNEOBw/t2mQON1BfLAXC1eKyZxzkQs8x1LY/BTUkYxPQ
jiG2KEJJEViBMkksHhzO/6yxzyY/r2nBoLlVncMr6fNJjTYffqfIaYKjgZCmUvpzQawzsAMR8oG57bHH3tl84aaaDs6Mqk+twIOy83sAw0k2gAwZgAcfeNp1
5euWvC5MRqho9ufGaLef7Lz4HYq/yZWR5LejkpsF1IBT39LoPHhgQYm3hi5sxX5iJGjOtydE18IdVoe9N2cWeYNYnHo+teGA+HhWjE5/fl4uxr6y58M5Pq0T
we5sqzf5eWYOpk2g8wawQllZjlnyFPOQSbzGZU33hRrcGbrmRqOM4//H4ZOby50ravcSbEugMEbbPsIvWVgep6EGEreL49b61XJiMZPjtoaPDjqTQ0FBq5/8
hsFKtpF7X233Kdinz3ZXgdeICCec0lo5J9IeBC8NMzR3av+duCCzz2Xz7/wM+HRhp95zZ6Rl/GLifK00FyYQuiKcr+N3F5zq8FPMZIfeyp4v4i9GwxZ7qC8c
v8xepJmXEycrJ4eGZHong5EpQoggkoiHB62Oj4W2eX2fk63HsRa8L2H889KnDJQQ44MGRkV+zlcH5ur6fewfRdzGsGWheMXTWYoiNIFDtrJ9EqRnoQ47OLyU
/KGqjIfCeDWjt3FJ6TRGIzmmjJFJpkwym7QKGRq2joPxI7z3vx3rCmDiiM1oNXYtZSvJjNoZDzWtdzCuDfCmMF0PaOgowkIivUMj9RZ9HKXYyQXwndkFX21/
qD0nemhvAuGuiuzs50zYxQGBbRHvZGkSeTCgiQ67axAV6m+IG4fe+TJ7cwNgKkenc70PxcE16qAtNUdldozH4K0552rwFtogVDrrhVnoaNQa8Dj9GbJ54FnD
DsSQXUmDLaoxRRFETt6zfKlLNG/uft5c78PjRvNPJ8D0zGey08FORLJTZMaRRxaM1MXKRUxaMKKM+c2mVJtkmZNlh4CZkQ30V1oTMGqiQkUNS0FZ6xScstos
NI6OWAwZUHQmWLSGmtqZGEkLB2odh4CU1aTkMRTnW+fHeDfhCA2YIuqhdbbVexxlRzphsWtQpW/DW0YQTJ5i3ViZiECKqf5z9n6P/4P1H96ej+rlP8Mf7IcM
g5gYYBvYDxjwP4gE/gTGMn2BPUlJGgfZPmBh8wHwoIfCHvSFoUQdxCZJMhA5/Cf8/wq5bBjhRZsDE7FQmHj3MDjybE51tnrSokWRg8jLS1WbDLhIXNmzgxc3
ktopNmmtycRJBKbcxILDUxl/66akOihUxWUDNrIzBYsk41OFBICiRjCKeh7PHAE9AnmkK6Onvc34YIyw6GjBvMTXMIBGkEY9uOvdcZ62aVqSJlz+0ITN/qmD
2szSIzKWc1NFaMoFkZ+CNSRB3AgNkBB/KIZ1PB9w/OidfbhH6BwWCyvyNXe1k3B0KIVI+BH9tymfKxK7RUHWPnurGigrhHT53/egD6mEIEISQkk3QzcAs55D
xTgLx2jwPQ94fMeTMC/s/uNxySMh6eVVzmtb0vj9fWTRea9+h15mJLMCIvbD/6ys3040zITMhbEzyDh61JVcvatWqJ18dB0ja0tyHu8zMMJa3gW0c/mOOkHR
PxbO7B77paGF5oS7oY2bRg52cNzqY2Z4uhpqnV8rkNH/mR880N54cngwAILLR6M2ciyqKcUltAHRuYO1qmxgZl0IYWIkGyzqGrC7uoqvT3fSIKkBe2hR4BpY
OZ7TwK7zGDwKFnLWV3gziArYJCiYCFAnJDIUjIyD3EWdZERztJJGxNC7vsEc6T/cJbbYrMFyQxf7OxKxMQaMLCtIgUF3dsGXNjBnERWqLfNlAK0gsRApMsLC
yhuCGPPpJvdmZmDuZFlVpIcHd0N741duXxMpKttT11Twvc4M2amtm7G28gw4uKpamf91AafRgkjqiq0g2+eSSM1Jbbs7ZRRygOfKcG8ITNKZHClhsFCjkIBw
cRt1Rh1agnItjxMqMwhmGJfqeAzwjjuywRcu59wKDMShlv6MMlxZJKx1hBZbMl3lrAYVtV+99Lk/NV86JkaZH5C8Ygc9dO50cKKcC0V/Hm6v7X5YqdFnntGb
65ufdx80/n7ijuTj6/3xr6T6Pjz0/xYSS5W0s2FfzHGPfsTCjp8kVoEJEBX6NjU3Pk1OTcyGQyGQyGQyGofF8/HJ8QBV2gqlHHhyjD5lMaYAg9C2aMxQSqW4
jY1TTR+zIKgGlQIsrJYXyXj42SSdlDH50ZKt06+tyr76mHezct8bjpoaYMI4barchjWH0Y9q1JedSN4s11m65xQcbQJols8TBAYA6EzE8SJARc0TMbCl8JMW
XyoCl9fNN0kCCITnDS8tN5RCbCYIfEKaSmmBL53cBMsIc1JeSR6FiAhjj5fgXcxZwVHk7KNxScbwIAX6mkBkU4jM6Fw8kFok7Pe8SQIn7EPg9Kcm8k++PTUa
0Y0bbSq1qor3cmGWuFSxFUFWuiTqHJQD+gKxyiggILTcnAn+I9LhIMsgpmcESEcFeQ9gmFboVllH63g/howZgWLyCbP8Iwg1eGuuN2K6/w9sCYZ/D3Lw8FGV
/gXDZo4Er89BYKIIiERgHLAKDIB+gSHHf5ZtisOgxisDSyZIZs2WWdAZMneg5NwN1bEDFz1DXEFpoEJCBAkt5kFnLzYXdGHQqj8eFCoMIAyJIhCAsJEiEGoK
OSDwwfDk8O+TrI+KQSg0SmAjQgTyb0H876+wRGIMGLPhMO+KHTO8KKBwmYURhrxZAM07BRjomc/XJoJyhMoLheUxB+hNrC9F/EH4mZiQm0e2654QfT12o3iE
JIYD0IhiBMAodyf0SGz9HkUQFVRiorG/0GTrg0BwJM4+yOMkgpIC/GJK/4XlB4Jiju17iP+a5+TNcIYaohN4NN/2Uz1kJIqIqDE5JtEctmkNy2ZNXPBoofu7
zafJ+JoZRp21MpmZclG28cTgEwfAlJJpPcAM+vjTYqlXLMyyGBNINNZAiCIJEUpnUTrxAlh+IyMIE6EkDz1787EpnliKIKwVFBR15N+y9a0fGrzbsQwMscbU
RzZ0FmbdjHQOA65O5RvJlyC5gAMIJCKtwFMNzqkwJUhncfvBPZpEUVFEWgc7NjxIRn0twpQEKgTgEJhlhBxMMNMQT5Kv2tJEUOxMcgyZbFZSwULEdtYp6hxB
L4Cs6G44aHiAHupgN0wUQbEsMCwaXV5pK+RyPWAS5dc37jOAORB3Dldc4vgEbqhL0l2WA6QOp6QHSFXfKpc6OYJ9u1k2s0egyFwuolXJ1ze9BRzaULabXI22
WWavoaETvuKnQQAoye0QtCkwOxPHAbPDOB5wnDFhEqSIXdi5JVlme8wwGt6Lu1B1Zsr3yGynkimW6EFzoW6jYIyNQ02GAmEzRkS2uMmfLDoOjzlyEhcG2RJs
dQqqjKGDlsrItcYYjjmFQ9Dy+E1p4wmGl4twFNhpbR5SNsEuLIOCA1EAxyAfgTUQUbTxlFUcs1R8kwyvu0HzGmglBSepiXGVtQVxdaB6RvpXZEExT9nLysUh
QZ7ZkvABhqmkdG/lAiHg8pdM2vMrfXZtQoUhNwW4ZnCoDM0jPZlyqejISjT0wtGFa39nVOqSKwuH4h8CclsMD8FmrRGVEWgOmyEqXVul0YXZIB0QOdCV6Yax
kk/d2Y4KrIqdANiZha1XpgYlrlGDgzgyMS9rAbN9HFRzeD3MSgNlpiQHVfOB4q2s+oIVCF7mh/DkRWvHtkYBriZm6FqbJvfm1Egx1oFypvuJkiJlDBIlmuMh
BBYuUsWIHK6JDnauuBCHBpc/mZEQG2x+EIHhs8/HWhLq/gwFAQh0DA2d9uj4CB/j/7/4mr6mpMw5wnA6Lk6P0bS3haWsho9DIAcVrTzmpxgkMwrNQ6A/zCxF
TquBNy4gYh7NZ9V62YeFWWD6D/KtZPuuylmV3MCbRU3uPaAhy8RHKcCbQCtQE6fGdIi+mJMBTQAi4PLDUIGzcc2yTsDLRsFlFIBE4oiJeDnc60Q0IMiQRiMB
jIgslgwoXj7YU8syVbkl0YM0GCBIhwQSpAiJBvq3QyGTyjkLjqG5AKU66EQHg1rIe5EgsgF6796+TgGZxnws2gY3WL3gwUQ30HmbYYhp7eQYuDgno2NBpMKK
zIaQglnGoNKmcFgkn09LuTe9O33TlpJITGMfLIFkFhr0AV4xjJ1wUsmyJrYyeqJcoUnUrbScMBucCabhNNM4ZMEyrY0ENDEGShImPsuiDVOBkpmFS1Bwphwt
XsLCzgXt/0KH+AfnZ/QT+LZn5CNFjQH/J+cREgw+se8P0lDE+8D/wnse4Hzh/0+J9qHgbvh+i/B0YS60X9E8DQHBkSg/XgtM4PsfXRg5P/R0GU3P6xP7QKxI
f+Wmj/+LuSKcKEgOVgRyAA==
""")


lookahead = kit("agents.searching").lookahead


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    return int(lookahead(obs, config))
