"""`cxkit record`."""

from typing import Any

import click

from cxkit.cli.options import board_options, seed_option, workers_option


@click.command()
@click.argument("x", metavar="[SPEC]", default="random")
@click.argument("o", metavar="[SPEC]", default="random")
@click.option("--games", type=int, default=1000, help="How many games.")
@click.option("-o", "--out", metavar="FILE", required=True, help="The file to write.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["records", "boards"]),
    default="records",
    help="Game records, one a line, or one JSON object of final boards.",
)
@seed_option
@workers_option
@board_options
def command(x: str, o: str, games: int, out: str, form: str, **options: Any) -> None:
    """Play games unattended and write them to a file.

    The first SPEC is X and the second O; each is random unless named. A coin picks who starts.
    """
    from cxkit.arena.recording import record_games
    from cxkit.draw.text import counted

    tally = record_games(x, o, out, games=games, boards=form == "boards", **options)
    forfeits = f" ({counted(tally['forfeits'], 'forfeit')})" if tally["forfeits"] else ""
    click.echo(
        f"Wrote {counted(games, 'game')} to {out}: X ({x}) won {tally['X']:,}, "
        f"O ({o}) won {tally['O']:,}, {tally['Stalemate']:,} drawn{forfeits}."
    )
