"""An agent as it is defined now, after its file has been edited or its cell run again."""

import contextlib
import functools
import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cxkit.board.protocol import Agent
from cxkit.sources.dependencies import agent_files, without_logs
from cxkit.sources.loader import agent_factory
from cxkit.sources.modules import isolated_imports
from cxkit.sources.specs import is_source_text, parse_spec


class FileDefinition:
    """A spec given as text: a file, a notebook, an archive, a rung or source text."""

    def __init__(self, spec: Any) -> None:
        self._spec = spec
        self._path: Path | None = None
        if not is_source_text(spec) and (parsed := parse_spec(spec)).path.name:
            self._path = parsed.path
        self._loaded: list[tuple[Path, int, int]] | None = None

    def load(self) -> Agent:
        """A new agent, for which the file and the modules beside it run again."""
        self._loaded, versions = None, self._versions()
        if self._path:
            isolated_imports(self._path.resolve().parent).forget_modules()
        agent = agent_factory(self._spec)()
        self._loaded = versions
        return agent

    def has_changed(self) -> bool:
        """Whether `load` would now run other code than it last did."""
        return self._versions() != self._loaded

    def _versions(self) -> list[tuple[Path, int, int]]:
        versions = []
        for file in without_logs(agent_files(self._path)) if self._path else ():
            with contextlib.suppress(OSError):  # Loading explains a file that is gone.
                versions.append((file, file.stat().st_mtime_ns, file.stat().st_size))
        return versions


class FunctionDefinition:
    """A callable. It is looked up again under the name that held it when its cell finished.

    Waiting for the end of the cell keeps the boards of a loop from all following its variable.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._current: Callable[[], Any] = lambda: function
        self._loaded = function
        if shell := _notebook_shell():

            def follow(result: object) -> None:
                shell.events.unregister("post_run_cell", follow)
                self._current = _follower(function, shell.user_ns)

            shell.events.register("post_run_cell", follow)

    def load(self) -> Agent:
        """The present function."""
        self._loaded = self._current()
        return agent_factory(self._loaded)()

    def has_changed(self) -> bool:
        """Whether `load` would now run other code than it last did."""
        return self._current() is not self._loaded


def _notebook_shell() -> Any:
    ipython = sys.modules.get("IPython")
    return ipython and ipython.get_ipython()


def _follower(value: Any, variables: dict[str, Any]) -> Callable[[], Any]:
    """A function that gives whatever has taken the place of `value`."""
    for scope in (variables, getattr(inspect.unwrap(value), "__globals__", {})):
        names = [name for name, each in list(scope.items()) if each is value and name[0] != "_"]
        if names:
            return functools.partial(_successor, value, scope, names)
    if inspect.ismethod(value):
        owner = _follower(value.__self__, variables)
        return lambda: getattr(owner(), value.__name__, value)
    if isinstance(value, functools.partial):
        function = _follower(value.func, variables)
        return lambda: functools.partial(function(), *value.args, **value.keywords)
    return lambda: value


def _successor(value: Any, scope: dict[str, Any], names: list[str]) -> Any:
    """A new value of one of these variables, unless it has been reused for something else."""
    present = (scope.get(name) for name in names)
    namesakes = (each for each in present if callable_name(each) == callable_name(value))
    return next((each for each in namesakes if each is not value), value)


def callable_name(value: Any) -> str:
    """A function's name, or an object's class."""
    return str(getattr(getattr(value, "func", value), "__name__", type(value).__name__))
