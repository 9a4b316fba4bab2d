"""The solver's CPU time against BitBully's and Pons's solver's; two threads against one.

python benchmarks/solver_speed.py [--pons PROGRAM] [--baseline PYTHON] [--only pons random ...]

From move strings to exact scores, with no book, on one thread, and with tables kept between the
positions of a set. Each contestant has a process of its own, and all must agree on every score.
The published sets are read from CXKIT_DATA (by default ../shared/data).
"""

import argparse
import functools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cxkit.analysis import solve, solve_all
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
BOOK_SETS, BOOK_COUNT = [(0, 8), (9, 10), (11, 12), (13, 20)], 500
WIDE_SETS = {"midgame_L1": 1000, "midgame_L2": 20}
ROUNDS = 5  # Short runs, and threads by the wall clock, are noisy: take the median.
SHORT_SECONDS = 0.5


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


def in_child(python, program, texts, options):
    request = json.dumps([program, texts, options])
    command = [python, __file__, "--child"]
    return json.loads(subprocess.check_output(command, input=request, text=True))


def pons_solver(program, texts, options):
    """As `measure`, on Linux. It runs in an empty folder, where it finds no book."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([Path(program).resolve()], cwd=folder, text=True, **pipes) as process,
    ):

        def ask(lines):
            """A set is smaller than a pipe's buffer, so writing it all cannot block."""
            print(*lines, sep="\n", file=process.stdin, flush=True)
            scores = [int(process.stdout.readline().split()[1]) for _ in lines]
            time.sleep(0.01)  # The count is brought up to date when the process waits.
            return scores, int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e9

        _, setting_up = ask(["121212"])
        scores, seconds = ask(texts)
    return {"scores": scores, "cpu": seconds - setting_up}


def peers_of(arguments):
    peers = {"BitBully": functools.partial(in_child, sys.executable, "bitbully")}
    if arguments.pons:
        peers["Pons"] = functools.partial(pons_solver, arguments.pons)
    if arguments.baseline:
        peers["baseline"] = functools.partial(in_child, arguments.baseline, "cxkit")
    return peers


def race(name, texts, truth, peers, **board):
    """Print one set's times; return how many times as fast we are as each peer."""
    contestants = {"cxkit": functools.partial(in_child, sys.executable, "cxkit")} | peers
    seconds = {}
    for contestant, run in contestants.items():
        runs = [run(texts, board)]
        if runs[0]["cpu"] < SHORT_SECONDS:
            runs += [run(texts, board) for _ in range(ROUNDS - 1)]
        truth = truth or runs[0]["scores"]
        assert all(each["scores"] == truth for each in runs)
        seconds[contestant] = statistics.median(each["cpu"] for each in runs)
    ratios = {peer: seconds[peer] / seconds["cxkit"] for peer in peers}
    others = (f"{peer} {seconds[peer]:8.4f} s, {ratios[peer]:5.2f} times" for peer in peers)
    print(f"{name:18}{len(texts):5} {seconds['cxkit']:8.4f} s", *others, sep="   ", flush=True)
    return ratios


def published(path, count):
    texts, scores = zip(*map(str.split, path.read_text().splitlines()[:count]), strict=True)
    return texts, list(map(int, scores))


def pons(arguments):
    for name, (file, count) in PONS_SETS.items():
        race(name, *published(DATA / "pons" / file, count), peers_of(arguments))


def fresh(arguments):
    rng = random.Random(2027)
    peers = {name: run for name, run in peers_of(arguments).items() if name != "Pons"}
    races = [
        race(f"{low} to {high} stones", random_texts(low, high, count, rng), None, peers)
        for (low, high), count in RANDOM_SETS.items()
    ]
    for peer in peers:
        mean = statistics.geometric_mean(each[peer] for each in races)
        print(f"geometric mean: {mean:.2f} times as fast as {peer}")


def wide(arguments):
    peers = {name: run for name, run in peers_of(arguments).items() if name == "baseline"}
    for name, count in WIDE_SETS.items():
        texts, scores = published(DATA / "other_sizes" / "10x6" / f"{name}.txt", count)
        race(f"6 × 10 {name}", texts, scores, peers, columns=10, zero_based=True)


def book(arguments):
    """How long a person waits: one position at a time, with the kit's book."""
    rng = random.Random(2028)
    solve("1234567" * 2, threads=1)  # Loads the book.
    for low, high in BOOK_SETS:
        line = f"{low} to {high} stones"
        for weak in (True, False):
            seconds = []
            for text in random_texts(low, high, BOOK_COUNT, rng):
                started = time.process_time()
                solve(text, weak=weak, threads=1)
                seconds.append(time.process_time() - started)
            line += f"   {'weak' if weak else 'exact'}: mean {statistics.mean(seconds):.4f} s, "
            line += f"slowest {max(seconds):.3f} s"
        print(line, flush=True)


def threads(arguments):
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
    parts = {"pons": pons, "random": fresh, "wide": wide, "book": book, "threads": threads}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pons", metavar="PROGRAM", help="his solver, built for this processor")
    parser.add_argument("--baseline", metavar="PYTHON", help="one with another release of cxkit")
    parser.add_argument("--only", choices=parts, nargs="+", default=parts)
    arguments = parser.parse_args()
    for name in arguments.only:
        parts[name](arguments)


if __name__ == "__main__":
    if sys.argv[1:] == ["--child"]:
        print(json.dumps(measure(*json.load(sys.stdin))))
    else:
        main()
