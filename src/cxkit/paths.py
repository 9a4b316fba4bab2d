"""Paths as users type them."""

import os
from pathlib import Path


def user_path(path: str | os.PathLike[str]) -> Path:
    """The path, with `~` as the home folder. A name such as `~draft.py` stays as it is."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises on such a name)
