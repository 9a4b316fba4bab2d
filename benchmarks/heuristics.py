"""The course's heuristic in `minimax`: as a window table, and as a Numba function.

python benchmarks/heuristics.py --server PYTHON

The peer is OpenSpiel's alpha-beta search, in Python, with the same heuristic in NumPy.
`--server` is an interpreter of the stand-in for Kaggle's server, as in docs/server.md. Each
contestant runs in a process of its own, on the same positions, and compiling is not timed.
"""

import argparse
import importlib
import json
import math
import random
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

DEPTH, SECONDS = 8, 2
TARGETS = {"window table": 100, "window table, exported": 100, "Numba function": 15}
MIN_PLIES = 14

# The course's weights. Its heuristic also scores four in a row, which no leaf of a search has.
OWN_THREE, OTHER_THREE = 1, -100


def window_score(window, mark):
    if window.count(0) != 1:
        return 0
    return OWN_THREE * (window.count(mark) == 3) + OTHER_THREE * (window.count(3 - mark) == 3)


def numpy_heuristic(windows, grid, mark, config):
    lines = windows(grid, config)
    own, other = (lines == mark).sum(axis=1), (lines == 3 - mark).sum(axis=1)
    return OWN_THREE * (own[other == 0] == 3).sum() + OTHER_THREE * (other[own == 0] == 3).sum()


def loop_heuristic(grid, mark, config):
    total, reach = 0, config.inarow - 1
    for down, right in ((0, 1), (1, 0), (1, 1), (-1, 1)):
        for row in range(max(0, -down * reach), config.rows - max(0, down * reach)):
            for column in range(config.columns - right * reach):
                own = other = 0
                for step in range(config.inarow):
                    piece = grid[row + down * step, column + right * step]
                    own += piece == mark
                    other += piece == 3 - mark
                total += OWN_THREE * (own == 3 and other == 0)
                total += OTHER_THREE * (other == 3 and own == 0)
    return total


def open_spiel_seconds(positions):
    import pyspiel
    from open_spiel.python.algorithms.minimax import alpha_beta_search

    from cxkit.board import windows

    game, start = pyspiel.load_game("connect_four"), time.process_time()
    for position in positions:
        state = game.new_initial_state()
        for move in position.moves:
            state.apply_action(move)

        def value(leaf, mark=position.mark, config=position.rules):
            planes = np.reshape(leaf.observation_tensor(0), (3, 6, 7))
            grid = (planes[0] + 2 * planes[1]).astype(int)[::-1]
            return numpy_heuristic(windows, grid, mark, config) / 1e6  # A win is worth 1.

        alpha_beta_search(game, state, value, maximum_depth=DEPTH)
    return time.process_time() - start


def heuristic_named(name):
    if name == "numba":
        import numba

        return numba.njit(loop_heuristic)
    from cxkit.agents import window_heuristic

    return window_heuristic(window_score)


def contestant(name):
    """In the child: an agent of DEPTH plies, and for a window table the way to its modules."""
    if name.endswith(".py"):
        export = runpy.run_path(name)
        return export["kaggle_agent"], export["kit"]
    from cxkit.agents import minimax

    if name == "windows":
        return two_limits(), lambda module: importlib.import_module(f"cxkit.{module}")
    return minimax(heuristic_named(name), DEPTH), None


def two_limits():
    """An agent that searches to DEPTH, or for SECONDS if the observation says `timed`."""
    from cxkit.agents import minimax

    heuristic = heuristic_named("windows")
    by_depth, by_time = minimax(heuristic, DEPTH), minimax(heuristic, seconds=SECONDS)
    return lambda obs, config: (by_time if obs.get("timed") else by_depth)(obs, config)


def measure(name, observations, config):
    agent, kit = contestant(name)
    for mark in (1, 2):  # Compile and tabulate, with too little time to search.
        obs = observations[0] | {"mark": mark, "remainingOverageTime": 0}
        agent(obs, config | {"runTimeout": 1})
    start = time.process_time()
    moves = [agent(obs, config) for obs in observations]
    result = {"seconds": time.process_time() - start, "moves": moves, "plies": []}
    for obs in observations if kit else ():
        with kit("search.thoughts").listening() as listener:
            agent(obs | {"timed": True}, config)
        thought = listener.thought(kit("board.position").Position.from_observation(obs))
        if math.isfinite(thought.figures["score"][thought.move]):  # A won game ends the search.
            result["plies"].append(thought.depth)
    return result


def early_positions(count, seed):
    """The empty board, then 2 to 8 random stones, with no threat on the board."""
    from cxkit.board import Position

    rng, positions = random.Random(seed), [Position.from_moves()]
    while len(positions) < count:
        position = Position.from_moves()
        for _ in range(2 + len(positions) % 7):
            position = position.play(rng.choice(position.legal_moves or [0]))
            if position.winning_moves(1) or position.winning_moves(2):
                break
        else:
            positions.append(position)
    return positions


def run(python, name, positions):
    # So that the host's clock cuts no search short, and `seconds=2` has all of its two seconds.
    config = positions[0].configuration() | {"actTimeout": 600, "runTimeout": 600 * 42}
    request = [name, [each.observation() for each in positions], config]
    command = [python, "-I", __file__, "--child"]
    return json.loads(subprocess.check_output(command, input=json.dumps(request), text=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", metavar="PYTHON", required=True)
    parser.add_argument("--positions", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--export", metavar="FILE", help="keep the export here, and use it again")
    args = parser.parse_args()
    import cxkit

    positions = early_positions(args.positions, args.seed)
    with tempfile.TemporaryDirectory() as folder:
        file = args.export or f"{folder}/export.py"
        if not Path(file).exists():
            cxkit.export(two_limits(), file, verify=False, quiet=True)
        results = {
            "window table": run(sys.executable, "windows", positions),
            "window table, exported": run(args.server, file, positions),
            "Numba function": run(sys.executable, "numba", positions),
        }
    peer_seconds = open_spiel_seconds(positions)
    print(f"OpenSpiel with NumPy: {1000 * peer_seconds / len(positions):.0f} ms a move")
    is_met = True
    for name, result in results.items():
        ratio = peer_seconds / result["seconds"]
        same = np.equal(result["moves"], results["window table"]["moves"]).sum()
        print(
            f"{name}: {1000 * result['seconds'] / len(positions):.2f} ms a move, {ratio:.0f} times "
            f"as fast, the table's move in {same} of {len(positions)}"
        )
        is_met &= ratio >= TARGETS[name]
        if plies := sorted(result["plies"]):
            print(f"  plies in {SECONDS} s: median {statistics.median(plies):g}, of {plies}")
            is_met &= plies[0] >= MIN_PLIES
    return int(not is_met)


if __name__ == "__main__":
    if sys.argv[1:] == ["--child"]:
        print(json.dumps(measure(*json.load(sys.stdin))))
    else:
        sys.exit(main())
