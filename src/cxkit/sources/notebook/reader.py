"""Agents in notebook files: only the statements that the agent needs are run."""

import __future__

import ast
import atexit
import contextlib
import ctypes
import json
import re
import shlex
import shutil
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from cxkit.errors import FileError, SpecError
from cxkit.files import write_file
from cxkit.sources import host_loader, loader
from cxkit.sources.entry_point import AGENT_NAME, could_be_agent
from cxkit.sources.magics import without_magics
from cxkit.sources.notebook.slicer import Step, needed_steps, rerun_refusal
from cxkit.sources.scopes import bound_names, is_main_guard
from cxkit.sources.text import read_text

SECONDS_A_STATEMENT = 20.0
"""A statement that takes longer is taken for training, whatever it looks like."""

CELLS = "__cells__"
"""The global that lists the text of a notebook's cells."""

FOLDERS = "__folders__"
"""The global that lists the folders from which a notebook imports."""

_CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#.*)?\n)*[ \t]*%%(\w+)(.*)\n?")
_DEFINITION = re.compile(r"(?m)^(?:(?:def|class)\s+(\w+)|(\w+)\s*=(?!=))")
_PYTHON_INSIDE = {"time", "capture", "prun"}
_RUN = re.compile(r"(?m)^%run\s+(?:-i\s+)?(?:\./)?(\w+)\.py\s*$")


class _OutOfTime(BaseException):
    """Raised in a statement that has run for too long."""


class Notebook:
    """The Python in a notebook file, and the modules that its `%%writefile` cells write."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.cells: dict[str, str] = {}
        self.steps: list[Step] = []
        self.written: dict[str, str] = {}
        self.definers: dict[str, str | None] = {}
        """For each name, the written file that defined it last, or None if a cell did."""
        self.functions: list[ast.FunctionDef] = []
        """Those of cells and of written files, in order."""
        for number, text in _code_cells(path):
            while (magic := _CELL_MAGIC.match(text)) and magic[1] in _PYTHON_INSIDE:
                text = "\n" * magic[0].count("\n") + text[magic.end() :]
            if not magic:
                self._add_cell(f"{path}, cell {number}", _unindented(text))
            elif magic[1] in ("writefile", "file"):
                self._add_written(magic[2], text[magic.end() :])

    def likely_agent(self) -> str:
        """The last function that looks like an agent, by its parameters and then by its name."""

        def likeness(function: ast.FunctionDef) -> tuple[bool, bool, bool]:
            name = function.name
            return could_be_agent(function), "agent" in name.lower(), bool(AGENT_NAME.search(name))

        best = max(reversed(self.functions), key=likeness, default=None)
        return best.name if best and any(likeness(best)[:2]) else ""

    def _add_cell(self, label: str, text: str) -> None:
        try:
            self.cells[label], tree, _ = without_magics(_RUN.sub(r"from \1 import *", text))
        except SyntaxError as error:  # It matters only if the agent needs what it would define.
            fault = f"{label}, line {error.lineno}: {error.msg}"
            self._add_step(Step(ast.Pass(), label, _defined_in(text), fault))
            return
        for statement in tree.body:
            for node in statement.body if is_main_guard(statement) else [statement]:
                if isinstance(node, ast.Import):
                    for name in node.names:
                        self._add_step(Step(ast.copy_location(ast.Import([name]), node), label))
                else:
                    self._add_step(Step(node, label, self._starred(node)))

    def _add_step(self, step: Step) -> None:
        self.steps.append(step)
        self.definers |= dict.fromkeys(step.binds)
        if isinstance(step.node, ast.FunctionDef):
            self.functions.append(step.node)

    def _starred(self, node: ast.stmt) -> frozenset[str]:
        """What `from helpers import *` defines, if the notebook wrote that or lies beside it."""
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            name = f"{node.module}.py"
            with contextlib.suppress(FileError):
                return _defined_in(self.written.get(name) or read_text(self.path.parent / name))
        return frozenset()

    def _add_written(self, arguments: str, text: str) -> None:
        with contextlib.suppress(ValueError, IndexError):
            words = shlex.split(arguments)
            path = Path(words[-1].removeprefix("/kaggle/working/").removeprefix("/content/"))
            name = path.name if path.is_absolute() or ".." in path.parts else str(path)
            appends = "-a" in words or "--append" in words
            self.written[name] = f"{self.written.get(name, '')}\n{text}" if appends else text
            self.definers |= dict.fromkeys(_defined_in(text), name)
            with contextlib.suppress(SyntaxError):
                body = without_magics(text).tree.body
                self.functions += [node for node in body if isinstance(node, ast.FunctionDef)]


def notebook_agent(path: Path, name: str) -> Callable[..., Any]:
    """The function `name` of a notebook, as the notebook's last word on it defines it."""
    notebook = Notebook(path)
    if not name:
        example = notebook.likely_agent() or "my_agent"
        raise SpecError(f"{path} is a notebook: name the function too, as in {path}:{example}.")
    root = name.partition(".")[0]
    if root not in notebook.definers:
        raise loader.no_such_name(root, [each.name for each in notebook.functions], str(path))
    writer = notebook.definers[root]
    with _surroundings(notebook) as folders:
        if writer:
            code = loader.compile_source(notebook.written[writer], str(folders[-1] / writer))
            namespace = loader.run_as_module(code)
        else:
            namespace = _run_needed(notebook, name)
    namespace[FOLDERS] = folders[::-1]
    return loader.named_agent(namespace, name, str(path))


