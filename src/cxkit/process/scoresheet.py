"""The game in progress, written where a watchdog thread or another process can read it."""

import contextlib
import math
import mmap
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from cxkit.board.rules import MAX_SIDE

DEADLINE, UNCHARGED, BANK, GAME, PLY, _MOVES = range(6)

_BOARD = 8 * (_MOVES + 2 * MAX_SIDE**2)
"""In bytes: a double for each of those fields, then for each move and its seconds."""
_SIZE = _BOARD + MAX_SIDE**2


class Scoresheet:
    """The moves so far, and the clock of the side to move.

    With a `path` it is shared memory, which outlives a crash and so tells who was to move.

    - `cells[DEADLINE]`: when, on `time.perf_counter`, the agent now thinking has lost; else 0.
    - `cells[UNCHARGED]`: the seconds of this move that were spent off the clock.
    - `cells[GAME]`: the place in its batch, from 1, of the game in progress; 0 between games.
    - `cells[BANK]`, `cells[PLY]` and `board`: what an agent in another process is to be shown.
    """

    def __init__(self, path: Path | None = None, *, keeps_moves: bool = True) -> None:
        self.keeps_moves = keeps_moves
        """Whether the referee writes the moves, which takes time, or only their number."""
        memory = memoryview(bytearray(_SIZE))
        if path:
            with path.open("a+b") as file:
                file.write(bytes(_SIZE - file.tell()))
                file.flush()
                memory = memoryview(mmap.mmap(file.fileno(), _SIZE))
        self.cells, self.board = memory[:_BOARD].cast("d"), memory[_BOARD:]

    def begin(self, opening: Sequence[int]) -> None:
        """Start a game from these moves."""
        self.cells[PLY] = self.cells[UNCHARGED] = 0
        for ply, move in enumerate(opening):
            self.write(ply, move, 0.0)

    def write(self, ply: int, move: int, seconds: float) -> None:
        """Add a legal move."""
        cells, place = self.cells, _MOVES + 2 * ply
        cells[place] = move
        cells[place + 1] = seconds
        cells[PLY] = ply + 1

    def read(self) -> tuple[tuple[int, ...], tuple[float, ...]]:
        """The moves of the game in progress, and the seconds that each took."""
        written = self.cells[_MOVES : _MOVES + 2 * int(self.cells[PLY])]
        return tuple(map(int, written[::2])), tuple(written[1::2])

    def is_overdue(self, grace: float = 0.0) -> bool:
        """Whether an agent is still thinking, more than `grace` seconds after its deadline."""
        return 0 < self.cells[DEADLINE] < time.perf_counter() - grace

    @property
    def is_stopped(self) -> bool:
        """Whether this is inside `off_the_clock`."""
        return self.cells[DEADLINE] == math.inf

    def credit(self, seconds: float) -> None:
        """Give the agent that is thinking some seconds back."""
        if self.cells[DEADLINE]:
            self.cells[DEADLINE] += seconds
            self.cells[UNCHARGED] += seconds

    @contextlib.contextmanager
    def off_the_clock(self) -> Iterator[None]:
        """Charge the time of the block to nobody."""
        if self.is_stopped:
            yield
            return
        deadline, started = self.cells[DEADLINE], time.perf_counter()
        self.cells[DEADLINE] = math.inf
        try:
            yield
        finally:
            elapsed = time.perf_counter() - started if deadline else 0.0
            self.cells[UNCHARGED] += elapsed
            self.cells[DEADLINE] = deadline + elapsed
