"""What a folder of agents holds: each agent, and for everything else the reason that it is none."""

import ast
import itertools
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from cxkit.errors import FileError, InputError, SpecError
from cxkit.files import MANIFEST
from cxkit.paths import user_path
from cxkit.sources.archives import pack, read_archive, temporary_folder
from cxkit.sources.entry_point import Candidate
from cxkit.sources.notebook.reader import Notebook
from cxkit.sources.statements import named_files, statements_in

MAX_FILES = 10_000
"""That could be agents. Most may be helpers."""
AGENT_SUFFIXES = (".py", ".ipynb", ".npz", ".tar.gz", ".tgz")
PACKED_SUFFIXES = (".zip", ".rar", ".7z", ".tar")
_KINDS = ".py, .ipynb, .npz or .tar.gz"


class Entry(NamedTuple):
    """A file or folder that was handed in."""

    name: str
    spec: str = ""
    """The agent, if it is one."""
    reason: str = ""
    """Why it cannot play."""
    is_fault: bool = False
    """Whether it was meant to play, unlike a helper or a README."""


def folder_entries(given: str | os.PathLike[str]) -> list[Entry]:
    """The agents in a folder, at any depth, and whatever else could be someone's entry."""
    folder = user_path(given)

    def name_of(path: Path) -> str:
        return (Path(given) / path.relative_to(folder)).as_posix()

    paths = list(itertools.islice(_candidates(folder), MAX_FILES + 1))
    if len(paths) > MAX_FILES:
        raise SpecError(f"{given} holds over {MAX_FILES:,} agent files: give a smaller folder.")
    tests = set(filter(_holds_tests, paths))
    users = {file: path for path in paths if path not in tests for file in named_files(path)[1:]}
    entries = []
    for path in sorted([*paths, *_others(folder, paths)], key=_in_folder_order):
        if path in tests:
            entries.append(Entry(name_of(path), reason="it holds tests."))
        elif (user := users.get(path.absolute())) and not _ends_with_agent(path):
            entries.append(Entry(name_of(path), reason=f"it is part of {name_of(user)}."))
        elif path.suffix.lower() == ".zip" and not path.with_suffix("").is_dir():
            entries.append(_zip_entry(name_of(path), path))
        else:
            entries.append(file_entry(name_of(path), path))
    return entries


def other_files(entries: Iterable[Entry]) -> dict[str, str]:
    """The entries that are neither agents nor faults, each with its reason."""
    return {each.name: each.reason for each in entries if not each.spec and not each.is_fault}


def _notebook_spec(path: Path) -> str:
    """A notebook stands for its last function that looks like an agent."""
    notebook = Notebook(path)
    if name := notebook.likely_agent():
        return f"{path}:{name}"
    if errors := [each.syntax_error for each in notebook.statements if each.syntax_error]:
        raise FileError(f"{errors[-1]}. Correct that line.")
    raise SpecError(f"{path} defines no agent: add `def my_agent(obs, config)`.")


def _zip_entry(name: str, path: Path) -> Entry:
    """It is repacked as a `.tar.gz`, which the checker takes."""
    tarball = f"{path.stem}.tar.gz"
    try:
        return Entry(name, str(temporary_folder({tarball: pack(read_archive(path))}) / tarball))
    except InputError as error:
        return Entry(name, reason=str(error), is_fault=True)


def _in_folder_order(path: Path) -> tuple[tuple[str, ...], str]:
    return path.parent.parts, path.name


def file_entry(name: str, path: Path) -> Entry:
    """The entry for one file, or for a folder that holds no agent."""
    suffix = path.suffix.lower()
    if path.is_dir() and path.is_symlink():
        return Entry(f"{name}/", reason="it is a link to a folder: give it as a folder of its own.")
    if path.is_dir():
        return Entry(f"{name}/", reason=f"it holds no {_KINDS} file.")
    if suffix in PACKED_SUFFIXES:
        if path.with_suffix("").is_dir():
            return Entry(name, reason=f"it is unpacked in {path.stem}/.")
        reason = f"it is a {suffix} file: unpack it into a folder {path.stem}/ beside it."
        return Entry(name, reason=reason, is_fault=True)
    if not name.lower().endswith(AGENT_SUFFIXES):
        return Entry(name, reason=f"it is not a {_KINDS} file: save it as one, if it is an agent.")
    try:
        return Entry(name, _notebook_spec(path) if suffix == ".ipynb" else str(path))
    except InputError as error:
        return Entry(name, reason=str(error), is_fault=True)


def _is_visible(path: Path) -> bool:
    """Whether it is neither hidden, nor a cache, nor a virtual environment."""
    return not path.name.startswith((".", "__")) and not os.path.exists(path / "pyvenv.cfg")  # noqa: PTH110


def _candidates(folder: Path) -> Iterator[Path]:
    """The files that may be agents, or hold one."""
    suffixes = AGENT_SUFFIXES + PACKED_SUFFIXES
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if _is_visible(Path(parent, name)))
        paths = (Path(parent, name) for name in sorted(names) if name.lower().endswith(suffixes))
        yield from filter(_is_visible, paths)


def _others(folder: Path, candidates: list[Path]) -> Iterator[Path]:
    """The other files. A folder with no candidate stands for all that is in it."""
    known = set(candidates)
    parents = {parent for path in known for parent in path.parents}
    for parent, folders, names in os.walk(folder):
        for path in (Path(parent, name) for name in (*folders, *names)):
            is_results = os.path.isfile(path / MANIFEST)  # noqa: PTH113
            if path not in known and path not in parents and _is_visible(path) and not is_results:
                yield path
        folders[:] = [name for name in folders if Path(parent, name) in parents]


def _functions(path: Path) -> list[ast.FunctionDef]:
    return [node for node in statements_in(path) if isinstance(node, ast.FunctionDef)]


def _holds_tests(path: Path) -> bool:
    """Whether a file is for pytest, and not an agent to test with."""
    functions = _functions(path) if path.match("test_*.py") or path.match("conftest.py") else []
    return bool(functions) and not Candidate.of(functions[-1]).takes_observation


def _ends_with_agent(path: Path) -> bool:
    """Whether a file that another one imports is an agent in its own right."""
    last = map(Candidate.of, _functions(path)[-1:])
    return any(each.could_play and each.has_agent_name for each in last)
