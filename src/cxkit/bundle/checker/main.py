"""Checking one file: read a submission's source, play it in a clean process, and report."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePosixPath

from cxkit.arena.play.config import MatchConfig, match_config
from cxkit.board.arguments import BANK_SECONDS
from cxkit.board.protocol import Configuration
from cxkit.bundle.checker import findings
from cxkit.bundle.checker.findings import EXPORT, SIZE_LIMIT, SLOWDOWN, Finding, Report, shown_size
from cxkit.bundle.checker.lint import SourceLint
from cxkit.bundle.checker.playtest import Playtest, playtested
from cxkit.bundle.checker.server_python import rejected_lines
from cxkit.bundle.isolated import IsolatedAgent
from cxkit.draw.progress import progress_bar
from cxkit.errors import FileError, InputError
from cxkit.files import decode_text, read_bytes
from cxkit.paths import user_path
from cxkit.sources.archives import MAIN, is_archive, read_archive
from cxkit.sources.entry_point import Candidate
from cxkit.sources.foreign_models import refuse_foreign_model
from cxkit.sources.magics import without_magics
from cxkit.sources.specs import host_incompatibilities, parse_spec
from cxkit.validation import real_number, whole_number

MAX_SLOWDOWN = 100
_EXPORT_FIRST = "export it, then check what that writes."
_RESAVE = f"save it as UTF-8 without a BOM, or {EXPORT}."
_FIXES = {"bom": _RESAVE, "encoding": _RESAVE, "magic": f"remove that line, or {EXPORT}."}
_ABOUT_A_NAME = (
    *("undefined-name", "missing-import", "unusual-import"),
    *("avx512", "missing-library", "newer-library", "wrong-platform"),
)
_SYMPTOMS = (
    "exception",
    "not-an-integer",
    "off-board",
    "returns-none",
    "returns-float",
    "signature",
)
"""What a wrong entry point or signature leads to. Only the cause is reported."""


def check_submission(
    path: str | os.PathLike[str],
    *,
    configuration: Configuration = None,
    bank: float = BANK_SECONDS,
    seed: int = 0,
    slowdown: float = SLOWDOWN,
    quiet: bool = False,
) -> Report:
    """`cxkit.check` for one `.py` or `.tar.gz`."""
    if not isinstance(path, str | os.PathLike):
        raise FileError(f"{path!r:.60} is not a file: {_EXPORT_FIRST}")
    config = match_config(configuration, bank=bank)
    seed = whole_number("the seed", seed, 0)
    slowdown = real_number("the slowdown", slowdown, 1, MAX_SLOWDOWN)
    name, file = os.fspath(path), user_path(path)
    refuse_foreign_model(file)
    if file.suffix.lower() in (".npz", ".zip"):
        raise FileError(f"{name} is not a .py or .tar.gz: {_EXPORT_FIRST}")
    if not os.path.isfile(file):  # noqa: PTH113 (unlike Path, it forgives an overlong name)
        _refuse_other_specs(name)
    elif (size := file.stat().st_size) > SIZE_LIMIT:
        message = f"it takes {shown_size(size)}, over Kaggle's {shown_size(SIZE_LIMIT)}."
        return Report(name, (Finding("too-large", message, "carry less data."),))
    files = read_archive(path) if is_archive(path) else {MAIN: read_bytes(path)}
    if MAIN not in files:
        message = "the archive has no main.py at its top."
        fix = "pack it from inside its folder: `tar -czf submission.tar.gz main.py ...`."
        return Report(name, (Finding("no-main", message, fix),))
    report = _check_files(name, files, config, seed, quiet, slowdown, has_numba=False)
    if refused := [each for each in report.problems if each.code == "numba-import"]:
        # Let it have Numba, so that one check shows every problem.
        report = _check_files(name, files, config, seed, quiet, 1, has_numba=True)
        report = replace(report, problems=(refused[0], *report.problems))
    return report


def _refuse_other_specs(name: str) -> None:
    try:
        parsed = parse_spec(name)
    except InputError:
        return  # Reading it will say that there is no such file.
    if parsed.kind == "negamax" or parsed.name:
        raise FileError(f"{name} is not a file: {_EXPORT_FIRST}")


def _check_files(
    name: str,
    files: dict[str, bytes],
    config: MatchConfig,
    seed: int,
    quiet: bool,
    slowdown: float,
    has_numba: bool,
) -> Report:
    refusals = host_incompatibilities(files[MAIN], name)
    problems = [Finding(code, f"{cause}.", _FIXES[code], line) for code, line, cause in refusals]
    try:  # Go on without the magics and in UTF-8, so that one check shows every problem.
        text, tree, _ = without_magics(decode_text(files[MAIN], name))
        compile(tree, name, "exec", dont_inherit=True)
    except SyntaxError as error:
        syntax = Finding("syntax", f"{error.msg}.", "correct that line.", error.lineno)
        return Report(name, (*problems, syntax))
    files, lint = files | {MAIN: text.encode()}, SourceLint(tree, name)
    problems += [*lint.numba_caches(), *(_rejected(*each) for each in rejected_lines(files))]
    modules = {PurePosixPath(each).parts[0].removesuffix(".py") for each in files}
    if "agents" in modules and (line := lint.imports.get("agents")):
        message = "the host has an `agents` module of its own, which hides the archive's."
        problems.append(Finding("missing-import", message, "rename yours.", line))
    agent = IsolatedAgent(files, slowdown=slowdown, has_numba=has_numba)
    with (
        progress_bar("Checking", shown=not quiet) as progress,
        playtested(agent, config, seed, lambda test: test.run(progress)) as playtest,
    ):
        if entry := playtest.loaded.get("entry"):
            _explain_from_source(playtest, lint, entry)
        problems += playtest.problems
        warnings, moves, slowest = playtest.warnings, playtest.moves, playtest.slowest
        if not problems and config.rules.gravity and (fault := playtest.other_board_fault()):
            warnings.append(_fixed_size(fault))
    if agent.binaries:
        from cxkit.bundle.checker.binaries import binary_findings

        causes, doubts = binary_findings(agent.binaries)
        symptoms = ("missing-file", "crash") if causes else ()
        problems = [*causes, *(each for each in problems if each.code not in symptoms)]
        warnings = [*doubts, *warnings]
    missing = {each.line for each in problems if each.code == "missing-import"}
    warnings[:0] = [each for each in lint.unusual_imports(modules) if each.line not in missing]
    return Report(name, _distinct(problems), _distinct(warnings), playtest.games, moves, slowest)


def _rejected(name: str, line: int, cause: str) -> Finding:
    message = f"{cause}." if name == MAIN else f"at {name}:{line}, {cause}."
    return Finding("syntax", message, "rewrite that line.", line if name == MAIN else None)


def _fixed_size(fault: Finding) -> Finding:
    board = f"a {fault.position.rules} board" if fault.position else "another board"
    fix = "read config.rows, config.columns and config.inarow."
    return Finding("fixed-size", f"on {board} {fault.message}", fix, fault.line, fault.position)


def _explain_from_source(playtest: Playtest, lint: SourceLint, entry: str) -> None:
    """Replace the playtest's symptoms by their cause, and add faults that play did not reach."""
    problems = [  # A bad move has no line of its own, so it gets the agent's.
        replace(each, line=lint.line_of(entry)) if each.position and not each.line else each
        for each in playtest.problems
    ]
    callables = [Candidate(**fields) for fields in playtest.loaded["callables"]]
    wrong_entry = lint.wrong_entry(entry, callables, fails=not playtest.moves)
    is_certain = wrong_entry and wrong_entry.code == "wrong-entry"
    if cause := wrong_entry if is_certain else lint.wrong_signature(callables[-1]):
        position = next((each.position for each in problems if each.code in _SYMPTOMS), None)
        others = [each for each in problems if each.code not in _SYMPTOMS]
        problems, playtest.warnings = [replace(cause, position=position), *others], []
    if wrong_entry and not is_certain:
        playtest.warnings.insert(0, wrong_entry)
    problems += lint.undefined_names(entry, playtest.names)
    if late := lint.late_imports(entry):
        absent = playtest.agent.ask("missing", BANK_SECONDS, modules=list(late)).get("missing", [])
        problems += [findings.missing_import(module, late[module]) for module in absent]
    playtest.problems = problems


def _distinct(found: Iterable[Finding]) -> tuple[Finding, ...]:
    """The first finding of each kind on each line, and of each missing name."""
    first: dict[tuple[object, ...], Finding] = {}
    for each in found:
        is_about_a_name = each.code in _ABOUT_A_NAME
        first.setdefault((each.code, each.message if is_about_a_name else each.line), each)
    return tuple(first.values())
