"""Turning text with notebook magics into Python, line for line."""

import ast
import contextlib
import warnings
from collections.abc import Callable
from typing import NamedTuple

SHELL_OUTPUT = "__shell_output__"
"""The function that stands for the value in `name = !command`."""


class Magic(NamedTuple):
    """A line that is meant for IPython."""

    name: str
    """Such as "time"; for a cell's magic, "%time"; for a shell line, "!"."""
    arguments: str
    assignment: str = ""
    """Such as "files = "."""


class ParsedSource(NamedTuple):
    """Source with its magics replaced by Python, and those magics by their lines."""

    text: str
    tree: ast.Module
    magics: dict[int, Magic]


def parse(text: str, filename: str = "<source>") -> ast.Module:
    """Parse Python without repeating the warnings that its author has already seen."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(text, filename)
        except (RecursionError, MemoryError) as error:
            raise SyntaxError("it is nested too deeply", (filename, 1, 1, "")) from error


def read_magic(line: str) -> Magic | None:
    """What IPython takes a line for, if that is a magic."""
    first, _, rest = line.strip().partition(" ")
    if first in ("pip", "pip3", "conda") and rest.split()[:1] == ["install"]:
        return Magic("!", line)
    if first == "cd":
        return Magic(first, rest.strip())
    if set(line).isdisjoint("%!?"):  # Importing IPython takes a quarter of a second.
        return None
    from IPython.core.inputtransformer2 import TransformerManager

    with contextlib.suppress(Exception):  # It is no magic, or it is broken in another way too.
        python = TransformerManager().transform_cell(line.strip())  # type: ignore[no-untyped-call]
        assignment, *call = python.partition("get_ipython().")
        magic = magic_called(parse("".join(call)).body[0])
        return magic and magic._replace(assignment=assignment)
    return None


def magic_called(statement: ast.stmt) -> Magic | None:
    """The magic in a statement such as `get_ipython().system("ls")`, as IPython writes one."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython")), method), given)):
            match method, [each.value for each in given if isinstance(each, ast.Constant)]:
                case "system" | "getoutput", [str(command)]:
                    return Magic("!", command.strip())
                case "run_line_magic", [str(name), str(arguments)] if name.isidentifier():
                    return Magic(name, arguments.strip())
                case "run_cell_magic", [str(name), str(arguments), ""] if name.isidentifier():
                    return Magic(f"%{name}", arguments.strip())
    return None


def skipped(magic: Magic) -> str:
    """The Python that passes over a magic."""
    return f"{magic.assignment}{SHELL_OUTPUT}()" if magic.assignment else "pass"


def without_magics(
    text: str, filename: str = "<source>", as_python: Callable[[Magic], str] = skipped
) -> ParsedSource:
    """The text as Python, parsed. Any fault other than a magic raises SyntaxError.

    The parser finds the lines, so a `%` that continues an expression or sits in a string stays.
    `%time` gives way to its statement, and any other magic to what `as_python` returns.
    """
    lines, found = text.split("\n"), dict[int, Magic]()
    while True:
        try:
            tree = parse("\n".join(lines), filename)
        except SyntaxError as error:
            first = last = min(error.lineno or 1, len(lines)) - 1
            while lines[last].endswith("\\") and last + 1 < len(lines):
                last += 1
            line = "\n".join(lines[first : last + 1])
            if not (magic := read_magic(line)):
                raise
        else:
            return ParsedSource("\n".join(lines), tree, dict(sorted(found.items())))
        found[first + 1], indent = magic, line.removesuffix(line.lstrip())
        is_timed = magic.name == "time" and magic.arguments
        python = magic.assignment + magic.arguments if is_timed else as_python(magic)
        lines[first : last + 1] = [indent + python, *[""] * (last - first)]
