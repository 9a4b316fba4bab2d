"""`cxkit ladder`."""

from typing import Any

import click

from cxkit.cli.matches import show
from cxkit.cli.options import board_options, json_option, seed_option, workers_option
from cxkit.draw.tables import Cell


@click.command("ladder")
@click.option("--games", type=int, help="Games a pairing.  [default: about a minute's worth]")
@click.option("--fast", is_flag=True, help="Use cxkit's own referee, not kaggle_environments.")
@board_options
@seed_option
@workers_option
@json_option
def command(as_json: bool, **options: Any) -> None:
    """Export every rung, play the files on the host, and rank them.

    Rungs that search get a short budget here, so they are stronger with their defaults.
    """
    from cxkit.ladder import ladder

    hint = "Try your own agent against a rung: cxkit evaluate my_agent.py win-or-block"
    show(ladder(**options), as_json, Cell(hint, "quiet"))
