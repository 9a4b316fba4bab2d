"""An agent as the arena holds it: named, able to go to another process, and new for each game."""

import contextlib
import functools
import os
import pickle
import traceback
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cxkit.agents.registry import RUNGS, warm_up
from cxkit.arena.pickling import pickled
from cxkit.arena.play.config import MatchConfig
from cxkit.arena.store.fingerprint import fingerprint
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import Rules, game_name
from cxkit.errors import FileError, SpecError
from cxkit.files import read_bytes
from cxkit.host.environments import host
from cxkit.process.seeding import random_state_kept, seed_random
from cxkit.search.alphabeta.evaluations.choice import SHIPPED_NNUES
from cxkit.sources.dependencies import agent_files
from cxkit.sources.loader import AgentFactory, Mode, agent_factory, check_defined
from cxkit.sources.specs import ParsedSpec, Spec, check_board, held_agent, host_refusal, parse_spec


@dataclass(frozen=True)
class Player:
    """A callable, or what a spec names. Making one runs none of the user's code."""

    name: str
    function: Callable[..., Any] | bytes | None = None
    """A callable, or for another process its pickle."""
    parsed: ParsedSpec | None = None
    filename: str = ""
    source: bytes | None = None
    """A `.py` file as it was at the start, so that editing it changes no game of this run."""
    mode: Mode = "module"
    """How the loader reads that source."""
    is_rung: bool = False
    """Whether the kit wrote it. Only then may it share a process with the referee."""

    @classmethod
    def of(cls, spec: Spec, rules: Rules, name: str | None = None) -> "Player":
        """The player for a spec. A file that cannot run is no error here: it will forfeit."""
        if callable(spec):
            name = name or getattr(spec, "__name__", type(spec).__name__)
            return cls(str(name), held_agent(spec), is_rung=bool(_rung_name(spec)))
        check_board(spec, rules)
        parsed, typed = parse_spec(spec), os.fspath(spec)
        player = cls(name or typed, parsed=parsed, is_rung=parsed.kind == "rung")
        if player.is_rung and "model" not in parsed.options:
            warn_no_model(parsed.name, rules)
        if parsed.kind in ("rung", "negamax"):
            return player
        source = read_bytes(parsed.path)
        check_defined(parsed)
        if parsed.kind != "file":
            return player
        if not parsed.name:
            with contextlib.suppress(FileError):
                if refusal := host_refusal(spec):
                    warnings.warn(refusal, stacklevel=4)
        filename = typed if Path(typed) == parsed.path else str(parsed.path)
        return replace(player, filename=filename, source=source)

    @functools.cached_property
    def files(self) -> list[Path]:
        """The files that its fingerprint covers, its own first."""
        if self.parsed is None or self.parsed.kind == "negamax":
            return []
        if self.parsed.kind == "rung":
            return list(map(Path, self.parsed.file_options.values()))
        return agent_files(self.parsed.path)

    def fingerprint(self) -> str:
        """Text that is the same in a later run only if the agent is."""
        return fingerprint(self.function, self.parsed, self.files)

    def packed(self) -> "Player":
        """A copy that plain `pickle` can send to another process."""
        if not callable(self.function):
            return self
        return replace(self, function=pickled(self.function, self.name))

    def prepare(self, config: MatchConfig) -> AgentFactory:
        """Do all that is not charged to its clock. The result gives the agent for one game."""
        function, parsed = self.function, self.parsed or ParsedSpec("file")
        if config.host:  # Its clock cannot be paused, so import it now.
            build_agent, game = host().agent.build_agent, game_name(config.rules)
            if self.source is not None and not parsed.name:  # It loads a bare file itself.
                return lambda: build_agent(self.filename, {}, game)[0]
        if self.is_rung and self.source is None:
            function = pickle.loads(function) if isinstance(function, bytes) else function
            with random_state_kept():
                warm_up(parsed.name or _rung_name(function), parsed.options, config.rules)
        if isinstance(function, bytes):
            return self._copies_of(function)
        if function is not None:
            return agent_factory(function)
        if self.source is not None:
            return agent_factory(parsed, self.mode, source=self.source, filename=self.filename)
        if parsed.kind in ("notebook", "archive"):
            return _loaded_at_first_move(parsed)
        return agent_factory(parsed)

    def _copies_of(self, function: bytes) -> AgentFactory:
        """Each game unpickles a copy of its own, so that none depends on an earlier one."""
        try:
            pickle.loads(function)
        except Exception as error:
            cause = traceback.format_exception_only(error)[-1].strip()
            raise SpecError(
                f"{self.name} cannot be rebuilt in a worker process ({cause}): "
                "put the agent in a file."
            ) from error
        return lambda: agent_factory(pickle.loads(function))()


def warn_no_model(rung: str, rules: Rules) -> None:
    """`learned` says this itself, but what an agent prints during a game is discarded."""
    if rung == "learned" and (rules.inarow, rules.gravity) not in SHIPPED_NNUES:
        warnings.warn(f"learned has no model for {rules}, so it plays as lookahead.", stacklevel=2)


def _rung_name(function: object) -> str:
    return next((name for name, rung in RUNGS.items() if rung.agent is function), "")


def _loaded_at_first_move(parsed: ParsedSpec) -> AgentFactory:
    """A notebook or an archive is read once, in whichever game comes first. A fault forfeits."""

    @functools.cache
    def factory() -> AgentFactory:
        with random_state_kept():
            seed_random(0)
            return agent_factory(parsed, "forgiving" if parsed.kind == "notebook" else "module")

    def new_agent() -> Agent:
        loaded = functools.cache(lambda: factory()())

        def agent(obs: Observation, config: Configuration) -> int:
            return loaded()(obs, config)

        return agent

    return new_agent
