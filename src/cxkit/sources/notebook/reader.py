"""Agents in notebook files: only the statements that the agent needs are run."""

import __future__

import ast
import contextlib
import json
import math
import re
import shlex
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from cxkit.errors import FileError, SpecError
from cxkit.files import read_text
from cxkit.process.timeouts import AgentInterrupted, interrupt_after
from cxkit.sources import archives, execution
from cxkit.sources.entry_point import Candidate, likely_entry_point
from cxkit.sources.magics import without_magics
from cxkit.sources.modules import importing_from
from cxkit.sources.notebook.slicer import Statement, needed_statements, rerun_refusal
from cxkit.sources.scopes import bound_names, is_main_guard

STATEMENT_SECONDS = 20.0
"""A statement that runs for longer is stopped, and the agent is refused."""

CELLS = "__cells__"
"""The global that lists the text of a notebook's cells."""

FOLDERS = "__folders__"
"""The global that lists the folders from which a notebook imports."""

_CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#.*)?\n)*[ \t]*%%(\w+)(.*)\n?")
_DEFINITION = re.compile(r"(?m)^(?:(?:def|class)\s+(\w+)|(\w+)\s*=(?!=))")
_MAGICS_AROUND_PYTHON = {"time", "capture", "prun"}
_WRITES_A_FILE = re.compile(r"write|save|dump|export|\.to_")
_RUN_MAGIC = re.compile(r"(?m)^%run\s+(?:-i\s+)?(?:\./)?(\w+)\.py\s*$")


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
        for number, text in _code_cells(path):
            while (magic := _CELL_MAGIC.match(text)) and magic[1] in _MAGICS_AROUND_PYTHON:
                text = "\n" * magic[0].count("\n") + text[magic.end() :]
            if not magic:
                self._add_cell(f"{path}, cell {number}", _unindented(text))
            elif magic[1] in ("writefile", "file"):
                self._add_written(magic[2], text[magic.end() :])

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

    def _add_cell(self, label: str, text: str) -> None:
        try:
            self.cells[label], tree, _ = without_magics(_RUN_MAGIC.sub(r"from \1 import *", text))
        except SyntaxError as error:  # It matters only if the agent needs what it would define.
            syntax_error = f"{label}, line {error.lineno}: {error.msg}"
            self._add_statement(Statement(ast.Pass(), label, _names_defined(text), syntax_error))
            return
        for top in tree.body:
            for node in top.body if is_main_guard(top) else [top]:
                if isinstance(node, ast.Import):  # Of `import a, b`, the agent may need only one.
                    for name in node.names:
                        self._add_statement(
                            Statement(ast.copy_location(ast.Import([name]), node), label)
                        )
                else:
                    self._add_statement(Statement(node, label, self._star_imported(node)))

    def _add_statement(self, statement: Statement) -> None:
        self.statements.append(statement)
        self.defined_in |= dict.fromkeys(statement.binds)
        if isinstance(statement.node, ast.FunctionDef):
            self.functions.append(statement.node)

    def _star_imported(self, node: ast.stmt) -> frozenset[str]:
        """What `from helpers import *` defines, if the notebook wrote that or lies beside it."""
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            name = f"{node.module}.py"
            with contextlib.suppress(FileError):
                return _names_defined(self.written.get(name) or read_text(self.path.parent / name))
        return frozenset()

    def _add_written(self, arguments: str, text: str) -> None:
        with contextlib.suppress(ValueError, IndexError):
            words = shlex.split(arguments)
            path = Path(words[-1].removeprefix("/kaggle/working/").removeprefix("/content/"))
            name = path.name if path.is_absolute() or ".." in path.parts else str(path)
            appends = "-a" in words or "--append" in words
            self.written[name] = f"{self.written.get(name, '')}\n{text}" if appends else text
            self.defined_in |= dict.fromkeys(_names_defined(text), name)
            with contextlib.suppress(SyntaxError):
                body = without_magics(text).tree.body
                self.functions += [node for node in body if isinstance(node, ast.FunctionDef)]


