"""The arena's games a second against the host's, and what a process for each agent costs.

Each figure is measured in a process of its own, and includes starting any workers.
"""

import argparse
import functools
import itertools
import os
import random
import subprocess
import sys
import tempfile
import time
from types import SimpleNamespace

import cxkit


def any_column(obs, config):
    return random.choice([c for c in range(config.columns) if obs.board[c] == 0])


def one_millisecond(obs, config):
    stop_at = time.perf_counter() + 0.001
    while time.perf_counter() < stop_at:
        pass
    return obs.board[: config.columns].index(0)


def on_host(games):
    from kaggle_environments import evaluate

    evaluate("connectx", [any_column] * 2, num_episodes=games)


@functools.cache
def recorded_turns():
    """What the agents are shown in each of 100 games."""
    games = []

    def recorder(obs, config):
        if not obs.step:
            games.append([])
        shown = SimpleNamespace(board=list(obs.board)), SimpleNamespace(columns=config.columns)
        games[-1].append(shown)
        return any_column(obs, config)

    cxkit.evaluate("connectx", [recorder] * 2, num_episodes=100)
    return games


def bare_loop(games):
    """The limit for one process: the agents' calls alone, with no referee."""
    for turns in itertools.islice(itertools.cycle(recorded_turns()), games):
        for obs, config in turns:
            any_column(obs, config)


def evaluation(agent, workers):
    return lambda n: cxkit.evaluate("connectx", [agent] * 2, num_episodes=n, workers=workers)


def recorded_tournament(games, workers=1):
    with tempfile.TemporaryDirectory() as folder:
        cxkit.tournament([any_column] * 2, games, folder, workers=workers, progress=False)


def slow_tournament(games):
    cxkit.tournament([one_millisecond] * 2, games, workers=1, opening_plies=0, progress=False)


WAYS = {
    "the host's evaluate": (60, on_host),
    "the agents in a bare loop": (50_000, bare_loop),
    "cxkit.evaluate": (20_000, evaluation(any_column, None)),
    "cxkit.evaluate, workers=2": (100_000, evaluation(any_column, 2)),
    "cxkit.tournament, workers=1": (20_000, recorded_tournament),
    "cxkit.tournament, workers=2": (20_000, lambda games: recorded_tournament(games, 2)),
    "1 ms a move, one process": (600, evaluation(one_millisecond, 1)),
    "1 ms a move, a process each": (600, slow_tournament),
}


def measure(way, scale):
    """Print the games a second, by the wall clock."""
    games, play = WAYS[way]
    games = max(2, round(games * scale))
    play(2)  # So that this process's imports are not timed.
    started = time.perf_counter()
    play(games)
    print(games / (time.perf_counter() - started))


def pace(python, way, scale):
    command = [python, __file__, "--way", way, "--scale", str(scale)]
    return float(subprocess.check_output(command).split()[-1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", metavar="PYTHON", help="one with another release of cxkit")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of games")
    parser.add_argument("--way", choices=WAYS, help="measure only this, in this process")
    options = parser.parse_args()
    if options.way:
        measure(options.way, options.scale)
        return
    print(f"Games a second, on {os.cpu_count()} cores:")
    paces = {}
    for way in WAYS:
        paces[way] = pace(sys.executable, way, options.scale)
        line = f"  {way:30} {paces[way]:9,.1f}"
        if way.startswith("cxkit"):
            line += f"  {paces[way] / next(iter(paces.values())):5.0f} times the host"
            if options.baseline:
                ratio = paces[way] / pace(options.baseline, way, options.scale)
                line += f", {ratio:.2f} times the baseline"
        print(line, flush=True)
    gain = paces["cxkit.evaluate, workers=2"] / paces["cxkit.evaluate"]
    print(f"With workers=2, cxkit.evaluate is {gain:.2f} times as fast as without.")
    *_, shared, apart = paces.values()
    print(f"At 1 ms a move, a process for each agent costs {shared / apart - 1:.1%}.")


if __name__ == "__main__":
    main()
