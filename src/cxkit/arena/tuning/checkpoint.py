"""`tuning.json`, from which a run resumes: its settings, SPSA's path, and the final test."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from cxkit.arena.tuning.spsa import Points
from cxkit.errors import FileError, option
from cxkit.files import read_text, write_file

VERSION = 1
FILENAME = "tuning.json"


@dataclass
class Checkpoint:
    """The state of a run."""

    settings: dict[str, Any]
    agent: str
    """The function's fingerprint."""
    path: list[Points]
    """The starting point, then the point after each round."""
    tests: dict[str, list[int]]
    """By the number of rounds before it, a final test's pairs that scored 0, ½, 1, 1½ and 2."""

    def save(self, folder: Path) -> None:
        """Replace the folder's file."""
        contents = {"version": VERSION, **vars(self), "path": np.array(self.path).tolist()}
        write_file(folder / FILENAME, json.dumps(contents) + "\n")

    def resumed(self, folder: Path) -> "Checkpoint":
        """The folder's checkpoint, which must be of the same run; this one if it has none."""
        if not (folder / FILENAME).exists():
            return self
        saved = _read(folder / FILENAME)
        settings = json.loads(json.dumps(self.settings))
        for name in dict.fromkeys([*settings, *saved.settings]):
            if (old := saved.settings.get(name)) != settings.get(name):
                raise FileError(
                    f"the run in {folder} has {name} {old}, not {settings.get(name)}: "
                    f"change that back, or choose another {option('out')}."
                )
        if saved.agent != self.agent:
            raise FileError(
                f"the function has changed since the run in {folder}: "
                f"change it back, or choose another {option('out')}."
            )
        return saved


def _read(file: Path) -> Checkpoint:
    text = read_text(file)
    try:
        saved = json.loads(text)
        if (version := saved["version"]) == VERSION:
            path = np.array(saved["path"], float)
            tests = {rounds: list(map(int, pairs)) for rounds, pairs in saved["tests"].items()}
            is_whole = path.shape[1:] == (len(saved["settings"]["parameters"]),)
            if not (is_whole and np.isfinite(path).all() and {*map(len, tests.values())} <= {5}):
                raise ValueError
            return Checkpoint(saved["settings"], saved["agent"], list(path), tests)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise FileError(
            f"{file} is damaged: restore it, or choose another {option('out')}."
        ) from error
    raise FileError(f"{file} has version {version!r}: upgrade cxkit.")
