"""Time and memory from 20,000 games to 200,000, each run in a process of its own."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time

import psutil

import cxkit

SIZES = (20_000, 200_000)


def any_column(obs, config):
    return random.choice([c for c in range(config.columns) if obs.board[c] == 0])


def play(way, games):
    agents = [any_column, any_column]
    if way == "evaluate":
        cxkit.evaluate("connectx", agents, num_episodes=games)
        return
    with tempfile.TemporaryDirectory() as folder:
        cxkit.tournament(agents, games, folder, workers=2, progress=False)


def measure(way, games):
    """Wall and CPU seconds, and the peak memory in MB, of the process and its workers together."""
    run = subprocess.Popen([sys.executable, __file__, way, str(games)], stdout=subprocess.PIPE)
    main_process, peaks = psutil.Process(run.pid), {}
    while run.poll() is None:
        try:
            for process in (main_process, *main_process.children()):
                peaks[process.pid] = max(peaks.get(process.pid, 0), process.memory_info().rss)
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.1)
    return json.load(run.stdout), sum(peaks.values()) / 1e6


def main():
    for way in ("evaluate", "tournament"):
        (short, small), (long, large) = (measure(way, games) for games in SIZES)
        print(
            f"{way}: {SIZES[0]:,} games in {short[0]:.1f} s and {small:.0f} MB, {SIZES[1]:,} in "
            f"{long[0]:.1f} s and {large:.0f} MB: {long[0] / short[0]:.1f} times the time "
            f"({long[1] / short[1]:.1f} by CPU time), {large - small:+.0f} MB"
        )


if __name__ == "__main__":
    if sys.argv[1:]:
        play(sys.argv[1], 2)  # So that imports are not timed.
        wall, cpu = time.perf_counter(), sum(os.times()[:4])
        play(sys.argv[1], int(sys.argv[2]))
        print(json.dumps([time.perf_counter() - wall, sum(os.times()[:4]) - cpu]))
    else:
        main()
