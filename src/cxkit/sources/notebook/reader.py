"""A notebook file as statements, and the files that its `%%writefile` cells write."""

import ast
import contextlib
import io
import itertools
import json
import shlex
import tokenize
from collections.abc import Iterator, Sequence
from pathlib import Path

from cxkit.errors import FileError, SpecError
from cxkit.files import read_text
from cxkit.sources import execution
from cxkit.sources.entry_point import Candidate, likely_entry_point
from cxkit.sources.magics import Magic, read_magic, without_magics
from cxkit.sources.notebook.magic_calls import MAGIC, SHELL, ExplicitMagics, as_python, names_bound
from cxkit.sources.notebook.statements import Statement
from cxkit.sources.scopes import bound_names, identifiers_in, is_main_guard

CELLS = "__cells__"
"""The global that lists the text of a notebook's cells."""

FOLDERS = "__folders__"
"""The global that lists the folders from which a notebook imports."""

_MAGICS_OF_TEXT = {"%html", "%javascript", "%js", "%latex", "%markdown", "%svg"}
_MAGICS_AROUND_PYTHON = {"%time", "%capture", "%prun"}
_MOST_MODULES = 200  # Of a package, this many files are read for what they could change.


class Notebook:
    """The Python in a notebook file, and the modules that its `%%writefile` cells write."""

    def __init__(self, path: Path, folders: Sequence[Path] = ()) -> None:
        self.path = path
        self.folders = [path.parent.resolve(), *folders]
        """Where it imports the user's modules from."""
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
        self.reloads_modules = False
        """Whether it has `%autoreload`."""
        for number, text in _code_cells(path):
            self._add_cell(f"{path}, cell {number}", text.split("\n"))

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
            return Statement(_line("pass"), writer, runs=writer)
        return Statement(_line(root), str(self.path))

    def module_code(self, name: str) -> list[Statement]:
        """The statements of a module or a package that the notebook writes, or of the user's."""
        texts = {file: text for file, text in self.written.items() if _module_in(file) == name}
        found = []
        for file in [*texts, *itertools.islice(_module_files(name, self.folders), _MOST_MODULES)]:
            with contextlib.suppress(FileError, SyntaxError):
                text = texts.get(file) or read_text(file)
                found += [Statement(node, file) for node in without_magics(text).tree.body]
        return found

    def _add_cell(self, label: str, lines: list[str]) -> None:
        code = (index for index, line in enumerate(lines) if line.strip()[:1] not in ("", "#"))
        magic = read_magic(lines[first := next(code, 0)]) or Magic("", "")
        body = lines[first + 1 :]
        if magic.name[:1] != "%":
            self._add_python(label, _unindented(lines))
        elif magic.name in _MAGICS_AROUND_PYTHON:
            self._add_cell(label, [""] * (first + 1) + body)
        elif magic.name in ("%writefile", "%file"):
            self._add_written(label, magic.arguments, "\n".join(body))
        elif magic.name == "%timeit":
            names = identifiers_in(" ".join(lines))
            self._add_statement(Statement(_line(f"{MAGIC}()"), label, hidden_mentions=names))
        elif magic.name not in _MAGICS_OF_TEXT:
            self._add_statement(Statement(_line(f"{SHELL}()"), label))

    def _add_python(self, label: str, text: str) -> None:
        try:
            self.cells[label], tree, magics = without_magics(text, as_python=self._as_python)
        except SyntaxError as error:  # It may be valid in a newer Python, and change what it names.
            hidden = _names_defined(text), identifiers_in(text)
            cause = f"{label}, line {error.lineno}: {error.msg}"
            self._add_statement(Statement(_line(f"{MAGIC}()"), label, *hidden, cause))
            return
        tree = ExplicitMagics(magics).visit(tree)
        self.reloads_modules |= any(each.name == "autoreload" for each in magics.values())
        for top in tree.body:
            for node in top.body if is_main_guard(top) else [top]:
                if isinstance(node, ast.Import):  # Of `import a, b`, the agent may need only one.
                    for name in node.names:
                        single = ast.copy_location(ast.Import([name]), node)
                        self._add_statement(Statement(single, label))
                    continue
                called = (each for each in ast.walk(node) if isinstance(each, ast.Name))
                unknown = [magics[each.lineno] for each in called if each.id == MAGIC]
                bound = self._star_imported(node).union(*map(names_bound, unknown))
                mentioned = identifiers_in(" ".join(each.arguments for each in unknown))
                self._add_statement(Statement(node, label, bound, mentioned))

    def _as_python(self, magic: Magic) -> str:
        """As `as_python`. But `%run` of a script that has a main block is more than an import."""
        script = Path(magic.arguments.rpartition(" ")[2]).stem
        code = self.module_code(script) if magic.name == "run" and script else []
        return f"{MAGIC}()" if any(is_main_guard(each.node) for each in code) else as_python(magic)

    def _add_statement(self, statement: Statement) -> None:
        self.statements.append(statement)
        self.defined_in |= dict.fromkeys(statement.binds)
        if isinstance(statement.node, ast.FunctionDef):
            self.functions.append(statement.node)
        self.postpones_annotations |= getattr(statement.node, "module", "") == "__future__"

    def _star_imported(self, node: ast.stmt) -> frozenset[str]:
        """What `from helpers import *` defines, if the notebook wrote that or lies beside it."""
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            code = self.module_code((node.module or "").replace(".", "/"))
            return frozenset(name for each in code for name in each.binds)
        return frozenset()

    def _add_written(self, label: str, arguments: str, text: str) -> None:
        with contextlib.suppress(ValueError, IndexError):
            words = shlex.split(arguments)
            path = Path(words[-1].removeprefix("/kaggle/working/").removeprefix("/content/"))
            name = path.name if path.is_absolute() or ".." in path.parts else str(path)
            appends = "-a" in words or "--append" in words
            self.written[name] = f"{self.written.get(name, '')}\n{text}" if appends else text
            self._add_statement(Statement(_line("pass"), label, writes=(name, self.written[name])))
            self.defined_in |= dict.fromkeys(_names_defined(text), name)
            with contextlib.suppress(SyntaxError):
                body = without_magics(text).tree.body
                self.functions += [node for node in body if isinstance(node, ast.FunctionDef)]


def _module_in(file: str) -> str:
    """The top-level module or package that a relative path belongs to; or ""."""
    return Path(file).with_suffix("").parts[0] if Path(file).suffix == ".py" else ""


def _module_files(name: str, folders: list[Path]) -> Iterator[str]:
    for folder in folders:
        if (file := folder / f"{name}.py").is_file():
            yield str(file)
        if name:
            yield from map(str, (folder / name).rglob("*.py"))


def _line(python: str) -> ast.stmt:
    return ast.parse(python).body[0]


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


def _unindented(lines: list[str]) -> str:
    """As IPython does, take the first line's indent off every line."""
    first = next(filter(str.strip, lines), "")
    return "\n".join(line.removeprefix(first.removesuffix(first.lstrip())) for line in lines)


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
