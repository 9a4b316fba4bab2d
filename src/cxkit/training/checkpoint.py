"""A training run's checkpoint, kept beside its model."""

import json
from pathlib import Path
from typing import Any

from cxkit.draw.plots import Curve
from cxkit.errors import FileError, option
from cxkit.models.archive import pack, unpack
from cxkit.outputs import write_output
from cxkit.resuming import check_same_run
from cxkit.training.method import Method


def run_name(key: dict[str, Any]) -> str:
    """The command that `write_output` knows a run by, so that another run keeps its files."""
    return f"train {json.dumps(key, sort_keys=True)}"


def save_checkpoint(path: Path, key: dict[str, Any], method: Method, curve: Curve) -> None:
    """Store a run between rounds. `key` is what a resumed run must match: see `resume_key`."""
    header = {"recipe": key, "curve": curve}
    write_output(path, pack("checkpoint", header, method.snapshot(), compression=1), run_name(key))


def load_checkpoint(path: Path, key: dict[str, Any], method: Method) -> Curve:
    """Restore `method` from a checkpoint, and return the learning curve so far."""
    start_over = f"choose another {option('out')}, or pass {option('fresh', True)} to start over"
    damaged = FileError(f"{path} is damaged, or from a later cxkit: {start_over}.")
    try:
        header, arrays = unpack("checkpoint", path)
        stored, curve = dict(header["recipe"]), list(header["curve"])
    except (LookupError, TypeError, ValueError) as error:
        raise damaged from error
    # A setting that only one of the two has is from another release, or of another method.
    names = [name for name in stored | key if name == "network" or name in stored.keys() & key]
    old, new = ({name: each.get(name) for name in names} for each in (stored, key))
    check_same_run(path, old, new, start_over)
    try:
        method.restore(arrays)
        done = curve[-1][method.unit]
    except (LookupError, TypeError, ValueError) as error:
        raise damaged from error
    if done > method.budget:
        raise FileError(
            f"{path} has trained for {done:,} {method.unit} already: "
            f"ask for at least so many, {start_over}."
        )
    return curve
