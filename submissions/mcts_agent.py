"""A ConnectX agent, written by `cxkit export`. It imports charset_normalizer, numba (only as a fallback), numpy.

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


kit = install("_cxkit_b44aa2abcb73acc5", {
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
"agents.mcts_agent": '''\
"""The `mcts` rung."""

import math

from ..agents.clock import Clock
from ..board.position import board_and_mark
from ..board.protocol import Configuration, Observation
from ..board.rules import Rules
from ..search.mcts import is_ready, mcts_for, non_losing_cells
from ..validation import check_positive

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
    search = mcts_for(rules, clock.can_compile() or is_ready(rules, with_model=False))
    cells = non_losing_cells(search.board, board, mark)
    if len(cells) == 1:
        return cells[0] % rules.actions
    if nodes is None and seconds is None:
        budget = DEFAULT_CELLS if search.board.native else DEFAULT_CELLS_INTERPRETED
        nodes = max(1, budget // rules.cells)
    search.play_out(board, mark, 1, math.inf)  # Compile before `seconds` starts to run.
    search.play_out(board, mark, nodes or math.inf, clock.deadline(seconds))
    return search.best_cell() % rules.actions


def warm_up(rules: Rules, **options: object) -> None:
    """Compile the search for a board."""
    if not is_ready(rules, with_model=False):
        mcts_for(rules, True).play_out([0] * rules.cells, 1, 1, math.inf)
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


def pack(kind: str, header: dict[str, Any], arrays: Arrays, compression: int = 9) -> bytes:
    """An archive of a kind, "model" or "checkpoint". Equal contents give equal bytes."""
    text = json.dumps({"format": f"cxkit {kind}", "version": VERSION} | header)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=compression) as archive:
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
    return FileError(f"{name} is damaged, or is no cxkit {kind}: copy it again or train anew.")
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
"search.mcts": '''\
"""Monte Carlo tree search, with random playouts or an evaluator. `mcts_kernels` has its steps."""

import math
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..board.rules import Rules
from ..jit.kernel import is_compiled
from ..jit.memory import allocate
from ..jit.random import MODULUS
from ..models.model import Boards, Floats
from ..search.boards.select import KernelBoard, bindings, open_cells, per_thread
from ..search.mcts_kernels import (
    OPEN,
    expand_and_backup,
    layout,
    non_losing_moves,
    play_out,
    reset,
    select_leaves,
)

Evaluator = Callable[[Boards, NDArray[Any]], tuple[Floats, Floats]]
"""From boards (n, cells) and the marks to move (n,), to logits (n, actions) and values (n,)."""

MAX_NODES, INTERPRETED_MAX_NODES = 1 << 22, 1 << 17
NODES_BETWEEN_CLOCK_READS = 20_000
SELF_TEST_NODES = 20


def non_losing_cells(board: KernelBoard, cells: Sequence[int], mark: int) -> list[int]:
    """The cell that wins; or those that do not lose at once; or, in a lost game, just one."""
    rules = board.rules
    count = board.bind(non_losing_moves)(board.memory, board.pack(cells), int(mark) - 1)
    return [int(cell) for cell in board.memory["moves"][:count]] or open_cells(cells, rules)[:1]


class MCTS:
    """Search trees for one board, with their memory."""

    def __init__(self, rules: Rules, native: bool = True) -> None:
        self.board = KernelBoard(rules, native)
        self.tree = allocate(
            layout(MAX_NODES if self.board.native else INTERPRETED_MAX_NODES), self.board.native
        )

    def play_out(self, cells: Sequence[int], mark: int, nodes: float, deadline: float) -> None:
        """Search one position with random playouts, which depend on the position alone."""
        board, tree = self.board, self.tree
        non_losing_cells(board, cells, mark)  # Loads the board.
        self._reset(1, c_puct=3.0, fpu_reduction=-2.0)  # Every move gets a first playout.
        tree["rng_state"] = int(board.memory["key"]) % (MODULUS - 1) + 1
        path = np.zeros(len(cells), np.int64) if board.native else [0] * len(cells)
        run, batch = board.bind(play_out), NODES_BETWEEN_CLOCK_READS if board.native else 0
        while nodes > 0:
            done = run(board.memory, tree, path, int(min(nodes, MAX_NODES)), batch)
            nodes -= done
            if done < 0 or time.perf_counter() > deadline:
                break

    def search(
        self,
        evaluator: Evaluator,
        boards: Boards,
        marks: NDArray[Any],
        nodes: int,
        deadline: float = math.inf,
    ) -> None:
        """Search each position for `nodes` simulations, evaluating their leaves in batches."""
        board = self.board
        self._reset(len(boards), c_puct=1.5, fpu_reduction=0.1)
        leaves, found = np.zeros_like(boards), np.zeros((len(boards), 2), np.int64)
        roots: tuple[Any, Any] = (
            (boards, marks.astype(np.int64)) if board.native else (boards.tolist(), marks.tolist())
        )
        select, backup = board.bind(select_leaves), board.bind(expand_and_backup)
        for _ in range(nodes):
            count = select(board.memory, self.tree, *roots, leaves, found)
            if count > 0:
                logits, values = evaluator(leaves[:count], found[:count, 1])
                backup(
                    self.tree,
                    found,
                    *(np.array(x, np.float32, order="C") for x in (logits, values)),
                )
            if count < 0 or time.perf_counter() > deadline:
                break

    def _reset(self, roots: int, c_puct: float, fpu_reduction: float) -> None:
        self.tree["c_puct"], self.tree["fpu_reduction"] = c_puct, fpu_reduction
        self.board.bind(reset)(self.tree, roots)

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
        weights[proofs == -1 if proof == OPEN else proofs != -proof] = 0
        value = -tree["total"][root] / max(tree["visits"][root], 1)
        return np.array(tree["cell"][span], np.int64), weights / (weights.sum() or 1), float(value)

    def best_cell(self, root: int = 0) -> int:
        """The most visited move."""
        cells, weights, _ = self.root_policy(root)
        return int(cells[weights.argmax()])


mcts_for = per_thread(MCTS)


def is_ready(rules: Rules, with_model: bool) -> bool:
    """Whether that search for this board needs no more compiling."""
    return is_compiled(expand_and_backup if with_model else play_out, **bindings(rules))


def self_test(rules: Rules) -> list[int]:
    """The visits after two short searches, by playouts and by a model. It calls every kernel."""
    search, empty = MCTS(rules), np.zeros((1, rules.cells), np.int8)

    def evaluate(boards: Boards, marks: NDArray[Any]) -> tuple[Floats, Floats]:
        logits = np.tile(np.arange(rules.actions, dtype=np.float32) % 3, (len(boards), 1))
        return logits, np.full(len(boards), 0.25, np.float32)

    search.play_out(empty[0].tolist(), 1, SELF_TEST_NODES, math.inf)
    visits = search.tree["visits"][:SELF_TEST_NODES].tolist()
    search.search(evaluate, empty, np.array([1]), SELF_TEST_NODES)
    return [*visits, *search.tree["visits"][:SELF_TEST_NODES].tolist()]
''',
"search.mcts_kernels": '''\
"""The steps of MCTS with proven wins and losses (MCTS-Solver), for many positions at once.

A node's value and proof are for the player who moved into it. Only moves that do not lose at once
become nodes, so a node with no children is a win for that player unless the board is full.
Evaluating a leaf is left to the caller: a playout here, or a model for a whole batch of leaves.
"""

import math

import numpy as np

from ..jit.intrinsics import not_literal
from ..jit.kernel import kernel
from ..jit.memory import Layout, Memory
from ..jit.random import randrange
from ..search.boards.lineboard import load, play, safe_moves, undo, winning_cell

OPEN = 2
"""The proof of a node whose result is not yet known to be 1, 0 or -1."""


def layout(capacity: int) -> Layout:
    """The memory of search trees with room for so many nodes. The roots come first."""
    return [
        *((name, np.int64) for name in ("used", "rng_state")),
        ("c_puct", np.float64),  # The weight of a move's prior against its mean result.
        ("fpu_reduction", np.float64),  # An unvisited child's value is its parent's less this.
        *((name, np.int32, capacity) for name in ("parent", "first", "visits")),
        *((name, np.float32, capacity) for name in ("total", "prior")),
        *((name, np.int16, capacity) for name in ("cell", "children")),
        ("proof", np.int8, capacity),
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
    tree.visits[node] = tree.children[node] = 0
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
def _select_child(tree: Memory, node: int) -> int:
    """The PUCT rule: a child's mean result, plus a bonus for a high prior and few visits."""
    visits = max(tree.visits[node], 1)
    untried = -tree.total[node] / visits - tree.fpu_reduction
    bonus = tree.c_puct * math.sqrt(visits)
    best, best_score = tree.first[node], -math.inf
    for child in range(tree.first[node], tree.first[node] + tree.children[node]):
        tried = tree.visits[child]
        mean = tree.total[child] / tried if tried else untried
        score = mean + bonus * tree.prior[child] / (1 + tried)
        if score > best_score and tree.proof[child] != -1:
            best, best_score = child, score
    return int(best)


@kernel
def _descend(board: Memory, tree: Memory, node: int) -> int:
    """Select down to a proven node, or to a leaf with a choice of moves, which it expands."""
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
        node = _select_child(tree, node)
        play(board, tree.cell[node])
    return node


@kernel
def _undo_path(board: Memory, tree: Memory, node: int) -> None:
    while tree.parent[node] >= 0:
        undo(board, tree.cell[node])
        node = tree.parent[node]


