"""`dataset` against BitBully; then the example notebook's network, with and without search.

OPENBLAS_NUM_THREADS=1 python benchmarks/network.py

Search is timed by CPU time, in which a second BLAS thread's busy waiting would count.
"""

import contextlib
import tempfile
import time
from pathlib import Path

import bitbully
import nbformat
import numpy as np

from cxkit.board import Position
from cxkit.learn import as_agent, dataset

NOTEBOOK = Path(__file__).parents[1] / "examples" / "own_network.ipynb"
LABELLED, CHECKED, TESTED, NODES = 10_000, 500, 1_000, 2_000


def position_of(observation):
    mine, theirs = observation.astype(int)
    mark = 1 + observation.sum().astype(int) % 2
    return Position.from_grid(mark * mine + (3 - mark) * theirs)


def labelling():
    dataset(10, seed=1, progress=False)  # Compiles.
    started = time.perf_counter()
    data = dataset(LABELLED, stones=(12, 30), seed=2, progress=False)
    print(f"{LABELLED:,} positions labelled in {time.perf_counter() - started:.1f} s")
    peer = bitbully.BitBully()
    for observation, values in zip(
        data["observations"][:CHECKED], data["move_values"], strict=False
    ):
        columns = position_of(observation).grid[::-1].T.tolist()
        scores = peer.score_all_moves(bitbully.Board(columns))
        assert all(values[move] == np.sign(score) for move, score in scores.items())
    print(f"BitBully agrees on every move of {CHECKED} of them")
    return data


def run_notebook():
    names, started = {"__name__": "__main__"}, time.perf_counter()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for cell in nbformat.read(NOTEBOOK, 4).cells:
            if cell.cell_type == "code":
                exec(cell.source, names)
    print(f"The notebook took {time.perf_counter() - started:.0f} s")
    return names


def errors(agent, tests):
    return sum(
        values[agent(p.observation(), p.configuration())] < max(values) for p, values in tests
    )


def nodes_a_second(net, **options):
    """From positions of two stones, in which no search ends early with a proof."""
    positions = [Position.from_moves([first, 3]) for first in range(7)]
    agent = as_agent(net, nodes=NODES, **options)
    agent(Position.from_moves("111").observation(), positions[0].configuration())  # Compiles.
    started = time.process_time()
    for position in positions:
        agent(position.observation(), position.rules)
    return NODES * len(positions) / (time.process_time() - started)


def main():
    data, names = labelling(), run_notebook()
    trained_on = names["data"]["observations"].numpy()
    seen = {each.tobytes() for side in (trained_on, trained_on[..., ::-1]) for each in side}
    tests = [
        (position_of(observation), values)
        for observation, values in zip(data["observations"], data["move_values"], strict=True)
        if observation.tobytes() not in seen
    ][:TESTED]
    without, searching = (errors(names[each], tests) for each in ("plain", "searching"))
    print(f"Errors in {len(tests):,} new positions: {without} without search, {searching} with")
    single, batched = nodes_a_second(names["net"], batch_size=1), nodes_a_second(names["net"])
    print(f"Nodes a second: {single:,.0f} one at a time, {batched:,.0f} in batches")
    print(f"Batches are {batched / single:.1f} times as fast")


if __name__ == "__main__":
    main()