def _defined_in(text: str) -> frozenset[str]:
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
        cells = stored["cells"] if "cells" in stored else stored["worksheets"][0]["cells"]
        sources = [
            (number, "".join(cell.get("source") or cell.get("input") or ""))
            for number, cell in enumerate(cells, 1)
            if cell["cell_type"] == "code"
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise FileError(f"{path} is not a whole notebook: save it again from Jupyter.") from error
    return [(number, source.replace("\r\n", "\n")) for number, source in sources]


@contextlib.contextmanager
def _surroundings(notebook: Notebook) -> Iterator[list[Path]]:
    """Run beside the notebook, with its written modules importable from a temporary folder."""
    home = notebook.path.resolve().parent
    with contextlib.ExitStack() as stack:
        folders = [home]
        if notebook.written:
            folders.append(Path(tempfile.mkdtemp(prefix="cxkit-")).resolve())
            atexit.register(shutil.rmtree, folders[-1], ignore_errors=True)
            for name, text in notebook.written.items():
                write_file(folders[-1] / name, text)
        stack.enter_context(contextlib.chdir(home))
        for folder in folders:
            stack.enter_context(loader.siblings_of(folder))
            stack.enter_context(host_loader.on_path(str(folder), first=True))
        yield folders


def _run_needed(notebook: Notebook, agent: str) -> dict[str, Any]:
    module = ModuleType(f"_cxkit_notebook_{notebook.path.stem}")
    sys.modules[module.__name__] = module
    vars(module)[CELLS] = list(notebook.cells.values())
    for label, text in notebook.cells.items():
        loader.remember_source(text, label)
    flags = 0
    for step in notebook.steps:  # As in a kernel, `from __future__` reaches later cells.
        if isinstance(step.node, ast.ImportFrom) and step.node.module == "__future__":
            flags = __future__.annotations.compiler_flag
    for step, name in needed_steps(notebook.steps, agent):
        is_import = isinstance(step.node, ast.Import | ast.ImportFrom)
        try:
            with (
                loader.reported(step.cell),
                _time_limit(None if is_import else SECONDS_A_STATEMENT),
            ):
                tree = loader.uncached(ast.Module([step.node], []))
                exec(compile(tree, step.cell, "exec", flags, dont_inherit=True), vars(module))
        except _OutOfTime:
            cause = f"runs for over {SECONDS_A_STATEMENT:g} seconds"
            raise rerun_refusal(step, name, agent, cause) from None
        except FileError as error:
            live = f'cxkit.export({agent}, "submission.py")'
            message = str(error).removesuffix(".")
            raise FileError(f"{message}, or export from the live notebook: {live}") from error
    return vars(module)


@contextlib.contextmanager
def _time_limit(seconds: float | None) -> Iterator[None]:
    """Interrupt the body after a while. Unlike a signal, this works in any thread and system."""
    arguments = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(_OutOfTime)
    timer = threading.Timer(seconds or 0, ctypes.pythonapi.PyThreadState_SetAsyncExc, arguments)
    if seconds is not None:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
