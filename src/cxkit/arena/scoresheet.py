"""The game in progress, written where a watchdog or another process can read it."""

import mmap
from collections.abc import Callable, Sequence

from cxkit.board.rules import MAX_SIDE

_PLY, _DEADLINE, _MOVES = range(3)
_NO_GAME = -1
_SLOW_SECONDS = 0.001

SIZE = 8 * (_MOVES + 2 * MAX_SIDE**2)
"""In bytes: a double each for the ply and the deadline, then for each move and its seconds."""


class Scoresheet:
    """The moves so far, and when the move being thought about runs out of time.

    In shared memory it outlives a worker that crashes, and so tells who was to move.
    """

    def __init__(self, memory: mmap.mmap | None = None) -> None:
        self._cells = memoryview(memory or bytearray(SIZE)).cast("d")
        self.after_slow_move: Callable[[], None] = lambda: None
        """Called before a move counts, if it took long enough to have filled much memory."""
        self.moves_written = 0
        """A count over all games, which tells one move from the next."""
        self._ply = 0

    def begin(self, opening: Sequence[int]) -> None:
        """Start a game from these moves."""
        self._ply = 0
        self._cells[_PLY] = 0
        self.moves_written += 1
        for move in opening:
            self.write(move, 0.0)

    def write(self, move: int, seconds: float) -> None:
        """Add a legal move."""
        if seconds > _SLOW_SECONDS:
            self.after_slow_move()
        cells, ply = self._cells, self._ply
        cells[_MOVES + 2 * ply] = move
        cells[_MOVES + 2 * ply + 1] = seconds
        cells[_PLY] = self._ply = ply + 1
        self.moves_written += 1

    def end(self) -> None:
        """Show that no game is in progress."""
        self._cells[_DEADLINE] = 0
        self._cells[_PLY] = _NO_GAME

    def set_deadline(self, deadline: float) -> None:
        """Show when, on `time.perf_counter`, the agent now thinking has lost; 0 if none is."""
        self._cells[_DEADLINE] = deadline

    def overdue(self, now: float) -> bool:
        """Whether an agent is still thinking after its deadline."""
        return 0 < self._cells[_DEADLINE] < now

    @property
    def in_game(self) -> bool:
        """Whether a game has begun and not ended."""
        return self._cells[_PLY] != _NO_GAME

    def read(self) -> tuple[tuple[int, ...], tuple[float, ...]]:
        """The moves of the game in progress, and the seconds that each took."""
        written = self._cells[_MOVES : _MOVES + 2 * int(self._cells[_PLY])]
        return tuple(map(int, written[::2])), tuple(written[1::2])

    def release(self) -> None:
        """Let go of the memory, so that its owner can close it."""
        self._cells.release()