@kernel
def _backup(tree: Memory, node: int, value: float) -> None:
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
def select_leaves(
    board: Memory, tree: Memory, roots: Memory, marks: Memory, leaves: Memory, found: Memory
) -> int:
    """Reach one new leaf under each unproven root; return how many need evaluating.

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
            _backup(tree, node, 0.0)
        _undo_path(board, tree, node)
    return count if busy else -1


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
        _backup(tree, node, -float(values[leaf]))


@kernel
def play_out(board: Memory, tree: Memory, path: Memory, playouts: int, nodes: int) -> int:
    """Grow the first root's tree by random games of safe moves, from the loaded board.

    Stops after `playouts`, or after about `nodes` positions; returns how many it ran, or -1 as
    `select_leaves` does.
    """
    root = board.nodes = not_literal(0)
    for done in range(playouts):
        if tree.proof[0] != OPEN or not _has_room(board, tree):
            return -1
        if board.nodes > nodes:
            return done
        node = _descend(board, tree, root)
        length, value = 0, 1.0
        count = safe_moves(board) if tree.proof[node] == OPEN else 0
        while count:
            path[length] = board.moves[randrange(tree, count)]
            play(board, path[length])
            length, value, count = length + 1, -value, safe_moves(board)
        _backup(tree, node, 0.0 if board.stones == board.size else value)
        for step in range(length - 1, -1, -1):
            undo(board, path[step])
        _undo_path(board, tree, node)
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
QlpoOTFBWSZTWT/uT8cBpff/gH/+XQBYZ3/wCAAACr/v/2phAhwAAfST4r7Xc3x233De9jkAdWr3Bh3d1KAOqwu3yGS+GM9sJMbfe86Hs2akHrQdWwpXdnLb
J3VzvWSVyC+YD7vgG+887HbuHnjtdYKMoBo0vu9e+z66PeblKeOpNXdbdTK7MzjdO7NpXbDkU+eYEuMu97vooLLbvnvYFj46AB9t7c5pot11O9U++r0d8ud5
Dy2w3l9tzu+vXZPd3duto+Vc693aPBeqPTR651sfbQ96qLp3XfePeedua5r13Nw7byB2dPW6dzd3PfQ3e+wsqagDs0dduV3ajtN3Kzo6oq2AFJetdHp1tsrr
HpvN6dy9udIhkVS9a3evdz296+9s973u1eF6+2vbX26e77bvpkNBKmmqxB6oOV2OToXe3c+j7vXavd3tr3nKauqrffXvVe+7Ua843Jx2fTXylk327WqtfXMl
bz25xq8jl98O+elTtwt8u6k97OhJ313U++Pu+77671ZpqHb3fefXZfbR68+93ffcg7RPet3295kaJ7OnDox1qLO9qfZtdel77vUnpbzmS7Vb3ensUUnWknfO
qWyPoPfYZ9mU3ee8qy2tvbh6bb2w3Cge3Brl20DWvp1Rx7Tfce96dfd3JCQjWyjaPvgHuGzrvMeu264lzzud7d2aF0NrR72H0B11623Vyza50Xdc5HWuzvZ8
9mfa1vtrqjd7mt27bqroM0wO697ezrhLWniyI9NNmed3x2W8Pny++L3aXWM3d3fKvJIu3nbo3NRuG+7eta27m3y082w9fS7O7e17yl4EVQ229u5V4p7a7G28
OqTu2VNZ6715zTLwrdxdbvfc9HbKy+uh1n21zO6qdpd1hn3ze+z59tR5qnwkhAARCkU1QA0yBkMQNGgAkQIQREimVAAAAAAAAk0SiRBCJJ6mjQaAAMQyAACT
1UiEETUnhQaAGgAAAAaCJIEJhFNTSDKT0mjxJozQnpGjE2SBUSIICIkSRGg9QAAABoGn9Nfp/tqv3L9G23NrlJpKWTNlLa2TVlNrNKVNbNMpraSlmxpLSlVf
xNa3MrSpKWxqlslTSkstRabZk0sxJmNolsUbWLFsspTJJUlk1LJZipKSRNGsm0lJVMqyizZUrSalCttSa1JajZNpUtlmk2o1k2rUhYmaTaqSopBKtGUpK0so
smZRkzNppLUaUUotizVlKtFaTMorbSVNTTEsalJLI1tplbKxSyWG0rENqS2SaU00kok0SabWS1BSGTWkjW2v0SrcbVxuTbaNJWCzZVuWlcsWxUqQ2uLKiyRJ
SiQYSWBMpqtKU2bWzUtpTbUibaTYLW0tlrSaqyapZtKVElUEVUilhUqFLKLFtiyTKGKkgqyQVYimLblctJFNRrbNSS1tJSNJKTVbLWJtLUpy5tWiJFUWDIIQ
KFCCUxRf2n7SkT+tB/qUGDCEFCIkFEgLAAirIp/yD/gT/Y/v/wkkk/6B/qP+oaRMh/FEhl+nWuXr/yctr34M33X30wJDn9FrGLbgp0KRYQCCQ/81KFD+r9RD
6fyjYtmGf3If+R/IiGhDGhD/UYp/mR5VVCHstctf3eMV5a+/+/ncvwbcU9UvznXvj8x/47s21G0oNkf+D5t/vt/YJ/FWUpWucaa0vl86IxH/B/9kih3IIgDw
P0SRo/BEhEHvimoyMn9IFwUEQCxR+X9P0c2PreP1taYkkv+sMDiYh7tsXgNKIJaczmGDbhlh/ePg8WeBSOTQBP1q0fXkDOjqKD/z4MkShPviqgsLQKAuAD3P
nfRo4QagCK46CrlTRTZNT57OYLhJhQ4GmMZgEKBls0gJSDJevsU0c/fPUeBwsdm4zRk5WYbbpbJdxDuLSfcO6xOycbvCMw0wIYiYKKKGSQdwVBBLprzZvhJN
U1ZuHU2H3SFuFENXZE9PktiLGuEbozFtvybXUK+ZNvLEyU+btzhVUyblzUzZ0fW2eOe3ZhO67bzSpiXrrHXSbrTJWkYyOTmeE00qsTJkssxj7WHw0Y0shpce
XvqPI2rwMW2yrJbDJfnrgnvCiiZgmTKa8jDCDq2ympUdRYOg90cW0G5rgGFmMgXtEiJYiuxFaI7gkxQlJJuix8gge40+z5KUcIFwmVKIBFpSgoaCmK0YaE+v
WtnAkY0wa9IUJzkBwORAU4ggeSdUV0HvMJCYlrak5J8GuMBnXR2DNjVoCw0IqUWU36aTPpw6LIqO2EZfXRkG2lqyzK74dO2j5ndcL5rvbhhpaIIJKZEgWOYL
uCiDTwfq7LpaCAKWBOig0oLMKRG4vl714afAVBKgg0MDhT5S04g9pVgGhHWdDElYMQwgS2FghhJuTgBvRNzIXL+bRoLDeCkGikxgMaR2SO4LJmG2vKlTfU14
Sb1WojRYxK2NMN71x0TC3BhIaBHqFJLYSDiAbyyur9zKmyyzDCjCSCzCSWMkwMDAwxjwwzG8MKKKKKMML7g7NzJ6pWe7nVe64YCigJOJkRANtwNJllM6G4tw
9FBYIcAuLGUUHRx2dtiCzok+ZpIQUMhoER5OaHkwQYWR7R2WwrszqkaKpaImymTJVi5QHZLBHCn1yx7LU7yDxfCSncdpZUvFyhYXqbRKiB0QBMYrTqWWKevX
FGXq9O1mO2Jqd4HuyHgWHeAwWARYZIMpQYCmMArVoSIMws4pqA2VbDHDfkHchD7TJmAlpSGGZ7NlkGtVTdKCA1VLUvV0XV4XesvNa1rWta1rTeta1rWta1rW
ta1rWta1rWta1rWta1rWtZrQ8NEzUEQ23E1rWta1rWtazQzRo0aNGjWta1rWtCRowvVlwd8Mr4A2HoQto4cPAXQNCC6BjsdXniPJwDJC1CyNcczSuXDTzWCo
qUnUEwxki9yOXCloPdj2dno+kiTzHexmRyanp4Y9qrGlFrchxSuFMKV08N+Fvxtja8cXbl40cwVXc6BBriFgjwZOS9x4qF42GTKwSFuRnJImQTMwHSxIpPtM
FnKYOjqQOGiAk3w9uygXIDvG22222+xQPbwdnKOFS821VvVPmhp7cummmQae1o2DCTna0232R254TsIAhrjDbMYqvdbH4lRUXx961Dh6U8m0/EUWeefxJPFE
6eN9nrb5xpGk4LQqesb7MGQM9IISNTizQ5IQrPCxaTGcjjEkPCpG6HRV7rm72dlKro4xhm1Y0qipW986c01YqzkqYqumIxSVrE9KQ4cMb4m5pNq1KUa5mnCR
wdk0iOKTfE5NJ3SYqSSxyjGRFOWcTSJyt0+OzTk4gw6wwRZJHbDq6YWYWZURx3Mmw5mEzGOUWwqVMmaxktVJVHJrQxvByqrG2OEanVh0o4sb9eKkLZDy+MjT
GXMGTMhXQlVBSxRDey6I4loAyJmi5yseY9Pb4quX18bV7bT65naeEVFTo2IMJRjk8bZjwRHfJSXPRADaC9hBlPO+/XEHyulMVTix3Mh1vh4jmhsTFaYNc1X1
h6bPhKvh93F1Ydx8iFg+2DGLhWyRlTKfCNMLIZU59I+8Og8KY9iPsR0R146CUSxAW0QTxzdNj7EHf15IrGIwGFoohjVKjsDRfh9PAjzh16477F+PV1LVLFnJ
WOiwxUrlRuWqanQbjDmrOoTGxgKsCoZ4/anYoggAwgAfkTLcxfs2GqJ7fp9Oa4223MkyAAAs25y57z58cvqvGqaUk2rNgHn6+3d3JB809da9+r6aUoBl2Qjz
uggpca8wKIIFgW4CVMYVQQYaDoNmuwX1WrGBRFszofd+HeqIUQmSdO3Fy4JGEkh8uXuDcN1R2QbM+eLOgtdhRHRARToilkGHhZPr9a+0cg8BZCRJicx4TNoS
yaIvErG7HNhBm+QgkMGI4Gr1a1WFpWNkgtD3ZwgoYvy4sJ1xcDti0MNoChO7OGUqEMODOe36dhV6DrTrzhmjUsCsiIgNRsjwC0eJsIR0dMGS5MzUkcKaMlhG
Qgck5sJkhwTB/FlTFC7GNMwKNNMQ0mmChsSxCyoDX+NJxGfbxDxLhvCMvFLMiSch0JwiQ4pTHfZKGYnksRWJS1RCkTw1ZiwswxREon3vfh1rb0YGwgKpkomC
ZWEBRIwZJJKTkJKpEEBEEjJKJgkhPzqfo3W778y+habbbbbaOHhHvNSbDQ+ee1BYF+wafZ8O26Yl02XRbNYxp0YZmRGwtvnNcXVgsWyOaNHS2JO8gEVLg70K
aYtnMRBOxKuuxgMdqnTqNRpsoxmM+nMeq3Uh4I9DTE2DQxqjZshSdR0oUBTTjDnHMxrBXEmLwYxNqXFJPR8bBy11YgfA7krTcaUinEwy4OhrsPlDHeY2E7A+
ec0Dliho0QtYLshFiUokqFuhwlu7MB1wiQoko1jLncLQkqzawNjoywMVZQSMsZ1syjE7lIb9I0QEMQBL9O13oOwMNbo9qsRpTh2ML3XPW6sMOijK1O5Oy99x
tFbwESBINY7YouM9HEcizxW2LsWjd+k5ZMnN8yxlnLbbPdgPyZqhIeEGieedcuI4UCXWFENvujETzUKSyLLCNOOGTJ+LbpX4+vjtrHU786d7je+amg4csSqd
PrlirOXT0eKNKx4LPPvSdPj5Gfitg8OCYmfTQyoddyMPGkcGLd8W+UHWjpYyIrlp14mYZpTwT7YF0bKCCBhDBCS8Q76pV54O9XMmxaCdgHAp5eeJTggvsnyT
hkGyCaCDJiB1kURRXaFTx7bRUqO0RRzEcxGRkRZOU2w3EagjhwKwl/MHj7659a9V6bU4lOnJ2spEC09KvLNEhY68jG6GyYCmpDHrx91zFeD86iaqVUqKsr0U
JPaiTRUYSVI0olKTElEokqUMRqhdSSKVDRJWSzcViollSw2sY+2Hp4K/HUejMDBa+/E+WMYzYVKMnZCEbuA856yPnKZKp06MWMja3Ti4wa48DWMgwrhphExt
sFzJxxrduKRQTh0Mw4nsX5AbTNUMYuRrj64TqWqx1Tl3s/B78B4jZyDsKI73ISfWti2BW6PrewWiUBYzw1RfpmfGKGaaRzVh4bD0JFsidJOQqCA30RsVbA9m
GVDb6JawXnUbYcDZKDI2zZRQ3R2z0KvTAgMgIMjso732MM4uGZuNIEcYNdvPvaAF8Y3S2alMzHOdsyV1nRbRcpXkJ2y0hqjpJx0n7TJCXKZ5gJqWAg61Wta9
lnprUWyCAPrUS2ykZ2EB0fBu7JRT9+R7JNlg2P1qLJeMYSDEIIXgNfRqAoMGaNdZpfSftm9aLINnQxgfCxmKSfhw1bVdG9CppTTgo77JErEdFElmFEFkmvhg
UFwWMMJRRw11Ecc4DvL1mrE3kNoToaEjki9WGgjgQiQKWel0BYwMGQMJTOHDeYfbPO9nprjUGe1jUMSfFH6xRR0qbjKwsEDgYyQEz3o5OFTJpnkFB1fKrea1
qDcyaRJBhKJNmAWOtTMsUekyHpyA8M8k60QRWlYUIlNbHhjBjIOQg1zkSV9PMGaGwZmE/R6dU4sec7NPybF6MEpYuDQZMfD34YjyuXvRRdmvKsj5w8qd0MkO
rPh9IMAy8OWZq6fmz2leHnPpStqWrivT20bRdk7D2j6DMFYwZqD32pO2aPC8eWdShamTthfLmxmevl5bqckrDETRcqb40iRIiTTOPPFWYrjIwxly4HCDbKSh
kHFy2+NnTfwPPi6OdJKtExsqT4dMk5R8covzuqBgcIGOFOd4WWhnRgKD5FEikY5FA5LUd9R1xXL6Ng2AlMDs7pcYwg+D1La+A7BddexcfPa3V1HOJb4LwmOK
1IxrQ/SZVB3OLNSSScmHJjiokMCKGZpvyQxnjxC2+Z1n3793ve973vcyteSak6XS9gWlMS+Eh4c7IosMBdMhA4hKnfN3fep21ndi1rWta1q1rWta1ta1rWta
1rWta1rWwMeXaqQO/ZmIvdJDfgzs8mmhs60HPpCScEmaUtJRTYo0Tqmt5TVrEJwdY0omMLzMc50T1WhxG0qtO5l3Fjh0anxnhzu9ttHL3ERPxjPSzMtDzZFc
75UUaKiAvt8qJZUa1JQ7gLF9Oqwg72EHRoq6lVhmSJu+9p8YnefSAxQKBsIYSC489ZdztnKscBxWpDHDRwzo00VQErgF71OuqXvNeTMzERP2qqqtZnzZ8ESW
jjO15LfGLcdrEKsPFPHx7mjhUmWYMbaNEHYlILg9SIjGcX3q1rWta1ravTBUyQOOF2iXLO5gbuoK7IK+x9MvU6LVtdDCelsnG2ds40E/DZPOE8ADRhgvJNSt
GEEEiZkocOGjfSR1G1tOGyQwWIMliXTey9Jz4gcU8qkq1nzWuYnhqDzR0ZcAWQjli+/lkdVQjqC1EiMONrFiDaNMCEYs6d6jRKLE4wyPRcSpixhZBEkJCTiF
OCNxYODjrHPAZ2EmCgaGMTDvxUTajwtRZUlcmjTbY2QOGNhVPxg3ryfAlKuH08PvgPD5uF8qF10oAVg57TpHaVQixFRw9kVhUO4ocZHN1lOxo0XOlR5F1Jyu
WqDtY2IhzKZwWDQ7BWJIWIq9PIJoQ/gsmGBY5QUJRopBM6XxlFwC8QGE859uTnI35Te7XgeWkNxKSZy5FQxTMCWGBAxwMNUEigZz06zeX8PTlTIQXKoGMTGL
hgRU0wDY7h6IK1XYDg4OiciChKjEmRxMyZNBtQBypkHrqRFQ45IJXqJQQthILCyTy3YZ6YdVzyQkotFDTGHLrC/h4HDQPwQwiB9AA/Bnl0FVrnp80+g1irGA
QJy7GKDNMYgZ5K/ZnYKnJ0rZ8966OZB0ElQOG2QQRBAxjGRs5L85jHrTth8s74HKp5Trw8DE8SrStExWNDTQU0MQzd19b34ryV32vF8MfqWh5kX9BWfWUeeg
5oqD6cUOUo7+8g14UfCMwg451NlDgjRbpsiAoZVUGWp+mqLONGDXNwYMOZ9t7CL9Q0vddBs4bEs6yz54opaPi8GpbYxrrfDcGGzWxQMOmU9zgBV/IFGchd9A
JLXYJBb7GlCosQsRYjy0e/LF8es7ysYt9Lx8XLbl89Xrq89Xi228eAAAAAAAPFfNq2XyrX26vmN8d9vnCMDU8xnVhr7BXDZwYcLD4QMqDqMHHZ1KIaepKK95
JOyDe9p9zlU277JCCpPvmHzGNqTJ7heDsgGoaPjBsU90s75ajKJjUEZTJmMD4DT+R0QQUK086kkgWookCDhy4b8mSSSSZmakDJJIA1zrZ5N75zMK+c6AJS6Z
s2bJJJJJmZmZmZmZmZngfYu75sGCYvOSqDRo0RERETMzERPoUdxUu78jDgQ2GjCwY7mDy9y5ZsGgtKhSuBtrVvhs2ahNyZVCHvuI0Rnh9obt9Eic9SVVuOO7
lXi96eVPOW7DTWmxrqCQzNqYlZ7cNkuMlliC06YMKuNbdEoosG0GzXNzXZmK01lTEuxTFjsXJRJbLaIxiLFgqKjTQoa25sqmptcK1qUTMw67JU1KZtm0QcWa
OwU1GzFw4paVbaxVC1ltjiKG11olSeB7T2U9BApN5URxnmqqqqqq9xFIzNB5ofyc66tSlKUpSgic+sTaQjzKe5zcB1JlmfTYWrAbEPcEJryo989kPWT1BvMl
FA2MaRSUMOAblbZV9ylVmorfeCv4NnE4Vs9PVdGzhxNJir8fr47VNqxh1KWVEdYhtffjuJPUstdnWc0TPCsJ6CniWCIVA05ZyLYN9EHuqOKXisbNpwbCg0Ok
caG0Iu/kpFA/S2Td2bkiPmSoKjiZ3e5RrG2K7bVCImjOEHs511XIx1tYhnwxEsUl5QFxB2TCYwh+xPs+bpFMUbchxkiQbHHAxjQiERDO5IvoIKkgBCeZDy5d
kLWKeKMcb+X4rz6knlT0rFa9ym1m8s/NFViOCqHMcLLRNg1rZ939ej5XvRZ1joaVMGyU3D17BRU+P03ibjyPQqITWJ0NHd1JxfAgbR6P4wfR83bs5rcSjV9E
hDFZzR2lSRTd9Rfmbw8BeC7TGhL4xo6mZbYNu2rYWr9muG64di4UMGlpRb9O/V8tC7abbaqqtNEixETyWwsd0zbJf2VR2sHJMTDBomNmWdXtV9yYsEzBbak5
4YdMq4jbjg+Qdps3GqRJTsOVo63vwKLYbXMh4BglNcQpZdJmhx2J4gggdPVfWTKVXyxGKp+MiYvtYftaqHjAoxEEZEZDmEyGR9LA+JGrDi/H1KzzqdKOeCvm
GKvxUk+yhzXS8NckKhsZok91DiEMZI2zs0uINu310x0sn7el3PFotjyZqNTU1TE94bMzNbLFKfdDJXBgKeJZiUWaBtkLYxSIX0Pwfunp6FIxLKkZ4SHsUMXA
jaFQKMEtGmmLEGCAlhBhtLg0WMjMkxghTE0BSaCMksuDYpkuRzCsLSS6pEUpWqVZNGmMgxVURS6XTTQMXJJShJjAuuEsEVkQSFC2bhKBoUFUlCKNYguC0iJJ
xSwYIyw4Kzv0eLZ4OCxsQySjoPOSSSdrKFBPNKKA0WVBFvZJFRGxnDVGuvwKL0kbBpqFCS0odLDBTQxGAgjGIyPRhpwWjEpSYe0C8PA2ASiRsYtzN962Mg7s
itfIPmRr/gzrmr82fhxxBdeSVLiajG2cwrzCVMGmTGcKW/LoZMxqadnNtfNUzQc10PUxvrL3m4mujRvIOEP5smb4tyyZ0byHJUGGGr1pnKIitFF3G5NHptan
eEDDZrOVptkY8MHI7lkGzJZRBa6xcJPDNj0zb03MevWR9kvhHzfyOZv51L76q1mP6+q1cQYNaallw4kdumqPqHQ5vhhnhgxhFxlOYlg/J+3GZLbjU4WOvCu+
82XPuarps0GHuQQy1vWvCKZRB6EilripTnt2U72TJo0fGLxhA4aS5Q7WGuefYFsMggpkQ7YNxkIrkUOOFH4enADNrkDeOCjc2mEXmO2NrQpZeGinY7TIPnkw
Sogh+tTduScqVTIObizNY02dcAJ4Qs4iQx9vwdDRLDT6cNvpzO5Us2Ax9TGl8oMZVetN5KO7H5cn5ZwIJppXzgcNbvVNqCOUkt82lMadmMFSphgw1xG6hY9z
0gIIbeTc0gKW6YDxp4AkOYEEAG5EBYojm4DkcN4YiTcnRnrrrvz+dd9gfD0YlI5mElRS8H6UVORaGNpQ4PKK0Vd8Z4Z2coXcQNouqKHcIaIj6s3Oeejsm5KM
cblLNzQ8u4Y4YcOTjDkyTwnlPeBhVskynqPZ8qJYJxi2+CFP4HK48D2Fh1aH83zTTlM1abt5WK051jeFcDXI9z3cD0ZasN/o9j4RALREdEdXBDm16MIBi4PP
mbdlbq41jhNNMK3OGjg6MU2aFK2qctmnLhknHBXHJp2YUsKbMksT4+pmnay1arlUUGwFXaxQh+FtyKAGkJ8XAT1vpzybNsgLJD23k0q/ZHqBIbMyeKkRQ7j8
KoogAwiIwgq/CNoojaCFQf+oo1q4wnf91qjdH4rdCftI9n9f0q/qR6V+jagchoFosZoZAM8CdlYcPDCCVStJjYNsDF3SOn+MpcDbOk/WzRPZ5KXrT+xpmJX9
9u2fJNy82fTwPp0XY3ej6X1bNoXCTQdGzliegyyQuWpgClUK4lSRMiKhdnr0Od2YdI6DwOyzyels7jv079Fn2Ak4TCnkm3h1oYn7CCxoGz7cXuFYxFs6DsTO
z4c6xdNIfsFs8YQzvmLgkqFnCEQMg9gxPn6+oLv5ljG9dcyXbCSHYHjw1oHlMYh8/PvHqetRSqxan8NTREaznuq/rrFMK1i0YiRFfxO/H2fr2/lzEDasROp6
DAsYobjUQ4moJYooc3UpEgwm6QWABwnERGSBWqbRqmwYioefn9e9hJAvArT0SEL9Ud/F1ae5ObVOoToMRzGNy8kKGFi5IdtvNSLD6IT3Bpz6NE8On5MaywRE
RHUKqojFZK9ixVjGsppT792cFBcHcSd9oKJFTmRsWiShg2kxqKxMHRMQwiIk63WjfQI/q/z+/r8HRwNiaOWtSCMC1YP0AjzhPQ1rySU1ZvOYuojb1k4epTJ5
yOomjFjDBzVg4wv5lyBemw00GxDhYT0c+tC4H12WpPWGpNxbPTgd2lZa9GfFnPqVXZU1qSCR+GqRpDpiMZofZSIE95xVUtH6DBRc2MLy0FWCXCKQbEp1Zaq0
ypKaw26TFHCTvzwT+AQ7zHsszQag4H7FaAzdWhpq3dcQG4bUWyLUD7lPBJ8pYxSlhf6DwmycFKtFUaNGVESitSoKGQZiz9/d8OqbAsGQTUhvhRhUMUCZGVJc
upB2eEkH2iAwKGp1vuSxyFowTKSUsocsqKREaUqiCljXIYc57iekogdxDShkjac23YcwVqiDBEiwyZ1T5htL6ZPWmHXeGhdMjJdOmta69DeQHB4aAJ6dDSlw
apwWnFOZcSFLZm/eANnHUbOh4djg4T+jvVEnNkEmCItM6KSXznV4AFihjh9eREcQEkIBnp0aiVxLDjRoQaWiZIChS0syMDFQ26YnUq1bHihrQ06Y2k5x3Gg5
2xInvs4clz489bMPrsNzUhDK9pnQNA0pcODZdkyJkTIGUwuAo2zucnw7aDkInRkMNFtL4QerhgDDshTbgCBA2IL3tdunCumCW38exhqAgIH0PDPJBTeH508R
RPCjh9R+eXf14cSsUtWwRiUGMQRLEswkUDg7DWm9aiW4n4G0i0LW3Gm3mm3MtuZY7OzxLa9YelfRuUMkcCR4uwyO6xZNfWI0qaWJ8VIaaeo7PHCvZUkJQblD
GCpGB5dd9y7V6kpYZOVGfSw9+A4bG5cJlFkh2G9tx8Y2NvDG2uG0YHTZ1ZWxj2Mj4M2MXDtRJceUycqfFTK9HdT39mnM8OvnctR2MNHchAKcmSyDBge4lotQ
V4OBNGpzmFX0TCZFWU7zxFNL7zFX178nwxw7c1bPzxppYGzUcY02frKpwXKVuAyB9Ae9b6tw5dRc0AdE9U3sYnslblNo2JNl41SbTgwZNjDpOlirwaJIlwEF
Af49wGoNJeLSxAwsHNigjCQ5EsFDgGLHDk5K2xuN1BauJjr41J5Vph2SeaPNgWWFsxmVfw6V41OUVN0GMVLYt5fk6tVNmqeSThYE8l248V079Gj3WxjlN8eT
y3hNbwWguEdWEIImlkeKhxZoIIDtXLvCwtSUmBaKpCISgOBBe/IRKYWJPW6g01sSOXq0svkx5Qradswks4hYa1smUTcbknoWTItemO6myFW8zEw+YiLSaNOU
q0sW1fJSIBuWJ6aSuaFIdW6cpnlE1gmIMTGeXOhtxGVOu3W6q04VYluMZjUnVWO2+F9NTNORWRVFlmBKtVxqLSmtZuaiV4errkEmUplut6wcrxZdOySYuc1y
RjFih8LU4ESIX5jITQUIwAtJGIgjGMBSap0J6QnTiY+MkbSTZiGEMbL02JtIb21p1YWR8M6ajbQcuZpNQa0cbNkabU0mpCasgrVjxYabPDAcbTCGYqz3miC0
c/GSE4NmE9Kpyyd2G4yGPKqsji5E5PjJFakmqRZ4p00kLiqsc9534QcpZpxuk49lJXGLBFjN4MF0wiIi+ZukQYMOITEYEnb7PA9DHrDoxVjcqWyYVqJzZO68
UbIZxOUtetddnPHdA3a7alBYOWDdvOwYVpHkxbdiNJixi1kC1hVGlCyLkG9oQUScBpBIhCUHTO8IJmH8lbW9mehCFBbBoCfTR8nwfCQ6Q7ywsDEpZq2frhEY
IJEnQ37+wxxxQ+XE0fUjphlHCTCUEFMcJqwEvZ3+myDws6wVgvV4ut767iu91MmTJkyZNltzZMchTiNj1os3IsBgLzmGQ2W59Kfxa7PXUkwDhYDzRC22ffXh
r7734aBcrEBe9BgTf4clv8KiR7J2UUoUC8FIuCcJqRUcUgJrNJbbzhS92mZGfOT2Xr7+VlnWje5kIuodkKVIvRYYCgLVHZAqAsI7zPfTk610PgV2eazI8nyt
TBslkEQZyyoo+TWDdAjRC0rF6LYwpScIF0DlQEZs0sUZrrONynt22CsGJG8j8IzBx3kaJPEStLgHqlYoLRAUVXhlFXA4Y9ZBhCKFljLJbaI0I0CKQx1kmprf
YQu+YQRuthuIMm9zabnCfgfwElataF2LRwFAWqPCBUBaiqeyY1FO+E3VRBhGeBGwyMi4X5C2NQuKsNlaorqTqRSqgh2BxnGh4IYelq8G5lcz5gDBonR8v4em
Tad4353vtIXv5+k17SlngWMxoxsP00land+V3e6N9Y9U1+ZPtN1bI07m2GUg2wpNYyUA8GDRunhY7SkO7HMYniu7j4+DCWdHw8C2co4aW0fPpp3GLSpSmpbR
j43DR9MnVfk4yORO8jHXfObPRcU9w6ibj+2ClAsGCG5gYEJYExSh/J8/GkIFOVaIpKMhXoFFYqgiSwnFgG6ydBIwBtPABqSYZOhLzx405vYOZG3OhCCQDEmI
xU0vm7JBKIMQmXUrpdjfjhsyFCcMluVG2KstikqCAtyhTCFiFaNuQtqog2G02MkrBVkbSqxddM7XXGhsfl5VXFEt6RNM2a402cKaxWSppC0MLBRUYIItv53a
HTNNtF1MS4zdC6GMa+ndwcJQcgglUYjNbVC0TFuIlRMOCfyd5x+g+h9YkEAzZ7XY7bhJWBxgMMFmDbjhQaXLjSfL+MtwD6uOUnqeb5lztxKWnThXrRTiLHXr
YrWEigmNQK884TsM7odkw7klPoPvo5g71DDjGSU6cg93qXfLl4XLMwZNSZS3tcvh1Ykurx1dQ0RSb35c2TZBpJJJZMlNE2yxF9tcmA8hwg8yUGUKWIkSdIYj
EVU0lDCuXOM2aXdy1ylHX3LkvMrbvdVChLKU0YmzJFCeeW25ImWVMjEipC5XNufHK5MlJU2EqM2Zzm3E0oTUaySHLlyVMxKYpKbIkzZXrV46utlJmVGlJmsU
Zk0RqXOjOt1JmnFuVNFpm0opZQ0zNyVySm6tOrJdcgUMksJpXtvXOtiRY0NlTSWJ90uYmSSaQySmLEWGUlkpnnc5mRUxqKq2WyqUV5ZDEo4sb6va6Vgeaffg
CSDJOLmgYcyTotPNhaZZjE2rnV3eKrxeElNhCaYA2NthxjEtgDN27wnIIGXEXRL8S1PR0DySzBoB9dPBDHh4qsqm1k8lRhrjUzDHCVVssWWLFlRSxVUWyqb5
tuHG8NHCMXv43Iq7m5XLx1CopDNMYvb3tu/Vt5p4vOyTRCIIRLcVYB9Nv5PSdGSd7vZwWY4CnCiNd05ckK71cTESTJTFGmmylNgN793WuoTMpIsKtLaTbjo4
c8TkqVaWJrIwhkjJqGRzm5p9ebkSUUlISKQplOrzc8LswMow0GZjEWunlxcXTqvVcQ5koUZzLzNW8ag04mNVHK0qMUWEVYsERfwF3Sp6HojXbjhJPqqV07IY
tXaNFQpYKxhcsbGloSFjGMVEiIKChjiVt2h5AOpva68Xert41JiCZjICbofAx2l89BifRR8LbDpF+SVoeixozLKYmZIvXOJNBslmVeXO4ty5UNLnNcpIZGlj
gYjIstVUou+uG7N9nxJk9eh5YJk1vNhVfBlY0qGktzBquWWLA+9jpSKfPh3p5S/GHX9f+OzlspyxNbtt4fU9zAr0z1pJIxMACgw63APzBYSizVhYEa8zHmar
HzPusVtjJHUxT875lRovbkqY5mtnlGHU574PPZruWG7Ic0iGSr1D3EsLPYFBRHqU4yELDxoaUU0UQyCPo3AFh93N+RrScEbgWw+mCwc4KNDRXZN5LWJl7CSQ
rr1gLKh8iqWg8tT0TU09JijlJWa8yxlohoYxtsUo5550utzjDSAgUmabGNvR0VLAF57fZ+DuY4m1BsSmGU4Y9yEUhShdgtJea72bepbjRRA0wVmiSAiCoTa3
oRKlAbxG1hnDwMDr77ZK8Zlnvwl8Jcx3T43uJZdjBlFDdiWS7es7GiQ24kBShYH0eU8PCkKTwQxoaCUsHBpomslJS8aJn1vhhrZpQlVti87f4j2dg9PD5Ut1
b5vbku8rzfXSyZMw0pEoMNIyIkgaOVuvUkfD69TkQBCG+QrthVsG/RkM0lbSKaBDCxYIRSKYeQwiYDTDIiUu4aRLIkRLpY6M0bBZqi5rWBSwEvjhykRE9OI7
vGg+RAYP9Uh8GQcnDxXqiV/Nb20/QmmDbfo2SFbSSFi7EzbApCj0FJ9PBjxw25GQuGy1zfCuHxQE+jCCU4HvoxEo4mhWzqOrHa0bD/kH/lD/o/m2mOv9f5b4
dPD2cU7Xj/cOPBRKHhr3/Se+iUEnGaX1tMejM2XFt9h5/1bpLwKBlDCJcjP9Ygpu7Mb1AzVnU4VZqZo7CRJJ5J97BZJ9gPb7M5fvCT7RhArPiHQtknX/Dz6G
jQtVaYTGEEbHkmXEvNqTbC1lg9yQVww7ZJCIOB0agYJ/2uahtsvmoUEjl061JlTcEVDLlr/Lmy1RhALVPQHh2ONPzrIos6OyDYM5RBSYuEAg/wMOu0q/zHRy
L8L5w3wbIXL/ru028Bsc6v4Gw6P5ifmfDYBiAaIpLJP+pYtLLHNaKkywxRTWLbYRrGHn3464JwZUaV+Mfr+NNxNRO4HgK5QOGwgvoprBazcfY4IDaGPT4GX3
Kqod4kzYfeFRMVKpHbDkO0hmKPeGE0q/3lbo87fd/e5y7qdfTMcu9HXvouXM5o81WCW8oPUyJHBCDQPgL5mQj7o7osvnfUVCpJNtDGDTAYw86GePh+ejX+Xh
tCDFeBUpNjCSo2JHhR2ZOPOzRHliglX2Hd3d3d4CjKaK9byrNM9OHOcOFvE0+ehL2Nt62jNQoqllaq+fHHD58LkX2vxFBdbfmb5eer9W/CXX4rg6fG39eXE0
slqsxP+DX1rdLU/zdJsRafA8A+13nYoSEcRyWKD5EtsXpdJm2LR5Wt5Vls28TuGYlVntVRQfGo7QVuOdCori/wDkEDmznmF9kOiiECLDqJr8Dr57KwVF+QIw
2K4m2fZk7vogwgmwFxD2bn2shmqamI6SKO5HRgdKho3Pv61ckMOnadHTMQxP2HigOGwlI8y50TLwXhmK3OsQIypnGc+WsRS5Ryx31ksqE3XY/eFUWrBnBfh+
PsqAjf8/NJKf9PPX9SeWeEnymF5eJ0uz/meY+RYqjIDJN3ZqCGBZGcl/ksX5o6e6qUQ9bH83YkYFYKyWBxB0ZFGWDpSW+BQYRxiZBEMLEu0v7TbIBnJuTXn+
BoUgWFFFjb2YLig8IFynbhs7BsKZONdeEJFfmPTk4M6SZlXwTBoZTD8PaWsYsIpmgp26MF7UV1TragsQ602IwgRzKH/f1vYREEo340WJqQPwTgGy4i9Wu5W0
dKFLBnmzlzyNK1qj9Iq7RBIfhKSbEEgmjswkusagjfRQQMsGCORC8fwmjhQuzha6DmtcYoZsZTE2QGEVD8VptEfDAMK4JaUnUFwwh8Sd1rkzDHulDk+0weAY
O3m8vweSecXHtSB4UOOEpYF4k8dbcwTUK5dhhfvIyN7NLZiIEZDhuExljIglCj4VJ4JUOP2WPvaT1heTsRukmDDKgNrqDdKgWvasu1tCW+u4X5atRySt9zg4
Ldl3cjd0UNO5YVx6Kj6pUkzo3a24XGgeAybnOS0eYzUKWgopk9vC5qx8nZyaPf8RzumzIlsiv4qwsF6B6Dm4XxOzpoIh0boTuOsSg4k5sZEq2wZyjKAwjqdI
maLjIsycZigLYeSc2GHhSAY0hQdvgyTkYSpYt9ZDReKYrSsTnyt069vDSVXg/nL5141FNGRyjJIC2NM+5I4XAyMMHIGXbTPymzo8UhhPR6k/NsRfUdI5je8M
HqNPGnCI2xZVlKOrVUwymSXpsdaU37OXm8KlYVUZGLYohQWj5ArNKeVeuLrwPoQ8exYWMk87ptxhS0SiVhScNLRR0MGahTFxpSZLhAaFlURFEFFShoVETJTQ
M1Kmp/JhLZwkt6ynoT8h5hJ4DSlh4xTMLqxipWn/Kz3FRSvEdmNU8Sem+IhAeAwm5Dygy5W4fNFEYdvHB2MW5ufLKleE0YmKTukwrIZJGIVNK2B5C6BYvQA9
jBSUtGxZN8YTRRwSqgqZlYmdVqaKlTJDvhMCaVPLyWR16+OZ4lVTqCdlaDRRN5JVlaIfz++n8dWXzzm5RvkI9KDioomwwCRNJDYxMa5xtiH0yPLp06JO4KiM
K71JVJZSLGS1PRxKspdMyYY0mma9NvZttI0UPIlzZ6omUdBkOzJWCcGl4Pe56MHp6ZG3Tf3EPPlIcKk525ompULErLBgVTz4t1DSLImpxqJNQVFhZLGlHL6T
bfGJLi8TEuGGL6DgH4LqxVKoyQw45Wg5cRM3vKGJH+I+B1Dy8pPkPRORz5dLo1PDs4Kkc3dBX1L+dC6TFfanDhsth2GpdklIVBB2Ya0D2KTZpG+9hoEVdw4H
zqKJz6BOLII++C4sfCCUYwFiCjDJggUoONAghGdp2SLZYgUKRq7bGNvHEhT1HZ5+HROy9evLY334fBrpFhhNGim+u960Kl4mENGig5AxAOg7T4YOOrlS8G51
kwvacinEHYmg9EQsXLuMpUNPJM5TlG4n0EE9DZIMGMzTTNSps0yUxqzJItaJ/CMMV/T+EM1CPdfFJ8QlIAqYCHQaAhFkVIxh9VAYi1ZShVqcSNs7RiOm6fWJ
pUNLAPr8ZIJFrLEkzEwLVlVVsiaKs5cn7FjOnOfeI2pWiTw013jHzrTh/nMOo++CxyVVfHDwNMig1zB9LaKk1QF8YQ50hCuPFBKf1lVzkXzpvoO0xIPl5xwM
aN51Gc8y9sJswzFsWx5BcJB5KFuV4VJQb2ttkNFBgYDToggGSEqdSDPTo9JR00UOSJanjCWtg0p0gHCBzNyIDzAzOiw4sKDGh2bQcg0ta5BQS2P3sqj2ta1D
CfWjrzhKKaKrXj8RasLYFnhAvn2jTWgsKsKOd50yu4+SDqKC25ls8Hx9tGgGCbFHTKlIaYj4nDpU0S/hNlUHlodM1j0dbDbuKnrqzIaob9gtWE7gRNxIJ53c
HDwJsYHDozDMwzGCEsa9gXub3kKtHmwK7BhZA2I6QEHB0PJ0PLkTnWnYalLCqrDFeXmZ1GynWMr2qMOPqtHKOZrRdPbTBgzC7WMya4mvZMANFm+2ehIQUVPE
dKT4bvHbmuye+8HcgrwfRO+mqVoilrnVjLxIUF5ucNrMgVBJFdzWEPoPC8GKceEfbfGsz0/JCpNNJ4H9jiRMGFmw70Owjxtc6RWwPeAcPQZOSBw4EOnYF4Gj
6HjAu178787zt3azTaJA9kUBedBiYjXh4TlDsvDJpcZULBVDhsZLbwsgsH+mwwpWelAHYLtX+lTUd6e73+5ONSl3DgOU6Ch4cI3EcwyOQ7D2GOvoeZ897m4V
4Hgpkcrk6IWLXEocE7A+1nJGRgdFVLsrs7g87ZAg7iOooSELcBRg9kMSOj0zNDkI6jRsXkjwocPQ6JOMJLIMPK9CvklcH5xZkmJpvsuK+46V42cn4ig9SsL7
MVhGIpOQllbPBJQw+kMkS/EgyiwEsYD7Rfq7jsGgZ551TcMujGCZWTvMXcD0LFAqhgkSN5kfSgi0CoclHfwZXx9cjaOMSPfDCRnH1VEMNM39FYxSZIJdinYc
eQsAUdFIZpR5D7A8dbA/GzGMGDk14EqJJ6ml+VbWB6kbKHpovk2fCRBxit/QYLglcE51sgJ6KBdP6PwIVRI91faQmzGhqFSiiqaaA1bW22WUlj/UD+x9xD5/
kD+9ESoknTKtIYcuVhCEy7w4GWr3m9iKYgrkX8UgiXKdDPF4K1uwsxdBCM6IRJ+84+5JohyREQpBDtNnhC/D3Klz4cOmz4fjQI4g+Z6HxI8MIWTdCgSFK9CQ
VNCVQzQ3C7uT4P2kPkKZsQoOLFJL0u5yaiGnz1PRqKZNYMggieTyFDnyniVhjY2I12j5LhBnWFAWlpgkpQRBTJWAv1iuPBRNIwY0pgHMtgUlKO8NjdDGqldT
IzEbR21gUYSrMKBjBshkRTky1MKEQaJTvpDC6jIpogZ3zbEJAZJHYo74XcWIS3c8T4helBGJ8MHhp6LgqrvpeJSlqba0uNulYY5mJxwpyrS5UxtVXmxLmY9M
MeODksXgOPSWn1TTXzwUEiUtLNHmoKUrStTuiP0f0Nx0PYrIeqJaceCXHw8zJnZTGKO2TV6HiVGGFUU61YlBlHBZseUtxS2I5NwmEEdKXu9UxMiJ4ltrFG+G
r557ccPlaelfPGD3PlFKWII/sTV7eUGNNoc06obpgLyrZwptp2NuRZHNjV+HdMkafOZsrNe2ntX1rGOXv2nDCtHjXK7PaU4QteFJO/m2RguW8CB6Ch9BsuEi
CcbTi4W2ZG3YTh0cvXiYjy4juy/HoHTk6cls05nv/QnQnCaSq/SUn6TRhjIWAcYyJzJs8HINVH2cLKQy8KCXo44k7+HZY6/jVnc35XTqtURpqMMpyn7rNfVw
kKhJ7DoGJzq/FKeB112XLwOeEYaAxjY2UyU0lISvZF4Ua7MQrE9rC4+7jvyQwKWLeyy+fnmybBQdce4EJzZfSERJEDEC2IRxo4o96dFik8RT9VoKR5AQtUjo
JgV1U2QOigPABCBjzwz/U+aYjxE9TcqqqpU6jmp/T6Yz1j09JV9jCcQ/DRSnmJ/qEn0n4E39gtJRuccXeoN4XivqDtGoEMFBvgY2Sa40zK++WuM97WEb18ft
X/dxyNFffbJl4GBOy9Q4cBgvW75PY0Uud+aGdssZJt5O548lYR32vGbkbjyf6J++Wypau2H9fpbw7N/inGpxHFKyYbsdbZ/ePM8vU0zhohdRFplLcYZhDq6u
XJNJkaWNkzMxJlwoFGExE0+Jg4k4f0GsmE+jSmkRLKVZaSr5TBs6XuPfPA8KXONWvn+G3DfdMMGInxlO92ExaWxpS0sa0RgijAtsjBBP1JRPxD1MUeyWHr/M
bndng6eu4nETXfxOvRYzMkkWEvht802w5sMCySFW9XlZGARWYRgWyFRjH9NhImFdRBnyvYjvQpYJ6VELO5Gy0WF3IjdiNWz8OudtQkIGskXGOgyM+tl1VUVg
mWm4QKoBFE/DacI54C6elDssytdhh/fZ6pPyMdxPFc1jzyYfApC3vGG0YLs1W20vCh77wvZxdC+Jyq5iPYZrQ/uVaMeZnSe6W7OdWTQ47UdS83nNnbMRBqY2
LVLXZv0eBnc7iGBO3uPLAsnnFImwYmsb1FX80bN6eeQfPQYTgzs4UKJC8vWb4BBC8gI7aRSDh3I00jlK+6oKsqUEirYIyJCYjCFc0JcjITenUkaDZrs4MAcg
ul2URvshegGI6X3gYFbNkJGMTqgpvZ2bCHHImrCbRSx6R03zoHwIOE8HR7u3U6IB7IDiO0N5gg9KlDFCCRc6eFEAWojbSOkzzA5My9CMsfVosDYiRNB89G3G
82+XPTO5JJG4UT3TxOBheTVp0CGKm8M0p69zrFY+zgNjNkrVuSzmhSuOnYND1JzLOD1Krq6TKbGN073nuXk3fwxWTUnqA6uw4xn2ZRYPmvclOX6HSZvKb1Sc
+frYwDFg+F8+mSxQl7qCnw83T3zJvSYnLCbw7b972pNicOfdE+95xGCh8wN60y1yw01JfjRa1PvQD9IkUqwjlychlA3inIESKmCQ4spJYuPxgkd7V+a+VDIK
CRciNfAkUkYII0EDIr0dRDDqR36M67lTTJhI0FiLrL3w4y69/WlJhsTGCRpm1VO5RIM4yEBEVk1Z79NGsLLNCtrNSwyvpTu88dbifJRwdkLJuMFeBga7MBG/
Ukkkkonka/CmTA4mThW5CRQOw4Ll9j19FvbKskS2ejqxBgJIcBVPTfrLlTnMhQdID08kejQ0WDoebWGEMPzh7ILqk5INRTg3+QOe+Sx0kPZAWxhj4mxDsdQh
fmZfOXhtJJJwXIxMewBCBRAyv1qkCofC8PxnDZh6kGez2+wgLXnOfnPU5TFjGjYCnEzeTY4+dE5A0yQSR7gL4cH64dr0mNOOzM4Y2s/Z/Ma8Cvk0Yf31Badl
wSQxr+2EzA4INzJ0Doo8JFNkN6aNIx79pccLv7AZZDKxNqDAi+Cp9U+0Rw5hAULBNXBj7ZPf43fMqGTI3R7Uvv6XGttyN9WXffK0ERFs8viyN9cJ8Df9Hkd4
3K5ujQXJ6k5cYDoyAprcEXctaIOMKxAxescQ7lL3A28SELWyr9j4aNGgDVGjJrWYyzCe8fzXGqyXOU9v6+MxKP6YleraN29PJhgYOBY5WZKYhA2khDqHPOn6
yeTj8ldKVli2MY7k3o2pTU+JCYNL/T897LJ1/PNTmmnny5suwUmNbrpTutN2gZlbErSbJ18WoTx0raGNapWioKUsSY5wdfLKIC/g/j1CmoB/WDdQWQmsng0l
Q0kz/tisj+yzCdiiC2GDp2W0WSlJxkFDGos1uSLYTFrE3PsYsqWK/tdBjDRZpo3Bo31tp4UW5atkL4JydESfhq310/uyRjr7xS6ggOHgSdBwsyBURB0clwYU
te2bBrhdda/ajhCIIk/4oHlSpJZh0fY9hY9GWmuI9RK9wjfLJBNcUXjCyGv0yPiz+fi38ajux0K9nDOlZdl9n7fb14+nfjJwqS9fp1Y09M8DFePrAU2pGR5g
1AbsXv58v5MazRyBuG58Ra72j347v+nT9UnCtqHT2x4KUgMnAqPTPglonKTl5jS/hpxQZLpSCVxppmyWJVFIqLmd4iGb2pU0PwY4UODxgqL9JSgE2dkUOU2P
Nz4fCC1nCex/XeM+sUjZjLNkwVGJi1ag6YG4XIJGQqJVRlKlG+Fa/m8iwiz2RejvO8TMM/B2YJiD0zcy7jtOnKgpL63xlRUdzAn4BVEGRjJkrvs9nfxDBAUv
tamWo22o5wVQlQgVB+kYRYklowPJUmwQoZgHPeT3v9KTu9FVl7+PLFydhf8papcIpoJ1kH6fC9gSxcyEmure73pyyiBxB8LImMmCAkBISfKSqQVcTCgIEpEH
wYcMHR1T6HhRCkYaT/j+fSZRH8HHS4wOW05AwwcNLxQnSVrS+VMjidSQsBR9J9pdL7EXFA/f1e9d+tHK7BS/M31PIsnCM/RhV9Sqcn9g6MUPxsFFy2H419Xp
oyUfTRCixD3qvcqrui7RC8T1wYVQMggUsDYyOH9T07ofCXo3skkqSjA8M6Z/ugneZ2dY6NuR4DwxPOfJV1TrTaasHlNNuxOYePaB8g0rkS+Drynh68m7F20V
n9loqxxg1uflj/pYw3xzwAURM3HGZay2+/fr1Ya/kVwSIAZJeLJDnCg+YPOQQxIpsTrQxL5kg3PJBs+Fc3/WLj/jwkqHAGYPYdDMqjAmHNDCnKS04iGx9Ofb
G5fwls0YrphfjWJ1KFFHxNA0Ef28mCSr70UpjEg6GR/swewU/yC9GIVd4lb2P5q9M1DR3U3j0GsnpTX207kyQUJkzeAzTNirq5yHKfNkgru28kUJf4noX91m
x20Uwh/c3LxEy7GQqEqHlofZJenl8DM1Tnjv2Kaf98ffnDZwKIIJ/c/k80fhJqiCp/B4rBclWT18qQ19G4SpPRBGHPZtSEfJJfCVQmH9WwQjKZy9HIkQJ7OX
IHk/G+91zsc59Htpy/2J1r5WejS9JrVJ1ARVjXatJWthR0f5ijcKAyCiT6M+EFFmRf9VA6VDa7ElF2CZUc2TPe+QXXy5YkUccb8ZGHJuYS8dP387ifstgie3
0GKGlC2mEcsbCZHU4T59zuftOMVKfHVsBObEhnYILwUP0ZQyxpkH2UdqU/zdBRTXTNOWi57YCGGJH4iEmaP36Xz22KkxhgsYccGN+FHtMe9axcoj8+WwYaap
i+7FP3fXzIYOpjPWVmKMfBz8O5B8xTgSNRKKOx8bTsEfHcsOTKKTwQMO44fhxwmv4U/TLDOyky+U7wybMiVRZO/0TJiUyw6ToY+3vilDAxIKkOGNq/En2Y+t
M/neL/xnRpjN60PRbiR/KTyDR7wpFJT0ttc/GNXBV0xIX9FSDR+ZYQqr9DhA92VSCjxVyBz0Z6yCvJ0tYNlfgl0FE4zVFEH9BA2MjzBvmqxprIlUUgtegVqW
KWKkjUBUpEjVZ4CUfcWGFHX+U86iffXeuDbTn44HgznLK0Viqfw8hgwZJIwLNTWPGTn4dFzs9g0UMYypAzaOj6MB8jkMqxX/T/gYadf479KFhksouadJlgrB
RT/RX4/rDby5JO7I7pDPMxGqT5/vJDsng/vpdN0n6mIGSTn00xqj22MXX7xWpnsQf07PdrIenvZ2PT2bm3Z8r89vR59cGlkq2kuMYpSRgHtewKoKCPQ7wZGI
89BI+32HD1Z6pntPyVVbetcNPg9l+OSyppGywODmQtcCdhTTEbcwf5wwH+RCkzH9/39GeX1sxvzEm+rh7TN0xIYKVfU37i81/i1quYHK2RtAYm19a9ZrSA/F
kfZjrVGSoMh2/MDn9RKvJKii/olrZaqKHvbOv6/xpwmYrMKIbmB4RsLg511oNgtkmv13H6UlkMON5mvgaDoLZcfcDEhgYw6xcdyphWnKs/6W0efZ72/h2/Gk
8t49nDRT9uzwo/kz/llNbGhs/CJOgTXX73w3eGl6rRhcL9Ik9Og2Qgzl9GykmbLUlhyOLXfaUEF4BRcITH0LhESaY/2iEpH79ew+zAQxWS+MFkfDs/EsYhDV
LTHchwkCKtp0JXmxIcl/I/NLlrd+E7HuOVJGN/zVKajVSDyc54GqMNOs3ZPopm2MjFrF9nuXa2Rsgxke8kcXN61Jw1tufFP1/K/cxqlsVTqpQNCtcX6vxbXx
fFmZmZmGGGGGGGGGGGGGGGGGGGGGGGGGGGGgW2CY23UtqxXtP6k2e/d4MVE+mMVVUir/j6uwiIiIq7LsYpT+8h8P5/VfeVNprsPS/0Ov2zFP0sVFU0RyJbiI
YNkzJfWnrNmwMSfX2Si7gzfWva1uGtKjU5nW53bZyOQ3NyYf6ol2lKBgxMwHlVe/SMTetmrT4fVVL17tw8uDPxe1g19X9k9ipyn6ySLHyhBoDy9ut8vgtD1h
qEvQ2VNtQqQMGrOD5RdusJeob53WSXFJx9mSUG+NsRVVVwlUSrVWdfmpMaqmVHutvrSPrDBSilFKKUUopR4eXM6elVVVVVVVX+Pm+vVsd3DtVO5kkEihsjzZ
c7YewxRxdLjjF5hv7EKqLUFoHlY+jiKhUqnepImCl+JDkwTsTGYNbJqFYNrUHMHpfH3BUMIqRENNkEhxwaT+FT0yuVKHoesSB2LgMXVCno+NuWH9Qfof2aPs
Gy6qNNTZdKpiJIKCR1TQyhzS7olUWT1UAmZAQvyv6+F48XgSCLX2Dw3QroSuwJfSodDBO70UzxTBaIJVK318+kls9HJmz0mEp3Pq8JAa+2uSDwY+jh6P5Eoy
GzFKKwzVf4XPhivRvK5rvBIhpkB+nneWGBEB7Y0mMDr1/49rYWW/oSzsoU2YaRImJgI9Xt0SM56GWGsXyanQ0o3qPD+jC+Lk78sCqS33V6qqfveyT2ZMn8+X
l0wzW+5gnjbEB8LZjwYliTd76+ZYDwtU5kybO8RVu4mQl6wis9DsxRMPQcaDrxICCGBogk5Uolf3J2yl4XD4qJZM7/mi2YoFIRaqlb1+Ms61YerQuFiEPZ3Q
93d5EVKP5Z/RftogoUDMIIZ5uTO5lmP01ePs7fAUAhGdPhP9OtCL0ua+6KCNqYOYH19Lkbdf6QTjIlkf2yJZEfsktt3uAM8XuTx3xguBoii+w3oouNBsKkDf
DBkwyy18npTaYy1KVW1mdDpVbJT0TDkojFWL/R/Yir4ebLMa5WXH3eS7/v8v7lLbvGZThk+fbl0x4O3ZU1M0zFhCz+HES6jImZNWI7lt0LdkGQ2xdgbcKiXM
2sKBxnus3SmgzUVkaL+9YqKqMgsyX8yhUyotW/n7u5UURVv77B53hoK9Z9EAh0SQFGwEYwQUkv5eHv4y88piPpMi1rXYQC4USHhXs6t6jDNu78QwYmG7cfqK
/CEWY+uWP194T11+XabHSyTqx2Ux6mFVMUGEerpUFg0Xob8AjU5be8BURoCRzPl2mqk/O9pFKbGA/PbZ4r4rqvFtrqlu72AAHz15rv7a8V81ZnAIUFoyDU9e
0JsUsQ2CFxGiO+3dHmlK4enw1xt7GliaWFqJUfZc+l+bdvNwAA/D611+HQADvx3cAAO/FdeOgAHn75s23td9+fvPnkm4Ia4ojGgwHsNy4lsH1G0JHcMDbMzm
H1kpoyOSBqPcpRfeEFVVHxyxJwjZ8HJPFHIUH7zN3/WyrIrrDr+dW8TCBovSv5y6k06kYVMr+VPnI7PCt23UOilA0WtNvtQ/hBKgyAjcRNAcdc8TN3bbbb7X
91ud56nS0ufL3+9C/gno/WbSZ47Y+4N4J5BJB6iiESdQdepYNjipYsX1j911/JPSdAY8BvocJiYwCmIVIm17fbp+bz9rm+OvUAAPx+1dfj0AA9Xi7gAB34rr
x0AA5dgAHXddd9AAPXj14uAAHjzXXnoAB7e/v68wAA8+q69dDbbbbblFFHZyqORCtjPgfY5Ra1ELpodMgZZw1fxMfo9HbGS0RT3oeUpSmomYSlXCm19IxrOz
rmkYCYQNcyAY1YfpPhuBCyoSqJx5YH+EZ+9Kq/ktYxR8hTjJ5ujcyQygYwwKsC94El8GkaAfhX4nLhQHxhj9CSLfV/qoVk3/gGiGk2WaDZFWPPpM++skB8YJ
NgqOgScPhQZVIdWRhAJFJEgSENtFEuaZX1jvO/P23d73f7uKr+ajRuZU5qtUfJgZhwjXM964yeshdbW8bqbnhlXcWMjNK91PLZHnfNoIqq0GKbMkwaMNJ9RI
NoJ63Ouyh444M97WhfSAacKi2yyUpTn2TNJtJ7r+zbp6s2fo4thxIQ60xUpxZpRkXIdOHSfpSRlMhZYJI/I4bCB40ELpa5U65ayccgabTAWmXoVIxsMeC5Qj
MlWUUaZeG5XhfkXzUfm512r6lqFOvuHPZOLOtDYIIGhqQQEglj+rOT+vxoHow49EsE8ZReLCqcWqdSsM+6Odbm8TNqxXY1JxWm7grMIuNyMjdczmuZzm5JMS
RFY49uHCHOlsoeUsh+SHxBH3/I+hfq+vIWh09HPhy8SHD2dNQtoYEbwBoTFC6WSkF1sC5XXmndQdKGjw9syIDoYQTB+Bn4ajve+zXCMLdhuijl7GwzLRX6dG
12pjzI7E0unDAbBGS/z+vrMzHatJixkkG/hv5Uiw4jNy58Mj6d0NNPFerP8D39PkZtN+X7HzlapxcW19lRpphfOHqV+R6WBxUf2We3d7PqpoCRqdZ+TMh9IP
snZ17qWbGMZhNUMl9ZqvtXodpb4Sikr25MGJtfOLXvyu/Ocrqd5/4tLgS/VjsqUP6IxGd8XhMyMMXG8z/MnhVwxbS+8JTTMaCh8MnILfTwmeXK0ipEi+1vtp
kIHxaIF70KzR0bNPR1EsNFXYR1bqfxcs+vZzvyRYk2Qe5KRjtzUhzAXK10F23U402seGx7Qh5GCgpBOSz2KtDysyJe9oL1jbvhvLD7e6yWNXH/krL2jzIlFh
+1JFFKeBjDfGqXedHxsweYkHDwxgK3GGOSq7DcLz7z+DM3cOP8VMgu4+QCJBRVLE4Nl/6mSGLMdMOYPww4xe/5Rv98K0aMCOvSSmft8YzZy+mFjsZydTTX9j
KBoYwld3RvcDwI/qO5VSk38wguH3EA0I+Ylnc3XlJGjDRQ/4W6opyJW+vqj0e/NzeX8aRJfhK1UO/wheNj8dr6elFUHn73XliMyqwB1iZg8JxG9UVt71idNZ
KVmHxaL3qHRpDBYccHPnyCQqkn3g7+vT5j/I/oY0SZz8MT/Phiw5YkqpMK3h++Xxw/GO+JcmFQV2A0Ejp8x9MjDmIDuv59oVYqxgYYOEDBcjYaAgTiJ83QYI
Mtx1Ttze6nMCweAxcQNe2NhowC0ao+MfzqYCRggRcNQ5kUwtxYvWpRdExYuA3ZLYTo0Q4IxyImw73Ph8NEDGf3LNhBoz/MmFStvkzv8rUoaJmCSlMuaODGFN
CLshgq0rqJ/vnefh2cI4ox2rbRpYWp1+U3KSo0drI7j+u++I3HEjUVU2omS5COThNrOTydNVcUbV1y1Ewmgwj8VHHqhOoUYmfpnSRkZCgyUYcQxsv+P7CAgr
XQxHtVwmSmYGP4MCdCIGEMyJB7og+OxTVK3x3pzIsXLW8Klc5qgYk88LMvldtugcVCb5OaW9BbKrXeIysEl8XaJ1kzNb6rgVGO1fQ0MqMtlRxETawxY93eec
2lpbS0tLQ20qnU3zJMI4cPCRwqaKFChQoUKFTwIJBLHGZgAX4S4AOficugB10c632Nm2LdhXqeDO1p1GHKEMMpAvimEDh3wYmlb2uIlYte82z3yUDk81tyKl
fmp4oYJ1x3VcUU4Ktq630D52hbeWje+U68RZt8T2xiuw4J8hex6PIcgcDR6ODjBo8PBj06bH9NDAQvU6XRaGKjrB0eYpDkivpL0qrlcHa3HT/H2dlevdkeng
yPb2xkqB9nFPkQyBGmkQfEKsKGPzfINn00YOPwmg6RZ8HIR0FDJCZhZXhdyBhzrA4i3PwoEi4y4ZBBGppuSBNkLuNHRaTZK7kkZPFT0TTp4zKuk2nrITZ1Kv
kv8vrc3TdPYmEL9e6YJKR5QZ5zdTPBwLQlMb8fhw23xXyXGhvfkhen4sQMHoWA7aZTzywSaj+Y/PtcEVD6faEAhFxx0bq5zRbQjE/CpStdVt9ffX13vb3lrn
Hq4AAff6rr8OgAHfju4AAd+K68dAAzNya+ZHCp6eDwTJn2U2li2jvsyQxUGKFDhcyEwm2BiBlMa2Gpe1jQtGCAy65+dmo6EzeyuHwn0j5Ug5ej2rPDeVZLjw
Gq5PZwc2xsldk7NBu55f3ns8Jtnkxh3gwZl+r76VVal7FRgOMfDhP226DkrKvy03xjHvI2VDTVIgciZfJC2W38kO35ujGasWmRKGUhh1fBHPJrKkb5qtzyhP
hBZQSMlDziPtLIubpR4I6zzX7UZ0iSHeZ1B1N0/1jbP8AedFGj1KfjWT05Pr9VVVVVVVVVXM4SjKlGVKMqUZUoypRlSlsrHhoN9qCUnnz0U0qUdwfyVSe2mu
dFGGrWuFrWfyHId7+2+q+WApp4rZOu0yMuCMjE09LHNWYRJYYr3jisSq14Vg0ptvxp/XeKWTrgHgbnw3tmc9P60VdAsIYJC9LuEoovtD1JOuZ3aSSTtX8p2+
5bU6RM4jEzW2m5G1hX+OGoQ1bGU5ry2VMX74OZ4eo/j0Xt9Scqkcx/Y/st02cFVVVVVVUkl918VdX43UkkkkkkvrfEVJ6GEvXOEAjU3EUBjUHu0SOhCeEX+D
yaOvsH77e3+BkKdxopkdxW96a1qVLmwnNXhqMLJojHo6+XZyzBgqVLtogmNwabGf4x4ZJTpa+a8ta2W3iRbK6Wj/EhiFIMJGM8mmhxaW12iTROqd33ImyPlT
8pE46UlU6uFk2snY9n9pohhJJEn8idfKchyogga4SWQibRFs8i85oZFX7H46JTJ9fYviWYXxLoYPtXGipOTCBg+H/cIb9UVDpRBMARASMXv+7SEWeOlpMrWa
4fw6sjhRaP7FTVmuFoAD7fjXX5dAAPyvpeL6vey/H4+PeRooJylK5H59qqyjuVVF6qr0+fKFaqt4sbcPE/jtmlZO3tHg04ZHGS+wfs1/uNkOiBEIcQ6GRAJa
i0rKcuMQMHJeMULea2kLgf0vCAo6YXyK78/Rq1TBXra8B07q5YsBI2PYe9cvjDWCxtyZHZZmKUD6IPME35PA1Y/ob3HOxKAqwCpwQUXRKaPHl+/j8jcTam/k
GzlThODpOomHl+vxXLTJNLMVmckcyi/mMykcMHgq7ZQiGKJA6iOIpdcEDiH773ofvXjOm1KsefxfNDa7OU+8X7M2zkssXg1dRadNGTt1S9tN6xdxCV6+ButY
RooYQddjeUVA8ZDGGwiC1XDphlhDb0536kn0m5h0mw77dUEKtxBYKWECTFIg3AHGHpeN/Mk1PJeTWOOi5McS0wKdjRAgK3kkWJa4FFVqQkM3J8+mim2XodaV
BQQiPTPnrGVZjGig6sYO9qsksXI1gc0PQZqxKNMtzJFptplJRkQQEsvr0PZw66fCQBWNLxMAgWcO/DRgkJOx6G1gqFhypRFRRI8EMgv34egxhRKQxLqaPhw4
qZCbnXXW7NI6juy77u560Fih28G3mTz0dEojIr9H30PwX+BwYtVYVtGUDWupdbYLKm17OQjdi5TFARKMFKgjLatGFB/lqCtGqGIYcgiPgJyaGEp1xbgYrrm1
ioBSLq4tx8VkM6PSMF6DG22alzHCDzhRLME/JBYoYhXiw0DxBpqYXpOkFYbIZgmaZZuv3sOGs6wv89kako13BGHpyitS/HXGhpM0GCubOO46Mvk7Owz9K0ts
oLXS5qBIY+PdCN1+ivDu1LT5zXRl7mTuNTaIW7uAfkAe8D6PXuwmSO4ZqSEh420XGQkqGiTSd9z4UWGEHfACSiiQotl7YRp8a3KsXjG5Jk+SnZ1GHm+HXDsY
woGMIRxGHdDphmTOWp7Go6IxJ524grtXlO37Z27Olqx7vcYwcm3YrXTnLkTSk4V7rdcZmVVk4vmrWZg08T1pqU58msrKrCp6PT2rFy4pkhvw+pSZE0Dfb33c
fgRfD12SWJ7sj6VDSw4WTL8ol+X405jEb879Syi6ntCmDMgH3/NBSKSfgTYoHgp4X3FTw/k1qfyMs+dNk48OS7OoibgO2MsUh2lkBqToklH3qwR1nUh1pTY6
fWEGl2mzWBDRgWnpQmTCiGTMOH13AqLmubCiACgDUj4Ixyiqfmdvw5eFVGjE8z88VixiqoxVJqIPRoY0pL1TG7AtiRjQ4wQoNDvky3TK6pdHINj0BHlnx+9q
PqUQOcnZ7MH54mLusaaK1JnCmvPXGSLEHE6frUCZZEVuEaiawiM/eIzVSaUQ/bFBtko0YMZBEqFbWN/oZKMGCIxZbZKwuLa3UoiZqW38SUJsqqqr5ZLJiCgc
Sfn7AKFfv58EoGL3NhdqDJj06qvR3TOAfNVSjBphBpRNqRSlWEk00GGVNQ9S5LMHbtyb5weVaURqRxmpVtubXUAAAPXd11b26qvbY1WMZOIkRpZIaVckYe+w
5aTmXgwVbGITVTEWCeA18OPOat4oTRudgDBM92Sc7hLnaYWM57ZDlGTrrpGRMcM1iDU1Gkpi6cHVa4ps0hwcTivZEhVNYB49+EGRMiqoXNZgmTVy4U1vq7R0
A1UBHS8FACySCBhIHoL1J7Rzky2ZdMOHVV7ND33msxABSgOhYGQhTLtd7QQaDFoM4HiPB7GjhYa1CWIECsyAFRgFl74QkPtsOG44qfhIP/B4I9JyOEUVLI+k
2/HhecESpXa0JoJE1ES1VH12DbTmChqamgKaNnup4F+9lKxWMoxa53+CDvuAnb1iJOn666r2p512exY4snDCPws0VpVc/Fun8MbLD7tPXriSa8B4UuOw4nGH
BIMwQKREj3PABLBK/bbZC39h74tyhUhELWpFCFNB1VEOrN1rGWsLlxR5aZM8vDVbhwYjT15vr6cGLDQb+WkqRiV8MIGWV+V2PpP3UHf4Vh9cBhzZjBXSIQHJ
AMnENiGwapkfD8GRoZY0B4UPT96snAFVWEgnTMcG2t7eCpMmfGt71w0yljNuqGMFUBjMtGsQqJICVAmbP/EEVbb/Ts9sKPRuK11x+R4OfyV7eHQbNyjhWb4d
FguZAiPg2hexHBkg0x9lSSJ22LZan25XKRPTyu2MhitNFYoLoiKbRGcSkKLFA+Fjkw1l6OzYw45zXPhg/WMm3kn2slSLFGneRCjIF+H0SeS/Ou384mJy0Z2r
SUsEYyFMcab1i0dnf/T8qT+pSNTGS0s3BMZWxpFgBDEbnUFGUeA6C5XRnDWE6a0KuiRQUFtOVCURskROLbIwDgxIgnt4SrEIlBsqAo2CUfMO1988CEHg4R8M
FDezi8hv84GWI7gINp5VGCAUlPcKIVShqFEiabbOhkDXHh1E5qRRkQbCp3mXV/SCBKrpjM+FmghWGBGPN9LKH1h1ieDBNYxhm4w+NscXswmGdfhCfDsg+rYU
0/dGnkkGHIM+e3v/Z+X1t84yuV+FKGz6LEDnDpQ+tk/wc9rPe3ImPLpKkRSbNQoZ5IrR6aKemAkZsVl4GXILE/A6ihykSd+ELbanl/YbHQez8wdsySRnRwFO
mGQoOj6Z0OiuGVwdibn+cTv2n8TGPBSpVD2DLOBxCoXmzVnfa9sOgjgmpwxkYKqgU5DbZ52ck9MJR/QFC0wKjokV6Ol6vQSAnUVRcwMw4eBocLy8JctWDk6l
kfRlNjJPBcnKoPRyHOeGFFwajG2yeYechOU0eOSc2JipskUzE1TpiSwQD/D05OXt/D8FfscRSz6mJSxkxYWfEz0Bi5YNEsIil8zImMcNZz8SPN5GGOEa9rSp
Ytn0s6K5Mea/iNNuXJL/B4pfsV7+9MHFqWlEF7sdx/R06YiRllnTXDtVuuEbYWamS6KUzW7tt8e36k07ZMYyLEPgskPEnSm1jyr1+LeHljheYk+WHTapGRaF
WwpSrBYdebT+F8+kZuuV0PqYDsOB/GC0NHq4CM0bKXCkmUoRry1o8K2T3cGBh+EAyClwZ9MNjACSsbS9n0e3t5Pbpnbw8MNWTgnXVyTdV4WGUvb6dWuuVyLa
5m0mgRgRTcN+dfckJpbZXfgpcXOGi0qen3tepjVE9jptB9RPanx8A2SKIRThSgAKBgokU0eLFmHYuvvXUyN+DTodyBZkWnJzhwNGYUVwEu5LjobxXBmJjTSH
J1QYPSYkUXxvSXTPkGBRksMCWTgYC8gCqxIquxGjKx6NMIoBGjg28RSjVFBiRWKtjhqrIu9V4FRgqX6KBt5RX5T2ka/7WTmfPsVRFUpYgYYEzArQdsUoDBJd
Tm6kR5toD3JhQmtM8saU+UBSTE7dklQY4Sc4pDBTntcAIdPh3PVd+DiSvuGaTiG1k089rem6ll0iY1R9ZLIJCGwcjFZDhCDLCyEwbGtW5coULEWIzK0ebp3x
48H5U1vy9+Hwbe9SL9+HoPeCrG2JzqcnfMbnLl7yaPSSoEmADCnrdyzmUyoUnsGuhDlJLCsrqri5q2jUFimk0nNOPDtIiCokfSpdM0N9xDpchaEaBMXzkBIH
YizJDu0nw0e4BbDpbUAGUxKUShcOhTe92gv+2cTlyze13LtQ/l7IJOfWyIMNgtCPp7vNICoYUMkOoOhTBYVwWweGmcotdHJmAC7rY9WOEiFeTYZLJgexMDcy
dWzbB3zqQ6UcHeeRseDVDhpo8h7/B+8X+rRton5SlphsdBtLiy/Cm3GoiKwV/itrqFEEYiIiISOolSTFElQjIQhk79m9jRbcFtZOvBLLqRKyzhSgiBQaWhRN
3+LBYtrtb2/uTHhqjoybN3LaZBWBoiIWBpRKycvpm4ydmsXlV10MmjwPMw77Dq90ZHyGzCKFSKIN0JEqEBl4nw0SyWVWsOS0QW1RjQ+XMQSCRJadx1JQEBxk
GjpwpG0D3a1lYHKJuRRZ7hHRJFVMwpGrDF9Jov6LsKBSVgRqgjk9DrE0FXRFhQEOSGvBwuzy4ZNmFcqYWnW5y8a3tl4NVPmPJ86KLS0+YsRMW/W7uYM/oP4/
A96+KYzrAmg/GVeDNenZRskUrZ0Fms5EQNSQSQQyCVQoBXR4vbDztcOuHUiL0M14Y1BwkUKBakIFAFCY5ZXkbroayBYiCRnbIgIIFPaxR0WYfksJOF7LKKAk
ogzZhZ5cSKmK2Njx3CoYz8PCyzVrta9TZwggYxjNemWbHNBs/A0M+X+CbBmjAZAc85En0+a2HhgLYaJb6mtzJeBopR7zPNHdRCrInlOrAT3ciYM/TrCLnCMl
gfc3gBrrKc80zYaojVJACCqdAeztNT0dIDxqiEawyWBBvdqhvCxfSh9G6FB55qIwnhO1xUM38LRyKSt/YuQayrWRmHjR89LH2cvKdcvjS5k2lTa576uZrS1F
krSzGSyaupas5du2zZDSkw9Vgk9qTz9WuIJLAxwiRWZiGLD1psktqSAKD6DLmA9SAMRLSWyw98bte9qFplszvoUmwGRg6wlswpKAL2rqHiNUSqmSM7rVIAwi
+j2jIL5xaUhnTcgelqA4CMOaTYrVqSz4cGUyRMvON7AlYoAYd955I+TsaGFHbzgyjuq4BxfQVVxdgfA6MkiINKephkGDEjM2IJLSxiUSylqMTSjKUqUlSqJE
RGT7DrDIvWqT4eBjMYIgkRREc6nOSuaMlEpkjS729W9r6zMDRo8xFipR7WDkiyGpiXDcIgq4SNJvEjIo3NTvo4F8Jh7NUmRqUM4GWU+xxYxmJLUTwsCFMExE
EkiNtxnoU6I7lZUzAqKZoYdCTwRYCFG4mIJBTk2OzDebOmwO5wU7MFMGTZAMGtuDu8IuZydJISyuJwkUGMqFYpVKrUTlU5e2nLcHHP3qdlMA+5xQeR8f2Owi
Yon3o0yMVYRgzEqBUs5M4HBkNaJtGo1G9GsMyMcC2TrWhnShdCIJ0M0mlG8KJsIIOxrGsVGBOBCq4yLAtXUJ3226UqGwwunDMp2nWecEEywwozez4rvsrECY
0XKLZLOEbm6PxZB98aalpVnFc6ZH56a0+D+z/uAsTYeGBchPQVTbcYhCwXsYALzBZ84uKVgYgTCF4wl7wcZl7S+wqRYKPXXdBNbD6dkEMnYmiSvkZ72/nWGx
fWJlDDJbGYlosZA+/8gHUL1k0r7x1/PSkSCQ8iRBOrmSJBgwzJJWQobTIhV9lxOru7vVxrWta1rWta1q9ajWta1rWta1rWta1rWta1rWta1rWta1rWWXJQZb
b1EZms1rWta1rTo0aNEmjRho1rWta1qqog1OlNMz4hH4NbHv9G4NdElkv/f+BIfmD/S3569nfgckMnaIUGdFX+B/H/EmhQQMG4YYuYMAysBn3RKR/ZwFRgFD
QmLqxFFS1ZS/4n+30DPkgSgJ+N0Vul/pfZZZ/imeeGq2kYmWdGm222225Luvhd3e9333m14Vo2jTrwEhy/IwqejO8hHaC4pCiQhBIgL6G0kkHUQhqk7iXiqe
oJ0aDKZPXcjwj/wp2pNN4cU6Vt10jKYm2Lul6KBNzYouj23PlfIflHTD0ySj9YaLFwgz0YMsqD+FhZNsshrARdnxHZfg231mpP+SMh2YYiorj1/X6o/rJGZG
G4yTQsZGWGmpCzJmMjJSdvNCYwq/mU5gsw1B80WrA8g2aLPn886tj3v0uAjAhJZBz6YkgzhmY07s4MmHHv6uTLNv9P05HPg+m8x1pxy4dC+1fdHD3wa6O4sA
QqoYZBVjGyohEdDLTbX5xE8PLvRaeKZNrt3NweXlkJw48Pz34vxy9AmT0cqaA+20Rw8xVzwcT9a8wjiiVUQopKRQWUY1JaktJUlrKkkpFUWJFWSSiqlSqK8T
hyYhPDKrS2ejeMsq+jojkYEZCCQGMdAQaI0FII0wFmQyraLCRkQ342BEgwBIowrEphMUhjw4GhWUhurNlG/wAbJ7MCASSph6aMo8qSZiwXxhnGeieW0nmuWR
3DhR3wbKj7IKeyCkio7GDcsFilSw8jRw4LRJT43g2r6EEKiENQG2gaL5tPp9uq5XVt5utwUJkd3ximxbbbFlnuzXH+v9cH6eaCnZ+bOxN2SJOGYthg/UbSmJ
HEkqixUtlMkppKNmTTUspMsM0mbJZGWElFLLJaRmlpkiJSszak1kxjSZUyaKUpTaLS2kpFBNpJbva5V75ur1L6UUtEIQbBR8LLY7aPCKdyRdjBwW3MzHgmKP
2fLLpmjXXRyKWNOMkwYEb+8GYIbet++6JyZNKsUJCQhF1Gg62/P6wYGEkjF4SgqDEnGxVohUJrP9XThuYMlmEEgGzStRiEJAhAUpKKp3Ufkj8yN1FU/WQyqp
FOt6Rq1aVo5a1P+fBIk/X+0UxnZH8JKW/AhdLj/fnljUUigiBsKDuxw+Gb6inJRObtsiIBlDFwVmNZTkHSByu1C8wWp2h0FaaWwKNjgcayqjsZwkjQY8120c
nBwvbj7JmnqM7P88nD1Em9ogYoqNI9k4h4QpVpUomg5qrRN+rCocnUpEY5EpUoWLQlcCsPL7jl6ZS6uCuKpfsuE+Ym0lknB1zRs2baauDKwmGV2B7kziY7jB
LVVxI+oPpKlOQEwtnB66HMk+vczMV9obMu9iGvhBEEEBBBlnewxdmFq8+EKR4ZHtphz5UeJvn1dTZFl4uVmEYpZbViud40N5GSz1Y+t/j3b816mjWChGoFoi
SiapmvnXmB4vZOhjMGWWcaXfXJLchZ4yUFJpWmoPvxb7hUhTMC6MEL6fTskpNLsZ9YI9PCZGOQ3l+MbsdsWe8pWGTCbqXLgSwMBS7hB2uH5O/BsjU1yJOkX4
c9U+uI27OfZ0J3w97ZZc9VufEeujvbzueLZEH3CTqjGRhsJSsfXXZXQMZ5XCmWuHhVElr07L7BcY7cAcCdnRowDSHLLViNQWmESmXybINZtconnEEukbDp3T
hLVipINGd3KbYuYDAMIuCgYGi0Sz3ClsEzSWSWKIwIjWDrejs5NLL+m9G6g2Ty9bFgNdHpYyT31s6S6w+sxlp6KNFHw+92WWWXejDSN79rts7cMVV4TfLHrD
Hqx15S/cTjZbEoWUTBgwXcCTqBKTOuvmz05BhsQq65I2NgcGa8r1klFHcSO8+VrIKmBDgsmcNMUGBulsaaNzO1o0c3uvNXvWewqaOkKQCXRwGC7hoilcRq83
JPwaXKX4xEJQ0pvPrIfDKowTwTAYYIJAkDuMmtrVtd72973ve973wICpgyoEZaLFyVjuuneKpcSo46PH0ChnVw52KOcqC09jGDE3OhKnPLTt3t73ve973ve9
73ve973ve973ve973ve973vfKMm6cw+CW1MOA49wV0wmUKihhmzAycK8EZld7sVCTHWm1bSsd3JpTaNHbcTTWAc1k6a4a670fTS2Tpms6Sk7Zx5VlM7V9oPH
ue/lGHfQ8JnllZ4R0cIno7PNskqKGXyjzuZjwjlrRdGmEi4BlqjeSfA8ZxNo+7Kx24+188R2nstWeF0+FUX48a9MB6j3me8mZmbdVX3eZmZmX6cLBdm4PhJB
/oMZXGJBwYDwZGDzdR0VZaVJSrvfddze9735znOcDWcZykHJrpqILdH5B3ElAcFg9ozt3kiOsxLo3W0JJcLQIkYKET0TnIVBMLhBQ2aOFTp0tsEi5U8ubMDm
Jat47pujDgkEUZmggSBkKRQg44SDWpW1mvOWUwYbOlNVnvfgxRoQeLEceoy2ixtNLKPtlSbY5pahO1k1kmQpY+UjFlq1OSxnhbmRZMn0r1qMVsTwSkNJFiQS
JEPIBZJt6GEHyWIlT9hVDWUMMyLFUlFSQX0rCVFSwKWUlUlslNX5OaThgKCJyQS0QWoCJUGNipajFJa4YmWVULJFIc2RkFje8yK1XBmLQtdSsjKRlSktaamy
WLU28UjcktLCJDoRlEiKi4oeJhkiKGLCqCCAwZK0QnOYslCJgcJDIpplUyl28aLZHFnDjFRIqppYmZvFw6t88rtYtTUrfasjLC2SlRQliODl/2EfXbuzfvkg
+xvGQvAWmbtUxcc0lBkSiFPumhxZPb9TCvJTOUrScS5kb7/Hrz4e46nYEpdAqBURUhCYlsZvozMk+EkO7eNSuuVONSWe5TaexVxVWvTCrKU4bGkbJ2r1xNPH
b3iWj0rjDXo3XCChyiwarTwIZRv+/zS7NJkQSrLLEM7FtLafx9Y79n38MIM+dYbIeQ7HWHeTxSfuHxozCVEkHBjwTjmBxgIEjFRVKxKkViYxGIlSxEhFWw2G
xo8ODxN4ch0ckLw9h0qHj9YjipvEw86xJNKklUCfIfLgQYRAX0xgbh4sbl0TkgGoHTlaULZFpGoGYIA1BRE3adiwGua993lZwSZTDeOFIifVGVIHqyRDxYkh
1fdkG1JPVEuqzdID0wb5J3HcWYWI7aBZrqV2SEIQkjjIWyeLCQd0F4d+5W2yoiPSkSZUJahJagtiqrgv3Tc5cgO8of21Yd2j/FCg0WaZEiduQCQG3TTvU1VF
70MRjFKgyLJAiQiwRGEh9pJQZ+drg2NijIgxYosO8ujMXzURBRiRAYwRKNBhb/MmK204bdwjn90jpZKslpatX0zLGLil8VlstZ9czTvxK8PARfaSLCEjwwok
PE8B3DYBOowiKEFC22RdDCBYfZA9vN4qEVTQC7hGhGnp+YlVKvhbV/ML71qqWuDmEySTS80wspmTFTKGSxJAgRjHETo5D07seBEwuk45fDaJGywpo9Q0Jd4G
AGDGHUddq6jwcSD7efUYj00qoy+Hns7oelPThuUtkC4DSYZigoISldHfZoaN8DgQE0Ojrt4njo0mmxGodkw+Prw6xy8uoKAsXXjY5JLLBjXYQ28wDGaGpGuB
rbJVEIpAktDoOAs5yGaQsv6Y52q/jjkiwwYSaqS6ebsapuKhh7JlxnabG2P38eHysr+983X85T46tFizINy3DGKf13GJ02d9DOOEeYiDAx4TiiJTbMbo702n
pfjmYpyYpxWnLb+f8vhdr6w9HXSjxTBVSeGVa0VpJBi/0Ya1Ra0NDdAiIghSB0eY5xsOEsA9bN6ec6U5h4IpLrG+cTocU818pWc9ajjijb8nUWHSdirbcHJ3
VJzIkUBkVxSwiOKq3yIiG2j4N/0V+H9XraInRxfTAtMw6irhlUxGRGRERMb7hTezwxgYMMMPMJLDDDxOhKauFp4I1/Im6sjYUg8MT9/PO/uWg+z2lumMUKNq
u+sLP1qy0QefFMMo+hz7yelZbZQiCFgcfQQRIFdEHw42BIgdvOrSpWdUTFDi1V/dCkWMRJ+Qb6BZfPZ/A5AfmEN2Q/n8rvnT1pluE+DlXQDI8HVKENqYqVQS
MY4cEDzVdf5bL4aI2IhM9B2YHiBvXUodsYqTX4Ic38iktNDZVYvTwnTNd/Ig41ud6iyrGMlwKJAaaTmJh2a5ggtSKYOs+HeQNBIzptkiM9v2vRfzNGxDISgI
FcKBkQQ3w3JKGWQl1Wz+QqN6Bk6L8wxGFndKWUynBIhuBNg641xZw6IxFDkvYpLlURJsFQtHJKMBn+cj+N4fn80Pzq/4yIqJvMAOA1+hzU0hbCpHIuyxQtTs
40iC7YNsOvBwWmcohc4RYIaGHc5Q+NJ430zPJqbWC2RTTpJlcU888dV2ikqxbTTJG0vTg5zGo3GVxbioUleKprXht0PDseJ0QOQoImQKxgyIkFIGKWUkli3m
8Xv57ura68er7LXkfTsO2ie66cwzCxAYRASMFyRZlLBK779XfO5c5N4XISJucuSIpZZ8OWiSveXJEVBV98kpqJ2gCmQrIGQiEVbVsYyTqzjZMpljOsMVXWM6
uF65uWCaZXGjXGvO+edbelF5XURJSRTaZJNNo0i5zCqUVLLKqqsOHKpDBzXE4YastQ5zJbamlj8n2+Fw2bOBTtOmtQqzaphNTNVqWTBYopa1BUF2Ou5O6OTB
o6EophHfewVZpkVZgo0niGxTa7YpWa1K4MbjUxlR1O47eZVld8zmdLarDDwqGKVVeGb5OjRHCVsQ5HUka2mf6TO9Y6FcKppLjpkZHmY1FWytEKmMKi6OGio3
hszJzw5AT1XwwS7gssotwt9nnsB1MPxkRUAjQWw6AfKIIGwJwlRMB7rBkqFSrJGLUNQw5AYcmSaWIjFMqKSe8JZ+PYOMYquVxcxjMVmMxpTTGMYxk9vqO1cr
bd6Oe+eDcJ8hy53drlq9Xn8MUp7Ux1nxZVe9XTHdvEGyYrWjXHO8rSApGNhl/C1oG6IRzSZt0bSgGaPkT32cCIKz0FQNJ2BruUnST8gkhogcyTtOKIiIieBq
4K8L9anbWt5cYcZxMz02Ys9HJilal4ml0rhkDriYjzGcPSb9I5RWElQqYffWn7ZSvyrMGIYUzW2M1EAut8sN6GKIIykoJpheiCjSMMA7GK5Y4OQ07ZE9Y4aV
nmFilacVaXKQiEUzuCygZuLkepPhIlLFstixGSQVhBhLYQoVMCjZ3QbYWYiYXWtnvr4rrDRPwIUuDBEC1oB4xEbI40C7m/YnF6jMjSzsMCXGkoU0RKZQnvWl
zs56cNJkDRDYIMl7lOwUMSBSNBu6aVyQbGs0UwKqugwwIX3hyav4VitvWl3jcZvNGRZbhjtpNyvoDTGwkga7JtJlUCoJXSlI1i0QSVcF7W3MrRohWM9LJN+Q
ZCYzSIvoAFwb47NMGpWPG3R18dVu5hcyZ5bmGjcsN0EUu5kOCwAJKiDru8ofZBKUksavfGo4im3rMOWzCtZ4gP/Ci+0Qbg4hu2lj2JAZBpPRR8bZqy2ILBIM
idN33ovoJlgRKiFixq7khacMauKozScOXXp1zqOlIxktOsLU6U1SIEwokkIKK8DEem4EYbhDgeTTAo2aqDUKBvtlWjwBglwRMxwtwm5IrCZkI/YUHfw2UAFS
fOEnBRFL68mOXl3uV7Zivp46SKeZ6cJzLGQ1cGgXBvpUq7cIkTNi+gsWgRYtSkvgZLZOZTqdKFSYoSiEhZxMS171rYMc+3LdG2D3GsWO71EjoKSoBSysI5Py
TEWEBOrcamJWE31szcWe3tWYaONLWFDC+IvEmJjEGG2waS4zww/BwTXqUSxc6N3AXMPxkRUa1I0iWgMeSaJRPWpE30DWje7Z56elJeMJWkbMlb3oqkE7Mzdx
xpDw41Ki5vBi4UMUCHIxGPqiEKWj0kUIW36DW+EHakCFYeHTXVdIZK9YnHiaiN2WaIhlIxnuYYWcO/prPoY48Kli56kSYUBqFICIgJRgzFWGZASWBYDl9kia
WfTh67Ec6Rokg7EYSAy7o3gwW4ISfcCq6GCK2DwijX7NID6iIB4eiGdyoGBkdGl0ZnJjjyHc4JT8LyOBwecjpNpQYSLgc86b00U3wXDyCwfDiElUmupgEbpJ
SDRjQy7SvEMuCMClYApsLRO0EBiLjoiZ/b+FRsFYvo/0aC2298sk9sPp7B5EePGI8ZA2Nw/Dooo9+elnw0UGqFdjYEG5jMoOYhxl4c3I6XR39aOFJEmuHDJU
tPFkZZMUyyDM1VsajaJGbuIR9c415ZKRp09Xo+KjN2pZXpc2w4THZjc/eAynCWdGMPbxM4m3iR0ypbbKctKHZfkytEOZFV5gAUSdGwtG95Rjk5r14jfxZBy7
sTFRcJqVBpT5Jk1Nxin16ReujwWI59zCYmOnfx89GTpXTSuy7kkWyNHq6mqkdp2XFLJp5w0zvb5v4+jyejh9Q9njzmI28LXo+yZ48Dh98HaMh30jqSR1jR0k
097nZx7w0PkPSwqWKlx79OSwdZ6jGRPpOMtKFaUqL5+D9lOh+G5naT1GiBe2V1ENQEQxkIqnEDs1HgyHiXsdqUNRnNCNMLKDIJXA1Yd+ybtWpFcqV6dmww04
ATIHocyyAm6BmiwssiCLniR5AFiW6ycGWMT9bYI/FdosKaIjT+UQMabogi5Tgl9AphUz3orGUQCguIDWCSi0VYySakgrDSWHhR98FnOlg87MbMZFt+BJSi6Q
vFhHzZkgHAtIPZRAwaFjAOSy3Gvi/npnnGQqxacvhkaWJVkmsyMtsqpUrph7VUUelQrybJI3zyUUOI877K+RzUvQ2MBjEuDPAg2JSidYTeBgInrJSXdywSKp
PMmMLitV6ecBXVLPPDbZ31g1ekR05IooQvOgghtPw7Aqws72gw0imVxtpCrJJ0q2eFFVCK6fTWee24x5YlPscTleEkzxKYopYlQcqZEezwVMQRz2ZngMk7WO
E3w5p0U9V5zUvptz5V6LXlw9YlWI9FgFKI4ojhk8q+u8nh48t67ZXG5FrOKHlUTUc1OWj8b+OW0JpyhBOoUb71RCGOSK6YQgJIjCKM7ksI2quj4knRj09UPa
ycr7/FsWQUPRRoaUB6QmQQjslSNfaiVEDtkI4kh7ZO2CriSJNrJIjWkZRparuWzKq5k14XJkyYWyxThZxofGMRfWDSjtvifGYhqVSkD9sSTqoS0TiyQcKDIE
zNrKDaIqGBaQXaSiuAgl5BhXLUkRMUQyVS3y8tSdpusJTEHMUW5bBA8AdiGclhlQUoGmNueE7dNn3hhQngMOejI7q2TJWo5md06JeHRmQno/Vq60lR4doVVU
60eeDDSKZEnkqsxahnAqSVA9gDwOHhlZCWWQLfCFUwlAM0PEwqKUEjIJKDowy7LrhVDVnEwwKWGFBukoT0QKZCxOCoVQDEl6TFIiREgROsKlB7UQ/MOKYl8O
zl6NoScJSQ0ko8qu2Wpl+zhOCngNKD9YZcYGTEGVwU64A4GGMWczUcYQvDMY4x7qEJo6u1JCUWODCIUNQOCFCvvlW8ZKg6JzBkNjhFxM7Sm5gYsJ8vBowrgF
djzE47nfisTHQr2LPFg75YS7w0waaLZuuW0zSpozFYTvXu9dMk3xIxq9KtipjBkqrJlZob06I4kEcWN5jINCwcJSZgEIZGqshBcwwCEzEIk0pDTuJv1ikHDD
AdEgsaxcVyQuGiQ9HxiRuAjbsZsBnxAwniQ8EoWwBIk9GuHTXQ4KdE4ViUaEOgy6A4O3F5RUwWssNqatlmkivDqQ6q75nEPQ+QC3U0ATMXh4nBvVVRgqAAAA
LO6ve88vXjXN1LYtTKTGNhQmoV5Z0x4GLGMYLQQRjMSYsVcpxWsRjRQwm5uNDpjphVJzRK0iQERkSRgyUTsUEgdAsMmDwfhg6MUMyFSahXGlowWrXKqislGJ
mYnBhN2G2iDCWRJ5cNTaxOeWRrMCqMsGGKSwyr1imQuaDClge2iDBTg+Uh7dMcnhiwya0Eu7oddLkQWCTpg+xLzO+TSH2yRHKnREE8igzWymsYWkBQsJNJp3
FbicqhxefSYVzHLR0ujnFIjeWrSumGSorQ4nxtuLeMxVBTyWh4JeKHSHQvb6aOAs735T50KHnrkrjTzfC8aToJZez3Hp3jF94TGFRbpgmBBBAZbJ+JFSQwzY
iMJVyTCe/YHhmUUfyMPZy0dGZMdMekizpJtJ4WMRw4OHl4Z3FF6c8rNm6bUYuTTFixrDJ7ybzQ3ZVeJhkS0zG2hpwnhpKYqtR3hQSFWKaoQU0BUEIKSVIhot
s49BVbmlTow4XpZOlhdcrjhAxi96FmIlE4nAWlhiUJ+pWDvIBt0MgKMIJDfLmgaTbXYlJknZWpRiGrQw8K9A8gM8MUJqfSp2Ad4JMehV0xi2IgODZVtKiIiI
pQH1mWRE+cXI2AS1K9qWxCiYWmDrMQPRJViRoY2D4F0LhJBHSMlIJTG1EEEshr8GHtlk4giDG/KZ59glLXTplnSxkWrlg/DTGlJjMjI2M8xUPvWHgJ54Foz0
OupQE4RB4m861wlLybyLLHwIpnCGPzMTg3MdLHVi9QZNthMPE5NGpqbycq6xw8G3FZkdGmcNtRws3UWrsaIIEwqI5WHr2rts6HSsxzByGHkjAMJ81VGDAclC
aiF4qidEAEnVkHQfrBV/h/2/FqqhUpqqh0eDAgQ+7R4chY/aFFyFwuqf5hhf7SEIBz88MC2Ds/t/SB2CeB/uH+gf4h+H24SAQIwIhF+opIijSxUgQCpCAfkH
HdhP119x/SQaN/1Eln8ii5LO4kxMEhFM/lbYv+WhNCbXNFqCSQYE4/X2dmx6OShNlKg7QD9DHyYWC8jgzWcBgwQSY8OPWFwj0EAdQJ5RjNSHAaXzrZgmEcCO
gR8SZd+S7K9xroeLN8YuY8a5QfcE6ZNYkasjxjJEqxwbE+xudoxPWj6OOV1weCeymCkwphKTCnBOCnxPgeDEaJsp6OQ+pqjwccV4MyecwDYIwET09Oxc3rcM
rKExgU2S1CozGenkrUL0wzeWt3nwOzqFVgM2iigk+I8Fh8MZBGMzpKYY56cTQOxlUSqOTCc3Hy5CwGHIK3XL5vKoql3HQ2JwIzU3gX0F4iiQ1HVS7o6HNNgy
RfaocgqL1fFm9I240rIwltudY98clqBzDih7pdQK0vfr88laO9N6+gFAofQjQo48Q01A8JoYOOkNz55jBbEWgYASVFwDsOx/SLXb2bWMFKbfRJErCImGl8Bh
LlMGHUrR1rso4QaFuhkPhMgQDRR9CB999o9sfffYxNIy0enSbhvGHAluR0Vrw2KSMC0XHnVCZOpOi4XW0G0WUHZ1QarmkLswwY9c4MpeG/i3Sq0zIefOen5/
1NR4WHmpzSMQihZ4uW3xiwAs4ve6qFVQAhVUv+5tyYaRYfP0PJZVhQUVg4Rjlfn5AJlaaHqKBuKDqCyMcwssP7H9v4NHpjK30EH2WOBzPSpGlrXfYXIQNYNM
gbir61Ddlo9m+EwzcMiOIixHTXq6iLTz34rZUr/oiL1pmdHxvcasxVSfNTGo+V8qeT05rezByZU3GDNGihZ+EMaKaPQDgc77z+U3LdOYLHFXXTSgGLwjc9ga
JgDR/CboDQdLo2+HMJ10MiDwqa1DIJMmQz4PzXa0X9sVTORo8MgeF1rNxsNBDAi4TrIUtTy4SG82P6A/0DAp/IYH+4bieHS8sAbSoZyM0DEDOqMmBMUPa/On
9GSqLeHzW5qwL6RCRKmpAsgyGILw4gcYAFQM+bJEkHzNTsDUyhKmlSZ5fgYQgys0ccE53tGkNYzP88Bw0OMWVFSop13oZdQqv9ef35zx6aJbbPKzLqnarWnC
Ids51dTIHC0xCKUuxChkgCJCspSyCKyRYjCnthoQZGLE9sPLQzFb0mpI8fjhMOcTDMKAjFQ0zw4DCRSF0Y/xojhlkMJFAZv3e76vU4GlKIsJE7pAoJEReWpO
WVVyMHXb0er7zpjLMdR3J49X4pm5wPrExKpVlftMkKtiNlU9MNfesA6UaHrknmjF9Ved2gwQUHbO7xya8zmVLDlo8zK8KWLY2n1w8OTM8JYwy5xnpYh+LE8L
AqxIykfXrnwVcey8RDzLLd47xhzmZWHUPdGo0Or6csLWGMCfO8bb19fLX0qCUwlGyOidzfvOD7OsgR1BAbueURVL2CVDHzw+zjzGv297Phgu2HWUHAxOxUCg
8RGt6CcIIgnNNUtAwT6PS90kkG2HQ0KGgNEpbvcaE+sGewdkaNzGF6VHmsLG0HQtpDSQbMICNrFASZUkOYEHh0FgeVPDqNzZfbgTNmDGnlVTrT6Z9u9sMVVW
KYU2bYcJ5wPXHbO57JQW2nCUxTv2WHT2tsczM2zTvPi7ublpUhPNOVh9WmNppocHi4tZs0HMRVaWkSEkiAOWI+JL7+umtpFJ1O27Feq0eHGjb4mDj1DhJG5N
cnTTUWenfaQ6Zj2QqeZNyJiUKLI7UjSThuMSEMkOBFnAcY5nkSisJKHHIFoUBBVCUqm5FfUCznR0FglzW1N2AQjbBdNaJG1hIyWQxZPaU0EnuyMSpIstq3cF
5dTv0LPCtuvq3VaXH06ezU0x+SmJTPO9x5qbjTannHWmHZ4OmPw8NvXMJ+WQ7iVUW1bClJSpWKTa5S1zbLfdJ+U2WRo5eVI7DsJjHhs0aU0psTDGmo0Daq0q
tq3NtsTHl69JETbr3Vry2TdtC5IktJ5iKRqSEqeqYSipZUNGNKkyVOlh6lHD1G60bfJk426T6yDnl+NPT/h6eR89W23Ek9LKqQ5UR5fqY1F2mmQ6RHDCThqT
IE0eRvMiRrYyqGjJC/1Fh2VkOd1rqJi6GAGD9fxuHV3V9tGL6VNj5JJP9n8aRZPZRgzQfEJR6u2N15lmwMj5CojwFRHVSGKPxjODw7cfEa6nqOusUs4sU4MI
ByyRgxs5BoZNELiIwKM4w7KaeB5qWpU/rpxTHemmmaWYUVJWdnjk8PWsBsaqRQuNhCI8BH1z0mRcXBSulSVdD2biQ9JBewQ3ChQNm0npsxJiUjGYxG4jTR3P
WqTGTYLsL1HDpUufcJCizpCPgMJHOHpAE92D+UTipfqmSFkWYKPSF4Uc94lI4pFSxMJ+ngqmEZ1gDeFwYPQkFppWIetBYAsAdxUHwx88ugPshpX5ayBY5A37
4NzJsKQdyPEDmKhIBdhHTJ/Z0OgbXV8yA7uA4Zzott6uvKH30t+q0vH39fXCn2cjbTTDatFTT706g5sknoXrLYZYpTLc9eDnEaRMblcGde9bMA9EKgixOzex
N1eEwBoQwkiowAh+YzPmKjagL6GdjedWtvMi5fFk5LxOSCwKoYqDeC4oOj0jfPwg0B0d3qoL5G0E+kkv5giBhdQDmA0JQQUastioq1IhwSFigpA0Qk5iG0mN
cuFupwOHzbKxyxpbRwYMeYwsHCVRYh1QNIvYESgY2SWtMDzd3TTymm3QamGXBB9woolFcYJbIfWTPCwu818+oseg8ZooOI6joShglTnZ422/HmePbt+PxjlV
adGOW0xhQMMOWlvRvRcMj1tKMXUsbB4cAkmFdMh9B1EhAbpGBfHCQo3QzEUbxmQ4qzAhzhcMF3kDRzj1IM6k8J2TMbYUjSA4DnAgVGii+WxHEzKZArGDGlIW
WqhKcCVwGJq9hISGl1QCMTEIzTJEeXRkiLQfT2S+5rHiSTpw+k2TInCmyp286m9yL0nZ6lPLf1SsF2C3s4hkBpQYZT9xEyRoQyxyUw0/gQB0jEMaXOW6FaU7
xboLFK6E0MgIYmhpoKeEpKTuy1QYHdGWBiINwaeL3MkEukGxBFlNNolBGgaMC8wwLh1KIIICCfrUHkL5B6SqT2jGjGiu609XhE0xWb973tzPM7WaUhgWz6aK
PAShBW7Ea4jAEqLzQRUOFxOLHBQTVem7u1U8jScNMbDRNBdPjvgq02UpmFhPgyMhPxhhHCc4k4sd/mR7OsD4VvRkPLhQQgsR8KApIMkYpRRSRWKQWbJXeW5W
mW0kmabZqm2U8FFamoaW1T7K3oZalSVFhUVJ6He/M6X7x7O0Sdp0TG1NPsvGONShGwgfqT+DeL1pKW2rSUWqpSU+v5npP4+P0/imRRw8Tw9qtbwxwSsJGGIy
KCAFYezEwjjYErqlVkkxxIJZtJm9sTw6ejy9caZMtYtZLax2xqZp3rG1tr49uZw4xwy1SsooMWfQUqcxBL1atLSnESdPh9TQ8E9XymAy0CjUWIiNkolH1swm
hmDySQckjJRMkicRoeGAQtq4q5jFXKq46Ys9LNdq4nEYb4b9Bo4SKkxPi0GxjfBi5JBAPexmHeRPBoNwFJhUT0ppjkwm1xPKhVcBFUI8TwtA0xpDGq1JIskN
C36GnBzyzuRtt0bxcVmTMXJxTWKwZzskZHLxSjxlkTd2IwhAISG5C2OCSBaA4s0yojQPzWxUQERAOIMhhafJY7aXO47Vy6rlcuLLjMTMSBUUyiHDIbOFljLV
FkDHAw0ssrtGeCYcMcO2N3zk6iHl8ZMIzMy6lpk4IJTC78Wrkws1EDU1D1MudkSnEOmgz0KRS8Ih+jyX071T5RbKHaHXyApl04AZDBreXooMbefA76GWBVnC
SZiRyEkEQxfISwWMmQ3yAYMWmNjY2Njggjis1gYa8i1xKO7KV3MVws11tZpViSein1ZqrVcZHgTJQt4S/FlKOgKN4FhIuSK8SbHUKpoJILiqcCm4KUDgtdJD
U4DpTCEqpCJPTzSOrOC66CgKTEaFJVLGAfPb+eciIiIiIiIiIiIwGo9MoS1FkkKFmWCqpJJJJNuTl5B1ehhRCuCqYQWJ0QgfrR010D+PeQwGW5cSEGx5Tujv
qRkG1s44WsGgjtskhJ5onMiSdggmaVexs9r2jPNk0qYsIWyMmh2bNNxHYSQF8R0mdmyWl2enOUd2QuCYxBo2OUNK7QPQJyLRttAgOD0vQy76+xrWTGGnlyxy
0jT7JViuXlT8scdbgZ4eiVhIonwzA4awAqSy1B98ObXbRAdnFpBcPJWjExwNQr0zth5lBkUKHh3ob3lPoV8k+nDmxxDhxQY71zRnh3hi+9anbZZwnaxIxeH3
zdC40nDZeuTDjNmW+UVSrGL80tcI++YoUznJs2rMGeH0+mCpMw1I+ih4tnhYZSGDpc4fHbeBhj2TAMGnlI2mmpiR9HRCFQJ2dfNBqfIgbFHHe3OSMrgglHsw
mNEmg6bOGg8RObLwl0gODCts7RKZAxR1taOd9qnmN4Y6Z2cpW7x3Q0SJlCwt6r5eob6SMjGC7UhxmUot6ml6en+blyZP3MSHeVtKR1TNlR6lNhUmDHCKWMPb
k4qqHkeL4sCVQx6OC0hc0QrhLbuzWIHudWvf+LZX+Hebe5/Pfi4exyVp8zLKFepL3lwXDK55JUKBSulzbJigyCwi7aGOky5dNCPZ5BJDHs+Bwm7enUc7yxZh
chSpAKOGz47r+QS1ODhR5xnVHQdKwYtXsZPwkkZC9lT1NzSHOxjRWjsoRZBIeFb+9QQdTqlLS5DlCXyHWzrFS9S9ACG2FYkwO+FQhEhKgOqKl94lP/RavPZ0
M4enenmLGLZtgp2t5zXNjqZAx519uTRW5NdF2x5DDHm/TGpZY8NGv9Vy/7FNvfHXmRLjfKUk70PKHyR7R6IZemZCyqConODG+EzwoMf9UN/Ug/uxv+2MWX0+
lD+jRBmw6m5Qchh8uSPyR+Qin9iwYEHRY/017czHTcLS7K16IYUlihgQBkCOUj9NzVs3aLUJMkWQ0lpHLSMUaecn+csbWOFkalw4x1vA5BgIeIIgM18SZnPm
7AsjpS2K1EIkgwJOSQdEHRKE3pWHqZhgfTabVRhgaJk5+6Z7T0+a83/dct+gcgJC3On7zoiwkeKVQ2XwWUgsCIGcGIk4FpGjSv3yAbg4hJoOBPtiGGxnvDEp
Wkxe5wbkSgYNNUe7pFMWBrUDiPFIwH4fTeL21hq0owozEKVxYB3c6rUduVJogUJMTMKkliteh+ExVRSYU4Jk0mWcn4fDkmylCk2Umyk2UcCe5uevFf7P3rZ5
fR2qaR8klT6VlktVUvx3ca1cKUqwWLZ0pwoZ5nLiVpyycknuwfRIvoG+8GGjdjagcly4PB9/C7RTbTOBBnvamdkAEDBqn1BipBHnbXhpvL8e5yad8N4mhmqY
0U1VzQ/Q7jyhSJGJJzJDywGJzp/B4XRkmVK4FZqdmMbb+7R6/Vu3A3M8TUEi1S4T0fSjFJVUPn2KpVH0bGI4TuV9v63JuPvJ26zg24ZcXMVVVZS5bh2xhUm1
5s21otkQm6iQ92CWGYI4heIjciLrNEiIdjEHURQZBhEADRBVMcYLZ7o4KJ4xrY6tgHwgqp2wBqbGKRAOYKc5NHBbgqb3VeX2dGm3V4Mau6sUykTDQhL2wejZ
Qz0wSa2KhIrosKagim1DQvjqICqqBGpChcuE7EOHeSdNKFcBNRh3Jmo52yI0rKyojT5fklntsTzkpj0U7dOcV+e04Q+FNne7rE1qX3W2zo6csOEFlnLnFYcz
VmDEyAXzxCv012YEhIHB418TDQVCnPSUQNSWSOVOmRZaIakgMJhO+oRWFgaqBLBhlgBGmEXknUxa1Ey7UoxhQZKZkILK5FcFAdZCMDCccdXImVjisnD4tivV
mu4R5gSdlbqE9zVU0DaUsUbJlI8G/c7qEmHixb6RWxo0dAGBoKDWfZuY31aZPP3zc0fTny+PrCVOStCRfAghSpCIw56Pwzih1WYUfR0mdI6GmYLYw593tlna
CwxGjY4CnMCka5wDIug5M6TsxV2SstdJJQZBlwJB+CB5OX2r3slKKj9bfQOMWaYeWY2eodZdYmx+OGDpOIeLPVE9ikvRnR5AF9HUp4X4UlsqG2pH0hTFhLIU
sWiOAFBqRjTZRhBTBvO7iIvYEGd3W3wNt3n69ttttv6230m1tttttttv19fVttttttttttttttttttttrjvBgkVgEzApGGAkXESWdFozp3fBoErmucxwvj37
jM277xfGLrLQoWIa021dKpVNaa11bV1ePAePAB7fbroAPHj22r2pa66884AAACHXPpfXrVq9u+71zvjM0ynzfaSkOlAQayn5d/ID1MQGWDwWW1qNUjJ5Mnd4
vazrnR6aUugbRU+tUe22axnAjGVavtzVq1e3GMjjY35JKVFFHHnylRRRRYiIiIiNnfXWNeeb4X3aa/B2u47f0aofoONqVKbbbZykQcuFbabB9nw7ZJvWQN7X
yFCE36RAM+txQO1oYSSrYcIg2ZuKR9FlnYeAG2Sz1h0ikevrCDq5pPIOj731wbqsOHwQ1serPoCRiXINDtBN/XozDDqgM8VlE5iGrmSwofzFNB+pE0LIH8xT
wMET+U3DhdGYjfrdOhk5QZk40Qj78YAK2khvgWKhUKirMRS4+lUtJYhkx9hQvpQnGbVUgGI8HVFEaMvqHfqsSW7pgQUC5wTjJhOPPTHnyx8UM956kiVZfBGC
bayQyQnuxTuD1qQ+2SzgfPcHBhC8cUWBjFmEoKFzgmQ47Gkr9hPLxSwonbamlIemm+vwLdPJ6J9MDhtlrtWH0u4NPB9bct8HxYcU89xdiIaGCO1mxGmcGq6T
4DgezwokvCTKZTgrVgI0qLfRsotRW5BR3ZxYLYtQ3UE8vb49NupCSZNsVH1FA+uGueFLdQ5MA0Be0E4VGBEpISDQMAd4J1a9hwsCl2hOKU62xDThgasMGMjf
brizcOFa4DQDd3mDoEfH03mhYEvpPg3iQuHpOW55duyTSnNmcGRNUJq3zExiSBixViHjVBTVJTh2OzuEIdli7OXWxm47NzXTkh2bGmKBIgWK2IKpVkhopWix
ZCFAu5ou2ArCposhhiGkDh8tZQYWMDVRfoZJ4ccW7T5Q/USGEPColkd2JqF4iYjPBZKS1I3g005bInUhPtI89Ed1LY0Y8o9QpBWg+nS5I2Czs4HbAdlubjYX
MWEFBjzQagki2KnBZqpTk5ho8BT6NJQnlKVkOpxx7vCakYxjGsw1KVPEjTSSlc8EkcJLqzW0lrfSa2uNBLJtkYUmSWMCMSUpMahlLbKkq0rhhO23b8SnMcS0
9NXNXQ0JG2MIwx8UrmE8MDiHzpp9V1ZJNKYHHfXl95jqyJjBHhjPWU2Svj9twO4E7Gpuh1TTGYAdMWtNmzsZfNA294b3IORHRRp447YaJlgtTpWnDm5uO5p6
xtQlaVxerPUs8znFqvPRPJo3SapaztwWQvsxW5lmhpgaCYSDBrklq6ZEAMogEVWiosqPhsorULE2wYYEKoUla0bhrMSo+GM0T3RqPfOpG9NoTKxUvurRbPmj
G3DSOLG0ZmypJDPeF3g2lKTwzJJZu75UdGguiEWyQQ6LV3qQoZDTp6JWDtlMrSfVPse+SgofbmE9iKUGU5oeEnSCseGqraaM8s8I3OEsttVeBuQg00O8BjDe
1JcijcNmWgbtXXS2VSzkaEwYKYDVSNEbEaGMBhgllkwOtB3QotUu4CRhjIaq5orbPitFcrU9+WJbLJNUYlywcmM1LPNNGQYyMQPzZQGLP0yw5Hy4m1TI+IrJ
5YmHrzrU84s265W6KumY7+uYppjhelTzyVhG7Ij5YnvfyO8Xb1QfWsU8X2azSxVyzmtVblj0iXoe9jeS20WMI8JUG/hvGBS4SVanIYRfvFBVseiLvNBEyYTk
JDkg9kKGHMSiBY0WMOmAo8ENRZB6sRNLVtIirJJJlJDw8GVzhO4oty4VC6rRIqLiCI3LhUMYLJw0+q359qxDlyqqqqwa6Yca1Zw4ZJN1bJMrLZfKVQWbNvDG
KrpjY0aznDJpSzmO4xqcGJuuTEG0wxoJF/vAdSV7oRwnb9wh06nx0+i/MWPtLDPoysJU84uEKRyE8OPYXAHkZ9RmHUrC09tlCEl8kpGYahe4j3tkMRRQ7yQQ
S2X+2whM/XswTjgsolGYxAzvjhD6HwSdynzjlZvZJZSrBjZraydVE8VXcmgLEkWPoHm73RWadzIlnTFCZEzLycSopGDI8LOKYF+mliwohjdyQbFIY279p9cZ
4ZSldsV07dv2XacV5U8fiJ+xE6yGuDgB9cHebwReIC046C4Vd7cMNK48pjc0xxU4s0VHxVChXZaCVDXY9HZxsaLac0hpd7NEiBKZVVVU4Y5jpUwqnp68W6WR
zyKL8U4lRYQD0ikX6v6gT5RcIbw08m9KbyQ7VVhbH7xFnbTlflOlH8VbJP1nW4CmSz5s+s294ZAxs82JejEuYKeekT4RE/YfZ2TwiBRBOUec/Y3OyQURo1MZ
k41AjkivELJk0QsKrdY2GUe9Sdj3FFiqrKeeG/0600k8LJOsr76zfX0ZoCuhLKY1Pn3raf3WNRG1J4QG8V2JuSZK7JUYMXCbFFrwNjS4w5IVN7fPTELQOcpI
l2RgcYgqHAV83Lvvwfc4WWWlprTbXJJJJJJIAAO7nO7nfNzXt7K5twCVDtTSQT1BXcuMYN9SAR1hKujfVCgPGBUOpXQg9Cbql75PRhZbFlvlQtSQky4AnmX4
J2hlB1jZE0azkuGUQgYMqElfI2GJmOICayLWbSSU8yNare4bA9Nyt9YbXmwS8iWiPUVsrOVBUA0RhUqqh3HawlSQKmpw8cLXZBsxCliaH0xZEHiTHqSwpfVA
b+qXJ0JRY7yA9kJSgiu7JtEyoGTi3xgmIC5bN5oXGLYXb5JDbYyIDIgJzpDDCTOuoL4la7JKSWMYyuo7RdbFg+zz4DqtnD3qOycWJHyQC0E6YUtjASwVxQME
vHwO7+Eda6b5BEd1pQYOV2dG2GgcLQoC0p7oIu8t8yRfO/VxxlLvTrRHqjYp4edJEjXUGmEhuMYa0GY8hEWEK5Ip0QwWMMrEcU+FgcYOvt46w6aMAx9Jwmyb
bmZIjpCUpUUQiGMZ2izXpQYjAi2SMabO+EjBivwslYmOjs7EE4PDy+RREQy/C4hmgs9LAPcemkO8GmCIgqEi6oaJjEzGtCoGrma5JixRo3Qmd9ndGkYDbaqJ
czEko6cgzrroljY9ocEg+LDrgnmqF2c50dH0xJa2cx5g7GkpYU0x9cqrCuKnLku1ViSiFaw+zUeCfgSfxEPaFP0nRog0M0/BiPvb60BPp3SZitKRd8rhYmIh
23USc03RgJktshe5yZpptqih9NVps5sp0O+VGKSfGUEnM8pW02IiVHXlDcjojsR0MTRHMdDsHOdzxIMl+DNAxA0TguW5i7riiJSmOUxABPh0PE73IOHsYzPS
CikdaWx54x6mTdaTJUplkXDOH156W8cOS06Q5rJEodJXO6gtLdCp0wZJDjhQCCQzbGNsOprsItTt16yaSRqwb8pOSzYSylK29UkOakkz57755x/0Hh/ifCzv
6SJYoVcyUzp6VMz8U26dWxSrbxdgpRJEKNqUr1MzGnEpAX4vMuFjJ/xpfwnthnlnCgt4wXhcEkELB+DY7OveElW/PSIn2cOtb4Mgis8uEaJ/n07L5cGnDkcO
iSEx1ELkKO+a67ezeHhkId2PXK5eBDmKs6CzJGUENTz9IKd18/XBNR+aMLV6/X8yDn3HDjT+ZmKz+cyF8BnRfDv57lXBruUVIP6Af8BSnPhcx//G/vf1TY31
CVhgQU/AmPy2zMylax+JW24ZpkjKx+IZ/1af5xI/oIvItj7xmOZMvBcXAsFT+ppiA/B0ckvSfyGl8lgd089KLk9yiozZK1qR/To9k+JkNN70zr/HlFB7Y1Uc
rk22GFNxxULS7+uqjjj5M9IIGrwmVS6qRyk2gPEdjsK8/kJ6hplKCZe5LmMJCi6iEVsfAuzgHo2GRWquDBtgZhMzju5c90DuGB1/TZZUb6ZJlt9MhMqDAjoT
BjBA4ygYJGD7UbsB4ygu5ynaSgjKVC4xFffnedHC2TmoDIMJgphj4OI80+fox+Y48Qr0VVeeLwWj48dafNUmV3Cgm3aZJ95chtcGMg7IIFBq+jqhtCCgosok
QcTk7AOUJBkecr/5CX8C0ZK65fmTtWn77ants0xiaZ+aW1+GHUpPT+KGmMyg22fVqcnGlSH1gDiyEFp6zoqV6UMhYJTDNYcMA7FCaRlE2gZBnO+5OjSD0hT4
oPGUyGWJj8cEQkY4MmMyp6mHrQy8L3NYZy6rhMwbefPLbUrgZLjVbVqt1TKTzo10yRRMDYtSQFMgzVGzeUFEaFtTi8Gkfz6xJWjlr1FYtuKzOvs5zRs9+vLS
hd/IifJF2DODC6nxtZssNUeJdkBTDQVvwWjaGEBXkPxT9Sp+aJ/wqWRP8gPug/vhYIJgP+A3BQF+/hD4dJCJaED4ff8b6X4fgVYkaJYyh9gMNBD9JPulIxdg
IsGS/8Jmhf4M0+ZxsRgf5B4Nh9p10QMGUyjXmces2NxhonCJ2QHUUHwuKh/H/1/L938yr/hu+u+0scPbfA0WnefPqtOfdPytH7jon+Q8NloMZ/ZlgflnOLUS
jfBwUR5/Buunph0mRigPCI7IInZ/Xa0zDxTT3ubnWQesmRoCiyZAFacBcbhEiw3KMGxlcswcjb9r4dcMwP7BdnT7+ttTupK4yQtktiGKYyvep0RPo+E/mRNj
JED4sXmFKxT1E/fBA+0BcHBApvBEL28KwWbLPj1S3LCXsoYsW+i16kPKQJgaeSNRzCR2ADWmwKk0YfzcNtNtgao2L+uFlIp2B/Ukni9WRX/PBlF241NUWhLK
LZNrx+LSNySKEgiEiqhg3JCQ9Hj3go2pH4xKppiWXP+xzeLQN/0HGX+bcr8HLGBz0hOGOHUXPRsBUqrUKtShNl8VXawsmyJC+mDJmCtBjFr/Mh9npq8rKRcY
DDLbtc5UmGyKH3ZewOW1JSC4OaJ/goidadeCQxxvBhVRZ8JJPbG4aD6VDY2iRwNLjPCudElRostBMkFj59dmYat1a+j9G8TGLCTVdCCuH6pBIlAirR5Q/SZB
THxdB4OnZBIY5K3LN5WxRXPJkhjZkdVG2hx/WCBNnlhhSkOZIA589z4XKiwcNqU2rQoJkTM0d0djOjQGwfu8Uii33MDFBw0tLbQWhaGYmoUp83THsTlhIz2A
hyoEaW0FYr8Y31h4w0w882p+Q4lRz7J8ZzyI5Nj0HNk1MDE2jpEfdUIEIDdBLwOqc+xnpNk6QexOCLfqEmxEpgyWMWWzu6sqztcLCVYhzj6+5K1jyTh/51RV
D08pKk7eXqTVvYk24IAkJBKA5VqzVLp5LVkNsD+2Z2QmLSeTR0duPzvE23fzt15YWi88NBLaiyFk0SsHDDGloeLIIgOBeK0yGoIaDstZoikSbNBFGzDAYpZu
6AJSy3iW1oPZrOCJEKGZxQyOhUmNWBJCWDBIlXHhgwtQWKLRMkvIkboN0XJibb0aSvLp3o65Yy87dMNS0qqvLGPeTppMrY/yLIr/RmjKCwgmDUE0mQ85KULT
6x9p33TGd6ppj5dEU3CwoinQMONNlmku+wiB5jyJonWgBxGZEDQefax8OZLmNHrZSNjC+SkT8yEygKrKosDI8Q5RLF45W6f/aX7REbHohQDkiIlRPQDogQDn
aRYXYVL+dan8/Iu7ysx/yjAzIiLy9Ffg/DMyncL8w9AEWV+Lh8saQNwqH8DhOfnKVrSmp5qal2rctWa1hEaqrMaa1JPKm7SzTtnh9T0UAxwSaLWDzQ0wHJwW
fKo23oT7z74qEDLl/kt6vk0sZ7+7bpVIe9uJquvpOD0cng4OT+HI5HI5HI5HI6DRo0aNGjRhhhhhhhYX180fsHKqkH4B0yBNGhPooEo2oR4eUxnYylulyVwn
k71ujosTRer1cscK3ttqNLtSU+y+SVOMwYYfQx5MIr+J/TGjU1xjBKSlmpaDIFJg4GAqqqKGtAGRWOY99m5HxlhPLeN5qMODec0p3QWHBRBZju07sbBm5N7a
5N1/CMmtjI7PE5cdrZSVKgKeJ9XGu/GNm8JtIG44pEEIPOEOmm2TA4nYLmHZ11J2d2NqBzZ2kg1S9IQWDCEZIJFKFAonkFLnbWh59Rt2cnE6Yf12RpjCr1jJ
Pftyk1LaiJLNqfpU9LDax5V4WSfh7MYsbLHSpSpKstK9RkkN4SIyQkhaKVE7uNEiBaPWOdZSDx+aRMKcPocMZCyh8fJv35uJRAwT90U72fZwLpjDaE897JxG
xgNzNzmGS/T8MjV/XTnU2VFvszxWoe/4tyTVbCw3OH4csohV9obJHFINl1IL6jsoOdNVaZLVVZFjpcLkgMM1B0swgcP6bMOaTKVYS1RIlJFernNp/K+Rdy2t
1fsY3Fgj2onwvuUNqYfZe2o2afXH7cO+tcPx5TwtSasZVIFfVRsol7cEYT2fDA3Hr6RK+hpclSeVL903snQhqiLPDPNIeaB62ZA8wqRrTJmSWyI80n+Kr3g4
sk5VIceHrT/L/Sjdywcmcv4Ei0W+A/D4Gg0LrGCL0PkSFka4yBOwBc7rSjG2FsFB6te7NekBuZR2+B1BblRtrEbkkU3K3apWX+1ieH6wbT84apUNdjBpUl5d
oetsSfpFKxSMIK7FjEvksbNz2WKSDoDlhEng/xWDgfx5xoH1mDyjFMIZPQkaDSCxNixU6WL4JmG5inT/RUzNCRpgBxDJOOaCD2Wb/JAHxCorA9nF01fGmFUx
iZJ+KmY2NHUvS7a043Aow7sGsLVD+jGBJ/Pm9hGfwPziieTspI/iypKQosIjyqJPKjzM3LqHkPRAb6aV4MN/MiBsZPOgPH8fPRjbWDWp+8Gx3waQm3Wuehh3
Ly3lpjMLcVn62d01EWylKseZD6P/zZB/CpJPXHjRDdhB/HGwipTT152fYkyccEB8KRIwnLCcVVwnPfup199zcxLwYrSgMxOU2GHa5ynv15N54Y/FbeHH2PwT
3SFsD6qPUIgForpIq4erNItlDggJYAgSAPh1JKRXAOscGDzL3ego9Bc2MmDteGja4A0EcDn1bR0dDp1pR4MRAd45znxqcTuce8Q/LBixHtYyh4pDVgeIbAQT
JjNhJk6LUufLAWB4pfFeFrR7vZTwrqQXLJkYxGRUmWRe5VB0SoOSOD8rLLdlrpJOWBlp1mJDJ5QEANMvVmYXUEmO8BlAbnwwVGDotDvWJ2QekrW2C6o+tAUG
7agkHZkLBTWxZMaORKydFY6pDzBQoZNSV0xVbEj9K8HyB7FbFc+lpdsg+mbyD6zsZs6snuxJ8VLTWKIzy2/HD0fU9dni9HpDs7koWyCPWZCK2WLokgaT+fX1
zfppqU7MehTfhtkzXDJjmm1tGnq5DVbLOwyxnZSljR0wjRRr3i7GaFIR3p8a8knbyVJSr75ceBjkk5clSUrj8npcqKUjsxo6nuzX4KZJ9WNjAwpEjusVeeW5
InbXQy9DJt5XTHAZU+VMnyw7ubuiN/TU8MOvusMMl0Oi8IzUV9MFNcwb7Qmnvbrxai6UrN6lKZl3OidXM7tXlYfMr8LdOw15JNUgzI5D5vD1iRGHSqWrMfpH
evvXfRvDv0fACnfGStcBIBK0tjRrBJ5Q5tc7Aobvp7kSC83mqhYHQNyL5pbqSeuuQdUcj1Tz//jb1E6TIyfpwFrcewzY2hq7l9jIUQouqvYHusHEuo5EeWXo
/EyKa2dGS1w2kSiQ0BAH1mhUos6Mb3RXGHJ4t+plpsBlwMGLYeAMYV0aA6s86MJatbODdkIEugwkYxgYnzUJxgloGIw+mjwnse/ywvWHNttWqeXpqe25lsqy
npz9x9dsYYJOOX2Mliwy0VFWLJSoqo2kuS1yiWypqmm1K+fzurYYhIwBJUpIiDFJGSfvFNF9NgRPa6cHAcU2P0GgWMYMJgcKU3z1rZCpRZGMmFkSrFISESAw
AjA9bnBG862F5GC++Te/M8qCQCThCTDY8ZlShgGZeO2E+fH8i8G8a67OEteXlo3H4LFOGlLto3x+cE+522nLWHEh5JR4+8M0nmKdOvdPDsOBiWkxjKZsTs4F
vXINNjUMPCOeb6C56VGltjexUb6MmJpQSmQnArnptHx3fLXspNXptJspkS7vm9rpN3550HK1U9iRbEnDhjS2bpbIrSpMtbZFDFAPxUQQSc5HmuEaJGFItq84
xczy0HlUcHs3946+5Yvlp798NMdFkmvZPTkCtejOjCRkEhYfDmlQcDpFfAsMLjTSNRI4lmwkcFnypGtkGohJaBhk3NEaJjClgXnQkH/iH/KECR/Z+8Lin7n+
4EwH8AyWD2n4hQUqWP6xTRcP7Q/ED+xU/uDIUJQpsifpP2B0ifwPgYk0ejZ/9T6U9HP1Pgn1J/2P6qqnIfkiZB8VOBP4IPgnhdEtSJQFAuEjov+4jZ6KJy6H
sqTxtVX4e+zCJY3gJkT6Pv4YP8A9idh/sJDshD2CcAcIlg6E/yiJ/7gNZiEE/zaUoT//F3JFOFCQP+5Pxw==
""")


mcts = kit("agents.mcts_agent").mcts


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    return int(mcts(obs, config))
