"""Files of positions, one a line: a list, or a table with a column of moves."""

import os
import re

from cxkit.board.notation import EMPTY_BOARD
from cxkit.board.rules import Rules
from cxkit.data.position_lines import (
    PositionEntry,
    has_score,
    is_one_move,
    is_score,
    is_uci_row,
    parse_line,
)
from cxkit.data.tables import Header, at_line, find_header, rows, without_comment
from cxkit.errors import FileError, InputError
from cxkit.files import MEGABYTE, read_text

MAX_BYTES = 50 * MEGABYTE
MAX_CELLS_IN_FILE = 20_000_000  # In all of a file's positions together: 476,000 on the usual board.

_MOVES_COLUMN = re.compile(r"moves?|positions?|sequences?")
_COLUMN = re.compile(rf"{_MOVES_COLUMN.pattern}|scores?")
_TITLE = re.compile(rf"(?i)sep=.?|[^{{]*\b({_COLUMN.pattern})\b[^{{]*")
_HOLDS_MOVES = re.compile(rf"(?i)[0-9]|-\s|.*\b({_MOVES_COLUMN.pattern})\W+[0-9][0-9, ]*$")
_PADDING = " \t\xa0,;|"


def read_positions(
    path: str | os.PathLike[str], rules: Rules, *, zero_based: bool = False
) -> list[PositionEntry]:
    """The positions in a file. A bad line is named by its number."""
    return parse_positions(read_text(path, MAX_BYTES), str(path), rules, zero_based=zero_based)


def parse_positions(
    text: str, name: str, rules: Rules, *, zero_based: bool = False
) -> list[PositionEntry]:
    """As `read_positions`, for text that came from somewhere called `name`."""
    if len(text) > MAX_BYTES:
        raise FileError(f"{name} is over the limit of {MAX_BYTES // MEGABYTE} MB: split it.")
    raw = text.split("\n")
    header = find_header(raw, _COLUMN)
    lines = _column_of_moves(header, raw, name, rules) if header else data_lines(raw)
    if not lines:
        raise FileError(f"{name} holds no positions: write one a line, such as 4453.")
    if len(lines) * rules.cells > MAX_CELLS_IN_FILE:
        limit = MAX_CELLS_IN_FILE // rules.cells
        raise FileError(f"{name} is over the limit of {limit:,} positions: split it.")
    # The lines that are clear say whether `4 2` is two moves, or a move and its score.
    clear = {False} if header else {has_score(each, rules, zero_based) for each in lines.values()}
    scored = True if True in clear else False if False in clear else None
    is_pons = scored or (scored is None and any(" " in line for line in lines.values()))
    entries = []
    for number, line in lines.items():
        with at_line(name, number):
            if not line:
                raise InputError(f"the moves are missing: write {EMPTY_BOARD} for the empty board.")
            if is_pons and raw[number - 1][0] in _PADDING and is_score(line, rules):
                raise InputError(
                    f"{line} could be the score of the empty board, or the moves {line}: "
                    f"write `{EMPTY_BOARD} {line}`, or else begin the line with the moves."
                )
            entries.append(parse_line(line, number, rules, zero_based, scored=scored))
    return entries


def data_lines(raw: list[str]) -> dict[int, str]:
    """The lines by number, without blank ones, comments, quotes, or titles above the first."""
    lines: dict[int, str] = {}
    for number, line in enumerate(raw, 1):
        line = line.strip().strip("\ufeff\x1a")
        if not line.startswith(("{", "[")):
            line = re.sub("[\"'\u200b]", "", without_comment(line)).strip(_PADDING)
        is_title = not lines and _TITLE.fullmatch(line) and not _HOLDS_MOVES.match(line)
        if line and not is_title:
            lines[number] = line
    # UCI's rows cannot be mistaken, so whatever stands above them is a heading.
    first_row = next((number for number in list(lines)[:3] if is_uci_row(lines[number])), 0)
    return {
        number: line
        for number, line in lines.items()
        if number >= first_row or not re.match(r"(?i)(?![bxo]\b)[a-z]", line)
    }


def _column_of_moves(header: Header, raw: list[str], name: str, rules: Rules) -> dict[int, str]:
    """A table's moves, by line number."""
    with at_line(name, header.line):
        column = _moves_index(header.names)
    if header.separator == " ":  # Only there can a comment be taken for more fields.
        raw = list(map(without_comment, raw))
    cells = {}
    for number, fields in rows(raw, header).items():
        cells[number] = fields[column] if column < len(fields) else ""
        has_spare_number = len(fields) > len(header.names) and fields[column + 1].isdigit()
        if has_spare_number and (column or is_one_move(cells[number], rules)):
            raise FileError(
                f"{name}, line {number}: it has {len(fields)} fields under {len(header.names)} "
                'headings: put quotes around a field such as "4,4,10".'
            )
    return cells


def _moves_index(names: list[str]) -> int:
    """Which of a table's columns holds the positions."""
    if names.count("moves") == 1:
        return names.index("moves")
    found = [each for each in names if _MOVES_COLUMN.fullmatch(each)]
    if len(found) == 1:
        return names.index(found[0])
    if not found and names[1:2] in (["score"], ["scores"]):  # Pons's order, under another name.
        return 0
    choices = " or ".join(f"`{each:.20}`" for each in (found or names)[:4])
    raise InputError(f"the positions could be under {choices}: call just that column `moves`.")
