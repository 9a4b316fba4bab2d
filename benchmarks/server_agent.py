"""One seat of `server.py`: it loads a submission and answers requests, without cxkit."""

import importlib
import json
import re
import runpy
import sys
import time
from pathlib import Path


def search_speed(kit, games):
    """CPU seconds, and answers, for the solver and for `lookahead` on the same positions."""
    positions = [kit("board.position").Position.from_moves(moves) for moves in games]
    solver = kit("search.solver.solver").Solver(positions[0].rules)
    search = kit("search.alphabeta.iterative_deepening").search
    jobs = {
        "solver": lambda position: solver.bounds(position).score,
        "lookahead": lambda position: search(position, nodes=1_000_000).move,
    }
    solver.warm_up()
    search(positions[0], nodes=1)
    results = {}
    for name, job in jobs.items():
        start = time.process_time()
        answers = [job(position) for position in positions]
        results[name] = time.process_time() - start, answers
    return results


def main(path):
    print(flush=True)
    namespace = None
    for line in sys.stdin:
        request, start = json.loads(line), time.process_time()
        if path == "cxkit":
            namespace = {"kit": lambda name: importlib.import_module(f"cxkit.{name}")}
        namespace = namespace or runpy.run_path(path)
        if "games" in request:
            reply = search_speed(namespace["kit"], request["games"])
        else:
            reply = {"move": namespace["kaggle_agent"](request["obs"], request["config"])}
        reply["cpu"] = time.process_time() - start
        reply["numba"] = "numba" in sys.modules
        peak = re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text())
        reply["megabytes"] = int(peak[1]) / 1024
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
