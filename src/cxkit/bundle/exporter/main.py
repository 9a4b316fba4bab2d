"""`cxkit.export`: write an agent as one file, verify it, and say how to submit it."""

import contextlib
import inspect
import keyword
import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from cxkit.agents.built import BuiltAgent
from cxkit.agents.registry import RUNGS
from cxkit.agents.signatures import signature
from cxkit.board.protocol import Configuration
from cxkit.board.rules import Rules, game_name
from cxkit.bundle.checker.findings import SIZE_LIMIT, USUAL_LIBRARIES, shown_size
from cxkit.bundle.checker.server_python import rejected_lines
from cxkit.bundle.exporter.carried_files import CarriedFiles
from cxkit.bundle.exporter.numba_code import compile_numba_code
from cxkit.bundle.exporter.recording import Original, RecordedGame
from cxkit.bundle.exporter.stable_baselines import Predictors
from cxkit.bundle.exporter.submission import Submission, write_submission
from cxkit.bundle.exporter.verify import Verifier
from cxkit.bundle.exporter.walker import ExportError
from cxkit.draw.text import counted
from cxkit.errors import FileError, InputError, option
from cxkit.files import check_writable, is_same_file
from cxkit.outputs import write_output
from cxkit.paths import shell_command, user_path
from cxkit.sources import archives
from cxkit.sources.entry_point import intended_arguments
from cxkit.sources.host_loader import argument_count
from cxkit.sources.loader import find_callable, intended_agent
from cxkit.sources.model_boards import model_board
from cxkit.sources.notebook.runner import notebook_agent
from cxkit.sources.options import with_options
from cxkit.sources.server_folder import SERVER_ROOT, standing_for_server
from cxkit.sources.specs import ParsedSpec, Spec, held_agent, parse_spec

PathLike = str | os.PathLike[str]

_LISTED_FILES = 10


class _Found(NamedTuple):
    function: Callable[..., Any]
    name: str
    """Its name in the export."""
    file: Path
    folder: Path
    """Where its relative paths start."""
    import_folders: tuple[Path, ...]
    variables: dict[str, str]
    """The environment variables that its notebook set."""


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
    include:        more files or folders to carry than those that the agent is seen to use.
    configuration:  the board to specialise for and verify on; by default 6 × 7 × 4, or a model's.
    verify:         first see that the export, in a clean process, chooses the original's moves.
    """
    if not isinstance(path, str | os.PathLike):
        raise FileError(f'cannot export to {path!r:.60}: call export(agent, "submission.py").')
    target = user_path(path)
    includes = [include] if isinstance(include, str | os.PathLike) else list(include or ())
    if target.is_dir() or not (archives.is_tarball(target) or target.suffix.lower() == ".py"):
        raise FileError(f"cannot export to {target}: name a file that ends in .py or .tar.gz.")
    parsed = None if callable(agent) else parse_spec(agent)
    inputs: list[PathLike] = [parsed.path] if parsed and parsed.kind == "archive" else []
    inputs += parsed.file_options.values() if parsed else ()
    check_writable(target, *includes, *inputs, is_code=True)
    only_board = model_board([agent], None)
    rules = Rules.of(only_board if configuration is None else configuration)
    function, name, origin, home, import_folders, variables = (
        _find(parsed) if parsed else _held(agent)
    )
    carried = CarriedFiles(home, target)
    carried.variables |= variables
    if is_archive := bool(parsed and parsed.kind == "archive"):
        carried.contents |= archives.read_archive(inputs[0])
        del carried.contents[archives.MAIN]
    for each in includes:
        carried.include(user_path(each))
    predictors = Predictors()

    def write() -> Submission:
        shipped = not (parsed and "model" in parsed.file_options)
        spec = _rung_spec(parsed, rules)
        return write_submission(
            function,
            name,
            rules,
            safe=safe,
            carried=carried,
            shipped=shipped,
            spec=spec,
            predictors=predictors,
        )

    submission = write()  # It shows the agent's strings, and what cannot be exported.
    if submission.is_native and predictors.pairs:  # It cannot be copied with a stand-in.
        predictors.give_up("Beside a C library or a program, call cxkit.learn.as_agent(model).")
        submission = write()
    if any(is_same_file(target, each) for each in (str(origin), *submission.source_files)):
        raise ExportError(f"{target} is part of the agent's own source: export to another name.")
    if submission.may_read_files:
        carried.add_named()
    is_beside = carried.contents and all(
        (carried.home / each).exists() for each in carried.contents
    )
    folder = carried.home if is_beside or origin.suffix == ".ipynb" else Path.cwd()

    def record() -> tuple[Original, list[RecordedGame]]:
        needs = submission.is_fork_safe, submission.is_native, submission.restarts
        original = Original(
            function, rules, folder, import_folders, variables, *needs, tuple(predictors.pairs)
        )
        if verify or not (parsed and parsed.kind in ("rung", "negamax")):
            with contextlib.suppress(*(() if verify else (InputError,))):
                return original, original.record()
        return original, []

    original, games = record()
    if predictors.give_up_for((each for game in games for each in game.lacked), submission.code):
        submission = write()
        original, games = record()
    if read := [path for game in games for path in game.usage.read]:
        carried.add_used(read)
        carried.add_named()
    if carried.contents:
        submission = write()
    if is_archive:  # Unpacking made its files name the folder here.
        source = submission.source.replace(origin.parents[1].as_posix(), SERVER_ROOT)
        submission = replace(submission, source=source)
    others = carried.contents if archives.is_tarball(target) else {}
    numba = (
        compile_numba_code(submission, others, games, rules) if submission.has_numba_code else None
    )
    source = submission.with_numba_code(numba.package) if numba else submission.source
    files = {archives.MAIN: source.encode()} | others
    _check_for_server(files)
    lines = _on_files(carried) + predictors.describe()
    lines += [f"It sets the environment variable {name}." for name in submission.variables]
    lines += [submission.machine_code.describe(rules)] if submission.machine_code else []
    lines += numba.describe() if numba else []
    if verify:
        lines += Verifier(original, games, safe).verify(files, numba)
    contents = archives.pack(files) if archives.is_tarball(target) else files[archives.MAIN]
    write_output(target, contents, "export")
    if not quiet:
        shown = function.name if isinstance(function, BuiltAgent) and name == "agent" else name
        print(_summary(target, len(contents), submission, lines, shown, only_board))
    return target


def export_rungs(folder: PathLike, *, verify: bool = True) -> list[Path]:
    """Write every rung, with its defaults, into a folder."""
    return [export(r, Path(folder) / rung_filename(r), verify=verify, quiet=True) for r in RUNGS]


def rung_filename(rung: str) -> str:
    """The name of a rung's file in `submissions/`."""
    return f"{rung.replace('-', '_')}_agent.py"


