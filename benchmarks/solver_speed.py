"""The solver's CPU time against BitBully's and an earlier release's; two threads against one.

python benchmarks/solver_speed.py [--baseline PYTHON] [--only pons random wide threads]

From move strings to exact scores, with no book, on one thread, and with tables kept between the
positions of a set. Each contestant has a process of its own, and all must agree on every score.
The published sets are read from CXKIT_DATA (by default ../shared/data).
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from cxkit.analysis import solve_all
from cxkit.board import Position

DATA = Path(os.environ.get("CXKIT_DATA", Path(__file__).parents[2] / "shared" / "data"))
PONS_SETS = {
    "end-easy": ("Test_L3_R1", 1000),
    "middle-easy": ("Test_L2_R1", 1000),
    "middle-medium": ("Test_L2_R2", 1000),
    "begin-easy": ("Test_L1_R1", 1000),
    "begin-medium": ("Test_L1_R2", 200),
    "begin-hard": ("Test_L1_R3", 20),
}
RANDOM_SETS = {(5, 8): 32, (10, 14): 200, (15, 20): 1200}
WIDE_SETS = {"midgame_L1": 1000, "midgame_L2": 20}
AVX2 = {"NUMBA_CPU_NAME": "x86-64-v3", "NUMBA_CPU_FEATURES": ""}
ROUNDS = 5  # Threads are timed by the wall clock, which is noisy: take the median.


def random_position(stones, rng):
    """A position after so many random moves, in which the game is not over."""
    while True:
        position = Position.from_moves()
        while position.ply < stones and not position.is_over:
            position = position.play(rng.choice(position.legal_moves))
        if not position.is_over:
            return position


def random_texts(fewest, most, count, rng):
    positions = (random_position(fewest + n % (most - fewest + 1), rng) for n in range(count))
    return ["".join(str(move + 1) for move in position.moves) for position in positions]


def measure(program, texts, options):
    """In the child: the scores, and the time that they took. Setting up is not timed."""
    if program == "bitbully":
        from bitbully.bitbully_core import BitBullyCore, BoardCore

        peer = BitBullyCore()

        def solve(text):
            board = BoardCore()
            board.setBoard([int(digit) - 1 for digit in text])
            return peer.mtdf(board, 0)

        def run():
            return list(map(solve, texts))
    else:
        options = {"book": False, "threads": 1} | options
        solve_all(["11224"] * 2, **options | {"weak": True, "seconds": 0.05})  # Compiles.

        def run():
            return solve_all(texts, **options)

    wall, cpu = time.perf_counter(), time.process_time()
    return {"scores": run(), "cpu": time.process_time() - cpu, "wall": time.perf_counter() - wall}


def in_child(python, program, texts, options, variables=None):
    request = json.dumps([program, texts, options])
    command, env = [python, __file__, "--child"], os.environ | (variables or {})
    return json.loads(subprocess.check_output(command, input=request, text=True, env=env))


def race(name, texts, truth, baseline, **board):
    """Print one set's times; return how many times as fast we are, by level and peer."""
    peers = {} if board else {"BitBully": in_child(sys.executable, "bitbully", texts, {})}
    ratios = {}
    for level, variables in (("best", None), ("AVX2", AVX2)):
        ours = in_child(sys.executable, "cxkit", texts, board, variables)
        if baseline:
            peers["baseline"] = in_child(baseline, "cxkit", texts, board, variables)
        line = f"{name:16}{len(texts):5}  {level}: {ours['cpu']:8.4f} s"
        assert truth in (None, ours["scores"])
        for peer, theirs in peers.items():
            assert theirs["scores"] == ours["scores"]
            ratios[level, peer] = theirs["cpu"] / ours["cpu"]
            line += f"   {peer} {theirs['cpu']:8.4f} s, {ratios[level, peer]:5.2f} times"
        print(line, flush=True)
    return ratios


def published(path, count):
    texts, scores = zip(*map(str.split, path.read_text().splitlines()[:count]), strict=True)
    return texts, list(map(int, scores))


def pons(baseline):
    for name, (file, count) in PONS_SETS.items():
        race(name, *published(DATA / "pons" / file, count), None)


def fresh(baseline):
    rng = random.Random(2027)
    races = [
        race(f"{low} to {high} stones", random_texts(low, high, count, rng), None, baseline)
        for (low, high), count in RANDOM_SETS.items()
    ]
    for level, peer in races[0]:
        mean = statistics.geometric_mean(each[level, peer] for each in races)
        print(f"geometric mean, {level}: {mean:.2f} times as fast as {peer}")


def wide(baseline):
    for name, count in WIDE_SETS.items():
        texts, scores = published(DATA / "other_sizes" / "10x6" / f"{name}.txt", count)
        race(f"6 × 10 {name}", texts, scores, baseline, columns=10, zero_based=True)


def threads(baseline):
    batch = random_texts(9, 16, 800, random.Random(2026))
    for name, texts in (("the empty board", [""]), ("a batch", batch)):
        one, two = (
            statistics.median(
                in_child(sys.executable, "cxkit", texts, {"threads": count})["wall"]
                for _ in range(ROUNDS)
            )
            for count in (1, 2)
        )
        print(f"{name:16} one thread {one:5.2f} s, two {two:5.2f} s: {one / two:.2f} times as fast")


def main():
    parts = {"pons": pons, "random": fresh, "wide": wide, "threads": threads}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", metavar="PYTHON", help="one with another release of cxkit")
    parser.add_argument("--only", choices=parts, nargs="+", default=parts)
    arguments = parser.parse_args()
    for name in arguments.only:
        parts[name](arguments.baseline)


if __name__ == "__main__":
    if sys.argv[1:] == ["--child"]:
        print(json.dumps(measure(*json.load(sys.stdin))))
    else:
        main()
