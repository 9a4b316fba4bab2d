"""A long solve's checkpoint: the transposition table, which holds all that it has proved."""

import contextlib
import os
import sys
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
from cxkit.search.solver.workers import GENERAL_KERNEL

KIND = "solver checkpoint"
SAVE_SECONDS = 600


@contextlib.contextmanager
def checkpoint_kept(solver: Solver, path: str | os.PathLike[str] | None) -> Iterator[Solver]:
    """The solver to use, with the table in `path`. That is saved now and then, and at the end."""
    if path is None:
        yield solver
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
            solver = _resumed(solver, path)
        saver = threading.Thread(target=save_now_and_then, daemon=True)
        saver.start()
        try:
            yield solver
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


def _resumed(solver: Solver, path: str | os.PathLike[str]) -> Solver:
    header, arrays = unpack(KIND, path)
    stored, wanted = (
        {"the board": str(Rules(**each["rules"])), option("table_mb").rstrip("="): each["table_mb"]}
        for each in (header, _header(solver))
    )
    check_same_run(path, stored, wanted, "give the same, or name another file")
    # Only the search that wrote a table can read it. Files that name none predate AND/OR search.
    if solver.table.search == "and-or" and header.get("search") != "and-or":
        solver = Solver(solver.rules, table_mb=header["table_mb"], book=solver.book)
        solver.table.search, solver.table.bindings = "general", GENERAL_KERNEL
        solver.table.bits += 1  # Its buckets are half the size.
        print(
            f"{path} goes on with the general search that wrote it. A new checkpoint would use "
            "the search for boards without gravity, which is far faster.",
            file=sys.stderr,
        )
    solver.table.words[:] = arrays["table"]
    return solver
