"""`cxkit.export`: write an agent as one file, verify it, and say how to submit it."""

import inspect
import keyword
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cxkit.agents.registry import RUNGS
from cxkit.board.protocol import Configuration
from cxkit.board.rules import Rules, game_name
from cxkit.bundle.checker.findings import SIZE_LIMIT, USUAL_LIBRARIES, shown_size
from cxkit.bundle.checker.syntax import newer_syntax_in
from cxkit.bundle.exporter.submission import Submission, write_submission
from cxkit.bundle.exporter.verify import Verifier
from cxkit.bundle.exporter.walker import ExportError
from cxkit.errors import FileError
from cxkit.files import check_writable, is_same_file, read_bytes
from cxkit.outputs import write_output
from cxkit.paths import shell_command, user_path
from cxkit.sources import archives
from cxkit.sources.entry_point import adapt_signature
from cxkit.sources.loader import find_callable, intended_agent
from cxkit.sources.model_boards import model_board
from cxkit.sources.server_folder import redirected
from cxkit.sources.specs import ParsedSpec, Spec, held_agent, parse_spec

PathLike = str | os.PathLike[str]

_IN_PYTHON = (
    "Its own Numba functions will run in Python on Kaggle's server, where Numba most likely cannot "
    "be imported. Wherever it can, they are compiled."
)


def export(
    agent: Spec,
    path: PathLike = "submission.py",
    *,
    safe: bool = False,
    include: PathLike | Iterable[PathLike] = (),
    configuration: Configuration = None,
    verify: bool = True,
    quiet: bool = False,
) -> Path:
    """Write an agent, with all that it uses, as one `.py` file or a `.tar.gz`.

    safe:           turn an exception or an illegal move into a legal move, and log it.
    include:        data files or folders to put in a `.tar.gz`.
    configuration:  the board to specialise for and verify on; by default 6 × 7 × 4, or a model's.
    verify:         first see that the export, in a clean process, chooses the original's moves.
    """
    if not isinstance(path, str | os.PathLike):
        raise FileError(f'cannot export to {path!r:.60}: call export(agent, "submission.py").')
    target = user_path(path)
    includes = [include] if isinstance(include, str | os.PathLike) else list(include or ())
    _check_target(target, has_files=bool(includes))
    parsed = None if callable(agent) else parse_spec(agent)
    check_writable(
        target, *includes, *(parsed.file_options.values() if parsed else ()), is_code=True
    )
    if parsed and parsed.kind == "archive":
        check_writable(target, parsed.path, is_code=True)
        main = archives.unpack_main(parsed.path)
        parsed = replace(parsed, kind="file", path=main)
        if archives.is_archive(target):
            includes += sorted(p for p in main.parent.rglob("*") if p.is_file() and p != main)
    only_board = model_board([agent], None)
    rules = Rules.of(only_board if configuration is None else configuration)
    with redirected(parsed.path.parent if parsed else "."):
        function, name = _find(parsed) if parsed else (held_agent(agent), "")
    assert callable(function)
    origin = parsed.path if parsed and parsed.kind != "rung" else _file_of(function)
    folder = origin.resolve().parent if origin.is_file() else Path.cwd()
    files, moved = _data_files(includes, folder, target)
    name = _name_of(function, name)
    submission = write_submission(
        function,
        name,
        rules,
        safe=safe,
        moved=moved,
        shipped=not (parsed and "model" in parsed.file_options),
        spec=_rung_spec(parsed, rules),
    )
    if any(is_same_file(target, each) for each in (str(origin), *submission.source_files)):
        raise ExportError(f"{target} is part of the agent's own source: export to another name.")
    files = {archives.MAIN: submission.source.encode()} | files
    if (size := sum(map(len, files.values()))) > SIZE_LIMIT:
        raise ExportError(
            f"the export would take {shown_size(size)}, over Kaggle's {shown_size(SIZE_LIMIT)}: "
            "carry less data, or store it in a smaller dtype."
        )
    for file, line, cause in newer_syntax_in(files):
        text = files[file].splitlines()[line - 1].decode(errors="replace").strip()
        raise ExportError(
            f"the server's Python 3.11 rejects `{text:.100}`: {cause}. Rewrite that line."
        )
    uses_numba = not submission.numba_is_optional
    lines = [submission.machine_code.describe(rules)] if submission.machine_code else []
    lines += [_IN_PYTHON] if uses_numba else []
    if verify:
        # The original must run where it finds its data files.
        is_beside = includes and all((folder / each).exists() for each in list(files)[1:])
        home = folder if is_beside or origin.suffix == ".ipynb" else Path.cwd()
        verifier = Verifier(adapt_signature(function), rules, submission.imports, safe, home)
        lines += verifier.verify(files, uses_numba=uses_numba)
    contents = archives.pack(files) if archives.is_archive(target) else files[archives.MAIN]
    write_output(target, contents, "export")
    if not quiet:
        print(_summary(target, len(contents), submission, lines, name, only_board))
    return target


