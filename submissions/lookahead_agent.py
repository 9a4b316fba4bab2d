"""A ConnectX agent, written by `cxkit export`. It imports charset_normalizer, numba (only as a fallback), numpy.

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


kit = install("_cxkit_722bfbe421ce0d67", {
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
QlpoOTFBWSZTWX47R8QBCZL/gH/8GEBQZ3/wiAAACr/v/2pgwDwAA81x8CoAW2tA1HGQNvvc823m33s4vNW6NuruuHMJ0a0pLd7K88rzDzd69V9Uzpvd3VFb
VbxXW+YpJe8Ae9vcXA1vg+8vvd4qB96nHb77vda926p5751dHpKrX3ENr6+Abd8aAAd7A1Xvu+Pe3r3Z1yuWpO5OgFzp3ZOunPs16vLG30rrm9muW1Ma2fTz
UXdD13PXpCez13PbcAGigAAPQA0fTQaOhQUO2ehWgdL3nOgAC1gBIFhuT3rHnXbO7d66vMt7rW97l17nX132e7KNtXwAGlUdaCgt9u6vSs+vO9bbY7eWK09y
y0Wz19vXV0PtOt8++W+69Z2+2Prl3qeHbU6GWNcefSeem8G9tT5fZ32nqZD5dq9vbybrj5tXrS26aqKXKp63q93sHo7fbnaU29bXXvdereXJO7o7fW9Pk7wp
tt9uxvd9fNvulsvs+bnPD6V3R7bOM11k0rfO7vfVOtu5o87drrA7Y2ZUgCnOZ2h68cs3mXWr3b1Xuzu5e3ovL274U3e3rz5z3j67XUD2U87zTV1rrrk11tbT
tbFZoKOnTp2O7d2nM493XNb0rnco3LucGwe919NU0fd1d9yXd7sL3fbjre7tq3N3PrOr3GEpogAIiRBU9UYIYRoDCNDAlMREBEk1UxqaaaAAaAAGgEmikmo0
jU1A0BoAAAAAAk9VEiTTRNIk0DINAADTRpoDQRIggQkJqNTUYmTE9CYJhBo2oJCIICIlET1CYTJhGIGmTCD/bX9v/HVf4a0pWv8u1yuIwyimtJtMtG2U2xbJ
KRIRKbbSmyaySaNkEWSRMylUUVFJRjGUUlAJmxVlm2kqrFUUpaktSmtRVi2isa0xFRSpKWVktJMtWZJLZlbNlkJBJUyxWpM0xVtFq0arRoqxVqUK/yTbgKv/
EtbiNbtKtxqxtbGsa0qYbCaW1mbY0W2q81K5NpLSm20y2LWU0VUsqsbSpZpGqk0m2S2UkqNVVcs4qNrNNlNWkstFlrXKzVbMzWa5bKI1s/o39DJLuv9Ov8e1
QjCDEiMBgsWR/gf4n7z/cP5U/yT/ch/BKP88kof86+3uSv+xnN8g+DFhAj/jUi/zfqH+o0fWHP/hm/r+f9x7Ilag5/Lh/uf7bH/rMzobJQnPRn3wFn+gf6BD
tQFEMpuhQFEPAT/I/rDk4/5dBwGf4vnzTEtmiCrbB2xHUKckP00rrKssUq2VLacLQydPDYLWwbsfHDtdxolUinZ/VVISOyF9vkw2chrGmqgxZqFGyqSxjtdF
WnseQe8rVy7zY6hCcSMp5KRMzuneOMGTYRLrekbJdLEDYyzg4LuzAZ7h3waoybW03DdCOApQRmDHlHZBnQMFdJZ2GRqzYsDYt3LeCEpFBAsnYWocjwv7OLhy
+LNgi9J8BDVPQMLNLJXeW0zo2av+1vurTySHD3ySw6bDC5WKid9m4M2GCeBSKhoVFnYESUGzghrWly9tYWx8BUUhbKAg4tjAHsBnIXWQfRKhccRJ03ssmtPx
jV5msdW2JDkwuwazJeQuCfWXmqWFtOzRI2msqGLtFltCQ3XfN8Xr3owdjS5bFpcqEbatT3W/M3Rrcoj8S5UC6MuMUQ0K8aq8EljtxLLqXfaditsdc+Ycda0K
xLhByT58OBBvWGu7HerMCphEMsKsEDzMLuVQKxj+CZbNb5ZDA7GVBHKsLEbsw7u9Oq+IHWIuHr3bWDGkdTSl4D9WXWVBSKDrF3MieIfzLLLGm81LdtpyZmF2
htE+UWQOK2PFdXrDx6bcxGGosKN06IGmjJ2UFq7STOSIxFYhEjFZuFJCKYgSpDZrNSqxeLFwMPTLgg0wQitlsUrYzwBBpDfRtXA5POsLg0t7OTijY8miBbPU
yD2hiMVRCVNASiCMjXjrOeohjTYYgIQConVzI0hqYZA9nMheuzBZlOiHewLAhaKfY64IxIAGg4FDohKsQM8eWNiq2+x0+T1jledgyCFBFsXTfx8m/BnBlZrQ
IWQi0P116k5Wsqzi9JYb1NlkEsEcRzNXpBd1BEDd1uMsZs2YcHBve973ve973ve9+npya0I3JJG3G0Ntqem8nUTJ8R7sw+X7Vt7kOvVnVqLBl7xMHpRywzqQ
wGS/L3ebLSYMGNS2EEVKYlQrNEoqAjQ28Fmg3fwXwnspEYHY1hJJeg0eMEFkJCGelT17vJJTS7CHGP7u/MuTe/78nb8EvD0iSC2AxA0NAxL4xEYaOyB8w7o7
s1+B2GoL63GC7gdpHXqYZUPLiuFtlRZWCTO1hi44kkg9e6vaW597u1qlbRbEr3rWKZMo5ONdvPM4i6e8t2ndT3Wl4h7Y0UeRcrTD0M1i9L6auK3mkLnLWjRJ
eiDnx/NBxinPitBfy7CGg8IFtkprW2mdqVEc0gWnIy1yuVxo65Pn3afkzGKTm+u0ly+e9zbVN2r2merWzurqsbipF92vbdM5vSuJZ08ty0T7umO1nvPIzaJx
LNJUxa9CxOlR0CKxF4rfl7A2Dr6Yd3FeRg0cN4JMzyCDnSuub1ZdeUoadt82WN47ZozaacnFRV3ec24Bs4MmKgUSYdwpHQae+X3TPLZrKsu5xK7zYtuledd6
YpvlenO3u1epaq9Io/L0VYnYIpmAYINg2bII9GHyEQxtMLBgLcBmYDBCDIMsQIRZSBlY67LIEDxrmTgye2KYQDsSUQKUewxUQiBZFkMENkLJkc0LswUZNGSx
BvCNQMNUmXhygaEBGENAQNDQWMBUWQye9dw6aptNIa7CODlJ9a33nzVbS5vmb2lrG+d53Ma1vloWWx1pb526rXU6PJrJjhNMS0klfW7lNGMKfK4e9YsLF3cL
1mmExHgeHwhk4Cjwg7TBzZXA/GlIfKA8iWEA0xrocsNkCHggaBbfS2fIihdV0hAkyIEwTu/CVpHZylYtjPMbKzKAmlQbPH4bODy+iGCMDNMS82BsQG0bR4Gm
OgsNVCGeb1swPS8sLEAdiMzUuuGQz3Fo0+SgeYbZzuItrI4zY1mib58MYoUCo+80IKUO2zuVBCy4rPiTgRBDDHq8vyuy+JXtdkgBbb4a1cSkkkIoah5EHyCY
inD2ZCJg36r1FxYhpyCxEixBZD2n2xMlFSrWNEBqtmWcVgssTqDBY4BMuEiQWJJBBIiyCAuZL2fGP3nQ2eY48MEwrCD2TruCZiIsbMWXIRjEYSeAYNA23RgX
Z6ZPezQt+wshbb6DoDgwjrQm1RUp0obusbnW2XqWQmSEofDPZVxhawOLZexnE75vipM52L3wglvqEwF8fc756546NQDoNjbz5IP5DLdKkjqQsenrXFmnkuhI
vTTGk4bevc2TfyuC81lttpdDabCICDuZtlkDBZINA4ncLlhDwgOlQvjrIU6ppIEm8DHByh0o2HS2CGgOtfNaDTkW3FStc3cGU2DBD1RYiL0dNnsq0SRMkVaR
tHuZ1UkkbPDOBRwAV8t4ukW4rZHAItQSEVGmDk5gcM2Dmn6dQM/XyWC4dYMtrYh1xzGrtOgqFK2Z3ecTpkkVk+S50wabeWsPnOczBUcuUnJqO9O5oXsMBRJJ
JkxgNt6fdSwh3rmXB+bat9SY6TSGDaRWCyRdSjqY11Qwgeqr1NB3Cnwu8liYw0TruXD0wQzgujsVBWYAJrbpCmckcEhZ365jbgTgIJAgB6MzNE2eXhCI8NCC
mIvCHOq5Bh3yemj2x4Ds8+qZgmHSZ1qhswZUpBSDIrjNwZjHS43ioN8NTAvPhZVWa2IRjnNqnyA1YxmyhrTeHLIVrwkGys1jUzvcdi+eoqNPJBwYeu8mMCjs
spEghD1xRRZ8UCAwQJAB4KBPURbIMILZFKNjQMGwLLUIEJYLChRoWCUMSCEQgjDW5zArZOtHl6PZVbBMEF2h7WSocgr6N5aaDSOXYYHth8DvK74BiIeSiCCk
aTo5FDhUZPTk2M6On3hlVU08WmkOp5lzT7DQ3a4NSNZve2Eovetie1SV80gpIYbpYO8IU1M31VC2IbQpAdTM1lIOac2tiASSEkgFY2Jx5O1cvfVXUKsYmSKh
IMpyuhBSxVUUYqxcKlIBIVkE9L7t2YMlIQdoaDEdvthZ0PeyrAiN1XNg4cKqrFMEzbWuUWdzNhY5GCi4cGWyt+Pvt3mg4vSGudd3c3SLMwi64T1YeeQtHF7r
rZrRxFwlkJy3zObDOThCgaRwhkZzMUDjnaHhrBV7DXWGw564NRpGCQTvwsLLQbvatC0J0SvPMzLO9zgPRGUUo8jIioVFUly+FFHQ7WDW3LZ1uIiJJMu7u915
xvl8gF8sZVa9RDR2EIHBx5RA2msKktl3UmV1kK3oWgYzjk7dNrbO++YgaDzUNPsmhthDWue9u2UtrjkOOaA6fkHoZwHSAWmjB0WI1ylDszrh9Yb5gg8Mo10R
9723b3jW7h6GxUjw6J4OhUbo+6Z8zyoCH5tHHj3t4uli3Li2HB6ZnF7ZZadJp9WPfwzoU675W7xD47zZt4aIzZohHS5+FAlmjBgs2dhpDA6LNrhreDo6462C
CYbxOC0uhjYbkAvvU0WVrUIPu5SN7hOWMEAJFJG0djrqqCAixMuXMlTJgtERa1rWta1rWta2SEDQPYhjBg8zswe2QhF90BUgkZDqDRGRIem9y7QtMilVciqV
za+1z7X3HkIHTMOJCGRMODI4OZrhtXMyum5s6+2VgGU0atnEjDHRXZO9qvPjAkagqIFLVyVfrX1pKbNiUWPx+X1fm5AjhOawNIg7N2aVX33DSK4YJBmmIanK
Spmu9XW97LbZneta4c3m4PS1m7NeAjNm5p4a1Wl7pnFvJnetKwrF2sJuFyO0sNsxIXnjeFPe9J2Javcq4ZULlTN6xBa4wl3nTim8DhZek2liusLVKMqzK2eC
LK+miwkwyyxY374QLNbPTPE44Mw6g6h4DTYiU1Hhsu1eSITTBCpCWnkIKlXIWQ4Bs0m4QkZCDYw9EPcyHCZOA6MBgLIBh4CLUnrrVhqokgsgyGT5G5Vr4e+k
MGDPeIKzy14aL68PTm1BYDotfAteBiCZAYMoYSmQCC4rn3giNtSgiImjsaVE88B2e1rgKURscisYaHw2yTGh094zsvO9rRZA4MhxkMYd3wJa7+PxX12vuvX2
AA5XI4AAAAAAAAABts0QWJuCeD2Yc+90Sh3VXColyoSAlSU3qg0ybsJyYEAu9vwz2/hxpELEGcYg2nKJstgMzBGghdrBEREGqjOjHAm97kkhJJJLNHB8s3vb
b+WMNoKu6gq9d5sYyJNgw4PGVFVspDGRdlByGQwJQhnXFlXiS0bCNkVUJNA/U0kpmcMLHrS7inFk4bzK4qDdxuNltjj2cXLfAmsMzSQZkbZaaLsdJyVCVBNJ
nDZbhxp08xwomMVjamDpM8stWIjSphmpesUgiISpp23BtK4Ve3JywaCPNtVwxPY4bMFEfFMZcGMUOLuK+paVtO0RJCRG43CVCNDcjGOA65fJloMhd3SttRpx
tDuW7uqIqohBlMZj9Dk9OgaEP5ARDUpllhaEZ94577xjQ2DLhoXOlb+pNXbRXa1c8jElQPJFTBlNCoPB4E1UfA8wntSD1+5HRI+KKIbrdEiPjHANsKEDImKf
Bl5DvBnYHh1oQvVYoCLc5olCDC0SqQDEIDooNSUFoGBlMHBgKUclqlkiwSMkSQN+cEOa8JJr1refepurzthk0q4iM8OmnVzq4kW3skLkc4KfBF3LMxHlYM+5
7GavcO6nmFrmG99dbzT68827Z0tp3DzskN1RtOrYrOvSI0yraNareBLIRDfApthYztqHvFBjuBproaTHwtdvqvrIIovCYILCkvMB026pt4QYWvgNJVNKixgN
ooZKIEhKK+PXsXBRGbIC0cNHhkLWXDVU3sIRm1gpV4OGO/hvpBtz0FoprzEXvaoIUB3DIVb7WkSMXTwzkaBUiUzDRBiLZ77egOKy8uhsWhjwQGHUIhgsdDrY
L8DAMcoc3HYcZmgQ1hjImSJCGzF7W53c8lrBrb6tpR2lOt38hYp+RpabbtfQ0fh9Py/wZfErecbRCOmWtZx7jhUcxfKAvccbVRxgsVIVaEAxER4ivD73K0og
OlTjOfc3jrYp5o8CiCqcJkCHHa05MWMadh0N2znBF8dcBcChVyYsLRuQTYNSIaFCUwkoZWFABiSUZMGMImCmCiFAyUKlQLEaMwSUwalbrMwugN6SHOEsQt5m
DAQRTGZFGRuQplUp2EIu5jjN+5h3QRpDY081sRPVKka0LthQVTbZZkRU1VEVFn3IaELiRJIS2MdbqEIJpFlTRLmhoyssZlZrdaKRUTrJEW7YNsY3hkGmyEUU
ajs4zRD5frW829txvv9cu+XnfGu+cTJIQYaRY1AYooiiUEpUYiAogxQRqtSVJaLQtoHq22GS3W4w5k2s1LDK1BSwyNtstctS5EUqpYqs8BBCXWKSOtrjTQxS
TnOMVEsZVF5TRyQWiSo2WS2ldZczahFKlMhURGQUiwNrMinFcW0RJNI1W5ISCHLn6vW14qK974xE191RyzDEhbSIlG0tp5LlbSTG2htXMcUw4oUbaBhgFQM7
FhUe/CQ+FbjYrGTYig0yzIyMkAkwIUQNYNTCgrz418vSKV7Eui0GenEyuMU2rOfDoL73fTEbO5DR0WiyLQh9dGx8CGWiGE2Pa71ZK86HfWtHfe1u9Wx9l3be
DbJYZgrs2GoYHYuVpDODBFwgh+CvBiNofNhUHSpVbS7FwdnWd7NRRffe+dCbo3osaGb7i5sF4xI7vIe64LsbuGuSqhM6B0CPeXEBZUHBAKrPA86O3o0C8+5n
Wq8BtpXpMl7DGcAleHrY7PbPdaj4KNcnbZvRs3skEhaYbE7+kuBqrAI/O3FmtavLQNIAegywAsSDeiwzBeoGvTbIOc94KuYI0o2JyDQoZprWSgg2+wIceCLa
XFalyhI0gNjYilo5EIJFHW6ldQgjc3v47leq56ry+j3wicnAyYufXVE6QxlnwPBgfANGSFGRWFpW9AWQXwGFhgLFDKKCwsFwHvYoHTGxsoptuSRSk2OfJPaU
GxjTD2cy+c98/NfNy3vXvUlgotdrmUQRIxFR9YUpY2pUr3q4sQczOQok1rbtHCBqlbSomEtLWNKCpSKbOKFppktsoy22FtEdTaVlZrpipCsqLEVVjRDGrqis
iJS0xNV1ttZbU0tXCFo2qJpqLqIXRuqUzco2Wsg5FI5TUUop5sAoYFMtCPdeAbejz4D0PQORcUo5FupUbsA7W5Fri7ObvIuSarstGzU1NKkIwCDFjEhEj2Os
g+qA7zSmJsge983h1GRkYRzrmTLAqM4qdBgsLPhzkHgrj/LgNCqP1BA6ggHAQ+BEzBD5AE+T5AddFL/R/Sz/D+7nmd7XH9p9j2vs/BSv0/jkfxhDQdAYS0f2
H7wj+CNoc6ODvq7tUHBAV/gV0Fgv5UGCxUQVKkgJkhWlJ3aN/0KRVdl0aMDR753KDk4dEIdnQUMKEQwB2cn4dI7ezb070ZEgSke4lNmxZEJDbFkV0zSPpOz7
blCguVcyM2jB/RYZ4+I6vTSD2veTfVnWvAIwNzpza2WctftcY35/l5d85uI310AH4cL61cBQ2RKBY0mNdYmftfD79DIuBrhczqMcMlWp9QRGgrmGzZCGCokY
1WRsIBRFTUEEpg4kCKsioh/L/Fg4+5RSxOHw2bvL1726SQDDSwj1JLZZO/Si0jZCFh4a0+H+aPF9wIzwMCq4auNYE191wOZM5KT16P1vjwqXSWRO9rwBGJH0
bHEDaxN1FCQAfAD4MhFDZ/ApVk+NZdptif0kGNrxekDQHY8MemoBFZQaGc5qOsxQemEOnYqSaI03OXCz3nPvOSozr7efvSdCw1mizq9+ERlkdVLUCnQ0Uooj
DFoNMbijmMMpTRdyw0Y0YVlIaU5IUYv+t2UKM3Ke2lIDdKggieGyK1CkrLWxFYOShioajEwYggcIplrFhhkIIGIZl+MfVO0nVtQj1aDrY5NS48tQSEAGNJJF
zf68Ja0tAxRGoVRZKStVSNlxVdzsW6w+o/Fycs0IQow5U5EpIQi8ei9GjO93YZSSLE4aKh0QAhGtDsDF+nGfPQJoGyGKDywdkVo8oHzkzYDIL2EB8xxRaJ4a
a1m4dUHRmt8jmdnTobZLMX0pkshSIS1YzaQ4DI3Y58pwttBKb4vVBNImtWXBFFl2MkoJly/YOyGoyEhXDri6zpLkTEBpBTZjJG2kr1NclRSYo+NKUJQg1Lkj
eyuWbWe+D0XQxjDkk6jUGQKPAxolsU5CisjQhUGEcD7PfwWh8tv/0/yFy5gc8HMoCSQaPpecETGfvA0MXEft9HotQzFK2mjrHEOwl5LqdXT/Ov0q0MeQIlio
xv+nBstbNxbZr2LwINkPXl83LvXRo8dgQ4KhaMgMiczo71fJh4J79KhzSOsvA2VzU15th0Qs8GHJqRDforOpaeDEictGXWBt0InebWvZ93w02DkpyXzjHET8
BAoCIGSJRF8nznnYQ7GPgo5FOCEaUhBOQbHFYKywDbEsQzkJIQISQyzK9MYQE87zmGt/AsKGhjG/GYTOSICFsG2mEDNfaQtVh37y1dDoj1DERkuNR3+aH1bM
OuzqmqMPPGocK/2YO5Z3NQOqCj4R6ehnffnqbXpjV8MVesGHma4uX2cvai/SKkruV7WvpqvKXVy3l/DkN2+SutnHJlIVawOjV2KlUvALEtyUtCFk5aXDVYiD
BYKPL8wRSTWltiCPuWGSTBKgjBFoXoY2a4ECNnZCxtIxj59VgLvQYckZCcZ3TIcYeg+JIoIhMwW2qFtqIgkAqQiHojyYO7DIQJOeTsvRAzB+83Jr7vv4ueNY
Uw9XJuDY1OASJOq6qkuHuUESGtvJ6B8imnRZ2eYNCaEaChpAoIUEArSQLb8HBALtcYISwtSjJVsRwYlAjR6CyJj5kClGWlGkiBdF0mxqRQ3SxhglZWZqZwDU
hA8CJmRMlCHR5ui+I87I7I2h2Rs0UBa5kcSltWjWA6sLLaPBlHJBKCvo8i7dQiD/ADg1kgT8ONnTSXy4imPOuwsjsY2GNELYWM4A8ILXHlaI6CFPHoS4EYEm
EXsij0O6LLLRElhB3+vU7+8XXeadIjddvTqTbvoHOdcVp4RJj111lUHy2T69U7JibILdpYGFCXMbxAgNI7YynChjokGY2yUm1yXJBcm5vd+rle99n0oMC3Y6
abtx4fPXhfOEZTTMw7wcC7TEISEpNRAmQqQxMESRpjLkF+oOVO2DffgHyHfZTqLlCA6gXXyG4+q/FHxeYgsiI8wDmKrQXSPwhUJEf7Qge4ezv2WJX5/UP17z
f5AoY/sItH8WT9D9hStQGkMJhH54BoJcZMmD7Vkdmm/SkOnPs85+H8GpsFcM93jeokZE7GhpwfxoGmNwWxrhyc3X7Tbi8NvI4je33d6zKCFhM0Re8kJ5IeiY
0I6YOm8tUmTP6/Zwua+Y+SGPiYTefz4UY/2T+6JRpMZGU6ab5DfwCNBbFDks5PvldJ9s0WxjBKowsN3ufjBqB+Am4qgMNQZtn9EI3pC5Obsog5apoljLKJQq
N8QllQVIMNyfnWEBmeCPw+aoyi8+HE9Y8002I2ZNVp0OVFg8aGcyPsmNcZEwimoVytxdQ8ssdyZxV01msKwzMbWRqaZ2w1wim00Ha5kZR1raDciS1Q82V3BK
5QZrpbluTNrsbUa12WV1NstoMzh1XJsa1zdUWLFiqq5wrXIPpSmeGEYMWWrcVmtBzRMWJSieOZ4LR4ujtS7UULaY0dc42l2jpUTBrsax93gqMtpRWhMc2X3r
utJC48JwAvBYkkJJLH4LycWiGVOw7YBGZuLg6O/Mq9PPy2PkfVUZLPP0tqzqjJyQyJIdQphBgEjMRixoyN9433vffsvRlMepyZP2nfX27XpQxI0QRmBkzFJG
xmRpRQrCDGmN9qGA2hwldlosWBnUCigbRJk1GjRq+rtbmus0ZkkTSYDM2WSJE0iGbFEpoTIJQqZjMpMZjYlkyoyUj401xO3OZI2gQIks5VSuJBNJrExTSmJF
ycPjvjt4CMJCUKAivjt78vOuYxJYqbJJsgCSJM3NPfO3QVGlIIYo5LlkSijLQBQW7y3G+VcZFQSSg2IohLMpImDRMylkUQUgkMI0yJRmmTIknnv13nO8hq+H
m43ne9lKmTlcvUoyUnYEEKR1VdH0wvehjzovjOWnW3cW2o4k0W3lETHNuTlKMDxSvihSVEFpSkRQQmae/XP252evLnxzXnPPLvnnnnN23kr2RIxJmlleu165
bnlzcW6u68aYQosImJEmSRm85tyzIIaTRlIoIiJKVlESrq3NYUzTMiW3ZXnmvWvLl5uuedyoMwuMoVFbCU7ZwoLboLhGQSglXWK57YBlKIwhQ23x20Y1SdFl
YGqKwt6yaT0CEhCEJJBZk0rlLiLK5ufHObuxCpRkhGMZIsISolAbLPnVKafnD2Pg12d2DMBs7c2msmMccHtIJ9J3+YqVkTGc/LuxdBgqjUlogQSpISZ1JGWY
MtOlRINFUNeMUm8mOi7RMjGcCsYgZUEe9mDIyxmhsZWQitKO6IHRIHSaC8eOFxrYsEDLLYowjBtH1qmRyTnLo23BbnRuaq7lEaCQ8En19Ph3sahxga1L4bjc
kCDZ8i/LPZ7gwsY9iWwYbGnAbmnTMdmCkx79zQSWXIOV2UyamQB1MGEwbmGE+szknm6eSE6+YpveiezbMnzAkJHJja5LKje9hZyYI21ZhPPAwMBI2LSSEqI3
SOaOQjeImOGnQa1jA9l+g4S0pYPFNECfkgYGJ023AGkQIpwHZaoM6MlAyBEMLCry8FIDDCbCZaKYgGpZMg0G8EQ5RzLISvAt+SxgLGNZgKMkTIicj5mHhhQ8
nDqnYl5yYEi/txMLBjBllFEIRztg3dzeUrsQLPnTPPQZz4HNKs10LBF9GnSMGDFQ/nVQ3Nz1TG5/OfLPHW2brRGQgcObG7uPi8DbwFjRpw9LK7M/uwYt6YJE
XngPehRws7+QzVR8TqeW4AkHBz8ZgOaJ1TdnG3uF9F5ykNOeNYvDRC3gtLZZqr3PQzrg+rgpNR4Hjn936n9h/T/NSiORswlZFkqOGfswGMhivMI1Kw4O6amr
x0i18PzxFprylSweIlumrLBGoagqFd4rNZ+xH3TqadGi9LeJrNGlRgqssywoP38Ja1AYtEn8c4GveDsEPW5ZjF9Ull2mcrBumXxBnX9Tm+nqG5rBfVsvaJ0l
r+fxTXxzetrV6Fa3vcxuGhPdkRYtQ5LR4r2uTzwIiJRxFJJUpEKkl4ghoACWGksFyldO1HYRJj/of15UEfx5ZEbST7+K6CK4iUQQIQQ3OoYgXEQuInZCQfZ+
4rTjLSAWCkG4GSj6PsV43Cntk5NhWRxXTAWBRJWrKst3tedB1lNiJiITOHwTEGIByoJLF5i5mOyfdzN2yPHrO76cImdhXHVNuJCMdFxSBhAWxLxNlJNcB5vz
LhNdqKexnjZwq1zDXGqLYoOL9B/B23PDQvRrr+EeppiIg6TkRR/EM5Zw5vfLTKbsQkIqOhXRAizSMQxZND9CVC0mpXITAlgmQHwRiTf1BMMCA86VbhTIj4Hh
BZqJmOCEIA/EEMumXKC9msxZeKZof/HCuhNI5UcNks6Pye2XBUFYQ3zFCDEwlFKX97w2SG2RMbIHqhx07ZD2nZ/QqCitTTF3/w0t0vvPTMMssYmqcdqDY05+
xEmcIWmM7IBkOFZ6d9mHY0ZKUOTtEOAMW5X5hyb6MO+WaTx+9EEQqoWylg42miqP5kXgw4DsCVRet6uykxSETj9zMHmcw1M0VWRlyReYkh6zXCd6DawCHQXq
Fv1PbbY7FUxOyxyMu4QfTIrGk8WKX5i5wwMKaMoJEKlSrQQIOE3EOVaCRcp7GRF0kjvFbMybCQ5YzMZupBIvBlg3b2p1uHLGzs5DHnFD4bbWoUER9OBlGAl0
6k68pqrSSDEZbVxuKo0JCQiI+l0Voy8wMwjurLEXDz1QPh0EbBiO401ltsGhiwWid/fs1oKpZZkC8DYxkCCbY22vtAfQU65Ss41qMhNFDcUhdCm4hISOMCXG
F0j60powFBmc338tJfRhyw65gpDR2Ywi1/L8noOdg2pKcPCC93nZzYRWVJXrWwiVXNsLfrXBm83RRukHbAeV8ZHpGVp5G28jDDbC35qC+DRfLKFqj+n865x5
yQtKJIBKj6I+gI7QWjZQ7YyQEV8LuHuV9IPGZTGUmKmxoQ4elFDMDMCLKSw6aHLZWLGwOUqgIkQGZlGk5TIUoQZRHirjLa36bCryMJEQhE1zWTuH5Wa10K7x
XXhlZDogc420cHhKwALKYJchhBgxoVDMYQEVUVAcMEQo2aCAFjBfmaSWTBvdteFYJ1MGTARCECyFBQRoEyS7ClaSKGDGM4iqUftWKBc/XaXpxjFrFNM+bC4h
1WYMzV7MBccXd70D2QUwu5Q8kGnUnAJFgehw8HDIiBcHat8tk6FSNI7WzVJY1UwVLRF6XuTLUyIfTQmeHMEkQmcHKuzsDBmHUE50tCQQgMSAd+rA1Z1xtWWB
gXMRQUggmJMA2H1Z6M7M9HHHQds7NRJG9maS2WQYxjGMYxjGM36CrR5gFayxTEMNbsOzgOc6DAUdWHCM7lMfIRMoPsKToGmqVO8aN6kUuiEMMIJgsDMQNdgX
BgTghRVldTYthluNnJy5JtzmuPdvVUEwEDwsKRIHeSwcmB27EkwL7M5UtdQeAroLPSTImGlbkL9mvnR2PT+2X7V2v1tRZKSkxVsmq/doetkoPx/HowgOCCjt
VpKoZSUESJo8IMiImIgMPDAGD0gFgNWRJVPVUAmyqkBEjBHARSoIeBimGabygCeZFyTehB8Mnpcy+bVySMp1YgGhGPWbz4ZJtyiOveTXtt4EiwxcQhBkEWdD
D12NO2moQkgNG/KMPeEpFGwEJGoiDGdVwg0YUJxs2hiAXLP1CwQ3iDaBtIISWLhcQBpAgTfs0elfA8P5KtMthq/CAOaLh47CBBpm0GZSnhjAfGKwKIT6VTOj
qH77MaSTGUUYDyJGW041BDDGLHz9j/3XMuWZgAhjlzyArKTKYnhDX6dyBGwVPRAMIwNcKLZD6JzAUkXUDsCPQdLiyRO4Z7/AcoC4Dw+jTLB+E2Oh9Gqehpzl
G4TIbhQqj8j8x77HkbJy+TWMJa/Jl9G3miXFGFjE/FeI8/NB9AHwgrCICQgDCK7OHIlJpDD0PmgKsE7jxBFCdxR1ydEpH7FzY/iS4FF9gw7BugdmAewdA8A0
ewfSvYTg7hTbJI9tvbDBiEQkNwcE1AyFzJm4YDg5UbIeHJooDT+RsseHj+L+Mds+GYBzZwPrQe6R05AKRNLlxRBFRFxqIwWKnRGL3iIIJh8LOFnrajiMYVcZ
gR85g+M/oUVoVn7+1z2oL9GlTMrg9LEgmfh44NYKFsJys9N+jm1ubMwfQTAVIj+CC1O41C9mwvsM+MKhPORsZIaCjhmIxtEFFPn5rcjicjmsaYNjaGzLNSDl
OQ12m01rcqORtySLAO6hcL8PZU7Yck68VYPYtFhlMZ2aohYa1CNETNVlYGZY2RdBlShjuN7aMmDe2Rty85GEHobCJOdaLRTbMSN9AnjOK1XKDkSGxU9UYI5G
xGa5JghGMaIhx1etCRFVS4hLVOnoZlQio3R2dLO2qWtE18HR4VtpbTRKJqqS1hoVGmSohUk3UJTo8NMhjASG0ZbVWisOAhkEVd1XXNHWBhyRQzJbi5Grs9Ac
JxI84YtRpTwc0VcN5ozFrh2K3oOU4wruNRJLYMlJhqzFYqQzCRoaZoyVgookPtQ1sY7OmGKMB2HZar4soQsi+YnokJFlDF0DyCfPEHBmtg7KYw9B1pMMInN0
XyQ0exYRXs3yiZkgp9TUReoR1TfNcwODHdF13HvIeCR84eLeD4Q8znvTrFVCx89WnYaPW1bDBsOzQSHUoyGO0yHoc3InoYcMBfRmo4QdpZfudStddUqhsFtw
jDOEgAQVNfJtAMezr3jEV57Sw8PR6d7JQ9C+gDBAODjuRRcwaVVBjD0VUQVUS3qhAcozrHdxuPzxn8fwEINDSRnuzPEufedIEKBoR6xB6GR9lCGFES8wmM7I
TcJiHrMsPl8jY6SjZaMYjZtnhpcPdKjGwwSNjTIOJ3RETF0sDCBsS5GCQBVkAhB7DtUaAqTBzW3oR4XfWAx0Skg+kKDkJYatTksQzWyc2Imxgj4ysvgFIEGL
JXR6GahdHp7orLBeFYOg9chwI8FCe3bzjwcOLmcO8iI8gi5g7SNyqcjya73FoM9JV1allc60K+63ZsqZ5o4k/L15x3hcInq0nda7l62s9ZU5LyhZ+x0fTM2u
7dqcJEwJLzsidM1YlyWKlhNcbBZOEtV5pRPq9E3Nw4NPs0LiyHCk5XJs5BmS9fHu29b3MaoSX1mSzz6yeD5G/Ei2CoYqGkOB9QJ8T4cPwyIdKO6rlJT0c18r
X0iGYDcPXqeBmYaZcrzFgezW0FMyEeyzUr4+WqbNGaqT4Jn6MSBevT5r5oOvpqy4vnly0m1+Rbmzo/WbL/e8WYNppy/y5lzF5+rJwaufQr93o1DQRx3EY8dJ
eOPthgkHQ+hyfwHH3Uxs/CkUy5yYU3y0QZZvr2Qb9zyAGz7AHZPsQ6jqJ0mcnFdNVyS/oCkgLCEICn4KKYRB5gUwTGjGc+84MKHPgHnlfJiih0G9zQrwvSNM
KGpRi0ZTL0Q830ewpCMMWw5n0KKY6hJaMdYK4PNAB8F6IU7ijiD4P1GRzPvFPttzTXxUOAS1J9e3kQSguzCQfXZ/WQer0TKhiGG1A7uc+AM0893B8Ab0Jy9Z
m9maxS+nn2nBuiQJLZ545NAaQ1yLjMzVKsUKRRaIrq86k1PqaQO8lBaH9eT+OXb6+6HkrEz1sGWavOkrBEsmZKUaql6uvlU8ru4r/PDd6WufL07l71ic76qj
FVFCmCFdbFSsyksb9vfvdY1Q0Qpd1qDXedvmnJYPhy1wQfC12EgcJKBDys6k7SGcQeiHQSPuhfWL4aQQV60vsP3dsADNqh7lU8en1gbBtC62WwYGa7Aa/9tV
mN+VTlaxa2Co9U5LvZRQymbtpIrBJZnqhNY/LRev2lTnvyxtcTFatdr1Ha/vo9iy0sDlSJWxHhIcvBAn7cuzR0fT4fMfWkd7iegDMChMYAEgDGokxsvKo9Mh
UESMnoBl6Ud2oTEIhzH2gSu7Yr9EILS8HLCJyX2/oQuDyk2mQbqZKnvYTCQ88mWr9E55h4MFZFB9KYvV20xgMD0GCZRD9dGyYMmjYYD0JMOMIQxaqgmgv2xu
MYDN3GexjOAgOT5o62Dp+Ryugb6VGkf3eiPy0GyReB+HQRHP2VCggoWL3kXLlbTLH6qiYcCDBYQfCdQ0I0EybKQUKK3688a36KV8UhkKLNt+0O7sNQRU6SHe
II+HQ5Ob1ggsJwTE8QZgcJPhnbixlprepDQDWM6tF0YQ0p4hGwmNWSK4dsBMfVA4SJTIN6Pt8VLFihB1G+jvppqKGyAQx2d+1agb7QyTZXKBGwPCZDIkOHA+
/3/RX+lVPnD919hEGMGD/FrmFm34OP59itY5ItSUH1/D0P2+mr+WpJS/p/2ZJ1JFBGJzj9kXjzUn/UnmlFX/qk/n8x81WGUbpPuChSY7axb4fLZnl/PqSDIZ
Dxt3s+56rAoKQ5hMLD3PnYq5NVtuRFJDs8r71LMqa8/qVOjni/v9PS7/nney+r3f2kFNxSgqT5mcEmcetMLqdqXHrKDw/rpEymwX6tkMhwI9t55KMssO5+H5
jOp2ra9phNOp2es3P3f8L4bR+3jWb4UpFnMd3MsihalQnUlZvs3Lejz/BB0n+k2PjGtTqROjdJN6b82dhonZ4NUnZ+WpEPOAW6QbucU8P5q/Lvzb+alM+UxD
bilcXCmUyVlHjhuz9T6pB77pEkjzbnqrNvTrn75MI2icXHmLHwzCefOQgf09EhYkXq/3hG1oVgpLfuO9sNtSRqlKzrkt8u320FZIBJTZBssmgQuk4bCooHQk
x/azEoXxNBCGcQ9seD5n+sue3b5bOcBUensHqK0Z2pQ1/URIfOP3Ikpjp2yalGq6uTLX+Wl4JOxGKz/flxVPwVs5o1iftCRlpF84p3JX618CwazDXNmjrwZy
O4cPhUwImTJGSI0Nzz+DwO2G0JnEIvbyX5M0IZfH6LR/Jkj0Vz57xp8KzKOpwRGDRB0/W2KCBC/eg/ALk5iTMiwyBxg/fxxj9IGDqAITEkkBHfTy7lxwSHKu
p1MUC32tm/OXIKonW7yRSl5S+SL/u5MDJ/NXdjnDyqtVFFuk00fjn3OfpgxXzgzi+4aWNyuNfOZUPT0xXJzkry1ImUeDIQE8KwjRhi5MuQB5kEyAqH6P4LkD
nt/r7+0eCTPcpPalSkfYhYu8/Gn6Kbkmiug0VIOMzG6sGPxfR6vy+vjVeekPbnxy57zcZQ0k6d30oaG/a4mJ/m1ORUv+OQH1YEaTufh4VQV+SpEXkBPxomly
mo3C4T/OhoOaHJWGyIZ/fuHQWQ4MK6ukxEIf1HFQM7GFFIb0HB/wR2YiAsTkLLt8Mm/xgGkz/n3B8ZtmHD5NzeFaHcP0PEq2HPvuD4IRygJ6/lk/pXhqx5+j
lvKTUqHvVm9rxTda/L6WTWi2uU3hi/KPjF6w/M9zTdDrc7RSxc3mvOKWDwYoCGcQhBgPzObWrEJ9egzDm/MW8i1Ekkkkkkv35wAfj+J53wAeeH5uXb3Vfa+f
XwlwCgXBdR6XtA/x/mX+V7OLb8ceBqxe/nZk0i26e4fcdkTh9xT5nNUb177ufmL3lJKfppS2W1HnZalE611PJbj2ZdPOVnPsQhEDuxDtdL0f19IPje2Y+g2g
y9vQjRDRCuPkDZiTNhLw8ahAI3IOe0fnnLXyX07CQoAyMGUUNzKH8uzZDNDIw3Ac8guXGagM0zffQnXzRUqekikiHEVHCQg/VWcob/c+BQmfjYCwfGr6bPCz
eBgmOelITky/pFGIeQL82E/kulWviaP0fkHBukzEb5HRtCVYgmfsgkzIUEiDr+uCs18I2BQfvlZShxZcinVTg4WPNc5JsW6aDdwpT928tLlvymDG/3Iqemcb
e53eIKdhQDxoHpciuaVFBo/CdIoLVCDRL69JfZ+WJH3L9FtvaR8WJ2+yPh8+RExMfD4Z+U+V7WLuagQ7IrUn8fFZkAhdR8tW54RNyBwQxDQ0SfQi9hAt/kc7
JZ+D3wzjjj+YRM5TeCsSMRNHB0TsKwidj0Ht2/LmSgedEnJ0jRVmrXHuJ3TTBsXPOMlG8VhDlx4XtjFHcJZPzWnO4+u/dxn5ukgrXDiEJhIa5YLuw+v4270n
78kD/G2Do291Cvp0qNfDDB6IQjvn8+WAWLnEbjIxyBBmlCDGDcT+uIirP24C4+DXy4cnMVoikv9xCaR+s8l9CH2zA4hgSZiwehYnXEVkU8l95ResV82FTw+b
lQDrAzIxxH6qyOrLW1Qo0w6Ozg52Z0c6E+dh9eD2O4KG8BgIujJuSJJYH2y70nYHdyzQzCuUCeACbimOF+zvBsnqN6kkJIySTw+Ozl9iePPnP4bRo0FXPpsw
SKDnw4VCQP8R8GwEUE1LlD8UAhAh/D5eiGZiYhmPD8KbDNAqyMv31/Jym0+ngXAYOKDJ81VuSKbE4IsVkIsWZeUyKRUZnl+EDMXgMhAxO7/mK4Z8cNEy94/3
+BhXQaDtM8o/a6B1caQY+yA+2yrMzVQkxVGicb9ynvAR6eDzoNbLHyx+gECCshYrSmCVNAyYL12p/Py6Xz9XfGrXsr3jRsv5KHqa3jRc3jf2++cvdjX2sVeu
9PWX1Xgi/ebCvVOu8lqUlO+8Gs4G1xOBpA5k05BYPYoPxCQcHYOTWx/MuzghBbSMgjUyvxrSfMuz9v1mCYwT2TLgVBO1rAPL1yE0wTb3QOU1VVTF+YGyCBhE
yIS0rf1+bL5/UjPG5Ow6rnBY5N0PZ6ZWFV5Ip4ZrMjsXrzV6ZrZ8oetN7i+6VvhNjNKu+ZPadMb5ncuWnTGlN9XxLm8Nb72d8afmBLHl1GmDT6XjIUmmSc3O
IZnJtxoCuXORCWoyQIEZTSbsoCBAIGuPlfBfCL9sE14lJ9zqtI/i8lidEUsgtQPc2YDyEAHpRhxmICtXT2htC0YJkUWvzwvIyWfpJyybfXlLMpPctCXqv498
8Fbxhm7IbPva/pjlRrc4n6Xa/icT/eRd0YDnUK31U4W0ivoDMSJBc8OstlpEpJYDchLyL1PIODElULymSGyIaCcfs/v+9y/MPnt/i1+6eJpOH2iX5e+Mk8gi
7mDC8lNUVZwoH/IrqX3986rls1JzkURa2LFiz2rFpiiV+zNVoXECC9tcsUlhnX6JRPyRKU7eB1o8iVlS/6rkU7byGavS/vkZsnnCkoRT1zcBh4Xac8f4SnnU
qUayMEGc+W+esWLtLhLWqL4fLVq6Upj0RbsokL22wzNzDyXk+zLbt12g8fFsVq38TOdnPovT7tnPJCIes5e7PIzRiw/2R1E7wU/i7xNUy7nu6+KRAggQeFyi
mt8rQzPnwxEVm8OtbVBlZSMLaiePHa5d/urK/hB6rZEWjaSk+uUkS8KB787DQtr4aLtZisyKzD00Szt8rebBwRklNv3IiT/f6D+Kkz8o4IEA1w/j1unpQPa6
9/bT7choj79C4OJiQVP1utBA458NHogsN4DmGP0M5UihQoihoq1AXsgzUnUgsXTe6GdEkGMJvU/pIZIogpsc5r6cpOtcqqQKw554LLRMQTW9oetZ0Gik1dil
8nI9XBOgv6sdcoPDwaN9byZyGCY51CgsxUDKARtxzkQNiQkMV9YqXGqPQiV/DfS9DIO5IHs3ZxIbB/IgbYS900FbHWl4L7uVyqpcrj5Z5VM+4VpqsvZ+ZujP
zQSst7xSvNWtVeyzBnj4aku7xXPawNfnYuHfLoZMyYGTM1SpUuWJmyro8HgIEWLFixYqUKFChQoUPK/tDDktDHncY7SoYQAQBsrdJLVti9xqUnJoJ1J32Yit
+1WVXT5xnXuZ24mm29dv7Elnr6Y5ShbyvCT8fnDPm8RrmcZXTk67z5iDyhKsy9DKWsq8ax3WQwgmxiEIyenDw+9HOmgr6e6ZL4Q7RggmFvkK5g6Yocb01NQq
alik2NFnaZAWfNHCRUnMxlH27hDk5xx+4pWUmBz6eI/shao9Z9MKLtZGBCoQ+8KxiN49s/D8DYu/tBro0JUL/Y/U3PEDNw989lv33MmMec5SgxRBe/ZBilNX
/vBX4tCPsi9ZrE+wOb/FeRs+cr8oj3StD8rx51wP0vaDSKthFEnH/SJWo8Dv5IrnTY3YMoIa589zrpl8XzdllyepEFluvvfPKtRh6/qdOzvrfP2WlT5iGtAT
CVnYnvEtV685DhOkyR+yZ+VNkDM4yAQhMmQi5YOAhee5joDNMCkjx/RNpj4XcDbLAYGy6+lkPsmIN2dnAncHpYxXkgNHs8FWw/HCd+c+9BkyT5xJJJ2VQdlv
Jzo3TBrCoFkF5I3FBbivBHs5FWh64oYQDRFQ3FFLqkEM0ECNdzVhCAZjY5shnRIG2w44aNExxCEIQhCPpoCD7dkkkkkklyvJJN9+XAADz1XfXQAHnry4AAeT
CJwkkkkkkpe7MlyXthrEwoXD8Qeq1XLOSCTMbF+ABMOEGPQZpCMHvo7Xcw8Nr0iIZXnJkIUqrswffbC65EjgFsuC2UMSRTEwm+Q6sh0TOTOS6ORgo/ldSUef
2Ev2sKznAtVmD6fZJVCpHocDF2ZOhy5UfLSCpfypijUdUNkFwoQASMEdMlmawH5wZkw5IoXHL70xwSBJM5RAqdJnybHWZJq2rBKzsY45e9XKtJr9NGFLUDTA
jpj9/ltjxRo9nsx6A/l/jyB6iOoB7gq1EFLi/I8BEwwPXx/J70ew+Hw+wWAWuA++gjsT4Nn6FcDSGaEXRAYKHXRYnW8+jHZAkNQMUcvbtj7HYG9tEA8OEjzl
UM38UpC66UgkgVD79LlrJRNDIWQn6MQrQQ4FMRriQYYYPyZNGFtso44p5+uTb6yInroydkMA9xDMFHYQRPkTPzAdnPFh2hDiqWTG9kq508r5BRCKDj2lZctT
aLTLDXQlojLII0ZlMRzpnSocEfJ3j64oYqPUsnk+cgEQUHRERhBYeigY8cglXwdQeuSjJA6DPfIdHRj3giMm4JcgLRoLN7NCbaY59m3JFKDBKkwkzzlchi4J
1yktmfcXRC+bO658BTRwxlrQ71INuvWwSI8TgXhNcE1bphuEN6XAr0qKivXqj9TOWs8a49uk2Mq+cd5PYqdfDWt7IjL++wwWjhMibdSpvGjnwDO65AQ6+URR
G8WwDfs/8j9fHEfyVzy4E86Pnz5J18EUBhOiqb55MMfd6+BYtcpfgoLXKX+si44FQWWddrv/wXvwHcfgI3CiEdlFSETSBlBTxCgqXC1KsuQiity7kUaKYo0r
I4VuaSaNWbL7I05BsRhtuGAadd4th5AYkhJUkJKjd2GqhYNjrkhJgnJCqKKgaDkjCJHIZ+UOFdhEs1QZiFlkBU2A9HPERRsqHDyMgxtOJF+UgFkFtKCESiCy
oQTbfgWHzgwcnzqoVfxZKuBsUGbl3VDOgXJrCGIn8g/IV+SzRnQEJkoYWQtbKATxgQiGkxIOL5lizZhe+GEDf5AmpGmytOUHi5HZyhSYkjm547W+fm26MVuH
Qbj4+B42B5fJzLO+JWGKJiVVupopXNOCX499ezg9wpFDcU9MsNGA0KZmwBIht0ZzosLd7giF5d9Vg9g767+9a5L7ZXnCFlx5CbJdPshyd0OQ+9H0RdMyH3wT
sq4ABnk3yWcOiRtcrNMwC4SDXHMm51NIdGBNkKgyYYEXlNgJCuIDeWPGHPAcTA1x0qA2YVTEveYYhmb6D8wOuOaDCTgOc4Jp5gB2DDgQZBfeFtThkmgjybpA
CewKV59XDR770NmbsDbAN+kSEa63D5DYIXZldAEOyvmhIfn68ByeOyEJAip5FpfhFEKfX7TBoYB6p5gaUtErJVWNDtN8Kab3M2mphnvfIWG24aiajAiXAooh
D4ehVQvXQOWYIOuOyNfaykQMLYkJJJIAAAAADmznKqXhdZ9ipgyxPtdYwLR1r2UdI5goECCIZIIIBkteYajxDEhigrKnogKSDQYH34dU7g1HSVnscKWA4DMh
Ie2MMz2kUcKqPTAH3Dk4JhdsSCxeIB6J6mclBiIHAQgwikiPpAlEGEWQiBzHmb2UlQc2Yo7w1yclWAeE0wphr4D87O52WQ6uGDXVKuBsg5yKm2uBx/OXDQdw
8OCHshCDeI+9noxyYVED0DTYWLjR8fGZ9NXGyW6BNAxFEMQI65tEKgqOQ6JotVz71uOdEGZEkKBIQWXZmZM2V+3A8MHBftgrrEPceDotsTTtagyzgbERBy8K
vub1SdgpKMyPezBGpWJ2bLti9Z3BxhPRYaLoYc1QPBEYhr1jnsaRATTFCQockTBp0GBNOJnPXPAmgqBM51hLsIZBKjSmyWOTOVNnCCZwFhsYpgwUxwZhsMwQ
UtZVKFN4b9YPTBbMyXluWh5xM/fk6PSKmB+6prRO0UKT80Tq/lM177uGwsEqJHtnblnG9ZoYhmwzZYqxYO1PEUudnO9KRQUGL1t15VqoHiH+q3JP4nxM8j33
Xr3W65wK+lPjs6TrTz+PIp+x24rJL694hx/floJexLmiVe2xgf5D05FPqlyXorWoVQ6Vjb3iWFaZ0VFWdZyIxo+uSFa9Y+ynXP0VvbFp7ifFOgMXyYU/kC8a
e/aBa0pb9oTU33mc9tmLSz5OL9Va1Sr5LF/Iw1ycc41ixinivs5h7ybLUQpQ5JPBOC0TnGyvDPgUOLBMtV8+NLfrxE/T0GEbRS8ZBhy1ykl01ygqeb2+SrdM
lvBeO7J+ikqrxer1UXL0g7dN107747KIUWlj3y5p38vK9bFNTHJ9LyIO3fPY+Jev1jnUOd5e3Hr87vPTn5u2ukepL8VtNpkKRGYqojFONOuSvKWvXlqyMKea
uSMOIrysvXd07QP7QxRuTkPu8sVwTl0iffAJnGVGWEx+ZnX6zOsJeuBwl/nFzfC2X+reMRf3QkIVJkIu+9bnOfuPRQpr9vhdJ5ouzsVo/j/LP8KYg4f6kVL0
8mRu/nudS/qw3vdtH5l4YelkIInOM+u0tauSbCOy73UddxTNmrHPCCvbKucm2wqDcY4UzE85rZ6/Pe+LC3Ja57F7Pny9eeO57zmU3k8J9yr46xXm8PS6fPvV
c4XKGM0q+Mcq7pSc2vCiyHF+XPya6hrlTNHJbJP1qCqfjntS2edvzGsk5j2Wzrkij6zMvKuYb0lE/XnI+VicqbY/4PF2feTPnw8FgcZq7chLhu7mF34WFQTo
hz08LBA/GsbmMkvQkCNGSsQOcJlOsshLHr1ycVrz1fhNi3h4Yu0sbDGXOuOs2NqvJB9jft/ftbTvTa6l9et6P2U08vC9JnilZ/k5QqUhuqFZB9NCJ8u7IRVq
ci/lJfXd0h7rNr5js5k90r2XleWOKaMoLrq4YJxTg6BZUkRKfe03rUr5VLn3lyesnOrzDHwyJT9vHFPFvZ0k7xMfzL9Ll6o4+01mhvW7SeXpa2GLvessSq9q
HkqURyz0p2KU9OHly1pFbl2ouaebPrda+lKUpnWc5tOSU051eIaaDvHDqaymvMPRSn4LX+DzTVT9h6w4xjjLOMfNgZrY3IEmY6hsXf1exS6pMPmV28ilOw1o
dqRyVD42uTxVx+ZrX6u82cB0zPtmzsuq9xlGkRebY3xvnC2Xer5qWaV4NWZvJf4QjQzAkLs2lww8oUwzFEKl2MMlvk0vOaG0tLQaVMTqMcptx2XRDqvzx+97
w9XRZJyz0xvRf1zw3x8VqZJk6GZ58vRNxG0dirM3NNJGSX0UMPd2q4Clr00a6Oj3VWgQ2gBsSZkmbOi/Lc7eMicLshxzF8YwmEoBMixlcqnvw5YIwLWMGiHF
8NRnDqzH1tBn2rhBjEkZMFUvJb63gPCEOhDgiFRe98CHVXGNHAjkoiCGyDRDsC7VtgwYTo3auapVAA2X9lIwGHvgYlQLn2L82qcSEXgMY2cHs8PPD0nS9lyq
W9SQafBEZNl3nSZ1g7XdnvN1NQICWTzFhNAVNiEFCgaNDBQIHDspFkchwMBYQQZEDkxCA3ypkEYGTT7dgdhBa73ct9rzXl+FfK3MzMImMXqOySEhxDOFDYik
98v1kXqfWuI8tDNReP6fhNlvPfToRaEdMVjLFVJEIBCvwH5GisijcpFfQH7DFWCLpzYdU6T9+lQyjkNINIo4cKJDsihkcMMMn0ZYm4QjJ8qjghsg2mRqyAWE
WY93Cyyjz1y1oLGJWrM4PbO2xn2hTIQiJjKzCWZXFUhCINiIJipKMFZUDkzEYcEoDd07i9x3MjoWkym+G10+UZ9FZWTRIymBGk9BnBZbQ8KSSMbC0NUKogsc
ipKmhmfUtWFopIxjBSQIQkYcG7ByQF7hZZQJ7LpeSDshRZSITqUpkimJsIoOutGf3Tj36VCUZLwQ8p47/FhOkPWaWQSFBSjPguhHTa7dh584YCk/QGaO2GcZ
DYAdCEDXYkoMRpF2UPYrN4sdTGfoL1xhVX1SrRbSltfp6XG0Va6TG1ixWNjXeORsW4yV+PV83a/JXUZpm6C0AGCAVER8J0jNzrvItDJHGsxihrJaAWSyYjYj
nmAZmzllM2H39weBxUNyNbugyBYEcQyE4h04OEj3xKmThYQ+mJGwiEWEcXgIuTIs5IVg/LHAqxI/ccG11LjsPIP4qBojfffwKv+MD1XTDoZLeHcblQbUqQ9V
P4Ti6npTMEiupBfb+HLsz3zcCJTNO3LcT3ff446ONFlNxxfQnF2OMD3Rdpzvhr7ZNaY/0Lu5kvOyHMjMsUkTlvLmTBRoVGpwmcyVg2J3WnCxu993eySbhyT2
s81yLgyWbdW5G0nTGAIQKv2w2QhbqusP1bEWs1Pv4YWH5myz0HKEohoVPKgawbRiTyxXKIDCW+vunSkeMNlsssoGeC9ZkzuJ5oo17e8Fm8YBUUrwLACIx7y1
AnbSLl1dpyXCBxOM6E9iQORUNHptouTD1YPcwQK2uGNnjjRnqqByW51zLTwfXk5/YYVsf3T/WDrARcLtlz9S5f5dqLhiN9Fh90/Uvw4KrI4MjGA4QDw9Cw30
X6MuKJjg2H3CvnTan8FFD9ihYNif8hVsd4VBCxVZbd2l+Hy5w1aArmJgJcnRn0WJy/WbDhIUguO3hle6Yz+J+5Q6nySMowPn0c7TdsAEgCZUVBHwTGRQYKjQ
ad2GORsJ50X0CbA3BfQ4IPjoS0xJhrgKM9r6htpHAdAcQxg5ck8aoZCDUZJJGMblAYDT2esJ85d85PQchwGTjK5o4BM99L+wAsMi4+TnCs0jQ0YOXRYWoiM7
BL77Bkigj7CbUUpZhmQkNLgGgsIEC2hDTXB8DY+oC4wLtwUoZqMgxqnq1KIEP0jA+d4YGrzTa0xyECA1AfdHqzM1fNvgUHoKgHTEWKqW2FyzYYDJi3kd8Gyx
GACww0gw4PRg9P32ba+pnKDg4jTGJIKSRke6RBMRybQktX3hl9xyqpqNwpUFYlQsESuNnI0GqKFES1pwxDAUTH2wrICUS0wOPIkdoNwQYJBYO4sDBc3BH4Db
6HgPJZviIq3OysWWMollETTZh4yb/dYrHca1+Q9YehAIiIaJPKLykttL7DB2DDllGV1LPz4zvv65WU1m02S0m0VGMWCJ1aoeaSiCgxRiewWsY6ljNmXOcRM2
VmmXzqbk2LZMMxYSM93Nxntc35y8+rm8fbzm3uAzLT2f8xe7Av3qrDtzQfc9P3LNjAcw/LW4txcmvha4skm2TRRKixdQ+E4KXcLWitSxPiyiRM7DbZAPDhTD
srP35QxM9XNEWDiCtxKwelrpMfh4HghHnFnKeSSwTcxIgUmnTM50rqNK1swbE0aES09qapbGQhs0bNm961rWta1rWta1RVZzk1uyOrM0vqRwNJnwgHSYut4D
BXp0H4HW+0gyMrB0S+HLW9JLnTKENISrnpxfjuNY5JXzDjtJnnZ3wPtFS8yBSowxg8KiSVEVeC+xmsW2yYqkdoYFGFbGkcVg5h7xlUPSH1HqMlQUPaWc8JtN
oVMXles42bmTipMHYa4Dzp1m7s59HQEIEDXDHM6KCKmv4w7fgz0PyYWlKMsxqZMXDgUGAk9/EH385JlZCSEGGywWwDS+yIZKCgBsGOMjJCAoNAH0aSI0vGlB
H0+kBn0+zgX4bwcm2tHpK6RB9JALDEkKDKmsk3JUBFFAVQDjZnvqQsPXArS5XZ88Q9YaUGvQcGuvZo9ohkJGAwIAEskqVls0tRJW0srJMgTIRgYMbrIClhAb
QFyA8CYhCkCBBYHBKBYwiyRJo7eg89hsrG8fNPvs02dmux4pZQQidmLIBkF7PBFccVvRZ4PlGUEbwULNk0YaelOj4bVrb14Asr6IB6DCFiLhWcg7KVphUGxK
tM1yGUVKIifCyB4bHwSiX5u0lJZLJTP04kRKSS0mUSzVIl2/i/XfNlP3cpMgwkikIROOhv2Gwo9oUEDxqnGiHKkESgKiI8MvnBss53oskiTJgTIZe/cuhfFl
n3u/WORBBsGGpEhoYJroRpNvlnLSqyYSQJIP8LzDAw1iw42Cpz0YKzCMCBz7T/Phm7rRnHUX5wtj+NFlneQD6jAaRjGenhWpoyRDZDkINTl1RIHqE3R8Tlj4
3Jyt7v4nVsZpVm8mIeMxWm7ICxsEeqrhsVNIY96w0awWhNJCSZq8urFhgKnZzZEF4b0QgtLV6QlUCJm7hA2J1m4Vwrtcb5HwQ0cmyaM0ZaKez1gdAcbFvZCB
xi+1YE7ayEyZvj87B18ZpPYahhYIyxYGqFAYB8Y6ARZzzsVex7nE5OTmFa6GYIEYaA2PbOCzJvKIXepKfV6Mm/chsOYGRaODwsLKehWYcfQ5lm0a73DB+5XX
S1y3v1kz1qHeub0XmuFeww5wlxsbDXLNWKt5fOpXqDiMfJVAngxfORno4orE82sWsZDJopcOhBiNKHCxJOcwVDq0K0JBYdGBvvnm+dttN9OVc645vWPQczuZ
wdj5YQ4j1uSSSTjvMzMzCzRuuic33mdoedmSnlcIzdmDo7YcBBjC2Oq0i2guGsZvvaVrl3ldE4u092baMlpaGbYx5OKDjesqioZKuknIsI64NOMtbOOQoxbc
NtciAyMoxQpLkM0bj1JmyPp98FzjkPzk5qzUI+nIhTyRXdM2n00xNGraOEojbaU6ve0lLFK1m9ScRPl7U1fLvN7NFpSrihSuVb+SuCxkQS/cobjNs0hmtI0/
IdVRx/ChRJZzci1lBlnfixTOB678k9m4ZL8wVtbzYWcjFsSSYZOihMzRMFFC5kmdNFS5o0RERe973ve973ve972OQzyV2bDst+GBaWJZWw2Y2YPMYEtauhD7
my7XdUuCJ5H1zSbSMSP3DaSkPZF4DXYUEIrUISQor1Y1CCzGkreXFcrkymgyb1NyYTWlSSm7zjUWu5tzeactlyYSpwyUJlBhqFiRAEWSgWVrtOzJJu935Xm3
mRQUpbLNiVy5a4jbGzZV/bXa+Ve/2pKZOomDwcdfe3ZbZStTUWwTa6eac5wMFmxc3W5H5AUS0HhzCNUUiko4rq1aunKcqFe4GNZPUN9jRtbgUmGD6XWE1gbL
KLZYJjFgVmBUCEI6PjdAVi4BebsX1EDEICQodsWfW4dYOUxmhhv7koYHQjgaZ9Ig8IqXIyNeQiGWAdnlF4q7M4I8i7SRDkZ7mI3AiBQoCJElLCyUgIkg2WWE
OA4ODx7FDvwpFOYAnEBaopAzAB+CTl/NIjhgAjw8lPyUeff9P3b2a2C0PRQglQEXEEwRVffylELnUVZBD0xU+R4ILuCjuAClwVT4EBTQdN2AB94JcE5h9EEQ
MbGfzYjj9qhdD4YEKh23bG1BFDRCBUX3coG1/I3lvTxdl9ct88ec6NQxGoGCEgUByg73SDroATVJxdUGf0rga4GDY2NscCCvd5dsbkeyXGRhwAJPlW4nUzJI
VRohZBqlKZENsjUTg2yQibBEKefqP40fiG89tNo22Nt/jJ8eqU0FBXFjYMbDgDZZZF+QslNKNkvwM1pFh2Sto0Fa9ROMJXpzuwgtSWelmIQhJT9IzwOw8DdU
YOSQRyBzyKmDBqx3En9fH1e1zgxWCYaLXBNz9MPJ7PlHFIIcviZoVqXisgmTECSBC/Q88bFV4hCFEqkSaPFd/oRkEg4MYWJVckCw/WyZ03VIElWjckxdc9dO
iOSdVe5zOUIfpZkLZRKpgTbVDJum6ytb6g8DRs41wWZKpUsFOl2/474md2TW+RHf5hLUcIM4QJjR3SSB0FJKVVwjjSiI7Vyy+GnOGbSiDLTOw1NLeJeSUV5b
2viB0PTD9YsNbJrMkbYMj3Ucjl2rTY3YuNtSg0NgaWpQaCNbamClkYYbSZE0MIQg05F7PCrwKMbkO85vBg/fPa5C9Z9N5qNxRNXRVTIxkUGEfOMLSseD6Nlx
BYimY2TpBItmDI/3ju3zjqxYKh5QqqMg6QzXQM/jNCiUibihM6uO7THz7x7ky9P5K8nvKzWCipSpx8VZUbCTEIDw01ZopXaVhAIg8atv/WYXPLGN6dGv5e+K
zwzIs6Q7kaiickkhEZNEG/1lHYWlXmTJRB2wg4xOGCjY/lcUyl3y+3l24TcvFJtzC63T9c3M2j9LklI13vPt5w9cGME0b16d+mKzH1JCN5cNRHDMMYwEZBCh
fGodIhaUVEpectcq5zhIs2STXnvm7cRsV/Dtc+AcbgpFmehyJIoMewBNMwxpd00VGzIirltOo8/b7dvvK+GJCBCETr72lsA9RCuTvso5zR2U6qgYbRECkSoH
qcJwg/BKMrSsaBIFYxJLerurogQIbCMPxED0VUw5NBtJJCETJ0VqQ0Zt4FKaIFDJSIB/D0xdwTWKP574Bdi4+ULTSHQbkTBjVDH+NImhEupG1AQYCBr1h5B+
uMjIQ9HO/sSEJOReq9SzgDa6UceHJCFtB2DkgPLVACQIC5ghkhXZqwOBYhmtCgrRIzvBSxQEISRxRlEWIbUwsRTUKIdc4nJy80CJAmN0pycH4I4yzeqgxCFC
qh2HT/DeVPJKjnd15iOee0223kNm5vZV7qni+saudemdGpg5Rsa2HTCYzl0FHOaDSNAlhpIJ3/V7+KLc+QELNk0VcWCgH3+kZ4HKU07boFQLQoMyzDs2ka0E
kCbISscmxZGaEJVrdUYQKTE2IPZDG8ZsBS6cItjovBIEqFRWnykGyMrBE3UnHAbeHBkDzQd43k4ozzA5WdkVq0iZGqdGglQZcXO9rRgWVRZ1MKaNkDhmjZZg
Fc2Rp5ABpm2GQZZYzG4thISc4jzH+XkMnfYU9FhZIhzNd7568b0nkClmaDk6sI0bslFoA/yjEC7KZYfRMnwbg2UxQ+GGIVhh5cKgQwCL1mCMFTBxFiXQSIaJ
VNlIcheiijjZlUvqkHZC8Hw3BZkZeFCmNg1BMGHoJVKBCC+pCtAfAzRgjrBmqsQcGwzSDMmSFsJDghthdUWEFasPpS6Swuv3LGNxBTyxDH2SI4h+CZttlrB9
UPrSOxYkiRMlttaekicFs/tkXGKM3lIEQFLxMN5M0Yz3g7FBJGToMnAq+7Ig9GLXuyFLnjVn0sxSFtiQKg5MyBSOs8CIxZFX1AL9G+DiHAGCLDwo0SDB+iCD
5YvX8uJrTgM7DQFnOUz3kFGrUDvwOSFlNHC5rJV93R6hSmgQ+HROh6HjEjBjgxguBISIeZDrJYOTOCDR4MODY+HHmmVg8hXB49CaijiAr1vjBcDbXCeEMc+e
cUdQiqSApDnqg3BohEuhqU01IYFWBAEqarw1FZ4/CLquAQKQYaLILNo3u+0dlmhnzoYkyB7Wrlric806WOlMhEEd+tmzyfMVoM70SqtSyKhYUUIeB4uLU20N
6MCzZnuK0CtgWDKId3QvQZwe4GNbpXnbej0OKOycgGzCEOsDdRJsSwRdvu1HJX16FSFStJD1Go5mpkzMwghKKY73FjOq1ZZ1AkC81a8aNsI0QajQoimitlcV
6PlNcYDypdgjzWBh9ZqC/rWML2bhdcE4eHcSqpKUBjQTYlYwr4bMNHQY9Nj3l8GXHcsnmsNC0MGgYcbNqsauQNeLUxGkmjaExpum/QdNS067F9wTg92cXznG
8KFOtqOslZkbbGc8AQmGRrWycGvQVUBBrUS24NjoQU26bCWLpgBYwGcDDSycj3u8RSZGTY4BrehhkhhtCYBjCmGTGR3COSCtXVK3JJUfeBrKRZjCiGsSbYQk
wjYgmaNEZzVgNsmQmYMrRp4LBSQDiEUkQisQEuF75q+aS00RaMB90HBgWZ2HFU3w5Dx2XbFJCRqnSqkVgsGa27FsWbSZrBj36qI3lKOO+o9cGfezGRSC+iMD
oDvJD3EkJAPI0w4IUTw7M2hiBISMr1Dwe0DVtl+gxB2GcGc0l5pE8YJCBCBCENhRAxncMN+CYEeIjCCriAdAZIhDspqO/dUEMBmP0Wit6pjFB4gklNpBz1JG
QZCIjQoxtKDAhgZi0oYMIlZVxAeboDb3SCVBXLFFDEEVsDSGycRhAIQZCQndLrSiwKCeWckt3kdkCSSmigCzYNFDDgliYxq88wrMEGmUN7RCaQ6G6ImRbnpq
nQXnIOFdtES3iodHVWwXpYLcz1puc5W6ioSu3bm0OSuKolA1VTGEQJQOwyFmynvDBgZKeSjZDROTm5IYKUdBWbwQaIC3bdyoQIU3Qcplw7MBlTMBxEYEQY0L
hDMZsrkXTMs+PprlhlsoilwlmzMRcO8EMrXC1qsN76a1zNEzbhORCZFecVUyS5Clw28nJrYOE32qRdnRJJBpkkSejgZkyr29aUJnieZ+C0Pw7FIT2sDQded3
L2Yd3djx961rRM29+GecsQhNSKQireFtS4RGolFgseRMijNDgxtkTHAoajFmr0sDUhjwGFJltWVSbiNERyclYDBJDAwrI4SrLgBCECMpMQqq6u9qsushEVio
U8vEGGZZznClAY0bEpapeGNEGUtRCMJGXRdErZTDFx2IsuzSNIBCjwOclmM8BdQJgFOdUlppgZY1HVXgITlnDFwjyDBKUbQqrbQpLLOjiZLxGJUqjJahRBYJ
LIkjSDDFZstMtEsxAGExUlZFYYZkSyESBzJKIWRKaQRnRnFwY909BzznEIElMjGT5cSEucrkkEuV8Zi1mF0hYKqYxOymj1QIgpGlTEagFU20hsQcwqox7tWr
t4cdqRCauHAglKAI1AYkCwTqO9gA7pKlbtGEFIKIz44uH0oWKRPSoX0MHSJEg2iwg6iKtVTlLZrq8rAEg0zYyYYmKnhKYRZ0MuCnKHYhjgQsY8lW8hIwwmhX
VUiDE20YhrpRIYkkJ7JY3WtXaRIkss7251xq+SHEbponIk76ehxBc7NQLEwbWZqOTjQYtWNOSD1woJtUmmNWM8436sHGtEJMMKHb/qhAxouqxAgC2K38brsq
zUvTdiZYmsoIyV8WSn46aCMSS24QSV7Lr4ESxSWAZSVEZkIEGDkWyBO/I/Ro+5DqVSKaLYQabXLSIy84CUFPT3i28Ae8OUqVHKpqhCpsfSZoJCCVYSrsLQzL
cgILpUOqAgDlJIg1+JyddQ4WgWy3DR1CloXps4olLJbgwujkXALZmJLKrkKKiQhoh1cCnbENgZIQDblkIM6X0yaPTSnZwceyVVU0GxEqAPfie/3Ah/uH5Pwf
yP58KohIP7wrHn5P9ig6P68Hr+QPxo/Uf20iNBP2FFBh/XZZUJYfnYQ5ILD9phsIkAeBMD+KXP8v5zAggfE22LEktFSiaGy/6M6wMhszRoJD90eAii+gK4sq
st8cNINZGu/B5QXn/OxtrlSgp6rAUYE9rxklF7lYahu6Qd9bN+ayByjkdnujogScW6uQ5kB0zpkiENREE0D6dNELPL51rtTGRDd2fLLzhThGPNrVWisWUsOr
w6lcJlhKQ3eF2qLzPl06QWxnAqi0Cq44mUwe4QJqDeQ6FeBbE4pwK7apDecdz8cv2lPVEWBFRqaZjKUNJGX7evd99edu2OXvlykoNlNVJUJhJMx1FZ9OvlgB
7r4Rk6qufQ4Ot7BZ38eYkmsBMRFFEMVDiVyo1WDO74Yc6pKFs3MHAYeZ8ZQetNpjTRoDSobHCiC8H981EpqTH+np/lVPIZpL58JFId7j7ux2YdNqAhvZr5f+
xbbu1D2+IkuVO5ZsQ6WUxo9kQ2QoyH2kyCydYl2vmpSoIPKw1UzmmVJc2HjHhaaPi4G046E7pNQNa5FKSY0hEYkP80T5o9V+FzXhn5j7rnmbefuWaCRsfK9/
2BMae8Xyqkyl+9QURJ3khNJ5RCUdRAkRcjiiTsVTQmqnLBmZg3RuFsmW5au/OXmotaUZCmhZHC+K7SAbK+/3GHQH96JF79NBe945XWDr4vhZlWzCyWTSK9ar
VnokVocCoeS35IaukyXVtqoc7LKiBQhpPSjWshC0kEMYaM8D04FXd6oK2gSqpfkuGp7PmejO+9jyPEHuwF5goeCaCUxH/EJjf/x/0PTlPi+KRHp1Ehm4jabJ
8HBGQaSXJwfmcGCbBsbTzZqiBZBZNn3MAL5lnfTVj90lUJTGQaKCiKcDAwEXgi4PDV22QqEOoa9dHo31rBIpUWSnQR0FJSnESDEsNc59Y9d93vffkq+5Ayg+
DuNQfZDMYOOQGj+AR5ICYgvg98oabz9ct2db7NK8347e0pvw0MRUImn2bOAsnNe4LKFl+CX2Ym4dydpniDt55tb1draJRQtCjW2J56umrzVNNVAkdhjHGkbK
S39KLQkY0hbPA2cht+cFaEcoSxIswfPOUcIAkDJTZmlhJM1N/gOl7qVsaOIqUo+MhCtGcTsHrWnTRtUrtuBJZyHHiUtr1QlrjBYy7pKU4S7sd2fBLCTaWmCT
UEkGRQ7x1pN3zzwTAVVHAHIDHBpMxFbztOFWIzw1Zi5zVgrpJv4WDGIZRAhEJJFTh3ByWeBZycCzJlDFEDUQZCRHzBSHeKVsiKRjWEpDh0ugwsrxay656H0m
AxcIJE5HFTjqtQsuDVulJHCUilrellnIY+NCEuhoDAQWMcHQjuNFj3LITLgLG9lGY8QwdBBeoGyqag2MEIQ7SAZQQxAWNIRDdlLhfTksfJ4Re9kM09/YuH+l
2mxsnuqu38bpQ2bHK3CjXYOphtpIYIwPqB8GIwg7oShwQFgQDumpB7OyEOygohASAJCBA+21B33A3drjW2W5Fvp9KZo+7P25V5Kxe/e5a9WtO2vheKCLJZ21
yvJxiAsOwQddpFuNpSBE5fzuJkzbnYOCLl8fhigWrgKNAhtdsl+CoUatAwdF42eQJ07O6tNHfEMhfprANpHjE9Df80W+tTUj6iMGSyg61yQL+plkiGiLuFzg
Ihgg4lHpouBILxFVncOangHO1swv1FmLpFaNFjCGGIqnDAwEGBh+6LC9wnOycarLRmnpCwQrZKWi0ML1FbC9KVBROnqkrwuVricUNEEEMBjuFYBArYCtHP09
i5xrGOrOudIsuE+mHi5Bg+SlfA2RceLmAutnBuCKqJ4DKHwUMwgFjIKNur6LtWteXdUra9y5ZF4gyx95oJSECV02khAa0F2MaNoL6SYsnKUpa4t78mPm3QoG
+K26NuzMdfe9atIPG14mNDcjHV3agji92fWrQMYGRi0DCuGvdRbARkN0TIJb2TJiLJxopDt1n/qHYe/ZNhv9rZVHZm12GuWBJq8lLFvwkPLJ+BN0R7k2K4XE
kQTQBQMGG4QKKoSxYNnowwiyBdDTOQ+lhV6JkPyXUOyIA+NoF/JwOaNoN/VIx35kQWFs8Y6cHGP9f6ywuA/YyNhZF8D4lxiwtOoexnyGSkrIhlKiBj9MMxIg
VnzjZDh8vGwKEtwCTDDZHDBOcmcyBIZy/Ma9zjzEo2ZYz7St2Jk7JFiDjlSBAiw0iCpKYTqtrej4qOKNmdSzojwMRgdK3VIPANoJhbzb7wMoIl3jI2u3Nqil
TO/AK736B0A2eZ4c1Jplo4qZm4BrRuVKoZ6IR3VBuvXdw9MiYxoHoIaNvQlkYFeHSGHcguw6vAAKhkwCPbFa0XFzkp0sPWI1NZr2LXcORnL0CHK2ci8R3OJi
kNM11PZcDHs+E4wA7yHOcNJaIMGFmgWgx0dJQldoCZO+qb+RQqAnYR/QIBz4AfPCJHlc+tgFw5+iWjQQCml8ALFTJBIDbNgkGQXB8FQqxfpOmhFB4FDPqoGG
yyUzptroMvcDzg+xBwyPQcdt7Bw0WyHB3z7RZhE7OHrVel2QJkeYLXPZdmjBqynuMwEBpI4QxXySDAZoMlF3SLIy5TQdbLzEOzVy6w1so1EzyDxUsaOD02/d
HzKqjftuXKO1hHpQbEuVZSE7UyZYUHRjgXRDz4HZmxpXV8HzJh715t2PhA1urT1CngOjwYfssoseO7CyXJPGYVKzqHzCtrReV4ekrEyRGWUfhH9yLk5jXN11
jKKpIVRxhwTAkkMJAkmjWCj7rkuriyhE1zluD9WlK87uyYhdvcudxor3q5qJBs9nwv60Hw3oytB7VKGokkZIEZQTGuja/MfUcbNyA2LNQ+8crawK11rYIA9G
6bibu1RDiBrnBMJIw7P1PB2cGOwiGTBbeyKKRRoWaPohCYINqopsYjq5rNvcmDmqjwtZi1NLtKNx+kh8t+aDg6OhDbpmHG9CJSGmKCFLtfY142ipbeUVxqcO
xOx7CjeVsVJMYNUPDdllqVHVJRyTUlPWxtl2q0IZoXUJONuIpcv35D6mJ9PfiS5XZUcKZwdDOkw3Dc3qLBlMj2QLIPEGbLFoWko2xxEtAxCRYcWt7I9mtr2y
qYtHs4ZRnffaqhb1i1mcq5KnaZjgnBaWdWyBJDiws4Zt7bJG/Do5RNNNa4kCDIkoId0sXHa49TIKRffHLq1ELDnRnZt7NpAmk0RwVJIjUqVFVIiiE1GhnIVc
YbBBZKRiMkUIZAwERsaxosGYC6665Re/kzHjhW+ekOKNN0jDwEVM7DnUL2o0MawLvQIyoh5TQoOIsPA0DF7r6F+md+68TMX3Oy7raK8Nk+M0c9HVbJsrWu4z
qjCzx2YFEVbIPqJwWaLeyKeEOpz5g6MVOhYhk6Mkt+HlJVfA8HLvQHLME9hA8N6XAfGxyna3luzG5OGrYaoONMUy+CkjQYAYiuXySJ5Qmg+tgo39EzwTSYMd
RkPNoPjUDwPRDaRWDR6URrPdPD8Lxk4IHcENASRIgAy3L1ubuVAZp6KIgRPWCXWp1gLsM9HIWKCg4BSUEoDmwMwaUfmcgTg2a9+wfhn13ZGHvFraa8Dwszjl
ZImZBY6Cy2MOAS28AlZOt5SrhxQiouWZ5qXm+WJaGdyJ1JG90SKZvRVfiN63zzFb6vnDShZRpkJt88uSx5GpSikoIE4hKkjFNpsxE5wP5SRpngjzgds65pzG
s09zdu2n3yU1Oe3e7+KBIikowvFZVJvIhMJMJQO+X5Bt/YZnis8vnHiSHXj8JgYxuMps3QsZsn7l3h3jMRFCjFlSlEIoehdm1cSEIQhnHyZ29F3MRSVJFpoi
+J2MkzeGUxjaZ0UzSvOSQbNxu2xhLIaNMgxFSPaugUgmkhQZEOoJVe+CjYVJ+UvqWlOD289HIxXHlJKaVTkt2xUY4pps37ySZLaKdusEeXsu0W63f3yr3wYX
qio4ryaLKeE72d3eC44V357r9By8afd8a8/OPctCv7cEsczlYlhI5jH5f4w/CEn282rds0da6s3NfjV+RseKF4izdwFh05zmgbDA18fHrMcD3u6R4I4mFP3M
ibWab0k2XvTPUsPN6mdbjS6raUZiHyotVFm8JIngHNQCECElDtTfSVJxZb1wzLrtu9IpRn1zLr8loRY40dNyHbNv5wzXyr/qsLlLWETw6Vqymqe7tE8xhM07
Doudfbpl8sie/3m8e/NWb/arNYotmGsb605NXvk3s4qZ6UVuMjTdvXveS/xnLV3OP2XJx6flfIPxMAjHIDjiZ0RSBxE0YnJJOuxnmqhRNCxaUCW8ueUKMVqe
kEgKDONdbrTdeMekMmGg1jsIHPVqGbZopU9eSTJGGwl5Y2GcCTbNichGSjkC6mZ0tNS/TGOG4JFxA8O3C7Womk8Jst1J6IkUhXREe9livO+fw6n5ezZOPi0j
XH5bfMkwxVntXBgO7iVNoXoKvIlfzJTT237drla8d7zrHmrXlTdoaaNbmXefYC7l6GNVNeaIXHhqy18c1yZskFkatzVVmFOvfeGCSOKngnKqnqSSXM+uUijY
7L07m01V6kGfznGFFlypq42MfeNguf9n7zsMt/XPyKIZ3A4R4OeHpJQtxD8u+JeFmf4r7jHzeExazuYiOSq3iJtpA6EhV48tjmVSPtMyvOsXidPJl55VOY+o
yz72dMkObRhFEKPwWHzB2nqBJAHJXzseL0PJB+s87oanJDSZiWKjRmIy7sLFSlEIOlUjoZK+OzS5efqkcxuKIVRuokQaplmlq18BLlLyQsQRcame1ygWgd8D
QiRtJWNSpxsFggYm1DEy2LtsQIkwZDYgfXEUubDWLNAJm94ihDRF9NF4gXR2Hz4Lg4YxgGyFp1wCDQdHZAUxQMrxkBsUd2Mpl9Briwx173kkZ8hBPzOzQwCC
7dhQoDBoGZmY8FK28ODBpTHhjpCx7o14HaXjXR2QwjZQxo1YZ8oxdl0HRcEyHpyrFYricIfDBpYtmYBTVtjCxijFEcQuNtHBQYWo5MFuLS0fTcnZ5NELGeef
PD11XDDO9bLRgb3GZpWlrap+7v5nQcGCCGwopv1yAAd9YtQTXyhU1FFqAvEQADWnPFY+RQeIiaIivoLI48MEIex27OU40pmKXnxwW4DrCfVTuq6gQVBxy8W2
dKs1W9NCQ7HBiTOrIKjCeWATAzSdOxIFeoC3KNJ+bownPlrzYZtep8j7hxk8QqNLurM8Vb5k15LbhsRoG12Un2ds58O4hvZ6mhwXZ3Au9TFow0cO8xTeM2KA
weyYZpzm8pKtdDNHakaPnSrmcb1XSFbEdIhhksglznBqm8Ik5g5uCOprbHZiQIECYsnG0ImYn1ZtFbFIo0MSExabwjdpda64EGwvQZU2fD56WZm1Rphfw2WG
BrDcJGrv28+NOugeL9H3vbw65SWO84zucD4xTQBfBMwRi5MmYEIJOEHahmkcm1bkp2DKrRn5oOw6mP0DJrMKg/ALAiEhdkKRyJ7CDBNylxMJGhbHsSpm9dxP
go0aefU4QhWEAjGm+AhweYzyuidymKDzwWHeYtlWNwsFI0aDoOZGJDMILIZsmhwJoXi5WrK6RsMb7LA0UMgMGMYxjGuqURlxjFZrRDAky94OSylOw6LLKKEY
PYnJBz35A1PXd3IZ0PBg5KEl5VDhCmaM+0ZYnlwMw5cz0d8mTIXetdCrIHz1xBKdk6FWFuq+KogigcRShiY3gZnLrAZ6AQ4J2e+DnlrfQuQ6VnhDmcorRFDr
Nzku5VkRnZwCKoEFILPB90ZuSEOy1iMvfvRhDZyeEEv7C/wMTBOX/5rFtr04Nc4ODZaTNsmTb7KSPh8HzyBe2gC4FXS/V8/bASdwSziJ1CxXnUKD3xWEZyoe
r9INJrQnyYo84IJdT0Fsd7CAleUzihNlx2BmQVMg1LgmbC5YkCLdCc2FgS7GaJddnQzsnpTmyC5vVqJDTRFIn2jToqIoBRpiEwVG8jkETUfIOTwXBFUkW/VB
1zxgmEyFY8mExEB+Og33Z7rqbRV47KU+XSiz4nooXpZaTKNcRlrDOFZGcmmlvZJg0hj19SkrWeUwlQOjnKtaTNFEFPPAoW5KaIRWQWRwiS7LSFF1G1fYSJMM
ADXOBTC854nW65lypyHXzLpI+RL6zfHN+EjU8BSPcNd24LhggDUCQjLD5pc4yTZW4SFazz0XDRnEjIpFUcoPXDgjA6xYZMowoQMYxzKxQRhkRUBSXXLRDODT
RdvRJqRKyIsaslFsFEQwRV4GQhiEgsg6wZQwDkqG/HLT47ejzC1XizkO2xHHLMED81BBn3wEZz2cWO837uis2wu2s1dZpHCjF2wJlcZwVRtGqbkGuvYNaJm7
MUpsGSB5JCqgMdcraM6YU1QkIRgtK5ZKZUMA4zzzV/D0XyZdnDcIULiEjFgwhpSUploS/V8/fvk3N9lq8vjll+PfzefDXfZzauvbChNkZRKNKjMGpqc/X4p3
eZJlmhowybKLZmEVLfa+O9QKRI5CFPNAGQeT1aOjlkCRiQYCIxRm0yWy8rlwT9d51YhI073kq6nFJkDZZJASEkIWd8X5gM6Wk/pdp1fysAg2jsgYCkAtzMZM
HBD8eIWN73nSk4+WTsODnCY/FZQtDVo3Bx4NXNq1WLIUmdMrfkeaFl1EDXYWbiSTMaQhMSaQc7KPM6ndG0tkNhAxv1zucmnYQTrmXemMMIVJJQQPKCw8LEYw
ghUWhi7arw7e1emvfzXOfL572W+ehypSijGusTvOLcalDSmd5bmaOStMHOF5BKI1GAjRgxFL4CzZdpNEFA1qURLDJPi8SdjRnxQdRbK0bHrq2y6VCw5jOKGq
ppiUXVlX1R3p97mcBiMnOjabYZIinMDA3MEx5CJWr8gWJq64LsHvObsTXl8PtmAY0CgJ4Iqki46SDg9NMMOtvLo6fMRCCkqEqUnSUISOQqBGMjc52bPb4PaO
U0hbGQ053ULGLqGFkGG1WzK7kYtCp3JjMq5K4JsmThohh8j2yDwQgQSGoIRG9iGauFQVZsVGeV0j506zaqriGiwoCVQLrgxsmYbzaWR0ZIcvPruxQ2Pt3Nwt
YNiCNF4L7fdYSYHBMRDEF5egoxitwuS34aNB8igJzFXvvqseievrXGNQ3stlvUpOoRdEIKJg1Bzs4OFNzEAbihUAR+QC4Lx17sQ1FBgl0MK3wcwwsc50C+Wc
e7osN8+KmkOq2DS4yc9/F716cOuPKissnLSIXDlgiOk4s2UcHWj5zdmIQqe3ka0HKi+WMlo8YptZYUNL53j4vlPouY8xJvonOht5inwkbCQYNLL5BpVZGxy2
Z5POiRvHhfnAcYXrKXeOSzrZmjb41CwOoZASycCUGilqhcR8IJ1PQZ1DEUqa42VNpZRpuC2dge+nV+cvWjGZiMnAMHqBMlNJAhfqQKJAC2qB70Z6NLd9UmaM
InOylQigW2y0hWRYFo0ix8FksgwhI9qRKwyUR4KKMhSF5p5JnRShTk6uIfbNKdjEzF72p0fMYKtgd9LEYmTE+YO/srBe6dURcz8LNfmvb0zoXg3mOdN+uuFR
OaR4j0bZw4JLyDl+EsyrsOXr7oyWEHtuK32r5eGOsuND4s45Mlr5nJK6CkFU+2WS9nJshJMmXCphGps2+BMRKG2oDbaem53zLejSGabj1PJYY/yMSOm+9/DD
gEQQVmi6+wT/AeEHEykkivshunEYTbTUJjCBeWsQVxMggRtBYgr5IWSRXLTGv4rKt5sFmQv8B/zIDBI57Z2myb7UXLncOwyswxaUYNtpFwgQybMd1zibuxMA
l4mEX7L01T7rJRviIhTIB028T5YwUHzsx4EvAcZgBOT0KFkaRltpDyb+J+CJ/9OVckM8fKPh6yHR9isEToiFpFGxNB9U2Cvk5+Xyf06CkYPh96Ssa8uTAMVO
TvSoVcXwcxeh0YAplHTGKOO48UCURrnxFIZ0wguTJigjD0CPfC+ePBapWeOQymWbPTo0HlbBI1Cb7IDRQVU0UjuB6xoLNw9XutmZz31KNJ6hT3vRQ/aAQhfo
IHm5ygbQ1+r17Kpog1IyB6WjkYQDMNL32J0kVxEeJiZQQ2fNsl05apR2wghNCZOnEkl2hbGi4hBd6PBqxcmaOhOrgKaZtsa0GCEwSd7nSkG2MiQHaPQ2/B+9
jWcrR57ZnQGIMiGUhcVUiqUpT5MbtqOSDW+qt7GGGjXjW4dwktAXENnI+vDoz6IWXTDiBSdESMEg9o9qMwzHhA4PZpNLxeA14jwpcXRhN7aMHtGBOfIzjBip
MYOFQRR0hB7njyNyxcMWWGzZEBBghRw5Da7N98beoYnoLu7j6hmJCWcZlqrDuuHJ3R4DNKsPAQ389OQs2rDmZArGLzvfIN0a6Yw64eiGo6VbM8GzPnWAKz56
vyZWjrHJ0HZx3to0JxWHt2cEwBjwJNkKN2SjsQRUC4HWTFUpoMPTWYVhRywcSlwyWXdsGjKZ0VdcpDhRmhjPeCdRelGWBlkag249bSRBjC3RYdlSschJNphI
oPS1zwvZUDmqSmyY1cwFiZ0KRzCE7EQWDBAzw2uhCEhUuF3WjkOi2vMZt04VCRMWQgqNPHS3bt2waJGCBCTQJ5IQPISEOrgMYe2cAxYJYZIq0Lqyr6DjiyAu
kkOmmnYyEbQCRIOMUD5cuwbg3I5JQUHPVd+YksOs4ODkQGuyVpOzBAGUiCFSDBBiPTlUNjSYxjG0/DN61RYXQtQ2WWFNeHgdHBqkEYLGOvJI2bOvUffm9CLv
mnNnhfV6To3OcYdJAJDITCQtD0q3Dhc0SYm20hKzUNhw424DdZCgbQ7gcEfz/btQkQX3jrqw7QGGRJPRMWINFduJr8IRtpMg6CCUBshxJIo7smSSVz01LD3Y
z2Q/j1nBgJPEVqnKN6UbQmSDnBYCqBoLiHIRDaMhnzBAAw6AGPVQJPpr8fWhe/OFiiB+0qKxS4wZIn24BNAzBMo7AFaC8nZN4VJCMdMnuz4zRb3/WvPQ7UXy
RDeRvRzeEHCkX7uI+M/DED25H+sUYN5iOMGcUpQYqSKqEmt47RIp74X5KBZ7k1icaLcx4VbIfDwt99K0PInGBN6h+RL0ryE1B+is9yJFomjszcULMErlifjr
C+Rh3qHu3IbvVnkp1132cOuvQtFDmiH8D/A/B4debleDfNSI+AYHSbxx26h0Wcep4ENi3q/HrfWq2yYlGT7oZ/TjqbQ0FBvnP/obJSrbRa9+tv8/IYq/z4X8
BO4b/Rpd97nh1J8IeBLeGoZo7u3+dMgWeeymMcQ5Usf6NRvWpvSNP4MsrZBYyELoikcr8buLk52eKeWyQ+9lTxftF6Nhiz3lIfnyRIuMj1pwzcPrXDVrU2Lg
4GQgQYMGKDEHLm6CmdMbNYyfk63HsRa8L2H994VOGSghxwYMjIj6Ya4qqEs0BXMyvFPaFUw20Oo6ppKihIHMqL8IV1Q0+EDfRvgh9gVGNI9F0XZw8JsXjLE0
xrULKSbF+NKioZkAoZGstHgZA7736888rOTmrZvYbzZ2w423jNZhwyFHec57rAuSTgUIC4HtHAUYSEQCG+0dnwcF0MkE/RYkQJofn9ho4RuyYSqNhNojZs1V
FkM4MC2iPeyNMYuyiAxgb4caaNjjcc6QynznZb7l5DYEYeiucldwk8iBcpUcFcIzH0K05z4rwFtogVDfdEPAswdEfQPmzs5Ni62NrbRyNILGo4l5aijaQqEh
CQlD2b1xzUpZs4+5zvLnXh8aN5p5PgeGYzyWngssvs16YVZpi8O9nXJqVMWjCijPnNplSbZJmTZYeAmZEN9EaEzBqgkJEzUshLN5ylhslQmiZ0csBcwoPgYO
Di0YZ28FdNsWDsIdh6CU1aTkMRTnW+fHeDfhCA2YGl3tILrjiVwdZSFnGGxa4Clb9nzjCMIJs+Zt4Ym4hAiqn80/Z/a/8B/Af50+h/efwdp+qXCg7CjpRAaD
4HwP1qhlSj4H4Xs/JS7GI1AP0P2BYfOB5QoeZA8ilC0RisRlPnOn6/8VyGDHCizcGJ2KhNsbdJQFMtp5wWnRUQ7bYwTQzRIODjawHULH74eHojg86LaKTZpr
cnESQSm14CoyznNv54am6Fy5czxQvr4KHJxKHwySAaIMYDJJ6IcHOg5gJ6CHlCVMnM7y57iJqBsiZONUNcyIkghPmEbr5rjnWzT3mzBwf2Yxpf5Wg+YPI983
1o8qbyzBOko5I1IQB4AikCYYG/7kwUvY4N2be0Y8+ZR2AuKYptiY5rMW3qagxRIR6Efy3Kf8bkV81ewa6/j9ecGign6fO/70BRAfUwhAhCSEkm8CwBg8d8U2
HXdo6Ho3nT5j5MuL4eQ7w8REOQaO6q5zrW9L1+PiZejL8XwN9zlC7Ih88dG/68bfTjYsZChA1sEzyDh61JKoitIHO4cMBUMq5D3e5nRlLzjAuEdZzsDk+rRz
QPuLA0VjFiWbGNnYZPzZpuDvWOKgopAyP3kMv9hH380cz0dnoYAEF9VhKYcHQ6bLTpu1QB2KzytRJAY2gghiRtjC5CKudzhOxggN7QMeANCocSZxWAqvNlpk
IEcSpTVcZNZKBxmkUbYqFQH0MsFKNEinDohwniQ3OkkkbE0Lq50JCaXPCefOS8bbFlG6Ohk/Z4VUKRQaNmVZREQGDu7lI4MoyzlWsQY3MIA4LLGUChYWFCF6
MR9/ha/PCy5zGi1QkiGHTsk3vjV25fEykq21PXVPC9zgzZqa2bsbbyDDi4qlqZ/2UBp2JiSLMM1EFZx1VVUJKklHMEI4QHHkVm2MzIIyK1MBwFCjpIBydRtN
hOIEo3EtqRgLVRoVQokEyvrOgvpCiuywot3b/MKYjHBFr8EGi3WhuZ3lBZaNXelWBNpJo+2y2T2sdyPQTIdbclObhnWmuaLYZhmMDNA/+uUPHyP88DMxog54
5SNZufm4+/H9/eKO5OPx/zxr6T6Prz0/1YSS5W0s2FfyWJd+CkzDTPRAzgwJMAzN+Fipc9KmS5QKBQKBQKBQKhHks+ZAZhjwxkuxc2TZx04Ag8CGjGJcjZmn
ZiNOJSfg0DYEWwTCYWF9F539iGCJ3wQtWMaZ8jldcamHWzdl8wkQm23E2qIKQkUlDjoXlWWrtFXclFqDZYqLQxu7su2kCJb7YOqLDEEy25KQ6l3aCW7tIZHT
VCrAqKjGwHu2rFdVQUSMK2zaxrJEIToJhATDKZgRu5wCUYQ5zVwpIJWilAIFFmhkqjiM5OiG0I9+MIAV8TMBkB6i3wQlnaklEHkxUUgTP0YeD02ZMUl846kG
xyRODkkIzjgg5uQ5cXMgoOO7b417oi2I/uB3INkYMBhrMHl0Sj9Z9OAtcpo/NYpSxno+HY9qYCCopUfu8H9GLBqk9ZGUv5I0QMZk4kslv4PMDeTP2O8mTkcI
L+BDJg4Cg+9BAbGDGNCY0g1B/WDYQPURfuEE69/fB1BwHwM5vJFZMkM2TkdjPAMmTIflxB7lcUg2frFtMN4YMbGDBt8UD0sL7YUy16NcActbmWLamVsxpqbf
ptbxVvcxdJi9Oz0498PNCpI/kIUDgyKxjgIFA/pW/oNtjTBoabX0VGJqf1dpbhE2kSOQaPzuJAVcAyj6NQ1DH2BZQxOXDElYcNgp3PX+I/f6cEmZiYm4fbeu
fCz6PvTp+0ISQQPuF2iDYH4tOl9wTV/G/ESoCYQx/JXu/H3vir72zfMJGRZEfvBW/0ftb9iBVFPHBD+jg/OTv0drfEl+rfj3+/nrnu/fIQkKZfa3pMdSLDDC
kKVyuiyBf7UxbZ+rlljUHDlNEZJHKYm3rRoEdH8BLXaOdX0AGfau/Hvc21PFZ4HZHAdhwQIQIMJGQzZjhqjjpBpPqEWIg8kFDj15g6LOc7VKkkCSoSQkCQsh
no+Ls+J23tQQMI6UQ2hDeHAZUtYKlgdB52epnKmnQLqAAwgkIq3AUsyTiDYNLXfnP17t+fEiESTlXl5PW1m/RJRCAMIwFgGCoqIRBoQtjDF8n9InBih160IJ
EjJ3Uu2Kly1qWkzMVYLoTPgVvJscND5AD5swHKYKISC5gGAaXTSnI5HgEuXOagaHo90bWt8P0Cp1QLssxiwImEWCBaYq3yqXOjmD7drJtZo9BlUroqolXJ1z
e9BzYy0robXI22WWavoYJTvuKnQQQQaXjGEgRNqw5IdaDZo6hsnFjuMiMjIWYxgnN22WZ51hgaCPezLtR1Zh5cPTJ0a6r4EMOFOWNAjA2WywEgkUMjNUtQpq
QYDB5htLTlFSyKOptqmGDrZWRa5oiFFINB4La6RdrUKhkslWDCBkqj3SNsEuLIOCA1VIBm7sD4EqXATcrNCKc4NJ6u8mX3kgeqzgTIXafEzMRlQJ1msh8I+K
8IgmDPudTTjOEbynOUKEqAE0M2rrsAxB0c6crmxTHL70Lg2bMQ5JSwNgK2efMnDMmLLTNQLhZXw2dTdOqSKy4eEPoTqWwwPoWa5xl8UllgSQyqVWrifBguy0
EZUPgXznXAsku7sxwVWRQ6AbEzDVrHCYhmrdiZcpk0QX3kOHs4uruz31Q0EhbBQO7+dkzVtZ9QQqEL7mh/DkZrXs30IBcDSXwN8K8KPjbwGOtAuUN9vMkRMo
XJEs1xlkoINnBs2Qhnssh8zH6DGcTDf/wZSEAqVDeMCC/C4eRqcZc8JhIBCJAyB7NfRPoUH+v/7/b/jh9/SQhuHeE8HL4eP6HC8ZDbvQbPoaADmb3rTfODYh
4aOALIKh7MXAcyY8CCJsva+K9W9cEOCrLD9gz+N0vPCVGVxzRM/Nx8oCHLREZpwJtAK1ATp+Z4iu0UgMdgDNhL6IKGxYpNvwR0XRsMG7LQCcRo6RM7NG7Esg
QCJIEIwiEYsCRaSBQSt/iw92aKvRcMXvleSmlmb5nBUKaxst367ryaDRXvrBAxHhOSLSnftRAeze9J70JBZAL17y/TbIY8z4WbQMarF7swUfKH2HubYYmtzI
MXBwT4NjQaTCjWDdtkxBPWM7kOqayWCSdPZxW3OrrdSsISGQxjGEIKmvABd4xXfpwbWdkTWRnnmW+UKVK22nDIcU4E03JpiRowXJlWvkIaGIeGizB+nKIea+
B2PuJ8aaDOmG9+hAs5F9P9RQ/0h/XZ/oJ/cf1H73Jx+AjRY0B/U/3lFFCUn7DxP7CBY/9Ar/geDB0B/eH8D4f8k0Gn2fF+x4YS6yv/dPYZBwaEoPo/x9nhlL
UPh+cJGz/8MnAqxg/3pj/igeSR/yZ2c/7C7kinChIPx2j4g=
""")


lookahead = kit("agents.lookahead_agent").lookahead


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    return int(lookahead(obs, config))
