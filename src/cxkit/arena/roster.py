"""The entrants of a tournament, from specs and from folders of agent files."""

import ast
import itertools
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from cxkit.agents.registry import RUNGS
from cxkit.arena.players import Entrant
from cxkit.board.rules import Rules
from cxkit.errors import InputError, SpecError
from cxkit.paths import is_folder, user_path
from cxkit.sources.dependencies import files_read_by, statements_in
from cxkit.sources.entry_point import could_be_agent
from cxkit.sources.notebook.reader import Notebook
from cxkit.sources.specs import Spec

MOST_AGENTS = 200
AGENT_SUFFIXES = (".py", ".ipynb", ".npz", ".tar.gz", ".tgz")

Agents = Spec | Iterable[Spec] | Mapping[str, Spec]


def enrol(agents: Agents, rules: Rules) -> list[list[Entrant]]:
    """The entrants that each spec or folder stands for. No two have the same name."""
    if isinstance(agents, Mapping):
        groups = [[Entrant.of(spec, rules, str(name))] for name, spec in agents.items()]
    else:
        specs = [agents] if isinstance(agents, str) or not isinstance(agents, Iterable) else agents
        groups = [
            _folder(spec, rules) if _is_folder(spec) else [Entrant.of(spec, rules)]
            for spec in specs
        ]
    if sum(map(len, groups)) > MOST_AGENTS:
        raise _too_many()
    taken: set[str] = set()
    return [[_apart(entrant, taken) for entrant in group] for group in groups]


def enrol_two(a: Spec, b: Spec, rules: Rules) -> list[Entrant]:
    """The two sides of a match."""
    for spec in (a, b):
        if _is_folder(spec):
            raise SpecError(f"{spec} is a folder: name one agent in it, or run a tournament.")
    return [entrant for (entrant,) in enrol([a, b], rules)]


def _apart(entrant: Entrant, taken: set[str]) -> Entrant:
    name, number = entrant.name, 1
    while name in taken:
        number += 1
        name = f"{entrant.name} #{number}"
    taken.add(name)
    return replace(entrant, name=name)


def _is_folder(spec: Spec) -> bool:
    return is_folder(spec) and spec not in ("negamax", *RUNGS)


def _folder(spec: Spec, rules: Rules) -> list[Entrant]:
    typed = Path(str(spec))
    folder = user_path(typed)
    paths = []
    for path in itertools.filterfalse(_holds_tests, _candidates(folder)):
        paths.append(path)
        if len(paths) > 10 * MOST_AGENTS:
            raise _too_many()
    parts = {part for path in paths for part in files_read_by(path)[1:]}
    entrants = []
    for path in paths:
        if path.absolute() in parts and not _ends_with_agent(path):
            continue
        try:
            name = (typed / path.relative_to(folder)).as_posix()
            entrants.append(Entrant.of(_spec_of(path), rules, name))
        except InputError as error:
            warnings.warn(f"left out {path}: {error}", stacklevel=4)
    if not entrants:
        raise SpecError(f"{spec} holds no agent files: put .py, .ipynb or model files in it.")
    return entrants


def _candidates(folder: Path) -> Iterator[Path]:
    """The files that may be agents, at any depth, without hidden files and environments."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith((".", "__")) and not Path(parent, name, "pyvenv.cfg").exists()
        )
        for name in sorted(names):
            if name.lower().endswith(AGENT_SUFFIXES) and not name.startswith((".", "__")):
                yield Path(parent, name)


def _spec_of(path: Path) -> Spec:
    """A notebook stands for its last function that looks like an agent."""
    return f"{path}:{Notebook(path).likely_agent()}" if path.suffix.lower() == ".ipynb" else path


def _functions(path: Path) -> list[ast.FunctionDef]:
    return [node for node in statements_in(path) if isinstance(node, ast.FunctionDef)]


def _holds_tests(path: Path) -> bool:
    """Whether a file is for pytest, and not an agent to test with."""
    functions = _functions(path) if path.match("test_*.py") or path.match("conftest.py") else []
    return bool(functions) and not could_be_agent(functions[-1])


def _ends_with_agent(path: Path) -> bool:
    """Whether a file that another one imports is an agent in its own right."""
    names = [function.name for function in _functions(path)]
    return bool(names) and ("agent" in names[-1].lower() or names[-1] == "act")


def _too_many() -> SpecError:
    return SpecError(f"a tournament takes at most {MOST_AGENTS} agents: give fewer.")
