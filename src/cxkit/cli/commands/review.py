"""`cxkit review`."""

import json
from typing import Any

import click

from cxkit.board.rules import Rules
from cxkit.cli.options import board_options, json_option, zero_based_option


@click.command()
@click.argument("source", metavar="GAME")
@click.argument("agent", metavar="[AGENT]", required=False)
@click.option("--team", "--agent", metavar="NAME", help="Whose mistakes to count; same as AGENT.")
@click.option("--number", type=int, help="Review only this game of many, counted from 1.")
@click.option("--seconds", type=float, default=3.0, help="The solver's time for each game.")
@click.option("--html", "-o", metavar="FILE", help="Also write a replay as one web page.")
@click.option("--positions", metavar="FILE", help="Also write the mistakes for `cxkit score`.")
@click.option("--lines", is_flag=True, help="Also print the best line at each mistake.")
@zero_based_option
@json_option
@board_options
def command(
    source: str,
    html: str | None,
    positions: str | None,
    lines: bool,
    as_json: bool,
    rules: Rules,
    **more: Any,
) -> None:
    """Show where a game turned, or where an agent errs over many.

    GAME is moves such as 4453, a Kaggle episode, a file of game records, a tournament's folder or
    a folder of episodes.
    """
    from cxkit.analysis.reviews.annotate import review
    from cxkit.analysis.reviews.game_files import game_files
    from cxkit.analysis.reviews.result import Review
    from cxkit.draw.tables import print_blocks
    from cxkit.draw.text import counted
    from cxkit.files import check_writable

    outputs = [path for path in (html, positions) if path]
    for index, path in enumerate(outputs):
        check_writable(path, *game_files(source), *outputs[:index])
    found = review(source, configuration=rules, **more)
    if lines and (as_json or not isinstance(found, Review)):
        raise click.UsageError("--lines is for one game's table: add --number, or drop --json.")
    if as_json:
        click.echo(json.dumps(found.as_dict()))
    else:
        print_blocks(found.blocks())
    if lines and isinstance(found, Review):
        for ply, line in sorted(found.best_lines.items()):
            click.echo(f"In place of move {ply}. {line.text}")
    if html:
        found.write_html(html)
        click.echo(f"Wrote {html}.", err=True)
    if positions:
        count = found.write_positions(positions)
        click.echo(f"Wrote {counted(count, 'position')} to {positions}.", err=True)
