"""Four Numba engines, exported and run on the stand-in of docs/server.md, beside Numba itself.

python benchmarks/numba_exports.py STAND_IN_PYTHON [ENGINE ...]

Both sides get the same positions, and code for the same processor level. Times are CPU times.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import cxkit
from cxkit.board import Position

HERE = Path(__file__).parent
ENGINES = {path.stem: path for path in sorted((HERE / "numba_engines").glob("*.py"))}
LEVEL = {"NUMBA_CPU_NAME": "x86-64-v3", "NUMBA_CPU_FEATURES": ""}
WARM_UP_GAMES = 20


def random_game(rng):
    """The boards of a game in which both sides move at random."""
    position, boards = Position.from_moves(), []
    while not position.is_over:
        boards.append(list(position.board))
        position = position.play(rng.choice(position.legal_moves))
    return boards


def seat(python, path, name, request):
    command = [python, "-I", "-B", HERE / "numba_seat.py", path, name]
    options = {"input": json.dumps(request), "env": os.environ | LEVEL, "text": True}
    done = subprocess.run(command, capture_output=True, check=False, **options)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return json.loads(done.stdout)


def measure(args, name, folder):
    rng = random.Random(args.seed)
    boards = [rng.choice(random_game(rng)[:10]) for _ in range(args.positions)]
    games = [random_game(rng) for _ in range(WARM_UP_GAMES + args.games)]
    export = cxkit.export(f"{ENGINES[name]}:agent", folder / f"{name}.py", quiet=True)
    ours, numbas = [], []
    for repeat in range(args.repeats):
        request = {"boards": boards, "games": []}
        ours.append(
            seat(args.python, export, "kaggle_agent", request | {"games": [] if repeat else games})
        )
        numbas.append(seat(sys.executable, ENGINES[name], "agent", request))
    seconds, theirs = (min(each["seconds"] for each in side) for side in (ours, numbas))
    first, memory = ours[0], ours[0]["megabytes"]
    same = sum(a == b for a, b in zip(first["moves"], numbas[0]["moves"], strict=True))
    growth = memory[-1] - memory[WARM_UP_GAMES - 1]
    print(
        f"{name}: {export.stat().st_size / 1000:.0f} kB, loads in {first['load']:.2f} s; "
        f"{seconds:.2f} s against Numba's {theirs:.2f} s: {theirs / seconds:.0%} of its speed; "
        f"the same move in {same} of {len(boards)}; {growth:+.1f} MB over {args.games} games",
        flush=True,
    )
    is_fast = theirs / seconds >= 0.8 and first["load"] < 1 and not first["numba"]
    return is_fast and same == len(boards) and growth < 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python")
    parser.add_argument("engines", nargs="*", default=list(ENGINES))
    for name, default in {"positions": 40, "games": 200, "repeats": 3, "seed": 0}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        passed = [measure(args, name, Path(folder)) for name in args.engines]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
