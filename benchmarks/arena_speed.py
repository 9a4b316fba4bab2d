"""The arena's games a second against the host's, and two workers against one."""

import contextlib
import os
import random
import subprocess
import sys
import tempfile
import time

import cxkit
from cxkit.host.environments import host

ROUNDS = 3


def any_column(obs, config):
    return random.choice([c for c in range(config.columns) if obs.board[c] == 0])


def another_column(obs, config):
    return random.choice([c for c in range(config.columns) if obs.board[c] == 0])


def thinker(obs, config):
    sum(n * n for n in range(40_000))
    return any_column(obs, config)


@contextlib.contextmanager
def one_core():
    """Keep this process and its workers on one core, where the system allows."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    yield
    os.sched_setaffinity(0, cores)


def pace(games, play):
    """Games a second of wall time, and a second of CPU time with the workers' included."""
    wall, cpu = time.perf_counter(), sum(os.times()[:4])
    play(games)
    return games / (time.perf_counter() - wall), games / (sum(os.times()[:4]) - cpu)


def recorded_tournament(agents, games, workers):
    with tempfile.TemporaryDirectory() as folder:
        cxkit.tournament(agents, games, folder, workers=workers, progress=False)


def busy_pace(workers):
    return pace(400, lambda games: recorded_tournament([thinker] * 2, games, workers))[0]


def bare_pace(processes):
    """The same sums with no arena at all, which shows what the machine's cores can give."""
    command = [sys.executable, "-c", "for _ in range(1500): sum(n * n for n in range(40_000))"]
    started = time.perf_counter()
    for process in [subprocess.Popen(command) for _ in range(processes)]:
        process.wait()
    return processes / (time.perf_counter() - started)


def main():
    agents = [any_column, another_column]
    ways = {
        "the host's evaluate": (30, lambda n: host().evaluate("connectx", agents, num_episodes=n)),
        "cxkit.evaluate": (10_000, lambda n: cxkit.evaluate("connectx", agents, num_episodes=n)),
        "cxkit.tournament": (20_000, lambda n: recorded_tournament(agents, n, 1)),
    }
    with one_core():
        for _, play in ways.values():  # Imports are no part of any figure; starting workers is.
            play(2)
        rounds = [[pace(*way) for way in ways.values()] for _ in range(ROUNDS)]
    print(f"Two random functions on one core, best of {ROUNDS}:")
    best = [[max(each) for each in zip(*way, strict=True)] for way in zip(*rounds, strict=True)]
    for name, (wall, cpu) in zip(ways, best, strict=True):
        ratios = f"{wall / best[0][0]:4.0f} times the host ({cpu / best[0][1]:.0f} by CPU time)"
        print(f"  {name:20} {wall:8,.0f} games/s  {ratios}")

    rounds = [[busy_pace(workers) for workers in (1, 2)] for _ in range(2)]
    one, two = map(max, zip(*rounds, strict=True))
    print(
        f"CPU-bound agents: {one:.1f} games/s on one worker, {two / one:.2f} times that on two "
        f"(two bare processes here do {bare_pace(2) / bare_pace(1):.2f} times the work of one)"
    )


if __name__ == "__main__":
    main()
