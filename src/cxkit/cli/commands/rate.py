"""`cxkit rate`."""

from typing import Any

import click

from cxkit.cli.matches import show
from cxkit.cli.options import json_option, seed_option, workers_option


@click.command("rate")
@click.argument("agents", nargs=-1, required=True)
@click.option("--seconds", default=60.0, help="The most time for each agent.")
@click.option("--plot", metavar="FILE.svg", help="Also draw the ratings among the levels.")
@seed_option
@workers_option
@json_option
def command(agents: tuple[str, ...], plot: str | None, as_json: bool, **options: Any) -> None:
    """Rate agents on the fixed scale of level-1 to level-12.

    Each plays the levels nearest to it, on 6 x 7 x 4. A folder stands for all the agent files in
    it, and NAME=SPEC names an agent.
    """
    from cxkit.classroom.ratings import rate
    from cxkit.errors import FileError
    from cxkit.files import check_writable
    from cxkit.outputs import write_output

    if plot is not None:
        if not plot.lower().endswith(".svg"):
            raise FileError(f"cannot draw to {plot!r}: name a file that ends in .svg.")
        check_writable(plot)
    ratings = rate(agents, **options)
    show(ratings, as_json)
    if plot:
        write_output(plot, ratings.plot(), "rate")
        click.echo(f"Wrote {plot}.", err=True)
