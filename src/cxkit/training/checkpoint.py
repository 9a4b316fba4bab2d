"""A training run's checkpoint, kept beside its model."""

from pathlib import Path
from typing import Any

from cxkit.errors import FileError
from cxkit.files import write_file
from cxkit.models.archive import pack, unpack
from cxkit.training.method import Method

Curve = list[dict[str, float]]

START_OVER = "choose another --out, or pass --fresh (fresh=True) to start over"


def save_checkpoint(path: Path, recipe: dict[str, Any], method: Method, curve: Curve) -> None:
    """Store a run between rounds. `recipe` is whatever decides the result, bar its length."""
    header = {"recipe": recipe, "curve": curve}
    write_file(path, pack("checkpoint", header, method.snapshot(), effort=1))


def load_checkpoint(path: Path, recipe: dict[str, Any], method: Method) -> Curve:
    """Put `method` where the stored run stopped, and return the curve so far."""
    damaged = FileError(f"{path} is damaged, or from a later cxkit: {START_OVER}.")
    try:
        header, arrays = unpack("checkpoint", path)
        stored, curve = dict(header["recipe"]), list(header["curve"])
    except (LookupError, TypeError, ValueError) as error:
        raise damaged from error
    for name, value in recipe.items():
        if stored.get(name, value) != value:
            raise FileError(
                f"{path} is from a run with {name} {stored[name]}, not {value}: {START_OVER}."
            )
    try:
        method.restore(arrays)
        done = curve[-1][method.unit]
    except (LookupError, TypeError, ValueError) as error:
        raise damaged from error
    if done > method.budget:
        raise FileError(
            f"{path} has trained for {done:,} {method.unit} already: "
            f"ask for at least so many, {START_OVER}."
        )
    return curve
