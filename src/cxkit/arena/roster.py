"""The players of a tournament, from specs and from folders of agent files."""

import ast
import itertools
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from cxkit.agents.registry import RUNGS
from cxkit.arena.players import Player
from cxkit.board.rules import Rules
from cxkit.errors import InputError, SpecError
from cxkit.paths import is_folder, user_path
from cxkit.sources.dependencies import agent_files, statements_in
from cxkit.sources.entry_point import could_be_agent
from cxkit.sources.notebook.reader import Notebook
from cxkit.sources.specs import Spec

MAX_AGENTS = 200
MAX_FILES = 10 * MAX_AGENTS
"""In a folder, where most files may be helpers."""
AGENT_SUFFIXES = (".py", ".ipynb", ".npz", ".tar.gz", ".tgz")

Agents = Spec | Iterable[Spec] | Mapping[str, Spec]


def load_players(agents: Agents, rules: Rules) -> list[list[Player]]:
    """The players that each spec or folder stands for. No two have the same name."""
    if isinstance(agents, Mapping):
        groups = [[Player.of(spec, rules, str(name))] for name, spec in agents.items()]
    else:
        specs = [agents] if isinstance(agents, str) or not isinstance(agents, Iterable) else agents
        groups = [
            _folder(spec, rules) if _is_folder(spec) else [Player.of(spec, rules)] for spec in specs
        ]
    if sum(map(len, groups)) > MAX_AGENTS:
        raise _too_many()
    taken: set[str] = set()
    return [[_with_unique_name(player, taken) for player in group] for group in groups]


def load_two_players(a: Spec, b: Spec, rules: Rules) -> list[Player]:
    """The two sides of a match."""
    for spec in (a, b):
        if _is_folder(spec):
            raise SpecError(f"{spec} is a folder: name one agent in it, or run a tournament.")
    return [player for (player,) in load_players([a, b], rules)]


def _with_unique_name(player: Player, taken: set[str]) -> Player:
    name, number = player.name, 1
    while name in taken:
        number += 1
        name = f"{player.name} #{number}"
    taken.add(name)
    return replace(player, name=name)


def _is_folder(spec: Spec) -> bool:
    return is_folder(spec) and spec not in ("negamax", *RUNGS)


def _folder(spec: Spec, rules: Rules) -> list[Player]:
    typed = Path(str(spec))
    folder = user_path(typed)
    paths = []
    for path in itertools.filterfalse(_holds_tests, _candidates(folder)):
        paths.append(path)
        if len(paths) > MAX_FILES:
            raise _too_many()
    helpers = {file for path in paths for file in agent_files(path)[1:]}
    players = []
    for path in paths:
        if path.absolute() in helpers and not _ends_with_agent(path):
            continue
        try:
            name = (typed / path.relative_to(folder)).as_posix()
            players.append(Player.of(_spec_of(path), rules, name))
        except InputError as error:
            warnings.warn(f"left out {path}: {error}", stacklevel=4)
    if not players:
        raise SpecError(f"{spec} holds no agent files: put .py, .ipynb or model files in it.")
    return players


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
    return SpecError(f"a tournament takes at most {MAX_AGENTS} agents: give fewer.")
