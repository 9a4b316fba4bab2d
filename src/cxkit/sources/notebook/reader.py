"""A notebook file as statements, and the files that its `%%writefile` cells write."""

import ast
import contextlib
import io
import itertools
import json
import re
import shlex
import tokenize
from pathlib import Path

from cxkit.errors import FileError, SpecError
from cxkit.files import read_text
from cxkit.sources import execution
from cxkit.sources.entry_point import Candidate, likely_entry_point
from cxkit.sources.magics import without_magics
from cxkit.sources.notebook.statements import Statement
from cxkit.sources.scopes import bound_names, is_main_guard

CELLS = "__cells__"
"""The global that lists the text of a notebook's cells."""

FOLDERS = "__folders__"
"""The global that lists the folders from which a notebook imports."""

_CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#.*)?\n)*[ \t]*%%(\w+)(.*)\n?")
_MAGICS_OF_TEXT = {"html", "javascript", "js", "latex", "markdown", "svg"}
_MAGICS_AROUND_PYTHON = {"time", "capture", "prun"}
_TIMEIT = re.compile(r"%timeit(?:\s+-[nrp]\s*\d+|\s+-[a-z])*\s+([\w.]+\(.*\))\s*")
_MOST_MODULES = 200  # Of a package, this many files are read for what they could change.
_RUN_MAGIC = re.compile(r"%run\s+(?:-i\s+)?(?:\./)?(\w+)\.py\s*")
_ENV_MAGIC = re.compile(r"%(?:set_)?env +(\w+)(?: *= *| +)(.*?) *")


class Notebook:
    """The Python in a notebook file, and the modules that its `%%writefile` cells write."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.cells: dict[str, str] = {}
        self.statements: list[Statement] = []
        self.written: dict[str, str] = {}
        """The text of each file that a `%%writefile` cell writes."""
        self.defined_in: dict[str, str | None] = {}
        """For each name, the written file that defined it last, or None if a cell did."""
        self.functions: list[ast.FunctionDef] = []
        """The functions of cells and of written files, in order."""
        self.postpones_annotations = False
        """As in a kernel, `from __future__ import annotations` reaches later cells."""
        for number, text in _code_cells(path):
            label = f"{path}, cell {number}"
            while (magic := _CELL_MAGIC.match(text)) and magic[1] in _MAGICS_AROUND_PYTHON:
                text = "\n" * magic[0].count("\n") + text[magic.end() :]
            if not magic:
                self._add_cell(label, _unindented(text))
            elif magic[1] in ("writefile", "file"):
                self._add_written(label, magic[2], text[magic.end() :])
            elif magic[1] not in _MAGICS_OF_TEXT:
                kind = "%" if magic[1] == "timeit" else "!"
                self._add_statement(Statement(_nothing(), label, magic=kind + text))

    def likely_agent(self) -> str:
        """The name of the function that looks most like an agent, if any does."""
        return likely_entry_point(map(Candidate.of, self.functions))

    def check_defined(self, name: str) -> None:
        """Refuse a missing or mistyped function's name."""
        path, root = self.path, name.partition(".")[0]
        if not name:
            example = self.likely_agent() or "my_agent"
            raise SpecError(f"{path} is a notebook: name the function too, as in {path}:{example}.")
        if root not in self.defined_in:
            raise execution.no_such_name(root, [each.name for each in self.functions], str(path))

    def last_statement(self, agent: str) -> Statement:
        """A statement to end the notebook with, which reads the agent or runs its file."""
        if writer := self.defined_in[root := agent.partition(".")[0]]:
            return Statement(_nothing(), writer, runs=writer)
        return Statement(ast.parse(root).body[0], str(self.path))

    def module_code(self, name: str) -> list[Statement]:
        """The statements of a module or a package that the notebook writes or lies beside."""
        folder, found = self.path.parent, []
        files = itertools.islice((folder / name).glob("*.py"), _MOST_MODULES)
        for file in [f"{name}.py", *(f"{name}/{each.name}" for each in files)]:
            with contextlib.suppress(FileError, SyntaxError):
                text = self.written.get(file) or read_text(folder / file)
                found += [Statement(node, file) for node in without_magics(text).tree.body]
        return found

    def _add_cell(self, label: str, text: str) -> None:
        try:
            self.cells[label], tree, magic_lines = without_magics(text, as_python=_as_python)
        except SyntaxError as error:  # It may be valid in a newer Python, and change what it names.
            syntax_error = f"{label}, line {error.lineno}: {error.msg}"
            hidden = _names_defined(text)
            self._add_statement(Statement(_nothing(), label, hidden, syntax_error, f"%{text}"))
            return
        lines = text.split("\n")
        magic_lines = [number for number in magic_lines if "%time " not in lines[number - 1]]
        for top in tree.body:
            for node in top.body if is_main_guard(top) else [top]:
                if isinstance(node, ast.Import):  # Of `import a, b`, the agent may need only one.
                    for name in node.names:
                        self._add_statement(
                            Statement(ast.copy_location(ast.Import([name]), node), label)
                        )
                else:
                    inside = (n for n in magic_lines if node.lineno <= n <= (node.end_lineno or 0))
                    magic = "\n".join(lines[number - 1].strip() for number in inside)
                    hidden = self._star_imported(node) | _bound_by_magic(magic)
                    self._add_statement(Statement(node, label, hidden, magic=magic))

    def _add_statement(self, statement: Statement) -> None:
        self.statements.append(statement)
        self.defined_in |= dict.fromkeys(statement.binds)
        if isinstance(statement.node, ast.FunctionDef):
            self.functions.append(statement.node)
        self.postpones_annotations |= getattr(statement.node, "module", "") == "__future__"

    def _star_imported(self, node: ast.stmt) -> frozenset[str]:
        """What `from helpers import *` defines, if the notebook wrote that or lies beside it."""
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            code = self.module_code(node.module or "")
            return frozenset(name for each in code for name in each.binds)
        return frozenset()

    def _add_written(self, label: str, arguments: str, text: str) -> None:
        with contextlib.suppress(ValueError, IndexError):
            words = shlex.split(arguments)
            path = Path(words[-1].removeprefix("/kaggle/working/").removeprefix("/content/"))
            name = path.name if path.is_absolute() or ".." in path.parts else str(path)
            appends = "-a" in words or "--append" in words
            self.written[name] = f"{self.written.get(name, '')}\n{text}" if appends else text
            self._add_statement(Statement(_nothing(), label, writes=(name, self.written[name])))
            self.defined_in |= dict.fromkeys(_names_defined(text), name)
            with contextlib.suppress(SyntaxError):
                body = without_magics(text).tree.body
                self.functions += [node for node in body if isinstance(node, ast.FunctionDef)]


