"""A notebook's agent, with the folder and the variables that its run left."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from cxkit.sources.host_loader import on_path


class NotebookAgent(NamedTuple):
    """What running a notebook leaves."""

    function: Callable[..., Any]
    folder: str
    """The working folder at the end, from the notebook's. The agent plays there."""
    variables: dict[str, str]
    """The environment variables that the notebook set and that the agent names."""
    import_folders: tuple[str, ...]
    """The other folders that hold its modules, from the notebook's."""

    def run(self, home: Path, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call a function as the notebook left things. `home` is the notebook's folder."""
        before = {name: os.environ[name] for name in self.variables if name in os.environ}
        with contextlib.chdir(home / self.folder), contextlib.ExitStack() as stack:
            stack.callback(os.environ.update, before)
            for name, value in self.variables.items():
                os.environ[name] = value
                stack.callback(os.environ.pop, name, None)
            for each in self.import_folders:
                stack.enter_context(on_path(str(home / each)))
            return function(*arguments)
