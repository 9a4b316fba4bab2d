"""The win check against NumPy slices, and `lookahead` against the host's `negamax`."""

import random
import statistics
import time
from collections.abc import Callable

import numpy as np

from cxkit.agents import lookahead, win_or_block
from cxkit.board import Configuration, Observation, Position, Rules, check_winning_move
from cxkit.host.environments import host
from cxkit.search.alphabeta.iterative_deepening import search
from cxkit.search.alphabeta.negamax import DECIDED


def scan_every_window(obs: Observation, config: Configuration, col: int, piece: int) -> bool:
    """The usual first attempt: drop the piece on a grid, then slice out each line."""
    rows, columns, inarow = config.rows, config.columns, config.inarow
    grid = np.asarray(obs.board).reshape(rows, columns)
    grid[np.flatnonzero(grid[:, col] == 0)[-1], col] = piece
    for row in range(rows):
        for column in range(columns):
            down, across = row + inarow <= rows, column + inarow <= columns
            found = [grid[row, column : column + inarow]] if across else []
            if down:
                found.append(grid[row : row + inarow, column])
            if down and across:
                square = grid[row : row + inarow, column : column + inarow]
                found += [square.diagonal(), square[::-1].diagonal()]
            if any(window.tolist().count(piece) == inarow for window in found):
                return True
    return False


def sample_positions(rules: Rules, count: int) -> list[Position]:
    """Positions of 0 to 20 stones from games of `win-or-block`, in which no move is forced."""
    positions: list[Position] = []
    while len(positions) < count:
        position = Position.from_moves((), rules)
        for _ in range(random.randrange(21)):
            if not position.is_over:
                move = win_or_block(position.observation(), rules)
                position = position.play(move)
        obs, moves = position.observation(), position.legal_moves
        if moves and not any(check_winning_move(obs, rules, m, p) for m in moves for p in (1, 2)):
            positions.append(position)
    return positions


def seconds_each(function: Callable[..., object], calls: list[tuple], repeats: int = 1) -> float:
    """Mean CPU time of a call."""
    started = time.process_time()
    for _ in range(repeats):
        for arguments in calls:
            function(*arguments)
    return (time.process_time() - started) / (repeats * len(calls))


def win_check() -> None:
    calls = [
        (position.observation(), position.configuration(), move, position.mark)
        for position in sample_positions(Rules(), 200)
        for move in position.legal_moves
    ]
    assert all(scan_every_window(*call) == check_winning_move(*call) for call in calls)
    rounds = [
        (seconds_each(scan_every_window, calls, 3), seconds_each(check_winning_move, calls, 100))
        for _ in range(9)
    ]
    theirs, ours = np.median(rounds, axis=0)
    print(f"win check: {ours * 1e6:.2f} µs, slices {theirs * 1e6:.0f} µs: {theirs / ours:.0f}×")


def five_plies(positions: list[Position]) -> float:
    """Compare at negamax's depth; return its time for a move."""
    calls = [(position.observation(), position.configuration()) for position in positions]
    lookahead(*calls[0], depth=5)  # Compiles.
    theirs = seconds_each(host().environments["connectx"]["agents"]["negamax"], calls)
    ours = seconds_each(lambda obs, config: lookahead(obs, config, depth=5), calls, 50)
    print(
        f"lookahead, 5 plies on {positions[0].rules}: {ours * 1e3:.3f} ms, "
        f"negamax {theirs * 1e3:.0f} ms: {theirs / ours:.0f}×"
    )
    return theirs


def depth_in_equal_time(positions: list[Position], seconds: float) -> None:
    found = [search(each, deadline=time.perf_counter() + seconds) for each in positions]
    depths = [each.depth for each in found if abs(each.score) < DECIDED]
    print(
        f"plies completed in {seconds * 1e3:.0f} ms: median {statistics.median(depths):g}, "
        f"least {min(depths)} ({len(found) - len(depths)} of {len(found)} were solved outright)"
    )


if __name__ == "__main__":
    random.seed(0)
    win_check()
    usual = sample_positions(Rules(), 60)
    depth_in_equal_time(usual, five_plies(usual))
    five_plies(sample_positions(Rules(12, 12, 4), 10))
