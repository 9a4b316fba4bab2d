"""An agent as the arena holds it: named, able to travel, and made anew for each game."""

import contextlib
import functools
import os
import pickle
import random
import re
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from types import CodeType
from typing import Any

import numpy as np

from cxkit.agents.trained import SHIPPED_MODELS
from cxkit.arena import pickling
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.errors import FileError
from cxkit.sources import dependencies, host_loader
from cxkit.sources import loader as files
from cxkit.sources.entry_point import as_intended
from cxkit.sources.notebook.reader import Notebook
from cxkit.sources.specs import (
    ParsedSpec,
    Spec,
    check_board,
    find_callable,
    host_refusal,
    loader,
    parse_spec,
)
from cxkit.sources.text import decode_text, read_bytes
from cxkit.version import __version__

NewAgent = Callable[[], Agent]

_MEDDLING = re.compile(r"(?:random\.|(?<![\w.]))seed\(|\bchdir\(")


@dataclass(frozen=True)
class Entrant:
    """A callable, or what a spec names. Making one runs none of the user's code."""

    name: str
    function: Callable[..., Any] | bytes | None = None
    """A callable, or for another process its pickle."""
    parsed: ParsedSpec | None = None
    filename: str = ""
    source: bytes | None = None
    """A file as it was when it entered, so that editing it changes no game of this run."""
    literal: bool = False
    """Whether to load it just as the host does: magics fail, and sibling modules are shared."""

    @classmethod
    def of(cls, spec: Spec, rules: Rules, name: str | None = None) -> "Entrant":
        """The entrant for a spec. A file that cannot run is no error here: it will forfeit."""
        if callable(spec):
            return cls(name or getattr(spec, "__name__", type(spec).__name__), spec)
        check_board(spec, rules)
        parsed = parse_spec(spec)
        typed = os.fspath(spec)
        entrant = cls(name or typed, parsed=parsed, filename=str(parsed.path))
        if parsed.kind == "rung" and "model" not in parsed.options:
            warn_of_stand_in(parsed.name, rules)
        if parsed.kind in ("rung", "negamax"):
            return entrant
        source = read_bytes(parsed.path)
        if parsed.kind == "notebook" and _root(parsed.name) not in Notebook(parsed.path).definers:
            find_callable(parsed)  # This names the fault, before it would run any cell.
        if parsed.kind != "file":
            return entrant
        if parsed.name:
            _check_defined(parsed.name, source, entrant.filename)
        else:
            with contextlib.suppress(FileError):
                if refusal := host_refusal(spec):
                    warnings.warn(refusal, stacklevel=4)
        as_typed = typed if Path(typed) == parsed.path else entrant.filename
        return replace(entrant, filename=as_typed, source=source)

    @functools.cached_property
    def files(self) -> list[Path]:
        """The files that it is known to read, its own first."""
        if self.parsed is None or self.parsed.kind == "negamax":
            return []
        if self.parsed.kind == "rung":
            return [Path(self.parsed.options["model"])] if "model" in self.parsed.options else []
        return dependencies.files_read_by(self.parsed.path)

    def fingerprint(self) -> str:
        """Text that is the same in a later run only if the agent is."""
        if self.parsed is None:
            return pickling.digest_of_function(self.function)
        options = [f"{k}={v}" for k, v in sorted(self.parsed.options.items()) if k != "model"]
        version = __version__ if self.parsed.kind == "rung" else ""
        own = dependencies.without_logs(self.files)
        digest = dependencies.digest_of_files(own) if own else ""
        return " ".join(
            filter(None, [self.parsed.kind, self.parsed.name, *options, version, digest])
        )

    def meddles(self) -> bool:
        """Whether it may seed the global generators or change folder, under its opponent too."""
        if isinstance(self.function, bytes):  # In a pickle, a short name follows its length.
            return b"\4seed" in self.function or b"\5chdir" in self.function
        return dependencies.mention(self.files, _MEDDLING)

    def packed(self) -> "Entrant":
        """A copy that plain `pickle` can send to a worker."""
        if not callable(self.function):
            return self
        return replace(self, function=pickling.pickled(self.function, self.name))

    def moved(self, relocate: Callable[[Path], Path]) -> "Entrant":
        """A copy that reads its files from where they have been unpacked."""
        if self.parsed is None:
            return self
        options = dict(self.parsed.options)
        if "model" in options:
            options["model"] = str(relocate(Path(options["model"])))
        parsed = replace(self.parsed, path=relocate(self.parsed.path), options=options)
        filename = self.filename if parsed.path == self.parsed.path else str(parsed.path)
        return replace(self, parsed=parsed, filename=filename)

    def prepare(self) -> NewAgent:
        """A function that gives the agent for one seat of one game."""
        function, parsed = self.function, self.parsed
        if isinstance(function, bytes):  # A fresh copy, so that no game depends on an earlier one.
            with random_state_kept():
                pickle.loads(function)
            return lambda: _called_as_host(pickle.loads(function))
        if function is not None:
            return functools.partial(_called_as_host, function)
        if parsed is not None and parsed.kind in ("rung", "negamax"):
            return functools.partial(_called_as_host, find_callable(parsed))
        start = functools.cache(self._load)
        return lambda: _at_first_move(lambda: start()())

    def _load(self) -> NewAgent:
        parsed = self.parsed or ParsedSpec("file")
        if self.source is None:
            with random_state_kept():  # This runs once a worker, in whichever game comes first.
                seed_random(0)
                return loader(f"{parsed.path}:{parsed.name}" if parsed.name else parsed.path)
        text = decode_text(self.source, self.name)
        if self.literal:
            with warnings.catch_warnings(action="ignore"):
                code = compile(text, self.filename, "exec", dont_inherit=True)
            return functools.partial(_run_as_host, code)
        if not parsed.name:
            return files.source_loader(text, self.filename)
        return functools.partial(_run_named, files.compile_source(text, self.filename), parsed.name)