def _nothing() -> ast.stmt:
    return ast.Pass(lineno=1, col_offset=0)


def _as_python(line: str) -> str | None:
    """The Python for a line of `%timeit`, `%run` or `%env`, where there is any."""
    if magic := _TIMEIT.fullmatch(line):
        return magic[1]
    if magic := _RUN_MAGIC.fullmatch(line):
        return f"from {magic[1]} import *"
    if magic := _ENV_MAGIC.fullmatch(line):
        value = re.sub(r"\$([\w.]+)", r"{\1}", magic[2])  # IPython fills in `$name` and `{name}`.
        return f"import os; os.environ[{magic[1]!r}] = f{value!r}"
    return None


def _bound_by_magic(magic: str) -> frozenset[str]:
    """What `%store -r` or `%run` may bind."""
    match magic.split():
        case ["%store", "-r", *names]:
            return frozenset(names or "*")
        case ["%run", *_]:
            return frozenset("*")
    return frozenset()


def _names_defined(text: str) -> frozenset[str]:
    """The names that some code binds; or, if it does not parse, that it seems meant to."""
    try:
        return frozenset(bound_names(without_magics(text).tree.body))
    except SyntaxError:
        return frozenset(filter(None, map(_name_defined, text.split("\n"))))


def _name_defined(line: str) -> str:
    """The name in a line that begins `def name`, `class name` or `name =`; or ""."""
    with contextlib.suppress(tokenize.TokenError, SyntaxError, ValueError):
        tokens = tokenize.generate_tokens(io.StringIO(line).readline)
        first, second = (token.string for token in itertools.islice(tokens, 2))
        return second if first in ("def", "class") else first if second == "=" else ""
    return ""


def _unindented(cell: str) -> str:
    """As IPython does, take the first line's indent off every line."""
    indent = re.match(r"(?:[ \t]*\n)*([ \t]*)", cell)
    return re.sub(f"(?m)^{indent[1]}", "", cell) if indent else cell


def _code_cells(path: Path) -> list[tuple[int, str]]:
    """The text of each code cell, with its place among all the cells, from 1."""
    text = read_text(path)
    try:
        stored = json.loads(text)
        if "cells" not in stored:  # The formats before version 4 have worksheets.
            import nbformat

            stored = nbformat.reads(text, as_version=4)  # type: ignore[no-untyped-call]
        metadata = stored.get("metadata") or {}
        language = metadata.get("kernelspec", {}).get("language") or metadata.get("language")
        language = str(language or metadata.get("language_info", {}).get("name") or "python")
        cells = [
            (number, "".join(cell.get("source") or "").replace("\r\n", "\n"))
            for number, cell in enumerate(stored["cells"], 1)
            if cell["cell_type"] == "code"
        ]
    except Exception as error:  # A damaged file can raise anything in nbformat.
        raise FileError(f"{path} is not a whole notebook: save it again from Jupyter.") from error
    if "python" not in language.lower():
        raise FileError(f"{path} is a notebook in {language.title()}: an agent must be in Python.")
    return cells
