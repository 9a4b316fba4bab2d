"""`cxkit review`."""

import json
from typing import Any

import click

from cxkit.board.rules import Rules
from cxkit.cli.options import board_options, json_option, zero_based_option
from cxkit.cli.reviews import check_outputs, output_options, write_outputs


@click.command()
@click.argument("source", metavar="GAME")
@click.argument("agent", metavar="[AGENT]", required=False)
@click.option("--team", "--agent", metavar="NAME", help="Whose mistakes to count; same as AGENT.")
@click.option("--number", type=int, help="Review only this game of many, counted from 1.")
@click.option("--seconds", type=float, default=3.0, help="The solver's time for each game.")
@output_options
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

    if html or positions:
        check_outputs(html, positions, list(game_files(source)))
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
    write_outputs(found, html, positions)
