"""Rows and columns of delimited text, as spreadsheets and people write it."""

import contextlib
import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from cxkit.errors import FileError, InputError

SEPARATORS = "\t;|,"
"""Rarest first: a row that has semicolons may have decimal commas too."""

MAX_TITLE_LINES = 10
MAX_ROW_LENGTH = 100_000  # Under the `csv` module's limit for one field.

_COMMENT = re.compile(r"(#(?![A-Z/0]+[!?]|N/A)|//|```).*")  # Not a spreadsheet's #REF! or #N/A.
_STARTS_WITH_DATA = re.compile(r'[\s"]*[0-9{]')
_ROW_IN_ONE_CELL = re.compile(r'^"([^"]*)"$')


def without_comment(line: str) -> str:
    """A line up to any `#`, `//` or Markdown fence."""
    return _COMMENT.sub("", line)


def split_row(line: str, separator: str | None = None) -> list[str]:
    """A row's fields, without quotes, padding, or the empty ones that spreadsheets add at its end.

    With no `separator`, it is the first of `SEPARATORS` that the row holds, or else a space.
    """
    if separator is None:
        line = _ROW_IN_ONE_CELL.sub(r"\1", line)
        separator = next((each for each in SEPARATORS if each in line), " ")
    line = line[:MAX_ROW_LENGTH].strip(" ")
    row = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    fields = [field.strip() for field in row]
    while fields and not fields[-1]:
        fields.pop()
    return fields


class Header(NamedTuple):
    """The row of a table that names its columns."""

    line: int
    """Counted from 1."""
    names: list[str]
    separator: str


def find_header(lines: list[str], name: re.Pattern[str]) -> Header | None:
    """The first line above the data that has a column of this name, if the text is a table.

    Spaces separate a header's names only if they all match, since a title has spaces too.
    """
    for number, line in enumerate(lines[:MAX_TITLE_LINES], 1):
        if _STARTS_WITH_DATA.match(line):
            break
        for separator in [each for each in SEPARATORS if each in line] or " ":
            names = [each.strip("'").lower() for each in split_row(line, separator)]
            known = [each for each in names if name.fullmatch(each)]
            if len(known) == len(names) > 1 if separator == " " else known:
                return Header(number, names, separator)
    return None


def rows(lines: list[str], header: Header | None = None) -> dict[int, list[str]]:
    """The rows below any header by line number, without blank ones, comments and its repeats."""
    first, separator = (header.line, header.separator) if header else (0, None)
    return {
        number: [field.strip(" '") for field in split_row(line, separator)]
        for number, line in enumerate(lines[first:], first + 1)
        if not (header and line == lines[first - 1])
        and without_comment(line).strip((separator or SEPARATORS) + ' \xa0"\x1a')
    }


@contextlib.contextmanager
def at_line(name: object, number: int) -> Iterator[None]:
    """Name the file and the line in an error."""
    try:
        yield
    except InputError as error:
        raise FileError(f"{name}, line {number}: {error}") from None
