"""Keeping the host's import off an agent's clock. Under the host, it has already happened."""

import contextlib
import importlib.util
import sys
from collections.abc import Callable, Iterator
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

Pause = Callable[[], contextlib.AbstractContextManager[None]]


class _HostFinder:
    """An import hook that finds the host as usual, and runs it inside `pause()`."""

    def __init__(self, pause: Pause) -> None:
        self._pause, self._is_searching = pause, False

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name != "kaggle_environments" or self._is_searching:
            return None
        self._is_searching = True
        spec = importlib.util.find_spec(name)
        self._is_searching = False
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_paused(module: ModuleType) -> None:
                with self._pause():
                    execute(module)

            vars(spec.loader)["exec_module"] = execute_paused
        return spec


@contextlib.contextmanager
def host_import_inside(pause: Pause) -> Iterator[None]:
    """If anything in the block imports the host, it does so inside `pause()`."""
    sys.meta_path.insert(0, finder := _HostFinder(pause))
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
