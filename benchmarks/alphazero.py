"""What each part of the self-play gains: the example's network, trained with one part left out.

OMP_NUM_THREADS=1 python benchmarks/alphazero.py [--seconds 60] [--positions FILE] [VARIANT ...]

Every variant gets the same first weights and, to within a round, the same CPU time.
It is graded on new positions from random play, of 10 to 16 stones, or on those of FILE.
"""

import argparse
import dataclasses
import runpy
import time
from pathlib import Path
from unittest import mock

import numpy as np
import torch

import cxkit
from cxkit.board import Rules
from cxkit.learn import as_agent, dataset
from cxkit.training import alphazero
from cxkit.training.alphazero_torch import Settings, TorchAlphaZero

Net = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "alphazero.py"))["Net"]
POSITIONS = 2_000
ARCHIVE = alphazero.ARCHIVE_SHARE
VARIANTS = {  # The search's settings, and the share of games that start from the archive.
    "all": ({}, ARCHIVE),
    "no-gumbel": ({"gumbel": False}, ARCHIVE),
    "no-cache": ({"cache": False}, ARCHIVE),
    "no-archive": ({}, 0),
    "plain": ({"gumbel": False, "cache": False, "simulations": 40}, 0),
}


def trained(variant, seconds):
    """The network, its games and its CPU time."""
    torch.manual_seed(0)
    net, rng, games = Net(), np.random.default_rng(0), 0
    search, archive_share = VARIANTS[variant]
    learner = TorchAlphaZero(Rules(), Settings(), rng, net, None, None)
    learner.use_all_the_time()
    learner.player = dataclasses.replace(learner.player, **search)
    learner.player.play(np.zeros((1, 42), np.int8), lambda *_: 1, rng)  # Compiles.
    started = time.process_time()
    with mock.patch.object(alphazero, "ARCHIVE_SHARE", archive_share):
        while (used := (time.process_time() - started) / seconds) < 1:
            learner.time_used = used
            learner.learn(games, learner.round_size, rng)
            games += learner.round_size
    return net, games, time.process_time() - started


@torch.no_grad()
def graded(net, data):
    logits, values = (each.numpy() for each in net(torch.from_numpy(data["observations"])))
    moves = np.where(data["legal"], logits, -np.inf).argmax(axis=1)
    kept = data["move_values"][np.arange(POSITIONS), moves] == data["values"]
    error = np.mean((values[:, 0] - data["values"]) ** 2)
    return f"keeps the value in {kept.mean():.1%}; its value's mean squared error is {error:.3f}"


def scored(net, positions):
    alone, searching = (
        cxkit.score(agent, positions=positions, progress=False).good
        for agent in (as_agent(net), as_agent(net, nodes=200))
    )
    return f"keeps the value in {alone:.1f}% alone, and {searching:.1f}% with 200 nodes"


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("variants", nargs="*", default=list(VARIANTS))
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--positions")
    options = parser.parse_args()
    data = None if options.positions else dataset(POSITIONS, (10, 16), seed=1, progress=False)
    for variant in options.variants:
        net, games, seconds = trained(variant, options.seconds)
        result = graded(net, data) if data else scored(net, options.positions)
        print(f"{variant:<11}{seconds:4.0f} s {games:>8,} games: {result}", flush=True)
