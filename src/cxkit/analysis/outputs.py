"""Vetting an output's path before the work starts, so that a slip costs neither time nor a file."""

import os
from os.path import exists, isdir, realpath  # Unlike Path's, these forgive an overlong name.
from pathlib import Path

from cxkit.errors import FileError
from cxkit.paths import user_path

SOURCE_SUFFIXES = (".py", ".ipynb")


def check_output(path: str | os.PathLike[str], *inputs: str | os.PathLike[str]) -> None:
    """Refuse a path that cannot be written, that names source code, or that is one of `inputs`."""
    path = user_path(path)
    target = Path(realpath(path))
    folder = next(filter(exists, target.parents), target)
    if isdir(target):  # noqa: PTH112
        cause = "it is a folder"
    elif target.suffix.lower() in SOURCE_SUFFIXES:
        cause = "it is named like source code"
    elif str(target) in (realpath(user_path(each)) for each in inputs):
        cause = "this run needs that file for something else"
    elif not exists(path) and not (folder.is_dir() and os.access(folder, os.W_OK)):  # noqa: PTH110
        cause = f"{folder} is not a folder that you can write to"
    else:
        return
    raise FileError(f"cannot write {path}: {cause}. Name another file.")
