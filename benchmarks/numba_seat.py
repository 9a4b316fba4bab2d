"""One seat of `numba_exports.py`. It needs only NumPy, and Numba for an engine's own file.

It prints, as JSON, the CPU time of loading, the moves and their CPU time, and its memory.
"""

import importlib
import json
import re
import sys
import time
from pathlib import Path


class Struct(dict):
    __getattr__ = dict.__getitem__


def move_of(agent, board, **config):
    stones = 42 - board.count(0)
    obs = Struct(board=board, mark=1 + stones % 2, step=stones, remainingOverageTime=60)
    return int(agent(obs, Struct(rows=6, columns=7, inarow=4, **config)))


def megabytes():
    return int(re.search(r"VmRSS:\s*(\d+) kB", Path("/proc/self/status").read_text())[1]) / 1024


def main(path, name):
    request = json.load(sys.stdin)
    sys.path.append(str(Path(path).parent))
    agent = getattr(importlib.import_module(Path(path).stem), name)
    move_of(agent, [0] * 42, effort=1)
    reply = {"load": time.process_time(), "numba": "numba" in sys.modules}
    for board in request["boards"]:  # Numba compiles here whatever the first move did not reach.
        move_of(agent, board, effort=2)
    started = time.process_time()
    reply["moves"] = [move_of(agent, board) for board in request["boards"]]
    reply["seconds"], reply["megabytes"] = time.process_time() - started, []
    for game in request["games"]:
        for board in game:
            move_of(agent, board, effort=2)
        reply["megabytes"].append(megabytes())
    print(json.dumps(reply))


if __name__ == "__main__":
    main(*sys.argv[1:])
