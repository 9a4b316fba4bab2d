"""A long solve's checkpoint: the transposition table, which holds all that it has proved."""

import contextlib
import os
import threading
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from cxkit.board.rules import Rules
from cxkit.errors import InputError, option
from cxkit.files import check_writable
from cxkit.models.archive import MAX_BYTES, pack, unpack
from cxkit.outputs import lock, write_output
from cxkit.paths import user_path
from cxkit.resuming import check_same_run
from cxkit.search.solver.solver import Solver

KIND = "solver checkpoint"
SAVE_SECONDS = 600


@contextlib.contextmanager
def checkpoint_kept(solver: Solver, path: str | os.PathLike[str] | None) -> Iterator[None]:
    """Read the table from `path`, if it exists. Save it now and then, and when the block ends."""
    if path is None:
        yield
        return
    check_writable(path)
    if not solver.native or solver.table.words.nbytes > MAX_BYTES:
        raise InputError("a checkpoint needs Numba, and a table of at most 2,048 MB: give less.")
    ended = threading.Event()

    def save() -> None:
        data = pack(KIND, _header(solver), {"table": solver.table.words}, compression=1)
        write_output(path, data, "solve")

    def save_now_and_then() -> None:
        while not ended.wait(SAVE_SECONDS):
            save()

    with lock(path):
        if user_path(path).exists():
            _read(solver, path)
        saver = threading.Thread(target=save_now_and_then, daemon=True)
        saver.start()
        try:
            yield
        finally:
            ended.set()
            saver.join()
            save()


def _header(solver: Solver) -> dict[str, Any]:
    table = solver.table
    return {
        "rules": asdict(table.rules),
        "table_mb": table.words.nbytes >> 20,
        "search": table.search,
    }


def _read(solver: Solver, path: str | os.PathLike[str]) -> None:
    header, arrays = unpack(KIND, path)
    stored, wanted = (
        {"the board": str(Rules(**each["rules"])), option("table_mb").rstrip("="): each["table_mb"]}
        for each in (header, _header(solver))
    )
    check_same_run(path, stored, wanted, "give the same, or name another file")
    # Files with no "search" are from before the AND/OR search, whose entries have another form.
    if "search" in header or solver.table.search != "and-or":
        solver.table.words[:] = arrays["table"]
