"""`cxkit.check` for whatever is handed in: a submission, a notebook, several, or a folder."""

import contextlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from cxkit.arena.play.config import match_config
from cxkit.arena.stats.standings import other_files_note
from cxkit.board.arguments import BANK_SECONDS
from cxkit.board.protocol import Configuration
from cxkit.bundle.checker.findings import SLOWDOWN, Report
from cxkit.bundle.checker.main import MAX_SLOWDOWN, check_submission
from cxkit.bundle.entries import Reports, check_entry, refusal
from cxkit.classroom.folders import Entry, file_entry, folder_entries, other_files
from cxkit.draw.progress import progress_bar
from cxkit.errors import FileError, InputError
from cxkit.paths import is_folder, user_path
from cxkit.sources.specs import parse_spec
from cxkit.validation import real_number, whole_number

PathLike = str | os.PathLike[str]


def check(
    path: PathLike | Iterable[PathLike],
    *,
    configuration: Configuration = None,
    bank: float = BANK_SECONDS,
    seed: int = 0,
    slowdown: float = SLOWDOWN,
    quiet: bool = False,
) -> Report | Reports:
    """Load a `.py` or `.tar.gz` as the host does, in a clean process, and play it.

    A notebook's agent is exported first. A folder or a list gives `Reports`, one for each file.
    `configuration` can change the board and `actTimeout`, and `bank` the overage. Times are
    those of a server `slowdown` times slower than this machine. `quiet` hides the progress bar.
    This runs the files.
    """
    options: dict[str, Any] = {
        "configuration": configuration,
        "bank": bank,
        "seed": seed,
        "slowdown": slowdown,
    }
    if isinstance(path, Iterable) and not isinstance(path, str):
        paths = list(path)
    elif is_folder(path):
        paths = [path]
    elif _is_notebook(path):
        (entry,) = _entries(path)
        if not entry.spec:
            raise FileError(entry.reason)
        return check_entries([entry], quiet=quiet, **options)[str(path)]
    else:
        return check_submission(path, quiet=quiet, **options)
    entries = [entry for each in paths for entry in _entries(each)]
    if not any(entry.spec or entry.is_fault for entry in entries):
        raise FileError(
            "there is nothing to check: give .py, .tar.gz or .ipynb files, or a folder."
        )
    return check_entries(entries, quiet=quiet, **options)


def check_entries(entries: Sequence[Entry], *, quiet: bool, **options: Any) -> Reports:
    """Check each entry that was meant to play. They take turns, so that their times are fair."""
    # A bad option is no entry's fault.
    match_config(options["configuration"], bank=options["bank"])
    whole_number("the seed", options["seed"], 0)
    real_number("the slowdown", options["slowdown"], 1, MAX_SLOWDOWN)
    wanted = {entry.name: entry for entry in entries if entry.spec or entry.is_fault}
    reports: dict[str, Report] = {}
    with progress_bar("Checking", shown=not quiet) as progress:
        for name, entry in wanted.items():
            progress(len(reports), len(wanted))
            try:
                report = check_entry(entry.spec, options) if entry.spec else refusal(entry.reason)
            except InputError as error:
                report = refusal(error.cause, error.fix)
            reports[name] = replace(report, filename=name)
    return Reports(reports, other_files_note(list(other_files(entries))))


def _is_notebook(path: object) -> bool:
    with contextlib.suppress(InputError):
        return isinstance(path, str | os.PathLike) and parse_spec(path).kind == "notebook"
    return False


def _entries(path: PathLike) -> list[Entry]:
    """What one argument stands for. A mistyped name is refused before anything is checked."""
    if is_folder(path):
        return folder_entries(path)
    name = str(path)
    if not isinstance(path, str | os.PathLike):
        raise FileError(f"{name:.60} is not a file: export it, then check what that writes.")
    if os.path.isfile(user_path(path)):  # noqa: PTH113 (unlike Path, it forgives an overlong name)
        entry = file_entry(name, user_path(path))
        return [entry._replace(is_fault=not entry.spec)]
    if not _is_notebook(path) or not parse_spec(path).path.is_file():
        raise FileError(f"there is no file called {name}: check the path.")
    return [Entry(name, name)]
