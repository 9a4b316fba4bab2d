"""Agent specs: the one way to name an agent. Nothing here runs the user's code."""

import ast
import codecs
import contextlib
import io
import os
import re
import warnings
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlparse

from cxkit.agents.registry import FILE_OPTIONS, NAMED_AGENTS, checked_options, unknown_agent
from cxkit.board.protocol import Agent, Configuration, Observation
from cxkit.board.rules import Rules
from cxkit.errors import SpecError
from cxkit.files import decode_text, read_bytes
from cxkit.models.file import read_model
from cxkit.paths import user_path
from cxkit.search.solver.book import read_book
from cxkit.sources import archives, gomocup
from cxkit.sources.foreign_models import is_zipped, refuse_foreign_model
from cxkit.sources.magics import without_magics
from cxkit.validation import checked_option

Spec = str | os.PathLike[str] | Callable[..., Any]

_FILE_SPEC = re.compile(r"(?is)(.*\.(?:py|ipynb|npz|tar\.gz|tgz|zip))(?::([^/\\]*))?")
_WITH_OPTIONS = re.compile(r"(?is)(.*?\.(?:py|ipynb|tar\.gz|tgz|zip))(:[\w.]*)?:(\s*\w+\s*=.*)")


@dataclass(frozen=True)
class ParsedSpec:
    """What a spec names."""

    kind: Literal["rung", "negamax", "file", "notebook", "archive", "gomocup"]
    name: str = ""
    """The rung, or the function in the file. Without one, the host's rule picks the function."""
    path: Path = field(default_factory=Path)
    options: dict[str, Any] = field(default_factory=dict)
    """A rung's have been checked. Those of a user's function may still be text."""

    @property
    def file_options(self) -> dict[str, str]:
        """The option that names a rung's model or book, if it has one."""
        names = FILE_OPTIONS if self.kind == "rung" else ()
        return {name: self.options[name] for name in names if name in self.options}


class HoldsAgent:
    """A result, such as that of `train`, which stands for its `agent` wherever an agent goes."""

    agent: Agent

    def __call__(self, obs: Observation, config: Configuration) -> int:
        return self.agent(obs, config)

    @property
    def __name__(self) -> str:
        return self.agent.__name__


def held_agent(spec: Any) -> Any:
    """The agent alone, so that the rest of a result is not copied. Any other spec is itself."""
    return spec.agent if isinstance(spec, HoldsAgent) else spec


def is_source_text(spec: object) -> bool:
    """Whether a spec is an agent's own source, which the host accepts in place of a path."""
    if not isinstance(spec, str) or "\n" in spec:  # No path has a line break.
        return isinstance(spec, str)
    with contextlib.suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        nodes = ast.walk(ast.parse(spec))
        return any(isinstance(node, ast.FunctionDef | ast.Lambda) for node in nodes)
    return False


def is_url(spec: object) -> bool:
    """Whether the host would take a spec for the address of a remote agent."""
    try:
        return isinstance(spec, str) and all(urlparse(spec)[:2])
    except ValueError:
        return False


def needs_kit(spec: object) -> bool:
    """Whether this is a spec that cxkit can load and the stock host cannot."""
    if not isinstance(spec, str) or spec in ("random", "negamax") or is_url(spec):
        return isinstance(spec, os.PathLike)
    if spec.partition(":")[0] in NAMED_AGENTS:
        return True
    try:
        parsed = parse_spec(spec)
    except SpecError:
        return False
    if parsed.kind == "file" and not parsed.name:
        return False
    return parsed.kind == "rung" or os.path.isfile(parsed.path)  # noqa: PTH113


def host_incompatibilities(data: bytes, name: str) -> list[tuple[str, int | None, str]]:
    """What we forgive in a file and the host does not: a finding's code, any line, the cause."""
    found: list[tuple[str, int | None, str]] = []
    if data.startswith(codecs.BOM_UTF8):
        found.append(("bom", 1, "it starts with a byte-order mark (BOM)"))
    try:
        data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1 if error.start else None
        found.append(("encoding", line, "it is not saved as UTF-8"))
    with contextlib.suppress(SyntaxError):
        lines = without_magics(decode_text(data, name)).magics
        found += [("magic", line, f"line {line} is a notebook magic") for line in lines]
    return found


def host_refusal(spec: Spec) -> str | None:
    """One line on why the stock host would refuse a file that we can read, else None."""
    if callable(spec) or (parsed := parse_spec(spec)).kind != "file":
        return None
    causes = [cause for _, _, cause in host_incompatibilities(read_bytes(parsed.path), str(spec))]
    if not causes:
        return None
    return (
        f"the stock host would refuse {parsed.path} as it stands: {' and '.join(causes[:2])}. "
        f"Submit what `cxkit export {spec} -o submission.py` writes."
    )


def model_rules(parsed: ParsedSpec) -> Rules | None:
    """The board that a spec's model or book was made for; None if it names neither."""
    files = parsed.file_options
    if "book" in files:
        return read_book(files["book"]).rules
    return read_model(files["model"]).rules if files else None


