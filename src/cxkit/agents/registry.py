"""The one list of rungs. A rung is an agent whose keyword-only parameters are its options."""

import difflib
import functools
import inspect
import typing
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cxkit.agents import learned_agent, levels, lookahead_agent, mcts_agent, perfect_agent
from cxkit.agents.built import BuiltAgent
from cxkit.agents.simple import random_agent, win_if_possible, win_or_block
from cxkit.board.protocol import Agent
from cxkit.board.rules import Rules
from cxkit.errors import SpecError
from cxkit.search.alphabeta.evaluations.choice import SHIPPED_NNUES
from cxkit.validation import checked_option

FILE_OPTIONS = {"model": ".npz", "book": ".book"}
"""The rungs' options that name a file, and its usual suffix. No rung has both."""


@dataclass(frozen=True)
class Rung:
    """A step of the ladder."""

    agent: Callable[..., int]
    revision: int = 1
    """Raise it when the rung's moves change, so that no tournament mixes old games with new."""
    revision_without_gravity: int | None = None
    """Set it when only its moves on those boards change."""
    quick: dict[str, Any] = field(default_factory=dict)
    """Options that keep its moves short in `cxkit ladder`."""
    shipped: tuple[str, ...] = ()
    """The files in `models/data` that it reads, and so that an export must carry."""
    warm_up: Callable[..., object] | None = None
    """Takes the rules and the rung's options, and compiles the kernels that it will run."""

    def revision_on(self, rules: Rules) -> int:
        """Its revision for a board."""
        return (not rules.gravity and self.revision_without_gravity) or self.revision

    def option_types(self) -> dict[str, type]:
        """The name and type of each option."""
        parameters = inspect.signature(self.agent).parameters.values()
        return {
            each.name: (typing.get_args(each.annotation) or (each.annotation,))[0]
            for each in parameters
            if each.kind is each.KEYWORD_ONLY
        }


RUNGS = {
    "random": Rung(random_agent),
    "win-if-possible": Rung(win_if_possible),
    "win-or-block": Rung(win_or_block),
    "lookahead": Rung(lookahead_agent.lookahead, revision=2, warm_up=lookahead_agent.warm_up),
    "mcts": Rung(mcts_agent.mcts, revision=2, quick={"nodes": 1000}, warm_up=mcts_agent.warm_up),
    "learned": Rung(
        learned_agent.learned,
        revision=2,
        shipped=(*learned_agent.SHIPPED_MODELS.values(), *SHIPPED_NNUES.values()),
        warm_up=learned_agent.warm_up,
    ),
    "perfect": Rung(
        perfect_agent.perfect,
        revision=2,
        revision_without_gravity=3,
        quick={"tiebreak_seconds": 0.002},
        shipped=(*perfect_agent.BOOKS, *SHIPPED_NNUES.values()),
        warm_up=perfect_agent.warm_up,
    ),
}
LEVEL_NUMBERS = {f"level-{number}": number for number in levels.LEVELS}
NAMED_AGENTS = RUNGS | {
    name: Rung(levels.level_agent(number), warm_up=functools.partial(levels.warm_up, number))
    for name, number in LEVEL_NUMBERS.items()
}
"""All that a spec can name without a file. A level is used as a rung is, but is on no ladder."""


def build_rung(name: str, options: dict[str, Any]) -> Agent:
    """A rung as an agent, with options given as values or as text."""
    rung, settings = NAMED_AGENTS[name].agent, checked_options(name, options)
    if name in LEVEL_NUMBERS:  # A new one, since its user may rename it.
        return levels.level_agent(LEVEL_NUMBERS[name])
    if not settings:
        return rung
    shown = {
        key: Path(each).name if key in FILE_OPTIONS else each for key, each in settings.items()
    }
    spec = f"{name}:{','.join(f'{key}={each}' for key, each in shown.items())}"
    return BuiltAgent("rung", rung, settings, spec)


def rung_of(agent: object) -> tuple[str, dict[str, Any]]:
    """The name and the options of a rung or a level. For any other agent, the name is empty."""
    if isinstance(agent, BuiltAgent) and agent.kind == "level":
        return f"level-{agent.options['level']}", {}
    function, options = agent, {}
    if isinstance(agent, BuiltAgent) and agent.kind == "rung":
        function, options = agent.function, agent.options
    return next((name for name, rung in RUNGS.items() if rung.agent is function), ""), options


def warm_up(name: str, options: dict[str, Any], rules: Rules) -> None:
    """Compile and load all that a rung needs on a board, so that its clock does not pay for it."""
    if prepare := NAMED_AGENTS[name].warm_up:
        prepare(rules, **checked_options(name, options))


def warmed_up(agent: Any, rules: Rules) -> Any:
    """The same agent. If it is a rung, it has now compiled, and so will not on its clock."""
    name, options = rung_of(agent)
    if name:
        warm_up(name, options, rules)
    return agent


def checked_options(name: str, options: dict[str, Any]) -> dict[str, Any]:
    """A rung's options as values of their own types. None stands for the default."""
    types = NAMED_AGENTS[name].option_types()
    for option in options:
        if option not in types:
            fix = f"it takes {', '.join(types)}" if types else "it takes none"
            raise SpecError(f"{name} has no option {option!r}: {fix}.")
    return {
        option: checked_option(option, value, types[option])
        for option, value in options.items()
        if value is not None
    }


def unknown_agent(spec: str) -> SpecError:
    """The error for a spec that names nothing."""
    names = [*NAMED_AGENTS, "negamax"]
    close = difflib.get_close_matches(spec.partition(":")[0].lower(), names, 1)
    guess = f" (did you mean {close[0]}?)" if close else ""
    return SpecError(
        f"there is no agent called {spec!r}{guess}: "
        f"give one of {', '.join(RUNGS)}, negamax, level-1 to level-{len(LEVEL_NUMBERS)}, "
        "or a .py, .ipynb or model file."
    )