def export_rungs(folder: PathLike, *, verify: bool = True) -> list[Path]:
    """Write every rung, with its defaults, into a folder."""
    return [export(r, Path(folder) / rung_filename(r), verify=verify, quiet=True) for r in RUNGS]


def rung_filename(rung: str) -> str:
    """The name of a rung's file in `submissions/`."""
    return f"{rung.replace('-', '_')}_agent.py"


def _check_target(target: Path, *, has_files: bool) -> None:
    if target.is_dir() or not (archives.is_archive(target) or target.suffix.lower() == ".py"):
        raise FileError(f"cannot export to {target}: name a file that ends in .py or .tar.gz.")
    if has_files and not archives.is_archive(target):
        raise FileError(f"{target} cannot hold data files: export to submission.tar.gz instead.")


def _find(parsed: ParsedSpec) -> tuple[Callable[..., Any], str]:
    """The agent that a spec names, and its name in the user's file."""
    if parsed.kind == "file" and not parsed.name:
        return intended_agent(parsed)
    return find_callable(parsed), "" if parsed.kind == "rung" else parsed.name


def _rung_spec(parsed: ParsedSpec | None, rules: Rules) -> str:
    """The arguments of `cxkit export` for a rung; nothing for an agent that is or reads a file."""
    if not parsed or parsed.kind != "rung" or parsed.file_options:
        return ""
    options = ",".join(f"{option}={value}" for option, value in parsed.options.items())
    spec = f"{parsed.name}:{options}" if options else parsed.name
    if rules == Rules():
        return spec
    sizes = f"--rows {rules.rows} --columns {rules.columns} --inarow {rules.inarow}"
    return f"{spec} --game {game_name(rules)} {sizes}"


def _file_of(function: Callable[..., Any]) -> Path:
    """The file of a script's or a module's function; for any other, no file."""
    return Path(getattr(inspect.unwrap(function), "__globals__", {}).get("__file__") or "")


def _name_of(function: Callable[..., Any], given: str) -> str:
    names = (given, getattr(function, "__name__", "") if not inspect.ismethod(function) else "")
    return next((n for n in names if n.isidentifier() and not keyword.iskeyword(n)), "agent")


def _data_files(
    includes: list[PathLike], home: Path, target: Path
) -> tuple[dict[str, bytes], dict[str, str]]:
    """The files for an archive, and what each way of writing their paths becomes in it."""
    files: dict[str, bytes] = {}
    moved: dict[str, str] = {}
    for given in includes:
        path = user_path(given)
        whole = Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own name)
        base = next(each for each in (home, Path.cwd(), whole.parent) if whole.is_relative_to(each))
        moved |= {str(base): ".", f"{base}{os.sep}": "./"}
        for each in (whole, *_visible_in(whole)):
            name = each.relative_to(base).as_posix()
            moved[str(each)] = moved[str(path / each.relative_to(whole))] = name
            if each.is_dir() or is_same_file(target, each):
                continue
            contents = read_bytes(path / each.relative_to(whole), SIZE_LIMIT)
            if name == archives.MAIN or files.setdefault(name, contents) != contents:
                raise FileError(f"the archive already has a {name}: rename {each}.")
            if len(files) >= archives.MOST_FILES or sum(map(len, files.values())) > SIZE_LIMIT:
                raise FileError(f"{given} is too much for one submission: include fewer files.")
    return files, {old: new for old, new in moved.items() if len(old) > 1}


def _visible_in(folder: Path) -> Iterator[Path]:
    """All that is in a folder, but for caches and hidden files, such as `.git` and `.env`."""
    for path in sorted(folder.glob("*")):
        if not path.name.startswith((".", "__pycache__")):
            yield path
            yield from () if path.is_symlink() else _visible_in(path)


def _summary(
    target: Path,
    size: int,
    submission: Submission,
    checks: list[str],
    name: str,
    only_board: Rules | None,
) -> str:
    lines = [f"Wrote `{name}` to {target} ({shown_size(size)}). {submission.needs}", *checks]
    if unusual := [each for each in submission.libraries if each not in USUAL_LIBRARIES]:
        lines.append(f"Warning: see that Kaggle's image has {', '.join(unusual)}.")
    if only_board not in (None, Rules()):
        lines.append(f"Warning: it plays only {only_board}, and Kaggle's board is {Rules()}.")
    command = shell_command("kaggle", "competitions", "submit", "-c", "connectx", "-f", target)
    return "\n".join([*lines, "To submit it:", f"  {command} -m {name}"])
