"""Rows and columns of delimited text, as spreadsheets and people write it."""

import csv
import re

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


def named_column(text: str, heading: re.Pattern[str]) -> dict[int, str]:
    """The cells under a heading, by line number. Empty unless the text is a table that has it."""
    lines = text.split("\n")
    for number, header in enumerate(lines[:MAX_TITLE_LINES], 1):
        if _STARTS_WITH_DATA.match(header):
            break
        for separator in (each for each in SEPARATORS if each in header):
            for index, name in enumerate(split_row(header, separator)):
                if heading.fullmatch(name.strip("'")):
                    return {
                        row_number: _cell(row, separator, index)
                        for row_number, row in enumerate(lines[number:], number + 1)
                        if without_comment(row).strip(separator + ' "') and row != header
                    }
    return {}


def _cell(row: str, separator: str, index: int) -> str:
    fields = split_row(row, separator)
    return fields[index].strip(" '") if index < len(fields) else ""
