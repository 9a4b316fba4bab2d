"""An entrant: an agent with a name, able to go to another process, and new for each game.

Making one runs none of the user's code. What it uses is learned by running it in a child process.
"""

import contextlib
import functools
import os
import pickle
import random
import time
import traceback
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cxkit.agents import negamax_agent
from cxkit.agents.built import name_of
from cxkit.agents.registry import rung_of, warm_up
from cxkit.board.position import Position
from cxkit.board.protocol import Agent
from cxkit.board.rules import Rules
from cxkit.errors import FileError, InputError, SpecError
from cxkit.files import decode_text, read_bytes
from cxkit.process.child import Child, ChildDied, repeatable_environment
from cxkit.process.seeding import random_state_kept, seed_random
from cxkit.search.alphabeta.evaluations.choice import SHIPPED_NNUES
from cxkit.sources.digest import ValuesDigest
from cxkit.sources.entry_point import adapt_signature
from cxkit.sources.execution import reported
from cxkit.sources.loader import (
    AgentFactory,
    Mode,
    agent_factory,
    check_defined,
)
from cxkit.sources.modules import importing_from
from cxkit.sources.notebook.runner import notebook_agent
from cxkit.sources.options import with_options
from cxkit.sources.pickling import pickled
from cxkit.sources.specs import ParsedSpec, Spec, check_board, held_agent, host_refusal, parse_spec
from cxkit.sources.usage import FILE_KINDS, Usage, UsageLog, Use, Watcher, version_of

LOADING_SECONDS = 300
"""The longest that an agent may take to load, where no game's clock runs."""
TRIAL_SECONDS = 2
"""After this, a trial game is given up."""
SAMPLE_SECONDS = 0.5
"""For the moves by which two runs of a notebook are compared."""
MEMORY_MB = 4000
"""The most that an agent's process may hold, by default."""


@dataclass(frozen=True)
class Entrant:
    """A callable, or what a spec names."""

    name: str
    function: Callable[..., Any] | bytes | None = None
    """A callable, or for another process its pickle."""
    parsed: ParsedSpec | None = None
    filename: str = ""
    source: str | bytes | None = None
    """A `.py` file as it was at the start, so that editing it changes no game of this run.

    It is decoded here, off the agent's clock, unless it is no text. For a notebook that has run,
    it is the result, as `agent_factory` takes it.
    """
    mode: Mode = "module"
    """How the loader reads that source. With "host", a callable is called as the host calls it."""
    is_rung: bool = False
    """Whether the kit wrote it. Only then may it share a process with the referee."""
    rules: Rules = field(default_factory=Rules)
    """The board that it is entered for."""
    usage: Usage = field(default_factory=Usage)
    """What it used in a child process, if it has been in one."""

    @classmethod
    def of(cls, spec: Spec, rules: Rules, name: str | None = None) -> "Entrant":
        """The entrant for a spec. A file that cannot run is no error here: it will forfeit."""
        if callable(spec):
            function, rung = held_agent(spec), rung_of(spec)
            name = name or getattr(spec, "__name__", name_of(spec))
            return cls(str(name), function, is_rung=bool(rung[0]) and not rung[1], rules=rules)
        check_board(spec, rules)
        parsed, typed = parse_spec(spec), os.fspath(spec)
        entrant = cls(name or typed, parsed=parsed, is_rung=parsed.kind == "rung", rules=rules)
        if entrant.is_rung and "model" not in parsed.options:
            warn_no_model(parsed.name, rules)
        if parsed.kind in ("rung", "negamax", "gomocup"):
            return entrant
        source: str | bytes = (data := read_bytes(parsed.path))
        check_defined(parsed)
        if parsed.kind != "file":
            return entrant
        with contextlib.suppress(FileError):
            source = decode_text(data, typed)
            if refusal := not parsed.name and host_refusal(spec):
                warnings.warn(refusal, stacklevel=4)
        filename = typed if Path(typed) == parsed.path else str(parsed.path)
        return replace(entrant, filename=filename, source=source)

    @property
    def own_file(self) -> Path | None:
        """Its source, notebook or archive; or a rung's model or book."""
        parsed = self.parsed or ParsedSpec("rung")
        path = Path(next(iter(parsed.file_options.values()), parsed.path))
        return path.absolute() if path.name else None

    @property
    def folder(self) -> Path:
        """The folder of its file, or else the working folder."""
        return self.own_file.parent if self.own_file else Path.cwd()

    @property
    def files(self) -> list[Path]:
        """Its own file, and those that it has been seen to read."""
        return list(dict.fromkeys(filter(None, [self.own_file, *self.usage.read])))

    @property
    def needs_a_run(self) -> bool:
        """Whether it is a notebook that has not been run yet."""
        return bool(self.parsed and self.parsed.kind == "notebook") and self.source is None

    @property
    def is_current(self) -> bool:
        """Whether all that it was seen to read, and did not write, is still the same."""
        written = set(map(str, self.usage.written))
        uses = (
            use for use in self.usage.uses if use.kind in FILE_KINDS and use.name not in written
        )
        return all(version_of(use.name) == use.version for use in uses)

    def observed(self, seconds: float, folder: Path | None = None) -> "Entrant":
        """A packed copy, with the `usage` of a trial game in each seat, played in `folder`."""
        packed = self.packed()
        return replace(packed, usage=packed._in_child("play", seconds, folder=folder)[1])

    def packed(self, memory_mb: float = MEMORY_MB) -> "Entrant":
        """A copy that plain `pickle` can send to another process. A notebook runs now, once."""
        if callable(self.function):
            return replace(self, function=pickled(self.function, self.name))
        if not self.needs_a_run:
            return self
        result, usage = self._in_child("run_notebook", LOADING_SECONDS, memory_mb=memory_mb)
        return replace(self, source=result, usage=usage)

    def _in_child(
        self, method: str, seconds: float, folder: Path | None = None, memory_mb: float = MEMORY_MB
    ) -> tuple[Any, Usage]:
        """What a method of `Trial` returns, or else the pickle of an error; and what it used."""
        child = Child(cwd=folder, env=repeatable_environment(), memory_mb=memory_mb)
        log = UsageLog(child.folder / "usage")
        with child, log.reader() as new_uses:
            try:
                child.load(f"{__name__}:Trial", self, log, timeout=LOADING_SECONDS)
                result = child.ask(method, timeout=seconds)
            except ChildDied as death:
                result = pickle.dumps(FileError(f"{self.name} did not load. {death.headline}"))
            except InputError as error:
                result = pickle.dumps(error)
            child.kill()  # Its threads and exit handlers must not hold us up.
            return result, Usage(tuple(use for _, use in new_uses()))

    def prepare(self) -> AgentFactory:
        """Do all that is not charged to its clock. The result gives the agent for one game."""
        function, parsed = self.function, self.parsed or ParsedSpec("file")
        if self.is_rung:
            function = pickle.loads(function) if isinstance(function, bytes) else function
            with random_state_kept():
                warm_up(parsed.name or rung_of(function)[0], parsed.options, self.rules)
        elif parsed.kind == "negamax":
            negamax_agent.warm_up(self.rules)
        if isinstance(function, bytes):
            return self._copies_of(function)
        if function is not None:
            return agent_factory(function, self.mode)
        return agent_factory(parsed, self.mode, source=self.source, filename=self.filename)

    def _copies_of(self, function: bytes) -> AgentFactory:
        """Each game unpickles a copy of its own, so that none depends on an earlier one."""
        try:
            first = pickle.loads(function)
        except Exception as error:
            cause = traceback.format_exception_only(error)[-1].strip()
            raise SpecError(
                f"{self.name} cannot be rebuilt in a worker process ({cause}): "
                "put the agent in a file."
            ) from error
        if agent_factory(first, self.mode)() is first:  # Finding that out costs as much as a game.
            return functools.partial(pickle.loads, function)
        return lambda: agent_factory(pickle.loads(function), self.mode)()


