"""Vetting anyone's submission before Kaggle does."""

import contextlib
import numbers
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from cxkit.arena.config import MatchConfig, match_config
from cxkit.board.arguments import BANK_SECONDS
from cxkit.board.protocol import Configuration
from cxkit.bundle.checker.findings import (
    EXPORT,
    SIZE_LIMIT,
    SLOWDOWN,
    Finding,
    Report,
    missing_import,
    shown_size,
)
from cxkit.bundle.checker.lint import SourceLint
from cxkit.bundle.checker.playtest import Playtest
from cxkit.bundle.checker.syntax import newer_syntax
from cxkit.bundle.isolated import isolated_agent
from cxkit.draw.progress import progress_bar
from cxkit.errors import FileError, InputError
from cxkit.files import decode_text, read_bytes
from cxkit.paths import user_path
from cxkit.sources import archives
from cxkit.sources.magics import without_magics
from cxkit.sources.specs import host_incompatibilities, parse_spec
from cxkit.validation import whole_number

_RESAVE = f"save it as UTF-8 without a BOM, or {EXPORT}."
_FIXES = {"bom": _RESAVE, "encoding": _RESAVE, "magic": f"remove that line, or {EXPORT}."}
_SYMPTOMS = {
    "exception",
    "not-an-integer",
    "off-board",
    "returns-none",
    "returns-float",
    "signature",
}
"""What a wrong entry point or signature leads to. Only the cause is reported."""


def check(
    path: str | os.PathLike[str],
    *,
    configuration: Configuration = None,
    bank: float = BANK_SECONDS,
    seed: int = 0,
    slowdown: float = SLOWDOWN,
    quiet: bool = False,
) -> Report:
    """Load a `.py` or `.tar.gz` as the host does, in a clean process, and play it.

    `configuration` can change the board and `actTimeout`, and `bank` the overage. Times are
    those of a server `slowdown` times slower than this machine. `quiet` hides the progress bar.
    This runs the file.
    """
    if not isinstance(path, str | os.PathLike):
        raise FileError(f"{path!r:.60} is not a file: export it, then check what that writes.")
    terms = match_config(configuration, bank=bank)
    seed = whole_number("the seed", seed, 0)
    if not isinstance(slowdown, numbers.Real) or not 1 <= float(slowdown) <= 100:
        raise InputError(f"the slowdown cannot be {slowdown!r}: give a number from 1 to 100.")
    name, file = os.fspath(path), user_path(path)
    if file.suffix.lower() in (".ipynb", ".npz", ".zip"):
        raise FileError(f"{name} is not a .py or .tar.gz: export it, then check what that writes.")
    if not os.path.isfile(file) and _is_another_spec(name):  # noqa: PTH113
        raise FileError(f"{name} is not a file: export it, then check what that writes.")
    if os.path.isfile(file) and (size := file.stat().st_size) > SIZE_LIMIT:  # noqa: PTH113
        message = f"it takes {shown_size(size)}, over Kaggle's {shown_size(SIZE_LIMIT)}."
        return Report(name, (Finding("too-large", message, "carry less data."),))
    files = (
        archives.read_archive(path)
        if archives.is_archive(path)
        else {archives.MAIN: read_bytes(path)}
    )
    if archives.MAIN not in files:
        message = "the archive has no main.py at its top."
        fix = "pack it from inside its folder: `tar -czf submission.tar.gz main.py ...`."
        return Report(name, (Finding("no-main", message, fix),))
    with progress_bar("Checking", shown=not quiet) as progress:
        report = _check_files(name, files, terms, seed, progress, float(slowdown), has_numba=False)
        if refused := [each for each in report.problems if each.code == "numba-import"]:
            # Let it have Numba, so that one check shows every problem.
            report = _check_files(name, files, terms, seed, progress, 1, has_numba=True)
            report = replace(report, problems=(refused[0], *report.problems))
    return report


def _is_another_spec(name: str) -> bool:
    with contextlib.suppress(InputError):
        parsed = parse_spec(name)
        return parsed.kind in ("rung", "negamax") or bool(parsed.name)
    return False


