"""Checking any agent, through its export if it is no submission, and the reports on several."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cxkit.board.rules import Rules
from cxkit.bundle.checker.findings import Finding, Report
from cxkit.bundle.checker.main import check_submission
from cxkit.bundle.exporter.main import export
from cxkit.draw.text import printable
from cxkit.files import read_text
from cxkit.process.child import Child, ChildDied
from cxkit.sources.entrant import MEMORY_MB
from cxkit.sources.notebook.reader import Notebook
from cxkit.sources.specs import parse_spec

EXPORT_SECONDS = 600
"""For a notebook's cells to run, and for any machine code to be compiled."""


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


def check_entry(spec: str, options: dict[str, Any]) -> Report:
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
            return refusal(f"loading it {ending}.", "keep only what the agent needs.")
        except RuntimeError as error:  # It holds the traceback.
            return refusal(f"exporting it raised {str(error).splitlines()[-1]}.")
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


def refusal(cause: str, fix: str = "") -> Report:
    """The report on an entry that cannot be run."""
    return Report("", (Finding("cannot-load", cause, fix or "correct that, and check it again."),))
