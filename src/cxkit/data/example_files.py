"""Reading examples: a CSV of cells and the best cell's index, or UCI's connect-4 positions."""

import os
import re
import warnings
from typing import NamedTuple

from cxkit.board.lines import landing_cell
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.data.labels import Labelled, best_moves
from cxkit.data.position_files import data_lines, parse_positions
from cxkit.data.position_lines import is_uci_row
from cxkit.data.tables import at_line, rows
from cxkit.draw.progress import progress_bar
from cxkit.errors import FileError, option
from cxkit.files import MEGABYTE, read_text

MAX_BYTES = 50 * MEGABYTE
MAX_CHECKED = 5_000  # Examples checked against the solver. One that is slow ends the checks.
LINES_SHOWN = 10
UCI_SAMPLE = 5_000  # The characters at the top of a file that show its layout.

LETTERS = {"x": 1, "o": -1}
MARKS = {1: 1, -1: 2, 0: 0}
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0*)?(?:e\+?00?)?")  # 1, 1.0, 1,0 or 1.0e+00.
_ROW = "give each row {0.cells} cells, then the best cell's index"


class Example(NamedTuple):
    line: int
    position: Position
    move: int
    lead: int
    """How many more stones X (1) has than O (-1)."""


def read_examples(
    path: str | os.PathLike[str], rules: Rules, most_solved: int = 10_000, first: str | None = None
) -> Labelled:
    """The examples in a file. Finished games are left out, and doubtful moves get a warning.

    UCI's rows have no best move, so the solver finds it, for at most `most_solved` of them.
    `first`, "x" or "o", is who moves where both have equally many stones.
    """
    text = read_text(path, MAX_BYTES)
    if any(map(_is_uci_row, data_lines(text[:UCI_SAMPLE].split("\n")).values())):
        positions = [each.position for each in parse_positions(text, str(path), rules)]
        return _solved(path, rules, positions, most_solved)
    examples = _parse(path, text, rules, first)
    if finished := [each.line for each in examples if each.position.is_over]:
        _warn(path, finished, "the game is already over; left out")
    examples = [each for each in examples if not each.position.is_over]
    if not examples:
        raise FileError(f"{path} holds no examples for {rules}: {_ROW.format(rules)}.")
    o_to_move = [each.line for each in examples if each.lead == 1]
    even = [each.line for each in examples if each.lead == 0 and each.position.ply]
    if o_to_move and even and not first:
        raise FileError(
            f"{path}, line {even[0]}: either player could be to move, since on line {o_to_move[0]} "
            f"it is O (-1). Say who moves when both have equally many stones: give "
            f"{option('first', 'x')} or {option('first', 'o')}."
        )
    doubtful = []
    solving = best_moves(rules, [each.position for each in examples[:MAX_CHECKED]])
    for example, good in zip(examples, solving, strict=False):
        if good is None:
            break
        if example.move not in good:
            doubtful.append(example.line)
    if doubtful:
        _warn(path, doubtful, "the move is not a best one; learned as given")
    return [(each.position, [each.move]) for each in examples]


def _is_uci_row(line: str) -> bool:
    """Our own rows may be in letters too, but end in a number."""
    return is_uci_row(line) and not line[-1].isdigit()


def _solved(
    path: str | os.PathLike[str], rules: Rules, positions: list[Position], most: int
) -> Labelled:
    """Positions with the solver's moves. They are spread over the file, which UCI sorted."""
    count = min(most, len(positions))
    some, labelled = [positions[n * len(positions) // count] for n in range(count)], []
    with progress_bar("Solving") as report:
        for index, good in enumerate(best_moves(rules, some)):
            if good:
                labelled.append((some[index], good))
            report(index + 1, count)
    if len(labelled) < len(positions):
        more = f"raise {option('positions')} for more"
        why = more if most < len(positions) else "the rest took too long"
        solved = f"{len(labelled):,} of its {len(positions):,} positions"
        warnings.warn(f"{path}: the solver found the best moves in {solved}; {why}.", stacklevel=2)
    return labelled


def _parse(
    path: str | os.PathLike[str], contents: str, rules: Rules, first: str | None
) -> list[Example]:
    examples: list[Example] = []
    wanted, indexed = rules.cells + 1, False
    lines = contents.split("\n")
    for line, fields in rows(lines).items():
        while len(fields) > wanted and not fields[0]:  # A table that starts in a later column.
            del fields[0]
        if not examples and _is_heading(fields, rules):
            # pandas and R number the rows, in a first column that has no name.
            indexed = len(fields) == wanted and bool(re.match(r'("")?[\t;,]', lines[line - 1]))
            continue
        if indexed and len(fields) == wanted + 1:
            del fields[0]
        with at_line(path, line):
            examples.append(Example(line, *_example(fields, rules, first)))
    return examples


def _number(field: str) -> int | None:
    if field.lower() in LETTERS:
        return LETTERS[field.lower()]
    whole = _WHOLE_NUMBER.fullmatch(field.lower().replace("−", "-"))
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


def _example(fields: list[str], rules: Rules, first: str | None) -> tuple[Position, int, int]:
    if len(fields) != rules.cells + 1:
        raise FileError(
            f"it has {len(fields)} fields, not {rules.cells + 1}: {_ROW.format(rules)}."
        )
    *cells, best = map(_number, fields)
    if any(
        field.lower() in LETTERS for field in fields
    ):  # Among letters, a blank is an empty cell.
        cells = [number if field else 0 for field, number in zip(fields, cells, strict=False)]
    for index, cell in enumerate(cells):
        if cell not in MARKS:
            raise FileError(
                f"cell {index} is {fields[index][:20]!r}: "
                "write 1 or X for the player to move, -1 or O for the other, 0 for empty."
            )
    if best is None or fields[-1].lower() in LETTERS or not 0 <= best < rules.cells:
        raise FileError(f"the best cell is {fields[-1][:20]!r}: give 0 to {rules.cells - 1}.")
    # Whoever has more stones began the game, and the other is to move, whichever way it is written.
    lead = cells.count(1) - cells.count(-1)
    if abs(lead) > 1:
        raise FileError(
            f"X (1) has {cells.count(1)} stones and O (-1) has {cells.count(-1)}, "
            "but the players move in turn: correct the row."
        )
    board = [MARKS[(lead or LETTERS[first or "x"]) * (cell or 0)] for cell in cells]
    position = Position.from_observation({"board": board}, rules)
    move = best % rules.actions
    landing = landing_cell(board, move, rules.columns, rules.gravity)
    if not position.is_over and (landing < 0 or best not in (move, landing)):
        raise FileError(f"the best cell, {best}, cannot be played: count cells from 0, top left.")
    return position, move, lead


def _warn(path: str | os.PathLike[str], lines: list[int], what: str) -> None:
    listed = ", ".join(map(str, lines[:LINES_SHOWN]))
    if len(lines) > LINES_SHOWN:
        listed += f" and {len(lines) - LINES_SHOWN} more"
    warnings.warn(f"{path}, line{'s' if lines[1:] else ''} {listed}: {what}.", stacklevel=2)