def _check_files(
    name: str,
    files: dict[str, bytes],
    terms: MatchConfig,
    seed: int,
    progress: Callable[[int, int], None],
    slowdown: float,
    *,
    has_numba: bool,
) -> Report:
    data = files[archives.MAIN]
    text = decode_text(data, name)
    refusals = host_incompatibilities(data, name)
    problems = [Finding(code, f"{cause}.", _FIXES[code], line) for code, line, cause in refusals]
    try:  # What can be forgiven is, so that one check shows every problem.
        text, tree, _ = without_magics(text)
        compile(tree, name, "exec", dont_inherit=True)
    except SyntaxError as error:
        syntax = Finding("syntax", f"{error.msg}.", "correct that line.", error.lineno)
        return Report(name, (*problems, syntax))
    reading = SourceLint(tree, name)
    modules = {PurePosixPath(each).parts[0].removesuffix(".py") for each in files}
    problems += reading.numba_caches()
    warnings = list(reading.unusual_imports(modules))
    files = files | {archives.MAIN: text.encode()}
    problems += _too_new(files)
    with isolated_agent(files, slowdown=slowdown, has_numba=has_numba) as room:
        trials = Playtest(room, terms, seed, reads_bank="remainingOverageTime" in text)
        trials.run(progress)
        found = trials.problems
        if entry := trials.loaded.get("entry"):
            found, doubts = _with_reading(trials, reading, entry)
            warnings += doubts
        problems += found
        if "agents" in modules and (line := reading.import_line("agents")):
            message = "the host has an `agents` module of its own, which hides the archive's."
            problems.append(Finding("missing-import", message, "rename yours.", line))
        warnings += trials.warnings
        moves, slowest = trials.moves, trials.slowest
        if not problems and terms.rules.gravity and (fault := trials.other_board_fault()):
            board = f"a {fault.position.rules} board" if fault.position else "another board"
            fix = "read config.rows, config.columns and config.inarow."
            line = fault.line or reading.fixed_size_line()
            warnings.append(
                Finding("fixed-size", f"on {board} {fault.message}", fix, line, fault.position)
            )
    missing = {each.line for each in problems if each.code == "missing-import"}
    warnings = [w for w in warnings if w.code != "unusual-import" or w.line not in missing]
    return Report(name, _distinct(problems), _distinct(warnings), trials.games, moves, slowest)


def _too_new(files: dict[str, bytes]) -> Iterator[Finding]:
    """The syntax that this Python accepts and the server's does not."""
    for name, data in files.items():
        if name.endswith(".py") and (found := newer_syntax(data.decode("utf-8-sig", "replace"))):
            line, cause = found
            is_main = name == archives.MAIN
            message = f"the server's Python 3.11 rejects {'it' if is_main else f'{name}:{line}'}"
            fix = "write that line as Python 3.11 would have it."
            yield Finding("syntax", f"{message}: {cause}.", fix, line if is_main else None)


def _with_reading(
    trials: Playtest, reading: SourceLint, entry: str
) -> tuple[list[Finding], list[Finding]]:
    """The problems of play, with their causes and those that play did not reach; and warnings."""
    callables = trials.loaded["callables"]
    problems = [
        replace(each, line=each.line or _blamed(each, reading, entry)) for each in trials.problems
    ]
    wrong = reading.wrong_entry(entry, callables, fails=not trials.moves)
    doubts = [wrong] if wrong and wrong.code != "wrong-entry" else []
    cause = wrong if wrong and not doubts else reading.wrong_signature(entry, callables[entry])
    if cause:
        shown = next((each.position for each in problems if each.code in _SYMPTOMS), None)
        problems = [
            replace(cause, position=shown),
            *(p for p in problems if p.code not in _SYMPTOMS),
        ]
        trials.warnings.clear()
    problems += reading.undefined_names(entry, trials.loaded["names"])
    if late := reading.late_imports(entry):
        trials.room.start()
        absent = trials.room.ask("missing", 60, modules=list(late)).get("missing", [])
        problems += [missing_import(module, late[module]) for module in absent]
    return problems, doubts


def _blamed(finding: Finding, reading: SourceLint, entry: str) -> int | None:
    """A bad move has no line of its own, so it gets the agent's."""
    return reading.line_of(entry) if finding.position else None


def _distinct(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """The first finding of each kind on each line, and of each missing name."""
    first: dict[tuple[object, ...], Finding] = {}
    for each in findings:
        is_about_a_name = each.code in ("undefined-name", "missing-import", "unusual-import")
        first.setdefault((each.code, each.message if is_about_a_name else each.line), each)
    return tuple(first.values())
