"""Agent specs: the one way to name an agent, and `load`, which turns a spec into a function."""

import os
from collections.abc import Callable
from typing import Any

from cxkit.agents.registry import RUNGS, build_rung, unknown_agent
from cxkit.board.protocol import Agent
from cxkit.errors import SpecError
from cxkit.host.environments import builtin_agent

Spec = str | os.PathLike[str] | Callable[..., Any]


def load(spec: Spec, **options: Any) -> Agent:
    """Any agent as a plain function that the stock host accepts."""
    if callable(spec):
        return spec
    name, _, text = os.fspath(spec).partition(":")
    if name in RUNGS:
        return build_rung(name, parse_options(text) | options)
    if name.endswith(".npz"):
        return build_rung("learned", {"model": name} | parse_options(text) | options)
    if spec == "negamax":
        return builtin_agent("negamax")
    raise unknown_agent(os.fspath(spec))


def parse_options(text: str) -> dict[str, str]:
    """The options in `depth=5,seconds=1`, still as text."""
    options = {}
    for entry in filter(None, map(str.strip, text.split(","))):
        name, equals, value = entry.partition("=")
        if not equals:
            raise SpecError(f"the option {entry!r} has no value: write it like depth=5.")
        options[name.strip()] = value.strip()
    return options
