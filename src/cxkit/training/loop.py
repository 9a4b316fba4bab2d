"""`train`: the one loop that runs every method, with its curve, checkpoints and files."""

import contextlib
import math
import os
import pkgutil
import shlex
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from cxkit.agents.learned_agent import model_agent
from cxkit.board.protocol import Configuration
from cxkit.board.rules import GAMES, Rules, game_name, rules_of_game
from cxkit.draw.notebooks import shown_in_notebook
from cxkit.draw.plots import Curve, curve_csv, curve_png
from cxkit.draw.progress import Report, progress_bar
from cxkit.errors import InputError, option
from cxkit.files import check_writable
from cxkit.models.file import model_bytes
from cxkit.models.observations import ObservationKind
from cxkit.outputs import lock, write_output
from cxkit.paths import user_path
from cxkit.sources.entrant import Entrant
from cxkit.sources.specs import Spec
from cxkit.training.checkpoint import load_checkpoint, run_name, save_checkpoint
from cxkit.training.method import Method
from cxkit.training.metrics import against_opponent, against_random, against_solver
from cxkit.training.registry import DEFAULT_OPPONENT, OWN_NETWORK, checked_settings, find_method
from cxkit.training.result import Trained
from cxkit.validation import checked_option, whole_number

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
    minutes: float | None = None,
    on_round: Callable[[dict[str, float]], object] | None = None,
    network: Any = None,
    observation: ObservationKind | None = None,
    device: Any = None,
    **settings: Any,
) -> Trained:
    """Train a model by one of the methods that `cxkit train --help` lists, such as "ntuple".

    The board comes from `configuration` or `game`, and the sizes change it. The curve measures
    the model `against` an agent, from which it learns nothing.
    `settings` are the method's own, which `cxkit train METHOD --help` lists.
    With `out`, write the model there, and beside it the curve and a checkpoint. The same call then
    resumes an interrupted run, unless `fresh`.

    minutes:      end after the round in which so many have passed, earlier sittings included.
    on_round:     a function that gets each new row of the curve.
    network:      for "alphazero", a PyTorch module that returns (logits, value). It is trained in
                  place, on `device` if that is given. `observation` is as for `as_agent`.
    """
    if network is not None and method != "alphazero":
        raise InputError(f"{method} cannot train your network: use alphazero.")
    if network is None and (observation is not None or device is not None):
        raise InputError("observation and device are for your own module: give network= too.")
    if callable(observation) and out is not None:
        raise InputError(
            "a model file cannot hold an observation function: do that function's work in "
            "`forward`, or leave out `out`."
        )
    if on_round is not None and not callable(on_round):
        raise InputError(f"on_round cannot be {on_round!r:.40}: give a function of one row.")
    minutes = math.inf if minutes is None else checked_option("minutes", minutes, float)
    method_type = find_method(method) if network is None else pkgutil.resolve_name(OWN_NETWORK)
    own = () if network is None else (network, observation, device)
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
        learner = method_type(rules, chosen, np.random.default_rng(seed), *own)
        if minutes < math.inf:
            learner.use_all_the_time()
        if not learner.budget:
            raise InputError(f"there is nothing to train: give some {learner.unit}.")
        details = {} if own else {"command": _command(method, rules, seed, minutes, chosen)}
        run = _Run(method, learner, out, against, seed, 60 * minutes, on_round, curve=[])
        if not fresh:
            run.resume(progress)
        trained = run.finish(details, progress)
    return shown_in_notebook(trained, progress)


def beside(out: str | os.PathLike[str], ending: str) -> Path:
    """A file that goes with a model: `net.npz` has `net.curve.csv`."""
    return Path(out).with_name(f"{Path(out).name.removesuffix('.npz')}.{ending}")


