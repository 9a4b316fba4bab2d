"""Files of positions, one a line: a move string with or without a score after it, or JSON."""

import json
import os
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from cxkit.analysis.solving import unfinished
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.errors import FileError, InputError
from cxkit.files import MEGABYTE, read_text
from cxkit.sources.delimited import named_column, without_comment

MAX_BYTES = 50 * MEGABYTE
MAX_CELLS = 20_000_000  # In all of a file's positions together: 476,000 on the usual board.
EMPTY_BOARD = "-"
FULL_COLUMN = -99  # In Cnudde's "move score".

_SEPARATORS = re.compile(r"([\s,;|]+)")
_HEADING = re.compile(r"(?i)sep=.?|[^{]*\b(moves?|positions?|sequences?|scores?)\b[^{]*")
_MOVES_COLUMN = re.compile(r"(?i)\s*(moves?|position|sequence)\s*")
_SCORE = re.compile(r"[-+−]?[0-9]+([.,]0*)?|unknown.*|-")


class PositionEntry(NamedTuple):
    """One line of a position file."""

    label: str
    """The moves as they were written, or else the line's number."""
    position: Position
    move_scores: list[int] | None = None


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
    column = named_column(text, _MOVES_COLUMN)
    lines = column or _data_lines(text)
    if not lines:
        raise FileError(f"{name} holds no positions: write one a line, such as 4453.")
    if len(lines) * rules.cells > MAX_CELLS:
        limit = MAX_CELLS // rules.cells
        raise FileError(f"{name} is over the limit of {limit:,} positions: split it.")
    scored = not column and _has_scores(lines.values(), rules)
    entries = []
    for number, line in lines.items():
        try:
            if line.startswith(("{", "[")):
                entries.append(_from_json(line, number, rules))
            else:
                entries.append(_from_moves(line, scored, rules, zero_based))
        except InputError as error:
            raise FileError(f"{name}, line {number}: {error}") from None
    return entries


def parse_entry(moves: str, rules: Rules, *, zero_based: bool = False) -> PositionEntry:
    """The entry for one move string."""
    label = ",".join(_SEPARATORS.split(moves.strip())[::2]) or EMPTY_BOARD
    position = Position.from_moves(
        "" if label == EMPTY_BOARD else label, rules, zero_based=zero_based
    )
    return PositionEntry(label, unfinished(position))


def _data_lines(text: str) -> dict[int, str]:
    """The lines by number, without blank ones, comments, quotes, or headings above the first."""
    lines: dict[int, str] = {}
    for number, line in enumerate(text.split("\n"), 1):
        line = line.strip().strip("\ufeff\x1a")
        if not line.startswith(("{", "[")):
            line = re.sub("[\"'\u200b]", "", without_comment(line)).strip(" \t\xa0,;|")
        if line and (lines or not _HEADING.fullmatch(line)):
            lines[number] = line
    return lines


def _count_moves(line: str, rules: Rules) -> int | None:
    """How many of a line's words are moves, the rest being scores. None for a pair like `4 2`."""
    parts = _SEPARATORS.split(line)
    words, separators = parts[::2], [each.strip() for each in parts[1::2]]
    one_move = re.fullmatch(r"[0-9]|[1-9][0-9]{1,3}", words[0]) and int(words[0]) <= rules.actions
    if not one_move or len(words) == 1:
        return 1
    for index, word in enumerate(words[1:], 1):
        is_signed = not word.isdigit() and _SCORE.fullmatch(word)
        if is_signed or separators[index - 1] != separators[0]:
            return index
    return None if len(words) == 2 else len(words)


def _has_scores(lines: Iterable[str], rules: Rules) -> bool | None:
    """Whether the unambiguous lines have scores, and so whether `4 2` does; None if unclear."""
    answer = None
    for line in lines:
        count, words = _count_moves(line, rules), len(_SEPARATORS.findall(line)) + 1
        if count is not None and count < words:
            return True
        if count is not None and count > 1:
            answer = False
    return answer


def _from_moves(line: str, scored: bool | None, rules: Rules, zero_based: bool) -> PositionEntry:
    if not line:
        raise InputError(f"the moves are missing: write {EMPTY_BOARD} for the empty board.")
    if re.match(r"[0-9][.,][0-9]+[eE]\+", line):
        raise InputError("a spreadsheet has rounded the moves: format their column as text.")
    count = _count_moves(line, rules)
    if count is None:  # Alone, `4 2` is Pons's format and `4,2` is two moves.
        count = 1 if scored or (scored is None and not re.search("[,;]", line)) else 2
    words = _SEPARATORS.split(line)[::2]
    entry = parse_entry(",".join(words[:count]), rules, zero_based=zero_based)
    scores = " ".join(words[count:]).partition("unknown")[0].split()
    if bad := [word for word in scores if not _SCORE.fullmatch(word)]:
        raise InputError(f"{bad[0][:20]!r} is not a score: start a comment with #.")
    return entry


def _from_json(line: str, number: int, rules: Rules) -> PositionEntry:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict) or not isinstance(record.get("board"), list):
        raise InputError('it is not a whole JSON object with a "board": write one to a line.')
    position = unfinished(Position.from_observation(record, rules))
    scores: Any = record.get("move score")
    if scores is not None:
        whole = isinstance(scores, list) and all(
            type(score) in (int, float) and score % 1 == 0 for score in scores
        )
        if not whole or len(scores) != rules.actions:
            raise InputError(f'"move score" must be {rules.actions} whole numbers, one a move.')
        could_be_a_score = rules.cells >= -FULL_COLUMN
        if not could_be_a_score and FULL_COLUMN in (scores[move] for move in position.legal_moves):
            raise InputError('"move score" marks an open column as full: check the board.')
    return PositionEntry(f"line:{number}", position, scores)
