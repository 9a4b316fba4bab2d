"""A ConnectX agent, written by `cxkit export`. It imports numba (only as a fallback), numpy.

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


kit = install("_cxkit_ef6f7d6832f61b3c", {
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
"agents.perfect_agent": '''\
"""The `perfect` rung."""

import functools
import time

from ..agents.alphabeta_move import AlphaBetaMove
from ..agents.clock import Clock
from ..agents.fallbacks import tell_once
from ..board.position import Position
from ..board.protocol import Configuration, Observation, Struct
from ..board.rules import Rules
from ..jit.kernel import can_run_native
from ..search.alphabeta.evaluations.choice import strongest_evaluation
from ..search.alphabeta.iterative_deepening import searcher
from ..search.solver.book import Book, chosen_book
from ..search.solver.scores import centre_first, sign
from ..search.solver.solver import DEFAULT_TABLE_MB, EXACT, WEAK, Solver, shared_solver
from ..search.solver.traps import TrapSearch
from ..search.solver.workers import is_ready, search_for
from ..search.thoughts import SearchInfo, report
from ..validation import check_positive

BOOKS = ("6x7x4.book",)

COMPILING_SECONDS, COMPILING_SECONDS_AND_OR = 14, 35
"""What must be left on the clock before compiling: about three times what that takes."""
KEPT_BANK = 30
"""Half of the host's bank is not spent on solving: a busy server may need it."""
SEARCH_SECONDS = 1.6
TIEBREAK_SECONDS = 0.3  # For choosing among moves of equal value.
MAX_EMPTY, MAX_EMPTY_LARGE_NO_GRAVITY, MAX_EMPTY_INTERPRETED = 64, 30, 16
"""With more empty cells than these, solving is not worth trying."""
SOLVED_CELLS = 36
"""Without gravity, a board this small is expected to be solved from its first move."""
TRAP_STEPS = 300
TRAP_NODES = 30_000


def perfect(
    obs: Observation,
    config: Configuration,
    *,
    seconds: float | None = None,
    traps: bool = True,
    tiebreak_seconds: float | None = None,
    book: str | None = None,
) -> int:
    """Keep every win and every draw. Where solving takes too long, search by the NNUE.

    It wins as fast as it can. When it cannot win, it chooses the move after which an opponent is
    likeliest to go wrong, or without `traps` the slowest loss. `seconds` caps its thinking,
    and `tiebreak_seconds` only the part that chooses among moves of equal value. `book` is
    a file from `cxkit book`, to use in place of the kit's.
    """
    clock = Clock(obs, config)
    check_positive(seconds=seconds, tiebreak_seconds=tiebreak_seconds)
    position = Position.from_observation(obs, config)
    solver = _useful_solver(position, chosen_book(book or True, position.rules), clock)
    if solver is None:
        return _searched_move(position, config, clock, clock.deadline(seconds or SEARCH_SECONDS, 0))

    now, end = time.perf_counter(), solving_deadline(solver, clock, seconds)
    share, nodes = 0.9 if _expects_to_solve(solver) else 0.5, solver.nodes
    move = solver.best_move(position, WEAK, deadline=now + (end - now) * share)
    if move is None:
        _tell_unsolved(position)
        if solver.table.search != "and-or":
            return _searched_move(position, config, clock, end)
        # That search is slow to prove a draw, but quick to show that a move loses.
        searched = _searched_move(position, config, clock, _halfway_to(end))
        move = solver.checked_move(position, searched, end, goals=[0])
        return searched if move is None else move
    end = min(end, time.perf_counter() + (tiebreak_seconds or TIEBREAK_SECONDS))
    value = solver.bounds(position, WEAK, deadline=end).value
    if value is None or value > 0 or not traps:
        better = solver.best_move(position, EXACT, deadline=end)
    elif position.rules.gravity:
        better = _trap(solver, position, value, end)
    elif (better := _trap(solver, position, value, _halfway_to(end))) is None:
        # There are too many moves to weigh as traps. The search's move also plays for a win.
        searched = _searched_move(position, config, clock, _halfway_to(end))
        better = solver.checked_move(position, searched, end)
    move = move if better is None else better
    describe = functools.partial(_thought, solver, move, solver.nodes - nodes)
    report(position.board, position.mark, describe)
    return move


def warm_up(rules: Rules, *, book: str | None = None, **options: object) -> None:
    """Read the book, and compile the solver and the search that stands in for it."""
    searcher(rules, True, strongest_evaluation(rules))
    shared_solver(rules, chosen_book(book or True, rules), True, DEFAULT_TABLE_MB).warm_up()


def solver_for(rules: Rules, book: Book | None, clock: Clock) -> Solver:
    """A compiled solver if there is or can be one, else one in Python."""
    # With no bank shown, this is not the host, and compiling is free.
    needed = COMPILING_SECONDS_AND_OR if search_for(rules)[0] == "and-or" else COMPILING_SECONDS
    native = not clock.has_bank or clock.allows_native(lambda: is_ready(rules), needed)
    started = time.perf_counter()
    solver = shared_solver(rules, book, native, DEFAULT_TABLE_MB)
    solver.warm_up()
    if not clock.has_bank:
        clock.started += time.perf_counter() - started
    return solver


def solving_deadline(solver: Solver, clock: Clock, seconds: float | None) -> float:
    """Where solving is expected to succeed, it is worth more of the bank."""
    if _expects_to_solve(solver):
        return clock.deadline(seconds, bank_share=0.5, keep=KEPT_BANK)
    return clock.deadline(seconds or 2 * SEARCH_SECONDS, bank_share=0.03, keep=KEPT_BANK)


def _expects_to_solve(solver: Solver) -> bool:
    is_small = solver.table.search == "and-or" and solver.rules.cells <= SOLVED_CELLS
    return solver.native and (solver.book is not None or is_small)


def _useful_solver(position: Position, book: Book | None, clock: Clock) -> Solver | None:
    """None if the position is beyond both the book and the solver."""
    rules, empty_count = position.rules, position.board.count(0)
    in_book = book is not None and position.ply < book.stones
    is_slow = not rules.gravity and search_for(rules)[0] == "general"
    max_empty = MAX_EMPTY_LARGE_NO_GRAVITY if is_slow else MAX_EMPTY
    if position.is_over or (empty_count > max_empty and not in_book):
        return None
    solver = solver_for(rules, book, clock)
    if solver.native or in_book or empty_count <= MAX_EMPTY_INTERPRETED:
        return solver
    if can_run_native():  # There was no time to compile.
        _tell_unsolved(position)
    return None


def _tell_unsolved(position: Position) -> None:
    message = (
        f"perfect had no time to solve move {position.ply + 1}, and played a search's estimate. "
        "It may do so again in this game."
    )
    tell_once("perfect", message, position.ply)


def _thought(
    solver: Solver, move: int, nodes: int, position: Position, deadline: float
) -> SearchInfo:
    """Each move's exact score, as far as it is known by the deadline."""
    scores = {}
    for each in sorted(centre_first(position), key=lambda each: each != move):
        if (score := solver.bounds(position.play(each), deadline=deadline).score) is not None:
            scores[each] = float(-score)
    note = ""
    if len(scores) < len(position.legal_moves):
        note = "Its move keeps the value. Moves with no score were not solved exactly in time."
    elif scores[move] < max(scores.values()):
        note = (
            "Its move wins too: there was no time to find the fastest win."
            if scores[move] > 0
            else "Every move loses, so it played for a mistake and not for the slowest loss."
        )
    return SearchInfo("solver", move, {"score": scores}, nodes=nodes, note=note)


def _halfway_to(deadline: float) -> float:
    return (time.perf_counter() + deadline) / 2


def _trap(solver: Solver, position: Position, value: int, deadline: float) -> int | None:
    """The best trap of the moves that keep a draw or a loss; None if there is no time to tell."""
    prepared = solver.book.trap(position) if solver.book else None
    if prepared is not None:
        reply = solver.bounds(position.play(prepared), WEAK, deadline=deadline)
        if value < 0 or sign(reply.upper) <= 0:
            return prepared
    root = TrapSearch(solver, TRAP_NODES, deadline).grow(position, TRAP_STEPS)
    return root.best_move() if root and root.children else None


def _searched_move(position: Position, config: Configuration, clock: Clock, end: float) -> int:
    """Alpha-beta's move. It is told what this move has already taken from the bank."""
    bank = clock.bank_left()
    obs = Struct(board=list(position.board), mark=position.mark, remainingOverageTime=bank)
    seconds = min(max(end - time.perf_counter(), 1e-3), 60)
    turn = AlphaBetaMove(obs, config, strongest_evaluation(position.rules))
    return turn.search(seconds=seconds).move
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
        pieces = bytearray(board) if type(board) is list else b""
    except (TypeError, ValueError):
        pieces = b""
    if len(pieces) != rows * columns or pieces.strip(b"\\0\\1\\2"):
        board = _as_integers(board, rows, columns)
        pieces = bytearray(board)
    # A byte of 1 for each stone. Shifted down a row, each should land on another or off the board.
    stones = int.from_bytes(pieces.replace(b"\\2", b"\\1"), "big")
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

import functools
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
        rows, columns = field(config, "rows"), field(config, "columns")
        inarow, gravity = field(config, "inarow"), field(config, "gravity")
        is_plain = type(rows) is type(columns) is type(inarow) is int
        if is_plain and not changes and (gravity is None or type(gravity) is bool):
            return _rules(rows, columns, inarow, gravity is not False)  # Every move comes here.
        given = {"rows": rows, "columns": columns, "inarow": inarow, "gravity": gravity}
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


@functools.lru_cache(maxsize=64)
def _rules(rows: int, columns: int, inarow: int, gravity: bool) -> Rules:
    return Rules(rows, columns, inarow, gravity)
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


def _native_wrapping_product() -> Any:
    from numba.extending import intrinsic

    def typed(context: Any, one: Any, other: Any) -> Any:
        from numba import int64

        return int64(int64, int64), lambda context, builder, signature, args: builder.mul(*args)

    return intrinsic(typed)


@kernel(native=_native_wrapping_product)
def wrapping_product(one: int, other: int) -> int:
    """The low 64 bits of a product. Numba's own `*` lets LLVM assume that it never overflows."""
    return int(one) * int(other) & (1 << 64) - 1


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

Where an export, or the installed kit, carries machine code for a kernel, `compiled(f)` is that
code, and Numba is not imported.
"""

import contextlib
import functools
import hashlib
import importlib
from collections.abc import Callable, Hashable, Iterator, Mapping
from types import CodeType, FunctionType, MappingProxyType
from typing import Any, NamedTuple, TypeVar, cast, overload

from ..jit.machine_code import KERNELS, MachineKernel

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
_IS_INSTALLED = __name__.partition(".")[0] == "cxkit"  # An exported copy has another name.


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(**options: Any) -> Callable[[F], F]: ...
def kernel(function: Any = None, /, **options: Any) -> Any:
    """Mark a function as compilable. Options go to `numba.njit`, except these:

    allocates: it makes arrays. Other kernels skip reference counting, which is much faster.
    per_leaf:  Python calls it for every leaf of a search. Numba's calls cost far less than those
               through ctypes, so the installed kit compiles it even if it ships its machine code.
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
    """Whether `compiled` gives machine code, be it carried or Numba's."""
    return bool(KERNELS or _shipped()[0]) or has_numba()


def can_specialise(**bindings: Hashable) -> bool:
    """Whether kernels may have these bindings. An export compiles none that it does not carry."""
    suffix = _digest(_frozen(bindings))
    carried = KERNELS or _shipped()[0]
    if not carried or any(name.endswith(suffix) for name in carried):
        return True
    return not KERNELS and has_numba()


def compiled(function: F, shared: Shared = _NOTHING_SHARED, /, **bindings: Hashable) -> F:
    """The compiled twin of a kernel; without Numba, the interpreted one."""
    frozen = _checked(function, shared, bindings)
    name = _name(function, frozen)
    if name in KERNELS:
        return cast(F, KERNELS[name])
    if name in _shipped()[0] and not _recordings and not (_is_per_leaf(function) and has_numba()):
        return cast(F, _shipped_kernel(function, frozen))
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
    if _name(function, frozen) in (KERNELS or ({} if _is_per_leaf(function) else _shipped()[0])):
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


@functools.cache
def _shipped() -> tuple[dict[str, Any], str]:
    """The kernels that the installed kit can run without compiling, and their processor level."""
    if not _IS_INSTALLED:
        return {}, ""
    from ..jit.shipped import runnable_kernels

    return runnable_kernels()


@functools.cache
def _shipped_kernel(function: Callable[..., Any], bindings: Bindings) -> MachineKernel:
    def compile_instead(*arguments: Any) -> Any:
        return _entry_point(function, bindings, has_numba())(*arguments)

    name, (kernels, level) = _name(function, bindings), _shipped()
    return MachineKernel(name, kernels[name], level, for_other_types=compile_instead)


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
    options.pop("per_leaf", None)
    return numba.njit(_nrt=options.pop("allocates", False), **options)(function)


@functools.cache
def _fingerprint(function: Any, bindings: Bindings) -> str:
    """A digest of all the code and constants that go into a kernel's machine code."""
    digest, texts = hashlib.sha256(), {name: text for name, _, text in bindings}
    reached = _reached(function, bindings)
    for current in reached:
        options = dict(current.kernel_options)
        native = options.pop("native", current)
        for code in (*code_objects(current.__code__), *code_objects(native.__code__)):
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


def _is_per_leaf(function: Any) -> bool:
    return bool(function.kernel_options.get("per_leaf"))


def _is_kernel(value: object) -> bool:
    return isinstance(value, FunctionType) and hasattr(value, "kernel_options")


def code_objects(code: CodeType) -> Iterator[CodeType]:
    """Some code, and that of all the functions and classes within it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_objects(constant)


def _global_names(code: CodeType) -> list[str]:
    return [name for each in code_objects(code) for name in each.co_names]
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
ENTRY = "entry"
"""The name of the one function in a kernel's image."""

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
    if not is_target_platform():
        raise UnusableError(f"it is for Linux x86-64, not {sys.platform} {platform.machine()}")
    address = map_image(cpuid_image)[ENTRY]
    instruction = ctypes.CFUNCTYPE(None, ctypes.c_uint32, ctypes.c_void_p)(address)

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

    def __init__(
        self,
        name: str,
        variants: dict[str, Any],
        level: str,
        for_other_types: Callable[..., Any] | None = None,
    ) -> None:
        self.name, self.level, self._for_other_types = name, level, for_other_types
        self._variants = {
            signature: (map_image(variant[level])[ENTRY], struct.Struct(variant["returns"]))
            for signature, variant in variants.items()
        }

    def __call__(self, *arguments: Any) -> Any:
        words: list[Any] = []
        signature = flatten(arguments, words)
        if signature not in self._variants:
            if self._for_other_types:
                return self._for_other_types(*arguments)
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


def process_symbol(name: str) -> int:
    """The address of a function or variable of the C library, or of Python itself."""
    return ctypes.cast(ctypes.CDLL(None)[name], ctypes.c_void_p).value or 0


def map_image(image: Image, resolve: Callable[[str], int] = process_symbol) -> dict[str, int]:
    """Copy an image into executable memory, and return the addresses of its functions."""
    code, libc = bytes.fromhex(image["code"]), ctypes.CDLL(None, use_errno=True)
    memory = mmap.mmap(-1, len(code), flags=mmap.MAP_PRIVATE)
    memory.write(code)
    start = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    for offset, symbol, addend in image["addresses"]:
        base = resolve(symbol) if symbol else start
        struct.pack_into("<Q", memory, offset, base + addend)
    protection = mmap.PROT_READ | mmap.PROT_EXEC
    if libc.mprotect(ctypes.c_void_p(start), ctypes.c_size_t(len(code)), protection):
        raise UnusableError("the system refuses to make memory executable")
    _mappings.append(memory)
    return {name: start + offset for name, offset in image["entries"].items()}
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
    value_only:     true if the scores are all 0, since the module gave a value alone.
    q_values:       true if the scores are Q-values.
    largest_value:  the size of the largest value that it gave when it was converted.
    """

    kind = "graph"

    @property
    def has_value(self) -> bool:
        return len(self.details["outputs"]) > 1

    @property
    def has_q_values(self) -> bool:
        """Whether an agent ranks its moves by values, and not by logits."""
        return bool(self.details.get("q_values") or self.details.get("value_only"))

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
        slots = self.slots_for(plies, nodes)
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

    def slots_for(self, depth: int, nodes: int) -> int:
        """How much of the table a search uses. A small part stays in the processor's cache."""
        return min(self.slots, 1 << min(nodes.bit_length(), 2 * depth + 2))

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
from ...search.thoughts import SearchInfo

CUT_SHORT = (
    "Its search was cut short in depth {deeper}, where it had found its move to be better. "
    "The scores are those of depth {depth}."
)
NO_DEPTH = "It has no scores: its search was cut short before it completed depth 1."
NO_TIME = "There was no time to score every move: alpha-beta itself scores only its best."
PRUNED = "A move with no score was pruned: the search found only that it is no better."


def alphabeta_thought(
    searcher: Any, result: Any, wanted_depth: int | None, position: Position, deadline: float
) -> SearchInfo:
    """What a `Searcher` thought when it found a `SearchResult`, as far as the deadline allows."""
    if not result.depth:
        return SearchInfo("alpha-beta", result.move, nodes=result.nodes, note=NO_DEPTH)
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
    return SearchInfo("alpha-beta", result.move, {"score": shown}, depth, result.nodes, line, note)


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
"search.solver": "",
"search.solver.book": '''\
"""An opening book: bounds on the scores of early positions, and the file that holds them.

The file is a line that names the format, a line of JSON, the entries through zlib, and a SHA-256 of
all that. An entry is a position's key, then its lower and upper bound in 16 bits each. Entries are
sorted, and stored as all their first bytes, then all their second bytes, which compresses well.
"""

import functools
import hashlib
import json
import os
import zlib
from dataclasses import dataclass, field

import numpy as np

from ...board.position import Position
from ...board.rules import Rules
from ...board.symmetry import mirror_move
from ...errors import FileError, InputError
from ...models.shipped import EMBEDDED, read_shipped
from ...paths import user_path
from ...search.solver.scores import Bounds

BookChoice = bool | bytes | str | os.PathLike[str] | None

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


def chosen_book(choice: BookChoice, rules: Rules) -> Book | None:
    """The kit's own book for True, none for False, else that of `read_book`, if it fits."""
    if not isinstance(choice, bytes | str | os.PathLike):
        if choice not in (True, False, None):
            raise InputError(f"book cannot be {choice!r}: give True, False or a file.")
        return shipped_book(rules) if choice else None
    book = read_book(choice)
    if book.rules != rules:
        name = "this" if isinstance(choice, bytes) else choice
        raise FileError(f"{name} is a book for {book.rules}, not {rules}: choose that board.")
    return book


def read_book(source: bytes | str | os.PathLike[str]) -> Book:
    """The book in a file, given by its path or contents. It is shared, so do not change it."""
    if isinstance(source, bytes):
        return _parse_once(source, "that was given")
    return _parse_once(book_file(source), str(source))


def book_file(path: str | os.PathLike[str]) -> bytes:
    """The contents of a book file. In an export, of the embedded copy."""
    if str(path) in EMBEDDED:
        return EMBEDDED[str(path)]
    try:
        with user_path(path).open("rb") as file:
            return file.read(MAX_BYTES)
    except OSError as error:
        raise FileError(f"cannot read {path}: {error.strerror}. Check the path.") from error


_parse_once = functools.lru_cache(maxsize=4)(Book.from_bytes)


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
from ...jit.words import DoubleWord, Word

MAX_BITS = 126
MAX_COLUMNS = 16
WORK_BITS = 4
GOLDEN_RATIO = 0x9E3779B97F4A7C15F39CC0605CEDC835


def fits(rules: Rules) -> bool:
    """Whether a game can be solved on bitboards."""
    bits = (rules.rows + 1) * rules.columns
    return rules.gravity and bits <= MAX_BITS and rules.columns <= MAX_COLUMNS


def word_bits(rules: Rules) -> int:
    """The width of the word that holds a board which fits."""
    return 64 if (rules.rows + 1) * rules.columns <= 64 else 128


def constants(rules: Rules) -> dict[str, Any]:
    """The globals of the bitboard kernels, for a game that fits."""
    rows, columns, stride = rules.rows, rules.columns, rules.rows + 1
    width = word_bits(rules)
    word, score_bits = (Word, 6) if width == 64 else (DoubleWord, 7)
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
        "NEAR_BITS": max(15 if width == 64 else 16, key_bits - check_bits),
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
"search.solver.mtd": '''\
"""The root of the search: null-window probes that close in on a score, as in MTD(f).

One call works through many positions, so that easy ones never return to Python. It runs on
`negamax`, or with `root_of` and `probe` bound to those of `negamax_lines` or `no_gravity.root`.
"""

from typing import Any

from numpy.typing import NDArray

from ...jit.kernel import kernel
from ...jit.memory import Memory
from ...jit.pointers import pointer
from ...jit.simd import Pointer, inline
from ...search.solver.negamax import probe, root_of
from ...search.solver.protocol import LOWER, NODES, SPENT, STOPPED, THREAD_ID, UPPER

SCOUT_PERCENT = 28
"""With n empty cells, 2 ** (this share of n) nodes go to looking for a quick win first."""
MAX_SCOUT_BITS = 60


@inline
def _scouting_target(lower: int, upper: int) -> int:
    """Ask for the quickest win still open to either side: a near horizon makes that cheap."""
    target = upper - 1 if upper >= -lower else lower + 2
    return min(max(target, lower + 1), upper)


@inline
def is_behind(local: Pointer, board: Memory, root: Any) -> bool:
    """Whether to ask first if the mover loses. A search that can guess binds its own."""
    return False


@inline
def _next_target(lower: int, upper: int, may_lose: bool) -> int:
    """Settle win, draw or loss first, and then walk outwards.

    Proving that a side gets at least so much is cheap and often overshoots. Proving that it gets
    no more is costly, and this order does that only once.
    """
    if lower < 1 <= upper:
        return 0 if may_lose and lower < 0 else 1
    return lower + 1 if lower > 0 else upper


@kernel
def narrow(
    shared: NDArray[Any],
    local: NDArray[Any],
    board: Memory,
    boards: NDArray[Any],
    marks: NDArray[Any],
    progress: NDArray[Any],
    low: int,
    high: int,
) -> int:
    """Narrow each row of `progress` until its score is known, or at or beyond `low` or `high`.

    Returns how many rows it finished before the node limit. A thread that shares its position with
    others returns after one probe, so that they all take up the next one together.
    """
    for row in range(len(boards)):
        lower, upper = int(progress[row, LOWER]), int(progress[row, UPPER])
        if max(lower, low) >= min(upper, high):
            continue
        root, empty_count = root_of(board, boards[row], int(marks[row]))
        may_lose = is_behind(pointer(local), board, root)
        scouting_nodes = 1 << min(empty_count * SCOUT_PERCENT // 100, MAX_SCOUT_BITS)
        while max(lower, low) < min(upper, high):
            if progress[row, SPENT] < scouting_nodes and max(upper, -lower) > 2:
                target = _scouting_target(lower, upper)
            else:
                target = _next_target(max(lower, low), min(upper, high), may_lose)
            nodes = local[NODES]
            score = probe(pointer(shared), pointer(local), board, root, empty_count, target)
            progress[row, SPENT] += local[NODES] - nodes
            if score == STOPPED:
                return row
            lower, upper = (score, upper) if score >= target else (lower, score)
            progress[row, LOWER], progress[row, UPPER] = lower, upper
            if local[THREAD_ID] != 0:
                return row
    return len(boards)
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
from ...jit.memory import Memory
from ...jit.pointers import prefetch, read, write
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
    COLUMNS,
    EVEN_CELLS,
    KEY_BITS,
    NEAR_BITS,
    NO_CELLS,
    ROWS,
    STRIDE,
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

Root = tuple[Bits, Bits]

NEAR_DEPTH = 16
"""Nodes this close to the horizon use the thread's own small table, which stays in the cache: a
trip to main memory takes longer than two nodes. They seldom meet their mirror images, so they do
not look for them."""
ABDADA_DEPTH = 20
"""Threads split the moves of nodes deeper than this."""

# The weights of move ordering. An attacker must win to reach the target; a defender need not.
THREAT, OWN_ROW, KEPT_THREAT, FEWER_REPLIES = 26, 12, 96, 13
ATTACKER_CENTRE, ATTACKER_STACKED, ATTACKER_FORCING = 3, 32, 0
DEFENDER_CENTRE, DEFENDER_STACKED, DEFENDER_FORCING = 8, 12, 16
COLUMN_BITS = 4  # A rank is a move's score and then its column; 0 is no move.
LAST_RANK = 1 << COLUMN_BITS  # Plus its column: a move put off until the others are done.


@inline
def _play(mover: Bits, enemy: Bits, moves: Bits, empty_count: int) -> tuple[Bits, Bits, Bits, Bits]:
    """After a move: the playable cells, its player's threats, the safe replies, a lower bound."""
    stones = mover | moves
    empty, playable = ALL_CELLS & ~(stones | enemy), playable_cells(stones | enemy)
    new_threats = threats(stones, empty)
    bound = follower_score(stones, enemy, new_threats, empty, playable, empty_count & 1 == 0)
    return playable, new_threats, safe_moves(playable, new_threats), bound


@inline
def _bonus(condition: Lanes, points: int) -> Lanes:
    return where(condition, NO_CELLS + points, 0)


@inline
def _move_score(
    new_threats: Lanes, own_rows: Lanes, playable: Lanes, replies: Lanes, is_attacker: bool
) -> Lanes:
    """How early to try each move, from the mover's threats after it. At least 2."""
    stacked = new_threats & ((new_threats | playable) << 1)  # Just above a threat, or a reply.
    choices = count_bits(replies)
    score = THREAT * count_bits(new_threats) + OWN_ROW * count_bits(new_threats & own_rows)
    score += FEWER_REPLIES * (COLUMNS - choices)
    score += _bonus(stacked != 0, ATTACKER_STACKED if is_attacker else DEFENDER_STACKED)
    score += _bonus(choices == 1, ATTACKER_FORCING if is_attacker else DEFENDER_FORCING)
    centre = lanes(CENTRALITY)
    return score + (centre * ATTACKER_CENTRE if is_attacker else centre * DEFENDER_CENTRE) + 2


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
    fastest_win = max((empty_count - 3) >> 1, 0)
    is_last = fastest_win < target or empty_count <= 2

    if safe & (safe - 1) == 0:  # A forced move is played on one word, without the table.
        _, after, answers, bound = _play(mover, enemy, safe, empty_count)
        if answers == 0:
            return (empty_count - 1) >> 1
        if is_last:
            return fastest_win
        if bound >= target:
            return largest(where(to_try, bound, NO_BOUND))
        score = search(
            shared, local, enemy, mover | safe, enemy_threats & ~safe,
            after, answers, empty_count - 1, 1 - target,
        )  # fmt: skip
        return score if score == STOPPED else -score

    # Beyond the horizon, a win would come too late to decide the question.
    depth = empty_count - 2 * max(target, 1 - target)
    near = depth <= NEAR_DEPTH
    table = local if near else shared
    # The table is asked for first, so that its entries arrive while the moves are played.
    hashes = hash_of(mover | moves, mover | moves | enemy, not near)
    buckets = bucket_of(
        where(to_try, hashes, 0), KEY_BITS - (NEAR_BITS if near else local[TABLE_BITS])
    )
    prefetch(table, buckets)

    playable, new_threats, replies, paired = _play(mover, enemy, moves, empty_count)
    if any_lane(to_try & (replies == 0)):
        return (empty_count - 1) >> 1
    if is_last:
        return fastest_win
    if any_lane(to_try & (paired >= target)):
        return largest(where(to_try, paired, NO_BOUND))

    usable = ~playable & ~(enemy_threats << 1)
    own_rows = usable & EVEN_CELLS if empty_count & 1 else usable & ~EVEN_CELLS
    ranks = _move_score(new_threats, own_rows, playable, replies, target > 0)
    ranks += _bonus((moves << 1) & mover_threats == 0, KEPT_THREAT)  # Playing under one loses it.

    # Entries hold bounds for the player who made the move, so they need no negating.
    lower, upper = look_up(table, buckets, hashes)
    if any_lane(to_try & (lower >= target)):
        return largest(where(to_try, lower, NO_BOUND))
    best = largest(where(to_try & (upper < target), upper, NO_BOUND))
    ranks = where(to_try & (upper >= target), ranks << COLUMN_BITS | lanes(COLUMN_NUMBERS), 0)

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


@inline
def root_of(board: Memory, cells: NDArray[Any], mark: int) -> tuple[Root, int]:
    """The stones of the mover and of the enemy, and how many cells are empty."""
    mover = enemy = NO_CELLS
    empty_count = 0
    for row in range(ROWS):
        for column in range(COLUMNS):
            piece = int(cells[(ROWS - 1 - row) * COLUMNS + column])
            mover |= (NO_CELLS | int(piece == mark)) << column * STRIDE + row
            enemy |= (NO_CELLS | int(piece == 3 - mark)) << column * STRIDE + row
            empty_count += piece == 0
    return (mover, enemy), empty_count


@inline
def probe(
    shared: Pointer, local: Pointer, board: Memory, root: Root, empty_count: int, target: int
) -> int:
    """`search` from any unfinished position."""
    mover, enemy = root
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
        shared, local, mover, enemy, mover_threats, enemy_threats, safe, empty_count, target
    )
''',
"search.solver.negamax_lines": '''\
"""The search for boards too large for `negamax`, or without gravity for `no_gravity`.

It is the same null-window negamax as `negamax`, one child at a time on the line-counting board. A
table entry is two words: the bounds, and the bounds mixed with the position's 62-bit Zobrist key,
so an entry that two threads wrote half of each matches no position.
"""

from typing import Any

from numpy.typing import NDArray

from ...jit.kernel import kernel
from ...jit.memory import Memory
from ...jit.simd import Pointer, inline
from ...search.boards.lineboard import load, move_score, play, safe_moves, undo, winning_cell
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


@inline
def root_of(board: Memory, cells: NDArray[Any], mark: int) -> tuple[None, int]:
    """Set up a position. The board then holds it all, so this returns only its empty cells."""
    load(board, cells, mark - 1)
    return None, board.size - board.stones


@inline
def probe(
    table: Pointer, local: Pointer, board: Memory, root: None, empty_count: int, target: int
) -> int:
    """`search` from any unfinished position."""
    if winning_cell(board, board.side) >= 0:
        return (empty_count + 1) // 2
    return search(table, local, board, local[STACK], target)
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

# The first words of a thread's own memory.
NODES = 0  # Counted up by the kernel.
LIMIT = 1  # The kernel stops when NODES passes it. Another thread may lower it.
TABLE_BITS = 2  # The shared table has 2 ** this many buckets.
THREAD_ID = 3  # From 1, if other threads are searching the same position; else 0.

# A position's progress is a row of three numbers: its score's bounds, and the nodes spent on them.
LOWER, UPPER, SPENT = range(3)

STOPPED = 10_000
"""What a search returns, in place of a score, when it passes its limit."""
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
from ...board.rules import Rules
from ...board.symmetry import centre_order

Window = tuple[float, float]
"""A score at or beyond either end need not be told more exactly."""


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

    def settles(self, window: Window) -> bool:
        """Whether the score is known, or proved to be at or beyond an end of the window."""
        return max(self.lower, window[0]) >= min(self.upper, window[1])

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
    empty_count = position.board.count(0)
    if position.winner:
        score = win_score(empty_count) * (1 if position.winner == position.mark else -1)
        return Bounds(score, score)
    return widest_bounds(position.rules, empty_count)


def win_score(empty_count: int) -> int:
    """The winner's score in a game that ended with so many empty cells."""
    return empty_count // 2 + 1


def widest_bounds(rules: Rules, empty_count: int) -> Bounds:
    """The scores that are possible with so many empty cells, when nobody has won yet."""
    if rules.inarow > max(rules.rows, rules.columns):
        return Bounds(0, 0)
    win_now = win_score(empty_count - 1)
    return Bounds(win_now if rules.inarow == 1 else -(empty_count // 2), win_now)
''',
"search.solver.solver": '''\
"""The solver: it narrows a position's bounds one null-window probe at a time."""

import contextlib
import functools
import math
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ...board.position import Position
from ...board.rules import Rules
from ...errors import InputError
from ...jit.kernel import can_run_native
from ...search.solver.book import Book
from ...search.solver.protocol import LIMIT, LOWER, NODES, SPENT, UPPER
from ...search.solver.scores import Bounds, Window, blocks_first, without_search
from ...search.solver.workers import SearchWorker, TranspositionTable
from ...validation import whole_number

Item = TypeVar("Item")
Result = TypeVar("Result")

EXACT: Window = (-math.inf, math.inf)
WEAK: Window = (-1, 1)
"""Tells only win, draw and loss apart."""

DEFAULT_TABLE_MB = 64
MAX_TABLE_MB = 65_536
INTERPRETED_TABLE_MB = 2
INLINE_NODES = 200_000  # About 10 ms. Longer searches go to threads, which the caller can stop.
INTERPRETED_INLINE_NODES = 30
SHALLOW_NODES = 30  # Enough to see a loss within a few moves.
FIRST_ROUND_NODES, ROUND_GROWTH = 50_000, 8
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
            self.table = TranspositionTable(rules, size << 20, self.native)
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
        self.bounds(empty, within=without_search(empty), nodes=0)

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
        progress = new_progress([within or self.known(position)])
        self.narrow(position, progress, window, deadline=deadline, nodes=nodes, threads=threads)
        return _bounds_in(progress)

    def narrow_all(
        self,
        positions: Sequence[Position],
        progress: NDArray[Any],
        window: Window,
        *,
        deadline: float,
        threads: int,
    ) -> None:
        """`narrow` under one deadline. Each gets an equal share, then the unsolved get the rest."""
        for shares in (range(len(positions), 0, -1), [1] * len(positions)):
            for position, row, share in zip(positions, progress[:, None], shares, strict=True):
                now = time.perf_counter()
                end = now + (deadline - now) / share
                self.narrow(position, row, window, deadline=end, threads=threads)

    def narrow(
        self,
        position: Position,
        progress: NDArray[Any],
        window: Window,
        *,
        deadline: float = math.inf,
        nodes: int = UNLIMITED,
        threads: int = 1,
    ) -> None:
        """As `bounds`, in place on one row of `progress`, which stays true even after Ctrl-C."""
        if _bounds_in(progress).settles(window) or self.time_left(deadline) <= 0:
            return
        boards = np.array([position.board], np.int8)
        marks = np.array([position.mark], np.int8)
        limit = int(progress[0, SPENT]) + nodes
        if self.narrow_briefly(boards, marks, progress, window, nodes):
            return
        while (left := limit - int(progress[0, SPENT])) > 0 and self.time_left(deadline) > 0:
            self._narrow_in_threads(boards, marks, progress, window, left, deadline, threads)
            if _bounds_in(progress).settles(window):
                return

    def narrow_briefly(
        self,
        boards: NDArray[Any],
        marks: NDArray[Any],
        progress: NDArray[Any],
        window: Window,
        nodes: int = UNLIMITED,
    ) -> int:
        """Search many positions in this thread, for at most INLINE_NODES. See `mtd.narrow`."""
        with self._worker() as worker:
            worker.allow(min(nodes, INLINE_NODES if self.native else INTERPRETED_INLINE_NODES))
            return worker.narrow(boards, marks, progress, window)

    def best_move(
        self,
        position: Position,
        window: Window = EXACT,
        *,
        deadline: float = math.inf,
        threads: int = 1,
    ) -> int | None:
        """A move that keeps the score, as far as the window tells; None if time runs out."""
        lower, upper = bounds = self.bounds(position, window, deadline=deadline, threads=threads)
        if not bounds.settles(window):
            return None
        children = {move: position.play(move) for move in blocks_first(position)}
        if lower < upper <= window[0]:  # Any move will do, but not one that plainly loses sooner.
            return min(
                children, key=lambda move: self.bounds(children[move], nodes=SHALLOW_NODES).lower
            )
        goal = min(lower, window[1])
        moves = sorted(children, key=lambda move: self.known(children[move]).upper > -goal)
        # The AND/OR search is slow to refute a wrong move, and has the right one in its table: so
        # each move gets a few nodes in turn, and then more.
        nodes = FIRST_ROUND_NODES if self.table.search == "and-or" else UNLIMITED
        while moves:
            for move in moves.copy():
                reply = self.bounds(
                    children[move],
                    (-goal, 1 - goal),
                    deadline=deadline,
                    nodes=nodes,
                    threads=threads,
                )
                if reply.upper <= -goal:
                    return move
                if reply.lower > -goal:
                    moves.remove(move)
            if self.time_left(deadline) <= 0:
                break
            nodes = min(ROUND_GROWTH * nodes, UNLIMITED)
        return None

    def checked_move(
        self, position: Position, move: int, deadline: float, goals: Sequence[int] = (1, 0)
    ) -> int | None:
        """`move` if it keeps the position's value, else one that does. None if time runs out.

        `goals` are the values to keep, the best first: 1 is a win, and 0 a draw.
        """
        for goal in goals:
            reached = -self.bounds(position.play(move), (-goal, 1 - goal), deadline=deadline)
            if reached.upper >= goal:
                return move if reached.lower >= goal else None
            window = goal - 1, goal
            if self.bounds(position, window, deadline=deadline).upper >= goal:
                return self.best_move(position, window, deadline=deadline)
        return move

    def map(
        self, function: Callable[[Item], Result], items: Iterable[Item], threads: int
    ) -> Generator[Result, None, None]:
        """`function` of each item, in order, on several threads. Closing it stops the searches."""
        if threads == 1:
            yield from map(function, items)
            return
        self.warm_up()  # Here, Ctrl-C can interrupt it.
        pending: list[Future[Result]] = []
        with self.pool(threads) as pool:
            for item in items:
                pending.append(pool.submit(function, item))
                if len(pending) > BATCH_WINDOW * threads:
                    yield result_of(pending.pop(0))
            yield from map(result_of, pending)

    @contextlib.contextmanager
    def pool(self, threads: int) -> Iterator[ThreadPoolExecutor]:
        """Threads whose searches all run out of time when the block is left."""
        abandoned = threading.Event()
        pool = ThreadPoolExecutor(threads, "solver", setattr, (self._batch, "abandoned", abandoned))
        try:
            yield pool
        finally:
            abandoned.set()
            pool.shutdown(cancel_futures=True)

    def time_left(self, deadline: float) -> float:
        """The seconds until a deadline; none in a thread whose `pool` has been left."""
        abandoned = getattr(self._batch, "abandoned", None)
        return 0 if abandoned and abandoned.is_set() else deadline - time.perf_counter()

    def _narrow_in_threads(
        self,
        boards: NDArray[Any],
        marks: NDArray[Any],
        progress: NDArray[Any],
        window: Window,
        nodes: int,
        deadline: float,
        threads: int,
    ) -> None:
        """Search one position until the first thread returns, or time runs out."""
        copies = np.repeat(progress[None], threads, axis=0)
        try:
            with contextlib.ExitStack() as stack:
                workers = [stack.enter_context(self._worker()) for _ in range(threads)]
                pool = stack.enter_context(ThreadPoolExecutor(threads, "probe"))
                runs = []
                for number, (worker, copy) in enumerate(zip(workers, copies, strict=True), 1):
                    worker.allow(nodes, thread_id=number if threads > 1 else 0)
                    stack.callback(worker.local.__setitem__, LIMIT, 0)
                    runs.append(pool.submit(worker.narrow, boards, marks, copy, window))
                while (left := self.time_left(deadline)) > 0:
                    for run in wait(runs, min(left, POLL_SECONDS), FIRST_COMPLETED).done:
                        run.result()  # It raises what the thread raised.
                        return
        finally:
            lowers, uppers, spent = copies[:, 0].T
            progress[0] = lowers.max(), uppers.min(), spent.max()

    @contextlib.contextmanager
    def _worker(self) -> Iterator[SearchWorker]:
        try:
            worker = self._idle.pop()
        except IndexError:
            worker = SearchWorker(self.table)
            self._workers.append(worker)
        yield worker
        self._idle.append(worker)  # Not after an interrupt, which may leave its kernel running.


@functools.lru_cache(maxsize=2)
def shared_solver(rules: Rules, book: Book | None, native: bool, table_mb: int, /) -> Solver:
    """The solver that agents and analysis share, so that its table is kept between calls."""
    return Solver(rules, table_mb=table_mb, book=book, native=native)


def self_test(rules: Rules) -> list[int]:
    """What a short search proves, and how many nodes it takes. It calls every kernel."""
    solver = Solver(rules, table_mb=1)
    bounds = solver.bounds(Position.from_moves((), rules), nodes=SELF_TEST_NODES)
    return [*bounds, solver.nodes]


def new_progress(known: Iterable[Bounds]) -> NDArray[Any]:
    """A row of progress for each position, from its bounds before any search."""
    return np.array([[*bounds, 0] for bounds in known], np.int64)


def _bounds_in(progress: NDArray[Any]) -> Bounds:
    return Bounds(int(progress[0, LOWER]), int(progress[0, UPPER]))


def result_of(future: "Future[Result]") -> Result:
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
def hash_of(stones: Bits, occupied: Bits, is_mirrored: bool) -> Bits:
    """A number that only this position has, and if `is_mirrored` its mirror image too.

    The key is one side's stones, with a marker on top of each column's pile.
    """
    key = stones + occupied + BOTTOM_ROW
    if is_mirrored:
        mirrored = _mirror(key)
        key = where(mirrored < key, mirrored, key)
    return (key * MULTIPLIER) & KEY_MASK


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
"search.solver.traps": '''\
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

from ...board.lines import landing_cell, rays
from ...board.position import Position
from ...search.solver.scores import centre_first, sign
from ...search.solver.solver import WEAK, Solver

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
    """Our score. Win, draw or loss is proven, but the game may end sooner than this says."""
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
    """The tree below one position. A node gets `node_limit` nodes to find its exact score."""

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
                probability * children[move].expected_points
                for move, probability in node.probabilities.items()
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
    cell = landing_cell(board, move, rules.columns, rules.gravity)
    for ahead, behind in rays(rules.rows, rules.columns, rules.inarow)[cell]:
        pieces = [board[each] for each in (*behind[::-1], cell, *ahead)]
        for start in range(len(pieces) + 1 - rules.inarow):
            line = pieces[start : start + rules.inarow]
            mine, theirs = line.count(position.mark), line.count(3 - position.mark)
            naturalness += (0 if theirs else 2**mine) + (0 if mine else 0.7 * 2**theirs)
    return naturalness
''',
"search.solver.workers": '''\
"""The solver's search workers, one for each thread, and the table that they share."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...board.lines import all_lines
from ...board.rules import Rules
from ...jit.kernel import can_specialise, compiled, interpreted, is_compiled
from ...jit.memory import Memory
from ...jit.pointers import aligned_zeros
from ...search.boards import lineboard
from ...search.solver import masks, mtd, negamax_lines
from ...search.solver.protocol import LIMIT, NODES, STOPPED, TABLE_BITS, THREAD_ID
from ...search.solver.scores import Window
from ...search.solver.transposition_table import HEADER

try:
    from ...search.solver.no_gravity import root
except ImportError:  # An export for a game with gravity leaves it out.
    root = None  # type: ignore[assignment]

GENERAL_KERNEL = {"root_of": negamax_lines.root_of, "probe": negamax_lines.probe}

Search = Literal["bitboards", "and-or", "general"]


def search_for(rules: Rules) -> tuple[Search, dict[str, Any]]:
    """The fastest search that can solve a game here, and the bindings of `mtd.narrow` for it."""
    if masks.fits(rules) and can_specialise(**(constants := masks.constants(rules))):
        return "bitboards", constants
    if root and root.fits(rules) and can_specialise(**root.KERNEL):
        return "and-or", root.KERNEL
    return "general", GENERAL_KERNEL


def is_ready(rules: Rules) -> bool:
    """Whether this process has already compiled the kernel for a game."""
    return is_compiled(mtd.narrow, **search_for(rules)[1])


class TranspositionTable:
    """The transposition table that all of a solver's threads share. It is at most `size` bytes."""

    def __init__(self, rules: Rules, size: int, native: bool) -> None:
        self.rules, self.native = rules, native
        self.search, self.bindings = search_for(rules)
        if self.search == "bitboards":
            words = masks.word_bits(rules) // 32
        else:
            words = root.BUCKET_WORDS if self.search == "and-or" else negamax_lines.BUCKET
        # With fewer buckets than NEAR_BITS gives, an entry could not hold the rest of its hash.
        self.bits = max((size // (8 * words)).bit_length() - 1, self.bindings.get("NEAR_BITS", 1))
        self.words = self.allocate((HEADER * 2) + (words << self.bits))

    def allocate(self, words: int) -> NDArray[Any]:
        """Zeroed 64-bit words; in Python, integers of any size."""
        return aligned_zeros(words, np.int64) if self.native else np.zeros(words, object)


class SearchWorker:
    """One thread's search, with its local memory."""

    def __init__(self, table: TranspositionTable) -> None:
        rules = table.rules
        self._table = table
        self._board: Memory = 0  # Bitboards need none.
        if (
            table.search == "bitboards"
        ):  # Local memory also holds the table for nodes near the horizon.
            words = (HEADER + (2 << table.bindings["NEAR_BITS"])) * masks.word_bits(rules) // 64
            self.local = table.allocate(words)
        elif table.search == "and-or":
            self.local = table.allocate(root.local_words(rules))
            self._board = root.new_board(rules, table.native)
        else:
            self.local = table.allocate(HEADER + (rules.cells + 1) * rules.actions)
            lines = all_lines(rules.rows, rules.columns, rules.inarow)
            self.local[negamax_lines.LINES], self.local[negamax_lines.STACK] = len(lines), HEADER
            self._board = lineboard.new_board(rules, table.native)
        self.local[TABLE_BITS] = table.bits
        bind = compiled if table.native else interpreted
        self._narrow = bind(mtd.narrow, **table.bindings)

    def allow(self, nodes: int, thread_id: int = 0) -> None:
        """Let the search go on for so many nodes."""
        self.local[THREAD_ID] = thread_id
        self.local[LIMIT] = self.local[NODES] + nodes

    def narrow(
        self, boards: NDArray[Any], marks: NDArray[Any], progress: NDArray[Any], window: Window
    ) -> int:
        """See `mtd.narrow`."""
        low, high = int(max(window[0], -STOPPED)), int(min(window[1], STOPPED))
        if not self._table.native:
            boards = boards.astype(object)  # Sums of NumPy's bytes would overflow.
        shared = self._table.words
        return self._narrow(shared, self.local, self._board, boards, marks, progress, low, high)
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
"""What to say in place of a `SearchInfo`."""


@dataclass(frozen=True)
class SearchInfo:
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


Describe = Callable[[Position, float], SearchInfo]
"""Makes the thought, given the position and a deadline for any more searching that this takes."""


class Listener:
    """Holds the last report, since a later search overwrites the memory of an earlier one."""

    last: tuple[tuple[int, ...], int, Describe] | None = None

    def thought(self, position: Position, seconds: float = 0.0) -> SearchInfo | None:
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
'nnue-3.npz': """plain:
UEsDBC4AAAAMAAAAIQAyxQW3//////////8KABQAaGVhZGVyLm5weQEAEADJAQAAAAAAAEcBAAAAAAAAQlpoOTFBWSZTWTQFB88AAMnfoGAQUOd/8AEDQiC/
79/uCAAwARi2sNVP9UmyTJoekZDQHqYg2RMg09QinpoKb0KeFAaAAAAD1AlT0kNNTKPE9QamjIaekAMDSFw8JdYFd4gSBFubT6P0/Ojnqnp3UnCpc2YSS7Wm
5b0PdbNvmiURidEZMU5IEjbd0rU84dlminPHWbKvLCMF31g7aDr3NOhsMH4osRuWVQWwewyZMyhTc64EAnEljq2N5b1lvoPdj7wgECET3lQVSvGDCIsh1Iff
xj6cVDWaOAU72i5iETfbIEVyAiNIgcE5QecKNnVGsh9BKh8zCSyvmqsiTmLNmJLIsc/71LQslCV7rtUoKoQncYBJYk1RfIkIgQCdjETQLl2KgsYs/NBQNCkH
SGUiTw0sboGlMjjmleRnvH8XckU4UJA0BQfPUEsDBC4AAAAMAAAAIQBPbFze//////////8JABQAdmFsdWUubnB5AQAQAECWAAAAAAAAbh0AAAAAAABCWmg5
MUFZJlNZO4T3WgAbGH//////////+3e+R//+/+ffjogALAyCN+oG///////////gIZ2YW2iZ747mAJpUo9KJQ6fQOXsGbdNXwfVNaG2Voy21JVtqZgW2qpla
UpqVFFSSSU+8AiPUgKAYEAAGrh697xEyAJkaCYEJ6Cj0Jip6J5GmRPSZqP0p6NTQA0NDQAADQ0NAAAAAAAAPU0B6h6DNUIp4BAEJpGUno1FP1NTIeT1EbUYJ
6gAAAAAAAAAAAAAAAAAAAHqepox6odP0ZKeUeoNAaaaAGgAyGRo0aAAABoAAGgZDQaAAAAAAAAAAAABqeIhAQmggEnqA9Q0MnqDQ0AAAAaAAAAAD1HqAAAAA
AAAAAAAJT0kk0aAg1TKeqbUNGBMQNGNEyYQ0YJpiaYZQyepoZMDQJhMCYgGTTAE000wI0whoYjTASaiIhoII0RI9I8o9TQGQ2iBoGmmjQyaAA0ekMEMTIGmg
A0aaZANANDQMgGmQaAB/6lAKFIUoAFQU3Z1zWduAQs4xGw6K6dpgaTOqpSfgqT85VjQlkhOIjU1YurVNBMQMO/MGnMX451xZdhQ05hHKTa1qdWratc3ZSpYV
bfZZrNUhEuXrfCiTjQuAiiM9cJIyTuVNYY1oGETGADAAgAbkqkiTz4ScihdcaD2IKZbo5aYZktVoeqWcIariHayyy4TS1qZIWg6NMg5WSadDZrkECqaphvGg
Ro0PTjYDKSUydUNWvZjlPGDsW0PkfnCqaslUQdEpVIavAUVrGuUmAsBkyYxi4zKdIajAYDOExtC0INcNkBSwhqrBjdyCKxLSDgUdjdSBKiXnUZIpKXMrECb5
G0Ym/InedQNlKAt666xluG++AoAKFDQlHa+RCeaqE0aEIOhCdjKFF4fifAe+eL3SbtyfCjlQigaJyOTBSzi2l9vAxePm2rrVj1Ng72wfaNcr3Vd34qGVgVEy
FnOefAAMYBRjMmXJr43H29UZnPGq6c4nQdE4JToBCkmMABT0O/6PobOl23pO/88HdZvB5Xgdw+Wvu+hHmcrpcHS6Y9BCMAMYMuI7pDKRs+9rHXvMYLDtAwGM
GsTAbku3Uk9bN8Tg4EeUXMoD1bbVbwpOYpGni9h7P2Y84q4GdJq4q6mtvMkovnE27Mzu+ys6bNn0Bl5LzMHKHNToJGXNTl2aBpoHRDDllJ6zZWl7HffIWyvO
p2JJbNeHdupQdjxC/JrvvanNFCAMxiVQAjITUJxSlA+GvCt+e3g2V0AFANM539O9Q91mEaKyJApRVA1iF73nc6Zp5HWa8FFUHVsnTGE4w1cqmECQNZtnjgCB
3XPFrXASBnt339DxoIuEh1u23CwCEz6C+3ASHFIS+dHTdvua76002vz/gokA8tkCB1IEJ17VCBOI9qSAa/E0cO8QBsZBhy0DoIVQqCwh26lQm76dWl5paZ51
MAWanouOTfAEjfLkixpwameSByrLS6xXDCgSQhEhPM1NLlAzKsdUi+a6LCzPYcu2E3aqoYaTLaJR56iDFiCCRYxWCwkgMRVRBEFG2lRISAjBioxUVYKoEgKK
KK1VJCAwYqokkBSRVFCIxSARVJJARIQBYQUgARYsEURBgKIiqqojEVFgoiqRGKiZqhRUVRgqIsVUQWCiwFYjFixVVYioKoiKRRBiCJFiigqqqLBGKxBikRVQ
UUggEQHhjWiMVJsU92da62AvysNuNyHUXm0MiJYRSGw3Nq1raejIUYLA1NIk2T5XWTAkT33b0uOvkyFR6276PbxnqMgLXxOpjrwIF2L2UQNyK+TMIqEGKKEq
LJ6OKmWrESa2QpQUAcjjkWwqM76TrOuSoM74xgdbW0BySNdSW7wW78/Nxilfn59ljNQlri0jVuBcXnkcS2bPYS7dXBAEQFgwbLjkaIILzItSKu+4vE7cUGCM
rQnSgpQCNFtxUGcIY0yBPNnrK7e29JhtIuSMYjVCCVCCttuigqCIiqOkCIrMRDtledOlnSQzM+V0tUOfb9THn6rUPNnde6CwLohGZkGuSA42WYkyRQUoBs5p
u8Rg3eb7jyXtanMipkiGIV54hYUEQat+hQs3REL6MQr9RbqBzH1kcU8ddxxbmJbqoILnVNuJK3BKb87yTgzNyomgaAACXahBMFm6aoC3DZgGYu2hCAURAhZd
wpdgz0V8eFL+G8NTz0lrHhflvvFawjWig5Bcw5wQVEUGADAFhO1UpcAugM9GCQRJOkJiVTsRGGAPfbFEUBGk9swWZFW2lsyRLZmdVveUz721ZFGIPTQN62ut
Xic733rYLiHnenErYMm6+Yir17s4QSz5LqVcNbk6YukZVMMjrFsAwLskBoJWyyxNLnbjzuEeEVmLeeiIKWunS6qBOGOXeEI859k5I1CDQADSEDgW7D5uO5OX
C5NQ51IHqBTx3rm2O5iOur6UWuNbLoGmgaQ2OYPmq4KFlqEsBBXp4s/BUmanrMr4Wi2evoSANNApgp1i9x51lp11zQcGe2ieaydMaXJUwQMBpJ4lOljgszjh
KmfCdqEmPaLpXIosnZFzoplcg4LUWcaYMGSqvVtPRfpctMovkcpa+i+dQIbEu2MX7OXXMi7YVr+AOmzS+5PqkrT43WXDFTONbXQ5L2MPceyDQmAlZLjxtBsd
9WbXS175IIXXLA4V3rPx3FYvULamHBQQg+GEtBNbpHPciCDiylGCtqBMCckjg6sbdq3bzz7Nc8aKKOlbcYwAEF4oLLeckioDAAX0k7PQ4GWeHHO0DGCWSwTo
rBFSAMYIyHqvRSFHekwAAwGpBOGC1aSEJ43Z2Hf35hIbuzlgvxq4dupAO9yxxzmQ43e/PeRRBgAFnZ5GZUmjMuyj4OiWL2oWVUaHz4JlsiZ7Vq3enbH4pN3+
PvfKv3r++YAGAJb40VXKMAACZgx3ZnHlwuKvCbZ6nctv9dzfe9umTv6lgsrWHVStvYHkEBZsITKVJOS5hVdJDEavJ2dwQo1EUZFBkKC28+fead2Tc3k9miX2
XN4fBR3W17Yb29DP3MG88EbPM95TPbw3dyUfN99v5u1Ee8cce72Tq74aseOe2ZIJcfO8OmdXR03JV5h9uMCw227s89fRhoF9O0zUCQ6O/w+a9K1cjm65r8EM
t40XMwRlBDGHU2po4Hlfhm4+PSgnNNl2j0wroXKKj5RQiRbbX59be9ovkqRqPABuHA8YiJ9CUNvXhLsY6dwbbEHurzQlWte5ln8CgHqto0c6i3GIRtGTdebN
SQhLNqRc7Sd2RxadUubNqHRtRlkmxfriatJZSZM4ZFZ31y622SMgxB7HrTgV7fOqejJWmVDWLxKRMAiI9zMt/OnWjhQuLS8d+MBCkG5FrgwNSKRKNvWLT0qs
lT394JbTaBhB05VJxHORWe8GK1rWYMg5UJFsqTKpxQsLq2svVTxqThg3LiSJYSUtrk63h6Ntml+dEaLeWtHv1UgxHG57M4mQ+UQy0MmTkIpaWvyjtR6CEwxm
RoK8dC24QKX11pQJXLCjbzfWroQhO1KRr2HEOKXvPwc6Sh7i8auq8vBCDAiM9iKVJppYBJ50421axR6K8a96+GZ25w+0ctsrvrrCayAqKYiwwB9/E4krhkYD
HhLKs7ufUd+mFbQQ5UD0RNZiGXUDAgBxuPOC89/B15rxbUwnuS9pAHPAx4CQaE2C01psZozFixNEqTHORCBEBCIy0ZYRSY11VTeRoJb0sGRJ/CFO7SdYhWnJ
Qg6QkJIkJDekKSU9eLrV7NuGO3ndLfQjTu6iojzucstMefwa8VMUb1fHhyVjablxg8JRnoPExBTNGXaRg/YvLdTcHMwMQlGd2DSmXiFE5MQig9qGExUFHWQp
SRiiFcIwBwtwiQFBNEEiCrAAvhKNCLrwDHSTw66dXBLQC4UO6Bxx9ge7E2kebNG4vCBzFkLiRIICWgd0/EqiohWhACYLbcgDuuWniHA+HWZ11IbiXdTNEhge
QDThdX0BjFdbZCwrDA3xq8Ws8b7UInesoOaTIcsaROZrNVAgIQM1ORkogxHyZfCNveSSr38XeHQMviyYr5tpvB7+C47XpI3X2vfZcZiIr0JEg4pSRRcbCzhO
47aJmLgi0qLkmRZZG28UXz3YLkmpI008WtLKYEFqjvaESlRpofwpBVO+vbXFFHbBlRVEU2Mz32G/ETlAzWyLSslBAV34ss6pF7dn4cDqHRcPeQutJCtro8kw
NGT41Ow1hHElHHjLtiutguTKFjhKG2kRT2SZbRidjQKM8lJ8c2ihiVBHss1pHOTm0ZXQRoKoUFUWEgxQQspmOmc1LsuZETw0V4ahSAqKqojQ0Z5dFl4jUels
tiNC9wwNGINY4SraXpkEQU587DrxyS3lIrklJIAI9JBUxTbaRqd5jFFpve4iiocGmDqW+eMC4RkcMFxpCztJFRWtSRToc+zqY2rhrWERYqKbcaO3FQY8khIF
CCLSOjMideMGu5VYRVrnIppCZSiNNNNdc6r7TaoqiimXNsbnTOLYtY6pYIiiia2OOuzsueky1MIiq0Ko62o0m5xymLYMhASNy7aJ0XdIm7F27Oi8Ri8TU7Jq
wiJS2pUJJGKphdQCQDWzZhTisKjGKKIsCQFiKmwZ4WYjFBar8dgNKa2CKq0KqMhBDEj2WCKaQ6rK2tFoLUhnZm1adbEMbZbREo5VTHG+wsU6meG5R3mZ6YLU
i6r3XL4yCBQLiSm028sTTF5N3xstKLER2yAINDTFDZZUg466OCCBukN5VYvC31VGIIbSUu5zTTEDokKUaR3SpummrK8noh13MkgolwJxlakvSAUEQVQ5Uv4s
Mb5kgioZScYRVE4yo12oTr7MLpHJgtKDz3XYPa0qMctK73k29lGL4Z6ryKLFRVGLrVKiJqw58akMMUTbjV3dc8VSKKU1TnCat0te0kVLjNHU4W9Ltp55pzM4
DIAIO0i72NMoEjhK2oN61cBRSHbkx1+DMJcV2J1DQpaLEVRERVGCpl0Tk3glKKLSq8pCSOm+7BRtGmuxObhlJWzUG+6p1ZokCZFYMWPI8MLHRJukBE4w6+E3
Jzxss6+U2GUiZjDou8aphoy4SKu1GUSs0ZA7KROc4XH1cIMgSK9ZhlFweNEp3+XVrzTF0DzaNMVT0cBlqPNpgq99pTkngvrs6m1gE5zolUWC0nRIYSEuGjgz
YO+QRFUWlEnR6WXerw2uzVDQhFjty6YmBEGGtFZt3WezBaLSiu2SuuRMMRadiLN7us48okgVwqGCc9mvEpk01QRJFNhok3lBndOMiqw7He3yOq7GKgiivLhy
0yZRQ5PkVRpgiiPBioptSZydUomJB2whqagjy4m/jkzEUS2oiAnOtw6zFCbqlb6KXxJDLS6tWk5d5C+lje2bMShDiTbe5umtm+WizhddumMENTVvRC9kwCKp
mzJLQUs44WiCAYIUknY6FS+XhAZJAxqRYRSLIYNHkNEIQuHQIjcQr1YDaqwgjRVbulSDihYluzUgGdzUvPV4lYwUlQZv33YMgGvIu1Fm/Woa8Ml1ysy4Ykhu
EoYwTjUzjBTYwgjvVrwsKhvEpG2gITGl2G1G+wqcHNgQlM04XpWDbG242zwTKSQUFiYdXBtmEDaqwLM0ZupDIhi2ilHKQpDNbrlJFdDSy5l/F8o+/+cFqq0m
qaGoqgJJWujxIE5IQG5iIrEVMAE+i6npjp5QjPI3GmNmSHeagydWO08M5ijyO71n6WWSLSrXcb/WX6Nt0MfgO0wKbojEZD5F0Z+MgHxTPi2ScGSeQku64B1y
DIwPUI5fUXlSHsXnur6gODU+rI8V1PRt+36HV6o6dYy6Fw8KHjsId9QFEYqqwUYqD5A+k+W0GaTC6bbhhUBKLBSYIa8iewgWdahksYxTNFMzRlx5VG/4+jVG
ORqfLb7uJ43CgLxa8IsE44MEGjJo0BVqSiEQiFHT0UWcXW41zV2q7mLtZne5yYGC+fadmiHFlCO5m66dSja4crNN+mQ8fytLnFIULVUnGqrVAgLc4NuxIamP
BFiCtCJox1jRndZYmAc2DWHJujxt3ZrucZrsMmMRQt8mytl1+awdeaiMxtG7eNUs5Yu4prWzYoG2RdTuc8LREjUWkSQgnGGq4KtDYI7mwNxSVKa5QGcXVgYk
GakB00spUMEVERrSG67G18TNm6mFYVBduzXtyM3RmcUFV2yiKCJGiIRJiaFhIapdHf3S4hhbpq0BJ3IKgFyOxYuQGbJDWEMyBKGW5hTeLvmxlwvo2yww8k7h
wnA6YW1cmkjT1Ma6mGt36Q73rmmcXsMGs01oXqktiCD3pIGjyQZzKGwokaFAut4pGcNk7rkPjcMIIq7p0XHimnTlemevXihVEzlRMsrulR4wmuRJCCmyUQzT
NtWncxXbpv35ThpyukymyXBHbTpeIia1Kw9Lp06XzxThWNXBhFaEF4yoDSK7GCImM5GxROFB2c+6wMOeLUVFYoq1RN98rpHkNRVdKodHPyVHeTVNB6IfKOqY
TKSma+V2IpbUBaapTsQ23MMVskrlK4SzocDyey6WRnPr5bUbOus7cVuWIwEXo0+J3WFtY2S1pk7YsjunK45QlKKYh13Mmuu1jkzoYNDzkFTncLp63c7WiYgi
vVszMYVVE4JFVU7DzNCYpRaVF6+Yzrbw1DvDD0DMRYMRE6qqbcbtHLWrXRlKCMkww2yVu6r70YI0codNxoecItOqdTjH6FwzQI008IMU3t0oYJHOEpds2Npp
Ohq12JE2So7JOOks1sppFHekpBYxZntLb7cLfhzl4aF7uzJbFRYKioNNK7soWlbZUE3OlytkINGUyuapUcTjXVpk0c6GrfX1+DAZfDpm5SiCwGDDr7xVulEo
4NRU16VZzaY6a1fLu34ws7FTS2qicbs6MFtpkwEVUyahlvLvO5adTnZBTqkGjKQpaSlEQ13LUVFUTgwURFYxMNKjvHkwuIqJgTF0nBp2rS5XgqhLZ4t7rKFO
NHYwuJ4iHcIWxB3yROG4wb2qxIR3SXCDfZlobkgced26oEzm11YJ3pJr0l0pznC6h20O3ugiC1T21TFEFVEWdW1x3dpeeegb0687kHubNTB3+67VGROdFQUW
IsFDvtRFETPhZeJGh65Mkim3po1XjVKFjWplcoBKentunTFZUirGWzp8hdiaSBhCIiZZw43ixEF7UlR39KhaRYkd/G5dtAxFY5JdKKiIlKnOR1QmyEHNogu+
7CwXSRKZxxisNGTo1ZJUEHRqP/r/x9/iAj9TseQpXEQh11pEwcX/lApBCA+MkjHYIFxGg5Ri7D2AoIgZhOUvVj1fdzOXudqoaLWFYbMex+7ujbe6g/+fVDyo
PPlXO8tY9Qyk4lfmpZ7Jw85GcQS8+1DYnbEACU8oh/66NrUTnSck1qjYKyXtk5VpVBoubSVWZ0McEyAvlRTubzoJrKZ9kKvUCAlqJ9pF/56k0xUMch3qfuBL
aM2ShT9T3Ch3NtzgKUGh7iSqXZCoHSFxPtGIkQSPcpGQo5kQmDEamICooyOlN8dGlKKSOpdoWo4PF/ctGCJJdX/ovMWo78u/rztLbby2PXkHZbadA3FuKjLs
c0Radi0EoDrKtb08vj5Pb3Rn/X0lxaiV55x7p2vPSIfQQTY12QxPo+WPO0TENWQV1kqlMy+vK1Srn5RAER/d1BDqnZ1f77l9NqKW9XZ/Pr9TqeL4scB6zuta
XW/XlRrBo3CG0B8xysUk4kRIgKAHSTbBTwcTnbmlb0vleHBtok7Ykn0L20Sk8d2pAtidaEqpGdTBGdVCMW1VA2cEay3pyf3rgrSCkJiSXkr2hyqILcMpWXjZ
mpRKVRFUCJ5wt53StiZXkkwtC3CeAwmFitSUQEBERqh1oNqsoMSwyVlKaYxAPzetVECnUQLVBGumbIq3RjvGadjS22/Xl13WAeLjr8et15emHDjwwiG3QemA
hb8ciVRJbFzrIewBTjEJ0pc9IhOOfa6CMn2YExxobclL5iTgZvZOVVVcyHXEVarGampqaEnCcHFW22hchmAQb3IQcyrKYThVqGAC7IjsxsAupT37VuxPl7TK
jXfTYQBrqRzLlg1EvPGkLA4UCdZJLHrsX6VtVBkKZ3aaNYrwBDdV9hslK5jtar+/YlVOuNjYcsJdraiYXDcSegxJVdAXUQ0MTIhCQiRGdNerMwk78llhKItp
SqOivarIOpdTtvXCahTq0UtgJDKlcEOVGGaFeuIYUIEECCxJCBSSnsZg6neC0cb7W1BAa5vQQtRD4Tqc3dUtRVQiGmaSR02XlmrMIU5JNUmkGFJLTYpXblJW
QC5CAPetZ0jSTaywauG9u21zGOKjLSrEHJLNIDQhZbdjGEXvql2vSlLk+aBCxlXYBYBbMGSLcmFWVEbMOwCzECMZynKuLbq9h5SK+0s4Bd9YsijkSmJDsGyv
R0Fgua4Ncz2dQ8i6qmyFW1KUDOcBrCQAxYpPsGs1oGzToqyDhGeucZlKcS3iCvSwzCcl7XeAEXK1OGo1y1rhs7W5c+sZoKz3kwZYRRQ4vrhG1J+ebMJ1N68M
c5lTkXKWLDMZVeYajOWgFIIMGY5SF50aL8angk1pJiwNM71kyNeurbts64mlUsD5HnqGohc4WILje7SCTuk1PRuALmIZXbmXFKPOIfiUZXe68Q7LxZTGD0jL
2hIelTK5rkpnB5VS8x9t+iyZk8IVWzUrtJaeRpmtZXfW4VRlBghZpmwTZlZmQhognFymwrzDklsqfJJ2kExfdjA9tbBgemsb18Ujc1ciNdcufLIe2qu/JO/M
uNuKM9oqsyxpd21iIEQR0nwxmUR7wQKZiRrRW2LnHc/WrNjYo8hY1N1TaE2cuBU0dbnJ7C+brsy5sm/wePyexxUamb2ngId8B4NPjePzvI5/a+SrN3XPDeEd
4Qyf1HybewHFzOVyOG3BENnb9kjkw7JPK3ub2k13LWXcFy759LDjNW1Qm5imOUtHRD8noppLl8Bv7f2rWoHsi3SSlBRjDBUY9pkGSd17jp7cb+gtZpiHPGDs
+Ck+fbZKUNKJ+AvbWhCAeXKejrMaHg1IbHi3r+fw+tF9KekXv7KvHEopnluYRtQntMeQhyBekkghygl7W9RnEHtLdJ+Y7j5d+ufDOZz1xOTMvGx7vymBOBYk
lZKrrVDCc6bVx6XpRF8DngRyk2uOE0XKMOtEpJZQvShyFZ7IsgaE4TmN1AZn0F3WhrdpYLgVR2FGr6dg2dz2JhCo5nkjQGg8RUpd9ERoyYKM1GNY3C/rqAww
Q3uRjPNTOjXgM7nZhoVSCagcwnTKO52NRVXY4SzvOKTRRdDHFBGhorVFu00cbUakjBk4peayrlCBKyOdCEMslUzYifYaIVqS1sqJUJrm80FxLElQpjQyAqTv
WwjV1JGg4SPTiLQZQCGCCkiqJ0XJa6xVpxYR52dYWntJBYG5Fye7vMYzFcMrIJLJNDLZ8rr0QDZX2lOV8ug2IJERmMxN0gySZCThfYUwyvK5X1K0q8SmcXas
U4daKICd1WqxKtbVBeWz2uWWQThRGQ2InaaxSohWs0qQpKNGZpoDyEhEFBTShEpmKJTF3F1lWZaJI2bq1AksAdRLlU7Z31mKFcjlpdSCwhhHumRaj6oLQrWC
fKNKAKvJoeKs2MEYnivGdTXgURZjbBjgd2jcWQe4q5oy2I433VNb1VVkNitWtqHNLGEJYB1pMLTr3TpFYLJaHJWWONs1Arqd7Qrevh6GhBNCCCTQnxHZB+YW
EvB+0nmO5mSPmNR/Tky11w7qd02YSoNP7kn7MiIuGCIqNeekBRBDz8iY3X3WKCJ3LyauhUpV2SsNuOUsSHKGtruU0GtQnd/tzNDCd2hqfRNYVLYTZ3Zgx2JE
whENaTXWhrFzy6mHqxQpyqG66Big6dLsTy2EMa+WMI64SuUi5JEFep9FcU/ehMpu1zCiYRAQEQ1ZtrgQg+2kC2G2atezgLcEErIPLEc7RA48BQMaYipAoKWg
EaKE/RIXrKEgjOLevf0JzLI+T2Ko3k2sC6lTsjfkqF7N9xGSFuIdE05pGWQ64iy2//F3JFOFCQO4T3WgUEsDBC4AAAAMAAAAIQDKq/YS//////////8KABQA
cG9saWN5Lm5weQEAEADcCQAAAAAAAGwCAAAAAAAAQlpoOTFBWSZTWVa3TCoAATH///w+X3/T5LP3d29H/O9//WvJ2D81tjBAiVcdfab4xvpbsAGZJkw49UNp
NHqH6oNGg0DQAyA0NGQNAAAAMIG0jQxPKAGgNHpGho0fqjDZUKqfo9U9RP1T09U9RoeoA0NANBowIaDQDQAAyANADQ0aAAGgPUAAACGkEI1ExPRDRoyGATE0
0xGjRoyYTTRgI0wINGI9DSekwBDTTDUMgaMRk4eAFEhfrNrIvWssp5+CheGNi/ax4OEnidMKST7dg1YfIGiD1B0FDDIjUKq1uScvFQjMzsQZGZtEEEZwxg2q
GZfx9DMiLGOA06QI5u4AWWA/01t+rFCK70j5durnnwlduwIxwEQVcUy6pJB7k+Uki3El5KviQxNEyZvm9UFDrZ6NeyTwX4HT+cMhFPStTbAfQmPAmrDV8nYM
vo2x0e6M7cjQtDz3ex8OVnzU3zNn61mLHliZuU6szKLy0aCiAyPyAzJZKRATbVV+s43tKwzCCBFugnPemfW6oejAnBIPQF6DsrpPyVNpa0QYyHCRRZmEJI/d
QxTFxiKwErhDsMcZW2RQ5BlGbKgIIk6R08lloLF5FCWsGwJSCIQDjYK5HorCkhTg52Z55VSoKaZTTEEaCawq1I4SkewiHz4U1KSLWgSlUqnBQiY9q2zI5+BK
hxTOiqTUuXCa4JHXyU9IqU4tc+1bYCOKJiOApJEYEY4o0WwIyQRsFxi1hSkLD9YHvDCXEO4J5zEGlGx7Dr38JNCVhdVnO2bjFFX6eA2T0AxWSCB58YudIzjO
UB9BVLUkCTz/xdyRThQkFa3TCoBQSwECLgMuAAAADAAAACEAMsUFt0cBAADJAQAACgAAAAAAAAAAAAAAgAEAAAAAaGVhZGVyLm5weVBLAQIuAy4AAAAMAAAA
IQBPbFzebh0AAECWAAAJAAAAAAAAAAAAAACAAYMBAAB2YWx1ZS5ucHlQSwECLgMuAAAADAAAACEAyqv2EmwCAADcCQAACgAAAAAAAAAAAAAAgAEsHwAAcG9s
aWN5Lm5weVBLBQYAAAAAAwADAKcAAADUIQAAAAA=
""",
'nnue-3-no-gravity.npz': """plain:
UEsDBC4AAAAMAAAAIQAG9ps2//////////8KABQAaGVhZGVyLm5weQEAEACjAQAAAAAAADEBAAAAAAAAQlpoOTFBWSZTWdo+YIMAALbfoGAQUOd/cAEDQiC/
79/uCAAwAPjNETRTTaEzU9MgmEBkYAI9INVP00TRimyE0AAAGh6jTIJU9QgmmhoDQ00ADRo0AKyjD9iJZxAkCJsm1tTY3T7nneNJiJGllagTiV1b4yGPyvaJ
PiYkCRSerae8JdeJEWcotUvwlpgaWBjY3YhsGt3tbltQQ/C+4a2LfMyYQJMhq/c6ulOfUC7+4g+ZfP0sqlaI0DhaZjdMGSlWpKdSkWuTc5hdhdFZ2EKJNL4J
CE1Ug2pINgnaJ4QxMFQpmMHJCQ0oIiNjzrBhSpiWLrI8pgSCFnW8RMymxIKuIFMZzggeXOAwCoeizpQTXrzPNaFrvaDbc90GF5s+ziFcLydUhWGI/i7kinCh
IbR8wQZQSwMELgAAAAwAAAAhACSPF3H//////////wkAFAB2YWx1ZS5ucHkBABAA4BcBAAAAAADiBgAAAAAAAEJaaDkxQVkmU1lTshSVAAhnf/f///+vdfW/
VhgDxiGvYd8qAHAIAAAwEQCXwAX////gB6HZbYM1kopGjdmqQdKWwaZETJlMkwiaRoA0aBkaGQAANA00bSAAAAaaepsoNNCZTRDVGgeoAAMgABoAAAAaAAAA
AaAimKmmATTBMmBMABMCYIxMjBME2hoJkYIwTQaZDCTUhCmEnpRoAA0AaZAGnqeoNNAAAeoAAAAAA4AAAAAAADIAAAAAAAAAAyABwAAAAAAAGQAAAAAAAAAB
kAONmZgQ1c4lOr0NjadjeqfbXbSVitKV9dpiT6tURgli+4G1MzAEhgQnySqhjtfRqtPg4NEY8+fT7Xla/RrOu7ylG8R3OhDCszvBmTYSkSkAZmBu7zYAMH5M
tm2xtbkG2F6XuBvyd2ZgdFOTXnxzZU7fmJ8542n3cBw2c3Jm03P7AJpQHY5VC0C8JAohbPPLF03IABIQNZfKtgC6yUCSUISIpQwaJciAZF+hqHusK4igASpC
3M0XKiAI0mbXlyjsgRAzaV2ZwiaFN7BCwkgWQum+gTCQMGvXYy1UQEe/5yYM3O5yZgB0OjR8q4uj2mrLCJHm76lAQ1FgAzJLWlgRYSpgZCtLtKvn5sBxxQM6
wUnC9j6fQVYaKZUHTxgsRVFQhGKiiIQikRgqySCgsARAirCCwBEFJILARGMIjFUAFhBSAyKgosEWKMUYKwhJHdUpBjIxJFEEVBixFRGCKxRFrFoOU3c3MgnE
ESLQZXUOqFpidU8iBBJZgGoYiC4vKTiSTTeYLlRaID3lDMwaDBCCgzL20WgKYy5mtrBHIREDkYDKE3vUPklAAiDdYELmIPF4MAMKlrVVLVd/C5eUVBAYSu9Y
AHgrclbqhwW2WMs6M3lMCZcnVncAd7VlfRM03OtmVFG8yVnUkwmTISa/XqSHaM18mjumdLqTDlkbyWrw1BY13HAyyV4QNM3YSO2Fs5COxbSJ0Qs6E3xfba04
RAAZm3C8QXcvNBKjgUM5JJgQ2Jm4LuExVXqsWx1Fcx0dyGaZOmqrCSMSm7Sh3d0wyLC5ocyKVwdhmWrKEU6GKcgBzrMtKYRJXIZzkggSAoSIJFkhQz1UZVnI
6CgCQXqnRRaZTEN0EhPU4e6QJGz00/jGobE1WM7UJ0jJIbNd7F0vYxYKQU3LQjBlIwQTIoljkCESH4FEIkUw0PvGptrVaqyQEgUCGYM/Anws7gohEJaC7XfX
nKTGyQFVQlqoViWcrUp4qUvV8i1hm1smd63MJDbaortra6zZpYyc2yt2cjdstnq8arRSRQ1661sXidMqJsStGoQVENGU46miWRQgOESoapF8rShqwQCr6JgK
ESWIDgkmVHIMLpUxE2ZY4L04LVJC6cLM8qyxx2ALIbRN7LK2GBVFZL1TQ44rZ51DMZmgUwGMcmhXK1rYrj4jh5otVW/g2ieP7HpOnGmIodBJ5W7oaec99Vad
ONDwQiGEtvrOLMSQwHS6yHs19rpR1NvU6qt1et8QENTSy7Q7SwwwDCHkQcqkScQAAUBACteNcQBgQRRQxAMTgQU0x7Opd7jGMYeLIvZOdy7hZzqsMulrMoW3
KqFh8GjFu/SW1UXYsLFJ3zZ4ed4FjLNrJQtgmXPSGaUkAEJeq7jFIkEoyc0TjJIHooUASRQSyYdN/CeFRdI7GhGKTn5HPeLckJ7UM3CuRocBExsfSYJlR4gb
C+5jWIFERi9lBQ2JRpZdOBq+pyi1W9npir0iJjgdV6QuYqtiUGGt1WWJduigI4aqqNvI23vY4lwQQCD6BR3qYwNN5kuCCDUqpWelOKBBFiDx8XwcPHx8Z7OC
lXDBAyJm/Z7IX/cNw7GnE9awnbQhovop1+ORmrSDjh/tZXFuxp4teY7H7fvrxxlfYNW2QeJnWNkJ2gl4cPUxsUUMbuYxzvIXNjjUhLr8M3N8saC1MMBH9F8r
KSCB2ZWv2b5xFq7kxjNVe1cHFARNiWh3h2cFWcsWeZehlYkqlVWhAUgkpSJ/H6/PDwvbtuVYX40M89Mjp7jkyGBw1zgYQ6pETSjGH3dawY0QolUtWAp7Hc4Y
J+LkqRFCLTg4OgYVU4ficKLaTRblxNMupFZVhZDXTRnuMtR87jtsiCIwVdGtktZW/x07nNU03o+vK9dm7GctL30TnI1Ceby0ymMbrRCfQMr651wplWQkLC+d
6tjhjmkCc9x73Bk6Cmq10PKrfK3KKQtQaO+IOK0iHEAkOFZy7gnOThbXZNVTKEVYpTB5vLLS/c1RioUz47Xb8zE5g9BKCSOa7v4nOXlAtHQSLTM6r6jkZiVb
RDa9u6kTvqN9AmCPs17P/F3JFOFCQU7IUlRQSwMELgAAAAwAAAAhAEZH5S///////////woAFABwb2xpY3kubnB5AQAQAPYRAAAAAAAAsgEAAAAAAABCWmg5
MUFZJlNZvrrsgQAA53//9dVVQcTsHpUTs0Zxr+3dT6BXCKdZRJqARs1IJI285t+wATjDEGmJowmmmjBNBpgJ6mACZMjamAAE0YBHqZNoAyGjIZqhFPJBqG1T
NQ0MmhptIAA00yaADQHinlNDQaAAAAAAGKSjyjQBo0AADQDIAaAAGgNAZANAAaAAeppJkogNdWrO4N4224wpAVaBYglLqUU4x08s02G0HEggZUBoIBMJJBSA
QQSCCJCRIAqedhAls5gdRdUyiBtog61bWQoV/uOYddEaAxM2C0bhAhlewG+REQQAXrsJd+AkJIjrSmp4ndFKA+jy1mWNCYuCH4DAmwcVcAUC2FVYqEWFRm5a
oWNMWZEPMbYrWnc00N1NsDIA08mlxiznDOMvPATyP5hCBkSHmaShDpEQirGITEfEhzmlW1FgOCZA0JjphtLpqJiICDSskzcaE4dhUH5yJMnwpJAQ8UF9R7uG
TS9/2hv7Mr13eP9JX295wdv/EC5dYmTqAYUXnGKFG0kCADMD3gAsHO5giTPn82+GgovVuVFmFg4NwAv8XckU4UJC+uuyBFBLAQIuAy4AAAAMAAAAIQAG9ps2
MQEAAKMBAAAKAAAAAAAAAAAAAACAAQAAAABoZWFkZXIubnB5UEsBAi4DLgAAAAwAAAAhACSPF3HiBgAA4BcBAAkAAAAAAAAAAAAAAIABbQEAAHZhbHVlLm5w
eVBLAQIuAy4AAAAMAAAAIQBGR+UvsgEAAPYRAAAKAAAAAAAAAAAAAACAAYoIAABwb2xpY3kubnB5UEsFBgAAAAADAAMApwAAAHgKAAAAAA==
""",
'nnue-4.npz': """plain:
UEsDBC4AAAAMAAAAIQArAnQC//////////8KABQAaGVhZGVyLm5weQEAEADNAQAAAAAAAEMBAAAAAAAAQlpoOTFBWSZTWVDSXTcAAMxfoGAQUOd98AEDQiC/
79/uCAAwARi1Q1PUTRPRDxNIAGg0MgNGmg1U/RoUfqNTyNQMjQAAANAlT1CRtTaQDQGgNAAAEze+W79lJ8IgSBEKMGuLeNHpPx7K53mR6bZcNSH+eyHMtv7P
gVoSntFj4mJAkRs+4qSQJ71Et+GUpmz66q9giDNQMxMakKpKqd6+NuUtImyDgkRINlcOcXoeCASiKu/rXZt1Umz2E1G26QSLXo9FwdxpUCwS4DJhnWXqddqN
RXEW+FXeihFH31hV6gLWhkEgeUPSFs1KHMUFRiEaokgkzqimawLFyU0CBlN2Tz+DgGwkhnQ+uTiuEKZOCzcaMEX0EUDBJU5VKinbUyDSi79MGCYfG4XiYh9X
3t3S0TxvvOKhK8do/i7kinChIKGkum5QSwMELgAAAAwAAAAhAHfKTOb//////////wkAFAB2YWx1ZS5ucHkBABAAQN4AAAAAAADsQwAAAAAAAEJaaDkxQVkm
U1nNZE/oACqk//////////////////////9++////////////////////+BJuYFAr4B8A456DQFAZZqKZKKAUAA+g0BF2G1tWmVSbBVtSikj74AUUAAASAoA
oAAUAAKAoEgEQAAAAAAoAoAAFAAAAFAAqgAC+7z6ZaG01NmiihtgUakCSFAAAAAAKlJDQk0ZqrWwVAh8ExlPAAABMExGAIaAACaGQAI0NCNM1GJMqftKmNNT
1P1Gj1T1NNDJoeUzUeoGgA0AAGgAyDQAAaaAyBkHqGjyhVPAJpoAGgATIATTQEyGRlMCGk0p+U9U9lPKIBoGgeo9QZABoAAADQAAAAAAAAAAAAyAHihVT8Jg
AmgTRkYQEwmmiankRtVN+kp+lPaJPUfqQNPUNA00AADQ0AAABoAAAAAAAAAAAAAAaGgPUfqiBPRoaGQAJkwJgJgAATAAAAJgAACegARkwAAmATAAAAAAAAAm
JgBMAAAGIJT9UkiASBJqeoABoAAaJgCaYAACYExMBMCMAADU9JgEYTAAAAhoMBMEwAAjCaYTACNGACTSojUyAjSYpp+qepmptE0xAAaA0DQAAAAAAAANAANA
AAAAAAAAAAAAAAGgAaAHiADi4uIHEAIOImEES9DYBVJFDjmhASFFVolPSCwSYzzKyjoSwXmKha3LOg4rmTgyRwfciSB84nzCA4oQNxoiSkjCBlUOlc5286VK
3pBdOVzPCWGGeVN86GfchS9xv6dDZpxHmbw6EbjCXUy1bMf0auHE6Df0Ta7AVBbk4iQwOjzxogBdMGNQ+DfB7S8s7GDSanzw4a4DVZIULgW9nwfwExPKVb7W
fOxr6JIANFBnCqhva0Srif1XOhqtDGh2szM0nIeDNFxVvlM3a4SGUaXR0ZY1UTiAuZEJFSPtQUUVGzrMuhMUZBLdDiAi22+GQAOTIDJkCAACNJjZ3JHjDJVu
GvY8dqSmd/JkgBkADIAAcmSvWcDkoeYXB2QrTVBxWSHAKqRyAFFnWLNkdEJGEzK5RFrWh7sYMysA4XnEeRBwDIkYXnMSB49cZvfC0z4Q3OM9IZ4x3DnizxZE
eduPeSmSJirXOlGk3Gm+Cg7UqElZqXQyi6OQRAR0qmHEy4N2TnZsrM7HxEz5AA0AyBAAEpgqHkATIAAABABsk+J5fIaPy6Isp3ha3myza9sNVUExuTiXkAC8
OTIC0IAZAT5AAAAAcjLVz1GrFNjwrBRkdsvejgsecjcdAoe1lcXN1cIo8ZSPCbr03mteKFnSt6sGSwAck8+mgmQGQBcgAAAHJqhsprzQh8aap9RuHi1620YY
0i3NX6H88gFhBkyAAEGTIAGQK4aDWpyT4YiBIpeTnzPAzVJYwaAz0kCupDQD7ZOSZaitkK/VoBEUgIjtMOncOYwsR1jXFhXneeARiWElYKwNvYuEAAoMgABi
BFvMjeO6MzkZEZA07ejb4GxrXTpwdrVkJAUACGw75Jn3lkk23dY2swdfdUJOJ2LISBs6tCBDNlsYaEk4KVIZk49NpAgcYyb9DSm8QMk1dfcwkmhAAORZOYop
DTeQwA6cw2+DeCkA2HcSAZM49h0xDhMOKZxbAyQCE5JCBzVkhybJNtOT42yb9k2mZuIpw6GZnEMwQ1srMdyhxPO6dAScUu5dLOFjQA4SGlOFxlwd8ga/HXkG
btk5mkmszgJxaEy1KcBgQIccMgpCCqtmSWGZllJkmVlkGRmRmGYVZBmVMTGYmZjCQUVFllFmZhUZRhZhRgWZRWUZngtZGWFmZZQJmCAoTGTGMUEGRRSCURAZ
DGURYxhJIEMTAkUJlMZGJiTJUZhiRiGGMUCYWBBQQgAEAQhfGgPj74P6O7qWkMaQ9GKNm8YGA8AU0gmZolbLhplq5B7L2UDHc0JClnW5nnQjm6xWm7Q42N3k
RWa9ZsBnS37B1aipg0IpyqObiACwPEAAOLiAA7LCyjlHEd4SVg7XK8GUMEzQesErgyD12ViKY+sfghTKqBIGlk9JX4GHYguz53uef0xie+jN9jspTKH3w7An
DBG+N0K2BOgFvRbSQSzsIEatRVXMnMHIDJkiG3c6AFQM2sQcMSchdtHjcBMp5NlNNZYl4cRRCfeSPoiM9SnlyXRr/OjxAVZD7UQRcH/AlI8nJuQOaAVElQ7O
LsYJc0J4LR0lJZHnhIB1wQTIH2d4wnSUGTIBoZ0dis6m0wMvieEnHQbSJKJC5nkuZx7DLcdbd0lZ54DnZ6Glmgwup7unYVnFqVRH9GL03wO1eCDPxWg/f2A+
vqFHbmcuMbqWImaTAGsoIiOwNGnn1EYYOIGQAMgAc7mLFWVjpodGBkWqEDiW9kOhMl7CJujAm7WiYsjj400EO/ggiq4NN0siPEO3imKREa2Pu882BqPAFNnp
hA33+3cHYIxQrFhDltPbksVcNeHKCGrL2OB4LhZYRekOTIAAMgG40wWaNeuSDFLDIKmxD2Ntip1nAuVtiZm+fDZF4DKYmLGPmf4dSRpkPlHREvfzuq/B+o83
c83PonzheQF+vQO0PrCxggYKsvMPjU6x5GMcS0vEToAYQMldc0hBNqjZ0JOBsSRgAbQPalLKOXbpgrMKbwx8qX6dFcLEvsfdv5n765a6j2HancPth67vyU1w
Shy1pCEazAYCItw6YVGkSmJAABsDK+0XNrecaKbCtrYy8/8dFYEs5r6Qv3RrqzsfHXQ44aPfya8M/xzWaFvbMvglwffTu+UIOUTytwclrwW5s9OCDZCUVdL5
7oNMDuQAAAiQEqN2OxDxJeIVOCpZVJ2PjTM0mRt5fJmErQJy2iN5NXvu7fbCSWt9HlatG3mZs4CzaPM56Z4/tctOXgVeBs0M5Kh0MhoBoQcEbOir6F7rM2K4
tjGekrmTJkycicNl7IPHRmsVWei+h197J1BpDL91qiW2WqF48/MMxHeFgPBuemwe6saNcjXWKwYc4LBWrGaq4qyODvfTAVhCZIuWAgtcLdUPboqjJzalcy4T
aQpDr+Ru+Dy21fJppZIATgElEQvjjz3m3GhEAYJ9Qvn4IWdeynfsqgSwrAeHVOXNtFGFYQgSPjJSOXm1qRUzssz5WVFiccaghHDVsI3NF8X1u7sKy8F+N7B7
NQPOJwN+x9at/M7xSVJFT2z5WIUstmdrJ32zMsONpiZ1o27XNs+OrPXOYnZd73nrsLp0tRScvMuljmkTOicMau4HYAEaoc2AksTPVrt430gB9CR+NE4a5VsC
SlDSMSrlktL4LJqYBkTiltjEexx3zNDinJIoHkS8gDPEHBleKYSrYNFfywnISHNZndzYs4d7ih6BHMSjn29pAEoM4TR4pas7UeyIp+R2V1pfmakyEpKiSDkx
rdGRBJDr7Ldw9vXSt/V6X5j3Pk7rPp+jVJVkhPYTAeqWs4AS7iLZEC9nPjQmLsSuOLsux9HSnpJFmQEI28chyouLKF3SDXPztqZJqL9hn7k94lwFhKG0rcEV
XvPP5B68BrFZjK/e2ufxmXN4LcZlmDAz7BSBFARILxXWD1m4gAAABWZperF0cjq04QtgBs0l/qJZthXP0mhbR83il8km7U9GPk/AuDfk1HjEncrx9aH0yRww
AhmjOm7gAG5uElEYz7I+QO6dzXplrp9cMvjEtzFynIjKo/bICbuhLWTYyVUmCjTMF1d4CqOMDQS3hrGMj4QQO5ZCvukyrKXz1ZaHs4iSYyVfTYLWPGT6hQpl
TLAePjDrTdsuQu8QbjIbML2b2TIgpmVQiIEEmSU0NYQDQcAPORLqw0ev1Bwvx2MRPT76cB9VJNjSGIdN9pDzpOwA091xdkgDG+2iBaICuAgDQUqmCicAPXNN
GdVsbtIJsjKB6YL80m2Oh7PcODc0LnO7EF09eaRn7caWQPqteVs6iJzFTfwVeDNAB8/MFWFxr3IDpDTxw87JmC+1ZcwyuyXWlW+LRKA/hC110RG93/vYCQMt
3jtrKYLrKHNMhidKsK4aO6ftdNzCWmyAMA6CKEY9qHIVVXwFgTSpHKKFp1L3aeSPve7w/M231D01y8VYQ3IEBSp86aOd8c1qUXxMUZgYScsmKYQDHjoAOTNJ
isGWkuGM5Ge184PyZ5/pIfDAYVvFg6LRblY5WMgAAATxzyEbr+sXoLjdhoQErlPq5XA/PoWWxuqp/P/B9s9BW9MGBOw4A+LqGA3NzcXKA3tNznmBz1JSdhJs
iVcHx683CkgnU2jhVPt4jfsy+SP6X6plc+4foDkEuhtnoECK7oxlsUTMFxDnJLhlXhrSe7oIJmmjsC/h3fSopTukZprhtmXDlMZvvuQTGOCvRJXNQqJvoh4Y
4RD8WC2IJ/CZb9MjA+Bn8c+3ZQfa7y8/qxZYm+skuykNPy4mYGYJeTuFMgj4AW0mPnmvWEJxL2tR8b1aE+ezbfPn+Z5/pVBrOuvuosjiVPA2dXXzPgn2LY2G
i5IfhGZLunzxEXL7N8zmOmpT+6Hy6HbAgSz3BkE8FoGAb3kl0dBuCvFytRZB8LZ80PerWev7/7PyoNgPDS/SYenoQJVY4qp2OOw0N8lAZDo1nL7lOF/9D4lv
q/nmKgClB+UQ0zkASBa4EzNPF3fhDkRxedw7Q+lmTuie3bRM1WQfZvfcVRK2v6LQgII9bLnEUfuTKMKDK5iAWbAYjvKyMKOFVKAYpfP6RzB1eJ4ZUuowmXKq
eGEc6339n0NaUtnj8QtV755VKC1xfiCyLNxP3nIEQa0Fbb7G1dCYYoOKkLmwscIOnvlWlaDm1p9op9oW6fDUrcneYv4aND/KfijolQKi2o6bFj5ECTiur7b9
NJkjtuNVgXxAgrV88G+4VfH9ahmvCjvPsMRXltEFXfy+W4Hy3wBrZzko8mnd3Nb36t0SFuX0KOA7BF3FbhFRBCfOLHIoTFzd+5pBdn+L5KxkzzBOdotzfZtg
h4SjcC8YNSNUSC39EunvV+ODhT3ES/U5QASojKyVgN2nX3dLRG7ooOWwxg/La2fVE2B6JInjDzjttbJeyFK4dNqHQkJWqeN0L8MtRkTPnFuabdPNZvaRyXjO
nXxgx5TyLKL5zzkmwsN6bRcz0xaQCuYHJWW+bw7+wuxve8uzuwW3EXktdvE9vfFP3kXaFW6/dF1nwcko7R+X9Fnsb63pPr3sVozqIk+0QAe7nzNZV5XznL+f
meFw1AUNvIFubm4ABuevP3s9vLF2iTo7uif7sIfrcQN5MyfgFAA3ANwCUSvqjttWVDIMh2oE4DQzsDU37mWejg482ryfUFTcODNCAAtv+Tmq7pEmjwi/dHo9
fAgQF97nZ/A+Ud6DwzWrIvtZhjsOuXw+nKR7C+Oje+U3m19+dYHwcVZQfxdx/7knjybwR2GX79bXoHvQC9vfrngOibMN9z72iKELY39rP7ZqHY37lynX9TRK
j+x59Vax9rzl/T9xHNdJW6/uXd4axIBuAAFdCR/07QXs2kbgG54ueHQYhJykAf17UjWKW+za+Dlhu9UHEhlCqZ6pOPZeE57Znoi83by8+HQNBId/h9U29baA
uejtogmBs/KFF1cn3eL7yY7xY/0d/p++7FLjyXT6xhvuL7eXeg3/piU07sPd3+o/2OFfF82En5E/eua+DqLt2/4Hb4l/SF681z4ws8uBnLCZDUHND85CnmO+
pYLymeQHc3AANEoRYO5uAcwu3ahzjAO693hD7LVv3whCOAmt1ofQ5AoT5p6YhEJmRDoN2XQKiFfgZqglAJnjgX2a2ofnD1aPAn3I1Z1WwqKnRgKdiJgaPWD5
Pa5xcfySLRUo12SHfjuBeHmixcHgS+QerL7MVf9qRt83Iz+FqXZ9ZtnKBWRSwh+74qn8zD3dqiL/T2A8qG9ma7BBhwjfY+110eOp8Je9vm3PnfB1feH+uz0v
yH5DYxwviTEKi4rZQMB9D/a2W3YvZiDM3p8EkN7IknAP0YgSVgYrQbpJpdf24LQtTtgTSqaDUTg/Ik/ZNNyCCk9ZP1Z3Ef0up875UzmFEILm1lLFloYgQ5Qq
74JLycmVf4DcEmgYxhY+gkskFHUuGaFAjkWwU1NEQjtadFlmTkglFlimUrYvstmMjjG/yP8iXx+XoL9pOtFd6j1vBVJrH0feZUYXjSoZaxyA/eydkJRzhgES
8SzCD+OuYBdBof8q4mp/wv0UyEEAPu6bKsYxY8HMIw2nicdJg1iG2hgKwTJdlErOvgf0KXzjx83i62szatNGcrEroYbvz2lHjy6vwMDjQK1ax+arRO+YA80c
uGM2N+dWcnAvWMKZhNwOgG3KsU+mS1lcWW2HVL+QUoCMmHY4KnWTcXRTr/w/UVmOelJvqYAOYZbKzT9ANbzmzozFOMVR3BJAcU5SjGZUk8HXd0CEe8mFXVXo
ZsHlcB6p9ac2uT0mbwqA8qBSTrLzrc0z9QLVn3avHEcc3eWoxE/NukTKaWVijI4fOhVqlu1WggzLHRirm5UuycmiHmZdBNP0opc+PBnUU8Y7BKewnLmS6vlD
V1FR3E7Xs/m8E1eBq5JT4bok9TqGe5b59afNv4BsmhOgCei8vM16762Ah8yark5XeKRjyXLEzii7LDj5Ftrbj7NrrCAJc7pyJPyKLD2MHBLUzJ2eYzbnH2DY
nH48uZnFnlGKmNSgH9e44GCadca8PDfz1bgNmvYmSR3BPXg95cUDEfwBTI2bAC+xNxosm61oNSiEupMKJGhPwKy0bHHhL4DWcmes5GRgtu4zXsLKc4tnXoRR
52BHZEiDsZh7bubu46+9bG6R7ANVzGWxLBrFoszbjesOLddJGcpmKgyscgjgGrtbhhNcdAfDSwTCsrXi8fg539TUkEi/xkfaU/ksGWUKCCVd4OMCYkcJc9vb
94Vy8Vj66tNVQimxdDybOLLunblU8yF+6J07UtQ6zpDIzI2nRsSXfolHHeNzfAxxmIpsHqKiS2SrKjUduREvo8aFVsQ48umt6h64HwNnPgOYfjLnbIkBjaXS
LeOCFQCA+eDlVgZlrH22+xbUVQCokzcFu8a593JhS3NtxUR87+ZE/hLtGThumKFxthbfjg/Q70HcGcLU+O1hO8ojdYACQq4NosddvoNWBLZcoHVOLtsJUntA
+i3kLUuEnKWmd1NxR5aUSmbK5Gpnm+01osuMPpBMs2V/UFUQMTRiFLE6MpKZ0+5vh5PR+DomZRjb2J5ixAHlJNhwVBOBlxEolAode+lOnOdwArAt6B0Csec1
+f1+x0qfwLEF4mT9d1sgEaLGkAnCGJP2JGr5mPRQN967G2RWXaCfdcufXNRy7nMRFMsPokFIJ/PNkKWrWbb75TtjVhcAcNCQIbYlmlOfcoYIQKEpQAGA/oPD
nSua4FCqoRhnbxwiYVtd/6Mqzq1IygQUWEEAvDMGOqCY2aLGTjjEUGuJSxTqGDnijrtOvPWhrgw2TDi0yZemEhcTe8IFe7B6u4zvPmqWzaIql0VauAj9u+Rl
srdSwd9h+cIqoMRVQsh523anUudUWmZ0MxpdU1MNk5y843kBRip5Ilv6dA+nPe+WOCh/s4q4aKJ9BXm9JXbhz1OpSlQ1FZ8xj3BbgFAxacthlBVVDLoiQLbP
zL5RXge0Ss591cs70PEnXvTeTaZDhZVPTySpbVI0gzEp8wh1IEoOVCNs8NqpNZ4d9bJmLjsEPafWE2aqjvP+n7nL+H+VMpbt2ZkxZL4jCLaWm1USDo1+UNRu
M+acHn5C5C1OSO0EHkct2PNhGcSFahsxKIV5uxqx6q9w53tsH0iggc4hDdCvl1QjeYRwj6dhpvmVEdpQV4Wczz1kIMrya4uNjC1lOa3mYWEIAwtRCGCOmKfg
msMsXAyNEyeq0XlwfpqbYnJrQ7kwZl2c/VElmr0nzTYNWDOaVXCkJ8e+6GXTjrtzIBXbLmzmY9jwXcw0F1KJE6uZgeOZg7VnNDYFbCFG8ZxMK7pfEo2QVOa7
za1bQ6Aerdp5pFER2MKXSZC2oxWgGtHMEtk7bLYSHuDgwQ4uS+OcdXGgKhWDeikKVRf2yHjoLwfGj5TlILUVaGxloLtk5HqPma8O7nClpXxO5ZY4Li7pdpoo
d/J7HfpTtcpC793ZJa7891WZl9FWd8MvhwPO5fBRFqoDdKxpYdg3b9WxcQDNFbeYtfLUaqlP5RYEGSPQM59AQFrd8OyKpWi4TYZpbPpfjvVY/xYucPn3WHEu
eoOBdUahgnMAJLm/WNx6zxXcrJIHyPc5HZ6UWkS4RkgJKpQiR6R5NkRc/xvgDTMFAKMYGaqpsTJlBbrbyEoivp++OofwQuveE5PKaAmSkRcr49pjYkaEEYY5
AssTT1rZPxihSwcjZ8GLCbr4Ymaw0DLJiSzKKmxMsVc+aSsYFMOEnYEWH7J/IKy2g0qi+vqCOmXJIcU3c9OPE+jIfULTZB4WtezikSRKljLf5u3d5SIGyapI
nRAjDYGUIPmE0jA5FaEAh1iaQ9W5NU2gMr606he6GhBfNr3Iw6r4Zg3RS31ZPB0kJ0RqxEkAII/YhenfEBFgN4TjiNCnV1HybjCGJ1q0WMo1zt2o+58EXlrB
bFYmuJRipbklYeFE7oR7hzpCuRqcaigFnvRlfOS46rhcrYujT7c/sLuo+va/VcThd7FT7oQLvDGlw9IBADoHvP1D3DKgmjXEmqQZgBriHsDUGGJCBrsCPj9w
HrQ9kYQHeaM143XIoyaX3ydNn41aPFsmjihCaEWqyOSKvoMVetT2uZ95Er1Pz/g+FMVdMd7xQNShl3i4y1yGHACIcDdCoqhCQmdlvj0fNsiu/MBZAFAlpaqD
AWQsqLxTwpZzeR5Lk87SL66NrE8Wd1LEvsVpYU9f4B/av6XWebu1Qxe2x+ucjcHhQi4B9gcoHX71UrjzE9MuTSGdqB67Y1zDak/bcnfIo41QO7vNlZ7c0UBI
ZiCdQoVjwJGJiCkJlKjCJmWHPj2u+2VyJyeF+aH7Pwnhv3tIXYBq19DfJ3aNh/NF4fvWv10/z8HV0lPQZ+1qok9Celg9PINR0zKHqxo9jikTIwh/HF1a98wp
ppdcMuyR3VRSZhnFfLPO7KVmE0oQaZIRyrjxKwl9XgWbl9HJz+781iPBfroLNbF3/VXQpAIM1ERZzX8UxCT72XPdYMyGbP7Nw3J4xWutZ4Xj8D2UXURuG5j4
zrko1Rv6jRDjcF2GoYaleDrMKUMjQHJGrJiwBAgYfxLUYctGWM7TggL1to9qIi9ZxbXfl6bJfOBrh8b1Wu/lWUMdcsBIcD0hBXVTlvdbPhqc03TjzJMNXHX1
+Dzp2+yaO9oKqKIwVVwb19N6kvsm6VI+F25uTLd2KO29+bQwdbxxn1FnTkDF9vWqRMj4FuIzx27OZBQQ+h7bfIbJHlvbl77LkzGMLVp57Wzeuc1alVlasrVl
mUUkjJRDEUSSky9Wzm2/RNtYnJW+DYRQWtL5NqOt2ZLnNuHrvHLFFFDJn2bbNZEQmExhGeu7R70rs4ot21KM5vhy2FHttuDs1iI1sGZmMLCwiXwbsxTEe97e
XOkFXPTFwdmlE2Sy3NcFgm2lFcGhbqwsRFL/la+m/8/K4893J33LUUkYzPFXV8PVy416NOvf1zNo63YPkLcns1MQJ77THkzNSS87fe5WZpYKoLBBizRZp55c
ss+AxWtMLG0YkXh1ucCMgQqAIEwzJhY95uR5bpXruk77rJ5+O8XitzurVfC27fDvKJMAzydu29FCAlZZQM+M1IDGQUR7b6M52efn1nNbgju2ijjOnp1pQYCV
0y1kYUZ2W4ordzTnxuZwEZBkUJPf3RBkZL1XhzYePW9dbCfA1DArKyBhkhDElMUQoyGLy3unLYGYVLdym20Zh8PlziK7rZgQJFSBd2jz3WKMJiwwjfDnJ01F
EQuStzBiikEJL2bd9ttWpi40Eu25sku+1sLyW4i1XXNsDM8Fnxc1fAzRhBngzM1d/LbgyMUiPbdYKTMXi1mLDFJQYxCd9i3DBObsJCGMYRxuLm7gXktRWGHj
9c5nsungzRFRGYmUXvNxGIxceKvRl18bdYpMYTMqKU927MxgKIJRjOboJDtu0nhu4ubWserNMLDMDI7N1LcAVRQ12S2hUi57dRNLDARTMk0W4Ksdu5YVGImz
d3gWKoY2wUDxamDpXoyyuJV1baRiPkNyMBR4NQChPC20yWrXZcZcF33db8DNWYHTPHm1F4eG3BNbzbaRNV687q4YxFMRMkwnbtzx6tmc3VJ67XfmduZufHVs
sMKHwLsq5CSMmbtrM8XObETGSPctzd2j3K3m24yEKUQYZrRRmhsEx4FMFFWJMmXe2FHO1pIiAwshGLrczUxl4tx0z1XEYTIUSYfD57xiMAkJExJ7tzbszfFm
sXhznN3Oc4uIvduc5bjtua63bCI1lsZR1uhCZGbvvczYt3NOzN9vLeYQ8tzZO7TIYnVubGFLPB5Lp0kkiktbCeG5sjszM3GYvf3bAxjCu7cUJXbdwlBu1smJ
E4tmFgxiJJzbe26s8FpCcbK42wybhaimsyiIwYpmpVJU0DEMOmmUW7u7svJk22wRL0VoJmOlnx/HcupkVg6aUpZIYZklrcTMM40p4LNTN3ZRQhRJEgyqmYkY
qMXNrTGXSvVnHbdjIs+PtsBLEmMp6733cuML3l3cDDMswIhISCLs2t7c4JnNul4K6YOtzrz26YZ47WqKd9thGYUQXbdwYRu6lIMUglJjEO7Y9XHN21BUZu7F
GbpawrVpu5tJem6wem76tUwTw3SJjvtmxgxSXpushTIMKvRZvW5rDjajMATnv7zrrw50ES8NuczVeTbBieTUZDEPDbVgWGXhPgXMCwwC7bt00+Ptowl8K7OY
vduhMGYWJYk1LRxtHKksRQGI4upgbvCjrUsii1m+jQUr3baUjJKCTGL4WlimeW5aMM8llqvLx2zhBCC9Nu6XLw5slx04jEsSgyMK8GsgCru157lqzm7k82no
y2kYKykYxkMyMEixCiYdmbK7Nt3yWcC8WnotkYszESwoJLCkYwizzZ8DOZ4rNZRR5uzgxiklhE+PtdLOM6ZmwowwHbec1Y85mmJB6N+eNhfE1220ZEijPdu1
vhzhmezsrx62QwMRLi23dy+Fp6LZErpoQVFB2UW+u6S6azLyXOWsHu3z5aMjASIsE8WzCxLGLGGem7hMAYJJFA8FoJMySvdzbXBMwSiO60iZGTMPeVrLi0eT
LSRViioxiM3t9Vxp1DkBbbjnEUZHYtSWHq1mFFvzHbOS+S3aUYYwJCmCkkzDOt10ytS9dzvzckmM5tqZ685ZxHdccZMgwjBBRYV8ZaxMiKMMmRIxgoUoAQgx
Mc2KuyuDAIwQxXwtyCkonNzUUjW53bGGXZsihUmSxzUM2ZabTvc5WCMUUOq+S607rlUzBnIsVF5+e5fHXGdJImLtuyZIZJYwObsL2bkY+wbbS40ykzpqs9tt
URDOmayMijJkYKYkEye7cy0rsrYxHyft9G+x9dokxMBL2V480hhSDCMyLVaPZaIwwErPJqQgyYsK4WxtruWkgRWGrawWRZiyqm5SkgbPQ6ATAVGMWKb6koq9
eSqwLLzZbi7srUVnr5bnGMn4BawikZhMy40kZ8vbCna2t69ed+/bkSYZTstrs2YUUyRZKfDjRGZIJkVazLcGGeDcjFmAmDrcz3lcCGJObpiyOM1nGa7tmGEJ
jz3NiZAiEGSYpzczSO7QWQ7NpJEsTHXyOZXyzOiGfZ9tzColBSTXYFREDpaSjFkVZyKSUYTorWbniMDBemoY7qzxfYOVMs2YrlTf4FYsGPhkO/eisxxsp3Hg
+D5I5tnhjrZYO1arWVVYJwzYnD2GjCMMEMMYt+ZcuQ+YtwMhkJlM3bQTC+Z7ajLtvOW2K6bgMgkQixEwItVuRB2aYpMjm3zO5sxazbm5alEIwp32tY1sSEoB
ZdLNzBFas0munFiGa1nGW4l23jO7pRhEnfbU+TZsySBOytYYSJYtakNty1R8/22MpzbuzjIJ3Tc6ckJWrfFm2EKZObu7vS1u2pTLrbYkfRN3Jnl37dV1kijE
y5tqDW0xCXW5aRRxqlFA77pEvmzPlObYSGTIlMt2tzEYTJKZQFSCROlNtu3OZxeDNxIiTGRjJFAxkupv3Dra6XQzGEIhMosIxgjJhZdvg5mcmQ7K1SYWIyRG
L57uoAmJZd2VqwRhV5brjK1RGGBjCljwGcZcqIMPFsJJnW5q1mb9a3Vi7bawYInirZx25aobthmswlJrSYmFPZsws5u1FKYIYxiTCFnZrIzEiRJkUjm1rClu
1tSUZTCSUAzIMjm/MHGZEKSdbZayE3dikhGZImPnzaJgxhXgzNSUxjs1UlzdMyKWEyMV23UnFpgmMwjJLDDMQhISZ9MWymClJhmBUPnm7NaoCTN35RXImJlM
yDIqETu2LCCiBjMZhkPduqjAKXfctRCPpW3bms+Jxlxtvi4Zxlo1myPFtlxWswTOmpISLw21AwwBjGeLRglJ23M55bdS51vFc3ZKRMYLCC6XXM3EgjN3NZu2
gYlu7jnwblwEEwCFHNtAwUUjGTExi3e679eHbegqYSEejN9tzNZiRe7djKBO+3m4iYhiRhLWyvi22jDkrUyioO7sJcaXG106cJhG2qRihjaxYm7mpu6hIwqe
e2/JMr0VxRerUQZj3luBQsRAl474q4AF7+6EM4tdNEkYyMMiCIs7NX0bfTmb2bPL3c5CvFmbCBi+O1jJRMHW10ueDzXKPidpnJRis77sxRBc21u27tuEyYxF
u2y3w5yUPpW7JEoCkCept6M477sxkGr25tnxLcMwjISMvLdj1WyF8lupIMiK527tJRBFdNttEYg5UqzhrqatxcIrWbgXmtZJYWejtzcPZxcCQmBIyeO5bQjC
kxEknvblawDKYxMIxRe/ttJIdlrWylCJM7rRkleC1buhTPeaJgxnGvPvy9et7e7eOLUxu1pGm6grDMibtqYLyUXZxJQz225zNlIhMCJdu28SocXqy4KDjPJl
6LoVISZdbXdZxFhYXG+G7MCo8d2jy23tttEmSLp4LklGQsIQhjppCTILbd1aDec4Rxutzs2BRkK8WVrAKILKS8ltAovc6XEhD25y4d24UpGd2WpjOm3huapH
NtZ1ubJMjOlvmzeLCtWDK9GWos568uT33u5azsy1nktRhFa3wb0vNeLrJMEkwZCMAMAkTLzb23cAvPx3liUYUJQTUsyYYLE31psMzpoxszosCupaTUumGJee
7zdx9g3aJ3VbioSFMSJ47vFvjtmnfc3Gdt3A9N1REDC3dm7m4zi3JLD5JZszs1kdM3Ave3NWXNt+BqnjuWgIgzx3c5ulhMhhTjNknozVCAR2W99tezNwITvu
apM6e3Nx4bbJI7M1hqtZHwtyCpTw3aTNazyVeHNiIyjAwyCJiGAFMezSYXwLahJ7bbkKTERSvJst2MbaZrLNRM+JmWyITLx3aZ3ax7NQZiFBjw2NBHbd8ntz
ePRy8vHcuBf8DURFZ57bkRFE9Jt58650Xrt0482hAKBQFFEDJkB7K3EMjEzA63brdwQyRIjKQGO25uezOOPXvt262TjNUZnxlr3budt1JYRRFChYeDNwIfIV
vvs8+ebgCnNrTzW+W6EPFo62zQxkvhfLlnETJh3ZmxjC7bt3Vt73lzkooyMt9evDrOwoT6czNEx39eZwy8FuKZLEmCMYt2+M5E9t9JcmXk1iGLzbOlrWkyO7
QXGmMy7LcwgMTLCCowC4tc23BMD0ZxcZzdo4MzfHTRXizUnGbnj4ePXR221EUwGEwZBR33Lss5D4d2CREmObsCUFi2yXYtDQhRk1mqkF1W6LCjEty+Fy8Vsg
9NtmKXN0wjO27SIGb305zx5zBkvbbUlzy5xGTIz23LcwkwjrjlwYjHxbdmcvF5Z6bZdDObsMHu3bwZsGbukyjOm4DGKUYei2YYimGFY8WWmJjFJknTLWdOnk
6xnW7kYhTvznIg7LcIvXdkJRkknU3t6cuXfbNknTxXIk1rFHju9eu+PfY7SxHjtaMwmGYhhPDa2JBrLS3eubBRnqzcYWPNuGFmrV15byZvj48ukkpGHZvotA
hPFXly2ZLGKJhh57tEZrjhRyckwNW6cAsRYzCyyKMmVoZUsu7tzNSIRMONYmGAqMFNKWMqSiLHKlmmhXBl1KZYVViwh4bau63GPLbXdpKojtb58zZKJkQCXN
2UYou7cV27d+dQlO3yPDqupjWWohGdmbMSDM4ytYzHu3ebrWwqIsWt1GymPNmsiooi93tteTOqVe5vu9tu/Wl5Lx5s4928uEXZmkkmUyhPi3cCEESYeLWIld
20x5bb28N4jDI8GxQoJSEQObbu2+y0z4lszJJUFJQzrdUiYHis3PXdnm2IYgV4NF5stwUYnTYxeC2UkIpTGYYR688+uo5unNbbIyC4t8N1hDGc3NBAklryZx
xowzPdubIPbvy5B5K3BIzrdj0aHlupJavNyY9NzYPdtrrYuqM0YFwSiLDTtaMdjNmZgCeR/T/T/fLfv5f9HL/9/rm5bwmuBD+Pn0CAnqA8PQMA9gIe3Aeg+G
HQYuOEBES+JN4eoG7G/MEQhicOMcpYKi4geEfD/1/4nm+2pbvsXhmeL/2Jcxad5bKi/byiaAXMydnCAhHftz5fpsTUZ5LE0BTjU3TnroBeeXRNS+R8jnxqG+
Q9IKo6ZsJIlZwiiaheqPF/z6xXGiiZ0CtVt2C1Gzeh/N/7MWSYlqC+sewwMY3mPTLyHPlzqKjPGBDD9YOQX91A6Ql/3X3JaQrMZFV8Am4JGqQTHM22s3FcLV
JiuwE0SINRvM0lTsE3FfY70P/qDYOaREF6gGCRkb+MDKtNi4uMpfEmxPNywiNUccexmQWGTWPOcMQFo/88QuTRhfLkpqWGodd8LNErKBqP0JQKVwARNYUoSN
pYxT/VLy11gdRDPFEwrKIbxlvI/qD2xmYhtvwcV14t9KJ522aYLf+dZPtsXnFZRVHF9StGhZFCPe5bPGeeXbLNe0kYk8ZLWi7b8YYs6FmS2fMO+9Wcy1HulS
7LqMuWEFRRdoUanHCiMkZYLbAYTPgT/LT/NwKKQj/jfkGHamIXss9bLXOvN1Z4HWhsgE1886z2BxZst+Xm26wzRtkn2ElrG/uSIGeltfCTlrLcxGiPfAAnyG
WBfV15WN8T196NzJgvyC5+9zZ8Hz/dccNhwsh0d7AeorV7Mxf95WA0W7Z+rt9GkdVSjDtIPPyXM2jKRKQna+AC4jYI0vJcDSJOMXUyD+0hMVEjroP45XNGIM
Al4TsiNvdixG0AykdhymfOwKWhG0CSYoCgQABwkAQ+QWQYYtUIJqTJvEAyGWi8Udv1FMgefhpcNAU3WmKNptlp3I0TQk4nj3hL6xCm6jss2Dc4Dxw4ENZZ93
F9fL9iGrgW0r4uOjkqwegTq10D8Grqp2Hqab2u8e/LdCnVMkVznDYjXyH0RlaaGnmdwQY8MbOiqgvHfvBGJCYM2VDaGARCiK66J4xyhNFZlAcIF99qrlmMB9
DnEb2hycunFEeZZ7Z5WP2vQYNwcdjORHlhRUHOf83v+JbKIudMdXo7/pmnLL/9avkJnEjPpsdEVi+rZpciYpbo1Hw5Q88L4xHoyskXQEj6OEtajNLI2AUTsH
3HzqV14BSc7z3IEUlwEzmIVgI+tB48fYeLqsptjSX0bitE+XvEv4TnuBHEvs78+TvL/TzK0SKm6NudYh5P8XDOYBq1INWYlzU6lduRI4cuqbmHJDmPBCsgRt
oOrRn4qEAQNiaSHfsiQwEvXYONhzV9UmxauDHonquda7NhUR10NQ1iWewMfAcdW3VdE3bGJ+kDu71ZUTF3jCEWBbfa53e1FXCO7yn736bUyPbnEE8osl2IuG
m42sTTSAYyVmU99QncFEWESXkJzgJudEk2vmjiVoXsI84LGLRE1biZ5/VLC300NhXh3ctMxSpFY5ykQ0PnU23LI2/w16Ymqcr4F63I5syf8l1XO3IaRykQJK
Dp2t86Z2diMVNstHng9lmah6g8W7Xfe0ywG+FBX+LZBJtKOVbxZrWTRWIAdGfQVVyhWKb5kRgsvGjdU4H6noGp2cxeuZvDksslFxeDnGxuOvq69OHxc9t+Xd
gJ2g8cp+u6uJEmwaJWKcc+yTzSFJvpmCulej6ZSTJZCZwRbSMBMaC5iLlVvrYW5CsEWWtfP/SdmUSNFTklMzHNUwazMuhmR2Vb0E0wThZ4QA8pPBWZ9uwfK/
QSNIju29BJzu3LMsaV0jvmflxcokdgpUeMRoBNpPlYaOD1qjo6KO+WX19KYxXeXTzZtTHGPJc70luWK2ezHMSpJy+x300mCEzgZZVzmtdMBEcEFYutN7ma95
V9E7B6TsbCwR0SpnDAc7EvlPLQ6o3XUzMWblblodmslGyxWfhKRBfb6hzTs+XYHYKcswUBuNJb0MTtCjvaZ8eZYVZTNWyVGbpM/RzDd5ZjsK8Iox3tCPwuGx
qiJ4q+6MpdIX4JJl4whKFCGJsxEd8bYLT7ZNjD6CHG61d1IA4UpwOvwrfW0nflq98Mji/vb1iBTHmNYyVwD691AAyacmxQ0QPXbvBf4ziEEgaTrdqjt4AZSc
QU8uVcFJhFx00Sxkk2o68NW7IeTW+OJAmtWqQco3I5BwpZsKH0CYtCgEinZHiH7fbyz7q/Cz1wKO9aRsqhY3+2KZguAb2LjXppoHRIZM5UTVlRi9XvWoCgMJ
6LZRnQJCGVGTIUeatv4JjM6nBVcQR/6PaX1k19bfFFM79WtszIPYjRvpL7QuyMhs0FRW99YwR58xapoXWyYLPJl27KRdop80j2Xumhkaw2J88Ku1O29pDJ3q
juMHk7ivgPYzO2zzc3laan362Pex7qcYL4axZTpuI/pkNLO3DIwrSrv0E1zGJFCAWtwM2bPXmet148sxArkgkgpzHwgFJQNk4B0SeuiX/txuGiTD0xwyCKGY
nmGNGrrEyqHC2dK2mJiGYOYr2YqwCr9ljdUwK6xpZmqDa/e8WqVtsSLiyq9cntbem31cWmsn0KFXUTgmOKVicrkV1888YSI9/QkhM1t29my4kbWwPjwONXzs
5ZqGnNkMfM1E2EUboZMygv1rj/4ajGU9p38SuOiuK/B6g0AHN71DT9RMKsoFXgppeO33K2+wwYRDsRLBanRCZH0HHJys7a2Kv9dTyf8YtH5XFgq5/DhF65Zz
UUzlLS3jVU2K42l98G+YBeDDI8t4VcYLoitKLSevYXu1JWYxhj/CsvnRCsnEVgMJxilDNUNJPYoX5TcMAjV/KnsDdUtz19x+FtYsWeZAAhWoOc/EIaZ7b4n5
mL82t5jcv99GLk9qzBZUDzXrEgMfXThtiqZeIRrLlCx4UMdycDbgQ+RyfVtzPyHaYZ9O72JpUYWwIf0FPyFUj2uZvfjBS4Bv6vQU/iOccCyYVauKsPh5JCqg
xuzId5foHZsM2AitXO91QP8/i4tXwyuyTuUkLo4xnAsGbZg/bYLsilbRHfAxeN7UCKe7S8xus070Ie+HYh+D3E3Jq122IW45EpizUo9ihM+m3m108uzrjLI3
JtrxQMS3eyP4p+/6lK2yZsXF2uGfjqxgoszB6igED24uDJ4L9VzBsBNEzwTXmZ+D/5F3vqY2736H8NND1VzPOYst/oECTTp3I1wfXWAz3evvSE3I8ta4DmSD
df/JCnHKr5Fw7uylfPMBNKIO8TTmMFDvf2t+p6XsGDxy3IErqXvAjJRXr1ggW86S5GWdV6vaGRe3hEg6waBoT6MHk7LV8GJUsav/MmfXHZJagBxEnpZkZz4v
mn2C6Z+08Xw7twsrsHvP8hgxy545W//0s4MJeDL1r9rM6+p3yNsvaC9iblajsnpn4n6OZ/2xBo7sYd08LDZocSziwm0HozcsPqBQaKXrhBUTeGmVYGOovWXs
g5bXGP4xoFXYi375sSNbvUVQJKLzj6MXQupN5GLJUKeDJEpJXPCikegd0edSpFISAjxbuPWovXlZSsL//IK/L4HhMYJuRiR2g8wecuooQKrnmyRxMIUgB+sS
I2SeWoUKxjJnSTUkRkHF6CoEF3q0PTVzVLmfgyB9AMTci7TRrL1UrIE5wD1GqO6mhgSCq7Nc1rSodMaq9BVL7K3r49u3ayTqlG7xubtb9ElQbCWaivt0c5Cg
d8J2O7FA7XBZirh34QB0DxSyHpugJMs8runKq8p3hOjF7XVQfxu4VC5DVetMx4WLIg+ObQ+O5HUeKfjV6bEoFDmVitcgT5HQeNlshlqk0U0Z6OQ67dYD5Xgp
ee4PSy0Fqiu2KmhYbYgGRRjq6CDaVJXNfH2l4sx+lvtDFhtEHXpc5mp+4pBJBfcj3mkbiy0peqmTKBREqVa0sJc3lnOiE4J4QYG4En0thBnWimV1LFG31dfP
L6UK0FuBtWe1fb1ipHYPrOwZn3IkZym6RgchVx/O4WBdv8R3tEnLZfN/wfxtzh4gBxah4rOitV5qQyzLVTDLWVj1y2Lmf3+KrK4KNWw57TMw76dv2D0S8dCT
mmYr4ONpQ//M9Dx5znw+Hmow5btIj27s9o11PoeNJddzIpsIN0lJLwMQ2tiwtW6layyUNgy95g+2qXylE04d7EMHGdLXM1pTa9ulrNxFITSyT8NFZ/8ho4tz
0YI9Hwzsv7PzK4dqvhz+RIvngk+OfKCoKvL+CDqGtfCDUX51i7vxSgNdfFo8ebEj/+B6+BnBz38PfPi93H8MPwmmbRLK+rgYwBXkF5MPtUD9/R4fcArHdC3e
5HvjIiSP3vBaytO0eislcv1CM4MTXZa5rGn3MMt/8rqyEDcnpu6+3ueuyYb8KfgoJwQ92h7xckVO0K9qxV0i827OVvVW7xIKz+Clr0fY7fcFczW+broZqyz3
5/b3W7HrzhU3Q4Ix+evTPqsJqR/XpK9CGb2pAs+UxnKPwHeXBsSL6c3ZnDroFGeS6UTH7At/oA4q2hI3j6JefzIkcFKR9LI3NX3d4suL3CV1YgpOIm5NcfFb
s8o3AysXtn333r5xV0KdXzXXIolaWshkzvfVt46L1w7z87xky3Pdo8VaQrf19/o4Fkte7LbbbIw9C9Ty5DuPpqyUrcHbKmBgh5I1sQyk3E+xEk8WxfGWn8Eh
e2rfZpNmpEU6PEP59/tCWZzWHm9WrR84srsCdyynZ1OJeT3cjoiTN5PTzWa629Yq01ZiuLgWiuD+CL1o3+wS1YvVBKNNTXIzxaoMFbd4sGkuK0qCm2tfvvdG
PPeZ1tueObpWXGv+8Mnnt08J4mYpKf4kgBnurF1uzjIDxcX/vq0dW2kqR0bjkLhN3z273LlHlds3PQEoW/u8puLiQyBWmfHh4/JelP0i77F3EOg+icMd+yO6
JXr52DYu1kr5w8nelqgcVmrWrj8EV1FVwQ/mNJcTkxCC67jUpDDmjBNK/yPRwYdjAjy9MC18W7weHRX4jGffqNdIa4TkvYXCeb1NndMVbqyR1ztWQRJ3vUdM
a2Tl3lDVwTDgl9akNmWdSTDZsISE8NqMRpQEIDBwWI7B4WcFu69yNxchUZHrXO9XVvptaNoD+gDv5rtgUS6yEhRp2B4CowLGyXdtB7BITVb5+6m8NOOlQGV6
G1xLGnJ9gPVov89TVIiHnjXCxTL8V8mihzAz24OBYz3cff+xxmVOMK7qk3hXDW2Wi1Za4qoOi0GQXZsDBU+J+ucOmqo5IDW3rm+YYf6EfNxy4eE53MDZ4a9l
/RWbDbIEtaQ4AMaA4HMarL4yeZHeUm1l73hDtou8NYvgZD92xegdkujliVwHuW9DXMcJ/PmHgaOYHk3e63xb9mBVaspQow9ccfFhMzLZWkQE7RL+LnmwHN7S
5HrKmE6gpyTfP0dDSuuirGcWbXQ0BDQuJIHToHqolhuqXJFIz5UouFBuq9OVlbxB1sTK91FqNlkAQ8QQkY6/hcccs87eK7UAMHd/OBFVFrzIveei+AckZOiF
DYskS977b7HmPrPG08qPCbXhYfAbRRgyBo2YDCQHPFc1xgKjluZITkuu6d4eysFb8IKyINRfD7vhCMG5YL9Vu3mccofgxCJQqgT3g06IRVurWRwA5jDPk6xx
9FgLRjb5eyjf6vbtIU86FBlg9KeG80jPniLhgyFEyPAYQxhVQiQkA5KiVkJLa378wndSlOcurw8jOXbbchAUr0TvHMXBX/QQU2QMs667qBCSWLx3YMEJZIRT
3wubNvim+Fpfd39tbu8/T4+qo7FkCK4Jt1rwSDY2RbbN0sEYs+y+Xv0tmHlTox5FBG0AnAwBc+nwk+NlaF+7zj9ZrOnXd7mjm9rgwHZ48IbRSAbv2h2jiiKQ
VXpEnjOJIcopQkXGAdeNiLPALjEj6rLSeeiy55dbOPyadjCvi85BWXs+T4L7KuaYtuE97/jDfsPpI2Hoeb8F/ueULjSgzrnzFdUxtfLoCGUwpj8/zfFL4vHT
afYlY9aJdcqsBrL51RoviF2ZWJkX8lWCT6ttBlYumAZMUVHCKkkzdYSAR5oB47gXmSK9VSyHYS5LTdmmIfoqsU9Gs/ByLAumglK1cLGxp057MxGRJaLyC1Oa
tLGxGkLkXTujw2QBA1sEAkAPen6usTlfSx7HlTfCdu2RSF5orHHapahKSzMdjfvPyVpSXWRcvgjP4VxYDRbMAx7ym4awOquMLEXpaRmYL1caFJ9XectF+ZKR
uxF3TPb6yrLMUlQ+3MVpHZekiPFOkuVGZSgC31g8lkKUldENyahFok85wgKcESH/NCPafif7/k8pu+7zwj8G8z9MRy06RSDSBg+OWg4pYwXr7tTnLUmAKm+Y
QSTxK8cWvndwJsDFG3mmQNETs88LLwnePZMjXNKt1LoVaijE5xt0+euVsH2GnAt7W56sfuS61P0bPQt/RNV00dJasUeQcGsnM6VNgDWw5u/doBznLy6GVaha
TuUhiOKOEUQPsMxiKBDW32t0WDTqjIdKj2T2FYtqWCtym8hmpm61lfZxn86+hW2/PrkkzZe17FpOAI6JXefbmRPWoh17GREh2ZxYp4aYiZdHkO34l4OyPlh6
EMjArQ5r3C2EzF4igEg0aQDkrCOHLvs+OfbXX1qmk7vrvTHyV2eb0o1JLtG1l4iko11CHSPwVxVkusvvmy64LXwgZKmd/FGnptYhJfBBbtr5HjZ7bax7JYr3
5CCcK7ZSs7owHEYikOWUPCtHwNX4vKmJHH7LTIpPqJvgb+gs3L038+XFrzo01Y19UQMj1KhbE5hFZBa1A5Ck0YRR4WBsvHLXmQ8qzQzrzoabFrAXd69WMCei
p2iRjwtlhiXNMVAgRGaIwmQBwOaqgMll0fcPe1VfO6t1mFsGAQm1DBFPfJ7KCu5uGUrNlNdZamEUZXksQvOlqzJIMfytHwQdEj4hY3whOfw2oxAd9Yk6MJoF
RBTzHhCGKCDiJ31cJrKyADjjAEzlLUanzEqNfdyES3MDZHJbHfYk6Za9aMJstNSi1O7b3LGKSWYjS1ETLY/WMCYYBRJawYpSfc9IO+JrK4zOdojIZxRC5UoR
8zqVxMCJpg0VzGNXvmGRbwmnp1xMBMQO0MAGHIBTxuQuePLXXR5QyVDZYmVZPPyNV8cE16ul3URgHIgmql7zgqJeuUUbJrgvrzPAq05b62SkhGmJOBlgHrMb
uzvGGRI1NHQsjDLA9wUgmUIkmC4lD39OFCcwsTKJeHm9mRA4HHoMoMQZ2+NM2rkMdIOkjaorgejpWHIgmMUbMBCi7QgoyC/TZqJJLKQ2ty8F++EhNSCSoQtg
hmkjPnaWXW6+ptxHvOkYIRSKImYqGgnCOeFNiHRTJBNcPqYDBQ0iAe+KqNftY05bL4YHn+DDt8cb+uvd15d7pJvbN40WS7Kswk4ozn0+OK86ooxiHIBleetG
goixyBYJ2jwRD8SiAcZKHvNBli7bllxBaic47E0IMVUNVAtM77qBKpCJKGioWQE5CFhS6CF3uxF21nGI6Q2BkjaGShvGsoKKom2dK0Kq0VsfBUa5wom7d9Rj
JMq3Ou5VbwJ5YXa66JQATLoYZzQxQdV7gTJ8sXIXnnGCyqm4WfXhiyaS24B6nNDU7YvEyOqvkfkZ3kgePnY1wGv9LbFGROWXS0B0yjfgBQLLeI773fGOGYDA
JrUBrRW+7JtqLsRqcmCn4uyNyD4Qwg9i/fztxhPqdW13vceZca0X0+rGPeT4qXbYW2nuOTSg5PklJqe9kWKginCI7dY6In7uZ6L7i7MRssDXaMCl1HI2FCAH
gHzsRMQXZJllS8ro8A5wDiiSzDx/J7pGLPY9hQvrYk5Qs1N0XsfBRMMgNGadGMc1TfIXL2QSp4Y1+A1umpyKTcd1DJo83xEp8wl4MaaKnW+J9qytXClYJTrX
E545CLc+2m1eAC8eUaVtjKstoiOAoeUaJJAHAe9KoypGARm4UqKMoKiCMVjAJYEupl1X91F90+aNyqyi2nZHZm7nLmzoFIpwFVrDk3yqvVPC0mOzMik0trVP
iNG0LFiy8Zk+EcPRKmvdMxQ2dy+NbgypUnPO1CCLOXXQmvB5DIFEkGChTcLRQOEmkcALqHaaUgSbh0SzAZhCGNsa5wtLp8+jD3bn3BVlyqIcU+as5MBax4vI
yrYilHc8NjYxXYjuurKgNqwCgWRSGLn9ydpAsppaSQWHzL6CNKtpOmNoyUuFSKdXay424LjDBhnCudDW4G3AzRgg+QDvJ2VSaEt1HWsx7NkxpqxAo8nxsBU2
qaxBt4yM8Ne88EfJBFJA7F75CpyhNywmxddJ6x5avOysFYOSUVJIQaa+3c649BhGWSfO4onaJ7Jc/Alxgy6OILBVhwcfkN4dy29SdcNGad7A8eU5euinhStL
441JZSEUZTCsEE3NvbPPCpQEw1RMVes3P1I1YxGol+duewE/vG9jCW9NGclWIWTPvsYYMFjMy2/SqIrGJdTtStkwm/H8j3q/D4lKSmJkZ+O238bujEMRHyrV
cfjeXyvPyPLfBqIwk77rGth25tHIS77asLJgU8H5bmW3yy2z8yr8muDIMInyu24yjA3x5lxzy5lxM82+bUhRJ31uy7S1RXwS5Y98V4c0WbDyFRmnbAy0W4ie
TOm06cuIFQqzH4s3pKwDFAmn1MwaSjk9m4PO6wmE9JA6yxL7zj6KS/RgAbqqqp43R2hOGuwEEyi3cH22GcEUoSePJbFSJFR4RJTIR0V2LEZa44yzLKjPpb/+
LuSKcKEhmsif0FBLAwQuAAAADAAAACEAnDKbAP//////////CgAUAHBvbGljeS5ucHkBABAAXA4AAAAAAACHBQAAAAAAAEJaaDkxQVkmU1my52kHAALTf///
//fv/f///9//73///f3////+/+7/f/7v76vf/7///9ADvhNVFgANio1U2ptEZqYmnpNoCYJpiNom1DZQ0xMDSYmJ6jCZPQGpgIwJgmgMmABPQJ6QD0NTaGmh
pomJgCeptTNT1MDQJmp6jGVPSbQymAAaT0BNMA0aA0aaAGUwJtAGmpgAGRHpGAGgAE0wBDENoAAEZPU2QDQIwan6ptTRgDQQBoAGgA0AAAA0ZAABoAAAAAZA
0GmIBoAAAAAAAAGjQAAAAA0AAgDQANABoAAABoyAADQAAAAAyBoNMQDQAAAAAAAANGgAAAABoAAaZEgmphIanqZ6U09Q00NqAZAGQGgMgB6gAAAaGgaGjRo0
0AD1DQ09QAAPUAAADIAAD1MQAaO7gkEgkEnToAlIFCSlxXf5zSf5nv29669bwc7n8IHosCrE3RBJxXR/f1V/osG3TbNZ3LpMFbxmy/FAbcdD7lb6M1lKhcUj
JZrts5l8vhZnP6vcBqgWDC46VMwA0RYMGGxEAAAXmCgzZXjftdgByl8gOz0PpDIwGRDZveL7A0HL+o848LH8zhd3e95PkPV+CXUyyffbIQUDAIDoQCAMOD+8
XeMEmWeaEdGp9DLyW33rIPkZjjKkDPnQ78+E5AhB5t2Q5Z/BnVreVBG4fjjLefyEo1/NyvryUMMplfjAJyJZIjGojMtmRaHvSvak/slYSsaXgyycb0nwdqsS
cMwIz1xS4FNwIr75nTMKZDFnnXJMsBwdauRYLjXznQSArBMohTLm+EeqUSbd533baa8aNPTllcGN7lCeklC4rquqZ708S9IKo+QX8pOXK6RIZxc2vN4Sl4AN
4IXSPEioOexlA2sGNyHtEhwOyZr7XISdRM/031k5rGt3yfIbOqNjBbh8ASXA9msIjbE2jEwK7oyhxpYtukR9mY6W3YUQ6tZFZUFAvrpRJtan7MWn6P52K+5Q
4yKmRoACgFizunlKglCOqgc1ARrDCFRJ04YD+qRlRlUC89E5rB4t7bb9BAdAlZj7x5+Ig2fYIOrCKIy3q+hhBVDfUfE8I6dWWDd3EKpjifJox/WUvTyHtNRR
GAK6fvPEyI8WcMEF41iUHucn8baWQ/DdhI5xCak+KWRdPXssj5HoyGBM/RYqxgMojfLgsb8lJQUkiWwTcwRt5NK8WJK5OkEH5jx44HGAdFoswL9WhE5GsEoA
URmGhvBRCG+Y/tHKRwDh/31euxyuNxBu1DADhCBBMFfhhxETBWzp4F+WZyADQlNOC7Ehz6OkGwbqCiq00xM76NOBlSJA6XMcKatRI0xs18RTbNRFuw7rLV8n
kZVVkEROWFBb6izewQ7GSOsvZrykJWKY2qgIia8e02Zk7ydhkCNSkhbqqiaxM1BgiTlBpzByVx7tUhL7ii9y7geIUScwmQFSFxc4d69Y5S90tNNa6Pema7Qt
eXLyBdypnKrkTPoHE0ljL+Y2F83OUPOJiwtFxvWPz2CJNXjLXMC6pQ1hWgCXxZZndK8WrGzKcvi53egu6QLIgkEiLpOQILIlIAnEkIFhjiFCvp4BMY2QpNMl
jiiL4ogmFPilDpEsTaIFD2C4JBLGeacw0FBJFpJ3Y1JyHIkhZURBBM5VBRMWDS8GegUCaIMrMO7VIREhKNhsIRCP6KYkO0BOz6ZCtKLMCs9VESQSME2VYLyQ
06TpBCT2LUASqUxczEV3axEOKqyizRNFJaToZ3dH0e0/06c8OWL9S5cuKQL2XYigF7LRP1DUYtO4+pp4jfp+NP7mL7Z1bDwg8V42vCP+bOlLPiLTaYNXX8PW
Uf7L8PzPVyRhJE7CF3jRrpnscoh0BVU4iNvzV/2PAL5GfwC7kinChIWXO0g4UEsBAi4DLgAAAAwAAAAhACsCdAJDAQAAzQEAAAoAAAAAAAAAAAAAAIABAAAA
AGhlYWRlci5ucHlQSwECLgMuAAAADAAAACEAd8pM5uxDAABA3gAACQAAAAAAAAAAAAAAgAF/AQAAdmFsdWUubnB5UEsBAi4DLgAAAAwAAAAhAJwymwCHBQAA
XA4AAAoAAAAAAAAAAAAAAIABpkUAAHBvbGljeS5ucHlQSwUGAAAAAAMAAwCnAAAAaUsAAAAA
""",
'nnue-4-no-gravity.npz': """plain:
UEsDBC4AAAAMAAAAIQDWzf8v//////////8KABQAaGVhZGVyLm5weQEAEADCAQAAAAAAAEIBAAAAAAAAQlpoOTFBWSZTWaySOwoAAMZfoGAQUOd/8AEDQiC/
79/uCAAwAQyWw1T9QUwJmkxAyAAwhhGQip+qeTJPIaEZNoEwTQxDEwg1PSmjJqeoZPU0aABoAAYg20SYtiDWCASAQxerolNUtM69nZwfHyL0IhIQAq72REJl
+FyiSVorIdYVEgEh8315jjAuwoajcwzu07NzKngK2gKpUhINyqpdZDlpvYgsMCoIEaiTqnBAJaXXlVXZvn4my68J8nD84HFr23mMdSOTgdbMq1KoP19OLzxp
Hq1DdiBFmnhiUEKjCUvKIeYxe4QsZjAJGtDqQljAZIloCTIt1+IPFqJhEDLbR5yiYC9BsKVT5YMKiMHM4EKRBQdbeEVFAeQrOR/iKTLYcMbdAEQGziVAgQwC
/CYMmZkYJELz3D+LuSKcKEhWSR2FAFBLAwQuAAAADAAAACEAGFer1///////////CQAUAHZhbHVlLm5weQEAEADgFwEAAAAAAF0cAAAAAAAAQlpoOTFBWSZT
WXzS01UAGoJ/9//////t/n82/8NGIK9x348AwAgAAAoAfNL3/////+ArnW6UDPu4PAAAQ8gSAoUoUUQABIohIEgJDAAAAAAAAAAADvYAAAAaAAAF1BeYCgBI
EqgAiQAA4AIBFP0AgERpAmVT9GqPUD1DageoDTQAAAAAAAAAAGQAPU9qg1PCERCICmpqNqAMhoGmmQAAAAAAAAaaDQAAAAH6oNMkCp5T1T1DQADRpoAAANAA
AAAAaAAADQAAAaeoJPVKSIITVNGmgAAA00NDRpkeo0PU0AAAB6gAAAAAAAeogyYATAmExNDRiYmATAJkDQ0aYjATQwBDAgyYAAATBCJT1DCAGmhoyNNDQaMh
pkNGmg0GgGQ0NqeImmIaYIZGQaADQH3La3NtcsWt4tu1e/r1y7493wS8vPgpoECGBsACYMpggrI2a181Yc4org6gHYy8pjpOk/CcPb2cOeda16Ah0ANLQDeb
DdpJCCgYEmZ5t7zJCcxKhJQLYepgKwGBDPAEkRJehNa0ROwctXTvUZjf/wa0gBVDluDVciBi+ZFEE69HVEdEaA60ARrVaGdfZ9PErojmxoAMmAqiyRcAAgDI
3t5d6BUlaDBmtB3KxRurIYyaHr3SHyW6OUhZVNZdWldAsuApUgmbqfA9Wt5aUDw7I0NaD1LRfRyHj3IQ7KItKPqdfdMebzdhDu5YIngp/NUwUSNaGigd+bcH
mNm+7Ek+hp39+fypZrPeTvqrtIXBb4daGhBJ6dtV6IsQHp3aMX3vXi1YoEbyox7rQ0GsQ8OneXjL68NjBj50vsd95gsaCU7nF7zS6GX0CkSNttoqSmiSi5sb
ObmREeb3kUpSJXMZBWb0NXhtsmqYCNDe/qicTjK+tcse/zsH7xlnw318Hn7/yrmkAQHCAl8aUAEWmcUQaEEAA8h6L/QcratWSzsCqmayyNt1VSY83y+UmXUp
5iMa6tFJ6RsVbxioO9FGJJvEAAzBxd0r2s3+BvIvNvZSgb+Rssn8A1DLnUcQ/B5bHYKQslK3GZ7RwVs/SXUd5HssyFGgWQmtlFok01kx1i1dFCiRI6qNxEdF
55u5WiC20GywcLyRk/FB1w9SP8GsYoU/FVpxdfUrvZ8vfe8HJQ3EYkQ9MrwCCRokg6MgolMaTGSEhmJuVwUEE2GjGShArbSFKZkhmE87bgxmSaIaSEI1Emwb
awZZGJIJTBJSGkjUzRlNbRTJJlEEVBYtJrSEBRY0ypK0pUUEzGqGaNgtkI2LGijGxSZNG0FtsbVNtG0J9DlksUwSIIIySMSSlKEpRphJJrW0ZhLJmNSZIyZ4
uYiRppTLZkmJJoSUEaGUkERigBEpEJCTGu7qaUxjIBozEkJkJJI0GgjMTMiTQIwTU0kpklIIixgUomTQFeyo+DXuPPj8u+Ho9/gsIBrp0RdMuyMpdcx5R3Zd
c7wb3dRJD5taGUgUuXC9Eo1SJ6Mi0tVuQXUkINVXLW0rzEuox6UaNMNhhLXR1edDAeA5mBAmkNpg1Afcy7y6R/CsQh20d/CvF1YtCu1F2vYjdIUObdzx8LUf
hJcKXStgoerwxhGRMODVOlllIlSZl7xxY/ofpz4werZTJpfJMMqQVTMGSEI38ZU+DXq2DSzd0CWMlOAP26n0pGFDrOH8TneHarn3anVeEHsozbHw8KXZKI2I
UiHkQqhcXtjivVKNsJNMaGtC4gGEhG0yRDoI6HKhpRFVSVKJupobara1Dq4jZQJCCHlsowQUaH3N2yD8EgyfjeGtr4nIFAqcLTaY9on37uHB0bDBRIRjTR2k
8v2gGXeADYIhG+Zy9IODkyRHcOUmuYsXXEvmy5hnAnSkqmd8YwnVdPUgMsZRrT4acGoIjM6nfrmMo5w+DGYPXs9170DdX9iffyzhgorpoNENjp0YqDI68IPx
TYIzAS0ygSeN+TK2/Rh0L7udubNXJGSTOY+plw0/S7fedTemdAa118u+VROu0gjhA6uJ2D0lfTYoG2kkD9E+Z5tP1dtUD3GwJM5Prnsfl66eYl1wvr1XkRSq
xUdtJtZPmZSo7cLm0H7nzAq+uPcZ3bqqruSEik1tII511fPfeTiLNTr1yXh6Ss6jZpRuy5tF6y4qZGB8hKiHNHkIDELvVFEyjgCZQs0aFT5T3ayrefEtj9El
ROOt0GTso/cpC4MU+zBd1aARKV0hoaB+c+cAmexeqC0VfvOHHVkdRPrbK2Hqifci2CQTwcuESW1FlImQNEBFdR7IquuLzM+wzx468L6ybzx1OaaHz0mmMkl1
NStMUy1R4Ci0I0ODLv5u7Gxb4KVdgUVeDb7KDIgvUh0VkKhGFEeaCzKysoR8wdVhDIV6GgSrUOj7Sq2KR8VgZ1DYKXGVGYJZlULtQEYfNTVYv3yxO5FqC0G1
R1FK0QnL8Mh+k/rzdXUE9nBk6kskx1EfNfY64laK8bWUaCL9i2ghzqb8+rg7lPfXbXmVFWO4cY0F2hNe5Wujx2vruA2Eau9qBgjlyWOpJtDRyxPV3KOPHyoI
tpdZzecCWbY+7OWp2loxWblyLkQQLi9UOiGm22xig2Nd4NcodhF8xQiMNiLE/fKd8Np7aG7Q5afWMw8wX+J1QnexPoRRyDrxPKMNcegIbIqgsONZj0ffyt33
xDh6Q6mp69Oe9q/PRW+1cR1STnSj8BhM9IIgREpalHirLuzCaKvIS/c/aaE+xvCDNkR70zRiPR4JNhP35LIG68cg3Y7edEX8PK5YHZWLXKYL1y4wFo9d1Mfv
cxeLW+7uiK6J5yTDqMLhSR2HZmtn4lse1+a7pDhNDw9CHwUR5Ota1AjBkWxbSC/QG22xGNkW8qUd+kcMHtTS9UmV60LNxrl9CNW597xco6a31n4R3Fx7rdLb
M+vVvzm08b/A1+PLwmmIzKG3bqZLLcRTpAb5HhdWwvv13bgRYm9Amj6JzG/hTvoXuLCxI2vXh+uHhtd1PAa0fnS6N8q/gGfBeh1HsGnt1BgIfizr8O/XHPBa
qt1wPd39Sa8h5WqnXrpMUHub9fZSwr5CvQ/tOv2vbLaG/q1m/chp0cyhdxtTmfIpa/vShRNDzL2p0f2eXhnTU9fwWsNR18j6ULVUJQFslRgGJkygFX62nVca
6XmjLJX9DShzzbTzW+MeMvnHYOk444Oj4Bm6HqaF5slx6cIkxx5MhdRiCNwQFRC+O7oVKWy1fG0DEO3Ts9PXulqcjC9sXbQohr8On4pVFTi2E9YeD8Ju168v
G0vG5qQFjIxVkDG+7hn9j9iiHU8VnFZJ28REwzSFB1JmQ4JVoKefCb3584sTiAXC1wokRo/PPRiVsUMeW/DRibqaUdDIkBggRnhjQmh0COisyjq/MzAg9+eE
tsPGsKtq7sWCe5tbpqlKTutQCvBxcp0qxf0hqGraRfB03Az5pxesFnxxV1OooW/LrnRFsYWdkryH72KNRaAGtA1bkQQt7ui6YUvKtup3mWviu+t8JMOukEKn
v4rrwTxm0ye1TqBFyq6hmPmDrIqqQuMC5oc2KDxdHKtPHtOJdOlTCxfMjHYPgHSvCwzdAsboyrsdjVCAMkY2LBOUlfNO5olfG7FdTpSVNZxWyKRjYjG242wl
rWyE29Ckvl7Ie1t+Cz64t8JQqL0w2DpjCZeY9Sk01OnKKgCtdeb3h8TCgqdjXYK4bEowVrszm5gVqoOWclz2tLP0qm1XnquFc7M/SWmeCPol1o3Mdscb8yib
W5nhV0d2Tnou8QDEAoVASqkpXSVV7Oznj43UC4zz4Up78poETvbtDZFmyAHtaLWkbLqmBjt73b9mu+eedVCE3a3Q7pA9pfLpitWvO0Ji8/cQ7rvJ4i2H1aoW
fqfU885QS2kR4I58Yrs0e65B4dWp71W0ZZBRQ6w7ymCe1CUDiWhj06LlLxQkKztuuLSgOo0x7NR0eghkUKAzG5tyjVLRwFQHjlLW6BCk6Tc28UauUkR3OoEJ
8d297nvIcW6jpyHhFWQcNXOh4NOuoN/ClhXK3JuqeqoIURQfGWiqcHps16wTUSH2FCyhZ18iGRfFR0BA4PpSiqpLQgJZAR6B0yyQl2xMiJqrmSix8N4xBsY/
beXQoS+PTv6cmzMD+J5Fd3Pdmuw8ldG5lyu0yRZxqjZ9HdTE10nQiA++Ssy1ERqP3Xe10qUsyIlCTooPCKDq3MRQUCHSeIfwt0Q6NbXTUVxTbv3a2tJYdCcU
wdbCpDWIkUa1kOfFDG2hROsZv4WKFpeN4eKM+T0Di6rOuhIhRE7zdZfZ7iqom5boOJeFfQ3W6rZ4g+CeyJEGeKyQbNvi6yiQQQ1QKISCZAJGkdIgnTNkIRnc
FkXArIJNRBm2nq2Ar+q9jdLEgmGyOZAxBsosooIUmwtfLJ709yxnpyG2BwouZLxZWNp3I11U3erKunHpVuK/e7PtvPUXfSu0Tlt9JaJunpG6yuhMoZVOYNUc
B2Q2M2BVftZIkhMCJOQWB1YWdLShmT1MlBIH7PrLFJSWaxU2TLnARj5F4mKoLlzfmxQI7XYO+ZZm2OA0LtoXo7g3SpUSnaSKybRDvUItm2Jptt44GghRoloE
GOGB/O6oitW0MOlkDDJxbyOiHefmqgrhBSORflNpoyn5r6wkDR0ST2tE4gwJM9dXnnnleIq5uMDc5SbBcuQxm87qhhBM5zQSM0wyYS0WIGUYid3L4NHMRREa
MfadSiWGFDLTS/mOEMafLuU+hdg0k3u6kn7dxSUlJV6XCCiTGkwJpTERJfHuMgH77uUp7OSYN8u5SjYb59deLkSG9+uSQjXw+Pep6Epn4vXRKYjCPvm6Fvon
MyKE0yCQI9+6DldObmSE0QyN8m6eLp3blH09dgizDEifFu167sikRrGxUljUbSTMY2Q0WI1GyJkZa8+rreR7rr1vyneeurm9+ukkSZkuced0gSSCb26uEyjB
PXW5EoohCSDQjSmhZSJpKPFcn3nd43Q00lMub03iNGBCiIJMHncUxBnjiQBiZiRNkETRUJKUU7tzZKhLC5zMWDYIVNCSyJClCAzBgnOFO63d12KVCExsYgzM
ZpJ7ddhGjCSZ6XG9ddFDMQghS5wFMwkNKJK0VUyinw9uvvHr3fkvOvx/v3kz27cV47N8O8eWSFi+tugfBdEyMoJfJ2E9ddTMDSkeXdFBJzcVl9XblLzusxBJ
JZMaEgUru5mZGSwiAaTlV0AiQ0QgjI9LsMIaQwyMwxkUGTEudGMhlIyyMZEsZkkbzqOzMd1dDNIJMk/GdblBCRGZRR4uhrY1vg5krl8vK7Ip667IEiJo16cr
0tcKS+HXPbuUiTTTEqIUopSCmNGSYSiYpYoiF8HIligBNCmA2FKWAZGmCgCYiYedcyQxic5EppKK9LqEwYzUkxY9uvXnVpQ2e/cj13IQlDNSRSlKF6XCgSSM
ZsSxEzUMgFBFfdOHnXTEUDMKTGGylJkjZAUhJItFTRIgiSCCkjWN67kzSACZEaaFGXjcUb2dEFMYmRoannXKSBTBDL611AkFkiQmEBgYSCRpkbZLIYskZkMJ
IaHjsmhhGZIwwyovHjxkSMZEoEIBAyZgMHnd4uJUC9NuwEmWZoZMjzrpMlospGFElJlBFXK6xI3dyGNFBBTGUJIRXx65NikZRDKGZCYZTC/W+vLxEYiiJRpm
SElS/YdcgzMGYYkyKUlozLFIUiZkYIyUgRGAsJCRGxedxSGxSYgBEl3bmlKaSaDXxa6WT9kummFHORjESZI1JWJ+J27NsfBbqV7ukn4l7+eH2/v78X9tHJTx
82mNggNxzuOar8iIsKLMN4QzbuetlZGfLubmCgnsKBKzTMTgBBEQB5Yv3aXReUhyh8gVOgjwAYbuJDjjyn2l2iCBiZJr61Fr7tvttX5f8t+a819tePFcSwPX
bpiod2uV+bVcucrSaNo0psX6ZzSVfft7NXgE2LYNi0UUliiozKjElYKKjPXc2iNF+QVxC+99uteZX3vbrXwdLGKRMVBogjQWTGwmopSwQEmivF+N7zyCS36h
dmXnd99d0wW5zSH65Xe7kJoZ+p65ZCgMmslfQ3QX57rd7dy+arn1d1fL7Ha+avSikNPi7IzIimoSvf5+eO7zzqKmRi/ld2jZIQt9PdZEsRRYZZ8u1zEL7HW6
Aa9K67rvh24TR+CupSeu5JBrCG7rqGBF8+6KLXjXHOrAESFEfNrpJIb5PXl2mUW1tfJPo7wpjMExsxNjCJYSaYSNQF9DcT026IaC/oNcwySgTaaWKCIRL3Tu
qIyV6bozBtGTfhOklvwO5YBkkor5q5T3cblzV7+deNn1upCr2cDbl6UeNEYiTQ7o6+XV3jtr03MvunGI0jMBLzuw3pcjXdxQxKMsKNEXt3aUQhIqBphQLBFk
rzuyaMsmCTGyhjEMMrCYySBSYIEItqiHF0giASSASLhGD4igUb9LEsl8W4mNJiPgt0MPZ0zZB67hu7dZIskRsjG8dkaYiyeNz05RsaSSJICFC0IRGj7PdGwE
EkVGSjBBYymxtFIkERhT13ClOXRiIoPq7sSJCl7dxPXXO64c3BmZCJzoh4uKmJigKIxX3fdsRmE0imV49LxjImA87t9junnbs0+Ned7evTbz11yPp67PqcGy
kGSaRGKIUvXdovZwe65k/HdulliwxfYcxkI2RQgghgWQo0j03RfHvPKuRixgDXN2ZL2688uNJEMMMKUZkmIKLEBSaENJok0aUK8dIGNHzXSEgFL6+5hMlBSU
yDGUjNJmMEyF9PbiSY0kkkaPduTQmvn/E8t5Ng0TAACkPS6xiIfDtdbzr/9f++vueLv6L7nr15FWy4tppf4zIikoi2jALBwaVGFEFcIVms1mMjUwUUygUCE0
LluCEClELi+3FWIUASoEuH/niizwkmSLlnRfxr2woYwCUrTomFZRdjbZChLBevBoiIypJ63VQU0jCFFrKwKpVqGw/cXeZtzZbp/6PUz/38OYNeO2yfC0O+KI
07BZ4QVRBONBkUhRaCkAUpo/aUDViobpkmFBNEhajbtIggWUICmQrUDQ+KZdDHFA0mWGWbJiqBUYC1VenSEEHkJBCUJShaNIowBQlKuuNJIgqfs9WAMBegv6
W+Z/f8vx/2+Z8uv/Ph4cj4v+PHx7o73WdU9nr/+enl5vb0z7bbYoXr9cp7hk61NqphL1e+KUs5NaJSG912orrGKvRrIjwZXcxoymykV4aEMLV2VIdMlmvUoi
kDTVBQ7leIKlhi7YoS9seDXq95AyCa2eGcpQnv5bNrukeubPEghZTFNEWXJ6WGQHt4YKlGSWg77wbiW7ULZkDAGgguqjDU5jqR2DCB8O95dpFWGmkSTya0uK
MVXRkptNIqo+jystcO72FQLgUKIKVlipQhgSCUBW2xRAtm3fpMloxIu2t5VfbdkctmsaCPulipDtfPxPm+LrdjsxmlwROdRCqAiIlFI/F4X3cuhX2rbV2gWt
BESJhiRolJQKNrqPKZBYQsg9L2Lny75N0d9blFsDQRdq4ugo72c991pm2FhKOthvGVDA2kUagmmrpAIcLjN1pEEq6miYzvIMpWoMQ3e3mK5CWbzmUK9LjvFq
wwdscYd8rT2MsKbirvmClbux2uhkpJ8y9L4qzybCLvNuUg8InaTIISHw5bECbt64qZrEGAbBFtylRFX65jrZitMtbpWRBK2OmIL93zyoeb31yRDVp2kHunGU
DFAUj5gr2xXnPFcqtxoFobkqW7FPE2bu3HijiYtyzVFLm0YY5raVoAZOKoRlU2h4VIl1K2VxSwDmolCqmEJk083py8u2+YbTrgNJOoRV0MSbAC1E236phkLX
hMPp8UOKA6qJdX6fbsXGsyDKvoy8LRozx1O3LvEyokYtkJg3WVhpX29l8u4MQqAiu+SsqxDzbuVFzrbyJnGw+KMnRC+VzZjHW8lIUb7Pbp4OeOq5gxM9+aHi
66EXfK9uqvNpRx+ivYjmYH0UbQ9mu7YflMlkYwJS5V6ydF9micaTXOXRsg1ZEESJ4XLHIelIssWg3vcnurWoiNLG6FYvbS7m1KBKELKjleFwNmpZIS4a0gFG
s0fD0YJQ8Je0SDXwmSx0rO4DynZtqletqCDbmXagsblAsoBCOypjPe80ixJW14sgWHbKjs8ItJaXq8CCxdgo57coRWHSGOqR9vD3Fl6aTo+TRFfGx0xmR4d2
SevM+MVzYub5TTY+Omi6MhcdkSw563oZO12w1OZiR0nU3jLA5ACkMgj60iRWTWnfbFKVkqWJGOxBDKxgClyjrBU0djQ5eFcVPwfdgGtvUsMFrNZJNNoHBsc0
nCE1K+16d9SzdUbutcbYyfO876all3Ec2mmNBVVKHIVWNbZqmBUUdDTUvZdNTrOEv4NaM2mO8U+OUtWiJgzZlQV541Fs2oXfXemIvM9LUSPIdG7vLhIJ/jtm
jWfjcEjZSu59XOvDizD3VRCuZVri7v42slfPsrZnnOTxEGzh+1+vi5IM72zi/mZ9NcCvDJee7pmGTtidaVLx84pl393jTHTmLb5TPmNy6pjWVg0OK7440urG
M9etvLnnx+Lu+P3PLp3t3SXKe1Osm47dZ79Fzzh/Ux9iGvVjw9ufGwb1cXvn0fjy57W7APw3pv4caqAUHfKmpQi9rd+K0+aLeF+d28MVl0VaPuUJpU96bLLr
fcnds1j2bpKEKr9VfhXrJ8OSu2SxXPCvvjCPXN5XHngt768NnvpvvwoRdIHm43yllWCCB1UX7ExTJtehqh24qUu0gqt80pk3ZCtCmbFgzUFcO5mGAZN2Vlap
HLWxDaYrX6JcU6RyefLdrA+ywlE7jRLJbcjYQETRaCKCOITzK8U75yCfL47e6TI58V4NfDmDoSgwrk8UKJdfBO1QdlB+Wi4TT9bqrpFshlJUkmhCkSBcuLyh
yvriGY91yzInuD57ji3fUG8ScuxVWs9/fxM3vbhI4vNwX0W6YhAxLqmwUT2+vgqzvh3pdKrRITypVJhJkk1G2HcbBiT0GqMytSWmOFWRmNwHWF5cNUQmqmoP
c+LvazA0L5mJ2+Hu+SssZ5O/XfBmYXsjb0ats6IINVxzCSjdvuAhQjHToQ3lM3Voi9x7xJO5g7LuiqcR1eXB0cpa5TYxIpA0kXp7YjVNPtizrvph7G9qEbYZ
LVcaFS0hZhFITjV0qdsjiSldoLxWA2MFbB5uwPvlvISQlZL6bhoZTarl9qVuyVj806nrFz1vGc76QZPlvG21zl+1UMipA4IWYuRFlFKqQ5A8lu3TxURXiU4H
So1VhsbvqX3YwgxXyD8MaH4aWiSQUwxb8Gfhq8fgd56/C+z6t70Rr2dvfvtd28bQVFRoiL+y1yPO7Y0YPsuCLWhCNDF81cTRGKmQbFEK0xoJHd183UlCBsiY
I0EjQSV+H3LDIkiIgkkE0YyZlFBGXrtumEPtLmSgNBgkoDGoEEpC918PLid3TQElhEsVF7LlMQIZg2Uo0Rk2d9PeZKECYzCOidAnQJNLQhY9vY+50QUxr3Tg
+TcCWoT8qSH0WaA0DWfXdakpYRdxwlBO9DQlx5dVVwffn6sI9H7j0ugFzaPPy7syijr7z5N1fJyzTogm7ryPNMjDy9zCB5yDD1wXhPAvN11NmDztn7y51Cn2
tsnaJkUDBEYgjTiBpybxSD219p18CNaAPBQN8X3nGCPal6lHyua0z//F3JFOFCQfNLTVQFBLAwQuAAAADAAAACEAYpiNFv//////////CgAUAHBvbGljeS5u
cHkBABAA9hEAAAAAAADxBgAAAAAAAEJaaDkxQVkmU1m1wqy9AALm////////7f+///+///v/7//f////3////3///////////9AFPgZiqwAATUoZU/EaBTxA
h5T0yj0ah6g2jUNANDaamm01PUBpppp5TTQDZR6g0Gg0DGoyGjTah6j1B6g0HqeU09TE9Q2k9J5Q2oZPUDRo9T01MTynpNHpM2qaFVP9EkPSnqeJPIh6m1DZ
Ro02piPSep6mmZBGT1NA9TCND0QaANA8psTTSPUNNPUNNA2oANADQNADTajTQZAekaNAeoek9QGmJ6gyAAAAAAAA0ANAAAAAA0AAAaAA0AAaAAAAAAAAAAAA
ANAAAACAAAAAAAA0ANAAAAAA0AAAaAA0AAaAAAAAAAAAAAAANAAAAA09JESNU09T1GNJoBoaANGgGgAAAAGgAAAAAA00AAANAGgAAAAABoaAAAAAAaZRiIFl
AMoMUy1IghSCIYnjsZ9n+cR7fSdVidK0b7tc2b3N+v7/Wfxws4GA1YiYyNKSQFYK4ZhjjSKxiBKxBRMX/XKZ9WIoKIW8OOMlQlzwoUawRC7cS94SXHkRhSFH
IkRzRuZwZG3ihd6JR2woiMpg3ERgxBhBYcUJgKJIYVaYpE22JBCBJCTcOCAiBAr+9mFCoQo680gUaWL+jUBLVDWfczaesxu+TEbSLJDW5DaRbrclUNOObDuA
Kmsq4jQBaiY4JNNNDFVSo5unGL8NnZHrCAaWsCCtFQxS11GKMAUGGR7HmIa+FYT39/QKyrsCCaVE6uDHHsZKkys+9yobRQPHrBtrbMB5qctw5XTJjMiNB6w4
NcQCQnAnIIB9hxjpG9b8kkTWWgsYUqVtXTjLZz4g+GZ2S61aB54cAf+qzVjO48W3bSGCXgjoxsFzAYhk0DLzUqHPrpL7ZfPoHRrvWpS6J6xRLh9p2Nw7A78R
0v76MMB21o60yNRv83YpxqJkhixg5P7WYyeBA51wEyj2VEUIUanHBhUVvhIWhGxC6A5AS/poNl7jGtBfURRJ0BPXGiMCQiR8PmTAAGvVoiSpRPQiTHd3OENE
rXqg1vAceNux2x+sEYvjddVmTUxHIg/CVaToxxUdkOeSqSyt1+zvd0lXBPlfeCySjOL4iuk8DVAurjxpSH3ASSCbEpaBan49GvbxxdmCBYXONkMlCiNgQLP7
18aVf0F3A28dcxPqhoWxytCMOVoPrwNJe4+N3VePdxRRSSyG3NZ4RoYlHlAhJCQJjBt58+W1uldubRUQVEgaAWZ1cKlBtFRy4WAOl2VVCCDJ0yVHROxDRcac
SPdazc7NXm/oY/HqlcV43lQ15O4cgXvwCuWvBXb72K3TJ3cThK1L69YZUY/xr+2wq3JghUVri+2h20aqiZsplcEcCMUWWPUiUK2jgExKS1wsFW9rYVIsKoU4
aZWRFjKsMRVSTcVwnacVNKxYIha3RyggRnruCx+Zd/Yq76UwbojgK66rytgrJi7gTbNMgWb27Kuiw1aUVVXfNhy+lFaKwA2DaM48bFqyy5X38trFcJh8spTb
3eE3wnihisGBUSxHO1rRCvJcSIhNyKZIwtrVasBBVpenNaUUy04q3RsZgOqoKlaTQonCE2wAQmwctOSA9K7MqlUTMkl7KZRlGLD5CVSg9ButUo0rZSZLTBtN
uXMgi7L9qkKRW0dgygm20BDGXRZtROFRFW0Illy8rWtKSqFC0ltikiwlzJfCaIsEDV/ZcpS4ORqblsqysNKjZIF6KlHQZLmXICcisJApiyWTAkTbZSgUFZMT
LVxFpE2Q1aSlstrmLok0Qu+xrjP9qqdzp1/ZVFd/8XsPSyP3bHnWE7r4uN7LcMdLOjTzaPRa6yK4V415RkDlwBdHrplrgCZB0+YVLOifnmZ72GBJRO0tHnNW
WdKewgC+qh1D1KjWo2pOJN+isyiY8bnYN5F33zkYPQiOxJ0nye7F2pvqIrvaCam6qQF1RYREQCGIAmLmmc50/UzNXYX1C2cMUz6/vLPHHYBRDVJPtsP7CldB
xjd48CEoEcIgSHgvN9JibS4LFaQtDpsju/gXIuJPojYFN+G4jRrJUzGlHJEsU+bWWdU5Mg8LddStqoBEm0N5mYeBk5/JOkaM+5njCw3rjdaz+cJEwqg5bV9i
wT95w5Gnl420cS5fOzEd+jbqJRLpTdu8swpZay2/qjNnnDjZg0sJxvkMU/6esOamSTLC4/Nmhv17v8QbOt489Mymgeqx5eCIh3NP/ZbnjbwtYD/BOCqzGGQC
ORbcTYHLhUKRIi/66OojAVRQpfjIyBlnDed3AxUigwCRkkomSFWB47lD8ONcUZfuR/FM5JjeIv+E7YtaM8Qw39MgeVHltDTZkw9iS5d9txdyRThQkLXCrL1Q
SwECLgMuAAAADAAAACEA1s3/L0IBAADCAQAACgAAAAAAAAAAAAAAgAEAAAAAaGVhZGVyLm5weVBLAQIuAy4AAAAMAAAAIQAYV6vXXRwAAOAXAQAJAAAAAAAA
AAAAAACAAX4BAAB2YWx1ZS5ucHlQSwECLgMuAAAADAAAACEAYpiNFvEGAAD2EQAACgAAAAAAAAAAAAAAgAEWHgAAcG9saWN5Lm5weVBLBQYAAAAAAwADAKcA
AABDJQAAAAA=
""",
'nnue-5.npz': """plain:
UEsDBC4AAAAMAAAAIQCK2BGc//////////8KABQAaGVhZGVyLm5weQEAEADOAQAAAAAAAEgBAAAAAAAAQlpoOTFBWSZTWTISiPoAAMxfoGAQUOd/8AEDQiC/
79/uCAAwAQy1Q1T9RNT1NMjyNTJo0DQaGgyZNAap6NJqP0mp5CBoAAAAPUDTUaieRPUNDEADQAAZA263fViKcEAkAhs03FM9c19CqOeMWxEXoYkIJD91hDUm
XwrxG9wrIksKEgEjBNXbMUQEJ6HUPzjRLqnppcyACawEVGSysDaqlWw5r7Izt3PMFDyBaIdI1iGR6QEAl5Vf7tX33a6T39hFRuwWFqVRaWhvKlIMAyYy5hnl
L1QuSToriJd1WuihFH3FhVukLWhkEgeQPSEnVTNgSE4g7El9AJMiX4WQBQwQjOHHIcJbPoaAxy3TvR6q2lMQqraFm00YIvpIoGCSxqqlFRPYyE5Rb+cGBwky
KMQkR1eO1vxocuT8c0qFMuH8XckU4UJAyEoj6FBLAwQuAAAADAAAACEAKxOwF///////////CQAUAHZhbHVlLm5weQEAEABAbgEAAAAAAFFrAAAAAAAAQlpo
OTFBWSZTWczjGWAAQh3//////////////////////////97/////////////////4Hg9uVKZO3H3c64AD4AA+99tVG+3d3arkrd2upsLNTaC2FAAAAAAAAFN
rYai0zMbZooKElJJFsFmklppGwaqeB9UUAoJAUoVQAUkBQBRICgUAAAAAKAAKFAAgQhAAAAAKAACqUAAAAoAAAkEqAClFAqiqUAooKKJUiSUoAB8e8qKqVSS
EgikVX0bbGtJTbaLZJRplIJazU1VUaAAAAAAAGlSmzNaVTUipEilVGspJrDZog0aSIqSCT3xE3vYKqeAAAAEaYTE00AAAIMgAEAEwTQ0NGg1E9J6CjynqAxN
NPKNBo0AAAAAAAAAAAAAD1Ho0hVU/wAQGmmgAEABABGjRqZGpgmmoxMifqA9UGmmmgAAAAAA0AAAaAAAAAAAAAA0DI0GNQqngAAQAmmgAENAmmSZNBoJiU/a
p4pHhT1PU8o0aGQAAAAAAAAAAAAAAAAAAAAAANPUeoNIQxNTQp+RlMKbJk0eqY0UyGRoyDQyGQaAAAANANGTTQBhBoYgxAAAAAAAABoAGg2oMjTQ3qRpk9PV
BJ6pSQQIKNInqmgaA0A0A0AANAMgHpBoaAGjRhAaAAANAGgNAAANANANNDQANADQDQ0AAAk0oiCNNE0TTKan6Uz1TxNT0TTaj9U8oPUNAAAAAAAAAAAAAABp
p6gAAAAAAAAAAAAAAALJAiABAxER8Q7NkvYOFuexcuCXQl0chSVKm0jOPnY4xMMSWhfYPgwS5/H0gakJWwicTAXZo7OczEiwXo+XaK3ZDnpsT6SyjfgzbkZp
aq58weqpuBvGgAmOAsi4KLBd7D9ZY2nGU1WCezM73Qoc0MZy2aq/jGmGXqhyZy4JCmowjGwrmRDODnQkwodOomCVJbePGamjzii88No8xUqWXESwGNAerNLP
bQ0Q4Bmsh61pP5Y+uhvEWbTkqDNh5OXB9yu2Gl2i44qX3ltZg1dxhAVfexFPgJyHB8URo5WRbxMBqjZVG70ikYHqHJ7PlbOiYN+QuCSjnj51h1/Bm7+AIboX
qOBPjjBtpw3jpz94gPeAnjCyVQDX5d8J4TSS6TTowJdR3DcPPUeqd0LvRP7Jo22VUVOV26WrggDy2bloNr1m1U1w8fWhnuT0R5j3Qvh7ZXLhljkIj5BMOoyj
9M0gTti+X451NkFlaTcZ0cvcvQ7jkae8vcnhLNZvXUss556lW+v5e/5XWDamNNPW/fMeHs5ZNeUrk6ggaTlgegnuz7eu2yvex4vcZjsvF3uOIFt5ECBiAJqR
dRKvqgg2QyKcyU7sV1g8dVnYavWpDBTJtJewPob2acCE8iIiAMQATTTC8KsJsJUeBQm6FVhQVnkbVNYP0XnlJFdftujl0MNASa5gb7uZp6shyWKW5EMYo0ED
Qlg6W95wCrE/mRVfLbtCd+IPb2R+x0Q4WI+S3sx7Lq1ezArSZGEiz7rN2pM3JVDfqtHhBSD1aipSkdRdB0euDa2rG0ALa2gAbtryTHMUkgSiIgARiBOSGnpG
2Yo9y4ybiIZ7+GS5WqCBdbIQX6zbVctPX1QtWhfwUzFNPWnr5tRkSUfb1uOmQ/hnYlm6b0bNM0bUdkfR5mjs9+GmiTWtEq4fnCIay67iWcSzp7vUmOnwSdZu
A1FFBJoywRqmj8lNUi+0zxVg08xnAYo3F8/A23cdyglZBrdVZ+nEAHhgkPB6nc23uc23YBJthJEPD4+F3Xn+fG7fDr99u7a4062eRPA7TW3RCZS3h3ZEWcTd
P0YYa2A6iF7jrSti1ONMbwVI9oEm0AIAHIMeggQAaBERhWprYLvFWtRlvhZpqTt7ePooXd5cJwTl5GdcUSYjkASAAH7ZuqcMM0DCBx9tQJAAFBED0c1165jm
SUrdDcTcQMWIGJfF8ZgUQYVaDSM3JveOYJaXDC3ilQxVJGNCWDQsOhk9TcUp20fWtMo4avXpMtJ1IPCRRGRJQEPnIEREB3EnOgLCQgHFOhJxfF5bAJwTu0Dv
GTsOjoyEOs9CTpxQAhhAhDvU6c2TZy3gmED0xDh1rIHjIcWeUdvXodt5eiySBPINTvGASHHZSdRh51tvesgdpw94nesNWBtZ1+vYHHfTwUOZO7YeTTRmx52E
A5u1eqyEngMOz0WHHSzcw6qYQ927FAwzxGHATwfSKTtdmhyIVArDwk2JyodpPGfFa7WQA797DyJ3z0smGebMPIIdRnZTvUA8iwniM6naoeVQkJONsndPhMDz
Cd8znYaMDcyTtsOr2LhOKdtIauxDrpPSWTmYbXpYc7eFDcyHnL1dLDwE5UiKnlm9FFhnS7vAxiAb0OL22TmYHnGtkxvpAwznSpNXOLC7LDrvBBehOsh3j5Fn
aTsJ1kN7Nm2nHWk6M3PCw5sWGx1TpYdfWzCSceXXGXxkh5u/tP4J92/gpbG21qg0BSW2gktv0bljRVpJhiLVaMibG1WktsaMUVG0bGtqyVttGNGjVhItY1oZ
iixotVJa1EmqLJqLGSNjRsWwa1iLajY21ajYiiLQyTBREkY1RBJJkojGNEaImAmIok2CQiEokzMUkWKkNIRoExEEaNGSojAYKKxmSbY000iUYTQhiqMmQqAx
GNogigjSbM0MowWGJiwBkZEFovqpTx5/JZHZtdoQDHvnA026Eg9gqIKqBmtHLQaedM753nmD4hGMoQFVSMpMrc1z+7O9lSjp80pkHY/Q6XdhIwIM1aGbFG6r
ur2jkxWMYkYzPacB20ep0pVGIxOCj7BGL3vzlLaBTYedYGAMkchOsMWQPvkORkmOMIFPHGlKHxkAf0dp1wiAdSXjTL7ime72vLAoIDCMDyD8IiUJPgQ+qK+F
A0pQBGBEILixAxAxAADVOefoy219u/lBSQ0Bu3FZJTzD3ZUnV5XmbhU3zopGNg5MbAWI8tpwYBetgKQ94nVW+o6D+p1hcthMSihk1TyZiWeSxYB+M9jMguyx
6bVaqi5tlXl8mPa95Bwq7cJY+et714/kbfWgR9IvFhKDEYIq7hiDGQGA1d4xynSfjlp7+L3kfj2EKogVoxSCccurxSBQEekQGwTNRoWorxhTixAxAuJnqSMu
o3yrKWhsSkCdlJBzBgf3q5FKENwnsfdISCGXqS0jGPHurj6Ul6K1W2AKEA5H+zP6cIb8PXb9r+P7wPXgvUv4bJO/IvZTwcy/nawp9njzwvBZlNwXCisJMEAk
LathNXK6ooA6wchRAoY4owD2znbOThktpaunHGV3m5rYCprRwZ0NGtTNKY3Jq4WuaY2CIANgViZsfTq8t6S2VVeds6+amNMbeolSShMMVOKkDKhwYYeMIBnF
Ob0mJU7Qm2RnyzC84XoIh9njgqpceCHjGD3XEz2e4y1OGUHT6eiLMuisaL5iuDq/G9BdkLalqnQCCwPhVccsExFOWEwB2cOQ0k5A44JHaIXlQS0JShjE7VIF
DeplaQE1FnYs5EREA4dpZ2GtDxVm0uZbHeNvaYXfHGuNvT7ou5tqahIDgHDLMaill9e6wzgMApb3rhyEjJbtCqhALNcHWxGpDTD0zlq86cEUY9IhTA2GdxBw
YLc7PQ1r8vZ8H5RgMc4gYbwiBrcMdhRA831xdRE3iyon5MATTgKANqWJPvYUDtqEqs2gsOePIGUDa2gbQAbw08ox9w0NHRdJfFrnIWngwOhsZm9SDxSEYPGU
HTyQhxdY8ibcj0Yh12iDKYyr0EGvPk+nVKUU6hWM5yDmqv9J4l3dnu3cOXfyqsDIIXiA0VOuqwwDyiHPsPIkywQ6Nv0evRkmvz1PPyibD7/UXrNveE1XyOG4
viBAd9adMdNjCwfHWnXamQsXcHLcKPe5fgGmRvieRKnCmAEGz45dX0CG261JzPzWEWwbOuf7snf28l0g8GaZdnmljz6lv+X4OYUvkZU6g2NA7t7PiMfN3iMH
FrnbpCMnDNVKQJtwwOyFY88AYEHMKX6gRCgADzHVNZv2jhLI3wdWiyC+a6Y9c7cH9LPXHUN2agsF1mDQGMiYBkF+MzTCZ7LbJ1PIemKUDnLQermGuJtz+0ou
1Fgu7fPX8tHAltUlm7C6QsMRMoW7gFHFIOhEFWDnqVTmRdqpmVcUnCuLXCIvjCnOWlq+eOREACkQXNVTUrdbih7tM1pxU3R1an2PqZ220ltOCc5Sbg8ntwmY
lTxCPh7swovDF973GUVdCRqsqhZj2+khZQCnJUP6BC0/qKPZoJ3vhZHrehBv2gxnwBhkNq9I4pin2OFlT5AcTvW7AYlkRfruf2/ENSXzEkgNNsnGfTEK/MKd
XfEgOk3rpJiBixAxANXcqszyk+s7OFOUvrVUXxvtsQWugCF8DEBRkdXLE6GBJqIefnKsfzfNgwCmVvQy2FeERKTNiw7iyJj1p11eka9dVuxvZ5PfMvKgbYMI
oVsM40YwgntA0fvsEYxh4gCX73b6SSa6LpX4FqfB+QfFiJLOZ9GCKiZeMfMTTj+FW1K+rZIGEeAz+4MVGKCiXQHW1YTL8RVBBNwRdhvHNMhDJweUMh1j8Omq
JKwC3LtkFDSh2sudTsNRVUPF5Q3zP4FPScQUXLgIAALy9R3MvKo+ygmQRyQdEAPSEEoZZ5RVX6m7DQCqsmeDPILQSriuUNl76dPhO89Vm59nLh2aMOy8FNQ0
JkM+PLN5uqJhoRTBBgvReAZBACIJ9CA2EAAIhbLBAeqdeTxMTO96gx5ynEQfTuREDRzJHtdOLT20nwtEDo012X6lAhocc2dmKOkaWwO/Dw2xR1XjG/OWgijS
7ta7xw8gH5QEru7qwA/jFsCN5iT3m9c85SUWvMkptmYQwd/Pwx+lnMdzI86WEIFAhceeRvFIh8bQF3Cy69tRGEcsG6BHn7OX15Ly+OZLeCo1lDrwVSa4HKwX
T+IonfI/7SIwX9Y4TZjDADAILQhIamzP8fwTnvhH2eCuo4Nw8nhFMc7PCam3KeVdMeHrvqMYYgxD4B72gEDV4Ccco/Zny9lwt9vozWKIzy/fQ73vi2IYgfNa
W0WBdZsUUaLlxADCejpESsKhnvLyL1tbrkO8W72GvO8zLxhAlw7JCcz+5cbttkKfu9iY9TelyKAGb52DBld1Wfv0XfNSYuJPNKKWqinZZPoQFs3PfQSzSFHU
og4ZlsqIgVTHMoXu2XZENecSw4gYsWIW2SZN2jVzdVFa2A8QGew0jgicnu6uUKkVwVlEuUZSlrQuDbK19kLtI2llQscH6JFcaB8VpM4V5oAtY22GgM8JXFMZ
hR4ygYxx0wtraBtbVmHuR2KicxrQZYKIrKC7h2/7BAzAdpzKeNOqpu3bmq4EzLjRI9wbkOCqSiVi4m44VIn4GsZQR4swQ+9ReKGBdEDNwLlgZG2gTWmqPMdZ
QgeX1VRJ5Dj0OSxjavqDodbSYrDCIhaS5Cy4O6MGa60dDVzXUOBLicZwnnSKD2yPxXBcd+M+dIESbQwQKdRcPRO4WAp2JIAGRyssgx9XfoVt4iihzihZdXA2
yRNzGuWVsTVdiuu6mnsLjpI5cvAvw/OgtJnf5MD9W15lIKXgN0PVShlLrW4Kr6qi8C+JGPc7ddu4ShdeHHNZUSlxbiastiuiNdxabSzyRKVGU6lfMcQSNplI
nhtywlU+5Ro7S9AejDGIBtiIRYKqhjF43RyiqhNq5AQJf3s5ebIswJjvVnsNPY8wnX3OTi7FouG41lwL6k0O7ciVjGBAFCcGvRDRJpK5xwCijGRVl740j+Es
UGZStguCujlov2lx1GgGrODZV0ClHCj9Z1I3jP9Om/sFB10Lr4Um5DR5iJTYIYOtc7xh3ewbzW/XPLdC8sh+6Pq+uTV3+fvDqKZ8QTA22qjhi41fJo5PnXGL
aaYoZd5TdGehr8Dhp4Gs0wgptpgNMFtMoo4ua+GDQkZBeSr4LMNkWiUFvnu2KZ4vR3R4BqWaLY4H4rQM7brUgbZzlciK9UJdFCEIqNDODJkW4TibY46/EuVF
hT0R6msN4eyhzh2Nl6xrZgQX40+W/2t/BQcNjAEaGtBfwVreyhSZq4Z3T1R4eO+sTkvFy2q/I2VWRkD8Weh9UvCc6e+icvAG1hHKFAwWWNMazaCQ4JMd9Fun
gXvOsdEt7lUm4iXy2UHQrzpdBpvwMWDd1gpBi1FUA3nifFNsk0aBNMhM1kZcRFMTdIZ0kUUjSodkWnjtWIZHp71ak58r+eguj1VQDiuN6hot8MRbMMJXXPXU
XFEsb2wQatnwjUxVFz97D5d2nfwYFJ2qxd+UJmzn6/U98VZ9fVzCcSkrNkMIK0CncwYcck4gpwO6KvmUpSVRfDmLzWbfVX9teSpzbtyOlhAx0dz9V9EaKh0h
gYUsieIKnqvCX2CxIxTc4olMewvrQ/Dk5XIcc1m5Bmuxra4rgNxvt6KFAoqgui8an2h+MQD74uNbZK3EL8f1+DJ14wkJJm1luVnSL4csxKehI8VhLHxipc/m
sORkVJirKg1QVOXpo9WvscpNJvN3ia/LvZSUfce2WLPOiQ7cjSp3sE7C9AaHUYA0Q/BS3Lo6w7agddLscFlRsKxZSRXrlMu4kz9Qj/3x2jFdXRvhttIWJvYH
GYTyErU7LNGziDGXihB82J/pcCI9/w91/u12p57UNIAyDwuA2Hdz2dHYJMOqX0vDpKHnX696ahba+Wzx/nXsjXaYe6TJ+au+QWEoLR1Cte3deKJDZpXtQj9D
FA2vfpbAq8Y9FxOjRe0lXY9lGzGGxWGX953goypsx5Tn868htEcDeYoyqwEocbd23pKQlOY3imiS5KDhShW3drx76Rts3Q0Z2MIG3yG6Nt/YFjCfXK3OBs4w
fAc3+JYvmHlrSgti1uG5W8lE05V7mjSdGw4b8fX+pnGSWthAKGDBtbW1QZFhdKZfEJs+aMbB9Pl4IaNDc6xMQ6ln8B5MDIQ9UFq8vFMRtbW1tUwY9waoEhy1
HdQJy1g/Pdp4z8ztzBo7PUOloxYqS1V3mCWbDeZ2CCMWQyB7uTHt32Wsvy6yX+Tr/E5MAFAZ+nHzaQ2wA0XFeDgGSCCbDyb7hNwNwnhZ73VlsV6hcpU4aVTm
oRh5CL3KPrFq8eJ3XKDiJLfrdE7Tnn96Ozv2MXKdW0UgwqoYH0su+T56RwhuUfLByNTi2JvHV922xuypOWoFqUON3FasV0LZACtTRwtpMi/KngT3768yVy6I
0LIzxGmObh+HTODrNmlDEbTobpbQK+2BodBXGcCTlpzVPaqF4VtDePcdIYr4sF0S0f4e8xuzsN4Ex3O3zu+RAddHma31gcEAF4LRiG5A5ZQK8GeoeHad9z23
BZuP6pKm1eiSYquvNYZ/HyzXeGgjO6X0S1dWon5VlE9YnD0b9C7t+RzL1odtnh8+6H0ELjqFbd3VFfWSp9PBS3UiBYOlBQXtCeXg7Qm1c4cXhUZtEVN270fC
excbq1uH4a1aBJAWknSl3LTthsbYFyzMkMLUtmZ7G3YxBIAsCqZ4muALjGCQZw+yv0+LmpKX2/q3WsIBVDI/wcHTb6Oua3X0U1uc7qhNU3y4zkakc3DBTt1d
CDu3uTd0IBNTxVqZPkz/mH+zuX9/BnWnuDyVAAACtj6Nm7h5+/xXN8PzhG9zSHtA2tcutI9G+cR4EsHh7P5fuoNdgOtwd7jWJktc2PkM2rPcED5Z0EepN+ru
93LLxowqmV1u/y80YXeenV+xewXN2y7H2+vK2dhyMUKtjh5vPm5UeTVwc3KvvP4CrnJz+nojrJ63rTWmGvl837cq8luqI9HNf+a8VRsOvTRLctulB4oy+2e/
xXZOVU2nbBBb5yfBxdQwsuDYPnk4PGLlv7nkyE5+P5CX3qbGjq+DtveT0eu2NPtw52UN1LZ0uec1b0hWTs06cvx/a7SOKjt6q8nD+D8kfl84XWx6OLFz0zvH
l7nb/QX1lfJpT79RHlq9ncu/b8sW/8LlsT4dGj69H6vhr/JAr3EQAABz6HM5se75AAAAZxg5hfv9Xx6GfmteOO3uesLpcTN5Pfx6PVS0kt8Vv5Lnv6PY83yl
/Px/E9lD5eUjaBtbQNrzewHtbW0AAMHwVBNoAKHO1+EKBHtv/bs+zvxfQK+ILudrow4Bt5T2rl/4lMHRlo38APzUTaPpLD9WCz+vbYva0fxl/n8/rqu9v3ev
5vg91fdG/kH/j1N/3qtP1t+yEn8/t+1Y9n3vDcDFu/Zve1+KY05f/H9RH2dFfudXeazNt/Sm5whTBSIfo4AK94AXcEDzDaiJ+roIWN9elb8swij8akNYeowg
Yepu0yA8W6ThFFG37yBXQ1RA5MYcBjsJeY35kSPnaDb0fSp6WB6gRBPsieK112JqCQc/SEkW/Q+ta4NUE3Ytuaae96YvppOAJKLsXFKsinsU7NEa4w8Af57W
MYafoiBNYoaGWIa1DQpZQFNpihffVRsVxrOKWyUBKpvt1Bu/k0wYjjhkLrlw3ZWqb+VcFZwvxOvCCt/GpomDHtQYercFDOcICAadSIqd9WnSKufT5jDSru6e
5hM+1QwX4VgR3ySyDRVxgM1SvWpPQ5R+PZ9L2xzDbV4N0tiwmaLUh3mXgXI/zyyRttL0s4M2G40riNOOx2q2kb5MNGXOgbOu/Sos3fFDMYFrbrRDsCIoXfXX
jZCzTncRbd2I5kCXUnRVHVCCisQxXvtdgpUKvmtEHUBKcmStdVRMr6uOCGi20JKMNcE7lT3jRXJibbcZuxWujskW4Jvr22TEOohWSE+Fa63RpQv0yGPSr2cO
GNtw8OVxPSE+PKecL6vqx+7GQb8kCb69I+1AO6MBO1XQrnSwutyWixdpFMBAm3BHD2I7ix9DJ6FEllMkTYShRsxpKzzJtSQ6QgwvWaG8+HvJhn+eGh0n+voo
qtVlMduSw8Q2IGo5O8asugv3RS6mumICvqOe3N2HlKJczJhgIn2hjQnn9MPnXe/k+wyPDxy5GNw1uGCIfnzXP47KLyZcBgji5qGphQprbSgFtEUoWuZM8wly
ciMYtYptNRZmprL1x1fL9wz+MPeU6dasgiANRdjICp669vZftULedldmGrs9oy6PkmYOYlj5nT6ESsaMrm/uDq0jQ2ynxG7txhAs4WXgKpVDC2RjOFdBubPP
f9eeiSDhPGXSPXQWsRzkjI6m4B0C84yIL7vhmJsHMX3tC+97b4edk8FurmgNVqJDXiGYGikaDIDpIBCaaeYHLtFPDHK3BsBwgla3W4w/b7bklQGgI/lUCKzs
Fos4QhCrtabsD7uwLfchYNKsrzMh52D+VndYECOdPkmKOMMwTYYdejElmnjo5dcy5ESvniKEwpQewwYN1HTIAyJcGIwW19m302N7Rc+6evCGLHHdloy85Y8N
3yffdDrrbsoVh+AmIXYVjvsoJnw2rSkLYUeKy+J6AZuGHhq3oDB23p61t5vbnjoBOI4QaR9I/Tkm89Y5kuAINEOxcwT9I6odnbvcqiKc4ZvAnNy3SBtlQHoa
8m2hc4W3pqQ3xQwnMBCR7+FwwFNKNS9g3EdvpDl115m8i/RhO1L6mViLpCIBgyEF7wuepuMHiq2IBMODM/TG09jjiD0PfXM7eWiHC9XTPHIHjlhLPK/uQAcM
VCGGMPMNnZQUIXaRDZfsDRZd25LcWNElFi4F1klvag14WiSCLsRxmvBu0OalFPD9j9RrSRIUBwDGUJdgJSrNPYRXO6xLzp05dEJHocNCwEUjw0kSDv62k80W
+zPwjs8pvck7vso6oYNNYhg1wXAlMxSmRDXg9qtERDLUeim/V8dzYhJb3NaNw+k2mAO/UpNylT0luFm9/hvYEg5gmuyRsu81FL63e1c49HFMDEiAvMUK2Uqk
LbNJv4edzbmMf5MPbfebZDtVVolSAPloTjlPESSEKFVTqN6GQ4omUyGetyoaP10xjqm/WppL0tuCFDcNKhFcCHDcFOXFHAXIHyWiYcJdXTCubZDkdWmTlTDq
bGDZR6QLCX0FMUcU6CQaOCHobt2rhZg6LbPv+x2+1lGo4QbBCebIIEd7Myilm6R0GewzQQcxIAngSr3BKz16Pp5LZWpgHrJIMsRG8KG7r0HkXTOsaTbCQNlV
XImJr1Au1Wnj8zlhvDFA6cgIOJHy+aNCEYCAgIAyzqolN9Skhq2XNEYzCcNTj2cIG+hp3WiSs00oFfPlEYfME2NBRD1L0MrxVSJbSQEj3JOZjxu22KqjGV1o
gcIy/vcKu+9lfPtphtUhsMIA0xRwIL1DMWu7Iu3qT04irw7xfN4v1qzDdiDrEwkcNQml27CIIX2ISPGgCc9TrJulccej3CM0y7uXm5kyFZA+IhyB+KmnE6nm
rrl9n211nLasER65MD5Lz40bWw24Ie7G7QNaq2gWe8wPk0EtUF1Mfc+2v6rzpkqfny2jlJ0hGBoLAnb7sDYYQnVxIrmekIlOqT5sXmD5Qwru7X/PtKYkEI2C
l9n8rzbLUbvYpeLeLptrt3rvy+P4frSrSJ4NAaVaIqE9yJLvZjeR5bhjcHysGTZEbVzlbTcP5y1wOdN3GTzK6NgRUhtkqZ6+rN6lHZDC4Qe1gncbnqDL9L3r
2p70L85G+SNKjyO/tXMMWA/ooo7CuX6fPbAv0Ct+nh87ig4kBLxmGUjwncg6TsRejWRQI6HKERPkPuP4IKE0ex6DKVfEB+BCtMpyeaX6q+KBKpUknlwgMw4j
9MDp6NqHn3uSXoDlF3wYl8zkHd19fnvc8uNjWroqxf6s4KvY0aH+S4e4NntiNU7xWhjDnBLjbmEQJfOE4JGBrQRQkRMdUtAQ1X/A2XSZKC8hs27hmfK5CUKW
SIJ2xNTqJW4igdwhbNOaKBDO9Cb44ycUczVTmveIGsJoZsaM3KQ4g0KURMdJ0GAXDysyNLCA/wNcve3t+wjN18nhyShY7P30zheUX55J8CbF9F0I5i3pS/xS
PcJGGpYPpS/FAImAdwVzS6vkejZP6onL5GmXWCIz4QYi2FmIy3vX6CWUL5KU/RxDfTNGDArvS2eH8bPnVmUEOmYWjq0O5LZcU1PCIftg8MrbKw3M+EM1RDyg
8qwyfB6OrQZGlGb9XJlXlH6636u01gUB9QchirBq1vwPmqyIFWbs+x1KKkoYD2GhMVacaZDiZiDFZHY1xjyX3EEFgNyjg1Q+gQnnDGqSyRFPWl1EpgnKEtKF
AQdlbQcfIsD2GaSeszClBQcmvLlhwjUjNtnXtjAKOZoyaqNm8WJdTz6F/U9UYbcdXs05ZS37w1BnowfjLg2gahlUd+05WrpUQhAQZCAhBxYEJkKwKgxPJqIy
LnlLvRIYlTsXSY0Rzekv0vJmBBUaUqCP7DtcXnEZtNiS6Bj5e5Up9Nb1lJlkGdbVREqJbboakD7y4dZOwtGnQ+iw3paxfEcPf8i7V6ePfsuufOCmSoRun4kT
FvGKSIdXOI/GccMd6AknKN7Mi87r1jCwRi84+0RxgcEEmvG6vUNibDCATXRORcDDOAIBYg6wktNu8XrH53UQbN4GhRxDKqHvhIDJ4Qowt1iAQCKzMmLIMZzc
RkisSBcIik0ue4Gg25Niv+ZH5MIaXhIki38OuVAA+vo1Ds+x6PM3qHKvMEX5/hwlL4nwiILbdMPOvONWhY6TQZtiMhpez3MLgYZOh3M+ZJSLKE0TRUQAwgIn
Vn5jdnBFjKWtJ+FE8YlALWSbRYwB8k/lUUwGLgQFahH6tWRBAquPALfgfc5UPSoYOdeRM03KkEYZ3p9kdr5fZLVa7Om/Q9Lob56ob7oru9HhrM97lyAQaRju
dF9fkKctp8hY5XkggQikLANKQ6c3kCMIQxJB1unkPgjVv7TR978cCxNhzpZFu9Ao2Fpec+vG1IDbgbudTiRmI+2fvtGgTEkkULKtVBjutHNCan2HNTYyeRht
j9pyGcQFA6xwke3SOr2RLV4xD9KaK7Q5747q/OJE2qtwtkDNo++TYdp5jOxicmpxxNhnPzugEFpdkUwEa4Wg5RoEDu+fe+T2haFRxsX3iIkD/WbNw7GEQF3R
5nyG175MIY6UaEyBg54+oMH0/Px9vMrX202SX8+PJCXVy0ULWBGaGgZ1IzFyQkeZXIEHs+6XCArVZPYhrZD6k8GlgjsMN826J1WRxB7owY1oFwmxYfn1rJBF
POBfgKb8OkCk4NP9FifzVO36gmyHo+o9qFLlIDhPabbyp4h9CUbJtnpoAWBM4CCFpD+QIaIgDc4hBkQY/vYPOjQnjMphRFCK5B3GRrl16qNULTZSYGRSSPG+
szZoz2GvljW6PKnycEZSKAeITbMUsLA33ExhptAzy37VZswxg4R8fmZYxDvcqCKDBaRIDlb5a6IpAyKZ3+pPDaFjNJDJRFjYJ8GkMLr5qKjc10u6aDz3O9OT
x9FGwohUp8sLfrNckoofHSvmrH8QyxGiODUEE4cVmo8+Is00kOKwJs2pIpICA+ufrxGAlM0R+tqUUjQj1QUB3p8Q6qgi0ryfAQ0VGHOUop4BnPnJMhCAqZzP
VZyIhhpEDw0frZTSS34V/WmPJxwrDCYZPlTE9hXFdMRNBYnlPjCz1W4PX3okBxVDLa/KG4Qil1NNa4SNXhzn1vPAeC/8VxXbijr6uUbL5uydLhSfMpYAfZC/
fTfjmrL8JjhrPERrLwFwGgLxezgIIZwllyWSgEe3KczFB5JBqJWi6V6S0JfU1B3DNiXz0gdNV9nPYUgjL3Krehmb5s0qKq+Nd3t1muhH1qC5mbkHAVIr6h5R
jfmTUMcDPWY6gowdDbw6DgtTI+KztlfQCS+cu9hZBElijgp35GUmniKbIYvbU1KVEmER2whFrAKsOkXwl6ZL7k/M8gARQMHv9MdFhVBmGQaaRALqEcIcWNKi
WFz51CB1JgUaAx0xiHxEkCb941CVpOcNhHD3BKraKEgD4PYLPmoQJhQbaYNcA3qvRRV9zxunMzAHIV8/H28NBaogYGaoSq7t6LgbIJn8yVIviS0bhpP6y0g0
n4jRih6JrXyyJTIUeWBUgzt1mhSeF5QqSxR526ZCLzUVOyb9IKR56JCstH3j50cMQACCCqVRa85vFLOEgD1UCG8sCAXNvEPDpH89RUPEDHX2liF+taqZWyaA
qL0CtqMy92VZLGSMwbwdp3FCd0iEWsWMQlTamrZe07/P4T32lyEe75BEVO7XFXcuYk96VhrVGlpcYmNWYZWtGc3tpROBJdokRIDJZAiXT0GVUsgIxDDKAhNC
i1lIUq/OWVPk1sDRHs0rWb3cQmeY/E57cPjjAzSVCikCgHyL4tBVDFuEJOkAR4QrGBndmWnUYSUw7X8UXKyKlKwNEBEunVkcwQBhmdCuAwmCAccSRziOKEoh
kUFrFWozZqfX3D2z19h/Vz9OLZ6Jm10AlPqYKWs00K1zorrnSAkE9ZVepClGUK2yVrqokqte7Uw2NkyWYKo1DSjfnHnpBdNbCrA7YAWipcyO2QoXkCFBHeUY
mXfgvreXKJEPUfpzN8UkAgKwFK60bMRQEBbWixaiARbUfU1m4R4teN7GhAPf6DFMAugYBOFiEuQhuw9CiqQI9pTmVIcCPZDEUwhNsLMqyIOKIEY1pr+H8wqx
5sAHCRCNUDCFOOT3HAWOcJSLGu8jvdEh7EPpYwXrUAPNagexCW9QaXyCWZ4RXxG8+Vq7y7AjYJYH0rkB5vhO1/2HSJH582WLw+TomGqfvwn8TO4Q9u8ejxaM
CZMFjgHmPCJAXPVpy6DCR2QM+AYNybgwDbM1wNYXmLEjD0qm+LQcYFrXqgRJwGsjyM9CAneQE6vmBAAIcQABxBDQUzSKQERpB+46KFDYSSUl8uKSY/y/eeXZ
Qfw/cb39e/m9JhvO13t53kQSGc4RqMd27aEiK/qv77vEsWDZNYmmjX7fcmiTHv1dEBfZ0waNvp318ulfl3R9VcgyIMTRojFWChwpdKVdrV5d9w6W3b126aAi
EvbvPK4Rpnnt8+ZYxNde5gmRMIUTZbGasqxAiwi1tG1bFtqi2qNq0Vqg2l/c+3CK/d7hKT9e+rxT5cQKYZTIE/Dn4dfTnbiD8LkZi1FVGcGjEdHOC3bgwKmM
UMCnjofK6J53Rm9OxBi35LnruKKKIz9O6Ig925EYmaExQQbfl3aIgAr+j91e/O5GKmVFjnMPXXO7q8bkHs5s3d7Lz6ddM+VyYPdv6y8y87pkhkzKN9W7NI21
FkahMX46upGaMkVFmb4cn71uI3p0x7/TvEvO/Tyu2EI0wWMxdu/OcZJhkX4ZM4lF4pYyKIixixiDfm5n9y7iIpKmWDEy35vt531XSjGmlIS+euZKw5e3l1NH
jpixvluRifjvHhIivsugGJHz29/Lt46fpd685EYp8/Pm8b0u2LWiikQQeLKowYgOLTppRRGKzTZcEYh6s032ixFLbG2xDZjBgRRFd511MmJ7KuhkLMkxovF0
BbEa+i3MYh9nbRr3fdeNCE+zihKE0864Ht8eeaTO6uG+XKTfR0kSfr3Mhi/VW6b3+32eel8PovPr9vPEJRhheNymqtJYY/ba5hL7dxR41z9jk52JjAyJ9u5F
9HQjuuzFVE3pRWMUEtLlhdbZrSgpT7OSTXpuwnnXeN2U2ucLHjpeLtGLFgSiv064qIpFBxZDZgoioPNnEmHhiwwim5vNwbF7q69Py85hhBjE+erlJollPsuN
9ffvEC2tSyFGzJvouUlMwgkoDJN3cSjznboPnuoeN2fHdn5dVORooK23GhccmKYGCiLsaC4sqi9NzElvEuv187FRi9nK9lRRY6NdbJWCgCzjbpy0wYsKost9
/nrXg2+rXZ9HpvM0z81wNSG+vrteISxGS/T38rycuCPbzrzCaGIiNfv76+VzIJMQX9Ubkh7OUJfHckNN9+4+/fp5z8fHnkmfq7IiPDq7fLpk0mXl26FL47pG
jycpotEbReOlF+G7KNSagkXduJGwUGPO45yxJC7589vXb07KIIHz26Z9F8eVcZ3XR7t2ogJQkoNJj3XGZB53x5yTUGIGP1cwe3bpvjoqjETZZTZSjpSi4aO1
qILDldG8QkXN+Xn7GvFkhJKBITfq5QEwybGz2dEd12Is21aK7mxGG23l6aYFYImqWJsZUeTbTCOy51uQUjJAIj1bYgxEcTdQkURGWEL28+/v7Xtg9OSBSBCZ
L8eeV4sBGHz3b27014tzRdr37kamLGQJNIBiklIL2cSPouxN7NwubpQp8OZC+XM8c+O9NeImWNfHVzK9fHXn3bhgq20qRoJpmS/tTXC/HVxgis0td935yYIg
oigqzPJTAKujTMPFz6dcZPZyNc4tk1Pq62IzztwpKMZJMGyZD9He7r6d1EBr6N+PN0JQ1+vdohRibXdcim+nbp3cF8e/byW8bskZ9OuYJmQ/LrpLed2oood1
yyZHOlfuORi8bciLGoM3dz8OWKhTvnvn117d1Sc4FERJkBmYqBpsUjBGIcuxTBq0MMpUqRUXhaubC7rLytyMq6tsm2KNMaAxCfDpinpdgx67oSKQKSR51w9u
3BGjE8cwm9dzYvzXYwLyJWMVVgjuZZy7MG7IUB3OUmBmzGMMbZYjoWqYdGYijAURiycvRjuK9LZKSSnx1y91ct8LmgzMaTA+/d4c7iJ9lyJX6evbz0mASCT8
OmkImZEmM29Lsfn1dkTx0T98uvGuY30a487dJq/Ntc2hNvt3KYJMaAic6+j4ePfuwDLfm3RoGv066amZJJ79XL4cTM+qDZg4MwYZKNtHlaCxQimOe4BEiQgk
pK87shAG7rksCu7cxXw5oTXx27xyAZmUyfveuN6cP3O77OxDG327cJbxc3592SiNGBGIksTI50mSWQKfK5lizfjuk738vB9eun6dwxLbYZpMK8Nw4He2KIs2
2qrpZdtq7qXNvh0qvp+S8GGb2Wulv7z3NhIxosaTeOhWN9+6IkUmfd2JS1UxiZfRcUwWXt9evNIITBSUS+XFH6ddr2a4+jbpSYjFCXxNuHNcpNc4gppj79uL
JQMgZREkEb7d2n163LZJ3UW72dpsmiJSiMlgimTDZnx3T9rt3na60ClARfHcRFAUCeHdJkvouY19V02Xnrv2/XayIRIyYLztrj69zx2MJc6EhQSmPo551dkg
pA0O7mOVulP2K5YwvjuZTSZS91cvZcu7oijSULPt3Cf6buavluG/Ja5oUgiGNPdxjBiRXu779XUpMIiYHjrAlBEmr9i/Na8jYNJo0MCi93fVXPF0YySwZd1z
JOcj9ncefTzbwUlGX927pkbT7OojSSknt3RZMkQgyExjMd10/HcpPstzWPFb6+RXRNkyRgns4pGQUUH1dRsyNsaJPzd7d2o18um+e6i+O6Axnx1wzKYUJvO4
ML9HjyUJAGMXyunnWujNRc4lzhIwi+Od153T6ed4X6umjeu7aQiSglIvXcwDYoIfsXMtEV79dRJtGFQQlMjIxv0dYzIEGYj364mzIrJWaNGiFgvdxlGIETJi
A14u87W8+/re7b0wGLBRvbujAwyni63OhezcvqvGjRDLGRzZVEUR8fwTxPPhbbnRURHYupkYWjH4c7rqjKP2lwSR+Xb2eRGZ3boJPt3I87lzu625pGMRYvZO
umYYixPO4LKjZ+vbhjXx7dqLzRsVEb2dyumE291wr7t4rxSg0MUGJIyb126xnx2/C9L0t+T5eZBQoxe3cBiRRe3HQZlfDlfL6e3WvTfvF0hQKRQlN4+t5xkh
51uGS+e76LVyqSUyOXGYh/bf8N/mH6/6le97zDWSKNp+To/da6Mk+na6fV1b3bV0oNjJbEn27sw0NLfvmrdkhBJRXu35q8bGRJ8Nwvf154I0y8VyIKIZ5+nX
hU9OoYkseu3fmxWLJsQ0QORMqCwYqqr5fjydvTRE+nbkm18K/d84BGmkMX0Xd2tcfhyo8u3aQWCxijQ0iZjJaNezlimDFAyQJjRUUxiK/Lu347lJiqEXgl4p
Rik9/8x5LORRhrbDcgsuQ19HfXuv6K25BB+9biwxkvzdmijZlMwG0V8t+xrxhb4Xt5/Yf3715oqNEUIyaYNZfbtxe7iJC5a5GUJPToY0Hz+71eJjPbrv3u7t
MqDZbx0/a7W5b5a6TDb2a3DUE9nWxRkMafDs3ndmyi+vc2LZLx+23kn7Fu9+6vnuLKRgkLRsaYKR7tzXi5TPOLtpSZuVeebr4XSKedo6FoTEUb263Z7dzY0v
juw1CPfuXruxI+vXLGRGfxTm145G+e3esWwUnLQqJvbKm3BZiwqwURVFA6iBU2MppakPYmSxIiRVmULH096cUizNLBUQTa0wnM+OzLCQi7nRhJ2vUbCQ0GAj
EZ8EmerTzv4D5U2GQdKVEEN1NuIU69JlwIj5Nq+3/B4mWZU8v3/wnyJ3+meGzE6Omy4Dg4RVkXrWUWdllZ17UWunXNndwU7uSkCXsuHjd8OPHEle7cl4uzII
lMOa5Ysru6Yko0hzma9ursezsSk3ed4TSyZ3VySPTlDLnFYJM22lRGMStmaVMNVVVGMhi0ZmhnFnkmg4tRGVpBiCyIqwtsYIosc2hhCorpZ5bvc6ZlU0ao9q
hRMJalkEUVVVLbpi5xGQpojK5nbqiBBd8e3rekkp67mQy37ncGUGMIJPhVyCjTDJe7e7ePdwIYKhmYISO662LFAImvFdNJoUmkoXNt1gi3jo3ru0RaSl/AdX
ekXSey+F4iij13USkOcajSSImELRYCYGRiGqA/pjjMvu10lnncsRr01yEoFNpKKEl3dKQJRLT12uVDKXw9LyJJKjUbNhiQBcur5dHx55bz9ztzXs4E5uImcu
pSfRtvx7+vEkQJmMaCvbuwG39D/n3fh6a/JzFFEgXyugnLiRmIEsvGv2LxUvnrindui50BY01GwV9W5SvHWIKRi5d79c2NNctykq/DlYTZkxopD7ddedrlFi
E0zMoDIaIkgXsoq7UFowWgNkZFkMESu7cCSKii92uhoyFIGRFDIHjru7EkY2mwSm0RJZgoWRSBpQkQITXLksaL82nXQgBSIMhmiReddGSZMxGw/JrcojFvyV
+a3iOXDT2XRNZNCYlKVenNjVGqSZedyYoG0ObogjEwYtFGNYPSriZiRGAyRIaTLu5fTukkZgIigMKkywmGS2ktoir37SK4vb7dzTGZp5OlA1y6bd3T2+et92
vU+Vzb8d2SKLIQEHnc0nOhPr3PlcMkSG5uwhKMZixUJgtikCjTNJJkxDuuDRizuvwvIRBIvOO25tbklBQiW33bgUlliFBrzrmMUkhUR+P4rvLBixbfdrmwJ/
SlcmGmVe66c6AY2CI0UkiL69XE864XI76dcedu8662A1jxrhsUX9neLyQ0q9+7e7cpITQUa+nbi/Nu9/bzwyXLh44lmlQv17qXrt2/TuYI35N+TeSjvbvGgP
urlEgJTDJkiJESEk0hN89yYZJH9Qd9V1QbLQm+zcsa+/clF9fpdvJAyCaNC7qGK643YsEWMVZGKiXytxe5QTxuMmmRBy3t5uI359CueWwo4VBGC4ajvucDSo
sF0vV8uXy9rzqV6V31bpZMIUiaKWm+nbkf1FwiJAQkFBQF1TL1skCvIhKqaMojGt23dJR89cijGGPS6fHXL566iSUl7dyE3r288JDrr+DW8JjTMpi8bspnd0
fbtbmTEZ9OtygqLFeuunv2usPXdZni3S3rtwJfsdJAiZ7txgb05P3jjCbztzJovU59nJN8N1Mqkor57i9+3c5aMbRH5q4QaSZiSEJvS+y8IgMiUJe/cGHw3A
CDD9VdHy7d3IxvbrkhJJngincxtijRJndsW+PO36drpp67gF79rolGAJgixZGWWSghBEo3i7REy2Qim7p3ZQ1Ni3t3Brni3h52rmI8dD3VzKRRkyYx4uXivP
Op8uk87sZZkzZQgN53fq5JJpCQeu5F6brKmQmNGok9m9fb1ryY2NBWK519vr5eAFy4TZ8dyjSV+rcTFGfDkYEKXz12BSYREhj5bomSJhQRmoKE0vXbkaKMRp
ISkzLnBd3MTSQRt7ulk0SaJKD4cgLfP468+XRaIJSKK/Dkh8du3dx7uFnz3AS0piIxiGlMaXMWKIrNqVH0KyjqnFeIUpoyaZnwuzYxd2+zy8cyv2OkbSJF9e
6say+nb828G+O3b4bvXXu8lRQfduCb6riSUm8cNJY9dxpRMVPlyCRMiB8OSIRJQvnurxbt9/PN5QvXW4ShjxcSKSK5csAZLc4icuFmvdroVFvz7tvy7485hI
r4XGYH59vv51kNuXKH1d93ff583edQYpffuzRJq5Oq9PCNElmZmH2XFAZGKH6Oxh6cb6d9niYoi+HQme13Z525QRQRO66B7d2x53Ubfl1ckvZq5FGvXXQaSK
Ne3nXjxvs8UJvZuyYX1fk95elXpuMivZ2bzq6TzuPu7uuXv+TrwaMmEhNkkTMoZKTIyGSfTt0TKLu4YzEMl93ZYxJIyJZXx3YFPXcua5c3Ci5tcz2a5Fo+ji
fPXRMo2CAmUhe72eQg0TS+LgoegUlUYsFORmu7O3TdjVOawrrSwU5Oe5yVObdcCiqvRbm5xKDyMKimrkiSfR0gghmaZ7fbzyBkJjHsrhXv10M8brvPLzIimk
ChTJkCRhN43Oa3Ykyd37vly3urliKSJLFG+3nngzZvjzzyDMmXx83l9k4oG9mrNqSiZZVQWCclKKppZRBcN0duKihoUril2tRGbNcYRGPr17+n09vFL6ukMi
UNJj47sCjpZNNm/QyjHWhYsYmtqiqDdbgRSvq1woiJGpsiEaKSYvXbmNyLXTr7XmvElkpPquY179uz8dtcRMaxeu9ebkyT6dc+OrmME+zg9Lmy+vboSYCzvn
vP07dIJRAkMie7kgCxieO00SkPiXMylDXOa+7v2u6Jj6/TvKR440d3KUCmUfPcJsMMM+F9PL38uNM0zMV67ciSruuNCI1mUZmzPS928WS9Tkb7e/t5q9QMgw
n09+82ZvsNQWLEQ6WmaVLaZpVHZSV3NYH59fR4wxIYp9uvXnL56r6N4Qvs1xlgaMz+D7cimmXs6g1ZYm22Zpa0d+/XMMxEjo0RtN9xMXN2L8deNHkHfp55gm
xZfLjb0rpg0RjlcjIosWiip7dcyfRcvSjhUmvhvyV4nZaiyaMJU1aiY5sYEgqxYZYcMY8ukhnt3IpN+vbnnRe7yLB89t34+/efVcHtfj9PVegPlyFJixFGpD
IMUjUB7OCJJfTupvFxJ53RhfX57yFw5EFntORfbuwZ7uWSndcmSly5OdIR3ckF67vZq4/Kwvd2HUdmSFYQ4WrBZF3IcONMosge/t1eL11xo0SFJkr2coDBYC
2lYquOrjCKhrdHXJkZhOensvDERRRez7reZPZ2zSe3emvp797aTQkN3dAxobJvv3bEmiWZmyS/HTvy83A0+LvX63JyV0xgUV04ZyZRdKFUReVNmchgV3Xe/c
EkeOfbt2njXD4Xz50SV57yuEEFTVoG1KzYlTNoy2VgCRGaNfp+nnlfDmkyM59W8Xu6AZN66+rzX0c36/p3jRFQFraxgjaVERlSmylLYS2lVBTDC/V6m+709+
4I3rt0a9+3QP3/rhkiSPb368Mu7jBUZr9jpWYr7d2yRr4ciXz1uT4fVvP2+uKKY+joWJZNh3z15kymGDS/a7tC+i5AjGcLnTlzhd3EJYir2c3iubY1KktiiN
F7/jzyhC9m+vnUZAK9+7crpsWKM8XMtlr1M7sZRtJTktUtow5LYMRdqVON6ffuC9cdEk0+O5s864QWI3x329u3qRJeO+XSQPquCRJfbuBjEskYlJjCTFBRNc
ac2hDRN9q7qUNlKy2VN9liCjBN+PPx5XrF5554spvx3pvI0mBIy93H4fdePbzy3iDaSedVzXed4l5zu0v1bmTCQUQR41zFkK3d0gfVfjy74XNDfXq76zkvq1
2UbFvuq4Wxzu5s4zWIiKwTpslTS2Tg7MWCLbSZevXnnw6Y+vcUvuuezkaJKBAwoYlmhMIJaLCRN3W6a87r3+vv69YxhAvTVR5LYqiO7TTJki8bYiiIIs2Wvd
eniQmQQOXRmlEzLABmVuXM1fLlJJjEASJAFixGvuuaMvZUTc1V1aCxQ3WxSK6Uz05wdnu7IYGLNvY6M5iyZ5XGIqyIiyKRE3ucFQvp3c3H6fbzeUrvXnkmMm
DfdzNLF1ZUUNLREefc4DAKoiW1QJQjftq4Ngz9XYkITKZF9HP2dcj7OJSBkCfk3p34wqcK0sUWLOFNiYDNtttOXBYopgtUHhTnxCsUUYLFDi3SypV1uDFkqI
lWlikovdOMGaURQFGKDUV9VXNX7fXW/ac0QRgNFIyMUUbfp3Qk+/tv3aAaCLjbYYER1buplxFFGdFsUIuErsax5rcYptzYii5SVcWU32sD27386ZmkjEklCB
oiET6rdftTkfPXEomkyaWtsUE32WcjRFUw1iJokra76YW9nLw+fp5esNkMb6/F28zJcrtPv9e8KRMyelykikj3a8VYZ2W6UoW2LAWAjFjvpKkUWLXndRGIz3
7cg18K7J7PjzXTEH4cLXw4Xx10VEeO9u7na78eeGCx6ck0ml7duH3d3XNKSV8ddISl43JkN7Px73qvH366Uez6PMkM9nIzCiGZpk2ZCl+riRkQRl8OgPfupp
Hsrovp7drxT8uukD04ApZfPeeW6JgyYHODwbo9LibLJnjkns5pm0m/JxBPjuWQTac6LEUbm0auhGj01y0QQyij3biX2XCD57qSjeO9uuRPx10zSSJMeLmA3s
24pSIJH5Pr+/dvQCZfvHMPXXIgGAMRjEYCEyzX9nUZv99H8N/pfo1mrs4A1Jndf/um0vyabVznJOBqIf+svaf9bFhL85VgzmqdoS52ula1dgVfbsUU061A6V
6PVd7p7NlMZnWYFSCOOjbK1sMi/oyrti1xWYLNLAqVvymOLq3NslUKJ1CMX9HX2kkQJVFbz/6U6GQt+xhF9J76015Jh/7PwVP0fQJwln+4tfU0uKbHGKp7Gq
CaaT7WC/tlb/oxjS+Zjlrs6yUd//Xig8F19UzmPbRo2DDrm0jHpBOmNfPl+paXx1v+y8trp/qKwopYzNsUdAUVXY93QBcONrAspYDDwLArwDN9zkvvOxD93N
C8w5foQw+JeEA9HBwshxQ2VRpAUoFfaFKBwb68pVVPi28t/OhxZ3SQ3noGc8dpNBqTP6MMkBkoodj8Q5BUXT5ovlF2YHiV3lrAaAyoDwDe8oO+WjfQuV3VRQ
XmnYKZuE24gKbJ32pXJASOSQB5nxiDvINsMaocncI8xj7mPvfcBNbuVotjtJO2rVqP9ClGT5ZfwMPVVXWe2KTeRkxkWQ+FPJYKF70Iy+3t5ZLkf+3pAnwc8U
99BsaKPqY3cNfXnaFXKxbS4BpC3b3B7yYz7Q7iWZ81dVg0cnwOGQm8lBBz6ttJ6GCfX9nF5/axyJhzLtp+hEYeeew4wxk9EmX2eH/d/Tm1s0J6L+9/td/+Ez
7a0ooaKN4xD25+67iVwaBuf/39ztOWWase7S/kweaVgt2eanmCqCo05gwIpnqeXh1M61ui94vtKB2aN3hAA5jrwZjbrq/yd1aI57cOwEsx05MK4paXoXALpT
ppvaNOVqHhktbamI9dC4NK7HEojZBgTKEk00wRQ9owqJWRDaS93URhoy1CQ7Hxr9aRTTUJfq9l+p+w5O7jgtF0ussyprMMVaSz6bo0kWR6heWyjUMJmokvGZ
jG7Z9ds87dxokSeFgXHcG0L58HTa30hQ5w3k9j7lGIZ+FTMyt8L7CW0duyCqbM6mmOkO2JGdCEMSvx9nskIBGyR6c+8x3uz2YLzyn59+rhpU17J0vVNW1x4A
LBYYU0vNOTeYVDc1PFVA1WPpDYOJvqUjepQGHyLfE1lOymbjy43bCIsv92iEFliu43btRaVOHN3v0XQAxkLjKMM0u+vfZI/7dAL4E6CQN7p4CjfhzQDo7BbJ
3y15K12ip2LQGO0xDLkEAMcBgTMfEMRucLlyaDJrmRqsVXTKOVSWICOekdlFIwMSKIWVVtDloS/Ay4OtyuYOcZ0yt6FpZhRO0wTNCNOXoHKFSoIpraJw3Vhc
QAsdacSaTTuYQIVFYgNBpCho2rMKUswjdfLN2EOCBcOISRSNYlJS01zrltOYcE0r5H4iFCIRq7X94a+tczUvpotfIiIkySUqoWnfIm5gRuuehqsspCcD+YCt
rt2fduNB1R+sbwc2rPqTP0NvlFJWWtVwRVjo1gZkvUmyER9SNFhM1yWrE0VJpirQcSTphO9RJKKcJ01TgU0J91BzCC06XmGZtC6EbLAUn9eA677T2rSfnaRJ
ttFEwVU1EIAmesBGKCHGZj7eBLuifC+zFiG/q97lr2aZ4TEXyfRoQCbJkzrXwkxIa1CAGUkk0I2M5aU17zvBFCAa3t74OdosESCWN5KgtkdGt0ola1Pg7H58
/0KxjMHG4UwQNWGjZN5tCl7KfMOnTFh4R2xdMk/2zoic0BOd3yU2WM5dWmlObRBCOTqVNmbNdJuB02Mf33tRHwr0QTTjeGoMfKAgiPv/JoXtRkAazmLtUuqQ
8pybuTMSysqG1dPvPcss8tUDvDlrMw1Bc/E68kQS11GAnMGs7MSRXAeW9AIvVTdXkyzqZ3eGM1wXuPoojrMLOWsNLFvxYpIo+Xd6JFPWWyARFdOCtqjBQJy7
YMiaZ+5tS4Rj7BMgGcHDNlhJaK5eVSVIcAdI8GRgWhj4V76Vvpi8AcSNWjmIznghFXejmB5hf/tV6OnCr7KGKiyNBLurXdw5RFsSbEWBeGCHtVwgR7F2uM9V
wHoHrbNszvcmzwLsL5y8mV/Lx1cAU0ibG7r1YybMnaWthb2X8ThYV+9Pj603SjIW8oqbtYqiDmRJgUqn0HIYHELXtKQFp3ATqI180ASrpGFb2Ujsibu/+21/
7anmlQkWYVAEsGmmhjpQViIkrloioIMaueCCvaKAIYBEiUkylnCxY6CpG1FagFDWw0ixEUaJ6YLSZlnKycE8AzdkM6ftvWZmOiGiNr0GXLCu2VwLSo6CdcqR
t5r8Zrz1WXReklY+xVSIWaX//HRIUoSGuduo0p0pUPC3LjzEYLIrBn8YuOSNeRAXmjx5HzFFahJaEzzoTxPrqq38oweuSlcXHlkbEVo54bJEX02r1TcBpdNM
MfgHGFgQ5BAmU65Lp1E6CkdfM6kud/bRP6rC/8UPGda4iVYibEYwR7+z1SSzBXvi24TMbDDcVbIOAB+CC707hR7M/M8RPLreRoPalFbF4Rrc34CXOIs22yhZ
cWKQoIghBibglkjTLlEDbMrc4C7lFSjsQ/4EIU0HoEnOjnef4h01xuj3EQ9wPlDNtrBNL0EpWowpWvoOa10bphE3pMyaAVwvPCMjSjtkVTVxPHHokEeCAbbn
WWgDQPTWwBon4JVRPVRDFmv9PsTqBCGpO9VJqOOh8krJDyV7l5KTmrEkeRmQTnTUNTxbzncypICOOVL0OkBEFCTmOaoyFPmBhkHmnwyEMqP0jTH0Lge2ux1a
PvdK+yZY6ePuEbQ0iLC5d0oxp0MN2IIeONWKUxxE4Uvv2abABltg780ZcNgHArhz1Fme6SEk2PE0+RGCkY6RBcyk102AdqKQgOGFK0i+Eu/OzKpz6lpgy4wz
jWXgwSPEx16r+UdJLnsHFRBooy8fh4dXClorErJbB8q6KRlt8ZLylUEFeTqvYaOqI8wr7+/Qp4TadhEUGsNMaVZFHnkpU4XKakosAq4ZRdcZs2EC/3e9h/Jr
JvIjLRablyJ15qF6Ix8B0I7EOVCOi9RixLisLzZolPpa9Pq6loeR0tnWY9+3drfNw3A3pEDI7wpi1SeMorIStgf6ouppNlUIKs5dmkrcQYaBizSNoCtIJKKI
EBuMCAqgglfYbpK2q2ARieFePcOeZG2cy2B8eiaPe7rI0qGm8dIJrtU1IbQYMHeec+SxLCbta020ZHDTklT24EzHCxJYqGGZsR1uKVIr6UleXLvChqhxWR1b
qN/0w6bD/4l9uv12+PibCinRtoizmGG1XPy5zufS/CsfGvl0XU6sE8dWc+fRdD2prcC7n+5+FF4MKkEodZjBaauCreabgelAOpw0bnnfZzOGkWY0jEBB0vP7
Dd1ZYZMOmeuuEBVVNEcl6ptFXu/Sq0nlwqRPRzcxU9LnPtq7uBawzgLl7+OVmIH55+Izg6xst02HYh/NYOm3AzBWlWsFSvhkKhZbMtgfeA4+7D2+duh3hkGi
pApOLW3fyUoq99KYIq1ZJhMqtw4oalZU6KSVtozSqWSBwSUPYqSgCqRRzLU+DxeM7zVy6K9KeV4k8TRnYBZyltWMMwlFegQP300S5YFYAsZ4XlSGiuULzS00
FlscrpT47jJUXU9QE/OIU8ySBBjGr/WWoAxWSi8bDGQbiy9gbcddMLmVZTmgEo8tWayxkpYmQWQqgnro83Tvi2XhDszN3we4HaiG4MCtwh1hDSX0OftAvjjy
InBDDKMTPfl2m6Toy5DC9eZc6CzX3Mja9zmDDX1y+Es8cQT01jEFgIEIN5m1BOiNyVEGt/X1LQkd60S9kdKeAn7faC/80/CGjNT21xon1coYu90J3Lm7kmQp
a7dWdh/FucYW3w3ppA5znJJLSxqRNcjQlUURfjJ1Odl4o5g9Ey9V5sXcF8CKIMYepeUXYomq9OAJ6IgC8vqBtGlfADSo4vU5I3TPpJMIIph/cEFCXZ3Rpxo9
UW80tt0FrhydHeOq5qojqlgoUDBu1l4904n1KjFE3BnH6ZOZ5/Ozk3YrZQQXfJLTI20dt15jhaae5KXgXLwUJLI5UnTtfO6sfqtagj4qrnzlwDPQEAYAMQZJ
D0RtDftVvmxznI34+8EeZtNKHkwyTgchvnRqhUB2tc7QqmHcehglpIYfqbaCIs5PCf577jPMJR0tWyar5Ouk93qk1xtvgDZM0ax1ucimnEG8Rd0yOa+0+5Gx
JYAxqbGgjszE6JRlZ1wrEtgr0CcOvQjeq2gM7ZPkJkN51HeOvL/nGOflj6NjmnyNGC9o2+mKUEnP3dbf/WsUeImsvYb05DJkGj7pKRzx51979Gcb+z3vXZZt
bXrz6e/Xmoy+R17WCiPpy8lrfLSzuXp5xEnheUw2V0GrGdTWiAFEeL9fyxcZFPE4OKwDXwvCo0rJDDsVrPAcMLALDl22cKr7PVt+Co7Q/IzDCItSHvLOiWD+
CEcuAAhO5sblHjSgtmiwuxVqUSdkqqzukTRwPb8uN+FW5O/vJR85jo1nsHTHqU+92y50cZuRNTMLSvTgTSyzuxEOXL3bM0X1UN3r3ddT+PG/KZ+R8VfGjwJ5
b05E8d5Si8CDXu3Qm096c+eYILOcu9WzGTPaSMsGE4FbSqF294tWMZbgCvbw8gmxayjPGLZZ90/0zLxodEMTvXXzt6HzfVNtNnYvpZ3yhE1jCfNzHORO6ODK
8mbNSBV2Kf8pj2QOvb8HjFCvYY9ueQ9s7+bo/FeTmho1ZhWK7BzeMWTbhG8jDxMaXNp13e0xT4uj+azNwR2wjxhSLpH20y3dOvykZm0tJq6bVER2nXlo+CZL
YbvlNK4/XWPRnsU4vRYp4Ywz92VPj763tWsO0NQa+zg+jmn2IruxhihdIvgO6fque5MWWXr9jKTybNKi0znV6Ls9XtVEZpv9AQYVQVTZ8SsuM/hYyWkPJoFu
ZyYtJX7uQ9ueA46p7CEHoxTdZqKcTHk7rYaGdVmHz/ta2up1cbm0x1xc16bLeOXx6McC35cl6h5IB/zZLGZQcwcYTPLFxVgfNnHt9HlFEbKbTVz8p/H6yv7y
7Ah0aqdcFVODb9SLiSnZlr+dodtm5PKMOuXMGanMqlOZs2mGpBaVvJYO8xdAuWX4kIBJOqLXOxmSLd8ZAafCdK716MzTRD2bvd+rtTw8454fPwnto5DP01+C
9OdtNO12Ne4vi7ajvdGIMAzfRcM+mffwJoFBqhM/PJy5ncxcOibOMY5UYU7y8W1Qkzp4Ix5DYy1/WRrUvk9op9ttogNeSyHaDGHWYIGSvaJVmgoW5EXz+kKv
KkbMiGLDM2ajNesRZ5EVqRfthrV7nTjFgsweQvtjMww/tLr0UR4F97OXbV79U9lkxG9Xl2EPgG3IYlc2e+YSfZGbrAh+YAGGx3a2soRhlY2BJy2nHApAxWsq
vF1lajN7uqahu3TX3OonGlNVgE+fmhLqXcFK7O7zNImvng527bcxQbl52jq8bpwRGLiuPI4F3Wi4WoZJHiQ5qMeF8R2GAQ1AXLGJ9LpVmcZiCUl1nc7k1fc+
RHM0r843Fu+qimBgXH5rD/TWYBgS5GWRPEE8ZZNcAnsb7D9BeAJu6LTTWBdmNh5K/5C5knmvQDFOgpL40x7C4z7Q69yMISXrfVduGaZzLGpyyhEyHJ5KgrMW
k8UxtYuiWRUvpMwJzWciwWU9GcqINhsNAVIL7mSeZrsL5ZHgVYCu7+FkCM3rzZahViLEM5SDTMo+xn7D6HvZEr8W9H2Y3GGqVzWXSoONkw0YVHSbpaAvQqec
+B0mACM5CdUaMwPHz+8SVq3QJLSKZwTGPWmUFPlGVrdLyx8uJKyWy2UEqF4kasoEsXkSETXE2NLvGtbhNiqxV/C7yuOG6U1Jwzm0TrwlWm+/XOHSr/deYuk1
pEW9mxGvkj2OL2+vk1vZtdqqHH7XVYGNNyE2aA9No4OskVBIlc42OTTrHupK1AKIL6rFRVRxYJ2fXJbQhoSkpHpZ8LJd7FzMbATc8qs3qz6AeTN8yEgFslrA
OzMGXYchaNgtS1ELXJVU5vHjWCg7YMZUlEYBiJ5IQUBsQuc0FdKYvbNpxR81lg+AmWkwFvGxRWC/+mkkBkD0pg1VUiHGSKkEpKMQmdF23tLWAbzs5pcJlbnD
wvuT1RpXPKWrf3vhlZrObKRamozRcnHItgMzh3wHu3BMIMFZ9uoLJREfCSMgvoxlXxwZ4eXRye/KsF4bq+Sd6sugFJAWAafp4u4ln7eHnZ9j5UYMcYVGpUPy
giITfLqpu17zptw0TCMled5t7XCOqTVqrQNunAarJU6HsTv/bCjcyKpKG18ELJ70B8/FdomgRo1iozbOMkPCtjx/kIbscE9ORjMfwoybkOISB7bCIBJfJDff
vOJ1fF3qHoFG3A7L1ajPXH28QSQpm4sNTt/+/+VnVawZmT76fHuzDYUvS2K9qwBVsbQsAqUpVZ4UoQW4tRCx1jpLAhkdViKlZzEsROFXu5B8Ndh7FK1x6qjk
NVCEl0yJTtd/C6pbg1Xj3gkp+QNFqqOJoW+LK/NxWXsW6IYbXQprNgEak8t1VAvbMCEu17FneqVeWiZOZRV6b5Lto972UDqop0d7uMvY4KVG1qlE25aV1PpF
wpahNgrNbnpQjVktLUHANINNgubm3k5flH9qnzAufHBtmLRe3rpFnWRKduFmDhF3qkqUFDgzxWfRe1e03wxD58e/i87IDi/+74aUOj7lgVdAdgzs00t10T0f
/sPN8Z+7sOzz68l5twyeLtyccWCj3tnCl0EaScG34PSP2YhfVwr9XmE7HEZ2/uWZL95LeE7fw97b5JiusgT1bjdP5LX3i+6JjrdBsXJ11/wOWWvC4er37n3s
k/Ot2fjDL6+nsJ6cXWiQkV4jPYUx6yLXueBv3cX0F+nFi8LlQqzhxeb3xLWG+4TwEeDX7LfiK1P+xE5VuD8Inny8ogtKyvTSMjR7xsejQkdeuO9sszm2elJT
0fNz8/czxZiQV9/+lv+rzWOG4n6GLM3G5U2/FW8t2ruv+r2xtv3tNX6NbueTX72aRt6X4V5XNxObvKHY3k/D0064AWZ4Lzyjr4Eytygzr5lU9sm0k6h/6k9v
zg7RmND7+pUP3CtKw/r3C6m9NjK9dRaZTnDa32MruC58nmqT8ewX4vdqoO6bm4ro7fg8YtP33cVvT1QCSuz970G+57/GtSZ7W/Q6u1zcEDxmJze8mR9x9FsR
aTyqx965yRfLU8nxrO0mAMT8fZ+79An1jezFz2/N/sN+HKm1dcPjki9mXBtu9dmt5ZmQux2b1/eN5x7ad1rIwKiwrhrKeCL0Wfk1e7zKdGHy382uP3ScPmsX
0Amuvi62/F+Vy37zzjNzu0jnQcllgJUg+vxcGCyzcvO37HkyMae7xOw1V2sLJMcHn7/YWy7wbkXfD7uSUeho1czKzAeme6hWExen/wbYj2w+mHWsvBJy8TPr
9i83w88xlZ7EDfr2hJERbxRGVbkbv0ZCGPBfHtM9q2jrw9gOjHYIW3Rzs/d9y6/Q4uJ06s5QYZuwBuCxoKlno2q/Pe7ncp5v3WTpRG0+OcLlBj+daje69VGs
Fu0q+mgAlHDl3z9cuObI+mDKZzaqqGy8OzSHKMFEd+5yDs5s29qvfS+pMtvBZfgr7xVDN4uor59LmXVcCdkckc+7SP2/VLwFWNJNdIPAQ87ttBzb85Tl/tF6
4dKqe5Y3uvNzv5qPIW6HxnX7SkLdUSRSCVCGxbMlQ9s/i3cq2fbY5ef0uw8/BXy70qD7j0NCvtN7zX2Lu4kTKp3fH1S3MvKf4lhsxwQmd2TTzXWyCgzguaGI
m5JmKEvX/U/i3jnY+enFoCeUnKoXGj7rXZncXv0NvMRGiQTkQeUImMycBEIhWfDTP6p6v0/feqw6qK7fBuwYrOZOiXsvdetEiTRRHDp5qeFbdlopuAIKgDKd
8SXverseSWj1Y8HJSqmYOl57dDFtnG+A21tbpl2jBh34SXMeSDHiphZK2Am8NV8Te+OYAYcwMm1X6c43g8xtXeC6auVbiVF3R5IQGPrvlSC+WnHTeNJxR83Y
0MZT47lTo+AK9MCiMARLUn8F+Krot7fh5BiEHVeDlvW1s2higE0Q1iFjh4BhKuTGcZS1q4g8pAJ2KK5NmgtPClT21Q0kOQ86sdCrhpFJyG8LILZpoD6OZSgT
UopaFkZmwqc+mmXeYg0lXpDCl/e3M2einMXu/JSt1KoLRYikdC5thswiysSuokFI3HkQMB/ZmZ25BiQoM4tVPcqqR1cNdEl1W1V5RrsOEzpVwdPlx+/so0KC
RietbZdqyVXhfllqUkHoKeeFceyrMPStm4liSc0V05jk2XjKGq+UnfEACiwAU23Q+r0B1lVHUL4RRFLv2eQirrXeVy74+CCeppD5NkZq7fBv1nOVCIIHAuIm
KZWjDLfwEGlglCclmAEDbLNRGK3aqF0ysmjTrxn37GSll2ZIR6irVoLTPWFG76eGuX4n4snU4/KnRlIgQqYaiSZsESGwyS6LMtarERpi2mSSq3IFYb6p4URQ
bN83b1wNrs55ol4Q/iqkppFCGF2qmbbaYTKQ5wwxtMmOqbiD01loKbw9AvK1K9Zn9vLenIT4Tjx7lXhp/WJFKta/UwTfjceK0+ayvg1sXbOl92efPaSk38Md
1OI891K4jOMqflFyW7C93Uc0Bgqy0gwvoPDJDbKaDDwSmTXtnioGE5Far+AuVLDeCidoNOZOOLKF5UahtJQeEd7oHrV0hCmLFwU4LIqhYmJTnJgHMwBuSMSH
I74tE8MBslO0FwK29I4TUzDZtSTTNlwsPrtZbuN9Gxw0EpdWKufztgaDbDoiZ7rm+XlYLCMOqd7gQdoD1lcZONnro6rtLwLFajWKjnLFX0XbPLKvl5JkQouz
O3hqjk5WF5lvjhTEFJzl7Asg1etc+lo4dy1nsfYj8uCuefrFFvo1AUH8g7+PtvAz2rej2SlqVO5JNDNdwVkhSEeC0UmhWuJMjU4b5BshZuUgXYkthIgVvgCz
JBnrkGpo585PSkUiqwwye+nYWa5MD7Ynug+DfIDRc7N1WfJ56Hq7bYWFG68oXVZnsTY3jTFadaMNLNmJrq0YwEEyFtcJEdcdRVKfWY3TSIqX4VYl0iMpj7cp
pwZbV3DjeG2e64pCfK17t4POPsqbmCDn9B55yswo6FcaDXqj2U27M0yfHeNgBexDBr06R40P62yUv9W940UbstGlc5Y9QsxQZwcQxIBIO+9Zl1D697Stwq3z
nqJdKlL95++67CQGThePdG8o8ocVa90CglHFjMFz3PCTPzG+LijzTd9YrOm+xDpxHfjpCEB55A9FJgqJqXOYyFLmLfYc1lf1Ju27P7O57yFFZx5RdyaY75i8
1E7/eERkVPx/S4GQS+7DMGPgOzfW56qE26e9O+RglfqTSG3ICNXxTp5HZaKAHB7IiQiDxFIUCRzQamMVdxFEWYmtmWvN81r1aJvm3o+d6VEhYOpLvRgI8LZC
QON0rboCIU+A04u4JBYtVSsdhLYqrNYRlrIBm16o2iOjpDgaU6X8HAhd8zoFZsgauTuHz2ZHKB+NEIeoMeiXmDmK41oV29aDtRDxLu3z2ZkUH8IFy17Q+MN+
uftuozEPJs0vb88ddufy4ORwQYedYroiu70a8rfnNlQeayJuQ2bzROrZ0JXWjEaTal+goieoyeZz0aQELzHxOcaDIxbZfLJJ3LQWx+DXg9DmjpgviBwp7mt7
qOBlIPCpaTrDUU2V2q1Q+B7JIzy9PE/DhIDb8aDEgsVh8S6FTFlMoD1aRfNt57+zmdzG0v8nDjBl1VF3ler6eqyJzYD6Yw4RODLJWsYHqVFf1dgwSbQZ8lrI
kyo99hX2sNMtHx6vDlN4+A0dW5fJFIbPuv9OVJ98m3I8hj7eIsiG/cVTUmpz06go1YiQAx6hwUykwSFu48g26aUdEtIYoogddlw0vmq4UcxD2tCA6SKdLbhI
l2tRwmt66OSKouaIjcD3A1EKTWoQ77CbV3TWjvDwTXapkEllUVehCfmGHvv1qJaAb4qUm/Ro2QYX6ddQ5kFyif3vYzM2530a3p8PpG7/hfAbMFVgZ4WcBxpM
Zk1jIpiemu9jio3T0B4xyQ7OJyl0ulSLic/O6GArab1CkzhEuKc8maRXoGa+DQtY0uc79HH08xfZh8yHb4/Vbn6u4At9yOrdx3tjxz6V6QqRgG13YS/bso1g
RmfBkmvg1h+zS1RGWxlAk1cRtfCBfRdvjXWc1w0Fcc1MJcFdcHtjbVzZBKR70UQ0YRb0HBXQIrSaMhQFJY/IlERFJZm+UNY25wKtyPthleJMBVRyBBQyucWQ
wu+OEdfCTeQnRY7v4O6NtcA+AlqBVHuhzjntjaG+8lvmSyHJ8cMW7LQSfihTUZECd6Z6SXZlDPXEJB052aWaRFlEB9Cj76k1bzqp8sxKSv11AV3ipR6XX5+D
3v4w577a+2mLjpOCTKzac2NE6yXZ2Pd0jFq7F6nBDZ4pWgztVsS/zUUUtJvAjZlQvegbOZtfG2YB4Je7fpXNyUOmY3mflqZ8MuVx358J9CrJ39dfXLj0ct21
dK4Lc80caEYbNta6ZYYuL+DpcJ6F6BLEkA8rqCSvbBfJrbHjOqlli0yx7Fx0qr8nxmmKAWvBuvnYDXkKjWffgyhXclYXm1cl4l5fWsE3GbH8wkLTAuuiU4V5
JM7shz+aecKXghVzfbj+y041RerLl3z+evxy80ptfrrUC/uu2Auu7NFt05NL5A86MRaA6ADKNcVCOLlmhis3yKoHC+vN2pvJPtcQSggIeTzc6F6bHEeeukfZ
XSypJXIDbKBvTabjYeVIk01aMC9R81nWrL3lL3RfWILBVV0Ggmdycjw40ltHaRap3PWSHckY2NWFphpJlG4zVZxE75MGcSwZyHvc8cj1H9v4POqFOtl3hlrT
dZreqD9auzlnq7Q8uWPZlUk+fW/c7ZSM+lCWPTWB1ESWNcQ9rfa6+MHHW2KhVHNexm5jvZIPS9ZPE65Vossnj1r4EsPUe7gQdIfL0rkk8LCJglxz1tPpsrm7
5zxoK+LlIWFZaEOC91mIbCNTr4b3x5RS84r2xIitFUjCAYwE99dqPZcqoO2nP7yLYv7rtOmv1qJCq4bY26dYx93F26fPAEkb7xHJudVhpFLIDKRzO2BvJA0y
0H6lZZ56S6cZbaxpfXi/oafTvrs03XBPtfECklLa4JZOmbk5njMZcMG6MocBstLXPUFwLqZCE4gKSMHmVIrYGbNoI/pYKqlg/bbdSDMfP4rHVq5CTXchlpkE
ybLCway6FKeb8CbbQHkUoiSRWEXSfOBKjALyygdY4EmDp2CuR8HT2P5UCCD3fiU/p5Qmyc4pNi4t/nS+1UFIZsQLno0zQW35w8wRYse2nHPztBJxZnhRpnzz
sb1m2bDD6EnCgGmDd4g/DhIYCC5tbdN8NChhgvR5j6TFCZrqx4157lgopeTG5bjPX5WjIut9hjJiZ2UJvN0djNssegIkp3440SsqonWOiFJT21DuhbpwG3CB
4CaRRRgIGS5kPXENOmhj0poncORaKWpnO1aVQIqHHrLDgqjMKCoqCsij5/T3+GkO7vJ0GqMaLDKdEVb1DT7mXhZEIpuvd5A9LUv1RoDMG8Tu8VuffMej1mZ7
1MNdE2kgdWMX3lyepSnV2O40+OipCS9cxan3Rygt3eddL9NgMJfOWW9EPsHiLEV3zJYQEQKSy/nKyFrpztieYO2RUEx4AVqN4kc3j8DMS3tCOJ2R2pBPR3rA
Qswz12ELNRxtekTwPatNSi5KxQJC2JAiBuW+aF5FpWxk0SQwBaHa/FcUSn6kop5Xe/r0H3vtbBrM7Pnhcb6bndXSnHHD4YJOMfFEoKWoa80E92U+fyJxCyUw
a51USt5NDlU1CgYvlZ6iWQlENMhbXCA02czA0gJXU2I5uc+ONMF0tg0g278edM/NOxJc28R7cxc0ZjLQRYS81uWNAS3OGi57jszqfXUki3xWOIlq/op72eDy
tgfMVoShpkdECPCQBGzmAo80AQCDtlMYtqyxQqMFBhCwWQ8SSPXKrqK+hEIxtHG0QC3lxK9S/5tInACHrcxQLfNRZKJcAupufT936lEgBra9iZHorUnanWnP
lNhkLSp1hqFBzhjojxy6qM2NYdge0WZYKNDBBeg2P6ZEsDa9NPPTavgw+vsEKZvEgNNdPN7XbU+97gInx7B1ktvgshAzzEmZdOpl1G5qVNnNMoZRw08r3dec
9KVJiEG20za5TkPXIaGRRREIoMKkAZIVEjaxEWMmJofgQp1vAd0UbGiKi5Ur07MibjFmI0rlE/Bp66Dn1WwKAswnBYOIRGMkQFkfRMhdjBriFZkhSoWOm3MH
IxLj9ElmXNtRSOChCSLFLrKllBOJgdf6vp+Uqwg5dyRCsWmgRt0ixLNgTxrL1jmOqjQfVosQDHVU7ZvdMhDhyvh3hzAl2TV/I3tHbZqqHRZBA+MEOkbCgQ2a
mv44d6lxUkVIS1b7AmM14xKX4tsaBOmsgNH3lswLUml81IyRnSZI/RQS0tVYhACkIGDrJGt7zG6qTkD7RVDVk+JVoI9yeUFBk0WkD0liBOK0cRwGsxqpjgWN
aqskTSYoxwMk8nixWNsEJwOMNIDGPh6hJexnojrqNE6bKEOUYIS0BkpfiFiqS2mKRHp7PlPYv0Flt3dbXHvm3TG7swT0083uaKmUjqdbcDRhlYuHdDEqjRRb
csCIJn+6UWIolXBjKDeBxUN4bKu2XkWWKcta5E+V22b9TIfWDVjJrx56WM7opTjqfBhjnBRNRY3KMiWRO6RuwIEZNTioYPluWDGf50DgmncAegU9Wshz0wek
yxJP1rESiojkpETrwp4vsZc6uL1FKPGHLljUlQbTwoWMRwIBTwp+0PbOJRb7CwFNJIyOeGhQgmCeyYq0mkV01RHUUg7DEHmaupMwBnA4ICNUq+kVcujwFm0r
3KEhUXXZg916so28RUZZvoEOVBHHXhc493ipMly3oZX6B9UM9FbEmg5ZJ1PBZqYc+05TZ1iDstQA+W1C3HXyZFJ+cbDp6dSKmBLOycypnIMjsC05aoizmcbg
7in4HzvAWTxnr3zijub40IlJb6V/NNC9UlO9RQMybXNV4WoOVlVpoB0HqOUySSsrHjug0IqPhz5/Pbd3UKZlyNlmg+Qd3I7FDz90GxINEOm8FA92KW53NcF2
D2TnSRIcZDBK4Ge5r861trmOeN516Hg2JKTIjQ5y6xsYxbLaEhmHUF0sYuIW1KAfIoZZZ6how7dT8McfHRGvRurypr3jsfLlOKWO913zhsvPB2EjzV+5dyQa
97oKmKSPIem3ZNAbZqy1P4WW1vb9Oo5t0aGyzXXILXlGQYop71F8syBGfAE9HkepVaUSxpccJFHMqqZ8kICL5qqnipfQL2XlsghaTRAHodkoE59JwDnEgWKd
UivKINlFgtZ5OhAmcO9LoXbIp9gLTprmSIjJW0liOu1vmXI9KNFa2F04VANMCoEFqJjxyo439qjxr0pbU7XK8wQ/XHnkiUcapGjBLfEgT4UBEyGksxkYEyVR
eIMEPhLDtCiCRIqQxR8owwFuquhzP1dKF69DnKL5ReQei3qvKNMJMkNm0Xw1pGSLrbwXNbby5puB3Sm5Z5WNk565OarSPZhLsDtNtB029Nkm5J1CaIUD2Oz3
YB2hbwFKZn1/UkBY4xAs9VU87m35mLfK4Jc5HX3Rlk5BJWWl+RrX40LVOhVMtTtlspTBQhlVHtD6tQjxLdVCo34YRJ7UW1hQqoprBJEDN7alXF6L8FczMOiF
8TlyCBMBBcCcn+ZR3M2l16aHYYxCoWlpwsZjwaGLBzGtSBy57yQKNQFgFORpdAarc+S2Jc1/6sabqTc69ut7ZDqGi0KOWb5Z6pRexvi5YUtpjutfFj00bGEN
oN2YvWvfFiTVWCnr1Q55iyHjScO4wLQD15aPo4DSPWKrfIurmZIKhbxA9JkcVF/+49b1c6AqIBA7xDrRUSSzwmsEI5jgU0eYuMgveVhJ6l99c0qlBxzzTRXE
ZpVnIqWQdLZeGk8GfI+M0FdYccjIngNEzLGWKQlI3VA3UMm4MA7wuE01NqmNaKZGEIvtZYycc/fIZLsbSEP1UEMi+FpYqm4nNx0HJRZBpczGrdYRS37Ys2CL
CFyGAnCeJojBGwnE4HZJkHXgN7+xU478anEcOXnzEw7+zrPTC/fKRYF3+19JFYyXCvSY20/n1HHFklVob2F3pmyzP9OYFEMA+7QRFNnCkhbliodPrDMSpL9I
d0sjz65r20RjmeB5B1srYunAkGkKF7TwgtQ7uzmyVUOP9aZ+YLlOFkJQxQODaeM0D1svFXOIDAtYK9KgvrKQ2MsjkCs+W0mNEZeoq8oWsHa7MqF9P4D3/v3+
Z29kZRjN/nO3RYxIoyMnyVPHfM5hNEMAvmqSiKAiYtWS1tMNYgjGCrEznAPzVAMqCs0pVmaNUKJfMuMQqauHDUlRGfRYrFihCTEZl53Rr6NykxoiZT/UOTRX
19u8Q+jk0aXnXSoSANQEezmk/z7fTzdE030DDDzWLDD881MNSCIsiiK4pQV4UqiqxFYqwRXtdT0Pt9n2XT23BezfKVi0Ewu0INnzKRDFiEfh7ugRcWLQ1axt
IMJTgYgoNXXqV3sQuCPS0LOYsidMuwab2/z45pQAshwto9y8KbY3T9lug1BQvd/kLQviFupE/fBFtuaTPjQ+wGaH4BEi+e4dNuaUTNBLpTMjKREadgBAYQBg
UF+emqG86LzIPlDMwyKnJBQPM67cypYxgnIs7i6CLK2QXAIj6dvoJcZEzryMhsO0D3ykcoHICOv3BFsqLDzmKgLATSa1SS+fziQY6gTEbbSYgT0kA+glI+HR
N14sS0wQF6jf/xdyRThQkMzjGWBQSwMELgAAAAwAAAAhAGPRX5v//////////woAFABwb2xpY3kubnB5AQAQAFwXAAAAAAAAdwkAAAAAAABCWmg5MUFZJlNZ
yEC05wAFC////////////////////////////////3/v/v/////////gBt9RNcwWsGcAAAC6ipqTBT0j0nlHqaNA2p5Q09QybUZPUYj1Mh6mmmhkbU9R6ah6
R6mIGj1A0xAeoNA00BoZB6mmjyjZTGhNDaaaJ6Rp5T1D0jGo9TaI9QzUaeptTJ6mmDKejUMpskxpommJkbUPSMRgJ6nqPUPUMCeoxkRpgmmGppmpjRPRqehP
UHqDMgymA1GTI9TTTCNDahjUxPU9EeoaZBoaMj0T1NMjTBqaaaDKfpCbSTDKeSM0NRiYEeo0wDUyfqZDTU9T0RhGEaaHomjTABGQMED0gxMjE9QaaNGamaI0
0yYhgjTNEaYmjRkaYAJoxomTRAAAAAAAAAAAAAAAAAAAAAGgAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAGgAAAAAAAAAAAAAAAAAAAAAaekRE0T
VPTRT1PRoyE8kNGIaNGhoAAAHqAMmgyNPUGgGhoAAD1AAA0DIBoaGhmoGgGmmg09Q0AAANA0ekGKiumdQneU7VLES5TlqaczQsCEVeaADBYsLsEQIAjxWNiU
esOpbOtcXb7aSXUjUV06PkrWu0jlfewyMmpLgxJUIC3BRwc1L6C+2SR5Hddx7VXjzHPinkgQZ8OM1vAeJyS6wZsllkSLyfUem6PGEri3ZDOX7X5DzPp9vo5T
21+qZJKFraWohQkmJLUIiFDIjnOGaUR8rs3Xea3eyucs/r8w12AhR4X5fJzu972He7njbgEENy0ZDi7sNsGvCIAR0+ChAbNxz4il2EMKvLhkw2nnTr7+fjJm
WRS7OJk/uuxU9Pxz9Tc0qB3ohSStbMHkYCqDR2LSkXRrf0yKyHuqC3m+GwQFsEIADKgFCVGOnULA64mE9I8DnClo5YpptNjbRRg5IzdbS2hxr6bgCBayjNrM
MwF/KhmcJO+uEvRkJG/eMh/ZJJwFA5pMeqmQK9w/77B1kf7x03vbH8GbbdlSh4KVxn4Wi+Y3L0OSU1gRhvDRtawOCbF68GFwew5XnqZA/KIbcIir39Ibo1iM
nmo4UCVQBFzH7GRIExMCtkBqFANlzAeJzwxAGG8PU0gbJocthGnyMI3DRTzqSLvS6l1ZC6Q7HMl6yzecWR/Ds1tp/3EnkSpPKxrCRM6wI1oWdO8GRBTppR8c
Vpn5JXIkjTdUnqdydWBLOCPESmLvX6h0YQxBdHFApuZOHnmJxx96O0SiQ7x8IUmozwV0CBEXAb3y9/FKd/BLI7DxblmtSKqqhpI+Rp2R7rlso430PjVmTdqE
otaHAHcgPG99qSMSKIcNhOD6RsF0piLvKhyULtV6yQLnJ9BWcoItmXtAiVloFO6ysk9McpaKgcsuYDk7xcQNCEqMizOcUEX7RGV/ESBP4xWHsgWipCbQgHMG
FBAZQXQq/A20gv8ChTsu7t2vwQs1asrEBU0Jw2d2xOqvnBOSa0sMC5qmGaxUQw+l74vEePRndU6PBuCXKLHwkEyj82MtBYEEIPVSy18NQUsoih1w1q+/unWN
GePHrhUpxW0G5059+db+Ppy7Nvh8slPQdGLKPR04x2wwGdqC581qHdf0SElOrJS2+RvCDEbAcUlv3pdHYTjLEb0fgvu++ycbMj2GLHVN33KIm8ptRDGJ4ICu
Ajw0wADZr+bt69pAXHuslHjBfJ74u7enEXIo2DBH8StCwyzBSxtG4/Q6imlQ0GEX7q9tMyWosGfyBJpTp+fTIFbkQor7YipT2wlrhRQtNkibGbe5GJW1J8v7
M1hHSNAXNkhWe3Nnwq4NjYn4abMIRbOaWQEm46Ru4NhxV7LBVHV7mQV/StkWYWOk4SXzjN3C2VPoyGATuMp2Lclvg1bkPxc8Qj6qMbAZxM88jH8fjRNa2FwQ
ACF5PrN6iM7mBEpUO4QXi3CNvlVDNHMrrJdOzdcyz5j7KwneOiVzE9y4+ZQEg+Zq0Fu7NRp9gan21crazMBzDEDMIAcSOqrmrKPBOU/xFbF7nnFVqJOZNEII
AbiKmknusHr0EJXvKsjkDBlNLwHRbZWyVOuVnFCPqsILwSFTXGsQAAD4QYEM6GcCmpHh2B3Ag5If/5xx/z4L3G56XX8ByZufxvcfly4u7XFguJ9rwO/qawuj
3z5nRvOjwwC8R9jyTihRQ9WZUo8OLv5NaWpUQvmDFwjYWITY29VzEiqWlSCntXVOpRDJFIpQhDQge6a+EQrCoXl+OW+8ChjqFmv08ckYqXKBNgQ5RHi5jj/j
7Ez7MWCWLahZpxlZyJJ4DXSqIq9pUnC59d6SlYQIjEYYYzTdBGZvn9t3aYuGTxMG9lmnfNhZX2uwmRZOSScNdFSIpSSbOpCJsupTESIEC0kJ2gQPZvRMKhSJ
DE1BocoWJotrCzlbwi/xmsxi2lyxlN5jE0EbQXfsL6mFo17cAEII6UylmA4jBSONFNU2mLl8XCzkWAUcYbX7bUYisM8o3iX2VXpaNl3TN7pYXW2xxzVpq5Eo
QrDxaqV61uUrDFsKJ1rWiiK+h5qVhYdkB43hPs+hVWvbmdW1b9sXhRwTTBAS9vMo22/WlCxGrC1hSExbuYrTW3uxBLLGJVyxJ04UiEJF3wd6FeonJpUXDfbz
V5cqSRFOZEIT3EtIs4ea2mqCXaU5GN5TCwKEIQWFY2IwJqU3K2jdNisTLacKykbRBk1otqalK5FCAEw1dM3q0w1hgSpKMSxqUnk7zmxymoAtSBpOWxAkxOCG
TLSziVRgjoJWbDfP0VfNpJkh4TMBhmZtHGkkVrNoluMCE0KxIsTAXClywjBwNqJgS+BSpZat1NJ3RnHRr3DizdSNIJm2maXE3eYdORxKGQ0YStS80qiDXO9O
AQ264/ClYBKtWZ2BDIwFaVoJG0mQSMEnUymm89VMRRceDtveN1f74XWYwnkvRbriPn/n6HHHvm887znP37Pii+nt9km5aGE+tfukJq8xfme/WekF6piS5DhO
pHoR+vWW86Rmp9AcimthaE+E0ITRXSKFWLTiAGUvXg0hFAYy1JWyCZBQ6bqLR7Q5e+kSKG6xRprvSAqcmA13vVDwEOF0xG5O+Ucck2oycs6U0+K/t0hr2tbk
hxZs0ZGGLyyc/LNO5eeKZtQrfzcKWhL3+bVGh2474lmJTF8cAZ+f3ytVtip2gEOzMmL0hF9tDYO3uoZ94IX/F3JFOFCQyEC051BLAQIuAy4AAAAMAAAAIQCK
2BGcSAEAAM4BAAAKAAAAAAAAAAAAAACAAQAAAABoZWFkZXIubnB5UEsBAi4DLgAAAAwAAAAhACsTsBdRawAAQG4BAAkAAAAAAAAAAAAAAIABhAEAAHZhbHVl
Lm5weVBLAQIuAy4AAAAMAAAAIQBj0V+bdwkAAFwXAAAKAAAAAAAAAAAAAACAARBtAABwb2xpY3kubnB5UEsFBgAAAAADAAMApwAAAMN2AAAAAA==
""",
'nnue-5-no-gravity.npz': """plain:
UEsDBC4AAAAMAAAAIQCpSprw//////////8KABQAaGVhZGVyLm5weQEAEAChAQAAAAAAADMBAAAAAAAAQlpoOTFBWSZTWbOkdBUAALXfoGAQUOd/8AEDQiC/
79/uCAAwAPi0Ip6amTTFPIZQZAAaDQND0hFT9NITEx6iYJghkZMAmmmgSp6iTTyjQANDQNABo0GgqZsH2uSSiBIEXce1vTnkdLvjPEEhJWWjqaEOLUVETyN5
6+NLFSYkCRqPdlRRBJPiRXmNENW6tBgbGBjY1IUCd3xR1NVto7ch7mpLMn7+F5l4QJMrdcOva7TZrG73eBWj8/JSc+i+kN4htSE8wwPLLqH6soqUPMLtFivE
DVlbcSCEughghBgzU8A2Z7shzB5cgI1hVJKBEUSqcTAiY0HjPHH4sCgGvS/NJTY+YZBegDEU7jgyhpALxrmKowrRWdqEYKAlRatyhtvgDoOwFdRjs9B/F3JF
OFCQs6R0FVBLAwQuAAAADAAAACEAsYsS1v//////////CQAUAHZhbHVlLm5weQEAEADgFwEAAAAAAPlBAAAAAAAAQlpoOTFBWSZTWX4fsH8AM8P/////////
////7/t3NL9h36oQAAgAAIRxqB//////////4Fk8OVQ5wbivAAAAJp7zB1nY5ncGzO7rdyXQUAAAAqgAAAAAFSUUdjLTJpliZzjju6R3W6q1tzcBXczhKdzd
eAAAAAAAAAAAAAAAAAAAAAAAAPkAAAAAAAAAAAAAACx0ffEDV0WWKMxhZGqxtTI1jZiIroopEQKSpQAADu4oqrZtrTIJHwADsuZiqn+gBNMQAAAgCaCMggmR
Mp+qepp6jyQAABoADIAAADQAAGgeRG0yhFU/wIAI0mmgUxMmRAAiBpoNNAaAAAAAAAAAAGgAAAAANPUGqfoaEIhMoJk0wpiTZQNB6gD1AAAAAAAAAAAAAAAA
AAAANTwiEIhRhNTU9MGimp6eqYR6hphAaAAaYIwQBkyABiaGRgBAAABkyYRptQSeqUkiap6k9QBoGgNGQyYmmIYg0A0epo0AyGgwJgmmTQ0aAMgAaaAABoAA
Q1QkAAAAAAAAAAAAAAAAGTQAAAAAAAAAAAPn4BOBjGASMEBu7uSGBpIbc0aqU42wsX4K2igfb8p4a42eJs78tQPvfyObvDoiBmdipmmYUZZLRBe7fcYx4DAB
xjFifrVmxrsQiHxQWgBvARACGFJZeIKBFMQh4AmMU/LWuuLqv+9ttsADLxb081sAQANhQA7/z/q/ZcvEN8bbADlz5nlueXMEgrPgy4Rks3VyZIQPubkaZb4F
bYdzhTQfntV2rOTovOAMDBuNG/aXGTYOZczTcgqG4bHK1MFmw5byZm6GS1Nd7U7BDdUbIaU0hgDLcliYSjSRBeRrxNwIjLYsxNbsRCiPZWa8vdvXOhl2jf4y
MbZ4axNPw0Us1LtNAbDS0KlryWTZw103lTZGNO4g+zqL7cb34q9Kc696Wdebl3VEie7EOF5ajnfSrPR1jEjbZnxV9CM5sr0XLpW05PJpvDHlvnGk3Es+99sM
gAtkx50vFUa1WWeXpLFJ+zN9OZU5KoO3KwQIWXXOg6T7+V8PpZB0M4+lfwcHVSlr6qWYzouY1mxLtCTokvsHBSF+vFAOfKj1rhK72ubHHwumVKxNIqodzD1j
ehMRSk846LFGcvTLrNXdXTBAx00Hvb6+MTvlH5y4wu0r+tF6aytug1HoLNEVJT/Qingk1uMFvyfDWv2xI+ojaG/C1Pd3U4XkF3esPUfrjHtOrA/gbOu35OD6
PAdJt3xTx3+BdBzL+MbJh5+vPeIxEjV5+M3qT2wu3eUEzPseUk6td/zL7hdxjefzD+7fF231EeZJAHAcgvUZdPVP6rHxVN9C/p7/133n93d3TOH0F5ewnUXq
Tx9e/2+S9f4XF2fbmPg8VvxyLSY3j2pQdRXtpoad8XDNGk02AAMdSzUFN9vqXUognRKOfqzVcv9rFapZTmhO/qu/rs2YBmsRoxJFkP1+I6vHm53sUqXXDrjw
nia+wKtIrpZ42RKq7BLpoH50f6xQg9vStdL2b+HfQnhZS4laWoEOC1u9s1uHe2kEE+3HjdhJyk9EeppnV/sqDNKsZU4jjzQndN0QQ2w71iMkZAYNJCICYlEh
JHucxTAGTNNJc3SoNWsjRCI2LFGCWMiECNGzCTBRiru7WihCZshSZNmaoTAUBGgtiMZGVoLG0RZIiE1QUVJUZA2xAKUYNGxiLSRRaDGmFhI2SBItGxZkWItE
UwxGUspCJYigsFERURixjEbUbSak1W/JquW1U1qiNYtsFtGjaJJNYtAYpjNkg0QFjBiLXnbtjJMIQxRandrhjGNQUaaqwESo2DQVgySMbJmxRERGoIiCNIGK
DUkWYJMUiUGEaKTUxKJNAkAsBNvS5CwmV46JMsbBkwRSSYkxBQiDGSSpoEGzKFCESREiQjQFkIRoyFCBKJAKKFBS8R4oo1GPd3nnLwERp5kRj5+JDNDJRYNn
NIhKGiCWZwl5LRvObfozWL1YtkKYeWFe/nHWtG9Bx+1ags74djs50GvFAdap4xVTEttKRgh7ZF9iOdOJoUyS4biI2kJKuVtj0FHzZvWddU5kioCbgk9VTntz
85cVNvHHdYosfKSPXJ9KZJOvqfNdZttm8pA+Uh8jiOFGKDFECmzjIIkyb3H74ou13UddsceWroB+TpvnazN0nyXinaX4LZ9lj2yV/qKbPrxr+X7FxY3P9/zq
+ntfxNPdOzsO2oYohaAAhjA6dNjD+kLwIfuAEpAY+75hknKLqQYqTLB99RHbnxngukqMkLZUPy6+iu/lGw82vmeti5dhnqmK6aoKC+lUELS5YTXpaJ+IzR9D
DY1YJMRw7T86A9HV6vStlUqDKwBgYmO6w6jCdMBcIZIDJBvBBK4TOVny+KnFo6iJbQynURGEWdpBmyShSKc2K73kjMWc6He6WyGIjoUso4zAkw8grIdPvido
0WwDTEs5Z7783C6zfS579a5O+63XZTaBZ4bFpeJRrxdZgjJnI5YwAwCTTe2GTHNx+SgCfqPq4SG0DkqM9xfZdES+HCa2g4lucQB0SuvjFP4kqrdCfpJaanlK
Sh0VMm3TVv0fUTjyfhf4eUOsvYsYMC+JeIvQRuZiNC0E5E0CBR8psoIe/ayAPmUhvXf1zy5sGz6yvp7DJ2giEkYuQ17MC1wuSM5+aQyDlbbOih3VEjPerhdZ
DgTKHxGqpBiuIEcwpMcjfExkVnMa2wsYASQJGyBsgSmJC9WsXMhruRG5oydkap4gnYeaW2D5TYxh9qQqAdhDigQ3I3lb1dNRFqngi0xuJJAe4gIYmTAWCeKe
YymhvNEQY9/szfttZ4QBYxO00YpmrilbHFZucbFiQMhA9zSX43tKHxi7arS22m7ZUbYq0kmGfq/9+jfRNvJFuiv4wxUPxR4lQyW+28UlLKlAeWQfcNILPuej
rQybBOOX8o7nt9hzqDpoZJJyg9xOXAWjmRwiqQg5r3XIYbt8e9T962CxfGqAhEPe1MWj61zL+gU2l0hphAGNAnsZglqPR74MFK+kIrQGAiEDgI4FGEpdEZFq
NLQ7VCT0r7rjXzeZfnQ7dUGfJb78B0U2uy9yraIpc9ki74ORFbmSCwqwIZiE/eKQdGdRyeHk1JAd3Z51fXSnZTE/Rohz7u897bTb+85yRWQDgIwr69lWLgNR
5eG69SkXFUyG7jgXt1S8cuNW7inq11USA1D4l7tCQzpMISgMQYAQBDuGIoDHUFMH4Pdlg0iQQgVTfwEQkjzEKBIFfKrjNdrzhkmj0R6aoE591ukkDDhggAbS
GCcbSUYZgr8+/qXqaBDNkZ+XfyQNdeOkMTOtEwYynyJBCDmNgUOfh7jOcF3nCRn6zjcHow80LaGdNImpN73zmYKXOK5YzwQ7faMqKohFcN8YWJ9kelaPb3s7
4/o5knm32x99Hm+Xv5ljzEBZdeCQd7HDymvcRe36SuBSUumi00Vq+0bVsQMIGgop0V74Zyw9YiRPvBlxHXhoI8DNKZvA2blRkt+HlJN6WhQA5IRDIEIwX8lK
Y9LzoeuvA8RLx8K6YZkJYNQ1oQaFgDMAVt9CG+k9RRnDhMUjoZpd7Ep7GG8gqE76NaIDbc0Hp/WReeka4Wqu297uK1040h43lkWFtGuBDmQRwQS/X6ZPlt4s
6L+gVUn7ua3Ph6z8uSxMZKzz4z1WsEjpIE+JR0R4l1lFocFNbPzfM6zN/JJr2953QvhE5xYDmaRhFOtVDLn4298HpWVm2+IHV5xkJA+KcG19J8w9zr9Tj1WH
q6xAnEGu4hutR3KryQQ9gQco+ORIMlMPMnIJQasatyhkDvzVAIphi7hAAhB5LgZ1OK8EguQdkrLtjCj+47Fs8AooIZFxrSJ+JmzowPJhmqPoM7XbcKKXHmVd
w9Kt0KG+YtU/a6MyTjFfiLQDGwcDFCWRQTJUTIC+wg0wGHGMvtKRYCQFQdywF3FqYiDcg4HDXWhYCAFYwkXpRa9WifHeky+mrtnric4s0L2XHyi8r/ywRfvn
+9JqykQrQF9QUgLQIEjFV4Dph7Mnl2itO1nmPsOID5e2iAgi1DGKH3+mfjuYDa48CJO15RInPMsM2rR3wzkOujfVr37pZ4/IIFW3BCG+yfZ/J3Zjrifkz9Kj
Y4mQ7GUWdRCCuqYXEjAxABRCSgiSmFkIo+4wCIFjhtSoYMgUvjjb9yIb06tifU5wdnysyyn6ZSuqcDeyY5VQ3m0qIf3/d8SQy7Kt9/5J7phXy2EEAAKey7sm
wIkoORKjLAWQCBSnFq3J0KIDjqi5wl5jx9+82WL5G+7ZGglUrf7Q4MmxP9aeQsG4m+SaL4D+nzcGtI69FDLfmTuLaMeQCGfJ9sCq0JJqTQugOBCoCXcKSRoR
HCiA3iuKQYsfvQYP01+dUss2NFFAqWkHPFagRsUHJKAil9qy9xEJHx8mQJEvhOlV4gQk0A7QSUaj44X7rk00zlPn97XvT8k7YmeE3q6a1AKrDK0tgVhAcSAB
pcC+44kGz9m6EpUkkvstjUZGClkZdmB/1f2B0PsszF7/Yi2zwXa6yIWS/N3pfZQKnhBkUsl5nFBg0B7FjUAD9l/uMMgUvYRFKHCtnb6Nq8xbP4ay7fLRelZP
2nlV+UVsQpqQ4gKSsBmaSqZJEcgvIcirR7QbzX2JuPm98jb+lfjEjWtcD9t84IMb1f52+kzusdHlW+XAXWzia1A+V5GqA6GKMcQzkIdyUIXaPSGMU8e/3Twa
INhtdIKvivdWMxLJhEoqJ0xGUygFYJOuzrJxILm1OUCAUIKCaXSNliNvoXhZ39984qQhl2e7WXEetqV1JrYo3cQsGxR2OGLnAerDUUeA+PryPEpOT2nzPOUm
ceIp1CGyggjFPRunfpZdHYfYCQTXF4efTmmSYQCrAVM4+4VYP0SbTVarI+M5JndqruLj67bukYbSSt0HUEfPJlj6fqIKCjdDvvsCikXQ16Bvnt3S70+n7Oug
Uw68myHwRXMclVWgyQMNNJEss+j1X5Ww4RIrtN7/jek1W/y4T02Xc2i1AQhFrFAm6w8KqFiCAzaU3UkNzfZAxNyzJEIUch+CJMtTw0yhhOlr3RANYD5VOjZG
TKJOM7AhhapHlmckoVAIUQAKt6zm0dWBYw9Nbld1WMEgWkGIp3wKxsKsMri1wH21PCoeTkugJFWHuMflFgXHI8AItXMvH63j9j4QQLD2tj0Obu+OhiHAJD6X
yWIknBHQYy0Z+9OJ9gQNMxBYBCAngKaSA8J7EXS8ElFACMfsUlhYzi2p0qRFlkkK6AdYdw9zXbo0PhXpDU0UnpgeSWqeN/fwHRy4yv6+lNx+SEK0OKQ4Hru9
paq/pmVRBrEXCi2xxGGsOYoa4UmyfgFDkxkGxLxh0+gj8B9zwTaa0pJxi7hb6jsDJ1Ny1CEGmO/TjRovfq9erHJTzhX48UUBAMglAy9iQjrZzAHbn1wEMJzd
wpC3ccUHYB556PHQ/dSwaSd6lxowTxLyjFeagwJCeE2QTXIdAsx4gn87kcBmVgaFRnIaRwrYSR+BOBR8Gb0tiQIQhECcPyw7hCTDN7/FeVuqspwzGcllHCFN
WAbo+JjSeG+niOCByVFZjH8qDq9HkhbHBuLwky79217BWwV2yKSUdlIlGTR0si+J1+aqvHL2Y42BDbyJ50K8IYPQYnevmvbfR5oS7jRoUBqnD2G7iV+8N/Dd
6MSLOXd23Kxp3bvbB3PCEOAVL6zlEvcMcrlu19ulIKEm/qPs3r3nQLwEX4Q0V7hdadOXp3yfRs6WbWG3S018vommuuYXKf3l93yVHi9cPh27wp25R8fCLOQx
PHvK3wXAW33Rb/t/dm508vQlPw06bDFS4Pygjsu1VV7wbEKN8TBCy93VV7zmdfU/mHTCJXPjWQWbLruE5r9phfqW7c+qoI/UfSfhnKKZJob5pvVOmf2/T3fA
9WIxzbepvZ0u37Ll+PxZHw6QebeYZ3wvCPqP3UIzpNyVnftSzfctXT65zJnpbpvu8MVeKDfIMXvGeW2MFdMn3Csn+0nObqrImfQvxlmdEuovIadEGLRLmGCu
nxX4yXwwVskh+yTy4aW+yTlpVcfjWE884dVk15JIDc8Cyvq8Deot/hUP551Ph9Z+xYQs9285Ne3hXXObknyLWbnxJTHTnV4ao1sHx5EFWLIoWDbR6edk27pT
dSMojATRdZRpVTThPzdVgJfWJnTI68Ryntgm3cQYriO0j+knH0zhoNYgl/dPKIoufWahSBUW+pr6xwKmrwZUjynqsO9F5s85to690FJop6O3AqcBeu7luTw5
eklaGCqxgl4gIm4Yt3QtdRuvhSnVkeyy7jXq221pB/HSpaKN5WJ88aIe+yMRvlCzRqd8I87NsnCn4SKKTAfzVXa0DR0yFyhXfryO6uRiLpL5WYRNrzp14QnM
y6ronkbVFs/1ut1lJqCs7UN9fn5+in22xjE69ucaVcLdWQTkLpKk4QtKL4u84D44wU2N18Gs7SwbSpUtI9j7vLj60cZbcIvCeCKT8gk2/3vyyzqz543HHeMN
OMx+bFO9OvtffxeRODIymPfmQ726lf5OyUzBu6OIZ6s2e+TRf7Gec3MN9GvKswCzwv5iofkksC+/nJE6ow7zq8SMwtZbSOlpXeY7b+qpOCVZt1rB7dpiwvON
4Dggh8ykRvH4AV+4dyXKR2nZgqU3Qap8Kx1eiPpUbTdz4b6JwJxYQiteq5MtIsbLbzoJKGt4DRfApZNoVjNclKwTfgbBLIU6kxbjolZ1OUgx3NMdoIpmYO6G
RBDZvUmumND9D6ov5R6ir+WOdaV5PaYQvMppC6PmizysxmppvuPMO+FF8wlEy1GtmRBMZRBEvGK2zNEJFyhLJWqMVj3KaQsfH69AypW5Q2ypNnTQo3g9ZJrH
RTzRnwwGkz91AzTbkbZ5fkKy2UYUSwJCj2A5ikwxHzQrCmaadNQxHsJl8LxHXMGyimEYZbJl9zkRS41s6NzRYRuxBhrFC/RKRni3zwQzm8VKX2CrdgR+EpWD
NWBG3zT+GTF5ymxSzF3OCog4eeBR36E0tgObTA689T8fH5oH8bTp8ON9eG6y2WzPYwsasJFGhhJmDQXcBgEdyMYjxRHUGd1sjTNGuIPkynzPMSMGv6tlY5XO
Q61XE7lTQoJSKfSpM6WscvCXXK3xCeMqq+ElMIpHpTJJKCq415ifyL9LzdSxuXmqn9qfrO9IooRKm3aPz40bcraKJ8a97tBAAQjxDCI+AQR6DIAgqI0sOT1Y
xxIzHcrV8S1D1PJCblDkZkOqYIY9J35jm5S70VPcKxNM99e9E26Uw9eZNG3r0OFcUnruHQ+uoZ+jnoOSadau5JzZWHaQLTLeaD51ZTjHw8Gbm+2LX9l4c1V4
261T1bdLd2d2RA3L3wE3M+xdseYmPU4vByBRXmvZewHVlj4Qc6Bm7r7XLFjOiXNUSKFLssdg788tHupnt1x+C0FS2WMO3Ztar6DZH7cj99ureiDyJwv0vftL
pPamKvGNNZTIPuKq972p5zjDG+UZaByWRp+b7m+WKcMRiLjlCE+euWIjSM7hbXjEgh4ysSVxBDOgaOZDgGnkzv5lpnMDjlYxnK1KfJvjPy55letzKriktvT5
ZI8gaqGgNYsYRMFTqcSnH3s4lrhR1qRXPJUpateAlzw17X1sqGyZaoQVHqZBvt5DbMdinwlPA0twuTVgs4lJ5DqlUyB/DbPYbxAgYPLiMdN/3KL9TkVElbTY
zpj7qVWdy0pQxMNiCPORAF+0uMK6MPgZlHWaQ4xYZybfZDAVHqOg+pRlmcBDVCHzsqVryTDUUJ4QxFVO/OE4rK8daoWS8AdFXFNSBJoiui4FUeR7EyRJb7Ce
hIhLE14hnMogGaOEaDQUbh5xU6qFkeqL3k473Lw7T4FiJSM+zn4AItBCCjXATBHpHRqcVKMMSl7rzNLAMbjD8eL3wkGLaI0Rojy+SFxVXnAHfNaVcmi582Hy
2PR0WECc7ipRUT9aWSYsmQbZSVo1PpaKRG1ioq1V0WMohCklkIHGNIxXOPJ86wr2vJJUJrwabNcCgld06TZo91GUZVkK9OBxSxXXHBZpXHyvdivF0NKhXm/2
+QYt41QMIZNilArVomJFHap8cNISAlj6IWte+yG1bYm751ZpHJq50bRRp9PbCpInRRwdrhnnOWaeRkBrLa81HEyhiTTD7FRikhqt3m0uwA3k5ql9evekcyAu
q4FIhMQzEoFMyi5aIEIKYND9+3tPs6fem9iX8A1Y1h32w0dGDBaxbhLEntV6QGLVgpsWU0lU4CUSdAUckHnRlk7wyv53vTrjFbWlR7/G/PPSV5MNai5mym6W
ldVzzdm7haGrMF+ED9+3CHwfF8gWQANktR6DjRV2bFW4wo6MBBTTTXZhKJbQYj56L6ODmCm+kqo6Z1CpqFjGi4gtkoJRBBwDx7TbrqqNgHn4BKXIwDzIYon+
yblcu/N8gzIFODjFAxpuOTnkAPJJx4c3TYtSghIMEhA0j0cbjI3EY+stqI5hgwFAjKSmMmZsc0J8n5uNmE8X6b0MYdzVWzIu7DLHeEXk7t1PGfRddknxaTCl
axpWLISi5qU1F4voDmN7DFEmMSN7O1ebyOM2jnMjcaic5TFIrGDpTSWJQlYDbdnb4CtvXg1aepvJkqNqEjdGRUyxTLo8BnjhJer9f97gQ3zUXShdyQS2SyWC
LzLBOGD22MX2QMlGIpHKguIkNb++nzNBaqMsjzQ8HcIhyU5y2iYPnfsuxchAz5Q6JFZBDkZwcZgzPMEbiKIJWI1ECYtmTdmYc26DhprWCXN1Ehynfm7cAohh
vjpdrlbaLA+V8Vxr3bMvaxKXPaRzHOB1L3znlefWM1ppqjHOYgZXVPadmdlHTkrEaqg1NrjM1GW89dlNSEhyfKfpsSo1ID7JOFREIrUke9w0XTdzi8LtdIhW
TrWhbPpsib4TdCLnH2P9OD8wzldZF58wdjO7nobdQr1NbWg5DxhCVfRf0nmlR2shrUKImuQnTfE2JpJa1z3L8JmsV83f2Yu1om4Fz4TsFazj1mjawSobbqAz
FasVIEA2ZFBEgwkgIoklimotLVmvV703SRtdZqVjKQdVe02KAAGDFZCYVHCDTIyRvhQmijLbo+7xmxNvJOSwkLLMKwzBCub2KozNCYSaTCPeWR4q1kW7ztjK
HFfJZvG+CL4nXmjf0HzqPoKzG+7i3Lbcrfs0RXewMHwGZB6EeoYqN737YNv14aSZFvmGL78PXU1RiDA1DSKKMIjBEcMCP0CkHzLyiCjIqkNA1Psi6tanghND
q8xdmc4AixGO0vCjovV4HK1lFJslLJDwUJVtWNAqTZzEkURe4nDqSYZ8V+FOS5l2+vy9Xdt3d1e3hLjqYi/sjeKT9vfDVj0j+20TmPHJeBPE3yoRqkExRpFO
VFAxqvGMjKHF/uVO+bO/Gqrq5MplevUzO/wuq0kGtA4hxsIO3EKwrlTWsLBCwG2Eg0hDin9PzzrxNQ5QzVHJ4LHDsNS4VSFqOqu5pRmXjilka1fr31112vjk
nPa0wY+Xu7PfOEi3Z7LM9kjRd3fBMRcnpcUzSZkjUhzBLLBwYMUWd/atR5us7DC3c8PaOp0c70ZmkeRVvfr9yuM0cNhtmMwCJeU3Qt37bRtXe0gh3jEc493N
laLvTzCs4YV73nGVV9V4QhHr819FtLzn463XfUnk4bkHrUukdxyB3v1PkPHe0SaEldaHCZqykqBZ6tjl4ztqKJOqHVNgUmJcFWEUT3oXdTyS7ujew/NtCxtH
bG4bZJ0CI8Jo6vNuo3CqIAcHjYyYcT4l7g96fdarUkrdgxL+XXhccSwJG5xkYWxJMwgn2k9ilxPe1NbKG0+0m60QyyMFoDg2bBwYDWRnHhmJ3LOjbNlOS1dK
EIZa5Qg7WFvrSEHR2x5da2J21yT72eO9hHN6aRg5uAuU5dNz66zBtzL012uUbuLWs3Ao4XBSMiyXDkvWKF3QZt3svYcUxKNOju/TwtbyN6T9D4seN+XDwMhq
83BJaxQDEUae/jCLukCziVkMalISowEo0PkpUpKRYyVkSjWWobJb2da1dOUFdyfHkPcFYFuj2ajgfBOPY7/TO6rWlDKC2zbZ9rvR01Nc7IWMXaRVC1FhhFsq
vi+Timh6yua8i5mT30Ape3WQUG/dLHEZer/YSR62RS2QmZUujSC7wbVkYaIL82NRBK5pdXGIGn1Zy22ul8/jwWOjPusFcIAy0wBrSoASQEAJKPABFAoCAB6Z
/HnorvwtixQzkCrkKXKNvUeKWFY4yIYtRp8HVLM9OYHTT82mIUF8Z+GbNZqR6HCNu0U6dU5OnZZFgsgBHGLMuOiarsZVFAkUopV3179TKJCrMXGlumU+jp97
mLmmLdOHNSWepZ4qSC6uCDQ2Yo9RJjzmvhu846tQiNo7W5xdZjr1FOmrnwaCHkKtqK74o9Dy1nhUk3s5QihRYMXhfFTEQRvNS9UH2rY1vaN79Fhc8U84bb7P
EuB666sbq84Kqt3qxcZRfUNJsFP18c3tWbolMuGudcpGNmvVw+cxaBrWurNLQJm270oadK7xDOEa9IPmPj1b3zOYPeynakWEXlAZHoZDa9JBX01CeM6RWoQk
U8UMTB/omqBORUC4BR5HUxEkbN7JSKYSOKAhvWVGzbRNftSDuzGFKrfLoG66ir+LwvF9EPayWSK4nfdoWYkxNAEQtxA4AMRBDKMBhaMrny0jzHXehBCmsuAU
ZXw1ISa7tV7lQmwTTszNp24NZCtbvLpfCXYl3UJ+Iq0ilbHDgv6b7Q5pK0gdMvVxzzlzfWM3hDcuo2LBgOZsqE+CAxAJBI4KI4TKnehJhe5eZx6r+pGapXmW
M6SgFCXiSwKYtp3TSQmhUVMdXu5KgHzvPNOrL7E27xaG76szyibMEui0v5kEFtlOuEw4aYS1UBu6nTF59p9r5+K+Rxyr1CuJequ0odqzSOWaxBSnrOXYef27
rVioOHkgz5aDUTskzecwcJisU+vJqaGGa646p0SvGaiNubQL1tPJu8jMl8sW6WoL1onEelb91bJewWGd4YzHlUuDd1u8isIehbv2tR7Onmae10/SpabeRqv2
F+FJAFAhL2HO0hN7r3lh+kYJd8aRrNvSr8JyDTKt3CXKuzaCIIESl46UALMLCRxOgEhFZ9Fo84tpbzTU7yZ52XUeRwxxFdVMlIZU62kKhQDKkhA7oxpAhw1D
EpSIGBE2qiMotU2xmpRAXvRb/XqwfY1qR5WzXXHDqWk3UWYcpwn8qp0095xQK2JkdXGcrEY2sg9SrVurftKM548+vd8NPPs5m4VXKDgJ7SiXD8wPXW6kFHs+
R52wGRozQIyQliZUjQApEWQ9PZvIWDSGWLnWIyaKFERSRSCjd11FjIxISKNKmNjRCVGNHd0lJJgkyViJIxJEmSIClIsUmk0okYkUZY2klmqTYpI1jY0BqMlB
tX7rrmww2KI0Y1ky+C6oPguY1GzMyIjYQ5tuY0kV3caMT27pBjJHxedt4IiCCxNIqIopPh10eOEUSCkQaEqZGabu3TEgxJIGTBG0YEFMndxYEsCTZFMgkKS9
ziAwSbGJSZEsxJEYCKSmRUJRqjWjSQUlq8OuwJIhssLl0j4njyTDRSaWRZMzuuxD3tdTKeNwWZA0ZQzDGhYOVxiWUxi7usd3DBASENAk0wTFJIaUaSYmmGxM
IlMMTERoUixooo1Gpm0glBUmslWYjREaxGoZRtik3LlGqKoIIiJCpMYgooAksbldK9K7IphiCeu3L07DQgpqYyZcuUJQJ7u4EChkaDTAmNKI0MolEmWAZkSS
nvbmYMkJjBhMBmRkiRiMZT2c9nGiUy0miKDUTERIpFeORpIhShRshSmpkZCJ3bmSQQEktelzend24hEgkqBGkyWGDDSd3ZCwnd1Ce92ZmCKZsbSYCpnnXRd3
FFi1GqEaNpNJkTWIjYiiNBmFFIEO7mu67bM0mNKVQmJmAYMxRg93dtFRJV8s3SjJpESxJiL0twAooZmQSMgkNgU3OD4l0ymNimzMSJJHp0oTMpTMgETNnrg2
5otFFFHrt1DedyYr6froIXjpoChINKaSYDu6TBEI05uwMCaAl3btiCJKIkUSNFAyjRuc0RGixsWosbZaNYqASTaijZTBo2SDRRG1CRFMtJoKA5c0IY1JFEJF
KJtGIowmigiIwWNGLJfBc2LEJXjcjJkwkns3WEMxTzuGYBRlGMibYS2Xv7rzuMYt3dMxMZmSAEmaSYJmEYwlJjJKM2ZYKaWKi1ki1lJijUWSiZTu2uWKNElG
xUaN+W66zDM2pIxJNLeNvnniiojGwFkkoyIWIMJJiQecW5gNCm93XUGXu7lmRkgDeuuSvHYaANMqFpHxq6vXbhju6lL2cxzqaLTBpmJGTIRDFiNGkaZlIa0I
EbUwWNiNWIwUpg1jRiCgjQahNGkzNiLCWItiNFed2yaMWDHddGCLEYiZFJkBiTnRsoiaAQSMQwNCRoWCUwCaSCyTTYNUWzYqi0866RY1RSCbRGk2yEmio0mx
RSbQRrFZSIyUEmnyjqKCKKMUmiDYgwZaQRRpTTSIzMQIQiRJJItFRRUlaYsaiqLBRAWoxbFlNsGZjFRGySRYKMaioooipMh8O5Kfqu1wY+ecEpoihJkCT3uV
EkEWNGtJNsaKNiK/ENtcxWKoohJmxUZMWIo0UmjEbCGiijFkRn6TrqZBGSaS0RpAqi2KiyKKNa9K3KNRbGZRYqUiqSyAhEliNAyIChKRGZMkZChsbRgxRuco
1TYLa5cti5W5jGKMRiMXd2saC2KSjIURgykkaQiYorJJtFjamioNsY23xd0YjFfG5BRFFGjYiIk0QkQSvmO6GiYzQgmaxaVo2NRbGKhMaxFGiLZI0QBYkgBm
SwiEUsQRitCg0GpItjBitRSZMGCGSaEUQgWxslGTFjWap7+4mIxqjUWKgNiTQCfB2SYENMy0GZUVm0G0Goxti0URXsrXNKVGUJfsbuE0pRsJMnxdcslZMsbQ
a9d0bForFBqksSFhgGUSajJrSxGKi1JaMyiig1mXv65LCDDINRk1moi0QaNTJSTFYopAzIqE3yrcYtmKEo1ojaKSkwSREiQxGMSY2KVsFFg0ZNSWKKeODINE
axU0VjYkI2No2MZDQwkphKE2msmkLJoqSslCkEvj7mTEzDRbDYyRkrFhBUMRhjQRTYq+UXKojERmTMsaUmGpJrly0RjUWgiEYNNFRsZNEhLIiKBsFTbIFmSC
UGhbEKNjBJjJCC+HXMFHxduWLNGmUaMmRSySTaMRGFBtEAIw02AUJRmY+2+iv1/5eO7vW9qESiEUYFKmmAKSWLE0BsRLJCsUBJjSxJZFiIIEEYzYhQxkJs2k
mETEsloin0n8X657/tl7q9zMlIsyJXN1kZqGZr6Vdj5DozYjGBmX4nuZjSKTSabIaaNiPovh9N7e3ub3aUMWQiwhFKJAMo0wUSwkZKfF25gR9l6+V89JJp7e
d5RhKEvlu6Zfru3VKMyFD4910AuVxExQoGCBkARAiIEDOruUSsAkSuhYsqCUsgadjTo16K3cWackU0Rb2ChBQ1qVJKV1JZXWIMSYEyITqJFcg3oGZGZpBwBk
ZEgDLfmWtyqK2LbGqxVFjVijbb881uWKKLV7NuWtcvTeNtio1UFVFrFi1jbFjRF6W1fJV42oTQWo2vGquiRGxYg0Yqi1SaDRZleNc228bVykxCRqxFsUG1jW
kg0URYsRsVGsaNXzjWuFoXnbc2SpLCRqNaCsbbEG3s1zBqIwRjBtXirV0g0lGotNNqLEasVrNNEYyYqLFjEVo2jYjUWo1rHOEyxk171rhRoL2VyixRbYqMVU
WMVsoUelyTJJsSRd11UmKi3NyNqA1GNjRaixi1GiyJoKIxq9/dJsRpLYqSqNZlFt43NjbRrWKkiCSkxEWabRFipKKxGoxRs7rm2MaLFUbFoxtP0Pa2ukpNCK
SNJoNFSFFvGuyjFc25ko1EEWMYqStFFsYxYLY1YjYmWi2NvZbVyqUKiaFkxFBozC3jc2iLG3NwjF86uZMXi1w1BRru62EmbUEGqKubm0amVixVjBtAaxYsa0
WakxpCIQMTWDCY0YsF47zumNCAaRN53UFGNGxRG0GjFiTRagotikKxkNqNbfBbhjWi0lY1ijYk2jelbm0ZRYEhBCJhSQsUSAlkyaLG+R3QUiJtGMaINoxGMl
iiSTY2kNGLFqDJaAtgIII0bUVXpVyiNFUlQb01y5ubGtJtqVFojICxKJkbEtyuCQRIYMUOXSaCMmgq1u7qi5uSkFkke3cxUFihKIwmzztyyljQFg1jQyNFo1
skUlgyGxUSRSawUaNGkNoKxublEbFgKKk2jai287ix7225NFjYyVjJTGCaUQAibMsCTQ0oSbFRF8623wniTey711zEbASkZMYjEJGootKUVGLe5umDTu3YRM
maTS7tcxGNEmUqLJDnWpmxRM1jEBURGyRQFFje9cKjG25citvFbmxja2INbIqDQUWkiYJsmbGSkMk0Y2Iem6MioKkNGQMpiNFESaMSkY0iaMTQ0aEokjFAWJ
LIwJedXU2JDBBjEYxtERHd2DSajYSC2DQRaKMRtzdMjNEUaNnrtw2MRpmgkKAkhKSJIxsFsZMagKsw0UbFFGo1vZcApL01uliitG2IqNWMKKIZHi3S2NglIo
2hIxkSFCDEIimbzu2SmBLxcMUpolFJNKETQojSIRiEU8XWMMTLm3SmAXs4QpCQjGLKFqNeNevOookgFKaZgkAYK8XNFMr13GKSiwQbMSCvFwil9D3GEiGLMS
vFVwSiKAJKCMRGiNEmyGoojHOJJT4uuSBjSUxMhsZMZP2y5RaKLEaUZe50KNGiixYNezmpkY1TnaKS0lRgqixbmuY1iublitGptiikpCIojJsImMSGjGgQZM
r392oEBklJISkhZHiuiMpB6V0nxuD27hpkQhRTMJRgir29u3iQRCxYwAZEAQMgCMAGADIgQMECBl/EPUXY+kv34/iTfqSCb8pRBVF+n+quDlZ0yi4iT8/593
Vb6W8jbwysbWXyFmbNmXbVSz+bXNy4SG9MId3K4oXkEQsJNNtFvhUqqqRLsRZ/9V0fzv8djGZ4NcBJA827o2nuZoU8IaV8IK1cvB2/9/3yKCbuzGb4gMO41l
zUqi4UOi3V26Br9WmOO9BjedF7KfKcEaIK3UCdSqs0f+cy1m0G8qsqUdNUlVf/GoRZ6LlldXTJ/72+DPyPKf/jCf+xyN8hknZtjhdM//lhvibEMfiJlFmB7M
aOAz2lEwimxA9KvH3T+H8P9z84BfnE/1/9P/P5/37/z/0vwX/f3Ur/FB9/8Rf0Ov6Z1oaQjkO/Ams34U9tklh/S/TL+Gd5Oc3tkGWDyGxRPw8+8X6P6F34/e
M2PKfwR5fiZD4/g8feb9H8XsZkentaTfE2LfsL5C3HGqIyfihMC/j2uEMTPeq/4pbDjtZJC5Ufd8FwNhofoZ0MR4fHVWzrF7tIYh39M4xXUL6ebTTdaaFDTF
LKOW4KmKJie9qe5DXTYmvXTs1Ppk885CBXeWfPsPqfB7rmQpUk6LkZZBzjV0Whkv/JwZaFRynxGWrAcmUDwapKLAxBVzmFgWRqJmsCI3wdgYDBlBAlilJuy4
UnwlQblCrRB5s4HcXFJBJgPgRZRJc1wKUWM+oSlD1Bi/09xwQYMgSWRiJ9JYg+jqyUbKQnM26iMy2UxHWnNASRJ5+N8ZFoTSlc1byfGWznd5u7CTKSBKLHJ5
UEGk7s9CkB5QB9BiNC9Ck8XzHaE5iMhwLCE09QT4PRbRIXsl8+hbhPJ7wNLdLZ5Kc3OqrtrTjnqUYxrQsnbm5QfFMFp2Ww22DEtNQ5UtNFix5nZqkqC+SQ1E
SQQlohsgu3OTRZJCQSOMRpW06fnrpihZ7xYb1qQsgm8lkpR5PZvstGsgusvQXnS9g6O7fKXGbJw28OQMBiFmHC4USWCeo2NvF9+VHCy49G+opnzi67NDM7jz
0ZoTeXXhOFG6WyXArjc+2VYLpuKaoDyXqVR1nwPDPDLQLGkpvIqA4XpRwRoSOQ3CFsiSWGeL1Kh8NDNbRc1S41jpVEVDvmGD22Y2ecS9G29S59nAY2hwFw+G
gpREBMkrzeUV5fOZoHitXDSEGdvNxgg2G6benRRKQgPREu7sahcNNaisZpCGNZwRfm8MyLOXHWrkB0XN1Ay3F2ZiW01uLBG9ZunT5LHsWJKKIUAbbQ7ScUap
7jD2s3TwVUHFPEzXJGQYUiEZ7CvhYq7ZpavyTGSuv1znj3vkTjshOjhA6SRojCsiOzdKqFoQjxW9rzVhHg68l5FjkLwSJePj7ZfdrPCi7lqoUm5M24uK7ieZ
SAvZihwcXflIvCVvDa8SeC8cNOus89svezLGurIVhrCeXBHus8ZiBR4EJSyngbX32nnthYzynGjAm2K4bQgYWXmrizSdIy8xtDnR7LxZ7z3dPgB8FOEwQDA6
swcs8hqrTsHtNvDiMPiImMw9nDhI5mfajac1ZauWFnNzh4iFk+CpoyouAe1TUD7JcePGTRnuPkysF8GO9C+ZcV2Qr5jsd2LZSyq9OhDVEUTL1DHLIJLqrqjC
LuGRmQbbAGUgSTW0sWFGR5lHC1tbY7LMGc2BSYLDcBBgmR4cZMXBbe3ndPtmMZuy0MdpW9PkhGmxiXdRS9ChyS1cRqEkgDlGZRmTxdNDecd/oxGl6cSZ7nI2
ldt6bgXHDLhDPStMs0huPGHreppPqEd3apGw1lWeTjYsic0r8PFd+8kvvw2cJpffeHDW28nGIEVaVVcs2JLymvfTzDasMCX1uoRM4pd06o4u3hMV2MEC4zWX
SpwKS7nil0yEjjVNhMSneZ5wiGhow1qtYnJHhqdTgvUcPfq2VOcxgxFsBokG5EZTRNp2YLdpXVClAXqW6PXw6tWGNYLi4lngUItIXyVIHazHPYkqUha7MNrt
w9SvRNsYrV2I6taVd5VgsKJGDt2dtorpSeKZsx0v34uQrAqCb888V8A7n552dO4FmDs4NLCFleD4ZxE9GkxRIYuPjGSZtoaJAJWWEFlfWNhQX1CUyNjGkKHa
MnFsszip3qKRdR7ZuN1XPGMVpFaQizSRAfHJwR8Vs91o8XkTq6pAwGRE9taY1imT773rvRY2nkn2XJx037YwTinFaEFnDYNvCeHieh3pBOKiSu4uwdMuj0wh
ylu3Lpxs4ImCVz8CFvlVMpvWVG9PkuKqJmUnly6PhxThpVlkECyekzpgt/DVmKeRnCUREYTCmYTFOzgTrONGp5Z1lc/bKaCTzZHKusLmHX8Uydd892Lddl9r
GYyZQ3ZldLyuGy4MPPu3NlZ2lUCu/oc21k0OkbQB/gzgrwnnf1apxeEwz8jd6uPHh2EIw7PvUwq264Uqe6BqIYHCI5aZTTPwUWhzxrJYVEUnkGqVtasujXjL
xUnUIJrmA7e4Wzg+nvqVTk83GI10t6xjlA1hpEMMi6zKHCm++YdeD9b64HVMzLp9uGc06yXUTDwSPHrkodGA9tWR5J4tovWTbdaEIlG3aVY7+goMywmJIQXO
iLnMxNx7DAIir6bCyd9Cf3C+Vzsjq257+b1dra+cpDopUB+llfusbPpe1iuZqBBHar55j5RYcM824RKLFcT0eaP1imTTV1viKkKNwkgRrpApxVjoThMyaLKN
5pvROpxbZrSmc4Om47ws+epDZUju1kTxIrncit9dsYwFnfMZT1ORVQuOU8Vxnbdwzav/mvBOrDRxHBDOcTmoc7ohhFeTk8S6ehzdXFBhFdE6glJ6SoaSlgpH
HMzgIzG9ShQ9YkSE9p9/kWoDR+dyyvPD3ku4CfztEHOLOl+OHJrS6eTJrXkVstY4GSdiJsoGqJPzSkiK+hJkQZ4nGynm56Zm5orIQ5XFcbHs3Ou2rfpONl7H
TepTci/axyfbUmKg1yUm6KHfrCGv/sbKiNMS9FvSzHSVvFMw47dnIkfDXHMxfGWhxx3lb3ybwHKMpt8GlnEKNVIeU7PjHJmuUCDB/Aj0jF0EKQ4mk3i7jXPs
J2Xu8OMEHfLuKNdX4eTXy3LHEZnpPXAO4zk8nRHMFjvEqZF3HlFAGL3oh5SrM9HpK0MkceuOwbNguLazDLKxgYUGMYhuRp6pN9mLSjljim7G7g1L8XPBLcB+
WLjfM0Xvxaxvg92lqWzvZiYb89ZWhV8zc0KCCdVp5ZYak3jdXnSXhCY+oldq8TsjKcaZpn1b5hGbrPLTG2iw9R3MiJUKO01TLgbAi408TpUrbfKew8NHpELR
m/SB0aGfr2vKUio7sLVVsOKFcnRrS9CcwpWp1zwxzsko3lWCUnU21m6+lYzkboHaELJak2MPPVnFvehjCVjIokjxtSgZGKoW0Uc+5RhkKimVgNJBJOaFSyom
W2U/jbvyzwmrwLCyxAyIdCqwca8JI7rrqKNn8livMl6QCXZnO847butnb2meA6xlnHrFRpJCMd6ReO/h1Rjwqu/GdL1dBKP9c8rZTS+IwTBTrucG+0S08M4T
6GT3kUgjvYMsAhhaFZpGsbzU3b452fLQTdR56WnVjmPF8AMP8l57WNSJloHgmnkf1fBXbQlZlFYWif076JlVSPjVRA0r+V3TymXJ2fJL+802oVeA5W3y2F+W
CdkIhaldsoUWsO4w0SbNonnnzWG7InIEIAjZudLeOMPC00Z09FzzpjK+VImA5RwmHYiIkYKR3Vs1uHJje4NN06yc722c52stqG8Jl1uPASc76KUv0Swq7VJA
jkSx5uNAHxlRAl78E16GsCWaraVZRyz1kwXXEqOKAKwplUcKTZLVRFKg9kkMa6IUQ4GIWOBctoO9XdmGW/2enCAQbbRbb6+Ou6VuCv6JWmV5SuCld2lcPdYh
LjvaC3cnEqOxwq/P3OmfTydLQQiyM9bpXKvVZb0nwwjvXtFLc7vfK2saeh5n5KNRuY3FLT5uJMW48knYFhCLYBOjowKnHoukYgwNA00UAMMliMmzgSNkUM2J
urn/DCE4kxQ8KCVDh34QrF0YWwqjisJxqfJ49Kq2VyYOWkd7tuAxH+Ry5SmUqEQikYI7Epwjl3KgsHnRvRQ+LH20HsGd9rPLHK0sMFzrKBFlPWeEuYjVcPCa
NY8G2ccKIc3Y3kLkWRKD5VISQxCNeBQc604oamXOctEVU8QwjZ3ktSClyjjA7iWDlgHlhNPFBdgDlIRY3g41FU8kgjDdVjfE2ScV1MaHBdNbLPJRZbE+RMUL
L5YIDpXF2sGVpVgXl3wBYZO2WTQqlnA0/RprF0iHfLOkmJjlnXyEHQgcmJIzihVBZyljyjP2buurFRBBHNfIskUjU1USMVBVhbadnjCnJyxWACJ2mttGxqoK
cYBTuPfG1DlCCctbi1QYNeYpu05cGHJ9nZRLCGgH4Zh320ztM+Y9uSA/fljfnjlB+7WUQvkriJk3u2BZS5tWTbDlPudwk7PZd3TyrxHG9dOcsiLoJjV1ETEl
EqEBTOXfKJeESLE+st7ZsIt1p41upguznobUiWsvCDcVvxXcjQ244sEh19rr5LRpv8qaxrZYM8+yO5WoHCUTjdObJc9Ou+aim7BNtPrBLHAGi27yxTstLjK8
5rKnUiwFRs9zQCTBxLqoCGG6uK0L1jg4sSGpxJlHMuPCF1tws7umZbcdiQhThw0xWevLrg8M9myiC76CRxBTssZ8sIPB0yf3aHbxrxKoO6xQmEtk1296STfi
y0xb2noqPG6khB77UtEjndnycahKoFnYhlT1HwSPAkXLhKjIEypcVhyxqyKEI8j7BcwfqSuVUOFkcZOzZYmTL2jXQ7VpNyCYBgIayJUS/gdnC6ziwmSjJrhv
T1z6U0SCVrYYQaOY3HSH2twQbClNi5ZGXonlmNGVPbfVAfb2jXhlp5a4bbEqws+XZpx8rfXHTDXFY0D8+RXzaSx77rMpC2akxAhYxuLXYq+Vy9Xvji2tVE0g
gja1Xl0wmgm7Z2QAzcXz4VspnttQ9fshJuzkdjzO809XefdZKroE19dK8Vcn3SXTahdVSpoxcVbuCN0HVGd4raiuCOKEkG4aCfjj8rL+2ebWbp0BTBMdxMi3
llkTLKeaSo5l14FzgjWPdyGWlfmh90cJ8RR/Gjs+QdT4Zl5MqpsXP3PQKoDt8/Txni5dm4FN34884bfGzlxbDuyndJbJBUcvQPWzqrdfXpqZU5cbR8JlfjN5
u1lqnWrYHC13+zylGrf5Q9AL3gxbKBq+HGGrK6QnXnSNLriIkC/j6Rwxi3Px3OoLwJ24oFVl4KHhsLvmyDi+AuFzpJH2b8yQ8tMhJDwpij1AlmzJoy3WVtbP
YthQDvJr0L715uvzE+L0dw59eEqJZfPxzoUnoJNuvMvCXgEPbPP3GTDxu2RldDA6iSM1PpPpHvceIXpfhLOIcZt7q5ZEdE4OMxnen0xnEuy0a11F80HdHLfP
VWtvhR2thvYPy28+l9Kzi90o5thVPrxZD8+aop62QaD126QxDe9VRKSFqz7eJe/yFKTjVJsZvHzvdnonx9npbEv2ZZChqkLxnH481TeY/CXrPTpKSMYjirRH
pP29kQuy903EK9/aYeZZ1QBQIukk547jrRRu4EqLLK/tWSuXKrqku+g8yAoG7nHVrGmgqHLghfS2bmrrIOHVucdt8MNq2l1nolN1K+Bt9eWDE+QsYvoTymfp
pPfWKIj9936jZLHnd/GoM6GXM0XrhTfh7qKzjMVDwcMvc+WuIY1dWsRPjT8QKg2T60Ylt14VJ6mAzvKjOUzYRGYFFucSGzFPjMHOYIFSpTTLucqPrEKIBtI+
qJhas4wxED6Q3VnNDIM5JJKOA8nmDmgiNQVhBQ5ODI1c4TWxJllRHOgUKx3yfbvtunF0nm+TBQJSO8lkiSF1cSolebpdeFpB7vP533XZuXQrHJisL1YooqZw
jKEAYpskoFEXQ1RBPvztuYIOhTespU1eT64lJljhMM9QsSuEIqTTMEUlLfzTiJgtAdpHcar35WXbHECfv20m/TJxKRSrkhOLcRM5+5EM3F1eFC0Xg950DzSo
tw44MH19NHpVne9cYflO8NtA0F9k6HpsV0eyPppJFSwlBSrc4LZgQQO4HMYoQiqenTPCBZs2yVKZ7sTKabPZ6KN5ZuOEqyHDrob4SaJJOm7M41qMHRCaAxsT
ONJzWdhhBn5vjKSv077pl8sMOfO6gnfT0R2SENIPM4jyd0SKLHLLM7zkFm68qhJI8bWrVU5mmO/ozMdvOneg/SEQyoZydwOJ1e9SjBUWFgp7fat9PHi++2RW
vlfcbJk5ozdmIDttCKzOCiqyA5ZIYcR4OKI0EjwJyJJDAeqoxxT+Se03Rnqb5lF9pBOZ6ZSBHfocOGg6bxO2Z5WaCSGzdPq75NnKuWakIS81sn2fB+qaJfeY
JYgu47eFWt2xyG5V6/JWlJa6MeZgQCtbI4jn1rIMKbeNs0xTPU0dtYd078zuXrLNaEvxVWlv6FCuts4o7EgkUaZ+rcVAciXpqCSY7Q5LQzgmq6hIhd9F5yrh
QuqlCgQo8GSq+kNy9RqIK6i99VO71PR5XQ4BK+i4z4UrJV+1APbzPIokKO5EEIEK4xrp04w51U33tnCU+NmDfdmXwLM+CoNN+6S5vgvUUJdYlhJa6GAi1RIX
QE5kYw5mxtRiJQOBe3XQrfCnycrqlzLIK4dRp4SNVEWl4lUSFb+k5nbhVxp6PHdCwwSiYqfe1daeTCiJkmAtAoPbFUgFp2L2x3QrOTXp02NMeJfgkIWkaBBS
C2ca9q3RF9MIsHOXiQWNMVXt5jymjahMib6NZirwNBGqED4SFoXqDzGZ5YzZ5wcAKpAQgjhgiMrJ1Kzi0h3cY2qV5W8U59+sMRzLGs4Y6TCbmxPFdGhQlF+d
jFR3BY1qjHFVHZmOZ8T0b+D41xvY7td2HtpbBPOUDaRuXDAipz6JRzWmyZEooNtPNN9szO6ZI2ai41bCJFMvRgPhWZA+W2FmkP3x/eolLGCQTgfeHA+teN+z
8rgbRGiUYpsGSxERYKj26ujZraMoqEzZSSa5xEYaoLGwRCLbAznJkmVCigiVk5cIZpmNKmKd3Bk8XGNjVFoUPO11zkY1RqxslBtzXMGwVFEmNYLnIotHd1y5
o2TFiMGpLYoqJNGMFtlsbJaKMIhGI2LfJc3ndQhUhEkSEY0zMMom7uKEMifJ7cQwCZMgFmSZEsV7dwGRGABGZShRoIBAI1t3MNmGn33csIDN3cmXXuodZuqM
4oVCyBjAVqswsYIVQN4XCZe0zh4sDGIhhRZpDKKh9Wae7t5NA8R1vGHm4xTBI1QzkQQ5Ionwm330w1EF14y0R5fJSEg+l67VZbuluhO+HBq+u7u7OlfJr4ed
hloN89Nb4HDsGkld27K+WhJqUsmbD2ejplo9F8urPzaOQ+MwjSEDbMioNiKQsBCtRNyg9DZiEBSXaIOWOdt1dzTn1XIlFXnJKyuDl0KwRebdFFUh0lIeUEfc
GAMe6VUxbYJRxlsui4Yetmghpi2ABhv/xdyRThQkH4fsH8BQSwMELgAAAAwAAAAhAGn7Yij//////////woAFABwb2xpY3kubnB5AQAQAPYRAAAAAAAA+QwA
AAAAAABCWmg5MUFZJlNZ5j3gqAAFRn/////////////////////////////////////////////gCb8PXXaUr2MqJ3gAAAAF594+FcZU/E1PSmTRhD0RtRk0
YNTTI02UNlNNPSHqbUGTRpmieo02oMTQeSBiD1B6I0MgD0hppoehNPU009T0h6mjGg1NqYagHpPU09NE9J6hmhMyJjU0Mqn+Sn6I0yJPaNJtE2UaelME9NDE
epknlPUe0KflGmnpPQ0JkNPTJDTaKfoA0k9phT1NGU9T2p6aeo01Q/Kno2k0yepGnppqeaSep6TynqHqb0pvUYU8mUbRtQaZMTUeiIPUyJpp5E9EzITGmmmk
NM01NMZTBoJtDQjaj0mTQGgxoaAjAAAT0AmACGEAwTCYTR6QDTCPUxMABMExPRoAAGp6MkJBRpT09U9TIDT0gADQAAAAAAAAAAA0aAABkaAAAAA0AAABoAAA
ANAAAAIAAAAACYGgAAEwEwAAAAAAAATAAAATCYAAAAAAADQmATAAAAAAAanpISmT0mGoyaAaADQA9TRoaA0ADQAAAADRoA0AGTQ00NAA0AaAAADQAAABoAAD
RoAaaFcpKyhC5VlEC0WhbLYC2EJRpbNp0DiQrMTEQchC2PsN3aRiEcPQRkPayniW+RSNVOC0kbu5373MtEeZ8QHl4JR5IUFO5AVHEADIkKCFQjiFXxhFKl73
216sgfsqEzIAi/LblqUAJcCoAvBR5KyshSEAkTQhaqCikIJAKisoX8rWgEEgwCGDzQ2iTeLSbOBAgiEYBExHvTBAty0hmboIM7chQG9MXGI/kKGBsCKpUlEr
4bqk5532jXaE8bZQc6nCtMVs/LuCA268e0bWNbjis7nPAoAoC5/2WMaoEEB7mDG+NpHIYaLBa7TY6I8Pw+AIDZwCCf0hPgQIeBi/v6OrrOs+ysjCN6w90eDh
pKCdPC6Zcqky19E90PFB+fbDJ3o2vOvofo33ZR8XfxGZ9Vmz8n1hAMIfr0bowLi++98gYBXBYB6nUJGgQQZRDXQYxuRgoDDt5G6s5UXtFAX5q3ub1WCDXoQp
y4ClgXnyhc8G3TBovZWGCz7TDWcZKXQNBkMXR5KQZ6fnBAVkxhVAwC3BOAzxQJVFBRIK+OjFYyz9xzb+ARvvqIdEfqRFofnOsa50p9ENAEDCIWR4MBX9zTE+
ibRW4EjRBAaFxWBvA5ow5EVmPmNsH0QWwQIp9ATfSZx3CDp7byCk3fCAux+gl4nbF4qmbFKQY9WEAS05gpB5RSDOZEoV7A8CGmVJ9MupfrKWsP6RYZc0JJhk
MfZczc9gjGSL3NchE/cZmW5G8xkO2PzNXLpCTtnZD1lGwup0lu6ZUomjuv5pcSFawHDEwZVJQDh7lAQUB15D2Xl3jCdh6R/061ScjGkZjV9Xj61IX6j8CWJF
Sxl9wdHVqJk8xiKchJD3xjZ+ZX5+Ew2DbC3kCzVZhm6mgOigRH+krdWopBD2FX2MgZbpxlCVBit8JSxllCz8HNU5vCBrheEhzzTsou6T4h5OwOtmYlVJTqXh
Tm65kaOUl8KTDWlRfBV4PgQxmlf5a9UUP2VxImWry3SGppz8GioBKLaD8wQFjEoTdFVm4iCIeNIsjNJK0a533KvvbLMEXlCHArveZ9oi7psn4c/1tgsRlEzN
/pf8Mn77N17uG2v/Mpc/Rls3uLn8ICn2CV9KOdo0q7xuoaR5GxmG5yG/nnD0J4K7tSDVZNLZN81nElYPO8Jd73jkkug3jd1O7crKSsoiMQoRsMcUmJ2uoqra
xEPiZsFTaD11VxO1V+WDineFkqNKCbNq2qJHcy1r162tyqJadTZivfFt/Sp3CLhG+ocuooTGF9TJ9Hq3lNvDEUlb3dDe+qPVKqeXf4SZ+DRfy3cg4PClT+dw
MKbTS0FbUNM7x95EQTmKXDutBYtMvChaxAPC4MDG9ioijTi0iYbkcGPetKHub/n7ycsSZESqTNTpKD8uVs3qjdH6zQHkiCgKkAJN9ZEud+xUMcOhCCAt5iWz
VFl5GuI3Ok9plRPuw2DZBW1EyLyjJtcTzNliLD47BPTig17Tfck70rwCsA3fFAxtq+OUm4L3a7oLbowi7R5HzJxFe3bcAre/H1caNzOGOWf1yQGEiKjn9iJW
2A72dTX+7fGYSub9df2mkQr2TMWbGY0cpuf9522R9ar1lPeflrXimPbKk8gniOwiVetIdupoVLQ4wXpPpfpc9A8L8Cbyz7PfXfaVfbHAVCefF26pcWG2B6fw
PJ3pteLdue0pbfXHEvc1K8CFzWx2T18lwQcCBimkN61cMHVWVoQtBKlPWqQLsfyhSWX0oe8EtCtvYT23M4t9Bao0rMVglz55gMImEaEbg78GkdwNQ8BAgOd/
h3Fauf5vdkdv9LKthm+AaDu7qRyDTa6VLYK13pbRaU0XC2zDLJLickVNSER4aczZY5BsYCsBiBRkXIJM5IgSGDU2v9hovBpAQIpiWCkDF3LKNTJbcrE1Lmzb
TbIMY46G2MxZIEwNzRDW7CL6CJJN61Vx3FDiu9gwY0Gmc6SkJGkDStjtKgQTEa9uJT4hLQssng/z++d70EjZfGIhbZ3usB0ofCCdjhZSW5fxu39nA13yL8x5
Nv5euIq+0FEGUY2GmhIMiOP87u8DfYGL6tNuPX3o64OzVA3eVTqZNxcTcSp3dzhd4KxU3G9tEJcltST0E2PjIo4NDFtzIQWCIW+eio1Ym+Jl4upgqsY5g69B
d2WBIkkHGggZ31Zsri92tyaAzUUJirC5ROaaRILfIXo2YF67ThnFPaVgEcvi4Q1w0bh60lndSQNjcCL9EykG8ISgRwcRNQ4rTjZ3lQHc1ghovdylhmmL0NVX
NOzu5V3MGH+O+jFUsXfKTSFRFd44jpF2ReCRciL6fJ2NA54ZZwM1B4/Pzxu1xOmM5iHBOtHc0hbc9eyFfbAvc78VpPcqE8PGxvePhM5vkcn7zxL1jXUQdcxO
8ypUTHyOa+h40aPBL9dwJG/I4bd1jCzJkDYkJtIu0g9qFImSICsnaQhBotEg25c8F2bJCu2xiBUoyCCJpIlQVJwlJIJN4lomAmkXv6lYcO7Aks4vRu73k3UT
MEmRv5eDeasYiMqMHFzu6LJrN1gYsrzezKdwkifD4uUmbzorYhaaZCv9C8YNsHBApuYBzGmYkYl0244Evh1IMrFSXFzSZc5OsaYOLRQYMnDFVCszRwIvUJGr
UWJJOBDE3pEkFE4Qawy8Rc3mZuIvYiDMxFyrSZmQTMQNrgkuhE4kQqibpCVbPCxBw3eUS3spsYMFqBc98SaFDXjDZ6Hi0U7Tfas4cRcc2wiJDmjOFIavCkjZ
NkFBcxNby8hgOJ2xRcNhXYkTalE4kUNl4xoxgLE0jN5kh3ZEa0HJb4M6jZWKeSJREREENTJJeZopxbEzBkVAi02UEgsmRIkXmUxA1aqq5LWpbiYzCEaELcSI
aEuXqc7ZvRTlUpN25gnU9QwwxsvJSmsRJEhC8hTYw6hVCgTSomaIilJQIU4psasQNkVcQsg5mxEYLIYc5iFRIetMAMMFswO0w8NMAtIjqzGd/myr02UG0uht
ruI9+gGoGFfHpTdkuHHgyEGuAc6/0e+KIERGwMGC0pERQOIt0Z8CD/s1JWMjQCKdq8oNCOuGFDgCS+sXKG6ozmbvih8P7p8/Qg6lUhu6G8erChHxIN8c4mLX
cxwQrmDhZz6cIf2+qJKbw6cJmP9hchLy3L9ZipdRsvvtwbQrFua/14W7PiA/u9k5Nknkz5pCEAd1fUBKNMISkVLRU22ACDX7EBKUJv+iVgXZIqk+82LWRIR/
tUt9nMephli3l+DtvixIXvU6uhcdV/BPG+cdSXtGXvjUElPYhhKZ1txFpVk6H/oBn/jLYaXHqLfobi4NvcDVQ5JeqIo37KE3m1NKh5Breo/jzokaNQdmA7qL
3T8fSSR1tYf61CyMc8+NvkK8q23xqrdbJymqRG/2KN/oC+A+J2OnOzqmmjy8vdwmFRtf0WqkfjUjUQpVYPKp19T2UQZ6urWqcjjPn2Wp7JVQHZ4rVJDyztcO
BI2hhe8LqRxG9ZAF28J2bkQH3kDGR0+ZRcqei4uQUR/HTrEtCcJH+6jgsA1pyWp4NA1sUSaJr7f1bb+fu0rDZwxPddDrRbZYXiY4doz6gTYtIrlb5jC5JOlG
me7MuOUstOg6QDANfUfW42KHEFi1XNn8vfmal0xfn7RGiop+qqD25ucvi3ExOatewx/xHTsduDz3pPRoyZrMlFOFoBEeGmnHm+NwLwWRPKHY+bDdplj1Utm4
G+JVbUP8loiWhmq4/Mu64hf20p/m6i1suItOOazSPP4dkckJq2nsO+TP4e0R0EOyXzafCTnhdAoD1Hbkl5T4jlkroILF0So8JyiO+LuSKcKEhzHvBUBQSwEC
LgMuAAAADAAAACEAqUqa8DMBAAChAQAACgAAAAAAAAAAAAAAgAEAAAAAaGVhZGVyLm5weVBLAQIuAy4AAAAMAAAAIQCxixLW+UEAAOAXAQAJAAAAAAAAAAAA
AACAAW8BAAB2YWx1ZS5ucHlQSwECLgMuAAAADAAAACEAaftiKPkMAAD2EQAACgAAAAAAAAAAAAAAgAGjQwAAcG9saWN5Lm5weVBLBQYAAAAAAwADAKcAAADY
UAAAAAA=
""",
'nnue-6.npz': """plain:
UEsDBC4AAAAMAAAAIQB5dGHV//////////8KABQAaGVhZGVyLm5weQEAEADIAQAAAAAAAEABAAAAAAAAQlpoOTFBWSZTWdcxKBUAAMlfoGAQUOd/cAEDQiC/
79/uCAAwARi1Q1T9QTUxDaT9UBoGgaYgaGmg1U/TSZTepo0ygNDQAAAPUCVPUmhPQgMgNAGgBoaAvFM/2MmxiBIEXsZtac6LFBkqiPD0kS2QQCHeq0QMuOrc
8ijtL2iT4mJAkT3fcyhhC3PRawPzFMujc/ZMDNYMkY2RqaNbu2tcvjQvZ0nFVT4glQ9R32XwgEwLrvqrs3a6DZaFUn3c4Oa2f0Xh/KhYMQjwFGsZsL045IxF
cRLuq70UK0pqMKngDNFkEevKKUfKiNyucwuEJCtigSci2SSxBouUrKEMZuzefweBKjk0wTTo4wEI3mg1tWkGCFRk9YJLGqionMsmewq2/nCYUCT3QEhE1VPf
GJmvvOFFNxWj+LuSKcKEhrmJQKhQSwMELgAAAAwAAAAhADiUg0T//////////wkAFAB2YWx1ZS5ucHkBABAAQI4CAAAAAADBmQAAAAAAAEJaaDkxQVkmU1kW
lVGYAHL9/7///////////////mC/Yd8KCDafP+H////////////g0D77dUiQfbdl0boZu5HAAAAVEDwAAAAAAAbyEXtiiqr7HcDCdju0ootGqkbYFZNGYzLT
ITbAUkoAAAAAfTISCSqAInrBIAU0GmvcwWZbaU0ZADNimsqrNlUKhMsBRdttnJjrOTIGwa7fA+lUBIBQAACgAAoAAoooAAAAFUAAAAAABQAAAAooAAKAFKAA
KAAAAoAolUAIUCQoCQUAUAoFAAElABQAFAAAAAKUKAFCSgAAKVQAAAFAUAAAKAFJAUKoBIAooAKFAAAKVSnPvCmjAPstGxtjZtigyDChV2woFRV0DWg0ddbt
tuTSu7Opmo0DIaJaBrIAUArTRShQqkQpKAAAAASKKNMFBF0ZFFBdjGwKsM1oNjDXTrkMjQaYQCdDCtHVAdG2nUt0Hcyn3xSqAAAAKfd5RfczoQCKn5AACACA
AgJiGiZNAmTCT0qfik2ynqgAAMIAAAAAAAAAAAAD1MehtVCKn4AQQTQQCCaZEMhqTajap5TJoaAGmgAAAAAAAAAAAAAAAAAAaPUIqfk2U0Ep5Jip6g0T1Mn6
hMQYmRoegJpkZMCYCYjAJiAMBDI0NGRo0YjRgTCNGBDCGho9PU0Ip+IIIIJoTQBNJNqn6aanqm8lPU0eoAAANAAAAAABoAAAAAAAAAAAABJ6pSQgTQETIqea
pskAAA0DTQ0AAAAAAAaAAAAAAAAAAAAAAASaUQIEJkaJqYII9Uw1G1PIQNAeoAA0AAAemTEg0AAAAAAAAAAAAAD//bVsVWjbbXK1VXNtqLa2iySEUhGEIZx4
tXWuswVMPdeXj69fsvv/kqLZe3tuls5rYeJZmcYNb1YoMOxL6rMich7jNAtDexJMSRB1Gb3P8d556ep9ccoxdS0NE6mSt+Sfp7U4DxH3zSR3T1UtWDQt8/m5
dtrWWgyB51muOoYnEjKOBBqmZ/Sh+qwqe+pgWxgy3g0XdUVfUQP20jxnp9o46/cVYEPtEqwBaJyMfedxkdWHbRrbVhJhHwJE68s0LS5tZnhRRoYJ8vX780tH
AS8ol150OdISHhIux1livGxxrUa9UVb1WRLIBEScIKcfSa4x648fteEWfcupSGB2Xukxh+dtVp3dSWzSy24CjaDenE4VmID5YmBVT96PMXs4CNuGi1g6inu4
CquQFiQq6KXJqBYP4ZLHksg+y4tZvD4Smu/1VM7Y+FJQqQ9biWh4hhcitF85FbBtj2Jucl8pNOhaVH0A52vTO9CwVlqSPn64plU/FGiUyN5vPq1OmN5Pxi8V
iC0YxaoUliks7sF69vqibBc+L6+2OOA2Yo4MBsZi7dBBBUee4mDeCtBLyKiGlJRQ4SzyxuWsEPiGzT+PPdXUfdPA3LsWjrOVRb0eyh9XTdkDQedadUZ/Fbps
fTa9+IDmA3oBYyyPUevNX+skRDBxDAbbzzeDwxQvvhht0Lz+O/lGmb2T7sZRQEexuWnBtwLvUgjAnBH9yqlQHxX0xp182juvrN7ZBdEnGzBR22T7gQaZ1zyT
yqH9B1txT2p5fHnkrpgVqvWWyqVfOgTlK+GhAIIKERkDotONVrjw2HVWhSyuuJG+tkPXGQ0vWJ8AwD1gh5d6CxqB2ID784Rvyt+AAAcj5shAGAB5+O57fXtj
t5U8c5evzuLvvob/Z74Ma+fu4CnWrg1bDxA9kUJ2Z5S3kqIgpuaHrzewi7KppZmvrn3N3wpp9lEJj4lZBhUBxFfyJB9Ga4pclV/gc72uP6EAcQMrU9XxyQny
ISTokCFkCcceNeW520+G9smdLycb6fLjdh9MNQAZg05izw0E6MGJOPMsx9lL+JN+cpkDztfep61udOvhxhu7pg5fBj63nnlwdvDx9JCHqIQQAzpvr0M9np2d
sYzsc/Rrje6Y69+DHQIdSEkiwIsWEWEWEIkm3n9h15dtN/vPbr7Nbrj4t78rz5IveFeV7gE/gJu3EjYYyKcRSykvVtd3F4DHZut79bIior8tgL0Lunw9EWVz
EsLU6L7IBCKQ6Q6yvmn3DaCKHN2lozzklzAeLEKFRxakzWtbLi2uAP12tHmg/XVqTSnnvqGSL0ssbAxyHAei8kRq8kKeQH1ecWIjvw1HvHdkvSy1HtUwb4VU
0gYvDg9SM0nZBEtz0Vo7zJRWlO4cRe7Zdnad8AER8TTc7ssXD2modI94aNHo0aNAAOgNBcBwfKGmD11ss5oYoK0t786dfX4ad8J4MhlJJZIsUjJjU4d303Bg
dn3HOeMbkOIJTTbW4HMJpCQFZrz7tdjHbQ5G1INxA7oa9WgF+ZLJKTI62hF6NjCEDNXKieSbODZyoTQcNdrPebZGutb6acaaMGjVq9N82DSVaAWAAAAKHAdn
kP7m/xTGqfiE2YInVyxttdVpm/OmwbtXJtO7TGu2GqxXOeM+vWAbA0DohLcbQGg4gADoAACyIrmQGJkiEUCnZi7ujENozJlRHjdEEQzNp7XWtS7pTpYMzMzX
US2XTUo8u6Su1m1W+H9FsRAyTUZFo0KMV2p5zd7vl+SNrZhymtamhyTCdZeGgxv3522+Te3GfDwkO2Du268ufS9s8pCcs2SEkD67us0ze9k9qTTnTqrNk7Pc
mRmXgYTppm4k2TOpQzvdnZ0SsF7IGM2KYawkhJMic1e2LDbani+nF6M1x05eGgGXqzfWyHR8Eut5OxyKVnVh0ebu41nXBqmeNHGjN2ue69nySa8dOHOdTriQ
gGnFJ0S65xB3xiYS7WG+TrvmGrO3FmjvtTdgeOKBxvvjLK5eznNwc6ZFZIAOcXgys0xVl5Y2zOTDDuzw379Pr9umxPB0Xi/ClZ4bWF7UFPFhnizXpeiAQNky
9tL6GGU6JomE0HO1MMNkWKeCYdPKw5sxyoOjZV2KQJNEOE1TltdjOu2fvWlDxYcM25743c3bEXVMOlsxxTTFh0cMhDZ+J9x88/icc2cM93pTs97Dp3Uwhsx7
ttchrfZtkANUFlz341YbOefGJp53ReWndkJCQ3Zu8+6nPig6U30pJIAucPLrk8nj276dtM692OGG1xyydPTc87Ah7iS8Wpr714dulJJ3c70rfbnx+XkOjOSH
1/fzwctKB5IdFE+W+77bA7JPW+dvNDfnfLbnjCEmvqoa+W+MMkN07IckNWTmwm3PXE8E47eO2eaV3ZJA9Ziwkhp6/bz+sunNIHJCY+Kz38+WPjeHTEAD0fKs
kJ8l72BOPOncmUMJ4sIBD5LAPAVA9DIpDvTVCaodkh7ydnbTfBMMvnYYTKbsNGLK+zPTBNGL5p5Y6Y4T4Gbpxy6YnNb4Y5J8ZgcmLNbvibCTZhtvS8dcB6tq
Hc6sDmzmlRd2d3yrohty2xnOuDdIKGijFN2Y1t1oVOmnP2ctCc2HV1DaTYtkQi2iGgFDIqiyk6XsWlyzWYab2nMxOjD2swM1V3ZzVryxq4kO72a65m+t2cOF
dH1LM2kuxZox702ioxO2z6bjmGahMDhEM9t02A2sEhtCCYWkhrJnVoLKUmbXklcEMxDaWGlzd7QzibgGBoQzGigz7qXafllOGcW9B0h6BtzoYVgpqnRO9k8m
bodk163LC4x8zNfJhy76BnHXbIdzDD2Vmzqu2twDy2xhmqcbaGIvvuruh6E5sxeNs/D0p7yHx+t367pxp7dSac6KeTWe73UBQw7pN+V95k0fLPI30rpiZ0wb
46OIPF22KXXGAdr6nRBPKkN3CHB40xw8YjrYXN1Zl5J6MYxJ9amiTrxxtckPjDBJpDQlRJlAkYRFLCxoSwaSIwWJMRiyFpEiwm1tbYDGTQbGANSFkFKCjaNk
0TMYLCGCNizMkmtWik0WLRmMjAZE2NEZKRlElYyQaDSG1qjM1JsRqIJIxtXpzEZMSUy0htbUYLFQQVMiJKKko1BRRQJbWxhKgI0WiGUUWDRsmxbaMaCNokMJ
iiwYxtqMbAImuaumMbWtoIpMyDFFbWoiJSKQyVirRRkMUFFtgxtFixGwURRpNRoxFmVBRqosy2xGtJGi2rFraNYrbaNRVqNq/Rbc1UzatoqkNGTJpDFSmNiT
MQtEmSJRMYTFQkAzIyAoikiSTGSJNDQyKEiBsiNIhEUo2UwkEoGSRBTKKZkwijJSUyZJkUkphjUxGmIMUpiTZGkkSwDYiYQqJQNKTZMiSCsBlYKkUokkzIyQ
IhDTJogkkYixIjWMyCxomKYopmFSE8XZKkCTEUkpSllREYxLTaSlmhKCksNhsQhAhRZmTBhSDBEpjQZDZAoRQiQTZCpmZc6yQSUjJLClCgZiTMQpClKwkmQm
YNokkUSoZjSUmjaaWJIpkxTQ2CFRGxDGDSUyZNFYMiWaWMolpGZmQshGplCCCaISYlCEAZ3coEpJJA2yGIQ2SpkWMRJiUpkgGBJlmDTnZ/Ptw+NOJSKG52au
QnnwTrx1+c48axffTfTQ7JnhFIkEy3D3ghg/ZWHWDMRvWaedl393aYsNFn0HHKs5wsuRZKAPoFScto6GIqyILGCApJAhbOfHtdweDrnjLSWJDzqXolgTvJsL
SxdqG7EPK02UXprb2Ka81dF3LOWPuDOyAAm7hy4khiiD2uY4lTnvLP1rRbNrr7Hw0w1tQygigCCml29JdML81tyumfDcMrNWxrXKMix2doMayzhBqy8U0C5s
elypvJJfygw40jL4K10wUn8DgdFI8mZhZCdV2QzSb2PH0SGgX/MahNrWXA6PaCHCTZVuO0aXbkRjXZDuEqKqmKZIhGYuuQYRxe5+Nox1dnBRDBjsIYsH9k6o
VvvFtfL7GeJOGlp4zwvGHshu+qYtCtypM9aemqbTnttom97y9UKGoiyIjNlkzcjVZYw5Qfm2d2BW1/V78VbkohAkONbxUdWfnhOiThFvys1K5ovsqHTmaozY
6CRSoBl7jpD4VxlzeDpfWEIwuAz8Rd7QXyySLALYPznzLI0Vg1rO3veBhg9DQbmz+4GpHlLHblq9rSacjmDALXBU9ycM/BTT5q+iHqRrgX+7wWnnUfdqgAns
QBuNieUToJGioKGMwOj9IO/yG4m7K4ag7OizckzWGjgxkJKUIi1kz4S6vwKsZJ0DAGxq8PGqM6Ws+4Iitbs8WPA+6BwFE61Jfiu980GEURVZfDysRRr4I0Zt
NG000mppxKPb672RQgXkGJNC9vWOnl42+HNxyAoOJJDTY0M98OYDRutbwmniKVR9GDiRnDB4eA2GLFt4Ps32rowB1kAEdboONTx99TDxiSzaBtJJzpjBlXdm
OzjyqpHKn3FPxrXabrFg3QUJc8gm1oiJImWh7KeQl4KXKBAEmFx5GyXK0EApY6IzUqV91WJ5zxZQacS4+UN3xO0sUKRnRnLEkWGyld1MYBqEUOrs89Koys6M
hGVS0yBpZJJFs8jAvR1hjgrrmW6wPKUlPl9rxZ67S97whm86ArKCjAoJHeD7XiamgVTEPlj3I+8TvKtfXWIcMgJ3gJIV0JhGt/VbVOyTenmNcFXxPeHPuXpz
9KC6+6dvLt3cSUuJ9t1+ix1XGyqDNC+3FBhYTxsWza/25INZ9p7mwVZVPhXaSl3sSbpjZBOPrnGe+U3n7QvmHk29zbWIsWHrtZVBoshyt5zjROw7z1DQ4YGK
Jc+HgYsck+4Z8NQr6m+TzfZHvi76hpqgjLplb3Evu690tuNKk6YVwLdMWxmrD25jNHKYSbqzF7w0otIxapamFdvdbGJaewUGPZLgAYDYSZBkV2pQ0KpOge3p
N0bNHF7xFxNdU48KOkyWmiz1dSmBYyWd79cwviPnGQA4GqTI51fTsJCxXUBQLnwJ+CE3WsXhUp1JIBgs/2vAcnNDAdiBVZ4J2EUyW/GtsPh7XQ8G2EXRcjkV
5cg5AAC3yJbvRYK8t38W+zidOTxewoNiXIpgnMQEFK0NHO0AaCwov2/uNzoLBiD6+Bu/PXprYFPvsuGPeHyr3IEH80NPcfgyrmoaXKHlhaxoO93abd6uFZuq
vTPLph6y/IEOwg1UKMMC0vt6Y0Us6TXkqABpl7webNmsdBYXM0ZXTGTUdqK5R1SVra7EgOQg0kLJyIiZgsqgreerwMD+YdNK3i95uZscgRqtjG2y+qx4C8lg
vuGbKd5ghPi/h1iOKZI8LHqrGg8HKYbt8L43gY1m/s18y1l1Op5aDHubFvfnnfi4oejDJ34CpNA0Y2tFsL/ozUxSVd1koRnsmhyTcDWtO7NzJEvdjhK7G7Gk
Q7oebPPdvf2afrSe8lqHwAtNvYu1iPRVGI5CIxFn4EQb+xA3W5wEVfUwTvnCR5aH6Lf0cL4QfGTWtSN85vDAE7JMdPQS1o1ZcKZbqHjKI064xiFLTpYMmeHD
eNdNbcmskwDEUzCCk8unF3+LKeZHwI3f3u/BYEAw0O4IkoAoFIgkc3LTPq8zzELc07imLlF5LSoVgSa8NWvt5rU2t1opWH1OqclpZ9igEwqUzokYO1o+G2M1
GDhT4LmtGbRmaFBQtHyzm3LbP1+MZbUVWysIO63Gz+qpXbpNXoEzj3BpCspLpWv6MbiFNY4m1U74cI8fgcYkJ5wEjdba6nDBqOgvgSXkUBfD0zc3MNMee7GT
GhongHvjlNSukLO92uB2zty5VVhp5t6do0q+W5CfXJbXfUJFDJcaKn2elEHm/V3hgGeeyY8OTPZZ15KKs3VXeGg5a4yOQmxPbHFIQgmCza789rIsbh7oDKNr
2LFCVMRe+5aavZ42CCTTTWhSmynJQC+LoO4iluIe80XJc4+a589564Y73P00DfPH6fOua154+OObu4prhOXVxFQOqNUREXq/V+PF14m2bcVxsq7Q2o35p4og
fR44zq6wTe5JpeWGREFePO6KwQTiF+amwyMfkmWlh73aK6vyIliGPdtfqW7btYRuzpMQ8vAaX85Ew8nydrAbFri4O9jcNG5sRXexKwNM76e0A/5J5SaBy8UL
YQ0XXbZTHnBdSAsjACGvnPUXIbAZQbNz6Q5qp26nQ+cVQLmzMzaM3K77Xycey/t+Yejve73MtVuTSaaYcxDxradrt6b36vHotTWtDnwXdtuYIHjSvibVzl02
jgrLcH1PFqY1LF9YPAGvg9CC1DXCbaS7oBRkUnPNETELUfDY88Zy5AMNiNQQSSLl8n6IgTAFCaDWB/DC6oEk5Vp8b3iiN5lBDLMDOtixlv1ZfIlrgI96LVzj
PjGa8c2oIG0VMJ9reJ/jiZ9iz+IX7IGmvXrO/mvHB8JGOvn0VY1tA+2RTrujb4PVqKOxkZ23Sgw3pjUNHLCA6NxYSGPsFKITOdqro/IW177WeNEN7fSWadQS
yJ0r7PbMPE8j2h4dhuUZ0w1QjypCIgPlOvjDCZRSajIfIgRrKACXpBBo/f7IAMyogPczizAx5O9iAFYCeDurjGwxBimiGdhMSkzAl3YDWim3fLprIMcznF6U
82zJLyQULJtcpbdI2ZTcwLAplA5AHLkV6njQPxfLzW065vzIg3RT6E2gemdXC/gwYK3NMq5wbLcheSOqNqd/nBozk79r2A1kBj2FtiCoTvFwuNEIFYz5MISr
dn1EEeM3MJRclJZFdOd5AZ/GbLkm87zXtWVIylJLRLKmNs7AEsKWKkUdR8V03K/bNMuh6G9D5oemk3+Qqs23IRoUtKnjJMlOrfi3rW5B6Yd+nTyRPt4F7/HP
W/iNGhIb0mefWj4sSGxTeLmKYW5fhtO0Br1lPJZuQqHQ/WsNyiHfFUxbmTq+1/ijIwmoslNtWj8HMXCLOdn03VJJh5QMiHeV48izWP2jTysKWEvV07UqbY5y
obi5h5GBDgcCLcG3Q2B1PXi0O2NAzOGopiwVpsLqWvEsKLaByCKzM0/u/J9Xl5D9/Z97WKxlxqysimKVkn6bGDpwfCWSj4fk5+hlJX6FUEeQ+wwyIDP0vh/o
T3+vOd157hh708jlDn1guRp3pVVrOpb87yQFAgXuF/3Gvonuzfp28NTqqqjpFJo0qGUa4YmtRhedsSy7NvDV12wewR1jVTnLrQnIGW6UflOFbsILV7St/nyp
2RivG0rjEeO+04TERSOdes2wxaCxiqozNHnDecysNDHSvR63E9PiqhPmO75RjQno/Tu3rpVLfbdlB2TZfQ0G2GwH1eyZen0d76jUme8F+ahtuTSkG4jQD5vh
mWwcHtfqOstCWcxpppptHR7+6/c7bYittmvZCP6b9aja9oS7Drs7obny60wLjX8kB5+TUF8FxbqFi6YuMQGpsZ7XIyt16nQfPmDwhFkHc1IqHF7VQNe4CU6i
nzU0pnY9hKEw0WRFRk7Hs1IlzfzPC7o32HsdXTlS+lDOOBxyklLHv7btTsX1Wr09eovR0b6sSqrrY41x90/J0eQ3ivky0G9FBgXvE/JgrLSgWdzlp7USLFAe
QXZ22SaQwzExrPhJ5WpVR2jfwTsHin0Xd60vRTeifTfnTWYOC50yndNyDkHIOXINHATn5pDdTSfLgfwvot4wcKtz6s+ew+A2tVrB02930vVY95kmsMPZ0X4I
7OuCEWNznm9LtHIbRc6yARnkpLggnPWmNFemHMTtBX43SxyqFWU+jkSzg47tT1zOaI1M7Ux2rTm2/Gk8egxVJmrj+S9V0rXTb8FRCHrqBcH4L66Px7eZ+tln
quNiYu5H2PB2Fm5QR2Qh0H3i7EMavFK3JCf69cqo1e2s+Q27SDhrm3B2gOXLlyAAf12i+/7bOMbDUWS7WH63k/r3S1DaoQCzcw1TmcnPWks2lMtMvQ/hAeRb
fjldh0DBbItNf9GLSP1S8qAfCU1gyGVrGcO4k7SRfWzB84psr0nn4HUjXsrUgBNV9PNlErKb7tdvJsde7JsH8jb7Mcsc5sHd03GRT8Rjn1ipbkneqHREi+54
vGyTopcbFxoydSIzrTYYN2rHsy1562TEwQavPsmzFQgHs/T3yvLlyANJ2S6nrMroKoyTjrZWzYaxuo8AUCQuoZ82WzIDLT6I/EtAfRuvyON9pg6PYbkVVnpv
coE22aq8cMlUAxoGKJ544pkxonke3r54dRtMfe5+yLd3Vg6Hb8mXX9T121puMHOwsqsdernqbdpbJZAKTm2tTmfaswDlPSZMBeXm01iJHKg7gFMt3goEaA0a
BmDy04zPi5IrAiok15gaAvwmtgGYSuOJsBI5m7ckuhmWcWNnO7S6o8vUl/OS03dxg1TlCBtSaal8ILeI+vplFrhqoFvMNWumS5l58fZ8tiUX+zush56cfLb3
zrZllsEODjsA/F99rUIFAmnbg56YM6lGDJnpG2NvPVUCnxr9CbZXnLJzIxUQIBH2UjUQjsL+yxgdyeFOZkOgsTMOBlEvpsNeK1gtvE30JvG1cp6qU34y67bl
ITGKwBlZD0unHKFi2ejqy6RbVjrp0q8uzS0QZTdjKzAbLdnM/jgKUd44x9d2jyJBfYFsefWlcfl8ysAu4lpCkRoRY9WZAUN7OvEhqpQHlpZE1IpC/I+QqnQd
OOa50STCQI22Z9bsx2V0XVyc1701Jw2Kt+qVQxUvcmz6TbOTS01ujGIIxsui52S73W71kx/irexsfohUho6FRMhmJrVJGudehZAhuGBlInFTYJAxy3Z0PEEc
LbyHp1ZxZY49C+btt+Lp0ilfS19Kn/XOh1cms2Weyubhso+3y9leWz33e9sBBV362AYzH+F13VsveTid2xgdqCmIAJzEcPyN79WWDTQY86S3GpGPoczYq3dZ
3NRziDQoUMbFJVvsM1O2qyt3E11W/1J8b8G5WolyFfjoZefqUhCPHl3a9vZ7fmuZHwJusgxvLmfYHAzCJADk43gYD6sUGHaIaA0cXn263CYEgLTcDVIB9UYd
SAYA03tZGvhzN5Ptd2V8cm4drq7R3x6WfCdnO9/4/hL6MbBvblePMdJjIYKxWO4fiMYzd+Rsuw7z6NGgFcYnPGRcEhAyfRnefswP0z70vbg/2IkavhWbnHD0
Ldpsyx8epvg754VSttOeqiSKiToA/fJGpG2Sthw3Wk8dGgXmJwOx9yb4IB76MNNUqurfd25sa2+xJ8uJY99XpqzpcnamqPd0L9Rj03fQbgf4/v9Cfybt/brH
HKgn6cjEAmvps1LVoAGuQhkDvRt6HYZU7EDTZTXVd0ifj38uTu+vh1J43Dq7flu93zeET/Buu0+jcRwvqLYKdyDGDhduS75b5AuDV7Vkjz7j6mbmhlsO3nP3
dmt9/05ceAerzUv7ZenfZ13d9diM+ENeh4IMWBkkntUlGwyhJIo4oSM+o3qzVJSAy7ybGcmBFxjqB3r9WkNTBR1zq66z8+rl4xX9/yYwbVXa41V9a7tOOJXk
rTrPjs4GDUnN/bz+lG5a8UO+Lkx3B5fozQLe3Vl6tY46fy/ZpBcXXazaxDZ7NMFMX2dTwBLFMdwfuURvkecOBZ7D09PZy3/HrnusxPx+OVa+k7eCAy6z6NGj
QAQXOK2cGbNDuN/h6Ihv82VQp6l9XHwr5Q2+V/NqYe/nZp9XdZ9nz7+uW+y7Hs4YBBmk25DBSpDfaWgA0aAMhTu0UWDe9fasfc8O7iy0/w8mo/Fw9nccGi/z
s6fKjEXiu4rPYXeIc8y8GFpHRoAWbQGvuRDEtzZ6w2b7nJ8au/6yL89ft+q8DRbaNSMgpkZQoANB8DKUcTmUHrUU74MLx0/MfJm/t9NYwbE+PuNT1dboH9Yv
43zxRT08VcV2+tftLk1xrsuWlGWfctLX5G1O6/0df5tl+eTfs+p3jeHVq+ktqdpdm0r9RU7Nh27fhubbd6fH8yWen7/m/JA+v5fZXdcEV3Y6W46V9Fx6ur6/
op8v0btP8b3cpauONZytEKIq88p+73p4+fu03+O1aPr/QtFbvi+wwAAAF+6P5T3+7uN8OqmOnT7HhEW+n1eq6KuZBo0BoI90z94/H8f5/kPKXXJG/x8fzK7P
BLgcOsBDQNhrh+L1+vTYUOz06tkh+WeWuhtAa/JBrIF6NxtMeWGWKftaBkpZOSEgRvL2eqrf7O/42QAeoV4RUbM6vfvS7u19fn8/2O24TNQ2G5Mfv+Ts69mf
6pcP1RnKOrOiSd9fxVlYtRbiIfR9/L6elfp1r1NcrnX7b0L0KsIOHLoYEYkrWFtbPXl3fPdJ3yXNNVyb83b83yfNa5ue5Pn/E5pCTDbz829Pd5encoNvw8/H
wqorQAAE+Xth+TPz+CwDQF/VZ5+gdSQDX22/xG/PioNHwd8Of7v7ic5cf02ezVzu93u9u9PJ/TT1efWrrHMvm9qH+erfkXzdxg0ABoFP+dyNoDRPv+k3HH2/
dTV+f9eKO78eEs/k913rZ9avZ7Or38vsiGNB+Wbv0YdO2FNe8PYH8Xn9f65gAAH3V/1v46vJJIpnBYST7JJAnzWSc80k9zH4H1cd+c/M59PteXTjradCO0nK
h08AkhrGpIwD+L0xNlAtElngFXfRQBAIRNoD5ZyqohI0g06SrS+e+utDBk6lfztSqBAoK0HgCE10SQOgQQGqkPzzZex3F5CWXSzftbqJ2fSrJ88bjMzxX7Eu
8BcLOIR+pWyJxt+20vyuIBD2BBHZcX0FbkndsRZkDpYsJ4eRlBS5J5aca/heZmyIStF9sJBcCgS0nukb925/xkhpwTQTgNwJfeeIqoWFB2K/cYFFXT1muepx
nPRU433kyt+2O9v6RULikJVwQYvNdirmSVJhJ3frkwYowG0IPQdwg/auIwrKR1BFpz7O7HbVHm75LG860YiQt6jgpVwTogdNtpnCLxUsnQtehGq2QN0UISjj
v6j3fHynlMipYvW8mH7vXmM6XJHvPkLKe8c+YddY/ciHWgLe8GPODujoA+O4d220Q8B40xb8XamAOHtSGFD2WLWMawEd9GW4iT1HhjD7b4qFztOG9MaxyH8c
rLGDU5S5RNaIQAXGYpGNL3s0MSJRO6o4kRXELCF7ILu73sBLGLLc0IGC1PxnhftdM8ASauSchgDyuNoRQrJ0XBi3nQPcb87zbVwQ5SNcYViwdMqrEWGqzuou
x8ontorFFYQgXjwY2mMNx2OjdcBgudeSQMB1BKGhAHI4CJLqwmCIxYuKvP6bpVfrjHXouA9fNd3XP6PP4Oogd/df3c6MLxwNbgXUuFP0Rk7n7fakpy1I8jwi
21LxGPRf2NieYcfc4jOQRAQg8lIussYusWEBKZfW9GzAlQfp3hXj9659oQ3O1GoG3Hf4OvqWbIW6ykjMywuEJMsyS9z2EcryCB/zGm6SiQggPnoNo83CMxJi
FycLaaIJrLqoY9PefqjOZTZzwrnNthg+7v1t4W1ApkioBjaKkE+B7U1JuoTnru0oVE8fQsNYWwSWENWB9wX3dlnb89uNSFbiNwueX4VNJvYsmJRiMhZQXkkF
9gWQcKFkUyUdukqaaMjObu1+35a4wypC6EaZ852BwvhHHgq4XhbN03JDTUlWTyqJQtkSkQQhJzHYSDrAwiAiox8Ym9Axcd51w/Pt7J2tBLVy9PBPsom3cROm
Cn2GeRZyTcGtAipRcH4uYk6Wek3HFFxCVcDMwScEuHkNGrQLjySmhMroxu72bFB83mluW7vPVGMqkdUAAuRza8Sw07MXIghzT6DVS69WLeVda264A8TQgGky
hGsQPmckAr67bDImeTUExJkoyN1cAtg1XOFSKiLGdZq6pDfxVBYq0peiVslq8K4xVAjd1VgueHNVaSWk8p4bEVfqGPfXTZlYF55jVajueY11oVq9aWW2pLcd
jCUFzzQWhsTIMakj+vDunEFiESsF6CGyDQ26Orav98oupR6FQV69e69KKdZ2kzna0QBECcMYZHcYWIS5yJMNfLY0tLh5exoy/T5/hcK4jb6TvurlquDynUfg
hoQljxs/f0jA2ZmShwKYpIFWl1M7odJzgTDZfSeH8airhy4xhUxplVZ1TOzUYP04nyTDHprmqy+ezPxTGaZc+rLANg32xi59EGAYa7mm7dpnpKGBVuQZwXWy
c0LbtCZ0knvgYGtcVpRMN7oaGRuNsECjLQJHm3ZTMXZ97kYIkwhAZDEwiGCLz4Yd+NWmL41V6u2tXfKswSLiR7WLHAmPoPgtV5AqIQIIuM6qrP2P5xbTwC8Y
82ulu/NAkbKVeO1CuntG6x252kvTdAwkXSUE/qvc1jtM9Vw4XCJ2som759r9EzbU1syGycxHx+7V7x8k1RNzzs3HPtnbUMivAlg5ay56JiC6C2gXsYkJ8j4V
HS34jymGcw6aldfGYw3Zi481MZ0c9c01iJvBjDtR4bs2vn2bszJV3JoLHGpfUEhB61CMRFUYkbgBAZIT2dpzoC33wc9SWrTu359TX+b3YE3dWaIIdKSGEggM
7E2XsvhkuQ46jsFqIhtNVCN8tU+G23dx6lMdM2tx4yUwMi3IyzRGu5eCXrwpuYCwjPslNf8Kxxbnab1zQrIb/pf4z8t0giz8mkbjfuQmMW1ofKCab9pK3nu0
4/atr18NGsEux48iYQDbQjVhMGQ41RWGL7deRR4kwYEEuGl9m81EYdYTVPrG/yICuNu0ynOyDaWUy1YE4byiw5QnIbUQbIXjhvelIDukCXIg6l1zxgmJv1oc
eucfAzuHa2dEbOrAac767cO6662i3zZqvqHUcGmuqwZ4EwJdYXLHBJrL6K/va03FpTNyRTrynDFFFHZOGS7PQFqNJ2jyWVZiQGjmBUIHfhebvA+o3ylrLhmR
UVQh/inBgjwQQWsubq/bn2RIAe82/UZT1ULmq9DKW5tvo/JoFT9hJOqxEgysO0jutZYxzhe/4t2z2xutfGx+od861WVDUIIaWhIrhWmGsp4JrogzYegxcItH
2FQP2G0R0J8OvEy2H2nZr+WhdaZvyDmRfRCyXIlyS5VdYOEtCoO/BqAtwcZERDzzva0STGsJdnMxjofWkdnGLTQlqBXW5sXVJDOBsqCi2F5VReB/lMIoeh7w
FBbO3mabdX5Ou5cJ4+plt+eA53CtLfVnx3+8QdoOgfhQX7Bf9Jd++mGIVmquKXfxc+rqx/mQ7+VPEMDiHu0zGGB+9ifzi/kVHzsZwOGS+R/ec4wpCpmHzOBH
Rl5JQj0hZ9+HFUjPD3ji5cojxOLl8TSmwG75sCLRkJfeLOxaEhh132nezR+kXs9e552BAoJ4ma9XSnBhVpscUR7p3WINnOzuY0Y71VnaUxVgMoRSOVA8qenz
Y7E9dse9yzsp52j6X5e+GvO4bY0U8dOf2Wjhh49p3+zy9Nl0XXjtnlxkpEGkgoYCt8ogoMtJ+Ay+2Glg9BN1YKyVMa5D53GcFCzDKiBaM6lFcydqUIkf9RVc
WHKPEEpgQuDa92S1412p+V/MjxTwpqA82DZueOz2a2k0vQiBa5pMcI586jtj7PnXhNBD5vZswUg+KiPrPuP7nLgFbAWI5Dh1HNTh20pHPZPOj8l74nGmVZ1m
GPFms2RLu2x6enh09a3gOvBumvWmuy7EwDa6tSATARI1P5tHg3eXAYwIUykYT3fPZnEXDOhnqteeuMLWJCH2ZBTGPfTTZvHQK2wf56pN/MnugWpP3Vn5SQY1
GjTk5g3sRaU+yhMIGn5TBePHAWEom31xIiJC25RASVDuKCZS/Nm5XHU6n8RNEjEhtabY0AzeBChoICRDCvIuQh9w4mReS7yWViMfF7wzOQWIoRsRUAjh8Haa
ArsLklmAHWIXamG1sLjUDXH13sP+Ie26yyxCrkHPYeenj4PQPk6aZDZDbydg5BsGI0HN68ValNMHaFPrBiUUeT0n0hu2LO1n5DS/ni8alHBYMKDZtnVRyn0j
GljFkGkNUv/Bl5RpGNiDYVS4fJfrvuseI3sCW3WsJikUE44NVUdcruJjzeO/Vm0IrdoQE5ZOrl8Nr4FOcNrbKGWzyw+llUs8lt4BCoteueZcC7F5Pdd9yxzT
l6mE617zg0tRtd1NSl6VWQ8M92zU1bZk41+KUEJZwKc9E29Uh2DHo+MPTp41IgxAvCfxSfc4UO0FykrDkhGyYbbcrx8JNexZqMM3rSJTOTksIKbynWXkONJx
BiIYbzWD0zQr+VeYgd7AZ3RKHM+sIwEhF6yUqpSDhsTWR6LlEe4jXNpgdO+MA4vUvBUKEpkcGiTFD3W7Pez2OMPE3G5q2UYfhr5mJOGWRNjHyJjo+riZpIln
FLyiTERBEQc8F6Iplb7pOegNQgusZIn3TT52mZh3JFL8uyAiD0dFWUZSlZBDJg+HlB/R066rnxjA9b2tfdiW89r9cT7HJfsSluiVbE5+WCfjhoBggI3HlzEA
gbjjKPuKhXNwOekYQnEDkrw1+C96ATh1mvQr6Od76p1E11HsdlzBW773xMM1wNLiXiN7U/txZ3WQgIm62FFQfsE1pcuk/e5nFxAxt4ofLzk3rdgPEhN2DVyK
+q/mtPJ60d1xiZbITm4SLDzFq7hcQDhqJbYP1VmI8Xa1iHYMFtnwdjDHupNqHYBDbeTCsE4oJCCOLRGvg7vNIaczQUD80VeAcbjt+xd6JCU9tpT4WlfA3kY9
Pvj9T4Z4deogOltS6MSZkmaLv4pCzHKPHogTZrlzhAoXqymdEBQ9EhB3R5ILC2/OpW8mEwX4EiKYgtE4CGXbCeLA8owwi+Cb1UAgNam86Y/lRIkdvSwV9l8B
o0ShQdC4GKGZAunVeai7v6eOq/DXwtYB/G7WWGERuQZF0Qh9+b2ku/SbipOdOvNSvgS5gUT59CRvyNYK+30sqrPHXTLaxkaJBTQl6MBix7bM6M84252Wde8o
sXEOFNxJtGASIfP9TV1C18a8W8NYOBgExZKCzWJ1fXhekDAbRwzfasaBahLi0nOxKS7o9aKP3WKeys8+n498TjN9Lp+TOefNQ6VOA+JrUXZUdSnhyPlW3a6/
YWTXvK4Sg1AL8KjVXslM0dmMc3Lx+VqJqvdyR2SvXcNcz7jtwJYhoqHQlBaO6osHUzA6hCByQR3Vl8vUvfSB41ZRJ6hMs6cj7u2d2xaXyHuZhpHfkDgHH5zx
1XycorrX0VaFDY3TLcroyyL80AhvoRh8/PisrWS3+KmLa2G8mAWQmFwodIlVu6Z5+D0Chj3xzZIRwQLiC91BeSLoRpnctcfmm0y9EG42VAm7oMytKAB8NZ6K
bvWUO/buar09Fn3MyYvCAhZq15C4mwiXeekpPClqkaKp+n2kj4zIeY/oHulp2FQMQ5kokyr48EwdpOBfKnhIL7NlwNDyp7B3Vaq7ASBBeInh4IwOuwg7EE+v
Ke1aAFPcgj+0seKoOPuyjcqxomLBGhqYVBciAUDsRfaXa7y6xpKe5TwkFyTI2bx6fd92Js4dWvhN2n4G6dIbFEjTGgXckU0E9PWaqPUXbuBuInRNDqC7eHzO
mndS1OdNQ1vZNsdCquOl8hk8rQEIf3CjwQOSAmpYsQO89spw2x5wxmOGMruFIv3u4zeNOtGRwMvxUwzIl+O0ZkaBzuFNEtL2T7t7Yp5eSIbHqL1wmEi4t3+z
z+lgfMhMlSZME4bRkIilO0tcfAJQcK9cy9sxPXwpPqt84i9VEJ/VwV7MSHkzWVLzIC01gP1l2kf3kHu4NbJD3QLiirqWBGmUPkRKAmduaGtgD2QQhvh1xsaw
d5tK4sq70tifN+xvGbMp2LKwyKuw31DMFSiwxuAXmSq0E2riC63VhNAsNWv732bIvzBfq431SuW7Q3yT1G1HnsYRblbtYvwWOlMfBFsFiMUAo1GjFllVRy8A
J2vwq+EdjjRqRmw/1qbC2YDQQYEmWhQ+xShYAB+4kmQGRBOWpcic4Ozy26wIWsmz7VmW6wXDESyNBMIue+tVpSP2garOgBjmQivysSETeZg0bEHZEjdealVu
uZYZQT5Bu+x8DqkdpsZImfo8ekyWg3JPOyRLaiEuj7RyxMPZ2s6h87t9qPzhksJvv5hFpArPGBSwgp7RleUjdGbSLYeHZqM6IDTyYHb2HELa9IiFjTdZkmsX
Ze3Oz9Lr9nB8blYdQLMHbG2d3NF4ggvq/7GY3poEdDMxQVI+dwVAQXMjoy1MJTjb7bjparU1aqluSBmHz0XOauPMSCB3EtVsr6o9fPXe9t0deV0OTkSEviW9
ph0bDdkdI9zm4c4MTh84BGAh2B0gkkMru7GwCyHFfezrJyNYqeEUxBYFY1o2JLeiqsfLPNlW/rtkX2VlzC8b4cZCrdRQZl4mUHpFpcXTbOam652lSZm+sPNL
mAGL2zUb2pUVnGur1VGzuXaYcTg5EgwqtCD+8varS0RAwUgw8vkn31luud8bw/xapp2rRBQdbgkB33PCAg1F6H+Au1vcfLvCxFoTqrYJjlkEUEl/i+6+r2GC
sWvfmaqVyuKljdXxCnAY8eNExez6bG3bDywKvpCp0Q3lWFlskuTzrutaxg8MWLOLpGedCzI2EbpYxTEJKAsmdseMUqyuFDIkv4SPuvmnV5qofRVG4yoyNoVz
IOzloKgPNdPXhPmTG2WOUDuxVoxKvi6cIIl3IJgdfeWca9ArORRNawAnMlAaO4TNRwA0WDw3zg8Wve0qxcGBeUHYFywJQcIN3p04YxSeGDxCOjRXaYeZTPUO
40hkHTFFIs8VfV64lxarXXf6ukYYSJ43ZabZJYnPWlo1wBFGJepbecXeXe/aXswnNYT754TTYUafRi2pYI3P1Ezj4HtbjbWpAZcDUIYQYfFOJxG6KDsKmJ1P
LiENGyEoJd6th3bEGA2Ov1FAx6zgZcMxvrxKga3p0TGGwoMJi6qaSIIwM5DCR4i20NpuWEAb+MfemOcfIm+3C5PYstQ0fH2p3H0t+5shg59/gbOdm2LKz+sn
L/P8jpoatAD18T05a7OWM8vK2GxRtZzgshQI8OKd7eIy7y7hKyr2GBwQ5d9aEk+jE01BH4kxp1pUUI3ZTH2zAcRG6PKmPICk7GGyNsLCD3FTXrbdEK7BukPV
FaTYTaJMMmmqEjASg6cUtIM1IiSQ6iFL3BVrMpMSA0eZXbuBEkNwRqddWmTk219Gk49K+Xg1wax1ps5PIQUWJHgg0dXMTMvgIK7NQ6kxosVgxNJLgtgZqMXS
tlpd80VoxZ1ckRrtOa1gPjd7+qE3Gyuw8+VbbVZMGnFI8CPiF6tovhReSOCtiG/VN0V24ltko3WZUE0+Pi3SH3Q0olKXQlZUaxaXI0IeBPx5/uGptr75zrz5
adihpmS/fyih1OHeqWkIQJuK9r9yL9elFW+o+XySnuXUuunl8UkMWC+ydXFMEvA2DJHWaranfyUpoQYTV0E2h+7SyKHtt64w8HrxmWgEJIGbEOCEGEMmQmyl
3f5v6WRflZE5FAFPuxCQpXKA7jym5MWR5mAELhGt4L3koRiJSCM7Gtob1XVNDA+zLZCE0ODn0khx45eXB1FvHDx409nCTJJDSw46utHYTanaBjm9Qwqd63VG
RcFzRTaGzJy4cjKevuCfXvUT6+714i9U+UFq8RADJFJpMOzuWAuoVZ5NsQI4APrDYtoBSCmBRkCXCyTMHlrTCBkKrZIamrOOopn7Dd2OGPlxWG3OR9a2vdVT
UnRisIwttiAUOosbnyQXFdebVaK3stCQWH2wipiTCdGYsdLOxCGXpfMU/RaHSBM9RA6/G8xBOYPFZM9pDnOqSvKGOUEHGg3jS2ZO6Vgw4qvKYmJYkuhrGEAi
oSqaqsmpqEe5x5rEinsV3ci5qqARnAImqQ494oQMDRxsQSLNZCaicFsi7Dz8ZXrP7u0Ng7kggQ+5CxDCaNRXYCVXPKmNSz/N2ss8hZ5tCQSc3BfBpMSEHfxw
lCufP7MNenqdYtkhRupTEG+XnSGDw/3cNnEhnjqL2m1ISXU3aJcO/Td0zZqbva4FOCPfMe6KmABJAx3p08BJrC5TrzQjk7MFeG525RarlKqtL+CvM3l2uIES
0PkvJrajalA4bTNXRn9UDiyxDw7D+XO7/Ccg+JbkdNe7Eh9x9tljZaMvoIKeFsC87q5MRCLrdAdeB4hAUEWyGgqHPV1JWxct31ONGgCC89OFiAIYyadiAEut
m5KoESZ0yaqoFzc/nw+vIc5rx1s73YSPUa1Y41zcwrXtCW9ba5QubE4ba6soaalNm0tzWCG4FbKrpatFsDLie7ZRUxAhX1nNwcQIA+b5XJoMnmMm3ootEdnx
EEQ91N2gDIxUp5q6fS0GVCf6SdgnQwJqcgYgO/kci3ke026ZWni7Id7oMFzLdEMeM9BM6EnoSy2ZE2d+KLVVS+D5TZaaO09OsWkSGkXdx6bvDfS+OUHyugxE
WL4yYdg5ZNBfg1R8Zinahp3ojNixuecMQgyWXtFzgND6QBeXxeWcJjVN7N7ogES1UwBYgVRtFxkYYgcbiKpEl9kR9izXeYN2Ji50Yt6CXLM+kEou9Hpzad68
LRD8niV2bM4tLbqhVYuitlWHqVNFQpXequ6NmRw0Cxo3TmhwVrelJdAaiHbyRJU65X9kraOWwOiiCAf1Jn9P7XXxRpmTJjUTLSiqLnIiiB4uL0uvfscQsi+O
7cdXURMUMCGMeLmb0uCTN53ybwx7c9vK8iUr8XaL+pXG465L7d1fL/g+eAhhixjf0XERkzSUaNJImiPFojFijFFAtnqxhx0aiJvQqtiMYmZMlBJj13SApEpP
z7oiezoaKJhr1064pbcerXbJojBiIhokqIIixEzCBEaTEShd25qfTroptao5trH3/e+HTQiqoMV/hfOswKxD47p+ThmmRIiCX36ulEU/4Xtzzndff6d6Ift1
1IBmYIUBgqEsvbtuTvy7yMpJV6copQImkU3p05dSSFJkTJk0t3XNMlCMxibenUijDDRXfbvJkkxeenXhIF4+i88fl5roi9vVHFJUqUzTEcSlUixHLCtYUiDa
YxbaiLAft8YyhkYoov5d54RLm/ti5gkqX+P7cEoTBkoi+O4Sv7U1dLxt2UUmMmguaOlzXSnduQRkguW6WkxRMw/b483kiATECRFE3d2kJhNmBEGkXevPn69P
CZJkoxGvS0/d5XkaedcqJJNRijRkyQnrvwehX5fjd7xont1ey8yEwjBBHWwrEw3iysWYLStWmfZ8/Ps/RcEpRWEMoppiaN/N3RKUmkLJ8d+3l0RfJxApYMkH
9DrjQWNFmSMkgGRQYxkjH3e/n7/OKI/L8vPAJkoxhmMxIxo0mAfd2Ml7uRPbtySWJiN465Xny+/7/f2yGJGJA1MxjAhiNCRj3bdNIl/J1xRBgkyHi4ylrSkW
NsGtY0WjaKNRo2o2MGorRqTaxajRai1RaiqI1Wi1GqIqxajEVFtFtRasa1FqjYNrGo2xRWjVoqxa0atQYAilf8N35TpJBJiiWx+i3MaTc3SkjKZJhoX4dvy8
3wLxCl3bmI0maJe7oC8eL3epIIN+S/l8/sPd5GJlJ9v3eeG/rXUYm/R31u7QQqUP6S6YSYZYsowSMWIpb2x2HHRrpceBywaRRVR7OI539+7iYBBNjCKPouvX
ciYhJYxHzVyede7xRLzriEZkzJ+y5IGMRmZloChkX9Su9evn9/XsQlmH27pe/boaZIMYWQomWGIiTfp+Hx+717Te/TrhmIiFIox9vjz6e3tvl6rvOrtIgQZl
TGCd9vPCT+i5RESYvy69nx611JIRSN8OQNJK9Ow89dXiovTm3TkyI5dJm7joorlO7Lu3xKvFGDxccuz8e12UPOxVyOXD2Vw3Od102NKRhle7nK5TMYpM8+/l
4hNJRZgey5JZMUvXVcxEyoLAUaLAYrzx3t/D3817iyIUETXt1wiS2SGaUu43KGKLFUUBalVFEfb6vf8+m+uyHO0giYko38W6ZfL7dvAKIJLSQaBMImYvq7K8
v17eYpCSL13BjARiEKUQgMCUc4ns7fn3C9ft5y8SSpHd1hFRMCBEk2NJRS5uwMd+vnn592vn8/5fXrMhhfVXJElkMhjIwxMEoIZogfLru7u+f6d69fC6JJCk
ihlPl1XJKLMIjEglC/Trm0N+9e/t9/Lz25Ofj8vz9vT2VySBJgMIoNTffriEhMyQjJTRprWjaotFpsT+br83kUJqRq/N3i6KX07mju+HkUWSkG93by7rCZJF
6a3PbteeWXCCixiKh7lK05YwLPjpX6x9OCiR/V/u68xmYMxB9nH1dYSPr1wQygDIGkSfft4vy/f9Lz3m9l2L37fReT9utxmSIMGCgiDoyphLhPS+Djl5eHTy
14FQRRYlMwwxIigFJi3y7r7/Pzw+b+h5dgKYplMBEW9n7vLtd79796vAvhcGPE7qDCkdWogiOLKQYqxw1HGtxiyyu/bK8URKEyz+V7ee7yQwphH5eu3iYEZC
TUQX0XN/UN2QR67oMBoju7EXfj14vOusJQYk5ubu7bu75edvdvSRo0enp5PhtyjRt4uagxo9v4eeUaQ0mzMKWYT69ulIR+bl+jXSC+n8f2+ft7aCLSimhe18
u8jQSiKZBKNL6/Xz8/XV41wjQoURZkYr38858LnqJN6cR7OKQgYT+vdwgxmk/buR+a6AhEYTKCkaSpTEvfu/nXy83fMbsbIpJA0CZ+zgajYRIXv+HnjR9e6/
JXDeNzICgvzXv5yQSO7pA/NujPtO+n7+3kXu3PZyvO7EokJCZQigEjIRp/P1dMivz67fZ1kg9m5jHd2v39wWeNwmSJszu5SUotaK1G2NtJq38/cNBEjJjfj1
yoslDNikQjBJd3AEXpy5wkIIZT7/by8oFl+jsNBileu6YRmDSaZHt101Iu5688jXjjQlIMGRBz6edlfn12JPV2dq6IX8e4YaTEZvm3H167MSX6L6r4+Xe0GU
DT8e6vTXJJFkFiJGWYERiaZXcHN3cZQoC+yvZ+56w91xJfk4CZGEpBYULPjny83eb8PXrwoZtBVG75yetMpowWMYttEUd1yPZuKUoV8LpsYivZxIixWGWVtt
SpU1SmFztnAjBHm5pKxIzJGSTRt9HJCYUZP5O60kSSRiXdyjRowaDQkwi9u9/Pf1+XnsqZpIovw6Q6iwSYwFFi9d3jz8fW929YxqSjJQov49xIEy872bycuh
EkUJTMgwZrvPLnmiJlgRzcpIkiZyedfi9YBkiaIZQpTMyCKAjL6+3V58fzeXiRRelyE1L97ijQc7JNJGX4ve+/vvPbF9utxjEwmaDREQzBQJhIKLLbbBak/h
27MUTZspe7XKIXt3RmomIRA8+nR4lfbv3LzMCv1dITBQImYppsxF9eu+XRvu28k+HfLuiXdzEkRkzE9ov1654k3LpLnZBkJPhzzuzfDimEMsQp7/Ht68/T28
kmRj+3dcyZnzdieu3WE864EQb3fyeXIMkkMZLzuSKQv5X4fT1vKSMn0e68P065jFEPZcUpzppenRpd10+S5JTzrdMkbcxXfv7njvr3NkNy3YPO6K92nXWExm
RvHJkvLrmNimVGkiMaTO7pFJGfk4DSUCedc+OrmjRkisv0bvU10SEkxKJb37r47cSPO3KZoINEjenR53UUEkiUMxMgwYjfs5YSpoxeK6Mbrv5vO3t1x67dfr
1rgkqfTroqBHrsch53ZiJS+3dhkiYwGyFenUu7mMk0JYLIEoLJQkLNq2GIzZo0X6riFJ46RBI0poU/svfJXmEifguxAMYlMQZoXtzl+3eTXnXd3MRQEwwnfH
efhdub04pDCQhF8dv1bwTMY0xd6+Xq9SLFJCKM9vl3gqYSYSjEn2cIzMX17484IG9/jt9vbt7JDGwlJmb6Xz7eM9fHXgUmS0Rc8xQqXShVxblqpESLA+QlQY
uLTI27upCIqSmQfyOaTJ9GujPn3ZKTGSN7OBGCb+/9wX5/Xy+ivSNkTJQS+r15q+avm9UxRnv1wJ510CiYkhRoXj2XkhCWCn5uyhHq7fLzsob9m5mkpNGUsv
1ezyfZcpRZIRIUhr597N5Xru0kKIU1MmMSWtDT07AoNLM/p98edKF6XEgPHWSv52/BrzAxr590SZow8+XbxGnru0xo/bzzxkTEiJN6dMI36LglAmUiQpN9+u
JPn2upeLvp10myk0MT59zBfJXnPPGaL4el5K9SuTTGT+C5M0YKZ6/LzzXmc1JGj6dd/IuIpPF6dzt4jQwikiYyyxlQL5+eeCI0RMxvdt0V8u3uvJEFvZ828G
TKaXddCIpLzrnrz+l6vTIEzBKZXr+PbwJSSS8dKCxbnfbtweK67ugr5rqHw7vbzzSiGfg5IR7rt7eOvL690kMkZENNNVJ+TXaO7vHL8fjy8MSYhF9HJsEb7L
5t53XIMSoJ+HXCpl8dxXjv3OJTGJ9ffy+L1ukyMp+nxeeNiUYZNBX7Oeffq8IlCfCtz13RF39LzxmwYxV6ewDCCJg3wXFYKsRIoLtS42p6HJiZfxbo9u17Ne
EsaLM0mimwl47xdKvu3ChSlCQx9fy88jRa9+6Ik0Umx+HePZyYztnMfRZYJBEylijFUFihpaWMivy65Rvl3t5ffzjBkQJSEHu9LyAoUszI2tbTK+nXN7txKU
iZT+290ICSYyEhMkySl9fxu8NIAGSb9O4QSDfO66DSIagkH27mIy87dg9/068Mpd3SJpLJoL+o6uMhoxL7dvdvL7+eeUedrs8c2YFASSja/e4vy7mxBoCb36
5lMJU7q4ECUWXnXIk3svv52HtPby4SRARSSR7Lr1ddlF7umKNRE8JdY0WJCvXa7MG22qRCkXv3SJeN0Qr7dcj8O5SY38/b2eYkMlLLvbyvMMbzrkTTL3cDEZ
JkJgpovO7MWmYw3pxojBoivF13SsrJbYcMmFEYoKIiJunLBpiVEVGiDV67qKPHGUDCIV53ATfh/Dy8Zpoyfp3QmQMfLnv14kRNlMlfL2880EL13X0boIhCvn
8eevXQKJtacq4g9PHk7ua9du0M0zQiGjRsTS9dezcvJd9uvKUzKPOLpJe3dsbRee3beAUNXrt1JY0USeleLm5eXrrvFyped02Yu7cxR67iJHd0iZSUBoxhMZ
kXVqjq1Yp6t8GBRQUXQrtjDIuU6PjZMzRGFVGh+q5NFPt3KRfHcTJDu3Rh9e7CHy+vmxBnqsLETWlEVBelKxQ1QyyYZ+5rhtFgTYo8c35q/evGEY08dJvS5I
GMaTFIJRZhRGJIxfPugKYySQndcZgJIB9nRjN9nbMyZmY33cmMm+vXZL4vw7wm+3z880KB665E2ezhvd03wrsiQyeluYrFiITKETaQMpfHbr2cyakiNjUZkU
vj5+eWPd0SQzLfLrmDKGIkqEoJSEe3x55EPZ145N7OkL09u68w2ENkoot+DUbjzvkvFEbQjJqZ7d0klPS6zObsqLztyKGwESmaFEm76fTzekMJJvZ2aZMkvZ
XSZFePHGcCttYGmnbHCaDBxSxBy0ERXNcrl6c2vO78n1b167NgARAEYG+HeOzfN0agXdzBLzri9ddHw7Hp0wySkz2V2Kku7ssmCyMtEyfLvU3iJKLle34dXq
ezcNjKfzdXMAQYSvZx3bXCxpKJPf7eeLxd03FDQrZmmvS5kyenbLJr06miW9K7L3V00aL5tt2o17LsJLnLEGX590wMKfDkQV67vp7+eFWSFGhvuupZeOTQUI
FelwiC/BvdvCLI+3cyjb37lG+vcezXPXdZXjdJLpulmJlma9duj4enkyDfi4MjEGSo19nNg16b9n5t6v0XNQUyRH0+/nhomfT5d4tCkxKYlBQJsaxr8G3Y9+
7enLlyaaDXdXGbvv54iEr8HFEmmNKEsURfNV8LfmvRYfJuTnfO663jOuQsKMyZMaT5tcyRZkkiHLm+TfCvH3a4saMTBN7ddkUkmozKILIb7qvot5Ykn17iAi
KUMIwKSEg0G0VIvmzuXvdcqTEDbakkUVI8rXLUPS0Q0SckMIKG7ArCGCNkL6fHeaGttfPt29+5CjRajfzfTvAiQiYYjITVKMnz+O8LGSvG5pK/P79vr63Aij
L2ciPd0rAlgA158dcrxGLFiGcu9NwQNKQqIii8cvu0a3InjqZimd1dl3W6V7Ne3l1mkMYqBrT153gRK8cEjDfRqNzLnAvHv7evDGbV/pv4Xz/vottzCQ0Vd6
XaksQinNqrzZo4lbDNjY+rbhg2L9Fx6XYfl3NXy7nO/BfHnIZIjSBr9zkkpTGJjUkEEp8drqFAQVE43uBjF3YVIgqw+L6P6V7/qJqaoK8qdnCdEvK6JrmWRQ
xZYP4xgW/J1PfrhNMUH7+5JI93J93Ljuwd7MsrKJ+C7/sPn6HN443AwMtlY9E7sUp7d0hKLMe/fVHs9a9na/pK25UNG9roYsneySxU3b8DxiqP0Pw9Dqmr1Z
jWzjzsy9UmiMeeLhPtUqHulPrsQrE7vw3ycmRevbGOdr8NvinriYdXyZu+94UhskNmdzAPDpnAb8XRyMc2FZwwKohmlkjyp9V/C6XTa1JPSwKyfboU/SfR+R
9HJ9PHo+n9X7kxp7PpfS+nfp/F9X6p8GOXY8T0/H9B68lbVbaltbTFl99M4KHsZD33KuSSRw64kgSjJF0akirrSqfBthQ2zYuBCqIsfgoVd7o7700wwzg2xd
kPgxVHW2MRolEmjWKxy5Vx9jwXC72673CIrvVqowUFBdWVgK867edVylizMaJBoIe/l1fRb1me3dkW9vl3hLEjIS9Nye/ckkd125xX725Py66Y9Nc3duvs+y
/uTXpoRMQz7M+xTogZUtFrIKbt601QMIiObVgQBQZkjLfg15NeK5dL37k93Jjc418l2UIhCe13SIxvbrlT8O3GRJelc51JTES7tcPXbdXw5RYI32XeLioenC
JvbrmZRJNo2SO7rm5Pl3IgwTMyYpVAedpFH5FvW1NUl2aKsEdmViwR+92qCJoy6WiiIzhgucXolYhNfC7SgkiAJTASMsWguXNCJL126mIQnk7I7uQwq/Hu0l
RlJMkQHu5aSSvS7PjrjIVFBQ+UgbuE3tgvRlYjsrUtswmIk7uREpqa/Nr5PhvSgjQmzD2d8+7zrdL2dMbIUaMhI8cjSaQbCaMFfJyMhpI/RXTMEb8ly9urkV
/cOuyRRQFExkobYsRSBR793wuaAgzKffuSEge/dMoxhk3KKrEPQwLysqHzrZ6Lvij9s7s2zfK3utV6WUQXVkrzeMUVRd01cIGNc4yzLu8dvXcJgSMudIxL27
zy5SXP07zxm9OsXd0hA2k1+nb48txJ8OUQxo727xjT07JL13NDSyUenv5diyUkJKTnTLzrk+i6MiZh6a5jCK1tS+NkowFkHS0qUNbLhlQ0dACTxyNM3i6iYy
XLlTYFjFhAxCQskFBizuu3ddsXj6vERpIkpNRGK/T263iCg0pkwpGQDfPt2BBKSBJlGnncEzu/qnjedyQkSGmjShqaGh8TqIvouZCYoqMySMlAa864sFL9O1
zUhGDSmTPZ307dlUESKicrCgqZpYglzvmZyhQubmPfvF4kfs+nnNmEl67tLxw2EmREMx5d3w4FFvv3fNwxMyGXt2ndBkiiYhgwcuRX7luaCv3NzEvjq4K/bz
vMe7qEMpJKkmPo5MMiphMS9ddnruF3cSEhsw0vwbcmx9u72dJQikSJSV7d2X5LmBnu5uVrTws6MwrFqURZsyvLWhjNoii+S6WIDDnrzoR+bkPTnLkoS9N0fZ
x+ji/d1co0ZBmJgzMDTe/nn39V0RhJCV6O928wvjuU0PS30eQRp6/TteKRpsZJNEjAXs3bFkKc6Pqvybxo/N1vyc0kZKiifMtRPFlQRQOdKD50lZGIIb6d2X
0/f28QKMYQt/V/H389MzJXxevPLD8FyUYKLCCKJpMMmUPz7mSEpe3dfv64U87dkYyObppJc69ePPPhcSBofTt7N4mPXdI+3cYMeuuGZGmlJKFG9u5M87cmZK
uZ27nPG6Kl+/umxPfrmgnzXJPdut6cJedrpGxfv65+rs0lAx8lu9lxj7d0lEJ43Kdu3CQJ6dIZ53SjJJJYjc1zFIrnIYybPp3TBHNzI3s68U7k9muJhQCu66
SYZmJ8u26EmS925My50lSm+Xfb116NIJ+y4MJTZIRAkkltZRYobUqDpSZcGGFVEcIVhihRy0Z4uGYtLWh52kUF7MqKqkgYz+sXx4V2EJV3XGMyjGBBy4pGvf
umaX49yV1SoqoIiHWlVYdzX1tFNjzMYRhol8/bt4gpQLMaFBSjY/FrsijZfp2uiIaEwM+OuxQkg+T485m+h53zm9RIjAfbukiTKC9Oru3RSkazCN3XMiQEMS
YQ0zG5cCgR3coguXNk0WBRcuzZMaiKSd1XHnb48uoBMUUFQilfh10mTzu2H265SYvya6lvb8PLzGxRRe3dgpn3XRfPuEXu4iYwl+nzvr5ejYvd3OG+fbHhqi
rBYonLnTE4644cowYqoIivafTy7KLBZSkYygWCTK/Luz8lyRkiJooYi/X48vMD83Cr7uSSTfn33eYy+7spDMUS/d3IMz8/jvHdxH3XSTTIh43UpkpHk3Yjfj
528Eyvr3TQXOko9u7IpnPTxFKGpE23jnLmQK7un494rxRc3BqI230Xx+nbekYe3UVxMvr8XebTNe7mJPz7cTPu6ST27cNGb47l7dxENI+zePZeoVBGKfXrkl
JAjMhG+S6aPh683YggvOuxmUkGl9V8niYgJjFBiKi45aYya93XJkiqqvcyw1pzJok0RhoaIk5XCIZ6eecZS/NuZEyedzJPjzvMQjJZl9euhkSQlePl8evKFk
lCmlEhRM9l2E0Rez3bz11zIJCEpIEem4N7dblkirydru7BUjel0TPdciJYWGZRl67kE3ddO7iAikyRd3QLne/dREFfj3JmiyZ6dYk91xhRN+Djf+FvyW8iUP
buey3NRQl7u0xJRXPhenrMkRoQyW91ff5+vNkCU9uuSfHXFIIKmh7Oh4134L28uJkoJGl+fcRYwDEe/XF+K6jC+Pf29eN6mRos0KGlO7dTSxiUyRCUBXO57P
ExJQzGASQAQZABTRNQCEQgvS6+r28ulgSySEDe/c2/uzdihkppSwkM+vXSS9lxJmBkm7rpUlJL9POvHurkCQQITfydevNdJLvXeaQmwi8c+jXeccZz+C8FKZ
MEJpPb8/b0epEHduiX6NzCmIhAkKZMvycjEaTN3VckKRL37gMmI0FJYxvZR111zbFzc0a5dzhXjl/KrlB41w+3dZ51cMWixNCJfZdUYoB8dr8V4r3bvfuRo3
i5fk5FRG8cRpfh3fR0ySEkMJ8/l5vD05KQgr93W9euvVAWd3AOiV9FqimWigkrVRF1pROd9zG+i3nvToijEMSe/W6UYJDfbuiMFswn73UZe3XQB3p9t32ZBR
BGIgsnzUqiorrO13z9bsTNIRFjAo3pdfZXMRlNfL6deMX7+6pUQllkxG/HnW4Jp+y6X8e6SSfdXIr+sblQiQxEikmBpxzpgedqwWKM68aZy2l9TUVVVRiQ86
7EMpjCF36ebxmwIwEpIzFgkyMRzvJ+N57eXZML03RpO64wsjD53Xnncu9vPLzH1XaDMYAhBeNxr8OrokH69vTXi9+6gG8XBFfJXGmMhEmJMeXdBJJCRsZm6c
NiJpO+XnmJJsmxjeK5Fdxrr+vd3h3ZM/Lr4bxQeu6RJkEx4rgbQpFlA0ZACHWliwcWFTDCgru1i5Ze+yVY79nKKEv0c0FjUfm5g/Bfm15+7uBIb4deOLPX2/
H16Y0kkb5NcJ8nu3mJPhtyNgokoPh3yds8+vleCMmwQMt8nIR0utxiImr6UwIniygoqonoTTFHKFYqerfGFFy6OHXl0yZBVzSoiuhoGi3OF+bo9+769c/o92
NN7e3byTYSSDJMlf1Xc8W5vu5G2uOMBiCxHEtMWVFDhlUFBUd3QedXKPXa67rhRJJk9Ld+ztiy0n3XTFL11uSjRYKJmuu7RJIz9fO8e9134N07+9d5MUhEpi
RB67maBQ/LuiKQwhk/m7kvVz3/f56pKTAUMxEiZGgenRMwzIQgXb16vW9YGkhGRIzFfXumET2dpsN3cY9vb9fXoVKI2ESEe3XSkJQ75dvGSGSKYeOIkQnd0v
3fr558nY02Sns6UMmJkZhokgJFneeXhEIp4417eu28KEeuuRRPkrx4Qo56eSSXdyQNi9fx8vGEkGT+PdCGLRoshvddISIQ5uND+brzzXTSQ+HyXmRSI+bdij
FP3dxL9ffzeHjfwbxEzARle/XMYXu3Yp8v188aJDPbuenLGIi/hxoowQQa3bNMCnclUYjJ6reNbgfHdigxfXvPORj5On28uq8yYRRfTr5+bljRnx3YRkowDW
lVHpakUUNkxgqJuhVGXguNO9/z9eBoLQQYpCkiXpRSvJMc7Ldscd2ca8bnHGkVUROTQRXZhRY7t0SABv5nx50T6Ph8/Xfq/D29eA2KCILCUTPhbzy6lwOjQi
lyrpod2ddMlESEX37ib+4tcK9OlGNk2Yh9/Pj1eqQ0mTZBRIq8XTMN3XJo0Pp1ckn8ztKkikKSxUNIWKEjK91dBMH4rvr23IyRiGj+F1wkjEp/eW5F/R6/h+
vXr+buYH4d2aJhgIkZETFNffuKTzuJn1XClzvJ9+7zfHdTJRgg0JZGKSPt24uennS405roRE+3dkhP0Pp37nr3fRvCjNHjXJg0C6blKX0XZJJ/O329vXjv73
55omRBBQyESAXx1dJlfL2689XXQRB53ILCGm/ProoKGe3W5kUyG0GoYvV9e+V6uAzZIYkvXXI74uvMCRlk3kuISlRvXrvB666SMCYNGFO7tEGGKHndFFMoxo
jDuP3Lxl6cbPXXFN45o5xA5XnnaMSJKvZ2RUUS7tezwhRUhe3caNMzIj8euxiYmVZH13VDCT0uOM4GaNghqlUUWChIPm5R+jdhJKND8/p5eIsUaUKSIy+Pn5
4mhiMmZTDF6XCRmNCWKSp9e6RvHBNP0do9u4jJgIyNE2D37gJHz9+P6D1EH8fp140kBjRDJDGFIgso+7se924Hx3RhGExiljFGIKqO7ZtbBylgysuUw+fw65
kr11+K80/Z2QvwXZSgSyKSKEIfC6+XXXjXKAEaRLvr3fT1eeOSMoT112V47KQiSbu6EEkb+drzy5J7dxefj2vEg0zLCCpkYmni88u2GRSTztuwyMyIZmSYxE
fJXXw7UWmLGxYpIAmRgbFoXpzu3KIKZUSxjm66cXv1dRID8/5PPBgUoMJJpQUiJ7Lr8+roxJ791gliKZSFCXyXEYxe3dk2J525m87tGYnLtFLnIu78fOgi8c
huXOb3v09bySkASSAgmZhDeuuomlohnduQcu/Xzx52O7cARAxSJTJImXO2TBmPx87z5/s7wjNIMY0EoNBBq9dwfLuQZERQQL8O3CghNe3z7xmb8XFFEgr4dD
KbAIA/Pvkn4+vKBISL5ub3bmkTUBIE50W0a1S2hQVVYLE9GMGE5Yt2zgVGZhMUb0ujO640t3rzbwVeCj3XnnXIr+n79eSWKhO7rJYoqLmxdQoxsn4fHryvTz
rifPq7IxpvhuqFmNBgQKvt27ed0ZIGibX19/l7eq9pYXndhiX9N1Hv3Wkl6uuRSAEkRTL9lde93PHDRETzt37O36K4WDGV665Xt8dryYxoKiLMm5y9duU5cW
79fP4ffj2L9/boIiTIhjIKcqFGKILNrWMFJxgcbp56SuWXJMUmHrrkFiKE9uuUiZRkgvq5pmSyQb7evtejv0qbJVNbWLEdkKM7qUEVigxIi9bnFmKXdKiirO
GnWlSLEV+bvw66Xt3w3mBTNIi8cxoEijJMkzLfp51eZjRiNiQy7jrv187w/h9/XmiUCmMQGihShL3cYIZfftdCMIyedyRKKgv6/1z6rgyiNixs2wY87t53Jg
hmmIifLrsX06OeOU0oerdbUBIoxe5MJg0Siq+dCoexom+vXaV7LgzJgwBDSiIwudjBy6l+i5T8+12S864F8+5iPT2vOMKGRRDu6SYRJ9O7aJijT8vXeQObAW
CnZqKwbejhVfYypx2fLzyaMWT9e6gEiTMSQXydhAQYjIoM9l7nd7k0E688YiIquLVaO6uE1Esk+zcUhSjefXvEICDKIBJhTKLxc7rhpYj9Fe/nt5yZ+KubL3
7mJBkCJRy6QfN3nnt56xMZIsiZhXrvS8pjPm4piMY9dcxpeu7z8vLeSCjAa9NdJsmkW9d0UMEjEEYNESRw10Lu73bloji0UtLBYiwRFfBwmB0txa2z2MrhVz
SoKhysqIKHvsJXBZRlFjQbJijG/irmR79XFjTRUzS+vdIkZMT27oMVG/RV3t26MpOd8+rkvxdhhAJfwdkak3w9/6Hz+PV69rt7wBiUACQiaKenjea/l7i/Vu
kvftuGiiDMn8ndCrzv1c80pgCyimZX1ciwIRRpfH7vLyFe3V3ccSYlJ3auVCCmlfv6vZeIN8h348FRReTYgjjln0b+exsDHZrEYipCDZBKOXNn0dVy7ACKQM
It3XL9/3u193pCRX87boRGLJjQ1+3cDZkQYIgoqqigs26XGG+i9cZT4M8OFFhhMGMUbJJRAMWZ+fbsyQfbrse/dSKMIZIhYfl10X4X9b+X9D29qBr47oEiDE
lJBkkhEk0wERsv1bubivy7ifkuD27hTDQwM369y+zpRoQ7ujRmsEYpsfXtzRSgQ3t278+vPORCaJNGU0S2E3w7xc3v1ySi/PuX4d0MiEH5tzSk3v26M2LEk0
mSWZNzo+fa+Px9XhSQiJe3cMOa87KZblKen06ZM6OrzM1FGDmhV3aChIJhNJLxyYjERBEndzISiTu5gyvO4wkyEnh2/ZvM14vw85RPO5FHLkEmEvl27SJhi+
qiiRTFsVGPPQwYt04zhBQ77UEYvbu07ulcrkFy4TMjQSK+i8vx+3nj4a5e8khRfVyShhRvF0kE9OsYhn5N3r4+3qvq+O/lvL4RmREWZB9ldTJMxfLd7ebsiM
YyIWJMUp5/L3g0xMaD49T49esRRLGQZEoswMkc3DGhBAkV/N3SMKGYZCwD17eV4i3nXUZLxuEbiR0I3ih3UHncuuuzAz4cFsSa87gCor6rxreMc7IHOMYiKT
FFSX9PzvEJEQJFSKE5dQQaLvbvEMiNB9u338r7+dimAQHOImmSJCSW/iuZ53x5daTGCxZkYM/j1dGJvPx+X6XtvYxBgMwksmRPFdoiYh7fj3mg2Q1511MsBB
iy/j3JP2c1mFJ66+vx3nr4eKMlDD692vTXZ+LcRZAIiwUix8aVYqLFTyunTM797Jn0efnwgymYi/Lrq9uuiIhIt83TEaUX066Zv6TpDJoRYMZ3MqKTKU1tOP
e3yZRGKKsWEb9P6fnlEJFJowaZpAKiOtLESDE2aqRl64MHjoe09mmiskPh0kmTfNXX7+3ZikjQGxKUiX6d93lSSfn9vPMvl3nlWLFijjGPVjw21wmgXf43XO
ijBZNrV1vYkyyaggyUhGZkSUZFQS+O/J4B9XaTN/B2FWzZtpP7+z6u1te5upq+6V1/7X21kJtKk2kyF9yn7PY/1ufY9rDH16f/9sY7W60bswGAamiR0bWq6o
djdQ7qrZ931ggVThlKdGVkhiZSEI/D9rZ4MiZ5LYwv/D/6t/hZhhdX+zZCNpZJk65SQSiswdGESYDJkYOI7JMl3dWkxeOb7ooZJNKW1EV0cV0TCY0kSCCC6b
stIHnKx+zikiR8vbxS+jTbkgEaCo0Cd/W0B64q1ltsx21/+psjANb1/7qQCgXuj6lixR0FhNQy3/r+z/xU2uXFJVAot7aHoKyVeix3i3bbAXAf2byeGS/89N
uSuIysfEPwQEwomKylUc2sVpFoXVOUc33nG5PFbWx1uoVYn2IGVQCOAimyFkmI5Bq6V8PmfzaWFCMTzqlC2t2QnYs+TB8eaGoXEdv2fTdu2eMyo6bmJ76LyZ
sFHzkydmxNhGnbaaUrF9za0039hRGfUtRvbYoMTr6mrncQsN+VNSSykerJcYgOdMtNYsGBWrWFhfnEiopBAb8n2VKIWgCCKy0uivnAXxVkusWPUfTHrppLW/
/O5tyvtx8l0ZQsWItI9pnoivvJadGS603z8swwDHyYmnWljrMDnuy1diGhIN2F3U6kzkbb/MbmlTTkawdnPtrnRkRAgaZ5fzd/Da1aZSMh2JPAyoKK7h39XD
qQ3oLuT3aHgJVTSd2DDKLV+3c2ms0eS3DtFxPCczbCJikUR+3O1dpuVbXG6w/moCrdCqrYLkddT0WhadShQRdxnJGmlH7+Wvl/AwOEQhDC+EkFfddkywjmyY
8dRcRQGJ4J0YWI+7nbuIdP4a+mEaOXhYtPSoLK0jfkLF4BexZLwawxHHEWxOYEi4jNGwt/Wjs/BYY9i3bYl5zpfZaYbrKMluNktIIIFiJSafQhg2oOm9PYMV
qEw9NPV4u6uvu2Wiu26YvRbO2ygszQg6UghHK/BJq1im5hsThq6YpYvrR890LY4T06CEY6vDxXyfRz4jFC/HX0ctkoNzM/XpOyRKEV6+pDXmYOJEz9/tYL/m
zZ1gQEpSvcTGnx9gP4Z8cfLjGSG8+fc9OFET3LwsjJuThbhguDNgPEWl22D1MCKfdK0hQHje80klrZN5s3U1herds47IOlEBNatunhtu4HJmrWxrfC7aoeue
lFE2440z/Ukx4gLPnt6F23fzGiXaSyjvcOuPQr6iosz4F69FG05Oy7xCxB2sedZsdoa4Ui8sIgtdwtGSOh0BCDxUl4koOLgsHJoTDyFmGpTm9RmvTnVRxjbD
8E+pAmIqLGQuCHD6aPqK6gIPYw1SNJWFjT0w+z8vu8elEuFJt8ICIgmb6QOtSgNbqXu27l2tSxtxgIXTebHZWFVT9ItzLaL1uhURx3eSagQorKmpSdwoGvsJ
gGeMisr8ZaZJsl+/2N6VhOxQMKgTMVChRFyzobhuMaLwV5I4JRKMjDPjc+w2XJe8crTQxjpebEQS/21LXZbORkh1iCT9OvSXzH5RLJBpaahEHEO4Cm3jGHkZ
jNLtVse7B9shRE0mvicIb5bqnLFgYDC/J50qAbDcTsomXeoJWieh+nXC/BzKyse18ymtArS6atrgDNNjyFHXk3veFa4vOUdMksTuA0ZzoK3Dmkgy/BFgSV2R
hXupbjPWia3kGIwEHyGqvtg4x7be7whBX48tbuuvR9cGqKhBQA4eHPSDaC0tvICKROC1Ymw8BBLUHZpUmH3WuFPAaZB4Sw1B3pW9pKFuZgVtIAKsZtC87xou
lotex+1tpen6oEX8a4LcMhr7bjsri+sPVB2y05jSwsVc9b6sIVJemSLsHZIVZxh+nm4622rzdjfkIELTIZNBBZyQmMuxbIlyxcaZc5vPcTGWtrqPOJU7wTnt
MBj6F+rWA1LltHI9Lxlw3uEBoqqhTVqZJNXUF8GVE6JshPNcigEKxH0TEWh+S6KiRyACCRrF5tZ7nZKpCY0VRtaTIQuXGJqjpa4MJyyHAxeaKpUgmmVEFWVU
agZjKMN0Y4kGUJBUFCZECzKbu3EGPdgLBJIj8Dv10w0+RSK4xK5l7ETjSoXZnMHqJJRUoNg6CsaL1hodSbfZdLzPUlC9EJlqiaB169a0loia0PcdLcRW9yG5
IXS5io7ioWHyVI0J6TNVqBLqRi2CLFop29PU156UL4PTfmhyMwZGhOPJ8njpNnZjAh7XTXGN0ut7lYAPiWRqAybNKAdF61blmRK8YWENlq6nQOZT/JIQR+0U
mbbXkKFngScUJGq2RroOwJoXnjF+HJcWMeTUWnwbEefPJR2GF1JfqVWIMePrES1kJLazZcNptTURRNQeNkHpTCj/bXbQn+nPbHe3PbAUVbpo670vMEQdKuCn
xX73pi2N0ZdxWX+rdcrOlbEnQSoC7TzjvfOmV52UW7kFBWOqHQImpaV8GeAT40qOtzDQwrnB0ErMGAtiVI1eZXVmNe9I4CUjKQVEdkd1cXq9kMWj6rTbpl7x
fo5AG9woqHgvAe6hQmjZa0xHOb+WddWhtZ1vx7oOtLv3PTKTGTfFsGW5GVBmkGyFM95bfYtqe9erLYxty68btJLa2eHw30KuoFrr4+T885yd9CmWzdMGzF+6
AoaYl7r6cypKbxfdZRMHqX7ssY+M8PxLZlQQRJzQ1wxU8IpEtxphh91tKnsUfiq1OfB/Uq2Q6Og81oQNr1G8WY8QrPoZEku50EboxDE+M4jEX5Pc07uD5pCq
ZYw4GMBH3Q/jirOcky5DCLpwDGIgbOz86NU2N7hF7YwJvfrctc1uTi8aSMI6KLPV5sHgaaM2k4zeqebq6Eu/xfP7Psvg93bb4eW4ZxzE/ggc9V2Qv3vMhC7F
Z1OD2tTCMOAlwKQphreJVeZNutsuOlPZrkV0d40s083s8BcigJ244iKnvCl3c6C48mQzNL6aOjZMwsSOyijhrmQViez3FFReKMzgMLuIRmyVNabxI5kkzNEh
MKrBHTF3sTo4ZIrvsgm3NseRa16kJvRCvEHZhEaloYiwUsoJIIFlCmGRoUpFLxCBHRNOrGOIqguVuQsbKoSIIiXJoaR3EHBC86Wz6S432xqnvUxge98do1er
mOg7XR01FTxKHfg2jnVIPN2BRqKERYkCyyyq7EDHgzpLviUan1lhgvJUTvebQBCF354IDXG9ZCqlLGTSmphWri29NaBcDqnZC9ddntucSaVkjp8qYPa6mApg
lnjU8259C9IvrppqH1shQh/i1MW4Umrm57aabW2NUP3R34gtH0+zGnCujGvdN0buZH7u0n0qD4i5RQ5OeaRjUgxMIGIG7ALrU+DFzso2/I03UkPza4qFHB4z
kshC96nfMilldGa6CWpGZYjzTKhLx6GqLuFRFXcW7+53LakteZ/Hd4CFPrg2n7iO6rgekuLrTuIoogJhZNoRcq+m0oxx3tUId2q0hCKnoGuPA9Kti4rZRBOt
gwRB1c09SKh/AtQxG8m6uy2tLjYLDTq3UCexZkJGAtTkLkxQZH6BWYMTRu+XfGTS6ZDs1u4c5Iqr1uyE74KZ6KKUngJ6aHk8ntY3LVUW3fOKsaybXsNrupic
pIKIuxwEGeAKKrR+QeztIlrwWaQXh74tAU66p0IuGKY5ZQxSbXNQJRFsPuq4nlWRqNYa4pcINOigF2DleeX6Uc7wnVm32zl9rg8liYIU5Umy4uV4aVWVVQGX
0lneLlzk0kBAwAOXKosS/gdADYpUHvYgJDnnJ94deV1wRkuVJuuODbarnJYGTMXBY/fS1lbXTabNDNp1U1nSCuVz97S5MCjY5rK6A8A4RJOIvLrKG0EbxuLZ
ViaFAYEBehgIF3RwQMPuvODitrWAysGyOL4SEMiQHDrAEl4ILKY2gDVzYteNT8XM5r2qwh6xg+OECuUsJhBVojkL8gXlczavJeHnh73B6ImuyGFpWZKBB2OH
OiOw8GhrZLQvVGvNsUxehB7IWihjFj8KyE2Ug7KBDW8wDnSXiBFXUi1G4eJdpCsbDjnOMxvjVDUy7YhUJXi8opXm5JBzzS7sDRNLlyelBnaGeX8/uKwp1ZvF
AzH9j146F5bLoDsspWhANMiuwDItqkgVLjUjk2tDb8VEK3q2m9aeG8B6EtJcd9wb6uITHMh03tO3/6ePhAcJInWLJGLBukYJvPxtOPN85F64LrEjtOL7aQjn
dvIw0txpA89N4C+BFry/r7j23HiwF30r4KefHf8Rwmx9XIpjMLugi+D+FYBQs0Og9Cb4sepA+ELQ0kWhtrzcSNdUIK91PUE6Br5SVyBPBkNxBjJGPQZcHXt3
vEqxOoSyL2DAzcUjdKkmMRzw/Qzd/tYn3PcWspyxIa/fvDYlnIHYsOiUSpD0zNAQN27EiD0prJ3O1EotclzAPltO1HJuYhhbNrZj07ziBdqwiiMzmXFVC5LK
QN6JPV2M4d6iK5NZJNa5JaIMlUhRBK2daYTFc9QperL8B4cMga+AlttZpi8CIwuxtMuBRHcaCwhqRud2GEN3lvXyV2i2VkhSrvdVgiIZvXVARW9YYvXm24Yt
g9UjG+I5MhOLUaBSIlxegwHMRgcZ13zInpbxIaPwo7RsbqE5ZRx0knf8Pxm/QaelCBHrwadhmrkJkgJwqlVhpZbhocItVeaQ6B0VUa7mU+BfMelpFwADEHL4
aOqU8oLZqDauA7Ni1iqdoAKn3m6Vq8pt7Ma1N0S4yI6UasSw5bPDooExC5mzVpdwhYwsrVrFCBQo7h5qwR3CpvDCVxwE8cIxMFydwXDFo6Y9UcKor1PinOBj
1jp7KpvaOimdkV4ahv7K7bd7LaDInqP1isnWxWT1vVhQTHFLlC6C7xty+SXu/mYKXGXR7BrUN/WWeIILVh24HjkFMezMTHVsgqNMlhkt6y5yWpmnE5u2VaI6
57WqnNZXtTGhnyB6PIvS4mkiE4xsTLgp7IPrbqOyE/a7nzWhwGC0thnI7O4vjIF0ascxzmrzC6Q76I8fFowTlQX5JCylBpCiL2000sne6WDYsTjPmWscfUe0
Y8XzZrU2p5GUYeNaBBCpyBxZBX6+e6tiC4Hx+lsJ1OOgrp0t2yp0+U2BbooXJ3YkqTlRAoAh4RTvq4R9ieNaZLrjNFnDK5mIGwJgwFPBBBPfK9Rmhc1UWTyW
fDVeqpQlL6YaxCCmCnHU6adec2tYDnR0BRBIuSIcYQFCxMAl1eAjWuzFHjNVKzIaVVE0FJNlIE10VlRgcFYKihMOgBImkkcHXJVXKbfk92V7jifdqsaNgUrr
5NI6SiKbiJUPdOfm4Kws9++JcXMCcDK5d/Iqwz+K4shMGiW7ynkVrWmVo0olDTnp8KVrA5BYxLQ77Gj/HzRYlkPeVYYzXCs0JHuCj4ZNqLXHJsykYAJ46P1v
DbavU620zNzpUSUsQWnXznYRqD5EIOZIRCIDQUc0fdmOb2GSWN0ccHV94lqaYXanUcimHGxNrjZGwriGBJegz10D76zIe33HLKRYg5tfMY+DK8zyLsi1x0Ba
wMRO08W/hQG7iOi5kyMDkQYcviVnUnOqFCpDGALUiIHB+FtVIjUokFA8EMhEt9yXyF5ZQ8zkOUKhNO2+saekbae/b3Xg86BILPkKAa8me+JDD6X5nph8HWwo
qSJxt1j5cWpARY4VGcNKeEoolg40QokwtufmltTSUJMOdb5pXERF7riWrXOAu88QECqJm9ivM45UozhtKhSewkO68+212B2xddhsjmF2SEAU3+CsymR71Y7Y
i15CoGAPY6sm4zVBxYEkE4Rz4AiZDAjwQu9CW2Eidc2covYrbKtY5Fhl7WUTaQbWmhXqmEQ+48Nh7qXbbGFF+iEgxdj9B02VX67OHUltpF7U3d+JQ5BiQpmG
QGGR/X+0F1WJEew4GbXx95WzQmD8Eor6XTt9FNuJuZAluyAiOWW0CCYjXYdETby8YRyBrgSAPHg13DOpIgWnnYGXZbrt4FQIFjoy/WKlbksSiI1t2hV87NEt
xCmkUqKgLqW04gYXGutQNKQRv9PjhbBjTYxpeqgdnIPQQDM7EDmep9o4ZhXYQ3QuG6FoxegzAwc1LaCKnOJZqHTw97DXb7Oq7v5ZMjU6op2IRbX8zbm7tbr6
Srk3ntJ8tdaGPMCXgWGZBFMDLEVNtPVNRK+72c3yLmmttl5xfVa7Umzt2wwYxDw1Pi0W+9LJUyvtvx0g/R+ibWbjVaKD5OWTTXSd1IU3BnhboYje1gFkHYoX
7qL4Y7eg/DOVgblqWuc42qSKYhXfo089werrzMBRi781zI45WoVoiRe2kaBOog2lKJ6NdNmaMAoskwnXLTnlLZeGsSW3f0zttKAsrJRbdSHrd6gG8kRinV8x
gd4iB/DX8Y2fprrGj2U8YYx2zaA0xItZbCpVQqQHQJKK/x/b/Z5b9r/SvHNvnoBPwT91BAXzl+ONOnwkpce9kxo49VQBV8H86YTz46TZzEhjCVefa9b7DKRq
7sp08vTT+/bh2GcIZrvzDvQ67dd/hffekLeo514EhPh8wx2m5dlUpr1EDpCrObvWRWkz39c3pSf6HU491zluHrmOlsa+PbmYVvCaFseltHnFYAb1z+29W/gZ
rxlKkbqMd6HBUoLVE+6TW2ajrO69KlxdZpgeiKzux1i6S7/jhDm5vB+HArDKK6WaHDzR5abR9FBbuwFRxYObp1u8xJaisKJEDICC1h310hHOFNZuvGLu7hkZ
mTq6SE+FQgwcJgQIUBCzZ1WTcIN4B+iQskBShEQHCAfRbs1FT3dJK0tO5lrT5BCvBkTj8yRgbztqmKsmZvSHhmcuW+yZD18f0+n55t+vM41zr8TnlvHgSTEi
0j1G8PHRQHkk10S1/KfmLza5Z7MSyvXRNaXk71FjmA8VcaPOeVc58HbmhRu5GHgLN0HBLSzvlMkFrDKGTC0W8qaLAfOcEJTrfA+JFFQ2ZA8RkhOQvasJEd+X
psazU4WBmg6LIimuaq7TeV1dljYEq2SUxElwbaZKLuczwyWmt10Hzg1i3baRbnQ9DyS+KDgatmRrjD3AwIH1M9E11r8Gnrh4UHG8inhdVQtHxPuwUvGnNcsR
CHbCxYWfTfitaFxj1rLW0gVMjR09VcBZQZkAQYadyM8c6Ng76YU4wEtGUcb3c4O0fr+K/ihdpwyXQ7W3Q/RVQU+17IxgpAWoSYIt5AdiO+7lnodxGowPQbpJ
ZAXRi+UvNqPxK4xQr5IfgIarbaOIUNCgwXCFOoQbiZASaMmg9av+f6L+bq7HvnO4x2DObbAfMGaL//enPHcYpMr+3nsiPryNwX9jMQPWe037ke271wwNB6Xq
/m8RW+A2MCIuqaImNfdIDpfR8Tb2kgz65KMArJAKMjsLE+iWHesN982w2DwS17/RFFqA3ggU8o077siTJyfMTEyZWrrl45l7pxbCsaRG+h4i9RD1vUZN6/LH
z59mFHVOr9RLjWBkMMv0cSSe9VAtKDkGBLaz03EKhDsFxLgga3pfDuM1T5U4qwqf4mI+5rQxZwFZFn2ZQxly19WteAsA+iKzbOvwsj6eoFfYsTpfbz2IN/cc
6DYPDeuK9ddNthFsaXpNkhizHEcCCOyAUCpaDD+IvrfKju5rkfBb94PMiD5+vLT3XXc9k4JosHRvollf9WC1LW6Vzl17JSzYtZORytjINxhEmzNGKkZKMLdU
tq/6B0S7xHe4NjxasVq3H0ms/rKy6MX0LFEpER+1zclw/ujfVX9qIZV+nkcWjs+K1LF9i0n2XgQevDAKzMekEIbRbHjbbVCkWEFy9wwsh6aIEfBw9fDAbDLZ
XOvUfVawHWG/ZpTTLr+aXXunVki4XNWOnVcWpfiV2pdWpeZttEt5WcTHdmSJLQwjHgutVVSRHPHGmU9Z4uuB0PBkLWIyiVyRcbmack+sbQQ5h0+tJgy9q7NP
bLqMzT598eM6t6eOcZyWox2maRB1XWvBed2lBtvjb9EOLJgzRjwywpOLu/e++FHW5vre2G0Xx00NbXtWwae3WMIqGx70SCYV0Kq2VcD4rsNXKRGmTzTCLriQ
PdcvMTvpzg7WLCHRbZPsaLcodZFu7deLX/MUWCz9n21hT0IlGZu6G2jdoOUZoNNSJhnXCg7LVVXZm0nsrsAqIFjRxISm7MKQFm+q8aFZWhjzdsKM/l/V92vw
jbJJsiLnnSe2gWVOcdhX767lTWrFpL04uO4o4GdJ+SwjUKEJDZo02eJER/Z+EA9Xe3P5dML66UClYNOaa2VpjKO+Oyek5h6OfYTBCKLQqoaqHiBICZ6ZGM4K
5az+PSwZ0UYPkY6RM1aTPkekndWTmIGMNPu2KCnGeH5jvfgaHjbN9uxTmEsjOuMscP7u2Ok93clhN52bqwaFQXsbaE1jLl4qUk5hQmHiWv53SVpNa51pwVx1
apGD3E/KwY3wJ2sbiVHPPRuZBBY51ODtidu97zbO1UzeLLCeV6T7JXR3Hb0sH2LmEYd+NFS9iTpjhrM9G2kYeLjfWlDmSwlXDAygIHAMmmO4UIR2S4Lqay1r
BSiWttINX7pW6tkdfU+rWO2Pjp7Wa3H3JD/n88+ffkZzwXUVmWDz3Zha5P9nsSwLcR6eWLyD+i8SvWngCfQU1UkDAiHVQIvd0txqAj0zSz4bnepfbyPp+S4F
xupEJ1xlfqwWzURTOxhk3LpqpKzXu9l6WBHM13o8Mrg1azpzg83g3+OqfMdfLtFfq2Z+dD1s5GSJidZuPZ8Rc7OqWNQDkDLM63OKypCmowz2RNaMVAkIWK9P
Oeqej9tJvfKX1UkM79bzwyO1IUyW3jviF8ItODfDjCqyhl00lYisSqT8Us7lGUnsPaYrlqMormO7ztBrYh3faS580yh6oCIFdk15Va8JB+M343+V99uAEvH8
D1ZOBbVcOFdBl09vxzvCjT2s6Nz4MOsRPvQqfewfVdA3uu2kdDJOn0MhPrnkfJgccnTqsoy15CjysvpU163Y3pwOpX4uspSSVNk4Qm1oGOzG8pyhEKQBskPO
GRJBTmVo5uPryBaWWY2qk09TQPUPDS2jJSFdyNJerVTKOplUKYnwsvE4svxM/5uvkliXvZTbtaFsad//5VX3kXQde/2zSLwBjofNkkllPOdPrffWWGbgiWcO
7Uod6xoNWPRDDr3xHtesKTWriKsMZT9qoYqdkyFeCXsBZMvq6LmgedDv0bmn3ntztI6SF5aHQfpr9X72Q+35TNuWxbY3PO52P3ex8nmKfXjuDOLs1xfKoh6L
zMl0MFw2Y6WFFUmUNrPUeYGkgxzRSka7sl+xs6Rv+m8cRjy1pd3BNoxzBMh5E99PrTTp55fts89WRN5bOtC7/V7rP5N0e9jI98dOkGeebpG2wZWzKlYnq3Xp
/+1Gzextb4RZRdDBzZGpthGKIVdRMcx0D4nWzUmtTTX1fy50ronqWdIMRMquydDSXWiht071uY0YiqNqLJq4Jb7IO8sQQ5Taa7elEombz7OnHF2S+1Nbcd7J
8LOldMLbvNijsJdqTuH/4b2CP8v97952+2DTbSj9M57fxM+0uxgQ+N2S9y9l2fgx2fr7db6XTMAgj5/r4JslM1vp9HP2Bp93G4G61Zer4fdtDDvX8PT0/Lh5
J56sfbWiHz+x6ZfDZVtCPDtJCsc/Z6/ej4/Hv3Xsr/L+zl6Uafxs+PoxrPq3srRtysMBff3+Ho9f2+HV49sLvykccY/YJuzZx6ip4IVchu+fUbH8erq6eXFz
4X1xj/Ofd/B6lcNVmQ5EQcvDVhpj6X3e6t75X+oaa8HKU77u3yj3WFe2fD4QgHOU5jwZ8tP3uwvrfiN/X9hPRXpG2L863vSdLU9Cu7vl0+ndl63+7xDpAxvf
hcDLdtV5u+0cR7MhQ64U/v2/s+d2vb6t1pe9Oe3d7ulDevZp1z5K9NPZb/D+b6Y8h42bMfNHgNKcTBaz7e+vpr0m462t7Ntken7ez7bGp2kbhw4iHdPkxUOL
ocf4MOcMG+rgTdmemPYfLHhwdW+RQJmPmfXn2krWtLDC05/T+PwwTDkqa27Ub8p7h8vy9lz5We3qRVz+OCgkDCbhSFr8SqZ27fX6PUa4PR38MPyOw1+VxuS9
acefTBqcFOwMYGG1GKxJdJoOuibGZO/g+rjvv7olf83rdvhFcuqZthceqFvRAOPxdrVBWLsoqUxZWas+R+MqQ/bx9WK38J1zr2a7qXaH9fFj1aDjHAVvBRWa
+5j2NfL1d/Zj9dS7o9er7bbbMWXlNddIcc0Gr+O+t0ITyFiMT8LlkLUGHEGK+djxtau7i2r9uv3D0w1c19cxTbCrh+VKqZdjLgx1RTJeWEwXrPjqA6Ul4jGa
dZh1S2MCrif4rrppIvoMS+p/Kr404/TsxywuyMNR8jCiapRbnkgOekXOM3Ddth2qWdXsgoyAtERJ/G3wh7c8LWui7vuFSalVxqxzXl78m69kKiP3w1VnpXvW
fVVpbpVquSEG2GImQ91OpVFnKazEcx+o5itJR0r/IO/u+HprfVHy4ZVfbrykWmoN0J6d0sMDfn2ajgKNu6ArbTC1zIW360awnGe2/WZFR33Le96FyEzB5Gx9
G9X3VWYd9+/PJVvy6TX/FpWbOy1sPLX9GF0j883rZBH8NVBi0lX4VPDb0Wu8Q1qkaCTuzsk0m1wqnRMHd3buAd7HPtqbGyWCHtsNaReUIq1+ErbO2rLd2dyr
hwOqzT8uHnvYodOWkQ9sPnRqGGasnGN3+VgUyRbG3mW1E9bGDZF3Cs49bnbHyLdqNcpkEh6+MNSyxXE7mpME6pm0LSuqJJA6vk6sefzossrfr7/J2XBPrwwU
x4ddcsJ5prTpUoZfPEMUYjuSY6tu0wUXrHZZk0bn5gW0TOYZVZ17b5yU9ldbUge5EKqwoBpiFZIvdWcJnmEXx9OC8uOP4foZqDvt1KzxyqPz3nz0uyWxBz54
8t879I56gqRtQpzf0x2cd0czvM+irD0mixfKp7oTbvsIIeupUz2HSKMPTzstZX4zM0KhK/ai3KcwqiYqrXIQ8EVke2NTUFBGk7UJCXSDGi4Zk3dp7PHf+liF
ol+L1YfZfXKp9ddlrefUHRlSfnN6MPPThm+FVULCehcdc2H62EEVFcwNPbRLtp9SD8U9NaNRP3yY161C2qshO/mGF/P1B92s/X0NOhXW0l022LpnLzThcxn7
BCmG0PMOYvnMNZ2oJiSZG5Xx8q82IaJIXdHlRXe41iyshLtUqOuOGMSZVZfmVp8TooEGJ12PskGK1VdcF1HQxDJcKKkpBy2Re9T9a7lTjWmBtNlV2e6uYjFi
h9PF/tm+1rgTtGrVcwLQki8WA9AbeUt1z63OSS3HcjwxLujiVCPwe+7XIqgdz2wxgTQQdlfGWNiu6rb6K+++jHQqKahIao2xHlYe6Sbywfxz7eHE7LX61tQf
goy6iNGVdkDKVxHqjcHpXLPNeU3yVbaqipvV1VIcoN9qIZe1Wt7WExpqVTfXtZLNLWzYb4QrPFIMdi6Ozaps7cc3W1eT/kQ64dOt+ltyZ5IpLq6uH1tZdl0n
Tye58u7/pzm6vb12WSBx4Z23Yb77saMIzMptaraXtk+blDh0xPSSabNXZX2MoMNhpHmjI0HRM1YdSSP1tKeTF72IygayqlHkYky2tqHeMyfeLGHSlhgE6FiY
kXmgD9PlrsiEaQLS2Yxeug31aTyyWLDJLg9w2s11s6vV1sPDPWPfl5klaZSUC+IblqkycddXSujKqx9FVdZyTXAJYnSgE1sgg5JracK1W/uVdVrJutPWaEKw
PZv21YFZ37sL769pUR0JWmsHVNBJhLrohB7xNu3GHKJh/3ImpWbl8k7j4tuwqGD9MwO7376Zv6n9HX6Z+E50Y/fHdE676Sa689TKrsqi3Nfrug6vWPyqFIG2
iOQPn5PDD4umgaj5NQxsIa0Xb7VvpMcJk/BEuG+mDq2podwL78cvNcqL3ONWMTQ4O9+qGKYP3OFuqYaLm4UnnYsKGCg1hqPbRpDIKI9T0pmF7nbRr4k+Ag7z
ZIxLIvmN3dSE9eu6/u/dtM5mF3OzGzz5abJ3VMiWMHSwub4cVPle2Le3QTv5107bAlRiDw01WqmHvzOlM2/00qY9s5P7eDRgts5omCDdN/rWX2r28ltIiTVt
ZqWxZcF7gelM3w0i6A1vtMNr1VLxottQ7J4Epqa0B65tFvZN3jaV822fQbiA20KDYa0F+enySXsKu4DybfdfR9MhqrH8WNpwSHcRuEetGi80by2VwEa14qhn
hgjFw5lm+ltGkYHfAmqOZwVHQBQSOse/ifhCvo71RjJnfavidzGVE4PWYyeCqzSvkSakPQemRytgA4nntcWSVWto+Lsi2MOeauNURqQZNi02NqoZlTgdZxHa
FW+q9c2OCcw24k26IMBc703LbX59JzTP115/pJl05g3A3FAZcoSsiAKBEHAbAXEsqLDnU2/xnyfTSWfbzN1i07AgB8VqTs6fkygQuvwKauduV8Gb+Pn5dey7
drZm+iDxgwfo1M+lIENXN7F3PEBLzrNhDSbInJkvggNl0cg8sMATjVJTZiBhXai92U2SpsIHjjXUXFGGIA8cCXEWPAZK1WNOrO7m5LhWHUZhMVCC8aL0lsk4
5+3O2zUOrbKu32B1XBGpGeOKWC/hWu5pmHnlfrUfDmzMRMhEgLroXAl7UxXH6t+ddV895hix++nAT1EG7N7rdQGlb9R+YC3u663QYM6xnzZn7ZIdCsK2lnhE
IIE7ay+ksh6VmHDF4jARRmgGrG7iTnzwU5YDtZcKijP5JTFi+DTlRzfP1l3rsLY25nGNy7NGHJxeshgf1Uu7brQWELR9raYlfJJpMJpBS1ZjoAntqWxLlwVk
97wkCrcGYDAWXsZqcMCDh/jiQ7IVQVhS0JEjf1qtsaXLRgOzrkERUdVKsyi3Yw4khUGv4UNM/FNi+c4U4nzTZMq6p52NCBFcr3Qb2+WzOHtBc5W8EIP2GR6/
1+/ybR2j8OPW6wE49mdaNeHq37Bx05YSc3IgszQk2xEaM17RU5OKawPPb2/Mi5TqIpoNKBa1zzwqPoedF24nLT87E1pboRrcJ3INNQVVYfnWs/OyTrW/O8qy
GNy+ue943eQ2as5EOe9Z0MNC21xM6W0QIwBFcxIEupbky6LdMSbjvCiuR1MiuR9YltWtp4k1pGyUlQhvUPbODw97hqLtACj/iGAFe4n+bhd1vdwu2+7miCdv
FUhVeRJYCznu8Vbm0k+y0mUuhMCSUpBYSTKGeGrFlmh1eq+Ic8KmAZw5ov3xEDwhnflxC6TIbNkEYi/M3bleE5GQQCQyArc7IER6PlQKaQXAUv6fmZftgIsp
5sfsdxlmQmCG11J4iNQghlitO+s2H6SdQtKBylKJKLohpyqLqHp1yiTVBSAu/6PiltMev2oe35dc/oFGUqPSZwylnUXCTlX8YQa7k5omVwyQfFD8DxCqC3X5
EkEMcqHJQHWGdVXA6NkYWnWFinS16W0jhYngwtZXXpD1xKhA4pTWDK2oPJChwZUcDn9zF6dgRYcwvgLZbzRlbKHFaKDYDUhDpyTzPJo1Isq5BWFzxpXIrL5m
bDcW+GcJpt3yauOMGSAtmuPY6Lwc9fI86BlaW5e7S8RjkQi08ttzTZbdcnT52uPTR7piFEFKAsjbLQ6kJRRTDLrhDcnzZIMeEN+vF355N6vfoTjAiLqdfqfb
GU6/P9zPXNjwI6nwKhz3brxPceA6ORak8WukXhSRlum8IuXYIksvQn16wcTZ1RehXOxLZRHRSwoeJ04c1+9N7S6c5OBQFHBa8aB3mzI/ypWBAFQsveGyOIkc
/iOlIRxdiu4RqzsyBN6VPea1tCJbYwGwiicDtfJaMNv3yYL5Pm5Akj6m43+owLIggmFEUZp9E9dAhh231CymACJx3PODU0HgA/P6Vkg/R6eVr+Va+3pjwPq5
RhX6D5+Om5oVEzfJMN9hLrz0JyPTqqkYF6fwwDm7Xsqv1aQWT8sb+WCr21blPwmlZ44WpWYzxihM7HnsYgXSYbPgCK8A11PyexL/XxXF9n5yPaQFVFxiC4j6
SOhiwlJsjQBJyHEzWsBPkdh3m6mswZhMjg9pUSWiZMzwZGtOQsJGcT5DVMRSI2zaGHrcFFKKQISXglGw4d+uxHxBORchDF8PZiNzEF8CK+DNYijyKKosaYV8
Qx8PSNgt7JJX9XY05YDBu255wX4kjs65TIcTts4zYrls7HvezSWJssbkWw5j4SwDUVlwGXRi0EuSANTyvCtoWrwKji062G3Lxv7RVqhrfHTtI0QkExmFWeFg
Satlphl56VP8m22TkJzblnwTahgwEhPwTyWOaPeeDofuz8bLLHYkREILEpdemt06g1Me5UtWKTYVRRJFf3OySYCcRkT9qEbMkpKYz0Y68dSmaMyPkOpgVkMu
mxB6xcZkJDR6ZFcuiiG/OpiBIDIp4SnJGBBadPJ/B1YHURz0JMD11fCKz0yiTZay2fekDlbrDJYe5WtLiUunWJ1MNG99RvsMroqe6E6Da0SIMQDZ91bJLFoJ
hjGEHDAUnxjB6BAogdNjWBF6HqQEEP2fky25eFNjb7OXwiycqUuPXjCrJZk3dT4JXXhHZpsq96nVjFPh0NZOpM8TJgO2828jwRSbmZmjcgyLpuNdQjSVOehK
2jR6jMC9zLRYnQHvVfU2gOrDNKNB3vagYzMp0JLYD8mJ5dJYKIMwwzgxC6cGQwZ7IxvmyIAxY7IwMsCn4F0j8MZt8tuJLS7KpC+oEfXa0vtsbwciBknJELS4
x4EEuiuv2QEhUsDLpDEp+JKFpCPb6KdhWaEJS2pozl9JdWvtlpUe0Nq7thrEl/LnVaQAWFMFlY8bnhdHim5JOUJ1tVgYhhsrSSlXpYvZ76dTcciOKHHQtCEn
tVJ4sxFNehQIxUzewKPslBZK0mJWymLFWTRkgkQFQi1ddlkdLnQe4Q1tMbXuEsLd7misJQlAgkJyWxhgTCXWF6S4Orhi/4un586aFb7W0bGAbKquRVzCSVSu
BTWimA8dN8XAixcW7c1rRAxWlxMTEuJ+ZMA5J+Q0FYLBO+ebv9GKV3kFiXEybCBzIElygkNkgk60R6RHK6GffeOvhORnaRhtrvD/GaVhbri6qFvSaoP2QqTq
FwHJd+YxYRmN5AiR4Xd9LecZGXPw+EVA2/C82bcj4fenxtgjAcEQlePTHM/Vjs+mhW5mBWzjNlaiBTcSkgK3RG9zaOFKDeAgei9oVUC2azYYWvfzIEtWlzWs
G43e4bnQtWrrCWPeiggabrJApgEjoLLZDPLjI5gJQWwMinuKnSv2nHHVd23D5/WofDp0jmcrxN2jYPVSSZQfytwgvHJaIhkGZHBjtInWqQS26QTRecZwvveJ
sL1zkxKKiGhx6jpQfS/lGoRXc8rIFU4VPvEkKfoMBpW1ru1kwUrFrboy5xY+x4Y8ObXc8X797kzuw++DET1odPOzLy8A2ja/ekG5ZUpFUEEHuSizfa5uwW8D
jVeRC5gYp3VRBuepqLxJEMoTa889RbnmZmnpqT0lNZN+HeooYsT5ny23xLbPOUzuW3CDxV0Ghhz5XRrpDAspPIWXmfNA8La87cJaV9222dG9EyaTdXrCmBuY
RBArMO1oCCRgKEHyZphlGrF8BsgvdtGzm8qCgyLISOTKFZxRDzzMDkQgnI5N/Y5E+5RaZ2FLN6zeQJyp0qEtlys8GYyepGCSYs1oPugZFFtIAU0ByHdCYgIF
tLkKM3qzIlFFYJXIBIREgUjLwfdTJ+sWJdXG246qwFjCoDUkFRqWqFLDczTqiCHgoHHpCoTEBjytUmMOqEay1A7OIS+IWFvD9jYOAII+jpm+uFiLXsGgc+pA
kWMg8HNetYENNdbNgC7UEs2IMxEY2nr055s2fTlCzpFZWHhMcyWNk/KzWbctcGyFg8mz2qYhCkReG2mYgpEAqVMMUmVnEgvNn8uqamEtXbZ3xf0Paz6z1SmG
VnCJLGWHNJl5cOrKizs+qQIIcEOkBgIujIG2zni0hKtSUt2kf0Ldwbozw5BctsKZkG29gOb0SZuNKQgyihhhzFAYm1GG5ROSM2wsBazQigaHJoGa1n7LJn6j
wZEjRGLe302NNLNPtr9pFbc+kZjS98WrJBqC10n45h5WvFETO7pDcPYPJ1yWGDyHfjUsboJHR+vEWzED85NWWy9C0oj+faOcOBmRnps1RN3v512yV1fCoq5n
Yall1GInloOq4noXx6WgqUwvkBDWrkuwCRkjYfWc4W7anBHzLS18i6VpxRo7oEwXIQuhDv799MPEXITOcu6oTDf5M0bw0h4MCIgrUZe6lM+Rd+gbZg9NWrOD
89c/difPxGM6zkFF4mEEZiEMDWWReBDDjnEYIF8Yq2ytU4bk+7woTYtqKPguiICFmExqgjAnTvBpmxMtCRByxiyXeioYRdCIt4UyYPN3bNZpoj7bfN9IFpwC
d3K2bCFR0stSQZUIuTYPawWGTLuMRZqxdKMPEKxAvd2tiMYUJaoozSZVCpGBDqqmpqYeGuVl9XlCK7xe8a6gu8KzHURdsKQ20y0J5ReBRwSgoUNC7UZDiEVo
qhKmZCfj8/S/l+P547N9u2mdM7lG3fdWQ9e50aexJl+0JyvD0hgjMZ/QtDYbwR0yDWdCVgNULBoKeXyql8X42vhCNLFgoAQGBKnI6zZbBP3FHre7zsPmucTn
Bk03ZVMCg0QEjgwdYZGlsAuxDxTi9GpYiiA1y9jYh3z7pxbne9tHY4mcQjkKvSAalA+g0sQTC91QKV4KAOjlAULLebY3nKGq1Q9wihr0qBpV4yigWhLQAGZF
Ri0lYQIuS5tlpmum9kYgEW0xgwsQ6vELlMCXxRR9ltZ5sQIqEVi1mnaTy7aiR1YYlFIT50V0PjcsW6luj2yNmEVvmzwvLnKAiBc6ocpqI/O9h5RFu9jUQswk
I1nKhmvzsbMeTrj2om42VmUkfi0quppdhUQWOV4DcK6nn+fmvhtrCimvgPx7oHiSm7xCtndBYnDjy6AbWe3nY2JNUEIMxijwbRUVAObzcxJDAM3bZHMu1V1s
2S2jYp15+Q9kqCDVaMehpXMx647GaBDboo+02cpuh9FOvhzupZwIvgDzYu1pRZCF9SCUWmIQV41OAk1S4/Z60yfGsSGKw/VejFtGqCXXNChk4WQq6nXhjNsQ
aYopYSuMUhhhPAe8BFo++asC2qGAhaHe5D2sSJDQIluunGBXXmWlhArYGbqxWBjAx7O+hUsDA8LKa2a7Sqs7Eyk/fFpnblMUosQbmqgQZhi2NEJY4VffklnB
Wpq0TEgTmRFqYVBXeHinl2VBEHU/TeOjYa5Dlh6w7Z68VDOIGD2JTm/J4gs7B3doJIKcc5ZFKE1ExwBHs6he5/aNYcirodt5Vh0DGSypykgRXElO7FKet5ZK
cX9H3jY7xJSJExoCphlDpe7FLShEWVTo/JVd5IaV9aUXlgg5AUpFo3drO67y5gJQkjIc2xPXpdhX6H79XdHsGUgVXStBHFNoVEs58FWtKpBa4KPh1ONaUUyv
br7a99vKa371kW7eU7daorn5JBiveYRyFI6JzR1YSsyToDEyn0VjHSYROlaxi1yQt76lpxes39s8Ub2ywWzYScvlJ6YpqM4NqlFtomHswDAI+VuQbXX2VrBH
ir0MznVgpe0uwZDZGJBRXLMsKkKRdasyCIaRmFtEOwBdYdmhkL+Ji7Gc0LmZi80Eek2xiXc6YVF0zyXc9/K11iZk631wq7cFcYucJNXCAIZkZUYuqSjGSRBQ
ssQ1HSxBV9XLslFRShadahlCuGGkPM2nEbzylWjaG4xnNjmmV0VLonBKMoKcRzL6WdrZfOqhZLzE2T3EHZMYqWXjGAb1l9YycZnDIrnivP6h1ZANJerFpQE9
VI9o6lbnuZc+x61YLVeRPmC5QTfvRZKTmB49Lp4kfZgvxV6LeVXQufD5qVYRy+uv4YkTiteCNRWRodM8u/hoj9eJuoE3M1yJQ/JDIQS+Qzmws7iQEBWlxjPn
HjYIzIWsnbTTRhtmELYQNGVkkRQ/zLVrUjLezj57GY3x5lzRb3InxdEYwEm8SCV6jzZiJdZvSKQzRmLVaD/RLg8QZoOLCXNZQH3R+FAzbu8qtAuT5s6ELhXB
DDNe+TnMtzZ2uJ3WYOZlzDAMSqzbUX2O+HcYPMMs5i29mhneDKU1B5vCaj6hnc4tUJ4uULZNPD7ap31h0HrlXDzyGRfAMF9XsDWo04KMJuM2QQbFerhpQZ5o
QTGi1QaXI4SKCqMlra1KzjYpAj3p/YcvJhmMciWLC2RcwFfIwgHtNjfh8BlakyrcFijsKq93l98uvSD3WVMOq19bKG4u0nbdBIFVSOW2WRjV4lfUoE0IVLY4
Y+EdCRwQL7tHv2kI0abgQjfvTpgZSOyoCyVEcCx49Gm2ujeM8rjBxlM5by2A/OkURiz88wqoGghUshGmt/pFyyYH9d1uR/mHZKeu6X91738uc/yS8URkwmES
QwaIjS0gDQS1lgxfufoYxK1g/sfoTGBEVgIz6XF8mRvkt0iJRQZGTDf6Dt1DMzIyWCx/oe5r264rW9fS/F5y6GcTCmO7r1+p11/VJvxaKIyKqqoNFlMhRpV8
3b5d2fRwhKCwRVifUbEPu2gskJmmtsMONfu+XLTWMTZe/bqObt+a4wkYjKMUzBMSMiaQV53Xd+EryBb790mJIpih6eN4SoNERJDJp+5XP675eXgTIJIkUe/c
hhohkoZfu8vJ8vb29GMCMEWYiMlEV9n4PP9b3ApLKb4cgijbm+L39eREQUCSAQk9dcGaTFC+vbx6+XXtiwzL5fHXuvUwhFzXJ+vcaaKCjz488KjlJwsSajeT
JXBM9u5b113+y7sbBC3pXL2bx5Kyuc5dML6Oed2MWjX+ucpIwwyayj47ppMh688vDI+z15XNGkpI2BJlm/k66MiA0J4uIl8m3MIoyEIib9O4GKjRhv9T26/D
u9/5PLw/h24n8FxAyhEV/Byivt/ePN9np/6OtyhCQhCSkIJZPkuyvT6TeReK4u65JMxkxMgwQTE0BfZuYMsyXnfi/b1XMe/XCyizIkkQoGakz6t0Ur36l2/f
7+ryQmDTIiIJZAmJBJJDFMNmaNHrp/rPPJL79cIz1dw0kUpIxKTGKYX71dl53JIvO12CImKFBFTl55HOPLM9zmc99lRiq9bKkkpIIGKIJME+fdIoCeLp8LkV
/M4y9dzKfYBCAgA6BENHHj4b+Rw9XMxual6AQIcxD7W+R/aLHvMPqd3PJ3H7vzhogg2oJSWImI4MWmPzCH7oVvaEk5aQMq+V/m5HfWt0dgwLxJxMyGkMtMId
2jM5Ap9XkJwj1iIf5k3JzR2OXs271yYuus5eERC2Wm+mjNog9GSLJNyCCiDC6GkaV+qLq47TA5IC5KPPBzkimCp2OClGv2kcaaaNoIoCk1L7CzMXfWtoBe48
UxvfRc5YqIwQ96M47o20qzKaOcXTlRmEkhr+AN7QKDIBs6N33Z+kqho/xkq/JpW2SKbZD7V3aa2a+Emhr9auXQ2MVK2+hLZbOIc5TpHSxbDsNeUbZJOLa+KC
WWp7JrlqLksrAyhwyZyjB13CtENxR1YX1TCTtKRNA9oxrKh2GasbG+5Tv4uvH5RdLIRGGLKhdqRd8i6vq/VA2+F2Inz0/UjbX+bOyCq7rlx12rbCj7WpR9cP
uTv0sW6tLzk+DjGLWeoEdITA2xfAwE880xMYHFj/qOG1zFa4M89/sef4SsHO/MLgM51Kyr2kaR0n61RNSk5uwYE0adrwauJ0QDR0xcvhNEJ3CYfDcW2xK3o2
insobC9r/BLUMYGZnZpBlIx1GK1LO1wMQYhoK2VFJRprGgkBLW1hQO5AQUAt02hKixHYaOrtYQ742zGFLijMBvADNsYfm7zmRaCUQujOLBLHQhtWohYEAYmt
VrPhbdKLXwhdbHmXWVbkIMRzk5QXeWRxQBfJO1YES2Lc11u8tqQoy+VdXJKIUhCB0V2DPYiKF5tQnWwHrc5FsXXN7oacCQF7Vttc4y7vY52gW3pVEOWVswIO
1Kjg9XZVeBNjd9acDnFG30r1WOHKEsbb1rDUNOSNWhE/H8rBvkBH3YEfL9c6MzN9YaOwZtPrjTTGG7bdk5D+PXiRyaLVA86mHma8xZl19GvlEd5OTgZGUzs5
Abhvvday0Q3/8XckU4UJAWlVGYBQSwMELgAAAAwAAAAhACVsN2b//////////woAFABwb2xpY3kubnB5AQAQAFwpAAAAAAAARhAAAAAAAABCWmg5MUFZJlNZ
QA8MqQAI7f/////////////////////////////////////////////gDP83mLdPY1IKQtabLW3gAAAAAAEGcniqnih6mJpppNoaBT9TT0p5NNRvKmaPU2pi
TbTVNk9RNiekGRiGo9NGmU2psCmwp4k8IGjNU9DU2mk9D1M0p5I9PUwjEYNUZ6CabI0NE9JtFPJsFMJPI0hk0aE00niU8FPKbDUyMU8Gin5KfqYmjakenpqe
kzSbE1PU1PKeaFP0BPQBqYBPSn6J6SbDQp7RT1G1PCJ6nptIYp6nkwpk09T1DwGgBNQ9E9MmEjT0bUntUOp7Qmph4iJ6nobSeom1Npqafqj1PRNtUyeoeSaG
nqDTT1Nqep6nqbSNMhpppj1JoGAI0B6jIaADTIyNMjT1PUB6CGgaaGhoMjIzQQGnqDTTR6gRTJTI01NGmEyaaBpgCegAGoANMmAEwmTAJpgmmjBNMgBo00xM
I00YAAamAATAEYTRiGhoyYIyMjRpoBhJgAJgACYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADT0SREBNNCEaZDQYQAaGhpoaGgaGho0AAABoA0AAAABo
0aAAAADQNAANDQA0GgAAA00G1Ab/8n/6MrITFaGgRSwoYlouxOgkcKjE01hqhwiwNQGrJGJFPEIAAIgAQIBBE5AtR4HmbYRBNwZM1ZC5RZ2qJLZRpJT6PJWE
8650roy+MX5IcAfzD/V2cFkZECYNSNmY34SFPWeq6/HPVdEFgNUsDEQCyIc+gLQFCghFAGQMQxjIJbTKlxUM1BWsUWAuQXEGoGSGxHxkGO+StHnJuWIGciAn
WCH0V2a1pwQVKirjOO9nyWVVgS5gWeuhHJHivM83y2dUqz666VJNI8nyOnld357uPF6KSrk+duqVKkuQEq/AUkvflKq4YpJUt6FVUFJJLcCqkgSZSr9+q0lY
kqrpT4aJP6vC8DrYACCnXPSQ5GSPmn/TMmuPu79wUvKX/mFQEgABHiK879ck2IACwsLsRpPhMuispxncWAAAgx/ws0yYUfBDAAIqp7EBmmQkeVOicMEMAAdo
aOkfXAUGAQTuTPu1ZTCipaQQy5xvgfZFLTuFMXPv48PVXIgAA8boGABQ+HNhVgU/Yhr2/fqqJlNBfFpmIivMjMEwUkiMsSadTVV3oKbgwy+peLjM46vcBgTI
H8AgvB+s79cH/Xl2b+qiV90l5JLUtnKvpziaFUpzcFmo6mlyVQk94nx6iaYVhi+sPChAZXMDgBtG1/gQAGSAvUHiiCv8UW3ARx15b5ViKhhQSThbxPP3bP2G
p33BHVWQQBgo5uVSpqFDDVPfYAbOT0DOcultVaub5eFlvOKtIxOCchKBfXsPCkhEAWSFfZEhMtlEy9HH6uUOAaPU+8ckMYOwRh7+MEolpLoug59IOyOUmciZ
6xxtkMBolZRWvr3RLOg9WwYtQ1TcewVAQDedS8c5xiIpZbqbToSb9FH0W9TM48E5QJNoljj4oGjvh55A6qV7PiMbtA+zxV3CL8f9Pv4cvq/5wd1zY55W/tlF
/O1Xkns2nMVqYenKByAOvZNAAU46yAeU9CttJdc5MFG2hkBk9lE6v2vVs1zejwRIhdECGpjH8dGwCebYpiXlyrpiybgPH0c7dNp+TXVtgksIfha0q7PqeKS+
yPPYg2p1OjmNCijqHIgS7Vlnc0eqtgENuEKu0wjXwozyxevAG4IXlRfnwlwvSD5QEuqlY3uvGwwJiz7Etc2OFM4fpbEHvKbJJ1MUZ3I7WuM5BIf7Ae6y2huE
QwpLfmOrxdq6C82y9NvdLG7c4FA07LzbJ3x0+SXJqK6qyMDQi+3vIgy1cgKwgdhUqKJE54lK9fCHm8z2MsXSaetZ5aKgj2aaVYQr8xm9ojDkPNeZuBcT2Qjd
2zcBBZaeJwpxhmag3P1kRmQnJJ7tU/WPWQspeDe5Lm7pN1HsYb99VfeRYmUEi6yX848G2jLKO4ublwOP0Xla8THhIelxFGuen6VX+G5aD96c96zzw63vzkoY
mt93VVu1QxAW02l65Kht8Snk3WrnuRTaFanK0OeWxfU1AB8XYNeABGk7stqn9az3zBwuDrbQeuCKZ+zEsJkONNaaI3OgX83Mmmpvun6ZV7zWjLxGijolR/l3
cRpapBnK9vIGsExrQKOf1hu5brrCFAa2zEueQ6mPxDKEoYjOSDD70LhXsZiM7DI0mWfMvgwKrYM/PId8tTL7FWnC1oOcABPekdLY/NyjZ+parl7mKa/oTMb4
lLHUnLtM+9tlkW2GNjW+1bIPShpREOBZvUEhCqAZe2gHc0JeoOYBIr2nTyZ147FbAbf7OO/2btennS794KfN0Pe+ek5ItePQtcEj0e1kIRP9t+K8VtSdgVqw
KyxrQ9IqGvM8klEgM9vDR4lPDs9gfW2hb42/gX28WyNLkDTtjjW3eNrY13QvcdesihCU4aB01JmobkIdWVJJsGUJm6BFTcyJT/u8FovZguCaV7qIRnCqBZNn
eqU3puczdS3hVPcubncr8Mgst2tLT3Rm+tp7jv20mhTMPPnKtaEharcvpDgc6/ReEfszTkYvgDeWL49G7VsOwMOLPawH1urFzHEQh2qNhQf1sIJmU2Qvk73k
VpcDDlwSdEfFLAlkBNumlkIgY6GW+hxsSYUBkeuCgxNeu+N+b7T6JShRfWbpiulhOwjD7Fq+CMkkGQvEglIEOKsTjbMDupDRF+vMVkL35d4bbEuTJEOJ8baN
U19YbL9AOxlvc2BAEDXNJdFNKpNa6njMbQVYoYXkyJ5/4pQCft3yQ/HcLNjx+1voSK6BzncdnzyZhXzffbmtWsetGwmODu7ibc+Ekzh8mz4NZRiAQQ8PtVvX
YTuAS/R66cuKBwywwRnuNR4+7MxmKprfBwB9dYx4hGpMKvKkfKF6s7tG8yrMQBE3odXypPpj/tD3UfhpzEa0fUBHWCiWdPtfcRz1zZaX3o6JssSWRyepOooI
uySKGZVyqGZCHxtQ6xo+QtLc/KTCBket8WtVn1s2OWnFd6FqH0Mv6mN8E5XnsbsJjs9CKboSTjK4hjgjY2+D0p6m3YVv07hzUtu08zVL6eIHVO3N6VYckvF/
zIATWHEff78+LITvsuI6exxYEa0L07EJGpzEpWmZw4hEpnWsw3+LQdcUdeZCq9q7sHcOynnsUj5H0ej/STVhyh4lK9utJFCuGlaZoXTipWGub1teN2KN17L3
u6hsmTuPqC/ZJo39l6zHYnc9sZ6Btfa9kIfq58Yg25ifV4NSaNJ0wFAG7GTHVX1Crpz1oiISzj7EeqxkhV0MuTVvZoCjlwVvYQY7PDQ9dMTFTzrSkKw3x+p+
ZHEAc5JWXGRDBc5n1tn9h7wmFoA/0QRJLEepZi28Rll1Hky1y1o30odI2XD4FdAEG6RcxmHhHqpFRM3O5LgAqTKhgfygam3dhPlvPUJ3QkYXTCBb7b54Uto2
v1v1ZYg2zEaZ8O2rErKaJGIpJQaGccUqk+pEpEwpMpJt0mUykmVTSEhjQVSYk3y8pScFExQQx0xHQmkxCKUabYnQymxvEVJ6HYluS0QTExZNxg6Qx0mLBKiE
2AwQxIQgpAsyoLiuIXb+ZQx/C0ZV1V8Xpvno9psrDHSQ5JsWyfBRJhFbNrcc1x/Em19sWWgWwMJra0vaaetbb15aKUEgT+1rdc4rPLRoYg0DVb0KULIVk2o1
AXkBVxMaLM4tEaSOZ327VlcuVvG60W9vkXXSyrDA63kpwWlDh94aJSYxbmVu6FErQq1YmgVMzMW96bqxoe21mBfOGlDfbkS1HDRc0G8xYhaDnUwZWoaG2axU
AoElhGHtYxhJXyb42PPCYQoAplI3N2rvOKQToZIythsA3/EEQNXS79FhODWluCTJOQu6/O3WDBKGC22lFNIoCgkxIw5UUac6vE9cSsgEciGzDqDJ0Zq5TVhN
uU7aG9vE2C8FiitsVibYb9qzLDwmm2YklXxrltoZoGULDXUugdelYQhZ6mf+rwCwhjz31xGWxKi4fR2BXpQgWNyNaBs07i8qABGo0+fmpMwpFdIdykxb+09S
2iuVE63seMSkBbwWLAq2uL7ld6G8NoJnnLYmmLXjhS5PofMcQssZY/xupaw975zdXbbTYmPakSkdLZY4Gy0zA6GmOmUuWIVWTWHE+B3zMmWBb5iAKXJG3Jnd
kTsk4PDViFbYm2DGIQgxwUu0hDEao42tI6MxO3QmDYhDQgpiCoSZygVEUJQhMbGrMR1YxXhqA91FwVsADQMWZIZXasjcAoAUQNhGxALRJwdsSiTdNNpptgsF
MI2suEuWIb2ZCDGhCZTQ0zJxMicghxPLQ5gToeIkcK7VwqUC4+0yoJrXycFYk0UCTGqFQUmmmylHEErmhWVtYTwi3EBN+jg9OE1asE0bpsQCBBURTYDbvcu7
EgFjRlFaQJBWu1tXaUM8GmYmeUlyRRPUu7pXncLa6DHUMCTINsfRBOUkxOxweTYr1cbi7w6ClfANQU3DURUECYCEVTw9S2W2PZbjwLdx2NCdNsTQC0xpEGMT
TQMxKZCgpp7Jli8LLW3czwIWiJZq2mUtBDVenNWROh0xmUZQx0RNtqjLEV5OnllKggTEDNkijSbaspSIjjGRtMTKSINQFiRCAM3ZWpeV3SZCoPdNgBSg1pGm
6mdyPIUiaGNJoBNbFyUW20aHIriaetIrFsR4bVBVjbNVrUklxo0tgVFmMU4RyC3O8tXqCawtIrFC9aStgYkXWOUlWBzfpIv6ZtGHw0ZE0eI4DlNXGuLh8/6/
M/n87Z4yu+/nmJ2r9CzBdMzfb/CI9nl1061AKBNm4SZiCrj3umpRqiayVzi1j/caf1Pc9G9O3yYj7VH7FB7Q31F/ZAwFa4CIuN8JeDYy+uEaxfUTtLn4yt2T
V0Bgy+HldnO35pAlcNu2G6edII1BEcF1KOrX/+gUt5VXXlzDGWhRilvyp8SFVQ+vGS6ho7X6/QiD1cUab9Te9Ioc1GOZb3dc60GsOQug3ORzYm7TpCaYuugL
Wv/elugwY3GjlmaqRQm56DuO0vPRFYTWVJQu2twez5ep/NnLTGjsflzEmIqdOsnm4Ib8HlOSxopZcPL5w1wm2/DfNGLC08s+LucKLbywiO4FosqPUGO1P9vn
tMO5/rzxDqs7EUwthEeUgqdjMhEofpzd5LnNJGg83IQBIQ+V4+uw9mWtbwgyvQw+Ijl/cxpA0Ykxlp63+C+k+r8z2v7cXQ5PHgqtOlB2CgHVIhgcs9S8TFDX
iGKyNDL2L4OfVnhItNesW33rW8pAX8CHEBJwOLA9y5W0QLR2cfmpk9IZVQDLNSUHZ8nlZKZLXuLLiDHBWmX0U/bDp3uzUvGx312BjzfrOZ9FvHE/f0ET083d
/PwjkxPfPrc4YbZGNs2/itVKNUnq00PvYSUsOTmXuKUtHInZwuAVchMVAwJEikklz1Q9MPUYMWbUYqCwosJcy3VPQlTnLRraq5nVx97cm/xikEwUZgvfBAvx
AMFfe2GmLuSKcKEggB4ZUlBLAQIuAy4AAAAMAAAAIQB5dGHVQAEAAMgBAAAKAAAAAAAAAAAAAACAAQAAAABoZWFkZXIubnB5UEsBAi4DLgAAAAwAAAAhADiU
g0TBmQAAQI4CAAkAAAAAAAAAAAAAAIABfAEAAHZhbHVlLm5weVBLAQIuAy4AAAAMAAAAIQAlbDdmRhAAAFwpAAAKAAAAAAAAAAAAAACAAXibAABwb2xpY3ku
bnB5UEsFBgAAAAADAAMApwAAAPqrAAAAAA==
""",
'nnue-6-no-gravity.npz': """plain:
UEsDBC4AAAAMAAAAIQB/JMXC//////////8KABQAaGVhZGVyLm5weQEAEAC8AQAAAAAAADQBAAAAAAAAQlpoOTFBWSZTWSMmrPEAAMNfoGAQUOdvUAEDQiC/
79/uCAAwARtbVDVP1BTyagbU/Uhpo0AAaND1A1TxCNqJ6aEDQAAADIMVMoyDJpk9Q0NGQYQBiL1NJe+M7ggEgEI9TqGMrdVsxbecA85kUEIfjC334QQRZ3Y8
OeJvphfxSEQBEMVXygmtAwYccxzaBpXW54BoAOsvZEFS9+VyJ3Q9FAgWlPxGIIBItswrst31WHt6uC+R9/Xh7W6LjEbiNbxO40tYzSfl9coQPMd/KndTFLs8
KWA2VBEVhBYxbtEIxuoFklb0CRlBORhgiN5kMaxgElKpCGeWW2sUAYkelU0a0cZiMiOC2LhRhjKDOlATytlSsynda2DnXqEUXQnpCkOdghZC8lqNs9o/i7ki
nChIEZNWeIBQSwMELgAAAAwAAAAhAMuoWaz//////////wkAFAB2YWx1ZS5ucHkBABAA4BcBAAAAAACqIgAAAAAAAEJaaDkxQVkmU1n8drTVACkn//f/////
9/z7FB4DRnivZ/8OYAAIAAAYAAL/5kB37//gPj2crpUGqVr5Z2mW8AAAAAYdUFBTtpGg0SoNS0S1hWWNKa1rLbapBKUAAom94AoAAANsAAB0GgAAoAACEUFA
EgAB7MAAAG5VCgffanFQKiqKlRIVQCFCUFJ771gAAB5eacDTE0SiU1DIaDaT1NGmgMn6poD0gAAAAAAAABoAAGqf6aSikqpkA0GmhoMmjRkDJkDCDI0yAMmj
CAGRkAADA08kUipRkAAA0AAAAAAAAAAAAAAAAEnqlJETQTJMnoSek9A0p6gyMaNRmoZGNJowCMjA0TATJhGTTRp6hxk0mRkwmAGQTEYJgTEZGAEYE0wI0wCY
ExPQBkASakiAqeYk1GnqeNEmmT0EyAAD1AAaNNGgbUwQAAAAB+5WotjUbW8bVitblNW9es9HtiHpq48JvwkfOzPwfadZRbeYMLE1xuqk5ArVp1ihQtALTNRW
IxQkJN3bl1iR3W65HLGaWi2XbFtoFEJPWZk95MmBJJTMTJMPPPJ73XjxZPzWbQFAGN+xZHJ+DW7nJFitizsdM0pbZcusYcSrEqaAOACiKu8KWjL5AuKpgQdt
lAkaByTMMfNnBZSKpKC1jA7M4kss73fNmHTM6S6iw3tpVJtbbllTskvrxFmxQBpAGLGrFUEw7Y6JXZGsDBQIcHo447mbO3TDtvZITdFskfUPXbM8cBO6rA4U
zCGAA9DP+7BFHVVNmIa8JI3TCdEVCdCOMlGhel2ld4EA5pRdcAgqtiFAAXVLciPJeiqqhgMLbCLSdFoJY3xKxB14IISCRCCFSzq2SCaIivXfCXASxDp6W1Gy
kRil2+OxqHTpJuHTt9+j4n6NAh9mP0tlytJbDqoEvNxs8V9Es7nRgm/XcsddgYxqhVVQl9DYKFovRLSWfo7p3b7V1j32mNOr1RuvaYXI2rJYQy1UihGAjsis
1ix3y1IkjKRbq/Sq5QPgIIzpBrjMYJJTAFCix1d3rZ1mqq+79dKPedcsYU1vrY9VqDS3G8Izly11g08Obj0kE0leuTJeMu6kyYuljtNLhqgQtEsdud1O0g8y
1ZkjE1Y4AKIBfE/Omy81bfI8FxIhqQC9lXVCTM2wtSSZMdSE0U0SbutQSGvrdnVoEwIACyEOWybmldywG6yBOUMmx3B9gvJdgBeTjoB9je+X5UL7buX2hVVV
Xd7q8Wn4iPdHzl6TJMIBK6254RlUXwumaXm940gd1gjCx4o/O96Lr1fLuJSk0jPnmk7pOm+Zvsp770HbGmmgssIEp5P8ohmJXmNpDvOYuFwK11fW+PptzVML
JRRvRMiCOKNQvv5pkmG2J7vHS+yzd5dO66FvX3b8+87SXuZtEsFDGmwjavn19TdGPVdPW7OJ1uONljPWvgT3fDyjsXYyvRIucbCb53cE8Hnxd2TXOnvfc/fe
nstLePgDSbjfazsJczMmMIJNFi7BLEImWBdzLGYrfSZLHx9UgzGDIRJJqMmTaUgDGTJZiEgYBSQxSQyjJM0AobDJAiAgjMkxJmVJYsJJsQyGALlyzDIjKbbb
SUQJDzuUQJEoZIpCkkI0DJIigyNNGO7dsSYErutxEgRo0YpSgCkjTRhQQIMmVaxOdDMWZGIIXd0hDIQhDEIpTRIlgMenZJ51xEaaYMpFGiwWtZJDFYURZk0a
hNmUZc7LLbEbCzRhmSLJWpEUTWqNtjWttNspmgwrb5N2QZIkzzuxJrVhTGESJIQkAhoBO64UGaQkRNCLJKTJIYLO7ccupiTJmSWEjCaChMiEEyTEpkpkUy0U
kzECSiWQiMCMqGaQgCZokJIMzEyiUkCAJASyWTAJkUkgJhKZEMlCSKZ3diUgSVzhmFiU0+PVwwymGIghLJEIwhGGppEKAYUkpISiimkySvb13kyZhmJYigzI
krEahKglJgMxPjzz1eXruvh069hOIHkCYrZFtKX1f0TjvefForIg8rfCyzykzFptsbBxpjBL1iUePT329Pvu+3t9FrxZoaxMP2Qmssx23CaHVJ6Dpt66DC2O
uVTzdXzy7sTkNwyXvNmuslZ3iOxrA1neee471wqR73mY13d2fq9qxLAh+vc4z2Ld87p6vb2Nti1ib048U15qx1oYtNCqkQuXz4LLvzmJCATflnwTuaWPU77q
FXd4R4bcVu2gqxbSBbYSAGIan5p9vZ3mBg3mpPwX7rgxLtok09OblhriufNbULY/O2AltVi/be9fW1vF+9+2oF769+GMniu33ZpPXDCJHtW82GsQ2Wzra1mH
s9rI0qS4lbZwvh3afDuQfaiCl1zrfCWH4G+fens7isOaqWGOIwmtnczneLbxL4u+u3cAqkhgDUtgysK1H6pBJ13q9Nd7Z70CksL7sxlibfMguuixia1tWd0c
3Vs1m1LWUjrrtfGb53AfE5Esx2dKBvl28mAmmkt/CL4XyBms6+MPBno78Z3cx4SHvdo6xLbJT0tgkq+WNMCmGyFaxWNYToq7Yqqqh0PQ2HEhzEl19BWdqGSq
jGMTqhHOHWHiRbIO7d0JyEsAJ+rFuSyvmvrniGttAlNWbFEnN5dDKKztt0yxUScpngy+rPNYzrKVngpK2LSBM7Yatgevvx696ltssPn3Td9zMQ1fD682c6/d
L1lINW+8MumdARoV53WZpbefy1LTfb63tA5jBEVggwpmyLtTZWRpA5haVGBKshPd5z3rNTY3kIHiVh5cRCb7Xet99lepdsUzKQ7MxFoHcoWWcFlEShD0eu+P
SExuN9hSWxKcPGU1u6mzN5r5bLZAlUj772nXzk92ZXNVm0Ke2ZFTvWXz0vnt6jtPmbtIebuaayhPXXod0Vbw1gPjvrZYch1Rl9tKz40TNlRc+7h7wdWl3F7X
t5fMW3dk3PTLuy6s+3rzOQdHNp+d8e7w7OnufAZbZ977uVedLia1bSskyZ4JQNmjKRImRgYJu2zupcnuxJ44k1IDAwopGpKJa2Nko30GeW7YMe69ogY0iFid
b3Tqr0uWxTW6et7V3k1chYumkuYut21SDEprrT5vgA44821g+XOiSYdrt9qk1s4vuY+iRtn3v35pz7GgxrxVH7qjeK/nXuj19h2tLbFsDrq22AOdAwss1sD1
sZwkFCgBPvdx4Wc1ovt82AzL6GlKyuEcEGNAo5kK1Zccy1BCkijGstjN5bYVsedUNh0JolEh984/XvxjRnVxXEYkbaDvjuwSru8QvmXAMYgdAUKQSCBoKSOR
J2b07FeZadh6RYdmHUzMVzFLQjnyg4EYT9e2b389+7rOu6aNJawHF8sNlmsjhB1lhGFPN1nb1j7dDwY2M/N85nAy2P1lJsy7DW2+EzjHF63xaOh5SYU6w4bF
34drSTq30m1zJT3qw1CX62dFjDRawYN7XQgnlrzVckzec3XYjOCGUjZuua2PbGE0NH35zw709Jfh1Prb9fezp8bvYE4yBS091Mm3cjsjEJhvFliValOAwMME
ZaZULIrebvrIk+9vco3ySS8fOGlxLGjKF427FVWgEfVlxmupDCO307xvZMwRxCbLr73w3vGHhkkldsmBJMzMh+m5kyTSmGlWwJRKsTqwinwbcTqvcpdA9Rsv
NDL29UvIId8C71+b7P1bGX20nroCYTfmxCV7tSzySYZ5bL5LfLsd2TzkR7AiObRtGVotAxhcQslYmRwxrm27CfEdG8mWdorIXWjFh24R1PNOvcMaCvZZRbs3
aglHaXtch0TqhcCC5LcqSyxUz4Kk3rScYgCthN7fNOsT9N8Jg9m3mDZvtGZJvbBdLA0d+PdGHa3BXRpnLLKaHupXf4O86Yvr+bT3L9BbY/pW0oCjFEr6aLs4
dy7tpC7t9WIH0YQpCJYeEJ6xbfja/VKxB4pr6bpxJ0/MxxzLv0d90oD0sg3NlIkjNKNSoPVTMI4mHQRw9DziHA0kkDmqFgiUWfbPezetspzcs4CYgjaJOEnB
z2hKtbLVorH0vQnegehTmGa8d2xhlO2D5Zus1I1h4NnnJ3d1vcJO7vz2za96Q50suq7LzteesjicSJ2PdrGcYmRGRDXmOwHAOFvSl9vMr71O7fcgeeG4Hw3v
N3A6D7c2+d5zB18fJrxC0WW+zPDh1YlrDvNyfdLinNne+unqvdO3mL4RZc3eUfSqgMARjEJIhuXJ0imbuuZczLx20QyiEDStnVTsIEIbE9OnN3oXfEnxMm14
bZ0sIZUlLK2PnmFskznQtJrWMV9EmzWAKCJIG1kbZUjzRy0wImDbkpQ2m+FYaWdLGRGzuBC4FKEVgeFSBbzDeOL3ZnV3d49LO0KyzQdjZm7sa87DmL3Te5NT
Ug9c2Y4jCDxeLjuTeYbbRq9ZQMhzJtZGQ0yi29B8Rs58E5j5Ktw4tJTpt2ych3dMWzedZh8CBZcJCJ3ZPDQtsaz0lJ71nTV9ZtDQteQtixVmmPblpSwsm2XO
jilmxTW0sd3d0cRhFEPNt1VgsIx4sr7vFQe6zdZaRLVs8ZuHL3psF8N0jhHbgmzVYFehxXH107XlVIFeMsfHHt9EQDvO84g2hAjOp83t7vnnrxMfatQslGB7
7evDOIj988deS+VGd97jd8fPgnNCNt6Pe97TA08JYZSlBxjLfWyJq5NFpazz4npAnFvRtTjbXeG1k5nJOSDDz49TSUJ1zaRci1hYZfrOEMw1jjHGPVRsBjQI
QWzzadrnGcz56CeE6xQT5fe77lgF6WxCxLwLL4zeYsyPilXPvcJYS9L2Ncy40GNWluPiMX53t8Otg9aaes4J1OTxSdu7KLCXszZ6uJf1bGget435riYjLbC2
I+B9ZfFW4Fsa4xa327GYgy2h5a9NnWPq4yrSXxWBK5sTzrQr0eHBr+e3iU3bE0msT3abAyl+1JjWlkMBnr4ye6jA9dLhR+/L3vB6YZ+WLSWGvMgTRgXqstC+
Zoec/c9yToz1w/h2mlqNK8ux6Vuroy4JpVS1tJ79u4neiQBJGpMFuG66e98O99fTzd15r7y88lqFpvUfFt9X2PXp3ESyNYKg2+5U8roWOt7djGGd8+b5LCMK
gu2cVOvYe+dJwx7PHbGEtN8VDMQ4yBDQPwfpbnjWMLiwJ2x9eaEoQ8700wV9vEIEdHvHXBozmbrSGlk4V8Sy+fqEJCCWpmfC+I5n0euABOEAzn4LnqxgT2sl
XPiiZtaISjkJA1fsFyumIHxm/DkqfW+eB2qeyv1WZ255/p08Ls7/bPW9V3yOotAeG14RKQBNEGvD/N8tth97AYbGdHFVyooIMj2lBQxRYsDYl664BRG0bPqb
qJe/bibJPsTuBpJN49m8eN36/fwG8WQ0RpP1u72co+PbqJpJvO7Jv1V31uMkp8zbmbYXi/Y/X7xelGN30+eECYij7XPXdV3dCUIlkzu24li+h2ZPk1zENhQy
iKJ67spfBdM2Xjt9XcRBJoMoglBk0EY0gRvs+bvEmFKExg7uK3eN2olLEGIvEooRE01lRsUiNc5k3yXJECn4HPTsXdVyaNd3RQSUGTMJEs+f6e8ZMv0O6QjT
SGmJQkQyakovZuCBT6u7Ip++cokzJsEaIz13NAEd83niSZDGk2NIKbxq5DLb4vsa8IiCH8ftckRhIe3dpChEHxW4jx33e5BEUkopNJGCMiQvuuCObn7HcJho
BogXzd2GGH87rqMaPut+159fm6V9XXY3z9xpIp51vit4sQZ99ujTSzPsbq866Xu4RFOdGTKQmQUju7fZ3eLs0mkiRMiIkRC/hL+H5cplV6Vx3Xd1yPo+zryJ
GiYMpjEJ664WM/E6AtEV8zqWTRUElF6TvPLqDzu+3twkjNKB9LvzOugwYJ+o5fc7gzWNQaiKiiIoKTZNowlBUFiIjEUYjUlUYxo1qXybgHxXeOPm+fyvIj73
bkBe/dRi0yfiXRHwVpJoYfIIers9Hzv8Z3K8g4wSaQiHiMIjx/H/T2HAaMJhErjWlkUl9SkRZHk1TFjERiXsuzPl3e3bXT13i8xF9DmNvG6LztymRUu7lEiQ
xeui3jzMYqeOh13MYAhBn4uvbzvwfb54JMihgHpxy4VzcSILc6aISwmwUMyMkfl7dnjcpmPw9cpJJkN53GkLd3Rjx0xM0ihRT4roCHrrjZMJD+v3G+HboIIP
134/O0agh9DdLuvg14GSfHrx5Gw/J2uWTCKZPF3duTHLg0VMXt3SvFzb6FybNRiYibIv+Nd664hkRty3aGnu5Tzvg3lJoS+DXAKSRpTIAfLuh+n1xMgze7cI
EABjIzELv6vm8T+n26YjXr493nXx64smMUQeOZzfJ4ht9zrmDJppDDNI9uumI03t1GuS52b9F32OYNEm9u6oJCEQHCYIgrAkPpSRM+H8O5ZOUhICOCNJD5+7
JJNCCYigKLxwSExBvgjcmIsiE2X1dXenZNpCUkjRTu23KNsUViwW0zQhVkBK+j8fn2vUkFIYMfFNRsKjjm7j1LX3XmGxv7hsczJowGLFxrS21zfqxXm52tYc
/XX09dkXv3JflVz2+frww0ZHjdo0MoPZV95t4t69drxYiNjJQEfu1ulvOuTYN9vcjx0U5csJKTQEBkkpMBJiglNSaNoZsBGD2Xb7W4okleL0vKUjZl3X/h50
TCQ8dFN6XAJKlBMpK8XJMQ0gYKWMBkZoyUQGGaaeLv0e4CZfj67SwmyJBCJhIoEiTXs3SYkKLMQnt3JReOEGfh/deeL7/a7X5e54+C8sGYiDPgjr8big35/v
5Xt6uCRR+Bcgn5XFGSXnXSBhsey7KQxSfHrqFIxsJKULM0pvg4bNbGqNo2rAlPrdfX3RX4vgVbHUG+jex1uPD03bF2YQycWthshqOG1RcCAs7ePFKgvT5vfv
QS9dcmMYEAz27386ZGz6HYyQmNGJSxX2dxh9XcucPg12WZSRhEmZJEpjKQv1l0TMxEhf8LXPXd8b/s7eITFGIj4dcRYAI9ObnCbu6iYxn4+6VO7btCXjqQ7q
76e6iPh3IaFSgxWEu7oHpyRnddzjJMkRHd0tGLYt3bvfvo84JHn/F2/I3pH7pVwmD4OEA2gsu74N5JHnXSGimS5dJDfm9eedlkTd1xkxT8HXfh7hE3v1uAJ+
763ILztyZJ3dZkJp+DuzSQAiDA0akK1fBrvzu3s/J9/6b834ezImYvp7vt6uaaIyGfFXs8Tb6VcmSUl87pl+d794lJRJbZkCk9duH4e3H3u5DGATbb8Xv3kY
0SNY2r/obVv3zSAskJOsyAZu+PO3xaqriAYEOu+Jzei4uql8igeGh6LJN/Dx8t2BMKe7bLYuqtG/kCxJ0Ovz8Xr39BnS4XS6lZen1vfLX+1jgcHB07WZ09nr
dU6lsuDMMJrs9xA0oG2gFMCmBTA5bYZvPKQq6qSCCRmHjr9f9j+j5XqBHuOVDE1/AXCIV+87fs+d/aW69OoxEEkb+kriSZD4d3dxRvguv+p/HXlKjGMW99VD
v7qB51UJIEXG1npay00cXnfsvJI0yNgl9SuiSR8nGiMwiymINjAomPbusF/GdObmTQ2SZeu5mWS+ZuDRkxEX2d87Xk/ht2PHUgkfP3fc7s/k9wsmvl10k+XX
Mcvl+Tgv6vOrB5uK2r5Vdk+QwvVFiCoamvRTZ0VrqMft+vPNMfO7fyVxD0r38dzCaRGUUQkBV/N7q9N2AkS9drkgGAB9HdN8FymMDJknsuosQm5dhr5u7Huq
4SGIwSYIgp8e4/bV7vm9cbEjPi6iTPXXBrxcwj8i6Pq7kaZNGGj2bmDu6Eftdc35ncYovTkCBBoME/n938vuTeurlGgt+z1XpMz2qCnH0WLMYaqWtKlrcS7e
zcPPqbOhyGU9ETVylPDKrg6OpdyC+UKaKhQI4uLVneQpAUl9fdIUIYktBEQEfW919W87ehEff67E+PW5FTIIQ9NyX1LsSfL155GiGhpIxZ+iugKZn6iuvXXA
l9Dcrx0yL8vXTJvnXZD5nSWAR46SAkggezvze3CRjIb5N0e3XL2eNeMV/5d2iF8O3EJkzJJ7TlCYgiUAIQ0Rr6Hnlx9S+Hl2iK9nb2du7q9K4kb89uGFJ9vd
PpfhXjIIQKSMyUfQ3TEYiV8e4+duw8/V88sTSV865JMUkwzBvS5Pz+u+jtxMgmJ3ck0Pm67264MfV18njI0oofMuMl7d1zrGLnWJ+YuLCMpKQiIixQQz7laE
AAACAb2/omyp5EsEsAA1AUoqsnPz+zft4bYNvDfaY3E4069VMg8J2W7S0bLNv2608yjZTCyBlopEUY66ShEzVSsfeXJ67k/W9+8gKKXrvgv3ivUEhoUCn3HK
RIjfH973jF9z7PP0Xq+m/Q88IKSxJpmNN9K5L+f3w8rj37mRfpd0SokxEkmJfOu+3vLzdiPwd7vIpMJQMJk0zM7uojFEURigJTMIz7Or4fqdt6vh+988vzFy
GhIenH091jZ9Xdfs9cJMwEIsxkQMjJiX63cQmxr85zfq9dhX1NwIZQnOZIpKCmRRiTEiSYsPb7PPNMJflXYkTNnsukwGMhgjGYJl+FriQQspJoWUpFEmSQ/T
dpoInp9jymGYpkX29r09PSiQkCZvud0aJkB7uKjfh7hBvrdGKImYIWCkr4Lm9+4JIwyjRYCKDwfM3mRoox67omSGkKZBV7Lcplf0lzEmivO7De7nOwCMMhEo
QkMLO7rnYUIK/TcTJvHK93RT9V7seLDJgNf7/3L/f+56vO0aRZfH/qLgmWlfP/xRyxq2N62QwMsXzku//bu745tZNJVtUEpvl07HlAWSkK9rKkhhGBq61vhN
gQmJVrzU1ez51i9shZQ3akp01M1jzGkispelperKmuRA8LOeJx7LO0zbAhSAD7xuh19Hag+tkKpbclYYz/0pLNtypi+rHdFJWCC1xKSlMV8ZtzVjZTEqt62B
ACXCbtruRWb29hpNWmU4FupgsXdb/5W9CX3fXZMjrGcMoElY0sb8xVGesweJ0sSM6Ef6VdNx80G8BCUtYUSVjPXM42JGdCOmOBpE6vOtFMaGOdtCy3bPKz/4
0tfO/6ezfa+iRJDCEV0Dy+yWGwOGShgRhm7N8J3NbYDqLjruuKysQhKwikACEEdzzq3c731k1hzxua2gKFrkAga4m5WNtm61STdLLM+AXIKQzAitSgucELUS
iaQtRTaMMMOAOGGS4cOKcDkECTDJgJhD3QVBAEHewod5sdw+Nts4p2J6SvGSGBFX2FBk2l3CsKxYt3XTZQlxc1uXW2Kvrn0Z3z/jkXW6QPFBvYnBHLhhoo3F
UcLl3pEgdjUo+bNCFcCEHRIehDVXap2zYA3y6kuzlr2xudeN7qsqsrFjU8WCXbBrbS2mJwwYcbpnkspBOUGyj2Y2uLE43GhRaeQpcVmHQ+b1zO39n2Qy9LQw
qR8JMzJWIKk27oauejjOnKWo9ZFYO12LPAMV+vvbxnTX3TRShG2gSqOMU4tUIrEXbMxJTbbbjLi82GUBEANbCwKiy1oS8hEs9rA1TCHD1arBStIQXRohiTW0
VJApLRgRWGued1OcahcKQUfhPnR70vofTOUE0gaeHTk3VoErl3bnupWrYa3AmjDDZOIkMllgB3nzDPZ7VgRg6p8eY2o2+Hh2EIYiWoyjWsoAMQ20J8W51GTv
boNnsZzmVe3NmvS1Swmfw4wdPxvujCVCIdt89NDjytktZWfKeQ6zEGBxFriJrJx0crSDal8AkbwhlQ5uSZAwnRnlLKXFbaMCdlk3sad72N7bL1gwLnN2bKYb
gRqC1lHGLKWkfC0MiwAZN1j5pBQsfL69rM++xhpu2mpTywpbVkGxlhMzngr5HhNvXhM19rBmYVIBjLlhbJTbnztYcI2FbeM0ibrmqVcI1uFbC1AVQdaGvi+e
vdbTNhzYEbiWemSZehr5F51BTHrlJbBsMpApRIytHnHcVTOuIZeINo4dbAMN9W5xK6e91ugMpljYltiWFQW1vkFs3Zm2MNoaTzWHbzGEzNJqw1yOIiJ+m4C2
zhSdfcrkdxWE22iSY4x4OvaS611800THlu0PGZ8IMoGhM2fjfOgE/O9ExLefV03t091nOwIMCEnrWbXbstMUvrcQMlI4sYwNKwlpy2a7cYE1RIkDy2PWOQs9
1bdA5sCYLTWcy9u0WjlsJWsZiOzHWpb4HxXemnvS/WUjfD12Znu3LWvMdKSkhKXyy1YlW3DNCI6zNsZ2zfHtOh52fOrpLNvr12kOiNO856Tao4SVxL73as2H
Hm8KswajtKm/LSbeFLox2YFFrl24zfXSWazQqDaksh5GOGnnlQ9OllYnizjPpKeN6Qi3yvh7HZPSca9jGzZVtLbkcbQC0XXQ2Yl904l6dxJkWi01zSWWYpAk
IHWiQ0dbuJNrNWztKQmaazXWVl8AhHWVtVaihSWcZp1Cca48fO6s5Y+QnHhc+JELyvgvMw3rFMbJHx3mJsVXynjiWBHVheOjbdL+nQxSGtG09c0MBKJWkViA
2NlHIRdMaysjRSMjtkt3bomJqqk0s3cBLEkT4BIEnrb7ImgDEjixjPR6rCBmhIMSiNbLR1m4edej1SaRMOVXoHWWrfRQmt63URSGso5aSkokMZEF0svqzQLi
x3lohlLsZoSgybRbDWlFFjIxLUhAlnppDYOjViRiZQBNM3ZpSmIdpd2GOiRbr66OqRXkOrAna0g9O3B2W7sYRI4tGJJr47RSwtlTazZuyS/fOA99nomgMbUY
nmJmrYQTaMIy3KWLG4sFhACczju9XPPOvHpevQRKedejLBIbtSGlJLNnE35UI+coQnbRmCe6XaWGLIzr2NZH683vXy+5EsHWY/L3HWx6aiuzsQFWy+FvhFY1
JAjrghAoRsRtSEdZt5CEoGFWWDsi7RxtQ825c5x62WJxmMJdJ2wdFHjc3HdL3gSjUiRXakY8s6ziPW21zdoEr5SEFo7Y1+LG9XyjCqkqWc+dGdtS6uThIQij
Dtu7zJYYIGLCAyqD1d0ClUrGaWU69e/q9HrX6UIF+Xt0JJNCX/N1I900RE8JL0lk3mXpZXktJFauLWSLykfb+X5ntevuxmkznH5vtD71+8BfmFUN7EfOBDPk
IVD4J1vM4VubjCFSJkaaaVGDVXNvFqUrZpXG82Ez+b3NjJPl1vg8Ms/b7hJvHS5uY2CTm4JO7mMaMvddqTD5/r8q8mvk+TeHOjFPfjVzRYxNbaSUSnk+8vL4
+/lt5/F64qhiwRP4vdvh2uUlzp3XElJGruu0Ro+h0KKxf9b9pV4IJD2XJDCX8tumv6bmyrTS9P4y8MaApJff7psUREwEMhJPp63Da+xb3zXPIY2l6dV9auXN
cT/V3YIRbJKfh6uUqRfQuZPp7pmiiCovgtyALZNRZ+TuEAoBfJfka8GIuVyAKMYiSedFXNf+iuYkNH3lcDIRPXbdh+g487XH3V0bzvby2uPn7kmKQE0nzd1k
ITHt3GCS+vuTxrmF9i4got+f1xkxIlD3dRsMipIgNj491mUnu253dXOolc1xmEjSWmaKKIxJ9Kufdb0+TXoUTILGHnW5u7iigFzmv0v0o/U7yR/wh8hoSJv3
FlNuk8jRJrxMYJiFJS2qTbJLgJv3FiGsAobs4sD3a2u6803PLbrk8bl6V7eu1KBFlu3LekmTfK8sGO7ZTfBSPgmE024lU5xO8mY1NssuOcueFy4wiVvl3mvp
NIQrDTTAZGP7klH0rICRh4yw2g6sYZqtsoUYJC+rNMLXS7Scu1YTQdHx2aTe3LhhgQuaiVdVqqmmjEBp2tNpJmQnYpJtJDaZDAnEYG1fUkNZJyNXPmz56WIl
I0rVFNw1Zs2GxSIaGzhmJhKl6VP/F3JFOFCQ/Ha01VBLAwQuAAAADAAAACEARPUmSf//////////CgAUAHBvbGljeS5ucHkBABAA9hEAAAAAAACNCQAAAAAA
AEJaaDkxQVkmU1k/IJgNAAP0f//////////7//////+//////f/////v//v//////////+AHHfCxzzAt4AAAHNdtGMnqGSTaZE9I9NEMmExGExGIZDJp6mmm
geUwmnoJoeobUYhpmiZGmTTTTTJkaaaaeoyGmDQGkYDRGRpmQTTR5RkY00BGGgBpDKn+kNJ6Iyj1PUPU000Pak9T1BvVGj1NGm2oxTTT1PUZPKeoejQg0Bke
oeo9TZJ6m1HoJ6nojR6mj1NBpppptQAAMh6QPKAaA9QaaaHqANqNPUepoNDKeRMjTR6mjUep6GI0gYam0noBpMRkxMTAjE00YIaejICMTJiZGAAJgmTAjEMA
hpiaaYTCYCMJ6NJoyYmmEyaMJiomKEwATARow0IYAAIxGTCYAjATAGgABMCYTACYAmGgE0NDIyZMhgCMAGgAjARk00wIxAAAAAAAAAAAAAAAAAAAAAGmgAAA
AAAAAAAAAAAAAAAAGgaeiSEREaT2VHpA0eSAAAAAaAADQAAA00yDCaaaAANABkAAAaAAAAADQBoNNDQDQaAOYAQACBiIyp6BokjfDeUWIKQgm47q5yDGhe84
FwDMMYyHAEEp34fUigqUwdXA6/BSq4nh+E4G0sheX6E/WeeexkP+rUjRzbpJlVS5IVKq4orM8aL4xVfSO2HouOdVtcnxfrei4z4rnsrynLaTnBVVSBJJb506
BC23CmVUTGkwHTGykFQYlBIQt80oSvYFQpKCYFKuD7G1S4v5jVeOOgkX8RwQFsPGGHoooAAKwwAUzMkIEoHY7/hpIYFfpEhINr98wKAgHuBkCJ/++0GSV/zZ
2/i7r2NUCmRXNA05ziZsRA7z0ZMoke7+542uUohJvB0o8WF6VcXOtN8MMgsdOAayK8VHPnVtLzuBxsmJYQB4Ssu6ZiPUomhiZ6cbyenvjDAOv2MvnHJOGO5m
jPsxLRAEXSUemSaqn3KGzv5BvVg34AXgiRcwhm2c2GXYOEiQS8LgaCeGOXZAKsey9MRGiamCd0IhTPACQgNAjtwXkCZYEmoDvIAm8OGFdTwZE58CTw+TZElz
pxxlv7sPHwWsq/E5d3jHpu4RearVjZmiKqqqS1WEGrystbByEDMuEkTFegZZl0vRkwe0H1y9UeyIz7i+mUwxHD0Hft1nvFPQskMzlR/ECxgPt8ZQQROhADjH
CxjOo7HED6A/EEBiWAmsyrxdzuxEVHj57eHoccC30YQ0sQ7KsQjtY2g8DeOHduYRvyWamokNqD9JAx4eEAIdI5nv474J9AFXSVGKgAsRdaU1kGKCMApACoOK
qhlS/PUdEYpxpysN9r+Rjfoz8NQkhNBra0Wmki/GJErudXlkfk6cI9TshnIG65voefMqvhS7wBTgnXifkohFDVCnMv9mabapmLabRYXfMxFr+TVoNdTUOvpk
vxzX3l0BMDjv2BTMPkus6qcGamK0mbbJcF3ZYLqVcECVzvS5ksttivkWqkVhIK+XbpjcL1ebLimmIkNYSLmMCFDdpcx8mdjKYisLi2JtUcs9YzaNFYO0pj5m
W8SWaJtZ1LulJzRG+JBL0CqnjzdfSxECbsrE9NISO4d6sZq2cWEyF4SMoZa5P1Xre+M2n+u6Sr+nTOHnsHpiVx+FFV9lM5rLljNvWweKeqUTODbUb2eWWJpO
5xuqwm1FLQXTTTgNJ+HIEpDvaysClbVy2ZSjcgm8ta/oVzfXX/fnvLfsbMee2OQbnbOSbtoHQzrGpsynXM4Ck7hRBZBqAc9pnJpqPAmZIXeN9x4he2h4nfpX
ajci0O/N0qCl1XlOjxXh0mI4ZvrTwJZIpO8oqvMcBW0sCrGMYtpprnkYQyEzAn7fEV4iCCLY2UIx3CLwfBrccghjyWM0w18rdqxIoTLGt3ynBGvaFhGrVr1r
Xkt1hqO/pkv+Wz27axoIze2KtI23tYuR7RyvM7vBnWeXActLKVhktZdi+PMWbG/1vLWDksloWssK7dipxvU7NWONyVhtCzwnnTTWDccnctMyaz3DWMFaC4C8
TIUEcdo1mvV4UFDI4fLGstmpNijbdvOWjhhXFelqCLaJ06c1q+DloVh63qkiltQqRSQJ6GOdW3vu8aZN71rNcg1iDYs947uv7Zd2XO+bzWm71KVqWy1KeqS+
n7q1GryvkY8Am1I+xeg28XjJ6NPwvRuC5pXhZrHM7rdZZa85tu402hjTwNb+U0Ui2m00ELywELdYW9wmoIT35tCyRahJTGKFZbUxUtDFiJxkQmnHIMATcY1E
nOEEPExhibbRTt5xrIyi3mata270cKJtGali3xTReskbZ3IZ0S9xbzxIkLQlRvhY4PYxLBNwltqNQP0e/eARaeRNncu7xUTegmRTVIIs1wxIqvIfc7u1ZGEd
KBCmMYpGRpx8KKFrtMxdkAzUuK+Rtx4kVTU1IAIbTeUkbTGIKZTQkMbFhuARqbNsxa2Y0SeQliw1iPR2UkENGpAMN0hgJqZtzJuIoEmACbyyZGWFtNjLTdyR
aNgsGxi5bhDLrsSiQoW5ufXYvY0yurg4AJzPbl4FgXW40FBVmoUwWGd34DCdlFWEGhBAFBR+kngTwYQgogAIAogQCGMJzO8dZGVx2r9kvQVrzc0N4uFiadWJ
lGVGIMjqJdIqaQfg4dodlETY41uOmbqCqcaAn3ji+U4qM0+Ud1GwdFSZcPbSPmgehTr7WmVxeJYJzlUO6aWP9LwZZG4OLdyL7KLT1sCUVvF6M2mSgSjhhhBA
Ct7I0wzv1H3AAnO2nFnmkabAL09Gd4eaXmChVyVWoAzSVD7LnvI5EOYVC31CEIqKeMqUnLzfdXGiaQilPWtjhIB0qeMBh038JcErBv9sEiYmOYO5Y4jSNARA
EuaZWFKJY45mUOhJ5ufWprT4z0iL/uQRHEYs/QMoxziEUjRTCnRkIX/2A6O4EWxO5G5CTI1Jt2ZHkZMja0lCnzthUbEeofPtOqDBP1JaLa5PKQsjaVr1nomI
ryG6cpDtDlTkWpC2DoSfXJPbwl8ErFm7BKfbVL48eN/x/NGDOga1cflGDEzEpIbfXNNUMek1fO9n5FBqHQ5XLTpldcRqUdFhWCFhu4Wcs0GGvdXwIW19cabW
RFPr77w4astKMopXqqV54chH26lGeekkoxUJmjb10JWIxGhqvQGE7PFNudtYp9eJWjDoDEtxVXMZMCwwNIxL1BKI5QlmIsiKbBLAZI9OikNIGlQzI2ah1MJR
WZ6bEkd8XckU4UJA/IJgNFBLAQIuAy4AAAAMAAAAIQB/JMXCNAEAALwBAAAKAAAAAAAAAAAAAACAAQAAAABoZWFkZXIubnB5UEsBAi4DLgAAAAwAAAAhAMuo
WayqIgAA4BcBAAkAAAAAAAAAAAAAAIABcAEAAHZhbHVlLm5weVBLAQIuAy4AAAAMAAAAIQBE9SZJjQkAAPYRAAAKAAAAAAAAAAAAAACAAVUkAABwb2xpY3ku
bnB5UEsFBgAAAAADAAMApwAAAB4uAAAAAA==
""",
}, """bz2:
QlpoOTFBWSZTWQVUtC8Cb27/gH9/VRxQZ3/wiAAACr/v/+phwR7wAAAoBKkGl95axo3b3b0BXFo6A9293svbK8DQrZle7ze7geQoO7bm7A6mvPeS8x3nXfY9
fPh9TvXj3Xgu3e5bfTrffe9c51oVYW5ssWtVhX3uPY0nqYbW7M9t0LboAK11vLhndzm49Aa925evWx3z7uD6vvY8231NAe+XX0+eZV4XW7Li4c7774575W+H
ZzdtujTIAKIJEnj1DL2DuUZL3udC4AFA7ar4HfO+7ulM4Rz1d68N73e57u5L5taO7Pafe59V9d9ddTu+71ew10A3sdDdjoEqfTXRPTLTfXtTu7K3b19777g6
Be+fcAAAAAHoADiBQatq2wO+u9HnzZvLds+s5id3bXHXrXr77Pp8+iZ2O7bvevVUKHV1yzxDm+vb3d9d9bvV69qgG9C7C0jdAu96Xrm327sedN9tPQe83vW1
HtTewzhitFvfCikpV9UyJqvPct9m3evd3ts73A7t6XXvYHcbu1aAX2Nx4Ot3VoaKX2SAaB692G6wB0aMgAAAAA6AAFA66e7br3Bt3EqApNhbZ2Pe9wXsAOhI
pe7ls6VoBo2bcwAFDQs+XvAG+33MHqgV5AGh7R728B6oBrouwAB3s8uevOPXPXu5Hdru31uy8zfPHj3txuH33Jez7S55989fffDd99t8tbbPm+99963jkbWm
pi7e89e571dzAPeu9PQHugAABoFAAAAAFAB2Yd57Ojvaa+++4+3123byqIpba5vLvPbT488djffZ9uemrxoj51ze2i+dW+1b3zu8vdvah2u8HveT2e9729W7
u7r3uR6Pb3dXmAznb7zfVO4fdvd9D06Bmwb3ZxUauurrx4fQ0Ouwa95PsaAPLYAeimUeez3hWIyPoo+4rfFkB9ACnrrbdX2099i0fc+3p71q+rrUqqrr13o3
bnGzLa9ez2nuOb3vd2bs8475vXy9s3tvWepuld5bx7JEqO2clnOuxY9jXW67l2uvbyqUCHrNrd73SS9but0eD19p27tz6+qW1sdcjnz2c5t9PHumrz13rzkv
rr4iNje7taJ9G7ruSHO3Vnu6Jzu+73u8H0C+YttFvu7bbjPsttvVt2d7vD09brrvR2uvkPXN7vHWr2trbVTu2ttqD75vMs71zs3YHbHe29gUG7GqAALz31ve
feb1t23NszOHe9vbd7bx5rXq1ae9a4vbVD29G3q623W73d1Y3rvSvJsg97tN43ruCVwmySsbT7an29y+1ubRt1bar3MXu7wq73e93dr3POXrU3uXp7ee3u27
3ZTt1zS3bq7tvNHrps25z73nvruDvmeuQ09NF7ZBQxvd7ttd297XW7h1ut7azxt3d62tvHuecXpryqvete507b3u48uHbzra8N23018+71pTvvqcOOrndUFY
2Po3euNu5etz1vrI726PNrsd5veb3U90cPPJ54KUPKvbh99773x7Z3dneABKaIACIiREp6Q0BGJiMCNMACUxEIIUiVGQAABoaA0AABKeSpEJpVP2qJoNMmgy
ANDRpkyAACTSRAgUmpU1M9RA0wg00AyNMgDBEkBBGkSIEYqaflNlQ8CR5MUxNGeqCQiCAiJKmyp+pqDQAAAAAD+8D+n97/L/kC/8KlEf5IkFoCSMkhGSKCgg
MYMiMAUGDGILJBEiwggikgpBQUFFQSIkYiLEiCSEiMJEEEiQRiAkgiKSCJBBJESKxJIpFARkgxSMQYxkYyRVikWSKQRJIIkikVZBQjEFkRhFVFZFBhFijEYC
jIkWMBAQUEFFgrGEQYCMCCJEIgiERVRQRWAxCIyRGSCwWQgsiJJIxBYMSQFkVVILFCLBEBFGQihBjJFBYxgIoogwRQRIjEQFUiwUCQYowiMiMRIxkkFJBiRZ
BQFJBFZIiiRGAjBiiQWRgxjFEQGCEFUBEkFBYChESKQAUkWLEYCJEZEYkRQQjCIRiCqMIxRAEQESKxkgiERBEQYggCyQIsIiQARYgskkIirEBEBZJIgJJ/zp
FkKMoIFGAIz/uBAsYKCgiRYsCAiEIYJYIsRQVGIoiICIsWCgwERjEbkKWJIMYwgoDFIh/OWEYFhEGSIiMEEiDJASMFCQWQkRAihBYERAEiQGIIwgiIgAopIL
ASKxJAYCKxFYEWAAiIxjEEILCALEVICIERCLCAkRCJIQVSQUIKgxIJJEQQZGICgkGLFAiAkiAiEZEZCCMYIAoCiyMYRYICAxFjAYqEYyIEYoEiCxgAsYIiSK
oEIqBAIih/OFkCAlmCISEAkIIKCAgiCAMYSLIAMghaNEYRRWyhEoWCIsvEsIEDAiEBkiwDBlEkAERRZCBZpjBOmpFzK1ZJmX/ohP+aSQSJEFYQRiMVYAEGoC
lABEi/0H/t/n/pVVo/xD2f9wP5o5R/7jB/ojQ3P9mBGhfo4+f7VX5QhISTOUf8Bmb60ToAPijFYMBgwP+ZKqpAkkV/h/UH/p/bX/CPn+A/Q/uRof9VCr/u/f
+6i0wOHJDdDQ/X+YWA/zbfsOivzzrQ45/3WEIpWNtIoRTg3BAJg/yCJwjNZdD7T8vzIdgwuP+4v9BP4h/6h7ChP2ljA/BFURPv39lhRVET6+jk/26L+UTX7S
fu5qURUJ/1OJ2HoIE3ss0HnQ/5uNaxsLtedgIo392jlkDb0dXDe/aWeHlqjYqCx2PjYTx+FYDK6ejlnQGzuKhjxaNHescTbzoRoOZ0aHlbpw4B4UbqAaYRJV
X/GNhBjJBu4iIpkguNRxBDZz/y0WeGigh4VhkTLQEIg07LqJlpspkKojfmnwYryoxFyLNFULNUyZmZDka9XbIchxEXabwYF1WB04BqtKkYxusWKA/zpw1Qhb
NlGSrDVZ8JuRFOovSz2/ca29jUPRV0eYI1oiGspt8lPqunWkGvp976Nne3nCASARiaxWWOHCplSpu7qCUraTou2nyle8TRXh08bTzskl0u1eddWaTIzYoWPV
Lz553zo3cDa4RBYiCOpJdeNvXwLzwe0ltaqwWGcB+6s81WczH7UpGPrQ1luGm6qW4eTRWB5sRMFmS2nSGxdAxECj0z5pbc3CV2ZMpRIJciSMG+pxY+X4Xgjc
werl1ZWweg0A+iKgc7Lnhb/bddrX2GGt0Oz9Zv0dYWImJ55hoRkeVKU4aaFRD0wg2rho0EVWVl44stjx4/H8Fc2nWHrJ0602b7+3fS7euCIYYXDsaMrSB2Qk
MQROxwQYzTMgwVTFQnzWJjonpV8M0YaqUtBZK4V6fKamH07BbFIMQhI9VDEDL2e1o7N1wTFpPpn3Gcea8cRg7x3fFxTDol3Fq9t52bhedQ2W+qWhV98wvLiR
lGu11IbEfZ0rRDQ60mIXS7l1rqGdXu8B9Pe8FPj1/sMwPgfgQCDndWZVfBWCzFS7KeGujvohXRQrB24QRQrl2MdQs/n88OsOaSXRaZlS+GAmhmYLL7UxMKRg
mOEqZlybS69wRGkHY0ggkI2UhFXZ0d8mqRDdaNc2ZrfegIGzT1GMU2hpVdM085zs0iLDattCoPu7HLmHWihpa3Wd8O8NiMREZLaqL1enOxu0Lx5rRrxXQ/N1
eeDFcLGc5PFIkxq5X89ZfjdR8FDm4RCHbkQ+IaoSEsyMRuBbeknUQ4T5yNBi6Ygmr2ZOJMlTBKjXsiVL1G3ru5BirBqvjzkuzmpxl0r8ZqyI0O0nluI2oRG5
DdkjntyhJGLIMj+UDoaN80soJzelGwpmOjdhsUyAoXQYh4BF3fNENsy6Rsx4snHOGnyYOwE/C7pqjizw7Izvgz5rK8qTDC0l7nWkvBKN2+289dZy4b+p6Va3
96+dHml1OUZfFfiyie8CWIuNGnfrbTukLSiMUPlkxNGsgpdLTFt/FzHHzjrLzhstrVlkJJpY5qb973L4dHND6uzfDLszqcV7v9z8YUc5TH0+lwvsgOjWh4U6
haarVRmYixIltKJyo8jO4JiIPHVeiCXXeQotPmwvm3JWoMiGWGFzEw2CUVAegJHQJtCQKZgxHhOWLrVYqIhy1zyI8M7iVCEIXPwvBLrUshhEa3Kvf3WkuAbs
SIiInJuAPCFBqjKwqTAzMkCkIC6yFM4JQe8lkwFzLIkxmke+ClcDRWoHr59MV1Iix30KLAWFha7eA5OOMx4T0Gw2GST2+M755L5qKHgrD7xU/ejj7vni+OaP
ghiJ8NEWT0VLCJiwh26PQijS5+EWe4jBqtyTgqqknu9LzOZJoUqiDtKTd34VqXuktGA5S5cWwJ3UlBsSJMpL753z7pPjCe/irFVFUVbDzgRFyLtgiXngxauE
R20tauUg4x5eTCFjiL1iLs7oVJ5IMquS1AZywII695449HRzH5evtnPopDZ2IiIgiIiJ6xaWLqwI794ycgjSNZKxDgFUO78zZzp7tWpTO75PMryBTtSk0eAh
q0qSHZJXw8OvS9+vnfnFsxh88LpFxEfr0MzmixCFfXDk8zdnCBwECDOE65Sq0X1aOaMNt6cenobMtZNzRHU2xTB1jLNGAzM3d5NWa1qWWx9LBRJJIWJNiOaI
TlQdEnN2bE0b2a3uaLyPW4Xo2YsExCTE1UaNVV2a5TzyeeCcHPXY3esMXK+SW3Z3rFhaxgXZ3DWriLwzE80LQnicJuWIsEMSST+Hl64uTnWZkzmaJeSzq73I
LT3vNmbczN3t3b2NzW96sms0aw2SbNvWhbvFrejUwWLSre7I5ZL5gzQ83qrBEHNZ33uaux7FqUKlstNDcMKXgOZG8uZeXbt8u9bZhowww2MK5SQjYOwaR7CB
j2FItrZg5V3Y5wokeSkikIDIJBhzGUucXUQnfmHrVSQZypEUjKTabzQxiCpBgqMTr7gYETpUHTf/NlbDs89eo2+gpZLnkduxd3u/d4ITbvfZ6foB6H4nxKx/
sJRVNSMOUckAxgiEbZAPZhYARI8uDJSkJVM7IcFrA0fsaVMWwdja1mcLEH5cE1nnyHRTWOijnngyPKeO1XAcFjJkaLLWC1gGDQ0VVNfErtYLlPNGWLXGg80Z
0I4atyRF2hFKmclt2hG5j85OSnLD4NwaJnKkjFuFIKbVK070scdvFscsjgwxNJB8gJ8gJySC5IrrbSheBAkIAREaDCVFJSmjIFGQwBqEZ26uY9OxkWkkbsgG
ORfa9xHZoisbbyGaNWdMkVpbRYoeBVqNJvsU1y+yyxBaRM3EENKORkU7J6KlJpaFVVlk4XlmixUeJRaEU2a1R7VpK8WipILM9BXzSVaqwqXtVT9FctcnuxK0
qS5HKW3nkrFZlNRp82zKIpTmukrzrbOd9SvfWopNVKd5jOJ75WUuvNTprGMStK/ePmsqYvjO5k8RK1r1KcO9HnjVu4e96D0xE7bdcr20qWpmOb1TObZ9rzWl
2t+iLSZlrD5SWR40iVqakv5905t68W/vvpdur6TJijXhrBLYQBBIg0V6jgcEJNOuygTyAb0W4AQTZh2CCYNhANmaLVdFIiYzNTFMS7lbB4czS2aUldyZO1u8
srcq9u1Wuk545Wl6d1C1XFtZnoxGpzzyJFHuqX5Vs3CFvkr6nvdKUWMk9Xxe3McnqkJ+Us6UvBx/C276NsZvPe+bbXvn5gMw30FH3Z4JF6IekTbXHK02Upd6
FqUvTMokcu+pdrUrWm4eNb5a1sQYNE50O123KENGtc32H5aned7vujuzdOE3JEDIRaRCg7aqWzGQIZAgTRaoPI7lFyOWvCh+Xo2uONlNjeorntbD9oMrTxIr
CpWXKc5IInWvaXrruOamGnF0zY5l2dqjtQp+APXXBya+xFPaUNoNAMTnSAxycD5hHmMC1DZoPDPPLfmjYbNDWxTZI2KdAzYxCklpBVMVRNNdt80jGMSExRHf
VNDPnCq+G/jA9wUiHUYfuSgtTBAyQgJETTh+IrNm+yvoivrGOfb9+BHwJ2wDzkwsCXQhH1EgbldqjE/Rm6GONxMkMO4ziFxywnAV8G8iV6VM02WEhAhCBExs
1Do8sDglyeL5yY+Q6nyt+cfg2jw67WzhwYmLCr7TIWJgeo6RB7N8ytHKIOmsO9cO+5VKHZA8RCzEMsU8K6tOuzOuFjiZ1JA7Iw6hxHpYZ4ZUV3DQ0zoeh77r
WiGZbLBwCGTB2O7GZLLMOiLrT1yBo1RZni6+G6pCpA0ZqrIgQhOGx4gw7djr5x/JoD01Tg7P29iDggX3C7CgVYjTgoUBmQwqEIMH3lHlbZNZoPpXEhV9F+LZ
zDnIKHknV4A8WDEUYMViwaNR4Dg0bMCikmYIUSmvk7PnZ772488YODlLLNcaiIA137zHeeeggpyYJB0MqslM8P20+JPDk1T2YR6C1A1bOshDqQsW4KDQXdB2
ehMvGtu0JzxjfOIt+C0DRdIb4OQyHLwClg5eocaBTO8B2aH2W1KrYZmLanWKljJkxYoIuFdFbVvbSsrOtlI+drPdb55kOavTRMSRBPp6PX8GQyrrPY6sR4SR
1q2dGGjVG8FrVnSMQJFlQsGE6LMUIrqQGa5KC2+nh2UIcczjLNCAMsjLWQZM2KpUGvks2SQUTbNkBAjkEP4xKjp4boireKP5jN5zlhaNn49p8nqb5DuQkNcn
l75DLG40SeLtnAsow2Npnh172aOqPaMKg2zLTYWQXJUIRucmWqWqWbGsFilsqOkuRc7Zoq+FnXZVpvWCck2adFLW+dvine7xG880i0grndg2zQnI6DGzoF3B
EQy7wqBNEgbLJjJBURhgckJYodWYnv1SeZaCECIQIQPB9g64VDsELfnufvugycIT6YIFjSn0z4uej3hzVpa1OSh52USx6DCmKgiZg8RHNht7uswsFUBR/N8n
KaaXfTG07DTpjxIfXhD7C99kPZ6CKWUrbRK8saojgtEskd0ZmHBAVOj1EEpvw4A59fg3yd6vafXi4iIm4mq2wCZqQwswZMJmuzXr8NHwz0Q+fp6+h2aqqqqt
3NmTe/XgU0Ijx4lp4Xkiy8mkkVBkBigojEnXExOOD6GVOZ0MK09HQ8YL5eyBHmBo7p3C0JC2+NahIRFFFFFVVVVVVVVVeqmvmmYec4dVnvz3MdLENHiNoLFV
ioRlLU81a+T23F5CtX81rvG9BA4g0M62MItKqxl5yaIcYyCMO2FO2PcSXdlMWjZ0DSDe7m0xWhGAYudbrLDEmwIRDVEWhlCiIjkgLvZwQ5DPg8LR6uDgt1g9
6yO15kI22i7msc7VgHWLKNpNonwdDr50z0rmxXA7mcYtJqVpywTmqQOIdDmjr9FetlIptNg0bfWiwpXIhgZe2qKafXVqcC9bEZgCJ8gkKSId+cKXJMZVO1iB
OUNkSIiWJrZvWKPUrxMVpHI3aUtdnR3tpTGQo/WpH82Jw+8b3nWBcSiEQRk+JJREkDGc3q416uU+E9esrYBkQF3E8tSJ831h2nXB7VJAz4LvA7H0yGxWQQqo
1+NCWuaEPwsJ0ZWTbaJatBKrDIA+G4JI0ZNF2fdnDQGiF8KLKL6ORcrrrUq0daGXYwbMuCw0YaEzXXOcSFxOIN1V38/dI1ljjr05ATErdQ4OOdKR+CvMROWK
QY8PjZQ3vj0HdUFIEYoN3d4KGG9P3VU7v7kt2fA+myVuzyleTrgSkJakJJJNMHbu9OXcCCbdsUbldCahHCXIiEbRlmVHcHxPNS2lGMdaGKkyeLoKYsYkdkdN
yKCHMPrHJS0aJSp3mJWDN0tX7OqkMztdifccRe1JAGs0pgpifZAOEyW3wD8NzrON1rWliwO+lmuBGy0NXhHOFjdNC40XAXZgwdmt4kkkkmoZOrLPPgKHPsvy
kXX6tQJKIhRajf1dn39Pga6Jpn0vq8NY+Gd0OaeoIkVYVoOVyObIw+pcYJTOjhwCIWOCxrvDY15MlUDyTUTiI4INejqTe8pYnXpoaFSQ0hd0u6E0wpgWGM9b
jbsjEkveq2XWLd9/vOW2wmeeamlvvvxINfOtcWQ5p+2IOIXaOXa9mF2m3TpjEWQrBKTfHHria4wLkWZxRymFKmLUZIySqxVNy9jXmRW2UMHqlLaKTZkEItWR
DpMIXRwdfc1pl04JpKo4zLrRZ5XQ6OsPuRK9x68W9b8enzMMQkRwGxqR0lgLuU0rRbHlxSpUY5tUFvczTM1dSONKBJmmQsMQ0hZjmBd5oN7mG0qR1g4iFlyD
gWNsRSISKQGLgqJdsy+llWgtjxuyufzSY/wJ6MKPL5YWcWqI9H5/H5v2du/k0tZxRccfh9onP3BaGVvJrO/d91vGucjXnWk5SJlZki5LPkvJYruEp6eC/XSq
hYnnhcw4VM0bMXX4ZJD6yENoftwDrPXf0wr8qorSrwzr3MKQL4ocDsEIIMwLcIQwPob3sEgHoQ9oALFYjEYIjtAUnxBQ5F6t6elpz1aGDMEnQzwx6HmvSzN0
EYs+2Cvi5C7yZT84vv33fL66orDGVqbkGJXylYtBc6PAhbE+tEGuNlSh2oCLopokXWJLBbC3flgLowbc2M2XNBmt2XE1Twzyjs6h5+Mv3N916SPrErOTd7++
kpnDWum9iQJI2nZF88CRoqdJzy05l7FM523wNliSFIdyHRIzZ8jZg8Mw+UjJYpUmaKaanH074KRbGhJYcSiJzZZ5DQ5xSkiESJJRiN5iW3272vbl+4vKpNos
bs4/JvDPQ0U7udZPU1skPBKkofBUghoFij5etqajde71re+ykUTbnqLmZxZMzF0XQBdZh2Hu7NCNHkSXizRrMLzLvDLMsZwAtnjbTbT4t1ug3XGd0KtpYyaY
cLBgyRqk6NWCK2wjVxIq1DYoEGhs04b4oDA5aHIGV8NgP4V5vs6ISBKtsPCYWMZhlGOsKfY+4b35WjezhveyEe7esyi6vDZo2aDMzNBYYIEGtobvLej5zr55
2bzuPojivvDueXvVnfA7YDnzj5d86NT5wQQEDn1foEvvdVqIgxs49aXawtnBmGuaKtlj9Deuruag2mymvm1rNnoiXMMi4DGjQhCEIQiIiIiKqr2J89e/U54n
0MPaM9+yal2dlgmSnIHr0qjhOC34CfO7AzlmZnT1V6qqyj2ufe55hBtByMSYxDYmNIQg1fiAuxZJm7otjDxOog0LONRYRxNveY5AUeN9rjOJUG3EVKQ2KBQ2
9kDNIJZnz3m2KmkspAe72bGqNsuQyFwbMHWg0WEoB9CksEPdgIJCH1AwZJGCMIgRYCkwBkmJIYGUhKJFGRkgiQRBBGREgkRH4UKIhwDGe+eb5DDyqS0HdzJr
HhWyl8YpOdyYMLI+eXIOc2QTHNhtXdMYh3aBOagbduB3gsYwCyHtTM70WMAokGRdtKmQnxhpy3b4krUDx0hpPyZ6/Ye0PTOWkRPXauioouB/KFAGZtFHDRdg
SafGTT4muM49n3tVIbSw4rKch8BJM5e0qOCBAshPOO7RWnBGGkX2TCLBQaRrvZk88JqKJmyW7Nu4ccoaLIkSQY6Xij1loujJM2WERcn0hFhFXG6SJGE4S6aC
ZYJ2dSZn2hrCOHcRlbRlE0JYnOGwmyi6axa7u4oaSYluhyTMatnshuZbFyOzaNaON+e5POkoQyDODhMspWE6Z8t+hRmEHlxx3xWkUDkqNU6ilLk1arlCZjdl
i1S/Bd4AoeBzCgqV3ZvbR772AkUXiJ4+Ua0eKGNrr4MlK2T268Fsx6mx92GVFW1QYdLec2AYagDjekcY6Oy7u8zhI72L33wfzDzDaXFEe4jg6aIvAxFQ82EF
8ZreVQtvL9brnle7LOt/Hk6TyXLzyEqGJELqywGCRYKCgiRwby5wFQ7DgOw8PTAwMDAww0UcEIJjESmCEeC68b1yavNLysat9b68PO9nN+MvozXZYV2IWgGV
lebbbGMgYIDPvYdgg/BlaRO+wOhWjt5dNrnHlmecYktdMwM7eTZyJU/nCrObthorDQzfcCCC/hDotIsVYRloIwH16VDm8qdFsN+Q3ZT2IphDGLRmXgkasE+K
gqGGlGopPaKeIbo0QlD0wvY9nV+1jjfnmNXC+rC2ZE153DTXbOcyXmWQpo5UbErPXF5YmUfO+T0bQglkdXphQujiBXOKPkiR8xHF5Rq4kvWZu6y0+HgXNxad
aaFeJT2GaIU8iJqkprIjY+C0tZrErvOuny2L0Lk3CIN07NjBaQRl2ui7SaU0dFjKVV8zjFJba0Im3G7s1e2iYg+nqOy+cY/psCUvHXIeaLFV2QuOUkjncDd1
2PYZ5r5ZsOhcRvnIVpdm94L33RRcyURUbXojmmYISBo0qtAantXYH1ftDgaMQbR3EjnO8FmauzTS2wzzx1euiIwgrIzmAkGwKyKFTeqzm7XcB2uJhEZgjCkM
O9SgfOcmb0riDRwZJ3enwHAHJ5fvQzVZqWFm1mVWSvdMOem4c2apkgPKG0IoGJsEgdFNnAJD14M4Md7Ymy2qeVrBwbwlsyE87hM8Uvmz10cCIccte3uivCwv
3YG36+CzZCkvSA4cxbKSR4gyU9KQcFu3SQX4/dB7O5TJi1jPHI2XkM+YVZWBolEoaCqas8Ow8OEMKVcpGRCF6XnN9mzis29Y6wdHOnBBehgY2GzqZ4KMhatk
KaFxwxtNnPHG82Rh0u9Voqd4MwmSsguvlkRvCn4dFSAyHRxSdiCRLwUw9nnvQb58ezyDEE8xt6M+71NfIxAHFVkZGxFuUWe6uLFkrNJP3LlzpNjrSBrKRm+Q
7ylxMgHmxlGBNF9bm4Lvi1jvRwxws0YdiEIQhDorEcRpMQuHsoNWGV33sWg6NeSCuMkOUsE8PQFDlmg+UOcecqXNqN12PAspieoiNFdD44LQsdzIys48hH5g
K4QkSKrgivEGs+SXnw5EW3WtDLC8HzgQkVeyY4KQHb2+o6wcnRs4NawYMGGZrRo0aNaw2On12u+/K0S7VNDFSxnem+5eo4Ja09HMzmvd+b4sDnZptkqiohjm
4JbVkQod5oe9kJxlx1z4apnQjoRVerR16SGozVntcGWSzZq1oonfz0e8MW682znY8GKsPrDvMHWhGzh2d+YYYYZn3rezrbXRecXW3jIJ7De6Zpw1Y3oOl834
3xALHaGoLSfj2r8vZcWCDXAedU87+d3zGq9G2MIr07VmcESxd6w2F7YkpOe2SitVqtz5ph33k3w++SWti1ThJeXmylzCxbSEqdqvcZ8QRVAWznB9HphYjaOo
6GLeusujBUGhFZUS6g2Wd1Y/Tf3Dlsm7ttF3kM0ZInUIsYRCxOAwsrsgaFVI6Zar2DGWeCpVsYJScLw48xPMj6yCVtC4nOeuJkDwRkMug4nB4aRjbqsOkTQs
MCxFo8QfDoYZslkLGUxmgaJRpS8CApie8kp6nlg4YcaDsTR3SM7eBpk6sX3z7Kp87qHLIxdJQ+XOCKPtmBiomldXwDp31vg4XPAJJyw5MYoQ6IdCIwlHOxIw
YIHVr23fuL2Y4Iwx04Q0MhshNggUSg2VNnDl5kyZMnOwzHGiB8NWUnyppoWqEQfDDjelg4qjT0vNgch97KSol8/ZNC8J+fiaFFFEVO+960IIiJIl7PNGomCU
e0vzg57N7Q69YZGKoxHxlE4KFnXgEsyAr7Z7wLIMRn02AwRiM/A/fh84DfnSaFtcugTV7ccoopN1DGr2KCkaNoIJcgpURKpazGjJfJagkJ9cVyEqYL4T6fUT
u8lj3N3PI66oXXAlbp9ioSSNs1+1MQyhFiSNDMvixc6FDU1131qPJVHTXGsbz7njnOGhnrw68NAJfYnQLwgfu6GkUQYxikYiCLEUSKkQXjR6612e/R2SuYOH
Qq/Yk+9WTsVGsIRIo7B2lCCpdUxStTdW65OmC2B92L4V7T7vEbJ8NDGk742luEHpv5xmJcnzRlaAvzPvzzF7nkuGt8Zkuqrej9NP3t7hrqDXWtPqXOOzQ1v4
XQdRTdrVgQqVORqXgs1IqA2iKKkheBtW6aa5rycnnRj1qu1WRLQ+I7tb4Jb2/H1vAGiTWK4jjqohCs0UAFyK2i98Bks5z3O1y2qtN53YYrVvL55uit1g9utW
bv0EZbD1Vd2LQddabyAkUEQL4w/IJjKK0fa9MLODGPPmdox3wvNF49P1Sl7m3etbJ9X1x2r21OeeTy66DXZR730QoQi6hhCxjHTGbMT37uA6nd5le+65YBoQ
V5HEcvxbbHwkPEs08LgoYSuBmVlZD79dGgrK2iBASSMNxV9fz9XodaAzoYywl6q+pXLuNC6cOBjN5G2+OMXabs9NEWcpIp1Q/ot9d88mfuEQqS+qfZLt/AmG
kDKnw94aShwfDNCJoGyhSekKMhY0RfIF0sNMCLeCXupcbVVGSYIt0VoymGFhIYhiF5+qHpvUECJjNhoF1BFjDxtdEDm+jLGqkK48PWGkG9Mu+LLfPBPX41RR
FYmd146PjM1U2xbJfWGZ3Jnj17VTIDPSvxoMm3sda3tr9qaOZycCU8czGZ5U5X3l7ZiQURIrILD5teCpaHztYG0WM987ZZQZ6jXvffJpGiIJNLSHina246s5
L5nYp4bJspTkp4HR2+yQ7+BvQG9TNzq/qaz3hvPLsq+CbM+nwLXzzLNmyhPRPZocIFyjyRyWNVAm212tpjcaSqHee4HBfgfQ2HgAc7HIIqGhOxmLKUoERVjA
0AlEpwbNGHRklhgXUnxXaBUXogUh970/N6+bmTinYhtgPwDXZ3mF9jeHhqjXnmG7HaRoSDByEexEQeIDIIIgh0IJdwiAnFwYiDBdyIhHcRF3d0YxQwh4dg5T
3qiSQkjE6ubNVH0+29Ib6BnIpibRInMT4M69Xq32PzminuUPKoKNJ2WG7F38y8J9w8o+YLXGocNGmcvgrVKYOKWWNnLjBjGaD3PnGUDl2X0w7kTqZO5EuA4Y
e5wuh9miHgwZ7EjloymTOHSyhjox7R0W+j5894LUJm4gIZiSw8now2HwudPc2y3H5fmD3vRYZywehewOjoR6ILNH5AfLLDBrTKxFYqaMJo0/aUprb2FIiSyz
FxIjFWuuK5wFZ2PvPtilEGRoYoft9c963eeIH6Og9jBinRxIdmXC4yocNjCLDOCNNHC9t1naccmzdO9ESh9EU3E9c1ZZxS7swOQ4FXSGj0RbHavM/FliK2gz
gIa3cknIfhVoKu0gEUdn6wM3nEF19QwMXUCavV0dVD2GjV6kkVBYC1DMtt70aKF5UhSJGIyVf3syZqkKjaNpcEz9rJJNoxFjZbNlCkQSJDDXPqlFJd889twT
WaIydhxtAksa7kgxeLecYOOcl6DDtjQUkuOnG2TOaw0IQe2y2ffJ8Tydej38Lnk2sEJQ9onJ4QylolwRxGhNpV7DLw6IxRYTLNjK72YaV07zyhZoS2yitppm
Qxtpd1jzzx3jT1ihRtuH7PMa8HjMnZFW3ojHiSV48tW7dhLkcQjJE3q6iolO6alRJaMsiWLLjjElDzt9s+BKQeIU27XKNyruxJpRGybSDl7cXY71Qbl5GCPI
10mwYUeRBFEUFYoFW9bJvKiWKLOe0kimtjU0kjF54S+PlnLEhjGy2LzePniiTRaEnu0krI7GQroLrG1adZYVtJ2NKWw9pEszkwXCEph/gBHCnNBhVEzMOuwO
zAiWPI71dyWHvjhyPWMFDKDv6Bq0iwYYaMeRs6Zm4LOZmTjnm69UNYEWYBGAOwsYxMTAl4mZCYdx0JWKiJYMYxWV+WxoK51fj9Ujwejmi4fDxav308PQUuze
Q/bnlnAuOvExMtd4ZTMqA5UXChYU2wGGNI4apVrt5jGRcBhkoDEXo1zZazmMGHkFJEJAJCGdBynSgyatRKyMSKkYuKps2W1amd80ZTtggcTkHAd0JALr9BQ1
GTki+zMpf0Wck1OTi8BOdn7k7UEEFVVRERgMgqqCqqEYiqqxFAwyuEvA2pBelKllGtkqxP2s/Ii+R8AHK9apHq5MlZHQ00Ng17zujRgiPajWEhdkMmbDTao5
i/MaKNtU6okaLJTxUoKKiIJwdn2FupemDSZIZGEKmjtTd+XAoq8XD8p0x7JOvKvVPWny1fChpuD0M2l3h93KdaRnZiuGY1uhjEQwoQhzGa5gmmsnjErDvYRJ
gTHj72WYGcEVbc1qx+61ZvnHPlb2Btb7N+Gmb46OW75cGd8Sf73vXH1s1tbu8/OG9h+rftOUZ4uvCwttdClTJilKFQJBnX5l3ggIoNmkd2y/32tzbypVqeBZ
lliIqT8HK6RLJfSGgZp1wwRoD3Vl3OPb8xjE4zRizhDDkDPJarNhBRJpjeg7+Gsdw3SsiQtp+zDboyyw2FRxFF/Pk1esrS+Q5pZd9FZOsLR43gprMVjKey6R
NqoIUBWYIumDaqDqd3BGmDQ0POaHCQ8EwzbuiWIjG5z5LPK0zxGzMqtELDsonIriRlgzIdmuEvcLs6gWjjhskYScwM8+emsI+OfJwHJunxeV8RMJQbuckaaJ
jE0aZIQjOSIfIjrSLdxohnRsZFimi0hKZQHkobAQNtODQGxH76GQ+6mgZSoGSGGcCDIIgcXBWZLkHJZG5RYTDdhr1ecPWB9ufXsrqdZYqikju8YbFrvcLTZp
DulAnIuPW+sdV/L6ve028zMNaLnM2Luu2qRCU6DSN8tIwSKsfd8yLZnzefqvnlZ2hnF1lww9XWdYc+6wXQ+iGORq/1nnk3vTVVh3fnPKkFO8FEqrM7U0Ktqs
qN5hBHEwmYLld4bl9CxuPickFo0cUlxbT2Jav2/+FdzQi4QGMMWOvNjQq8meIgOmbaRxuAjpDXy/swG5ugIiCApBFEIgxRGERhkSP7QaRTgwuDY6ICPOTw7k
9ZJU9d1RxsPzgL/pF3f8HHu8thQNxU6YsayO4B9DxnDMQvXZOnQ7wdg9vex6wvQVauUzYrnMV+lkRvkB6i4np4Q/B7oi47ZED2gv65nY/vqiQmpMJGTpLHTQ
jSAdGMCT4hMRiiSs9snIw0Ify7yUSctYpJ6ZWCrNDJeqvnz6q8nJ8J7C+Z9Qcfnt1vpbAWuiAqYlsn419rNJc2RjEI0IaEdartBXW68CeIw9OS/eVFBqe/D6
a1iNUpsIyCpO24NkdQjHzRdiMDkiMDdEVGPeEb4Pl9caSmjH0hZ10b2QJbPUNqnSRZ7iRDfnNzKyq1tyEiFRBjIgsBwEC4klaNDGKQySG6MIvBoRouu7s8SJ
qTkUeu2W7ndjF3GYxDxBiuOIjnkE7pBIEBTsGGCCGEuFOMG1jrbo7AIhF1BcSbjlLrmgpHQZzwWssYWZKkSIwNXRUJ8ox9sqbDkQ4XCMVTkphRLvTw66KaMI
bIUnBkpMjKOK4JQuYajnOZzoRQMVNF226GssmWhFwPqPwkIZNkBrNAnRzDJSU4WEtIStotn7DY7zwKZo1sdC7IcG13QywmYjT5yuWyDiarm+cbWC1NtQXRYe
2H2Yu8VUy6TRLiQW5VqpUESM6KKnplHvyx1oFRaOEb8pnT7iGQCJQiIqIQIMzwZETF0GEwmJESSYRIhLMMqDS+uT+a0ccUa0cxchYhFJJcloBQM5F50GeMJx
uMJcmMJ0Bh7kSLo7DhMPRdhsJMXKKKOJxE8G9djgwL8P2TUUrm6rUr5bkG0Gxrtq7iGNFl3dtQYFFVQUV52tytQIqiBkXZWJ5lV5HeG88ebG7w8PMcyuj2bp
ua2WKClpgJiCRXTrAtjYRQWRVEVVQuhLMRikY3kSMCh1hNheF4URVLCXblXnrCXbubCbAiir3WEwbh4RLdaUXmuvMg2OTOrjY12yEClwzhlHajE1xJtuMzcX
XEIPPWs4zuy8pbcaG0QqQ0lCE8o8qtjbuVE1utbuzuobtuFM12BSHunKm1piMm7NhwpjTg3G0owYcvWbcQ7bc8hO0JgVW6c41wtGLbMo2spnmLdm7PSFJsiS
LksW7FPNK9p1leRYut2cE4TLRXE5MDWrqIpHCysimIVWSGNgwq8IhPZ7PAsrxtsBue7IKE92tukUFNi7CoZUR4W1kWTlOXpIQF7trs8XPciEUkEEIgxhFYCE
YiMIyIkEFAEBILBgMFBgIMggwGMBQVYIMYgIqIqiCIxBiigsYikWIsWCKiqIxVgLFRBEFhFEVFiqxBURUeR5QWdS8DzxIdkF7aS3WDlXITkXsPAvSSRNBxvJ
xrW3OWlq8WnfSImiiVaDOnA5EFWAsJiSsSDER2UKgsigsBVkWR5MMyMVFRQFUwxZAURBV5RTGIwqCKgrjF2OUF5ExiyooiYxuwqqYYYYsREw98wwnZ+8Q99h
ODgU8FWIgsPzPr6KL3T7S9nyt+87POuPY8mZnVFublmyTQqPa6rkpKeIJ8RUgmTtbBqlDEHX2VLKN2aJw86WpakckWs+VXFu5cU1MuwXJUVNygxlydjVTJbG
XLVhRixd0gQKkUpRuGTqGNHMDWhT6Y+PQvd9c64eejLY0RWWk4omSk9+bclFIxFLFdFwqUndt7LcsD5rFd+eRdYt685Wdn05wHinBOpS6Jt2YEqNFh2mXsQ0
Lraim9d+mu8XaEeHd2b6XT47zrDhrWh9R4bOzszwRrDUGcOcM1eu+udu91uNEHgPR5fuPOC4KHxPnRWIEqtjqiDA/bBPxSngmjKDDlE+bOjR6fwJfyXjZQpH
j3fFXQiXZ1cNUFU3Xr99g1w2VrsVEs6lNLEw6Qw+vtw8R0b9zbNE8zvu1RJhpgWfKKAaaCzMBGUCKBPEM64OCI6Lu4B1eZibMgImr72cBkprHc1BRYDyEQDY
TKEJ6SQKwBUBCdiEOTBT4TwezR7wmzj5+p73eSnUfYhOkUQGIKKiqmmzLZD6w7/fjWzYoIchKVgcMKwLpnBCASYEUHJiJhsmWzgozTvxBstrh+xxJGuvvf7O
a2VsXeFfIMRq17DKxiBDZRuoTdlX4q+l89L26wzJuuVcHuZ3i4kKWJVMzyqlKxSaSa53gw2wCKxS+B4KOaB1YNr64M3EXZ7cMOdZy9iW6MoVEhQuSqCrRQU+
DWR0XRAMl3ZgGDMzEZJIirTsEwBA+2AyyxpwIVlccsOwOOl4E19LpOm/kieZ8Jo0k/c5MNSWfGYvmpZMRWcb2CetrJlJMAnXQP2JbMKO4arTEmi22xdF/eqM
NywFSEYH2tDBBwYcLFz4HJE6WpIGt61vc/aGwrjMnz8rO6fXDETjMMBWUug867GOJ4gjPEdhCeu+jwoIxhBofoEODV01nPsN1aNPgbVyF6pdbsQi0GsMq0Bq
QjI7cILBBRoTnFIgSbJLNujdCuyAaLV0QP32/HffWdmu2SGJUNjPWeCiinne5x64h0lNGTcTdKUbrzl4LNzgqCwu3RYd+GAjGdo771rrpTbDaFVW+daL31OH
BZyUNlS0aaN3mvPMwO0Vsj0cfEEXTwhVioVGbhAjGG3UW+n0izAyHfn5MPybS/Oj6U0zvuzNZ70aPPv7ZPOhRGIMGCqcpWql5TxhIrtuk013bOMwuwuV42uK
r7vCQueEV8V645eVurxItsEls4FkzzzI04jOnLt2Ll2yzbPXPGpeulY7a7Udk6EGYeFzT0nUJJrPc1bm5OdZrT2IYhkEFEFDLoXUYeXMbo6mBXOiMKORG7Zn
thyK8zsSbRFuu3ObVnQzSKw55otYTp1bShnhxdTRXVrdrF0aRZzabqEMkq6yXLyafMZUFHEKtR4YjkXXLw5gR4z1WZG3YRLG2NFMHMM4OzmRncQU6pOjiYKz
lgijyiIopluG+caookXImaEnOeCykTnutdyir3RGxaw9nMhjWeF4TRPKK2M7Gk1uMO2TaE1rK9qG6WCbmoUybSOuzr9jQnHnKj4JEyXPTyjRwiHRQSdCRU9G
0YZiijIMkIpIl134O4L09BHi7OQFldRVX17ujDXsMbSoyxgslYFRkFSB5eCAORXRl2nG0SfWJeFDBIKs95CjNlKJoFY4GGGI4wYgRORNESQQgiMMAqtKBVo0
oohSJghyHgfCKlJOGyEeSmfkjsesGf9flgUBxAGRBkSQQDqIuYg2gqEqijjkolz6wY9UuYAm4Goq/UkRKnwY/UfqICc2pQvyBKUIF/0FOrlw+gsHsup/Cf4V
/l/z+GOwfoJBihCRfspWiikKSCRIiROuuzwIFgwgZ9NoqfkckChaKGhOcH+YSDSG0EYNfo5RccIhf2nZZfK5F+zaeyIE0pBIkkh3BxCf/H+JjRql2zzVCKS/
qpmo9mADeNmW9IHJo8cJFH3KZMKUpBSowPCHh0nk+Q6PR5iZUoVntz5ffzE9oJWFIFSKJkIKjrh6HZ4WIIz2u0WeDMmXY8gr0PdUbNBjLCGc7KGZSX8AFkvi
dLZbRiejZQhslQcZConI0+X3YaABDr3nevhzzfIdJ2DjDCMwSVkMLqtSzpCrS+irfDbVoGGL4rcuNoUMjZA6JKTXbgnDPo/V4gSKad104B4eEmPEzJkzQX+C
FHfoNhnr1VnsRE55ahwdo+ZMWG6yuUkW3mC1L5k3gjQCYFnziJNIjl5F0QiRse9HDD9UUEMZF4mBxzmqTYocr0Hwq970ksH0XYV9CywtMk+zYxjkDpG63QuJ
Kf15DAFAYAsDhLKWg0eYNbeLK5cIEDoRViEaAyjKsiVit9F9Jc2ghhoyGCDBmxENnCGzcfDfOSXuwsoZZZw4GdH7EHcFV787KAsGbEIlEISmB0CqDGMhvlQL
oV3PCqKn+rP57L2I4GpwrVG0aqhW7Qx8Q9o16eKO39KMZ9paQy2GhgRhf3BZ98hfV41OpRusUrGnvw85HzeDoDW+9psNtBbCcQDXr3amWLwj3StChXIaJzeR
CWYDKBCSfr4rveZZhcBZXDCyioHTC8SRNmCgtpHMAvBG4RbwFvBIXhsxAZFAOg0KkX9gBphIgc1kQMQUF8zYjYBH4/seb89cc2Oj6/kdB6+p6n4UOUfg7QCQ
AQr5WY5BxMcibd0ORFXSRQ9KjCK0908y2xXqTn28gJCf97NWzxFhdcgZJ066OvTZdG73mY7UoPpLAcKDz3n0o/fpkLWiYXJExHBIwQ2DNw5/eyEMEsHhnlpW
MaGNSEPDieu8hPcXruYGMQmAwRqz5xcbMCiBiYvHBLvNeNIxN1n6VApA2JQ9SMmYvGJQSBwaD8fOqr5Fi43ogWx492Kg8REkB2WUy8cBRIoMpP1n3sLJA5EF
jFA72tg3fyLlhY4s6vq1a764zg+yB6OYrpYLV30lv9674NmlkqQ2ThlAxC0H7WC7NjIbDaMNUYJSkAZLhPtmjX8jgjRzJ+TPjrPglMsggvMx/vvCfI/BhsE+
oj1FEnQ87lhP4w271EpQfXmYbEumOykX45Ce7qiK0eN2lYlXgjdbyuTKVQQDFdFpVdy3Vsj3AOS7oW86NmcJGWg4+KKdsgcQxUjQ0aJ95YTEjX1yi+mGD6DR
SYfPIfDA1MZudlESGlP2pt3sJXaIZ2GjSOhD6dTjYbdpEhaVlE8L5mIDRzdQVnLNX+2bDfGcVNa6YcQXoadeoBJ6Lh8NTMGMbSZjkg4TIoJhIIo99HqcbPOO
cERRghrrMz3SDXT2jaHkThDx7YaN0RhCPEuR6KEchOpQvW3iqxQlVGILBsLvIBI2hIpGiQMALKoVseBRmQMoKNKJGAhxTRtvTYaNEUMGWiUYiCrl4QdjqmjY
oIXPFmR5Tp7qrkFR8Z41SoxUxO2xt1XMY5mXgj9l6Nll1iSSrSQ2k2brdkfcyxKmCMMdSgLAbVFzyCddW9GRC82F5oIFkyZreSqxtYxUMB4464pQmK1rRks5
Hw0gbPllpYVwayJzKhpxmdSb0bRRYimG3eoadjPSQoFo6bqAkaM2WrCEzA0bK10FBX0GF9crRw5DSPCDedKq8NAcUQDVBjwBOTIyC/0/PI5rI9bxnL186w3E
zNM+5YG88px4GetH0ERiqgqoqir/Zz75P93PdpUo96GjEhmCPwc8EcMV94Pbz2vbhoKuDAoYcYYrJ/zWa4lUprrsMGP35Gmk1SHHPjwRkPjYvxxqaBDzvsmr
ghv4/JCG7qhZ2MED5h2NvqE38koPvtc/unrW/EkxpDgwWEKlREjmRIzmFKqIpN2UYKip4U3k/04CKkigbJ/J8y3OB7w88rdZOlDRlNkw89jyONeDtR1jKCGU
JSGug0YOt6joduaVLE7xaRh7J60C82jvRo5LdtHLMRGIMyuTexgsN23WW6hubyqGCLuCuy2siaaC2hVlgkCRlJyRvBTdMDZl4Nx+piKCyTVKwWCkEZpUdmqX
fpg43rZ21B0MY4mohjOoDiBn8K4UV5TtsrWXLtYQjQCsSQSQjIORsiUobDzs4znJIBhgqzZDYiyB4lZLvAgkky6fYdcwLpsCNmlXAQF9nut8xzHC5GztT72L
HahohARwJh2MgpJyAboTBgeDCUIkIYhKLEPRpLoo2YKrooqpfOUJW0DGniJAcIGHnNDAFge/sFlPQy2/EPyTl9/C6woFRjyPH6GsOUPzPyGk6MoHoQC9Oofk
9lahQQEjoOw0kFE99EGUGOjOqrrtkQfl+hXpP04RAb++cHfb1aj0ZQXXcT2QAiHHlo9JewjCAXeaQSRkxkrkZDEDSEh8DpOxCphOElpEkZC/ToyeZeFqmaAi
CMKD2EMxAc0/BZQ+BEwMBCUiSln1xF2a59dlricdsI+iwGlJhWLGqUeTeCkUOMsei7MmxacOg1cch1EzUSsNLwYr5mnO77eXPv/Cr0f3kBh/EUUwHIKxgZRR
SjGRQUMEOOj+T+W2nxgCyrYJRPwf5SLPP5zfvjdc8sP7ZUULICspQlJBYVLClogooLIdk7ixiz1eT7codGhmO/NaY2UKESA2HYQRtiPAZWSMGCwJuIFgKH0o
USIiEC06+r0dEOqSGxdauj7gmiVEkAaWWhUtpEYoRN/gtMEEhpKRhnMoSLJMsQPhTWjWCAmxNFBB0FhKpFQEpQMBTSGybKYAkOYCejvXm4YhBEEEDeiwC4TN
mpNoBNoDFOmcp8C92chm5IiiwZIrBVFL6OJ3N0m3GWMDBmCQMDFgoMRjSjBpkw6nPuYfp3YTfue++4M2+IonOx3wb4XjVEZzNYIbGJzzBXbyBo0rDT+POiOB
I9ctaWCGoYDaQhAj6pU4xDZoETu9rAVMsAZpvVEvs4kC7iiRUVEVfid558+yczI8bWw8k8KaYaqKnVCsiT61dIk5BxBeE0WZKsh98pkWIIL0a1kNQikDpAo6
4o4XZm9KVC7BCgoaEijCS3sM5gsQ0mk0kyMFCHHG9MgihoKVRRFeCZmk0KIIqIxRSV4PnXrWcVm9Za12hE+EhM2oI6mnhv6fffMOQYqxTguYXk8uRBGCGB6O
Rhuc667+1hRpnyEBeKoUWMioLVoImHCJgGgnrjESRHXaKzZlAyGEUQGIojMNGHROpv9hqedEDEToknCTZSkCxhFUo21YFq+g7moYvrvMjAOGSHbCHZEmtCyK
ILCMDRS1DgAw8GsOIu9EO9845tc86OM55eTZM0bVVFO11DDOWooxiAjHon/vvHZdzhlQRGKwR6b0DfLRE4tMSnqlipKIHoPiS9MNsQRiCM7Sp0chd+9AV2ao
0aFtCtGFV3BEGS5DnqXjRXZCWsWKKIxPXniJmgQYKsGIUG8NWIMVBHJRa5jrrnkIQUijIAQBL/KQDW9BzWYEoOYnZo4SJEie3rdDZQSqpesI0hmJApDkQkDA
qKZyWgGpEKS9wu31Ed1ES8sRhsuuNh0ZWznaAdwa96CmMCGpNHHRqbiq8EN2ASsjwYXIDBhCfuSwJTW30CU8unnRqxz1cMiSe+PYd3bzxWgHhYgg5OvhkzEk
JvekW0rKW+w2bF2yGx2g/SzF1ZmDQmtCrqzucGjR6ykIRmauXhsvfJegMq+lgRbQTGqTBkMXmJQNgE1km40aWqKYc3WJJUwNWYwnIRMcRp0PIshgovg3wdXs
pmWT3vZOJJrvJ1wFlTpKixakqjO6JF4KfU1BjFgLFUYIx9HmHcNFhzSz4lVFD537kANQ2Iz39vdO5T7kPBXrpDQ4jn275DwCmFMckajSjCbIersVArGlaGJg
gmBgYO62vCLerd/zDzGH5o80LHZlxeGb1jmj48Tx1tku3JvhCy1mr3qDdbAREJFHURSSAXVJF+BVFRz1irKucYJg+MUPhOTcA38yBJ+NhYHP3koKJOVhZQrm
dC+uFJqhYtZXgDfGEJMtMm8NKZUsaMabXGijz3YllrcWx5GQkbsDgXrF7pgZi2hmPa0+zXWeHfVFG+GMS+MOa2boQeD7DZmGiwZJpOCxacHgpWOnwCbIXD33
vsxtAHCTKHTICiz7W2FpoJO6Hhopodpv7ZN7EZCWFQDufRPZ4VDYhkkpaYPp/BI0WJxOQMWEMJAk0FkPEl+2smMgFMoGIErIBUMinqIhCCmCIJW7WBPqCHuC
EgN5n2ZQzUipCP9KXu7mGP3/qW7j/yOw0JnVGYYufgeLK+QIRPQBUVJ55cSxcAKL0tAgiFBAzDtMTUn+qHPzL/r2Bi8IoE0RFoLMEJOznuJWticXLYgb7YMo
y3xGJiozE44iDYG/KVUTjjZm/ATzvi4auDFhQqgO9VirIanG4d4TQeAUwOxKTshhh1uGPXSUiVEOonJydezQ4AtgY0nEofHEW2pkxSLLsYWWAxvJYcWlGIeY
sEiI1BscOzs9FZzxA/B9AWwat7Nvk4Dhw9Fn3jgwXLkhk45DviRduurJiHvsF/TWvO6MGXzSb8nqOZ8s5pyGSUyrtQff8fx1NQyMOcLDz1a5LKqK13Q5ymui
EmJpiBCKtm8bmyKOBUChm+SNyMlxmT3atdsR6IMaTb8ZRCJUnFAffN1c7laDZmjjHvZBnwQa2VqyzxD86mz0PNxKlD3bzeW0NgeYMO7KGLrBg7NtJwHexD2d
z4gmpQIY+RiBIruQqFiMpaG0ksEB+8AYbJLBtgVgrzfrY3xGMJHoT2RfZ6MHKwT13SEEzG3uityUymMxfJVlFJwRYTEkuOebuFkfVKX5wvQwuI25GN2xTszh
jEkrKhDx7g8efPN8leCD49Dt2y89urUbVtImjawKKq7XQ8lKM7ZDAivXba8utx4Jnm5uGz4CeCvh5HZEXIwSa7YwI1yKKP28F3rYt220q70ViyjrPDWMvcid
riHDmNNhYjJlS6brmUUQiSSB7lJFc6jQbnL21uuzkk1t3Dy8CqoJxtna2NGK0WqVwVuyGURbY5sYh7Wxh6YmmbnXWsYrQQGCSIWNjSdCbietQmxsVbEo5aKx
xphkuWZgb9feeP6Ydd9kCECC8yc0HOtah5rTyWaSnYe+IwkHQ1oj78uM+EfSLUXiYipOE+xWHYaQGdIIhHBjQHQg0FIQjrTPfjAh5W9msQzBnVqwYwhkg4gB
xF7i1EjiF+hnsvvvXfBzFXjj3167eeYqKogiIqsYxEFgqKiKoxWJ4SpBDnC8T/AKb1pDIKCRWCKgiKMRViIjIojFMKJZLEiixUEBBYIIdWWKIxWIwTDzrDS4
lFTq9YV5pUEiKioxAVRWCiCxUFUWMWKMQRZBFIorGRSIiIrGRRVQEFYKIxGKgoxUVEUVRiwR5Bk6lDDAQOi7ZhyhQRGKKTZZRGIJwGF3oooIigiiggiLAYip
FZFgsSICokSICqiYMpjvRRXW2GAsQMh2YaipnBYTkyAaziDFgkUgxVFGIxQGKgqiLERFiqCCqgKQWCKCsGCqxjAUVGKiMWCpEEYgiqKiKoowVj2HBSGAKIqI
gxGKqIMYsVERFFiMQQYqiRgIxGKjFRJstgKDIoxEWIIqkVGIoIrBYiiIosVFVRixGApGILERRUEjGMUiKrBiKsRBVgioMHHOUL15eEQVREiwVIsYKiiMioqo
qEUWCMgoIiIqMHQg9TlzR4bAMwzbNTNMYKCxViwUEYjEYiIiiCKiCMUGDFRFEEGKCIqsYiRFigoixBVFEYMa0EYoLFusPocVGGwQYMGRFQQQQUigoKKyCIii
ixVggiwVVGbnw+YaUVVYzTS2Y5FgfK2Fh89UxBAQUFVYPyWKMRLVGAqrFBYoqIgMRQZFjAWMVUYxkRRZPVk511FME736N6OQ4BEiKqwUiqwV5RF5eBeXr2Gy
PKPJouYoWKqIKsFFVREiKiiwUFSM1ZQERYIxRjIsREYgxYqDEURURBUEQSIKIiqKiisEVFUGIxYKwFRVWRQUUUT1bAUEVRQRFiqKKigqpFEQVQYiiJEBBEVW
KgwYkRYiIqiKqRRBFUUBijJoS0akK1QYKKgMEGQYoIxUVBiSMYoKisYoqqixBVYwrC0sBBw0XAJk7wNN6s3Em2tvLlcpZoBgZS6YCMns0QoJgURiGkoTqQRE
EUikRRkEQEPabESbVVuBF1Y4bfArQUSsrjMgx00g1OW+blmVrmsiC6pbWmPjYklvYbSN20chqGpgQEW2pSGKpmnN+OotOqYCo2QsDoQ1HiXvPtPJ1sFHbKVC
dQOQsGIMBEBQUERSIKxBBEEVgqrDz0mzNINTAtOKBwJqaDkxNZo0l05rcRwiygbNBYMU06g4cYqIggkRUYsGIgqIRWGBpKGgizYSzFE6ujARE3LgDvWzVhMW
JxIfeUSi6OI0E4OQSBKtiURYIzVwMKDwlKPWKjGLFFIiosREEVEiICogoIKLGLEUURVFjLQKsSCKMGICDGXLKCYooxYqiCIKMRRRgxGLBVVFjERRS06RSguV
4XkRBDkVHYSPWLSxEEYqioIoiIqLGMQYiiKi8iqIigidTt2eejEjILCVYgTCyVKY1pywVu1VREtiTIcCSica0YsSMiMGEVGOsKIjxvjr+G7FOKJD6YNshGL4
5SJ9g0HDCiT0bJiYZAoIKsVRFVkee55AVRN4Xdk5BKwbeFtuxiHjUMwJGWGS6OJx5B4mTySvFwRSFBBiRBIg9EJzZz75vfKmTrjTvRmY83MJ1OXQXR6NmAwF
GKsViisiMRioxGIMWCIqqJFROK7hQyKqIICAIokTOTRdSmCamIiosVYoqIIwQRYjFgrGRARUFQYiCJEEeKaNBUBJai/UTghrTvTvBPWzCag2nXmiwcO7XXL5
aczPGCzTiWFwB8amjVtokXLoFzIxIRkj6MAUVDMDsP1GjB2cOxR24D4IF57diFrMXxHXWotJoryUhHackgk7ci08pZEjBjsRQ87d9eVx4W6PVWGIvKaccSJg
yXHClRZZG0ZeMEsRmQYihimXBqxJU3eIiqMVirGsdWWnBTLJSG0QYvsaPGVaON4p59Vk3OQUiwUnwykWBKIBd0oIiMQsZIwQFAZFgA8iJexU+hqx0ymQ72jn
Ib70t2bHm39589sjdzeTejZDbtKwDkFgC0uIqvphwMIEGfDCD8Egdisl3bqOo5YxqWhKFlmaLqaMNLmiImTQUxDRrRZCqxFiRWCqG7IoL2B2J7CCcYU9mzdY
NINH0V6BWLA0GDAoe0UKksBc6IDmECSKSR0+Y6esbjondFjvm5kmCHugNYOivV0MgRbBFO4jUSiD2dDcrRCWFgos5DJRfIRNpW0m1bWhj5Czvv7nQIdicj+Z
KchLdQVEWRlgPudvyZr3dqkav4r1RQLKEuMfaIjoFg5MI2/e94bXgGAIPhQSbA43eaGcFx1tOGWcB3TNXToGAdt06NwJxIgLBiRv05436pTDziKvfiOWtwa9
l9Hs4d7MuIuhkSw8LJcq5uGLoJlN0EmIEIrCwt+FlWIPZm0dR9WxdbMeENGWnmROR0aKxkXhraChqzIoVzfmbwAWZZZcsouUZ0YLDOSJhecu0K2hsBKqMeBd
1REfiWt73szfBWq3Rgjcf75DC3rLo9VirMblOJzqTtA1lJRhESP1h4b4HegROcFjjMsySE1SuWGvgW73KDIEzYVjG1LOPdzXHdyHJp20oWVUsmg1ZrdqGzRs
Fn+8lEFHRdaNDs8/mjeN2YQSEqpQ1CKLKphFf+QIf4Jh84jFbFf9yi0j6NIbMQg7v2znmRiYhFNd8XxE6CGSSCgx9thyeijJD23t5LP3HLza0W58/mr02OaK
yWNzIzuxue3Vnx9pgEPAIMrF5PpTmanf8AKICAgkyHIJ4pIozFgNWNYFhyiYWgVxV1XVps54NH+yXat2HCu9e9GRaNSsxVVeFWdcZZbkVKF4HwFArnIQTKxm
7DXC1p2xMLo5kYptfTt1ysLEfrvTl+kysVqVo31LViGuIl57egQLbYrK26Iq5G00BEVwVqo0yoyETYR8EUeKudHplTjfyF6LzXq/t6XevSnZfiXJquujM5eZ
TlisMnkU+8bbrFa+9dHsOlM6v6EDoq2XW/O52crWqsRhG+dWGxndWzEnXe/pQPBeeT/L9h+LyC/22SJO7icRP93MZdwRgxFiMLvIZG9iKIt3lYI4bwyZgqmG
l07/8ZxLq8hodvMjECaDFePKhl2LHCZb952VQmfSmOQGOhJecW2UgX0rNCCzK/mv29GfzVgthVaP8OqNHfDqD4Q7yZmCu8y0q1eg/dzC0lDPhHSIqa7zB6Pn
eyR+ftYTF3dgdOmDIj84OSCpnYChpIzengc90vsOd9HiM+8OqbbacgkkKkyQgwgpGSOORipuSJSSCCjv2zSVY+++rwGEkJxVid3Mr07fTqt9c8mwhHjmnkOC
Z8fQvH5j50nidfdLSmK2Zc3My7bjt7mb1WsekgrSCTM31BfGOSoaLYMRIlgqaE0jluNqREeu7J6dj1l4TUUnLRS0Ege2IetuvVn+4ej5vsh1O99lpkqs8ZXV
/Fuakkk6KqpJJIQiwBnkD4C//SP/Fz4SeCMBJEQWQRUUhphKKxGKJIoxBIL2k96pjpkrCGMqGCCMIjLEA+/4e8k9Gfw/QQ0FCj0olEPxmeCIjP8yC/yLaP7s
G1AA20jhh1nsk4AWDCQZQ0H8KTwUGDDKJKcqEibUijbRUiRIB/ZOfeg+/2c09OnZyBTv8nowyyI97HP6ymVAS+aXnh/ctECaetmu7aTB9kOgAeQ36aKKMlAR
YMnfPSClbQae+CJHTIf0KcjBUHhyGBMZ4SDh2QL582tC2RGA0vPAtc9rkZXxojQLkuqWmY+7SsO6o9Jqin6ScjhqI9kEpZbbUqFWb9mo/OQzicls3ZSFDrr4
vWTWYWV38V6/fnddi/MIlKHJCFREHXs63guk8HgNtsKPIjKOC0Tk2jogThgH9GaCb4wwLSkUxjMDYKLaI1Hz35xfyU7JCMurxu4EiMgauKcituVUM4/R7Hg2
hdniRPIzNSrrJ54b0BbPy84V20dKiAjSgrQkbA9i7u8s5W7+M36CkTBMf6iCe8B6I8+Du1C83JLiYJKmtcwSZnohQwzml21GFtFjOGG91vdzYLnBu6ihed2q
rJOYTIUFvhFNzI/oRexJdy02PyJfyoPEH24v1rIYU7+uI/jXDVtCRNSqd8Dz0GOA8FSBM2rvsoCBAj3wwYdhGUUZq6UD5SzoIi3+wgW0mSLr5Ia5N5LgmdGK
5i05lyR7fT00CAQhBIzxQ2C0lhMXQcRq/I4mKCIRLUTlp3aBJN/hvxZUBo24wEvHwpI0pfus9W6D4X+sDN817Hq+p7PT99hxFkfjjik5tNU/g5On2ctGBMMb
D27TSeCZOy/8vsZZ4tH9PBpkH/Ty0tibfnuiTEmxwfcmSYt6/jmZ4xT7u+/9wx4pN6izLwrEetpIzJuBK0uAWQ2BAz3SEieZHrREGjBhpWmNg5aqMC8ZjJOW
dUABpLY+7x6xMklA5NEgMA18cw1+6h/9sQ2lkPDhnjdlYduQv2YJRR4ImQiu6Ah5D5CiyUxPRanWrfZOSd9I6hmJkwdg1PNBgFaokxHIlgR5zrANSRgXDAhB
ai2bWJUqG0rKpvOkXoMASKNN0Ht1IegjDLisMC4QwFjfV887G2aDFBo2FzQIsI2jb0CqlkwkFqzCaRQ4YhY7sjdFLp4GIX+TQZ5151MPGlFGpwgootoiWEoM
8wPq/CudHUaL7wDcLG4VBYoSUgxnaYyw0Gq/EvMIvFUWmXfy7tCdPbqE4wdP2AOobvHM6HaOhUjLZc1L72fwmw2o5tbMERsh9VIfdN3u1t0tGZTskYZQReom
afQYHnN07DMUEzmRnGrBIoqOt3PuiYYaaPbZtdCzr5DKRoTFXQCmhtJdYFgfDC5i192qwmjTKQDxhZHp21UEhFNXK0qy3bNRnprXnLh+3xVR7YagkdjjaVFU
1GCBEYLunMFTrmA/HoRuxattSjg8Ppkwc0BFb5TQhYHmZyBZj3yqXLSxD6oUh0ePmzdEN9kfmSCa7whNFKwugCHB92ZLo0iij7ClsKWkKWkpbOGI4ojii4KF
FFDCex9YvO+vXMDNFpXydk8gow+4nftXlKaOUZZZtwQ4PZQ7OtcqdEDnM1GhjL6bAQ5oj7L8bVYTRlR5gIu0RuIfznkyXCVIw6L0MhgreMcGKnQ0SRAuCdmc
63im8gzTkxqk1FtMVLhrGykdNcbtYLFl5edSwcuJh5xDRghk86ZSsOOCLdA4PcwZOcC7Sba01AbJhtPkcxo3XVQa5TZmjFzpWzA5inQNiw8+js+/jDRqklKr
0Do+UZDLs7U9ZoiEklimRxt33o7F0do55gLjmJWcDIiXuMYRA4FqqLuDgWaefvSV79Gp5A3466AXmurcwwEII4p4Oex6OscwkCoJ67p5YY1AnpubTRMpo73d
DCNBo2CEEXMtUMj02/LO34DK/Uxokhj6P1nifeQ8Aw2B0tDDHRMDQcTX5yGpBRCYkSHNC4UI28MEzn5PhzqUhPGZkYGIdsOdNKzllpzC1nPOAAPVznnka7Vk
8e2QYqORMeQyCEzGTsbRlEPTYHq1TtBLJKh6Is9KdS6BtmBDo0XQaw0TQgWWSkDsNXoojMmpp0Z1MH9FGWskAmkwwRo9QXo0MSomBAvjqYyxFdXVRs4XOczJ
bieaWsBQ4MXu8H9D2PFhUOR2BKBXSLwzouw0waLO8YZddWziw2w1pU62rN2LRExbWFVV4WGPMGZhNxkzNWOiy7yq1GjVpxmGgkTDEPLCbVVtNYhsdRiFEW7G
PGVd3ZilKi8Io5UqINUIZsZrNYjVXjWXi0WZp4YhgrHTNCgh6FDVmi0zY8IGgsOw4Si9m+ZROyq1II6DeyoW2CEGshl0Nu5dpFap4ahSHZiGjfQa/BCfl49i
HM4BChzKIbFiSctiFiTRgfhh2c5MGTQcWaCwFUrCaHGFfZEaFd76JC6kiGVKqqqqKqqqqmFN8BMQUFBEFBEFBQUFBQEkn8knM3ohloOeBkmk05KFUEiiDIj8
9GBEGBpAOUwn1AKSV7gjhfQWDAbE1EyoPYEVehhUJm935o2tJoRdMKQWzDYyFCSCDaGbDGBRw43JoEnTYkSCMhD2gbPnIF2IIhqQh0whl0C6hrJLKSIwN0sg
nL7OwznYhs73Q1D5JvJ7SKcnFDpqz0U8c84LHPICICTYmcdyGYVZKG00zLMu37CqmRIJoIc92FAg4SIYG9yyxGI1YxL8WwFFxQuUwKQXdtqWUW7wJrwM1k9J
HLqiJAsQpg0DpmsDd6uKjB6V2WTRnRtS0MuPzg5bmeTZUeH68KKC/Wh2d3wp3FQ81yasbC3s8A43wER5gmXiaYYuF2KNhZC3erqN7Pei4JcmNd8GqrDoinvO
zm4LEhPuP7e5xbvkxRSLMdFHUDikl9aHqKsO2NCFWYcLLVctEqBgUYij7nXUgpBR07Jrn7sBAEYoIgxkiIIMRIwgczbKESxYreQDeGhERLqECyYKLYDUQaaJ
ykksOEgbmxQsSolhdQAsFDMGwOtcKzeh2IN399++eDgHlRbKDDAmGCZGitAMhKYpgDShJkgZQ8YeoGwz9XjLvlHth6LuxCpCVJPvuWu1mu5MrujQwzLSYxlE
D0FWkqLWrVpgUMQMoMLHYA8/7T9MhlquzeakGWf2GwJCBJEIkMT060FA0DqIkg/CF4+YKAmSaof2K17e3KpMzTSq4ffq+xGxqGSBxipNKydNyf+siU54sXHI
KtUoyqF71LlpdG7qkJYLxUugcndkbaJfw7NKocYkiaC84BVdST2Z/AwNMCTzzbRcJk1FEgUqMQKgtKMagpUiBO704DVEvBgz5ZZwwxJZb8xfDODbTaUN+RIV
ByGSBmiIVlgR70HAuP6OqGO94yWyze4bGQHq54qxUWCfLYrrmBtihscT0di5AuPqfP6gKG+SBiBFJIED7SfbxCD3PiE683dFEGbu8chj+WQsRGEKyesoDtLJ
wgt4/jkJpisYJfB6aPJNT2kvPpLa1mvthGv8EiOh9WBEogKMIv6P68Fy1j2jiAt0iFSFBIIMPsk5GUW3A5Mn0QUkOALYT/BA2AMZsQFBZABiEJEYQj/lhCKS
oTIwlSXRKCP+hNIbJCAgRA1MDhVi4uGbooHrvSZLlr+OqjPVJOBwkGbVuQiZVryNEf2vuutldkiJS3nw9l+FOMsb8GG02Gu5clG2HR0SubgYZt3IdaaxTyWC
11rSCSOoY82ONrrdryPutasYieic85xkJ0QVKbpqFzGG5IvBlM4ypT5zr/fFJyU8Af4M/CaZBfEd1SiW0OkHqKwVaPCvDWYBvjqIg3XxA12GyQNMjThDBkQx
oBA1yvg/SrE/OTucp44IuNGFL79XR551D7OkzCxLERL/PfsHPGbP+j92bBC2b2Mx6EtzowQVskJiBh8kFm0iXkuclE2nhG6zwJgFYcrBrH7r8/7Ja85B619n
wo1j6Pr68sS5a+A1ddFUpUZBeIA6BI9EwSEMzGJA8pX/Sp9kaiQbKYMzs3yn5oL2dmxb8YhkjCDg3HoUBkgb13EIYRS2rkvfX8yZ0DjYA9TvDQydQIwx4wiZ
kJk6eF5mdUZrFRCOUAhmJblMxMtGFUEa1lnrsIbaHNnduhJbZqwRNdo4EIu8hxpLvNFpWw1SPjboxXJEwcvvg7uy9YFvTwEkV8qNMEhxC8+/C/2GyB4dlXKp
zLtY7CBK4loO/hPlVMwpirxB7GAzFiVtEUVd4I+lwZmGPLoLMFzwckYBQoTK8EnYgQJ8LQ+CAB0QioKK7A6gqeyAXBz7OsVvrnk3wvU4gA4YGCEJ4Mm0ETtD
oBMZSIiI5GSEzWoHcRKqymJMyYaTHp7B5EjGOd8M/FpAbixEQYCfWsfe8/PQd2+sUQvjWvWauPWlFT2VKFX1m3nycuDeZlP01KgFadCGjvFOwdetEnoIReH0
PwNbr3Gl6nPO9HAzGGeE9lEM88Nt8MNGjNs/b3mQs/REUCEBQhAQfA9YPi+pHOB+Gz3ZOUxBODqXOSere4pDvQLDybMGgaNEXsnRYFNiFgKMMc24G5Mz85WV
iI0a1ZhjgcJhYkXRjXGA1BjPN6kuvC46+8EfbjW5BtBtsPmkA34mAyMU99ArYc9WPXecFg9cCcOhkzrlgrjNHWAYJAcBgQMHNJvnu6VBCZOp9Ah7BDQIUHgI
QudaK0M44jNJxMG8lfP7PvJ+mBaqkUZ3JZ/Tj8ULVBHuqk7CSvoBwGlkdEjBM0IRwobJEj5L1egZL96cwtQ6mogsBwbo40pSZusyZM4VebSbGSPGVEqfChhy
i8+Ta0MBIwdEXMjtWQuvgQjRhRBKCp3Rkn6/CEZ8ftV8PochY9EM9mPnh8QQpYWgJRFS/lBQQ2EX78IVK76TYR+yA3s2CboOQPLq0zn238dl9w4qIy1srr92
YWTBuvwwR24SzNQbZf7EcO8/tBHTLuBnPRwX+n3t8X+M4dP9xAttNGXAYsYnZyT2EX958rCEbRtNjNDwfaV5MW0VlfwFSy8SGj0vzK1xmmiVK31VZe/DAzyM
E2f64SalyecfaNq0zlp5PTXCUrSc/x0NcKT1Gy8ljyvmA7Pf6WM/6Isi8nx/JYleRMoSWvdSaX5+fl/ZjfOTP3f4+26ZrahHha3Gq5SxP68tZYmFNmfBqMdX
+bG23VlsWx34HB8ZQkcCiNnrYeuHbaYL+tcMlkTRQ2t12ekem4dGvCEqqVSCeVwtryDZErEEUccROCTUcKjsWM/gvtpuh4/1/LcqZwwHg4j8TIGnJEDc8yYH
WtqIaR13aYWW/zX3Y2hDA2kM34jTv1NkkohhdYMqU5gJ+REhCEVaIIEYSCZxSP5BBbQSqe/EcCX9g7D3FVdhZlk9Fhc2zvs0QIUZmuv6eyTDnbMO+10xSsOK
lmBlDFJb148ebw88/ZfxRKUJzERSSgiCKFBUHtI+U9Hh7vjGI6xaNXnx+787nQZy8JuZVCRoeHomybkzdOTTrGymxhPREoHwfDzMwHnZQZSwoqKpQRViWxqU
PVFESJ8R2yxyittsXd8eva/BMvdLzxrhSdHv2++vhIhNmAQijkTQN0mhM2O2MXG2UkUxMveQN8py5wHBTlDGVpUrUaphOwTy7HVB4d8+0K+K1yjk89Hv4hxt
HIqcgiLUirzjZxFsMHBpvgNYunbcoVEEiqsYqLjXk2vHNGYmYVKhUFW5ub5oovENQiDyogfGG6IJN2LCL+fHIcJd0OIxWjFnFxHLKPB6LUZPwJNcC6mcs4sl
vfiPJfHPTKuagekT6lbhK6SCSmFehepolPPXnZ5u5FoY5bUiqtsU3NhwnLgsTMxpjdMSvv1wnw1z0ixSSJcxA6T2pHHIwSa8O68S8Tj4YcS5TDgwozdUJaq7
vDvs+yX36X0L7EqBBoBQE3Bga80izNVWoIaSiJIUa8gvXHt7lA+HpL1iNk5NI90tFYsGE9PbdTQlciKT5HYaga2/JvXDUpGKLbW2jwVuCI4IFVolaPHDLmiw
sdsrDC2BWcGvEx4OlJxI2ac9TLXZ4wJtZtieUxdBMRHI9q5PXe9nl71SJMIl00D6V5ifPn3vaPpl96VZDezeG2S7pVy44hmWKKo5LRqTibRNGRSGgwhZkwu8
KK5aIKQgkdQQ2ma0I04WkjRoSHgGOi11REbBojG1qlWKbuG5vZpjC2YYYC8LNBlNJiT0mQUbTiY2PWklJsTDIvbJhTVl8E1KSwoHoIeiLyEzgSuDNAwbGA6L
iDaAhCGiIbNyhyZQkTkgnZAscLrrUvanczb5j1i0nbWfvPHHPnGGgjoU2DAgC8GpyiuxOHyMJWsJQbM+QPyuvgu9LWXN3Lo7EVO6N6jZbEVZ3YMcOxFhYPZ6
DaTNsvsrTtfj+UZPBMYqSwBuu5fgBTQk5H4bOhhjYahJJJCaApjeCAGfDyCp5Ih+wUN8ubLAgKteu7YLFvJ1F50zU1eddYPv0ya0LE4LUnNQZawamBXUODi8
qxywioX3saIpg94MjLs6S6aMOxiORhBIOWAISAGCJ1MHwKKCGRPnQ4NEBL6sy5977L1NXnsedpTNb+6vlNFBgBxBWgga2QIa7tbAIEwNZh9V1K3V/1UF5pFG
J/l0h62iv+XjRLrdqiobFc3p+Tb7n4umhK/cuwRsRocg9ZWXoRghZ2d0WcZOEmgbiJx4xyiGMzfpgoae5uYHAZjCEwaEzMJAwfN+c4dtu1VtVd2AqIx+Umbp
oZBNTgxHhjveKE4EHJCFRpuZYUK+4nyq9db6osBoxiI+XGdm7qz/G+iCu7csaQyDNBNnYklsbew/f3+I/Q+H2UJDpFigjCIiREiLAkjBEGQVD37PRYs8EvY+
zXGDGvM34gbQkUEDJwJ5BQ4AgoYDiRO+kWJYslcGUUij08RS0cwzzBXeA6142lXYnd6ZdiQY6aBjGkHaQxlnUN7sLvUOaFrKKgWlUTplFGLuRKiwF6QrFLdW
mGoFN5CoIkTJ1SmXbYxiyWFlcNUyO7QUVgjpOsppqsnAX7nEOyhoYPjhZMHk1Mg8lLwd3DbYaKVYK7aINK2yMYrMkpmFkbKYRxFVFL7z5ooq7IUxIRnSezlB
9wE346OCxa7uIJLd3aVtWa6XJa+H7js+ND71RlYYOrKZG6HHEta7mGIiXcnJ/f5ph7Z/IsWCUn6AvETMa4zbY0SJb9VZKyekmcz7kWMM2DB3g1rbf8955z6M
cEUpWlRn41OayO4hWZmpvET2nZEN/YU0HZ+HCTZsR/aRxS8kdjVIaC/UIQjB4MbMs6Bkhmo1UYhTeTwLIfIno4ysIsgI6j7CQ2EysvLBMbgmPJyXluy8xovI
xJog8jFFS7FYN723dh5pzABLEbFiAwo3r11APyqhuQ+DDPV/e7lkMPkflIjE/Ppmly8hA0LJIUOZzunlqdMO3HkCJymqWUtwaZGymBdsdrrkdrjV54nzu2lI
mu+/J75Y+Lt/MvZFOO2UYsP6Yc67mPH9tJQPX7e233y0hNhXUL4vEQlDl6zOSXyRBPuqfb0Tj9qZp8qs79SvnYRlY73N71rdG/HrXtTHXNafPlKcpxvUMUjn
hDvKRD8M4OYCaZHRAwlvg5klzCdnCk2aSYSK3aVhFgQPNFizVJmxIJch0Zb5oOtmkZec2Q1zp6TvX1wus8p1R1uu81t5YwdarA+HUCIrSsPDTLWkStFx72C5
rwhAJ2Ml8NFa66bfnoWOyxCNarGq4eRBA8JSG0ZfUy9VdyJSyPulhhWyyss5JmGy2yzgZ5+UODHjJnNB7XKEu0KuVrNPtYIYcQ3CxYooDSdwypb3EjlzG0i9
9csBm4mANgZAztWL1E0sB130UxrtoYCSJDyCnuJIjqJ2AkFOYFAj2dHF2Ynv4fSKk644cNpmGG2MCYGYW2uaWA++/SDaP2VDza/BMjPeYuwQI6w/FIY/TwPG
ZMUoakaehfZkoq4qX1HQr5S3e5vmUukOeLbj2LQrPOU0ebqzSuUKzpmxkn5xDkkulDpXTPby1O/PlDJa/kX82PImI8qrWnRLD47uYUatDEL00jNXUlT3eazJ
10Y5N5mMECKTDc/3JK5HC0txHyu75N7nJ4378z3VOZbODK/FOJ6jN5NBB2pXJUhTKmdfMUd/L/ntjJ+ZLF+8x+fb178i3k/JaaPudav2ovuvfOFb2bb/DGZO
dp2KIkSf81wGayYM+oua+32bPx8fU4JBWLB4GSQ31tBhinHWKsDYklFyzYZYL+hH7/ISNwkbFKsUsUsVAYRPQgHt4NyhMSz759mwFXfIeuxhD5x2zWCk9k2I
IOQwY4hWoSoqeO5GFUehdFGDwRK5PWa73OhqXyTcPlzzP6XxYwO7fXOr1fCf2D1oHcV0zjfySNDCz0Jb1/GHYzQxQ3N6PuPC8CoYGd/fXHKC0yELQtJFMX+8
r7XETtti4CVEW8UO8FKEUNiF782PB9ZwT0V7nqTjKWOrKmM09wUcEUNRQKOQKQxUIxl8aCE2SEEfMHfW4VVlmBglS9sh8p9j3LG20kxUYzQqjqEyyEiiMbxW
1ImxzFE4tFCNa0JNDmBd0O0mxFpaei7LvMWabKeRPDV6Bas0jWmrLbUeP8eHXfSeg3sToAaKGIAaGTJjJwoho0jIjsd1WYZWGwIaSbSU3eE21PTxnA7ASNS9
TaM/Vw9C+9eUFEMpoDqK8QGxATsqkHXdbidZcHrOwZYVlbYrRYoIGC7DQDEw5LhZBWInnrvZECGWpFtmTmMZGKnbhVjbVoyodYMsEHY7a9GgPBmKj7/O2oWN
/RE0HLPk3Qal3fM0K0OStmk2qdQq2JM68XpRpzzYY2U3r6yXPp16x1wqYIIPKRYRFJALIzElRP3B6EMzXLF+E+TvTnh6Sowpk8zFitjG6YKJdAmLwjM2J5mh
a8HyvaclSnbnVGB2PUUCXKXcm2rhqlqo0q1MPiY44jp9nFZeEDToYnJUMwTWB3EHhOMrl+Y/L4m5W5Ody8emV0MN4XPWs31fO1e5qvSSiFlePtmF/Ceami7Q
WMXgTISIbxFUSMlyZNTQKh5D5bLZ+gT3ojOaJc+REcPvcl15n1McxmM58cclre95ubgg6ai8lQbrktRvNFqUZJapfrYrGlPrjVlZMzNw2taPu8+vnc91N0qd
671o3IdDxKSjVIzye92T33MITbq7aKtMTF7yj2gSeCPrnqC3m5lxhy9SzfEC+TYHAgOQNCEwQmmMDqjosVyUwpDyZlNJpZdjVlkFHMyTgTbtsanwTZlOAtK8
o7poTNQ0ZuBsGuT+qAng0KG+iYuyPbawGiRyMmeOURUSmEdbAjlyfzxmb60r3Yx6jyUD/iibGJrowOAQQQQQRERP8PolKJ8NBQQQQQQRERNGhEzIC/nq0Skk
ZIQMEF6xKP39lSXnzHtafEWRZG0cIQIQqhA7a+4FD8lrHbfcKjbr8TPQpnaIEixZn2uCCc5skztkp44PuWf7/TAjYnnpKX7XVZFiNQWz/HPrVx5prHa6XNu8
pEpqWqY4Wisbft3t8tj5HVV7b1gtR4+KWumPZTy3kb5Xlfivd9vmeO1/nl4wk3vgrGs2tIkkxmvFFJ39zDk5hmhmhkqUIY+fZi/BDyTnXoB9sQZEq0qfQJs4
msBB4tFyr8ufQkcrjJKm4bLJVlWOuS73iI9PgOFa+6PwAWzNOexZD2Ibj+R4piOk6liwt+1Ik2YIEa8dh0x4SPk/m/JbIWSrJBhM8A4SDpdzRZqTrQFAriM1
HOS76dJ+i5cdpCbNCYEVQhxnPk9ZA9Jtges6nCRcijtunSBrnkyqYgdwQsSEN7ZkmgQ0DJpFzd9icPZiaxBifo5rcW6ahx+M/A7Kx7u73nOpBnxBmeqztYC4
Ieh3YqYQP6DYaBAw2ECAgQQLBAoCYmVXTpJnN05HcPX0gp5s39LDY65b6mJoPZyQ+lu3oTwCDCDRE3AdH2OS5aX8CidAwExtenJA4LOxc/nJ4RyDgTETmIdN
1HxQiXsY/myJHtSIekQ47wlMc4OOOQWn5LjMkzI8mUt416C1TJbt+r8Wqpfm/lvZ8ix779wPvWtfO+UnKM5t863PKGj+dPLzPUPU9jKlTspVzyJI55CpEiUX
FLNHf8pO03TB1DQnBQ843hB+yAYIISC38LYt9HNrcwsndDIT+x6UwPHCcqC+larDQfw/Wk+BLdG74DgNtY+GMGdZ0Xib94PS1i29KwcFTB2rHS2QdmrV5GHr
IoEdVVwgQgR0sbqLY5mHMA0rtCZsaiSTH5NkOQn/DHhN1YnerfBl6Uky0h+zq3JkFnw3nyalIqI9kFePo1Qv+ac9Gv8yfnK/Hp4Go6pXx4muqaGLFsfjwXLZ
S6Dukkl4nV9I0kNU+lkjDc/PyIOxRtlbbyyzZ0kpkk0YIcbErfjyIwL4ZG+NiX+f8OMfcH7ActoHfztCREMOONTKjoYTOQpWPQ6Z885YlSZnLnDRhzOm1gM7
s4ZoTaQza00ijAlibTV1rGqb3eC0CEGCpzDyefpCSMz2Jef0DZZroWuDRKOSgqsumwY1hItKIdyS/pmEaDIV9kWP0ce2ViJHxMWRQEzNJYeVCNb8mH6gyXHZ
MyLr0WEx0nPzTG2QLNLWKvUJHl7kTqFZjv9yQxQ6OXqOxns/RnpwZeyA9+dBgDwPAp7GEGLTS5AQV1161Mrl7MGoRf6+Afhm4kmFUVjWZkWc8yDsVHDUBMJM
zlM1ibVoMteRrO4yfNX8J64CQywYJPvW9flIBHtyZx3me0NHh8p1+o9P3BaW9bOYY+9wxjDw26LRFlRRjKmlWcSJ5s6iFTNfz5wJYeD9WKVp556/DGAns8JS
2f0H9f5YmZRf9BzX0yf3ZsGfJwGLkjZ+fiSSdEoFKCX8lYn6v0vUt/I1bE8CnnBeUo6vFH8v9w2J4KYm2b0IC+7TLcgzUHBWk44UQ4SRjuYoPKL11RWevJ5/
b3M2gRI7BCwO3g+LE6ZyZLpRUlCG/BmqcEYq+1B2pOQ6/v2UY4+KyJyB3vCXKzJTP7IvWygtQVY7Mb679F8PrmL7iJPTA/H3iIeKGPayJfMBDrsrwKVR45Sf
bcMQt3tDcpLkp7kxfjhdVpWCtbean7P6qeL4Gh7f25piaZ8fI9UYt4/yRSkKW0djmbN+Sv+PO2iLxZDilD/R7xCpqj6t03T21Q1scaoqGD2Oz8fwyXpnE1w9
/J7v+UrKRnHihHhRoePbF6kpuJ7+yOFZlPd8pF6lK1StWQvIvLxT9M/KzkLDN+HtjjNINo+EnITLGPyGS77fcjgs+R54UOf4t1qqRB+IkVHMpNT3yICmvMWQ
3mIiMHVeM086/5SxcoewL5WLxVmgk8qeT0j2pFcC/Z2rIV3sGni7S+UgoiRKl95gummN8ETVQJQuFScu0o3oKi9C/+SWM2K+6+RI3QgcmpfYJKTSRC4N9lm6
G8tmHerfpg/Z+wVuHBuy1nkPJ3n+kH7wSUFpEEkhVTQof9y5BMkYPmBVXP3Gcg77o/2bpClswalP90PH5at9TwWSct2lJsTfk/nlqVPM+HS4iGb4WcJu8NUB
8UeDdu1aZbruaJWIg7Sk7NSmq9IPlSG/Cc0Z1WAv9HIga7RopbV3glWidbJv4oq3rxNf2VjJ32KdsRg/J8leZf0o00kpFSxnwvWrJXOvebfBeX5F8OZw8qdH
+YJ+KDltS7Z91c+Lz8kzlHUin48wFtdaC1ZKHJK8b+SJ0+WvYOQ48w1afOciljHy3PVvF1BZFy1iQhHl9xSko7WcpBctcp4t2L85PBNtuPj4Q3xed4NHZdRD
dw83dQ4Rnwl2ZN8VbUpl2kRB6mNHZTl27/Hp7i23visWV7IFw+j2zuhfXrEXb+iCs5zz0how+zOIi1yJVID87nJU1ozGJUgfWTJErFJB5XUUMV+wyXJOHhVw
/MXwpFYfd3PFPX5Jary1sNWKfkpqdD5Dy4v6EPPMX0S/MfJSfJlFjw6IQhCEIQisheE3g1QiciYkFU6EOnFIt7O2ae1Pu8ak7KruqhUJhcEHAQT8oVupcocn
I6UqQOiHfUPZ890WazMYWxfIaOox9O9GojXUcq/upFhZv9iaoc1KkieEZRBDjoUfXHJOijLvdETazSRVBUoRNOezzM5Ks+KeUn8NWwYzIsEYiLzzGAVock/r
7KDgpoP5HyUkvRDWRMjfkiRtHRblestb9tW9ca+YPypoRPc5HwwU/iA4iCtYhbXLuxKcQyVHHrJ2gxPc+ULI8K+e7cnKRe9p6VFo3QgNu+UUTUCX6QOT86+q
tRH64lz7/lTCktwYrf+FY9cem8xGUxYr7aXzNYmWbHzRuTSdGT7qd0TVyHRDYCwfAQVBB9DyxhMeUfSy+k4XOTkpBTZBAdea9Rnr0O3qbKFDrOGWQh1DJJMX
+4nPnr1fcN9XpNmLRVobyY5G/p8qTOm3yqbHg651l7f1oZ7ODo7401BgtSZQ5T+uUjAr8rLzWvb30Pwgp+5nu1H199Pm3ChzxOddzqx88tWrWvZip87WXbGG
MX7X4iliqfgPykPbGZCyVPp4VO0HLiNYRYuYHPhcMbJE2K3oW9owcJiHClaD6oTEJ6ERko7jSR0vOqqzVLVJGBm86URs+iIEcP45OiPQe3gEVdU7y/libnbv
mtaQQmgmAhhtjT3dhzFixu7MukqyHwWAQYgg+hJw/wIyynb8CaGVgHEaCU0m8TEjIH9twk1WXBJG6/TzH57jSuFAcfzBM1KUnyVKBBQqQQ6iiuQPk9IxjbEU
vlsy++WrfO8+/5qGAEfFaHe0Skf2mZ02KT/tIzih08GsIHPL+kygGGTCSx+RT2dMTYhDEA4yEHwRZAJBvAeDNCKbtQB8js6MT9V9EjGZv1Hm0ctR7z3kmn0+
C01UwLsiNVm0bTQIXPb98vVh9Nw8ZnJk6zDFkZY8K336UGDEu4KlKJJtfmAiV2YvA04YzYJJBaTG7yQgke/5+WJoonMvolLs6E7Eyp7ypBtDeJj+V1+lCoiv
+whsyosOt4exEwQU/2za3MTEJJHOCy4A+ye6a3+XyabjlohT2wTS/P2np8aoOOkFB/rNIA540JiBFSvczksNnBkwYg7+damOkSD1cn8FClO9yNekCZ+2BUIm
a1wbVNZG6hdHn+h3U3iufPeQ++yJU94Smz7wCCiIiJeN6nRKZ813dZ2cQfZahx5REX4XpVsNj4wGVJOHDQUIozjuw34CMNAkutzIfmjtWJQVTnyTkikogyUa
ID+v6ckQauV/sru+8Xni35iZL29R7H1U8nXRE/k/aSNanfbqm5f4dKeqeWafvfsHBJFRn9odDntmZEOzEmE38jKEITU/gkJhfm5v+K+0O49Wihk8eUyi0DJE
cynHWouIdRs0l/3t3PcsNiYJa1PlxqnQ6wsSj8/y4YrXPhfnNGeZu0qfjbf01IIv9DXgjlY5rI0l6wZVjIUNjI0L+39jZ4Y/krbLSLGexeXs/lM576I7QWWe
hkDAEgHGhISSXs2eXA5xuHNn1Bs1IEMjBcGkMSIY633cHo/hB5WIDwEGJDRV5H9+US4FCmaIxnWC5sgeIoVjOjER+h4F82f2Hw3oZD2ocKtK7YJ+n1ZJdsN5
IBhn+g4MrFh2kqmsig+FyV3/KUaDBPEujecyeHw6UGucLlk6CFUT+d9grBFDEkHU32aCjgg2TLgXX1H1fm9WlDpZrKcn9fEHWZTvGUGjdKz68Zk/L5gsuJuY
cU9NZ/zVsBO2G3f9kY8cMKbJXu7R4SdkjdfaHdG5X0eHsDUDPkUp+bkuR857xZwljG6V7nRrGBUgmjS1nKVfeUyoxdXrGqKDRA9IjmzdNhjk3RrUs51NVxLF
dSZ899wana6V+NuUsFuI2YpCLXaxYpRuJzNxSvzpxeF7Tz6rfFCRY7mb0NfCzS9bDw5dKXypQrRBURDK5RWSGySZsXYNafDtoGMWta7/QfQg+BjReUbyCC0v
tJkK5YLD2CW0Xgf7wjaPrL6AUGe49suwvXA0JkvoDKiVJCIAc4o+Wfi+0aLOsGQP0YimlxaJTBdg1gdPfagFngTsayxW50bAZ1Sg9+KSPTRpebftN3D33n3m
ycNMzfUOj7nd676gmbje399kWJerPjqjme1aMvq1LJjGZp71rOLxD4clisvT2pfJ9rLClOVIkKDsYmUeB8WtUXNj0Lq9/nSJVy97Sn7ImYueCGMlxH0dyp8L
xcEoHTQP8rF6r6Ogy+H1KUDhVz08mYAG3FfA8nQbsGV6v3vh+stBw4I0IZAYxQZse1uN+mi2UB+dC4K93QbLNb9hepWihKrGrPIqQRCfsidLFrWVpOdRb57I
ns8o35ab4OkZHXzu47Pfj/fjV83IaTIIiBDKaVNCRwDNZaepEpawCau5ifJEpaVRtcGmswRx1VWz+fSQnuf0/ArIhL4ncQeZT29+GI6Fn9BEungKDxeCinnu
u/PK26dPkj5Wda+RmlDNFjnlZSC+tTh2oTyzijMD4HHt5ItLea5pgUHtX9c2WUBQSqzaQy/ZFHq/srfzfF+4ZJrZ9m2sOMdjovAernBwr0RRptMl/oPeyF1D
gPWqOxhA4Mh3371jbs9Lu+vqXMzG3JJX9yT+1iPe17YfhQ0PVtz4UIR0q05qn00VmTcjIVhnAlUdlDUZxqHfsVQ53ppoaG+vTAOVIm2AgtdzKLUPBlQ+obI1
Fh/rEXQmYszs8j2A4TmR1YLStimCW4PTz2hcqU1o7wc894di5Q7eXtybbLOGMFBXmaigSdb10OaxB7PwOHnfPqSS/owMf5BKXCyGxBVhgYHtln3tlS5wE4DA
TRQZEgiL0lERERVWMJwgOledl7S5EkBArsmcQOOQAoKP3zc2bhM0Ip2mztqTVBEWwHgPGpjh4XiPhqMcxTYPZ6YiSBIF22Csvk/8y7ls1oQ+flTJNhsK3Obk
2fnzUqfXzqScn+c6den51ea1UWLzGnvlJ8pgJHwXgt3rBX7mCkpQwrhYFX5I5Y3YiDETVPH5SZc6nEvlJ8tL2meS8ExripbLquO/azJxGyHNfZ7IKtOeJ2Fn
5gHs+IDT+13q2PVaqz+YxakOPauDawUJI18rH1/XpKlJwkbR3mYXk3b6ZqUHVvHLjiNFDG/81JFpTe8Ve9Z0omj9R7Q0Ypj7KUHLc93s8VsC/bPgzeIkuWKb
u0NzZf1D6R/XE4i5bbnFWWQWnF3mZesRp67HP10DhIZkGzTTFvprVin7aS6sTnE1NTJoEIbo45BW9nPJj0P1WlnUrY0tKUnkpKoTJRJbzTdbSPJjOzfZvm8/
4TC4gP7EEHwQIwOQbLDhgoUMRhZc0H2/qsvzJOJqalWt35mwxh+AzR8IGw0XOpA/BwrB1+ihgR2MIZKIUEKXwtB/eRckIe4+Pl9XLdu0OTGzDgj9G4WiyqrI
widsJqpxS/nCBGmUfxx005uWNnyTfxJpr4z4Rmxf5+TV7xJInHYlmdJSufa829f2pz2TH5dzIq7scHe4myFBdOwqa/pB+n4YNjAxWsEtBlXLMnMIjV4/sbnJ
kCKo7h0/2Zw3+FShnReGTfojw8JfSAkNVjWOPAs929lv5UVT+6veRMqOpBI7FsSKs5N/zEDBs8xB3X731jRn9G2ltPABBFEPGr1D82czoD70fKKYZI5+PWPO
oyUmMmCOmY3bDwR4++ERFEHik50fp8+Pzt3JkffEmIheHom6K8PNpoZuCPGCh9cPZSTnqSYQgvWDPrNmr9PMJy3m97gi8LLNTZ7FNB9Gdwp7Tqgz6i+/XvuI
xQBYSSEgj6uUL9/Ych2H6TClwfh9Bkcg0GoHyUA4gckR5577edTT8a0TMlGofWmnOTYGDqYagmAEbN6+TKe+nC1mZwLB9qV7OEkb74b75XTMWQbfNRZ6xu3s
vNg8WPP7ImWTETm/2JGF9V06K9pHUWULH4XxOepO01abhs/4Xess2kQS+0nCf8J/qmWpElR440lH7Bemv4ftTEcQJHQNCBtIB8reYUzMDJNR5PJGdgrSgj1i
YIOF+V9CWxQGblih0uZK/MecH5nx+vYeECHiobhILIgQ2RuZHJAohKILhIR+Dlfa/2U/tFjki8EikmLpNORebzmiybcihvZDVGqItepMC+i+CVhIqqAlC9IN
zOBRjUhwM010ItDzmXcdCMkyAIQfj5wd6NhgGalHEmqT8JCD81j6tN+Q7vsg1dpweKBsPtS/KENuuh5zOBs0V6495KRJ9LjNhDOb/LyGZsH48JqHqum+/Uh6
O7p4Sjk5iNV35hCKei+rHATssw4QhNTwYB0MFC0N6SeVBF07Nf65556ZkH3Ae82Tgif8J1d1GVX5Q00r3JzvNmuIZPKopN832Ale1jPTBWuy/VEiXR5yIIvL
+j02TD8IO/njUvmzHLhPk2OU8E2rch3cqXRlEFwtFu2xP8u1wk86xUyfBjb2RstEmSkIWRCno3SeRDBAgcFgMIiWxh9uaccAkiiz0UgysTBpkO6/lo2zQwhb
Op0+UWfYj6+8nH9Xy5ASN/HdL9/psupI5TY5Tkjbwkkh4d3TwlqNa+fIJk7sJtCR2kfPZcc89sZ9D6jsG0YQCiK1f565wMTCRK9B0EJo/wa8o3+0wRERFWIi
IiKr/f61rmfqURERFVzTfvyn+GrwJ9FLdvi1OpM0DBV6VUGTZsGCCk6L4YHLKFdZROAJxNQponcCo7VlVVVUTOR8zI++dbRNpfZcMRr0MkveDSo2AzQ0fDdQ
PlzprUDJDfUsyxW5bJjy70ldTXyUbex5Sc1ImqfB/a/YacJdGcQmy6RArljRVSK/XorYxDnXn9F7kkrmDgANxD8maOPky9j+ovIHFt6EX1LEn4j4atMVpza3
CL7+7lU33PzbVqfefrMXoTjaKIdNzrn2s2Kt5BWV+TlqKe/L1vy5QP08gYJScFdMZLqGgcVngUT/Rtsjw9CpRR8xFxOT7Trxp/vaTc1uUc4Zs/TdtUOZnwne
JSxSVb5UBE9tVXipLm8LASNvTGUbpzBj2jpbvk3ttFRSVd1MmKflmpKu1Wueu1c38Vx347OYmTa05zpLGeVpiXC8iuGn5pY1BQa7a7+ab54ciEOUZFjP8ybJ
ZOC8CUgmMWIjHgph3qeNEgh7IsmaF+N8JCN9iwixfghBAgqY78GpXPbn08CxYl2ha2p2eVsFTpjU9fDFzIiyGPqZj1ZIdeMY1+Ezl3lRVnIn8ydxJiPn3uzz
08EbHI5KEBRMzgmZAepmJJjpJ/TsDNRIUvAQBrBE6+FF1ZjD00BwVXznHm5eD1gjx6ZHu787h7VPRQrH7wHVDt0yp6j2YVS9edpFuTHM8QuXrXL2RJX+9ztN
8jMrP8l2vA7fZG681y7Ftas+ba3KVdeeW18yd5gvJqS35fJOGhbndXni9p1xTXcWsrvRVWXPjJkKFRsZu/QHWg1Pd96Iv1KkCEBkai1PDRYsQQEQH4Mu8u00
iogqkeWUgo6SoiqVhKwYiiDIiylKxFIoe9RcCDyLyL2JC6FEHe8YRB4ySC8h4XeY7GCQ/a4kZkrYFtrAWCLQpRgoX1nn+WbDBhwdkLGVIuhJRgHh3y/0nMPy
V/Vr+Qf6qnZmsehRjqlkz7IY8uOVMZsFrU6wwj+YS+AwYb1s44TA5syWs7QXdqkhxhDIY+CGXkvZDMX80ej0ImjmDBITEicREttTUUYsvCpc1X60ju+mJCEK
3IebuI4hIk82kO8jeZalAiFiCKh+z8glgzH2j82elDBPea/hSWmucjYXA2UrsVnPbD/BBdpUXqpO8/ntbUML4S3KpvWLG3gN9SLUd3TwlovOvXFN6JpzjVIJ
X08zpJBptCA46O+eTt9aY3WkJoio1XQBVpzoVMK9Z/D4PcpdFxW2aJSTLMEz6fQOrHO/hgHpKHtFFDQzxmy6k9C4IQavZhcsEqwUQ7wFg+s/wJ+Zv53zovr0
rvXFkRRXPXH24Rlg1cpHEUZAizozj5dKiSo0xhFt9bLnqJqNHQmoIwnNOBna1lh8/1631q310IgiGzwEQRDsNjP9YU/vNPYiIiKrv00wRERCEkk8Kf+n+gqf
2DkJ/J/lyD20a4PSX838tI+LX2kHv38jv1486ujkk1xD1nQ8M9kUqXXX7+bo19z5W/zNC1UWlqv7P7l/lPIK2e61f+94J/EyXrufPmiGSk+iGkce6KHwRSr/
JziI+1eTL5OtFelUXpOXwkEFaajlXlK/yU9N8XU2DOMIookTs3wwtM4Z1xrUOsGzrM1svria3xOALWp8erx6rvWr0Sifq83ulF2dIOGRRgbTzZJ+l4KyqUCF
3Bu3zczr8crjv3jeLhG8QiwbvZyHOWa83nOCBqQV1U3FTaIvr3UYzEylIubvc9oVFBZKRyxRLlbSBC5CXPJXTbapt2dU3shJ29OTpPynOkbKGpEiCrOxKR/b
ys/9j4p9nfWa/cHYPFZYM3HwOhGe1wvS72l92EpzMHpH2ZvH3trk21UodPSf78x6SmWyuTLRMxJuj/B/Ka+DgmJR3R4jZkf4F6G3VTds9LmbjnrXMd+ZCozB
3YvrRRBjcbncH96x1Z94vj815sV8DpFMQPP4Q1baKVUx9EGDgT+I+PupOPZC0FKGXh9O+mSVBaBCSZ8EcVWB6bk625X5SCRHFjsFBlI19hdUWIEGH8NHRr5s
w/sN7vNfBNRMqNv4UmWnAuvLaPhM4homvjOLM5G9Vid4IsORZo4WyU6pgnc8h4vXVP814qe/fJWsdVfi1i8N5eu6yPJsfPC8GDh8NB5V9eWl57TmvLV8E1+x
auZ0efx5dmROSpeJIaJzkWPqkPoj204e+Ii23ZqrAm3fz8ifxdxzzM77bT+Xfc0vju32VYUnecBgUvZnsq/muSZ7V9W+yKCzh6XSyw9N+a5NxH1XXeZhsF5u
UkCLPiHEmTO7YoSIFrbxi4X+krIPZmutJoubgSY6s+6Y+JSJ4JXudVBJHjv9elH26I1KSC9+3lMtV5Mpf2eP9NxMo7CKgeBlmVZf9Qv7F/YP8arZ/HaEVTrX
aAEwkfh9dv232ZISatsEH0K/yjSU4l/V5N/Xw/q5ik/NOzbLVocblaeYHoeCtKRuGtJ9ENWmBEzqNwf0oKuTXD+T7hylG5ZRcmTNn4R5L6XJAlvlJDpwVDJ+
jKPlig2pE5FS1J4mbBZPojCFy/nGWxg/KOIPBDRczi6ssv8wW7LIMOGhjA/jJ4d0gkNUGTl9ZMyS2A9LZgrR9npQLwtlqIHBQBiNDrrDwZKAxe2j8sbEsULK
KUhOK4lnM2QzvKdEUoYWDRhWAnNV1Sc2wMgm8MQRtLIB7p2Ho3tC6FW677BB4ea8Dk8HYukqSY8XenlcNEMEiq5utw3A3hakSZka75FDvoKRY0sAqZkZdFyT
nlvMSPH0dvnVRImEZcfyVvB+1t7SzYa9vUfxmtocwI9RLx9Vb4LIinx/QwOZTGtXke9PgJnyOAkOJvcCHwMx6NMslA4Wn3DhHeJfNw+7Ni10FL3LErvPzHhc
0b0O+Wte1LngeEUr5yeWtBWpHVx7+G59buVXUsdqumjVDcYM54JZtvxD08v1XlLzspPOVM74+dXxXkTzW+DsNJk3w1R4LyzQ4DXEMJhMTHeCHZX1o2NIsQ1Y
vgwh8BhDRghCFNSviWiN2DI+0uSoqSp+zIjduXp7HH1WPljFPVXzEMsLkSDj1kPOkhSD4nJo+xjwUMB7TV2JeHrFNoXwdgpHe8U0sFJcwa6WrfD5xqPc7bAi
Dc87WXlbsotjt23K0nvE33ktezu9KPOuPKeRnJdurlZXru781LI/cV1KkYzzu8Zm8qzuXVLqVHn5zecUtaVHprrzpH+HlFYx5zeq88NDIJg7TIJEy5g+HyB2
a0m1sJV98JkC+TiCUkZJDl+ECtGibMWK84MwHWMBYJcoXtymPtyhDJXQKqNXjhgJP48faC3ixiuvj3ucKK09yHpIw/D5lIvZ3dPCUvjIESFmnpGeUKyyafCc
GRU4B3D7BaoqqS3LgmCfWTIBL5X3DbyTZy/z3VDkVaBrYzbE7k6S7E4RxX/XxGpz2fwv+B0uAQsgLxhmIdVPdwphTQmsUcapRvAAhNhNMQIXGb7M+C3H2JSW
OQSEU3ONSlFlRNL9uQQjW4CA4efH2YpZ6tA4h5LQ7klIyMTC5M/PxqmDyoOUT6mGDYxiD07GQ9p/3dhPLMF4YdSihmk/k4rLgz98O+D6ZNeX3qwd8SgGMyZB
x1smOOxRM9t2AO9GPFBewX++kT5OCGMj1tWn2oZ1u1zPx6sNo8F5GMbDKVpEyIz5IL1qxGrNqtjaMfebp0zkxa5B9J0JsZCPvXeWbDkGXb0d4KFzKiQzi8W0
RyUfXF7nYImDqNl8SoQc3qe+KYuzaUFKFsj62onxBP6kk5WPK5sbJy5mdlXyVGK8oZ75emSW8l5S2UsJiXeFvEuNSZjhzc2pWKkHNvjEvzJ4aHmrmjeiuIl4
1Td67reZaJb+m6xRLHspSZoIzbO7Tlf4R781jvcX4pXvX7vts+0pLy3zt099KtpfkfMdPDzkGKvvQe0oq/IpzGCEeUcl9nXJ+9JVYe9IPzksUQSDsflKMTPS
hvc8vmCZQ/JBKXsO7mlxKloPV+zEbLnky/f4TJCHKjgO1vIJCG543bA5UcU6ON7xOT/FtCLISEhMdvSUz8Ju1EfxQQVPXtDu/KXkciCR8ViqOBMglT56+YUi
7Sg7bxMgeKhgODzan4xsYzYDAKR6FSKiGTVAxFC+BRw0WUwQOon5fM1D16OASAgk7ZJIUhzEFPZUUOFCnZPLISSTomZ2gPguoOoAkmqmsiuRc5yioFE1985K
yYhX33ciyaEFsPgBmMISmVb6/z0qjBbdBrt6P33s/HCDQkJijIo5JJE3SgmQGgZEIhCEpFFd9D5egPv7wsFQr7g3JtfUPCYogqJvATdSMt3ZJcg+iEnW6q/o
Dgg+yKF4uNQoH5FBMxHsg9REeC5zxdPgxNxQmn4fghA4LEIQZChjMIrpPRObBv8oPx8vT62KKY0NfgA9PpCxDeCvJkOCqF4g6MwYcTrvx51A3tgCgFSjP4PA
+Fsihp9HK0z1/XlMERERVf5/HDBEREVV4Tl5a2C9LmHmzek30WGgQTCLXgkA6TljJwRsMUVKkzwR8EVEFTWbsYOOaMmSHbwzqRIX3Y3us/TzFm6tFxEedq7y
9rO5M7q67QdLDM9sXNSFGe/2AZrb/xmphF8x0b6x6qODXzs1atLyIJtrjEaJJKarmRBX6wK6Qy8ca1woXOqQeYPvgOSFhLpMkUoIOoczd2kz1R5ulzFTYkEq
G4AF4FVv+eCEm7PDRFRzqLphVwJXd+wX0zpySwWIURwmAOigeO7WHPhzUN9exR29UJ4TsiSeYgjGAHU2bBPnzip2F+szNoUq1QeceAzSrCi2ubQCbVSoI8P9
443XJGfZRhHXYJ+eFHci0NYJDB32K/og5TSsYWNA9sg6nvUOhAshz+G4Qx+t5SVM0e9ppYSXxJZSRVLRdzPRpnw4fkDcKeflNKChTsq4ka7s41a91bhoG95v
J6A/fcHyQOxxtQYvWvM0mY9RijBUZVvA0xjOWjFAqJfvBfBozPxbqx2x4c8Wb7LdIQDKYfkc8E/qCkxh4yHbID89nfnrRwHh3SeJUNCmqrSqdQ/xwsEXANyc
N7cMaiRI0hknXBSdGJE+d44wRTYMu89nR5x7eZpFEF9dkB2FnrQZa6YGy50L1o89Jz0RU8NSH/D5+6fLhGEhF9BCCRaBkCQYiIIzKUZVRYqyBhEkKwwHoxci
CCHBh4RM8pwqn3MEmCiERUzVJ4kNfPu/DW/3+ZjvpkOQ2FxPov8MnhbVzMycHRnLwX05LGGcj+0K530hZvZBsr5JliWziHuNRcPRcPwmPTgnCcAMZE16sOMo
lERERERERFVVVVXZk2MNHYm9TCb/f0loVAstBk3BLBZR3z+eb3XUOkmmMZkZ+F1NUQgk2ZzkA6Zgop7kR7tu83AUZTx3Vu9gBsY7nze1WxWreIpY0EDjjghk
CEIQlET1nZoBgc/kXSYdOmGl3Q63cNLSfxA7En49HoMnQbLOkp0FgoYJwNlShr7H9LC3PaARyr92fYSwHgA794YXxG9vdn0wGX73apcK5SDGkcEdQEYhV+Dm
BSwKKs2XA1rJnCDIfeekXWTu72W75JbWBuTvk7Q5OzBCAcTZFFHvF8qSjE5tlqIpuKq0xEOeQQsJaKF+Chwwb7NbCim4NkYBWDk3bSOk0HGrUUm7EyjVLkux
JipIx2+71GrWsmzvE8BsOm5VBmOsug+HNtscuVBzbSZyBldVzghGk78y9nJiAcgwcFl6EcHmzFDEfu/tPps85j3SxfBIJ3vRo8Lnd1bPAVnkpKOmu8EGzb98
6Hekd8iMHm0dutUmzSUucGZaA7BRUouvzmtNUzYhzcwGYmmATmCqYgKwLuDj0ccGuL0C7fVfgiXjbvC/F4kMe/ZvETELYDJyUa104uCVs4+HFWcq1smZOA6P
aUbJrZCjh4HNpItl1SCxvSQLbBGFelklUMfI8uiPWJybyXv8HFojIsE+GjNasIwolORlnjKzTZ4jaRUSIMkd0qi7s3hSUpqJio4yopqyvDLNWyVlYqMLSixB
LdhlVkRR2l2lFgo6l6HhURFQQ/Lb71G0hdUlAmUxsPDXCfzvvPM9rdLwaEJ9M5lm/IhwcjJ2iU3TIRsfvuzj1+npurx19Lp2yvEIMZu4FHjotZ0S3JqoQYAp
ga5GoIUdDXm3ULGOZu72J6Lpg/zKhAYWj1PsyEE0dHeyWsWDZIRRwE6xOcDtu1agRYG7tukPA8o1djV5qso6IQ7zNT2Jdtfge/LxhWDzjUh2cx65jjDOY9z3
3uqpLQUWyqWjj5K6CxpIkmeQNFtGRnVqqkLmqrgAkCKKLMWa6J3MzgVYKjAzlgGLmSYDGS953mAGFgwRIjbesIJEc+CnZe1yns9mCEhCG61HozUuTV5NQpSs
gbfRh7Ykz2NAwV8/QX/ODkCcHdweUA61jBHBmN5nvwg77KkLFGFQz1+HttPrC2MosyVJJ4FinNl9HDfSU+3awMszQdmQrQrWZyXmHfUip4B7OIdCQaOOPZOO
N6DzKKW1eDb5cyU2zwuRODtLEecLq7du3NWCUnoU7JeruDNribXAL3cvjrqqH1eYiLyvTKzSLULqnDNGo0rodU0ZNblhjCXKkjcY3I1LkLWfKQYqSDSVKHgC
gb6ZW6EO0Kd9d4sw0WOnTgq2YeHlwP4dwtnMOZxLR9YdcHoVcpvwzYhd1YT3maFIOCBVLvuz9/jq/P5Ndce30R2lk1PmYncRCW2GDyg3HFmmmsTLjzBMolcs
rUC8ygMK27KRdI3QCUxvZqz+s3wWmfj0dCr0Y7wOv10fo27GNuxjbsYgz2MXGw3Ri42LihujFxsVDdjFw5uKCmLGOw5CGYsY7DkIZixjsOeIsbsbG7GxuxsY
/PfCptHBq9nLzRunIWVDiyIELgCJCgkzs6S+LeYT3NShIxDRS4y9NvYiR/et4VszBDOnkOjMh0DJwkNDOzgto1EJ4ejQWU1tKAJEjAZDmEo7Ozis99GD17lF
9jDQqgoHXzwn8CbCH6PaxUlVUQ97MhU6SE6a0Q2xYFNcAnOQ0CTRopMDv1RLNnTRrxdMMxUdB0OknSJ6MRMERGZPYlRexjOslAFvHhBjfNnYhuRJ79bLfWKX
LZKlmM1NqHHUKIAco6LB9By/MzRNVdnQDZmJepp00o70dwk8tcywwh7GSXgeDoPOMMlAnWC6MUsahswe0bP6X9lQz+ghT/zdjptux04ay6NEO/vgkFLDIgX5
HhWsolioAp9J9pCBXnJYxJIgyIIDEgo2koEUEOfh+JtsZaAWA6IZKk+/hSsRaQRrmtq1ZywtJQLJ5YlyPlP9Nubu8Pju20NCTxDwKZuV4R7oK50SicqnKKLz
gYeQYK4GESKiMO3Mth0QzNFhemphak8f9T1kkkzWExfCTJaCm0DBTiVTtJqXC9dab4VZe+HdEgjp5GCy5SEXPh6LZSSppyanZB7KobuCx7GyChxFSNqNwoDn
BNBZRECzZQIjBpgDIxWF0SWhJTwDZvs0ygiF7k9shFCUyPuJig3UNQ4YgEntQLGojidAgvZ16GM2nEDmPl+fOes7A4bxTrijsveBgIXUFt3WK4viurVJXRtr
SmhFZ7zMdZVE7naxIJq2s6nLUajqCH5lbozDQgIDiBoccQRBfBpZfRahqoX52/TvVtsDiBSggFA0EDlvp2gExPolED2EBA5YDEAOzB0N51sSkmhWSVJzQsgk
6YWDHYavmTbpcJypoRA/O8ppJ5VXNafQzBYBDCYYEc3BHAW56GuSKHMx1E50uFiYghnGmmmIyWzDgUAxLFruX3OChYuXCK1V0hyRSCBBMkAiIOPPMXnGcprF
knHowkPZ9iI9ltESlzg2SkJWRiLsN1OwouaIBDzOsAPRY17tvAqPZWPISAkyAgudMliuBk4msdJEYsX3jVaK+G4ZINwE9RUS1zeRDlfPKm+Q2B42wqLxrNfq
egaODBBjAkZCBAnYUMh0hiMLYF/B4cfcsLVXpuCUpSz/bqHB+tJsPhSKb53YCuSn2+MaKJQSAlp9DcIkZ12fy04vRsOABAQQFFQSCY2MBgeeeHIrNk3DkJwr
KTbAmBxqMFxXMTXSvynZvMlPClcnscILod3EsRIgAj5ckKpQKZHKg5mDfvO7L9NHLKtGukIMY4GGQSaYCgEwzmzskCPvAWE4YYhFzfj5o64NYdIdHiXpAFQw
5PSwv2GuSA1aS4OHV2wIS6owcXQm5R8FmNiZE7tNGhXLO1xO27l6hS66QI4xDBRHbyUaAb6PffKyw4LpsM6xLfdPXZwBbLNrCupHJEjFDwg9cuLACmggiRYh
GDGAyCiIyKinIaEE0FgdMFCoIGIFiSJUzG0MouUFEKgIty19BwQ4xvBnooF0UQHi8nOLQOoHB0gvERkeRobQxCV6x66+GYZhV/MNd+i5XOEPBJLUK6EIma19
A9K9J5o13NXYUFYqEFgfX5rQYGDiKKRkrVouITmJGWDJdxpouJoagghv16wFi8wZJDwNBrJCY1JieDEKAMJ0LDs6TDGNWKgUa+3afaBQN22F4UYy82B4eyh5
0mgDd9/UU727LBi4EuA1As8iAtplMfwlDYKnn3Co9DYYEdVZgOi6irNjHBEA+84UGzYzbleWy0y4qXVHQs63ragalMrMw2kGMdmOcgUDgGcmgQDLiKYHGTII
qTllB2NIqx3GgMQoyCjK2WREjFKKgssYo0iZCy5KJjk6dLrRKJHDKizWTTBMZpVENf8BPiTDYHwdwTH1yHYZXc2/JOBDUw3LPDZ+JAJMKjpaGQAINc+kgdN0
TW4AiBMz9o1S+M2U/fvHRbD2lTsSUZmFmiaLUxmIYMoyhSz+bzDwknhu/zzjL66aADm8PQUWRBSxYoFQP39igNdwyojQmbRMsTKggbLrLsnQhyhsrwyAimcy
96hfq1C+piKSIPNMJkoxD2Cl+nHRhmlZorAN1VaNStVJASBOBQfSXlG584xbdbDR3rKG7gRi3fVLLMOplGVnapK1EaMBjxyGHNaVmivNDHLqjHkZFWJcsLOn
aSymd7yAwQl/DTLtPBJTJYcnWqCqIIboawW1YbCkQmKzsAYXH5BaCoq13qivUGLBqg3IRDaZzsuWeIgtFV3krt2sr/MV3+IWYa27KoGgEXK4FwMVXKXjqKkC
Qq0t0jVYaILCn5NbuG9X7LMLxjGmF2Fl8hiUrHKpCqITmHLwDYtEBGmPSjSkIrGimfUswLtpjDFV2mFkyTytklaNvaiti7396PQ7s/nDDBCEDKsGQXS76EWk
h7uPnMTBwIHrkyFQwG+zZhreWq7kTNAepIS5ALLnmdGh+8meGzz+/2/e2KcgRXnwhyhmZBrCpe1ZE0SXojfpuDRhPR7vBJWuTmSwowajE2PPHwY2xuzJBoih
30zyb2crUvgHrgtfVa1T6M0pK1EwOhSvB5rJjPka1qfmOK2s1t1+1fzMGBTlWz8mZve717YfVp1cSuopKlZknvfqr2nltqMYUUe2ZRecUVRTRCkJcmV3KZfv
HrdeJ5OP6+E1oeyB8JxKb2pbUofkEVZL3UtoUo37WimPx8qXfIyI9sef668J+1w5tQKL932hhWlLW+U8Tzm+tWOeW7npHr9oOS83lpjyMGpPjWF25m+7ER5W
RQx5qa1OqKNO/nMukxPc4KJ+kV/Inf3LmLZ0b4S8ceVTvaavL7ud9POr7tSxq1iVnzKs2dToqYqh62tLZXfnX1m0+Te9fS2N0ofNZ8SWO4jUckSWyLBxaKe1
KprLJUpTMal3axjJSA9tuRK1ykN5h3p5WG7a+fNQavzSS1apR8FFvRe83NW8K65tts9dO/ak5ylk1lu07hbp7FjLyKOctXXLa3Xyl968mK5Ke4ru3NSfytvP
Z1K04mooRrV4noDRgckPQoCPGEOBupU0xMwzUmSL9NFW2Lp7eLhwvskWKnBUK61GrjyTw5CiSE80pyc9lfmd+R43irqtars5o25mJ9naJZ5m6JOjtDOOQeIr
rzgY5bxZi2yXLySkWW61TZ5hLaxZYKN2T3lBNWhyjvuHsIRSMKRibtrsiciuX8WOOd8HHQeCisqS4pgmS7Bxtq8675ilBCLVe2JMrA/fVMZ5ya/rXfa1/Joj
1uW7+oizl3pIxuvLPWz0WV7i93N+Ugvxz/Cn4vaVxlPt3ISEsThqWg26fSPj6rLEQ15ZWOqe6z3ZwtS4o8VtP7R9IOQ91zTyi15xI6tfLa5zD/OMvc15aNV0
+fcyq16xh82NTngJeiTSuveuE4koVXo9I9lykLdnpfx3PE9+dnjmpYzF5s8iMJkh2SZ/FVVVKxVaed6MUjdbERgfdcYJtE/ZGMUiEE3bCLkVzxUZzxPzbnet
+frLW9TeuXmRve7/rPi11fN2OSmo3u8618eF7Zr1unlLe5vHso5ryso3d2i7m3pLEMe+O0MbFNWQvTXZSeUuXnbfTzPmofHdLztDMPRKmdD0meL3OtsPLOq9
l5eUWSoViHxppAjnnZSs6E6Oq121Gfa78rR9vfruyxSuicwrfMqIsUnKVbcu9DxUJqlHleXyPXlY38jnSWLax7Hkdze6l8VpVvK3x9bkUtL2Xw+K9fZ87nK8
PQxz1bUg+u3GVsJ2mt40tKTyp6R1eVupKE6vFl1dy7ENuIkpCiBDDGkHibxAQko2e2rNXz34eCJiglIl0+tDJhZaiNcMkHzzvw8ufDOeL5P5c9nwahBw4b23
bWZP2XCWd1vQflR5osoUclF90cgs+VzSzy+q1ki+lXLsr1Vqcxv1+7IxOUqStOlSnymuVpXWL2LVm8SXCB8754qzKdy+dWpTqzkv3nNSzbC8nLt1MprS8x2j
lDe7aUtZrp7edU8ys9K6jLP5rFN0dPsHYadyY3DQhDpBkcfp6OULsrlINmjI5O9Mjs6e4oKsWKEiZBoctTr5T5vaU2WsZKTsWfK7qu3He8oV9WfeMRSVTHJS
1TFdVfGOWVsYe1y8WxLEpF6Q6aal72mpzULdk+Ygm2Oe172kZ5WVpvd7btiN18jxO97yPaLmM0tFGqhQotOdWlOitP1J5NHLxW1Oxelq0FLS8UHmN691XO5R
O+2t5bcpzvml6Z4kc8h9rMZ7W8r79pJScnXkV1em721t5rK7YzmcRVVtFJkeTJVljyMB1+zpLckP65iAfthwSZjog71w2KaZhIPXnhSNCBuCGb0QipU8EYLc
DbI0TsNM8Hl89MjWSs+mcYqFfOaKmjhcxRkbDBlioPWoU4eRqfuHrbHtq183IOFGzEF79zPV5yeUciVLfCd+y75queU8sPHPeD+PiHbS32XinNsqnH1krqXv
j65W9bO/F5u5QW3cTxAZm9++itKfuaCtiSl5rELHi88mLHb0VX83U6PW2POEZ7ubeEVprXj8dkvVqt7rAhRw0WUHaYjXIt08rJzc48s++VxKioKS0TVIL5eW
PXvuPPnZ09u1IJYpo3M8R5h6CEsI+crDSQpdg+/5nH5a5Wc2xNz8oP1UrT87T2V+4MWz5Gpq1/xxbo6+YzFKr6Tr2crOs1s6b686+1te2ddT07S8WfBir7Mk
9PE5CdZzvi/a64sela0Jv+fusO0dcsy9PtO8wunWtyiwp6c71688vvFLD8U92iOIt7Kd3yDlK3vfHi5d83UvH7O5PzblnvV5VrZWV68KlhYraJp7xSfrtDJX
i6zzzNc7SNkITNwTdrP0pkptjPEdKMzzHEDk3Ow5HqNHkSCiEZUW1Nr3tnjEr0CByl4JBKBDg+R2by+ar2mNPUvfE5PTNbUlTvOeRnNu2rPyWpD9XlHh5UT1
pHvN7tM5Y8xbspcfefZ1n33FSHJCSlZUfUQ5meZHB5PFjHr29vnR57S3ZdxPVsPS85ctrROOub9ilJbzWJbd3rSmXxr29d6rS15+eXzTd94jGsXs2lSbnPYj
E5wKuVmqoUCQgGcVG/yIQmQuHvrQQ091jPZB8TZ+DGd4HMWzVOsu3nzE6TZyji1Xc0b9yQk/s9+9f4OZn3N441Im6KslYl1qy6dy6tJiC7GZTd4sJViditq0
ZDKghCVwE5UTyJSA7uWWxyEyTfma67KU143xXb0nOrxckZzjJOaKVLzd1Sxu45SeSZXMjtrlivjJqQWKULF1URKTUCZL9fl5hdC6dbC1kPBvDAeE6DlTOfpi
kHKSPWV+N04b6SKEHTupP7SMmPJbflRpsghMwzJDNhIT9s7/PeDP1ent3L0PqWWYDoG1kiiN6OTZszkj1cvAkbFzZynKfCAxLmg0/Z6OwPWnyB220PF29D0m
MnZY9d8LlvNnYYZio5kQSUGNok2azBQZLDT5Pc7+42t60MGbcBjYMisGqAYLxlnkRTMEIYE0DO+3SHrZS4JtnPWR8m98VHDibmZwzWwKhUk2WpoiJYET4g2U
EIM5Ki21YwbExXbZosr2zFfCLMIy570Is9IKxrGCkFL5DZs7R4MYzGE8Gy/fAVewRT0PUT38OirTiQ/jCIKjTnR2d9kDQphgUB6OD2YwcwEyVSoSDh4DroBn
7w0vPbWsIeE+XvdszVCSBId46Hy2IchwcnAGtPu25TG1epaWEGd2YbOgIxn19+vRzqhmAhRUkChZK4CDCIj6nXbFeSbKyQwPtV+PIcOzQV0GyBc63y6qt2Q4
NDMCTbyYmeIssSP5xoWua8dIWmNCo9ku+tU6tJGDeOEAYlddDCKfKQqoJfDso8pPXg1BIxWRcaMAXy8IYbDXJ5Pfzn+ff5od95yZNtVqrhu8CCCLQlhQQThu
ePAgm+qfn7R7uqOhAq3vPx4QMO0smwVXLLqc7SFnSzG60tkULUuhuOCKnHQd89JVGgOV75vN/L0eJYmt9HBBeg4B+LDQY2LBwSEaz4mGS2cc7cK0cWZHAhpV
hO2gk7tV7hHTIgqwhkyYSviC9oIvezVMDJyXO4HXZhykekkIVJ6HN3mkcYmPVl2La2kK96NamAHJyeiuQQW0dkYGLOWHry7QhEz0NQ6z0Lf3rdHFCzZh51+A
1de4cFcQvOOyMwtiJCFzg8oOrnmyPA8p4cm1Ku2mU3av8/n+7NrTrw8N+57RFTli7jEygOUI+EDS6bhatSRRaD4MhBmSg+0Lrqk66ZWNkDq21xmYM3DCQOKD
Dma0XOVGOxKMYoiGy4/3+027aerV/Hstp6+wmiMRdwlrxqjqcxN6BEkRBDECjZdRMPOBs7ISI3PVIdrIy9HKsBZWHw1iQ6QqPn6a61skRgsJkGiK9xSQsS05
8M2QdwcR0xCEvEH2bBHODm37ehIIhBiSczbvejg0fAns+Aib5Fe2ERgNbwejRi0ZpFEYCh4RNCsDEhFYqCMRmPZSWgkI9+7WVhBMYoQswRJFA2EBWoKZ7SUi
0cFCodkU3tKBTUADcQKgPMQsNGYmquOtFAroYc465D4CYIibgIMA+pOq2HXJzijM0vUcWpkIwSQULnmzzi1cYMYJjJ/W4Dk9XwsfilIskIFAUwIO7FRYYFBI
WGZVK1CePenYO9MSYakxOhQGl5bPvAce++ksLkxQf35DsT4aGKL/UztiXVODr6mrhghEHIMRkIRYsBBBAZCLERIwYhBeEhZACQwZZgxdcAWpoGQIvygNF3XR
1B8UptLoSdECzBeIahMjMmUZp54jc2JUMLMm8pXm6FdGFyXoG9j0XeYccuwkOpwzjQ2gTgBJInfgucap8PZoTs42Tke4zsaCC3s4Z4GzNdDqbcllB0MD1sDA
RVorFFC5Di1eVd4YNhiCDTqgr4B+5wX0Xl4kkLPySh9Q7jWBqCDI1ELEUQrVCGCI5ISBMUAZjfq/Jy4NM2M0QyFCNMWRBdyEi3LZYyTYsAtWsGEMhuMWqdRN
hstsFQ/77rs4JjXsJCJyBJmXRmIeVyIjfnJ3Z2gxixa4q+ZKTBgxvXjw3TBQUo0RNQmigq0RYNgcMMeBAmfmlQciqgUSGjvNxXEI8CIODRlq2nYTrJWDYpc5
+W9EXBteoymni5e9y75iHPq0iNxIGk7E3e47pAhIZ5ZKi6lClpEUrmpu/NDkgeh6rjiQznjssrDU8pSQSSSq9RdDL7Pnsce8wkOHi0lZKoWwiyHgZMxFVqo2
haLbRWsEnPP1956k/B3087Dd110RSostIRgv8P7IJfMlRWsImbB/Ac1Q/kt2kfMI0kNkp5o+SHpQoPWBpLiMic+ZJnJ7rQGDeWipRMy+Gh6SYLh4jdyXFi15
SrInZr2hnvXGiiTmHGC9zTqxqXXhiQkidWVywrBRctRRERYjGMEYRBE/0yuOgTGMRnluHd3oo6EoMtjenWoaPlDSq4NYiKcYdda6Pxz7IUF5a05uWCJJSQ9w
QhU5ddAqsXOEnzdsP3DKm9az7UefM3eg+aPA33MrBUZ2WOnVCXPnRxXWl35kdWaJZNm7DmOuXZcySF1PtcFTBQ0OTlzEGk+J9HC+iUHPBXWzFGnS1iRUtbJf
ycQp0utLl7WoDUQDbQ064RVT1Qwl135jHy7ZKxlHyLGsnhFy9+hOY+r7YauYaIQUG4NkgoVmiioNaY4RQRl+mWZFmP12i+sDRaYmxsBqTZBCQkI7MNV2HZrr
zOtlMsUFDE0lcmeGds8JrfDhphqGOIlCsKARYDERJiKTD9zJlYbgQiuGxWh4O88QbN2YmVvIrZdGsYvTWtIWFBSdSp+h3irHB6izVEjChjaiI7csuvsPZsrb
4qN6OCRyoh6lHRlqMuCMsf0+u9dThCRU1h7tuFKgoq7vk/AhpIBb5rjWgJT2FMVSwogd1CzchpixbiCpcVCCCO1CsqxAiuBDlVV5lpBCChdqkcpcxrJcE1EX
o8FOXuGAtS8YobRU9v7nbialsO0pdVRj5o1fFt7hcbDtf1C4GoNiEYfoeV9N9a8aAZWn5DfTwpR9SO8gNmUOTcPEzd8QKh7ufGoNUPEMaQoKQBaxDnPAsE5d
0wnFIWgudOpTY1msMpGzPOA5Ei5rhwaeCzj9BxgbMe+SsEcW1G/qqKoqUhKpRptJwdiLsaEsrLIxK0IgnBrIEIXaqUQjppW2JiaQqHaHNkNFfJlG9miCPBEz
EQwRqKNyA3hxcmchngQm73tk1a5B4Lr78uPQawLOOpxjlNBdBuP3EVZllsbcGJkGzIzw/T4fmRfUfVtoM2JLc/Xo679hY6iiz0rDoI0BEbiKpmg70UM6qm+B
ZOWMkxEXKuWMjgOK5aqXgULhTx8mhGo1SUxE1ED4iUG24NS2eL33dHSQeEEm0QN8cSoIfNFJDXt+J+wvClZouZsi+D5vZkPsA4osBTFJ4mIIMlSlAyEmLoQ8
OILjY4Ai5Da97sAZSyuom1RyeYDBbYNHioMphGn0ZYQwXCxWsXZCYE5MuXcYwBm1dECGQCGQIEGqVvD5wEElJuf7CVZ5fwsbDhONcuw00zGxXLFXHTRiK9EQ
DT+FIDIRC+j1EUVZkIj6ykFKY0zRwcsYz2RDeBjCKoiKqEd4XGR4XwpPAS11z51YUGRQ885gzz3jKsVQTQWUYcUu9FmIrsKSs0yReXkeIQPRugRPAZ7FGFN1
Yx2RiTQYBhS1CsSHdL5Dnc41/O946A+BZRDZ0WVRSSvhJmRL0RoxfrHk2+MC861rFDtSaRv55xo/oaaQKqVNV3mhzQsMKUQwSIxBmw7NejB2ZLk1YhI7o68o
OoOOPXl1AM1SN+OqD6rEdFhF7ExyCCwrRGH1clklRnTUVQCwlBZCvpFgapaOxbIWt+WbWdl2AM3f6m8RdpgdjaGZthajBM4xNBjJgBGroWIAWiQLx45esW38
sDuKaJtL5OLJr2nbnQmwBlQS52A0hq1gJ5oJJ6B2kBjCpMBM9SyYCAy2vCIRlg0RQCfIlTqGrvIEPq++de6ezhNrxP1P7iGQVJn6MWlXBNZUHgxHupmAJJrh
yc0ax3Kj3grs3ss33Og2dnukdd1QGXEX/PN4yJoyjLU4Jgbv7xDAWQt0Hg0nRqQHLnFNAJNMoiDYyd0FHMkMESnzB5hZEGVhUrf1iYYWfAtFNvEDwMjBZfGM
jZkD/aP7+/t4SWX9nD516MpmKVPmaVzp/BZSHYp9/Dg+U0WlwqsOO0QYsnr+dcnB/eqYfzvsWCYWVjIp6ez1YweWbKdz53WCPEFJAJIQRiCqGIcpoRGvAybS
CgoTQnnhmL0fwvAxipEQYgIwRnSTcVhjFFEYLJRlZAVT4ySosVRYaHTDGChpgegExigT+98nPw43aRB9lcVWlMlBhON8l0y4XmVV0IOs4ItzYchNp92Xs6/a
cV9+bR3EJJ9dxtQVQCTITfRAY8ZC+nD7NiUpjz+0kTEIsAoGYf5+WZQOWLDjFeKopbkt5MyiWTdmbDYzRdMM29MuCHCIsE8vCbpJGO1l2LNU49O2gaBbbgmK
o94y7RKmy8yWa2McW9WtYoJpiQkJUY9Nm4tTBW6xVaFvWVcNFtQzghbXDVZVma2XtXUYtHN8HeSzllghGGQR1ohMHtXJu74mHWO7bsG+ofgSgMATrgcqHsTs
0Q+GMmOSAFEPsLFAn9f6Dp8bmiFe4jo1MVJhdzMlEFjblzwgbZKCCQgPQJUKCRHRQf4+MzAqAy2bgXZ9lKfezibpOPWstcviK8J/p/Dq5+Z95+wqFVRQjYCg
PYMAYK/Pz6yAYCHub/F0Pogl4LYGIC1oskhJHHIbJCovrwIybAggpg7PmySAn9PtGYeZSxcizFsGLzaorOrBrYYNG9GsRc1Bt9XuG2K2wXwrGyoiCzNAhhHV
ZthnPphPWeT1pd8MPbs7rKKEqDAEiw5usnPtPDjZkiIp8oBQMuJ69HzXWANoKnEXcD9ZFB2PfWw6utjry+sT+pTVSADGHocAM8FQvAyM5sjDWK0Iv7+PT80e
dmnN2VJAr5awEFOMOhCHIoU9b9/0/v/a+G6jbMmbGtr80TQ6iA/CbAhSH+b7qIJP6kohYlbRrKMKgt+icP0EVC6Y+zIMRIQmPiYbEfXoy2q0lWBZdNJqi2Yw
emBlHY+D+SB/p3+BsS5qdPV3cEJBkRHqqEGoqFQPzqkCwaIICCbE4ZDR0HMpspX/GiZAR1Cgh4hoiE5gsa80YP4agNkKTMEvSw5Aiz9Af7VDYxyBk7xSYyuM
/Y9ZMmzoXJyooHRLwBNUUOiIaWuIdZzL396zgtPLKZ8LMk5U1PtEMzfXUKLOMjL60qAgbO2cO78mq8QRFG7AGgCjC5AF2IsoEgoCgCgOgmg++sJzzScJvrs7
Na6v3zxj7hWosi4EEPVDQ/Dad2BU+4qHqIHr2bCEgSFDbz6X4Ac/XGyQKiJJEEBASCIIgiRGQEEREQEESDIIwBIggJCJEEUQgiSIhPn+MZ2bMu/DnaK7TM1K
AFEwzyd/Vv/9LEYSKlSu+EyISS+WToOdhrcNBtwL8A776EGIMUBFQERQFZEBRiCMRERGIkWCERTaUBD2UsIwiLBRBkYwDGheINyIw+jn6zi1jOl3zMEJBprt
BAmOoVDQQykAQUGsQCIwYobuDfKBXK3fNnBEM5VFFGrLUGqW1kOiX2rJd6gcMDVhHVdmJiBIUQk0yEDoYfjBK+IEYhaNvfeNizkstvFd44MkZUwycepDD2eb
Hz1D8VFLvdNjoktMkEaOxiYywCyJVtQh0ZIYdj7E5NQtnHNjKAcQunAaEDEUA6IpCICVATkgLRFRfAPZk9nA83FwXqwt4IICQToGxYoKIkjFJBiMQYYNfXHr
JJsZsEEYsGFGsiRiE9JRCJhSUYsFkZFFQWT+FKis0NiQRBUWLGCCICxYjFCfhNpkIoVKKsHHjJSMSIMBFR0hYIIRn8zJiRNWosiz4hVYojEH7vAugd4bMSyu
iGQ3kJGXRKhsWQTEwZZgRoI8JV2m7FGUSDBELQe4Cksc13mtdagtJ4BkILQ6sRy6yCBUajh06QjVjYWCY39htbo0ZSCfvQQ6OFz5kItUS6lFNa8ljR6yLchr
iK5dnJFdmgyFFiEPOsyhBYxGR/BlJMCg3my+uYimNfNwKGiSYeVBA0QJ8kPsuN4MekFKMIxgfGBRjGKiDwokSdwsMVFYJEkZaUWCLA6T/k/n00hxAQKgGbl1
prpg/v5KX5ZVEOikUN7AnqGIMu5efsrly7kNdiAzWLTZsqYxgEjpatcu2GOZx3mXYcDyHKsmXCEWMKHYuYxcgUTndFKPt5WcPdXbgyBDIrczFyw4PFGehZfh
0C2fms10Ei2ZIoSHY69lyXZFTsKfMpGdRKsTVJOEk1d3CW2OREpVJ6gW5Tzkxu6uhUeEHm4bqDhFUHK2Ig4S9et4bWLZabDAweNGTClPllNyILLHQPWg40ru
bVFGM1GjE1WXBLrWRMtNSUoxObrKN4TNlrONrDDFspqNiZLONYVhZglvGErKaTky3TdpZg4sFHiJYxlnKL6fXjyJUecTRxEUNQGUYcFliODBd5KTcxmuEzYf
EDpJ5bOIjJzx+qoxOclNTiTBMYQXTNdcWzS5zZTG+Z7kYr0Mdrqdr8ueD96KNdj6c3fWuCMY61nDgtTBVPN6hFGocpAM7nOm456nUxczU4TT7n2/YXSOnvOZ
teLLJOtchwXZvCjF9OjQcMBB0Hho8GGBgYEMMPNmnsXHfNsO61pCWyKDvteayIw2vFEHh09PznRhsgrs2uu3tt0xmucpZNhsBBA+1gNvO9d9TzyGdTzFCXDR
yseQmmio66E47vm8YGXmUkjsXya3vKgiKuVWjwL1pCRHvnWHrBaAW5e0W+p31rXzTf+DPA0Nc1cKRc3G/mjOZvujk2HWkRmNyI0squKEp2dMUmQ6WIHEcA3x
r3rOs4t9Lw1xcvtsREVwWXZxcxb7vmu9qznfdkNPa7SlJZAd5eSUPR1u9GktHefu/R+nDym+TZ36usenRoLIt5duWXTYt4avo7RZDrdmukc91PFDXerzzzqx
zwXZafEYq6Dss9u/dXkQjfA4Q7VK0WFoML9NO9KIWg1BMs8ReIRZgRjZRmKy7iLcsbmY4uDRYoNZatGZqHGIbqo89wnGTjfbogtn+bpDWc80oPyzjJJ50LBc
1pUW3qFbyoJr0ZO5lycyQ5GJioLGSVujmyQRFUXbfSgzJ0260dHRrSW1W+d+rxrQwJOhWmKlSN0RHUnPFNTHrOhrKNos4isFHQkLAs5A6EZpaR2Low5R4zDl
srw0iui8PCyZ5oFsrSnfRxs4eF2Xzh2d54rOecMvRt4bPOru11zquB5XQhgmZc3jnnKODOC9G6RzCxa6tLAdGU7uIQS+cHB6ODOEVlS0Y+swjmgDRqLCmiuX
vW9WLkwvQd84yZdKqoKaLjeEp4bWrdI6wudu0Z25GtKmh9HZvCMt0WFl3wd0iccsYxuttTuI5S6DsycFbsssu9kwwwmZypo654YOkvSx86zXlHipf4+TgayQ
fasaF7+P7X3C834dfoMSFVp4R9l5Cd8on9OlS1/Onk6kyBx4ZfZao0s6DVkwWv7B0lTfX48lfCE/SEqZ4O7SymMwGRfDB+n7zxmGGEzPDnudaXDohOrc9ldV
w43+sR2auYHy8y93xysK11ec2tLON4wdcI4NZ04R7k3pm8qWrNaWleVjk6eRdczOzJDZuGczomMwyrX3d47Hk92uCuCbvyil3O2dDsdZLCB8F2z29MqlsLkr
V2ODkNj1gcqV/QqbEcH4SEHGEbYNo7omvpPvhhZ6q6J8vkzgTOjh8n92G/czHw99SJyh1kmIkW+6nBU7afrP8eTnmnv7PT3XbmLmOMZSrXrKjlrFi/TNfNBo
mF7EBpVIlonM6TQdiK1Jlifz3NbL968mu0+99d7fO7veq4MLD42+9EMSdYa/s2DOmMRM1kRh1cd4UEwaRIQ4FdVbo2c5zDDDMxmVrw9VdmUHY6Ig8QJDEWMX
pvBuw4OitpQYWGuwHSoRYufSzJTK86JhZ1v8OUWijwQDQWekmaqmqWkmgi3SCPCQcBCBE5IHRD0RNJEdyRIFJKUkFhFycd+33ue8cJtCy+4DFeoyA+iJQQIR
O7tLIIyBgfDNi6ohRJUVYiCKoKxiDERkRkiMOS0RDl3Z91S2miSjIxkWCPu0BjJyCUiRGCjEGJEgoMIiEQEiKxA1K+0JNfBo0ISKcfuX2igGOQRJERYQUFgH
KFaUlEFYAgxaJYQQRRGRiICxiOyuZYd6gllMIyLBjBQeqbMWVpbGEVYkSKwWCCiwQs1X1adnAlKUVb2ANGLOUgQYgllNmfYWS7wRBJxQqyMRAyYmTgp2GbMk
oBsYZFUZAQiIMgiLIiCGXm0xVfoGHHGpA2jBgHwwpJiCMAQREFBBijBgf+0J/PR6PROxAe++/h5oSNDLOEho9GbEbBDPkh54K0VRXxkIaiECIZdKyYYI+dbw
RDR+90P3PFz9R4ns8Jgww667utRjHOGdVEkAssUE3QuN2R5elQYF5EoMmKXMV2K5LJLuFU0MZB04Na0DzNE0XdNLfcsLygFIkhD2ji4tZZpiLsVg1aTggVkS
1iReWJIi/mT8OdB75k5Qj8gZ32bKswFKxnX0hKGergcAwLYUOgxE4PgchwGxNA3bXCiRywhSohEM4BvogBpLrRwsspAhBBDIijKIcaSsSMeGgYLjmeb2et1d
KnXZeu+bQ3s/eWRNjjGPhogHhAvyJzs6IGAODswY6Nbk0AeXDEUrs7TsPYFCkK4HSjA5Pp6M6MYMnZBKD+hRFoXWKAz1lUNxuLZIhk3kyuwyQRwAwgwEA4Mg
cEOBFDgYCIFs2DTfJfhtgkEF2kBLPXrmRuNRAKgKyAh4QSiKhRRQAh6yRmb3XvmjiLmAI2ip2QR4IqOoew4gcKEwSSXXl/FDZm2Qug776pVIfwYBgbGIEvVx
EIROyLRFATnjz0yq6e/U4aOhpwe3mNXueY9GMmLgMiDIpwYClEdQbEaIMhIqpzFHsgnUVAdRUAyQB3A5gYIKpzFG0EA4isiAXihIAeQdy8EEzFVOYC5iAc4p
F3fdk6553grkmQBl6QBWoACyKqYiISKofIAY1QIYIIGYIGYAgWp9XhlI8m8BpAA1BAOYKncQtE4iqI4iIHhBE4wahyTgwV6HJJIk3/hz/NGweiy/CywPdYip
IIiIiIiIiIiqqqqqqpIXXygkXkQdBrU62OSIRL5ov5XZgCjWikOQN0rOYue2kChoN7FwKiqi6+3SWXfwo81JWMTXVwRUZNjK26Mv895Det3DFGBVSiQWKKLB
GT36vsKXBKgnKBOUhktlBGf4MnKCIKT21iqRP5ZTflMD/CyxT4i3ilT51TEEZ0hVBj8+BrU9/CzAiISJA0k7Ge+pXC/7utGIgf1OMHpwNWzSREVRYCMVjB5L
KzwIR4wp4wwA/qGsRArdZhgoIrFkVdBuBNQJh94DALTBZ8Q9IImA89FMqhWMUY/s/tMNAjGM0HZ1orPY7UiiMvyyfHuFkQrY66Y/ZctIDi85G7pR2Hafu1Jp
gukxRQTaDTWtGfqS1oQ+zY9aJ8P5Tnz+w1DXcih6tVGKskWKCJBRERgI/g3eJFmkp6MtPfzZ+LD3phsVJHIbECqFTbMBFJsmwOFcJ71wQ8NmvxC6hyIIxUEX
tKKiekp9tFRIs5Hgwz1q3l818GHac+7o01Rd4JOvTovmQ4Wi3r1mBjaY+/tHTsaG2mMbWTfJcOC3zdgiJRK8q5WcHJv8aOeAFF5huHz2R13qxFQ39Mzko06M
LsrJrlLsVw2o0P2OQbY1+NTBwTrRsrzsRc0fdZ48kflUqbaZk1wKwKPat2ZEXvhgVpbEoAx5JC1wX8KHm84KBjQKCjIcZkUbGNG5HZz57PtnMBlaNQDjJAft
983ILphFLcjmXsK3HpqjWu/CgmW5DOffWFzJ4BwGj0G9C1bmaSmFFUEpyEQNsYFOLPHAZscB/zWuEvw1lmJgTJVauW5cc831ZvgIaGMGlE9G6lqk5w6spj6E
ZNVCnU0HBy0sKTMqoVdgeddCTmaWSKTfAsyjHkzk9G6+chgb75DsvJwim7xchkFFIiIije1VRxyhrvnWWyads0lkgtrWGkZ9s0bdlCcklgjg1THsPfR5snPA
pzATCmUZIsjoJbzC3eEFWREfMPDZZvbDYkyFmc4JrufNngcnn+J5MDofBlRQHkqhiIoMuyzhfoIFmtGRVDJC4SAfJGqTBNoHvNWqYFqpfcH1nfOs7htkGh7X
TWWjZb0FaZdxFeXZseGsmvfvHl8Z+JuGNsEkRFBBOvA8du03NtCsZLEwuWS5ShgqGnQwZss3s1vRgICBqLrFysTL82ZhN2sS7rHLHVy+AisS4uQ0ICC0ONSI
3vX81Dozhw4hC4fIz6yxUTr0Za7vhplw6JnmvIO9S8J1FjIIaNMaYZgfzDg7NnEBgjBRkeAR5OMUxghovJxrZrdJHKhiwsgljTbyJy74KqcYYFoFNl6wPn33
h4YxBWSBQhEIe+wuuHJ2yZk44NGhaMo6bhaQwOqbEEdZBFY5mGa0pjmhLV/v7796/ucnPfaoor8+9dvHnXR1oqWzEo7datL0lRV3pVURGMR63gqeIiiqPXgv
OLbXvs2GhScIzgFFURAYOS0RYlaONURZmIy5CcM/2NAnELseN5JEYgmEaiFzjMv7jpjvlBN/Hk0J1scCBG1Myenlq5dZwBIa4kTcdiCyhiejLC2dTMNhghJD
Jdq1qFTfk2YkFVhwYVwl8LSBAkRGgVJU8vR6no1+7Buqtur4fn2VhqZCCoiJTQ6YhchFDFCkwk7sNU+LNh79jdryk12kmeXfui+JtZVfARXCrYOytO1ZX+HN
GoEMcBiGEL+jrGLMfd1nBxLOEsMNDclmgMEqmuuMfCSTRlIMT+AGwzYc4uXLxt936+Y+Y3Df2ljGs5S/2VkscBouqW8PRDJQ0sIRkSEG+u8Dvk+wsAc65O62
WjIYpb43sGKtM7DcpunJPPDIbf8NlJ2x5RrvZgbztslVsfCWlKo4A/OzAJjscF475syh26tXPgqBozbnXVQ24MHYFwb5hcRQ4MsFAZGRFFOkrGaZQVRtqWwU
WViBWVVYMWMGRjJ/WURRFGCiRRVUGLA710zXZp0CaTKJsxKYIlNjMwhOhCZoNZcODDDIjBIoyAwGEUgxFBSspE/xnST7ro3qYJEUT0krN0ocsCwREGCCO7U+
0sYLGP0Gjrr0RS2OyAeYREq1iUpTqgRJSiFkWLJHksq41LQLEdUqsRYioydsKIIIRBICgIxBiBnGS+yGVCGJIsh0JCFwOW8FKuYVIgoxBhbURjBRVjEU9pCj
IogixIqp4ccZp4czMniSKqgoLCrgYIYwYqhU+YHWSVEYsUEjFThOFZCYSshjMIqxYDGIiowFkGMk71rqGgqAiAiAyG7ZqUM6slZUCoMRVgosUggkkRBVCMQR
kR7Nw48ejJlmE3PuwR53nt2sogxQkNDF9waIG39/Lz9333BZFk0krGLGsKWyqMEjEUYpGKKIIgLBO+np0+32nSxbEaSncRyXbbNXQsEEA45VMQw+pSE5+M2r
7DsLMQHigf1MDEVaGhIURiAuCYwRUqnBB1+afwu9HfnvOje4OwxhWAiciWn+ZUwifxr+tYP6z/ECGQyEkg1ig3Iy1zR6lWRJsPc1l2Y0ZCi6uxiPP5KqBmQz
RQtIhWhJEEDDflwE1USiFKJoMIUzoQNOpGmAjth4dGaWUMzNs6Pr8MRBcQ0ajJHAf3rRgXVQUUjGIh2fMJoPwnv2ckZz9BEN8+V9AebKEYGBIyx9d/SkKxDx
CREMHIYTYSPDzguDSYvPPynQfNnJo1QxURSMYJwfB/Yu4te1xvaznRJcfQB2jJbY2iCKCgz3DFCTaBgHBZLFBEFnRkdBdaMCk3HK0KUKlBFYx/n4+9xOuOEF
6ER9+SMAy8rDsJEL9f7zbVev0sw7yaR9laSA9EH6IlJEIQCRGT7r4PM41f6E0BsQEQEQSHpPEP8nFEEQSKTekTw+JDfqXeMEYoMFioCwC8Hzf+n46IcH1Veq
YZjSKKUIUE+/6Pnwg2jJ1BbwHVpryiLLd2vC4MYjroKHjYmmYJ9e+TUzVXftxiFjEMhoEJqTD1ZE9+znMMFTe+eYJVajYtGBvI6C0zl2K7KGQ9HMJG1i3ImA
AdRhATKRUXGiUKhiCuzOisXRE5Dn88aNtNSEGcxwNZEJEKTfV3RYraHQIZYnFSJU0YYmQSy2M1Z1B0ofrijgyKbSriWDlVKFUFjBjfHrNMYfIl5Ans+t3i68
7TzwaDGPqsIxJ1qFcOIeMsLq6rox4ekDUNYHOXV7NwNSY9CY8yvJkZGvKETkLtI1Qvys90l7VIKMBHhlwK0jtGq86tt6DKosxX1rmsxd6fKMKruiqR6+/DAh
lpMLVZpLp3rWE1nhR17Jvgjmy1E+jDqyBqKSCmjNAALIHoPX3ic/juoYhg4ApDodmXh1bT46aiYM4ou1UgendKSzSp1H1FuwBIBUiq0N0cBEF3nprCsiKkdy
vxkAhKCjzDm1aAnPd4rTgyxTPnC2LxdWI7W8OYcxK6rG83NxiIbBS1VcYbsl0zSPIaNFmLWWWYOaUbG8ktm4y6SI2bVQwHENUbmRG8qnUBvV/K5h2WtwsIu2
UbyiG7U2NE5b86xo1eVrmLmsHFlPCwpxrJjCuH6mJ2JwpxYUyz20VxnFaNQWS0QRUi4uJ3VUzz0xWBiwlByHnwOvNHoZqUziEUw+QmXxSq6v3gF0DHl6Reb0
F1lKhnz3jhqcDMrRCiiMIIgj1g6qw5T+XzlgSL5GdKjbgcEcVEKEFizxliC1YamXRmDblHQIqouCGZFz/IBYtu85ArfCcOFrUszzMGuDanxszshE5SKEPNcN
F6XQUVr+Zks7ZEBKoAzZUZRGtRFo397O+cLWt8afZfcDZC7rmJdaNVb6e2vTu7wYqDUKrhA8szl7BWSzWii5gJ0zHGUB2NJjDW7DNnCAzp1WxEMYy7Im4jYS
crz3m05Lrfa+FnV9FB1qPS6yZjOch3elUTUWO6FZYy9Xi53re8EjEyxkNdEuQRozKqHeiaTNQqEMEMm1B0QQCnPYYD0BBLZwWXvPpCfuqqZTMt5hnNvlhWBE
DE+CgtZoB0tMbhfLCuJjzEo0Vsz11KBECeeVZeOIvR1vVmAbOLnPl/x3oNb3e6MrCdEIGX/R1pptPWaIfMlsc1N/MC71xkmYMhEViM3QsiIREAEtM5NaQ1Ls
YWcQwe2Pn4qS6+ld4xva33dhaKOhDC4FXKaKn49aeUZRrAtIOoI5582PW4TzvWEazp7NUPByUeUkUG2fSjLyW/tOlSSYzmghD2/f3ho0HmpPWJHvVgvbqANg
jXcqZjqcqhmM9ioJAkGexuoZ1KE0bIhSGDIESsYHvHrvLwnpZo54Ko4OJNvcOsshmpioIJHdkmEmGAh3qUWII0tDzfXGOgwSabuxal4soiOqmuNJbNGbGbJV
iNdupYsW+VwMrBjOvwO6vcm+d4dZQaHgy0mC3gWCqVma3MAoNbVYKE3chS3bMCmWdYUdUqNrlbLgN0DSg6Htgdc9nRRnaMoIFkXVQyMBpQ8ZOHhxMIw+J6YG
+0Bu2YMgsAKnDAUgYZPZgE9uRDCCdmQ8gDImV86H76qZRi9/ewWbIZjkPi/FncYZ8YF71FG1zzfIWAqRXaM1aQkJG+aipv0yZAwAD1oNQ9xoWxaDKoVFCoZ4
MvofQUu1RQD9tBptMRQkMZVlGvJa4IMQao6ni+dw/DPCuXkqVtnObCuG20y+OU3dnnuKs7bWuL56iFrQhvYOb3sDDNB4Awe0ECAZxJJSJubVAPBADwGgXkBK
BQxBjnuhBPnEQoe4RYoYgaVxr9a28nHRMuWzthMCwMc3okPZBTsigL5KXicBVECDmCX0EB2a85yD5QK4ihURZBDDahCw+CB3D8n369ujNHqegoFkxCU30pkh
kWCwjROhsoDi4EDjBcZAb5DVUhpFgFDeELoehgGJ6ALJIILGCJqlYosEiCxgiKKoMiT5t2qEjTkB3QBDMyc6FNo9XCqHVIANl9nE99Kt1pCENk3AaLBUiQBG
0EDzeOW/Bxwhm04SROPRTaMeqK5nGwq6DYixiFHN1NF0zQvOjiSSbMhHu+N+0I1XLNdZQUE0b8zkmToUjayPKGVytZE+ZqFBbO1iRMxclg8tSUhDuCPAMszy
YElxsVBwCihPVyVoMOzZbTDNkQMCaGVQwi5oGffgrM6qoXa0Z4QJB8YAVAOodsA0d2Y1ALOYUnA8ATaJSRBQkNHwC9uQgl9Amw3cyjgj6GfwugopDyPyIfXA
HgLr4MyhGZ1H7C4ABApK+CCQmqY2jiFcpE6MTymg5Dpwd46c+y0Nynmd+6BBMwCbhTiEqJa1uB5vi7gbRVeIopYjaKBVz2KirZ5Er4LMLRGHwK3LBIGWq4kj
Z7+TsODrDJMGKrGLDgk7SeuMNFNjkMm7l4ZIgYuesBdo8GHByYXp5ERqDGCuiKISo9hER6DlNi4U6hQKOkDhy1TM42ZEF2DpK7UMGGgQ5srFTAUxapdEKZqk
Kxe4CYgHZkXsPZZZixhdi8dFItE0qGYHSDoWglVJ0Jls6F0PhCFxkb3a/elVR532HR1gF3e0DNp148ot6zWdQzadoTGZHSYgYkCaHmt4XZaJ1SwUEWZKIlQV
Snyhb1W8Tdh6Euuh4oRoSSuCI8u3Zg1KGOkLoXvi+l+q8MPliNGiDbEI68eGxGbKss7HYit1zoZiwJCA8EARx1jNipohuMvc4lrutxRbEOg3pGtI6GZLMvXt
59azYig0GYSFkigIkr1xmy48l6Hd4iFQymDGSUOmY7wi1YVPOvFQlhMWBNaGqGHqSlHCmefBeZRst1ivbzRjxmkje6JUzDaWC6iPTNXG8mvLU9nedL7s+J0+
dFPRcL12YtK2leSA/ZKa5kw2iNKXToB1KcHGJNxjqOk/dGVgwrPaWa1W/plcVZlEGOobPSmQRcGIgaCcYKVKpVz2Viciar2GJ9zRyU5OJUNCM8BrDMceO+IB
8YYTDUjBEPvG3IeAZc0QRjPMwY73WEBYAuWeYb2CVAnHJlLa9JQwpRhoGRQBYYm7S3SqsNwQ0RENxKGAQgyI3YDPGpLyXkMyaNQ2IJo7zcQCnkWbEqhRAq6Z
vshERWHcIItlFh5Z1c0XpncyiWcUOzVHRTKTOC2dHQMQuCcNkdNDZFi1KkmnpmnxfIPNkSO2t1srCEK3dfMsiG15Wi6bjkero5dYcKOgO9nh48nV6rBIMDYZ
6ejCRhaDpcThAEYYMD6NGqRay0D1xYNOQ5J54dCRSEP0E4DmUgfUBYKQPqFSQrKiEIkJud4zImk+HHqtGSCDyQwjHBS/Wgw+CQ+ESVw2e/eSaBhTaELsshDQ
fBkqQqBQEIggw4SEKi4Iow0krINixImC4N/Z9HOnR1ro8D8IbPD1bB/w2n16mw3p3qCpAJ8LCt5daQe1uu1jMINLsbbsabINjFKEmx1buzzrCGztY07WM4yJ
tbTXdcI9jElyhE84sWtlhSEhSQyNEZis+1w2IR/Rs4dh5ngKzkob4DsSrJvnK7CaDtFBSCk+FgJjN2Widn5cWoDaDo8h70B6xjEUg81yUI7E7Y98Z9NgVuIW
8wyqNklpDEHrBsBESztQFm1iy0vdhDDV0MjN3kJvZgbJcIwNxVCsU7jAsVhdhEScgacO57BDIeXe0oiAsDk/GzWtidn4LORBH6DIYyHCdB1JbKUqmzbmdAWZ
c8tgwoJ1mguEFQqIEgquIJm1qsCdQEs9FCoZgEqQQ0r9GMpYqyCyCIDGEUokpGAiFQbTxk33Qok0MRNs52H3IGdFKcjQMRRYQEPNBnmjAAOWAmYiXIqGWApa
KAlyI2IgjiIo3CCLeNooEIN6PLKKmYCQDNcloSyQnbPLZAowKkkVGGmGBDcARbFiIMw9HGC/MEyIbgaERhFIpGthD8wkwZE1USPaeZEBk4dtEBSTCNGTSD8D
ADs80BbZejXvURIcj5dCPgq2oI+9lEPuurrWxpAQVHEbDACz0CV2LWrhEoBZEzFHPNcYGoXUkIbKU2WKWxCSoGpId9UCxjEAxwZDSYbQQaKQRHEXilA3yWYn
wJ10dfcDmcaA6cGrHpM4FHAUGk2S5bPDSN+oDwJnkNcw7ydMtmGLzrr4XhYDYHXRErUQdiQvotD0lU+byRkQPYXcDCUrqlmEURhRJJYbhdTKambxQ1jSI0CJ
HIm6HC0SzEuySd8sPEaKOg2cFsleoXE4XiAVOmdQGN6A7ydCvuCg8wALvpoQDIRAeIC0ctdlmTi74WDKpvMlsdOWXll3XcT63hHQhNm2a2hnj5Bo3WjLNCNC
UpwhoCUMSoOTHLNnHIqjo0asIiE2bd2x3Y8GWWFtmQZENVushtmG49b0WbW4awWyru9DZYSDanINBtIyjQwrIt0Fk4AuKdnM3wfZ6FjNiVWUadDglCmAhkK2
UpQqDLRRjElU57HsSddyhQyjrWtCOMlWI6NZAxOvXh8YrMncKpcrxdrCyc9jHos7TLqCIjGnQW58RWctxogi19RN/CjK5SzFhxdGmDCQkBiIbLiBUi7prVfA
7ORBmOoi7tQgK0Mo6ZFuqy3WoVyDHUqASm4ROEHMcgnDvsDC+dgk8q4HLfpAugwo+KVNLMiS0s6zWgWMAmxoaRCa0WIRLLLG30FQLkjtgmxYVikuqC2nLEqB
iYwFY0arWEsUgMUtDdVbUGXZahboQCbu1ajkdg3QldwloiE0WRluAyjYDALEWvchxloI653SbeOMc4yRZiRZIOi465BIvLeqViscUGtDVDDRRC7IqCwjlygI
VBlJ1GQog7u02OXCKGxos9ZXyuoPXUCW5IHdy9CHHm6yWXdMwg7vOqK6wHVBzWlvBxG24JqBnB0J54Jk858F6bXpQWCdieDpWGJhGxzBtK7LdgeDTN1sRiCy
oUBuWrTtijVikAuwHVl6dTFIKHq4qhA5dwObEdpzdGpk0S6LYUWyGIQrw4JjyMwR7iDd4QXh+xjjgUEaTF4tlGxaGXMFYiTca3aINilzUCFAw8d3owa9HnHN
EqaRtdYruqsspFpAt5lEVF5aL2R1mU6wTsDR5t3nciAeJhROCDG3F4RvOuS5Y994MrBymd6S8YETiIBZlnGaC0SYtMoESyF6RsJVSCWnCt18dGEZtOidbDU1
ouZCx0kxkmS0WIMi6iazDRAj1DJsBDIQhViBA3x14YZ9NX1mPlZCuhbBVrTNAkJsHRGCADvAwQOTZhkqoTAVmKKmMQrDCNKUsl0Hh3RDR6bfAuqjhKENxESy
QlqC8mZK4M8EIYJMrqCZRkKiqiIsy5kxLs2b2JOezJs1KhrbcI4NFBYqojISki6tyhEIQIcm4WQ44lmFpswbAOKVEFywotIWY5GJojMtDDXCQzSGzjHRwk2M
u8h7ykWOqVFhRKXkGUx6snoA8kBAJ5vh74qTYnnEurailtIpN24CdDp30bkzohzR4sHVkMVRkNWZkJdVJosE0FOQTR1T67ZOYigMeUOtiRJQxFgILQQL0Auq
852dXzqMGwdPuUyZwc1giDVGqVA1RZisRdoVUc0OgzHSrT8FYgJt5GxT01UL3nXuj5LrYLddkprRcmfC5SFbQ6Mx6F1S1kh0hYgUxMcKLM2eTi+cE2R7CCg0
QTVFJUIM98HhvRy/FLj29WOF+Cq0eeF5cGQxMHBAmCoIrOdyG8Phksey8I7GnJaCyIPQySmNBB9ApRoODWzaYUmlMY3IASdFlq+CzAyaO9GR86Ko2VTyAK/U
Sujvs08B3lPgWXvqrNI3UaNDsGF6DCg1CiPDSUdWUDQw0wrbFpsQ5PXfm5eeTllKFFSRJBdkqF3ZTasegwPMN4wnGdgcE4TziI+prGvoeDxODISSA+UisUsu
C2WA7EhmVCnSUG4QhltqMKq6sLMshpmXVnooZNE0yinQWDEArrUME0U1SshBR0hEk0GF0YWIQqNkISrqDVfPmBZUTMwYhTg28msibpKmmUfWzJwalEQYVhR3
1DetFUsKImk5SGInBT4hNppJGVRYzFFbYWiWWQukQVWhjG5IUhIRYhiEXcPGPEAgPhZ27TO5Q7l0NhuHn7d388DkQne6EUFNswQiyLh71AsMbqnwy2ApBltZ
hYrZphM5XZwIX0w4MCmeixjq1TEB1KFYiooQCymOIQkKvDZYYF4qRCOBojIXh52Ue7A8F4JmMd0nghDnZZBSyIyDtPCuBCoLFkFLVUMY9cW5ui8IM5pLsdux
3rrKFuJDLdFJAskUazYUaVFFhoKmDGQmrMTNaE3NmbPv7e/mO/JNSnYrUFLFECX0ZIx9yvN9TANM0NjpyEpUxEQV5ZTkXCZHghwxQoiPnw6Xuzny6ao0fA7s
rR2CY+0hIBgw8JLth0DsnlboXuA4IAnkRSoqBk1hMQ9jCTjheOeC1ith+pFH/9f6EIRPyDg4QhP4Af2Ri+BywlmFFCH+JcgQhPAz9UP/UWgPQ/5XPv9S/tF7
DQnBBRhIT9AFUyEIUfp0WhUotNfq1c+CtEfowFiywh+sII1qE1oVI52OhC/3SwpUEAOnoYiaiHKMKej9lKEgg/sD9dqvnI3yNGTH7Kxqccgx4BOxKGZYL2Sk
zZ5rnfO6pxmuaUjcokI2zZCKG8Q6fmjJWyIEwzEtjQY7OHAoKIqyJcINXjNas3EX4OXblexshGDRxtKKYs7ty63/c6E793feyeZZRWOKTgutQGTNDHT41fh7
ZR2gJ0YVXCvcAc4f7N6R08ylquzjWUUejbLkGx3HJB51dopCDSRDJgMvyvYaojCPcX0nDfZwVyVqApVg5YyHMJXnFBoZzM2jA7DNpXRZrVhhXCkGDQQ4MzZe
DUhUIdj1kKFEwOFwBaA1YpLDLdC8GgMMPl12brS6q+76tEVRYEyDQq8yZVXWhUpLsn9be9M06cJERKIhiOyTkFXvw5R57IQQ5yIUGJlNDbErkOVZ1IjC4dCb
DvROeb7Dz4Hc7FN0jS3bDAwc3dVJdqAiGO0IbTFEpERIg+IJLXTJda0WaDhpubkSkdJr7dmrNO6qNKON0MQrumU5TpsET+FmE+ZiDQirNJkI80TBC+73Nb6L
2bzezs50b6OtYxOrQgRIgXHNzRfetmgakPeE3FDUbHWT0tPgP0P6u0RtRUSS9Iq+Ho2x8Y+wrhKpAjSq1UkGlCmybjJV/HLtiJD10LxPVdgtPLX523iPyXs8
PR79nOe5q7+dEHDDyaL1ax0liFFRpcMHbOIwV7NXC2iMXcrQLMBqqwhZD9ZkTEZj5bsPDVpUWxlkJUiSVJIRFKOnuzI4jKjSVyfj984ZQcS/bOrp6/Hip98E
83dmuxDNpK7G4JYRphesF5Yg1liPm+iuyVJF6tNkWNiodNu2RqhkT0PLblOi4xtogzcIuh12I0WhFsRJsTDBcwyatrREEXdJXYky8VizE2YNspDJGqomq5dq
ozDR1cISl2M2hj/Gths+Ot860maPJK06MYYZq51n0K4qXT8yigwEV++JCEFiAjFRVBSnZ66Ph8+c9Khg/OcTssUEWeAyHwZMSGcRV/ZCGmQC5BQbxUxEScGw
8wUmQ7wNhMXDPN3leMBOffRcODlyppd8bOjO8J1vnqoYC31pSwf/QJYs6eiiLChy1wF8kOvOBe1rmd7E9nCU3N8DVLgZKZSti+ksxnpMWTKsqDERnlmYXbTD
dDE7KcB3SufzR5ws7sXi9L70y7wmLuMxDDYmeF5swzRw0WXxUe2PD3BEqklQho9lfaODfESabdxSCSJEgQ54CoXxmw40JoDNxsQYh+hGLQGd5IRgSEAYKIiy
KDFgiqIorA9HnfAap3BiH8wOCVLwZi4/42GqEdPj7OGGDFBaQZOyyEm9HDIjaHKqlsRZmmIIYrrAVOl4mvejlJCh8ISzUpPRkuLH0OF7mayRhIxJC2Y4q0mf
PYva/ChR6irEI8gRNCY0ArrtBQKmWaUBIDRqBLC1RgYrT8vPnOJOeSxHImGlzy7CWwaBOuykLtmmEZs0a9aVbuSSSSSSyqtRRR/1FyP95/qJwCf+B/eH9D/6
P/In6j9P4PkLVSdOyBCufG/Aof0gcIj9PD+P9AogCSZmeOd2IBD+ssFA8gH8f7J+m3ViYXJA6lCWOoSkQPUUblGJYC27fsLfC5+yeeCZDPLPz/DcIpVc/Jvn
gMmwTMZGUpuyu8opHK1S2iYW7cBPUAv99cTvowG6kXTxIl2ubCPwiI3xO9KNZ43RaGaiUXALMBVi09fvu0IGy5Zs4Eoc7mZOoyLCiCKarELIsrDUw7Tj7ZsI
JJ8+ZnSHBsphgkkIr7D94qu7o8ERuCofshCwpLS1iWcEJ79m3NB+PwyYcx0SneOHonuCHVBRBiTkiJ2RAlhbdzqya7xXQu46bNnWnokZjXakXiBVJXxa+MVj
lpNxGhinvqmk6p9ETyC0hAIHo92E1BaF7lcmTVzhdbgtQmvH4WHBszVDbb7eKxKwu2gFguxtaGuxHOeXfXYyO+ApY3wHfd3ww4D3gGCRRmvJVgswRHYSGsnp
FGSMjHotYuzTywyKdQ7E648YfNgBwZ4UHCpWFAtF8KBZZUFoyEIQLKXACMmdLkzqtNmPBwZxdnfHKOPTjRQ9eg14TbSKU24OVBFtKFravVE8KcovLTEKJ0vP
EPPIlFCkR04wdU0nRv0R8e0nBm9k3TomoWzwZHZq9CmIhzAA4gvJFS0ZUgCIHLKMAxCGG046PXrWjxLzIJFdYIdFQMQjIGnaZ8slFoMh4gqzs/ahYFMKsUzz
d3ZJy9SwjdDpxylg5dtuSuzwvEX7lWFpXTT1Q+cC/tWsOfh1sVVVVQce3brObvV74uzjinGlVVWx7Srwj+KG8VGOmpmZm/hoNbjzKYMoXMpQrbCXihoDWsmw
jubdYQK8VSXmyGNoJoikhCM/Lt4cvSFphwVIRjGhWE/EHiOu9w+CHoZ9Mo7BEMujAmI2pWcYiGwt0FwVl2oO6g5j3ECotRBqCh+2BtiloU1QSTo47TuWpE9n
mGUyrv+YVcOBlKPV4OTZxuNNbqXcgFOuwBRIDCMDJGFJJ68oBhDk55it8cLhlaXXlDGsHlCUgr6HZ9HWp5RGSQkQtOIjVOvnZwXyNNEIaAGToCwROrZuqSTT
PhbqBf18ordHylTuA5gyCVFFqAD6ZJ98FWDckiAJFZCQSSIuwEQhoZ2MCG12JLxUbok0WLOAhjlmzeIEJSJw9gQZh2CVEODIeg6BgdQ4MyxYDpN6s0l1ay5i
hbdcEEkhsw0WetFKMeBe4YmcFGZbklLjQWI4UqqWp8mUYyaZdCxiJjMUXK22JlyBqM3qdmznJDkDRESgFMAbxFsEEuDxGosgpRECRaFgQ6uFLYJRAWLRQbtS
+EOyX7zrtHzsNuIYuGkxYYbezuy41nagMeCGY+EACEVLJ0TDB5lxBpwoDe7cL4uN0jdourYWxSheRiQqiCLzB2RJFUkFPPhF8hjDJ5ztTY9KypESMQRkjBDI
MPD9dzsDYeygcsSzQiy7TNhwEApLJAbY0UdnJpkNIFVpDyB30f7KiOffpvxzZrr3onReyJCglXX2/pcQbZyMOOFMNL59byiD6v780LDJAOAwBe12CujNK37s
WCiJILVUgGxUgZuw0JCpJPR0NgxgCgHG5QxlYSyRDAQRIIwKwoowCECEIMSEUhEC4myqPmBUDRxa+EMBuAC8QUL51Vi8RvlZIwJEGcawJ9YHLDxhphwycO2A
sKwM3TaayUGWwMZJgOjLCVJJOBkWQrYmmQ5gsJtgBtkiqQOYhCqrBYKaCA7KAIwImaPbhmvpaWmkLH1nlehoYlg03xomFRMwjPlEiT4s/pYmI9Qe2eRwEENW
XUPlyU5Hk57E0zrbiJbD8sh5QYSwMQuzmDYMYrZyNAad4sFO7Z7QOUxKzbIekk0yQR5FQZBGQdgfiudlKNjZQp7ioVc5ArmCc7toE31RNUD+ukmM9KgGIFdg
QOpUKPopBzAnQ0KYInV7C8l0ifNgQxZyDpiYmJfV5nQyrioZzF9rxUGqkZokJ0cYcOBZZV5ExbnK6vOWl8Z8EB6jaYjcZ4iuILzJREUuMarQiRdmEyYlCLOH
lzAOcnKTTifbZiEFcEAwB7KXfHzR1m2XITKyig++qNG/D2Jpmte+yEPaBcpUPiVAESFYUTTIsNIMYQD1hSIwRh4AkDgdnFkkWMtozaTGjNJMZIYJA19okCQj
VWhYhIhiXirt37Ozo7PZ/ZxoDnDx5HhH2embNnhcxjgZYGZGwVjqxZtRZ7W9CYxpELDozRjYQy6A3gTbaTYhsJpYWC9BwGqM6AtJ3osnJnJjcZ2y6gPbg6Ur
FakjVQy2IV0mmAh3YtNmpLoY0mYaxlpYgmiwYZMhbPbkY08xi7I8eWHgd5a/H0J9ellhHHG2LLOKIr1ZZgu3s2GstsHckbhKjYu5KSgzhg5AyrxHMkcw59VP
uRoMRa2dMEkjQkKpveiwwY6NaujAUWXlVRJEHu8TuXlNoMg+9YqknloG0GlBFRpWB6znVQiMRBRVpbcWnD7dxUGxlZGDF3ZhmmYRW2Teihpw4gJBkHjnJvax
Gb2Bs3Jt0TBVBoIZNxGZsNqzeEBmU0TbZ/XaMyaibya1hcvZ07gQf8+wvoRgEkJkzYUQ6TfSpiBzMQE4iCQ2fj1TIbDd7Q7yigoipjrjWSKRRnRdiZ3vg9os
VN7VgnFDWV2JUVFJ1apJWSqgfgasQnoBlVUUDlW9lKwYgMEiCiYxZbZWRQVWCjEfIWic0NMMcv4kepqiLNnmiGaGCKmYGYCMaJFkBegC+SyGXZj7Imcp2yDM
o27sakMhzCDfnldsLTFkyM0wa7oKM2EqSMjIfnFqxtgz2BAmFGX9UoD0e9faRh10yzVsxLqCHWGGSuuOdwJs2qLyyZlxpohdACDJLawx/MyAwSMcrQKh2Fhh
hBlFjQOM3310cdkhxRDbukGgFfZiPMiGOcE3QQ0DWGtDmz79Gby/yo7UEC+YWxIlKQZGe72hURl6Nzx/PvhWRWIPB4bvHu99k5Hz+Ow0mGoHiV2f1rrPC7N7
bbL5q75PcVkMoCDInBuNl0ahk1sobyrJFE19CcB93srVAxOONWQh9Q1iKKiCygAVgS2gQLAq94Qn+DDNCI2BUJLaEFG0Co+fy8NtcswZSvpEJaIjz+s/M15L
WmVuXYkQgnsd6Hkimp3Kcb4xTJkiRIIMtaj4PGW0rBdKPMBzFTsNBRbP7x+wNn2dfwTBkKfxLARikMlKEsKUJmjBX+zDPgfDB3ZR0PmkLwSRciJnYdFo8TD9
LyY2XUMfYb4up2CRIrOpo9lwe7BhkEtTKU1KCgCgWI/A/uuOJ/0FCxXzATP0qUB8aEjO+lSoVGRvrkPVHbG8tb2+QvmBdImMYk8MM0gdQTiIgfv6nYZt67iM
+7aoZ9g2OTQzdIyifo7jD5xl7LycXNq9CwmTbReoNYBD+YYuLbvYYZV+5zpY7L5BG1cxAWecukEzISKnd2o0DZOtQ9Dwm8/Vra655JKp0wvwD0CTl3pC1Vln
mhEB0QB4GNKRM0CYfWU9HHBDZXmn0eaN3ZzfDrao0am8yVR6XtHpdBYRkHEh7syIaEhCfw3ww1N7WbM12zSlJHpoB22IVHDSCs5DoTrBgCIk2yZMmgxfvN27
NO3bnZ6I7OlQc2zDAhfENEUZI0xmGFbt7Wt63kh6cMfCZMcZ43lV6GB+hm8EXrDMlZnuXGHgTWTYUvTuXMGBtVvar5DWbVIDRA0OpYvyNGa0mJnrINlE1+c/
e+y+d+RO9gRVxcrDwlwDJ9NTG7wrFOAoT42h6NnhWbJ0HsEQOWLrEQGxYIhQ8wS78BrkzMj+gvChjBELIUoJBAsoUIYUT96D369+en5SRpHp9AsupqzwLKfT
FfkNEKrwQYee9BrUgdWJFV3QgQdmSLgTYaNUQlWdkRN0MYWk0rVlymtmpKHzWDOwi2Ku3IaryLROfOtlkmFa2p1ppXpLev270t9mn26NV9tI8+PLoEdFfjs1
mtGG++VgGhmnKVBIzuCI+iwhkwd1CUQ1rzj76Pe5Jk2VUOeygETQMz3cT3aiYlrGAEuRUKBirk2Dw/n9P7eCKDKMKPAHZmBtG5NNxw2LIcgH0kSM/NC1IFnw
fI9H1tuiSuUwDB9Rorn9wbwwNFkduBHLNKhFn6J7R7ganWosFmAYcle5NA0aIRSDsCuURo4Ecl58yjNnq3YlRDmg44miBr9i47V7aLfB8NAzjE/cGce6JSK5
yA7REWlk68oDAcZIUGmqbaZKIPstbG2L0OXAzsi4WeymWRY0cGC0YSrNAoIQPiEPibpTpkOG4PEGYIJ0YYHu6213Dh0BYZGhuw4vm61VCbSEZ4ZDW3mZUraK
QcEh7SKFevYE7TxVgxPxJEE1suKVRETabb1eXdYaZfDdDiGqM8rUGToZhV/M29QOuv0NAbGIEeH6J39EQ1Sz3NBLguhFWGMd6SnGg1wagm9UL9slGaR1ozhq
zhKXxVbQwhFlEatkUGMgd8Nt1g9asyTdapIoLAiFahd9DGk0GKbnSnWx44yN5PeDcL80By6FzfdwhaDJHgNj52enXFaEuDmdLw8RW+5jBjPxBY0ZzfCXJQDT
VUWVaChRRZgKDY0xHkugnz+1AKlg1FksFhh8aoupaLI0BaMWM4a4JKkQRkZPhyBfd1cA8kSiISRSaocSxRRSfEOMqwBEGIqM53WMRlNDrNfznWFsVCwQXNg4
SjBMBRjTtxAY3VJNtgCCIwUFDKKHWprEVRA/Q9tJJUAQqocM3fvPEGHpYEmBCFeOQQUT7ElRVUdF6wwpoyTFkTrHDFGDDYyqCqsYCxBn7MMQESIjbOoYVEUJ
4yv8ZKwFU4tAROTn6T7rDqHqfENTRJotY3qS85miOWDNUZMQEMoZKCox3YrGNpg0GUlnsGaAzjKpmusl1JDQguSZ42YCTTk++0ZkMTrecD+H9AkBoMEoM1NF
ISAn08pUDomSDy4wsXB0Er3ohPt9+/DRCs7KPFQHQiNtWDjSiGeLDTOS9dKWs9hALNgUQK1he+9AqMB5D0bCH0GF3uVzKNljJMH3n0Ge22sb+o21plZ4DsNG
mPv9kPPuCQ34NuFM9JIZDCVOoTqrGztZzx68DwPzvwp9dFI/Rm2d8/KfBRdC/IvEddkyG5HTHYSJxORRwqlTiklEzyKwsGGbHZizwIviLviBQxg241uzw8Q1
6P1jeldG3wk2HcKh2hRY+Jro66lRpbaZity5Cnc9jvQeXip5rWbKPejkTgs1xOJxbElRGtRYqWyoGWYQUkFyx0qVGc4JCOQiYmk2294Gi6Uej5LEIy55NBu6
G6ZNdlQTTU0aEaQbmq2bRuVBxwcTFJHSAzHGYRmWWCJt0G+Fmq22t544nPOdliQojEGiSgQw4RRWMNsiZxqcs9cVODjMtKjCtgUtXX4PrbVI5W9TVfjZFtip
J0XvxeeERJJ12gPTPex5Fenvs13QuqLp7XB5Y0gxtSKrYI0GDn4pt3DjkU4pZWL5vn0L7PjdObqR4XGMPWymnoO/UR98zmcCMEVZxSxg3nHOx3DzwhLxk9/D
8MvHwRV0RCiVUZYRo8nERzYOhI1L3wQ64nIhQQlt6uKZGplSo1wS0TucHoeumOF2R+IJzmB0A84EchH0nRZlI6C3RGmLTwFQllw5dXG0iSTkTnZ+HvQzzpmf
mBwPKTbA5j6DcX3MMMgqJmUy+z0Tpm2rs7Bo8V7Wwk4iohVRqsG2HfSwWmGCeUm+vRxPewFJGnZsVURB0LttQboRHJFARqlYqsVcNma2KplbpiboeomyJpyQ
KO1pm5gsMJazg5u9zhg1nK3AuVJRbltq5vhOnUiJxMKsyUqpFi2W0dms2Q7D0vDMZWjqjlabaUPMnc8OSGdrSqs1M5kwXilT0cHQrpLRujVdK2HFUgoJyEJB
ROmo0noOlULsG2B1XQsDYTnw1sFhxONCpSb3SN13oMSWhsOjXbHxHV4T6PeiDIcMIfL0V9L9Q12SqZ9QNIWlPcPhrBSq+IyWkJejilZW+HYzw6LDbzBgd1AD
UjRepInOzWCFOzd5kyOToXHY2yuik4gOLNmUuSWXXHXJk2Ob0NJUVLEECoAUZwWXo3werBUjcNwLEdRJzSqZEBVt6BJbpI2TxvPV3NTaEeywFROkYaE4RLrQ
8HVS0PRk9Dg9ZkWDNBwLoMZ7bkIRDYHuA32HYYTYDQFc6A9Jz53PhXHe/lOSPvb12hxEfUBzIQ1CPbl3L4idIfLISIVqJYt1k7CAA23rvk4z0E4OEBzxysEW
jkQ+2JMZp4MFXIUar00eWzZ9+3UKOzDa6OrMk+5rrUNDaE2n2n07lKnydAr1FH44tGHTqTY4EOfet2sUCpYSToItNK+Vs4UZmoyTwg7lhEBgXwq7ehwGL7da
+m9HjKs1nEnoU884YB7hUnubZ8DkuSojpKENBGrAaTNVAwkeMBWkr64DXfJnkeywowiHiyQjkINhDZk9J7kXApiYmGzVym9ZZz4Th7BMT9skutDYk4EGYTCw
wVVR5l0kbKEWaAdDYGaJm9xttYRqLhiJurkn6JNESckXk4lFNaGOBoDZQpsucpidtNblqHGSm/FFkS7a0enPNVxrM9GlVD0CCgKNjPxv4Gw0aSzpCmyW9q28
pkLSn179ynCxwdrg0rHDLibBeaKlycoZmna7KZSnopxehWkd887PN71vefDiOR4YnPk3kWOsVKSpHlaWzhXu+KAi+4K0dZ6lAp7MaJONqrI0WamsEE7n/Wix
C9i1Dvrl/fZbjPKy9xEh3Oo9t7FCqHrdxH57XFcBzxl5hq1tqyjNH048qk9vig8OL2rdtydGq9zSNw7cs3Iu5WUDe+hSisneWc76zLUN10kc0VBUIIh3tlli
ZjdPh0c66Z2axVVVVRVVVVVRNCbmDShd3/goDgIaE696/njpJYfWnkxDjo8prmva+LFfJr2MKnRawmnyc+6Tu8npBKWsbzfnx4y2KKV3+RWuZ1vHknomcLgW
z2Yaw2TNn8T9QELkbbJI0eMD5dlEzrxpgu2b8z3gO9VjrF1hIvMJyYrEMGvvGjiZ+4GtlyyQe405BIaFoM7xWpUVXEOvikoDD9iUNGjmrnFlHGzdeSiJxlHK
aNuDTcKQa8C81Y0jnejWBrrcp74bkJ1my834df0iI7dFtRRx9z3KJSphUq8yioxhHzzhqXidj0R6TE3sFKaTSR0jXyNT4YSu+bTc2+0b9pd7ztxw2mnTUM04
NwMeGe/HrNVZ1hFC0tTHnhUXs/Z7jj3v1siHDIgpelbea9crStcXFR7N2lGgrah5Zwi8VfssTXmIxWfKSi6bFUP+XlKU6wZDeqTJj8q5B2tMSxDwvCHp2YHN
jlj5aTE1fxSEu7ll2RpcrDA9o0A8T1DG19nDNV82cxMWmUZ3qgkE6mJaZxYPohEGT7PTbS398OT2qs3U49tU9J18JWLW7i4i6JPN0x60ZYXumlXsU7ohcvPT
/Jz1B82tVEnp5k7PN7TxQilxRny0jEnX/Q6lKBHx3STfmo/He+KRPdr4rJXs3tvZZqrk6285uah9l8tBErEndvNO6PDR6uTnxpxBT5nuj5mXrSp/EV6MIgx8
unfteFyhHgkDrbHwjzvSrFLkhGSGm65m4aN9Yuk1xbKdD8EUiZVY0jQ6pGyYHYnq33FM0yMZieErLnKujIi1mnPb2xUophVsW5z8w9jdqqipu+cvOEXbpk8o
46D32UpUvxpkgmpkpEjY1XpnbLbTsYuGvhS3TwtQu1LRqgZXlJAhCm6RJIRDrQO0zJM0d6pAq+O8Lv8m+fv09XepKqFBIUcS2MdxQbYwg0XaVtJJJI7ok45E
aEXenlA4RGHJMZtVqLE+Zx2To3MlB7GYKXUoSLH6+VTXcqw+VE7+Sl17+UuYd0nDNOan8e9tbxkdvTM1SWbiqPZqNX2UvlIrOXlwLToxXFjdpZp3ySFncPSn
XHo2dY29VZ6m4jNqKZF8+S0rzlN8KJFlrlCci/nzcuQRFHM21MI2ONOlO8gKvHKdpSFbduC1XOemMYv1/dQQajcVjEZlQJkt0xFqZ+2limUUvIiaz4LlYiim
L2mp2zEVet4ZE6QcoMPAee1k9R86M/JcWNmOta00m5JO9FZVsFST0+P8RBX1Zk29490/bVdTMzmXll+TJ3tQd77cwppj+5M2vmC7oPtX29GSU2BI+iYXwc5H
ymOlqCLuz/9f0gb8m8KFNh0ZSjHN/ezxF7yDZ51d5KnFy9yc8FJTkROTQLyTRDzJvDVMvr8xH1VRWjlrv5UxLlz338rIZvTxMlxrEBOjSHKjcYY9RdG0SE1R
A9mrJrl+8i3oCMrt5bdmGyAhAmBVRFkk6MmFFUCibotpmf7E9Czh653MPDRhvQROSUZuGXNU0YkRTUSLCsK8obYHIclk4WcTeQOXPNGaKVoVQwduhCIItUER
Y6HMJg7JazIv3j39Smkm92QxJ4Zewba+zyBvAisTLLvHYohZiZbjuTEsicp3kZlzWBoXHcu0x98/65ev5fQ6UcaYDYKtwzZ0YfTTDaCwoKthwW2HL9JkgWyj
WKnvHPMW9PJXSjDQzGuJi02H3e0uVjHpV5dLOpLTWjS3spNdpdmLTduPDmGYOyFgdK6tDCQ8KUtd4K9HIHRg0OgOIPXJry6uAtTvYyBPAYHZ0fQOqRsNe7L7
brIYaPbEhBtAdyktGqavp6VHzZsOZrdJeyKmbYinGYS/f5EI1IazBcSJLC06mtpRPmsIQ9g0TxKic5KMxn+Dfr2MNWoGWj1wbwQFcCYv7jA0UmH3IOg+SjXz
WFlRpwU24pyQIxPi2I/ho18/qdcw2TjfoefaqfjCmSMxK1lT2FKagWIGNbN8lB0dFBBgcaOSIuIi2sbLvBgxAtAwgdbgXIM+YDO6YHKDOjoiQQQQRIDyXi6z
kzvIa4ezGaoZLVuz0sMl5MPiRQskfwubaOULwaS0NGmFrhlnpelqEGmdvYeZLdQhBA1SNMEIWAF6dVtAaRD154zEPQKP709G9ZSXJSoyfKQylONFm2jFmGjt
5hdvRMBSaDAxTStQoRuBLJFuKVNgQXlCsVDFFgIFA4DhWlneEWYq6TKjVbSVJHRy8KtXd8vCV5zokEVeJ+ax0cqvndn5fE+yGBjiOw7AmWYVMyStgywVErZs
3AT9y6MAN0+NHoRPPBmHqk5PEfeEwnRSezsT8JEoEIYcTkqgyNrpcuXUEOIiIF4AXgDx5SqHkFHqIqe4KoaiA1ujUWogbhURUHRFVAxnhfXNXtu5vQIQgIG4
L7hxBQ433I2EQvEUoY6YGl8LO6V/IlEhvznFnOpqdM8HlL1Y1eL4NpKvS4mE1WcZVcTjgxKbdH5Wl5Bs1hhzKOkQ9cUIe1KeU/G86qhCEHQ6CwQz41oaL70r
LC6dVVEUzyxnSVKG9jO0vBolNMNM5GiZomAYwUD8KAjy3idhhdEo3X4yKktsEc6lcwIbUFU4wHA0tGXAg8FlJG5dI9IFHu9GIJ3Ouw46GiWZ1BNMpN8vGzo1
qNc1tgsQ6kipT6aQM8GOO1qbDrQW4Dkzd73zycTw0eHMmMYgUw+d1i9L3D89IcyxIjEbRxSYwFpHXmS7dg4DmAwhqi02mrDULyifEMZRAogw9u2fdAwyeuTU
PrOk+PPQ32d+3H36zYkFOWQ5Eu7JVGJOGyLDtoza3QJk4ygucOzF8iXCjnNV1vjk8lHzMrhwHWG0ZHQhY/BM0ZMVWLW8yyN3+rVe2I7nPnJvD0h7z3CwPir5
Su1N3fFimqG6sbAscoTo4jr8pqZM6oni9zNCXq/GgZc6PbxXjBQXyfFV2wkQKjo9U0RYRGREU2aLMdiUfjdpT0jZ3RnAFSR+YoyCNCchCyXBeuFH+avdCa5D
Q9NxdkE9auHfOBOjnZYTTukb5zneNBC/udGiuYbzeChPoPR2M+gRpzw1HbFhO/RzYOi/MNlw3wQzxaS24GHO2wwGLtW4Jw79w4OEmhO8YebDggQwOpIEpXW8
MPGVjjcMgGiM5M9TGJK2FH2eJfiZOe8OAyi0tDrfKx0ehLuuxWhowYrWNfRM0X2m53av4edHgQM+HOyXqJpJIYIm+k+saSi7LVejaCaKGha0VU9OGCU19Lez
kO8IaBjQFxI3GbDStjK1xS2MTGjVW3lQVZNMwBrwgu1cxeKK/wDGil2C5KQxQn9HGYdnJGslBoGRgkUZM5COFEPXgJk8SfIwJsGd29odh78hOJs2JadhXAUH
QE9HXfOVZSfXKs5hpCt71BM6Oztw7OFI97lFmo4YbdGcjI1TtMToXirZ4UVsec1Dc90pfQehgIZrQmbDFzK0qY7TlKl9knNEROG6R1SEQySJDSGZHMHLDTF9
1VPV7s4WVA2GzFeIOZyckNNj0UW08zCaEzaVlC4rjGzng7PeXsKowBd9wSO/T30LrN1tvzhDgewEUZS4DywsYVJfe+WWdfdBgFcbbgc1TaKo0dRX+yCoGLxv
5ejtvdEdYIdeQtGYiR2EIUmBCHFCqSmjBYJEK3CerMAi13LsOgm9G1zO9o8niNdMp/Wm2m2hA2bGtueEDAzYg4MfTDuujd9HuurPuam+0aqNJK5IqQjPvtZe
bExCSD2jMBO1bM4+YfDBhiDs+em9Yc66dR/PNCPSYPmpWQkwuEUq1ROUahro9GMNbqC3Ra30t3FyPrcXeTs9vAl7g5vLdxs5aTKxCj11lokqCaP3WoBmrCbS
qyLOUM2Ep3aqoMKhaZRyHghWfFgsY0d5Z1kvaLbG2dGiUvhJGuB9guwXHZ2dKsuudQ4F0rovHJsdmrswenRWT3UR7ee+AMg221goEgc1BVq9FRtJ5uW6LRN0
uiqi5t+Do8OOTO/D79MmxBGAoCMkiJJvAPZ0ayDkU/cCftRshKH/++g/kGTwGWpCdFfMJUjaWJoZC6VmKzCH7/RrP8CoH1MFwSh+C1ASEb63cfsMbfOIH3A5
IjWhH8DUS6xDXH8LIDOL4dCJycboo1hCubJB/eVIBov2eA3TcLFqDpnhcAURkWAihIILOM4eJMYHgbRQgg6agF6GaA0YDVHl5PnFHhgkYM8aA6DB6lNjsqcW
yQW8VbwHiAL1nO61wxWDEVvAQkW2rMBZgo+L4YZqCbbuAQhEiyMgHcUsQRt6pXfRwd9Gu8aSpZui2II1Z00V1JcNalhYsxKkmOHpJa8Z0w9672HRZNyApDA1
MXC2I5zBwq0jOU4ok8FQwYyoMqOY5KuRtawWIjsi1u9SGianEwGV02DRZZMvQQsGNJZBgf1ytXxz4fdqw4scIeKXgYadB3m53s2wZtKR+C2zgs45l12x4qqY
x4It6UZ5waARz5rxi+WFgC6DDsRBQYiigIiJ6BNCcHHlJ86rErmehTjFCiHkRdhgD1xgth0nPsIgSKdEVeYb5lFope8oCwUUL7jvVNVKUUzf2FzjUwe2PHB2
aRQPOWhWsLkhCxxVI0wZYJEaQK2r31WDPXaL7iB2MzgWW0BfQ+LDEhF9ttnYSY1WYGQZH4K+4hZaSTKiQQ7m60ikEPMUImIjI828hYZPmsIB31NiK6ins2nO
sDOGDrSoLImRHiqWV+6JmUNCEEJxfbCamm6RBGMwxaHKSaOtFgZYxYjvKDjJSepYE0ZNNKrTCaZQsw2F6DHQCsB0ey3ZXnfx+cJEVlDlPhmYbYvAmtAsjFXH
PR5gbNbx5DwIVde9BaVA2dvASNsTUMIenIPp9dQRcwkQvQdWeeL4xxTlckJMYKQTFmlhWFGAsrRaMPQmIkPfF1rz6SU1HpklFYisU2UKs69l+Ca73vVgO0NI
62yvLaPxEQ6RPCHNBSQYeBzKgSPqCVBhBbkAo6y6hZFkVJFBY+TkX1tChAxAFybFiYKCgubIdm+9UZywDRIDJYUWCEnQhCJ1D16CKwKRpJTwQYBcJRC2e4ag
irpVQXLzGYB4SoGV0adUQC9XvoIZRrwbBHnJgIEddS0X2IELcrMcGhtjo4LWkijNiNIlGneqxYCsMIGlbYUUMgSDfChXkYEM6ZKLWmWataiEqxqbYZVocSbS
R33wsngYhpHkDzWuAk9ophhpbdLJiczG6DuDqXhqC8OaOAvSRulkwNzhrOOd5S9SFLI98EF9SleykIaqkjDzg3krN7WNZW3OZH0qZilEX0YzYkDdhOlLAGMv
R513iZ9+bo3domwlKXWg9lhrRk4gETTGaO9mg92T2ZuhAFMfMISwKSVBQOGSJj7uhVno1PR6s0RQzeczUsUwpcXjIYKMWB6SaHKJbHeNwgzlIeuNBONcDWmF
FhlhRjFBjlRCGOSN0ubh5gwwOSPrgvqN4Y6OaSLy8ViLeJBriSR6eJ+nW8ZF9yV66M46fYdtTi/neiCMiBIKnCibilx64+OaPBoNGXgmJYKzJIDm4kLxpAci
cIiqKipA6pVAaEaCI+zJhkRGKoCiJBRRRAVFQUUVUTvZzqHx98HzjJoNCMVZ7sCwRiIsRZFEUWCIMigKqKiipFBSWyqKg+kOw9GvZ7yp4DoK5JDC9u10YOEC
KRxjMUH4rg+gQcGct8rk63jEqb5SQ2gJcA76CnSM4oW84B7YjA9S2Fdp79/Tjg2L+a169+Z8PV3TtdBizO7KTe2iDdAPJLOyj0HCtopRnd6oJ08Mw9NLaPtI
spI8PBkVIRbaDWkQ6oGTXsIXTFaCjO2gsTHUHKVaAu0JZk88MqzWOkIksLkmrlvBrTIKJUeWdYbrb3TX4/PwEKl3lbRpW5bZAZIQXUUqXZbJTjMD9eQzkifu
r52jOjTeGgqBXCFoGL14eTJQRasCN8dznXz37efeC1MtO+/bLfB9VU4EYYShmSp9EiU4CL0DLKttwFq/krM/Z+80tl5SO11zbGdx/gbIfiT8jeS7KRtk3bCn
w4zfw1k0zceKpZBxrw0UNFJ+y6aG0Qa4GWiG2CzjgZU0nmG1UpPQvstBEenOQo5qlsCWIII2dJxVqX3QqVIiKKWteGC9MsgiGwRKrzzggBnISDYUsSwBOMpk
iITjjzAGL1CvivACtEnlvLpCTTXLq6LNOs3mUPG6hkrr0pCXLRzMIpo8zjI18YadNFOSRDcGa0JtdhMuh9a8BlPbOzNrIANiUR3IkJSur606eut5kW9+94Oc
0sHsGcwvwyBRI+QgccGAGojE1gUyUFYwKBKhCXMhXtlMlHPCEjGgbbDvOzDSUTBmt0zwsJRBEV63etFjEUThGrzwUNCaDnJNHIybzi9AffzB+HvX0H11UP0E
SZwrsxqps9m4ZGK7alKNMcqtWESlxuvgwVX9dQZNJVGiFvoLj3YeibMDq08OShhYzosxwYjKVKkLup6RgixnNugL6DAZ5aZOEWCzYJROMDmfjdFh33Ck5KWM
UEV+oS3fro/deUPfh8MhMAsExxVYkwZL8JAxQ27Zs17P2le2WpF5PTXzdnzhIdHG8OCry7kzbdVYqCxIBniO/ddYXzMbYyQ1USHaijRYMk4AFVQai0aaQuyy
BNbpphWpN2U+MPOl+iWH0/eHwamLyUqzSHvvXJwrJ6Oxqxmf5sOmbI18FQDICqolrnYUhIu/fdrt70nwTWlN3cnWmoQuRKJCEYSIiCwVYqov8Hf6En0/Fnhw
7nhqcb1h+dcWPceCLgjcwloSSbsXQ3AYM2NGk5upq1LdsQyIaIAxgPXFlwllwgSjylWUUtWxKCdMldBZdqzIXWgHTzjK1HV8T1GaFRZqlgdMYlL3waCrNiGc
KIDTg37qHW7F5dhI5xZ2XfJ8vPDsKjWXf0HYxFnB6VFyeh4YIUMZYgUeZdPlVco4X5BF5gABeKiVFUagjcbxKBCRCEBAiJ7gljeiw9evZPlws47w3DlXuAiU
B3UnUdXICMOzOjzcNbJ4oEVdnGVdKikI8G2lNzPtlcPjVog2NL1gowMtIsGugHaGVCk9iIMzKjBpSYcyU9zoOXvMyDTC2xxvRksPCKF4n0s4DSI1v0cDia+J
6T1nUFCZ19VEDVlJW1Pz17PqJOF/cZlh0Gazz3xb9585hDfY+1ZrhMwotrHhlTLIk6VZHbb6hMsJ5ZWhy0KT9QoJLN80Y7fnBzybGoFcSGDURjZlijFbUb1U
pHZCkYtZrZeT1YOV5TCk7NnE0btDEU0d5jEPp+FKZqQ1pjPPb4wYOoQYyzmyyxjGMyvb1QQZFRwpTmVBmZlXQbxgfHK0ETvHUdEYKsUaVT09vdiQteolZ5wJ
WyFMwFNCKdB3XIQ8feFLfRY9OXVzo3U8QZhqvb2QO8IztO0qFBNZxZVOzRYWXCWRKihQlVCgmoaLsqIgNQxKUUJUaS4ORJaFmjPF6KRPLogyx0FSR+WrSbyc
HxlBKERUIIQHPu60NpXggkGCb0bKbreicVYYbvGiwL5csgtgCkgkZQzNlGbCbGdYkSOZZrSKZIN9makOgVWBEGHVQDvZDfMPRoyI9yiJBwwFTVQGyWJIhbIQ
a2SMvWQwwBbJLGQUjECNSUDRGiE+WkNFGkFBKCIIoOskMSKAgysnYkwQ0MErWoLrIVIiZ4UkvEsjCpAkRERidwUwQUyQBTCRlFH24diHYwToneR3QwmFhFJO
3Qw0MKibTtdLhDV9UBQxKekRAa+szUA95gagZFzfW3ChwbKp7lCREnRXPXBycXDznX3Y3KSPSNHGIuyzDLOJnMzFZZuHKeSPEfJ7wqzBojuwp76EYHaesojb
OU7VD7q+GlzFbt00Z6IGGqmr5EGRm6GFKNBiBA+MPhUDth92tN00w+6dh9TkSbaBVEEFs/jB0ovgoc0LHy5xKtJbvmIPs+j0fEPiRhj4UVtPqZ45mTDgb0EB
ehBcJEjTniFvFo0YXHfkUpObISSEl9/M0897teizIQSX5s2mL3DW/dqV+05yEZnRqKVVbM8lns179rFpTNgUYm4TpfPXpl759eeWC+/SP8EdB6YTcPVW50lz
EPIlJUCoCQRn8H6D8MmjCWgxjzliBsGa6NYi5LX7GeJDUd7MJDCjQSGCiaFAaMFUAH36pxKZqyhSuqIM2YDSagMqQNzpccmCLkh9KX0sLVD5id5LVc3J+dRI
zVt3mSh+XrOGnVVzcxqY92dWE8xXZG/+MY/9yV9s+1buved1TCYe8RLGLbv7qP7Z0M7YauSNT6S7tDTTCOA4QIsuHERFWUiDfoIEyxuQBHBnvldUgdW6OYDe
RkOOHm1mevGgNpLz2lvAbxgViJzG+vTI4XKBq3JTVWlB2jmkwkw/bRhltJpzmHl7q85oOjJiks7gQuKOMCMELdXCSCOjtUuInIyE9mBxzQOCrhMngsIlIVXS
mM8hJgg7fO4p8nywXEGUdHVOQZ5oYd7GFWgSBKgF5k0dFQE+rnuByj+B/iUj/5H/Y/HSqQIfiDRFCmgI+XE2e/T+fz8pVVSSSXZZZZRRRR7KujSFoaVjAC9z
SY0YP7ESKu4ZaS/j92lhMGK/KBaxla4MYbYQkgkWI9/MCcA33rDGouYcHAgRkBgMGKMkNymMHeiUCfxImGJBwpW9BDRa69cpCWH/j/CbscZli2ziv03xPv7n
0jkBrwggO3jRR7LMxukGJ/1W4zeNTmR3SGzWC3JnwXPqeZDzzuSYgGARnIdopxezoNg9dFJ9Iw8qvv13s+dvXwdg1Eqm5LRDLCWKsoSEORjpJxU0xT5sFear
Bh877Oe35OVuamSqfLxwWvbgx2NOc8fASRgC731Ug6OT2ehLRIkpRGUv6mFIn3J9fdFaLavzng7YejwDAe6KknBsVS72dkfDp1Eh4GwCmaiP0ZXp6txr6e9G
zwoaIffT7Z+pRJ0dfH2JAFiiJBVkhIRIG2Dze3vxAErVg5KHkeVgclNSTz3WQ7NwQw3LklVAqjwBf7QwSMi3VzIgEfW4wdgk3giQZPcSGoIQwGJjX96p3x1r
UM0xVoJKBY2C2eHZZnaEBM+jzULwfSsDPp+CQtHh5DTQaAnq8XQUYQR+GLQV0ZFWbibRbnkCmDVm7hXzKM4Vvu8ZbPnhTp6nk8KUNUq5k9LLqGdbhwPp61rm
PAehsFBdm9C7vFh3yHQ8XHrrBW2u2qS9oyLO0/fAXdAMEXCKQTPNce63akMpESxDosMDk+jk+nPTzs4OiBmkUUpBirC397M0GgED3ghuTLhIOMMyNrKYjZK7
SOuEkK+zjRDh9B4iGm6UYciaEJrBqILoMy2W5BuyBlCl8XevdnNuP42HJdlnJCGhmXji9lW1wxFF9AC8v3wiEgZ5DRwwhyUmtNwQg6F7tDXTDoYK92WtIxRI
jCyIgcMrRRQjw49CkjpB3pxEQtWMXHcwGAT6PDms0WYSswwY+B0mvRGEblChkJi7s2gGyOFIoRnJciXcZxmYfNeuD33YsNqMbdZYs9IHQn7guzedhqG2Dghh
0d9uy7zisFGjBLpYhA0vCIY10STEnKWKnDiHNxu+Og6Z2AMhIbmPQc0tKLtiPdhQM36uPkeFPO26s5zmWM7NRp2siRI4VQ5FdX6rZzWpEdAvsYOMOGtfMgg1
oetzaniCL31gV1IqMXZBLmp6dQGvqNsPDo8Hw0lX2cGoclQGgnBFN6LR0QYYvZuF3itBzj0R57rBE87Ds6gZOzxGrOlq8s08uTTrPGmyDuwOyIcclVoLETWC
cDKMDNHrWjDg6jIW64Q5z53vv6osvfSJDR10eF1oqvmxxThC7rZaLIjmHwu1WpCBSRSVC6V4CUVpsGMGzi7AZUCF63K8H1pFhS6EeG9nOXs4bTExgkqOhktt
R3BtFeBC9oZ80aLHftFgyo95E6UKJhJXuvfPPmq7+VTN9G7wu/FFq2ELslRgfBGgz9KBVKTp2RMiVUOCYTcNiLdt2u6AXyYEFUYfcH++6NCKoxGKPqqpD/M6
jrCEnhaaCQ360nI0ZmWmbk4aKR4qYgKVSiQlG1MeKWN40W1JJsBCKEDUuCIKZSDUBlhdN+odGmzFBBlp9iGYzmuGqVOhtCmaUUmGaF2m17PAkCKVZSUoiJ6D
vfbfJ6ERN9dT4d0vyaDcJ4Uo8a9AbEs6A+XvkfY1MwaohHESNm77embprBGIh7kFbTr52qK3134nTuyVbG2QqzWkYwBLmJZq+8qC7NcKOEcRHaYuAyg2lris
4emnJJ58q8agGUB6x+4xKq0YTQ0zbUzLZ8QsRPuwOw8YSAg2kJtDkiWPUEPtmGg6S/ZqYLnpx5A7AT4aHrvmXXNnzdZElFKLaLykXvk29i7t2MPeGNeDhXFv
NTNMWVdvJGSYrkECd3MwaozMirwVCU+PrUnFlOwr5OGShLLhoBG7T7BdmqmfGXIuTlwxQxkVJCruAoBV9QBTc500suK7vQEvRyZ5hOYRjoD4HhoYukynyetZ
Dw67sZV68J1ZAushAhmj1VKWL0eKGizkNLwvelYy2JcLiYOili4tge1TnRIgw9cK0JhOptWi0bOg70SBzo71TpJVI3Jmh1PIr6O1qQ1kJrK+jomEGoh0QGDi
skyas9mDJRiDnLJINCEIQhGcoRrNGnvV5aGoDGMicKSNu5aQxf27NRt+Ec67E+Xgwg/2obr3nNW9qE1HR519NSb/eTNuWyj+zBtqVb+yN1BVN5mw8m0M2UDi
+bF4obSfIrm/X19IeiqEy4GvdFQYEH1ece+vMYeYDgeuvmG5v6mBkoVBENssT20c1hiRgYy/WanQ6x4sKZzmCOL/mYMhFPHHlG06mxbpXs7cuito2F2gVQUE
REJiW5RMyUgQmbo7q0n0t7vTb0qV6K7UTJB9NCGDMjzwTsuHvWcJAvXjDG0V9M32sjMe+uRS9r2TCxJsTzIxKXmi+jAOyaq9h2dFrfPWRUkffuhTTFLwWETP
zmcsE2+AWLeHmAsRGNc2v88xb2h2IZio/IIBOkW3YqSGqmuTEIY6IDcjrT6I8809LZwLHe5OSl6NL50hic/C8pVnBU+brOpurVZCnmhIYpEeS7OpQT7nWyca
znsB3ncY1v/bJ+DzNrSl2h49K5W2N0kVngowPV2IoVtchiaMfHFLv8rdlvO+SzDwP8/AgqExjQ0i2ssGaWbBuswTISFgyQzQpcnF6OUk+sfPk9d3kNAmzSWR
1zDkVDjxvNaTna0yxOic8JZd74L61peuhj+RpNlxkYwSGOXrEb877nnuqeSjyv26vmhYmZzIfKLs8D78aMTJ+3lPCg9NTRo8NeVb7c+RvzzDmR9WHFsWrAVp
IrrAgLMt4+vNy8r0rQOibYTFllEmtcfuJ+gcWvIDXx7nfjOIcd2ZMiooXDhS65upK3i9rWEPmCD2ciFUmORqeCWtXs5yZTRn16xxnpmVekSksKhFHn8ebGz3
2VosRrnC/ne9/sP8jf/gsZzCJc/OKCqi/nI4l9aEYYKGFXrvPpQH+eUwjNukTDMIoXQnHnG+GclpIgiEM4nMhWITJn7ML5F+QVqkP+bCdHlQRlmL/r13WYef
IzOxv5CSKHKtvQq7MD4D0qB5mSIPQP0EQ5PFxsX9SD6XEpnjLFV+Lwkaf8bgUJjgqF5ggi1QnPcwij4fVpE8OXFbNp/NEEIpSnyHVp4D5ZOSK1rSzWPD5BYm
VPbWi36546ucufKZJj+r5K3Re2OC5ZXy2YDkZP5UvVuqKavfDle6gVo1axyeyGewiw7673puxxHXuTUrlJwUPeHty3mKXsrPKhBLf71Jm37NfpLXYNjJc44v
Ea1jBrDDeIZeUYrB8J0yXnjAToqDCd2ZwLxTJ5qgGF3mouiqGJtE4HQjmH1UI5GzBlQy2Ur5nXDxsiWIdlC8UMjYKrabh4uIoeHAMBhuYLw1oUyeJs4sFaqk
5nS1uTnLjU9Mkwix9vImOlh/EfJvIXPmBowoassUBZ2kUDDSv/NkJphpBYCkBNC0igjAUCsktZFRoVBQey4wn0SYDnZ+VV/a5oxi0H0aUYcZiUGLgYixpDGp
cld1sFbQPltlvLazk0eQaheL9hAuqm61PSTmDJUMDjkCAgGM1WXHAlVT8sUqrhrTMbPJcvoPCFdmzfa7w67NGXs83o0aNGg1tkk4qss815lq1Dsrjeska1ii
0pGYaGKXpcEbEFJlHeiAteIVqYNGMFtI6m9cwzWn0ZnvdF6fvh6OWDWJr880a7peFeeWVRfEpa1kKWDRvJhaV5yI2dAz4GqGZx1y+q4YLXwMyxxDwY66bobG
PegtfEHdi8Lvnlj2GoHsH9yFvIuNp2RLe9nL0qSRNGwGkHC1qXLOb4xVITTarYAS4+EOqyqsu6FKj6my0gyHlbdEFgbdAn8KZDi08LBxNMNFl0KBwmkxzEpn
NBkp4NSLdgouNkLHTPjPKMZyt8CCQSW7D+epLOYQ6NGiGhmA7dP5YyHJDFeeBLzwrLStD7Fw0iDo7fIqbWViEUZoImIbtwcbO+qeNuWVBypkCMyhijkLsuuj
0wIZ0rMqzyCUPfU8CNnM9ZljIWHtmzqyDVMQEK+ru/pllHb6LLgpERENsneFR4SjGJEGIgjLxPCB1nrdKEpUtKKo0yN1Z8zwzzxTFJMo49yB8kszWuic2mRJ
rq93gIOJkIFQjNB1JifRMCRAdUiAvG6tveRpIqTGENhorDbHBD33IIrmT6utA1zHcRpklI0hknZM5Fpphv5nzRhGBDRkVsLE1XtBVbItXElKjCDUHahKmud2
K2EVENXbxpxWrWZadJBhcgn2z4mfLROBgVQYDvdMJELsm+WUw+Go+NpJEwgemmKjW5o+6C9E2J42nPZ1Px7KIlPoYCJETBAoOcajhY2dfIkgRt3BO2EXlzlG
GR1xQPe826iX5aJBsQCcqUrRyWLC74MmEinDKwHRznQrJlC8InqwOWdeuvZYu1CSA3MkQNpNlMEG3JoNzvAaNYgoiSUQCKSKBKgSFZFh8Z2nP3MOeGj+Yn6Y
v8wP6A/2CPYP9QH/E/ou0f5I/rRvBsB+kWh/kekRFfn0T8z9Rcgv3LxEiYNYBxpl0EQie/2/wAwtWH+OEWH9zygpGTeJqjP91lrTQKgGGToYdBJZXQyyiyjG
KA4HSDniJZf+Bn+JP9X/ls7Od5tXd/iQMiEwGQoyLAFARlBhIkRKIF63gudy/8P4zZdXiPyJGAUfXVHnaPJOUHPYOVq1JjEIoeuPmi/2Goh9Xp3JcYYCR0GV
shzVYf3rk/l28A0Z9AghdpquxEFBjGDBViRDzs5NcnE4ydGocHaINUWYfJ+vf3XRqCLVOQYeK1ROyY8pTm71TSQUDIkOssEOD9mTgQsaYerWqBy8K4zGiqTT
33lnjChroZVnsLJQ/3GQosxJ0frluuTK+KoQiYlaREWyqifKhToYQ+eAWjnQO/dzBnWyqfk7E2JDMKUpSYIiJZycnRn4NQ/dWjQeHzuuhAvWMjJZwQyoVxVy
AprkzYtmjU0Bc0UFOrIp1FeA0aoRsMLKv/vFvEQPcZg+Iey42CJcKGQIQOyFWqmCdSmIt0qgLlfJlFtn+J28gCCBBGj3ttsXHYZIiYMSJPcNUDSaQZoY0vB4
n5rU17OCcL2bvPrBf4J6C08QowZGckUZxWoJ/jQWiRAfZE2hpiXFqceQxzA7ZTORGMc7tYLWsHlRj1AmcqitysWz/b4LVo9RbBttecDpzJsF6KC+JDcLWEhy
ezgeSL3GoCsPSNFECEBIQUf41QIMIAOD190cdvx5HJWI6/hpLAQIn3K08fWPMBD6+yjVQCzdVY1dKB3+E/VRMsPcwzByMLTiGCTbW5d6N+QN0oKtJondH40B
wSFFxq8GtN0aWoyySD8IXqKAvgRkEHv3+MVtDfTKde6r0uI2AyCugSKohCKyCz2znuJh1fm5tlTR63j3MaGMmlI42nKR83Zf8CbwB8yaOz38IZBjBkDZbWFi
xTV06mFBVOXkA01DrH0ZtN0xUVoHymwS/SgNLzEMBvEaB2vOaSZKdHImwlY69JDDCe3SpPrW8mDAxjGJoazJqM7L8oYs1yl0z2dZrc9wm61dtk7g1zPaXOg+
SAzm7aYm+pyefAfuPZ2RhtbHpEjGZCUEYdJ1kc72rV9vB1SY4jsqa7Fs7ZbebNZJLTG2Qz9cryujMh/Qcni5CZ23zA3LZ073PNbZ5PsQQVid7JXs7hg3Oo/T
zZBQdbGgonyv3EcXpjfZomub7loLIcS53d6YnCcJnBCtBOySHGuF8gWcth4uVxR7UzI443b25UGNIycYOeCi0usXsvfJiXjW+MhuHDOcobZR0CBpokjCPBOi
48YbQ1MFI0bavYuv5khAC/PWA+ojGMYPs0ferqdnQ2PhY2xnkpwBiaBHpNDLVMRlsCXZ/RmjZqmkGaCm/uHeFbW8y7Su2rUelozlSEw3TUwyig0iWVlkkuWW
RA0JCOXe8NwHlsW9UDYpq9UX0sq/BDRvqbVjBtgyNhq0DGQz9vnucNNiGnDi4xUnIpBlgFs/n+gKzoyVlBlBkLLzgwYCFo59CtyuCQuNgQ7aU3CWX2YQzMBs
PejZOS6VArK5Co1AvaKFOO3Zvcre7gFyLqiRIy6gmyKi2LkJQhvFmyAJRESCwuELqSjMf6WKqh4+Lf4qobGM4hQO8yyvFYjISCFq5hhiOCIItQRFbGkVyBtt
LWw63e1Wr0QtLa3FBluqEOtKHezV4tI8vc5CGuCMpC2qQxlqjBOif7mEp/lgIwDGIgsqCIGAwBSIyIo8HHWoInKSlChYZSEfWpKiiPpsGaEGzdQw3kRTb/vj
gLUO5ZeIVCF4WccYQtnZRlLmQHggJZgJk9Fh0aKdwcigkCehuS5SXC4oG4L1PwEJAHnD8AsDAYpBj3rX3ySEBgjBvyYCZZlwZLUTuUenmJlsPIZOZJFE0Wi+
moluIh+5IjPSmGk6yqRWww6l+49C7N+Vj+a5jOSY6M52fv7qCTcWL6JzmXJNU3iZapmOmBTLqO0vZ33MyoValiQ+bckXLv1cpmuR8Y7Psbehh3h8KX2ETUSJ
/vvGx7o5PpPYcOENHpoIQhPVNQEN51ZzcDYwkAwr1FDZq5lQwgmhiZ17+/qSRtySTguT6ioW78kECSsrpICRYcFC3uZgyhqCAxiPAe9BXRsslJ7YzPE0JCEd
u6WD3s6eipAQXTTEWB5flMI5uEwuxDCTEMMrOU0RjJhxyWR65k4OBN9y09eehfPTclwYuNzBKNTEStgsxMPhybIa42caq4W5a1BqdG+Np7+mYXHMRinUAJ5s
R5jUDqDx6rKKugyd0O/RbgyfoyeyPgUzp3kNM4idoQsrVOLQmoCEyQJCFHXmzEMsnr8bz86e3s7AVEVDg6MJDuDiJIotiOoI3IKreKCXggIj3s/snybjGMQQ
QXXXVYMfoIOQTdcaOfZG5YqKjIqyACyAOkikkYJgLBQA91QqicBAEOB6fI7POafiadi0bRqU9IZrPty00WgsSHr1XmzVkMkXcdxcRbwkQ8wVaYhY5IN+Onzg
t1CJWugq/Q2dReDNmCZBZaECdCoWcZCzsZKCs+Hg4ThlRzQh2MjF1LPnev+HNoNDMFMVGjWB1ra0zalJuHbODueuTkVT71vvW3o3hQKVSpYV7XWdFzRFc4/S
925LIYVPMxr3+4NTSDGtGTjig1pMF0mKLg5ZHRdyFDumNUS7hbu1FC1SBCoQJFkIpIt/wsxzdwu6GtA6LgxuV02rMtmhLUhqmtXUKma0GSMc+e3GZbDn8OQw
4Nqu+D/laXS4bkLmXo4UNpGEDDLI6ojNkHeWXDSOrPMCoGjYSbywmmApKYlJCZolgA2lGAFyrtIUYCpVZKQEkPxiWNA4kECzBWVMjTIlYnI3Frl69GMMgNoM
szAjaIGlgn7LEwocEkRP1frmwCwxYQGDJMmSFVOZHAoJjUtt1si19gn5MSD645TkDfw+ydl19xQ45ZSB3p4qoVAqTL7wdkDaSKgMOCAWYRiXmmPo5tYP/F/s
f7GdJsZ2Jpk5C6wPxQayqoiD/iVRGMFFRgqirJ6b8aLhahbUoyqUaJFFVFXfxPE7GEPWXhCgaJZRZESML9piCKzgS4uyjVyA5P8mUDY2B4WRUNbOdH28HOWg
oYTPtoxD3zWDUGh7fFPgJRU/MpXq0/xf5da0H0xNIhwG/y7WBSGI+Y2rD9osZHRCQOkTFovvspisTrBwWcSGqh4hiiLLT9GI9appjSRrAzRxRV0mBlhNZyQq
P5BCJYqDSJURDR0+QNs4X0a7eLgrNcj8ga5/A2XPw1+LqWCHJVBIBCCWZIJUGREZEOSfiJYz6s5O6A0ZakWKCQRgiBNJIsw1Q/pdmEiozQwjFCyBD+H8KR+A
yzHA15+WKqxVL0Z/QTB2kvPEKKYFkQSjREpSfoIyfxJaOzFDFyMxIjrBEWVEck6pMf5ogSxBU12+BSP9odhgUGUSghjSYYZgTAwSkSIiYin+ug56h0UsIG51
k+9oRn1oYnu50qMVjOGVRFGfi0GCwVRed/PlN9zffC4EPEh+e9jZCoToZ7bl8yidsWSbJD6gRgNpJlDgkvz8gK7odLon7SUyYoRQCAmxKkQEGAOFbLBEARFh
llDIhRBcRPoCJq9IPwgHogA3gFEQNxADcS/qgfoqnZH4OzVtk6i1D6InQbKxDEUOwL/bIPsqrg+4AfoMTGCEumdaGrKXXFUpXpqHnpsONnsnanZ5/UNxBQUR
Bgw6GQQAREYwQTswvOoWJgWWNWTUQKYHAihQHWgQ5A0GgE/s2+IJz2huDHo0OPnPCh9xKC8vP3EoqYJVEFirFVVE70bkMZJm6cRJB5YOigmqFVgsY+mKSHX2
6gnC6wvBYak8ZCv49yF5EKGMiJBGKzRYTywWOYg8YhYI86HwVNjjbLDj6DLjf3B+ydwPsqhkVkUD8RbRCEFm0B9+N9SSwewkI9CQ7QSdyby6CJjNwdgaoWg+
ikuDIBSZ4qS1jkGQXIH89HXk8FHlBBXbVURUUFUYqqois5O9ndoQwk+xhDoE/IsBREiig/TS3BSQ9wPDqDMhD8kmS7UA+jHwm2MuNZAQLLuzMk3mq3kXPThb
+evtlg2hIECA/QsAgkCJAhCJFRSoE/JQFAMCQsPtIoMdCMtNggiMVjBD+tDnft0J/ezcqGL1ioxVFV+0qqLEYirGLorxs/1gsX6ju1leHB/RYjRedlwaUkPo
9hVuhrHS40G9dE5G6k5C9fsYx4TCxAbzF1eEHGu1Y+wob4JTODNFi8PDeTv5vw/HdGcCgdNUFUFZhfpns9VOQll3ob0FBKSgKHkDZYa0aSw9sHpPAWH1APTG
5ED0/irBEMEgwFUlZwPRkAyPHDZpogfZ3zdK//wbBXJkaok0jAJz0ui0S5T9Ge/vO5sV9HrcuETCxFgixRFUNDlXv++njUNMA1ef5Phvh4bdgMYm0U2YgGdK
KXYWQbscGMZVYaxBszkA1DgE+gej2SHuskqyi8kQDuKIdQEPhBB7gccNMOpeZ8wqcQblIcagHJ4d0MhgpIEVctWKxkXg1FJU7yhFgjIdAAU45bRK/j2BfOAl
OyyQKySLA78LMQKCQCpDphKzTKuWQAhqT4DuKWyQK99TI1KxIhTXzkFZBgO/38q/9rbB9/gEOBZuIQw/jI0xAUv4/44yNFiN2YftfOjrBgsgnKWERnxILAqT
CbOETglkwMS/3iNwuLkgLoioZ0zlCiOBx/gE1gHghyyD1VARA0dIKq7NpOUD3D3FmTA1zgTTweddev6/N8eeGISjDSeeidkxHVA5kPGRTpKll+JeSjb69OBo
2I2J7G2xmiUJ6P6WVml1nR5YYfNQ64mmCRPVdEL0fEJUqEDjL6GETi+OMZud3ou82M8sMI5iUQ5H+uNFFmgvXoU8HDs9TbIU5NHgyHcZEIw4LadiXdHHQUc1
vA8U0hBhUFBNaFoW43HsvOTd0yr0MHZKHRlsERF1yV1tNbkJT55k3qLLA4aSic4wGLLPHoQNG9yVuSJ8aG38lnRSpOA2nOYkRNibEQdm5HdaW4H1rtbBaXFU
nCBBsbIcEcQWd0uHDzzz9vJk3PenMvs1PhvW95ig/SO46WHxzXOK8OVOs98GukiGIHSdJyINs1u9QyEjS4O3Ahk9fgRgfIMljVt4DDybHovxiQ4g4kYvvZTC
EjHpN4LOQwDVpwHPs7368gZzPIdVrZ5rtLsab7aozo27o4fFkogPC7waWcrllJMY2anubKGszEdW0VagprilmU5BhvGwO2mWQgs9eAE9o5x7SoxNArDhfsr3
Fi0MkCVBKA6rXPogQQdQuXgSXycPRYQMib0aYQZBqUfRAOqH0Zmc6zYa0xNmGrqAlKoUqAqjbt5zrra23Va6cxMGGUAY3ZuN+Mkc6EoM5SZskCC1BFoIQhyo
mAmSLW0abfYJdpMpkpOO8zDaNnU5PkjeXl75FpYe5CYFowQf3bE23vRDZq+HGau6Fx1fswo1DJAXFQYwp9Gw7YFQOtRqpoBIMEtSJoBImNlkCoZENs3Cwd2W
3Pea1Q7BetsYRQuNUagXFsgmFjJcEdWYv0q8Qu+/NuZK84++q6r7dHnM+LsmVKu+To2GjyvnmqoXvpIaQymdiZMIT98Jl0x0/hvMGXhL0DJdnQOHn6DRFwvs
SrsD9W6SSIBCcqOQSXhhFG/Ra2j6AxrlYwWavoyBZS68FghshBd+6fILJRa29rZsyQpUKq4NHJx3Fk7vlgEsyeqBj0b4L6yY0Q27jImHIyuAuaMSEcwwOIUA
A8xR3FQhwGCELX0NehoucM1zDGPFQQ7cOhTQwXTRJQy3aVsSqnEUydxQ5WWLCtLOKl2orcFBgZxFRwPDmk+0sTOfp0xEPDgN7WWHxkUOYzNXzwcDAOGDIQ2M
AKMhEYBAyZAgTMIDBo3aODRXNdTCzU3Xm8V5zl+jUzLV4e4up4tEkWmaoYKmBEzp2Iysnc9L5zZGLbJFrdrXb6pGO20s1HMncmuOLDbtyba62t2T4NF7aO7c
eWDuu0q6kb1gckIvvjbDhrMHZWFrHDIuaRbL2pgkYvRhhhmbYZ5U60AKhVYaIRTulHLTMO/pSWahoVEKmimcyNNkqqJ+mJvJnKD7uYkb7TO7lJOEoHOH+BrD
SPgdCh0SQCZG0EAw+Ittagcbh35Gd0nwnaqjFRgzf8//v/1/7K7//H/zjAZ/hG8/zX8GTH69wnQnP1QC+SIuHrOT/kxH40wrQysomONzCy2Sg4GqhaU66Hi1
PyDDwUHtVymmTo4LNo7ub2pIOIyIQmGsFesVOykiZRqdepcrBFCKMoqGtuWBNm1kSvMfxWVSEcK50Xxw7rELr9Oa55ZtEXmpMOsaEbLN12eg+BwdYCOg0DMD
391smDuIRrMZqTskVGEmwQqpoYTLjb53exKNqO/o8+S79rZ6g+H7gMfMX7jw+eHzdOAHG1UetsEAb04xIQ3SxfmWDezmdAamQOALB2pehscmYBRGxH2vGHSF
il1vACuUBDDcOZEVUVCQX83zlw8OvTyh6ZGAjGCAkixmsKiSGIRkjYMJRB8YFIehLEWCsSMgwGatihlqMGIisREHeiwDvzX3ZMHPvB+11MGA34YEM7koVCLB
BmhAk7lP4v4YMefehMckf2BNIc9J1FIiRE4DAxSpa79OURHqdno2PjBdTFxLHgTfQSL2QcKcRRX2Y8yfDPvsrjDDDM3KTyxqvt9hLAKztxNRauIVCZw5QsZ2
eyh2jxRZmz9gL9Bmtg+zDnPgS1Uyqwsu1gcGUIj4KjN888DZrapMugnFQqbDYjmbjY+yZbvpFB0IDrWahYjI7fOnNVhSKYNCYNAzaPrkVefDrCtG+675xw9T
LLGcLAtDWrKJNWDGRQpRBHo1ezj3rXDtgUTyJRJ0neUnsoSCq3CD7XgSxVS8dbqZOUZ5DBRHaCfEmDoRV9IHq/V9wfa7POUQkbJjH4KHMEMEJJLWmOBgzXe0
snCpMvDY3g0a30X3RlLe/BZ3ZfgY0chR0EPQhQQoIabrWc7dcnXcn0Pfzmc+dm+VVVVVVz52QVLli2dReI1c4ZKm5k97SS3EQklUdnSSQhCEIgxW257enLu3
KAUMwxYLGwbfPDnpXdnQHw9nRaOLTNFjIQ0Eq5YQqry3p9EQ+ev16egwJ0MZBjH2UZwP9pcTAJ/8C/3f2I4P3Cn9CKf+x/Mh/cuh5/WLFg0MP8QIJcW4GQgk
F5X+0sWLDkuoFxHo8H2j/gP9wGSyGw0D/MW3/gOyAQLiehHtD6+gkh+aOQftHS/Y9hwF1D6H0OUbRGrEHSJ4j8A+wMguByoFC3D6P+XIYR8GI8aHZY7H8vBy
Psf+w7OzgD7DsT4D0j6H/WAv+8Er9SOKSD/9rS0P/+LuSKcKEgCqloXg
""")


perfect = kit("agents.perfect_agent").perfect


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    move = perfect(obs, config)
    return int(move.item() if hasattr(move, "item") else move)