def check_board(spec: Spec, rules: Rules) -> None:
    """Refuse an agent that is known not to play by these rules, before any game starts."""
    if callable(spec):
        return
    parsed = parse_spec(spec)
    if parsed.kind == "gomocup":
        gomocup.check_rules(rules)
    if parsed.kind == "negamax" and not rules.gravity:
        raise SpecError("the host's negamax plays only with gravity: use lookahead instead.")
    if (own := model_rules(parsed)) not in (None, rules):
        kind, file = next(iter(parsed.file_options.items()))
        if kind == "book" or not read_model(file).plays(rules):
            raise SpecError(
                f"{spec} is a {kind} for {own}, not {rules}: choose that board, or another agent."
            )


def parse_spec(spec: str | os.PathLike[str], **options: Any) -> ParsedSpec:
    """Take a spec apart, and check its options and any model. No user code runs."""
    if not isinstance(spec, str | os.PathLike):
        raise SpecError(f"{spec!r:.60} is not an agent: give a function, a rung's name or a file.")
    text = os.fspath(spec)
    name, _, rest = text.partition(":")
    if name in NAMED_AGENTS and isinstance(spec, str):
        return _rung(name, parse_options(rest) | options)
    if name == "gomocup" and isinstance(spec, str):
        return _engine(rest, options)
    if match := _WITH_OPTIONS.fullmatch(text):
        text, options = match[1] + (match[2] or ""), parse_options(match[3]) | options
    if spec == "negamax":
        parsed = ParsedSpec("negamax")
    else:
        path, rest = _split_path(text)
        refuse_foreign_model(path)
        if _is_model(path):
            return _rung("learned", {"model": path} | parse_options(rest) | options)
        if archives.is_archive(path):
            parsed = ParsedSpec("archive", rest, path)
        else:
            is_notebook = path.suffix.lower() == ".ipynb"
            parsed = ParsedSpec("notebook" if is_notebook else "file", rest, path)
    if options and not parsed.name:
        fix = "name its function, as in mine.py:agent:depth=4" if parsed.path.name else "drop them"
        raise SpecError(f"{text} takes no options: {fix}.")
    if ":" in parsed.name:
        raise SpecError(f"the options in {text} have no values: write them like depth=5.")
    return replace(parsed, options=options)


def parse_options(text: str) -> dict[str, str]:
    """The options in `depth=5,seconds=1`, still as text."""
    options = {}
    for entry in filter(None, map(str.strip, text.split(","))):
        name, equals, value = entry.partition("=")
        if not equals:
            raise SpecError(f"the option {entry!r} has no value: write it like depth=5.")
        options[name.strip()] = value.strip()
    return options


def _split_path(text: str) -> tuple[Path, str]:
    """The file in a spec, and what follows its colon. A Windows drive has a colon too."""
    if match := _FILE_SPEC.fullmatch(text):
        return user_path(match[1]), match[2] or ""
    head, _, rest = text.rpartition(":")
    for name, options in ((text, ""), (head, rest)):
        if os.path.isfile(name):  # noqa: PTH113 (unlike Path, it forgives an overlong name)
            return Path(name), options
    if os.path.isfile(f"{text}.py"):  # noqa: PTH113
        raise SpecError(f"there is no agent called {text!r}: did you mean {text}.py?")
    raise unknown_agent(text)


def _is_model(path: Path) -> bool:
    if path.suffix.lower() == ".npz":
        return True
    if archives.is_zip(path):  # One that holds code, or is damaged, is read as an archive.
        with contextlib.suppress(Exception), zipfile.ZipFile(io.BytesIO(read_bytes(path))) as file:
            return not any(name.endswith(".py") for name in file.namelist())
        return False
    return is_zipped(path)


def _engine(text: str, options: dict[str, Any]) -> ParsedSpec:
    name, _, rest = text.rpartition(":")
    if "=" in rest and not os.path.isfile(text):  # noqa: PTH113
        text, options = name, parse_options(rest) | options
    if not os.path.isfile(path := user_path(text)) or not os.access(path, os.X_OK):  # noqa: PTH113
        raise SpecError(f"{text!r} is not a program: name the engine, as in gomocup:./pbrain-mine.")
    for name in options:
        if name not in gomocup.OPTIONS:
            raise SpecError(f"gomocup has no option {name!r}: it takes seconds, nodes.")
    checked = {name: checked_option(name, options[name], gomocup.OPTIONS[name]) for name in options}
    return ParsedSpec("gomocup", path=path, options=checked)


def _rung(name: str, options: dict[str, Any]) -> ParsedSpec:
    options = checked_options(name, options)
    for option in options.keys() & FILE_OPTIONS:
        options[option] = str(user_path(options[option]).absolute())
    if "model" in options:
        refuse_foreign_model(Path(options["model"]))
    parsed = ParsedSpec("rung", name, options=options)
    model_rules(parsed)  # It reads the file, and so refuses a bad one.
    return parsed