def notebook_agent(path: Path, name: str) -> Callable[..., Any]:
    """The function `name` of a notebook, as the notebook last defines it."""
    notebook = Notebook(path)
    notebook.check_defined(name)
    writer = notebook.defined_in[name.partition(".")[0]]
    with _notebook_environment(notebook) as folders:
        if writer:
            code = execution.compile_source(notebook.written[writer], str(folders[-1] / writer))
            namespace = execution.run_module(code)
        else:
            namespace = _run_needed(notebook, name)
    namespace[FOLDERS] = folders[::-1]
    return execution.named_agent(namespace, name, str(path))


def _names_defined(text: str) -> frozenset[str]:
    """The names that some code binds; or, if it does not parse, that it seems meant to."""
    try:
        return frozenset(bound_names(without_magics(text).tree.body))
    except SyntaxError:
        return frozenset(defined or assigned for defined, assigned in _DEFINITION.findall(text))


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


@contextlib.contextmanager
def _notebook_environment(notebook: Notebook) -> Iterator[list[Path]]:
    """Run in the notebook's folder, with its written modules importable from a temporary folder."""
    home = notebook.path.resolve().parent
    with contextlib.ExitStack() as stack:
        folders = [home]
        if notebook.written:
            files = {name: text.encode() for name, text in notebook.written.items()}
            folders.append(archives.temporary_folder(files))
        stack.enter_context(contextlib.chdir(home))
        for folder in folders:
            stack.enter_context(importing_from(folder))
        yield folders


def _run_needed(notebook: Notebook, agent: str) -> dict[str, Any]:
    namespace = execution.new_module(f"_cxkit_notebook_{notebook.path.stem}")
    namespace[CELLS] = list(notebook.cells.values())
    for label, text in notebook.cells.items():
        execution.remember_source(text, label)
    flags = 0
    for statement in notebook.statements:  # As in a kernel, `from __future__` reaches later cells.
        if isinstance(statement.node, ast.ImportFrom) and statement.node.module == "__future__":
            flags = __future__.annotations.compiler_flag
    for statement, name in needed_statements(notebook.statements, agent):
        is_import = isinstance(statement.node, ast.Import | ast.ImportFrom)
        started = time.perf_counter()
        try:
            with (
                execution.reported(statement.cell),
                interrupt_after(math.inf if is_import else STATEMENT_SECONDS),
            ):
                tree = execution.without_numba_cache(ast.Module([statement.node], []))
                exec(compile(tree, statement.cell, "exec", flags, dont_inherit=True), namespace)
        except AgentInterrupted:
            if time.perf_counter() - started < STATEMENT_SECONDS:
                raise  # The game's clock ran out, not ours.
            cause = f"runs for over {STATEMENT_SECONDS:g} seconds"
            raise rerun_refusal(statement, name, agent, cause) from None
        except FileError as error:
            live = f'cxkit.export({agent}, "submission.py")'
            message = str(error).removesuffix(".")
            if advice := _advice_on_missing_file(notebook, error.__cause__):
                message = f"{message.removesuffix('Correct that')}{advice}"
            raise FileError(f"{message}, or export from the live notebook: {live}") from error
    return namespace


def _advice_on_missing_file(notebook: Notebook, error: BaseException | None) -> str:
    """If `error` is over a file or a module that one of the cells writes, say which cell."""
    if isinstance(error, ModuleNotFoundError):
        missing = re.escape(f"{error.name}.py")
    elif isinstance(error, FileNotFoundError) and error.filename:
        missing = re.escape(Path(str(error.filename)).name)
    else:
        return ""
    for statement in notebook.statements:
        text = ast.unparse(statement.node)
        if (name := re.search(rf"['/]({missing})'", text)) and _WRITES_A_FILE.search(text):
            cell = statement.cell.rpartition(", ")[2]
            return f"The notebook's {cell} writes `{name[1]}`: run the notebook first"
    return ""
