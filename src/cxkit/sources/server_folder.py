"""Making the folder in which Kaggle unpacks a submission stand for a folder on this machine.

Nothing is patched: the path itself is rewritten, in the agent's files or in its compiled code.
"""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from pathlib import Path
from types import CodeType
from typing import Any

SERVER_ROOT = "/kaggle_simulations"
SERVER_FOLDER = f"{SERVER_ROOT}/agent"

_local_folder: ContextVar[Path | None] = ContextVar("local_folder", default=None)


def relocated_file(contents: bytes, root: Path) -> bytes:
    """A text file that names `root` in the place of the server's. Any other file stays as it is."""
    if b"\0" in contents:
        return contents
    return type(contents)(contents.replace(SERVER_ROOT.encode(), root.as_posix().encode()))


@contextlib.contextmanager
def standing_for_server(folder: Path) -> Iterator[None]:
    """Within this block, `relocated` puts `folder` in the place of the server's."""
    token = _local_folder.set(folder)
    try:
        yield
    finally:
        _local_folder.reset(token)


def relocated(value: Any) -> Any:
    """A string, a tuple or a code object, with the local folder in the place of the server's."""
    if not (folder := _local_folder.get()):
        return value
    if type(value) is CodeType:
        return value.replace(co_consts=relocated(value.co_consts))
    if type(value) is tuple:
        return tuple(map(relocated, value))
    return value.replace(SERVER_FOLDER, folder.as_posix()) if type(value) is str else value
