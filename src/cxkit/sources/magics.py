"""Turning text with notebook magics into Python, line for line."""

import ast
import re
import warnings
from collections.abc import Callable
from typing import NamedTuple

_MAGIC = re.compile(
    r"""(?P<indent>[ \t]*)
    (?: (?P<assignment>[\w., ]+=\s*)? %time\s+(?P<timed>.*)      # x = %time f()
      | (?P<target>[\w.]+(?:\s*,\s*[\w.]+)*)\s*=\s*[!%].*        # files = !ls
      | (?:[!?] | %{1,2}[A-Za-z] | (?:pip3?|conda)\s+install\b).*  # !ls, %cd, pip install
      | [\w.]+\?{1,2}\s*                                          # np.sort?
    )$""",
    re.VERBOSE,
)

SHELL_OUTPUT = "__shell_output__"
"""Stands for the value in `name = !command`."""


class ParsedSource(NamedTuple):
    """Source with its magics replaced by Python, and the lines on which they stood."""

    text: str
    tree: ast.Module
    magic_lines: list[int]


def parse(text: str, filename: str = "<source>") -> ast.Module:
    """Parse Python without repeating the warnings that its author has already seen."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(text, filename)
        except (RecursionError, MemoryError) as error:
            raise SyntaxError("it is nested too deeply", (filename, 1, 1, "")) from error


def without_magics(
    text: str, filename: str = "<source>", as_python: Callable[[str], str | None] = lambda _: None
) -> ParsedSource:
    """The text as Python, parsed. Any fault other than a magic raises SyntaxError.

    The parser finds the lines, so a `%` that continues an expression or sits in a string stays.
    `as_python` gives the Python that does what a line does, where the caller knows any.
    """
    lines, found = text.split("\n"), list[int]()
    while True:
        try:
            tree = parse("\n".join(lines), filename)
        except SyntaxError as error:
            index = min(error.lineno or 1, len(lines)) - 1
            if not (magic := _MAGIC.match(lines[index])):
                raise
        else:
            return ParsedSource("\n".join(lines), tree, sorted(found))
        if python := as_python(lines[index]):
            lines[index] = python
            continue
        found.append(index + 1)
        if magic["timed"]:
            lines[index] = magic["indent"] + (magic["assignment"] or "") + magic["timed"]
            continue
        statement = f"{magic['target']} = {SHELL_OUTPUT}" if magic["target"] else "pass"
        continued = lines[index].endswith("\\")
        lines[index] = magic["indent"] + statement
        while continued and index + 1 < len(lines):
            index += 1
            continued = lines[index].endswith("\\")
            lines[index] = ""
