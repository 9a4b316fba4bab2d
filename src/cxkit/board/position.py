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

from cxkit.board.arguments import BANK_SECONDS, host_configuration, host_observation
from cxkit.board.grids import Grid
from cxkit.board.lines import all_lines, landing_cell, makes_line, open_moves, rays
from cxkit.board.notation import format_moves, parse_moves
from cxkit.board.observations import checked_board, checked_mark
from cxkit.board.protocol import Configuration, Observation, field
from cxkit.board.rules import Rules
from cxkit.board.symmetry import mirror_move
from cxkit.errors import BoardError, IllegalMoveError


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
        from cxkit.draw.boards import position_svg

        return position_svg(self, caption=str(self).rpartition("\n")[2])

    def _repr_html_(self) -> str:
        from cxkit.draw.pictures import image_tag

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
        return "\n".join([*(" ".join(text.rjust(width) for text in row) for row in rows), status])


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
