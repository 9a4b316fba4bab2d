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


kit = install("_cxkit_a6b0920630c5595a", {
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
            nodes = work // self.searcher.evaluation.node_cost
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
from ..agents.rung_event import report_rung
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

COMPILING_SECONDS, COMPILING_SECONDS_AND_OR = 25, 35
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
    report_rung("perfect")
    check_positive(seconds=seconds, tiebreak_seconds=tiebreak_seconds)
    position = Position.from_observation(obs, config)
    solver = _useful_solver(position, chosen_book(book or True, position.rules), clock)
    if solver is None:
        return _searched_move(position, config, clock, clock.deadline(seconds or SEARCH_SECONDS, 0))

    now, end = time.perf_counter(), solving_deadline(solver, clock, seconds)
    share, nodes = _solving_share(solver), solver.nodes
    move = solver.best_move(position, WEAK, deadline=now + (end - now) * share)
    if move is None:
        _tell_unsolved(position)
        if solver.table.search != "and-or":
            return _searched_move(position, config, clock, end)
        searched = _searched_move(position, config, clock, now + (end - now) * (share + 0.05))
        return _unrefuted_move(solver, position, searched, end)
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


def _solving_share(solver: Solver) -> float:
    """The share of a move's time that goes to solving. The rest is kept in case that fails."""
    return 0.9 if _expects_to_solve(solver) and solver.rules.gravity else 0.5


def _unrefuted_move(solver: Solver, position: Position, preferred: int, deadline: float) -> int:
    """The first move that is not proved to lose. A loss is far quicker to prove than a draw."""
    moves = dict.fromkeys([preferred, *centre_first(position)])
    replies = (
        (each, solver.bounds(position.play(each), (0, 1), deadline=deadline)) for each in moves
    )
    return next((move for move, reply in replies if reply.lower <= 0), preferred)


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
"agents.rung_event": '''\
"""The audit event by which a tournament sees which rungs an agent calls."""

import sys


def report_rung(name: str) -> None:
    """Say that an agent plays by this rung, whose moves a later release may change."""
    sys.audit("cxkit.rung", name)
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
        board, rules, piece = self.board, self.rules, piece or self.mark
        cell_rays = rays(rules.rows, rules.columns, rules.inarow)
        cells = {m: landing_cell(board, m, rules.columns, rules.gravity) for m in self.legal_moves}
        return [m for m in cells if makes_line(board, piece, cell_rays[cells[m]], rules.inarow)]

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
        if self.count == 1:
            return lanes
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
    """Call a function by its name: one of LLVM's own, or of C."""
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
    """The largest value in any lane, or a word, as an integer. All must fit in 32 bits."""
    return int(values.max() if isinstance(values, np.ndarray) else values)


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
    node_cost: ClassVar[int] = 3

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
        inline_nodes = INLINE_NODES // self.evaluation.node_cost if board.native else 0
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
    node_cost: ClassVar[int] = 1
    """About how many nodes of the built-in evaluation take as long as one of its own."""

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

    def pack_all(self, boards: Any, marks: Any) -> tuple[Any, Any]:
        """Boards (count, cells) and their marks, in the form that kernels take."""
        marks = marks.astype(np.int64)
        return (boards, marks) if self.native else (boards.tolist(), marks.tolist())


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
"search.solver.live_hash": '''\
"""A hash of what still matters in a position, so that positions which play alike share an entry.

Late in a game most stones lie in no line that can be completed, and searches meet the same ending
under many patterns of them. How a game can go on depends only on:

- each side's threats;
- its stones in the lines that it can still complete. A line through its own threat does not count,
  since a stone there wins anyway;
- the heights of the columns that those threats and lines need. A move in any other column is a
  pass, and the number of empty cells tells how many of those are left.

The game ends at a cell that is a threat for both, so nothing above one counts.
"""

from ...jit.simd import Bits, inline
from ...search.solver.masks import KEY_BITS, LIVE_MULTIPLIERS, WORD_MASK
from ...search.solver.threats import columns_of, line_cells, up_to_first


@inline
def _mixed(cells: Bits, multiplier: Bits) -> Bits:
    """A product carries only upwards, so the last columns are first copied to the low bits."""
    return (cells ^ cells >> KEY_BITS // 2) * multiplier


@inline
def live_hash(
    own: Bits, other: Bits, own_threats: Bits, other_threats: Bits, empty: Bits, empty_count: int
) -> Bits:
    """A whole word, from each side's stones and threats, and the empty cells."""
    reached = empty & up_to_first(own_threats & other_threats & empty)
    own_threats, other_threats = own_threats & reached, other_threats & reached
    own_live = line_cells(own | reached ^ own_threats) | own_threats
    other_live = line_cells(other | reached ^ other_threats) | other_threats
    needed = empty & columns_of((own_live | other_live) & empty)
    first, second, third, fourth = LIVE_MULTIPLIERS
    hashed = _mixed(own_live & own | own_threats, first)
    hashed += _mixed(other_live & other | other_threats, second)
    return (hashed + _mixed(needed, third) + empty_count * fourth) & WORD_MASK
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

import math
from typing import Any

from ...board.rules import Rules
from ...jit.words import DoubleWord, Word

MAX_BITS = 126
MAX_COLUMNS = 16
WIDE_COLUMNS = 7
"""From this width, the search has a second version for four moves. It doubles the compiling."""
WORK_BITS = 4
GOLDEN_RATIO = 0x9E3779B97F4A7C15F39CC0605CEDC835
SQUARE_ROOTS = [math.isqrt(prime << 256) % 2**128 for prime in (2, 3, 7, 11)]  # Their fractions.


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
    # For each bit of a column's place in that order, the cells of the columns that have it set.
    centrality_bits = [
        sum(column_cells << stride * each for at, each in enumerate(centre_last) if at >> bit & 1)
        for bit in range(columns.bit_length())
    ]
    key_bits = max(stride * columns, 48)
    check_bits = min(key_bits, width - 2 * score_bits - WORK_BITS)

    def per_column(values: list[int]) -> tuple[int, ...]:
        return tuple(map(word, values + [0] * (lane_count - columns)))

    return {
        "ROWS": rows,
        "COLUMNS": columns,
        "INAROW": rules.inarow,
        "STRIDE": stride,
        "IS_WIDE": columns >= WIDE_COLUMNS,
        "NO_CELLS": word(0),
        "BOTTOM_ROW": word(bottom),
        "SPARE_ROW": word(bottom << rows),
        "ALL_CELLS": word(bottom * column_cells),
        "EVEN_CELLS": word(bottom * even_cells),
        "FIRST_COLUMN": word((1 << stride) - 1),
        "COLUMN_CELLS": per_column([column_cells << stride * each for each in range(columns)]),
        "COLUMN_NUMBERS": per_column(list(range(columns))),
        "FOUR_NUMBERS": tuple(map(word, range(4))),
        "CENTRALITY_BITS": tuple(map(word, centrality_bits)),
        "MULTIPLIER": word(GOLDEN_RATIO >> 128 - key_bits | 1),
        "LIVE_MULTIPLIERS": tuple(word(each >> 128 - width | 1) for each in SQUARE_ROOTS),
        "WORD_BITS": width,
        "WORD_MASK": word((1 << width) - 1),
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
IS_WIDE: bool = _USUAL["IS_WIDE"]
NO_CELLS: int = _USUAL["NO_CELLS"]
BOTTOM_ROW: int = _USUAL["BOTTOM_ROW"]
SPARE_ROW: int = _USUAL["SPARE_ROW"]
ALL_CELLS: int = _USUAL["ALL_CELLS"]
EVEN_CELLS: int = _USUAL["EVEN_CELLS"]
FIRST_COLUMN: int = _USUAL["FIRST_COLUMN"]
COLUMN_CELLS: tuple[int, ...] = _USUAL["COLUMN_CELLS"]
COLUMN_NUMBERS: tuple[int, ...] = _USUAL["COLUMN_NUMBERS"]
FOUR_NUMBERS: tuple[int, ...] = _USUAL["FOUR_NUMBERS"]
CENTRALITY_BITS: tuple[int, ...] = _USUAL["CENTRALITY_BITS"]
MULTIPLIER: int = _USUAL["MULTIPLIER"]
LIVE_MULTIPLIERS: tuple[int, ...] = _USUAL["LIVE_MULTIPLIERS"]
WORD_BITS: int = _USUAL["WORD_BITS"]
WORD_MASK: int = _USUAL["WORD_MASK"]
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

SCOUT_PERCENT = 38
"""With n empty cells, 2 ** (this share of n) nodes go to looking for a quick win first. For win,
draw or loss alone that saves less, and gets three quarters of the share."""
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
    scout_percent = SCOUT_PERCENT if high - low > 2 else SCOUT_PERCENT * 3 // 4
    for row in range(len(boards)):
        lower, upper = int(progress[row, LOWER]), int(progress[row, UPPER])
        if max(lower, low) >= min(upper, high):
            continue
        root, empty_count = root_of(board, boards[row], int(marks[row]))
        may_lose = is_behind(pointer(local), board, root)
        scouting_nodes = 1 << min(empty_count * scout_percent // 100, MAX_SCOUT_BITS)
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

Each move is a lane. One pass of vector instructions, with no branch to mispredict, plays every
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
from ...search.solver.live_hash import live_hash
from ...search.solver.masks import (
    ALL_CELLS,
    CENTRALITY_BITS,
    COLUMN_CELLS,
    COLUMN_NUMBERS,
    COLUMNS,
    EVEN_CELLS,
    FOUR_NUMBERS,
    IS_WIDE,
    KEY_BITS,
    NEAR_BITS,
    NO_CELLS,
    ROWS,
    STRIDE,
    WORD_BITS,
)
from ...search.solver.pairing import NO_BOUND, follower_score
from ...search.solver.protocol import LIMIT, NODES, STOPPED, TABLE_BITS, THREAD_ID
from ...search.solver.slow_positions import MIN_EMPTY, slow_bounds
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
trip to main memory takes longer than two nodes. They seldom meet their mirror images, but many of
their stones no longer matter, so their key is `live_hash`."""
ABDADA_DEPTH = 20
"""Threads split the moves of nodes deeper than this."""

# The weights of move ordering. An attacker must win to reach the target; a defender need not.
# Each is for: a threat, one on the mover's own rows, a reply fewer, stacked threats, a forcing
# move, a column nearer the centre, and not playing under one's own threat, which loses it.
ATTACKER = 74, 35, 27, 48, 0, 12, 280
DEFENDER = 53, 23, 19, 44, 53, 22, 112
LANE_BITS = 4  # A rank is a move's score and then its lane; 0 is no move.
LAST_RANK = 1 << LANE_BITS  # Plus its lane: a move put off until the others are done.


@inline
def _play(mover: Bits, enemy: Bits, moves: Bits) -> tuple[Bits, Bits, Bits, Bits]:
    """After a move: the empty cells, the playable ones, its player's threats, the safe replies."""
    stones = mover | moves
    empty, playable = ALL_CELLS & ~(stones | enemy), playable_cells(stones | enemy)
    new_threats = threats(stones, empty)
    return empty, playable, new_threats, safe_moves(playable, new_threats)


@inline
def _bonus(condition: Lanes, points: int) -> Lanes:
    return where(condition, NO_CELLS + points, 0)


@inline
def _move_score(
    moves: Lanes,
    old_threats: Bits,
    new_threats: Lanes,
    own_rows: Lanes,
    playable: Lanes,
    replies: Lanes,
    weights: tuple[int, ...],
) -> Lanes:
    """How early to try each move, from the mover's threats before and after it. At least 2."""
    threat, own_row, fewer_replies, stacked, forcing, centre, kept_threat = weights
    choices = count_bits(replies)
    score = threat * count_bits(new_threats) + own_row * count_bits(new_threats & own_rows)
    score += fewer_replies * (COLUMNS - choices) + _bonus(choices == 1, forcing)
    score += _bonus(new_threats & ((new_threats | playable) << 1) != 0, stacked)
    for bit in range(len(CENTRALITY_BITS)):
        score += _bonus(moves & CENTRALITY_BITS[bit] != 0, centre << bit)
    return score + _bonus((moves << 1) & old_threats == 0, kept_threat) + 2


@kernel(no_cpython_wrapper=True)
def search(
    shared: Pointer,
    local: Pointer,
    slow: Pointer,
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
    if empty_count >= slow[MIN_EMPTY]:  # Its entry is for the enemy, who moved last.
        lower, upper = slow_bounds(slow, hash_of(enemy, mover | enemy), NO_BOUND, -NO_BOUND)
        if upper <= -target or lower > -target:
            return -largest(where(upper <= -target, upper, lower))
    second = safe & (safe - 1)
    if second == 0:  # A forced move is played on one word, without the table.
        empty, playable, after, answers = _play(mover, enemy, safe)
        if answers == 0:
            return (empty_count - 1) >> 1
        if _is_last(empty_count, target):
            return _fastest_win(empty_count)
        bound = follower_score(mover | safe, enemy, after, empty, playable, empty_count & 1 == 0)
        if bound >= target:
            return largest(bound)
        score = search(
            shared, local, slow, enemy, mover | safe, enemy_threats & ~safe,
            after, answers, empty_count - 1, 1 - target,
        )  # fmt: skip
        return score if score == STOPPED else -score

    # Most nodes have at most four moves, which take fewer registers than a lane for each column.
    if IS_WIDE:
        third = second & (second - 1)
        fourth = third & (third - 1)
        if fourth & (fourth - 1) == 0:
            rest = lanes((safe, second, third, fourth))
            return _search_moves(
                shared, local, slow, mover, enemy, mover_threats, enemy_threats,
                rest & (0 - rest), lanes(FOUR_NUMBERS), empty_count, target,
            )  # fmt: skip
    return _search_moves(
        shared, local, slow, mover, enemy, mover_threats, enemy_threats,
        lanes(COLUMN_CELLS) & safe, lanes(COLUMN_NUMBERS), empty_count, target,
    )  # fmt: skip


@inline
def _fastest_win(empty_count: int) -> int:
    """The most that the mover can score, if he wins neither now nor with his next move."""
    return max((empty_count - 3) >> 1, 0)


@inline
def _is_last(empty_count: int, target: int) -> bool:
    """Whether only a win with the mover's next move could change the answer."""
    return _fastest_win(empty_count) < target or empty_count <= 2


@kernel(inline="always")  # Numba copies it in before typing, so `search` calls only itself.
def _search_moves(
    shared: Pointer,
    local: Pointer,
    slow: Pointer,
    mover: Bits,
    enemy: Bits,
    mover_threats: Bits,
    enemy_threats: Bits,
    moves: Lanes,
    numbers: Lanes,
    empty_count: int,
    target: int,
) -> int:
    """`search`, for several moves. A lane holds one or none, and `numbers` counts the lanes."""
    to_try, stones = moves != 0, mover | moves
    empty, playable, new_threats, replies = _play(mover, enemy, moves)
    if any_lane(to_try & (replies == 0)):
        return (empty_count - 1) >> 1
    if _is_last(empty_count, target):
        return _fastest_win(empty_count)

    # Beyond the horizon, a win would come too late to decide the question.
    depth = empty_count - 2 * max(target, 1 - target)
    near = depth <= NEAR_DEPTH
    if near:
        hashes = live_hash(stones, enemy, new_threats, enemy_threats, empty, empty_count)
        table, shift = local, WORD_BITS - NEAR_BITS
    else:
        hashes = hash_of(stones, stones | enemy)
        table, shift = shared, KEY_BITS - local[TABLE_BITS]
    buckets = bucket_of(where(to_try, hashes, 0), shift)
    prefetch(table, buckets)  # The entries arrive while the moves are bounded and ranked.

    paired = follower_score(stones, enemy, new_threats, empty, playable, empty_count & 1 == 0)
    if any_lane(to_try & (paired >= target)):
        return largest(where(to_try, paired, NO_BOUND))
    usable = ~playable & ~(enemy_threats << 1)
    own_rows = usable & EVEN_CELLS if empty_count & 1 else usable & ~EVEN_CELLS
    weights = ATTACKER if target > 0 else DEFENDER
    ranks = _move_score(moves, mover_threats, new_threats, own_rows, playable, replies, weights)

    # Entries hold bounds for the player who made the move, so they need no negating.
    lower, upper = look_up(table, buckets, hashes)
    if not near and empty_count > slow[MIN_EMPTY]:
        lower, upper = slow_bounds(slow, hashes, lower, upper)
    if any_lane(to_try & (lower >= target)):
        return largest(where(to_try, lower, NO_BOUND))
    best = largest(where(to_try & (upper < target), upper, NO_BOUND))
    ranks = where(to_try & (upper >= target), ranks << LANE_BITS | numbers, 0)

    is_parallel, first_rank = depth > ABDADA_DEPTH and local[THREAD_ID] != 0, largest(ranks)
    while any_lane(ranks != 0):
        rank = largest(ranks)
        number = rank & LAST_RANK - 1
        move, hashed = lane(moves, number), lane(hashes, number)
        # ABDADA: threads mark the child that they are searching, so that others put it off. All
        # of them search the first move, which usually decides the node.
        mark_slot = (hashed >> KEY_BITS - 16) & HEADER - 1
        if is_parallel:
            if rank != first_rank and rank >= 2 * LAST_RANK and read(shared, mark_slot) == hashed:
                ranks = where(ranks == rank, LAST_RANK + number, ranks)
                continue
            write(shared, mark_slot, hashed)
        ranks = where(ranks == rank, 0, ranks)

        nodes = local[NODES]
        score = search(
            shared, local, slow, enemy, mover | move, enemy_threats & ~move,
            lane(new_threats, number), lane(replies, number), empty_count - 1, 1 - target,
        )  # fmt: skip
        if is_parallel:
            write(shared, mark_slot, NO_CELLS)
        if score == STOPPED:
            return STOPPED
        score = -score

        low = where(score >= target, score, lane(lower, number))
        high = where(score >= target, lane(upper, number), score)
        if near:
            store_always(table, lane(buckets, number), hashed, low, high)
        else:
            store_by_work(table, lane(buckets, number), hashed, low, high, local[NODES] - nodes)
        if score >= target:
            return score
        best = max(best, score)
    return best


@inline
def root_of(slow: NDArray[Any], cells: NDArray[Any], mark: int) -> tuple[Root, int]:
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
    shared: Pointer, local: Pointer, slow: NDArray[Any], root: Root, empty_count: int, target: int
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
        shared, local, pointer(slow), mover, enemy, mover_threats,
        enemy_threats, safe, empty_count, target,
    )  # fmt: skip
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
from ...search.solver.masks import EVEN_CELLS
from ...search.solver.threats import columns_of, has_line, up_to_first

NO_BOUND = -64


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
        claimed = where(chosen == 0, 0, waiting & (EVEN_CELLS ^ columns_of(chosen)))
    # No stone will ever lie above a threat that he has claimed, which also makes his win sooner.
    reached = up_to_first(threats & claimed)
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
"search.solver.slow_positions": '''\
"""The second part of the kit's book: bounds on the positions that are slow to solve.

They are a transposition table that is never written, so the search uses them at any depth.
`scripts/make-slow-positions` makes the file. An export has none, and searches instead.
"""

import functools
import io
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...board.rules import Rules
from ...jit.pointers import aligned_zeros
from ...jit.simd import Bits, Pointer, inline, where
from ...models.shipped import read_shipped
from ...search.solver import masks
from ...search.solver.masks import KEY_BITS
from ...search.solver.transposition_table import HEADER, bucket_of, entry_of, look_up

FILE = "6x7x4-slow.npz"
MIN_EMPTY = 0  # The table's first word: no entry has fewer empty cells.
BUCKET_BITS = 21
NO_POSITIONS = np.array([masks.MAX_BITS + 1])


@inline
def slow_bounds(slow: Pointer, hashed: Bits, lower: Bits, upper: Bits) -> tuple[Bits, Bits]:
    """Bounds for the player who moved last, tightened by the table."""
    low, high = look_up(slow, bucket_of(hashed, KEY_BITS - BUCKET_BITS), hashed)
    return where(low > lower, low, lower), where(high < upper, high, upper)


@functools.cache
def shipped_slow_positions(rules: Rules) -> NDArray[Any]:
    """The table that comes with the kit for a game, or NO_POSITIONS."""
    data = read_shipped(FILE) if rules == Rules() else None
    if data is None:
        return NO_POSITIONS
    with np.load(io.BytesIO(data)) as file:
        # The differences between sorted keys, all their first bytes first, compress well.
        keys = np.ascontiguousarray(file["steps"].T).view("<i8")[:, 0].cumsum()
        lower, upper = (file[name].astype(np.int64) for name in ("lower", "upper"))
        min_empty = file["min_empty"]
    hashed = keys * masks.MULTIPLIER & masks.KEY_MASK
    buckets = bucket_of(hashed, KEY_BITS - BUCKET_BITS)
    entries = entry_of(hashed, 0, lower, upper)
    table = aligned_zeros(HEADER + (2 << BUCKET_BITS), np.int64)
    table[MIN_EMPTY], table[buckets] = min_empty, entries
    is_overwritten = table[buckets] != entries  # At most two keys share a bucket.
    table[buckets[is_overwritten] + 1] = entries[is_overwritten]
    return table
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
from ...search.solver.book import Book, shipped_book
from ...search.solver.protocol import LIMIT, LOWER, NODES, SPENT, UPPER
from ...search.solver.scores import Bounds, Window, blocks_first, without_search
from ...search.solver.slow_positions import NO_POSITIONS, shipped_slow_positions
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
        if not self._idle:  # A worker is idle only after it has run the kernel.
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

    def checked_move(self, position: Position, move: int, deadline: float) -> int | None:
        """`move` if it keeps the position's value, else one that does. None if time runs out."""
        for goal in (1, 0):  # A win, then a draw.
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

    def _slow_positions(self) -> NDArray[Any]:
        """They go with the kit's own book. In Python, searches are too short to need them."""
        is_used = self.native and self.book and self.book is shipped_book(self.rules)
        return shipped_slow_positions(self.rules) if is_used else NO_POSITIONS

    @contextlib.contextmanager
    def _worker(self) -> Iterator[SearchWorker]:
        try:
            worker = self._idle.pop()
        except IndexError:
            worker = SearchWorker(self.table, self._slow_positions())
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
from ...search.solver.masks import ALL_CELLS, BOTTOM_ROW, INAROW, ROWS, SPARE_ROW, STRIDE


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
def up_to_first(cells: Bits) -> Bits:
    """In each column, the cells up to the lowest of `cells`; with none, up to the spare bit.

    Subtracting the bottom row borrows from exactly that cell, flipping it and all below.
    """
    stops = cells | SPARE_ROW
    return (stops - BOTTOM_ROW) ^ stops


@inline
def columns_of(cells: Bits) -> Bits:
    """Every cell of the columns that hold one of `cells`."""
    spare = ~up_to_first(cells) & SPARE_ROW
    return spare - (spare >> ROWS)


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
def _lines(cells: Bits, step: int) -> Bits:
    """All the cells of each line in one direction."""
    cells, length = _line_starts(cells, step), 1
    for _ in range(6):
        if 2 * length < INAROW:
            cells = cells | (cells << length * step)
            length *= 2
    return cells | (cells << (INAROW - length) * step)


@inline
def line_cells(cells: Bits) -> Bits:
    """The cells of the lines that lie wholly within these cells."""
    straight = _lines(cells, 1) | _lines(cells, STRIDE)
    return straight | _lines(cells, STRIDE - 1) | _lines(cells, STRIDE + 1)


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
bucket and the entry holds the rest, so a match is never a collision. Near the horizon the hash is
`live_hash`, of which a match compares at least 63 bits.

Bounds are stored as their distance from the widest possible, so a word of zeros says nothing. One
store writes an entry, which lets threads share a table without locks.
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
def key_of(stones: Bits, occupied: Bits) -> Bits:
    """A number that only this position and its mirror image have.

    It is one side's stones, with a marker on top of each column's pile.
    """
    key = stones + occupied + BOTTOM_ROW
    mirrored = _mirror(key)
    return where(mirrored < key, mirrored, key)


@inline
def hash_of(stones: Bits, occupied: Bits) -> Bits:
    """The key, with its bits spread."""
    return (key_of(stones, occupied) * MULTIPLIER) & KEY_MASK


@inline
def bucket_of(hashed: Bits, shift: int) -> Bits:
    """Where a position's two entries start, by the bits of its hash above `shift`."""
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
def entry_of(hashed: Bits, work: Bits, lower: Bits, upper: Bits) -> Bits:
    """The word that holds these bounds."""
    widest = 1 << SCORE_BITS - 1
    head = (hashed & CHECK_MASK) << WORK_BITS | work
    return (head << SCORE_BITS | lower + widest) << SCORE_BITS | widest - upper


@inline
def store_always(table: Pointer, bucket: Bits, hashed: Bits, lower: Bits, upper: Bits) -> None:
    """Store bounds in a table whose buckets keep their two newest entries."""
    newest = read(table, bucket)
    write(table, bucket + 1, where(_belongs(newest, hashed), read(table, bucket + 1), newest))
    write(table, bucket, entry_of(hashed, NO_CELLS, lower, upper))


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
    write(table, bucket, entry_of(hashed, work, lower, upper))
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

    def __init__(self, table: TranspositionTable, slow_positions: NDArray[Any]) -> None:
        rules = table.rules
        self._table = table
        self._board: Memory = slow_positions  # Bitboards need no board, and take this instead.
        if table.search == "bitboards":
            # Local memory also holds the table for nodes near the horizon.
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


def worker_count(workers: int | None, name: str = "workers") -> int:
    """The number of workers or threads asked for; by default, one for each core that we may use."""
    if workers is not None:
        return whole_number(name, workers, 1, MAX_WORKERS)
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
'6x7x4.book': """bz2:
QlpoOTFBWSZTWRO2qUsA7tV/////////////////////////////////////////////4p6ffe9995CZ7t2p3197fTb73k3Xl2t2PXb26c291uvd63N92+0z
3XPt60Pebu51e7u92Gvb2tLdbved3rumTVmbYlreddrs2ne1zeunT3LvXqG3m3UbK3LKnld7d729d3Fdtveu723h7e6vc9dy1bMuu4ym2MevT093but2o2G2
tvex7rre281Itt3XvFj3rveu9z22d4iNDa96bx02Y7ve148u93vZu562t109G26dde2e72nOjttxqe9729129e83jbbr2wU6yPc3uy2bmZZe6w9Xuu7bTR73
e7x2b5tzZretuZ963Xd73e97174AAAHt6vV9127tvde87rlWvdx2up2rXS7e73evTkep7Dez1d673ud1r3Xvevbe97zu9e91t7tU60PW7D1p6veu95mS7Nzr
07e9cmm+AAAN76nzX3veu8keOvTtZttd5523t3vZ6aW86vTtL3zu3oAAn2Bt2+3Pven3ewAcQHud87rurvfQA9vcBe++33tudfOgB59YH3ztVt6nvoAH3fcB
b73Xb7y99QA8+wO7vu53bfb31ADu97wW707tg3lABne4Ge72+nme+AB975wPbnru+93j4ADt9wc777Oumrfbj03e1525rxu27N73vPWtGnu67sze3D3nPabR
W953Z3J212zb3nuR72aLvVcdY63p6Obrm9h7Y3Yt7g3s69t6V7x6e97Y63dyua3e7c6dzZ23ZnLHcU3Le897rO3o93d5Nudr21y1e9b3mdeuhd27tlt7O4LZ
73nD1uw097aG7zcd13XLurt3W25NPd3lNd1e9e95dr3c93uptu7d7N7Nu12gJu73d1Vtde9a97qd7Od5e3tve7li11tLOj3snu93t7sm1uvZ1o95hc7zr1t6
6XLbduDoZ7d5vbVXe2zw7ttDy6CltXo7zvea67vY7rpdp7z1q9u67rbe25W9OO73HetrHt73uvTdD3PfdAHvdwNuZXmPPQBiAu++6dgl6gBt9wH3vvg+3ePu
gBd9wPu+83br7L70AN6wHn3te5317vd99AG++3Bw33vm8F7Wa7PXT3bR02vbvXpdbuy20sm7jr3urdmi3ddLb17ae87re3XvdzPRu1Wrere5XmxS93t11u8t
br0bm8873u9e9VXe3kV2aubbttl16tzl5HbO73cR6ttXt1LnFPXV73dd1u23u973u7beva13blRFp4p2Xd67z0vbtsjyd2e7ve5t6HUu7dXe9w9XFdu7t3uz
ee7VPb2152e96z1vbXl1s72x3qvTeXebu7rrNWzk9eqettpXr23ua3tcenNubV27u1u1be573r08Ju93rXO9dq265dDrr1e27V6W1OvcsXt6LmUvXcvZ7q2g
3rZzPTo3nbdXvY62173vOpHc7vba93s7rrqd7d3m2e7e29Lt72us7Pex1teuXbu27u713XZ6ne5e103ouw0PK8sNXcu9Xd2y3rSQHN6udPeyu3rhPZt7nXte
7pI9mdPR6MK7btbc7e9td2u1e5jXdta9t6eVU727Zu2z3vHteZd6163tIre12XZtvHs72V3tXe3t4XvDq971POr3ebW83t1xs7Yuvbcd73u9m41wdLXOz3uV
e93vHXvde7L27b266d63aHt3d7u13t6t7ct67ivdrO6LZZi9nubrVSr11ztlW7z3ud3var3u4Ce9te8973NKG8717rvB63quaeHZ7z3p7vaunbpt73u3uPXX
l7ZzGc93vZp73TvHdq4u3TrjHva9gu27S0dPe9zXq3u9u1zu1ez3MdvRu8213QHtnvZTuwE7emnqnu7ut03m1a1u6e93sdtrvaXu7nquukTvVvV7ec7z1d3u
6aXa3r3MvFW3upm1Y5uc3t69HHe5eXttx27mM60716Xb293Xmzbeq7WydaXu6e93E6pqr03k7Vb1O3W11xvZO17W9z1yXTat7j3vbXrzdulubc0729G13KGN
7vW1tbt117tWzemhd72e7LudTmLsN2e7zu7y9e9G7be3vdMu7N7btT272KvOO5e13eczK0e7ukzsbdZ7rR67uFa9d7S23dlU8nd65Hre53K55lUXHtt72e2z
3k9ez3a9tu507Zd7V3ve9zY72tmuyrOc1LXudzQ7u97b2e2t67zrKenMO3vddbLeevd69Ot61xrbMLe16avTL16bytXu3Tux7zu9bdnLsDVFPSt257e7u73V
Z7u9ve61u3dTW93Nrq95du3crud17G87Pbzm3be9j3ZLbm2u9d7u9Vpt3e927exrdhNeOPd11dXtbveu7c0najtXebzp1r3tezus9Ocqzt3t5u8W2N3dWle7
bjr0eqqdq2zS3s5611tpWd7eK51zts672vYXu3ntte8572q3cdzXjU14mm3WLrb096jXd7k73FbvU1i9Xe3vc2Ll7evey9HvOeNHr01Xr3tbd3lp56axuu7T
O9zd3O6u8d3uvbd7p263u3t2b27kKp/gAAAAAAAAAAAAAAAAAAAAAJgAAAAAAAAAFPVPwAAAADQAAAaqiFU/wAAAAAAAAAAAATAAAAAAAAAAAAAAAAAyAANN
AAAKeABMAKeAFTUOqeAAAAAAAAAAAAAAAAAAATaBoDTQNADQAAAAFU34mBGmABMAAmAmAEwJhKiFVT/8AAAAAAACYAAANDIGgBpoAGgaEqf4Ewqqf/gAAAAA
VPwAKeAAAATATEwAAJgTAJVDqn6AAAAGRoA0AADJoaAACYTAAAAAAAmBNVP8CYACYATBMAJgTAAAEwmEyYqeYAASoNAgAQREIQNI8RqYxMDQRoamGhNMT0Bo
aaAaCZkNNGCATZVPwKeJhM0Rpk9TI0wJkyMAAnpMAmDU9AJiZoJiGVOxvWvPJCOxfn85rx1X/+erjBwBcKe96RCd2bfeOFnERb2Kddj+BR0ZqLkKir+TGwKQ
SxgB/xkBMQICLAl8ALbgsbgQAAGBOhs9FfwB+AEKZi6X4zB71y8EbdjMzocCOgJVHDwEHnmH/qKZFa/rGRg9DSlwPe/o7u9dTc4WbmyeHeENzMmvA6DLNwsy
vvdWTE9pJ1aqUZRQ7BxvCbx7VjBEKg8LOcxgVFi8dEAHAu53zcciPAttaDFT3OgmsyMtccj/4j4RdCsjULPq/1rpURwWdmsHmKWJfzoVvEE6SI9bMHYwgxNh
hi9f/HBYEcWaK+lH8h7pdlv6gy5e1M+eZhPd6GzFZ0eQphIoATOdsFS1+BM5lmodxcaiae/vPYzEbAg1qsas2s+1K1U4nRWBoX5ag37bFQp0rehsCUAQaI3A
iy6C+YrJHimmEoui1EjgArCvhX5MsB+UHDfI9Kv86AiRJyEA0quYub83tkVMsRw8zQ1mcVi17UkrwZ9e06my/kEgilzd8773ymO1DdfFnRLFM8qDW4d0tFc0
EAJdhCRXztIVVmlSxYShSR1yEg4ca+Km6NyGm1wO3K9lVJe2dQYCIqlDcMA23gAwSwQChFzzharoaE9RXA4CS+Rj5Byt+bwtkTyzabmphQy5wZekex9SdB69
bw7v0q1km1hCUF76dTLueGpO7m/T6bnBoRY6+E0W7Wb6aZ+fA9E6WmIAbl2ZBfJBvj0r3qOwyJrQocTrcELkaUjfhcl8Wi6k44VwoWZkJ4Ip0zASUl44QY9y
xixDUZIoQFYukA6IpNj/lnYT1dckJONOMZNFAQj8Z+OrFX855MjAw3J6y4f8/PJ2RnXxScWWD2XANJ6oVOPF24D6YWBWw33h7O7zbiqXSp74WePrzlJTIS5n
0xLSlQETa888uz8w4QwZn/yezlcLV/p2ZjQQ1QUrZwnWGpYpPWSPJ/qIVEzVGpSEhT9mDtda9QHJEbG8gFJeOPvzliwrIQyvbdu8B7aIonBMZF7ktKdfN0IM
NRnTFxkJwoX5w5UTtWFK+wEUnufrOumu0inybEvZAOp2zH1HiDn/3zC1CSIqijbQuAT28BcKw8INNvnSYiMeKQyiBdBEmLc4rAePx43EfZwNR6IcSxlaMbJc
ljqRJUSH4t1a/chkIeM9KfVrXnoobkJ/SQo3z7aPS+KKemkPL1LQS+owI2ucG5OqtTApsHNtXuL+SBiPrVlX4Hzuorla1D5MP5sw2LO79T2UQ+oTJpMVnLOT
kqz9jzyaoX12rsek1I1XvR4EVjDG1XskLCb0cLZmwSF2l7VF25KG1rtEBdeLQO1cOMz/CTEs5A9a/MbpY3vAk/qd/AioiSsA7DJ+VsP1/naMjiLeM3M8eghY
QTVVK3ZEPkpagKvwQywSKfCQHh+ruFgfl1RWLlci5heADW4GMv8Ws+vSFJazYSzY6x8Bi/kb4i+oK7wTswd1CEFAQmiVgSyTXSB0uGpQRtbK3n8aWnoyr2Q3
PwxEgHZgHexLUNV+pHQo26vs+ROo9S43ZTGdNoVqLJwGevizwaVGVLIsH2CvNLPH7h8bM/Pf52DGtryufyhN+cqARXoj10LqSXMeXaAWTQe0qDPCNt6PnyFT
5QHiDs3mvumKSjNYDhjjMd79/13ZOqXu/tiIECdvvl/k/z+G8iLjPtIRec+JwXUcP7H6kCBdh8r5TxHl+/8N6np5WcRBykxErcpjiwD/gCLBWxybD2PD3w9h
X/17fjuzE2CjhpaaA7OXJoiWCvFLPlom+lmzFUPchNGFvMVR+sVgQyCTWH8AZWH4SyuFLjllHhUdVRbTr91kTghxvULS5pYFFlpC4kFdQfW7edibRsjsFCyF
0AXWON4/+akprI5u+272eVi4yiebgTTVUJ5jUwmm/QZKmQnyqPZAZRl1PPRJpJs6/4AAAGlBoCAD/v+AYe4wiAABnTKAvueuGi38/duSY9NjyGpJrMWfl0I0
3+EDENbhukr/9A65ZRGS7pq2+P5CecSESewzMWQIxQJQB7MIepizSVmLQf5+2KXVqZSJzHwt3+wBXzLUPMKxDzRfv7HKmG4wsHlRwhFsos7txGJ7HmgFrXy4
NgGCWoMCacd+s1ghVhj7QPoyX0Ianqw2wWi2IbSK0WDDFuIWwlu53LG84k6XGP3+qQeUEcgDv/Bjsd468MU0Tu/JE/tm9ZfhsXrI+tqNUCIbZqO+33FxVD3U
vxB9QCFErIXoPRZ4F63C197HN/wsQWNca0IUln1OK3frErVIhKwSzVVOks+uqGR7Rjh5P2pbgdFXRvsk0hT7GqPOhvUBYx47okKDztxI6dd91kb0VrQTR3AB
zy6mdQ3tfXBWiyDn0wjcKYQeqvpRpWcjZ3mD/77+BBezKvchmczg6tNJBEx2y+yA+7Dxk2aObAi8GsW7Ng/aXH2CjAI52cPp36ogrO72ww8jKwC+Hb9Xi0u7
89VaRLBsq8ozrI8avTk/TIQulHkDVrlO6VcuSz6jg2TrkirIG9CM5pZyYHsZh1FIpb/Q+4OAkHGiNXvorg8D4QdFhNyPnfhnKXmi2a9Oh3Ium48ouxdHLPlb
KabFSYU3yBhJ4NePR1d2C+b6DDp24KfJ5SYvZWMjq7Jmz8YskwF4/pP2LkjfQhcTBKDeGgsXGOrMnbt/hR+A93mzEiF7pJ2Yz5KvUd628BCWgaRK4o7mTNht
I2ny7i0UMlC8EPrFYBB0qG03BgUWkPaVMhREpscL9DDFEqVG/qbbObWx0V65ZZj8J+1MgnXBRMdvAzBnlB1k4kLhNkXwwEVTcoDWsC7ItVBSpS2Kj5Tt27ip
unqMu/PSxQrAyLWMj9SCQFrcL9Js+QQ9lbn2DIyvrLEH54nt0/L/oAxP1lLmYkBGnywfEbmP8fSGWjOY+JAx8a0or623ETkiDMaV4BL4nP2J87eKDGF2lmL2
3eLO7hqlaoOhsabzKg0Gn/Eg0y42VFaLFbS8AS5rkDICD/gAAAAtKFYQMQXAAP6R84GsMxf/qiq/rpHAPsdanX5+KgvLHxOF4xLNjk9/cW+E7rlU50YtyEJg
VkVdwxzPYOS3CFrxiaLKLLMjagt3ndOdxhgsovlEr0nSdTSEzr72013+6L30/dbBYcwa/A7gaf9Qr+XEacIEhkEcZFYmmCSLPAPwF1ho20Yx/IpVtVtfkX+h
Ki1nrii3Tc5kNODOXBDrqogAACmizUKLf9/wAAaUL7VZ4znvsUNxInudGwgsVIJhssDj7MZ6a8WQ4OgikqsLzR+17K0pjPBMyvnifDnxNGA5vHscOPZNSffS
7JcIDArsYgv+asAj3IAW7rRLQSRSkU31Z0klG832vtkT6zsEduiQvB2PZfcLZWxaBr+H4qDWxam7sR7bA7DdoIEXeFTMI+UHi/PZ0RkKqcIbY7jOzh/wdGZi
s7zyKf180AnFWrpqFxF4Y0H1jrTpss4yJDw+d8vBuypOjYGTrYduzWob/CmmPmU5upTWFskCUHbXjh4H7B9rp4Y7gtX+9rxD+tZpYHWQ8fSVvSrY0dGQM4Ai
emmjfw44EXKSeTI3PjM88i6Mx7r5q2kCUUfuq45ZyxzFZppsyKVad+42TiGzEO+98/t/46PMCDjo3GhyYDanHo34FZA50BcYX2Qq3Lv0oh163o81YcdRllx+
LQTDg2vRDOm2bJicyuVZON3JJyo/S7C2pgwiiaUfI/Fmyc8UJas9Qe6d/F5iQXfxAwOZk4lkQspeCKp/h0HMumXVtw+R3eHo1AJBfGhAmo68mgRivPHK0JUs
vyQ3gzZ7QzIsJ0pwhPwqOs7fMO5HngaMZstQ1Qbo7Bu4FzLSCsF8UIEofpfQ1+2CZDjLkfPs2AdRMrhyWfUscNRtkzOZHyg/Vx84kkzZMDz3PI0l1SGOAB6P
9+YUZSGs7hm+Umy2CTh25bUapeZ4eRBuuzKqVOHE6IR95M6CjhNSPLrb5bIsHgpjMj7wQT5JXDCliVGJm9CdNSDUmLY2L4Mf9tgPrCic52jJngDmgkRrSX/2
WkzpZwJsPW23C9O8MfvZ8H4H4nQQSNsCeo+YjOR5hQ1Qplq3WPL14IDCrMiHtMzdTluXwk+8IlPhoJAl6YTtxVwlawd/xlGZ+BQ9LhcVh/18PrYRca86VIiC
+cTmtGfVW5FQy7/zen+Eir8SMh1Zsv8bqux2GCrPaHhxY15go0TkpGE5V4Sq6A66snuSkHdf7/UX91BQdP3lKvNrhd0MCn3LuSMePjwDdLf8A/7jGkX+F8c6
N/DYi9vE0AgANYOy5kxZLWAVvpTBvNCuZQbiLj2CfVvLiaRzCBw0Rfx8QR99NlRchn7FsJOQRErJwyFRUMEKX0i1kaRC8Oe5LUVPSmgOM1uO1WxSjqDWMjuH
5siN+q8JQC9bCs5S44PrYDsgBTiRREJ0SaGIT2Fte7gF/xQxZqoiCXDpzzxR57eew6SwJ+VTfMNQJBEf1ahiwgVyXGbBiiIlk14ZQ0NKjEhhrTZ8V1mEtJ+f
8sAH+KjQSK4oC1xClv9ZjW6iJtNO1Eqt0CEl4QVqN3/Ln8Bw83Lc4Y0bt1IEGKbEH560x5s4SIC9XnXBD7JbTJIdEFnBWp69y+7m60OCvxsUwUpJ0W5i0I+K
sUhI1I5nYHpI2GzsE08DJRyZwzNP1ahr9hfDQE3m10vS4p4hWbDXexenm21gdgHoe5uZQQbI20xW+5IAlNllRe2CJ5c+ukw3AWAfnqhR+zTOo4pxfTI4q5K4
1zJ230+KqbsL2PGmGTwVn68c10ownxUFuuNVknWfxqNK0N+JoeUQVULLDmMmpAayCRCsNw4gzRNWAK93RgJM+d0ZPV4n1sc7aw0tVyN0f9460riZBSpb6Qnf
0wMxCWQfTVbovoJRTUcq4WBiQUxTpvxiEaI2OdplhU+41ozayDb2kxRfS595FcCZ95Mdl9LEwl/bGVbgFzSKjK/QAuRCzDlO1fhu43mN0DzLrJogoRn0LzVK
7Klz5ZscQnciWGhbyNv910pHSGa8CyLCZoYoszxB32zQ9asSLKvesIWG+aHaOPBDxr2SjmDeRcQOpKTLFtSGve+h3LZVLiENqSRfIocrGkdrRHyvkLSPC81E
m44ULOr13dV/qwG6cUxNdvw/iUDwnYqd21SY5xVnd6KfDy/U5P3dFEX4ov1IXghW0iNbJYD5RrdJHEGLDLiIX5tSxqhTzrjq9fuSbKmBDcu7ISXeY/9hD+H4
Ruw7w+Vf2yA4j82I3XnNum4+IN/2OSTOqgBjUOZUmY83J00P6TNJeMekHm0+sDwSXPxIy/sTrFNqdYrRhZH+aPjc/k91SKhZzIUCU9mOAHygYYvE3nM8PpZH
nzsz1NPyySxZxXBA989VBP3+X0OrfZIBqciflGV1zcgSojtCM3/X8eG8nsBB2yy65V+ZPj7SdE9gPVamkHGQ627C438vpet+xzvueI+P9v3fmf1ez+/63yRE
Q9D0f0lBD5v4EIEB4AwPdmXM9r+9zn4PWd189UxFuyj3/f8AZzgUAf84UqaQJsthFephTvD0BpRmPJUfqIwj7/PCzZlQkm1Wrvg3CYyoMShr239x7PPLAOsv
3hdZgyCM7IhpC9jx2G/TdYYKoBcVWOTZpVNp91WfjUOfgqcxBoqitmwb2bBCjR7vsjl9UpssvR04CXYcmrNHexwy9KrZJUuXLGYIFDKMpABMuVUtLPd1td8b
5WD4GbCU8KkeLu9FYH/nu3WrMtyRgUAgO15i2FDKx+5rx3NGYD3bxp9QxGA/4B2QAisyM6ZkKqZfO0nSaFAgeV0YfwUBv2PWGb9RRSrnrjFdoyafQXChwo7r
82+zGdU8neRME6jpinyudZRZkNVzhLffwwgAsTnqefo5xg20u6bXshOmSt5KyborYXyudtPcn/QUs1fL3tqPN0u83OsVwD1PZ1wGurl9QOSPMcREdp/RfF1P
dtFDaEVrubNqZLBc9i1oaVpYOaAn/Qnk4aIpBllw0oFCr/Sfydu9VlIRNtXfMeBQQ0kNKepQGzSRzqow64Zd5r5rl2Ke0YtSfoNAahOh5ckZIwMdGTNnYulx
iFFkWfB3lwIcSXPPOVDkpLe9bH+Ymg5Zbp3mA+iHNAwFb2Jbs92q3arnkQK+eo44HWLeYXSSIWsk7kVO8oA117DLZ2818cfhU01tv/Qdvk1CP3Lwlyhb0QD1
16pgRXHroD2PeP1lriUHz2AoivnrQI1aIoZjFKH241sC6WnVpoM/OH8FWoBoC3S+uwC1V6pfTG1wRGewsZ4WQCMxx5RynNWGCV7gb7hnFZNQHyq6nMGlbRiL
xKySImCtPfqqD2YJ7DfW3fGwrWnd7Tu1zuLWSGLVywMepoULdnBgyCWlvH7z348uuy1o+EGJgfdQW7Ey2fYFc70EeYDV9iHRrQY0f4BPQohi3VyXXA9A99ee
C1jxgkD1B6Q6wv4MrmOkt6oG/wvZ9omeH1r1Q3tCdiRvlJ2m3GNRQc+B5geUcRXXucQ1VDFznW0njHVioNeUeg2lnUH3LnbiG/eEfI3S7W8Symxo77UlIATZ
B3qQc/FOnvVycHwLnfNJXFOolFLoYpuZNhgY1dGkuW8+MxOExJ6Cpq4bIfTucFcFBN/5dvmPl3nAUto8uqp0Pxvh/ARME3H0vGvC/g9xWeKd4xu183GQcw2V
JLmgt44m3nJ4dgh9KR9ZKs8y0Sivnv5u+yO72sKnnPxOZDdNE+Itn/4fEDyD77J8F829AiSvxK6+j466qjSRmZaR/C4qw8OY6X0NjTBUjHCzGxkbLiKykfhp
T8DB08r1Lecvs1u2c8HHNU3HW9D6HWhi1I00GU+fJkjxMQoG4aZK5ydcwYq+jlnvdI3kfhAdlPM97NenEwbEbPklo3993tPgifm1t++OXiJHCgGLLQdRK1D/
BwIQoMTOR6PDlBoH06YzunT8HYTv4OIzEJfFw182qNOXTZwt/W3tCurKq5vpHsOwXSZEN3aZhi92y166BePUTYPf1iDVfW+eDKZJ66j6OAf9hQi6+iwD/nrz
yH6K1LkeW8HW/ET1HlZFjH6q8jaYFUjKQZPq1I3QQaad+aP+15XtRmL35kFG7j/YGoJCxArtAp7dNx+wLqrXcaaOI2JDU9uHg3rX1EAzV9OFxub/nxAsTuMX
c0EoE98pMN1ykhOSATNR5EbwFZlnGo+FlzjdbTGNprjlDIx/3DV/cr3jmrQaiudE89b0s2P0qnzoPYVfHo8aHKV2mQvUsv2KliM3SfyKzqJhHDrHGTC6d6bD
NNffubYiIiRKPw/SHlujvPj8AcNnGx4PI+D9oTV/X5L3pbOBHWJuHcV3SrsljbZduAbrip1PY8nTwo947ykzU6ARrfYn+x+8suVuhSMkLZVtso3VrkYyMz4h
xL2CjGp62+FezkyFEUxVzT68qH2S/RDcdjPU5QG2enagB0F1v9mKoOgOKX1sFvcxq/NDVnsHem8l52JIeGPNN9gw0GsCG3BlNLL9ENlkp9YxdK7VbOGA9eyb
ib610EWcoxZ0/XoNRy1Kxs1g/8upGidEQLatXvJXF3drxFsvTISAJr28xsN6Xeyt/Rh9xhF4bK8tCk8vmjkFkctFgSHRP6Db5KVRDVybKWz266iQeDpDmjN5
aJme7csJC7CNO5E24ubdb402ykLs77DG7DQoL5jPukWYLcUx1d1ZsltUbWD6IpRChNCiH4gfHk7R5y2c2NghGnStoVk7rBrCf4dpsFiOdawX2OQosax1w0YY
XDU8lcvI9XJHFL4PB6dClkxYTkjjOEafHtvVHY0D2hk02wqB8t+brkg6Ado9CxzN+zNpvIyzng3VCyeaUGL3IiktGLA2vxZRkXQZi1JdwYEQuNDR3Hl1HfMO
/hOdHuUVGBizA23y6JzrV1foC2FLGQv8Xs3QSTmY0mSBf/XVQa9OUNnwKRgKDv2MAG1ICajYx/FldbnxFNpSAap047YaFR9wkB/S4pNKJKSy+UXyOjZYH+Hx
43xRx7jebgFYD/uYOPA5nlDKsYTY04TKbqZrxq13TANOWwNgQviP40t1oSforwDgpyolOC4yD6YWp4grpyWKvoGsslnJNMa3hdwfVuCHvL4h/MUhgpmcG0a+
JEfEVHBQWye3wuSLVY1TaszJFp0yCkGVDuq88N5/R4sYu++7PVWvOyDpLohSWRa5tsq3IoXDyqEesRl+onRdysAH2jdr/70gJMxkp2Kwtotvi1BLGG5YTVN/
YwkGgq8rpGi+Ui99T852RcBoS5b/4KoNki1kwpZ8vzPJvN1NkZvqtx872wcQpVu8/ZI7FddUkiF1BAKSp95MI3h6bBd61kCWQ35dE2lbpow6batKDqzDZKSh
Fara+t4liKGmMnZ/JIVvB6i36mSpU8fLxolFmXJwW6psKaDpcLiDRhqZFPYOXj1omVUft8Rqjy/+2Ekd63PO1FA0BrIf3EUpQIPBNnnD1JYzyx0uBqaBy/iU
1GecE/x55NOtqTv9ErsJ8Fil83zUamFwApuGMsz+d+HQRBSKlefaii+wWOu73vvAZA4fnB9dvhRdv1Cnp0PXn9xJJAXGh1WOnm7yGA5jGUgzYyMqiaznSBiI
kkDa45wnL7uDP8h2WZVTXKJsoN8GRtaw4/jbLmjfRDMf25VmAOHvUQLOxm88IzkGHn7adVNl95ABEkPNryGFvNww60s0tP8qUw+CVRDZP0TdiB+3rWV18g6q
Y3Vc+qHKWwfPr58Q+eOqPB7QLyzGPk3DFk5nCkUipKW5ymjbIdotKA+zhOabpWSuf0Tx0mPxeU2AMYRh42HDO4L/Mn20KsMOMB6J2UEqmdGMWdNtOE+5UcNj
di0ko2jRfUMvLqNefS861O6PLC3/eDTEmKEBlh0hsTfRf7ENCrAj51vBaXnykWD34PXMHWA4UvhP/lqokrA7Az8WL0piQyDqJHEdDjwwPs0KQD3GvSQCmVMB
FIesJc0G2GkNL5A4TxNtSbVwSFgsA1s4oZkiqoPTTqVzi2YknysVIcL04TyeGCpRga9un+tf45J+jkx6Pec5iJcAvuHawdEGfyI7l6B94q9hFYuJIdHZTJDz
gOS+8C9mjidyYyNrj1FIFL3YJK6GZUkLybOX8gtZrahmbk2Z7e+rH0NV/CZMd4Yf016rYt9gYsVpdPm2OZIVwCCzRrEpvhEjHht39O20kU0wPujrOAwzUQ9u
z4iw3Lt8eNEvoXftv0Igg4arMpO83abV36Z2iHI47k0VG7rGJzjYAXDGVr14p+qkcs9A+k1IeSLjuBAqHwxeHsVVhbCLCrvt5+ZPC+McJ49aHf8A2MbtaG2s
E7h1D/+AADm1UzjoW9FZjSNBhdz/ZPfw1wm0JXfXhdWkCo8jfhk20JEw94rXDdwTQc8xxLPfNd6kyzra8Jae2OhEz9y7N7TO+AxC18LpvtqBSSR0RbaNAAHf
7ZPhKnZwpVcIs+cDNdouRVt2Oi7ORG0JKtELvIB1FgQv0hG9kt9PoqV1P115EMaYoA2JSSsJ5nvObda2clAkor+uYWcxbxGsQhwQnk7jhaafOyYYFY1pzQFv
nuCUUScMVDBy1fQs2lC1dsB5JJCQhsZkDD/4EBHp3uu741Nc5PKkX3gVg5mzKPc3pbAU7+CetFR8NROLJ1roI+wweuj3ssW2GYrhEV10B00MhoffebgIiqas
lhzEHlk62iElFLSPiNt/WM77y3rgL+MiUn3STWCnWYrstQDzVIvvSb/QiRq7Fr5Lh+Ek7mxaldqIj7WxD9WJjvpe3v8Hb2UZ3+Zg5+nEC5RYqOr1x+Qhr1UU
nRGVuycn7NmioNS6y52n0LbpdV91yg2E8mcgbBJfkOtzr6+WfIJkFSYvuev3lcJ00EFG5Ayfy3PsuJ32KF8dMyHOHXtsCBItnr0rG2JuVqpOnP31AMvgLMuO
dAZWEIxaEwe/hF4E7rcn5eQu+HjEq9pzWTj2XTrOGYeZ0AEOGiE90IWx3V+okaAjQhvTUN7soR8Cf5VvXP4AawnaiitF1gaWmkmUbFeWJfhuSZQ7oesgJEl5
OLaMGNPrb1Kn11Xk9f2myi+9xUxQnO0q2eXwVEhb/rFSCDYlyIm2RCS9hjQ4KIaH2AnBkcBafCrex7qeBwfS/TXCTIPA2Sj572QrTiZLoa/jM3S3SxRzDjjh
wP4+lWyCSBcJr89IYBHwzQbNfZ8R+nQCrfBaxJVnwiZbmhN8HdKFcr+70k0s5/YO+AhOgYPZpj1k0F1jqsuHSNvDlRGRxG4O8FIe/lu8BcMspVTFpQAyjNH0
5+atkfBpUsnPZll0uqHRNa0KNBDQ4fUa/MKxfwnhgTilVDTgdgjdkgqHLTd+pFJH/UEsAgsHIHPMRwM/4RvTKf9aN6KvsgSpsAlVbAsswdk9QmFod+WBv56P
U4dIkfmV7CsNhuOTzYF9FX2fNbdQTdnOD2Qz+fNmfpgQFwMYk9t6m1XKOLZA7BmBKmeIGY6R9AkbX3ap9eR+lKN0Ln8kuEOcdfHgIFa7Y4UIaABYNCzItKNZ
XN/Z3zVfcc6yn91aSbVhffNwS0ds4yheQsKzCNlWy6Nt4gBYj9gO0FVrd7eSfI+cFr/34pnGJlWjXAMv9ezsT5ToxZgl+OdJH45wq+Nz4wMlbn+N/hpeOuqz
0BdMa2JycwkFhfPTZjcl81KxTGQwSwS9yMaHrrARqW73ve8ZqdxrcwwiJQe4wIZXbwZoqfkZlsq3GnThnh86TDYG0EcVBWcLn9czB/GU5MUegb0c2jUg+AO+
/FY0IPWnhsTb8tq0ufYVbhEb0HJlP2vIojdHzEqUuIrVuLFPZtJvzA+AVtrU4b49fnyYff1ba0VXH2VqNDmjXzOVyrkcLl+yOKL+C5tUlRIaOo66rdzPn0FI
/OAI8djFqk4nu46Z/Visex8Num3YBX5DuIW8ynBkZ+wXvcvm+foLyLean4LaqpS2q6VVfEMBzVBD7YsFbQU3RfH8Dtk2s+x4zjp2OUX6WgoXBrC8qufXQ6jc
XKigaFJcWH33bXs0wemxFSvgtkew6TW82pLTd5/oH7DnpgsOuaDMOMhCXvxW70nS9a2fcYfUpjmtINSjljgiRvNTQi/6RxfR3/THi1g9aPx0ShJ5H26W0HgG
FwuRzOF6Yw07ouIty3OHwWiPvkFiZNgPXhki5ozKUHHHaGlAGfpsSFUXm2quTSSQ91XNr0Z3m4yzKMXrGzWoLh2TKaqObJZMjiiWG6MOemipyXPb9bogebOR
SMKL81N9VJZcKatTPjN9t1mvdPmhETHMNw7mGir4gywLZCbIBIBR7+SEtJt9TG7BfnBfrv1n3eJfBzRiYOCobx7tLG/WiSz/T3uKyYf0pkGtlvLluBuhsOrC
0IPmOJq0AcR9Wt/j7gqGJ62Pjk6zw5TYV7S6yeXbdlpR5syoFPOm7fG70Xm3j+Tb05xDS6ZypsOmiUGTP80/f/nDKfD9M1O65+LlYSeopDpKF+wKhJ/eWeFo
GMLh9MIQDPVqWCasqJXQN468cB6Dp9ihBqVw2d0kAlbixxlS1/PzG58Z90+dOzMIxnQyH/IKG4aZMYYdtWAR8yzTxffmHHjx/AwEkbq+BoKXKfxWvEPscO8B
IdW00KsOapyrvQaIB3W92GejNWU4ZkBQBbwFKGq4pGV/pLNHkbmV+v1UaENuoXD+283oLi+2AAkJzCvj9C8fmcRg31VlVZdWTKEkWTKshgjKVZ918iO5XcqH
k6feKXDLfx7WgMClkRfNVW0mvfI8t/xwHFTfO1jYBp1zZIgYJCSgP0xaPqp19dicNaL/DQXR5/+T0APAABeyjCwRwBerEAABGFcsZjBK9VvyeMVVJyFrDg2v
FXUAujUCloNTOGmF9gl0kbLviwTvsOB7ajSU7RFNFh7x1CyUSPFzNB/+9X7NBVnzlJv7vse0Xpg91UJBc4AX5GoDbBn608gcPSSdee1q1aTopnmCSmRB3eLv
xkns3GJhtpNNAyMmxsLVioeNEeXd8iasjImaQrMAyqM42XPrggunB9e23pYvhUnGvR6EKPnzEbRBmbEOLhDpDnPayAh2bLnHSJgjBxnO5Ju8xRdoLfCk65xq
CFup9Vu/eQ7kF/wGgxSIlOOBhrF66gY6vwZdAxOorCc5+JPpD6XeQ9agaRzLn7ikkPik8oU4Lgm0DPDRNNmcghKjH5iBivZilGxSH5/nr6Q/KhUNlwClKD7W
7YyTFA+zFXWQWchp2WZYUmge3PobiqBaDUlRcHIjv9soGap4HiDIxR81GtI5aVwAbPrvrNdu0VyGVquFooYz91NbSqD3so6heue7p0YuIFh843D44Sc9HGrW
Z5WJ5Gr+B/STcsOPz3iGFA3xTY7DtEclvRXUzyqlp8TyplkEA6AfAPlKYoESHh1um9uKv7W4OLOS5kpSdWAUyU26y1/Br0wkl1of4ETA7rZ1OUwMRktE4mMr
Pr0OkJpdE6MK0/22fnLtVSMxRYl14LM1MwpxezQuXlDh0An2N1DCblamVG6GZvF8lrdgpvrBylFnjnlwMUv0mPurIkqAl5aMC8E0LxdLVF15BcsAP8eho8vz
VlZ/t5McXQPQ1es5X2mXIB5+mDWP8O7nLppy8cGxeV3NA25OnXhaLivHleGEIK/Nl6hozPHABZ7jX9hK5u8JkLIUFu+AuptGl677VFiod0PtNPTC23UkLPWC
Fn1JaWAXzsJMmcQ3Il3V29DQdVwt4LyND+k/fhHBs/ClALZlshaIwHRvevkb/0wh/P9wzeqx6BmRap7iutiEb5iuHL77wq9uCLZptJGkp8pTsa/kOUtUPmLV
3KBHOUakq9gAFB7UjAegIDjwUyy2GL8fYGmo+rDvMjVoj6+VHojZkpGt+cdUldAWYH3SZjt18OUc+e7/rxQSutqKTzoktTTVAYkuY4HCnh/yolEBtEGrsYpU
MGjBdTU/feoW0YS6jtvdymBlw8LSvHq74VxzQdU7dZ5EejwVXLCnrLuRz+nUS3RcPkbiUPyts01AZT8x9ZTImdtxW/C+KVwRaiujW8ujuDYajtVZWemYSsjJ
gV9imrHNhvybAuZ6fcJXkaIVbEuFHy+/uPGebdPTetyC/IUnorBXi9zcHKcnYI0o5wmj93IO2/1FaCPlSLhYbABQICG1fM/oQCZ6EDDfgzRAEou60C1GRXe8
VzKILuJhSMFjrs+5HYsIJg+2QGcXJZfIiTAcuCjtFt27DHzcaH5zCEQedPJ4r8Sa+ahxuvV8hiETz3S7DY0SJeyorcZ4jnl2HGWfdws8i98mjE3RlU1cXZDy
drrxo3vnGuhXR5plY8sKYhhP46z2xmKttLwg2iQtZij3zIC66f5lcnSALIe6RSUPOoWdpk/yqaqEgTiewKpEcgLc0D5qzsBtSoLVZs8v9e1yfjOZMwnxBJfb
qhaL5LtcP+76H4YoyMc4QRvaNaqY4TZJS8JPVskYrbGgF46GW2LKU9JESL+WPHMr+J9FB5RUGqBMYUio2Dldj2tGx5wyyJnoiO5vUeuf/2zeJXt5ht6BtQwa
VMzn8pmoF8ybZxIlknjtlziGHggmG/bwqmsAVHZknraDeiPi7Bj9JfloNB1ZlhVux2U3UWnX1hPmPgPjbBZC4UlNovzRRiB6sLAUq8B4dpmn2a2JZ+ohnHOq
5VjnOYQSz4ZopdBpfoZpMK3KhEQRt+ZKMhLq+AJSb+y0hnn+/3B7xA3o507VTVjl14VhFAXPlyjzh6YuujZQDBMsgzvyMrjWcFUo/tDukh4oxuPvgnX6mrJl
zpyHwKoIdpwUUtkGaLOzFIcnlsjcSONWkyg8prif/LRY3m/1qRWceTnFmz4p7uByJA46atP2UHroR/lx7/QtLxmtxGu1Q/HK+wLr9ZBJDq7QyJdy0js+FH4K
KLti4nGLGqfogw7ZLcxn4+NcwcD/fIdjVV6IfayolxqVRCJp9eebmIh0UchkZx2i248cvyY3JzkoTUYUcho9HhHTNycC2cLqpk+s8bcanIxSwg9GTSGwkNVI
pcdelBmZC3gV7RTogcVUcD1XrszkX0oONn6crct7x1tpAmtXba5OiD2gNTighD5G2dG3OMLXg+2kJuCsGbe39VdfNVvUeZcsjeH79o5Buq6aaJhTmz8mGuG6
FP2gPPcRAtsN8NO3/4+5yTWVox3DPuFMKg+xIG41DRZCYpPNHsmD6dgAZsj4ZF8WvR2jxFuxKBLT/GDKPEiaWb5Y+SoUbXp9BGuC++EPLgVtNYMKjqAOWzjK
11x0EWRA+XA74mHrKiyIIg7kMl1Ile/tx29JrShMdDov+izFPQfEAaexAekp/6ev5y95CjCZT3gFIV89ErreaDtUaoQKOkBsnm3sDANhCIWodPl5JfJuEwtZ
d73A9eY93SwVzQWLkUK0EgSCTPsqVLa63HZmNIaQS+clZGs7siNW3zOBALlzjcyBl+fXt49bMT9xJQnzzla0Pb4+FMW/3+c/BWnLqYkptiruOMrv/Y7GUELL
1I8nNgS2Rf5BiVT+3W8GXcBuq6qpuQCCgQNUirXHE1qkpfTV3OZ5TyeIGHjV9DuI6V239X0GophPnDqPL61TUGm7FHjU13C8EoKVipimVXSjP59vzmMHVcrH
OLQaJRZnDK7yM3z3yPIhxmicknammdxitRCwki2H0EgabcIYrJUK+/HfMk7xztI1Hm4MJ43AtOM7r1wGd3cgay3VOzUU1kwtHMRErhLvh6A3J4+DRoQz3KA6
2RF8YvuH1hmdjxPE9x0F+lKEv1B+ZqQGQ8dTii5m5giuClE4Tbwqo9dfqooBZCS6s74LDinQvl1hrE1a9KiSN9CkFB+V7jOCRTQFhBqn6FRTpZ7zj7IzIgaw
LHapL7hKkOMv4TucP4PmYO7BxbCQE9EPGlWYrDXQ4iM+ac1YNapz1SC2Ga+sbH3qx48jgUltHw2scOjRPKa2bqKEbelKAmb6h0ghExuLuRn5WhtuUVL9SXwd
+JNKAI1/Rgjh13UYjJrmHSOibYBW9UPAbV2VRHDSY7GAE4NDRFjluTwn7b5rrdx86ypasW07RtIND978BjHFNhLEPk3zIiO2Eu+5iAY7FMoHRBVH9rZwACBq
ZU066WqisNy8kxxB5utDty4xCfReULuxkhQap4eInpZB2erw9I9sAXPqmhBmV2OR6Lxwb+fnbLGsPst1el1ueYhJnmmQtQPkmB9FSZe9ZK5HNiuVKf30OLOE
IGAyVFMPRuDhlhJHz1hecywW7YLUqStIh5TX9HKFZaQzJu7YtoT1AyEpDZ/6JOLB5p/ehmOvvuA0tztAa5GFHqQOEBStRpQIpHiauK0GeROs7OOraxjsP5l5
2jt0sXEbka9o2yu2nlLTUg/GhAd66QwVRYQX46nOlopniLRP8FnU9LaYzfJSB1zXPISjxiAQBZ5huDKjtLogbQ97zxAcpJ9XcrqoNISMbQItKMT7f7FC1MwC
huoWuj0qVffl/SL2nfihLQUy9Ti4IXTCiavsOHA8r7tWJNmTW/EKtya3vwXY5R8fg3L7HntbgcgPkT4fwShKuRDdyGr205Ou1Hu3JQxl+CEKB8BpAPLyC28y
EBnN963Px8M3JwwAa+3Z3IZv7WkF28U8fwM7wyfp5OigPe5JB3Pu5v/Uq9uHlKa0xxPnsPexiSZrp1Cif2A6Ctc7YR3KeCmxaOkGt+vVJZQ/vhI8P8XzbC4r
zQUQMZk1WRcbDV5eIlp1ZbPUocUTmzoARouv4jZc+fuSvlEsbdCA4XDml5rlCveCgmWTyOsxZpoddQGnYjkCTRv0FvlRVorAQ1hUZE/GveaJH0vPTgIBlZuH
/VQVCCFnAnpW57YedBW/gZkVBQTBZ6tKb+ISuN6FgJOfFcqjRf/6gU+t+OEpLV4JO+IZwqvrDOOajqdnGt3USbHz/N1qjFv8r+OYXKTD+TFwcUodO0hLruVF
GMRG7JJZFP4Md1ItST/kTqTp/lHKel2LejWMrbAVAvu+yTyxFf6KtzU0SsD9DSq/ribsdHaaQ4ykSZJJCItoiPXeSTw/WuEPZwN/MQZ1safhuoR012MEAQ+3
zFumteiK3XTTlExtE52vBHvi3zwRn9IrfLhl5RzwOqdKEXzWXu2GbCSlNirO5LepqSJAjqIK2S860VEwtLKjQoDGosi2A3P+KergtG4+anVUHQLmCEdY96M8
kn3ONBrsYDLc65SqBOauMp4siYDXSNnWMbJbmfxl6GtWy4N1Uai646fpyeMq4oiiMKhDTeeSqgY4gMlTymjm1mfGnyYmyWhO/jzVR5BYFjNjNwWQFe5vDvfP
5+lhCF6a3BFIuqBBPzhB4z4CZK6zWtlLl0z1HPUS9xpsWKhuaYWOpHIPwGlEKEz5rj9HLXYKQRM6lPBJ4E9WpvA0wi1Nw9VhADOUpQB9esnvdwebadl9SmOA
w0wFmcc4/47vhGbGzofvCuV+06k8hyatn7RIQjB4Et4QXHBWKC3w/r4N8iL/7EMRedqchu1JPJ9gdNhPVE+tJYy2oOaEzNh4+XzFmIeyFkl4zx/gekineZzL
Ff9QBTB4shUyLmgJ3kNrhB4Of5+h80MyOcENf79ThUw2Sjq0reYPxppWBImoh56K/wUIhE8ojg5elCx5zl2L6XsBfWLGXnoY2IMjHvFF+3LpMYEFknTHFmrP
MrEy7yL3/z/XXnIsJRN7U6sIDhEMcGfSiXVQ+p32jfa4z2LKGR4/FxPlC6x2B+ygy/PxKH+TfzIOxAMe0EdGf/UoHlsHPCCE1BUn5zo9CKUkHqhamstgnRGr
zUvAuYHXVpuVgp1UBSi0zMyP48P6Lqm9w8ya7gmcfhbPUSbKdcXGId7BT09V/TVBqCL3z515dxWUptEW7toYT0LUTHtk0zIotVh9GlSJa5SroQPOG0bG00pt
YoLeIYe45ZunSS2Sq/XAIAsmNDeCpGrDGiwxKVqN8A5Vbws9/prKCbI4I6s3KRpSDOXpwnEYNoc53q33i+pUsJ2Abeb9gREEXPpno8Xja2SFgxrXvLJNuytl
K9rA6URQMmXUScP3hfUOviyCJ1vJGfkygjWd3+aRc9dguKrHFdDg6LnLqOLDfEcCz8HNs5U9H3Mt3wsT8D5K3v7JlTKqPhi7p8dyl9RDUGKX9xsJQ1g18SH+
7gm3hPxxTcD+JrshPmOpfPA3s+1HfYsV7/+oQ5egdkEeSsRp5RzFB4gApUs1lS+WTBdojkS7jDL5ZTOBTTyGHiAzR9Z27KJVoGFdRQB2OzJufMZv/XoB4Hlf
OPGMdkejzKDPA15C1nstD1WfgRVYCI6jMcOt13sG1zV9y5AcOTKkQ2Jei6HpOP5HHCCuiqYIVII2rPqZYYFERYlMUdrUWMDUgibwIiB/8iynpSrrttAVNxNV
xTrczgX7pBxFOqsdVZ6zAE0UEQ72P4C8rhpXcNyceF8ku2vVQPpZZNwp+Fx0SNMBVAtUfoWE77AWxQUec8UunpHHCAjgygKIaGisDXOGYNCIh/1N/IKJtgFc
IKSs6fz6l64/DnbcBFCiGJDeh5rfopfgpvbJsQ6CNSwzMRSItb/hXdlINTcFIwsYXqUGG4Ufc7RNLl9bAnPgbk348elbZ46VBuYULgpCXU5gZZj6j/W7f6Hd
JETQjqmx++JNz1D4782KFyb+k3fZBopOAZArvsjjqmMQVdsZjlB/jqkDuZXMjNf4YeeuVbjhCOnwil7sbQVoLujOQVDauRlo8o1AlOPom24C393Bw2Vct8Of
w9l5guN2Igd5xy8kgQGBXw3AYMZsuzpLwvu9KN9bdUqJC/Fyr7GZ3GBgCKARotN/DLqWPX+6whUgIIFJeK0dWsi+7Y8WRmglI5oxr5AH2Aqe9I/6UWAkX9+w
m4b3zHBA0wIvmctGjjUNwLveqbmpqp/HDz9YGTC4VvwILqneJrhwnfdQ2MpfzYoI5JsWN7qZMevZIwI4sv9bR8nktcl67nSMdwqWAmyhfaz1wm+Gx4ep007M
5SO/XccIolBly4QYJl7IT/3E0vGliNa57oazSHAT13cKkuZOqM8fm2iUPsNHo89hZ64X6TQdWXugcKghKXkRy+MTZk3rHKH0dE9BSVOGMRNE/Mvm57E9Qc1/
md6NNhTVbvL3JSixwIFhReopZsgLSXrypJOrmhWGbKAOWIDSJ5SMprbQdtfnPiMLizLkWa7mTxhiBbtKS9tueGaVQ9kHZY1nobavGzzDs9tWLKxZfSQtsU8W
BbsRFHwGDIUVBCIGDGhxaQ0UyMIyzkEuJIC66YuPtfzISIMuM/a5xMJGC664lzUxKkJHOHjYg7M8AxwlqwimTln4h7/Kxt+lRv5WZq2Wpbu3GztMOvF6JP6n
oKxnIJsommN9y5uvTeG4xk9cPq2A3Pc1SZ3j6/7aQ8br9qG8kwFmwUxeJGmaWLYqer2nzKxqPM6TeoEwU/b4d0A+pEmPHAaKlT6P+d594OiSUXty8gKdpSDi
uzbZ1m2s9h2tJHh2zBddJ4lwXdK6x7f70inhN4MjjYOkYRy5rjv6xERaHFF7OqpLdGvzmSt+lqc6Jgfw4uS1QClc7Ug5CqC+hVQbRkV9gvmfTeR4cOA3/wb1
++TORhrIn6818XCXVpTeEcxAafsD15fQ8Gyg0f05Imwuz8AiQoz1Tpe5DTDp0rwPJgP6ghiYu2vh8uh0CfDua+RVlCmjVie4lZGGHNHBT8wLdCtGBFTt8cPo
MlSyfYVoH7IrlabtFKrsAgyC+b/SgWNuJ/nzqFheMK/j4NNm0LqEWY97B3KJ26l9dFK4GY/9tF+Zmo7nwTbPpkSWR2uUjYFIgRMOpR+ANVZTbqr3+daJ1wYn
VdePpgBs2IB5eEMoqCu5BPUco6tq/Zzjm/NPHRdTBwHcxtbrLdNNwh1vTbK5x/suxZKMyssao2JlHZcNfyclZ/QyHA9Yw0pju8Kd2MLEla8UTttEwOqYWiWz
HCi8DgwQ1aw3q81MfpGajzp8xauejgkw/ZyRrFRH7kWMRBTmV3OURh3m8+qX62+1qDybCxeZCVmgJU8U9kN15dW26BovdmDoR9VCOdCqG1oQeE8QXL35oZX8
1tLVQPCnKNfD/iMJVUpbZh+9DAvHNcWQBO4oXezZv00tWUHivVYOg532Mhel3VStctIDuZ8rxr+hLZuLHfG/SdVKtp0JisctqEPmnA5Tc3Fn0XQOmCYlvgN0
NYuo+jI3ABcMfIVQscr7r9/keFo1TdVBB1RqgXgq+GkLuqfDUnE9iitQBMRqbzn1gmqkzlStIoR1OsPpSA2uKoI4XrQ5NuIDbGW0Baz2w+owFAoeGI/5pbpz
mnS/qCSJzAObdcRJqiq+HdjA1oVnDtJv367AHdgbtT7lOV/Be0HmkiiVY61oVUNATyXTXQjdFmFvAOSJxwqb4tH8U0a2k6UuKB6YO6djML2ThrX57A/11Z/Y
61+x+Xp1FpSk23Zz2LVliIcD02HapSonwP9jIcS08MEL4+j2Ru0cJiKHiSv0cgP6TFvFOyQCYN+lbYHNkELXOS5M9cIn/HRF6pB2aa2hBiUdaDJsCymATzH3
TmrqdV2rNN8fzsFh+9H2AdAkb48NQgnvTI/LlayB18v1cgEXkq+VLWkupL5scRgiB71VFjcc0CCI4TIQG8xfRElt8dYm24antwzSWywqhJQG771qVMnhoPGX
8N0cAH8ckstSYhlmaw8p0e9E8XOgpOOdGpBNZmjyS+3rYYUnj4Ip3tX7q/4unzQ+jnNl8DhHxQC6pKYA7I/1QoJdE7SorkSCH9Wc/0KBqWot2qJPWG53FiMh
jvnBFI7dBRuEc8wQ5Vlb7sHygDoPDL8n0b3XCmcwwuY3Pr50VnlkKnPj4No5O2G4u3wRcP8RbwmkYrVE3Ng+m+hIvU5Km5jSoiYQJi8uoVC51rFo2wYRvUgd
82NERJWwe/yP8QJcEEsMGaIAGmIp1qFztrvRKWYh0+MNOsD4kcrU7aEODBEuL05u99UHdLW2ACC0S7twBpgfpIG6On2Fqd4XwYvyPavMbCWJ8gYvruquxku0
4TNP29kY/BC7/ApwBQPuQIn3JqJdPcQ/OjPhna0OxFa5S67gznB2v0wozfKWM84XkCj/L/QONpSn1UQ2vlerOMK3wWeEFGNd9/pDcPKzLsdLRtZoAHNtohad
jO8UTDZ7jYcxkr8I8tOdOB4Y1gKOGRlM1VGsh4MHA17XqjKcqlDm1Wjtzp/TK7GRXKo4MCRWaCKJ8SiN7HNJa/U08N5Ujuhy9C2Mw6YS/3hX3Laq+xbsMj+T
mS8sLymQyCDXsGhO0uvp3yu0m7nTY66RMsjUHNc4CDzcYgNxYNL9SO+zvIlOPgHnrXuZ3NDVYMuiO4ejW6WaDxMRUTsqwM0bVjNTMb/PGyAb9ueLIl5eho2/
ABg3j3tq2kPGpUJMlxuxIO8YZVjAPKpdSxKXondPUo0Jltci0f3CwuPJx6Nn4fDfGeC+OS+Npn6K5BiokU7ubM2CcIVhrM3pNjFoRtTeCRJQDOmG/EhHnmrY
0xfEzmr55PXBGoNoUE+j+hVnANXTTwkegRgSSIhe12Hyhth6NCQ+onow/uiXbRqCzsQaedA4FkkMHmnX8tv9ik1R5rvNlMOC1HIgtq762aQZlAfvw+cfVSLD
nPyeu2FWG9l9kVysICV9iwmqMfc2c+FjdJerj6xy6rmeq8yh0d0qsrYPI2TCv3ix9EYhDsG8NNNBQ+fON6JTQ6wgKaDTJTpxy17bzSQIkLCJziTXU1JUbhxy
AQPLITpkXC9lUSQrx5HOFee+t92lDY8CluXJQv6CeFqrp4E2rvyebmUZD5lDuWUDok4ZFg+gPiHS+irZtSjfrsY7kmC7HaasRmSaW3NmAwxJDeVAPBLFOhcD
ap242/H5LBuKFunDaxPxdc2+cdiSlxTwI5f2KsLPsqmIAHgN3eHxfnVVYvMXcjwCwenwOhGFEdBtKPj+LFd7ywjcgjoe7Ts1xUIllOB43oHyBjjErI88kmrh
kkcy1k+DYQDnE+N42vWF4xSgEb4X0FbX74YOxxWGShlchEVeZpWNg3XOPcQtWLKg0MYnsITebVWI19SDXBFEUz+XAzLQQM8KEWRzgJQmD2pycT/+TjArclqy
/qYOrDDbDuUMbXuGo2p0gMFldR9impeBnpNqrOdzHwYtJeQb+IipZd8VJM1uoMrIGaJVR3w49qpDUBzRUCwL317uTTC7WDeFvnfgRIMuYgcy/8EsNVInts2s
B9antC+g5FaSnnBEGS01lyYTGtdttg7MtU1JVaI2D7W0MkSvbfnNW8OO+mHcsZGA8hl76ae4K1D/jGoG/H0MnkmE1K+cBB7PmtBN3LD98lVbgEBUCl+SmLjU
rX2+5Z2btV1o8IjdRT/dniN2HJ4+/k42xJimMnkjIW3JaThk0X3BKtK09wC5ZGfBX/KwAiSCqlFlSSdrr5Al/gJ+MvQ0IbHT6D1+ZvzcrqbhfS/RU4vgzcCf
Xyp5izDKLVIfst83RlyTpdsFQ/gLmky2uPb/y4RGDfV86Uac9zxcw/+iejfezZZx++gFq8DZ7QT/bdaIKxFKmTNSOzrEMXMwvvJ0BKpXqtUpldwxi8O5OdID
G0n8Q3bU655kuJXrYi9LdZWRhKcGmuGV+icHrRmuV1WrPBMzUyiWlxMFi+EqIx3nX0NRjM8THqt35is4EDsqMlyh7+z2ZJE2qpecyDX2Uh0meSO+zq1HN6LJ
X7sdzPOIDl2oPAffLLsRZ8DExmFtJ3jPVpHC66zyp2id0Gk0qhC+PTowyDOp5UVz6ueyzL1Se+9uc2VDcVICvscl9r+z+eLzwPMDovcUi18zU2n+86BIi3ay
mI8Y7vDW1hCdijwc0pzwzPRF9PxxfbpkeeKNb/yCbpKfNsRhJSxCo98FLVd8E/wMoQTQ/2DY07jIoq1lli6XzVmwhE8LXCb9+oibRK0xh+4eHclfyrHDDN4W
yZrohdVWg4EjfKvrD70I127OK53IsrTpsM+VnK/EPbkJRV4o0iluT8tVnCCMtzSPDs7U2GWfcYptIaw43XgGcR/3vvzpJqVuoCm8Gc3pACc01pffmQBmmPA2
yvU1aGIJi1WdFgpchce0G8Mr09XBHpIPkJqhFn+sHncaXD7agOGB4LKbrXoud+fPXo3eYhlXwAmxMTgIL+qSnIn8ocxdvLjJUTf7TAc+RCDv9YqEI5oh7q5M
Aqc9yVCpjG4dnW7R0whHH3fsamJl+JMGJuSrBfKvkGFt2LCg09L6XSUx+RlFG9EbtakMI0CMwPiO7KZMWPdCDwROn3DHk5GMtqMgdDVescVF0H5g8MmSTuoi
SUUX43Ax2pPJgvLfqrzCqoeXAb1XQKapoxR/ia4QaoJXkgCTxqxx1m0xa3fS/RQLedOjuhUMRyYjOiwJ9QLSMN89Iz1lAVaHZO6tojwQa6AJX1MY3aoawvN8
2q68IlYv/MkuPlYoKERK7SnnxRdcOP0wmdq534OAEXipm/4IXtbN4FdTsCgOy71FpreP+H4eqmz5BWiqsARDdd31NDZ1X3ehw0ZrFSsgyFInTHG6FFbJOKnt
sip+5yu8eMNkSM7TgomHIyvYQhd/42Jm5OPLfyf7an+gYGOttE6Io49GgVtgELGr6p4dwwVbo9c59KG+hTFmBt9W2Vvx5AsichIuPT8caDBA/8PBZWyekvD/
fJpuoR+FwFoUR6F+Ad+7UkSWe70AoCDnfSATae8WvdcdkEfqNGHtLrkuFxQOe1CY4sSk/gj602I4UiINtB9siPsooWUaQq09PLlH+nuVUaxZMqWZCVf0fM6I
D8xXUJHhc2pAEMcSLhObymeVykGfK1kMKKVmyfbFSS9Ow7VwnvSHY9DfuHdRplhn+1wzfFlYlPA7mmRVk278/N+DKAtNGi2fk/Z6hvcRq6RqYwfm/k50gOZr
mL6ipHcToFTht+7nPrQasFFX18K20aWP9I3cTIoKJh756ijs6sbXh/uwSAc5/2GEonevAMNVUeSlaPQZ2NH4Jv2udpL8pG/K1noe5MVCamVdAf3QKxd6vPXb
V3m5UICoM9sbqw++FrXA81o+OovPXcNGQfBf/FPDiesgggr8YelVCt1330TVn6D78tX6s0yWsa3kLeH17PBIeBDqu2RtFD0urFEHDfjZZFAHcJpoG++vxwVU
h2yN5e7GFzNRjHrivoGcNA9zMy+s35XlCfc/x8O1+QjCvy24devoCFGuKAV/YR3K6x7LX/xUSlbK+al6SClaQihMpnPkPkUZd6SWxGuTlDvIe7M/2JQK+7bs
pvjza4rsmROdcl6FeqV7R74wWiBGSyHyzp2jWzQaFCTyWtb2vNsq5E9HH8V7Yp/UnWG6+9IqV1ba/jh1CHUhdavElEhO6KbQk8PVvzCnyZvpFjf+sApUa0M0
AkWQBjmO8tnDkduHJFuuveqIj2tTvNzMvwa6f9KzJyFehTBOHW0SjqqqT7dVHcxckQYfiVLbXU0+x5/I/M5YXkYhki9H6v89yKc/qAX5sl45O1xdOMmmcl6j
36e+XMkOeYGFrpMnpGobO395CVoTh5R6NWcrXhy9w5xgOu0y3bT7vpNL4TlopYvxYgW1RUxMxLRo9eTqsqOTwSBcwZKHpUF4fHjTCSsBQAfyRZhkbONi542C
6zzmjFJVFPJIsM8bySMaTAXxaz123jtAGpSNzC3gIizxiKfrqwdYUSUsOFdJ4CsfPYr5jqlh4Y9BgG6eVr9gNdoqyjbfNmp7SH7lpJIgDlP7lLIfzJZ9GM4x
0Ol8z82m8rnWooFe03eZoUr+iHdJ7xuatIb9FDcOTfbu18dKJvxVJrgWDrnjBLcaXK9TrlPiNu0jcXDz6erQ+ONzPOgHU7NFq4+L8cgUd0ooqj5ASDIqQqHR
V+JFEJzzxCz5gm3hpPSKRSptqrM6ed7bZGIcJOQ4Qs9UHRx/EQAfyjDykf4ecehplt7ttA1EoHLKpyc1HxdHrzkGxQPXXd+Kk7igj5RkxWqCZv29WCF83BR+
60eDU99R1Y9SeCKHQF7PaQOl9NEaSHUiqsVzbYFFVo8mJOoo7pIhWcYC8ejh1ol/1tGq2SKtl05kpPjO7P4O2OwzxWX7lJQdFhbh5qIxveD/jaYHC/wzDCFD
VGKzM0JM4xN4fQI6u+NMqbK7VQo6MpUxzPghhYR91CmrsqQ/L8hV0QsHjyuR+Lfk3n3r/bXXnBH49DcK8YIQVA8q8pjLXiZk7ZoIY4W8PnegBH+SzV/FPqiF
J1Mz55RI4fHlXTms+DL5b935yt8J1LFUQGLyDnVFuDo+4Ipq+x4y3xgc0Gr+OPTMN7fz4sB+Is1kVDYkeJPa9jrCQZKP8P35DWInEDP6arqRagbYGvYDJ1jy
ADgSmA9TZeTp+PTqma8WHZl9w2jL4JreyC5ehG7bQhvja3rO2dqffD64CMObIpG4Gv9RKxoXU5aw2RmLfHEqKEUGiHlE0hpXUGVDH7uOCcBjrLlj5kok9cU1
0aLnewX70OkXKctwrVcawRwNa2bcNEdcXaxk11rAnVcpSyHzQhYFIkNqZ1ZANfOSIlvhdM9IpbHQRVyKUw6aAnXH1RR0lotiz7OwmR3p4MZ+KWsg0enGwY/f
7zemC4i4aOR20uIui57XfJ/qRswHpH26/sjTWIeacEpbkRtK3A9IhgRZX2p4yUxw8ktpun5Z7QEefXT/4hsrhMg2Hb154PC1dDVVw+6RwIuGdarsbAz2vaBc
UKHv4h4a8P9dr7Z69TST1veFcNyqaTCZvHC7h3y193lAaOlZsdK7Py31qUHkCaCKIWsj1kgteQHIgYozn26B2HIIS+ccPOOb3/DJOlZL9+WqW7LB77drYcgw
RICBw3YZCXN37kvixGs9JYWzELNbFEB8wTlO819Zi7LuHqz8KIoDhV5Joy8GH2QghOZQmIxTjjGzNT/Jwa/HVQy0wjk1oGnKkI0C1wA3Zbd87lE6vHNRg9ar
5DwAb8LZ4jPka5FXFrEZCmopTzAS2fJrkAozfhdXE3DnB+jm00eyRC5RV6iqzdQ95EAKII7RwcYAzy/dLNyN50lQ6Fdd7TnceyQPcfXZZKYhawIKjrsHT7je
N0gksUs4iAO3PD1waDNr/8xUmrqY95sZiTKqahNFSjhN+9SSp53/nh5hYsWn8IqOotauXr7ogMtwmaXhndqK+1K+YWz0C8vQJRkkAM2mp5E/6pFprD2zPBrZ
sClhq5y9ZHW6W0UnM+1TK3IfF2xKP2Z2LksuD0Mfs7SzfvjbwQGptoZx4h6Y3tbXaRjdbaAP9+23VlK1fsNMkGHkQGo7JI/boonEqlLoBYWyy+qAanWzvhvY
1k9g7ExOZj7LKVEwNjug6by8gBM3c2p6f+v0jO/6w6HEEckMq6DLnr29hIeB5XZy1BthOIsnDSpoXvRs0rxZRpvXA2FJ3+x0FdPQQh7380QTDuE35yk/Nedr
WDXiRkMeQ1EzDbje5IpdHx8El4XSIwMfQHG2b5CgBlBGks22lcKxmQMDdlcEEQl4fxM6i6JTfve5hEeqM2jQJt1z8szDmqryGnUn2JoZ/INYK1VYgqnhW+if
ab0YLwJpRjaahqk581uMntdQEkHgIrhhfFKfNk6rtVw/1Ts62ifFc/i/y0NV90mYhmjiUBSMz5pdV/W4MxlYCtLmHNKJDE4A7PV3GsTQlRD9Ep/eSnW5fLpH
BNNIHLwTAmSuXiUiI+HAn+j/MN++dCc+TS5jo2d0lESjMQHED+xqLHsfjXgkDj7k6mac8v+sU91FzlojQysJY2/jYH8fqn9WfMpdGqdo9sTr3XLzehueWTF8
ufuMxUYI/lHZwse0l02Si24jNzgI/PSZep0T5qySmxjc8zHzPp5QakCSLE6QFz1/OGKrCKWKTPhnefi4jvuC68Je4kSqRLZTwbDPMnkLm9qz6MnFmkK24+wh
E80HVJCUb3NV1I+cGJwQ0wNqb3yamPjuhXLNrEhVqLlKJqbbL46aVgBLWSL2CidHJxoeDAEjPpW2lFVp0f2Yn34aStUTTnQ9MbbMNYX+aZvgeG2FwRTtai1p
C4RlkGFqqJTxyUpLyC2AjBEdBOT16GTBfgk5dyfZTLFqtvfoLg3J2B2lmDPPwj7tKxgxd7IYFm/K8u7giL49H10glKTNJaa0WnfOrwvxe8wd/mmaoQ4cLx4c
trikDmxem6hQ23s8mn2vZ5DNXQpF0ZlFYdcpX7ZYiAlHB9SkgSBvLC6d88aW1c3oc5RzCjraUCQ3C6Lhg0naPdApbS365sNZYbEUUyz4bpcZD4NkXvozshF2
Uielsi+NIOEN+j8DchUz/2ZXL86lPqCG/2BYo17FnByEUHi4s1U525oqOND17rCCU8TGq+tQ+0MB7HttaS4mhEDjZ/SiVJtgx/QIP8SrBMmRNlHnxKIEB4Jh
/SQapOy6A/CC6HSbz3RhQOQK7QEvjFaxVj5ZjjXh2LW91Z21SX7C5nOmXbqxIJc2lvHALaH0f0OEdEZBONPFXU/QyAsHdZRs7veFSsT+Xz5bQbNZAEJdeDOl
JNFyQW3TIzYYl1pFaJX8vb1OhjLP6JYjKjxJ0z2bPXiz86B5dxX1ESt9r9/9kPWHFQt87n9cNAqTgj3gVCrbEulK/Rt8h6QQGn9Va/lh0Dfi9kmZLMWjV+1d
yU5w13YP+d3AB1ln9rU+nwQuW4cLXkTg6BmQAbyS1pQXU2pMh11FCQ1CVaTwVpV/XOUeXeesXFoV3lxqZxiw/042suFG2U9ewo/fLkRRmBJjaMlYn/LRu2gR
FGYFOqXKoNq+Zx2AqiGYfpBTzg1PC6N54yXIjYWC25Es48XskxlASQ6FaFd6SfK7UezROw7uk1r8Jzx1w95aNvTRUiEkNEJIUrANIkIGtGoQ4slNM9mqGKCw
jM2mS1DFcohU/fsFVs71E05BDCCBmQYtKB3vxs1TCaqiGRU9mMhA3B9FiAlOLBHY9ZFJKybSwS1OEeEcavCDDrntNCB0HzY8SjyaqmymA4yVjNB60lyS1ruM
1dRQscGSMyF6Nm5vBQdH7lJbUmeBesuC8Ax2cvA7o1TIke4T1+Rdfaa/t55355FHlAQGlkKvcbLNKICUF8zo9JqkRbtRiIfa2Wk0T8j6s4V4i2pSv8gqlvno
akzRDy6KUVoqXYwxHWCqYmY+nk3lj/Nw1ZnNyvyhv9k7i3UXFlGUHHdh4KQWgUJkU4jLa/hXptajYkYAc30NxQt2z9hfMHiBNbhAZsdCcvNwYQm1Uux9n0x+
AUfzU3X+UJbWYG5+9iIejbjEEk2YaNR2tjsZ36Lc2iUnstao7sMatL/HKEDRGnVNm8pQ2zBQb894oAWHobnNA5jftntILiZ0lvFyO/TtBnhQF5eX/Xu/nCpF
uplwir21L2B39lAmIoqvf5scO98/ROmeC5FsXsFaGw4WFv7inOib2fR0Yf+xn279fMOJ+l/98SOg2qth3rJBiJbgKw+HNCMnz+Ab6fPAkSeZLT9rzNeSYcD+
Cv58fgxGk7sLdhNhyOiufAM7AY5KWRJyLXgX/3BWRChqeKuiokydHm2A7Slf+WaUmQUZVLmbn8Wy/bTuvTxhEeOMSq7QsSJFaEVgIG6ttj/em+Hfh54ZZOWU
VkiUkYTNaEfdjM2XuzDRsKYL1DzNiUAl3voO8MvGk7nRfivV7kgzfpuzleecIk0hQ9cXUlbWesi0AHszs07AgF1xTrhl7qHpZVFiwQdtGPi8+F0Nd8yeYdPk
kMvUVUcK2dqsnzYtQuuLbXq5iDzGeJ5ef1sfzV/ooVHbmWtx5F4KohLhmbLD0SuS1xaXN4UY4hyWfm0N6o47VXe5U6Eq+8s0hpCHOQW+q9FDOG0virJnWE5M
Rd9pw2RwmU41O1uIYszwcesZTzFzLgLhyzCrHR27PgQk7U6UmP0tOswiLcOO/ICo1QqSn8FbyB4MiWbsjBrRlb4FZitsb3VUlnJlfOAqeJAttSOMOAj2Mxj5
53lQ5FRXziR23GPfCh705v3CEMDDAPll4CWKrm0GNe2J3XaevXbF/pI0gev0p5hTONj4l9h7q5Hdb8n/s40Lbao68ke/aJHBb9AiNbdijhn8cNvAo33X1EF3
h19rkRRbKemnoIuZ90m+JDNk+N3SxWhRdXuUIQwf/o7m4iGiaPQMxm9LlxugPuXh+fVPO4V6ey9dQVuRogn6Rts5ZT55jOT4bLi2NwWxYHZZY5QGV2rSbd89
LarA4uH4tAUICEnIfFbRM/CWiVr86n+AaYGG+lW/uT4J79/XEjQ1oo5RfGN3jz6yYRZG4LVeRqegnc47eMqETa1lLaz1Jj51q3uFDE67b8HPf27w3gBRY5no
PQd2HwPaSegnsvpreLNpNAuduY8cnB6WFLapauGzLmdtDnS+cOJ/zq8/CYR529su6xT1LcHykVvtsFy+e4HqdfewP4D6jt/5kzRrchLLGvlfKY6zhac4WOJ1
8QegJVBVU0pOmSTQXg6e/QqFd63O02nsSo+lireidcWmHzDqDyE0D6/IHzKfJ1owqJwSZYZh5xfKgODWvZn7mFrvuSz7Q3Ew5Bcx+8ntQC7STDoBJc/LLD80
bJrTv/UCNPhCUQkLlz00Ei7aI4v01YGU0zdHT3D8cOTBkBUZ/KsGGrBDe+eDy0k1mKFOrYEKi0Qp9ppJ4rnz4rb7R7brqT9TlU1s5IczLdJbMagt5nmuhxvE
FxUIJ/Qq8sXiKZF9m8ur4TKhxtaJjf+zUobpmuTLT6bF6xcjTI6lPMgohu2zzhh1HqyABPTVo5MhNlK1KLvAThbrZdf2/zey0zdCOE7XSox7JtSuJd1SLROI
yuber2M8nSL6VqMSP2mm5wef68gwB9xMhISkhNPuRKUamt3ZecBywMDgu1gjK78KtLnlnPQhk7SfSJkhOMmR5KIjEmECV69PkzZCZPoY+h23MvnjFjfBrPTt
5IcdMzbF1hn2IXKhil+LFoR9hnh2FQ77sYpr1FpIy7yia5Hf6fU/pv7O2JmrdXa1gI9NYqa67327fPK/pyYTVCAjbD51PeusBDrQsWWpZXIVoGw+KzXL//h3
wi+umwmXcp7nKXXWsWPnexuBCJ7w+9Q71d0K4FE/EN9Gxwkb31ZBtFADYrqeGo7xX57Iu1QHhpDHVfT5NvECqkZK5j24RLuTizGMXrTKwAaJlwZufBL6iIv3
cPX+7ISDVU9piMGf1JIkUZncjDFTQfmWgKexwNkOxFoc6znAt6cFAFcuCJVOFB8/vedgN3FdHqGIfyvoR65T/dFwCkRoqHr7tDsOBgopw90WArd6MuBPvBWA
h4nQc+fqSXazfyt8ji2tDDqGu+ZNxgI08IX0RQsh+w0WJi1HT3nnAQHdUDmxWLHIyGJalqqqDbkuKhyvwP55OWfoXzSSDZQ2GR+wfhqcLimm3ZFNI0q2uxR4
bdKEktdfuoaA0oW4mEcOrImukagqz6Bx2nQ+yci8QpUPULH7mXW4owOBa6aEsMorYncl9otdbbzgmgiFCDDtZVcySbQ1s1bfTcRzGv/mfBv2knd49x/WiSI2
4P80z4AECuNPZ6BsQn8jiCyotsn1UI2WWQq3ZlU57dHtQ45vkI14kkdRwMuqFRrVVU6k1pkQlocFRs0pwRYR8sxi08Cne9wAC2NUkZG+P/Tm9kwDvBZ6NZNA
cD8/Alxg2RSVB2/WIvXG/Z+M/vg7egjOWFxpLbb8qwnj0Ejhjo9khv0MWhfeXar2i/SMAgdUsn7LQIsJQcntE1idGBN7h/Il1wChA6P6VpCXh9ug5uXHvS0K
9Gt7s0tqR/jHN+vsph+W+fgNT5I/G8PuZqM0UDjwzbBU1xnaGW3CG8kJNNJ009hkHQHiNUhgBEkDey6RN7rCmbbe52r0j3CeT+VThPkpCHr0bMcGeHPsmVFb
iaa5yk8o/xN83JUGIT4SVY7RIl1YZr0z+NwvGPcO/HghRTVuRtXLSfsvJie9wjZa/LiqQ73XS5oIdcjhUCh1uWmZuIcnA+vxAiAR1oJag9ZhyyP20fMN/uQP
1ZAaWqLH8K4TpUTiTWOMXAOnltER/B/G3AXy+KUqAAJZ5tbeFFdaDgMxm5vgQniHRgDuJMDIzVIVf5JA7g4pWxs/TIAdlQelQtgFOGPGoVa2+y7+7L/tI3MQ
qGen3CtqIULGc5Fknk/1VasxN6rHfF0cmwwpnXNV2AvKqwLqUpTcNm4iVGLiMM4nEVbvBIltkBNKRmgA+W+Yt0LnQyyMdIr/7TdVKnFdNUakjBrJk+/hqBOI
p0UQBzDS/prfq9FGBBGB4t8+qvsXib2phIMsO1vql0vU2BFnpdFdIFJM/BS+ZggxsPzdEk46DRLq7NLWpE8B4FKDHDnF0gT2b5x/0+T1Eg2pTPT5ISAMQm/P
9FdMZKFqS9Le3exU4hhmZE7p06CcMiupYTgXBRAvplYRNmLIcfZEpcGdeUFqG2b9Rz/QgNAyClZHqz3PakqGNZPZ9Vsn2n62+Alct6VQ/IeAyiNwQSl29L50
DKuC0WeRnlReuwxWxgGlr6bg5Gk13veKLSOyxebdRuNDC/DrKBmuKRDiptD0xL00pJ3mFqUnXrIxFSXWi8csUvzsKZsuCKzHY25U0cV7aUkKRHz9maRtl71J
xw/rJriDpMJXbtg2TfKaMWEk4Jnbj9WHuFgHX0oCLNMglUUTGnjhIw4yo/kfB5xqwEAJtzb0w7HBR/8sTcvrgHQ2t8u3+AuNiFdxcevQIhVyvOeV9r11NDij
oxKEPUkitEyMKQ62O1ecrDGNc0Ob/4Q1B0/aZNAqk3cWuOoVv3bVOvKaRmR3t4B7brY5ffKgmCxWsl6vPREzp1L23MBxWiph5N17rdTlXlWL5Hn+OjafUs71
BmDBIqQlnOUls1ZyOGkMWLYdfJcXRAPhrbv+AGT33HpNjuLvXZJWf3ek22rel062eRk03cfh55gjpNGavgQ0FdzHYlUsjkoa4LImjnqBu3SzDT29AyPU62az
60+J3vBOZMCFNi309ZZZzceS2pfI59PkGbcYKndDWoLpa4hTEX7cVZc1TojCXo6++Bfv1u1t5Lnp7UEcK3yU5DV2qSYRvJ6Jd/rwkfXKzT6JNXtMrLI4ZQoq
LyDiz341fCVJEArf9p61rJs4JVh4v5PweI+He5Lng/aFf1H8xIyxSdh6TPjqHSAMQLAta52S2Et2OFEEYvF6yXR0ydae3Ps99lvW8TLbeRIJQXSV2f8R/vDb
hSg9i1ODQXHhVxiQvh0W2crY/HineMRBLZgm2IoFEbIXsMS4xBwMdC9rHdr7VJRvyEv3/FuryOUxtWpLB5hqrtgYdpYkjMj9maS5UwXQHEfbS8g/lJj1P3gq
cSUrDwyeMXiOXxX/sABTEQmZ9wPRnTInrI94YkSZCUrxf35eih4gR8xsoP3zna8K4yYZsDCTXYxLTYn4KgtiKzW1zqhoW+o6AuZ1Y8bbY12ObiNVPSXx584E
R9wG89NtVF1xLUNqkg8wndLLVXJ8tsZq+s9S3d7AVgvGlkemPzRHr9mwuYU4jAT48K1cM/8g3pC5FcfjavnHCBxajqO909hAk69+syq3DyjdE2Nf0N7q6bx5
CGtpiiA7B7s2ICDLDbg8IWxk2gCpl6mN2OxxHzYies+L7boJQfng42vVKUqoNPyxNQP6miQcQw+Q3iQwtRFwUhXGCcjPaPjPUgr1FPop+gOVqT8U+P9uT2A/
XPjOKDvyfNYddfq2pJjdKOkqTO4vYl/CXfEk+POokWkg8ZRDT6mRerkO72RD9tRkiMxbAq0LbQ9h0U1NtN/D5d2rokXx8YbiHFmuKKSEmI2scyBOqXzeMjRX
98gxI1r8Iz54TG3SPGyjLo9lrR1agTVlqSnTmzeL2XtsKjlm4hl+epixILzPT2knbXyPGG5cm8BWHD4vZNbtecmnemiBzjBo5L1qO1/nZtn4DnPNWc3XlAcu
JGTiGicUR5fOCw/rLj2zHsBQWyFwh1gQl7NSc0D+20cQFR6u79ZWePoCGKK+hhqKg4CaAQ1fN/vSCLbDinZLVeaXq/V7qK/Mc9AKGLV3ZiS5EwxL5HgG01E6
Tnt/luqgE8CLpsC6qv5to2U5qBrsLFkcH9RQe596P3PKdZbpULwr+Qtezz6FYjI3kO+AZIxg1c+1z70DWEPgo9J3bZbLhlcAXzS/iHXRWekHBY7grPX6PmxL
4iyJkhdquF9Qixr43gAPHANO0Yah86w9wKpda6ql0nf4iI1XjzPk/Ea+KTllIC7D7mmgpn469DqviGgB9liXCn9O++5GXlnH0/M0/MvVAPne52xq0potTFvE
5ZJvRGugrmN0oAD7SnPiQv4FzbSngP4GovDmNKmiLKIW88/IHscCyYk32Jh4brigrTsUXrmAGeDSyHybLTk30N8QeMxlFRZA8dErUeUOBEHx57hYks9viajG
rahBpl9MvqMciQNozDD/JX0L9RR31Ng3x2kigWkGc88PBlRIOz4JXQP08dqFQarP/0+2PEgxE4PkkIrA/mCUbxySgR99a0VXvg/PZRtV2ON4l6ixSdaaeMgl
IJ94FBAllEwPp149TUai74kC5HocGte+rL8OZnbU5jPsnpAd4Yw/49WSsXpqEwumUg5mU7utJXgxGP9bzpBM5S+nGWfm0snW1TW/1yyYaFHxdGzSVOQgUfkn
ZbaH+R2neOqxBmhAEwsM3x8LQKA38VVH5mgfM5wz2YOnL0Q6GssglSydJQY2XoDtbjIRRdy7ilRMKM9dbzQY7AFRez6VNbA0rFiYdzRmPATkXcBXCUYsr5FB
qnAUHwtbQLXUYwnutFsnX2o6Oj7bzD1darYgmnUSN60QnlQ/JdN2CnhHxBsRxuALiDFJ9e1/2qhpkGOshFbfKS9HbvFgkxzgYVcdevA2ZgczK5bTVm1Q3oXc
YdgjyBk5cTPcc3YnjYW2cSMeC/d5T3jzNllhBVo83thP++Rzd0oZ76msGuUO833VlTOvIPHSNCChFu1MiQpmtcAka50xUdGdLTDwpLOEn4fE4RxAzkXelz69
kZy/WfDdvuiWlbJUDLrlEoEWH8O/XoOQctifxyqt/yVqpjEGGqq6eivZHxmHVpowOD45gnq13294m11PRFWrKKsi6xGaSTM6wDAPr/Gh8GQSUXPZGH5xWkDQ
7KPduTesFlgEZmDeJ/v1VHKYdz8aifkso3I2dJUlVqOeu/shZai4QcEgUu732hcH+2LmXBrcXKK19r+X5mBJ+AOvRI5nTi3QHvVi4b2LHQtpBn2TDdjS0irL
jPOXjx2Hi11Fbjnqc4qMf6lGLaFEwMaPYAVtwDoj0UVgyWVqXvQA4T3RJgvj75jTEYbJh8dzHWSmf6Tx9oPbGPWM8seQLz79A39f0rxtsRNdVYCbn77if71T
qfDsdtca7fMa07ixBSuub87zQqIH/Zfy8PCN1GNxTeIwFPIFzPBriZgALS5W1Cx458xtNxa73Wdkq2FR01flzhdocW0OQ28X1WmKzhfwXVhlSt5y6AesbaDm
QZWzgzrTqsJlxEVmZ1A4zfbHPEco8TePUgUFVnTJ03FLSWi+Ji0VAC9y4YjRCQwr7KsGDuCdqOpw+uUTSfJE+Gh0gYGeIgjbOyd+SrOP6abvfJJO3RWSfAkD
2tMKdauKLlQVeIT1+uRN+yy2iU/wi/TV9ee9J+hQIArI2U0LolNCWlsASlIoYcwRDwAtyHJVuRsxEXuHqvS6pi0g1nn/0JfNSLJg6grXokaKUXQfgFbejxx9
1pxSEhfGHFBQJ0zHTkcBJvWdWLWCQbLqOlb75Is3zvRpvFdEs/vHeLY0UsesE9kbZ6eDq2gwqsl6z7vDrrAn2lYOeZBX93fnDN+7n50WUJlLWvP0vT2e+QOQ
tAEqP1t4kaHhSKKp0GWqmD/voZlOWfykJrPNMCBzlwshn8YsVzZek/GnJvkDl/PX0M4YtDW0J8ofVgOGLzVsttyUdt9/V5FaBK6Z6qcTvhA+v5TURnCsAqAL
VLPqk3R2kkh52TO79mya2yDzjAwfk2Grb0B4v0XZSKHRhGdMr9CDIWr1CBkazZqJtKB9qf0XK6cHRAcg9I+pgf5y+hL4BmWBhvhHiEecLO65kYMwyJL4+27M
tvbRB8nCtqJbGHQ9nTKkFo84iHqzHurpXE6ngM4D/67cLSmk6aX+9n8JJawpRIFpfkWDH3azRO9h7kQhmKqXitdVh3btNARv0U3lbk46Z9eL6jnD4ma+vvZV
G/NDS5tA+7iKoJ/nINlTi/sdovfoouvK83zlfgzBRagHiXQArPFsPtCMqlevL8U+CGj7ubop/qhCzAOfcz+RRDC8NpiHfotkrWI8hCO2RvbglsIhI9G17Zu6
kWluTY91/TeXzLcI8WKBglYojpYHHaXns9w3GmLs5foPZxIPmNAWhNh3Q1T9iwtZWEd6rgsuDd7Kd+UWRAZVuTviIq8z7iUEUYNmrdcbdcWr/yoC6T3+HKCp
ofvopngj8RN0RDOG9a6xfA1b4sim4jA2cFPhLsGxq7IC4SWWpua0VpdOjM+IbG7sU7FDka6PAi4jkfI4vCedIarvQVVlsIJYAh6yllMAtyTF2iWvppqJQnYB
GYXwl9E6m9/qZjt1/+3SAxxk8hCcsLhbE4/+Wiz1Uny5CqzPNamDl5q80QKbjLR5L716/prArKfmgqOVWYbyFm86V1uLy4CjOz9sO09IZ/bXfm7/ZmJ37gl3
vmXurHeA/AeQ4QuJCK6x6bMAZCHgBLoXsolzzKTkcnh3iZBFDE6lvqDqNQIr7Gcm9l0XcqSutvAGuMOb2q0Xbm/HvIDO5bpSoTsNK8Ln88xst5dMxZpO9+k/
1V+09+cKTvsthcdtafcHoDkd9b0pmy/koih5Hl+HAVqEYxcU8RCLnqkc5gWSDW7a/7AixkGLkB3W7MTx2kNtf8KZjeZ2cZlbxC/FSrOL6ithNt6auLUuB0gi
oS4clo16IoDSt0QYLYQL7uuiY/QerXEjqKr5pqyYiAt8mpeG7MnYtI9PiSyzA0lBBenRwLx8+pEzFxgDTBXFh626j9YHKg5eCyAhEvjnq6GW6yMEi0xVY/1f
KTX8qV5Ks64WtZBVU5hSyUOf1KsW1FU94fU0Yg36Gxvpye1PJiBKY+JPv1ajKF41cAmqRL03ydFHgSBUo4IAyv2N2VBZQmLEnVop4vZre/6Ssm38cyZxGaAv
zJE2lC1DhTrF3h3QZIVCqeIMtNN2DsRmuYUBplhXEjdHbaOuOfnwtMTbSOYuEY5yjJ1r41iraBjLFo63oPG+rxXUgDZQkwe4ldxZoxcJsyxqM1UpKdAabMwA
mWHMYBK1+eTR4ibZMTZD2AGST1jzk2+hQq+WaNvKAsaxI2gFv8ltDk70V9Ki2oBPMQ/KpyOaiirkNt0v/4dZD5L5T42kCG96qsqJOuEoKWqISe73zARY0seA
SDMOT0mAaNUMbli3uH+xFbrmmLjg94tEU20NHP9zJrX3thTOO+UgkXNHvBdmw4ISAi3FUCgrLSqxzgCv+a81IRhFVdp1XliGwrE717Mj667yCfL1UXZe/g5L
AfqlxR5AVGU9XhtUIZuenUtuzLKnBtJypcm2MAAZOfnHlzUI0gWZqBD0da0sBTQSUaMHRlt2tbLIR6pSrQqbHWUy8rkyf0l3wYwqIwm+yNd0WnTL2EkpqOa4
NMd6ACIoOmEV9WUQySq8G4Ldyhg95dXgTjWpHyYK2u4LiF1JuSIXPztYryJvTlfr+uE389pnqgBVbcUqa0kPWdL2r9ulV/G329DWxGEpxrXQmLyOYprR/mkK
3l1FcyyY/M35QDyYq/2ycpggvZDTA9UuHhwqOoIFVxPK4IRB56hLYJIpkKmM93gzF6gkDs8OKfzcpmMQtVLATTWwGBnCAHjHZXTZ/9ulSp/cpPpsmbFxFhyY
6IvVfnppFi0Ux3ncZ31zLlTvEV9Eg8FY4iCG1j/YUJHFeJTlmAk4FuuPMZccARn+TOzHFTAc+Xb7u497Chg6xFudSQUEnJGMJlOA2SkepcA3144gmzy7koEj
YcfpuZavCRsyZxSl8uezidhTkh4Dd0Sdx9xr8j+AiGe4qvY8aA+rDr42PFlPZ2RgHowhQYyja/hOONAXtuCfn7aBgfYWN8jGRtUoTjVl807VLPh7Y/1QjfPD
ABoITFyEbvw9ACxm5KYZEKDWOE6gOsusB+zQwk8gXaC5pYBWcNSLb69RwPexlOC0o5lH0N7otGixFgx8HFYW7I8tcBWksbocrJAMRocgwwpAw7lS0+ShWpd/
CbC9cGR4z59aRt0Evv+CT8ypJ7GBbwgfaCG2xe1wAey3YfdlK7JdNgLhcb37O9vrcrWfvjUXK4Dc/Jr/7qjoOe0zw4vJ9fxV0fgqY2sgFkaVWEFdkm8FO/NK
Z3lecDVe3ckmkR0rFIqYVLZPWJ3n521x90cZh7JzMs64WZJedx8LjppYTeX5abMYBsFu7hNKnQRwpuEClsSRqgMJILi8fD+94U5h3jcjcvA2cINGJ8lKy27e
Gfr+0ONitN6YqDFcvIRXC6TsYtFLiM8BmFkIrotcrvXeGwpcG7JAdTgbjXz8PqIBGh1oA07CjJih5Zox+kor8l/iiQOJq6I3QLcb4khe9Nrm2VZQsmsHd92o
3poQOVHjUJC/HiVCZ0S5qCYjqgFZuZmVCA0UPN669aTEIuWlunQAgQT4VWmnaRHWnCm1L112Gz0QiuqftgKGrkOQSlmK2V8bdzOhKeMLrun845GrTxKZKkpV
eaayv6CCwLeIN2P15yHRuZPlBwI5lyVzHSuAisnkn3hNjDb7D8o6I5VDW3FnpDjnokmD7CiamGBvk1/TBI2KrvZAn5gBciFFIJ92pLTSFJYEweKsVECEprkP
Oe1OoD/Tk8k7NZZmKc4/gnOjrc0i91ey6tD2A6lRMiNWlH/OXrtTf4tLk68admC3t6jRW8R5BCQC7MrL9OR4eRgxg0/CE6n8UQrCic50G1iFhKZRG+54KSXy
DWaAotTjRXnRSHoUjz6QkIJ1Ft5hzu12rZcRkrJk7ENyw7qRhzPqwQI7A8SKFish2MXAFME+Up9w+leX295uJRg521Otw9dGC7+e3dboGpWUVSzuJPU3mLOr
xJCd70ovX0stD4mjIwBs8KyFHbsEqq/1nTlWleDFPoHGpw+5TbP62lUYSkc7/NvgaM//YLU5KJBzS2wbn89Y/zZHg20PlvzKqjoj1FtOTJWDxAgjYrVtJg9E
Qi6g3dvDfZ/5xW/b3NmWRcDgtR+rtGy3J0z7LQb/2cNBHj9Qj4Uu3yYyRvqgQZILzlIy2nQe1QdJXk2yudkpdWLdggi6+Mqqcddp5bOkQyq8j9Z6kCZLltgX
uz4hR2qNFSdrfgW+mj1qS1imrlmJRlq1xwHQKeJfxn0KM4GQH8GcwJE2DPVcxK7CQzp4VH0rdzjgVcpMOK6JdjBFv4AauleRxKAjGKqXzONDDX1OWkc/iQJs
K7VcH1hcBbWVKcDBdRXtOhELNL+qX/n43JRdIWG1JF3o8xpN90CWVPSUjfzjDjcnzgMMBuyYhlp2EHnx0TI4ISFhMHheQiKybq1ozohP2HKaG1bhaEwW1Mm0
5wTsS4U44dQv1RhDQib85dhBg1zRnhgA/PqtVIJqdXGZ0RPqOWkMRJsI5e6/Sd6/m7HllNbOyL5ZwXwtiAHnu7iFM1mCqol0aHWtAko2JsBuAnxZiFVTvsj7
X92bYoaX/alfsLtoG6iQavj/kcyKKOQ1dGkSgB7RJg4JbtFhEP/ycActlvPjtFw+Y9s3YYAbf0sx4pt+fwaB2SQjmWJvw8DBEo2hqw3lsHnH/ETOFjUAxkSL
2mkGnCdrb78f49DTLjBlTX9H8AtzMblEX3gXDUGyo3KBHyYmSMXlSFPm55YjL/9CrFyqVUZEjEo7cvQ3fK1tXE3sxmy2nW+vI5C0/LYnOXuhOX9FeRalKN8S
c3eAmWFZDVYHjpg+wwXkTL56T/Cwvo5p5j4nYN4+RLml5/BypemPNMJCR7BT7YPkvXKk6DUymT1mlrU8nup9wjqTk41e4oJdLwYeS3+D696uatHTH8h8xGnh
LW4caqwayxoLrAwq2elXL7fQ7apECu/xE0ayWSmGto85wYdA8KSNeI0/qDg/LPPw0JXyGBvtLdegpnV5e3h++YbNiC+9dEiyrbVF9rRjRX2ig/ARH4oz2D7F
8BUStAuF5yau9Z7zshy5sPozHFHkfRcb2rfvvfxDfSUwbk5GJpuZ9t4XM+DMWEBiiUEX+Fxux4LzPD6fcvlckscNiSwgteUBiAVRa9gimOVPUJWexMHnX/rU
Y3IM3j0qnhZKHfRgfvm+Ve+4KQ156QZvQrm1ld7mQSPUWnhOL7XbP7bb9rNxg6rY9iTr2SUOMf7B5echVbeq1psiszSyCXMkJ+jCi4psGF260q4ppoMxxeKW
+gTt9Th4O9eSW5ro3P1SdIWreCtFDFdKcEEpxTMK2mYC6x203KeT8xq+AdEqS5XzURzD3Vz89OWS/knIUFFjIwdbqwR738Kt9/x/xBNtgI5127hmSADLA5MW
OrhI0vN2X68K4xeMtMGW8QW+BYp1m+oY4fRvMEbL0eCXEEdIAw3Yl3vuyRi/KalXBZ+aO2dXwRveuKoZPzJwx3qjnsOwc17f2N5oWaxObF4SPFVj4XdAJk28
sGwQN3q0y68XDAkBGGFV2+Bf4tSLnqTPjnl3fuKMtzBAbp649WY9d9HSULwaMI2g4QcVlmg3VXsgDVwbE4YWBnSF+Dkle2ELNtF7YusdK0txSVcCmi+WOSXa
yGNP2QZ9orMsw8n9F9ZJlXZcU3XLFFVc/v75m43iRAU6/cZBm7LfuZ30wBpPbxT0N7docU0TPhiejUOqq1chogpdB0NZfr5LwQ+7RewpQy5IdB+e9xjhKk65
dkQJQ2xDv8zl07DHUnMt4cOeFeU2yAobDxGZp75uToYZ53VaFQSEdJaynFE9kohIW9wKVmgO3IzZLreiLyyMr0D51cZ0iujkm2qkQYmLw0Q8FWCl9JK6H4tt
txYKdVaNu7tEQKpDZYkBcEdsypdI89yxAKLqXBR8XRYdSjI9diFkmAhNQ1tUbhUsQA4x3DLsS5nxHcm8la40C79w2OmW8HJEgWku5xr089wVZUXcgVb5/HRW
SuvAAGjfRwWEaqfHgSPmuOS3BG5okyr1Z30KbYVINz7HbFbpt4+x6jtyUZio+t9kbQexKW31CYzqUOTOVg/PqBtsmmpCvwpkImqeRvwKnwPXgwzyfQWq5SLi
/VU0D7IGwK7gZhZshKP6VQ6WXdcVa07IeHybP9FAw5vKAPl5f92ebqq996VcWQ4vmQ3D20qI4vkpBdDmmyHVgCkSnlzx91mMts5oxYFF8Y3DLfCgXZIlFEEn
kA80WRnseAO1cjPBz6cGv08P9ElMSEL2gSdjoEue+kCPrssdmbT/IZgvCnIP7kRsDt7YQUjclCw5Xf3kLixCIeTEpSaol3Fwx8R+yDhnK3cL9n/aTUPenmC8
7iZEIXV7/0JBsuGg4r3hVYwoKkDawOjc7847nLZtb13nHqN+jjS1VB9hpGpMvIZFvO5O0Za8iY5LdLCn/1BeGGnaCF/xus+zH7EBoHG+Hxf9S9n6romHMUY1
iBsGk+xQSBvEAyfEpdRA8xzmw/fcap0n+JYe1opliKtlj+j/K4RZ3h+y8pVHMN6Nv/fMjJTD/1BEeeYDSCUUOB2eSkh1AH9APVMoiasxu4pPjb3g5Idm/7VL
tKP2uZt81/cUm5iGCVX078ANZIsjmrtIVPAKT4nQdXE0qPVOrjttdhofoqu7ebl0ILV0utFPcOpCwFHQhZjs/kVeEv+GsfU8mIBGxMWna9cOe4lAoB+f3guu
4FksrIg6mh0AL+76OBgSK9JMfCUIj2iOUVfwnd0Qd9BX0IYrRNvLGsVwLNgSqXk7qF6dO0wes5QDhlKWR2eaNXoib6zxD1MyHXUHWbXa47s/VFnsCbNyfkou
48b1UOfQBw348lD8bhx92AyuIb0xzqH5jMtXdevvn9EC3UKQrHQzZIkBFrzND5jTRhfUamIFQpUzEuRixvAlruFqEJEg7MlxuKGiIDQDiBr8hnYufRGJHvPk
taWFwH1Ugzvo5yHjdyYCpHDVplqp9NZJf1RMORZP5RlIteUQSRAhpYPuDGAo9P03caZEmj9MQEh3I2Uxwa+fqAX+2fniUfdDeqCOaJdxNdn4RdkVXL24+DrN
jvxtyovgBnMlfHWFzVAadzCuKdToZ8xtPVeTXKKC7lENH/kNgFuOr98pz81a7g2zjM75Aijqc/cTGawuyHAFZ1En8nUX9dALW2AHVuJPW5/jDMFIP1xTp/vm
WhUqiDTLtOCUhhkiXdQV025xzzDfIFBHHqVjZ2bwLHEeEGkJ5yG9w3OMF1fBWtRPMXBwhO9umMmwKHxfeQpNXRdng4+gY97R0mKHv5MiqjlfWMW6cqD+nU/K
1ArA7tqUxfTfjvjWL5Ww3g/ryppWlnxxFGTLJn7MhyyVOIverlr7stOpH4KrFrxsAgRXvpPXsVAx5jHEyuhCm6snbgeOjKyNifgODZr1O462tcdXYtvciKmR
zZrPrlyy7OUj20j+0Z7g+DWfooFYcdKvG8Lw3tZN3rpSuY3Mp+I3bzU/ctiCIGfYkLGajA+uS/JkaOPzejThoxB4eNNarNyu/OezE4RS3zA5VZeqMkayMjCt
JiRURAyq0WG/EHBKLw+GVNDmdy/obbPpYfVe+vjpS0ERqusDJQHfmyW1Z4XsVDm4MI0mbKfKKpSglEp3GEAxIZeQ0fKBFsw5mZR0vHxv3LrzSs6dD8t6cT8r
yLg1ZMWr+15ddKA49n2m1z3RpEoW+7XZr2iQ5uOMdDChbRwiLfN/po6dey8Ga33qpRQOa4Ez/pWgFdcOqqMvq8TnliL0b3agTlSxy1ZdRgN18tSyZFE+Sr/m
N6AEZNFfL8edbbbcDRHD2RYqrr+jDP6RG0eQ8QVT+VtHRu0PB0KLL32vaiN9EX6o416sMMLpOzWxs69iebgbyXwC9WROC39HuwkmdwIyFmeVS9Hw+Wu3Kz2B
W25JD2lB6D839qtwxyXTYyDhklOeVPf8tZY4jXSUutoBHhUDmuBTOtv4AY0fUZb0I5rDjhpRgespHQittafOTtEBsJKr/vFKDAZGGbB4cT9A/8bZolv1nX8o
+6HMiP9DeDbD0B/wAB/wAB/wAA7h3/UgKCSDDRBXjahhyDaSfb0UlrsaJqYL8AlyOgvJuHXofp+0ET3kmzbSBGpA9N2Y+2mmPjf9vV+l6njOIvoQIiIvF+P7
V8DviOBECA7cZEAQLmuH9p2xgREC6y/Jd4u4gCIDmfnp9jyKAAAuO5lP+G8d8hiIgAXfvnp2L2HZsvTdNo5it2ngZp+O0QQuWjVt9D3QYtYnJiSie+8ahDfM
YWoKkTpYlaYhBCDcr90LX3wv1h2MOn6U5E/aI2jLS4U8pk/0XN1Pr0TwsVBFeal1Nnkr9yE8ftb2uoal6S56b+ayyCNO1wze26MHqhKGtrQa6R0mxvpe32Y1
lDte1ezAQ64DHBfae992f+esW17n7cOio6P6X7i+TzHK4Fruv1FnVhooyV240AAv/JTrzNBre2krqeFTRlWvBwa99Zr9Bdl1/h+gMUOLb5ZDtP8uDxmQUKvQ
pX74taOj4Gd36yvcr2ei98/+dE4gZHSak9xWAG3YOrhWX3w+9J2x+H8O0DBj3DoigitGhFEW8xRB02EkbGqJKtz0P7p7HXcINcwPYLAYOGIfzuNuMMCny9Rg
CoLY3cY6wpNP2ps/5B1m6sp0VUHR7x2u8QN5CwJQcXTl0kxv8qyP59Mq4vGY4PZVBshC4StargimOymiPzz8/DIwA7AxDwx0kentSeFynviz5mvMf7GGXejM
Ccn3mHoIRDvvh3AlE/60RdV7Ul59eDBEhe0cCZD03LbXf2VKXv3udRJFSClNJ3DY4WL9emc0jzzH4fFxMKhnm6PJbXHqbQQBPgIsiB83unFym4iM4/6nrl0F
zGJwlKw773sF6t8a3K7ToCiHjdPN4l7Uc/n9tnLqq8Wo1++ADBQWv1JLmBavX0PBFGeaySBFnDB4m5mFCBalvJUguaUK56yNXvfwRmGPyjeW18G1XuPh+3DP
fuPWwwQ0SMfDLaJWLijutvYO2zIg2awUAxRCQ34e3mSJolyO5jWBFdR0C4smP44Mk6zgfF16kg7oBsIdvEF49/PSGTyMN0SxGxZzKOYmIr8RpjLIJqYWOJHh
QXcVYbRwwfsc79qM9Ej+ngmU7Pn7jlQ30FEKmc3XPeFY4KqdxkPyVHIPgJ20kp/EiwnSXFG+/s9mBfFST6J0AnmIHNuF8X3j3XSmNkWUAjPZ8rbM6HtmnqY0
U4fGfSOU2Z80vy1MRQ8z4tAWtw/II3fTjyPRveXShy6/KYPuatq+q21osAuAo8LxNPwT2TfqRy9RcjTsvZrPpr2NmgigCxAcL3lH6vErAE7MwjomxmmxZ9EG
ZWZDA4Ly1u3IfEpfTtxriZkhE2xcNkJj1r7C+hmiZAjCo8JrRpp2YeL4Z/1vKROxmymhsEOou0G1JqaQ5pWedlwvhOyUtXbNOThXuYEGpZflFeO5yUbi+c5l
rFtXrASKjeZ06ACc6Vhj48jy/2SQbVJMW8Elbgzyc5403yQtt7DIbGSoqGFGmeHbrwd/09v/jL9upeJtEqfAAcZWTC0x8WAs2LJRwVzhREb57QNbczMhqIqL
SzE6XLTc4/8JKGZS3n3v1Pr0A0SYwxVjVNjcfpYeM8wPAvbwpgYEaL6ZbwmtFdwe2cezzKqFM8BUdjjqKkwqwcnghTgYlmdl3CAoQOtv7coX89rifSVVYajr
AySOED9ZqJEBOdRHZ9wA67JQw8eG3ls8h2x4ula0P4mPp31AsB79WXhvSTOsCQv7s/CYBE1DR49uGah1IEEutKxTDBF+KbI9npGW9pCwyFdBHRzX9P9KGOGP
O1p9ht3mG2gvlGMHr0W7htn8MYadCjQV7FhhkOhb0+LpFdeJDShi3QtLGOR1gx94TcdMQgdGN5GhuLkndZzSlzsWchjh5k6WdpP6zTF6KD7Gh5Xev+38L5OI
lUCa26LsfRpaE/XPdfZKy7Iz0GKtgBFOq/C2uHxcN8qW7BUWBKIngTpT11fs95GQ4cHTzA8asA7ruMt7+hGv/EOCEOW9DV1hkLciE3xbceqnRlKA8Wo3i3pj
44JopIFFOKHWhZhbp6MElE0lYokXG7K8+Jv6v+MHN6udriCxu4kMWfcTO5mZxdq7Q3Pey5n5sBtOdVTs12QJiBR4UKtQMnJVpvCM6DixY8vslvWqgN74qqKd
5RvhQIzGRn0cOmm0A52OR104Y9p3Y8tUzvcy8XoqKpjQRHDqMhBOomk+tUHdsQwL2ZHk0IUSKeX888zybAVImj56jMKBpoNPzAjpCYEv8StKA8PkmU2C4XWp
KyRRmJ6wC6Py+hlYpWrDPWGLkQfNqYbNHRLrZIZ1pszQcuHO9q8OeeTHLcPOPrHgEnZ6AafKYkc6fwJtsRYxfaU0eiTvPx49RYaJUAlPVFp9XuWaZ2R2dA2D
rmFfeReLv7d6ysgt/k0ix0YOzjNgBMy1MofWHdb9hwX6VWfSiJ1LRgav+Wjl7gnF0Jm/gCb1U5ujZCRW7JxgfJuXv2yiKTvMj3LbvgrOsc5bjOqK4q8ecxLm
uQAAAP+IEXAmCBEQIfh7by3be8cN+b8Pd+V4W257Xd9n9T2X7ed91p2//TpZ9TyXuvY+f//ez9R+kdR7/lfGn0fED9fqDgbvWiHcJdZRypCEJxZqUpCXOP+5
Yzg9jnUVM2pVjVKiqSWTfgNlE7S6aRh1A1grYib70kElBbXS1JHSLKbNMWs9EWgmsqBz2e91WRqEr6zWiMj5M5840w6jzoz7UQ6or1niWHosBWNUZ91DpiUE
lJ08TdF1Fq97VaEn4YLJzTxa1bm59KMjn0il0k+Ie59QkGxY7uDWfZpo/FJTxBITU8PgsqvdjFRR961xbE73rCNDwHualzs+k8OvELJHyBiCYdFIhwpd9o3N
9pStOdozxDDQglIXMRg0KXMRN8w+mH1OlDu6X/lWV+UKtlecEvfFHwgjZQrhq0otI1slkoaPeMo3tO9JOvco1q5EEJ0sKyvGb5jFQp0OhxpF5XTF7wXE3SrW
OL3m+aniGK4mLOpa1phKOc+75zdC18YhVku1aOc+OLznB73vhRzoqkjDBMTaMFw+eBLF7QZwSokIQctVcaI8Mjq3WMKwmT52Rqwmr7oEcx3V0aqrYm+kX1q5
UpRzowfhpJg0xVLzk0ouhGM5unU0lgHV5TqUbzuqxCoUhieKVRKQdKgo9QdplCEcPxCZxfSlnCLhSjK94S8oYFcGGSbpIcZTukrJiNHzO6ClWej6TVjO5zq7
D43WM62vO83Vq13NGs6NV9Q5x0oyBXRtixyFq3tC/68LJkyniMGuoyxA8ljRnLdDxCE4vjaiVdldmo9Uajnyq9KRyRDqdTKBXtepk0oRo06XRz4TZZylKVbn
d7p3c4nzu0WOMjOTp3jd8xSBuUzctY2i5JLd4Ox2teLzU0iZ4qlaXq6JmqydNmDLW9r0EXOUPQLhrQjHGFg5H4w9LUdhzjwzmk6sni9bLBr3c6j5xrV6ShFA
48QaVrQjSSI6tUw/FJ4iB4ZAig2BAjI0AI/+Ae9wwb13NwotkA9wGYFzZ9Fq7DZ8yy/TAsDh4XGhiI2b8l8rmsEcybW/J94nBx7Fy0XBV4p/udWWrONtleYt
vDg8bYKGKdL2EE2yPnycLdPGrfg4+Qn4UlIai2v0IjdQgfAfMIXaiJs+nTjs0R4mNUO4wBNWNtCR/gcFSUFseQ/Sxfk2jWGErYK9vYevuJHw0VM7TZyMiwiY
7Dkz/eBBqjjsgxRVWggEB1nVgKYJae+0mbj0/EOLWMIXa0E+T0pHcOXaMaNZk1AFkOUI7XFQOLbViqQ3B+l68Np9KbFjwQYK243r05gAxrSbgpN3D/2FhcZn
98kWOP7qghifJpi7dlaaGeTWHUmVwyIu0uhDfkojhnoezuTdcUeUAeED/C8QCiFPZuIpb3fjJu7+kv1nvtLaSUnIFkatNT/NPubChatT+WpZCKeYpVGl56Gm
hUg3yEFHYI/NLJHbxedI/hg5xRAKtDzS1qVGnppA0zUTOHMYoSoGZpNxOwsEIWGNi9bha4Vh7wjB0AGtQ1v4istlM5nAoYBpEWd+ULCRzbnVGs7nCk8k7mhF
vH5GRrQzeJJKDq/GBvaOmubv9/iujBhJiNJQjVjqM/GSGQM8EXfYYzEAvUGizPR8ozgtISsmxsY1ks4YXUpz0cEiO4SaLW+wZ3/ZCOkeTcQZ5sp583N/ePKw
rfSNLzvcbd5pLc/4JKVJcWk3uoGeI9P+EdrJEp9FJ+EQ8ocVMVeDik2wDAYvUGgcebUJwql+chsJGgCr3h+x185JJa40bemWoy6XOkwUl4uASa4Mj1Ls/rnB
98f4GSwV5DZ+z8pZ24uyB7Fb/DDjIIJo8JUIFcUugFDMZedeiz8TqkjO/x6AF5Z4/qRQGajDwr279QGkkfzww1f0xQsP7JcwOR9CWzZkmhnei0Jqjj1K1rai
UidUpGIMH0uFj4J88A7GrV5wE6y+3l5IQiw7j9sw7iGZbIFd2aNXuiNYZTT1cbxDf0uKoP4peuK2a520w9dPZHHbN0aJ6WFe0j20LSd5sXMA7gk5+DPvQNpx
Dfmu6m4nsNSzBV0Vk1CtNLi0O/IpXEi1Qp48tPLZkn6h4ja5b+dXasLjHJf73amn1yp/C9QMsFmvZip7nKJdLIXBpA7+5k8jImArCbQL5328Rhgh8sTa4X7p
QUgpJ7ljZDAJ80z+IXklISzJ2uPTryASiyROGzE3f1qLGschUZZI/SAb+CkYVQPL1s+Hu7wexQ/6i/CnjCYTvLxhbwKaBP2VLB2Bav8SsZnzl2nZao43YyTC
Pi1/TQyr89FhT5xKb0pB8lzM/pYj9GvGYH1RzuqvN+S9hxx6MA/x5TxK1zUZazRJFjWgI/wq3HMz5Q/yQa8I0Ja7Bgcd0PReLfsmsZxkjAHv60pQB07jPNpc
aFNZeCPRkNnVqH33fkrzllTIfj9vjFb4uoOF4jWQaB7Yw4QtU4Dkm9/5PmstRfpZPqFImFfh/jHkgdg29PG9zrLbHjamel7TAaUc4VDsbIxB7K5KJ06+tbKQ
3z1etdH+HojkGnYl0UH+pmplfJE7jGwux3STRwaMAR+TUfLhX39yl+x85A69P+1PXPBgTTZ/mzTp8gnAZwj2QeK2BGhKNkGzdU1Y0W6rd+m4LN0WBEbwty6x
TnIo3nTiSftqFhQnfhJXjR0O8opNJcuTl5BFb3s+4dpMPzfmBUGn2ewYOnUNXKGgSROAe665H7T3LzJEOIif7imSUsacta8Z7is+iQhQqKz1Nupnk2gBu+uP
uDufNYcCuhFpDN1CYli5Oitg8n4vRUvOcPYBm1r67Ft52C/xrxQWNKdviTzEAKznslGD38XhnjYwIjXd+aNZSI+T0TlsQA5PhbMIpoQgwgnfmGBAri0ae4l+
/9LDHin3WwRPWueqnhNFlw60r29WomwLKiZpSRae4auDvGRSSixugRFHVKOL1mi97ARk3dH+SNw1tIom759SvmfQSXPgA2VefO54ZqINYbAu9IHcr7LxrzaT
i4WX6dYZ3VVJwUMoqCHcqCtJFF+MJgZMcDUsMkRtbX2+utlKWJmYQXlblYO1BxCbdTYUWdkn5G7geiLdfBID+cyuZeL2ksTq1mJH2HIm4o1FZ0Dp386DNWBT
299mxoSoEZnwocQm4Eo314XOmlLqIMC0Q1L1xE9riLSwcPuUIT7wQ7trY8sr9eHGx1z2xVbEcD4z/KZJuwYW7jDCrGAuoILzEua1+jvuvEEZgX7wuUr5oRoM
xaRHvm1kjaSzvwj9EXCJ/br65+hJP/5N9En/CHt9gXC4sxY/hkvNg1YBpil2RTTsKQpN2r2T9RW98ln5caM7StJOA2etJIj3p4d7G6K4CcI2L4K2qRA9Y9J5
VA1YxgSn0L2dZtGNSdlamRiTFKY2wyo86kyqLXdxfZ2kmRlPYCI0ILRsLj7MfUFpDIvyuGKNBmPx3hxPaHCq5d6FuLBc+sCT+lMUcPSRWUY+9xrx241hkmEJ
+wXkh+/Pt/BiLdNm7BZsbiZy1zFOFtwexCQR+wHxY0o18K8hWw094iJ+W7QiFc3uLiAVABLZ+SmpgxVNNObhflWcgZTunCfwmgGnEN6oU4+AaqORbbbbvTnP
DNCG0en1lgT5NzKDGIum4h5OD/QtJ6kQdjG1YRLKw3NF+gOoSYbuk9D+yrniSYddxZcSBfOMlaMxZfQe/OfhWfQrc2exBlZBGskyOLGrd7wwuUBI12oJ3eWf
u/E5+/7BNDODvfev6xm1V6ZU7HiJbu94p2Fcg/np9R7jUIg558q3WJxFEotslLn5X2pId1nxwcq2HiQ0EX2bclNP9n9r1uflSRktSqFuOBqdheUzAWNYAnxP
r3WI1TIWK9lQQwGT02LE78Npl13asQKf7PCjl0oS9XgbQwH7YMj6VVpRBOKawTEKEPtoE4/nTcGy7Lsb6Y/6sbA3ix0e8ozyJ0QDPBFw8rGeuMmwSlHPfBfQ
Jt1390+uFcjVlOP7ecmq6kUNefCBWEGjfm88gSy/ph1TwwHrh13h0fqzbwy3yfSqYHuUDtNnHKbRK1m336jukceSgh7xslIfVez6Jjp9kg1nbGg96XzWtyjQ
lkH8cWA1C8bHgse7orXjmM2GtYbRJzH57YpNkV0XogHM50vRO5xROFEjnQxrhP4ljaVqzAqwU8nHwvPIHK3ekgSuep50sAjQ203feDc6WyIz+/zQOgKxyjbK
72f4Rnqm+VFYfbW++MHIDyO1/W4bVsdEkGCbqk+3nHG8av4rlqdYFitNrZpO3u2UyXa/af5GJd145c332aOET65I77gCfeH/mkhUZs39915OtsASnhZBdwa2
JxVepyfZbCjzts0dSxS/ea4+gLhawZz9oPdMzPN+sGq38JMgd6eigqxg6LRpx/O/p/4DKCuukJEFuLNuwgMmrtz+FNzCwLKRuFhJ6bIWzy/lwXi0hUnjLgJb
d1qTKeceXegvDQhWRptAqF3VB7+Reb/hNIz5L8kKZhqfbM0PLYHLzKlEF3ubakQvQFUp+bDBQru+EQH3C0Oo5IEYO2Xmr12cmZ4m3QAMNjtV4pAlCa/BTO5u
USLr23HwQlu/wdpO3a0Tf0cD/3Y2V/6bSpZ1MffhM8492MBZ1S06VwCTBCmSTUe8Wiax90UpZa5LjkeRhym7JkgVu6j0KJX0m4A6z5OgGGk/PrDWf0Pu7baC
1uB+9TPqYNcH1A3YLFGJUHu8Ksc9qhevXmJG3gDWK4DVUQdXF6dVEM+RFufi53l8aCsa7zNZVRAbDzZ3pXo3Fgu5kv7OZ+YC8aeRpuzT1xgWR1joquwaURA2
5pR3a04E9GNK8m8SE4rOwzXrkT4xTF17c9tGx+TL4yjWmqm44RN7Ns29zdjjzQ6Teip9RoR2OIB6xzow5osltdnnc3UmZ/wCj+ptwg/jTSYcVGF7thle/isM
+ujkmU5GsjOmyCKuS+hwWLEMKPwgpeDMB646GQEo0EGifvcfA6vELHQi8WwDbn1C5zwR8Y+Qy87fezKCZARCRoe6lVNU4L7y3PWVusA8zlu1GJ4FnDj27fSg
OdI0yxmQJJjft91OEDuM7J8GIFURZIPlBVL17RZ04YTHknO/mslWXdswP+om7rrmup/iaW/x6dQAwE714JhBeb2Ace9EHSCS/6wKdqach9ffiBzbaoM2lFo8
mDmHcV0KxJ4ead4oUKGeiDk7zUg/cS9ho6IarUd1bQjSuL2BYq7VPEryryRA6ydCUACoKW+3oa5oDTpbWk5ox2Wed12VODcIfcsqbA2/hoUaLcJlDdrD40oy
rQsilifPN5ZqFwQKjh8Zyuj+qyC/i6bSSK7Ks3yFUbcpPc3FjKleSvj4pPzfMl2V4f9hjBmGqO0tWXA6fkZVXWpeI+RKbfl996GM73d7RiHHPctk2Ps3vpOQ
tp+ShoqZPVm+aHOLVW489o9kmjHDbC6elgiVPHDQechP3TOj7TuNDhoaTCjFi817Q0D8/3KCgWaUGf25ZSHqsSW45rRCY2YooBdIJ8HJhToJjKaeNcmcxZE5
Rj1BV3Xq5/7Av61GeFVY9shbXek07waTsB9LObEIXZL+yaRrjb2sTe7KFnuEHoQ1wYE5/7om77Z0tGAlTh6hsgfGiWhO/YE4ZN2hF7WVhtrjiyCp8bC5vFIQ
CRgaSDOeuHP7JvFDRCjy0GbOnlPnt5ih9tlrOL1oR1gwpFmoUWV2Kb2S3VSqvjwiRhtYLvycoT/XhM9F0Ei0lx5kexcAk+CyymHoSuZifOnZiiH113JEcXaY
LYhcwxHLjTtpJZZZtlKedy3Fzjumt/ThX5f7WXjXrY54VykVC23fdWcKjCXS8CW0t8g4iBJhND9wDCCO0eTzvDLq5YgUCkTh4W+y+ReLFEQN9Ff4oCjl3PdE
QGFtrNd2AKWrOAjoLNIw76W3Y1WBYVaEBPoDFYbFOlJ6AecueScWuZ4nEaliS6o/lOdbg9LQ0rPsxJCZMz8WuHiJVP2ZaqtrmtiCFocCntmKs138teLH8T2e
gYKLX964YjvfEWpyLk4OL1BUAFXzW4VhgsyVv2Fj4YmQ+s/g6x09jWCObe7TqMi71KG+6igaNNa3dGFMDmS4NTX+jLG69BWzqQxey4JrlyoNKmSBr2Xj139J
O8SUZDqQ5qN7PD0ccivNsL2JcGyTr1afbDLaCFJ8MAJKLtsLaG73aoUP0lM0uIdOHGfZB/L2uUaCItW3aUncmek0AAePGXne6tupQ6o40/O2w/qvBlaqVeaJ
n/2eYeXz+RcKWVLobV3k6uqsAw9CVNvVR7fTifX0bP41sWxmg5fMBXybaZB2XFVnD2w5+0uhb0MYZi49L15NKRRyjoaadgJfeNKPqlXRdwE24e0Di7CjQGZE
LvZ0amdmUIhlBax2Mgoaly3GQgcRurcU/UIWFOB+Lol9lidgDkaxgpi4BMvJ+JTeX8kw5ArJX67j3xB69y8NCzh4VvMAr9/atzZqdm1nU6FS1KpCGfjBgpsg
Z5GDswLuEfPM0XVTHCZ3P2+uCq546GdL4N+bkP7HsaiFwLoFEs2heLrumroirAGtk5N3adtMM5Tj4P61nH0hWGFFEuRtXFr7Hd7ttirBXt5ZsNJ2go4Fabgo
1c98z79XyEfvw3mNV8nFGghXebGedclEl7ESyjKIjnoFEU5V9CN4cA9/PEO3Akw/d7abXJmyt3/URIMAimxyPN3B6eDQT7YTPNg3VftNv+xUg2Oie7VWQfC1
ckYvViRkZ7ctMpEtK5H9BqTCFaoSjTa8Lc6a9miMroCpL4GbhEhPa8ci6TftwwDELRSuWTdOwL8dsmsgGD/y/Ko1iPSkYeeEzdjzbVGdHUX719ksEpi8OVD8
t5Xvf0i7ZxIossrWDyOzCbfPAaJ4S9qcK0mAzkqC5+qJ75VH3o7HDHnrBHfQYTNBiqJdeqBeDeMZDn1k9DUR+2h+wmu2Nk0jkUlwgyJtJX+Z2awLnP7g8kr6
gQhAN8eO80eF4Pt5ycccgBtCr7ouIsHcHNdtk69dxxS5Mp3qonwdctx59eQCZgFdyfbAgdzpOKoenT3jIGrr3yXGwIWX+/YUo3lioQ07INoETmW4XucVKTrn
K0xDK+QQEWfU+f1Llx1W8ONLg/gUtmcvgu0gezpRQyLgbNdhW3RYb22eMIeCXQn7avCgV36/Mu59ho1lFK+cI5k+YDiOlONfeKYQEYnghgH2BK96lMa5hQLg
JY82hnKgIzg2+06/81Z75GF4r6hIUuMpTpGCDnxyPkF/QQ2OQXAzvxW0qmC/yoClaQTNpJkUQNAFkjEv3+/cDJDx6fusQWPUOejqgSElYkSAY2lRA0r6ypGT
dv54ZtItsozeD8j8S5QFlUFqXFaDiWTy5wIAt0sWwmdEZKmvOWhbODfppfcSvy2TOdb0NKceyDs6fWJGJgdjD1vG0j8HsElxNhof5RJLkLCC8RUjmClwtfYP
PItVVambo15dIa1/yZlftV8LECaEnRayQ4RUC6Hm/VnFs7vbx3ZPKFz61rXgfrBQtssQBKbuBtkVKkbnOPEEsWvHfK+yam1WSL/RHbVi9IRtlj9JkE1Yx+EG
EHLmviCKRJfO4x6/lZ944CpULnKzITH2itswL7lSHZPQuuDX+V8brHbfU2NZd6mMt3ltxNsdp3qPKTbtEQ6YSy4PY0/y39aTDOJ6Dkh0+WWANvNzUmLKEzlG
7V9kSIrAqzTcOSZljJj1Ud472uLQTyNbzuOROVqXThzd6Ii7GvC28OaMmVm534+o4MlyeGGddy9RybheAhM1zFsaucEPGbe80rQcfRc1A+96Lv4mzUZ6xmtq
hu6uPXtmPua6fNyah2NABE7hkVutKaWBtRe1szJDq1jHcej6sS9Kwbcisno7b/GSkHvt240luXGwqLL+G1E5eMe9ZBEFvM+2g/k4YFIiZ0PaP38CLRO0M9aD
N1pKt2rSIt3m9YDRlf5usZxqQqVy3jpqffZtfsbs9Rv5xUOo9SF/udmcBQq0BmaxR/r+LlvCM0mJfutjlIxV3EYdXFgn5Ax7tAmE8Fg8yOB7CFCoyX8QrmOP
Xu2Rtqchby4dW9DGz3NaVbmvoyZ2kJZc0IDOQVInNALQrTufvMXlYBuCMdkoaOJIyL1Ez6zVgP37TW/KjdEP76FPcbZYJPlRyR78QV2jkY9Fu08sjpBFArYI
iuh9rhMPJl8w8L+SN7U/YugqUDDCRHHHajAriYP7RRF9sC7JwNdPqD0Sn5iGI4D9HGGkePDqx+lEse72fJEbHMuiZiZTv59bixUZQD279Xw5HOfeCb23OeCy
nBvU42UqYFseo2berkjAzknsDNuKFuiTk84cHZyQSA+06YMTTHQefcwYW8jl692rqGKpC5f8QuVaMvXz7lBxd144xvONFpchbmPZ89Oo3MWO4PdmQB9cCUpg
IwOwFYF/BLffujq6TF86ooAPW6myr4FdzO8ktu0lT6DBtv9nr6UjC6TxmQzoB07oea5KRaqcv4CsHeypxEJVezc42jZb9gh666kdxFMr+0+E7X2sPrbIBC2+
+Umir1DeTqbqdUj4h1W5855lIymLTsQmAlAQJrgWiMMZXrwguRJYaa+6lq7pTRlAHAZ7xOIfV99GNFne05ioL7NTd/I4A9mOaYpU/xuDeNwSixLB3M2XSvur
UxnFCefSGVElbY/EWhSFIF1CLHrTlp3Dbs1Fjgxrj0uo0t6CaSDzUjvo9IjorBDWd5w+kw0Ufbrfr752xV5CCApeeNzuKQnlfJQjoELxecE5FN+/8hm2OzQL
OCBaOguxWE+ak59gfQjaufh+5uRNRoiDkmexNzsJyeIUbSTd+nMSnw0qa3/P1S3tQURAx6sCzwf/t56ZM9h1dN6Pt3VvgqBpsLakNs1o34uAsqzHuih18DJM
b7u7dPcsvY5THejH6sssZ4AIaJH4BhpafUvOk6Or3nXRegbs8VOsFQO7bBfZHdorWwI5PayMmrQ6RRykh/VQzbKc088KInrEYV11fv3EFJmNnN9YFoVWDU8G
qDOAC6+AAJFHWx3/HrYE/M8K4A2FXGWw1lG7ko+ChwuvhXVcfULbKr4nT/TZCeyGIVkq1zQ54TiWz3p8USA4wEO7jZV90cnF8HgQ3brfoO8rX8bh7iMrD3AM
07qiwRDzLbLyTCEXGzi/sYQ2I+xw5DE/K04VGlVSvYmJik6jh3KA/zKrdrGudAw0AceLI9tRKvq8QgMhtOqjqeZNZER7QiMAubGjoyoS/qRVrxU9CpXEKTL+
LAtPFIEDJXylGclXXUNIyjGLIoyGvh2oy1/Uk0mNSwzdTAxN7XQ27W7F8dfmBriTnY8IPhoaFszBOfPe9IoNkbkAkP0jSUh3jtfxfNE97oL+mRoJydrnVJ88
IGrg9t4/0T1WLTXrYtG5g2B++hCxIU3bAV7eC759H9YVDoUdTRukJtozjVA5WBRorlIFWxEQ1Ly9PYjmTGgqmD5vpSvf8CSrg3ghoh+W2NvLqfyHub5gg4rB
5rkn8m/ENt9V/mSc+viV0rIkCDt9dnJS3UgJkxa+COovytsCql1ppyCkGBc4KIOHSO9DqQ7ruqG4+7PWAB1FsaU84fmXjexubNz7uUlEvVDcfTDFoSTT51Uy
5NeN0Jwwm9176DMw2zW/L+8h8QtWyva7oJHS4PhF6cKXwfnCI3d5WOusiHwIOfEIE6Fjesu10QFda58wywgBT5ny1eTF4PNEVqktt1wW6c25gCMh/Ke/5vG7
1W4SWI79GotYLmH6uZv58i4v7uhOxbZvsX4Mj5LFw3PBknEd/S3yXGdMNyRsgAeJTTOA8vJGDC/oxTm0V3GN/LY8921PQjA81vrtsFkZ565xR4r7x2GeKZEN
81irsxaUKEJSReT34ZjaOWn5WxJO7CKRqFJkDvikiQD8XjeIwxIrdeJyEudQ6O7hOLEIOMKaAJZ01ENAYDJ+hmWeHiE5yr545kFKEZKNuPkPDUytqtutLYe1
fRRlhLrQXdYhfhciFocvwSvOjQ922F6cgEZmJ4IzQCkKneQ5PrTWNpIXpJqARxOQ31NMErZO1rhiQCsX/0LC/f6+JyuS0jm7y+j3ysug5hABXx0Gp0pc9+nY
3UEgafJFCxVTZfsJLqMY1QUWfw7QCIg/pZIGwcem5B/O5Om38LbzhMmiDsLVwys0G0B648lizNLPNuFgtD6/v44MYsblHuhB8ylKyUH0ZfHSROSL8b3W7MtQ
gQZk5augN8espNeK2sec9LgGmEBXUEkOhzjjEE5V5YIbQuqe4Obx/Jk8vQMNQpHNyTRipi1RUM7N0CWhfmwlV7XwPCUo+4DdbFAoCMIelbM7qJj5bioQjb+F
ssq/E4GpEcB9+/MxYIjMdatXGf+c7tILw4Hk3GRKJRhFYdq1rL0NdU+l1i/dUbDG5eXY8T9eS9jYWAZQDvMwXfJN22g0CncNeDVX6A7yz+b0k1LJ94tPf6v9
OCapcvt2XAFhHaXLDlKPdKeWjS3L0FlmDKT/JIEyo0trWFPfkx9327QdUosiauiK9sT6d1KTfpKGm3jbglvKhsl43KORcBbdZGcwHN9tcEqRMjzkAg3zjStn
jE5g+fKgBfrYKEhmqd3UxHApVxdBnERZSCTayt9cyh6XEldL/E1PFWAHTrb1MWT4c5rMTDmhkhOnATiBl9GEcllMSXNJQ350NKz6EPaY5ResMqGeI0sSloWw
OXtCRblAnEYUH0ufJTLCMHaUVbwycibeSRcEsP6YHS4wdbJTMTNiZhO6wwIfB1fgIujIv2LDvbyyCDWfKhmZc8MJqaka8GuBw1A15VE+so/m3dvFKpCLHwF9
h2aMQxY9JpZtmEBKtlIvXRodSaLNyEipy36cKNEgIGULJIAOLBtBYK46kJtI8dI3e+X9piaXrBs3Vs7CHIlBloibaXai9r1k73M5xqJQd6tQvXc3r1VLJUp5
QgIJE53nDK+pKiRM/eVqdmhC44HAzgAPqRSaMO0CPCi5G6M/y1oQY8IVMrB59zixC3uOPJ+siOkDTAbnM9cnNR801/KtPHsiXNybtzlF/dhjygZy7tBYqPaf
wd1kbtK+xjQUHFcQPSeSJ1ZMCVWvfg5pNUxxZ0lyDwrt0CME9SCGTnvBcAFRK2A7U5Dx1PtuUBhFkSaimgxRmdBV+D9B/YsNJWuwOkM9QhHVn/pH66y/8Mtk
vWMp2wWmI6DJSYW52LhlEHSiiPPAKH8Gvo9PJxRx5mjjcPfpsIWkKaSiSfp7ACrn4k0Ek/gZKnhZOjV+Pel9F1rMorcvxx7cOFqdKSU3NBV30Zt7GxYCvJP9
nPdYw8bp9jDf8Fejp1S7lNf3yovj0KMYlOwgRATvOYCvEzbTaXu3UALJpH3Z9KV5BHVEZH8EJEW7kVcjnyD9f2UPyRJgEjul+pKvPa56mXVGC4YiL4tKy0mZ
3ggnJTt+uwyRXifGuHEZEuolQFoVH01kHeyONUGcLP3oemO8VXYo7DyTG9T6WAGNNCYYcDz0V9rWk4P6hlYeGuzPMCiKdgpd+KLhbqbdNg+Dl32qM6uXcdkE
4pOBQJlIcEMyQWWUl10F/SPpG5MZcUBHy2ikcJBpAS5urnVf0HlmaPg5d77Lcko0wbZa7XVnrsBQRViU02r5RtBAKQ50R49VP/soMCdA4hB2wza9/61XF1eT
x4jhO0Doe0okK3rtk4OXVGMjUBOP+Ek+NMTdiZ8TrVz1aX+FSbSIjrObY1LVOxMr1qjhrrtqLGZ6zpjFSWDv8G66XSBIyN7nyW8uhMIrJQ8fYp4CwVouGZ59
GfUjmBg3GJ45KJMYQ65EHM1/7Hdp8WY/I3caCZyl9RK3aRw4MQK6GtZsjEf6zTShIO+MxdltM5qQEXHJGaC29ZFe4IQuIV/ao8xFHQnLVgyP+AtrzwhTpWoY
YKrNecbRI+dCvJeGy9ehhbXr8yOXMz7piRNKZnWNEF779cj2W7X1/eZPYDV1k0jx8Sb78/ShMsuNhLa2t7d17TAMR/cVSKCJnlWpFSO6l+OyKnHOTUqNkcbH
CKGKicYKzWN7IOB3/4QSNw0wBcpHsVZ03Qm8D2Z5JzquKOzlRa/7cjKtZN6Ol62xYJzN64TPP4134IZSU+wsqJkuuaIOG+chCRZlQUIi6sZhc6C1Vf5kBNMy
XML3WHn1wKNeOkWKfuEOcr0CfilxFAjp93E/lCNgJPA42AT0p82qMd1fgr5wyQOTYklJ7qDPGw0inmn7uykaIKFNrLcjEZ8+iKhaZqkrJcpGk9os5E2NZI6n
hvpRbE+kKV9bJuM72CIuv2L20R0sx59Q1lcEyffLOtRYPqsB+vGqMCZjXHeKtMGnD+v7BNfd1KeFCuaBwCwyM6XRqqmpKjayuylrFvEIo2TDbdzViW5LKTS/
sEHRBpGevQWiCPKt97urR4oyo7Xx7rlP6wvBF9LeM3rfp3fn9BPLyCO0o0j4iYa8JMYTSdG+aEY/gDFG/zp89GdDCLXkNOFXRh3sSa1pjIwmY4Tcb3GuxmSN
DhouOno2Mj/CC4dyQiFg2mxUk3w32Qooq8uOBmOb0zLzRXGaJmBIPuPy6qxenAkodzydj3gzgyThdolmJlPXN7DGe3lDUK+NCmCD/JAkydWJgDi1L4/5WrK3
Tf6kN8mIcqTuc94blGMk+lnvKIY9Q6KaWAjX7u+j/U8Xz1ocXE8GClWoexpwbGjl2yPkSXPVOme5XQH3SidlyhFnnPMnFBOFOp6NHTlH7acklwiez+CcaV08
bdT8jU5MZd/VqPIhQ4KJEVHZbWO7hEh/ydP9pGQcNwmP6hwG1lDVV19+x5Xu0j1etHXtHRLWdAMFef7LPbGyqm3M9EvbcOSHMGCcS5yJWrDtOSOvJ95MB70F
4kAyzJ6UuSJMZFsh3Hy6wn+6D0taDe1OfLy993D5Kw1ZwcVh7mIAKTqgSHwZepcGEAry8UqK2Umqtl6jfos5X3h65BN3iqrQtz3b3D88PIgX6QTwVxGsWzfE
7hWFAqnnUiUTuzFB/zIjwSjiRnmaXPqhjvjkxsenbh7DpNCuBSpCY9RDX4BNpooPOTMR2ZZJl3GUgVj2bt8iEiDD+ul5wzC5Ou7NXRdmbSWrgUfA0mhWRyy+
3cQwnkgEKUKxKs/yv/RiFLpjnbAkkjPcnwuXCwahirdjj7fayYl08XYBXtaReQlvw8wbYaOymzu5Z0KlB7Xq8irf+RlEpmQCMKoWs1KW04erV9w++JYpjFsW
BbvQQHhoLGO2I3V9I5jYWRdT8Fz5F8QBBuu6JodIiFyNH3MYyJ15YqZ1xJ/Tmvo4AUXFvS+eZwzBj1uHTsQgc/jFX+/CRKqunsnQDWkwRB5ChQN3aMgZ2nFk
cW0aJdj3OoHTBO/9iEYnDUOlGMQ4EI6A8R2aEPmq5/yBMy0k66SXmVIV2zXMOn3IEolfTZ60mWjPBR7k1hfJvhotSx42u4yYFeE5R9MmhhSyBqPjSlH29wbP
Z+I9FOK6vfY0aBxdzRfftnEeVrFZBsrXKdcyhJxUxj43Y08a6QHdiz4Sy9QlmwNAezpTneqb2VlNILt6FeODvWLOn8iugTt/+vRFbKNXt49zERSvGtITMy+4
D/wYriANsQCnstPotv2L3O5TNLioi6WMxbyEFHeYXdUDlQfCuTp6RwZUTxodIU26fSv2eWdWi92lVJNB01VOipZtJ0ixeEtAmeCIoLhs/UDHLRqWpKOTxG/2
Z4FoUIWvCyNyyRr9hIm74G6jugv3CwVy8RelzkpWBOl9boGrnTLlwjL0I/ESw3Jmoj36a6KNkCXA/WryfomqSlzPxUue1gR4AYjJXVxGOqS3H5G9bgAQWwN/
8HADwQDsDuTlJxOChHOD0eah4UzMGTgDDzRQYDnK5DARwQ0cFMwrMoc5lUM43sgebPYEHB6IgNHBFBo4G4KHm57KDQPRVcRmz1COAcwMPI3G8KoVQweEMwgN
gb3MRqDNxsA4lVnB4Q3EFJyvc4M5GZ4eb3M4jDwxqb3Mqm5nOMB5vDjDnKjlejM56MjkJAhBkQwpuDkRkAcYcYRUc8PeDNkQGDJjCGgUkMzeZIbzRyM9xozM
iPDjNGQ3IzyBgwhkig1U3EqmSIyqYMjMwgNADQIyqDJVVDY2UyChTR6MYUPD3MGIM5lZxhzgyAwZOY0cHBkcxOUBmAYBWc4MYMOYGgMwgMMiGzKrlZEQ1NkZ
iMKZIEN5h6kykaqoCgyNAYchGZGAaqpkFIIigw5lRQoBhxmbBWUlCoDCIDQyMIgBkZISOczA1QjYlUEZmpopogUG43EzgGCoGANUUwgUnMgYGHA0NDRAzkZW
RSIGaGEDBDVDU1QnGzA0DkQIpmYVDcRqhAw8KaKENykoMlc5Q40NEQ0NyuVFRAHMhshsSKoRyMFVmcGRxqYNTcbK5EcgNArjYlYzAVmQGAwNAxqFMGHGrmBg
wqM40NDVEZjRAyBDCoGRTJGQMbEhmA9CCGaogJEQzMgYMzMw9AhgyMGZBFU1QwZkYMBECIgCGbIgMwFBhTVUJTUwYMjNgnpfE+xT2H3YZvJZoo8EKLAM6N3Z
7aSqN1O0mz9xBJf8GgMNKEgW4tytNevXC2QfPvRF/CYVbjzTkFzUV8iDqfeBbdVxqVpAYH7OxIUSqCoQlJDni8HOPgZiGgOK0K40eoj3uh5WhWDk9gTudGSX
dRi5urXd9OtdgvAoMB3rEenTiTKlhuMH4VvJazleg7Czm0oufMerOKO3L04syCQE7x8dbNkkrltM/dxhuyC+bUpfNT8tx5vlyiVIEtNj55q+gNaiF2heu0Y8
D41Vk/BS6/RFn/VArgHkGVbq7e6AVlnAH05yrCpjiVAdurahHFPF4cXB3oi89KCW2I6Ll+BJqy0xT7KMXruB1ePSKhC2G+xaUbhNumERLimnO2Tep/AHN4YI
SUEpT+nQMPCJo8iey2Bad/jEXQLFXA/UJEOThPdch4hclF9g7kFwk/ouH+/TSVFJ9OKeML0NZOnLlCRCZlVToi70fB+xCN9EtfeW1wgUZo5TvulQXbyt56yp
+EKzTlHGZsTM5cs+AnrXeCvEoX9mMw9eEKmQglzkHmXHhS0/t4/mnR4Zb3Sub5Hew18TOkLsgam+Q1XXIv4oXGn1r+8DLs5ad5NhoNaoKMZRtW9jW2PYeO03
mySFrE1N2in01di8x4viz1mJ1d0eKkpX6Pp/OgMwQYqpO3RQQ3LdoV5wj4oLCK9US1JDDQDVpVp+Si6SAzYuH1dq76RCcvWEDmzIdAaOEGioqpuhN8Ks+umw
lCm9L4lYmBsN6md6mwYLBdNtaPb3mUl+guFSpmH4QazOjVhqorJDwSNzi/dDAT8psZiay71js13fv5GyLrEbcEo5YBPG6kP2o4WNNV5OY5XsptBliMXDbmiV
6rGoWrzirK638c0MIwR28BB4huQBOTHlVCYyzQ9iy95vfJ7l2TaqACg/O1khuGP1M56YRztXNzJZqecM6SeW/GFv46KHrnRkgQkOfvU4+1GWFczPfItGAd0V
23OwGQQd8AgyfsgPxWSDIPSCUlx/3GiqiUDTRmliLC7s/3e26Shh2T0DDaI/5WTQp4pycDSzhwVDapPdFGId4MZVkwVyeVW5lOoIPUI6sxuipl1x7SLAwnvo
GvNMaLVTv6RQe97ebdptT4IJNx2UcULad+9v+lNlhbdtOSGezNclzG4E66JT82qcm+anh15XGyDf7ZGvZZ+VyOnRyTk/ypcck2oRwWgnUa6ojSROAzmfNjAD
Ydby0G+M0Msqs+6J1lWSHQb8oScbUBgaVW7j6Z7F4b5asZW6ERtTy2ZdwB5Jbwp0AV1+8ZgW+h2row58GvHz57GxVY7VyltyMfzOhlgRpdyZLPlaqShWjb9J
fzkMUw9CmTJGT85mQRYc1VsHQ2I3vcikhT6iUZvgfqddvccQhQF7Vo7qjKoCS3Q0nWRpjgVoF/CYnWQyH/0+r2TnqH0mO8kBxBw/J0amZrfUreHwcZvol2zE
gm4TC9vOz3uSyUvINQExkpgNxJOF2V1GM83qykW/HGX5SusLKA4HXF2v8w2ePPo+9OLzbbi0PWkSYUGelQ2xUsexGVybPGMUO64RTekj0mjgsiXMxzrG//So
anqHNMnzWE95ZO4Brvw5PRDq6F9/jzAgnEGoJNbXQ5K6x32xIpPBWThQkSM6yl7fOKlUz3Rbm1bpgDTddvTKLK3r2kYDc0ZH5tY8drZ/yVrRixT7FZS4/nAn
9GDaZLNkBpwDnXBLpQIEQ5ve+nqam0wEYcpLfDOXtM9/Hignp0W9qXigKqHfYzEz0U79zv77tQq5PfK31turQiUkbsdbbnFs9WY0/z8KT4ITFvP0PpMWQcdV
IjAZzx3nOFNJuPqu/YxrSY5uOoN2wHJFK1TYbeQq1JEhoNqmIiqNkx09SAHDTg07L5ljwZIo1YODc5D+dpKW0DcmdTihm/WFMA/f/jS7QjTR6rBUANjTjo57
rTKmIhujXjFjVG7R81xvV8vg2bBFOBk/q2Jk5y5VbH07M8yzDz8rJ3AAsFEOwdbWZaPChcXcWCj/AfBecxS6N8MjR/qfWJMc8DyMbDnANJ4vmBzfMDxPhp/Y
gDsivvBipy+cV2TgxUAPaW4RoqQtEIPX4h8MRKc1OY8aNiX251GubCtQ1itiz0fqx5qfTyaf7LwOtAqna1wEA3gc2ibnyVFPAhy1y9H1iLdUOwefL9YofFsQ
HOn1o1wc1blHgAzKqjxvkwAZyWjIAN//Zo+DDCuCTaKokkOMDPG0gKvKFg5Lzv/lry2Xwdjniac1oMBBA8crYyD7nNFtoo6t3otXLejJEqNCxnmhPeRgqdm2
As1J8DpP2h8yo5tMpoRF/IRn4Z+VVr4/X50CR/oyipnalQZwdbHHSU91ZUYBw8/neQiZzKhGSQT0/jdjSBVHMstUpoQXpuchQHsz1b4436P3cDbOVfQsdIj1
fPqcWuF2nLnqvQzxdCRBooShMo95ivhFaRasLHWQ2IcoTMxHbcdIwzR2NKY0CI73/I4fE9p7P+Q5ce/GHXyegAut2JbMHVBuicVEKcd46BwDPf5k/8YrgBIF
Zmf3YO2uBPzoQCoGS3FVSGgcn6BmLGHibR7vImJl6kZC5gLBLY/KVkGZIoV/KAJ6renCrBEInUniajHoEz4CgNMa83CcW8MLtE9j1Sh9/fj+VfOXfbv17FZS
k+SIV6pZpm1XbAs/XfUTgzW/Pg/gLs25X0H8GRdVm/SDTlZ8xPf1pXKD17xnXu/wmBZoYARQpGNwIhYkLMrvz53nVEWlZqjwL8o1Oy+NXcUGjlzr+vxgakDe
q6GZsP037RO+wMu+Cf+AdEgCeQUgV2hiYGcdCYOz1FiinPRajYK1IvG2RRA76wnwm5MYyTDlvTGnc42jBYoQQURTGVpP7cizSMO755KMiC7KU1ya9CXITidh
81vg2ppvGLMhPLIeS5n9BFErg21MJe+jvh6/GgpQuxw4DAqi9/LZWCBnUOBnuft3519y5I4/4izIJg3OUD3iPq44hdMk6oSoXUKoTTTYp+bXw9eH9PQoKwhz
nHToB0rNmIluefZu6GdQjg+2lbGKpB28YDmAVXn7U59Xp/vdZjs/ImU3zUaBPSWEfyQw2vIWQ6gbuZD7igiOTMgJBiMgk0v1OhV4J6fqf95jy46BKDzOnqAp
/nYvZF0EXiUIOZMiGk3QixLLqE8x4GFZ8NSbHaGRD66P+839nB+GFUr7pN5MYyN2kAEWW2oN59oVsdFRoEU79tweBhbEfCoatwi18unLNQIqxvrzXpJCFroH
ZfhKE+wBI29aAMQpcjA9B23/4+rVSWBZXA423/St2UZsQnR3EwWYms17L5inL1LuevmWVCKYGKG3FAeG+UpxUEAtf3Ewk7RdtLjfrUFzECg4hdNfHUWdrXwX
1oohw82t+H+Xp2N8WyNNMgpBpaDvcUZdLbvv3Yy/OT9GmNUIS/SdlYwMjw4kT0ihX366GMmLwzZHfVOrobTE//qT4AAieZ4PJtDB13ebC7VZnucWhWu3vxVA
ZeqAjyGaMbB9GmrvIG/cUaGHQ72VscWHNH3ngLIt68dXRGIXWT7NQYbFuLnXGFZYqiERzlFAE9M/NecfUW6qrWuo265t+x3SkZJXl55QvqTBCijvr4Qwb+1k
26L5qKcAr3w/aj6iioDnG6UHfK8bS86KNMQBu7NLPaoYVZk9uxb6e0iU+vP2goBCUKfoWkvbJgzBuhmVKeB8GC3Fv1VJJxMBt3xMwa2DVmQmDXWVv9paR0Yl
d/8pEGqDCVWwblzaYCdj2A8GnTihSfbD2/cdkbu07JXw9e3paCXs3O5Fh0FFFanBjFvJKqdcQH+Hv/iRIFTypaHH5ivCeygPoUxYFe73ffVGvmdTWCHVtrbr
4k4DoP738tAMupW/0osZ7sceerWQ7Dyj6mTEjf3hvwzKvb1AjhfNIROCE4OupQ116X61nQJOeRj4aHY/Nw5KwHbjVmGpyBesAKYJp9OGmEaqp4r6FCDytt7E
Revg3R02LDoK4LIvm7nTkZx+Apms/FZX1PL5IO65spGEaPj1BgAdLq/hxA8ht90b6uDvK2XeqpXYH4iPlatJB6AtN2Os6KYJFJUnQlNYvOCTbLmijS5zCmNr
M2KlUiwOs4FUQLSxVTvHrsbXn0Q3AGJj3Jn6AZUbfCMtaNtaGIMKPq2HKxMg+RGp85dZ7jX72AwuvjVhKtr2nYsDxy94SP6Qqt0dxAXHXxsq3YREozqenTwy
mufqBdXD1cpGMoGx9FGrS4RRzlFPPZfEiu8Z3QGRqM8VEUk1QJOG3KIFkw7Mjixdtv8fAsS09Y8X7XSQAdoADemObCQulNyXifFBPHgXy3JoXK4KruEljnm5
8ZwIpvKU8kdVttHLqnq4VPWOIUYP0Vc0g80XQxwwOWFSvBk4SUAXdJ8mOHlSQ8URa7Ozxhm2PPx6IgJsOFkS2uKkjeEIvzKRKpQhN2xlAlwB0BJwY90mUhUh
1tA7CRrXe1YfgAlgSaplj7PCQhDleoe6BKw4eRfPz46n2ytBP0qcnmmZNzr7LINH+apbnSBBgI44m3Kd1INkqGmNEAcjc09ShIHs/ijBUxigNeAV1q6SPk3+
gIZgixL7YzxTiBcWkBYiYkQeujjrPAYoUh21FYUQxMwhTD75TF0lx7wMSnVcKI2+z8QfeqDbE+4oB7C5j1xF3YgnkCDv3M/5Utpy+HjeAdJfMMivzzz/bkDf
GQOe3hxBBmHRIu+4Bs5T+C5wX4+/C3l0wtbDeSMTz8j2VWrD3hLusnsHtKxh6sgL027OI36pqH0DkuFSELiG0oGla064wE6+4WUUAHsYEhYX6yn8G6JpYsJe
mOybphgh5Yt+9xcMlIzRClxCQFGY2wwGLnbH8zMyIKcqcS3NdQ6mtn2y9KdZkbvFF5ORic1gOTlYOm0R3T8HBDOijICHPieUyhVA+6qnSw1jDmE2Zu4POmEX
JSVwLblPBJ7TBHstf+IlQA2axhGou/hM7BIVtha1bwhlxvJfTaSBcgyirpjLzXuUujV0TNlnMTfz8/UvXnySTL1VK0boQjiHrqwts3wUGFCb6nNsfGd2kKey
Dpnp0HGbV/5e4vRldSdZwavBjchYnL9ayz4a5xUE3b1BwV3nRNxatdJUX08H3sLL4Q5i8Nfq5r5nLDJlG0rbF4jgvFkEbfF7OOsk9IqKg4DvNHvGJgxPRrUH
5VLniPf+g6X0gHEcehAEQHUmRAh/J3b2nCfwuBADxhkX8JgEXO+EQgB/F+1ACID0hggB1H/CEC6X7SADm/RdF5L1rgAPOmQHA9q+H7XmVfXGQH/f9YV3Kgi1
YB/4B/ycQDAqAgWU5IycX/4Bcomg2MkzGTBrEboHtvsEhWr9m8mQdUkJU7E+QbcsdsizajjfDtQ53wp2HMbzx8747N+2Sk7VWhYMbyfTjW0PO/QPD9SfqX6d
V43wfiPMcp5T6TvvN87/l3ovldx6xTXhIJWz3yez7VNI0WW7FXhz+eeIBomEAwKFAwcJBgkJiQSH/EbGBlo2CnoX+ylu+Hc1zER6Nj8XfZgvOy6E4lSdM+IG
YvfOr8B6bT/j73ij4TIgRERd253/b7nvvN975v4HqfO/2ccQIiBFx/JIQIiBFvQCIERBTBAgXJBSQyIgDABAhyaBCAHJGRET1ABEhERAGAH8Y9xMAARGYBG4
AIDAG1AQ35cWgIEh78+TBdoJACBCANQYAFek9BwNuVrVeVzye+gFruk5zFdNFRAYQ4uWL/UOFNc1oAKGQYxTR6w9X3j73z+C7b+mcpW089cgQDu3oGTbA4v2
Dd0kRAgAeqEC3V2qQAcZACJiUHxjwJ03tPi8J3T4+yz6ataoQEVMYUkLQFJQ7JI0TKrilB0op73lXRdZ6wOJAgoBgrWUMzepg6SHK8CAIbTAbcCEAZjr2RIR
EADMaRQEsX2wyjzkYBYCFAhhAGcqChiIPeIx+59s6rkclNwbJjPQSlLOcYHsceblOkM6L232m3GHndRsSVwhjHGWcGtmW2iAgQE80BEBrI7wQHN66P+P5WW0
MaFcxMyI9E0yZ3isvwSYGsM+4nRaU26Z4xWtJDS41vFwKBhrOUBQZWvyfH5OxQ7tVxAVyxi98ZPazLK0NwXeVGoBckOgeAQAYwb0jIp2WkJ0g+Foj5nie6x6
b4HgOm3/T9T6rz/77/G7PRfC+N8X0sO/DYYMjnVe5F1rghr5xngVIOOb6XYSk0xMchuwOVKl3gn9PMRR7UQC8wtyzCpyznif85fCWYF9vbRfIVKt6vEa5SQh
vtI55sda9kC/T32yYHp8i6PlR0Qzb3mwnYFBIyqQXW9ydGqhZUiT0oDA+SfjTGu9QcyjfN6W/Q/5ZT6UgXJT0h544Kb5KJpmSbFdTEd0TcSJIYkEHP67J8Oh
IEG6GjMQ4CcudXogEwbwj7zp1PVR7Xm99wuWaut4eF9H6YksU5CAGjQQIQdWHMo+U3s2szkR3B2R+cHgERYMgBOSNsQBWApNgnre683ZpzTNhdxAio+Ycwur
LaSE8wBE9IB/2jcyfnVFMRFBEqBHVmDhElgv0PD943u67dhIqB9H6LY1krbpNqMECyhGpABTdUTUpS/V0jnTfW7mOuGsHawY0HpJhJRUQeC32hyzIv9OV9xz
8gVhx6/cKspJQezBuqYwGQPr3UPxvcWXtZ8ofZjpfjpbPCwfOuOVy0siZ9pWGWJ1F4+ZLBaWUmOPvRiVu+EoMgSXJ0aOEra4UU/D7TUCdgY3Cb4ZGq5M2WNH
0y1zjmSfcAWxyLl8qLTFpNVmYrC5e8mzuE7hiY8wwql9Oi1ezy48rVlXDt6M5pP7cAypfieT1ovqB5NDmLk0/tSsxHT01bVi96RUID+npu2bwUPpbyjHI1vQ
BmqZqwar5Oxxqkpu3eT9XFxKSSvfQxO/6GwiWKxOzgkM/Gyo8ET81ngIEjn9sQ3JX4YOXbUI5kGtyBqW3yATLuYQ86Aky1SWCdscc96OUx/Lrej9TsAKNFr+
i7AqTvwX7CBPCGezGY5ehekWl1GMC21pYuQcImJ5Zxdlil8GQMM0y0QMhKhC1qBsbtFLTIDwdCVIWSncxLR4ggnMzK2+ud/k+npQ5QoWm9lIInp4m+7bofbF
W2yc0yDevehpAWwnXlyziCJkQOmGmtC1ZDnLfIqVEeRgBPKJpHoD7xVhIohXUH2LU4t4PJZ9avJAJCltmKxm12hShhgohnmjJ25/V1WKxJf7K073k9jaCh7A
Y7bEQ44ejegUttIUrWH4Vgle2cBgyNGv2ZxnDFOjj48aMCiOg/ummiyOyryoLVVb1WKXw7Zc1/RdpfNsw2zSqC3py07pO66RQ16BGRaufWfgjXi1YUny1wQ0
4AbKDbopZbyHxKOs3LVxaMmecSUM769GpPW3WZ8VtmQpZXJyHkktlYeAHGNiORjgkjA2o9t+Jfb6O65bXVKolJXuR4ENZQdW9SnWNH5TtwiynwAtJ1Wt5O1P
VwVhL7RHsbQVurlYLW7FyO1Yu9Lz1dvU8d7HyfSfb/F4z/X/LvXBonVdg43+Nn9V/c7vcPaQn7isfUOiizPfnK6pCIEZIB4bAjQwLC44NjoAcHwIAeIxrbVF
D3xAp64J9si11l77/UK37kwqEiVrs3qJv769NMrJh+4+KUiwBiHn/gH/AP+AAC2h/XGdG//maVBUhRnBgxz7F6GkIySigAAeIJP/AP+15M+TZiLfwTlFcOTC
8moDUKAgUaJD42l+0TiQIeBMqOTAohKdAeTZCV1MoAwMo5Se+Ro0XZD4pWf161+82fcOvziePc8Y7KWxRgMjXH77cH9XaKjZF8U07npu+5dvOZc4SKgBFuGR
mAHtsNWpYfw7qhgH7YhZHR1oU+29NLbtYSZyvL7/oPYfEtGKA+A2Bd4dDR53dXZrEgWujAmpPY49JdL2PvHmf+uzYxH2Y1XJwzVNg1YQDYUEQzenraDRZPXV
i4UgHAx1PnPn2ifXd7pxHZ0J0yPQxlwWuKGm0xJ8tDk9QI/y0nuvOBsAWUOuP3A4O0xDmXlDdAr5hAQiM98K+tIgWwyBFciMGCIwCMroQKmwDZd6eBc6utCp
M5M1xqWCQf9rJ23ame7WYptdleIANTBjCmNA573waxzUd92Ri8R8JlEPrU6xznxaZCWe63ddnH8/jcfvH0G6e0sa7Inlq8QJ9KKeqPzAt/AgiFjAMCAwWNio
MKgogsms/FuL7QOAa7JwldHYUxvV2R5RjggdhP5PH+HCzPTpENdWcA3BYa6qKYu01Fea/V7X4TDp0f5bOwz9ttJ7ySDiVPLQj69coqjOW2NROHk/PpV4XWDL
fDHRoVPfWRD7aLIKRCJ4I0STf8bXQRv4mV8tnf94OxkLppf4/fcqnVb+8lYSctpb733dvQcNn/T1w+q+x8LrfCeR6Houg8sRNxHbIfL5PpZkB2Lpa9z6UFXo
4U8g4soxVwdWiRXzZ0EMgBCNacn0/q+Sa8BlsovlQEClqW43YxeE5aaBqN2pFc6s56Q12uq4/Jfe/P37xP8tctK5YcZnci8wqEegA3Ze8zZ3yutgwtGsWj80
t1x/veAdwZtpHIBdBI4ILRc/gRBGjjfUe8QSDmliFKRDnVekYPcmUxwBylGxRo9lN4h+t2FCJSEpE6dquAdXwf4/PfvdBTw+kr7XZ9hACbi5RGkDMjk556Zp
MRnubHIlEcKEcnbQKg6n977H1r/F4b5fV+O/j8f4byvFf3dc7dD2V2ibPdpD9eQ3WojMxPbUsNxnf9yETElaXNnsEYBTQVDUiP0iKutmF1AotdmsNF4E9WhI
php0+lZ7tTOXxJBTyu2ARTGyKLtH6DBlStE2+rOgoidNARRJTe+8UXIFjtoZI3l4bT9QGNQJeW+9VHMGcdVPjdyllkcQrN83Va4C2RUdGclePGHNvHZ7VOOd
RWlXPYbmLgh80jhcNb764qzpFxVClZ3UQWXa6Q25yYZ9Da9WHANJtUMBa/vkojSubwL0Og9eibjmiPedDLMVojALdcz3ZGG5rcEIU61nvlBIX1laky5+p5XP
Mnwr5KEpMhFaOLAVHY4U34E5Osc4/THq/XMHnYs18LuQqtjG2zxSY9JdpoOFyiFkPXJVsJTp085RLDE+XY+VsMVAsNt51yarszeSOW+bJYLNOsOoH/mO8pxU
iO++z6Qm1wP5xX8V4T4eGo+B0BKB7ncrS7fol0n7cBizE2OxbsbVdIs1d+h4yMtnM/oTgySwNN4KALDDcx30beE6jXtDXp/gQefe+5ErmayHVBuEKpxuJY4z
Wn1HHtTnSpbZGhZ6diXZn7s8r2qx+OvXe3QxVx75CoxJo5TrlzHFLJ139gSXEaja+Ik8ENi/ByM/Mw+GQHqipqGgdi7eSy1PapoDnqBoOOJUaq2q/KenG32s
b7lJvoDELmJbKr/fbVecWriUw2oTY0tVl1D+cMm2FDrYL/ncTyQAcW9sg5ic4ood85LTxJmQOLliZa01VmcsfsLQPaDRtlVsUEPIINrArfGVy/dhS3JwiPm0
70eXDTNWSw++j0hfhntBDcAHZjsLcglxvEip8JfsMiCfRQSCgOyvF+ervfkv0RtdG2X49GTvrSxu7lvVDB5zC13QYGVbDb6a2eWMYmcaMoFf+ucibOXq4+93
PL9n1GKqBBwgLCJ5ti6iLjD6tCk0jVkZwSEDi7jY0Ob31ciCM4h9fkoZp7d+z3/6f+hkC+oZW3aGNIZ5lOto0TKHLPfflloXAZtiv8vimzDYRR6whf/f9/wA
B/wD/lb48GdvX+FzfDfI/XxHH8UXIbS47jk4zg+vxHHKnHdnc3Ser4Qg0/oeB5L9n6PyRy1ItpjIgBtMgpkoBggZ5zvt2p2mUOx0EgZpubag41fsLuWPle/7
t4T7OWkpnRi4FtOCwe4YwNsefjGr61RJjdrPeZ/M6y0c4x3rb1q1fUiuaX3oA1mirLZWltDSfIQXGyjfZ9ljWb9dMNRRiEYtFKEBaWbSZ5au8+DIGCSqCDWN
9AeVSAsegFVb3vIXfnmM63wKnaJv25SIAiAxFFbFcjhWVCAfOSSvNa3Hn1LAjIC5nGgC1qeI1lEJExBQDxB0YApimo+7JLDGdjulpJax5nd1+Qzs5pgh2toP
Yc0FE1AhFHo7+36Hu+I95rrCU9rWS2kdkfCrtg83hlG9roP6PR/B4C3sea1bNL8EoS5t5nt/OchnC2m6W8+4MC633jhGWCAnuCSgSimLTh6bRDid+9oN6EzN
auqFdJ4WRqSLv7VVHNdIqa5KynrCBrXQRcyTKsPMyClX2wfpTip53ITHiztlcybNC+XTfs0OKtARnLTZWxgFsQjROL9xF8l6+H5q9/1pcX9+t5Mu245+sA23
P4efRmFxvuqR5ToLDlB2hrXfCYBpie+PnS3lLB8aF7t2RQrIJYJZfCAILU4rLJhn5y4+2+53r0PrfU938n1Xx+/ch5DlefPyfSMF6JPBf1qvRS8Kj5mbvJ88
AKn/MOjAIRTzv+v/OV/K5YrQn9IgProtFiAN6QZstjhFnLCPzv91m23WVyIWMFyhAFuGMGPMee4n5m+i+xpFFuup0F431AG4e4+Mc2cQ9H9CYC3FpnhYzxi2
z4vxflw4CCVsDI8aIuVMt6Jth217TGSxlD4lVjIOgtbO97z/hOKzuMaT3LYC4HpxGN0GPtSWUzmzbZM/bP6Wf4OkaYp12tlzobd8UCzkiInvBE967Wu4CsNx
92BmUjnWU6zqrk/Z/V5j43s/5/Xf5e67XzvdPv+v/947wHW/39x/HHrfDfi4/qYgGDKuMQADgtf3eyhpuFykb3ij9wiyitkLHbwI03aucb/jw8lYyqWYAcLZ
yf4tcIPRjnIoVw4Qb0YAvwILH9KlhCqmcz6kk9W9Omp8PzumdZCS2Q9QD1IFknKX1pgxtiCB7P3UjHqYRpaN+C5SsMdyQST5cemFzggnKZtg9s5prnB7Chxb
fT6yvam+Zeux5xRHr+YN6jdrk+P64yo9ePnH1AKbH3soq7UkUPgEXdIx0VW9ojQm7EbPksWOnYVfBByqDKv5APuE5m7tvaW7Fbbdt2yFgaQxuuS3elsIHcEg
JiNN14C+l/xlUYZH0PgfvuT1pBprkvKCmQaf76KERCuR3bCfP750HH7p+L3vwo0D7FZqKZE62ZYGngIOApw8PzG5URhbzFh9t0Hy9WXZSPdu0aDVdyidpXyb
ktbcaJy/Py2XXMAkVL6iKQJ/q40JI+NTpEEs7SsR3xsyjqNnsLlo7/b0fDICv5eLFIdD6fYuQ2aT7SniyE44fpxSw/iFz39M4Ah07dw3ShFuMp5QDs+1mkGK
0ay/5db6MUT3MWBQKht2sN7Q4R+3GlYpP5bfmiOAnbiWf7v3Ql6LitPzA7Ts1bhPMshlm0uapHhGPn717IaHGNM/5UdsJ25vu4gtXCRcnLRqm2tlS0QpZIcG
Yr30kHm+cEG3oS8t6M+w2dE9ja/9wQ654dkQVoDy8pq+OHZmqqQ1rY6HqU+RfVT7uT1ONTsyHZP1J+GRg4VYkrVSNsHl5Cqrf6dsWJUM1WDPp7QBoKTxDUWq
DrPwTebD11DC8ATxLqEj0W+ywvVDJyBV0OtDV/A3UF+q8Owk+cQN68h2UG4w/nOFmmz6Ud8UR5Ld7VoL7Ws64b9P18+W5EdD5oH/R8D/E3H7U3K9YedOazaO
/N6Cv1oTeZwfP09XIj4Uu0XwlWMb1es3H/dKDOpV8KrRHJBKr2H+77Pk/Xa+u4n3vM+r9kOsFMGn8T64kFRmvG1OO4zrvD/IGu+uqSVsMhrF4LeTpJgP+/7/
gH/K/4SzpZE66SMoCry/4fKcr8TtPKryXG8lw3K9pDBz+08q58zTtK0R0M5xfDWxxc/tUXUfF3K1ihFDje08/0bXrXLpZkVTMiYjcjlrkZETzAdyyABzZPeB
OI0BDQBJRJ0x0/P/ycJz2T97vL0LTeuuMzYg8Gx7UgC2MjjCh5iDtmrgBsA6HjeZ8T+36fX65jOmmxOAzgcEGXMRhp5rdbbWAnvGYgC9B0FbPhBSvvHY3y0V
8LvcAuiDPKOmdsSm+17YnJwWl7kMEcy4dojKvAVpWYIhlSrnesmGh2NwpXJ6had58jALjrTytrQ9ubGyaauRy+k9/LYQzBw0NDHlfzf59/6Z9oZ7dHOciIEO
g3hbiFrwO0RfHQ37lVWweEMOdq+IAi7y/4n7zFJXzfiefxHSzmAHaaTZ8sraaQogeKgPw56UfKAXJBa6P4r52GaKCGSVkwMKKwGBFojl9ZuFBAOGBsYH/+HR
99y++lF3gDbzQj8iwDAoVjUvfQ/FeIpq1dLDvrLKvUvn1fsTnMzBP0al6m2re9QHUac6WuEu71Uj2BpY41tbXAqKbSJweM7FdlOeDAi22SXYUerpw9e++g7S
CEwWKuG/0X9vZDcvzu11uixJ3XCUIWj6OzoYrIO9cE2APu1MfW+Pu4V8gy2mNBqUdjXWTPdV+YjiBnYeR2/a/rwlayJMlTNfTmk6QGxiHVFg291hbgQU4sAV
DIsHRYkHiDoD9RLyzv+iHmfz/8UgOhcuuX9+xzs+aOC6R4PLcUj2y2UeNBPXMT2gjTTHg/Lcrq2KRjjCEZurmq5sZjDpDMbKgoLWo2QQzaH/fGf+en6nQP3R
SSnUr4Vn3yAdlHOcz0PX/Dk/mQplWYna+7A13ZIHSgrJpJ1wofpPOr2iLABDIFW34jjoAQhM0manEVNKfj+TwuT9NL7mn6aZZYiuECuyibSzVnv2P/ipDIik
aJg1icMjMhtqj+m+xwGfL9D3/23u/O8/8HhMey8N2b+z/3vXFdx8L2v5Puee4TqqGkxX7Vz+1sliiUL0zsSDPDxH1Di4dmNgLUQV0URsddiQq6kZL+4/C2gp
eljtrmgyVCRGbmpNe/Vy3vkMc3t8ZmkDxl49qNRAjUIA91T/lLIoHyXCnL5OMmBlrf0V1y9r1RdHbOH0AY49M11JD1z7xEhsfk+5KI+VbcNVK0H+BjAxM+Kc
3QMJBs6JOb0QOMUCDWLKYAAtVUlH84oVjO8piaGrqqesTyFBJj7DlSvsDtj0rsDNqYtDyL+NJ70K1l70gJqBT6A0ANeCWhdJmpp+2beJw8uM6UMnXZLRsHnJ
wmF04gufC9oqirFxELtiF8sBCF2lI08r5io1OjeoPgQDyZXO8pZKvEQBiPCWDQlUCeUsh5W1YXJ6Bnfh2dQTwKJ1q2hS8qi68YJ+HNDWHyvjtfgAoNqymi4E
pm957QgWwRT6h1sRxPvjDzHSxrVNgk8UIyYCuLvIc6CBYHTyFSADA0f77noekTrgsJfMbLxq3JkrSDdFZYvuxeFe+tOufvdSy9XPKzmiapt1xXvTHykgAhG8
6HAoyvMTTUvND3OPbgF3QNp2gZ5+3GSPBlDKlGzAtlQpxc3L58ixlPJLWNbV5zvwwkGvFvAod3p+j+/TPmuvI8JC6do8+/sWxc8PHQO9zo0RDBmqOw6sT4RW
Zkw/G7XIVm4Q0hLqCrOK/pUcY8dJG1MsnCUNjADp8MjvYLLjHmRvZXAzcYRPu8e6T9xtvGH2rWIwYEEpsTN1FaDuSoIwfIDVUlDklTwyXnBto9KdcJaNQvTD
1WEu620MeTVChGziPu5civnZYFYm2FWuRIw5RUtf2hlo1EuUx/5aUlJZFVpudaj5RUYa6JCC2yfNVy7ZLEawu6ptkVf74tSuBqRjk4NDmnZ6EgwnHKfIktEY
wNOzkXqEnqgruyQoN7tM3CzeICwoLEwgVe4Q7Pw54F7raUpIcAjPWNZWsr1nazpo+j1le8atNRt7u4ABOLRxZd5ezcteLleZOGp0MbGW2KFwTSsmshHuyz2w
yh3sI0f8AAf9/wABAqn8j3LrPR9l/e8z/B8P134tn8fH8fx++4tOz8ZvC4BONSX8EXZcdETpKPM+i+zMcjXAFDrvDFbVlBwXGS8qr9DmiOoKjkg8gAZkQCHc
wEc9YJXQCIgLUsRLwHsoUABg7XhU4/gJ7romcC7vwfb+3/F7J8vK+KYbG5uHgZojHuMN6BNnalKDQQiIQMENiDglIFeiSZt68or3Dxva30viMqnU9Dqrjjbg
Z5HLKhzZQC7metUKrzKur3xv5Xb6N3Wx1EmnKmTAf0Pz6xxbTXbPUgAB6k0tu7Ekfte78N+f2Mdt55nYW4G+4GLab3vg9wyZ+51fivMYrR6UC7vXDQlBj+p3
iI2zflvjlkgJwr/GQLWLAxg1EGBRlJQ/YAb39VwGntv19l/L2ngRjW2l9uQgNEQw42Dkzcev2Fm9I5oRD3VSm7egATMPLeXeCs4qn7ry797ScOvSmFqeD1Aj
jUCZ1RIRpgeioLMHAhEEgeamEYICUQOj+42Wj6y0u2yE8+HBvUtCIZ5yzVrBUJ3Fb6Wb4pJecnfstvT8XvetMY7U2Zi8PZNYi0RvnbApksnf+byYzjOUKOOO
4fMKncd0Yy7d10w3c31JLNLQ7gIvpqY6fE4G8ZrySkq5ewBalKNpUsM1z6cna1p+TG11QXuuKTJCiwN4MiDpNEyxWfIzDudRrYKafvfiQB5kdEvRaLsyvly7
xwJfpyq+4LsLuTF8jhKtFJ2Bum7iDmDODmDgj4EBAKEAgA8Dz0BCALneO51uefMUkgkcR13+zmOuc/OeLWF/WObHkn70M7ReoloDscX9vZ0tonNBtlJgZntl
RZdza8MzN+k7lc4e90YETHkEDrzcARVK9VBEE7PGrNY63Vfxdv/LG2U4Vw/JZ1YYBB+yTBQTnUVVESIMkLgPdT4Emfo+HrUjTcA2WQToTn0yxVjkCjLY6VzF
LAAqGWlXQYRc9Fe4NmhGLHUUDBGsjndXxf9K2fZMlQZ2tTByigjhBc5msZo52Up55mzVRGp9nvfYuL6vy7/Zer5TmOW/tH1fm+68R7X1/jv6Lp1vTcNy32cw
srLVa7mWkO760l07e/axg2twmPWUInmdcbjErQh5s7REUfnwgLNpZDrWObxwMTFs0ZVUZe1trWJIAkFh3Q4Dhc7YixhsOMPZff7MS5SwCVXKPKDpM6eb8vOF
YNIE+Xakadn0lp62Z2lAnawpbOa9AKzMIGGKDUm/s7m9+5Z52bRfrz2+hYgTXYOQNlhwLg7HiBH7JxtbZlZhkyPE2VZBPIsrHO/x5dzDvkkyBwGN/fyl2qGz
r/bWXnV8g1sz8quk4BCBYqxGTsFHFZhTGuFDZ+ZmlSf2q6E/eqIOFvi9TJylK3hlINuya71sUhfdA4xEJ9MXuUQKn/naWnc0p/VH5qhFUE0/VtIBKeO9nPEv
rL+AzYS4kghexGaENU9ltEJS56XmuvFqHo1GfXt1fYVpBKkzHtxFWsH+l79WBbR5hxKTZkViJ6AbQM09M5/KOOsUtT8GmMPVZVXaJBZSN09QgyXDCgQnHudz
nkZRXnjgnf1kbn7ZhBze7qVpvu7LqfVOaM7cetB1zWCUSs/TUWxYqWUhv9XMM5h56C5xDgktPL7Pb+k0Gsrwb8jk9Y+tZ9qZ6+dDVoPqez2wJOtjlSqoHj6Y
oSikIEE/twTNgfTderh7ol3nuRMgFesexiWAHOvNvPb8Tvr9U83c102zZW1W+7DsIZRPig4MOrNnQIgDbcVCpwIbGzieqecvIwaxck0WDgEM1fsXLWqyfrEV
d56F3JS2C3fPuhp1Z28d4OKvqIDJTTOqiLn7hSsNYNFl7aDf3sg19NQ/pweOOUIV4ikBxKJH2UhCb7oqlN+UdJRqwy58V6d9EcUF0SRdCna1zERWmWnrSFZ+
hz/uoD4KpJIwA5pAxEP2hIP91+VXT8HCNJ+gpvpo437ZQi9qfwVvScGxUKjSm+sXxi1WuIjgyODYgICwlKyozJUVydcVaZW36zR5tQPzumjVl33GpNVo29g+
d9KwNVPhIAAAAAALrOlf67unP/P/F+j/WPZPlei7l2bs/F8bxu/Y+FnxfIBIOge/eqROXIcZx4lyCU9L3fKNd/IRzu++bok7BAoJkeRtlY31R6ov7c7zcIJJ
TcireVHddx/O4Cf6y2mtbZuztdYr2iJCEQl/gNByG4dNz/Tyu7Zs3LYZ9IEpgZor2bYNBMMD0m91ZS3bbLvs7y/8GCUNGwY2llWaueCB2IsOIiskmBUj8CQi
DJ9N/7Pov5Pieejbh9PirmeWCBpB7a8E7fabIAt71nbd69/Xt9S87rcNa/oPUd1aotwP8/q7XpudgZdcBpkE3dB2E95eEqvyqoYrR2MRVNn/onF+5dr0mEfS
Ya8q5NWWtTkYkA9gJnmAhwL/Lf4F9Hi4IEAPOCiKHrXJGDVUYlzOpNLHQacvSG3O+WP6sBW3BoE1yluTlIApPfic7PhF1pz/P4ZpVBREaOY/w99/VT6/OfX3
fEesErcVbsihbtxSRk6lAqtrIJTp5jamSjPwDsqIdIM4Hf1IHvddVCwehjvc0MTMDSnw38TjBIddUd3ga8jcbB6xeO8FAtBYk9zCHi15N1vYGh44MCq7hkfz
i8TXstcSZnh8+EdqQK5B8C8gv6gX4Artc5yxM65t0GGq2b7eoE9vmhx1Im/X9XGkQ0oyAGsYbuOs4Qp7iOa58dD3815F/cT8oz/KS7JKQf3B0Z+Ur5SZ93lA
M1jtFArkR8++hsXSyNCHREAJAyDp+VfOMq8p8zoPBbaabBLAzoi3TPTLPOVoaCMUdqhB9Hwmv3HLExOZFgyKEfrc5Vc3HRINo+4fnng84xSeJnOa0IY8Ckwr
Cdte5dk6CVJbT10yPyx6bAkSzI4GAuaTz2d9UPftK8yqqCrfyUg4tgPamDKgS+CmoQ76MMYU17da2R60fUw9enDxjDX+R6fke/+f+75fvXyO8+K4z3XL9x73
6+oUW4XtZN7upFYuHseJ3AERv2jvdtNhksK7BhFuom6Lzt9EmxDZ8btQFnWfzoiBvnOBPvhPnFdWW27sJuCwPgN0lQktKGutJfQmMTSo+XlqKnBQ/Fv7NNqM
88OtxCGYeiY7aMqOWoTZFDGijc4b1Li3zSRPlSAidyNscPrCRhSSLUTHHnyrbAylH6SzJWgNDwsxfXJFFkX5vkLO1DrYFCPFJ5fRBfIAnAlOpxDjCNZqEdUw
LWarLWANzUXTDqpl+jFTjdfaqV5YsHVqhHjmibqlgVETXsFMLC+T5tQoy0pfI6zLsMA/1NHMKCaGJ0GTY1b0RBMmXQeIiyM0Fb4gwu+LeD/TH2xaPcjcKqZ3
NIv87gfe/C2gOOgac59vbcc6gQGxnJYQFH9fSUQGr35CkdRf15kyGN5jol2mTAjsVHN8WBmbIvWmMLEX7hmo1Z0lRo1cQgLpW5IcvTeKhBs7K0ExBKmNNa88
YeSd3151LPkXQ/re0UvZt94o0kjdQ10GTeyFLB7dLtw8sMuD/F0mEJOKH6cCk6UCtHNC0Jc+cKtbyeDj2kX0dIgOSWDNVVbMOC4UFz69Zz6cdolYsPvtv6jp
WFHDHZ42NeloX3z7FR5/JqQFDu214HcQoqhJhJh9U1OoF9nJGrZABlQH3oNhZeOBhCwhb4K3cIbWpOB6xMcOA8wASPGhRQaRedqxVl1AMkFhhMFi8NPTmDxs
c99R6k1KbfCa/cVtiOxj2+POqxzAYWsiYNjawNhKIyopflqNxbDLhvn3qR8pIh52x4LOBiDs6DULVcRlHCVGxk6W9o8VUam241UzcCkRS/NcgdrMjog4AlA+
5+B1Om+S3TYIMcW7di6xezP3N/M/ukhhRkU2QJPnhqcOiXTBnlnLN+7jrY+FUH3TD6dNLRKLExIPmhREFA4VACAgHizM/sL5R/H03XEjDpYV411L3ccavZrr
eUZzU7VjFAqG0axGhwcDxQAOCYiNjCQtQ3ymPEhratcd73jehneD9dse/9E1j+YE1jmO0DWzjV7Fm1CgxMiIAF7bf+Q/r/x7fX5ezrfX+5/B5f8XMeN/l4/k
uU4/kuRbtA5OBci6KhOT1N/Cc09y9oignNQB53/b3Hcfr9seOWyztW55xuJQGgBrqf8KDbqlvx8+og94iDr+jNr13RpGSpkhdt0z1qK+cPE8/UmSZOFkxW50
slqxbBRRnMB7bWy2SL7Opot40moEWKcMJcVduJYieZYncLPpPTe87Y+9r5X99te8AgULX0GxmVX6qAsx+2QIghOdXxnvtsARbboRAJmhGDAPHbBy3Bo6Fd7L
fIMtmYuIWI88BtiG8Vk0VrtkGAhwt8T3KpFrCJgLLGLPGcpQbOqnWiUHzowbSRneaS6XXU7GZZqkmfpbI2d1fXp3tOegRW2PzIlIpil9NIiD51iH746nB5Sh
azs2oe5q/K6Q5Uxsi4hTQBoqEfKAgyaYfJsjIE8wI7/N1HAeAgCICLEgAbF4nYfmAUUVvnXys4tybLdJ8VGOCZQIxSU9WzLCX5Iasq+qia3GckjrK5FKqLJe
eLNmX1YiVi7/bcJRQ2uD5BDAsws1p8gojxEorQj/eeyNxmKXhOX7pfALmj+XWmSTlgo55wRVy2LBKXAome12wKtgdkQEw1AueMwCvQtFFjXndf0/qhB2exn4
L99t+1M4e9oNYeek8Yt9qH9TRkoB8UedqBQEWJg3uHiBISEAQoHsgAVAf86xAv/0OA/4OBAAFXH8OrxdGHQmIAxS9YqZADpPhfs7FCscogZTQFcNZApiHi4Q
JM9DSKq0TDdo4DV+0TG5G7WIFMNVEBKRPRFya5ho3IVdRBSbiKW0LJhatjM38H8PsuT9hRIGRlIxm5BhKnd2cnAxEZuc50Wfsp4f/b2nPS2ZIkcMa4vUzDFZ
MZMUQJ7Vdm8DOxFGi7awO1HTkqRjN767jHNzDAEaGwEGJjYwODocOi4gMDoC+AAYzPpTzUOuR4acF7Oou8VG3bulW8meqcwZllS40azbR1JFnre+tG/RRzuS
pC4NaT7t4B4pOWiYHlJLW9jEyOIK8xxz5QJc71OVJBUP9ukv9wvrJgTqykdakzy7rO9evnm49FWaz8H1DJxyp7bDNTCMzZA1NAhh2CveOQYHo+djvSCfvzyT
vTsvZFPebkxQhEFpHw3mLbPWN5s6cMOihKJO0jcLnjWVvUxLZEQbXzTBnOyHGKBe04E6PlAdM3g+CvXKKNQUQOLZeB8aOxttcfSdWq88jLKtxNTR6rGc2wNY
1NWNYQ+qknGUQJ5ZinJarjo0L2gnIp2rGCbcjex8l+KFqF0uOC29MJ9ETnvNxZL0kEqDyxb9Hm5/CMLVXhR59FGUZ2YpAzAhkOHk+DD3BmZbCQ17JKxUsgrn
5uYGzJ7OsfzRyz0hr4u+Dk3GU0ARoeM0BFvaQEhi/jGvWlxLS+pVib0s0BeJJpMN5mFLdQPJd0j2V4KEli9IcH2ex7RUikcT4/EiVHQ4rJPSa2kIP/buwOZE
C1jMruCLkWjlbUeAZEpNzPgWMUHvNGopvE0VzUH1RiREHkQ1uodsUdO45MnSIa/YLVfCYzt86tDHhebyQm+QsL8qkDfSSdBaaAEFSkbjW3z9z2nYr4h5oBm2
xMJl2sz+lt897VjUGuzHAwdywTQeWljRrRkGMG36UgseVioAnky1Mz6pTDU0lOAeVeQ0tz+dV/d4JflAO/IvF73x/iE0CUgcF1IDPw8jcTQz2zGG0hPdi7TT
JF/xXZELTE4q7im7F34m1E+ERqbdJuxIqa4z1h6F9gypUFYKWd6+cWH2PvwuRnZjAlHaG3TeUXWV95esujvjHqrItoWML8Rc4E0/OBvaq56e+52KFGq6oijf
Db6pzDvOnGQP1WFBOtHWcgaMR9xayQn+o6Iq2zpu28zhZPAwYylQtn3br8lGpLnT00E4is0QX0f8eH+18rufv/vp+L5q/c7B3DxkTVxg2d3b3pzSEHp8z4yD
6DWDVp6xXSg1DpMw3pHuitowder0te0ZHRVYP3fxfJ+x0neP+uJ8i3c+B4P6v9fKfZGw3Hk6sEcDeWdAnyTCZ6zye1b3jjqxDX/DPJ1axzIgoTcgDDHcG+mV
rlvmwTyzdggGe/IDk+U4DleUbk+0yd1yfaO1lMT7UDr2pwtB0O2xhClpx7YkzeTChj53nZzl4VAKHWM1JqOzcz36mHNfQzAkY+fB2t6xEmpT57tjNH6Enx2R
uqAaGCJtwQpG5h8K9LFLY1pfOlXa//3T55TlKYISyGNDCySGDST8OOU8jSAAqPgcv+j8ltm5dKLUU0XTGQzk6fhdEnU0EO7QVwsVm1iJbpvJXZDu3Mfk7lyk
Nu0xKXNqrtxL4bZhdeAQlcEOqLNEfMHFQH7Pg9u+J3v91pRrVkPLRU3n7dXiBjRHwSBAi1MiBUMyBkUGgoVkAzHXvu8DzH3d3PeDLr9WdgJYgymrm+U9Bgwg
JDFVDjVpKQEctXsX9j9ktxQt67Uin1vm/B7HEa4nnar02A1sQCmDAgAgXV3pl2ab5NqR1dGwDGYgDCde7RkrhAxcbmdWedQatZX3gQO4IXlMUV0nf+1fmLrB
oFcPcAxkRh4qNu6zaVmUHF3UlrRY0hBPA0CXjuLytNmiKvsSNuFaHK/nBbsNUksRq761Duh0z+8vr6doTPgcDJrH/NtV0lZ3ECFGg0nckjPMo2TIxOP4PjLH
cxpEJMjCajeoW4ST9L05JjcgBxi9ERSUD77IPRbSizhsW9viTnqrBdcoq2+IPtrwPDPI6Cnxb0kgLz38zJ0UDcjbp98A1aG8prE8gEQmAXkA17OY3F4LI1vW
H/+xYJtVF0cggIAALLosLDAuAAo4oAFwMRDyVndB0VGEeifOjTeJsyN+7qO58f8bFLA516Ozzy6VMxEZ6O6UjOTquf8A3slYbZP2zXaTwLmI1SygNVHjm/R7
7msn1nqNmiqMs7XSEHbH66SeAApnL8/NOGL3FLyt0YcZAihlYvXfBjWlRoBvNGwe8tiVhfVrAVNz1tlODAxVwQfw/E95BqbKW0eH33Vil3SlngoB0I9c/JKg
IyLPWYSNbW2/1cp86spa1sM3lNyeR53BYfDfZurJNik8K9aHufz+F8v/hyXsD5L4Xsv2fg8j4FJIv+bMoI5m45ZQS282mWUIUwAgz4pvmv8r9edMDjl/kKo7
EILd3BjHi3CgO3oVKYYr0aDcOzCWAexv9zeLkg+W55I+JyYNpYiddaVDf3ItXtuVKYex4rAjT7tzsIjTkJyR15XT3zDfVIMHDVzCZBBKnLUNdBlrQKVnLbRI
BcpT4+/LUZAJfn4+4ZN28s1dmIZy0t6InrnMbE9V1+Hgguc/oxo0yWsj4F8DYYudniBe7BkhbHGNr8il6wzfxbJl2T/8/JkmcJfYQldKl4ELO1gk3R9bsbXg
EE5v3sjFaFBKl+ggLIwvAaCN6riZ3mdDuIF1kxDBAw2qGqXGahQdqNqnrH08G0kcRiu4B1zsJ9pgH99rXdbdxHgTmSCV0SqPlu0tS2/VvqJHYw+HMmnNvz0a
JnFWBqmlT6kkp6zkhJpOH5mMJ+Sgrxg2GNPU5Pz92fvYsJYnRklRFuvbzXVLHDuiPfZUvyZleWwhX0+g0RCsej9FFIYRcThmDu3inRGCmzNe+CyNYMDHhs4X
zufaFFWn0XCaQpJbSpSvZrL64wj8Rk9LMohIxqN+hIjSkGPFCW4poyy87bjcOzOHAhtvDqcZMvmmVcsjaiQfVP3SJWHbyJfcHxj6PJ2KJTa5UgQ3MIu03A8w
ToQeOixuoVimM38JyYeK/XX+rsRdrthn/Lbqexya9FvinCL2IIPusFSxPAVC+w9LPNdKalJgXF0gQM+XCBJgyuS/t7dv1H8XHfqThPZoELR0vFXCEdgsYjsj
k4WYn7Ko96Fb8GkG8IGY6fB/0Dgxjtz8EQ0EHaWWA/9C9YtOzwEvIWZz2uRu1+091WGA9WNVFzr71uFMCjHBRz/CUMN+f4wg+ATDD8NsC8G8iEJ2b0LJOE98
gqIPRwauQgRtZUuVHDZuO9JhubCJFMqdANJhovZde2GXPe/T772Tqe+e/P4/dfNr+B/34KjnQ+RCNPYv5qXC1jVEZpyT0NWaauWmFwHPi0FfEQgc7UfVnShc
fv+R9P1fj+9cT4fmPzfr814X6nyvE8H5zz3bPH+C7P3rPzvcNf/vreP63mexcX9v60+D9n3Lwvq/reyv7nl+7/F4/iOLHFcaAfGpvyIDdMccDJx7/kJnJtzj
v341dMiIAcLv4i83138rzIgB/aQESS8SBB5hR23e9lm/KkjkpyIEWNBiwQ3X5JdjAba8lFGvDtfPdRuwhmlLZjPFY6YICQAjuh9NjylCz89loyvQ8RqBGs3j
JJ5SWGVURsmAfQCxxyq5zwIFFz3vxh/nQAYNx3te183sG2ElY5YX5XosWjb1cgsQEPG1FjlJ2cSicEIhskF2KoJQxdMdCIpoNQM5RbSwft5O7nXOS3GEepm+
d6AlMyoADMPtR0DjDg3ijXxmstRxP3UZ0VkdArheTppaph2MRzoi5yVeAf+noHcFjcxNxnQ6IMw1nmgCC7KuqnGeugVn+n9G6OmzsUsnVvlUXxPcSWW5cPE4
wGFFbtZk67PPcuGeCEahh4qKh8fEyIkAB4sJCAkSCYkTAJkYEyQUnIvORdZIa3xZuR/f3J0o21yZYPfO14Sc7huqhM48P+23hTmO4X+KDV1VwWGbLQn7Ppew
f/roEJaIAs7FfDlmCSVpNSvV+ViruY4/sX1Spqu2aovKd/XPGSsiN3apQe0wP9VQYc83qeVIjHKFsgmHW4uFEM9Ia7NmxteGuSKNBzkgvOpJjQQloj+9AUEk
g+11MOiCD+O/XA/q5BJr8FP4UiBcCXjFQO7l0EB5r+OCy6Dy1aQ5nydFHdIXQU+p5Lhu29i9FlPsF111vrwQ3c4TNlc7MhumS0mx1Tr0ds3iiIBMExhQQiH+
L3EhleNXo41NMYmbEzIsCTJLcBARlvaNgQMZTSqUc/tOU+wQxCq9Gd72GYyTSu2tQAehRZHm00bMXhlV4gwrEMJdX/lEPjM61tU4AxMxQCxxcgxSZbGCupEx
Q5luKINlIXoCvcJ8f0Pk/k51jlSue5aD3wXJ15ONJrN0pjJKajIsNEoyMDy7ee6VQOvUtI7SFrcFC4VJBjctm7oFOKByhIbLATLZg9FNChplnLa3mQe2nTnF
wwmpiB01thUEZX0GrRdqTRVekR6Xme9jGgGbdgZiS0xVLbpjccku40iBWB/fyZ98ap6Zuc74BCH6q2Y9tZcBPha8WRXPDJjupx0yMYBSfUJZ6T2oXfi/nRbB
Flt21n5e9zaTRLxdVUkkfMO5+WL3K2q+29oxtXmLFbjIHP72thwkt4wpWmcipCGyGo3QrlztJnGOJTs1su28UoJh2kMrs4kwR/SucdCunJX0z4FdvMS4jqPv
tWf+pFAFrB8ZR15g8BYLb7TVSSTw5Tyah2w3XrTLV8tXqnH9tdPKgml5uAtnKgLDbzpbG0NIXuCFuUo/nGVjB/44BzaFYZ8XoHb4HJL2lJhDzyjfbC0tycSB
TjUKc8bgxnvTr+jkvz14jlJAUDSAYC0J8Fm1b6HckFkp+lcRPJ4vHeLb7/4+Dp6RImLNkNjkiZJbBtgCmJa+QsJfgqJSogyOjuxGa6rhkbUY1sRtTu23TzJ5
Le9yiTBDKuNuUfPhsKqGtPhqvXxWCDrhmx0c2VAw6eAd31dEid40p76C1hRTGQRSVKHu2H7UW6tN37VnYjETvUCOVyBW8NavP9OhsvwEeIF5rjUiMMouNE8u
cXC0jx7MJHrtd8mGzO3Qq4pvrxDgZVbe+bmXkA6PkOvYc9PJNP0hu1fiqjgkgHEb5Hz3ydgj4MoYtQzxe+J4XmogG6S+6gsUL0DabbsvK9SuA8c3h0SKKktf
g5rfkNRwAoc4xpQJRFQ+Tr9vMLb8VTmTNBgOTyYIZsuAfmcQ+82zWw3ns7R+fFzoC+WjzwHgrAVk8IkKUK3lavEZ3osz0r25aCCjCxHhmCUry4BASDnAHeYF
akBMy9DFW52ThF4miVQG9y4zs3Y/d9w/D7TuPZnJxzlg3XpS50fzRdNoe4B9BQOnF7pVjNzpn610egwtazPFGdO15sHOheEnCw47l+r7H3Lr3uPQcz03XO3+
p3PVdfH6fDfr9x2r5n193+Xg+D3/BdgP9/97hOwHN6KbuEThAfCSrF/SzfKjxvA4GPYf3sxwpDhhEC72WDcNpz5jn58P2UtutamhWArAx+075NChTVIuhtM4
0KjGk9yWEi+BviBE0dBQH7Wh6r4Xz+i3bPnKjCi4D9LaKACMwQAQyExkkRMjkcn5Ohu6DV0sVOI+N/39TzP5/2xxjM9ANmqB6m9bk88onnDYJBEk90ImaJrA
EFdIhRRAyFNPxe67bxPKvzlnMUPLFkCXYOGCGQEjBIbUfRJUXeium+304j+hspVszxcE97Te952QqRhVJ1nBwcpzoRQMnFO9MLY/Idi77rlgInLaVoM9MAgN
mSB83mA8wIQiIzGjxpnfWM9YOre1K9Z4r18MUM/z4odn3o5hhEzlEPxrwPNavs+lFoqzqCR69RyHdHxpKO5nvHVSoZzj2XcquAH1CqgLWVFJkY5hz8yrec5h
A6v5vc+x/p8b83iP8/E955fd8xZ3BnyYwnfXhH9jX5rN4wYrjbLkCGiEtXPqmMyQevBC6w3zheecrjd0J+Dd742anzM3eJmFUFFtwUvLdTmQaIv/UWXgmSGm
gl0jlqHYyNn1S0seX6CPnXJpaKYYb3sABie4tjMS7GzJOlZb9qvv78fT/JmpuqxeRtrA94Vaud/cyqstQJEGxjuyfP2wmRdAwCqAgwoIWeKhAm7pOL4FxBw6
UgPGjxAehm0+Di33f72jXkejq1q5MkHZYtpPKUh0cQKVzg0oV1nB8LXSE4IYHtuks92OilJroJnkvO7KNBQ7TJctXRBzdBnuEsO0mN5+qToCRUnK2IBMXm2W
UGB1DSxkSAmqtxMbPvcLab88+2uYBaJUyginkAkc7dWzLFxg/vJsjs3u3522+5pjFcYhvtHOVHB0TdilGab5Cw6OizBRvypoF8jkks6HUc3mvvgqzxCWDBe+
BsTmKuQ1RnX4RwYux05j5DsL4PFB9CHgk4HEzIvYDgAZTTWkCxZ5StTdawP+/3co41JxJBiZUXxCsuamMho4o5oTDlZc0o/UnlYKKF7DXJY3wpggs/jK2HfY
eiG5uUUQvKR38NYBhdyO9W7jwfXWED6dGCBfM43V9pkdq81hRJNKn2R0rk7C/vyTOEH58sxsXLTyXq63PJKzEdwW4QjDo/siwNP5lMfqh5AKtqqJjiX4FME1
4hVsK7yOrcmCYXdLU7BPFiLXfCnimfynWcTxejbPeCK03+AZZ9qLoQYwQzwjUU0tQyLdtpCbLVMN/mWjfLrmLvBLYYIuWmIrdUD1bFBipmV+Qirih3QVplOF
HK8sCGgaBiVeTx1i7eeTSU3Yaxq7mO7yWTvzuiF/hONqmOQDn1vt+mnuqLFpRieZuPYXZjrrmyUKfQGiWzEcybIEmfvmbpBscjojHvSjZePlyJDRfIqQsEJW
lRIvLE09VYHyW2GsMCyx5X7+RJpzwWWHVnZeg6CiP5yS1QW8pJYQ2l3/uq+ASz8jRaA5FI3rrqbKTyK7nC46f+ALScKMFRiIWGPsUaN/2oGrp/CeuqZ5J4cw
7zQmsRuKiOsNdGOJCjUO0r53bemzdpbDGr7cMAOWtDGQciNmNkBP885aMrcZyqbZApFi9srgeZ2WjvlGFM7ccBtls/Fvaj2Rj+/N2wv6aKDlJDm8NfoOi/JB
zwCMEjWt0bbBQXQKzoeHS5eFQaXJt8sqCa3bzbaU5EU54wQ5eq1uQJSz7XyWpQCopxYTyl8DIgmrzSljzmRe4R2smkQBOb5656ZohoHFNa/J9itHFZ+932Rr
QJ7NHFOM/LqimIlOSNwWWmXJds+GaUVacUIb6TQCIDLk4xvlcStE1y/6T82CO2KRwlkmaT1Y+QdF56AgtOiEu/rsvisAAAf9/wAB/wABbe4eAYv7NrN+amD2
yBUlZJ27MUXnLZBdWbkMmfPuLqQtu8jV0dbTG4tyxkE35rJ7J7Tgg9pxgTXDq1+WQ54KezF+6TFhJ9ffe6+vnFtQU+ndufcPYGswfFIBhSRRmasggdrqyD/5
L1nQITv3ZhsXkArHUEjG3YzT4VqVlWGkB3nyLTC5Bgx2oyBf5JZpn+8w/xx/bEK0K1DnrWKb6W3s8LwBpbAzRWLOFschr3iXkgKSj9lR5BzpyALA2b7o46Ga
zB1yybZRX5hDZE6O/UEslOFh/CRrC3jtuHnuqE5ENwFci9gtyuIf2bMsW++0PF3w57NLjyqpERPFRK4dhHjrQ2W7S5q6mAIXBa13flZLTCgFckVKZob2nBs8
sWh/IsDuiaxXLoJ8EzhRt1fs+hpZkBaE6N/iQIO88pPcxKu1X0OOJ9pQwOK6y4Yu0WnTzBCL7UK4y9Is1WC6GXSfIEZ1Rylfdbwb2/EwFDG1PoJI2f377PeS
7TkdZ9eZkgDh47saMF43BNZvcaNgvp5DFjXQRIyckYzcTiqwnYbPKXV+xuFjgDFuJWFreZBwyfduINiwgh3ZxVyz2gDZ58cmysUjehRtINxpHkq7uhmyPG/z
EeoH0COSZXimDID1JSiI8H6rvlbHcQr5DqRN5VjOIdtsN/nS2EL1RrOeRbtFu/a9irKS37TRLXSn7m0VdCdqYq2/m1aoN3zMUUtUVCILaGg7LWtQaG7AOr9G
Lm4goHOeaZ+L3ImN2K5wNpKPyceJuF6Y+1rE1Fq8k75pBRz9pkn5QSnOw9GjOIa6dNA33ZZCNofYv5zTTJwqGy7kk+T1Y/DbN802EC0Z/XyrXknVMfOXKPHq
sGGOKysA6MeIykUc251hFWUHMrbRKex4GdSkY5VvpkYLJDIDCj3i1O5LvvoAVWNXs36yaJYSNHPjo/5rlAhIsXvV8o/r8q+IbApGWbYz3wpqk4zuv4g1XVIM
AH3tXgctNSvNSYieuauihTP9Hbh6uCxElFpIWmAn939I/vT8i/Lx5hhOYkU8nx1GdQpZWzoqSrU50I1DiijFqSLB8ozoAU5KHQzUPGMh8bQqFohmXr8VDIDC
qXSyGc9SO8Auez0hUK9rWFp/j2tJx8ilgDlH6alX4w1tquds+aqghT4YoK7LUHBbbRN0oEV429yJjYVjLlpZ1da2/2wXJuIGiqvFcjLbHTJEUGlcf1YHB8kN
emd2eFb0nHLZHwYCU0Yr7VrpfUSJStt/gL4zCsQyadG5apYHeO8Z23nOxMS3uUGqVPwT95vWZ6c4Sy/JC2McZdZ6WPgeDp71hcikRehk9ivReRHtGiC10+X0
5k/7SiffLCi2l41PXQvBuo6eog1w94vg3gZH8qiSf/eyw4yUEIqSy3TPlhiQidT4NsQk2nWpspEuXipYaLLyD9N8wgycd2dPz3F3rtA0u5NBDHFkv93mu1tG
ZSGKRuXhxnH0hQyM7RH/e1MF93ocZMP9TggTEPeT1SfXshS0Nr0oadoe+avyXXd2b1ss+SO1JJ7NXmjiLcIQxKzkQMVq5D0oCEkDLPdrZ7Cau1u9AkRdawHJ
N7RY1FgqSTstKoQlVBNkismPJLdgLFi1ryzGsgxEDbIRZvdZwi7aHGN3T0P0CJ6b+TnF4ttE3h7vUN0vau+cTQ8MTeWP/K+qdzQ4alR2aPdVKUQiDC16UOdF
G46aQNTMhkUHwvNydX/KYA1vq5+qcXQcCQV2eWfhNjNeyLnj0+WiyhxtEm+xSnW4yRMAzsGTfjhK89ezwYfXHBJ66AtdvtqLw4Vsn9ZoTJIOFNSNY58wKl7E
dVZPzwUk5ejyfqVD++cWIFo7jXjbFqZURlrUMTTbtr5C1sZArZ8DBqaLXE0l7wiiKoylY5OAIEBoRb43BgtYwmkB1F4GP0RdCXp3sDVSJiQRik1etgZWi59Q
IFtox5LqbDMpwlDjX5tylBbcENooAcdpSvE2vtR4NhtxStB/3lOTPXpNpzizrrTggVAqhgTTLj2O2oRD3X+R7x9DDOGJdTM98P3A5NMX3EklVHNvFG3VUHDx
2zeVxe1C/P0gpDOOCp+s7bzB+6k+3ClSA1dGyX9qiarSzx48WHhC/iMAHwSNKspsWhKhb+vjUty9+z17wfxm7SkXQRqaf7JF84zqgxSAKLceyUx44ZMEUPxs
yv6VFteJct9gmtQ64v6sbCW3M95eBJ4DVpNeOpLg35u/PQalFkAOO4FFPizGbMd5R9pYaps+55c1FT84p5ZZpOnRgRVkGvvUxoqqP9GWmbhv7ombERaaagzw
66MjYlLccmEiGrYqSb3xi+rqVrnhBNXxud1ORLWbUbFZCeqIsBy7cZcB81ii2aceISWGviLmLbt2DVLkuXbpbVGAfzmSR9SRvSiP7S4YwoY/+BtszIw5cxHk
TsIwMwQizOsJPhyhuFHQfjxU9PeAPZWmCJNxsDTAMq0nOTyP2+pbvjFfAwDlWuBqde+Hj6q74rQWiGoQfpCrVEEN5b/ed5HYUAqXvozIEqroORMaXxS/eHyu
1VDOPYzVuuR+Dyqwotgy9xMh361ujd8zkN/tg1fyOw01iOEhNgneS1tIHoAQcU6kB96j/tj6moNfGOykHcYxLQNZV8DfThPnu1RYGGHlGH97962m9WCXK7J9
SPqj8ABYwvWyQZLbWuLyhaOFL21BFsNhX8/tRSh+gOpLdFGeqU8wn52c/PlPtsT21wmi7/RYO5qKrY/wqB9nQC0Ptq7+kqyKEtkE3b1bV4H6hBPbnCsPq77l
fHPaG/CG90rl6ZKKuB1K2LWYZxn9pyIGJFMEGYoFZVzSyt9uxQOWB9Tq2yT3mw0xcIil7WrZTYtxqaNoX/eMc+Xk98Wh4l4ZDE2XnVEsLLZszjtyeo0a6DIx
m/ZthbyY5UfNh6YKaSCJC3L3EZx70I6Z+jL/YZSmL9815PhyCHiMiyk/PGhG6P3/AjaehxFCOlM567bobaN84IJzY4aAaRgvAikC2KorhdnYeDKBglXdtz/G
s0ZI/aOUqLuESph/nu40JXVKVSJwVA/7XdKsfbGlIcwmKsIzf8xBXmqT8pnAR+o47XNYZIrdWnJqS2xzD7cBpXoqiXQ+7t72hHvd3Lt8ra7uFpr6gKi96j9w
Lu9d4GNUHkUe141ddRJLW9syIVwWiIzmQ1sBWjS0/ZBeCcedVB1gSqfm5bU1/+zint8Tw6u8ymO+uV7Nwxr6CDCHsiMisnTyD15E4Qg57yCa6btbZR003sx9
R5za9SxbJesJyaxRZ+XxV5tGZuQupRFk+acQBw7KrbdXeTCxl+UhjrZ6CThXVJ/lweNnqr4+vbb+3i75e1Z6Cj5Wemqq4VTxYvchFLlLO4qsX1X/g7IZeAg9
axKxsDHMJDox26+QaHxLb92gfUX4FEQ4GtivyBPoXgAdMmrnAmrs3/PiOeoEg92ze8+ZsBbaHDPqkTZ2wVnjG+Cd8rqOlp8xDuo4/PNZtcb7Hb1IKzdKaRHe
Nu6DTNHLmm3tZvEsAShG79lYCIoMAfJ1RKKLf1lTffzsM6d9TInKyMY1+1gTFSC8GXZ/1aYACTYj9fdwCzTp4PMdhug24ombJ5kSp6Cvkr082EleAfrYoX81
J+os+rGezG/K7bjSpMNaCOQgF06/zHex7NHOvK8ZY03rsvR2FFWBeoSogaTMSeFGq/SpCwsnYnU95O2f3suf0QsE1glchtQGHzzH5mrK8mZ/JBlosHYuZsTy
/MqLNiMDXS9GMVLPM3vu7rPc1EslaLLncUt3TgusdUhDHWV6SOwsn1EMsAN7fWVFY630bINdcCx+oQcO/tt+aatkO/Fm92icHwUJ1QoopAxJodclOGafnJPo
p/bdagTub2qIF0s0vyxMFFTdFSMCakGagu8b96gXFnZ20QR3W5U4ueKmhpGFYmUiAxvrcv5tEj5oPt293TfvNpDlT0Gc0XVTHQtO/FpRdgB4xL3pt875zzkR
yKPcSrm4xaOQ8wFpsfV0wpgc4f4UfIEUY7p98+dMNjMfG3TvxrHNrBvk5CsCdhEkizbJ7Yms4K9/GPy4ouMSg0bLOGHq4ajNoptP6bnK4S7Amfg9JIpxHc2o
/eqwAK4oVMtar9wIkelMhw8KDviaHgTWFpPpOlIjNfcLMTjipJHSyDi0JqYeCZzT9y7u7jLf9c6XlFzgNuDH/vEEOOIcg/8BeHqvPVvSwnxPxSo4hB3D2/hs
Vysk+OLtCo4v7GsIxDhp7zEqw5P/go+fVsjqGeY4n9cwRB2nfNQAtlrqlsSuMbzm4wFGIQx6yETrFGmb81e1h6N0jXEDzUC1/5XJepaGn89+ydpmt+Y995n5
lZEsLtTRB9oYq8ZeOt8J7LOoxm7T099L2m6Y5xGq6yo1dVFssac2U2WDvb5jGsb5Q8dsAKkPsMyPPMv6UemAyU4PtVDJCb5yKXcxeXGClCaKuJKkmztW+Qap
Jfep2rBWOALORXa5XRWRBjhiKbcFTj+W/kRn8IwWqUsA4/VyJxAUjoRODUtp94Z7fvFjxqyblvtjVWjQGTHzeR2kDP0WE/BjAPnRtASDGK9CNJ353xhx/h08
kPFGC+pAFHc8/4fYaxIqL7lveByxtzHOTuMz9eoW5GTqqREQoKJlQNvs2lywyIOOfFtK7peT8mxmcGRJnYa0603tfe9fT15+Yr6cSPxmX9QCqERUc8JVWk/F
P1E8ip5ZNBsDq2AcNaLNcq2wAxwqg4zXYckedgtD+kJSf2IL5KAeyAKIKrhH+wTg6nK3veMDv2DFykVgl50Adh0z4m9+2bbVT/I/UKtqhEeqD+B2cq7U4F2Q
cbiukBTtid+bSG/CnQq8Q0+LbpRdQgUyJ32VlyxmaYfVVQ+IUGVc+E8LR70WF1GKVgO9u14ngRMmxr+VvJ81pVAeWpXNjUR7pKiMJ3whHIxNLa2pb2+9/RR8
684zwQoGAh7WnoxTHcSJrXsw1024mQklm2LP4qJ5iTNrPZO4q7HQPtTO5Oy0gl9p1fRJ5vaVgPi+b4GpPeh6eoBPCK+jf6T/bSo8znlnmeXTSVrYxYeO7Gfp
BOF7FngnUuw1M6Qp0HBsdbT+p6mhKONOmmg4DW+3AeIIZAKKKk4r+hsX8+PeDsh2DYPgN6uO5ybpfa5YnjbssFn631t6e1tmx+23WNymgtnLlJ9/DQ9dAZ8K
2G3h13tzr2IAMKQXxwxBRI0aSbaMFbl1PO+rBaUgKkaAeIMXXD52/tn/ffJDmawWbKHfJJGiFQUNfp7DbrFkVVb2XkcmhdqvKLtfq7gjPpDWtBD61g6zcP2r
Yfi5ZT5ColGU2ug8d89hPUkKapN7zZoIR96dM2cqGdGWGmgK+gF46Lrt14pQxRVLjqoP3x2J9nTizfQiptCAVdRUh1EbTrZDPap3AJJZq/nRcpe6lUFXsxhy
0PZ8v/Q+fJEGgAyfBSF9nl7M+spO73bwF8lm/fy2j9VpDqKZhotyXTWTseyxG30y7bqlaMsB30U23WzMZRF5iZleQh+OXoegxQu3+NDAdM6uxTR7czytkdEH
OZZ8CaQTc0eurQgMAWuB4uXlikhJ8E0h5Q6fyWUaW86XfIlaihCyr3KA8cxhcRz6zcxBBipaPyOOroF3yxgscr6HXaSBIopDK8lXg9wogiaPksBALu5l8stm
C6W/a0niEijPIAdaiVWYfyNltYCD8QqJGs1ifMhoVdFwpn7EnKvuzQeHTk7yBjQ8GXk2rq5SIHzpYegVY7xDtcesOX9Yi8NjwjfZp6cbvz9cM07V1nrYMfuE
inuEn/KOg9GeBgMA3azuGUYQXopRUnUVixPrfWN36eerkx0gMbZbZtVEc5HXfbNMowIZDgUOd1j1onT5cbXU0XQ2jgptm4WAMHbTdKb3jzTaJtcgQMUAN0Ow
dOiXEVhZHFBlDyLXt0uiWg3npx+w2sGY+xB5tHDmbBDX2YxIPcMUqxEj0OgE6cEJFz3aVkRRqfT7B9ClDkok13a4sxeamqPHY+4khQMeW/ndkTNQHN7DNjeC
41ssmN1bwI44IAzDb8W9bXzDQOagtsCx+VNIsgxMA6pEDclQL3btGuJdTCtIGXcHszxR+NjzkoUAqGRt6L6li7eNAa9mOpfwvqsuAVGp+AdEDjogNhgZqj+r
DaBi1fskQ+7yzVvCyFPp6V2rVEP4wUqn/cW1KAV4u68NThPwLghwKS02g5H6gLWXzU2TU7VZgHFCC9liu5GWOcdhPw8Kpp7QYGpXJvqdNMKCDZ285bTbSe7h
9wLBtV2NX6uz2EhB7mgVWEkvlRo0UR0LUG8dfiTe7hDlcVtkaFo7jKNFkDlVoezZZruScMPEmIXeliv6Z9eq0cAZcIfo1dCWhQgvU4hbNV5uPfvD8AETMWqC
z4W+EBV7bwU2BQ1bhX6/0EChzABeo8eZ8tjlBy0sET2N62eI93ry1NGT4/8M+VCYJkjBfA7jDIV7FpE9CILAgt7q4M8YlxB1H84X95sF8D2dxKLC+4l9UZM2
tBHDGvTSGK4kPnGKPyAWmUFviWB5yD739Gse0zse5Ytfka28f1WItz6oaf730lChO44o/OJ1asY+fFmwB8IAX11I0RW4+P44B3il5JkqSOESXkzaOlBY/4qR
vPLtueX4cNF3b4+0vXbqOWpiZO/LoAFaGpgOPqAG/gjN41Wde7ri13xdEsA4JD/69BJm2BOrwWDbHMmo5MYYh9+MGH2/4sMrgC/5Wy4o5Yb7YqupRgXUZ5BT
gAsU9wB8HjPq6UotrFRO4yufvnsy1Fo1CP+m2uaBk1IGLFAXnjat9QApC7wXXgAeGTF09Y6bhGPZ0l2yGu0QhpBsDhlCIRp+BLq/357ETFsX2Lnwgm7pe/Gr
RGnIyXr+gQdMrhbzRPsRiNtpGJgvoWyfi+yGBQaZOWLmNq/c757+jBnrgc7wMSqAUrUkLNnAKsNfPgVf9/GjX3A6DkMGneIoHcafXZgaQmffFV69AzdsmU2+
KyguLLOCqjXtPDB046HY48MCycua1dTwHCrDZWqi97Jio8TdjoCAIqkRsFPoAhDM+HJ1JYgRGZaXX7yOI/8qgF7E84Rh6yRfW0sMOBDXkFdrcPPyzZfoqjQT
G14iFMPwE05boj9M4NRcR/ysCQARz9oApbxzoyyIFmPRE8JdbBbLcjsW87yFlN0oKbwphhoolyJJgiU9wG6m+/tgROZStjIbZ4QAiQ/vmO+8b3P22g/a0Ho1
PiDnc8NSHGEeUZX6byq8Zzc+UEZF6tUYveh6hhQZzjsc7AcQkrQ9rUNAhCECXbIHRNhBfvC/gEUc4f+kG8AhPKYQJ9DbaJxJsb0IPwdJFiwfsAlHrrPNS110
fOwBsuMd6mT9iUsjot2ZqU3j5FNfgn0yhlMfXQGuYYkwRs1QzCa8J2P87lBsDYqBDv70c1MLSkkrKA9OY7T40rYo9Nan1dVuytHSoKiI5AmRishmTkNFo1fX
+z+Dbj0ELWjfcdzqhCBIW6VtAvFE6v2QR71CjDM330k1w/nDnytYNscW8Lm12YHkvgddDe/6mJMFNBKpgkGF+HRXsXWssqwuO+A4qrFhl11+VJvG5e1ZCZR7
EFNgKVyzdZUGWEl2wrFaLFw17TaUHrwTYdCJqtLgk37rNfW5V77WWZn8E4mfjEZymguOa4jkBibqpl5geXscALl5qLxLbWnSekm2njKKParfvqlwOaCRIZ4/
QKezOYG+FDWDAMJgvKV/nD80BdyJqKI4HE/QTZgd5NQSlTXEOr4EEcCUtB8YKdwGcjQW52pEsU46S9hWpa9vRds10uMPrDO/nGIKCSY8JQo+orHEgjhDpC8W
1hmKYim8PvYhaKYt58MYpv+63vdie6Gw6PDDscbW5EG16TGcsc2cVJciCvDAaD7ES6yJkX1CTucJH7FD4YFyCjjd86lAFZQmTRXit5C7JhhZQzZe54kp2HmQ
HcFt1FSJ6nfmrJMSYh3DzZhkTPqYGtZERh5+rxoTOT5o8LxeyJgsslMWErqE4hq+JnejywWRcCD+NEIuVFYWAZzP1mGB2evxoYvyzdZL0RGXRa00w+dvp8BV
Wtu4rQRRlR/4GaLEEoYf21SBJCxHDkvBF+bm0GYSAy41sOjIwmwWGSpnnRam41mA5GF+LYeCEKouWQWMQMowRA3C/6ITqhYvGgsk3+hfwiPa3QEAzxPRdeEe
o40oQRYp/Kyg2lzL27vgSzx/vJSlAQUz3mADPuaZnRN6ixMapQ/fBg7jB9eg2WCtswzaTIZvo2dqf+c/K+rzbqJTtVGo1e+JRViWgSRGSw/5zOqJ6EzjVYX3
E1sjn+rayDIQioOjVsDEzNe00APZyv+VkuX6KmKs6XbQaIVWXpr6vtQOh5KRnv4MiaR5eqnl17udJWZJ/on4JM+b+u4qbjy8Ha2cmySiJzYHw0FexwSYqdpX
Rt3CkZrhYG/LT7ACCsn920IOmxwRYObFntsonPo9vKVtnRL7El0JE6lorKZTPa4gpqzRUo1/KBjS4ndhOgQrSPRjqxP7RCmJi5FFSYi81T2rUbboPJ+Gf0zc
l9otTOL7oncxIa2JtPaTL8p2eTcANqLjOS5AnXymYvUvSk0yvfFGj26av9syljkLBi/+EXqVc+2vzfyoH3o2VBrwBYRuCYFS0iZl2B1ALPsDi9g0HWWtL168
Ntw8NLi2h+yVCTdiJ6G5WV8MMToblgMiZhnxZTT4H/at44e5UpOz6uk8ATWQ9MTe2Lr1sp8yOSEdzkxR4yb8OVlFQA0iZXWNym6tFHcsj1Fr4a6q3gk9H2UJ
yWeNpygNHhtJuQwnzoZvxEhtag/9Ssc5mz5G2bwhnc3KET7+irlZrwd96L/adbyQVGIVoWAtrYwLQHteyfjAxYxhkh7o4hu1lDcODjeEIMUPHtnXoHPCASjU
47zxN3LojVjGE/8AwiGSNqPtKfj+iMtcfOpKmLxnwDgl6dOScJlQQNowZJ920Bi/qGbXYktkVmpbCfhDnSzafg7SgiHX79yWG4szB9Yu3TwdyWcGBTscKUf0
LcTgIKtHs9od6lCX+kNPOIZdenBOhv5BAhReg8iB52pIGNpq+9c5KCfKEKT10LnhGTLNnVmFO4H5B9f3KwURfGzeKzBg0RfdE7MLS05Tqp242Z2HQHCRFGOt
6B+ax/j6ZF/FnX1IMIFz4H1zDFbS+WTx4FDLRL+EDSdXFypA624h1O+uoHVfi+Oq5b388zKMdZCDTBjy4FN9htB3SeJqB/fSnvgnpbR1jFpFTwKS+K9rlASD
/mGeSU4iI+n3BZ4xTR1w8UtqmTwPjwFip7abTWLohqhPlLqOcFUNSN67GWGkI7gJTGF2N7qAn4VqjG06xSzOOLqDYcJ9B93MkPDCsbF5pGjPZIAWT6LiNqYd
GfAa+cEpedUHyKLCZj+MqS56ZOExeaRcIoivcKiL40TzDjgYMq0YrTCjkA8pY7KeGgwBG6+GGbszx2Zi2/XOJVwAiKagDC1Lp8xUhfFxTJkBTTfwP1UFsI2w
YllNo/87Iygs/hG3OKj4NLn5FFRNeBlN75SBiW8xiNWelpUp5PkUMUtSUM7KcO++JSN6pvkFSThUdbmhnF7jLF6UWzuFCJPRSxgRGWfq9i50bU3Ie/asZm34
gUhqgPcrlydD1R3AfQDSZaEKBO7zN21NoDvfXzyxbjnfQd61D89moY3Y8TJcFlJPvhlJN6Yhl4SAD+VH2w1DSErAbmm1PgJNCceHYrBuIBInKIttDZZYpIHF
Tt5cx3gq+ZsvH+uVD/4XjbXGuUUV1QFaRRp549TWjad9yVWOzmmK83dfzrQr70+AtWGCFUmciwjAAnOY51ZsrNyngwwNpdmpMT6uNtg2XfwMeSfhRLdO8Liq
rxeeJwkhCyM0IIm8Je+W8eHfSfuwOS+g7WX6+iRH37sYNmRWd5oFfWTdnWFxoHBvX3/5YjWwTDJr2mL3Fv05en14xqujVPhIc0mDKXEbHcqMrW6k0K70gyku
kO9WSqzCQTb6U0IkqhAetoxWgcotwX/Z05Qy55F36G2I/liPottA0PYXIOP/vlIakRnnCIYybNIyMKdLti5kC70Ef4Qrj7n4n0puCxu32Tl27q+aCmqA5EjF
qw7UzEDFzHfRZNqjc8FApcyD3q6uqNs0Y5g7A2hbNOHafpRBYfWTbUZQLOOR6MYbUh81WV3VRhPc19KjVkctbqM2Efm7qtJKxFNUOIDA9/oBuHA7mMF2gEvi
g9YU5NGLO7xWDMJWMiuZCM237WrZYsKGD7xlWGlXevQ4TikPpKebectv8T+rpuQYIfCmkN6ZFE3/MYV93JA4JtOE95ohbtNgWKNK0TDBBepwbQA0Xx4ReaHv
qcn4nEuRwYjuIg4z0K1l5Jpno7SNOFY39gZVAXhGmkaAElPVrxnKxXil0kKD2cml6s7qhcaqlcXUPDfy/sfYNEHZlLxfM7KAR6gxKWyE03gjvCu3rVox8P5P
QeEd5oNiRuVjK1+L53I1cr+YfKBuagcKxH1Hz6XBaoFuNppEC0993gBKEk0v9CpkVHz8qsey/rwedn77EbEME1w6n3ugedtN5wMHzIW+3ZNH5CAgSN6Judo5
Sa8wrbukYorXnFwA//lQVH10CAMA3Gy/RqM3rqvHKVacIVpyx/Rk/1CpBZguZRl81ZolMdMbH3pVqNatUMuWUxtU4PcGcMQR0p9bRV+Tf/pWe21O8xrl0Wrr
7dngeyVMP/Tm5FIeI1V1QVWUAccXBdw5TpQGyVeqiUCnJaJWp1/+QzAFsP2slv2OSr4BF9TfznAmk1D7CLu15Rpzqhj2xoeeSOhWDpR0fZyKKeCo//RZALJW
5QA2YzAqDBJDcy6gAXK8oUrgeUdIDgTjIz3aWKoL1ul9N7CGdb6Qmwhf6VpUZHirIXVjebkpTuWpNhyQtw8CW5q0stWLkwgcXH7gAWleCFktDdzyZLHE5SRk
w9QMlXgnwbUP4VEye8OHAhG6RVE6n7HO4oPVhbA5IiE6EoK8FMfAWX3VKbB+RU7Np6VbU3dj+dE5OJT8Zqtl7pRuQE821yROKTvSrxBTfOdm9MW0lKLqhJIp
zOj/v+yTiWSNEIKlhqo96341PGQq262ncDLZ3KkwRWti5RIsUOCgWmmhMHALPcptLW10ZWBVOgCkPH0WwPP+HKIrxPdnlBy6gQ8Nh14Ozsa7x/RD05joM/qG
YsFLZpTHxX9Nw9x8fG6Weoi8xDwyKDaCqRihOcKt8IXhWjdn+A0qdEPTHsEEGOSAtnCWATojuJRndwcTUAAy0n2eEjXNGxSubPlxWAFRrtd1x/lWp2M1Q1rm
lCy7/LMpSPp+etLaNwN4EGirGN7e7paMFdOW26tPU+0G2Ox4NzS6lnMa81kJ0tR7u4HGDfHodp4qTJmYKZ8j6ijSPj04+bDX7mUVHiN145zdm8fa3qsRUl7y
u3kibj9swTv6PM+aOzp3Rx1Q7ypQlfHXyR63T9oMFrvAcbMVxnXTEVUXrlsDSFVjoLj/JEyoBn5saytAVtl2F+xEyTsnGrtIMCQiOyxQzcGOdU4SX1ClkoZZ
+17x7JgYTaaUiuOjbYA8a/L+RYG3gupyonST++OI/38dajdjIo2sxXNCI+87/uWS8NVC+RlxwDx0HGolW/ZX7YRlEVMoWfl4eZaQtJmKWndTzmfjBVqNqigH
06YGcZWRrs2A6gjwvS5C0sbZVZeRA9szxothtivdaTuHGtcCKq99H+RJ8jMatkH3FWUqfumL6u1OfXQj6A+R9jDMWpMKlHR3KXoRJHeWcH2gs57DP4U0cPX2
sr7ked3mUkNSL7sgjvV9gR/dOKZzJYn/WjhuL5B/wyCtfe5PDc8BEwYl6EPsaJKB98DqC6VXeGKzNhuSpRoaFD65CNw9f8V3Tr+vECglk9XMmBBnd1rHdZyC
Dps9EYTpNZuwm0RNfkoxLj8FHE+cmXarJHzgBK0cOw1PDqPOHj5wwFc8pQvG+p8us06jn1Y5+aIBPd29j98aAWXgUabbuucTDwzuRe0ptc+kPkraqCothalW
egafx9GVRFcSQiZ0AAGXrd29DgB0APwJjfV1Zq894cwYMLsVeiYotiOg1UuZSDlhbRDjbNPJe5RTYDqZIcwV+PKfovn6FHko9XL4he7vanthsVGRrHT0Katk
/H9XcNLqEFmeZ4htt3koCXISMj0RTgV8NZZ9OyieCmYG07QtZBz48Jr7OofMBLxuICJqJ7surZCVwGCnv1VF6XqZQz45fCgieGN/Btu+AZBUhUedryqmMsxt
PAZKP4er1sJlGYLWdM2NXKHGlaPbZXDxgtxq8MnJVmp4kTa+LJFhBWFfXowHuP32kg8NQvkuJ00pndEMfC+y56GJUiONc+68YCdQA3Dkfkm3E1dP4fhb+Pus
LcMKtVKp+Xam4MaFTveGdK5AxtF4SUuFAWjP2kvwT3dOy/aMFj7gMLIxZ4462GcvYL00zJyysCTnMLUVrUQV83ipOWhBWznjftFPOOMoq+M7c6s7FC/OEux5
eO9t+Mf5/k+w0hogE4jXLgxoIEhVRUiAmvvtXlC8sO5E57EYWQUkgL006tAveVb6PrHCcpRNopX2qJJxVqdH+CByJ/gWCZTPuMgAb9SRhU7E3KizAy+DjYu0
UEWVy36xRcE4XKvNR4wlcO/sNvbg8JtUnrhRIfvgQQsoU8JG/akiDae8lZPiAmyzzpveRhJUWZlf4CDB6s2IgF9HoOSG8MdItv+tPnqtt2xYohAAcu1PJaPv
F4G88jbnfFetEWHsXXvj+IlBxzzBHU+Qk2hO6BsbUfAASnO1yr3kh4NR2CfXJHhbgeifrNTtL222XR2I4anyMbrrJ43Nv0EdhP0AoQjh2ktqItjAjOXbmK3v
lRINLryxHz189xSvLHeSKR7EhW1u2cBYkZhU4ZlSA/JgteFFAwV9zEssHPx3icWDcA43sgfHQCGEInwOeEkerO8GSNKVR7OyjDGLSWrbG/rHvMnAU27MxR4x
FYmewOuJBhHE4OmW+MOK9+EkJPjX3BlmkkBeq2M7XJvzsEHEYHruOmhSAafQm7QG46ZZX6Pp/CQjIEPf1jzg7fpOaEddOHAJstxwLVdjDOeuL3wk7FMlDMGz
3PwBe6KC0HafZPEaUvd5zi1gpkN3NfGz0QSFO1OoDFoi/c9h14cD5BNlRb9lJ3bkzGdv5xlNZ3fbHswSMNHRgZZOZBl+tJ5VPwH+k9FxH4lYFBK+QTQPSnzX
xL6pEc4PhInbFcV0OQE38OI+Kyw0m8mas3ISdBp6OS3JlaumZ2cUzvyM+SnuzdjYe5QfJEGHw4bWWKL17cCSzKGReqwe2FLkafD94jG4ePexBBtce+akxfbn
ENIH977omxwnhDRKl2hvLcMOg7Z3qnCrfiQCh5XN9+6E0llYtzN+D3DiK4oI2e0In+ugKHSbhmt2Me7Pgt/P2R/UwVBZ0dVLqorDUZYnJ13uFgFS/mMQlMvj
pwDCxrcqlnY/KYfrzM4waIMLdTZ8KvEF3x2GxqgVf0DZvjdsL8KtUh/gothUq5TWrdpdmEXyYAbe6n8jc0GMIjuw0Yd6mnWuSN1pw5ENQSlOodJzzsl3ZnEq
Wh7kcdD1hnmXhSN7fVNiOCNC8oDjAqrzTQWwXjXeQS2D4NYc1tvNYdaN2wUyJi4eu+lGJtwV1FnjJAlzpqIZsvCgVgVaCs9qzyaX1HFl3VxPXDTJ82jO4J0M
2bMlYriaWcFz7xAahjrQy8xQ7s9fm4neaS3/yJnf3MxykIMo3He8xqVhKP/TQb+ZaNYm48KFe7r5pJQtcdcPCA4y8ZvXn9JOB0G5PIHYQ8aoIKfD8ZF9ejTV
Q79TMtDAS6K4zjrFGhuUvNiR7gXT6grOnYn7PMHO0lfbVksY7X6wJiJIv14FD3P9XRCgJEb34jg9Xy5FnV7lWxyolxZpsVC3FJI9lpqNZMO36gdaY+1VX1ZM
W6yIXYE5Ri9vK5YZgSNPurKE4Eb4iwltO6laaJryKh7by+thH3lEN51mZ5597qE1YnZx3zBLzkWw24BQAudupJCdyXsZJ9q+zoew5xKG85MsrJt0cOHvW7jt
E+zYA1YVfnylTW6JIwEJ+HwNgGMCdX9ktfot3JC+r722bnLae07auaeC0YBsm3tFc9bBJ9PjT5mFkBJcKbe586LdjFJh25s4GmOYlcmRkwwVy8aoZVQhoEtB
PR/4ghzOwjf541OVddDBe7nN3pycTKFcmkFND0MdMBgrRtKl3aMpTEBTHJJ7kDQzdy+SC+MJMKZHk4j7clgSzL1b3aARC4PfMjcJxjDIgYRF1O7e/uwQ3zjV
YdWgsGg6FrDTJh+/SNWh/DMCU4WOGaCTBEc2Ip6D9ldpkyds//n6Kud9Qpd5HV9To++0VHyud+70KOELu2IpKkiVuRiNo+6njQyT5s6NXtmWIXTFC967OECd
UjejqkEpCAYmEFMIgL0SLm3uj0u0aUWLkT3p3a3KQ6clPGzFNDseBjYVbM3Te3kY13iqIq7GOF4aGHNBcOXQHFa6k7nzaOiAz6JQx5wGB7b1xCPWk6fWGGEz
IuDxBP+pf9/FYM6+gYnytOXcmDcc1WeXG8Qyc+USIiDSjkxLEkhIJl1FcCNm6qCteV0mnPsTLmPPmmg2G7iOle7bJ+ZUqSDZcIvhBW9EnIOe/aqqQtlHYdij
tN/Cg69TEm7DLvRltD+juZDGSDpfF6fWnu1UmoPW7WiFj9VaUDCwtuIWuhI4LyRCVOiHHo9nLGosgRR9q8Kjr9LmlEvLYUrOULmZAESgRDZlvHACYQl3zv4y
bFNmGRzeej7zzLD+AHbwYSTmRHjo84UNxoqxsFPn2Vh3FczPD/Y/85lMfkoZFrt0AHO3u6Tv01S/2fQWovaGznzpBfkpWvZb/WlEofEEzej2aX/27aTmZ5Vw
ylk0ZLToaYtpSvM4aOJ6mB1IbOI4c9uEq6uk0Rq7PQEMDQXytdDc4JcQlQH6rNVPBnwo/fBLVHE1MKI98xFk9HXYa3GVHc8OuOWJ/sA0kPEE2GOjjOveM1Ge
fq4k3BNKder7Vrd+fAjZr/cLg50Sg/2hDAjtBylp5CNZJb+rtXD1OOEkJ7xNQCJYykewoTNdip0dF19Oi9JYFKOkQY+xpKNH2F2qgfFLPwIIfuUZr7xADO1s
IhStaPK9e7HIYiSd7i11+1V/5dtOc6VUIgbiQ4r9xiYMXWQQ7XUpGPn3XVcqhrrZozhLttB4uqTO/drtAzB5lkrUkW+ZMvw2VXcfdyyTwRqFgO9rMz/pjcdP
jew42to1qN4QQDlhRH9zyfsSDEzn+m85+jL/iPsUVGH9naEgupAdQf4p9Fm+gKt6D+1LegPOxIyOwZaIcvBDAhWg4LY2YKN48F6sjnXjyU24rvQsN4uQ3X2r
8gzjF0CFby3CkHA015WE0kE10CYbxFWCdNX0vfzvkl01PYA41YUsftcS8RhljzxZDHuX7y0/mYPIwawZkwnoGfri/s5lnE9p+BtiXRymTeNdmghLo6lTKLlL
6kBdIQ/TSE3Roldhzl7TY8A1gWaN2+RnHbC0hI8Z1PqyCbj3uy0WWNBKsH4rdH2KRBUSo16SN6PFJKCscVrQPirgKlt1LqrQ/r6fElh/LYrc2Zh7MlLIa83T
hoesscEXjH2szJ/IrKacgObyssS+0FtSybjnjFjPCjhGYxLvcOA6T/hDYXuvKDDXOaG/oxXNnsc9J707k/aUcbHRDZPXEwhJibuL3tID235ipwr21kRe+UlJ
ThTyxcH8NAFNA/FNoOLOqUQru6YY5y0FBuGdEY6Ey4cNC+xaksfPpQ4FV64YlEaX0oQ4qJmuU2Y/vwCxRFr4LWcMurOcrkQy2mXpXOeMtpfEwGGGDz+EdT6k
iPljiq8mS20LKOZtY3B4oGx/TvmZP+Rk6jFIbXHrnCK78NvpQRcE45AM+8NX/mFcBUhB6AlrWxCgPCsCE/vO+cyRFMtuYnqEDmpfeYrm2jFQcQzJzli57piF
kdIe84iQuAKcdbWyldqTeFcFQtVSUuzAP9FfQfM4WHvJIzSNK+rVnRVrwZrnvF0yrGaQty8i2RoDSIzsw0tfvVmcqsWdgIN2OhWG4tn3sNng3MyeUPlcDhcJ
AgSP5TYzXlrqzKhVfpGQkZSjXeZXXA5WjjpE6KFGtqp6wfAS76bVYu0AzkHsf/rvdjcbWZSRHiuRQ+BA6yeKvyvwNyUyymks8tmXvgpBc9MJJ9j3XI0Mf/pl
y3IN4cMjzKlltkHeJluQNYAwiVZQCXAsy8Yc4/rdH4fZR6MQr+a/Oq8ZgVqeXiPsvqm26FnjioGUTxSjQuzPvqqQnx2JxXTW1xp1YWptekaEs1lxFjqT23vJ
NhDjQA202Qw/QWvEk/MB5tUvgJUgp1AaNrw9E2lztXNXilCk7zlRi4R6eZ/chqlokZBu9T/gLVw8DH44egMfbyQAUM1UItpEvszbPT0iaNtsvWZX/9vfA7l4
kyxxbq9dxq1L1Nu1Xp12ADdDDjTrQBsdRMVH2USEtXVwSVF3iPgF+y3FIUCAka/apcojyb38fMokqr4SkO45OFBR36545gnqVYkC+VKh9lwj0tsNGjdSCSlL
CMISWevCtU1BSLudgeRti9L77RKi2JvL8Fjp7RlQQSIbNmuzojKJkuKiVYwptCzWVTtPKJYd6dxnnVA1U5WZA8ctIxHUBJgXWg0mPyY5y4eN8JcO5EA77kg6
GJsvMCPWQMTHbxbfJdk75VU+MZ8sMRp2X/WLpzfKuTl8nlLTXLi1RANJGXDEZ5uQ4im8spNm/ri22ouyOqAr0gSffSSlRBbdp7ldCNfi60MyvJm0Yqq6ELrT
pZwjLlx+r2xt5a4SqL5CC+FB6UUeJNrTzl808/gmQqZw5FpCbnlWLH4oT0hO9jJRvQBQrPoWECkNkBrF01L6r8EHhn7wUi+RmO6tJMqsFm4kj2Z0TLTSlToI
A0ZzKYdxIB5RdRJExzD7p0bLUbYJ83apT/s5dZ4ZiHxJxZW+CTm6Ad3j9Vlj7zZelV0AtCrqdTBeQzg5+g68tUlfzwB4aWcTYmltvLLxtnFDAH8kBg+jG2xS
yqF35YKmV44qiDC3RWdrb+WMJe042JQoRUVHu35P1PaAH0I3pL2dJXOcHkyoTChVW0LZHnr1Bpvt8pMCCgujf0v1P2TcfRK38Yb8MHVY4XxQh2KekZ/N6I7B
f45lElYi+Cx2Zfh7pBzq9Wx9CP3EtXMORxz+rRhp6cP2tRbmf9sEnDe/Rnc6VmhIm24AOJMVsX6SxGZAcGdcXi8GOI6s5lVYQ+dravJOgxlhMisSvIMi0TCD
PJF9NgFziAYdcD7/kWKyyK5G5iaxnYuqHgravmwh5FxXPI+Km0aVz1UXMmStZ0AbmSmSQKw4oY+5v3re7LFG2eJHbi6rmASpxi0TD9oSXiKDmuwkebVZqZGw
huLLeuBSA3WeH1kscVK+rEuWKSIgm3Bu9AndwwG7Vzxh6yAm478J+1HDwTn8WIHdbt5ZxeK/afP4hvrxYEBUrHvYg/w1vlh9bEXDNGIimQ8ZAkJD0G5Cgwyu
vwOdtJjjI5EcREsp86oZil2kedRJDY9qFOI4Zz29h5dQlzYce6Ftt/WsySsqLNN0HoOwY7FVb1pGFR5K2mmiQkfYt7opyiCSB81QQi+Qeg7gyPNupmJSbLMY
pORq/qaDFjcdPZS9C97ln74QsS1w0Qusg+t9ifF+Wl1cvZVQaLMWjyU7c9BnKMCCyG1KqpKvG57o1PvGq72jTlEJtkpBi6h3mNvMKlIRWZa16C1Xm4Er/cUe
FJJ2WuC1SBUk3xz+IUcHoJGxVJueI6tC/bG+z7f34s3SseEDl7aDoWEYSFxBq/bxQ8+unRvsG8jJ/VolZPW8dG7726+eJe0+iiP8dtLynkkBsWlpv68azDNZ
mNmh30fYyHLfKSFlKBfqUk8XNk41ZySjy2yiculnLxUyFRIsVtbqgWobKfd7PfAbh4g30ku7kJJ46wjes1noQ1JAeGOCf2psvNEYCak6QJCR4HjG87nmvTdx
maNcsb+l1fxKdItOUOK9UaHYaK7FEZfeq51+5PIiybrACg8dwcGwlgu8SNG0jBiFQNL1Dct9Ne7+mjOKZ0hUjNZ0QtzbZ4KLvt/hak7UK26BTU+W0t6efIHR
AOvEvmeqNEElw77wTdw2stHdg2JvZflR0qvbsehHmHfJrZkJ3r/vMeJwtRgQ6NpzoRZKezjBj7x6GvL1AD0W1CJTuwKlVBd1r04Nuz5phrokwdmxgnzSijAQ
454Cd5Db7hTsuiOgOKGhiVIqxxLdHQJNOayNybifWz4eRp494XhpLN39JGEv4vRvj2XWEhxNlibBmY4R9o3H1s3gOkDtebq8CDU4/Z3COJh91q1GHYTRQt5y
OckH9SWJt1DG/7XHVLg0HjKRKgfmvVIPgtLYNPIp7ejAYKAuCcXgvpHGvyyheuQhvBusPUw1lR/RbbAJcMX/32uYJZdF4Hf2iUC/977PJjsITO1YO1AC3CEn
cL9NgnScV5sg4QVhf6iS41OeNJ0Uo/FcTSdBj8htdyxLz01zJdpIM0hXHrWuNJmYJLqtd7GRn3w6Gt/8yfB4D0FBtKVWXLhRfQYUXYhNW70SKGfhb9ab8eYF
rP9KcQKJQ46bTYXIjaNDi4lvFjOYwuBVpv8Dg/8VlI+VbMBXyUb61s2J2ObO1GrVpOKtbgssZys2dg7AMuEw2eCbusBYft79YtQA9G6kHNTUHcNlYT2vuAfL
wZ74oLpTlqUE36ihz3Yox/CI46Mgzd2Fy383uhdd1dDsieAcBlA+9gdWUCl6a3bYsS8Qgvpraylfce0zp0XvOxjR8fBZr0U6XSgOa/mskd0pPWaRcI+KhFGS
XgrYlyYNzju0KW8VOBVwR0kX4kS6q7k6GTWrEFCcaqM70SZVJkh2Ej1vSvcDxBzqJxl8+aJSmyMeO6HbF7A9WQ+/KmfAIPzNVwof7MBNIv4896oRa38ABLVF
eFDIDYtBkRijZwR6pbiJBkAxUllq+KfdAFSt0yN66JEbgMavOI0bPDuTFP15YmJ6oraw3iHiWMz9gur1YUzgXOfhkcQ5iu0GwAtzX++l1W36uZrBl/NJaA5w
MTHFq0N1P05ZXZ85CkM1LotJshuwX+QUMRq+5Js5voMp6tFBkHusWib7nJUSu5ppeQPaFEIB5FUce0gUAxIsv5gRrDG4dL7bW649lYdQVCcHIo2UDx7mRSsi
3mnbueicNijGzfV+g5f/Waz78w305698Z1TX2i5TfMrroP4jafHI6dS9CgIYj8j0vXQPr8U5XNTkcYLM5z5DKpWxzmjw4qL7zPHAA+BH36nvlY7NWI7lUC63
pV40gfoWliMEGxR69UHHJERSNbYE3VgN03dYs/PwqMl2cmRGZO9uPFTJg6ZsslsrbJl+Xpwd8lwjK6xDlEGMo4t28w795Xd5fMMoTCOf9bz9SPbX9IGvBF0L
v8BKYbw9xTs8sXLR7B6m517Pf3JkoXMdLoWkz6eVhlkGz79XI8oD4EtT1zo7p4Rw4D2ixq4HfqXwyjWs+23aqGDlaZzi78QIAVtZRO4n65N9PqNlR43x8n0M
CaRcUE70XE3jyoqhx6o6bM639avGkJAhrVY5P2lWTCIZorFWwX7gGgbjSGYmy55s8L76MUJD3Yg17RaRqimmVfeUnUJsnPuTaqBfIO0uk1bmcsMNDrRVX7HQ
nOR+Ii3iNNM6f8FGX2CQ630abRwClJx7wUIRYBKNENt2U2XBDkIMcTZGktIzB/4+g0CXvVksiyiSTWDWp3t9md3rEB+Z8Ex1vVlhE0RmgKj4icKVMdhh0dwp
FR+NI1m3WFBmwSvfKyOvXtv1QOejw8eXxeGYDHO7ukosuZWFffYY1PaaZ3l7VCRY5AW1qyuFvEk/wcM+rGKKafYbF1HX6aiqYE9vgthYNSoLTvFK2/NFNWGC
Zfd3bnEZt88KpgBgBo4Y0FigRCsE4wyQaMDHUZbl6o1BE/JDv3U9n1Dk4YVpYCRRlogBTSEEP3wqmKQJLskOFM220m+ayLk8CpTBV9oZTopCdILX11ZaJk6x
wVXoMmXsBsyLjFKM3J0prZB0vFPng53lwcPgMbCOSpXdUipiVu0NdyRPnLAJE+0G/CpfECJzrKMTXxxMluxP45Og3WtjI92yqgJv4iKQw0sgW3Avzg74xeVM
uy1x8j15Y8cxxR6PX768U+10BcOLUlNjJlrCTsdVElZQoByeo3p6gIEvWRDv++TDauRenac+toUKl9jbXq2X/O7W2IIOQSW0kOkVu+z9gz8Qvi9roRQmvNJO
CZusgfE2+AtGe76cpd4tTG6mYJoDBVFXrUxI1gqGwMcZfEfo8MJLGYUaMHG6/LCDvR261pSgCkOCm4TCajFH6oWvqPO5trtdKgevVCi6uV/KQ2PljADgtCnZ
WM+/SBwPMjKM9C/q+D2qv3+sAza58PXDTtyI4wSV30B9LQ4Y6cfw9C3R8QPL/1BhhETOQTdpA+WobsUWO+24JaBxcbe6Jf/uCa/w0PmVypdp9mEeEZlIdihM
ISmUuhP3yaAVO2J7oO4gtT87nhwen05USVIOUJU1YOSsZ4s65J2gVzs+P/rRWZay/gQxcV87+h0eeSgAuf7p4+gMfoBVmekYlaEYAc2Fzhq1ovI0hoRvbie+
KBA3ecTIKtWDjztuiEnlE7ELTjO8N7452cD7WUDGUTVkfb2DoeqWDBrrx0Sd3b8E7xtoT80ciGMw+/Dsd8ITmWtPpiLNUaWQdwu+AfNbyJSQAk5C2wVYqutc
U5+Uxgju+WEaRVMqnTPiQyyLrGTxfQf/I2wr5jIo/gxc/OjXUO8+cqpLZRmXWQ4n7xMNAQvgL8GgeqFIfZHzCuqr2X6yzvN+f6WSNsVIoweCqPi0Xv17+/qD
RuF5btI0ujFI8vh6muSpxS8ALUu7D861IQHxOBZJeuvUHS8Yt6banLt3EzVenet2q11VOJmYxIk8DtvG/j7MJ8PnqDV2J8WG5KaoWHHGRfsnaDyW/Q+omZ9d
jHniE4bSdsFnNpSQ4W/UC7oA9a7z/Id+EJuGlxHnHgr68lck00NG3FZsKZ+4dYQEQq4VQtVvjL3qTPWG4W7O8Fa3zIqpR5I1dDj8ERthw+Iu4XWJkOq0JeWT
Vx1XrXuLiKH3evjysySwomjNknSd0Rhp0k6AUM9ajzR6cQ2BNQJ/DxcCfD1QDF9HHHUXV3b2akjfjnRWT16XCSRaD6VWS1mHGGaHnD4wJwI9R7kn9m61hbTe
UVXdbXKw3UORa6TTYvcn6nXxzvc+0dvzwW2nUTxdaT3bac3qa89SaYSHYMsf73+wTFnCY/tQbT2O9Bbbg7wIjGX6a/Cln+ilNHEsca9TGm59APKb9L6kT1yJ
9ZK9hclq9reizIcEQF2OltQ+XQwtHX4366DQ8hedccD6u5WihNjITQShDjnnoYq4y11Pk/tPS/G5OVeIQCUbWs4LVzLtkG8W9wGvZJ0+WdH4cJc8WW/IzRML
Mm/X8sNhp8zOVzhLdrAa2XjsJGnaxm19FXbeS/yiHHZdHIjPN5e1HkpaXdeCUUaFgV7lTpoxpgDCqpW2Z2bNXPB5bcOkSGghi7JtdrFVljnLDSe1QOa7gcjo
3j8n4kQm8zFp5N1oglL4uX3DZ2Rg1Mm3VukjvDuC9TWsoOp1+51vwtkD0emxfRgYjz6es4Q6D7cHCjENmCsUC3gxF07d68nKxdMiKWAVy/EcXdnWC1XvsYJd
+oS1viPP1RkvfMsDGjAZmPTUNK/MUkCto1lgFM1rJNUcskH/UrjKNt0br+9hcZexP/cjCg+46J6RUUhxZzwu4ontodr05Op/jZM50Xz4lTwCTzkXVs/02PSN
/e8BNJvgH01byi17U9cMr5gAd0/XoD54LGiAlmEUVmD778HNQ9LWND24cxMzowvFh2dc68EIT4nUqAtcIHoIhHFAvlpEIfk4YV5CFZZ70HZpwaj1r19O6PrW
aUY3ao743elPXgjdVMvKs2gAeETbZqBzItONzaPuT+ABlZFdcW8OyocgOMVRqyox4FIFn6RvGSgoAEoMmJx26J1sb7CKM2l/jMIBBx9VSG6jFKnaE7jr7r0G
ZuB5sSx2rnnkmHtq9idceReD8PG09ggwv2SjxPf3ExVAu6Cs4lVxZVB+OL6lASbUb/hSzGKo8QPgiB1ehw5knBUXtgBZqr54uWZ11e+Z/kMinMeH98skPihv
JZ78hTwlFlHqVQKmP9XnRCzLikqbcKhFIZ0uPvPo+5TnSs66XHJGmYFSpCNkirApW3AvLxS8QZDbazD5yyfo7ZVAhNaovNWHKx0hO4b3FYm/m02LTndOyhy7
eLyvkiBh7jlhFvAkKenSq+s9zsk1y6ibdJjPaf4KvGpoBXqbgNAY3+wfY5dsnd4VTYK9kJ8sJPJ7Vu+gQUReNTSF+RoOuuObcdVLshygjjgdeOxIkBXttnrq
z7bVUOm8B+qSs+g9urKna0jz72GvF4bRjSP073M1XITCeskCvbW4/GWQ6KndIFfBsmq3o/+xbwekH86id/iV2Sx9nPUweEkGi/Tly1evh/gApUcgnHnLw86K
YfryuRpqVnDsQwTw7UgqC/aSDqYG3HD3bosqMbH+N6hfUz/nrmeA8ZcCP0dTLMqUeAM1VhFH78QdL6YDvnoif+LqKebkMBhJ4bqzt9soGehN1lO5NanYOL1M
ev9Ex1Oc5aL8lVFTXsHpK8PNp5EL2Dz25KrhpPBh48b6HRFu+RRrckDxNspq4APyiKruVXk/+EOyk/IfoQy2aPAOYAHWg3KTk3JAtFptUUW83ykseuF71NGp
VuJcDhD0LdUGRYZcPpwck6D5bEQjEXK8REj+TW8al0sSjn2GEuQNYYp8yuJwt3kacNjbumwfKMmOuk0gatTNTw0RdN+nJ+Rk69amH5CIVBlE/d5IArxkmXDK
bQD7itYyIM+A7hivURRizz6oR3fgszFZcQJveAOv3K4oNZcqkQGbN1DHqbajZ9YP0M4u8CC09HarNiVmickcsCcmHQ9dCjZwWazxODbpsZz+paRfqvaXidGD
zka2X/NGy0hK2SOa4jNMskIpR1vlPnLZIvVUQBVfGXUyzXJc3l8o5GbVFFaYsCRSwknkOIgVjfH/2hce+jfVFmqWlsVSufJ51bJDIm3ojLuH6j8WPPCdXUdr
nWMXio3pGEDKfhxNRTPcShxQ8kI6bunBkmi9PkMkhurBXxOx0Wb7sfzpVEkEfA/OcO0LA90SxKGmT4/3ID4g7zvuDdqlJpPfivUOwXZxMXtgG20IvGhubicF
QNeAIC/f45bian81xBYOcz/jleuF1+0zratnYnMB20GClK3o9wNDgO5bQ7jVNM0WnLk6qGWcNCo8wxGbdsXnHF5gccEGrb2+pWMGAw9Caysh2UA8R5vjgHtf
smwCni4tL3tLN25CRrtrjlbhDtiD2ViwS35JzHENtB4Lb9whLQAJkd34VHBUEde2W/PIVaUI31ste+o371ah2jpXeetQJhm4IpDWtVwHKZ/qRIpCbOvDOZB1
E35DuAAvcIvUpGvZOyIeR/VPDxnqeZJvMC8V86vYNtYqDP7jHcrJuH/S1cmM90N8NfG1jXcg5yAVGg0qRBMKMO1jbiwWJiQqm4ryXoz2l/HYWCFba/ba6LB5
HEMK/byaSK9yQRSciUaQgAaMiInW2B72rhEc/05xSxZxvSBogMegOH1tjTZavd6QLcBFtt6HwWxbV4WVlEuBuaJ+NjDFMAYEZniTG2kNxvZtwhb1B7na8/K3
5gVi3OoUQuoE7yQqjMFccoeYQaP67RAm3btdsGTgp4k+e7Cdfa0sgfEKl94JzXbu1a+xiOSt3uFHeiTg5aOd9lr6veG7gvazTaLyOKqSJSqLMe0ZgyYt/cuL
4lOBVPeqTNxFc6iTc5WKwdsyHXq5arMBhBaZ0iK19kDHctfi0pcs7nnShToSYrjjFtQtWJV32masJTe8gZ9rxlY7pD0+uVXKGAUiOPVlj/3W2/wqxq3ZvCnE
B8cDGD6Zb7BwWB7TFk3NHjWfdeVCWgnNOshJ6RfhN84WZsela8S1Enr4Q0+GPkbOtp4CnuJD6zKPH6TgWnsTuQd5Ov6QWFrslLBDTVUAcDa1mo95JYIQa46h
l3lajVsTuCO620Ca/dzRfdndldRKYFqah+4jSMOI8xsGnc2AN3E47+UsojVh+l2b+kxXEQAKHF8RAnyZdzvHPo+8JI7xPi944x2Ekam2eBA1htx84mHBFZd9
bUotICcl8S34o2kC7U9sQd8Z6VOaXn0pH4edvmbg7d8KCnu/QTxqZ6pt2u90Dg/DTvW0FuK4FWdXWXBCqa5ULJ5LxpnroVumwRJjIzQybsyZvm9oA41coIDK
H88HEgzOIXG3aIWJjhySz5AabhK9xLL9epzoVlo/iBfqtZUDfObSN78k1iiqe8TWMtMHHDlINunnHpd4TwpQh08C/opG2dLan1eWOUMGds7njwI8J5iOz1Hb
h1XyFi0U3iwgYFDa3K1Zi2Hi6kq2/Q2xHq3FMJA2ZGCcA0zkQ3Es00hivhAwDeCLBS+ebs2MzP0Y2MGjJZSU/xh1CX6MldFZhe4EgnOOK2EKgwRG5P44DvfC
HB206oJn9lxpe6GhlNkNmPcu07onwV+YhjfyojTzOAlKMlPxfDfTFFO1yYY0YydEXALZ82iDDwinEzREcTIqracOcReYdUCTlZzKWGRLHhe5RmvAaWaVP9Uu
XT70icOk8zbhMUoEZAw/zRH4Lf02FIcb4L1xa6qdB69NHnUcv0NBm6DlEFe2l1ZCoWu1bY5YexxnEYHqWkrY/TqJ3xdTFtmTZxy0IEL6xTt9TegzLqPtNLFp
4jJmi1IEZxeUm942oKZ8JptKrzuVr83kPet+CtTpnjcaSD+tzcqOKYx6VeBuLJNMW3jxd1knW0fwgSp+JR54p4Y41i7cd5SX2ZNgA2QhoIy3ERUwXEv7/gic
kyHFYa0EZ1D2BIw6HIbqUPzg7EzxkNAmgidg/pdXS48Iri9iBIbA9DJawfEpN7TvASaUdP9if0b9UDBVdgynaAuc8S4QyGX2puIm5jxF3iJwIH8tGn8h03hR
o7NqRewB5Vn/Uon7MCtzdUqSqVAaMgv6OtlrjA8URkxWQ9MUbQklRWc7V5WvGqrkpsQq7h2aNCpegEkxcFzaLFfSNELQyeRdqVZNjZvgOH3L26wTgKhN/iFN
wHwC5K4CnqWiGZqinWIf5Ss2SgfuZRKfKVMyI9DgunGPdnyLSyQIiyMOSk5dalHNCCb5ic+mMf16xr/0BIAcQ6/79BygLbHJQmvirEp9NOEkYd85menBKXIb
GNpfeaHneHcJaRQiptAlXFU9X820HQPqEhsaqaX9M166mfD10IJF7oUPu9pNvySQFoYPHqd8iWDN14FF/re+4odNGgPbDTf3CPO+2gA0f8xKiVVbWPBCY1Q9
C6VIVrErvV8WZaJBmDpfOxG74tw0nEuoXcKyhR3VzLhA6SOShC0JG0jpiTCbgxriliboiu18C/yB/NYiqasHPfufUaRj89Cj60rMQJnSde9s9EV02bU3o2E4
rLRDbTMm3FcVGka/m2MkezpgX+cUbahEOyUqTAexvxOCLTuj2ZRq29vfrw/Nv9jNBV/17ehCUgSvb8fj1dmNoGGUbUb6SaNBlVyVx5LrONccOisODUQKpODx
2yw0umsDXpO9CjhAQ5v4Escc7Pn9Q0/zSkOUP9iGQEjy1AXUh754B584LW63PVdedMW+O4yrWCU8ru+U+/yHK0CS9Z5e+JD4GpUsjv6WD+mG1xmvFgGBTfzt
oR+40znTIxhbAChGw5aOfl4RU7qJNr/uU0g/zBGc6vIb5EAXNPBUXfxnoo7OV4G2jpB41Nl+Ul67i6pAu/L87wtkHdBEZhOOr72bpiB8kVl3XF3pWJuxEKAL
CzfEbYkwIvSpI/O6LdycqGQ60wqKUOXYRlmYN0X1uuwC9+Qt7PUgREJWU9A6FPP04es346C7igARN53FcRYFm+7W0sQF+djW7hwzDD2oCiWPMRYbRZiUyLrg
hXlyNV4jL8pcjYqDFR2qznLtT8CYPIw0IwjmIbvFZkgPfMpv8zL75X8E8rex1z9Eiy5Jc5yg317zvPl7dkm64CKV2jZfRmeFJxQMzxO3xQR21MHRjosLLMvW
35QoQt0sx704B0Z7bswDlGZhclYuOjaMHj3Fes9Clwd7ThPUlM1reH6kmxXoix1OQkLUJFMnmOuhvRZrtwJkJXbphMbwa88QreeglPqxIZS7rQPUd4OHdf3x
2cjKgbHGKuy1R2L8lAvOeiC6D6FeBAbQAfc/shRpKPRa8gXypH/WIKful8fy4AnRlK9yTe1Xr5ujOExFnAmyenMyBFKkIqrDS3icPedxi/4sx024smNCp3cy
RSRAfnmQ0f4UcbtXIU8sJ0V1T8E5yqR2d4szFsy1q0VRU0+c/ABRtFgsZTrpeIj0+oDSRMpiAjt88Q+27aoWPBcHJOSC6Ttvtm7R7esg5C9I3lVCxu3MhD9r
gX9CcnYgQo4D4YdtwCwoR2XKntyk3mOWqWVgWItCDJ4ac+BgPu9F61okwY/33wqeTSNpoyLkXMqaPbhVMhzoeDbp1Bd98QrC2KpZlBIGdkn7ea06FU649nfn
3j6uhaPvbW7FEeWye/OjYgzbPsLwLGVsw6lsVVDlHiyw8p+nYfTn0hQeV1UmuocoyYaNjHxAtMLuAVtpgqPfn4m+048EoLukc3EGuEvUFp7Vz92mKObq3qgO
ZpAJHZnBX3iBUpbVVzXG2nOzpy+yM2nSAynnLrPeC9/zlS/NCe4bJh3HTBqLRhYxMWKPzV0OCROEyhJqTAlMtz/mCMA2HUoJiDL1uFd+LyRPB96w1rJ7Aza6
WAUvr6gwgJYcufpDrJbWeYg+8WJUw+W75N+HbjmEc2sJkiFoOT965ehe/KO5ZFlBnWk2gQtImltyEvwSw8VGYGID/u5Y3s8o08GFU3e1k53uiK5fbKac/moB
62y/SIJ05RUC175BFAZW3ZuBZcNqa3uEbR/F1UQE9zTNnSPj68YJdOFIjkmIjix/tClby1QQzdhec1HaimNBIXq47Wsu4fywBXtWSDmPSf38ecfifbNW3B98
vjgIFQCFJsXcbzSX7+Vd1NvJON38414Fr3f2YJuswj6S9KNXE8l65Xkw2FdjaVCJONeGAq7C61L5DGio3gzKc3eSZKchHnZF4gI04o6cNdx8tMTAJcuKLXXz
9Rmmwq+KQwNYAX7xQpRCvCV4F6MGh/XHTiY0rlqoYW+09nbKCs8jUl6nrv6gmn+SF+qFJZtoG0f376rd3GkopP7xuqcGh6jlWhFZDIFd0DbKCgJQusSMGd8b
XbN1gj0Hn+0l2HC5r+X5W7zfbuAZEXSYVV+BrYz5q072L29ZfIS+D/15JcpHrjyxlwOimOyddBRe/Rj3JSCinexEZibOXEt/CTKEVyuikO5xZ+hXSSvyJZGL
MGGoi2npyM9V9Bt2GrN/4eVX6lrXSUQ8KMF1EG+Hjvw5KNKxNm2rdlxoFbAUeq5eoQ/q1UACqFev7GJElhGZGuaQMadgAiZR+oi4a1S18WtioI3X0d5n7AqX
uQYt9rtgtpy/ATlFKgFFoKHCsjFkkDA9DLtlwwgYOin//D1RfHZs6B+uXicSJGUJyjq2RcfXXIfki8p3HONorm91ZZYFkjUT9godM2PzI7sqQJ8XBAm4PBpI
nxPCW3x/KMPGP69Xu+iHg2Z0B5mzwRT3t9GB78Woj57pCDa6pJPT01jOBl6eirbYBV7AuZa6G8Hzz4fkmx9yvfckcjBB9RwcJeFYncuFX2pd7/ylCzS9U2vz
T5ZOFiKUncz04sOF+oBvjZHlLxfNKyMcBE6BzH6XVn0/Gi609V+Pg5i2/g37/xHHZkUiHUf73gfmnsk3YMccTyZfb+ZAfts+16ec7DxGghGpu7c1YRNFDu7B
nr/DD9+Y7MfOri242a4FbfYRUwjKm2186+JxNn4+RfpqJHFczT46uXvdTCaQMK6ODd43ZfJvGRvZU2utr9VZHUPuhKo6pfVlOcygH9DeXXkF0TKWnDwcc1JJ
tPYlPV5d7rshUWJOvtgE190hOCCPZ93IDUuMfYzjdWl5NNFRlbxjhlAfg7pc16TV/3aSBnp1xetF4UEzG0fFs26JxFQiSK7uqr+ahY4kBupnoUyu0EqRcqJF
asZBVU1WJtnm0qxZVGGOnLbNhzKnAyy6lLLpai1V7ElZ/71nrHSMSe/mypKi8VticBKERTYkCmXcSMaq50xRJlgpVQNcUOtr0JQceXmHhOEvllI0wXCi+I2Q
MRyqkO9AVyQFM1laGQb6LSA54YmR2KoqYHkKz8hptf5nqa7+ZqtRQzwYc0Z329Bvb6KEFV5TwSZEdLQlKgBThPkgpDd9Nv8AopZaBF5XR8Xf8630pe2BKYKY
YnJsdXc3blLrW7m/KI9pSoDvhlHZycEmrjn0cTG/bMjrg88eatigZ372I8hg4wQDAWD0VKIOLUBjJr9cLuYcX0IWOcWQ0EmY+UI5RCkFbdJ3VLkW/32ZrpXf
4hKCrMW7s362UV8cEXJ24sQDOqTCuEgR12P0z++cT5MZZrbRtrhvdyuu21/e1xMAATROyYYFpzg6hbXusyKItZ7fE1dmlcHjAyjrUtozOOZ/N9Dri07Sg7OX
nTTud/VWOK6TqJxX1oNGSkgTJli39kx1HHu2SmXL+ENNAS3Gpb553spTlytfwbllcf/gcC3BJ6cP64McxwznEopURkQaB7AL41J0wiki/qD2s4pGOMMvZ+Kp
rexc385L9se3GKZNtHfTCd/s9E5ixaVPRjKXzLll0JWzNvy4IDeKTUr2GrZNsYXRwfpNUAo4lHJEtfNin7LSlJ5n9/P/TPycpzQzgEiTKAKR8GF3LcgZhirR
BnVsDq5349thLeHUTaleJxLSvcmMqklbZxcP/mh5BPsy43e+d8/84JcA+cAdbS/fy2QH1BV26MicLMaqI4Ru71PuOj6DJvRtRvzxmitg/mGrDZaDn6lDibJp
PnzxDHEFVQmcEbMjL+AIADkD6Q//G/qY1tE+M5Ai2oilbj39yjaUxmaKxS4EN4snTVMziIQJ3Rg96Z3YAuRzirEWxeEOhQmBFTqmFrq0GOy5/45mJW3T3kSc
JKwvLRY++xmSaJWtzWvCUhjcm2wTFu6b/8UemonwjnqYV9ty8xja/Ls2ypYzUHBw2KjCeDd4kkur+jevS5feUgCj2I3mnYth0aa3Gphp+HFkRheLZxMn7f+K
nigA0nP29et1Sp8JMTqmZiA5Wj214WJThFED+v/tQBFTQsntb18iW4PdzD5TNqABEs4CbgulTqunGRps+CR1WqtTi3rtOll2p31etwIqHjwQeRkMqrJjxN6z
yb8l81G/0YcwM15qmgc50vizz8MW0wIpHrDdmvk3WCeVgzFlJu+RxAOz/StNjyKqScXO9x8BwC0uUodYlgg6sqQfKdox73wW6SjQt/65iXYIotIWnZTAfSf5
oT7DBoAhTMyrShLGcqsX7LalH0rXPyamPCbpdX4668+i99qPOwSA0xYwXLujPn3tv+qsmO9A+0DyXL6GMfs7IeL/3R99jq4lBBVR+T31awarq0hhkP9phzrF
0VTd1xHFx5cM8VXCzJK0Zsub6Z2M6Bh7zrj4Mcbz9uJ6TXi1zDwcLUNtewdq3OrS+WRe0Sg1ES68ADfVqVbezK0W6G191sbCs3iGbDgJLdpPtv++Ei0lj5uC
In7w+Xok3DC7DKFOwvawjTer5jMpeKFV5hhzHW7BSckOt7561+6zt5BihTH6lUyiSD/KjOCV11hTHaEy8YcAws6t9WT0Ly9tCKCBfnTvDmMg5H4AkHklR5U9
PBNrZ0ocKNTaTZSWjdDDO2Df+xJ6tI66fHsFvv5RizUrPO4clBrlf8QoWLSNWuW5QpCVjOo2zRPcG43eTMoNujfjW4StmvqLkVP7LTy6KFVS68tef9ZFsqsp
SyTifeTb8KwdBtuqdyps5f/HhBleiRpwOMFyDQrhpr7LPezRP3+ToplGlDU+NdxMIhw6LKBX9qmfMS7XKf3dUfcTPANFEhT+Cil7DyD286bZXBZ5ruz7QxC6
dBtN0+1k+Q+0jtYXhr3m9C0sO9FVrEC1mpCKE7EPYgWX7UKa+aBZcO3mlcpJVbC1A6t93Na7hpvwA4+cR953fE3YxdvFTNBFfvzgzXYxtll1EJJvUECDgeVo
3K1xPq+VDK9nnDo1/5hA8kxYRK6MAd1ooczCvRahoNmkilHzsiP5gTAdmnyC/1nri0sRiQZTQ7cRLYzb2KafB+aSthD2c3hAETT/gLwUcACyhiOLIHgjJYRV
rJoCeJ5AOn7Opql6pZWfTPsH5zuvgdcFimFgAb45EsYz9qSjeTKiU1yGj8mmr+uO7+Ev8cF3u8BxKs/EpXcZyWEibLm5yXoxsezkJdyIam7qRkbYwl0RhDIi
cxX2SF+c7i2wk1mC3U04NW4Sj1MHqqg7dbPaGjrjyti4y2JCrlf+0aTjtr6N+WiUjeqsVQSAsDCkQwRCZOBgg+BpNOuky2+zYWNn7SWuAqe+l9gK+HXbikNm
CJwnlNw9cok3RcT36hyzP9MPsX7eFvGOljdOAlSemvS5mEPL4fi71CU9S5s596FDs9mOKQgi6pzyM3Vg2tlO2/za3BbuWgjnxoj08V9Kuiklf5n3dqicuGNH
RhwLuHoza0vxFJ+zLChn2ObSUzyx9WwBUFSc49GJOgpc10iRCSCxdk05x20X93BPzoSlZt5+BB8gHd8CCRS6y/5WNIx2ggh8umhgJgCCO2R+loYJnS6A+blb
13ehejS3ugS/h+70/FNSADhcnXyiBcJ21Fiwzun/Mr+Jy3HKU3WooQXEIvz54yt+UWtzqf4behOVx6H5FIYU+uqP+7HFKUSv7J87nryh5An6L4xu2iX8KCvJ
aG4hWjphytFqWocHFAZs4JGcCuga9TpKCKmdlEzAXGD9xEMW8XO6v8TFHL6YOqb8VF3OwmBcVhu2QtQ+a+0TrREHH4/dKbmh/mhBX/YHOBNJsZOiP+itB/pf
qsj7z478A2HtRkyPuJxP2ig7mYQSBErxHLoBlWLlb6mOkXCt8CldK6GdU9pT57YbTXAuqivImYCj1KP0k4DAUypeB85eqFklhMvoXio6cvtomT2Eod1SkT6q
zz8argw8X+qQywjU6OOabRSOrnPcV5Udsgi1xRi838jl/jb6mMN3SrQrvTKT9sPbuymHQVJgv7qp2pBDtdKcT64VJHqKUykqvlO4CDoyFnFYMJyDmrYc4wo9
d1l4LqIG2Pfb848/DUpVJ5w+59yhtpXajbG8COU9rA7Tgux+klbvV5TnwddrJWC5YLRDcMEJ5rKJ4VhSyCEsEuHwVmbjTJb1sa5W0ChxFPC7eMMnYyspj9zW
vaLWqjuoOVh4q4Dw8x289RuMWzYmVJDtK6HepRwSl2jlmFG3kqvSj7fIewMmzwbzHHHyg0Tyri7ONUHNEH3VDdt7uZKF1+VLoktOQLMAtyiX6m9xUu2QpKri
qZHZ9dDajGUwdRK57b2ChzxcHBmW8/I8olx9/sGcaKAHJtA9ziQ4GVqZoLNcqhLdy6O0r6iUspKUvdRFYF2Z64NZ9iEdxbiI80Eddbjd2POlBLvMqXNk5Kdg
O8ePQHCchzAyEdPLNqnD8v/MMXhjCem3B2GJVda6+9v/d/k8zdJRa8Nc/ggkTy1Re55ND4341zEHHACJgf2VtLwV6WsH1S17VogOJ83ETt9aVIe0WyvG8/4n
VqMAz1zhNiRqpr1nuqMBF0XdjvxltO8pq5opN4HTlEPz1pICUmAtAUET/hIHws3+efXm2Hi1yy5e/OeB19la811YPBYzw9t3sG0Y9VK5J/iK43/dWIsWBIiN
d1/3BSDeKckMcjrBIWsjIVPs9Rlp3X7dRTsJRQWQSf7lVRa5UeQvOlFTjLqGZ6SnY7fl0Y3ZMIPluqf4k6cp9MWRa9Tvl9dfism63Yx3Bdwe6LUAHoCml1Vv
tx3y23mtVEUkZzDFW+WT9Y2Q37fhWXA+Czh/JVcP0Fl0cKlIRc3b0Bq+XdAx/AHVYM3k6eRCbwkRBzoSd3uqS7+34k4SsDzmDIAI7TDEs/RriBdRbU+VnYZy
fjcurTWwdU9GpA7nAG4xzDUDU3vjpRv8FeDLh/AfMoXNinBSG55Hy4tfbvUZKk3qBiy1B8W3X7Z4toaWh0A046HMaZeF6Zn6zlIiYPFKnqpF5ucndSvpagez
MesC2Idsjla1R02WT4BaV9ZKZWrY3hfpH/7/DHpML/thq+PthGv6yotNYcDfIieZbIUiJGQ/MvyAxGPgPltkC5t6UZAhgHLX839bLbzrg7rPNCAoA75aQCQS
ql6T+PfktMGTKOppfES73B3w2KQ2R0KojKwfFdBZTzaVOJzZyOxHGgk6kWSUQcDvxojSLNHP901VOT0YuHIW3shOWVqOoNKoYi073fzb3z8arPC4Y1orOlGg
ArXXSKqwTPhG5btlAhhLzr8mSD+XOItzOQBjZnJ0YPcAouvBsYH3IgRXt8maNCNqL8ORzvQpNq3kRDRyg55mtO9TcC8BjXt6PvR4Gqd7k2y7c2IX84luqlTl
m26RV0bdSbS++cRtTP3mFP+KrJ1CZLP19iRi6zzbsl6PPT4LSLrTdaV5BFXtGpcNe7r5DoCu2jfuIeaijjYyqvL1zDfdoZ8QfCFDF1+nauKwOcNAZQBE/Uhm
rhml0XtwStGbP/RC1+kHQ0QgGMijv8hVmtd/z74Of4eEB7YY/2IxXzeTt4KV3UQFh6W/HOrW/V9yIFmeJVaz7ZJvkbEXh+deHTmXCTUAdjlwJ1AxrXJNRJ8x
rv8pXEFGlMXc6h+LFIwKwflJNdwEQwGfWTZPpPr4/eBIByF6yh315TjhyoPpYqW9JjMsFWOX4/N1d/Y7zqIWh5ArJWAYfelSeEnjdjGoXTj7Qb8ycXP2u6Cm
cGPN+vDzk2CuNjnwQGbNr+bjeDOeYyIDKwqMQqqSRZ+OgVcpPyPSPlL8LYkBjEmoU4bWZxPTNTYhAoskAk2YdxdjJlhNb2jdK+7loevLxq8fK1bz03Ib+HR4
GgHBaHRawIE+FJvWGcZo/HIN/6oEqD3yYOjUE/gpd0DGKLKxWbzDBPlSP3COG4MZ2MssMwjlJ4BCQaViH8kHtRmIBey63mVyZI9U85MrsMhLNM9+tKvgZjRz
7C3LBzr7Shwe2Hjma2k8r7CVKNEScVJUDYpvRsjeTPOCCt7C2iFfqvW0duKL7AW5IMOnOpbsiY5krAcuoaxgQ7hxehnHIaMZKTLtTECtgLX3QNV4wiePd7Gp
KJe6RPrML+BqsEi25YiU83bZtnYVuyghPj0xF3WCAiEXYuuVD6NJPb6ePwbKxCjgBQDna9vjBdedsrq2Owwitn50Y1y0balRX7i69333GEjrPEsjhGUBc/IE
uvhsfjAhLA5sgxJncye/wp5c9cPlvSZPeSIpiYkG2wWw1rOIdKezsN+lcDSakIRJrVSvR0S7sGJLAxeYbD8AVDYjky7UyG6DSRZQuvh4Lla7OswbAQafhKJD
GWNJwIdOvnEApT4Vlv3dCP9lxALsf1JStIedpkYHlGxxElThL2fqmi6ia3hM4Mc7rWPUhP75Q9hfZ16qEcG3aCCIxYJcCslsTaGF30jzaoahVZSi31jis1Gp
yvnbWNkVMYEQpkrPEwQfkDduqxc/vA1CQ+3THa09euyrmYRtAMNMt47hZx2nqgi71TSJddWX6i9e1RyiIDl90bvOB9INlx4qEzvjwFeXjpZWO4dq7uiu9hMz
ZSeK/zImQvMxSGJdU9jW9+n5yGsxn3P2AZid4uywyieKW/ZzOPvpU/5zjNvBZ3Zv3h2M7hXWTI7ge7vVVh0j8DXvYKakHjPTXP6bN0wzgxpNuXjlyUdZcJXB
FSV7Y1kYBzQgtijSAuyJjodUm+lKebxcnKj6sJyki5muCLYT27/aDR7dOC/UEdrJ/OtrMKqUgjdnsAnBIZU4QklBsG891Siyle4hh0xkP7pviBstZ9/o2FSv
HJ5pj/cx31w/2NSb4nqqTfSTdxu53a07Sf4JJgM2eBOd3oxBojOmuWjGc2sVNoG6FROVhFiisOGmF0kcApPZTJgemTSZe6Tsr1q6zzCevopynnVbrn/OTnUQ
xiBS/aWly42wVelpItXF+ZAxeqkeU5iaD+N47MhyHFylaFDxqM0NpgQwpIedwZsUTk9kJ+01EBKibZznSSDFaaH4YU/i82MspM1qcSgwIi1U/snqnqZVrdPt
+IUEyOlp+EncyF7MkjwAX3/4uOWy7hv5Y+7Eha5aGXHZcB5JH74NFap/Zj2Zk/r2wcCKDdqhGX/7Qbsit5bL/2SHXIGrv7XzrwpyXNzvIv5pqWSBpMRolSng
8DZ6hNPA0/5EDSts0riBpXCB5cZ8mVk3y+8JvbxduMKw+g0pZu2o4wwWL3vCir60bMt6NAWsqnErYi/jcDa244s6YCUyazCtFsKoVeSSgxvvLfUGVNdjAeMv
+ARLYGcur0pw5QyL7Rg5LhcpoSTDzfHAtb8K76opVhQTxmrFEy7wLSOqQitpW8SNqMr6fcPgfPXAG/j0NMUymCcxop8+mtqHtUqbZpMVsdApDfwIEzVJ5N5j
YakejlDgftguEwVqyaKFmleM9eGMrRsf7A9mLoxSICBH+UK8zBfkL7l/NkB+Baae0yu/0np36WUayOq4pGrtM4Uf1WjolV6GSKd6UhvAmsVVDhtokTRwbGyA
063Sfnm7kmWMtidvM/UGOuQ8pDiW7W+5TSw8GKbAIpR39WghZT0Kjmi26xwkq2zPOq1fmHhNP/P46DqcrXPzYYa3ik4EGpceLnKeBnpYxqdMTej+/yKcWQz9
hw2AhqluVDCc9DOaFqX7OSH1tlnMHhVMcPijDDtQzl6bs/hGbki1IWLDXhnV7GmAdUqtcC4tvk/tydiUbK7a2Kw+NiA8s6Cv6faIhl2dGJvsA4cCO9i6fkUm
jQUgPB5sYNaILBs617k8fnHWmxCmTs6OakHrbR7InopRktm+0adDWioHa6dRzHZdFQGGG88+dLHIKwaG8aNmygCJMapdKacuvBHmhrSqekNBPat7uycnjPhS
IYHIAa7aITDizgGvvj3FGy5jmkACmeB08VHsgTq/oc88zk1+dEvKoEgVfK7ckBT9IgxBrdYAOrJtIzPvkCXlSFtEuKBl5HKz2ETLb+G8J4lU57WxRSy/MMvy
7fxiQZa0eTAkRatIZTsxH0NaEhCBKKYTMRpBfh/muXSKW/eK3ss/O/vLIgfxIMNhhH9HiHPfO+n4itbZiAoqZfhQqeTXHoKrKawizFdlqbQrt8q/YzoPGFz1
jg3xIZUGRhDe53ap6dHreYJlg3/THnuwXx4FKs+ZZ2fXDCSXU/ADo8mEY4xHODt+2Ukn9kqR5/1ecI/Ip4rgOrEBuDaPdjLwMYf5EtdrFDAjVLYrG5SLJ658
FWr49NYM1mMFD7FdOr5wlNIqnEEcnux/Ug4Oqz0p0//BuOh7ffLnqiUk5ppqWVJm7x5Q0QjMNdOn0FYpWhfkPcrr2MrQ5eHNbzEmsfb0lYwstzt4lDvwOkxB
Nn0PHLS4u3fBPVeICj+f00FyIqLdWlKx5bubQqc7XQwdeW4uNlwHKwz0takFuQ9aUYaH2vddJ0xkdArfRPLA8zU0GOI2tSTuRXsoyeKmUaGmV+u2jqxntr7I
xEtnpHLm+0UchJMJ6sWHn/4BkbeFrXgiPh/LS8glyd24ZCpwjbrE2gh5X9w//iznCC5AbSAwIRAzYo+/a32AV/q/U5tcof2edCkfumNP9PhHzz8+xjoFBFfp
zmqP/B/rMNV/5vzsRcEtQTe4sXunFWjkU3m+NRAHE6Rqp+cm/Oi1IzZ9YslmtbETuAZv9GUoFdc9iTm0U+RkDFmmDg6pINgazkWjRHWCH+LovwWD4PFmuoTO
E187FikYAHfbBoMthyE6ANrW5opS75GQ0a5XAHnKhomaSusfmAsTMJYrmVGSzHaAbXOyir/ssAP4codco1ljVzjPQdC7Y1aj7CAcKwbG7Eew/f5Ig6D2tlRR
Z+rtaUy/kQ7Rtya83VMhhso5BBftPKuSv7mRdoTeBvmEjEz3WaN/6QUhxZ3ReYcfqwwohwMTlnvXvnSxLXhega8cYDR7lXULPt7scQppFOnJLqt/uEEalv2v
a63JN6rSUcUSgbwKKqeMU9PN20Rdmrt6XSHYtiu++ye1ulQEtxD6vHDpRzBQVRc++tAwUkk/frNGdMSRACaYSpgt+bMTD2sB2AzwUTUFYzMha1ykRAO1MXxa
lS0mmI9MUZZ7Mxll/ixgo7GCo1lMIqbg2fDaHHKfB6mVRbAqkK4agOLZoKREMXdZgHYLIfxAP8lpFYLpwlajPtynT2M9fma2tS3n/Jn3YOMu3uA2wG+hnL1m
ujDvH6cc3PhXUOgNmA5REAWLt1zCUGTwO2qnFJ/IrZVojd0VIH+ffm2odLACMqKECOmZTiQCWrhxqmvqDCkJXT9bRa5hRp2XNlaNBAubZ2vhuzvDoWzCMZst
h7aXwtNMzCL3e52ffg0+zKBk4wCkV1FtlNRjbex/KmW/cIHVC7mBbZV7jS5O93wqmz1gYdTKM+7amLWmwo4T37BlJarFZ6n11hHfpulkTbPbOmHrUdTGSv8y
pqVj3YMHgSi7kKMCzE8Z7Fr8sdlCVHu9iOI3ycnHJ5BeFqB8hMYNQapmyeVmVQI20Xs6z2Ni3TNCfM3kVxCacK6UgDHHECpuIanmpf5HLa7c8Ho5m9OGOsQ4
QvFjhsE8E7mp/NuATvSX+AMrt3ORExreBGqn9axQ1rI1+c8MOk1FrudaAUZ2PrfAFR47egJYw0Lr8b41Yl5U7XsxHIkZXhqlhBu40gGE42ZwRp9pSrEZb4/L
i5uU6Wi8ODTz7AxrqVKd/8uQOMUJDFrXT4Kp1Yddl9iZwaJUOJCuUVr11xfgVvCmaph72iwN9qiAXq+N2iBrimFnbvaBOuQiWJxu2Ab9S7/O0R5T0iZeg7mc
/37yQQRkY7/xE9dMfERizaUVG5WWSSHblGdNqNrLagca5jyJaIB2CD0pdPxHiTpCxJZ7YhqdCioAs3BF1N4Pk9eB+NbHhR+Wmgef1uamcVzAOjxGdRYy7H8S
oDtdVrucVDi1lujYKxf45Lsa23Tr5VG84DONkPWs3wawHa3vsuqiPzSMchjoXzh7XDswFL8DywZBiwnUa5AaI4BHY6wsDvl27Vhka9GFZf+G8X5Rvcy30sc/
scqJvPOmgn31m8UIucAivCNdnqPBExZ4C2CpjNDtMFVwZOLBu/ahpv+iySulLd6GzXwT4Jfxqm7CCK9uZQcO0tiR/jF7UP2YAqT1WxJAz5yFTVj9Z1FPh21A
fIdy5GnsuSvhk4ts6uUngZ4UG701tjh23Em6lcTmjDIG13W9P3nwbzzkwdtU+BoO3fuyX4kNxYxSW+g8Zg/JqntBnQCy50YoDFDPLLkhDPi/SpqdfP7V98uV
gwsNbujMshaKbimjTS8YBLU3SfUGzIb7OE3Wss99gU5n+GRWWr2nJB+VsLRIEPd2+Vq+AgieaU9vYzcWZw1LvHSYTbi2PHINZznTNb+6bebgksMU97liAypb
cznjpwwFH/XaD4ApRWO4BWnTDwYbIxZD/Zr8cGmq9laH56qt5HR6VQ2mmTjOjRl+8Z7ktRUH+YZ/ZJ7yTjIJaM45pKHR8zWq8tSSZQRJvECE60kyl4e7ycfO
s1kmZCNXwH58ZApJu++gArcNMDOGDu3Urfpa032X6Un7gog2kjgGzbqJBC+MveK9Eq/tJ2zj0QXpCNaWjkZCfpsCRUYBAmiQQn1XUFHAife/rpljU/dXII6q
2ER2mwFQXmJphDoS8sKsDqWnN8fnf5EP0Dt6GkV/L8OO0lPQwpr+GmG8WMhfsQPg/3geHs3BW1qTGE+xXlMUvkrMxvoVKdznDudEzP8nRfuBeHQvFn1QhJtu
ht3kE4mkzO5AcYxFB4SZNXmRjq2gH9byi/xffIONLTcYq1qcJZi8X2w8c2M4bGuVkrWVBJUZDn03aN+XfBntFOI+9/1XQKqxWEhQ9AHtns/OwvUXc/ZH3J7w
/fpMMajDnvn2DBN7PL4PhHqv5lTkSIyYgEKQeHjoary5GvxJYV+5Z3akZm1Ec0iL+k/Fqy5s7u3yYvkDr+aELWaTW+1CQp53bEev6E5Mvn8hcLQW+XCrHISl
58bs8wd1RPekJ+S+7uEUGkoeeZQGQrLsp3pZooY5JqI3xZJT/+l1yDQw5xGWbPWXUbTiZYzLuoXoE9sHoqrujrbtbn/gxYzG7pUVcPtxDKi9QgAqKcU/6h3F
AslSvrfOWENwhzElGxpj4gU2Yf7A3CuCGtRr5OXIbcdk9XX/C8umgs0GPm8IlHIdVu7mnVgBRQB1FL/1F9nohsTEUr0kBgkPzExYT5W1o/165hxnZ6ySGRFM
IwAFuW2jyFYvtakOYDFoWvHjwreEvwM53ML1+uxQgC5LrIYLnDKZa2hwVi4nAju+FqnNxOHAHwIgsfspAXQTpF6BRrb7NtB+fw2p+l4/jYF9IeF3107Ud021
JwPTv10PlpJG3BkZr2rCCjiQ90v8xx5yIS0VwvueHN1hvYnRJfarOxFIGhMxG/xY26vimr8LiZ0XVdfAyKsC5cGnurAR3efr8e/GagcCB7Sy9Yz81+fJD8Fq
o39YHa1j2MCwBzsVeB2CFd4JRDBWBfR58S2y9NwJZMw84YZVYiOEXCQmbzJXUBWuoz96QWTY/TRBAtZaYG1KgNgZ5qVr+r4YQcmfmVGA5MRI4UW0p/138BUf
5ByomKqbJi5B4jz5rhXoWv5GGpqKNKe3azb25asWxSE/nCin7eAwXgpS80fk+gMveWdW+8zRI5Z/YlAdG8DwNqlPFUSawXWFCuCa5y30Zvh51yvcvFSLkG7v
bWu9McT8ldkzEjLL+onAJ+xqZuUMBdSgbMrMdf5vYXFz6/PKTPksmphCLmMwFoGf2Rnw9BV9WLyBWZ4NaA7t5G1YimotG3YVgfO7XpMLjMR52nWPkgI2yq89
FEaQk0JPNY9TJbXTcCewPYLGpam6BPEbq40PUG3OzZGWBiHDINErRtZG2y3hRvs+BqMuP9PmoCN5RPamgqzmwCCFq24qOz3UhHwEWJXsO8FNaoDrH/exxGZr
xuustSrjcSoy0hdxyT67MRad4s4HJ27l4lNQY7Wlm9E4VGoKquxnZ9mkgYxNjLRuIUoztEik7vU339uwcNaF4qfrjukm/ojGbXLQ4XyCV0/ss79qFcAUu6yF
F9uCnFVGs0SjY2FF8DRzCSl6ndaxttJJ2+rIHm19vzQkiceHxSuFYvR2lLu/9mZBKtdss9P4fSvJYBhw3j73nxB4ArW2sTMFfY/R8cwXBQ0SHR3xCGCAp1SN
y+c+bjD9pQVRXc+DwCPJu7nQqjPRGzQg6wF/zvrD3wt9C+WaA+aVepDQ4X7UUTCjaH5+mL51S0ATaNk+wPkxcoe1cmdQOd+Mp8T5Qn4K3UZ0AyYvUylYELVL
DRlrJRpBX8kEmM55x8wV1jAayFC62k9pbQjJ+2BjGoYUR7uNXQSM66mFhz7nuNTHy6v/SLFtdnlZiBFozbI9HoTyOhHw/Ixgiava9nDOYjuvxTT9Kk6tHT2y
X4ZAJP8xpbeHu9R5nWuwubrN+UvpbxKC78Q630O4pq0cfqfEbMl77L+g4oj500f6VYscLh3NTLAe7KT69ycOHDPXQpyy7oE6FNSEwkyNuZcR/V+KMJYteGrw
0CKvJjlPPMF6g+rumMqxz0t8rTs2fT9N8z8wI3SdSPeNxQOUJEhYgVR9l6AK/uomEOom8UT2cwxTxS3NQhY+tAW5ckUl2IbZuznQQkILeUZ0zcKyYeauPkjw
ES1Nb9dJLUOUwIn0iOBjibbNu7fSR20BtKNXp5dA/MK0D3q9/+13r6Mq+XCKLCwJYjgvv6vrS0X5NpHdckKHyqmlIOwI6VOn0qlmqmPz7QpbIVAby1rxeolN
ZApCpVxZ1HcHWYBGRenGJz3Uy1YAIleYwiT0GWJTSMCJjyL83bhPtdrvSRBFR9UmHd1rGgHtT1R/Qok3jMTYhvnjZO12bZrCx3yxlHo1yvwP+jYnbCxTH5/Q
S3a6K0bKFE6Yq1VKXfpvgIkoFptg3vpONacUhYU5oqeBzdnXxli9ckoQrE6UNs4PG420bR6JcNiQqU2TCHL6wxkyL/uSRuOX2nOyyhtQISIRROsx6HKvHxt3
vLYcrMeg0/D9XbIYQRTKWp6ORKVXarAJ40oatP2QqBU3ARMa7AJKvwORt2Q/f6kX8Gb0rm25pLbdjc4b7EgiXtCOUG97B2UjkNfZpH0Bqd3gV9VemzwXLSxj
xm1YL9Jmz1vmoA/95t+/KSGEJOJcrJ0mEK8Eh/2A7tJUQDVMwZqw2UTwvAPw+o2UtdNVJdPzVb5vt7YKcDvSQRvr2XEr0FZiuIQmh56NKb/NkWNtV74+4Te4
z6s7m3M/8EaXVAnryLaovyPstIHDR8thtNNtn2GGgHti+OhN8yNmJzPAzl0oq1R++3wL82F9Ha9Ucq6SYkynOef4s44plh2xKx6U1bb9RZSoE4ehhp5HZ92x
eeyeH63rF82ywSkj+HJAFZVJB6I98XXFGbVlXWzKqcVwp7gt7oJMr9nE9B48TbCIULwtq/8WXR0mp731CymbBssP2925V/INml1HGfsHqUGAbM26vzwlOscT
9hXZSkGzwhYwgJ3gyZx30QPeDCRAf3ajVoZZbxK7OKelfCCuG1M6vaOhPJHd5UFfghbFNf44wsWzqaLV6e/O9qoTSnu1MeKRgtwZAIR48QKmRm4sya2wTvyr
eVVZ6Y3ymEF+mD11ErKbNH3CAfurlfJj0W7g5hvmiJ3gGwvpMfSMpwSMWmAjtmIPabrU9lK9wulmSzHfexQgxRK4PBS/NvEicqVPqiymMi2UdN0Zh1K4DWIU
CHw5mCIyODcEKEMtTVbFSzdiSfdz1gUNfzGwdL/XfMqlJZ7YoXxOKN4KhOl+YYvHtQgfqRO7FNpl7/12+1HWAz0QThjSCu7kE4WXeSfYxUuED9iDwTYfhcdw
NIgMU0g11hm/GpzvcRcKpmg+dP9bFEGX3GLG/WrB+Dd00iLgrCinCsKvwSvvstXsxO9zthoEv5FSbYdDxYPQmkL+HOErTBJs9Adv8MND6M97QeqbHzItR9uK
zWfKhObcDfxsnDMkpQtkWi/TLSqXrydV9kGoEhwv9kVzs/R+T7E6e7PiBv9C6bfeEHu14qBoVEjr9l9gUq+HCERFca3RhI2s2X1lL+CPsX7QYhNvcX8EqZZt
wAfMYil8yyNcCgr7Jt3hUuVgzVctu7UzBOnqPvcDWk8Zt6zrEjfy6P7jZPIslilblRGe3AegyxkR9QW0H0Oei6fhejPulQzKQ7ZC6PCBNxoaFxa6T9TZQ70Y
FIVFH6uup250QcC3FsqcYBOTkXBi9FIufcrdelvJCk/px4FTS/oGhihEH5BECEzbh88CYtToA3vXkq68LNTw0aIx+FK6KO9n3IpWECTr/sur3cl5ikTi+TTJ
Ju1hmIjQGUWnA+Gm6HtEV0b3HL8D3MicZ6DuQimNmAomi1j0j8CIx2N+bQ2fqS66/UCp6r0AIjIrdKtIA8G+Bm6abi1Y9zkrExa3Lgz1w1sedcqZaHwTJydY
Z2PRxoNG+zjz7FS4GllhYL/RjPdMLIEqvrGeMh8Xpka1C2eujDhQs3hsMbM8ZubhNGDO+PCjCB/F+xHYACfDQ1m+dWjbBJkOTYWu6FGzsh+I/cI3ekYUdfoF
sY063rdJMldkedTfagx7Fzd8N5zKaj2UTHhI2KDq6rCFCGZQLmOhYwbNkDhkpfiFkw5JBvlzMXqiS0iN8N3VAPsyzdJUKgYuUyH6CyTIe5m7dWyQtCfW0v8n
XmFJPKSp99LpNFXl2yUCZvu8p0NXNg5w2FMQTLlsXEn9gC6vxInYEYTKqXMWM1gqxgejTOvmQwz977IgRpHH0NABwaVkoaFxF3H7Vjj+oUIgsxwmHYYgNSaW
NDPKk9qBirFWgdYQxaHiy3SgURRhocool8Xni3HOs57JXUC9j+YgcBPuyCJ5eZu3tWIr20Xa13jsGnnb9TNLv+dD+0LZyy85nbtg+/VgYCcIpdKtzPAlW47A
CeBdEkkBm+PjWK7QGGfAG5iWc4gF3psmOnWRWctFdmsE9uObvQ+x2oL8fG+Az8CgOwJO2LNRKyLjbLKWdmR/xJYFKboEQA2v0SMcnBJ1GW5qU8l/jdg/xYrC
PNJXkFCvpGpJo+XIlWSkjljHH2g5PvnjdyNYx2nTo4VCspkkUX/zEC8Ayw3Fcq+7aZuzw3boc3Ce86Mzomveu43EOokbiijNvybUmBR09Sq3irecoHS3kLvh
dor/I2Pd9y5wGQIse6213cIenbUTeQ4QZyCphf0Ix43WLn9O+qer+C/KX5iJ/tgYdB04dIZkG9Z6nKJsOsqBNdh6ktA68z0KeZQ4ExRxjmug4YfqJv8bTkAK
QzvdjsLII3dUl9v2lGpi0eSqKY0OZTEwBNIcSt8TsWVB0T5I0zYMwfu8aJhQuK5Jr8RFLmTw65owvxWHw1L5NEs4DQCgPlUC6WzdJa+Ob99rr5N/aF1e7/il
Dk0IW2kXHh/2YzghI5wrVo1HCIazb7naPgKSDxNm3NliZt4m5n6PY4lLmsWukow2cL5djH7K9iwcW8tnRyhc3QU8RUiUZ3WO/yT4G5OCb6DZGnSv3b+Ecs1H
Z7DCNdndOzcti8agJvgDraJLaaqeuWOj+n4JTBNE8f9s05ctPBuH9kYR4jraznOf3KUvxAjSqGzOqrmbeOlm+tJFjH/hoKJ6xkjuw68mGJl45F03vhEDz4dI
xiRjl0mZFlQxKjqrmABbpT1Dbraq8ROmu3uw3+r3WtkVAqEFKZtQK/tRNVwNT5fnGKgg6E3pjHS0aPVhu0H2g9H1/y5XITDpqJpIAvDvbFzbE+/pcXuWRO+Q
mhW/QY3z8ilyz4/V8ZA57wmssttczXZQS3K/bgP0NauOsgJcFXl8w7ZT0ITj2YmMlQsNvzyLzvcxYG0+V1v/3Ak5plBs78fOej3Fvcbx3A4FLFkFpgtY3Byu
YM087HRgbOZU73hOPOuiskYh1IpFq8Ll00ed8CUJOYI0Q8JqLs9CXHHBzYSkLOs0feX+kGEo19vvOCN61aPFFuebnxbC4QoqKlpFxuiwPoYGwbesEil+FKIz
bJO71k4jKrZL0K/NYA/30qZwRYnH43A+EkX/tShfSR9nZ12DBHrkhdmW871k9eqq2P/6argYArjzwB4hi0hirC0WGTxpcfqLQUxUmHr8iPhVi8Hg8Gt30ML0
6MCsN+hFf3c5pfGAXQhn4iE0bMta2A+Ce2NeDHQH5yLs3TdzAvJaq5snwnNVU4O3ziUNTapDkxn7i2tWCNf/FN3dkd1StZQ7DoJQT/AWZC4zlRTmJEiUozAU
Qft+LQihMVYQh5mLsBbg4yXSFzXpi7czwT472ivkXtrxWo+rQvGaNU+bHt/alIE+K/QsSguARs7pi+6kd9OvOVjA67Y7i0dznLQfh5tbpJaV0b1c/deXaPYb
mvowkeOeKVIYDzIfxoJWCWsjc+YQHFcaCNFcVCsWRsO/i4DRKLhZJTgeTBHc4N2/PzBIiG1aAV0XGHAiQ7r4jKhE9RkTSE7731He9U3wK+1Q8TS7KdtYh6nK
hoHNxMjkTqcdt/232ZaPVxKEH2B4pqLXIiW5cS5pTivbNTEfK/1F30IjKMJdhIxb3+KR3egl6mPef7qNF4BI+qn90qKQKbk44iQcxn1YPaE98t2p+oiEgnWH
Sih7AROOC31UEDzXyV2wOrG3FzMWVqPsC/JhUuqUps8RGyTum/2Esvoo+yJWomBII7m+IFAB7lvfEh6JhuHIW783lO7MJFIrFnJ4ElaH18R7SP/Tk5ueXflB
wvTw8hXMjs5VsVqRHo8Rk7WyeJ6YvVM+uLuyRLIPqQjeeuMxiJiVIU2B/2xNemznJNmnzwntk/pfHTEa+jvSsrn5UDWkiyN5/ZzdYpERcvKsghDfz9+dScxy
F0HmpTMjr5we+hgaulNfvjh70J+XnMeucYwL0mwwOcwQZ2n2EwIHZLV/K8rLY5rB/twuczZZt/W1d+JDVzhz82KoEPB3B7DrbAABe9nKdbjT6/yPty/OouEP
J9BwcJAGeygZxIscaE47iXuJ341tStJiazBXjxtBZnHTVesyapfhFgdHjWGtKkawbE5DVyfbVwlQqHsGNKnb7WgMiWLA1YSYHf3Lw26tEtSepoQUSZAuuuNp
Be+F9j1EGhOL76o2q9+5rX1oCHAzyuOzYzcsnEVB9ooIo1kwU7gU5jFTJhwp+yqiX1D9Yv7J0juQzmyUnirgdo89/Um21uk5Ugs1dHWJw5Q0JajOB5iRvjxV
A1BZOBVlKva1CY6KrPV0/i/XIAAgwaF+JIrMYI47PqDBuJXq1n880tPS0WdYno3pMYsmFqWCn+V3t4XZ8fjdcdmb2aQn3pegMS/+l5zfQkNXNs7WrnwDJ4Ch
+bYkf+m2BDYpzAs8adTCArjdCJ0lLr5F7Q01C6RpRbrjABOVLLrbz8Aavy0sHJJLb6xvNmmJwF3XmUmTHA7YlRUoKLPKAoUFaMAroVp/bFo0ooBmh20G2u5F
hz+PSFw2EgAn7zShSlfZRTeWtX6odZv6rn1lCyEDvJUCDtFps5wL+DKtsW+Y7UMNqcr3Ji4Ta5O6ubWm/q9uhxtPxWn0Ix1KRy88xxO7+KrCUuhb7gLrim7x
GMEDXvvlCOA39xyxUXYlthPj3EEvG9m9wuIw+2RxovHWXE+0qyu+8kzXr8iENOZPgmFTHhgjguA7qiUHHBrFFQ487XPZnYdIpjsta/jkjme0kwutyGzrcB8h
vt/tVMQRsctUy9Vw87EN9p6uMI7ISsh6lR1oODeYDz/TQ5VjpdVZxVQu7MD4fD14Y9RsBjbbiN2A5POFGSpJV1YHc4A7KEYiDApRY6tTPgS4ciMnc33YzCkI
16GIKmQU1TSzbUIOVf73KJ6By4uVSsptS9DXWSp1DyyHQXEbPwA4dISOvcH3TH343i9i6ynuHnoAzjpvyL34Lhzfjb5UdFomZpmGCGoQtaFYjhs4u5YepoBz
Iao2FEjHKhanV1zyx5wc0F2DDFR9mLbx7jncHMPHyk3XaA8RAm4MSy6kIcfkCI2ukuk/o2ORmR3+jzKDgIRqNsbQ/+tXnmbbWd8ZYFxSUQ9AMGcpPeC15PGe
ZLdN/Pdx4phziSlzO57m9gfCa8lmXXOKdFdcp6+rt97yWxhk4KnZlXFFJkT62OhgaPrrT9H9hnwQDF2AUyLIGv3sG5QFQt5zxcS8NUBtBw/9AuwDPjdCWljP
KN+eUyOCUrZLhdSsbM8yqY6bT3ppJK/iWS7eLhXlvfJ5+ORO3znIMq2aAfBeaEc1txPZoRw8WoAhPM5B7Yc9kO3BvXrk+qmWXQt9OepVjvN8j5cnD8AlcSca
JpQJgDDprCKfmZfWvaJwY5jxbQrZNutJ1oC4NHOvSrFcN0UJZhEj9JT1TGaDGhRhCF4fgqSWEDcwabYT7pV72vas1qkAotps+Lom1BwVy5Rh99r2Xv5Cndhq
NcOKNcuZM1rbh8liY15kAJ7vHGQfGwdju5fBSB00Z7LykeE5Gvtm1b7scbtikdrTmSBTPIwVceDYxTJ4n921CFBkKgoZxg9f9Yz+8CZ1D/71N3dYSwLG/awA
pNTgRJ1VXxuks5i3wKanNcxK8oxfyJ8Xm3o2Cjb2qMNeRZ8A4eLpnmctbQpwKi+NsDDsy78PptKLv/tP4DxPy6LqXvfzi4KHBfAHVsw9Hr6fWzwzMcp7JU4M
DxJ63JTGNHYBU7ULNfke1o8hmVxxx/QhorPgg/yv7RYL7s2+1en8nY9zUZtIbATAFgHWgSI6hmO5TP7HG88v4REHol9As/IiOK6wLYqsIIbJIOAT3lunHeqc
c9XhlBtfhyOaCOFItpmh/2GNTeN5fBeXrTomW3y1dXsV67HVqIbOhRDEqEz/XXdAD1pUdwjMkKQFLN2UEvoc4tKaFEPL+iGXhTNfBamXtZ2cjSDTtbSiETdx
We/FCHjjQyCNelfMJ4IAbpPXXUbWHY9qh2vfK4wIfATmGgxEqxJwtB9FV1GaOmr7Cmdtda/7MpMc0sQB2PDbb6xAF4tdvtSc+mS4Rn7i5QQdjudOY3TsdAz8
ZzBTRe+e3EtKgrDyeSV17WErc5oaNu0ATDGlej1/zsjh/riEzPQQNpDd+YtdXqL521bHM9q4OIe3L1va7meNgm2EDkJuThTcUSsVB2qa1xvQawu1X8om7vqS
iAJX610EHsLoyfDUn/OOIpJWrAoz16LucHw42khNUy/u8T+211wBlbsQrCjnB4j+ZZW0ZFSV59rVFEYno0hK392P4RoND47KlVc12GOcTE0fe5JqA/kvXKYO
rb6AiR+BA74fkuOc4aFopP3TQAmbkX8fUFl15Bx3t5zxuYmYuyoz62euqzOb/fjRWVf+xwMVw6TRFyfCOv+lrtsUQUEEBnNjAcqvbcnPhaCR/N19sTFq3rI4
LwFgO3e/2Eqwowvhe8frUc6WaEdXMn+yw0oJfyHLe7seHKBYeembLGp/yjiipfkLrNZB9+5Kt+fWoNKyj8Hh//KPKUVO/c7GG8IdBPmIYlRHZNLgD+0n4GJ8
Yg9JvyJ60NZgeQ6v+Xes9P+l9b4HedLKuIA9OOXvrdAM/vq27b3EraeETOgEVmAGvHpALDtxJ7mrokSPQVhAODzcljEJuqQlGX0R82n79E+VbbGhkjBO37jL
5G5XUb5Nnu7f+q6Y7CIAHIWCmSfaTviHq6oY+7tnqB6kaudUBmgwgSBivIEgtE5XBud+I+NVR2bzkwXJJ0wyymp4vZsjHqkH3v5L3QkPK52nRG6QI4QXWild
nVM6u09Nhr0UzoDBQf9B+eVQ7DW+bmR9GLRD/Kz+nuHv0OYPJkK935MExpDiuTE5gET6ayWAHemOeVkKrcZ2DP0F3LDKsaKbb6vRh3S4zhn0N+OiKfGfB1lI
G0x4JaV+6jOvZ7kk+Na1L2KIKMwv0S+Deo4KeUx0qK9NiVo89Z88xDo5yHnNkzkLlFETuA6mCqqq9k5UEZ2BUz1yKV0xLdwnO+NSp2UHI9jAAZgQUBzpRk70
8WNcZN8+bB5DNNyaiQhBrENVwSmSieNXI38JA7d9/jW9gU76Qd/ZFVebvHzIJYfntXACIjxcuCHmk0y4T2MrObqEVCyW/9pSyT/2930AW6ph8F7F+flSkD+A
5jnXPYCG0yP1ObMeayK0b3feySlKd6FkqpWhZ2a3Xb8lgsjZ/hWYEMNnc3st4yJd8PSeQpdHAUg7bA48wDRDndnkpQULkpk/V94BRjob+IQKkny3+X+m7XG9
CVrTykbUHUaiecrdr8eMm6J94KHpZpMPBK0Bi89A20QXQ+mx12+MhvKW+wHQeHtLkSz8jEVaexx815bPuioULreB7i+YMJyIKzAVWhLC7fYSoQAPjT4RZNo3
rap5GijkL7mDYvmUwdCmLoCpt9N1fmURhlbo+EumNj4Gc07wP2yx9b1AUTqi9Jq4GpDJwRVWH6pKUPAO8XWzWiDD8TTfdsqP4qU/jFVVOzeSJ+DnRtu0iEhk
Y3u25YLRaYHoJOhd8k+Gurc6D3GDQktH8OoBLHfkVdJRBfbRkuw+CW0NmXpGakEPHCJ39zaHhIM7hdQRVO7WzPcF52o7jKhc5zElbVe4sMydeY6kSmy6qSLf
cCrRUThp0USc2WYZXNJSg/DHAlNHpIu5hp27qQfeBRgHzIMPu61azZrumzrpBe4Z+VvPy/BYwClFuYH6ZUS/9sBlAOOG6OhXUUHzkwr1LCJlFXMKAaWID/mp
GcpPYL92+TWRthMm3F2fX40M1MkZ84Bs3tNAyQYQKngPZFeeBeCi2e4XxaApdXUqtJOn0mdjxL5FED5+dpblQtU9Ri/wz5+XXz1kQ0Gkek+EAWtK+cNrGBR6
uRJtSh3rgMl10aWnzQQYw6aBWVH229o/bFJqP8FYlcqaBmZVi1EsMv3z1RyIgGJau0CoTS3fEaikDDrs0meCH/yWaZHf5lDozVz5TpFU4guYJ2xGXbhZPDCO
GqpGPweEgK6IWa92fenrza39G7w+a/aunI0XyCzqAiNf+YgjGG6nEy+eaVnGWGKWCDa3JV6ZF6oygPIx69s0kAvk9nPvRdfW1V9c5ZIloMJeuBWovE17F4DM
uLMHdTQ2R9YFdnEamUxfpY3ystOksrR3945ZbbwazrJ/6VBi3qf0xTpAWEJryv5iOClZCQNCqyjc4CCBLbty/9mdCdoILn6MPd+6h5dfAke/k1cg0Vm3ZN65
HqcPZgyP5s1eraUsJUwk/2MFKlKZjRFII81npOTvY4LdN+anahhElBlGSa8anphbRZcOujvSmnrYO6shGa8Hh9gvn/N8AypH5+fQfGrKPi2/UgI+aE8Uzxd7
h2cwV1KPa6IiUqQkI/MJM3JlNoYRFue/h42RuCZwhMY8kCg8c5Zvq8tlNjz7t4NkDYdWrg9gV7bRuzTM/gbMuFQHaHnJRcwGn6gqiyeb3UHCvDHolnCQ3dCu
v/uN/O5XOJ40LGEgZph0XPuVGozPu8QjLYHJZLxLMa1rE9kCwfVuw1u0tg53OSyVTwR/OcOzwuAEL9ChHPPPhOc4colCLldxY8BJZHsgFzm0GBPKyDmzyhdQ
fHa6ibMHW58QlFX0iP+ugFtgepRJ0bpCIPGd7f7bbo4IairCJnEFO1++5gdNa3BY66B2iyAvWUv467rkkL7DFB+ERfHO6np1SJd4DuMBnituvep5WGNRX0+R
G8ix9q7A/uWmQF8JeuDKm3ObqmRZznzPoZuQwkDuSCnFYFnkVIJVzyMGz//Zn6ELAosTRp4Ll8Mo+Mt0CfC988lzmV8dgEG6Z8cn3yLk7uOVI7rei+62oiB1
I2Q5DQ/LPulmtuEE8DhewRjVofuM53pA3RzFGLejR4m9E5plsMUGpGaZnshmOdeQHVYyM4jEko+VejTc86cKmG1y5ouBZGOlpiPDxRMT9sOwEfkbyY5ZvVbw
XlNB/1FhnjJ3ZRDnV1R4opCMHaF1YOvWQ+oT3ESWj0Tp6QGYzGdGbOGhuTE2tj8KNIc8mKMGslssPwscOi0uccZ0oYXe3Vxgdl19alEA4mL68Ztu5PEpI7sy
bVoPn9O7CgzEHhWpQ2xHioeDL2J5V12z33Y8Hn7QkF3ugpSpuHTxHfINdFbAkgmrdk/gXrEIg+gtw7wHlDs4rNUulB6JfRW8Q0/m8sVwePAxCluWFiy/w1D1
VH/qSsvOIp5dMoEWVXKGPPoUsRItHzcdmk/mmY7d3a1hd9GviMK7gXn4pgCdlAgX+WLU/CUlsm1qg8lbZmW4qnm+z1FBqlsUXGr9dqpYDPFS8RpHG9ahUB6T
qOyH80Ul/cRAVW5KG6AKi/M9heu8fj1AuAZ8sDYCruv1KrrLEbw3TzTi7c6r/sf+ZG+MRKtbKzZBKU35cd8F3K/342prDlARXmOn5fEd5vHLQ4XcPXRNIrGq
nEoei0Otyu+hIkHXKll9+p0zsnTz/DnSOnD0nWcY9LrHV4SOx7xrA6wEf5+M4jK/G6ireJxY1WYD4YpOfBKroEKI9dZAsAnmbFgsxfwP3jXKr/Bwkr1tJds1
UocLHrR+oP1LDgXsFAqan5GJiiV6mnF7h7Lip251HjwhEOMtvcFLF4iJQmuEBqcLV3F0vpAfoZWX20excHbiB/EDHQWd5xJxrkvYVX25nF0m5NiYfXD+fS2d
qpJecfctN72s/PgKOyH0BG9jH95/QKkbbZ8mN3R7daLEsf7eZoX7sgsdeZV/jCNg0NnFpMsK8GKT6roXaxS5DYPDysnmU1vyNQHnJfrFE8doSCJ7KluUqMPm
3prGeljq4K8nnS6/guAv6NOs20LivLVV6/wW48zlhZB8rSnSZIpYGPSXw7U0zC9t04A3YpQebdcoOjGquaR5qWT/Ghl7q/6abXrvmNVOUdW7Vv3TZF3XdxXx
2sNBQtqGRPDWUamDhvYIxlJ8WF9i4cguG3Tx+es2vUP9nnl7qY0d+Z0UOF+/V26Ujr+tkQA0HHDSxL5VmvzTo6C96uMbIXN6yvyLhDIGV0+wcB4I//us392Z
SMCFEoW7C7D9yO049AYhxcDm1TQLWZwO83MMqVy9ZYniiJ4xD/qFMwjvYmQxPGEeL+QWAZK8STzeQN3zYFrRQDPhNLxNeM1Gnn9rTtqV9L4WQN08iQxdBNQ2
czFAep0v4IMZKNqN/92a7b0YFAPK6n/2RoseEB0uGRMbmA90e/rcOv66hfBJZ7dOBMvxTE87lhpgj7LCSAi12yXPNFv0z/KD2qWBzK9M1zKEVll+21SaBMF6
nV6ekbbjqoTk/Wh8kTrRxj5zi/ZahxmIUEtZHl+DZXNOZ94c0+b3vG3Nr0GxmhxwIrjr3ol0nTWdZZqFfXOYU6eF3TvdAWDfFQ31bxDJx1isoQ9a9xhGpDsT
u6Abq3zIOMAJCPWR5KRN2iK8kPuFEEkhjXRkHclb/KT5OUYUJPqstkCOrIr9YMvVpjxavNVPrrwhkSXSHWQa+Ipx3puwm/qidF4QY379nxnfMIRj21m8wLER
fmCRnqY0klvW7Hlo6MW45y+N+BWCH8FpJIiE+EwskKV/Js1oIaog8Anx/fkaNbfsx4uywfDNEY+VY/HmXbzq0DzmANmdBcYrMEMSHY9JGWU9H9KV7ngq/619
s//P/UfxqOf1IDgaKMBu/KBKoe8QSUDnQFRdpE+r8GnPJFWk87UlETlF7Qo0u/ulCBsOqD5UvGyupiNjgxANkAEbIR8CAOZXckgaBsk5Muw/zbDQx1LEmoQW
8j8X+Gl/7muQMFcsxW9BiNwssvih6r9/sR3/Lu9icRgdl4BSPsZiPD8Sy9maJiLk7K3EcTF/Y0ET2/zMtBalrXwx2uMJEQvCBghjipFKwFG8v3n6XancRAiL
IaUnpBTNFvjVYKcsnavbTTe+9882Uc5zrnuYyk/CrpHOaL8SqXscAk3GUVvoFWvjOk5xg00hoisypUiRaVRx5HHI3Lgwr2+1Dlq03lhIwRrab3Pdmwk+jOTb
e9KS4P2X48Oij0rKu8ysLzwrwUDpzhFGu8Q7POJAgtUqLIdXbRw/7GfltElpVq3vljJJxNxFkM6O2kHHYhWuLzajw5Lp+B+qunUjRakX0TKEMtHkRUlIjwyx
IPSOPSfhyg/9pykNlmRCA1YXIrPGzMCpnqGf5i+sxFJPFJHUByP6Xc852T0/GfhtyCMhsFolN9VRwZ3CnNr6UbvtMTEjnXEZxBkWXwdS7614RewoMsKTy14q
CQtlrY5vzj1bwGC8dxuRz++TJzMkyZfdCykaa7fQhHC8eC5qay+Wq1ycA1cK3pBW0hPpHzUEYhkKh9lbrtWX6MC0xFe6w6odZgdiuaGLUQ48d9K4UeO/0gZ7
Pxi53VqBH+oap8oNGJoFdA+PHdiM+ebvPC8K/kn6pz0HH9CMYuigkkQ8cb6D0MqV4SXkj8n2VywwjiJFtiThLTmIV1E5oAInx59AUp7FFhxn/fQZdr1jz0cy
mej0zkgZ+xZufo90cxkbxvdExHgP9q4DJeUxe00e5oW4Y2sT865TgjrZAD5HI6s165zld996DicQBbGdBkLS3zoKboERRSPNdR9quZ6QSI0xmHq/S2DIMNzI
eUIxmYAfKYBBQOdokwHwZX3O+uDhu8P9Hz/TeB8Tbn/BdT6mH1v5s/l+b4LkPZ9Zt1Pz6mUw+/1FOzXGGLVUMQVaCbPv/vEg8YyqZm6FIi0S8KCKz14Ynyyk
n2h2Gntz1IFvK1E7aRyou4o7JBV22F1Rf8aD21JezhmWxE77BhCWY8I3bg/pdNvIDPwDtLX+toiCocCkRv5KxdebYzNcgDr9oGdo/+M28rXm86idO/LwdrtN
PL8EBpaB2/eoD3B4DuVWxfy1dNTsH4dAQ3cAAzIA3tu+9PZzbe7mrOFJeGtjdfntNQP6Vkb8F7HrujsJSME97Zp+V7Txz1WXFroWmBpygRsbRoWghZ/64xqM
kA19ILUMDkvZCUXdV1uesPDrrzK0+KZkzVKcQzD1LDQ/RhibT5uNMuov0uYyTnzgTdu1cv66y4v5QIh86SaVwsw56sRUauLb8TykLcZwaI6gm427Jr8xmfU9
gmi8MFMHtkkBrFnROppM53uqX2QTMF+yABVvhPBXxrz2OahGKbERebVvyopNuyh9HTMFyV2jogSNG6iXbNlATW6VZP86l2bmXEI9sUetWj7SZFiMyFsyl7ZA
anvgwwoW/BGBLhFnwL40oDWWLW1UOFSucRZSB6N5Ie2HXwFvOp83ya5qvFHIoNUoubY+qH7PgyIOat1R9BVs+hLRj+GqE6Mciajp5946x0nnLXu1sWdbiowe
6YLmr/vJdhzTZKA2XgcAPw6cG1FSr9SHjrZhccxS7SWjVuLiXgmF2oQaxmItoi+RLAV2O6DCcpof49mucyLUfuwV5AStX3Aa4Sp5TvhkNFlUO/t+7KhVWL0l
hDOsVg2sEUZHeilLFSutuzV1YjjkYSCHuKzRg87cHK54YGMRwtYPX+w6aPtBhNxKbFiZZKzrvu8b4yXPQsLW6Ch3PvP874rXq/M/T959jx/Neobvho4+J6ny
hiXNeCm5mLlZrxcYmiVp8+dLPjdyXY5SOMIzXudpmqYc+8AdsXM2jTq8ud/J8T4lf9fD8R/HXnvndH83/GPp0LGCI0VHYYHUUyZpUbrrc4S8Zledv5X31Vnp
Gt4eoZaaIYqeIYwjC//IIAXAAQAo3FIYc3ZSXjVXilo5BMgcUMxQk95+TmPq43+/0SI0bKls46BY8i52aIYZE5FNNTpa02tQHFXLX1rleT8XICAdkhVvkqRA
KpkJZVwyWw5JvutvzfV/Gs/R52tstgOwueWPVaus/Zsb8ma7TZ6LnRHH4f7PL8d+Lx0C3D2bZ7pam++4eekmlsPaAx7v/EnOTcIoSlw3U2a7p2w+marSGYQp
HHLOZBIoe6z23md7hwe7Qsvp/3u00pKs8yhjN1X53KmVcpilSodpMdYFWAOwQTt+7tf2h2qB2zzOqTbcFK6gwq4ommiZypWZjQ72a9BSVINY4T4b/Pnmhlln
ShvtV5JaOebswETce9uYfIMx6zQ7LdqaylvuInGJ4pAz0pAltoYgsLZ6RWEaYQ8gwGBQ1RzsOzKSBs4l4cbZJ23aSqihpqm8Hy+4AyyPWbOqS0lQ5brDLcNs
vSVTW9AVN17kAoWXfj2wRkB8d0VdJrGtbz9FkyS2oNP3A6WVWb2jwlGdGGi1S6ZM8wtfZKuWk6p7jCGiCqs+dkDZhOtrZtzbVe0rx6cZXEYUNQrc/zr25uY3
W0T50vEtSZmrpXJDPmfVhi3z3k9/470Xsec29v7r6zpvm8L6fxlfoY4Doul8F45OP6Plnh/lvLO745nIcQReog1OvpbnIM4Odw49J/++V5Hd4mXmdmnmsEK4
ze5NmkiICEdkE5D5YJ1SQBidBN1Nz/6onBLLLE5X8N9L4H+n26a7Z4vqFTADzYIgNg8aX4HvFNN3XdvUSuxhi6beZ4NpBslAYzr0Hxvr/fiM7QyAmYqbZB4D
nOPIi4DRiEQRkRTyy6pGtZz3bh62hB+54NW9/QXzdM4irExYN6QIPMSPinQzRCOepIwMwQSa8P4z8zoXoPZY2gbu2oZlUbTvIkMHh+5B2czDwQ6z/eVxMZER
AVEhQFJAwEEiZq0zJ/JIL1AH5wVVQYnm+OPk30fQMcHePMij6Es+To3Y5C762EiHyoP2kYWr3tgss4jxsKLfLddiI89V3gEzJ9xY4YjfRN2VVwjcgCmx9V0q
NUSuoD04SuVJ5VzUj0MfzxyhKKuflVwHmm6oiERcMIsM5qbJa8JIVh4Jn5SZIb2m1s389ASJ+OlpvWm4eehsfh6wI0gRllCOZrQufGwJXp4A9YlhlHwijNWc
uzrl3JL3n9FsqD3tVG/ZYUJqd9fWUy9p+3mib+pA44q+FLWxCqVoP6Qg11y500B+q74s0mUY4uEh9ZhIfCizQclY9B9xnQnVrqiWew6KLxXJA+Ollc6tFT9H
ZpsDRoP+H/NFdWgu3ADhOaQWYyFN4OcFynqu/yD9hNcsjq9LsMRXQLLj/A0DENM487DHlr4gjA+ls6ZmyFNpwiOmg708Qhxg03lyvg5zI/OYNzgYcNWypaii
q0J8+Z2cUkmmA2cO014y05yu5+pDAJMQxJ00AT/kfM3Oyq5b1ZKqMrkuSz7BvTjBH2ebvuzatpiGrzUo1INhk25PLhhttD+q70qskbCFZ45TwgEuOjplCJYe
o6wltDwRoPNEwwfFT99mF10qw4Z6v/fJa99d2FBQNSGetKSfZNOGpznjlzvtCnx30yoqKsmg+m1abBu8LAaUDWiS8g85/SW+Gu1hPZZezpK4lv6xeejW4wKL
SqlXVQbFFerripE3dHh7aV+utYLb67kitgkkM/phqraLdyWE1H6zUh0s+4TkYOdOIOXqZxWOIzAc9LWsCJcdsbs9arEIOhMBN8s7uUTTudIHh0s3fk6XgeB4
gTJC5EHkYUxAKU+j28JIRwp7H1XXCONeW+Em9ZcwDpxwwmrvVTpGL39JYsZOhkuyNeR477SlcET5Q0ugfwYgLrlWKNgpL9Hh8uk8YPjqbU2/NdTQGXZbgGqA
dzPPeIJy0tbw9Jpn5vPfbepgxVcDM/V/KVpQ6DdLhNc2M9CUWNHdXQlwbImH5scJIhQTRvgaihEgKAogHKAfMhYkDiAQIAgaHhIejp2SMbvT4Lr4SU6tO1RW
t5VratIehr9r972/9Xy+9n13m+t5/3fT/D3yWA/da7nlY0RxE7lfEAsXJbJJJ0a26I9MB6YpK0KmBmEm4Ibgx2EBBmLghyDggMbhZTLjYrSkE8nN44x768Yl
jVnnzHP8JAZYpDHII2jqtbOR/skkZ41FKLPfw4L8bqbdtRnQSstFR8WSv1mIDMZaonisWimn9MKTAzAeYJBnVXmgU0BicslBvxJ+23vform1ptK0yBudPGLA
5RGuwrSzrKGcWjJHe5+5e+eMTneDgSTd/52W3mOX2U0jqhAtQdD2g7kUFIIIbZPEREszAT92iuqk00UOOYSvzeU8J6XLLZSSXm6rhVd4qGegLE6dgOjVhrSN
XOdYlQdCboa76e5PCACLssStnRz4Bqq3tLIBEE5Vo92Xeqkxt33zWYyABZTxqxAEpkIuFqQoaAieZZpHKlBHKMCEZtlVXzi1bWEqAiqYk733dvYLGYKEW3bb
jEeLx0nAFmqnDyEWJ7R1OZOZ+dnj33R9o7v/TwVPI+i6jl+6eH+lblf5Pcdb5rvHt4TpKDuR+WkvUUC9D4Vq6EuoIulQZaherhjgmavDjQN1Bmk7a02syoDS
ugTSYc6N9Bx4Ud0n+nrK/21bu9QeLAYFG0FY6LG7YpXcNvD37eBvvwEtIo3AsKEiT20sj3ilk4WDgC/yUrVrQ83zfCSA7a0pxoMwRzVhJ2imagbldGI9titi
aZ1+0sNCzhlBjoiVVqDAwRkU958fHwnkD6603bCM+8iv8Dpi3Pzixg/I+anNz4Ro85ZeTAA6MyAt2H6PYOqqMdFEVOaMoDJsR7rvQGgyuJJeSOzgCLIyEdxC
TbSUxraMTEv5s5+unCk6vTMaDTK6JidAUshEHHxZzdpoYCFhLeh/39f1HqMspW1GQB2MsZ7wEpxSCQ25A4MNsBFtbRtZmdA0skoa1Qw6O1f68UGCyvedFfNb
Po4wAUFQpXTIgxi4fGRsb5RpQRP6f3v2c9z3YDft1tPXKztXjIPGuuxjMTpq609x8ad58T2vtX3OW5n97mOycP9n8vi/Zdn2ei2f3fM+F8HL9XBJf5vToha6
gayGd/XgNDgLcUn3cRXvaqjjQfMZhwTTos2S9O14Tav0gScGkoxui/ElSqBvzPnFYrOs5+TXoAaTWxZESB/G2W2J8ANoP7ZFpfNUdNFP/qDhAWfgrtPESMXE
1VU50POTOQOW5e9g9HUKsDazsLFNnp91jQbwURD4meFSIeYWH4oUOdjJdnL0+pcpr0AXcDkCZvIToPIPYstir8NMtFPNJl7PKOw7Q6O5ewhMvKnFMIzSpSpI
orbm5xMu9vJhxuLYE9hbIgBQGKdCCJOWYsCSK0EzS7OUiAMe6hMCRiNoU8ZweXhJ6YFbFE3EWKarF31t/M8Dev01Efq++JG0LIvV9EDRUkCpBkguj4F5NsPG
AFilSpgTL3qoti5rykDg8mEm+aoWsybnDCzLsFGLSD0iYsVVYqiYC9EEq4CHw46AFQ7CzXfDpxavmmW0pnok44uc/Ka744P5NN/TpOn4n5hUZy2/YOMVvvmJ
hUWYjvKh2BOcdQXcFMsKRcGmPou3FzLHvZvT+Q8EXsSCkPE3OEbKfzGqzZoluCc8fud6e6gRtYmgBxLs791tOnZ9xv0agHS71WGdrqgUyBfdm6MXAkJ23YY5
hvgRR2S7+jcuiNxQDY5TKfT79F8ebovqvlrLtFABVQWTfxb89hieL8n3Xbar4b/TwlrT0skx4fXea+hY0DDseN/Ew0ezFe3vnoKSeN9jgx0o6yvQwHDUwcPb
ZHMvSoVN24cSY+89Dgl6BjRR7SjwUU/2xrWVgpjq13MVCd6xTzOJunPgLSnh1Uifp4HZxr2kikDtXNBApAzjH8DToc6iE+3+rwTQSBCdPyVuvAeMSvhDxa30
ynYuv7t29brUd+CU4a8HHvb6yQ2f0b3jgsnSSlS6NC5DEOIZyD4z9kM19FCsU6zUq+M1ymHAE+ND/uHrpN2zzCUHkFmPjW4Q6s9HeJRLRkuEeJpFbvdg2732
Hm/X9c9rr4PwXt/LU4C9vis5t1bE145vQkIL3xHNqBoXEJzEEyN77xZx8IUYqOE8SByPD5QRL8Uqzj0/Nj84cVxXEcUfHNxkiI5cXRW4h4ERX/CIeOPhZo/E
V1XWJeQrv3XFN/amaZZggWQuQtMjkjgcJrA0x2698ql+XpI+l0wsjTGszTXsLo93a5jXSYqpD0zZjcNDtwdrSNE3dwXmTOMDOl5V5jvmbtkBehpE96zG7O2s
kdDP/86GVDtmkK34prwnGBt56Mmwnm+svejg8bRIGANdBuKMsthifgPrLWxikm2HRcDY9lyy4iezDiOW9Wbw+2mgAc/KFTngxfjPYeNk7JNzKIUYsMn2cGOB
mD1GSUnB5wkglQOhs+V/P7Pt/2c37opgaULcTMAJkkAmJ5veFMIAx5vnPSDgZxSoXdo8VOMESVAuzFKyP9Cxs+afXo5s7vjkoNkR162zzU4Gt2iI+d816xdY
5RlNrWiDzfZWVwF4vyVdjiBI1dAynMKFN4eGiYmKCIkGiYSHhwcEiYWJAMHqxTif6sJht8OURlIyQ7Mw1CjPYn8IVXIptMEW7ntHJbx8zjsi7x9J6OxtHOuC
hVaI0GcEnaiYBHuvlBktvldNLZtADchyQr1eHOQRw9pKwZTccEr6ZRXEcKPBaDOgIil8ryeirlukGfw9ey6ZG7g0qglC0trtfyQqGjeSc21K8/kMntqeI5Yd
15xe8qygh4h/h4DxAgzr8UjeIn3A58+RFV1u4v8Te1Lpyd5+KlWPFrIZzktg1iyfcL51FpWcAmrYUCxOh2nu0YG0dcXVsqo+qG4XJ8Lzu7/Hx/1taFGKXsL7
coh7kfF1fh/A2Mz8jsu9/tet8bYHgPxkdHIrKzVEJ5eU85C29M03XnC+9wN6+sMLJAExnboPrrYiFEupanMJd12x8Lo9qyy11pWcGposGfIwBDhb5BYPVLTC
+Kbs3IfL8NyP9vxu883+7x3Q8z8P6fv+z+39TzvmfG/a9i2EGNklrLZubH9Pm6RTXib2tbaZQR2aZlYVWmgHPLOQgVD0fQn2FT2LJkZmHJQK2jAyIFxaLalE
LizfsNN7x1bde+i00le3QsETZ2HOfD3qP6/VO54nmCcDaFxx8cclRsx6PHWKKRZbjvXBZ88TFcWLkBU6WvEPmavT7eCN3BD6WUlqs0ZYnwVhC+BXifs1QnYI
ptO9d8ldIR8/F42HFF1NkOWyn7Oc9rF7o/BGMc7RLpwxT7AtLE7mBkk11tFui/xzIozznDWEBFL2w8lNoy6hfyoKvyfIj4oY6PrGQRPFeZZZbhGZPNGJ2d/C
3KCAnBipn+1biNgdiCT05EE9LoF279RNsp47OWkUV9HJBX5stV29dx+IjM0FaAPBxgF8X47JMC5hCEGLwBU8BEjAmAO7O56+3iR82W2GjjWazmUDzIt8rA/U
+UWuPBDiXYiat68z0BwJ2eIUaiYg1MNWPOfJ3N2V4s3t97nCk7l0zJ7aa9aXFRLFbm/ed9t1c6d1YMPz3vCehxQvquDA0cFf+wzljPy5e/QryQl/gqzP423G
LaEd94gF5LbPIGkKgKo0vgSb4TrSMYMJBwwhshNxDQsVxiE0IkeKQ76JlIQ07Rmb2nFfUCABrZ8D+CicEpM57dTSmJ4Ex+mq5nizzT7dyji7czop5Jh2dz3x
M2Vwu7N+tsFSmXrQAn0TJ+G1CEvN3jQbQIfaBTqWiL7ZfC+15znqad7l6i6liOxDSZg2J5viCIl/KG0/DulE8K4Fk2D1Q8HOCN0QeFkCaAYi5W3w7yBmdNSF
2eFCqEEDc1W7mu/s0FehGZoQZ4GVPgZD8VNLcnToPF86w8nzD4AcIgX/Kfju0Wz2CSGRbIbuSWcMbfNi19V8/14R13bIKSqwqtiy7X7fmTezXg3rTywvCPe3
+hoINbS0IDORRDw05c2O6o63lbCF4Pop0ox0OV2okzjdTm+N53u+b3KH3GBUYGRgfGRsZHBXb4TmkLT9M7edrrwqK3x60Mp0MbquY24Eg43DHwUyIrkEzvXb
gf6X6vkea8L/X8393u+J/LxHE8hyA5Dj+QPjN/x5kxzM4IEKjua5DkbcisYQdZPq/OpK/a+BwbqUnm880a5aGYQ8zlrOYaJhRbcdiELaka0smt8G5heLrtk9
+J0rXlzs6eb5ozIr8rsH3jiE3Kwj4TD63TNJKUryzwlLtZ1ZNGtAHmHApna4mblDkQ1s6ZrPs8vfyyAeIidoB+d7p8mDn2yPMhlmFAEDDFhCIqhKODNMrmt3
1vSBLKckBF1wyFYQHptxqurKFJGqOZ9AxONdJBkmEDgb3uyOhYJKv7q3rG1hoJJKFX+iquT7XzV7pWZwB5RgkZKhZrW/wlc052xS1TCQW4F1IC9SgGR8a1yA
qQmDMAOMkeErGCzUPhiEof0naibmWTQjgnRxfEAQi6jXqXN9dUXbLPTjgSadj+P/b6p3l5jZ+RJhfvJOLRTGD+420DhNeCCo66WAvvtOLGXLX1hULajOUwNX
5NDdsFV8fx49DGnOPpFS3RMyqdQcfJEKZ48sW0uFuhddBhuFaoJNVRq+JkUBuL5pmO18LODnZ7KCNuvY6SPtWYepm4Rps9Sti3O8vXgrB5zl749f21bplaSb
UzR8mgNiFoibpeZSOzZLOZpZvo62E/T2H639/4/geO/59b/J337cun5jvo834TsSd6svTA+99iAIO4rp+nKVj6cFJzzUFvklD/VwHTi5AQowqPBJnkufnOz9
++36r2nZOL97weWN4e5i+W9XWKb7fPEN4E3jUTyYpE1hJzLukCt1f/36OR6Ho+uWPrvb9mlkbYbXz1XaRQogIQQSXVJ67r67hFPsEhvD97vdcZYnynVclHFB
sxHZm+iQ12ROCy2hg40QRjg9rSEKO9gYk5J61hIPKYUwQoYM3SljlsYypdZ7L0PBpmd6GZcG4Fh+FhmjQaYnE1C2eeb6wRpOg+0G5r/3xzPxeccPf8Nav2S1
cp56HABg4AApw4AJjwwLRAqAI8W8F4almbEhpd0dh3xyINq7IxqRuvuwcC96V3S915ZdO6g7lHk3bT7STpte0HtEu2TrQy9TvcCT3BspbwunsnmAl2L579h4
iudy7GykHDnZej7nUq33NtNeZld3t2hBRDPeox+BbtfmIubYpiJTkU1UCfQsZCswPOj0BblL6R4ELz3fgcQvjND5g5kygNzUuG0NSIgikNMGCzf3GG7DpRbD
05ITA6xVAW1opKT9Wa36LhWAgKnHmJDqeLbuF87iOeoOveIKOfs0k42wAn9ThPPFK6/NCI27glwTFqf0wCJaMaxXFkl7TmObSHvlVQQMTdxF2jRgijcgYN9d
3/d7aHrwHbuRa9HXtjHqfjRE3LM6pnrEHDpMNSCXatzQU/3XUOJr2TVPSHkaaXpgb8HUcQebqbCgEy2/PmJtK30u4E5O1J5cS5//V1MiC3R0OVcH07PNrMGZ
2iTeknCjrY5zuFpa8PbRxGP/HSStaJkQRNmYWSPbrnA9wR3RjtdVBdHkw83T3G7yvUEFNfY5MEK/sJ9CFvhZK2kKoZSk/Pa6EuU3K1KUfQqC7PN46ToDYpnn
Q1u7IRGjE+X6qHMESIlsFkjedytPlWh2O7ZEcIYV+LdcxxKUOJWSw6R1Ik8xTqmP2sI4lHFgEYFXGrf+Af0U7P042hKGMckHggK6k4G3sTLJK6wOoXb1Q+Go
MrjU7D9jjwwbiLu/i/ePa3ArNSkzam3HrpEcndiy7k3HiZcGKRdwSx4mfRaTWT0brdRfW32GrJCp7ZOopMRflIYnkfuTmGJKmmhheelxGN8d4V8hl/voLNz/
eHwXenKhqQCALAy+in3MdbZTXFOK84Vbm0iEjA0EtW92M2Ex8qClZs99mm3e6YeIF3bizRPtXrFHFrd4FyK1IkBV2urf4IRMBeoTF8G4K132CqAo9LgYt7X+
X4Hxk0vdbLkSrOh7NWQYYQorot4/xVFXZiZORl7/sTkTg1ZkoHpgRLL6HZZXFmgbP6m8bnzxNPfaNLQ8RET2cwhIALCgkKgA4TEhbLEAAdygA5zO/uWqTCs7
qFlR3v52U0i1avtQ0M17BSVmoiyvN96AaGyEgFxiILs3uSO0PNLBdniKJzSu2yXZu5biI1YNYds/zPagJyanLCb4VKHmo898Sr/f7dxfCes4LsPlYfJ/d5WX
X++S4zs/F8hx6RdxrlcvXuPHIcmcuTCR5J6tXgTRuSSYc8cn/F8n+L0Gk6R0mjtNOYIZqEyPAmYnkfUbaMYeilr10DgeLho/qKWXKegySWuJG6iPlqN7CAFa
CR5oIj6n0abbHetz98mefgc95FHJQZw4LLNrV2PICajC7HSYnxjGffu9dmz3cqpty1FHhRomZ5IFV+SRjJ6/B9t7q9xspfcEyDMRn1PEaXzfpnu7s3VtFVjM
P1yc7AcNggM7HaL3VivgPHVxG8hESsz35Hkl8ZzJPbkUdGFRI+8eJgPaM7ZLPE883ZMQcZPGSnkbRGipOBwz02gC2FPAI3UZXfzI+NJvvKpxc7FIZSsdYrDC
K9ov7p6BpTGlkmeRoUjJMYUYKIBDTPAeOioiNgA8VAC+ONDYoMAAAyNXOyDdFFhu026G3nHnRt2XPCGnAW9/jlel+Kvcjh1bc8qYIVQKEjrAIoTz7AcGCSHX
jF8kU5LhQLILBh9+A9jBfbcmSaUY4cDZLxY3zi+/cw8FpRBeF0IMpeBqbiQ5v7MKtgjaJGqtU1dnIF1wXf6hGNZpZmGwD544jqrCGeHrAapc4nVFQKjWCwhx
VNLtNhiAUcs+yenoQ5fH5Yfg5gbxD/koAHvIAREIISphFEEBYTShgRdfGq/qft860MknzxitnMYN/PXaGmtMgNQYQ6JSuT3msFRVJ8nmBFwh5vz0LTEXwCVf
UVseTrTnMBMjR6pOvxfk/Z3/N8f+6ovrubujrA9mu+1bQNq8jaFObG5GW7Sn8q8V4vd6zPa+sr5I2Vrs6A2TbQn/aSbbkZwlNqQdWJhSNydu+j97wXzXcBCu
9atqh9yeusMgmkqIeadfok+5fGyxXbCYyai49Xzd/29f5/9Xf+M3TRXCrN1j+SPM60gConzwjQcbQxDdqxEJRtVnV+96OxO3Ccsae3VJfIcKc0/erZA1Ag1K
Cc7C5blAfe/uWsFxZv/PvQChdoRJcFBXZ+mOgq8X6W0BFr+PgpaueNoJ5Yj3znYAGt7fVdnGNoZ0uS4+aA/X1nVPwTOWiiEy8UvpoHZX44DovvENp9udZrRc
QGnWsH7B9vYWceigXKKBoKc+W0hEFP+Y6emPoi5eXkkQHJSWR92CEQs/vwPVUcawY04KM8jRIdZQLCfkz9ZtvllH+7m7DTVTFkEYLYjRHNgGuoDI+ep2sKb0
V6ZQdT83EnXD2gx84Kob9/ciTvTxKtjE+AVDpo3MnDv+g869znBqvPA5szE56a3eyVXLFJDWfN67nQ4LJxYvQwfHgUfAxB6UUvSvlQWZunKphX2Kk/KBuKBr
+w31uDm0ZfQLw6LGo/A1LEzAiBZcxZJlbmjftIcxkaNJ6Irc7QEeJE55VAtU2D8mLXOAXQpIyVtN/N9qDrIouihg5ha8ps4nh7KZ6bb/F2fzTsTCpdxH43eI
E4xZguLk6pOJUKuHE8Hu7c9EbvifeeAx33QPL71EO85EBtZY/O6sULor3sjnnoDC0/hUCfIlZtLJoijByI1PN3q0+DzTpG7ZfW2Ewzy3vOuuv4NBbs89O/7T
crj9dWJYW7V3dVxvFiXmM/eyfHbztNWEaiW/LwgMdb23tvBUYeOc5JYIXLIvXRyvcyKbruHjcRHes1wuZXsKOJKJL1LZPriqwUijAz2oY8FZLpiTzPzkoSk+
oypKChaDBokIvUFqTwVYXuU+qp5RjTq3ys+OoM0bTe4+L08atfavgkyP9i+q/U3ZF4+vU2wo4ORS9zEF7494vp8vhKtfR7N4KymSb/SiDTxHtel6Oyb7O5C2
Q5L9NQpQjCMHIMOMcoBrzN9u5uu8KVJNEW8SICJdlHARqdvDTRHN8S5G6o5LKdanhDTm8HLud17KWbqHCagdYe3LzcO/WN0sOWfXcr9nx6uKSSudiV7jhMpi
AMohP475hzSwqIEKMUx/4M/QUOARJ/pATAJ2yABgzgfkiQmuzb3IpL5sgH8bUz870AziQINd9O8Ut5RczD1YFptWUZA/YF+yf+PatmHPFEN0w+A8VvbLuCxC
Wd6Rhl5Zc4+8JJujhryEOGH4XRpsCB1PthnfcLGTQloqAExSVnkp+tfvDz8AdRlS030SKkhJZkL2f5oKQyy/is7x97+8torE97qFdRt/DgMHoEgfpGPKC0+V
MlYkNxeuatFG6/r905eY2OM5Y8GT2ujDDy57l36s05oMe+SfZayuPPBTBN+wST8l6VRg/EYlxYWigCkecGIJ8EdePXr8QGGwgZgPyDanZ88xxe8uXNqzDOUL
2xcGvmrR2EpkN2zvXrGqNFBFWc1LeA2RzLydO+15yc+i+O3tTcbP4eOlk+hjM9woKfPzZytIPs1yQ0TB6fEN/wCCZkmUyJ3D/jQQhuHy7eaMnDOw+rgapwF3
1MbGpg1qpOXPk0uW/grogAQtvDCDf4fyNXeOPEFwvHgnPhLsuZ8gPacEKB0ibdDY4oJPQIHEKUYmBOIgBGAUSIxRK9SUoB+dITvN8ZWQlzwhF6pTDKXWRRmW
yoB6UWLlc/uOrc/pvuO968GgFuGRhGzEUei5XnxXHOjJJdbthmQrLF7BW/IMSb9PZ9uqtKv8mVpajODm89BZLbEe7fg5PEriahX/HEUn+dlGTvvFjApFtwPS
HWkiYD5ZmVZCXzrGpQRvW1cH2fazqnZIHHiUHLn4cFErUxhfQ6Dooymp4GxU6POsxRGGFfDjisBEjSOYfNc9PQfXpofhr6uX4B/AYUxikeMHjHQqB/Gg0CLL
kKstu6qqLT/JoQq7wbBkS4Yk/LMDmx6YO97OkNS1L37Y76JdWy77GZRX376Bl9W+vJQRQb0wkX7O+QfdvdH+/IS/wqV44G973/5acuV4uEIfIM0BgsH/AYFz
UjI9bcl60RLZ8tIuw3okYi6BNDUGwP4Mbh7NLVHYNWTZFkzPsv9MYEcL7kg4gVBgxLYNBXTdG3KeBJxlxVbLWD35CL6RoxvWnB7MxKrnt5Dh31ykFsvqZPYw
OtZq6m+xPdjX+DuM+a5powFtfOHNk2OKZDhzP2CZtjoyB3vKlKO6sYVqzetXwJmByXCtm0BvnGytjZ+FFu4NWVaH+KYSQ/6XYSd0/Lr2rVYQu5UFOIKqRfnM
rzABHUq65FE923nKVlFtpDDMOTyPI3bMGnGzk9d8mSMY7kcLaDOooWyU5W4FhjnTnukSLOIY6eiDsP6nIG/cmxFyzmebzYsNZkip2zIkXAYQUmyYssJERja9
pXrN9xB2GNxX7vEdikQ0I15V3zrvLD4NFSC6uan1M4mj44h+ePDrxIgFjlqZqSlMVCqjUBM0x7ZGVIYUar1RDUoWVz5F/bJWlo76EN8AhzW+Uy7lfnas9fIu
bIJWo1xsz045OzNBCEQQSa53wzx0oegP1C6GdKyAGz/AwaVpOjwO+oiwUbzzejHqNfBP18sK8G+xbBdYEGng6gvHlq52/MYBWvWT4b74BlBAy6fP6dw91ScE
AceEauQBRXdptfSRIUT1JmhXfuiPBc4OXhTzILZkdPh8Dvqq6s+EPNYBbsf1r4nxtVM/uduTIvtSQKcTdCvp85Sncg6sbS8CHiZL2aBdDKKSrLwiMkQnK6fL
8Y0Y3Ji1s0zghGH9bEdgnQSitp5jlxL4sMXRLEtb0drUVBZUw2JI4oexKHwalCVMseLBkVqBsdpO1xynRdN6Wnn2OHhMubASQX+ifVRjZkidJQ27OcuxFYyv
lyIIlprjFY2nqxqcQBSti8TwwprDDFoyf/snqae47HqtjAVBQ51QMCQj2McpLN0K0AYz41/KDGQEwkCqgOii9INuT76C5v3GC6WKZ2vUL0kJPyVBsWwNoKDQ
sKnOwEHftKXjfSae9LRxfd57Sz75P+bhPhp2wpjpKWxytGohTXpxn0R0vNE+ww+Of8kyUHgn3jKJepQAc3eOlhRaTRSIfmDweahVjKRWDKJHNvPByymUc7gy
Gy2P4Oh+W26e1e/7jiCl+EQb6G1yejPzwi0DwLQeUfWsUAOkekk693q5dOgnhtPLpK9UClDDOXJtGaFVGZ1iD4czDxZPpa6RozgpAFsZWfaQxaGYPS4M8JHe
fV22cpa5nlP45RzVJtYf1mUEPmrZj5Kea1PcPzfA3oxLsaG8fH/IjBxCIFVaTfcBzNcxqkOHdtKdc9m2C2bCfgEMBDqPEDRAZEC386YmAWLSjykBCFcsMtMY
vcUbJjRKWx8nrCpZ7d7YfEmQ3m+IsR2JHnqDZCt4FRe+kFvflKOqoHC+9lX+2RfZxKiwQNR87TBEMvM9zW70MnOt0iFL4DMuXUmnILFaKgoDoNBK125YTD01
Jhp3kzgV86Yrc9vjX6hMlb3c/EZqvduguuV8OnD/A/pTtcHx3hfYvpLiBV7pMcShc+o5EDIRbQi5QdXSh72p6m5ZXxbnlclpVAuqUsYChWDnJwPFQv7iL8dE
sZg0mVSm3J+zuoOqJfuCA+AXEz24PzWNdm082nZpCNzX6FGDlYEt2e3g9OavKDKa2fGUAs9iIVMVqhXZExfNvmU9xKMoS8me2bn/ogLigUO9LhmEehO5VbyN
6IIJfP1yGY11S5c0NCqCQWc18GQBrqxU8ZPDzlpoDy5ZrzigDBPzMMMdFEoHPnFV8ia04OuFCncpZfr2W1eBUYFGYSRZvquGnPu+S2v5QhNeyTuIccyBtn9Z
O1yTQiCL0OZT9PIvsl+wjjgWvER27plKPkQma5HA7xs957P0GWuv+9YtEv1PsAIwN7HE4biMgnTOkKIpcRBiNKG1J/WCsMnmYh5ast0bKIGL1VjxwRI6iDvb
rLcSTh52tkb8i+cApM30UjNdwu0sw2r6FL6MLX4AaaHZbJg5sYCyZeUhmn/UYxeds8dJSe5qg/sTpyCzXv9KAQ58cC1uIIy70e9uRxN7hlczl5HUeExIhcY6
YZqUChST0vhBRWaDdJrW9FVBPb9UPByObaaj7+R+NI2NknvaYKKwTW93xHEk+fcHe6cjNUvMlfZ8bYL/HGEvaz0hIMIbLBK9agsK8uGzUcgEsV8NwIoIUSQY
aa5w0rip+9Sr39rta/VPoZ9XmLL0RTdA9DV6HJK6YKnPyvChJ7e4qGcsfZQZ7ZvhPIj+8XfqoNhEmrc1dELqWT55X1zljVPwPlN2i6WBT1OMSyjVAM/+hKp8
MTFUs7pcem5fNL1YQ/mo4TWjey4nF5dH6HFiXewM24SjHuum/5OYKthh78MOJaEW+jpAAwdlcrucSvhzPZVWwoNQ4gGOVK7MM+gS4xHlxyeeNdd0oibbdPdR
wWA2wIA0tQubgBvAh9WnLxp/YVP/wmBINaJNqeExsSUV9stTvxA7MhDQoUNexWaDsV2rtD8izp1CyC80U4aFIyVi+U5rIcYnxGzdssizJLO5AzMm2dOuyBWD
SrJmkW66CQpPC76VoJthr9XGaKRwsI6TfP7tQ25mug4ZKMyFgZL1JeXAIWuWHpD4SJR5Sp2aZTdsade4xoZ6EoQo1GNahYp/W22yHPFfBLwNz0Ilw53ZYIuI
IzLgLoFqExl8ffB+nwiaV0Bb2sM4LLPPTZLWquB7taVcXD8yyOhIo6nL73Y/V7JKALcRG9EQZ78V7wTqvcDO42jblUbxAs6741p565OAN/+eZeao/hmFLAiA
+ffFFswg/SIoe8GAQVFASVjedygCK7zBQhGZBNbnlARkKFQ3E6vEdnyfqlMyHf53u2TE60/PQMC6xhbVr63OmRFxJVYkg/gHw1I4FVaqNpHSUW7JLu/Pceis
D9tc7mC7D2547yGBixyrsw/rAAreciUVQcKRSMU5xmobIzaM5pGQjdEHb4nyy1nVxrsKjDxIkmvgq/tCjIWO+K2QUrrLbIW6AmAljTQObaJyog3YqBjiIdlE
7fbdZHoOnSB2Ia0YiML/FiJ1OE83PrWV7EgyiZzkMrqcr1WQHuxww8T7BBQyyDNdHHziT9uEZNjNDhZbcYhGSs0sqxVPCkpW02ENEo82veWX5iSqvEYCG0tw
UjkbFONA8v6S+WSQmHXUvsD+LHBJxAi7vqqsosnbMrFUgLQGl98meMuc3LKnRuJP89r74yg2HIOPkHC57BdcS9x45x9x/lxwVNvdZPYNFKRn2hyk4xFIAAww
LQg6ZX+39O0kfloAG1z4nTPmdjQuIWrz6Myh6vaI20XJM2r4lpUhdYLlRFKfO/OResJ6cFVwEh6NdrihZ0N45vXiE4eoIrjMW+FMAwobOpWSPzcLALIah4Z0
Nl0bOAuUVbDYuc7oW2QYU/P797to0uT3M2T1QkyTHf24gNePwC/+4eIKO7jxX8I33XtRxV1RhoUtONE3Id7d3T+N5sI6V1Iq7e5l/8mpqK6t4qT1PJ4q5QAT
vdWCv5l+CtcFjObo8JUD6T3eeUPIbTDLvVTfrOoRhmkrgCqV/K00dkwEXsetvNT9lCKD9QmrgYeuECLkq7v4GhNyLU3IehX5jJcKSIb5aFcLs1ZutYfuIJYA
dt+qKJ9NbmfVWWVBlwQcHkrOWXfMEMbG2mPEXs+47AEDxXk7DO+K+0IZjbAexKCVcS1C9UV2c7PLgnHWXCARt5Q5pZpIGzWMrSaQNZ8lfKbDN1YtRUwXc8Vy
dhI0MoaOP2WtqQcV+YIxGnTRHQtRoLG2BC5FiE1pBZ5aERrKsD5QpQgdMDIueec8OEWShksPKhstbXw/GQwGNyXOMOfxRS6XFrb4RgSoLPMCMvQrRWnyQ53X
vKucaXkVgbjmmwUVss84QLIpjJXv1I6YnyTW79VTaJFVKN0Qt0okC6FcLbT6F4F45iFb4LwIZoK3DGCPZXaY7V/6O5PqXC/zhyyXRZX2OtzoZxBgLooCsCht
BgoKHUB0Qa7qFdiySZwiyM1s4n52czTPgcaCSLlQjFuotTFPuCNOmm0yf+gci3pqZKhu551Y7fzNyPU4SNcX9Pmy/s5MRJ9ad9yFsQZ+D/flx1+E2kEj0Wql
KFh2rkBHgyor8ozXFovBxctCJgqoHkATYbDIPwKYCtIUI/Q2iLXdAbNJHMuEVHYIvWqtGJW7UQqUikp/aY/gpMLsJduII5n+BQ4q3QDPN3GLuAh0vgkueOqd
wjOq6312Id+li2sHX4U/P1lWGF0zhaMlJc9ZpUgUv8H6Aqe6H4rcXivmqrR8k8QJiR7ksRWWcZ5PHppuaWI2SLy6OTooNYgCZuwvqRhfjFGUowAJE/LDzxdg
ObNyzwF7zali7JHspvT7pc39l88N9UKsMFyEzNcuUdJRE8MHXaHujsubGBTSMGqQGSRlC5EX++U2sZfEkbzhecF0sIMpm2fpdglJGI8FnI+yRua+AVqEEduq
ohg0+mvuda8AlOXmbWGd36HD15zx/6JCBvrgqCfxYHsBCRVdvLaBjZg4BSHUV+Kmc/Gq0JzXx2uhnIa2SPzJH4/CLe6b/RCGj+LDPC+dq+dKSo/Ct9I+m9Fo
2ORxaINF6lVz7OoEzrzevL16gsInSjI96swsj2/RQFcrZIXu9hOObF7ZwlpFYZ38zmdYFRgiXIERXgCj93copvdoLH0AM0btk4YyQgsvZLND/N+HDtGbAr7P
tqCkXeUKohwxAYPS5XoT68UQ5ARmrYvqAwZZmXqIyo775VnWvTds5L1QzFLQFMM3/XN04u8vMGnDUeJY99ytxjyj5of038epFd+S5dbEG0tGiiNc9efBOkk4
X79tAo8sJc7bHWlx0zpgubz0FE3wRc6uVW8Db2Q35MUYTpGMpRVXClmaCOjSzkIOAfwV9lzihRWMpzQAky03i602pmaMTI/aelaJqT2xs7cq9HjxHglFDd4u
BfDxl8XYxla/qEUUbxqhMrYq1Z7z5EW4X7AbEbrG08Qpx3NsQJw8XyZr5wKWWRNNk7Wzq4KcvVIqaodaPyyFx6R5dX7MqBEtf6TM5YksaoDu1QF3ppAa/6Op
OeCEUfaV0G8h9slK9yKpHmYkBpyYUFdZ3cIeg42d6KtOs8UNBeKsrLSRTiweoNJ5iw0Cjq1q90Zix1lSTXgX7pAtdZGs1tA9MPp/yvbUNczZSYvIswmj+23B
ncn9ZKXN6OCMthqYDzb8ganrNtMFnthxie5Gzwd/0KMfXeV1GfsAaMlSlVS5XJUaPRjVFS5+pY1iItgCWH9pcDTY/QnU9Hr1IROZRbYqX4qP35N35a+Y/8+W
YOjYaVZhlbf3CXQABEVFGrqDNU5ireQm0I4xHDgZuovOxs7rLxetvQZVM66wOotcVOIr7V7kQbQAPa4byv8OkoTb/VZday9e68o9YKVZOaX5wNxG67XgccXj
A4WhNpbx12hIhA5h1zYOjPe69VN7tuFLHqj0qlt7Z5rjD/XhTwr3OQK7E+ctooXzSzcVoY0P6r/qz/bj50xCh4ylQn2+CYJdv1IWhtOb+jNwRBjrwdI42aDZ
orU+Pl+exZnuzwcnK9JX5Er4bfcO8KnYHsxoOckdeqFA23P9Vt6q1XGHE8lEP9v0vdfPq8QcsC7HCCwpcXKLhKDVLjFQwmXT4yTIv7rTTnh7K9REhKxRG3Mv
To6WNAlPtiBHT6031yyZWCsrqsvxyDnOLp9Hfs2vrvInLgrBdXv0I/UszjolQL3jhp9yF0QRV2g4dg/rQ9XTGlkZpBaGIp7Cb7MB55yIPSAJrifGM9DS7gh0
ZkdOs7LLRvayTATo2/v16tjobC7lDLDbZlOhV3WL9mQH1DEJ1AisYbeLy6BbXkekNqbzDINZ6Ej/sG98J3FnmMlMDyLYixYF4AAnMWvIIeJlHfdMKEfpsSKm
c7zha7z57uQUlu82M7pwK7Q9xB4F5nwdrNqdCZw22owKeFFXLYug8QKS5Qka2g+WnRJQduOiwAFjPrP6CeOP9zqwTF71dSOd/1Ti+XkE0PKfriA3pMKnGOR7
LiL9vOY+P0PI8YS87igPZ3o7pyQ4AZfmPSXMbg/tcu5EDobQZTb2ZZMVwj3y40XF+911nMsWpxcYSxPLGu2RiHg9xjsR7P5aewKl7Cn0x0AP4rPrTHiM7Wpf
uQcy+bPbVJ7Ccad9ycC+MkXN8f7XVaCgJHul9ql+tiPJaI7pkyTHfFreCrJUoxBXey5datOCmnrWj1JZt4WvahLPQ/3L3mofbcGgw9Sg4UtJT9tAX4N/sS9v
zpL/0crvuSRiPDGp3L+k0F5ppbOd/tIpjBrnRF7NLKcaLRBuZQx+mnMyuyFDWwA5QVPaPZUz1Ifc8R4Grr9I+QHaWniqdahyulAHe2GZwtoVsYfziDYf3irt
vbNuUrNenGh2FcUOT0/A5tLAsVmuWKdQDFKYsWR7YP9uw4Jy8X8XSObn89eNA/nDxjsYTcGmpRU7CKMQg5qpoCcm+HwzdJUOkqspSd6dkEvTCXiyt6zws6LN
bnk+39NewWV+rZWTnGzc9ixe1lALfTE1PbfYn2wgjpmxi+7S0Z+GilqlG+o8Tm1oDzEmCa8dosyLB8+6vxOlHlZaFhX1kq71JM91Gx5clfejKEtyo2SLLdzV
8yWHrrrPOJHXeT1t14vySem4E7Xz9/Cz0kdZ2Jg7kDVuxFrGjEes95UvzxDCPrFkumfFOQDL6aWAGA9shUvoT6JWAFAgg3zzvtG4PWU4k0Dv27jSuwpan8Q/
/DQGACWdRGBvSh+MmelYI9s85dvohI9wRxsvyjPD1Lhm+TGisBjX/Iu+yMka+YdAAwbARYcNlGUILU0m4GRWeVnvIai9QgrlyotLYcoL6IwCtBjnvTbLKXx1
QfndqfKhFf/rkWvDeWE4SLiNzxYSwJVe8uSoNQUxvGkQpoXhYHIbG+wk2pBAMrrnexK6jZIKSAG/zrtlmnQnVJj4L0tCezfnh8Yh18GUXITcGhkI57RS3Fw3
FTGJuRTuZDuN1WQwsIP1oG1JKXVA4BIipl2NXOnEsBhYuZtOIqRWILXpxj0CcVFcA0puTOTBjGFSoSZ2zEcobQIpZgq5fEXy4Qh59powIJsflcdqdenGjMPI
YELOVgMLu+K09ECZEtVoXILevjTuzepIPwttOfBvcxuiSgZeykvSUwfoymSddqy+OZhLpXs61wEyMgUo/A79odQsgk60Rf49KVx1iY/KcDIeblmrQhh8dEA5
+wKjv1pdvgd9dN39GIXj6YArGheJE14wBFQHDKIAwVhlGnWsr/J36WzYQ+EKWg4XSr82o6jN9j9g5HGM/Bety+bmi+v2Pvc+cCKfWUrOMxdEVS/khYk2jxnb
ul5fSdPvL8enDHjghxBs6cDi7EZIpeXryZcyNZ9YRLDMDXxM99exjauGw0maSxiHbfwsGTfXxECWSNDdr9NRQGxntLBXZPzUHRoTc8aVOBON1NFfOQ2nGtbw
yzForTHRdJHFI4TcOqpYQWApLza9Dx8zs47UJP7qKQ/vRSltLH8vIzjNykDYu/J+fti/5FLPiVYGkrFVlsUqavVpjBVQM83KUEzntnPHSq2rX+asIjsX63kx
r+5jPj732NGLJjkWgAoEC1Kiuha7uJp4j2H/eQ6m41ZhpqBb6tV0wFn4esvBpfAsgabnx6Bm3hUwLgIL0vu3ThNMEtjyboxL0bjfJAgF60WhMW339PsBtSal
sNZy46fd/+blycJpNg1YDO7mG2+RtJ80TOuARADfikDfy7VoNRucxLWkJ2TkxYELZF5Tdy784WTULcNhVZ/k1qDrHHkiuWEfuKT1dZh5C4Jn3fEeKp7jgcyV
J45/VYs9wI88M1whP68BOUik4t5NkK3i/koJ6PDFrfaFMGYx+HzoBuJevS7WVpNVDTywmyTZ5VKJe+P0PwGS8OErqVuRY6UJ4tJAaoxh0gZLv1C9FerMTXth
f3h/XQM4kEqGDZ+cX2OfwzjORUjZm+fV+F0AvF4YDaYnFP5zAEoBvU6OwYW7LCGxGJNd5Z7AyA9GZ9NG9MDyHvT6jGBMEtzze9Zgdy9P+w3E7C++fsTXcVfo
Wv28tS0cFsaway9Qg6PB53Qlc8oO7+0mzxQ0ykLJUGpjzVPigM4xY4XNq3an5OmazovvvBXpmbFdwunPrnBFuvFamBjGMNq6Er03lKqtHvcie55yt0shEb3w
OOLM2NrCaCvct+s1pOXJq3lohP7yaRMGAzLXE2yl26KDuGMK+/B5BTYQeplYsZ0PjtRKmmfOBjGBapQ6eXY5tGwKqJonEkT8eP5tc9i6IenTZjG1g8CcYMYF
eEkWH0shDL5aZAd7X8ptOhoxN1KRoMlA3v8thHS1C5C8UUZrmngWXxVcd0NnC4/Ux3Gxu+t1g5pFkW2+psfB7fkwTqApDZxCHoeSjMFvP9wy/Niee2i45SNa
ajvH/pr6Bsc5qyAkVggtpSDQs5Q2CXIdadkGnAW7bjV+bbkjDQOqrkTvWZR7m84dqhBx6HJaX/G1bU2WwnrKycqXbAVpzrjJFSxg5c5bfpt+gSbWMrT/GC/g
9yBStYjMswYFYdqTlqcxIZsuErKRcOn7HhkYor8Etm6k8bAiAR+nDG2FwGpO1RRUJlmlV1niIxxoMrXJL+WynLwouIZQbARa/+XlATeuyofM4IEy7u1L0xdi
Z614T7HbZ5nOTERW0Lmo0xGNwwJW5RbAtADO/EO1wvpuDU/bDwn9M+W7umcwkSgTFMA9HGFbCFv9pw16QfOl1XWB8m608W6ZqmQOdXsQccKkjrfJSnDILlUG
BV7GYUooIxpuIHYooC9yXBseePWADzvQjoG2w4p4hfVJd9ctuePTcrkccIdgmnPUME9tSFHC3mCERYxz2zsOlXxkSTrVx9wJDypc7MAvxFnjRMdRQV0+Feqa
fGHbi6Q1tolXd9W2bHpaFO6i/dU4A2CmnvfXK+xIg+MsoWmqeBOqQuYuuHEm49n4NbQQWzCQnwvwh0Sl4XUotm1XGmHun2bF7u2jUrXW1RxL9mBYXxf6jbI3
af2jZ068djOUuFV2avRsAaBTZDRk0T8dWIuZVefjxkDrk/6u42VqmSiCZ6CB2oqnwYR9YAcCinjVBoxkGp0rB9dEoHjNKeeVTTI9KeGgVWb5lMBkxQwWqECJ
D+X5rqMALFA7qea+u/hDrEPDa7y4XisjDoEiRhyYwPW8KBiptv/vqHErJrXT3JoS1RamUM2v4Wu0bvywWeE6RfaVsRtlQ4449Sp2mf5sXbD0arDLHxCiPann
vmbaNGN2Iu5uWEu0iuB+V4z2Z5VJSAGftiI1JGOPXK+njxnel40gBA6Qv87a+3q0YEzhvqoKTm8zZoexNrDnMd7slHvAImB7syXLnnmrD3WcX5ZvHv2jF9pS
qdF7Uqwg/d3qfDGK4ol/tCmAGQEh2tT1w/ufoDQREU8sP8/PS2Xo6e0j5XsbjxVanR0L6bM2OsfW3Hu6NENfhR8KVFK8/CJKF18PzDEJPvyweO2Ij4NHL7op
e7XZbQedXH08mryTg2Hb+ZOit1Kuxsd15kU6JNrx5ZK3rUxIlc/dZLTv14JJJhGU4o0BknIvU5kCZ/mU06Uyz+LTSuWT1pGmQCdyr8d+Pqk0OXae+kDH6/Mo
mScQDTc4hacU2ILiGnFqb4px5uzUsXfK4vWOzolqtcQyzVXdZHe4OtAYYCTJ5OtOrkdFoxQSqUz/JYS+K4Nr5EWvdxwZVcnzamv3pW1Bp6Ack5GBqLttkKgX
WpyZ0MYiihl+40uWbBnZU8rg/HQk/A3wpbdgzQrveRfPS48FQjiflfCRmGMHMJXDD/YZoQQYczLzwkVodGO1NAIJ8B+K9q8hwGr57wHhPzszuY7aSPNFHRTE
XKN7HcO+GAHN7UxFRRt05A1aO+2tv5+eB8uvjvirlF0WarX4cxVg6u/KF3nX2FrXjpRMHamKXcCJYi+WAd8RnZ384neE6a85ClEU6esYTpIenOSns65BPz3e
U5OsCmToXXIW43++Rv9raDYzHVX5dnCQi3AUH74xsBPHVYF0ELXECB6ECh2Bx0O8qKuIntktvV10IFR6psuwSG9huP/t17ZWwwhuct7QYuU/cXTA6L8WGOkN
0B6huw3uhtxQfEjw+LKrqKk0N7gFlO2urrVA7uutA3cYrGxz33Yds5WxUC3QEO1MT8Q/13ygKE3vOvqYad8iWTfLRDf5GdtLkHvK84fSqZJ9ihADkt5sUCAK
3zguDKq4BLlhnc+Fm0h9XOqTgK/dLWBUf5V8p8BmDhzTlQlkiuK73g3Ozc4RDqyDA1QJw3PwC+hitYOH1qcfo++TBG5OghHeDwYKaU5HAsbDWsmR6b+3EEqE
XCxx6GePOq7UukEfYuv8WokLbD98Z4MLBkRHFMrKFN6BgAdj6bCzoWg5LOwulabFR/vJFHeVREGR0CaeLBP2prs5PkIYWObCt6abDkcE9g56rTgRo/YyvH/r
7E73xbYBtOWlfQgSAkHnDUfGcinH8fQyd78osY6TLw69UOP1/un1w4cE/54GeWayj+2faaJEkGu6tZHu2TpVyOEw9AEF0dYs/RXEHz/gh65ESiRbgeAvk6mz
NNg2k+WFNdrHHneWjkOqdnHT2Ok34CvnyrvQPWxXdy1qd6Lzl0aBpivpF5hqL7FAcmOOddQJuBXF5fhRECNOSjKUDyLCFuS+xVXKcflddHWKFLPUfxf+wnPS
wTEw/Jgc5uPJUpXC/s/vPPqQEs9C2bCH5o17vbT81uEWv3IakeNsyx5kc5aYNlTzqoIaYMrn9aPloujhmnNqnAfhEC+OuGRVlOxpCgPLGEbH+d0nMfBAsVN2
mKAmrRvALUKAp6AqzJXAb3sCHbPc2ZahbaHP0JXs1hB2jotyTOJRJN53COuoLsqvAkQOvwGnPki41gBIgxF4PVmH/5kLIUE6nW/+5G5sRN1VT+seQwcKqRXW
SPfndVFTOhdRx2KDrYuvU7z/MvmqAQbBPG4xT+Vz15OidbbAGbgi+7eeoVhCOCM/pwpBmDYZMBVQUjDHfWgYViLRb7MCF8BrHlvEOT4hmnAz8kdnNl0FwOF4
9/0Ur1eRAPsksIPJ4a2QhyYV4yQQfQ8iwvbwWMvQ9ihYQinABycwdVNA4KAG+YJ8Shj1gE4+gY/iNzjUBnZPHrjjUDHUGUiExNDpflFfyROPRH7jZnrwXJnZ
DexVnkPwL2z0R4F1zdbhbhLio0Qz8iL1ndfd4+1WSFfME32ZuzW48AP0HfpvFiZ5DPmrdlOONKEAVbxMg6LG1aLpd6xpNrCeSuFa3TMLgepUp7YC8bsYoiRu
x9PUPmyryrlkGTVN86GIxijS/Ia731m02acfp/dWlgtj2l2SHYClJ2+sfI3cThti2fm0C248oaVd2irzRwg7a4RMVIHkOtNOGgoXcM4VYOMRFIx3J85ofemT
5oJm+1CQkJZF8qVrJksukWz8cqPU7MfGA2FQPWa9VHrb4tanRDkmDLuBcAqYJERDDHDC0JIQQZAaKjhXapiQzLmXYdFoPT4ySfD0txXpNpX6yCm2/TbrX1sW
pBNlO3H1duUEeBUPNg7V96oAXv3w6ZNvBGALhBNQ0J5rEP9sL1Lwa4B+D1YGuweuSRm4yNxHWqkms6KPOHz0SLgbKyBkCn9hmimvlP88J7S8RF5ANVrreD2+
6XNj2UTxLZqE8xxP/GtKnU8yeWgV98k5+ypdDQhu5byIclBHILsd6t6D6dShnUX3VmeVVJjegzpb7H03lu3l/wJeqFZ2kdoce5W6k7qTuxUORoeG4MV1MzCT
SIe2AQ6R6ArA7iwt5UqmfY7+Oib1Coi4mcEhds6DemIXxYMozjR27bo6YLRRcCW0yeji/hrwZ2QWRRyqb40odz+hYr2CF0JfNAJq7b+2oliwmR1NFtheBE75
BRqItgCOHXVU28oFsVxHSjVJ1Xh2xxe2h9Y3jmWCb/WtcllaQOxikQI8p7ELpiNO5nfL1k4LpU6Vv+69BzvQjxYylCYor54FixvU0skBwLFhJh9MUgvcLhf6
hr+wp+YUOCvmn5exmpnEbDrDb98C8oHLQYkPf4mixLuSwCyHMdIWzGSZtgSpqOvoXG7qaArJ9rih110BdaStoY07wz787Uv6GvPwG5ibl6wf0EzjoOvO1fei
cnoJTICaNJ2Io4z3V+S5XdYrKmFSQu70BaYIfeMCI6XSb+bIhy4eqGvQBRA5RgwWGfLVUPUYCq/KdgJ+CTiKk3e6LXDnyOmU7IfhCSrxufOXIYb9MsI/D5Ev
Anag7u6wOpSm40UjWBFeIGvjF8ZhqVay0PjF1/YUzoruFvqiDAJlVDijaGJF68eGZS7pgMlSWdu0Z16rkOTUvU1T7ssi7pP/AA6IkhE8Xmn+Jaj3UArIzBqw
+bks4pvDdNcKQSS/0nIoczamf1iyUFTZVfhkjy5WQQ+knxO4SqPFs9CcZmEa/cJ7KdHSa6Esi96jlmqpzL8nP6edENDxGE/nyKiVyDPKiFzK5BmQnccwrfJ4
ijmsRoW8Vc1EvJPs6JEyRCChRMYyF1FFzt55aVv9osip5m/qZvYEMvG++SFFyLeAcMgYu36luZ8zvQKSB4PzIinZNnBl3hRdwxGNy7KhqBDP/DSQDaflnsOB
N6wGoRnfxKewaMYDUUEhN35sTy3jHmkJRruC92t4hLlZkA3KynFOFobmCAegWkK5E05h9Xt4T4IN1KWFyGF8DooCX9l/aPD/i04ojQeJ0p2xNm9fVWhoxaVz
akLBxBq8Qswnj0U5s7YepKm2R133RqW7vU3hdoIgHjiUMorvCjSiRWqZHAtUa7vUv+/OJdHJ7UsiZu4fsCZOGo0yoZwOzd+3JqBeO+13JE7OdxrpfM3bxOhe
oOKZ+roz3Y1A00rCMyDfRwhayTzA6MKQN3J9dElTqfaOCbcqs4yhnKP44VOT1OvYGZUeUbD4wGBI+orm4EPFTrOeLpAF8fhPXZ/qe1944qPci8l887WSyTGI
xIsiQ56nwjdgw3oTFhxsZQlboVVn1xLnEffl4R1aMGr2GeZPhKLaSrDjY2t230z6aR/Vz9fHbxOvweLmuY7S0dGbTgkGwfXGy2LdQPv/rgqhXXw7fojPH/Hk
CAkQ8iagvf0a/x4wWAQfYfnHNWmdPWXcSCKPsZptdz+DJ5l3Q/SWP+bINqAr9gt4pj8edgM4rgKc9NCjdwnB9WSmNzhhkeEPYX/m3b5RjWPhwgv99EGWUBab
8/HwnAcerQe6tlO57NV9hLNG6sxczXFgGtILuMAiNgDdpSeXQdm18ZbOoTJPPrmgJI/NV2FtMumZ1tzFI55Gk6P/2bx29hVrN02nSXWMdSX1kTSdJI/ZokS5
0D4wr0nDoUasfsah33qO1chuPPDnL8MNIUZ8/VJQrPZM4ostv8+rEym1qrMMR4clI7u4iAkAfkrWCymNa/UnZTPqS6LdBaD3NJmOeQw3CWgQX1dAFMQ8iUGe
qz5RaN2SCc9Wymuij/3GFBOOo+tEfE4BpKS+IS5ijLJz/GkX6obxUxObI8D1rP/4Zf6nOgEZ9/sGijoq3BmWrcnRaacOnAoY0McHKMjDdwn1kFRc8l3PkW1L
Zb0h0seCAvdxSAI3mJ0kuvU/1oxASvI7emN4YmVAZsuOCxdFD64Puf4Y4ZKOb3E8LzRs+LIf44QV4/QfOEVS900DLlTsHxgRvjvchzTYkc8KTk+srU3+myK3
p0F2nbz140iAHRMEPuqxPnkLnQdUvn2MGyJxeujIviWYxl9Sy2tISaawnhzR7LST2CLxm1P+posEuyU9mcFOI9fIGEsjH6TqXVahPLlIvXWwvkulBNn3MmgN
+GjZfAQTFUasgyjwjnNL37UbTWm+of5N7q3dIhDU/TVrrAVN7MQEPS3M+/uyd17DVa/6OPbsUAj9Nzm3gI78AYl3FPEmeEN/PUSnBYa0GldkeWVdIaHvdjKi
RpXn3+2FHArnSWR3jrjDOJktLeuSblsG1PYFhtgWQG2U3teEciYCmGeQ+/mqSgu5dh0iyP3/ZvWr/IN7utD1SO191dys4BPnpoedmxx+Eu0u5imaaJtjOR8v
AKfANTQ2hNuElw+N38WB7qHg8ULq3qH3ExW+gqmkINyAEgY72zpFtUEG2xHY/58y9zid2X7rcSIGy9zmdXJfSoYC+TGUvQ8C9S41gvK6FYo1AYqWsc/5RqJM
Tdk4aX31tAjLGcBu27hLOWb+TNnn4CL47kCmT//ueoBgi3NUsgOuzHzPbOavwJSzVJTymg0pViDd2JI1WUVswZF1cyyLDtlUT1L8t2tczFuoA78p8eWzyURu
DnFjspXhwu7/lmdm7OrSovh/5WtW3rZDTK58YnJaVgWBrEl1V3QHo1okUA4QdAfYGwyXQcKmsneHbLgjIF5DSlbl9Ygu9Ts6aVIVUCnuj1E0dSW690r+VRJl
LtF/JZehIPKX4vn8JX7unMpwKq7ktzZt+IsG4MsOWqjaqohiLHP7ZIqtojNcmMnVz8WIB1UEcljrjg0gaw5Yv6HLLsohDsMEBaGj2g3MsgGFAmCwAFrMNdUg
qM6KhoHamPu5C4xnw2IrNjAdzNKtAz/0gvPz4ww+rM8Hq94C5VVkGogHzaorUuhnjycKWuBs0clEKm+lloZf+tG4lRFndQ4syfiUDTOf+QAY1q9IcKwamKOB
JOi6YutxNi3+wPYF322zhJsOhLeiNDDGmWaCv0+wdBrcFYSjSt2TPMbc97hWxhpYFhDK0nHOsm1iw9mLylFn6Fs/XLzLFtAVFH7KNiwEFjsq7MtPRSxeVlTn
WJA5L89KQrCW5tvL4DTytzMyzKD8ZDTsKkgKYnvW9qL6NnuF40mC5gIx2GWsQPKa6gYqbeKG+/CDsPn8DAgLh0qIqeNQRGKVt/UM3s2dxI4YTjKKP29iTUO+
EW8nIpp0i0jPZMA7B8L1J4FjZROHcLXLcZLETfw5NT3v4cYELo8BWRt3tIrk2Gm0VnIGwMiVY0gx3jEEjuZnYE4u5BcaybG/voGMEBoCkaBJhEIe1an+vn8/
uUtX/gNk1Xk8KBgDGU8EOiKV6FVo4ti6MXXSJeoRhSOe8SoECwkKjnbI9xuPghwhhX+iO0J0cJ9nQJkiN6zUvpY9mqz7kBr2ugyqltG0RwLQM1YFzK/kLTbN
9X9w9daeMmtfi76PfydPEKlCAd0rs0prU0dzRhWltgTx/G6j6XB9QH7mIGtY8RSPnoc13S/rAj3PUQO43xL20c7y0dBzusD8DjagKVzJ9pYUjQii/1iVwVhG
6bNcuxCFbMo9J/Vni++V/TBHNFhQFLgMwQc2+xtQh/912sXi9sz5sLiJaEzn9+UKWv50e37jbPtw6z3UEi8k8lQBJo42c8XS3z3Wt4fT9SHQzmYufJznp6V/
iGtFM+rLt3LzaBirflYxpGAvPh5l6aRHwMWNbYD1SRQsbdjiV/rGS/vehgGF9UAXyGc5/Je2sCwxPSO/+jgKKmyO3Jk9rwT/4MJLYk5vA80+umv9rq1EiOZ+
h/ciMbYMI5YER9Af+IY9m6preuL+2nXRev7B1DxSWZDMCYVWvqa58MTlVl9li/XqRe8ZyotK1T1WQ60X08tSru9YsMkIqPzGkczJWVzqy11ceHxqj7hg+R/h
L9K7yIXGgy32lzLkJ8gUpeKYSZae6aPzpC5zBbqdaaBN4LtDKh3+Ho4BXcIRuxsGYuKGzEqm4aiG0ePX5DS/nwjJ6CGIZk+sVBqXfxANBm4pRCz7aJ3BNQSR
GR1Btc30fBpljVM7/RUMyS7pKrrcl0LLB63suDKTRHg1epwqsGEJOJxWES69tZ1XuaYUmBAfCKuUUclKXwTj8t/s1bm7N+eOYo0krNQ4Wt2ocCbJnbWfM0wP
gW+EfOWvjY4Rggn3Faav86VF+qE6xva9EpPj17parQhcmlVP6esTJYg7AeTKXG2bHMDnx+BhBO/cvUj5h/vJ0Ilb8aWdtApSoxE2vhdXFXAU+Gm5cmZI/PkR
FyPqKdIYy5vrM83q6N1W6MJXHDVtABwmiwKp1g9G5NuKHd7z638+icYt1hnhRb4LJoaaqg2XnU6Xy72zSRM3aXngYQgk59jz9G3Wa2IFzQ8NohIa25scs5eH
ghfNJuhA1JLyR0x9bwZiRvDkb+JGL4BvePWd2y4tUZAuv/uBnLVCiQUl5KuYa7V2D9vlX8NlFrfrAzfxjo8qAHqZlWei8Hn8w3F6ZW2lakD2LBdKVUJEBEi5
7OC3u1tzlojt81hVqv7w+QaBNkBTknRfr7pn7C5veAiGhilsNRYKIfZtXp8ud4K9o/qrjyycMIMff/haInWT/gQ8VR1fOf2QYZXMnKqDUFuA28y1WdYXkK4P
/eDMDwykM0llI7IOzLwePASvA+kSc1LobXAq896C/i1V6i1CYnwmOGByaeHzz/ep+Xs1Kmbf5z1mQjk/qrgzglq3/exyjCGWBEa/ClaapoHAR14FQtjDORte
KK5CEog6d96DIGnK6rLdMtAg5/gENIwoXYeOemA5uW6g7RAhhDroYtEqjHrGRnVCUdOMs2jZk3YzeL+vOP27sO2pyhzWYhIwZTQNaqjzU8ewUqUHw130GQ6X
Fl/1jMwJPkTFVLNYrwibY8fAMgdzO5kva3KxvIA0rU3dNmEUy2/Jviddbr61dvKsGKFk0mBmoc+zbYrXudtbk4gvUa+1mOuHiz+CWXs1rEUTPNbHny97JC2H
Ki0BYRX+qatV7TiqLF5+2oHQPiEEwXkk3pMdV3IGwya6MCn+4fhTEgPFsc4cCswRuAZ16BuS2oT9oL1G1wQ8IshR2us9twylOv5mw6f6ZwFqEm/ZnKYzLIxX
pHuAJetSfOLQaZPqm7USat3LyAlssc7HWYLQKSSEPWrI1R2foCgQTQI1y7AMIhvIeTDKa45Y4TC3ZjXOI1lYpeVzLo9gdKlTUZeiTAO4QSiH37RkEcRlCCAN
mLi67+eti6P/TdwRK3XI1AM8VZYxiD4l0UZ8jHmLfzyo5xDOfrn58RW9xz5D2uWBAp89kNbrhoaQ2HufK+dbHIpgFo09PtDEmLf9L5WRZR1oGQEn7SE3Vjqi
WUAUTzIzMzqp653qWEc3Xv6etTJQA7R9gfcOa0hI4UwP6+j8IdMSYwY3GITQdup6EeopejstVC49IdBxnSGjosCp/mU6vquusibE1NXkaD7WCDCq74yxt9XQ
4VSeo489Hna7USSKx5pE6N/ZUPfKglnAzEn0HxLw4i6SkMhk14gmypxsnCQXsKgUWWCXO+IohFCbJbGdEJg1ZWOcjvTBez4b/8itvMX9XvTmZsQND1755Sxx
4UYxLN1iDVLWel2KijupBxgUwoxZAxLejbm6y4wHjMwHn2s9QCn4BQ8OPrT3Fk846wW6VvKJWb12t6KvbUqoX7A1AELLW7g7M6kGFxSdrNXHeQSj7RwewCyI
TMZXEpyJfp7rBvWFWJLvFQbgNxMRwDYw+8xUQPhzv2awZ8A0RKNw8xfO/5zx/K9+h+DjBHWJmPwFwZ6glR47SAxgvxM+Ec1r3FaH0PeBWjyib6zvQKjCycB/
A2/czzQsqOpVYPhpd0I+C5DurZXWpFN8o25GzHZTEGmXO+cOU0UgKp0i9EkOzinHd18Zch++E5gj1DvNqJITBgd3I5d7WVoR3yVn2JogkQqqyilktRroypJy
mtawB8Sli4O79shVy08KR5ijs6HDfNHbg9vGSPOQRZaY44FSvkasZp0vWNff/x6M3pAnwSWpGMJX3s329SI9cJtOAulztzFBxxyKC+d1feqpa+JBLZD4AyVw
NsuDusxc8MghU3dj1VxERy7enASxicOgvgeRu2V7vFNLh9Vfz7NCEwG1s1V3+1DWBQ5D8+aVxuuGBv7pHA3DVPe7p7F46puk0mvPJy4kGPs6yUmUiLMdWZaK
RqeiLnmUOO2OMW0Cvl61ykc+drt36xPdIqNq1z+2sxTZCcvVPiP3UzrXR5y2Ahw12tABqDLg1rCHL1zyZgyXwN0nSO/y4ZsVoqyI4vj3zpX6ugYb+finitU+
hIcfNQg905GY4YPpk0tbaEuptDSAzTW35rNi1eADiFDTUmdRR1pESe+z9pkhbkIoQAUdh4dHirmMydtheUIT0zh0ptdJGVVLsEd0SA1jwdEktfI3iiEoFy9N
X/yPHxALCoDA2/n3BFPiuq5a9pz134ugQfP+pt4ix8lHT0BSjN9oUN5d09ccn0WNBXUV3mptqKLb3sbqZBMWxKbh+15RZnhcBtxWWFlMb3i5C+fHdySPq4KV
QWreAxX0vf+tQkQI7TYJ0KqKfP1zuWZAOGEQz2JJCLdvgzh+j/kKoyOevHHjk/2StUe8goarOBQvnzu/qRZAJrECqojmUK6pCXQkzEJRnQUZPCcCLN5aWz5o
S2d12LEWM0VzRiEAkkswxvmkMBbAK8+2YQBzda1H26623s7xY86uALhu+nclsGs+KkpDyfkuuDMtPUKHsxpCF0N0gPg4YB8bZj6wccdLCPpeOvvvkdgOGNif
JtTFjBHV2dLovAjn9YRK3fC5yWERYPfcPt1iD6z3Ka5aOLy5sKrzXk53QqrAFMqpdY4BUwR5hBmyY2UEpOvxqTSmC/4SkRtvAP3fIL/C6potkH7sHI7JYhEK
RQEyGbtPCwsSe8cg6IbuaFPvyPWRGM1RuAoIO9OpsAHDo2UADC0On2a4nt07SqoVMwiCCjvOGZwJeA+5988SZSk9kiZXONUvzCpUDFd2wmiFIYbTq5Wi0kRv
RSh6kdViCJQibB/9uIx6UmIFK2wW00QAhalUuWzNUIX8dOi321Jb8kDzKyQeiACEQ3IjLyHJtPgahehIQHIV3533m82LvBQHL4rtWEebcWi9Q6rJuT55nKHR
wZjliyj2CqbK+iRqlHIzxQLQcxB+JX9c4CNlhrFKRQWMJTh1YOiVZ6joF2TR7UBGo8Wa+EhTM4Eu2Kb77k79Iu9HdcHxZPVfWY+j+A0f8jQpCzm16HXnZ30I
y+Pq/I53aGzXXUkZ1RdXJBd360//eh9OOIGTO1dBQXJ4tuckDT/BVerUSHA9sDH5nK1g1TK5fh2OibRcCsCoV80D25/YsmU5F7kk6yyWpyEurP2+L95Q7oRY
1yPx0Ibnk60Ox3+M0KU+RQCxqdaiOCzJg66Aa8dqsKHS7ChzGQ4aV/IwIusw2aCd+fwAyDO8boyospoZwJONqeHGkjkfpukgroDmoZn+Uv1WU/8wShpg/yOy
oo7/qhQaDjLn+AcVJxJI6KD2tBYf6OQuRoEqovONk+xFGr2UFvzars2kbYb/Ad93j6B/RhQgT9Pn3gFTPJeQ41xqxeNPJ2G1Rwuh4hlwhmA36P+SEFDBbGGs
v7UVvHdO7WnRkpbtAt50Dc+UpXbUERbvwt0+Pjx93XGjU39UFpzXZv2IgltpzE/aacHOCoom/yzAzreyjq8DYUFFexMlcRFk5fm1lfm9p+oag2pYDTtrirS7
gjm5uRUyfFFqx4q8lvbbOJ3J47ShjlhJ/lBmkJlrjIw/UcazqiPP9VNEyx4sVSVW5cx4axSy+D5QiywPeph1n8F3mNw9pttEJuttAR2ljDwZ4Aks4nA0Rw+h
IDcbgYfcplVVSgfVp4+vmdJee0d+N9co6go1rDdRlz7S6ZTWTbS4dGSbO62XOFHIDKl93z4AXL+GgxCMwMDnw5ICTt7Xm+PVJEVT9lCrb8kzpoRVyD+lvS6n
NskL4KBAHfqLGlIBpDhWxFUK4VWZreujmoThwuPjpA0Dcx9YTTJ5YTWek1c587/TuO/rg46EUj9jTYDcQHT33FzMAc0hVHsxbDxj2wLonZa9HMaMO597GX5e
WRcUE71Htn+1/3i57umVF+szkp1wtPlXzZtGCnOBrjgWwlWAiOqgiocnjI6O/IqiKYKOF7a7Do1sz7PXHEZwPeZKeAtZx1V7AwGYQVdUWcqaBQJN+R4CEitl
YXPafFvQgGpY0iPaM4rDAULRcK+VYTUpAgOiUqTe4eSmrqlntPpmdVvxz9qSF9DJvCPv3D7C7dtAHtd08hiIV9jrQK0PbepEZr2xOHT9gWATsRE9lsi29y9S
ccIXYmrRHymREVNjtwYgE4d22B8boWucOa9lA0zJnj4RBSXO4nZY/5aLXutJJILNgH7r+cuMmyAOYeT7uXl63QZqevBDPw+fb2hwU9/4s1l+2c/lvtNxO+XT
9KgEQ3g+m6uigtAJ6cbk14+n+PJSORTVAvViQREaFv+RUN1xgfA9iJESlhunRiBT0iXwUJuIPqnYOwQLi9Sf8XOG0LI9WJvmGYyYljfJkaJKmy+NwJA/3W1m
47aRKQLIdf3faYzPatQgX5cC0Hs5NZ1bM3IX8YBXuvDaBpXFuiynYkV13/ngPrpuHKBndNmqrPLBoxi+WSi05ou/GQgpNejeyXYXFwTxarZAsE+aRAGZ8VtS
C6K4JLzcM9u4GsN/MBhpSnxyLAmBuJ9LW452/6Z8S4Z2moJdfGxRq/7wKmzfN5BEUOgrcAhERfQxb+x2dsA1DFg0QIpWIpCKxWJOLMfmi46mRZ9i87ZONvTq
4Olzou408TjcuRTyH4CkZ5l9ilOaynbDK6hVr4u/vnn2JBxqoFo0LrjwGR0aA5NIqOg1Zd1d1MXzxV0QNSFUhYgyv1yWjDnrBXP3ASF85IOoriv+SmhXS0IL
7eN0wE4TuCL+M1p6wbsID20rtS2c95p/5grsH3Q+ifEjcXCiT+7nikjxdbUjLITjI6IZVDW2vWvdPVJ1PTIGBL6XGA6kK7NeKno7gO4A/nj1i6lu757l6SHo
hlVHRV8zHO7u6EtX7ciiulXfAvckyCSPtMHF4a0oHJ20Zuh4RvZq4wDTBxyrNGNr30cqLJt9cBW+DrN7ixbIL3kDsIH0Re0UiBLIx85oEsjgu4zxD19P8rgC
EupjKTKZzNHXtMckmUuVX4tyrRE47IQkCyr7T5/Tav6y2jS45JkSt1kEl/C7VhAVz9qsjk6PlVVNpCzYlVOBSTu9G7vmNmrQFGdGsmLEBp39NTRvd0QezbSR
NZfBmgLYwXSaOYC5vP4BnqsWDSHVVPi7VWGl/7ocKebh9SvGMetojLfp11Bb1tj42DLIxKVjjUVJo4YPAwJ9mm3k98rZd6b5kA9mpGpuiC74NpsOxfpBrG1m
T+jse4KvxS3x3J8ueaTpRh1JVDNW+aLHhWBFUmVOvT4BLfIxJYzSQ6XKn2HkiirXyB7Q9az0Rh4Elhx5NuCJgvsCR/WRsuF2KiXua1uLaYN2SxmknlNhXQuX
JcIiwvYVt/kv2PuCDyhdK6IDSY0y+PMSkxGo/wzVI0lpJUoOec5rluMVLMEMK2oRRp+oJjxNYffeMxWNMC7WCy7QrVZd2xamZHsTD5GXobb9Gmdw3wgTpm0P
vj3NHji0GpOoVfZ/NL+KSXU5mrvQdYIsQ8zhIvpcO7JW0OaRZH/adXE37S6WH17govH7IVtR27cZD1mgfFVEsKgMUWAI6R5hwE/XpwLS0rOP0GWX7H/diIks
MEycg68TTittH12X3Kkdpii00hoTZv6HNfORvXzDPSzZOQuDjIy9t7aFPklfnfIwVj+NrvKv8PqtvhXFirLhpOAWAFxa1vUTVEcCvFOrmAPdcLSh1MZWEdV7
wD9hU4cHhuedfG8F0I95S477a3gGVCf2v5FLVfy9X1D2jCs+ChLb7Gq2nF4HicYdmj0f5uYqUGoAmx7VoZypzwKUaEjW3SQflw6VEqARHNATBC6SVoO6G43E
ygOFiFu1zUdFbSkDer6KT7njoqEk0k0lF7cqgOAQTLLvsY58RhI6Azx1wcEV3mCTsvadNSA6WuhuRyZsCYf7Oc/jR4OFrW0CG6sPtPowXbJSIOnxo0AEt9p+
ntGeaWl4c88rsUSGpfMzjIp7yN/d2/7oWwiUXGMZiV9xB+qLUJeGrqhLlphTI5aQyBB6Zl0DDeTH/mTj9WHXXRcysAEUnuKfC3G5oYm+xYT1dNuviCD+h4Me
k/B6lRljKyij3bduR1YG9csAQqGkzg74ozmtPbzfORchIf9QNxI8fRPyeR9Lo0c0eewX8AJMV41YCJIWkFZ088qdUimnrcVkYdqbIdyv5hNuw78iMWcTOnPl
7LA/Q7FHKQiVLvWQ2xVwQiTyErwLxClTHjy1458R5Os9sK/i3TfZc+hLx9qXfD56iZ2s6RkYHZX26BgNibFR+VAKSnOzK/EEl91y3/dKzHcsx/awVeVtbhRQ
93zd7OgIxrjN7FhyanF9sdHoJJpGBw9SBqxPzC006VHEAeCErsxIkAOSpSJ9E0Atpcalpwey9cJaM/x5SYfRs0J2NVVEl3F7SUCV9RyKZaGHyWFW3llbQOJP
WyzIgQQkavCCwjyx75LyXiC4wJ46tiDStuoqu+C7zJNiJf2chyuJL046Wlfhgk0z3VwqUPYHAPh0h0guDIN1vNIKyIceJ4zbd84l3/qykSpOGIO0UCJ3hHPH
CYJQE/M+MyGKMN2/tR2wflhnkVCPS0K+l0oZAWz7CO74OoOOSWU9eeYfK5iWwNwFIt1Vg7Btbm5h3OJuJQXPkiUIHv217XP7uWL27iHTJbiG+nKbCZgeFBHv
Fxep+zeM/JrybICFNTLNLX+rLPDEFj/owmNyNTSzEdB35ReRfC0fTer0DkbTEQwt1fWl8HzGnkhDtZhC8iYqFtBqV0xXxYTMAXONHmD+KU9FrgDlTLGpjwXD
62ty6xRShNC1KnOm7a+YBiYk+yCx7Bi0x7H+QemopPSR4M8Igk+tDtysOxiP67QTHyjINKNns5ct14fMn0eAyhASlnVqwds/lWmmhBcxJ+c4s0sCLz0CAFVZ
DBrBbWXrwP+n4ISOMNtUcUP292Fd8vOKHuakvPJmz0SjqJ5eTlGJW6oB1GGuB3y4eB8ry7bKbcaWdgcKqFUXuaW/W0eqgxOSkQUb/UwxiZZ86mkacPiVjj1n
PYVi9QDUGCLp2npwYKAIxjC2+IrXFiyXfSzPNSOvmqswjBNNbGIyatgyJbtpTDwHHQpEWBBHf0ubnFAZg2AQWkU2wLFKQfVVqS1WO7ArMobNNNdPq89mNxMO
3gbxKyJr8Dq3jmCAxp2A5zbdahC1zDFwpirI3CPnlKXQaIt1Tvp04HafgfbEZKG6IP940cAtK5tTXQhz8NSFZfUlCN55WO4ZRoRXd60y9zOewogbi8TaSj43
cldmqDrlvfZXcq9bAcRyCIPo1bRpFFIgQwgr5qKphN362qD7IraOLxxRvGXuQmQOUObdzsdek1nyJy0H+yHy4KHXo2okkQCODl6TUnfFPL6hAxFCC8raAZbK
GdDWX3w027L38ss/0VGaiHXy/FwcKjoa4T+EzuTZ5irMZww1aSDucSfd2+gBfbQC12RqqkKDA0ET9yo+sB9E0KhYza07Vmav45ERlAMnd6wxCcL1KRqeC1eB
6ngcvvM/6WsY8i/aNqGIcN3AWZ+GHGLMbVr8FOo0By2XMxeMi4qjnuUwSbvGFwPgBQObqPlYkgr3qtq4rzp1iC03cm3DFh5TgClh5K0g8sL7Gzwp0wB4hoOb
qeV/Mv3HI/nNxUTluHCHnM92KRwq+6+/Usa3dMH07hLZSBR3Iz4RhV2llOkF7oWA2nQQmeR5tbtJzrps0x905BX3z2ITy8ANbgVXvilkellqO+d0y9Sofyfd
bB7reQ2m290UZQmoFjy0P7Fm2Iwfzjp4q80b3M9dNYfS5osP3V9EDsfEdlhWq5/nUmuR+o6HqhN7llVOT4Asyt8IgZ89QczRvN1B8HR6N2sHm5kBJfJ7SKwP
NdKQH5fNIE6WxPFU057OLdFYMGVs0fssVe5U2eOyJqo5WSn+0Oh1AbfU10lLtX/NaIq6lOeMqmhe/DpVUpvdbbm5NEDFi+NONb+K9bdlqqtc06m85t4LdY7A
BY4Rxbkw+DgrC1Pz4+NjMACSfbZoPeszOH7Bz6G+kt+I0YB0mKafVuuHm8uIa/KYwzmvVWRinRonUqgsP2ew3oOwKgmAxMC0OmfP15myrKPKffDdm+VFnNxR
X51w/T5FHQLBo8oPYU5jfUu3kzR0ydb44vxo+M34BXx94lf+pZp0YSK2ZifNiOR4IVlkKFSA1m3qzkhhr4oGPaIjqntYH02dl6klrcehtXaguyd3cLJn7kIp
oCWq4wP9fFeuS/v7mO+wkQQHujvdVdtK2syOdqr/4ORC0Viu/F4vilWfJUu4tfmznVR29x8qr84qxDCQffSe7yj1uRFrn8LW2q2nu4QgOQjA9P5XjumVpVJK
4i9M00T3DSlTj0CG994UxbK5W3F8fbKXr41y3bDzzPWXWbyD2AK2m4FRNR7SHQ2UhAK5bPwvSTr9UaCx19+EHkDTjrY9lMeh3T0cG2polanfeppoUKFK01Gz
HKkxJrTjK0qJ3z0RTU77J6M/qQ7JawfZOT/t4Im6AHUCmzXqgaNpP85tsI8uRTir0g8ONXivXGnKdSRrfOUM39/7FNVYNq8ODLSU4+R6qVGOPxIDjhO+KBOR
uGcmWa9sdSrT0Zhz6d5SD6bcF0DOzdtWqKpZ9+oFdjdEsNBBMGpscMK89A+/jMqDxm54X110NqICC6sxN5JrmZhML9bqLt/U5pa6ekZd/Zeq/7hS63DnFXds
yGD2IeuXzR4C88jzcYmGAeMP+Ai0/dZjV5pFWv6BHHAYZ5KQdKofgOw/ZFc4jxJrIIEiupWJsAKjVLcUUQcDWhojBFGsxnHMwr4emsZoFjA2gA8oHkF5enU7
JxpOJ1W/qJit7YZKZi08AIjLSMhzjm6tFr3sBpvEfsu+NVHkc6zQMy+9eSVzeYPXc5ju+cLKFb/VXUJTSlIGBVdxCoh9hwR1sF2fsrNquULiAznp5pUcTirf
GI/JHBiPLB3+xSBtwqAfcox4Uj81Yfg7NWIc97IKe/+FB12x/2plqu+IqXMnq/UnjuGa7l5UJsJ3W+pVk4BE6BPmSrp8rIYqELEC5li/eXP9Ddy9iknrKZHK
YYZ6xvwuKk+qTLm/OYQso587+LkuABnNMS9H6te4gG3HM+q8MOTPiJfqyvIuxlrr23l5kNR6sBz+GkuSo9uG8iAUgZTB4hUcxoG9g6iJTfl8QeLNHzjI56mn
6LpKCwZ0uKBXbFGbIT72bdIT83VfWOSOYwRgPJNbtBzRB6V6Qs5nQE5C8xeb0aI56aRQtSZqKGBlVCVkheHQwyO0FBfd87/xqZP9bKgdbi/b0rkGDkK9rakk
ngzWIcCoELiI2GsjrWN5s5cE00u1lwMSljBEuVXurgpJFLJs5njDZ5WNMXIaTgqq3GeVkrF/bIe3K24zhKc4uZhkM1BZ45Fau4eSM2gyZV9XyyvxsDZiwkwU
83a7TA4tg6OpOpI6gDJuAnaOWlguN0SXUNgXdZQp3dK1DRYbRLOKjEteGxnazrKkYXjD3KonVJT9vnPcJscQKx8t1RZeTjD1uDtSm/7Ir0VTzFqLuihpAMLu
YcnY1TdiQ/wVL2FWoXpJs02J30fDx/qfgNGI8gv9HcAsafm8I8HE90DxIyax69U/orunR2JOXBEf2b9gxw4z0Goro/mAUhN68P7vf9SeGH0js0fD+/xlaQ/X
PzHCEdzvpKkejqzpipFUti5U6RlfeTzZtaywfuGJbn+YaWcTddzszVpSfE2mOfbg7NoM9OUVgdEj6VDoT80qa7CLfsy8/y03R2GbIm21aLLzhaCJEiukiKXV
oNzftGZ4ecoKTM00Przk18Cs8LadRWXTHvMjMCqx5+7JsFYHXhrjlYHPXG+yApo5R3nR8vDMqvc8vavYtjbjbd8DWqxYGETJHUl1A9KOTtXto3/beca56A94
2ltmiFdQuZlbBGV/tGDWvnhSB3rbyeoi73V9MZlbmmjZ7avy0FkQnubr7Ixc3H73hyGWZu2fat3J5dcH6ff6QCGpEpPIc1umFwozbqIbv0fZCb/ifwTT5pEj
xf5B2KVMCMbGyEzCuZfgTeIGnTm1VhGk+s6HmJy1iktQagrfvv0rxhWVfedwntOv4RF43cgT+CEom27ohXmoDob7HW8QnTg8mHquCZW5JWdqnwua+/HIW4p3
UEO1gZpI0yemPum2UARVwon4U6opg3iI9dxww6tL/KKCauTSMEcap1/9pK1AgEeNEVUAZ1Za6VaidAf1LwGrolzC9so2uLhcz5kdxNfccnHryCSi5XSC/D7i
qP9+7QPBNVLxEgdfAXbsmKxYsAMG0tR6LNejxdOwsZbZ9jwiPgg37NKdg1piFtPKK+rWfYlB/Dly2tLrf6m8ehdr29unxblw4GGwlXI9gyBZfMrRNgxCsR0s
Ek5MlMqk38tCK+vOinCfuKRPhd49asxyE1Cwe+COT804U1IEmJsFwakMy2vH5P3ZuLHXDT2g1iYWX9015e5zwCYh9tPZlJ7XmQ/D1KQJ95by/WQowV82FGqA
QzoUNxa1PXHw+LWnuIKrOImUInsiRkwURj+YtvR6WXcegkYjOOtHn7ComCMVKZ8GfEE5516bkStBxk9zZVd0mz70quaKzdgX2zIPA3Yl94znxLp/DbLZrrsG
32tvnpMNPhYMXk8/kFsm2qB+DxruHUxu8DvV1/AMk1iB8T5gaR8RenFBgvlMYD0d4B27PZdUKKg4a2zWkqcUSTLq5Lmqta2qc/OCHQ4lDyWLUw2uu5Dqwawm
6rn1CJfkbhQTAkzYc6+i8khsFaRslp7bqgwgbtbTg4zDKJVSmC0X4werH5qtHjICRTbfyn9dzd1BBfifRx41stQWd27+qjH7kr9odfVKSwcyC0JwtkeA6C9N
0I+ojjtdz4mAPCGjc5jf/f8qd434ae2cC5Pzm1vhj6WeQWl5LGqA1YIyOKrst0YH/GCFGMYrh846mb8sFiczxwCgcJ8EfkHqAdWQxdpTAXXR4dKaqnS8Tr1o
kjzx28QGY4Qfl0ZdGCwm6t037HmlrXaPdOubRLfJxM/iHDYgD0rZrs1o8NEVz/CWw79s2mPmFMoe2Cm3EY+kE9QdkEni3t5gQ1FVutcN4Lq0ltABZkgSUmHY
1K5UO+tfHNUJMFYE7UGDDzJ+jfFHod/fWc41Me4EU5sHYqyYYrGdwr1NLXrrF4Qp/PG4nPOcl1wKKzAaAhndm3eZAtV/cbTFsUZJQSJq4oDtK8tV22MFyKlj
E/52qHiqbB4ETA+WK53XwKLTCTw+XtMNI0C911VQcBkdHVxESQeuhBq3336V+uaxIvdeSshGCg2ncB/6ijTjk8hSue4acmsnsX6J3BBp89FNwNNuLifLgqSc
/s6tnR/WtYOfeHNZdWAZ8C+SgXDsaQfqpDVWKr3o83/4SvU0Nl7sLMkxpADDo41EJBjEcu3zSLOH0nSyVYJ56msbxBlNF3D44EbMCBNmbo5S8hn60YZCLpIC
KwOIAaCmOZwi1oqBL5fcolZc+qQU2oX4WJvUxpG3wzKmxzf1BsVf/WJaNOEY0eoKWSyc0zREdDCdQjFatQpJljWlwcZBXrOeo+hPDyABiW0nraNHuvhbjB/4
HyObvOUO8W8+r3TUXd+32453ROiMU5nDMp7gS3MvL3Zw30WamHEauWZNuEFdRt+6sJ5GNl4YXnDEVpYDSuoaJ2rFbNEm3Jp7EPaKasVL4Z3HyChpGW/zZgMV
m84adlGGtYNgjSiz7PVnbG2AfUqlVeOVOBrgLhiOJpWshipOhHJGGei2ndfkgsRewOcN6DFaA0vIKjUS+hFqo2oetKXDUK3SxsOEe9I1r1Klgj4GUZTtgX7B
1cWKZCybyGc/nc5TPj5IgyluiccpPcdVibonftQHHIBqHfK5yjFS8pZC1ybiwgrnc8tORgR95SIlDAgW1O5gDgZty6CshybcV/6UeeqF51iGaKUpjUvdjqEI
SFWNgpajV6qE0TRt+q1aqx3arZIso0+9KE3F5Owjo9AF0fS8IfFH0NrF+2EHiCZBI9eXRscI4FdcSm1TfjbT0K1CXblSomcs9oeJRmM5+YnN5lNzCvrqdTYK
38XTqu5CWd7sFQ8shhiyVdBsHcFZz7sKsVBAYXGRoxzWPROrWXbpVA5FBBz8EPYUTgIaeKb5Rtfku/4fABt4NgVnjK7er1/EDO4YdNlQhCmKNh0F5QBknAHd
9KmbfGGJEtD8uaIOSJKxSs/aIeqYL6VgG215IB1Pz+e+AO7180JaarqCCurCoD/r+4UZ13OritTgcwGJfVaIRZYPank88ihzO5mhGbgXwy1NlkDUP+WmtWRr
bH3KSGRBP65g561gO0y5R+4JZHz2SgJGgQYHiIO04KsL7vxcEh1p2Bx81lKHF3C3iOMnU0atZBnHbtgvKE8CX3I9g1FhG8dF2BK4NSnlw8NP7JDjmigbMc9H
vMUeraYT2YoBGzxmkoOIlfMh2oytgdcTqI6iiTu+GR+77GTelQpYYkJ/vZ43q8/yLyHSs+RHYRXa3C75CuBA86i0wuGB5BQA6kcixmH0PlnzkJ1OqqTqmHw2
5oqySgi5Wp/N22E2E+bqtVyhp1NufJbfZZtu8lkJxuk0N7Y2R5x7esMiXJneT3n0dbDtym6jGSE5zTe88KraVsMvSAB99hgObHYB1q9YhxdIi4pRB1LtizHs
ccM1+3/KLVnOzn86X4WGUWVN6hcUwfWQykNtgyCCRuVBlGONTD9JI93WN8dxToHZfbSivHiycnr2h7rNLf6di6oOE1Gwy0Fa42HJ6Q+B0LgTVVyHiBaBOSQw
T5+DecjqRyE/OWo3HfSmhCAQA/hh00Ri3QwjysEYr1J2DUnfzYO8zagdIXNdpt5ePEjavEsa8EkEjXhkcTBOlTQczn7IXcSq2pErTLFPP0S4qUlkAFkHnwzv
NTUo0sbFZhCAb054FiC2ovfEzmx5vJSFf0d3my5INE2B9jOcWq4vLA8yj7ncNn8JeSE7Wy5pLa7x01TLoJgSZAtAniw91EH6BOr3CFLqGSR/C1/rF5Azz1ye
lWbTF01SfPkStiU2y483tTXOuJkbBkpcQqSyTaNOUJhyTma++ZqMvYOMjEWG+77tZu+nKr/vC2LqRWjpAmxNYRM0HdmHtUCXwadeIMiYaq1EjD5XvtvuIHjr
VagN3hClo7BvhpvVpK/3spqw6YCd+rlAlVgrVuYYBcaP/J/+wdjZ3823dy8FcicHED+zQrHrTLoW3Mhx2gXEEuDJV5R9ovZ5kP4eNxdMyCE3pQxOV73U2LLA
zHir95Xv4aijWym/xYbvZvWoJyWJSi9HKC1cngxaWEcCYnSO9aZYISPNoiTMiFDyqPwFaaxNHfhC/sD/IMtDiFdQ3F4PL3lBlHwZYr5R/+6uWVS2orshkpSa
2uq/jwYAALehtaO6T5UGWThA+MuadoFYQ6WkMgcKLWqYDtMj4Fv8Vsx98/7n+YOVn2luJBqWESzUcGtk7q3yPi5bedZDoRJQVHKxfEZDzvFhur+HEy6nFjOo
TmAxEHxWpGtnFdFvCF8fUpJpPeuE98mJaBHUcn9gen4DmOjnXIR0bDm3jI/mzq76RdsJktXeNs7Ay/Wbg25ldq8OF3pA4sfwPZcCfGxVJbbqEDHlwGxx939a
UyydEF1Il7a+HEvmRUhLL/sUtZFxUPF5ffkoyxwZ1tJdhZFOMs7N7/BZeU5NXUm4apYV9z5vaVZ6Fxt/NRUcw235JwyS1vilWi0jirGDYDGoT6a/bWtYrbXX
Gc1FPhbf/wGNJeHVwRJPpAEwUtRYWf68JxOPXNTfU84HDirRIa1Jzh/039ER9XYYAEvZovBjPClN48yrQanXOBZJfaIO+TQi/I5cy71cCiEiHDEDsdAyVR/u
fIOw/SPduPv5K15eQCA5s2nxR79xpRRslTlxneWLrc/1NuRPaoh+zs3L2VPCf37XsPcMwEaDpbIXNOxuxPRtjYQgpyvFCeUXEIJ+2kISFu048Z8CCIqVuLv8
S23yJEpjDhCedJULrcD3okXJ4dJx5DL2w9ktx1TADtVoRFUwHMIYdKvKzcDd+An3luaKga9yNStdoivFP1xld00SRb6A5FuoWGPt7x+Rnfmp7KO1RQCagW4J
bwoiuqLIseryg74LU/j3VnnUV2fJQCRBffKEys3bWZ4simyfjfttuQGo+dDq3MUL9x05x7nTeGvODH2dHJYaFaO8KwhrPaSuP3o2O+bXhjjga1qEJK9Jkh/e
I7/1z49GHzAwIF5qqCTGCDvOhl2PDfxu1oPCKB93KV2pqmyQk9T0iTBQJXwUlpuTqeZ0yytVLZkP4bJz0A9w8O5U3r7mjNElCUQzvtQ8NbCJZeVqOqsbN1Pc
zxM+2SGxSlmHgNYp7RGujc4oPG3+O9QWCOL+8om898lWG2vlnHeZqSEKiuogE9aNSpyoApreFCpYCoknjS05RgC95JDLL58G9R8VonkoffSUW1YZRUkc/gdO
oTN7L/oIY3AVg0X5zmH1EFr89nVkgy0fq2rGDe2lHTG63oy2ZjUk7Y4P566ndow7dqaQAlyV3eT9gZWd2rjM5CgFvG90FDw3bcVRap/8Cgryosk0LHZwj4qM
VbzYKiKqeHfi0zT2weP8/yw5j8vhCBb8Tl+hkZyGMk+BlDY5szDgUHYWRdnMGmDtxo1V0ik9LiRkxsZOhthQDUL1BqqivmvE75A3z8ENMGBFOIwfrsfUwFJU
evNScekobFHzrT31zxAbeChAZ+/vvYPpMFa3Dtk8ilymhGOIXNQk1SBxED79+djSbG0oUNQXlxf3hKrRbg4Zilk3G5jkv70pwanazI37tDslRx+6+QbIi3WR
77JCgv87DuTFi5laya/N3ztjSwn0P1+hjcgGt8mdBLM7XwrF54kmCYF3lnL3JG+ymValb92MiXACuI2CjJrMxsiqPCKfsx+bWGFad8XbAbr67MhAR3kPqJNs
znRwr+PaEvLfMpUJHNUw39XgW80k0x0fPs2IBchmGGjbJOBVVw9KxbLo61lKAaggzuHVexEsptcqc4dToEml17kZ8Ivnl0qq2d1upkJQfBTCsgA2wK25Y0R1
uBsz34j7DQZ707ukQhaI8VP3gX+EMHdsbU+eBXTNPavIap5UXONT0gfI24FFdecvOXb7B/KhUTRp8MtSg6za8XhehR74p4QHHUyIn3/SH4OU/fXGajqBwixK
kmvunrbt4SfY7su23nRPPjdxEuTgFkXG+ZmDIAEGnYUjnwS6Z46Wkj8kFho5B1GJvnc63r5p0/5iWKl+giIjp74zCDRBzVlT1+xAnF9shcYL3kHvMAdm0hNX
EHpCNP9c0JWVeze06Pm1Fp4BjJpBPLKBc3Bsg9KLWkebhrS/qst6/+QLVu0eKBeKaG87qQvUFnFmqvBexJNEOR3qZmdfTbWdka8n6zGvVyDtW+V9o96wNSPQ
kNqdG3r1qU5TMqS9GKP74CdxsHUBB2UKwf09H8H7DTsOAK8yBhJrAK5U63qBXPcc3TFUIO1uZQ0Ypot6f4XuT9Hfaqpa5j4m/DDuWGUEsIQtsUHeQ75y6Zun
3Fp+YThP2/uHIRpkBFXBmkOLXGG7ECWbhPzHZr4gbB37QIoHvAPTF/TGsH7gdsZjXj6KDaYkdjtAS0ZWAJ0EcZR9bPa6IsL2yhSaqjfOORKseI3JUBgT7lck
2khsk8Aj0gpUpOPPfihgFmRy/ewNzCI8/vj4Zl4m0TCpRho2Md0oP2hGeIMagZe2xfv1WMF7zfq5xoZSyfpKk5jmMtUvaYx7lH0OzN7joz1gY4rVcToye7hN
xOKLYh354PYA5Y8lk9qibsk17Eyg3x4schjnjrqhuwK18ndAgRSwAYofM7x7WI+m0fnnQf8zzu5qlFQCB07gBYFNJMkS3w2trWtim6tr48GkMNWaTHODmBZ4
sAFN/oyGZWa3NFwc/xrT5kHB9IDBAfdC5XCmW35PmTDxMFrKMNheveV8QJa+7mwr4e3e/nILj6NRYTghOOTo73LYZymHqJHaFx8KGMKMipv1c/mPTba5Quz7
KIKxRqyh2a1Byq1dGBTtq5vtHYcoXcC8Y8FiDkr+EIw5Oma+/yy2rNxL6N2BcqYrIXbE3jS2OiExRW2CME4J9WG00gLsmP6eaE6vakKDkndzDnf9ZCXt8rAt
MZmWfY/nt8w9WcpcmBcQg/VIynFxUEnOi4TEfNi8TrbRySIhVUDjlELCgpl6LSBZHc/8xldO+GYUHxkcO/JlF44EB0am6Xr+em24Zs6pMSMxE6ZVvG2UNxNv
83WFLL8V8nxQ0NFPBzrV0fU+tY1NNXvXs995/sPNFV68NTXZ4oQzKGfQ/Xw4jMQaAYW377Xpa9U6M4dY1uuU94mO3TyhzbeV0c4r1PDKSJ3MSRniwoB52s+v
ECoYshyV5qNvlJy7jUBmYj94tzWCm+t80H0G5Jd0rb1fG6MwbZp7UsDf5y9AkFh2EzLNcEtfGwbUBjjj5CWtk6pMPgso+QVRoJIlbyEidXJMx15N+qY609Bb
KiWW+qf3KXFmFfwOEXtiKjT6n2GCJFlF1h7dTQvDngt1aMuo46LAwAYSt91GId3p8N+3gWu1F62y2FW+psn3DH47SvA9IMs+QNXqMN1Y1ii7MkvU1nLL9nPU
4J/Oh4JugquOs0V/cqiwsiUJ1cVzw5bZCBeARwtYiBBvz1fERV0uNTKu1f5OU058KG+R1MFigeSb4hiJo+HtVaGXj4kzXAp0PwpNxfVeFkN8DO76aWdQe7Yp
F1eQ6pmnLPx/0bUVgsjWM2zOKNjzq6S9BrmHMdZHoK4P0UDX8J9cvJcRLw0quwk5rNtiheejH5FA4o/t6Tuqejmw2Y/CEMRYW7BBZpD9nGXfAwpe+TlZtfnb
IDLopH1scLAdK/AzkzgSTiJCtWZe0+s/c5VZBPGep3LLklUu0F3FQ+KTRfHn1RDFyBEcdH4DW3DomaComsAIDtNk4ev6SIyRX/OkwoPPcJbs9HWhJ0e5xbKq
QFj4uQUtU5DfynEhV6juukpwqlgK9IcXWgj83xFJldn8ZwWIztXKloBoMme+e8vySseY1MnOw5n6ioe/WwsmPM8REPxDSygx2eNswX9DkeuPmtROGjEqs2ms
LQSbOyf3uiIilB+vVmI1bZShmOIxH9/cDfeOQpog+fmqyHUiTbeAr5kViS+f2owhaD0XxIVk7hHDs72Ip1PF7t6ak6C1tmWK2hhtlr9sac3IgN3AWxUJdNuT
ra7ipcVRwWtfNAPQgZLt+Olar50ZJpjDSBTj605dX9B726uh2dC7UNsV9f2WZYq4V+4ni4AQY8LHdEjHqbHLysDQJlbDXzQ34sr7n1h4KDtPGT+6pIDwglpy
eS0N0IF94EH/UBsiLN68zSBfUnIQeElSJPGVA6zOzgNr9Q9fVbb9NyLHXs6Z1bMBnBG+xIhQqT6RIoeVsSS6JcA6fmPQLbS+iT8MBrLeZ/ruBEnEUI5jdFks
LQ/oQsA7qgFSy5QosLtk2ppEo21C0RnO4+kf1GS1WLgNFgAnaEoBnbxfKZbXwI9fqYaBSt/xJesfT3u/4ENR29lZ57Zp3ugMn1Wj4qvHBmNS60hUyByBGuJ4
/v33r6PI5SqD+jV4r4IZg7zGNfvKtTs3uLlew5rODeslPw7u17m3OsaRTiRzKlq0qZBl42eJehR9JZuy5chDcq/qqv2KwDqGjdpzjHbhq+aP7iC79Ydgce00
JF8Jp/fTW0XvTuKXHUIdcFFFZ+bB7SiwKY/9Ip4UfOdzsVcAbP4N2maNv9GA/fR6mIsLRZNQXeRsU/I+a8j+SQyYS9fJ5k+3t6Pgp2IiCws3oZ6MLAir4dpz
lDGJN4GDicj6oJRnDR++sv8fiJK4Nuyq7AIh+chsqOl6OJ5pg8mAnvqYqbPnBl2lGZMfWAUF/GB6gd0b08tzKFkHxtd1TNjOzA3CoOJ2v9Uil3cJltsmGcik
jtjroSmUE3tm0xqtbxjdql8VcCvVmqdtLcDuR/LVgn1aLqTSZgNO/bo1hIoOPvCaXu/7NBpX+f7RIsVxoySvU6FAEZdTp2OeXZi7hdJHz0DlFb0XmFz+0mCI
xDafKYkmp92FuvUOJ8p6jouH75Zj57GGhkG933J5k5uDLKf0nPHwJW0Oi+VbKIJngJuuqHYiSSPvXWdgBUg+Nq8Mu6UVMoZp4se6aVWFXl+bZFzQhm3dwvgK
DvYVC2BBkGrc/FO02VlBurAMl4YfrV2TyhiYuRxSDSuLU21zWqMaCgE2W5k2b3742sd4+8dbngxpj2vR8bLCTvcfwJ4La9llZWN5UnzZZnMkoqLv13y7eSXP
50x8Gy04WSSyL9k9K3406VYO2VW5wMZcWPHwccRgfMq1Oe+Y0FHrw6VKfEThUQYur+ubWxJMTEYO1inaLsEJjz1qnPkLJ4h2nmX+h+lIjvFs1HT80MwtRUip
y0mbzDUpDK08Q4bzoY/nnWHOxCI0otvGrVQiN6bj2iBKxIwYFyib+FcHf8nsIEP87u4ayJ7QWEjbEa5v3h8ezPMNtFyf+rWt+jL8fOQCW1Ni0xAtozPP963q
yJcKKqQNqilp5CUeY9S2ta/OMtMiKV5AQyVPkIsx+c3SFj5J47ulAkbtikx1m9LtHxU7Rg7P4eb7XzJlL0ZcFP4ftIwUg0suOzKTXBhM4Q6iyTuW2nRDL1ht
vnonyTCUpQhHRcnIc11sehjgtfqk55fAB3CY2LBw3Hap34Go+3RjJ5Y71275o/ahVVYurdBhTeju2p/gaWLkVJ3RbsZaBNDIAaPQ45eHS+hpqBnYT5E5dgcb
wkXbEOe5iANCQ9p+HHVSqzU445W1o8dkawFlAd/Z7yBNfW5VUSrLXN3fgd8d5OGVz6qvVssUFN06sHK6gpNSHd73iOzbVg5O6rWDB6ZR/O1ZpfirttasvBIc
pBrEXfc0WmKJfb51NXKBZFAwhpLKMw6jDzpWVg4gsMuwm+rCyKZQxazR735ANUJ39qTJ2FIIGM/T8pxadhoeL2R1yxF/vvrW/B9w4M6ZEjTbAkGSNg36jJHF
y0PG83Z7HWMRqNgKVwnYE+9I18ovbWXKS+RURzLsq3JjlOhaFk5tB8Tp2Fut6MxHO0DC66oCTesEjhOBKeLCfYoXJL5qakxqmbdhgiL7uJ+8afbWW75Jw4iC
eOxWRAsKQXApmDMVrd6uZH8mBu94PUYO2OPVHDttCwLzy/CGuX9wYYLkVLLFZW53vkEJIgH27bSZNx6Co3w5sfyEUj/gdczXHn4E2YNk57IKreWlWUkQCklj
ByrUMILVeBb/tG+iMiCUIhSVbrsL0IWka7Nr8McFE4Paig5PgTBIZJkWwAEzfMjWiJJUT6SIZ0siB+RDSYSEsG60/VR8qcODuDkUKu7DFMJQt55Jo+r0GIBI
UtI+M9AKiWwoV/fimKrSoIG00m+kJpCUBxJbk1LCvHaEe7crx7XS7VZJm0k/tsmZcnhJvOLZihG4/sBiOWQS3EcY84ComfIHWvardeeLhjPKQcB3Z4Ulazli
RvLVwqrAzuv4xqoJUIebSJ0IeAMRG1T3eyQZpzIg0KvsQDJsIYTSb9gyExzL8d3ZybY1asf3aN2ipsx2w5VuRZF77DLVk/+5vSuCYKviPLgtrkvSo48Tu3OF
GqRCMz/OhX7sivkKN+tZsgePGXxp9jmRojmmjH3HsPdbYYWP3mygnAIxwXNZK6mljQO79ixl+YizHqapH18Yf3PKh0nCyyC2SmubPsLHrkccJgwwg0CcnDyN
Lfu4nAx9/E0iQBtJqktZB3OROkmTGNhwTwtL6reVKK3/PfJsFJcfwg2NDI8Puw0Q0ZS84RipMW0StYoSNS9ZPLtr8iavvz7+tTgVSdGO3fPWe5/sBQdbKlwV
HjA2lBLWWKJKzQIhGaNzGWpCbVjmMpdgSKpjNPKQUzJNKo8mQtYnTh4EMhgQKbN3OPoqxCEpYI5crCnGqBJihbwExtdQJgId8BLJfZ4V8JvXpdsgzybtQCga
3Jm+duMDZWSazAO0JpKwBFnZCdzV9U80JEcd4ItwypGY5wPluLerTlf0XxNYSepNKF9yLkPpsD+4KvKISJuvg0t5i02SmZz2k0cZOO5Q2J+ED6c5ClcbAQ62
B7ekGNxK9JSx5FDLPfo2T3c5y1k1Ppxdlwe8Q9pcZNK1CFGZ0SQl3vTxJJuoVeThLI/h9FpDeKnW4AiwyYfyG08M0Y0be1haD6W8jGxgqF12E+R0kwH6sV3i
6czV9gIiQJ4bD7/iIV+MaPeAXrwFEegPkdgOvPAG7z8aiEAlLbRVaKQwQ9JfA/vRBONzzv29VacJsNLHCvTuWvbXq5NDOWYRA9hcKS+SpsFNiRccSdAwn1+d
vade0iGEOUz0qYugFAu3RzZv7g97kzXFXxTF3a887hJl+SiDcbBPxQ/Wgo07tAxKMTdvBheRf7CJZIF9FIqr6L0zTE++Evey+Y6FkO4pBj8JYQ0Sx5tdI5du
wui54ypnTyrn3+lzxnJB7x3JSvRT0QQEWWsvaYHsqI9yZz1vGiTuG+ha1sI3xTqhUHmj2oWs7gIdcomPd8k0plh0nZ3PlzfD/ZzUiVlSOW/0vTcXW1qqn9ad
K4o8MnNk7r1lFP1coFH4kyNqG8injNnt4kKCiUw2xOAdXJI6ojHpsN8eNbpec47ynPiu6WRfSZpZzlyVHzpoqCeJQpxN+qgLjDeol+EyVAkZGjgcSXkqnQ7k
ejkhE9KAjafVIQKyWni5BIr6USjI7ERhW6qeH3K5jZw/Yg/B1wQhiqQEto5frKCcRV87k0r8eFwwXdFQ7ljPFWpEyK7mNkmLuhRGndVh5kihcsmyO0VwD8yV
yusdw/y/RAvgnutM5oOZXSyUop/NyEYldN0o+/0llOQ8iCaI0EUpLHJETX0CtAVvsKN3rMYbfXvofWME1uUr6hiR9Z8F5xRt8kmAo9FACDNI+iWL60xlY/ED
x5ssTzbwDnKErQMVNZVfCklyHN6CkNS2Z8cVMVTMabc14otrDYRBR9YLOge03l4Z4Kwtk/7+vBrXuqQ9oskkXKorwOnVmPNgr7KWuKRUXr/5WWjt8B0uU+K7
6RgdoXS9qo+rC90a0KShMuVJ/QSdhAophDdmLgIcEKHUcKRH11xqYxDRgf0B5dg1p1FampHBaAeu0rv36/yRRNeALNs14tr64CYHCbfVz4XreFT5HZd4apAq
H0HHspBjKbRmPxt8zAz7EUzwNbMMGFULoCduHUGnt9Obl0NVhNAbOEjXR9VZpKd/kV8lUsHRyVFgc3Ge1Glz9cpKkzxBkvhRO0MYX5+RHyr7ng0gdxUtgWmW
OlkkC3VsuLoNviIjmFEOHYqHdhkMnpY0ZFVHr+sSIo9ZJZGZEJiI1ovAuJ3IviX+wI2QvJsLpIs1o7m2GsjP6gShvBOE7MmNIbUZCvmJ6lnQdGM7llRsni/9
bQCqvHxK9htFnHiCthv9b87SFjWJi6kT010itMMgSvdUVPXC8MIQcnF79eV5ZozGZNPTd0bqPzf0k39eZsY5fJmkqU/C42nh1lhSFAaEBvhdr6ZHEVleB1+u
dS2cFSG78vV0yXdW6IeMjXuqsqC29CCl8XQc82VIhUZ15L522JZG9rS6t0/Kq9noUT4VwKlaC46KIrpSfd9jualj9Nzz2Mee3tDR/y0fStxNiqkCWaXxYmyK
bQd3S6nuz5dQF2ZE1pHqrbNTcX83bTGQ+u+LNrFjGyJrymyyGqwqdtlxoIWcV7VFtzqbaR+TChxzXuJrkV1neps5yHlP0IhW+6gtMhPecu2Vj8BxgWjYoWc8
XG3x/GDAYPPrffq/8+NR+jRQyEG0+egKClFwQxZPaTEGi0l21sjCRd8PHK8Tocb1pB9AA26vgq6/GrYBlG2+oxJtczIcP1ryLDOyHzodHVwpEkTLUqe9BS3h
6rrlIo2vUfoZliadq+c01XDISAxpnQquCK3tLFnkRPAgpal4bqpKKJoIjha/Bo2VmEXntOOEvH1maAIRCPGvsPMMuO4bs/FBUHtETuOfDzi42JvvgUyc4rIz
qkgS4ZVW7IvtdNCcCjmu155JFbgF0OzcFTQw03+tS3Eyt238WVmArAjDDivc+SmVnJGI7GIHtbYvas3LghvHx+dXegnVHqZZiuBRZ/OR7AVtl2V5AH9P+XJP
Bl7YCgXxPpMl9Z9Kxomx2JY8xifOLOv1gd8DNHnERvdjki70p375hqRfbehZ1JWBBj0It+lctHAROtBorQEXaztM8tlNp+vbiGTBkNg7a87UWfSpprve+LsX
C32owG4DTOxENVYrDAE89JSVVnxOi2eWsvOgkJCl/0/MjpsA+11iG7DZc+12a/dXEzA+1+vgXKoB38L9j/w0dDElirIcxd16O8AvmKxFVshi6uDrqvvxIuZu
NHQNICX2Yqo9QUL7HDPv9WaFwANf6zgzLLYmrza/TfdRCS8Of2tY4UzMjSKkJUy2J8zuwMXVslh9AjqccuzOI+X5ZJVWudXtpjbl1phDUeyBSvjo/tn+/jtz
FP/TXtiYWuF0DnjSPw1tBvXrU5cfyfLIZsnS0Is3Rz3af+KF+pg4eoCm9Cs3zaL+7gXmUlWxPuj7FVmc7BaS/loG/ywtehtvH5dXjTjMNSTRAVNDrlBVuR3A
SHGrB8mOfvirwradgNhjbY34Zhtd25cx1wk3BZuUpUXPA9BToQT9NZm1JwiQqTWS6Z+/RjY5+T98f3IXP0GWtgDld9Jt9Dpcg54nBVtjnSxlxomWUftgTdJ7
KKQOSGNzT9uUKH0SIXl4cSF+TWMJG1SG5PFU75/kxRspeiZ7jmCs4ylIv/3ojlJi9hnn1q6kzSGACcipcEFvS0lruRi3hLi2mZVRixA5kGQElKvQsiP9D2lV
++aE8SVGyiQBJ+NR7PwZQwZBXD6EOZ8JMWWQ4Ztrr1zOXwVDW4ETapQEVZZVvviG7uGUD+SZCHYqbXUoiTm9k7vjGyj8CCZ9RYOTXPXI64QI8Nvd2fIoR+lI
NQhocvPDstUe+t5T4At49pienJT2cvSpCcWCKSNlp3PTK+Vl5UZYXxwMTaSFo11y/VtTbQqA+g/ewc+dCSriP/GkIJ2bjawbBxSwnlCsuWr3fzmZNHgg5K6A
Ou0JZ8rgroYOU5QSHUp60HT1WV+4coA5S0HlgPqSnBNXfJRxtQdt56X7Qa/ROSmA6STAhFUQtpDouB3H99KlRsICkBk+ooUqvixgS24BsFAwnSEPJ5GIfOXO
p3cNb5ybpklISOT9KpupO2+NEZCEE8OurFvTRh7ELOqxNzsUqCIXIsXm+EFsEPJr4e1jPc/yeKENgdSDNi1RlbKt+P/JBTf4WVfTmstah8HYvWy1qZOovora
r1yFMhYCbdrHdfGKokYtt4JPKJ1tvPwsOkuerRiqrmlTDgZDL/vrlF2aROTDpgUgIHGDbPODOWY2Cp+ft/MM+ia8JbbgJakhYfZpu7tCWKk26E17jaNGmXpu
gBBkVWDQWGwdOvUn37M+K9vPPJEJpPJVvlvRRKKfBwPnCPlvdsRMT/ZuSglDsks8Yi0cAvQygQSe/PljEYBv9ZaoOhqsTMy4MgYRnbZJ8aFNuq8xslKw7tra
+v+YnYvHZVFJtdWDTO7y0bhvv8FDKwKqdDNyl3yfyv4KKK3M0hEps2WasjQ5wePxSPakC7vd6VZmYgjp3NXgIO2UKuOByeVGlaBOjtabWAluefSyrVPX0Sn6
dSit5kiD9+n3Ecvhq8VaM4aP/ZK8ngSolwsrnPxSfP67SfrW5h3x63zVI9zyo6CVViVjE5QR9NFOXFLABVTS8TAnEBcVoGudTU9U/B9+4V+YjsgnMwGJTqG1
Ce+LFaNeuvoTji1E/uZ+XrgCmD/NeasveT+gEVZRQud1DH+EqHtsytxYPWQYlRmssnoTpBXZyk0S0zFYQxEWMw5Vfv0+o8RYz/3mywhh4HWjPQ2OMg2z7Kl3
5GPY694vQJYVvKVlNMDHA0cNub9wjmEPjTYYwXcum8nQFNAlx+k3Hs1ncq8HIQdW7UFNPRACoXVsuPwpRGn7pPPKK8mJm5/Tk4J0hLjERUUW21MTMfHpPBmK
oUWKGPuhisjCnLY9Gu6ZmcOdhUZ8q27PHPkjBGYxkoELiLF4agtDAOgIvv3x3hmxODuiiG53fxs7eW6fV4sggFNqcIIvSIWa4HY9s04TwzilrIeL1mzKUMOV
cenYA6qud+gpYYV+HJewHnQVfrKABM7lx4nF7m9JaeT3Jcs4AT9zgExi3Y3K1S4fH42eBZERV5AoflWUJtWmswVLBk0jmZTtxpqd+MNLgqgDZWsLar0swCJo
r3ngD1aNatzR07pmlxk15g6vZws3BgxVqQE06yjW7Nh8DBSGV+wp7lWfMQ85r3/3ej8n5H8M3NZzsCuwOtOeVmZ+nDcXlWrTIGtFPLPWk/Ico2EaQnWJziid
VDXE33ajXprRxjUi+9fojYDwC5KVTyjApR5ADdHAMu5rs5BCsTDC3d7maSvlifjYLLBmx+CbwQQ3QcOSfRW6re8/uZIW/Z8jRVVWrESr4As3xubkSAiczwyI
HSYhJbsFZT9HV93gBHcU/z+gWXvirYszJPrVhBXA5yZNbcS3/TTrhG0Trx36PeDXuzY66iFQX6l6SLvOJO/xJtr0kPQp9m761/d5mQQj+Yjm+5ZxjMzk4jv2
XvrA6F9G6absYkZOTcp/DZRX2crN/KutnBjPlnDpMpWrgoYQdVvYN/mkV7jivCmBErQivFwNS/tvX6lgSqeeYE+JlguXAHtyGPGmj3CjEXyTgdqe6iUVGCUT
KQi1FPkZPvEGaj0yG3FoC1SdL+W76cpJpgu5Db3q4GBiGaBYsO9TJRsrZZcz5BSSloAgvPXjwMVKVuIaAvjPU+AbjwTTnVe5t+/JWtI0lY8e7/qktyw5OHqG
Qz2RuKOuMh+IlDj+hL0vb0yEbO9K8xOG3NPZVDCpyoNruGHmje52KJdy7bINUumK6qs5ffMP0DPqcOwDxtGtAmSr9zWnle/wJJAMLu19YUMEZDhgvZpXS+YW
jsHu/ov+pZrdAwaPifbiRH8Ut3DCydL9MMuQPM12PCA154tiwGFArNNDtES6oeVCEDH+Aw7A7qSo9yVox73yw3B+h2ntZAW42loFd8e1ystdZ+rJ9BO20TsM
uTbHADv3wR5uuOpNVqELNtLD6UeXjNYAVo1QhQG7vHxDsAT+tPfcQG3VHP/6XkKQ4iWm8tkjmrdrhRyhPDRiD+tlekzKQxXFSW+LJxzCtD+nA7meHoyUQupZ
tJrDNSFtdRhLaBhllHDVm0KJMzmPrJT8/PAYKfxaLENYdtlFNdcuRswCQuRJF+oVROwDlepWQp9HwLF2xdYMhYjFXcgKG7k2u3aGv0dWorfcCLwrNjtXKRj5
5KVD1ZXbUy9tQr5NS89v8DpGtS7JX0ngr6mwUgeAGJySs5nXmc+6sXMvcsgO2DMzNRWuyRmax2rXlGNcNvK7M0cmOCa0QzrXQ1PtOIBTPWlGPxYU9P35XiXi
GgvHQO+7L6ZESQNGFtB09qprwUTb7XAvW+wYDx4KoQ91gqkYTbvBswYWKHUGp3D8peT7Lv09Bq2mybp+DNp4n25Rhna1Jc+zDGGjULrG17eB5W+H3u0mSW/w
n0nDvBTLt+U0ZNSm+tN8CrbDvTMglqh6cfWF7Y00cW1FfHgf9t/H+42V98KM9/qOHlImfhCDsEJ9lSxCkjnb7BJaPQhweOFw7nyl+KB6JR5Vyj+wCRDgcgNg
zl5nKy4roBtyj+3PcGADrQ/XhbDahKaG6vQd7dkHkpXApnJ75Vy3tpdUv8vkCSTFyW2fEhUZ/HT1DzhjjOBRWXLfacmAaTh9tXVusJKgFzorgHEb/AZYQXBk
bOo37HBup+epbkkSFJQYoioa+yhAn/ta3He0oiazTxkr5sNT2usVWsD2I46r1sgzKLK6RRqwBthon7OWT3CjnizWWOd5bK74PiSjkr4GTQQG0V09MSLqC3Sf
vWXOQ+b8WaOWOMx1IU9tBTZG8pgCq3C6RWHNV5dtaA6cMI0TYsaJXmaZbL2YUTXAnxZWb+G9zeCHzbwoavepvBPtfmauH+rMEOIR2Ell0Xpzrh/7Wtky+0RF
1Nw9RqQeuzt9xTXEfDWfEW1iNuN8mq0dJnOzg+6Ehx8cHD7erQEhV/HpM/Fx3VmpRVZcfQIMklxOFCz0M7zSLAb8emucZc+KhyfQT/6fDES79YwFtl+24dW/
Nwy9mrIZzREMrLRUlkYkr+LwMK/y75bIaTrqq9fzRGBfUcTRlLQm/BIhPOdyE3iaNat7cON35km+2ffTzU6qpPnBUffPBWmlEsQq5Zst0HhgiA6CZYt3igL8
GTqscLrC5nGZLgClTQwh6bXW5gYAnG5PP4VsF4M0TqHfvPammn3QNHgyacdyogMjrUqGSuG+qPHTtw+gxkpiy+lkaVmWgtONZVxrv0kGat5c/d5R2jtoD8yg
Y6jJ2DvINMEM3/Ys7OyKzM3EOJzqAW/GVJZ4HMkxQcIMrORWDSaUpZI+Ja3p7Y/Icn9XmXwMRVJmOgOjPPBUTrXiuOTcfVMxcdYOx6OvIeojd/3U/lP72UW+
ZNDm8s40kYs8x+rIFmxWkT9FinsgBpGVJU4bzta0XkNkKL+ygaJsi0nuO0KaGWo2mnGxq3S1BwvZKYTEyi48+GKNoHa8Y1iEjFRjfzPauprECt/fnJA2jVzq
R4DIFYJxN2DYURd6KUY5dxZNnSuJBqto2trMi/zY2V7Se+Gf55qOf6pK+GG6d2Xugeq9IEAWqc4ChI+td+39hPbp3mFzEGczFWw9GqeCtn+RyOr+V5oF/bUF
P33t3uDPGp2gW0/U5uBjcDKebO9hsg/bo3w31buopndXv6wD+twXsR+Xq26r5uXNMhksJGL9DkC/qc2OkTFvMPTLQtf14LqrRrABjBmuXEG27lOemmgJCuUp
aI7ua3Ta3TWqhO1kHJkShAJPVGTisLxN1KKJgZwy6Woo1QfTVr37leJYNR6UEi2u6jnyTOOSJDV9p/1gR1X3Xtf9rOO8Iwf77JPm0Q8pHCFS+XCnEto1HQ7B
nva2Sa+my9IfouEsfsGqKhe58EqcVZyCzfz1a7X01bxb3rFdnq0SjjH99rYm+S/Wjl0XJzON8LwQ8kvSCRHI9SCZ3gkTZ+bXdnhr/a6e4nR1CsDvbOHwA1kS
IyB2/g9gPpXvGxiIdJoiUDMU97jsG8nj0VsQjbEVOgwXp32O6/vCDnYOnBrdvm4NN53xQ82Sifj2NXNdBNLH74Oz/Bltc3HJh0gw4rlnsjgeTsrcn+1GGsOh
h85kLlShAr28w9tE8pApS3M+5OlqW9mkXjrtEPoL+UiC/Vrfu9h+kb8Fe8xdfc4P7dodwSN56JbnFBzGL7WsKqxDG7lMudkIqctsfee/Vu3HY6h+f3AZFNtv
84ZLgaSzizr2BMgtVN7CnqrHnt31ZlFm09hexLhBnuiixzTcieJkf5fKi4r7/CmkB9Jp4fKPuip+Rv1hiSeaP+pbiF5l57K2p87T9ez62ZMOJ/94AJfLVayr
8IAt/sEKdhyPFEd4KGd+TosbxcDkt7kM47xM6bT+xNHuudLSbPucw0Gz2PO98IrUt2ldXe5pPLC+WEsbdCPR4v0FK9n6sdijHSrCJbTzTSDjaPjJJ3fWDHyX
7SaS5WC6KoiCeTxrWYhgyihilngFUio1kxV1dQ7B9m5MzdO7LXnyU3lhyn3SI5xODJSSYHIUN0q3h3PsetzFtvOPs3QXDEDuzJ6265vro4/A20scYpnnIvQs
bdyQsg43HzE5L0jaOmmImiSNi2S3qO8acviFVAN2TWjt5Q2aZlEgDzE+XuZSXDbYbKLtlIfKy9gA9RPKpPHirdl34je/dtj5tEzeYmnlgwnwUvt8uQ8F1u4d
mTvclKaGCDfyJSpnQq7KIyCwWIwF7cm+f2YoFk5bhNuOews0q2EIlM+z8ZBQS7cI154uYrvv5PStqijxkrZmdhERyOL2voLhLfk2HvQEcz+iem+QZcE2Zxsq
BgcQyxp2Uxg5hXnMAav+Bond+t6t3dpOITTfmmbh+4BmymjmA9fXCw+ZIV9Du6X8JUt2gDfTC2UoBHO3gQzKlVgW2Gt3OilVIeFBL71/i8ZMbw2bWU2KoTj2
lHdB9D437XPA3FdndJ4OS+izz/ZoKb/UTlfi97OiJAg/zEUbnztNviDLLve+itqaKqamxPHkRdQ9EYg01AFeNjOgTt9Pd43iTKbpLuHuv3zSpf1LoVhjrKXP
Ei6TwycYnClnsOZD7CoZqjTH1DJMdvvkP9uz4LmORDhVug/7VXA0rseBb4LMMHcSsD4RgQBjeQJNp5bFlDbfLCdqy3yUUT10DMQLvUFLmwib9s0qGWlWr2+F
xTQd29goYaN7pdSuo6dDexwudRtxnpWU4RP0Dum796Uf9y7Dddl2EbM3Je2HBivuAgoOgDCqPJz5Ojye3FP286+vildGLWTn1VqFzUiZagw8n2psmK9Z6TMD
rDvg/Z13IN8bF83JuEwtapsKLuzPjhff8j2lL6+EXiks9IAG5IKoOOMdWQkYoLeUbAPp1V651ig0rBUb48wgOfklog9xvQWKgvf1a/IjikP8xs9XIcYYzxqw
VDA3aKrnwBDWuI714fDRdPxHoeResPXk41v53ew8ZLxnsalesVcJVNIrbGHbL25sMpMoDJu49mwHWtvZ/tif0n9G9/1tGFb+HlRY4fRh/BXTz7Ez7In4cCyi
c6iNK7LoP4jNGxDh2Owevx8UvX6NvcXSjzRvfynQhp/qkHrw/B5ed+gWyRPj1uug/mI1G4OO2CgdDpOTz7JDfzNREhOdkpH6nRkZUcV5hrL+e70W1TRu11eR
UFCxbjaD4Lm7ywQ0b5x52LlRkGec/ZJtn6ZBxNdB2xgzAEky+3U8lGmHe2EWFHCpqPuCSlOfSXhysBMOE+m06HrcRiioE072nCHkPeyFWLbb7bNKMG5ScfTC
jJg0Va0wvGcuTqpFzPf4qAIsbgHibDHid36qn2uvfl5Kpkmp1bziVSewo78+3in8CriX/vkvp76em3eRqxJlBJ/Mi+azBVhD4eTPiDGSUrORbcG2hVl2bvR4
21bxDSBKiiabgF1Y2WexFPr6Yw865N/yGMmJQL6p6njRivy1WW39Yf72abEoyWpWN9tZhjNLi6fb20hddVY+uXOUhZaNaCKpjvRB+N++wkucAZ+DrMLfAe2s
5oj6D3DrwsadiNyCCb4tHsnIJKubH3iMAZeDoQ7U15rU21ydQoe6Wt1SfI8aF9WinxkZAQzPkZOafwF8Ioeqal6HWxHPOOjZXD2rqf3NoMEM4yizl2W+NRpn
l+TNiLm9+zAfbqt2ict67brEvklw0FqwgoDgT9D5kTbAMfQoWwfioxgIp0y8qjm/8mIwzKiDY+SRU96PRSGt0pYBdlvpvVj/DtMP770psUknrdbo9/IBFMH4
0PZ2SJKH7ENDh+UhjLrXiFECh7HXmaWXsInlyiU1GWiBVY35nYSyZsJF9XNWiAGMhB30BEnWaZLJ7eqRZ8zLcIQpu9U/Kd8A+UyJGvFAVd5r4WlExgfQaLo/
djU7qqYSaMgUlZRYeJRgZfzSV6AsB0zPiJW3vMfri/vnj8Zov/en62G8hLjAtuWtMzvw2SvHKpeZgzceBJTgiuTRa0jC+8EDpBlaA1y7XHYAapHlEfMAN0cD
HavspSpLCD9yaGlOs2omU3IajYhWEUsPw1dQwTOlJKvMnU4+3cY1aab8HyWi38bVb8p/u09yRZHPhWXoAjWZ+DR8fr+ocQsiCqXRYE8CxXOz8FkDwCidQRRd
B6/Hh6VIBageWbk+NdpjJwlbqZVyGXOgpv7q1ONq9Gsb/l5DkgVzWLybXv1bQ3+C6PwDgi2iveYwXni70bua6ItLt2ykKwYH2JKj8oxtyPhyH48q0iNesfuc
3829qJd9LJqe5hJ7i1sD52aGiNUSQ7OWseA8L/ZZQ+EK5Zg23X02ENbWysIUiUA1WiEWVRLX1ApQ60P4BankikEaOL8VYcwM4nqMx5Hwf69QXbZPgDXJN2KI
JmQXvLsPizqTz8IsN0v8FDqug+unUDIA+2TY2lNgmw0LZv985LDzql7Dwarmj5XdEQw790vUXXmY95uHpanYGrcql+NE6Z6dbjQOvegrHYoDvAw5X4T/QYnP
KddT/iCV0ixWZBJS5P0jbwa+pvDT0jsOE7tAabG0sGRFCuIsBSVbqQ1UNGbduKe+bwtQmxt7z5wUuu0X12hEedY9DZeW/JTdcS8Z9vJWFgzkv2KzgD2Kfq33
IWhjioe26jBqvIUQYdH3l/QnJRmurxS0Gsbz4f7tjOyd8g0pt1dq2g/fZE5dKGRggOBl9ckmCdqMFxMHt7t5Osm4UbaMVW7RuUG8qvY6sYGIB9lxftCU2pfo
mBkZxo+SXiBxNUPw0DVzJyw9AAwuKJ5cIesT9GVfPIu6ovCFbJgwVv+7p2nv3czXzkLnyAJ0E8UZNAufne8LoyQhOvQnj41ql2DQW65ECfl4vEbmWiQqaJuW
plqP3Ra58cVVCvMnh5Nka49L7gqhkOIOuGbUJQ2l2kK0z0qlzip2LrCkM7kiKNM/Ee/OR3Zts54w7NTbxYI7iC2kcJ5yg9U6tyVWYFbP0g7WL1EgDrLcEoPm
CWox+BBXXU9Va/IxsjYn838AEswx6992NqakAJdhyx9iKGVgyvWlXNDjZNV5lsWtbOW0KHfrOXHAFmu8pPyYg+kSRkkmC1f2buwNOUZBufTXOjkW2iyIHmwO
1t/0xA8TcnSXOc0ZPY5oVPr24RvtnKJ51RImU+yA4fXkfPZ4K5dsOKqXY8IHTcQ2AdQu4tXc5k3gHXk1mVFfuedSaa23ZIy3PNmw4cSzZh/DJFHWP3fQp12M
1xq4P60nRC6rtmUe5PHua3sgxq4GIbqMFY1RsSQP5xRZ0fTA7LoJ55h1oeiLQpr8Y2HrtpU/jIZUthoERF64ghxZMtEMLT9jLfLLmRc5Gs5izyLQtlY7EC/6
JmisBlpWlWknRBByMkgbYes855mI1zkm57IcP4paEvRMX54bIMHuRp38rOjtYmDbOLOBUJMX4w9uoriuF+0udcP1SH79hA03N9w0bp71jNzYq4C3ca9oJb7d
NPB/VR6d5v6duGCP0631rRy1K40ZD4Np6ULVTceeBUI93neypCKdHiUz6rktzGD+I+oMLTRLVjMKct6/5EVW/BrFJX3Wq8OAual6c4pKeYpslPL7J9h7t3QW
VnjJa5Amduo586YOGfFWGiURM9be0SSKE8tQyga/xVeFXPtFbNpMDfEa4wYvVWE4ih8eehIWXI4uAJaF9lWORvEVUdnTq1zBbPSXV5vhhxCfrwIPXXqiK89+
WLlbLTa3q3u5A6thzRniiBu/Q5TmmekwlI2IdRu2TGxe42zKAOuxfdCzu05Afy5ODCdwRTvr6dlRMG9zB/PROUCC9F2X3p0ddfE08dEvaJkFC7y4aDHORPim
KjEbO+gHZzAYdIcnbLoOfX3rTSwLgwepBR42h2k/HbtLIvk5SAxtixJau4+YzkXfwMOwgBBVB6Kv9GRKllPWnPXK02xlCUJQ9E75MNRmF6OYlVle6XsGcG0R
hSNMwiePiF7eYdf4a3mIhzymmDMKiD+tXe4elj4bF0j34lvk7n9oOzfdVv6z9WVsb5+eL1KBfySCD65ldu7nfsn9nM6RRHR4rh/IqkXARS9C85wAjBjPlbR6
1yyM+zvi5GEqdIwS9owlWC1Hx8BegR+HZYZ1NGXDqC+93nJnT9fKW6C5/0dnggvJUbqRPJboCte9Ek96Q1KF8DeqfBsqgjWG057oBO2igoiQQ9rJE9yibWSX
68QzDmFBPVpffOFNtSgcPczPPt3MhVgPZ7pClpBVsNigXEf3oAjwRDCfbQ/S0ah7kzMOpXJL9GxBJlkOE/b5xVvHSep6/NaWHC6fL+Q6AnhDXvHEulA3WIpQ
C8Koi/u+0rvJpTIRyM2jECl+BnQ88NQgNLmpGvMm9Kb/2Ek9mFUbnr7ttmosmx0ZJRDvxdq1+IbYRd0j2lsWNzqCc2Tsb75WW2iWYdemPjILEUd6g8fAIacH
n74w2AFNRfNW853ZlQ6J9pI3FUGrJCeKXOwHlsQQy32OgVg3hFl371KG72dBuFmSlKoCCUw9VBw43twJbIgt8Cof9ZP/133sn1q1ndZXsc4LQoUghTO4M+tp
vZjWGv7aqZdqqowL92I49uV73TE+yCBb+hIhhtllgnIyg7vSXc74bRKSuuSBPizO6zjSrKZPsNIAW55X07Qn3a+nxwXHYzT3IGI3CcxbDVVm8c6j2jJpJKAg
O0iE8VeZPiEvuoZuy+7RekGmyhkn6oz5P5UeoW97eMcw+MJIOfPPe2Ydw2p0yvDtczlvW3vNMKwS4Fa5OwkGRvS1LrlMyU4nLYOhkPdA5PFGe2xk/huLl8UR
ux+EIKxc6ZZ+9zcQmS1kRTZaOHvmaHuOtUhnb5Ny8Jf8n5ZetMXf0B9klpjHyy0paaL0TrKyi/fyOLZdXryhUb4D/aaCOXN8rU3AHRShJ+rn1YP9MErSjMTm
dJqEy5waKBUnv3F5b5XlZtad5etryEdCUpMTglZgxslK+zVPX3sCI68N25aGJofMtJ84/z8YZRdEqEDE+4HqRIheKiMwRCjjkWzjnwhJFdaMoI0UaL+scilj
uoKdp/3lgwAMTUu67xC9g6IaWyfCOIYYt87vNXoU5qU+9pUSJTKQOqNNds6D/RKxUrlCH7vnBMw0qQLeP0B9m2IeRLvGTCv2K6exgNZFU1uIqwzPFhuT/s1T
gEWQPaYkZQNQTn7e/V0qljqjPtXFzo0RFftT1nBtJzwJFIpdJ+dRD4uz7CvzxpvvoPiatAMJL5yd2EenOG8eQ5urqDyrbrhVwetvx6Xla4ngHKDkEeLNTAit
XsVHSht+7wMYbauI2NTE3ApC4dF6Q9n7FronCVZkIRCmsuRw33gsTettc24ZATZtR473xp5M8NCwJ2ZpnTSFd+uPHBron4CZFfHELxBhLB42ESe9SYT9eVYs
VS7sVzRH/Oj0vObkz1jxTJ6ogTFzWHHF1Uik7ZKR/gewTFsTNvPjLSSOVKDjbxyec7tDOKQnOCieg6xe9/G2H3Op/N5i+a5xfdqt6IOrLqI69qSLCYXkrVbm
B9btzJGXVfuP6+y2zfD2RG7fIuthcjZs+0JE1zTFhMOkww0NmOvrc/kq8W2d52HOrfn10dfJQUkRr7g5yUWeKaiDV/5QnrTwgpoYEAP8PBCJvyhQd6CgA6k0
98yQFYjbPi4KSGDNncIeNcdfwlXj/uJKXtlXxjDU3Jf3tyTfNbbeMtV67eZ3pW+QvdST+VzwBxdYl7/JOaLsC3if8Y37tK21UJky/QOLZ4q34lG+UuQ9vQ8a
HUc2yRNfr1eXvMVg8GzSd25sp7q/6K0yzPjvFE80ie9E1/t1kAHvA5aJtoJzumCVyQF7ba75bWZsGWy3ESt5VvfNlKExW0CWRH+UpXouCI1Az1hP7sKTJ75M
RKV1xQ50YxFhU1pAGEqwo/kEiDbHnlKqBOBdwdRes6sYgnkO0NFh4TUTMrW0+E+Yf2T7gZeaK8VPWEb/LJr6nX3Ob92v3Gu4TyODdzqvThRzn3IPzkXPAQ3J
CZi9asB+4akrOrr6Bunu6e9BxTRsOvQpglTLa62fZZ9jPLBabhFD5jET9i22zbgERKEtNQOKnTpTZ/rpL1A6jIdB0ojb79IPX5x2hMqIadrBKaGTUC9mPlBU
rXsP15Iy4IGidnkrY10EcSzg1JiJbTfezfzKoZHjOTbbRTGL/37hjZVVrBkqIZNdMJqaMY3N9cKjplACTiRRCjw8A2vjrQ8wO+sLeYChVt+L/5FFvGDygESw
b6en0EXzavv93uu0goWRCcuRwjSO0FirTQ02jin/PkRY0XgTb7ABCr9kWybXbTVzacSir1wiGqMRNhl1rErgMLFSgqOEh4Tv9hbuydbxRBzEE4TH9LbEcsDA
7taWI1Wm9W2zCOMtEm6s4frHr78vHR3b8kkeNiJZjSgnZGcSeHW2KsoWPE91HZO1jTVW2K3OB/3l5Ib6rjj8/ynqPbcIw33CVSx702S5nhnG1pgI4tFrgv02
cpxLnY0Az0J+xv6iaZTh/8KgSG+7YPNCCh1bKuasU6oG9IzzgwALlsOQ3qozU4xzFGN7I3+227OjWzA/++odjU+BPHvrWf0/MHJsIurOl9kKfakiSvqneKCI
P9HXrL1SrnhraWULSS9nx2DsFSbgCI0BzRoSpH80ZWRtsCWt4HaFWfekfV3KcePE4vOatuJfdcYlILdRTmDo5yqb2xbtjLV7vNgjtTuaw5ym2hgYcjkqxUks
5ppe8vuFNsUdhwYg21ymKQ8vEkzDUhJ+IasS9+Ea1to0nxQHXZSrPG4Rbop9hU+YOlVK6i7pGbijONu6tdenhlEKcnA6umpa54aBN6sUIukbFW3OFZmdejWq
y90Xwn9t5/yb7R4CMpPwRzf9nFinQjhcBEDdz+DosxL6lDKknsrM4sYjoY8TvnvTc1SKzQ2tPMfbiIKh4qMUbg8XoWAGW89MSYdhAw4N9UkGp4LQsHcm3khz
WTHz+gl5py0xnKKXKvt1pEk0Xa47KhF/K9BgQKrWnVfzUokf+o0vuOXeSI8TQ17azXwCjabTr0NT3SWPWgLs5tF2yu+E9UBgaMhOMR3dGbDMcsT7eXtMeHWY
PYFhyQ/XywltrmgCAG0f5hRysqK1vBfIH3Q547G/D4qduRz3G7XZ1pOqK9Rk1eV7HlqJu5GrOG4LcnFeVURY9glcsmjqaOwfYob53zD5MzAw5vJ97vkAbqYS
V7RZ0DmKNhIBB3TEuDfrABschCQTeWSCJ3pIBvmevhhO4xeFWh4vdbyQ7ULqTUpIyBK3Ss+9xs1itVRJapPc++tHpL7VMgUY58vgkezu/AQFBnvkAYnMhLdR
U8QYU957oh3VRpe87ykCVdZNfSjJmLaLtE7dqz2/le3BvFw5xnYafQxruZMxp0e+wW2D3Hpp3h7Q1SLBrTKjPn4OMZ8YPA8hmC+i+oqxQLh8f3c5zdb/2Msl
q8HEGlpGEodhjph3EGY9SZ91WkYWPmDYfdD51q3Hnk3b5u38BXGkM8aF9FiTkT/nuGPave3FXmqzusfcZUO/icnLHstUG2C8w6tFr1bJNRpeR1tqt96hKBKK
McVp9kdokwH1RdWhDdBpCgNQpblkzKABEEacgc01UL3M68J+QMNQ9vNXgIQ4gvxcR1L8chKrYgX/MoPW7/RFPCJJEF4X6OVoA/S9yrYoTcHhLPDAlFUzOsrV
JmurmIr5JVfmEYKsACnYV/8rcxJspfIh6Jh4Mv4J7sxSPxGuyjOkctwOzXe+7wtlOqLbZxDYoe5qHA6d0raS0/FrMZvNur78bAemtRMNEeSPAs17w+RHp2OF
Rfk2BdMB+6rwJzQRJDUDCYZMYTtknFT2vuyzSlU855R0Lt7BC+/UY8JAKPhvmfajup/W8xCWuJc1t+mhLQhltyl9pSgkhD/86NFiJ7oY2im9ydQM7+BFbhv5
a5tXU/sacP6QSQWQCWh0bR7kS5zGbM08DhBiUHtkEnm6XXRiUbvqO8pJhideE9B0IqvXTRryBfzhUdcafkkWwQVfXMPCqr1m+XPNpnKtOrDI5vAWZKkJvA7N
JUj1Gbh0LcNvJZ0PCw0zI3YSHd0RoL/e5GilzMHJrNWq8aqxlFLBOqOu6YyJjO8nZSWQ8wwqnI4+NPY2OEFoEGukfhzXHtX28kzgOURr15BWT+DZL9cywJKE
vlZAZ5dlojnoNiw8jAll1wy7Yyc3tG07LT9lD7l2bEh+M+hTG3enj6GKZD7si3Npz1P3pgRcm9yO2aBBPusiR/XWiK7k5T7CS3QFWA4ecTRGaE69+1Sjh+wT
LJmkm5au57lCQR5hHbd5e4gQWlF2kddGQWnCt/y/+s0sdwrTtcItm9WY3Lk5G6KPKUqG8hCV0X0n2SIVOdoDL2GGR69IYY8RFPBi+yA6nSp94NTGU9h/D2Po
A8uS40/DsC80waqV+aIjfmm8IqXGMu9a3m8XPStu1tmZXDaTfDZEA+cprBU+HhJeD+FR2Hs7dJt28l6E9cFaSDScMoJGvFaPUQvCo+x1kEpOo0D1m9CcskdN
HgCjS/mVbIeIcULRJPZokXCBeMfOWlW1Yb5Fkz+AYa2MmWWryaxwRyZasFFffScirT2VYI7QMwUMl8zrYwNq77vfr9ScYSA9HZBSbrLP3IZKHz7PTDmDd+6w
ac0bFS901cFwdjUBLP3MUqEjcHj7igyE4fOcAEIpum3NPNbRnC4Ny5FAUVjZbTWbOjrD9zyEeXe0eixzf0bwrDyyy/dMMx7axvWHhFBLUgdmvzCH4slTGSa+
ZSN8wIDcQaPj8QjLpy6/GULBHjicQgjBzvLSvZbgfM3V/5+hDgBbaRXCSg60tWBTY6OA5s3uNca/6JCvMXr4hHUVu0rzxONqqnFElZpXS1QPI8HtV4Pi38T2
Y5grWfJWd8flZW/ICisgFCFYSzGaw0oeDRtqdGszqTduEfA9xAy+VhjZYPGn+HKsSBlBwUKnoLLdV9CW4DX8pnig/pyiL7Ngqs7JAehW+3ODbUEzo7JD6RiC
ptGisKZa4lveAJE6TC3wl2QMdwOYXFECDEQ4mfFpO9FHqMqwcjmHY6a8zjGSVwOMZoyjFcfu08Z7n5OVRKV/7GScsdFkiNhKk/z1bzXSS/TRc0KX6h8JGcNu
dk3Nfs6bvZXychLoK+GE5V8yJCUP8Efi+d11rNr09gikonpQlTHNftyYrasP+ueCvUfwCwS3lE2jvqKWs2UBpwgEcsQzIslXT6qzO6A4yu9rraYh/C9Y863y
RNQkOJW+5c5Qa0SXOa4V4/afxQBkHJhVW+AAiTUxSERUExPtUkvowK2kzZ1wfhYe2uUfdp3DlMUYNM8x/WYtSknNRJSiNrOwZFbi9Nw6HncUAbdsUpO0A3CF
PacBNiA7Ok9ZwcwEXkQJ8WGZNij+Jfv9b1UhnqL9E2RXzRyXWiSnto5IjdXRR0TRnIYiCJVFiqbTmcyVijEy+xgY1IGEypqd9Be2TTW18hZeXDPr1wlV5t7H
2jImEfnRtMP2X58DO1GM3pts3bKXrp+x/m/MjnVUxvN5FLeLLdqt4AXp9k5wbXhjIWs5eAa+1SfFlpfl3TwPPPkSHzbh6Qa0c0NY2GAe9jQuWqm6F7O0MYgF
cm/lS6TA5JAVS6uwK4yb1QIRTqPSdsf6EuZdXDnf1UNqJIgAAptQmAhZr5zSskzmtBDV8fqg1yZPNRBsTdU2lU+7czjrWP09W3rTrsbMdP5J2EFr8ulL4rvx
n9J29+Dt7ykmCgg/cSJjshFmjnE35vMXEmTPSEu4P5M552i0wewNmbG092eLMaCxS3beSo58WrbgpTk3Iha5DJIf83sF6+UfgUBS8WCypRsX4t6ncbX1EiKH
oXQVKcD9RsLTjGZDKSgkruP397kRIHKNXTh+CVscKu3vx46jW32jM9ulUtkXE2xm1WSLrHxSMpoK7tzyfsgOBXVveCvHOArltPcett92ItUGG1bAGADnr6e4
JlMb5JUtiCFjA7mBDK8iIV8OcT7Di5pN01zrDhfT++keAuvNd3Ey/brZ5dDTQlcHFE/KRRBiGuXOt2PUvqEV01kpQjnRFBr2F1I6iKwv4JiSfRlQ1xGRRINq
vVE1jw5HRhftcHvW+pOZVBRBhoGqpSUZpsDRJ9UDW6DqUq3VwR0kxc1QbES5DODo1fXVKcNJppWx7ECX8WSe8Qvdk4pgWL2vTwvDoBnJPUYOzyHFWyc07tvh
9g+qDM0vv7RhUYtYJk4a3udRzremCsUWiYkbGjVZ1fX9wfE8Ylu7w+TyNmxFeoZadU8kHPC2BPWoxW71mw5QF9TN4wsKf1mY6TDss6lQdUx1UYMY6BrR9cfE
t+6SiZ4sUa0o/Kp2vmkHQt5vHtpwiXslRhP9AqVR2wCy81H0rMjyPZkq6L0uESmB2ngNAGrcHOoZyxhvMuCJ7Kl3ILq+qOOJJKfrV/3401blNl/XuLI69e0b
wIdE4TzVr8PdSUaRmY4ZNiFUzB5iU+on/e2zQquiEO3lSdTabzaDEP0cuIxrOte5y9vI02cSJafXLqC4UXEAA/xLOtjQyfe6kL9rolE6bnZBphfhVPKciQ6a
AkkmONEFl2VF44ZPPJyY1VJd78Yx14sForNmyuN4F916g9hajESWFPzR5+C/xCogLuajnZ8bMCRLeDg5mckTKvwPqwLiSNA2AieGYANfbuiv2PQt62D0kaPm
mxmw6YXbnO7Z1aezeEj7LKx64e+7NxM6zSVP2g/410m4vq/cVTKr2KX3zH9x/eTSPgBod2bs2ZesPN2+0DDKCMjhgCf1ZJuXtx1nI9RMB9K3zJ7EAz/KYdb8
lCKFofFpPE+yCG3SPykP+3xsiKbbuar9Y7O72lloyE5A09YE0uRLlRfp9jnW4xgHV2ek82Ppb7i6cCju9FhP3db4dBy/E+x1CIaSbfnA7li27iLFaU0XLdHk
Ne53jWkehD0EenTVY3I0NLqsT6jf8WKfLTamfE2plw0hXmPmU9jB3SL7MY9TkcIdyBY5gDEefmB6dNKqdq/u/d6dZlv8NkIz/nrPjClrdeXOOvjo4V8LaIFr
v5fn08lKkKZLdJm3LTQ1YCv69aHF02P4++ejr3DjeJpUBqBj4Ehcdtv9+FtH5S5Qj3lYgCPSxTp+WeINGH+/F9ENt6mXys2AXQ5lKwBow2o8omvrNbDwPPIc
BVndKHOZES3Zx28i/a8eK453M6AbmOkJjfZNhS7rXi6hvjbvFjH6W9RC0IJwMSA34juqG5mVZCtesuxBj61kmxm+VGrZS2xhLSEIiz+GT8FQ1TNDdM8/4FnR
URmHeJ8FpuxhCB3Km4ndXFsxILyUBC/PHDA6zENApfPSmZ/OYcqhXFCAPriqHrdJRyOAC2bCmW58sqiBL+oQmvj/OLOk5dqtZy0tQYwu/AyPYtfE474vaQww
kgu8feumHVIbuiYECiAPqJ1hB43TafHQH/PUX+bpmnmdUT0ACt6pibwzpsRHpJ/ffPzbkIQIQdFxa2nUiFpbdyXu5CPY1OJ+3nJiuY8SfCu4WgVPSSbAimBH
4BX7cIGGri3Sj5PfK9V49V9UFh5FDLTMSEzvVzoq/uXRsWNnPXDsU653lIkDI38X3yzu8NFGqrZOL1JYH/SjhV/lzAqxfx+w4ya1Y2bfuHH39gxNbOg+6Lpm
eMqYOFXlxFDYgsyeTx2T6s6cD5g8tH8SN8z5eTBdcIhbl0+ZW6OF1LlSFh4/k9cFO3NkqXLqyBwijrmukA/GceRAJRMV93PBI1/5odgPXMYf5ejid1FE6Vog
3EKJDqcnPkQZmwm/aaWAMahSlaNGTGHfMeiKDJPJirlRQuUZHdlTBx7icOYQg4xLmNjEceevAF3AP0uPl1JDxGHiN51KmvMpyghg/siRMX4C6QwqPBvq3enW
tUwwzttzZ4UY5Eaz/udsb6J2OooXAaCmofNECZ1hx1tkSzhBW20YhAW9cMDV0b5JN9eSNeobNCrvwMRQ5okFsKY4mHL1vvrYIGRkb0YaOOLE++bVdFFwSRq+
/HBT4H5I3BNGPVGQQ0/e04Ogz4TN+/g0GxG1xTEtOVG/wXMzP4XkTZ0nNSyJ0SVtvfe2Z/7YB4PLjrTQ6MFjMe8ZIVsd39STliA9TN7UwhTiIhB+K02wDff3
4VSYyDjqzGqDTh88faUhJ3nZ6BnLOhv0RTxnv5fLcb8pF62fFh3ln9mhpsjlAwyWkNoU7rrnnJuoUb0Nih7k6dEa9OX31aEGyhiVKKdCp9sruivGb+SzdXmf
XquZb44U5zPjlAXyQqoxVOGrOCJaInscA2tiHONQKpnrhji24hR3YlORQ4fSvnLBo4TMLcgwpkESez130oJzmvJVMfJGVs4JcMyF7y2w7ol+omxyyn1gOOv1
juIYx72T9Bt/4sSrtYDtd+rAOZIiUstFqcR7gMVMObB+o8nk0MSyuSMGU9R+DmUfFbh7p+ZF7rsz3t/kbPL7RLAdqHR+N5wGTS6i1Wa4T9KG+ljAtcNolHA9
Evo0Ft7s5HIJl9+T94vYdx3odvBG2yg571nSEpqF81EDKQIUSit4Hgg1kooktdQNnPK43TkicDBQ1X6uRGYa9aIT+4GMwaEdUzymyg5az4DSoky3r8BXdIZ3
lbAJfKwzKh1pd/qwKJ/kOO7HtRN03Xu4kdR54nrrF4Ej40GCdgUFEZ4+9f4Iorac8oM+qCK/QZPIWpwsA/uXmV5jJyREzyLfD2SO5sYV7hPpK80pseIlSqje
4VmArNTbNdMI6suaSaAbFcGTMa0wvPrVgcF1PTIn/7HQfaB0LZyTNH/UC7TPiGnSONyRyAEs6dcJH+lTkLL6BvyRMEExOX+e6eqIHUMzL0Sh1tY33vaMXDl/
wMkQBwT7bKZWeyRpgkphl2MlXj/GBgVu2AAWqC6d4TgAPWLE+qJW4f81ndbHT6tPpp09zZRSycmYiSSLI0mIQuXUkuutRVMUJlHMi+JtRrrq7fjGHXi7kx3d
kNZvmEdjMI5YZHwrHnzwHTzcaKhRGomOJ7wS+gh37s9F9+1BfIGTl6EJOiaGZyOv95Q9PMNx2iH5QBfO4KuOlfwtxwbXOTDae5hq9ue+qLV7c2aB5xAtmgLv
p8huM+G/WIIw+DkOTi4ZWFfJcpzezGldfNYsjuLhC5MumRTnz9ZNjCGERoCMItu7VDLy75KGEm2xvFNzHMIIJl4d5OCnRtPRYTSmQXRqYvwrGqO1c8OBJLEj
tNFDi/WXsLLsecaMAWqXC3X6nISJVUbZReL+Ov9h+T/5btLa7ljXFA5XdDZyjNPKdvGSyN4WS9eVaDp+EDmcU7I/WNuKpYnyZL3FHR6aa/WIJdzdnumJW7+A
e848aP7PvrbRoNYTAU6IaZWH8w0AgD1DzpEj2Q+yb+lfV67UYEt/2rieKmp4iMOHUWKrkz4rGw6xHbVtAsaWBA7Lv1S05GAQd1y46wOiuE+2ARKwcL63xBAb
Hvy8nSjRpjvY9lJIT4aZ1YlFdwm0tTBF2t/R/2lFJeD7cDTwstKUtDt6E/TziAAf9nrvIwyzzcRWPrhYy9W9auafLmyt4vffBOKlH3maH6VUeMd0U5mU3T5x
vaqhAuIiZkDWtp+/0g9WaWcl4tnLZGYl+RVvubVTfLZRCT3S9ihw/jyYRnmhrU1r1k2WQuEqgDmzFKolPmnhC3MICEKnaQexWPkspvatk4iYzRYhB71aDb5F
TtvPlkYf/rPxDp6MwPVFnMs1AV8X7hx02WQYk+wew+wz7xhtTZTGeuCbv6TwDUPeuP8/2W07KhYce8WAnrBKDk7z6Z5weSIANWKfp0vUQGUxi05lG8Dbyppz
XzIRuejdbVNNaPm1tA26NaWobzov0OLJ1Vt8uu+waO4kvauS+sCI6cpha55Ywul/uEKI9frjzoJFmOuxZNvfXAIfMYs9NqiFcDChqf0GlzbQnhG/xmUGTxrv
mNwF57zfxSpTU2dlGl4RZ/qXItGH+VkBeY1O24DdR5gM65db2120HZ52OGswCPoxwDUFjulT9f9G12bFJ6++1vkHIhwRpWUDnk8e4GFc07XdO3e1Dqq4n3/x
6uH5VXGOh8TY9u/HN/exPKBxNR/2sKvM0SigFW6zfTYe35AcyQw87A3PzdFiCd5Yeu/cEshdFCUXudTugIS3JubFz/j9MJ4AXC27CkCII52J2jAsxF3yJsFP
b1xoeW+EQSHGcdaUyZH858Oh7j3RkI/byFlV5BGutO5c1ZF1UADPXGCNXMvbOPbU5P6As/JcsZg1qSXiZVCDr0i9RmOqC3V057jDjfUZZR+Q4rP3bSPBmPzl
yzazdPCMVFTLoA6yWFTvhq5clsMEVQNjEqpsU0pAr8SrqTshzoM6cIGwZUq82rDbq4sb2EwXoJC1RpJFY3GSwA9M971WW7hfqABj1sYZCNPOiRmeLF6IpOz4
SF4VBFV+E2C+pK0NU7dFegHMDA7m85DPXeiXZAvx57AVPvH3qfUn5WCNn06Flv6yo/h5dbhsO3ufblRnsZcapw0w4yjobunM7aHxBfxq6HIkhhqTOazfSa92
aLA8k+WzOM1v17X9N9PClDqinw7iPy9QoAN0VvfRFKXigdRpaMJEPLYmQTiMISLMFvvUGEEwod289h13z3blQg9ISrLYhJskTLT/gPAmC5mSEoVTlmflMYff
WQNzCL/coKXBCaPKhVP53u7GzdT0oJCNPOsOcWCfVPrAZ4rlRLkL/eK/RD/E1U89AlkK8g/9/HRtiEpqndt+fLacq/fwOnQsawYA2QOCWF5526p+8/QsSoDC
ZLy2SvGpMRK99iZGDZfREcfzDtkNFQO7cz//AaRoN0W58Jyd8Pbav0ADG2DQbQuUCTUN4mZrYPEmCEGpIVM4w1+l/gwPYEHckfrOG1iKYb/fC544oArFPRbg
YREtJvLRHzj8KExjRKEhjkPFWYCXfo1lms37AdYucx4bUplMzYL/9FWi+qgJofD8L3pHt53LUtiR8eH0sc1yORq6Z0UxQDGYqr2NyCKFBPJfpmJYNKkXsb91
PHqYM1I1zxWIKMK2KaWw0OE811RWu9WrLSDuoWPO5DhP0Ahj6p7n3Gzpiw9FPTgutLNTIwbJgR44VBX4vtQl5jqw6Dzb9nIoy9itl1OTQXFMtXl6kNvVEOtB
xHDoUyPkapkIyvG834z/x9JvoVgg3mZpTbCt9u1k7DKepkxoNUeSD1sHz3ut8a8ZigFqwxhUuaQujy4i4/Xi3A/GgnYPVTotmTGCg3Hme8yHa7Rz8ApQdzxJ
ZtbInbJ8oKe9xhKeXb1IcdDz62wks4lM0wE9QVYwGbF3f18dlb1ACmHlqL5C0kKijthRFmZIo29j5885gDpfHnGjgRdHaO3zKIvO/+WGqJBApj5uSULPKdH+
TDuBPgHyI7C7bE6YIPJNpfVnGYnVEO8kDIoegtAh6eWb6uObH9sXO/Nq93I3d/hY/5EamhFbpYciBQEgNUNXDzocKkA7H1g/cMYs0AnS35UbYWNFu55QPr7x
RycCrv7a1SmTgl3D0EsUudnbxYsEyrUGexI5/B8OdabsDPWWPoNEUHYyezA6a2KxAEbdh3J0jJm8yALV+sfCFmXKN80HwZTlV+BYQSs9+JEdk6ClIMzwh8gO
LbBW8O65KfwCRH3ekVRRaWa3JJ74K7rKV2Gf0eMJlX1Ic7o29H3k32eY7I7Gl1gBzcVRsG8KT6xjXfyM2XMNeiQGlUsQp/1vq0fTN6h/IBK0N2295PoxTWLm
e3EZeAueVHKbPzKgtSvCLr9uEtoxFdQp7sDJ7RTSImTSnrRYd9vZfhG7JTvZMKVxJ+KgiE8Wpnq7hnixyp3W8336wiuVIfTFIIYQLVoNyYeebMLo1RRxMS6Q
BoX+J2CWif8F0hV4dhREFdvD4cx8xJRKVozUj2c2HyRhAaY9JlzG/RQ2X/LXyIIcybulCbw7xIxU0XB5uUsseWl2daK3DrD2JxJzXE0xDOvHRSc56QchJqxv
NVI4fMT3eld7d8qnsQNm4psxC4wENJfU49KYWEua/3oP8z0Bjho4z7+kymIP1CI0KfGi1k5gE+a0/wcCrMmTVKdVFCtH4ElmNtgjQqwtZBexZkPutDZua/7Z
+lWghZ469jPqfEXJIuoQIyVwAVTZ1SQ4CVUanmbl8hHO2szLcKvodV8amOB0JLbvlhI/EG7HrTK4h4LzgbnPF5zuwZE7Nx7soV8uGsdiQl8utbVPSX7oSa6+
G6auCEBE8zQBPTiDrqsVcVQqfffxE8R9a7yisMKtIpTCo3jYqz5JzTVZ8FqdWRc4UW5/owVGgCiT2txDGirf7PKkn+BE9nfe3PBXMq2Psj8kcCbahUas3iYh
0vLXfhsDFZiR9U9v+icxbLHFjwn+ggvts75T7KItbOXOuPqFT9JGugUe+0qFEmq31bDE/XOztvN3GuaahV2l3lR7cuvOoCvcuJ/4XRj9cFBumzzQlGrB1KpA
0b959h8cZOXgJUf6iKTGRxbU++SXykHARvnAWWdUlcSx5ehUJeVQxyIhm0OlJOkTxK7xQQtLOEgc6m+Pjb3yPShpobXsbeh+kMWGF3I+oxzW68Pdq3M1T1Y2
tjFHSTdmQ5XZyQ3Bkle4lsr3t5Jz5pmgnEGCqHAWhM99R2rdbtzqfANvCZfkV+e0nn7SOJNmaXSumr+Y/UH6YRcG+sC5Jky1JnnAQSStJU+UtmlxjtAhCvrE
fbgvtge/JMgXR1Htc+cnvl+egZe/EJbju29XY3OGztrsF+fA39QmaI5dAFWMDTC1uLnREjhvbRJU9Fj8BT63evXiH3JoojJpa0MV0SfDBtYHuufRDR8ee8h7
1w82ZMpbUnrAVVGih150BW+TayHgK2c5rDC1ICh5lT9KDLpW7F9u+jdm/j9sinNQ5YnOqB/yxgfBv6k3LUQd19qB8njqObb7uHAXa70DVvpVYT0q1/NGOCJq
e5Qdate71WImoeD95EnURYLF7MiTGk5Pcri7671ocF5IqL1vgckT5bDrh6X56bfOXqoq3x7Co3gtVUxhnsqn2q0+7tvEAsLVpCGK1cecuGG1rqz+PHnAGKej
gmGzxz10oKbkj3LVCtvLyh7zglR4jm5paaJACayhdB3j2p3COYcS7nUoAPdxQSgq0OHSisATpV2Gw/AvwWo5jWvp+/OeXqvM8T2p/XsVBEMn7W2QPWop22cJ
Cz0CNf+Zk+/CTBnKKD3d2p2MiaFdtXWfx1PGVPvR+26r+HifPFeJm59QQ4jsi2AWc6roFIqy77m+JIuPGhJz8fU0YMVoLYicLqH4tUGcyUM7z4DBFA2P5cP4
6EYnUcmytEHDW05O9B/PtIy6t2hxLMwhE9oXSvGPgRLbVqIE2bvUqLMGit5Ccq0JVMm8MmBTtxmjnwLLrbKidZ1h1wviTAGXfNN62oUX8HYfE0ShuwbzKNI7
fL8lI8WinbbT65TX1cuFUO0HrjbRS3oFePzuY4jvRBUaCw7mTYJQx9D6JcW34V4iseeJ85nLPVwO4er45CcFFhRTWMyzdRgu+gH1RNvEb7kuyilnChxRJSB/
VM0xs6MevyipkO53hdHWWJwLQDXzTo3rY2dELeHm2KMCA8QqdKcqjU8n16xbmXUkcZmbIlh7OBh00fBMgN3iHkxIIIynLCYMj+2TEzzUhqyBc6RQVMr7txou
1RKBVuN1yDj3StN3C1NhSRizH10qUDMIbpkcOsxuFGdrg+trd7aO2+6MydvdjWxx98vZDIln6Q57fIxPd3sORlTla49Fwo60rRhTIrHyHnkv3WOXyRgrAs8S
VstF/3TME8UctdPQqsefYzxOQQWrZRaky3Dq1wv25eX541hIQ0LVrs1IzOaXBIN+aCHhR0Rwnad8yx3RqTwVeyiHG+J4ekv47oWjISBmjZKoaSIPAZDU8fSz
kpsvUCK4kDzcsAVah3SCh4dBAy17yWLKSMZy9ds821lnE0vZL+rvX+sjkeMpYA7aZd1tZegqKb4ZXgrUmwQwr3Z5fy3aUNfItv+c3TMBxv/HXU3k+n4m8+lT
sjCTRmhI4SXxkOm2kQFJ+yPmWpRe9zoam9e0Z2IYdPTjz/Dl6Mmguu3olFcLP/une7fMlBTv3lHTUmoyldNcQvAPRYBRupgbcP7tOeyv0v2paMEJl3fCPm3o
Hmop5mHkhxN48M5QowriyfYvBCCRijZdHOsqhfCAxA8WaVzDM3YIMNvVMRAvhnGLEdH4oUiHTDrBsNhaW1tuARtURstSiS813Ga2HOc5z87IGbjRLOkfzAse
SgL0rtNNXIMTlxofnEywI3xxFYJpoOQzu65+83vhqzB31skLgfXtFGBXiXM/WXtvrEba0e7cZZTZM4JTG5sHdhfkXVIctbk+g7KfaAZ3GE1N9pSOtlOqETJf
cDvfmzEbrPXNJ9a9XcT10aown+l8nHTQUs4oNkW1MEZgXaQpElKEq2k4ESJcavYjyMvz7PDBr97O6nstFZ4Np4K65LyWmgTzLcHNYbtJ6FNNBrHUVbt7zNEp
7wycEP6nuwjd817bWuChXNYE9jdb1gGAn6ofFrHEWr4aEuVSi0WSNrUmsG94M1D1oI8JspBkkLEg3lYcOwTiWB7kCw99p1bE/l9X6bioyij0pcylcMZhQBDl
BxQuF85Am6NEp1AHXhRP1mf6fi7bihMkxa3OHvBy6QgHEoT2rqLTGpybQpRWrweyEp/Gan1R0rwRvrLtF04Qg4taNqQZhx/NfbZjbb4ZE6SIG+gsCgXDSwCZ
34ydJWpECbV92pKCcqHCFaHH3Sb5qiow3ifdzHRmSpMpYEc3ma4ccKEh9Dl5iPocfyiEvp0UvEn1CSKJJtSwZIUg03RSFNKssmEGxG6dYs04aIfLxqEAF9IS
rAubK0nu2UNDYJ5FuqHc3WGBRt+YpX2M4umzTHbiULfOJ0r6sYejZXnzOYVjSEwX0YjvGYVc0BeogCbBtYQbjdS7IfmisLiJzXQbLLkSbUuBb0ZP8/BorUWM
0/zNEZlRBJW5vHAk7sXhyk0ax+gxAMGSXpnFRDX53gSwyHMk/YYzI6MaQxHDMaYjSh+V6xcnlkfwOq9XgZ4Y/0cTdlxigCJv4o5exAbBgVkMQ8kOqYqvVqrt
QZHqmMIr133FxcYf4Ei1t30nflbihx2oRSO/uTga6baqWWRNW4EMmTA38A+gj4zgNrA1ffNPlCDSZQgJFHq1t+p+uhCLwp+fgLE/Bh9LJKONMf+cWy4tUOBr
sjS3Jxcd/XvpgRKhFKTFICeV78bV4UkYPeQCnS2dS5tfXJ7HQJb0eW5jSJZvSn4q1SONAKkvKC8FicjfD0XI0IcCQl2ne5hTu5XfktY90H5KVfaweJm9BGJu
PK7CnKzKytgqO825ux6rd8oY2upphiZy/ISOVyVMVJ9AMPF7puYrTMQRy0v6q+6BGJubZlaPk6ZIlOeG65pr73mIvCaNmT2+72yfDXBu5FpKZXvadB7JfeZd
OMv4c7cwTATE92eTugnDB9Bw8wu5M5Fr70I8WjdIQjfZ699gpjp9dnwtJZWK44NEj+DZIbVAGYvPI8hnUMgyptmF4mzVOelBORy89/tiykcEePSSSq4X5s7E
1X1m8Rj8ppnbxZao11QMsXIpefIeSR7f8MvG44iqyXxfbxe+UaSt8MLolOApG0Py3p861RF5kwOn9GyU3FLF3Y+VkcVPfZJnoUx5oQdY/PlylbC/F0vPas09
FWa2IbTZpYXLlJ3V83z47dNs0+jxHJppDIDnc38cQvp2ig+r7jUuCu6B1JXbQG3MerGKDOWnwYLF5T+DABGu2veXOn55+rMnqoGs1SlQUlo+qobhCGM/4imn
LbE0F8dAUrkey9xAqx5TSbxHxfWHwcngeYg/OAmMVbyu7PBbCU2H4Cl5LVi5nYlr9atHRJI91jNwa7eSRbg0dKyUlkYYYmOv6hD94ORQeKbHaz8KT8u4KWKH
q/ljhUnknCI7doAHg2pFlC6uPC8OzStwagKlGm/1nUYVubNeKvZSdVuuwqO8cN4GUDAlG2V0uDmK10mUpFdPBrFsu+dUTe927krKm12q4VOiRnmQbvpoR5tL
+usTbbRvEtm2GOfBPCL9vCrvX9sIfVpfH6KnuaMb31dB0JHQpMlFpFdUCzHsblBI6kcvf3Rh4wSKKEHXuwM3wpXYJjmG/YsKJvY+78KhhjyomwoLj1ocLtMA
0oAT9a112kUogSLRfhnXaS5tcJgJ95DOhY2WSyA8rcx3QhPlvDJUd0VZ4eAeefCEW41tv0fqGQCVyGGb8FfDvxP7Et9iIAl07fwwsMm+y17ztteS5aGgX/+u
MwcyCsj+nEhC7ufa1rGOmqXZ10tkCEOn8I4e9HNWkXz6QyBAPGqwZFmz0A8//lwPt6wu93EmfZzJiyi4KWgeyfejZiQkwUQu2tDNUNMKXjDAjlx1YYekUHsu
6cdUD6OWSPAGy6bQtl89w4aukzPYmIwLBW6n+IkCiJIXMO5LdNv4iU/PoHukged0PSzF4u2RLRKOc8aOmAw4LOr2Y44YeYAt6syVF04Geijy+iiP7DNjrPak
0fnZdBwGLV3x+3+4w5CgpPeAFy5jcy+e9Vl7paShAEwJPCmnQ8qGYVED9Nl4DOyRy+0Ytiilf96RcDRWiZerGO2yDCil6lUjnCl7XhQQebiWbyEgM01fDCuc
fxiIS7DDZGaNPSfDyDK4LHAqZRxkt/Ej0tefnlp6dI0/PTUiBzWRvG2oTvMGcNOuMKUFPbS53SzTOZLd37ym43f5fvUsYm0NAnHCo0xIqeqkqP3E98QxxA4/
kek8nkoc1NyxOdwhSYBnSzbz3SiXHw4lDeQgvnMvAhR9BLyjHY+RcqfXCDJ0M9UDzNx/aV1OxneGdltmixdWpcjeLI+gItiTXdTd7ViygNMNcY/VxUu4v0+Q
f9XQ/tORwI79i82vo0p8lZnEMjaaGlT7Y2mJJZwzIWvdKuQdK+Q5rL6MHyxKpgJpkjoT5hHzX2zDusgvC1KJJawMZU/SdABKAaTQpIQM4Z1qyeg0CHzDLmS+
Gqgq9xUCIV0ps4ALcOxmdWCwf2lNNSMlGmjwpijWaQa38DESJPSr7OG90GYXUyh1OE60ifmVumXg1+vDg9/jfcZrkAXyPQCm/W3dcl3T8StuN1q/qeZZqFoI
HU/VuubJltspZPh2eZp1FQDkJOm5zmzNyOHT6WB/7TSY+Y6v4FVJbI9DP5d/GYwFcsY43plO9DL9ojuZZHddLXKBqgWE0v4OoFU04nWZKOzbIxIRmO+OakK9
kCVniTSajOsJwUXr38xueyGm37Vu6GOwSM1EyML2BpCtt/FAamC6a1CWISjX2O6u7WTmDixkme2yx6fRbwVn3UXe/UOkepXyDNSW4QHtMLBSKa95Gin3GCVn
7qLgx1Z4rGwquMgOUdJPqPa5Kpy0Mdj8HRSa85OY6BMcqC5J8d6tCEWBHSgBE/8h3/I0zqRUbKGD+BZarj7jrnT0dqC+qOYaVkBJU3nP5mpb2CXQxqGDnPDI
39f4PMesBYsMOjLnYUDM64bDxt9V46opSlYOZnNof9KUA0nnVCyGaCBvp4jI/STQjvMZa2vm/PSvtduur73grCiYK8HLB2s0vOW4jcoT/U8d8lJWGpixz8ey
yj4xgPwv2b7V27y744fg8eXTyGe5QhP0NbKcvdkvPdpKevCn5rB0c31ofgj6lwAY9s7ZSh+YOhH9lZ2Fv4GBm2QI+egDMtXK9hcOpJX01hjyG0Y+rb7nHbM+
03BHzxLbP3Nl7R+2iigoc+1oIZL9DeXznROUU1XzvsIPWvnZLnz6mRGoFU95h2Qnodp5gt8GUsf6Hu0CczrBaxShlcwyFXOkQ84JieOjTXSJjqxR8DNncJLO
EYet2UciaFlXbrba07ZQJI/dWaVFWUrVrQosR6kjPrVt8+tCVN361VocyTRXKoReiNbQGG74/+LSPLE72PYU22qCF3MKpN0K04Gg95NafQ1SaPk3kO/QLEz/
MKNIHIRoePSLA9N6g5BZLf5gFSnut27jJTMfAmBcfl6sJaO0Lm29TGImpNiqiHgbGZgUCPc95q8tr7YOiW2C4kfbOZD1dKNsZ2aHSAV+VceB1jeiXCnTDzt6
tkeLrdkp8WV81lwCa0MRthM+xD8ZjkUvo1A7/ulLoXUGblCF/o6fz4HeOTzn1iNTTpy6jIhQD1NU4yqQWF6fqEsg0/A/zP01kNN66QCff+alCLBO9eqjRi27
lA6gB0ZdPq35DZYzHuZhTNlxtU77+LTQTQZEgJH6t/0oJ8x9uqSEaT9mZVkKskhuDvMduNdDYtfAI1UNkvqgfj+yDwxp7PVbZvTjZRqEDm8ETb2ewVT29/q3
vInuw3t7HjuXt+vnMM8P2X4mMAlSyL0oE4vpjdXSZSBWE7Rf5el4OSyKT3RL5RKAgEZc+v4oWHBNjUmtj2ZTUNPzFvBxZaJbygdgZS5XS0bNt05H+tRiW8ui
fkBEjBYP9n34Aa8YUgZSp3JIKHeDIuuOE4taLH5XJzC3WlbPLgJrWAto0e7mC+WcSY8D0vmZKOvk0kEILmVackw2QDbk86xjTyEfIX/xC1tpqZ2OgLLucbtj
Dhe2E7jzh3BmIpMa+PlKF5AKg6PF7Glbh1ObZz/nk1U60MtYSrv7Hy6hrPt+SEjpsJKCGz3hYYh1P8vkfgFNXUdhXNbtDpUqgZd1MqgkGO2Qu7weG/eh+tj8
RieSVOOFnMItnG1wykXfJ/SUpaJd58xOnMgT5t7Js6w2aUwYXPujHeCuwy+Wqqa+Abs4gcaGObRRGM5gkuJaaBeK/9mMf4/EMo726xCRt6FLlEHwacIPPXCl
FjXfPvAl19ugE2MclH8BySHxdaHPewPTeJYXB2+qBWdkjfMsZGa6e8dnS9VV2egzogiWLC+nD89uAcVCH4jBwzQ2ykIL2DlO7hg80FjL139i3Osoz3FYHdpC
EAAPPbWNezM6Tez64q5ZmIGN71c39wtFnz8onvNH4q5aAya9xSwTRp1sn8jnUXbM4cpWrPQRE/v/bw7HB9ETVlA+cZGLdY2efubSvxRfM4yReO0Nub5CRk6q
fvLk+sGC0K1IolQqKKM3Zhmutb6n4MByzKUgnOffDiA52BiO3sfY+jUcy5uiJmPBOGThcwOLOSpfi4jlCwqoK2ToPd3BKwm3jaE5uUjiim0YN3ad7eBS0B5h
pZJBiLKtQlOZ/AAxZP6OfuLt6+U0Uj7O+Ofxmgq1nq245y6HfeTRv0xNISlRQBZHHZFqeGsmfGE24lBpQ6dcnjOdYuGGo0TfudwDGZirO2whZXPTYeHT8N/j
BQs7AHiqfEhe/Kiw8lmmEkgpTZKJgq+yhaML3oYUiB0KdFo1hLWvEgPsrdf+AhE13yqQxUcf/d6L2SonHi+Ud9i2bXV6/gowpmxfHbIb3GfVR3uG1UPJVPIN
cx7ZHlJeKH4MNkfRR3D3ogoJX+cHBupx8Qtv9RFeFUCd2VQC20MI5L/bBk14pfVJtBm5dDENOQPMaWVUVihlheeKYkqtgD7DHIhTivc59bZ1PRZOYbYX4Ms7
/p76Tp+6iyc+6TQrv52c28W2I52/kMWg/LjFgmjwoN1YY+EV0Q/tVWPljqY++WOQ/3hJYIYDKy5d17p1Tz0AdhPYSGvDp2hlJi7vZyoeyZbZL5L3wcxVznH2
+/PrIbYEugr0fcC42+9J3mklY7tl6hAxUtTRRG2pOLCpc9oT/SUWqrOnUQcsh8VbmnjThGth420CRGUbTym22uqtrNwCG+qU5Dl4eCl23s7dRwY2YCueULLs
iQxzupyFtzki/CHi3R5lTlal8rpcJxNbBjJbO6z1SOmiZ6DD9qJ90kCHAHacElBE4zWhW7EBnwwHLoVhtE58E5ywjnEPAKOY0n3WcPa7FbFGYuw/JjiRi76B
6N9QMhsHMONSFxKt+cb4TRUOA6rp3fbZiH1lgPlW8MZ5qdLhoTW6MLhRLYZd73Xy8ZSwyvn0Y6/jwnN6xUQ/XGWblj54bufxMo0wuu8wfh19X0dpOAJ3GvYb
3KPnknnCYFUmfHzHrjpoeX9DB0h63Jyg+/Ppa9c5r13gNG/2Yf3QkAKg9yBV90/JxXiw2koC5ROvHFokzemIElCoVIV1pWIaUhRPkbu/0AMA494q8xR2kDkk
9yLRNOZZCg3vI7HJM8bic7Krxubq9/8kbqvOdQL/O7S14WYGZvAoK3j0KxLjdA96UJPWs+OdaGtaV1ZaZKNhnVmuMlDipjAb+4ruMkw+4n9CQpPbA2mTqz6G
hya7tqk4ELKoD7fxmyxvs2rBwKGXs1pJzpTIBRW6ithdOwJ+w5jQQWHfnlHLPpv7N8mGheYw7x8qaOdd8hL3LYh/F0QezFLt0zzhYEDC5MdXjMAciv0gWiOE
i+hV3zefJE3UhFJqk3jixe+61vMXyS3S+Imbfr6xlu5I5N2mlMvGe4PW1APXWOeTi7dekdGJ+JFH2fyoUe9l7SQ2afztDR6eF1nnglQjVw39bn8I7Dfjpbk6
v3XC4CzCAKzvuYUsJCARxWd8O1GjnnBe9DSs8PAf0v7S5k77bMEsuChPEhw5TRUeIEECIFJRAyqEP2zNLSVSXuV1R+/spPwHW4jW0Jc9W6SVCOMGawr1EcNX
eI6Z18VZRGK2HRaPxeNXsoUmpqvoEwDeOkIgLGAq9DVtmuwiF3sRbOthjn/COuFvYsc+YjH+ewUUon19aweWXggRXR8TF/G2+MuhquWku584LGd/p9w/fuoL
vpCkp3XncP+wzfiXAjkuGEKL/YpVdDPvFIm1nkOjE4dalpLOpF2WOar8hMsgumq9xC2vbISBSGh2Emc4ozAQBGZQMj7ihCUH9/2ea+00i6bjCUDKsC8dCpPm
bdIAbdXyPhMlPskQnnHG4tv3FCIiOdh31CwzY0Du83X30N2mMjExYHoN/v4XtAIHZ7pUOxIDTuOzDRmb+2iVCJIlKnQWMpfYDyFTyGBISvQVuJYelrinSVN3
NjSD2fLoWJVuMkrSmH4UXMe50vC0gZXlB3kPsKBkts/VzJa/LEe86eetifr72jB7b5b2QWqpYSgGKYwAhdzc4cvQ2DSYF4bU0XPeCqW8xv48MGyLVcc+vwa0
IqND3TUbKx9UB67hXsTfYHnxScvKVxb4812SZcqwPW63fOkt1zFSywit9O3hzznAs2PcSe9pOYFRPp/BjCLtlwF8UKrX44PFeDIdWwYeHr4Vp/wcyaMGJEOY
0MSTxlPwnHwd7aVlqqF36DAWBiCpdo4brFivyPxYOiYiQQQCOwXWZdIpleA1oRX6pb9T4Qf7axjD/2gC+HaVYh7NgTOa3eGFGGOgCwyBNpSqbRkVuiYUVyv0
uqNdoo7Eeg44v+zojbAZZjKoiAq0ukgOINoEZJYW5AfLDXTmmQNBcI8TeIp5J8h/QLtjVbvgzltK5T2MMnRnWTonrFwluxQD7tgO6vWQRQsijGT4sf1v+2KL
VWRlFOZsLjfydw8GNhhbEZlN6qsxFV7aJ/RvYoPY/vmHGLZgao9ucCBCtoH3NCqoS+AxbkDgC/k1yI5HUMAq0ElAQrR8C8uH0zTe0FxS8fDUV4WB5JG28Hrx
ubo+vQI5qGv4owLYdop/bG4RFGbe60yO8gxT8pPJNg/xwqwpfMl7BntYwZaHQFExJsz8NNm/wJb259s7K5J4U5MQdWYRyAjx+gSsMCTkW8XIMA6iflpjCe5N
UnDAXizzv5Fsu0JTQn9zMMmPiF+bLiTCGDJFEASaX/iI/SMBAuSfI71OI//Pw8p3NAncBjMoPI1qQSg+IS6/HgASYYIRrCw7+TlNZfDnMqZ4q88XyWFl0lIK
/FWQLlta2kgMGrIxuK1e56SKfE6Kq9GujbD+eo1PVjRKTY9YQJkTuBgIUrh59jHeiY+IU4ccJ9KfCuahfZtCZa0nAa2IJVCzaBnGbxBf5ZVxoPbdXdgoZm4G
kcAmcGp9KM63NLZi8Ae7LOTxh21Vo9oGryejlpBeSiVwdZrAaICbcnf0RUdb3wucYvaUp7PSOkqIOc7k+iavoODu9R+MEhNlJUrZnP+8jYQ3xEsyoIh7zRmL
GBKfGFZeKy3WfDl+ng3ZrBktg6noHPzruvB44uCgdYuVeq/GfktI1jKRD0aR6fyERVmyj8KUSxN1IB0BXngoVcUwtWWKoA9t8a2huIMLN3j1nwTYgKQPIZ+3
B+zvAxTIe/+wbPq28XIkNybBVzHQzpKHMDFK24gcl7MVo7gSR9pLHNDx3Xul7iJx0CH8wNOGqchkWKg0gPz78pqxvQi4R5y7Bd1Wt4D5dLSVkrwynQLY2/nb
FF+g5txBGjcVWD3UCzdflfM2R1AyI3uhmxLThP+fRtgKZcIFP6JVeJ5VI9P+twW0n3OM4hsmHgA6fRuSP1WemAqAycBaIejJRQPE32KW2w+YvY/006+YzX09
KJy3u0UD9GFaRmnnvcTSbFowvovED1zh0H83E7yivQyn0ATzz2wDPFlHiB5XVGRzvA4mfPfpM2IKOKiXBJfO7q+Gw164NhG8G8ejt9qy2hVhZESdviSUi/YL
lb+tO6ZWBPsdTXSqn85hBNQmh/BF4Ai38E98A2GpXPU5ZExkUTsWOfJ2hskIRUT+WSUuMmCPtpF1KFVedZGuvJTDqZMTre5z+Ga64I74xM/x9vfzhO5jYsdx
oe93I3Ia8G2YdYuZy4m16AB+rqYbt0n1uF3KQYGvML23kBl814QrN3NIsXoPA2nyJPouAcO0WByXycoGKwFJnXS8jtN5TjjLZy7FI0ru/9EZJGluxjYvB4+e
tc/OmFI+HjaFXzChMZS0mfG8Q2O32w8eGAdOHA/pdE47XqNTNDl5jAuoGgMFDAyrv92/O5lgrWDt0fnSBjQb0+Hw/5t8Uqem3YIKDBVovQU31IzzKK1GYaBn
sRzowxOiMMLlbcBS7RNBZjP8L85/vuA8TO45aN8Gln4zksfhn04iAbTRnZN244GOhzSZ5ZISP7ue1VU7ejp1thGtUYpATnf+iJile3zvdoQY1Oc5LeObbyzs
KQ77pBKk7CLqRyeTW7zcGv2qkxg3XQr2vsgkGUQmUmhsgnkTsjDTEb10JzTciIe3f+oepDASOrMiNocjVpVU9Lir+M7IwtMR5nqnnkDpHW9+pRanmIMkL3tJ
kYnioaptGjxEv42OOLv6L+d0GnbAxSA+CVUjEMiLmwYYNcSrcnE6D7HcqDlN1br1XHQqtu1YSWGQ3UMoU5QGpQaZ+A2Ess+TP/ZnZvoecAdU2l4qTv/d+2g8
8yuVeRT9h2F8t34MPJ4UZhDI5aVUrOsebHShqOQqldz1tdTOwPjjJBIk7gbxx922IAupX+essbxjbSZVZbmLS1RDtrFs+1wVmLhJkRi268QsOYRCSHmq9nn1
jfeGlTCVxuvZBBs2gsYCHNuapCSrdtBHjsBOe5qjLhzIhzoRbmyG2auUWE2cNXekZOBkPTCCvD1v44GcOuVIzEnJPXuzTYNxSaYF97DvsO7NdHmZqbjo6juw
D14HdlHLYD1z4hUr5kuA4FgAe0A4ZEbJ75TG4XtugIZJ3e+fbYNxYnZ61C7KeFNVY6W4D0MmkrliTBCAscXmoP5j6sQE4gCarlN6eg7E7F4As9/tkYDtVE0f
FNA/99jn1uGP6mWksAvWmjoNyWSueg3jJAv+HuO+hGRPUKGvdfchYBD/7JsaVMYI32mRdOB60uAC79d/wSdSeuFpLfZzUE4LXHLkf8+eSLCsFz6ZGfVlmLib
ZHYwm7a9xjE5V0M2Z0wKi9h2UdmzklnCogR4VnbMYQw8lN9wqaP3CSBon3VgA5HMWY6zFuKfYvS3IrHE0WKZ93CG0r5R2DZGq0AqQ4aTqIsqih+b3sLB88p4
kzwU+hLIqdPrByg6trNKipubmZbrlDcWAbRhI5r0Z6kHj+xEY1dDemEC10J8nVqrGW1A57iUf7fgG8hSCLi75L665ADGkax7bdGzvJ565wR1ZLcUYgM+Jw7e
bGOpN1Xeu+mz1UNN1ZX1m9xB12xU5Jgy/ds7twUGwXmLV0edh7FFT545s9pGRdE0A4tSGyNWFCERWfVD2cNiuw2UO7H5/OwusZl1/lcyu0y4MFC8X6t4X4RU
SmTdcSHiY242+QcB/9frMHxHuEidUdZvMtMKzjnbh07eHBwahQ6ALXJgxOfjXIZTiZpBnAygYv8B+85OUT9ve7bFcjvui85FafGDY3HkbRby9Ru6vKqMa5ru
epL3uECQeltJoqYC0ViSV5VlS2AmZu6cjvNhCEONah+Pg3LCCF3e/yKQ27U2/4JuxjpmOXBmJEAEGOgJyGT+u/dxhcuLFXmu1011qhhAgzLUE+dvZZHOdsTf
HJpQKNvF1Yzcx+jFZPiq7fc3FaMADKQgsRO67hsnWoSfeHFGmWlIE1EaDunLmuJlR9HMG9PQnb8FE37+QuYjXEtFmkqGEfI/9ZuXcS37MjAAir23NPicIfsS
gLaYQSfXJcA+X2TlrHLISBMNhSUc+jpzFo9iyuo/V8Hd8+uFq6EX/C4v31Ek2YwSg/m0sB0W6XWckCX7JGkEbtvJ6fp1lM61sdZ9LLG1ZRoPjbl9At9O7GEz
peq4uiLeuMdSq3ILmXLu9WwJd6zxpKIsClpnNQ/tobb7X3GR48zqj7tWIGnK+2NmKH4h6NzPNPVZycG8StcI4Jmuh3wST1t764eYZbGVMEQW2JqbpOHJXiEz
xZK2e+79LHyEulMyBeLrIVDLPotBWPFctZKqgqv8wGUeGRAtEZezHz6iQJ5asKSsFfVMNDYhBLCzg4PexYcZthHTM9EwAJ4qTQxj4tW4FEaHoN07PZZmz7TQ
1paohkmWXBk44nYZAvnOUVA9YCvkNE7HPsrToUyREU+TageVmrq0ZUKoQOKFWVyVPaNNbXqEDNfX+RSzRKeYxo9hOalqQyizpMxENTP0kQHG7zibMO8D51At
IN0aUTW4Gdyb351g9OvVeifZkuKjYJfJinYG4AbzrCN9acUClNKHUvV05l1DnBHKakZmoDbCGOIqKXZz6HjUNpNYXCED3wtx98K1mcJgXpEsgd3WCTpI3xEM
V/BnrsrV8sz56M1eYxfhmR2FyVmF8tG7TXlAJ/EFYWh4IvuhotHsOjHk2TuFKD0gRnlgihoJPvveJ6WMobcO1m9hj3NvuX4YXgEE4koOSC/sJmCw372RMmQj
L3PhccTykGBJkhm9mBUfCGq6z2NK52+hDFxfGoCJ7qCg/T6ShHz0JKPiZcfLhdSNcdF8p4fn3gF/d6MccHhkyVMnU6LQhbLwoGFIOMNG7MQynrm/MUwM8m3l
H9B3VtG/UV65D7k2G3PhumkGNsY/cKmJlkylW3mpVWvi8aeA1Y6kyWxqs8i54NLefJ7hqOyMKDFS3jODAOpBU93p/ZJ+Bq0PpGqQ8dCcCOxnNRGL+2ZqPCFA
f5kmVC+OmqnPnEd9kGZSo+tk1BUBfxk7ScXRVMacswBAYDjOoOzpXbOd1tUJHhrgmiuvh6Tah9XyrFzIm8AOCPBX9WnKGtd7dhW3b6I49SXErt/xUBS37+DS
zWSyxbptWpsH9kKTfUNwa3o3J23HQR+ZUmCOk6U9iOuMaoe0jexV0cYh+uH2GmXcdjsXObtL2kyMd6eo/SaBux7rq9ktgaEAZqgOQDbode4pcgzLu7z7dOM8
CB2YuYOKyWCbCZm8JlLBqcom9IfAzB1mCab4Piq7InSvO0lw7uxosuJNXhcm4tmQOTLbqzRcMgWdsb9coCxfTNyDEXiSKkJIX3VNfdh/701neMmJedj35Ml0
N8mxss25lHfOH25zxtegSUyeiSLISO93GSKkhBeYJzcTfsBvzWIHuFLrdbQmTbxGMnDXp7JC1mi+ivTxp/1C7auOHZeAEJ2EFSH4ywDqSwAreZV5EVIPC+pW
sgJxbzzIEsQRSZcEKGzW9nwo+o63HXzbFvt1fCDyh1lkO9TJREtqME8u0W61BNMt4pSaUsQOWG2vH9UMkguTn6b7PockA4a/OKll5QsRqtuLfqXfp98GJb1x
6iiFa7JYSv9t6zq8Z3iGAokPVbcATGdTQRtMS4TEMZWaWKoT9z4BoBz6D/G4/o8/6x5DzI2VN1jgngCJbzlfnWejEPc41W9EviZXWjXSVHkXAkLAAqRSjmNJ
NITUUQLwDK6DRoos5kj3RmEtgtOAGpyYgvb/ndO07UHisSPBnxcMipqyv6MjXl5tM67ZzpIbBN1ByJDKj7PruVv2HSQ91PUjprGR8hpZi9/zb77CqsTD+8DN
i9s5wXEYOh1jnvswRxZgpTwVGt1mcE6oIhLxdyrmA41LQoj59ljW1VvqRi2k4uTgTLfL2aQlQu4XCE4Cre0Lnaq2OX6aZNp20X3rKwy2Scd82OTphLhaX9sX
e1tvqeiVgpmYJfhTocLzaJn5nNnTjOrqXGMIvJ2xP064WMoJBXSWVBvPVt5Ec2ezKhCPKADags46yK44JYZxmhg/dRH77/PdPto2DOUQSGmJ07wAWNPZZOlH
NiyY95CC08FKS3l8fF7WtDURIZB7ucXU67ylatGAhvV8YBIVigqXOA7k2bDp+WemtCk9bIxIfciiahmY76QkHvaJ/t92HyvSvvqYxchMKNpqXdHDME3+CW+8
rSVI8x8f6uNqVwEUaB1F2Lhz28o8r0MTBkEom8+Ed9VjQNWw/bscRy0D3cGVCpjN99VKJ4gED6kRdbh74VJvGFU+/jUZKhead3BuimyRePP9FIbTAHwoNAVs
dbrto4uvZx3W5SwraQI88oLKgWo1m4ljcxv0ozl/RU5T260jLbk8h1Xv+7aOp695cZVeVLW3GOYZbEfYCr95NY1MkyA4tp6s+Z+i6ohH2Ymg0Kci13MQwycL
B/4nwlI7QE+lV4vvcIIbUWcu1fzNgiFDhINHvneAXStqy/Ja3115CDUV3FkZTF+A5hNAlYX0BvdEwL6QqAGIGAiaurnJprN1EAVWpNkRUaD48TWBZBA6eYsm
ca2OUuYV/9djShB7rdZolIIi5AC1/AZ7VorVKaNxhI3j+oBUyZ5ZNGm4p9osR3rMOqFdZjT0w+93TLH69vEPS2eLS7mbI83XbrxU3YDSN9UKBeZPzvK1luT5
SLQIxwwOdbzT+f3CV/naU5F1dh/MlDNTmddXO8DRHcyI0lxjOq4bp+HYfLPwgUhH2CRhlTnPyqI9q6MVRodiCRleAYL58JaO1gdyxKHBfT5uM01b7cNgYHHZ
03ovQabLF05jQWa2g2+B4vdLdKs0B9063nBCpqQWBa/+HE1jdGXfUE3tPRiXs1DnN71qK8I6xnmHqyhYIUcL7AHJsOW82zPhYfgO3OjlRd5kh6HXBKzoLNFL
do32dZWdwEf0maYX/0HU08HMhs8xxc9oAM3PxMyoV7UifMTGMTa1qGzWqyVhZlyrDX3j6X7U+ge4AbRdfgvUBb26Pe2g4nyPQmwsfjOm7Mm7CbEy2KZ4O3gn
Yv9Ck/r70fFd6MQHv1mOnUrL72LAuhrX6Oc5ctLfWDH4bA7aCg2PNFYj74MRQjZ1boo45d1OzYQHVrj/5NSvFT60wHUmsO2Na14qyp10NSoxk7BdZYapiKYU
+XtTeTtAjMlBjiZfFGMLWuw74rpAqZ2t+XteqXShU4i7+QnjsOu/rs07QYEb4vo9pDAsa/FQ6vTWxvf93sEjAAI92jKrHOEbVGtTiAidKi3GiatfdC/BbQY6
wfwSS+v1YJ4D+xHeGqIIaCNddCBumWUg9P+SesXrod6xLJMsH7voF5Ii09QgVW45gePBOT5TlTUXZYrmp57XsAWq+uJ9LxkmZhU1IDBJ7F6SAjtNJGfPHfTq
OQFQwKCtadlp6Q1BzI4kBM4k53d9vpw441r/cFSzW1mUftn3IgyWfV/Xn/rVGgeCGQ20Fkf3JkYjanBOcpNveF2QSpnN4qsfA1gXr7fC2L7aa5tDJMX8NZof
0x9UkjWbbFSqITgh/lhaNYUF15mZFZPxK/eHJ3LMFZBdsh73W6jdgIZJ6edQbRnEFCEVGO6qtAmhZnR+YgApwGEfosXJEmxA0L7e4K0aP1Q4OxCRGUYMIve9
wTYGht/RRIrxFfH2g92TRPNqL072vfO7VMA5hER5IJismBfnEqi32Rz8AfzyMtqA3ierfmqloorOg8Ya35Ke3EQ6y2KKpDk48yIg+8T35Gg1wpgCcv4188qf
j93AGH64sQukmaKosd9DE4j0EWdgmwNwUE83LPLzYyMeFJ231g+VE82+X6M1AXdzjdB5x52iiVCLDubnpGAUqh9dpODC2lfr5SVRdba1xQrS/vFE1wsjeQAR
uHLYOmL4LYULobEd9OVr5vjonoP9tRCgIiJGEDTMaE9pnm2+MF0TLtiizE7XEr+LUKLUN8F3gXoAUb+SxBUk6ri0yz8iCU6EvW8h1IpPcduVl6MoMoNNwnFS
TuDuwRVg+NM7y2qtljaTwCHUd0uInfW0GV2qdDixKXOoPrejcZADP0h01nlGDriwbrdyBXaTdPGQ2zBPX5oxFP1eNx3pcV0jCGQeU8pUJjGlhBEWQDcLWWVV
8wSoWSmtqzDSUay2+wzGh7Z1mBhwIv1+4y+hhRD8/N1fVz9vqVTOpqsg27MYxkq5rWEeOStjp30SE6ExU4PjEyxS6S2y+8KaaaXjmpFMG6oy82hSvwUcawFQ
tudQlzF03cNdPIaGalDaMiiXteZhLMhWfKNu+c2kEF2JSHiYIYKl8Q+lvo1YgqSI/wKa9oVg3PrYNclbum6d6wjW27ppGW7mAgHCMprPbZGqbWze8SdZYR8C
ih0e55Kxv3cmSMiBytse+BTZNvKAGXCMM9yyaPN2df5PpWsYvtZl0cSdK3xXYGo2o0pXeMeSG6QVXMKgvKPkU29whVPjI6UyIThrba6dwY1QjJ9DHfzvORuS
RMo2QvaHlgp1Oxrc/oL62BqDfzd3cJVxMRUhUFuC8To+NiqBFcWG4Q0+MtjwicP1BlrRIXJ9tX+rosNfFkySf1GeZZbbO5/OP94okFaL4RUshzQe7mK0B/c0
I4BzmQ2KWR3ydwmoY2n+Gsli0xuVmsxn0h78UeM4djyKkGmXE+x5C65W9HLfL5FarFSR+P09QNQgbaXdjuziIf3+K7AT9Z7s+bte9sOyeyhEzK1gtqItp7CR
ZyqhMYmRaPbPP7pcRWFgfV8da3iLN1COZOkCpBI3dlsAsG+9RBIcoU5255ImQYr6BI+ZlLiyEnv29n3BpXWPmiu1GrtJUvUVSeJltphq4zZm2tenZVa7nEW+
V9kee40lqQihQtMBJJCyjP8FaaR7w2uh0p7/F5UBZdMvdKt9w/DZHKezX5B/eaM7nvx9lEw1n6CtQEIxZfrSHOyiMalsslO1/QT72lGeUYF5nS9eA92kqEwO
BmW/xOnxXwp7+H18dDRJ77rLzq8W31Nmg23TBKvYx1S00/ww8f92JEeRcFrp6A4ZgrApxptKr5i+GENVUhd6MoHJB9/63LUNs2WS71B4CM0qbJ5GYP43uwZD
mvTEWGB+S0I6F4ObWcqhBl1k+qLItYdFRmLjOx7fVqw/g1QP//t8TFsZnBqW7OOS7KBLQdSUTTPkShG62YS6b1OhWRkGUwdOdyIx4J2uPJvqFYHlUDRk3KE3
p8j8TBU4hmw1gZoN7mNVdcP5AFD+J2IqzB0MBBkvfTjSaxCbmQI2wreg6F77g4tOs1GSZpe2lplS9nf1F04XXk60GyFkQJnX4mSeybco06b7iEpQAksLTLFW
CYBI6noGhlS6opTuiU2dnRvuQX8WF8OaSw7eNpPZTbh0LXREQtcgwXx5rgIBcEGIK54EGELxNnrwxJ5feZ0VVGq8gFJDxoo3fVtZzx5lkwwyan+DZOKLnQ/a
EUe1ABJIqXW4pWvJENJCI37nk3zUeQ2qys40kYObo+CwnKs/GCLR7GFvfCKtY33O6lRJOFD9CeYINVGc2nUlcNId+z48/Tr0/0YX75UGvfqVvxklh9IH3MDT
hClM6ene/vhuoiLz8ADlgDU9c9xjZUvjBeBjsHqGxdNq6mwFal0L70uVgZEkivIvTTJL1hcUbDS85I1Gn95f9cTXsmEAUHozsC99Nzr3YCt6kx5U/aolQdJV
ufYmv33oJZtAmOcc3AEGC9vGMO7EMzdQsYFQObdwdAXSqq81gFm8aV4VTIlAx2652UkuZVJonZB/Kts3Q5DtZoT5+oywHNSB/YuiCmv+lCBVH7PoY/nrtkeE
adFxhl50Uya7/jbCjg5JxDHvf0t74z0Pmf4ODcxabXvp2szthouDvlDcFKFKjRqcBxgMrqgu+LrcURn7LF4MjKP/QfXlKvHRQPTAu2Xz3wJcYFuhchW8MQE7
XbL360nXjkgjY+CJENgty9d80qcnD3OhKHqJBvYoxBxv5jPFeTIjOCKVcyUKht7L0bwSn1IYauo52GAvG2Imj0Xk5SSeqtga9ejMevhd/PKt2vo8CtY9Ou98
3SLW5V2XpFsEZOnb9jWCWceyS9fKxAn+XgkPH6iXGCYpli4EnTGLrJAReWG/JZucSpWP1puH3bdUYEY7W261C3BPk8OkGBV+JCOgdACtQkLIg/LEfOfFDT8S
EHlKsUpFObH8D8XHhZtsnLB54e0eFiKOI/1aoBhMMGMdCvXs5LisMrwwiq7WY9qerrDM6tIeTrdotwosAyUdHE668Kw0B6egkkf5Iyu7vURvxtqqklVmJIkG
F58KFtyneuLREgdjtvRYWOnOWfflBQArL8E/O82DvJYDxnKYNqgGbsKufeco94KqAUlaLkwFPwns3l3Ag6s6ErakHK6XdP67VnxRiIyD5COLihle51bcDRO3
9o4vpiOhUDPMPzVtIaJbtM9VUVXMWZuOHebbJVyXzzHF7slKOIAO6XZFdTG9d/R0OSvMWs2fhP6ZqPsgYKdHNWfk8vzrX25DKNbKiqmqmOZkw0PFNtY4u7Gr
4cFN+fm+0s4C9rWDMwsAMnjz1f0NL4XonFA1lFr3Uaeps1LECpjgkU3g+lcgXM/IioDdFWXcvLzNQ1NgTue9bJAGabjRi0Hhw0CWJceHx5lmmzHPIay22kQA
pytL1WnXWUwq/GualKfsJl9VTDzAC10OH3BYYKjKFay1ioJSoztN9nOVcBVih49dymUvTejyLnwbObmrpg2b+aCUQL1bpF7z9wN9wlyu+06CszW2hs7i6kdb
y5AVuRI+a2Me+AOfWRxd3rA/3XYt2W8GZgWN64kj81vlinPJBdLpJIpYPXym0cIajKoXZ7JhgISuofyplYQQDyyL5VMqzlcmGmNSt1bU2iBkRRRh/Gr/ioLz
upkUAyAiZ0ap69SW+uRnB4JUaOfq8K208cziSWVnMyq5ye2JTkiGchw0vZ+fgnERTBjw9l0kRwVomKRTnsdUgxBMwEoVQiywzqEA1TaBvxHsS/0+Y6Zn1fK9
JrsXTMWETnylpYEwqgbL3eykWpeBgGEGkHXvUrrC6rho111oxfpxKpYNRswBzgFYwYWpGUNIKck4a2jsgmgkhG7YVYa+BzlDByVB94yrMJkvS4uTOI/qt3Bj
CBunHBBchjHAUuPzVhyZnDupNWfNYzUfq4xwg3qAXoz/g8qOgKv3eGKnQQQGWT64tUqRU0yYiM9fjpJ3J3P7Tz0ka+H3M/oUToqAmCvGaHIf/CW8GufRwdj6
zyVs8lzWG6J5HGasPFxCexb9VAPopdq5t9SmJ/8v4uU6eC2+s9PkQEpjI7lJACZeEEQAfid94jS4fk5DokrFrFI+jbAwUCenu0Mez9ekjSlEEDCoasvpVzKN
7klPbyBZ0jllbJqOfX8/JNpHNnVmBq02xLdhFHtETfaWprTfZlwNxzO6CFLm8PcrDQGLEvdLhgv4USSXK+yR1gcImcYV3nRpG8uiIo5w3S+RR2abhLrxQWKP
/mfp+iD0A4o1MAI/3CjAO7Qm2xP/KHQXzPQZnDkl8RfEmRXiMWcT+MwViRPheUYgFBOiFi9F0Ut9+Hx3eyuhuRjzOE4V9Lc18u0UaYDzVKnwqcwd6Z4Ijy9s
iPrBmafi9gH5uzkyjoiACt5/06/LkLf0DEqawq3gm6ZN219+Lmeg8wORgVkRhEPBcif6b64vJl9kG/irrvVnUaNHzVLzVAKMiO1T985iQ1YvACY/wc3bj075
Aw/Pe99tXRRsb/APqoxUvkk9YmBG2eziyfR1ssJsN1I8sHsFVdfJ/9V7pXSxpZeClmOkw4swAXE6pkR9TIOB/RFqFhozhswPeGmGs7Hx8ozrtkU3n2oLw0ZI
ZlUK1dTx6zDqczAX51LT4ssIZvAKz2zbmzxiEXSDbnkl5kBamm2r73NANDXvJRkhsZNxTLHtMq0zZ19vHH0PUZrnqfaMtaFCGbFM6sKKS7Vaql6PcHP6omDL
LZ3SMsUYfttLV8shZZaTEZVDVId/BmjzbYcZnxb36FPKvQKyP/+MbNahkeZwOZK8fckBAMH/EmXLz59up9dbPBcBmmm051jX3XJbmcbXUDkcomnjCQbPQ8Qy
IEMFOm74blqJy7B0EFHEkjx6YpUHnlAxgpBig7/NL7Ubr6vxwj6vHoe/j0pybDdj+bpCT85vr82FMbiozcj0G+YyI1B/hsTRSxsn5NmN4/jAEx+vsYCZQLyf
ErWsqdahk/DIN19KhNHZGzEXU4Xzl6VBpcFDcjjSSfxwHVRGiASiDrGBgWq4HrVTKtCjyCvnUSSBJgs6gyh+5FimNoPnUjTFY6UpenH+a4RKYXQeVYtwwAT4
fBZ6HOkJKP4BTbI6V6sIVS9D/cDKP6Dff4OcXze/uv3AhURN3UYzgCtjxZgD2ayKyzwS1gmQP4VBLw4rIHIfudjMLT1/amYPwaxxzdYxWKL0ANTkRFKmZJ6C
pYhXLc8l7LaIxdfyQFASJ9RCDeflb6wonAaG8EnOLGeKnXyu3pynQE1haKhlLNyFVZCK9e0jelBTykxdL5zkz3uYq7zV+EogxgozaobSsokYgCplJ6zjZCL7
R+UO5IKzp4Bo2l7GB94waLIrPwAqeTmrcPRFwqoS9xZq0NqeDdfFKK4OfSfR1x42FNOqZnxyRcythd6ibnmLXHwwLTgp8zK0QVTAAbC5PVskGnRHPAv5dK12
l+VUvB5Ko3BCrdF5CHGpzt9snsq4qmt9cSPnfZSkmMkAHC/YR84G1hMhAkgSwvvKxVuFpoMGd2FGB+8AHKvP7Q+i+AEsmmHAsNK6rhCBGGceJuLkJbZ4NM9T
YgB90U3i3wcM05Ve3W2w4VacGOanty5rCyXynBEkAAQlQhgvRGQA667mmNn4lHohGIwD07CGG/6oMV/qjg8ol6MfknROqDX1J6B8HAD+oLPSFIeqb4eQo1ae
xYUesj/ZLYNaCF6ipwte1eSxbqpEw705YpviR5rgQsZSrugcJ9Uyh9f3GO8tWn0BqwUmJAwiboLN9slQVUd4sGslN2uZ0Uc92h2DahlimGJ/booYpfUl+1hC
+L82t3tJFGZYtLZg5ckVysDA4rmfvhe5YIONQree+IMXzGgQYkr6/x82r+JBrV7CdkAlY45NvB6OB7zjPyTFbFewNvT09zM1E50Wzo9T85qjImWMCfr9P5IF
YI/NcpOSZb0We7StIYKPCo1iNN7qi15eGrzKvGN65wuf+QK7YYnub1V8Gy3HaQASdzyE2nrQKSnmjGUC2gxbH42slzRVRTGmuDRTP2xnf081b3mnD1m9zvIp
vEey51zG0SCMF8hC2DpabEjwixWXTNOMs0qMmbSw1SZ+uvxFqSc0SdbmP9MM7paWMxqTlzvviqPUZEWSpB8RQta6pfJhUTaMLmFhN19UwffCB5aQDc8LuwuS
R19ryEt5sPyWONAQR0JRm/w1hiV2/1hW/nqarSTJ1YSfGNucQeK2KqPfZSlfZOJyRJph7/6SuI8uAoRSVF2XkMEtUHPtwy3LXiRnqHqVYzuv1gyIHsA3NQci
14L47AT5KL01JcqyNgnibZnOneppLkec3QCtejLcWn796WDGnxMczwOwvLSyWPhydpO9yUy+u31twj5EyApG4X7uyV3NnrBv2LOYxoG6ZiYM5tchLDmH06NZ
vSu8BJcpthcljEbemE6Rf/At9vQ46QFxdUIycgdNTvNhsJXWQnLsyxB6J1E7PSRoT/4WGE0Hws0t+4gjBrUiuqLbOyvctSXSp98ML1qzHCnTgo0wAxNj0wFx
oLjI0R8/DIfwzfYFaypLhgn2zFz+ceOmvuQoJxpC9YmDHbR5kuXFlrnOOq60KGTAY4xTrSWwMZPMw0MF4nzZEgOWxEmpuPy8s7JEJGNeVPNoavrl+0IzHQt0
O708cc9DhdslXLw4PVBY9+mTc0gvktN/oE89Mh6VodSbMKxwDrs9GR39IhSdAWNdXFnFOm0q5Exhj7trP6fUlkl3SoQLVhCprOTJLHAScP9NnnbpZUJXyMNz
QiAa6zFbEAwjAj/d5Yqlfs46l3iQZwS1SnnseZCu1sF+D7Nw/iYM5XbGkDzGg6niJgKT0bA3UQeRFUo1h8d4JTQ4zbFMiePiluCvtO08/NJTwN1dJmpYlAHS
IKYHDCxnPeQcqX7brIpUpqkmrWVauVowiPx6i0OTWYVd5hdBrF1D+PvVtTTNN57PtK61EkIFbPFxgRKbkNfF1f5Tg8pamVEFh16IOm52qnioXm2Ywp1by8uz
ywbGxlhcHFUUvCyjyKPRC3oQtfYZ9m1rHMz4EiBmQxjhAtaiM5heaf5hOunNmJmwP7szX7Vh/Q4Bjvn/0cYh/9vFKBykQKQF4FwxSEzATc2rALU9n/E+TYS+
QNv3bplv/fk+EKA/jeT8YW8JLGmH4tn6ZT15poDPXEZ+K3VZQRLsDkIWMaDK+sOR0GPE769Ooh94vFcIRIDMqrUQy5Z8W3WN4ThZnvFk+lxi9GrEwKcvx2ec
g95g2/EbSd3e2g4Cuz3zpWMhgjSvdGK1JqLO9xIGymLLUT7314uUfSbKiQU56ilh+dhpkv5sGxfg67HWuKfGZaSUMvDLFhVVWb9ENxZwpbaV3imAggte5UfT
qVzhhMl1TA10C91i4w9x5FAo82MhqlNo+nC3jLEMdwC/n0MRcVV5Q0K6XRWNuvnHn64FW/sO9snxUbabYsAtYcgYfyyVvimqHNsllQbigOyhKMUByVspVOAU
B5cjV1ybFJCvk9+esr+EfIaIS5CrmxzArg20tjJtUOT0a1otoQcd9Nw46iZxer7XzuCApwn7UgB7bWoE0I6ZoZAE9PR5/51az/DFTJCU+2yRF2FraJq6U+Ec
sf/QtBelVKSSXOQjN92K7o3RUtRcBk0XUG8udHE8h3XlLxTI+aywIkSyy29sQ/yaXlN0RZHPtuh8PK8noDowWHv5wNNXiJe6njpC5n3U7dC2Grl/zWVFXUT9
7btd2Z98lRbNoymYKFl7t2giQPHXUbMIyHJZ+bNjGqOjeLed4TVMe7c1Yyrmxw4ovm/qBW1UZIAgmi2PLM3jUIIaidrG/AHSoFDTxQiI0+I9LnrJbvcN7kF1
ru44SXvuIdRzrbiCuv3wdDd+2+Z3sHH0cQ0RqsA1fiC3FJdGGUZGG1VQ9wxu8YNiT0NafPddhQZL/hXY3R45CpS0e+oFVREpVPKVPXIfMRXRudkadBliTsYY
rd/QQIihSaZHlmHmfeJc1Up3gwJPwlD4qIwxzzLo/ClSoXi6lSJpc1S3kM7651JR3pmUcKEnQihle4B7r5uVnX+e/mwPFsN/BzRR6tglvJl6GpY3UEC1tHR9
3YO13xuCsgSJ4Pf2OMaiz+qtQfDbEaesJz/iSG5JzRrKe5mres/n4BTeYlwM6RP8N6YWFEL/Xb1b6aT4dGQJ3Ng/JeQF8XGyvpgw6drSoIBFeG7HxvaLpME5
0rw5YRZFTrJogloNeXDbl5+COmQyYzGnpgIl57fpl/P3xL/+Tedqz7qD6RLzKWFDwbHZ5UjpQb8esRrHLZGtO5M+HyWht7WGrkzI2CljTZiYEZZTN9RKwfWX
0s3s2ejl8mYFGhtVvOWmGh5y6OlCK15JW8dkEgTSteFV3wIXyGm+srk2AukR2ba2QNG+pgEvYlU93CM81L1fTanmDvPV+gMLY3CdiOqPfpVqhRvdGCjI58L/
bP1OoOfuwR1Z3oTEVUdyb+sjoStEUsNsWdNM0Eg/QjYGWtjnIHsnRSeSLlOf1JdbcH7sk1K7P9Nnow1TVMkuwIP2+2sa9nnPQHUK/IkcDV2vOmzts8f03zTx
2OpHzRzzvGE+6WHIHzeGNpFEjpm2E+U2qVHMkshwshjfTbBe+feG/2FuGfm0VN4jFSU0tjiJmgk4zYFzlzR4xsokPm0RJ5uL7cXh9b/CZMcR6eS86BZSibnW
l4vgz346leiLW9MszXdLL9sMLRZtf1MZdODms5QWXAG2d8nAyHhNckkkExKbGmAGb0Hw8ZAyyeM3AmBwy6jBwW6ZPNi/HO+vifIn8i9U0c9H5W7qcG2k8//u
IGuFPik86JsBDgSqcUMuxF0U2Ezye7VzWBdSlvHqHPuh66q5cX0fwM1j4kN5fUTT6A4bgSvO7wwix+TTN+ECP/xVlQDMJZeUoqEP8VfUupPpbUX7NIfImfbq
k/RIV8XVW+izfY3AcTfyRy0rVkqZmj0uY7UAOAZQmIwi/HsFQLmXg0fN51FfvW0THzqLM+Z6Mo+vHiVP7C/Vi3HlydVooRDu5aM6zuxI/3CxI/PBvZCS/22T
hUD1GTBqrdFfA/lMIMhlazN62HBoxfhBjrYm9rGoCxUm+yjWgbJgVqm0MNtVwZGzbYOnP0SMTlIvFQPfALrFe/pX8yg2mKPRQ9/GOy4gCOY/0hiUjR207dfs
Q6jxtRfGh181rxx7ZuiP8WozRlIsUabs9OSSrHBmKIIrhFxNJSPUgfIl/tdmtE/zge8Qv5MQ0CFuwwAlIUlmyvIYKhmiFLht9ssKfe/utExKjlcah/eXPEZW
EkEKMw5xBQxxKNGeMFzXNCaqph9DXqW2TVi005ns9e0BhHKU/I6t2sJ9rG44mPmF24+V+VlHksBvAh8jkDOYRCIIhL2lSKOEigL0ZyavlkQB3UlhEvmwoOUM
FYLav29uFFc1Mv6k3yX6tNq7vicr5XZpQDbYx/sj+vtGFWRgxYhfXh13ZbVHlQTXnrWPxR7scGZM2gkLFIQyxa6r4Jy+0O0BpD/E2swCC/dhFSh3gSo3aU8r
h9K/p+BETKERtFrEFP6lSqpRr8tOClr3BEsa1QkKBWHqIKJ7HWPQLWerpd31KWxfMb25Y0JHJC5pBoVj3gRVeMmIiDkuzvmv61MAQrfOpFndmLIZPD+pqgKb
WOo/w1mCqBMfx3elbuZWjTkxI+KEyV2uPMkidNISdzfvY+MtPgnJhAZCYS6vlaL8wHFuwcTxRDx0l4nmj5bQRc5uvUsleev8dvj/0GeFSHVufermj+kJxiW4
rIhyTEmqLCibKFlHmikeWpHtrrW9Yho9d7VRcHSGPgoMWSb4yk90XlxVaacVza89jHOZkEz3LmgKhK2KjqsmdUMdJz8DTOda/B4HNewTXUvRkw06Ojh73giy
yOS7/L8ZjmZA76yh4etznHcvYaDYdO8IlDqum2wMQT7YHt7TYdM6JC+pBKFuu8ek0tLG+ZfQqch87vPzvulCjYCs8qYP0pGZJ6FJaF8HG/MS7+13/PhJD/Md
V76tX4owrNAclb9kL1D3Rb4/bw7Zi7VqDJdLS2GHBR/MZqP1q9cqFYR19So40yhIX04zE+qEghu7Uptf6UNUQMWcCXvwl7HiRjwRBgf1aXALXahZDGVAsP9h
uV4qyt5IC9gPkZcusRGghbrhtlAsfsYppUJVh9cEUIQrPtvHaSMcOziZIYE38YztnNuQznfCzYyZxtWZNLmkzAoE2zarS27BGb4ExmJ7JK2jzlDd0bR51ih+
sjxXYiq3+bThdHUtrmvNHiAwei3HQ7aM1ZvRiTN26yN35xYCXgy+CF30cbZG4YEvUZRNkqWBrNWrmqHFEOoV1NKZ3oJxQSH/hjfiOhjxmupRsLB14rXcQhSD
SXTskyp5YnqVDf2ClGZ+XLJzGdO17/tHR926MLfMFKGyMCsdidQjP+j82ceI6ZIDZ0HSaT+OgcmDurFgx4HfVMPX+fJFX9YsIo6C8sY5J1wNSKuI+BIdf3pf
K0mFcrcLGPHu1Qk00tIAJSVkzu6dMjUpVeSe32i+E7uvhRqUeF3VaZAqkkEH3k2EL+aNLlEb2bmpQo28sbiadwep+egtD3lGjICCl3Ia4ct4fQHf7rYB92NX
Mzz7sXboSyOfkLFm0aVshlQ7H3N8WUv+exql2EL8Z0jT4mTvgDHTGOvqejlx7ZvEtAPhQ6b88Dldwj6k1uRAsE5GW7Jlqszq8OcqsfZQQp4wHpv08idtrbaZ
PQ+mBvASehXrBTVPsvMj7Djj1CQ8dH9CvT0on1P/bDlg5Tn3F9q7aYVG+6OTdiM4Uvtb5e1jepo+RJxo90y3mhHoOmhKEuOKj8tfWvyGp875WCDqMLD0PsVU
N5YErQgk74sN9hZv9PACDULAjYPsroHmFv2a4M1bTJ8dp+zwYXAB7avwwT5WeFNrBLsA9gqYLLK5KLjYfoQE2TenMazyPEJfNI+nckEgChkR4SDvkKIujN6+
gI7IobRXYD/Z5fMFmS/iCGGwyx6Gti0Yct41EQjE++w9p3ywjBZGnpA1dO0qZJHLURjwrV5IlwUppt+UcawukH+jmvq7NjSNSz056DVUbDNBlBLlAtaK+owX
6Q5e072mvdIhO8mBlnETIFe+RAXKDHSbXsUUU7qVt52R5C7b9Aoadn/xG1k58hgt3sSaj/zQQUxnh4MqipW5/Twf7WDXUfl0Xgfb8HCKx+yxj+vhXHXtqbkC
yWQqWqRMsOmAJKzJFaLwDEsQ4XaUXCj+8p18MYiFtjyBWMYCezrwdU/f+Tt62D4yDElAMAotaYUSiP9eMHoliv9jpjSEAT8MZ4oAbDKuLbf0jePChtIQCcyA
sfL/wNxqWmV/PJJrcOawDdXuq5TF4hsr/QAgDCQddz4HJBv40dfvJ9c50Ul/h6eeQV07VBdXGXwIARh2xBHPX7QWdShASLqP4Iw6ZFi0RTJHi2GALsK2+Anl
V286w769N4Po9RWbk8Leo/lyWDg20iIx7aJjTz6iyEmAwmu4Wc0bWdDgL6K+GrFxpqfMFToVISaWzSJUV3JkBhd97w+qA2RwMLEikjD+UL8BunJF8ZqpwBBC
1zM/6iiwy+vgnDnFFqr67b1oaZhyZbatYaSX4jIQUsKodUjo5n0FrO43rbI9+cRcvNiP1OXyeK2bPI5WZrH6zkcBD1KbCgldMHaDq9goU9mJ92DU8wxshmgP
XNSi2GOvVQtykivs8CH9Fq66+UdTOUs1gRErks2Gadi8zsVBO9AdsDl7tx0ivCqGbDorRHsCKFTnYD36vEgDZsueach1mkw4+pkHXU7jGMR8JlNE+HbpeFiW
E35FITiyAMvQ3UwZHiK2Qx2DrckmfDjQx39FbRXArl68mFq45vq5PsDerTcPzbtmEIUg80UA9JzdUICo7cr3vATLnaLq4xvp2YxODg/Zqtk7eXy8TpLbMk3I
6IEZkf1cyYB5UZaPmLGURZdIkkr+jvZyT3BW6dG3hKr1oqaH2k/mAOZpshs1VmtkSkwqU3XAJE8r52fkX84pgkc1b0/uUjz/dJSQF8PjH96tNTwOQU67pmze
1zqadimFVjHkVpu5uQDOYRiUdNrb+LD2zNn90/RWu7P4kSVYEzuRLYG7qkThIO0J94ICM3B5oXYaxlkywJY3NP1vcigNq8v2y+J6AY0h+PuTkOpI4rSuaIFN
KbaRadA3lkG3e9RMQVucJwJTIrzVPqLWDypCgD9Yci1D1bPantEWszERHRc47mXeJDEmVhjneJpmobyt9pHnQ+kyCz8YB7fQwYGVmhX+OzfCyoZunpLb/GvV
zg/87pVFfnczOmEA8+jnhqCS6bbCzJ6cE05uuA5FL3Wav4e7njsgXiwJ5gfNhWHOc5eBE2YxITIQIHNxcJ1FNlOEZ4fHV7wqHIyWPs/ws8trmF2OOttkHe6V
BVSduYJ4j4DbisQ+TlkxinL+7JYGGv5rNJue/la1Mu+FH0ac7NqJ43spD3YMJw6xrsP5kmr27he1JGOyWeRCZPlrR0xu/fVLL4fVKhxprbvc0cj6k1PB4G9j
hFiWGXm137gNucvNFILOL2wGlIqVdVtnl8iEjkF+1k60JDUrPr2tPeGx0eu9eXctI2mXhvFTyBbS81mP3m0Czc5JgSTCO/rnAgR5ie9GGBC57k7bdDj4R6y6
zAgQZu7yEFWBv9IdqOXC3wVShTT2IHtbt0vNXgyJlBQi+qLae8mKbbnJ5tNkJ2faPCBjpQSzaEy5BZXJWQePh7hFPDWaBVBfht1Uz5+jkwtULrWSjrlMh31q
UlcFAIMcsnFSWWV4b4pVRBwaf0jU30cR9LW65PqIzAYq6fto/x4H+54nmGaT87luALzIsgGJcjx+tkUxwm0ErYxNyayJ+L8MfEL/lBMNHFj8WkPm+tej+wg0
cNFxoHTmRf/aYF5lqTqx7YuirqYFG/QsETEJG48bR4EtHl8bVoQC7WOqybobZWAZay7d3nFXXYBHHc5Zfu+BE0MRBNIn0R9rTbLRKVC0YKyAEZqbpP5OHZmr
x4mWgZSpxzbNOtqWlf7LWH3iocN2EL4bvWJcN50isByYBAK7gbhrugsRzdfGpmXYTNnGPkUtV1ShBenw1O0G2LCfhlTDG8gASDOXYg8rpaZpjqf/PbgPRt/R
PzG5e2f8d7OeRi4wkTLwcIOoKwwbT9nOJ0vgoJbcL/sL22NcV+o6gn9iUhEaWszV8271fbOVDuDcQ0R2MQACByXa0GFMdnEe2ZLPAhOgElkJYkN/bE6XhJ8c
QdIqWbWpXZyhzs3L3HyvOaXxsJ5Gs6IX0bLG1q77a4Fz50OtVqKnd33Lw7zsAodQczfrpyw62Hrpr5Q7sOtzkUKI7sYxmkgcbwYRMFX27F1OXP4bn5ZOPVGK
A5GqY8eVvHZPH/GxGX8EPV14WYO0RWck3YS6+B61bACSQFRY7WQUiCNvyQAmWdz3einKNOEHZFt0PFSoAtvFIdpO8bd+y58A3yMI9UxVMPWo4tZRIG4O2y/B
76BTFxhRDI6RhnOjxKzJNiShxSSAlAKcT19v8PjdelKSL0kbyNni6cB4QIFBD/5WC1+187Il3TAQxOlF0F6WIuu13TVMTV5lCDh1d9vV4FK6+VVbPGPx/s7C
HdWDtpNRDcdkjirlVpOr0I0TelsLvgU9yAF50OGipK+ARLapDVA8N+Re9sm/emARF+p5fPDhQRdLxcahzVZdVGd1Y5vZ0mDdLDKga/7xfrsdq4kk2+XfdfFK
UeO/umwYrsQh6gYLl4APNOvial3QA7lyEzqTuEv4aB8N29mNuo6ALD+MXQoUqUx8hJyf9WV3RCMNjtEpSyiXChmxjdzQ7IjDcHSwCQtBR7mxB5Aqi9v93ACT
co9x9i5wOVe0Fzj4nLTXsjE7Ecgw0rdEWnwrKnNkUf6yx2L8VmYLbOXZRFA153y0kUA7FB3M0Vj7kR3T4FSylpZ3J3by3049aZV+1XGI2HVZNORtqWpPE6OG
W/lo6vmPSn3k22fZnWNuq/SrgNQbultwpxiExgpBT5kEUBVuk25fLta4gBVkFIIWnayFp0OBDV9ulGdMfwZBIAjqyperBim2R3s0J0ZYCia+8e1FzSz1zt8z
nelUuONx+DuVfm0OTaB+X0xJeeHGt0tpQ+u4BSlHDsPtSjn/7vMD3UdCU42ryctiMZ8IZ5bqwucIZfsQISwdTclBvJhZygB6/KOtSBUcaPbXvAup5MgYDdI7
LpfuSrFsVg9SVUstIQi1wIa6rsTJFkBdGfjFfC+NvGpHl3dyZwbexQR+MRg1IYATX7sBuGiqEJiEi2y7qTJPAvP7ZTrmnJimKSGpJT4780LZ67J89syev8h2
MgvhhuyATrzdDgQoXmBGp7Mz8QkR0LX9NJES7X6nFgZayIRyUwzaSKVKRof/gtfoNTdn62kJSGS7yIb7ushWtJf69TwG5sv2QLWRqMBhrYRDo5pY2KHUPAup
FOKXu4+e/xYPSqhv+d/GJkmRLvfp6EzkRRKqjocPmoQ4zH/x1KKI/xMV09ddKkANm8m9H0uxbIh2R+1QjHtFX4onCOhJaH3JU6UkkZYrRr1WxRPuE3yJAbFQ
0VPXEfAZLELD/JkVunRWxexF4NOhaoYlCQCUZtz83tWFhSOFiZf1Ne9yaPSlEgIPb6Bx7P/KK986Fq9HrsWbmZQOhCCyHDsDATegAS9sh+yr2RkaDTbW0Ttf
1iA83rZD8TT6iw+SYXw74+z1d68WoKuQOGK8ipEeAF1tcZDZYl/T+aMBCftaVG4y6JqU0rYpWaoB9CbKufe7XJcQ+y5wzxwlbXxshRWUp8+seIFp3kCZFX/1
u7DAglUzmMADrV8TsdfaIH7bjWsqUOWSxB++xZ+q4LO2ZMOnxGLhFhtPgQJ4dbMuFQ1dKumkFDFaofubbEcQMxg7qQ2hYj1Gk+JBlM3xok5PoergDs8oHMKT
xuKjtE8XduS4Ic1kNthz6miFxvFUSVPP69B+2FeVnjkucDIuT2nrXzK+aevHaQiuRpusKF7q+r0oYLmvvEaaPH8sTg5NMXN3PAirC4/eLSYiKb7AygfehqqP
RN+RBZWfcDvjGvQsCTVm+AeKw2O9UM6x8WNhW3KWzESeN1v+2fvaBgTFpGl+omCxwzv47GUKDdl3/IDgeKGV6XEM2/gIIuladQDxqubRqMimkU0FLeFJEgzc
iSCOURamk2v/HpZCM6SJqj8AVBVrRiQaKlVfidvSVjZSjjdVivFx+htqFenJi5uAoZl2ZBSGlKEnOqN5PEwQaJYfAvyHylP7kkzaVwCIFkYJZvZOX0YVlyb/
S1iO3RTQQJou9nIB+qotcS+w5FvcNArdW+tY+RvuLwQCuJNW6XQt407q3qjtlcOG7f4q1Fc5Rt8jZhPf2zldlu6JNAhLoc+k0Avl8j+oEVSlXOvGnfkCMfui
TWhCCcUN/S7UKrG3UnsqejbxysEKNAagmd03gw05p6CuMYV/cm8wurPXKx0CURTPEB2VAaCGBRxYEuiedJHCTXa/ln52bvaf2VKGixCDTLrvDPTduxhZetit
putQXH0nj4nHsXB6EKyyNgbZU0e5F4dKODiEi3UxRL6MODwLUAAZAbEV3fjHMcUdPkEsN0WaceoimFQH8qRBKrtDzd4cD1f3qOWO34sTbSs5tixJp2Wf1v6g
Ob7klLUL77mt0eCKtguQ2KCW3kcE89iokwFxuxMeblQ3bECUwUkyfYBSwhikJWWNvtSahmledZ1/6mpcmfsnmU4YI3J5hLF4Gsk95MPgjQDhsKXlj4jHaPPq
U+9zp2IsIPh2/ACg4lvTLuV/bcagvlKgcK2aJqoh5AxV8MS3evfKBnlfsCvZWPsB4b2fM3HADi7+LRX1SYPNkhNLQqbXS4YjurBUrUji9dHuM6bU0whFrDT0
Nr3PGqxQ9sXkrHrOIFYY241lg7MXAwJyoHHjJq3zpQCgozhDkwwb0HytWkDDsgt1Is7wwNzdw9tNeicRHa6GaX6EwLZBTRlxl1zOKQ2kuxNQKaLZ/N0yaKnY
oxe1kvWgGmv6AnsL2k381XZvzLm4Tq02lHhSeo/1D3pfjsOsHXFWWVOjlgduRDadg8+Sa6pXsGmHSa88jQ7sx0fIJ53mcSI8CcAi3oAi4+s/e6pkL+P0Np5E
d6hAyi1N8SqAupThPd6XKaTo5w1ekrZa/3CKgU63EEXTwxTfr4444YHcafm9ib2hm2fwgWl3wdwx1TWfAZw1m0Bd06NMDAJs1BGY5ZVIfRVV+Fp6b1ofqyox
gyKzbO21tX6vO0o5JrD2Y9ED1a2okrDFxhTSfGuvoRxvXJX+sBd5bE6895Xg4YqguOKcM3oY3BB8eisB80gmkhceIXsd3GZm4xQ1DpHkPrnLjlcPSvLVKxKL
sAU6c3lGqNAG+Lnn/5T6X2AO7As33o/98QGVyTYEomcxHAKUcMjgpz7mQhJjDZIhFjONje2idjss7GIjLLHDHmYMw929Pfw8RK1n8ZbG2B4TeMG877dJOHeq
UbzKEcUc1IaGzHTB2PvpPO7UWDBqp7V4H3JlGlYG9NLtEq66QcR6sDQgf4Ho5MBixBbuxW/+Klq3A7kFWIEPLi+jAR4t32FZtn1cWOI8AaNgnSdCY7ISok33
xBlsXGVesFM/gPGBWIqSzXpheOiq/OL9v6wCMyXm/zCe5D61pMbVUse/oCOPVkqhEaZ977sTW1esYulz3ERHQGyyx7Hx4D/HonHOx0DZgGmU6VzidpIUo+mx
LUJWp7UMrOwryHa5frnoCscwQapVpV3eIKfMN9nVeZthCRY67yEWxpLvOsccy45JNlbg6UpgMjbkRYTcm/D6pfHNHvwn9kkSYO2xPYbauy3LJJ/UHKrfawkp
HVzMFpeilBRESS0QW3WBZQe/aIo5on6FHMrklunBXYS67Aa6U8Kv+9hu7dWI7Cp1cwZkKo/2S1IIuF0rWEEEWf2hV9lfyt3pZal+Si9klt9p3QRAVn/P8Z9N
2z8gzxCvrHQWCnbkqoFw1oifrwrBsoDrijkb4BAfwIbVG3IhEQ6FU5+ofD/26q0EtZslGQTI1OYZaATBOZm+TNppa5dMqapGrJictpny/610YcLyyg03sRH+
UcBRbA5OpMpss+4N1LS1/mGkq8hjgta1C2qulbhyQi2veclLleUhqIbRAbUrk+Fl2F8i9RTyEaOjzpy30B7o9vdWfiTAXIFIyD7T6X95potAea4s0O/gXB62
s8NtQXfQgbSOFIUX0+/SUd1bLHig38VyKqmfwsW3MfxuqmweFXV8d9Cj1UnIOCG0s0c0BDC1IJ2RON27xcz/rjv7HKQNpyehzAJGXHQYwKMfy2Ub7u++Aclu
1F0YFqCdJ59EQhrzumeTaTuSJhPvmJqpd0FzH0skkZaib4DZSveukeUkVvlInqllkn1baqIppVfIYdBtlojYhZk0VhpIVWYi1hfppOgaDUuEbDcJnGszsSfU
LOsKrQYQx0xbCsBUeybEfm7N2Rgo/sABv8WlgX5SNAGrAMRl/nOJcPdeBiokOUQwq/NI+rHGNVbEBy5NMu8dmRdCu8vgvPD1eC3ECwf2rDcggZlSjKhKYO+Z
z0YjulLGze701WuAlyYhCwYe5xsxyeorIdMRcOaax8UAZXWqO3xViHGPx3feL7t7JpXjaCPTUUwlpRVaHKcA9trWKvzKZZbZ3jkP4bOoD10Yb/Sd5cR3hIf3
1LQuKVVGiGMh2S9z8tHUQdf9yx1OQ1I8lgiBcqaCELucmNHyyqm9JC7ltWaPUYS7dgtYi/FUxNsxiSPcF3Y7v8mW7XomU1i5drvxZk5JS9HYFK1qVBj3XSzF
Jd3+eHdUL8LAYRDjiJ5u2alBMOO68pTHtNW8TANVG3JwseSO7oFcnnfVJP7BEvL8geRRZoMn/pe63SledWu8YaFm5xKl45QNXsc+p7knDfEAr7VGcAy8Qm9J
2XFNBJrT4aBx0+7zToQAZ36UtRiKqpGogT5qONYJHk5VO9SqDoBgKAiwMph62fefGRBHxR/81j/wAErxBhk0wjTBp5JCdodGUViJdjRvpeO4aV1OxFw6jRlZ
2actIC7lheo2gwkEI6gK7Tlfmrf/OlBY1U3Dqf+m5tLifKLuKLdjgvXlEKa4cbuCaXeEUaCPosYKgAWNFsC9BzzJjpZQQMpteYkVpi8t2P8f6LDQYdLsj2ZP
cOH3L2cS4OcC0shS++F9EF2qf1J/QR0XZeQVwRuvZjsmFyunK9mq9ajoW4/kGR7licnH/o5gZY0dHzCDpDDDUh8/8Ls6nnVUiHlqrkPNiWadxf8Xs/60Touj
Su1+ywxSGOOmVrVw/XQTooSKiwvOf9T1OKN56hs7B07Cc+JwD+QJ2M3mzrqPq9TF1sSlo7rKEN081pPLxiAEaD75XcsH8JSin02T2Fq3Y8iqle55VH8x0nH1
ZJowX8W8gQo5oHZDgy14ECjFo0jyb6iMOpbknlmWFkZYF1UbV3gGuy/lwDnEv90N580YuZD9hTjaoY1tFp3mL+dWBZ84KSWKev2aoEIqxhOFsYHqOjML+eQ9
ysqnTRqqG3yLLnP+O3vQVMa45hywVuMIgc6V+YdYdVsAhnrBT03vObaYR9ffx02Sxh7LqMwY9f2GjyHZcGKF4vyU5wHabOoEEnekwJmexYGqKl4YKjOSbCvw
LiAczOYH7s0kJMuzN6+RstAaVlMzRtCDjRCT4bQWsXOvowB4mzfQ0jKvk/AhTaGhak3UN7Uj8vFMO8hYU/hphKYLkNsjTtAIh/zspD7X8/ai7sOvsNHSQJFy
MCsRHmSRp4ywGAIOWVtKVZ7usxhtIIoE9MKgMNZgZsTB/tUO4MYBR7wXt8v7O1TgLpLUTog8OYKfQ8Ov/EUMglKdMykWtXhLzAH80POZ36XzA/e9roR7vpjv
WHllLuXcklnUS0CYNlc+PlkzlkXH5rm1xSKnxePXcHi5RVhMi4RLCf0m2U4ci0ZWH5FBousol6xSXXeEpJ4DLuuAUjY+Z+BrWA9LmmDRLkoZ47aZXthFtMUu
7lnM4GuOjwJoB6hAf5sABaWA/CJUDt6sTVqtGLJKSTZym5SVQoq0180d8NlmiEkmHcYtrD69vCcvJejE7fSPmROj9zyj+0f6zYKnQ25kyzKCwQBYYTKc6juM
jvE39jcBx6+rtVmypMlng6qbuYHZ6vMyjYyi7UUh26lU01GvtzZ4MoXmmINUn5L67vI/eub2qDX9HaSFPtXQTe5AWOJ2lu/aNrAXhE98Yv5Wrru5yNoiRr69
gJgSUHqHnZJTYSjMYlb1/hC4YZa43qDZ27WEiO2a9dCn5igPX1DLiu7ce/wkcbX1wg232p234RgX1EeHKXwYuQDlbInFU/I2puEGUCmBRHIc2fzzavGlhZ5Q
hlZE0mqQ0nZ0vAiOvqWqOd4TviSiz2Uiu+SXa+LSoX3b+sY3zkvKtCEQbC+P6O2YoCmuZoaVCQutXeVNLVxaP8w+qyUjTTdHg5ks7vJ6ee+tYzyBp07utwA8
L+N817TnfEOJB3LkizNB06BL6zH6hILSOsLA4dD+P+8GN9Rj2yAgtfBnwqY0Les3TJykOwN0b7akppt3tfttl/A/TYklMKy+Qcc5P9gF8dAfBIuPkQCq2y6v
qR+JQhTKJmBlwDpyy4h9LCb2rGP/IEdSCWln0v4bU5m6jcX6oDRGNgvvQxZgug4LAcEvnGYIMQASz4TPlk3gzju6g9sofFR8cOpB1aypXhxU2OtyPhMVI6ND
bSJ/JFRtYb3rdv4GWGtFUo+GzLFNbDGWM8OvHUERdWtYY+jFo4n3bitiplVGGNaemn14phFH5lp4dVNT44jKSCsi29ISlcwJLBTfXbF8iv4GoqCSHoaWLHaX
gZAmmgkdx5aTM88LkNPPqrUmLP4+Y9ZQhPN15T7q4fJ1gqnlAM6YdWJnBP/aRyMNsqNA+KXtJe8+K4xt1ioejDRph0Y3QBCpX8N4O1w7r7I3YKN61I7rmazD
T/8UAG958RHtLyGiaKT8GJTg6ra/A8qRaDJ/SbIL7np54a6HJVl4WyYilL8h0K/NiCNN9sApQ7F1bBP9bRoAxBFtEngtq3aCLwgyf0qYJ3iyPtoumrLVkpaz
APBnAb6Un/A+R57XJbNjf5ef01OcQT442b4U5zRtu3fplKy2Tx8s7KD5qaTYXuqglWHl8AIolif211KbJyFJyqh4rEU2WA+aXuALx/xnvqnBVBBRBpMQrQju
Y7P3oI7MpNCAicUuOkDaDAj9nefIpH98+HTLocxTP2kfW6d0JqXvXTC4eS0UvIWksykkOi3qKrvjRLmagomwh52pZnkVJvIYEM2Vsr4xYITYrXNdtSQQgeY2
N2b0CGJTrhCbR91yxuPJ+bBGGxuX7QeeH8IWe2b0t1waAoXe8OEZ4Io6wm0FzpW79PfvjNlIRpZSbOY71QrGr9S8RZpKY+eIlzYCxHzp8JVw13LknFjUfHfK
7aCcV16dQ26ZJY9hSzQdylvBzJaKOLP9e1yCeviOYHzAkm2ZmBP5aXmhCxc6ZFlNJO3/002/xxv1sf1jOAXwcuBwFH0jUaKFcfZMydsQCSOriPeqb/SoJkqC
T+GiosfTYB8/HkTYo21tfSAP1ej5OyVKIITQvyOMGWtnWS4BSc/UXeeMFqG33IPWVaowQXc6xlRnxezlDxhe2IL4uKfgn2JAZjo2Y7BLkd+di9W6Lr+z2TBw
KIoc6dRXPJAwAw7Trnm6KLmouTzEiurKgpv0LBmeiT9ie0/FMiMXS6F+SNgFuohMKGUPEC6uI9ktosa31TPcXMnwfrCy10OoGGu2x3J/xZHHz2UwoG/8HHwO
V66lKnsqRngV6g2ZssyNMzzciobvqDUS5nBh7W7rJ6NmSt9k78Xj1A4AUWIWQ5uJs83GP+jiUZxY5glbYrbHjlgezbS0CGiTi+xWnkwXu1PMY8SDqQIeLr5U
HZ0mEFThLfIkCVKGLhspGmsAjogaBmXGy17EaHLHacDRgopFq4nVcylJ8GLADvpN/FTm0jWOxDwgquvRcYHm20zCSj2IPjQV4CBpWpUMPEljarWCaFi8JQ1F
XkPb1KIdYfTAyv+6Lw5BLwjkpO4OZbC4xhs8PG9SkI/+a/3dJIkkPcMJRCAwJdiegvKypDjkjnwpj7tmUo6kQCgPZHLR2ElbIlM4pXYbFmbenBkgjpptO3oy
bSNoYKkXMWUImsG/x9yr2gR7L47mmaOG3yii3DzWMePfWe/tJYYm7zx07RJAUTmYq9aAZmdA5OBmqD65x1Ruw9si810jQJ1FzDFDvknHKK7Ot45v6dod9T3p
t6jFKDwZ9E631pF3tw0AXjA2keF6XR8IOt5nNV37slu2Dg93nUJCu1kST4Pj0e0Erso63O0MX0fboRQ3dkv+5ZN4a7oYcTMfvakTrFXTMizqtY82T5cGK1xN
lOBpR0750m1UnayXUmstPyDU0+dd4+cQuKLmpb/eF0olgk9ZPCHZPuGmNVZYS6N6+9+hzEO5NNQaVnQ+Io+l+3BYonBgqwWqgGx0Scq3APdC1j0mXaifO1d9
IXGPDFRBP/5GPVUTqVCpTP49qkjRnSsXhF3KYb2gX+8gc7hqQYjSRSBhaUtKROyxjPlXIcEV98tKtQ/JmSWIOqznoOrfADH1ocuPEYrSFlDl3eQnV4R21e/I
2UY5j2Lk8Q4Gy7To+JL917H03Zf5aPJL+jlC/TiVZAzpw4pJ8WLsDBuGalqlUpYDxrGP+0BEcAuiFPDl42rQmNSO4NRhiAGHtkYvSVKBLpelw49IWn5nJKfB
AXPQu2qqL5FgNaEhoPx8fnmNDFLFO4GfKg/dkpaZjXwhVTg5/KKQ1tDKtzCXnUyOLUHy2DVXCU2sjo0+LjsNDqvs45bbskET+vGQeIuvfb5rjOC4J+fhAWR/
nXqHsPV50ZUtjzEOOV5BTwwkwv2mxFfYXzO6IPAYdc7aWkjQgDVJ0IlwRand9TS020FB0xG8Rqy5aqNh4JAbA712ukFm3gUXhiYwGnwzeDFiS3aXluEQwYTv
Xlh4iuZqDTkoR3OIue1yR2HmkOefqh88KTWbeju8g7gzK5cyRnF7bIHmf9Rojv+Xqz1oya31WeV+llaHQsMNS9IwT/Lj4G01CTu6PpODTuQdsSrqJb/bs369
Ai3YKgkjzWH2SYU4etw5Xvmt0i8Qqhqb4zGPFsMIYBSMw9BRY3fjKkQXjBURN6ekWYkdUch+VamxBcuBpzxpbK3GlfRmrF4Q4idKvOc9ppGWvYO8gwRokU1U
gBODHdNqq7VsIoNo5nLYoadIyMtPX13wuZvjB7LP45L/400VKwouTjELvKQQk2IEQrbHodV5MHe9q2ZeMcdOpXdBu6Goe3A+9hReFuFDexBA13JrxSfH7NlZ
gecdnFTyDB1Fbvx1+v+dZ8uqlIwqMNwW2lQ7fZZLbNMEC1B8bc1Loj98s1/JFcUVgXx7d6BGmO5BEeGse7kJXePbE/WMzyzzA1nFekNSNJ+bdhZ+oEmX4+QU
7/AO75j0h32H6VphArOW2YE2rqPfnItIQ1MQdPFsl90YGJ1Xv8vICOqe8qobmXh1XLteE70T4/PgU7ytIOSUsMZl6GNH8UqlmEYUHexR3xF7qWCnTt9vqR8O
lekK/AFgjZ1JuFbzHPQiZgezNSdeGTRSfqw3Uk0peCFfR4Tpi2KinYngrs6jnTU3y1FtsXPAptedWk0lnYXwxPBrAH/DQekVJrlJbJsR6zNMmQnGTuRF7tXs
UrGwukTjVMYucvT+BT5CW5+0lfZbuBlTU8EmpMp5IGp33nZt8e3RVoQrG3EADP5BgoFsz8qlPnlpjJYyD9dym8v6ignMOiNOD8jKL6nqFLzX+5ksfrYqeQ0W
Ry7cT3w0pIvjQZ5LdQktjABhtnl9nxvI7s5PfCtMedFpy3JEoURzy704wmzonvvEuN6xMjyvesO7LFqPH1pMjyvvXKabAo/k4ypJW3Wy6J7X0NkFbT6PL8l6
0UCsOupUHXyI1ClZXRtlRh/GwCBqjpwUgPu3Fv0t1pB+I3mdFF8UOGhFd8LHby2PZ3vciNTHeG0H8eXGmnuSRNZSPFJ94WRz6Vf9G/d76eRUsha7PP+4YCU/
y1uQDQ4z4X1Vbb/YmK52/eurliwIsPfrVLVQz3sf84lbBrAsxgsOzFd3+cGy2mda2S/YKv8nHpbxO0j9t5DDVzeV7W9RAtA1KhDgrwhwfnYhh6NL9hsEHqHX
Xp7/aG6VVvuQsCwV90nIJIPw/r/YmI6i+ERQ3AFAvezkpB1zzjTNg/Ky1A5on5LXu0DQMYshy9BPbamNPKJ1UTeMsuW/62oKlvpgrWM272BqY83TB+SnoAYl
JZYL2YWzNwQIFs1vuvyN4fHG0jwQJzGkULXtJgC80M2XHINTviPDsrMuvxdh81Haar1Q9cluXuc9fp/p1SSvIzjr/FskV6b1uITMjC1de+eLisaTg5A1ahsy
nt+ARtLRe/YQH6lx/EqNWQ4xh0RVeS4eHr0kbZRsBUWyGx22NRATEqtyo6cazTw/HRHhC5lZY466o+vbeFxYSMQrajBVvM1rxS6ydyCn69WmNcw+BmB0PQxE
jbsOA5IRcWymvRbt+4Tm4tBW74WsnyOeXf1yFQM0HgAoOLMrWi1vFbu7trdMwYssMxeELSltXvXhbjICtpMcUWTNUr8N/FBHFqah+kQp4r6NyJW6T433fb+o
hggk/cZSRehMrZHn+PPNf5Cy2uRbQiYrJT1U4h9KtZeRO9ENsgZzWikD4JF1AmTCqegbZ16+fhOW6k/Lb4xIhc8wenHxsFsTbcSBM3rvAlcQh7UsnGrKlC3A
20s/K6CJYR3xEyYXNhdWH14NkIGPur5+GxbjF7AGt7qn37aIUYA1pXe7Sic7D7MHMygNK7/n1QKQKxd+gYZo2bdzPgIUoTlTX++oKUEIYXW1uogPwH2e7Qj2
5X16Jy9w13XHM2Q1LxcGKQ1FC7YinGeoTVuNlNns8k90CIosZAoIaORrl4cF20HeZDzxAd34dXx0nWhT5sH54Ie/H1woJz2mFF4y/YynSWne/dJOfqH13gQT
o5cY7vxiD71du8sWL5OJElpyQI06u2szueW4AwhZN+gCxBBXDDFtGfOAECp6LqmhQbTwWSakfOQMPMFJPwrZPDDfVGUuOKhEq/qIzRZvKW6sG8bOqIy1io8/
Fo4AHfRxXD+X1W9sUlosB0SrHJZBxmsTeuR/hIlCFOmoQxH5fYPzZ43X5Xuw05rTE866RVKkK/JED3fxYhrJLopdC3z1nYQcgUpkEqIZF+7cNFDVLGZ2wBZQ
j2tWQWBqn56v9nHvwdUIhkerBuAjXuV+AD+H6UN07MD7OHMqaiwoMCqcWuKJ362ynt/L3qsuNQ3CrLhZk6FJWmxrEw/BrEf1nSc7MG72VlCQrsPI4m/pAIQH
71TlXH1awPhBiElcxKBvRoMxKJPkF3IHtv+un1OhJzDHnG4sIwK+WbA7PNKlFSqJqOBhox8tlMXrrfmUBJoM/nduzKtaxpDMK8QdDmcjygII7eFngyVq8LWf
OgUqWjHMne6kPiVrR9Z+hWH9QIRO0TRgLo1t2N2aoeqF+5xK1A1Qj2ipgbs60tHkP2UcR57VCn5sr8ZSAoSfAF4SqVmWGmvsbOW9TWps5Oa8t5Vt6DqsHM0O
aTqhQgebByXqq7Iyk7KQ2XAWOmo65Lf1wE1UQOo3/dS7IIkjHePDHjeDos37dUXm+hXiDogHBK0y8TM52C6HbOZvAt5f/1tXEnwhhIKAOWVq7K26AH8F5ed7
sxpuTJYJX0PpJDU6cm8ogelKkdEaq48VvZYzjmgUWGFv1sjbaUoF2zZCgDpXib/RKgykPZ2EGka/clBSwI8pVj+btEYa7LUZQS5j0x4u/6ZsR51gnQ5KOty/
Iy9WTQDyAz8Mu06iBvq1+oez4y5Nd+m979FQITsVytl+cGSKEDTYDaxjv3LaDw1KLGpFooX590L5IzExnJBJDuiU0U6Ufg9Fn9uVus246ZeQ8J23OYINPO74
s6Ca6UasnWiIoJr+37y6nk1us5KpJfjFAfFYJcC8MXRy7QvcmRFNHIr2U81FLolUJ+7SSFjy8lal5mnKLAtRhE6X3uc+XUXV9go/o/vudr/fIzsS1ZYE8VxJ
gpgR46MhfTBz+Ya2aHITvgmLkG7DMBscbgYP5yxlpsEOF3t+l7CHJQNjfd1hP8H1WGpvwbDQ9z1l5zKCLamRSlMqzPM/1E17gbX9/GwRsh5yC82fseDiqo0l
Z/Y1ifsR7B9SD1Qy6PCYMGkJucCtMYpKnJPWMs4rDg5vcBezdxNgHTPwnVBpKACh9LpBq1az/kzRLggsmee1rAfkMhgdUXokZJC7/UOVaMGA0nlXN8GPBwG4
dpN3ehvsfvuY7T+DR3KjvombB0pjY+GZbBbgnfGKNjRxeKIbd7nkJm+6K+1/3NNZNxmNKtr68Q6VGVafHFuhuith3YPkOFzlmJhDaPFd+lQZtiRZNlIT3z4b
UKe7iCOYCPs8IpGIZVLBMoVOPYTnSApZ/dEWlwiSf502rnOFAWLyfrDLumLjWMNIW07Z1UYFZJSpkB/02l89Xe97TKq8fMl5YlgFDc0iFXfLP2TjcIqfwxYG
/bVPS+M2WrB4oyk6GwHDT9RqV2o3Mu8nlOnyMbqfbXp/RcNYWCJ7Ag0OR04iM8bnqV07hWqWW173bIdsnnM0BB6oTaHhD58cMpxvIrQwCip4fmZPaA8MEkRh
5m3o0cRO5VhuPcmw6eVOth6ZX6sWkqOldvuio+eUjwP23mQ3NGumhi1mjsPcS5kcv3MRAVdUopw6eyIsdh4zXXOwaWXODgHrttZjLePFvw8sbPAYoYaj+tCc
seIGLMesQQ2i36k/c98ysIMV3B4gDi7Kocb8k6MXOW6WmdHaTwVaGyAS8t6xU2X67tnxNdgaqwdWOggF/BsA854jmvDK6saE07bGBRQgT7m1O5N5I0W1pUpF
3rJskCdc8YyeCac+04yD8FVgehdepx/VDhnxQ41fMNd1iBaWsDJeyO5EQ1JA0dORBNdaZt4IXcq++rxTngUiTmu2BKdQsxGZLHeyD0zYsPKaHOrUvHmCIvgL
BeKwtfMp/WH2wlgkWwes6ZBBpKdVMubXgw82LTaY5WjSWAffFqA2ZNn+aUBxF/2oefaZgFb0eDbNwUynIoN5xBoRUj8GrQTDX56qWl48SgpJ5zQUm5hmOA3s
BfoppFkKGpw2a9MqBEbj6Q2EGG7vrRB9rC1TZePhzPvmtUE8wYTcGUxGMEhkbEawIllXkeV6mCcV128RozplMG/4LrcHHD1jB/fXee6Kz+emkdwxTQW20xUd
gp3KZiXgZ8ovcdE628GVUKkWAPiLGi+6gGnn2Ik+NHPus4rMx/UBGL2DxSi+LAf1TgO60xMV1owvxBCgMwNqCZH1UVKRM1S2DOvI8yZHClVE8M8UAz42Yvz5
1mz0VD4HwPF3JvAQs8Qohwvw17Q5mGFyhfmBLH6OaiAEVfjow65h6dAYrRzh45E5eV1b1+X3GmU2wbPa/slArk6asDaKKOtW9UfHVTI2etvrwAjSverAPPrR
zN+rRp6ZMShGU1R9w2ZIX1JOGoF5ZvIGq4vj5aFqzLYly1fhsrKm05AyOPNiYy8oiEH+zn7HbFhj8n5+bHbfO1zPm9mRpFOZyHgUVkdcwj0N0qkmTjbP3Xl7
/Jt8xdYY75p7ZyNflzM3YQPr2iLgatI82LE+CErHUe+eiqN6uwhRqyimSMveDuPYVvp+ZTk3rpU4vdn+r/tWkaUj+tbrEQKIOcOZJdyfYYsHdk03eoJ6bZlG
CEqupOfUCU+ddJth2DTR82DqhPTXQ5HIJbP38sOZZOz97nXtA9aHKompre/HmU75uD9+Vas+3s+9fAws0JZhqrh5yB5j9UcXF/Z/SEH95F90cp9FYBICn7td
i2vmRGj4CJoruaECeoEzQrXW1Dgkg+RzLV3+fe2a5h4Q0OkN4UYKxrLF0G7KhfuPO2clmmHn4ZYWE9SOwbHshFpI9rRVg+fV4PzZuAyYGG/K2+nCOjkgzVVe
7bJUDZtnp6ZzyoAjBLq1i03ETe+UK5Lsbe5EXuNKpmHbKVZy0upHiJl0EZ3F4pPtlDYUVzc3qgGvOzUg3iwHUtcqT9YUeglCUc9092VutgK8hn8wrlXNnw6I
7/p81mcPblGvuBk6LOpt68d2L2pEReKrUDiWlinT8oThL3eD4xYPr+Y67pqJ6Ut5gBAmx/E4t2dzooEd0/0mvECIvQw84X3c9lVg99CbEbBM7C6KPKUpBfyI
HWiFs+e1mb92xMkoYfRhrw8h4p1Dgx5gZKXCFpuhgPjX35I7+ZUSrUWsovgku5Rj1/CrWGAZkAeL8LTFEnjcJkjIfub18HGLc+KIPl+NzMzf6NKdbzupFdUN
aJGJUjcHHMx9sO98QEIdXBNxms+JUfyXtB7Nk/di8rORoTOZLilsqeM/fehSs7IQx5jqX2b9Y0h83FRiRYcGq+N/8uW6pl23DoO52XbRsID53PO9VhdMuVWI
yJCTHII2NQfzGrihwhdQ+KF++meG+FcxLaHzIyvlS/qALEIrT9LcXWdF6XW5RavWph0MqbWUi9sJVXHIqQ1xPufJJn1HB2pMfGp+DxoHxVTr9K5QPtfDhBz/
aTfCWaKEL4Y0jb6uwO5mH6JX0a9D/MjA/NwiQs4nHCUHVGjMAZkJWmOSkScFurZNWhYPkauuU5hwtnTDJw60mzp5TSQ2Ul9g5T6OfB4Z/QmLlaERjAJMV0E4
iduBuAbbnVaoNx6FZEq85FK52fngTyuLvxKdLiRLZP0BApGN8mFdp6Q2muPhx7TjcRLO6Eu9BtQboLt4YQ1IV6+HbncB6z8wrRBqq7Q7KIzmlm7dmY2LkEYH
0re/378P1PkLcEgeuwonCU6OUbZaXTfirbwu5NtMPAQkHNOP+DibX6xqnkaIklObkMRJdMRYcUsj2/zbQqEZkoEXDSV2JlgmaE4Opn1qw086vusgUGSyc9sN
rbZNCsOuOZfsXvthMrGUieAjsFc8m2RyTB6ThOSwG9Xb0R2bqlemTmvM5gqrhuxAbe0uXGavJML3Yk+UcN7iTnpjNE2n+ESs8gdxogin9TC+Akq4Vrn2Yoh3
hhbV6NhzGn8XIuJ7Lizi7v11OfpPKvHnFIsFF2uY1OmY63PbwFWDKnI+GYhS2CYS7uqFVbru0BQsmxa+/AJGCJt2uHMQqN9o850QW4gwYOdAciFDK62C1ikl
CHP6K+UCgS8KTQhF/ICeoPtmNru+vLsFXobfeNPxvaSRPAUpiV608yYO83VUoHk2A59xz2WRJM6s+hNhblRQtJosqN4kVJhQ2T5pmJ4x8bJwmS6cggFC5LaI
i02mD6IyVcZtoFZJZe8W4YhJkT1xmjS7PK23yGUzrCbJ450jaOwtlqx6o3ZKW+nvRiCP5ZD3D0D/zGGFXX91Pe7gnzi4IBC8edps/aDkVwYq43JtLN/foZ1s
gMi/qCFvsAmzghJTiQegvMaAMjxKzU88UmNrNKoOtsXaZJthXTlNpfTpZU5Mp693OYPnE1FoLghCofAXrLpiRk7E5NeWPqDwo2USrs/R2pfRMJcWgb1QQlWK
gT+DR6IS6GSWmeFT1o5i/hCrQkBmDj+nfnUMWiOOdny9EnHefgqlmXrNiKt2qbRmeUcIdbR+HTl0pq4Tvlq6ix1r3nrKZi7grFl+4o9H1jcbVjLcEcfZDDl4
YJxoVfj4CD7uCXRZTrIBSTmtBMae0J2BP61NAQRq1V4Ysmbx/gVGjAtNzdn9pC8wAkFHi8WnuHHXA4O3PebnYAj/WU5QY4cGAlhqLu1PGbhWCcT7gUT5SbQ/
Pxfp9gZRX39sa5h3eMs2gDYtkOd6mWiD18k6EiuCHw9hEnbJoFEOFinCPsFa1+L8qN0du/iUzMcUQa1XECwSWY2UU06ZsreCTbbIOoD60gtOQAoFqRoYmlo/
DrNntFFUd0BuEg+PWiCZSeEXCxOVgMF0v6xtsnB2EUY046h1xJmhFbqxfPSQCAwDsiLedbm/0ybBgB2LbnvRW5V7qwWQmGUwaz/beR+adcRFn7l9Q1Yy/c+U
oNfBjzCjyhfGwlvvAB2L4OL7vmAx9xL99KJ/lAQDU1JFd83VGWap6jcI8a5okdeNW7kvqdOtgouE7BytgmiKsJeYM10vv36Y5wUK+0YkXPFNotPFpXcAZwTw
JnfuU2uyuuPtufCPt6C7sha+C6U9K38+ePAX8+RVmP7ztvczyp07GPut/dOlKTCnhUe7/u7v9vBhKZ/R+c6TlhPygvSmK7D+bjxLXK6IE+IZRPxN7jP75YVr
3rWWlZ1pDx0+x/ZZsySVVNZC/FGqrd2rugSYB34ipA242Oec1PGLUkDJ01RdzdpDqKzlPASYmKMJ8VMaVnJnBfHkWH+n2qGRybL8gQjqSGIUbmJ68h2BsMW5
6XIxxCJDSw8rp+O9s9dFaPCZbXAdED9Zl15Gbs6VNYM1O7T5Uq2D0iBb9Z6+ExIuwP4lxCKqI2z2GtHc5lb9GUsSJwnOOBkNmJch+Db0263PPljs4Gw3ZA+T
xh/Qw1YGRMy4rdzbEIeefnxHDYab05HQiDsNtcrqEHt0O50itgnv99CMpi82JTzgu98ay+9SQ0M3zhXfoRDEKVS/4GVI4a/eZl/ffAfMHhxTojgL4vhHCm8D
cjvtEfRwPTvgDDBGiGDZ9iHylzRSQlyv2sXlcCTdZhkL93IIyqttmiGOFhEncayan81vgwLpiNrRafxKvmb4WaLh/pwLyf+240BflCOL1dZgQ1/VrvFIwQ8w
hx1YquZaXpJXvXUd0ypWUS1Pq+XHgLOqO0vB8QhJ0dL1U+VuTIi35l1uUf7bwKeDuf8yp7O0bgfa0H3ing1sTDoN8KrOsBs25Q0seL8ryJrl/p6t7dC9UwKX
/Nt01NLkhhQAswrVK8kF/mKrvzGgQAgJyfQaQTYqch3e3hXbMo4D/JB12ZDkFkg4ITmaFUrPrelA8vYbf/b5FkEI+zRkbla0wyqONjh/pNwG14IffeCUPKnb
/njYYKMd1dFetmj3oOjYmO/5+nfEAiwqzCTgl8BO837CgjpeGLUuG18tNCSXoWKEVsu/6ZWJcrp2pEOAqzASGIxklGSP8+8xVcrN1zv+BY6hudiF3X7sUwnP
hObDx0KeV4GHwq1UbZL/VwSTXvKfEYkiNWz9cyuSQvoC90fJFDPMEaGWebr9VA0sT/npsO4NnTY4F86pKWQrHMiQ6wghIzQYwdZweZMvSZfZUX+Kn0NznjBE
3+LyaezaRdhU3Uwmsbf6PZndWd0t+ceGk4zAxxaUTVGSeBv9fCAT4y50RiALVUmtz+xaVTrzCJ4N+MR/08NT8OVrlLlZ4VgnxccP7vsldMxhF6qeGvcQj8IK
KEE5GrUCpWS4mBaduACu1BzAp/98Q+UCCs+Ea31NLULaXmMVEk9hMaQ9Z3GfY/5pRld69Mi5uQEob3nJQ+Qno2p3zEXHcgneOAaq40DQgNdTV7X1lfBzPxCe
rT4ZQw5ld78L3ReDiIDSVg4b1D1V5F2lDr2kO7OAm60CTDaWaubhsgNy0tnJa0PZh+nwNhwiUe4bN9BZS2rjNVUM8qwAg3iZ+RrUV/kOsK+x9HngX8AxCkZ3
Tc0w1BhZGx4v5r6UUR2TNWMMieOZ5Q3OLeHRAZUNdBjVyfTHLKrxKeNaEW58VMzhEdGluA3DY5kl3+YUte5UtPoi5jNHZlNnwmHagboyn1+8KZnq6PlaThzC
nqZ4fvwlW0O0p2fHs3fBrswfvK56pFU5dLfvPHLWVARu6gON+4swuGZUFkJyDEk2SYETS344f7mYdJxHgnd/HMHBfkfSnomS7d4RsGXdglF/AdPlRncMEn2r
CtfSVjXjzoepS/oNUiYTm6I052pGaoQjE3sCLvwJam8R3ryrlcwJ9wQ+ArCU1cQ9+n3aqsNhszQi7isJi28Ffnry0tIyNjm+o0sSzYGPjPjdTLBxA0sUiEcD
7YHi/LQlXgfFhed1wS6k1/Djl70v4UB790BmyPUFKAHPBLcBHN2SC1e45LARCp6yHiz607WJ5vUuUcbHiaEq9O1gZhFy7nEQCr7jb9VY/b4bfeeV4zDPooPC
Dv+Ek/PNEV4o5nMbdvH6XlFLEByz9M30403hHfkzbwp9qmj/cXG0DBTT2qhp49IWeKJNM0GZhRofJC5kA1E5Ekh1D+cWVUyjb/NM+RlP3CFFDKEOl41CFnaa
box6VqpPE4r6Tn3wztyYeD2CTv06jheaNtLRyYQ1bUWc7hemV3wG/pgQzqh0pjMH1fAJ5oP2H1vhFpk9SmeNBe612YIjTtPacpntVHv8joP0V3SPcyxcK6qN
FcMeU6eqWBzKwm4NSIsNenqiSu/WDWcZxyp1za7GwIOL0dzjZS3l8rO75tg87S07dTyT86kz4610CmuyM5dHTVWEWBmc2+HtzYWkHfOKU0MwsRlULlku3svg
WoQ9eQXhfLpy2uCivYI9lye3w3zZwwy+QPhSpEIDL7/TcNgyvhJRzJ9w2TqY0k0V0XGOBw7sq76jSXmyRbdSwkNiw0y/eBD6yvBpu6ZyCeG+oHzmMU6Dqc41
5EEzX4y3/2xGUeX4trqU7guw6G91VZxDXW74/WnWg862TWsdjw/ysvxYXXYUMtAzpQthf0Ax1Ax/lyw74SfsQbrqfl1x7/sbSvdjekulw2E7FMN8O6cfNGSO
AW/VPlUwvL3jn+ZC1ssy8gYPtf0j17YOicouSL2c+3PvJsdjSyoZ8DfaC9JDqChAZsoxFscBrDgeQDbGH0IfG3kG1k1sUa7OaK7QDbZFbtyKKSKrHV+jZnAl
7+d8EKFg4XYvYvguHRM6KN4PPLwstUbRVxa0LC5zLGaB/ST5u4qYnK612PT7V7oYaMAdrb7AFPXauBr9Tug2vmv5RgfqMp2EqlAH+F6Cp3BNd6Q403N4vOtC
15IKMj2ai7DdU4Sa10C+jAtCor3lGhcXyVaMsxO4HF8BeY1hJ1L0qD6q5zVg4QIB1whW6abrFIlViIWsA6DR3uM5MMkbJO9GDp27RB7qOvQCfge3jF4kxHJM
gg7D986EfNEvdzPfgwwVSzujfTJCjQdnnxhZgO3yNwVeRrB/asIV0kel5LkNu7ewEvmwOqCSyuU5fj/E+BJOLS70z27wSc+/tGQGUXjP9dGE1u4dOQPkN0Me
ReboOJE8K57x/6pGmiQps9kI2YbXOwZ8a+JthyUBCmFO4E4EyO7x6/L1H9N+oQLaK4YRAQDi9YIpalV9cBzBJAnSFKWrirSU4S3WBEBStcRi34ZCDpSc7t5I
wC885vKZwyKUPUTuvteXaH4Hd/IPWWCCw2MwEDiOGu3L/w1FJcxyh9Rkq7lhQIBSAQKPBE4XDp4oKeo9lrOSn/QEzGZQmIDlGWz28P3coQp1xfgk92zv6Ywj
SWzMpNzzng2A1IYMh/1DC+E74I4jDmuNfE1OVsloZL3KxkQSLZaAZQ+t3EjevU2iW5SizJTBZ4V5AiD9xFNyFHurmX27dHQ3/sCXI1RisXAD3Er0F2lqBZNb
CM+ZdGKW41Rguiwl0buNtKBs2Ei3fWh0vUY+HztctAURuVd+2Pvha+EEXWm10gH9EoVMi8aQKwy9q16FdlblEP7pHDbfhNNbmSDeI9KT8IpEl0IR1DvDxdXV
kXa26qb8SxmpL+l1NDLtxvWC6qX180Xk3NSJZFsa7x08ODNxUCZ7k6y25raOcmPj3YC68Dka2C47hj1+Kudrj7xUEW3Vfjzn8pnctmiDjxEoqrhSVkXoUHCL
OqE4NV7Iu04nXMpGY/knc9EOCx3OWoP8Qlrz4z3REZsyRZ9Rz4l17p6ZSQRLDuSvtRBfNGpTMs1YxGwvppYVxjrAa6AhOwy9CL5CAf5P6C6kZRWg4TS7C3lE
5JwQue9ryhDvUp2dTAiCN5pdMeONhM7dsXn1fBFCxjl7OrgSBMncWDsy7q3TuQGW7Vtf79Gnv8kqI1nt17GKjWvRYpfNN1db458oEkYAp7jEzfEnmm2SevOj
k061CxDgybUogHrVBAq85kJ/2nP1hOKkFro4sQU3W2rjbcYJ2XVSFzYQXx6Yv8EtMEPlObwgvfOnayZllrs0qwn1Evf2/VnR5BxZF6Plx0MMAguT2nrq5ppX
a2NnTPq5OIeRnfRg2kKtomEyHjdJZZmeFMYStSY/MOX3OttiAavZ9z8TzlMmvyl/KrB2YGny8NJODD+RdWwiTOvBPPwYZeQb9HPTWfbqWRSoTQ+dHKeE5qut
/qbHYZ6lU/oTrIHMI9yNF6gKFGhb/rPulHSzlOlLkv4bisW0bQXHZaxDfpusi+qAEZvHE4sbDvp68o78+fxfiZltGk13OsPvjOUIS4eUOhgnDea0CknKk73I
YhiZcx75A0QvEAAW5VASGK7XucIEwn1Z3638X+8ay+Hu2DhTkLC9Kghyfzr+nV4wopUrU89UI4KxI+B8ELHmFTyjtS0rOabnuMjMQgwAqxfm51NdzbEj8Cy5
MfNcBitmoPcaY6rpB5Dpie02tJhjpedZ53ILuldAtL5UOlMgMDndZSgf6fM6una9ZYKQV5tgK8yxS0tbzxtaRzZgzNgWmatlQMWAookLjjyxrK8dAcYj0sTA
nvqmVGJPSaS5VyJ9cL4RpCjNQ8NVAwX0K/QfNYP157JrtUNxBs1LIjU4PyWCFtgeOAJ8/+jChleiddYuZ67pIS8T5c1yFtqLnkvE5FbfJ519yo3PQ0hhZuBE
lxGTNKMkSUUE0ueCkmeKiFlGszW8iw3LMnG/lo2+ihx/Df6wpnw2QzatwWAOcGQsELPQm1ttKoFcFJI8W0ercVvuN0xnQD7OG608a2p5z90mj07w+L8b7NjA
NfwbzX7uKBDsiw97/7hWyYH+8vSgeJJeQ63lO2gMByIKJJd0EZCxm7hiiHVp/fSLVa2hPrimB3B3WlCCx2iyym5yRiNQkbO7ZU8RrZrbSGdG7khlkwcPLE02
6gp2ZTmiLQ8EKcZJk5kKF7ZpsgzKo/lx6YbH+m1L088ARwyZtYsmUDGj46cqv6muXVQtKUvD977vSvQbPHLJPvl6AI0ncdUAWj2+znDtmxO4CXH17aS9BOLf
RciAnP9aLwdJLHRrEPF9m4IW4P3q2G1KRabIbdMhquIJqQ2HdlxySBIB6StYomwIkILqlGTYP3qvXVZS0K4jnFKYB9AKOK/CzBi8EyP+X8WV9f7kYvuwdzBb
vDShaFYPfcutTtaGlwQOOPBesePuXAYSwCygydb99VrJWl4wuFkaRkwIbzLnSlwtc68LsrPehu7Ux0UxK2Y55yJgt3bioS5s9dfAcDx3iWIYCSsHRN+NLaWn
nYpBaOM6mI7K0UjX44E9ty+trHnL7iNdgeZveAX5JC0MoCAN4M/7OVpPceDVH9IIGn8OKpkJtTG9ZJkUtBBVt1eNMiHi0YQ0k6tf19eOHZ4kJm1S5p/L+EN9
qpHEqwibgAL8e9O5jQTHXk8Yn6dfNSUTDZWfI3Ej430uxDHSBlYT27KVg63nzUkL6K+EJ7JDtdqo2nG22ECpPAwnNZZzLvWLNaq+e4d9Wiqas3oTvA1qQ7u6
zAwLgVeU0/nCofCHbdgj+q41vYTK3I40uOjpE0HVmzTb5V104XP3e4HjqyacwgsMw9KziDDTXH6LC8KGBT278dDhVWB2MaWRYmGGgWF0xmICG9+0N0YP3oQp
KMWmN22rBxihp/1SfLXuKvqgRFz5cUvfHDKuKCVdiUbWFStlogX5L4Yhr+w2SlZx0PieEbUZf/aQvf6TH/X+mzgyQoaxJ1YjP9gS/9iKd6/pGl38r101DxYl
3k+Db9Fd7KGGRINeS8Fl5PypQnfaHHwbHxc1J6+BY64wU8nKpy9hGmz6kAl1eU/uE3SlzKEBsTQRxty15BLEAB/MO4bM0ClTUsKW1+U2UYfC2EWVEMyCaazu
FFrBAN345E0C2emfI5BNiYfOkoZeBKFdGqiAkPAZ76Rou+b7zRtgmIujkZIFyRBF132KDvI4s4bNQz+TilhrRHd4wMl7uES/7cuHgjEnPpb4G62H1YKfSVFm
/HWoarAduuvXn+chDLpniOSiBezXvbULQtDzBsIhq4LptsGh0LIIIM/B3ppDJI9PVSOBaytC85dfQ+BaGnvx3vBPacNliK3OQ2jxEsXdCMHoPAsi9PLdIa0P
dXTOCfr+YzQxeKqWuNfKeY/9hv8do7amdHUw8Rtn0oA42BTSRF7SzDhwpW1saGr/iNLqy+LOaAKtLU9L9nmxTznLJNczsAtjGbYlw4Tj7Ao14Ouxmb2FtV4J
uJ2l/xzEJr7A9uD/ad8+6y70CHwbfECZPunZIMvP7JvnVxS/53leAPq78GFY5lekIkdkzcN8ytgY9eXQA0pmvJqyLsF/BbqTG/9LwRcCWX+9qY4U0VBc8A0W
5hkzFSnma6mYlSwNNBc+X9hAJgsplmULD3636vEg3Cy9p+q9HYxU3svJ1rZDEq2zKEmoOA/Y+3bfR0U9jTOfrQRgkx4vwVquEebkP/c4xDDrb0iZ60fKXwtO
ejvdt31Gj7TmiYILyGVHm6Pcma1BwLeDyphXTfrCmmXc5cDFa0yCQ2+Q349LclzXfWzI7T+EYawGatAKWWBJJTEr4Q/HbI6ru+FYl83SZuDIwAn0IQSYGDYi
gfazzIctitSEiBhx/4ltFWFjYSbbzzE8aWI2xutqXVBZ/HjycH1nqdi2VmW4b4eF4wgmZgCWILQhlt6T6+aCJmlBW5Ap6jOzm8Y7iseepgKVZeH98GUvSGUa
DH2y4B/zCZAUA8hMkzYctuUMC6O+htkoany7/GQIgJlzf8uCCBbApeV0tVPagc6/5PI28FHyRwKus7/orKqhQtSEENNiOUTmHuoViGXp/cTK2T4ZLR1woAPz
U/3vi9KU551EU8sq+rl+9y2hjQbqJIQkmhF5VbNQeQfcmNZYV5FEvXReoOT4avY0EK8eDCG/b08JRBU30JKk9vtoRGHmid5hgjMIfqtunFOaznjeuHdKGJ4y
Q5Goern3ZrtolLNkrjbeR0OyJr79W3gsOli1Nq42n6jgizTS/zxduBNnll1ytWvzGTT7gTO5HD3lYoy/n8SDw7iGWK+YOFzKSz3V13FTqRXxtrnr84Wv44UZ
v/AM/x608voFnmLS0aY7/p044mD3+zKJHin33dd+/wOXm+LzeMbv8e9/ubMVs2KqKk8gd5uwa9cAxn21ILVqp2Wfv1g2QtReK0gPkWwAaYSWrx6T79r+jSaR
tIxyoiZ9+7MgOAVP2ZaH53OhBWVE93/nzMuWN+kQpiCW/j8GY0IuLoDM6DOgnrqRLTvqhu0Vmzks6iRVM+T8xpO/XhDoNvjtoW0xIX8k4+ZeaCt+42KkllFJ
LlXDt3UuzR2kx9lb1/nLSGoQsU/y1A1jU9du1PlmNQfeHgrYo4oBjtS+x4C/bf2MsP972NcX5Aphkpmbp3jmkIdcgjKNj884CyHDFYZNzGgGC0OfPlfrYYn5
JMS+j6+zvCUQavDDk7tlWg54h0K2AhYhBQ4VPRBti3SjWBSR0OGRQgx5SeM9oRT4pH8eCShCFT85KJyxPbpR22rW/qm5T/qXNvChH9KR6CcYTnVsynfJp6kz
SbtPVD4oPfwDLCvoDKtdAQrY3bedcOD/cwcaxVx4UUtKvTirrZSAgfVzRdPV6bLkzBdtMmUS9mIyL1oDfxHPLXBqgbTk/ctZ5rJIhnc942d6UaODT57nKrJx
1BZpn2cPI9xj87EuAUrFUnygt3Eq11ChO1J/m3+SCbie04RyiJET4NMiBiRVLk+LXNA4UFDdMkUhWu3SIVf2Xpnmse2w/SZPXh+w3h3gN4Vc72td383sLLJi
RcvWQzc45ILfqtdosfD8rcHGNsnZky6VbRLckKJP3rd41kXRBZek09r42Yz1Jod+NaiZCpcYvbZoR1CArf8zwY6vhBqlono8iePHzAI2Q7VJ0CEvHTyoKHLM
diSQ4qdVxhOktJaqHQCaCGy5jPBnF5GawmoFRdH3RiLZIV0yc2tSOkmKlcms1Qu+p1jdiIi7LyA9KuQbn/B683LAI0QLicuUmhJa6emGZN/hdiJ2Bae+0sGH
mY29u0KbgclbHev7r+drGN4oF1C31+H/yQa0YpkKcFrcQqPemtmnlXO/gOZt/Mx4NJbdcI4LqPrCA43VYi8n8/hLHoXswmBJxEeSTUI3XQCy4/cfOInrPgBG
/XFprOcgRRlzQNjVgUtAuXIVSFW6/QYjhn6jOokoZyJw+lnpobMRdKO6ChYrcrSETrpVpzlaZlO+Az3/oT4L0+PJd/ZcBzX6KEjwcR6ip3HM3/jilAsaN+7H
RcuRfvazDW0xnpBVHGntXHho/tKSu/aM5U9k/BUfbmb6PVpCh2BfONiD0uF8InqCGPQDAzXTwvS5uC+R/wttg/VqBnsvKnLwfnvmzVnzItQNYPz0yeaymuar
gNu0byNo0F7F/Ck/FBgho2uW7jOZVma46KjILK0fZBku6AqWStPbyzDcVoBrg7SzFJu5cWOrUmiIxmvLnbhVxzm+KLMtM5st46dWKmCIBFxQ/4plbTOb5wCF
2VF04JLhWZShXLnalUblE09Ur+gOrGXhxHbcfML7QPNx3XHP1tflGbewAy7aik4eQaeYgv12VBFkZSetmYp9xYVCdEHI+EsuwdYqmovdlJ8ANiIVnUxXUqny
0cAdFq7Yyvr9VqRlhwbWI3+5IGphR6dCf0mOrI5Emz48idK/Q82iNV6Jw7/pR9fx4JlL87C1srDfusk03qo1+uUHWOBHLh4Sy6kaV2cyJt0GBYnXIn/4RFBT
0daCdZDeeGKmvpQ8FrH3QPlTkxV6D9zLsKxnN79rzFKxFSBWnbds3iN9AN+M1G25ojnh9PAnUVd7M6g39pCFCldKcIPBMAezho8p7QGF7t/lF4gjAnXAQVpK
LkkTXXvjLLYdH4E4AXZyUvn34LS0q1Gwdp+VyJ+NOIJj2DX0tj42jZyL6Z4yeAEkD2yqnOGb4tlWwXqEZklg1w7SzUCKSBIWXlKzdyC6uX7UU85ely4iNDUh
qJTNiqFJc1DgzgaqgW7awNeGmxLpF0tyIpBNS3pWuhbWWSYtfFA+Z5/06FBZ6arVAoMMwTBiN8QJGhcqbVVSip/kNJhs435ALJI7ieSpkwFfe/CQiXXEga83
A3N6Of1F0PSlCfw7hV6wQ/9kpMFDBxeS8gwvN6rEhwr9Q5P0u10WpYc+FRkRx2GegKkolk0kemsHhcKoRKHtjyBq8DyAuBGZvFYb3xiHsKdRq1vFNRIbsKrQ
c4rgcloWUTh9+toDA+L3DP+cxnMMMpX1O9RM+JniubmxTsZ69DS1AeWw9V4Kfr0Vp+RcPoqU5om3G6YwI6/hi/s4VE0E2tuBTGX8uRXopqHPp5hlYqht/+SQ
DRdKU0ermrqSh7Rq49BLQb5iHySvSzasQtlQYM3fcXl7Lw9VC1Au2aK+1AwCPC6VBYoxIgztgXTbLsb5CpaU57Lb9jSX3p4SeI+tx83TmZI4nEZtm0ywsoYi
aCNon0pTE5yCfFDs0qMeiEcIoADjME+EVjCmaw2PeRSrOMUA9xt1bESgKgdc7s2O5DPo31y5WTSvMBnCoQVzq9Ox7xg/yU4y5l+VSUzwPhI9sh0AnxIyMdC9
rXPrUx0vT9olYBxKyoK4H+AF9lHulQ7bIiV5Q+At0wBE5CgSvgT1ki6DN4IALfJvvya3h/sN6avevZ0m2uMOeX1iMkJw9LXxTsh5TYd5QmqTNiLMqeCZA4uV
HCO3IZnWSHPksdVY0looeSCCRqKpD9I0TwNlr4848nzs77G10k/8VV28LfXT/kEbvMJ/n3FGyP2ldu2F7zr6iTpByu7fYzCS/TGQV89l3h1Rzlull/7O+5o5
YQp9EJyfix7U/7RxHK8doUY0+skQc+jHbnZ0H7OVWwwNIgh4dB4A9xF8wak0s2+L0H3vevlPntaIN+ns5TEfnq2j6MCPYgC9PfPiV0MLJN/VDO1fGe61T/i4
GzryxaacxGI9Mom7TRmBlYLDnLlEB8qIf1lKSTArdatoTcWjSsiuq28hpTznUiVBGOFp259CILMxE6aNoRbIuhhq5NFg5fuNK3R+ei4VRXSjBumyWVv7gXOn
U0P7/tNL2CLXUFutrfnvcM3bAh23FNbNWs9Adh69wCt9kpJ3ox5zf0IKWC0lBBFny1F/WOqU/0Ru0BGAzL30/5QRb9AIDtQC1YhLIWimurGYrt/wajysCFs5
a+szsgP8ntWn793jelFfVFuLgSpT8xLHAquR8J7+FuEX/gRwTTwHoFbc0ND2eBa5ZkIiIJUL6xLMkMmPgi1R3qrbYFa1HJinOp2o5nEICVPECkq2ScDaKjCg
rd+D/qV7U/Xy16/lq2/ZrHxQ1+e9G1reBMDm/OWBDDgPQUiqYgn8sEhJWeur3V9XTKGlEWworU9b6F/yN27SqtGX4yN0Hw2yjxhVnCb1Qwro4bkOzB/fKo+H
gPYagkKok2g6xoV/zHDoSLS4Un6cMn5VsoVCus/oAOsH2OOlDO7x/kuEsp/Q5UhpBNcz7nNGlKujcIIg2p8GtedjVIdugEhPF/da+ZL3IBpwn0Rdte/FUn96
VTAfuofWzysYAbT5uMLm+T0rxv8UYewVqiTuavqqTQBuTAWIdoU132WCFfSnGEw4SJGqjuj2X3ToTIlUp3WpxkZCagMd60aQr2/kjKSAojBXzPrP7Ogk/7RP
OGa+ypk/G38cbV9WckLIyv3qpM/Qd2HBvYmFVTsTDRWGQyRR6zcEF1NObWlLsSRg4S5BwU0kD6CDIhNLM1vrOyEzid8wQGgJ0/LGYn1dhG6NZQrCnYG7wFAt
KtLogHuV/tVENQ1i9cZrN2DEPnRbf7HPXjGw7lejA3wkiye23YypgV072Efpd14AdZdcRWugTRJE/YJ+F4Bqq1idDwuH8AhTSG8pLvQY8YdMwPjwwNeTWY6u
PNKRzcKoDUyyn3HwjMikDkAZa3cJapdArN2bYfzAuzzGFF1oDjoGTOAgykKcg2aykDrJtFxBAQ32rgrjoWxB/WzAUklafHdHbBz8IhaF3W0uPLEPANwRKysb
hSlTS7OSDVZXExInYmAA5SyPklmwqBn+2UZcuw/9dF0v4N4pIhv/A435TtjEWuWuBU6jAXA3yeynpNElkAylAMtByK45ApiU+3UEr+RCsL3DaS2clhW93SM+
VjGevhreWFOH9ti7j+6725Oif8s+IeV7oK1tGazTTLTayXRbhaeamlQ+lktU0WxJMPZs709u2q+qRk7a2vTm+ZWw7o8x6NqHvKkzxxs5TIlX8DJuYM/lZgPS
Ybnih/Zf39XdEdV3q2G0zzYvCnxCPYoXCwsY5RVlvCjaQVMSSLsHobKG/W3pcRJ+F7J4aZ+40EX7CWi6ZtZinBJ7Urh1SUOTvGbFtGdaZfi1vUhcgDJ/+TQd
CG5v8XJ4WvNZuM+rnEFJRhp3XThEfoc86OIrCLdcCf4pjp1shBa7bRM0jv4LfG5mZ21jZcdctySEWiQStDT5hpymV/wp/NwERuT1t6jeicHn0I6wXjgMV1oE
9qtB578CDth/5LD6/TTaHf25AEzy+a3FpqlmKjoY95PbfTjF5Wota4ubTrdERb+bFDOSQAkAIXW6DSkI7IKut3b95D9sR4iMf+IgzyqvLevDrkETeg1alBUo
Cra7LwVnGx1m+1W2xgkG3Y3q1zPeiAJbnK9O7NDtlfV9BSu9kaDIfu+MM5IiQFT0kZj03gj6RyAOufN3R8Ncs6avLQKHJkqmvHj2qGj+2/HwRkcdY5H2jp1g
scGW/xz/1XDaKQCzIUZ8jOC6Hl2H1/pkiqxLF5DEoXy285e1tS10Ikc1ScdRJ8IB/o3AC2WypNH8ENPOc1MogwiAw+HZDVI68upmYA7CpZrdZN/oILjTVDPQ
cYAplab/aZiUCL3O/tp5zuC35O/qX0hYil6bZsbICzGuNPD7hoOuefEa4Toi+Pzs4Q71cOeEqBi7xmDuAnsV7S2QwxklBIhN3Cd21nysTko7B3xC4LNx8PqU
TEUO59ujyrvXJlsjvlTtiqv/qzXxlxeFGGequfDGBPoyuybJ+B3n0WQoW09sjack8SBulcAFgCqLdYHca9E7p8vgxNYm84hDGuZPVn0hwKOy7Lgh5d4Xm9IC
kuPmRX58rCLmnPNuRxzQRwo8Rl4RQ6icf6XEAk3JEk4cc8DzNSDtRYHjPWVgCU8dRdGxMfxgW02Zx1PN/ir9xyUhUQmtvaKfPE9JCpLAwZBD0u6Wl/Np/4xY
W4dY3zCdNzSFsubHcdCFraqJUKNFj2MwKUHWSBWCoNhdjv4gY3gVbj/UBhysa9qKu0jJxzxLsRKOopM0wrpufdiC/ueQEd2+R9IeVlEQjuDt2lp2rvVUKtzP
VD3hEehkPb9kuPlHxRClL41w4k53tVrHlXIwSAHIr4lQRGBnROrjbpo1cCjSImvHQfnx/i3ERTeKZStEHzD3NudCFLlt55JCFjCeLjrKBCW7CikCT4jfECWm
1ui/U26RdJM6TALr9svI7iDRqJzdjGvaMptwl9RxNBo6aILyrXQlocFZCzmpCNdVdPRzoH9dS2r/FAtTqZohYb/qrMLcntGQkIWABv5sfCfdgR3bYDr5bPMH
MK/6a7/Ryjj0C7VjFkp5KAnmvoS2t4VETX6pljIkMKU/OFHcG3YJxUqWe9HI9g7fjmalfI0BjFUjYW8kVg4y9yEnxAqDW2+mRq61KzydlWmuTTo1DQ3rdqy+
TKaFlKEfdPhj6XotGQnSX0thC0d3txdULRBkhjgsBTuwcu7baBtYokR8Lan5ulm/4GvTcze5OUfUKoUuWyaJo2OAdrn54dGDc18LrykpDMcoG1J62MZMTHTK
x5WnYosnE/EGqmUb2WXgbrE1hGrRBrdAJ/B0FTy3uuNVl5jhX3I0osfUA4/pc462BgQhaAkyb9F7Bkn/y+0I31BhmnRWXIlW3+m06D3nsI2FjW0w8Uq7umA/
8BB1mZazRNrVLAHfD3/6X8TWvOgWLRWBndiyfMSEghmpCE9epoHXqkSjsp/tFPMqN8WC7YLMGlcEpZj0s84E6RH6yR/LVNDDbjQ2omP+wU8XUpd212zWsElJ
q7IQDTou+3MK3tvTmWDFVcdux7oyqP+/lmKZYQ+J8gpa2YK1EjijYDaBHCKonLFcCUIv7Q01xpUfCRVPctWiYXiVXCv+FRQNKIUaQ6VuvJGTpI+tiJZqae68
L5gZN1OqVo3Ns5E8fgZjiyqu4VlZ9ZIyTjYa1R6+LZD70Y2bJtNTa2A+hHQ7zWDdwsZ+X2wpUIkInxqxm4uDkbszs9Pp1AxOz/H2p2gSEWZiOWkjFncontqN
MnYgEJK8/O2cZCUbh2vYKLVw+ISSNvRSD9YrbGfOy+tZDr8JaxImuiZHlNF0eHpZr4fMQ8RnZtwtcGTinvafFX5M3tT80N7qlkdokenDh3HGNkM071xZThcG
IkrmxqQHV2Odscx1C9riTPUZtu2dLQszxNSJsC1Ldrcg+MGEhfjUHkc8h/10XdVcYjdYC5VLj4rKAoywKMTBN+D+jGqL4stzRcaoVay0m3G72kA8EXUq55wa
EW/7gt6PLPBp6p/JdYUDJrrHmk8ZaTTuIy4MhBDuwyobWNsvkQoCuHkZKCNIxz6bW+m8jWZ1LC1G/wxTMsKkCBYqItU5pg+OkpSUgkotwYA5jcTgGv+t6vyV
s+xaIhuWjQB8u5SFfnnUPPJ9y5Up86ATw38gEkxulp/5FbCi+cfBMnneoSyPOwdnPOVH3vrhUaSNRIiau28PCkA6FoR/qcEFDl7jPnH7IikHQpzg3+ybcZL1
oAPlPFGG3GsytkyHotCs61Kp1LmsrKqMuTOPr6G/XyLskrVpPBvRqbXJeP9mRXxaZe8stDPxDYg/52yk+xZnaeTgEvNnUkvTbOcMYsBPUeFJpMzrNJaLZBvT
5YHLUgaSh62c/bS4L2AwMO9M+gdjiArXi4C7N7VUt6GCQwdhHKqN0fFeHt8KWYLd5oFoBmIq9ckO4Fo8tNx3WEIR/czm+sFg2hbv+F7msmKGnkaa+XLm3lz5
wSpkId1W0fl6rdg1Mhr2SKo7y/TrYsxBpM0BjuOYBgVuGqyeQQvUQBV7W7GAT7EFs76WN2CeUzfO6umfhDYsQ7/gFmOWpU6JO1YWNFYhgcfbFDxQUkdhzsNq
zAWotyv22LSmmotOo2txoVqpx09tfq3Kl+hXIXNsPDSGzcvg/mN1hxEwy0YE64I2IX1p0FCNA3A3+A9yKCiV/ogBbA1989ACxbGQ85inAk0C2jns1gB4Z35+
f43vxJgy4AixdTvZ11MNJUz+IkY20znokuFpm3ohtlr4INPq5bMMidEkXJwLIlUgf8NjhuBXtL1nEZDaivu1TiqCrsJvzD1ujX7U4GFLE0ODDalYf7gaD774
VLsWKwIkQXrj53AgsfBK1cdg2yC8kocwQozmU4rlvsnya+BUJrYaJ+4SLpME0sCw/x9wm8KNp/aD7yaUVLxid5Iz/85f1DwuZecmphs95bZjaMAqesbvjd11
3FFDuSAfrGg6QIWFjcd00DthntAQXgyCl/NRxcWuIf7b/Pv82lI1VhV9GN86efvgxg/QE83LaExy4dxBaedvxXHFRyPlhHDkkLFRVOIHCxlJYK1fsHLnhO7r
R0lCpkUCqmuhBNu7rwMExQ3o2rwJdGednnrmzDEEy3+tacS8aqkVmQ/9GxS5fcecMXuklzJPxuY3pCSS6jB+Sfv5kfm9DkK8G7DgssWS5Fa95+cLTsNp6PR7
3RKBXt2gMDxlOxssDZgwU8z0Gw5t1Mg4FqJTXbPFYaNOLZLCnio8CJ1NWWkcsvcF7tLdMS8Wk1H9dhTrINEWARq2ofRuXNklwsx0Q3PYg9wATc4dKu6r+Lst
X4kaI/hCvR+B5gJHBjlLRo1lrv0hwmeiGn5UW3Elz/Tt0T6apgwdlW4Vz6BxRTySfoZAdfPeTgNXXNo5RnUCqIsWz5IPe6Tp0rajaDLdf20aighOJFi0ehgh
pi01o+338LVDpT13qxsvv2Ob8DzLpm70GJtcuM/TDhcRNHqsF1bUChSUFsi7s119RqFn8g9oGJaDwi7qbNiv9ruOYVQegU+HgafCRHLDfgXCGriSCksJPKY1
xC/UtYgrEKYkHy5JB89y0O0ETPwnvzKDnk+dQJ91wvL8D/Pnd1W0t4jcQ5rURxhE8R5YV49QcskW76ZJgF5BGe+7LOJ2YKOH9NjBluzJcQPr91nySNaSjvav
4Ol5popCawUGclp7Pqo7PZ+wxMco1WnhCEcE1sGR5Ho3iBC5me1vva+Z5VCQC9PLqAQgmJsZoEp+w2F9p+Bb9rHmF6/Pgf5J5X2+bBC2dIn0OGVk1xmIDjkn
X48zpBAnPhN/QizIXynZC/6b+nBJ3A35VFDTIrhQ2SpHw5pJLY5G3ZrFnowL8tt5In9xLq51AU13mGt3jFlOVCl9iGBso53aLooCQw6uBBQcNwO+CSlvGuMV
dMlC6DdvBIbYtDmr7zHhNDBw4YdJU5+nq7bgsqHzO2Z8PWSHjQBbYc6GN2CKr7jNbiDj+GyVtQJ0UWQVzsZYVEaVmB2J8n4PrAN2ZR/dppIBFDBi5tfDsedw
RkFiqiULWJ3GghenkIRnI1kcfJQJUHXHZqErq2ZgonhTI6qmHePYv7fX1zGJTj1EQ6eodOc9NkBHnPIB5R7UvqAhzcmT9/OotsEOQG9gaJqqHcltEVaQlN80
Om8k1cl2twEpLvQ14Ld344MDnkIlBH+NQEsS2N+oeVvTlOmoQIN9rqe6Vg+tnBXA/mFuj6gUxNkUZSWN3yWOpXZFj90ZcGjFt4YFMXhD4oPxxzUaa/SmgtSF
KZvYhDA/g+vRzbKsseB6YvebLcVou389WHDZr7BI8SafNPkFYCRvEZbH+mg7ootAE1K+9yMgFSNjrYJe4oei740p/FWCeCF4ceeKksIM4gy91/2SEMjJW1Ll
Z4SbuJhEjmNsITTsTd8mkM9wJwYB6WxPE0Tfy0A2zMcUP10dEJwfWfT6ZPpSwV0aSK4ueFtZVZrArty9ZurGNOfx+toHme86F/yAFzTHD1XkTLR0vzlVomW+
zvHudi1rNQW7LY4A7hgpEsmgweBfktNbuzAkEK3uWjHd9DPtsjhS2sNXdsuL5UXNtoxsNBIoHye/S2Gm9+fW+CGJFP7SzDAYjx4EOXghJRO2pw/5DF6Oo1Nj
+47bq/Hvrm/s5k6zYlimm519VcohKZCphTbK36NK0W3X9DhsUSbBIMxOj8fwRO1mdtHUfznvtkvKBvzNjnFe9yhXTHjZuBHId4rDSipc9vjDRcDo7pK1ve1t
ckzh4Wc3eTvJk8FwW/9wiDNfI0eWGrPkAqFu2Xnj5XP2EnfZU6Ctf4mReS5kVCEyNDa/eEEYBFci6w+FuVmuLXgk/z5oUvq/YJis6ljits9UqfVzBcvXFIYM
mSMQobwoybmWCypWNNL+IGX4dDf6wRFXv1EfY/lh1CiQa0dAD4IpcbsmVhET3J3V6PrP490lbVrPFZFs18vMoOmWuhzctO37hfUuHpNmyPxd03qmFqi9LZD9
gfT3Vy8+Nlu19LsXaiaA2URnlybNJ0I4H0R7xqfdK2NKwkbXy30I0K6y6gUJ6TpGD3Kycx8YjC01pJdwPp/XSqdHUnpho+oqaG89rgoGn9r8Of96TYM+F7ao
s9adh9oGD/d1ttn5jPDuFa848U1yxqN4YBLxjKh+ApI7wQ8VFX+rBF+9uHOuaVDHTUUfVIZdgMNn1lvb9xsskwi2JSP0jWj7XuwL29hTJXnyRqgtd5pEWihj
GInM6e12teRskT4FfrwVl6eVo9Z7iuuhSR92sM/I9hoxqrgNop23GuODUy99xDxIZAB7xy0mzs64nmvL1IsTVucUobkPC4vWPEvHxUAImCxr0Zg8qvbQ0mwN
5GyyEABT8hm+3iVcatrpmKvdUR/zs5lNi7EBM15Ob0WV2PhIulXFqFo265GKPRCnLMyburpO0B/U00oKrYaPhYZaFyEzsXTkkbfV0MUZesRtkNcgQVzVPxlR
rJc6wBAs0mpdHdN/oLuEIJs6aHgrRcfY5lcLg1NOc0luw5l+qikgxuCMDgEHWWiaUtzuImRJcdh+m7m447Rz19o3Av5m/YwZ2OEUWTjhZ1lpLIQzbLgAMmH/
a8ueHwrDybg3xIEsNO4Y5hLfcZBGLSwtV+4CtGfLqxbm7D6R43kZgADsXgnfywcbj9Bw944L7X1nTKH+8mkim1EoEDYZBNH6bKNr198dikD8siq2vRoZGGr6
ehF3Mg6Nuy5qdETMQ6DaEm7UPXeLTeW+5un/98MU+rdyVjCFXd68HyUWav1qwUk6YTwAXx4z74kkSm91A7GCVkAjhcwC2MDPqz7bqa2GxINv5zXH+FURtAw2
GclNmTLMVdr9ShiAE9BED//C4aEdSuGSBh0MnJNDJE2zIhfo5HbvwVo2RWXdPpCnr73owJz26A6hp22GRvHDQOxea1GTqOWgTdwfYxJhXGQiilOKGaFLZlrD
cpInjERwL+hMv/STP+2FmP2g0EWCvSbVtaJSdC86xIuScANs+2S9BNlJuuxAcnCBU5P4QtoDbr+nOIHUJ3G4S9qBlxYhbGCxNvi/+D1IM/B4m5BL6/GZ4hgg
gdNPyojp9zUl7bjJLJH4Dken+bTXR8z6ArJevT6K4VGkWxjzIF+GjFBBD1OYWkMDYXtxKyn40q6mQD197DwgHcELOhTXOtQNwyr1Q2zIg4ziyvIwPYqq1oF1
bcXYbimK8wEb4VByWmtucyQEjR9ekp5FKMYJRG3dNDWWjgeG5f1ebU5ZImbwpb+RZtwdEDJcR1n7wbfKdHovBR9qv8As9t9yfbX+IIij2MiItytZVkTScJ3S
dY6YzmOgOw4GhdRW2SQ70/pOISfcatmhDi1WxZt/bgHu/y6gfDIJ2vPVyWUcgYh2V5MWqoKt6OyNEshG3Hdgw/R8zJhNTZeKaNCbyRfnJAzmkoVlRlUoBKKR
JU6SCzBw6v1EOw1iV4VBRKs8AbkkYvSg/08RVsBkzbS0D6eX+pSnW0J5XFGYV9hbFDVutxhm0DHVggDf1RKGOpidbGbwn4/7fcqqrJjQDcbT92TkKYMKO1VH
ybgyxg4RXJNanFOXkgHl3OGGMa8/2Xrwmg1qbDcqijhRqPFRhHJBfBLnYl3ClDMBPepBf7rzdNpcpnZjU2b6zoyMl6fsggeBxUH3r+0RhKKoUL8ctHHx7FJ8
TOmCccmntv6gwxyZmTjorfrwhNLe57mssFOhohZxbxzH6BfafSLThMpa3ioX1OZKE3IID9GmTmLNrEp8poRzgu6lV4g5saqahLSCwPg8kl3zOCl8Khlb28Pq
i/Hf0QTZycCfRVTLR4gwElFNbCpG8Bc1+dzaq4x0MO6uujMglKkMSGhbK7pTDITBYy/uOXB+a90pXYNTfIRKGwkL8w+1Ym2kZHEp5UtJiOy7+wJ1HJXTyaRV
sJVDYEW17tBX4jUUfQUrhUosxq3TPUN2WlR7yUZuYoCZy5ZeEKeANFsJsXn54Hcg5utfVBqUchqaNSLXp9vLQXERhgUy8mdWLAHaEn3AStzQJJw/I9Y8sK6b
uSTL1iR5Pz2Tu2I3h35TYjXQK9Z52b61XDKrtTABsw2Zg18PGk0mqa7ggK7m8iGA7yEwBeAupQ29N9NwfIcBdXOOl/WOlf2mRNL7BEVNwk3ywo4TRSnsgle7
IOaKq2467/uGAQBmv5/H461Isxm/f6wLEVZQuxj/OaveP4az/niHWFXktcs5vKhIOKxCe1tsE/+XdbvIG41+MiAoIHup60Y3lQkG5zTDDDQTY1hyoeCCV9rx
XqDUlv9FoRKYGjSSnH7WNDEm1RGLR2PdsngMmddWAUUE5eh91yVnYgtcLwd+Nw0WPxXxkJe2i3A+uuyjeyCj1+WNAMnkga85vSCzRVFXQobHRzskgstsKg+A
Qgb1JWnla22MCB+8u2i6tXmWQtpuYFSkq/Kq7WVezrkwEn/SWxqNfdklJaZ9W25BKWsWwiYVAc/cI1ve3QVbND5hRxL+YL59FMFJTWp5TZG+dkI+siXfKEGd
gXVArGa+j3ztFN3MbMuV8FECuGDB208dMfQTDhEA43AgVEuhpCTphPxq/+B4qI5fBIoYtxbrGzODNAylxIbju/5NvTpdOZ67oYFesZ5F5v+AfnSl1ukz/u+i
2bQoPbnWiRQ/FBhYljSjsll616uQasMIUiOCu/wCpPMWItN6L+I0ZXdsteJFwydxoJD02lm/kKTL2B3Qcbhn9lVC9akN/B/IQwwxYwfIvvXAg0xy6XhHpnSH
sn+Lp91SRW8rab3XUKpsZVTzxUxyhho3p3jOIMUM1Nj+NgabdBp6aJT2kwTdehObleMR6NGTL7WDtHXRETNiNTFlrXmUDCzwkXXS4Yg/OLvrvl0Ej8zVfbDo
Ct0POKBYYZQPn7I/pdjZvxfoOYleLTKoS+DuXTnuXKBkAVjsRMVVGxpajR6ZCJzg863RLmPnJDbv5Ed1eR6ThagAqgrWDvQpD6VvULZEXDAjemsUJocICC9Z
3Rzpmwf96Xrfm/mapFwsaCTNT7wQ5OFv+Py7wFxZJq8ojz14gxY3fsQlsN1M8tHXhHMxnjvppeRaWNjGdSqPSr8+7NZEFjA092TLZiBy5h59Ba63yvBAr421
g/DVnpuIXOA46iS8gctl5J5wN6CllZB0+Aa85BFPai+MOrH2DD5UxRNm0+CM1Cp06a5FtOiji0B6H0Y1iNQ7c1wTpJIpyBizxiJPwsHvlLZ4A3fBgOn8ZcZB
wU+Ssichg4kfhfhhmuVa7HanMN7+xe7XL8+tilF3zxhzYTICehQcPKg5NJyjJDbXizRJy5C9q/r+kcs+YIon1F0qkwQ3WJoLco2xu3OHNZrq3oLB1pk6CkC/
ofqHV4vCtQtudwXFj1G97F+7DOPJ1ui9DFlbppiBc1BFz99pcD6R1oy4P0CP0C7/L9X5LZEIcUvxvQ8iCY5CfnKzv88v6ngpNoUmqU3Px7Ptt/RawtdDz/fT
RbJEprPPhuPp7JRWXpv0DfejeZAJiiYIYEiz4g6vsQFE2jCv1RCNiGwIr5d9zfHjXjyVjg7llKMYJxLTbzErSPXQbTKBO1wFHGn/5JHQNgEmeYstwiYaHdBJ
/yzu6CoVDV8/4pingWQ74kRCyu2WXPUajqKsBLHWE7Q1Z5RUpUUEQ2dRg+OKueMByivTJABygSqC5wfimOtrIvp9W+WCg41YtfjkOIfb25ySAwgWfgvF+HT+
OJ4HE7P8xNJdo7VsoqgYaGwqNs2/rDh/yvjN4Tv0w6WF5+RYEp+JiaplkuoeiUz1R+ABwXQ588DDsMkYvzUgku6kZj66KZ6lHbaUKxzOpPpNckagcLVUH1PD
7ExlfYN/BNlQ7hdZw4hWE9n29MaSm7UqfgZ57xYjuGYye9C0hvtaKsnLMdQ08dW5mZoPcUGf6hRpeoCuniFFaEeMYla/xJ5bd0uJEzmPsSrJQc5Ir4tlLqgU
XeOxFaeFSJr6kx6nmdZ4ud8TNx9JJJikBJHzWySvuTAWY55X92imuwpHZHh7dY+pRGeMac1vB2gwUsWXa5UrEyyvxDlWRQWcO6aVmDJA5FebAMISDnj7ilsk
qerdSw36uXQAxUMrSUf8Y85xEVBaqKg82mxTI+JDsw1AJaohSSRUlTS6aHUiDntaZugE6T6e+c7kf1dvXyql1QL6J9LXHeN9ViC7uLc59Uobt27dyerRDJZ6
+1lg5KbsnjJ8swJTa52xOLuB8RJ8KxiEjLpOKizj6KbRZJrzbRDE4+a8llDwGm2xME0pBAxJK6GMtE4szr5O7sEHpewMgNcrcHX+gFY//YYoezD9dsU82bqP
8S5wSVmHgJJlXEvswu/XWFbYXxvf3OPG5oDHkj40nsJoIM8OzBl+7ndfW3M1N0v0Zh4WltyYL6AJdEKQubngn9g/vh7T2NWGGkbh5ED453Xyd+9V2XNjVuxx
F4K/iL1BPRvtGal/QlZqvuW0bD0RAOrmn+zzn/kzlytY3rdB1uaZIBMN7M+XZcqZUJduvWIwclWWCB576V2TUvvSVRA3gzjEBGR2pGJlcrb6rKdsFZzEwbnq
LFKwvmssB/TJ9f+hLq3JFelkn5K2iDyR6q9b5FNm/L8XB6m0zqeQtJ1l1ZtBVOQvb8qNdT9roj2hBvQUrtQkLth7S9g8Fv83vV4SFlphsIakLNwr9mfABbhE
tEWrxD1Wh/bVtk2RV1l6jPyp0U9GI/he6G3neEUwNDwVlFjqohipj2gzn/7meYg9egWx/AGXAj47xcss/HCYIqBQfv1kvyLNmJxFcLiG8G24bO3pelwmm5C7
atVwMY4yB9APkLaNsbhWaQDIpQ+9E7WcahSnjmVtotP9gaDDnnjdEF1+XSX7Ct1Jrb9i2XBRZrnWqw0/rbdhnjf1u30BQVydd3bQ6W1vVfiMBBAUPlMay3qH
tP/ZInTSayjTRucQfVmk3pjteRmqlrCEr55KRNYjYdIfauy68mr1r/pm94cXeH+Ysuyd+pcbJA8JbYaAn6jwSQk0ztLgB8qsiZeNeFmAGHcjv6NCv3XP6MVU
dsDkV4OMv4v+J83bzX6Shrrtf2qaaFS31D3yjWSHXut9pBKi7vBAz3giMZ2L7FhgPrHKCuu79MhhQwzlQrlxhLzx6h83Dj8oxtR6hcNQZIIZThO0LbQIsG/A
vOuH0ebvWX8GHjGtescIuf85UVGYr5qAHS+F7H7ri/id3rYT1ncuqmykkQSHQP1hWlOqLwqMoLD3Kr+35bscsGVas19xx5b60LIA9G3qHxT0lovwb4hBsA/A
+Nty5UioDzS6DlwLJSiEpFbPUIY9sCQ0pzHaKx+HPdlTEy0IhynV02JuXaYovMzsc6hiM/4dKwFYCEmDizZgn9lU57yjdOFv0DnFmmPA+hRKn1pGStKvd+3A
j1VSLjENufisrXCZFs922ClM8WJXhY5ivoBDJEYJ/PA4qf7OWmCkrYvUqu5wtcmUsGvDPYtlXzwdH0zGHLGlPTvXKGpGmN+iS3y75xOwTidCNLPSmdtUL9hC
QCVLJq9RQQCb+kpr3aeIedfnoh+Z6bZxyRd7gHwqlfiapT5/TL1jFkfBprBX6OlD+kyACJnsOTIlAllUjqa6/tUjqksAVrdX7KHW6pucNGzyMLHGr7bbqTT2
8pX568WcFxw8Q4fXpf83ikonUhBRAeSk99xiOg0RgTuLqic5KFW+f+NQB5Mc6pW1o8wuCHBLJ+N/6qCwXwDD0h+1D0iTWLghaSPsPfdXWUs1uQL5sgftps/I
1MgEgnm3PbSzh3cskrZjRkbOP/w3H+H1v8xDrxvZajDhiHMYYRyYZCF6T3CnoRwbjaaWhFo+5yOkJSp4WBZ/ufC3uu/wqhz/DQidaelqNDlDtfs3ZrkHDxLs
C6IrS5qag8hMYRXab0kCiKgfWtF/qyGbsnTsquXYEd8bLJo7E1erZ0fIqSDyqyeBMIiR1qxQmkDCpLr7AQc4RKk2UohhfDrXVMcaoy9D/Q32AnZP+EIWH+pj
OVblfLmpuk55ZM/kqAmCjh3n8C8jW37Q7Mlh9RH26YD/YZqjpfJ3t/XaOqtcW2kAi3w0WsmrqHup6IwjS1iuXw+j2m/+YCDFvglmcxWwcRxw3FgIocgYVv+V
hOFK4oFtR/6Qvbi3ypf3P9Aep7UycZLfUvLLR8I77TDcXQ5zfSLQqBTbslwVGLKNmEPqfOhEh4dkmIYY0xOeAhq3O94hz074cVWJSBM0Ed50D4OadpqMXK24
V8hCJ97QiMn4PhzOYeRjf7BRihujlaaApq8hIwE0F/Hu43xV+gr3WA+mJL3UkiRo+Cfomoy1M7GIuPwFlzymdOdw22PgO9Ixviw8ybTU6CKVBoPyKgsVVP71
uU9i5J4+IgkRO3KNUl9ouwPnyCOiugzp0BcEzjV65u9Dy8CZ/WRSQ7G2OoeTrtRFhdRVM1JuKhalf3whezWJtLVeptfWwVhnk+pqp6tlebS9z6Wffjggv6GS
7PJXtYtlqoYy6elgo4jnzuZPfPPkYvDxfPAVgRE1l7UYsuaadMkUtXtAPFnglO6XygFKYs+/mb3lCPjl+7adaBS+o5BgWdHnEhVH7mjFzjJvWQVyGlU5Ptjo
NX7rDjzzt854tjQVTimvNgY1zJtXrRiGCLWm7hG+CiwfKxQCf7570ioCOczuW+dlDUIB28OB0OmBgcUEMfnKUTFKvb7ocpOOCVRgW0iebmuwVbjAVrwwjlhL
ZPEDXqdrKp/c0Vm1hVbnap3j8kB2Ad1u6yOURTj5Sg83iB80l779Bynq0hHxeanx6JpAJ5rb7Dg6q1sZGHDfq+C7I9jQQTYlM5UhXGDDG5YRuY7YwKuXUDJQ
DhPLf5G+UZE2Pm4OHLlhQbdp8ZvcH9BOotOyhJblD2it9PdmRlO2q2zGGeKtLh0NlPkbE/t9MSBUR50yZUm0D7iqStUUAvNdSnzwSYwEulsmSO1AsQ1NFLFu
Etd2BXgMNZONznR053ayrH8QZQEZkrpJY+z0hAoTzZbvqDaTZOMnukL5mPPQq460JpxR18KmrAhLCCypNJLt149XLvqWddQlKi0+ZajRyRnu3a/lJYFYbPzg
URWrgKzxZmNHlmGyHK/jTIHuZrSh2FHXHElb0DlKzM8v4a4Ftt6Zom4DhMoEkNrnwsiMq1xRdnkB9rC0+pTqCJsmV6wpiytQ8by8YZYHJbq2VxIwnuOknOrW
QbxNwdV2/my72p1M+7c3fn3ZC5uXQ02m4rgWdXw5dwZCxUOV1+UIqMXzzF5kW2Omg1U3rlKlbnIIxoGAOZKFn5wmuGCZsHbCFJsIQT72UKFL9bV8NPa0vJLL
0ySw/QyetEwjgivbJCC3o5xHTyfpDQ+Hq7XqDhcE2xvDsLBW7I2SW1qbs1wZ6ePi+AXqTXjp4QYM8iJbpZjK7Ik7d7NnqUuU7QW3fMR2Grlbz1t6N7Qzja/T
ShypfOGW0Udgb+5uce7j8i8SMjle3HquNpnlpyNZmKXhoknhnuJh8RnRS0WC9NpcSrzBRA5r0OXt+Cagypz+GkqbcaK722XIfATcFTBFKpMntGHONakCITTh
hLFH42c5wjAk+FgqW5V/vN0LMGxLCzvokj4ZM8AwK3Zs+jeHITQMLc2m3aBi9dA17Gx+yuqtVFFKEyG9iQ8iV6GHeKCo6oS+t5Up/hxOKO4w7NedFvdJ8lTp
6dZt6K/h/f7A7ST4gyuFT3jBMAXspNZ8w3mgPWzn9a0htaLzkwBLBP/FqV3nMol2dbCISEkF6m1WC58pSDj3hrEEaFKIlMwXBb92aLV6y9eoatiiDxxEsrtc
IQE8aqA7Pj+7p/W2580X0AQuG5he7gxvlryVMPRC0OSKuM6gJ/Ex46+N3e2FFhihYLc69zEbXu99xk/bOi3POMmOFzsbi1Cji6e4/jGjEcvBEbgyOUdXsEb4
7i011uIknZnBOlg+uUxD1MFxKAz2vfi62/wO/0efPOe1rOcgxu8dDvjIG5OTkjG9JcEC2BjFGhYJMqkc0+wldXwGVfgm3fMnK7790FvBHP4T0SuSJyQzX0wr
njHWZoeR/uOT7XCwNmsMqMifGNVt0uQRkNUTPfoYT1aERjOqxicCQlBm3RrbZZ5WTEe4mJnzXl29gBlYLXHkJiEvNYQh+JVpPxMmSRTVmdnB3BCVyuqei7Ys
LSEq0EhOhNYC/uVU3le/Gb8t8NgLeo4W4XQr8305BS4c0p+QefeKOnyABii/fUKrPPyMigDsbeqsMp2P320ljnACLrKEQgcvLWvjELpbkJ8PbVVanAh0Bcwf
hRfncF2Ms51hIKnzXp1tIwFcTxU7u/zykHKLNxnTYB2z74eZAEnDIKNuMSj8+5FtLYmyZzuBbLnsxnAb/ep9ZlUeFxoWu4iP5/qZ2bE7T6FU/toidMBnWZB4
RVTx349pkuGAbo+ktWkvYzFLn4Av0oXcIe0R3/XIGPMEUKNwpsshbUM1yQJX2A7HC/kOlojD+ueMtxF3FG5cvmCexQalsu61m6dTldTLqvnnycKzXJ57UVu/
jl/AIr7rrxQPKpTMaB9XfpiNKYhM3k09LensnRkjFO2ieG7MPGEJwlHMyM73scsTEME5xeH2z7SyWRUcNQQnHilutTCiJT9DA3kkCPKlZyEZmomdLlVrKTYe
rJNWd0Aae3LuAjrVVPa3NQcBALBrWWkUnEOdG21odT1zEERMjwJXTtt0YVRdIyMyJZ877VIqruTjvLpvZ6IyjQ/lwmJBAfr1yL5K26Ack1kuh2Mu7zJZ/yYI
8bDaTWxOS9YGIpuoHlFdEAGJCdQ4LN4+TGGnjX44UOcmh7Cmuc6tvzQWb6P6+6/CdlDCkIoOMJHnSGDNXQt2uq3dFN8To9v0KS5Z45W90ccSb0OWK/RANPHG
IxBoI7/edv+FAFeg3eP2Y6qvkH9vuw086Q49FF2uOQnbLJLH3vZ/9d2PFn9WRirh5pKw6GvLbBILKv2lL2fBxN3UM0Dlz/PUEUOekcqCh+SGIX2gB7FWriw6
I92gP6NDUCTO/sDWQwl3O2e1fxgruuvhHMEn+sW0cZLPtKCLq8Fd9foUgmyMRlHjBo9NBVjQM+sONo6bqQvAj/cnS2nNAdtAaJr+MPaYGOLkq/wRe5y4B6r5
eA48cxF6eOPKsbbnJ9K1MzwR7y955rBXf4NDDjzVns1pkTvZ3ajaFTs0h28dKFC3N895x8QhpNDJLJLPPIvQZLLUpy55Iij+fu3R3luMHA01b1/unITQjLNN
bJMDqDoRcA7qtNe5wlI8doLRBLLynwTlIMQ7H4DIf0ptnOcP46MzYzuAGowHffCE30SHlKQjuOvfU7liokIlXJvl9zkSbJ4GPubqRfiDzZneaErYkwDHQrob
gG2H1PYqwDnCDFn/cf9Cvfo5bb9y9WTseAb71E6egFTmj1i79T2+1VmoMg11YN4iEWsOwlALwOrm+edQykspgo5dO5cOB5i7xoLFS1hxgU3U/fKHES9ke3rb
gi+CYbikL2fRw17zrk/M7zMkONgWWC8TySfLTLoFrGzVoWxQFGWuQrzTXxrTXO9ZkaHUhspEDtlg/fLhLbdQheScGTCjTCLzpkCGd85DaUha9IofI35WVR2c
fnNAaaRkTYJ9MM7BrRwNj1VBmraniPM+mRh2J6k3abun+jucyqSWrG0lSwL4seSe/j3Jqtb3WagaGJeZ7TdlgqlibxrtibaiiVHSC3HpCiMpPW/vRdcwXMsa
lcRJfc2xWrhJVBNaKn8gMc2IPGeaSdQ/dRHPjHQMLpy2QTTQbaR0CrIIR6w0lLXiPmLnz1yL1BJDFO3IaLeKOLB97Xeng+5xmRVygqEAV5EQsqrr/4ejY/nB
fPIciPUQbrEqdork4yZPf4Qew7kwaLjIDTC59EyyO44grsY0mgIlLxj9Nb+J2JRANdqaHDakb2W7UqhjtX4V2nrE1atYeFv/BauilrWYQ4LsIW/O6Lb8CMVF
xE/0rFH+W6JM69wZTzcQRAMzTU/pCE5yhmfA++mImIy3Qm3iwMU9khhxRuDKhZl9VTZJd71y3R3xnRbUsMuMVKYQxBZZ9Y+EFCdVepLVn7Bez9omLjoEZkME
hdOTBNfCgDQWbUlUwD9eEu2gmDcwLnmIsSgRm/i192+2fTH8Xnre5h8pQW29IyL3whOroCK2SjMsFYf7uxEwj3IvikuuEoVJvrschH+1DaGgsQExECN7ahU0
1McqgJ/bWFOpvRs1Ab/aufXgaNYO8EnvabjsGPgavQDx2yAKiJ7m0vz8RMvW3CnSlIKIjAk14ZGTiKG93M4mlV1/5djH/0LNXwZRzkAXJfkaBqf46bqPzeSV
yXTcdn4ecxYWQUTFYJhBtg9G5V3wdeUmMLMgGoZJsD5/EOEEA7yauL7gbKWP6WASpC3RONUHC8O0wQANfilmchsGUD6mYk/AWyDHSwRniJu9ytuHUohM53sl
plOHrwPz6UCA7TwDDjTymg3bBoJ3ssLU+VaIetTB7sFORW2oIQsUY9fA1dNqoDC5rNkyaVGSDabSDQnVEeGbn7dqicnMWAVEMhcnz0U9pUhmJ8lq5EjLIvoM
/w/UOrQHr94Yz1KjHHpieonqSbJMDGCKkg9dS60irXWKO7dK2jiF4OnkKqcJTk7vc75qgxEWaqp322Xw07AZFBKF0ghSHaGt418tJp0g24ikqPCIa5VU8m+/
ksbDtxkQgwS6ja62UHGzyrLTcvh8sakpeES3EVBB6OJoNvzICHLpc2j9jr0XGPrqtaFBawhKLdGSkF3mT0tI6FkP8mxLyyz8e1zgG04O0Blg3HEXak7VqyhR
rLrURz8uH7ApEiNfNwFbYHvAH6ojoposId5fWZnpLJAeezT2xp+j+sUleaAjJ4ItD1EGyMK/uP/pHTBE/IpY2CpE6Q5XrWmGHpGv7L3x9BoX2XeQsJXqlXD2
vSacjA6eoiwFPXavhK/SodL+bTi4Zez6w/44N9OMksUGn2PzB3hk/CX22leQ0DDT5m3/WR0VOyrDSUkDL3eFEc/M383ZyzR+2r44AVqTjpgipCEPS+FmHQZB
f8aMWdUZbK7VVRunV5CEPuuuZypqjAXGww1pQxE5ikzVyQlP4Ix7XPd2TOhO0H5y7DUzk/YbnV83TQnYARDgTlcOJuVp2v6BPP7k/QJxv/JPRPgf6y4UqHYz
ip1mISqh4d9UL/Uz1XtEXYBE+9CfNm2L2geAPD9XySpw23xoNGyMT+VS2vqiF5Hizhf7lauxjcoFkFwuu1ypm2Ib8QniRca4sBnVKJn1FMY53LTJ63WLf3qa
aElisgLQrYXn6DuBPI8RDyw8MgnMcfhzfWyaZvek7RMMdDySsJ+TzqUp9QwMNIiMeDvEeRvXWUzQVjHTJAZQgGCOpkve1E5TgYXQKuiz77z4Hx/emaroerZi
Ed8gchAYQQqOmZTP9lVlkK8KL2sj+ztNkkftgrFEJsBR1XzgwhKfv8T7ChfDVnPJ62dWKjSLh2Xrxdv+5WCBXEAP8QCNQibnKxtLfvbjKVtynMgtGslWqSv7
k+O5OfNUweiqyulCCu4QXmXnJcOLvOd+MeC+beeVDfKz1fnphRl/sfK47tfHsH6lveBdJVmPxeWu9EWcl5d6yCSSGpXx3mn41hqGh8RVDD9071sUBw3XxucF
sfnH/QvBa+K8+cqGeCRT0Ifx868mAv13ZxoF6RhEdQes0UdKqANEdHKT2zL1gnBSBCD2PnQYN6aPAuGf0Me2cqpJo5YnRmuDklEIo38vZeLqTm3z9kBggOQ6
1DgyekfzzDlTWZBb2vHjp52X7+hkaSG1y40FpKWrTnaiLiUDaiIlk+XyBos9nedasVIW/oiz5hP7mQ4HRyE7CncC+OciEVLyMMuDzvwaIUtsplCit/jqkPpv
toG9rvynOZZHrn/UG0RXO0smsjhkjeam7x67VBBkwrO/h/3/ucC2u2TUJ6Hs7DO+VfCfSyACjKwbBGf4BK8/tz5a/xMXcEkzTrWefmiP459PtxHpbA33RYRV
iWHOeCnbdzcNCOjM2c0uWX3pJf+i0ZwqBixFlK2wSLc5cITjVYlAHPp4ki7Iq73FzzMYn11bGCDEem38xo8XOcwyEvPKYt7QUWN4edOgQC5gDO2appthK2bS
czwnimeGrb4BV1Bp24oMWZFBudnOHlpfRbr22C0fP9tQkQzeQfX6Go9T6B07HqLB1Qo6cxfc1+i7keClgg591WmgK++6Aq1KAzb630xXDaWjFrncdwhRxwj5
5YlCQloY4iRWxq9+i9RI/5RRyhzD0OYDpg87/H1ON0qIgjwNngZ1BURGiLfpLNfpB3Se0LVoJD77eHb7MQP02sZODTufcMRxHPtgO78Qg8RMEeQcvu44H2kp
GF6/ereFvYG7VU5rLxlxW54O3N41HI6dSaES/H49GzAdSywIp8ZUi7V5bmRvWFWXMwHAfcRX7jY/ct9jxkqstPf4IDCE5TlTQQWQYs+19XMSVM2GsPkGyo8V
NPh2VyCVfCEGjmcy8Y8bf4SMXC54D2T5Bv1ZQ51f8g5gkOKXARYLuV5te5A5Cb5yc/hk0gCrzVV/XRIdVj+FXAnhrYR/tD6nFcM/UqFfmw19yrhYP4YyZQvb
XUsAMJCofII8G4LyYpjd1AkqyD2j+2DjjvSpIqGdGbrT1rzFO6EmDdmg/CialCgBruekxu3aupgKNkBouHX1A37ksaCFqiX0/tsPWB6rvEnZidDdBedLDBuP
kbaMypIPCCWog11rfQhEswwy+2nxDWOJLiCs4RtxGWWlKrRVjjBO0fc+HNEZTs8VCVYoD/K3VOFjHHFOBURO+FjGoBppKivf4wWlF/dmyOq5fnOhijqtw8GH
TzvanDK0NGVuBvcsUn+RIPvDZuZp07zXJtR43OIwalCibIJeUL3FE7XF2bVi2p8TXzq1AuVCdXKYsc5xAEmDog/mTMy3Zj3qma4dV1YFKH/pQtQtQxj3WgVy
UGvXmBEKZ9G7LrfKiJuFk5BA8aVO68P542VjZi3QuTf+r2mHTpgFGejRXXyCCiakWj46aKUCYRZKQRRElODZq4QO9DTf2Yq4u60guDa7/HCJQViPIRDEBBgN
MShrz+jO++FdKMxcpda/t+tQRQpPVYUM+SEKJbJmI+W5iSCRmWzxRAFi7jdBo3JB92VSIuT0YzYWJQ9+at90FvRNWp7ywIwV2xNhMC2NKCO9RBnjoZNAu66u
1cwoTaF73kURzIcBhcWrJr3Jqi5E8XukCndR0X11NOFy/KoAfPN6K6TN8/8U27Cx7PEuvIm41XhqVlUYQde/7g9eiNq7Zopjs/3ZTXkwMxnlBkuHGVP7LaLB
4dnC5uJ3xH4GhGMKO2NIk3u+ML1N4qX3aUpfImM/hHHm5UbxEBx1PAMChFnYNzn2uHbLTWV/KOdMay0hkV6tmo5vYc3rpepWr2IcVRWQXMXRBhNOpkDekJDC
VeSMkeRdvGrD6bOc/mBHFT9P0CfB8BiAcjXblS8VyuS1HSrQmkdWY29bWv02AgjCV48/PfyhUhXoWyEB8EiNEjKV1lm649p0sBJJKJYMn9064dukzx0/qmk8
noamHVeTxmztx77rKY5MHUPK8KdW7c1Kg9GQ6UnWbTqzdV1rtCeMXiTi+8iRBuLsbxDeByYs9Q3ASVlhGa58rFel9FTvbp4jM2V2V67ugL3RzglMjcJti1oa
D8XY8WbJf8zdDqp9fehs5rS+CXAYGM+4gxvKnBzx31CAThGlBAIdcxb11TJp9OjOQm7568s+W4LtRfXV0NzSL6NCnyNcbeQ2feyp8TkpfRozKKCyaMZB8wl8
ANDQ6OE3kE3K4X5gKgh/H3zYziPdf+l51aOPsPFKMdLCaYMHfiR5UE2S31dwE7ohlEO/Q8NTGl+BPKIf8K4suPgeghwT/xKfL7G8ynHrS3UL9oKUfbkK0/eT
Yg2nWTNFQBKsbCL5ykoybbzKUZCsST8MHHVDvNx5B3J7wHscJReC/hmp6UwkLduQvLabpKeuCqeNj3SGdT78mD/dORhb/6T/2ybjo2RaQWYGVKYKfFBxXWuG
/r50isaBnQPF+0aM8lS6/Yrk8zdRi2RQT937IfaJyom2MNJcZwOVeOwRKuLwUX1GNafRPsgMbx2Xxx7WZEyyC4eWyLIoEOdK0syd47TEi4oD6tMGAiAR0484
J6xB8c0v6XIFVKbC2cPmhgR9CqgQ9SzNOgeoLGDW0jjaGzTaZD06pKVDtb6APfR4FvVX/WZ6Ol25wHZcXTyoB08papQ5C2YfxjrjMk8J1lBgcMUHk9rHaACY
mjGFWV0UNHNJ/z/I8OdmktYSmudUtH/XEeD5V0E4qnLYOtL/X0w/6tXiffGRC1mgGnG3PNTt4SfFhtek/bdD1NELgF9X+O8wHgo5Frvbo8cgsuCbJMHibWP5
e5O7ORpwCIgyFTMP3If8qgcNPWEUKJBKxUwEYfaq32cGGcJ8poWk7eO7xB7+ZKvJXkOeXTOknaRz4ql4eig8LCLl93StiD16gO+XFA5ZewwXFhQKwmeIb8Qk
lH4mSDGF7cirorwUiN5XMm3jm/rY0mbWXvlTSwnuFEVQrCAeUXaRr50ou7MdA++AgE3uKPT/X00cphBUDumX67xFr1zudndfcZVqW0owepwtshPekNiQTYHX
ldKjUJu8GXXu9PvOpihHk/Viju8TNIRd2hciKMVkE31Djcnuwfwm+utWwvZ1EQeDHhAS7bp7OLbAFoj2fNDyxj+02vDN2n63iYblP/6xv74+VUpF+0vcbzBH
pHragV77JxL4bZZIJBh6jA0x5GdPpLlpDhh7aiSPa+Xq9OIaBhTFQBBAYGOFwhCnbXddxyqPSyPdI9sxcmZiSupUcaGmBicbkXYMxslEpXe5qrZzDt/sfCDv
x22w5WEKqoOrhryJ+hNfh/hD8GwM24fVzWUdkdXi4+i3d8BiQRUS10qXRe/jqfmB+bQNbw7wyXR/laDcAUf0dsS1Us1TCnU9sJlo+fctzXGJZox8zWr1yBOx
lX2zw7rYIIVxohNlz/zJAUlEqOPWUmu8LwVgh8Hpot2R5emnNjK7kFPK62m6GJ8CtXTT0IDXlqkVtfRntRSb2xUPYM4yTMaG5LQRP6vHIOMsmN38rEMfpfnP
MuZmVr+DGosItgs0yCUWbV6clWo5WbqvK+81XkfS0yqj4AbG9uiFppCFeeLKrdOwefzUC1/ADHok2mthAM6JFZkcw+vi6S7r+9FAMYDJp8kui7EbjTKxXyKZ
lkNWWpIeAY3UgBCkkGzbCblx+GQS716ENXZftGWyszxwDLUXnG1QojiRApvLCuRZzYYDMoM0mLOGMxju0JmWMwziAndMcwiajH7p0IgLiS+qXigUToCxJTds
jPtOZn+YaOHBQFfPTOr9VoxP+UGl9NDwdsQPHMif2494HGUqixUSu8HRd+83SlxsTGm3r5x+1VNZVbCUlCRgn8xxzOKNuIbX9C3Hqho6uL/o6NRIzOSmqePI
NZUIKYjmEJvPP3nfP2hTxTNbbhZMIqwZxuzyWooEh/QYOjtKGMy6wSuCA1kEetgDlg0HVDAVyfZb1ug4yDP7TAnQRgHtV4VEp6W7J7LzCJ83fFJaqEZY0Ub+
ZgMM1CkTasPqrsLQ3SVZb9tzOKvMEQbMirXhwNYuXIRnW9zZbz/E9Zg9uF/djrH1ijaTIu/4S4yom9qWMW6YdwdX48scNQs/xlIQl5AabMPrHOmxrBGc/IBA
RZemunBpnXjLt3yXzposa1PUhMRxSROI2jWcjNQfSDl42Cq61S5O6anhGZSzztvm7EtsWvkHNjPT38TV3HAKD4f272OePxpq5SrCqH5/L/Ipwr/M0FIn5lbA
+3KNryQd6ybDfz7Ii1Li2KkCO7pcEnnLrLzjr505/QfEgZ1jKHKApl0qTM2bkkchjOyF57grr6Z2BV6SYWl67nYOqMgqhRq09ygbYITRAxPq97s5wIsoIBBM
6rycgwKLxpVYHMAeBnrB6LRNelWIa/hEuwIEhKh+xpKhDBj4l024qdOl1xtJ2cY2G6iSy5/8i6zhPmpZOdXxrCpV9yX8CdJkNKNrBbBw9xYwrWz0jNRgB47N
72z1NTCBJ2CBQwA4Qlp3VVj+7B+UjTOJ7JdVyz08A8F2ufkRXQbS0Qo3kkSFxZm5Kkb3ZDAAyIqz2t3CCahvjV5I0LoPaiOxy2egrmFuBbeUDa3fJJShXzsX
agnhLre8mC0162ggck4/cKg3Sqxk2ve3h1gsRS1jkSfQeijgj6MjjFZcBAwzWdSsFlMUAmU5xj4A6Xo6sfQskXZsUxRMDL+AxV+G2DLinbSGdbjvc9Mo8sGq
3p402i5dbwo4tCxYf/IumYpXZKB3cIuuCdPVv5bAedOi7LnYZLXakdXDVtX89ouoE7U0mpfK+ejOADvzUZFD6udY5nfeZsDd3bun6xxJ2iA/tRVABFKtxBkK
LzWyMhKPdbHRaLjqQvzuiKVvYbNXtMiv/AKnQ5WV8BPRVJ0z8D2K3sAZUwphFgAhMUeVBZojgwy4xjOPx3b5iWsIWUQ19nsTbIdKShj5yR/96pJffAakNyWb
EllqCab3+pdCbLY1qRhwWNiSarMJMY4XF8zTboiMsLhtxbbLOCtNE5xod8Es+T+9DzHdrzNQf5SxPlcvysHX7sUI5ygtV/hCLF+Qqu1KODKmnBVd0l/MYNRF
1RY4ReIhBjJUSQAm0hChoWNqZjgkF0Ysuvywh7KQcngE2E0TOaEI3QmdCSgcYHEmeq5KRMrvbwN20ZjP1zByu8NHriMhWYPeYsEtanD2l0nLlhDbbKdtJdO1
C1CTK/UL4/RkfVNEJY+moRrlvKBK+rnNXO8kwXzMYXaWVehrAIPAYJnJnN7CQ4FcaAL7l9gphj1bLacfPz826uHZiRJ5aP0RnHLuuqAvR4nAfYCMU+ND93Co
nYtw5EmfiptUYnIDoVAz96IL0Uqr86iqaDiaUJV4a2j693RU5v9oBXd7oku97Mz4SBMJE6aXCdfdaso7tsVE56Rnt2wWfRyXTOCtOIgdRyQ2VXvfCnOuHBZ7
qCm2OV2Z29l9XmsRDVTHmjOllkF1fHaSSWEpJ94iBnoxcFm3D+EE7PGhwemrRSVwYkrJHI4ppRWxbAjSSfMSaNPjc41WniNyzWW1fVQanqaT6JgBh94jxvHI
mUFEIacM1zxmInPKRKA8VQvGrfjsmTzAPjTS6oDDGG6kTAgPsf7MX/vBnMMFG5S30nbFWIwGUCVvgMKzIqNYfGJCtUEm7gdONJxou3G+yML+LETZV+sXcZom
yfKEE2ZmWjbStaPPc9EZE+Qgp+xl9R58AHba2FGdl2XStDXU994QygPrZPneNEKjp7Qj3z66HpaZp1YAgeAOknu4/V7dB3NMFiHjZHomgbaiyhwgFXJWIykJ
1tBSLbzYzDfL3HFWf1FV7hPLTMXJLq09Tou/KE8Rqdgyx+/Z4t3isQAAQk020JpgqPUnh14uSer8WceOXKoECrlAJty+OY0PzjhYPcP/xw9RpTe5kPPaqZ7d
Q4GaSZqZwRWa7vuDTn+9fHS8m97MDY+mcNpVHdt3dBkOwP6tv6OYDQHtplJD/LETu+UATZCUxlUtXbjNzmHqYrJvfhYRCXhxrv4hZO4SZtwT3QStIVwP+X07
0ukquboWj+6p1QSfdhofUSjIWgKkYPoJ8UrKcyxsRH5xIrJ8WZPqNxtcUrCF+JK+fgES9ioNjdZcDu30O1w73SAxgGvEkx8+jS0QOqvNNGOTuIkG6SOZhwOf
UdLk7+Z9clKtpcUu9ud3QB+mR26d4qhrMPVXWlKlMnqNZmd4SS0/Wfvzh5o96yhOxYUy0QqlvbdGSylVU0VJEgpF5fh/S0LL2AHyBhUK3GlgedotDfYl5PAK
FrOlDP4NZCuWexEegS6w/Bn9ASwzd68IeKjO6lB31kMiY/0LUxVjMUxqFsBFR2XHKWUJ/vj8BLrXAUyvYuwXDf5nYGxkb4qHY2C8at6sb9GGsHXxUDwgSzpH
sKxWLGAT+KhYs5EJJ6LQ6YpyPeWn5+44lIITEZhFBzA6sZJhQ66F8n2OeIwaHuXntmJaIKhB/6v8Jlsj6HY9XiYtspSe+6aXdPnuGpMFh+zuKCd1Xodr1+dB
B/uIsAaRl10QBenH+BjfBwNJqmb84LzZQaVUkei2TznAodQlnzbQB69DeBKlJw7LgtWUleqg8qXlKs+plsx451lax+djBXLDj25DNwqUqeb5e5Cs9uIftzui
dGyKE/FNBKCVzlbewaqUbp071pyFTtIV2AfrhS8EAqDaglItqcP3xWWJoIStgF1QBj862hrjqCyEfhmjkCSWcYp2AOpQYQOtlbrl4l39e4dOO0gtjv6Bk3JQ
6Walx7qOOH2Pc/898KG8rsMByjE/u4woAUM3RtUXlXoDWt5C+KcAPYvp+MLtntKHbFIG5F09S2Oodre4fFa5CnpoesdLQYS9JIs6m4nDfCBfN/hONl3Fp078
Dfys1kHDB3iWj7qwAfu9/Uzg8WjR+lxr3CU/rSodASsbCc6D+9D/S02iIlNJCvLuxHrAe1jEFM5q5bf0P4ULA0MDQdzZ5sGVWUQrFAMyspctmUIqrRJ6faT1
ae8FeDiKyilTAHvjNNOcoJzfuelSUyg9jfwBiPBigwOfPCIZXrXI8gJgUgwhgggqfIgSo+eyn1jNC+uT48DW/oqCg2zL62uzMmiDbv1uX2yWE/6Eaiy2zAKb
TpfV8KZ6hJ1PEq4KE6walwmvB2La9OjU47i6YnpQmfEnn1VT7YdQrykxpmE2trbdZRgD9XNFr2+HcXk1T7mfNZOtaAKZUqn9HYqotG6ISOP2+kMrU5GESEDu
HRzoDvw5qN1pcapaSIiIllWxIfulD2r1FeepLWhVse9z/ZzcI9y5Q8PxKpW2Ksm9MTyNV5tmVEJY5+tNlzvTfqqbEcl/SuJbpPDaoS1yWVMR51Mw2Kj+QEZs
at7Vv8a2BFezYzbpUGSvL6bR2FJ0XsScs9FebtBmnN+i9mKuZ8Tj7cWOv/BKWOIuY1ygmONeXp+YufaQn/HD3aM80UfLw/KFmFU3DLhzCDiy3MbqQq2izvOz
QkEdipUps+2Ut3cdu3hnDIxG0jnyB9vZLkJDvzb83yljKturfnfZjLC+wXVOj9TTcFuzjZCqn3X3a/gUiHbJ9o7t178zy79LTb/rMLL9KL4HonP+JAb2+/jg
hrENopsI1Xk9Sb8IaGUAMeLMWg/bUeA+YSjs4vGIOusWdWuzxcpsEAJ1UEVSqyR+d7aXXJrupFnw/0LxK9lqBwH17+PBOKhoaARHE1U5+e2jByeiiCn6wcsi
aDDokGuKXKNLtoCbG9xyiiooSB8YhU6Rckkg8HXGoCl8NWqYLmIhATaMjfvI85AcMcDu/I0OjGAaA4odMd4gRAVEj7FRBHxieSCAaWLNyeSPkpT/ZM/m4gs4
7uhdcVYtrVHPF6fcqBh5P1LwJtEsYtwuexnLVv3b2TAHLZYd3OHkZruxcKMY31lywybZ0uO0pGP04Kj3V+XcXqGWA4MxMhtAeM2PBOqkK51foQqspiEHmb9n
qi16d/gIxckyGr+fkISs1gM9p8hp3U9Fu/uk/P6A19yxHwm7Ry2g4CaO9gaK7Nqtk24AREL5fTVJVG5pnJ15ZbHawpAzcLdNScnW8RWzM4TxVMVL6y5tTwP+
GtXqkMYxbr/AUXUQW90SDL9tg2RynyvlErFBkgYv5cBeWoPurBGESwRHF3Npz5ZaSM8+kqX8LGWxZm2julf3qIje2y/DFxQPAOpmkCOHPz4PygkyqsO8uUBu
o7floLezb8mhDgY1zZ6/2nceUrZxYwaNmm1pRCEqEw1fCSixd50e0lE/gkyC8sseCbAWS6RDbwlk1Rwpgjw9QA/jaPqOWOAO7Y6QjQOpXqHVrGwXaQH6MAq9
GBw5tFUPzQ07CHNnCVtQ/EpfRScTQoDU8BiwXLCiT8Upj875cV3BzKUMP+kDIXWoTLZ0/4imb+0igwrZE4FIOAaESMct4HO3jKjfy6Dg/mkqS65kRptZpPFC
HKdL7yAI2DJUQtA2UEWu13e53u1TsyYzgcnO6JAglNZFOOV+ea5GYrA4/PdWoSxCYq1R3OXes9FmoKIWm+9+YKklFLvTc76wpt7ym7wAbzDxpa8m0Hx1Njo6
2c/znGddmmzsLrDmo2Hp8kN4htct6+Sb916gRJaYs1WKwqafeJbNccuB7YLjuaf2yi3T+r+S3fooxvAxFl6mD2ZvuvESpvY1ScsBHV0CfV8QQ7FhIZuNFJtH
LxAc/zaQaDsa7ejB/vHNnKHuylCPK26z+Ta31bvyqp3vAukJ2R8L640m/DzVLYoCfGkuHXXOVCO2+4sGitnmGW4BXej1m2AULt/NymhDxqhKClic/p2bkhQt
h/3LjaebiezsjjolORNQicxAwdbK6c6ExeaI0OTBUYIjXd8+SpiPWG68Dw94gVGrrp2tdVi17N8F0ao8H2yyIISvGXW3f3BQGUgY0MNDf1GjHYg/IX2eoGv9
TdEo87g/cIQtICz3ev0t3brJ0Y+GM3Bdr53oxZNJ2mxtKOwSFFU6PuIPuKqRYkkp3iff/kzIV3Wp90kNJ4l69yGC1MPfqwiWhezF9MysalsKLmnhXeB8kLDY
4MUNPIy8XRCFX9tPBErT3TSwdbH2TA+nFVmBBoD0AQpTveqgiskDd7FcC3SE/VGTg+em9NMjwfSvZmf5DMRxxjR86bfjpDpNJbc+5tpvSrarMc+z+ASW/zd1
9cHgyrFlYI/dOHetKLTmG3rTo9kLLFsUB1/HmMpsK4xpEHnRZSWQMMTKOjehh6v1ZX7wOna6yC0OcGRPT/90Y2KfNkxZ2A69HPV6CN4ighY90XctB6+6wrAB
90wjEBl2Rv6K9efMeH5V77FNVEaf2ZROyft1NBsiafqDPmd45q5AaHlnTAcULMuN5gcV6AvDpvhT485BuUNLVTVxXHTQPjcItNM7XNsJsfSFJr4SI+w/9RKQ
h+Kwukbx0e98kcw1xc8h44RFYLPUxCQr0AR2lWDF6E9UFuoDbqUxwYxHx1VDU1jNyKUamRvrZyXL/PnJacfqtlmQBckpu53UEy4F8EhtGWmuZ1MVz4zsASh+
FA8M2loefXrrHPtVJyKUaM5f0/8BOIu2YsCFU+Z1nAx7HXIf0GvSmNl5GmDWRO4YZRpo1X5k6ZntYJtURc7G5N4jQOqqVCfpL3kz7rbINank4mo9887UxN9R
5wbq9DAvTumYghM9bOfyGdsfrPcFMETp9qI9v4T6j6B9zeGqFSIQtZtgvkVnRk0NMoAbb7pMwgi+FkOAgupBLo78YQGcIUMI4tu/g/gwghX/JtptITcDB6G8
ev5kCqGW7R8noB0VK6Vkl7p0jxZJIQ4jPffoit3qVX/5iBNLNmMf8w6WSSQefET5rpHpv9dvcBkqEQed08o2bFOkPqxt895CzkKIY1teTRLS+QqdFl5bah8h
7cgvX7VDi/mpptJ155PGuhQtyYLC7dfI+GFZTOp6VitnuThmK8HPHvDibhTlXcaIR7XnbEUkoeU5nud3y7iWOOa2tiV3+ToRM0BjtqXUpmmiOyhW25RbPtyd
ANkHxq2aYdSJPahBli/qiq2oVCiw2EAJgMBBQFIxXTxaOcwSLIrYw/qgG8mFiTLTlThBkbHQ/eg9NlAyshPyRs0ueYdsw1P88koQ1hEkOsQXYXWRxHCNFJlt
Gb1CPxbNNzpHRwKMmuRHJ9yhB1qENp5u2j52nRO9nwR72xgBbIyGQDJw5Pd47cd7nX++26FXg2++vQqIYIPyXRk2lFVqtjQwnbL6k+Aq8z7lRodlqamQN2Yc
vAHGAdrdZxr7PJ5bckO22/K4Qj4VhgfVyPk4kPpo/seyA3oSFF2ldwd/MBZt0zdLgH+0L1ihQ6jq3ctv2OC+q+MQHl161otp66H0X4t1hhYZSRomtc1BAeIc
JVXIfpIm811Qbn2V38kN4ENaGyA1kgI9AHA7XWQg8WComPd0es3j+yeuMrlcepOyyRVdJ9GpDNvreaARWRLwb7RNPTgtMXNOvS8MgAOcxHY5Fwh9xSWLUfW5
uhVbRZHM2AXQ4dj5Mj+9NBjO7yMqcyuVER/G6nakclV/FwpZevNgS2jhj5z9BK6455IAAeQNaRaf0m5FWqbRjmm6pQ7fA77Y2Pxocb+bDWVmgqF9lHdFQ5ga
RJnVDjcIRhmKi+d/VJtp5aQ9YndYTxUHCP9ixnKpAHuR4uchMvj13mYi0IaAyF0Rvk8VEaYQCVj/uUSiiZurfqAriKFJxrJgF8I44qI6XewRlV4NS0QjFFG8
1J0tg4Atef5P9Ax+DxD5o6/tdmSGt/bhnz089DhFPRckw7sYj97oCsilQfkupSJD8+nejrQ6uE/XCDpwceQ9C0INmX6Nj9BM1zigWkYStgMLsio9qc7hveAM
ENJiP/ishi9ZWqzZYhjzfPcjb1i+/mKa1/nn24+TKSnPgRVsMdSWn9XAPa4nOn6ewNHfTCojfPboAUZPPLQdNVkgoqIUZ3GCF+sAomRiJwPg3qdP6jSxnbmQ
8GYgLKMMl8l9TTFoGQX4hwC/hvSD4ObDDx6UzdNhHdCX7/XjYglVmimKqIly1VOoAZSh0V3AFzViHt0qod/zKqzzPbQZtsUiHt4X418sbrgRkwLMg5u/VcTE
Q5ZTVPUmNyqmfLCU8GTnDXm+luWgnSzaVw4BllblXpcTe+fA1MXLq0tRQv5mkOnIaNbmWDm05UVeoCJ9P5FxCcOpQ3thoGG3e0g7BDL2FbL+BI7tylBI5mR0
7wW/at5y+ROVqx+LVBtjxgSdKfJ3rGikAUaPXoLAyhSTKq8AA50BPwBspymtAsKeslkzr4tPa3F0UrJ5AQroNw4E5eJN0kpOQb4K00FEc30VXyLWJrU8/vqn
gkAUD6vhNV+tetoih3FbAVkqlAVpKJIdVcQ1iRNb3LbVrbgn1NOo4+tp4FW9i8vwN4h4y57ak85zvZQTsierUFMMm1QSNBr4+Enry5hFuD9ACmWUdP5O1ONX
sKPbOgzH8Uq1Updy60ElVqKOthbe4Y3rX3tKDSd4i/R7drihk9My0fVQFtSTors5UcMdkgKDoZxEJJwx3yBWECKadOrg9cpojwOOaqg/lKd40g2/6dY560jl
U237aPsPBRRT2Yqj1mLvY83Z4G/hVG2m2rYXzXTdUh1080BjYzQfac5TcYvV7oo69fFaMF4brgby4smA008Z/hdPnBTlTyixz1mVhaXEH9RhtBUPFkspYQXH
T8Xvs5N8zaMn42yR11AA9BwySyej4u/yDSw5WdGIPDbK3rlClDqUGYQDdQ9HoqtktnETH4cG31FmnEAPl4GKI6LcewzrmN9GIEmSbpgt7zgr2VBGe6xeRkwS
SM61lVGC9SQWeV5JWJKmH84AqLTVwLOAXMitqXEOJW5jMP321nCMs9Gpauoy46CNgHJgD9Cirrm8FEO6gQnLF846vRz8wX16KnBgreg+sqZ36mZ5D7V8572h
xgSw2MjsxHem13ZNq4kb+AeNUIJ+0+mxM0BqffS54l3bXzTzmOgih1XDllOg7MbkNeWqzqDPCyCy4mS3JNe1Yt0Os/ZH+354Yhc3lSXyrV+NZJD277kr9pT3
qfo//CxuBsS/WLAI2PWV/Tsg4uXJ6MxXEusFJZAgv1TyXLo2Ciq7B0XtGaXbQjQzcg/60RLWslkC6UvQ7UtZw24caGifkRN9fHRXFiYH8pEHPbwcWCXMplM4
MIyfcNFEMmi68s+hxEiNEaWr/OUQcnVcAKSMBH+xRfiSyNLlhLJzfpcbGVRLIE2Mjx2YSrYiF8jam1nEF3Xqd2lPZyJ3M9s+wACLwsCxIrf0oNzZK8mtgKNd
zs4w79IdtLNGXSVc2cADcOTyyJOJ3Ih1ArYtd8TMyZQjK7OacT9wsVUnUgRbF6hkJVgR5DZnChmzBlZ0ClLXfyBPTquii/feYoZqiiNwCjXeLr3b9BsBNzxp
IUbkKZyZFP3ZLKLxd+/7SaBd6g2UuUGrm6l+r9QuenqdHeA9OOr7/gJJ0TAEcvdrpHcDyF485lcE7f/tu/OMU80xN5FG8LA0oTvMZbT97+v3XEOHTCV+tsSG
LsmOm62La8K9IkiBtg/4Zbg2VWQspgIZYze7bXK4TxbeWEpkGo2i/yYb3uILPFzrC3s6OBgCqg9k524DIKSzK2wssPu1NrBT2PRpZ8NN78nerTBpTX60bPzP
X/j8GsyX1He7W1L6OChg59fFhw+ouHZLCaWmlzgnBg8eu1msiw0wbryHbLbcdz42qRJaFqaTW2p3blt5ucDIczhxq2KTdb6k3iARkgKUovke6e8nKWG3VOrg
aowLP4rl0InPjNfW0NL4mohKxP2x7C79C1twVG/y/NpXZCVN7e3s1lFmlivAmN5eDF0eShRXnqWuw+Qe8vz1kQyP31MWwTF6iI/uOvWPTDkHAIeC6tQo+KAx
FEeSQuOWv/IMzOgOstKJ2YU5Ug1A3dlVttGRyFgkUIFvtkH0GawVtlg2uCbUVKqIpf8BZY/QFOKO2uUJh4+pJiiTvtT1Ho+gBh1uux4IYQg0xY0a/peKjxGd
3M332yC1YYHECDTS+J/ja68YShclx++pqBgO8oW1v9EdgWz99ZiNxeiA06m9Ya98CWgUsFXnHOEspnWjwU75i3CVSZOo51JV8rPggaxtYizBspecpU/I5a3I
EgukY3a/B7751YKanZqE5XZiNbCD23cDdKVYmimPpoteqiJJQhzZc+vLxCLVW98fgeERIb15IG63XnSZAxQR2tea07lQJVuAxrljcIpWlmyRpGxto9PGnzRf
aqJ2ASm+9o5C0lGnu9lQ4ZypSkkdjl1P5g2jdgHx1WaIVqcGmEgss+CVMGopxb8PpJu6bVKByhly5aez500QgcXjVDq1ChdYLLr0uhhJZzwWOXg6EfwZ8Esi
qt6JTpi6HkeOG+HOjwFV1FijlBniYRLFWgMDD4+afnPQursRFJv6SKWyHgxjVCCo6InqVQvOFJtRTYtleTInov3GTK2jLDH3l8veoIoIVoVvqwq6qh/ZuI2d
Tnj7LeWN/b2t6amKjP3MgScItjegUkR5RsAvDfkNfm0Q2lzKwI1x72R2fhbx1c0bJSf38/FKqMxwy6OoPIfIf70wp70EpBOCoyr/34mV1u+lYaTZaIb01lSY
qeHGkoq3PlEP0yTEQFwSNPUnlHVUQ4pZOsFlD58lgdO/4sCrLg3s4T6yzUqsl85DEXsP2DXVBocIfCYCp1LvdvqXPCITiOZ6Uh6fuNK/01KR073Bf6kMDjuJ
PQayOf8YjWhVO5QssSQSPTSoapeJyKXCRlP7VRkfP1SMeoG/8vjdXPtAtfXlNGNRI/9ofJc4+ZSsdTAvbOslVcwFTui0Any+GPEIFPGrBMqDYUQEwQph9Pt+
qO0JsBIqmWHvWH5SYatdFhC+CvSprcEeZ87PdSlEC0g2dbXyimiJoiB7hHiuLFHw6Bz4sLUIjNsupr6RGgw1MuZvnu0Q2iXOQYRjSzCwNOrJNBoxILoGAQLc
8ezLZjSqgWoKwW0PX9MyPcLqVK3T8yW1lAx5Vw8N+JOCBRSsvUhjq0mWBKFuu+cEHuo1n52qBaJZo2EnpB0zsyAD10bA9Q5XIiGWL9QApQ6cdI9YqqsI3R/i
+JhtN/ZBgG1LpboimAGZQkJOTdr499u3VNOP6gitfyigLfMrmUmjpXl9WQfBJyhjOeUSrA2NvyiNKaHhrQyur8+B9/g1HjQBUbWoMCkgPmvP7lINuYtmRi1I
dWnhw46E8ZtvCs+2OiefBil7ZSnUYercyZNzifF9cUdCF7b8W2+J7V4hZ/BvtxYBNn090Gqaw3caWvrTX6OwOFtMqzsaDlxKbtU0R8JeBNhZTPu/4rYqJmwD
GvZmga47xSslyGpPEvG4pHNP5wLZ2Z31IaoHW0uoSEIpfWZ1fOpbwIOsEmUwIo9Cau20LFPjSqEg+btqf+BfR5kjrHBlCVJ/Ey6I0QWSg+9UjgQjB/cKXZGR
yx3oK6/klCaGTcVU6CKTiOOive0HwDKdrG322m4RE1/JznsgNlwZuKsdW5UfRmd12Dm5SzQ2HVsl5Htlkj39ZOgH7nWCGNb6YW5m05UsUy2cAB3WhEbdi1nm
iI+TchdsQcgpFAnRzkR4uWmmh3JrnFKPdMNGQPfqX0MUI30I3FcbhgM8DU9q8yBmXpjLtl3RpLGokLcEchFZDhlbWSegjXeTzfqBcxImtdu5M+AftSPCep+S
EQoEqNJM2E7u/YCwu+nabA71YkHhX26/+wgsgYG6Fo70EWHXVLh9FZTd0n6QyFiC6b3OiAtDCPz66CIr5wfQb6v1EXucC8gmxAlWfZXzackb/3hYL6pekgsm
BmRTk/a8jMhUOZ2tjMO6054N9f8hJX7QpJIGM6cDqcmnvyb/zkbHR6cR9s3YCMeWdWjAc5PkmcZyxBFF2UfSX10uwFuzCqUm6+2Xcsqu3WYSWk96QVe0q8LI
JpjLPEeTspB6kdY+Q8uLFcJJcCcMBdKEugaikTPoeWc0xqDYUbo78PFHYR0++wow5CYv0xSVhYyCF1bTxEEUKY/ZamfLed1w0OoQUeWXK+R1UCPi1JZ2S8XA
eTo2/KMQ06kOpOxLRWHJx5qNBFKwhkWOcd2XR1aF1y8+YUwN3bKf7G0RNUU7hm+hgcK+CMbfaEwy1WolMUZdJ8MHF6BwhTIj3j/ySVdn/YmEOq01V/unvpoz
PhKXfUoDFsHne60EI7uOGJC1NeXs/3zIBshKkwOwhP5CVD+AtoFL5+RJATBLQ6ELXNMZTh2aU5cxtIeRBbufWvmp042txs2rB1VtLyMXT001IaF4RXipyDax
pSyYkcSyQEYqB5hOWuqAVRdH4lmR4usarzWpT3nl44EAa6T86W5uX1e1p+uG0EPeCNBSSDOHqxSGrK1RMj2NsK1R0smUNgmDvwVYIw1Gds4dmrds/X1Sjnc8
iRQW07PQus4i3+oaiuUHqsY4RukRbVRaWBVx2yQNFGLGP9g/MV9sASbPx7EUotDKeiX5nse98p1LgRnCkm+W+tmPsR5+drXdIB1yKN0uwoIZi+RC953iHYdq
bVYSOgRRRZIDbzclVO1fiQGReyMUi3p2EShAr7qZd0oiEyeEKEqelb6yRm9M93p9gt6+epeXe+pZKsqUCPYkEotNd1N/Lkl3Qd9kOXXAig88wqs6VKuTAzcl
P0Xx8neIfd9tJUaUnlFi/Yzhmw+cXzDEL1aaO1dMk9BZvjulmXex/4iSLINTynJFBZCPeqxRWeRjWjZVgbt7RjdFxQTQ+d2YhPW6t9xUNfoL6ONWPYqp6eWu
ejWT0mz87l0JaCYEKddhP4BbM0rU6bBLGgfK7U/qYYAJpr8tMmh6+e0+2AwNko5mXqeH5LeV18GU3yM0drplkFLBB32C6R8+99AehA+PGkAF1fMGRJmqYWuM
AH8jlWJvHJDz3rtvl4lBYlVuDpMUG5dUb66I4UnU3+29sTGwVzvXxkjINxGIf1RvUD+upB8sT4QHo0aApUl0sHWErWliw09F9ZAvDEFauhRxQ5PJ9yAui0dv
OFrXBhl4J+Klte9Id036/2IhHo4lbE7qG25SbEyl2AsSfaXAbphzZt19WfSEx8zin7/LHVEdkynAThHLjqnrWOezow8xyweQ+R4FMjhi/dvjyUjFvZrUMWl1
HzFgqQZDDqnNkWZVQf/mNRkjNkyGEhQhk4UYrponLUNVew2ZaSsPkFAjyfUdBtsZSUCxUSh8sPDXd/MASU3i+jDRy+DxETWeynrxZXWUDYX9ZS627y3hKFlJ
sO5ESnXJbKj2Eo9ndkJd6c1EW9bhebZxBzi0/Y7hUIn5QGde5Ip+nBDayS2ETk9V4BZo+wMYhuf4gdwF6comoQrrpAeDBQzQYpb+B3iHCpZrzlPaCBOiagi9
SfnJ+8B9zd4RNLzJG+ODIRqJqSszG7cY20mEN6jyWhKiIRlVTrGA68V6EiysQCIGK693xsRGtOlWGB70+xx7wMy6pZCbHuc2ryNRCt01vFuufdv19vLCdSof
yaMXlHjo1pHE74KO8nE/3g45eEcTKxVbwGPib5buvalEIz7yNshjek4rfFNwyYRTpOY9XXf89cBQsciQWPNvpjxN3ShW1lMGk83OKtNG3Y8IWLUJ2YDinm8M
nLsxMAzrK3B34ghLWyMNNHznyF8w7cSuG5JtwHE0QUueH5pD8gHM0dc1KbqnGnPGZGml9qQjQkAkIAOfYNCKCvJAn/RYYGiUMhxLhF/s60bKnJijeWew1ybh
00OkntTSMz4pUXYD4rsSiX8Dl0X8t7IEnSbBRSKbvxxxyhoEDeYWUucSXyakVf9eIn2WjEj+dSL32YwCDN1u33X9/K2L9ikVU1kt259RorHgaIIuvvpo3HpG
nGV62ZSLMAi4fF9WJ3Qay6HGVDZLjSzIXzThTf2vWP2FbD+Vnm/vppdn5/63a+H9GYgkxcabJfzGCcBrfazZyhUVJu8h3UGGSIdHSa0fiTZKWLXf9uDtn0V1
muKoWrFrw/s0R0vrDB3bzJOMV87uM+eBgPuPonVHxnrILVY3OF4goabLEbLotQj9s2YCFJLVDakBHxMqGPFSZsMiw2cAj/ZZYge2/2qNQ+7xO07qmfNGHyuM
KkGuL1rUCR574M/o28AxT5ywS8lJ01Nv/qAHYLtasUGOWIzGyLzI7PPDKJK0zqtlS95Bd+P9j+c1u2zouBdRLinspPhta56FIHuHlrtSOvgCQfpac+dIfY4H
5E3rk9AadZhQaxpvnEr717AWmg0zO4e+y/2EcMef8eot6xBNrsa7bjsEz/ekiEawoSoOdJErlrQB/w5uALgY5sHgfewzAEymKOslqg/6bXz4BU803vZ3hnE4
D3VBBuD3TX0tUXNVx9dehAe7F44TOgLjtkDd9VNDYpZTPFvhSsJLu3iDQl4kmwNA5/yrOupsMZy8n1rWtqJDmu+j/Rw5pAKqYo7CLscR+hzk6DQvih2y3sIY
zsi4TviMu3pHKm4W4hIgQvkfszc73eXtjvQiEIshqKL6Oc8jhZcA3LzpgS+qCQDkQXG1BwkrZ3xOXdqZwpkN3x3ywcYceXFG5E/8rdAOIcijZCUtAomoNHP3
rINYWaqS1QxCBB2gcnqB9CrGJHoE8fWP/FnfIh/nmBA1gv0W4Rg9LK8HOCgkwMiJCrwhHL98Dx3WIPGnpmLr/uT2FvQPPJX4qhxwob4JU7nFjT2LjyaAjTJB
mjrY1RdwV30EyD00eDqaHLxhRa8048CadUn3TzaDC/JPvVbbZuNABgPvdjXJE73B/t1VMo4SoYzDxmENTBRxJmVnJK+rqYSRLq1jHV0nthCJrxOwUqPYMD+r
+pXGoMDJcH7dCLGfwOsQ1/aSOnNTVn0CaQF7UHpXeF5zfC2duX0t35j7Gpr600EmIJ0pChhTdY1hVK4h8EzBQ7jpANG/aS0WpopXhwKv0zWSUyKaWRkVIQVe
Upz6rHapnhKTRkYrWlGcL3TZfBbFfZG3ViYigS336qfJ8vE9CrgBwqvYyv01fyNXF5k6YMc3FuBrjIclQHZ0OqffFTNoAObQQDBlpEk+9s2odX0S19mSmj+4
fLmZ7A4kwkr0ukXlWaTLTjpystxg5bIUwuX99DU668fwUAATJ8B8qif324Vtc3oYz9BIlzodYfEyPpSVnuvI0HxLSXOJDxH3+rBQ8VEAw4dCuT4wiC1iH+JE
hEWQ+an8uoOQnQlCZY64P9nuwQL6hSOKQsSarlNrqvzZzoxuEOossh4Q+u2g0vE6lrYe7ekdyQZ31HKa+FSRrYRsAiVlmXienNkanvyv13rPYwWW3HLXOj4d
yOQzGfUWt8BeI2Y9T4lLrKOSBwvTJBHmeLed+8+8aAHsk0GVlplPu99Yy3fGIbpDb1FMUFB44ZL4dKeBFgrzwKN+HG3f386UlEhh21S3v1X3BRbXGJ0bx/N/
KMAz1Qvt+meu4WukET5JFmeF/Cte0TImgQpPiVGPElFPpszQvHnoeqCjdFklRQXPTSN6vi+9FroD2okkPjfMNWkFac9W2gaDPk6RkulOzbB4PZsyYkmAapX6
ecmN5O8OADven3C8NrGeqtAU2c6lIe3cmK673GpdZCD3TPHRi6GY6PdaHt3gTm6D8BHtKkn1GzXw+rHXPcLA++dfEBSUrDJaISTJDdno3jQCwoO0f87H3PEt
WrB59TLt63BZer9i49qjK5nPGv7JRI1MiZFARlDb/esso5yxjmxrSqFDSV8D/C9ZpwOzWV+jE9VNRhj9zofu4s3/qAzWM02G28ReAijs+uUZm7cuChVqQoBA
o3eM7h1YqnYDJZ9bydgmi6hOQ/DvOJvpImGGU3WDce1pCAjdordYwRLn0mPyGboiSN+JOM2VaKJc1LTl8Vyx4hu2df2aq7Z/akKTaYpM28prRWMD6F/y3/tS
AssvPNgsnJjnOvuuSJ+uKOGrzikLwT+5BLHM1CrLaDFbO3naAL5LLMDi/TgxorbjewLJwyan0VKZJYcx3NL24bvWuBNIS2JuotXR7xav5IuZj1xC/v20D5zN
Gnka8J6OddkDjp7REyCDPt1jtY/dElSy3e7K0CS3E7GIQoFgZbonp3BZ/QDDAloexMa4PppNXxx3tr+zYib82gHfLg8+u0nlhHLxIQxLAU4dLpMqSQdj5IGH
KqH06usZAx1et3aTCXRbnPcKdYY3kUVNYLlsUbFmzwqq9fgjlfPORvgmLjidbjV6wYxS4VkmlBcAClUxbyZJU7u9UaoL2TrbpyexSVsSeof5v66NwR2nXvmU
wLdE2+tTSmkAM/XtKe9KrGQrJEARc4leKe0p/6xdxlCev5WxFcu/t3h4P76z9qMWdctrWW0jGdxKLUK7H+N14zcdAG+7qAal1D0EmkzGUzHozhe3A3EL3kZk
JEEcmfpq2Y2N2m7H5fx6oFOqilBIZ/PAqBCL4M8h8+TBcLCdPNhgsyxqYfEJLCoMjhmu3QR8WouP77xhqcgqrcURMkIT2QOyjh8a+IdO/vUWRKawY13E6PKv
yCk4RqAXIKjrn9h/gv9hyeGkZifE268oGNonR9w6KadnA9mP0mMk5E+eWnJROD6wNXTDulm3kp0Juxn2xPNdvtzljhAsTRk4v2R/XMIC4/1dCvI3Sxz1gcas
f5l95FvF9KpmB/ArheODMQ96JvtZumeBL91aHuhP/SaRrnkF3FFM95CrWugRmLgthI+DreMD6Y+nbmBmhari/7ihUT8e/jkBW/qYMqX7dS6iPtmQNr8hO9+l
rvrIX7nst+DwjlcKKDU8jnVKtI4q7S101ULesghpKkEj0gggGVu85U0ZBmTpGUgugk9daUu4PHpuZ65AmM6BBg5w1QTeiHA0n18DXjuLqsA2e38m4RjTPP1v
xeP+r+othbwBSI6EsdW/QO3IhsUwIxheZdbK9VkYTZLSmcMMUrD+8QT1N+Fz65hPeMG1biTwP4Z4cbMfcHoTEfZZNAyupyQLfxjyRBqRN1Yl6Wt5Bg+ABdz2
zW7jQJBvCniCvYyfF2tgrOOjcA/XU5dda0yAK9Qa1sgeiPj01fF86xbKscgWP3btudlpTwinHFr5Jkkv8zHCUPLJXQi8wpfHSEy2dSwamTfjamV9p9F4nARG
wJEIehad/8wcNTniFdyE7hBzwC6F8syjjfFuEVyabZPiywksy/Wv1QYQ9of2C1BN7SACOKVKLnbE+vQObK4WoLhZ1SSzQbOs21KDW/rHpxB+6eU2XMZ9XD64
jENL3iaRNcom6V0YI0Wonq0New4u5fvXacU0fkPT6DP3rowFAi868Kr7+FoVavPF0Nk3cmcK/SDYXyLS4sztzxLdHa3Ae4J+Qp9VZnwVpQbB/i03DTgMhOuk
Lml8FtmDsXXiSoxrlDLWbOUYdSNRX7BxdKQNXJvpGRe2va61F259mGt9g8Xs9/zmARhPGk5VU9SDRXE+LBIMf/epgZ/lvND2g6JeImHkwrS7E5w0GHeIn7TE
XCe64zHFJnRjRC+60dFGPMCIPEvxtIcyBE2C7bqxoI8ljNRROWSpd60asgndjhc1EfQYlAhX8S3Qu4DVFjHPGw2w22KAxUrqhIbMZ05DFth93IYiuL9v6jVq
DliwlXVo2BIWgsL6aBTHldDIeGvSCWc4QdXV4YFzdciqt3oFnNVk9St869ulzosPL6IUKn3GFmnDr73Yv+E3vqJcE+8gjbsN+mc/RLckZgENhg9Fdk1StZIy
lV6aq9gAsmAgw9nekVlOrpoKa9RioS04NS0Uowo8kw/9You/TtFTtv+PFJDFWPb+7AiKqCCUp9dAB/pINR9zXNn02KPtPsHZ3ZHIxcmm3HAJzuYfNNqjmuER
5eXCYsF0MgLsmwuGxcCkeJYEcxjqhX/beH3KgSoPYcMT4NGZ1tB11OsSiR6lMMeakJS0hFNcIMbfr/BpRhniHYm/WNyKG3pbVsG9eGCfo36eZOnNvccxxurx
BeQoovdgV4hNh9HGCdaHHOFOt97XjomxCMGGpZBsbTBgvyKteMvNx3TlxJo3HJ3MSYdh85WcPlAXTxj1pQmC+hyPYPWiHU9jneIR8MPjfdqkFK7yw1RRIY99
ngjLzjta9xUun0IkNYuOTz5Rt5/ZBG1ZFr+ZloLQkozwxImjKgeE/+RnEcBAwqNzbRn5Sjz2OYkhv6l4pSedlyC6hR3oBcqVyV6cWaZenqAttR2hRVaiSD+W
WnayJWzWo96AkkTsuV1pe6y4vxpwCUKmDNLDSNcE7wC/jyMQiHQXvcgTgxBsyqtGH0pp0PQNuEFxmKGAKwZ+9bAQuayLeGc3GD6Pis94WVWe+4DtjkXTOZ1p
PQ7O5+H2D7AsGCIQC8GU5TyFAPE//K8xrw9pd92nT9g2UJq5tHxyjE/4I53Lduoazd0n5yhEaSQeG45R7f0lADW0MB/RJPLJzGUopWMfTdO6I8YU2rQhjlyn
JVqNRGHAqRSwJmipnPMpKvWVuD1YtBdmCX/zjI0uGi6upFHvTEskAHpcm+0HzE9+alhdUj9BXgVedoP4RoqOv/OjqfBvyAWFRR328BnfLknBzR9C3FXETBwL
vAhx3Cyt+PFSYCof+XRVxmumLxVBSeDne/WcaB5/KesCOSCx65q8oyLuQ+ls8s0ISITfiAmDEN5/2aTBXCOr37ivfN8t+IA/9GYrU5VS1/O0zSTiW5xcbFnm
2BVUlq+6yAvdZK1eW1Wg6bqvxxVUANQnvwNI7i4ZmSGGON6S0gZ3c1UK0FLOTDEeCFFyTvZfOOKvTrJo4NPGfL8mCDCiro48YpyF2cs2+aBteeKM+rKs3Lgi
W7CqEYf8nQeXRTFdXEAKFuUQ+p9EjKvxopAZWGh1wjeVqzdH18V/rBgNNSHYIFjrY4zPftvbAg1TVQRh5CfFFng6FreYAQ51iquPo8OWYDlfg3lFD16QYsoy
8h3XAhp7lm7l+MpgZV2ezbZj161I4tjsZfsPrlKCd8n4pagbhk8IKkFaaKjyNCCy0znJ7DYN81DVODnzKJwlB0blZ2EPHKC9lrRr5lubzPM7YBO2BGZMPcx3
c5DTg3yih53EZsZjTHbQpv1r+0Dxdf+ShmK2nOB33J9BLx7s9S+wlM02paxrPGxQTwPFEpSRwBRdT2zQacTm96yQGM8g1I8ZCOEpWC7vOD71eVy3md45Zw/s
GvZT7Jnp9UeSorMuzou87bJVBVaWq2lYbH23EsYoA64WHp0NFpKwkm/9wBn48KYTAfE+oV14nA6SuF48siyk5+y3wJj9skQrx0q1L6ke4KTo30yhvn/wUP/X
rQ0M+fvaHTnLQrXswtdqx6XOGhVYA8+UmGiMwAKOb9uvvqPx5mZhPjycFXiEDkZ7HkndsG83FMaklEVFbzg+rfTzCrQw86yHI2mrLSJyq7LIl8Jiwxyd0sJ5
O6E6EypJIbFg9oAGfvRfce4uNWrdRAmW7FW1+u9FN5iROWxqVeNOHzczXqjM6TvDDpMirwLDjW+/z6yuOt4mI94Zh40N8q8xUelnThFhq7BWUY6OoEEeU30R
vYzAjog7gByhyZSEbKY9nYtDV9XmSHm7SnZHy8k08SUq6GrHx43a0F434el4eS91wgRcx/5KKQHSy2b3DLOvoct0Lv1gD5AtnDVGAMbQdTz8rM/s85GlW2sX
Syh/XjV/qmd6aLyFDN9tY/BpVvcV+uEOhWOSsieRZoHtybScabYJprhAkWjwBrbwf6jqtV96++EEaq87VyKTSLs7yaSol71/yifW+ggA5UiNVlTj3FCvV0Gx
e9e/dnLGKR3k3TJtRGp7ksGjxpBDbbgX0E0sp6T8C0FSEnQTCa6og/7iY+BlyBimdHYv44xGfTnvy3YQQPpxgUZSArf3WCKB6vvqV8hm4T9pwma6LRzn1tD/
A9zXhjF+wrJFQK4/zmXopuRShTKizJsxQ4lyBeF3bFjMcPQV5KFso5oDghDmDTTQtIX1dVULELvfYD+rlqMyf0sptrsCpCFPm3wOBADX8dRp4OEztSuvoFrx
SMJW4SuRBxLX7lphZUsqQRYxLB0kzvh7qRTmQQvtmdbmKyrnr6OSi8M+Ekx+xylgxhDAL91hGzN+3nVtzDyRgF9Eu9DyKEWrj1uY7MrqOpmuqhOvpfUg8JTW
ZGBF24qnkXjqnV6KRSlri2wXxcFMhg62Zg8v3k4oBk1B7PhFUHy/mqaZis0vSr/SMKsKJoDrtoqVTGVnLRryra+2hf2dLZV8Pql7PvMIT7w4J9smRhMEf1h1
e7bRQ/p/fj4B2kkxtan7t4cyoW8+JnG9+QGbGRuTUMCgpARwfDMcfRKn+gifBPoCafy6SP8pCypW6WWKUwKimrf1mG/ywyYCQ4JX40REEVVtzi2JzCb3Qfr4
4upX78EJZVqvR9Huabwb0KXmDXi6OfeKG4Z/AejLuqFepRzLc2HbqDvB07A8uR8Nu8tHzPxdHubtOe0EQhQm+9TKzfN2CTyx/JVOq6fRXS+jJXV6UJ7sZcge
Ubg/wOdCbbkPUV8fHP6glt9AZ/Pb+DgmAq42nFKdt10KPrstYxfwWG1s6+dmbf4GaNt62iL8QY2jD16BJwQa9Geg7hCD6P/m6zE8HqPw544Ke9MAmVpWAEUd
LkLFXntIHtK9GGXDqSO5cP9UKURXzX5RyakLl9vbaKCefDtLM5kbQ7fpwSLMVgrxN8YG+Xi6W+fSv1/Fmzutg2Evgr676ncjT+HBld6Agiae0rNewI0rH0KZ
SaPiREs+UX4Syy6taHHF/o4uv7zDZKr3J5Y9JxnXb9gfwGFObVs/S/ik9/lTmGgoRZke11APY56DRb1EJB7b+6kCRUjmW3F3cGLc6nfKjTkWcCJzg6iAunw9
46R+ys+V6hFmZEAqPMhwmBP+TrQrJv0w+LQiMThv9dSEajHa5qtqdqwQ5FQVwquw3oB7qtNhts03UOoES3WhV7UlxPfeRD9hzO/hGuhgGtNFDcrkgcRXEsWU
eiuNbP51pnPEgANNgFpHmV5ujlGtmc2ad/10avqenLZf5E04oC52/2korjKHq3+g1WI9v8xSdQch4Kzunoem4GCvn4RvV1XQgXF91fARUZWS+qw86xo5QrzN
vws+3Gd6gP1jdgj3XP9qUp3zpM7MpUTiowulPZJUZe19qHcCRURp1iVPKnCtw4fHx17VwpJf/3CZgFUjKpVRT9y7qErWAVDllQFGsklD1td4oRdg343uxAAl
cct5U1y7/iYZvxk5d5nBiBwTfWK+RHkUqni2sD3aTAhSGLfz6aaih+sQe2PMWRAwx9raSmc+B/ON4ZIqvUDAxel02VME4hE9XNoovacyLB1PRiQoebLKEDj1
RRHPbF4P6tUdwQpnpcu7bmZofVmbj6JmGjxHO5RBsSn9lOkzLCE30rQM3F1ibnMYqg8DRFAQyB/1jJ/Wkor/hZzhED88DD4uMtwaQvFu1RIozyENZm7BnlvD
k8Vni4PtJHDxVcZACYTlAV8bfdGmfmwLzMLR7Ao7PkGymcwhwPjvYksYA6XIAVHIbFABmCzFvqX1Ys7nBoO3PjbFIu7B96/J9ooX5tv96N8tQMAPaTaXW3Qk
QU2s0P74HQfZ3zRemIH4JiOtUa90tWH8KjG2wy8Ag9kdIxmSuYDyDMteKAlI/AK14NkSz5of1OUsy2Aza1zxKk2tSU5AonL5nKOjpmlcfTGjzcGKAOnpvyZG
AkG/vgb4btN9cbfVq5WDbHJZ9zI1osGjBxzRIK85nyEl+HIaOGFAIISkwOwz67URM/8tmZVDZ8Mh2Kd2MNhFGb1zhTF3QkwgnegWRHrsEH07CHioTT9B57sX
dbwM9/gtcjz49d7v8CGiXikXpeM+mHvzgrmfjt7AEfax74dwtO/zgw6A9a+Umb6OpovRDV4nCtBeERnzyOXTvIUl0UBCtQy7THkmw56i65lJHgzJy5ukp033
VazI2gKfKgCdVjOqColSWBesRd/zZUwgoeyxGKCgAlBV1XTskVuYhMbm3QGmsk7fc7IV8Kn9rC2ij7zM5mLQ6scbK18QIG6xGSz0W5Mp7vmX5Ip0p6yiW4I8
En83t85UZUMiUnBr+iPpkHEt0c1cSQP4aV4Fm3pDggSIa/neeV2jWs5xQKQtEyZ17qczrKDf3hqwx2xJIlsCiF860I55FVxiMQ9SyaWF8ffYjHVziXmQSISd
8zdnpvodpknp4ibg0QCaqGZKLKXAYl2G8Qya/gu4GQ4Lg1yUwmibxO2yihRPGcL9x5fwvEWkkt8BU0xeUH1Ysdx/yxFqs4MyIMjI64h/CMJ+BZrauO2o6OG/
axGM+THyCVl2NIe3fiDXMIp2Dl/Fmvjzo8gaGyefXHAVKsJi1/8foavRrynwvFGGY/tF4IIQbdF6jI+0P3W+FNtEpg5yVzc8j30KMJ5mD5whG3ESOCm/A3qj
SI0DrmHuaDgPAbqTtIXSf5ZMlUPARzivYgwHm+pjrYPP8cODUcZhYznyLP6Jd+UbxJDqe/IRCJWPsTqjosVjhyNcffdc6ZorcHSUgCQg+rEMDiPnuuq1Vhlf
77vSTKQ+BiRS10S/WGWtlOJUJjSjpo5UqVjnkqpUi12yA2OMRYB/EnQJiRQMyrgfTT4j8DdzSM3uvZBjY57Qn9FcnROF71I5WEOfwIuA0ewGcJCTRzUQgrbX
azxSRWaFEcri8umpGEGQebFl2O2GVZuIuDqqdRbhdW0K1ZTJXbK2XW5orUn9KLSIWo5QuN7Sn1MeqS/eGpRrlP4QqFT31D/+IKZv1HARElvyu360WdcEQLfC
E6cHcEjxlc2y8qjB62f6fWjEO9wJ9rbnT58+WKOv+xm6fiCXxrTqyyhq8UUHKiYOQ5cmFadP6Ovxi/USaedCLlNoFeywAPzixik8puVxrkibo9chzoeYF+Ev
MoZ+QIBhmqFlMxzLq7XDRGfB3v3IznvDwq2yVDuTZ87rozkqrzJIJD/nVM/18G6JbzRBNxrvwTEPPoef6+lRKWPY//+aNJSMlZbJZZF9hb1JB0H1hUalG5ap
pwXprKgTFuGUnJhGv81TztEqm0CtQ9oTpnjC83z0igpmX+iAstAkhodIXmdDO0/DMpEamsALkbCcb9SwhkwzCHo1COwVV/VZ/0nHWyOj6R5/BXxyseKCij81
rXOSLlYRMl1Sx2MHC2gAsR59o8k4ZWq949yyvEia+cmilZA1q3Uao9age9Le0FIHA0kVGtaLRjRU6dr/YsKZrgj0Da4WdQoD+CPMdKVWWVhpamjl+B+HxnjN
IIicq1RR2DIvcPsv05k9SUKpQ+0dtykGMmUNA6AysLPR1rBFdRU9f5HMR2u3CeBf+PGnPGqi55rcP2HQMmgIl9gjKYdHOAGX4SJmhm9mqL5vMLmlg31dKW7f
r1wkxAzXAQHkavoN94Uts2QL7H4+JppjAiXAeqQrvRGu1cjQoXkPrmU+/pboGHK069/NCOaEBIUIo6mYlaJiuz19PIHFXYDU56X4tsjier9N1sLQHRCG7aWQ
l9MtynowE+fXs9GGvnHZ7z+wniKIt6f0Ib9hay3/QtAgfZTvTrCIShJ8NG1XKMcB4huPLSwmCK8euB7f5X4nyyzBmDc3xAm2B8iQxHb/jZOQgheIZpmsuKQo
W+4h1pGbzbr5DnZrhykYGERDE9cH0WlXdgY60z5McEdpVKIDqCMX8FMusDCCFaJ6vNh4L0mwDZCFoNUiOIRadcwuoPozLSCyfEl8UljiEmwdtas67i+iAvCs
UcqZR6d2crjCc18o2KWA0fhcF35YIve4/gj/dvy8KdmnI/oB4tL5h3ln1yxDiJfMM7Ujc+5eF0+V7NH3n/Ik0D3RIQSxrQ3Z+ZuOddPZt0N2MbSlSbTypMEN
1NJR/DjmF5mUJk7PNu8N/FuRUQNnQA+IOl/dPh+sbfEDVzHdkIB97rsWO96bkPSuBh7WiQbhSCa079AnKwaWshYsImEA2SuWESdhKnmzxjtL9iIF/ZO34iti
3jYS1CJnO4RechWyqnwK+y5NoE4Su2GO/IXwctC39wZVuQrXf6O5G66qiMqqxR8c/N83Whuj5imv5KGHQLfHivOrgZLbTsM3k9zMMQpoMrXBcN0kuTZMGcJy
ikvf3FtSw0ssl+K0xDfCbFL3kI8+SWPCZt4LlPmN7z/rbWYLIDedXEw89MvPDtewEMaoCNJBk7PcV9WcBV1U81f5Ixj2sjOBg3kYNqZZp91+GNg/Hc2MAovV
Ud1FX48RGcTajgOLXe/+8QnnWWXeA1MTX55iJ7LJDSA+x3sjW+ijLCxnw/OfKIS4EEajKpk0wc3HVERDfyvdmNwBH5bRoVm7W17fqG4CA94td2m1EGKWlD6l
1ulvbqu0YcSiwiugVZwfp+eeiEJbSfX0hseg0eR6zaWvvvcytsb1GO55M0ThQ+oG2CovZVaNpmcS93YHUzRlLER+T7lcDzFnv6KG+tJ6kS1JwWEG+/wU/8gU
rdFu0eo1MShaGG0b+prANkpiaks2PHJLwUVNhoZsp9VfyxYxXbAkhiEd7/KvkyjsuEDb2w4NBKdyoB+YMz7qMSShtG6SUuW9WHUCbz8h3jCx0h5SsLnIZY6T
uD0utbcoRcW1bDazTFcnYhP41wVjOpI3Xt3hBg58DkYUscEkMgEwqKzfnbK6no8MdwpdXlWNcT9qJYu/bhI68icVcIoFeRWiPxVuAgGV97uxwEl/kZu7pAk6
+AuPqeGy500U/5jlEz6zEyPnDWuzKBkSHoFnp1dIa8xLg6FlCxTp+XBp1lHDmzdX9CePqZxJiIG/V53I95qjoBLEnDowcerP5DzkrYXlFTcxFujqqxiRX4Vi
6FQZUOumHR6boPdtSsLXAliGJzCdmfEQcshdeROG15+vrT28+xKCn+/a45O+QB6mQ8rX3X9lHw44WiG7jY+rFGdJnspfG7ifvfHQqpGiVyA9jCjKsrya4xR3
L3EfzVO0BZvkfiNKHHIMDJ2CdjxcEeWSNO1MRMbA1kyvAo8Zy075sMjodb6ZwIGldFOrqDgcRSMlozSiH2wxXUsCZyjhFuckh78NUfG1Z9EjSH/ixfS91amH
rEwAlJVdWJa2a5dXYVUWEJ+zA0XLansSjESK4KD+Kxo93J9GbaoykuquCCDjql18nNfWsCqGNQuCSKi0TZL2+8FVTg0EJYht6POO6kQ4u2fcKHT7tYMRBTV/
jRQXmNurc+LvcvgYpE7OUOuLdaNqs2w/Vl+E7t+6XZJ6CG4G72/6GyqVSW7bCTVdi2fEPMyFwzfT7r/P1W2TkpIYn5BTz90KUJe6vhr8pkzFfowShg3VsrOX
z4NAGlbcLAeyds4FYBUZGEvrVS6Bil+FpbnOAv1UBT41MnSn9xKcSs1CBPfsUQ/aMIqZAcpShG9bAVZPpDatgD2r9cttfdniiDib5pPGWoiWgVDTyt9gigXI
KOH8mYA+5CxPRZDOhar+nj6X+IXkO5qqRZFau3+6TFB/3Fa6uTvoHf1Ae1RbtkHU1TWniYNcqSUmNnL8r/jJAsteca2m1yYwoZC6S6eHdOXtPd2zAqoNmTXN
8c4IsmhNFO6LLaZHkODRmOJjwaNn2dez3osNZ0uLMAzjUGKL5YtE6YvPhq/WOxvrph2eTnikbX2m74vsUVKAF5pywFjUB+x12pzmDjDXJ4Df/na1PHlu74qq
WovZuQjcoN1+fD9/wtX4s/FBUFtUc0HMP1ntDjyprwGjY/tnUTwwnYfKrmROYhaJah7BBLPEfPyXGwsghG7mVHrRTUxIawZk40+c7qnLoUSGbMvqWRiUR10C
OArRnslmLA4WL37jIOQK+juLtdOEYdAyxjiq7j6R47m8r+cEJeQGc9hdJMRNPMMXy+1V1Tkk9rx0zOaS+nn/cHICDoy57usULUl2dsAeOFM4f47Tldmb+rFR
eEeALgax9I0EAA6wsRPOAzpg+CBjzKXvh5yGMC6FISmNXx7lT8V0exebG9wdqe/zWwCjCIkPVpdkXP88fc39lYZU/HJe8rUtDGkkdEEVTf3Ak3ytrXtvZoTq
6tW3/O0fO89yiHluv+IP6j6tpWliU1Ld7LB+RdhQeR342KJ5D7VRyMnp1k7JAf063PJJ9FFZvL2NsjtqX1cdc2A3HJ5oWJ5yWx6TTkad4xQijBfmKw2HBRRL
rbCXgGh2AKUpTKiNO57jYe3Jq31KA4yMwngyjJ2ewTf58jGshNkQx/9amvAFKESwA8kU4t4JwphBLN/MdBG9HeJepOyIvTyLGZzWRf1fkn20KfL79DTV3f8c
JKTDkeyxCZxjQfjCzxVqEPyXWwuy9q6Z48t09ufFbjB3gI24MxfAtaGQxyvhhCDEgy0R/twYuEtQ/JXyfj8El0gZBroPQerid6oGSJ/pSa8iNpf9+aP5/9fp
9QTNEWe60Setr98YaZWcvawIcBKrtblkrnGvgFQcEkcR99W07PhqqTJ6KooGetsxwEwgJXWDq/gPSR9t/VdWxfqlXBgG1EDIxNxB0lY5hmhBt50yOHXqvDmC
nqBFNNM3UrdRgVuQZBu07IFDknxxY1TvMXyjpqrJ6O2Zpt2z6sgTeiGV3mVqabPLdZmQHe1EI4dvMhoRMNZyr7rLpZ4hEs6QDDRzh/52CsIgN42xBQ9FAOvp
SwZEsnvP8jrjdfzC0WyktYHIDPLnobfkc5gHwTS5k3N4pTiehOROBmb/TFseewx2uOdSiTJ8kPDXFpKgnIR7r5M3fK8VLqNKyT2dTECHGdRdOxQOcKRW0vBt
k3IG8rfdjS7L6gtwIYUzlehKUf8dvSuEvcYyfdim+72gSTf1dfrwenXo1MB5E4fwBmme+SjJoHheHCYRimsSmHqEPR+YqXN6QGm2pYYq1dcZHji8I5S2hn6g
KzEIjILB9xEFdigcmbV5+7zp5Q4HOmvf3z4nCoWvbr64ihu2nhi4r+aid9UpkpRH0j7J8tbnO+k8eG3CIXdhUyeBJQVwQ7+zcUtvj5vRFk+3osHkFfFzJ+4F
q3rqw7Fskm5uTQ6nGDz/WdfzxaSvxgLctdGVC/6BLBYKvCXGzxTffxU65N7r94F7V/pMSzZDQkww4PMzrEnG/oKPJZAtMo+maNIAisIAUDPpSc4gh9zI6CNV
UpHX0A9rnHKt5SeDlJroVmIgvIKrYUpVUZcam9P+agbWJyS4qd+9WLn14VOXhEsZVGMGRTCffQDYKo8ZDVuVA59iuVR6bPRsCdfWIeeZz/eRCiR/Ly9Z4OTd
VAhhurigzAPnEEpG67DgaAPZU/mjGOVOOwmokhqgfOKh/MewHSxEcjcmXyWGrt/JjktuqIxT1CDJ/aC44/6XuPNL7RpqW325OnoO67jYb9uZWMAy/1V/TWSG
53HEEMAt45j+JyNNo8qSpz2gbbjA1iaP/NGzQrg2TQauhmzGzCWuoHCVhn4w+JTUSl8K+rhzEDnufwWafoMClB0ljju4NTB0e8BBzSBqzrDpZQf6e0kjOrFW
d+DScfOeKQZIBbyXzJ5yNE0hwxOUk1XOMorNe3HvS0jg94Qfg3znRelkt2aANHCLNLrZLhGsAiS8CfZhpIi6RsvDiOOZdQGkOxGgpm0qUl2E8IscAJqNsw7J
rIM/p2OnZkbeyweDLb1dhimWNrnvLhBl348tHcAZ5BOBJYPFiw9rr3tgtq1xGAIoGsHajHCtancgZ0QiJ1TtdEqgj+ZoQzWIUXFYzrNPEfNUSnufgdfwp4ZA
TO3fO809O23Yu4MY2SO6x6qkUbQjINFZF5v27DZa+cAenMX3Eh9Fb9h+ScaDgh1xDI2/iZIy8puH1SFQYMtejIBcy13doI7IPrtatGnjRTdVByg/lUBRy0g6
3KXt4GMRI6VdNsls9a7ZW47MCUsPvd+oT2Vh4EhU2pwKz1nocp5vJChvG2IZtpxlMj5+qJpDe4+Uvb9H1F/scEM3xtR+8kmcxt4n9wxuJpu9co6vOJeEClyq
or7vyNz5ACZ/xaVX2/Hzya7vYsVf8jJw8Ll2zgb6GNNJQJ9pQadiCuFkUjgwAockyqdutT0oN+Q0B/4fUaUwm2vehkJxPyjKNQZXv44aF1idPRPZrpSBaIyc
T8RFkxBaVfVeg913Tj5xvBTLt+1IeHxvjy2i95c23k4ZHbM0FaBMmksBEObq6J8pzNYnXlY5JvtWrJYEGrbBbE7gOE1bvNVy/3kwaei8rAlRMIbi9YqE8PZV
fFS2VEQJFuqPNPnqlMGw+MiLqwCux133dYLD/B2JmFFtr8AAxep5if8WBNWcC3RhaqWnPFaMRS7jQ+lBPsfydtcp2075dms7O6OVChzLzuHA3OhRu9KzOy5L
KG6o8XEtV2NyMTmn/gLGkRwrBOq93AENk0HtVidkLlQmJcSIlQe2F3EQipo/X+UPqIX1KUJGRmWBzSQHZENaknJh7E4hO0bets9FSoKQRa0/vgjj0dqI+9bF
Hrb2TKw7y3A+XeM7ioc0MXa0TaZO+opId2WG0TFttdx7uwASftxecqMoWAz1mLBe3etuDldi/Oz3SkSFyOFXlxCZwOazU9DuRz94KdBPbsjhNimL141Ol7Iq
7wdWWtW7fMnNhYU54V7jjS8hQBeBMEz4vZfKblE1FYAfPUC1MLty2l0IQXc6oN9AajwDYLDj+KP695iPHsDoqJ1NBs9fjnXd1Fr6mzaqA49ymX6FbDUQyfrf
wbQa5UN1yJTq1AyEXFNREUyOu27OKMIqmofhq/aZAF1Df1My9oqq6zHuDs6yWA+LjVK2zWDp21fzcVTY6BckbSM5NOFx1Zmc//LN7EOOfTzWkyPEZxK8APaP
iGEfVtCNc7rnAD16/xkg8URfeClug4Q9VjMIxWH2/fpKKYWNnQOpv0VXZPObWoZUxyfjv6yhGEkHih3O7XSpOkS7ySSBFVdGleyi1leWgI7cXmPSNZEzVTc3
OpNjAfYv0YFNcmJHKc5D1+XmsSixRHRcqUukgCui3aBAUzLhm4GJ8pNRIB2WQitmzQSUyY91K8YFdOqcXuarWXirrfWX085dl+mepAEZ6qHWS/35XBQjQq+m
Iv50Q+69AqaCekmUetq/E//R54yaIMfIUm+fLnnqfwaY7TbXC0BjB7uFljeCxg+Cg9lHwk4k2/Eu7mHd/no+pwMX6Khf3afG5NFzNiEjbkmo/osJiPHBFAlk
Sqb9/5CvMnY86sjbz+dN/+UurMFQIRxvXqO2msEKLs+Gs68bj9Yx3DchA5v++9OshWssX8rAezDqgsJn1VfI3c1WB6lTN2SEoASkh1UxSpMG8xpN360wNnnz
lo6cbHIcVSh3FWbg9KG9lPsa3ed8vQvAYjFlnEf5JyFlSuV6l8VRZ5kPrHZpuWTqWBd8riFukthrFlqm9QlUuHRWneN8fwEwhOWdE8BbnFEguGBv4upc3EtS
nI1fY/a34YZ3UHA3uRGyMPfgWD3/XFzKeFwW31i96dn25jJZdjg2XUaDs+nFBCq+B+JSPMRepNG3knTwc6xKg+ScTijMurV+a+L4xO3m7OsKZUzyH1hGdj0k
ANDz9ZjlycDv5D6FDqMaoTagXK9GBqOkRZ3w6bxv7cweKPqgxU2Ij30N39EX510Ul5W2h84lgLgLhgeGk34pKjxbYc1ttKoJqNAqmPjtHC/jVHJUZe2q7eqP
YP5gXMq+720DmEbwBmMqjA8oIInDseKRxjHHxg8BpKBdPLNY2QOSXF0OTVYfOSgt+GKFY30smfdhjBepTj/UXQVILfAqpIZ6pk91x0sr2H51E0IVjppGybOM
19XA8/oUBfUlpZkLICxNQm3osSFqOyuB1njoNrYeL3HB0UQXb88lkjz6dSeyWycpqYIUu5RFSlMJILAf+DlEBt/HTXCu+yDQUG3KGh5HEnf90gxzRWCQ9Q5r
aKVEljKJ8x5DaBF+audMdFuH4G1xfr+v80dW8vEp5w++P2Lot4sKK2asRtBgyc+1p6vQ5+TToATNWo9AE4F9MzBa3Ck1LQ4Pn5GyVUvjlFtbNZQrU4wTqh/I
VPngEn7W7GvxfcgbA0cvYYdA/82rRcjUZWbKX2vAAj9imx0E3nEu3ZZbE0t4Cpw5mQ7Jr1QfNOh43nm+0yt8veRpjtt24tOvZhHNBrWv65Qvv3viOUkYQqoD
19HrEvz8VhpC/Zwqc/ypHJdDj/DS+d10HkrN0MwP7qPpsGTZScJxIUJhMER1aS+Np6rDyZuk4V22j2vpiwrwSqDNWvN2x/FD5jh+3EWepXxcD7m/M3FIlZrN
ataR2OktuLHsKrdF+jqrKMGh2hNZe3cmkGr3TyCl6MKZKnleHTc3UXPhgZZPK0qNph1iR33SzBUOr2tlWYgI42Df7V5S/SBPyN2tTGyM/7pyia6IK3TY0Kos
lNFFUTOa/mTnGWYy+PKkGbHlAXsWUhqRtsPjqkGQ6dY3fMjCD1LlcVOXGgM0M6W935NUawqbtl9aiE8npUExFbeZGZpM6bcPowFoTOWeQqpBe2dV4ndb1kJb
gCVwVsIIOhppmc4gyywH00rGJ0xVS5psNookUOhA3J+CKTJyUew6eGBqLsiiAd0rpokR4WvPf12kJ4GqhOIkCrZYVjEbC+zwlJdmoLoTKfOyH/W95/I99U/A
IWfsrfLPD/qvvFZnsGs4y7+JPXn9vgIpOAAp0lFl1WRY2PE74cMhDYewaWHADBKNCM7/BAV7BdSV1bKduTQHLn/EXyPtCLTg0o9eohV4ei/fPKEvzMh4mVns
7BjVGzteKmN4xCSZc+BNnZ4/got2GcdMVXqJvYTmH6Kbw/whsSAruZalXrMLtoKevUzc8IUkocC0I9J4O4doLiI3FEf9HnkjE73W3hvLVMsu+XxNb95SybDe
jBZdR15bl+sRvO53m8+m5jFdfo+oZDucSUKuq3Za3N+WwieCyXt/2+wPT1BOIkm0SdjibntXJNQ9wG9qRM3Syr33PzWEgFCUl3mQG0dcek0dTfhE9UYLsXrT
i9lXyC16x4V1uNVZr6u+dY/DhyvUo1flUjrgVKOHzLjSZy8Zm+G4BLamKZ488iCJ2PwI6W0vlLzVutPzCSzTheaH03nXKRB9FopEgkS50j6fQQl+ru2aZpyD
rG7eFFWlI7SURmcsFhyd3Yb23aNM7f6yibGFtwvT5TkAT6M3vsONSJSUqXHhk7NThCPqB1KbkOq9aecrdsio7IoFMw89vfazFDvoZNufPYKe++fch7ZMZ5RQ
8IzfMmcGwlVwAfmtUeWDMgfPNrk1iQ/ZKSBaxyzKoF2cueD5I/r+pOVtoxJ8N9xRXpY+gZFbeD6g70CeeHQpuKN9cigZJqZ59Z7S+aLYL0Xfh47pyaIMEkGz
Gzd5LJTj4XoATEgjSNRn2z2BA6OZk2PMhnV8PX9183gNSG9U8GYQkTsDOV0uhUalSFBdQFqh4+i5qA5WEME5FfjD7FQYkJxowYDtPkSAKgDyMVGlc/e/h3Le
4jTM6ztgMW7ybUM0Rwo7vropKJBKmYuOQLdKNCcTIBn0595Qhj+bsAqwAzO/gi/hJ3KvDPM7iI158XYNSihaMmsHq8rgSx2d8ie/z+fSNA/40S7II0G9De4L
9wd0X4BFrR9ZgG49enFxrlMMkAlOnBP3HpeT75q+RHDBUkkUbKNoDDSKFWPuBHIfsL7PMSn3mSvp8q9+eV7IStaP2RVqvkZ37iKRcrF+urxq7ZqSRMSwBiRS
EuFA6srsDk/cLlj8nuzwoO7V5oYWw1YE/eWTAbhoNehSbsR18AIk6cp5j6ZzmmHe2/Wtav7yO08QOS9wngQZp3UdXOSfGlEUqKHVLgOQeK156BF3rptWdx0Y
9xn6z4bFEl58cyZ1Qub4ncRxIdx2NHubKqLVgyi9GB2LQpUhklF1nfwQ6bIJiSkvFPMFMGxus1T0fQ7o+lPfMEWHYu0VxQvZ9pyk48mBc62mmkjwxw5f809B
pWX2OztAKjXdbvcr554c8kAtHbdAOb51cFP39eHVrzs4DpijtzekT6+S9UxdmuxW4jGdcGIwiM4DzO7bIMgiQwOkrViUSO9j853A7MLMKvre+9Uf/H5yHO5B
skEuLak27EWZKuG707gWi1XU4JpGKu3w5VLq5vMTIk1sMJ2/8fIVkubflvivPORmFNbDCFLSU+Mko0OuuAncO5VXaxjzzJJ5PV/Ykp/UAzUaY/RzzGolvpOl
6FFg1BCUWEost943q0oVNxcxp5mu/0jOhlvK2T0pCYHM6sItrXqcZqoA5Q9QNmSPGsgdkvoxRf2WQ2vqC8or5N0iNG+udcAcLc8GbhZ+gaYmDBIjgYwoZhs2
cZf9EgDx0ZWK73BeQigeGPdYHnbBnMYyi9x58+Uvwy2ACz2FQNuMkF7NpPhc/hoDHxM7UmgpoQghW69LvGWR+zcAiT8FNxmIbJ9QmrjIUM9Q2mNESF87cdYM
8iaaVSYeKqbj4pEUBt8VRBool8bxoT5EXRFjZ5+k5S78R+kFYJYnxtT/N5BOowJlpWnzg7W+951dcgYYxpkWNSxQId7tRmXB+21qPp2NVIYeTRnEomm0Sm5x
AM5Bl5N9kbY0AFHDxl1Xu6NjX4OxqiF9CjRQKBABpAI34ct0HyAdwuXFkd0M/1LsMiIWH7Q/uhnbT5MKpogBUZ8gRdPGozrXNFygFRZqwhNf8oYCJm0LDKDT
umxaPdBPgYrcqFvXSxZ7iiDGzJBwnFRTEbxsJHD4n36hiuFAtvisn4P4WsgtJZ/UXV88l9AumARBh7KvwRW9cfrys3m6AAgfSAbnpRgPRVJVwgUofdwC51wn
BiwVb6s6b/QUZHKTpa46m3DhKebLXKl32USekF5Mr3fqiPDbyliTnkiyc7y/xCKutpaaS/6wRjo9Ix7YHlBGAVWqn9eOF5OAuYDLWHJNq6yHS5Jo/+k1/GTI
AGfjkYOCGb+GwK3C62swh428WHi8tRACnlvpBkPPh+EcI3lmZYNFsaiY6j1dm8n0B+fSzAYGDWyAJckQSMlKPw6Rb30KNnHEroKcGqneROpga9J7WwXZ8QDP
cyFC6Ck8zbBhhhcnEWR3z2mkO8L7PZfyVE7JI3O5yHSmbFwyEn8Vind74K5HM85y2AkBehKLTQM75qDpQiGZTrYWes4UDatlJ7gdBqNQpK5J1YsJBN3UdyTC
eYKdG+DmNiXWAgNteuDfcHHHXtbCResoIKng2VJc5Mp6aIkuTd7ekzvc/kjwvt+YQQwqvpD4enlpNMdPFsd9ytjuSDm6Vqb0JNzgZNT6I5MXtwWSdvbf04lt
9ORLG2cW2qHZl/RTx1K3708NuBHbt/Vw7kp8hs4mzJ2m70MARvH5fW9Yyn7i9Xl0Yjmavylb4JnWeiVtMiO6Qn1KXCvcCQqcXn0qnZS7mlweZ5e8MCsk3FNB
2X8WbVp0hhdky5mCJhiqmwLHm+VJGjgmvj88WEaDtC/N1FhCZfMMWx7PVq9NqhRFWjTuj22hVTQmoMFwJReZoVKyj1cLRpkdwqmBGlP3dmZH+pHAVOUUCpei
6+2isn3vZThnx9bHrVI7EgSCdgq8DjZTy9xB/iszWqt2MR5U3/LP5moFJnHw/Ch2PZZeA6p5JyklXF4/efA7ykBT4cznp9kry64sqvf1nmzLYG9e9co17bXb
NPl/HTwecz3N6u7YWYLdnRikKJHRRdX/YWgE8lX8oud36+LRIfdb64CT8lxwpyZq3hVdaFC8RWvLEG8thVpRSM9KtWgvC8uijRNZzTWckeqiI7uKVMr7XWQX
GFLSovFltCDdWHhz0bNTkaB10i70UR4XuXL+zcuQxbNLqLJXtztjg0JSIfPVjqFUvPKEKDi56518f3uN/DypnFN3CJaCD9A+b71ubU+ADVGZMHZPRdWxzVAC
dNu8b0mpaFVUtO45jxNr9L54iqClPP8tesZxH+jnrm47ppDWVuOU8EC3Q2iPkQVASQwljabzF952mPmWu7wPRpbYP1Pi+xwmM7UzynsQhbMjPZ+ipelwMTPR
wEWqF1cMmOEx4nTCHhMO1lofpxNsTz2UXML/ejAN9Xb7r1S2BAXhlsJ8cgWdIPVtpWt6A0g/yPYr/64SG4JeH6dNE7LxgkadEN8vacM9bHS0RtFH7n8V4S+5
f06xaqN4NBM/dOkXcoRSM+ZyllXFxZnQkjiFFgmtaq8uJYHtKav7RrHVY1ZPAUOCkyYrf7TKmhXeAjZnSIKpuvhubxUD+Jljqus4vhlZGyQvYVZGBGSwVpuB
qOEebXxI9GPv/J8W+ZlXsIqN7yuKp9s/nIZPfNmBKWrxz34ff5lQF+cXI947OnaC5sK63kJmE4vqQkwygibfOdAFezV5xMBYRthZP/V3iMcAcvd9eg33KJ+3
TaWtwOKgn44Inhtmx9rbj58RgPFP3hjqkBSL7TQUNMWxdnidNuVErTy3TNcm2N2ou6z7gX8gxIvZvni+MSJQI2i47GGiPInrmjnEKTAR8EpW+fTiPUPlagiO
ur7u9DpsW3eRAYxY0q1sr8u61vEXJW5NnDREBojESlmn/JOdoLgKOjN3lU97Anqk6bFqBrIF9oFUY7gb5CelhE/z3k8AHLQEcRhfhLyN/LVeG9rn0HbEGAd4
7RoExIr7YpQe6GKuiIdRO3PVxTJ5AKY7wZ9LzEwbYTI88VvmStMZDXlyu9i+ZNeQollYDF4WBA/Pfudxt/BfOFzHpV02eSElvIT62VfCyrPNyK+gB1xEz3TB
5hWsl9sAwuadqzCa5h+ovLhGVyTeZk06aEqZXjSmvPZwquUb01UpyHkS5Z7bvDLRBvbqiR/YS41ELjBPpiWtiO9S972GM/Ep4WaHoLW55B3S2pb92IyDCjpT
2Qh2vQyzS0nxOXZ/20J+py38AfEICcIZv77VbcNTlnssJi4clvgWDnoeTBJ2/JLDND4Xu/3WxUVJT6Dp2iCuRaV4ePZZ5bfXffd3MZUk8eAp63twVKamMFC8
do6h8qIIQiFdYSy316+z2s7C1OyuJ+L9wdb91yGB5SdVzb5JKAuheHGyz5cKJ6zbDbpGV48BwwkX28KsCT7wwmbUsNfpl2JBBxfRRdqOO57cQsiRS8/Hr7aB
EqTUABLKG5CWyKZYspbtaautf9Q2wo81+kKUx/rQ/9E61ZmNzQ5m8g158Hi4PWOZbyWe8aMTn77FP1y2ZTDmcsw4xiLusx0C6Mm5sip24XNp2KQGQliaIMSg
hg7bTG7OrUVRFyLCaLY3PoSb9ODSjiJIQTrlSF7Q2lc4PkKwgdxW1qH5pOAgAaWu/B0PA2eYdwian+Xie3lzKKlBN/l5QZuo85ZN7R33uFBWsoos9BKjSle0
/JcLuf3/qX30ThqSeGEZpCxzZgjmyyxt3hyXRsiVNQ6VfpgOQTEmp9+aTs9Lpto3DKKieD8TCpciMcTmUslWg0o2A3mUD7LFVjKcDJv2L0zxGQvTvw57/fuH
fHSNKGRoALV5pPClR3WbAatS+m/opOO58n4tVW+SZf+l2pFt/EJh1Qwy201/uvpQSpYKf2A5/jLjsT8/05wZUdw7dfOVjSAnnV8rJe3cBJdKqYD+5IypLmk/
37I+sAXQ/RNQknr9onpKyvXlOJoGmvE74t000E/F1MRzOOWkYPU3iP0YAfjW87rpZW5ERoOKwZEKL1DpwrpucuxOeHYyy9D/m2oeKk+VBeUF14nKM9wPA2jV
fIOvQDgUBRRWpSE4huvqB4uX5hy+egVe3MGVZkTh7g32HMILmIZfMF2BXpYGzWzudTHz6KCz5X0pHveBdMXXdhW6pvbXar7CDIzUY6vJ4SWqrVX4NWxWADAy
gw2pMfxlM9DB8RNjikaGFOff5jzgazJVfzKT+4uYFMNHN6h7RVIbRaYbvumfI0Txhd7shJ2ziOC/SjeiVOLJR5LZZD5IElvrJlKd1wmfHsZYkKsaJy2brQeH
iyk0oF6vJo3nlWfm1oo3LB4IKM9U4mlEkLW+SiIXNIAZjbMuM9x7ld9f81iEOYWfPm7jc4+doRSCnD1iy6ixUdj4KdHibG4g3ncIe93VXDc2Peh+DMpWA+KW
52XHDEMhkzsYpF49pRarUr0Ia4ps4N3zNYbVr7j9s9+5RG59T34flf16zqw7bkHnNTt3PQfseBoWF+aq2pE8II06+dMPUh1YouXqKx0bS2IBzmILj6zXZvTO
NiiTur+R+VugDCf1NqqimgTjZO/t64XxT+XKUBOo1B+4je0LIinY8JscDiLYuceUYl60bF+2ZLU06bmwOwKO/PaJcQHIeSKatg9CRDo9yoDjnMEOkU1t706r
kMU3rqWBVx2U2ziTcwfb45dKfQhG9n5xUvWeoFWQSPpbc7Ftw2x8nyDz2dMae9SzmXcqWqwrktys7NJ7IjVoZ/fayO9G1Y8HoZABzSrg3Y1uhCaulm4H+IF0
eWgNYBOiV2wwXX14zk6FXyWCMEuZiN6yLckPkmmXz5yeUvaklmaQmfI8tYiTsaJoecfmdSb7PGwbSAuUc+v8FVD3BHMhtY/MgDsa9lH3Mgxo7qe0LIjMoH7Y
1R3Y1fDbPMMHanwv263Qf46hke4GKMuWFtI4gBobQ33ZzCH9P9a2SG/lUKULTNwqzFxPclh8k0ricvQt66HaS4wFv6CQevKtiRjvyEWrS8qetUH1/X2yA6WI
aFKgUpdzdSC0vwlTnVAh4+Dxm3xtk+x87WpBQA0CjaltQb21m2FmFWHIcULXRbk7mVXABesbL5ypMVFmjFQES8Uby7WGBXJSEc0JRsPGE03sOYwU/Ydom8xm
NnYjsKSbk0gqTZXkiaHCohKiQ00aTKblOWRgcCWFeI8HTw/gInBSkBccONhTT7lOQWFC8jNvJ+58cTc6DDiNCz9nzFFsbua8GY54iStkeAkhKFqeAam0tXKA
LJpJHmZ4/idewY1M7f6lwIFzPEC9M7Q79UbfEZmdq5WtjKK3qzIHicaRH+8xyXF5v0SeLxpOVEXqvCaZsFSS0tKaQCplW2rlch46jPgc7U4gziB5hf19Ictb
/z+oZBws2mcToAG21QreJVNnsao0ewhsP693l9TCmO79PZtDvGDG+o04qAO64jc69AmjvE7sChlSMpyVi/duIQwfLtD5HhLUwAsGbhjt/hsdVbzvv6W8XUfZ
Kck+rSbvKWuN12Xsv5tojQrvjzdK34n0LXJunuCTPDKX/GjwUDqza4DOfLdELFG+Jo7auK7cqgRBawE8H9YMtCU/68Vfmn8bo0r7IO7Dsyq3ChdWLWGSolte
6hXuAb1CwEQwy1ziqo43Jf35KEJ0hBVv4DNsrCsOnGEVVt8T/+iOQqSuU5gIHn8wO3It5JZnW1V9xy5TSa8jaLeqx9MrrMT9JA5J3WR+icCw/QyvcpWnpS8s
1uj3kHLQHcpFQ/p74sfnmn5hlhQbQ6HKOhw/WBJJJhgK2tcqD7q8q2ZiTbvAckI6Os/sOya0QxstkFf0UEwIbBv26SQcOI6nBshkmS0UOV1PxEOidfnhWQyj
vBly5shLDrwdpSuCHWtutaYQ5Kyu5JDw1oX03PBibhwYb5aT/iUmElVtHQXwWKhnm02eW3poAzwIZyU+i2yES8XobXR9wodMLUpbXvVVr6gaqoUsJEHxGgXY
n/Gm4ZA7eL8WGo6oA32YjClHFW8D9S6ZBR9e+IPMe2ANsA7EW9M3NTovy/15wgjwLvwsDAnYgwO5MSYaV+f/8gP1eGpqmb8feUI2THUX/GZQ/Vmwdh78iNbb
F0ybE1epjh6IuloQj8Nmq8zSxxPzmqwg5KjVXxQx7VdgEfGWnil05E7BaLB5XBSpgKQ977fNfVuJEloJdRHbEyB8ASpgcX/nP418BGJ4/F5e1XUsXSCmjEB9
FCrb+8rApv58hLIHCXE4TgzL4W+aLIPLcltFZ7vtctSCvHARdT/plKdkhy4oekQGZMNeXjtNUHU7dm+CS4Pi+ZJltD42NZcMngHJLJLOLIgMU3BzzKpG5lvr
Pl6iw3Qj+tq4BMlkK80+FcM9JwpIxqIWFtUdf2diLg33hMEZQIdwCDmMY5F+rho9ZyCUZccPOL61jnPzima3lN7SccuPTsUQdZEAEOx8yxbfvtp5M6bCq7jS
VzWI3B/jYcci29GO/h+LYnPaQ/XJmEYTnE+PMHLvq2RNkFBQAiGm1tjyoUQUqiBnWUXe6SEugtBB8emXYCqeVNrViy68/NooL9CcBxTjBS+pd2qab00NRwEt
nkeSvQ71BZ64tY1WuFgHzdVq/0A0spiOcFZu24g3iG9O9mprXNG3TbrncBnULMKOLZC7gyPXXsHAdCshOsl1eA5KGorO4vO14aonf7KFREE/xl/QlBYEo2kd
vl53vjMrpNQUzHC01aqAdC4BZqPM2rCN0sFP7eTxbYFC/vYr6ROkvxts3aCuO77e1fXFQszvEqo1wHQdXWSTkpjqJ20nBgLFz1TwC+2MOLamTDo4KkcLtLd2
uODQWEeQshsjMwNTaXmHs+oFiRAsDB2itkfpDbIwzKydKVF1DCK1Xrb04SFSrH93yOVg/5f4pIbp1CfxfIn206Dd+qBHwd5C8q/n7L5p3I942OEBahd0SUfO
hbUQeArqzv66cQu9dSV3zpKpwNzXpRLfPt9R9TlJCG8X8AJQ8zughXhqKq5qZ+1ASsJCXkbms152ArFN6fJ46Iyjm53ld7n/sqydx4HM6ssaY2CqCNcWNbFV
1lMNGPOh6lV8Uz/jQ1zeANaqC6UJMWNkxIz7ssYnE0xR4gRhK9mUPxIz2wZ55Bf0r6TrKr6rtPg2GAi25erMUuHIE30RjULN6gCnZ/xzOGDXZE0YA3DHqoWQ
sfRLBLH2UDf6gtwZP/rBwdWTY6BpRFWLM1qSE5GJEak5j2zax7RqO5ItSeDg5vtBIz4McWooKU7SWWy7emTZ9i5Q8aa+6y6lDTmRhSEyUistMHbI7M5Mcq9J
IISFqofcvh5Plb3q4oUHzbK6J1cmXZiztBhq1t774yfK0YN2jANuSfBwfsV3xfAwk2+0JHh1WstZtZAYK26R2QWbVOxOQkWagtw0ZJOW7Tl8mHptrDE0pcfp
XG/xrdWXYuwD1MVSVFhy/lACr5mQo5gTuv8XH7h0Rp/f6bC8x1QKJ4sTtyxF14tA0PwyE3V0iGO3bWtbXe9/2uZxkIwP7dc+9yDqbus85TtzI6IP4YRTFLJ9
DyXePyy7VxHfpvMgeSr8+rTX/yk1iZr9xrtmTgo7LkDRJ6lM4PwbbEt/oGCxUCunlahRKc3S1nmDnY3qj9nkM8DgmhrQAIKIw1xnJ4b/yqxEbpBzVvSZM7Dt
C2fqjyLiu7VqUoOyBQGn6oq3k6VjRppdlI1l2x/Tu+HnDsYHFnrtPmCTS0feGC6b/wPmqu/9DvXaev9r9WG8W79KT8AZdytYQHRJQADFOTU6+YWDbrv9Gz95
PtTQsleQQ+sTizosUuaek9Nl0Pbbr3TKioRl9mpEciV9p7h4nCikIDeXnAV5rbzHjlAr1jODTwkpnibsMBeRtePiMVujqZkFl+MzgcJEx+KflJ1HG3aTU1Cy
zDFgadavH7ri0+7RLdMsWrVS/UXIPwPk3bqH7an/+u1HrX9vRNvsFbrAMIIdrJGh5BaO1XzIUP6O/8k4nEZuNdnG+rRj5GhZLCCq8QniY/R+GopVIc9tjI8P
05WQr+8OI7FkLsA3eIrupYzgQbrrllG8Ktv+tZbgpYSoPxGoAsClwEYGeQKKvjzw9DG7jnSH0tTVYsGBJooClVJRH8J158Qb7d+gpU21+EWLMXMYbuCTFbC0
eSsQPD72RaJCatud49aj4HoOprwgXHpz/pfMMs7PP9x3Yrh/Ylbdl8hV1rWxJE1r/N/aMnUbeKSVL6xmhyqgp2n3fnQbc1QB43eegz18LbzY8EE7ZhP1Dim7
hT+ARf3znpbxw2mo9fFtxrXF57lWAEK7ZI80zi8MSW2A/0ahQjlG2ksLV3xmHc7TxPh5E/Ii8ptcIh7aA0tYTdPYtLp4Cml/sFG4CfYpQ62ji6g7HsNdWs6Q
qYIXoiaFNDcwB08ulzLGgIUOAw3DFT7LIhnyUzz/aDCa7Afg/SK87kQmKmLr798ChCVnoX8sdJLjSkFGzI7iKgkdfH7sn6rcyjPGSsq2sW3hugL50MKEWvYq
YTnuwSv+nc/FsA2bvJgnk9yjGU2Eeqw0G6/yNhstKyEFC3qQtSD0cxhEopOOdhljkm4/NujNVaA8PQHcigPMPnoBjPpBPGWElO4MfCw0gFk96KhoEQrNHPYB
yrQxWhj4fyJfsLLc8eYHrEQJIO53UST28JYu8cyRtJB+sDldv4DCDy815uQJSqKk2c+wK3JR/nGDwPsqNAiB/U0IqdRK4LKQMtErcl7Mr6uAPkolDq405wgg
cclUeVzzRrzEZbYPmlJwoTbcNKIhaoEZWsTyWf0MMw3C38YGhQjDrlN4TfW9LhgekpQeHzPrdqeoldWJT9K/W3iqfHTuQPRxR2kIwS9a5lyF+CQejDV/hAX3
PfK6E7GwGzWnQ9TlNPF0HZSMNoLBAXydT87DebimFdxII/pE1LkCQ8l5fR1szGKZlx4T45l+ZMxhaOGYmdehuen5vnMHBJwE4+fSNvblEGz2HBYHPf1tZHHH
ZbSYSI+mIcOapLsK5BpW/IIbQlZCkRnp90X5PatyGnvMOqTC9MoMYN9MmajBEBS/+luoBzZOMRoezHBwgbUlS6bTSQqAB4/d/07xskGR9tLyf3n3diVZYz0f
SNIEplDlUl0MN2qzCNkTH99hhdDswahul8wBeSaUtf254boHSfbatFjM678aAD4bnvhPIZBwF+hJ6R0KLL4iyL0LGw5w4iBizgHTcrsdpUphsV0fLQzUT4KE
JiWzwb8yi7Qnm938NMJl7NSFKBkoP7+GsFhCV5QEHWzqV8DhVxk0Vk484I/F+IU5JFLOqDdAdQItMFdebMqQ+7cU+aoVVWRlg8RHPoXEc2o7R2/Z5aqLtiyJ
jRSSK9TILFeUIGwAJ64zMRNcNNIto0HJjVdZCi24xoyt/2cM6+qKZz8z37hYjEl+YRwgJ17gmnuxquNvmzeZCFODEALRexUvxrUixspF3jHuneB1CdCoEx39
cK5UHBIl2BKAG6sLyFyT2YB8VSOax1VGDfuxif9X732EUozj55Tkl8FMvVG9EJSXs0kzyZjLTB61XDAHU3BqCZZzznDlLZ1Av3cZ/w4GPGuycRSemoFinBdy
HCwdnCfWtnVAUMPm1f4DIfILgt+AW1uzwKeJg10ZtUROv+kILxgV/7UMh/zJEBWL4ACXoc0nW4N54wfMzzkuAYJXEQ5HapfZfgWGNDK1c2n0LOA2C1O9kyZi
PSv+z/1JXUyQPuxDosNoB5dA/Hj3mYpdsTmK0F+PgwQrUikxvZzAtyu1Vf9bn0v6ZytAVLXeUlD4LzY4wurLOGOrOackuaCcVG+ei/AmmGKfgJH8QzKBxgyz
HfRyUIhsJzy1G7odNfpQ3A7UgrtqdPhpoO+3cIIpTC37yctsG/6AXe97Y3mpCgBGCu7DjbsoqygGXmvOVNXN0n+CFn2cLC6PxponLhAavMxaxEeGF5QVTQVK
KiQomFOmEl05brhIevu7BH/eYbbh306ZpQLSzTNUc4ChI2HNNdhtxPgSFrCeYdwC9InvopDNswnc6NVe7R6uIOrFvl5SLtBuK0L4A1eSJWhRfEc7JkSQJHYP
Tkd5jfWQ6xMqlNfN3k+o6AJq8O22rt6AEupveNeYNiombBK3PTwqJmrKyWDEIZwwwZ2XHIUYUCt5lT+1aw2SgcILKZgNQkJUt4QLSCpye7lUvgE9LRTuKpdv
c9M0lST/XFzh6kyLfkdmhQaioW30GY2YJDHUxnaCPFTUvM6h+MIL1orOHPn0nRvSHfal54NAs17LrrAVXW8303KjydYtJ5XIFgolWhOiIHB84NWTgJHf64UT
3Ga4Xnk16o9Xn2jUiC45NccWm4iOq/82y7L99wYQBx0yDzb8dxijdvH8fU8z8Oy5zDP+i5SlK1z13xO9AwArc0TY2n5U+X4Ob4QI4GprAkscfQJGGX5/v4EN
vLZ6Dx8hQseNpS8I6AvOmbEgb7otlZ6jOuAsXBpJ0h3hZA5EWAPY0L6syK4FSNFJ+t1BDz5RyMQfGaSyU2FAR3/x1IcKME200jzvbaPP1R91WaQyR5TQuUM/
uZppPjMzY7xP/S0EWLKBs7AUpB4xLCSARrOkvxj1o0aDQKYw6LyQoqtEgTLGkoBzVXBaTSyevqafKfuja5ENGgejVnSxRZjyQAUwT/12dzmS830N6FCvMOqV
6hFUL14OoLf6tDVysGY/z7SGIM7ZhreI7KjlOhzXIN2Yj/3SNQ0by/zFOHM/yeFu4zlGyzmuTJgleCOoBkvB+E6Nbbf6H2Z2m+/VICh+D20p1o9s8vpW+Cg+
yKkCyVRbP1jPCMvyoKjCYMgmJWlJRani/EKp35J9pmCdU2gCBTlNUojWou6yd2U01UUKVuagkkBGbYUeK7NlchC1AENYLR1oYRMYQp5d6gaiqDBoRry4eArR
Jve1Nm6ztbWPpQB1OTufwIgQGeZBBvd9sQzUl7GTZnft12iDVX8w/LZiUbkL6LvkFAjgpSvFAeyTWLLcTARbih1ZQfRReoussai5FM8C1BeBPbZsDkXMHh5Y
IvFO81cNXRq+zENkQR+hCrQvmYkySepcOBwgo+kJYcWyrO2sYWGncEj9iOVdnSh0AzXwCdgLJKtHKLxNtER3m4+9ZeNXVdTGHDfDIi+1TreCKU3v0x1zl4EU
3m48is1bE1mMKzAvTG3MT6XDcUHjgiAWuoie7HkoRC7IF6ZjiwViuktLk/P6BOujDWiZJGLa1eBhOEHhO1ohPvuLHwXgPoTfc+1mvRN3fJxN/jyi7UQ9Uaoc
TsbuXn7pvUfXmVxAdon/4PKBrmtKTvg05/BXt4wNhWmj3is/Fd97q4TL28KkICLvBB/U/eX4v5X2J2DgWxFEaVDJ7NcMAUKfqN6tk+/yDCl2Hx/+vawhTnwH
ELuBjxQiO8yt+xWBiTHdcT7sxLqTlLOh985E48pfIMQKM5WeH9nSu8c0Ys7BX5iXgpIZRmAgr7kCdN6Mz6IfADPPIm8yZzWmdnOa2VENdccpQ+SwZqGiJUpa
9NHvVi+zcbaMcAheXAXptBkX321Q5UfN79Cpax9gCxa5lR7TjJswhbxjk+AQBwoIgB/98vM0NNScnYvOBkGPjxb3kJtFeE9v1pV9d6RR2Cv64SsuJSEc+3fq
xwmJIrpchPtzHlw6j0SLlxCVpacNH+AA77k6j2FJtMd+WA2Q3JODp0waPXyg41WZBh52D9ajBz2PkBmEAzKyCQwxcgyqan6uzk1cWFV0odTbTbaoEnZ2YGRL
IXpZbHd73BQVRrP2nAJa5JYLu1vSrzt98TEKl17DGYznCQt9D7sGjNEqxKcmIT1U+M7I6/iOxnjgM0/oWqXykAZ4aQztqdt+QakNvpcQip8iMY7KSj+3Yvks
THUZDcl2KVUwiXEJkZ8B9zrTJ0NajHMEa++8RRbjDKaZs91WKiAKlpRzyi1SjhHX7/iqv95HD5pMlil7mScF3QTxEn/QM1ClN15aEjSzNdZS92/USekOtsDE
dYcA61Zft7vjTWGGpyTm8dGUfhToxu1SNzYZz6WvBIbEjdxdnB82rx5ziJuWmezGw8T+ghxqCEzHPdQ5PxCCFOrGQb6j3TmGYMPBxebIRwCNIGr/m6vqjEr4
eG6p7dBmCQIoPhtBJMhI4IkZr/nN65uPsbceKGsDUAkEQr36lfhbBCwxmZxeW0U/RyxrFZesNOEtB2JFVS/mPyjsOZnBgLqyRLGdGw5/WzWOkjwEZwKE94s1
lsjRgK+jBEcjOOKC7w1K5tEXD7Szjxzeld7LCAj8BaO6lFDuYwS8J75Mc+2X6g6FdWnSyys82VjhPvRm7oweqo6o5V5iGSO+RK31GL6XvZXwd5muXGHxI9tT
nq/8Tk1fNqaQ9a66GySin5+GhV81jCM8cfilaQ86muJxbifYiWnpSMARPAsn2fUwBUfitDLhQe/ELD8PfSQ8WwJwQCarfzTUBKIYGTeatFWYkc074+kdsk8e
d13akNf1NYoGNuTFm9wIMN52hqgwnNw3pHbASu9bEEilWM1dx8sWKOZcz+st+tGftmOzqm/1Pu/6I89SNTY+0Oyo9R1OCsl9+xf/cCvto1+mRYzFZ0DAO/xZ
J0UFXfG5W1Fb2loNYFG38iAXKIBo7ig/bSSnxGHM7qh3lGpKzhOHDvOf28p0CubDPA4lI8jz67Phx3LR2DRepskF0cYm1hX45ZFuPYJgvEzTNgkti1Fsb3Tj
qvJN1P6JoPAu/rJvtFV9X1ODVbaZnyOucTv6hfRFKQ4A3tad+4bqdzNBfIAFG/b2NtjPO/j019YhC6i9TgSREnHV4VGm67tqMEscTAr/VlHiInPGnOgUjx6h
6gb5USq1fD03KP0kVRpc2xy0HgLC+789ZkIFSINdkIcJe6pGmsm8qy4wD995A45qkFvQF99jaHe+DlYKr2RgHkC0iFSNJM/FpLMzadeGNYZtD5SyqqSxUocM
joljWHdDb3hv4+PUftifye7FeaYQNLcchppGNuJOeAZt/oJzbF80iG+Tj8cJHoMSfiKUZUehV6QVJ5k2Y4nJy8jUDc7cKr6+Ik7UgFleQ+hq0d7nhZJy7eQX
r8LA7+7NXVgublUITSZEhrhgJYhyPEc1qBLhDYyP6dwp2gQnA5zGOeogYcTDWkqLiB4NznNIt6Lr4J/4b8FjTAN4GcmLYb971BpKcJOx8Ora2gHuuSJzsRdJ
aSC++gDa49SVJlXLbsp+SKS7B7m/maXAO4bg0Lhph2GT6qGeJ2SvjDhhqYqKZF6UgCMKjzCi9MurZqwaBr823Vhz07bJIeNwyEdCV2g1qjJlxY+bbIHYZe1R
8e+EjqS5gQgs1sf7NE2NHIhmdtUBGwCCQYhTysiQY1xsjSyHHalORRpPzyPChlmGm5HOsd2CYjA31aueRMZvXaUNNpW/JgNvsnhn9bN1FmNN9qo9akKrbSkl
GBlQxTBB36HMqox896GIYe7i1yhZJ/WQvHVmXThO/vmBwzpRmWcKTwtA/pmQ8zfQkzMSYX39olhq2ycU08ygLlTdLIwL0uGOlJ0D7gUvuFrJ9ZK3+FP77y98
/miDUdoB8IAGkeahwZ2pgE5+NuQnxBaZZXSsmpPr1bDVqyDkuAy1jU1CmbY0s/KV9O8AP2XnHcEgX0itOxVyNXpAr3IRQa7OwMfVLp3tAML6/AXADxIoQ5gZ
NY/jq+pDAWEG5q7rUVuBBXPd7hVaOI5uif11A6bl6tk93+X5iTBkb1uRK5fQG7qiRYq7A2hRfkCED2+7+DvkrssYBdqaEERc0IxYgUxTAkY9AiVMYaVoETuZ
5oHnT7swR4a6Fx6GP2d0I7WH1DvzJJzJsfCItKnkvS7lMxeF/LQz9/g8/jpH7UVDgJuX1xD6xqpvpk/CVdB5eQS03TulrP7cJcxB2csi6rfj6gVke3lRocl9
DK1u9wNjDy1n7bD9XK5CZckph4+jpbCGqoK7kq3XJ2d6iMWFFa4kr+wWkmR/BU0jUH3+PrSYEQcrAkasIz1mgELXdBFSOL9JXfKRhp3Fs4TnCmbnrjm/hTwc
srSS8Yml3ao/+/65yvLRL+3WXJ95SLumOLKyIxlqvXjL1y9524W1DwYAvJSdrdrV8dDrv0usXikFhCmRMs25fTb3yRj7tCnWRX3FfvoUUAkLBcGJi0P8p42A
iBODWcWXrlxoKlyHcBlY4SqMv5PYQH97xvNsfWrm8MFEnoWSk13Pa3JJi6NJwx2+sDdYvshMNj2gj+tixanTYCJO4o/kIVlSuohuSciCaXBB1Uwm/Kix59vq
xPCajQsqhyFbRa2Qs4jRoaBZ7ByJYFxUhfCHvj/mnwoH4pWzvfaf6+aCZ6cBHNE8OaK1zMubg7gsMe/C0teJCQqe/PhIL73V0JWGM947cty56JGhK9RHoIgg
YuwKtt98kDUVrgoTv+pxgrPU2W17GEYEQecv1uuk9kP5fhO7SPkWqCRUD2PTu9OI4QY9AlrX0ldc73OUnWMx72gqlb9vsiSs562DoJV006hkEKth6qkBTdM4
sTyxxu15YCR8zQGYwXxKjnbcId4Ymf7zxEUTRjb7Sh2rVXVs74gfhk42uhOkGj4+aZnvbwlY11+iBtEVApSuOUUn6KqK8MSXGsI+c4YdZmiJ8xx0SUMb5toP
MJXZ3FXWBBGPPsdoG8nUVvNsOsdDIAfCveRBMs55W2NkAIOCcY+GV8dRnjbM4QOD1ieoFqeyxPzNxt6NcglABZecGhShh4MCQ8U4vQefXqot6lX4h/T+Sz10
iPq45tk47BYxd1whunxNEdEneu9ersm1YvdkQmKTjXSWXiG5AOhno4pE/JmY5DMBSZZERPcMLkCN7IJqUyvREQuu4wmE48GabUPHJ/Zhdglt59lZO93Mljv2
U8QSr/pQr4FYxiG9Os1+LVoEjNXn03MmgiQG68ZCkfA8MYaRT6uw22UcIr+HYUgUYPjE2IiQ5dYJ97XjFJfI3B6cmPUsbqPweofCp0+GhxKV0lv939GvNbOI
P9zAXNYPDMXeXAZqE/Gc3zqr5GgZoKt6S/MRwA78gKxt0+sZMFjMDeOvJ6Fae77cwpp8hJBLgL1JFY1hu8ayQMWJeG8Z56pwnB94PnB6jQ0gAmo7eJPSuJzV
CddUuFKWIKhoq5SWymnMmBaBQs5QrJlepASk07ARw6WqahVCziSBx1bvYO/Dbv50040SRoj1LzzpztFzHP2dhxFhbInjkemcHmYMAza0Z8XzMPAaFodXvaGs
2F54jWLAFtXAMNcs20gOJmSqJmws5DzYcHhQ6I99dPio8kdxKJ16Hor6KDU3QZF5OQ0hwkDJ25xlTQagsvgJllPDlWJAVi0jshmzCKfQLUy4LLBmupsBfSuN
k+lZIFAP3DArLUGd3WkcSyPVBqmrbaR4vGaXaSzsAqGjJsqhNUodkqzxcDvj8tI/Hin/YQF4qWYBSeRvg5hfMdkmqhGLthkykqQdX7x/DEIJI/glA1vha3f0
NLJOOClBR245+UKfy4uFupUzz+FLaI6L2P2KjiO2kOqaCVGrhmERX8xxQkieyyRoYtvQk+1tgxd7O/UZ/EdfI+G8O1NRsQfg4xJ004RN8atz0OVYdBth+Cfl
7X0agkvVo7C600oGXHajuQmmb4Ug/dLHd4d1n7MUotm0lNdVXqxGN4XG4vMW1Pe4gAUg7mVbeIAcCpYJ6Foyl4yNp57pxfp4EOclI70fNkPGQ9Vpp+CrF59u
EpClpn8/kzgZOvvxMqsQhfNSzasiwkHCutu0CK7gmjO86YfLgPoLs9Cc0Dx5UK1a9Ozj9HyYSuFSUm0vV6ab4uIaIkqeWqCN08CDfLdM0dcGM009q08vmyC+
mUz0awkaIh9FcM9Z/tNobn67gZFXO3KGvffghSpusUUBTC0Uiu8KzVGcD/fjppi7KTkbhCwdmx0lcWCDM3wip1AUYECYqqzdBf6HVFHHSQ5J4g38Sm4GLZLy
N7Kb1wg7U81m5z1E692/Bku0APE9gw46wiGIW7G5/ED8NfyZpouivOMnLhB+MwZNQSG6gW2VmI0It5t/oEyH4iL07hi39e0NFacNC82Rmb6rAwk/XU7LbePc
ePmvCd4LOlXypzthuKWCSMKcxhnsPvv5n70wQwgNmHKfaV2fnIKsN/WvdpyVvG5OesRNSyDZYUTVeQTxCk5rmf8Q7I/Onm1mjUMJgA7GXWjBd5/IfrNILHMz
1vUlFrRIjqY1y4uaaWtVXwG1T6rdL40x5ymZNKWMMK3jn+xtrHOJPCk8SFk4Nsp2etJwnas5lBgO5LCvtiUtvkDPaNBduDA1Dll5H2GEmGLiyqZIRzIuXdKe
5Y4QYjqfnIaLmh66vYtUHEUrJznnjtXisx3jXwjc1fQTng/sBoo5I+2A/kunGKqXRn2QlNXPE877d7Mz+FiD9Hiz+MNya1bymUk7O56FCIyhmfIU1p1Xs/CB
u6k75NIoOzjqDAOfPtXWaLctYBw7eido6+FIG+MBfYIxCbp8UyzP8ZLCnsY4RMDiYLG3gKspdKQRvPoV6OaINyi51vyYHjzUNgUOgqh+KFdyc6uGSKduLyBz
/p8tQwHyuX6CNCgI5Hc83koYnT0MWcSqdpOGKFWFTydF+cyE2j+MJk1+b/A+G0lJhqtNHwQokgAu+hpoBUNGj8WEMADQKMRy8pR4jIOzBKZliIOlzDOs1Woz
6vI1oeAJJLWiUhd8FyAy+KMZEk4KIerlPM0Q8jh3fk7JetecYCrQIcXi95Vd4qBJmhomIEoMqi9imBX2JLpYBmJHNm89btLvmVpO8UmmaPa6/KSmuuztBQzO
dP0we5NXdrqCtwMylDDamjShGqQrib7WZ4EF0x+InMUim9JC9dEPF6n2MxdBw/jWU+jyOySXLBdaUFQQ0IK0R17ko+UB2DfDI3EFfzA7UYT7D7dznCcxymHE
oXHILrINKNxd8yjwh3lVJKfk5+6e19qEd/RH6EyFBlreoCGvP21m5BDO89NteuTEE13jgbatmREuGRKIgcqvn0h3oj0k3TAaZOwKPcCuX0WHOnDYm1jnylcx
fc8LdesOMZVMnvN90ncxMjvsnKn8pwl3FUvxyc1HpraC81dL26ijuF2qAY5wixlLNMl2H407A1bolAx/o4E7JZAsn0/vSLchApnqEYkEclrlt2PFbcdb2FrN
POdzGtE5Wg7lutNZgZC43JXSjNdmRISAaTgtoFLrbdRbI49S4osv/bdHHbP+HqMSizNQd9lNQiMRLswU/p8q1KmqB2Y38v3pt1kprHicBBXIfbV2rUJGx9w8
kuQNoOeI7wra7jDyIOt5bX6sXKkvW9VYNiHP0O94uBkkg7SXzUKf+H3+e5h3ANeBKHHsc5uKD38/s77iO48yxsObCLz+Mk6zxupBwKjlRp+jfNUSHMLPLvF0
yUBFtBE6cfjubULVaduUdUxMTvVAxMpott2uhYvBfRTjHW6qGcRpJwlnniBWuO6NkK17AiJuOf7HYrGgrbr2d4M0CrxvOn6YkSP7CuVenFuqe4tLDDwYLmed
C/HXFZfXf3RHeFx05NbG771OmuInn44l9YS3HyX6pYXmWyL36lQOSPSoUljY0PooKcZ6Mx1OZz6swyis6e7BndHxbbZ6dRPt57IgkM1ejE0oHcOoU7hGhUoB
zsdvVTkS4liAWcgKR6WB8WfaQ5SYhOIVkr//o1qa8P0zRxGrTAYew9vir/EqJcNSPV9db7BcKKsoS4hbQuwYPF/EmJlVqM9Gr9mhOb5wikyQkvI8fFBET7u6
NVrKNxXzLVosYftLeyVX/GhvCV+MhESBgbjwLMtxFt0a2DXWUrm1KeBQNJLClJrvG8M3zScXyt4gYam12nw2DH4Ekfi11ODvbBpvQdlyW8/7vN+nk+/NDOsF
4gibs6SuQIbk/CeXWoNCxolEAYuxBpzX+gXtWdv7ZEpFnfcOHGxFsLe9Qdgz/QPlxKktOh2sg8sYbHNO4+UU0mLgm0cEwCk0xcLGOpcEfC8Xs2IplDCd8QOs
PV0GgdZmBp/C5SoOSyHaXeqnUhDmTPCM4UDClj1DFUzL5TMHm7pWEBs6vboXPTJSa2RV6B3TY1IHh4pum20rdSp5k/Vt8x3NzHyOy5XsQFJtIw3QVK4ofmQs
XaWSnKXrDD4lUx9vMh645JYsxn3ZB/6c5DKGUiofeIVUn17MAr/ULWuJhU+kdzgDpjYDg2AawfrjvSVqAhIlwOn2MdKKSsWS4xHsj45NLF553bZvO2plmzOo
5s43odJ/fnCyVi/figPsVsQwm3Xkxl+Lw72BbLVAOM53z3qrnK6cU3S35INn/7gKiMO9z5/UjOiNeMIheGRk5PuT4SXE/nEaesMKvGCFfGA7GMJNEH7ak6Xc
OMgnLT/wHBYfKLSxe7LmikAgEDh0UHiZplwIGOIcBmiGMtvVsrDpdDvREZeuSzIlbA1iZH6l86jSjBN2TJvT+XPFxvuI7B2t6oYvT/ZlrpCle+dbEGLrl8BV
LifP2hSRg1Wf9MKjYMc4VBWlmkL63jzYxcauzIiC0mh8W/20O3AJBWs70HBEoyd0krFA3FIrpbuVyXBw3a9b6/PzskAALtN6jyeTk2OLXrfV2MswdMKAN4o8
T9itjvzHvP2ZDQtmgRoM1DyeqYOjHM1YwZq02aPUFK5hVDyLSoHTZTC7eeMvzhHL0n/j52N33PaUdhxGvxoRURB5XZUgqhEQjiMNJ6WZ+H06/WlmGvv9ygYS
o1OXgv1Yh4SUfG0giV1DwvLLniDLekenV7TiyHEMEXpEhAj79zRrZotgOmp+ggwxI9xZ1/JNNbhYMWJ3ryboo1Gxx8xgHoZ7QqvrU4zppqeZ/vFPUJJE+NVv
K53hcog+C+HQQOgJQVpoOHMYreQbynq4O3QrwLMjDsIvHct3e46/vM7WcpQmvRiJcDB2VyRKiCTvrJOxvXzsEZF3yBkIt1GVKqymqiiFp8IMfzHQa9X4o1Kx
4kKH/dUXOfPFGrSw2ftL+alwxBaroplFbckGgfzhKlYtuGVRYSs9IgHRvCMqDiDgEKwZTTutITyoxGw8NZtIAutTaKZJpXwbEJ9ePpyTMYzHZt8wxKBb88V1
GCTUo52PzJ2k6X9bOz/qhlga/KkEXWAGGoGFqjqhoajEDqRcRhKokID673pE+QR93LUlb1y8WE/v95ZzHvntFYV2CZBLkqAiZWaJNWPMS2Odd2yIz20oTLEw
CJJgxWzkDZBEEjJtZVorl1LCdS1dyqleGvabGG2ME5UmqSfHhULlJY/4GZCNmhk9nPUgZWU8fXcLSkDnMnvdbTQjqzLeVNj2GSURaBKjtVTO2q7a26/8TIVo
cBl8saFxQymI7Hj2zzrScb0Qqg6/lo6uADoB2fu3fraJVvVpmLbBz2Ve1QstxGpWFUtlAM1eUNAcrz5UHfS3ARd867dNIoqJ9WLAWHzZdGqHkuMPki/N+IY5
/B/YtWu+jTfFycgOrI4qDCuBQR9HpehvbwMGDK560Gc/1rdBEMiprnOUIWcdCr4s26dhiyerV6dYxrSWG61T0VQH9Y6EkK2tD5cLbQyNr9z7o6gQNQQe/V7R
pLup3XcNhJLXq+60FBH+fFuM8C+Dcf5S/mSm5wjEtZ6V0ky2aUdBDmSrmjDBW8kdPtsB9CRROzS2xyLMN6XdmdVG5P7UMV3afKOyQYdAtrC8VLsYCBuSuXtB
un0bUJNv43QaXGvW5c/K3jtE56DbMusa/iBz+ce+LV4sc6vi2pfcPK8AEq6NxpdApqc3ImpCfLO8FuHDh6JBmbGNoYP2wcLV+HmWGZosyCrYWS8i/oMTrOsf
S4wWuji/mP2MojS3joOqwtSvdWcqOVydT0MDJhazRUx8gbpzocKx80jnYnE04TGX5aPnPoi7ovS6jHn4mGZ9trwAOi9hhrublV8jtYcGePgKc8LCPk2TTlro
8v5XzMKp3i9t0E1CtcQQXToDunto3emQFx70VDtsJpUcV4sor1kMkVWI7rMDTclQtSrCWNtK1QJl/f7ZsP8GCrfODTs9dpKEF0skrAgnv4J1YyBOStc/CqX9
UtLHESedvi9Y5rmxLYZ+M9Djd6EHhBrOhADoRNOsbIwpivw/3kDWgqdp27PjCdtU90kFI0aiLlAdsJTH5Mk/5XEXxgetXdrGOP+GUz1Q3VfIrYQun2Y+2BRW
Zl+mzPH8/oxfETUvl5UOJeHYDHWIfxMoYziOS3CSVGi5Hmh+eLIegWQcDl9ioNFWe344p225/iLuUmIJUG26D8rds4hGwpz9jW+4lmafxXSiJggnmxQqCCxE
C6CyJnqdNFWGp7tmEq8JWTibxMxMEIskHKYFBWqpci8N+hOL88E2xrTJ7SRcRUoDip0Y/gIsfkmaG8NIbbdh9glRCj1QTihrLC+hRbi5gUkjzndpmg1TdiVk
H0Ra/Czw6kmN6ueL+87014uFtOmyAPwrsJ5YbAChLzoW9dcVCePzANSRzGe1ySBwMhUqfPL9OGUqQImL1Fw2lIHwuIu8PTNKNGDTlGOYohcHiOoXpVc4dvds
KDy/beaFzw3b8jFQZBJkCbKIaGAjhtL1gA4auL5AU0xE2JOCNJIJOuM9Mc18Z642B1RAQRdJMiROqU7xinF9/xfflXmWRUVyXpNXIwYy4XRWWZPJYoOFj5OS
iASWyBMIX42a+6Bo62FasDHL4z1s5GKfOhjqsdxqvGSXjJXS5V31Ssn4s38XfNOJEzvxvbTvIjP7poQDL+xGQtBUaRx7N4beLLDtluQuyUwwnQTDWA2OB7gN
hTJGTKyg/ZqqpbWVMq2509y0CQE/B2HoT8KUG1AVBVqtixSefCfSda4Yr2c1SElUXpAWZ+xa+wDUTAwlUcSPuR4AJxHJtd/yFbO9v0rS7tNMbYtuvoSt151E
Jk8uhb8wRWptid0KcQgJOCTx9Ng6/QWFVD0aeTdePErS9I4YSLl7MYYTNgqU/cihHKZsKtIfqComtEoviJ5Uu9Hg66dj73/eSe1Uk+UdOLLgeP154OGQg+7D
wuFQFLzE/WiOKdroa84DFOvyvtt/xmHggu52UKPbVU9NRCvmxizPz3WyoVXdgGJ+EQoZuRtQW7Xmtw5CnVoeUlWktFE5WkH5d5GlCZjiuExfeTD49GHLHCz+
GKdooZA1TfIZegqqlzi1liBDs5ugMjlgWNiNshaFu/YKwJUhXszeSQzOT9J3vEjY2oneqp2jEEw4TtHzxNf7GTc9xPtQcCpvbsnUD7fV49U2U6wda08yzwbQ
P5KQGNHOunOmAwA+7tKD2VMEeslc8i+4dbpqNkPYtvFAFYT8mntopenqrKbhi7xnB19YVqomLGYCvC4M7jtSqV1Dxkd4NSpBcw7wvFHuo6VUZ7hUekR+RYBW
UlnLzXErKleL89UiNu+YglAfTwhQed5jMZUTa/H+mW//L3YMjH78IeAkBmg2K/5YeTEOWkm93g7H6pBBNSTDU4n1dhh9ieI349vFgDsI3dplVbAJDA1xjW8G
LWhDqmzOUkUS2GgWSwTzY0FAInW8G0lap1f1Z+VMMR5jwE1O1qFpBfZ1eSmX4MPeeM51EuJj+sRgLgnkz/PM1WspWHgX2j2kNPxv0GqhSOOZh7I2YdC54pXH
Zo7pnTlE8n6vPsRy/Wb/ZoxC7zDwOrXO47qXNFmcq2z2xZo+DfmIjV7K9lpiD8Hrhiax+k1jPDrAQoDuwsOzOTaz8jUti3AsyUngDgiWes2CwW7H4LUjMyGV
3VPneaj1S9/IbZ7TQ9XBE0AxRitQBpPZYB5TVl1QpdvFsBsA+IsR0igrv02ifbyIqVnZ7J1SiBUKqdFdOmvFogVif0xLwDI3E4caGSeayh09+j7N/OE2nSzi
iY+WwaMXczul6jvrFo7kU2qr91FNWy+M0zvWkLMXBokPG+8lm5UlsGg+zBtSJeiG3SNH0SJGSv46Fgf9TeMQWXyWtCc6m1Q3fiTx1gkIApUG91NUkj17SQL7
3usyN5w7dE6Rs3JLZB3d5C+qkYeBV6eJnEU0nwwMSeGBwG8MLitxSXk3TCe3cuRzvxwkCZvWFFVpcXZPLnbA7MbK3yXS4d5+B5xUMbOuJjJ2wvGYidfgYS44
NJdMLO/FXcIyxAPgx4E1Qrt3jNNaMQquxUhws0u394yuHo5ApxOeYcluD7Uo+SK58hRNqzRggomaXsX3gyUapYG29EhnDr8aplCRMPYkvGll7n3TzH3f1Mk6
M8sgGEYpKDIl72RtBNdimHdZ3ROLz6eH0LHgdhXVUMuNSMRgPI4caambFZ62BQcW6q4Ps0ifTqv3n7RatibDMY3ftHE57YrXIYaA+QSEjWPlUjoVstE5QllJ
VynTQKxS/b1YIr0Vez9Rp199uap3Ml13QVPx0DIleZQFFLo/LsLGzfhpSFN95M2/dWeMAxDH0i4hEqT2d8v4aUIEwoaPtO2L6R44rRPas5Tl14uHcjoNGDEy
mg4dWsV5gMF/rx6BdkMB/JwuKhhRZm7fVKBl3w55AyrOLJ7Acpu6p1eyB4nrC0deqezILyT49+nCs6hmnlYv87vtrfLKSSHCBaRtTGtxQUtspZ++zPc0l4hU
iwpv5CwAnCPYjzH1pt/8IyVWHxir4eNowctkQVZA1tLtm6yX3ZmJZzuW8bXLdb0HZQNalmrBTNYObSI4JN+DngGKAmoy4PW/dPqLQ5PiOV23pi6ot7CIvFR2
5k6I2nJ/t1H9zxcAzIfZ8XRwefa6MXQ7tvXLGZq5NrCZtmpboCHaVjqZDX72MMoenn1HRXfI6pooxxvElaOFRg+nr/AdXC8YEivtn4l1zcad9wL2Wy27cglH
5ZhwHSWeY5ZPEkHjE4sa8uAT8CiPzu1UllNJb+gSXLI6HkmAnUyAExFWvK1EPN4Y9ZJ91L11NfIzdKNqLrP2HDmEh91OQ4pqB2HZax2laP/rxvE4YOqteARi
yl9F3yfvEJf2fc2ev7lJHRiRNdFYil8vZlrqtZOquj10NiMBixkaCsRVOJz0L6WiV11T7tmyPy2ce3jH0igd5k+CDl/w9Gn1PyPBJY7AV3YPI6/hKv7KSikx
wlnFpcKs/bCqcITlMLeuRBVUb3KuwX6+cNmqUuD8UGEQTsTs+1PwyD1aHgQEdUj9Dbxa2E+jg0urwpcWsKyuNn2XEB9bW2Npy3CiqLWpcJciPECtr8+eCkvS
AMhhq+fVOy7Z1C4A8cVqTjJ/wMdX9D03lkAwkYUYEmPd5KCW4TUfA7nj5ra3nyFg/vWNVeFv610wLBbqpqjZOYi1CnFmHJOsQOLZo+Yunz+tQXFlLPj+jqSI
X3uKSwqlOqdkChZnHYudo98uJTbMa6v3jIm+CocivYTsI7mDI+JSmrX9rU8+uBuzNSwj2GLU8H2Vp6Omyf7t7j6l83xcM7t+T3hvKIkkGD93XprA8jgJhe10
riz8k/WkRzLkTkCQt6rOzMCb7h51VYC8JK9XZhRmTDnRm3Z6fiTVrzK72dbATMZxFQ8WwZ6TUOvC4mQYebL78m9uWv859ca6jgDgnqHc2y9ajivi05Aixlgg
zRY3zgJDeMW+HEzPeedhuipY9leJBBMC4mOegXqobQKgJf0sx7KP/bDKGVALF5cAVr/Nhm5T1hXw2dl/vvcMcl7niOhMZK/ZMifVWoRE7JfDrpBKCY1K91Oq
dHl+vKuVNyhhHd+wfww7slECVCaHbiGACvTz8Ij24CqNaFXCwo7/6RqwCXe51zGNfjnlPB0myVRS85s1KGosUfkwE8BjFokea2Px1+gnmM10YjegOdADcD+D
u8fxz+xrjHeH/GrXescyHGYmos4UsjkpcBQiWbKRmoz11HadHFPdvCMOwc2z7iYwE8tATMtB/JnOV+6q3jq+cYGSUkNcDYmCwJZcV+qnRUkzAyhGYgbJhGav
M9YzsNc+aYdUo1SUAepRvI3Q5ENXGNbnDgEarj7SltAJzmd09Dcg6oTrUwS653KX/egw88L/w9l/nGWkC/ryskKAUG9+3+Y5uzNtH3krpHjy3+9Ys8V+B7gZ
Kfq0gEGNkkrqA9KRGJjN98jBxolbFRaLxNce9BYiVRcI6YpmwVzVs5hC98hFOhl3hBCxD9iiLXBUslq1HnMg4LKrZDhth3SLfY6tECm6besFnJHIrsxbu4fv
1bk9Mx5ybYcQkTK+vZ//qm8wUL6D4MeTJXs+3hJ/6nzX6EyOCv+9LF9/r39gVRJ28RN/v8PIKoHolXfNWLxL76fYge6cs1gocOexcvp2p6iXux+Wovoorc3Y
G5JALZN81VvSMkg1WHBPhOSk85JVBlbPHswPzkkj8wKTQIgurvLf7wCdLIyPOH8haydiwd5EH+Olpph/TC9WKSR58hN7eKxQGbkWhFaDqt5uCqHEIu1mmYnb
j8cnMbWeE1qRKja0x/qWSiV/QVLjfPHmIheuX7r+vuizQnM9EjapWcak3Mmis0brgK+tk4+z0W5HhEBEWyyYwyJpGW6N5QXhCdT3Y/ugci5dXuhEUHnHMMU+
qOBnDN4XdsKDexBGk0EFMpFTTskQqt234MLncKk1f+APtokLcdNbAk2W6+h8irAe+toRbBcREgDhgTQdnaZ3pFXZcnr3RQZgKG4HuCrtOaRmtQxZ2HgRO0sl
3wuOOWVQSToZQkhAxpx4Gb6p91BSAvlOT9D98ZQbnzpGVljorz0rWbE6Vm0qKBE11xXLBVxwRVKklvo+b3bqe9F0cQzGSall5NVahYIfsqv03d8GBl8Byxrr
ddxYdMpYAI6fE0g18zUcXSr54R48F3vpTnbT41nFzy3dJx6qsbg6jDtOFHIsaPFQiPO/BpjtIkj4xtkuD9XtsqiNyUmPGDdMWMEQuZJrrHYrXnrUebIbnjzu
UEBUVq7qKwtscinelaGwRVaZMUFtk76L0tR/OgC5VikJYL3IpXMvaDkrGSHS1HRBLQ+0bmCz6oiAT7/TTinJ3YhaZulzxBMjWegDEjtp4qM0IRaDujdKM1tj
jkxkBmy2lryf+W4d1hwcGhkZldtAT/T6VE5sS7YbcRu7obFetRdVuU2A5oio9GFA5aaobncDuI1enDIG6AHU6WhbvO1TBRE1QofnWsPUbuVJ99jK41tgq22F
RE+l4oNQdOQhSBLTIOrMXOMp7ixPQ9wwrjJktMtVlcKk2uaJueHmMKkm+KH40tnB/nwMV68dnopvgyWPPvJO24BWZsgI9oaeC45I8EkkBE3neTFTHdV8d6Pn
pwS2nX6i9yif1yDuJrigKb6MFiyg0h9FhrdNfB5DC6FWRrUeUjC3fNytpM2MaayrZHIlXgHg0zWSGF2dUKr23bp7sc6kHYI3e2DCQfHrvt1KsTc/39sioqIz
7abLTkO4CL8/T8WKpc/58+1sSY+Xso5ow/DnQwri3iG90cwI/mCtrSXXm+HgAF7r2QGekBk3mSoKfVh4EZ62Dy2tgaJpfxXMTRuSARJ89OhFZL8p38ek+cCX
xqtqykwxnKk+KQuHNRhTUEUVp6Ag+4AHUgosNr6qa9mvkfz5nldW+j8htPABSxHLpnePJxceEPhmO6UpId145WroZG2fPyWlobSm7u5EUHMDxxQMMaREV3ZE
ONVoXMUXnsHPbkdPlWmQyWAZZKkxBqJM1kOykW7ybIUOcTwyoHC1XoDKd5Oof1bYwTUynaxFzO3frjpRrutIv1AOZeGxu4+1FK5Jfol8/0RpSTixrN8FWmAK
MO19Fg6q1KBREufY6whp2B8hdwQEQk1tVTDzJfOBH+07KChC5OKIzsvFz2zYgsYowbupHo35dLA++1bN0mo0L1YijEj7Py05JQ//E2ufpicBzGk6uQD3NNNy
+pqUuafm8tiq1HvgMZo4iXpz0EErD7USukrMStCAC2FRMmRjZtzj+OK027ARKEagcsqV3vYDpKIZMuVw1yT3KfKFDC0d8NVI86EZUw18quetibjrJVn2+vWi
HViTfaTw+oPuJHQkWzO6vOaQ47B6OiKSAqTlN5wOJ5N4wTuAFDclFvizG378v3SRZ3ILn5+94lgmhS/YEhrPprRbOTihkDE4TFZNsBoD9BjRDfy80qa3kdPK
evH20Z4Vco5Uhrz0yrKSFJqPa93Sw5o9KWWs8/NKNrj4uTZc6y3LkmHyX4lo0zUYQP5NNRIZWzeFBj7VyGpqq8ASZC2f3o+GsSGhYzv3uE4psdjm9gzFXVEH
NPf7Lumc8PNJ15YjjyrPan8IDnmv54asWgmMkeUMiJo1JUzONmXF/7bI3gCya2JbkuQNIgnqc4tB2ZB75XmzSExYu3YlQ2i9WAooU8z1iW0MPPUFVljMswxs
EiRb8CTLWU6e7+zruLGPnmhxr87otrwFjAuZxdjGwL1NrTl1QF9VcGxg7EjN3xqHFL7vt7nA79bTh4qltYQEtrbkFCNWIOm/aEdDlLcvpp8byutk0ngkGz2s
2LA4vMVYXra4iGSkiEfGiISSAeZ5FIaN20wpa896GWTiglV2xzfXJHNDYUsnOvJPcUGqPDojvBZufvn+Q+1L805KDwIuCPDH1RLhT82LvzslGfzLN5fOLcxO
9k3FCAdDnXWxu2DH4P74vMAA3+pUTIiYdPZD+0LxnofcdKKREzfvaMBuyDwo/ltEVvBgVXWn+vRW3RPA3C9xpkjB8Lo4lUCtL20+YzAvLTTA9qJ8ZdWz92Qm
DCRSnzUoCBwMk/YLrBzqacGAlOOVOUAc2X5GXZz9Yk+xHby8tqjVJnrbvJtETEt5SQWvtdcI/0jy+BG3YJtJBtphnoVCxV1z81vp9gWCNdq2tnmtsoAcEI4A
Z38xMLHB6BdTPu5wETxmWNbOzUFa1jC2NJEoWtixH/cKQmuidreqRH/ZzldTHaL5jV9UeRqnPZQIul60Ibq9MRVi45C9F/ls2vl0Lwh3dG6eifgFQyTh+3J8
57t+fchU3h9K18AX9CnNAdSMh1bN4EibNfBkjxVwgMKccyeqDzsALWJnvmfc1nIlwqKJYCC5+PaUG1kSUNcl0eNZoTpYhoc02YvjmHQAG7l0XTcWa4yNIrAB
1V0WbWBir70MIrNKO0dngeULNMqPhw9Vmul1d5LPhaAf2GN4gjUk1dYm/lORyULJW9e0Ma6EnzqISzfVqEDJHCSqniN2fiuAJPiENZoshMZnGO2xr/fvFr46
LEx9Y2q0s1CokZQ39kzS8PhF7rCI0LR1RCDOQFuyG/NHBdTZUAgD5z6HEtqHPRsCJxNok3kL1qL5WDRjzEh//HG2GYZGs21WUH/XHuIwnT+f3esfkbtOh46d
D2gp95gBYuphh4FYyAYVG/9pVIs7w177vkCND3HLUszB5GBydqhhvkuvtM3ogJDr8EIXPyu7CfIzp7yOgQ6qeTvWi1l0AvWh6QRunNdsUSJHKjtiZWWLDj48
/+oV0mdDaJ4drRg3e5t0EnkmlHp1AibpYaey9lyZKLt4wtFYoMVH9l9gKFIHOqDZPCf3yCYNJjIU6d71DXE+AtNZysC2uiVvHCDBr08YZ5kfd53HWK/JS6L1
KJpvCJYgxtmOr5uGqEU/E7yDmxiGeERq7RvYgrZkaQtF6fGF/j3NiyYF9NA/YEtztG61xJeE0W5o8z1v0Ezn10y5TikFvUp+49w5Yunl3pdJIysUMTEfno9h
wIPf/p8TYTgSnZtVvrZcNAwlVde2ytghjKoGBQw1ccgAHGe9qruyAFR3lvk+sjtOIY0FbrYKbpbGTtPVwXkPtd/0h0Ru3MlWoaPK3zG8++WfBMJFX6M+nb6S
TEfA/gH45ZzdRvaUK/CF3Xu00G6oJHf+z5au3PVnrJgaQvw2i5eruh88U3viv66SASF1TrRSHh7TTjG+ri1aXzRI3Tk+01VSnvCll4AtiFK/ML6J3sfPIahq
kDzn+yiJVhMI6rHTDVId7toxYX7+UizpaDTC0rq6MwhM7D/ZehFoXVRWJJRO8jSR8m7ZwEvc4RCTM6QDYktsVgiRaCSiYiMughdiqnZVjpf8AnGHMTFtkAFr
ijCDlygTZIQHlQZIuX2BiCRuUkNZgM8WgP5f++5RCrNy2H+2EGqZUGZytWsQoCK7XdvDoLT27GtknAuDYzDg1H6SXfY5UGb/zDEU75mHBbtxpUOiPxpKgP0h
YC9hNcTxneuTwGi7oWHasBRNfi6PlyHyTG53iT15avmqACvKUTcRtHjiDHVydfnUTnnqw5xabJYlFB6fFXYRFpGKYjlQtXLLIwrI2w3QenUT+2o7qjrDMsAW
xxNUxAY+XLSOqRoCvUaL0CItP/u+h/dw0SRYBpQrEsBzzuOcyNdmQ1Fn1z0uGsbszgPYPf1hGrQnO1oFKBL1D9g2pOpPixpFotF7CMuAgCLQkO2Gs1d9KflR
X5rYWB+2pcYo+b5JpkMDJtL/5ffKOmZ3yUJm9CkBYBclDyoztOv3+t840NWPhu3JmglPUmmR8iallrScKo6i9d29n91xlYIDeJsn+PkeHfuSXFzDazFkdSfQ
XjMmZvtwO1XB/Icjna6ao38sALj+8r3/crhIgfPzaOC8RjIAhBBkIDNcHYFq5rAV8O9eIgpNxWzDhhoOQxJRmLpvU7M0yGxFBwqOYb9DdN2VW2WHcAOI/zHH
h2PnBdqNMBc6ST90Ms66HVnsTkH2vi0sMMD2wOSbOLymd2Z40iOw1ijiXCIKUnlwzzG0wi6ezvINcykUlWq5x0CHcGedLMHSBJwAFvNfp/MNrJO5OLwl5970
2tRo38HShxN73OgB7aEayoXOwzFHuCqyIZk9qGwu/Wf7zgpX7fFvu853JrZnlwRMxTnBYSK1v4qIGPOHlxJy2qydUwzrD+T7U7SdXRMjtYRswirQU5oAi27V
gQnWonbFwo0rHTKDZRi9fYxP0BWUzCXa+bki2gFDNU2CV057fUCqYhfD3GFmyaF0EMC0eYKER3CAQ6TzKCj08vKMUdjuz8oHJr9M57lEBBXx4qlixblEPu2L
vdxsQN62lDsTLG3h9d4gMdqduDMD9V9Y6XNy1oxTYYlRb0stKqGFq3Cx7SZaHtqc1mnwXy6NdLKEdxaF4T8QCj6ucrbOoLuPzoNQJBpnpqxtOXn2IHnfodHW
XWjcXfewk1Os9icddUWY0j0WRUv1YCxUEih5SxwWtWmq+1O7zu4R0wlB1hE2Ao0FzI59/YNRzPcEr1PPYWaJ8yO+vymXi2ZKgiVA/YI4GNAf0lJufN/f9dAa
xibBsHpZYttcw+4QOJBoX9FZM6PUrJVJIz0mPPngTRPZg69CAEDEz1A5vpe87t99p9Gd+9Iw+h/aEl0e/AGBUeYrGkpo/KEMcK8jZF+kT9FtjMiCjok+hmiS
noZJk5R3OQJjTQNSHhk7sBxSfCJ1hdFzsCQpnge790WSDc9x6y8eV5kh34desc6qxJTTEYyzIPgJcbiC8gPQmiWGvzmuq/x2RCKhhGkYTLqnpHRBaLEumbSw
Fb5JJY/Gwc4xkqquYrbE4v1LkmEWgsoYMlfNddEpNfaEDNflt+cP/PyYCpZWUihEMW+XmnNQhnh97InXAdpM392vxDJPr0l8GGR5IJ/0tv5C6gpTuwdO6zrE
wSTvU7ys9iF6sxsxS1WbnUoT8NFsnVf4S7fcOQtjsuEa18LerWREVCjYejM2jH9XT034xOVNB4Tn14IT7n3T/LCwKXSG2motTXQyqQyPh6GRyOSQFGOrFgV9
20FdEtFYFLJVWchs54cm+elq4R4myGLfrNUyObGK+ev6KzzuaE0bZW6E/YztckZ4CevxgFRMWBCQBQPLYYWTzmbaB86NyvOgYSjQ8jt0YDG4dt0Ys3FDl46w
DkWOp69yiH74aWomoKM8yayV12ZQNfRQmsnszYdlqNIAGWxgA0dvRoSL+m7qqKQkSGHP5MxJnivFAf5A2Mh9SW4Hs9cMS4heV5YtejuT6JLN7oPI+oGWGELe
DhURrgO6ASEiZYcFBrflermf96iDl7jDNPYJ9eRj/V8Gr6zHkVlTBI+Q850l3hECZDIVFhfEL2r2MO5YOhjUYtVAwvRaNKa+4huc6FD8HwnQqODo/WphXbpR
IvYHSfjwNBxJAzzTC7EDeTSfUgodmATSJ9pc5Xs2+qhQcqn8LXVOQvdsojKnd5z+jjP9DQjh2ijBgOqahf76bU6IQhUDE9LOxViDUIKqzz0dUYMb4G8dhzmb
lkRQp5xjYj8Hr2Cv2vDhsAPEglSWAQ96w5JM7pB+O7FzOUy/AxrU318MlUJSfEx4PqT5pE25MGnejjl/OraW7wtQBNC15C3mlvn8ycBL3J5qvJH3GMPQW0o9
h+YeEw91kbiP3vBey+eKHavhtpCUY2UuDunE3THwMAO4PiMC+iAKN1Kbj6qjrnXcBrNvfLon8e+OUeKDrrpJSlnbYcaSyUYuZxFQOQNK9+vzWi/6acYC48tq
fIdgygl3WmHvu4kOPiQIsIRYnqrLXMH509YMILS4w3TE0xIGw4GP9C5Cu11UVlQ+708wYmAjEiTgKvOwzCoDCzdpyng295OMuBzKx/8g84wfM7jOGQ7OGA2X
/UfDfrqZQ2wHV3b1Uj7q8tXrkxQZOimiuC80R5HMPnZfdAxBUbxSsqVLBo03po86ImnzNH4joMWpGm8kxVE86e0SQDS7YstuzlF2ia3xVV6Mtly8hXFIf2Q8
/mCuuCec90tVwZs0T2rgpDfj9hZSUUIctaPiFOagqyXY71H18Qr8xX5SzBj2Zo7KWPr1sonlYiSC4hrKLb9oelqSfHeo9YoR0LCFS2OsZmmHb/EG3ER4qzll
0k73UAU0UoY5CCxKmGjDXmfZ5hk6GAJWDLbuMw2fiC5TPLl/vIolFZL5w0IHh6sxsKL2LIiq9h/d+7MB4iNirotns5g5P0NZe+bBelnEwdcP0euAHUDXX/om
pqK3ewMqZtvNmOVYr2gffMXSXkjzxlq+hBfKCdMNhwOIdpp6QUastRSwREHMymiAzZQXLKnXus35WUkSb1dEKLi5ZJnAqSbSkC6BMFlxuP6Om4Lkp9bAeJCY
4N5IctY+GCCqv1ginJ+qo/WcO4vGCVHy0HtkpiN0YCyuVQ5ncEXnYEvbOr3prZlcfkLLepAWNxCiMTVRdDwN0CBPWMYCryYCe/YtHYRILuE5vE1BgAWnli/2
pa1vMCHCokH+/x+jXuhckmt2kjIC7eIXBEdEDrQT4oGbN1wqXcTtnP3ASW2jgeLVLm7sTNZohhBlb1iAxN8blL4RgZCNJGPPUWsCLQn722VD3XyxKRzoITd9
xvNlS60lRZqgD3GcUBEgl2WsU7JWm66YOSOlSN1KKuwx2eMSNKHbAhc7pQMmz3F1zo34/x6pBKAjioxYUtAF2XSGTT7P/3fQsbOpQ5lYhMXmJhMPKSXjQQSS
O/1/Xfq2qPCwjV0zAMWCu+8tvoiPFUVIBPypv0cLHWF8cQhruqqRGe7IHwKhw3T3TQzf8868xPzsmv6CsJfPEqDt99zU7jAFJ8vj0l+654oR1Ksaagkl7G7H
tSExIfUJnhG+mnpXqoR+YcAAJU9U4Ttl2fEWyyQjyoz9Wjo5C7MCk70sDAlbzM20/PsVFSU6QNZoj47nuzjvOXuhliLUZw351CAJH26sEk3XiuHAZYUPfyIE
8Ceav9TMLSO8pxjYles4QcUUWTjT6rhuWWT526HDCsMFXY2kcItpOrWY93DT/4+LdfsgyCa7GhRw6sRwlvr3uBU+r/4izYeXqWcjz6YwmHdQ2FSqPJ6chZNw
Bit8LQgRICFiB3c5+bnDGwTiU60PKVz/2dNrkjOHFIL+eBzH50TeAJg2WNmqC16fAk4BYAnPkGmZOuMiMguwivugI8IWV2RxFWoa528QLpjUMXz1cwg1h7NX
QYcsaH84e3yoFn/N2jl/offgBRsYp9GJPtR08VA4B+eHc5rmPUqE1psbXuHw0NwNxs+SrmxlAMkKQip58JYz6MpfCYcEijnLv85XR3pColRwe/dz/re+9KmY
DOpkC+Rv58CNTZpYnHTp4gj5RpEdDU4Op6TCNPLj5yX52Xxs6JNpOD3BUmmqhFzK/4m/Du+5mFa9WgqXAf32cR/SkHufrlRap6QkAAu19IOdGNt4Z4xT5dq4
6zHcFpryCMCgijZPAtQNbxQW/T1ma+xFjSp2hYTGUIDBDSl4pIe/KtS2ZncJj6QGflsjWn1P/FVkTKRsbIN5y5J5sdZt10Il9xBfSCE/fIMwK1hEGhVrUYVM
kLqtTtqlBnwkrdPVRH1H8p3hkR7JGaFlISuys68vAkkZ2/snQa37Z3TF1tAJXqIlVfHQQcUJl5OpNof+9tAUJdrwAtiKMJuXuXL6F76Fz2Kk45MfxSai633d
AXdyEsyhJubRiPrmrWJlz2kcSQ2GFp5uX83z9BXQrGvGfBCeNGiaUFo/uVEUhEmBAgKEYrCzWd4lWjA9bRC7fX/CrOAGJdhXvVZuor8WXrTa1SxUP984B68x
k9ujbck42eSax+7hlcyTOYvmdVqVQAsGE3jsMYRX9HdK1G3XeCuWU2vPl713SgsyFiCjP8k/ZjIg1ewqlcPX7Fd2uc8oMY4alqhsUdfluC/D88OexAoit6yG
dUUoUiEnEHreRx5jUfbzNIkstTa/5WU5EEf59EQJYlGwIOH7ihO4LQ3c91UMemy2+0tED9WTNIs8A0ceqScBu0Ek5rLUtzEAe3eKcgn9siTZrZxChiD6xSEt
lpi1nBXdcJYdTaAyReDI3SxzEDrof0p8HZkue9v5GMWUgfYVqlpU6yYGDQRdjOpnhIJHmmE79LQsuSWKKPrqSchYd5eO8jZpp0SKbDcmCXAsIkJh5Xm1Jryx
Rw7bqUXQXN/2Ki3oD9NLI7Ed5WJqAHhguNCYDbFGSwmGvHmSKeEwcZR+uKxPNIWmKRKSYB8pnmv4ZsnAPmA8gU8nbqabDJuR1rjUnYTYHDGcYdQKuyhHBs6/
euw5vf+RSCu25QQvvw/2cLPRtVSzb5qpMDQbC6KfUb1WDMxcRW9/LUhCycjKigl4JlMWDXof49Iuy/+pdcEYOJsYxYyO4lSf4BJGwqHr+D5/2k1Lks717MR7
rnUy/iHgUbjFsPSCbKXK51FJ0bBKXLMOxdx9pI1D/Ey/HKiMu/JdfxLto02POEf0J8xB/KUTzaCg1OBrPajBL2+jAw5sMkYxIWxkJ1A2t44QnC0YQWIc6OMG
7fR2Vqn+yK5Fh3bmi4kRQ4AfKYPrnS/0ZiBDkxnMddRd3CjwGcuX7g67mvTTO1XK28EHO7lq+BvPZv6H8FYfHk1yIQ8p4YWhNjrX/0OchEd4a12m0pMzAOYq
V5dNRRN8QJhePGJaYfAmF7iT39WMPUkBJZe5XHnuTgp1BP1BDjDfPbsjqEX6hIJ+PHOtFu3ax7DXbDo+TYIk+ArUCA4GdfgFw7l+IegNBFII9ZiaNdJSHuDi
Sl2G3dgBivTlk/kd6ba6n6QY3OlVEbPS1XHJR3ZlN5neKX+OB6otsGMvztn4JtoiGhZ3uwcElCrR3VG1IR7UyYBmz16fP006r+OVtURniwtzjGnuCDN7wyCD
YRVt6R6bV+q4yGCIMKhNhqIUw2GC5q3G6vX1K6bD70cHAshcsL6Ph+z+j/SF7Qao1HVURb3hpjYSm05I9mMize0ir74g4sKF//ZGrSlvg+f26vL93d8Y7Y5u
eD/F/V27NFynmPQNG44/s9qsS2/QgwSo5cEoGqBABiu6HO/1j/N58xeEbtIszDDcTLEs29KZrygyl5dmFrQ5k+9twVpWF1f0g1jMplsFG+zZAM9Gays1ax3W
UKial9ddJDmPtKu6nv4G5RIH4K6lDNSIRWeq7fBiudS8L80x6pXQ+YjzefuVrVWciDTOIRkPEnbea11FiYnOk/eRUHqwGCndpfzs9GERWn+Rc0DDjqYhR25/
F3jXGBXcTowQKprX1WyqDzL4SzvdTkMimy/9v77/JpyLiJ2Tvl95A5Viy+FFClbpApITdxxeyuhsh9u9hpsX5m/8jp1kPwB1OPzkEm3R17CCywxIRtyFo7nv
+8AlicNCdq2JpYlS70viLcxBl1AxNJwDOzucMy04ik8lvPi5wZhs5Aw4h10kCmKBWEx2B0rYVQnlZf/kpjvNDEJuHwHKYDPZAvrpXWmLw6dQ6vLDMTQ5cSp9
KgjVQ051l/+LuSKcKEgJ21SlgA==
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
QlpoOTFBWSZTWU1rapgCyxN/gH9/f11Rb3/wiAAACr/v/+piAduAAAB6ApUAd8+qm1qcuc9ce9u9nc2tp1rtZnbtG2242u6dArZ289bt997wH0yaBuyvuPA3
upvedlBedbvrnSo+7pGvj3bwJd7usvpNufW5n12w7adlc63uvvd77fLqrrJ7t1NZVp3dW7roR2Y6Btt7de9zvd4967so7oq2NDuvd0vEve2Lhe3biMy+dUBv
e2Puc7dj6d7tTu5u3a7cHnl4y1992Hvmt7ru6iLWQAAACAEZmLvjyrdO197k9XeVr77PvM28AAAPIAFAfN2F767ttvRvB73vY6r3jXvXbed7dve6fJ9kd233
R97nvuhXddbxt8953rvcK6KLt6HQ61zXcO6sGmg7V959d9UWfdu9vXduuLvg6B7j54AegAAAAAA8QKDRWm33Avq71U9977e86in2+mEmV9ed77G9jxrU5vsb
d5xe3d73uKKKDbvTXbshun293D2fPZ9xrnjo+h7vvnrK7cs89rge+4NOvNokfAve4Ad7kXGNpFDXr3YHrNfeQFKj7GtMipTnnvnpvNuve96WNh77eXr25fQL
pbvbIAvsfcPvPrdT6pADz7NAAaVyF7bsA9N2NA9AGgAADQAAaadHPbb1nPXQOgCiQF53HTrTdgB0FAWx5PXl6DSj1rc3po9BovYMBOgdd7d7fQAAffYA9D7U
p7gOgAO20AAu3ddz057XmDusoEjcImLZVzMSG58dvg9u+6NXw++velN42fa9X3Vm6N24wOuQd1k7bWN7zvedd1be3tn197Ztt57Z6Pn0AAAAaAAAAAAAPQAA
AAAAAA+6YOnyb7rnfXfffXqPvnuieOQESsm5zgFc2+BIvHYzTPkhqUd7p91Ht9uzbeTfZW+22H3WdywdzwHbr1jV7bz3ZOvdyOTe73d7uYBbtcLr3cnzG+99
vNdLZbMSKy2trsPTrtHAAHb31Xo+2z5PigD327gAUpWvdsvu3pdd17FvcfewvYvbvvXnih9AOn32677GvRexbs777ZZ8vdanJFX2bWs3tqmcXV2e3e93vWud
W5u5mmtmH3T7yV9765PNrjceb4fe+Hvro7NTLTu32877rPd97e++tex7LWze6497Ono6a212973d3ueRvvvd6W+p4D7Rdat92fS5tPe3hPPfH3L1zt697X1r
y319nnS9evfd7vdW9j3vbk0Xj3d9mnc3vMle8zpdnQo+g6+IAASegDrbOj72WC9JfZte97le9e49603tXdqPYen0e3u94zT1TYZIp7t69a63Xdvr57d1x3u9
d63ZgC97nbLYDSgN7De30AAAOk588rd61vfea8arR2bDe950ve95vEbJry88b3bTjY6WrW3dm9WzbYz296vPd3j2OsQ7b2m9e173jr1oF49ywW+bPW9ufdz4
Yy4b7uu2c6fHu153uHdcrt723PodV77MttdVb64XrO2W9ZNz2o3vevTu973tTleu62kuW666d2d2zud8d3ebLNPue968YPQA7WAA7vpp331O7ld2L3vd3OL2
evbYRZ5dK83uvbu27l3SsNat0K3hr3u6vLcHbx3e3uu+nnvW1qZ29VZ7y9a3p95e25tunS2O1lDnYLt0q23DfLIXvbqt5x0DeZ5dPbdd7ttR0Xb3O8Hp3Y71
nXmmty7uF1zrTgAlNCACEokQVJtTT1GmgaBkAAAAJTEJCBSU9VNAaAAAAAAAACU8lKRKek1CADTQAAaA0NAAAAk0kIgFElNUep6jTTQaA00AAAAAIkQQIREi
ZNGqejKfpE9IempkyHlPJAzR6oJCIEESCSmqfqj9UAAAABoAAH8Qf2UP/38Xfw/xnHfDp6H+HjhO6AVFUeVkBYgMYMBEILBiiMQWBFBSRBAUJFkFBQUVBIiR
iIoqRBCEiJJEGCRgIiAkIjBSAIMkRIrEJFIoCMkGKRiDGMjGSKsWChBZBEhIjAFIijAiowgqoxGCgqjCLBiICsjCKDASCxBSIKKQViQEEkRkgIkRSCCIRFVF
BFZBiSIwgiQiwUJBQEZJIxBYKjJAWRYREAWCICKMhFCDGSKCxiQRRRBgigiRGIgKoCwUhIMEkRARikYgSLCRjCKQWRQIisgIowFFkERiiQWRgxjFESIJAFWA
iSCgsBYRGCyACgCxYjARIjIjEiKCEQiEYgqiSMYIwiICJEGSCJARiIgiCALCEgooEgixCARSSERViAiRYACAkD/mYKEoygwKJARn/1BAsYRQkWCMiwFkJAP+
dDQzIKMVUFREUUQEVWCqQURjCQ2JSILFARgIgEIyCBoswhMCiIMkREYIKwIAkGKjIisIAyIkiDCISJEAYxGQiIiSRRSQWAkViSAwEViKkhBERjGIMgKSALEV
ICIERCKSAkRCILIEFWBFCCoMSDAWSCIIMiIsFBIMWKBEBJEBEIyIyEEEGCAKAosAVGSLBAYDGDARihEBSAxkIKAsYILGICkiCjCIKQCIEP+dMkjJC5KEgKID
AEFBIgiCAMQkWSAMgwohRBEhJcUQihEoWAosMQCi1AoKAEICAGFLAAGMUkhZpiCdtRhLLqVIA3dH9yP+xVIMGBFhBGIxVgAQQYAESL/Ef/3+//CqrZ/wD2f8
wP/FHSP/MYP8UaHB/kwI0L8++q/yqv0hCQkmtI/7xmsb2V2j+YofajVK0MBgwP/klVUgSSK/0/uD+iH9EeuP9w/Y1/OjY/4qFfn+f9+qLmRy6Ic0ND9/3hYH
97f7Tsr9NeeFFH+HBCGt36cGi9ex9kAiH7QhmQ73fY+0/T9RDwGGB/5C/xE/pD/QHoKE/mLMj9IKgA/j3+CwRUAH7/q/GblVUr/Lsv6onH7Sfv4qNYJ/4mL3
HqIE36c1KVP/ft0Fc/BfDYeuALQmW0YZ/zg27O7hpq6Nsgd6RRRvAcvyQGzsWQgnz5Fu+MwA9ncaITDyZOZxKTczsxmgs7LGSuVDgHso8qAYwiSpfSQKIMkG
7iIimSCzriCij4Qo9NIDPhspGD9oMIe4JCOzq6VkXRjIdeffk8PvetxpEUFjBVCl1CE+yjMfhF0u0M8Dt1d0lhgXVYHbgG1qpGMbrFigP66cNoQuHCjJVhm6
fC7k4MqV4Iz2VJjdH6rYUi4O2GzQrUdDioXXUEyRyU8LT68WqW2jx8yb9waO9THRQiwGS5Hip3ZBdZr28ExfKDDbenMPERismhSTl4ZrPMkUjun2pHff+dH4
zEzJSIMUPtnaLdI+TvVaaynusjlCEQShFqGU9KO23d7dCaJbG0asr3gPDrsH5yz3tZ3mPuxF0jH3Y1juOtbqvdy5mFi+ronBvmTCi4YaWqUokHwIJQWT4a97
eXOA9l+zZtKJBNESRg8d/U381o7XsjR6K1i8O8joL5DYFeiKgZPhc4L75sBrExdGOjo+us8OQdIZTOcosY0npshDLhoVEPhhBtXDRoIqsoL5Rpjx4/H9Fc04
sHkK5FmeFG++0nK09db0QULFiYKjoo1kDshIYfA2t11IRcwmF0KuHN5l6ldrRNSS9WllUIoS3RPZ8lcfHR9OwexzCiIp8YUQpzsRZXgsLjYKGDQyHFpPhyhT
cHYooVbVeEWO+7l9cvDc7FmRcsxvPZyF9b3dV0Y60UFD9rIYnbGemZ5xyHBHuarRDR+LimqvJ98BiDe3OuDaiQeM7JMMwd9XCw88D4EAgdODjS6JfYVrUYaH
Lwc8ljwIdhLlFDEO6uyEVFn3rf3s70dbbei3DKl9mAmhmYLL9LBUK/RgwvfL95V/e6IIfcGCR+raIKCODIQ0GTWIoyIKtYrfo9cnaWuwO50O0Yzyh0rEVXSV
6yEEpl2yymjxukkYrR1uCh38cEWJCinq3xlqKNwVccPnTwU/ScbNq5Vw+TFcu7pmj2HLMmmo7YoUzzVUeO9zGM+3ysFlfMKd2DFtxwh4d6rj2vKtTWqHL0jk
UOboVzsiyZ13DtMpFk/dPWc3etltY3BiBIqgiffGWsabF86cSXxjEJIFjuU/s3T7lc79xXMvfWatrG1HI43H31OvgdcaNW6eAYbrsYwQRURH3GGGIbadLmTx
GYz73ecVBRVJ1Uc5Sk7tOr9tNlJpTDJOjFzEkrShmKZh8KDVQK+V7ZGnpm3M8r3eo/b7m7JzsqwbKXtEGsSqsGeauIGgpiAw1AgZ6gM44ZrU6A/KJ2NUMSUI
VGMFetYpntzd1m6vYDfhclZrBQp4b0YajxoaFR2FkrUzm5ApvIztqLUNYzpbShUtmsj6ibbXPC85JhZ9rJhwup35ZUqU1DxzY0oVfcm0TupiR0W25CjaeK6v
OYrKJxpW1O9WjXHCFIS7+YpaYvS66Z3urzrIu04OWPV61+3vXVc5Oxm2W8updTzdXjO5ko7m26+YNzZLZ7JRXeuljueRq11J651fm9O2XfRZifkyCpBETOlW
VQza1akC6Yve+exAixRW2UwSPWqjOfMmOlQwIZMi+IdJUlxCvRD6JCIh988T5erKuFOLS18xFWZOOk728bsZmVCRkS+jCWtd5shcj/LROaY7apiGxm5ShthN
zAaVkxh8Ap8A2YobEvGyNawuWiwiHL4PYjw5vyadQOIQsyLYl51LIYRG9Sr51updAcsSKQIQIOGQB4hQaoysKgYGZkgURCTrgMSOxsPsJRYWZSVCzHX3k+vz
Pu5ht78Tu3vOZdp5vFt4ezqqPI6qCoaB9vMF9e1fxujBdYU6wLCwuvq8M01Raj2GBgQzNxaTYtYfMskGRJMaq6PNFeUtV8qJOCGT4agsnoqUImLCHtw/BZUn
m/jK32w7w6vtt2SRt/euV83W37FfBB+3cbf0tBjCS2YDtalxcAptSoOCGQ0OM+7Utuk+MJr38VYqoqirkPnghZ5J7SQl56MWrIRHjRrVykHWPbydmUKdRfHl
hhoxsgonogz2uy1Aa7aXUoR58vOOzek/k35FrsgjBwYxjGDGMYxneLS57YFOU7vJcGMMUbfJrJwGhzs51Jux19ObKxBy7MZh798+fd9dSimkC/HyNT6Dpxor
JDyRDYK8F0lzr2MrdlYo4cfJJKHIJRH7ejMwghCnfDk8zuzogdAgQZ0Tvaatlzls3nPae3TZN6miQxeK3dGS6V7gpgzGWaYDMzl3k2zd2RF+LBRJJIWJNiOt
ITqoOiTrlnBNHOG85NLyPeQ1w6Nuxoi0aqjRqqu9dJ69TweQOcF12J5ZCJIiF4eK8c2Q1YwJZ5DduIvDMTzRaJ4nCU4IgIYkkn9r0r75zpcOnFuXqFh3ZlSP
LmRM5HHmc0eTOThwiT2Q203zHx7eSLbMW8eppWc5ci3Lza5KOF1tZtPhM5MJuvMtsfN3lbnEyNYXosvnB6xQts7s6NHuVy6YgXMnegz3wzPPQKmlLRlrKsbb
ZRE0UfA7yN5bzvHNy3bu73jMNMMMNLgV3SY1oGYBpHyEDPUKC+EjWzJ0ruxzpNGIygyFggMgkGHUZS5u6iB484ZJB4pEUjKsNJrNDGIKkGCSEyOdgIDH/oKR
LJg3qI5W7SZDZnj3hzrqqnuL8BYunc3LHW63nYxyS9er7PGl8IHwx6kyVnIWr7gvHppKTlEMxIQCVSAeiylAYM5lkWiiy1o7LOT3W9BwfcPL56E6hJPAtY3M
WV0n6MEHi9C773zvR0PCe3kVy9w8MGzY0YMOjDkIERoqqa+JXawXKeaMsWEa6Pe3UnkXuj3vykb2PzlJVJuZ1upjOyacvccmcQw/rwiYH87DWar8ciDmB3EH
5EHJIL4RXlihaCCiAKIwPHSKdEXAj3EA1CJ6Vh7d/D6JZOAHpk8bKBz0TtouHhF6N1kM2e7jTYzGd6Cz6GVhbWFnHOm1KOG6XsYW7mJJKqsq9YxGQUF9UvFL
YHtWalIfZ0zGKX7ieVWrDxMXhCrs5mr3rXKz2c3wUEGRWFia2pEXnQrUi0EiaVYh2kTZ4jJyMPYpTONy53uK1pXCe9nTr3Kvq+jJ2Bbvje7Sqmx87pOTdp1a
m3iN7yUtjTyXKZ5y6L71vmdu82zOna2Czcxs5gpTmjO+Ucxg3Xl8xfHL5vUiX4pfNnzmViLWu8UhvPJfqrrRBXRaaSz/PqmnVwfVreG8BGmzcubdvb3N5mZQ
y6s1BRFcTi0HH4a4lvPCdw8CtnctPE5HmXl1cxUSuEAIIhd65caEdDwQk1b8KhwAwfPSfQCjiERBRgF0wF3jcbaepRmXgSUXJx+l1wlZDwx53vlzQvvXnc8Z
ZrWr1wh698mouCHzEeZekI487zicWW+yY5ua7Ovx66U4L0LHbLT01ZcnU25el+X5blcvPMRTWKp7GdbrN79+55ez57H99/JIfb8/VeyyOy5jhyPeBbpe0Vsa
sawwZsVLZYPBMx0wBwEeWREmb8zTHStVY0n5M01O+8t2ls3vfU7bGc1vd5zS2FEUir6bTZHvjUUfBrs+ecmMw76jVFiLtipaK1KqsPNIOqvbdxvXBqd2cckg
ZCOyQoN8slw10CGQIZND1BDpu6Rcje9Y1PM3a/aQNSbQye70vflsPHndb8t5bDobzMwZeF01Ql3DM5qwosqHn2LdLJSoh4Ae7yaL6TGz6lDaDQDE60gMeHgf
NK8qBqU7LBsrnKXLFwuWE1xnuSeCpUNXMwpS2gsmLIomw3O7RnOZExVGLuSJuVSSWSnEwe4KRDuMP3RQWpghTMMBTGtw8IUli2RuiG6448dnfAh7hGXANXhF
BsAYSyHuF2G7eomZXmYj8Dr2+4yCVQoMfyHDBKAfWz3sbxo7xosJCBCECJjZmHZR6xbJcnq+9GPsOV4td7nZIzs509GzZBweBX04UWOC8ZxlE0a3hZNog6aw
83o88lUoeED0iFmIZYp6K7tOvDO+rHEzuTssPC2HkO0eywzTKiu4aNM7Ho+eVukMy2WDgEMmDsd2MyWWYdkXeveoGm0WZ6Xfw5QhUgaM2rIgQhOHB4gw8djr
50/k0D2WzTs/ZggUEA/dDwtEAiVITNGDAZcMKlQsoK6ynbui9Z0HseJCPsnwxHabtJA6k7vAPKwYijBisWDRqPA4aNlIglVDCDIX6uHvDzmHT65g4dJZZrmo
igM9/fNdc8+gpL5Nlo4JVZKZ5P20+MXRouHhQnsJGBci3SG322UVwgaC1oPD0Rlc1tbQPrmN9YaV8KYaLQzfDpNB08gpYdPcOdgprjIeHhXo48x5w9qmIp0s
VwbNmbmBGQ4z1tXduK6ktYZHdqnd516yHW3DYi8SRBPt4e38GQyrrPcZYvRJHW2zsw02jhgt2ztGIEjpbXQeJo2jJWvLA712ZH7PJUTpkId9dpUwDtM010Gj
VyyVQMaLtokKpuHCAgRdyByOOJMYehZiE1qKH5Ry1L3kJRY8NwsnWSyHkhIa6Pb30GWNxok9XjOJZRhsbTPTuip3N3oSUrxpbzT3Xi3d5s7aQZKDXIccduyb
wXipY8h5uQPa/Lb5nJlr7vHnnd36i2E1sP5a2ccpbzMRflq+c1raw9Kd73zyRWDffM32EmUITCBSoJaoRROMIQ07kBcxil+Zx2tr71M6sa1rPe835jjJi+tA
VRLDbZBwgsI+pRssjAkdDFqxeRDNn32y19IkyG5gIgwEEYfiaJO+Kh5BC358n73ZJ9OkCx4H0SYUz8uej3h1Vpa1Oih52MQ6XQQZEkCEaxY6PLDpdXNZYTKE
r978nnz6aZGT3iLGw26R6IYP1yw+C66EengJsihHJBkm/cM9H4X2V90ZoHRAWPB7CCaPw4A5jJFEK9iIRiVxERNxNVtgEzUhi7D3Y7XwTrwTi0RgY101wMHX
SSSSSSerUI0m5z1KnN62Ij60CjKnow6RcQ06+fDaSKgyAxQURiTnnOEYzrR7DKna4NEyw9Npr0UvBMrwYNdMNHsW2Uw79vn56PPlFFFFFFF97zFVVXLVVVVV
9lZrz4L4hwp5Q3vdE+e9O9bxjZtmmFjVjCQxTXCtX5q/PZor2tNOpeOtvnYYHaHCj46LgoS70PY+N9EVZDEJbCO3HNSmJeVQujh2DSDddTaYFgjAMXet1lmJ
OgIQDLisi0MoUREdkBecM6KOw1aPSZWza+LohdQwe7yPCykIMS6u61664cZV71kswkhInwuyyl54a8LarkWNZzelbV7cKUVYZwTI2ePgR4Kb78GSYsViKMPD
0JhHKVO2pOOY7IhMrxnT16VMXvVKmpAi3YJEDy/eldEsYVV5Z4ZIqPsUEROaLhzeavYt1Basdjl517/b5b70eIqRGP1rI/mivHn7Uw+J5z8mBlKJPDKIggyf
kkowOePDnnlDn7hfQ/fvJMCKAojAnxkhJxA6b9q59b5xiTdLUZzQ+5cK+UpuKp1EyT0VVvdn74X0kOIxh+awFIjIevR2L170Q/hYT0ZWTjpkLVoLqsMgD6OQ
SRo9JD9vRoGkL4UWUX2dRdV33sq0PvNLLwYNm3BaaLDRTe+uHSSF2+2JSXf796RrLGySmflHQCggls5h8ifT+CS/GJiA9EUgwOX6bUOM89yA+3toZTQCpsBq
u8liDSCDO+l+6kWX/OFrDVpP4HCg8wIooob6EyJbkSSSagOHOI92B0q3mCreW6JqkeE+REI6jTMqu4PnVi/FGccaGNFCmcIOW1g1s8k8IvAqhBqOa8meGx41
SYtPKd1W4X5lLl/NYvQZnbTFfN+Lw5haoAedt3W570BwoT4+wfZ5atJjy1mi5ZsKI2tWyI4ahu94WFnQutBYBtFChotyju7u7u/GaeHeGHz8FM7+n5/DDFeV
RYw28HuXrWx1IEJZt3aWO96H4Z8/X8Cx4z6d+rw2j3PO1PNvYESWV4OcvsggjLu256wUk8HCfAIghwo15hUa+vIwXRubaOVELAxffp7Xybyyqeffd0GxUkNo
XOYZuhNsGQHRGfG41Y2JJdnOdej1hmHK6UX7B1jybTMF6rlq8i1iZrd8KJv5R/K65vnUgpbPNb7Ru4MvOZ57OscwQeIX5V+7zF6ml2mqTQlOqVkMYJSda5+5
NccByLM5RymFKmHaFcYrNFr3rOrZs3h92SS7gb2clUXY6OjIIRasiHSYQujodfs3WX1mQ1oy60WeVxsdYfqRK+o2J5PMV5hiEo5Q2NSOksBeQaSFaLY8uKVK
jHOKgt8mazNupHPjlg73jIeD4kLxnYL5vAnueQ9EnOw5ELqMFBdX8HvGO9OHOwQ/keN71969O5pmqXdui2fmpgaKKWyuXBa2QjSGWfK8+ZD8sz9MDm5AV0MX
sY233/FDQMh3svC1b8vu04relWbFIpmZKFqEmcJU17TydXtCVNvDNheJKyEjNGHEaXTA7SkiJgyUSfDLUFZFKgnuKZiI/MoFbOjgQmGSG4jiGgTZK33LBQEc
UGA4DdMIMwGIosPAzMowX2FAehB7QALFYjEYJDn6QNR80lPRP0305zpRF/FqNOhBFPgn06/B+8/jRzWBUn6GGjF3cmalWW8Trvb5WtQRkbpt6IczzO0sGIMn
g8CF0T82Qb8bW3pLtYEZRapJhZl9G+tw+6A0b8VHgl1DAczdl041N5MxHDUHfCk7pbLbIh8FJLxabd2TQ6b34c4JAkj59cpC/dD+Ykp8cPgMLgN0TAMw75zN
Yb0rcdzLLeL2Nm8CSFVHkh2SM7PsaKHCo55DFylZWynDjdd+Iei7jK0rPS11S/mu+CS64lEUuytqGhzCmUQiSUozHdxPH673xfzHmcTYoEcbCOyQKjrZnynF
ebaW+FYoTFol1ou5DQLVX29r15Grec3zfPESjk7wamhILIQ8vru6Qf1J+SGmBxqbGfuaMh9W8GsQvUu8M+YWm4SC+AL0+ttNtPrna2DeWgZ4ZFJ7jfDrDhkN
GyOVpVlyB7X2jVxIq1DYoEGhs04b5QGBktEjgZX00BuvRd7s4UVQUrkDsrBZCGDCMRYUw8H5DnPVac4dHOcIR8t7mUXV4cNOFQpSlKhIUECDHL4RL1tL3O51
jOS1Mw+CHhTmhmNTasmbhnJAETzD4mcZKxy4ggEDn5foDv51JxhightnftVXutrTs1nPISUSLoXtrDm4OJtJsave7a8ET3LIwAxs2IiIiIiIiIiqq+BOvMPH
vPmHfXE+ho4jPfsmpdnZYJkp2B69KouCMlz0GTcWzwgsYczN7ftXyqrKN1wnnlYe8oHzxA9CSIkFIioiHzzCah2pm82WoXeKSy2JsLzVyPEG96jyAq8eeWzr
M1X1G72at6y6fVJxEXAY7z1WfPdHUcQJDDFtIDHOHBqjjLkMhcGzB2aSaEw8ID7CixtIHlIQIAnuAWRVgggEgTwKGAe7sncYNHHQgKMjJBEIiRBGREgkRH7Q
pC6OioQz75nxGMqktB5iem8bNBeyz6xSZ5ajBpXH13JB3vCCg5gNHHzaHYidPDkiY/MZW4mDMEAQZ9huFiAINiHXbShSFfkRh3Jb4xRz5APj3mBln1ld6s7g
bh1FKZvxxZdNPJPljQENYSzmJYEbnEXM4DmjO9+HvqEB6KbhsPQQVv17S78weFoIGSE689tFccEYaRzhMIkGXYYsc8mpTfhRVlJm2X1RvMuOV2ySErxQsth1
9OVqZvw4zswe7Nq+GfpTODNwXhJJpOE+GAoXCl3Usz8Q1xHTzMaXUaRhjfWMULtm6i0a3IUsNFe6PlpGufaF70sXI8o0a1dYx5yx5tmccqCMmWRJDSD7R5K+
hDWMd/GNnnNmh9va4fkbvZi64zTDzl1m9jHReYAcbA1UODp9w0xYt03gBhMhKmj6vsNZO3RiR89JSdwrzGF2dE3b1uh4wFqmtdRBl2mARrADI0M10t8uq73S
1bWtabVnDBjNRu94Lyis5hm1DZIYRxMO2gl2gVJBxuo3esDXVVxKM5btyTVyhlls/XXPMLlN2wmDAYJFgoKCJGYn0ceI4CQWHoOw9HswMDAwMMNKLoQRRxEM
4IRkWFpPW8RNIfTKViuNGtWOa7hfDGUzosF0Md5AdCwu9SSEIUoqiAwGAQeBDSiM6AwzSxlVUJNqm5K9YxJa+swaIevRR0JU/di6hg5uoGhZNEN7oKGF+lHC
2mWNGCoWwqATngqOuZU7LYc9Q5ZT4IphDGVw13g3g6wE+XBUMNKNST5RTxCGjRKHphZ3uvkM4vzlLIjUFEJFRk3NG4LpoZ+3ksiXbtRowlXG8ZoVfXO02cQg
nQ6myCBtHcZkKYNbsxIkazHFZ5ZLgdDSPWauaamJQ+uq1S9rXiabDNUKxUKVmikyJOaH2XnejGGJpyZ35O13g6YuGKh9z9yjoN2Fdxc4uGFjGlRYxexhKp9I
T227eiL443lmXxzEH08Z0XvcJ8NAUn3FusDoiqHclptm+6DVrol949yGx6ZnWqFx7IZsfnmRF1ykU0cfR7KPKG0KnhmmUYdeAsDO/xgcRTGnZjNKwYeKlkze
IK6xubbHYygtJo1AWHwCGHq5HS1AOtFQiMSB0IPWuAsaqKs2aHYLHCo+5ssBgDJvUDvTeRyzc5LCzpZlVkriDr2b1Z1wlMhAc6LsNQRQNsIa27eGGAkPXkZw
x3tsU0ynlaMHDeAw1tQJ75CZ5S+7Pjot8g0FGMpuzSCOEhPbgWu/VBJcchm6OJxGU1yk2dz02WGrU26olDu4mwvye5D2u6UJi3Ge21C8hnmUWVgaRCCUNBVN
WdhkpIcIhNoGdRLnM43snK1fuNYOHg9LAwXYwMbDZ3M8Mg6VMotoXOMbTZ1zm82VA4+srIq6wQlxXQ+e2UzPHlKvPDsV2EEdG4LsYMTJkhRo78sMa6fDpDpA
jzG3pn1c177jaYB0qE2RSiz3t+i3q2VvDj968yeJsdcQNZSM66h6yl0mQD3wZRgTS++TkF50tx3p0Y4WaYeCEIiJYTadpxoj2esgc0G5589DwPBed3Y7TAwN
IoBo0y7BhDo7AgbasPYG6e6jJWGxy/B4FlMT1ETZEdmNUis9vBEzz4xrT3oUyEiRVQVV0gzPkl589RF3INbozAw0fmFAlVVXsWdjoCuq918VdnWnh6Ozw66w
wwwzN00003b4M3zSrrOmsamtEwhMk253bFoeBK1sxOJwpzUgN7PZvC6yqKSIDy4JEuMRw8sXW4WetZjdc+HK2HBGioDS2z3jJEe64MsnDhp4uVogI5cW+G1u
r58ZF4Hi0NPrDrcHXBHR4ejz1hhhhmTrDrhyLqBnS5x4yCfA2kY8hx6HS988XSAWOknb1T6+K/PWdmRaeMsgzrsMOy9lOt+SM5fdsFRF0b8qnZw70XgdZwaC
8GqG9TGOeWUhbW9rE8s4ZrSLm+71NFcVmeCImlLjLEtYVkhIdZ3zbKirSA8MsfR6MDiO9dDFzbhVjQYGK1Te6UhZxWTs17g3WTdqtFrgZhoidQixhELJyHJp
avsgbIsOqMSvsGMs4KlXBglJ0W8OphuRxr1oVVphsPvVtqoxwYqFFeQzmZMF2K6TNQyiKiwwLEWjpB8OxhnCWQsZTGWCYgo0peCApie8kp6nmwcMOaDyNHyq
ZjqYWYVyzc+d/KSj52tVHzBUH03R7caayiRDQPVpicAoU6sbDBnWQZmT0DRrVSHRDoRGko75EmTJA6vi/ceZxdjwRljp0lSlXtV7DaCxTIfDo4fT73hhhhmT
qgyI87KT4ZwWzR3245iNpaFE5OueHJ1dnHlbPeJfSHF97IBGMnmLLTG8M+tfGWJylRgiKnnxzWhBERJEvg9aNTCyj5S/eHXk2bQ783BjFUYj5adnRZi8fab9
ASm4Cvxx97p9+9GIkYjPxYBMITITYBVv008WCsZwjguryiBNa/I68HyZShyj5y8FdUhlrzswUPhzWFmfYLUwhyl5uwtmjFpEjnOrDY7fRqU/H5FMPLxN7veA
R3LIew80HddBS4tXfg0NtlQ/cuk3hFCm8kkOvQVCsWNopKxyRluthpHtur0t01i76ltV7AV3i/lCqKKCjjYV6uxKwJj+Ic86UMgl1ATxwlCQgUYxSebKIIsR
RIqRBdnXD8ffPOGOmidGMVXnu/b8hiw2BCJO0Ahgq9SC5iu62sdq3jlOtOjGh+S2LK+L8eIzwWDQFkaShYylpxxXS8z0sQN525Zrgd3V7OVKF3P1jOuvXXDR
V0nedaIx6vt8IjRj6cIuj5pmr1zO7e5DGJq4Pg2awrA9TGxxk2yFymBDpFEK3vc60mrjUrorqJElJURHdsdy5feWqfnO56wt1POdHhaO5fQIayXZ4ubWTtSk
ncIXa63ZK5rEPyUWFoNQczx2Or32SsdZ7BbxOQMgBoaSy0vH2YI4QIeJ73e+tk8li4jj95zRder2TqrSbkQooMubOUdeIUy6y6YUE484hcIrPKInMKtm1QKI
YLIFxw8QzNk63CpJaEIZ7zz36udbOZXun0ruIzqMb++a+6Olx0nzHd80nV82t3wrZ51952+vE+stw0WrOdIwznTJs7orm2aaUe89kKEIwIcIWMY1CGbm2PGz
vJnt3XK3jnbmcYKNlPc5hecd3fdeuQqsEFe/cEbOdDjnhFxmTsmeaWr4nxRjqBLLSrETg62xc1m40KlwwldBmVlZD79dGhWm1xFhYJJGmRV2LZI+uZ3+pBsQ
Gz0oQYLknN6e3tzZk3fLuppkPTh5ETfBV763rUXR+OiznIpKMPwzvS2+Jr5dmumKrqIjcNZNVAQC8LoKVh1TEodHszQiaBsoUnlCjIWSiL5AwljTAi4gmMKY
G6qjRMkW0VplMMLCQxDELnp+7PR1yCBE1nQeA2HGbiTTsgNW2Fmh3Ixw4gswXt16U1haPfg+L4qhB1ZSPcGflkj4ivrv1hnjd+nnsGqmWDPRX40MnHwdYtzH
hu5kEsnK3mc1mN183ukzFAqjBeQwPq7lSy71SFUWQ865CxBWDrfyLfpMwrHL0Z5uC1RtGtaC9mHW97eGTbW25KdxaJ1XQ2dGBYIQ0Q6DfLngBz0ObN3qAXL1
c2O8VzGasqpU1BRqdIGiwncnpyomouRSWOFCeSlo0OzXkTnbPRGaajtt0Jq46Rx8gQzZvmCiWBNfXu2ur9QaJ9D6GA0AGsDpDG2FieBmLKUoERVjA0AlEpw2
aMOC1pLCsI9yRMwTiKXKBKErj3j56M5VqQfCBhpP0DR4eZhfg2W1DXvuG7HUJwkDZ5CnBEQYUDEEEQQlEEsgiAkLAwQwMkREKSFKWEKJBMMKREv0+nwJ1C9U
VFjR5ZnW5JUWfV8WYg1wa4dkh9DDUMaag4yMsjrJjSSwLtHEjbYDsQEmWUk4RIyN3uQLThvYZIM3c0IFt2LIhNci0NrBmGshIlOgQhFg1u9GFmMEuIPOOUWK
WOS7NEhlBnPlo45Q4OHRMjLsxpBLImcOlhDHQyjop6O/vnuuBlfCc3EIhyKq96/D6IPdV3ae/Ep3ZfZPRdG6cNyPmZCKFbDxQ7uxQL2QKotwGDAiduFCvUzc
k0GyvVJtJtlTcYdvzJcZ0pLCyTaXbqhoqPfXV+aEzsfmfrFKIMjQxQ/c5vzmrx2wnhEHlQEfRjZoWftcC205G/mvvKZVUfBDKFAZ6sbyT3j3RJdnGs8GiB6z
wYBN55bQ9xKqNwOBBrjIzsRbHavM9lliK5SDOgQ1y5JOofRV1wK3dSARRh9wB5fSC6/IYGLuBNvbo6qHqGm3skioLAWz94znNbffR0UL3VUMiRiMlXx8Mmap
Co2jaXBM/aySTaMRY2WzZQpEEiQya6RFf379MBFsab7De0A3RnttiaW6+dYOb3V5DB0oRgm3uSpJWN2YGMO6hqHvS+/ROHa8ez59LnqbWCEpPjEej0QtEpcE
clNCbTqehLh0fsx4yepauSfnRnPv0Q9x4SvaTGMbN9YNx7vUWlK8lm5iu21TjaVJyUNv2W6jsRSRlPnsnsRK7PRkkoM1bt2EuXEIyRN9WEQSnZJHSWmYRLFl
pwSSHjCz+HPeBp9YzkLJXaVRuXdiTEI2TaQcpuNhXj5QYa6hfbWC7bEXSbdlUXnkURF4RIrhUvmxvTzUWZxnGVNW0RDm1zuy4dZA109kTLsxt7b17JYo1sFG
QoSV6xjIVzzjbGzLrMSlp7KvaVdDLVlxrMVwKCJsP94Cfj98hyMkPK9gdmBE49yrlAjCcLC8pQg24pDXgF6ILGNDDLRjyNnTM3BZzMz71O+1DWBGAhoD+Bgi
RGAv8ZEYWlRfBwTWTOOavGdhOd1s9RqPZGJk3YKwaOqpNuGjYKJnxXrJNo1JcJh7dTFC+HgFQcO1F0oWFRsBhjSOnlfGu2WmnLB4IYqFS6dQBuL6M+WtZ0wY
bgpIhgCJCDUDr4YEzOR9TjJeWyDrrY9Hp6r2DfxWUQcN3GxsDYar7fYDpbT7owd5Cqk2vgrWznAxk756UEEFVVRERgMgqqCqqEYiqqxGAhqdyb+ghaNloAhq
sa0PEgLcV47E5FgAzoUMXwGTl6JLQNNDY15X27PhCIfVbLY/tiae3LswfNd9fO/Zrh+Tdy8HDxoTLqjRnDh94XYhCPHKjdctODSZIZFxCpXR5c7utV5kC6jb
ZXIUaeEEaHfeom8Jbwz5ZyqTiqIszZeaThaLrWBhPor3DwwsoQ5nymNSVRniH7/SI59c5zPZnsFRGBk0++p5bSXEacEUkhpunxeWVbWltTjy/eVxgDHVsjkU
0NdMcs7KlLcpFlFrJV85nG9Rm5a6vN6YFBUbZXbPQtPyBA8dZ2Y8Ouzzi4zWoPUhgawnGXfYnqJoXlq446DRmT1ooJqk31inq1maTrk4ut5tLPWzC+rdbbzo
nSqWIQMTnQxmdYwY2dy3y4acUcDNDGbA88svx97Vy6PDBeCz3ZuXfDM5szGIzHVryhBodgPHZhXdhEEfA36VTtLEibQ0mkSQ+1EUYkZXBUqSDITyFJYt5+/Z
y9aWmXU3GhqqbzPS5RzfInFFhn5R6avMGCyyO2vMsE4biZ2zBHAeG4gzSWlheZTQy57RljOZArFZu5IWGDvTfP3hfivzv9ueeFT66PCx5E0CK4kq7JVP4CtU
G7nJCSjHhfAEnU2y7hejCZMZ8xejGduQqz8QT6VOPCrkL+kDAdkzhQ+oxEoNkPrsz3mgYgv1RTJYwgTxPH4PHPffos+Vp6Pv6WdJ5GRYp4LSEplAeyhsBAw4
aVgYGP76NI+2rBqEYFJGLLhkoMgiBYXBWZLkHJZG5fLWE1ywpzkYkvMhpowPaXjBq1DzU5buFh8BejNNwd3bcThXCePmTUdnlL6WqDJ5o09FlYuznCeXzeOG
5svmcnN3uusFZ41TZBUDPH9O/MSNIwZWDr1neF9/Ocz8b17rfEOtuQs+Cvlnz9mCXB1bka6+uWeV5y+NVVz1vlSC9HY0gSq87264gysbzCCOkwmYWPo4vG+H
Qd83romdUjxJ8JpMmcNmFI88iOqpesxmxerDHrP8HmsibzjBgIQKI+rmSI77rPNIHcR7+XatwIML7+q67I6dUAiIICkEUQiDFEYRGGkSn+wZUUgYLgZhKUCm
omiRN8GvmePPAfmAv/vF3xn8nq5WVA8/FAPpgPafnPCXAID1hwfRDtVHyjbxCB04hUPZPzmtZPzC/AqWcry5bWot0uo75AfIwJ6/EP0fEPgTaEGYxJn5ynB/
vlEiatAk0eE58Nie2SqmMIT4kMRiiSs9sDoZoQ/iHhIdumKAemVgqzsZL4q+fp60+bBfqnQcd3GcxVnAevQLrMGr4bADe8csRHyC/ZrUfqL5QUQhk1RcIdG3
uA8vF2XA5y016UxSvMtCgdRatjziVmsyvgIeMMLqzUWNBjbd9/Z7CeGKO+LiUKMfDiN0fb7pJ4L/CFlPfDXRAq4dskjTIYO8yFmuPK3eXK63V2XcIiRiwF4H
AgWTumGDPKcbu43RhF4NCNF13dniRNScij12y3c7sYu4zGIeIMVxxEc8gndIJAgKdgwwQQwlwpxg2sdZkpMARClloWFTIRSyxgZD1P4edHTMriEFnCNlDQHV
wIx/YZ06aMDgqNhSSSOQg2PLtrXnQzCIVBpXQfU4x256IsrCQRHufuvvwjg1U0RW6GssmWhFysS+oZ+EhELsgV3wGw0asXs7NBmlF1UT7o6L6BTJjY6F4Q0H
F5R1DAVqI30abRpsg4nz1fituQtptp5Mbth+jEeFejycZQ7KC5YF3FasZdQfBC78h7ytnXYxqvD1bUbRfHOyZW+B57dKKIs5b7XBH8wPn3SfXuwSgWSlhZhS
hRMYGIiYugwmExIiSTCJEJdjKg02YV0CsOlDrWThtcmKFtlQKhuIyHGeFDto7GiF5E54njtxCXJjCdAYe5Ei6Ow4TD0XYbCTFyiijiAXuX4QpJmW2iKRRtl1
ZPg+PGRFVHVmhzN3Na8Yb9/jgYIjFiiq+Cz660SiqoaNa0jpRVBGLFGMVUY5mBlQGgnhTgyLsrEPIJSqpClklqkhwlWWWiAmklZwxmVeUx4eowOEVUAUfPnc
3JCgokVUVVFRGKgt0JZDIkFGIIJL2JTBVYgiIrERQUVsJsiInPICvKgpYS7c8CIiDzYS4woiJzyNhMZBUeR5VRBSwmDCPcJY67ErwryEeWayIoqpuwq2xTwI
IYySW7ZhEFEURbDYUQVUU25RNhd3JKjyPXa3JzuxRYMCiivJYZMdlXt3U3KPIr1dbq2LjPIPPTbdTnldhG7Ij3Y0ba7KoiRKQry8mw4mygSiI8bJC93ZOXlx
oYx2RRVcMWu7cY13bkyo5p4yqJktzKpbduUeUedaGDPCPWYnrQoPbFi24wKdsbKvIuhSq7a0bZRddKc2y9uTsK4rjPKNTs9sZIVHRunduLDg2NGzGyM0dqiT
UYV6IrYMigu225aUV2k3BKRaMIppjMubQVWjY7blLiqSZ2zZbPXIW7XbZ0WMKZ0EaNjA89ZIzoR62cYFUyJrKvPGEy8RuT8HiTl4wV3tAic8iJ0PcpMnGVVN
T02NudGe7M93I8WhTs26JnJna7OrgVe4MqYdyEmdXHNcDRPVFqHPHIUGR6uwrwvcmxowlKnZ7pRR6Yck9q7uyAoKCMgqMiyKqgghEGMIrAQjERhGREggoAgJ
BYMBgoMBBkEGAioCIxEiKwQFEEiKyIyCikWERFAVYCqLJFkiwVRgigqgsBSIxQYxYCxRYKREFWIxiKRERJGIjEYIxkYCkVRYjBSIMERBBiqgxBGQRgiIiqoK
QViQUgjBYMEVGLEUEGMYioKogggqIvCIhWocoxpiEnDyhPVAXOahetthXs8xHGBCeilAR51wue0w7dlzxUNAvLEpCKouG+lePoUTbELnMuQxCMpKO4sGlFBJ
UTrxV4z0qiXdY6dsvEXUfMswGG7VE20acEIpFFPVLFSMgvYwoqiKAqxSIyKIvZhgZOeXkFXhVEcYxgUUERVDkcYsiqvI8ivGMWVVXnlBxjcZBV4xjGQQUXGN
hFGCIqph93yGiej77Q+eQnDg+KditrEIDaPWvjwQb5mkyHlOvdYKOdb12PBGq6RmnMU3KTSpVXvGHpomaZpxFipQpe+TaoZg8fhUstzzTTWNxa+bZtHkmLvn
j6xOPNuKqoZYMk1VbzWTOnKybsaL505e0KM3w6QJjZu7XRk7hjRzD8jnBXZj6d6P3zvvo3nr2WISGsO7YtL0zH++R52cm9E58+E8Ec3yuGox17hHYjBmNxMP
t1au63aujhjAPRRgTtKXCcPJhoXUGj5viDOxGcY8iinPXRkyZQjRiZLXWnlNUpejj3h6FTJOBaEXoVZDei93nvm+pZo1yW2WTITR3fmJwfNMcPje/BNoLNUs
ogwP2wT8Up5E0ZQaNMZZ8TNl48n09kGrr5IUb0XSHQt+32m7bYyZOSi4DGYhM/ftEezQu9IdclYlWJh2mfmvFD2jstowfrdh95fu4j3t52xA4fcMAYwNHdCH
aBFAnWyhryGldsa3YB2+qiMJQIRb94aQEMtzLh0RqEiE4BgbIDsGAj6io5iAQNkQMYIEjI2BZJPIGrUXfHOUsI7j7EPKdM/a84sQFBjFRU6bMtkPzD1z8a2b
FBDoJSsDjCxge2UEQJMkwIqOUEUDJQvvJUa6rhjRDq5548JIrnuvL0sFRZtoWBu0HEXquQUajiBEgjifxqxsV9ULHrXZfOy9RYMYrW2ndEtFNawJCvTOq4N2
2sFrxFaJYTto88GGoARutdGwpJjS3kIrCR/YyENNjjLPJRk45zxjZJtMpEuxJxag4gg1wVM3SXRAMl3ZgCLvDGZckRWJ1YJgCp+MBlljTgQapqKOjsDektEX
+HaOpXuDDq/Q4MQfm7bMLT6jcnWGluEkdZgI9YlVRlVAJ32DYaWUdwysYk0XJIPZfzaMGqsBpjMB8WSAw2QNlj69h1InS2SBuXeZX6xOhqKpXs+qu2flDIlH
5+/BlDxdB867GOJ4gjPETBCss8mi0KiFiD9Ap5OtYznPtO5dHF4JVbZfJXfLEItBuGVaA2QjI7cILBBRonOlIgSbJLOOvqOqFmEAsSpYgPPJ286zTBOEzMQh
0FBNuMiQkNnXMLPmUbZCyq1TkTpGl3u8DxqtjQWF3EWHXZgGYh0zrrOecdagaY0rm+ZL13OjoWdShsqWjWjl5vr1mB4iuEenT6QRdvCFWKhUZyECMYcdRc7f
aJVmA4Z1tOHE7peOx0Z3x4dlm1JMHnYfl63sORGR8PDW8a+ifqDjabGhMZ1iVUIFQKLazVashy9s9Tc51c81dsWdOty51hwFbGttoM8Roz2dkhsxuk1UObBO
dOcCa7bZFTcaLbd+OiVBXheUOUFHPdEnVd1T7Dy7J2VC2w05bslUjy9qdNOZHtcNrZIbnmLhHnWeWc6gWQuenuuWhdU7JqXlcITBJxnc9zrqmaBAyRJYndg6
ezM7JjPLoVRQ1ncSjwp0JIT3dm2zjcuSuJNDgpyLzQhtlRGejFOlprG4MmZkk51mxhxxbK24yKM1KN0mqzcWIbOXnbBkFFOqnPAmhzjUQvckY2SeyuDN2btb
Xac52cGcOzdmSeUcwiasgWZe6RBlTR0DluIGSmeRnli6uRHbNTkUexFotQhqls2alGhFjkSVKCMZ25wXMDjTurvUIii482TGnkazqAjFyrYqgU6ZCSmOkmR2
6xMSTUKi5h0WcpieR2XOF1mGW2zo9nZBnmIKd0nDkzqWLIixYqyKmBUYLFWveXMbJWXAskqqmc8bZcDyJbNsa2JDCZyEi6tlFie6eBVXts7IaNbrO6TZlNGT
ldjNE8ZOLbcvVZyQ55ezJatJMrXE8GwZ2QhVHJDrbWMvW2nPKastu1KxOga0FTMDXLTndhFF26BNCmaetFPSNCA7XPZqe0Z0NOttYZumcK9ltuqI/aR8Hcqj
3Hkn5w1u7CMUr2QjnXaNh54epe6HCiEg5uHOtp5LjchqM7kYlyqqZdHNWa1hyKOZLOBFQ/P6/uCk/H0IfD2eAJ4nuKq+nCnorqlWKyR0JcglHMEo8qJkh12H
VQ8Xa3IYczKxFVcjkhUeckiiKsAd+02Xxd5dFqRGWYMqEzmKS5lxfs+uPmPnCyvfLDpUUySYSSHv2lxD3iITwK84MYyOMGIETkTREkEqCIw3d9jKuICWGIUe
I5MEDHQekkhKKnDaEeimfojwPeTX+NP1FVBzAGRUkEXuKHkVUqKLtgGkItSA/xqhUxWAVCYzD17IOz9YN85XGBlpArYaaALGJEcD8FT9x+4C4iI9Yu1DPgFC
ailhr9ZTZYfYch4YF/8P8ZX98/tngP2EgxQhIv2UrRRSFJBIkRInXXZ9BAsMoGvAuAB+h+SBQpkssbA60f2hRRFJEKgNP9klFgyEE0l/yris4iD/z1X6VQ1d
tJKSHcHEL/ghneRo1TLZ5qoorP+rGYqezgAD/rR99n0+VwgzEfxhqheBdsY0Kg0MZOo03QMYNDteZZIhh03VHX3zCLsEOhgRgF5ssiZDhJDwOjswQLo8eoWe
mgho08D0CvA4aMhWGENDGWkv9AC0XxSudNs3TZwqQ2iwOMhVYvaSm30/OiUCn3/aUCIHk958v4cz2m4dhLiWMaGKNIp+zj1vaHGx559Mn8OLOQ4uMvOy43SG
sQQJEqWu3onC3/Y/PzglKZKp3tJlPh5Sfj6bh+ZFhmgs+/ihg8+hfvqqHRCK1UIMGUP55RjA22WS0mdWNxLbEbAQWECExjn5ENQje5OojRksdpNnaOexQRpM
2E2xDCLHnNUL8dpONsF60bt1mah4L0BcSRf0MGAwmSdzgxjkDT4POzl/b49sZysrNNrMIOBoDA4BgHKrlVwOujsmkzvjJUlwIHBFdiEdgZRlWRKxW9L4l1xB
DCCa3JuIT1DEDGcEQs6IcOR5L6IuSBChkMOGh8oPypd4wcpoddevCgIDNEIlEISmB0CqFFFFmzZIthhJi+xTGD+nXqfZMIZnJJ3NBTxBJeDpzREV037evh9l
dP8DDa1Ap1xPOk80fqv4pZiqC0152s5yQcRq4+sdu7l3Ot5zrGnoae/hz8zKTG3gcWgH9QeESChTRSeEmYtJtJv17tRyCHSPdK2UK0yGid3sQlkSIwJAI/Hw
rreZZhcDlsx0YWUYshpDTBYdmSgvJtGRaipYRagLcUhWpSlyKByMhx7DgqRfuAHGEiBuxYBmAgLmiNKC/T/M66zU732dHIfed1m/Rs3B6i+4IHLZAS0CsMJ5
nXLmFxo5E22hkmtJakfyuFCP8mtmfw9+87NFYq6KczAECf1FDmaSI/IkNBdgIZmSEipXtL6c0XelFds25VimMvhYeiAJlYhAySEk2IKAYckMeT0gzeoS1h80
SEqtklkQzTMxCCgndPPf94YU4XYM95JgjBCZ3HbZm+5pYH/PF+exUQmBkwJgb1s592Xqu6184lEDExfjcEvr5eGI6cM75ZqVdoREkG4Q8+lNG6fkJLMhQNn3
Xfqb3ffCFnSXgwk0fno+ibp1pXAOilDBM7CsGIMkUBSf3k0T9o7T95CgQ8iEiSCh0tB0vowNRSRGRkGHOn1cefzx/p2Lw20uLstXfSDe+dcNmlkqQ2TiICKK
4H6YXZwZDgcQYaYvSGK2qQBsyNT5CcN/VbgixcqkdMfxXPghkcgnxOzLZp/u9aJftAqI8i64YSj9yOw3iYoqEsjaIIBazsmSwiqG7MmcOQnrWo/a596vovnY
jep0WZqCAirhdVLt26trVAXd0J6vJozlIy0DOOPfIUG2OJkNXgiFYnsYQRRIsjqhicuEC2Ejpch66TstMNxy8lEIpg+YcxzkGoZiDngNGI6EPpvuOw27SJC0
tIZ6NBvGGkZN6KLN0LL+72aWqiG8cgUwvoqmWs9sBbw1h4ww0LR9b1p0NuDhGRKSCKPjwcnNnrnWCIowQ13mYyVBSAentGDDzDyJwh5Nho3RGEI8lyPRQjkJ
1Kdd828qtLRZN2k7MobClDfKBeWVInRmBsA0ShWx4KMyTLBWlEiAhxhZi0nIw4cItOAy0ZRqIKur0g7I7KOvpyiokPhHQeeN5keU6e6q5BUfM8apfsjD2G+U
VB4jtcQ72WI/XzTsssxJJVqQ2k2crhZGfZliXgoCM11CkqowCSKhz3BWSvMemxjHg+MIZoXYJYI1Pm2BxtZB4YoRifPOUoS6wWQ62OcaQNllJYmB4EeIi4h0
G6b0iixLaHndBOF0RaKkY0KBxHTdShI4Z0XSsITMDJk0LX0EC9CBeGbWTZvNnZRFM540tFmZ1ImSGa9ntNALSyNB/5P57PecHtiNU575CfmSf5zkCfk3gePf
+ps+giMVUFVEkhJJfxtlP57/damRipo6axi4MD/+8OP+HP8O30/TX7mP5+0HgacGBcf4al4hMDGbD3zePqdKFjufOgGGGDejJUUNco45QeBMkfHWOa3NAh14
yjRAQ65NUvokbbwqHmBiqe3DBtWFAp6hwSs2erHPzcD797W+ePZ778/JIjIMGCwhUqIkt6sSM9SlVEflJYjBUVOym9an+nQIqhDYvwFxewk1G27I5Vy4QsG0
6Jd23vavPq7EZ3aZgtcjw+N3Xu7xCKEKuJUy2clDrz9CpzYSvVJHQlaqV5Ce6EE1Iq/N0WvjxDvXnaficY8Q/PLd4fd2MFgc3p97x6b1KLiPeLw6kyXIej0X
t8FuRfl0HqR7yF2Ne2+RU9unyZ8t7IbclJQhNusWW1mrMiVBipKrvMKy0pQSCm5V0mTDq+Twpn4e3mmzVPBvl6TSKCyTdKgqwWQS06hzwjRwuE4fXoyYic95
SLSYNadDGPBlgiIIkok5/Drw89+DuYa7TQibAUMPWwrTgJtIdU4JB54ft3RsDFRjBEeaKeSGih/F0Z4395OP2zsZiYsbZNrfgUHlLugNg1lONaBgczvrdSpT
wSHprzoOtwKKKKUdhFhA6IJILoBgNEQ5IpQMETXMpWyQM0B4EUMuDg0XfRZd1jzWUgLmCQjKoJDtkMnnqhgCwPfyCynoZbfiH1D0m3fnpWaIBGNMWx4+ols0
0t4IFs0W43UGhAVTBjyiH7ygSICx4DsxhBVYjK5JtBrwZ2Yzp4TJNG3IG2dexKAtUjrv2bij+btw9aXZm3xLK1dF0G12IPEM+ynsilxKQqo+JdqYitEAp7pA
ZAcEcRbmGKXEMQVOQ4hyQKhY6YpIkjIX8Mb8Lz7rFe6xbvU0uWzYEQRhgfqU7oB1T8FlD6ETAwEJSJKRfXTG8Fyr94ZW5sXxpR9lgNKTCsWINNYeWSiCaLHi
+nem0Y+kCv2QjmHq03CginrMX81q/dXq+i1T3wBMUQkJEAsgrGBlFFKMZFBQwQ+F358Hw+jbLTTAFlWwT9hT6Kd0iz1q+/njf3C57O54h5sqKFkBWUoSkgsK
lhS0QUUFkPJPMWddCUbvo3Ns93hqXgUGBFN2tZCRVXtVo9dqkDAaDoOMdpD2DKyRggsCe+Hk1dEsBEPxQIMTGMGFPHsvzfR0b2bGewGZEr4XCfUh5GsFAlUL
QqW2CKxZBU3fwUogkNJSIdRCR+lkmZEDCnNGjBATcTUoIOgpJQFQKIEoIy2GBWQoBiNAM9OX1gKYhMQQQ7Yc2WAXRM4ak4gE2gMJxNvSewrHQLIIopGSIsOW
qvo3OTVJp+6syMDQzBIGQxVigog90UNDlWrKW/q8OYOLuIWvCuHRGDPISqGGr2hIRrpVpuwvUtVoRAZyt4XnBsKMDVJmNteAdHUuBtFV2DZE7w5cu7KNSam2
EIyRtu5OPm8uNhDTaLpJmgYFQVmuFhDA61k+HJJvYKxjGLFRV8efutD61mt/ZOpY9bWw8SeSmmGqip1ZKMV8MKukSdA4gvE0WOArIPj5hgsQQXs1rCaFjIwx
8QFGe+UcSs1cSIy0xBAgoIbYwkt6DOoLENJpNZSMYKEOaxCIoYFqIoijsmZx0KMRVGKLCvD1385s92jORzN6CJ8IE4a4oLuTeo7f099bSdEYosFHodYXR5uR
BjSQgwPY8jD1nec6+gGFGsr5CAsVQo1KYwNTUCxDsl2DAv1KIFth6h7y9YNIX2CLE2MBpjYxlmii+hdLfXeuC/NeSTSnkknGHClIFjCKpRWRahKk2HThbkDu
kDMBTaEHvWskg/JUIyMY4wWhyAbE5OduYBo977x3VnfRvOclo5tYMtttjbeqvu+lpaKTYxkWEZ0P7t3kOytPSsagQhAgQhzqkNzQTPHTON1FyHkGIpiA9B9R
T8XmiziIIxBGdNTwdhaSZpzBpQWC2MKrqCIMlyHfJcOtkI5jBTtH6YYCeKrRk8iLPuaggyKpGMyFqjBFEEey5325h17u/5++fCIkgpCGJB4zf5BAavroPYaa
HA9eWGfps6SJEiW980NiCVRS0sEqooUhkYgRywptl6JEgwCCFtN2FgXpinNRQxLIw4MLngOzS26zBDhJU5xIUxkkqAugNKZzs3ORV1UDaUADmFqBgJCT90Uh
LN7fYJTzdDHKZbkGWyNRDhxjCQNa0raAwWIIOB3n01NaYBN5salaiW+w2bF2hNjDf4pcNYTTMLQUhrQ6pW2eJksseEdjTB5lFs2XeS4BlIPUMGljA31YOFkM
XqJQNwJNb1KhY0astVTPTp71mATGTvRzdZbB7uPCcDZZ1y9HWeNG8GYPvUzXVflg9MiyEhI67uc+hZU8IUYtSUVnmlKSvCnlNAjFBVIsVR9oURPR79aPR341
k6NzVKRRVh85yABoNP0Rnz9fFPFz40+k113BD624fE9JvfoHkDEKjbCVC9l+qeyZIeGbEmyIIQLwSKnD3eTyRfdu/5h+tho160WSWZkXhvNxzT48Tx1uFXip
XiOY5veaJOeAEoVLO6GxQK9QsQC+BIRt/UyptRyu8ajqkfR9nGu/LRX2ZCkN+tlMhNkSSJTTULvgX4vc/mGqEvbGTK43UXQiPKPIGaEJSQys0WVGRODGxk5o
vj82Jaa3PrMD4OQkwg6F6xe7gGcMZczh4NHacMYBi1xFBIyhUqS1QGOiyCgcqGiwZU0nBYscMFKxlvYlC4eevvJjSrwsPZLqiIdXR7h1G5HcpC3ugxgo0bpv
7ZN7EZCWEPAfRPh8Og9CRV0eIfg/USHhwZu3MBOCKEgkgknHVKKTH61kxhIUywDGEA9siwmkAxBR0QFq6SohmqTJD66l+6+650pcBxVCHRD5qh1BKgP3744M
hwaD/Wf8euE4IdhoP5ifyUyz0BEB+zseLExFJE2AVkhT381hEXQAUZKhSlJCybBWP8ch/n8nyaSRumjIYZKfVENgnFIw/XUK3vrNcK6oW/uw7Zz9rtNibE03
zI9nMxB572g8A8+SpB6Xc9hSzeWyIRV0xgZuoySKW+EGg7Ao8DkhQ8CWWedZIPztEBLhw6r4YFBFYE1Ftwe9xbamSwwzBDZoj4t6NhgRYDyzRaAiic0aOjSZ
u4fwWgJQJpVy7eLAYajaIbuOGCyxsyc6DzjaW1rZ33hLSa+uDPtQX9Vd/fsxALU/apL13+568TmSSoYsY9L0195YZvRsvOsZrMrWredqDkNnh+MbF9NrSMNJ
YYMPfLXJrFMVFy5Q8ZTX4RYWqJ2JEI21sRujIs4F2CprOhzJcRJ3S6MIXwQY0XvGLxyRVzM+bMCyndUHnmc+985nls78Y86IsmqXayxnh9YZhW3Z9377vo+B
7x/JGUlarF2GxdN3nLaGxaxi7IDJ62bPZ4ZGg5wZyQHSCZaoFKdjhQSlsiFQsiNLQ2klggZfvANGiSwbYF2X97/m3+fvJ7Q78MYiqfSH4NLo+mDtZYSeh9oQ
QGkMbzs+2WGsHMlmWLNUbb3zy1hshViolX2CG811bDSHclKD49ETujaS5jdtGmdzlRMrDxFau3G5eRr8DhDeLEiG2aLrqzJrauktYFFVdroeRhzatBc6ku29
7Dz73CJtZ7XMZJdnwM+FTxo7CmRgkyzMMBLciii9Hk3rY3Y4uDFGbGMUe3ciL2uIc6DbtmNpDN03QyqIUMlz3LKiLZbQYHshsXMq6NtuOQUBVFB4UF2ztbGu
xWhttsrcVu22v0+y3ypjvmxuh7W2EqR2leVqdThpjXYDCyR0LbDjoTBtEjGKQiFGJtqkqUaISSUohHveevv3RnSZMsjAmHHG7s3Aa3e93bV7rZJZcDzOUEjM
aa0ROklSIhnLzEqVCyr47SuuS/EYOFsjXm4RbyVQNBZAV2ghCODjoDJA0DCEOtUdwCjp1ozlDuDO7ro63uJtDginlUpmPcD3FuJA3OuRfRTvrnRzOkcec+d3
1111GIkVFBUQREEYgKKxQYMiCMRDySpBDeUWcQpT8Bu4GgVGMRixYoIxWCqIiwRFUQWJEYoiiKYUSyVIqxRiAgoIId2WKIxVHF9YYtSjFOqdYVYCAiKsFiKM
SKxVEYJBRUiqIsWKKsEWEZFFYkUEREViAikEFYKIqqiKKigs74Fk7lDRgIFvbMOkKMWKKAgnL4jzhFBPgeLeSFBEUEUWAiiIxkSKpFZFAYICoqJGCCiYMpjv
RRXe4ZFFjDIUyKl2WE+GAGvujhFAYosYIiKoqMUWCCqLIsRFYxiIixVBBVSCkFEYwRYMVWCwFFFRFRGLBUiCMQRVgoowVfIePGSagKCgqiijFVGMRRiiiKKI
wYjFZGAjEYqqiTotkUERgp5pYsRGMGIoxQVUYixYIosVRVEURBUWKxYxUVRESKpGILEEFGIwYMFikRVYoKsVUVBYsGKgsRRJm0Lv3dosQGCxFVFRREQRQUVU
VJFEYIyCkQYqIOhB8T05qHZsAzDNs1Pea2xiIqiRUYgjBVVgjIxVjBFRgIIsEijBRiMEFYIsWKKJEWCwYkRFBiKiIwZq0ircz8HVTUsNgrGMGMYIrEEFEFix
ZFBiKgLBFURBVgiKLBURln4/YaURVWaspaGZA/DDIffeGJERWKiAjFFBYKrAUVYoLFioKDBVQYIjFAVijGCrBViMYLIebJ9ndBKlE8a9GtnGnDAqgiRgqxVI
sUWIxRgsgsWcC1GKMZlosaIFEYwRUYqoDBGMQYoiRVVjFUY6pSIrBGKMZFAYxVEGLFQRjERERUBgqCiwFjGKjFgioqwQRikVBkUVVkUFFFE9WyDBVggiCiKq
MVGIqirAVUiiMioIIkSKqKqiKIgpGMGMGCxRFURVSKCxRQGIIyaEtGjILEEFBUjIxkGKgiwWIoILJEUQRIiyMiMUERFYMKwtLAQcmi4BMneBpvdm4k3HrLlK
YM0AwNUumAiB8NEKCYFEYhpKQ7CIIiKRZEZBEiiigh6TYiTbJ1gY+NFhx9BWhRKyumZBjppBs6t9clmGmW0Eqlqxj42JJdcDiRy2jqGzZgQtDG2pTGQzXOe3
UWuqYCo4QdB0ILpbN5nh/U8zYbBTdLcoTsMYdBkGIMBGRSCKIjFRggqCCCqKiqwWKijDz6cdmsQamRoGxMmBnDSXNA44dSkWUDRsLBimnUHDmKiMEEiKCwYx
kVGRiwwNJQ0EWbCWYond0YCImy4A83hthMWJkSVGsnm0SjKOkcCcHIJApgMRKIoIy3oMMwLxKU9+NCoxixVIiooiMRBVVYDFYLEYgxAUFkSIkVixURYjBizV
AqxIIowYyKgxl1ZQTFFEWKogiCIgpEUZHhEFAUEeEVXl5RaOkUoLGLBYiIMIio5glKOLFBGKoqwRSIpEYgqiMYIMQYqioMiCsBYgqS13kxiaceKvpiPG7wgw
eN26J+94NR2Spmt5VTUOCRpZTWqYsSMiMGAkhUrgxHtg126+nXWFqp3sCRliJ45Ez7hUOmFElno2TSaMgUEFVQUUFisVkYxEEQRRBVmkVouj0Xdk5BHdbxq7
Fk/ScfPgSMsySw6Ut3BPMeGGeiF3Xi7DsZSEwYNiYMIxQHsQuRc83OaVLmbeLJrHWE7nTsK6PHo4bBIKIKqCogiIiiKIMYgxiqMWIoiIMREQRUiAqJ1XkKGR
VRERAHbJRRImuzZdSmCaXE3aMVFiqCIqoogqikWCKgsEGKxkSPUpRUFRiAkQRTZgIwQ3bLw0cGa0t6vPw5Q63kXdfclhhuXt3zl241Q0T4wIy1HKVXgD2njl
eXim4KrRlsIcU6MMXxYn1isd+1hBZUi4w8OB/waLFzRrEsZGYZ2qGxBt+dpQQsUomv5mUWxiS6R7lIflJI7ZFLuS7kaSYlvC+N5hqu8iYwbgxjjBvG3txCMs
sjLzJWfkysFYfpGlKu21aotFj2e5ScPZTs8ffzIzFnJ8L3uvRUohCFNswlQbzJJkHilpLCx1RCC7GWJ7bk6jba9j5w6z0m8pmHo+WBbI3T7rWM+/dxuT0niH
973rE+fbk4cqM57Vk+TgKRYKToykGCnkbILq6MDCMC2KxIBIBFiYAVxFswKRdQ1FwTUEQiEOZY1QMZytWci2Shq9fa9+WRu5vrRzZwhx2jtm8pTYOwNL1TeG
t0DqCUFFHswWV2SBeHxve9drtbxE7yLjx43i93jHlzRETJoKYho1osGJCrICqqoILBUEBRkUd2CioilSopsaCJ8A4M8BDM0Q8MHfyZ6zDpLh9J4CYTSoGjRK
fkmGEobDVANonLGk21LvsOYtrKfk779s0PAz2AawPfZPcFgxaAYrBpYYgjDoYeGRWVghLCwUV5hkKLH0FtgRiti0MfQRXzn3sNmvHcwY/mSm9hM2aQVYRZrI
GYd1Tx5i/LnsvIlbSRIPxk4ymcB1hVa+eYw2vQNgQyhiTYt4uDIbHL5k7tXUKdcDxksyYsBVUFQIXifz9NPu79+LD1QTUiAsGJG/jn379PWjz1FXOI5a3BOr
628+HDpXtDIjKGUUxqaLBvF+SxhBUs7BYoKAoLOrSg0fmsxgvg1NZPTYq6psHDbHdsbXU6M+cAe4i9HYVYqs2qZPL+beAFmost8wsx2cwwsN0dIL3VdFWqEg
EqDHgXdUTT8YYpzml86FarhWCOTf3yGmvmXR7VirMblSNLxA1EowiJH6h4bW+C3AQi4Cu3V2ahCYmsKsM+BcMBkCXYVjmwpmqlmHPeafCFh1zKMEqVqWFGdB
rJSx1YjDCAkRH+aiCBLU7HgtMLDPX80nG7MIJCRShpCNxYEQIhak/yg1THrtSpxQzq6Ij6GHSLjqXLEyWQgzTEms0highHtvdkU7SYzZxDJfD7IYqMf+1H8d
4jBIf47PfgsP71fz1F3lIbC41716kJ+EUJEn+b0cRIk/sxJhcRADGQGEzoNnhtwnP2AUQCKQNMKLM9awaU4A8k3kWHKphbBUFXdrSyRjZYiGhQF2mcFuc3g5
k4KzkrEVVXZVmut93t7NHJRXobDfmwowb74hcRve99YDjN4qFafp1FtfNYmYXlFpqnnsliEGoaNOd2FrmGiiRV8YdvHfXfvvakR40Txslh27dO071ZmUfVvY
M8p83h8KfL4602efR5L3xNiHeKFwkR0Io9Ks7PZlTpoT+QvS8v0/uWll+K7gl2N38VkarUK+i8via9LqrMVKqlGemT1rbdausNCfZ3go76wO/pQvmB5JeYcm
/LffYoqiIsQS86phpiWHgtdxo7z7U2ur583dmAyMzzUf/5v+j+USF/5v+4m0mlmROIn+LMZd4EEYTMhkbrEISeRoqGQlSCSRC0v8Zj3aSkyzbjUJMyMQYOIM
WR5UJlixwmW+/n9HwqioQjHIDHQkt02RApfyhBZhf2/9Xkxf3OAegS/yB/ZSRnRWyqJoo6xWMYHd3TahCWH7pwbkZIOOyCjGmVFdBk3WSz/X91CYw7gOnTBw
R/nRyQsa4AoYnWK6C+7P5vk8fnf+mRlfeHakkjlUNtjThVFEChSMkccjFTckSkkEFHvuzUqxP367LC0Nj+fO72NVrLaaWUPG16pN99Xk50RHSFPAweffMvwX
p3r77TxOv2rVMVsy5yZl23Hb5M5tbj1IK1BJmHjF8Y+5pYixngTBNaXh4uGxNo5bjakRHXLJ5djrvWcTccpOnBS0Ege2Id+unfqz8Pg9x0I4uscOqotRrXWl
kv6tzUkknZVVJJKoopyBroD4jc/7DK/l30nke4MIRCLEQUIiqkOMJYgorJFGIIQ8sFWDqlZFCFZEYsky1aWlQrCVWCzzSk0fzxkD9/TMk52Irrv+n4hhkIFk
HCH3rmbM5NavtNBGmj/oQkr9ZiJ+yBI0inEBNw649lVyA2YVNIqDT+xUtgaYiDdOVCRNqRRtoqRIiAb8RbmDwR38VVXZ4LtANLEI9T5oU5FE6dn0PH6gONBl
JJCTrtlP7ZyaIgFdt8PZzSMcGuwAXfYc9XY6KIbIA0mMmEYgwGEHTRl62QA7ZD+inBgqD08DAmM9JBw7IF9e7WhbIkYDRF76EWdtkR5IOrpma6YMlaQ2EW9y
zRKTbmTo9sMft8idaR7ASlhaqVCrLPRxsQ++/eBjZwmtt2oR0jdmErwMeF39fyFYWYV7/L1e+vbMr2J/iA0KUOEg4RRh2w6Q8ifuwhZmm1tWqJIVIUgkhKqC
Si5aGE8MJXowcOxBpkgEih+COAdamGBaUijljMCuwUkrCXVnv57vj5+Azh2HSLSW+WAuWPFi49c0+Kc+2yuj8FsXlNyU4MzVVt+90BDnVmw2HRS6B2JBDigU
oSLAahcmaKS7P+Zv8BQSCY/5EFP50yfhz5MmqYlyVxMEqE1suwdTDltjkDDMWGowppaOQN7re7wg4fBd4pnzmOLSuk5lMhQY/EV5Qj/YjFyW+eWSF12b+Q4q
OLaduJqhRn36nY/ibCaUwkUU2PPQ9+BjoPBYgTNvD8KggQI+9KNAURBBWJhnD7SzoIi3+4QLYDJF9nZS4Ylv4NRnVtReSmCT7G3psEAhCCTVobBfq7p7JoXm
twEo1teR4mKiIRNIpOHdoEk3/Lf1bUBw67Mze0T50+1/n97zxU8fS/7kG+Rv+vxfxPd6tn+qPRnGrhBs3iqDR/ohWZ+uTsg0MbD3dpMy/GiLk/69dEFWj+O/
qHPXKICwm7OckhLY2PqWSYv6/XNUzmtf3uDHimG/qLMunkRQ92hApboOQqX6BeXGyIGpKEjdd0PWjMycIMmlTNRs3shxdYbJrcgAzrg+ntf1ipRKg5VSBiEw
1sEThr9fPf/GZKbfYdLm9JOumdzgb/HBpT2QhwGSd0BPqfkpkM/mnz0rxGeg9LtyZZ9YkYMBEHeNc0gRmr2QKhqOFMAjnWFajAsMCEVJThKlQi2QKJOgwOrP
SK0LZRxug9Ybs8DNHNNZUCOgdIaCzXGNecDeqTNBs4C8GxTIVIPEIbBunZlUw8ZNLSLHDMMDt3HRF48DSF/jQY1rvq6w9JlxrlSyzESJYlBrqB945V1s7hxL
Ky7CaDDtKkjEVzClPLSmg4HJ+Ll4oqRs7ceYrl+yrHFNRUVuIhPKQRUcvJFnY7th2kxK2WWP3h/CsrEkhR43DBmZIfVSH3a3e7biyjMp4JGGUEXuJiegQ89a
zoMMBx6kpze8gkUTaY0NGOSvtlQhaYu0652PO/krKRomKuwO3fBtpwmAqqy/gzLtb94qwmmspAPGFkelpUxAKtVXHlM2M9m7yM5vEUeWD1JswiUboqoOSOkC
IMFtfheRrC3kNV1Wxq7jqsva/MA10Xoo0YN7MEgFh0wUck3WcgYMzvfsyOMuIt85cf4rwikzm6KNYOdl9QDDF3hCaIseKgBGysec0ZXPqOmmuMbGx0EJEQkO
Io6K7hiOKI4ouChRRQxDombKw70hVlUanTjvkfPFpMeG4Pb7gjEFYiGmqixRWjTwbRn3J72fPL6M+c+bcODF4bXOJHo9teafTUE01jawCC9+II/Uvz349sex
bK6rLnrkxsMEJ2J4SCCBLZNYyA7jNYXEVi1frwnn1CiV3nYckb4P0R49x4nnlLi6Pk4tUXa7PXZOZcWMghyxojssURalqyQkZTCqaZKqiDouFFOAmtKctbuw
spLmnOk1Z0nQuhsI3owfekXeiEBnPv3GoB96Ki74gy3W4uNYG4Ybb9HKWLvoHRlMQ7FyrlJPNjBKC+nZjYNqiUjIfpwv4VKVQZInwDwc3o+luy2dmoqgV+S6
SILwMiHfvgzwXDi51EtLfWChlol8jGEYSkWmkXyiUrNTP3wpefSOvKDXkOAPvfd9QyEII5pOTr0PZ3nqBIFRX15T0wpuBPXlGogoV2eecqZRsNnAQgjBprBo
etFxwwuAmddRDjszELR44ZR2wZAgoB4XgGPBMDQdTY72GrBVCYkkcii31XDRTRBk8XhilARnUQVbGIpMOciLlHayKuyHGiU8NPhvN8WAA8aJ33nBN1pL5alE
lOiI7DIITMZPA2n2zBKn1wh9tU8IJZJclDYlPZLNGmBbTAlV2aXQLcM0wYhUZY4BE7DmcINGnHxQ3jw/shqrRlD5SDBGn1BemjEqJgQvp1MZYiu9MqrwZaOj
X5j0tshoTrVrd5LNS2j85o/hc2OdayGOjGB5Auspl8MNJaDXQ1VneMLMyusZ0tNYaah1XFYcsuTaVN8WlVU0sFdl2OlLxVll3KxqRlmBIwxExPUUw44iOXth
GTJ9WIvkJ68VzevnyvduN8IqjlMhtJqh0IGcGbmmI2rxq9GS3ZiGCsYMS1QQ9FDbNLTOGDo0IHgdEovhxnWNBfhVbII7DOUELQMbGI3IZdDbuXmNFbT0uFId
mIcZzmMl/W4mgnyxkzBLKlD+3bASFQ02IHBxNMS6cTDzu6F1oyHz0i2M3sybOB7SgWBVKwmhzlXwiNCvHHApWFYF1CqqqqiqqqqphTe+BNIKCgiCgiCgoKCg
oCST+yTeo74G1TVZbBZgQC0WpTD6d3ECKSECAj6KEQSe2BxAPKaJpAKSV9wRyvsLDIbE3E6/HXIbiqegIq+gIVCXvvGuTp2xE3nEDCGYam6KLMCoUWCdBjAo
4aNsDQJO2xIkEylE6gGTQG+LNkCEcqJiIl1kJMIukoEEmNB8hEqhxnPcwNaGGCm89XJuH8k5k9pFOh4sV8NUXEF9DnkX5g4NeUCEAisEG5O6ovdrYQ1msJLj
iZUbbVEwqgmgzv1YQKDlCoMJrRkjBEBA2hmjHXeO4miSKBogMKQXdtqXRYXHgTXgZrK18NnCXzJsQLmaTawgZzZsbvDbw1Ro9Py8wZgqxbJl5GTrVDlLmhG2
gvsyOm03ng44TzF2bB2k9sw3UwA0X0XgwRY4eAZN5GNDJlXucZh3MXy2a0IaYguY85FqGfRnMswgAxZg49mBAjA98PTRJvCNDElTQa2SgEfcWDd9PdnGPM49
Z6NSEgyOZunJKid8hDG5o3rew8s5bGIsRRYnM6NGoooM61gYguCFENyHf3xhJ2kNdasAzRM84AgCMUEQYyREEGIkSexkk5NssglixpbeQCmCIieNQgWTBRaA
1EGmiekklUOkgbmxQsSoll0QCwUMwWAeLcSM6seiBPfv7mGAtSEmDBUTuMYTcwrBxu7oymDmLgDdwXQPaGQx49OMbTvSdE5wQjCRkrzq8Tqa6renuzZA1WFh
CFlB7Bva24bbYBRCAzZ0D9mf5zhPoiDyPqgT5oMB00fVvRIQIkQiQzPHabCgaUbgBuIBPChD4R1F1EUyW7D+Qhxz8+uTcjVYlxh9/pZJ7K08IMo4Ylqar7n+
Oy8zvo7KLNuzTNhzzs5OPZmCnv466wGYgyKZQPzg9YQTHBMfR6OEROl2Gt2JRhX0WH9DA0gAa14fLbhaqoqjompuKQiUqMQKgtIsagpWbuwDEK9XFkMwl4MG
fllivkst/MW2bNNNpQ17AFQcDogZoiFZYEe9BwXPh3Qx3vGS00e/HIcBID4uelWKiwVi/OGezngdwkDQ7mzQugML9fygUN/CBIxCRQQ/xK7YUQZGC25klLSm
NkF6Qp/KQxyJEth6YGAwFOCGZQHVo14JtCpJr9TTJghJ+Hph8t/l/ZH3yViXDesWEj+0KpOiHVoCUQVGEX9367J/p/mv4o6iJSQQqUERgRfivAyiz45mieTI
fhBQDoC0If4ITYAgw2ICgsABjAJESB/jIBbYEigVJUmB4axCaSXZKCP+4dIf4SICBEDW0XgLtkXxuUVCr1ihanlvyVRrQk4HSQzgSKWwFYIoaI/6X+a63F5K
Imb1vw7FOkJD5goJcBBllggwnMILGh4ymMsHLEPtrF/Xpsvhb2gglzxDGw9TCTjb8byWpbdP8zveTEU2UptbzoKBVBYsc3yH70N7cRWg4eLKNpnGw7Y8Z8n/
I6GXgCwIfwTykih5Y7qlK0OmHlJseHknk3MA506iIN19/MIj0HRcDSCB1R6EI8AYLhv6TZrDBn57jh7n7AY3Tg0Qnr6kzm7HWqiIHZDshCH93sHPWbP/T+dO
AhcNszN8N4p5SrBBat3RZ4dwoMTo9y3ETFe9mSjZyKNo9vJiridmG3kcMKBAd3/vv9/9U91dmKx/BHxBWn4/fuwJ4oFqs1h3YZ0JAx6hh0CR+EANImQakImc
f4WP7JuJDpXJql2/VDQXTNT+Mf2BUdQ5dHRu7I4YBkgb53EIYRbvMz98+dGtg42QPlDJk6gRljrCKE6BFK+GKGt1ZrlhCO1AgYnlDMl4yqh1znNs6biNnnXQ
kuMzwvMw9DzTxkB/AuzQdSXa8KgVQZhjKSgiNlWQK7++j7rRrvYavLsFSfJlaClxH17nwY4+ZNlh2dJi1q9uwjvWputBdkY8ScC9ehUPUngwKYcXbDyokAtl
48Ky9e9Ffw4IAQfnGG0HD8IWHQNEBVHkSrjcUVD0VSeiKiHAjEkESRAdw4Q7iDIAHMfUT2RDampzkvvV9dd6OOV6nMUTZE1AMEF2EUDoi8KnAcmAJCCjIy+x
NjFvrYfeUY5yTuKU8JKAag1fjLu8Uc8mSM674c/M3eZe5H6zABgZkDMMMJmEgBfaz+v7gNX/U7DlXrbwtUxWFE7l31jnaT0bn6afGpqBavgQ0d6qQGn5ZuBC
LXXT6dR5+g6xXuNL5POudnYzOWfCeFENdct8csNmzV6/Dvffey/vYkIqgEIKoQiqPoPYfS+5Gx+j4eWnoBPD3LOE8WtRSHegWHk2YNA0aIDfCgKbELAUYG4g
OQzPzdZsRGTzGu5ZhusdLBklrozywAvPYxnN7kuuFyvuzop+ONckG0HMkRXVUGkwP60BEkGf1+gNbIufkkNB7yAKS6GTOu3uHzDBgDwGD7EyDB6379mgMGMi
XAYJpsGBAwQHQYEUM87GBlzScsnhODvWG98L3j6KBKZkMUz2ZofSp46LehjwVobe+wIhK+iAMs2YOxiOlTRJJ+n5fAaMd8O5W4dXX0EDeDfDjVmWb1mTJnDP
u2s1WfhHzKqV5EfitR0+vxIuS2IYCTJ6IwZqoa1BevoRQc2WUwUg92awlT9l5cevR0VRPbqvh6NBYEbEXuU89nxFDuBazEUKIrxA19+WFhDARf3gh0/eMYBN
+EDTDQCu4aAf9ujQ3o5t3Psb158Z5GIVcVdk987MrTDqf0YNWmOSsOKXdvyYxYebfoB0QikuFraLk/j0vHyduP+boaWMPrQSb3XR78mvtLP+F/ZsIcpyyENk
yfVuNGaiTT+QbczVfmzg+Gfe2+aw0TwtfXbrj58NDPJ0oz9cJbBO8/yjbtQxenT410mbox/30N9K15YvCwU8wHZ3J/hY0Qi8P/kXi0n8IColr3U9Kf3+b/hr
6o0yf3+L+X43pWbbi5b4+nKexpmpqOEtVDINJE8EzoUT9cSSUSShsDvgOj50hI6FUcPmy9n7DdTBTHzYDQUq5ca3u+HjDcbAeF+iE7uzMwhH5PUqtsVMvZRW
YQZii1mLREbP4V+flP5hOPH/H9oYALGmR6mQN7KIG77kwOtbUQ4k+VRkOJ768h9QOyKD3EHqGY8Fy7QniHEzgFfuKFEBCMJBMpjEJLRcBophYMFc6/m+9wEf
6DAYc8uws0ybHLsz+gworxtoEohRNY3x9HYtm8yzr8qeSHiG+ugLLalDIu+X7hBHthR2U1gU3nppZaiIsGURrKCMRQtC2nEs7Thw2vRmKGEW0Mxce+/u5KCa
hOupUSRjromLkmJKWJPhEoH19c/XZwJUavr4fB6LiFRVIRVErmSh6ooi56i4UX+Zasd4+K/RN33zxDanrNkNoPs+l+uvtIhMuYBCKFHk0CkprijbHWMXG2WT
Ij3ePi3w8R8TJNIkwzhIMGRcwlthsNsOusMtwMilVVXKa3FH6+4xRsEchrpAQRF1OrOXTGymEtuMRBhx9fRGfjfGBRBIqKxiouNdHF4nSXDG3K1JMl8+fdcM
ikiNxdA8UXcUrOnJVUxqWYYZ31kOSspuclisrFlnMqOUwwbxUSefV+gw5wXmG2Ww135FRlL5w9ZcQuWaD0dVWxLZUsO4ySOApJEOm0gbppVzm5V4anBJhnto
znhVZkk987nvpPuwaMWcqlqMozI++k+6h6RWZCQRueQub7xgddTtsxN0CWbH5+fSbOLyUHhalbbRLltsDU2IzuiRfhnx9vfUwv2JW7EnLhxY000iGRBmIszK
rIIapKIkgoRjdsHvnH08KLx9j9PON2yAmmdDidUa7bFutIh9Pe7FNCVyIpPomDaSa4/JvXGpSMUWtqynDCtwxFHGDDLXJi24Wc4y5opWMdtYiYiOn6PeTHhx
E4kdrGWq6oR4JIU2pGLLkWVEugmIjke1cfO+rPL3ykS+WNUEshqUczDGtQW675riM41eZVUJvZvD4918ghBmz2QqyddQ9tnTo7GGN5Nonr2aNxSGiDLOF6wo
5jgKSscstttFylzKr1DtE5dGlTc4XwD5ceX583ZxbCZnQSG3G6Qyk3N0xjJumyYJs2D36eHA5KwrW9UwwSjVSYMxOuknjAmGRfTJkpZu6YX4QuhpM2gdAnhA
Owgb0JXZqgINmQ8MCpcQCGykOTiUm5s2g2jgxHYwowlrvTuotvNfcfGLWZhqfnXOde8w0EftpVwGBEkWMsdMfSF354VeD2MJXeEoLOxcUolfBeXbx3NuZhXY
ir7Ymq12CsiGoakHHhvBEhIPg6DukgzKyKykPy8gqdGQhoZqAXtfXdZcGOIGJUJsn09nZE57D2iqqPQSwQ0wJAmYYbSYdNtHEMW75574qKreAoKVIf2D01jp
guCAs2LL2+S5fcUqLnRauXgrf2hPsDrdqsb6LqPuMRlYceFXGdHy9rXhMBND9eESFMcnvZohjA9h3DOCnoiQSJpigkiBkgdzJ9BRQQ0J9dlA3YT/Fqe/zHn1
Pk1+/R7etdWx9vGkNFRgBxMzVCG8IEN8tcAIEwM1bo/rypdKr/qoI80ijE/tzVD1iK/280S63aoqGxXN6/U4/J+LpoSv3l2COCNHIPcrL0RghZ2eUWcycSaB
uInPWOUQxna/d/TJBp8170B8FDv138vASEUwRQkQD3AuCbj/PvcH1/MXR4mLO4MOhCYSbxMRRyRDCanDEeMd7xQnBhOCJWWGjkSyMHqYd+ZtlyAKFaIPrjON
rdaV/stevI/oUEFvteWMIZBmom30SS4N38Hn8+Quhw62uRLohJ5QEQESCJEiRGIJGRkhJBVUgwVT3kyWW7Jiz8m85M6+axxA4Q+93aCgHvz1jJSoe4KB4BFE
cB5IlekguLKb7KMpG4Q5PaW52YgDV/YGKWCl/Eg0ODzNMQUoJBl3ExSlUETDxh11oLvU5QtZRWS0qCKI6JSojAem+kLEFUYmpKbyVkTJ3SzChtsRFiwLKSuG
qZHdoKKwR0w5y97pxqOigPtDM6h4IQBeldll8MqFLWhjoV6eSzU6LPJuFfthBieKAeeV73B4xk9F3NhTQOIKxRS+s+aKL4hbwSxgkZ4nwyqHuIm+Pp4LLLw8
QFJfrGEMRcG+3ow+ED8Z8PkSebs25gS8FwqSyXMS1ruYYiJdydH98fzfmz6nxn8ixYJS7fAIk7xZZusTyhTvypKunrLXg+4LOWbJ5PGDW1vd754McEUpWlRn
41OVkdxA1Ul1kQj4jopBnyh2HZ9FCqwvJKnJUE3imKfIiuo8TP6UKzWsnkX9gg5dCEI9HiB8jO2oDIjpjmFhg9Ba9EXwzzCESRVdx9BCHAZPrHzgMjyRPrOJ
9cfJ92OY02YPYpS7Ga1q72kS1V4oAJURYVEBgRrMPKCJfWIbkPowz3f55cshh9D9o8TQhl30tB8tq4OGBcJFDnOeV5evp5uGd5BFJoq3U9g2yOlci9ue232P
LZ3imad840yUXnv6nO3Pya/uXsinHbKxf1R8PEHidRmD2fr0UUERf+35ztoBNlXUL968JQ5WTsL9JmRedr/MVTj+WNV/WWufJY5tBGlnzzWMWthHPXtbyxnx
ze317Wva9b5DFY76Q7zJD9NZbASeCBhLz0i6L944EC0qqIjNWokmNJgw+ZoldSUQiKwQYI8JWGa4HjNWWZ1w3rt4cMewpWdqAsLq8PqiIhhWHhuhGXQdHWqM
PNLRdk3sH3s1SoCdErZkWOcknfgWPdqNVwZ6CDjbsr2eOzzV4yer9CMEIjx7jCvpljTrRQw1CwpLiOfQJxCrRUp99IvaNX0zV0e3JTs06hULU2nkNKYfUjOp
xmKIlBno+HmJCH1PCd2wbgGgI4sGriadB475K535eBglCTeIZj3EkR3B8ASKvUCgR8OznCufwfkrRjXPo9HkUR8EIoCR8eT5Og/Pv6KJE/PDnLt8Mh0dy7Zx
9wYYAgwutgiC/46HzMmLWIJL+GyRUvbw7FQ9BfUa/3dY1M9Ic+XHHuXhXek0R7yzNOCpaldXNFPeoclLwqeFts9/b18+/VNF8exj3g8lBHtle9KpZfPnKBVr
VMwvjaNWdSq/ZrJNdHSc0MYIOuWqHK/3ZOSOl5xEfv3c7O95Lx39fXm6902sml/VSKbh5Q5ogpkyQpKmdfsVX98zk/uSpfnP79dq89jmKWky0ffw1Wd/WFXW
ffigqtvXCmxFNvKP4S/9zxmGyhj3xMIwb3K/Zc4/9jKDx3C/7IUDJI39fAzBrnrN5yBwKt9Q4HcB/QT8fmiqkopYpVililioDCPfBAPpOISEhMTj73+UGCzv
oPnYyh9Yzdrh2a8PGMGDyGDfiFqalKr1SRxWHqYRVgqIm5TObd7Spif0tw/YPtf4YzcyJ0ySOrxen8c9ao7j21Ev5Io0MLPQ31eXwVDNDFD8nHDJ8z+TvQ2Q
DRzx+fO0UIwhDMNQTOPxofS5ieN2KEggXBXzBRcBaVPQheObPg6Pe9E9le56k6U0NnuxTOqT3ERMkENxVo7AoTMYTOOLYFl7Lssh7wd/eQqrLMDBL6i2j4KK
aNEQ6aY305J2Yd8b3uz25EfC+ghAwWMLtSeQ97A48O8e946i1+ed3o80wtdlK7korDe9jpKmzVmgQojLrApfPI+N8+cL7ne3YFHPvD5zWUx5jBWVlqUsFcmO
Qv8ejvzp+Fc4JghUUogBUGROz4bg31Dsh7v55vIdzyvBFWg9mNxNtOVodALJnh3fEcs/Hw8DxEcwHRgaXuK9RSyKHRKigeeV5E505PWNcAzA5LW0sd2IUD4H
ACGQZJckcaRiuvHfbVckQyxQvw0d1rIxs+TkNp6d6mTn2O4oHhHMfZAT0Qy2659xM5Il6MPYNI/UdByfeeaqWqdm+qlA2fUJvgw1PqfZpx3wJwU8V96MH26V
IRReEgwigyIbgTm8TcSQfmz7DKvhyZng6m9N+nxPWFQpqgsWuY5XJVL4CgvSNUYpqiFv0fS+r2a18weKMjsfIqE9rhyjbwG63sjatYy+aDjiPD+Ui0+kDUqZ
pKqagosjselJ0u4x/b4lytylLk04VbIjwRirRq1Z1Obk3e0dHeBySOLaKN/CmrGzDQXM4gTISIb1FkSaMFCiogVT2H02m1/AKaHzmiXf0RH85guvM/IL4fHv
jjk63lvm5zeikG1iioN1ydxym4fBvVcda+bztVxel6GoLPaXyWYvrBX3Lthl1b13yXw+oimOXsYd5zFY7Wd+U34K6fG6BCbibZVpExi8x9UJgn+OXQX1nVSw
w5f0y35B/zcCgYHvCYjAyMRA94ezRNW4hkHhy4yMnHQzRooo5mScE27bGs+DMFQyEhHpjxCxpZP2bA+gtl/x0HMlBQx/BAXa47e6sDnNxJk71whaB/GyI7kz
n9wZg/gUxVqiNeySevAuMmTIqJka8GB0CCCCCCIiJ/T6JSifDQOCBAgQIEIQhEkiEbkDHvzLZJJohMMGCVSJj/P8ms/fr/rV/Iui6No6QgQhWCB23/Mih/J3
ny/8yqty35M9SuuIgSLl2fi6IKUoyTO2mr64Pydf7/wyI4Vh9H+UvRc/Z62DReOyX5/p+5amOY941D3HBeWUzFFPK58LxaFZV/Vv+jiXmblcPB70v7akKXwH
aa3Td/lnEXj3/XlpJu1ffE+l77iCBt26o3TO/4SaW6ecLnC5Yhj9wX8qL+iHonPz2A/mCDglatjoFGcTXAjWzBZ/cHQk7fOia8htMlaYprJM3o7HTwE5b2x8
ANcpCdFBCOOMk7+5n1eiPC5gwLnzlWUttyEI371EMOmPSh+p+59PSFssyQZTPAOEh4Y7B0w1zyoPgWhHLDlSfPj0p8LzAnCRNqpLBFmcZz9TegKn4z0Tedn6
LNFZ0UvdfShX+PBqRDJA3CMeaCG/YZJoENAyaTmOH79QTXKnlm/GzyCL+lTcuP1n6yR5Pp+7l8UpYg5pBqnLUvcDAf6K0d2NQKD+BsNAwgbCgoGDCgsECgKC
ZWdOkiyg7byPavb+EFfu/0Olxs/VHH6RJtPZ0Q/DcTcfgESEGyJcANn5HgxhkX9AsrsIiwhH2dFByYOfFn2Tg6dxOzUEUag7t1H5Qifoz/eESfWIh6xDjvCV
Bzo445Bens9ZkmZHtCt/WxUW66L+Y8X9W7Jf3n6/1Oxc++/mR+b3v957WkxrV/3jd9qbP9eHuKHyHsfRpTXyZa2uxKO+wqxJMYFOqu/91njNRD4QaE5KHrPG
QH8EAyQAkVL/Eyf0eSeIsnlDIT/AeqYHpwnVQX0rawqHp5KT3CDReKBZlPpOStq2JTF+0OMz0vRxEYOTZ0fNp8HsIutVydVvBov51fzBbG/pgYwZZs90PRDq
ocBXxU0u/KttH9oyHIT/0z6UdXKYs34ZfFZZbQ/lLN2hBd8t7+opksI+kLdfZupj+9c+GxbJ/eefPX0OR4p/mvuDiAsVx/Xgsa0l8Dukkl4nWNI0kNY9LpGW
5/f7EHkVbhZc006tKSVTtZIZZIcbM4/ryRkX46N+bBk/pVmN1yf2QtfQO/nakkQw4OBXSjoaTOQpueh0153tya0Nac6bMua22+BoNvdw1Uo0jNvbSVYEs0au
LQ63nduczBeBCDRbCh59ISRR9uzb/gJElsjWqNP4YGZtxQRnmQ0uZaaf9pBPYeg6/tihc/o4+NKkSfkxdFQTM0rLzUjfPaB/UGjA+nCwmgyvhaTHhSnvGOsg
XK3uWewSfnOFY0GsEn87KRk8Ic0RHfh/me1gyjwYLz67DIH0HwKfBhBi00ugIG/Plb2dz3i7BuEY/j5B+msCSYVhXMyPZz3IOxUcNQFA/tGa2r1q16jLf0b3
yNH7ePim/ASGWTMvzfN+VgEe4KHXeh9U2en6FH5jp5Qlmva5mGM9wxjDw3RaKWVFPyELm1WsyJ6s7iFCLfy4zSpMNMNLKmM+lKBT+HhOz/A/6/5Y1S5/gPtR
+Mn/N2ya9pAdwSYD+5p/f6kkqWmB5FFpH/yclD/RepbM2Kd5jNymtGpmNrxR/q/7jZpkrmhrFSAx5eKF/JDVAcFeUDlXHCUZ/uoqPMYtu5JaIezkdsW1/mNZ
cRB5ksUKJeiP7TWit+YNmEosTCGwM1jojJblZ8clR/w59Lzn6/Lsy6b827Ixf5Zn5Z3vShmC5P2VX9tn9+MxD+3H4+7xDxU/n1pJ/ZCHXk4gmxR5nnfTOYfl
qw3a0t2lalmOpiyrRyvcY81Vcfn8/XhX/JNwe//DnGKJnzqPvXQTnzMkWtZ1HUeR3Wm/s4/r0vsjEXQ4pjf9TT/CdRCvQ7eI7n08t+xcO+DjWFUrk+Wyf0e2
veR6uxIiiZUHMYemuQ17rpGYmPv7fvK7y98VqfznyhHxVoePMmW1JcVawPGfpLF6FezCknH8pqrUF+xiSQ8P38rSRYZv6ZueM0h/EfiXITLOewyU/X3JwWe2
n++VVjn/MvZrL/Nf4UKjoqYHKJFbfP7MhQwzfy8RO0lS0Y/uPw0fo/KH/NGUrJJ8odTRLSihOpYcf3FoIp5nEGE1BvwiisBMLRFilOTVt08CLLwM/+QnGt6L
/tfok7Ugcop/v5ySio0IwvNDTtm+tyDEfybf2f1S3oeja7R89h5d6eEH84JL+/v7Uvq5YukLKaFD44VgkqUNmuHD9GV7/Oc5tD9s8JNDjv00dpoVd2r/N0wX
SclNMMO9+43TzuunxURDNcw5pFXMSeBUaqagD/rzEnc+0amF65om5EHtJuUpyvxW9D9BNJRbwcrA1TRty2svJSolsnSL2b2laNtH/JhyZoRY/lNTJr/RRpSS
kqWJlkqn8evG+F3lIv5nFKUr+H+yU8UHMbnt39X7n9yzlXVIBV/vsSOh+r1oMXlQ5KzHf0lK9P2M4CYceg4gjzzsTQy2Eb+WsXUFkXPILiPMexWs2J8vMBgx
Pq5kvyYa5oe7n4lin7tJ874NHntF65Ieo6qu6h2IQ9ckvJkzZuVw0D1Pkxs7NHH1NPM/lax9p/HxV7LF7uzp+i3PKF9esRdv9kFqUpmhH854RsMuXiI6cd9b
ItcUBnO6m9mYsbpWdKN6LBE4LeW3apq3sMlqXKoP5i5BRbs51Tn+Sv1u3vgtFf5NFSp+h54v9iHpqMbJ/ufpl9GkXPx4IQhCEIQix6S+6D1JZkkfIdF3HkxS
ltV+sfzmdS7KzurBYKBgEHQQeULYTnaHYMiPCrkM6Id0biJObqVmZ5qezT9LFMUFaTBqHH13psRvqOVfmyL0vff96Xq/w9zcM8R6RCMaFHHHJcRVl55LGz+Z
iqMtXDihfyNyeTunkU4l8ayYp01KIDifdoxXMbBYhyWydJ/hPhccFZB/qP5MpeCGuihHl7e1Kl0c4KD7+fybH/FeFq3/papavmdH6xYQiKW3H9K/7QH9RBSk
QuLuXYmkQyVXHtLtBmlbmCx5/qXL+U/ugkwDlTX9/pRWeLWrUxi1Oqq8uVIPHfiKpqBPSCFBTMsf2glv+f9KgVnUN/lnx/stPrj0N6iNJsdcqUPfpMZeL4ip
Zr/bOyKcn83STGCByBDkZC4fgQWBB0PLF8ux7aQhb0sHaHFij2L+Ruj/It49zzFo6VNGWcHZCHV2SSYx/LUp357PyG/i+4qsxibtDe0I7/D9YsenX2q9Hbxl
brOz0cHRzrUUFi1aFTddUfAr6rPNa7jGj4cr/dV5er79/H3HCp31OeO54s/e3tZr2Yqf8HlZ8sYYxvy35FblkP0H7WHvnTkj6LGPT0sVZGBFDCLFzA58ehnh
JRi1C30UA6aEOFqlN1OCE9iLbLO40o8M0srM1ipBoZvclEcPwiBHD14dRgl6huaAQmwzzSeSJ3jqXvOcsKMMMAMQvRY94iHWzZ7xJ/S9WWyIBBmhB/Alw/6E
aZUv/QogWzADiHCaJN6mJNAI/5OktZl0SRyv8Pc/2caVwqDH+7MPV3b4cNCGrhBtTV0Qfh/Ceee6IrjTan+eXtjTnNfVbACPVeHe8TJ/tGEk0JnrT/aRnFTp
4NcQOeY9KFQMsmEln9FfaVzRi4pYUMIH2QsQJBxEeTVAqcXSMeouaKL/c2EmQB/i94jt6vinNFE+3yfzFeYNi9kjuKGnETZECB7SQLi87N5D4u51FalTdXKS
zokVGlZ8IChSfclitUk2/chF8SOUKI72FPMDeBey7CH6/3/ezDMuHU7Lsol+Y2ZMmBnbF8aL34oEYxtn+wwsyosZ1ungRMEFP9+bZo27RVnNmSUA8Fp2e/7q
s0jVZxDt/ujuin7/LJa+P8ZCSHk+k/xLgBm1TbB0TRr73i2MG0bmTRZoYg8988bmnaJB8XJ/BFAonncrPowe/wtCjHSOc8OiMaSWiTZcPn+IuS7zz8yHz2Kq
MVEYVPWEpo2faKS8xbIoeY4WsZRQfKt2tONGGX0Xlr4GibgENFwPh4vA0XohIhf0Gdqhs6+rcD+7PKsTBZfpkkq5Kg0VaIG/3/uRzeC3/Jc+v3OIze39zUp+
sK7T5NMkYr+rHtnoa1XO4h62VP+XSp5WvnDf6fpR6JIaGvwe0yv0VSlpH9d8kIRky8/0JCYX+tqf46WBOVZ6f57uWp2/AZIju1SvzLiHiNn3dM9cufJYbEwS
1qfbjVGBTBIlD9/3QopV/Cd3qU/ylpSZ9O7v6ViBE9grwYy1MwAeIEPAhyBIQ6Ybz/ZY4fqwXy0tYz5FZ+p+rjz66e3ZsZYViAKASA40JCSS+ozztjbbN7P9
oOLm1QHGRk6DSMSQx4387AvRz2sQHoIMEjRDo/49olwP4V1VilbUJe44cYgaRGijseBwJzJ/sWG9DIfK4iaVWwT+H4nVMN4IBpn+GEXQeUmpvIo6vxwpl/7a
rQaKR6NjuTZ+EUGsPtsYIIgHIgf+eaBpBiBMAN9V9TjZiqUmRxQVIAyv4jK/vN3mHS1aaS/r5g8ZlTEaQbOVtTx41L9xqC66m7lxU213/m75C1b5bmf8k164
aVGS97vUtShLskW+oW0bm+j0+gaoZ9itf59PY/d+M+XM0XKPrU+VvvBvORVgNredCrf7th8YWLRuqj4WySzvw5Tgd2qYRGpznRRb5um78l+YNRfl8JY8lNyl
M59Fz1HLSjGmwhYK1NeQdyrTnRZa6Z2XLH3lrQXP0/s4OfGmrVvzw5xu/NGTWWGhkMr6iskNkkzYvwGtPjtMCENa1ueAtCD8GdmJjmgQX/ystguFiCLM/EXg
f+dI4j+Mv4AFRrEYIjTsL5wNiZL8AyqlWREAJ8Qdk+b6CxJqhUcQfshBjBtLlolMF4DWB09+KAWehPBrLFbnZsBnZu1Q56pKzT0VDXe68CS+T7hZis+bWZJy
dcpbcE7O+W8rNXvrMDlX86/0WI+WvD6Ne2bdpsmM8o+r+3xWczD6cnt5+NWMbKvacKlFmHgtbHuJyh7lc+mdHj0tbys1c05Bbw8EMXNlT8PBB8YtOASkdNI/
l4rZfh0Gny/YckEenkmQBuQpsGYuFpBxt035vZ5YlBkyIqIcgHHGcyPlrul0sSiANDd8yTF4C5Ja/jk2eNlSbMbUFS5EO67JjOze9vdw1+/Pwx6fcrZ9mpOE
TWai9zdTeDoXv4/346vzuQ1MgiIEMppU0JHgGblp7IlLWATbuYn1IlLSSQm1BMuQQ46qrZ/fxIT/D4CsiL/jaM/vlvX7/Dxh0Lv6CJ6eAoPF4KK+e78+9tfw
8P0n61LW9jVamqrPfbTIY3ukO1SmmcUagfI49/ZLzzVtVyKD6z/OcLqAqJWZtphm/CBm1PR7+3xO0ZHgDWz9lKYWMeC0WwXdnDivRFGm0yT+BXuOOjAdTQbE
SQGB4M53qju8myZnHUr0pR3eIiG/REflRG8rch/Spsezcp0qQj8crMW/2ezmGMnoOSmBfB0pW0ytP39ziHPPDbQ0N/HrkHLEUbIQXw5pFS/o3mCVc/jDwW3i
fxFdMaRxRSzlB8MYK+vo3e+s9F8g+PfqmCxXezzo578d8QowVPMT9go3C7hnJUWKGqhErm/A1hz7FM79BHnfP4kkqlAo/5BKXRZDggqwwMD5ZZ98ZUutCtCA
migyJBEXtKIiIiq+fLQwPC3nJ+rgiUBAsMmcQOOQAoKv57yjN0psRXyvLUlUEEftGJCdB8ExIg9H9t9FMHNeUp0LO8XidoEgUotgtg/ff9SZV3w9CJMDsNZV
TU/frH9uf2DIv5oz7TY2dUn6ngSeC8FvFrU+/WLUncsPkLAr/pO4O3Ig1FFX1/K0MG6DwJfRTt5+rrs+iY31Vvp1ny5/bUMxHCN/yjlWjN7C1+wD2fHJDkfX
73BX6r6/uLSWKz95j9ohelwpR/5X+PqfbUxTarHaQZfpAvawn3XN6ELpzBgdPlzb9PBHSp+5cgtEviKve1Koq7Qv655UxTH68wdv9+3+vfAv5d8l3eFz9YuY
gkOesLtH75ga6bbnPveNGSC44vdzb5iNPXpD+xg4SMyDJxqC76b3cr/LyvVmlIoqKhRAhDeDjkFsXc+oPU/qvOtzfO1tTLypVgoTErmq8teT2gzs38o+sU/w
oGBAf7EEH4QIyOQcLjhkqVMxlac2H8x8rr+6KRRUU2th8vcKUXARY8HC4VJfTuHwnIoa/DOUGNiBzJRCghS+loP+UiOr+vj6uW7dshgXVQEf4NwvF1ZXR6il
8prJxT/rpAjO2ef9OOmrVzBw/S3+govxCht2L/v7RWLxKRSPYnNKzOD+W5u3LHn0sfYc0Lp/ljzAkGgqL06EPe/9YOnxUwICsXoPLBVpeSplx2LTT/ZyksgR
ZHmXT/yh4d/pYqa2Yhk3+CPj0n+EBI1ht568C15x7rn6wvLn/V3zWoi49oigUPY1B75NDhf+W8Iapk9VUe0n9/lifGTHyLtcAQxIjLS5RpVx9gfzB+5VJ5Kj
ef2vM/e2m4jGihjpmOgHeinkbdfPRERRTdxzrrR9nwdvgUcPqlP3yQksTK+PwpHH046FQoJISFZzgirfJhISSMuGZlfN8yTINXgx80JJk27R6e5RXnN+wkhY
ha7bocEyKB4IMpR5Dmgj8hJ7POB9QBkWRQ94KF/H4DoPA/kMqYB+z8BodA6HQfnFhRAowX7799iljb9a8UNFWqfxqJztNJgYPEw1hMAI5JuSnvrcLFmBwLN+
/jWNmT5MMY5lLmm9oyxiS8jrfedX0XsBZmD3/DDTpUTMblZVk6KfykfuuYVFT+mOxO5dqL6jh4f+t3tP68kF/3OKc+GP8eDeat5leq3X+Ucz5/T+VMRxAkdp
oQMaQD6W8wM2GSakuLv0MtT9IsGHT/MeP+wmKdFSW1kwWPclRP/Br0NHgfXOh+EE/SQPCKSLAE8DPvCmgcxcwwEiP6OW/f8FP+EWOyXgkzLGEmpJij0oi6bk
lTnCGsNYRfFigGNmMk3EiyqCUL4gOUOhVjcjsf0W7c9CMR/D9exvA50sQGEEpiNH3zNDfFmGGCyyma5b8UEH93+/um9d3fpBvDUg/KBsvxT9UhuW2PSh0OGy
3rj4lSXPH8EJnv5uxJcP7Kayfp7az/P42VqSOU3XK0F7fnukIqfC/izwE7LUOEIRX0YB0zBUpRS3gj4q9avVyDCdmx/HPvtF5P5kcQRyifrhSf8J3i6VT90N
NK+SdczZrqGRptfe9+SFMX8N+Gi1umPuPWlSvo9pIIzN22SfwUHf541bxVjdwpydscfwTOt35Du5YwjaIMBiL9vmn8w2Al6Wixo+GOPdHB+KRKUhC2Ino42n
uIZIEDksDzSoONa6d1noEkWGrohgqykshzcfpYsiogclG38y+WKHsRh+Z+HX8x25ASOfjul+/42XUkcpscpyRJ4SSQ8O7p4S5BnnP3dSZLl9MJuCR5eP33jq
j7o416H1HgW4wgFERrNPnnVjVJmDDPn+eyBNr0jcpgiIiKsREREVX+/1rXM+0oiIiKrmmnrWvX8m3E+p0tUsUNAwWetlB0/HAYI+Vq2U5HLqLtekZAMmKLEZ
2Bwdcvi4uIw+RpH9/n6ZONT6eD69D+G/ujTVshqpw/hywH7B437nJGSG/iW51fJjZr7DxhSv5eOu9/qxRSUWf4Ofuv7kvlZ+WRYh7VuFvk7Ph06Nin+qcS6z
l3NPT+C+0SlgydBgCqfiqaOPks/T/UYkHEqD41OJOwfH4pvFhYtVsdi/P5ybH3uv5xrWNed/2zGbFY6iqHTeI/lZYqewRfs7en36ludMB/jf5Qgu4D2w6UUI
Nwcr/BeJn4AfBYqo/exgTpEPTysVie+R/PLm3T9bhyr+HPN1O5pwpiItmym+DagInrXWMXJ7wNXcWmoWe2T5U8yZpR0q+YKIyabpdXo775m2zL5Yx/cmsq3d
mc/Z1nHcCfo7O1M1+Vm+tap7CnnJpQq5SzdzlW3BVuIaWt7/dWXL25ynojEHjVc2U9hrEsngvQlIJjFiIx4Uw61PTRQy9oumaF/W0SIyeQ1jGxxBAgqY5+Gt
bGgwfw8C5csUsPzc2wRl6jhY4Y3pjf8NbMl0MfkzH8WiHXrN/fJPLv4WmCf2j32WIx/PNnvwzHs/hQlKWQPowhWBxAKDJEm0v3QOYHz7jm4NnylOGpQPIRVr
MJFwCF6OSMMqPRlkgBxrkR7jHu/KekXhq7HMO/vmXxY+EXP86VRCqe4TK3yPqHquhfVcvIiueqift++btlUR3+W3tN+jU3f9PnTwvwjle9gieMWzTRnGk+ba
z97/l/2+6LwGqU3q+isNC5TzT61nE2n3eu+6M5Ft66fK45/GQIr2GLt3Wg/HkOd34HfsYfrKqCfwoSsxkr7OzAwBEBB16u00isiRFYPGFiMUUYoiqfkhUFFB
RSCLH/GBQwtHqlkTtKM0NGMWNLCiRhrWGCIMMS6KVaVZrD3IwwWT3ZYijDc8ZcktsKwFgi2WUYoX5gYGGNHwU62U1bMk9w9gm1ckJtAOnTO1/B4cs8f5Lfxf
xWPZO/gox6ordiM5/QNCY9yOVwI1iwYxbwZhH+tJfwGDTetrPhQD76dm9xUchS/IggmC/YxP99YtIjSOfmz8PQhr1EA5EzLTbG27U3ejkNCa3ojJiv8aTznh
mRCFfsPR3EdQkS8mApUUApipnBqIEUUwRUP9HuiCXMx/f7mPHH3zti85bT6LgaKVyLL5vZek+IhGWrfT/G5+/Wucunx+OzumDy+pPHgK+pF6u7p4S2UxW3ri
q9k1KR7WCf5fkVPiUHBjjIDx/XH+/fttZCkZ/WgTex1UANOTvuPyda67JwZ7haEjzJ3AvpcJLRRWLWE0OqmTtV0B3ZEYfYgELDg3/ME9UNjPP33XJ78HXag2
sKWk4mMO06kgk00Twwd1jYqY8NNcL2wWj3T+Ce9LdzfBjvC3d9WhFcDsLf7+z/KOcYO6Jv6y0EOnXnoN/jYFRJUathTCLn824gaeqH+SqI/ojbEhi3Dwa7bj
URj++Y3c+QQI5gQgQgqaBCBCDJwRUTe8c/mIwiIiKr79WMIiIiKrZ+fv/vir/wDkJ80/YIP1/jtK7+paw/D9Db/l4Knv8eO4eO9XZFDDlZo38NeSV/2XPc+/
3/t+3bX0+3z/OVL2RefDZf/ddL+e/Xkwjmq/89p/E3Xc79/E5DJS+iHJORdFT8Vcs7/qUiI/tnll+paqxWyMV9pT4oFi/H/VfJ2mP1K9basmyaR3Wlgu9akt
+JKoMo3fNnN0Lm6va5OlW13uB2z8VqUaNGr0SPqe7nq8mkHDKihgbUa++w0qn2VtiSJp9Bs4Ts/5HKN75A67l5o+t/k8d7/SPs4inYIStuIZ4ycDlEV81zeY
KwW92zlT8dUlSTESPyD9ybPqpWtSmTHJ+RYRa7kO9h6HYCiXbYkBCxCXezhNtrHn9hoVu9hYz+/pW2jGP1PHkoj/urS0/9Wf/Q+P5/qmf89ton/Twf1W8H2Q
aN6HyOhG7F6WytO/+FXv/qoRJUsekf2jY85Y6fw1jh8Uv4PBrMkGHbg/p6WBMTY4g2XH4FvTTpWNXzsxf+3j/LOL1tFPPthkZAv2nrUaUxA4hJ0nw4vvJ4c+
1yllnW8dyNNhQxXkD0/GJL4g7qaXw4qEGioU/SOePywJVtH2QtUrWp0vhyIbB4Mp8E7Zhp7GYJ7O8z3y5PzmChcx2DyYCgykb9hdUWIEGH8NPDfvDt/1G+7q
2a1gd23+K0L0gXXniPilz4fwQ1LL8G6RIu3tFc+/UuInLPafjPSmFQE7jp6139s/y/qt/Pvp9xX+LmLw1D679tJ9Rj+fGIMnD02HlnX1oNY7SvBVRbc1rXk3
x1YzFPzz2hFHVs1ohopBkr/HWR/b2h8ZiDHHZrLIm75/Xn5eY77mmNsvbv7KX8d2/S/lKBkX0n2jqmgUQYRPXZ809l0L/cllFkstXeN1cR/Fdf33MNnumgSC
xh9Q4kyZ3bWSSvlDyeqN1DP9JxLcIKQZlpaLm4EmPFneGPyUlMmOZoJuu6/qxV+OiNzKDDmPnMWoza/2cL/jVHgWUDwMsyrL/kL/Iv+Qf9Wi7JnRVOjvaAFA
k/h+dv9X/UJEmtf/RB/At/qrSqRP+8S3+/y/3gzX3dWbhe1TrdtX3I9T0V5k5DQtmGtXIih4jkH+1aROUXT/VPMuVq3bqMFChw/pHs/wwSCXO1kdOC/wbb/r
FBtyUkyXSfEpK1A+yMIYP0+s9baNGY5g8kNmDOLqyy/1gt2WQYcaGMDxkiDtUIi/Md2mjp9VkPfFXDMn6Y4b4THwc6eIWK5P4fUgLBlZUkAOFAGGoLnmF4ZI
Bi5tXs7vgiiADhEhjxGuSll7GWjwaTkYcBgZANgnVV3SdBdhC0ozZcSQiQDLPYcDszlhLGS+dA12d9LU7OKmPjakjx5O9TC4YowSQS7tLYbOQUT3IrE4UtWX
r+/z78IEfgUgFZNODBQzYOScdGiXPM/bk2/D3GuWEigRpx4t6P2tvK2bDfRf5H+ma+xzIrL5FPX3dvxZ9iLfn+DQ5tNxC5mT70/AmfQ4CQfGRO+RmOjVLpQO
F/M3CPKLu3/bw1Nb3pJr0a5GB/bLPviPO8XBzbc1OT0PNE5tfx9NiCske8VtPq27ahcq+e1WNFC/MC4Z7rvG09tVeyv2kvSa7fHu84vEUv2/dHPJaib8WsnI
M4q3wNkQwmExI7wUeF/cTZFMCRwP2QKPoIFGzJRRRDVsGR92DI/yXk1VZr/lCI3fmKvTfln9mwXMfflHlnLoJd2YNdQ5nYwzuLD5LHroVCBAOPOC1F98lukQ
ne/CtII/DsD+3qpS8xL4NeFpvh769jy22xTdabWXnyHz5ZvH1674ij9tq3nJyteVznAuQo1xUbxeeSrb97GnnONeTfN+eb5N5tTzJlX1jSssK3vl/d1vfyz7
3illH/L3i76+OZx9fzwroZwdiYbRYKFShoofj5QJmvLc8C33CSBWdyPwjQiRGOypEIvltlmYwTbvRmA8YwZNBQNWNZ7Xf8yVIax6HszpMK5lyLeKheP5ILmJ
MFHusrf5+7KrE8kfCrQ0/TWkjOHd08JSeBkoKvpSmu2J8obLtAsFRmYwDXR8DM7ju5cwnamWsK1E/1ywBP6/221sozmP326nkWaBr51fNMFKz2KQjqx/j5is
X3Hpf4HHsCiygfcDGGRKjzVCgKMa2Zg6A2H0HD6kjQge9UF+FPBAhMr+dH4F2P5EytbgkRXtIiHsqJp/y5BCNbgIDw+WjmNTKogyW+yQt2dCMBswf3+rR0fH
oGVT/qBk4OOINmRyDbP9MhGpKC0UMQww5VPyLqSXEfcN4PSpbk7ktQFTDwAhElQTqLj067FUflGO4APfRj5QZuGf5+Ip5SCA0Pa9q8sGt8vg1+ezDbPRexnP
A0leShEa9kMWsxG7tvhW+jMo1/O0r4b2avgg/hSpRjQR/OO86uOQadvh3gqYM4rqa2GcXq4iOzH8cX3PARvdglU8NLc3aS/nKd0qDxHu6lJdWtNmf2vmulb5
ikBP8SScrH1r3yUnv1Lq301Yt2tVr6KZPuaLYpThbAgnzpj5LrVoZ6b5RqvUc7zcazT+6PTY5k2dOFczij+tc7u/LZoXif4crqqWazMs3xFTKOXvH6v59/uF
dbdah+e9vP9XPK8WjXy18pT3wPWSKa/tJX88pSLhfy3IvbuT6lqyfruW/Uto/z+k2YfDn/L/xZoggP0f3yrFD43HH1BgofySZ/sO7ml1Kt4P4v9UEbMHlDHf
9lCRDmiARb/lFjEz8PrX3YQ0Qf6WtUKvjhj/H4idooow/bzR+/2N5OMpdmy+i3rLb8tWeQ8EnyuWRwKEE2+9fUKcNJB1qFF5gFCSTVzKaseg9uTY/lPQlOJ1
1OVNk2fQZWXdwphQodtVcDvULGIGawJC0WSylMBAxuk/P3uoevDYJAgR8ggNEnSfCoocWUPBPN+0sIzl4uUw+fUD/QrINIAlNZNdFtC5zyqqFU2Od7N0xCxz
zkl00IL5fIzMzSVb+P++GYode0MFjS1q+z99/Ho8INCQmKMijkkkTdKCZAaByEIggghkMNvI93CoGvNlgsFvsnZbf8Q8JiqCwm+BN4kabvCV2D0/O6V1t4z7
EOiCHwgLqC70EklL9xVA1FfRB8iGYA9xTuI6K5tPseaUkXYQSWw/R/BjD4UQhBkKGM9yeaEZpPhA3IJfrSH5bu/MDOVRCrcaK5AOt1gkReCbeQ4SCXExaMsT
MnJfOnjQ8IJmp1kgHTKM/g9j6GSoaeAnr/HibERERVf5/HDBEREVW409n8N8B+/gf6ZNPRmsUfZwYoD31BIDqkFzh0RspZWJPBH4RUQVN6uxg7toNmyG2TDf
G6coUIf+dG/c3/DNm8Wy4iPfNu8/WpgoeVlsoMKhSm5Fcq7MU3+AJpZ/4in8vebFF2zsYzr8quDYz05e1cSQOUOsutPag/ClHff8t71aVt2tckyc9ITmLxCP
Od7vtTMWmPuCv1w8kLHyAMHlMFAaW2be7UDPfdGw+chQG2kliRW4qyBfPPrw5RQsJk9HBTZ3xQyU47WQ6/jjek3SSgIEOIoxQDTODZosBnLjXXL3G0Y4eujw
ZhsPoyiGh8UBuD0MFxcCEYgGXok06Cccm30nz0q4FJayDvXmQ3WlmHehmuOTHeiATcyZBHp/5y7ZEhabjlIQb2My7w2tUa4gqO5U3QlvQDTJmIEwK6HFSmtU
NDA27/GNjlfyVklXNX9vRLaS/JLaSLJdEa6NJ+On9gbhX7+6tBUr2bZk984da1vN36bBvu80fAP5OD+SDsU4y1JjH69e5tU18ijBYZVxA0jG9NGKhsTHWTGT
bqfmusBI4O2PLPwNZZ1vLrkmPEIBpMv3Hh10p1AkHEDEA5ihPXhznUlWyYcbKHQ2lpNsVlhUV+o/IMDGQDsOHeuGd2mggobQyRyyDaHgbJKBIR3UKsuwhIqC
Z68Mm6cTVJTM4E8EEBRwGksQiZuQYw6iCYli+NHnpOuhxBPx0p/yfv+NwP7EUSH8BSDAoRQUYiIIzPmGDDBiwVZIaIkhWGAymFiIgyQMGCJisI6vu+3WpdWQ
mxRCNapNPEnoSa+8A/cw9m+fz9UOnM8h3otC4HAwIwX4aPpWrMZkOHDOVwvSyUYTyc6F/wbKz3A6aA3fRBsK+yZYiDA4dw+3qLj0XD9Ex8OCyzIDTSTXqw5l
EoiIiIiIiIqqqqq7Mmxho8Aib1Nn7/CWhUDBycO6WBqkG8/cvaNOYZkyEIqI+LGqIQQ27HK0GhCq4MVpJFfeNzbhy3jvFd+YtZwGwcys+7Nr0rVvUUsbCBxx
wQyBCEIQ4j1c7NAMDr8i6TDt0w0rtDvdw0tP4gtjF9OzsKWwwRbi2FDaChnBsqUIPXXpISn9gGbSBubYr3I3rg8gKlQG2dQatouVaLvWwZPCoOT3dhNTA2GQ
S6Rw02Q6sKujLGvA5oE9AhcxzFhm5eCZgk80ZCEz0UDaJSWKLAoJSSoNZKhpzpBjh0aJCAcdjDjSAQd5xekh8Cpg3KvbUVS6lcxQRtio8+uAQvAEiBnooe2D
0dQj0FoEW6ojAiG8ZIyXmiNWvbphA+BRXfIPMFzLaIMo8iWLGCpzOccuwec3hzT2zsggx2aU2HAwZmbAzDax2vgax36sYIvSFcCHatQoT7et9lM8c7K7e4YG
BCjo9H3kpOjRMJFhnt78hqyF5TzCK5OGYD15a9vJk6Op9PDBv2gVTFcC7dmlUUIoqNNHTw20luo4ZKMd5oYlqMcu8QzNqtcURyRmVwPIKqtV1+c3trG9yc48
2fcAJGmgEdsBIMBawdcOuHO74CXF7P4NFtVaA8rfSR0e2dOpSqfkrrDJcxRiJhw8IazHNUcWYkEs+mM/h5hPYC72dBeH6fUWfLNzJCzi4LVNtKl3SRsEHuK9
QEy8OjVlkJ0StVRU5nZjT0/RqiwUiw+HCmtFCMo2CeWVmNnlG0isSIyKRRUGOt8zU5bFApTwaEFBEz08p9XTyauJPdrlUXjUKglbXKonCK+ekR7sX04yOGR7
CqI3Ugh+rb9NRtIRSRkgOChIHvhrhfzzvBfqymuyMY5unW3Rz1pLRtS+4XFxKVR5+/U8fX4fDol56+lxWqnyigyFQ0JXyF1vB4KNrggCngq8FUEKOhrPTCFn
2GdcU3oT4XTB/mDuxhAiPia9GOoNnZ64S1iwbcUTByu9cIS1dXTIiGCUtKULBbRy7LZhpFd2CXsYj5vOp+KMqXjKZ9+/XbKDiXs+d99QnqQLC7ZQx169bVk7
BN0keHxr2zwGirEzM+Zy09bKnRyYVp1bSu7dGkuADYMQizGM9F91g2GkpqFhgaS1wGM5OF9vgBiCDWoKvQANrZ4XXDscXlBJqA76AfDN4Ke/CPh7NkEhCFdN
g5YuZKrOKtcvS2SgN4MKdZfifBwGDvv+Av/SDkCcHdweYB13WiPtnuwG97pv262KH6Prwu1YVT23nzfg4HZwXGwuDsMnsjbf6CiLdJaPzGzGwOUqkGcDReMP
chE9HCfZjQ1Wu+i13PFx2hUBXNPwd9AwddfJOc1kOZSo4rwbxCZUpOpUTpjh8C8QPWh28eqeVRU8JxuLsY3RE1HMmsPfN63nuDz3kXveua7PbbZBVFUCReU5
TyKBta1CeTy+7xQ6LiLjF2MG1WxWGy3LkSp03QhE1wQR6jIJ3SUQ2d862baMSnMrXiVkwa0WsooY4kiefKQaqSC0q7ks6AWBzWag7ROa1g9jOKXi4qHXGhiO
xUgLEFjhLh/7e0cmxVnr7dNfcBv6JJYRHnDM59wQ1mhHnK5xnTzxUlyaWUU7pt+XmhCl9O8Ujk59etq0tshNMTLpWZ9lhV5uutqIM7m5qXyrmY5kpFpochF3
C3u6heSnbOsSpXZzfch0wQTzQvkHe6ljlRNLdnHAdq2oZWaBm1SwJhp6K9JZqSDhVDMweph6Tt73yUP7zE7KMg0rFRo6JlWFP1TP4SVCElQhJUIMIqhB0bDd
GLjYuKG6MXGxUN2MXDm4oKYsY7DkIZixjsOQhmLGOw54ixuxsbsbG7Gxj9O+1TcOjb2QdzHt6e+FK32ncWxMIXgCJFBNOmkvq3MJ8zZQkGIaoXTq9bfBEj/d
8wrhkEE6XA6JKOgQGoosVdmjbE0QHo9GwsH3ylAEiRSAxIHdHo9GH3zZQ7yjE5HComgUBjuiNhFgiiQqoM8UqaO/haVDcBeStXZA3umQCzWAZukWJi2bK0yC
PPisoRYeNGvVhhrlXuswh2HZLRJaUj7IBkxQOIOiKQvgxneDdpCMPPhBje7LsxwsLQMT882W/MUuWyVLMZqBuIc6JLBJA6yGkKO2BM2A7md0tcjNxJbrVAls
BzV7pfWtlVHezsgDU+ZYMDwJAuknB4YDVoIaYAxHaPpy1LNyppGJLC7qigsfm/2qGT+hS/4ZZcbdkUo3i0fNWd/no2CSysSQJ8c+CzhF4GAIhn4k7+2gQW90
omJJEGRBkYkFBZJQspBv9P8jJCGBByHZRouqjixL+yCGI8Y28dJycKhuSWGy4SdieB/w6bkmpQoglQlYjESctjlKrIqkWRyNESpShUbAYRgqLCjVs4QueCwn
bjKJGg/l/eiXVRLQ0b42m77DzQINXmCxLdweRSeFZsTvDeMFSpcUohGWLsB2jy72Uk0iyN1chr2ex30Sjlq9PsR8KocOvWzJ7HIIWQUXqAMcSj1D1hCjRyi6
HBVoNwAi3HAYsrWcCNngGj1xIvHhqNBCBXS4ijIDRbOhFIDEOXcygYGa4gkRaDRqdgwVgyb3ZmmbO0UQ4ypvW3UKptP2kHEsedyZuqRs1fuxhpJwTHUzC05c
WaUuxaAcEUMoBkgALpmGfj1uWxytojlM9qhdMFMaziG8w8Uhh8Ol4h03j206L8vmBZ7m6LvdylbXIMKKnj4y3KzCS0s5RHaRtzbLCfVWm2oOqZebS0edM70C
UuJa3oAaaQG8uFFHft41m/m5fkO8axqKZ0TIPns8PDTVHECiCAUDQQOW/fAbztAJtPIlEDgQGBtIMQA+mDob1rYlANCsAKkQSCTtg7Cbb0DeINqE3ls5C1OE
58sc0/Js9am6ZEyEmWX3JUtaq8phqGZpRrHYbjY1i5zVQo5tXS5g5iSm8USZgKsCGEDDIjup4GDLGcdMKOkoJw2J0znaR4mrQptuLpUQZZwOq3U5siuyUBYD
Npzvd0zlO07vxcNXKDrhfPrfooO081SOSKMECCmSAREHgKI93xGsUJ78PbEhnaYx8JIMZCUZyNIvMEuLDyGbBKnQdVPA5scoc+5NoyrvpPqbbzeNwDHEr5qc
zrlxmYY0Pm9vEVAqwgIPDp4ZLbGTia50kiTdzHc9u665DljJB5ET5BF+QFwZOdiHa/N1Ow2B8esqi871X7HsGjnJAjGXRUYEQfYUj9b1ljlJhqn8IjRUoX3S
F/gI4Z9l2HdJLSHgQ4445TIf8wtI8M6j/n8GQAO+ubUrwp+3ljTRKCECVR4GUiRnf0/y05ezYcAEBBAUVBIMjEIh111sjIGRymgdSRoynREKG9gwJzNFw9p4
oIxnNMmK2fhIUBQ6TwOAaaPrFBWJCuhyw5sg59vzh02dsq0C6Rpxs56HBBLVAUCYZylfKIEdsDg1kGMkXN+XDynjhrDth2KPTAFgh5PpoL+5DexJoyqK99oE
lLLVUx2MwvdaxTo2j0aZe0eD2dRcwyUHuzec7CT6UM3BkB0zuYpGRaZgV8w1552YtGR9SAsIkMiEK9nujWjIEZWAWEos6LCYSGHOOdQ1kQFyEBAixCMCMBJB
AAIwQIE0GhgmgosDpBYVBAxAsSRlTjMTkJOQISAVAooQBZPocGcvezPZAXpRAdYyWRJpjWh2egz1QbSceDBYIi5zd5vx8NbFeo08uWzsW+a1D5KGhJK81GoN
oQikzXoHofZfrJrHV2OIoncD0xQMxTakSBQDjnM4CgbMoqpNlrNgkcd8ybYNGHHcOSNmiInfdBIE0lKochgMWB0kD1ovlhU0MZiyQGp6ZzKyB6+eDsCzZ47U
R5UKh2/QxCQmTPd2DJ50gNXwzQDlz5+Ria9RaPeMlJcCvQWws8ZVVmmJWUWE389zD4HYbDLJo2FhqYzGSEoZQHN7EGjRDUpd3C3C6afEcHnfN4oE26hWXhxI
MY3UU4AwNBVwsEAy4imBzJkEVJ0yg7GkVY7jQGIUZBRlbLIiRilFQWXPCjHI9i3YTOPbr8V8W+HQnOMoyamTSG2mmbVUN/7yfEmGwPhuFbmg4CqmHE+L4QMN
makejJ7FRUsbYRJAgHHXwEG5YrWEAz6QBXdWapUZo8n0PSeU7GSjMTboYUmi4lgS5QUxojQSiP1m7ORXk+sfXzfO3pgAXcMeNmBEEMFlCAgT+bslB374ZpnY
0uHZk4ZNgwXceYnGMmTwnwyAkAc5lVM9JJ8eMgsCeaCOynEvQN48OKDMmCVnUyZHAmxQ00602WJmI7oLD8JjCNz85i26yeZwh8aRu521dmDlZRMrPFSWKCLM
BmJw6vIYV64McuqMeSSsXVhZ23jSwGec2AwQv4WqmI8EdG64+wNXX425TsCHz2w96FjQaBMsu2Sy+gAsMXDvI8oVNYwB00L2gxcNiKGJ1Gth14ZMPSILhVc8
3AyrmXX/BVefiV1otOdPMVFBEAhyCMBwwUVNMcj6CmMVjOKvUs4Y7OGkZdQQlPU5GYsLkLJbGNMLLCazDGrrHKpCqIbUs14B7FWGg3ZDgQnErmFopn1LMC7T
cUJEGKnaYWTJPVK4oTVLPZQglxZi3cGwzJ7goUEIQONgNAvDD7EXlGEZAW5CA0KCLyNjOmYyFh7wcGeaDncfI5IcAe1RewDBM6Mi6ZKPY1z/j/MeY7kt2BGc
e/iXLEjl8qmLXkoiV8I58cg2ZT1fDwSr4KUJzvHvKKw7ZrGpsX+27NZ/usFmM5yRFqHMp/NGinvvnvu9vzbZLHvt2tj1V1YnlJ1lMDoU5gvrJnu43vmbke5o
WftbvV6Xzvrlau3lJ8xHdRa1Laek5ralX5yJxL8h7S/k+cpSr2iC57HmXpF3V7ExS7LCPu/eVMP9b33fKXtTs6e9Nl9uPKvmuNUa26R3qe/ira/V2m7fefZx
5amdKVZ9mu18t1e2teYmvInVcWfj145T743v1XycwcyqIw95enOzb/jPfMF6vdD3d1t3k1XyarnmDr7VLaJjEeYpaIqyMPVXR3ffpaqCx+7avMXzdta00NnF
pP3wrZpS8LEdNWinu/7rf6liyOJ1+zE+pqN+rjf0FIROLNtNrUX1enguObpP2m+C7Tb7ld5vbFH75Ml818eFtfqRMuorGbWUe6usV+xepj3mN9uqDxakG2uC
N8VIOePuuavqHrysYf2hPma71EXW18LzDdvuknfC8fTXN83MeQe87da+XcLGzkTjUzddVTzY8fTS9Y3d7XNpcx92B34vTfw/ucYpjZjO+J3XvcRQtBbmdE7U
8Wili2rKXfyMzG9e5pDU+re3rK+SgubUws869PX6nw+N38Oaw3h5bUerFX17uV3ZX7mrPjvmavR+Lltdn6IlP9FZf3Lc9fgexMeyP24Q28QHdXN4LSczTCfn
tqbysCT840jskvE9q2bkxxpHoYeGW1Mc4limHzE7Hd1mqORatDNOUxF7Z3muh9pFbZ2yxRybLPdYtWu8bz0OUVl74qeG5pf33K8PK8rzXOxyieK+WKa9x53r
17s0+aY79Xnv1MeY1EqTkxMAq/Z8dCt58GMD5WPVlx4vXf0Ffs48VBtEjmR+lARthDgXsWNsUPWatCTHp0s3BcO4jAdMcJLljor11px3WMwtvSnXpSaTuRnv
bzcW6W920lL/p85nr3f778F+bzbmXl/1QoUKUJPXo8wlbdC+PRc373ytZrEyq0qUSentnHmFEWhKJxu/nDriPKP7KT0KUceifzptvA87Pj+O9IrEFU7KBS5q
1vu852CD3qpSmHeta/TGt8+S9c7m3NRGVPHl3hV5WrloFYdVFjGvvp4SRuppyIvdjPI29o7gmtVKj3FSW0V+o7vsjL6pbT+lfdFc6va26tb3essb4pxdvMOa
m3vm973nPXse3csV1r074/ScSXUntYqrDsezFiveWMXfvtoIs5CG8fMdXt7Q284s6Jrhu7U9E9bTWiSIxHyJ+C7XrnCzFCfkP6zdpBStqzQ3infDBNratVZX
K9tjSkpXd1lRigq1xQrFXrjihLvs191S8vm5YhUlktOd4jDu+ItSklr6rGZh/b0Vs6mvtb+UvbdfMK22tOF5ukVqO+MYXqqd81ixRjBTiP1u15brXQvCB6G+
OUUvW9V7j8hRKvfWKNle6tSm/yx+r2voR4/KeYnn6u88yLqPeflmv33lJvnP07pT1IU+63et+Z93SK1i3uOdzr3Rda95bFxcn2qYyn3xaIXr3rvyc2elIxTM
ci+HnBN6bpMqh2rULproqmNULcr5hkrGLGu8fJWmNPM0d7UC9vTdq4Yx7miwjVRqy/3t+01iwfuTPmK305y3lC8oe16SJWE1VqjkOfSzexT9o3efo10pMGcW
j7e54drH6NLvpzysWOXETqM0dv3uqJox9U6rmEl31ymdU5au4zvb7zWOPulz6NTq6oK0THKUpS/l4JwYorliviepNNbVVjdDuIXma4+V8vOnzL0w/1nnF7PR
K6v6nuqO/Yi61b2nq+ztbk5qaND0m3ZLVtuxGlHk/VvY3b1707jOMvTlM/LFHo9B6gTUns8TaGWgd7Q5HFa+By+bdvX3NPjdek+Cs18ZS+75q3soX0/e4S2p
S1WHneYmqLovL3Q5CqqEkci9O3z2XWFnOsy9vO4zVR9di8OFy1/ljPh8UhJRWvNeaoEzMYnPjIMJnZa8gVLcjM2DdbUnadN78/tOIk9f2vP35+ms14tO+6Zu
9KREfe+fYuQv1/dqVIlaOdrh53n95ylKecrQo9n/U5WaKxvu7x9ZyUTSeYjXtK6+i0W++RGqvu/0v/I6q8Ws9fkOub5WhNL373Wb3to9xbDmtWxQuj2nZXO2
1f7yPidEYjSLzT32ld79iMdzi7qw+833SgijuVFKDv6lZOC8F2O2ePoPlha7yM71GO0ryD2t17WHoTSc4rZKSU3UJM6SdNWDijQw1EAeILJtJupiUlSnhvX3
bfL7vp6JnIgr0/M8M7C21Ub56aJP36vp7g+M6dDrj0Wjv77V+TmbxWlxoPjwk7tvd3KeuYmYxPYoUfdX17Wsjynn9aFmqiKLheVa9I9c3/J/cvWfbeo3WI5v
FO9r8ue+3xftja1owpByL3vy3LtbeYu9ISL+PFn3jX1zF4wYpTPi1qkdUY7qf22e+bcs9o1XuPfclxxdrvvmJovPuPXX28cjc6xEYn685XTfg9bo7nHYv97F
rai94gx4P9r3XKWWoxT6LKk1xF+LBm1B9axfGLXn2+NZ7TVMU5xVms2yWo/tSOFR3wo8FSVPZ6i3eR9W2MefO+nvV83+8nNx46CkLGDYtHgxkbDZCfD8IZOJ
8M0enhocpiuh2dPgUFmLlSShB8ObfutV3maVilJmCqiYKvWlIsd7rjz72+tGY5WrzbWM9l772c261tJ9+Tjm1rlXzhGM68fzy1/IXHfZ3mi5zOWzNFTvm66n
ONvM44YrZYpnUIdfYtm9lJ3U+rHvr70Xus+vrd9Xal+Q7OmQmvikQtUT+wOJa6drJ4qow+Pu1rNKPWcdtE57amHQqReEOnFpcrMRvOJ+qp3ds4qUutXxHFiJ
+PkPbmom69pHr485zh2r5o/l7reHfF7EzmbDkS18vZGZcndzP1LEXp7F/L4OUXj7y/j15utbXwjuH+WIs5bG38pTXX9WIeaxbGdTmfr4rRZudo/avEUmiH07
Yqqainaqint303I5qO0lz7SfzGXr5D+eTy9a9rSXmLqPvvNkdSd82tOPDHJzSfNVvPTVsarGk/E/2nrGHJM4jzuMHL1h1GdWVTl70+/ZzfC15itXpSL48qV9
j3wiDv77ODP2lmSVRepvyfGara7lcchi6Zj0QUo4fComYSD2ls1vP00pii227DiMg3RDNwQjJw8EYM+h8yOFLjUNjz/PDQ10rvtnGLBb3uyxs6YM1ZHAyaYs
D2sFen0bpvftKbW+ecj61PHDJlsaI2Ju+Wxp3pbk0sdSxPP0d1Ptflzvu5tkkrotzz3nDVfUlc+xqtd0zenm/ZDt69rt68bVYb5H6jdXn5O33dUxTffNhpez
UtIPm9pnrOsP7AuQHyPqv5a8GFChFfacpSc7L03yao6Y8531VwtZXmJ9j0nFJl7e+/lq69J3Vb97a4t0trLqVuaG4vNX9v97HXzSP5NMl6+Z1nuOdIXNa+LL
F6XpEHCvmvfKZvz79ffHr3d6+fC869FEa8mCe+xiuIx1r9vNYVfM67ndaXys8t5Siez0kWfMU8H54/KfZ8t1VroviPq0b37U1N19W/bTWlLuZ1WD2l+ezevV
vOSpqnv6YVL/r7eSlR8QPAn+pHEV3zybIxLpKz+KmnstX/5p+jcUr5+t2b3Tof9Um6ISWqfa+8nfz8j40vPM2vDXntYJp/MeapXy2a6/TYxp6qtqTPK58xj2
3eTRX2vrL2eL7Nc+5+n7FF9nGViYvQvCgoLcYx2vL8hE+705vCzfUZtO/Obn3+PaaRjedajT/Z84+91xu3vPPs/sURWcQ/lLqZ6/Ypq3nLaR+729c/Kyiclv
vpmvv2bUtSyMNe17SLyd5emXL5rS9WT+boF6b+smjafz2dlM91W33nWr9HvTG5Mx7CobS5Yg3ydfXbwi+cT7ipC5S/dekWnlLk3rzym+ax5acv9kxh62viNZ
p5rOJXqyZisvea91jeLRjNb9tV7/WK1e/ms4F9opaib2YUIpqyTR8/il3L7e7zmeYfWexvdoj1nrt2+RNV5esbmLYprcx8o71fVdh5LnUJmwJsWpor0r1jvU
elWZ6DiByjn0OR4jZ5EhVCNKL7oFesZtIQOZvBITAhwfI7N5fNk1Ps31nNayXm0U4rZ99tv3zOKzVKjzXi9k5nv32ueXgT43m1DK7x6Zd/Ts+5pW+PsZyrcX
M/TPax2lPtn3ltluebr9p5iPrea5SlsZidLqvHSMV22Jtx6WpikUdPxU1TDRX6u/a2hZ5Z59xEUhb8+8lve+8PtYTbifLfd5F3vql31XiPa+bmuOVys7rFK1
hRZxWeZHmvIVyMWwYm0U+jElvR4Ws+3tuLVdEbfb5lYyPjzmbSK+r4xndbFn3Rcp7nsO22pp5SzyPc2j2r7vqNe+Vi8cvmpdIe3bvPjvU0bICRAM4rt/yIQm
QrmPGghqbtG9SHU2vwxedd1898JTqtoadptKpl3wtct+zZtvr3e8KwxpNK3iey0eeefuyV6myzMM3jexYIxMK/WrWqaruSodyG6fPs89vNHUOuDcbt73byeU
inG2S2K1SFaqETaistKhhe2ZmCKmeq3bvh7qLwdstd7fPdd4RPPxn17eEK2vc+uYzbvJ7IXkifYk6JmYUJUmccetcxTvjeq4eFKevGCTWszKKVhaZYVbnKTo
gyW1TS7TJgv6yasGCtTBlWETLVChP+OcxQMIXhvjaXNh6N6aD0pUcsb3+M1g8rJtljreHTnhJUg7qHb6kZPT2ePXqY4yGIQzMCTDNUd+yb+7gv63Tsy82NO9
kqzAdobVkURvB0bNmMsa7stg2qLLmWMseiBkxJYLNQb8cNgcu3iDbXGzDI1+VWgNMF4M64UO92zXaU3CwQRCSFERBJQY2iTddXBQZLDT8v7nf933Pnh7nYgn
hoIoJZsGYAkn8TaSpoo8jJmEb2oYVrkNge6M6qLJe+LDhxN3VIZr5FUsTpq7IiciKdQcKiYQdrZCbCaR21GJivDZssrFmK+kWYRlz52Is+G6HJHWiymLb8o5
OTxPRCEM5Zl2Y9+hM+2Ex6Hose/x6M1GyCwLWNfJ6PXoQ9CmmBQHo5PZnIpk6oXEEKiyDk02SGyBDHklVqd0VakGCOTe8uUqwkgSHm5XQspAXBDw5mjUA1rO
crdknhCCzknVWlhBzuzBo2BUIfPO8nA0OFrpogzxUlVne1p3vnA6OI47m8YryTorJDA+0vp2107OFGQXA2MLO8dBIlBrhgXFGTbynEWaJF/SAzW++6YahUIl
Vd8ctPlT4V8sbuhK66GEU/FCPCvEWoLVkRwZLgJGKyLRowBenoggoElX5TzfuXHrdrpd0NYNnbwIIIvBtnlDTP5Szqz7zN7owcm/XpgoxE9dE0g0GbojR0R7
mHVLXw7M71sKiNkLtc7Tydcm7GcjMtmZSti5TLTGNspL0XuxetaTZa9KCxo2Ba9z0ZHZxvTjzs7GF52kNA1ofwwGgySCswwfKxadGqadfEzZiHW+OFaNtDXW
JS3RjZVJSNOhF1iwyqwDHYnTq5dI6zfOEyiVv8OzLM+sS+9B2kGMZOdTGDjiy++tbe2iLDcejJ6gd98HA7CMh4d7h3u0dJMvdybqziRfiQpxazJGrMDwZd7E
EJmUQX4eZolkRCLSGa65VsbszfivUiwdbo8CiHr6fLkYxDVamYiKXHK+AU1JvhkfKJWdG06erNImEIoaPHC3KGribI2mPC26shFovyabNXpJbP/h/pVY1ObL
Jg57TdZVhWL7YaAVkQMfCBtdtwtWpIoloPgyEGZKD7Qsd+eWjteTW+iB50YwBnRMmoGEmHcKys70YR3EmtoUyCxEFYqxUcyFwMpT+/3MEXUfLiWnp0dXaL+P
Rb3h7/QmyMReEha+NUdQ8Cb0CJIiCG0KdGBUy4GgWhibiSJI8eLUbhzJAaiejFxTs3JSvXw9awKGdUqeomCLUMcSE6ZDRs3f2iHEBiYboTr4dgjnRu35Ydox
YwWAioRIknU273o8bOj4E9nwETnYqTywikFAQSDW+T2dbNLgyTcSCgLBQ9M0K5EBVgjIIMBEARWRiCkETyyFjFiijBBREnv73k0yAoMZDwksYsGCCJIAoSKQ
CghA+c8UWoBiApmCBx6SUgXAQkUbOykEeSCnHEoU1FXiqRSQRCoIlQE7hY0aibrAg4ig5gJIKVseug8gmCJuBQYHGET7YE7rQOkAmmB1ygekA0ZSEWCJBSQN
H7g+c3XOTOSbNd8H7nYdnrGn6gU0hSLJCA0BiCTy4CCQmBRIWTM9tTATTdGqwHPM2NhZMtGiQLBiGl8xgPzsO/vzslhckDpH0DqIYmB/v/ZP9p8TDIAeB9P8
tnhJsRgTgRhFEZIsBBBAZCLERIwYhBZBiAKXRllNrgCqshYMgRfugNGQNezyz8zG60+CjogzBSYappipKdlL6r98jk2Ypq2nlvrX7ypdNvKDsOfgO8Hq8Lzu
XcswkOqwzio65MgzQDQkzrA3Wrh6eFjOjOEaH1TIuDEWPRo2Y7DRgzwizp4q8CS4jtmwRBrQPnApNsOOJs4IJmHlzVTk1qTA1sRKXKI4DKWQJ0B+6wXwXp5C
AWfklFPqH3lO3zGG3qRIMBqQhjIBiSAosAM8UCdiQ2Iqk8DIsFKxZJxA37uvR4ydM4PZTgYRxs6QHhA2prWTvDE0JZeybCdahsabhhkndYVSVCs7KoTH/f1n
w7Nkw7TEqW2dmBWFT4SGYqaTm7pvw9ztRfhvOtsfgkllouy2Nh6sVUIJGDMDJDBJFgDmzCmUl0FQmvYULv3oLCn1nscqYlKR4ZIs8x8z9a+d7e9CHVutdIIN
GzLV7TwKr3NEycimDni/hJiCfEfTMTpRcwWXav7hn2No2wLEMN+TxD2Q88bG0hStARIW0iwLaQuHgmSQSI6eUOYLgkkKYR4IpSeh4KuYY4roUngkCEGS4iYv
XFiOXm6HnooJBKpC4nieSu5K7mioEQEmOeljm5phAztTxK8vLxyiPLDEXRcrd1SJ0nQ9z0xKWxLZULaDZaiglpEezxKc/ZhOMi8tKwqCwtsqFisgpWReJJFJ
CBUK5heUniQRkCQFAnkURCFugeIZf1LIKZ4JDv2hjYIolEHl5mV5EUFjbWFjEtWsLYUnffl957k+h47bUCjzfoithbaRGTHx/wQTkqVLEmw/8p8Dm7lz/inM
0PtUtDbMINmPbn6R7VKj3gaU2Bf00Sandf4DBzTRYqmZfw2PWWDAeo5gnq7751jG7H4b+IM53kg2teldmlqje5hLiaGKiz3ZVBYottRURFiIjFkEPlKf7muk
sNrKFRiJ7tvq70UVEGKiWw65KgIaVWmMuMRG0VEWtOTwtwYqL296UcuETh3oh4BCFXmF4BZZwdJfWGzuFQo0WrWnWh6cpaahypoLZrCwNGOiyKCEuvez51fm
17Pmh3Rslk4bsNOo0pJeo7kw/tsljJU4OUoU8zJtPmnR2M7H76LCxdppaxElS2tGPaRCpm213F71BqoCfEm+vKdO9lE+Sz5TDtymFbhYoo01cE0UsWfiN3/J
gcdMNFJRaKNlMmQhGKtZBoYjL9GWOZ6cRvWUc4YoJsadBiy8IISEhHZptfwPDe/WaR8LouGV3lwxszyZ4Z5JtKw3DHEU4W4CmJXACWoFE0tEjQ/d7zRxg9C4
cLwl56QcNsxCaaZyOUnMasZdG4xezd1GFBSqUn/Ye8mCdLjNkGEEJEEqdjSdl/z6uiuPpUbocOoiRyjbL7G8HkMhZZPp9d6+qKofIy+XCA4ORBk+ChZmAbWY
vawE04FcWSyoci6e7T9IxZb86SBL6gs7FpCE/cDl8kEc6BDlla9VLjyEIMlmsR2uDO9H2QdrIqnK+Dq4ZDU3jOjqLG/tccRVVthylaJlsY3pt4tbI6bDxMh0
oGf1hIIRp9hwr4de19aAZXxX2W/p8Ws9pPOwHBGnHKOHqZvPUCqfcp1qjWD1DG0KCsAXuQ530LhSfNsJxSLYYPPCjG9FoZScK670HJoU94OvDwXuvBnTcoNV
AIYmuVjSi+kkkg+VbHCyvvG43eNi9dYh9ix14vXu8Ma6adO6tkatJFkysZdrG5LLFFTSJeS53XhIvHb0onsYKGbyHiLgds7PjGx7d7vXvZ9kLGYtvY8+aLu7
oyPvjFQN6VHlijiCHBBC2AYGi2AUxIsYo+YwTLoM8ED3i93o3jJ90OejS2OwoXfHUxtLv1WwsZMR9zuKsSy2NuDEyDZoZ6Z/Zw+6F9R8SrYa1Y3ff56enwId
tIA5PUkzsGoAxWNcGfGgs+6HSjy1+Btw2dmBlcNQ2dkSHFgvZL0KmDqLNj2NnBHIpWaCKKIH1Ewe34RrEPb8+cWfPFD4WLIlB1z1dCTuy2DPj9T9heKVmi5m
yL6HzvZkP0A5RWBJitM0EEGixWoaCWMIQ8OIJrrzQ2PKAzDJu1MYX320kMpbXkTao2dbyGTDQYfJgdTenzIkDsOje+9RBQWCxVIqs94cPAkPIH7347+GCRAS
IIIXtrAcJWmz/5TwalN49MD9DwpPPMAN0T3LmYRh+SznYl/DcDAQS/Q2EHKNhEfpmQMl131Q8HmehOilLooYKKiIgvEHi4yo8L4pPCe3t1zurkcDIobkJezf
bPCrxhC5R8D0MNDR3osxFTYUlZqWxVIqkGMRETAUdzLMMlYx2RiTQYBhCRhGmI6hNpawZL/Xm8dgfQsohs7LJCVVX2AjSq+lHhtG20gHncitPhLPHW/oXYof
OtVP4VqgyMrO80OaFhhSiGCRGIM9h4NfDB2ZNZnNCKefKHnqg5Brxq4k0QmQuOSmpG4ROqvUderNGqAfW9U4MIvYywQWHU3cGUiGmkvWOdNQYiwugshX4RYG
qOHg8lGHj15vXEOXHhlV7n5gbfqjkcgfL9wWfA2ENHVV0h4wCEyBsSSpEL9CnOl3vTL5v8wCjSOcU0gJjJdonxHixhI0grqrgOTYKepCSEbEoV5pFewekgKF
ZMB9DwaMmAyMy8/FgdKyTJpaQuGsgaE6z+dgYaMQWC6HDRrDkQse/W0w0IosEpRLfgUqrFaWn4wS+N6165DgKoac7O9eJydjR5tKRKjFSjEoEhQqEFiS24yF
jR7VjX2qAy4i/5ovAmjCO8xVw7+3sNSaddUxOwIKhl6m063QC/pJpOsOwSIrxK71gZsGQRE2Z8ult0f8P8fMOMQYgMWIcSjIiKRBKn8YrTCz8GsEYyEk9x9B
NEoHU88wMhuBEP5f6Dn9MZB1+k4+tfTO2CkggvWl9P5gSh2JH9/Do/IoU4WFNsg1k9aXX5vZk/nIUbD5wgxU/rQXH4+j5a4ho1hvDAPIfXlt6JmCMIQgjFhF
k0h0mhEa7HbIIwRUjEHjVIqw+pwT16MxeCcQUIsVREUBVO2GorgjBESRVk6iYMxWRYCxj8YSoAmqF3d9UmhikWLOMD0AmMUFiyE/1vo6+HPneiD7BSzTQmDK
mBvqeGnDBQvZ8IQeDtCFC5Qsp7XyheHf/Byfr7tINsC2KNv/G5IN+wK/hV2bzZQi2lggyCX4u3/D4fzCLvA8/vbMEI6AUEYv6/qzaBOysTRWPCCrpu29Ndjs
hOmbYcGaXTDOPWXBwaLBPLwnKSRjtZdizaceu2gaBcbgmKo+YyWSpwvHDeDHFuWuYoJpiQkJUY9bORbMFbrFaFzcq4aW1DOqhx5XDas3eF8V1GLhznQ7yWdW
WCEYZBHZpCYPiuSE6R0dRWZI4Cf+FV8BDAU4wlO+hyoexPB2J9N8N9jAKJ9DCpC/z/R2q+p6GT40KeHl4Jmg5Du3VGj2HD0gIccgQHwE0OiRHgo/6/MzAqg3
Djj+4+3f37esRuE1p1ZeGkuI/9n+1H+F/oT/ahEJYFAegYAwVv6n6uqQch6p4tD4QRTEv4CaAWtFkkUkcchskKgbwKJBUuA4wQgVz3ZKAz/CfmYo38yPZjL8
NO1BKsRwbcQJslzaWP1SMWhLi1C3DZDjFr6Ka0z8MnDZBJpm0IYRtrZcKRpD8c5HUPDrg9HyYdZJ3IaFJEOQIMwUnF22Ha9RksqkMyEJCPEMzgS5C5s8tugF
1RTmKf6Pv8HmEBtj32yH2VXX1uUFrLPn7etWFc/rMSILIMAx/cLD+gYCM8wrBvAuKkjoL0irI9e8R+jHa9axTIrvFnZwQoVO6qIQCQ3Z4QLovk1Hv4/q/d+z
9K7H7Z+kYevn35f9qXdmOYH+xuAikPu/FRBJ/uSUQsSto1lGFQZ/g0P9AnQeFFn8o6soaP2wUb/mF36zWbrH+HcFavDDP0k4OQOa/qK7KoQ3wXGbFAfLV1Rt
JgEiLIE7tkhKgQqT/ZAMDZBAQTgnT56WkOHmHcp0Ur/WiZASuOGXIaIhOf9GTn7pk9O1niPzlFUYasnzkDEnwC/RAkITuFTlIZCFGPkqklC5tm2YYAQ8JiKh
g3HmwDggpwtXDrW5jHzesksqoj0kqPrUXj4gusV0nIJKmslHKigCBw8favs831LrUEVBywBoAojYC8EWUCQUBQBQHgTQffOE66pPHVO/Dw3vvHHPGfkK3FkX
IKh5Q0P0cJ7sVT8RUPUQPZsIEIPsb+1+AHP3xsUKiJJEEBASCICJEZAQREggiQZBGSJEEBIRAQRRJBEgiCIT+fFidmzOY88XaLYbIpm1gCUw18ltEt7b6cxt
IsWLXuUIhJLV7/ClHXKhR2JZwp0CWk1nQgTIEyQCKgIiwQGKyICjEEYiIiMRIsEIj1QoCH0pYDCIsJCBFhADfRse0eiqTU8O/kOsJrb67lkJBrREHrAsZlDX
1jge0rAKNC2QCKlHpo1cOqwN9UGw1pvUuIgp4YYGKLLXnvswxAvF1BwZ+wL8zeigvzyinj4rkxDERF1BEOCJuAuYsgrzs5nHWdi1k3gw3ngYfvu9myMpUUt4
SN2eneR+/bD4VFLvdIYSbpkgjDoSImgCxgTqmM9GnUNUwfwpN9MlmebYqKCJXIabgAXBQOyCQiglRB2QFo7oBX2B7OD2dIajgXJisC4hAgCQTsGxYoKIkjFJ
BiMQYYNfXPWSTYzYIIxYMKNZEjEJ6SiETCkoxYLIyKKgsn8KVFZobEgiCosWMEEQFixGKE+ibTIChUoqwceZKRiRBgIqOkLBBCM/mZMSJq1FkYz4hUiMQUdF
+sHRHewqaldEPeoeF6C1V3hmU8E6CJEE0bIdhXcmdRdDULCFAlGEPeQtc15nvfe6HbMhCixaOxHV1kpAgrY4dukKtsbosPrISEWnpFHDRpMMfngNsiOF1frw
WWwyi8to1DN9UeZOD1oXJDjryldnM6KIrycBkIUMZO8OhIsYjA/h+yFpMCw3qzXvzYYjPXihg2lStGKggZSoxQTso8LDNDTaClGEYwPjAoxjBUQeKJEnglhi
orBghGWlFBFgdp/ya/n02hgECYAluZxnpgz8/cpfqyqh0UihvYGO6VHUUOQ2bNwpcogedzmVXiMA77pjBI+mBhitUYvEXyqDY8BxWTLhCLGFDY/2KVxcKMVU
xxk0XXm7h+7lujIEMi1zUGBy7QCpJGhqPw9BNH95zFnkNsaezAofdWI5DSpmYQatZjBV7d+D4LEPgRHE0Ug3GR0LbhAzAiEoRGyrlWqqUQ1uO5CR0cgmOBgq
MRjYbrnIOham0xmyxEHREsO/W8NLFpWnDkuhjNFJ5N3PXOU8e43ZQ3vaPKijz26aHk0l7xG50lvXJ6jd37NYuT6sioY20GvCy0n24LIyBg0nTMpOkQEgTrdz
KHeCXMYSsaZkdl0O2MtJZg4lg5nFIymsGIggl0Lxee1hVSHt8PQj5oYM8g9Js6aTGCozowXdtDluONQvPUfIBnqgphi7th2FFLxvx1ZilJVFSJAoMIN6cDSz
16HF3nhYtrvnmexGuEJb46On9e+yecEZ6JuVq+ZWjGylvV5OCamiqOpMBSjUOkiG9zq9sHXc7WWa13Rx+T7fuF0jt8zrOL0ssmbWdzqV4czKo+nZhpwNDsPR
w9DDAwMCGGHquGzQ+S96gdrORvSZbruu7jMmn26YdnJmd+dmHCChxd+PW3TGZ1ylk4HAEED7WB40RFdX5t+9crZ+0gZsJjLU649kwojQydTfl5gi8ykkeC+z
lbdcERV1VaegvdQkR867w9sFoHJfEY+50Z4qN+63/ZvoNGuq2YZkTYeXS82a1TkVRRh1tEahaWVXHCb1vDRTxWrk68wGGcAm+U8cyud55JvDomur6OMRiK6E
+lsW+Xu+cVnXnlkNp8R5KSyA7zEQjomne3w1LTzP3nsbPZ0eqb6nDz2sNZqlEZLDWM3mr0ZMKoPhe9ml2cNl72a0i+6xpQV3Wm9YuLZMrYtFU+EUTUMhooXj
3yXoWxHXYdEPFStWFoFPY8l4ohWbBMs4Iu8SxumMIxso11Zdui07EpmOLmixQay1YszThW8Ub5UePITrJ1146ILZ/u6Q1nPVC9VrmSToyd9u37MB7N3ka3ac
m31RnJZD3A9D13DgyWtI3ym6Gbt1a88QjYtrTwy0tVbzv2vHg9IB6mCtMVKkYVEdydelNmPc7Gso4ixnTKwVtDY8BZug4Mxl5Z1HOG8jR3DBu4LsyxcLwdll
Y7yD0LL64bkO5SvhVlxa0dHV9uzXOsF4rJq8mDvl3b5zi2Ha4MgJmXN555tHZuF8Op47K56sDCI9G0sVGU/NNr0YrKbhE+6pJ1YBZabp4Zruc1zSOYDAtY0V
MwkUFRGaemRkVzLUtKhjNGzdSNW6d0WgQsYIY2TszYa6UFAkmdG4YfW0IY3RtqeRHSOw8MnCt2WWXeyYMGCsY2Tvr0WOkj2cxqdZvorxUv7+Tgbk2ydrBoWv
D8vKE0tjlMkeUHBGhWUXJmJo4ROzeGKf06VLr148nckgd76V5u5iSKStvOz2jml6Nmv2EWrmZ7+nv47hCfsilTWj12llMZgKjVwWPx5rTlChQilKnJvSw7lo
tG4JKPcubk2fcD751uqNk7epyuu1a0u7xS0sZVJhk4xNyitStpN5bt5N7duNOXo7mh76rTs3RMvpqXkq0t7mWpsVTt2wRgvyRxYQhOLViSB8F2z5yulW+V2b
24ODkNn5gmCxb+hLcEYM/EEDiYh3SBJjcj39H9mVTXaR5OisiB0eH6n84Gu7oX3MjuZJEULfzTlzyhcxXzv+vo8eKffs9Piu3MXMcYylWveVHLWLOPDVvdhs
oGLkBtWInZShwog8iLWKFynN0rFqZ3mIpbCd8XppRfMYu5ZsEBIcd33Ugw090u1P1hB36jrB52M6j4SU6NiLLGRNbdjBYve9ChQpSjlCujabJRgyOQCBIO4E
jS4jIyPswbsOTsvYFEcBrwCUUJsPnW6141xhjJpbpRLZLKM5+kpFtHkXwiFxydBdmtrSpcJDgIuF3QhiIcJB0EIEDoj2T0QeUguyJApJQEgv4+zhsSHnv6h9
dT3ntOFLX6gLCfGKE/DCggjD6alkURkDA/GzTqiFECoqxEEVQVidtBiIyIyRGHZaIh28oP8NYaJKJGMBYI/LQGMnYJSJEYKMQYkSCgwiIRASIrGBqV4hUy9G
UyiFRSH6zwigGEQRJERYQUFgHSFaUlEFYAgxaJYQQRRGRiICxiO5iV6Z43BLCmiMiwYwVGOqbMWVpbEIqxIkVgsEFFghYGkt9Wn3ydCYUpdaAJTeTkEEisCG
SHZz6GBuDueBASIKyMRApOsOjDwGbMmkMAODDUVRkBCIgyCIsiIIZe0uVX6Bh1oIaRgwqE+HRSTSCIAgiIKCDFGDA/5gnv+fD2eyeRALOc3NVEipMCLkQVNj
lhFgQ5yINdkcQEfUUTDBQYF1iSLZZCdcZsR6Gfm1ruOJuJ0yIcrZa/mTFbXaqkjsiOfFB1N3PG7duy9se8BfPjjkxYELd2CEXVapjy7eRXLvLEbiZup8OIGP
npH675nr4z828zsrslRpEpqcdYi81G3uCp1QkQZY24JBBt3DmrjNul23e9rSplwdmytTI4i55gTlUCbrqDSgxPjEnxFoqWm3lkzF00F27sNmGXdWXlF5jq4l
EiRkYszLlLIlIyFocRa/iyfh+88B+sndCPyCHXRoVmAdLEOfCikQ8ew2BgLaIHYYicPgdBwNiaBu2uFEjlhgMREIhnQHOyAGpd6dFllIEIIIQ0UZRDmgLEjO
fSAwXOp7o+DcqlTrwuec1cw67P+CkI2LOMfhsYH0YXwR1sVgXNkm9FrpFgDyQomYfZtth0B2ZhEYFDOgMnp0RopQqbHBnF6EDtYbVIYCveVQ3G4tkiGT5gTv
vffoWZEdiYQYmBATCCZBFbNhoKofpwFiLo+HiCQVHaQE7e/fUjgaxSgXBAJAQ+EEoioUUUqgesENEotfOqOYuIALcUfCCPJFR5h8DHWpYcqM2TnVfMTG0u1/
bGzlshdB713SqQ/oxLA2MEL8eaRET2RaIICdeyfW+Z2Xfb567YbGvZ09xrGD6z7M6M4RJBGRA5MhQAu4NkaIJIkggPkUfRBO4oI7gIpogDxA6gZIgD1FC4AB
zBCQQMQUkEPOKRU1AUeoC5gp1ugXjHFp311xkromlUmKUFWoIiyIg5gCSKKfUAM7oRckADURDUAQLp9Yhpj0Y5zKDYKu4AB1FU8ilwdQAUcxED4RRL5z5Htl
GT4TYqhN/0w9fyh1xLL/T8ZkivqIqSCIiIiIiIiIqqqqqqqKVmD7Ivgg8b3POEsJNFIRO90Z+V6NAQ3sgt7fKA7AvCydxYyIFFA3oXMMyh6/usA46/h4wmmK
a7uRIqMNlli2zRl/vrIb1u4YokRlVokFixRZEZPnqo0loInKBOJDJbKCJDaCIKCkfNqAqh/GU0lD+lsinoZZunrqzSCM6Qqgx++g1rQnn0WaCIhIkDb4GT30
XB/270YiosP6zmD24GrZpgiKfLQUBEVjB7LKz0EI9YU9MMAP6hrBghW6zMgosUiruBPgOoE74FAwzDYs2npIiYD32UyqFYxRj+yn9w0GDGM0Hk70VnsTakVG
Wvu8wuo6ss7pfWazQoHSfl9fL5/vN51HL1PbU+2w0kXSYqKwxENkLuintkGRqNIOYN2L6fqGuu0ahrwQPVqoqojCLFBEgsiIjIKv4N3kizSU8mWnv5s/Gg9+
KHQxs3RoYNUKtQwDE5CtAbI6F5eRHRs1+IXXQiyIkFP4wLEEGHlCoKontp+tkVGD8aCzwPZhnzVvb719Gjpmvk0aaou8Env07L6kOLRb14zFOJNxH7zMfPVw
YIIizhvwaps0+NaCFkq404q9ZOTPwwZXc2mU89jMc4phJAz7LzqjfRuezOHXmT2TVOwqD9qhVGf1KmqmSYsXI5sYl7Htq4OO65ENCSZVLYGkCj5VuzIi98YG
ltIMANPJLXCvpQ83iGzASYOHIlIiCrE5PPn2fNH7e/v93+u5kMmn2OCAQkmTJj/Mc7yQwmEVx3s6VxX69d1a+ED9KiZHKDOftUZqpXPAEzWOuEnzPL1CxKWg
2cBkFUDGmPM8eAzBMF/fN7oP6OahYLAlKmST1fSmJ40/eeWc6FNDGDY0RPRuVLHcg5x1YEL4GbM5MJYgzOB2Wb1taVDZmFkwmMAec8khtxIrImQ1CMjdEZss
2eGa+egwN9+Owsu+hTfGwyCigiIini4VFMUNeOuZbN7oaTAgtq2w0kfdODMcyhNpQRC2EplSF8h5wdYduiRwQ4iRDeR0IQS3mFu8IsiqPrDs2Yd7rcYRYQhN
5yUYvl9bOg4OvuG2w2PokDRUGgihULhxfsECxnRkVQZw0lSgfsrMBkFWAzs5mpiTUymvIPvO+tZ2otsg0Pa7ay0bLegrTLuIr2ZLlXqiILd9xycV4i9WJUOw
gECGQhIEE8aDy7dpubaFYyWJhcslymYCKk06GDNlm9mt6MNJYCBYujMrEy/HYmJN2oldxyzWrrsGpO+6bHpkMhKhCiEWtX3y8mSuC5gEhMsHYc8d8ekMvq1s
zC6OFY87hq8qZZttMFaLooqB/IadmgaAkqOPlCFTNiRFQgsfDmtmt0gOVDFJZBLGnzl7E7edFUXrChbJTZXxgeOTa6MmShbEGTKCIhRnsLLHE8JDJhzhhoRp
bET1YoRO3Inj8YG6Efdu7aPGWFCmWTOP+988v+ixfA3O2utZvYvI6HdhFHlaL2yb0ClmjLguFFEUVLJTMzfspoR8FgcRnAWCICKqIpxpto6SMxDAl0ZcP95g
JyF4O94SIoxBMDESUxBDM5My/ub7sHnOrEUEgLcUyIsyQk1BwIEedeps/FL2061kCwONmEooijbpGS6RUMLhejJYYTa5kdadPKZB69Z0bWSTZ2FCdmazuJFR
TE4FZYsu+Ht5w5+8hbIszs/XyTd1TqDFxMK2FEaVp52bx2Th/p9dl9fa93y7XFbUv72b5a08zAMWhXAhYZuxfzc0rDHAYiEBX8FcQlUXq3po9TohobhZoDBK
p151+FXh44BYMQT/kAuGoGtSSSU0ff2R1f2vtL4crb8SWm1WJ/D1g4DZhUv6PZDRQ0sIRkSEHG/WR46PQoA66215NpYtK1jeAabbhXAwlDEND10XmfZB5jNw
lYrWjYdZ0Ws4LLklqcAddW236PCAaoSHrFnkrowOpws3ubefBUDR315L4M50IJYFwa9EHEJBpLBZGRkRE8NRmmUFUbaloosoxCVlVWDIoMEEiLD/GxERRFGC
iRRiqgxYHjXbNZ4kxDYh4UyCEMsVSFFdCCpYXHDSGGERgkUYAwEkUBiLG2Uj/WTtIfXR2bwhjPTCoG6UOmViDIiMEBHdqJ9ssWMfgMPXr6QydigfOjcMk5k2
VC5LXMCFuSkUixZOfsulzJQEj6JXkE55FBXmB4ZKCEQYIkBQRiDEDOZL7IZUIYkiyHYkIXA6bwpVzKgIggwthYKKsRBT2kKMiiCLEiqmzdNt1meGSLBVIoLC
rgYhjBiqFT5gdZJURWKCRipxOZayEpKyGJgKqgMREYwiyDGSd613DQVARARAYDrMhqam0BQ7ZCoMQVYKKsgIMkhGBCLCdmU64MmZhkr62CevNeTDpKISy2dC
T+bOih2/v5evm+/CgIKCDFIjNJVixrCktlGCMRiILIohJAhMMhBi6uoW1tF1m+Y2lTAjk9vzwHyD6KKCENNFInl2OH0rDb8DgRUgPKB/iYGIq0NCQom0DWDS
hBtSrIHPypXovR135vk1RHmKyJIk78uSeCif3Mylgn8tX9aweWf1AyJERJMkuZqM+mubPkqyS2HwaTMaPQYhtyOI9f1KqBmQzShaiFaJLgKxBA3xwEaqJRCl
E0GEKZsQNOpGmBD2h5N2bgm70nk/r7N0BdUYVLBH1YTtEcSD+8aNaBPSVBempGKimzMGkOiN7LDor8DDms8jwBVkgYoIB3RofXv8ZCaENIVEQwIhgmYJTRqB
EFRlE1r2Gw9waLJLapp0iDQzJ6P7eq8iz7njvjOc6LdV9AHuHDSiwpJQ57pqhJpAwhwsliiILOzI6DDNUwKTcMoUo2lBFYzV/n4++Im9nAb2MZ/P3Z0hP81U
Q2U/8n8+erU1/DaJNYWD85vAvoi/ZEpIn4hRFkTEErM+h6nPOb/pCgeBARARBIek8If2cogiCRSb0nk+JC79TMxgjIowWKgsheHzf+n49bIdT6quUwzGkUUo
QoQ9+eCtQX8xTXc32/LIuLxeAY3SOvfHgWKjrTSDH2dbPMHmpNpEfOUmKhjWPofKNDHNdNXRYfFzWkMXe6aCUyYxca4RXTyq8lDIejuEjdl46EgCnJB5gwiB
tIqAa4JSimoocmuCs4BU6Dx/tudHcQQpWFBavbchROZKpjULunhllC6YbhIKeKRa/GN3dvCwiDGWCIomJCqETpEO6EyNA/nSjg6ipEKUVUzqmQdFQ9shPens
ioLzwwlBXIfgScdJ10J+M4L7P2fO8uj3aguuDXEZEqJZS1bVRpRs5hw9JUwMmSeTmzwZu2LQ86lXS4chW4PTB4H6x+g6oPDLMeEfkF9lotv2/PvNyf1qQFWC
PRl5ZReJPO6O2YXfVyTgYSLwxwflOV1rus7fmYa66RoF4hJneKgPmAxgs8mXUG2nNkFMRcgyInafarIbq4e6h7+i57QLZVRD9mWhBuCgSIHoO785evhxWWgx
AwTQCkNDHZmcdW2eo/p3MYcNdcwyW1np53alZaFPUCRbYBIBGC6KpOAUSEvM57OYVsRUWOvxcAVJh+ytz3PXgFVjCtGTTFNfOVsxF1gh1N5OSvOtnW5OVWt5
3O4xEOApaqvGHLHcRyj4zSFys4zBnqU0hL4cIG72aXVEbOlUNBxEazWKZaTUCTGkabLOjj1Cwi9ZRvKIbtTY0Tpv3vGjV5Wuupg5gh0QIZulTQ1D8yI7Eaka
6GR17TFXe5OHGVpZToI3Xaq7kiPn0zCzUG1Udwz18Dv1w9hmqUOMYoHtFYvbpLq+9gWgY8vSLzeguspUM+/OcanBmVohRRGFDKGeQIlYbU9ve7Sqn7RyhalB
sZtooQwseO4WILRZuQIsY250C7BFVdQZxuvP7YFi27zkCt8Thxa1LM9TBrhtV7OqMwolSEKEOTH0Iu13RQYgBfwzJZ4yIByAFZIdEDqqLQDlHEGfdm9Ua9r5
stk6cNlF2fHzL6jNLl7UxV9QfGP0zd4INBqhLRyw8wTPJwFZLN7KLmAnjMdZQHo1SFXOrDbrtAZ2yuCMdkEMXFltEoku293sniJa2V4SanRAas6s2qlXRmob
mzQ7KnWe4VZYi9vF15vOYJGJljIb2S5BGbShnrJccKZllGBmjYIWhiAIteBgfAEUTcLL5n4hP3dVMpmW8wzrj6sKwIQOJ3LjuLeqgeF6DdMaYWBMe5mNlrs9
tzAoEU0oKJ0RUxaslALGle/J9U1CttX2jCwV0UQMv+nmmm09Zoh9oepvphwXfXjhd0SlRWJH8nMLIiEglprs1pBLPUTkmXKHkrWCGbXpG6Uvdr+cpQKMPB4I
YSBVymiifp728oyjWBaQeQR3382Xe6NQxSKKx2CmSHLydhmKBkR0gsqk+jUAGM5kVFGL84YMByTuDZ1rvAPmBuAHcERPcqpnqcuhmNdiwJAkGuxUOa5Mpo4R
CkQIcHZpEB5jqmqoCs1YM4Iw8Hi3t7o+szEg6mKggkd2SYSYYCHjUosQRpaHnffMdBgk03di1LrpiEK2i91LhpnBnCe0YI56mC1dd12GVgxndefgmVnUnXr1
h5lBo8GK36HAXWhgKpW5zqZQUG8Vd6Oy+rz7mFLEaFUw9+/U49PYwYh5ngyYTLaCFQwdoHvnw8KM7RlBAsi8qGRicIg9aMvNSTCMPjIa7QG6ZgyCwAqbYCkC
il6UAu3SYqEM2UjqkEKcD5wnfcjIYpzPm4oO9bktFHiDi8JNQ4U6+0wUvaJG6tfGuu8NSMSeU3zUUUU31XftAosmAAetBr5GhaC0GFSHTNGiaE9kME7Ke23x
stDPFF+9IcSMEsYUUNIxfcSriCiCrGY3L8jw0aGrNIaLobNZCuMad3yjk6XWo8BPnucN6bWec78tC1oQrgeJRq44CEAibA/AUipfwqqAgHMVaEO73MAdlAPg
MCfKElDBIFL7hgPL4iil5CLlTMDTgbHjX5o66KEYOO/SRCdCdYokPZ5KBKIiC38q16nISDBiw0F8NhAXDf3GtAvtAAZaSJEE4PJ5VTksmpkQ0S7S6pt8IByv
yHni3LRJ1ug4Ds0IGcrdIhmMC0XEdKTR8NNE9hZSLyMA9e7eMkrK5KQKcWQujspCYnoAskggsYImqViiwSILGCIoqgyJPm90inLmFRhaAKMYxW+DrTPHtC40
FJMANmOGE15ADUn2AidzzfCEw0FWCBMlaCEvvWO1fZxBgm0Ri36RUMGu4Q497CjCDZFjEKOecqcGU3SOzmSScGQjanPPqm7ZZsLKKCaN+6kyIpUrHi2PMCwW
gsiCnb6sXDbg64eZmWoqu7m0bKbPZhkQDPwD1KWI9kkI9yLMQbAEjUu8VSsNno7HVhvoxCoyU6ZmCWevRoUQskv4MHW7ujvVnzk47VENRAKgAcJ1EDBum4VE
C7eksdE0I6glJEFBs0fgF12DEbxsEQN5wMApEMFHB+9cKMAIXZznkBZKATM5E+uKO0QxjrOnP1OCJzAAMDDUnOFkCaqwfFXuj5mZ7SJ4/ByKB0G1w9x4s97d
sji6fxoQIw0PT6HSwzkpoxcDjbv3KbEd6sNDUVXuCqXdIBXJwey6RzZ1cmORjjBdMH6C3LBsIbMRcbZs9wuBkzuy1NDFVjFh1CeEieuYYaMNjwNmGMDJBDAy
c+T3py0fBh0eGV8exUagxgrsiiEqB6CCD4HSHCJXfm1JDQaI2ED7zhc+HYw2g4XtZOHFQyHhqtHoZ1k2zp4Pazb2c4A0UESZxvJO0iiBXB9xCZbKy0QwF8gc
HQUlVcHC4cHwmyii6IVJnWH98Ekd46DhzBxix8e+BH24NzIvdq3JRIN1yQjxYwGdsqoCjOJUQU0FN0sFBFMFQXT3Ir0Ux0g9Dw9dPfo3YaGSUgGCJj8s8G6E
YYIYlx9pY2WQV2I00h1JBCJ6eHCGdjgwclYIO3iuSzOASEU5IoHuKoa81u3ghTzCmVMHUvDvmKTZCkN6huoRfhLMzfl4r4IoMC6sjLGxhQ3PqaOFtaX7Fd4n
VVBDICZHBSMyvcow1PXfpsXbByNU7I0QPay04Gjv0TvKOFusV8eaY8ZqRyTlCC+WZuU4KECbzKeHJy7o34LMzx26mzooQbETPCZZpUmtlBfzcZ4t2sKg6Wkc
yXC5RbahFUTnmTDBS+08YWvpZtjZYGBqGTslME1g0pgcDO6DkyRnf0rE6E0eGj9LODrhtNBdeAiKFFqcYCtMTEQTbQmDGLYSUg9AZfhfCxGs9bgy67l88KDw
B87PGzvuCgJzrKVsZRSlGGAyKALDE1aTULcJqQDggpuLQxIRZEcMCPFUpW9kui7cGHJGGDi8sAKOmRySNoWDijfRZcLVh5CUmOxVUQ3YO7Ol6huM8mUSzpQ8
nIeCUjTtF6PB4CiPYpV7qYwVNqssij42I9bOLzN9AnY6o9qu56KwhBate4spyPpZLUlVWaRuiYWDYjgHuTw9eTvUskGBsMdvJgRrEyqXS5OIAjDBgfZvb3aM
LTQPfVg05DRPfS+xIspqB+gmg6lkn1AWCwIshFgCMEm53jMiaTs+nRkgg/CHSMclFe5QRPPRQlKQa7rBo8xa8ZCks1AStFKJgfREqIVBoCKQIEXcEShXMQZF
wYT1BoGgSChIEIJfpB8alrGqaMh4IKGTTuwviiOq7UCkqksJIYBuDwnW9TiHudTztNmecpW6asxEMMwZVDJZ7s554h67sO1pJozk63Rk0U5w8mOwVFDyWScm
NowIz3XClmYxttlxtsmexMpDkNna5pxkysiUPdkxqNGx1I2nkGfa6Hha4WI/o6LPA9Z6BWcKDOnt6I03IvfeeOtVOAdhuEgSL6iRg2CYzqzrGM4dBOIwi+F6
QuzuHviR6xtNpIpBreyhHonbHvmezYFbgI3nPXCFkJLSGIPWDaSCJa4oCzZi42FiY/eBCmroZE/L42295rlGhUjANM8MIQu3meEQwxzgGSERIdAabhptAglj
T1ohxCYEmCx0oTQpg+B2sIEfgJJjIdh3IxFnZkXy/T2BqO/3zZtRT1A2nNIocRAkAANwTi7sIfEIWfCgEOmRqkDUV/CUGNlGlYgijAWEQQGMIpRkKDAUlsoV
rA14oUSYMRNM5sP2QM0QhoHAKqEY2hAw26Dl6tWABGgmoiZIqGmApcRUMEFFzFRbCArcbgLCIYo9WiqagAgXroQjAA8JF8sFkIVCiECqMMSGVDiAItlkQZl7
OcmOoJoQ4htgiEnTRMYQ+MJKMibqIbEs8J5clAZOuNWTQyGiODJisfgYAeTuwI4yG/HiyjpwRsfcMdhIxZwQYvhnlrS0ETYUNG2aCwCzwCg6byVl6MYGEDgw
A55vjclQ0TtCoxEpQeCIUQBwg75pYxjFbJZBMM1DRiCDRQjiLy2TfVWHwJ32e/GSclA79dmTY9oieAK2EojWyKV06S5djvWA4D1yFsjmtWYTSODiY5rXhOCg
bA77IlaiDoYKdkgdjI2MPcRJpIHsLsJhKV1SmEUEZKIAWG4Xu0eDfDx4NXcIh3FNcuGPh84QrA7sYRyedMPUZKOw2cKyT1lpHQHUQ7dV3AY+s2YgHrg8FfcA
FzFAw+2hDTFBgQUeoC47wQL9DV7bSiRJtnhiwxLXMJvRy5500nNlnRGVqZmoZ7fINGlwwRglBswB0MSoNRmrWDVjbY7LLiSY0jGGBeS7LC02kjlXZrMLDbvc
VGlmrIZwXCXd8SEqs47hhZfIMDncgw7EM76J3oNy9Aa3ranjtZ1w9z0LGbEqso08DglCMCG4m6IgkHqFHnk6U+/yPcGLfFAhUHLuwodNIjYx2XSRXyHNaOoa
SxxyIbnDjdazTMFmESI30QrlDtJoKsMDSBbnSKpIzq3GiVHVpfWXIeiItJmrmzb4ZgRN1RVBCQ0SMaYZqV7Oj4HgpM3vJpA0kqGkUoOJQlUvMCoO1zinVgcW
UU22JbULIpwg5uOQTh36Abhi90EnquBrFV7LCky5lHMbi6Irt1mtA4wDIRGQpd8NEIXRo0K+gyzVpXTINlg5cDVWXYYjKwLYQYQBwRd2bymboDKRo2Bbt2Qk
uFuhAJuW7kdg7ITWqV1BkGGg05EUMOwEA0Q1PvArwGP3facSceusc6wo1mJFCDouaK9glP+M1fB+xoZ4ZwmxsozwMwQ4UQuyIpN2EdFXaUaRYoQTiZAGO7tN
0hoJdlqHY0WZElapMFlcgQlpgoEVEEBl0xRll3UIaWMl5nrsE8nKED1p7wSmbkdEjoGVw0edjMnnnkXttc7qCkTwJ5G7qhQSqOqmTaV4sw8AfRpm6ykYgsqF
AblhcEh2gCyowtKxSzmRurFSRXI6tjDj0Q5Yx2nV0aMmiXRbR1chpNKhMQaFdJWhanMLM0WXR7MIQFCHUYvi2UbA0MuYKxEm41uxQRLmoEGwMPd3fBMG2+PH
MymsRbXWG96qhZSLSB0+ZlEVGGO2Xwjq8GVgnYGiu3cicEKJwYMbHXuJd7oTRcPVNyJNw62GMQSKSBZouTWUMxaKERIcM0Ya4Fk75qNMJ1Pdh1wdYcTsmtzU
1ouGQsdJMZJktFiMkmGGLswIM4TOGCQMYBEuRgCGt8NmPTN6xibWKFwegayswymxyBDbV0CAHjAyMB7OFMCsJcCqUUFTGIVhsyuBu6Ip+OoTDZ7GnYMndxgS
smG7uOpBSiftD8jwDETCuoImSSqsRFjbHZs1sZNHpnmanDcqBrq2tKyGhkMphkFNauAkIQIcMoZXaDnAdWNmkE6quMYqUsKtIUxyMYVCmdJDIaDfNHEmxl2m
B7tkdJYUaXoGUzsqWHsIepAYQl1t7ysmoCHjzLq3eUMtWD3QWNSQ7sKKSGZ4WlT4I1Q9xEBgNqIqiEymA5CNrDCwymgydSCb8Uz71nElREWRWdUobzIVE0Fh
pCBegd1vOxznUdCBV3IKkEM6HebNOYYYw0kKkNnNV06Ce+FgZus5fY6iBq3MVFVED0yrrPnb5k9q9LQPig9kUfC5Mv4ZYhY06QhBshmu12LK0Z6orLDEjTDR
zcPl8a9bL3RY9hSUYYNYEbSFSz36HpzK6v0pcfGzbJZfoQeGOr8yP24eOiI4MLiCGo93G6P1MdCYPg3hyjToQqDOyyFXGgx9BEuKdG+DhgWwYVNnOuYpLey2
+SzG3CtnejFTnQkPQk8UIs8i6OujMyEl4ldBhnXuWbTEdNoDgrBB8OgytNdQwbiTRaGDF1osmhGasK2xaeh6EOTrvDV7dmqIFEGQZEeCBbly+YDm89hkXbH1
jCO9gdFREIiEO45KKmhoPJwpxkIeCfD09zUj4djw4fo1AboUw3MgWLhS4bJo0acQMZCqasJVmWQ0zJpnsoa0bYbZgp0FiCCAWVkLG6pooVkJSVRJSTQwujCx
CxDo4WRwWVZPhsp++BlVEGwyLHOF94Xs3gJykurKJ62ZOtKFEQZB229+JJyWm9zRQoicOU7SGkTRYOvmroIiVDzEJYE2U44m7ZpMzwmPc8YTyRFbbuFPCQj3
vY/bFIAQHCdvKc1DDzEuFAoxr2j9yFRMxjFKSBOKbIjIocw43TgM8Xc5IYiih23rhZVxnED2w7NED9KjSAyehrn1KZ7h91xC6txcHjIYsIoz0dGpsNbYmGXg
lw1MUTQMl0JjTHdJ4QuG14wXEeLj6H3PzvQRo754jr3bCjo63NF4gtS12O3e0TczShcK4zSVJEVDN6x0eOdkh00FaHAqaMZCcZES7EZWExY/f7d+RZ2lahoc
YNxbkGP4O6hOqWuSwMQwQY6chKQxESVUcdlSQ4KYx4IhidBdEPPV3WzfmFGjJ5007Fw6BwnBNng0UFB0VWLgdBLKyvd0JX61EjIwEfWilQR45pKIgmTS8DCQ
zyvPWy5wHZ+1FH/on8SEI/qDo5QhD+kD+qMX4HbCFsKKEP9pgiQk+g+90P/4rYHof7sH5/Yv7xfA2H6onRERkhPn6WXMfoBTkxKqvuj+Sg88xDFPn7POjgAu
C2R5MhZYwh+0IKFbprVbD9kKGiUIxIEReYZIiZujxTw/bShIIPAfLrGTUHGiQKNFGYeRS3j50DEAUwPKGWTN0pZrhre/I755y3jLo9dny6sZ8TZCKG8RePJg
miIEwxErCYKbLpwgKosyPBzWIzWrNxF+DmJyHLZptu8dHdpq1w5u5bhmldWXZ5biwbgd6mv/Yp/xe+bNZe0Qet4DJmdihoTr2lzFBjz5wPqIyJdCsByba2Yu
x4XRrWctFnQ2zDIx403kHyXdEqgLhIcqhmaKtX9BrFSGvuYkHiW1jZgnCISIFnFvoOeu5kWVDG92bVUd7YowzQuWxBptSoDCsFabCShcM0dmZwxk1IVCHw1k
IKLfe7A7VgZEGcUFFAvDsLQ6Asdqdo1jImsttPJyDpmsCMSFWnvLyq02uCpXeWT7vDbEKlrBSIu5QR7qiE56QuCeJRGxQg+qSppnnCjq6Zoujocgd5Oax6Hf
0O67EjGUmN4qIEFMdtFPKBEMdoQ2xkkRFUF0gktdslhullhqZlZIlI6TT9dmrNOyo0o6KjpNamEuREqOkQlj+X/SDRFWLdkLLe4TAQv3ZvON6ZfXDw52c7O9
xiZYiIqW6uK8qy+3WzQIIM90mooajY2el2dB+H9ZkRtRUSS9Iq+Phtj7x+gd+DdyCfT3k0K3FG+9G7362yIkj113eCRqkmhOpDhMMLPenJ7q3nzooUIeVZe7
Wt0liFFS24U0nabHfRzWGqJGLyVodDK1G1qaZDCH6y8tQjEu9uWHo21HRcZCEJKQkKKAwXk2zI4ijQ6SJiDw85cowXS8qWMWKkP4aKIlx99E9tXZrgh84gxg
biQZYm2G2F7wXplBcEfN8A7E5KhkFHEIaodNW2op7G9bGdwg+eiuCNxjAbjHbjApuNxjAO09uLTrpraxSCY2Ml2NjntTwhLN63G5hvdRur3aE940RhfS+NXv
bxvbpv2tqG6gmlGMbZWS4XJCiTa47VRmmnVwhKXYzmMh9JwOHz3zvziZp7cVdOjGGGeOt69c1PsnhigKjFEQRiIqK+mUPfIQOAk/fVEQWICMVFUFJyW3VsGj
ZbnM6SQQVZYSMDjJAig7tsNUCeiIF2ySfLAcxS4qYIgjUVMxEnJynzJSaD1kaLEga7Lel5yE68ta7K5YZU0uvkOzWuU7487qNhenReAn/jEqs9ZodDMKHGr2
GOEOvnBfa3pdYGeziU3O050WsDQUrhQuqFYzLYixaC1GWIPlCqIIvrRmDIMROEJkOk5X5o72Qvo13BthXlMlSdahgdJY0JUy00GLhy5WjJ1IktyVEmxyUPJs
qnrJFW2jwsmTvAykm2j8hTPLVp0cJztv1FIJIkSBDHAVVGM3Y9bQ2BpMDZBxSP6kYNga42QjAkIBEURFkUGLBFURRWB6POwzs5RBk8wGzkYop2Qy+T9SBpDO
pydmzBQcTwIMnkaCW+HDIi/HILq3KxccsO8kaMjFwV2FeSWCnH24/OGU2Oj0oqzZSemS4sfY4XyZuSMJGJIXDHFWpnry54/CWD5BwQh6oKYrCAji/ELBUyzS
gJAaNQsLUMDAwnr3GvesydFCdDA09dTAViBFGWeFgzyjcanhs3+492/HqqqqvG2iI+/+x3fZ3+I/jOPyHH/wf3h/E/3n/YT9h/J+U+4XTJX3D6/FXn8VD6xj
Z+vB8P4jIf4Hh/yYQIW/9Gj/lLv6BlgJd8wqTAhQRA5AP6v4T5fVkyhojzChLPISkQNJmGkcVHgCOi8Ptdx0YsFuTtL35Kg7PMcKJIVYxregub0DOWu0Mu7o
T27EMda9LcTK4cAJuAYfv1zPnZkOKkTbzImGurCPwiI3yLzSIwzzdBaGGolwFmwmO6ev37SEDZXZwTrUs0dxkKDBFLjTUSbUdrlg2UIJADzy6yxZ2aFQaJJC
K+Qf7xV5MyjoR7Vx2Kh3JULpktGxLOiE2fujluth+PwyYd6Y1AsO8yfB+op2kfFgetBRBBJD2MAaDbonbRJfjWbnThi5phXrapmtSvK88xU5NNORSdKc8qnn
mC9a8hPU7rzN1uI7jCqjwZMxNYRHsXY0d/boAsBiGHTfKQbYlQutt4VN4xWdNpDXyPfjogDFgmDHidJCpA9KvSolxx2AZEyGzrt0YjcFtp+dEOpyFLGukcdi
sH8ykS8UBm1fFG0NlOxsZsFN41l8jIRNQSkjwSoyYwuolp2jQzeemHzYAcKzXFY6NXeFgMIvigWWKIrDwQzsYYSl4BRw51WdG8sv6I3lHnOkc+HLLoOdnYZX
bHqJsGRSZbdlmgMKd5fdKCwdWWW6TJMSKLYqSkXRkg3YuMYupIEuCR5BJNlModbIIRH4c9+FP2u0VpNwrGaTiF64NO48GKoV7gLjopULi1FA3ADaVwSIyGkk
NGk50eMw8peQETbDBCJKgwxmKDyW3Dyy0cwos2dsFZhjIBTIqol+bd2ce3hG2gbpRwbwVV3JKoOHReGWd4Votu1BzKJvYX6rWHPZ1lppJJJJJC0x9qWRjLt9
68N3dKqquo+EzK8PpQukdZRuZv4aDW4/fRh6C2i6R7kQfqDwHvY98DqrFuECvSqS8nCzG0GjTyQjPq8eHL1R7DqlbqKWF/jLI0d+ch8EPWkfTKPARDLoTtHF
p1jZE+DRdpVVwVl2oSwR1E8gtRaiDUEzAA/ng8MQxi2qBIyxIZvjB5TjF4WdUO2XG7/KLKjqJw7dzo1mznI0xE5yQCnfgAUQCIxS1iUK99UAWDs3tkldS6tu
pUULPGEVWOzKFTd2LOx2fRhs9URkkJELXFy6d/vZhfgqVDNIcAET0BgJXeIc3asYb+kx3Az6+qK5+raAfUU1BkEqCh1BW4ImJcA8ivfZJIkq2RAEishIJJEX
oCFKcE9iBfEiBwK+mziyq2YHWQoydQ4KyiBmCtjqjkBIchgikKhA2Wo9hyEqg7h0allgdpxRuZtyregTiDmckUl1DRTZZgnqMeD6w8/NDe3TpKZZFDKTt3bu
d27Gi6eX3vUYPJ5MLWxchQ6jaPdu3Ob2R4xsqzqdGmEc970veYFfaHtWFLSUaROXJciYxUntlroycpI0BYmMgBTAHERbCCYU6jURaI6gNRbFQT1sLJgNEgVI
WSlDeWT8J8HXmuvKvrocc2OMZB0EK4w29I8tBcEIdzIJ9EQ+iIvMExCyAVFYlkyxeZgQacqA1iYY4zgcJHDRhWxbKUNLGCWiSE0kn8QOxxCshBSQ/fRF+Q1l
k+b4U4TtWUQgxgyqRpIFpE6Ofl6egNBBNwDwi6oTBjDDkOggFJZIDbGijw7NMh2werJYSeH/FjDnf5/DnrnTnj5qnRi6JFA8THsxoTjXEkJGRBrOWiqZnPPU
nzcbcFCG9goGTDFEei7+yzC65o8DnwDjH0xVITyAZiHlUQra7jPAT3dh8K8GTjFB4ewyKGMJPp2NhvrJgQUA61KGMqFYDJEMBBEgjArCijAEQSEGJCKQiPMD
QnJTW/vagBghyYxnKGR5gKPRBQxrdWYiONLGBIAxDieU2hOmGMmMlYTaYw2wLu1hjA0mJm4U2lmUAzVIaB2ZYSqK+EWRSpTDEU2kiOYAGZYQWqhDkZAqLBYK
ZKwAuygCJTSRCWfXRV/hHBw8ac6/iqlzJ4Ivo8X40UCwmYRr2qRL5u/4uUEa+cPsPQ6EDia8+Ifbk0k9pTomoelRRE2CgXVCDUAj4KTqTo1gOe0kD2IHPbQG
2DbD2IQ8ObpFFDaBRkxge2E8e7tkgj0SQGQRkHgD8leclKNnRSi8kKw8gXzDqju2yQ7RMvhJUWdM/mZ60sArArwBDjUp/SwJxB+EpIbGHrWC9GEifIcAWdBL
gwYL6fWdELxTcOoH2vVQaqRmid0V2dZcOhaZV5ExcXa5XOMD8n8ED2xOU9JOu6G2G0BRZsTvNS+TRNTEsoyGnlAs4htEZCLIEBAHB2atvYsGar1pawKzMnHD
985Uv6fh0zV/v7n737IQ/M2gb3YLIoBaWERDWqLUhrLLEkA+aKREh7ASB44XfDrDEJKhiFC6lM6ZEYaGChKIQz+URBRluJgiwNumSTwep+O9Nnp/5+s2pb7A
XGbjedLnpJR8VSSSTSDXhOjUxFgggiIixibssXR+130REZCmg65hv2FOOAa7cLVgwERUBWIooLHOpubPQeQ5nZ3iKqznQG1Svosfe6YuqRARakshFtFykOZr
VmTHWVlnMhodxrQEu4WIcw1I4xpOYbxlpoMOiyYGFBZSOom5rWmWI01ZKYWbNG80LkBu++DO9qstqoltWIqCROMOd63oN9aOGY9nYb66osbSixtKKizQd2GD
xTk7KiBvCYtAZSWupGa6hNQK9j+YqOmN7OVFRUVixFBjutoaDzTfXWzh1ziSFdyZueh6+vcWAeNjeTlRUVUaIUR4uJ9l+mQBHyKgnniTM9k5Reye2ky8GfJy
ohFVXylEUyhRBYLKMGB686Nd7uKxSKMVVEqDSkUQw1kMza6NTTtsGRRRRGClZKNtK2tHEooJESKJjIVT3a8tBFF2hVFk0hUjB5rDJy0URNHWoVBIbshTrWTf
GCKwGKyCu9gbNya2Ddk0KoNBDRNKMHLUBGS7Das3kgbNxyb0amkUbPzmKu83GzNQVQTGiIKN1qXrNmzWO74OPzBD/v+w9njw+RUiqKNSoiREUFfH+HZmkQaX
1vm9AgoMhaNlK0HopV6Px6prSHQNZ04lcRg9ZTBFrRmuZirIbSsUE7KTjj450e0WKmtsYinGViJbRdJVdiVgxgpJpoiwPwEaMUxKMGO0noDKqiKqoosNNLQq
RW67MNDERjEfML3I+TpR4d+acqqSSoqiKnKCigLzyLP541klT2MZFQtxMX8SevMDRrLKCjEOWlO9kmhdGmVB1oAzCglWCig0PCA9AM/qbDbsx/JKHf8tePWT
+O51N1JJm4gEvIHnf3mmcG/EORJh0XcyRQYqsxK/HIOa8E8YaBQRWTs3zJaai4KlsKg21+0LiZeJrTGmfpc0oqCCqkVYqMG6+GtdmymAqxS2yrekMVYsUqFc
JQ4mQWMQxKMYxdc1An8dbYxigjMSuiGgDDAskamqUVVj9s1ARYMHFgkVQoCh4CwpDCyMElrAsLrvrfZIJzhbVVVR1kDgE1qMPJ1YYK9IsvbrhiurCGQZbTIy
MZwh0f3X9EvyfvY04IP7y/hTMD1JfHVdp6ryfv9z+fZsRSEJMgTVMCrp8YCtnS91UJRB6UYPLBl1Isn+c8zgfpNJlNSRsquh96mQygImiVRrIojC/w3DWh5K
SsUNshQRis1/AnAzUQRVVUlS62Eh+Q8eVBREV5EYQmOAUDuboCAyVYqigr4whPowzSIMY0tbIiElCjEUWI0ILJLa0shzXz/W+IqctRUldlIZ5hS6ixVGyhqi
Pryfv+/6/N9PMK/J2neSQkTBEr4TR92V7TBX1v4xXI5BAaxQutAj8Nm7RLqghKGVRWMNw2b+8IG0h0Gj2Jh+J/QL2f4d/yCYMhTtLARikMlKEsKUIuE9cfwe
zShW/WuihQEXhJVMQenot4KvlHfsVd3SVnQZML9rDk77sRx6Dg5JDCugSARXso2WDz2FlpCqhdFGclhKlBGAyAWwnge8b2/8vx//f7DLrYz1QMPv9DF4UHXf
ttsbMknv0Gftt/DEzK/D5C9wMJE1nMn4Ms2I8xUD9f8s/QLQfK8+szqmwsHn0HByiGbwjSKfDuMPrOnuvXMHHZkaa9ZrILYFzbv8pGx+yZELUf+e9+PqPznv
FwMmpDD1lyTTQWO8tVoGqVq50Dg96+t75lt727xCY4B76BaNqlmGgtLknlhiA6IA8DBpSJmgTD8ZT0dcKNC9zOHpk1dmdHMtGDFXcSPhrTPC0GxnQQbHwzIg
aEhYTPHG54aatu6uNhtVrWT42A5i+CE2HtBzLGhNeHgEl1ZZaC13kcDEu3NnQzZtoNs1qGTKLMbZGUoxkbTZnMC7va1vW8kPDjHxMm881W8qvA6J0NYgjFoA
Suz4MDDwJrpsqT05pzJkd1XOKvkOc1qkBpA0dSxfkaZupiZ7YxIge32ft7JzS+uZp6pUiLtWDQCB1WwVFMQtrdXcnYJwydbL8c77cozaC610GQeZVB4dHZUc
joPQQiG4uIgbHBSFDviu/Qa6OZdZH+AvShjBjCJEICGEA7ODgxA4jzYV1szpccyapSUjZPRihRpvJwJGfQ9k9OQWIGbggoc7sLWkDywSqvlCQI9MkPvQjYbs
hKwY+YvMQxrT8TUyo8wsdLtpZ0Ocs+4pN1aocXF0JzUu4+hGsXHTSDT25xia2A2xikZhG6oprk/ddd74KKw8S/vlOfbzcBNk+Hs3N0w2oBYy3KVBEdUIR7fs
lFG1CarQUDZA/b+2b33DfZSv1gqKnhBBTLMg5Ax765R4goDMHoZRDBv8cJEf1xv9TjXwCZmBth377DWkcP4wXDoAkzFP1Rqu4SfDMLQtFzKSUjvOWVRMzI+Y
uRqQWraD+04EalGVQiz+i8xNo80NTzENJAskNGwQ8mfeHQMOillo6getMKw4I7LzjtiM2vi3aBUQ6oMHOOqKC3nX9hQ9FspW09IN3nQ+jIOXcQ+b1IMvdghk
K90EtkRaWTnygMBzI4UGmrbaZKKKHPSLY0vA6cDZ7F0s+hgtdbOjBaMKZzACkEDtJD4m6U7RGBxuDyDIIEdEIHu50hr3KYErEJUdh3flzklJsQLXNlGtzNqL
bEw0Nky2I7IsZ8oIjfTIuI0Yn7SRAQY/h4K+CpTKzz0HL+1wGc4vofGrQ1kVYesFFbIYFfmNTNBjHkFQLMDiEdI4gSBPMHhIbZARVoz8kogqCvXVzCkqddGB
hS5kK5IDYyRswPmSnsuzRSfrVzyFBZbuHRDWO6WURKGu1W7PrNHC95vIBgWBBNgWoWvRNQWwxFa7SO3sXL6DrQtHzRxl9wWGdrQuLHlwhzCD5wt6FgfnDJ1z
VsS4dnft0iIko7qt38Kgmrjcah8Esi3WOVz1AIz+whrBz6kxpDA00ECIoxIfbQe/8yBMmjqzhoA6ZTKlosjQFoxYzaYITCIyMn8PAGskmgnoYUYCwGQeWS6K
WH8Q8ZVkiKqKis63KxiMUlNDrNfzrWGlgxJYLVWXwHCUaIYRNJ3KiA3w9a1Ik6aQGIqMEQQZuih51NTLaxRGIz+lmIuBBFVhBCpZ/sPEj2FE6FGCCYEIV45D
96Con0SosdRfWGFNGSYsieMcMUQYCIu0pFVYwqpUQa8uZBWRGH9ayDlDxBkxCfBhWIog8ZEmM0fdfBffzNnBer6wtWJWSNOdJTdUeOdHPege7ICGg1g0j7x3
hF4gRDQjr2ENgazpuG/xbWFTBAktc9tmAk0uT38RmoYne84fT8CgcDQsGbMoEIQE/HqlQOiZIPLjLF0OgpeVAKPmedee5LSN60I7aAjI21YONKIZ6raZ0XNa
VUZ8CAWtgUMJrWUvNC40CEtnYKg9OgZ9Dq+Te4tkKAo6pfIgsPYK1laz9Ea23PQdFThNnGM1Zr6hv3SsmeSwKzEqGIYIrlzBlRtwkUjizlhCw+eYI7GhNcg3
G2UxrkO+onRaWj2WMKSmJiGRcsaTBLFMoItEvPJMDQJzSC6N6P1D2N9xd9wTxJhMkQbA3SLyGDg5eH7DNiujb5JNniXzaqPhDImckG230fPwfjdIxVGWGy5l
nczCdBq6VNTMXENnQhwtI65yctiUQURtoqpbKyMpRzDvCxPQ2crvpHblSMkcFGoNtiJI+8DR0NAz9hYKXPJoM8nPT2acrgZN9e73hU9sJbAYsw7ahLoe1i7H
PZ2YXnEfbg+dkfuh6PsjPXbZH7+u+/vcZ6FR6uhCTCEGdGHZxq5HAzepuCGzV2ijBSsLApav4PqsToObzc/HrrQxbDU9TyekfNqr4/KB76s9DyL+lkUzijGE
Wbmhq7kBB9d9fI9IIxIipCPQwMHX4pxDc4dCJwbDsuZRtbW42d74WLWyiXpDGmFsbUczKODZ43NTRqlgi2xEstLGDd45wdgd96qkO5cP19orx9EEUiKJfak6
0oiOiHWaBhqpfXCHXZ1O1GYDRkESmW1pLlTKUFqNE9zh6HvtjhcjPSFdaoOwJrKGJ0FztlmTKlnZJLQY3WvQVCW3Dq6uNpEknUT8PxnNOoa/UDY8ZJyPoNRf
UVmOZYVTKZmGAznYyLpqqOwaPVeVoJNxUQqnIoVg7Q9eZwtMME82Fd9fDk97AWSNPG1FVEQfXX5HpDaFEcaitjOuiizEuHJmDNDL4OjfOhmcnBI9XQtkhHSj
pDTGOeLTNzJkMpazg6u95pGnGjILG1GFZYNS4XfE7eSImphLL26VUjBcMaIGrfEvA9l4Y2Vp3R1YpbBGiPkusO55OiGHdKqzUzkmC6hGbDs0cHhN62jQadwN
tVSZUHAjGEucRONtigmJdvoP2PeN4K/YuDwGgrfp3zaHmHKIOOmDVTe0za1gMSXB9m+MfSO74T6D5tQZDowh3eh9Lqr6s9NnoSFk6abLBRFQqVHez4YAwsWl
4y0Wi2RvsmqhacMZXzsyQ6MEhV6FBwMtAMbzQ2ZuVnDYCFymW8jZkcx4po6LRzPZiuooOJX1orCW76MHAOsskhQxipZEEuKG+cHAbMr2a0erCpHCFEdJEnVK
gXnIXJpvplHRk7NVljzZfojXB5oCo36iWwpN9iqvXsXD3HYnkybDoMCsxQbF8DHzxuQhENgejoX2GwlkgEwEZsBdY80vR8bumoJqmEukNxHuK6hqnp09zOYn
SHu0JEN2VqpoEADRFNYKZC9fDDAZ3OmepDXNDCaUBiaoQji2tJbZAyvZPV8OH8+3UKPDDrcnQsNnd85eW00avV2iedsvhlOp3OuIMQ16uLTBAjx1JwcOxFj+
bzhgc4KlGGisR7+Pw+HEllNypA+9oZYUF12Ht+E3rPq6yAzXiVHBxqHGojUzldA4su6aUOps5FFBVm0JGtdMj4DBTtGMeh6w+8ah8MXBsvzhDyLuCAkgj6iD
hmad74+gRhW662YPJI5dUmyg3e7O04YyVgi6IRyEGwh2cNk+5F2KYmJhs1cpvWo9/R9roExP7ZJdaNiTgQZhMLDBJI8pfMw2PRXBFhGLZ2JX2+dcPb9XA66u
6hbEmeLkkISem9jGwyB0qV6YO1zTTb9byemSt+mU6F7js9nrq753qh9kLsmwQoCjs4Q04/pr0Naa9yEW2EPo7pueNuTplIkIfX5lQ4dl/SlwFs+nkGtHS66Z
ckpMMzUxhNq0U+O3S8FSmmih/25wil49elFI8KB7tT7xtHu80JbBjtqxM0or2Itq8R5D19i+EZuY4/GuXDKsEvQxrWuntr6fGvPOVU0cPrZsimdairQgsVvN
qR3z2TdC5D+9/RqvsWLbw4qU8aZi/HLv5+Ua1UK9pVKSMjbb0/M5TIq4ti/alU1yno4/1lg93SvVfuTOPYxvJDwnjeq2jXfML9zVDUQdRvL1PcORbTiP9ec1
bQb+ZfZa3b458KOWfrjzcpd81Z4cR5Y3V8P7m8XeLH6B840cR3DtXDeR65aYG9/BS9bRFN1zalJUFmwmbyKhoYqZL1C1Y4Yaezhq9tcLpttVVVFVVVVVE0Jv
Wwm/e/5rxevf64JsOe/4BCotXU+T9jSSx/PruiMc7w85TP1uSrQ8VXaxR+++HJte3JjBXN+Knb2pld8tIs0Tc8pS207yqyTPdcv7+fmmzVYpWuaVvHsvVM4b
AmyfunXXDo97e6pkbY2uP3CVtpJlB/IapbHSSjtQT1wL+MiBAkJGl8Tkva90gbqPs1jtA3ZnnVJZkJM2ULJx6IoX/UsZVRq2IIYQ9xtyEjQshrubWLCQ/66d
h5J+VqVN9n3rBnbM6Op8cHUJB+UqNODG4Ug56F5VqJ631o1oyDzoo1WzUxSxWXtox8iEYd8+o44nTkhZsq3j1p2Yma6VbPQqqsbR996dk+TsdEeFBN9BWu00
o8Igjj+xeHIH6JFJddvHkRSM31NqSs4iGKanf60FDStpqZ1TF+3Kam9aYuyns8kzvPbaz5a/vurY332Zzbwv589K1xN75c79UgjNfJR/8rmJtnvlWb568+x2
36zgVNfz1c3VIyjbCTNl6NhKIX8rSTa5jVp/WrD/vz2lfFxEBsTFd+2zGPP5YtW1s4Ea+q/buIs51w/rWE7nHO+1/POeczHJ0q71U/7eZml4PgzqtCg/LOQV
piKw8JL0iOZd8EQkBbkED12WP0unqWhnSmYx8ri0Qi0QTJBnlYYHyjNiqkJ6Y2vIdGloXzTvvVRSpgHe6CQpc02haPwhEGzX5ZfHl1Tqp7F0uE3q65RfpKUq
vFj2ledfRS0ad4I4v59bT10x/c4hzqrrvv157e/6bKPMSmbTVZnIdX+742so1+UydF+tyk7n02q0p69qU8gx1VfEZWveFlq0flMb/mja87s/Z7HsdCed/fZf
7PYyr4+chUvi2tf+mFW8CP5iISR1f5ucO/faxjOqd3aMO32v07v/X0Vvjz3yih38M7bpQmuCju2lQ/y38aXeq4dJo9J8rVTn0y96bZny40NmnzB9+7/zNYVu
Iz8GEQfD6xcxXwutexPgoPVx5I9cbRY4iEIhMkizSzVV0WB69xWqTYFwv0OiKxQvx96RwdWihQD4rL53zlL9iZ1gYxrveJYxreC97bzuw+i9Yfd04+Qy3eeX
ineq0Hn+Zm2jhafHnVn7ex51+Z6q1oXb/D4tRx0GNzM1PY8zPkNY0GXguyzoaxfpOmW27GLvUXZarC1CsF1DrJlH680CIO6xMVMNfA1KejZ7PX8kH88xK4u0
j2IvXPU3yD507w6BkncgR3k8I88o8Elzwp72yPrvY2hDDRuySSSKLXnlfgCg9Ckbj7zy1VadfNGL8yZxRoz65DEP7H3/yOSfuI5I9VSF3xyJQRTUHiH69s47
MaetXRxaXk81Mcx+2/6HHyox5tLWnV90xnflsoT3KYb6Eosm0Rh8ZilMfqv5TZLUvWg6hK+lo1jx8UqRm2L5vytXN1Uv5dttv3D12nHdaxe9o1MTHa+T9Sb6
z7nD2xpL6tM5OWczh2nuTevuWxavXyppS+HyWOYUrvCayYu7lhHbOZh60++visLzD883mp69I99fNlUSXafR2dxX76annr82R6PYsGOX6uUHXKvElnoSs3T2
o7q1XXkOVwOqTF+aofFu1aTt355E78xwunnFO6w3RDZPGph605Id5tU+s+LT9quvvaZ0C9q/eLM+7x5rGq51PH3wktFu8993GNzbkeao0+TQ3Aarbe8YpmH4
/Zr2888nVaXzb2y8DwYU93TFr6oPXUrmbXFSXyRgtqMdvGl3Lx65TD7els3wI3a+jlMVO8qXfuMWcqz46XyrlOedi2DN5SwmRXyDYwnDW48+vSLsVj2u9H0P
kx9r7WLers41I8S+H9rUhdruZgEljGVqlfn2vZMFbrePYxi/C/30yRPvLP7FDzPhyX8z7Gv7un2YfZGa2cjyxjtaoj89Rx8eOYVEN/zLN790w6Ej/E9jW6/r
tRKoEJJ3co44yU1/pA5e1ppHtlh/52M+KvaL0/3BQu/rw2v8+8lpQLuR21vF8UxShgrT/Vm/UCfyL4jmd2a3znEXQ2ZHnurXX7KzWK4jArRGbTxEnLu8HGfb
Zif1rx4awzLqs6/jU8/0/49F51e+Q68ZKTR15jJV/qYv2m/33dVqM1z5Ml634rZoHLs3rDGEYR8iRNYQPlrS2DHv0X/AI0vZxTjswuwGMGCUP3Fsonhs02oq
gqJukWa1/SvoYOn3uHao6MWm0hmhQZhFSrhZTBy0U0qRYVhV6zA1rMhPIzsOxu0m1llgbG+ujDE8GGZcCQpMQVEbBmKgtGHcCW8Nupa3Iq5xPjNcSsdxST1c
JVZgxUhJqnhg47yVUVUyw3PRuN2DBHzeMyPozvBiuE8wk+bYfd6Pb3eh5DxrrMe3u9bHoxqkOESYxZjvI8UjduFjtpmUnM2V5vneSfVd4dvQhj541Wicuo6p
ff+BzxZz+S+i7kM3ZYiCggjNBirYYxKGimYxxLHp3OlkPWHQ6NJhvxDkmPCpQF0tcuc7lzLtey21iXZ0GQuOZuJsOg1pK7+LmXix/laYPOVmGKVrRhbLWZGP
mT0bw1GtG03mZulNnow2Br1J8kA1MaR6VAY0nWF0ToDsvQtAdMXOFjRLTAKsYQ4PkHAyXOgXZFgruxOHdZDDT3YvrGHSAYabTUzueuOj7DoLzau6puG4JcqH
K/j80IbqneqG+btXLty649uD83hCHsGibSonWSjMZ/Rv18CHWpYH16E2JDVC71R/tu9jCxD+WCnyBW/NwsqMYuKmWmdMIR9Kv4YZ8/s68w2Tm+Hn3RGRbYsl
Z+GzEpUorwIpUw6dmKL93w52YoPDwgMTCtHY0JYYfjQJsVqzZi8kCDB6CBQdaoLqiHuAh2oBsrexfCCIDBgxiB85OpNvrnnhwXFtHEceEVdVBD7CH4gYdmMm
X3IpZI/y5lo6QvwaS0NG7XGWfixpcdDPi9B873hqxjGT3AtUiMEIXADNwOeQI0GmrPJnrVGZB6Bsfz18MXUCZKVGT3SGUqPNFN2UWbYfHlNa6HYUmgwMJpWo
UI3Alki3FKmwILl2JidEUWAiKBwHCtJmXaLi5yUK4zTbTZvi5yzQm3d6uyHfXRVFwHhw7ziLtfXNYPqeSuiy4Hm7ibIuDPYdgUtw8N4S8ztm8ks2mwGMHS0q
66OoCZpP3lzBHQBS+e7PLNJ4EllPJlyxw25IrO4KbO2PyxULZBcD6MTOgGMMLM6KoO62OMpZnACh3BQQxATqGYC18oVT5EF8gqnuIqG4CNcBQbiFJEDiFREE
dkERDOuZJr3Y31WesmcU554BCEEA5ivkNwUN78kbWAaSSFEcQOp+NHzDX6yKWQX4acFvMVttN0V2btspOtxGOnUlbwwJhNZnGVnFsJRRm18HD76755vpVwyL
D1lHpE9pOa7L2hnFamlPJM9JDBnhKCwQz61oaL90rW8BgtySKa8Yz1Kkh4wNdTKwix0aYYzsaJmiZDGCgfhwE8au26DZpFI0rjTeDNAzUIPWA2bUFU1gNjS2
ZgMeCykjcukekCj3ejqjHXRa+MctDK+9FzdqWmW8fet9eAZTNliyrZTs9jVxvHB56QshzJFSn00Ib2Z56DiNxwxWwUamAoRLbmNXFeXwmac2FveOCK1MQ1vS
8dPGWqBKnrMVfftz6jeMP3clpYe+nNkM33cSDTVsF9sciA7DhZ3MX30g+B66Og8Ytj8PVulk6ulxhTUGBBgxSm7AyYghZqUG6msjd7nrybM7UNvb0EAp2yTo
S7slURhxsFDy9ZmUZxbsEydZZBc6dmLwPUpmpRz3sDvzRilZFnzJ0dBQmieRbThbKyWKiV26JeCpSCUSRUlrUdIl3VqetZt0EZi+u5m/GsVJ1iOUHoBfLu2o
ceGUNAbc9p7FN21zRe2TyzstseAYN8uVs4ihcVZ715qUPH5W29eptYf0wvZw8xi8UDo8+XHVxUhqkcO4UoIiIpuM0Jj1wpg+28aHv3R2eoeQPaIz6eJBKOsF
wUUS50ZqCLRwdwg43MSQgj/ZcgjJ0GRdqxLQxHzVh51gR31soRpbiJN731hFF+7xlb4nOlisDJDWoIxfFBXJJ6DljA7W6BqmN41LUGzb2ml6QuvEzI7hXbOj
AbNMZqNzjDDfITdpgIyaJT6Sy4NkOjXedp3rjkQhTuBxAtXnKZhEJ8KnolW+cd9Q4AODTwtt6XrzlKOG2HRlk6pmaKOoqDvyCFBsOaJGodKF1wS9V4I6UiZI
cv4a4qXQ4pUjc1xDTSGnXh30ewgezbJ3MAJRE7+cpy2DIiYAkpKUuo1Vjj2IZMGvdwwKrKm9CgmyhgtaP8tWYUSml4HdIbBEA6TxiQ6wzvYbWcwgXnI9y1Bi
bRm1bziy3u7OFjQHL94UhZZGYakFY1lfgOE4YOnJKOGCRah2NVhA0Q0FUToXDnAaZCH46B6dkzmkfBoRxoZuI8z6TRbBZVyBDnkGQm9z20VDwByjdo4n6rtQ
hkc2rMw4hW8sTPTo5KOGkmfIFGOSjBqKPG7hUfbKw4ERO2tnYhbJzENV7h1fQdBsEpzg06Db53JjOM96IYOKMRBjGJ/LthmmuUy2eOjcHHwbieYiaLapWCcG
6PQJukocemKef3Nl1tPJqUMqCSW42QVclblusFL53SGky0GXJwEsZEZy2TCyg1kSWhbOjvnRk36eV7ZGRlBno4gRwBpe5obN+mtlrGtTPeyig15YMRoXF7YW
MKkvzzrzqGToNmMsGPjSxfE8dhmkxUXRwyK/uQSQDF6b+Xp03xFRYTIoUwLTOwhgqJpKEUFOSsFgkUityNnRt0U+pulM7W8dZZ33jv3qJeDKnjbdGS4OkGqn
iiXZF278IGh785VevCdaKG3CA2ZvTZNy0wLtqqJa47pJRuIVIRno+Vdr0J0kHujc4HqJQU1MbzYTt6UOGC0BVBsvudGL2M4vmGl9ZVhVoD6sWsbE58NGXoZG
1MqGT6XeLwj6vvA9X051ynaU22XdsX8jGHbzpg6cqM3knb1Sl0jiZkTGQ/K42KqZZ76sqZkqqaYgEq4iYEp3YRjCQtUQZ0jsQrPhnvRkY0ebZ0cL8o0sBkQZ
7NWY9FCiZ+LgoCVYdsi4DcBrZNPRRmrlxtNFMF1p7aH7XFndYO+sVC9WeGDhzkDOsbm89VG00tg2vmTQWEO6Nr6byl45iHOh+GI8T4PTOHs0eDyc6M89qfvp
k2IIwHlAoySIkl5gD2dnmwdin9AJ+9G0JQ/5/Yf6w+gaiEe/OEqRtPBk/YYyGfPpzgudWvROaE2J9fkzf4A6n40VgEg9C1FWEDPHOB6DHF+cYzpGciP4GYl1
nf8NkBnl8dCJ0c5hTrcC+cC0lhOGej6DFiIqTROkpkUSw8x7+mwgojIsBFCQYK7xuPnAmILsNUJGEHGKQ7jeBhqVShEGNkLL6mipngiGw5Rdow+Hz+cs9Mlq
Cfp8kmz40Nnko+cycGiIRE0xqIB1ADyApNee9LvoN31e+bC5Dj3OEDhDVdc9CuiHqqAIQiReKpkA8i8QDJBHEVsejk77Nc52tusWYgBUcHTVdSXDTNOwtLMW
hhaBjF00eFU93ho8s6wHCCrCERiLClTdBIMlcwSlVmdVJEngmgQMZUdVHMclgqklQQvEWrjIaJqdE5DS7bDZa1WthxksjDHctbGenlmIJmkvCSLpIog6HBMa
JCWM1ou3Qd7DAUY6pszvJjNPGO+okYQ6TIpD2kclPW9yYSRLwcnRrWgGNU56+JP37gbAJ9DD4IgoMRRQERGfAZYzvZr5BV8mHO3X0SOSCBB4xJWbTAveEUYW
Uc9Bgl0NAttVIb44UyiwzFAHcESgcdHxVghKdZelzKCqHyd6FytDrI4sYyZFcZmA8W2QzNoonDR1MKU2NBxrEE0EhUgTTNE7PLzg0b77PRE93dsYvrNpPHoD
wwVpR+R67KXUDrtfR1aVE99aB7icwLh7HGtWjUVY1Sh5Z6vm+EtCj3mxG4QhuJXElBEUu4IDrasY28obXwvEN4DGiyLbA0Z4uGn2bsdJPfkze4VEQwj7YTJj
1ggjGYYtDpJNHjRYGWMWI1BbZKBtPUyBMMiaVphNMoaHZ0E1CXAFIF4DW5BtoRxVcCAHSgKGe804bSyYwKCjqmYTTno8UyLFnOEptaD6DLKdk2ebDDjDh4LQ
Oe0vQmNG+qbNIMLYg9Hu/HaoPWCCMQaY/kQa7dh3a88vE6iwaZlrpqJpCOcOLdkYRYCxVaIeH4Jmixn1B73nvfgkTIJ4YBYwUEE2UsWd/RPZ6NG93dgoL1hr
HViAgny1PwXtPJTmwh5SoGzwGtxBYRQESTBAp42BxPXbS5AagJUAVgHk9wPQt9IUIGWAls6EmjBAgZwdFnZvrSMUAYJwIZoIa9RlFyCKa8YPArgETauehDAL
hKIWz3hvLPcK2lVB75nPXfJwDhIGVwzEigLeXbDfoWUjPpIDNSwYM66lovsQIWzVuuxobVHBc4kUXwRqJRuwxhYNwLLC9eNhRK9gWHz7RxeBhv6XxHebOpdK
Orso37v6jx9Sc7HmRnTMxzzGCnh4h9yZoVQ4UpysLzy8hMF4HQ9MNMDb3zmLMYcfb1aVhtgPYuzDYapY4S4pqC/HeK63VdV3Zj37ylzEzuFrmKXXK3ihPkGK
0gymIEO0aRqJVY1jKrZQHrc993H0IEIvs63OjFwO6whypgAzpen3nzwzvZSbNtbZTR5EaOA7ElkCwWEqvJkoS4eOASkV0e+zKPlzov47zPMJANo+qUlgUkqe
0qBtkiaXBGezJ7Pdnl3Ioa5nRqWLhS4vWQxWLA9pNGJaNjstSDO0D3zUhzXDC44YUt0FEAigw9TWNqIawb99e1qFnSJL6OUz94pii8ezVnk2WKaKXVtu9qUo
47jwtOHc3SSH8enOFHl+0l4k7opO28D3K569HkfXrxBFUIjCCIIwUFACa1YJs7VD3Ae4vmSV1WrPZEL3PWTq308kNjyl4/bmBJ9YT6k7SHtJ3fGCKoqKkDPW
GLI0I0EY5w1NGoiMVZFURAUUUQFYqCjEVZ66w4ho8nyYGCMVZlgayFGIixFkURRYIgyKAqoqKKkUFJllUVB8odTx4EPRaREOV7CFo3yUNGXzGAHsycoJYmM8
tE9NwZ2CDhkrpdGaC913LfSSIDQFyAdBTiNMzmBJg1YHbTGg6UiI8M779M5MDf1xzk0c+db+Hq9p2vVizNcZSeJuohnxvAMFh4Q9AoV0ilGetAahMPhSUPsy
C9aowRh5PJZvVEtKys34U8AJdylMlGEM7qGDSzC5H5aWGtIveT56MrbykiFhHcNuW8P0e8FDBXR7w8wcXNBw6CDT5awzKty2yAyQiG+nVXZbJTjMD9eQy8pp
z3U5naNXTWjbKssJxC2DF68POSgnTsEZhhS/lv2p0RpruqPbOZ140BU67ckbYG3RgiIYoKR8GmUpSZAiC8hatK6HQ0VX35gffm9l2ja0sEeeSn2wYw6j+giH
0ufEdZdqyasB6iWSsErY1KDbFKX4c1v2awPJ8WSOEmr44R4+uorprrXdYjvAngrse8Y42GCJehruu+fuiqUhSzLLOkVaDHdQGH2QIqEIPZ13gdJD2PUZOwHY
naTbDiHlxDEJpClRB6tN+oMYmoJCPXv3Nia8FExwEbBOPDU77sEcoQCGqK5BSNJRQR6yAYd6phEQ+snPFJVaPSedHnPACui57vL9oYljZ6yrqIs46mJivuMj
5WS99ndoS7aHhEaPc+LQ2fSASYlM5SijWjKNUUl9aOkMZ4kL4cH2HHsIXHww55y2gHqIhUUDARkGLcxTKBGX3mequxub7XeaOLDfDfeU61bo651y5dTwkYcQ
y0x1ABcgAlgQhhlUEKUDg0JA33iC+WKFI56UUVCGUMysOxgjDzuzfwoSjDKU5e+XvZRBFRTiN74UNDoO8kzR0Mlzl7Cfh7fX2DX3dsMs0O3TqERYxAbspkMO
MTYxLOZMsFEbN8/T549JV8XnPUbFnO0xo2DY2LkyLP7fXp84zadtc6C1jcmuX4tspfGhSwkY3GoxzsLoMPzfgtLAckPDzooLMENKzMoiYzCiaY/CuFeFKGCH
W4AR3S3l3LMsb2wjXhgIUM3vQeJ+OFO/FiMFREWIPYkoxEEYKjEVBYsjIqxiqh9367PJ+njbPK6PSWCKEwC0Y5FwMkHtUBkDvHZmz5ObDBQEyKrB5JtabWLa
xTi3l7QP5EVmKKxRJSjVlJRXobsruUgik7rN6nFnU5XnPKStcpzi1k4rb5BR7Z52t4i03yz10TtRmk2Hch87d7RMUiu+2cWcs1BBdBcSAg0jzHmp+d6tBMKc
ykF3GVDQJd+QCZlFpCYniB6OqCr10Vwx67RB+QwLr54+xkRz5luQ79lK4ETR5ODKQ2sYKdfdXHVkBOdZNEPXIjH64VRhswO3o0gIcF2wOHAiEjAV5ju6bvAH
BHzaCla4DD9FYCsSLBEYxSKMV+2qIi9ExTDMNoqO2BFUYikVaSIClqN773MjpPhEsHUWDKLY231RaDjBVBTi03BX94qx1U5aluxiGRDRAGMCGewlSWXCEA90
qyikbbEoOlK9BeY1iwuF6AnSzpMrVVmMwRC6Vh6YxKXvBoHJgnnrgSATPqdH76mJinj5YdIatWwVVo3HE14XP1xCXbL7uIomsipF/wFgqow7PxHRvh+D4aMg
QQMNr70H6OxnS5iK9QFAxFRKgItQRwP1EoTJESohCAIRE9wSzGyx0eHH1gPmHToq+J1md1V5b2GEeodRUSx4hzcwS0NWhAIk6ULl8Xkt3BMmH2ioVTWENAwi
J7LzHLM8XmF7e+agdObmYT6kNRNxTQR7Ai1iBQa3mywjnLSSqGw7kpvz1apvwBkhkx8uw1RRQU0zOzRgosnpahW8MkHS/BymYH0fPUQ6RhrvA0G1Z0zv5s9c
YlfLbYwLigo5GfXzPPMtTJE5VZCAjVyi3ovO1i+s6WqZsJaChmuLOtMr70bOEo9l1ejqlKmCsXtagnzWdDdQnMj3kMBLMRjp+bOcNiAuJDBqiHHTDLZVrQ9F
MhrU3nR56OR36D3bCzwak3NpvBBVqVHR4oYiu2rPh+FM7eSHO0TulPtKImjvRo0eyEGM7S+HzJ00WcIGtLG6oo9JM26u8raBTUvYmW6ZsJUo5ZectB4I8IZu
oBJgp82fPuA0GpbH7sMWtlpQpVPhyhUginLLPr7NKXA7LHrkulOzlT0jTGlsr7GF+KjOUrqoDKRcLmLDTDxGGMeMBo07uWD5I9mKKiIDUMUmqJUaS6NTZVV0
VLPXJPM+dm0Xv5a9lYRs0TiSTeDnbm5uRd9nPJRMEDtA3BMNWCGjQTzAjzZA0zGWEEzLJ9mzhFZGENQ6ulhL0wIBBllqtLdjcBGINggBMzszZRptC0/PI7gA
srMlhiC07pO+fdGMHkgbSRr2yxqmoxR9J8aXbLb3mVySsnKL75KUIVN2q2MQlwJEhIqCDYEpGEGSlhJQQkS2RLSA2gRgyEQ95gJisGJSQbJZAee4EISOO8dZ
wHTwDQBS0GiKKosYMXMCZlJCoRYBSvkyQPmUA1SkjEtBFWQRd5CVIMxsAQYBdSkEKKlhLYWEpiUkoUbJy7MA4MJiAsm6ckPULX5iAvSRcBg2Nt8FssVIKFRA
RQhC2+EhYgaKayBawpApYow9TiGr8oFQxKekRAahX5RnEA+dQMtMeEDmuu5sn1D+MD0eS2fWkEFgoiMLLcI3ymyEaODs46gL0xvdy3Zr1cy8ok7hGL0jsysb
MGXZ9+uGPp8PXQJN6YO9Co01cRizqRLqmiW/ZpwfFIY4HTsSoZpLHG7S+tD5sh2lz6qfD31w7166JcRTFCVW8NSLVybWNaPShfwQMNRNasQGhm6CRRsuZfVS
2QcEHEHCZIC1/IDyHGh57yfpSrlqVKGIZH4+Pvv6ZoEeCGm+KVBb0eXopqT12eH8jI++31Rzhusk1d4FW1q7N28Q/A8QyDJIJHiTgb1rGVKqLKW+2++YF6D4
AcCnhHZhcJJEeIp5uedjw85DyVbfg4hAkhMIRqEht6w76Nr2vl6wNGtPud2YG8SGobdP5G+cet6mnFp97itIl3s7j3grap3lC4JKxSg4QGa887z1iB5UPmLP
ARSMRCt8H6cjWu1pytew5rfGG/9xhtB1kLxHmPadyxQqmZDfjAjD8YUUkQa2Pn0J0WsFEaHZQSMfGigkxNAgXyaxUXCn6ZRFZC2qxYpQ3KBSKUwGgiYKFKgn
8/Ak8NVA92oirEzzw4HO5ZgJyjtVXiGtooO2Rz0huSE7ETLLcq1JqszyvOHqrXxBQRpG3fx8VvdUHecItSmJNeIpcrdPkzh9WbNngtGUXhignbnZLRs7ai0o
1hIpVrOf+gY//sn3iO493TXYNLs38ZwhIrEWzrzP2bO5PKfzuh0f1UvwS71kEYhaFaW7Bp1c2526LxopZ+k+AgTLG5AMnx/Vnv6nvmSiV7c6KZ8XzaIWlalY
ij2WISd75zizrOsWvQLMzIO2zQNZyLZFGoJkH8vyRcHY2WByz4t20ldPNawUHQHEcRD3brnM7+Zb3CsxWQIQ5IHMesatPL+qMHNwhWR3YFLVk7+UC+zeBtJT
hT0URQgpR24GjhA5wHBY0mVyJLiKTQiFeEqjPCTDQe797FfO6w2RM2LtiA3I4G7DwUNeuzAm0FBQBeHgnQM+6PyHiD+R/gUj/2H+899iMiJBh+YNEUKIgR/P
Wev283WVdkKIifP5+H8/lUqqpJJLssswWWWWS/s5F2RdEFTHNbYxMlUpDMptkh6lsJo1ZLTUConDX+nNwFSDIwnn+bE4DfOsMai5hw4IEZAYESJFhxKYweNk
aRJ/D939T+//jNJyESJyh2wvzwIeF4X37SEtP4f1SuJ3J3uYMcnU/y8P+/1/1CyAo/6QQGN2vxLFznbwjL/DBr/q+Rm+poXUhtuOf6Fq3S8jXvW7M0oAkBkX
DqEiz9MFk1QWsyQbp1pdmhmqoqb6/wUBnO5iWLinS5CHqwliraEqUUcY03VEkzbPegd45qtrQbGBaPXJ3Dqdd9ZuSJqjLoOttxDadic6F92yC43EJojc+gkh
gTZ4HvdpDwaPTQyQYmKBFCfYUEEzZS9eQgzNVejpM8PoHgM+yN/DYkkeHQ19ORU2SwyAKE+yuBVjmzUvHbylMuYs8TD0lVhjeDJoYdDFTp66LP2FEmeDz56E
gCxREgqyQUUgcMHrF+/aIZIIrV07sOyh7HtYHg6bbw9n1mgvBMo6DppSRhIfQK/hAU0B4QCH6PtD504MvhDIdH3zgdEIgDX6yBX2EOZ3q0VbMONuUEFQETiJ
R0clOEikPombowQ+mYIfRf2KOnyNxDQFe3x9hLMieGbTuGOzQ3vFEi4SX3QxBmrvKbTRkxFsXEKyeXv5HtHaiodDoJCmI3uRFsaoxyH0n28xom+G27TitU5s
OhsGcbRW97wNqtuhZjlw+FTMmnZKQP2KktfLOhbXnnoL2CBgjoyFKQTjjuzv36W/WKA4SIlkOSxgfD+ns/HXb1s4dw6IwhraKKUgxVCz76VYWkzplZC6XzJ0
Fxr6hL2GkxVwoyM2JiRY9P3JtngPCIabpRDYmhgrocQxy01gXlhh3jAWShbsPWK84oDfzngqf3ssRlplg5DcJwgXRNEjISHbk4KFAymIH4ANyWbuhxgARfcG
jphDnSlAzV8pnEHgRqA1o4QNIgZ0D+9ThJLlHlAWmimiERA4ynkogLrpg8CWG2wcunYdhrrnIgTb6pioUBl08Pc2FmUWYgQvBQVeCPSP1kRKQKuMOANpysVI
M1LkPzGctc5FaFdXsSzpiyQrSjbRiziSs+Caw5czDfNobamjwQFkaWTTJH9xVvhNkgU8ewrTR4VHw2OTIoqG2ssDEnqDJPPJ+KsOU7Ozp1DnY7fPgzp2AKZC
gHHmS8uZpRUTyJPazlesR8wBuwi58R9btTHjdWfO8u1BgmarUvdEkliyHIsI5vxcsY3barhiZ8IEN3dgcYM5QSFfLAwRewr2wRRojDBDc+AOtd3SsziyIXdB
SDPaqQXDZ0Potkb9MlhplwppUCODSN6KGsjQzN0pYS2HsGdX8OmSNs9LEVmRMklsNm3CS5yjbPVcvUcWgm+KG+cSGK7A9lIN4NJO0bGJUhWWWKrIOguIR6uy
GnVMhLtcgvfmbZ6oVJthEQVMYNEtUZuWHhRcgy7Wi2UUzej0d21m6KEDdNQsVKCaLkxCiCnjNEWJlO0weub18H1kNBS7GdHeje70G9OORcTCIhEXdU5dIjRS
8CF8QxfHhpdP3RAsqcIY42oUVgql5nzvv3K9SZnZm+y+8ZqBdXJTaJAJwcqFPKBWHkVFLyQDsJunBFvK+WtywGyhgkWfLPvzBkSLcHk4USgdcSULabTs9MXc
GQsEh9I70QRT+vI1TAN3CJoTUDtmC9mJiSrLDEwyHHbreiedXy0a1JJYCEUIGpcEXZpiQcUClJxkRqQvUsYUbIJHfeels0fQ9Y8ExYb6ycWVzyUNgzUfsX12
KyDGM9Dy20/G4IQil7mThmZaesrSFmGVTQhyBXOPwBEs4B4vjqt9jUzBlFQy4mYzVtfOzqt8sy1HoiqlAdjPjoLkY5ASLmkMWTeb3tOndkr4OshWouO5rQEZ
zq3mr67Co2hg0F+wMStpjrIbYFtIB3yzYd2alxUm2/fOXmzYUKgPaF9zHJZgIGPfolhnV2n6E5RcA8h0hhkCg3MIS+u8DsK01HIIfbMNSPbZHkuozKchHoGw
4Azwsfnh1epeJ3l2VbKUGU7d57xjD6rwp3rvAXprS0e4Z8GEPPKove9vOdtzd5ipr3teNgwl2Lzz4n2WPQX14H57XIt42CZcoauJtupdxSQcmYXGLMhUdqyr
TJPYzbJtNJpD2fXXxlfTu3BRiiRqFM32cMldKB2vomgh7vOKNpaYTruEYKTwzUzoVZFbcBUCz76EgWNxWsCFpXUZuA9LSWy4+XHQoA8DhYQZZMZOpjgfE0jA
PH0bAMkUQTTQ9ZZDD55lB6kPbDJwPekeLo76VjLYlxYmD6UsXFWwN3ac6lNhk8lCyQrl6uFs0cDrJ3QePO0Y9sKkGDG0La809nzJLU56HOTy1iCctdrPnwTC
Du4dEBY6sJMmsUumc4aPOF2JL3h3dNsQhCEI1pCN7s1Ob0LCEPnY6C7PZDNiNfrgsrz4V6HyJYa42P/FAde2iiO/Y+wFvXssfDn+kByMGTKC0/rA3FOM/pOW
FY1ugzy3ozaQOLzgu+ktdiIrrPf39oeiqE08TQ37PJCWXA8hQQfXHr39v7eHuYDgfP1MNRlCyhVRGHhlie2jiVZEKn7JudDoweUlmWWr/ZERDvP1jue1ce0b
+z7k6+do51PZ+EqHTDNKMuRl+yrOKTwuhMZbBzpyuYvx++6r+5Friv4LLVTJBHxYYQIs3jzoe/SsFd93MiBfWjOWNorJYYxtUJH7/UKzzfNtHc7y973oydZx
9+HXh2FMdz8XTULv680oeEVKj790icMFxBCEHfX12wTh5Asv4fNhNBgiMTH19/WsfEPEDiAL9wUDVfO9lSWPLO2iohDHogPGkN2avoj77j2xvQtm/ObO/5T4
Cf5j4limDJBRE2pFBKx/O3rft2LNLjPsqpHkZoj5RT2hflK+UMRIVRjE/kpC/nlb75j/xpCah8uZey77c+e2DrGKdLUyVYHs7EVLX+ySkFUY/jjbpSsYkJVd
EEqRL9+CCYf4Kw9YUYJDifEkOfPvoO++AxmNQtnCGEmikV8rubFpfuv5am98DQJs0nI67hyLB143m1ZveS5cR0jTvjJDX9LQ4Q7qB/UQhLtIaCjkqEzp5Txp
7F41mOc8Lcl1X+3RftSxQ1klJ9Iwzw/PWjNCnMTTKg9N0TRs9N+Sf3B9HPfcuaH3ccSzwe5K2gHqrWyICSiVLL1Wo9LGV0nAKB5QPG/rQIVRYxuiqBjEyBFT
6LGfmcQ47syZFxQs02lL7Fp3Wa0KX7p/Vi7ofcEHlJIVyh+ie12T3ucOXocNaq/Wg1JV6aOtEyvdPZ0TZ2/KjHT6qqU5Oy3ve7/5D/sb/4S7Vq47Nn+/syEy
/904VpyGGJyAqNLJ8ziv8KS/bgmEYyF0m1PBmfOc5OhKgMYiKFGnkOsxGX+e/Xruon+Nb22WkVbmSBB06rAyhrF1Q0z++vdJN+OitxLrju7OWaUtaYtTxrbD
oIN2dDpg6B+BhzZ1sYG/ruLTYeEeIka3CEunh/SrdnwLEjgrGWxUI7Rh6Gly1DFxy+bUMlLySiK1+l5u0YDl05Jbt74bB4fQXKBosPe8eYR/kddZPMn1dlB7
qLdFU4t1VsHuZHOL/djFW6ovrGMvbu4y+J7jB2nCGfAYHMEPz95U5c6hXJUXKUg8OHtS4JeY+x6seZqiY5r913tVev2+aN0EhEy6nWM4O4hNep+Y3Zy9XnwL
QZ7jNDOEZFM982FLKww6Zk4Zct4fcqzaX2n2jGRy6baYs1HZI25zjxYIf/eD8pObq3r+lMWN/fH4JD3TyAgQhMkzfgs2m8p6XXEWPjgH4LB6tGH/xGJVSu6O
jReyrQo3xdeTHrT/DJZo0G8S1B0PhJfIE9GQmTIJLVKS/X4wIYwULRQUAbts8wrUsKWFnqkFIHaTKCKN/5UIUwbpkIMxwj3M3URw0dw3XASkCqWSpBEAYkEY
RtgLEqqi0BlpCjG+jAWUSCk/CBgIamIkkhJS9Hh+LDOvu+4BZnNgcEVKijLZE3ZDMsnhWB+ZMBgKE1ShBZC1pJfMoZ+tNCCieAkliHNf0zIxTwueoZ0SmbLC
CVY5ax8WTVgyaIDI4yCAgUdGeuJsYHWnqROVECgrYPOJm5xHRQrxx8ss2X5zEmtHRS2bNmw52n0OSb7Dile8131ffzhFXWxUsXeYe5U6QdbbG9cR1EtYMxxC
5lRla1s8ODzhlODZGt5It7ilW5K7uyjVSV50jNed57obToH2IdLooOm5ymK4v7McpXl4d79tmAuLMkwTeI5i7WajVLmKlGuE1KjQgWwyfhCOUM0xLqVJfdTo
vRz7Ru7gpaHitPSyF13GDGPMTvgOaaV05Y8Zyv3yH0MIOg3/gwQBNg2JiMmly9ZJpYdBsBsD4Z77+evF5Wm5RyNirKlLwDqPnOzQyzcmFhGDHMIlq7JsoMUd
rXRy0YN8rgSAJ/CmB4tOywcS6oGiy4KTpDSY5Kp7sDSLDuSV5Ar2+iwa8RcYyfXBBd4qvfeUzvyqBwTeWH74kr6wh4aM00RtdcC2Tbq+ZO+GEPBnJ8+HJi5Z
2ZeTPLoQrvnb/N84ys7g/CHtAKOGPsmLDOOHWc9LZstTnsKHvr5M9eqOJoo2drfeLSonETJMX0OdKjCNNBZpKwuOSM0netIlw1FiHZe2vMmWaLIYagwKSv5O
sc18O+CydpfJopki4lERDph5yqjxKkYwYEZAhGnOUnc+Pwz1nvbW+dXb6a1qiiUOkOcI5PFt1S2L87FZzi9qxweijFMTspaw6mxXllfwTmkyJDF3yDwdUIcQ
KpXeCO0Y8GgbKC/ZgsJ71Mrw6EY1mlpZEMXFW6XhAZM+WFa3c74/QXDrtEbh2xNxNQ7VjDX3JktFiGjAvLFK9oKvZyC7UdIokxYNwduETXfd64LWlhzAmMWf
2hd9ad3nYQcPyrxHxWKtFTEUXl5MMEmFuYVbaWwfuyRahdQakgxq2r3feiB4bg0bmvmA7LWQGM45NPo2vp6QYynsMBEiJggUKfZ32YFPh5KiGoTxkB90umUV
ftAj360fSUNpzebS6+kRzE8iMZRO1IrxEO45PZkszBddrQiwHOYAswyyVBO7JnksjynhdWF22mPPXurFfIde96OjSyncBfGYLIm1e/TStyPujMPcdZ5sfDJI
edYACEAGQWQAWQCRPceom/l2d8vqz+wT9kX+wD+IP9Yj6B/mA/gfxXhH/Uj+1HEGwPBaH/UegFFfs/Z+ohZFfzBMEWED8MCP9tuL+2ZzbVCMOpGpE2K/z/b/
cBhasP9+0WH+x9oKRk3iaq65pnoW1tiAsBiwYGHgSWV2mWUWqMXQHBlAuuRBk/3P93Sf9P6f6P+f+ddno9cesOMV4QbgMYDCwpSiAsWAKRRGULYYyRVAwYQw
Q3XQHr/Rs/jzX/L5fB3wRIiLBgi/4wWQDjQJjJ8kIRI5+jdMhWjBACKn5zsYt/hq8El5eTFu6NDCAZijN/WLDmogKe+D/a6DQMN/gKQnqJnYiCgxjBgttMTD
nDRoynjGVstGxmGjWPK19vVe9bOsE2y5hQ26ekNeTWPaUayH0cSH7ksh1qwQx6OaMF6ELARWB1OZgOlLY8l0mnfh20hjS6Ge2eUWUifdwoRo2th+1mrC6PqH
jBYnxSlP10mD7laQhAcYmjPoF0eidcszeEZ+R2IwRRIMYxlQQhCNIjronr8Ho3Dz8sR0GTXS4MH5CFQqzaZEUlqJtdaeKOPWlqHkKOCkKeM4BXkK3QjYwtV/
zi4kkA+sdn8IZJQYZGDSKCWh6ExjBuBzLYqSLhKssDBf1PiL9/5/q1nj+s/boAQQII8P33rHGGwiKM6YYkl2MJN5QNaaUQQ1EEaJDh5T/c1Kns5sYjBm2Bww
Q13RvBVfwZoJDDRBpcIo6GQjuVVQIY/SrIsoh3aL+buyorFJPW5cRYKKa33PgyfUPOXfvWF6NT0mC05mX1eGzKwRPUvqS1CY3tn/YPTox84j6A0d4NhoS4uA
zbHC7xwpelZrdhoKlN5A9EW98W4giwniMKIEICQig/1wqCAwgg7PX6qO/sOIHI6KUo/gZSxgVHG/ITxRr/eyx69YKy4HhiIkTOyDXw/+TCw2m3dFsgrftMBc
tbTZz1k2IYcuE7EfsZkB8ASp5Lldsp45vbeA0xR7vNlnVNhTUdZZfg6dm+fxMmBM/quNDCB/MMUUBRGMT1u/DgG4TVBIgX/GSKIG41AcYwPi58qIyt15ZyN3
gdfY/LrEznRHpWtAqLJb1D+51qP6CHRXFQPjXu8mhygepywIQJ2G4YztZuV3hOqBUVjeJAbiLv+ypO/tTn3z+DN80G+ek7Him09ybJmxP+i4N51bjnbxv+OA
fu/g+O/YtZJMlw6hcLu3HYq2hW/DuXQPWYaG38xOe+9+ZNnBjGMUHAa6k7iiee+pezqgyTlM+HX1taO8Tca/W2ftHM6/VweA+hwy44aEi+r5Pn4H7v7fZUOz
s6BstoocCYjLtpIhu1av8vB1SxxHZrrsXztlt6MXZmayKlhz95LlRtZvCyYyj/Q14OdT3DwF4tu6MWGpTJvPv1aV8e2eX9DSGhgxtmvSFQeg7S5V6fhgsoho
qAl8P2G90o7MRBOevRaVGubqmWRXDNm25SmJcTw8sl6YYehGAdAzgJGt4jfSCLjIjoN/e7GGXEy4RhJBg0jB110cplFpd4vZOTQpm8Z+2srTW6gZaidlsgiO
DQESPRPDA9ZbmDaNctYszlf7iQiBjPnn0JsMOi4oEHQ6Y2dGg+4wq7OEhNmi10+nUDQ1BPZuJgyibQMp/DnDhymkGGhEv2CvCullUwdauVw2zakHEohrGQoN
RLKg3lyyyIGhIR1d8w5AZlsXNBDm3tF9rC0vRwZK4hk7u+sEDbBlthjYEVUT9nXK1IdYIIbMLQ2IqWIP7/gXotBaCwxrODBgIUi/PoVy66TTNexgXXjSmOCu
r8MIZmA3DeCxSfCzBaKNQL2iSvXbyj3LXQBc1REhGWoJszSouDlhQhxrDaAJRESCwbKuSjUf7LFVRe7t/pTlTD7HDxoB3zl5YbGI2ElIUb7C9YmgUTEUzjFz
oJTda2F41Oe65Yr2QObqh4jy+U6GW6oQ61Q98NvFXybOoQzgjKQulSGU0k8Pgn+yEp/aBWjIGMRBZUEZMBgdbpDBArRR6OvGg5apUlKDB0RhCPzcu6tRWq4c
Bj4JmHKucRGlJP2zboHhnjpLjIy4qWKtBVmNFFAcybUqK0RFogNRyX7IOCGyE2bLeIhwIRiKSKZiLqCtxQIpc+4FT2OybKSxNCAQIO6oHuP5CSCnDEPMv4As
GAxSDHG99nUhIQGCMHHQZCIaWSM05NGAoj4ko9PTDgsPnMio/UqqMNHhm/bLJ4sP797MJa21loqROEkIL9ifw2kyIOg82VF6/Ht5bOiZN4id6tjGmgshtWHB
QznCsFbG6rE20j/I2IqaoY8HMO+NHoqyt44qa81ufNubxfmqm+bj97Ph7zUdPMHa7Z+R3MQXrfyb72+4iQ54++90a6zSn5wp/yvj50MOj0noNP5Q2Q/MFirF
mj+fHyXAPaIQDZ1ZDxrrDIMMRRhvn8/qSRtyST2LqFUyOp5JVIEkYHjdVIsi+qOS1qLrRxBlAI0/dI8IyUzs2XPKIHxNttrqUbHME1rko0K1oEMlaIsB9ejC
ZuEsNjhxrokqFlVUDi3C0mmlZvREnk5jaWi6IZo6UhKrzz0P0yXYyMSdwajSalQgQlQF7bW0W2E3F063Qutox6LzFMQN2QYom3Qj4cMKL3dlkVWWxySxRkQk
kSpBxInRK1Hq5D6fEOIQjExMmKIyHPMEVvvTB7hcuB5Bh31nrPAqvQY4Or1D1Dujs4MOvxT2R+B66YRiisVyGj94pr8G9ffRqfftMd8EZgIzLFB8pe1uoFNC
N4v7iZZ9atl9OdHS6TRmVEVmA9ng0SGpCc7odISBsblFTJBVC2Ko4gKVEQRZFBQi0fs4UiiiiBAgRRRSSgo+hATBOa62eeeztpDCxIqhIIsgKBEQgxkk8QYR
YoioQsggQPlhUQEOwgKD2On5umHG6Pg4zUGQhRbLD2hms/XLTRbBRE+/b97L0wOMDtnbJtkNCKT81dU2OeSi/HT54acpErXYUX181w3SppeklBkkeRkUkegW
mkAh4RQr0FHgyUFY9PRwm2VHNCFY4xdSy/nn+3nEGjLF+vio4c08QudLWcci4eWcPezYqnqc6vetvZvCgUqlS8T2us6Lmuiuf08qdubJJhU9puvX7hmooMa0
ZOcuJcaTBdJiiltrjz7Rxe6J4z70efPrPu8IgggogoshFkl/pZjm7hd0NaB0XBG1rzpHvV3hpOPR7xe7t7HYBEozwKLVRAc11VmiYdXwgfaUfUGtkJUmcKG1
dBRBsAUuVSNKI0y0K6fLDy6Ay6RdXSJiBRcKAW8DQiGSEGJA7q7ACNJFqrJQkSQ/XFBBngOISgUg1eexYKvZgs9rfDk/BHSg+oHaoQ/n/FEDhYJ1ZDH8P+vC
dEFkE/IT/h/1X2AYRkRCJBRWKIn0oGiJ8x2/YfP1fDP4ySBByPIG/06D9mFHfDKEHWVuRkYRv+Jv3B/gw2J3BIBQ6GgwyMcx64afR3dh+7JX8pHiGSPMMQcz
YOboP2MLZRQPdlFFLZQ+Ur/LVB5UXv1ZiuR6uhhkF5VGKmrK2yxWKLF8dfU/3o/Kex2wD6l1e0KBsllFkUFGF8UxBFQ7BLDdghWBDvhEAkJAdJHYgTXNWPZo
ZYIMM5+WjEPvusDNIe3ynwJRU/2ylerT/S/zvWg/DE0lDgb/d2sCjcMTqONqw/dFjI8LDjoSISKi2Y55NBYE1LO3RbzIJBW3ULw/p7PrH0RS4ZjGLIgc7Ycn
dpiiOIMsLst4/UPwqGPdLjSbMY2yvGXsg3Twzs57nE4BYY/gm/Jr6/o0DV8/sAzsIyPZjIUSFisJWRSQikPI/6Qw+2bPVA1wZQGDARgxiikFA0wntxqx4aP4
TJQk2xhYwjFCyBD+n9KY/Ain9+HLI8f+IaDCdJJHXveW9JKQz/wKFj14opK4O3uGClCyIJRoiUoftE2cq8HBmyD0QkTyJoqk6K7tg4QIrFM7fAUj/qh5DAoM
olBDGkwwzAmBglIkRExFNz/QJ1DohEILWvLXvGCZG3A/Kh5FwwxjbAYp0lQZWx7Sv8LKUpYiwVNNFiMYxURYxSLv5814ND6eer6O9mSK8xHbEfd7HSRWsYsA
wzNToqDymnuIT0KfUXBdASKwgrPvNo3RKeiUfigLs5zUDQCAnBKwQHTLAHRaDBzLgAiMYmIVAokm0qf0BnTgkJ/RhUnwQCaQKMA7QJNMJ9RTrhmXA+dTMjej
YIjAmZJL4TNoND8RmCnoDB+IxD6+iVkH6gh9BBhBBdo3YTXoS28xDPHhdzvhgLGBrpFzDEsgUFEQYbsORIsEAERGMEE6NF61CxMCywasmogUwOCNoJGZTIIs
BISAj5qK6BHf2AlgkqQ4oL4gsFURiqoerCiDEFUf8oUUVRKywtogswtPP05IYkWBm6dRJB7ekLsN+dBisY/GKFGQ5/LkE6XWF6LDUPyfGQx/p+kL2hQxARoG
NKzZYflgGO4L60C0TMceh8LItjJ4eyjId/gd8We5uC/Y/WH7JBNpJtIH5iFxCEFfYHJv8H3Hsnu6DMJ+fwFmGi8TBUEcFlOt6/gdH6dkIqKI+QN2QKH9KjJp
SCwBQKHOq09hFJOAP99nfmeRR6YosUERiCqd0KCKKKMVEEVjGIJOWg+DseHm6wUgahP5EgeAT+pFgKIjISBPoxJVkggekNnCRtE+4L2cugPwx+KNnTjXTNCE
I07gCTHm7Ykwfjpc/8P+T7gdgsBBCf0kQEggwQRFI6ilQJ+pQFAMD+VRgM0juz+M36I44oIIjFYwYId69uhP9eZuVDFvSLFRFiMRgi92oiiRn7KYKNjTrBHg
8gsb+o9tZXw4f0sRovOy4MUtPw9jmmjMJVwyhm43EbLUiG/xC7xIU/aJQxvUVeZUa0g6nh17kiKadph2WROhIjJaxVupkDHTFTPQxXR0y4ulUQGCGNGKsVQE
UVDw1NDzVP2j0vzzMOHMwdN7iXWxYgQHEQCh8A7LGuThLNwPTDkgekPgLD7gnpjgih8fzQWEQySDAVTHVAfYwRh90/D23ZXw+eX/8DHk6eeh0ROgYSATXS/f
BiJku2J6+s7mxXw63MQcyQJJIboVB8tFW/5hkFqWKip0XlXz/nt5ZVEzvZ8OYfDDyYAqiaRTZqAZ3HLsLIDdkTfSISmcdONKjYrVOVgBKNAn4D0fSQ96Tnxl
REynWUMZVYbUXsgKPUBD6IIPcDvYUw5wUSd770qcxctIb+AdmPfNjLKL04hUKZEgjGKAsYIxFVXWppJpPCcTbIiQRkELuW9yAVkCoFGtKgmFFixti/h9gPnk
N5YoczwamaJrJQFgRQIXyWQQSGDILAUERSSN09RLiqQggXBBWs5bIE9AnNPQ4UHQ9i9aGp1gkhTP7tiaMaD/1e/9//7/5v+3+IPzn+AURHtxCGH+MjTELoYF
n+Jtv6oUQJVLkHX5tMRPxn66ObJI9SopDmFhEZiQWBWFE778wCwSslHIbXFJj8uAsXZAXZFQ1tXcUoqjJgOepA5oec4B5HrLU7ZB6qkRIaIHIhGebNQdwC08
ZG2w3mWDiVpgb335/ZDzrRGCg0UzrsWxUJjuAa62mhHSYgYgZuekvUK6fns6DTiOCfBpDNJQmaf2sM1d0w83wfvQw93DrxsGiZRgqbhTRunxkUGCE8/CTq1j
IFS3HXeQWe0hRNWgXopXD4znidWbhKoh6f9wovqeTAwxqJy1VceBlPWiRWL3g6OQuCtGjB0QHmMiEnJfLxyBEla7ROzXsKebvvhPFlgJEqSkZhJ2Aw7i0sRn
ZrmcO98Tmk6GHQ4YdAoxUYiJl1bOrtmobgbYB0Kwjoyr91564KGBDjOCZAp+1pgMWak99e3J5GTU4ce2FWStZGmidoaSccTWTwZKw2E0JwGS4RZls2WybE5s
DSsQm2qElYdcD9l5wkrierolQbG5uSggZIYpapp0Pkwb13zzZk1Tu3NPw3TpzfOaio/hHmfC4+e771Yhyx4z4yb8JIYgdatMw+QO/v4jjX2/fyZPwQ0afdUg
fCMiJbwL5mx7Lr5YkOgnBJOiICSHz5SKBlsjJ6uqDQYEYY2lyXEaPNe+Qv2Z9o7q95XaXbR21lYyad0tUTZE8LvBrbtPnZRXE+8oBoQ5WkMSBcxyAGa6ZGcB
BsTqgvt1CFwAKSCi+wCe0aSexh7TA8Huz2bTQo7dMEblyzSXCuqUXM1GE4gfTu0gBSBMwxnLUSq2clTw4VTbiLsqAwI7jVCYSidRfSwIXjoBobHeGdF92yq0
RFEHQbzrC6YIjYQAzGyEkCa9rs2dycYTnBpJ8bZuu1poUsaBsIIGjJulKgxyBmvIuHCF5s5CoUwTIQkBVgQhA4FirowdceHj6+WY+VoV0VpHndQbOHicp2TP
LLbZuCRA7EMw0AyIaW59jENppwRkLN10fEue5OiPn3IadHRYmXuAyJjz4NPJNB80ifAlgkFsnk164WTAkkxYOxiDjIFg8EzUPIeTvZv3B1lbFB4pZ5xlGhaF
kPB+FGA2ZMAjElFyGmiFnOrPFIbV3zgw3ksavTixknJark6Nhg7XuPGkPrwqjMgxQ6JWCyvvhMXExxP1b+bOb2Q1Njl8DJZjGDoJR59ojK4XsbXfgGow8YoW
Dau+BVCKdMzKWZdvsdaBYLWtIJvcORkd9Jr6BBo7WMptKyFdmALMWd+iyQ0QgvmnoDDSaonFt7WzZohSoU4bM+HN+UphnmAjGwMsrBg+LFL00b4Xzm9Lgy98
gKUoF5Lw6guaDZk0HGTgGmWASNsEQOoCBxBxFRKOQ4IQvPA16GjBtmunCsYc9LC1d9NiLaTd5GC6aJKZauqtFVInREP06ZlaCoyrA3Isj/TJqaaSiB1yzDqc
Sq+dTafqWJvv8eGIh7OG0drKT4MNsOjbrI71nkL6szAjljIsVAyRRKIKMIAWMGyUCYZAyBCZjJw3eOjRfdt0C7V5bzmbd73Hg1bZ2+3yLxPF4lF6FGyVMCJP
DyIysms9Ma1dGb7JL37a3H3WM9vtasOaPNWx2BZa/ZavnUb5dP4cM44eccecneeVs6k5vI5IjHPG4HTeoPJuLfOmhJ9Itl7Uwf+v/wVTXbgMwzN4Hv5w6sA7
Ie8i9bbGLYJYijNfjXgxtQhignw4q4K43JltFlVP8ao8s5UfmDMm/q65grLhMDnT0a40n8DwKngkgEyOIICFvlttagc3Dx5ERZ4V+E8KqMVIkaz9fn9/+NVX
8P/To4HuqGR/kK/X7x5rHn6xifqrSBW1xFa/KGX6SKB8zlP9UEf1qBappSaY4mzptCYN1C11Sux6Sf1GFBQm1XKbZOjojN483R5C8h1GhCEw01S8YqdiUihV
q+PXR2bsrRWzcul57DYNd72yl624hMZrWy9HCzulSOnXpV+tnfO+YYiL1smHeNCIZR0PwNBo7tZTOBoIGUeffL0MJBkJxzc7sVLmCwMOjJKumgYZMgbrdjQc
l24npkobiumTUUavDGztwce1Uz2ftDk3nWUQiTzp8wcSKkfTfZXBnyWB36oTteyUN0yW5sGtw3rYG3EUEGAJDbNQVE101NE2eeIpCjDBJ8k87DqdJ22JsdRC
aeEtoSHhQDmAaeHfjg44nQcZI5isimfXHPNGzfPPh3TcWIQjEgEGLGbwqJIYhGSNgwlEH0wKQ4JYiwViRkGAzVsUMtRgxiskJCBeVyXuXKsBmmy1nPLM1BQ2
K+UtTB30U2ad67voJwOc9Uqou0qDNXQ7FEL6Ow9RhMJiAyJAhyQCoLIf0T97FSv2qohBMh0AxrliIgposoUEEUCBmlRW+/DxGaPGfj/E97XmXEmxR+vHLWiy
QCgcxYxe/QSDsg5UqKq3h7Bs0c+H8AZhmbtaZY32+N5oyBCumbqWe/Ajs0fD7wsZ2eyh6R5RZmz9gL9Bq8A/CiehKaq0tll28BsghlTY0Y10GC8NOHaCtNDU
gZGaxPfa4PMnZ5oEdjA71nVFjMFS/krvyY0sCYoEY4EYQ2zUqmvfDvCsNzvl7eZ4yxnFgWhrVmFvWgRLKWiCPZq+DnvDjpgUTyJRB4hzdD4JIC82WV1OwvBF
ndO264TTTBxPCGfVoWCTQPtz2/dlOzxwMIh3IJcfAniDe9lWCyKqm2OhYltXNpaOliTENbWDRbpGoKM1rcGrySeBSxkINA58CFBCghbl3WsO9HEvgee5WebM
abbbSSSSSW545BYwXL63GIvO3OmjByhTnEk/MzFXosqqiIiJh5Nnvxv5effFn3gFS8BcLyp4Db7or0bMmQOG4wSi6q5UkcggqENMSEDPKjjaEwe78z4f95bg
XGKDGQYx2UYH/aWJgE/tF/u/2I5P9IJ/GSA/+Z/5EP9a7Hr6FiwaGH+8CCYFwBoIJBel/2llljowoGBHs/cPtH/cP9wGi0OA2D/YLf/UPCAQMCehHxD7+wkh
+pHQP4R2v4HwOQwofY+h0jcRqyDtE+I/QH4A0C5HSgULgPs/4dBlH4MR52PBZ4P6fB0Psf/oeDw5A/AeCfQPaPof8IC/4wSv2I5pIP+S0tD//i7kinChIJrW
1TA=
""")


perfect = kit("agents.perfect_agent").perfect


def kaggle_agent(obs, config):
    """The host calls the last function in a file: keep this one last."""
    move = perfect(obs, config)
    return int(move.item() if hasattr(move, "item") else move)
