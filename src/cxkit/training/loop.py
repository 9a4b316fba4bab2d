"""`train`: the one loop that runs every method, with its curve, checkpoints and files."""

import contextlib
import math
import os
import shlex
import signal
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from cxkit.agents.learned_agent import model_agent
from cxkit.board.protocol import Configuration
from cxkit.board.rules import GAMES, Rules, game_name, rules_of_game
from cxkit.draw.notebooks import shown_in_notebook
from cxkit.draw.plots import curve_csv, curve_png
from cxkit.draw.progress import progress_bar
from cxkit.errors import InputError, option
from cxkit.files import check_writable
from cxkit.models.file import model_bytes
from cxkit.outputs import lock, write_output
from cxkit.paths import user_path
from cxkit.sources.entrant import Entrant
from cxkit.sources.specs import Spec
from cxkit.training.checkpoint import Curve, load_checkpoint, run_name, save_checkpoint
from cxkit.training.method import Method
from cxkit.training.metrics import against_opponent, against_random, against_solver
from cxkit.training.registry import DEFAULT_OPPONENT, checked_settings, find_method
from cxkit.training.result import Trained
from cxkit.validation import whole_number

SECONDS_BETWEEN_CHECKPOINTS = 30
ROUND_STREAM = 1  # Keeps the rounds' random numbers apart from those that initialise the model.
SOLVER_POINTS = 40  # About how many rounds of a run are graded against the solver,
OPPONENT_POINTS = 10  # and how many are followed by a match against the opponent.
NOT_SAVED = 'Nothing was saved. With out="model.npz", a stopped run can resume.'


def train(
    method: str,
    out: str | os.PathLike[str] | None = None,
    *,
    configuration: Configuration = None,
    game: str | None = None,
    rows: int | None = None,
    columns: int | None = None,
    inarow: int | None = None,
    against: Spec = DEFAULT_OPPONENT,
    seed: int = 0,
    fresh: bool = False,
    progress: bool = True,
    **settings: Any,
) -> Trained:
    """Train a model by one of the methods that `cxkit train --help` lists, such as "ntuple".

    The board comes from `configuration` or `game`, and the sizes change it. The curve measures
    the model `against` an agent, from which it learns nothing.
    `settings` are the method's own, which `cxkit train METHOD --help` lists.
    With `out`, write the model there, and beside it the curve and a checkpoint. The same call then
    resumes an interrupted run, unless `fresh`.
    """
    method_type = find_method(method)
    if configuration is None:
        game = game or method_type.game
    board = rules_of_game(game, configuration) if game else configuration
    rules = Rules.of(board, rows=rows, columns=columns, inarow=inarow)
    opponent = Entrant.of(against, rules)  # A mistyped name is refused before any training.
    seed = whole_number("seed", seed, 0)
    chosen = checked_settings(method_type, settings)
    if out is not None:
        out = user_path(out)
        inputs = [*filter(None, [settings.get("data")]), *opponent.files]
        check_writable(out, *inputs)
        for ending in ("checkpoint", "curve.csv", "curve.png"):
            check_writable(beside(out, ending), *inputs)
    with lock(beside(out, "checkpoint")) if out else contextlib.nullcontext():
        learner = method_type(rules, chosen, np.random.default_rng(seed))
        trained = _run(method, learner, out, against, seed, fresh, progress)
    return shown_in_notebook(trained, progress)


def _run(
    method: str,
    learner: Method,
    out: Path | None,
    against: Spec,
    seed: int,
    fresh: bool,
    progress: bool,
) -> Trained:
    """Resume or start a run, and write its files."""
    if not learner.budget:
        raise InputError(f"there is nothing to train: give some {learner.unit}.")
    key = {"method": method, "board": str(learner.rules), "seed": seed} | learner.resume_key()
    checkpoint = out and beside(out, "checkpoint")
    curve: Curve = []
    if checkpoint and checkpoint.exists() and not fresh:
        curve = load_checkpoint(checkpoint, key, learner)
    done = int(curve[-1][learner.unit]) if curve else 0
    if done and progress:
        print(f"Resuming from {checkpoint}, at {done:,} {learner.unit}.", file=sys.stderr)

    advice = f"Run the same again to resume from {checkpoint}." if checkpoint else NOT_SAVED
    with progress_bar(f"{method}, {learner.unit}", shown=progress, if_stopped=advice) as report:
        report(done, learner.budget)
        saved = time.monotonic()
        for interrupted in _rounds(learner, seed, curve, against):
            done = int(curve[-1][learner.unit])
            report(done, learner.budget)
            due = time.monotonic() > saved + SECONDS_BETWEEN_CHECKPOINTS or done == learner.budget
            if checkpoint and (due or interrupted or len(curve) == 1):
                save_checkpoint(checkpoint, key, learner, curve)
                saved = time.monotonic()
            if interrupted:
                raise KeyboardInterrupt
        model = learner.model()
        model.details["command"] = _command(method, learner.rules, seed, learner.settings)
        if out:  # Before the test games, which may be interrupted.
            # A run's first row, with its time, tells it from an earlier run of the same settings.
            write_output(out, model_bytes(model), run_name(key | curve[0]))
        curve[-1] |= against_opponent(model, against) | against_random(model, seed)
    if out:
        title = f"{method} on {learner.rules}"
        write_output(beside(out, "curve.csv"), curve_csv(curve), run_name(key))
        write_output(beside(out, "curve.png"), curve_png(curve, title), run_name(key))
    return Trained(model_agent(model), curve)


def beside(out: str | os.PathLike[str], ending: str) -> Path:
    """A file that goes with a model: `net.npz` has `net.curve.csv`."""
    return Path(out).with_name(f"{Path(out).name.removesuffix('.npz')}.{ending}")


def _rounds(learner: Method, seed: int, curve: Curve, opponent: Spec) -> Iterator[bool]:
    """Run the missing rounds, adding each to `curve`; after each, yield whether Ctrl-C came."""
    last = curve[-1] if curve else {}
    done, seconds = int(last.get(learner.unit, 0)), last.get("seconds", 0.0)
    rounds = learner.budget / learner.round_size
    graded_every = max(1, int(rounds / SOLVER_POINTS))
    match_every = math.ceil(rounds / OPPONENT_POINTS)
    while done < learner.budget:
        with _deferred_interrupt() as interrupts:
            count, started = min(learner.round_size, learner.budget - done), time.perf_counter()
            metrics = learner.learn(done, count, np.random.default_rng([seed, ROUND_STREAM, done]))
            if np.isnan(list(metrics.values())).any():
                raise InputError(f"the loss has become NaN: lower {option('rate')}.")
            done, seconds = done + count, seconds + time.perf_counter() - started
            if len(curve) % graded_every == 0 or done == learner.budget:
                metrics |= against_solver(learner.model())
            if len(curve) % match_every == 0 and done < learner.budget:  # `train` plays the last.
                metrics |= against_opponent(learner.model(), opponent)
            curve.append({learner.unit: done, "seconds": round(seconds, 2)} | metrics)
        yield bool(interrupts)


@contextlib.contextmanager
def _deferred_interrupt() -> Iterator[list[int]]:
    """Hold back a first Ctrl-C, since half a round cannot be stored. A second one raises."""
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
        if value is not None:
            words += [f"--{name.replace('_', '-')}", str(value)]
    return shlex.join(words)
