"""The solver and `perfect` on boards without gravity, by CPU time on one thread.

python benchmarks/solver_no_gravity.py [--only empty early perfect] [--baseline PYTHON]

empty    win, draw or loss of empty boards, against the empty 6 × 7 × 4 board with no book
early    seeded positions of 1 to 8 stones, against another release if `--baseline` names its Python
perfect  games on every board of up to 36 cells, with each of its moves checked

Empty boards are checked against published values. Every other answer must equal the best of its
moves' answers, each found by a search of its own, and lie within what the baseline proved.
"""

import argparse
import itertools
import json
import random
import subprocess
import sys
import time

import cxkit
from cxkit.analysis import Unknown, move_scores
from cxkit.board import Position, Rules

# Uiterwijk (2019) for four in a row, and Hsu and others (2020) for five.
PUBLISHED = {(5, 5, 4): 0, (5, 6, 4): 1, (4, 8, 4): 0, (4, 9, 4): 1, (6, 6, 5): 0, (7, 7, 5): 0}
EARLY_BOARDS = (5, 5, 4), (4, 8, 4), (6, 6, 5), (7, 7, 5)
MAX_STONES = 8
MAX_CELLS = 36
OPPONENTS = "random", "lookahead", "perfect:traps=false"
CHECKING = {"threads": 1, "table_mb": 256}  # A table of its own, which the timed solver never sees.


def timed(positions, sizes, options):
    """The bounds of each position's score, and the CPU time for them all. Compiling is left out."""
    options = dict(zip(("rows", "columns", "inarow", "gravity"), sizes, strict=True)) | options
    options |= {"book": False, "threads": 1}
    cxkit.solve([], **options | {"seconds": 0})
    started = time.process_time()
    scores = [cxkit.solve(moves, **options) for moves in positions]
    seconds = time.process_time() - started
    return [[s.lower, s.upper] if isinstance(s, Unknown) else [s, s] for s in scores], seconds


def empty(arguments):
    bounds, usual = timed([[]], (6, 7, 4, True), {"weak": True})
    assert bounds == [[1, 1]]
    print(f"6 × 7 × 4 with gravity{usual:10.3f} s")
    for sizes, value in PUBLISHED.items():
        bounds, seconds = timed([[]], (*sizes, False), {"weak": True})
        assert bounds == [[value, value]]
        print(f"{Rules(*sizes, False)!s:26}{seconds:6.3f} s, {seconds / usual:.3f} of that")


def random_moves(rules, stones, rng):
    while True:
        position = Position.from_moves((), rules)
        while position.ply < stones and not position.is_over:
            position = position.play(rng.choice(position.legal_moves))
        if not position.is_over:
            return list(position.moves)


def early(arguments):
    rng = random.Random(arguments.seed)
    for sizes in EARLY_BOARDS:
        rules = Rules(*sizes, False)
        positions = [random_moves(rules, 1 + n % MAX_STONES, rng) for n in range(arguments.count)]
        options = {"weak": not arguments.exact}
        bounds, seconds = timed(positions, (*sizes, False), options)
        for moves, (score, _) in zip(positions, bounds, strict=True):
            scores = move_scores(moves, rules, **options, **CHECKING)
            assert score == max(each for each in scores if each is not None), moves
        line = f"{rules!s:26}{len(positions):4} positions {seconds:7.3f} s"
        if arguments.baseline:
            request = json.dumps(
                [positions, [*sizes, False], options | {"seconds": arguments.limit}]
            )
            command = [arguments.baseline, __file__, "--child"]
            old, old_seconds = json.loads(
                subprocess.check_output(command, input=request, text=True)
            )
            assert all(low <= new[0] <= high for new, (low, high) in zip(bounds, old, strict=True))
            unknown = sum(low < high for low, high in old)
            line += f"   baseline {old_seconds:7.2f} s, {unknown} unknown: "
            line += f"{'over ' if unknown else ''}{old_seconds / seconds:.0f} times"
        print(line, flush=True)


def value_of(position):
    if position.is_over:
        return -1 if position.winner else 0
    return cxkit.solve(position, weak=True, **CHECKING)


def checked_game(rules, opponent, seat, stones, rng):
    """Each move of `perfect` on the host's clock: its time, and whether it gave value away."""
    position, bank = Position.from_moves(random_moves(rules, stones, rng), rules), 60
    config, ours, theirs = position.configuration(), cxkit.load("perfect"), cxkit.load(opponent)
    while not position.is_over:
        if position.mark != seat:
            position = position.play(theirs(position.observation(), config))
            continue
        started = time.perf_counter()
        child = position.play(ours(position.observation(bank), config))
        seconds = time.perf_counter() - started
        bank -= max(0, seconds - config.actTimeout)
        yield seconds, -value_of(child) < value_of(position)
        position = child


def perfect(arguments):
    rng, errors = random.Random(arguments.seed), 0
    sides = itertools.combinations_with_replacement(range(1, MAX_CELLS + 1), 2)
    # A shorter line is won in a few moves, and a longer one is never completed.
    boards = [(r, c, k) for r, c in sides for k in range(3, min(c, 6) + 1) if r * c <= MAX_CELLS]
    for sizes in arguments.boards or boards:
        rules = Rules(*sizes, False)
        value_of(Position.from_moves((), rules))  # Compiles.
        games = itertools.product(arguments.opponents, (1, 2), (0, 2))
        moves = [move for game in games for move in checked_game(rules, *game, rng)]
        times, lost = zip(*moves, strict=True)
        errors += sum(lost)
        print(
            f"{rules!s:28}{len(moves):4} moves, {sum(lost)} errors, slowest {max(times):.1f} s",
            flush=True,
        )
    assert not errors


def main():
    parts = {"empty": empty, "early": early, "perfect": perfect}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, nargs="+", default=parts)
    parser.add_argument("--baseline", metavar="PYTHON", help="one with another release of cxkit")
    parser.add_argument("--limit", type=float, default=20, help="its seconds for each position")
    parser.add_argument("--count", type=int, default=16, help="early positions of each board")
    parser.add_argument("--exact", action="store_true", help="their exact scores")
    parser.add_argument("--boards", nargs="+", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--opponents", nargs="+", default=OPPONENTS)
    parser.add_argument("--seed", type=int, default=2027)
    arguments = parser.parse_args()
    for name in arguments.only:
        parts[name](arguments)


if __name__ == "__main__":
    if sys.argv[1:] == ["--child"]:
        print(json.dumps(timed(*json.load(sys.stdin))))
    else:
        main()
