"""`drop_piece` and `check_winning_move` for any ConnectX board. They need only NumPy.

Paste this into a notebook cell, or into a submission above your agent.
Generated from cxkit.board by board/generate.py: change the source, not this file.
"""

import functools

import numpy as np

_Rays = tuple[tuple[tuple[int, ...], tuple[int, ...]], ...]


_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


@functools.lru_cache(maxsize=16)
def _rays(rows, columns, inarow):
    """Each cell's rays, up to `inarow - 1` long. A direction with no room for a line is omitted."""

    def ray(cell: int, down: int, right: int) -> tuple[int, ...]:
        row, col = divmod(cell, columns)
        steps = range(1, min(inarow, max(rows, columns)))
        places = ((row + down * step, col + right * step) for step in steps)
        return tuple(r * columns + c for r, c in places if 0 <= r < rows and 0 <= c < columns)

    def through(cell: int) -> _Rays:
        pairs = ((ray(cell, down, right), ray(cell, -down, -right)) for down, right in _DIRECTIONS)
        return tuple(pair for pair in pairs if len(pair[0]) + 1 + len(pair[1]) >= inarow)

    return [through(cell) for cell in range(rows * columns)]


def _makes_line(board, piece, cell_rays, inarow):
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


def _landing_cell(board, move, columns, gravity):
    """The cell that a move fills, or -1 if there is no room. A move off the board raises."""
    count = columns if gravity else len(board)
    if not 0 <= move < count:
        place = "column" if gravity else "cell"
        raise ValueError(f"{place} {move} is off the board: choose from 0 to {count - 1}.")
    if board[move]:
        return -1
    if not gravity:
        return move
    cell = len(board) - columns + move
    while board[cell]:
        cell -= columns
    return cell


def _field(source, name, default=None):
    """One value of an observation or configuration, be it a dict or an object."""
    return source.get(name, default) if isinstance(source, dict) else getattr(source, name, default)


def _checked(grid, config):
    cells = np.asarray(grid)
    shape = _field(config, "rows"), _field(config, "columns")
    if cells.shape != shape:
        raise ValueError(
            f"the grid has shape {cells.shape}, not {shape}: "
            "use np.asarray(obs.board).reshape(config.rows, config.columns)."
        )
    return cells


def check_winning_move(obs, config, col, piece):
    """Whether dropping `piece` in `col` wins. A full column does not; one off the board raises."""
    board, columns, inarow = _field(obs, "board"), _field(config, "columns"), _field(config, "inarow")
    cell = _landing_cell(board, col, columns, _field(config, "gravity", True))
    if cell < 0:
        return False
    return _makes_line(board, piece, _rays(len(board) // columns, columns, inarow)[cell], inarow)


def drop_piece(grid, col, piece, config):
    """A copy of `grid` with `piece` dropped in `col`. A full or off-board column raises."""
    after = _checked(grid, config).copy()
    gravity = _field(config, "gravity", True)
    cell = _landing_cell(after.ravel().tolist(), col, after.shape[1], gravity)
    if cell < 0:
        cause = f"column {col} is full" if gravity else f"cell {col} is taken"
        raise ValueError(f"{cause}: choose another.")
    after.flat[cell] = piece
    return after
