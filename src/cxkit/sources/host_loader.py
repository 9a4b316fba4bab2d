"""Loading and calling an agent file exactly as the host does.

The checker runs this module in a process without cxkit, so it imports only the standard library.
"""

import contextlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType
from typing import Any


@contextlib.contextmanager
def on_path(folder: str, *, first: bool = False) -> Iterator[None]:
    """Let a folder's modules be imported. The host puts it last, and only during the load."""
    sys.path.insert(0 if first else len(sys.path), folder)
    try:
        yield
    finally:
        with contextlib.suppress(ValueError):
            index = sys.path.index(folder) if first else -1 - sys.path[::-1].index(folder)
            del sys.path[index]


def run_file(code: CodeType) -> dict[str, Any]:
    """The globals of an agent file. It gets no `__file__`, and its `__name__` is "builtins"."""
    namespace: dict[str, Any] = {}
    with on_path(str(Path(code.co_filename).parent)):
        exec(code, namespace)
    return namespace


def last_callable(namespace: dict[str, Any]) -> str | None:
    """The name that the host takes for the agent: of the callables, the last to be first bound."""
    return next((name for name in reversed(namespace) if callable(namespace[name])), None)


def argument_count(agent: Callable[..., Any]) -> int:
    """How many of `(obs, config)` the host passes. It counts `self`, and `*args` as none."""
    return min(2, getattr(getattr(agent, "__code__", None), "co_argcount", 2))


def call_as_host(agent: Callable[..., Any], obs: Any, config: Any, path: str | None = None) -> Any:
    """Ask an agent for its move. One from a file is told its `path`."""
    if path is not None and isinstance(config, dict):
        config["__raw_path__"] = path
    return agent(*(obs, config)[: argument_count(agent)])