def _check_for_server(files: dict[str, bytes]) -> None:
    if (size := sum(map(len, files.values()))) > SIZE_LIMIT:
        raise ExportError(
            f"the export would take {shown_size(size)}, over Kaggle's {shown_size(SIZE_LIMIT)}: "
            "carry less data, store it in a smaller dtype, or export a .tar.gz."
        )
    for file, line, cause in rejected_lines(files):
        text = files[file].splitlines()[line - 1].decode(errors="replace").strip()
        raise ExportError(f"cannot export `{text:.100}`: {cause}. Rewrite that line.")


def _find(parsed: ParsedSpec) -> _Found:
    if parsed.kind in ("rung", "negamax"):
        return _held(find_callable(parsed))
    with contextlib.ExitStack() as stack:
        if parsed.kind == "archive":
            parsed = replace(parsed, kind="file", path=archives.unpack_main(parsed.path))
            stack.enter_context(contextlib.chdir(parsed.path.parent))
        stack.enter_context(standing_for_server(parsed.path.resolve().parent))
        if parsed.kind == "notebook":
            ran, home = notebook_agent(parsed.path, parsed.name), parsed.path.parent.resolve()
            found = _held(ran.run(home, with_options, ran.function, parsed.options), parsed.name)
            folder, *others = ((home / f).resolve() for f in (ran.folder, *ran.import_folders))
            return found._replace(
                file=parsed.path,
                folder=folder,
                import_folders=(home, *others),
                variables=ran.variables,
            )
        if parsed.kind != "file" or parsed.name:
            return _held(find_callable(parsed), parsed.name, parsed.path)
        function, name = intended_agent(parsed)
    if intended_arguments(function)[0] == 1 < argument_count(function) - inspect.ismethod(function):
        second = [*signature(function).parameters][1:2]
        command = shell_command("cxkit", "export", f"{parsed.path}:{name}")
        for parameter in second:
            raise ExportError(
                f"Kaggle would pass the configuration as `{parameter}` of `{name}`. To keep its "
                f"default, run `{command}`; to get it, call it `config`."
            )
    return _held(function, name, parsed.path)


def _held(agent: Any, name: str = "", file: Path | None = None) -> _Found:
    """As `_find`, for a callable. Only a script's or a module's function has a file."""
    function = held_agent(agent)
    names = (name, "" if inspect.ismethod(function) else getattr(function, "__name__", ""))
    name = next((n for n in names if n.isidentifier() and not keyword.iskeyword(n)), "agent")
    own_file = getattr(inspect.unwrap(function), "__globals__", {}).get("__file__")
    file = file or Path(own_file or "")
    home = file.resolve().parent if file.is_file() else Path.cwd()
    return _Found(function, name, file, home, (home,), {})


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


def _on_files(carried: CarriedFiles) -> list[str]:
    """The summary's lines on the files that travel, and on those that will not work or are left."""
    lines, names = [], sorted(carried.contents)
    if names:
        listed = ", ".join(names[:_LISTED_FILES]) + (", ..." if names[_LISTED_FILES:] else ".")
        lines.append(f"It carries {counted(len(names), 'file')}: {listed}")
    for path in sorted(carried.too_large):
        lines.append(
            f"Warning: it names {path}, which is large and was not seen to be used. "
            f"If it needs that file, name it with {option('include')}."
        )
    if any(archives.system_of(*each) for each in carried.contents.items()):
        from cxkit.bundle.checker.binaries import binary_findings

        for each in binary_findings(carried.contents)[0]:
            lines.append(f"Warning: it would fail on Kaggle: {each.message} Fix: {each.fix}")
    return lines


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
    words = "kaggle", "competitions", "submit", "-c", "connectx", "-f", target, "-m", name
    return "\n".join([*lines, "To submit it:", f"  {shell_command(*words)}"])
