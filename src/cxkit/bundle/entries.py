"""`cxkit.check` for whatever is handed in: a submission, a notebook, several, or a folder."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cxkit.arena.play.config import MEMORY_MB, match_config
from cxkit.board.arguments import BANK_SECONDS
from cxkit.board.protocol import Configuration
from cxkit.board.rules import Rules
from cxkit.bundle.checker.findings import SLOWDOWN, Finding, Report
from cxkit.bundle.checker.main import MAX_SLOWDOWN, check_submission
from cxkit.bundle.exporter.main import export
from cxkit.draw.progress import progress_bar
from cxkit.draw.text import printable
from cxkit.errors import FileError, InputError
from cxkit.files import read_text
from cxkit.paths import is_folder, user_path
from cxkit.process.child import Child, ChildDied
from cxkit.sources.folders import Entry, file_entry, folder_entries, other_files_note
from cxkit.sources.notebook.reader import Notebook
from cxkit.sources.specs import parse_spec
from cxkit.validation import real_number, whole_number

EXPORT_SECONDS = 600
"""For a notebook's cells to run, and for any machine code to be compiled."""

PathLike = str | os.PathLike[str]


@dataclass(frozen=True, repr=False, eq=False)
class Reports(Mapping[str, Report]):
    """The result of `check` for several files: a `Report` by name. It is true if they all pass."""

    reports: dict[str, Report]
    note: str = ""
    """On the files in a folder that are not agents."""

    def __getitem__(self, name: str) -> Report:
        return self.reports[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.reports)

    def __len__(self) -> int:
        return len(self.reports)

    @property
    def ok(self) -> bool:
        """Whether no file has a problem."""
        return all(self.values())

    def __bool__(self) -> bool:
        return self.ok

    def to_dict(self) -> dict[str, Any]:
        """The reports as `cxkit check --json` prints them."""
        return {"ok": self.ok, "files": {name: each.to_dict() for name, each in self.items()}}

    def __repr__(self) -> str:
        failed = [name for name, report in self.items() if not report]
        summary = f"{len(self) - len(failed)} of {len(self)} pass."
        summary += f" Failed: {', '.join(failed)}." if failed else ""
        parts = filter(None, [*map(repr, self.values()), self.note, summary])
        return printable("\n\n".join(parts), keep="\n")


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
                report = _check_entry(entry.spec, options) if entry.spec else _refusal(entry.reason)
            except InputError as error:
                report = _refusal(str(error))
            reports[name] = replace(report, filename=name)
    return Reports(reports, other_files_note(entries))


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


def _check_entry(spec: str, options: dict[str, Any]) -> Report:
    """Check a submission as it is, and any other agent as its export."""
    parsed = parse_spec(spec)
    if parsed.kind in ("file", "archive") and not parsed.name:
        return check_submission(spec, quiet=True, **options)
    with contextlib.closing(Child(memory_mb=MEMORY_MB)) as child:
        target, rules = child.folder / "submission.py", Rules.of(options["configuration"])
        try:
            child.load(f"{__name__}:Export", spec, target, rules, timeout=EXPORT_SECONDS)
        except ChildDied as death:
            limits = {"timeout": f"{EXPORT_SECONDS} s", "memory": f"{MEMORY_MB:,} MB"}
            ending = f"took over {limits[death.cause]}" if death.cause in limits else "crashed"
            return _refusal(f"loading it {ending}: keep only what the agent needs.")
        except RuntimeError as error:  # It holds the traceback.
            return _refusal(f"exporting it raised {str(error).splitlines()[-1]}: correct that.")
        report = check_submission(target, quiet=True, **options)
        exported = read_text(target).split("\n")
    sources = _sources(parsed.path) if parsed.kind == "notebook" else {}
    problems, warnings = (
        tuple(_in_notebook(each, exported, sources) for each in findings)
        for findings in (report.problems, report.warnings)
    )
    return replace(report, problems=problems, warnings=warnings)


class Export:
    """Built in a child process, since an export runs the user's code."""

    def __init__(self, spec: str, target: Path, rules: Rules) -> None:
        export(spec, target, configuration=rules, verify=False, quiet=True)


def _sources(path: Path) -> dict[str, str]:
    """A notebook's code, by the name of each cell and of each file that it writes."""
    notebook = Notebook(path)
    cells = {label.rpartition(", ")[2]: text for label, text in notebook.cells.items()}
    return cells | notebook.written


def _in_notebook(finding: Finding, exported: list[str], sources: dict[str, str]) -> Finding:
    """A finding with its line in the export, which nobody sees, replaced by that line's text."""
    text = exported[finding.line - 1].strip() if finding.line else ""
    if not text:
        return replace(finding, line=None)
    places = [name for name, code in sources.items() if text in map(str.strip, code.split("\n"))]
    place = f"in {places[-1]}, at" if places else "at"  # A later cell redefines an earlier one.
    return replace(finding, line=None, message=f"{place} `{text:.100}`: {finding.message}")


def _refusal(reason: str) -> Report:
    """The report on an entry that cannot be run. Its reason ends with what to do."""
    parts = re.fullmatch(r"(.*)(?:\. (?=[A-Z])|: )(.)(.*)", reason, re.DOTALL)
    cause, fix = (f"{parts[1]}.", parts[2].lower() + parts[3]) if parts else (reason, "correct it.")
    return Report("", (Finding("cannot-load", cause, fix),))
