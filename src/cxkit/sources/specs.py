"""Agent specs: the one way to name an agent, and `load`, which turns a spec into a function."""

import atexit
import contextlib
import functools
import os
import re
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from cxkit.agents.registry import RUNGS, build_rung, checked_options, unknown_agent
from cxkit.board.protocol import Agent
from cxkit.board.rules import Rules
from cxkit.errors import FileError, SpecError
from cxkit.host.environments import builtin_agent
from cxkit.models.file import read_model
from cxkit.paths import user_path
from cxkit.sources import archives
from cxkit.sources import loader as files
from cxkit.sources.entry_point import as_intended
from cxkit.sources.host_loader import call_as_host
from cxkit.sources.notebook.reader import notebook_agent
from cxkit.sources.text import read_bytes, read_text

Spec = str | os.PathLike[str] | Callable[..., Any]

_FILE = re.compile(r"(?is)(.*\.(?:py|ipynb|npz|tar\.gz|tgz))(?::([^/\\]*))?")


@dataclass(frozen=True)
class ParsedSpec:
    """What a spec names."""

    kind: Literal["rung", "negamax", "file", "notebook", "archive"]
    name: str = ""
    """The rung, or the function in the file. Without one, the host's rule picks the function."""
    path: Path = field(default_factory=Path)
    options: dict[str, Any] = field(default_factory=dict)


def load(spec: Spec, **options: Any) -> Agent:
    """Any agent as a plain function that the stock host accepts. Keywords are a rung's options."""
    if callable(spec):
        return as_intended(functools.partial(spec, **options) if options else spec)
    parsed = parse_spec(spec, **options)
    if parsed.kind in ("file", "archive") and not parsed.name:
        return files.file_loader(_main_file(parsed))(at_once=True)
    return as_intended(find_callable(parsed))


def loader(spec: Spec) -> Callable[[], Agent]:
    """A function that gives the agent for one seat of one episode, as the host would have it.

    A bad spec raises here. A bare `.py` file runs anew in each episode, at its first move, so a
    failure there is a forfeit. Any other agent is made once and keeps its state.
    """
    if callable(spec):
        return lambda: functools.partial(call_as_host, spec)
    parsed = parse_spec(spec)
    if parsed.kind in ("file", "archive") and not parsed.name:
        return files.file_loader(_main_file(parsed))
    agent = as_intended(find_callable(parsed))
    return lambda: agent


def host_refusal(spec: Spec) -> str | None:
    """One line on why the stock host would refuse a file that we can read, else None."""
    if callable(spec) or (parsed := parse_spec(spec)).kind != "file":
        return None
    causes = [cause for _, _, cause in files.host_refusals(read_bytes(parsed.path), str(spec))]
    if not causes:
        return None
    return (
        f"the stock host would refuse {parsed.path} as it stands: {' and '.join(causes[:2])}. "
        f"Submit what `cxkit export {spec} -o submission.py` writes."
    )


def model_rules(parsed: ParsedSpec) -> Rules | None:
    """The one board on which a spec's model plays; None if it names no model."""
    return read_model(parsed.options["model"]).rules if "model" in parsed.options else None


def check_board(spec: Spec, rules: Rules) -> None:
    """Refuse an agent that is known not to play by these rules, before any game starts."""
    if callable(spec):
        return
    parsed = parse_spec(spec)
    if parsed.kind == "negamax" and not rules.gravity:
        raise SpecError("the host's negamax plays only with gravity: use lookahead instead.")
    if (own := model_rules(parsed)) not in (None, rules):
        raise SpecError(f"{spec} is a model for {own}, not {rules}: choose that board.")


def parse_spec(spec: str | os.PathLike[str], **options: Any) -> ParsedSpec:
    """Take a spec apart, and check its options and any model. No user code runs."""
    if not isinstance(spec, str | os.PathLike):
        raise SpecError(f"{spec!r:.60} is not an agent: give a function, a rung's name or a file.")
    text = os.fspath(spec)
    name, _, rest = text.partition(":")
    if name in RUNGS and isinstance(spec, str):
        return _rung(name, parse_options(rest) | options)
    if spec == "negamax":
        parsed = ParsedSpec("negamax")
    else:
        path, rest = _split_path(text)
        if path.suffix.lower() == ".npz" or _is_zipped(path):
            return _rung("learned", {"model": path} | parse_options(rest) | options)
        if archives.is_archive(path):
            parsed = ParsedSpec("archive", rest, path)
        else:
            is_notebook = path.suffix.lower() == ".ipynb"
            parsed = ParsedSpec("notebook" if is_notebook else "file", rest, path)
    if options:
        raise SpecError(f"{text} takes no options: only rungs and models do.")
    return parsed


def parse_options(text: str) -> dict[str, str]:
    """The options in `depth=5,seconds=1`, still as text."""
    options = {}
    for entry in filter(None, map(str.strip, text.split(","))):
        name, equals, value = entry.partition("=")
        if not equals:
            raise SpecError(f"the option {entry!r} has no value: write it like depth=5.")
        options[name.strip()] = value.strip()
    return options


def find_callable(parsed: ParsedSpec) -> Callable[..., Any]:
    """The object that a spec names, unwrapped. A file runs as an imported module would."""
    if parsed.kind == "rung":
        return build_rung(parsed.name, parsed.options)
    if parsed.kind == "negamax":
        return builtin_agent("negamax")
    if parsed.kind == "notebook":
        return notebook_agent(parsed.path, parsed.name)
    namespace = file_globals(parsed)
    name = parsed.name or files.last_callable_name(namespace, str(parsed.path))
    return files.named_agent(namespace, name, str(parsed.path))


def _split_path(text: str) -> tuple[Path, str]:
    """The file in a spec, and what follows its colon. A Windows drive has a colon too."""
    if match := _FILE.fullmatch(text):
        return user_path(match[1]), match[2] or ""
    head, _, rest = text.rpartition(":")
    for name, options in ((text, ""), (head, rest)):
        if os.path.isfile(name):  # noqa: PTH113 (unlike Path, it forgives an overlong name)
            return Path(name), options
    if os.path.isfile(f"{text}.py"):  # noqa: PTH113
        raise SpecError(f"there is no agent called {text!r}: did you mean {text}.py?")
    raise unknown_agent(text)


def _is_zipped(path: Path) -> bool:
    with contextlib.suppress(OSError):
        if path.is_file():  # Peeking into a pipe would eat its start.
            with path.open("rb") as file:
                return file.read(4) == b"PK\x03\x04"
    return False


def file_globals(parsed: ParsedSpec) -> dict[str, Any]:
    """The globals of a file or an archive, run as an imported module would be."""
    path = _main_file(parsed)
    return files.run_as_module(files.compile_source(read_text(path), str(path)))


def _rung(name: str, options: dict[str, Any]) -> ParsedSpec:
    options = checked_options(name, options)
    if "model" in options:
        options["model"] = str(user_path(options["model"]).absolute())
        read_model(options["model"])
    return ParsedSpec("rung", name, options=options)


def _main_file(parsed: ParsedSpec) -> Path:
    """The file to run. An archive is unpacked for as long as the process lives."""
    if parsed.kind != "archive":
        return parsed.path
    contents = archives.read_archive(parsed.path)
    if archives.MAIN not in contents:
        raise FileError(f"{parsed.path} has no main.py at its top: pack the agent under that name.")
    folder = Path(tempfile.mkdtemp(prefix="cxkit-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    archives.write_files(contents, folder)
    return folder / archives.MAIN
