"""`cxkit book`."""

from typing import Any

import click

from cxkit.board.rules import Rules
from cxkit.cli.options import board_options, threads_option


@click.command()
@click.option("--out", "-o", metavar="FILE", required=True, help="The book to make or extend.")
@click.option(
    "--stones",
    "--depth",
    type=click.IntRange(0),
    default=4,
    help="Hold win, draw or loss for every position of up to this many stones.",
)
@click.option(
    "--exact", type=click.IntRange(0), help="Hold exact scores up to this many.  [default: none]"
)
@click.option(
    "--trap-seconds",
    type=click.FloatRange(0, 86_400),
    default=0,
    help="Then spend this long preparing traps for the second player.",
)
@threads_option
@click.option("--table-mb", type=int, default=512, help="The transposition table's size.")
@board_options
def command(out: str, exact: int | None, threads: int | None, rules: Rules, **options: Any) -> None:
    """Solve the early positions of a game, and keep them in a file.

    Stop it at any time: the same command resumes.
    """
    from cxkit.draw.progress import progress_bar
    from cxkit.draw.text import counted
    from cxkit.search.solver.book_building import build_book
    from cxkit.validation import worker_count

    exact, threads = -1 if exact is None else exact, worker_count(threads, "threads")
    with progress_bar("Solving") as report:
        book = build_book(out, rules, exact=exact, threads=threads, progress=report, **options)
    click.echo(f"{out} holds {counted(len(book.entries), 'position')} of {rules}.")
