"""`cxkit ladder` by the wall clock, beside an earlier release.

python benchmarks/ladder.py --baseline PYTHON
"""

import argparse
import json
import subprocess
import sys
import time


def run(python):
    start = time.perf_counter()
    printed = subprocess.check_output([python, "-I", "-m", "cxkit", "ladder", "--json"])
    seconds = time.perf_counter() - start
    rows = {row["name"]: row for row in json.loads(printed)["standings"]}
    games = sum(row["games"] for row in rows.values()) // 2
    print(f"{games} games in {seconds:.1f} s; perfect lost {rows['perfect']['losses']}")
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", required=True, help="a Python with the earlier release")
    baseline = run(parser.parse_args().baseline)
    print(f"{run(sys.executable) / baseline:.0%} of the baseline's time")


if __name__ == "__main__":
    main()
