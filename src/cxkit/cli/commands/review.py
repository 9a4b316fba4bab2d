"""`cxkit review`."""

import json

import click

from cxkit.board.rules import Rules
from cxkit.cli.options import board_options, json_option, zero_based_option


@click.command()
@click.argument("source", metavar="GAME")
@click.argument("player", metavar="[AGENT]", required=False)
@click.option("--team", "--agent", metavar="NAME", help="Whose mistakes to count; same as AGENT.")
@click.option("--number", type=int, help="Review only this game of many, counted from 1.")
@click.option("--seconds", type=float, default=3.0, help="The solver's time for each game.")
@click.option("--html", "-o", "page", metavar="FILE", help="Also write a replay as one web page.")
@click.option("--positions", metavar="FILE", help="Also write the mistakes for `cxkit score`.")
@zero_based_option
@json_option
@board_options
def command(
    source: str,
    player: str | None,
    team: str | None,
    number: int | None,
    seconds: float,
    page: str | None,
    positions: str | None,
    zero_based: bool,
    as_json: bool,
    rules: Rules,
) -> None:
    """Show where a game turned, or where an agent errs over many.

    GAME is moves such as 4453, a Kaggle episode, a file of game records, a tournament's folder or
    a folder of episodes.
    """
    from rich.console import Console

    from cxkit.analysis.outputs import check_output
    from cxkit.analysis.reviews.annotate import review
    from cxkit.analysis.reviews.game_files import game_files
    from cxkit.draw.text import counted

    outputs = [path for path in (page, positions) if path]
    for index, path in enumerate(outputs):
        check_output(path, *game_files(source), *outputs[:index])
    found = review(
        source,
        player,
        team=team,
        number=number,
        seconds=seconds,
        configuration=rules,
        zero_based=zero_based,
    )
    if as_json:
        click.echo(json.dumps(found.as_dict()))
    else:
        Console(highlight=False).print(found)
    if page:
        found.write_html(page)
        click.echo(f"Wrote {page}.", err=True)
    if positions:
        count = found.write_positions(positions)
        click.echo(f"Wrote {counted(count, 'position')} to {positions}.", err=True)
