"""The game in progress, written where a watchdog thread or another process can read it."""

import contextlib
import math
import mmap
import time
from collections.abc import Iterator, Sequence

from cxkit.board.rules import MAX_SIDE

_DEADLINE, _GAME, _PLY, _MOVES = range(4)

SIZE = 8 * (_MOVES + 2 * MAX_SIDE**2)
"""In bytes: a double for each of the first three fields, then for each move and its seconds."""


class Scoresheet:
    """The moves so far, and when the side to move runs out of time.

    In shared memory it outlives a worker that crashes, and so tells who was to move.
    """

    def __init__(self, memory: mmap.mmap | None = None, *, keeps_moves: bool = True) -> None:
        self.keeps_moves = keeps_moves
        """Whether the referee writes the moves, which takes time, or only the deadline."""
        self._cells = memoryview(memory or bytearray(SIZE)).cast("d")
        self.deadline = self._cells[_DEADLINE : _DEADLINE + 1]
        """One cell: when, on `time.perf_counter`, the agent now thinking has lost; else 0."""
        self.uncharged = 0.0
        """The seconds of this move that were spent off the clock."""

    def begin(self, opening: Sequence[int]) -> None:
        """Start a game from these moves."""
        self._cells[_PLY] = 0
        for ply, move in enumerate(opening):
            self.write(ply, move, 0.0)

    def write(self, ply: int, move: int, seconds: float) -> None:
        """Add a legal move."""
        cells, place = self._cells, _MOVES + 2 * ply
        cells[place] = move
        cells[place + 1] = seconds
        cells[_PLY] = ply + 1

    def read(self) -> tuple[tuple[int, ...], tuple[float, ...]]:
        """The moves of the game in progress, and the seconds that each took."""
        written = self._cells[_MOVES : _MOVES + 2 * int(self._cells[_PLY])]
        return tuple(map(int, written[::2])), tuple(written[1::2])

    @property
    def game(self) -> int:
        """The place in its batch, from 1, of the game in progress; 0 between games."""
        return int(self._cells[_GAME])

    @game.setter
    def game(self, place: int) -> None:
        self._cells[_GAME] = place

    def is_overdue(self, grace: float = 0.0) -> bool:
        """Whether an agent is still thinking, more than `grace` seconds after its deadline."""
        return 0 < self.deadline[0] < time.perf_counter() - grace

    @contextlib.contextmanager
    def off_the_clock(self) -> Iterator[None]:
        """Charge the time of the block to nobody."""
        deadline, started = self.deadline[0], time.perf_counter()
        self.deadline[0] = math.inf
        try:
            yield
        finally:
            elapsed = time.perf_counter() - started
            self.uncharged += elapsed
            self.deadline[0] = deadline and deadline + elapsed