def warn_of_stand_in(rung: str, rules: Rules) -> None:
    """`learned` says this itself, but what an agent prints during a game is discarded."""
    if rung == "learned" and rules not in SHIPPED_MODELS:
        warnings.warn(f"learned has no model for {rules}, so it plays as lookahead.", stacklevel=2)


def _root(name: str) -> str:
    return name.partition(".")[0]


def _check_defined(name: str, source: bytes, filename: str) -> None:
    """Refuse a mistyped function at once, not game after game."""
    text = decode_text(source, filename)
    code, wanted = files.compile_source(text, filename), _root(name)
    if wanted not in code.co_names and "import *" not in text:
        defined = [each.co_name for each in code.co_consts if isinstance(each, CodeType)]
        raise files.no_such_name(wanted, list(filter(str.isidentifier, defined)), filename)


def _called_as_host(function: Callable[..., Any]) -> Agent:
    if host_loader.argument_count(function) == 2:
        return function
    return functools.partial(host_loader.call_as_host, function)


def _run_as_host(code: CodeType) -> Agent:
    namespace = host_loader.run_file(code)
    function = namespace[files.last_callable_name(namespace, code.co_filename[:200])]
    return functools.partial(host_loader.call_as_host, function, path=code.co_filename)


def _run_named(code: CodeType, name: str) -> Agent:
    folder = Path(code.co_filename).resolve().parent
    function = as_intended(files.named_agent(files.run_as_module(code), name, code.co_filename))

    def agent(obs: Observation, config: Configuration) -> int:
        files.reclaim_siblings(folder)
        return function(obs, config)

    return agent


def _at_first_move(new_agent: NewAgent) -> Agent:
    """An agent that loads on its own clock, and forfeits if it cannot."""
    loaded: list[Agent] = []

    def agent(obs: Observation, config: Configuration) -> int:
        if not loaded:
            loaded.append(new_agent())
        return loaded[0](obs, config)

    return agent


def kept_apart(new_agent: NewAgent) -> NewAgent:
    """Give an agent global generators and a working folder of its own, as a process would.

    Otherwise its `random.seed(0)` would have its opponent repeat one game too. Swapping them
    costs more than a simple agent's whole move, so it is only for agents that need it.
    """

    def new_agent_apart() -> Agent:
        inner, folder, seed = new_agent(), Path.cwd(), random.getrandbits(32)
        with random_state_kept():
            seed_random(seed)
            states = random.getstate(), np.random.get_state()

        def agent(obs: Observation, config: Configuration) -> int:
            nonlocal folder, states
            with random_state_kept(), contextlib.chdir(folder):
                random.setstate(states[0])
                np.random.set_state(states[1])
                move = inner(obs, config)
                folder, states = Path.cwd(), (random.getstate(), np.random.get_state())
            return move

        return agent

    return new_agent_apart


def seed_random(seed: int) -> None:
    """Seed the generators that agents use without asking: Python's and NumPy's."""
    random.seed(seed)
    np.random.seed(seed % 2**32)


@contextlib.contextmanager
def random_state_kept() -> Iterator[None]:
    """Put those generators back afterwards."""
    pythons, numpys = random.getstate(), np.random.get_state()
    try:
        yield
    finally:
        random.setstate(pythons)
        np.random.set_state(numpys)
