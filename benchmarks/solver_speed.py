"""The solver's CPU time against BitBully's, and two threads against one.

No book, exact scores, and tables kept between the positions of a set. Pons's sets are read from
CXKIT_DATA (by default ../shared/data), and left out if they are not there.
"""

import argparse
import functools
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from bitbully.bitbully_core import BitBullyCore, BoardCore

from cxkit.analysis.position_files import read_positions
from cxkit.board import Position, Rules
from cxkit.search.solver.solver import Solver

DATA = Path(os.environ.get("CXKIT_DATA", Path(__file__).parents[2] / "shared" / "data"))
PONS_SETS = {
    "middle-medium": ("Test_L2_R2", 1000),
    "begin-medium": ("Test_L1_R2", 200),
    "begin-hard": ("Test_L1_R3", 30),
}
ROUNDS = 5  # Threads are timed by the wall clock, which is noisy: take the median.
COMPILING = """
import time, numba
from cxkit.board import Rules
from cxkit.search.solver.solver import Solver
start = time.process_time()
Solver(Rules()).warm_up()
print(f"{time.process_time() - start:.1f}")
"""


def random_position(stones, rng):
    """A position after so many random moves, in which the game is not over."""
    while True:
        position = Position.from_moves()
        while position.ply < stones and not position.is_over:
            position = position.play(rng.choice(position.legal_moves))
        if not position.is_over:
            return position


def bitbully_board(position):
    board = BoardCore()
    board.setBoard(list(position.moves))
    return board


def timed(work, clock):
    start = clock()
    return work(), clock() - start


def new_solver():
    solver = Solver(Rules())
    solver.warm_up()
    return solver


def race(name, positions):
    ours, theirs, boards = new_solver(), BitBullyCore(), list(map(bitbully_board, positions))
    scores, our_time = timed(lambda: [ours.bounds(p).score for p in positions], time.process_time)
    truth, their_time = timed(lambda: [theirs.mtdf(b, 0) for b in boards], time.process_time)
    assert scores == truth
    print(
        f"{name:16}{len(positions):5} positions   BitBully {their_time:6.2f} s   "
        f"cxkit {our_time:5.2f} s   {their_time / our_time:4.1f} times as fast",
        flush=True,
    )
    return their_time / our_time


def speed_up(name, work):
    def seconds(threads):
        return timed(functools.partial(work, new_solver(), threads), time.perf_counter)[1]

    one, two = np.median([(seconds(1), seconds(2)) for _ in range(ROUNDS)], axis=0)
    print(f"{name:16} one thread {one:5.2f} s   two {two:5.2f} s   {one / two:.2f} times as fast")


def against_bitbully():
    with tempfile.TemporaryDirectory() as cache:
        command, env = [sys.executable, "-c", COMPILING], os.environ | {"NUMBA_CACHE_DIR": cache}
        cold, warm = (subprocess.check_output(command, env=env, text=True).strip() for _ in "12")
    print(f"compiling, not counted below: {cold} s, or {warm} s from the disk cache")

    if DATA.is_dir():
        ratios = [
            race(name, [e.position for e in read_positions(DATA / "pons" / file, Rules())[:count]])
            for name, (file, count) in PONS_SETS.items()
        ]
        print(f"geometric mean: {statistics.geometric_mean(ratios):.1f} times as fast")
    rng = random.Random(2025)
    race("5 to 20 stones", [random_position(5 + n % 16, rng) for n in range(160)])


def two_threads():
    rng = random.Random(2026)
    empty, batch = Position.from_moves(), [random_position(9 + n % 8, rng) for n in range(800)]
    speed_up("the empty board", lambda solver, threads: solver.bounds(empty, threads=threads))
    speed_up("a batch", lambda solver, threads: list(solver.map(solver.bounds, batch, threads)))


def main():
    parts = {"bitbully": against_bitbully, "threads": two_threads}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    for name in [only] if only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
