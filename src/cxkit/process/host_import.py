"""Keeping the host's import off an agent's clock. Under the host, it has already happened."""

from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any


class HostImportHook:
    """On `sys.meta_path`, it runs the host's import inside `pause()`, a `contextmanager`."""

    def __init__(self, pause: Callable[[], Any]) -> None:
        self._pause = pause

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        """The host's usual spec, with its loader wrapped. Other modules are left alone."""
        spec = PathFinder.find_spec(name) if name == "kaggle_environments" else None
        if spec and spec.loader:
            vars(spec.loader)["exec_module"] = self._pause()(spec.loader.exec_module)
        return spec
