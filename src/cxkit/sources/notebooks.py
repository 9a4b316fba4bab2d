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

from cxkit.atomic import write_file
from cxkit.errors import FileError, SpecError
from cxkit.sources import files, hosting
from cxkit.sources.magics import parse, without_magics
from cxkit.sources.scopes import bound_names
from cxkit.sources.slicing import Step, needed_steps, rerun_refusal
from cxkit.sources.text import read_text

SECONDS_A_STATEMENT = 20.0
"""A statement that takes longer is taken for training, whatever it looks like."""

CELLS = "__cells__"
"""The global that lists the text of a notebook's cells."""

FOLDERS = "__folders__"
"""The global that lists the folders from which a notebook imports."""

_CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#.*)?\n)*[ \t]*%%(\w+)(.*)\n?")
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
        self.broken: list[tuple[str, str]] = []
        for number, text in _code_cells(path):
            magic = _CELL_MAGIC.match(text)
            if not magic:
                self._add_cell(f"{path}, cell {number}", text)
            elif magic[1] in _PYTHON_INSIDE:
                blank = "\n" * magic[0].count("\n")
                self._add_cell(f"{path}, cell {number}", blank + text[magic.end() :])
            elif magic[1] in ("writefile", "file"):
                self._add_written(magic[2], text[magic.end() :])

    def _add_cell(self, label: str, text: str) -> None:
        try:
            self.cells[label], _ = without_magics(_RUN.sub(r"from \1 import *", text))
        except SyntaxError as error:  # Jupyter never ran it either.
            self.broken.append((text, f"{label}, line {error.lineno}: {error.msg}"))
            return
        for node in parse(self.cells[label]).body:
            if isinstance(node, ast.Import):
                singles = [ast.copy_location(ast.Import([name]), node) for name in node.names]
                self.steps += [Step(single, label) for single in singles]
            else:
                self.steps.append(Step(node, label))

    def _add_written(self, arguments: str, text: str) -> None:
        with contextlib.suppress(ValueError, IndexError):
            words = shlex.split(arguments)
            name = Path(words[-1].removeprefix("/kaggle/working/").removeprefix("/content/"))
            if name.is_absolute() or ".." in name.parts:
                name = Path(name.name)
            before = self.written.pop(str(name), "")
            appends = "-a" in words or "--append" in words
            self.written[str(name)] = f"{before}\n{text}" if appends else text

    def writer_of(self, name: str) -> str | None:
        """The last written file that defines a name."""
        for filename, text in reversed(self.written.items()):
            with contextlib.suppress(SyntaxError):
                if name in bound_names(parse(without_magics(text)[0]).body):
                    return filename
        return None


def notebook_agent(path: Path, name: str) -> Callable[..., Any]:
    """The function `name` of a notebook, as the notebook's last word on it defines it."""
    notebook = Notebook(path)
    functions = [
        step.node.name for step in notebook.steps if isinstance(step.node, ast.FunctionDef)
    ]
    if not name:
        example = next((each for each in reversed(functions) if "agent" in each), "my_agent")
        raise SpecError(f"{path} is a notebook: name the function too, as in {path}:{example}.")
    root = name.partition(".")[0]
    for text, fault in notebook.broken:
        if re.search(rf"(?m)^def {re.escape(root)}\b", text):
            raise FileError(f"{fault}. Correct that line.")
    in_cells = root in bound_names(step.node for step in notebook.steps)
    writer = None if in_cells else notebook.writer_of(root)
    if not in_cells and not writer:
        raise files.no_such_name(root, functions, str(path))
    with _surroundings(notebook) as folders:
        if writer:
            code = files.compile_source(notebook.written[writer], str(folders[-1] / writer))
            namespace = files.run_as_module(code)
        else:
            namespace = _run_needed(notebook, name)
    namespace[FOLDERS] = folders[::-1]
    return files.named_agent(namespace, name, str(path))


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
            stack.enter_context(files.siblings_of(folder))
            stack.enter_context(hosting.on_path(str(folder), first=True))
        yield folders


def _run_needed(notebook: Notebook, agent: str) -> dict[str, Any]:
    module = ModuleType(f"_cxkit_notebook_{notebook.path.stem}")
    sys.modules[module.__name__] = module
    vars(module)[CELLS] = list(notebook.cells.values())
    for label, text in notebook.cells.items():
        files.remember_source(text, label)
    flags = 0
    for step in notebook.steps:  # As in a kernel, `from __future__` reaches later cells.
        if isinstance(step.node, ast.ImportFrom) and step.node.module == "__future__":
            flags = __future__.annotations.compiler_flag
    for step, name in needed_steps(notebook.steps, agent):
        is_import = isinstance(step.node, ast.Import | ast.ImportFrom)
        try:
            with files.reported(step.cell), _time_limit(None if is_import else SECONDS_A_STATEMENT):
                tree = files.uncached(ast.Module([step.node], []))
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
