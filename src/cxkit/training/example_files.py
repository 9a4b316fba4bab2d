"""Reading a CSV of examples: the cells row by row, then the index of the best cell."""

import csv
import os
import re
import warnings
from typing import NamedTuple

from cxkit.board.lines import landing_cell
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.errors import FileError, InputError
from cxkit.sources.text import MEGABYTE, read_text
from cxkit.training.datasets import Labelled, value_keeping_moves

MAX_BYTES = 50 * MEGABYTE
MOST_CHECKED = 5_000
"""How many examples are checked against the solver. One that is slow to solve ends the checks."""

LETTERS = {"x": 1, "o": -1}
MARKS = {1: 1, -1: 2, 0: 0}


class Example(NamedTuple):
    line: int
    position: Position
    move: int


def read_examples(path: str | os.PathLike[str], rules: Rules) -> Labelled:
    """The examples in a file. Finished games are left out, and doubtful moves get a warning."""
    examples = _parse(path, rules)
    if finished := [each.line for each in examples if each.position.is_over]:
        _warn(path, finished, "the game is already over; left out")
    examples = [each for each in examples if not each.position.is_over]
    if not examples:
        raise FileError(f"{path} holds no examples for {rules}: {_shape(rules)}.")
    doubtful = []
    for example in examples[:MOST_CHECKED]:
        if (good := value_keeping_moves(example.position)) is None:
            break
        if example.move not in good:
            doubtful.append(example.line)
    if doubtful:
        _warn(path, doubtful, "the move is not a best one; learned as given")
    return [(each.position, [each.move]) for each in examples]


def _parse(path: str | os.PathLike[str], rules: Rules) -> list[Example]:
    examples: list[Example] = []
    wanted, indexed = rules.cells + 1, False
    for line, text in enumerate(read_text(path, MAX_BYTES).split("\n"), 1):
        try:
            fields = _fields(text, wanted)
            if not fields or re.match(r"\s*(# |```)", text):  # But not a spreadsheet's #N/A.
                continue
            if not examples and _is_heading(fields, rules):
                # pandas and R number the rows, in a first column that has no name.
                indexed = len(fields) == wanted and bool(re.match(r'("")?[\t;,]', text))
                continue
            if indexed and len(fields) == wanted + 1:
                del fields[0]
            examples.append(Example(line, *_example(fields, rules)))
        except (InputError, csv.Error) as error:
            raise FileError(f"{path}, line {line}: {error}") from error
    return examples


def _fields(text: str, wanted: int) -> list[str]:
    """A row's fields, without the empty ones that spreadsheets put before and after them."""
    text = re.sub(r'^"([^"]*)"$', r"\1", text)  # A whole row pasted into one cell.
    separator = next((each for each in "\t;|," if each in text), " ")
    row = next(csv.reader([text.strip(" ")], delimiter=separator, skipinitialspace=True), [])
    fields = [field.strip() for field in row]
    while fields and not fields[-1]:
        fields.pop()
    while len(fields) > wanted and not fields[0]:
        fields.pop(0)
    return fields


def _number(field: str) -> int | None:
    if field.lower() in LETTERS:
        return LETTERS[field.lower()]
    whole = re.fullmatch(
        r"([+-]?[0-9]{1,9})(?:[.,]0*)?(?:e\+?00?)?", field.lower().replace("−", "-")
    )
    return int(whole[1]) if whole else None


def _is_heading(fields: list[str], rules: Rules) -> bool:
    """Whether a row is a title or a header: words and few cells, or columns counted 0, 1, 2, ..."""
    numbers = [_number(field or "0") for field in fields]
    repeats = len(set(fields[:-1])) <= len(MARKS) < rules.cells
    if repeats and len(fields) == rules.cells + 1 and numbers[-1] in range(rules.cells):
        return False  # An example, though perhaps in symbols that we do not read.
    if None in numbers:
        return 2 * sum(number in MARKS for number in numbers) < len(numbers)
    return numbers[:4] in ([0, 1, 2, 3], [1, 2, 3, 4])


def _example(fields: list[str], rules: Rules) -> tuple[Position, int]:
    if len(fields) != rules.cells + 1:
        raise FileError(f"it has {len(fields)} fields, not {rules.cells + 1}: {_shape(rules)}.")
    *cells, best = map(_number, fields)
    if any(field.lower() in LETTERS for field in fields):  # Among letters, a blank is plain enough.
        cells = [number if field else 0 for field, number in zip(fields, cells, strict=False)]
    for index, cell in enumerate(cells):
        if cell not in MARKS:
            raise FileError(
                f"cell {index} is {fields[index][:20]!r}: "
                "write 1 or X for the player to move, -1 or O for the other, 0 for empty."
            )
    if best is None or fields[-1].lower() in LETTERS or not 0 <= best < rules.cells:
        raise FileError(f"the best cell is {fields[-1][:20]!r}: give 0 to {rules.cells - 1}.")
    # The mover is the second player if it has fewer stones.
    sign = -1 if cells.count(1) < cells.count(-1) else 1
    board = [MARKS[sign * (cell or 0)] for cell in cells]
    position = Position.from_observation({"board": board, "mark": MARKS[sign]}, rules)
    move = best % rules.actions
    landing = landing_cell(board, move, rules.columns, rules.gravity)
    if not position.is_over and (landing < 0 or best not in (move, landing)):
        raise FileError(f"the best cell, {best}, cannot be played: count cells from 0, top left.")
    return position, move


def _shape(rules: Rules) -> str:
    return f"give each row {rules.cells} cells, then the best cell's index"


def _warn(path: str | os.PathLike[str], lines: list[int], what: str) -> None:
    listed = ", ".join(map(str, lines[:10])) + (f" and {len(lines) - 10} more" * (len(lines) > 10))
    warnings.warn(f"{path}, line{'s' * (len(lines) > 1)} {listed}: {what}.", stacklevel=2)