@dataclass
class _Run:
    """A learner, the curve of the rounds that it has done, and its files."""

    method: str
    learner: Method
    out: Path | None
    against: Spec
    seed: int
    max_seconds: float
    on_round: Callable[[dict[str, float]], object] | None
    curve: Curve

    def __post_init__(self) -> None:
        board = str(self.learner.rules)
        self.key: dict[str, Any] = {"method": self.method, "board": board, "seed": self.seed}
        self.key |= self.learner.resume_key()
        self.checkpoint = self.out and beside(self.out, "checkpoint")

    @property
    def done(self) -> int:
        return int(self.curve[-1][self.learner.unit]) if self.curve else 0

    @property
    def seconds(self) -> float:
        return self.curve[-1]["seconds"] if self.curve else 0.0

    @property
    def expected(self) -> int:
        """The units of the whole run: the budget, or as many as the time allows at this pace."""
        in_time = self.done * self.max_seconds / self.seconds if self.seconds else math.inf
        return math.ceil(max(self.done, min(self.learner.budget, in_time)))

    def resume(self, progress: bool) -> None:
        """Go on from the checkpoint, if there is one."""
        if self.checkpoint and self.checkpoint.exists():
            self.curve = load_checkpoint(self.checkpoint, self.key, self.learner)
            if progress:
                at = f"{self.done:,} {self.learner.unit}"
                print(f"Resuming from {self.checkpoint}, at {at}.", file=sys.stderr)

    def finish(self, details: dict[str, Any], progress: bool) -> Trained:
        """Do the missing rounds, test the model, and write the files."""
        learner, out, curve = self.learner, self.out, self.curve
        advice = f"Run the same again to resume from {self.checkpoint}." if out else NOT_SAVED
        title = f"{self.method}, {learner.unit}"
        with progress_bar(title, shown=progress, if_stopped=advice) as report:
            self._rounds(report)
            model, measured = learner.model(), learner.measured_model()
            model.details |= details
            if out:  # Before the test games, which may be interrupted.
                # The first row's time tells this run from an earlier one of the same settings.
                write_output(out, model_bytes(model), run_name(self.key | curve[0]))
            curve[-1] |= against_opponent(measured, self.against)
            curve[-1] |= against_random(measured, self.seed)
        if out:
            picture = curve_png(curve, f"{self.method} on {learner.rules}")
            write_output(beside(out, "curve.csv"), curve_csv(curve), run_name(self.key))
            write_output(beside(out, "curve.png"), picture, run_name(self.key))
        return Trained(model_agent(model), curve)

    def _rounds(self, report: Report) -> None:
        saved = time.monotonic()
        started = saved - self.seconds
        report(self.done, self.expected)
        while self.done < self.expected:
            with _deferred_interrupt() as interrupts:
                self._round(started)
            report(self.done, self.expected)
            due = time.monotonic() > saved + SECONDS_BETWEEN_CHECKPOINTS or len(self.curve) == 1
            if self.checkpoint and (due or interrupts or self.done == self.expected):
                save_checkpoint(self.checkpoint, self.key, self.learner, self.curve)
                saved = time.monotonic()
            if interrupts:
                raise KeyboardInterrupt
            if self.on_round:
                self.on_round(dict(self.curve[-1]))

    def _round(self, started: float) -> None:
        """Learn for a round, and add its row to the curve."""
        learner, done, number = self.learner, self.done, len(self.curve)
        learner.time_used = self.seconds / self.max_seconds
        count = min(learner.round_size, learner.budget - done)
        row = learner.learn(done, count, np.random.default_rng([self.seed, ROUND_STREAM, done]))
        if np.isnan(list(row.values())).any():
            raise InputError(f"the loss has become NaN: lower {option('rate')}.")
        row = {learner.unit: done + count, "seconds": round(time.monotonic() - started, 2)} | row
        self.curve.append(row)
        rounds, is_last = self.expected / learner.round_size, self.done == self.expected
        if number % max(1, int(rounds / SOLVER_POINTS)) == 0 or is_last:
            row |= against_solver(learner.measured_model())
        if number % math.ceil(rounds / OPPONENT_POINTS) == 0 and not is_last:  # See `finish`.
            row |= against_opponent(learner.measured_model(), self.against)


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


def _command(method: str, rules: Rules, seed: int, minutes: float, settings: Any) -> str:
    """The command that repeats a run."""
    game = game_name(rules)
    flags = {"game": game, "seed": seed} | asdict(settings)
    if minutes < math.inf:
        flags["minutes"] = f"{minutes:g}"
    if rules != GAMES[game]:
        flags |= {"rows": rules.rows, "columns": rules.columns, "inarow": rules.inarow}
    if flags.get("data"):
        flags["data"] = Path(str(flags["data"])).name
    words = ["cxkit", "train", method]
    for name, value in flags.items():
        if value is not None:
            words += [f"--{name.replace('_', '-')}", str(value)]
    return shlex.join(words)
