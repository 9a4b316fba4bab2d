"""`cxkit solve`."""

import contextlib
import dataclasses
import json
import sys
from typing import Any

import click

from cxkit.board.notation import EMPTY_BOARD, format_moves
from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.cli.options import board_options, json_option, threads_option, zero_based_option


@click.command()
@click.argument("moves", required=False)
@click.option("--file", "path", metavar="FILE", help="Positions, one a line; - for standard input.")
@click.option("--weak", is_flag=True, help="Only win, draw or loss, as 1, 0 or -1. Quicker.")
@click.option("--each", "--all", is_flag=True, help="Also each column's score; - if it is full.")
@click.option("--line", is_flag=True, help="Also the moves of perfect play to the end.")
@click.option("--seconds", type=float, help="Give up on an answer after this long.")
@click.option("--book", metavar="FILE", help="A book from `cxkit book`, in place of the kit's.")
@click.option("--no-book", is_flag=True, help="Use no book.")
@threads_option
@click.option("--table-mb", type=int, default=64, help="The transposition table's size.")
@click.option("--checkpoint", metavar="FILE", help="Keep the work here, and resume from it.")
@zero_based_option
@json_option
@board_options
def command(
    moves: str | None,
    path: str | None,
    each: bool,
    line: bool,
    book: str | None,
    no_book: bool,
    checkpoint: str | None,
    zero_based: bool,
    as_json: bool,
    rules: Rules,
    **options: Any,
) -> None:
    """Print the score of a position with perfect play.

    MOVES are columns counted from 1, such as 4453; - is the empty board. The score is for the
    player to move: 0 is a draw, above 0 a win, below 0 a loss, and the sooner the larger.
    """
    from cxkit.analysis.checkpoints import checkpoint_kept
    from cxkit.analysis.solving import SolveSession
    from cxkit.data import position_files
    from cxkit.data.position_lines import PositionEntry, parse_entry, solved_line
    from cxkit.files import decode_text

    if book and no_book:
        raise click.UsageError("Give --book or --no-book, not both.")
    if moves is not None and path is None:
        entries = [parse_entry(moves, rules, zero_based=zero_based)]
    elif moves is None and path == "-":
        name = "standard input"
        text = decode_text(sys.stdin.buffer.read(position_files.MAX_BYTES + 1), name)
        entries = position_files.parse_positions(text, name, rules, zero_based=zero_based)
    elif moves is None and path is not None:
        entries = position_files.read_positions(path, rules, zero_based=zero_based)
    else:
        raise click.UsageError("Give either MOVES (- for the empty board) or --file.")

    def details(session: SolveSession, position: Position) -> dict[str, Any]:
        found: dict[str, Any] = {"score": session.score(position)}
        found |= {"move_scores": session.move_scores(position)} if each else {}
        return found | ({"line": session.best_line(position)} if line else {})

    def printed(entry: PositionEntry, answer: Any) -> str:
        label = entry.move_string(zero_based)
        found: dict[str, Any] = {"moves": label} | (answer if each or line else {"score": answer})
        words = [found["score"]]
        if each:
            words += ["-" if score is None else score for score in found["move_scores"]]
        if line:
            moves = [move - 1 if zero_based else move for move in found["line"]]
            words.append(format_moves(moves, rules) or EMPTY_BOARD)
        # In JSON an `Unknown` score is {"lower", "upper"}, and moves count from 0.
        if as_json:
            return json.dumps(found, default=vars)
        return solved_line(label, list(map(str, words)), entry.position, zero_based)

    session = SolveSession.of(rules, book=book or not no_book, **options)
    positions = [entry.position for entry in entries]
    with checkpoint_kept(session.solver, checkpoint) as solver:
        session = dataclasses.replace(session, solver=solver)
        answers = session.map(details, positions) if each or line else session.scores_of(positions)
        with contextlib.closing(answers):
            for entry, answer in zip(entries, answers, strict=True):
                click.echo(printed(entry, answer))
