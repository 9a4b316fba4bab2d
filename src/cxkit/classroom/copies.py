"""Agents that are copies: the same code, apart from comments, layout and the names of variables."""

import ast
import contextlib
import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from cxkit.errors import InputError
from cxkit.files import read_bytes
from cxkit.sources.archives import is_archive, read_archive
from cxkit.sources.statements import statements_in

_NAME_FIELDS: dict[type, str] = {
    ast.Name: "id",
    ast.arg: "arg",
    ast.FunctionDef: "name",
    ast.ClassDef: "name",
}


def identical_agents(agents: Mapping[str, list[Path]]) -> list[tuple[str, ...]]:
    """The groups of copies among agents, each given with all its files."""
    groups = defaultdict(list)
    for name, files in agents.items():
        with contextlib.suppress(InputError, RecursionError):  # Too large or too deep to compare.
            parts = (part for file in files for part in _contents(file))
            groups[tuple(hashlib.sha256(part).digest() for part in parts)].append(name)
    return [tuple(names) for names in groups.values() if len(names) > 1]


def _contents(file: Path) -> Iterator[bytes]:
    """A file's code in a normal form, and its data as it is."""
    statements = statements_in(file)
    if statements:
        yield _normalised(statements).encode()
    if is_archive(file):
        members = sorted(read_archive(file).items())
        yield from (data for name, data in members if not name.endswith(".py"))
    elif not statements:
        yield read_bytes(file)


def _normalised(statements: list[ast.stmt]) -> str:
    """The syntax tree without docstrings, and with each name that it binds replaced by a number."""
    tree = ast.Module(statements, [])
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef):
            node.body = [each for each in node.body if not _is_docstring(each)]
    named = [
        (node, _NAME_FIELDS[type(node)]) for node in ast.walk(tree) if type(node) in _NAME_FIELDS
    ]
    bound = (getattr(node, field) for node, field in named if not _is_read(node))
    numbers = {name: str(number) for number, name in enumerate(dict.fromkeys(bound))}
    for node, field in named:
        name = getattr(node, field)
        setattr(node, field, numbers.get(name, name))
    return ast.dump(tree)


def _is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _is_read(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