class Trial:
    """The object in the child process of `Entrant.observed`, or of a notebook's one run."""

    def __init__(self, entrant: Entrant, log: UsageLog) -> None:
        self._entrant, self._start = entrant, Position.from_moves([], entrant.rules)
        self._report = functools.partial(log.add, 0)
        Watcher(self._report, entrant.folder)
        seed_random(0)

    def play(self) -> None:
        """Play against random moves. A fault only ends its game: it will forfeit real ones."""
        new_agent, opponent = self._entrant.prepare(), random.Random(0)
        for mark in (1, 2):
            position, give_up = self._start, time.monotonic() + TRIAL_SECONDS
            with contextlib.suppress(Exception, SystemExit):
                agent = new_agent()
                while not position.is_over and (position.ply < 2 or time.monotonic() < give_up):
                    if position.mark == mark:
                        position = position.play(_move(agent, position))
                    else:
                        position = position.play(opponent.choice(position.legal_moves))

    def run_notebook(self) -> bytes:
        """The pickle of the notebook's function, if a copy made from that moves as it does."""
        parsed = self._entrant.parsed
        assert parsed
        started = time.perf_counter()
        with reported(str(parsed.path)):
            found = notebook_agent(parsed.path, parsed.name)

        def moves(function: Callable[..., Any], seconds: float) -> list[str]:
            """Its answers in the positions of a random game, for as long as the time lasts."""
            position, rng, answers = self._start, random.Random(0), list[str]()
            give_up = time.monotonic() + seconds
            while not position.is_over and (not answers or time.monotonic() < give_up):
                seed_random(0)
                try:
                    with importing_from(self._entrant.folder):
                        agent = adapt_signature(with_options(function, parsed.options))
                        answers.append(str(_move(agent, position)))
                except Exception as error:  # It may be meant for another board, or build an agent.
                    answers.append(type(error).__name__)
                position = position.play(rng.choice(position.legal_moves))
            return answers

        with contextlib.suppress(Exception, SystemExit):
            digest = ValuesDigest(started).of(found.function)
            result = pickled(found, parsed.name, keep_generators=True)
            copied = found.run(self._entrant.folder, moves, pickle.loads(result).function, 0)
            answers = found.run(self._entrant.folder, moves, found.function, SAMPLE_SECONDS)
            self._report(Use("notebook", " ".join(answers), digest))
            if copied == answers[:1]:
                return result
        return b""


def warn_no_model(rung: str, rules: Rules) -> None:
    """`learned` says this itself, but what an agent prints during a game is discarded."""
    if rung == "learned" and (rules.inarow, rules.gravity) not in SHIPPED_NNUES:
        warnings.warn(f"learned has no model for {rules}, so it plays as lookahead.", stacklevel=2)


def _move(agent: Agent, position: Position) -> Any:
    return agent(position.observation(), position.configuration())
