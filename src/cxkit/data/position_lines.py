"""One position as a line of text: its moves, and any scores after them."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from cxkit.board.notation import EMPTY_BOARD, format_moves, leading_cells
from cxkit.board.position import Position, unfinished
from cxkit.board.rules import Rules
from cxkit.data.move_order import moves_reaching
from cxkit.errors import InputError, option

FULL_COLUMN = -99  # In Cnudde's "move score".
UCI_RULES = Rules()
UCI_MARKS = {"b": 0, "x": 1, "o": 2}

_SEPARATORS = re.compile(r"([\s,;|]+)")
_SCORE = re.compile(r"[-+−]?[0-9]{1,18}([.,]0*)?|unknown.*|-")
_UCI_START = re.compile(r"(?i)([bxo][\s,;|]+){10}")
_BY_LINE = "line:"


class PositionEntry(NamedTuple):
    """One line of a position file."""

    label: str
    """The moves as they were written, or else the line's number."""
    position: Position
    move_scores: list[int] | None = None

    def move_string(self, zero_based: bool = False) -> str:
        """The label; but for a board that was given cell by cell, moves that lead to it."""
        moves = moves_reaching(self.position) if self.position.moves is None else None
        return self.label if moves is None else _written(moves, self.position.rules, zero_based)


def parse_entry(moves: str, rules: Rules, *, zero_based: bool = False) -> PositionEntry:
    """The entry for one move string."""
    position = unfinished(
        Position.from_moves(moves.replace("|", ","), rules, zero_based=zero_based)
    )
    if leading_cells(moves, rules):
        return PositionEntry(_written(position.moves or (), rules, zero_based), position)
    return PositionEntry(",".join(_words(moves.strip())) or EMPTY_BOARD, position)


def parse_line(
    line: str, number: int, rules: Rules, zero_based: bool, *, scored: bool | None = None
) -> PositionEntry:
    """The entry for a line in any form. `scored` says whether the file's lines have scores."""
    if line.startswith(("{", "[")):
        return _from_json(line, number, rules, zero_based)
    if is_uci_row(line):
        return PositionEntry(f"{_BY_LINE}{number}", unfinished(uci_position(line, rules)))
    if re.match(r"[0-9][.,][0-9]+[eE]\+", line):
        raise InputError("a spreadsheet has rounded the moves: format their column as text.")
    if line.startswith(_BY_LINE):
        raise InputError("it only names a line of another file: give that file.")
    count = _count_moves(line, rules, zero_based)
    if count is None:  # Alone, `4 2` is Pons's format and `4,2` is two moves.
        count = 1 if scored or (scored is None and not re.search("[,;]", line)) else 2
    parts = _SEPARATORS.split(line)
    entry = parse_entry("".join(parts[: 2 * count - 1]), rules, zero_based=zero_based)
    if rest := "".join(parts[2 * count :]):
        separators = [each.strip() for each in parts[1 : 2 * count : 2]]
        _check_scores(rest, separators[-1], entry, zero_based)
        # Only its sign marks the first score, so the numbers before it could be scores too.
        is_unmarked = count > 1 and len(set(separators)) == 1
        if is_unmarked and (len(_words(rest)) > 1 or len(_words(line)) == rules.actions + 1):
            raise InputError(
                f"the moves could be {parts[0]} or {entry.label}: "
                "put commas between moves, and a space before the scores."
            )
    return entry


def solved_line(moves: str, answers: Sequence[str], position: Position, zero_based: bool) -> str:
    """A line of `cxkit solve`. Its score gets a `+` if the line would else read as more moves."""
    line = " ".join([moves, *answers])
    if position.ply == 1 and _count_moves(line, position.rules, zero_based) not in (1, None):
        return f"{moves} +{' '.join(answers)}"
    return line


def has_score(line: str, rules: Rules, zero_based: bool) -> bool | None:
    """True if a line surely has a score, False if it surely lists moves and has none."""
    count = None if line.startswith(("{", "[")) else _count_moves(line, rules, zero_based)
    if count is None or len(_words(line)) == 1:
        return None
    return count < len(_words(line))


def is_score(word: str, rules: Rules) -> bool:
    """Whether a word is a number that the solver could give on this board."""
    digits = re.fullmatch(r"[-+−]?([0-9]{1,4})", word)
    return digits is not None and int(digits[1]) <= (rules.cells + 1) // 2


def is_one_move(word: str, rules: Rules) -> bool:
    """Whether a word is a single move, and not a string of them."""
    return bool(re.fullmatch(r"[0-9]|[1-9][0-9]{1,3}", word)) and int(word) <= rules.actions


def _words(line: str) -> list[str]:
    return _SEPARATORS.split(line)[::2]


def _written(moves: Sequence[int], rules: Rules, zero_based: bool) -> str:
    return format_moves([move - zero_based for move in moves], rules) or EMPTY_BOARD


def _played(moves: str, rules: Rules, zero_based: bool) -> Position | None:
    try:
        return Position.from_moves(moves, rules, zero_based=zero_based)
    except InputError:
        return None


