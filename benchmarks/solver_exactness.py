"""The solver, with no book, against published scores. By default it checks a sample of each set.

python benchmarks/solver_exactness.py pons --count 1000
python benchmarks/solver_exactness.py other-sizes empty-boards --seconds 60
"""

import argparse
import csv
import sys
import time

from solver_speed import DATA

from cxkit.analysis import Unknown, solve, solve_all


def check_file(path, count, **options):
    moves, truth = zip(*map(str.split, path.read_text().splitlines()[:count]), strict=True)
    start = time.process_time()
    scores = solve_all(moves, **options)
    return tally(path.relative_to(DATA), scores, map(int, truth), time.process_time() - start)


def check_empty_boards(cells, **options):
    start, scores, truth = time.process_time(), [], []
    for row in csv.DictReader((DATA / "board_values.csv").read_text().splitlines()):
        sizes = {name: int(row[name]) for name in ("rows", "columns", "inarow")}
        if sizes["rows"] * sizes["columns"] <= cells:
            scores.append(solve("", weak=True, **sizes, **options))
            truth.append(int(row["value"]))
            print(f"  {sizes['rows']} × {sizes['columns']}: {scores[-1]}", flush=True)
    return tally("empty boards", scores, truth, time.process_time() - start)


def tally(name, scores, truth, seconds):
    """Print a line, and return how many are wrong. An unknown is wrong if its bounds are."""
    unknown = sum(isinstance(score, Unknown) for score in scores)
    wrong = sum(
        not score.lower <= true <= score.upper if isinstance(score, Unknown) else score != true
        for score, true in zip(scores, truth, strict=True)
    )
    counts = f"{len(scores):5} checked {unknown:4} unknown {wrong:3} wrong"
    print(f"{name!s:34}{counts} {seconds:7.1f} CPU s", flush=True)
    return wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", help="pons, other-sizes or empty-boards")
    parser.add_argument("--count", type=int, default=10, help="positions from each file")
    parser.add_argument("--files", default="*/*.txt", help="which of the other sizes' files")
    parser.add_argument("--cells", type=int, default=25, help="the largest empty board")
    parser.add_argument("--seconds", type=float, default=10, help="for each position")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--table-mb", type=int, default=512)
    args = parser.parse_args()
    if not DATA.is_dir():
        print("The published positions are absent: point CXKIT_DATA at them.")
        return 0
    sets = args.sets or ["pons", "other-sizes", "empty-boards"]
    options = {"seconds": args.seconds, "threads": args.threads, "table_mb": args.table_mb}
    options["book"] = False
    wrong = 0
    if "pons" in sets:
        for path in sorted((DATA / "pons").iterdir()):
            wrong += check_file(path, args.count, **options)
    if "other-sizes" in sets:
        for path in sorted((DATA / "other_sizes").glob(args.files)):
            columns, rows = map(int, path.parent.name.split("x"))
            board = {"rows": rows, "columns": columns, "zero_based": True}
            wrong += check_file(path, args.count, **board, **options)
    if "empty-boards" in sets:
        wrong += check_empty_boards(args.cells, **options)
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
