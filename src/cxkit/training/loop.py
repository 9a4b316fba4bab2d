"""`train`: the one loop that runs every method, with its curve, checkpoints and files."""

import contextlib
import os
import shlex
import signal
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from cxkit.agents.trained import model_agent
from cxkit.analysis.outputs import check_output
from cxkit.board.protocol import Agent
from cxkit.board.rules import GAMES, Rules, game_name, rules_of_game
from cxkit.draw.curves import curve_csv, curve_png
from cxkit.draw.progress import progress_bar
from cxkit.errors import InputError
from cxkit.files import write_file
from cxkit.models.file import model_bytes
from cxkit.paths import user_path
from cxkit.training.checkpoint import Curve, load_checkpoint, save_checkpoint
from cxkit.training.method import Method
from cxkit.training.metrics import against_random, against_solver
from cxkit.training.registry import checked_settings, find_method

SECONDS_BETWEEN_CHECKPOINTS = 30
CURVE_POINTS = 40
"""About how many rounds of a run are graded against the solver."""


class Trained(NamedTuple):
    """What training gives."""

    agent: Agent
    curve: Curve
    """A row for each round. The last also holds the test against a random player."""

    def __repr__(self) -> str:
        """Short, because a notebook shows it when `train` ends a cell."""
        figures = ", ".join(f"{name} {round(value, 3):,}" for name, value in self.curve[-1].items())
        return f"<an agent and its curve, which ends at: {figures}>"


def train(
    method: str,
    out: str | os.PathLike[str] | None = None,
    *,
    game: str | None = None,
    rows: int | None = None,
    columns: int | None = None,
    inarow: int | None = None,
    seed: int = 0,
    fresh: bool = False,
    progress: bool = True,
    **settings: Any,
) -> Trained:
    """Train by one of the methods, which `settings` tune as the command's flags do.

    With `out`, write the model there, and beside it the curve and a checkpoint. The same call then
    resumes an interrupted run, unless `fresh`.
    """
    kind = find_method(method)
    sizes = {"rows": rows, "columns": columns, "inarow": inarow}
    rules = rules_of_game(game or kind.game, sizes)
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise InputError(f"seed cannot be {seed!r}: give a whole number of 0 or more.")
    chosen = checked_settings(kind, settings)
    checkpoint = None
    if out is not None:
        out = user_path(out)
        check_output(out, *filter(None, [settings.get("data")]))
        checkpoint = beside(out, "checkpoint")
    learner = kind(rules, chosen, np.random.default_rng(seed))
    if not learner.budget:
        raise InputError(f"there is nothing to train: give some {kind.unit}.")
    recipe = {"method": method, "board": str(rules), "seed": int(seed)} | learner.recipe()
    curve: Curve = []
    if checkpoint and checkpoint.exists() and not fresh:
        curve = load_checkpoint(checkpoint, recipe, learner)
    done = int(curve[-1][kind.unit]) if curve else 0
    if done and progress:
        print(f"Resuming from {checkpoint}, at {done:,} {kind.unit}.", file=sys.stderr)

    with progress_bar(f"{method}, {kind.unit}", shown=progress) as report:
        report(done, learner.budget)
        saved = time.monotonic()
        for interrupted in _rounds(learner, seed, curve):
            done = int(curve[-1][kind.unit])
            report(done, learner.budget)
            due = time.monotonic() > saved + SECONDS_BETWEEN_CHECKPOINTS or done == learner.budget
            if checkpoint and (due or interrupted or len(curve) == 1):
                save_checkpoint(checkpoint, recipe, learner, curve)
                saved = time.monotonic()
            if interrupted:
                if checkpoint and progress:
                    notice = f"Saved {done:,} {kind.unit} in {checkpoint}: run it again to resume."
                    print(f"\n{notice}", file=sys.stderr)
                raise KeyboardInterrupt

    model = learner.model()
    model.details["command"] = _command(method, rules, int(seed), chosen)
    if out is not None:
        write_file(out, model_bytes(model))
    curve[-1] |= against_random(model, int(seed))
    if out is not None:
        write_file(beside(out, "curve.csv"), curve_csv(curve))
        write_file(beside(out, "curve.png"), curve_png(curve, f"{method} on {rules}"))
    return Trained(model_agent(model), curve)


def beside(out: str | os.PathLike[str], ending: str) -> Path:
    """A file that goes with a model: `net.npz` has `net.curve.csv`."""
    return Path(out).with_name(f"{Path(out).name.removesuffix('.npz')}.{ending}")


def _rounds(learner: Method, seed: int, curve: Curve) -> Iterator[bool]:
    """Run the missing rounds, adding each to `curve`; after each, yield whether Ctrl-C came."""
    done, seconds = (int(curve[-1][learner.unit]), curve[-1]["seconds"]) if curve else (0, 0.0)
    graded_every = max(1, learner.budget // (learner.round_size * CURVE_POINTS))
    while done < learner.budget:
        with _deferred_interrupt() as interrupts:
            count, started = min(learner.round_size, learner.budget - done), time.perf_counter()
            figures = learner.learn(done, count, np.random.default_rng([seed, 1, done]))
            done, seconds = done + count, seconds + time.perf_counter() - started
            if len(curve) % graded_every == 0 or done == learner.budget:
                figures |= against_solver(learner.model())
            curve.append({learner.unit: done, "seconds": round(seconds, 2)} | figures)
        yield bool(interrupts)


@contextlib.contextmanager
def _deferred_interrupt() -> Iterator[list[int]]:
    """Note the first Ctrl-C and go on, since half a round cannot be stored. A second one raises."""
    interrupts: list[int] = []

    def note(number: int, frame: Any) -> None:
        if interrupts:
            raise KeyboardInterrupt
        interrupts.append(number)

    if threading.current_thread() is not threading.main_thread():
        yield interrupts
        return
    earlier = signal.signal(signal.SIGINT, note)
    try:
        yield interrupts
    finally:
        signal.signal(signal.SIGINT, earlier)


def _command(method: str, rules: Rules, seed: int, settings: Any) -> str:
    """The command that repeats a run."""
    game = game_name(rules)
    flags = {"game": game, "seed": seed} | asdict(settings)
    if rules != GAMES[game]:
        flags |= {"rows": rules.rows, "columns": rules.columns, "inarow": rules.inarow}
    if flags.get("data"):
        flags["data"] = Path(str(flags["data"])).name
    words = ["cxkit", "train", method]
    for name, value in flags.items():
        words += [] if value is None else [f"--{name.replace('_', '-')}", str(value)]
    return shlex.join(words)