def _count_moves(line: str, rules: Rules, zero_based: bool) -> int | None:
    """How many of a line's words are moves, the rest being scores. None for a pair like `4 2`."""
    parts = _SEPARATORS.split(line)
    words, separators = parts[::2], [each.strip() for each in parts[1::2]]
    if cells := leading_cells(line, rules):
        return 2 * len(cells)
    if len(words) == 1 or not is_one_move(words[0], rules):
        return 1
    if _is_solver_output(line.split(), rules, zero_based) and not _played(line, rules, zero_based):
        return 1
    for index, word in enumerate(words[1:], 1):
        is_signed = not word.isdigit() and _SCORE.fullmatch(word)
        if is_signed or separators[index - 1] != separators[0]:
            return index
    return None if len(words) == 2 else len(words)


def _is_solver_output(words: list[str], rules: Rules, zero_based: bool) -> bool:
    """Whether words are one move and its score, then every move's score, the best line, or both."""
    if len(words) < 3 or not is_one_move(words[0], rules) or not _SCORE.fullmatch(words[1]):
        return False
    move, score, *rest = words
    if len(rest) in (rules.actions, rules.actions + 1):
        scores = rest[: rules.actions]
        numbers = [int(each) for each in scores if re.fullmatch(r"-?[0-9]{1,4}", each)]
        timed_out = any(each.startswith("unknown") for each in (score, *scores))
        return timed_out or (bool(numbers) and str(max(numbers)) == score)
    joint = "" if rules.actions <= 9 else ","
    end = _played(joint.join([move, *rest]), rules, zero_based) if len(rest) == 1 else None
    return end is not None and end.is_over


def _check_scores(text: str, separator: str, entry: PositionEntry, zero_based: bool) -> None:
    """Refuse what follows a line's moves if it is not scores, or could be read another way."""
    rules, words = entry.position.rules, _words(text.partition("unknown")[0].strip() or "0")
    first = text.split(separator or None)[0].strip() or words[0]
    if bad := [word for word in (first, *words) if not _SCORE.fullmatch(word)]:
        raise InputError(f"{bad[0][:20]!r} is not a score: start a comment with #.")
    if first.isdigit() and not is_score(first, rules) and _played(first, rules, zero_based):
        raise InputError(
            f"the position could be {entry.label:.20} or {first}, which is too large for a score: "
            "write one alone, or give its column the heading `moves`."
        )


def is_uci_row(line: str) -> bool:
    """Whether a line is in the layout of the UCI repository's `connect-4.data`."""
    return bool(_UCI_START.match(line))


def uci_position(line: str, rules: Rules) -> Position:
    """The position in such a line: `x`, `o` or `b` by columns from the bottom, then a result."""
    if rules != UCI_RULES:
        raise InputError(
            f"it is a row of UCI's connect-4 data, which is for {UCI_RULES}, not {rules}: "
            f"give {option('game', 'connectx')}, and no other size."
        )
    cells = _words(re.split(r"[\s,;|]+(?:win|draw|loss)", line.lower())[0])
    if bad := [cell for cell in cells if cell not in UCI_MARKS]:
        raise InputError(f"{bad[0][:20]!r} is not a cell: write x, o or b, then the result.")
    if len(cells) != rules.cells:
        raise InputError(f"it has {len(cells)} cells: give {rules.cells}, then the result.")
    if cells.count("x") - cells.count("o") not in (0, 1):
        raise InputError("x and o have not moved in turn, x first: correct the row.")
    heights = reversed(range(rules.rows))
    board = [UCI_MARKS[cell] for height in heights for cell in cells[height :: rules.rows]]
    try:
        return Position.from_observation({"board": board}, rules)
    except InputError:
        raise InputError("a stone floats: give each column from the bottom up.") from None


def _from_json(line: str, number: int, rules: Rules, zero_based: bool) -> PositionEntry:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        record = None
    fields = record if isinstance(record, dict) else {}
    if not isinstance(fields.get("board"), list):
        if isinstance(fields.get("moves"), str):  # As `cxkit solve --json` prints it.
            return parse_entry(fields["moves"], rules, zero_based=zero_based)
        raise InputError('it is not a whole JSON object with a "board": write one to a line.')
    position = unfinished(Position.from_observation(fields, rules))
    scores: Any = fields.get("move score")
    if scores is not None:
        whole = isinstance(scores, list) and all(
            type(score) in (int, float) and score % 1 == 0 for score in scores
        )
        if not whole or len(scores) != rules.actions:
            raise InputError(f'"move score" must be {rules.actions} whole numbers, one a move.')
        could_be_a_score = rules.cells >= -FULL_COLUMN
        if not could_be_a_score and FULL_COLUMN in (scores[move] for move in position.legal_moves):
            raise InputError('"move score" marks an open column as full: check the board.')
    return PositionEntry(f"{_BY_LINE}{number}", position, scores)
