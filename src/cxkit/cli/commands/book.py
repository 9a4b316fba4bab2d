"""`cxkit book`."""

import click

from cxkit.board.rules import Rules
from cxkit.cli.options import board_options


@click.command()
@click.option("--out", "-o", metavar="FILE", required=True, help="The book to make or go on with.")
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
@click.option("--threads", "--workers", type=int, help="Threads to use.  [default: one a core]")
@click.option("--table-mb", type=int, default=512, help="The transposition table's size.")
@board_options
def command(
    out: str,
    stones: int,
    exact: int | None,
    trap_seconds: float,
    threads: int | None,
    table_mb: int,
    rules: Rules,
) -> None:
    """Solve the early positions of a game, and keep them in a file.

    Stop it at any time: the same command goes on from where it was.
    """
    from cxkit.analysis.books import build_book
    from cxkit.analysis.solving import thread_count
    from cxkit.draw.progress import progress_bar
    from cxkit.draw.text import counted

    with progress_bar("Solving") as report:
        book = build_book(
            out,
            rules,
            stones=stones,
            exact=-1 if exact is None else exact,
            trap_seconds=trap_seconds,
            threads=thread_count(threads),
            table_mb=table_mb,
            progress=report,
        )
    click.echo(f"{out} holds {counted(len(book.entries), 'position')} of {rules}.")
