"""Loading and calling an agent file exactly as the host does.

The checker runs this module in a process without cxkit, so it imports only the standard library.
"""

import contextlib
import inspect
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType
from typing import Any

_ANNOTATIONS_AS_TEXT: dict[str, Any] = (
    {"annotation_format": 4} if sys.version_info >= (3, 14) else {}
)
"""From Python 3.14 an annotation may name what is undefined."""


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
    """The host's choice of agent: the last callable. A redefined name keeps its first place."""
    return next((name for name in reversed(namespace) if callable(namespace[name])), None)


def argument_count(agent: Callable[..., Any]) -> int:
    """How many of `(obs, config)` the host passes. It counts `self`, and `*args` as none."""
    return min(2, getattr(getattr(agent, "__code__", None), "co_argcount", 2))


def call_as_host(agent: Callable[..., Any], obs: Any, config: Any, path: str | None = None) -> Any:
    """Ask an agent for its move. As under the host, a file's `path` goes into `config`."""
    if path is not None and isinstance(config, dict):
        config["__raw_path__"] = path
    return agent(*(obs, config)[: argument_count(agent)])


def describe_callables(namespace: dict[str, Any]) -> list[dict[str, Any]]:
    """A file's callables, each as the fields of an `entry_point.Candidate`."""
    return [_describe(name, value) for name, value in namespace.items() if callable(value)]


def _describe(name: str, function: Callable[..., Any]) -> dict[str, Any]:
    parameters = []
    with contextlib.suppress(Exception):  # Compiled functions may have no signature.
        for each in inspect.signature(function, **_ANNOTATIONS_AS_TEXT).parameters.values():
            if each.kind <= each.POSITIONAL_OR_KEYWORD:
                parameters.append((each.name, each.default is each.empty))
    return {
        "name": name,
        "parameters": parameters,
        "passed": argument_count(function),
        "is_class": inspect.isclass(function),
        "is_method": inspect.ismethod(function),
        "is_jitted": type(function).__module__.startswith("numba."),
    }
