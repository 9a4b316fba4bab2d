"""Time and memory for ten times the games, with each run in a process of its own."""

import argparse
import contextlib
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

import cxkit

TABLE_AGENT = """
import random
TABLE = b"x" * 50_000_000
def agent(obs, config):
    return random.choice([c for c in range(config.columns) if obs.board[c] == 0])
"""


def any_column(obs, config):
    return random.choice([c for c in range(config.columns) if obs.board[c] == 0])


def evaluate(agent, games, folder):
    cxkit.evaluate("connectx", [agent, any_column], num_episodes=games)


def tournament(agent, games, folder):
    cxkit.tournament([agent, any_column], games, Path(folder, "out"), workers=1, progress=False)


CASES = {
    "evaluate": (evaluate, 10_000),
    "tournament": (tournament, 10_000),
    "evaluate, 50 MB table": (evaluate, 100),
    "tournament, 50 MB table": (tournament, 100),
}


def play(case, games):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "table.py")
        file.write_text(TABLE_AGENT)
        CASES[case][0](str(file) if "table" in case else any_column, games, folder)


def measure(case, games):
    """The seconds, and the sum of the peak memory in MB of the process and its descendants."""
    started, peaks = time.perf_counter(), {}
    run = psutil.Popen([sys.executable, __file__, case, "--games", str(games)])
    while run.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            for process in (run, *run.children(recursive=True)):
                peaks[process.pid] = max(peaks.get(process.pid, 0), process.memory_info().rss)
        time.sleep(0.05)
    if run.returncode:
        raise subprocess.CalledProcessError(run.returncode, run.args)
    return time.perf_counter() - started, sum(peaks.values()) / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=CASES, help=f"of {list(CASES)}")
    parser.add_argument("--games", type=int, help="only play this many, in this process")
    options = parser.parse_args()
    for case in options.cases:
        if options.games:
            play(case, options.games)
            continue
        games = CASES[case][1]
        (short, small), (long, large) = measure(case, games), measure(case, 10 * games)
        print(
            f"{case}: {games:,} games in {short:.1f} s and {small:.0f} MB, "
            f"{10 * games:,} in {long:.1f} s and {large:.0f} MB"
        )


if __name__ == "__main__":
    main()
