"""The wait for each searching rung's first move with an empty cache, and the solver's speed.

python benchmarks/first_moves.py

The peer is the same kit made to compile with Numba, by NUMBA_CPU_NAME. Times are CPU times.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time

import cxkit
from cxkit.board import Position

RUNGS = ("lookahead", "mcts", "learned", "perfect")
REPEATS = 5
OUT_OF_THE_BOOK = "44444433333556"


def child():
    from solver_speed import random_position

    from cxkit.search.solver.solver import Solver

    position, seconds = Position.from_moves(OUT_OF_THE_BOOK), {}
    for rung in RUNGS:
        started = time.process_time()
        cxkit.load(rung)(position.observation(60), position.configuration())
        seconds[rung] = time.process_time() - started
    rng, times = random.Random(0), []
    positions = [random_position(10 + number % 6, rng) for number in range(40)]
    for _ in range(REPEATS):
        solver, started = Solver(position.rules), time.process_time()
        scores = [solver.bounds(each).score for each in positions]
        times.append(time.process_time() - started)
    print(json.dumps({"first": seconds, "solver": min(times), "scores": scores}))


def run(**variables):
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | variables | {"NUMBA_CACHE_DIR": cache}
        command = [sys.executable, __file__, "child"]
        return json.loads(subprocess.check_output(command, env=environment))


def main():
    import llvmlite.binding

    ours, peer = run(), run(NUMBA_CPU_NAME=llvmlite.binding.get_host_cpu_name())
    for rung in RUNGS:
        print(f"{rung}: {ours['first'][rung]:.2f} s, compiling {peer['first'][rung]:.2f} s")
    wait = sum(ours["first"].values()) / sum(peer["first"].values())
    speed = peer["solver"] / ours["solver"]
    print(f"in all {wait:.1%} of the wait; the solver has {speed:.0%} of its speed under Numba")
    sys.exit(wait > 0.1 or speed < 0.9 or ours["scores"] != peer["scores"])


if __name__ == "__main__":
    child() if sys.argv[1:] else main()
