"""`cxkit ladder` by the wall clock, beside an earlier release.

python benchmarks/ladder.py --baseline PYTHON
"""

import argparse
import re
import subprocess
import sys
import time


def run(python):
    start = time.perf_counter()
    printed = subprocess.check_output([python, "-I", "-m", "cxkit", "ladder"], text=True)
    seconds = time.perf_counter() - start
    games = re.search(r"(\d+) games", printed)[1]
    as_first, as_second = re.search(r"perfect +\d+-\d+-(\d+) +\d+-\d+-(\d+)", printed).groups()
    print(f"{games} games in {seconds:.1f} s; perfect lost {int(as_first) + int(as_second)}")
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", required=True, help="a Python with the earlier release")
    baseline = run(parser.parse_args().baseline)
    print(f"{run(sys.executable) / baseline:.0%} of the baseline's time")


if __name__ == "__main__":
    main()
